import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{A as B,O as l,Z as $,g as S,r as v,u as k}from"./chunk-FWSVZPZD.js";import{k as g}from"./chunk-UTZS3S5A.js";import{a as O}from"./chunk-TRF5BA3L.js";import{O as y}from"./chunk-QLR74OGW.js";
import{a as w}from"./chunk-BMQYO667.js";import{g as h}from"./chunk-2XHUW4CT.js";import{x as b,y as x}from"./chunk-PXLOMWEQ.js";import{e as f}from"./chunk-NFQFSHZS.js";import{e as p}from"./chunk-Y4CI7D6Q.js";
import{c as m}from"./chunk-Q43PQBDU.js";var C=/(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/,R=/^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/,I=/href|^(to|v-bind)$|routerlink|\ue000/,
L=/^(checkbox|radio|range|button|submit|reset|image|file|color|hidden)$/,E=[...O.flatMap(e=>[`border-${e}-color`,`border-${e}-width`,e]),..."background-color background-image color text-decoration-lin\
e text-decoration-color text-shadow fill stroke filter".split(" "),..."opacity transform scale translate font-weight content clip clip-path display visibility width height".split(" ")],M=/^(none|0|0px|transparent|initial|unset|inherit)$/i,
[D,A]=[8,30];function te(e){return C.test(w(e.replace(/--.*/,"")))}function F(e){return R.test(e)}function oe({is:{tag:e},attributes:t}){let{tabindex:i,contenteditable:n,type:r}=t;if(i!==void 0)return i.
includes("\uE000")?void 0:!i.startsWith("-");if(n!==void 0&&n!=="false")return!0;if(r==="hidden"||t.disabled==="")return!1;if(!(e==="a"&&!Object.keys(t).some(o=>I.test(o))))return F(e)?!0:/^[a-z][a-z\d]*$/.
test(e)?!1:void 0}function ne({is:{tag:e},node:{attributes:t}}){return e==="input"&&!L.test(t.type??"")||e==="textarea"||(t.contenteditable??"false")!=="false"}function U(e){let[t,i,n]=["style","width",
"color"].map(r=>e.computed(`outline-${r}`));return t&&/^(none|hidden|initial|unset|inherit)$/.test(t.value)?t:v(e,"outline-width")===0?i:k(e,n?.value)?.alpha===0?n:void 0}function c(e){let t=["style",
"width","color"].map(i=>e.computed(`outline-${i}`)?.value);return U(e)||t[0]===void 0?"":t.join()}function N(e){let t=e.computed("box-shadow")?.value??"";return t.includes("\uE000")?t:JSON.stringify(_(
e))}function _(e){let t=B(e),i=({x:o,y:a,blur:s,inset:u})=>o===0&&a===0&&s===0&&!u,n=e.parent?$(e.parent).colors:[],r=(o,a)=>n.some(s=>o.color&&x(b(o.color,s),s)<1.02)||t.slice(0,a).some(s=>i(s)&&s.color?.
alpha===1&&s.spread>=o.spread);return t.filter((o,a)=>!(i(o)&&r(o,a)))}function j({states:e}){return e.some(h)}function q(e,t){let i=(r,o)=>r.computed(o)?.value.replace(M,"")??"",n=r=>i(e,r).includes(
"\uE000")&&e.computed(r)?.declaration!==t.computed(r)?.declaration;return c(e)!==""&&c(e)!==c(t)||N(e)!==N(t)||E.some(r=>i(e,r)!==i(t,r))||["box-shadow",...E].some(n)}function z({block:e}){return e.declarations.
some(({property:t})=>t===f||p(t)&&!y(t))}function re(e,t){let i=l(e,A);for(let n=e.parent,r=0;n&&r<D;n=n.parent,r+=1)i.push(n,...r<2?l(n,A):[]);return i.some(n=>n.matches.filter(o=>j(o)&&n.situation.meets(
o.requirements)!=="no").some(o=>{let a=t.beside(n.node);if(t.situation.meets(o.requirements)==="yes")return!1;if(z(o))return!0;let s=o.requirements.filter(({kind:T})=>T==="unknown"),u=o.pseudoElement?
o:void 0;return q(n.assuming(s,void 0,u),a.assuming(s,void 0,u))}))}function le(e){return S(e).map(({file:t})=>({file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:`matching its elements with their selectors would take over ${m(g,"step")}`,remedy:"\
split the page, or judge it in review"}))}export{te as a,F as b,oe as c,ne as d,U as e,j as f,re as g,le as h};
