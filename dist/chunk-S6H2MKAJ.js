import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as c}from"./chunk-QMVOKXKR.js";import{$ as S,R as b,S as A,fa as T,ga as s,o as y}from"./chunk-UI4WONIF.js";import{e as k}from"./chunk-ZMPT4ZSG.js";import{e as f,m as d,q as g}from"./chunk-PNDO3MJP.js";
import{b as p}from"./chunk-CJH27NAK.js";import{g as l,h as u,i as a}from"./chunk-UUMZB6CP.js";var x=p(e=>{let{rules:r,registered:n,code:t}=b(e),i=[...[y(e),s(e),r,n,t].flatMap(m=>[...m.keys()]),...A(e)],w=new c(i.filter(f));return a(m=>a(v=>w.nearest(v,m)))});function G(e,r,n,t=3){let o=x(e)(t)(
n);return o&&k(e,r).some(i=>S(e,i,o.name).state==="found")?o:void 0}function O({value:e="",theme:r,variable:n}){return`${f(n)} ${r} ${g(d(e))}`}var B=p((e,r)=>l(T(e).filter(({variable:n})=>!s(r).has(n)),
O));function V(e,r,n){let t=n?B(e,r).get(O(n))??[]:[],[o]=t;return o&&{token:o,clear:u(t.slice(0,10).map(({variable:i})=>i)).length===1}}function H(e,r,n){let t=V(e,r,s(r).get(n)?.[0]);return t&&{name:t.
token.variable,clear:t.clear}}export{G as a,V as b,H as c};
