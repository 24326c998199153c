import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{f as u,g as O,i as P,j as S,k as f,l as M,m as E,n as l,o as R,p as A,r as m,s as g}from"./chunk-XLIUEAVJ.js";import{m as y,n as x}from"./chunk-PNDO3MJP.js";import{a as F}from"./chunk-FRWLURUF.js";
import{b as p}from"./chunk-CJH27NAK.js";import{d as i}from"./chunk-Y3U2A4DK.js";import{h as b,i as h}from"./chunk-UUMZB6CP.js";var _=[],V=64,W=/var\(|\\/i,z=/^var\((--[\w-]+)\)$/;function Y(e){let t=z.exec(e)?.[1];return t?[{name:t,hasFallback:!1,behind:[],start:4,end:e.length-1}]:W.test(e)?L(y(e),[],[]):_}function L(e,t,a){for(let r of e){
if(r.type!=="function")continue;let n=D(r),o=r.args[0];n!==void 0&&o&&a.push({name:n,hasFallback:x(r.args[1],","),behind:t,start:o.start,end:o.end}),(n===void 0||r.args.length>1)&&L(r.args,n===void 0?
t:[...t,n],a)}return a}function D(e){let t=e.args[0];if(!(e.name!=="var"||t?.type!=="ident"&&t?.type!=="unknown"))return t.text.startsWith("--")?t.text:void 0}var q=3,N=p(({tokenSettings:{sources:e}})=>e.length>0?F(e):void 0),v=p((e,t)=>{let a=new Set([t]);for(let r of a)if(r.role==="external")for(let n of O(e).get(r)??[])a.add(n);return b([...a].flatMap(r=>r.
role==="external"?[]:f(e,r)))}),B=p(e=>S(e).flatMap(t=>{let r=t.files.filter(c=>c.role!=="test"&&c.role!=="external"&&!T(e,c)).map(c=>u(e,c)),n=r.flatMap(c=>c.unread),o=b([...E(e,t),...r.flatMap(c=>c.
libraries)]);return n.length+o.length>0?[{owner:t,unread:n,libraries:o}]:[]})),H=p(e=>e.files.flatMap(t=>t.role==="external"&&t.format.reader==="styles"?u(e,t).unread:[]));function T(e,t){return m(e,t).
some(a=>a.file===t&&a.kind==="bare")}var I=p((e,t)=>{let a=o=>{if(N(e)?.(o.path))return!0;if(o.role==="external")return v(e,o).some(d=>l(e,t,d));let c=f(e,o);return o.facts.tokens&&i(t.folder,c.folder)?
!0:l(e,t,c)&&!T(e,o)},r=h(()=>B(e).filter(({owner:o})=>l(e,t,o))),n=()=>M(e,t).flatMap(o=>E(e,o));return{kind:"package",name:t.folder,package:t,isClosed:!1,load:o=>a(o)?P(e).get(o):void 0,unread:k(()=>[
...r(void 0).flatMap(({unread:o})=>o),...H(e).filter(({from:o})=>a(o))]),libraries:k(()=>new Set([...r(void 0).flatMap(({libraries:o})=>o),...n()]))}});function k(e){let t=h(e);return()=>t(void 0)}var C=p(
(e,{file:t,loads:a,kind:r})=>{let n=I(e,f(e,t)),o=()=>[...a.keys()].map(s=>u(e,s)),c=r==="static"||r==="bare",d=s=>c?N(e)?.(s.path)===!0&&r==="static":r==="open"||g(e,s);return{kind:r==="static"?"page":
r==="bare"?r:"app",name:t.path,package:n.package,isClosed:r!=="open",load:s=>a.get(s)??(d(s)?n.load(s):void 0),unread:r==="open"?n.unread:k(()=>o().flatMap(({unread:s})=>s)),libraries:c?k(()=>new Set(
o().flatMap(({libraries:s})=>s))):n.libraries}}),U=p(e=>S(e).filter(({files:t})=>t.some(({role:a,facts:r,text:n})=>a!=="test"&&(r.tokens||r.blocks.length>0&&/(:root|@theme)\b/.test(n))))),w=p((e,t)=>{
let a=U(e).some(n=>l(e,t,n)),r=R(e,t).filter(n=>!i(t.folder,n.folder));return(a?[t,...r]:[...r,t]).map(n=>I(e,n))}),re=p((e,t)=>{let r=m(e,t).toSorted((c,d)=>d.loads.size-c.loads.size).slice(0,q).map(
c=>C(e,c));return g(e,t)&&!r.some(({kind:c})=>c==="app")?[...w(e,f(e,t)),...r]:r});function oe(e,t,a){let r=m(e,t);if(r.some(d=>C(e,d).load(a)))return!0;if(!g(e,t)&&r.every(({kind:d})=>d==="static"||d===
"bundled"))return!1;let[n,o]=[f(e,t),f(e,a)],c=i(n.folder,o.folder)||i(o.folder,n.folder)&&!n.manifest;return a.role!=="test"&&(c||A(e,n)(o))}export{V as a,Y as b,N as c,I as d,re as e,oe as f};
