import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as de}from"./chunk-CZTWRSP7.js";import{a as st}from"./chunk-3NJN23YD.js";import{b as tt}from"./chunk-6VJD6GHA.js";import{a as Ke,g as Je,n as Qe,x as Xe,y as Ye,z as Ze}from"./chunk-FLCOZLPH.js";
import"./chunk-ELWZESKB.js";import{a as J}from"./chunk-BYF2P5KI.js";import{a as et}from"./chunk-TZ2V3TIL.js";import{c as Ge}from"./chunk-RBOXJC72.js";import"./chunk-ZUIGPZM7.js";
import"./chunk-MZL7Z453.js";import"./chunk-6IIOSMKZ.js";import{a as He}from"./chunk-XHJWXORH.js";import{b as Ue}from"./chunk-T747PVER.js";import{a as b,b as C,c as le}from"./chunk-AMV24A2E.js";
import{d as ie}from"./chunk-MOZAAQRP.js";import"./chunk-YVEA4WMU.js";import{h as qe}from"./chunk-2PJY2FOI.js";import{A as Be,i as Ne,r as Ve,s as De,x as Le}from"./chunk-MYKX2HZ4.js";
import{B as Pe,O as A,Q as he,R as Fe,U as oe,c as Re,e as Ie,l as re,m as N,n as G,o as I,q as M,t as Me,w as ne,wa as je,za as ae}from"./chunk-ZNECG45N.js";import"./chunk-PDNEKEKW.js";import{
a as k,b as j}from"./chunk-BMQYO667.js";import{n as ze}from"./chunk-GYQ67CBP.js";import"./chunk-GTJVQ4FF.js";import{b as We,h as Oe,m as Ae,r as se,s as Ee,y as R,z as Te}from"./chunk-MUWDBEIA.js";
import{e as _e}from"./chunk-HMMJBBWD.js";import{b as fe}from"./chunk-CTUQMOZF.js";import"./chunk-IPLGGQW5.js";import"./chunk-PE73KQA5.js";import"./chunk-WRHFYREF.js";import{
b as x,c as O}from"./chunk-JYNDCPIG.js";import"./chunk-6JEZP5NI.js";import{n as $e}from"./chunk-PXLOMWEQ.js";import"./chunk-KQARQSNI.js";import{d as ke}from"./chunk-O5BBGHWW.js";
import"./chunk-YKSYUDDM.js";import{e as B}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{a as K}from"./chunk-2YZAYPYQ.js";import{
f as F,g as Ce,h as te,i as q}from"./chunk-5CERDDWD.js";import{c as y}from"./chunk-2PVZMQN4.js";import"./chunk-Y3U2A4DK.js";import{a as pe,b as _,c as xe,d as L}from"./chunk-IQFKO5TN.js";
import{b as c,d as we}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var nt=b({name:"cancelled-class",summary:"reports a utility class that another in the same list always overrides",tier:"T1",inputs:["markup"],isLocal:!0,*judge(e,t){let s=new Set(e.facts.classLists.flatMap(
r=>r.merged?r.start:[]));for(let r of e.facts.classLists.length>0?oe(t,e):[]){let n=r.declarations.filter(({utility:a,when:i,important:l})=>a?.certain&&!i&&!l);if(n.length<2||r.element===void 0||s.has(
r.start))continue;let o=[..._(n,({utility:a})=>a?.name).values()];for(let a of _(o,At).values()){let i=a.at(-1)??[];for(let l of a.filter(d=>rt(d)!==rt(i))){let[d]=l;if(!d)continue;let[m,u]=[d,i[0]].map(
p=>p?.utility?.name??"");u==="hidden"&&se(e)||(yield{...C({file:e,block:r,declaration:d}),subject:m,verdict:"NEEDS_REVIEW",violation:`${c(m)} does nothing beside ${c(u)}, which Tailwind writes later`,
remedy:"delete the one that is not meant"})}}}}});function At(e){let{variants:t}=A(e[0]?.utility?.name??"");return[...t,...e.map(({property:s})=>s)].join()}function rt(e){return e.map(({value:t})=>t).
join()}var Et=/^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/,Tt=y(({files:e})=>{let t=new Set;for(let{text:s,format:r}of e)if(r.reader!=="\
styles")for(let[,n=""]of s.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g))t.add(n);return t}),Rt=y(({files:e})=>{let s=e.flatMap(({facts:n})=>n.programs.length>0?n.blocks.flatMap(o=>o.
selectors):[]).flatMap(n=>n.includes("\uE000")?n.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g)??[]:[]);return[...new Set(s.map(n=>n.replace(/\ue000+/g,".*")).filter(n=>/[\w-]/.test(n)&&n.split("*").length<
6))].map(n=>new RegExp(`^${n}$`))});function U(e,t,s){return I(e).has(s)||Rt(e).some(r=>r.test(s))||t.some(r=>Ye(r,s))||Tt(e).has(s)}function ge(e,t){return R(e,t).flatMap(s=>[...s.libraries()]).find(
s=>Et.test(s))}function ot(e,t,s,r){for(let a of s){let i=Ze(a,r);if(i)return i}let[n]=s.every(({utilities:{compiler:a}})=>a.prefix!==""&&!r.includes(a.prefix))?R(e,t).flatMap(a=>a.unread()):[];if(n)return n;
let o=ge(e,t);return o&&/^[\w-]+$/.test(r)?{why:`it may be a class of ${c(o)}`,remedy:`import the stylesheet of ${c(o)}, and install it before the check`}:void 0}var It=/^(\d+([./]\d+)?(px|r?em|%)?|\d*x*[sl]|sm|md|lg|base)$/;function at(e){return e.slice(0,Math.max(0,e.lastIndexOf("-")))}var Mt=y((e,{utilities:t})=>{let{staticNames:s,roots:r}=t.compiler;return{
families:_([...s,...r],o=>o.split("-")[0]),stems:new Set(s.map(at)),endings:new Set(s.map(o=>o.split("-").at(-1))),statics:new x(s),roots:new x(r),variants:new x(t.compiler.variantNames()),steps:L(o=>new x(
t.stepsOf(o).filter(a=>!ie(e).has(a)))),hues:L(o=>{let a=t.stepsOf(o);return new Set(a.includes("transparent")?a.map(i=>i.split("-")[0]):[])})}}),H=y((e,t)=>L(s=>{let{utilities:r}=t,{version:n,prefix:o}=r.
compiler,{variants:a,base:i,modifier:l,negative:d,important:m}=A(s),u=r.unprefixed(i);if(Xe.test(u)||!/^[a-z[]/.test(u))return;let p=Mt(e,t),h=(S,T)=>S!==s&&r.makesCss(S)?{name:S,clear:T}:void 0,f=(S,T)=>S&&
h(he(s,r.baseOf(T(S.name))),S.clear),g=o===""?void 0:h(n===4?o+s:he(s,o+i),!0);if(g)return{why:`it lacks the prefix ${c(o)}`,evidence:s.includes("-")?"sure":"likely",near:g};let v=n===4&&o!==""?a.slice(
1):a,E=v.find(S=>!r.makesCss(r.classOf("[--x:0]",[S])));if(E!==void 0){if(!r.makesCss(r.classOf(u)))return;let S=p.variants.nearest(E,2),T=S&&h(s.replace(`${E}:`,`${S.name}:`),S.clear&&E.length>3&&!S.
name.startsWith("@"));return{why:`there is no variant ${c(E)}`,evidence:T?.clear?"slip":"sure",near:T}}let Q=r.classOf(u);if(r.makesCss(Q))return{why:`${c(Q)} takes no ${l===void 0?"such sign":c(`/${l}`)}\
 here`,evidence:"sure"};let P=s.slice(s.indexOf("-")+1),X=P.includes("-")&&!r.compiler.staticNames.includes(P)&&/^[a-z\d]+-/.test(s)?h(s.replace("-",":"),!0):void 0;if(X&&!r.split(s))return{why:`a var\
iant ends in ${c(":")}`,evidence:"slip",near:X};let V=v.length>0||d||m||/[[(]/.test(u)||/^\d+$/.test(l??"");if(o!==""&&!s.includes(o))return;let{root:W,step:D=""}=r.split(s)??{},Y=!u.includes("-"),ve=[
W===void 0?void 0:f(p.steps(W).nearest(D,2),S=>`${W}-${S}`),Y&&u.length<5?void 0:f(p.statics.nearest(u,Y?1:2),String),W===void 0&&!Y?f(p.roots.nearest(u.replace(/-[^-]*$/,""),1),S=>u.replace(/.*(?=-)/,
S)):void 0,f({name:u.replace(/[^\w.-]+|(?<=-)-+/g,"").replace(/(?<=[a-z])(?=\d+$)/,"-"),clear:!0},String)],z=ve.find(S=>S?.clear)??ve.find(Boolean),zt=(z?.clear===!0||z!==void 0&&W===void 0&&u.length>
10)&&z!==void 0&&(W===void 0?u.length>6:D.length>3)&&!/^s?$/.test(u.replace(A(z.name).base,""))&&!u.endsWith(`-${A(z.name).base}`)&&!(Y&&z.name.includes(`${u}s`)),me=W===void 0?"Tailwind has no such u\
tility":`the theme has no ${c(D)} for ${c(`${W}-`)}`;if(zt)return{why:me,evidence:"slip",near:z};let Z=z&&{...z,clear:!1};if(n===4&&/-opacity-\d+$/.test(u))return{why:`version 4 writes opacity after t\
he colour, as in ${c(`bg-black/${u.replace(/.*-/,"")}`)}`,evidence:"sure"};if(W!==void 0){let S=p.hues(W),T=S.size>0&&(S.has(D.split("-")[0])||/-\d{2,3}$/.test(D)||/^(bg|text|border|ring)$/.test(W));if(V||
T||It.test(D))return{why:me,evidence:"sure",near:Z}}else if(V)return{why:me,evidence:"sure",near:Z};let[Ot,...ee]=u.split("-");return ee.length>1&&p.stems.has(at(u))&&p.endings.has(ee.at(-1))?{why:"Ta\
ilwind has no such utility",evidence:"sure",near:Z}:ee.length===1&&p.families.has(Ot)&&p.endings.has(ee[0])?{why:"Tailwind has no such utility",evidence:"likely",near:Z}:void 0}));var[Pt,Ft]=[50,.05],ce=y((e,t)=>{let[s,r]=[0,0];for(let n of e.files.filter(K)){let o=re(n),a=o.length>0?M(e,n):[];for(let{name:i}of a[0]===t?o.flatMap(({classes:l})=>l):[]){let l=!a.some(({utilities:d})=>d.
makesCss(i))&&!U(e,a,i);s+=1,l&&H(e,t)(i)?.evidence==="sure"&&(r+=1)}}if(!(r<Math.max(Pt,s*Ft)))return{why:`many classes make no CSS under ${c(t.file.path)}, so the build most likely has a theme that \
was not found`,remedy:"import the theme that the build uses from that file"}}),[jt,Nt]=[4,.4],Vt=y((e,t)=>{let s=se(t)?xe(t.facts.elements.flatMap(({classes:o})=>o)):[],r=M(e,t),n=s.filter(o=>!o.includes(
"\uE000")&&!r.some(({utilities:a})=>a.makesCss(o))&&!U(e,r,o)&&H(e,r[0])(o)?.evidence!=="slip");return!Ee(t)&&n.length>=Math.max(jt,s.length*Nt)});function it(e,t,s){return Vt(e,t)?{why:"many classes \
of this template are not Tailwind's, so its layout may link another stylesheet",remedy:`list the template under ${c("ignore")}, or commit that stylesheet`}:ce(e,s)}function w({file:e,start:t,end:s},r,n,o){if(!n)return{remedy:o};let a=e.text.slice(t,s),i=t+a.indexOf(r),l=n.clear&&a.split(r).length===2;return{remedy:`did you mean ${c(n.name)}? ${n.clear?"Write tha\
t":`If not, ${o}`}`,edit:l?{start:i,end:i+r.length,text:n.name}:void 0}}var dt=b({name:"dead-class",summary:"reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",tier:"T1",inputs:["markup","styles"],judge:lt,compare:e=>st(e,lt,
({step:t})=>t)});function*lt(e,t){let s=re(e),[r,...n]=s.length>0?M(t,e):[];if(!r||r.kind==="assumed"||Ke(t,e))return;let o=[r,...n];for(let{anchor:a,classes:i}of s)for(let{name:l,start:d,end:m}of i){
if(Fe(l)||o.some(({utilities:h})=>h.makesCss(l)))continue;let u={file:e,anchor:a,start:d,end:m},p=j(l)?qt(u,l,o,t):ct(u,l,o,t);p&&(yield p)}}function ct(e,t,s,r,n=!1){let[o]=s;if(I(r).has(t))return;let a=v=>Lt(
e,t,s,v,r)??Dt(e,t,s,v,r),i={...e,subject:t,cause:A(t).base,against:a},l=H(r,o)(t);if(!l||U(r,s,t))return{...i,verdict:"DORMANT"};let{why:d,evidence:m,near:u}=l,p=o.kind==="compatible",h=n||m==="slip"&&
!o.utilities.split(t),f=ot(r,e.file,s,t)??(h?void 0:it(r,e.file,o));if(p&&m!=="slip"||f&&m==="likely")return{...i,verdict:"DORMANT"};if(f&&m==="sure"){let v=`${c(t)} makes no CSS that can be seen: ${f.
why}`;return{...i,verdict:"UNJUDGEABLE",cause:f.why,violation:v,remedy:f.remedy}}let g=m!=="likely"&&!f&&!p;return{...i,verdict:g?"VIOLATION":"NEEDS_REVIEW",violation:`${c(t)} makes no CSS${g||m==="li\
kely"?"":" that can be seen"}: ${d}`,...w(e,t,u&&{...u,clear:u.clear&&g},"use a class that exists, or delete it")}}function Dt(e,t,s,r,n){let o=r.tailwind?.find(({file:i})=>i.path===s[0].file.path);if(!o||
!ce(n,s[0])||ce(r,o))return;let a=ct(e,t,s,n,!0);return a?.verdict==="VIOLATION"?a:void 0}function Lt(e,t,[s],r,n){let o=r.byPath.get(e.file.path),a=o&&M(r,o).find(({utilities:u,certain:p})=>p&&u.makesCss(
t)),i=({unread:u,sheets:p})=>u.length+p.unread.length;if(!a||!s.certain||i(s)>i(a)||s.unreadKeys&&!a.unreadKeys||U(n,[s],t))return;let l=Ge(n,r,Bt(r).get(a.utilities.split(t)?.step)),d=l?.token.step===
void 0?void 0:qe(s,t,l.token.step),m=d&&s.utilities.makesCss(d)?{name:d,clear:l?.clear===!0}:void 0;return{...e,subject:t,cause:a.utilities.split(t)?.step??A(t).base,verdict:"VIOLATION",violation:`${c(
t)} made CSS before this change, and makes none now`,...w(e,t,m??H(n,s)(t)?.near,"restore it in the theme, or use a class that exists")}}var Bt=y(e=>new Map(Le(e).flatMap(t=>t.step?[[t.step,t]]:[])));
function qt(e,t,s,r){let[{utilities:n,kind:o,file:a}]=s,{root:i,step:l=""}=n.split(t)??{},d=/safelist|@source inline/.test(a.text)||s.some(({config:f})=>f?.text.includes("safelist")),m=/^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.
test(l)&&(i??"")!=="";if(o!=="build"||d||!m||!l.includes("\uE000"))return;let[u=""]=t.split("\uE000");if([...I(r)].some(f=>f.startsWith(u)))return;let p=l.startsWith("["),h=t.replace(/\ue000+/g,"\u2026");
return{...e,subject:h,verdict:p?"VIOLATION":"NEEDS_REVIEW",violation:`${c(h)} is put together at run time, so Tailwind makes it only where some file has the whole name`,remedy:p?`set the value in ${c(
"style")}`:"choose between whole class names"}}var Gt=80,Ut=/^(calc|min|max|clamp)$/,Ht=/(^|[\s,(])-(webkit|moz|ms|o|apple)-|\\[09]|progid:|!|\b(env|attr|if|calc-size)\(|\(\s*from\s|[{}]/i;function ye(e,t,s){if(t===""||t.includes("\uE000")||Ht.test(
t))return;let r=F(t),n=q(r),o=i=>i.type==="variable"||i.type==="unknown"||i.type==="function"&&i.name!==""&&!s.hasFunction(i.name);if(n.length>Gt||n.some(o))return;let a=n.flatMap(i=>i.type==="functio\
n"&&Ut.test(i.name)?te(i.args):[]).map(Kt).find(Boolean);if(a)return{remedy:a,certain:!0};if(!s.accepts(e,t))return Jt(e,t,r,s)??Qt(e,t,n,s)}function Kt(e){let t=l=>l?.type==="number"||l?.type==="func\
tion",s=l=>l.type==="delim"&&/^[+-]$/.test(l.text),r=(l,d)=>s(l)?e[d-1]?.end===l.start||e[d+1]?.start===l.end:l.type==="number"&&t(e[d-1]);if(e.some(r))return`put a space on both sides of ${c("+")} an\
d ${c("-")}`;let n=[[]];for(let l of e)s(l)?n.push([]):n.at(-1)?.push(l);let o=n.filter(l=>l.every(({type:d})=>d==="number"||d==="delim")),a=l=>l.some(d=>d.type==="number"&&d.unit!=="");return o.some(
l=>!a(l))&&o.some(l=>a(l)&&!l.some(d=>d.type==="delim"&&d.text==="/"))?"give every term of the sum a unit, zero too":void 0}function Jt(e,t,s,r){let n=d=>d?.type==="hash"||d?.type==="function"&&$e.has(
d.name),o=q(s).find(d=>d.type==="function"&&/^(rgb|hsl|oklch)a?$/.test(d.name)&&n(d.args[0]));if(o?.type==="function")return{certain:!0,remedy:`take ${c(`${o.name}()`)} away, since what it wraps is a \
whole colour; ${c("color-mix()")} makes one translucent`};if(/^--[\w-]+$/.test(t))return{certain:!0,remedy:`read the variable with ${c(`var(${t})`)}`};if(s.some(d=>d.type==="delim"&&d.text===":"))return{
certain:!0,remedy:"end it with a semicolon"};let a=t.replace(/(?<=\d)\s+(?=(px|r?em|v[hw]|m?s|deg|%)(?![\w-]))/g,"");if(a!==t&&r.accepts(e,a))return{certain:!0,remedy:`write the unit against its numbe\
r, as in ${c(a)}`};let i=s.filter(d=>d.type==="number");if(i.length>=3&&r.accepts(e,"red")&&s.every(({type:d})=>d==="number"||d==="delim")){let d=i[0]?.unit==="%"||(i[0]?.value??1)%1>0&&i[1]?.unit===""?
"oklch":i[1]?.unit==="%"?"hsl":"rgb";return{certain:!0,remedy:`wrap the channels in ${c(`${d}()`)}`}}let l=i.reduceRight((d,{unit:m,value:u,end:p})=>m===""&&u!==0?`${d.slice(0,p)}px${d.slice(p)}`:d,t);
return l!==t&&r.accepts(e,l)?{certain:!0,remedy:`add a unit, as in ${c(l)}`}:void 0}function Qt(e,t,s,r){let n=r.keywordsOf(e),o=s.filter(m=>m.type==="ident").filter(({name:m})=>!n.has(m)),[a]=o,i=a&&
O(a.name,n,2),d=a&&i&&r.accepts(e,t.slice(0,a.start)+i.name+t.slice(a.end))?{typed:a.text,near:i}:void 0;return{remedy:`write a value that ${c(e)} takes, or delete the declaration`,certain:d?.near.clear===
!0||o.every(({name:m})=>r.isKeyword(m)),slip:d}}function ut(e,t){let{property:s,value:r}=e.declaration,n=r.includes("var(")?Xt(e)??Yt(e)??Zt(e,t):void 0;return n||!B(s)?n:es(e,t)}function Xt(e){let{value:t}=e.declaration;for(let s of q(F(t))){let[r,
n]=s.type==="function"&&s.name==="var"?s.args:[],o=r?.type==="hash"||r?.type==="number"||r?.type==="function"&&r.name==="var",a=r?.type==="ident"&&!B(r.text)&&(!n||n.type==="delim"&&n.text===",");if(!r||
!(o||a))continue;let[i,l]=[s,r].map(({start:d,end:m})=>t.slice(d,m));return{violation:`${c(i)} names no custom property, so the browser drops the declaration`,remedy:o?`write ${c(l)} alone`:`begin the\
 name with ${c("--")}`,edit:o&&!n?le(e,s,l):void 0}}}function Yt(e){let[t,s,r]=/(var\(--[\w-]+(?:,[^()]*)?\))(px|r?em|%|v[hw]|deg|m?s)(?![\w-])/.exec(e.declaration.value)??[];if(!(!t||/["']/.test(e.declaration.
value)))return{violation:`${c(t)} does not give the variable a unit, so the browser drops the declaration`,remedy:`write ${c(`calc(${s} * 1${r})`)}, or ${c(s??"")} alone if it has its unit`}}function Zt(e,t){
let s=/(?<=var\(\s*--[\w-]+\s*,\s*)--[\w-]+(?=\s*\))/.exec(e.declaration.value);if(!s||!Be(t,s[0]))return;let[{0:r,index:n},o]=[s,`var(${s[0]})`];return{violation:`the fallback ${c(r)} is a name and n\
ot its value, so the browser drops the declaration where it applies`,remedy:`write ${c(o)}`,edit:le(e,{start:n,end:n+r.length},o)}}function es(e,t){let{file:s,declaration:r}=e;if(!r.value.includes("$")||
ne(s,r)?.language!=="sass")return;let n=F(r.value),o=q(n).find(l=>l.type==="variable");if(!o?.name.startsWith("$"))return;let a=`#{${n.length===1?r.value:o.name}}`,i=n[0]===o&&n.length===1&&Pe(t,o.name,
e);return{violation:`Sass leaves ${c(o.name)} as text in ${c(r.property)}, so whatever reads it is dropped`,remedy:`write ${c(a)}`,edit:i?le(e,o,a):void 0}}var ts=/^(?!mso-|composes$)[a-z][a-z-]*$/,ss=/^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/,pt=b({name:"dropped-declaration",summary:"reports declarations that the browser drops, once their variables\
 are written out in each theme",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e,t){let s=new Set;for(let r of oe(t,e))for(let n of rs(r,e)?r.declarations:[]){let o=s.has(n.start)?void 0:ns({file:e,
block:r,declaration:n},t);o&&(s.add(n.start),yield o)}}});function rs({kind:e,written:t,element:s,selectors:r,conditions:n},{facts:o}){return e==="descriptors"||e==="file"||r.some(a=>/^:(export|import)/.
test(a))||n.some(a=>a.startsWith("@supports"))?!1:t===void 0||t==="template"||t==="object"&&/^[a-z]/.test(o.elements[s??-1]?.tag??"")}function ns(e,t){let{block:s,declaration:r}=e,{property:n,value:o,
utility:a}=r;if(a&&(!a.certain||!a.arbitrary&&!os(e,t)))return;let i=ut(e,t);if(i)return{...C(e),...i,subject:n,verdict:"VIOLATION"};if(B(n)){let d=a&&n==="--tw-shadow"?"box-shadow":ss.test(o)&&"color";
return d?mt(e,d,t):void 0}if(!ts.test(n))return;if(!de(t).hasProperty(n))return s.kind==="style"?is(e,t):void 0;let l=mt(e,n,t);return l&&!as(r,s)?l:void 0}function os({file:e,declaration:t},s){return Me(
s,e)===3&&/var\(--(?!tw-)/.test(t.value)}function as(e,{declarations:t}){let s=t.filter(({property:r,utility:n})=>r===e.property&&!n);return s.length>1&&!(s.at(-1)===e&&We(e.value).length>0)}function is(e,t){
let{block:s,declaration:r}=e,{property:n,value:o}=r,a=de(t),i=a.properties.nearest(n,2),l=i&&!ye(i.name,o,a)?i:void 0;if(!l&&(o.includes("\uE000")||o===""))return;let d={...C(e),end:r.start+n.length};
return{...C(e),subject:n,verdict:l?.clear?"VIOLATION":"NEEDS_REVIEW",violation:`${c(s.label)} sets ${c(n)}, which is no CSS property${l?.clear?"":" that is known here"}`,...w(d,n,s.written==="object"&&
l?{...l,clear:!1}:l,"delete the declaration")}}function ls({file:e,declaration:t},s,r){return s.includes("light-dark(")?R(r,e)[0].libraries().has("postcss-preset-mantine"):t.property.endsWith("radius")&&
/^calc\(0 - [\d.]+\w+\)$/.test(s)}function ds({file:e,declaration:t},s){return s.includes("hsl")&&!B(t.property)&&ne(e,t)?s.replace(/(hsla?\([\d.]+,\s*[\d.]+)%?(,\s*[\d.]+)%?/g,"$1%$2%"):s}function cs(e,{
entry:t},s){return e.length>0&&e.every(({name:r})=>Ve(s,t,r))}function mt(e,t,s){let{file:r,declaration:n}=e,o=je(s,e),a=/var\(|\ue000/i.test(n.value),i=new Set;for(let l of a?Je(s,e):[o[0]]){let{text:d,
certain:m,through:u}=De(s,e,l);if(!m||i.has(d)||ls(e,d,s))continue;i.add(d);let p=ye(t,ds(e,d.trim()),de(s));if(!p||!p.certain&&r.facts.atRules.some(({name:V})=>V==="value"))continue;let h=p.certain&&
!cs(u,l,s),{utility:f,value:g}=n,v=c(f?.name??`${n.property}: ${g.includes("\uE000")?d:g}`),E=l===o[0]?"":` in ${ae(l.theme)}`,Q=f||u.length>0&&!g.includes("\uE000")?` comes to ${c(`${t}: ${d.trim()}`)}${E}\
, which`:"",P=f&&/^(.*)\[(--[\w-]+)\](!?)$/.exec(f.name),{typed:be,near:X}=P?{typed:f.name,near:{name:`${P[1]}(${P[2]})${P[3]}`,clear:!0}}:p.slip??{};return{...C(e),subject:n.property,cause:u[0]?.name??
t,tokens:u.map(({name:V})=>V),verdict:h?"VIOLATION":"NEEDS_REVIEW",violation:`${v}${Q||E} is not valid CSS${p.certain?", so the browser drops it":" as far as is known here"}`,...w(C(e),be??"",X,p.remedy)}}}var ft="all screen print speech tty tv projection handheld braille embossed aural only not and or".split(" "),us="width height aspect-ratio resolution color color-index monochrome device-width device-\
height device-aspect-ratio".split(" "),ht=[...us.flatMap(e=>[e,`min-${e}`,`max-${e}`]),..."orientation hover any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynami\
c-range".split(" "),..."scripting update grid scan overflow-block overflow-inline".split(" "),..."color-scheme contrast reduced-motion reduced-transparency reduced-data".split(" ").map(e=>`prefers-${e}`)],
ms=/[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/,gt=b({name:"invalid-media-query",summary:"reports media queries that can never match, in stylesheets and in matchMedia()",tier:"T1",
inputs:["styles","markup"],isLocal:!0,*judge(e){let t=e.facts.atRules.some(({name:s})=>s==="value");for(let{name:s,prelude:r,preludeStart:n}of t?[]:e.facts.atRules){if(s!=="media"||ms.test(r))continue;
let o=te(F(r)).map(i=>ps(i,r)).find(Boolean);if(!o)continue;let a={file:e,anchor:"@media",start:n,end:n+r.trimEnd().length};yield{...a,subject:r.replace(/\s+/g,""),verdict:"VIOLATION",violation:`the m\
edia query ${c(r.trim())} never matches: ${o.why}`,...w(a,o.typed??"",o.near,o.remedy)}}}});function ps(e,t){if(e.some(s=>Ce(s,":"))){let s=t.slice(e[0]?.start,e.at(-1)?.end),r=e.length===3?{name:`(${s}\
)`,clear:!0}:void 0;return{why:"its feature is not in parentheses",remedy:"put each feature in parentheses",typed:s,near:r}}for(let[s,r]of e.entries()){let n=r.type==="ident"&&!ft.includes(r.name)?O(r.
name,ft,1):void 0;if(n&&r.type==="ident")return{why:`${c(r.text)} is no media type`,remedy:"delete it",typed:r.text,near:n};if(r.type!=="function"||r.name!=="")continue;let o=e[s-1];if(o&&!(o.type==="\
ident"&&/^(and|or|not)$/.test(o.name))&&(o.type==="ident"||o.type==="function"&&o.name===""))return{why:"nothing joins its parts",remedy:`put ${c("and")} between them`};let a=fs(r.args);if(a)return a}}
function fs([e,t,s,r]){if(e?.type!=="ident"||e.name==="not"||e.name.startsWith("-"))return;let n=ht.includes(e.name)?void 0:O(e.name,ht,1);return n?{why:`${c(e.text)} is no media feature`,remedy:"dele\
te it",typed:e.text,near:n}:t?.type==="number"?{why:"its feature has no colon",remedy:`write ${c(`${e.text}:`)} before the value`}:s?.type==="function"&&s.name==="var"?{why:"a query cannot read a cust\
om property",remedy:"write the length out"}:s?.type==="number"&&s.unit===""&&s.value!==0&&!r&&/(width|height)$/.test(e.name)?{why:"its length has no unit",remedy:`write ${c(`${s.value}px`)}`}:void 0}var yt={"Type selectors":{syntax:"element",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Type_selectors"},"Class selectors":{syntax:".class",groups:["Selec\
tors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Class_selectors"},"ID selectors":{syntax:"#id",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.or\
g/docs/Web/CSS/ID_selectors"},"Universal selectors":{syntax:"*",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Universal_selectors"},"Attribute selectors":{
syntax:"[attr=value]",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Attribute_selectors"},"Nesting selector":{syntax:"A { &B { } }",groups:["CSS Nesting"],
status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Nesting_selector"},"Selector list":{syntax:",",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/\
Web/CSS/Selector_list"},"Next-sibling combinator":{syntax:"A + B",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Next-sibling_combinator"},"Subsequent-sibli\
ng combinator":{syntax:"A ~ B",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Subsequent-sibling_combinator"},"Child combinator":{syntax:"A > B",groups:["Se\
lectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Child_combinator"},"Descendant combinator":{syntax:"A B",groups:["Selectors"],status:"standard",mdn_url:"https://develop\
er.mozilla.org/docs/Web/CSS/Descendant_combinator"},"Column combinator":{syntax:"A || B",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Column_combinator"},
"Namespace separator":{syntax:"A | B",groups:["CSS Namespaces"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Namespace_separator"},"Pseudo-classes":{syntax:":",groups:["Select\
ors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Pseudo-classes"},"Pseudo-elements":{syntax:"::",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.or\
g/docs/Web/CSS/Pseudo-elements"},":active":{syntax:":active",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:active"},":active-view-transition":{syntax:":ac\
tive-view-transition",groups:["CSS View Transitions"],status:"standard"},":active-view-transition-type()":{syntax:":active-view-transition-type( <custom-ident># )",groups:["CSS View Transitions"],status:"\
standard"},":any-link":{syntax:":any-link",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:any-link"},":autofill":{syntax:":autofill",groups:["Selectors"],status:"\
standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:autofill"},":blank":{syntax:":blank",groups:["CSS Paged Media"],status:"experimental",mdn_url:"https://developer.mozilla.org/docs/Web/CSS\
/:blank"},":buffering":{syntax:":buffering",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:buffering"},":checked":{syntax:":checked",groups:["Selectors"],status:"\
standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:checked"},":current":{syntax:":current",groups:["Selectors"],status:"experimental",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:c\
urrent"},":default":{syntax:":default",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:default"},":defined":{syntax:":defined",groups:["Selectors"],status:"\
standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:defined"},":dir()":{syntax:":dir( [ ltr | rtl ] )",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web\
/CSS/:dir"},":disabled":{syntax:":disabled",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:disabled"},":empty":{syntax:":empty",groups:["Selectors"],status:"\
standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:empty"},":enabled":{syntax:":enabled",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:enabled"},
":first":{syntax:":first",groups:["CSS Paged Media"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:first"},":first-child":{syntax:":first-child",groups:["Selectors"],status:"s\
tandard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:first-child"},":first-of-type":{syntax:":first-of-type",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs\
/Web/CSS/:first-of-type"},":focus":{syntax:":focus",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:focus"},":focus-visible":{syntax:":focus-visible",groups:[
"Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:focus-visible"},":focus-within":{syntax:":focus-within",groups:["Selectors"],status:"standard",mdn_url:"https://deve\
loper.mozilla.org/docs/Web/CSS/:focus-within"},":fullscreen":{syntax:":fullscreen",groups:["Selectors","Fullscreen API"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:fullscre\
en"},":future":{syntax:":future",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:future"},":has()":{syntax:":has( <forgiving-relative-selector-list> )",groups:[
"Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:has"},":has-slotted":{syntax:":has-slotted",groups:["CSS Scoping"],status:"standard",mdn_url:"https://developer.mozi\
lla.org/docs/Web/CSS/:has-slotted"},":host":{syntax:":host",groups:["CSS Scoping"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:host"},":host()":{syntax:":host( <compound-sel\
ector> )",groups:["CSS Scoping"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:host_function"},":host-context()":{syntax:":host-context( <compound-selector> )",groups:["CSS Sc\
oping"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:host-context"},":hover":{syntax:":hover",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/do\
cs/Web/CSS/:hover"},":in-range":{syntax:":in-range",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:in-range"},":indeterminate":{syntax:":indeterminate",groups:[
"Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:indeterminate"},":invalid":{syntax:":invalid",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozi\
lla.org/docs/Web/CSS/:invalid"},":is()":{syntax:":is( <forgiving-selector-list> )",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:is"},":lang()":{syntax:":\
lang( <language-code> )",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:lang"},":last-child":{syntax:":last-child",groups:["Selectors"],status:"standard",mdn_url:"\
https://developer.mozilla.org/docs/Web/CSS/:last-child"},":last-of-type":{syntax:":last-of-type",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:last-of-typ\
e"},":left":{syntax:":left",groups:["CSS Paged Media"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:left"},":link":{syntax:":link",groups:["Selectors"],status:"standard",mdn_url:"\
https://developer.mozilla.org/docs/Web/CSS/:link"},":local-link":{syntax:":local-link",groups:["Selectors"],status:"experimental",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:local-link"},":mo\
dal":{syntax:":modal",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:modal"},":muted":{syntax:":muted",groups:["Selectors"],status:"standard",mdn_url:"http\
s://developer.mozilla.org/docs/Web/CSS/:muted"},":not()":{syntax:":not( <complex-selector-list> )",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:not"},":n\
th-child()":{syntax:":nth-child( <an+b> [ of <complex-selector-list> ]? )",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:nth-child"},":nth-last-child()":{
syntax:":nth-last-child( <an+b> [ of <complex-selector-list> ]? )",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:nth-last-child"},":nth-last-of-type()":{syntax:"\
:nth-last-of-type( <an+b> )",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:nth-last-of-type"},":nth-of-type()":{syntax:":nth-of-type( <an+b> )",groups:["S\
electors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:nth-of-type"},":only-child":{syntax:":only-child",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mo\
zilla.org/docs/Web/CSS/:only-child"},":only-of-type":{syntax:":only-of-type",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:only-of-type"},":open":{syntax:"\
:open",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:open"},":optional":{syntax:":optional",groups:["Selectors"],status:"standard",mdn_url:"https://develo\
per.mozilla.org/docs/Web/CSS/:optional"},":out-of-range":{syntax:":out-of-range",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:out-of-range"},":past":{syntax:"\
:past",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:past"},":paused":{syntax:":paused",groups:["Selectors"],status:"standard",mdn_url:"https://developer.\
mozilla.org/docs/Web/CSS/:paused"},":picture-in-picture":{syntax:":picture-in-picture",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:picture-in-picture"},
":placeholder-shown":{syntax:":placeholder-shown",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:placeholder-shown"},":playing":{syntax:":playing",groups:[
"Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:playing"},":popover-open":{syntax:":popover-open",groups:["Selectors"],status:"standard",mdn_url:"https://developer.\
mozilla.org/docs/Web/CSS/:popover-open"},":read-only":{syntax:":read-only",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:read-only"},":read-write":{syntax:"\
:read-write",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:read-write"},":required":{syntax:":required",groups:["Selectors"],status:"standard",mdn_url:"ht\
tps://developer.mozilla.org/docs/Web/CSS/:required"},":right":{syntax:":right",groups:["CSS Paged Media"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:right"},":root":{syntax:"\
:root",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:root"},":scope":{syntax:":scope",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mo\
zilla.org/docs/Web/CSS/:scope"},":seeking":{syntax:":seeking",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:seeking"},":stalled":{syntax:":stalled",groups:[
"Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:stalled"},":state()":{syntax:":state( <custom-ident> )",groups:["Selectors"],status:"standard",mdn_url:"https://deve\
loper.mozilla.org/docs/Web/CSS/:state"},":target":{syntax:":target",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:target"},":target-current":{syntax:":tar\
get-current",groups:["CSS Overflow"],status:"experimental"},":target-within":{syntax:":target-within",groups:["Selectors"],status:"experimental",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:ta\
rget-within"},":user-invalid":{syntax:":user-invalid",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:user-invalid"},":user-valid":{syntax:":user-valid",groups:[
"Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:user-valid"},":valid":{syntax:":valid",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org\
/docs/Web/CSS/:valid"},":visited":{syntax:":visited",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:visited"},":volume-locked":{syntax:":volume-locked",groups:[
"Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/:volume-locked"},":where()":{syntax:":where( <complex-selector-list> )",groups:["Selectors"],status:"standard",mdn_url:"\
https://developer.mozilla.org/docs/Web/CSS/:where"},":xr-overlay":{syntax:":xr-overlay",groups:["WebXR DOM Overlays"],status:"experimental"},"::-ms-browse":{syntax:"::-ms-browse",groups:["Microsoft Ex\
tensions"],status:"nonstandard"},"::-ms-check":{syntax:"::-ms-check",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-clear":{syntax:"::-ms-clear",groups:["Microsoft Extensions"],status:"n\
onstandard"},"::-ms-expand":{syntax:"::-ms-expand",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-fill":{syntax:"::-ms-fill",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-\
fill-lower":{syntax:"::-ms-fill-lower",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-fill-upper":{syntax:"::-ms-fill-upper",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-\
reveal":{syntax:"::-ms-reveal",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-thumb":{syntax:"::-ms-thumb",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-ticks-after":{syntax:"\
::-ms-ticks-after",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-ticks-before":{syntax:"::-ms-ticks-before",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-tooltip":{syntax:"\
::-ms-tooltip",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-track":{syntax:"::-ms-track",groups:["Microsoft Extensions"],status:"nonstandard"},"::-ms-value":{syntax:"::-ms-value",groups:[
"Microsoft Extensions"],status:"nonstandard"},"::-moz-progress-bar":{syntax:"::-moz-progress-bar",groups:["Mozilla Extensions"],status:"nonstandard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS\
/::-moz-progress-bar"},"::-moz-range-progress":{syntax:"::-moz-range-progress",groups:["Mozilla Extensions"],status:"nonstandard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::-moz-range-progr\
ess"},"::-moz-range-thumb":{syntax:"::-moz-range-thumb",groups:["Mozilla Extensions"],status:"nonstandard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::-moz-range-thumb"},"::-moz-range-track":{
syntax:"::-moz-range-track",groups:["Mozilla Extensions"],status:"nonstandard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::-moz-range-track"},"::-webkit-progress-bar":{syntax:"::-webkit-prog\
ress-bar",groups:["WebKit Extensions"],status:"nonstandard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::-webkit-progress-bar"},"::-webkit-progress-inner-value":{syntax:"::-webkit-progress-in\
ner-value",groups:["WebKit Extensions"],status:"nonstandard"},"::-webkit-progress-value":{syntax:"::-webkit-progress-value",groups:["WebKit Extensions"],status:"nonstandard",mdn_url:"https://developer\
.mozilla.org/docs/Web/CSS/::-webkit-progress-value"},"::-webkit-slider-runnable-track":{syntax:"::-webkit-slider-runnable-track",groups:["WebKit Extensions"],status:"nonstandard",mdn_url:"https://deve\
loper.mozilla.org/docs/Web/CSS/::-webkit-slider-runnable-track"},"::-webkit-slider-thumb":{syntax:"::-webkit-slider-thumb",groups:["WebKit Extensions"],status:"nonstandard",mdn_url:"https://developer.\
mozilla.org/docs/Web/CSS/::-webkit-slider-thumb"},"::after":{syntax:"::after",groups:["CSS Pseudo-Elements"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::after"},"::backdrop":{
syntax:"::backdrop",groups:["CSS Pseudo-Elements"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::backdrop"},"::before":{syntax:"::before",groups:["CSS Pseudo-Elements"],status:"\
standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::before"},"::checkmark":{syntax:"::checkmark",groups:["CSS Form Control Styling"],status:"standard",mdn_url:"https://developer.mozilla.or\
g/docs/Web/CSS/::checkmark"},"::cue":{syntax:"::cue",groups:["WebVTT"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::cue"},"::cue()":{syntax:"::cue( <selector> )",groups:["We\
bVTT"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::cue"},"::cue-region":{syntax:"::cue-region",groups:["WebVTT"],status:"experimental"},"::cue-region()":{syntax:"::cue-regi\
on( <selector> )",groups:["WebVTT"],status:"experimental"},"::details-content":{syntax:"::details-content",groups:["CSS Pseudo-Elements"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/\
Web/CSS/::details-content"},"::file-selector-button":{syntax:"::file-selector-button",groups:["CSS Pseudo-Elements"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::file-select\
or-button"},"::first-letter":{syntax:"::first-letter",groups:["CSS Pseudo-Elements"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::first-letter"},"::first-line":{syntax:"::fi\
rst-line",groups:["CSS Pseudo-Elements"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::first-line"},"::grammar-error":{syntax:"::grammar-error",groups:["CSS Pseudo-Elements"],
status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::grammar-error"},"::highlight()":{syntax:"::highlight( <custom-ident> )",groups:["CSS Pseudo-Elements","CSS Custom Highlight API"],
status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::highlight"},"::marker":{syntax:"::marker",groups:["CSS Pseudo-Elements","CSS Lists and Counters"],status:"standard",mdn_url:"htt\
ps://developer.mozilla.org/docs/Web/CSS/::marker"},"::part()":{syntax:"::part( <ident>+ )",groups:["CSS Shadow Parts"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::part"},":\
:picker-icon":{syntax:"::picker-icon",groups:["CSS Form Control Styling"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::picker-icon"},"::picker()":{syntax:"::picker( <form-co\
ntrol-identifier>+ )",groups:["CSS Form Control Styling"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::picker"},"::placeholder":{syntax:"::placeholder",groups:["CSS Pseudo-E\
lements"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::placeholder"},"::scroll-marker":{syntax:"::scroll-marker",groups:["CSS Overflow"],status:"experimental"},"::scroll-mar\
ker-group":{syntax:"::scroll-marker-group",groups:["CSS Overflow"],status:"experimental"},"::selection":{syntax:"::selection",groups:["CSS Pseudo-Elements"],status:"standard",mdn_url:"https://develope\
r.mozilla.org/docs/Web/CSS/::selection"},"::slotted()":{syntax:"::slotted( <compound-selector> )",groups:["CSS Scoping"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::slotted"},
"::spelling-error":{syntax:"::spelling-error",groups:["CSS Pseudo-Elements"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::spelling-error"},"::target-text":{syntax:"::target-\
text",groups:["CSS Pseudo-Elements"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::target-text"},"::view-transition":{syntax:"::view-transition",groups:["CSS View Transitions"],
status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::view-transition"},"::view-transition-group()":{syntax:"::view-transition-group([ '*' | <custom-ident> ])",groups:["CSS View Tran\
sitions"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::view-transition-group"},"::view-transition-image-pair()":{syntax:"::view-transition-image-pair([ '*' | <custom-ident> \
])",groups:["CSS View Transitions"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::view-transition-image-pair"},"::view-transition-new()":{syntax:"::view-transition-new([ '*' \
| <custom-ident> ])",groups:["CSS View Transitions"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::view-transition-new"},"::view-transition-old()":{syntax:"::view-transition-\
old([ '*' | <custom-ident> ])",groups:["CSS View Transitions"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::view-transition-old"}};var St=new Set([...Object.keys(yt).flatMap(e=>e.startsWith(":")?e.replace("()",""):[]),":before",":after",":first-line",":first-letter"]),gs=/[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/,
ys=/"[^"]*"|'[^']*'|\\./g,bt=b({name:"invalid-selector",summary:"reports selectors for which the browser drops the whole rule",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e,t){let s;for(let r of e.
facts.blocks){yield*Ss(e,r);let n=r.kind==="style"&&r.element===void 0&&r.declarations.length>0;for(let o of n&&r.written!=="system"?r.selectors:[]){if(o.length>fe||gs.test(o)||s&&o.startsWith(s))continue;
let a=bs(o);if(!a&&Qe(t,o).length>0)continue;s=o;let i=vs(e,r);yield{...i,subject:"selector",verdict:"VIOLATION",violation:`${a?`${c(a.typed)} does not exist`:`${c(r.label)} is no selector`}, so the b\
rowser drops the whole rule`,...w(i,a?.typed??"",a?.near,"mend the selector")};break}}}});function*Ss(e,{anchor:t,label:s,kind:r,start:n,selectors:o}){if(e.format.reader!=="styles"||e.format.dialect!==
"css"||r!=="style")return;let a=Math.max(0,n-80),i=/(?<=\}\s*);(?=\s*$)/.exec(e.text.slice(a,n));if(!i||e.text.slice(n,e.text.indexOf("{",n)).replace(/[\s"']/g,"")!==o.join().replace(/[\s"']/g,""))return;
let d={start:a+i.index,end:a+i.index+1};yield{file:e,anchor:t,...d,subject:"semicolon",verdict:"VIOLATION",violation:`a semicolon stands before ${c(s)}, so the browser drops the whole rule`,remedy:"de\
lete the semicolon",edit:{...d,text:""}}}function bs(e){for(let[t]of e.includes(":")?e.replace(ys,"").matchAll(/::?[a-z][a-z-]*/gi):[]){let s=St.has(t.toLowerCase())?void 0:O(t,St,1);if(s)return{typed:t,
near:s}}}function vs(e,{anchor:t,start:s}){let r=e.text.slice(s,s+fe).search(/\s*\{/);return{file:e,anchor:t,start:s,end:s+Math.max(0,r)}}var ws=/keyframes[\s("']+(?:-global-|:global\()?([\w-]+|#\{|@\{|\$)/g,vt=b({name:"missing-keyframes",summary:"reports animations whose keyframes nothing in reach defines",tier:"T1",inputs:["styles","m\
arkup"],isLocal:!0,*judge(e,t){for(let s of Ue(t,[e],({property:r,utility:n})=>/^animation(-name)?$/.test(r)&&!n))if(!(s.block.kind!=="style"||s.block.written==="system"))for(let r of tt({...s.declaration,
value:He(t,s)})){let n=r.replace(/["']/g,"");/^[a-z_][\w-]*$/i.test(n)&&!Se(t,e,n)&&(yield xs(s,n,t))}}}),wt=y(({files:e})=>{let t=new Map,s=e.filter(({role:r,text:n})=>r!=="test"&&n.includes("keyfram\
es"));for(let r of s)for(let[,n=""]of r.text.matchAll(ws))pe(t,n,r);for(let r of s.filter(({format:n})=>n.reader==="script"))for(let[,n=""]of/keyframes["']?\s*:/.test(r.text)?r.text.matchAll(/([\w-]+)["']?\s*:\s*\{/g):
[])pe(t,n,r);return{byName:t,speller:new x(t.keys())}});function Se(e,t,s){let r=R(e,t),n=o=>o===t||r.some(a=>a.load(o))||Te(e,t,o);return(wt(e).byName.get(s)?.some(n)??!1)||r.some(o=>Ne(e,o).includes(
s))}function xs(e,t,s){let{file:r,block:n}=e,o=wt(s).speller.nearest(t),a=o&&Se(s,r,o.name)?o:void 0,i=u=>({...C(e),subject:t,verdict:"VIOLATION",violation:`${c(n.label)} runs the animation ${c(t)}, ${u}`,
...w(C(e),t,a,`define ${c(`@keyframes ${t}`)}, or delete the animation`)}),l=u=>{let p=u.byPath.get(r.path);return p&&Se(u,p,t)?i("whose keyframes this change removed"):void 0},[d]=R(s,r).flatMap(u=>u.
unread());if(!d||a?.clear)return{...i("whose keyframes are defined nowhere"),against:l};let m=`the animation ${c(t)} has no keyframes that can be seen: ${d.why}`;return{...C(e),subject:t,verdict:"UNJU\
DGEABLE",cause:d.why,violation:m,remedy:d.remedy,against:l}}var xt=b({name:"missing-module-key",summary:"reports keys that are read from a CSS module which has no such class",tier:"T1",inputs:["markup"],*judge(e,t){for(let{name:s,specifier:r,isGuarded:n,anchor:o,
start:a,end:i}of e.facts.moduleKeys){let l=n||j(s)?void 0:_e(t,e,{specifier:r,kind:"style"}),d=l?.state==="found"?ks(t,l.value):void 0;if(!d||d.folded.has(k(s)))continue;let m={file:e,anchor:o,start:a,
end:i},u=d.speller.nearest(s);yield{...m,subject:s,verdict:"VIOLATION",violation:`${c(r)} has no class ${c(s)}, so the element gets none`,...w(m,s,u&&{...u,clear:u.clear&&!u.name.includes("-")},"add t\
he class there, or stop reading it")}}}}),ks=y((e,t)=>{if(t.format.reader!=="styles"||!t.format.scoped)return;let[s,r]=[new Set,new Set([t])];for(let o of r){let{blocks:a,atRules:i,problems:l}=o.facts,
{edges:d,unread:m}=Oe(e,o),u=a.some(({kind:h,selectors:f,declarations:g})=>h==="file"?g.some(({property:v})=>v===ke):h==="style"&&f.some(v=>/[.&][\w-]*\ue000|^\ue000/.test(v))),p=i.some(({name:h,depth:f,
bodyStart:g})=>h==="include"&&f===0&&g===void 0);if(u||p||l.length>0||m.length>0)return;for(let{target:h}of d)r.add(h);for(let{selectors:h,declarations:f}of a){for(let g of N(h.map(v=>v.replaceAll("#",
"."))))s.add(g);if(h.includes(":export"))for(let{property:g,start:v}of f)s.add(o.text.slice(v,v+g.length))}for(let{name:h,prelude:f}of i)if(/keyframes$|^value$|^container$/.test(h))for(let g of f.match(
/[\w-]+/g)??[])s.add(g)}return{folded:new Set([...s].map(k)),speller:new x(s)}});var kt=b({name:"missing-theme-key",summary:"reports paths that are read from a theme object which lacks them",tier:"T1",inputs:["styles","markup"],*judge(e,t){let r=(e.facts.themeReads.length>0?Ie(t,e):
[]).filter(({library:o,value:a})=>o!=="vanilla-extract"&&a.kind==="object"),n=[..._(r,({library:o})=>o).values()];for(let o of n.length>0?e.facts.themeReads:[]){if(o.isGuarded)continue;let[{gaps:a,count:i}={
gaps:[],count:0}]=n.map(d=>({gaps:d.flatMap(m=>Cs(m,o)??[]),count:d.length})).sort((d,m)=>d.gaps.length/d.count-m.gaps.length/m.count),[l]=a;l&&(a.length===i||l.depth>0&&l.theme.library!=="mui")&&(yield $s(
e,o,l,a.length===i?[]:a,t))}}});function Cs(e,{path:t,isString:s}){let r=e.value;for(let[n,o]of t.entries()){if(r.kind!=="object")return;if(!r.rest&&!r.members.has(o))return(e.library==="mui"?Re(o):s)?
void 0:{theme:e,holder:r,depth:n};r=ze(r,o)}}function $s(e,{path:t,anchor:s,start:r,end:n},{holder:o,depth:a},i,l){let[d,m]=[{file:e,anchor:s,start:r,end:n},t[a]??""],u=["theme",...t.slice(0,a+1)].join(
"."),p=i.length>0?we(i.map(({theme:g})=>ae(g))):"the theme",h=g=>!ie(l).has([...t.slice(0,a),g].join(".")),f=o.at?` in ${c(o.at.file.path)}`:"";return{...d,subject:u,verdict:"VIOLATION",violation:`${c(
u)} is missing from ${p}, so ${a<t.length-1?"reading it throws":"the style gets no value"}`,...w(d,m,i.length>0?void 0:O(m,[...o.members.keys()].filter(h)),`add the key${f}`)}}var Ct=6,$t=b({name:"near-miss-class",summary:"reports a class that no rule has, and that just misses one which no markup has",tier:"T1",inputs:["markup","styles"],*judge(e,t){for(let{owner:s,classes:r}of e.
facts.classLists)for(let{name:n,start:o,end:a}of r){if(n.length<Ct||j(n)||I(t).has(n)||M(t,e).some(({utilities:l})=>l.makesCss(n)))continue;let i=Rs(t)(n);!i||j(i)||!(Ts(t).has(i)||G(e).includes(i))||
k(n)!==k(i)&&ge(t,e)||(yield{file:e,anchor:s.anchor,start:o,end:a,subject:n,verdict:"NEEDS_REVIEW",violation:`no rule has the class ${c(n)}, and one has ${c(i)}`,remedy:"spell the two alike"})}yield*Ws(
e,t),yield*Os(e,t)}});function Wt(e,t){return t?.clear===!0&&t.name!==`${e}s`&&e!==`${t.name}s`}function*Ws(e,t){let s=_(G(e),String),r=e.facts.classLists.flatMap(({classes:a})=>a.map(({name:i})=>i)),
n=r.length===0,o=new x(n?[...s.keys()].filter(a=>ue(t).has(a)):r);for(let[a,{length:i}]of s){let l=i===1&&a.length>=Ct&&!ue(t).has(a)?o.nearest(a,1):void 0;if(!l||!Wt(a,l)||!I(t).has(l.name)||n&&(/\d/.
test(a)||k(a)===k(l.name)||zs(t,a)))continue;let d=e.facts.blocks.find(({selectors:u})=>N(u).includes(a));if(!d)continue;let m=Math.max(d.start,e.text.indexOf(`.${a}`,d.start));yield{file:e,anchor:d.anchor,
start:m,end:m+a.length+1,subject:a,verdict:"NEEDS_REVIEW",violation:`no markup has the class ${c(a)}, and ${n?"some":"this file's"} has ${c(l.name)}`,remedy:"spell the two alike"}}}var _s=y(({files:e})=>{
let t=e.flatMap(({format:s,text:r})=>s.reader==="styles"?[]:r);return new Set(t.flatMap(s=>s.match(/[\w-]{6,}/g)??[]))});function zs(e,t){let s=[...t.matchAll(/[-_]/g)].map(({index:r})=>t.slice(0,r+1));
return[t,...s].some(r=>_s(e).has(r))}function*Os(e,t){for(let{anchor:s,selectors:r,start:n,element:o}of e.facts.blocks){let a=o===void 0?r.join().replace(/\[[^\]]*\]|:(?!is|not|where|has)[\w-]+\([^)]*\)/g,
""):"";for(let[i]of a.matchAll(/(?<=^|[\s,(])[a-z]+(-[a-z]+)+(?![\w(-])/g)){let l=e.text.slice(n,e.text.indexOf("{",n)).search(new RegExp(`(?<![\\w.#-])${i}(?![\\w-])`));l===-1||!ue(t).has(i)||Es(t).has(
i)||(yield{file:e,anchor:s,start:n+l,end:n+l+i.length,subject:i,verdict:"NEEDS_REVIEW",violation:`no markup has the tag ${c(i)}, and some has a class of that name`,remedy:`write ${c(`.${i}`)}`})}}}var As=/(?<=(?:createElement|define|customElement)\(["'`])[a-z]+(?:-[a-z]+)+/g,
Es=y(({files:e})=>new Set(e.flatMap(({facts:t,text:s})=>[...t.elements.map(({tag:r})=>k(r)),...s.match(As)??[]]))),Ts=y(({files:e})=>{let t=e.flatMap(({facts:s})=>s.blocks.filter(({scoped:r})=>!r));return new Set(
t.flatMap(({selectors:s})=>N(s)))}),ue=y(({files:e})=>{let t=e.filter(K).map(({facts:r})=>r),s=t.flatMap(({moduleKeys:r})=>r.flatMap(({name:n})=>[n,k(n)]));return new Set([...s,...t.flatMap(({classLists:r})=>r.
flatMap(({classes:n})=>n.map(({name:o})=>o)))])}),Rs=y(e=>{let t=new Set(e.files.filter(K).flatMap(G)),s=[...t].filter(o=>!ue(e).has(o)),[r,n]=[_(t,k),new x(s)];return L(o=>{let a=n.nearest(o,1);return r.
get(k(o))?.[0]??(Wt(o,a)?a?.name:void 0)})});var Is=/^(.+)-(enter|leave)$/,_t=b({name:"stale-transition-class",summary:"reports rules for the transition classes of Vue 2 in a project on Vue 3, which never sets them",tier:"T1",inputs:["styles","m\
arkup"],*judge(e,t){let s=Ae(t,e);if(!/-(enter|leave)-active/.test(e.text)||!Ms(t,s))return;let r=J(s,"@vue/compat")!==void 0,n=new Set(G(e)),o=new Set;for(let{anchor:a,selectors:i,start:l}of e.facts.
blocks)for(let d of N(i)){let[,m,u=""]=Is.exec(d)??[],p=["enter","leave"].some(g=>n.has(`${m}-${g}-active`));if(!m||!p||n.has(`${d}-from`)||Ps(t).has(d))continue;let f=e.text.slice(l,e.text.indexOf("{",
l)).search(new RegExp(`(?<=${u})(?![\\w-])`));f===-1||o.size===o.add(l+f).size||(yield{file:e,anchor:a,start:l+f-u.length,end:l+f,subject:d,verdict:u==="enter"&&!r?"VIOLATION":"NEEDS_REVIEW",violation:r?
`Vue 3 sets the class ${c(d)} only while its migration build imitates Vue 2`:`Vue 3 never sets the class ${c(d)}, so the transition does not start from this rule`,remedy:`write ${c(`${d}-from`)}`,edit:{
start:l+f-u.length,end:l+f,text:`${u}-from`}})}}}),Ms=y((e,t)=>J(t,"react")===void 0&&(J(t,"vue")??J(t,"nuxt")??0)>=3),Ps=y(({files:e})=>{let t=e.flatMap(({format:s,text:r})=>s.reader==="styles"?[]:r);
return new Set(t.flatMap(s=>s.match(/(?<=["'`]|\w )[\w-]+-(enter|leave)(?=["'` ])/g)??[]))});var Fo=[nt,dt,pt,gt,bt,vt,xt,kt,$t,_t],Fs=`### Class that another cancels

\`\`\`pds-rule
id: styles:cancelled-class
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: cancelled-class
\`\`\`

Of two utilities that set the same properties, the one that Tailwind writes later wins, whatever their order in the
markup. Lists that pass through tailwind-merge, and classes under a condition, are passed over. So is a class that
\`hidden\` cancels in HTML or a server's template, where a script takes \`hidden\` away. This is advice.

Counterexample: \`class="p-4 p-2"\`, which has the padding of \`p-4\`.

Remedy: delete the one that is not meant.

### Class that makes no CSS

\`\`\`pds-rule
id: styles:dead-class
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: dead-class
\`\`\`

Tailwind makes nothing of a class that it does not know, and says nothing. Each class is put to Tailwind's own
compiler, version 3 or 4, with the project's theme.

A class blocks when it makes no CSS and is plainly meant as a utility: it is one slip from a class that compiles, as
\`tabular-num\` is; names a colour or a step that the theme lacks; gives a utility of several words another's ending, as
\`pointer-events-hidden\` does; has a variant or brackets; has a hyphen for a variant's colon, as \`hover-bg-red-500\` does;
lacks the prefix; or compiled before the change. A class that a rule, a script or a known plugin accounts for is never
reported.

The class is unjudgeable, and a slip is advice, where:

- A plugin, a stylesheet or a part of the theme that could supply it was not read.
- At least 50 uses of classes under one Tailwind setup, and at least 5% of them, are plainly dead and no slips. The build
  then most likely has a theme that was not found. Import that theme from the file that the report names.
- In HTML or a server's template that is not a whole page, at least 4 different classes, and at least 40% of them, are
  neither Tailwind's nor accounted for. Its layout may link another stylesheet.

The last two excuse no slip such as \`itms-center\`, which no theme could supply. Nor is a change excused by the number of
dead classes that it brings itself.

When a change removes or renames a value of the theme, and every class that it breaks is in a file that the change left
alone, one more finding stands beside the edit and names those places.

Counterexample: \`class="text-mutd"\` in a project whose theme has \`muted\`.

Remedy: write the class that exists, add the value to the theme, or delete the class.

### Declaration that the browser drops

\`\`\`pds-rule
id: styles:dropped-declaration
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: dropped-declaration
\`\`\`

A browser drops a declaration that it cannot parse, and says nothing. Each value is checked against the grammar of its
property once its variables are written out, in each theme. That finds a misspelt property or keyword, a missing unit,
a space before a unit, \`hsl()\` around a whole colour, bare channels and a Sass variable left as text. A variable that
refers to itself is \`tokens:broken-alias\`.

A misspelt \`inherit\`, or another keyword that every property takes, is a slip like any other. Two faults are reported
whatever the variable holds: a unit straight after it, as in \`var(--gap)px\`, and a token's bare name as its fallback, as
in \`var(--tint, --ink)\`.

Fallback declarations, vendor prefixes, rules under \`@supports\` and unknown functions are passed over. A word that no
property takes may be newer than the grammar, and is advice unless it is a slip. A fault is advice too when it comes
through variables whose names a script builds, since the script may give them other values.

Counterexample: \`color: var(--lead)\` where \`--lead\` is \`215 50% 23%\`.

Remedy: write a value that the property takes. The finding names the cause.

### Media query that never matches

\`\`\`pds-rule
id: styles:invalid-media-query
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: invalid-media-query
\`\`\`

A media query that does not parse is false on every screen, in a stylesheet, \`matchMedia()\` or a library's \`useMediaQuery()\`.

Counterexample: \`matchMedia("prefers-color-scheme: dark")\`, which lacks its parentheses.

Remedy: put each feature in parentheses, with a colon and a unit. A query cannot read \`var()\`.

### Selector that does not parse

\`\`\`pds-rule
id: styles:invalid-selector
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: invalid-selector
\`\`\`

One selector that does not parse makes the browser drop the whole rule, with every other selector in its list. A
pseudo-class that is one slip from a real one counts. One that is merely unknown may be new, and does not.

In a CSS file, a semicolon between two rules becomes the start of the second one's selector, so that rule is dropped
too. Sass and Less take such a semicolon away.

Counterexample: \`.tab:hovr, .tab.active { color: red }\`.

Remedy: mend the selector, or delete the semicolon.

### Animation with no keyframes

\`\`\`pds-rule
id: styles:missing-keyframes
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: missing-keyframes
\`\`\`

An animation whose keyframes do not exist does not run. Where an imported stylesheet was not read, the name is
unjudgeable, unless it is a slip or the change removed the keyframes.

Counterexample: \`animation: ebb 0.2s\`, with no \`@keyframes ebb\` in reach.

Remedy: define the keyframes, or delete the animation.

### Key that its CSS module lacks

\`\`\`pds-rule
id: styles:missing-module-key
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: missing-module-key
\`\`\`

A key that a CSS module does not have is \`undefined\`, so the element gets no class. Keys in camel case match classes
with hyphens. Computed keys, keys with a fallback, and modules whose classes a loop or a mixin writes are passed over.

Counterexample: \`styles.barcode\`, where the module has no \`.barcode\`.

Remedy: read a key that exists, add the class, or stop reading it.

### Path that the theme object lacks

\`\`\`pds-rule
id: styles:missing-theme-key
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: missing-theme-key
\`\`\`

A path that a theme object lacks gives a style no value, or throws. The theme is the object that the project hands to
\`ThemeProvider\` or to MUI's \`createTheme\`, worked out without running it. A key that only some themes have is reported
too. A read with a fallback is not.

Counterexample: \`\${({ theme }) => theme.colors.mutd}\` where the theme has \`colors.muted\`.

Remedy: read a key that exists, or add the key to every theme.

### Class that just misses a rule

\`\`\`pds-rule
id: styles:near-miss-class
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: near-miss-class
\`\`\`

Markup has a class that no rule has. A rule has one that differs from it only in case and hyphens, or that no markup has
and differs in one letter.

A selector is reported too when it alone has a class that no markup has, one slip from a class that is both written and
styled. In a plain stylesheet, a name that has a digit or that a script or a template mentions is left alone. A selector
with no dot, such as \`fare-row\`, is reported when markup has that name as a class, and no markup or script has it as
a tag.

All of this is advice.

Counterexample: \`class="extraBright"\` beside \`.extra-bright { font-weight: 700 }\`.

Remedy: spell the two alike, or add the dot.

### Transition class of Vue 2

\`\`\`pds-rule
id: styles:stale-transition-class
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: stale-transition-class
\`\`\`

Vue 3 renamed the class that starts a transition from \`-enter\` to \`-enter-from\`, and \`-leave\` to \`-leave-from\`. In a
package on Vue 3 a rule for the old name never matches, so the element appears at once. A rule for \`-leave\` is advice,
and so is either under \`@vue/compat\`. A class that markup names itself is not reported.

Counterexample: \`.fade-enter { opacity: 0 }\` beside \`.fade-enter-active { transition: opacity 0.2s }\`.

Remedy: add \`-from\` to the name.
`,jo=et(Fs,"pack styles","pack").rules;export{Fo as detectors,jo as rules,Fs as text};
