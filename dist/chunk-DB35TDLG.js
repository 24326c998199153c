import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as L,o as A}from"./chunk-2OGHC6MJ.js";import{Q as y}from"./chunk-UXC5CHLN.js";import{d as h}from"./chunk-SX5WYMMZ.js";import{b as k}from"./chunk-2PVZMQN4.js";import{a as d,
d as g,e as m}from"./chunk-4ZUGHTXI.js";import{b as p}from"./chunk-Q43PQBDU.js";function F(t){return t.match(/(?:--|[$@])[\w-]+/g)}function S(t){let r=[];for(let{kind:o,declarations:s}of t)for(let{property:e,value:a,start:i}of s){let f=(o==="file"?h(e):e.startsWith("--"))&&F(a);f&&
r.push({name:e,targets:f,start:i})}return r}function b(t,r){let o=new Set;if(t.length<=r)return o;let s=new Set(t.map(({name:n})=>n)),e=new Map,a=new Map;for(let{name:n,targets:f}of t)for(let l of f)l===
n||!s.has(l)||(d(e,l,n),a.set(n,(a.get(n)??0)+1));let i=[...s].filter(n=>!a.has(n));for(let n=1;i.length>0;n+=1){let f=[];for(let l of i){n>r&&o.add(l);for(let c of e.get(l)??[]){let u=(a.get(c)??0)-1;
a.set(c,u),u===0&&f.push(c)}}i=f}return o}var C=[{nouns:"variables",most:L,linksIn:m(({blocks:t})=>S(t))},{nouns:"aliases",most:200,linksIn:m(({tokens:t})=>y(t?.nodes??[]))}];function H(t){return v(t,C.flatMap(r=>x(r,t)))}function v(t,r){let o=new Map(
r);if(o.size===0)return t;let s=t.coverage.map(e=>{let a=e.state==="unreadable"?void 0:o.get(e.path);return a?{...e,state:"unreadable",...a}:e});return k({...t,coverage:s})}function x({nouns:t,most:r,
linksIn:o},s){let e=i=>b(i.filter(({facts:n})=>n.blocks.length>0||n.tokens).flatMap(({facts:n})=>o(n)),r);if(e(s.files).size===0)return[];let a=g(i=>e(s.files.filter(n=>i.load(n))));return s.judged.flatMap(
i=>{let n=a(A(s,i)[0]),f=o(i.facts).find(({name:l})=>n.has(l));return f?[E(i,f,r,t)]:[]})}function E({path:t,lines:r},o,s,e){let a=`${p(o.name)} starts a chain of more than ${s} ${e}`;return[t,{reason:a,
line:r.position(o.start).line}]}export{H as a,v as b,E as c};
