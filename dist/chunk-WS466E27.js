import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{f as a}from"./chunk-Y3U2A4DK.js";import{existsSync as u,readdirSync as d,readFileSync as y,realpathSync as g,statSync as x}from"node:fs";import{isAbsolute as S,relative as b,resolve as o,sep as p}from"node:path";var D=32*1024*1024,R={read:()=>{},list:()=>[]};function k(r){return r.isFile()&&r.size<=D}function _(r,t=new Set){let e=g(r),s=n=>n!==void 0&&t.size>0&&a(n).some(i=>t.has(i)),f=(n,i)=>{try{if(!u(o(e,n)))
return;let c=g(o(e,n)),l=m(e,c);return s(l)||s(m(e,o(e,n)))?void 0:S(n)||l!==void 0?i(c):void 0}catch{return}};return{read:n=>f(n,i=>k(x(i))?y(i):void 0),list:n=>f(n,i=>d(i).sort())??[]}}function m(r,t){
let e=b(r,t);return e===".."||e.startsWith(`..${p}`)||S(e)?void 0:e.split(p).join("/")}function A(r,t){return t.includes("\uFFFD")?t.split("/").reduce((e,s)=>{let f=u(e)?d(e,{encoding:"buffer"}):[];return Buffer.
concat([e,Buffer.from("/"),f.find(n=>n.toString()===s)??Buffer.from(s)])},Buffer.from(r)):`${r}/${t}`}function $(r,t){return t.includes("\uFFFD")?t.split("/").some((e,s,f)=>{let n=A(r,f.slice(0,s).join(
"/"));return u(n)&&d(n).filter(i=>i===e).length>1}):!1}export{D as a,R as b,_ as c,m as d,A as e,$ as f};
