import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function p(e){return typeof e=="string"&&e.length>1&&e.startsWith("$")?e.slice(1):void 0}function y(e){let n=e.indexOf(":");return n===-1?{alias:void 0,rest:e}:{alias:e.slice(0,n),rest:e.slice(n+1)}}function h(e){
let n=typeof e=="object"&&e!==null?Object.entries(e):[];return Object.fromEntries(n.filter(o=>typeof o[1]=="string"))}function N(e,{properties:{theme:n}}){return n===void 0?e:{...e,...h(n)}}function b({
themes:e},{values:n},o){let r=([t,i])=>(Object.hasOwn(o,t)?o[t]:e.get(t)?.[0])===i;return n.findLast(t=>Object.entries(t.theme).every(r))?.written}function x(e,n,{themes:o}){let r=Object.entries(n);return Object.
fromEntries([...r.filter(([t,i])=>o.get(t)?.includes(i)),...r.flatMap(([t,i])=>t.startsWith(`${e}:`)?[[t.slice(e.length+1),i]]:[])])}function P({variables:e},n){return e.get(n)??e.get(`$${n}`)}function V(e,n,o){
let[r,t,i]=[e,n,o],c=new Set;for(let f=0;f<64;f+=1){let a=P(r.document,t);if(!a){let{alias:l,rest:g}=y(t);if(l===void 0||!r.document.imports.has(l))return{state:"undeclared"};let u=r.imported(l);if(!u)
return{state:"unknown"};[r,t,i]=[u,g,x(l,i,u.document)];continue}let d=b(r.document,a,i);if(!d)return{state:"unset"};if(c.has(d))return{state:"cycle"};c.add(d);let s=p(d.value),m=a.type==="string"&&s!==
void 0&&!v(r.document,s);if(s===void 0||m)return{state:"found",value:d.value,variable:a,written:d};t=s}return{state:"unknown",isTooLong:!0}}function v(e,n){return P(e,n)!==void 0||e.imports.has(y(n).alias??
"")}function T(e,n,o){let r=p(n);if(r===void 0)return n;let t=V(e,r,o);return t.state==="found"?t.value:void 0}function O(e){let n=[],o=r=>{n.push(r);for(let t of r.children)o(t);for(let t of r.overrides)
o(t.node)};for(let r of e)o(r);return n}export{p as a,y as b,h as c,N as d,b as e,P as f,V as g,v as h,T as i,O as j};
