import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Z,b as V}from"./chunk-BD6FBEKR.js";import{C as H,f as D,u as q,v as z,w as I}from"./chunk-UOVUKTZ4.js";import{G as v,J as G,L as x,l as O}from"./chunk-ATX2UEM6.js";import{
e as M}from"./chunk-SDFARIWV.js";import{a as j}from"./chunk-BMQYO667.js";import{e as k}from"./chunk-Z4KJLHZA.js";import{o as E,p as b,r as w}from"./chunk-PWAPXUNF.js";import{a as y}from"./chunk-2YZAYPYQ.js";
import{c as u}from"./chunk-2PVZMQN4.js";import{a as P,b as $,f as B}from"./chunk-Y3U2A4DK.js";import{a as L,b as S,g as C}from"./chunk-4ZUGHTXI.js";var te=.75,ne=/(^|\/)(routes|pages)\/|(^|\/)(root|app\/(.*\/)?(page|layout|loading|template|default|[\w-]*(error|found|image)))\.[jt]sx?$/i,oe=/require\.context\(|import\(\s*(`[^`]{0,200}\}(\/index)?`|["'][^"']{0,200}["']\s*\+\s*\w+\s*\))|import(\.meta\.glob\w*(<[^(]{0,80})?)?\([\s[]*["'`][^"'`]{0,200}(\*|\$\{)[^"'`]{0,80}\.(vue|svelte|[jt]sx|\{)/,
se=/(?<=\/)[\w-]+(?=["'`]|\/index\b)|(?<![\w-])[\w-]+(?=\.([jt]sx?|svelte|astro)\b)/g,re=u((t,e)=>{let n=e.text.replace(/export \{[^{}]*\}|\w+\.displayName = "\w+"|(?<!default (async )?)\b(function|const) \w+/g,
""),o=new Set(n.match(/\w+/g)),s=e.facts.elements.flatMap(({component:r})=>r??[]);return new Set(s.filter(r=>/^[A-Z][a-z]/.test(r)&&!o.has(r)&&v(t).get(r)===e))}),ce=u(t=>{let e=t.files.filter(o=>y(o)&&
o.facts.elements.length>0&&!k(o)),n=new Map;for(let o of e)for(let s of B(P(o.path))){let{all:r=0,imported:c=0}=n.get(s)??{};n.set(s,{all:r+1,imported:c+Number(b(t).has(o))})}return n});function W(t,e){
return y(e)&&!k(e)&&!ne.test(e.path)&&x(t,e)}var ie=u((t,{files:e})=>e.some(n=>y(n)&&n.format.reader!=="styles"&&oe.test(n.text)));function le(t,{path:e}){let{all:n=0,imported:o=0}=B(P(e)).map(s=>ce(t).
get(s)).find(s=>(s?.all??0)>1)??{};return n>0&&o>=(n-1)*te}var ae=u(t=>{let e=new Map;for(let n of t.files.filter(({role:o})=>o!=="test")){let o=new Set(E(t,n).edges.map(({target:s})=>Y(s)));for(let s of new Set(
n.text.match(se)))o.has(s)||e.set(s,e.has(s)?void 0:n)}return e});function Y({path:t}){return $(t.replace(/\/index\.\w+$/,"")).replace(/\..*/,"")}function me(t,e){let n=Y(e),o=/\.([jt]sx|svelte|astro)$/.
test(e.path)?ae(t):v(t),s=r=>o.has(r)&&o.get(r)!==e;return!/^[a-z][\w-]*$/i.test(n)||[n,j(n)].some(s)}var J=u(t=>{let e=b(t),n=r=>W(t,r)&&le(t,r)&&!ie(t,w(t,r)),o=new Set(t.files.filter(r=>r.facts.elements.
length>0&&!e.has(r)&&n(r)&&!Z.test(r.text)&&!me(t,r))),s=new Map;for(let r of o)for(let{target:c}of E(t,r).edges)s.set(c,(s.get(c)??e.get(c)?.length??0)-1),s.get(c)===0&&n(c)&&o.add(c);return o});function ue(t,e,{
component:n=""}){return J(t).has(e)||e.format.reader==="script"&&W(t,e)&&re(t,e).has(n)}var de=u((t,{facts:e})=>e.blocks.toSorted((n,o)=>n.start-o.start));function K(t,e){return t[C(t,({start:n})=>n<=
e)-1]}function Te(t,e,n){let o=K(e.facts.elements,n);return o&&n<o.end?ue(t,e,o):J(t).has(e)}function Ue(t,e,n){let{kind:o,selectors:s=[],declarations:r=[]}=K(de(t,e),n)??{};return o==="style"&&r.some(
({start:i,end:a})=>i<=n&&n<a)&&s.length>0&&s.every(i=>G(t,e,i))}var pe=6,fe=100,ge=100,R=u((t,{facts:{elements:e}})=>{let n=[];for(let[o,{parent:s,inProp:r}]of e.entries())n.push((r?void 0:n[s])??o);return{roots:n,members:S(n.keys(),o=>n[o])}}),ye=u(t=>{let e=new Map;
for(let n of t.files.filter(y))for(let[o,{tag:s}]of n.facts.elements.entries()){let r=/[A-Z-]/.test(s)?M(t,n,s):void 0;if(!r)continue;let c=e.get(r.file)??new Map;e.set(r.file,c),L(c,r.name,{file:n,index:o,
caller:void 0})}return e});function T(t,e,n){let o=ye(t).get(e);return(n===void 0?[...o?.values()??[]].flat():o?.get(n))??[]}var N=u(()=>new Map);function Se(t,e){let n=z(t,O(t,e));return n?.children.
find(({is:o,attributes:s})=>o.tag==="div"&&s.id)??n}function be(t,e){let{isHeadless:n=!1,sources:o=[]}=D(t,e).path.at(-1)??{},s=o.map(({file:c,index:i})=>c.facts.elements[i]);return s.slice(0,-1).every(
({attributes:c})=>"\uE000"in c)&&(n||/^(Route|Suspense)$/.test(s[0]?.tag??""))}function*he(t,e,n,o){function*s(l,m,X=!1){for(let A of l)for(let ee of Q(t,A,o+1)){let U=ee.get(A.index),_=m==="inside"?U?.
at(-1):U?.[0]?.parent;_&&(yield{node:_,caller:m==="as caller"?A:void 0,isRouted:X})}}let{elements:r}=e.facts,c=n.inProp&&n.parent!==-1,i=(n.inProp?n.within:n.component)??"",a=c?[]:r.map((l,m)=>({file:e,
index:m,caller:void 0})),d=a.filter(({index:l})=>r[l]?.shows?.includes(i)),p=n.inProp?a.filter(({index:l})=>r[l]?.tag===i):T(t,e,i);yield*s(d,"inside"),yield*s(p,"as caller");let f={file:e,index:n.parent,
caller:void 0};c&&be(t,f)&&(yield*s([f],"inside"));let g=d.length+p.length>0||n.inProp?void 0:V(t,e,i);g?.kind==="layout"&&(yield*s(g.slots,"inside",!0)),g?.kind==="outlet"&&(yield*s(g.outlets,"as cal\
ler"));let h=g?.kind==="mounted"?Se(t,e):void 0;h&&(yield{node:h,isRouted:!0})}function Q(t,{file:e,index:n},o){let{roots:s,members:r}=R(t,e),c=e.facts.elements[s[n]??n],i=N(t).get(c);if(i)return i;N(
t).set(c,[]);let a=O(t,e),d=[];for(let f of a.isPage||o>fe?[]:he(t,e,c,o))if(d.push(f)===pe)break;let p=(d.length>0?d:[{node:q(t,a)}]).map(f=>I({...a,effort:{steps:0}},r.get(s[n])??[],f));return N(t).
set(c,p),p}function we(t){let e=t.parent;for(;e?.tree===t.tree;)e=e.parent;return e!==void 0&&!e.isRoot}function We({node:t,scope:e,situation:n,via:o}){let s=t.sources.at(-1),r=n.assumed.every(i=>i.kind!==
"state"||i.node===t);return s?.file!==e.file||s.caller||!r||we(t)?[]:Q(e.analysis,s,0).flatMap(i=>i.get(s.index)?.at(-1)??[]).map(i=>H(i,n.environment).assuming(n.assumed.map(a=>a.kind==="state"?{...a,
node:i}:a),n.environment,o))}var Oe=u((t,e)=>S(R(t,e).members.keys(),n=>{let{inProp:o,component:s=""}=e.facts.elements[n??-1];return o?void 0:s}));function Ye({node:t,scope:{analysis:e,file:n}}){let{file:o,
name:s}=M(e,n,t.is.element?.tag??"")??{};if(!o||!t.parent)return[];let c=(Oe(e,o).get(s)??[]).flatMap(d=>R(e,o).members.get(d)??[]).slice(0,ge),i=Object.keys(t.attributes).length===0?t.parent:t;return[
...I({...O(e,o),effort:{steps:0}},c,{node:i}).values()].flatMap(d=>d.slice(-1).map(p=>H(p)))}function xe(t,e,n,o=[]){return o.some(s=>s.isDefault===!1&&Ae(t,e,n,s))}var Fe=u((t,{facts:e})=>S(e.classLists.flatMap(({owner:n,classes:o})=>o.map(({start:s,when:r})=>({start:s,owner:n,when:r}))),({start:n})=>n));
function st(t,e,n){return(x(t,e)?Fe(t,e).get(n):void 0)?.every(({owner:s,when:r})=>xe(t,e,s,r))??!1}function Ae(t,e,n,{test:o,arm:s}){if(w(t,e).published)return!1;let r=e.facts.elements[n.element??-1]?.
component,c=({text:l})=>r===void 0&&l.includes(n.anchor.slice(0,-1)),i=b(t).get(e)??[],a=[e,...i.filter(c)],d=a.flatMap(l=>T(t,l,l===e?r:void 0)).flatMap(({file:l,index:m})=>l.facts.elements[m]??[]),p=({
attributes:l})=>{let m=l[o.toLowerCase()];return"\uE000"in l||m!==void 0&&(m.includes("\uE000")||(m||"true")===s)},f=({text:l})=>['"',"'"].some(m=>l.includes(m+s+m)),g=({text:l})=>(l.match(/\w\(\{[^{}]{0,200}/g)??
[]).some(m=>m.includes(`${o}:`)),h=e.text.match(/(?<=\b(const|let) |\w: ?)\w+(?=\s*[=,}])/g)?.includes(o)===!0;return d.length>0&&!h&&!d.some(p)&&!a.some(f)&&![e,...i].some(g)}export{T as a,We as b,Ye as c,ue as d,Te as e,Ue as f,xe as g,st as h};
