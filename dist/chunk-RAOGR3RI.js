import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{n as p}from"./chunk-P2TXIHC6.js";import{a,c as l}from"./chunk-WS466E27.js";import{d as u}from"./chunk-Y5ZQ63JR.js";import{f}from"./chunk-Y3U2A4DK.js";import{existsSync as g}from"node:fs";async function h(o,m,c=new Set){let r=l(o.directory,c),s=await y(o,m);if(s.size===0)return r;let i=e=>{let t=f(e).find(d=>s.has(d))??"",n=s.get(t);return n&&{git:n.git,object:`${n.commit}:${e.slice(t.
length+1)}`}};return{read(e){let t=i(e);return t?t.git.runNow(["cat-file","blob",t.object],a):r.read(e)},list(e){let t=i(e);return t?t.git.runNow(["ls-tree","-z","--name-only",t.object],a)?.toString().
split("\0").slice(0,-1).sort()??[]:r.list(e)}}}async function y(o,m){let c=new Map;for(let{path:r,kind:s,id:i}of m.entries.values()){if(s!=="submodule"||!g(`${o.directory}/${r}/.git`))continue;let e=o.
within(r);await e.commitOf("HEAD")!==i&&(await p(e,["origin"],i).catch(()=>{}),c.set(r,{git:e,commit:i}))}return c}function M(o,m){let c=new u(o),r=m.map(t=>({...t,start:c.offset(t)})).sort((t,n)=>t.start-n.start),[s,i,e]=["",0,0];for(let{start:t,before:n,after:d}of r)t<i||!o.startsWith(n,t)||(s+=o.slice(i,t)+d,i=
t+n.length,e+=1);return{text:s+o.slice(i),applied:e}}export{h as a,M as b};
