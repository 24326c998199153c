import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{A as h,B as x,a as W,u as I,z as S}from"./chunk-TFQMWXPQ.js";import{j as z}from"./chunk-R2JR3K6T.js";import{a as V}from"./chunk-TPUDPWCT.js";import{a as w}from"./chunk-465OL2RL.js";
import{a as O,c as b}from"./chunk-PDNEKEKW.js";import{g as F}from"./chunk-BYCKQ7AF.js";import{f as d,h as g}from"./chunk-5CERDDWD.js";import{c as v}from"./chunk-2PVZMQN4.js";import{
b as L,d as D}from"./chunk-4ZUGHTXI.js";var ee=new Map([["h1",2],["h2",1.5],["h3",1.17],["h5",.83],["h6",.67],["small",.83]]),te=/(?<![\w.])([\d.]+)(em|vw)\b/g;function $(e,t,n){if(!/[\d.](em|vw)\b|(clamp|min|max)\(/.test(e))return b(e,t);let o=e.
replace(te,(a,l,E)=>{let u=E==="vw"?z/100:n;return u===void 0?a:`${Number(l)*u}px`}),[r]=d(o);if(r?.type!=="function"||!/^(clamp|min|max)$/.test(r.name))return b(o,t);let i=g(r.args).map(a=>b(`calc(${o.
slice(a[0]?.start,a.at(-1)?.end)})`,t)??Number.NaN),[s=0,m=0,f=0]=i,p=r.name==="clamp"?Math.max(s,Math.min(m,f)):i.reduce((a,l)=>Math[r.name](a,l));return Number.isNaN(p)?void 0:p}var N=h((e,t)=>{let n=e.
parent?void 0:e.computed("font-size")?.value;return t??$(G(n??"100%"),O,O)??O});function G(e){return e.replace(/^([\d.]+)%$/,(t,n)=>`${Number(n)/100}em`)}var q=h((e,t)=>{if(!t)return{pixels:N(e),declared:void 0};
let n=e.computed("font-size");if(!n||n.value==="inherit"||n.value==="unset"){let r=n||e.scope.isReset?void 0:ee.get(e.is.tag);return r&&t.pixels?{...t,pixels:t.pixels*r}:t}let o=e.is.element!==void 0||
e.node.isRoot;return{pixels:$(G(n.value),N(e),o?t.pixels:void 0),declared:n}});function c(e,t){if(t!==void 0)return $(t,N(e),/[\d.]em/.test(t)?q(e).pixels:void 0)}function y(e,t){return c(e,e.computed(
t)?.value)}function H(e,{value:t}){let[n,o]=d(t);if(n?.type==="number"&&!o&&/^(|em|%)$/.test(n.unit))return n.value/(n.unit==="%"?100:1);let[r,i]=[c(e,t),q(e)];return r!==void 0&&i.pixels&&(e.is.element||
e.computed("font-size"))?r/i.pixels:void 0}var ne=/^(to|at|in|from|circle|ellipse|top|right|bottom|left|center|(closest|farthest)-.*)$/,oe={top:"border-top-width",right:"border-right-width",bottom:"border-bottom-width",left:"border-left-width"},
re=9999;function ie(e){let t=e.inherited("color-scheme")?.value??"",[n,o]=[t.includes("light"),t.includes("dark")];return n===o?e.situation.environment.theme.scheme:o?"dark":"light"}var se=v((e,t)=>D(
n=>w(n,t)));function B(e,t){if(t!==void 0)return se(e.scope.analysis,t.includes("light-dark")?ie(e):"light")(t)}function ae(e,t){return y(e,oe[t])??0}function We(e){return V.filter(t=>ae(e,t)>0&&B(e,e.
computed(`border-${t}-color`)?.value)?.alpha!==0)}function ze(e){let t=e.computed("border-radius")?.value??"0";return d(t).map(o=>o.type==="number"&&o.unit==="%"?o.value>=40?re:o.value:c(e,t.slice(o.start,
o.end))??(o.type==="ident"||o.type==="delim"?0:4)).reduce((o,r)=>Math.max(o,r),0)}function Ve(e){let t=e.computed("background-color")?.value??"transparent";return(e.computed("background-image")?.value??
"none")!=="none"||!(/^(inherit|initial|unset)$/.test(t)||B(e,t)?.alpha===0)}function U(e){let t=e.computed("opacity")?.value??"1";return/^(initial|unset|revert)$/.test(t)?1:Math.min(1,t.endsWith("%")?
Number(t.slice(0,-1))/100:Number(t))}function M(e){return/^(absolute|fixed)$/.test(e.computed("position")?.value??"")}function ue(e){return e.type==="number"||e.type==="function"&&e.name==="calc"}function Ge(e,t=e.
computed("box-shadow")){let n=t?.value??"",o=({start:r,end:i})=>n.slice(r,i);return g(d(n)).flatMap(r=>{let i=r.filter(ue).map(u=>c(e,o(u))??0),[s,m,f=0,p=0]=i,a=r.some(u=>u.type==="ident"&&u.name==="\
inset"),l=r.map(u=>B(e,o(u))).find(Boolean),E=l?.alpha===0||i.every(u=>u===0);return s===void 0||m===void 0||E?[]:[{x:s,y:m,blur:f,spread:p,inset:a,color:l}]})}function K(e){return/gradient/i.test(e)?
d(e).filter(t=>t.type==="function"&&t.name.endsWith("-gradient")).map(({name:t,args:n})=>({name:t.replace(/^-\w+-/,""),stops:g(n).flatMap(([o,...r])=>{if(!o||o.type==="number"||o.type==="ident"&&ne.test(
o.name))return[];let i=r.flatMap(s=>s.type==="number"&&s.unit==="px"?[s.value]:[]);return[{color:w(e.slice(o.start,o.end)),pixels:i}]})})):[]}function qe({r:e,g:t,b:n}){return Math.round((Math.max(e,t,
n)-Math.min(e,t,n))*255)}function He({r:e,g:t,b:n}){return(Math.atan2(Math.sqrt(3)*(t-n),2*e-t-n)*180/Math.PI+360)%360}var le=/^(head|title|script|style|svg|noscript|option|textarea|math|canvas|video|audio)$/,de=/^(sr-?only|visually-?hidden|screen-?reader)/i,ce=/^(pre|code|kbd|samp|var)$/,me=/^(a|abbr|b|br|cite|code|em|i|kbd|mark|q|s|small|span|strong|sub|sup|time|u)$/,
pe=/^(body|p|li|dd|blockquote|article|main)$/,fe=/(^|[-_])(prose|body|copy|paragraph|description|lead|article|content)$/i,ge=/\ue000+|\{[^{}]*\}?|^[^{}]*\}|\}/g,he=/^\{(children|slot|([\w.]*\.)?icon|[\w.]*(Icon|Element|Component))\}$|=>|&&/,
xe=["v-text","v-t","x-text","th:text","innertext","textcontent","data-i18n"],ye=["v-html","x-html","set:html","innerhtml","dangerouslysetinnerhtml"],j=200,Be=400,ve=({is:e})=>/^h[1-6]$/.test(e.tag),R=({
is:e})=>e.element!==void 0&&e.tag==="";function T(e){return h((t,n)=>n===!0||e(t))}var X=T(({is:e})=>le.test(e.tag)||[...e.classes,e.element?.tag??""].some(t=>de.test(t))),Ye=T(({is:e})=>ce.test(e.tag)),
Oe=T(ve),Ze=x(({is:e,via:t,matches:n})=>{let{element:o,classes:r,label:i}=e;if(!o)return i.replace(/:not\([^)]*\)/g,"");let s=new Set(n.flatMap(({block:a})=>a.element===void 0?[]:a.declarations.map(({
utility:l})=>l?.name))),m=r.filter(a=>!s.has(a)&&!/[:[]/.test(a)),{id:f="",role:p=""}=o.attributes;return`${o.tag} ${p} ${f} ${m.join(" ")} ${t?i:""}`});function C({is:e,via:t}){let n=t?.pseudoElement?
"":e.element?.text??"";return/[\ue000{}]/.test(n)?n.replace(ge," ").trim():n}function k(e){let{text:t="",attributes:n={}}=!e.via?.pseudoElement&&e.is.element||{},o=/[\p{L}\p{N}\ue000]/u.test(t)&&!he.test(
t),r=!/^(yes|no|)$/.test(n.translate??"")||e.is.tag==="slot"&&W.test(e.is.element?.tag??"");return(o||r||xe.some(i=>i in n))&&!X(e)}function Je({is:{element:e}}){return e!==void 0&&ye.some(t=>t in e.attributes)}
function A(e,t=Be){let n=[e];for(let{children:o}of n)for(let r=0;r<o.length&&n.length<t;r+=1)n.push(o[r]);return n}function be(e){return A(e,30).filter(n=>!X(n)).map(C).join(" ").replace(/\s+/g," ").trim()}
function Qe(e){let{element:t,tag:n,classes:o}=e.is;return e.via?.pseudoElement?0:t?k(e)?n==="p"&&/desc|body|content|summary|excerpt|quote|answer/i.test(/\{.*\}/.exec(t.text)?.[0]??"")?j:e.children.filter(
({is:i})=>me.test(i.tag)).reduce((i,s)=>i+C(s).length,C(e).length):0:pe.test(n)||o.some(i=>fe.test(i))?j:0}function et(e){if(e.inherited("text-transform")?.value==="uppercase")return!0;let t=be(e);return new RegExp(
"\\p{Lu}{2}","u").test(t)&&!new RegExp("\\p{Ll}","u").test(t)}function tt(e){let t=/^(b|strong|th)$/.test(e.is.tag)||Oe(e)&&!e.scope.isReset,n=(t?e.computed("font-weight"):e.inherited("font-weight"))?.
value;return n?.startsWith("bold")?700:Number(n)||(t&&n===void 0?700:400)}function nt(e){let t=e.inherited("letter-spacing");return(t&&H(e,t))??0}var Se=4;function P({is:e}){return/^(img|video|picture|canvas|image)$/i.test(e.element?.tag??"")}function Y(e){if(P(e)&&e.is.element?.attributes.fill!==void 0)return!0;if(!M(e))return!1;let t=r=>e.computed(
r)?.value??"",n=(r,...i)=>/^100(%|v)/.test(t(r))||i.every(s=>(y(e,s)??1)<=0);return n("width","left","right")&&(P(e)||n("height","top","bottom"))&&Q(e)}function Ee(e){return["width","height"].some(t=>{
let n=y(e,t)??0,o=e.contenders(t).length>1||[`min-${t}`,"flex","flex-grow"].some(r=>e.contenders(r).length>0);return n>0&&n<=Se&&!o})}function Q(e){return U(e)<.3||e.computed("display")?.value==="none"?
!1:A(e,5).some(t=>{if(t!==e&&Ee(t))return!1;let n=t.computed("background-image")?.value??"",o=[B(t,t.computed("background-color")?.value??"transparent"),...K(n).flatMap(({stops:r})=>r.map(({color:i})=>i))];
return P(t)||/url\((?!.?data:)/.test(n)||o.some(r=>(r?.alpha??1)>=.4)})}function we(e){let{analysis:t,file:n}=e.scope,o=R(e)&&e.children.length===0?e.is.element?.tag:void 0,r=o===void 0?void 0:F(t,n,o);
return(r&&Ie(t,r.file).get(r.name))??[e]}var Ie=v((e,t)=>{let r=(t.format.reader==="markup"||/absolute|fixed|\.s?css["']/.test(t.text)?I(e,t).nodes:[]).filter(({is:{element:i}})=>i?.parent===-1&&!i.inProp).
map(i=>S(i));return L(r,({is:i})=>i.element?.component??"")}),Z=e=>e.computed("position")?.value==="fixed";function _(e){let t=e.computed("z-index")?.value??"auto";return t==="auto"?0:c(e,`calc(${t} *\
 1px)`)??Number.MIN_SAFE_INTEGER}function Ne(e){if(!e.some(Z))return e;let t=e.toSorted((n,o)=>_(n)-_(o));return t.slice(0,t.findLastIndex(n=>!Z(n))+1)}var J=x(e=>{let t=e.matches.filter(({pseudoElement:n,
requirements:o})=>o.length===0&&/^(before|after)$/.test(n??""));return Ne(e.children.flatMap(we)).some(Y)||t.some(n=>Y(e.under(n)))});function mt(e){let[t]=e.node.sources,n=t?.caller&&I(e.scope.analysis,
t.file).nodes[t.index];return J(e)||n!==void 0&&J(S(n))}var $e=x(e=>e.children.filter(t=>M(t)&&(R(t)||t.is.tag==="svg"||Q(t))));function pt(e){return e.parent!==void 0&&_(e)>0&&k(e)&&$e(S(e.parent.node)).
some(({node:t})=>t!==e.node)}export{q as a,c as b,y as c,H as d,re as e,ie as f,B as g,ae as h,We as i,ze as j,Ve as k,U as l,M as m,Ge as n,K as o,qe as p,He as q,ve as r,R as s,T as t,X as u,Ye as v,Oe as w,Ze as x,C as y,k as z,
Je as A,A as B,be as C,Qe as D,et as E,tt as F,nt as G,Q as H,mt as I,pt as J};
