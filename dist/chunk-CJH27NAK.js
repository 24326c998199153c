import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function o(n){return{...n,answers:new Map}}function i(n){return(e,t)=>{let a=e.answers.get(n);a||(a=new Map,e.answers.set(n,a));let s=a.get(t);if(s!==void 0||a.has(t))return s;let r=n(e,t);return a.set(
t,r),r}}function d(){let n=Symbol();return{of:({attachments:e})=>e?.get(n),attach:(e,t)=>o({...e,attachments:new Map(e.attachments).set(n,t)})}}export{o as a,i as b,d as c};
