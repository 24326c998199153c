import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function f(e){return typeof e=="string"&&e.length>1&&e.startsWith("$")?e.slice(1):void 0}function p(e){let n=e.indexOf(":");return n===-1?{alias:void 0,rest:e}:{alias:e.slice(0,n),rest:e.slice(n+1)}}function x(e){
let n=typeof e=="object"&&e!==null?Object.entries(e):[];return Object.fromEntries(n.filter(o=>typeof o[1]=="string"))}function V(e,{properties:{theme:n}}){return n===void 0?e:{...e,...x(n)}}function h({
themes:e},{values:n},o){let t=([r,i])=>(Object.hasOwn(o,r)?o[r]:e.get(r)?.[0])===i;return n.findLast(r=>Object.entries(r.theme).every(t))?.written}function v(e,n,{themes:o}){let t=Object.entries(n);return Object.
fromEntries([...t.filter(([r,i])=>o.get(r)?.includes(i)),...t.flatMap(([r,i])=>r.startsWith(`${e}:`)?[[r.slice(e.length+1),i]]:[])])}function g({variables:e},n){return e.get(n)??e.get(`$${n}`)}function b(e,n,o){
let[t,r,i]=[e,n,o],c=new Set;for(let y=0;y<64;y+=1){let d=g(t.document,r);if(!d){let{alias:l,rest:P}=p(r);if(l===void 0||!t.document.imports.has(l))return{state:"undeclared"};let u=t.imported(l);if(!u)
return{state:"unknown"};[t,r,i]=[u,P,v(l,i,u.document)];continue}let a=h(t.document,d,i);if(!a)return{state:"unset"};if(c.has(a))return{state:"cycle"};c.add(a);let s=f(a.value),m=d.type==="string"&&s!==
void 0&&!S(t.document,s);if(s===void 0||m)return{state:"found",value:a.value,variable:d,written:a};r=s}return{state:"unknown",isTooLong:!0}}function S(e,n){return g(e,n)!==void 0||e.imports.has(p(n).alias??
"")}function N(e,n,o){let t=f(n);if(t===void 0)return n;let r=b(e,t,o);return r.state==="found"?r.value:void 0}function T(e){let n=[],o=t=>{n.push(t);for(let r of t.children)o(r);for(let r of t.overrides)
o(r.node)};for(let t of e)o(t);return n}function R({role:e}){return e==="judged"||e==="context"}export{f as a,p as b,x as c,V as d,h as e,g as f,b as g,S as h,N as i,T as j,R as k};
