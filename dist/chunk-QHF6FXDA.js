import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as k}from"./chunk-NQYIUHLD.js";import{e as b,m as F}from"./chunk-IEYNF2VA.js";import{b as $}from"./chunk-RVNL342F.js";import{a as m}from"./chunk-2YZAYPYQ.js";import{b as y}from"./chunk-CJH27NAK.js";
import{b as S}from"./chunk-Y3U2A4DK.js";import{g as a,j as P}from"./chunk-UUMZB6CP.js";function J(e,n,t,s,o){let i=o.map(r=>t.origins.get(k(r))).find(r=>r),l=i&&B(i,e,n,t);if(l){let{file:r,block:{anchor:c},declaration:{start:p,end:f}}=l;return{file:r,anchor:c,start:p,end:f,standsFor:m(r)?
void 0:`${c} ${i?.property}`}}let d=E(e,n,t.nodes,s);return i?.selector?{...d,anchor:i.selector,standsFor:`${i.selector} ${i.property}`,foreign:i}:d.file===n.file?{...d,standsFor:`${d.anchor} ${F(t.nodes,
s)}`}:d}function E(e,n,t,s){let o=w(t,s,e,n);if(o)return{file:o.file,anchor:o.element.anchor,start:o.element.start,end:o.element.end};let i=b(t,s).map(l=>A(t,l,n.file)).find(l=>l);return{file:n.file,anchor:F(
t,s),start:i?.start??0,end:i?.end??0}}function B(e,n,t,{nodes:s}){let o=r=>x(n,r).get(e.property)??[];if(e.inline!==void 0){let r=w(s,e.inline,n,t);return r&&o(r.file).findLast(({file:c,block:p})=>c.facts.
elements[p.element??-1]===r.element)}for(let{path:r,line:c,column:p}of e.places){let f=r===t.file.path?t.file:L(n,r),O=f?o(f).filter(({declaration:h})=>f.lines.position(h.start).line===c):[],R=O.find(
({declaration:h})=>h.end>(f?.lines.offset({line:c,column:p})??0))??O.at(-1);if(R)return R}let i=u(e.selector.split(",",1)[0]??""),l=n.files.filter(m).flatMap(o).filter(({block:r})=>r.selectors.some(c=>u(
c)===i)),d=l.length>1?l.filter(({declaration:r})=>u(r.value)===u(e.value)):l;return d.length===1?d[0]:void 0}function u(e){return e.toLowerCase().replace(/[\s"']+/g,"")}var x=y((e,n)=>a($(e,[n],()=>!0),
({declaration:t})=>t.property)),C=y(e=>a(e.files.filter(m),({path:n})=>S(n)));function L(e,n){let t=C(e).get(S(n))??[],s=n.split("/");for(let o of s.keys()){let i=s.slice(o).join("/"),l=t.filter(d=>d.
path===i||o>0&&d.path.endsWith(`/${i}`));if(l.length>0)return l.find(d=>d.path===i)??(l.length===1?l[0]:void 0)}}var K=(e,n,t)=>`${e}#${n??""}.${t.toSorted().join(".")}`,g=({tag:e,attributes:n})=>K(e,
n.id,n.class?.split(/\s+/).filter(t=>t!=="")??[]),N=({tag:e,attributes:n,classes:t})=>K(e,n.id,t),T=P(e=>a(e.facts.elements,N)),W=P(e=>a(e,g)),j=y(e=>a(e.files.filter(m).flatMap(n=>n.facts.elements.map(
t=>({file:n,element:t}))),({element:n})=>N(n)));function w(e,n,t,{file:s}){let o=e[n]?.tag.startsWith("::")?e[n]?.parent??-1:n,i=e[o],l=A(e,o,s),d=m(s)&&l,r=i?.attributes.class&&!d?j(t).get(g(i))??[]:
[];return r.length===1?r[0]:l&&{file:s,element:l}}function A(e,n,t){let s=e[n];if(!s)return;let o=T(t).get(g(s))??[],i=W(e).get(g(s))??[];if(o.length===i.length)return o[i.indexOf(s)];let l=u(s.text).
slice(0,40),d=({text:r,attributes:c})=>u(r).slice(0,40)===l&&c.href===s.attributes.href;return o.find(d)??(o.length===1?o[0]:void 0)}export{J as a};
