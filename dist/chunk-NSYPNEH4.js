import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as C}from"./chunk-574J75VE.js";import{r as A}from"./chunk-FIFA67O5.js";import{N as P,O as $,P as k,T as x,q as d,r as S}from"./chunk-MDIQV4KX.js";import{e as y,f as w}from"./chunk-Y4CI7D6Q.js";
import{c as h}from"./chunk-2PVZMQN4.js";import{i as b}from"./chunk-UUMZB6CP.js";var O=/\[(?:[a-z-]+:)?(.*)\]$/,N=h((e,t)=>{let n=new Map;for(let i of d(e,t).length>0?x(e,t):[])for(let r of i.declarations){let o=n.get(r.start)?.declaration,s=!o||g(r)>g(o)&&o.utility===r.utility;r.
utility&&s&&n.set(r.start,{file:t,block:i,declaration:r})}return[...n.values()]});function g({property:e,value:t}){return y(e)?Number(/color$|^--tw-(gradient-(from|via|to)|shadow)$/.test(e)):/^var\(--tw-[\w-]+.*var\(--tw-/.
test(t)?0:w(e)?3:2}function R(e){let{utility:t,property:n,start:i,end:r}=e.declaration,{base:o,baseStart:s}=P(t?.name??""),a=O.exec(o)?.[1];if(!t||a===void 0)return;let l=$(a),u=y(n)&&!o.startsWith("[")&&
C("color",l).length>0,f=r-i===t.name.length?i+s+o.length-1-a.length:-1,c=u?n.includes("gradient")?"background-image":"box-shadow":n;return{...e,declaration:{...e.declaration,property:c,value:l,valueStart:f}}}
function j(e,t,n,i){let[r,o]=[_(e,i)(d(e,t.file)[0]),`${t.declaration.utility?.name} ${n}`];return r.has(o)||r.set(o,E(e,t,n,i)),r.get(o)}var _=h((e,t)=>b(n=>new Map));function E(e,t,n,i){let{file:r,block:o,
declaration:s}=t,[a,l]=[s.utility?.name??"",n].map(c=>(d(e,r)[0]?.utilities.compile(c).rules??[]).flatMap(({declarations:p})=>p.map(m=>({...s,...m,valueStart:-1})))),u=a?.reduce((c,p)=>g(p)>g(c)?p:c,a[0]??
s).property,f=l?.findLast(({property:c})=>c===u);if(!(!l||!f))return A(e,{file:r,block:{...o,declarations:l},declaration:f},i).text}function F({utilities:e},t,n){let i=e.split(t)?.root;return i===void 0?
void 0:k(t,e.baseOf(n===""?i:`${i}-${n}`))}function q(e,t,{file:n,declaration:i},r){let[o]=d(e,n),s=i.utility?.name??"",a=!i.utility?.arbitrary||r===i.value,l=o&&a&&t.step!==void 0?F(o,s,t.step):void 0;
if(!i.utility?.arbitrary||!t.variable.startsWith("--"))return l?[l]:[];let u=r.replaceAll(" ","_"),f=a&&s.includes(`-[${u}`)?["","length:","color:"]:[""],c=u.includes("(")?s.split(u).flatMap(m=>[u,m]).
slice(1):s.split(/(?<=[[_(,:])|(?=[\]_),])/),p=f.map(m=>c.map(v=>v===u?`${m}var(${t.variable})`:v).join(""));return[...l?[l]:[],...p]}function H(e,t,{file:n,block:i}){let r=a=>a.tokens.some(({file:l,start:u})=>l===
t.file&&u===t.start)&&(a.version===3||S(e,n).includes(a));return(i.element!==void 0||i.written!==void 0||/(^|\/)public\/|\.html?$/i.test(n.path)?void 0:d(e,n).find(r))?.utilities.evaluate(t.variable)===
void 0?void 0:t.variable}function L(e,t,n){return d(e,t)[0]?.utilities.compiler.paletteSteps.has(n??"")??!1}export{N as a,R as b,j as c,F as d,q as e,H as f,L as g};
