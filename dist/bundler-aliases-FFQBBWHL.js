import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{D as b,a as f,e as c,g as o,j as u,k as g,l as y,p,q as d,u as m}from"./chunk-7FJXGRKY.js";import"./chunk-HQOGBVBP.js";import"./chunk-KQARQSNI.js";import"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";var T=r=>r.type==="ObjectProperty";function I(r){let e=b(r,()=>c(f(r,0)));return!e||!("type"in e)?[]:g(e,T).filter(({key:n})=>d(n)==="alias").flatMap(({value:n})=>{let s=y(n);return s.type==="ArrayExp\
ression"?s.elements.flatMap(i=>i?L(i):[]):[...m(s)].map(([i,a])=>[i,l(a)])})}function L(r){let e=m(r),[t,n]=[p(e.get("find")),e.get("replacement")];return t&&n?[[t,l(n)]]:[]}function l(r){let e=[];return u(
r,!0,t=>{if(t.type!=="StringLiteral"&&t.type!=="TemplateLiteral")return!0;e.push(t)}),e.sort((t,n)=>o(t).start-o(n).start).map(t=>t.type==="TemplateLiteral"?N(t):p(t)).join("/")}function N({quasis:r,expressions:e}){
return r.reduce((t,{value:n},s)=>{let[i,a]=[t+(n.cooked??""),e[s]];return a?i+(l(a)||i&&"\uE000"):i},"")}export{I as aliasesIn};
