import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var A={color:"colour",space:"spacing",radius:"radius","font-size":"font size"},l="(-(top|right|bottom|left|(block|inline)(-start|-end)?))?",x=new RegExp(`^(color|.+-color|background(-image)?|border${l}\
|border-image(-source)?|outline|column-rule|text-(decoration|emphasis|shadow|stroke)|box-shadow|fill|stroke|filter)$`),E=new RegExp(`^((margin|padding)${l}|(grid-)?(row-|column-)?gap)$`),b=/^border(-[a-z]+-[a-z]+)?-radius$/;
function u(n){return n.startsWith("-")?n.replace(/^-(webkit|moz|ms|o)-/,""):n}function f(n){let e=n[0];return w(n)||e==="$"||e==="@"||e==="\uE000"}function w(n){return n.charCodeAt(0)===45&&n.charCodeAt(
1)===45}function R(n){if(f(n))return;let e=u(n);return x.test(e)?"color":E.test(e)?"space":b.test(e)?"radius":e==="font-size"||e==="font"?"font-size":void 0}function T(n){if(f(n))return n;let e=u(n);return e.
endsWith("gap")?"gap":e.split("-",1)[0]??e}function P(n){return n.startsWith("--")?n:n.replace(/^ms(?=[A-Z])/,"Ms").replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`)}function O(n){let e=n.toSorted((r,i)=>r.path<i.path?-1:1);return new Map(e.map(r=>[r.path,r]))}async function k(n,e,r){for(let i=0;i<e.length;){let a=i;for(let s=0;a<e.length&&s<4194304;a+=1)s+=e[a]?.
size??0;let o=e.slice(i,a),t=await n.read(o);for(let[s,d]of o.entries())r(d,t[s]??new Uint8Array);i=a}}function C(n,e){let r=({path:o,id:t,kind:s})=>{let d=n.entries.get(o);return d?.id===t&&d.kind===
"file"&&s==="file"?d:void 0},i=async o=>{let t=o.map(r),[s,d]=await Promise.all([e.read(o.filter((c,m)=>!t[m])),n.read(t.filter(c=>c!==void 0))]),[g,p]=[s.values(),d.values()];return t.map(c=>(c?p:g).
next().value)},a=new Map([...e.entries].map(([o,t])=>[o,r(t)??t]));return{...e,entries:a,read:i}}async function S(n,e){let r=n.entries.get(e);return r?.kind==="file"?(await n.read([r]))[0]:void 0}export{A as a,l as b,u as c,f as d,w as e,R as f,T as g,P as h,O as i,k as j,C as k,S as l};
