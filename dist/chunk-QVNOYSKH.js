import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as j}from"./chunk-O5BBGHWW.js";import{a as g,e as p,f as M,i as d}from"./chunk-Y3U2A4DK.js";import{i as b}from"./chunk-UUMZB6CP.js";var N=["tsconfig.json","jsconfig.json","tsconfig.app.json","tsconfig.base.json"],F=16,J=[{pattern:"$lib",targets:["src/lib"]},{pattern:"$lib/*",targets:["src/lib/*"]},{pattern:"@site/*",targets:["*"]},
...["@/*","~/*","~@/*","#*"].map(n=>({pattern:n,targets:["src/*","app/*","*","resources/js/*"]})),...["@@/*","~~/*"].map(n=>({pattern:n,targets:["*"]}))];function S(n,r){let o=n.indexOf("*");if(o===-1)
return n===r?"":void 0;let[c,a]=[n.slice(0,o),n.slice(o+1)];return r.length>=n.length-1&&r.startsWith(c)&&r.endsWith(a)?r.slice(c.length,r.length-a.length):void 0}function x(n,r){return n.flatMap(({pattern:o,
targets:c})=>{let a=S(o,r);return a===void 0?[]:c.flatMap(e=>p("",e.replace("*",()=>a))??[])})}function C(n,r){return x(J,r).map(o=>d(n,o))}function O(n){return typeof n=="string"?[n]:typeof n=="objec\
t"&&n!==null?Object.values(n).flatMap(O):[]}function z(n,r){let o=e=>O(n.jsonAt(e)?.extends).flatMap(t=>{let l=t.endsWith(".json")?t:`${t}.json`,f=g(e);return(t.startsWith(".")?p(f,l):r(f,t))??[]}),c=e=>{
let t=new Set([e]);for(let i of t)for(let s of o(i).reverse())t.size<F&&t.add(s);let l=i=>{let s=n.jsonAt(i)?.compilerOptions;return j(s)?s:{}},f=i=>[...t].find(s=>l(s)[i]!==void 0)??e,h=(i,s)=>/^\$\{configDir\}/.
test(s)?p(g(e),s.replace(/^[^}]*\}/,".")):p(i,s),[{baseUrl:y},{paths:A}]=[l(f("baseUrl")),l(f("paths"))],u=typeof y=="string"?h(g(f("baseUrl")),y):void 0,m=Object.entries(j(A)?A:{}).map(([i,s])=>({pattern:i,
targets:O(s).flatMap(I=>h(u??g(f("paths")),I)??[])}));return m.sort((i,s)=>s.pattern.length-i.pattern.length),u===void 0?m:[...m,{pattern:"*",targets:[d(u,"*")]}]},a=b(e=>N.map(t=>d(e,t)).filter(t=>n.
has(t)).flatMap(c));return b(e=>M(e).flatMap(a))}export{S as a,x as b,C as c,O as d,z as e};
