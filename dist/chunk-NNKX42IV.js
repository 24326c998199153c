import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{f as M}from"./chunk-6N6DMEBU.js";import{a as f,e as u,f as A,i as h}from"./chunk-Y3U2A4DK.js";import{a as O,d as y}from"./chunk-4ZUGHTXI.js";var $=["tsconfig.json","jsconfig.json","tsconfig.app.json","tsconfig.base.json"],F=16,S=[{pattern:"$lib",targets:["src/lib"]},{pattern:"$lib/*",targets:["src/lib/*"]},{pattern:"@site/*",targets:["*"]},
...["@/*","~/*","~@/*","#*"].map(t=>({pattern:t,targets:["src/*","app/*","*","resources/js/*"]})),...["@@/*","~~/*"].map(t=>({pattern:t,targets:["*"]}))];function x(t,e){let r=t.indexOf("*");if(r===-1)
return t===e?"":void 0;let[l,a]=[t.slice(0,r),t.slice(r+1)];return e.length>=t.length-1&&e.startsWith(l)&&e.endsWith(a)?e.slice(l.length,e.length-a.length):void 0}function J(t,e){return t.flatMap(({pattern:r,
targets:l})=>{let a=x(r,e);return a===void 0?[]:l.flatMap(n=>u("",n.replace("*",()=>a))??[])})}function v(t,e){return J(S,e).map(r=>h(t,r))}var U=/(^|\/)(vite|svelte|webpack|rspack|nuxt|astro|vue)\.(\w+\.)?config\.[cm]?[jt]s$/;
async function E(t){let e=[...t].filter(([n,s])=>U.test(n)&&s.includes("alias")),r=new Map;if(e.length===0)return r;let{aliasesIn:l}=await import("./bundler-aliases-FFQBBWHL.js"),a=new Set([...new Set([...t.
keys()].map(f))].flatMap(A));for(let[n,s]of e)for(let[g,c]of l(s)){let[d,m]=[g,c].map(b=>b.replace(/\/\*?$/,"")),p=d&&m?u(f(n),`./${m}`):void 0;p===void 0||!(a.has(p)||t.has(p))||(O(r,f(n),{pattern:d,
targets:[p]}),O(r,f(n),{pattern:`${d}/*`,targets:[h(p,"*")]}))}return r}function I(t){return typeof t=="string"?[t]:typeof t=="object"&&t!==null?Object.values(t).flatMap(I):[]}function G(t,e){let r=n=>I(
t.jsonAt(n)?.extends).flatMap(s=>{let g=s.endsWith(".json")?s:`${s}.json`,c=f(n);return(s.startsWith(".")?u(c,g):e(c,s))??[]}),l=n=>{let s=new Set([n]);for(let o of s)for(let i of r(o).reverse())s.size<
F&&s.add(i);let g=o=>{let i=t.jsonAt(o)?.compilerOptions;return M(i)?i:{}},c=o=>[...s].find(i=>g(i)[o]!==void 0)??n,d=(o,i)=>/^\$\{configDir\}/.test(i)?u(f(n),i.replace(/^[^}]*\}/,".")):u(o,i),[{baseUrl:m},
{paths:p}]=[g(c("baseUrl")),g(c("paths"))],b=typeof m=="string"?d(f(c("baseUrl")),m):void 0,j=Object.entries(M(p)?p:{}).map(([o,i])=>({pattern:o,targets:I(i).flatMap(N=>d(b??f(c("paths")),N)??[])}));return j.
sort((o,i)=>i.pattern.length-o.pattern.length),b===void 0?j:[...j,{pattern:"*",targets:[h(b,"*")]}]},a=y(n=>$.map(s=>h(n,s)).filter(s=>t.has(s)).flatMap(l));return y(n=>A(n).flatMap(a))}export{x as a,J as b,v as c,E as d,I as e,G as f};
