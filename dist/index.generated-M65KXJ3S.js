import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Fe}from"./chunk-S3AV7VXP.js";import{a as Ie,b as De,c as Ne}from"./chunk-GUSTND2Y.js";import{b as Te}from"./chunk-HXUKAUYX.js";import{a as Ee}from"./chunk-MOFBDH2P.js";
import{a as z,c as Oe}from"./chunk-YKI6DGXI.js";import"./chunk-6IIOSMKZ.js";import{b as G}from"./chunk-OWSLX5PC.js";import{a as B,c as q,d as Re,g as H,i as K}from"./chunk-D7JPGPDV.js";
import"./chunk-MC6GSWBB.js";import"./chunk-C2DRYKQ2.js";import"./chunk-TD6BGMXB.js";import"./chunk-QMVOKXKR.js";import{a as b,b as v,c as Ae}from"./chunk-CVOICZN2.js";import{
b as xe}from"./chunk-V65NEOXI.js";import{b as ee,d as C}from"./chunk-GBWT36RC.js";import{a as ve}from"./chunk-IN3KMSEN.js";import{a as U,b as ge,c as W,d as we,g as te}from"./chunk-3OEC7FJG.js";
import"./chunk-U3XUGC7K.js";import{D as pe,K as E,N as he,O as Q,P as _,T as ye,X as ke,Z,_ as N,a as ce,d as fe,da as be,ea as S,fa as M,ia as F,k as ue,l as L,m as D}from"./chunk-CW6FFWC3.js";
import{g as I,l as V}from"./chunk-DQNB5ENA.js";import{e as P}from"./chunk-DOAQWRUU.js";import"./chunk-AIWTJ5AV.js";import"./chunk-UTITMVQD.js";import{b as T,e as w,f as me}from"./chunk-BVVL5MUQ.js";
import{k as de}from"./chunk-X6EFIHVO.js";import"./chunk-55DLDPHM.js";import{l as Se,n as $e}from"./chunk-W3OC7S3L.js";import"./chunk-XEZ2RBTG.js";import{s as A,t as R,u as Y,v as X}from"./chunk-6NLYWIUX.js";
import"./chunk-QWGUQHZE.js";import"./chunk-KZYCUY22.js";import"./chunk-WRHFYREF.js";import"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{a as le}from"./chunk-PNDO3MJP.js";
import"./chunk-FRWLURUF.js";import"./chunk-HQOGBVBP.js";import"./chunk-2YZAYPYQ.js";import{b as y}from"./chunk-CJH27NAK.js";import"./chunk-Y3U2A4DK.js";import{b as m,c as se,
d as O,g as ae,i as j}from"./chunk-UUMZB6CP.js";import"./chunk-GELUDYGQ.js";var Ke={violation:"the run was given no markup to decide it from",remedy:"include the templates in the paths"},Je=/^(border.*-width|outline-width|box-shadow|--tw-ring-(offset-)?shadow)$/,Ye=[4,1],je=b(
{name:"arbitrary-utility",summary:"reports utility classes that carry a bracketed literal in place of a step of the theme",tier:"T1",inputs:["markup","styles"],options:()=>({strict:$e().default(!1)}),
decides:{"web:arbitrary-utility-value":{strict:!0}},missing:({coverage:e},{strict:t})=>t&&!e.some(({kind:n,state:o})=>n==="markup"&&o!=="skipped")?Ke:void 0,*judge(e,t,{strict:n}){for(let o of G(t,e,{
from:"classes"}))yield Xe(o,t,n);for(let o of U(t,e).flatMap(s=>ge(s)??[])){let{property:s,value:i}=o.declaration;Je.test(s)&&/^[\d.]+(px|rem)$/.test(i)&&(yield Pe(o,`stroke ${i}`,t,n))}}});function Xe(e,t,n){
let[o,s]=[B(e),q(e,t)],i=e.literal.kind!=="color";if(!("candidates"in s)||i&&(s.relation==="near"||s.candidates[0].token.step===void 0)){let f=Pe(e,o,t,n);if(f.verdict!=="DORMANT"||!("candidates"in s))
return f}let{relation:r,candidates:a}=s,[l]=a,u=m(e.declaration.utility?.name??""),d={...v(e),subject:o,cause:e.text.toLowerCase(),steady:!0},h=n||r==="equal"&&l.likelihood==="meant"?"VIOLATION":"NEED\
S_REVIEW";if(r==="near"){let f=`write ${m(l.text)} (${m(K(l))}), or add the value to the theme`;return{...d,verdict:h,violation:`${u} writes almost the value of ${m(l.token.name)}`,remedy:f}}return{...d,
verdict:h,violation:`${u} writes out the value of ${m(l.token.name)}`,remedy:`write ${O(a.map(({text:f})=>m(f)),"or",3)}`,edit:H(a,e)}}var Qe=y((e,t)=>j(n=>new Map));function Ze(e,t){let{utility:n,value:o}=e.
declaration,[[s],[i]]=[I(t,e.file),E(t,e)],r=n&&s?.utilities.split(n.name)?.root,a=F(t,o,i);if(!s||!n||!r||typeof a!="number")return;let l=Qe(t,i)(r),u=p=>{let k=s.utilities.classOf(p===""?r:`${r}-${p}`),
x=l.has(p)?void 0:W(t,e,k,i),ie=l.has(p)?l.get(p):F(t,x?.match(/(?<=calc\()[\d.]+px(?= [*+] )/)?.[0]??x,i);return l.set(p,typeof ie=="number"?ie:void 0),l.get(p)},d=Ye.map(p=>a/p).filter(p=>Number.isInteger(
p*2)).map(String),h=s.utilities.stepsOf(r).filter(p=>!s.utilities.compiler.paletteSteps.has(p)),[f]=["",...h,...d].flatMap(p=>{let k=u(p);return k===void 0?[]:[{step:p,pixels:k,distance:Math.abs(k-Math.
abs(a))}]}).sort((p,k)=>p.distance-k.distance),c=f&&we(s,n.name,f.step),g=a>=0||V(n.name).negative;return f&&c&&g&&s.utilities.makesCss(c)?{...f,name:c}:void 0}function Pe(e,t,n,o){let{utility:s,property:i,
start:r,end:a,valueStart:l}=e.declaration,[u,d]=[{...v(e),subject:t},s?.name??""],h=Ze(e,n),f=h?.distance===0;if(!o&&!(f&&s?.certain))return{...u,verdict:"DORMANT"};let c=h&&`${m(h.name)} (${h.pixels}\
px)`;return{...u,verdict:o?"VIOLATION":"NEEDS_REVIEW",cause:d.slice(d.lastIndexOf(":")+1),steady:!0,violation:`${m(d)} writes ${f?"out a step of":"a value outside"} the theme`,remedy:f?`write ${c}`:c?
`write the nearest step, ${c}, or add the value to the theme`:"use a step of the theme, or add the value to it",edit:f&&l!==-1&&i!=="font-size"?{start:r,end:a,text:h.name}:void 0}}var et=64,Ve=b({name:"broken-alias",summary:"reports token aliases that name no token, name one of another type, or form a cycle",tier:"T0",inputs:["tokens","styles"],*judge(e,t){yield*Ee(t,e,pe(t,e));
for(let{block:n,variables:o}of ue(t,e)){let s=new Map(o.map(i=>[i.declaration.property,i]));for(let i of s.values()){let r=()=>N(t,w(t,e)[0],i.declaration.property)!==void 0,a=i.file===e?[...ot(i,s)]:
[];if(!(a.length===0||n.kind==="theme"&&(tt(i,t)||r())))for(let l of a)yield r()&&L(t,i)&&nt(i)?{...l,verdict:"NEEDS_REVIEW"}:l}}}});function tt({declaration:e},t){let{property:n}=e,{rules:o,code:s}=_(
t);return D(t).get(n)?.some(r=>r.declaration!==e)||o.has(n)||s.has(n)}function nt({declaration:e}){return T(e.value).every(t=>t.hasFallback||t.behind.length>0)}function Le(e){return T(e?.declaration.value??
"").flatMap(({name:t,behind:n})=>n.length===0?t:[])}function*ot(e,t){let{property:n}=e.declaration;for(let o of P(n)?[]:Le(e)){let s=new Set([o]);for(let a of s)if(a!==n&&s.size<et)for(let l of Le(t.get(
a)))s.add(l);if(!s.has(n))continue;let i=o===n?`${m(n)} is defined as itself`:`${m(n)} points at ${m(o)}, which leads back to it`,r=o===n?"give it a value, or point it at another variable":"give one v\
ariable in the cycle a value of its own";yield{...v(e),subject:n,verdict:"VIOLATION",violation:i,remedy:r};return}}var _e=3e4,Me=b({name:"near-duplicate",summary:"reports colour tokens that differ by less than the eye can tell",tier:"T0",inputs:["tokens","styles"],options:()=>({distance:Se().positive().default(1)}),
*judge(e,t,{distance:n}){if(M(t,e).length===0)return;if(Ce(t).length>_e){let i=`it sees more than ${se(_e,"colour token")}, which are not compared`,r=`name the design system's own under ${m("tokens.so\
urces")}`;yield{file:e,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:i,remedy:r};return}let[o]=w(t,e),s=(i,r)=>r.file===e||o.load(r.file)!==void 0&&!r.local&&i.variable[0]===r.
variable[0];for(let{shade:i,twin:r,difference:a}of rt(t).in(e,n,s)){if(A(i.color)===A(r.color))continue;let{anchor:l,start:u,end:d,name:h}=i.token;yield{file:e,anchor:l,start:u,end:d,subject:h,verdict:"\
NEEDS_REVIEW",violation:`${m(h)} (${m(A(i.color))}) cannot be told from ${m(r.token.name)} (${m(A(r.color))}): \u0394E2000 ${a.toFixed(2)}`,remedy:`make it an alias of ${m(r.token.name)}, or move it f\
ar enough to be a step`}}}}),Ce=y(e=>C(e).of("color").flatMap(({token:t,value:n})=>{let o=S(e).get(t.variable)?.some(i=>i.theme!==t.theme),s=!t.alias&&!t.document?.inherited&&!fe(t)&&!t.value?.includes(
"light-dark");return typeof n=="object"&&s&&!o?[{token:t,color:n}]:[]})),rt=y(e=>new Fe(Ce(e)));var[Ue,it,st]=[20,12,8],at=4;function lt(e,t){return(X(e)<Ue&&X(t)<Ue&&R(e).l<85?Math.abs(R(e).l-R(t).l)<=it:Y(e,t)<=(R(e).l<85?st:2.3))&&t.alpha===1?Y(e,t):1/0}var ct=y((e,t)=>{let n=C(e).of("color").
filter(({token:o})=>o.step!==void 0&&t.load(o.file));return{own:n,steps:new Set(n.map(({token:o})=>o.step))}});function*We(e,t){let n=U(t,e),o=({block:r,declaration:a})=>`${r.start} ${a.property}`,s=({
declaration:r})=>V(r.utility?.name??"").variants.includes("dark"),i=new Set(n.filter(s).map(o));for(let r of n){let{utility:a}=r.declaration;if(!a||!te(t,e,a.step))continue;let l={...v(r),subject:a.name},
u=i.has(o(r))?[]:dt(r,t);if(u.length===0)yield{...l,verdict:"DORMANT"};else{let d=`${m(a.name)} takes a colour from Tailwind's palette, and the theme has one like it`,h=`write ${O(u.map(f=>m(f)),"or")}`;
yield{...l,verdict:"NEEDS_REVIEW",cause:a.step,steady:!0,violation:d,remedy:h}}}}function dt(e,t){let{utility:n,property:o,value:s}=e.declaration,[i]=E(t,e),{own:r,steps:a}=ct(t,i.entry);if(!n||r.length===
0||a.has(n.step)||!/^(color|(background|border.*)-color)$/.test(o))return[];let l=F(t,W(t,e,n.name.replace(/\/.*/,""),i),i);if(typeof l!="object")return[];let u=r.filter(({token:c})=>ve(c,o)>=0&&!te(t,
e.file,c.step)).map(c=>({swatch:c,distance:lt(l,c.value)})).filter(({distance:c})=>c<1/0).sort((c,g)=>c.distance-g.distance),d={kind:"color",color:l,computed:!1,start:0,end:s.length};return Re(u.slice(
0,at).map(({swatch:c})=>c),{...e,literal:d,text:s,repeats:[]},t).filter(c=>c.likelihood==="meant"&&(c.varies||ee(c.value)===ee(l))).slice(0,2).map(({text:c})=>c)}var mt=3,Ge=b({name:"raw-value",summary:"reports colours, spacing, radii and font sizes written out where a token in reach has that value",tier:"T1",inputs:["styles","markup"],*judge(e,t){for(let n of G(
t,e,{from:"declarations"}))yield ft(n,t);yield*We(e,t)}});function ft(e,t){let{block:n,declaration:o,literal:s,text:i}=e,[r,a]=[B(e),q(e,t)],l={...v(e),subject:r};if(a.relation==="none")return{...l,verdict:"\
DORMANT"};let u=`${m(n.label)} sets ${m(o.property)} to ${m(i)}`,d={...l,cause:`${s.kind} ${r.split(" ")[1]}`,steady:!0,verdict:"NEEDS_REVIEW"};if(a.relation==="not loaded"){let{name:p,file:k}=a.token;
return{...d,violation:`${u}, the value of ${m(p)}`,remedy:`load ${m(k.path)} here, and read the token from it`}}let{relation:h,candidates:f}=a,[c]=f;if(h==="near"){let p=`${u}, which is almost the ${le[s.
kind]} of ${m(c.token.name)}`;return{...d,violation:p,remedy:`write ${m(c.text)} (${m(K(c))}), or add a token for it`}}let g=O(f.map(p=>m(p.text)),"or",mt);return{...d,verdict:c.likelihood==="meant"&&
(c.isEdit||!c.token.document)?"VIOLATION":"NEEDS_REVIEW",violation:`${u}, the value of ${m(c.token.name)}`,remedy:`write ${g}${c.varies?", so that it follows the theme; if it must not, give it a token\
 of its own":""}`,edit:H(f,e)}}var J={state:"found"};function ne(e,t){let{rules:n,registered:o,code:s}=_(e);return[...(D(e).get(t)??[]).map(({rule:i})=>i.file),...[...n.get(t)??[],o.get(t)].flatMap(i=>i?.file??[]),...(s.get(t)??[]).
filter(i=>!ke(e,i))]}var ut=y((e,t)=>j(n=>{let o=w(e,t),s=o.map(d=>Z(e,d,n)),i=s.flatMap(d=>d.state==="found"?d.value:[]),[r]=o;if(i.some(d=>d!=="root"))return J;if(i.length>0)return pt(e,o,n)??"root";
let a=ne(e,n);if(a.some(d=>me(e,t,d)))return J;let l=s.find(d=>d.state==="unknown"),[u]=a.filter(({role:d})=>d!=="external");return l||(u?{state:"not loaded",entry:r,definition:u,certain:r.kind!=="bar\
e"}:{state:"absent"})}));function pt(e,t,n){let[o]=t,s=t.every(({isClosed:a})=>a)?ne(e,n):[],i=a=>t.some(l=>l.load(a)?.root.path===l.name),[r]=s;if(!(!o||!r||s.some(i)||N(e,o,n)))return{state:"not loa\
ded",entry:o,definition:r,certain:!1}}function oe(e,t,n){let o=ut(e,t.file)(n);if(o!=="root")return o;let s=D(e).get(n)??[],[i]=s;if(!i||s.some(({rule:f})=>f.on.length+f.off.length===0))return J;let r=E(
e,t).find(f=>Z(e,f.entry,n).state==="found"&&!Q(e,f,n,!0)&&ht(e,t,f));if(!r||N(e,r.entry,n))return J;let{kind:a,selectors:l,conditions:u}=t.block,d=[...l,...u].join().toLowerCase(),h=a==="template"||/@include|\ue000/.
test(d)||i.rule.on.some(f=>d.includes(f));return{state:"in some themes",lacking:r,definition:i.file,certain:!h}}function ht(e,t,n){let{property:o}=t.declaration;return!o.startsWith("--")||!L(e,t)?!0:Q(
e,n,o,!0)?.definition.declaration===t.declaration}function re(e,t,n,o){let s=e.byPath.get(t),i=(S(e).get(n)??[]).filter(({document:a})=>a).map(a=>a.file),r=[...ne(e,n),...i].filter(({role:a})=>a!=="ex\
ternal"&&a!=="vendored");return s?r.some(a=>w(e,s).some(l=>o?l.load(a)?.when==="always":l.load(a))):!o&&r.length>0}var yt=5,ze=b({name:"undefined-variable",summary:"reports var() references to custom properties that nothing in reach defines",tier:"T1",inputs:["styles","markup"],*judge(e,t){let n=new Set;for(let o of kt(
e,t)){let s=oe(t,o.placed,o.reference.name),i=`${o.placed.declaration.start} ${o.reference.name}`;s.state==="found"||n.has(i)||(n.add(i),yield{...bt(o,s,t),against:r=>vt(o,s,r,t)})}}});function*kt(e,t){
for(let n of xe(t,[e],({value:o})=>o.includes("("))){let{value:o,utility:s}=n.declaration;if(!(s&&!s.arbitrary&&I(t,e)[0]?.version===4))for(let[i,r]of ae(T(o),a=>a.name)){let a=r.find(({hasFallback:u,
behind:d})=>!u&&d.length===0)??r[0],l=ye(i)&&(s!==void 0||I(t,e).length>0);!P(i)&&!l&&(yield{placed:n,reference:a,all:r})}}}function bt(e,t,n){let{placed:o,reference:s}=e,{name:i,hasFallback:r,behind:a}=s,
l={...v(o),subject:i},d=t.state==="absent"||t.state==="unknown"?z(n,o.file,i,1):void 0;if(r&&!(d?.clear&&t.state==="absent"))return{...l,verdict:"DORMANT"};let f=r||a.some(c=>oe(n,o,c).state!=="absent")?
"NEEDS_REVIEW":"VIOLATION";switch(t.state){case"unknown":{let{why:c,remedy:g}=t.unread;return wt(n,i,d)?{...$(e,`the project does not define, though ${c}`,"define it",d),verdict:"NEEDS_REVIEW",edit:void 0}:
{...l,verdict:"UNJUDGEABLE",cause:c,violation:`${m(i)} has no definition that can be seen: ${c}`,remedy:g}}case"in some themes":{let{lacking:c,definition:g,certain:p}=t,k=`has no value in ${he(c.theme)}`,
x=`give it one there too, beside the one in ${m(g.path)}, or add a fallback`;return{...$(e,k,"",void 0),remedy:x,verdict:p?f:"NEEDS_REVIEW"}}case"not loaded":{let{definition:c,entry:g,certain:p}=t,k=`\
only ${m(c.path)} defines, and ${m(g.name||o.file.path)} does not load that`;return{...$(e,k,"",void 0),remedy:"load that file here, or use a variable that is in reach",verdict:p?f:"NEEDS_REVIEW"}}default:{
let c=d??z(n,o.file,i);return{...$(e,"is defined nowhere","define it",c),verdict:f}}}}function $(e,t,n,o){let{placed:s,reference:{name:i,hasFallback:r}}=e,{block:a,declaration:{utility:l}}=s;return{...v(
s),subject:i,violation:`${m(l?.name??a.label)} uses ${m(i)}, which ${t}${r?", so the fallback always applies":""}`,remedy:o?`did you mean ${m(o.name)}? Write that, or ${n}`:`${n}, or use a variable th\
at exists`,edit:o?.clear?gt(e,o.name):void 0}}function vt(e,t,n,o){let{placed:s,reference:{name:i,hasFallback:r,behind:a}}=e,l=r||a.length>0?"NEEDS_REVIEW":"VIOLATION";if(t.state==="in some themes")return;
if(t.state==="not loaded"){let{definition:d,entry:h}=t,f=`load ${m(d.path)} again, or use a variable that is in reach`;return re(n,h.name,i,!0)?{...$(e,"is in a file that this change no longer loads",
"",void 0),remedy:f,verdict:l}:void 0}if(!re(n,s.file.path,i,!1))return;let u=Oe(o,n,i)??z(o,s.file,i);return{...$(e,"this change removed","restore it",u),verdict:l}}function gt({placed:e,all:t},n){let{
valueStart:o}=e.declaration,s=t.toSorted((a,l)=>a.start-l.start),i=s.slice(1).map(({start:a},l)=>e.file.text.slice(o+(s[l]?.end??0),o+a)),r={start:s[0]?.start??0,end:s.at(-1)?.end??0};return Ae(e,r,["",
...i,""].join(n))}function wt(e,t,n){return(ce(e).byName.get(t)?.length??0)<=yt&&(n?.clear===!0||Ot(e).has(Be(t)))}function Be(e){return e.replace(/(?<=\w)-[^-]*$/,"-")}var Ot=y(e=>new Set(be(e).flatMap(
({file:t,variable:n})=>t.role==="judged"?Be(n):[])));var qe=b({name:"unused-token",summary:"reports tokens that no style, script, utility class or other token reads",tier:"T1",inputs:["tokens","styles","markup"],*judge(e,t){let n=M(t,e);if(n.length===0||
de(t,e).published)return;let o=w(t,e);if(!o.some(r=>St(t,r)))return;let s=o.some(r=>r.unread().some(({kind:a})=>a==="style")),i=r=>S(t).get(r.variable)?.find(a=>a.file.role==="judged")===r;for(let r of n)
!(s&&r.placed?.block.kind!=="theme"&&r.variable.startsWith("--")&&!r.document)&&!De(r)&&!Ie(r,t)&&i(r)&&(yield Ne(r))}}),Et=y(({files:e})=>e.filter(({facts:t})=>t.elements.length>0||t.blocks.some(({declarations:n})=>n.
some(({property:o})=>/^[a-z]/.test(o))))),St=y((e,t)=>Et(e).some(n=>t.load(n)));var uo=[je,Ve,Me,Ge,ze,qe],$t=`### Literal in a utility class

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

It is a violation when the colour equals a token, and for review otherwise.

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

It is a violation when a colour equals a token. It is for review when a length equals one, when a value is only near
one, or when a class takes a colour from Tailwind's palette in a project with its own. It is also only for review when
the token may be out of reach: in an argument of a Sass function, in an e-mail or a page that does not load the token's
stylesheet, in another theme's folder, in a documentation or admin site that uses none of the tokens, or where DESIGN.md
alone has the token and the code keeps its own. It is for review, too, when the match may be chance: the token is named
for another component, or it is a grey named for another purpose. And it is for review when the token changes with the
theme and the colour must not, as with text on a fixed ground.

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

A name counts as defined when anything in the project sets it: a rule in any stylesheet, \`@property\`, a token
document, a script or a template. With a fallback the reference is a hook, and is reported for review only when it is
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
`,po=Te($t,"pack tokens","pack").rules;export{uo as detectors,po as rules,$t as text};
