import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as et,c as ot}from"./chunk-IDNPIO62.js";import{d as Y,u as M}from"./chunk-UTZS3S5A.js";import{i as Z,s as tt}from"./chunk-M2BNNE7X.js";import{a as x}from"./chunk-HGXP5MWA.js";
import"./chunk-33ERLWNM.js";import"./chunk-PYARFJEH.js";import{a as C,e as K,n as _,s as Q,v as X}from"./chunk-PCA53GAA.js";import{Ba as G,O as U,d as J,s as H,ya as z}from"./chunk-QLR74OGW.js";
import"./chunk-PDNEKEKW.js";import{b as L}from"./chunk-BMQYO667.js";import{s as D}from"./chunk-4LWOSRRZ.js";import"./chunk-BCLN34X3.js";import{b as j,h as $,i as q,k as N,l as E,
p as T,s as V,y as W}from"./chunk-A6T6GXPM.js";import"./chunk-Q76PFSS3.js";import"./chunk-2XHUW4CT.js";import"./chunk-YNT3BGUQ.js";import"./chunk-IKGUV56P.js";import"./chunk-WRHFYREF.js";
import"./chunk-6HIQDOI4.js";import"./chunk-PXLOMWEQ.js";import"./chunk-KQARQSNI.js";import{b as B}from"./chunk-NFQFSHZS.js";import"./chunk-I3ZEL7Q2.js";import{e as b}from"./chunk-Y4CI7D6Q.js";
import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{a as S}from"./chunk-2YZAYPYQ.js";import"./chunk-5CERDDWD.js";import{a as v,c as A}from"./chunk-2PVZMQN4.js";
import{a as R}from"./chunk-Y3U2A4DK.js";import{a as w,c as O,d as P}from"./chunk-4ZUGHTXI.js";import"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";import{isDeepStrictEqual as ct}from"node:util";function st({sources:e,files:o},s,n){let i=new Set([...o].filter(l=>nt(s,l,e)!==nt(n,l,e))),f=(l,m)=>{let a=F(l).byPath.get(m);return`${a?.kind} ${it(a).join()}`};for(let l of[s,n].flatMap(m=>[...F(m).
byPath.keys()]))f(s,l)!==f(n,l)&&i.add(l);for(let l of i)for(let m of[s,n]){let a=m.byPath.get(l);for(let u of a?rt(m,a):[])i.add(u)}return i}function nt(e,o,s){let n=e.byPath.get(o);if(!n||!S(n)||n.facts.
elements.length===0)return"";let i=(a,u)=>{if(!s.has(a.path))return[a.path,u.start];let d=u.declarations.map(h=>{let t={file:a,block:u,declaration:h},r=G(e,t).map(g=>_(e,t,g).text);return[h.property,h.
important,h.when,r]});return[u.selectors,u.conditions,d]},{all:f}=M(e,n),l=new Set(f.flatMap(a=>[...a.sheets]).filter(a=>s.has(a.path))),m=[n.facts.elements.map(a=>({...a,start:0,end:0,text:a.text!==""})),
rt(e,n),f.map(a=>[[a.is.tag,a.isOpaque,a.attributes,[...a.keys]],a.matches.map(u=>i(u.file,u.block))]),[...l].flatMap(a=>a.facts.blocks.flatMap(u=>u.selectors.some(d=>/[ >+~]/.test(d))?[i(a,u)]:[]))];
return JSON.stringify(m).replace(/\ue001\d+/g,"")}function rt(e,o){return[...o.facts.elements.flatMap(({tag:n})=>x(e,o,n)?.file.path??[]),...F(e).byHost.get(o.path)??[]]}function it(e){return(e?.kind===
"layout"?e.slots:e?.kind==="outlet"?e.outlets:[]).map(({file:s})=>s.path)}var F=A(e=>{let[o,s]=[new Map,new Map];for(let n of e.files){let i=S(n)&&n.facts.elements.length>0?et(e,n):void 0;i&&o.set(n.path,
i);for(let f of it(i))w(s,f,n.path)}return{byPath:o,byHost:s}});function at(e,o){let[s,n]=[new Set(e),new Set(e)];for(let i of s)for(let f of o){let l=f.byPath.get(i);if(l){for(let{path:m}of lt(f,l))n.add(m),s.add(m);for(let m of[q,ut].flatMap(a=>a(f).get(l)??[]))
n.add(m.path),!s.has(m.path)&&dt(f,m,l)&&s.add(m.path)}}return{sources:s,files:n}}function lt(e,{facts:o}){return[...new Set(o.blocks.flatMap(({declarations:n})=>n.map(({property:i})=>i)))].filter(b).
flatMap(n=>C(e).byName.get(n)??[])}var ut=A(e=>{let o=new Map;for(let s of e.files.filter(({format:n})=>n.reader==="markup"))for(let n of new Set(s.facts.elements.map(i=>i.tag))){let i=x(e,s,n);i&&w(o,
i.file,s)}return o});function dt(e,o,s){let{text:n,facts:i}=o;if(i.elements.some(({slot:d,passesClass:h})=>d||h))return!0;let f=d=>d!==void 0&&e.resolver.resolve(o.path,{specifier:d,kind:"script"}).path===
s.path,l=({rule:d,start:h})=>d==="effect"||n.startsWith("<script",h)||n.startsWith("import(",h),m=s.format.reader==="styles"?[]:i.imports.filter(({specifier:d})=>f(d));if(m.length>0&&m.every(l))return!1;
let a=/\.(vue|svelte|astro)$/.test(s.path),u=a?D(e,o):i.links;return u.length===0&&!a||n.includes("require(")?!0:u.some(({imports:d,exports:h,stars:t})=>{let r=Object.values(h),g=([c,{specifier:p="",name:y}])=>f(
p)&&(a&&y==="default"?r.some(k=>k.name===c):ht(n.replaceAll(p,""),c));return t.some(f)||r.some(({specifier:c})=>f(c))||Object.entries(d).some(g)})}function ht(e,o){let s=new RegExp(String.raw`(?<![\w$]|</?)${o.
replaceAll("$","\\$")}(?![\w$])`,"g");return(e.match(s)?.length??0)>1}var gt=/^(media|supports|container|starting-style|include|use|import|apply|reference)$/;function I(e,o){let s=i=>X(e,i)||U(i)||L(i),n=i=>i.declarations.some(({property:f})=>b(f)&&s(f))||(i.kind==="sty\
le"?!tt(e,{file:o,block:i}):i.kind!=="keyframe"&&!i.written);return o.facts.blocks.some(n)||V(o)||Z(e).encapsulated.has(o)||J(e).some(i=>i.file===o)}function ft(e,o){if(!o||o.role==="test")return[];let{
blocks:s,classLists:n,atRules:i,mentions:f,manifest:l,tokens:m,problems:a,gaps:u}=o.facts;if(l||m||/keyframes["']?\s*:/.test(o.text)||a.length+u.length>0)return[o.digest()];let h=({declarations:c})=>c.
map(({property:p,value:y})=>p+y),t=({kind:c,selectors:p})=>c==="keyframe"||p.some(y=>/focus/i.test(y)&&/\.[a-z_]/i.test(y)),r=s.flatMap(({declarations:c})=>c.flatMap(({property:p,value:y})=>j(y).flatMap(
({name:k})=>K(e).rules.has(k)?p+k:[]))),g=o.facts.imports.flatMap(({rule:c,specifier:p})=>c?.endsWith("Url")?p:[]);return[...g.length>0?[g,s.map(c=>[c.anchor,h(c)]),o.text.includes("ViewEncapsulation.\
None")]:[],...f.set,...r,...o.text.match(/keyframes[\s("']+\S+/g)??[],...n.flatMap(({classes:c})=>c.flatMap(({name:p})=>p.includes("[--")?p:[])),...i.flatMap(({name:c,prelude:p})=>gt.test(c)?[]:c+p),...s.
filter(t).map(c=>[c.anchor,h(c)])]}function pt(e,o){let s=e.files.filter(({path:t,role:r})=>!o.has(t)&&r!=="test"),n=O([...o].map(t=>e.resolver.files.homeOf(R(t)))),i=E(e).filter(({folder:t})=>n.includes(
t)),f=s.filter(t=>t.format.reader==="styles"||t.facts.tokens||t.text.includes("keyframes")||I(e,t)),l=t=>f.flatMap(r=>t(r)?{path:r.path,...t(r)}:[]).sort((r,g)=>r.order-g.order).map(({path:r,root:g,when:c,
conditions:p})=>[r,g.path,c,p]),m=[],a=P(t=>m.push([[t.kind,t.name,t.isClosed,t.unread().map(({why:r})=>r)],z(e,t).map(r=>[[r.theme.name,r.theme.scheme,r.theme.activations],ot(e,r)]),t.kind!=="package"||
i.some(r=>T(e,t.package,r))?l(r=>t.load(r)):[]])),u=s.filter(({facts:t})=>B(t)).map(t=>[t.path,W(e,t).map(a),H(e,t).map(r=>[r.kind,r.file.path,r.certain])]),d=Q(e).map(({file:t,variable:r,theme:g,value:c})=>[
t.path,r,g,c]),h=s.map(t=>$(e,t).edges.map(({target:r})=>r.path));return{files:u,entries:m,tokens:d,imports:h.map(t=>t.filter(r=>!o.has(r)).join()),assumed:l(t=>N(e).get(t))}}async function ue(e,o){let s=yt(e),n=s&&await o({base:v(e.base,s),head:v(e.head,s)});return n&&kt(n,s)?n:o(e)}function yt({base:e,head:o}){let s=[e,o],n=t=>ct(t(e),t(o)),i=O([...e.byPath.keys(),...o.byPath.
keys()]).filter(t=>{let[r,g]=[e.byPath.get(t),o.byPath.get(t)];return r!==g&&(r?.role!==g?.role||r?.text!==g?.text)});if(!n(t=>i.map(r=>ft(t,t.byPath.get(r)))))return;let f=at(i,s),{sources:l,files:m}=f,
a=t=>t.files.some(r=>l.has(r.path)&&r.role!=="test"&&I(t,r));if(s.some(a)||!St(e,o)||!n(t=>pt(t,new Set(i))))return;let[u,d]=[mt(e,m),mt(o,m)],h=new Set([...u,...d].filter(t=>u.has(t)!==d.has(t)));return{
files:m,sources:l,rules:h,markup:new Set([...m,...st(f,e,o)])}}function St({tailwind:e=[]},{tailwind:o=[]}){return e.length===o.length&&e.every(({utilities:s},n)=>s===o[n]?.utilities)}function mt(e,o){
let s=new Set;for(let n of e.files)if(!(!o.has(n.path)||!S(n)||n.facts.elements.length===0))for(let i of M(e,n).all)for(let f of i.matches)f.block.element===void 0&&s.add(Y(f));return s}function kt({sides:{
base:e,head:o},statuses:s},{sources:n,rules:i}){let{findings:f,fixed:l,unverified:m}=s,a=new Set(o.policy.rules.flatMap(({rule:t,binding:r})=>r?.detector.isLocal&&r.detector.judgesIndex?t.id:[])),u=({
allFindings:t,exceptions:r,unjudgeable:g})=>{let c=(p,y)=>a.has(p.rule)?[[p.rule,p.path,p.anchor,p.subject,y].join("\0")]:[];return[...t.flatMap(p=>c(p,p.verdict+p.violation)),...r.flatMap(p=>c(p,"exc\
used")),...g.flatMap(({at:p,violation:y})=>p?c(p,y):[])].sort()},d=new Set([...i].map(t=>t.slice(0,t.indexOf("\0"))).filter(t=>!n.has(t)));return o.allFindings.some(({rule:t,path:r})=>a.has(t)&&d.has(
r??""))?!1:[...f.filter(({status:t})=>t!=="existing"),...l,...m].every(({path:t})=>n.has(t??""))&&ct(u(e),u(o))}export{ue as compareWithinReach,yt as reachOf};
