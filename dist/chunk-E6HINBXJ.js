import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{A as g,B as h,a as z,u as I,z as O}from"./chunk-USTGUE72.js";import{j as W}from"./chunk-JPCI7KMJ.js";import{a as V}from"./chunk-QCRMRI3E.js";import{a as w}from"./chunk-2XQOEW6Q.js";
import{a as v,c as b}from"./chunk-PDNEKEKW.js";import{g as F}from"./chunk-W6VA46M4.js";import{f as l,h as x}from"./chunk-5CERDDWD.js";import{c as B}from"./chunk-2PVZMQN4.js";import{
b as D,d as L}from"./chunk-4ZUGHTXI.js";var ee=new Map([["h1",2],["h2",1.5],["h3",1.17],["h5",.83],["h6",.67],["small",.83]]),te=/(?<![\w.])([\d.]+)(em|vw)\b/g;function M(e,t,n){if(!/[\d.](em|vw)\b|(clamp|min|max)\(/.test(e))return b(e,t);let o=e.
replace(te,(a,d,E)=>{let u=E==="vw"?W/100:n;return u===void 0?a:`${Number(d)*u}px`}),[r]=l(o);if(r?.type!=="function"||!/^(clamp|min|max)$/.test(r.name))return b(o,t);let i=x(r.args).map(a=>b(`calc(${o.
slice(a[0]?.start,a.at(-1)?.end)})`,t)??Number.NaN),[s=0,m=0,f=0]=i,p=r.name==="clamp"?Math.max(s,Math.min(m,f)):i.reduce((a,d)=>Math[r.name](a,d));return Number.isNaN(p)?void 0:p}var N=g((e,t)=>{let n=e.
parent?void 0:e.computed("font-size")?.value;return t??M(q(n??"100%"),v,v)??v});function q(e){return e.replace(/^([\d.]+)%$/,(t,n)=>`${Number(n)/100}em`)}var G=g((e,t)=>{if(!t)return{pixels:N(e),declared:void 0};
let n=e.computed("font-size");if(!n||n.value==="inherit"||n.value==="unset"){let r=n||e.scope.isReset?void 0:ee.get(e.is.tag);return r&&t.pixels?{...t,pixels:t.pixels*r}:t}let o=e.is.element!==void 0||
e.node.isRoot;return{pixels:M(q(n.value),N(e),o?t.pixels:void 0),declared:n}});function c(e,t){if(t!==void 0)return M(t,N(e),/[\d.]em/.test(t)?G(e).pixels:void 0)}function S(e,t){return c(e,e.computed(
t)?.value)}function U(e,{value:t}){let[n,o]=l(t);if(n?.type==="number"&&!o&&/^(|em|%)$/.test(n.unit))return n.value/(n.unit==="%"?100:1);let[r,i]=[c(e,t),G(e)];return r!==void 0&&i.pixels&&(e.is.element||
e.computed("font-size"))?r/i.pixels:void 0}var ne=/^(to|at|in|from|circle|ellipse|top|right|bottom|left|center|(closest|farthest)-.*)$/,oe={top:"border-top-width",right:"border-right-width",bottom:"border-bottom-width",left:"border-left-width"},
re=9999;function ie(e){let t=e.inherited("color-scheme")?.value??"",[n,o]=[t.includes("light"),t.includes("dark")];return n===o?e.situation.environment.theme.scheme:o?"dark":"light"}var se=B((e,t)=>L(
n=>w(n,t)));function y(e,t){if(t!==void 0)return se(e.scope.analysis,t.includes("light-dark")?ie(e):"light")(t)}function ae(e,t){return S(e,oe[t])??0}function Le(e){return V.filter(t=>ae(e,t)>0&&y(e,e.
computed(`border-${t}-color`)?.value)?.alpha!==0)}function Fe(e){let t=e.computed("border-radius")?.value??"0";return l(t).map(o=>o.type==="number"&&o.unit==="%"?o.value>=40?re:o.value:c(e,t.slice(o.start,
o.end))??(o.type==="ident"||o.type==="delim"?0:4)).reduce((o,r)=>Math.max(o,r),0)}function ze(e){let t=e.computed("background-color")?.value??"transparent";return(e.computed("background-image")?.value??
"none")!=="none"||!(/^(inherit|initial|unset)$/.test(t)||y(e,t)?.alpha===0)}function H(e){let t=e.computed("opacity")?.value??"1";return/^(initial|unset|revert)$/.test(t)?1:Math.min(1,t.endsWith("%")?
Number(t.slice(0,-1))/100:Number(t))}function $(e){return/^(absolute|fixed)$/.test(e.computed("position")?.value??"")}function ue(e){return e.type==="number"||e.type==="function"&&e.name==="calc"}function We(e,t=e.
computed("box-shadow")){let n=t?.value??"",o=({start:r,end:i})=>n.slice(r,i);return x(l(n)).flatMap(r=>{let i=r.filter(ue).map(u=>c(e,o(u))??0),[s,m,f=0,p=0]=i,a=r.some(u=>u.type==="ident"&&u.name==="\
inset"),d=r.map(u=>y(e,o(u))).find(Boolean),E=d?.alpha===0||i.every(u=>u===0);return s===void 0||m===void 0||E?[]:[{x:s,y:m,blur:f,spread:p,inset:a,color:d}]})}function j(e){return/gradient/i.test(e)?
l(e).filter(t=>t.type==="function"&&t.name.endsWith("-gradient")).map(({name:t,args:n})=>({name:t.replace(/^-\w+-/,""),stops:x(n).flatMap(([o,...r])=>{if(!o||o.type==="number"||o.type==="ident"&&ne.test(
o.name))return[];let i=r.flatMap(s=>s.type==="number"&&s.unit==="px"?[s.value]:[]);return[{color:w(e.slice(o.start,o.end)),pixels:i}]})})):[]}function Ve({r:e,g:t,b:n}){return Math.round((Math.max(e,t,
n)-Math.min(e,t,n))*255)}function qe({r:e,g:t,b:n}){return(Math.atan2(Math.sqrt(3)*(t-n),2*e-t-n)*180/Math.PI+360)%360}var de=/^(head|title|script|style|svg|noscript|option|textarea|math|canvas|video|audio)$/,le=/^(sr-?only|visually-?hidden|screen-?reader)/i,ce=/^(pre|code|kbd|samp|var)$/,me=/^(a|abbr|b|br|cite|code|em|i|kbd|mark|q|s|small|span|strong|sub|sup|time|u)$/,
pe=/^(body|p|li|dd|blockquote|article|main)$/,fe=/(^|[-_])(prose|body|copy|paragraph|description|lead|article|content)$/i,xe=/\ue000+|\{[^{}]*\}?|^[^{}]*\}|\}/g,ge=/^\{(children|slot|([\w.]*\.)?icon|[\w.]*(Icon|Element|Component))\}$|=>|&&/,
he=["v-text","v-t","x-text","th:text","innertext","textcontent","data-i18n"],ye=["v-html","x-html","set:html","innerhtml","dangerouslysetinnerhtml"],K=200,Be=400,ve=({is:e})=>/^h[1-6]$/.test(e.tag),R=({
is:e})=>e.element!==void 0&&e.tag==="";function k(e){return g((t,n)=>n===!0||e(t))}var X=k(({is:e})=>de.test(e.tag)||[...e.classes,e.element?.tag??""].some(t=>le.test(t))),Ke=k(({is:e})=>ce.test(e.tag)),
be=k(ve),Xe=h(({is:e,via:t,matches:n})=>{let{element:o,classes:r,label:i}=e;if(!o)return i.replace(/:not\([^)]*\)/g,"");let s=new Set(n.flatMap(({block:a})=>a.element===void 0?[]:a.declarations.map(({
utility:d})=>d?.name))),m=r.filter(a=>!s.has(a)&&!/[:[]/.test(a)),{id:f="",role:p=""}=o.attributes;return`${o.tag} ${p} ${f} ${m.join(" ")} ${t?i:""}`});function C({is:e,via:t}){let n=t?.pseudoElement?
"":e.element?.text??"";return/[\ue000{}]/.test(n)?n.replace(xe," ").trim():n}function T(e){let{text:t="",attributes:n={}}=!e.via?.pseudoElement&&e.is.element||{},o=/[\p{L}\p{N}\ue000]/u.test(t)&&!ge.test(
t),r=!/^(yes|no|)$/.test(n.translate??"")||e.is.tag==="slot"&&z.test(e.is.element?.tag??"");return(o||r||he.some(i=>i in n))&&!X(e)}function Ye({is:{element:e}}){return e!==void 0&&ye.some(t=>t in e.attributes)}
function A(e,t=Be){let n=[e];for(let{children:o}of n)for(let r=0;r<o.length&&n.length<t;r+=1)n.push(o[r]);return n}function Oe(e){return A(e,30).filter(n=>!X(n)).map(C).join(" ").replace(/\s+/g," ").trim()}
function Ze(e){let{element:t,tag:n,classes:o}=e.is;return e.via?.pseudoElement?0:t?T(e)?n==="p"&&/desc|body|content|summary|excerpt|quote|answer/i.test(/\{.*\}/.exec(t.text)?.[0]??"")?K:e.children.filter(
({is:i})=>me.test(i.tag)).reduce((i,s)=>i+C(s).length,C(e).length):0:pe.test(n)||o.some(i=>fe.test(i))?K:0}function Je(e){if(e.inherited("text-transform")?.value==="uppercase")return!0;let t=Oe(e);return new RegExp(
"\\p{Lu}{2}","u").test(t)&&!new RegExp("\\p{Ll}","u").test(t)}function Qe(e){let t=/^(b|strong|th)$/.test(e.is.tag)||be(e)&&!e.scope.isReset,n=(t?e.computed("font-weight"):e.inherited("font-weight"))?.
value;return n?.startsWith("bold")?700:Number(n)||(t&&n===void 0?700:400)}function et(e){let t=e.inherited("letter-spacing");return(t&&U(e,t))??0}function P({is:e}){return/^(img|video|picture|canvas|image)$/i.test(e.element?.tag??"")}function Y(e){if(P(e)&&e.is.element?.attributes.fill!==void 0)return!0;if(!$(e))return!1;let t=r=>e.computed(r)?.
value??"",n=(r,...i)=>/^100(%|v)/.test(t(r))||i.every(s=>(S(e,s)??1)<=0);return n("width","left","right")&&(P(e)||n("height","top","bottom"))&&Q(e)}function Q(e){return H(e)<.3||e.computed("display")?.
value==="none"?!1:A(e,5).some(t=>{let n=t.computed("background-image")?.value??"",o=[y(t,t.computed("background-color")?.value??"transparent"),...j(n).flatMap(({stops:r})=>r.map(({color:i})=>i))];return P(
t)||/url\((?!.?data:)/.test(n)||o.some(r=>(r?.alpha??1)>=.4)})}function Se(e){let{analysis:t,file:n}=e.scope,o=R(e)&&e.children.length===0?e.is.element?.tag:void 0,r=o===void 0?void 0:F(t,n,o);return(r&&
Ee(t,r.file).get(r.name))??[e]}var Ee=B((e,t)=>{let r=(t.format.reader==="markup"||/absolute|fixed|\.s?css["']/.test(t.text)?I(e,t).nodes:[]).filter(({is:{element:i}})=>i?.parent===-1&&!i.inProp).map(
i=>O(i));return D(r,({is:i})=>i.element?.component??"")}),Z=e=>e.computed("position")?.value==="fixed";function _(e){let t=e.computed("z-index")?.value??"auto";return t==="auto"?0:c(e,`calc(${t} * 1px\
)`)??Number.MIN_SAFE_INTEGER}function we(e){if(!e.some(Z))return e;let t=e.toSorted((n,o)=>_(n)-_(o));return t.slice(0,t.findLastIndex(n=>!Z(n))+1)}var J=h(e=>{let t=e.matches.filter(({pseudoElement:n,
requirements:o})=>o.length===0&&/^(before|after)$/.test(n??""));return we(e.children.flatMap(Se)).some(Y)||t.some(n=>Y(e.under(n)))});function lt(e){let[t]=e.node.sources,n=t?.caller&&I(e.scope.analysis,
t.file).nodes[t.index];return J(e)||n!==void 0&&J(O(n))}var Ie=h(e=>e.children.filter(t=>$(t)&&(R(t)||t.is.tag==="svg"||Q(t))));function ct(e){return e.parent!==void 0&&T(e)&&_(e)>0&&Ie(O(e.parent.node)).
some(({node:t})=>t!==e.node)}export{G as a,c as b,S as c,U as d,re as e,ie as f,y as g,ae as h,Le as i,Fe as j,ze as k,H as l,$ as m,We as n,j as o,Ve as p,qe as q,ve as r,R as s,k as t,X as u,Ke as v,be as w,Xe as x,C as y,T as z,
Ye as A,A as B,Oe as C,Ze as D,Je as E,Qe as F,et as G,lt as H,ct as I};
