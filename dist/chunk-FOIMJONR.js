import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as g,e as c,k as u}from"./chunk-M6RANDOI.js";import{u as h}from"./chunk-KFDEQB76.js";import{f}from"./chunk-YLG2UISQ.js";import{a as s}from"./chunk-2YZAYPYQ.js";import{
c as a}from"./chunk-2PVZMQN4.js";import{d as m}from"./chunk-4ZUGHTXI.js";var A=/\b(var|theme)\(|[$@][a-z_]|\ue000/i;function d(e,n){let[o,r]=[0,0];for(let{declarations:i}of e.flatMap(({facts:t})=>t.blocks))for(let{property:t,value:l}of i)n(f(t))&&(g(t,l).length>0?r+=1:A.test(
l)&&(o+=1));return{throughTokens:o,literal:r}}var y=20,T=100,I=a((e,{files:n})=>m(o=>{let{throughTokens:r,literal:i}=d(n.filter(s),t=>t===o);return i>=y&&i>r})),M=a((e,{files:n})=>{let o=t=>t!==void 0&&
t!=="color",r=n.filter(s),i=r.flatMap(t=>c(e,t)).filter(({declaration:{utility:t,property:l}})=>t?.arbitrary&&o(f(l)));return d(r,o).literal+i.length>=T}),V=a((e,{files:n})=>{let[o,r]=[0,0];for(let i of n.
filter(s))for(let{declaration:t}of c(e,i)){let l=f(t.property)==="color"?t.utility?.step:void 0;b(e).has(l)&&l!==void 0?o+=1:u(e,i,l)&&(r+=1)}return r>=y&&r>o});function w(e,n){let{throughTokens:o,literal:r}=d(
n,i=>i!==void 0);for(let i of n)for(let{property:t,utility:l}of c(e,i).map(({declaration:p})=>p)){if(!l||f(t)===void 0)continue;let{step:p="",name:k,arbitrary:S}=l;(S?!k.includes("--"):P(e,i,p))?r+=1:
o+=1}return{throughTokens:o,literal:r}}var v=a(e=>w(e,e.judged)),b=a(e=>new Set(h(e).map(({step:n})=>n)));function P(e,n,o){return(o==="black"||o==="white"||u(e,n,o))&&!b(e).has(o)}export{I as a,M as b,V as c,w as d,v as e,P as f};
