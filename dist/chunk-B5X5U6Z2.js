import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as P}from"./chunk-YHIOA6WN.js";import{c as A,g as v,h as T,i as w}from"./chunk-BSJBNZD7.js";import{o as M,r as I,z as f}from"./chunk-ALHLRMY5.js";import{G as S,h as b,t as O}from"./chunk-PUMDU5XV.js";
import{O as B}from"./chunk-4HUNTUDK.js";import{b as p}from"./chunk-SCHM5CYT.js";import{b as h}from"./chunk-YN5IAT55.js";import{c as d}from"./chunk-2PVZMQN4.js";import{b as x,c as g}from"./chunk-4ZUGHTXI.js";
import{b as y}from"./chunk-Q43PQBDU.js";var k=48,m=S(e=>{let i=e.matches.flatMap(t=>[...t.requirements.filter(r=>r.kind==="branch"),...O(t,e.node)?[]:t.block.declarations.flatMap(({when:r})=>b(t.caller,r)??[])]).filter(t=>!e.situation.isDecided(
t)),a=[[]];for(let[t,r]of x(i,n=>n.test)){let n=g(r.map(({arm:l})=>l));if(n.length<2)continue;let s=a.length*n.length>k?n.slice(0,1):n;a=a.flatMap(l=>s.map(V=>[...l,{test:t,arm:V}]))}return a.map(t=>t.
length===0?e:e.assuming(B(t)))});function*c(e,o,i){for(let a of T(e,o).filter(i))for(let t of v(a,e).flatMap(r=>m(w(r,a)))){let r=t.computed(o);r?.declaration===a.declaration&&(yield[t,r])}}function Q({find:e,review:o,...i}){return{...i,tier:"T1",inputs:["styles","markup"],*run(a){yield*P(a);let t=new Set;for(let{at:r,subject:n=i.name,...s}of e(a)){let l=`${r?.file.path}\0${r?.start}\0${n}`;
!r||t.has(l)||(t.add(l),yield{...r,...s,subject:n,verdict:o?"NEEDS_REVIEW":"VIOLATION"})}}}}function U({is:{element:e},scope:{file:o}}){return e&&o.role==="judged"?{file:o,anchor:e.anchor,start:e.start,
end:e.end}:void 0}function X(e){return e?.file.role==="judged"?h(e):void 0}function Y({block:e}){return y(e.kind==="keyframe"?e.conditions.at(-1)??"":e.label)}function Z(e){return`${Math.round(e*10)/10}\
px`}function u(e){return d(o=>A(o).flatMap(({boxes:i})=>i.filter(e)))}var ee=u(()=>!0),G=u(e=>f(e)),te=u(e=>I(e));function*ne(e,o,i){let[a,t]=[new Set,new Set];for(let[n,s]of c(e,o,i))n.via&&(!n.is.element||
f(n))&&(yield[n,s]),a.add(s.declaration),n.via||t.add(n.scope);let r=t.size>0?G(e).filter(({scope:n})=>t.has(n)):[];for(let n of r.flatMap(m)){let s=n.inherited(o);s&&a.has(s.declaration)&&(yield[n,s])}}
var oe=d(e=>[...c(e,"background-image",p(/gradient\(/i,e))].map(([o,i])=>({box:o,declared:i,gradients:M(i.value)})).filter(({gradients:o})=>o.length>0)),re=d(e=>[...c(e,"box-shadow",p(/\d(px|r?em)/,e))]);export{m as a,c as b,Q as c,U as d,X as e,Y as f,Z as g,ee as h,G as i,te as j,ne as k,oe as l,re as m};
