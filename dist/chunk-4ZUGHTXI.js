import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function u(t,o,e){let n=t.get(o);n?n.push(e):t.set(o,[e])}function s(t,o){let e=new Map;for(let n of t)u(e,o(n),n);return e}function f(t){return[...new Set(t)]}var i=Symbol();function p(t){let o=new Map;
return e=>{let n=o.get(e);if(n!==void 0)return n===i?void 0:n;let r=t(e);return o.set(e,r===void 0?i:r),r}}function c(t){let o=new WeakMap;return e=>{let n=o.get(e);if(n!==void 0)return n===i?void 0:n;
let r=t(e);return o.set(e,r===void 0?i:r),r}}function V(t,o){return t<o?-1:t>o?1:0}function a(t,o){let[e,n]=[0,t.length];for(;e<n;){let r=e+n>>1;o(t[r])?e=r+1:n=r}return e}export{u as a,s as b,f as c,p as d,c as e,V as f,a as g};
