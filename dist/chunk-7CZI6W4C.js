import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{E as v,R as a,a as b,j as y,l as g,v as w,y as O}from"./chunk-MC6GSWBB.js";import{T as x}from"./chunk-CW6FFWC3.js";import{d as h}from"./chunk-DOAQWRUU.js";import{f as p}from"./chunk-6NLYWIUX.js";
import{d}from"./chunk-O5BBGHWW.js";import{e as f}from"./chunk-PNDO3MJP.js";import{c as m}from"./chunk-UUMZB6CP.js";function q(e){return g(e).map(({file:t})=>({file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:`matching its elements with their selectors would take over ${m(y,"step")}`,remedy:"\
split the page, or judge it in review"}))}var N=/(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/,T=/^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/,A=/^(checkbox|radio|range|button|submit|reset|image|file|color|hidden)$|\ue000/,
k=[...b.flatMap(e=>[`border-${e}-color`,`border-${e}-width`,e]),..."background-color background-image color text-decoration-line text-decoration-color text-shadow fill stroke filter".split(" "),..."op\
acity transform scale translate font-weight content clip clip-path display visibility width height".split(" ")],C=/^(none|0|0px|transparent|initial|unset|inherit)$/i,[I,B]=[8,30];function Z(e){return N.
test(h(e.replace(/--.*/,"")))}function L(e){return T.test(e)}function ee({is:{tag:e},attributes:t}){let{tabindex:r,contenteditable:o,type:n}=t;return r!==void 0?r.includes("\uE000")?void 0:!r.startsWith(
"-"):o!==void 0&&o!=="false"?!0:n==="hidden"||t.disabled===""?!1:L(e)?!0:/^[a-z][a-z\d]*$/.test(e)?!1:void 0}function te({is:{tag:e},node:{attributes:t}}){return e==="input"&&!A.test(t.type?.replace("\
\uE000","text")??"")||e==="textarea"||(t.contenteditable??"false")!=="false"}function M(e){let[t,r,o]=["style","width","color"].map(n=>e.computed(`outline-${n}`));return t&&/^(none|hidden|initial|unset|inherit)$/.
test(t.value)?t:w(e,"outline-width")===0?r:O(e,o?.value)?.alpha===0?o:void 0}function u(e){let t=["style","width","color"].map(r=>e.computed(`outline-${r}`)?.value);return M(e)||t[0]===void 0?"":t.join()}
function S(e){let t=e.computed("box-shadow")?.value??"";return t.includes("\uE000")?t:JSON.stringify(v(e))}function R({states:e}){return e.some(p)}function F(e,t){let r=(n,i)=>n.computed(i)?.value.replace(
C,"")??"",o=n=>r(e,n).includes("\uE000")&&e.computed(n)?.declaration!==t.computed(n)?.declaration;return u(e)!==""&&u(e)!==u(t)||S(e)!==S(t)||k.some(n=>r(e,n)!==r(t,n))||["box-shadow",...k].some(o)}function U({
block:e}){return e.declarations.some(({property:t})=>t===d||f(t)&&!x(t))}function oe(e,t){let r=a(e,B);for(let o=e.parent,n=0;o&&n<I;o=o.parent,n+=1)r.push(o,...n<2?a(o,B):[]);return r.some(o=>o.matches.
filter(i=>R(i)&&o.situation.meets(i.requirements)!=="no").some(i=>{let $=t.beside(o.node);if(t.situation.meets(i.requirements)==="yes")return!1;if(U(i))return!0;let l=i.requirements.filter(({kind:E})=>E===
"unknown"),c=i.pseudoElement?i:void 0;return F(o.assuming(l,void 0,c),$.assuming(l,void 0,c))}))}export{q as a,Z as b,L as c,ee as d,te as e,M as f,R as g,oe as h};
