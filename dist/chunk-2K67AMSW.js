import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as D,b as L,d as M,e as O,f as R}from"./chunk-RUSIARUT.js";import{x as v}from"./chunk-EJK3UU5L.js";import{T as h}from"./chunk-C4TTWUK6.js";import{b as E}from"./chunk-2OGHC6MJ.js";
import{d,e as u,f as y}from"./chunk-SX5WYMMZ.js";import{k}from"./chunk-5BYYTHLV.js";import{f as b}from"./chunk-5CERDDWD.js";import{c as g}from"./chunk-2PVZMQN4.js";import{b as m}from"./chunk-4ZUGHTXI.js";var w=/^var\(--[\w-]+\)$/,K=/^@media .*(\bprint\b|forced-colors|-ms-high-contrast)/,T=10,B=g(({files:a})=>{let t=new Map;for(let{declarations:i}of a.filter(k).flatMap(({facts:n})=>n.blocks))for(let{property:n,
value:r}of i){let e=/[($@]/.test(r)?y(n):void 0;if(e)for(let o of F(r))t.has(o)||t.set(o,e)}return t});function F(a){return b(a).flatMap(t=>t.type==="variable"?[t.name]:t.type==="function"&&t.name==="\
var"&&t.args[0]?.type==="ident"?[t.args[0].text]:[])}function*z(a,t,{from:i,contract:n}){let r=i==="declarations"?[]:O(a,t).flatMap(e=>R(e)??[]);for(let e of i==="classes"?[]:t.facts.blocks)for(let o of n?
e.declarations:_(e))r.push({file:t,block:e,declaration:o});for(let e of r){let{block:o,declaration:f}=e,{property:p,value:c}=f;if(w.test(c)||!n&&o.conditions.some(s=>K.test(s)))continue;let S=(d(p)?A(
e,a,n):(n?M:D)(p,c)).toSorted((s,l)=>s.start-l.start);for(let[s,[l,...V]]of m(S,({start:x,end:P})=>c.slice(x,P)))l&&(yield{file:t,block:o,declaration:f,literal:l,text:s,repeats:V})}}function _({kind:a,
declarations:t}){if(a==="descriptors")return[];let i=t.filter(({property:r})=>u(r)).length>=T,n=({property:r,start:e},o)=>o?.property===r&&o.start!==e&&E(o.value).length>0;return t.filter((r,e)=>!(i&&
d(r.property))&&!n(r,t[e+1]))}function A(a,t,i){let{block:n,declaration:{property:r,value:e}}=a;if(n.kind!=="style"||h(t,a)||(i?i.has(r):v(t,r)))return[];let o=B(t).get(r);return o?L(o,e):[]}export{F as a,z as b};
