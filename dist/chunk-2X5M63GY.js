import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as h,e as p,k as u}from"./chunk-RUSIARUT.js";import{u as g}from"./chunk-EJK3UU5L.js";import{f as s}from"./chunk-SX5WYMMZ.js";import{k as c}from"./chunk-5BYYTHLV.js";import{
c as f}from"./chunk-2PVZMQN4.js";import{d as m}from"./chunk-4ZUGHTXI.js";var w=/\b(var|theme)\(|[$@][a-z_]|\ue000/i;function d(e,n){let[t,r]=[0,0];for(let{facts:i}of e){let o=new Map(i.blocks.flatMap(({declarations:a})=>a.map(l=>[l.start,l])));for(let{property:a,value:l}of o.
values())n(s(a))&&(h(a,l).length>0?r+=1:w.test(l)&&(t+=1))}return{throughTokens:t,literal:r}}var y=20,A=100,_=f((e,{files:n})=>m(t=>{let{throughTokens:r,literal:i}=d(n.filter(c),o=>o===t);return i>=y&&
i>r})),v=f((e,{files:n})=>{let t=o=>o!==void 0&&o!=="color",r=n.filter(c),i=r.flatMap(o=>p(e,o)).filter(({declaration:{utility:o,property:a}})=>o?.arbitrary&&t(s(a)));return d(r,t).literal+i.length>=A}),
I=f((e,{files:n})=>{let[t,r]=[0,0];for(let i of n.filter(c))for(let{declaration:o}of p(e,i)){let a=s(o.property)==="color"?o.utility?.step:void 0;b(e).has(a)&&a!==void 0?t+=1:u(e,i,a)&&(r+=1)}return r>=
y&&r>t});function T(e,n){let{throughTokens:t,literal:r}=d(n,i=>i!==void 0);for(let i of n)for(let{property:o,utility:a}of p(e,i).map(({declaration:l})=>l)){if(!a||s(o)===void 0)continue;let{step:l="",
name:k,arbitrary:S}=a;(S?!k.includes("--"):P(e,i,l))?r+=1:t+=1}return{throughTokens:t,literal:r}}var V=f(e=>T(e,e.judged)),b=f(e=>new Set(g(e).map(({step:n})=>n)));function P(e,n,t){return(t==="black"||
t==="white"||u(e,n,t))&&!b(e).has(t)}export{_ as a,v as b,I as c,T as d,V as e,P as f};
