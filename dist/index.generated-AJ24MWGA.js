import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Le}from"./chunk-HXFXNXFV.js";import{a as B,c as De,d as H,e as je,h as K,j as D}from"./chunk-OBYK24TH.js";import"./chunk-OAZGFUQV.js";import"./chunk-U5QSVNQH.js";import{
a as Ne}from"./chunk-366GQIPZ.js";import"./chunk-NV4J7MCK.js";import"./chunk-FTT7ZNGP.js";import"./chunk-HKK7C4NJ.js";import{a as Fe}from"./chunk-MYLVAZET.js";import{a as $e}from"./chunk-KHM3KDPO.js";
import{a as N,c as Ee}from"./chunk-BVHS4OOJ.js";import"./chunk-4BDHCUFB.js";import"./chunk-6IIOSMKZ.js";import{b as Se}from"./chunk-5UFWUJBB.js";import{b as G}from"./chunk-H5I3QCJZ.js";
import{a as q,b as ee,d as xe}from"./chunk-SBVMCART.js";import{a as te,b as Re,c as Ie}from"./chunk-IXAYZ7XP.js";import"./chunk-EOB2HENH.js";import{c as Ae}from"./chunk-WKMVRFEN.js";
import{a as v,b,c as Te}from"./chunk-AMV24A2E.js";import{c as Z,f as W}from"./chunk-A6Q6W3YI.js";import{a as Oe}from"./chunk-VJQLLIFK.js";import{d as we}from"./chunk-XABSBJHK.js";
import"./chunk-JENXBQQD.js";import{a as U,b as be,c as z,d as ge,g as Q}from"./chunk-NSYPNEH4.js";import"./chunk-574J75VE.js";import{C as I,a as X,e as he,j as ye,q as ke,w as ve,x as C,
y as M}from"./chunk-FIFA67O5.js";import{C as de,K as me,M as fe,N as P,h as le,ja as ue,q as A,ua as R,xa as pe}from"./chunk-MDIQV4KX.js";import"./chunk-PDNEKEKW.js";import{b as _}from"./chunk-BMQYO667.js";
import"./chunk-JJYCPLTT.js";import"./chunk-IGA5BXZX.js";import{b as x,i as ae,m as ce,u as E}from"./chunk-FGCSTC4U.js";import"./chunk-ESBWETWI.js";import"./chunk-PN6PFRWF.js";
import"./chunk-R4O3FDMR.js";import"./chunk-WRHFYREF.js";import"./chunk-XEV35YTZ.js";import{m as ie,o as L}from"./chunk-6JEZP5NI.js";import{t as S,u as T,v as Y,w as V}from"./chunk-V7VHDSQG.js";
import"./chunk-UOJ6AJYL.js";import"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{a as J}from"./chunk-Y4CI7D6Q.js";import"./chunk-FRWLURUF.js";import"./chunk-HQOGBVBP.js";
import"./chunk-2YZAYPYQ.js";import"./chunk-5CERDDWD.js";import{c as k}from"./chunk-2PVZMQN4.js";import"./chunk-Y3U2A4DK.js";import{b as d,c as se,d as O,g as j,i as F}from"./chunk-UUMZB6CP.js";
import"./chunk-GELUDYGQ.js";var Ze={violation:"the run was given no markup to decide it from",remedy:"include the templates in the paths"},et=/^(border.*-width|outline-width|box-shadow|--tw-ring-(offset-)?shadow)$/,tt=[4,1],_e=v(
{name:"arbitrary-utility",summary:"reports utility classes that carry a bracketed literal in place of a step of the theme",tier:"T1",inputs:["markup","styles"],options:()=>({strict:L().default(!1)}),whenRaised:{
strict:!0},decides:{"web:arbitrary-utility-value":{strict:!0}},missing:({coverage:t},{strict:e})=>e&&!t.some(({kind:n,state:o})=>n==="markup"&&o!=="skipped")?Ze:void 0,*judge(t,e,{strict:n}){for(let o of G(
e,t,{from:"classes"}))yield nt(o,e,n);for(let o of U(e,t).flatMap(r=>be(r)??[])){let{property:r,value:i}=o.declaration;et.test(r)&&/^[\d.]+(px|rem)$/.test(i)&&(yield Pe(o,`stroke ${i}`,e,n))}}});function nt(t,e,n){
let[o,r]=[B(t),H(t,e)],i=t.literal.kind!=="color";if(!("candidates"in r)||i&&(r.relation==="near"||r.candidates[0].token.step===void 0)){let u=Pe(t,o,e,n);if(u.verdict!=="DORMANT"||!("candidates"in r))
return u}let{relation:a,candidates:c}=r,[s]=c,m=d(t.declaration.utility?.name??""),p={...b(t),subject:o,cause:t.text.toLowerCase(),steady:!0},h=n||a==="equal"&&s.likelihood==="meant"?"VIOLATION":"NEED\
S_REVIEW";if(a==="near"){let u=`write ${d(s.text)} (${d(D(s))}), or add the value to the theme`;return{...p,verdict:h,violation:`${m} writes almost the value of ${d(s.token.name)}`,remedy:u}}return{...p,
verdict:h,violation:`${m} writes out the value of ${d(s.token.name)}`,remedy:`write ${O(c.map(({text:u})=>d(u)),"or",3)}`,edit:K(c,t)}}var ot=k((t,e)=>F(n=>new Map));function rt(t,e){let{utility:n,value:o}=t.
declaration,[[r],[i]]=[A(e,t.file),R(e,t)],a=n&&r?.utilities.split(n.name)?.root,c=I(e,o,i);if(!r||!n||!a||typeof c!="number")return;let s=ot(e,i)(a),m=f=>{let y=r.utilities.classOf(f===""?a:`${a}-${f}`),
$=s.has(f)?void 0:z(e,t,y,i),re=s.has(f)?s.get(f):I(e,$?.match(/(?<=calc\()[\d.]+px(?= [*+] )/)?.[0]??$,i);return s.set(f,typeof re=="number"?re:void 0),s.get(f)},p=tt.map(f=>c/f).filter(f=>Number.isInteger(
f*2)).map(String),h=r.utilities.stepsOf(a).filter(f=>!r.utilities.compiler.paletteSteps.has(f)),[u]=["",...h,...p].filter(f=>!we(e).has(f)).flatMap(f=>{let y=m(f);return y===void 0?[]:[{step:f,pixels:y,
distance:Math.abs(y-Math.abs(c))}]}).sort((f,y)=>f.distance-y.distance),l=u&&ge(r,n.name,u.step),g=c>=0||P(n.name).negative;return u&&l&&g&&r.utilities.makesCss(l)?{...u,name:l}:void 0}function Pe(t,e,n,o){
let{utility:r,property:i,start:a,end:c,valueStart:s}=t.declaration,[m,p]=[{...b(t),subject:e},r?.name??""],h=rt(t,n),u=h?.distance===0;if(!o&&!(u&&r?.certain))return{...m,verdict:"DORMANT"};let l=h&&`${d(
h.name)} (${h.pixels}px)`;return{...m,verdict:o?"VIOLATION":"NEEDS_REVIEW",cause:p.slice(p.lastIndexOf(":")+1),steady:!0,violation:`${d(p)} writes ${u?"out a step of":"a value outside"} the theme`,remedy:u?
`write ${l}`:l?`write the nearest step, ${l}, or add the value to the theme`:"use a step of the theme, or add the value to it",edit:u&&s!==-1&&i!=="font-size"?{start:a,end:c,text:h.name}:void 0}}var st=64,Me=v({name:"broken-alias",summary:"reports token aliases that name no token, name one of another type, or form a cycle",tier:"T0",inputs:["tokens","styles"],*judge(t,e){yield*$e(e,t,ue(e,t));
for(let{block:n,variables:o}of de(e,t)){let r=new Map(o.map(i=>[i.declaration.property,i]));for(let i of r.values()){let a=()=>ke(e,E(e,t)[0],i.declaration.property)!==void 0,c=i.file===t?[...ct(i,r)]:
[];if(!(c.length===0||n.kind==="theme"&&(it(i,e)||a())))for(let s of c)yield a()&&me(e,i)&&at(i)?{...s,verdict:"NEEDS_REVIEW"}:s}}}});function it({declaration:t},e){let{property:n}=t,{rules:o,code:r}=he(
e);return fe(e).get(n)?.some(a=>a.declaration!==t)||o.has(n)||r.has(n)}function at({declaration:t}){return x(t.value).every(e=>e.hasFallback||e.behind.length>0)}function Ce(t){return x(t?.declaration.
value??"").flatMap(({name:e,behind:n})=>n.length===0?e:[])}function*ct(t,e){let{property:n}=t.declaration;for(let o of _(n)?[]:Ce(t)){let r=new Set([o]);for(let c of r)if(c!==n&&r.size<st)for(let s of Ce(
e.get(c)))r.add(s);if(!r.has(n))continue;let i=o===n?`${d(n)} is defined as itself`:`${d(n)} points at ${d(o)}, which leads back to it`,a=o===n?"give it a value, or point it at another variable":"give\
 one variable in the cycle a value of its own";yield{...b(t),subject:n,verdict:"VIOLATION",violation:i,remedy:a};return}}var Ue=3e4,ze=v({name:"near-duplicate",summary:"reports colour tokens that differ by less than the eye can tell",tier:"T0",inputs:["tokens","styles"],options:()=>({distance:ie().positive().default(1)}),
*judge(t,e,{distance:n}){if(M(e,t).length===0)return;if(We(e).length>Ue){let i=`it sees more than ${se(Ue,"colour token")}, which are not compared`,a=`name the design system's own under ${d("tokens.so\
urces")}`;yield{file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:i,remedy:a};return}let[o]=E(e,t),r=(i,a)=>a.file===t||o.load(a.file)!==void 0&&!a.local&&i.variable[0]===a.
variable[0];for(let{shade:i,twin:a,difference:c}of lt(e).in(t,n,r)){if(S(i.color)===S(a.color))continue;let{anchor:s,start:m,end:p,name:h}=i.token;yield{file:t,anchor:s,start:m,end:p,subject:h,verdict:"\
NEEDS_REVIEW",violation:`${d(h)} (${d(S(i.color))}) cannot be told from ${d(a.token.name)} (${d(S(a.color))}): \u0394E2000 ${c.toFixed(2)}`,remedy:`make it an alias of ${d(a.token.name)}, or move it f\
ar enough to be a step`}}}}),We=k(t=>W(t).of("color").flatMap(({token:e,value:n})=>{let o=C(t).get(e.variable)?.some(i=>i.theme!==e.theme),r=!e.alias&&!e.document?.inherited&&!le(e)&&!e.value?.includes(
"light-dark");return typeof n=="object"&&r&&!o?[{token:e,color:n}]:[]})),lt=k(t=>new Le(We(t)));var[ne,dt,mt]=[20,12,8],ft=4;function ut(t,e){return(V(t)<ne&&V(e)<ne&&T(t).l<85?Math.abs(T(t).l-T(e).l)<=dt:Y(t,e)<=(T(t).l<85?mt:2.3))&&e.alpha===1?Y(t,e):1/0}var Ge=k((t,e)=>{let n=W(t).of("color").
filter(({token:o})=>o.step!==void 0&&e.load(o.file));return{own:n,steps:new Set(n.map(({token:o})=>o.step))}});function*qe(t,e,n){let o=Ne(e,t)?[]:U(e,t),r=({block:c,declaration:s})=>`${c.start} ${s.property}`,
i=({declaration:c})=>P(c.utility?.name??"").variants.includes("dark"),a=new Set(o.filter(i).map(r));for(let c of o){let{utility:s}=c.declaration;if(!s||!Ae(e,t,s.step))continue;let m={...b(c),subject:s.
name},h=(a.has(r(c))||!Q(e,t,s.step))&&!n?[]:pt(c,e).map(l=>d(l)),u=n&&Ge(e,R(e,c)[0].entry).own.length>0;if(h.length===0&&!u)yield{...m,verdict:"DORMANT"};else{let l=h.length>0?"one like it":"colours\
 of its own";yield{...m,verdict:n?"VIOLATION":"NEEDS_REVIEW",cause:s.step,steady:!0,violation:`${d(s.name)} takes a colour from Tailwind's palette, and the theme has ${l}`,remedy:h.length>0?`write ${O(
h,"or")}`:"use a colour of the theme, or add this one to it"}}}}function pt(t,e){let{utility:n,property:o,value:r}=t.declaration,[i]=R(e,t),{own:a,steps:c}=Ge(e,i.entry);if(!n||a.length===0||c.has(n.step)||
!/^(color|(background|border.*)-color)$/.test(o))return[];let s=I(e,z(e,t,n.name.replace(/\/.*/,""),i),i);if(typeof s!="object")return[];let m=a.filter(({token:l})=>Oe(l,o)>=0&&!Q(e,t.file,l.step)).map(
l=>({swatch:l,distance:ut(s,l.value)})).filter(({distance:l})=>l<1/0).sort((l,g)=>l.distance-g.distance),p={kind:"color",color:s,computed:!1,start:0,end:r.length};return je(m.slice(0,ft).map(({swatch:l})=>l),
{...t,literal:p,text:r,repeats:[]},e).filter(l=>l.likelihood==="meant"&&(l.varies||V(s)>=ne&&Z(l.value)===Z(s))).slice(0,2).map(({text:l})=>l)}var ht=3,Be=v({name:"raw-value",summary:"reports colours, spacing, radii and font sizes written out where a token in reach has that value",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({
strict:L().default(!1)}),whenRaised:{strict:!0},*judge(t,e,{strict:n}){for(let o of G(e,t,{from:"declarations"})){let r=kt(o,e);yield n?yt(r,o,e):r}yield*qe(t,e,n)}});function yt(t,e,n){if(t.verdict!==
"DORMANT")return"remedy"in t?{...t,verdict:"VIOLATION"}:t;let o=De(e,n);if(!o)return t;let{block:r,declaration:i,literal:a,text:c}=e,s=J[a.kind],{nearest:m}=o;return{...t,verdict:"VIOLATION",cause:`${a.
kind} ${t.subject.split(" ")[1]}`,steady:!0,violation:`${d(r.label)} sets ${d(i.property)} to ${d(c)}, and not to a ${s} token`,remedy:`${m?`write ${d(m.text)} (${d(D(m))})`:`use a ${s} token`}, or ad\
d a token for it`}}function kt(t,e){let{block:n,declaration:o,literal:r,text:i}=t,[a,c]=[B(t),H(t,e)],s={...b(t),subject:a};if(c.relation==="none")return{...s,verdict:"DORMANT"};let m=`${d(n.label)} s\
ets ${d(o.property)} to ${d(i)}`,p={...s,cause:`${r.kind} ${a.split(" ")[1]}`,steady:!0,verdict:"NEEDS_REVIEW"};if(c.relation==="not loaded"){let{name:f,file:y}=c.token;return{...p,violation:`${m}, th\
e value of ${d(f)}`,remedy:`load ${d(y.path)} here, and read the token from it`}}let{relation:h,candidates:u}=c,[l]=u;if(h==="near"){let f=`${m}, which is almost the ${J[r.kind]} of ${d(l.token.name)}`;
return{...p,violation:f,remedy:`write ${d(l.text)} (${d(D(l))}), or add a token for it`}}let g=O(u.map(f=>d(f.text)),"or",ht);return{...p,verdict:l.likelihood==="meant"&&(l.isEdit||!l.token.document)?
"VIOLATION":"NEEDS_REVIEW",violation:`${m}, the value of ${d(l.token.name)}`,remedy:`write ${g}${l.varies?", so that it follows the theme; if it must not, give it a token of its own":""}`,edit:K(u,t)}}var Je=v({name:"undefined-variable",summary:"reports var() references to custom properties that nothing in reach defines",tier:"T1",inputs:["styles","markup"],*judge(t,e){let n=new Set;for(let o of He(
t,e)){let r=q(e,o.placed,o.reference.name),i=`${o.placed.declaration.start} ${o.reference.name}`;r.state==="found"||n.has(i)||(n.add(i),yield{...vt(o,r,e),against:a=>Ke(o,r,a,e)??gt(o,r,a,e)})}},*compare({
base:t,head:e}){for(let n of e.files){if(n.role!=="vendored"&&n.role!=="generated"||!ae(e).has(n))continue;let o=new Set;for(let r of He(n,e)){let{name:i,hasFallback:a}=r.reference;if(a||o.size===o.add(
i).size)continue;let c=q(e,r.placed,i),s=c.state==="absent"?Ke(r,c,t,e):void 0;s&&(yield{...s,edit:void 0,remedy:`restore ${d(i)}, since this file is not yours to edit`})}}}});function*He(t,e){for(let n of Se(
e,[t],({value:o})=>o.includes("("))){let{value:o,utility:r}=n.declaration;if(!(r&&!r.arbitrary&&A(e,t)[0]?.version===4))for(let[i,a]of j(x(o),c=>c.name)){let c=a.find(({hasFallback:m,behind:p})=>!m&&p.
length===0)??a[0],s=ye(i)&&(r!==void 0||A(e,t).length>0);!_(i)&&!s&&(yield{placed:n,reference:c,all:a})}}}function vt(t,e,n){let{placed:o,reference:r}=t,{name:i,hasFallback:a,behind:c}=r,s={...b(o),subject:i},
p=e.state==="absent"||e.state==="unknown"?N(n,o.file,i,1):void 0;if(a&&!(p?.clear&&e.state==="absent"))return{...s,verdict:"DORMANT"};let u=a||c.some(l=>q(n,o,l).state!=="absent")?"NEEDS_REVIEW":"VIOL\
ATION";switch(e.state){case"unknown":{let{why:l,remedy:g}=e.unread;return p?.clear&&X(n).byName.get(i)?.length===1||e.unread.isUnlikely&&Ye(n).has(oe(i))?{...w(t,`the project does not define, though ${l}`,
"define it",p),verdict:"NEEDS_REVIEW",edit:void 0}:{...s,verdict:"UNJUDGEABLE",cause:l,violation:`${d(i)} has no definition that can be seen: ${l}`,remedy:g}}case"in some themes":{let{lacking:l,definition:g,
certain:f}=e,y=`has no value in ${pe(l.theme)}`,$=`give it one there too, beside the one in ${d(g.path)}, or add a fallback`;return{...w(t,y,"",void 0),remedy:$,verdict:f?u:"NEEDS_REVIEW"}}case"not lo\
aded":{let{definition:l,entry:g,certain:f}=e,y=`only ${d(l.path)} defines, and ${d(g.name||o.file.path)} does not load that`;return{...w(t,y,"",void 0),remedy:"load that file here, or use a variable t\
hat is in reach",verdict:f?u:"NEEDS_REVIEW"}}default:{let l=p??N(n,o.file,i);return{...w(t,"is defined nowhere","define it",l),verdict:u}}}}function w(t,e,n,o){let{placed:r,reference:{name:i,hasFallback:a}}=t,
{block:c,declaration:{utility:s}}=r;return{...b(r),subject:i,violation:`${d(s?.name??c.label)} uses ${d(i)}, which ${e}${a?", so the fallback always applies":""}`,remedy:o?`did you mean ${d(o.name)}? \
Write that, or ${n}`:`${n}, or use a variable that exists`,edit:o?.clear?bt(t,o.name):void 0}}function Ke(t,e,n,o){let{placed:r,reference:{name:i,hasFallback:a,behind:c}}=t,s=a||c.length>0?"NEEDS_REVI\
EW":"VIOLATION";if(e.state==="in some themes")return;if(e.state==="not loaded"){let{definition:p,entry:h}=e,u=`load ${d(p.path)} again, or use a variable that is in reach`;return ee(n,h.name,i,!0)?{...w(
t,"is in a file that this change no longer loads","",void 0),remedy:u,verdict:s}:void 0}if(!ee(n,r.file.path,i,!1))return;let m=Ee(o,n,i)??N(o,r.file,i);return{...w(t,"this change removed","restore it",
m),verdict:s}}function bt({placed:t,all:e},n){let{valueStart:o}=t.declaration,r=e.toSorted((c,s)=>c.start-s.start),i=r.slice(1).map(({start:c},s)=>t.file.text.slice(o+(r[s]?.end??0),o+c)),a={start:r[0]?.
start??0,end:r.at(-1)?.end??0};return Te(t,a,["",...i,""].join(n))}function gt(t,e,n,o){let{name:r,hasFallback:i}=t.reference;if(e.state!=="unknown"||i||X(n).byName.has(r))return;let a=N(o,t.placed.file,
r);if(!a&&!Ye(o).has(oe(r)))return;let c=`the project does not define, though ${e.unread.why}`;return{...w(t,c,"define it",a),verdict:"NEEDS_REVIEW",edit:void 0}}function oe(t){return t.replace(/(?<=\w)-[^-]*$/,
"-")}var Ye=k(t=>new Set(ve(t).flatMap(({file:e,variable:n})=>e.role==="judged"?oe(n):[])));var Xe=/^(.+)[-.](\d[\w.\\]*|x*[sl]|sm|md|lg|base)\)?$/,wt=4,Qe=v({name:"unused-token",summary:"reports tokens that no style, script, utility class or other token reads",tier:"T1",inputs:["tokens","st\
yles","markup"],*judge(t,e){let n=M(e,t);if(n.length===0||ce(e,t).published)return;let o=E(e,t);if(!o.some(s=>Et(e,s)))return;let r=o.some(s=>s.unread().some(({kind:m})=>m==="style")),i=s=>C(e).get(s.
variable)?.find(m=>m.file.role==="judged")===s,a=j(n,({variable:s})=>Xe.exec(s)?.[1]),c=F(s=>{let m=s===void 0?[]:a.get(s)??[];return m.length>=wt&&m.some(p=>te(p,e))});for(let s of n){if(c(Xe.exec(s.
variable)?.[1]))continue;!(r&&s.placed?.block.kind!=="theme"&&s.variable.startsWith("--")&&!s.document)&&!Re(s)&&!te(s,e)&&i(s)&&(yield Ie(s))}}}),Ot=k(({files:t})=>t.filter(({facts:e})=>e.elements.length>
0||e.blocks.some(({declarations:n})=>n.some(({property:o})=>/^[a-z]/.test(o))))),Et=k((t,e)=>Ot(t).some(n=>e.load(n)));var io=[_e,Me,xe,ze,Be,Je,Qe],$t=`### Literal in a utility class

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

### Deprecated token

\`\`\`pds-rule
id: tokens:deprecated
class: system
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: deprecated
\`\`\`

A token is deprecated by \`$deprecated\` in a token file, or by \`@deprecated\` in a comment just above its definition or at
the end of its line. Each place that reads it is reported. A change that deprecates a token does not make its old uses new.

The successor is the one token that the reason names, as in \`Use {color.ink}\` or \`Use --ink\`. Where the reason names none
and the token is a plain alias, it is that alias's target. The fix writes the successor.

Counterexample: \`color: var(--old-ink)\`, where \`--old-ink\` stands under \`/* @deprecated Use --ink */\`.

Remedy: write the successor.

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

Under \`strict\`, or where the config raises the rule's severity, every literal of a kind that the project has tokens for
is a violation, and so is every colour from Tailwind's palette.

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
published package are its interface and are never reported. Nor is a step of a scale of four or more, such as
\`--gray-300\`, while another step is used. This rule never blocks.

Counterexample: \`--color-banner\`, left behind when the banner was deleted.

Remedy: delete it. In a DTCG file, a token that is kept on purpose takes \`$extensions["org.parley.pds"].reserved: true\`.
`,ao=Fe($t,"pack tokens","pack").rules;export{io as detectors,ao as rules,$t as text};
