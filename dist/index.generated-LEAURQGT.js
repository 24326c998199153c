import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Ve}from"./chunk-V65C2HP2.js";import{a as Fe,b as je,c as Pe}from"./chunk-5X4C3LZQ.js";import{b as Ne}from"./chunk-HXUKAUYX.js";import{a as Ae}from"./chunk-B54FVZT3.js";
import{a as j,c as $e}from"./chunk-S6H2MKAJ.js";import"./chunk-6IIOSMKZ.js";import{b as B}from"./chunk-ROATMH3D.js";import{a as q,c as H,d as De,g as K,i as J}from"./chunk-DSPM7WBH.js";
import"./chunk-QKJLOYFQ.js";import"./chunk-IXHSYK2I.js";import"./chunk-LSV36S33.js";import"./chunk-QMVOKXKR.js";import{a as v,b,c as Ie}from"./chunk-CVOICZN2.js";import{b as Te}from"./chunk-RVNL342F.js";
import{b as ne,d as z}from"./chunk-6BDE6D7C.js";import{a as Oe}from"./chunk-IN3KMSEN.js";import{a as W,b as Ee,c as G,d as Se,g as oe}from"./chunk-YKVGZISL.js";import"./chunk-ONVSQ55J.js";
import{$ as te,F as ke,M as S,P as ve,Q as ee,R as C,V as be,Z as ge,a as Z,aa as N,d as he,fa as we,ga as $,ha as U,k as ye,ka as F,n as L,o as D}from"./chunk-UI4WONIF.js";import{g as I,l as M}from"./chunk-FA3P3A7W.js";
import{e as _}from"./chunk-DOAQWRUU.js";import"./chunk-HJPRIXSD.js";import"./chunk-3HZ3UHBJ.js";import{b as T,e as w,f as pe}from"./chunk-ZMPT4ZSG.js";import{g as fe,k as ue}from"./chunk-XLIUEAVJ.js";
import"./chunk-VJUOLPHT.js";import{l as xe,n as Re}from"./chunk-W3OC7S3L.js";import"./chunk-NYULLI64.js";import{s as x,t as R,u as Q,v as V}from"./chunk-44DC4M64.js";import"./chunk-WNBOMSOC.js";
import"./chunk-KZYCUY22.js";import"./chunk-WRHFYREF.js";import"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{a as me}from"./chunk-PNDO3MJP.js";import"./chunk-FRWLURUF.js";
import"./chunk-HQOGBVBP.js";import"./chunk-2YZAYPYQ.js";import{b as y}from"./chunk-CJH27NAK.js";import"./chunk-Y3U2A4DK.js";import{b as d,c as ce,d as E,g as de,i as P}from"./chunk-UUMZB6CP.js";
import"./chunk-GELUDYGQ.js";var Qe={violation:"the run was given no markup to decide it from",remedy:"include the templates in the paths"},Ze=/^(border.*-width|outline-width|box-shadow|--tw-ring-(offset-)?shadow)$/,et=[4,1],_e=v(
{name:"arbitrary-utility",summary:"reports utility classes that carry a bracketed literal in place of a step of the theme",tier:"T1",inputs:["markup","styles"],options:()=>({strict:Re().default(!1)}),
decides:{"web:arbitrary-utility-value":{strict:!0}},missing:({coverage:e},{strict:t})=>t&&!e.some(({kind:n,state:o})=>n==="markup"&&o!=="skipped")?Qe:void 0,*judge(e,t,{strict:n}){for(let o of B(t,e,{
from:"classes"}))yield tt(o,t,n);for(let o of W(t,e).flatMap(s=>Ee(s)??[])){let{property:s,value:i}=o.declaration;Ze.test(s)&&/^[\d.]+(px|rem)$/.test(i)&&(yield Le(o,`stroke ${i}`,t,n))}}});function tt(e,t,n){
let[o,s]=[q(e),H(e,t)],i=e.literal.kind!=="color";if(!("candidates"in s)||i&&(s.relation==="near"||s.candidates[0].token.step===void 0)){let f=Le(e,o,t,n);if(f.verdict!=="DORMANT"||!("candidates"in s))
return f}let{relation:r,candidates:a}=s,[l]=a,p=d(e.declaration.utility?.name??""),m={...b(e),subject:o,cause:e.text.toLowerCase(),steady:!0},h=n||r==="equal"&&l.likelihood==="meant"?"VIOLATION":"NEED\
S_REVIEW";if(r==="near"){let f=`write ${d(l.text)} (${d(J(l))}), or add the value to the theme`;return{...m,verdict:h,violation:`${p} writes almost the value of ${d(l.token.name)}`,remedy:f}}return{...m,
verdict:h,violation:`${p} writes out the value of ${d(l.token.name)}`,remedy:`write ${E(a.map(({text:f})=>d(f)),"or",3)}`,edit:K(a,e)}}var nt=y((e,t)=>P(n=>new Map));function ot(e,t){let{utility:n,value:o}=e.
declaration,[[s],[i]]=[I(t,e.file),S(t,e)],r=n&&s?.utilities.split(n.name)?.root,a=F(t,o,i);if(!s||!n||!r||typeof a!="number")return;let l=nt(t,i)(r),p=u=>{let k=s.utilities.classOf(u===""?r:`${r}-${u}`),
A=l.has(u)?void 0:G(t,e,k,i),le=l.has(u)?l.get(u):F(t,A?.match(/(?<=calc\()[\d.]+px(?= [*+] )/)?.[0]??A,i);return l.set(u,typeof le=="number"?le:void 0),l.get(u)},m=et.map(u=>a/u).filter(u=>Number.isInteger(
u*2)).map(String),h=s.utilities.stepsOf(r).filter(u=>!s.utilities.compiler.paletteSteps.has(u)),[f]=["",...h,...m].flatMap(u=>{let k=p(u);return k===void 0?[]:[{step:u,pixels:k,distance:Math.abs(k-Math.
abs(a))}]}).sort((u,k)=>u.distance-k.distance),c=f&&Se(s,n.name,f.step),g=a>=0||M(n.name).negative;return f&&c&&g&&s.utilities.makesCss(c)?{...f,name:c}:void 0}function Le(e,t,n,o){let{utility:s,property:i,
start:r,end:a,valueStart:l}=e.declaration,[p,m]=[{...b(e),subject:t},s?.name??""],h=ot(e,n),f=h?.distance===0;if(!o&&!(f&&s?.certain))return{...p,verdict:"DORMANT"};let c=h&&`${d(h.name)} (${h.pixels}\
px)`;return{...p,verdict:o?"VIOLATION":"NEEDS_REVIEW",cause:m.slice(m.lastIndexOf(":")+1),steady:!0,violation:`${d(m)} writes ${f?"out a step of":"a value outside"} the theme`,remedy:f?`write ${c}`:c?
`write the nearest step, ${c}, or add the value to the theme`:"use a step of the theme, or add the value to it",edit:f&&l!==-1&&i!=="font-size"?{start:r,end:a,text:h.name}:void 0}}var rt=64,Ce=v({name:"broken-alias",summary:"reports token aliases that name no token, name one of another type, or form a cycle",tier:"T0",inputs:["tokens","styles"],*judge(e,t){yield*Ae(t,e,ke(t,e));
for(let{block:n,variables:o}of ye(t,e)){let s=new Map(o.map(i=>[i.declaration.property,i]));for(let i of s.values()){let r=()=>N(t,w(t,e)[0],i.declaration.property)!==void 0,a=i.file===e?[...at(i,s)]:
[];if(!(a.length===0||n.kind==="theme"&&(it(i,t)||r())))for(let l of a)yield r()&&L(t,i)&&st(i)?{...l,verdict:"NEEDS_REVIEW"}:l}}}});function it({declaration:e},t){let{property:n}=e,{rules:o,code:s}=C(
t);return D(t).get(n)?.some(r=>r.declaration!==e)||o.has(n)||s.has(n)}function st({declaration:e}){return T(e.value).every(t=>t.hasFallback||t.behind.length>0)}function Me(e){return T(e?.declaration.value??
"").flatMap(({name:t,behind:n})=>n.length===0?t:[])}function*at(e,t){let{property:n}=e.declaration;for(let o of _(n)?[]:Me(e)){let s=new Set([o]);for(let a of s)if(a!==n&&s.size<rt)for(let l of Me(t.get(
a)))s.add(l);if(!s.has(n))continue;let i=o===n?`${d(n)} is defined as itself`:`${d(n)} points at ${d(o)}, which leads back to it`,r=o===n?"give it a value, or point it at another variable":"give one v\
ariable in the cycle a value of its own";yield{...b(e),subject:n,verdict:"VIOLATION",violation:i,remedy:r};return}}var Ue=3e4,ze=v({name:"near-duplicate",summary:"reports colour tokens that differ by less than the eye can tell",tier:"T0",inputs:["tokens","styles"],options:()=>({distance:xe().positive().default(1)}),
*judge(e,t,{distance:n}){if(U(t,e).length===0)return;if(We(t).length>Ue){let i=`it sees more than ${ce(Ue,"colour token")}, which are not compared`,r=`name the design system's own under ${d("tokens.so\
urces")}`;yield{file:e,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:i,remedy:r};return}let[o]=w(t,e),s=(i,r)=>r.file===e||o.load(r.file)!==void 0&&!r.local&&i.variable[0]===r.
variable[0];for(let{shade:i,twin:r,difference:a}of lt(t).in(e,n,s)){if(x(i.color)===x(r.color))continue;let{anchor:l,start:p,end:m,name:h}=i.token;yield{file:e,anchor:l,start:p,end:m,subject:h,verdict:"\
NEEDS_REVIEW",violation:`${d(h)} (${d(x(i.color))}) cannot be told from ${d(r.token.name)} (${d(x(r.color))}): \u0394E2000 ${a.toFixed(2)}`,remedy:`make it an alias of ${d(r.token.name)}, or move it f\
ar enough to be a step`}}}}),We=y(e=>z(e).of("color").flatMap(({token:t,value:n})=>{let o=$(e).get(t.variable)?.some(i=>i.theme!==t.theme),s=!t.alias&&!t.document?.inherited&&!he(t)&&!t.value?.includes(
"light-dark");return typeof n=="object"&&s&&!o?[{token:t,color:n}]:[]})),lt=y(e=>new Ve(We(e)));var[re,ct,dt]=[20,12,8],mt=4;function ft(e,t){return(V(e)<re&&V(t)<re&&R(e).l<85?Math.abs(R(e).l-R(t).l)<=ct:Q(e,t)<=(R(e).l<85?dt:2.3))&&t.alpha===1?Q(e,t):1/0}var ut=y((e,t)=>{let n=z(e).of("color").
filter(({token:o})=>o.step!==void 0&&t.load(o.file));return{own:n,steps:new Set(n.map(({token:o})=>o.step))}});function*Ge(e,t){let n=W(t,e),o=({block:r,declaration:a})=>`${r.start} ${a.property}`,s=({
declaration:r})=>M(r.utility?.name??"").variants.includes("dark"),i=new Set(n.filter(s).map(o));for(let r of n){let{utility:a}=r.declaration;if(!a||!oe(t,e,a.step))continue;let l={...b(r),subject:a.name},
p=i.has(o(r))?[]:pt(r,t);if(p.length===0)yield{...l,verdict:"DORMANT"};else{let m=`${d(a.name)} takes a colour from Tailwind's palette, and the theme has one like it`,h=`write ${E(p.map(f=>d(f)),"or")}`;
yield{...l,verdict:"NEEDS_REVIEW",cause:a.step,steady:!0,violation:m,remedy:h}}}}function pt(e,t){let{utility:n,property:o,value:s}=e.declaration,[i]=S(t,e),{own:r,steps:a}=ut(t,i.entry);if(!n||r.length===
0||a.has(n.step)||!/^(color|(background|border.*)-color)$/.test(o))return[];let l=F(t,G(t,e,n.name.replace(/\/.*/,""),i),i);if(typeof l!="object")return[];let p=r.filter(({token:c})=>Oe(c,o)>=0&&!oe(t,
e.file,c.step)).map(c=>({swatch:c,distance:ft(l,c.value)})).filter(({distance:c})=>c<1/0).sort((c,g)=>c.distance-g.distance),m={kind:"color",color:l,computed:!1,start:0,end:s.length};return De(p.slice(
0,mt).map(({swatch:c})=>c),{...e,literal:m,text:s,repeats:[]},t).filter(c=>c.likelihood==="meant"&&(c.varies||V(l)>=re&&ne(c.value)===ne(l))).slice(0,2).map(({text:c})=>c)}var ht=3,Be=v({name:"raw-value",summary:"reports colours, spacing, radii and font sizes written out where a token in reach has that value",tier:"T1",inputs:["styles","markup"],*judge(e,t){for(let n of B(
t,e,{from:"declarations"}))yield yt(n,t);yield*Ge(e,t)}});function yt(e,t){let{block:n,declaration:o,literal:s,text:i}=e,[r,a]=[q(e),H(e,t)],l={...b(e),subject:r};if(a.relation==="none")return{...l,verdict:"\
DORMANT"};let p=`${d(n.label)} sets ${d(o.property)} to ${d(i)}`,m={...l,cause:`${s.kind} ${r.split(" ")[1]}`,steady:!0,verdict:"NEEDS_REVIEW"};if(a.relation==="not loaded"){let{name:u,file:k}=a.token;
return{...m,violation:`${p}, the value of ${d(u)}`,remedy:`load ${d(k.path)} here, and read the token from it`}}let{relation:h,candidates:f}=a,[c]=f;if(h==="near"){let u=`${p}, which is almost the ${me[s.
kind]} of ${d(c.token.name)}`;return{...m,violation:u,remedy:`write ${d(c.text)} (${d(J(c))}), or add a token for it`}}let g=E(f.map(u=>d(u.text)),"or",ht);return{...m,verdict:c.likelihood==="meant"&&
(c.isEdit||!c.token.document)?"VIOLATION":"NEEDS_REVIEW",violation:`${p}, the value of ${d(c.token.name)}`,remedy:`write ${g}${c.varies?", so that it follows the theme; if it must not, give it a token\
 of its own":""}`,edit:K(f,e)}}var Y={state:"found"};function ie(e,t){let{rules:n,registered:o,code:s}=C(e);return[...(D(e).get(t)??[]).map(({rule:i})=>i.file),...[...n.get(t)??[],o.get(t)].flatMap(i=>i?.file??[]),...(s.get(t)??[]).
filter(i=>!ge(e,i))]}var kt=y((e,t)=>P(n=>{let o=w(e,t),s=o.map(m=>te(e,m,n)),i=s.flatMap(m=>m.state==="found"?m.value:[]),[r]=o;if(i.some(m=>m!=="root"))return Y;if(i.length>0)return vt(e,o,n)??"root";
let a=ie(e,n);if(a.some(m=>pe(e,t,m)))return Y;let l=s.find(m=>m.state==="unknown"),[p]=a.filter(({role:m})=>m!=="external");return l||(p?{state:"not loaded",entry:r,definition:p,certain:r.kind!=="bar\
e"}:{state:"absent"})}));function vt(e,t,n){let[o]=t,s=t.every(({isClosed:a})=>a)?ie(e,n):[],i=a=>t.some(l=>l.load(a)?.root.path===l.name),[r]=s;if(!(!o||!r||s.some(i)||N(e,o,n)))return{state:"not loa\
ded",entry:o,definition:r,certain:!1}}function X(e,t,n){let o=kt(e,t.file)(n);if(o!=="root")return o;let s=D(e).get(n)??[],[i]=s;if(!i||s.some(({rule:f})=>f.on.length+f.off.length===0))return Y;let r=S(
e,t).find(f=>te(e,f.entry,n).state==="found"&&!ee(e,f,n,!0)&&bt(e,t,f));if(!r||N(e,r.entry,n))return Y;let{kind:a,selectors:l,conditions:p}=t.block,m=[...l,...p].join().toLowerCase(),h=a==="template"||
/@include|\ue000/.test(m)||i.rule.on.some(f=>m.includes(f));return{state:"in some themes",lacking:r,definition:i.file,certain:!h}}function bt(e,t,n){let{property:o}=t.declaration;return!o.startsWith("\
--")||!L(e,t)?!0:ee(e,n,o,!0)?.definition.declaration===t.declaration}function se(e,t,n,o){let s=e.byPath.get(t),i=($(e).get(n)??[]).filter(({document:a})=>a).map(a=>a.file),r=[...ie(e,n),...i].filter(
({role:a})=>a!=="external"&&a!=="vendored");return s?r.some(a=>w(e,s).some(l=>o?l.load(a)?.when==="always":l.load(a))):!o&&r.length>0}var Ke=v({name:"undefined-variable",summary:"reports var() references to custom properties that nothing in reach defines",tier:"T1",inputs:["styles","markup"],*judge(e,t){let n=new Set;for(let o of qe(
e,t)){let s=X(t,o.placed,o.reference.name),i=`${o.placed.declaration.start} ${o.reference.name}`;s.state==="found"||n.has(i)||(n.add(i),yield{...gt(o,s,t),against:r=>He(o,s,r,t)??Ot(o,s,r,t)})}},*compare({
base:e,head:t}){for(let n of t.files){if(n.role!=="vendored"&&n.role!=="generated"||!fe(t).has(n))continue;let o=new Set;for(let s of qe(n,t)){let{name:i,hasFallback:r}=s.reference;if(r||o.size===o.add(
i).size)continue;let a=X(t,s.placed,i),l=a.state==="absent"?He(s,a,e,t):void 0;l&&(yield{...l,edit:void 0,remedy:`restore ${d(i)}, since this file is not yours to edit`})}}}});function*qe(e,t){for(let n of Te(
t,[e],({value:o})=>o.includes("("))){let{value:o,utility:s}=n.declaration;if(!(s&&!s.arbitrary&&I(t,e)[0]?.version===4))for(let[i,r]of de(T(o),a=>a.name)){let a=r.find(({hasFallback:p,behind:m})=>!p&&
m.length===0)??r[0],l=be(i)&&(s!==void 0||I(t,e).length>0);!_(i)&&!l&&(yield{placed:n,reference:a,all:r})}}}function gt(e,t,n){let{placed:o,reference:s}=e,{name:i,hasFallback:r,behind:a}=s,l={...b(o),
subject:i},m=t.state==="absent"||t.state==="unknown"?j(n,o.file,i,1):void 0;if(r&&!(m?.clear&&t.state==="absent"))return{...l,verdict:"DORMANT"};let f=r||a.some(c=>X(n,o,c).state!=="absent")?"NEEDS_RE\
VIEW":"VIOLATION";switch(t.state){case"unknown":{let{why:c,remedy:g}=t.unread;return m?.clear&&Z(n).byName.get(i)?.length===1||t.unread.isUnlikely&&Je(n).has(ae(i))?{...O(e,`the project does not defin\
e, though ${c}`,"define it",m),verdict:"NEEDS_REVIEW",edit:void 0}:{...l,verdict:"UNJUDGEABLE",cause:c,violation:`${d(i)} has no definition that can be seen: ${c}`,remedy:g}}case"in some themes":{let{
lacking:c,definition:g,certain:u}=t,k=`has no value in ${ve(c.theme)}`,A=`give it one there too, beside the one in ${d(g.path)}, or add a fallback`;return{...O(e,k,"",void 0),remedy:A,verdict:u?f:"NEE\
DS_REVIEW"}}case"not loaded":{let{definition:c,entry:g,certain:u}=t,k=`only ${d(c.path)} defines, and ${d(g.name||o.file.path)} does not load that`;return{...O(e,k,"",void 0),remedy:"load that file he\
re, or use a variable that is in reach",verdict:u?f:"NEEDS_REVIEW"}}default:{let c=m??j(n,o.file,i);return{...O(e,"is defined nowhere","define it",c),verdict:f}}}}function O(e,t,n,o){let{placed:s,reference:{
name:i,hasFallback:r}}=e,{block:a,declaration:{utility:l}}=s;return{...b(s),subject:i,violation:`${d(l?.name??a.label)} uses ${d(i)}, which ${t}${r?", so the fallback always applies":""}`,remedy:o?`di\
d you mean ${d(o.name)}? Write that, or ${n}`:`${n}, or use a variable that exists`,edit:o?.clear?wt(e,o.name):void 0}}function He(e,t,n,o){let{placed:s,reference:{name:i,hasFallback:r,behind:a}}=e,l=r||
a.length>0?"NEEDS_REVIEW":"VIOLATION";if(t.state==="in some themes")return;if(t.state==="not loaded"){let{definition:m,entry:h}=t,f=`load ${d(m.path)} again, or use a variable that is in reach`;return se(
n,h.name,i,!0)?{...O(e,"is in a file that this change no longer loads","",void 0),remedy:f,verdict:l}:void 0}if(!se(n,s.file.path,i,!1))return;let p=$e(o,n,i)??j(o,s.file,i);return{...O(e,"this change\
 removed","restore it",p),verdict:l}}function wt({placed:e,all:t},n){let{valueStart:o}=e.declaration,s=t.toSorted((a,l)=>a.start-l.start),i=s.slice(1).map(({start:a},l)=>e.file.text.slice(o+(s[l]?.end??
0),o+a)),r={start:s[0]?.start??0,end:s.at(-1)?.end??0};return Ie(e,r,["",...i,""].join(n))}function Ot(e,t,n,o){let{name:s,hasFallback:i}=e.reference;if(t.state!=="unknown"||i||Z(n).byName.has(s))return;
let r=j(o,e.placed.file,s);if(!r&&!Je(o).has(ae(s)))return;let a=`the project does not define, though ${t.unread.why}`;return{...O(e,a,"define it",r),verdict:"NEEDS_REVIEW",edit:void 0}}function ae(e){
return e.replace(/(?<=\w)-[^-]*$/,"-")}var Je=y(e=>new Set(we(e).flatMap(({file:t,variable:n})=>t.role==="judged"?ae(n):[])));var Ye=v({name:"unused-token",summary:"reports tokens that no style, script, utility class or other token reads",tier:"T1",inputs:["tokens","styles","markup"],*judge(e,t){let n=U(t,e);if(n.length===0||
ue(t,e).published)return;let o=w(t,e);if(!o.some(r=>St(t,r)))return;let s=o.some(r=>r.unread().some(({kind:a})=>a==="style")),i=r=>$(t).get(r.variable)?.find(a=>a.file.role==="judged")===r;for(let r of n)
!(s&&r.placed?.block.kind!=="theme"&&r.variable.startsWith("--")&&!r.document)&&!je(r)&&!Fe(r,t)&&i(r)&&(yield Pe(r))}}),Et=y(({files:e})=>e.filter(({facts:t})=>t.elements.length>0||t.blocks.some(({declarations:n})=>n.
some(({property:o})=>/^[a-z]/.test(o))))),St=y((e,t)=>Et(e).some(n=>t.load(n)));var po=[_e,Ce,ze,Be,Ke,Ye],$t=`### Literal in a utility class

\`\`\`pds-rule
id: tokens:arbitrary-utility
class: system
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: arbitrary-utility
\`\`\`

Brackets let a class carry any value while it still looks like part of the system. The rule covers colours, spacing,
radii, font sizes and stroke widths. Widths, heights and grid tracks are one-off by nature and are left alone, and so
are brackets that hold a variable or belong to a variant.

It is a violation when the colour equals a token that suits the property. It is for review when a length equals a step
of the theme, or when the value is close enough to one token to have been meant. Any other value is left alone, unless
the option \`strict\` is set. Tailwind compiles each class that a remedy names.

Counterexample: \`text-[#0b5fd0]\` in a project whose theme has \`--color-brand: #0b5fd0\`.

Remedy: write the theme's class, such as \`text-brand\`, or add the value to the theme.

### Broken alias

\`\`\`pds-rule
id: tokens:broken-alias
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DTCG-2025.10]
x-detector: broken-alias
\`\`\`

A token that points at nothing has no value, and neither has any token that points at it. The rule covers aliases,
\`$ref\` and \`$extends\` in token documents, a colour that points at a dimension or the reverse, and custom properties
that are defined in terms of each other. Only the link that is broken is reported, not those behind it.

Counterexample: \`"link": { "$value": "{color.brnad}" }\`.

Remedy: point the alias at a token that exists, or give one member of the cycle a value.

### Near-duplicate colour tokens

\`\`\`pds-rule
id: tokens:near-duplicate
class: system
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: near-duplicate
\`\`\`

Two colours closer than \u0394E2000 1.0 (D65) look the same, so whoever picks between them is guessing. Aliases, tokens with
exactly the same value, and tokens that differ in another theme are left alone. This rule never blocks.

Counterexample: \`--blue: #0b5fd0\` and \`--link: #0b60d1\`.

Remedy: make one an alias of the other, or move it far enough to be a step.

### Raw value where a token exists

\`\`\`pds-rule
id: tokens:raw-value
class: system
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: raw-value
\`\`\`

A value that is written out does not move when its token does, and does not follow a theme. The rule speaks only where
the project has tokens of that kind: colour, spacing, radius or font size.

It is a violation when a colour equals a token of the project's own that is loaded at that place and suits the property.
It is for review when the match may be chance: a length, black, white, or a grey that is named for another purpose. It
is also for review when a value is close enough to one token to have been meant, when the token's stylesheet is not
loaded there, or when a class takes a colour from Tailwind's palette in a project with its own. Artwork and another
component's private values are left alone.

A token is offered only in a spelling that resolves at that place, and only if the text stays readable in every theme.

Counterexample: \`color: rgb(11 95 208)\` in a project whose \`--color-accent\` is \`#0b5fd0\`.

Remedy: write the token that the finding names, or add a token for the value.

### Undefined variable

\`\`\`pds-rule
id: tokens:undefined-variable
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: undefined-variable
\`\`\`

A \`var()\` that names nothing makes the browser drop the whole declaration, and says nothing about it. The text
takes its parent's colour, the gap collapses, and the build stays green.

A name counts as defined when something that reaches the place sets it, in every theme: a stylesheet that the page, app
or package loads, \`@property\`, a token document, a script or a template. It is unjudgeable when an import that was not
installed or not read could set it. With a fallback the reference is a hook, and is reported for review only when it is
one slip away from a real name or the change removed it.

Counterexample: \`color: var(--colour-text)\` in a project that defines \`--color-text\`.

Remedy: write the name that exists, or define the variable. List names that a host page sets under \`tokens.external\`.

### Unused token

\`\`\`pds-rule
id: tokens:unused
class: system
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: unused-token
\`\`\`

The next person takes every token for a decision that the product depends on. A token is used when a style, a script,
a utility class, a template that builds names or another token reads it, anywhere in the project. The tokens of a
published package are its interface and are never reported. This rule never blocks.

Counterexample: \`--color-banner\`, left behind when the banner was deleted.

Remedy: delete it. In a DTCG file, a token that is kept on purpose takes \`$extensions["org.parley.pds"].reserved: true\`.
`,ho=Ne($t,"pack tokens","pack").rules;export{po as detectors,ho as rules,$t as text};
