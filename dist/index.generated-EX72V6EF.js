import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as rt}from"./chunk-I3K55FDY.js";import{a as ot}from"./chunk-ZSJ7YO6B.js";import{a as ne,b as M,d as et,e as oe,f as tt,i as re,k as _}from"./chunk-344NRUFI.js";import"./chunk-PTGKJ7FE.js";
import"./chunk-WBYJZKVN.js";import"./chunk-RXGIWWAQ.js";import{L as Ze,a as te,b as Qe}from"./chunk-XQRQTIBJ.js";import"./chunk-WKCN5CYA.js";import{a as nt}from"./chunk-EIZHR64S.js";
import{a as ze}from"./chunk-ZN6YGR5I.js";import{a as _e,b as W,c as Ve,e as Ce,f as Ue,g as X}from"./chunk-KDXC4E2F.js";import"./chunk-NYTW4HY4.js";import"./chunk-ZOVW2MN3.js";
import"./chunk-LO7IPG5K.js";import{b as Ge}from"./chunk-CJ2R5G22.js";import{b as J}from"./chunk-HYUVWEGI.js";import{a as Q,b as Z,d as He}from"./chunk-5ISYOIMB.js";import{a as F,
b as Je,c as Xe}from"./chunk-WCBAIJXV.js";import"./chunk-RP7BNT5Z.js";import{a as qe,b as ee,c as Ke,f as Ye}from"./chunk-5TXGIGJH.js";import{a as w,b,c as Be}from"./chunk-YN5IAT55.js";
import{c as fe,f as Y}from"./chunk-JNVAPSTZ.js";import{a as Me}from"./chunk-CURA2YM7.js";import{d as Fe}from"./chunk-ZZ4JNXQR.js";import"./chunk-V53O6ZRP.js";import{e as H,f as Pe,
g as q,h as We,k as K}from"./chunk-GZMLFUYF.js";import{a as le,d as xe,e as Ie,k as Re,l as Ne,m as Le,n as je,t as De,u as R,v as B,z as P}from"./chunk-COZJ7XFD.js";import{$ as Ae,Ca as $e,
Ea as D,Ha as me,I as Oe,Q as Ee,ba as Se,i as ve,m as G,sa as Te,w as j}from"./chunk-VJXPJDZY.js";import"./chunk-PDNEKEKW.js";import"./chunk-KB3Z436F.js";import{j as ce,l as be,m as ge,
o as we}from"./chunk-NNCVUP6V.js";import{a as ke,b as U}from"./chunk-BMQYO667.js";import{b as L,l as E}from"./chunk-Z4KJLHZA.js";import{m as de,p as z,r as g}from"./chunk-PWAPXUNF.js";
import"./chunk-4QUGOWVB.js";import"./chunk-NNXDY5KO.js";import"./chunk-IKGUV56P.js";import"./chunk-WRHFYREF.js";import"./chunk-6HIQDOI4.js";import{m as ye,o as V}from"./chunk-6JEZP5NI.js";
import{t as I,u as N,v as ie,w as C}from"./chunk-3UGYALAW.js";import"./chunk-KQARQSNI.js";import"./chunk-V3MI2SQ3.js";import"./chunk-I3ZEL7Q2.js";import{a as ae}from"./chunk-Y4CI7D6Q.js";
import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import"./chunk-5CERDDWD.js";import"./chunk-2YZAYPYQ.js";import{c as v}from"./chunk-2PVZMQN4.js";import"./chunk-Y3U2A4DK.js";
import{b as A,d as x}from"./chunk-4ZUGHTXI.js";import{b as f,c as he,d as $}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var $t={violation:"the run was given no markup to decide it from",remedy:"include the templates in the paths"},xt=/^(border.*-width|outline-width|box-shadow|--tw-ring-(offset-)?shadow)$/,It=[4,1],Rt=4,
at=w({name:"arbitrary-utility",summary:"reports utility classes that carry a bracketed literal in place of a step of the theme",tier:"T1",inputs:["markup","styles"],needsUse:!0,options:()=>({strict:V().
default(!1)}),whenRaised:{strict:!0},decides:{"web:arbitrary-utility-value":{strict:!0}},missing:({coverage:t},{strict:e})=>e&&!t.some(({kind:n,state:o})=>n==="markup"&&o!=="skipped")?$t:void 0,*judge(t,e,{
strict:n}){for(let o of J(e,t,{from:"classes"}))yield Nt(o,e,n);for(let o of(n?H(e,t):[]).flatMap(r=>Pe(r)??[])){let{property:r,value:s}=o.declaration;xt.test(r)&&/^[\d.]+(px|rem)$/.test(s)&&(yield lt(
o,`stroke ${s}`,e,n))}}});function Nt(t,e,n){let[o,r]=[M(t),oe(t,e)],s=t.literal.kind!=="color";if(!("candidates"in r)||s&&(r.relation==="near"||r.candidates[0].token.step===void 0)){let u=lt(t,o,e,n);
if(u.verdict!=="DORMANT"||!("candidates"in r))return u}let{relation:i,candidates:c}=r,[l]=c,m=f(t.declaration.utility?.name??""),d={...b(t),subject:o,cause:t.text.toLowerCase(),steady:!0,isWeak:s&&(i===
"near"||it(t,e))},h=n||i==="equal"&&l.likelihood==="meant"?"VIOLATION":"NEEDS_REVIEW";if(i==="near"){let u=`write ${f(l.text)} (${f(_(l))}), or add the value to the theme`;return{...d,verdict:h,violation:`${m}\
 writes almost the value of ${f(l.token.name)}`,remedy:u}}return{...d,verdict:h,violation:`${m} writes out the value of ${f(l.token.name)}`,remedy:`write ${$(c.map(({text:u})=>f(u)),"or",3)}`,edit:re(
c,t)}}function it(t,e){return Lt(t)||ee(e,g(e,t.file))}function Lt({block:t,declaration:e}){let n=({property:o,start:r})=>o==="line-height"&&r!==e.start;return e.property==="font-size"&&!t.declarations.
some(n)}var jt=v((t,e)=>x(n=>new Map));function Dt(t,e){let{utility:n,value:o}=t.declaration,[[r],[s]]=[j(e,t.file),D(e,t)],i=n&&r?.utilities.split(n.name)?.root,c=P(e,o,s);if(!r||!n||!i||typeof c!="n\
umber")return;let l=jt(e,s)(i),m=p=>{let k=r.utilities.classOf(p===""?i:`${i}-${p}`),S=l.has(p)?void 0:q(e,t,k,s),T=l.has(p)?l.get(p):P(e,S?.match(/(?<=calc\()[\d.]+px(?= [*+] )/)?.[0]??S,s);return l.
set(p,typeof T=="number"?T:void 0),l.get(p)},d=It.map(p=>c/p).filter(p=>Number.isInteger(p*2)).map(String),h=r.utilities.stepsOf(i).filter(p=>!r.utilities.compiler.paletteSteps.has(p)),[u]=["",...h,...d].
filter(p=>!Fe(e).has(p)).flatMap(p=>{let k=m(p);return k===void 0?[]:[{step:p,pixels:k,distance:Math.abs(k-Math.abs(c))}]}).sort((p,k)=>p.distance-k.distance),a=u&&We(r,n.name,u.step),y=c>=0||G(n.name).
negative;return u&&a&&y&&r.utilities.makesCss(a)?{...u,name:a}:void 0}function lt(t,e,n,o){let{utility:r,property:s,start:i,end:c,valueStart:l}=t.declaration,[m,d]=[{...b(t),subject:e},r?.name??""],h=Dt(
t,n),u=h?.distance===0;if(!o&&!(u&&Math.abs(h.pixels)>=Rt&&r?.certain&&!te(n,t.file)))return{...m,verdict:"DORMANT"};let a=h&&`${f(h.name)} (${h.pixels}px)`;return{...m,verdict:o?"VIOLATION":"NEEDS_RE\
VIEW",cause:d.slice(d.lastIndexOf(":")+1),steady:!0,isWeak:it(t,n),violation:`${f(d)} writes ${u?"out a step of":"a value outside"} the theme`,remedy:u?`write ${a}`:a?`write the nearest step, ${a}, or\
 add the value to the theme`:"use a step of the theme, or add the value to it",edit:u&&l!==-1&&s!=="font-size"?{start:i,end:c,text:h.name}:void 0}}var Pt=64,ct=w({name:"broken-alias",summary:"reports token aliases that name no token, name one of another type, or form a cycle",tier:"T0",inputs:["tokens","styles"],*judge(t,e){yield*ze(e,t,Te(e,t));
for(let{block:n,variables:o}of Oe(e,t)){let r=new Map(o.map(s=>[s.declaration.property,s]));for(let s of r.values()){let i=()=>Le(e,E(e,t)[0],s.declaration.property)!==void 0,c=s.file===t?[...Mt(s,r)]:
[];if(!(c.length===0||n.kind==="theme"&&(Wt(s,e)||i())))for(let l of c)yield i()&&Ae(e,s)&&Ft(s)?{...l,verdict:"NEEDS_REVIEW"}:l}}}});function Wt({declaration:t},e){let{property:n}=t,{rules:o,code:r}=Ie(
e);return Se(e).get(n)?.some(i=>i.declaration!==t)||o.has(n)||r.has(n)}function Ft({declaration:t}){return L(t.value).every(e=>e.hasFallback||e.behind.length>0)}function dt(t){return L(t?.declaration.
value??"").flatMap(({name:e,behind:n})=>n.length===0?e:[])}function*Mt(t,e){let{property:n}=t.declaration;for(let o of U(n)?[]:dt(t)){let r=new Set([o]);for(let l of r)if(l!==n&&r.size<Pt)for(let m of dt(
e.get(l)))r.add(m);let s=l=>/^var\([\w-]+,\s*\)$/.test(e.get(l)?.declaration.value??"");if(!r.has(n)||[...r].some(s))continue;let i=o===n?`${f(n)} is defined as itself`:`${f(n)} points at ${f(o)}, whi\
ch leads back to it`,c=o===n?"give it a value, or point it at another variable":"give one variable in the cycle a value of its own";yield{...b(t),subject:n,verdict:"VIOLATION",violation:i,remedy:c};return}}var mt=3e4,ft=w({name:"near-duplicate",summary:"reports colour tokens that differ by less than the eye can tell",tier:"T0",inputs:["tokens","styles"],options:()=>({distance:ye().positive().default(1)}),
*judge(t,e,{distance:n}){if(B(e,t).length===0||ne(e,t))return;if(pt(e).length>mt){let s=`it sees more than ${he(mt,"colour token")}, which are not compared`,i=`name the design system's own under ${f("\
tokens.sources")}`;yield{file:t,anchor:"",start:0,end:0,subject:"size",verdict:"UNJUDGEABLE",violation:s,remedy:i};return}let[o]=E(e,t),r=(s,i)=>s.variable!==i.variable&&(i.file===t||o.load(i.file)!==
void 0&&!i.local&&s.variable[0]===i.variable[0]);for(let{shade:s,twin:i,difference:c}of _t(e).in(t,n,r)){if(I(s.color)===I(i.color))continue;let{anchor:l,start:m,end:d,name:h}=s.token;yield{file:t,anchor:l,
start:m,end:d,subject:h,verdict:"NEEDS_REVIEW",isWeak:[h,i.token.name].some(u=>/\d$/.test(u))||[s.color,i.color].map(I).includes("#ffffff"),violation:`${f(h)} (${f(I(s.color))}) cannot be told from ${f(
i.token.name)} (${f(I(i.color))}): \u0394E2000 ${c.toFixed(2)}`,remedy:`make it an alias of ${f(i.token.name)}, or move it far enough to be a step`}}}}),pt=v(t=>Y(t).of("color").flatMap(({token:e,value:n})=>{
let o=R(t).get(e.variable)?.some(s=>s.theme!==e.theme),r=!e.alias&&!e.document?.inherited&&!ve(e)&&!e.value?.includes("light-dark");return typeof n=="object"&&r&&!o?[{token:e,color:n}]:[]})),_t=v(t=>new ot(
pt(t)));var[pe,Vt,Ct]=[20,12,8],Ut=4,zt=/^(slate|gray|zinc|neutral|stone)-/;function Gt(t,e){return(C(t)<pe&&C(e)<pe&&N(t).l<85?Math.abs(N(t).l-N(e).l)<=Vt:ie(t,e)<=(N(t).l<85?Ct:2.3))&&e.alpha===1?ie(t,e):1/0}
var ut=v((t,e)=>{let n=Y(t).of("color").filter(({token:o})=>o.step!==void 0&&e.load(o.file));return{own:n,steps:new Set(n.map(({token:o})=>o.step))}});function*ht(t,e,n){let o=te(e,t)&&!Qe(e,t)?[]:H(e,
t),r=({block:m,declaration:d})=>`${m.start} ${d.property}`,s=({declaration:m})=>G(m.utility?.name??"").variants.some(d=>d==="dark"||d==="light"),i=new Set(o.filter(s).map(r)),c=A(o.filter(({declaration:m})=>K(
e,t,m.utility?.step)),({block:m})=>m.start),l=({block:m,declaration:{utility:d}})=>!zt.test(d?.step??"")&&(c.get(m.start)??[]).some(({declaration:h})=>h.utility?.step!==d?.step);for(let m of o){let{utility:d}=m.
declaration;if(!d||!Ye(e,t,d.step))continue;let h={...b(m),subject:d.name},a=(Ke(e,g(e,t))||l(m)||i.has(r(m))||!K(e,t,d.step))&&!n?[]:Bt(m,e).map(p=>f(p)),y=n&&ut(e,D(e,m)[0].entry).own.length>0;if(a.
length===0&&!y)yield{...h,verdict:"DORMANT"};else{let p=a.length>0?"one like it":"colours of its own";yield{...h,verdict:n?"VIOLATION":"NEEDS_REVIEW",cause:d.step,steady:!0,violation:`${f(d.name)} tak\
es a colour from Tailwind's palette, and the theme has ${p}`,remedy:a.length>0?`write ${$(a,"or")}`:"use a colour of the theme, or add this one to it"}}}}function Bt(t,e){let{utility:n,property:o,value:r}=t.
declaration,[s]=D(e,t),{own:i,steps:c}=ut(e,s.entry);if(!n||i.length===0||c.has(n.step)||!/^(color|(background|border.*)-color)$/.test(o))return[];let l=P(e,q(e,t,n.name.replace(/\/.*/,""),s),s);if(typeof l!=
"object")return[];let m=i.filter(({token:a})=>Me(a,o)>=0&&!K(e,t.file,a.step)).map(a=>({swatch:a,distance:Gt(l,a.value)})).filter(({distance:a})=>a<1/0).sort((a,y)=>a.distance-y.distance),d={kind:"col\
or",color:l,computed:!1,start:0,end:r.length};return tt(m.slice(0,Ut).map(({swatch:a})=>a),{...t,literal:d,text:r,repeats:[]},e).filter(a=>a.likelihood==="meant"&&(a.varies||C(l)>=pe&&fe(a.value)===fe(
l))).slice(0,2).map(({text:a})=>a)}var Ht=3,kt=w({name:"raw-value",summary:"reports colours, spacing, radii and font sizes written out where a token in reach has that value",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({
strict:V().default(!1)}),whenRaised:{strict:!0},*judge(t,e,{strict:n}){for(let o of J(e,t,{from:"declarations"}))n?yield Kt(yt(o,e),o,e):qt(o,e)?yield{...b(o),subject:M(o),verdict:"DORMANT"}:yield yt(
o,e);yield*ht(t,e,n)}});function qt({file:t,literal:{kind:e}},n){return e!=="color"&&qe(n,g(n,t))(e)}function Kt(t,e,n){if(t.verdict!=="DORMANT")return"remedy"in t?{...t,verdict:"VIOLATION"}:t;let o=et(
e,n);if(!o)return t;let{block:r,declaration:s,literal:i,text:c}=e,l=ae[i.kind],{nearest:m}=o;return{...t,verdict:"VIOLATION",cause:`${i.kind} ${t.subject.split(" ")[1]}`,steady:!0,violation:`${f(r.label)}\
 sets ${f(s.property)} to ${f(c)}, and not to a ${l} token`,remedy:`${m?`write ${f(m.text)} (${f(_(m))})`:`use a ${l} token`}, or add a token for it`}}function yt(t,e){let{block:n,declaration:o,literal:r,
text:s}=t,[i,c]=[M(t),oe(t,e)],l={...b(t),subject:i};if(c.relation==="none")return{...l,verdict:"DORMANT"};let m=`${f(n.label)} sets ${f(o.property)} to ${f(s)}`,d={...l,cause:`${r.kind} ${i.split(" ")[1]}`,
steady:!0,verdict:"NEEDS_REVIEW",isWeak:r.kind!=="color"&&ee(e,g(e,t.file))};if(c.relation==="not loaded"){let{name:p,file:k}=c.token;return{...d,violation:`${m}, the value of ${f(p)}`,remedy:`load ${f(
k.path)} here, and read the token from it`}}let{relation:h,candidates:u}=c,[a]=u;if(h==="near"){let p=`${m}, which is almost the ${ae[r.kind]} of ${f(a.token.name)}`;return{...d,isWeak:r.kind!=="color",
violation:p,remedy:`write ${f(a.text)} (${f(_(a))}), or add a token for it`}}let y=$(u.map(p=>f(p.text)),"or",Ht);return{...d,verdict:a.likelihood==="meant"?"VIOLATION":"NEEDS_REVIEW",violation:`${m},\
 the value of ${f(a.token.name)}`,remedy:`write ${y}${a.varies?", so that it follows the theme; if it must not, give it a token of its own":""}`,edit:re(u,t)}}var[Yt,Jt]=[10,.9],Xt=v((t,e)=>x(n=>{let o=Ne(t,e).filter(s=>s.startsWith(n));return o.filter(s=>_e(t).has(s)).length>=Math.max(Yt,o.length*Jt)})),Qt=v(({files:t})=>{let e=t.flatMap(({facts:n})=>n.imports.
filter(({kind:o})=>o==="script"));return new Set(e.map(({specifier:n})=>ce(n)))});function Zt(t,e){return ge(e)||Qt(t).has(ce(e))}function vt(t,e,n,o){let r=g(o,t).manifest,s=n.byPath.get(t.path)??(r&&
n.byPath.get(r.path));if(!s||!["--",X(e)].some(Xt(n,g(n,s))))return!1;let i=new Set(E(n,s).flatMap(l=>l.unread().map(({specifier:m})=>m))),[c=""]=ke(e).match(/[a-z]+/)??[];return E(o,t).every(l=>{let m=Re(
o,l,e);return m.state!=="unknown"?m.state==="absent":m.unread.isUninstalled===!0&&!be(o,l,e)&&!je(o,l,e)&&l.unread().every(({specifier:d})=>i.has(d)&&Zt(o,d)&&!we(d,c))})}var gt=w({name:"undefined-variable",summary:"reports var() references to custom properties that nothing in reach defines",tier:"T1",inputs:["styles","markup"],judge:bt,*compare({base:t,head:e}){yield*rt(
{base:t,head:e},bt,({variable:n})=>n);for(let n of e.files){if(n.role!=="vendored"&&n.role!=="generated"||!z(e).has(n))continue;let o=new Set;for(let r of wt(n,e)){let{name:s,hasFallback:i}=r.reference;
if(i||o.size===o.add(s).size)continue;let c=Q(e,r.placed,s),l=c.state==="absent"?Ot(r,c,t,e):void 0;l&&(yield{...l,edit:void 0,remedy:`restore ${f(s)}, since this file is not yours to edit`})}}}});function*bt(t,e){
let n=new Set;for(let o of wt(t,e)){let r=Q(e,o.placed,o.reference.name),s=`${o.placed.declaration.start} ${o.reference.name}`;if(r.state==="found"||n.has(s))continue;n.add(s);let i=en(o,r,e);yield{...i,
...se(o.placed,e)&&{isWeak:!0},against:c=>Ot(o,r,c,e)??(i.verdict==="VIOLATION"?void 0:nn(o,r,c,e))}}}function se({file:t,block:e,declaration:n},o){let r=e.kind==="theme"?R(o).get(n.property):void 0;return r!==
void 0&&Ze(o,t)&&!r.some(s=>F(s,o))}function*wt(t,e){for(let n of Ge(e,[t],({value:o})=>o.includes("("))){let{value:o,utility:r}=n.declaration,s=r&&!r.arbitrary?j(e,t)[0]:void 0;if(!(r&&s&&(s.version===
4||s.utilities.compiler.isOwnRule(r.name))))for(let[i,c]of A(L(o),l=>l.name)){let l=c.find(({hasFallback:d,behind:h})=>!d&&h.length===0)??c[0],m=Ee(i)&&(r!==void 0||j(e,t).length>0);!U(i)&&!m&&(yield{
placed:n,reference:l,all:c})}}}function en(t,e,n){let{placed:o,reference:r}=t,{name:s,hasFallback:i,behind:c}=r,l={...b(o),subject:s},d=e.state==="absent"||e.state==="unknown"?W(n,o.file,s,1):void 0;if(i&&
!(d?.clear&&e.state==="absent"))return{...l,verdict:"DORMANT"};let u=i||c.some(a=>Q(n,o,a).state!=="absent")||se(o,n)?"NEEDS_REVIEW":"VIOLATION";switch(e.state){case"unknown":{let{why:a,remedy:y}=e.unread,
p=d?.clear&&le(n).byName.get(s)?.length===1;return p&&d&&Ue(s,d.name)&&Z(n,o.file.path,d.name,!1)?{...O(t,"is defined nowhere","define it",d),verdict:u}:p||e.unread.isUnlikely&&Et(n).has(ue(s))?{...O(
t,`the project does not define, though ${a}`,"define it",d),verdict:"NEEDS_REVIEW",edit:void 0}:{...l,verdict:"UNJUDGEABLE",cause:a,violation:`${f(s)} has no definition that can be seen: ${a}`,remedy:y}}case"\
in some themes":{let{lacking:a,definition:y,certain:p,isExcused:k}=e;if(k)return{...l,verdict:"DORMANT"};let S=`has no value in ${me(a.theme)}`,T=`give it one there too, beside the one in ${f(y.path)}\
, or add a fallback`;return{...O(t,S,"",void 0),remedy:T,verdict:p?u:"NEEDS_REVIEW"}}case"not loaded":{let{definition:a,entry:y,certain:p}=e,k=`only ${f(a.path)} defines, and ${f(y.name||o.file.path)}\
 does not load that`,S="load that file here, or use a variable that is in reach",T=p&&o.block.kind!=="template";return{...O(t,k,"",void 0),remedy:S,verdict:T?u:"NEEDS_REVIEW"}}default:{let a=d??W(n,o.
file,s);return{...O(t,"is defined nowhere","define it",a),verdict:u}}}}function O(t,e,n,o){let{placed:r,reference:{name:s,hasFallback:i}}=t,{block:c,declaration:{utility:l}}=r;return{...b(r),subject:s,
violation:`${f(l?.name??c.label)} uses ${f(s)}, which ${e}${i?", so the fallback always applies":""}`,remedy:o?`did you mean ${f(o.name)}? ${o.clear?"Write that, or":"If not,"} ${n}`:`${n}, or use a v\
ariable that exists`,edit:o?.clear?tn(t,o.name):void 0}}function Ot(t,e,n,o){let{placed:r,reference:{name:s,hasFallback:i,behind:c}}=t,l=i||c.length>0||se(r,o)?"NEEDS_REVIEW":"VIOLATION";if(e.state===
"in some themes"){let{lacking:d,certain:h,isExcused:u}=e,a=u&&h?n.byPath.get(r.file.path):void 0,y=a&&$e(n,a).find(({theme:k})=>k.name===d.theme.name);if(!y||xe(n,y,s,!0)?.definition.file.role!=="judg\
ed")return;let p=`this change leaves with no value in ${me(d.theme)}`;return{...O(t,p,"",void 0),remedy:"restore its value there",verdict:l}}if(e.state==="not loaded"){let{definition:d,entry:h}=e,u=`l\
oad ${f(d.path)} again, or use a variable that is in reach`;return Z(n,h.name,s,!0)?{...O(t,"is in a file that this change no longer loads","",void 0),remedy:u,verdict:l}:void 0}if(!Z(n,r.file.path,s,
!1))return;let m=Ce(o,n,s)??W(o,r.file,s);return{...O(t,"this change removed","restore it",m),verdict:l}}function tn({placed:t,all:e},n){let{valueStart:o}=t.declaration,r=e.toSorted((c,l)=>c.start-l.start),
s=r.slice(1).map(({start:c},l)=>t.file.text.slice(o+(r[l]?.end??0),o+c)),i={start:r[0]?.start??0,end:r.at(-1)?.end??0};return Be(t,i,["",...s,""].join(n))}function nn(t,e,n,o){let{placed:r,reference:s}=t,
{name:i,hasFallback:c,behind:l}=s;if(e.state!=="unknown"||c||le(n).byName.has(i))return;let m=W(o,r.file,i),d=m??Ve(n,i),h=X(i),u=[...Et(o)].some(p=>p.startsWith(h)||p===ue(i)),a=vt(r.file,i,n,o);if(!(d||
u||a))return;if(a&&(m||u)&&l.length===0&&!se(r,o))return{...O(t,"is defined nowhere in the project","define it",m),verdict:"VIOLATION"};let y=`the project does not define, though ${e.unread.why}`;return{
...O(t,y,"define it",d),verdict:"NEEDS_REVIEW",edit:void 0}}function ue(t){return t.replace(/(?<=\w)-[^-]*$/,"-")}var Et=v(t=>new Set(De(t).flatMap(({file:e,variable:n})=>e.role==="judged"?ue(n):[])));var At=/^(.+?)[-.](\d[\w.\\]*|x*[sl]|sm|md|lg|base)\)?$/,on=4,rn=5,sn=9,an=10,Tt=w({name:"unused-token",summary:"reports tokens that no style, script, utility class or other token reads",tier:"T1",inputs:[
"tokens","styles","markup"],*judge(t,e){let n=B(e,t);if(n.length===0||g(e,t).published||ne(e,t))return;let o=E(e,t);if(!o.some(a=>dn(e,a)))return;let r=o.some(a=>a.unread().some(({kind:y})=>y==="style")),
s=o.some(a=>a.unread().some(({from:y,isUninstalled:p,specifier:k})=>p&&y.facts.programs.length>0&&!k.endsWith(".css")));if(/(\bcontent:\s*\[[^\]]{0,2000}|@source\s+["'][^"']{0,200})node_modules/.test(
t.text))return;let i=a=>a.format.reader==="script"&&!de(a);if(de(t)&&z(e).get(t)?.some(i))return;let c=a=>R(e).get(a.variable)?.find(y=>y.file.role==="judged")===a,l=A(n,({variable:a})=>At.exec(a)?.[1]),
m=x(a=>{let y=a===void 0?[]:l.get(a)??[];return y.length>=sn||y.length>=on&&y.some(p=>F(p,e))}),d=A(n,St),h=n.filter(a=>a.step!==void 0&&(d.get(St(a))?.length??0)>=rn||m(At.exec(a.variable)?.[1])?!1:!(!a.
document&&(a.variable.startsWith("--")?r&&a.placed?.block.kind!=="theme":s&&/^[$@]/.test(a.variable)))&&!Je(a)&&!F(a,e)&&c(a)),u=h.length>=an&&h.length*2>n.filter(c).length;for(let a of h.map(Xe))yield u?
{...a,verdict:"DORMANT"}:a}});function St({step:t}){return t?.split("-")[0]}var ln=v(({files:t})=>t.filter(({facts:e})=>e.elements.length>0||e.blocks.some(({declarations:n})=>n.some(({property:o})=>/^[a-z]/.
test(o))))),dn=v((t,e)=>ln(t).some(n=>e.load(n)));var kr=[at,ct,He,ft,kt,gt,Tt],cn=`### Literal in a utility class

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

Names are judged in styles, in attributes, and in any string of a script that is a whole value, such as a chart's
colour. A build's config, and a script that nothing loads, are passed over.

A name counts as defined when something that reaches the place sets it, in every theme: a stylesheet that the page, app
or package loads, \`@property\`, a token document, a script or a template. It is unjudgeable when an import that was not
installed or not read could set it. With a fallback the reference is a hook, and is reported for review only when it is
one slip away from a real name or the change removed it.

A library of components that is not installed could set it only where a package has no definition for most of the
names that it reads, and for at least ten.

No unread package excuses a plain slip for a name of the project's: a third dash, or one wrong letter inside a word of
six or more, as in \`--panel-backround\`. An alias in an app's \`@theme\` that nothing uses is for review, and an audit
leaves it out.

An uninstalled stylesheet, such as a widget's, does not excuse a name that a change brings in if all of these hold:

- The base imports that stylesheet too, and a script imports from its package.
- The project defines nine in ten of the names that the package reads, and at least ten. It is enough that this holds for
  the names with the same first word.
- The name is near a token or has a token's first word, and is not named after the stylesheet's package.

Where an unread package could still set it, a name that a change brings in is for review if it misspells one word of a
name that the base reads. Another step, such as \`darker\` beside \`dark\`, is no misspelling.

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
`,vr=nt(cn,"pack tokens","pack").rules;export{kr as detectors,vr as rules,cn as text};
