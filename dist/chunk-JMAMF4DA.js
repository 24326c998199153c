import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function u(t){let n=t.toSorted((e,o)=>e.path<o.path?-1:1);return new Map(n.map(e=>[e.path,e]))}async function m(t,n,e){for(let o=0;o<n.length;){let d=o;for(let a=0;d<n.length&&a<4194304;d+=1)a+=n[d]?.
size??0;let i=n.slice(o,d),r=await t.read(i);for(let[a,s]of i.entries())e(s,r[a]??new Uint8Array);o=d}}function p(t,n){let e=({path:i,id:r,kind:a})=>{let s=t.entries.get(i);return s?.id===r&&s.kind===
"file"&&a==="file"?s:void 0},o=async i=>{let r=i.map(e),[a,s]=await Promise.all([n.read(i.filter((l,f)=>!r[f])),t.read(r.filter(l=>l!==void 0))]),[y,c]=[a.values(),s.values()];return r.map(l=>(l?c:y).
next().value)},d=new Map([...n.entries].map(([i,r])=>[i,e(r)??r]));return{...n,entries:d,read:o}}async function E(t,n){let e=t.entries.get(n);return e?.kind==="file"?(await t.read([e]))[0]:void 0}export{u as a,m as b,p as c,E as d};
