import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as U}from"./chunk-4CZJAKOO.js";import{a as L}from"./chunk-HT73IOU2.js";import{a as N,c as G}from"./chunk-YN5IAT55.js";import{a as O,b as z,c as B}from"./chunk-S6JNIEEH.js";
import{b as j}from"./chunk-YO4V63ZA.js";import{h as P,j as V}from"./chunk-RUSIARUT.js";import{f as h,g as W,k as C,m as A,n as w,v as M}from"./chunk-EJK3UU5L.js";import{A as I,T as D,
V as v,q as E,xa as T}from"./chunk-C4TTWUK6.js";import{o as b,p as $}from"./chunk-2OGHC6MJ.js";import{c as F,e as R}from"./chunk-2PVZMQN4.js";import{d as S}from"./chunk-4ZUGHTXI.js";
import{b as k}from"./chunk-Q43PQBDU.js";var g={state:"found"};function x(e,t){let{rules:n,registered:o,code:d}=W(e);return[...(v(e).get(t)??[]).map(({rule:r})=>r.file),...[...n.get(t)??[],o.get(t)].flatMap(r=>r?.file??[]),...(d.get(t)??[]).
filter(r=>!C(e,r))]}var J=F((e,t)=>S(n=>{let o=b(e,t),d=o.map(i=>A(e,i,n)),r=d.flatMap(i=>i.state==="found"?i.value:[]),[a]=o;if(r.some(i=>i!=="root"))return g;if(r.length>0)return K(e,o,n)??"root";let s=x(
e,n);if(s.some(i=>$(e,t,i)))return g;let f=d.find(i=>i.state==="unknown"),[u]=s.filter(({role:i})=>i!=="external");if(f)return f;let m=a.kind==="bare"||a.kind==="package"&&a.package.published;return u?
{state:"not loaded",entry:a,definition:u,certain:!m}:{state:"absent"}}));function K(e,t,n){let[o]=t,d=t.every(({isClosed:s})=>s)?x(e,n):[],r=s=>t.some(f=>f.load(s)?.root.path===f.name),[a]=d;if(!(!o||
!a||d.some(r)||w(e,o,n)))return{state:"not loaded",entry:o,definition:a,certain:!1}}function H(e,t,n){let o=J(e,t.file)(n);if(o!=="root")return o;let d=v(e).get(n)??[],[r]=d;if(!r||d.some(({rule:c})=>c.
on.length+c.off.length===0)||t.block.kind==="template"&&t.block.declarations.some(({property:c})=>c===n))return g;let a=T(e,t).find(c=>A(e,c.entry,n).state==="found"&&!h(e,c,n,!0)&&Q(e,t,c));if(!a)return g;
let s=w(e,a.entry,n)!==void 0,{kind:f,selectors:u,conditions:m}=t.block,i=[...u,...m].join().toLowerCase(),p=f==="template"||/@include|\ue000/.test(i)||r.rule.on.some(c=>i.includes(c));return{state:"i\
n some themes",lacking:a,definition:r.file,certain:!p,isExcused:s}}function Q(e,t,n){let{property:o}=t.declaration;return!o.startsWith("--")||!D(e,t)?!0:h(e,n,o,!0)?.definition.declaration===t.declaration}
function de(e,t,n,o){let d=e.byPath.get(t),r=(M(e).get(n)??[]).filter(({document:s})=>s).map(s=>s.file),a=[...x(e,n),...r].filter(({role:s})=>s!=="external"&&s!=="vendored");return d?a.some(s=>b(e,d).
some(f=>o?f.load(s)?.when==="always":f.load(s))):!o&&a.length>0}var q=R();function Ae(e,t){return t.files.some(o=>o.text.includes("deprecated")&&U(e,o)?.digest()!==o.digest())?q.attach(e,new Set(O(t).keys())):e}var we=N({name:"deprecated",summary:"reports reads of\
 a token that its source marks as deprecated",tier:"T1",inputs:["styles","markup","tokens"],*judge(e,t){let[n,o]=[O(t),q.of(t)];if(!(n.size===0&&!o?.size))for(let d of j(t,e)){let{variable:r,anchor:a,
start:s,end:f,alias:u}=d,m={file:e,anchor:a,start:s,end:f,subject:r},i=n.get(r)?.find(({token:_})=>L(t,_,e));if(!i&&o?.has(r)&&(yield{...m,verdict:"DORMANT"}),!i||u&&z(t,u))continue;let[{token:p,reason:c},
l]=[i,B(t,i)];if(l&&u?.variable===l.variable)continue;let y=l&&X(t,d,p,l);yield{...m,verdict:"VIOLATION",steady:!0,violation:`${k(p.name)} is deprecated${c&&!l?`: ${k(c,300)}`:""}`,remedy:l?`write ${k(
y?.text??l.name)} in its place`:"use a token that is not",edit:y}}}});function X(e,t,n,o){let{file:d,placed:r,slot:a,start:s,end:f,variable:u}=t,m=(c,l)=>{let y=d.text.slice(s,f).lastIndexOf(c);return y===
-1?void 0:{start:s+y,end:s+y+c.length,text:l}};if(t.alias?.document)return m(`{${n.name}}`,`{${o.name}}`);if(u.startsWith("theme."))return o.file===n.file&&/^[\w$]+(\.[a-z_$][\w$]*)*$/i.test(o.name)?m(
n.name,o.name):void 0;if(!r||a&&d.text.startsWith("@{",r.declaration.valueStart+a.start))return;let{utility:i}=r.declaration;if(i&&!i.arbitrary){let[c]=E(e,d),l=c&&o.step!==void 0?P(c,i.name,o.step):void 0;
return l&&c?.utilities.makesCss(l)?m(i.name,l):void 0}if(u.startsWith("--"))return o.variable.startsWith("--")&&H(e,r,o.variable).state==="found"?m(u,o.variable):void 0;let p=a&&(u.startsWith("theme(")?
V(e,o,r):I(e,o,r,a));return a&&p?G(r,a,p.replace(/^#\{(.*)\}$/,"$1")):void 0}export{H as a,de as b,Ae as c,we as d};
