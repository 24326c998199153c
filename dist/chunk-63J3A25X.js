import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as b}from"./chunk-DEMWSKXX.js";import{b as l}from"./chunk-GEROETEV.js";import{G as x,J as g,R as p,n as y,t as d}from"./chunk-QKJLOYFQ.js";import{b as m}from"./chunk-CVOICZN2.js";
import{b as s}from"./chunk-CJH27NAK.js";import{b as f}from"./chunk-UUMZB6CP.js";function V({find:e,review:t,...o}){return{...o,tier:"T1",inputs:["styles","markup"],*run(a){yield*b(a);let i=new Set;for(let{at:n,subject:r=o.name,...h}of e(a)){let u=`${n?.file.path}\0${n?.start}\0${r}`;
!n||i.has(u)||(i.add(u),yield{...n,...h,subject:r,verdict:t?"NEEDS_REVIEW":"VIOLATION"})}}}}function G({is:{element:e},scope:{file:t}}){return e&&t.role==="judged"?{file:t,anchor:e.anchor,start:e.start,
end:e.end}:void 0}function k(e){return e?.file.role==="judged"?m(e):void 0}function C({block:e}){return f(e.kind==="keyframe"?e.conditions.at(-1)??"":e.label)}function j(e){return`${Math.round(e*10)/10}\
px`}function c(e){return s(t=>y(t).flatMap(({boxes:o})=>o.filter(e)))}var E=c(()=>!0),O=c(e=>p(e)),M=c(e=>g(e));function*$(e,t,o){let[a,i]=[new Set,new Set];for(let[n,r]of d(e,t,o))n.via&&(!n.is.element||
p(n))&&(yield[n,r]),a.add(r),n.via||i.add(n.scope);for(let n of i.size>0?O(e):[]){let r=i.has(n.scope)?n.inherited(t):void 0;r&&a.has(r)&&(yield[n,r])}}var D=s(e=>[...d(e,"background-image",l(/gradient\(/i,
e))].map(([t,o])=>({box:t,declared:o,gradients:x(o.value)})).filter(({gradients:t})=>t.length>0)),H=s(e=>[...d(e,"box-shadow",l(/\d(px|r?em)/,e))]);export{V as a,G as b,k as c,C as d,j as e,E as f,O as g,M as h,$ as i,D as j,H as k};
