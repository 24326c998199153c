import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as k,p as $}from"./chunk-FHYOBQRU.js";import{B as l,c as E,g as N,n as s}from"./chunk-DEDVFIEO.js";import{n as B}from"./chunk-KY3GR5SG.js";import{a as v}from"./chunk-QAQG4ATX.js";
import{Q as g}from"./chunk-H5WNBVSN.js";import{a as S}from"./chunk-BMQYO667.js";import{g as x}from"./chunk-Z636LDIC.js";import{v as w,x as y,z as O}from"./chunk-3UGYALAW.js";import{
e as b}from"./chunk-Y4CI7D6Q.js";import{f as h}from"./chunk-3YQSEX4A.js";import{c as p}from"./chunk-Q43PQBDU.js";function X(e){return k(e).map(({file:t})=>({file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:`matching its elements with their selectors would take over ${p(B,"step")}`,remedy:"\
split the page, or judge it in review"}))}var I=/(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/,L=/^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/,M=/href|^(to|v-bind)$|routerlink|\ue000/,
U=/^(checkbox|radio|range|button|submit|reset|image|file|color|hidden)$/,C=[...v.flatMap(e=>[`border-${e}-color`,`border-${e}-width`,e]),..."background-color background-image color text-decoration-lin\
e text-decoration-color text-shadow fill stroke filter".split(" "),..."opacity transform scale translate font-weight content clip clip-path display visibility width height".split(" ")],F=/^(none|0|0px|transparent|initial|unset|inherit)$/i,
_=10,[j,R]=[8,30];function ce(e){return I.test(S(e.replace(/--.*/,"")))}function H(e){return L.test(e)}function de({is:{tag:e},attributes:t}){let{tabindex:n,contenteditable:o,type:i}=t;if(n!==void 0)return n.
includes("\uE000")?void 0:!n.startsWith("-");if(o!==void 0&&o!=="false")return!0;if(i==="hidden"||t.disabled==="")return!1;if(!(e==="a"&&!Object.keys(t).some(r=>M.test(r))))return H(e)?!0:/^[a-z][a-z\d]*$/.
test(e)?!1:void 0}function me({is:{tag:e},node:{attributes:t}}){return e==="input"&&!U.test(t.type??"")||e==="textarea"||(t.contenteditable??"false")!=="false"}function J(e){let[t,n,o]=["style","width",
"color"].map(i=>e.computed(`outline-${i}`));return t&&/^(none|hidden|initial|unset|inherit)$/.test(t.value)?t:E(e,"outline-width")===0?n:N(e,o?.value)?.alpha===0?o:void 0}function u(e){let t=["style",
"width","color"].map(n=>e.computed(`outline-${n}`)?.value);return J(e)||t[0]===void 0?"":t.join()}function T(e){let t=e.computed("box-shadow")?.value??"";return t.includes("\uE000")?t:JSON.stringify(q(
e))}function c({x:e,y:t,blur:n,inset:o}){return e===0&&t===0&&n===0&&!o}function A({parent:e},{color:t}){return(e&&t?$(e).colors:[]).some(n=>{let o=y(t??n,n);return O(o,n)<1.02&&w(o,n)<_})}function fe(e,t){
let n=new Set(s(t).map(r=>JSON.stringify(r))),[o]=s(e).filter(r=>c(r)&&!n.has(JSON.stringify(r))).toSorted((r,a)=>a.spread-r.spread);return o&&s(e).filter(({spread:r})=>r===o.spread).length===1&&A(e,o)?
o.color:void 0}function q(e){let t=s(e),n=(o,i)=>A(e,o)||t.slice(0,i).some(r=>c(r)&&r.color?.alpha===1&&r.spread>=o.spread);return t.filter((o,i)=>!(c(o)&&n(o,i)))}function z({states:e}){return e.some(
x)}function V(e,t){let n=(i,r)=>i.computed(r)?.value.replace(F,"")??"",o=i=>n(e,i).includes("\uE000")&&e.computed(i)?.declaration!==t.computed(i)?.declaration;return u(e)!==""&&u(e)!==u(t)||T(e)!==T(t)||
C.some(i=>n(e,i)!==n(t,i))||["box-shadow",...C].some(o)}function G({block:e}){return e.declarations.some(({property:t})=>t===h||b(t)&&!g(t))}function pe(e,t){let n=l(e,R);for(let o=e.parent,i=0;o&&i<j;o=
o.parent,i+=1)n.push(o,...i<2?l(o,R):[]);return n.some(o=>o.matches.filter(r=>z(r)&&o.situation.meets(r.requirements)!=="no").some(r=>{let a=t.beside(o.node);if(t.situation.meets(r.requirements)==="ye\
s")return!1;if(G(r))return!0;let m=r.requirements.filter(({kind:D})=>D==="unknown"),f=r.pseudoElement?r:void 0;return V(o.assuming(m,void 0,f),a.assuming(m,void 0,f))}))}export{X as a,ce as b,H as c,de as d,me as e,J as f,fe as g,z as h,pe as i};
