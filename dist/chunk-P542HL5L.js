import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{A as k,N as l,Y as $,g as S,r as v,u as B}from"./chunk-7OYF25HR.js";import{h as O}from"./chunk-R3SLZA5Z.js";import{a as y}from"./chunk-5XNFK6S2.js";import{j as g}from"./chunk-MYKX2HZ4.js";
import{a as w}from"./chunk-BMQYO667.js";import{f as h}from"./chunk-CTUQMOZF.js";import{x as b,y as x}from"./chunk-PXLOMWEQ.js";import{d as f}from"./chunk-O5BBGHWW.js";import{e as p}from"./chunk-Y4CI7D6Q.js";
import{c as m}from"./chunk-Q43PQBDU.js";var C=/(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/,I=/^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/,L=/^(checkbox|radio|range|button|submit|reset|image|file|color|hidden)$/,
E=[...y.flatMap(e=>[`border-${e}-color`,`border-${e}-width`,e]),..."background-color background-image color text-decoration-line text-decoration-color text-shadow fill stroke filter".split(" "),..."op\
acity transform scale translate font-weight content clip clip-path display visibility width height".split(" ")],M=/^(none|0|0px|transparent|initial|unset|inherit)$/i,[R,N]=[8,30];function ee(e){return C.
test(w(e.replace(/--.*/,"")))}function F(e){return I.test(e)}function te({is:{tag:e},attributes:t}){let{tabindex:i,contenteditable:o,type:n}=t;return i!==void 0?i.includes("\uE000")?void 0:!i.startsWith(
"-"):o!==void 0&&o!=="false"?!0:n==="hidden"||t.disabled===""?!1:F(e)?!0:/^[a-z][a-z\d]*$/.test(e)?!1:void 0}function oe({is:{tag:e},node:{attributes:t}}){return e==="input"&&!L.test(t.type??"")||e===
"textarea"||(t.contenteditable??"false")!=="false"}function U(e){let[t,i,o]=["style","width","color"].map(n=>e.computed(`outline-${n}`));return t&&/^(none|hidden|initial|unset|inherit)$/.test(t.value)?
t:v(e,"outline-width")===0?i:B(e,o?.value)?.alpha===0?o:void 0}function c(e){let t=["style","width","color"].map(i=>e.computed(`outline-${i}`)?.value);return U(e)||t[0]===void 0?"":t.join()}function T(e){
let t=e.computed("box-shadow")?.value??"";return t.includes("\uE000")?t:JSON.stringify(D(e))}function D(e){let t=k(e),i=({x:r,y:a,blur:s,inset:u})=>r===0&&a===0&&s===0&&!u,o=e.parent?$(e.parent).colors:
[],n=(r,a)=>o.some(s=>r.color&&x(b(r.color,s),s)<1.02)||t.slice(0,a).some(s=>i(s)&&s.color?.alpha===1&&s.spread>=r.spread);return t.filter((r,a)=>!(i(r)&&n(r,a)))}function _({states:e}){return e.some(
h)}function j(e,t){let i=(n,r)=>n.computed(r)?.value.replace(M,"")??"",o=n=>i(e,n).includes("\uE000")&&e.computed(n)?.declaration!==t.computed(n)?.declaration;return c(e)!==""&&c(e)!==c(t)||T(e)!==T(t)||
E.some(n=>i(e,n)!==i(t,n))||["box-shadow",...E].some(o)}function q({block:e}){return e.declarations.some(({property:t})=>t===f||p(t)&&!g(t))}function ne(e,t){let i=l(e,N);for(let o=e.parent,n=0;o&&n<R;o=
o.parent,n+=1)i.push(o,...n<2?l(o,N):[]);return i.some(o=>o.matches.filter(r=>_(r)&&o.situation.meets(r.requirements)!=="no").some(r=>{let a=t.beside(o.node);if(t.situation.meets(r.requirements)==="ye\
s")return!1;if(q(r))return!0;let s=r.requirements.filter(({kind:A})=>A==="unknown"),u=r.pseudoElement?r:void 0;return j(o.assuming(s,void 0,u),a.assuming(s,void 0,u))}))}function ue(e){return S(e).map(({file:t})=>({file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:`matching its elements with their selectors would take over ${m(O,"step")}`,remedy:"\
split the page, or judge it in review"}))}export{ee as a,F as b,te as c,oe as d,U as e,_ as f,ne as g,ue as h};
