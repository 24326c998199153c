import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{D as H,f as v,g as C,h as N,r as _,s as I,t as O,z as x}from"./chunk-TFQMWXPQ.js";import{V as L,l as S}from"./chunk-R2JR3K6T.js";import{g}from"./chunk-BYCKQ7AF.js";import{p as h,
r as E}from"./chunk-KNSWPALO.js";import{a as w}from"./chunk-2YZAYPYQ.js";import{c as m}from"./chunk-2PVZMQN4.js";import{a as k,b as d}from"./chunk-4ZUGHTXI.js";var G=6,$=100,j=100,M=m((t,{facts:{elements:e}})=>{let n=[];for(let[o,{parent:r,inProp:s}]of e.entries())n.push((s?void 0:n[r])??o);return{roots:n,members:d(n.keys(),o=>n[o])}}),V=m(t=>{let e=new Map;
for(let n of t.files.filter(w))for(let[o,{tag:r}]of n.facts.elements.entries()){let s=/[A-Z-]/.test(r)?g(t,n,r):void 0;if(!s)continue;let l=e.get(s.file)??new Map;e.set(s.file,l),k(l,s.name,{file:n,index:o,
caller:void 0})}return e});function B(t,e,n){let o=V(t).get(e);return(n===void 0?[...o?.values()??[]].flat():o?.get(n))??[]}var A=m(()=>new Map);function W(t,e){let n=I(t,S(t,e));return n?.children.find(
({is:o,attributes:r})=>o.tag==="div"&&r.id)??n}function*Z(t,e,n,o){function*r(p,y,U=!1){for(let b of p)for(let q of R(t,b,o+1)){let F=q.get(b.index),P=y==="inside"?F?.at(-1):F?.[0]?.parent;P&&(yield{node:P,
caller:y==="as caller"?b:void 0,isRouted:U})}}let{elements:s}=e.facts,l=(n.inProp?n.within:n.component)??"",c=s.map((p,y)=>({file:e,index:y,caller:void 0})),f=c.filter(({index:p})=>s[p]?.shows?.includes(
l)),i=n.inProp?c.filter(({index:p})=>s[p]?.tag===l):B(t,e,l);yield*r(f,"inside"),yield*r(i,"as caller");let a=f.length+i.length>0||n.inProp?void 0:H(t,e,l);a?.kind==="layout"&&(yield*r(a.slots,"inside",
!0)),a?.kind==="outlet"&&(yield*r(a.outlets,"as caller"));let u=a?.kind==="mounted"?W(t,e):void 0;u&&(yield{node:u,isRouted:!0})}function R(t,{file:e,index:n},o){let{roots:r,members:s}=M(t,e),l=e.facts.
elements[r[n]??n],c=A(t).get(l);if(c)return c;A(t).set(l,[]);let f=S(t,e),i=[];for(let u of f.isPage||o>$?[]:Z(t,e,l,o))if(i.push(u)===G)break;let a=(i.length>0?i:[{node:_(t,f)}]).map(u=>O({...f,effort:{
steps:0}},s.get(r[n])??[],u));return A(t).set(l,a),a}function z(t){let e=t.parent;for(;e?.tree===t.tree;)e=e.parent;return e!==void 0&&!e.isRoot}function ce({node:t,scope:e,situation:n,via:o}){let r=t.
sources.at(-1),s=n.assumed.every(c=>c.kind!=="state"||c.node===t);return r?.file!==e.file||r.caller||!s||z(t)?[]:R(e.analysis,r,0).flatMap(c=>c.get(r.index)?.at(-1)??[]).map(c=>x(c,n.environment).assuming(
n.assumed.map(f=>f.kind==="state"?{...f,node:c}:f),n.environment,o))}var D=m((t,e)=>d(M(t,e).members.keys(),n=>{let{inProp:o,component:r=""}=e.facts.elements[n??-1];return o?void 0:r}));function le({node:t,
scope:{analysis:e,file:n}}){let{file:o,name:r}=g(e,n,t.is.element?.tag??"")??{};if(!o||!t.parent)return[];let l=(D(e,o).get(r)??[]).flatMap(i=>M(e,o).members.get(i)??[]).slice(0,j),c=Object.keys(t.attributes).
length===0?t.parent:t;return[...O({...S(e,o),effort:{steps:0}},l,{node:c}).values()].flatMap(i=>i.slice(-1).map(a=>x(a)))}var T=m((t,e)=>{let n=e.facts.classLists.filter(({isRecipe:o})=>o);return new Map(n.map(({start:o,owner:r})=>[o,J(t,e,r.label)]))});function J(t,e,n){let o=[],r=(h(t).get(e)??[]).flatMap(s=>[s,...h(t).
get(s)??[]]);for(let s of new Set([e,...r])){if(!s.text.includes(n))continue;let l=s.facts.classLists.flatMap(({owner:c,recipes:f})=>f.filter(({name:i})=>i===n&&g(t,s,i)?.file===e).map(({options:i})=>({
options:i,element:s.facts.elements[c.element??-1]})));if(s.text.split(`${n}(`).length-1>l.length||s.text.includes(`${n} as `))return;for(let{options:c,element:f}of l){if(!f)return;let i=B(t,s,f.component).
map(C);for(let a of i.length>0?i:[void 0])o.push(N(c,a))}}return o.length>0?o:void 0}function be(t,e,n){return T(t,e).get(n)!==void 0}function K(t,e,n,o){return(o&&!E(t,e).published?T(t,e).get(n):void 0)?.
every(s=>v(s,o)===void 0)??!1}var Q=m((t,{facts:e})=>d(e.classLists.flatMap(n=>n.classes.map(({start:o,when:r})=>({start:o,list:n,when:r}))),({start:n})=>n));function he(t,e,n){return(L(t,e)?Q(t,e).get(
n):void 0)?.every(({list:r,when:s})=>K(t,e,r.start,s))??!1}export{B as a,ce as b,le as c,be as d,K as e,he as f};
