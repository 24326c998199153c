import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as p}from"./chunk-Y3U2A4DK.js";import{a as u,b as m}from"./chunk-4ZUGHTXI.js";function R({byPath:o}){return a=>o.get(a)?.text}var E=.5,T=.25,w=50;function z(o,a,g,l){let s=new Map,c=new Map,n=[...o.entries.values()].filter(({path:e})=>!a.entries.has(e)),i=m(n,({id:e})=>e),f=[];
for(let e of a.entries.values()){let{path:t}=e,d=o.entries.get(t),y=(d?void 0:i.get(e.id))??[],M=y.findIndex(O=>p(O.path)===p(t)),[h]=y.splice(Math.max(0,M),1);h?(c.set(h.path,t),s.set(t,{path:t,change:"\
renamed",from:h.path})):d?d.id!==e.id&&s.set(t,{path:t,change:"edited"}):f.push(e)}let r=n.filter(({path:e})=>!c.has(e));for(let{from:e,path:t}of C(r,f,g,l))c.has(e)||s.has(t)||(c.set(e,t),s.set(t,{path:t,
change:"edited",from:e}));for(let{path:e}of f)s.has(e)||s.set(e,{path:e,change:"added"});return{changed:s,renames:c,removed:n.map(({path:e})=>e).filter(e=>!c.has(e))}}function C(o,a,g,l){if(o.length===
0||a.length===0)return[];let s=new Map;for(let{path:n}of o){let i=x(g(n)),f={from:n,size:i.size};for(let r of i)u(s,r,f)}return a.flatMap(({path:n})=>{let i=x(l(n)),f=[...i].map(r=>s.get(r)??[]).filter(
r=>r.length<w);return[...m(f.flat(),r=>r)].flatMap(([{from:r,size:e},t])=>{let d=t.length/Math.max(e,i.size);return d>=(p(r)===p(n)?T:E)?[{from:r,path:n,score:d}]:[]})}).sort((n,i)=>i.score-n.score)}function x(o){
let a=(o??"").toLowerCase().replace(/[ \t\r"']+/g,"");return new Set(a.split(/[\n;{}<>]+/).filter(g=>g!==""))}export{R as a,z as b};
