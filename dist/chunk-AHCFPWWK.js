import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as f}from"./chunk-CJH27NAK.js";import{a as p,e as a,g as d}from"./chunk-Y3U2A4DK.js";import{i as r}from"./chunk-UUMZB6CP.js";var g=f(({files:o})=>{let n=new Map,c=(e,t)=>({file:e,document:t,imported:r(l=>{let i=t.imports.get(l)?.location??"";return[i,d(i)].map(s=>a(p(e.path),s)).map(s=>n.get(s??"")).find(s=>s!==void 0)})});
for(let e of o)e.facts.pen&&n.set(e.path,c(e,e.facts.pen));return n});function S(o){return[...g(o).values()].filter(({file:n})=>n.role==="judged")}export{g as a,S as b};
