import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as w}from"./chunk-UH2T3U6M.js";import{c as O,g as S,h as A,i as v}from"./chunk-FC6VVQVH.js";import{o as T,r as M,z as f}from"./chunk-3T7TLRFF.js";import{E as B,j as b}from"./chunk-UOVUKTZ4.js";
import{b as p}from"./chunk-RQU2BXMI.js";import{b as h}from"./chunk-YN5IAT55.js";import{c as l}from"./chunk-2PVZMQN4.js";import{b as x,c as g}from"./chunk-4ZUGHTXI.js";import{b as y}from"./chunk-Q43PQBDU.js";var P=48,m=B(e=>{let s=e.matches.flatMap(({requirements:n,block:r,caller:t})=>[...n.filter(i=>i.kind==="branch"),...t?[]:r.declarations.flatMap(({when:i=[]})=>i)]).filter(n=>!e.situation.isDecided(n)),
a=[[]];for(let[n,r]of x(s,t=>t.test)){let t=g(r.map(({arm:d})=>d));if(t.length<2)continue;let i=a.length*t.length>P?t.slice(0,1):t;a=a.flatMap(d=>i.map(I=>[...d,{test:n,arm:I}]))}return a.map(n=>n.length===
0?e:e.assuming(b(n)))});function*c(e,o,s){for(let a of A(e,o).filter(s))for(let n of S(a,e).flatMap(r=>m(v(r,a)))){let r=n.computed(o);r?.declaration===a.declaration&&(yield[n,r])}}function F({find:e,review:o,...s}){return{...s,tier:"T1",inputs:["styles","markup"],*run(a){yield*w(a);let n=new Set;for(let{at:r,subject:t=s.name,...i}of e(a)){let d=`${r?.file.path}\0${r?.start}\0${t}`;
!r||n.has(d)||(n.add(d),yield{...r,...i,subject:t,verdict:o?"NEEDS_REVIEW":"VIOLATION"})}}}}function L({is:{element:e},scope:{file:o}}){return e&&o.role==="judged"?{file:o,anchor:e.anchor,start:e.start,
end:e.end}:void 0}function W(e){return e?.file.role==="judged"?h(e):void 0}function J({block:e}){return y(e.kind==="keyframe"?e.conditions.at(-1)??"":e.label)}function Q(e){return`${Math.round(e*10)/10}\
px`}function u(e){return l(o=>O(o).flatMap(({boxes:s})=>s.filter(e)))}var U=u(()=>!0),V=u(e=>f(e)),X=u(e=>M(e));function*Y(e,o,s){let[a,n]=[new Set,new Set];for(let[t,i]of c(e,o,s))t.via&&(!t.is.element||
f(t))&&(yield[t,i]),a.add(i.declaration),t.via||n.add(t.scope);let r=n.size>0?V(e).filter(({scope:t})=>n.has(t)):[];for(let t of r.flatMap(m)){let i=t.inherited(o);i&&a.has(i.declaration)&&(yield[t,i])}}
var Z=l(e=>[...c(e,"background-image",p(/gradient\(/i,e))].map(([o,s])=>({box:o,declared:s,gradients:T(s.value)})).filter(({gradients:o})=>o.length>0)),ee=l(e=>[...c(e,"box-shadow",p(/\d(px|r?em)/,e))]);export{m as a,c as b,F as c,L as d,W as e,J as f,Q as g,U as h,V as i,X as j,Y as k,Z as l,ee as m};
