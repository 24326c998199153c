import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as f,e as p,i as a,j as c,n as o,o as m,r as l,x as d}from"./chunk-PE73KQA5.js";import"./chunk-KQARQSNI.js";import"./chunk-HQOGBVBP.js";import"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var g=t=>t.type==="ObjectProperty";function h(t){let n=d(t,()=>l(f(t,0)));return!n||!("type"in n)?[]:a(n,g).filter(({key:e})=>m(e)==="alias").flatMap(({value:e})=>{let s=c(e);return s.type==="ArrayExp\
ression"?s.elements.flatMap(i=>i?N(i):[]):u(s).map(([i,b])=>[i,y(b)])})}function u(t){return(t.type==="ObjectExpression"?t.properties.filter(g):[]).map(({key:r,computed:e,value:s})=>[m(r,e)??"",s])}function N(t){
let n=new Map(u(t)),[r,e]=[o(n.get("find")),n.get("replacement")];return r&&e?[[r,y(e)]]:[]}function y(t){return a(t,r=>o(r)!==void 0).sort((r,e)=>p(r).start-p(e).start).map(o).join("/")}export{h as aliasesIn};
