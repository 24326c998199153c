import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as x,d as V,i as $}from"./chunk-5BYYTHLV.js";import{e as g}from"./chunk-4ZUGHTXI.js";import{b as u}from"./chunk-Q43PQBDU.js";var M=16,S=g(t=>{let n=new Map,o=(e,r)=>{let i={design:t,node:e,parent:r};e.id!==void 0&&!n.has(e.id)&&n.set(e.id,i);for(let s of e.children)o(s,i);for(let s of e.overrides)o(s.node,i)};for(let e of t.
document.children)o(e,void 0);return n});function N(t,n){if(typeof n!="string")return;let{alias:o,rest:e}=x(n),r=o===void 0?void 0:t.imported(o);return r?S(r).get(e):S(t).get(n)}function T(t,n){let o=[
n],e=N(t,n.properties.ref);for(;e&&o.length<M;e=N(e.design,e.node.properties.ref))o.push(e.node);return o}function D(t,n){return n.reduceRight(V,t)}function R({design:t,theme:n},o){let e={layers:[],theme:n};
for(let r of o){let i=N(t,r);if(!i)return{layers:[],theme:e.theme};let s=[];for(let a=i.parent;a&&a.node.properties.reusable!==!0;a=a.parent)s.push(a.node);let d=T(i.design,i.node);e={layers:d,theme:D(
e.theme,[...d,...s])}}return e}var O=g(t=>{let n=[],o=(r,i,s)=>{let d=T(t,r);return{design:t,node:r,frame:i,layers:d,theme:D(s,d)}},e=r=>{let{node:i,frame:s,theme:d}=r;n.push(r);for(let a of i.children)
e(o(a,s,d));for(let{path:a,node:l}of i.overrides){let m=R(r,a),f=o(l,s,m.theme),c=l.type===void 0?[...f.layers,...m.layers]:f.layers;e({design:t,node:l,frame:s,theme:f.theme,layers:c,within:{instance:i,
key:a.join("/")}})}};for(let r of t.document.children)e(o(r,r,{}));return n});function w({layers:t}){for(let{type:n}of t)if(n!==void 0&&n!=="ref")return n}function B({design:t,layers:n,theme:o},e){let r=$(
t,n.find(({members:i})=>i.has(e))?.properties[e],o);return typeof r=="number"?r:void 0}var p=40;function y({name:t,id:n,type:o,properties:{content:e}}){return t?`${u(t,p)}${n?` (${u(n,p)})`:""}`:typeof e==
"string"&&e.trim()!==""?`the text ${u(e,p/2)}${n?` (${u(n,p)})`:""}`:`${n?"the":"an unnamed"} ${/^[a-z_]{1,20}$/.test(o??"")&&o!=="ref"?o:"node"}${n?` ${u(n,p)}`:""}`}function H({node:t,frame:n,layers:o,
within:e}){let r=e?`${y({...t,name:o.find(({name:i})=>i)?.name,id:t.id??e.key})} of ${y(e.instance)}`:y(t);return(e?.instance??t)===n?r:`${r} in ${n.name?u(n.name,p):y(n)}`}var h=t=>new Set(t.split(" ")),E=h("id type name context metadata url href geometry content ref slot theme children descendants"),k=h("fill stroke strokeWidth effect gap padding cornerRadius width hei\
ght x y rotation opacity enabled flipX flipY clip fontFamily fontSize fontWeight fontStyle letterSpacing lineHeight underline strikethrough iconFontName iconFontFamily icon library weight polygonCount\
 innerRadius startAngle sweepAngle"),A=h("fill stroke effect"),W=/(^|\.)(fill|stroke|colors?)$|\.uniforms\./,_=h("note prompt context"),I=new Map([["gap","spacing"],["padding","spacing"],["cornerRadiu\
s","radius"],["fontSize","font-size"],["fontWeight","font-weight"],["lineHeight","line-height"],["letterSpacing","letter-spacing"],["strokeWidth","border-width"],["opacity","opacity"]]);function z(t){
return _.has(w(t)??"")}function C(t,{value:n}){return!((typeof n=="string"?!n.includes("$"):typeof n!="object")&&!I.has(t)&&!A.has(t))&&!E.has(t)}var X=g(t=>{let n=[],o=(e,r,i,s,d,a)=>{let{value:l,items:m,
members:f}=i;if(m)for(let c of m)o(e,r,c,s,d,a);else if(f){let c=a&&f.get("enabled")?.value!==!1;f.forEach((b,P)=>{let v=d==="stroke"&&P==="thickness"?"strokeWidth":d;E.has(P)||o(e,b,b,`${s}.${P}`,v,c)})}else{
let c=a?A.has(d)&&W.test(s)?"color":I.get(d):void 0;(c||typeof l=="string"&&l.includes("$"))&&n.push({at:e,property:r,path:s,family:d,written:i,kind:c,bindable:k.has(d)})}};for(let e of O(t)){let r=!z(
e),i=(s,d)=>s?.forEach((a,l)=>{C(l,a)&&o(e,a,a,d+l,l,r)});i(e.node.members,"");for(let s of e.node.members.get("content")?.items??[])i(s.members,"content.")}return n});function K({at:t,property:{start:n,end:o}}){return{file:t.design.file,anchor:t.node.anchor,start:n,end:o}}function Q({file:t},{anchor:n},{start:o,end:e}){return{file:t,anchor:n,start:o,end:e}}function L({
file:t},{start:n,end:o,value:e},r){let i=t.text.slice(n,o),s=typeof e=="string"?JSON.stringify(e):/[\d.eE+-]{1,40}$/.exec(i.slice(-40))?.[0];return s&&i.endsWith(s)?{start:o-s.length,end:o,text:JSON.stringify(
`$${r}`)}:void 0}function Z(t,n,o){let e=n.slice(0,8).flatMap(d=>{let a=o(d);return a!==void 0&&L(t,d,a)||[]}),r=d=>t.file.text.slice(e[d-1]?.end??1/0,e[d]?.start),[i,s]=[e[0],e.at(-1)];return i&&s&&{
start:i.start,end:s.end,text:e.map(({text:d},a)=>r(a)+d).join("")}}export{O as a,w as b,B as c,y as d,H as e,z as f,X as g,K as h,Q as i,L as j,Z as k};
