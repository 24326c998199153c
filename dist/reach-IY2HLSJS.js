import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as st}from"./chunk-W5PFBZA3.js";import{H as ot}from"./chunk-3T7TLRFF.js";import{b as nt}from"./chunk-BD6FBEKR.js";import{C as et,d as Y,x as M}from"./chunk-UOVUKTZ4.js";
import{c as Z,v as tt}from"./chunk-ATX2UEM6.js";import"./chunk-DZWCTPLL.js";import"./chunk-NYTW4HY4.js";import"./chunk-PTKZOGE4.js";import"./chunk-K7B5OGCX.js";import{a as $,
e as K,n as _,s as Q,v as X}from"./chunk-HVE3D7FG.js";import{Ba as U,Ea as G,Q as H,e as J,w as z}from"./chunk-F73C76GT.js";import"./chunk-PDNEKEKW.js";import"./chunk-CCVD5SOJ.js";
import{b as F,e as A}from"./chunk-SDFARIWV.js";import{b as j}from"./chunk-BMQYO667.js";import{b as C,d as N,f as V,l as W}from"./chunk-Z4KJLHZA.js";import{o as D,p as q,q as E,u as T}from"./chunk-PWAPXUNF.js";
import"./chunk-4QUGOWVB.js";import"./chunk-NNXDY5KO.js";import"./chunk-IKGUV56P.js";import"./chunk-WRHFYREF.js";import"./chunk-6HIQDOI4.js";import"./chunk-3UGYALAW.js";
import"./chunk-KQARQSNI.js";import{c as B}from"./chunk-V3MI2SQ3.js";import"./chunk-I3ZEL7Q2.js";import{e as b}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";
import"./chunk-5CERDDWD.js";import{a as S}from"./chunk-2YZAYPYQ.js";import{a as v,c as x}from"./chunk-2PVZMQN4.js";import{a as R}from"./chunk-Y3U2A4DK.js";import{a as w,c as O,
d as P}from"./chunk-4ZUGHTXI.js";import"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";import{isDeepStrictEqual as ut}from"node:util";function it({sources:e,files:o},r,n){let i=new Set([...o].filter(l=>rt(r,l,e)!==rt(n,l,e))),m=(l,p)=>{let a=I(l).byPath.get(p);return`${a?.kind} ${ft(a).join()}`};for(let l of[r,n].flatMap(p=>[...I(p).
byPath.keys()]))m(r,l)!==m(n,l)&&i.add(l);for(let l of i)for(let p of[r,n]){let a=p.byPath.get(l);for(let u of a?at(p,a):[])i.add(u)}return i}function rt(e,o,r){let n=e.byPath.get(o);if(!n||!S(n)||n.facts.
elements.length===0)return"";let i=(a,u)=>{if(!r.has(a.path))return[a.path,u.start];let g=u.declarations.map(d=>{let t={file:a,block:u,declaration:d},s=G(e,t).map(h=>_(e,t,h).text);return[d.property,d.
important,d.when,s]});return[u.selectors,u.conditions,g]},{all:m}=M(e,n),l=new Set(m.flatMap(a=>[...a.sheets]).filter(a=>r.has(a.path))),p=[n.facts.elements.map(a=>({...a,start:0,end:0,text:a.text!==""})),
at(e,n),m.map(a=>[[a.is.tag,a.isOpaque,a.attributes,[...a.keys],ot(et(a))],a.matches.map(u=>i(u.file,u.block))]),[...l].flatMap(a=>a.facts.blocks.flatMap(u=>u.selectors.some(g=>/[ >+~]/.test(g))?[i(a,
u)]:[]))];return JSON.stringify(p).replace(/\ue001\d+/g,"")}function at(e,o){return[...o.facts.elements.flatMap(({tag:n})=>A(e,o,n)?.file.path??[]),...I(e).byHost.get(o.path)??[]]}function ft(e){return(e?.
kind==="layout"?e.slots:e?.kind==="outlet"?e.outlets:[]).map(({file:r})=>r.path)}var I=x(e=>{let[o,r]=[new Map,new Map];for(let n of e.files){let i=S(n)&&n.facts.elements.length>0?nt(e,n):void 0;i&&o.
set(n.path,i);for(let m of ft(i))w(r,m,n.path)}return{byPath:o,byHost:r}});function mt(e,o){let[r,n]=[new Set(e),new Set(e)];for(let i of r)for(let m of o){let l=m.byPath.get(i);if(l){for(let{path:p}of ht(m,l))n.add(p),r.add(p);for(let p of[q,gt].flatMap(a=>a(m).get(l)??[]))
n.add(p.path),!r.has(p.path)&&yt(m,p,l)&&r.add(p.path)}}return{sources:r,files:n}}function ht(e,{facts:o}){return[...new Set(o.blocks.flatMap(({declarations:n})=>n.map(({property:i})=>i)))].filter(b).
flatMap(n=>$(e).byName.get(n)??[])}var gt=x(e=>{let o=new Map;for(let r of e.files.filter(({format:n})=>n.reader==="markup"))for(let n of new Set(r.facts.elements.map(i=>i.tag))){let i=A(e,r,n);i&&w(o,
i.file,r)}return o});function yt(e,o,r){let{text:n,facts:i}=o;if(i.elements.some(({slot:d,passesClass:t})=>d||t))return!0;let m=d=>d!==void 0&&e.resolver.resolve(o.path,{specifier:d,kind:"script"}).path===
r.path,l=({imports:d,exports:t})=>Object.entries(d).some(([s,{specifier:h}])=>m(h)&&(n.includes(`export const ${s}`)||Object.values(t).some(({name:c})=>c===s))),p=({rule:d,start:t})=>d==="effect"||n.startsWith(
"<script",t)||n.startsWith("import(",t)&&!F(e,o).some(l),a=r.format.reader==="styles"?[]:i.imports.filter(({specifier:d})=>m(d));if(a.length>0&&a.every(p))return!1;let u=/\.(vue|svelte|astro)$/.test(r.
path),g=u?F(e,o):i.links;return g.length===0&&!u||n.includes("require(")?!0:g.some(({imports:d,exports:t,stars:s})=>{let h=Object.values(t),c=([f,{specifier:y="",name:k}])=>m(y)&&(u&&k==="default"?h.some(
dt=>dt.name===f):St(n.replaceAll(y,""),f));return s.some(m)||h.some(({specifier:f})=>m(f))||Object.entries(d).some(c)})}function St(e,o){let r=new RegExp(String.raw`(?<![\w$]|</?)${o.replaceAll("$","\\\
$")}(?![\w$])`,"g");return(e.match(r)?.length??0)>1}var kt=/^(media|supports|container|starting-style|include|use|import|apply|reference)$/;function L(e,o){let r=i=>X(e,i)||H(i)||j(i),n=i=>i.declarations.some(({property:m})=>b(m)&&r(m))||(i.kind==="sty\
le"?!tt(e,{file:o,block:i}):i.kind!=="keyframe"&&!i.written);return o.facts.blocks.some(n)||V(o)||Z(e).encapsulated.has(o)||J(e).some(i=>i.file===o)}function pt(e,o){if(!o||o.role==="test")return[];let{
blocks:r,classLists:n,atRules:i,mentions:m,manifest:l,tokens:p,problems:a,gaps:u}=o.facts;if(l||p||/keyframes["']?\s*:/.test(o.text)||a.length+u.length>0)return[o.digest()];let d=({declarations:c})=>c.
map(({property:f,value:y})=>f+y),t=({kind:c,selectors:f})=>c==="keyframe"||f.some(y=>/focus/i.test(y)&&/\.[a-z_]/i.test(y)),s=r.flatMap(({declarations:c})=>c.flatMap(({property:f,value:y})=>C(y).flatMap(
({name:k})=>K(e).rules.has(k)?f+k:[]))),h=o.facts.imports.flatMap(({rule:c,specifier:f})=>c?.endsWith("Url")?f:[]);return[...h.length>0?[h,r.map(c=>[c.anchor,d(c)]),o.text.includes("ViewEncapsulation.\
None")]:[],...m.set,...s,...o.text.match(/keyframes[\s("']+\S+/g)??[],...n.flatMap(({classes:c})=>c.flatMap(({name:f})=>f.includes("[--")?f:[])),...i.flatMap(({name:c,prelude:f})=>kt.test(c)?[]:c+f),...r.
filter(t).map(c=>[c.anchor,d(c)])]}function ct(e,o){let r=e.files.filter(({path:t,role:s})=>!o.has(t)&&s!=="test"),n=O([...o].map(t=>e.resolver.files.homeOf(R(t)))),i=E(e).filter(({folder:t})=>n.includes(
t)),m=r.filter(t=>t.format.reader==="styles"||t.facts.tokens||t.text.includes("keyframes")||L(e,t)),l=t=>m.flatMap(s=>t(s)?{path:s.path,...t(s)}:[]).sort((s,h)=>s.order-h.order).map(({path:s,root:h,when:c,
conditions:f})=>[s,h.path,c,f]),p=[],a=P(t=>p.push([[t.kind,t.name,t.isClosed,t.unread().map(({why:s})=>s)],U(e,t).map(s=>[[s.theme.name,s.theme.scheme,s.theme.activations],st(e,s)]),t.kind!=="package"||
i.some(s=>T(e,t.package,s))?l(s=>t.load(s)):[]])),u=r.filter(({facts:t})=>B(t)).map(t=>[t.path,W(e,t).map(a),z(e,t).map(s=>[s.kind,s.file.path,s.certain])]),g=Q(e).map(({file:t,variable:s,theme:h,value:c})=>[
t.path,s,h,c]),d=r.map(t=>D(e,t).edges.map(({target:s})=>s.path));return{files:u,entries:p,tokens:g,imports:d.map(t=>t.filter(s=>!o.has(s)).join()),assumed:l(t=>N(e).get(t))}}async function Se(e,o){let r=wt(e),n=r&&await o({base:v(e.base,r),head:v(e.head,r)});return n&&bt(n,r)?n:o(e)}function wt({base:e,head:o}){let r=[e,o],n=t=>ut(t(e),t(o)),i=O([...e.byPath.keys(),...o.byPath.
keys()]).filter(t=>{let[s,h]=[e.byPath.get(t),o.byPath.get(t)];return s!==h&&(s?.role!==h?.role||s?.text!==h?.text)});if(!n(t=>i.map(s=>pt(t,t.byPath.get(s)))))return;let m=mt(i,r),{sources:l,files:p}=m,
a=t=>t.files.some(s=>l.has(s.path)&&s.role!=="test"&&L(t,s));if(r.some(a)||!Ot(e,o)||!n(t=>ct(t,new Set(i))))return;let[u,g]=[lt(e,p),lt(o,p)],d=new Set([...u,...g].filter(t=>u.has(t)!==g.has(t)));return{
files:p,sources:l,rules:d,markup:new Set([...p,...it(m,e,o)])}}function Ot({tailwind:e=[]},{tailwind:o=[]}){return e.length===o.length&&e.every(({utilities:r},n)=>r===o[n]?.utilities)}function lt(e,o){
let r=new Set;for(let n of e.files)if(!(!o.has(n.path)||!S(n)||n.facts.elements.length===0))for(let i of M(e,n).all)for(let m of i.matches)m.block.element===void 0&&r.add(Y(m));return r}function bt({sides:{
base:e,head:o},statuses:r},{sources:n,rules:i}){let{findings:m,fixed:l,unverified:p}=r,a=new Set(o.policy.rules.flatMap(({rule:t,binding:s})=>s?.detector.isLocal&&s.detector.judgesIndex?t.id:[])),u=({
allFindings:t,exceptions:s,unjudgeable:h})=>{let c=(f,y)=>a.has(f.rule)?[[f.rule,f.path,f.anchor,f.subject,y].join("\0")]:[];return[...t.flatMap(f=>c(f,f.verdict+f.violation)),...s.flatMap(f=>c(f,"exc\
used")),...h.flatMap(({at:f,violation:y})=>f?c(f,y):[])].sort()},g=new Set([...i].map(t=>t.slice(0,t.indexOf("\0"))).filter(t=>!n.has(t)));return o.allFindings.some(({rule:t,path:s})=>a.has(t)&&g.has(
s??""))?!1:[...m.filter(({status:t})=>t!=="existing"),...l,...p].every(({path:t})=>n.has(t??""))&&ut(u(e),u(o))}export{Se as compareWithinReach,wt as reachOf};
