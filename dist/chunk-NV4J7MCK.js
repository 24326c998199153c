import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as C,e as X,f as Z,h as ee}from"./chunk-FIFA67O5.js";import{G,M as K,T as j,j as B,la as Q,ra as A,sa as Y,ta as J,ua as U,v as V,wa as R,x as $}from"./chunk-MDIQV4KX.js";import{c as H}from"./chunk-PDNEKEKW.js";
import{a as N,b as L,q as z}from"./chunk-FGCSTC4U.js";import{d as _}from"./chunk-PN6PFRWF.js";import{g as E}from"./chunk-O5BBGHWW.js";import{e as W}from"./chunk-Y4CI7D6Q.js";import{
c as M}from"./chunk-5CERDDWD.js";import{c as a,d as F}from"./chunk-2PVZMQN4.js";import{f as S,i as u}from"./chunk-UUMZB6CP.js";var x=0n,ne=1n,w=-1n,se=a(()=>{let e=ne;return u(t=>(e<<=1n,e))});function O(e,t){let n=se(e),r=x;for(let o of t)r|=n(o);return r}var te=a((e,{theme:t})=>O(e,t.switches)|(t.scheme==="dark"?ne:x));function*ce(e,t,n){
let r=[];for(let o of t){let{entry:c,theme:s}=o,m=([i,l])=>i.entry===c&&i.theme.sheet===s.sheet&&((te(e,i)^te(e,o))&l)===x;if(r.some(m))continue;let d=n(o);d.dependence!==w&&r.push([o,d.dependence]),yield d}}
function Ne(e,t){let n=U(e,t);if(n.length===1)return n;let r=ce(e,n,o=>({environment:o,dependence:I(e,o.entry,t)}));return Array.from(r,({environment:o})=>o)}function I(e,t,n){if(n.block.written&&n.declaration.
value.includes("\uE000"))return w;let r=C(e,n.file,$(e,n).text);return r.includes("(")?de(e,t)(r):x}var de=a((e,t)=>{let[n,[r]]=[new Map,A(e,t)],o=0,c=(i,l)=>{let p=t.load(i.file);if(!p)return x;let y=l.
flatMap(({on:b,off:g})=>[...b,...g]);return V(p.conditions).scheme&&y.push("dark"),O(e,y)|I(e,t,i)},s=i=>{if([Q(e,t,i),B(e,r,i)].some(({state:f})=>f==="found"))return w;let{rules:p,registered:y}=X(e),
[b,g]=[y.get(i),Z(e,t,i)],h=b?I(e,t,b):x;g.state==="found"&&(h|=d(g.value));for(let f of K(e).get(i)??[])h|=c(f,[f.rule]);for(let f of p.get(i)??[])h|=c(f,J(e,f));return h},m=i=>{if(n.has(i)||o>N)return n.
get(i)??w;n.set(i,w),o+=1;let l=s(i);return o-=1,n.set(i,l),l},d=u(i=>/light-dark\(/i.test(i)?w:L(i).reduce((l,{name:p})=>l|m(p),x));return d});var q=1280,fe=/\((min-|max-)?width\s*(:|[<>]=?)\s*([^)]+)\)/,le=/^\s*(only )?(screen|all)\s*$|no-preference|hover:\s*hover|pointer:\s*fine|landscape|scheme:\s*light/,ae=/print|speech|prefers-|forced-colors|-contrast|hover:\s*none|pointer:\s*coarse|portrait|display-mode/;
function ue(e){let[,t,n="",r=""]=fe.exec(e)??[],o=H(r.replace(/(?<=\d)em$/,"rem"));return o!==void 0?(t==="min-"||n.startsWith(">")?q>o:q<o)||q===o&&n!=="<"&&n!==">"?"yes":"no":le.test(e)?"yes":ae.test(
e)?"no":"maybe"}function pe(e){let t=e.replace(/^\s*not\b/,""),n=t.split(/\band\b/).map(ue);return!n.includes("no")&&n.includes("maybe")?"maybe":n.includes("no")===(t!==e)?"yes":"no"}function me(e){if(/^@(layer|supports(?! not))/.
test(e))return"yes";if(/^@(supports|starting-style)/.test(e))return"no";if(!e.startsWith("@media"))return"maybe";let t=e.slice(6).split(",").map(pe);return t.includes("yes")?"yes":t.includes("maybe")?
"maybe":"no"}function v(e,t,n,r){return R(e,t,n)===void 0?void 0:{kind:"theme",dependence:O(e,[G(e,n)??"dark"]),holdsIn:c=>R(e,c,n)===!0===r}}function re(e,t,n){let r=v(e,t,n,!0);if(r)return r;let o=me(
n);return o==="yes"?void 0:{kind:o==="no"?"unmet":"unknown",text:n}}var k=a((e,t)=>{let n=A(e,t),[r]=n;return{analysis:e,entry:t,environments:n,isComplete:t.unread().length===0,isReset:ee(e,t),switchedOn:u(o=>v(e,r,o,!0)),switchedOff:u(o=>v(e,r,o,!1)),requirementOf:u(
o=>re(e,r,o))}}),oe=a((e,t)=>{let[{entry:n}]=Y(e,t);return{...k(e,n),file:t,isPage:z(t),effort:{steps:0}}});var P="[data]";function ye(e){return e.startsWith("data-")||e.startsWith("aria-")}var ge=/\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]/g,he=/[.#](?:[\w\u0080-\uffff-]|\\.)+/g,T=F(e=>_(e.replace(/%(?=[a-z_])/gi,
".")));function st(e,{file:t,block:n}){return n.selectors.flatMap(r=>T(e,r).map(o=>({file:t,block:n,selector:r,alternative:o})))}function ct({block:e,selector:t}){return t.includes(E)?e.label:t}function xe(e,{
selectors:[t=""]}){return/[ >+~]/.test(t)?T(e,be(t)).some(({subject:r})=>!r.keys.includes(E)):!1}function be(e){return e.replace(/(?:(?<![\w.#:-])[a-z][\w-]*)?\.\ue001\d+/g,E)}function we(e){let t=e.replace(
/\\./g,"__").replace(ge,o=>"|".repeat(o.length)),n=t.lastIndexOf(" ")+1,r=[...t.slice(n).matchAll(he)].findLast(([o])=>o!==".focus-visible");return r?M(e.slice(n+r.index,n+r.index+r[0].length)):t.startsWith(
":root",n)?"html":/^[a-z][\w-]*|(?<=^\*?)::[\w-]+$/i.exec(t.slice(n))?.[0].toLowerCase()??"*"}function Ee(e,{file:t,block:n}){return n.scoped||n.selectors.some(r=>r.includes(E))||t.format.reader==="ma\
rkup"&&t.format.syntax==="html"&&oe(e,t).isPage}var D=a((e,t)=>{let n=new Map;for(let r of t?[t]:e.files.filter(({role:o})=>o!=="test"))for(let o of j(e,r)){if(o.kind!=="style"||o.declarations.length===
0||o.element!==void 0&&!(t&&xe(e,o))||Ee(e,{file:r,block:o})!==(t!==void 0))continue;let c=o.declarations.every(({property:s})=>W(s));for(let s of o.selectors)c&&/^(:root|html)$/.test(s)||S(n,we(s),{file:r,
block:o,selector:s})}return n});function Ae(e,t){let n=e.load(t);return n!==void 0&&(t.role!=="generated"||n.when==="always")}function Oe(e,t,n,r){let{switchedOn:o}=k(e,t),c=i=>i!==r&&/^[.#]/.test(i)&&
!o(i),s=[],m=new Map,d=r===P?"*":r;for(let{file:i,block:l,selector:p}of D(e,n).get(d)??[])if(!(!n&&!Ae(t,i)))for(let y of T(e,p)){let b=y.subject.keys.some(f=>f[0]==="["&&ye(f.slice(1)));if(d==="*"&&b!==
(r===P))continue;let g={file:i,block:l,selector:p,alternative:y},h=y.compounds.flatMap(({keys:f})=>f).findLast(c);h?S(m,h,g):s.push(g)}return{plain:s,anchored:m}}var ve=a((e,t)=>u(n=>u(r=>Oe(e,t,n,r))));
function dt(e,t,n,r,o){if(!D(e,n).has(r===P?"*":r))return[];let{plain:c,anchored:s}=ve(e,t)(n)(r);if(s.size===0)return c;let m=s.size<o.size?[...s.keys()].filter(d=>o.has(d)):[...o];return c.concat(m.
flatMap(d=>s.get(d)??[]))}function ft(e,t,n){return D(e,void 0).has(`.${n}`)||D(e,t).has(`.${n}`)}var lt=a((e,t)=>k(e,t).environments.flatMap(({theme:n})=>n.activations.flatMap(r=>r.by==="selector"?r.
keys:[])));export{x as a,ne as b,w as c,ce as d,Ne as e,I as f,q as g,oe as h,P as i,ye as j,T as k,st as l,ct as m,xe as n,be as o,Ee as p,dt as q,ft as r,lt as s};
