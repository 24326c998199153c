import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as U}from"./chunk-4YWJJUJC.js";import{a as N,c as L}from"./chunk-AMV24A2E.js";import{a as O,b as z,c as B}from"./chunk-MOZAAQRP.js";import{b as j}from"./chunk-YVEA4WMU.js";
import{h as M,j as V}from"./chunk-2PJY2FOI.js";import{d as h,e as W,n as C,p as A,q as w,y as P}from"./chunk-MYKX2HZ4.js";import{A as I,L as D,N as v,q as E,wa as T}from"./chunk-ZNECG45N.js";
import{y as b,z as $}from"./chunk-MUWDBEIA.js";import{c as F,e as R}from"./chunk-2PVZMQN4.js";import{d as x}from"./chunk-IQFKO5TN.js";import{b as g}from"./chunk-Q43PQBDU.js";var k={state:"found"};function S(e,t){let{rules:r,registered:o,code:a}=W(e);return[...(v(e).get(t)??[]).map(({rule:n})=>n.file),...[...r.get(t)??[],o.get(t)].flatMap(n=>n?.file??[]),...(a.get(t)??[]).
filter(n=>!C(e,n))]}var _=F((e,t)=>x(r=>{let o=b(e,t),a=o.map(s=>A(e,s,r)),n=a.flatMap(s=>s.state==="found"?s.value:[]),[d]=o;if(n.some(s=>s!=="root"))return k;if(n.length>0)return J(e,o,r)??"root";let i=S(
e,r);if(i.some(s=>$(e,t,s)))return k;let c=a.find(s=>s.state==="unknown"),[u]=i.filter(({role:s})=>s!=="external");return c||(u?{state:"not loaded",entry:d,definition:u,certain:d.kind!=="bare"}:{state:"\
absent"})}));function J(e,t,r){let[o]=t,a=t.every(({isClosed:i})=>i)?S(e,r):[],n=i=>t.some(c=>c.load(i)?.root.path===c.name),[d]=a;if(!(!o||!d||a.some(n)||w(e,o,r)))return{state:"not loaded",entry:o,definition:d,
certain:!1}}function G(e,t,r){let o=_(e,t.file)(r);if(o!=="root")return o;let a=v(e).get(r)??[],[n]=a;if(!n||a.some(({rule:f})=>f.on.length+f.off.length===0))return k;let d=T(e,t).find(f=>A(e,f.entry,
r).state==="found"&&!h(e,f,r,!0)&&K(e,t,f));if(!d||w(e,d.entry,r))return k;let{kind:i,selectors:c,conditions:u}=t.block,s=[...c,...u].join().toLowerCase(),m=i==="template"||/@include|\ue000/.test(s)||
n.rule.on.some(f=>s.includes(f));return{state:"in some themes",lacking:d,definition:n.file,certain:!m}}function K(e,t,r){let{property:o}=t.declaration;return!o.startsWith("--")||!D(e,t)?!0:h(e,r,o,!0)?.
definition.declaration===t.declaration}function ae(e,t,r,o){let a=e.byPath.get(t),n=(P(e).get(r)??[]).filter(({document:i})=>i).map(i=>i.file),d=[...S(e,r),...n].filter(({role:i})=>i!=="external"&&i!==
"vendored");return a?d.some(i=>b(e,a).some(c=>o?c.load(i)?.when==="always":c.load(i))):!o&&d.length>0}var H=R();function ve(e,t){return t.files.some(({text:o,digest:a,path:n})=>o.includes("deprecated")&&e.byPath.get(n)?.digest()!==a())?H.attach(e,new Set(O(t).keys())):e}var he=N({name:"deprecated",summary:"\
reports reads of a token that its source marks as deprecated",tier:"T1",inputs:["styles","markup","tokens"],*judge(e,t){let[r,o]=[O(t),H.of(t)];if(!(r.size===0&&!o?.size))for(let a of j(t,e)){let{variable:n,
anchor:d,start:i,end:c,alias:u}=a,s={file:e,anchor:d,start:i,end:c,subject:n},m=r.get(n)?.find(({token:q})=>U(t,q,e));if(!m&&o?.has(n)&&(yield{...s,verdict:"DORMANT"}),!m||u&&z(t,u))continue;let[{token:f,
reason:p},l]=[m,B(t,m)];if(l&&u?.variable===l.variable)continue;let y=l&&Q(t,a,f,l);yield{...s,verdict:"VIOLATION",steady:!0,violation:`${g(f.name)} is deprecated${p&&!l?`: ${g(p,300)}`:""}`,remedy:l?
`write ${g(y?.text??l.name)} in its place`:"use a token that is not",edit:y}}}});function Q(e,t,r,o){let{file:a,placed:n,slot:d,start:i,end:c,variable:u}=t,s=(p,l)=>{let y=a.text.slice(i,c).lastIndexOf(
p);return y===-1?void 0:{start:i+y,end:i+y+p.length,text:l}};if(t.alias?.document)return s(`{${r.name}}`,`{${o.name}}`);if(u.startsWith("theme."))return o.file===r.file&&/^[\w$]+(\.[a-z_$][\w$]*)*$/i.
test(o.name)?s(r.name,o.name):void 0;if(!n||d&&a.text.startsWith("@{",n.declaration.valueStart+d.start))return;let{utility:m}=n.declaration;if(m&&!m.arbitrary){let[p]=E(e,a),l=p&&o.step!==void 0?M(p,m.
name,o.step):void 0;return l&&p?.utilities.makesCss(l)?s(m.name,l):void 0}if(u.startsWith("--"))return o.variable.startsWith("--")&&G(e,n,o.variable).state==="found"?s(u,o.variable):void 0;let f=d&&(u.
startsWith("theme(")?V(e,o,n):I(e,o,n,d));return d&&f?L(n,d,f.replace(/^#\{(.*)\}$/,"$1")):void 0}export{G as a,ae as b,ve as c,he as d};
