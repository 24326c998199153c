import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Pe}from"./chunk-4UPJ5AYF.js";import{a as Ve}from"./chunk-KCXBA72M.js";import{a as H,c as Fe,d as K,e as Le,h as J,j as D}from"./chunk-RDJ2IJ6F.js";import"./chunk-FWSVZPZD.js";
import"./chunk-UTZS3S5A.js";import"./chunk-NDZ4RSJS.js";import{a as B,b as je}from"./chunk-M2BNNE7X.js";import"./chunk-TRF5BA3L.js";import"./chunk-HGXP5MWA.js";import{a as _e}from"./chunk-EIZHR64S.js";
import{a as Te}from"./chunk-WJ4XBWUR.js";import{a as N,b as $e,d as Se}from"./chunk-SLI5EOIR.js";import"./chunk-33ERLWNM.js";import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";
import{b as xe}from"./chunk-C6PI5EBS.js";import{b as G}from"./chunk-63FVUEBA.js";import{a as q,b as te,d as Re}from"./chunk-2XZJJ445.js";import{a as ne,b as Ne,c as De}from"./chunk-M5CHCE6M.js";
import"./chunk-ABCDN6O3.js";import{c as Ie}from"./chunk-NXSLXT3L.js";import{a as v,b,c as Ae}from"./chunk-AMV24A2E.js";import{c as ee,f as z}from"./chunk-Z6S7HFBB.js";import{a as Ee}from"./chunk-K56OJEXO.js";
import{d as Oe}from"./chunk-YNACTZFS.js";import"./chunk-UGY425E6.js";import{e as W,f as ge,g as U,h as we,k as Z}from"./chunk-PYARFJEH.js";import{a as Q,e as ke,l as ve,s as be,t as C,
u as M,y as I}from"./chunk-PCA53GAA.js";import{Ba as R,D as me,E as P,Ea as ye,O as fe,Y as ue,_ as pe,h as de,pa as he,s as A}from"./chunk-QLR74OGW.js";import"./chunk-PDNEKEKW.js";import{
b as V}from"./chunk-BMQYO667.js";import"./chunk-4LWOSRRZ.js";import"./chunk-BCLN34X3.js";import{b as x,i as le,m as ce,y as E}from"./chunk-A6T6GXPM.js";import"./chunk-Q76PFSS3.js";
import"./chunk-2XHUW4CT.js";import"./chunk-YNT3BGUQ.js";import"./chunk-IKGUV56P.js";import"./chunk-WRHFYREF.js";import"./chunk-6HIQDOI4.js";import{m as ie,o as L}from"./chunk-6JEZP5NI.js";
import{t as S,u as T,v as X,w as _}from"./chunk-PXLOMWEQ.js";import"./chunk-KQARQSNI.js";import"./chunk-NFQFSHZS.js";import"./chunk-I3ZEL7Q2.js";import{a as Y}from"./chunk-Y4CI7D6Q.js";
import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import"./chunk-2YZAYPYQ.js";import"./chunk-5CERDDWD.js";import{c as k}from"./chunk-2PVZMQN4.js";import"./chunk-Y3U2A4DK.js";
import{b as j,d as F}from"./chunk-4ZUGHTXI.js";import{b as m,c as ae,d as O}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var ot={violation:"the run was given no markup to decide it from",remedy:"include the templates in the paths"},rt=/^(border.*-width|outline-width|box-shadow|--tw-ring-(offset-)?shadow)$/,st=[4,1],Me=v(
{name:"arbitrary-utility",summary:"reports utility classes that carry a bracketed literal in place of a step of the theme",tier:"T1",inputs:["markup","styles"],options:()=>({strict:L().default(!1)}),whenRaised:{
strict:!0},decides:{"web:arbitrary-utility-value":{strict:!0}},missing:({coverage:t},{strict:e})=>e&&!t.some(({kind:n,state:o})=>n==="markup"&&o!=="skipped")?ot:void 0,*judge(t,e,{strict:n}){for(let o of G(
e,t,{from:"classes"}))yield at(o,e,n);for(let o of(n?W(e,t):[]).flatMap(r=>ge(r)??[])){let{property:r,value:s}=o.declaration;rt.test(r)&&/^[\d.]+(px|rem)$/.test(s)&&(yield We(o,`stroke ${s}`,e,n))}}});
function at(t,e,n){let[o,r]=[H(t),K(t,e)],s=t.literal.kind!=="color";if(!("candidates"in r)||s&&(r.relation==="near"||r.candidates[0].token.step===void 0)){let u=We(t,o,e,n);if(u.verdict!=="DORMANT"||
!("candidates"in r))return u}let{relation:i,candidates:l}=r,[a]=l,c=m(t.declaration.utility?.name??""),f={...b(t),subject:o,cause:t.text.toLowerCase(),steady:!0},h=n||i==="equal"&&a.likelihood==="mean\
t"?"VIOLATION":"NEEDS_REVIEW";if(i==="near"){let u=`write ${m(a.text)} (${m(D(a))}), or add the value to the theme`;return{...f,verdict:h,violation:`${c} writes almost the value of ${m(a.token.name)}`,
remedy:u}}return{...f,verdict:h,violation:`${c} writes out the value of ${m(a.token.name)}`,remedy:`write ${O(l.map(({text:u})=>m(u)),"or",3)}`,edit:J(l,t)}}var it=k((t,e)=>F(n=>new Map));function lt(t,e){
let{utility:n,value:o}=t.declaration,[[r],[s]]=[A(e,t.file),R(e,t)],i=n&&r?.utilities.split(n.name)?.root,l=I(e,o,s);if(!r||!n||!i||typeof l!="number")return;let a=it(e,s)(i),c=p=>{let y=r.utilities.classOf(
p===""?i:`${i}-${p}`),$=a.has(p)?void 0:U(e,t,y,s),se=a.has(p)?a.get(p):I(e,$?.match(/(?<=calc\()[\d.]+px(?= [*+] )/)?.[0]??$,s);return a.set(p,typeof se=="number"?se:void 0),a.get(p)},f=st.map(p=>l/p).
filter(p=>Number.isInteger(p*2)).map(String),h=r.utilities.stepsOf(i).filter(p=>!r.utilities.compiler.paletteSteps.has(p)),[u]=["",...h,...f].filter(p=>!Oe(e).has(p)).flatMap(p=>{let y=c(p);return y===
void 0?[]:[{step:p,pixels:y,distance:Math.abs(y-Math.abs(l))}]}).sort((p,y)=>p.distance-y.distance),d=u&&we(r,n.name,u.step),g=l>=0||P(n.name).negative;return u&&d&&g&&r.utilities.makesCss(d)?{...u,name:d}:
void 0}function We(t,e,n,o){let{utility:r,property:s,start:i,end:l,valueStart:a}=t.declaration,[c,f]=[{...b(t),subject:e},r?.name??""],h=lt(t,n),u=h?.distance===0;if(!o&&!(u&&r?.certain&&!B(n,t.file)))
return{...c,verdict:"DORMANT"};let d=h&&`${m(h.name)} (${h.pixels}px)`;return{...c,verdict:o?"VIOLATION":"NEEDS_REVIEW",cause:f.slice(f.lastIndexOf(":")+1),steady:!0,violation:`${m(f)} writes ${u?"out\
 a step of":"a value outside"} the theme`,remedy:u?`write ${d}`:d?`write the nearest step, ${d}, or add the value to the theme`:"use a step of the theme, or add the value to it",edit:u&&a!==-1&&s!=="f\
ont-size"?{start:i,end:l,text:h.name}:void 0}}var ct=64,ze=v({name:"broken-alias",summary:"reports token aliases that name no token, name one of another type, or form a cycle",tier:"T0",inputs:["tokens","styles"],*judge(t,e){yield*Te(e,t,he(e,t));
for(let{block:n,variables:o}of me(e,t)){let r=new Map(o.map(s=>[s.declaration.property,s]));for(let s of r.values()){let i=()=>ve(e,E(e,t)[0],s.declaration.property)!==void 0,l=s.file===t?[...ft(s,r)]:
[];if(!(l.length===0||n.kind==="theme"&&(dt(s,e)||i())))for(let a of l)yield i()&&ue(e,s)&&mt(s)?{...a,verdict:"NEEDS_REVIEW"}:a}}}});function dt({declaration:t},e){let{property:n}=t,{rules:o,code:r}=ke(
e);return pe(e).get(n)?.some(i=>i.declaration!==t)||o.has(n)||r.has(n)}function mt({declaration:t}){return x(t.value).every(e=>e.hasFallback||e.behind.length>0)}function Ue(t){return x(t?.declaration.
value??"").flatMap(({name:e,behind:n})=>n.length===0?e:[])}function*ft(t,e){let{property:n}=t.declaration;for(let o of V(n)?[]:Ue(t)){let r=new Set([o]);for(let l of r)if(l!==n&&r.size<ct)for(let a of Ue(
e.get(l)))r.add(a);if(!r.has(n))continue;let s=o===n?`${m(n)} is defined as itself`:`${m(n)} points at ${m(o)}, which leads back to it`,i=o===n?"give it a value, or point it at another variable":"give\
 one variable in the cycle a value of its own";yield{...b(t),subject:n,verdict:"VIOLATION",violation:s,remedy:i};return}}var Ge=3e4,qe=v({name:"near-duplicate",summary:"reports colour tokens that differ by less than the eye can tell",tier:"T0",inputs:["tokens","styles"],options:()=>({distance:ie().positive().default(1)}),
*judge(t,e,{distance:n}){if(M(e,t).length===0)return;if(Be(e).length>Ge){let s=`it sees more than ${ae(Ge,"colour token")}, which are not compared`,i=`name the design system's own under ${m("tokens.so\
urces")}`;yield{file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:s,remedy:i};return}let[o]=E(e,t),r=(s,i)=>s.variable!==i.variable&&(i.file===t||o.load(i.file)!==void 0&&!i.
local&&s.variable[0]===i.variable[0]);for(let{shade:s,twin:i,difference:l}of ut(e).in(t,n,r)){if(S(s.color)===S(i.color))continue;let{anchor:a,start:c,end:f,name:h}=s.token;yield{file:t,anchor:a,start:c,
end:f,subject:h,verdict:"NEEDS_REVIEW",violation:`${m(h)} (${m(S(s.color))}) cannot be told from ${m(i.token.name)} (${m(S(i.color))}): \u0394E2000 ${l.toFixed(2)}`,remedy:`make it an alias of ${m(i.token.
name)}, or move it far enough to be a step`}}}}),Be=k(t=>z(t).of("color").flatMap(({token:e,value:n})=>{let o=C(t).get(e.variable)?.some(s=>s.theme!==e.theme),r=!e.alias&&!e.document?.inherited&&!de(e)&&
!e.value?.includes("light-dark");return typeof n=="object"&&r&&!o?[{token:e,color:n}]:[]})),ut=k(t=>new Ve(Be(t)));var[oe,pt,ht]=[20,12,8],yt=4;function kt(t,e){return(_(t)<oe&&_(e)<oe&&T(t).l<85?Math.abs(T(t).l-T(e).l)<=pt:X(t,e)<=(T(t).l<85?ht:2.3))&&e.alpha===1?X(t,e):1/0}var He=k((t,e)=>{let n=z(t).of("color").
filter(({token:o})=>o.step!==void 0&&e.load(o.file));return{own:n,steps:new Set(n.map(({token:o})=>o.step))}});function*Ke(t,e,n){let o=B(e,t)&&!je(e,t)?[]:W(e,t),r=({block:l,declaration:a})=>`${l.start}\
 ${a.property}`,s=({declaration:l})=>P(l.utility?.name??"").variants.some(a=>a==="dark"||a==="light"),i=new Set(o.filter(s).map(r));for(let l of o){let{utility:a}=l.declaration;if(!a||!Ie(e,t,a.step))
continue;let c={...b(l),subject:a.name},h=(i.has(r(l))||!Z(e,t,a.step))&&!n?[]:vt(l,e).map(d=>m(d)),u=n&&He(e,R(e,l)[0].entry).own.length>0;if(h.length===0&&!u)yield{...c,verdict:"DORMANT"};else{let d=h.
length>0?"one like it":"colours of its own";yield{...c,verdict:n?"VIOLATION":"NEEDS_REVIEW",cause:a.step,steady:!0,violation:`${m(a.name)} takes a colour from Tailwind's palette, and the theme has ${d}`,
remedy:h.length>0?`write ${O(h,"or")}`:"use a colour of the theme, or add this one to it"}}}}function vt(t,e){let{utility:n,property:o,value:r}=t.declaration,[s]=R(e,t),{own:i,steps:l}=He(e,s.entry);if(!n||
i.length===0||l.has(n.step)||!/^(color|(background|border.*)-color)$/.test(o))return[];let a=I(e,U(e,t,n.name.replace(/\/.*/,""),s),s);if(typeof a!="object")return[];let c=i.filter(({token:d})=>Ee(d,o)>=
0&&!Z(e,t.file,d.step)).map(d=>({swatch:d,distance:kt(a,d.value)})).filter(({distance:d})=>d<1/0).sort((d,g)=>d.distance-g.distance),f={kind:"color",color:a,computed:!1,start:0,end:r.length};return Le(
c.slice(0,yt).map(({swatch:d})=>d),{...t,literal:f,text:r,repeats:[]},e).filter(d=>d.likelihood==="meant"&&(d.varies||_(a)>=oe&&ee(d.value)===ee(a))).slice(0,2).map(({text:d})=>d)}var bt=3,Je=v({name:"raw-value",summary:"reports colours, spacing, radii and font sizes written out where a token in reach has that value",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({
strict:L().default(!1)}),whenRaised:{strict:!0},*judge(t,e,{strict:n}){for(let o of G(e,t,{from:"declarations"})){let r=wt(o,e);yield n?gt(r,o,e):r}yield*Ke(t,e,n)}});function gt(t,e,n){if(t.verdict!==
"DORMANT")return"remedy"in t?{...t,verdict:"VIOLATION"}:t;let o=Fe(e,n);if(!o)return t;let{block:r,declaration:s,literal:i,text:l}=e,a=Y[i.kind],{nearest:c}=o;return{...t,verdict:"VIOLATION",cause:`${i.
kind} ${t.subject.split(" ")[1]}`,steady:!0,violation:`${m(r.label)} sets ${m(s.property)} to ${m(l)}, and not to a ${a} token`,remedy:`${c?`write ${m(c.text)} (${m(D(c))})`:`use a ${a} token`}, or ad\
d a token for it`}}function wt(t,e){let{block:n,declaration:o,literal:r,text:s}=t,[i,l]=[H(t),K(t,e)],a={...b(t),subject:i};if(l.relation==="none")return{...a,verdict:"DORMANT"};let c=`${m(n.label)} s\
ets ${m(o.property)} to ${m(s)}`,f={...a,cause:`${r.kind} ${i.split(" ")[1]}`,steady:!0,verdict:"NEEDS_REVIEW"};if(l.relation==="not loaded"){let{name:p,file:y}=l.token;return{...f,violation:`${c}, th\
e value of ${m(p)}`,remedy:`load ${m(y.path)} here, and read the token from it`}}let{relation:h,candidates:u}=l,[d]=u;if(h==="near"){let p=`${c}, which is almost the ${Y[r.kind]} of ${m(d.token.name)}`;
return{...f,violation:p,remedy:`write ${m(d.text)} (${m(D(d))}), or add a token for it`}}let g=O(u.map(p=>m(p.text)),"or",bt);return{...f,verdict:d.likelihood==="meant"?"VIOLATION":"NEEDS_REVIEW",violation:`${c}\
, the value of ${m(d.token.name)}`,remedy:`write ${g}${d.varies?", so that it follows the theme; if it must not, give it a token of its own":""}`,edit:J(u,t)}}var Xe=v({name:"undefined-variable",summary:"reports var() references to custom properties that nothing in reach defines",tier:"T1",inputs:["styles","markup"],judge:Ye,*compare({base:t,head:e}){yield*Pe(
{base:t,head:e},Ye,({variable:n})=>n);for(let n of e.files){if(n.role!=="vendored"&&n.role!=="generated"||!le(e).has(n))continue;let o=new Set;for(let r of Qe(n,e)){let{name:s,hasFallback:i}=r.reference;
if(i||o.size===o.add(s).size)continue;let l=q(e,r.placed,s),a=l.state==="absent"?Ze(r,l,t,e):void 0;a&&(yield{...a,edit:void 0,remedy:`restore ${m(s)}, since this file is not yours to edit`})}}}});function*Ye(t,e){
let n=new Set;for(let o of Qe(t,e)){let r=q(e,o.placed,o.reference.name),s=`${o.placed.declaration.start} ${o.reference.name}`;r.state==="found"||n.has(s)||(n.add(s),yield{...Ot(o,r,e),against:i=>Ze(o,
r,i,e)??$t(o,r,i,e)})}}function*Qe(t,e){for(let n of xe(e,[t],({value:o})=>o.includes("("))){let{value:o,utility:r}=n.declaration,s=r&&!r.arbitrary?A(e,t)[0]:void 0;if(!(r&&s&&(s.version===4||s.utilities.
compiler.isOwnRule(r.name))))for(let[i,l]of j(x(o),a=>a.name)){let a=l.find(({hasFallback:f,behind:h})=>!f&&h.length===0)??l[0],c=fe(i)&&(r!==void 0||A(e,t).length>0);!V(i)&&!c&&(yield{placed:n,reference:a,
all:l})}}}function Ot(t,e,n){let{placed:o,reference:r}=t,{name:s,hasFallback:i,behind:l}=r,a={...b(o),subject:s},f=e.state==="absent"||e.state==="unknown"?N(n,o.file,s,1):void 0;if(i&&!(f?.clear&&e.state===
"absent"))return{...a,verdict:"DORMANT"};let u=i||l.some(d=>q(n,o,d).state!=="absent")?"NEEDS_REVIEW":"VIOLATION";switch(e.state){case"unknown":{let{why:d,remedy:g}=e.unread;return f?.clear&&Q(n).byName.
get(s)?.length===1||e.unread.isUnlikely&&et(n).has(re(s))?{...w(t,`the project does not define, though ${d}`,"define it",f),verdict:"NEEDS_REVIEW",edit:void 0}:{...a,verdict:"UNJUDGEABLE",cause:d,violation:`${m(
s)} has no definition that can be seen: ${d}`,remedy:g}}case"in some themes":{let{lacking:d,definition:g,certain:p}=e,y=`has no value in ${ye(d.theme)}`,$=`give it one there too, beside the one in ${m(
g.path)}, or add a fallback`;return{...w(t,y,"",void 0),remedy:$,verdict:p?u:"NEEDS_REVIEW"}}case"not loaded":{let{definition:d,entry:g,certain:p}=e,y=`only ${m(d.path)} defines, and ${m(g.name||o.file.
path)} does not load that`;return{...w(t,y,"",void 0),remedy:"load that file here, or use a variable that is in reach",verdict:p?u:"NEEDS_REVIEW"}}default:{let d=f??N(n,o.file,s);return{...w(t,"is def\
ined nowhere","define it",d),verdict:u}}}}function w(t,e,n,o){let{placed:r,reference:{name:s,hasFallback:i}}=t,{block:l,declaration:{utility:a}}=r;return{...b(r),subject:s,violation:`${m(a?.name??l.label)}\
 uses ${m(s)}, which ${e}${i?", so the fallback always applies":""}`,remedy:o?`did you mean ${m(o.name)}? Write that, or ${n}`:`${n}, or use a variable that exists`,edit:o?.clear?Et(t,o.name):void 0}}
function Ze(t,e,n,o){let{placed:r,reference:{name:s,hasFallback:i,behind:l}}=t,a=i||l.length>0?"NEEDS_REVIEW":"VIOLATION";if(e.state==="in some themes")return;if(e.state==="not loaded"){let{definition:f,
entry:h}=e,u=`load ${m(f.path)} again, or use a variable that is in reach`;return te(n,h.name,s,!0)?{...w(t,"is in a file that this change no longer loads","",void 0),remedy:u,verdict:a}:void 0}if(!te(
n,r.file.path,s,!1))return;let c=Se(o,n,s)??N(o,r.file,s);return{...w(t,"this change removed","restore it",c),verdict:a}}function Et({placed:t,all:e},n){let{valueStart:o}=t.declaration,r=e.toSorted((l,a)=>l.
start-a.start),s=r.slice(1).map(({start:l},a)=>t.file.text.slice(o+(r[a]?.end??0),o+l)),i={start:r[0]?.start??0,end:r.at(-1)?.end??0};return Ae(t,i,["",...s,""].join(n))}function $t(t,e,n,o){let{name:r,
hasFallback:s}=t.reference;if(e.state!=="unknown"||s||Q(n).byName.has(r))return;let i=N(o,t.placed.file,r)??$e(n,r),[l=r]=/^--[^-]+-/.exec(r)??[];if(!i&&![...et(o)].some(c=>c.startsWith(l)||c===re(r)))
return;let a=`the project does not define, though ${e.unread.why}`;return{...w(t,a,"define it",i),verdict:"NEEDS_REVIEW",edit:void 0}}function re(t){return t.replace(/(?<=\w)-[^-]*$/,"-")}var et=k(t=>new Set(
be(t).flatMap(({file:e,variable:n})=>e.role==="judged"?re(n):[])));var tt=/^(.+?)[-.](\d[\w.\\]*|x*[sl]|sm|md|lg|base)\)?$/,St=4,nt=v({name:"unused-token",summary:"reports tokens that no style, script, utility class or other token reads",tier:"T1",inputs:["tokens","s\
tyles","markup"],*judge(t,e){let n=M(e,t);if(n.length===0||ce(e,t).published)return;let o=E(e,t);if(!o.some(c=>xt(e,c)))return;let r=o.some(c=>c.unread().some(({kind:f})=>f==="style")),s=o.some(c=>c.unread().
some(({from:f,isUninstalled:h,specifier:u})=>h&&f.facts.programs.length>0&&!u.endsWith(".css")));if(/(\bcontent:\s*\[[^\]]{0,2000}|@source\s+["'][^"']{0,200})node_modules/.test(t.text))return;let i=c=>C(
e).get(c.variable)?.find(f=>f.file.role==="judged")===c,l=j(n,({variable:c})=>tt.exec(c)?.[1]),a=F(c=>{let f=c===void 0?[]:l.get(c)??[];return f.length>=St&&f.some(h=>ne(h,e))});for(let c of n){if(a(tt.
exec(c.variable)?.[1]))continue;!(!c.document&&(c.variable.startsWith("--")?r&&c.placed?.block.kind!=="theme":s&&/^[$@]/.test(c.variable)))&&!Ne(c)&&!ne(c,e)&&i(c)&&(yield De(c))}}}),Tt=k(({files:t})=>t.
filter(({facts:e})=>e.elements.length>0||e.blocks.some(({declarations:n})=>n.some(({property:o})=>/^[a-z]/.test(o))))),xt=k((t,e)=>Tt(t).some(n=>e.load(n)));var uo=[Me,ze,Re,qe,Je,Xe,nt],At=`### Literal in a utility class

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
radii and font sizes. Stroke widths, such as \`ring-[3px]\`, count only with the option \`strict\`. Widths, heights and grid
tracks are one-off by nature and are left alone, and so are brackets that hold a variable or belong to a variant.

It is a violation when the colour equals a token that suits the property. It is for review when a length equals a step
of the theme, or when the value is close enough to one token to have been meant. Any other value is left alone, unless
the option \`strict\` is set. So is a length in a mail, which needs its pixels. Tailwind compiles each class that a remedy
names.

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
It is for review when the match may be chance: a length, black, white, a colour that is written by its name, a stop in a
gradient of literals, or a grey that is named for another purpose. It is also for review when a value is close enough to
one token to have been meant, when the token's stylesheet is not loaded there, or when a class takes a colour from
Tailwind's palette in a project with its own. Artwork and another component's private values are left alone.

In a whole HTML page, a literal is for review unless the page holds the token or links its stylesheet, since what a
script imports comes later. That does not apply where a server may add stylesheets to the page.

It is also for review where a script sets the token, where an app reads twenty names or more and never this one, in a
rule for a class that the app never writes, in a stylesheet that is imported with \`?inline\`, and in a file that writes
out the token's value for each theme. A token is not offered in a part of the tree that no import joins to its stylesheet,
and whose five or more files never read that stylesheet. Mail templates and a docs site are such parts.

Twenty or more tokens with one prefix, in a stylesheet that alone reads them, are taken for a copied library's and not
the project's own.

A grey is a violation only when the token is named for the property's role, is a numbered step, or has a plain name such
as \`--color-pewter\`. Palette classes are judged on a React Native screen too, where NativeWind compiles them.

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

Where an unread package could set it, a name that a change brings in is for review if it misspells one word of a name
that the base reads. Another step, such as \`darker\` beside \`dark\`, is no misspelling.

When a change removes or renames a token, and every use that it breaks is in a file that the change left alone, one more
finding stands beside the edit and names those places.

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

A token that a library may read is left alone: a custom property beside a stylesheet that was not read, a Sass or Less
variable beside a Sass or Less library that is not installed, and the tokens of a file whose \`content\` or \`@source\`
points Tailwind into \`node_modules\`.

Counterexample: \`--color-banner\`, left behind when the banner was deleted.

Remedy: delete it. In a DTCG file, a token that is kept on purpose takes \`$extensions["org.parley.pds"].reserved: true\`.
`,po=_e(At,"pack tokens","pack").rules;export{uo as detectors,po as rules,At as text};
