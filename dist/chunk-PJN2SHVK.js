import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as E,q as C}from"./chunk-HADF4SH5.js";import{B as l,c as N,g as $,n as s}from"./chunk-SR3AS6XN.js";import{j as k}from"./chunk-TFQMWXPQ.js";import{a as v}from"./chunk-TPUDPWCT.js";
import{T as B}from"./chunk-465OL2RL.js";import{a as g}from"./chunk-BMQYO667.js";import{h as w}from"./chunk-6U7YQ743.js";import{v as y,x as O,z as S}from"./chunk-3UGYALAW.js";import{
e as x}from"./chunk-YLG2UISQ.js";import{d as h,g as b}from"./chunk-6N6DMEBU.js";import{c as p}from"./chunk-Q43PQBDU.js";function Q(e){return E(e).map(({file:t})=>({file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:`matching its elements with their selectors would take over ${p(k,"step")}`,remedy:"\
split the page, or judge it in review"}))}var L=/(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/,M=/^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/,U=/href|^(to|v-bind)$|routerlink|\ue000/,
F=/^(checkbox|radio|range|button|submit|reset|image|file|color|hidden)$/,R=[...v.flatMap(e=>[`border-${e}-color`,`border-${e}-width`,e]),..."background-color background-image color text-decoration-lin\
e text-decoration-color text-shadow fill stroke filter".split(" "),..."opacity transform scale translate font-weight content clip clip-path display visibility width height".split(" "),..."animation-na\
me rotate text-decoration-thickness".split(" ")],_=/^(none|0|0px|transparent|initial|unset|inherit)$/i,j=10,[H,T]=[8,30];function de(e){return L.test(g(e.replace(/--.*/,"")))}function J(e){return M.test(
e)}function me({is:{tag:e},attributes:t}){let{tabindex:n,contenteditable:o,type:i}=t;if(n!==void 0)return n.includes("\uE000")?void 0:!n.startsWith("-");if(o!==void 0&&o!=="false")return!0;if(i==="hid\
den"||h(t.disabled))return!1;if(!(e==="a"&&!Object.keys(t).some(r=>U.test(r))))return J(e)?!0:/^[a-z][a-z\d]*$/.test(e)?!1:void 0}function fe({is:{tag:e},node:{attributes:t}}){return e==="input"&&!F.test(
t.type??"")||e==="textarea"||(t.contenteditable??"false")!=="false"}function q(e){let[t,n,o]=["style","width","color"].map(i=>e.computed(`outline-${i}`));return t&&/^(none|hidden|initial|unset|inherit)$/.
test(t.value)?t:N(e,"outline-width")===0?n:$(e,o?.value)?.alpha===0?o:void 0}function u(e){let t=["style","width","color"].map(n=>e.computed(`outline-${n}`)?.value);return q(e)||t[0]===void 0?"":t.join()}
function A(e){let t=e.computed("box-shadow")?.value??"";return t.includes("\uE000")?t:JSON.stringify(z(e))}function c({x:e,y:t,blur:n,inset:o}){return e===0&&t===0&&n===0&&!o}function D({parent:e},{color:t}){
return(e&&t?C(e).colors:[]).some(n=>{let o=O(t??n,n);return S(o,n)<1.02&&y(o,n)<j})}function pe(e,t){let n=new Set(s(t).map(r=>JSON.stringify(r))),[o]=s(e).filter(r=>c(r)&&!n.has(JSON.stringify(r))).toSorted(
(r,a)=>a.spread-r.spread);return o&&s(e).filter(({spread:r})=>r===o.spread).length===1&&D(e,o)?o.color:void 0}function z(e){let t=s(e),n=(o,i)=>D(e,o)||t.slice(0,i).some(r=>c(r)&&r.color?.alpha===1&&r.
spread>=o.spread);return t.filter((o,i)=>!(c(o)&&n(o,i)))}function V({states:e}){return e.some(w)}function G(e,t){let n=(i,r)=>i.computed(r)?.value.replace(_,"")??"",o=i=>n(e,i).includes("\uE000")&&e.
computed(i)?.declaration!==t.computed(i)?.declaration;return u(e)!==""&&u(e)!==u(t)||A(e)!==A(t)||R.some(i=>n(e,i)!==n(t,i))||["box-shadow",...R].some(o)}function K({block:e}){return e.declarations.some(
({property:t})=>t===b||x(t)&&!B(t))}function he(e,t){let n=l(e,T);for(let o=e.parent,i=0;o&&i<H;o=o.parent,i+=1)n.push(o,...i<2?l(o,T):[]);return n.some(o=>o.matches.filter(r=>V(r)&&o.situation.meets(
r.requirements)!=="no").some(r=>{let a=t.beside(o.node);if(t.situation.meets(r.requirements)==="yes")return!1;if(K(r))return!0;let m=r.requirements.filter(({kind:I})=>I==="unknown"),f=r.pseudoElement?
r:void 0;return G(o.assuming(m,void 0,f),a.assuming(m,void 0,f))}))}export{Q as a,de as b,J as c,me as d,fe as e,q as f,pe as g,V as h,he as i};
