import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{E as S,F as h,G as x,a as W,b as V,y as N}from"./chunk-PUMDU5XV.js";import{m as z}from"./chunk-4HUNTUDK.js";import{a as G}from"./chunk-MHGM4S47.js";import{a as I}from"./chunk-C4TTWUK6.js";
import{a as O,c as b}from"./chunk-PDNEKEKW.js";import{g as F}from"./chunk-MABZIWMM.js";import{f as c,h as g}from"./chunk-5CERDDWD.js";import{c as v}from"./chunk-2PVZMQN4.js";import{
b as L,d as D}from"./chunk-4ZUGHTXI.js";var te=new Map([["h1",2],["h2",1.5],["h3",1.17],["h5",.83],["h6",.67],["small",.83]]),ne=/(?<![\w.])([\d.]+)(em|vw)\b/g;function C(e,t,n){if(!/[\d.](em|vw)\b|(clamp|min|max)\(/.test(e))return b(e,t);let o=e.
replace(ne,(a,d,w)=>{let u=w==="vw"?z/100:n;return u===void 0?a:`${Number(d)*u}px`}),[r]=c(o);if(r?.type!=="function"||!/^(clamp|min|max)$/.test(r.name))return b(o,t);let i=g(r.args).map(a=>b(`calc(${o.
slice(a[0]?.start,a.at(-1)?.end)})`,t)??Number.NaN),[s=0,l=0,f=0]=i,p=r.name==="clamp"?Math.max(s,Math.min(l,f)):i.reduce((a,d)=>Math[r.name](a,d));return Number.isNaN(p)?void 0:p}var $=h((e,t)=>{let n=e.
parent?void 0:e.computed("font-size")?.value;return t??C(H(n??"100%"),O,O)??O});function H(e){return e.replace(/^([\d.]+)%$/,(t,n)=>`${Number(n)/100}em`)}var U=h((e,t)=>{if(!t)return{pixels:$(e),declared:void 0};
let n=e.computed("font-size");if(!n||n.value==="inherit"||n.value==="unset"){let r=n||e.scope.isReset?void 0:te.get(e.is.tag);return r&&t.pixels?{...t,pixels:t.pixels*r}:t}let o=e.is.element!==void 0||
e.node.isRoot;return{pixels:C(H(n.value),$(e),o?t.pixels:void 0),declared:n}});function m(e,t){if(t!==void 0)return C(t,$(e),/[\d.]em/.test(t)?U(e).pixels:void 0)}function y(e,t){return m(e,e.computed(
t)?.value)}function q(e,{value:t}){let[n,o]=c(t);if(n?.type==="number"&&!o&&/^(|em|%)$/.test(n.unit))return n.value/(n.unit==="%"?100:1);let[r,i]=[m(e,t),U(e)];return r!==void 0&&i.pixels&&(e.is.element||
e.computed("font-size"))?r/i.pixels:void 0}var oe=/^(to|at|in|from|circle|ellipse|top|right|bottom|left|center|(closest|farthest)-.*)$/,re={top:"border-top-width",right:"border-right-width",bottom:"border-bottom-width",left:"border-left-width"},
ie=9999;function se(e){let t=e.inherited("color-scheme")?.value??"",[n,o]=[t.includes("light"),t.includes("dark")];return n===o?e.situation.environment.theme.scheme:o?"dark":"light"}var ae=v((e,t)=>D(
n=>I(n,t)));function B(e,t){if(t!==void 0)return ae(e.scope.analysis,t.includes("light-dark")?se(e):"light")(t)}function ue(e,t){return y(e,re[t])??0}function Ve(e){return G.filter(t=>ue(e,t)>0&&B(e,e.
computed(`border-${t}-color`)?.value)?.alpha!==0)}function ze(e){let t=e.computed("border-radius")?.value??"0";return c(t).map(o=>o.type==="number"&&o.unit==="%"?o.value>=40?ie:o.value:m(e,t.slice(o.start,
o.end))??(o.type==="ident"||o.type==="delim"?0:4)).reduce((o,r)=>Math.max(o,r),0)}function Ge(e){let t=e.computed("background-color")?.value??"transparent";return(e.computed("background-image")?.value??
"none")!=="none"||!(/^(inherit|initial|unset)$/.test(t)||B(e,t)?.alpha===0)}function K(e){let t=e.computed("opacity")?.value??"1";return/^(initial|unset|revert)$/.test(t)?1:Math.min(1,t.endsWith("%")?
Number(t.slice(0,-1))/100:Number(t))}function M(e){return/^(absolute|fixed)$/.test(e.computed("position")?.value??"")}function le(e){return e.type==="number"||e.type==="function"&&e.name==="calc"}function He(e,t=e.
computed("box-shadow")){let n=t?.value??"",o=({start:r,end:i})=>n.slice(r,i);return g(c(n)).flatMap(r=>{let i=r.filter(le).map(u=>m(e,o(u))??0),[s,l,f=0,p=0]=i,a=r.some(u=>u.type==="ident"&&u.name==="\
inset"),d=r.map(u=>B(e,o(u))).find(Boolean),w=d?.alpha===0||i.every(u=>u===0);return s===void 0||l===void 0||w?[]:[{x:s,y:l,blur:f,spread:p,inset:a,color:d}]})}function j(e){return/gradient/i.test(e)?
c(e).filter(t=>t.type==="function"&&t.name.endsWith("-gradient")).map(({name:t,args:n})=>({name:t.replace(/^-\w+-/,""),stops:g(n).flatMap(([o,...r])=>{if(!o||o.type==="number"||o.type==="ident"&&oe.test(
o.name))return[];let i=r.flatMap(s=>s.type==="number"&&s.unit==="px"?[s.value]:[]);return[{color:I(e.slice(o.start,o.end)),pixels:i}]})})):[]}function Ue({r:e,g:t,b:n}){return Math.round((Math.max(e,t,
n)-Math.min(e,t,n))*255)}function qe({r:e,g:t,b:n}){return(Math.atan2(Math.sqrt(3)*(t-n),2*e-t-n)*180/Math.PI+360)%360}var de=/^(head|title|script|style|svg|noscript|option|textarea|math|canvas|video|audio)$/,ce=/^(sr-?only|visually-?hidden|screen-?reader)/i,me=/^(pre|code|kbd|samp|var)$/,pe=/^(a|abbr|b|br|cite|code|em|i|kbd|mark|q|s|small|span|strong|sub|sup|time|u)$/,
fe=/^(body|p|li|dd|blockquote|article|main)$/,ge=/(^|[-_])(prose|body|copy|paragraph|description|lead|article|content)$/i,he=/\ue000+|\{[^{}]*\}?|^[^{}]*\}|\}/g,xe=/^\{([\w.?]*\.)?(children|slot|icon|svg|\w*(Icon|Svg|Element|Component))\}$|=>|&&/,
ye=["v-text","v-t","x-text","th:text","innertext","textcontent","data-i18n"],Be=["v-html","x-html","set:html","innerhtml","dangerouslysetinnerhtml"],X=200,ve=400,Oe=({is:e})=>/^h[1-6]$/.test(e.tag),T=({
is:e})=>e.element!==void 0&&e.tag==="";function k(e){return h((t,n)=>n===!0||e(t))}var Y=k(({is:e})=>de.test(e.tag)||[...e.classes,e.element?.tag??""].some(t=>ce.test(t))),Ze=k(({is:e})=>me.test(e.tag)),
be=k(Oe),Je=x(({is:e,via:t,matches:n})=>{let{element:o,classes:r,label:i}=e;if(!o)return i.replace(/:not\([^)]*\)/g,"");let s=new Set(n.flatMap(({block:a})=>a.element===void 0?[]:a.declarations.map(({
utility:d})=>d?.name))),l=r.filter(a=>!s.has(a)&&!/[:[]/.test(a)),{id:f="",role:p=""}=o.attributes;return`${o.tag} ${p} ${f} ${l.join(" ")} ${t?i:""}`});function R({is:e,via:t}){let n=t?.pseudoElement?
"":e.element?.text??"";return/[\ue000{}]/.test(n)?n.replace(he," ").trim():n}function A(e){let{tag:t="",text:n="",attributes:o={}}=!e.via?.pseudoElement&&e.is.element||{},r=/[\p{L}\p{N}\ue000]/u.test(
n)&&!xe.test(n),i=!/^(yes|no|)$/.test(o.translate??"")||e.is.tag==="slot"&&W.test(t),s=V.test(t)&&e.children.length===0||ye.some(l=>l in o);return(r||i||s)&&!Y(e)}function Qe({is:{element:e}}){return e!==
void 0&&Be.some(t=>t in e.attributes)}function E(e,t=ve){let n=[e];for(let{children:o}of n)for(let r=0;r<o.length&&n.length<t;r+=1)n.push(o[r]);return n}function Se(e){return E(e,30).filter(n=>!Y(n)).
map(R).join(" ").replace(/\s+/g," ").trim()}function et(e){let{element:t,tag:n,classes:o}=e.is;return e.via?.pseudoElement?0:t?A(e)?n==="p"&&/desc|body|content|summary|excerpt|quote|answer/i.test(/\{.*\}/.
exec(t.text)?.[0]??"")?X:e.children.filter(({is:i})=>pe.test(i.tag)).reduce((i,s)=>i+R(s).length,R(e).length):0:fe.test(n)||o.some(i=>ge.test(i))?X:0}function tt(e){if(e.inherited("text-transform")?.value===
"uppercase")return!0;let t=Se(e);return new RegExp("\\p{Lu}{2}","u").test(t)&&!new RegExp("\\p{Ll}","u").test(t)}function nt(e){let t=/^(b|strong|th)$/.test(e.is.tag)||be(e)&&!e.scope.isReset,n=(t?e.computed(
"font-weight"):e.inherited("font-weight"))?.value;return n?.startsWith("bold")?700:Number(n)||(t&&n===void 0?700:400)}function ot(e){let t=e.inherited("letter-spacing");return(t&&q(e,t))??0}var Ee=4;function _({is:e}){return/^(img|video|picture|canvas|image)$/i.test(e.element?.tag??"")}function Z(e){if(_(e)&&e.is.element?.attributes.fill!==void 0)return!0;if(!M(e))return!1;let t=r=>e.computed(
r)?.value??"",n=(r,...i)=>/^100(%|v)/.test(t(r))||i.every(s=>(y(e,s)??1)<=0);return n("width","left","right")&&(_(e)||n("height","top","bottom"))&&ee(e)}function we(e){return["width","height"].some(t=>{
let n=y(e,t)??0,o=e.contenders(t).length>1||[`min-${t}`,"flex","flex-grow"].some(r=>e.contenders(r).length>0);return n>0&&n<=Ee&&!o})}function ee(e){return K(e)<.3||e.computed("display")?.value==="non\
e"?!1:E(e,5).some(t=>{if(t!==e&&we(t))return!1;let n=t.computed("background-image")?.value??"",o=[B(t,t.computed("background-color")?.value??"transparent"),...j(n).flatMap(({stops:r})=>r.map(({color:i})=>i))];
return _(t)||/url\((?!.?data:)/.test(n)||o.some(r=>(r?.alpha??1)>=.4)})}function Ie(e){let{analysis:t,file:n}=e.scope,o=T(e)&&e.children.length===0?e.is.element?.tag:void 0,r=o===void 0?void 0:F(t,n,o);
return(r&&Ne(t,r.file).get(r.name))??[e]}var Ne=v((e,t)=>{let r=(t.format.reader==="markup"||/absolute|fixed|\.s?css["']/.test(t.text)?N(e,t).nodes:[]).filter(({is:{element:i}})=>i?.parent===-1&&!i.inProp).
map(i=>S(i));return L(r,({is:i})=>i.element?.component??"")}),J=e=>e.computed("position")?.value==="fixed";function P(e){let t=e.computed("z-index")?.value??"auto";return t==="auto"?0:m(e,`calc(${t} *\
 1px)`)??Number.MIN_SAFE_INTEGER}function $e(e){if(!e.some(J))return e;let t=e.toSorted((n,o)=>P(n)-P(o));return t.slice(0,t.findLastIndex(n=>!J(n))+1)}var Q=x(e=>{let t=e.matches.filter(({pseudoElement:n,
requirements:o})=>o.length===0&&/^(before|after)$/.test(n??""));return $e(e.children.flatMap(Ie)).some(Z)||t.some(n=>Z(e.under(n)))});function pt(e){let[t]=e.node.sources,n=t?.caller&&N(e.scope.analysis,
t.file).nodes[t.index];return Q(e)||n!==void 0&&Q(S(n))}var Ce=x(e=>e.children.filter(t=>M(t)&&(T(t)||t.is.tag==="svg"||ee(t))));function ft(e){return e.parent!==void 0&&P(e)>0&&E(e,5).some(A)&&Ce(S(e.
parent.node)).some(({node:t})=>t!==e.node)}export{U as a,m as b,y as c,q as d,ie as e,se as f,B as g,ue as h,Ve as i,ze as j,Ge as k,K as l,M as m,He as n,j as o,Ue as p,qe as q,Oe as r,T as s,k as t,Y as u,Ze as v,be as w,Je as x,R as y,A as z,
Qe as A,E as B,Se as C,et as D,tt as E,nt as F,ot as G,ee as H,pt as I,ft as J};
