import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as L}from"./chunk-AGXJSQHI.js";import{a as N,c as G}from"./chunk-YN5IAT55.js";import{a as O,b as z,c as B}from"./chunk-7AX7UNYT.js";import{b as j}from"./chunk-QJQ6T2RK.js";
import{h as M,j as V}from"./chunk-LHL6TOUO.js";import{d as h,e as W,i as C,k as A,l as w,t as P}from"./chunk-JISJU25U.js";import{$ as v,B as I,Ca as T,Z as D,s as E}from"./chunk-DNIA4ZTC.js";
import{l as b,m as $}from"./chunk-AKI67CAW.js";import{c as F,e as R}from"./chunk-2PVZMQN4.js";import{d as x}from"./chunk-4ZUGHTXI.js";import{b as k}from"./chunk-Q43PQBDU.js";var g={state:"found"};function S(e,t){let{rules:r,registered:o,code:d}=W(e);return[...(v(e).get(t)??[]).map(({rule:n})=>n.file),...[...r.get(t)??[],o.get(t)].flatMap(n=>n?.file??[]),...(d.get(t)??[]).
filter(n=>!C(e,n))]}var _=F((e,t)=>x(r=>{let o=b(e,t),d=o.map(s=>A(e,s,r)),n=d.flatMap(s=>s.state==="found"?s.value:[]),[a]=o;if(n.some(s=>s!=="root"))return g;if(n.length>0)return J(e,o,r)??"root";let i=S(
e,r);if(i.some(s=>$(e,t,s)))return g;let f=d.find(s=>s.state==="unknown"),[l]=i.filter(({role:s})=>s!=="external");if(f)return f;let m=a.kind==="bare"||a.kind==="package"&&a.package.published;return l?
{state:"not loaded",entry:a,definition:l,certain:!m}:{state:"absent"}}));function J(e,t,r){let[o]=t,d=t.every(({isClosed:i})=>i)?S(e,r):[],n=i=>t.some(f=>f.load(i)?.root.path===f.name),[a]=d;if(!(!o||
!a||d.some(n)||w(e,o,r)))return{state:"not loaded",entry:o,definition:a,certain:!1}}function U(e,t,r){let o=_(e,t.file)(r);if(o!=="root")return o;let d=v(e).get(r)??[],[n]=d;if(!n||d.some(({rule:c})=>c.
on.length+c.off.length===0)||t.block.kind==="template"&&t.block.declarations.some(({property:c})=>c===r))return g;let a=T(e,t).find(c=>A(e,c.entry,r).state==="found"&&!h(e,c,r,!0)&&K(e,t,c));if(!a||w(
e,a.entry,r))return g;let{kind:i,selectors:f,conditions:l}=t.block,m=[...f,...l].join().toLowerCase(),s=i==="template"||/@include|\ue000/.test(m)||n.rule.on.some(c=>m.includes(c));return{state:"in som\
e themes",lacking:a,definition:n.file,certain:!s}}function K(e,t,r){let{property:o}=t.declaration;return!o.startsWith("--")||!D(e,t)?!0:h(e,r,o,!0)?.definition.declaration===t.declaration}function ae(e,t,r,o){
let d=e.byPath.get(t),n=(P(e).get(r)??[]).filter(({document:i})=>i).map(i=>i.file),a=[...S(e,r),...n].filter(({role:i})=>i!=="external"&&i!=="vendored");return d?a.some(i=>b(e,d).some(f=>o?f.load(i)?.
when==="always":f.load(i))):!o&&a.length>0}var H=R();function ve(e,t){return t.files.some(({text:o,digest:d,path:n})=>o.includes("deprecated")&&e.byPath.get(n)?.digest()!==d())?H.attach(e,new Set(O(t).keys())):e}var he=N({name:"deprecated",summary:"\
reports reads of a token that its source marks as deprecated",tier:"T1",inputs:["styles","markup","tokens"],*judge(e,t){let[r,o]=[O(t),H.of(t)];if(!(r.size===0&&!o?.size))for(let d of j(t,e)){let{variable:n,
anchor:a,start:i,end:f,alias:l}=d,m={file:e,anchor:a,start:i,end:f,subject:n},s=r.get(n)?.find(({token:q})=>L(t,q,e));if(!s&&o?.has(n)&&(yield{...m,verdict:"DORMANT"}),!s||l&&z(t,l))continue;let[{token:c,
reason:p},u]=[s,B(t,s)];if(u&&l?.variable===u.variable)continue;let y=u&&Q(t,d,c,u);yield{...m,verdict:"VIOLATION",steady:!0,violation:`${k(c.name)} is deprecated${p&&!u?`: ${k(p,300)}`:""}`,remedy:u?
`write ${k(y?.text??u.name)} in its place`:"use a token that is not",edit:y}}}});function Q(e,t,r,o){let{file:d,placed:n,slot:a,start:i,end:f,variable:l}=t,m=(p,u)=>{let y=d.text.slice(i,f).lastIndexOf(
p);return y===-1?void 0:{start:i+y,end:i+y+p.length,text:u}};if(t.alias?.document)return m(`{${r.name}}`,`{${o.name}}`);if(l.startsWith("theme."))return o.file===r.file&&/^[\w$]+(\.[a-z_$][\w$]*)*$/i.
test(o.name)?m(r.name,o.name):void 0;if(!n||a&&d.text.startsWith("@{",n.declaration.valueStart+a.start))return;let{utility:s}=n.declaration;if(s&&!s.arbitrary){let[p]=E(e,d),u=p&&o.step!==void 0?M(p,s.
name,o.step):void 0;return u&&p?.utilities.makesCss(u)?m(s.name,u):void 0}if(l.startsWith("--"))return o.variable.startsWith("--")&&U(e,n,o.variable).state==="found"?m(l,o.variable):void 0;let c=a&&(l.
startsWith("theme(")?V(e,o,n):I(e,o,n,a));return a&&c?G(n,a,c.replace(/^#\{(.*)\}$/,"$1")):void 0}export{U as a,ae as b,ve as c,he as d};
