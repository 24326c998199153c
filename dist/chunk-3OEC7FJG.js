import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as k}from"./chunk-U3XUGC7K.js";import{$}from"./chunk-CW6FFWC3.js";import{g as f,h as w,l as S,m as x,n as P,r as A}from"./chunk-DQNB5ENA.js";import{e as g,f as b}from"./chunk-PNDO3MJP.js";
import{b as v}from"./chunk-CJH27NAK.js";var C=/\[(?:[a-z-]+:)?(.*)\]$/,M=v((e,t)=>{let n=new Map;for(let i of f(e,t).length>0?A(e,t):[])for(let r of i.declarations){let o=n.get(r.start)?.declaration,s=!o||y(r)>y(o)&&o.utility===r.utility;r.
utility&&s&&n.set(r.start,{file:t,block:i,declaration:r})}return[...n.values()]});function y({property:e,value:t}){return g(e)?Number(/color$|^--tw-(gradient-(from|via|to)|shadow)$/.test(e)):/^var\(--tw-[\w-]+.*var\(--tw-/.
test(t)?0:b(e)?3:2}function _(e){let{utility:t,property:n,start:i,end:r}=e.declaration,{base:o,baseStart:s}=S(t?.name??""),a=C.exec(o)?.[1];if(!t||a===void 0)return;let l=x(a),c=g(n)&&!o.startsWith("[")&&
k("color",l).length>0,d=r-i===t.name.length?i+s+o.length-1-a.length:-1,u=c?n.includes("gradient")?"background-image":"box-shadow":n;return{...e,declaration:{...e.declaration,property:u,value:l,valueStart:d}}}
function D(e,t,n,i){let{file:r,block:o,declaration:s}=t,[a,l]=[s.utility?.name??"",n].map(u=>(f(e,r)[0]?.utilities.compile(u).rules??[]).flatMap(({declarations:p})=>p.map(m=>({...s,...m,valueStart:-1})))),
c=a?.reduce((u,p)=>y(p)>y(u)?p:u,a[0]??s).property,d=l?.findLast(({property:u})=>u===c);if(!(!l||!d))return $(e,{file:r,block:{...o,declarations:l},declaration:d},i).text}function O({utilities:e},t,n){
let i=e.split(t)?.root;return i===void 0?void 0:P(t,e.baseOf(n===""?i:`${i}-${n}`))}function N(e,t,{file:n,declaration:i},r){let[o]=f(e,n),s=i.utility?.name??"",a=!i.utility?.arbitrary||r===i.value,l=o&&
a&&t.step!==void 0?O(o,s,t.step):void 0;if(!i.utility?.arbitrary||!t.variable.startsWith("--"))return l?[l]:[];let c=r.replaceAll(" ","_"),d=a&&s.includes(`-[${c}`)?["","length:","color:"]:[""],u=c.includes(
"(")?s.split(c).flatMap(m=>[c,m]).slice(1):s.split(/(?<=[[_(,:])|(?=[\]_),])/),p=d.map(m=>u.map(h=>h===c?`${m}var(${t.variable})`:h).join(""));return[...l?[l]:[],...p]}function R(e,t,{file:n,block:i}){
let r=a=>a.tokens.some(({file:l,start:c})=>l===t.file&&c===t.start)&&(a.version===3||w(e,n).includes(a));return(i.element!==void 0||i.written!==void 0||/(^|\/)public\/|\.html?$/i.test(n.path)?void 0:f(
e,n).find(r))?.utilities.evaluate(t.variable)===void 0?void 0:t.variable}function j(e,t,n){return f(e,t)[0]?.utilities.compiler.paletteSteps.has(n??"")??!1}export{M as a,_ as b,D as c,O as d,N as e,R as f,j as g};
