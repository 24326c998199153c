import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{p as d}from"./chunk-EJK3UU5L.js";import{D as u,xa as p}from"./chunk-C4TTWUK6.js";import{e as m}from"./chunk-SX5WYMMZ.js";import{c}from"./chunk-2PVZMQN4.js";import{a as f,
d as l}from"./chunk-4ZUGHTXI.js";var g=/--[\w-]+/g,A=50,y=c(o=>{let e=new Map;for(let s of o.files)for(let{declarations:r}of u(o,s))for(let{property:t,value:n}of r)m(t)&&e.get(t)?.at(-1)!==n&&f(e,t,n);return e});function v(o,e){return d(
o,e,p(o,e)[0]).text}function B(o,e){let s=l(r=>{let t=new Set(r.match(g));for(let n of t){let i=y(e).get(n)??[];if(t.size>A||i.some(a=>o.test(a)))return!0;for(let a of i.join(" ").match(g)??[])t.add(a)}
return!1});return r=>{let{value:t}=r.declaration;return o.test(t)||s(t)||o.test(v(e,r))}}export{v as a,B as b};
