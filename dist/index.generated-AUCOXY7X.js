import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Ke}from"./chunk-PYEJ7EEJ.js";import{a as Ye}from"./chunk-HMWISI33.js";import{a as te,b as W,d as Be,e as ne,f as He,i as oe,k as M}from"./chunk-TYDS2MGU.js";import"./chunk-IQAIO63Y.js";
import"./chunk-Y46Y4QEH.js";import"./chunk-UFF6L3TB.js";import"./chunk-24SPDA3D.js";import{Y as Ge,a as ee,b as ze}from"./chunk-F67PMT3I.js";import"./chunk-7J66UIZ7.js";import{
a as qe}from"./chunk-R6ELGEXF.js";import{a as je}from"./chunk-RDECADIQ.js";import{a as P,b as Ie,d as Ne,e as De}from"./chunk-YBKBJ4JF.js";import"./chunk-AOTEYQYR.js";import{b as Le}from"./chunk-FWLYHRJQ.js";
import{b as J}from"./chunk-TAR76QMA.js";import{a as X,b as Q,d as We}from"./chunk-3ACIEKHD.js";import{b as Fe}from"./chunk-4CZJAKOO.js";import{a as F,b as Ce,c as Ue}from"./chunk-CVMFODHL.js";
import{a as Me,b as Z,c as _e,f as Ve}from"./chunk-5JMCEY3A.js";import"./chunk-Q257WLBD.js";import{a as g,b as v,c as Pe}from"./chunk-YN5IAT55.js";import{c as de,f as K}from"./chunk-U3TZZY2Y.js";
import{a as Re}from"./chunk-CURA2YM7.js";import{d as xe}from"./chunk-IC4IIHES.js";import"./chunk-ZJCEKNQ2.js";import{e as H,f as $e,g as q,h as Te,k as Y}from"./chunk-VKNZDFSV.js";
import{A as L,f as Oe,g as Ee,n as Ae,u as Se,v as R,w as B}from"./chunk-PSGFZAUZ.js";import{Aa as le,C as ye,I as ke,T as ve,V as be,c as ae,l as he,la as ge,q as D,va as we,xa as j}from"./chunk-O32UK2CL.js";
import"./chunk-PDNEKEKW.js";import"./chunk-SKN2TTFM.js";import"./chunk-BA4SDR3R.js";import{b as N,n as x}from"./chunk-5DZKBKMS.js";import{I as ie,L as G,N as w,m as z}from"./chunk-PVFAEVTD.js";
import{b as U}from"./chunk-BMQYO667.js";import"./chunk-WXFOCZEV.js";import{a as re}from"./chunk-SX5WYMMZ.js";import"./chunk-633CO6CR.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";
import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import"./chunk-5BYYTHLV.js";
import{r as T,s as I,t as se,u as C}from"./chunk-44IDCNGT.js";import"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import{c as b}from"./chunk-2PVZMQN4.js";import"./chunk-6N6DMEBU.js";
import"./chunk-Y3U2A4DK.js";import{m as pe,o as V}from"./chunk-6JEZP5NI.js";import{b as E,d as _}from"./chunk-4ZUGHTXI.js";import{b as f,c as ue,d as $}from"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";var kt={violation:"the run was given no markup to decide it from",remedy:"include the templates in the paths"},vt=/^(border.*-width|outline-width|box-shadow|--tw-ring-(offset-)?shadow)$/,bt=[4,1],gt=4,
Xe=g({name:"arbitrary-utility",summary:"reports utility classes that carry a bracketed literal in place of a step of the theme",tier:"T1",inputs:["markup","styles"],needsUse:!0,options:()=>({strict:V().
default(!1)}),whenRaised:{strict:!0},decides:{"web:arbitrary-utility-value":{strict:!0}},missing:({coverage:t},{strict:e})=>e&&!t.some(({kind:n,state:o})=>n==="markup"&&o!=="skipped")?kt:void 0,*judge(t,e,{
strict:n}){for(let o of J(e,t,{from:"classes"}))yield wt(o,e,n);for(let o of(n?H(e,t):[]).flatMap(r=>$e(r)??[])){let{property:r,value:a}=o.declaration;vt.test(r)&&/^[\d.]+(px|rem)$/.test(a)&&(yield Ze(
o,`stroke ${a}`,e,n))}}});function wt(t,e,n){let[o,r]=[W(t),ne(t,e)],a=t.literal.kind!=="color";if(!("candidates"in r)||a&&(r.relation==="near"||r.candidates[0].token.step===void 0)){let p=Ze(t,o,e,n);
if(p.verdict!=="DORMANT"||!("candidates"in r))return p}let{relation:i,candidates:d}=r,[l]=d,c=f(t.declaration.utility?.name??""),m={...v(t),subject:o,cause:t.text.toLowerCase(),steady:!0,isWeak:a&&(i===
"near"||Qe(t,e))},h=n||i==="equal"&&l.likelihood==="meant"?"VIOLATION":"NEEDS_REVIEW";if(i==="near"){let p=`write ${f(l.text)} (${f(M(l))}), or add the value to the theme`;return{...m,verdict:h,violation:`${c}\
 writes almost the value of ${f(l.token.name)}`,remedy:p}}return{...m,verdict:h,violation:`${c} writes out the value of ${f(l.token.name)}`,remedy:`write ${$(d.map(({text:p})=>f(p)),"or",3)}`,edit:oe(
d,t,e)}}function Qe(t,e){return Ot(t)||Z(e,w(e,t.file))}function Ot({block:t,declaration:e}){let n=({property:o,start:r})=>o==="line-height"&&r!==e.start;return e.property==="font-size"&&!t.declarations.
some(n)}var Et=b((t,e)=>_(n=>new Map));function At(t,e){let{utility:n,value:o}=t.declaration,[[r],[a]]=[D(e,t.file),j(e,t)],i=n&&r?.utilities.split(n.name)?.root,d=L(e,o,a);if(!r||!n||!i||typeof d!="n\
umber")return;let l=Et(e,a)(i),c=u=>{let k=r.utilities.classOf(u===""?i:`${i}-${u}`),A=l.has(u)?void 0:q(e,t,k,a),S=l.has(u)?l.get(u):L(e,A?.match(/(?<=calc\()[\d.]+px(?= [*+] )/)?.[0]??A,a);return l.
set(u,typeof S=="number"?S:void 0),l.get(u)},m=bt.map(u=>d/u).filter(u=>Number.isInteger(u*2)).map(String),h=r.utilities.stepsOf(i).filter(u=>!r.utilities.compiler.paletteSteps.has(u)),[p]=["",...h,...m].
filter(u=>!xe(e).has(u)).flatMap(u=>{let k=c(u);return k===void 0?[]:[{step:u,pixels:k,distance:Math.abs(k-Math.abs(d))}]}).sort((u,k)=>u.distance-k.distance),s=p&&Te(r,n.name,p.step),y=d>=0||z(n.name).
negative;return p&&s&&y&&r.utilities.makesCss(s)?{...p,name:s}:void 0}function Ze(t,e,n,o){let{utility:r,property:a,start:i,end:d,valueStart:l}=t.declaration,[c,m]=[{...v(t),subject:e},r?.name??""],h=At(
t,n),p=h?.distance===0;if(!o&&!(p&&Math.abs(h.pixels)>=gt&&r?.certain&&!ee(n,t.file)))return{...c,verdict:"DORMANT"};let s=h&&`${f(h.name)} (${h.pixels}px)`;return{...c,verdict:o?"VIOLATION":"NEEDS_RE\
VIEW",cause:m.slice(m.lastIndexOf(":")+1),steady:!0,isWeak:Qe(t,n),violation:`${f(m)} writes ${p?"out a step of":"a value outside"} the theme`,remedy:p?`write ${s}`:s?`write the nearest step, ${s}, or\
 add the value to the theme`:"use a step of the theme, or add the value to it",edit:p&&l!==-1&&a!=="font-size"?{start:i,end:d,text:h.name}:void 0}}var St=64,tt=g({name:"broken-alias",summary:"reports token aliases that name no token, name one of another type, or form a cycle",tier:"T0",inputs:["tokens","styles"],*judge(t,e){yield*je(e,t,ge(e,t));
for(let{block:n,variables:o}of ye(e,t)){let r=new Map(o.map(a=>[a.declaration.property,a]));for(let a of r.values()){let i=()=>Ae(e,x(e,t)[0],a.declaration.property)!==void 0,d=a.file===t?[...xt(a,r)]:
[];if(!(d.length===0||n.kind==="theme"&&($t(a,e)||i())))for(let l of d)yield i()&&ve(e,a)&&Tt(a)?{...l,verdict:"NEEDS_REVIEW"}:l}}}});function $t({declaration:t},e){let{property:n}=t,{rules:o,code:r}=Ee(
e);return be(e).get(n)?.some(i=>i.declaration!==t)||o.has(n)||r.has(n)}function Tt({declaration:t}){return N(t.value).every(e=>e.hasFallback||e.behind.length>0)}function et(t){return N(t?.declaration.
value??"").flatMap(({name:e,behind:n})=>n.length===0?e:[])}function*xt(t,e){let{property:n}=t.declaration;for(let o of U(n)?[]:et(t)){let r=new Set([o]);for(let l of r)if(l!==n&&r.size<St)for(let c of et(
e.get(l)))r.add(c);let a=l=>/^var\([\w-]+,\s*\)$/.test(e.get(l)?.declaration.value??"");if(!r.has(n)||[...r].some(a))continue;let i=o===n?`${f(n)} is defined as itself`:`${f(n)} points at ${f(o)}, whi\
ch leads back to it`,d=o===n?"give it a value, or point it at another variable":"give one variable in the cycle a value of its own";yield{...v(t),subject:n,verdict:"VIOLATION",violation:i,remedy:d};return}}var nt=3e4,ot=g({name:"near-duplicate",summary:"reports colour tokens that differ by less than the eye can tell",tier:"T0",inputs:["tokens","styles"],options:()=>({distance:pe().positive().default(1)}),
*judge(t,e,{distance:n}){if(B(e,t).length===0||te(e,t))return;if(rt(e).length>nt){let a=`it sees more than ${ue(nt,"colour token")}, which are not compared`,i=`name the design system's own under ${f("\
tokens.sources")}`;yield{file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:a,remedy:i};return}let[o]=x(e,t),r=(a,i)=>a.variable!==i.variable&&(i.file===t||o.load(i.file)!==
void 0&&!i.local&&a.variable[0]===i.variable[0]);for(let{shade:a,twin:i,difference:d}of Rt(e).in(t,n,r)){if(T(a.color)===T(i.color))continue;let{anchor:l,start:c,end:m,name:h}=a.token;yield{file:t,anchor:l,
start:c,end:m,subject:h,verdict:"NEEDS_REVIEW",isWeak:[h,i.token.name].some(p=>/\d$/.test(p))||[a.color,i.color].map(T).includes("#ffffff"),violation:`${f(h)} (${f(T(a.color))}) cannot be told from ${f(
i.token.name)} (${f(T(i.color))}): \u0394E2000 ${d.toFixed(2)}`,remedy:`make it an alias of ${f(i.token.name)}, or move it far enough to be a step`}}}}),rt=b(t=>K(t).of("color").flatMap(({token:e,value:n})=>{
let o=R(t).get(e.variable)?.some(a=>a.theme!==e.theme),r=!e.alias&&!e.document?.inherited&&!he(e)&&!e.value?.includes("light-dark");return typeof n=="object"&&r&&!o?[{token:e,color:n}]:[]})),Rt=b(t=>new Ye(
rt(t)));var[ce,It,Nt]=[20,12,8],Dt=4,jt=/^(slate|gray|zinc|neutral|stone)-/;function Lt(t,e){return(C(t)<ce&&C(e)<ce&&I(t).l<85?Math.abs(I(t).l-I(e).l)<=It:se(t,e)<=(I(t).l<85?Nt:2.3))&&e.alpha===1?se(t,e):1/0}
var st=b((t,e)=>{let n=K(t).of("color").filter(({token:o})=>o.step!==void 0&&e.load(o.file));return{own:n,steps:new Set(n.map(({token:o})=>o.step))}});function*at(t,e,n){let o=ee(e,t)&&!ze(e,t)?[]:H(e,
t),r=({block:c,declaration:m})=>`${c.start} ${m.property}`,a=({declaration:c})=>z(c.utility?.name??"").variants.some(m=>m==="dark"||m==="light"),i=new Set(o.filter(a).map(r)),d=E(o.filter(({declaration:c})=>Y(
e,t,c.utility?.step)),({block:c})=>c.start),l=({block:c,declaration:{utility:m}})=>!jt.test(m?.step??"")&&(d.get(c.start)??[]).some(({declaration:h})=>h.utility?.step!==m?.step);for(let c of o){let{utility:m}=c.
declaration;if(!m||!Ve(e,t,m.step))continue;let h={...v(c),subject:m.name},s=(_e(e,w(e,t))||l(c)||i.has(r(c))||!Y(e,t,m.step))&&!n?[]:Pt(c,e).map(u=>f(u)),y=n&&st(e,j(e,c)[0].entry).own.length>0;if(s.
length===0&&!y)yield{...h,verdict:"DORMANT"};else{let u=s.length>0?"one like it":"colours of its own";yield{...h,verdict:n?"VIOLATION":"NEEDS_REVIEW",cause:m.step,steady:!0,violation:`${f(m.name)} tak\
es a colour from Tailwind's palette, and the theme has ${u}`,remedy:s.length>0?`write ${$(s,"or")}`:"use a colour of the theme, or add this one to it"}}}}function Pt(t,e){let{utility:n,property:o,value:r}=t.
declaration,[a]=j(e,t),{own:i,steps:d}=st(e,a.entry);if(!n||i.length===0||d.has(n.step)||!/^(color|(background|border.*)-color)$/.test(o))return[];let l=L(e,q(e,t,n.name.replace(/\/.*/,""),a),a);if(typeof l!=
"object")return[];let c=i.filter(({token:s})=>Re(s,o)>=0&&!Y(e,t.file,s.step)).map(s=>({swatch:s,distance:Lt(l,s.value)})).filter(({distance:s})=>s<1/0).sort((s,y)=>s.distance-y.distance),m={kind:"col\
or",color:l,computed:!1,start:0,end:r.length};return He(c.slice(0,Dt).map(({swatch:s})=>s),{...t,literal:m,text:r,repeats:[]},e).filter(s=>s.likelihood==="meant"&&(s.varies||C(l)>=ce&&de(s.value)===de(
l))).slice(0,2).map(({text:s})=>s)}var Ft=3,lt=g({name:"raw-value",summary:"reports colours, spacing, radii and font sizes written out where a token in reach has that value",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({
strict:V().default(!1)}),whenRaised:{strict:!0},*judge(t,e,{strict:n}){for(let o of J(e,t,{from:"declarations"}))n?yield Mt(it(o,e),o,e):Wt(o,e)?yield{...v(o),subject:W(o),verdict:"DORMANT"}:yield it(
o,e);yield*at(t,e,n)}});function Wt({file:t,literal:{kind:e}},n){return e!=="color"&&Me(n,w(n,t))(e)}function Mt(t,e,n){if(t.verdict!=="DORMANT")return"remedy"in t?{...t,verdict:"VIOLATION"}:t;let o=Be(
e,n);if(!o)return t;let{block:r,declaration:a,literal:i,text:d}=e,l=re[i.kind],{nearest:c}=o;return{...t,verdict:"VIOLATION",cause:`${i.kind} ${t.subject.split(" ")[1]}`,steady:!0,violation:`${f(r.label)}\
 sets ${f(a.property)} to ${f(d)}, and not to a ${l} token`,remedy:`${c?`write ${f(c.text)} (${f(M(c))})`:`use a ${l} token`}, or add a token for it`}}function it(t,e){let{block:n,declaration:o,literal:r,
text:a}=t,[i,d]=[W(t),ne(t,e)],l={...v(t),subject:i};if(d.relation==="none")return{...l,verdict:"DORMANT"};let c=`${f(n.label)} sets ${f(o.property)} to ${f(a)}`,m={...l,cause:`${r.kind} ${i.split(" ")[1]}`,
steady:!0,verdict:"NEEDS_REVIEW",isWeak:r.kind!=="color"&&Z(e,w(e,t.file))};if(d.relation==="not loaded"){let{name:u,file:k}=d.token;return{...m,violation:`${c}, the value of ${f(u)}`,remedy:`load ${f(
k.path)} here, and read the token from it`}}let{relation:h,candidates:p}=d,[s]=p;if(h==="near"){let u=`${c}, which is almost the ${re[r.kind]} of ${f(s.token.name)}`;return{...m,isWeak:!0,violation:u,
remedy:`write ${f(s.text)} (${f(M(s))}), or add a token for it`}}let y=$(p.map(u=>f(u.text)),"or",Ft);return{...m,verdict:s.likelihood==="meant"?"VIOLATION":"NEEDS_REVIEW",isWeak:m.isWeak||s.likelihood===
"if themed",violation:`${c}, the value of ${f(s.token.name)}`,remedy:`write ${y}${s.varies?", so that it follows the theme; if it must not, give it a token of its own":""}`,edit:oe(p,t,e)}}var ct=g({name:"undefined-variable",summary:"reports var() references to custom properties that nothing in reach defines",tier:"T1",inputs:["styles","markup"],needsUse:!0,judge:dt,*compare({base:t,head:e}){
yield*Ke({base:t,head:e},dt,({variable:n})=>n);for(let n of e.files){if(n.role!=="vendored"&&n.role!=="generated"||!G(e).has(n))continue;let o=new Set;for(let r of mt(n,e)){let{name:a,hasFallback:i}=r.
reference;if(i||o.size===o.add(a).size)continue;let d=X(e,r.placed,a),l=d.state==="absent"?ft(r,d,t,e):void 0;l&&(yield{...l,edit:void 0,remedy:`restore ${f(a)}, since this file is not yours to edit`})}}}});
function*dt(t,e){let n=new Set;for(let o of mt(t,e)){let r=X(e,o.placed,o.reference.name),a=`${o.placed.declaration.start} ${o.reference.name}`;if(r.state==="found"||n.has(a))continue;n.add(a);let i=_t(
o,r,e);yield{...i,...me(o.placed,e)&&{isWeak:!0},against:d=>ft(o,r,d,e)??(i.verdict==="VIOLATION"?void 0:Ct(o,r,d,e))}}}function me({file:t,block:e,declaration:n},o){let r=e.kind==="theme"?R(o).get(n.
property):void 0;return r!==void 0&&Ge(o,t)&&!r.some(a=>F(a,o))}function*mt(t,e){for(let n of Le(e,[t],({value:o})=>o.includes("("))){let{value:o,utility:r}=n.declaration,a=r&&!r.arbitrary?D(e,t)[0]:void 0;
if(!(r&&a&&(a.version===4||a.utilities.compiler.isOwnRule(r.name))))for(let[i,d]of E(N(o),l=>l.name)){let l=d.find(({hasFallback:m,behind:h})=>!m&&h.length===0)??d[0],c=ke(i)&&(r!==void 0||D(e,t).length>
0);!U(i)&&!c&&(yield{placed:n,reference:l,all:d})}}}function _t(t,e,n){let{placed:o,reference:r}=t,{name:a,hasFallback:i,behind:d}=r,l={...v(o),subject:a},m=e.state==="absent"||e.state==="unknown"?P(n,
o.file,a,1):void 0;if(i&&!(m?.clear&&e.state==="absent"))return{...l,verdict:"DORMANT"};let p=i||d.some(s=>X(n,o,s).state!=="absent")||me(o,n)?"NEEDS_REVIEW":"VIOLATION";switch(e.state){case"unknown":{
let{why:s,remedy:y}=e.unread,u=m?.clear&&ae(n).byName.get(a)?.length===1;return u&&m&&De(a,m.name)&&Q(n,o.file.path,m.name,!1)?{...O(t,"is defined nowhere","define it",m),verdict:p}:u||e.unread.isUnlikely&&
ut(n).has(fe(a))?{...O(t,`the project does not define, though ${s}`,"define it",m),verdict:"NEEDS_REVIEW",edit:void 0}:{...l,verdict:"UNJUDGEABLE",cause:s,violation:`${f(a)} has no definition that can\
 be seen: ${s}`,remedy:y}}case"in some themes":{let{lacking:s,definition:y,certain:u,isExcused:k}=e;if(k)return{...l,verdict:"DORMANT"};let A=`has no value in ${le(s.theme)}`,S=`give it one there too,\
 beside the one in ${f(y.path)}, or add a fallback`;return{...O(t,A,"",void 0),remedy:S,verdict:u?p:"NEEDS_REVIEW"}}case"not loaded":{let{definition:s,entry:y,certain:u}=e,k=`only ${f(s.path)} defines\
, and ${f(y.name||o.file.path)} does not load that`,A="load that file here, or use a variable that is in reach",S=u&&o.block.kind!=="template";return{...O(t,k,"",void 0),remedy:A,verdict:S?p:"NEEDS_RE\
VIEW"}}default:{let s=m??P(n,o.file,a);return{...O(t,"is defined nowhere","define it",s),verdict:p}}}}function O(t,e,n,o){let{placed:r,reference:{name:a,hasFallback:i}}=t,{block:d,declaration:{utility:l,
property:c}}=r;return{...v(r),subject:a,violation:`${f(l?.name??(d.kind==="file"?c:d.label))} uses ${f(a)}, which ${e}${i?", so the fallback always applies":""}`,remedy:o?`did you mean ${f(o.name)}? ${o.
clear?"Write that, or":"If not,"} ${n}`:`${n}, or use a variable that exists`,edit:o?.clear?Vt(t,o.name):void 0}}function ft(t,e,n,o){let{placed:r,reference:{name:a,hasFallback:i,behind:d}}=t,l=i||d.length>
0||me(r,o)?"NEEDS_REVIEW":"VIOLATION";if(e.state==="in some themes"){let{lacking:m,certain:h,isExcused:p}=e,s=p&&h?Fe(n,r.file):void 0,y=s&&we(n,s).find(({theme:k})=>k.name===m.theme.name);if(!y||Oe(n,
y,a,!0)?.definition.file.role!=="judged")return;let u=`this change leaves with no value in ${le(m.theme)}`;return{...O(t,u,"",void 0),remedy:"restore its value there",verdict:l}}if(e.state==="not load\
ed"){let{definition:m,entry:h}=e,p=`load ${f(m.path)} again, or use a variable that is in reach`;return Q(n,h.name,a,!0)?{...O(t,"is in a file that this change no longer loads","",void 0),remedy:p,verdict:l}:
void 0}if(!Q(n,r.file.path,a,!1))return;let c=Ne(o,n,a)??P(o,r.file,a);return{...O(t,"this change removed","restore it",c),verdict:l}}function Vt({placed:t,all:e},n){let{valueStart:o}=t.declaration,r=e.
toSorted((d,l)=>d.start-l.start),a=r.slice(1).map(({start:d},l)=>t.file.text.slice(o+(r[l]?.end??0),o+d)),i={start:r[0]?.start??0,end:r.at(-1)?.end??0};return Pe(t,i,["",...a,""].join(n))}function Ct(t,e,n,o){
let{name:r,hasFallback:a}=t.reference;if(e.state!=="unknown"||a||ae(n).byName.has(r))return;let i=P(o,t.placed.file,r)??Ie(n,r),[d=r]=/^--[^-]+-/.exec(r)??[];if(!i&&![...ut(o)].some(c=>c.startsWith(d)||
c===fe(r)))return;let l=`the project does not define, though ${e.unread.why}`;return{...O(t,l,"define it",i),verdict:"NEEDS_REVIEW",edit:void 0}}function fe(t){return t.replace(/(?<=\w)-[^-]*$/,"-")}var ut=b(
t=>new Set(Se(t).flatMap(({file:e,variable:n})=>e.role==="judged"?fe(n):[])));var pt=/^(.+?)[-.](\d[\w.\\]*|x*[sl]|sm|md|lg|base)\)?$/,Ut=4,zt=5,Gt=9,Bt=10,yt=g({name:"unused-token",summary:"reports tokens that no style, script, utility class or other token reads",tier:"T1",inputs:[
"tokens","styles","markup"],*judge(t,e){let n=B(e,t);if(n.length===0||w(e,t).published||te(e,t))return;let o=x(e,t);if(!o.some(s=>qt(e,s)))return;let r=o.some(s=>s.unread().some(({kind:y})=>y==="style")),
a=o.some(s=>s.unread().some(({from:y,isUninstalled:u,specifier:k})=>u&&y.facts.programs.length>0&&!k.endsWith(".css")));if(/(\bcontent:\s*\[[^\]]{0,2000}|@source\s+["'][^"']{0,200})node_modules/.test(
t.text))return;let i=s=>s.format.reader==="script"&&!ie(s);if(ie(t)&&G(e).get(t)?.some(i))return;let d=s=>R(e).get(s.variable)?.find(y=>y.file.role==="judged")===s,l=E(n,({variable:s})=>pt.exec(s)?.[1]),
c=_(s=>{let y=s===void 0?[]:l.get(s)??[];return y.length>=Gt||y.length>=Ut&&y.some(u=>F(u,e))}),m=E(n,ht),h=n.filter(s=>s.step!==void 0&&(m.get(ht(s))?.length??0)>=zt||c(pt.exec(s.variable)?.[1])?!1:!(!s.
document&&(s.variable.startsWith("--")?r&&s.placed?.block.kind!=="theme":a&&/^[$@]/.test(s.variable)))&&!Ce(s)&&!F(s,e)&&d(s)),p=h.length>=Bt&&h.length*2>n.filter(d).length;for(let s of h.map(Ue))yield p?
{...s,verdict:"DORMANT"}:s}});function ht({step:t}){return t?.split("-")[0]}var Ht=b(({files:t})=>t.filter(({facts:e})=>e.elements.length>0||e.blocks.some(({declarations:n})=>n.some(({property:o})=>/^[a-z]/.
test(o))))),qt=b((t,e)=>Ht(t).some(n=>e.load(n)));var qo=[Xe,tt,We,ot,lt,ct,yt],Yt=`### Literal in a utility class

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
the option \`strict\` is set. So is a length below four pixels, and one in a mail, which needs its pixels. An audit leaves
out a length that is only near a step, a font size whose step would change the line height, and the lengths of a package
that writes out a hundred or more. Tailwind compiles each
class that a remedy names.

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
\`$ref\` and \`$extends\` in token documents, a colour that points at a dimension or the reverse, and custom properties that
are defined in terms of each other. Only the link that is broken is reported, not those behind it. A cycle through an
empty fallback, as in \`var(--size,)\`, is a toggle and is not reported.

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
exactly the same value, and tokens that differ in another theme are left alone. An audit leaves out numbered steps, and
an off-white beside white. This
rule never blocks.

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
Tailwind's palette in a project with its own. Artwork, another component's private values, and a grey that is named for
another state are left alone.

What a package does by habit is left alone too: lengths of a kind that it writes out twenty times or more, and more
often than it reads tokens for them, and likewise Tailwind's palette. An audit leaves out a value that is only near a
token, a black or white background that equals a token which follows the theme, and the lengths of a package that writes
out a hundred or more.

In a whole HTML page, a literal is for review unless the page holds the token or links its stylesheet, since what a
script imports comes later. That does not apply where a server may add stylesheets to the page.

It is also for review where a script sets the token, where an app reads twenty names or more and never this one, in a
rule for a class that the app never writes, in a stylesheet that is imported with \`?inline\`, and in a file that writes
out the token's value for each theme. A token is not offered in a part of the tree that no import joins to its
stylesheet, and whose five or more files never read that stylesheet. Mail templates and a docs site are such parts. So
is a folder with a page of its own, beside another app's. Nor is a token offered from a stylesheet that an app neither
loads nor reads.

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

Names are judged in styles, in attributes, in \`getPropertyValue()\` where the script has no fallback, and in any string
of a script that is a whole value, such as a chart's colour. A build's config, and a script that nothing loads, are
passed over.

A name counts as defined when something that reaches the place sets it, in every theme: a stylesheet that the page, app
or package loads, \`@property\`, a token document, a script or a template. It is unjudgeable when an import that was not
installed or not read could set it. With a fallback the reference is a hook, and is reported for review only when it is
one slip away from a real name or the change removed it.

A library of components that is not installed could set it only where a package has no definition for most of the
names that it reads, and for at least ten.

No unread package excuses a plain slip for a name of the project's: a third dash, or one wrong letter inside a word of
six or more, as in \`--panel-backround\`. An alias in an app's \`@theme\` that nothing uses is for review, and an audit
leaves it out.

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

The next person takes every token for a decision that the product depends on. A token is used when a style, a script, a
utility class, a template that builds names or another token reads it, anywhere in the project. The tokens of a
published package are its interface and are never reported. Nor is a step of a scale of four or more, such as
\`--gray-300\`, while another step is used. Sets that come whole are left alone: a ramp of nine steps or more, five or
more steps of a Tailwind theme that begin with one word, and a file with ten or more unused tokens and fewer used ones.
This rule never blocks.

A token that a library may read is left alone: a custom property beside a stylesheet that was not read, a Sass or Less
variable beside a Sass or Less library that is not installed, and the tokens of a file whose \`content\` or \`@source\`
points Tailwind into \`node_modules\`. So are those of a config that a script imports.

Counterexample: \`--color-banner\`, left behind when the banner was deleted.

Remedy: delete it. In a DTCG file, a token that is kept on purpose takes \`$extensions["org.parley.pds"].reserved: true\`.
`,Yo=qe(Yt,"pack tokens","pack").rules;export{qo as detectors,Yo as rules,Yt as text};
