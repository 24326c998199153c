import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as O,b as p}from"./chunk-YO4V63ZA.js";import{v as g,w as v}from"./chunk-EJK3UU5L.js";import{ea as b}from"./chunk-C4TTWUK6.js";import{a as d,o as h}from"./chunk-2OGHC6MJ.js";
import{N as f}from"./chunk-JTJVM7HU.js";import{k as u}from"./chunk-5BYYTHLV.js";import{c as m}from"./chunk-2PVZMQN4.js";import{b as l,c}from"./chunk-4ZUGHTXI.js";var R=m(r=>l(r.files.flatMap(e=>u(e)?p(r,e):v(r,e).length>0?p(r,e).filter(({alias:t})=>t):[]),({variable:e})=>e));function T(r,e,t){return e.local&&!e.variable.startsWith("--")?e.file===t:f(r,e.file)===
f(r,t)||S(r,e.variable)<2?!0:h(r,t).some(i=>e.document?b(r,i,e.file):i.load(e.file))}var S=m((r,e)=>c((g(r).get(e)??[]).map(({file:t})=>f(r,t))).length);function F(r,e){let t=new Map,a=new Set([e.variable]);
for(let i=0,o=[e];o.length>0&&i<d;i+=1){let A=o.flatMap(n=>$(r,n));o=[];for(let n of A){let{alias:s,file:I,start:M}=n;s?a.size<a.add(s.variable).size&&o.push(s):t.set(`${I.path}\0${M}`,n)}}return[...t.
values()]}function $(r,e){let{variable:t,document:a}=e;return[O(t),...a?[`$${t.slice(2)}`]:[]].flatMap(o=>R(r).get(o)??[]).filter(({file:o})=>T(r,e,o))}export{T as a,F as b};
