import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{k as l}from"./chunk-5BYYTHLV.js";import{c}from"./chunk-2PVZMQN4.js";import{a as p,e as f,g as d}from"./chunk-Y3U2A4DK.js";import{d as a}from"./chunk-4ZUGHTXI.js";var m=c(({files:t})=>{let n=new Map,s=(e,o)=>({file:e,document:o,imported:a(u=>{let r=o.imports.get(u)?.location??"";return[r,d(r)].map(i=>f(p(e.path),i)).map(i=>n.get(i??"")).find(i=>i!==void 0)})});
for(let e of t)e.facts.pen&&n.set(e.path,s(e,e.facts.pen));return n});function v(t){let n=t.files.flatMap(s=>s.facts.figma?[{file:s,document:s.facts.figma.document,imported:()=>{}}]:[]);return[...m(t).
values(),...n].filter(({file:s,document:e})=>l(s)&&e.variables.size>0)}function P(t){return[...m(t).values()].filter(({file:n})=>n.role==="judged")}export{m as a,v as b,P as c};
