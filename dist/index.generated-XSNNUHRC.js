import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Je}from"./chunk-L7S6HJPV.js";import{a as Ke}from"./chunk-GRQT7J6L.js";import{a as te,b as F,d as He,e as ne,f as qe,i as oe,k as _}from"./chunk-W2WJF5NV.js";import"./chunk-BSJBNZD7.js";
import"./chunk-ALHLRMY5.js";import"./chunk-K5EFN2JA.js";import"./chunk-PUMDU5XV.js";import{Y as Be,a as ee,b as Ge}from"./chunk-4HUNTUDK.js";import"./chunk-MHGM4S47.js";import{
a as Ye}from"./chunk-R6ELGEXF.js";import{a as je}from"./chunk-UNCQT5IT.js";import{a as P,b as Ne,d as De,e as Le}from"./chunk-WIQ5L3QX.js";import"./chunk-AOTEYQYR.js";import{b as Pe}from"./chunk-HNKVGB6S.js";
import{b as J}from"./chunk-2K67AMSW.js";import{a as X,b as Q,d as _e}from"./chunk-UI77HH6M.js";import{b as Fe}from"./chunk-4CZJAKOO.js";import{a as W,b as Ue,c as ze}from"./chunk-3PJVRV2A.js";
import{a as Me,b as Z,c as Ve,f as Ce}from"./chunk-2X5M63GY.js";import"./chunk-HT73IOU2.js";import{a as g,b as v,c as We}from"./chunk-YN5IAT55.js";import{c as de,f as K}from"./chunk-AUQW4BFX.js";
import{a as Ie}from"./chunk-CURA2YM7.js";import{d as Re}from"./chunk-S6JNIEEH.js";import"./chunk-YO4V63ZA.js";import{e as H,f as Te,g as q,h as xe,k as Y}from"./chunk-RUSIARUT.js";
import{A as j,f as Ee,g as Ae,n as Se,u as $e,v as R,w as B}from"./chunk-EJK3UU5L.js";import{Aa as le,C as ke,I as ve,T as be,V as ge,c as ae,l as pe,la as we,q as D,va as Oe,xa as L}from"./chunk-C4TTWUK6.js";
import"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";import{r as ye}from"./chunk-MABZIWMM.js";import{b as N,o as A}from"./chunk-2OGHC6MJ.js";import{I as ie,L as G,N as w,m as z}from"./chunk-JTJVM7HU.js";
import{b as U}from"./chunk-BMQYO667.js";import"./chunk-UXC5CHLN.js";import{a as re}from"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";
import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import"./chunk-5BYYTHLV.js";
import{r as x,s as I,t as se,u as C}from"./chunk-44IDCNGT.js";import"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import{c as b}from"./chunk-2PVZMQN4.js";import"./chunk-6N6DMEBU.js";
import"./chunk-Y3U2A4DK.js";import{m as he,o as V}from"./chunk-6JEZP5NI.js";import{b as S,d as M}from"./chunk-4ZUGHTXI.js";import{b as m,c as ue,d as T}from"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";var vt={violation:"the run was given no markup to decide it from",remedy:"include the templates in the paths"},bt=/^(border.*-width|outline-width|box-shadow|--tw-ring-(offset-)?shadow)$/,gt=[4,1],wt=4,
Qe=g({name:"arbitrary-utility",summary:"reports utility classes that carry a bracketed literal in place of a step of the theme",tier:"T1",inputs:["markup","styles"],needsUse:!0,options:()=>({strict:V().
default(!1)}),whenRaised:{strict:!0},decides:{"web:arbitrary-utility-value":{strict:!0}},missing:({coverage:t},{strict:e})=>e&&!t.some(({kind:n,state:o})=>n==="markup"&&o!=="skipped")?vt:void 0,*judge(t,e,{
strict:n}){for(let o of J(e,t,{from:"classes"}))yield Ot(o,e,n);for(let o of(n?H(e,t):[]).flatMap(r=>Te(r)??[])){let{property:r,value:a}=o.declaration;bt.test(r)&&/^[\d.]+(px|rem)$/.test(a)&&(yield et(
o,`stroke ${a}`,e,n))}}});function Ot(t,e,n){let[o,r]=[F(t),ne(t,e)],a=t.literal.kind!=="color";if(!("candidates"in r)||a&&(r.relation==="near"||r.candidates[0].token.step===void 0)){let p=et(t,o,e,n);
if(p.verdict!=="DORMANT"||!("candidates"in r))return p}let{relation:i,candidates:d}=r,[l]=d,c=m(t.declaration.utility?.name??""),f={...v(t),subject:o,cause:t.text.toLowerCase(),steady:!0,isWeak:a&&(i===
"near"||Ze(t,e))},h=n||i==="equal"&&l.likelihood==="meant"?"VIOLATION":"NEEDS_REVIEW";if(i==="near"){let p=`write ${m(l.text)} (${m(_(l))}), or add the value to the theme`;return{...f,verdict:h,violation:`${c}\
 writes almost the value of ${m(l.token.name)}`,remedy:p}}return{...f,verdict:h,violation:`${c} writes out the value of ${m(l.token.name)}`,remedy:`write ${T(d.map(({text:p})=>m(p)),"or",3)}`,edit:oe(
d,t,e)}}function Ze(t,e){return Et(t)||Z(e,w(e,t.file))}function Et({block:t,declaration:e}){let n=({property:o,start:r})=>o==="line-height"&&r!==e.start;return e.property==="font-size"&&!t.declarations.
some(n)}var At=b((t,e)=>M(n=>new Map));function St(t,e){let{utility:n,value:o}=t.declaration,[[r],[a]]=[D(e,t.file),L(e,t)],i=n&&r?.utilities.split(n.name)?.root,d=j(e,o,a);if(!r||!n||!i||typeof d!="n\
umber")return;let l=At(e,a)(i),c=u=>{let k=r.utilities.classOf(u===""?i:`${i}-${u}`),E=l.has(u)?void 0:q(e,t,k,a),$=l.has(u)?l.get(u):j(e,E?.match(/(?<=calc\()[\d.]+px(?= [*+] )/)?.[0]??E,a);return l.
set(u,typeof $=="number"?$:void 0),l.get(u)},f=gt.map(u=>d/u).filter(u=>Number.isInteger(u*2)).map(String),h=r.utilities.stepsOf(i).filter(u=>!r.utilities.compiler.paletteSteps.has(u)),[p]=["",...h,...f].
filter(u=>!Re(e).has(u)).flatMap(u=>{let k=c(u);return k===void 0?[]:[{step:u,pixels:k,distance:Math.abs(k-Math.abs(d))}]}).sort((u,k)=>u.distance-k.distance),s=p&&xe(r,n.name,p.step),y=d>=0||z(n.name).
negative;return p&&s&&y&&r.utilities.makesCss(s)?{...p,name:s}:void 0}function et(t,e,n,o){let{utility:r,property:a,start:i,end:d,valueStart:l}=t.declaration,[c,f]=[{...v(t),subject:e},r?.name??""],h=St(
t,n),p=h?.distance===0;if(!o&&!(p&&Math.abs(h.pixels)>=wt&&r?.certain&&!ee(n,t.file)))return{...c,verdict:"DORMANT"};let s=h&&`${m(h.name)} (${h.pixels}px)`;return{...c,verdict:o?"VIOLATION":"NEEDS_RE\
VIEW",cause:f.slice(f.lastIndexOf(":")+1),steady:!0,isWeak:Ze(t,n),violation:`${m(f)} writes ${p?"out a step of":"a value outside"} the theme`,remedy:p?`write ${s}`:s?`write the nearest step, ${s}, or\
 add the value to the theme`:"use a step of the theme, or add the value to it",edit:p&&l!==-1&&a!=="font-size"?{start:i,end:d,text:h.name}:void 0}}var $t=64,nt=g({name:"broken-alias",summary:"reports token aliases that name no token, name one of another type, or form a cycle",tier:"T0",inputs:["tokens","styles"],*judge(t,e){yield*je(e,t,we(e,t));
for(let{block:n,variables:o}of ke(e,t)){let r=new Map(o.map(a=>[a.declaration.property,a]));for(let a of r.values()){let i=()=>Se(e,A(e,t)[0],a.declaration.property)!==void 0,d=a.file===t?[...Rt(a,r)]:
[];if(!(d.length===0||n.kind==="theme"&&(Tt(a,e)||i())))for(let l of d)yield i()&&be(e,a)&&xt(a)?{...l,verdict:"NEEDS_REVIEW"}:l}}}});function Tt({declaration:t},e){let{property:n}=t,{rules:o,code:r}=Ae(
e);return ge(e).get(n)?.some(i=>i.declaration!==t)||o.has(n)||r.has(n)}function xt({declaration:t}){return N(t.value).every(e=>e.hasFallback||e.behind.length>0)}function tt(t){return N(t?.declaration.
value??"").flatMap(({name:e,behind:n})=>n.length===0?e:[])}function*Rt(t,e){let{property:n}=t.declaration;for(let o of U(n)?[]:tt(t)){let r=new Set([o]);for(let l of r)if(l!==n&&r.size<$t)for(let c of tt(
e.get(l)))r.add(c);let a=l=>/^var\([\w-]+,\s*\)$/.test(e.get(l)?.declaration.value??"");if(!r.has(n)||[...r].some(a))continue;let i=o===n?`${m(n)} is defined as itself`:`${m(n)} points at ${m(o)}, whi\
ch leads back to it`,d=o===n?"give it a value, or point it at another variable":"give one variable in the cycle a value of its own";yield{...v(t),subject:n,verdict:"VIOLATION",violation:i,remedy:d};return}}var ot=3e4,rt=g({name:"near-duplicate",summary:"reports colour tokens that differ by less than the eye can tell",tier:"T0",inputs:["tokens","styles"],options:()=>({distance:he().positive().default(1)}),
*judge(t,e,{distance:n}){if(B(e,t).length===0||te(e,t))return;if(st(e).length>ot){let a=`it sees more than ${ue(ot,"colour token")}, which are not compared`,i=`name the design system's own under ${m("\
tokens.sources")}`;yield{file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:a,remedy:i};return}let[o]=A(e,t),r=(a,i)=>a.variable!==i.variable&&(i.file===t||o.load(i.file)!==
void 0&&!i.local&&a.variable[0]===i.variable[0]);for(let{shade:a,twin:i,difference:d}of It(e).in(t,n,r)){if(x(a.color)===x(i.color))continue;let{anchor:l,start:c,end:f,name:h}=a.token;yield{file:t,anchor:l,
start:c,end:f,subject:h,verdict:"NEEDS_REVIEW",isWeak:[h,i.token.name].some(p=>/\d$/.test(p))||[a.color,i.color].map(x).includes("#ffffff"),violation:`${m(h)} (${m(x(a.color))}) cannot be told from ${m(
i.token.name)} (${m(x(i.color))}): \u0394E2000 ${d.toFixed(2)}`,remedy:`make it an alias of ${m(i.token.name)}, or move it far enough to be a step`}}}}),st=b(t=>K(t).of("color").flatMap(({token:e,value:n})=>{
let o=R(t).get(e.variable)?.some(a=>a.theme!==e.theme),r=!e.alias&&!e.document?.inherited&&!pe(e)&&!e.value?.includes("light-dark");return typeof n=="object"&&r&&!o?[{token:e,color:n}]:[]})),It=b(t=>new Ke(
st(t)));var[ce,Nt,Dt]=[20,12,8],Lt=4,jt=/^(slate|gray|zinc|neutral|stone)-/;function Pt(t,e){return(C(t)<ce&&C(e)<ce&&I(t).l<85?Math.abs(I(t).l-I(e).l)<=Nt:se(t,e)<=(I(t).l<85?Dt:2.3))&&e.alpha===1?se(t,e):1/0}
var at=b((t,e)=>{let n=K(t).of("color").filter(({token:o})=>o.step!==void 0&&e.load(o.file));return{own:n,steps:new Set(n.map(({token:o})=>o.step))}});function*it(t,e,n){let o=ee(e,t)&&!Ge(e,t)?[]:H(e,
t),r=({block:c,declaration:f})=>`${c.start} ${f.property}`,a=({declaration:c})=>z(c.utility?.name??"").variants.some(f=>f==="dark"||f==="light"),i=new Set(o.filter(a).map(r)),d=S(o.filter(({declaration:c})=>Y(
e,t,c.utility?.step)),({block:c})=>c.start),l=({block:c,declaration:{utility:f}})=>!jt.test(f?.step??"")&&(d.get(c.start)??[]).some(({declaration:h})=>h.utility?.step!==f?.step);for(let c of o){let{utility:f}=c.
declaration;if(!f||!Ce(e,t,f.step))continue;let h={...v(c),subject:f.name},s=(Ve(e,w(e,t))||l(c)||i.has(r(c))||!Y(e,t,f.step))&&!n?[]:Wt(c,e).map(u=>m(u)),y=n&&at(e,L(e,c)[0].entry).own.length>0;if(s.
length===0&&!y)yield{...h,verdict:"DORMANT"};else{let u=s.length>0?"one like it":"colours of its own";yield{...h,verdict:n?"VIOLATION":"NEEDS_REVIEW",cause:f.step,steady:!0,violation:`${m(f.name)} tak\
es a colour from Tailwind's palette, and the theme has ${u}`,remedy:s.length>0?`write ${T(s,"or")}`:"use a colour of the theme, or add this one to it"}}}}function Wt(t,e){let{utility:n,property:o,value:r}=t.
declaration,[a]=L(e,t),{own:i,steps:d}=at(e,a.entry);if(!n||i.length===0||d.has(n.step)||!/^(color|(background|border.*)-color)$/.test(o))return[];let l=j(e,q(e,t,n.name.replace(/\/.*/,""),a),a);if(typeof l!=
"object")return[];let c=i.filter(({token:s})=>Ie(s,o)>=0&&!Y(e,t.file,s.step)).map(s=>({swatch:s,distance:Pt(l,s.value)})).filter(({distance:s})=>s<1/0).sort((s,y)=>s.distance-y.distance),f={kind:"col\
or",color:l,computed:!1,start:0,end:r.length};return qe(c.slice(0,Lt).map(({swatch:s})=>s),{...t,literal:f,text:r,repeats:[]},e).filter(s=>s.likelihood==="meant"&&(s.varies||C(l)>=ce&&de(s.value)===de(
l))).slice(0,2).map(({text:s})=>s)}var Ft=3,dt=g({name:"raw-value",summary:"reports colours, spacing, radii and font sizes written out where a token in reach has that value",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({
strict:V().default(!1)}),whenRaised:{strict:!0},*judge(t,e,{strict:n}){for(let o of J(e,t,{from:"declarations"}))n?yield Mt(lt(o,e),o,e):_t(o,e)?yield{...v(o),subject:F(o),verdict:"DORMANT"}:yield lt(
o,e);yield*it(t,e,n)}});function _t({file:t,literal:{kind:e}},n){return e!=="color"&&Me(n,w(n,t))(e)}function Mt(t,e,n){if(t.verdict!=="DORMANT")return"remedy"in t?{...t,verdict:"VIOLATION"}:t;let o=He(
e,n);if(!o)return t;let{block:r,declaration:a,literal:i,text:d}=e,l=re[i.kind],{nearest:c}=o;return{...t,verdict:"VIOLATION",cause:`${i.kind} ${t.subject.split(" ")[1]}`,steady:!0,violation:`${m(r.label)}\
 sets ${m(a.property)} to ${m(d)}, and not to a ${l} token`,remedy:`${c?`write ${m(c.text)} (${m(_(c))})`:`use a ${l} token`}, or add a token for it`}}function lt(t,e){let{block:n,declaration:o,literal:r,
text:a}=t,[i,d]=[F(t),ne(t,e)],l={...v(t),subject:i};if(d.relation==="none")return{...l,verdict:"DORMANT"};let c=`${m(n.label)} sets ${m(o.property)} to ${m(a)}`,f={...l,cause:`${r.kind} ${i.split(" ")[1]}`,
steady:!0,verdict:"NEEDS_REVIEW",isWeak:r.kind!=="color"&&Z(e,w(e,t.file))};if(d.relation==="not loaded"){let{name:u,file:k}=d.token;return{...f,violation:`${c}, the value of ${m(u)}`,remedy:`load ${m(
k.path)} here, and read the token from it`}}let{relation:h,candidates:p}=d,[s]=p;if(h==="near"){let u=`${c}, which is almost the ${re[r.kind]} of ${m(s.token.name)}`;return{...f,isWeak:!0,violation:u,
remedy:`write ${m(s.text)} (${m(_(s))}), or add a token for it`}}let y=T(p.map(u=>m(u.text)),"or",Ft);return{...f,verdict:s.likelihood==="meant"?"VIOLATION":"NEEDS_REVIEW",isWeak:f.isWeak||s.likelihood===
"if themed",violation:`${c}, the value of ${m(s.token.name)}`,remedy:`write ${y}${s.varies?", so that it follows the theme; if it must not, give it a token of its own":""}`,edit:oe(p,t,e)}}var mt=g({name:"undefined-variable",summary:"reports var() references to custom properties that nothing in reach defines",tier:"T1",inputs:["styles","markup"],needsUse:!0,judge:ct,*compare({base:t,head:e}){
yield*Je({base:t,head:e},ct,({variable:n})=>n);for(let n of e.files){if(n.role!=="vendored"&&n.role!=="generated"||!G(e).has(n))continue;let o=new Set;for(let r of ft(n,e)){let{name:a,hasFallback:i}=r.
reference;if(i||o.size===o.add(a).size)continue;let d=X(e,r.placed,a),l=d.state==="absent"?ut(r,d,t,e):void 0;l&&(yield{...l,edit:void 0,remedy:`restore ${m(a)}, since this file is not yours to edit`})}}}});
function*ct(t,e){let n=new Set;for(let o of ft(t,e)){let r=X(e,o.placed,o.reference.name),a=`${o.placed.declaration.start} ${o.reference.name}`;if(r.state==="found"||n.has(a))continue;n.add(a);let i=Vt(
o,r,e);yield{...i,...me(o.placed,e)&&{isWeak:!0},against:d=>ut(o,r,d,e)??(i.verdict==="VIOLATION"?void 0:Ut(o,r,d,e))}}}function me({file:t,block:e,declaration:n},o){let r=e.kind==="theme"?R(o).get(n.
property):void 0;return r!==void 0&&Be(o,t)&&!r.some(a=>W(a,o))}function*ft(t,e){for(let n of Pe(e,[t],({value:o})=>o.includes("("))){let{value:o,utility:r}=n.declaration,a=r&&!r.arbitrary?D(e,t)[0]:void 0;
if(!(r&&a&&(a.version===4||a.utilities.compiler.isOwnRule(r.name))))for(let[i,d]of S(N(o),l=>l.name)){let l=d.find(({hasFallback:f,behind:h})=>!f&&h.length===0)??d[0],c=ve(i)&&(r!==void 0||D(e,t).length>
0);!U(i)&&!c&&(yield{placed:n,reference:l,all:d})}}}function Vt(t,e,n){let{placed:o,reference:r}=t,{name:a,hasFallback:i,behind:d}=r,l={...v(o),subject:a},f=e.state==="absent"||e.state==="unknown"?P(n,
o.file,a,1):void 0;if(i&&!(f?.clear&&e.state==="absent"))return{...l,verdict:"DORMANT"};let p=i||d.some(s=>X(n,o,s).state!=="absent")||me(o,n)?"NEEDS_REVIEW":"VIOLATION";switch(e.state){case"unknown":{
let{why:s,remedy:y}=e.unread,u=f?.clear&&ae(n).byName.get(a)?.length===1;return u&&f&&Le(a,f.name)&&Q(n,o.file.path,f.name,!1)?{...O(t,"is defined nowhere","define it",f),verdict:p}:u||e.unread.isUnlikely&&
ht(n).has(fe(a))?{...O(t,`the project does not define, though ${s}`,"define it",f),verdict:"NEEDS_REVIEW",edit:void 0}:{...l,verdict:"UNJUDGEABLE",cause:s,violation:`${m(a)} has no definition that can\
 be seen: ${s}`,remedy:y}}case"in some themes":{let{lacking:s,definition:y,certain:u,isExcused:k}=e;if(k)return{...l,verdict:"DORMANT"};let E=`has no value in ${le(s.theme)}`,$=`give it one there too,\
 beside the one in ${m(y.path)}, or add a fallback`;return{...O(t,E,"",void 0),remedy:$,verdict:u?p:"NEEDS_REVIEW"}}case"not loaded":{let{definition:s,entry:y,certain:u}=e,k=`only ${m(s.path)} defines\
, and ${m(y.name||o.file.path)} does not load that`,E="load that file here, or use a variable that is in reach",$=u&&o.block.kind!=="template";return{...O(t,k,"",void 0),remedy:E,verdict:$?p:"NEEDS_RE\
VIEW"}}default:{let s=f??P(n,o.file,a);return{...O(t,"is defined nowhere","define it",s),verdict:p}}}}function O(t,e,n,o){let{placed:r,reference:{name:a,hasFallback:i}}=t,{block:d,declaration:{utility:l,
property:c}}=r;return{...v(r),subject:a,violation:`${m(l?.name??(d.kind==="file"?c:d.label))} uses ${m(a)}, which ${e}${i?", so the fallback always applies":""}`,remedy:o?`did you mean ${m(o.name)}? ${o.
clear?"Write that, or":"If not,"} ${n}`:`${n}, or use a variable that exists`,edit:o?.clear?Ct(t,o.name):void 0}}function ut(t,e,n,o){let{placed:r,reference:{name:a,hasFallback:i,behind:d}}=t,l=i||d.length>
0||me(r,o)?"NEEDS_REVIEW":"VIOLATION";if(e.state==="in some themes"){let{lacking:h,certain:p,isExcused:s}=e,y=s&&p?Fe(n,r.file):void 0,u=y&&Oe(n,y).find(({theme:E})=>E.name===h.theme.name);if(!u||Ee(n,
u,a,!0)?.definition.file.role!=="judged")return;let k=`this change leaves with no value in ${le(h.theme)}`;return{...O(t,k,"",void 0),remedy:"restore its value there",verdict:l}}if(e.state==="not load\
ed"){let{definition:h,entry:p}=e,s=`load ${m(h.path)} again, or use a variable that is in reach`;return Q(n,p.name,a,!0)?{...O(t,"is in a file that this change no longer loads","",void 0),remedy:s,verdict:l}:
void 0}if(!Q(n,r.file.path,a,!1))return;let c=De(o,n,a)??P(o,r.file,a),f=e.state==="unknown"&&ye(o,A(o,r.file)[0],a);return{...O(t,"this change removed","restore it",c),verdict:f?"NEEDS_REVIEW":l}}function Ct({
placed:t,all:e},n){let{valueStart:o}=t.declaration,r=e.toSorted((d,l)=>d.start-l.start),a=r.slice(1).map(({start:d},l)=>t.file.text.slice(o+(r[l]?.end??0),o+d)),i={start:r[0]?.start??0,end:r.at(-1)?.end??
0};return We(t,i,["",...a,""].join(n))}function Ut(t,e,n,o){let{name:r,hasFallback:a}=t.reference;if(e.state!=="unknown"||a||ae(n).byName.has(r))return;let i=P(o,t.placed.file,r)??Ne(n,r),[d=r]=/^--[^-]+-/.
exec(r)??[];if(!i&&![...ht(o)].some(c=>c.startsWith(d)||c===fe(r)))return;let l=`the project does not define, though ${e.unread.why}`;return{...O(t,l,"define it",i),verdict:"NEEDS_REVIEW",edit:void 0}}
function fe(t){return t.replace(/(?<=\w)-[^-]*$/,"-")}var ht=b(t=>new Set($e(t).flatMap(({file:e,variable:n})=>e.role==="judged"?fe(n):[])));var pt=/^(.+?)[-.](\d[\w.\\]*|x*[sl]|sm|md|lg|base)\)?$/,zt=4,Gt=5,Bt=9,Ht=10,kt=g({name:"unused-token",summary:"reports tokens that no style, script, utility class or other token reads",tier:"T1",inputs:[
"tokens","styles","markup"],*judge(t,e){let n=B(e,t);if(n.length===0||w(e,t).published||te(e,t))return;let o=A(e,t);if(!o.some(s=>Yt(e,s)))return;let r=o.some(s=>s.unread().some(({kind:y})=>y==="style")),
a=o.some(s=>s.unread().some(({from:y,isUninstalled:u,specifier:k})=>u&&y.facts.programs.length>0&&!k.endsWith(".css")));if(/(\bcontent:\s*\[[^\]]{0,2000}|@source\s+["'][^"']{0,200})node_modules/.test(
t.text))return;let i=s=>s.format.reader==="script"&&!ie(s);if(ie(t)&&G(e).get(t)?.some(i))return;let d=s=>R(e).get(s.variable)?.find(y=>y.file.role==="judged")===s,l=S(n,({variable:s})=>pt.exec(s)?.[1]),
c=M(s=>{let y=s===void 0?[]:l.get(s)??[];return y.length>=Bt||y.length>=zt&&y.some(u=>W(u,e))}),f=S(n,yt),h=n.filter(s=>s.step!==void 0&&(f.get(yt(s))?.length??0)>=Gt||c(pt.exec(s.variable)?.[1])?!1:!(!s.
document&&(s.variable.startsWith("--")?r&&s.placed?.block.kind!=="theme":a&&/^[$@]/.test(s.variable)))&&!Ue(s)&&!W(s,e)&&d(s)),p=h.length>=Ht&&h.length*2>n.filter(d).length;for(let s of h.map(ze))yield p?
{...s,verdict:"DORMANT"}:s}});function yt({step:t}){return t?.split("-")[0]}var qt=b(({files:t})=>t.filter(({facts:e})=>e.elements.length>0||e.blocks.some(({declarations:n})=>n.some(({property:o})=>/^[a-z]/.
test(o))))),Yt=b((t,e)=>qt(t).some(n=>e.load(n)));var Jo=[Qe,nt,_e,rt,dt,mt,kt],Kt=`### Literal in a utility class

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

In a whole HTML page, a token is not offered unless the page holds it or links its stylesheet, since what a script
imports comes later. Where a server or a build may add stylesheets to a page with styles of its own, it is enough that
the page reads one of that sheet's tokens.

A literal is also for review where a script sets the token, where an app reads twenty names or more and never this one,
in a rule for a class that the app never writes, in a stylesheet that is imported with \`?inline\`, and in a file that
writes out the token's value for each theme. A token is not offered in a part of the tree that no import joins to its
stylesheet, and whose five or more files never read that stylesheet. Mail templates and a docs site are such parts. So
is a folder with a page of its own, beside another app's. Nor is a token offered from a stylesheet that an app neither
loads nor reads, or to one skin from another whose tokens it never reads.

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
finding stands beside the edit and names those places. Removing a name with the prefix of a library that was not read,
such as \`--bs-\`, is for review.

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
`,Xo=Ye(Kt,"pack tokens","pack").rules;export{Jo as detectors,Xo as rules,Kt as text};
