import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as L}from"./chunk-T5QGFO4W.js";import{a as N,c as G}from"./chunk-YN5IAT55.js";import{a as O,b as z,c as B}from"./chunk-MG675YOP.js";import{b as j}from"./chunk-WWEQYD5Y.js";
import{h as M,j as V}from"./chunk-5K7P4GTX.js";import{g as h,h as W,l as C,n as A,o as w,w as P}from"./chunk-WBYDIQKA.js";import{Fa as T,H as I,aa as D,ca as v,x as E}from"./chunk-6MWJFSX6.js";
import{m as b,n as $}from"./chunk-6CFY2KP2.js";import{c as F,e as R}from"./chunk-2PVZMQN4.js";import{d as S}from"./chunk-4ZUGHTXI.js";import{b as k}from"./chunk-Q43PQBDU.js";var g={state:"found"};function x(e,t){let{rules:r,registered:o,code:d}=W(e);return[...(v(e).get(t)??[]).map(({rule:n})=>n.file),...[...r.get(t)??[],o.get(t)].flatMap(n=>n?.file??[]),...(d.get(t)??[]).
filter(n=>!C(e,n))]}var _=F((e,t)=>S(r=>{let o=b(e,t),d=o.map(i=>A(e,i,r)),n=d.flatMap(i=>i.state==="found"?i.value:[]),[a]=o;if(n.some(i=>i!=="root"))return g;if(n.length>0)return J(e,o,r)??"root";let s=x(
e,r);if(s.some(i=>$(e,t,i)))return g;let f=d.find(i=>i.state==="unknown"),[l]=s.filter(({role:i})=>i!=="external");if(f)return f;let m=a.kind==="bare"||a.kind==="package"&&a.package.published;return l?
{state:"not loaded",entry:a,definition:l,certain:!m}:{state:"absent"}}));function J(e,t,r){let[o]=t,d=t.every(({isClosed:s})=>s)?x(e,r):[],n=s=>t.some(f=>f.load(s)?.root.path===f.name),[a]=d;if(!(!o||
!a||d.some(n)||w(e,o,r)))return{state:"not loaded",entry:o,definition:a,certain:!1}}function U(e,t,r){let o=_(e,t.file)(r);if(o!=="root")return o;let d=v(e).get(r)??[],[n]=d;if(!n||d.some(({rule:c})=>c.
on.length+c.off.length===0)||t.block.kind==="template"&&t.block.declarations.some(({property:c})=>c===r))return g;let a=T(e,t).find(c=>A(e,c.entry,r).state==="found"&&!h(e,c,r,!0)&&K(e,t,c));if(!a)return g;
let s=w(e,a.entry,r)!==void 0,{kind:f,selectors:l,conditions:m}=t.block,i=[...l,...m].join().toLowerCase(),p=f==="template"||/@include|\ue000/.test(i)||n.rule.on.some(c=>i.includes(c));return{state:"i\
n some themes",lacking:a,definition:n.file,certain:!p,isExcused:s}}function K(e,t,r){let{property:o}=t.declaration;return!o.startsWith("--")||!D(e,t)?!0:h(e,r,o,!0)?.definition.declaration===t.declaration}
function ae(e,t,r,o){let d=e.byPath.get(t),n=(P(e).get(r)??[]).filter(({document:s})=>s).map(s=>s.file),a=[...x(e,r),...n].filter(({role:s})=>s!=="external"&&s!=="vendored");return d?a.some(s=>b(e,d).
some(f=>o?f.load(s)?.when==="always":f.load(s))):!o&&a.length>0}var H=R();function ve(e,t){return t.files.some(({text:o,digest:d,path:n})=>o.includes("deprecated")&&e.byPath.get(n)?.digest()!==d())?H.attach(e,new Set(O(t).keys())):e}var he=N({name:"deprecated",summary:"\
reports reads of a token that its source marks as deprecated",tier:"T1",inputs:["styles","markup","tokens"],*judge(e,t){let[r,o]=[O(t),H.of(t)];if(!(r.size===0&&!o?.size))for(let d of j(t,e)){let{variable:n,
anchor:a,start:s,end:f,alias:l}=d,m={file:e,anchor:a,start:s,end:f,subject:n},i=r.get(n)?.find(({token:q})=>L(t,q,e));if(!i&&o?.has(n)&&(yield{...m,verdict:"DORMANT"}),!i||l&&z(t,l))continue;let[{token:p,
reason:c},u]=[i,B(t,i)];if(u&&l?.variable===u.variable)continue;let y=u&&Q(t,d,p,u);yield{...m,verdict:"VIOLATION",steady:!0,violation:`${k(p.name)} is deprecated${c&&!u?`: ${k(c,300)}`:""}`,remedy:u?
`write ${k(y?.text??u.name)} in its place`:"use a token that is not",edit:y}}}});function Q(e,t,r,o){let{file:d,placed:n,slot:a,start:s,end:f,variable:l}=t,m=(c,u)=>{let y=d.text.slice(s,f).lastIndexOf(
c);return y===-1?void 0:{start:s+y,end:s+y+c.length,text:u}};if(t.alias?.document)return m(`{${r.name}}`,`{${o.name}}`);if(l.startsWith("theme."))return o.file===r.file&&/^[\w$]+(\.[a-z_$][\w$]*)*$/i.
test(o.name)?m(r.name,o.name):void 0;if(!n||a&&d.text.startsWith("@{",n.declaration.valueStart+a.start))return;let{utility:i}=n.declaration;if(i&&!i.arbitrary){let[c]=E(e,d),u=c&&o.step!==void 0?M(c,i.
name,o.step):void 0;return u&&c?.utilities.makesCss(u)?m(i.name,u):void 0}if(l.startsWith("--"))return o.variable.startsWith("--")&&U(e,n,o.variable).state==="found"?m(l,o.variable):void 0;let p=a&&(l.
startsWith("theme(")?V(e,o,n):I(e,o,n,a));return a&&p?G(n,a,p.replace(/^#\{(.*)\}$/,"$1")):void 0}export{U as a,ae as b,ve as c,he as d};
