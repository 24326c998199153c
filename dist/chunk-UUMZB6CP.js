import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var s=/[\p{Cc}\p{Zl}\p{Zp}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;function i(e){return/[^ -~]/.test(e)?e.replace(/\s+/g,n=>/[\r\n\t]/.test(n)?" ":n).replace(s,"\uFFFD"):e}function p(e,n=120){if(e.length<=n&&!/[^ -_a-~]|^ |^$| $/.test(e))return`\`${e}\``;let t=i(e.slice(
0,n*8)).replace(/\ue000+/g,"\u2026").replaceAll("`","'").replaceAll("\u2014","-").trim(),r=t.length>n?`${t.slice(0,n-1).replace(new RegExp("\\p{Cs}$","u"),"")}\u2026`:t;return`\`${r===""?'""':r}\``}function f(e,n,t=`${n}\
s`){return`${String(e).replace(/\B(?=(\d{3})+$)/g,",")} ${e===1?n:t}`}function l(e,n="and",t=4){let r=e.length>t?[...e.slice(0,t-1),`${e.length-t+1} more`]:[...e],o=r.pop()??"";return r.length===0?o:`${r.
join(", ")} ${n} ${o}`}function a(e){return`${e.charAt(0).toUpperCase()}${e.slice(1)}${/[.?]$/.test(e)?"":"."}`}function c(e,n,t){let r=e.get(n);r?r.push(t):e.set(n,[t])}function d(e,n){let t=new Map;for(let r of e)c(t,n(r),r);return t}function V(e){return[...new Set(e)]}var u=Symbol();function $(e){let n=new Map;
return t=>{let r=n.get(t);if(r!==void 0)return r===u?void 0:r;let o=e(t);return n.set(t,o===void 0?u:o),o}}function K(e){let n=new WeakMap;return t=>{let r=n.get(t);if(r!==void 0)return r===u?void 0:r;
let o=e(t);return n.set(t,o===void 0?u:o),o}}function h(e,n){return e<n?-1:e>n?1:0}export{i as a,p as b,f as c,l as d,a as e,c as f,d as g,V as h,$ as i,K as j,h as k};
