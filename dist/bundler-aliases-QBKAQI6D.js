import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as f,e as c,g as o,j as u,k as g,l as y,p as a,q as m,x as d}from"./chunk-IKGUV56P.js";import"./chunk-KQARQSNI.js";import"./chunk-HQOGBVBP.js";import"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";var b=e=>e.type==="ObjectProperty";function I(e){let r=d(e,()=>c(f(e,0)));return!r||!("type"in r)?[]:g(r,b).filter(({key:n})=>m(n)==="alias").flatMap(({value:n})=>{let s=y(n);return s.type==="ArrayExp\
ression"?s.elements.flatMap(i=>i?T(i):[]):N(s).map(([i,p])=>[i,l(p)])})}function N(e){return(e.type==="ObjectExpression"?e.properties.filter(b):[]).map(({key:t,computed:n,value:s})=>[m(t,n)??"",s])}function T(e){
let r=new Map(N(e)),[t,n]=[a(r.get("find")),r.get("replacement")];return t&&n?[[t,l(n)]]:[]}function l(e){let r=[];return u(e,!0,t=>{if(t.type!=="StringLiteral"&&t.type!=="TemplateLiteral")return!0;r.
push(t)}),r.sort((t,n)=>o(t).start-o(n).start).map(t=>t.type==="TemplateLiteral"?x(t):a(t)).join("/")}function x({quasis:e,expressions:r}){return e.reduce((t,{value:n},s)=>{let[i,p]=[t+(n.cooked??""),
r[s]];return p?i+(l(p)||i&&"\uE000"):i},"")}export{I as aliasesIn};
