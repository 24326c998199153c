import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as L}from"./chunk-ABCDN6O3.js";import{a as N,c as G}from"./chunk-AMV24A2E.js";import{a as O,b as z,c as B}from"./chunk-YNACTZFS.js";import{b as j}from"./chunk-UGY425E6.js";
import{h as M,j as V}from"./chunk-PYARFJEH.js";import{d as h,e as W,i as C,k as A,l as w,t as P}from"./chunk-PCA53GAA.js";import{B as I,Ba as T,Y as D,_ as v,s as E}from"./chunk-QLR74OGW.js";
import{y as b,z as $}from"./chunk-A6T6GXPM.js";import{c as F,e as R}from"./chunk-2PVZMQN4.js";import{d as x}from"./chunk-4ZUGHTXI.js";import{b as g}from"./chunk-Q43PQBDU.js";var k={state:"found"};function S(e,t){let{rules:r,registered:o,code:d}=W(e);return[...(v(e).get(t)??[]).map(({rule:n})=>n.file),...[...r.get(t)??[],o.get(t)].flatMap(n=>n?.file??[]),...(d.get(t)??[]).
filter(n=>!C(e,n))]}var _=F((e,t)=>x(r=>{let o=b(e,t),d=o.map(s=>A(e,s,r)),n=d.flatMap(s=>s.state==="found"?s.value:[]),[a]=o;if(n.some(s=>s!=="root"))return k;if(n.length>0)return J(e,o,r)??"root";let i=S(
e,r);if(i.some(s=>$(e,t,s)))return k;let c=d.find(s=>s.state==="unknown"),[u]=i.filter(({role:s})=>s!=="external");if(c)return c;let m=a.kind==="bare"||a.kind==="package"&&a.package.published;return u?
{state:"not loaded",entry:a,definition:u,certain:!m}:{state:"absent"}}));function J(e,t,r){let[o]=t,d=t.every(({isClosed:i})=>i)?S(e,r):[],n=i=>t.some(c=>c.load(i)?.root.path===c.name),[a]=d;if(!(!o||
!a||d.some(n)||w(e,o,r)))return{state:"not loaded",entry:o,definition:a,certain:!1}}function U(e,t,r){let o=_(e,t.file)(r);if(o!=="root")return o;let d=v(e).get(r)??[],[n]=d;if(!n||d.some(({rule:f})=>f.
on.length+f.off.length===0))return k;let a=T(e,t).find(f=>A(e,f.entry,r).state==="found"&&!h(e,f,r,!0)&&K(e,t,f));if(!a||w(e,a.entry,r))return k;let{kind:i,selectors:c,conditions:u}=t.block,m=[...c,...u].
join().toLowerCase(),s=i==="template"||/@include|\ue000/.test(m)||n.rule.on.some(f=>m.includes(f));return{state:"in some themes",lacking:a,definition:n.file,certain:!s}}function K(e,t,r){let{property:o}=t.
declaration;return!o.startsWith("--")||!D(e,t)?!0:h(e,r,o,!0)?.definition.declaration===t.declaration}function ae(e,t,r,o){let d=e.byPath.get(t),n=(P(e).get(r)??[]).filter(({document:i})=>i).map(i=>i.
file),a=[...S(e,r),...n].filter(({role:i})=>i!=="external"&&i!=="vendored");return d?a.some(i=>b(e,d).some(c=>o?c.load(i)?.when==="always":c.load(i))):!o&&a.length>0}var H=R();function ve(e,t){return t.files.some(({text:o,digest:d,path:n})=>o.includes("deprecated")&&e.byPath.get(n)?.digest()!==d())?H.attach(e,new Set(O(t).keys())):e}var he=N({name:"deprecated",summary:"\
reports reads of a token that its source marks as deprecated",tier:"T1",inputs:["styles","markup","tokens"],*judge(e,t){let[r,o]=[O(t),H.of(t)];if(!(r.size===0&&!o?.size))for(let d of j(t,e)){let{variable:n,
anchor:a,start:i,end:c,alias:u}=d,m={file:e,anchor:a,start:i,end:c,subject:n},s=r.get(n)?.find(({token:q})=>L(t,q,e));if(!s&&o?.has(n)&&(yield{...m,verdict:"DORMANT"}),!s||u&&z(t,u))continue;let[{token:f,
reason:p},l]=[s,B(t,s)];if(l&&u?.variable===l.variable)continue;let y=l&&Q(t,d,f,l);yield{...m,verdict:"VIOLATION",steady:!0,violation:`${g(f.name)} is deprecated${p&&!l?`: ${g(p,300)}`:""}`,remedy:l?
`write ${g(y?.text??l.name)} in its place`:"use a token that is not",edit:y}}}});function Q(e,t,r,o){let{file:d,placed:n,slot:a,start:i,end:c,variable:u}=t,m=(p,l)=>{let y=d.text.slice(i,c).lastIndexOf(
p);return y===-1?void 0:{start:i+y,end:i+y+p.length,text:l}};if(t.alias?.document)return m(`{${r.name}}`,`{${o.name}}`);if(u.startsWith("theme."))return o.file===r.file&&/^[\w$]+(\.[a-z_$][\w$]*)*$/i.
test(o.name)?m(r.name,o.name):void 0;if(!n||a&&d.text.startsWith("@{",n.declaration.valueStart+a.start))return;let{utility:s}=n.declaration;if(s&&!s.arbitrary){let[p]=E(e,d),l=p&&o.step!==void 0?M(p,s.
name,o.step):void 0;return l&&p?.utilities.makesCss(l)?m(s.name,l):void 0}if(u.startsWith("--"))return o.variable.startsWith("--")&&U(e,n,o.variable).state==="found"?m(u,o.variable):void 0;let f=a&&(u.
startsWith("theme(")?V(e,o,n):I(e,o,n,a));return a&&f?G(n,a,f.replace(/^#\{(.*)\}$/,"$1")):void 0}export{U as a,ae as b,ve as c,he as d};
