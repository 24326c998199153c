import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Z,b as tt}from"./chunk-FNFAYAL5.js";import{a as X,q as x}from"./chunk-U5QSVNQH.js";import{p as Y}from"./chunk-NV4J7MCK.js";import{a as A}from"./chunk-HKK7C4NJ.js";import{
a as j,e as U,j as G,r as K,w as _,z as Q}from"./chunk-FIFA67O5.js";import{d as V,q as W,ra as H,ua as z}from"./chunk-MDIQV4KX.js";import"./chunk-PDNEKEKW.js";import{b as B}from"./chunk-BMQYO667.js";
import{s as C}from"./chunk-JJYCPLTT.js";import"./chunk-IGA5BXZX.js";import{b as L,h as D,i as $,k as q,l as N,o as T,q as E,u as J}from"./chunk-FGCSTC4U.js";import"./chunk-ESBWETWI.js";
import"./chunk-PN6PFRWF.js";import"./chunk-R4O3FDMR.js";import"./chunk-WRHFYREF.js";import"./chunk-XEV35YTZ.js";import"./chunk-V7VHDSQG.js";import"./chunk-UOJ6AJYL.js";
import{b as R}from"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{e as O}from"./chunk-Y4CI7D6Q.js";import"./chunk-FRWLURUF.js";import"./chunk-HQOGBVBP.js";import{
a as S}from"./chunk-2YZAYPYQ.js";import"./chunk-5CERDDWD.js";import{a as M,c as b}from"./chunk-2PVZMQN4.js";import{a as P}from"./chunk-Y3U2A4DK.js";import{f as k,h as w,i as I}from"./chunk-UUMZB6CP.js";
import"./chunk-GELUDYGQ.js";import{isDeepStrictEqual as mt}from"node:util";function ot({sources:e,files:o},s,n){let i=new Set([...o].filter(p=>et(s,p,e)!==et(n,p,e))),f=(p,m)=>{let a=v(p).byPath.get(m);return`${a?.kind} ${st(a).join()}`};for(let p of[s,n].flatMap(m=>[...v(m).
byPath.keys()]))f(s,p)!==f(n,p)&&i.add(p);for(let p of i)for(let m of[s,n]){let a=m.byPath.get(p);for(let l of a?nt(m,a):[])i.add(l)}return i}function et(e,o,s){let n=e.byPath.get(o);if(!n||!S(n)||n.facts.
elements.length===0)return"";let i=(a,l)=>{if(!s.has(a.path))return[a.path,l.start];let h=l.declarations.map(g=>{let t={file:a,block:l,declaration:g},r=z(e,t).map(c=>K(e,t,c).text);return[g.property,g.
important,g.when,r]});return[l.selectors,l.conditions,h]},{all:f}=x(e,n),p=new Set(f.flatMap(a=>[...a.sheets]).filter(a=>s.has(a.path))),m=[n.facts.elements.map(a=>({...a,start:0,end:0,text:a.text!==""})),
nt(e,n),f.map(a=>[[a.is.tag,a.isOpaque,a.attributes,[...a.keys]],a.matches.map(l=>i(l.file,l.block))]),[...p].flatMap(a=>a.facts.blocks.flatMap(l=>l.selectors.some(h=>/[ >+~]/.test(h))?[i(a,l)]:[]))];
return JSON.stringify(m).replace(/\ue001\d+/g,"")}function nt(e,o){return[...o.facts.elements.flatMap(({tag:n})=>A(e,o,n)?.file.path??[]),...v(e).byHost.get(o.path)??[]]}function st(e){return(e?.kind===
"layout"?e.slots:e?.kind==="outlet"?e.outlets:[]).map(({file:s})=>s.path)}var v=b(e=>{let[o,s]=[new Map,new Map];for(let n of e.files){let i=S(n)&&n.facts.elements.length>0?tt(e,n):void 0;i&&o.set(n.path,
i);for(let f of st(i))k(s,f,n.path)}return{byPath:o,byHost:s}});function rt(e,o){let[s,n]=[new Set(e),new Set(e)];for(let i of s)for(let f of o){let p=f.byPath.get(i);if(p){for(let{path:m}of ct(f,p))n.add(m),s.add(m);for(let m of[$,lt].flatMap(a=>a(f).get(p)??[]))
n.add(m.path),!s.has(m.path)&&ut(f,m,p)&&s.add(m.path)}}return{sources:s,files:n}}function ct(e,{facts:o}){return[...new Set(o.blocks.flatMap(({declarations:n})=>n.map(({property:i})=>i)))].filter(O).
flatMap(n=>j(e).byName.get(n)??[])}var lt=b(e=>{let o=new Map;for(let s of e.files.filter(({format:n})=>n.reader==="markup"))for(let n of new Set(s.facts.elements.map(i=>i.tag))){let i=A(e,s,n);i&&k(o,
i.file,s)}return o});function ut(e,o,s){let{text:n,facts:i}=o;if(i.elements.some(({slot:h,passesClass:g})=>h||g))return!0;let f=h=>h!==void 0&&e.resolver.resolve(o.path,{specifier:h,kind:"script"}).path===
s.path,p=({rule:h,start:g})=>h==="effect"||n.startsWith("<script",g)||n.startsWith("import(",g),m=s.format.reader==="styles"?[]:i.imports.filter(({specifier:h})=>f(h));if(m.length>0&&m.every(p))return!1;
let a=/\.(vue|svelte|astro)$/.test(s.path),l=a?C(e,o):i.links;return l.length===0&&!a||n.includes("require(")?!0:l.some(({imports:h,exports:g,stars:t})=>{let r=Object.values(g),c=([d,{specifier:u="",name:y}])=>f(
u)&&(a&&y==="default"?r.some(pt=>pt.name===d):dt(n.replaceAll(u,""),d));return t.some(f)||r.some(({specifier:d})=>f(d))||Object.entries(h).some(c)})}function dt(e,o){let s=new RegExp(String.raw`(?<![\w$]|</?)${o.
replaceAll("$","\\$")}(?![\w$])`,"g");return(e.match(s)?.length??0)>1}var ht=/^(media|supports|container|starting-style|include|use|import|apply|reference)$/;function F(e,o){let s=i=>Q(e,i)||G(i)||B(i),n=i=>i.declarations.some(({property:f})=>O(f)&&s(f))||(i.kind==="sty\
le"?!Y(e,{file:o,block:i}):i.kind!=="keyframe"&&!i.written);return o.facts.blocks.some(n)||E(o)||V(e).some(i=>i.file===o)}function it(e,o){if(!o||o.role==="test")return[];let{blocks:s,classLists:n,atRules:i,
mentions:f,manifest:p,tokens:m,problems:a,gaps:l}=o.facts;if(p||m||/keyframes["']?\s*:/.test(o.text)||a.length+l.length>0)return[o.digest()];let g=({declarations:c})=>c.map(({property:d,value:u})=>d+u),
t=({kind:c,selectors:d})=>c==="keyframe"||d.some(u=>/focus/i.test(u)&&/\.[a-z_]/i.test(u)),r=s.flatMap(({declarations:c})=>c.flatMap(({property:d,value:u})=>L(u).flatMap(({name:y})=>U(e).rules.has(y)?
d+y:[])));return[...f.set,...r,...o.text.match(/keyframes[\s("']+\S+/g)??[],...n.flatMap(({classes:c})=>c.flatMap(({name:d})=>d.includes("[--")?d:[])),...i.flatMap(({name:c,prelude:d})=>ht.test(c)?[]:
c+d),...s.filter(t).map(c=>[c.anchor,g(c)])]}function at(e,o){let s=e.files.filter(({path:t,role:r})=>!o.has(t)&&r!=="test"),n=w([...o].map(t=>e.resolver.files.homeOf(P(t)))),i=N(e).filter(({folder:t})=>n.
includes(t)),f=s.filter(t=>t.format.reader==="styles"||t.facts.tokens||t.text.includes("keyframes")||F(e,t)),p=t=>f.flatMap(r=>t(r)?{path:r.path,...t(r)}:[]).sort((r,c)=>r.order-c.order).map(({path:r,
root:c,when:d,conditions:u})=>[r,c.path,d,u]),m=[],a=I(t=>m.push([[t.kind,t.name,t.isClosed,t.unread().map(({why:r})=>r)],H(e,t).map(r=>[[r.theme.name,r.theme.scheme,r.theme.activations],Z(e,r)]),t.kind!==
"package"||i.some(r=>T(e,t.package,r))?p(r=>t.load(r)):[]])),l=s.filter(({facts:t})=>R(t)).map(t=>[t.path,J(e,t).map(a),W(e,t).map(r=>[r.kind,r.file.path,r.certain])]),h=_(e).map(({file:t,variable:r,theme:c,
value:d})=>[t.path,r,c,d]),g=s.map(t=>D(e,t).edges.map(({target:r})=>r.path));return{files:l,entries:m,tokens:h,imports:g.map(t=>t.filter(r=>!o.has(r)).join()),assumed:p(t=>q(e).get(t))}}async function ce(e,o){let s=gt(e),n=s&&await o({base:M(e.base,s),head:M(e.head,s)});return n&&St(n,s)?n:o(e)}function gt({base:e,head:o}){let s=[e,o],n=t=>mt(t(e),t(o)),i=w([...e.byPath.keys(),...o.byPath.
keys()]).filter(t=>{let[r,c]=[e.byPath.get(t),o.byPath.get(t)];return r!==c&&(r?.role!==c?.role||r?.text!==c?.text)});if(!n(t=>i.map(r=>it(t,t.byPath.get(r)))))return;let f=rt(i,s),{sources:p,files:m}=f,
a=t=>t.files.some(r=>p.has(r.path)&&r.role!=="test"&&F(t,r));if(s.some(a)||!yt(e,o)||!n(t=>at(t,new Set(i))))return;let[l,h]=[ft(e,m),ft(o,m)],g=new Set([...l,...h].filter(t=>l.has(t)!==h.has(t)));return{
files:m,sources:p,rules:g,markup:new Set([...m,...ot(f,e,o)])}}function yt({tailwind:e=[]},{tailwind:o=[]}){return e.length===o.length&&e.every(({utilities:s},n)=>s===o[n]?.utilities)}function ft(e,o){
let s=new Set;for(let n of e.files)if(!(!o.has(n.path)||!S(n)||n.facts.elements.length===0))for(let i of x(e,n).all)for(let f of i.matches)f.block.element===void 0&&s.add(X(f));return s}function St({sides:{
base:e,head:o},statuses:s},{sources:n,rules:i}){let{findings:f,fixed:p,unverified:m}=s,a=new Set(o.policy.rules.flatMap(({rule:t,binding:r})=>r?.detector.isLocal&&r.detector.judgesIndex?t.id:[])),l=({
allFindings:t,exceptions:r,unjudgeable:c})=>{let d=(u,y)=>a.has(u.rule)?[[u.rule,u.path,u.anchor,u.subject,y].join("\0")]:[];return[...t.flatMap(u=>d(u,u.verdict+u.violation)),...r.flatMap(u=>d(u,"exc\
used")),...c.flatMap(({at:u,violation:y})=>u?d(u,y):[])].sort()},h=new Set([...i].map(t=>t.slice(0,t.indexOf("\0"))).filter(t=>!n.has(t)));return o.allFindings.some(({rule:t,path:r})=>a.has(t)&&h.has(
r??""))?!1:[...f.filter(({status:t})=>t!=="existing"),...p,...m].every(({path:t})=>n.has(t??""))&&mt(l(e),l(o))}export{ce as compareWithinReach,gt as reachOf};
