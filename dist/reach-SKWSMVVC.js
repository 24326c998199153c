import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as st}from"./chunk-ZHSGCZRP.js";import{I as nt}from"./chunk-ALHLRMY5.js";import{E as et,I as ot,f as Y,y as M}from"./chunk-PUMDU5XV.js";import{f as Z,z as tt}from"./chunk-4HUNTUDK.js";
import"./chunk-MHGM4S47.js";import"./chunk-HNKVGB6S.js";import"./chunk-RUSIARUT.js";import{g as K,p as _,u as Q,x as X}from"./chunk-EJK3UU5L.js";import{I as H,c as $,h as J,q as z,
ua as U,xa as G}from"./chunk-C4TTWUK6.js";import"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";import{b as F,g as A}from"./chunk-MABZIWMM.js";import{b as C,d as N,f as V,o as W}from"./chunk-2OGHC6MJ.js";
import{K as D,L as q,M as E,Q as T}from"./chunk-JTJVM7HU.js";import{b as j}from"./chunk-BMQYO667.js";import"./chunk-UXC5CHLN.js";import{e as x}from"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";
import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";import"./chunk-TFELNB23.js";
import"./chunk-HQOGBVBP.js";import{k as w}from"./chunk-5BYYTHLV.js";import"./chunk-44IDCNGT.js";import"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import{a as v,c as k}from"./chunk-2PVZMQN4.js";
import{c as B}from"./chunk-6N6DMEBU.js";import{a as R}from"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{a as O,c as b,d as P}from"./chunk-4ZUGHTXI.js";import"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";import{isDeepStrictEqual as ut}from"node:util";function it({sources:e,files:o},r,n){let i=new Set([...o].filter(f=>rt(r,f,e)!==rt(n,f,e))),l=(f,c)=>{let a=I(f).byPath.get(c);return`${a?.kind} ${ft(a).join()}`};for(let f of[r,n].flatMap(c=>[...I(c).
byPath.keys()]))l(r,f)!==l(n,f)&&i.add(f);for(let f of i)for(let c of[r,n]){let a=c.byPath.get(f);for(let u of a?at(c,a):[])i.add(u)}return i}function rt(e,o,r){let n=e.byPath.get(o);if(!n||!w(n)||n.facts.
elements.length===0)return"";let i=(a,u)=>{if(!r.has(a.path))return[a.path,u.start];let h=u.declarations.map(g=>{let t={file:a,block:u,declaration:g},s=G(e,t).map(d=>_(e,t,d).text);return[g.property,g.
important,g.when,s]});return[u.selectors,u.conditions,h]},{all:l}=M(e,n),f=new Set(l.flatMap(a=>[...a.sheets]).filter(a=>r.has(a.path))),c=[n.facts.elements.map(a=>({...a,start:0,end:0,text:a.text!==""})),
at(e,n),l.map(a=>[[a.is.tag,a.isOpaque,a.attributes,[...a.keys],nt(et(a))],a.matches.map(u=>i(u.file,u.block))]),[...f].flatMap(a=>a.facts.blocks.flatMap(u=>u.selectors.some(h=>/[ >+~]/.test(h))?[i(a,
u)]:[]))];return JSON.stringify(c).replace(/\ue001\d+/g,"")}function at(e,o){return[...o.facts.elements.flatMap(({tag:n})=>A(e,o,n)?.file.path??[]),...I(e).byHost.get(o.path)??[]]}function ft(e){return(e?.
kind==="layout"?e.slots:e?.kind==="outlet"?e.outlets:[]).map(({file:r})=>r.path)}var I=k(e=>{let[o,r]=[new Map,new Map];for(let n of e.files){let i=w(n)&&n.facts.elements.length>0?ot(e,n):void 0;i&&o.
set(n.path,i);for(let l of ft(i))O(r,l,n.path)}return{byPath:o,byHost:r}});function mt(e,o){let[r,n]=[new Set(e),new Set(e)];for(let i of r)for(let l of o){let f=l.byPath.get(i);if(f){for(let{path:c}of gt(l,f))n.add(c),r.add(c);for(let c of[q,yt].flatMap(a=>a(l).get(f)??[]))
n.add(c.path),!r.has(c.path)&&kt(l,c,f)&&r.add(c.path)}}return{sources:r,files:n}}function gt(e,{facts:o}){return[...new Set(o.blocks.flatMap(({declarations:n})=>n.map(({property:i})=>i)))].filter(x).
flatMap(n=>$(e).byName.get(n)??[])}var yt=k(e=>{let o=new Map;for(let r of e.files.filter(({format:n})=>n.reader==="markup"))for(let n of new Set(r.facts.elements.map(i=>i.tag))){let i=A(e,r,n);i&&O(o,
i.file,r)}return o}),St=k(({files:e})=>new Set(e.flatMap(({facts:o})=>o.elements.flatMap(({handedAs:r})=>r??[]))));function kt(e,o,r){let{text:n,facts:i}=o,l=t=>St(e).has(t.toLowerCase());if(i.elements.
some(({slot:t,passesClass:s,kept:d,shows:m})=>t||s||d||m?.some(l)))return!0;let f=t=>t!==void 0&&e.resolver.resolve(o.path,{specifier:t,kind:"script"}).path===r.path,c=({imports:t,exports:s})=>Object.
entries(t).some(([d,{specifier:m}])=>f(m)&&(n.includes(`export const ${d}`)||Object.values(s).some(({name:p})=>p===d))),a=({rule:t,start:s})=>t==="effect"||n.startsWith("<script",s)||n.startsWith("imp\
ort(",s)&&!F(e,o).some(c),u=r.format.reader==="styles"?[]:i.imports.filter(({specifier:t})=>f(t));if(u.length>0&&u.every(a))return!1;let h=/\.(vue|svelte|astro)$/.test(r.path),g=h?F(e,o):i.links;return g.
length===0&&!h||n.includes("require(")?!0:g.some(({imports:t,exports:s,stars:d})=>{let m=Object.values(s),p=([y,{specifier:S="",name:dt}])=>f(S)&&(h&&dt==="default"?m.some(ht=>ht.name===y):wt(n.replaceAll(
S,""),y));return d.some(f)||m.some(({specifier:y})=>f(y))||Object.entries(t).some(p)})}function wt(e,o){let r=new RegExp(String.raw`(?<![\w$]|</?)${o.replaceAll("$","\\$")}(?![\w$])`,"g");return(e.match(
r)?.length??0)>1}var Ot=/^(media|supports|container|starting-style|include|use|import|apply|reference)$/;function L(e,o){let r=i=>X(e,i)||H(i)||j(i),n=i=>i.declarations.some(({property:l})=>x(l)&&r(l))||(i.kind==="sty\
le"?!tt(e,{file:o,block:i}):i.kind!=="keyframe"&&!i.written);return o.facts.blocks.some(n)||V(o)||Z(e).encapsulated.has(o)||J(e).some(i=>i.file===o)}function pt(e,o){if(!o||o.role==="test")return[];let{
blocks:r,classLists:n,atRules:i,mentions:l,manifest:f,tokens:c,problems:a,gaps:u}=o.facts;if(f||c||/keyframes["']?\s*:/.test(o.text)||a.length+u.length>0)return[o.digest()];let g=({declarations:m})=>m.
map(({property:p,value:y})=>p+y),t=({kind:m,selectors:p})=>m==="keyframe"||p.some(y=>/focus/i.test(y)&&/\.[a-z_]/i.test(y)),s=r.flatMap(({declarations:m})=>m.flatMap(({property:p,value:y})=>C(y).flatMap(
({name:S})=>K(e).rules.has(S)?p+S:[]))),d=o.facts.imports.flatMap(({rule:m,specifier:p})=>m?.endsWith("Url")?p:[]);return[...d.length>0?[d,r.map(m=>[m.anchor,g(m)]),o.text.includes("ViewEncapsulation.\
None")]:[],...l.set,...s,...o.text.match(/keyframes[\s("']+\S+/g)??[],...n.flatMap(({classes:m})=>m.flatMap(({name:p})=>p.includes("[--")?p:[])),...i.flatMap(({name:m,prelude:p})=>Ot.test(m)?[]:m+p),...r.
filter(t).map(m=>[m.anchor,g(m)])]}function ct(e,o){let r=e.files.filter(({path:t,role:s})=>!o.has(t)&&s!=="test"),n=b([...o].map(t=>e.resolver.files.homeOf(R(t)))),i=E(e).filter(({folder:t})=>n.includes(
t)),l=r.filter(t=>t.format.reader==="styles"||t.facts.tokens||t.text.includes("keyframes")||L(e,t)),f=t=>l.flatMap(s=>t(s)?{path:s.path,...t(s)}:[]).sort((s,d)=>s.order-d.order).map(({path:s,root:d,when:m,
conditions:p})=>[s,d.path,m,p]),c=[],a=P(t=>c.push([[t.kind,t.name,t.isClosed,t.unread().map(({why:s})=>s)],U(e,t).map(s=>[[s.theme.name,s.theme.scheme,s.theme.activations],st(e,s)]),t.kind!=="package"||
i.some(s=>T(e,t.package,s))?f(s=>t.load(s)):[]])),u=r.filter(({facts:t})=>B(t)).map(t=>[t.path,W(e,t).map(a),z(e,t).map(s=>[s.kind,s.file.path,s.certain])]),h=Q(e).map(({file:t,variable:s,theme:d,value:m})=>[
t.path,s,d,m]),g=r.map(t=>D(e,t).edges.map(({target:s})=>s.path));return{files:u,entries:c,tokens:h,imports:g.map(t=>t.filter(s=>!o.has(s)).join()),assumed:f(t=>N(e).get(t))}}async function we(e,o){let r=bt(e),n=r&&await o({base:v(e.base,r),head:v(e.head,r)});return n&&At(n,r)?n:o(e)}function bt({base:e,head:o}){let r=[e,o],n=t=>ut(t(e),t(o)),i=b([...e.byPath.keys(),...o.byPath.
keys()]).filter(t=>{let[s,d]=[e.byPath.get(t),o.byPath.get(t)];return s!==d&&(s?.role!==d?.role||s?.text!==d?.text)});if(!n(t=>i.map(s=>pt(t,t.byPath.get(s)))))return;let l=mt(i,r),{sources:f,files:c}=l,
a=t=>t.files.some(s=>f.has(s.path)&&s.role!=="test"&&L(t,s));if(r.some(a)||!xt(e,o)||!n(t=>ct(t,new Set(i))))return;let[u,h]=[lt(e,c),lt(o,c)],g=new Set([...u,...h].filter(t=>u.has(t)!==h.has(t)));return{
files:c,sources:f,rules:g,markup:new Set([...c,...it(l,e,o)])}}function xt({tailwind:e=[]},{tailwind:o=[]}){return e.length===o.length&&e.every(({utilities:r},n)=>r===o[n]?.utilities)}function lt(e,o){
let r=new Set;for(let n of e.files)if(!(!o.has(n.path)||!w(n)||n.facts.elements.length===0))for(let i of M(e,n).all)for(let l of i.matches)l.block.element===void 0&&r.add(Y(l));return r}function At({sides:{
base:e,head:o},statuses:r},{sources:n,rules:i}){let{findings:l,fixed:f,unverified:c}=r,a=new Set(o.policy.rules.flatMap(({rule:t,binding:s})=>s?.detector.isLocal&&s.detector.judgesIndex?t.id:[])),u=({
allFindings:t,exceptions:s,unjudgeable:d})=>{let m=(p,y)=>a.has(p.rule)?[[p.rule,p.path,p.anchor,p.subject,y].join("\0")]:[];return[...t.flatMap(p=>m(p,p.verdict+p.violation)),...s.flatMap(p=>m(p,"exc\
used")),...d.flatMap(({at:p,violation:y})=>p?m(p,y):[])].sort()},h=new Set([...i].map(t=>t.slice(0,t.indexOf("\0"))).filter(t=>!n.has(t)));return o.allFindings.some(({rule:t,path:s})=>a.has(t)&&h.has(
s??""))?!1:[...l.filter(({status:t})=>t!=="existing"),...f,...c].every(({path:t})=>n.has(t??""))&&ut(u(e),u(o))}export{we as compareWithinReach,bt as reachOf};
