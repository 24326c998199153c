import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as G,b as Z}from"./chunk-UVHQF243.js";import{F as E,f as L,g as $,h as j,x as q,y as D,z as B}from"./chunk-2F4BOTFJ.js";import{H as k,K as z,M as x,l as w}from"./chunk-4WNX7VNW.js";
import{e as S}from"./chunk-XAY7BTNJ.js";import{a as H}from"./chunk-BMQYO667.js";import{e as M}from"./chunk-LJLFFYVJ.js";import{o as P,p as g,r as h}from"./chunk-OKO74F4A.js";import{
a as d}from"./chunk-2YZAYPYQ.js";import{c as m}from"./chunk-2PVZMQN4.js";import{a as F,b as C,f as A}from"./chunk-Y3U2A4DK.js";import{a as _,b as y,g as U}from"./chunk-4ZUGHTXI.js";var ee=.75,te=/(^|\/)(routes|pages)\/|(^|\/)(root|app\/(.*\/)?(page|layout|loading|template|default|[\w-]*(error|found|image)))\.[jt]sx?$/i,oe=/require\.context\(|import\(\s*(`[^`]{0,200}\}(\/index)?`|["'][^"']{0,200}["']\s*\+\s*\w+\s*\))|import(\.meta\.glob\w*(<[^(]{0,80})?)?\([\s[]*["'`][^"'`]{0,200}(\*|\$\{)[^"'`]{0,80}\.(vue|svelte|[jt]sx|\{)/,
ne=/(?<=\/)[\w-]+(?=["'`]|\/index\b)|(?<![\w-])[\w-]+(?=\.([jt]sx?|svelte|astro)\b)/g,re=m((t,e)=>{let o=e.text.replace(/export \{[^{}]*\}|\w+\.displayName = "\w+"|(?<!default (async )?)\b(function|const) \w+/g,
""),n=new Set(o.match(/\w+/g)),r=e.facts.elements.flatMap(({component:s})=>s??[]);return new Set(r.filter(s=>/^[A-Z][a-z]/.test(s)&&!n.has(s)&&k(t).get(s)===e))}),se=m(t=>{let e=t.files.filter(n=>d(n)&&
n.facts.elements.length>0&&!M(n)),o=new Map;for(let n of e)for(let r of A(F(n.path))){let{all:s=0,imported:c=0}=o.get(r)??{};o.set(r,{all:s+1,imported:c+Number(g(t).has(n))})}return o});function V(t,e){
return d(e)&&!M(e)&&!te.test(e.path)&&x(t,e)}var ce=m((t,{files:e})=>e.some(o=>d(o)&&o.format.reader!=="styles"&&oe.test(o.text)));function ie(t,{path:e}){let{all:o=0,imported:n=0}=A(F(e)).map(r=>se(t).
get(r)).find(r=>(r?.all??0)>1)??{};return o>0&&n>=(o-1)*ee}var le=m(t=>{let e=new Map;for(let o of t.files.filter(({role:n})=>n!=="test")){let n=new Set(P(t,o).edges.map(({target:r})=>W(r)));for(let r of new Set(
o.text.match(ne)))n.has(r)||e.set(r,e.has(r)?void 0:o)}return e});function W({path:t}){return C(t.replace(/\/index\.\w+$/,"")).replace(/\..*/,"")}function ae(t,e){let o=W(e),n=/\.([jt]sx|svelte|astro)$/.
test(e.path)?le(t):k(t),r=s=>n.has(s)&&n.get(s)!==e;return!/^[a-z][\w-]*$/i.test(o)||[o,H(o)].some(r)}var Y=m(t=>{let e=g(t),o=s=>V(t,s)&&ie(t,s)&&!ce(t,h(t,s)),n=new Set(t.files.filter(s=>s.facts.elements.
length>0&&!e.has(s)&&o(s)&&!G.test(s.text)&&!ae(t,s))),r=new Map;for(let s of n)for(let{target:c}of P(t,s).edges)r.set(c,(r.get(c)??e.get(c)?.length??0)-1),r.get(c)===0&&o(c)&&n.add(c);return n});function me(t,e,{
component:o=""}){return Y(t).has(e)||e.format.reader==="script"&&V(t,e)&&re(t,e).has(o)}var ue=m((t,{facts:e})=>e.blocks.toSorted((o,n)=>o.start-n.start));function J(t,e){return t[U(t,({start:o})=>o<=
e)-1]}function Te(t,e,o){let n=J(e.facts.elements,o);return n&&o<n.end?me(t,e,n):Y(t).has(e)}function _e(t,e,o){let{kind:n,selectors:r=[],declarations:s=[]}=J(ue(t,e),o)??{};return n==="style"&&s.some(
({start:i,end:l})=>i<=o&&o<l)&&r.length>0&&r.every(i=>z(t,e,i))}var pe=6,fe=100,de=100,v=m((t,{facts:{elements:e}})=>{let o=[];for(let[n,{parent:r,inProp:s}]of e.entries())o.push((s?void 0:o[r])??n);return{roots:o,members:y(o.keys(),n=>o[n])}}),ge=m(t=>{let e=new Map;
for(let o of t.files.filter(d))for(let[n,{tag:r}]of o.facts.elements.entries()){let s=/[A-Z-]/.test(r)?S(t,o,r):void 0;if(!s)continue;let c=e.get(s.file)??new Map;e.set(s.file,c),_(c,s.name,{file:o,index:n,
caller:void 0})}return e});function N(t,e,o){let n=ge(t).get(e);return(o===void 0?[...n?.values()??[]].flat():n?.get(o))??[]}var I=m(()=>new Map);function ye(t,e){let o=D(t,w(t,e));return o?.children.
find(({is:n,attributes:r})=>n.tag==="div"&&r.id)??o}function*Se(t,e,o,n){function*r(f,b,Q=!1){for(let O of f)for(let X of K(t,O,n+1)){let R=X.get(O.index),T=b==="inside"?R?.at(-1):R?.[0]?.parent;T&&(yield{
node:T,caller:b==="as caller"?O:void 0,isRouted:Q})}}let{elements:s}=e.facts,c=(o.inProp?o.within:o.component)??"",i=s.map((f,b)=>({file:e,index:b,caller:void 0})),l=i.filter(({index:f})=>s[f]?.shows?.
includes(c)),a=o.inProp?i.filter(({index:f})=>s[f]?.tag===c):N(t,e,c);yield*r(l,"inside"),yield*r(a,"as caller");let u=l.length+a.length>0||o.inProp?void 0:Z(t,e,c);u?.kind==="layout"&&(yield*r(u.slots,
"inside",!0)),u?.kind==="outlet"&&(yield*r(u.outlets,"as caller"));let p=u?.kind==="mounted"?ye(t,e):void 0;p&&(yield{node:p,isRouted:!0})}function K(t,{file:e,index:o},n){let{roots:r,members:s}=v(t,e),
c=e.facts.elements[r[o]??o],i=I(t).get(c);if(i)return i;I(t).set(c,[]);let l=w(t,e),a=[];for(let p of l.isPage||n>fe?[]:Se(t,e,c,n))if(a.push(p)===pe)break;let u=(a.length>0?a:[{node:q(t,l)}]).map(p=>B(
{...l,effort:{steps:0}},s.get(r[o])??[],p));return I(t).set(c,u),u}function be(t){let e=t.parent;for(;e?.tree===t.tree;)e=e.parent;return e!==void 0&&!e.isRoot}function Ge({node:t,scope:e,situation:o,
via:n}){let r=t.sources.at(-1),s=o.assumed.every(i=>i.kind!=="state"||i.node===t);return r?.file!==e.file||r.caller||!s||be(t)?[]:K(e.analysis,r,0).flatMap(i=>i.get(r.index)?.at(-1)??[]).map(i=>E(i,o.
environment).assuming(o.assumed.map(l=>l.kind==="state"?{...l,node:i}:l),o.environment,n))}var he=m((t,e)=>y(v(t,e).members.keys(),o=>{let{inProp:n,component:r=""}=e.facts.elements[o??-1];return n?void 0:
r}));function Ze({node:t,scope:{analysis:e,file:o}}){let{file:n,name:r}=S(e,o,t.is.element?.tag??"")??{};if(!n||!t.parent)return[];let c=(he(e,n).get(r)??[]).flatMap(a=>v(e,n).members.get(a)??[]).slice(
0,de),i=Object.keys(t.attributes).length===0?t.parent:t;return[...B({...w(e,n),effort:{steps:0}},c,{node:i}).values()].flatMap(a=>a.slice(-1).map(u=>E(u)))}var we=m((t,e)=>{let o=h(t,e).published?[]:e.facts.classLists.filter(({isRecipe:n})=>n);return new Map(o.map(({start:n,owner:r})=>[n,xe(t,e,r.label)]))});function xe(t,e,o){let n=[],r=(g(t).get(e)??[]).
flatMap(s=>[s,...g(t).get(s)??[]]);for(let s of new Set([e,...r])){if(!s.text.includes(o))continue;let c=s.facts.classLists.flatMap(({owner:i,recipes:l})=>l.filter(({name:a})=>a===o&&S(t,s,a)?.file===
e).map(({options:a})=>({options:a,element:s.facts.elements[i.element??-1]})));if(s.text.split(`${o}(`).length-1>c.length||s.text.includes(`${o} as `))return;for(let{options:i,element:l}of c){let a=l?N(
t,s,l.component).map($):[];for(let u of a.length>0?a:[void 0])n.push(j(i,u))}}return n.length>0?n:void 0}function Oe(t,e,o,n){return(n&&we(t,e).get(o))?.every(s=>L(s,n)===void 0)??!1}var Fe=m((t,{facts:e})=>y(
e.classLists.flatMap(o=>o.classes.map(({start:n,when:r})=>({start:n,list:o,when:r}))),({start:o})=>o));function nt(t,e,o){return(x(t,e)?Fe(t,e).get(o):void 0)?.every(({list:r,when:s})=>Oe(t,e,r.start,
s))??!1}export{N as a,Ge as b,Ze as c,me as d,Te as e,_e as f,Oe as g,nt as h};
