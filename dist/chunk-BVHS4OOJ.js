import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as l}from"./chunk-XABSBJHK.js";import{e as S,g as b,p as T,w as O,x as m}from"./chunk-FIFA67O5.js";import{M as A}from"./chunk-MDIQV4KX.js";import{u as y}from"./chunk-FGCSTC4U.js";
import{b as d}from"./chunk-XEV35YTZ.js";import{e as p}from"./chunk-Y4CI7D6Q.js";import{f as g,j as k}from"./chunk-5CERDDWD.js";import{c as f}from"./chunk-2PVZMQN4.js";import{g as c,
h as u,i as a}from"./chunk-UUMZB6CP.js";var B=f(e=>{let{rules:n,registered:r,code:o}=S(e),s=[...[A(e),m(e),n,r,o].flatMap(i=>[...i.keys()]),...b(e)],h=new d(s.filter(i=>p(i)&&!l(e).has(i)));return a(i=>a(x=>h.nearest(x,i)))});function J(e,n,r,o=3){
let t=B(e)(o)(r);return t&&y(e,n).some(s=>T(e,s,t.name).state==="found")?t:void 0}function w({value:e="",theme:n,variable:r}){return`${p(r)} ${n} ${k(g(e))}`}var V=f((e,n)=>c(O(e).filter(({variable:r})=>!m(
n).has(r)&&!l(e).has(r)),w));function $(e,n,r){let o=r?V(e,n).get(w(r))??[]:[],[t]=o;return t&&{token:t,clear:u(o.slice(0,10).map(({variable:s})=>s)).length===1}}function K(e,n,r){let o=$(e,n,m(n).get(
r)?.[0]);return o&&{name:o.token.variable,clear:o.clear}}export{J as a,$ as b,K as c};
