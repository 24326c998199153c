import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{D as l}from"./chunk-C4TTWUK6.js";import{e as f}from"./chunk-SX5WYMMZ.js";import{c as s}from"./chunk-2PVZMQN4.js";import{a as i}from"./chunk-4ZUGHTXI.js";function k(n,c,e){let o=[];for(let r of c)for(let t of l(n,r))e(t)&&o.push({file:r,block:t});return o}function b(n,c,e){let o=[];for(let r of c)for(let t of l(n,r))for(let a of t.declarations)e(a)&&o.
push({file:r,block:t,declaration:a});return o}var d=s(n=>{let c=new Map,e=0;for(let o of n.judged)for(let r of l(n,o))for(let t of r.declarations)f(t.property)||(i(c,t.property,{file:o,block:r,declaration:t,
order:e}),e+=1);return c});function x(n,c){let e=[];for(let[o,r]of d(n))if(c(o))for(let t of r)e.push(t);return e.sort((o,r)=>o.order-r.order)}function P(n,c){let e=n.declarations.filter(({property:o})=>c.
test(o));return e.findLast(({important:o})=>o)??e.at(-1)}export{k as a,b,d as c,x as d,P as e};
