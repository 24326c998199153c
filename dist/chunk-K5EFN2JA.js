import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{E as S,I as G,h as I,i as N,j as _,l as L,v as H,w as R,x as B}from"./chunk-PUMDU5XV.js";import{Y as T,o as h}from"./chunk-4HUNTUDK.js";import{d as U}from"./chunk-MHGM4S47.js";
import{g as b}from"./chunk-MABZIWMM.js";import{L as A,N as v}from"./chunk-JTJVM7HU.js";import{k as E}from"./chunk-5BYYTHLV.js";import{c as d}from"./chunk-2PVZMQN4.js";import{a as C,
b as g}from"./chunk-4ZUGHTXI.js";var $=6,V=100,Z=100,x=d((n,{facts:{elements:e}})=>{let t=[];for(let[s,{parent:o,inProp:r}]of e.entries())t.push((r?void 0:t[o])??s);return{roots:t,members:g(t.keys(),s=>t[s])}}),j=d(n=>{let e=new Map;
for(let t of n.files.filter(E))for(let[s,{tag:o}]of t.facts.elements.entries()){let r=/[A-Z-]/.test(o)?b(n,t,o):void 0;if(!r)continue;let c=e.get(r.file)??new Map;e.set(r.file,c),C(c,r.name,{file:t,index:s,
caller:void 0})}return e});function P(n,e,t){let s=j(n).get(e);return(t===void 0?[...s?.values()??[]].flat():s?.get(t))??[]}var w=d(()=>new Map);function z(n,e){let t=R(n,h(n,e));return t?.children.find(
({is:s,attributes:o})=>s.tag==="div"&&o.id)??t}function*D(n,e,t,s){function*o(f,p,O=!1){for(let y of f)for(let W of F(n,y,s+1)){let M=W.get(y.index),k=p==="inside"?M?.at(-1):M?.[0]?.parent;k&&(yield{node:k,
caller:p==="as caller"?y:void 0,isRouted:O})}}let{elements:r}=e.facts,c=(t.inProp?t.within:t.component)??"",i=r.map((f,p)=>({file:e,index:p,caller:void 0})),a=i.filter(({index:f})=>r[f]?.shows?.includes(
c)),l=t.inProp?i.filter(({index:f})=>r[f]?.tag===c):P(n,e,c);yield*o(a,"inside"),yield*o(l,"as caller");let m=a.length+l.length>0||t.inProp?void 0:G(n,e,c);m?.kind==="layout"&&(yield*o(m.slots,"inside",
!0)),m?.kind==="outlet"&&(yield*o(m.outlets,"as caller"));let u=m?.kind==="mounted"?z(n,e):void 0;u&&(yield{node:u,isRouted:!0})}function*J(n,e,t,s){let[{elements:o},{roots:r}]=[e.facts,x(n,e)],c=r[o.
findIndex(({tag:m})=>m==="body")],i=o.findIndex(({slot:m},u)=>m&&r[u]===c),a=o[t]?.tag===o[c??-1]?.component;if(i===-1||t===c||a||e.format.reader!=="script")return;let l=F(n,{file:e,index:i,caller:void 0},
s+1)[0]?.get(i)?.at(-1);l&&(yield{node:l,isRouted:!0})}function F(n,{file:e,index:t},s){let{roots:o,members:r}=x(n,e),c=e.facts.elements[o[t]??t],i=w(n).get(c);if(i)return i;w(n).set(c,[]);let a=h(n,e),
l=[],m=a.isPage?J(n,e,o[t]??t,s):D(n,e,c,s);for(let f of s>V?[]:m)if(l.push(f)===$)break;let u=(l.length>0?l:[{node:H(n,a)}]).map(f=>B({...a,effort:{steps:0}},r.get(o[t])??[],f));return w(n).set(c,u),
u}function K(n){let e=n.parent;for(;e?.tree===n.tree;)e=e.parent;return e!==void 0&&!e.isRoot}function pe({node:n,scope:e,situation:t,via:s}){let o=n.sources.at(-1),r=t.assumed.every(i=>i.kind!=="stat\
e"||i.node===n);return o?.file!==e.file||o.caller||!r||K(n)?[]:F(e.analysis,o,0).flatMap(i=>i.get(o.index)?.at(-1)??[]).map(i=>S(i,t.environment).assuming(t.assumed.map(a=>a.kind==="state"?{...a,node:i}:
a),t.environment,s))}var Q=d((n,e)=>g(x(n,e).members.keys(),t=>{let{inProp:s,tag:o,component:r=""}=e.facts.elements[t??-1];return s||o==="script"||o==="style"?void 0:r}));function X(n){let e=n.parent;
for(;e&&e.node.tree===n.node.tree&&e.is.element?.start===n.is.element?.start;)e=e.parent;return e}function ye(n){let[{analysis:e},{element:t},s]=[n.scope,n.is,X(n)],{file:o,name:r}=b(e,n.scope.file,t?.
tag??"")??{};if(!o||!t||!s)return[];let c=Q(e,o).get(r)??[],i=c.flatMap(f=>x(e,o).members.get(f)??[]).slice(0,Z),a=n.node.sources.findLast(f=>L(f)===t),l=B({...h(e,o),effort:{steps:0}},i,{node:s.node,
caller:a}),m=n.node.hasUnknownClasses||n.node.isOpaque&&n.is.classes.length>0,u=c.length>1||m||Y(e,o);for(let[f,p]of l){let O=c.includes(f)?u:o.facts.elements[f]?.isConditional;for(let y of p)y.hasUnknownClasses||=
O===!0||ee(S(y))}return[...l.values()].flatMap(f=>f.slice(-1).map(p=>S(p)))}var Y=d((n,{text:e})=>/\breturn null\b/.test(e));function ee(n){return U.some(e=>n.contenders(e).some(({requirements:t})=>t.
some(({kind:s})=>s==="branch")))}var q=d((n,e)=>{let t=e.facts.classLists.filter(({isRecipe:s})=>s);return new Map(t.map(({start:s,owner:o})=>[s,ne(n,e,o.label)]))});function ne(n,e,t){let s=[],o=(A(n).get(e)??[]).flatMap(r=>[r,...A(
n).get(r)??[]]);for(let r of new Set([e,...o])){if(!r.text.includes(t))continue;let c=r.facts.classLists.flatMap(({owner:i,recipes:a})=>a.filter(({name:l})=>l===t&&b(n,r,l)?.file===e).map(({options:l})=>({
options:l,element:r.facts.elements[i.element??-1]})));if(r.text.split(`${t}(`).length-1>c.length||r.text.includes(`${t} as `))return;for(let{options:i,element:a}of c){if(!a)return;let l=P(n,r,a.component).
map(N);for(let m of l.length>0?l:[void 0])s.push(_(i,m))}}return s.length>0?s:void 0}function Fe(n,e,t){return q(n,e).get(t)!==void 0}function te(n,e,t,s){return(s&&!v(n,e).published?q(n,e).get(t):void 0)?.
every(r=>I(r,s)===void 0)??!1}var oe=d((n,{facts:e})=>g(e.classLists.flatMap(t=>t.classes.map(({start:s,when:o})=>({start:s,list:t,when:o}))),({start:t})=>t));function Me(n,e,t){return(T(n,e)?oe(n,e).
get(t):void 0)?.every(({list:o,when:r})=>te(n,e,o.start,r))??!1}export{P as a,pe as b,X as c,ye as d,Fe as e,te as f,Me as g};
