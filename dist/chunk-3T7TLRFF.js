import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{C as w,D as g,E as h,a as F,x as W}from"./chunk-UOVUKTZ4.js";import{j as z}from"./chunk-ATX2UEM6.js";import{a as V}from"./chunk-DZWCTPLL.js";import{a as E}from"./chunk-F73C76GT.js";
import{a as v,c as b}from"./chunk-PDNEKEKW.js";import{e as L}from"./chunk-SDFARIWV.js";import{f as l,h as x}from"./chunk-5CERDDWD.js";import{c as B}from"./chunk-2PVZMQN4.js";import{
b as _,d as D}from"./chunk-4ZUGHTXI.js";var Q=new Map([["h1",2],["h2",1.5],["h3",1.17],["h5",.83],["h6",.67],["small",.83]]),ee=/(?<![\w.])([\d.]+)(em|vw)\b/g;function N(e,t,n){if(!/[\d.](em|vw)\b|(clamp|min|max)\(/.test(e))return b(e,t);let o=e.
replace(ee,(a,d,S)=>{let u=S==="vw"?z/100:n;return u===void 0?a:`${Number(d)*u}px`}),[r]=l(o);if(r?.type!=="function"||!/^(clamp|min|max)$/.test(r.name))return b(o,t);let i=x(r.args).map(a=>b(`calc(${o.
slice(a[0]?.start,a.at(-1)?.end)})`,t)??Number.NaN),[s=0,m=0,f=0]=i,p=r.name==="clamp"?Math.max(s,Math.min(m,f)):i.reduce((a,d)=>Math[r.name](a,d));return Number.isNaN(p)?void 0:p}var I=g((e,t)=>{let n=e.
parent?void 0:e.computed("font-size")?.value;return t??N(q(n??"100%"),v,v)??v});function q(e){return e.replace(/^([\d.]+)%$/,(t,n)=>`${Number(n)/100}em`)}var G=g((e,t)=>{if(!t)return{pixels:I(e),declared:void 0};
let n=e.computed("font-size");if(!n||n.value==="inherit"||n.value==="unset"){let r=n||e.scope.isReset?void 0:Q.get(e.is.tag);return r&&t.pixels?{...t,pixels:t.pixels*r}:t}let o=e.is.element!==void 0||
e.node.isRoot;return{pixels:N(q(n.value),I(e),o?t.pixels:void 0),declared:n}});function c(e,t){if(t!==void 0)return N(t,I(e),/[\d.]em/.test(t)?G(e).pixels:void 0)}function O(e,t){return c(e,e.computed(
t)?.value)}function U(e,{value:t}){let[n,o]=l(t);if(n?.type==="number"&&!o&&/^(|em|%)$/.test(n.unit))return n.value/(n.unit==="%"?100:1);let[r,i]=[c(e,t),G(e)];return r!==void 0&&i.pixels&&(e.is.element||
e.computed("font-size"))?r/i.pixels:void 0}var te=/^(to|at|in|from|circle|ellipse|top|right|bottom|left|center|(closest|farthest)-.*)$/,ne={top:"border-top-width",right:"border-right-width",bottom:"border-bottom-width",left:"border-left-width"},
oe=9999;function re(e){let t=e.inherited("color-scheme")?.value??"",[n,o]=[t.includes("light"),t.includes("dark")];return n===o?e.situation.environment.theme.scheme:o?"dark":"light"}var ie=B((e,t)=>D(
n=>E(n,t)));function y(e,t){if(t!==void 0)return ie(e.scope.analysis,t.includes("light-dark")?re(e):"light")(t)}function se(e,t){return O(e,ne[t])??0}function De(e){return V.filter(t=>se(e,t)>0&&y(e,e.
computed(`border-${t}-color`)?.value)?.alpha!==0)}function Le(e){let t=e.computed("border-radius")?.value??"0";return l(t).map(o=>o.type==="number"&&o.unit==="%"?o.value>=40?oe:o.value:c(e,t.slice(o.start,
o.end))??(o.type==="ident"||o.type==="delim"?0:4)).reduce((o,r)=>Math.max(o,r),0)}function Fe(e){let t=e.computed("background-color")?.value??"transparent";return(e.computed("background-image")?.value??
"none")!=="none"||!(/^(inherit|initial|unset)$/.test(t)||y(e,t)?.alpha===0)}function H(e){let t=e.computed("opacity")?.value??"1";return/^(initial|unset|revert)$/.test(t)?1:Math.min(1,t.endsWith("%")?
Number(t.slice(0,-1))/100:Number(t))}function M(e){return/^(absolute|fixed)$/.test(e.computed("position")?.value??"")}function ae(e){return e.type==="number"||e.type==="function"&&e.name==="calc"}function ze(e,t=e.
computed("box-shadow")){let n=t?.value??"",o=({start:r,end:i})=>n.slice(r,i);return x(l(n)).flatMap(r=>{let i=r.filter(ae).map(u=>c(e,o(u))??0),[s,m,f=0,p=0]=i,a=r.some(u=>u.type==="ident"&&u.name==="\
inset"),d=r.map(u=>y(e,o(u))).find(Boolean),S=d?.alpha===0||i.every(u=>u===0);return s===void 0||m===void 0||S?[]:[{x:s,y:m,blur:f,spread:p,inset:a,color:d}]})}function j(e){return/gradient/i.test(e)?
l(e).filter(t=>t.type==="function"&&t.name.endsWith("-gradient")).map(({name:t,args:n})=>({name:t.replace(/^-\w+-/,""),stops:x(n).flatMap(([o,...r])=>{if(!o||o.type==="number"||o.type==="ident"&&te.test(
o.name))return[];let i=r.flatMap(s=>s.type==="number"&&s.unit==="px"?[s.value]:[]);return[{color:E(e.slice(o.start,o.end)),pixels:i}]})})):[]}function We({r:e,g:t,b:n}){return Math.round((Math.max(e,t,
n)-Math.min(e,t,n))*255)}function Ve({r:e,g:t,b:n}){return(Math.atan2(Math.sqrt(3)*(t-n),2*e-t-n)*180/Math.PI+360)%360}var ue=/^(head|title|script|style|svg|noscript|option|textarea|math|canvas|video|audio)$/,de=/^(sr-?only|visually-?hidden|screen-?reader)/i,le=/^(pre|code|kbd|samp|var)$/,ce=/^(a|abbr|b|br|cite|code|em|i|kbd|mark|q|s|small|span|strong|sub|sup|time|u)$/,
me=/^(body|p|li|dd|blockquote|article|main)$/,pe=/(^|[-_])(prose|body|copy|paragraph|description|lead|article|content)$/i,fe=/\ue000+|\{[^{}]*\}?|^[^{}]*\}|\}/g,xe=/^\{(children|slot|([\w.]*\.)?icon|[\w.]*(Icon|Element|Component))\}$|=>|&&/,
ge=["v-text","v-t","x-text","th:text","innertext","textcontent","data-i18n"],he=["v-html","x-html","set:html","innerhtml","dangerouslysetinnerhtml"],K=200,ye=400,Be=({is:e})=>/^h[1-6]$/.test(e.tag),C=({
is:e})=>e.element!==void 0&&e.tag==="";function R(e){return g((t,n)=>n===!0||e(t))}var X=R(({is:e})=>ue.test(e.tag)||[...e.classes,e.element?.tag??""].some(t=>de.test(t))),je=R(({is:e})=>le.test(e.tag)),
ve=R(Be),Ke=h(({is:e,via:t,matches:n})=>{let{element:o,classes:r,label:i}=e;if(!o)return i.replace(/:not\([^)]*\)/g,"");let s=new Set(n.flatMap(({block:a})=>a.element===void 0?[]:a.declarations.map(({
utility:d})=>d?.name))),m=r.filter(a=>!s.has(a)&&!/[:[]/.test(a)),{id:f="",role:p=""}=o.attributes;return`${o.tag} ${p} ${f} ${m.join(" ")} ${t?i:""}`});function $({is:e,via:t}){let n=t?.pseudoElement?
"":e.element?.text??"";return/[\ue000{}]/.test(n)?n.replace(fe," ").trim():n}function k(e){let{text:t="",attributes:n={}}=!e.via?.pseudoElement&&e.is.element||{},o=/[\p{L}\p{N}\ue000]/u.test(t)&&!xe.test(
t),r=!/^(yes|no|)$/.test(n.translate??"")||e.is.tag==="slot"&&F.test(e.is.element?.tag??"");return(o||r||ge.some(i=>i in n))&&!X(e)}function Xe({is:{element:e}}){return e!==void 0&&he.some(t=>t in e.attributes)}
function T(e,t=ye){let n=[e];for(let{children:o}of n)for(let r=0;r<o.length&&n.length<t;r+=1)n.push(o[r]);return n}function be(e){return T(e,30).filter(n=>!X(n)).map($).join(" ").replace(/\s+/g," ").trim()}
function Ye(e){let{element:t,tag:n,classes:o}=e.is;return e.via?.pseudoElement?0:t?k(e)?n==="p"&&/desc|body|content|summary|excerpt|quote|answer/i.test(/\{.*\}/.exec(t.text)?.[0]??"")?K:e.children.filter(
({is:i})=>ce.test(i.tag)).reduce((i,s)=>i+$(s).length,$(e).length):0:me.test(n)||o.some(i=>pe.test(i))?K:0}function Ze(e){if(e.inherited("text-transform")?.value==="uppercase")return!0;let t=be(e);return new RegExp(
"\\p{Lu}{2}","u").test(t)&&!new RegExp("\\p{Ll}","u").test(t)}function Je(e){let t=/^(b|strong|th)$/.test(e.is.tag)||ve(e)&&!e.scope.isReset,n=(t?e.computed("font-weight"):e.inherited("font-weight"))?.
value;return n?.startsWith("bold")?700:Number(n)||(t&&n===void 0?700:400)}function Qe(e){let t=e.inherited("letter-spacing");return(t&&U(e,t))??0}function A({is:e}){return/^(img|video|picture|canvas|image)$/i.test(e.element?.tag??"")}function Y(e){if(A(e)&&e.is.element?.attributes.fill!==void 0)return!0;if(!M(e))return!1;let t=r=>e.computed(r)?.
value??"",n=(r,...i)=>/^100(%|v)/.test(t(r))||i.every(s=>(O(e,s)??1)<=0);return n("width","left","right")&&(A(e)||n("height","top","bottom"))&&J(e)}function J(e){return H(e)<.3||e.computed("display")?.
value==="none"?!1:T(e,5).some(t=>{let n=t.computed("background-image")?.value??"",o=[y(t,t.computed("background-color")?.value??"transparent"),...j(n).flatMap(({stops:r})=>r.map(({color:i})=>i))];return A(
t)||/url\((?!.?data:)/.test(n)||o.some(r=>(r?.alpha??1)>=.4)})}function Oe(e){let{analysis:t,file:n}=e.scope,o=C(e)&&e.children.length===0?e.is.element?.tag:void 0,r=o===void 0?void 0:L(t,n,o);return(r&&
Se(t,r.file).get(r.name))??[e]}var Se=B((e,t)=>{let r=(t.format.reader==="markup"||/absolute|fixed|\.s?css["']/.test(t.text)?W(e,t).nodes:[]).filter(({is:{element:i}})=>i?.parent===-1&&!i.inProp).map(
i=>w(i));return _(r,({is:i})=>i.element?.component??"")}),Z=e=>e.computed("position")?.value==="fixed";function P(e){let t=e.computed("z-index")?.value??"auto";return t==="auto"?0:c(e,`calc(${t} * 1px\
)`)??Number.MIN_SAFE_INTEGER}function Ee(e){if(!e.some(Z))return e;let t=e.toSorted((n,o)=>P(n)-P(o));return t.slice(0,t.findLastIndex(n=>!Z(n))+1)}var dt=h(e=>{let t=e.matches.filter(({pseudoElement:n,
requirements:o})=>o.length===0&&/^(before|after)$/.test(n??""));return Ee(e.children.flatMap(Oe)).some(Y)||t.some(n=>Y(e.under(n)))}),we=h(e=>e.children.filter(t=>M(t)&&(C(t)||t.is.tag==="svg"||J(t))));
function lt(e){return e.parent!==void 0&&k(e)&&P(e)>0&&we(w(e.parent.node)).some(({node:t})=>t!==e.node)}export{G as a,c as b,O as c,U as d,oe as e,re as f,y as g,se as h,De as i,Le as j,Fe as k,H as l,M as m,ze as n,j as o,We as p,Ve as q,Be as r,C as s,R as t,X as u,je as v,ve as w,Ke as x,$ as y,k as z,
Xe as A,T as B,be as C,Ye as D,Ze as E,Je as F,Qe as G,dt as H,lt as I};
