import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as N,p as R,q as T}from"./chunk-BSJBNZD7.js";import{B as u,c as l,g as C,n as a}from"./chunk-ALHLRMY5.js";import{b as $}from"./chunk-K5EFN2JA.js";import{o as k}from"./chunk-PUMDU5XV.js";
import{a as E}from"./chunk-MHGM4S47.js";import{I as v}from"./chunk-C4TTWUK6.js";import{a as B}from"./chunk-BMQYO667.js";import{h as y}from"./chunk-UXC5CHLN.js";import{e as x}from"./chunk-SX5WYMMZ.js";
import{t as O,v as S,x as g}from"./chunk-44IDCNGT.js";import{d as b,g as w}from"./chunk-6N6DMEBU.js";import{c as h}from"./chunk-Q43PQBDU.js";function te(e){return N(e).map(({file:t})=>({file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:`matching its elements with their selectors would take over ${h(k,"step")}`,remedy:"\
split the page, or judge it in review"}))}var M=/(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/,U=/^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/,F=/^(input|select|textarea)$/,
_=/href|^(to|v-bind)$|routerlink|\ue000/,j=/^(checkbox|radio|range|button|submit|reset|image|file|color|hidden)$/,H=[...E.flatMap(e=>[`border-${e}-color`,`border-${e}-width`,e]),..."background-color b\
ackground-image color text-decoration-line text-decoration-color text-shadow fill stroke filter".split(" "),..."opacity transform scale translate font-weight content clip clip-path display visibility \
width height".split(" "),..."animation-name rotate text-decoration-thickness".split(" ")],J=/^(none|0|0px|transparent|initial|unset|inherit)$/i,q=10,[z,A]=[8,30];function be(e){return M.test(B(e.replace(
/--.*/,"")))}function V(e){return U.test(e)}function we({is:{tag:e},attributes:t}){let{tabindex:r,contenteditable:o,type:i}=t;if(r!==void 0)return r.includes("\uE000")?void 0:!r.startsWith("-");if(o!==
void 0&&o!=="false")return!0;if(i==="hidden"||b(t.disabled))return!1;if(!(e==="a"&&!Object.keys(t).some(n=>_.test(n))))return V(e)?!0:/^[a-z][a-z\d]*$/.test(e)?!1:void 0}function xe({is:{tag:e},node:{
attributes:t}}){return e==="input"&&!j.test(t.type??"")||e==="textarea"||(t.contenteditable??"false")!=="false"}function G(e){let[t,r,o]=["style","width","color"].map(i=>e.computed(`outline-${i}`));return t&&
/^(none|hidden|initial|unset|inherit)$/.test(t.value)?t:l(e,"outline-width")===0?r:C(e,o?.value)?.alpha===0?o:void 0}function c(e){let t=["style","width","color"].map(r=>e.computed(`outline-${r}`)?.value);
return G(e)||t[0]===void 0?"":t.join()}function D(e){let t=e.computed("box-shadow")?.value??"";return t.includes("\uE000")?t:JSON.stringify(K(e))}function d({x:e,y:t,blur:r,inset:o}){return e===0&&t===
0&&r===0&&!o}function I({parent:e},{color:t}){return(e&&t?T(e).colors:[]).some(r=>{let o=S(t??r,r);return g(o,r)<1.02&&O(o,r)<q})}function ye(e,t){let r=new Set(a(t).map(n=>JSON.stringify(n))),[o]=a(e).
filter(n=>d(n)&&!r.has(JSON.stringify(n))).toSorted((n,s)=>s.spread-n.spread);return o&&a(e).filter(({spread:n})=>n===o.spread).length===1&&I(e,o)?o.color:void 0}function K(e){let t=a(e),r=(o,i)=>I(e,
o)||t.slice(0,i).some(n=>d(n)&&n.color?.alpha===1&&n.spread>=o.spread);return t.filter((o,i)=>!(d(o)&&r(o,i)))}function P({states:e}){return e.some(y)}function W(e,t){let r=t.replace(/(?<=^border-\w+-)color$/,
"width");if(r===t||!e.is.element||R(e)||!e.standing(r).certain)return!1;if(e.computed(r))return l(e,r)===0;let o=s=>s.contenders(r).length===0,{scope:i,is:n}=e;return i.isReset&&i.isComplete&&!F.test(
n.tag)&&[e,...$(e)].every(o)}function X(e,t){let r=(n,s)=>n.computed(s)?.value.replace(J,"")??"",o=n=>(r(e,n).includes("\uE000")||r(e,n)!==""&&t.standing(n).undecided!==void 0)&&e.computed(n)?.declaration!==
t.computed(n)?.declaration,i=n=>r(e,n)!==r(t,n)||o(n);return c(e)!==""&&c(e)!==c(t)||D(e)!==D(t)||o("box-shadow")||H.some(n=>i(n)&&!W(e,n))}function Q({block:e}){return e.declarations.some(({property:t})=>t===
w||x(t)&&!v(t))}function Oe(e,t){let r=u(e,A);for(let o=e.parent,i=0;o&&i<z;o=o.parent,i+=1)r.push(o,...i<2?u(o,A):[]);return r.some(o=>o.matches.filter(n=>P(n)&&o.situation.meets(n.requirements)!=="n\
o").some(n=>{let s=t.beside(o.node);if(t.situation.meets(n.requirements)==="yes")return!1;if(Q(n))return!0;let f=n.requirements.filter(({kind:L})=>L==="unknown"),p=n.pseudoElement?n:void 0;return X(o.
assuming(f,void 0,p),s.assuming(f,void 0,p))}))}export{te as a,be as b,V as c,we as d,xe as e,G as f,ye as g,P as h,Oe as i};
