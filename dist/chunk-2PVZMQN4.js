import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function d(n,e){return{...n,narrowed:{...n,reach:e,whole:n,answers:new Map(n.answers)}}}function o(n){return{shared:new Map,...n,answers:new Map}}function i(n){return(e,r)=>{let a=e.answers.get(n);a||
(a=new Map,e.answers.set(n,a));let s=a.get(r);if(s!==void 0||a.has(r))return s;let t=n(e.whole?.answers.get(n)===a?e.whole:e,r);return a.set(r,t),t}}function l(n){return({shared:e},r)=>{let a=e.get(n)??
new Map,s=a.get(r);return s!==void 0||a.has(r)?s:(e.set(n,a.set(r,n(r))),a.get(r))}}function w(){let n=Symbol();return{of:({attachments:e})=>e?.get(n),attach:(e,r)=>o({...e,attachments:new Map(e.attachments).
set(n,r)})}}export{d as a,o as b,i as c,l as d,w as e};
