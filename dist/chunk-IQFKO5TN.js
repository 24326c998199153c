import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function i(e,n,t){let o=e.get(n);o?o.push(t):e.set(n,[t])}function s(e,n){let t=new Map;for(let o of e)i(t,n(o),o);return t}function V(e){return[...new Set(e)]}var u=Symbol();function f(e){let n=new Map;
return t=>{let o=n.get(t);if(o!==void 0)return o===u?void 0:o;let r=e(t);return n.set(t,r===void 0?u:r),r}}function p(e){let n=new WeakMap;return t=>{let o=n.get(t);if(o!==void 0)return o===u?void 0:o;
let r=e(t);return n.set(t,r===void 0?u:r),r}}function c(e,n){return e<n?-1:e>n?1:0}export{i as a,s as b,V as c,f as d,p as e,c as f};
