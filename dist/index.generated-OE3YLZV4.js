import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as ze}from"./chunk-LXVVB2IA.js";import{a as Ue}from"./chunk-JO5GG4HH.js";import{a as Z,b as j,d as We,e as ee,f as Ce,i as te,k as F}from"./chunk-NJ36W3NB.js";import"./chunk-2MU5CDLJ.js";
import"./chunk-62R2OG5X.js";import{a as Q,b as Me}from"./chunk-7YFCQUPR.js";import"./chunk-LTE4QWIR.js";import"./chunk-O6RKNN6Q.js";import{a as Ve}from"./chunk-EIZHR64S.js";
import{a as Re}from"./chunk-CDOOD2KG.js";import{a as L,b as Te,d as xe}from"./chunk-WBFMLEKB.js";import"./chunk-L6V6RLEW.js";import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";
import{b as Ie}from"./chunk-K64KGIG4.js";import{b as K}from"./chunk-UKP6AILY.js";import{a as J,b as ie,d as De}from"./chunk-6AM2RYAU.js";import{a as le,b as Pe,c as _e}from"./chunk-72GCZGTC.js";
import"./chunk-AGXJSQHI.js";import{a as Le,b as X,c as je,f as Fe}from"./chunk-ITXL5WNQ.js";import{a as g,b as v,c as Ne}from"./chunk-YN5IAT55.js";import{c as ae,f as Y}from"./chunk-C2FDUH3O.js";
import{a as Ae}from"./chunk-CURA2YM7.js";import{d as $e}from"./chunk-7AX7UNYT.js";import"./chunk-QJQ6T2RK.js";import{e as B,f as Ee,g as H,h as Se,k as q}from"./chunk-LHL6TOUO.js";
import{a as re,e as ge,l as we,s as Oe,t as z,u as G,y as D}from"./chunk-JISJU25U.js";import{$ as ke,Ca as N,D as pe,E as U,Fa as be,O as he,Z as ye,h as ue,qa as ve,s as I}from"./chunk-DNIA4ZTC.js";
import"./chunk-PDNEKEKW.js";import"./chunk-FZTHO2M3.js";import"./chunk-RZSZILBM.js";import{b as C}from"./chunk-BMQYO667.js";import{b as R,l as T}from"./chunk-AKI67CAW.js";
import{m as se,p as V,r as w}from"./chunk-FVZTCRN4.js";import"./chunk-NCXWPEAF.js";import"./chunk-HUH4ROLM.js";import"./chunk-IKGUV56P.js";import"./chunk-WRHFYREF.js";import"./chunk-6HIQDOI4.js";
import{m as fe,o as M}from"./chunk-6JEZP5NI.js";import{t as A,u as x,v as oe,w as W}from"./chunk-PXLOMWEQ.js";import"./chunk-KQARQSNI.js";import"./chunk-V3MI2SQ3.js";import"./chunk-I3ZEL7Q2.js";
import{a as ne}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import"./chunk-5CERDDWD.js";import"./chunk-2YZAYPYQ.js";import{c as b}from"./chunk-2PVZMQN4.js";
import"./chunk-Y3U2A4DK.js";import{b as O,d as _}from"./chunk-4ZUGHTXI.js";import{b as d,c as me,d as $}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var mt={violation:"the run was given no markup to decide it from",remedy:"include the templates in the paths"},ft=/^(border.*-width|outline-width|box-shadow|--tw-ring-(offset-)?shadow)$/,ut=[4,1],pt=4,
Be=g({name:"arbitrary-utility",summary:"reports utility classes that carry a bracketed literal in place of a step of the theme",tier:"T1",inputs:["markup","styles"],needsUse:!0,options:()=>({strict:M().
default(!1)}),whenRaised:{strict:!0},decides:{"web:arbitrary-utility-value":{strict:!0}},missing:({coverage:t},{strict:e})=>e&&!t.some(({kind:n,state:o})=>n==="markup"&&o!=="skipped")?mt:void 0,*judge(t,e,{
strict:n}){for(let o of K(e,t,{from:"classes"}))yield ht(o,e,n);for(let o of(n?B(e,t):[]).flatMap(r=>Ee(r)??[])){let{property:r,value:a}=o.declaration;ft.test(r)&&/^[\d.]+(px|rem)$/.test(a)&&(yield qe(
o,`stroke ${a}`,e,n))}}});function ht(t,e,n){let[o,r]=[j(t),ee(t,e)],a=t.literal.kind!=="color";if(!("candidates"in r)||a&&(r.relation==="near"||r.candidates[0].token.step===void 0)){let h=qe(t,o,e,n);
if(h.verdict!=="DORMANT"||!("candidates"in r))return h}let{relation:i,candidates:c}=r,[l]=c,m=d(t.declaration.utility?.name??""),f={...v(t),subject:o,cause:t.text.toLowerCase(),steady:!0,isWeak:a&&(i===
"near"||He(t,e))},p=n||i==="equal"&&l.likelihood==="meant"?"VIOLATION":"NEEDS_REVIEW";if(i==="near"){let h=`write ${d(l.text)} (${d(F(l))}), or add the value to the theme`;return{...f,verdict:p,violation:`${m}\
 writes almost the value of ${d(l.token.name)}`,remedy:h}}return{...f,verdict:p,violation:`${m} writes out the value of ${d(l.token.name)}`,remedy:`write ${$(c.map(({text:h})=>d(h)),"or",3)}`,edit:te(
c,t)}}function He(t,e){return yt(t)||X(e,w(e,t.file))}function yt({block:t,declaration:e}){let n=({property:o,start:r})=>o==="line-height"&&r!==e.start;return e.property==="font-size"&&!t.declarations.
some(n)}var kt=b((t,e)=>_(n=>new Map));function vt(t,e){let{utility:n,value:o}=t.declaration,[[r],[a]]=[I(e,t.file),N(e,t)],i=n&&r?.utilities.split(n.name)?.root,c=D(e,o,a);if(!r||!n||!i||typeof c!="n\
umber")return;let l=kt(e,a)(i),m=u=>{let k=r.utilities.classOf(u===""?i:`${i}-${u}`),S=l.has(u)?void 0:H(e,t,k,a),P=l.has(u)?l.get(u):D(e,S?.match(/(?<=calc\()[\d.]+px(?= [*+] )/)?.[0]??S,a);return l.
set(u,typeof P=="number"?P:void 0),l.get(u)},f=ut.map(u=>c/u).filter(u=>Number.isInteger(u*2)).map(String),p=r.utilities.stepsOf(i).filter(u=>!r.utilities.compiler.paletteSteps.has(u)),[h]=["",...p,...f].
filter(u=>!$e(e).has(u)).flatMap(u=>{let k=m(u);return k===void 0?[]:[{step:u,pixels:k,distance:Math.abs(k-Math.abs(c))}]}).sort((u,k)=>u.distance-k.distance),s=h&&Se(r,n.name,h.step),y=c>=0||U(n.name).
negative;return h&&s&&y&&r.utilities.makesCss(s)?{...h,name:s}:void 0}function qe(t,e,n,o){let{utility:r,property:a,start:i,end:c,valueStart:l}=t.declaration,[m,f]=[{...v(t),subject:e},r?.name??""],p=vt(
t,n),h=p?.distance===0;if(!o&&!(h&&Math.abs(p.pixels)>=pt&&r?.certain&&!Q(n,t.file)))return{...m,verdict:"DORMANT"};let s=p&&`${d(p.name)} (${p.pixels}px)`;return{...m,verdict:o?"VIOLATION":"NEEDS_REV\
IEW",cause:f.slice(f.lastIndexOf(":")+1),steady:!0,isWeak:He(t,n),violation:`${d(f)} writes ${h?"out a step of":"a value outside"} the theme`,remedy:h?`write ${s}`:s?`write the nearest step, ${s}, or \
add the value to the theme`:"use a step of the theme, or add the value to it",edit:h&&l!==-1&&a!=="font-size"?{start:i,end:c,text:p.name}:void 0}}var bt=64,Ke=g({name:"broken-alias",summary:"reports token aliases that name no token, name one of another type, or form a cycle",tier:"T0",inputs:["tokens","styles"],*judge(t,e){yield*Re(e,t,ve(e,t));
for(let{block:n,variables:o}of pe(e,t)){let r=new Map(o.map(a=>[a.declaration.property,a]));for(let a of r.values()){let i=()=>we(e,T(e,t)[0],a.declaration.property)!==void 0,c=a.file===t?[...Ot(a,r)]:
[];if(!(c.length===0||n.kind==="theme"&&(gt(a,e)||i())))for(let l of c)yield i()&&ye(e,a)&&wt(a)?{...l,verdict:"NEEDS_REVIEW"}:l}}}});function gt({declaration:t},e){let{property:n}=t,{rules:o,code:r}=ge(
e);return ke(e).get(n)?.some(i=>i.declaration!==t)||o.has(n)||r.has(n)}function wt({declaration:t}){return R(t.value).every(e=>e.hasFallback||e.behind.length>0)}function Ye(t){return R(t?.declaration.
value??"").flatMap(({name:e,behind:n})=>n.length===0?e:[])}function*Ot(t,e){let{property:n}=t.declaration;for(let o of C(n)?[]:Ye(t)){let r=new Set([o]);for(let c of r)if(c!==n&&r.size<bt)for(let l of Ye(
e.get(c)))r.add(l);if(!r.has(n))continue;let a=o===n?`${d(n)} is defined as itself`:`${d(n)} points at ${d(o)}, which leads back to it`,i=o===n?"give it a value, or point it at another variable":"give\
 one variable in the cycle a value of its own";yield{...v(t),subject:n,verdict:"VIOLATION",violation:a,remedy:i};return}}var Je=3e4,Xe=g({name:"near-duplicate",summary:"reports colour tokens that differ by less than the eye can tell",tier:"T0",inputs:["tokens","styles"],options:()=>({distance:fe().positive().default(1)}),
*judge(t,e,{distance:n}){if(G(e,t).length===0||Z(e,t))return;if(Qe(e).length>Je){let a=`it sees more than ${me(Je,"colour token")}, which are not compared`,i=`name the design system's own under ${d("t\
okens.sources")}`;yield{file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:a,remedy:i};return}let[o]=T(e,t),r=(a,i)=>a.variable!==i.variable&&(i.file===t||o.load(i.file)!==void 0&&
!i.local&&a.variable[0]===i.variable[0]);for(let{shade:a,twin:i,difference:c}of Et(e).in(t,n,r)){if(A(a.color)===A(i.color))continue;let{anchor:l,start:m,end:f,name:p}=a.token;yield{file:t,anchor:l,start:m,
end:f,subject:p,verdict:"NEEDS_REVIEW",isWeak:[p,i.token.name].some(h=>/\d$/.test(h))||[a.color,i.color].map(A).includes("#ffffff"),violation:`${d(p)} (${d(A(a.color))}) cannot be told from ${d(i.token.
name)} (${d(A(i.color))}): \u0394E2000 ${c.toFixed(2)}`,remedy:`make it an alias of ${d(i.token.name)}, or move it far enough to be a step`}}}}),Qe=b(t=>Y(t).of("color").flatMap(({token:e,value:n})=>{
let o=z(t).get(e.variable)?.some(a=>a.theme!==e.theme),r=!e.alias&&!e.document?.inherited&&!ue(e)&&!e.value?.includes("light-dark");return typeof n=="object"&&r&&!o?[{token:e,color:n}]:[]})),Et=b(t=>new Ue(
Qe(t)));var[ce,St,$t]=[20,12,8],At=4,Tt=/^(slate|gray|zinc|neutral|stone)-/;function xt(t,e){return(W(t)<ce&&W(e)<ce&&x(t).l<85?Math.abs(x(t).l-x(e).l)<=St:oe(t,e)<=(x(t).l<85?$t:2.3))&&e.alpha===1?oe(t,e):1/0}
var Ze=b((t,e)=>{let n=Y(t).of("color").filter(({token:o})=>o.step!==void 0&&e.load(o.file));return{own:n,steps:new Set(n.map(({token:o})=>o.step))}});function*et(t,e,n){let o=Q(e,t)&&!Me(e,t)?[]:B(e,
t),r=({block:m,declaration:f})=>`${m.start} ${f.property}`,a=({declaration:m})=>U(m.utility?.name??"").variants.some(f=>f==="dark"||f==="light"),i=new Set(o.filter(a).map(r)),c=O(o.filter(({declaration:m})=>q(
e,t,m.utility?.step)),({block:m})=>m.start),l=({block:m,declaration:{utility:f}})=>!Tt.test(f?.step??"")&&(c.get(m.start)??[]).some(({declaration:p})=>p.utility?.step!==f?.step);for(let m of o){let{utility:f}=m.
declaration;if(!f||!Fe(e,t,f.step))continue;let p={...v(m),subject:f.name},s=(je(e,w(e,t))||l(m)||i.has(r(m))||!q(e,t,f.step))&&!n?[]:Rt(m,e).map(u=>d(u)),y=n&&Ze(e,N(e,m)[0].entry).own.length>0;if(s.
length===0&&!y)yield{...p,verdict:"DORMANT"};else{let u=s.length>0?"one like it":"colours of its own";yield{...p,verdict:n?"VIOLATION":"NEEDS_REVIEW",cause:f.step,steady:!0,violation:`${d(f.name)} tak\
es a colour from Tailwind's palette, and the theme has ${u}`,remedy:s.length>0?`write ${$(s,"or")}`:"use a colour of the theme, or add this one to it"}}}}function Rt(t,e){let{utility:n,property:o,value:r}=t.
declaration,[a]=N(e,t),{own:i,steps:c}=Ze(e,a.entry);if(!n||i.length===0||c.has(n.step)||!/^(color|(background|border.*)-color)$/.test(o))return[];let l=D(e,H(e,t,n.name.replace(/\/.*/,""),a),a);if(typeof l!=
"object")return[];let m=i.filter(({token:s})=>Ae(s,o)>=0&&!q(e,t.file,s.step)).map(s=>({swatch:s,distance:xt(l,s.value)})).filter(({distance:s})=>s<1/0).sort((s,y)=>s.distance-y.distance),f={kind:"col\
or",color:l,computed:!1,start:0,end:r.length};return Ce(m.slice(0,At).map(({swatch:s})=>s),{...t,literal:f,text:r,repeats:[]},e).filter(s=>s.likelihood==="meant"&&(s.varies||W(l)>=ce&&ae(s.value)===ae(
l))).slice(0,2).map(({text:s})=>s)}var It=3,nt=g({name:"raw-value",summary:"reports colours, spacing, radii and font sizes written out where a token in reach has that value",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({
strict:M().default(!1)}),whenRaised:{strict:!0},*judge(t,e,{strict:n}){for(let o of K(e,t,{from:"declarations"}))n?yield Dt(tt(o,e),o,e):Nt(o,e)?yield{...v(o),subject:j(o),verdict:"DORMANT"}:yield tt(
o,e);yield*et(t,e,n)}});function Nt({file:t,literal:{kind:e}},n){return e!=="color"&&Le(n,w(n,t))(e)}function Dt(t,e,n){if(t.verdict!=="DORMANT")return"remedy"in t?{...t,verdict:"VIOLATION"}:t;let o=We(
e,n);if(!o)return t;let{block:r,declaration:a,literal:i,text:c}=e,l=ne[i.kind],{nearest:m}=o;return{...t,verdict:"VIOLATION",cause:`${i.kind} ${t.subject.split(" ")[1]}`,steady:!0,violation:`${d(r.label)}\
 sets ${d(a.property)} to ${d(c)}, and not to a ${l} token`,remedy:`${m?`write ${d(m.text)} (${d(F(m))})`:`use a ${l} token`}, or add a token for it`}}function tt(t,e){let{block:n,declaration:o,literal:r,
text:a}=t,[i,c]=[j(t),ee(t,e)],l={...v(t),subject:i};if(c.relation==="none")return{...l,verdict:"DORMANT"};let m=`${d(n.label)} sets ${d(o.property)} to ${d(a)}`,f={...l,cause:`${r.kind} ${i.split(" ")[1]}`,
steady:!0,verdict:"NEEDS_REVIEW",isWeak:r.kind!=="color"&&X(e,w(e,t.file))};if(c.relation==="not loaded"){let{name:u,file:k}=c.token;return{...f,violation:`${m}, the value of ${d(u)}`,remedy:`load ${d(
k.path)} here, and read the token from it`}}let{relation:p,candidates:h}=c,[s]=h;if(p==="near"){let u=`${m}, which is almost the ${ne[r.kind]} of ${d(s.token.name)}`;return{...f,isWeak:r.kind!=="color",
violation:u,remedy:`write ${d(s.text)} (${d(F(s))}), or add a token for it`}}let y=$(h.map(u=>d(u.text)),"or",It);return{...f,verdict:s.likelihood==="meant"?"VIOLATION":"NEEDS_REVIEW",violation:`${m},\
 the value of ${d(s.token.name)}`,remedy:`write ${y}${s.varies?", so that it follows the theme; if it must not, give it a token of its own":""}`,edit:te(h,t)}}var rt=g({name:"undefined-variable",summary:"reports var() references to custom properties that nothing in reach defines",tier:"T1",inputs:["styles","markup"],judge:ot,*compare({base:t,head:e}){yield*ze(
{base:t,head:e},ot,({variable:n})=>n);for(let n of e.files){if(n.role!=="vendored"&&n.role!=="generated"||!V(e).has(n))continue;let o=new Set;for(let r of st(n,e)){let{name:a,hasFallback:i}=r.reference;
if(i||o.size===o.add(a).size)continue;let c=J(e,r.placed,a),l=c.state==="absent"?at(r,c,t,e):void 0;l&&(yield{...l,edit:void 0,remedy:`restore ${d(a)}, since this file is not yours to edit`})}}}});function*ot(t,e){
let n=new Set;for(let o of st(t,e)){let r=J(e,o.placed,o.reference.name),a=`${o.placed.declaration.start} ${o.reference.name}`;r.state==="found"||n.has(a)||(n.add(a),yield{...Lt(o,r,e),against:i=>at(o,
r,i,e)??Ft(o,r,i,e)})}}function*st(t,e){for(let n of Ie(e,[t],({value:o})=>o.includes("("))){let{value:o,utility:r}=n.declaration,a=r&&!r.arbitrary?I(e,t)[0]:void 0;if(!(r&&a&&(a.version===4||a.utilities.
compiler.isOwnRule(r.name))))for(let[i,c]of O(R(o),l=>l.name)){let l=c.find(({hasFallback:f,behind:p})=>!f&&p.length===0)??c[0],m=he(i)&&(r!==void 0||I(e,t).length>0);!C(i)&&!m&&(yield{placed:n,reference:l,
all:c})}}}function Lt(t,e,n){let{placed:o,reference:r}=t,{name:a,hasFallback:i,behind:c}=r,l={...v(o),subject:a},f=e.state==="absent"||e.state==="unknown"?L(n,o.file,a,1):void 0;if(i&&!(f?.clear&&e.state===
"absent"))return{...l,verdict:"DORMANT"};let h=i||c.some(s=>J(n,o,s).state!=="absent")?"NEEDS_REVIEW":"VIOLATION";switch(e.state){case"unknown":{let{why:s,remedy:y}=e.unread;return f?.clear&&re(n).byName.
get(a)?.length===1||e.unread.isUnlikely&&it(n).has(de(a))?{...E(t,`the project does not define, though ${s}`,"define it",f),verdict:"NEEDS_REVIEW",edit:void 0}:{...l,verdict:"UNJUDGEABLE",cause:s,violation:`${d(
a)} has no definition that can be seen: ${s}`,remedy:y}}case"in some themes":{let{lacking:s,definition:y,certain:u}=e,k=`has no value in ${be(s.theme)}`,S=`give it one there too, beside the one in ${d(
y.path)}, or add a fallback`;return{...E(t,k,"",void 0),remedy:S,verdict:u?h:"NEEDS_REVIEW"}}case"not loaded":{let{definition:s,entry:y,certain:u}=e,k=`only ${d(s.path)} defines, and ${d(y.name||o.file.
path)} does not load that`,S="load that file here, or use a variable that is in reach",P=u&&o.block.kind!=="template";return{...E(t,k,"",void 0),remedy:S,verdict:P?h:"NEEDS_REVIEW"}}default:{let s=f??
L(n,o.file,a);return{...E(t,"is defined nowhere","define it",s),verdict:h}}}}function E(t,e,n,o){let{placed:r,reference:{name:a,hasFallback:i}}=t,{block:c,declaration:{utility:l}}=r;return{...v(r),subject:a,
violation:`${d(l?.name??c.label)} uses ${d(a)}, which ${e}${i?", so the fallback always applies":""}`,remedy:o?`did you mean ${d(o.name)}? ${o.clear?"Write that, or":"If not,"} ${n}`:`${n}, or use a v\
ariable that exists`,edit:o?.clear?jt(t,o.name):void 0}}function at(t,e,n,o){let{placed:r,reference:{name:a,hasFallback:i,behind:c}}=t,l=i||c.length>0?"NEEDS_REVIEW":"VIOLATION";if(e.state==="in some \
themes")return;if(e.state==="not loaded"){let{definition:f,entry:p}=e,h=`load ${d(f.path)} again, or use a variable that is in reach`;return ie(n,p.name,a,!0)?{...E(t,"is in a file that this change no\
 longer loads","",void 0),remedy:h,verdict:l}:void 0}if(!ie(n,r.file.path,a,!1))return;let m=xe(o,n,a)??L(o,r.file,a);return{...E(t,"this change removed","restore it",m),verdict:l}}function jt({placed:t,
all:e},n){let{valueStart:o}=t.declaration,r=e.toSorted((c,l)=>c.start-l.start),a=r.slice(1).map(({start:c},l)=>t.file.text.slice(o+(r[l]?.end??0),o+c)),i={start:r[0]?.start??0,end:r.at(-1)?.end??0};return Ne(
t,i,["",...a,""].join(n))}function Ft(t,e,n,o){let{name:r,hasFallback:a}=t.reference;if(e.state!=="unknown"||a||re(n).byName.has(r))return;let i=L(o,t.placed.file,r)??Te(n,r),[c=r]=/^--[^-]+-/.exec(r)??
[];if(!i&&![...it(o)].some(m=>m.startsWith(c)||m===de(r)))return;let l=`the project does not define, though ${e.unread.why}`;return{...E(t,l,"define it",i),verdict:"NEEDS_REVIEW",edit:void 0}}function de(t){
return t.replace(/(?<=\w)-[^-]*$/,"-")}var it=b(t=>new Set(Oe(t).flatMap(({file:e,variable:n})=>e.role==="judged"?de(n):[])));var lt=/^(.+?)[-.](\d[\w.\\]*|x*[sl]|sm|md|lg|base)\)?$/,Pt=4,_t=5,Mt=9,Wt=10,dt=g({name:"unused-token",summary:"reports tokens that no style, script, utility class or other token reads",tier:"T1",inputs:[
"tokens","styles","markup"],*judge(t,e){let n=G(e,t);if(n.length===0||w(e,t).published||Z(e,t))return;let o=T(e,t);if(!o.some(s=>Vt(e,s)))return;let r=o.some(s=>s.unread().some(({kind:y})=>y==="style")),
a=o.some(s=>s.unread().some(({from:y,isUninstalled:u,specifier:k})=>u&&y.facts.programs.length>0&&!k.endsWith(".css")));if(/(\bcontent:\s*\[[^\]]{0,2000}|@source\s+["'][^"']{0,200})node_modules/.test(
t.text))return;let i=s=>s.format.reader==="script"&&!se(s);if(se(t)&&V(e).get(t)?.some(i))return;let c=s=>z(e).get(s.variable)?.find(y=>y.file.role==="judged")===s,l=O(n,({variable:s})=>lt.exec(s)?.[1]),
m=_(s=>{let y=s===void 0?[]:l.get(s)??[];return y.length>=Mt||y.length>=Pt&&y.some(u=>le(u,e))}),f=O(n,ct),p=n.filter(s=>s.step!==void 0&&(f.get(ct(s))?.length??0)>=_t||m(lt.exec(s.variable)?.[1])?!1:
!(!s.document&&(s.variable.startsWith("--")?r&&s.placed?.block.kind!=="theme":a&&/^[$@]/.test(s.variable)))&&!Pe(s)&&!le(s,e)&&c(s)),h=p.length>=Wt&&p.length*2>n.filter(c).length;for(let s of p.map(_e))
yield h?{...s,verdict:"DORMANT"}:s}});function ct({step:t}){return t?.split("-")[0]}var Ct=b(({files:t})=>t.filter(({facts:e})=>e.elements.length>0||e.blocks.some(({declarations:n})=>n.some(({property:o})=>/^[a-z]/.
test(o))))),Vt=b((t,e)=>Ct(t).some(n=>e.load(n)));var _o=[Be,Ke,De,Xe,nt,rt,dt],Ut=`### Literal in a utility class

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
often than it reads tokens for them, and likewise Tailwind's palette. An audit leaves out a length that is only near a
token, and the lengths of a package that writes out a hundred or more.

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

A name counts as defined when something that reaches the place sets it, in every theme: a stylesheet that the page, app
or package loads, \`@property\`, a token document, a script or a template. It is unjudgeable when an import that was not
installed or not read could set it. With a fallback the reference is a hook, and is reported for review only when it is
one slip away from a real name or the change removed it.

A library of components that is not installed could set it only where a package has no definition for most of the
names that it reads, and for at least ten.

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
`,Mo=Ve(Ut,"pack tokens","pack").rules;export{_o as detectors,Mo as rules,Ut as text};
