import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as N,p as R,q as T}from"./chunk-RNUEM4TR.js";import{B as d,c,g as C,n as a}from"./chunk-PY4HR4RE.js";import{b as $}from"./chunk-NY2VLDOH.js";import{k as E}from"./chunk-RDA2S7M5.js";
import{a as u}from"./chunk-HPHIM2NF.js";import{T as v}from"./chunk-ML4TPPZ7.js";import{a as k}from"./chunk-BMQYO667.js";import{h as O}from"./chunk-EVTZOMVB.js";import{v as S,x as g,
z as B}from"./chunk-3UGYALAW.js";import{e as y}from"./chunk-YLG2UISQ.js";import{d as w,g as x}from"./chunk-6N6DMEBU.js";import{c as b}from"./chunk-Q43PQBDU.js";function te(e){return N(e).map(({file:t})=>({file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:`matching its elements with their selectors would take over ${b(E,"step")}`,remedy:"\
split the page, or judge it in review"}))}var M=/(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/,U=/^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/,F=/^(input|select|textarea)$/,
_=/href|^(to|v-bind)$|routerlink|\ue000/,j=/^(checkbox|radio|range|button|submit|reset|image|file|color|hidden)$/,H=[...u.flatMap(e=>[`border-${e}-color`,`border-${e}-width`,e]),..."background-color b\
ackground-image color text-decoration-line text-decoration-color text-shadow fill stroke filter".split(" "),..."opacity transform scale translate font-weight content clip clip-path display visibility \
width height".split(" "),..."animation-name rotate text-decoration-thickness".split(" ")],J=/^(none|0|0px|transparent|initial|unset|inherit)$/i,q=10,[z,A]=[8,30];function be(e){return M.test(k(e.replace(
/--.*/,"")))}function V(e){return U.test(e)}function we({is:{tag:e},attributes:t}){let{tabindex:o,contenteditable:n,type:s}=t;if(o!==void 0)return o.includes("\uE000")?void 0:!o.startsWith("-");if(n!==
void 0&&n!=="false")return!0;if(s==="hidden"||w(t.disabled))return!1;if(!(e==="a"&&!Object.keys(t).some(r=>_.test(r))))return V(e)?!0:/^[a-z][a-z\d]*$/.test(e)?!1:void 0}function xe({is:{tag:e},node:{
attributes:t}}){return e==="input"&&!j.test(t.type??"")||e==="textarea"||(t.contenteditable??"false")!=="false"}function G(e){let[t,o,n]=["style","width","color"].map(s=>e.computed(`outline-${s}`));return t&&
/^(none|hidden|initial|unset|inherit)$/.test(t.value)?t:c(e,"outline-width")===0?o:C(e,n?.value)?.alpha===0?n:void 0}function m(e){let t=["style","width","color"].map(o=>e.computed(`outline-${o}`)?.value);
return G(e)||t[0]===void 0?"":t.join()}function D(e){let t=e.computed("box-shadow")?.value??"";return t.includes("\uE000")?t:JSON.stringify(K(e))}function f({x:e,y:t,blur:o,inset:n}){return e===0&&t===
0&&o===0&&!n}function I({parent:e},{color:t}){return(e&&t?T(e).colors:[]).some(o=>{let n=g(t??o,o);return B(n,o)<1.02&&S(n,o)<q})}function ye(e,t){let o=new Set(a(t).map(r=>JSON.stringify(r))),[n]=a(e).
filter(r=>f(r)&&!o.has(JSON.stringify(r))).toSorted((r,i)=>i.spread-r.spread);return n&&a(e).filter(({spread:r})=>r===n.spread).length===1&&I(e,n)?n.color:void 0}function K(e){let t=a(e),o=(n,s)=>I(e,
n)||t.slice(0,s).some(r=>f(r)&&r.color?.alpha===1&&r.spread>=n.spread);return t.filter((n,s)=>!(f(n)&&o(n,s)))}function P({states:e}){return e.some(O)}function W(e,t){let o=`border-${t}-width`;if(!e.is.
element||R(e)||!e.standing(o).certain)return!1;if(e.computed(o))return c(e,o)===0;let n=i=>i.contenders(o).length===0,{scope:s,is:r}=e;return s.isReset&&s.isComplete&&!F.test(r.tag)&&[e,...$(e)].every(
n)}function X(e,t){let o=(i,l)=>i.computed(l)?.value.replace(J,"")??"",n=i=>(o(e,i).includes("\uE000")||o(e,i)!==""&&t.standing(i).undecided!==void 0)&&e.computed(i)?.declaration!==t.computed(i)?.declaration,
s=u.filter(i=>W(e,i)).map(i=>`border-${i}-color`),r=H.filter(i=>!s.includes(i));return m(e)!==""&&m(e)!==m(t)||D(e)!==D(t)||r.some(i=>o(e,i)!==o(t,i))||["box-shadow",...r].some(n)}function Q({block:e}){
return e.declarations.some(({property:t})=>t===x||y(t)&&!v(t))}function Oe(e,t){let o=d(e,A);for(let n=e.parent,s=0;n&&s<z;n=n.parent,s+=1)o.push(n,...s<2?d(n,A):[]);return o.some(n=>n.matches.filter(
r=>P(r)&&n.situation.meets(r.requirements)!=="no").some(r=>{let i=t.beside(n.node);if(t.situation.meets(r.requirements)==="yes")return!1;if(Q(r))return!0;let l=r.requirements.filter(({kind:L})=>L==="u\
nknown"),h=r.pseudoElement?r:void 0;return X(n.assuming(l,void 0,h),i.assuming(l,void 0,h))}))}export{te as a,be as b,V as c,we as d,xe as e,G as f,ye as g,P as h,Oe as i};
