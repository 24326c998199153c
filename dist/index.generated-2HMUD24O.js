import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as me,c as B}from"./chunk-4IPUXEPU.js";import{a as Bt,b as zt}from"./chunk-Z3WNG523.js";import{b as Gt}from"./chunk-JVNIGCYY.js";import{a as be}from"./chunk-R4F7E6B4.js";
import{F as ue,I as Mt,J as Pt,K as Wt,M as Ne,R as Vt,S as Dt,V as Lt,a as Ft,g as Nt,i as qe,l as de,q as we,u as jt}from"./chunk-JPCI7KMJ.js";import{a as _t}from"./chunk-EIZHR64S.js";import{
c as Ct}from"./chunk-4FHNAPMZ.js";import"./chunk-CKCXTG2L.js";import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";import{a as It}from"./chunk-ZK6ASIPU.js";import{b as Fe}from"./chunk-5GSD3DUT.js";
import{a as O,b as C,c as le}from"./chunk-YN5IAT55.js";import{d as Ie}from"./chunk-4FNFCVVY.js";import"./chunk-4KS24A64.js";import{h as Ce}from"./chunk-KNXTKYSM.js";import{g as xt,
p as At,q as Tt,v as Et,y as Rt}from"./chunk-27WZ2NAE.js";import{$ as Ue,A as vt,C as U,Ea as Ot,H as kt,Ha as Re,J as St,L as ce,P as $t,d as pt,f as ht,m as A,o as ze,p as Te,q as z,r as ae,s as W,
t as yt,u as Y,w as E,x as wt,y as bt}from"./chunk-2XQOEW6Q.js";import"./chunk-PDNEKEKW.js";import{a as ct,n as lt,r as dt}from"./chunk-GPP24KO2.js";import{u as Ee,v as gt}from"./chunk-W6VA46M4.js";
import{a as M,b as Q}from"./chunk-BMQYO667.js";import{b as at,e as Ae,f as mt,m as P,n as ft}from"./chunk-6CFY2KP2.js";import{e as ie,o as ut,p as Oe,r as xe}from"./chunk-KNSWPALO.js";
import{c as $e}from"./chunk-XKV33S7M.js";import"./chunk-TQNW3L5U.js";import"./chunk-FOEDXW52.js";import"./chunk-WRHFYREF.js";import{b as j,c as D}from"./chunk-6HIQDOI4.js";
import"./chunk-6JEZP5NI.js";import{n as it}from"./chunk-3UGYALAW.js";import"./chunk-KQARQSNI.js";import"./chunk-I3ZEL7Q2.js";import{c as rt,e as V}from"./chunk-Y4CI7D6Q.js";
import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{f as L,g as ot,h as oe,i as G}from"./chunk-5CERDDWD.js";import{a as K}from"./chunk-2YZAYPYQ.js";import{c as b}from"./chunk-2PVZMQN4.js";
import{e as nt,g as st}from"./chunk-6N6DMEBU.js";import"./chunk-Y3U2A4DK.js";import{a as Be,b as T,c as se,d as re}from"./chunk-4ZUGHTXI.js";import{b as l,d as Se}from"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";var qt=O({name:"cancelled-class",summary:"reports a utility class that another in the same list always overrides",tier:"T1",inputs:["markup"],needsUse:!0,isLocal:!0,*judge(e,t){let n=new Set(e.facts.classLists.
flatMap(s=>Mt(t,e,s)?s.start:[]));for(let s of e.facts.classLists.length>0?ce(t,e):[]){let r=s.declarations.filter(({utility:i,when:c,important:a})=>i?.certain&&!c&&!a);if(r.length<2||s.element===void 0||
n.has(s.start))continue;let o=[...T(r,({utility:i})=>i?.name).values()];for(let i of T(o,ts).values()){let c=i.at(-1)??[];for(let a of i.filter(d=>Ut(d)!==Ut(c))){let[d]=a;if(!d)continue;let[m,u]=[d,c[0]].
map(h=>h?.utility?.name??"");(E(t,e)[0]?.utilities.compile(m).rules.length??0)>1||u==="hidden"&&Ae(e)||(yield{...C({file:e,block:s,declaration:d}),subject:m,verdict:"NEEDS_REVIEW",violation:`${l(m)} d\
oes nothing beside ${l(u)}, which Tailwind writes later`,remedy:"delete the one that is not meant"})}}}}});function ts(e){let{variants:t}=A(e[0]?.utility?.name??"");return[...t,...e.map(({property:n})=>n)].
join()}function Ut(e){return e.map(({value:t})=>t).join()}var ns=/^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/,ss=b(({files:e})=>{let t=new Set;for(let{text:n,format:s}of e)if(s.reader!=="\
styles")for(let[,r=""]of n.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g))t.add(r);for(let{text:n}of e)for(let[,s=""]of n.matchAll(/(?:classList\.contains|hasClass|ByClassName)\(["'`]([\w-]+)/g))
t.add(s);return t}),rs=b(({files:e})=>{let n=e.flatMap(({facts:r})=>r.programs.length>0?r.blocks.flatMap(o=>o.selectors):[]).flatMap(r=>r.includes("\uE000")?r.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g)??
[]:[]);return[...new Set(n.map(r=>r.replace(/\ue000+/g,".*")).filter(r=>/[\w-]/.test(r)&&r.split("*").length<6))].map(r=>new RegExp(`^${r}$`))}),os=b(({files:e})=>{let t=e.flatMap(({facts:n})=>n.blocks.
filter(({conditions:s})=>s.includes("@layer base")));return new Set(t.flatMap(({selectors:n})=>z(n)))});function q(e,t,n){return W(e).has(n)||t.some(({version:s})=>s===3)&&os(e).has(A(n).base)||rs(e).
some(s=>s.test(n))||t.some(s=>vt(s,n))||ss(e).has(n)}function Ht(e,t,{utilities:n},s){return(s.endsWith("!")&&n.makesCss(s.slice(0,-1))||s.split("[").length!==s.split("]").length)&&P(e,t).some(r=>r.libraries().
has("twin.macro"))&&/\btw[=`.(]/.test(t.text)}function fe(e,t){return P(e,t).flatMap(n=>[...n.libraries()]).find(n=>ns.test(n))}function je(e,t,n,s){for(let i of n){let c=Wt(i,s);if(c)return c}let[r]=n.
every(({utilities:{compiler:i}})=>i.prefix!==""&&!s.includes(i.prefix))?P(e,t).flatMap(i=>i.unread()):[];if(r)return r;let o=fe(e,t);return o&&/^[\w-]+$/.test(s)?{why:`it may be a class of ${l(o)}`,remedy:`\
import the stylesheet of ${l(o)}, and install it before the check`}:void 0}function Kt(e,t,{utilities:n}){if(t===1&&n.makesCss(n.classOf(e)))return{name:"",clear:!1};if(e==="z"||e==="order")return{name:`[${t}]`,clear:!1};let s=n.stepsOf(e).flatMap(i=>/^[\d.]+$/.test(i)?Number(
i):[]),[r]=s.toSorted((i,c)=>Math.abs(i-t)-Math.abs(c-t));return s.some(i=>i<t)&&s.some(i=>i>t)?{name:String(r),clear:!1}:void 0}var He="3xs 2xs xs sm md base lg xl 2xl 3xl 4xl 5xl 6xl 7xl 8xl 9xl".split(
" ");function Yt(e,t,{utilities:n}){let s=He.indexOf(t),r=[He[s+1],He[s-1]].find(o=>o&&n.stepsOf(e).includes(o));return s===-1||r===void 0?void 0:{name:r,clear:!1}}function Jt(e,t,{utilities:n,isVersion2:s}){
let{modifier:r,baseStart:o}=A(e),i=`${e.slice(0,o)}!${e.slice(o,-1)}`;if(e.endsWith("!")&&n.makesCss(i))return{why:`version 3 writes ${l("!")} before the utility`,near:{name:i,clear:!0}};let[c,a,d]=/(?<=-)([1-9]\d?)\/([1-9]\d?)$/.
exec(e)??[],m=c&&/\b([pm][a-z]?|gap(-[xy])?)-\d/.test(e)&&e.replace(c,String(Number(a)/Number(d)));if(m&&n.makesCss(m))return{why:`the theme has no ${l(c)} for it`,near:{name:m,clear:!1}};let u=c&&e.replace(
c,`[${Number((100*Number(a)/Number(d)).toFixed(4))}%]`);if(u&&!s&&Number(a)<=Number(d)&&n.makesCss(u))return{why:`the theme has no ${l(c)} for it`,near:{name:u,clear:!1}};let h=n.compile(t).rules.flatMap(
({declarations:f})=>f.map(({value:p})=>p));if(n.compiler.version===3&&/^\d+$/.test(r??"")&&h.some(f=>/^var\(--(?!tw-)/.test(f)))return{why:`${l(t)} is a bare ${l("var()")}, to which version 3 cannot g\
ive an opacity`,remedy:`write the colour with ${l("<alpha-value>")} in the config, or mix it with ${l("color-mix()")} in brackets`};let y=/^\d\d?$/.test(r??"")&&e.replace(/\d+$/,`[${Number(r)/100}]`);
return y&&!s&&!c&&n.makesCss(y)?{why:`the theme has no opacity ${l(r??"")}`,near:{name:y,clear:!1}}:{why:`${l(t)} takes no ${r===void 0?"such sign":l(`/${r}`)} here`}}function Ke(e,t,{utilities:n,file:s,
config:r,version:o}){let{base:i,variants:c}=A(t);if(c.length>0&&W(e).has(i)&&!n.makesCss(i))return{why:`${l(i)} is a plain rule, and takes no variant`,remedy:o===4?`declare it with ${l(`@utility ${i}`)}`:
`move it into ${l("@layer utilities")}`};let{plugin:a,sign:d=""}=[n.unprefixed(i),...c].map(m=>Ee(m,o)).find(Boolean)??{};if(!(!a||n.makesCss(n.classOf(d))))return{why:`it is a class of ${l(a)}, which\
 is not loaded`,plugin:a,remedy:`load ${l(a)} in ${l((r??s).path)}, or delete the class`}}function Qt(e,t,n,s){let[{utilities:r,kind:o,file:i}]=n,{root:c,step:a=""}=r.split(t)??{},d=/safelist|@source inline/.test(i.text)||n.some(({config:f})=>f?.text.includes("safelist")),m=/^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.
test(a)&&(c??"")!=="";if(o!=="build")return;if(!m||!a.includes("\uE000"))return is(e,t,n[0]);if(d)return;let[u=""]=t.split("\uE000");if([...W(s)].some(f=>f.startsWith(u)))return;let h=a.startsWith("["),
y=t.replace(/\ue000+/g,"\u2026");return{...e,subject:y,verdict:h?"VIOLATION":"NEEDS_REVIEW",isWeak:Lt(s,e.file),violation:`${l(y)} is put together at run time, so Tailwind makes it only where some fil\
e has the whole name`,remedy:h?`set the value in ${l("style")}`:"choose between whole class names"}}function is(e,t,{utilities:n}){let s=o=>/^[a-z].*-.*[a-z\d]$/.test(o)&&n.makesCss(o),r=e.file.format.
reader==="script"?t.split(/\ue000+/).find(s):void 0;if(r!==void 0)return{...e,subject:r,verdict:"NEEDS_REVIEW",isWeak:!0,violation:`${l(r)} is run together with an expression, and makes no CSS unless \
that brings a space`,remedy:"put a space between them"}}function Xt(e,t){let{utilities:n}=t,s=u=>u!==e&&n.makesCss(n.classOf(u)),r=e.match(/(?:\[.*\]|\(.*\)|[^-])+/g)??[],[o,i,...c]=r,{root:a="",step:d=""}=n.split(n.classOf(e))??{};return[e.replace(/(?<=[a-z])=?(?=\[)/,
"-"),e.replace(/\((--[\w-]+)\)$/,"[var($1)]"),e.replace(/(?<=-)[\d.]+(%|px|r?em|v[hw])$/,"[$&]"),/^[a-z]+$/.test(d)&&!s(`${a}-500`)?`${e}-500`:e,d==="none"&&pe(`${a}-0`,t).some(({value:u})=>u.includes(
"0px"))?`${a}-0`:e,n.stepsOf(a).some(u=>Number(u)>0)?e:e.replace(/-0$/,"-none"),e.replace(/^(font-|text-)?color-|^font-/,"text-"),e.replace(/^background(-color)?-/,"bg-"),d==="px"&&a!=="text"?a:e,a===
""?e.replace(/^[a-z]+(?=-[\d.]+$)/,"$&-y"):e,s(e.replace(/-\d\d?$/,""))&&n.stepsOf(a).includes("transparent")?e.replace(/-(?=\d\d?$)/,"/"):e,c.length>0?[i,o,...c].join("-"):e].find(s)??as(r,t)??cs(a,Number(
d),t)??ls(r,t).find(s)}function Zt(e,t,n){return(e.hasProperty(t)?[]:[...t.matchAll(/-/g)]).flatMap(({index:r},o)=>{let[i,c]=[t.slice(0,r),t.slice(r+1)];return[i,...n&&o===0?e.familyOf(i):[]].flatMap(
d=>e.hasProperty(d)&&e.keywordsOf(d).has(c)?{property:d,value:c}:[])})}function en(e,t){let[n,s]=t.utilities.compiler.staticNames.filter(r=>{let[o,i]=e.some(({value:c})=>r.includes(c.slice(0,3)))?pe(r,
t):[];return!i&&e.some(({property:c,value:a})=>o?.property===c&&o.value===a)});return s?void 0:n}function pe(e,{utilities:t}){return t.compile(t.classOf(e)).rules.flatMap(({declarations:n})=>n)}function as(e,t){
let n=e.slice(0,-1).join("-");return[n.replace(/\B\w|-/g,""),n.replace(/\B\w+$/,"")].map(s=>`${s}-${e.at(-1)}`).find(s=>n!==""&&pe(s,t).some(r=>r.property.startsWith(n)))}function cs(e,t,n){let s=Math.
max(0,...n.utilities.stepsOf(e).flatMap(i=>Number(i)||[]));if(!(s>0&&t>s))return;let[,r,o]=/^([\d.]+)(rem|ms|deg)$/.exec(pe(`${e}-${s}`,n)[0]?.value??"")??[];return o&&`${e}-[${Number((t*Number(r)/s).
toFixed(4))}${o}]`}function ls([e="",t="",...n],s){let r=[t,...n].join("-"),o=[e,...n].join("-"),i=pe(o,s).some(({property:c})=>c.split("-").includes(t));return[...r!==e&&pe(r,s).some(({property:c})=>c.
startsWith(`${e}-`))?[r]:[],...i&&n.length>0?[o]:[],.../^(white|black)$/.test(t)&&n.length===1?[`${e}-${t}`]:[]]}function tn(e){let[,t="",n=""]=/^((?:group-|peer-)?(?:has|data|aria)|not)-([a-z-]+)$/.exec(
e)??[];if(e==="**")return["[&_*]"];if(!/^(has|not|.*-has)$/.test(t))return t?[`${t}-[${n}]`]:[];let s=/^(first|last|only)$/.test(n)?`:${n}-child`:`:${n}`;return me.has(s)?[t==="not"?`[&:not(${s})]`:`${t}\
-[${s}]`]:[]}var ds=/^(\d+([./]\d+)?(px|r?em|%)?|\d*(x*[sl]|sm|md|lg)|base)$/,nn=/^(bg|text|border|ring)$/,us=/\[|-(slate|zinc|neutral|stone|orange|amber|lime|emerald|teal|cyan|sky|violet|fuchsia|rose)-/,ms=80;function Ye(e){
return e.slice(0,Math.max(0,e.lastIndexOf("-")))}var fs=b((e,{utilities:t})=>{let{staticNames:n,roots:s}=t.compiler;return{families:T([...n,...s],o=>o.split("-")[0]),stems:new Set(n.map(Ye)),endings:new Set(
n.map(o=>o.split("-").at(-1))),statics:new j(n),roots:new j(s),variants:new j(t.compiler.variantNames().filter(o=>/\w/.test(o))),steps:re(o=>new j(t.stepsOf(o).filter(i=>!Ie(e).has(i)))),hues:re(o=>{let i=t.
stepsOf(o);return new Set(i.includes("transparent")?i.map(c=>c.split("-")[0]):[])})}});function ps(e,{utilities:t}){let n={why:"nothing follows its colon",evidence:"sure"};if(t.hasVariants([e]))return{
...n,remedy:"take away the space after it"};let s=`write a utility in its place, or move the declaration to ${l("style")}`;return t.compiler.roots.has(e)?{...n,remedy:s}:void 0}function hs(e,{utilities:t}){
let[n,s]=[...e.slice(0,ms).matchAll(/(?<=-.*[a-z\d\]])(?=[a-z]{2}|[mpwhz]-)/g)].filter(({index:o})=>[e.slice(0,o),e.slice(o)].every(i=>t.makesCss(i)));return n?{why:"it is two classes with no space be\
tween them",evidence:"sure",near:{name:`${e.slice(0,n.index)} ${e.slice(n.index)}`,clear:!s}}:void 0}var he=b((e,t)=>re(n=>{let{utilities:s}=t,{version:r,prefix:o}=s.compiler,{variants:i,base:c,modifier:a,
negative:d,important:m}=A(n),u=s.unprefixed(c),[,h]=/^([a-z][a-z\d-]*):$/.exec(n)??[];if(h)return ps(h,t);let y=n.replace(/:(?=[^:]+$)/,"-");if(!s.hasVariants(i)&&!s.makesCss(s.classOf(u))&&s.makesCss(
y))return{why:`a step follows a ${l("-")}`,evidence:"slip",near:{name:y,clear:!0}};if(Pt.test(u)||!/^[a-z[]/.test(u))return;let f=fs(e,t),p=(g,N)=>g!==n&&s.makesCss(g)&&!(t.isVersion2&&us.test(g))?{name:g,
clear:N}:void 0,w=(g,N)=>g&&p(ze(n,s.baseOf(N(g.name))),g.clear);if(/\[[^\]]*$/.test(u)&&s.split(n))return{why:"it ends inside its brackets",evidence:"sure",remedy:`close them, and write ${l("_")} for\
 each space in them`};let k=o===""?void 0:p(r===4?o+n:ze(n,o+c),!0);if(k)return{why:`it lacks the prefix ${l(o)}`,evidence:n.includes("-")?"sure":"likely",near:k};let S=hs(n,t);if(S)return S;let _=r===
4&&o!==""?i.slice(1):i,R=_.find(g=>!s.hasVariants([g]));if(R!==void 0){if(!s.makesCss(s.classOf(u)))return;let g=f.variants.nearest(R,2),N=g&&g.name!==`@${R}`?p(n.replace(`${R}:`,`${g.name}:`),g.clear&&
R.length>3&&!g.name.startsWith("@")):void 0,Ge=tn(R).map(es=>p(n.replace(`${R}:`,()=>`${es}:`),!1)),ke=`there is no variant ${l(R)}`;return N?.clear?{why:ke,evidence:"slip",near:N}:{why:ke,evidence:"s\
ure",near:Ge.find(Boolean)??N}}let H=s.classOf(u);if(s.makesCss(H))return{...Jt(n,H,t),evidence:"sure"};let Z=n.slice(n.indexOf("-")+1),J=Z.includes("-")&&!s.compiler.staticNames.includes(Z)&&/^[a-z\d]+-/.
test(n)?p(n.replace("-",":"),!0):void 0;if(J&&!s.split(n))return{why:`a variant ends in ${l(":")}`,evidence:"slip",near:J};let ge=_.length>0||d||m||/[[(]/.test(u)||/^\d+$/.test(a??"");if(o!==""&&!n.includes(
o))return;let{root:$,step:x=""}=s.split(n)??{},ee=!u.includes("-"),Un=g=>[w({name:u,clear:!1},N=>`${g}-${N}`),w(/^[\d.]+$/.test(x)?Kt(g,Number(x),t):Yt(g,x,t)??f.steps(g).nearest(x,2),N=>N?`${g}-${N}`:
g)],qn=ee||$!==void 0&&x.length<6?1:2,We=ee&&u.length<5?void 0:w(f.statics.nearest(u,qn),String),Ve=$!==void 0&&(We?.clear||$==="text"&&/^[a-z]+$/.test(x))?["font",...We?.clear?s.compiler.roots:[]].find(
g=>s.stepsOf(g).includes(x)):void 0,Hn=[...$===void 0?[]:Un($),Ve?w({name:x,clear:!1},g=>`${Ve}-${g}`):We,$===void 0&&!ee?w(f.roots.nearest(u.replace(/-[^-]*$/,""),1),g=>u.replace(/.*(?=-)/,g)):void 0,
w({name:u.replace(/[^\w.-]+|(?<=-)-+/g,"").replace(/(?<=[a-z])(?=\d+$)/,"-"),clear:!0},String)],Kn=({name:g})=>nn.test($??"")&&/^[a-z]{2}/.test(x)&&Ce(t,n,(s.split(g)?.step[0]??"")+x.slice(1))===g,Xe=Hn.
filter(g=>g&&!Kn(g)),F=Xe.find(g=>g?.clear)??Xe[0],Yn=(F?.clear===!0||F!==void 0&&$===void 0&&u.length>10)&&F!==void 0&&($===void 0?u.length>6:x.length>3||x.length===3&&$.includes("-"))&&!/^s?$/.test(
u.replace(A(F.name).base,""))&&!u.endsWith(`-${A(F.name).base}`)&&!($===void 0&&/^[a-z]{2}-/.test(u)&&![...u.slice(0,2)].some(g=>A(F.name).base.slice(0,2).includes(g)))&&!(ee&&F.name.includes(`${u}s`))&&
!(ee&&u.endsWith("er")&&u.startsWith(A(F.name).base)),De=$===void 0?"Tailwind has no such utility":`the theme has no ${l(x)} for ${l(`${$}-`)}`,Ze=F?.clear&&!/\d(%|px|r?em|v[hw])$/.test(u)?void 0:Xt(u,
t),ve=Ze===void 0?void 0:w({name:Ze,clear:!1},String);if(Yn)return{why:De,evidence:"slip",near:ve??F};let Jn=$===void 0||Ve!==void 0||F?.name.includes($)===!0,te=ve??(F&&Jn?{...F,clear:!1}:void 0);if(r===
4&&/-opacity-\d+$/.test(u))return{why:`version 4 writes opacity after the colour, as in ${l(`bg-black/${u.replace(/.*-/,"")}`)}`,evidence:"sure",remedy:`add ${l(`/${u.replace(/.*-/,"")}`)} to the clas\
s that sets the colour, and delete this one`};if($!==void 0){let g=f.hues($),N=g.size>0&&(g.has(x.split("-")[0])||/-\d{2,3}$/.test(x)||nn.test($)),Ge=N&&!te&&/^[a-z][\w-]*$/.test(x)?`use a class that \
exists, or add the colour ${l(x)} to the theme in ${l((t.config??t.file).path)}`:void 0,ke=$.includes("-")&&x!=="";if(ge||N||ke||ds.test(x))return{why:De,evidence:"sure",near:te,remedy:Ge}}else if(ge)
return{why:De,evidence:"sure",near:te};if(ee&&/^[a-z]+\d+$/.test(u)&&F?.clear&&!/^h[1-6]$/.test(u))return{why:"Tailwind has no such utility",evidence:"likely",near:te};let[Le,...ne]=u.split("-");if(ne.
length>1&&f.stems.has(Ye(u))&&f.endings.has(ne.at(-1)))return{why:"Tailwind has no such utility",evidence:"sure",near:te};let Qn=ne.length===1&&f.families.has(Le)&&f.endings.has(ne[0]),Xn=ne.length===
1&&/^[\d.]+$/.test(ne[0]??"")&&F?.name.startsWith(Le??"")===!0,et=B(e),_e=en(Zt(et,u,f.families.has(Le)),t),tt=_e!==void 0||ve!==void 0&&$===void 0&&et.hasProperty(Ye(u))&&!/^(color|background)/.test(
u),Zn=_e===void 0?te:w({name:_e,clear:!1},String);return Qn||tt||(ve||Xn)&&$===void 0?{why:"Tailwind has no such utility",evidence:"likely",near:Zn,isParaphrase:tt}:void 0}));var[ys,gs]=[50,.05],Me=b((e,t)=>{let[n,s]=[0,0];for(let r of e.files.filter(K)){let o=Te(r),i=o.length>0?E(e,r):[];for(let{name:c}of i[0]===t?o.flatMap(({classes:a})=>a):[]){let a=!i.some(({utilities:d})=>d.
makesCss(c))&&!q(e,i,c);n+=1,a&&he(e,t)(c)?.evidence==="sure"&&(s+=1)}}if(!(s<Math.max(ys,n*gs)))return{why:`many classes make no CSS under ${l(t.file.path)}, so the build most likely has a theme that\
 was not found`,remedy:"import the theme that the build uses from that file"}}),[ws,bs]=[4,.4],vs=b((e,t)=>{let n=Ae(t)?se(t.facts.elements.flatMap(({classes:o})=>o)):[],s=E(e,t),r=n.filter(o=>!o.includes(
"\uE000")&&!s.some(({utilities:i})=>i.makesCss(o))&&!q(e,s,o)&&he(e,s[0])(o)?.evidence!=="slip");return!mt(t)&&r.length>=Math.max(ws,n.length*bs)});function sn(e,t,n){return vs(e,t)?{why:"many classes\
 of this template are not Tailwind's, so its layout may link another stylesheet",remedy:`list the template under ${l("ignore")}, or commit that stylesheet`}:Me(e,n)}function v({file:e,start:t,end:n},s,r,o){if(!r)return{remedy:o};let i=e.text.slice(t,n),c=t+i.indexOf(s),a=r.clear&&i.split(s).length===2;return{remedy:`did you mean ${l(r.name)}? ${r.clear?"Write tha\
t":`If not, ${o}`}`,edit:a?{start:c,end:c+s.length,text:r.name}:void 0}}var[ks,Ss]=[2,1],$s=b(e=>T(Y(e),t=>t.split("-")[0]));function rn(e,t,n,s){let[{utilities:r,kind:o}]=n,{root:i,step:c=""}=o==="build"&&r.split(s)||{},a=i!==void 0&&/^[a-z]+$/.test(c)?$s(e).get(i)??[]:[],
d=a.filter(u=>r.makesCss(u));return d.length<ks||a.length-d.length>Ss?{verdict:"DORMANT"}:Ee(s,n[0].version)!==void 0||q(e,n,s)||je(e,t,n,s)!==void 0||Ne(de(e,t),t,s)?{verdict:"DORMANT"}:{verdict:"NEE\
DS_REVIEW",violation:`${l(s)} makes no CSS: the theme has no ${l(c)} for ${l(`${i}-`)}`,remedy:`use a class that exists, such as ${l(d[0]??"")}, or delete it`}}var Os=b((e,t)=>E(e,t).some(({kind:n})=>n==="compatible")||P(e,t).some(n=>[...n.libraries()].some(s=>gt.test(s))));function*on({file:e,anchor:t},n,s,r){let o=i=>s.some(({utilities:c})=>c.makesCss(i));
for(let{start:i,end:c,members:a,isWhole:d}of xs(n)){if(!a.some(o)||Os(r,e))continue;let m=e.text.slice(i,c),u=d&&a.every(o);yield{file:e,anchor:t,start:i,end:c,subject:m.replace(/\s+/g," "),cause:"var\
iant group",verdict:"VIOLATION",violation:`${l(m)} makes no CSS: Tailwind has no variant groups`,remedy:u?`write ${l(a.join(" "))}`:"write each class of the group in full",edit:u?{start:i,end:c,text:a.
join(" ")}:void 0}}}function xs(e){let t=e.filter(({name:n,group:s})=>s||n.includes(":("));return[...T(t,({group:n,start:s})=>n?.start??s).values()].flatMap(n=>{let[s]=n;if(s?.group)return[{...s.group,
members:n.map(({name:i})=>i),isWhole:!0}];if(!s||!A(s.name).base.startsWith("("))return[];let r=/^[^()]*:\([^()]*\)$/.test(s.name),o=s.name.replaceAll(":(",":").slice(0,r?-1:void 0);return[{start:s.start,
end:s.end,members:[o],isWhole:r}]})}var cn=O({name:"dead-class",summary:"reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",tier:"T1",inputs:["markup","styles"],needsUse:!0,judge:an,compare:e=>Bt(
e,an,({step:t})=>t)});function*an(e,t){let n=Te(e),[s,...r]=n.length>0?E(t,e):[];if(!s||s.kind==="assumed"||Ft(t,e))return;let o=[s,...r];for(let{anchor:i,classes:c,isApplied:a}of n){yield*on({file:e,
anchor:i},c,o,t);let d=new Set;for(let{name:m,start:u,end:h}of c){if(St(m)||o.some(({utilities:w})=>w.makesCss(m))||a&&Q(m)||Ht(t,e,s,m))continue;let y={file:e,anchor:i,start:u,end:h},f=Q(m)?Qt(y,m,o,
t):ln(y,m,o,t),p=f?.verdict==="VIOLATION"?Ke(t,m,s)?.plugin:void 0;!f||p&&d.has(p)||(p&&d.add(p),yield p?{...f,subject:p}:f)}}}function ln(e,t,n,s,r=!1){let[o]=n;if(W(s).has(t))return;let i=R=>Ts(e,t,
n,R,s)??As(e,t,n,R,s),c={...e,subject:t,cause:A(t).base,against:i},a=he(s,o)(t);if(!a)return{...c,...rn(s,e.file,n,t)};if(q(s,n,t))return{...c,verdict:"DORMANT"};let{evidence:d}=a,{why:m,near:u,remedy:h="\
use a class that exists, or delete it"}=Ke(s,t,o)??a,y=o.kind==="compatible",f=r||d==="slip"&&!o.utilities.split(t),p=je(s,e.file,n,t)??(f?void 0:sn(s,e.file,o)),w=d==="likely"&&Ne(de(s,e.file),e.file,
t),k=d==="likely"&&(p||!u&&w),S=/^!|--\d|\d(%|[a-z]{2,3})$/.test(t)||u?.name===t.replace("-",":");if(y&&(d!=="slip"||S)||k)return{...c,verdict:"DORMANT"};if(p&&d==="sure"){let R=`${l(t)} makes no CSS \
that can be seen: ${p.why}`,H=X=>(u||o.utilities.hasVariants(A(t).variants)&&!o.utilities.split(t))&&!Y(X).has(t)?{...e,subject:t,verdict:"NEEDS_REVIEW",violation:R,...v(e,t,u&&{...u,clear:!1},p.remedy)}:
void 0,Z={verdict:"UNJUDGEABLE",cause:p.why,violation:R,remedy:p.remedy};return{...c,...Z,against:X=>i(X)??H(X)}}let _=(d!=="likely"||a.isParaphrase===!0&&!w)&&!p&&!y;return{...c,verdict:_?"VIOLATION":
"NEEDS_REVIEW",isWeak:p!==void 0&&fe(s,e.file)!==void 0,violation:`${l(t)} makes no CSS${_||d==="likely"?"":" that can be seen"}: ${m}`,...v(e,t,u&&{...u,clear:u.clear&&_&&!o.isVersion2},h)}}function As(e,t,n,s,r){
let o=s.tailwind?.find(({file:c})=>c.path===n[0].file.path);if(!o||!Me(r,n[0])||Me(s,o))return;let i=ln(e,t,n,r,!0);return i?.verdict==="VIOLATION"?i:void 0}function Ts(e,t,[n],s,r){let o=s.byPath.get(
e.file.path),i=o&&E(s,o).find(({utilities:y,certain:f})=>f&&y.makesCss(t)),c=({unread:y,sheets:f})=>y.length+f.unread.length;if(!i||!n.certain||c(n)>c(i)||n.unreadKeys&&!i.unreadKeys||q(r,[n],t))return;
let a=Ct(r,s,Es(s).get(i.utilities.split(t)?.step)),d=a?.token.step===void 0?void 0:Ce(n,t,a.token.step),m=d&&n.utilities.makesCss(d)?{name:d,clear:a?.clear===!0}:void 0,u=he(r,n)(t),h=i.version===n.version?
void 0:u?.remedy;return{...e,subject:t,cause:i.utilities.split(t)?.step??A(t).base,verdict:"VIOLATION",violation:`${l(t)} made CSS before this change, and makes none now`,...v(e,t,m??u?.near,h??"resto\
re it in the theme, or use a class that exists")}}var Es=b(e=>new Map(Et(e).flatMap(t=>t.step?[[t.step,t]]:[])));var Rs=5;function dn(e,t){let{property:n,value:s,utility:r}=e.declaration;if(!(r||!/^transition(-property)?$/.test(n)))for(let[o]of oe(L(s))){if(o?.type!=="ident"||o.name.length<Rs||o.name.startsWith(
"-"))continue;let c=t.hasProperty(o.name)||t.keywordsOf("transition").has(o.name)?void 0:t.properties.nearest(o.name,1);if(c?.clear)return{...C(e),subject:n,verdict:"VIOLATION",violation:`${l(o.text)}\
 is no CSS property, so its transition does nothing`,...v(C(e),o.text,c,"delete it")}}}var Cs=80,Is=5,Fs=3,mn=6,un=["none","0","auto","normal","transparent"],Ns=/^(calc|min|max|clamp)$/,js=/^(px|r?em){2}$/,Ms=/(^|[\s,(])-(webkit|moz|ms|o|apple)-|\\[09]|progid:|!|\b(env|attr|if|calc-size)\(|\(\s*from\s|[{}]/i;
function ye(e,t,n){if(t===""||t.includes("\uE000"))return;if(Ms.test(t))return Ps(t);let s=L(t),r=G(s),o=a=>a.type==="variable"||a.type==="unknown"||a.type==="function"&&a.name!==""&&!n.hasFunction(a.
name);if(r.length>Cs)return;if(r.some(o))return Ws(e,t,r.filter(o),n);let i=r.find(a=>a.type==="number"&&js.test(a.unit));if(i)return{remedy:`take one unit off ${l(t.slice(i.start,i.end))}`,certain:!0};
let c=r.flatMap(a=>a.type==="function"&&Ns.test(a.name)?oe(a.args):[]).map(Vs).find(Boolean);if(c)return{remedy:c,certain:!0};if(!n.accepts(e,t))return Ds(e,t,s,n)??Ls(e,t,r,n)}function fn(e,t,n){let s=ye(
e,t,n)?.slip?.typed;return s!==void 0&&t.includes(`${s}(`)}function Ps(e){let t=/(![a-z]+|important!)$/i.exec(e)?.[0],n=t&&D(t,["!important"],2);return t&&n?{remedy:"delete it",certain:!0,slip:{typed:t,
near:n}}:void 0}function Ws(e,t,[n,s],r){if(n?.type!=="function"||s)return;let o=r.functions.nearest(n.name,1);if(n.name.length<Is&&[...n.name].sort().join()!==[...o?.name??""].sort().join())return;let[
i,c]=[t.slice(0,n.start),t.slice(n.start+n.name.length)];if(!(!o||n.name.endsWith(o.name.toLowerCase())||!r.accepts(e,i+o.name+c)))return{remedy:"delete it",certain:!0,slip:{typed:t.slice(n.start,n.start+
n.name.length),near:o}}}function Vs(e){let t=a=>a?.type==="number"||a?.type==="function",n=a=>a.type==="delim"&&/^[+-]$/.test(a.text),s=(a,d)=>n(a)?e[d-1]?.end===a.start||e[d+1]?.start===a.end:a.type===
"number"&&t(e[d-1]);if(e.some(s))return`put a space on both sides of ${l("+")} and ${l("-")}`;let r=[[]];for(let a of e)n(a)?r.push([]):r.at(-1)?.push(a);let o=r.filter(a=>a.every(({type:d})=>d==="num\
ber"||d==="delim")),i=a=>a.some(d=>d.type==="number"&&d.unit!=="");return o.some(a=>!i(a))&&o.some(a=>i(a)&&!a.some(d=>d.type==="delim"&&d.text==="/"))?"give every term of the sum a unit, zero too":void 0}
function Ds(e,t,n,s){let r=f=>f?.type==="hash"||f?.type==="function"&&it.has(f.name),o=G(n).find(f=>f.type==="function"&&/^(rgb|hsl|oklch)a?$/.test(f.name)&&r(f.args[0]));if(o?.type==="function")return{
certain:!0,remedy:`take ${l(`${o.name}()`)} away, since what it wraps is a whole colour; ${l("color-mix()")} makes one translucent`};let i=G(n).find(f=>f.type==="ident"&&V(f.text));if(i?.type==="ident")
return{certain:!0,remedy:`read the variable with ${l(`var(${i.text})`)}`};let c=n.at(-1);if(c?.type==="ident"&&c.name==="important")return{certain:!0,remedy:`write ${l("!important")}`};if(n.some(f=>f.
type==="delim"&&f.text===":"))return{certain:!0,remedy:"end it with a semicolon"};let[,a=""]=/^["'](.+)["']$/.exec(t)??[];if(a&&s.accepts(e,a))return{certain:!0,remedy:"take the quotes off the value"};
let d=t.replace(/(?<=\d)\s+(?=(px|r?em|v[hw]|m?s|deg|%)(?![\w-]))/g,"");if(d!==t&&s.accepts(e,d))return{certain:!0,remedy:`write the unit against its number, as in ${l(d)}`};let m=n.filter(f=>f.type===
"number");if(m.length>=3&&s.accepts(e,"red")&&n.every(({type:f})=>f==="number"||f==="delim")){let f=m[0]?.unit==="%"||(m[0]?.value??1)%1>0&&m[1]?.unit===""?"oklch":m[1]?.unit==="%"?"hsl":"rgb";return{
certain:!0,remedy:`wrap the channels in ${l(`${f}()`)}`}}let u=f=>(f==="deg"?G(n).filter(p=>p.type==="number"):m).reduceRight((p,{unit:w,value:k,end:S})=>w===""&&(k!==0||f!=="px")?p.slice(0,S)+f+p.slice(
S):p,t),h=["px",m.some(f=>f.unit===""&&f.value>10)?"ms":"s","deg"].map(u).find(f=>f!==t&&s.accepts(e,f)),y=t==="100"&&s.accepts(e,"100%")?` or ${l("100%")}`:"";return h?{certain:!0,remedy:`add a unit,\
 as in ${l(h)}${y}`}:void 0}function Ls(e,t,n,s){let r=s.keywordsOf(e),o=n.filter(y=>y.type==="ident").filter(({name:y})=>!r.has(y)),[i]=o,c=i&&D(i.name,r,2),d=i&&c&&s.accepts(e,t.slice(0,i.start)+c.name+
t.slice(i.end))?{typed:i.text,near:c}:void 0,m=Gs(e,t,s),u=_s(e,t,s).map(y=>l(y)),h=u.length>0?Se(u,"or",mn):`${m?"one":"a value"} that ${l(e)} takes`;return{remedy:`${m?`give the value to ${l(m)}, `:
""}write ${h}, or delete the declaration`,certain:d?.near.clear===!0||o.every(({name:y})=>y.length<Fs||s.isKeyword(y)),slip:d}}function _s(e,t,n){let s=o=>n.accepts(e,o),r=[...n.keywordsOf(e)].filter(
o=>o[0]!=="-"&&s(o)&&!n.accepts("all",o));return/^[a-z-]+$/.test(t)&&r.length<=mn&&!s("0")&&!s("0s")?r:un.includes(t)?un.filter(s).slice(0,s("none")?1:2):[]}function Gs(e,t,n){if(!/^(font|background)-/.
test(e)||/^(none|auto|normal|[\d.]+)$/i.test(t))return;let s=i=>n.accepts(i,t)&&!n.accepts(i,"any-name"),[r,o]=n.familyOf(e).filter(s);return o===void 0?r:void 0}var Bs=/^([\w-]*)(\s*=)?(.*?)(?:!\s*important)?$/is;function pn(e,t){return e.facts.discards.flatMap(n=>n.kind==="declaration"&&zs(e,n,B(t))||[])}function zs(e,t,n){let{anchor:s,start:r,end:o,text:i,isDoubtful:c}=t,
[,a="",d="",m=""]=Bs.exec(i)??[],[u,h]=[V(a)?a:a.toLowerCase(),m.trim()],y=V(u)||n.hasProperty(u),f=h!==""&&!/^[^("']*:|\n[ \t]*[\w-]+[ \t]*:/.test(h),p=y&&f&&(V(u)||!ye(u,h,n));if(c&&!p)return;let w=p&&
e.text.startsWith(a+d,r);return{file:e,anchor:s,start:r,end:o,subject:u||i,verdict:"VIOLATION",violation:`${l(i,60)} has no colon after its first word, so the browser drops it`,remedy:p?`write ${l(`${a}\
: ${h}`)}`:`write it as ${l(`${y?a:"property"}: value;`)}, or delete it`,edit:w?{start:r,end:r+a.length+d.length,text:`${a}:`}:void 0}}var Us=/^precss$|postcss-(simple-vars|advanced-variables|s[ac]ss|node-sass)$/;function hn(e,t){let{property:n,value:s}=e.declaration;return(s.includes("var(")?qs(e)??Ys(e)??Hs(e)??Ks(e)??Js(e,t):void 0)??
(V(n)?Qs(e,t):void 0)??Zs(e,t)}function qs(e){let{value:t}=e.declaration;for(let n of G(L(t))){let[s,r]=n.type==="function"&&n.name==="var"?n.args:[],o=s?.type==="hash"||s?.type==="number"||s?.type===
"function"&&s.name==="var",i=s?.type==="ident"&&!V(s.text)&&(!r||r.type==="delim"&&r.text===",");if(!s||!(o||i))continue;let[c,a]=[n,s].map(({start:d,end:m})=>t.slice(d,m));return{violation:`${l(c)} n\
ames no custom property, so the browser drops the declaration`,remedy:o?`write ${l(a)} alone`:`begin the name with ${l("--")}`,edit:o&&!r?le(e,n,a):void 0}}}function Hs(e){let[t,n,s]=/(var\(--[\w-]+(?:,[^()]*)?\))(px|r?em|%|v[hw]|deg|m?s)(?![\w-])/.
exec(e.declaration.value)??[];if(!(!t||/["']/.test(e.declaration.value)))return{violation:`${l(t)} does not give the variable a unit, so the browser drops the declaration`,remedy:`write ${l(`calc(${n}\
 * 1${s})`)}, or ${l(n??"")} alone if it has its unit`}}function Ks(e){let{value:t}=e.declaration,n=G(L(t)).find(o=>o.type==="function"&&o.name==="-var");if(!n)return;let[s,r]=[t.slice(n.start,n.end),
`calc(-1 * ${t.slice(n.start+1,n.end)})`];return{violation:`${l(s)} does not negate the variable, so the browser drops the declaration`,remedy:`write ${l(r)}`,edit:le(e,n,r)}}function Ys(e){let t=G(L(
e.declaration.value)).find(n=>n.type==="function"&&n.name==="--var");return t&&{violation:`${l("--var()")} is no function, so the browser drops the declaration`,remedy:`write ${l("var()")}`,edit:le(e,
{start:t.start,end:t.start+2},"")}}function Js(e,t){let n=/(?<=var\(\s*--[\w-]+\s*,\s*)--[\w-]+(?=\s*\))/.exec(e.declaration.value);if(!n||!Rt(t,n[0]))return;let[{0:s,index:r},o]=[n,`var(${n[0]})`];return{
violation:`the fallback ${l(s)} is a name and not its value, so the browser drops the declaration where it applies`,remedy:`write ${l(o)}`,edit:le(e,{start:r,end:r+s.length},o)}}function Qs(e,t){let{file:n,
declaration:s}=e;if(!s.value.includes("$")||U(n,s)?.language!=="sass")return;let r=L(s.value),o=G(r).find(m=>m.type==="variable");if(!o?.name.startsWith("$"))return;let c=`#{${r.length===1||/^[\w-]+\.[\w-]+\([^()]*\)$/.
test(s.value)?s.value.replace(/\s+/g," "):o.name}}`,a=r[0]===o&&r.length===1,d=a&&kt(t,o.name,e);return{violation:`Sass leaves ${l(o.name)} as text in ${l(s.property)}, so whatever reads it is dropped`,
remedy:`write ${l(c)}${a&&!d?", once that variable is in scope":""}`,edit:d?le(e,o,c):void 0}}var Xs=b(e=>{let t=Fe(e,e.files,({property:s})=>s.startsWith("$")),n=t.every(({file:s,declaration:r})=>U(s,
r)?.language==="sass");return new Set(n?t.map(({declaration:s})=>s.property):[])});function Zs({file:e,block:t,declaration:n},s){if(!n.value.includes("$")||t.written||U(e,n))return;let r=G(L(n.value)).
find(i=>i.type==="variable");return!r||!Xs(s).has(r.name)||Oe(s).get(e)?.some(({format:i,facts:c})=>i.reader==="styles"&&c.programs.length>0)||[...P(s,e)[0].libraries()].some(i=>Us.test(i))?void 0:{violation:`${l(
r.name)} is a Sass variable and this is plain CSS, so the browser drops the declaration`,remedy:"move the rule into Sass, or write a custom property or the value itself"}}var er=/^(?!mso-|supported-color-schemes$|composes$)[a-z][a-z-]*$/,tr=/^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/,nr=/^##?(?=[a-f]{0,5}\d)[\da-f]{2}[a-z\d]*$/i,wn=O({name:"dropped-declaration",summary:"\
reports declarations that the browser drops, once their variables are written out in each theme",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,judge:yn,compare:e=>zt(e,yn)});function*yn(e,t){
yield*pn(e,t);let n=new Set;for(let s of ce(t,e))for(let r of sr(s,e)){let o=n.has(r.start)?void 0:or({file:e,block:s,declaration:r},t);o&&(n.add(r.start),yield o)}}function sr(e,{facts:t}){let{kind:n,
written:s,element:r,selectors:o,conditions:i,declarations:c}=e;return n==="descriptors"||n==="file"||o.some(d=>/^:(export|import)/.test(d))?[]:i.some(d=>d.startsWith("@supports"))?[]:s==="object"&&t.imports.
some(({specifier:d})=>d==="react-native")?[]:s===void 0||s==="template"||s==="value"||s==="object"&&/^[a-z]/.test(t.elements[r??-1]?.tag??"")?c:c.filter(rr)}function rr({property:e,value:t}){return/^(color|(background|border(-[a-z]+)?|outline)-color)$/.
test(e)&&/^(#[#\w]*|none)$/.test(t)}function or(e,t){let{block:n,declaration:s}=e,{property:r,utility:o}=s;if(o&&(!o.certain||!o.arbitrary&&!lr(e,t)))return;let i=hn(e,t)??cr(e,t);if(i)return{...C(e),
...i,subject:r,verdict:"VIOLATION"};if(V(r)||bn(s)){let a=o&&r==="--tw-shadow"?"box-shadow":ar(e,t)&&"color";return a?gn(e,a,t):void 0}if(!er.test(r))return;if(!B(t).hasProperty(r))return n.kind==="st\
yle"?mr(e,t):void 0;let c=gn(e,r,t)??dn(e,B(t))??ir(e,t);return c&&!dr(s,n)&&!ur(s,n)?c:void 0}function ir(e,t){let{block:n,declaration:s}=e,[,r=""]=n.written==="template"&&/\ue000[a-z%]*[ \t]*\r?\n\s*([a-z-]+):\s/.
exec(s.value)||[];if(B(t).hasProperty(r))return{...C(e),subject:s.property,verdict:"NEEDS_REVIEW",violation:`${l(s.property)} runs on into ${l(r)}, so the browser most likely drops both`,remedy:"end i\
t with a semicolon"}}function ar(e,t){let{value:n}=e.declaration;return tr.test(n)||nr.test(n)&&Ue(t,e)}function bn({property:e}){return e.startsWith("(")}function cr({file:e,block:t,declaration:n},s){
let r=n.important&&t.written==="object"&&e.facts.elements[t.element??-1];if(!(!((r?e.text.slice(r.start,n.start):"").match(/\b(style|css)(?=\s*=\s*\{)/g)?.at(-1)==="style")||!P(s,e)[0].libraries().has(
"react")))return{violation:`a ${l("style")} object takes no ${l("!important")}, so the browser drops ${l(n.property)}`,remedy:`take ${l("!important")} away, or move the declaration to a class`}}function lr({
file:e,declaration:t},n){return bt(n,e)===3&&/var\(--(?!tw-)/.test(t.value)}function dr(e,{declarations:t}){let n=t.filter(({property:s,utility:r})=>s===e.property&&!r);return n.length>1&&!(n.at(-1)===
e&&at(e.value).length>0)}function ur({property:e,start:t,important:n},{declarations:s}){let r=o=>o.property==="background"&&o.start>t&&!o.when;return/^background-(?!blend)/.test(e)&&!n&&s.some(r)}function mr(e,t){
let{block:n,declaration:s}=e,{property:r,value:o}=s;if(n.declarations.some(m=>m.property!==r&&rt(m.property)===r)||e.file.facts.imports.some(({specifier:m})=>/^(styled-components|@emotion)\/native$/.test(
m)))return;let i=B(t),c=i.properties.nearest(r,2),a=c&&!ye(c.name,o,i)?c:void 0;if(!a&&(o.includes("\uE000")&&n.written!=="object"||o===""))return;let d={...C(e),end:s.start+r.length};return{...C(e),subject:r,
verdict:a?.clear?"VIOLATION":"NEEDS_REVIEW",violation:`${l(n.label)} sets ${l(r)}, which is no CSS property${a?.clear?"":" that is known here"}`,...v(d,r,n.written==="object"&&a?{...a,clear:!1}:a,"del\
ete the declaration")}}function fr({file:e,block:t,declaration:n},s,r){let{tag:o=""}=e.facts.elements[t.element??-1]??{};return/^[\d.]+$/.test(s.trim())&&(nt(e.facts,t.element)||o.endsWith("Icon"))||n.
value.includes("var(")&&/(^|\s)none$/.test(s.trim())&&/^(background(-color)?|outline|border(-(top|right|bottom|left))?)$/.test(n.property)?!0:s.includes("light-dark(")?P(r,e)[0].libraries().has("postc\
ss-preset-mantine"):n.property.endsWith("radius")&&/^calc\(0 - [\d.]+\w+\)$/.test(s)}function pr({file:e,declaration:t},n){return n.includes("hsl")&&!V(t.property)&&U(e,t)?n.replace(/(hsla?\([\d.]+,\s*[\d.]+)%?(,\s*[\d.]+)%?/g,
"$1%$2%"):n}function hr(e,{entry:t},n){return e.length>0&&e.every(({name:s})=>At(n,t,s))}function yr(e,t,n){let{declaration:s}=e;if(!V(s.property)||!Ue(n,e))return!1;let r=xt(n,t,s.property,!1);return r?.
certain===!0&&r.definition.file===e.file&&r.definition.declaration.start>s.start}function gr({declaration:{value:e}},t,n){let s=e.replace(/var\(--[\w-]+\)/g,"1px");return{text:s,certain:s!==e&&fn(t,s,
B(n)),through:[]}}function gn(e,t,n){let{file:s,declaration:r}=e,o=Ot(n,e),i=/var\(|\ue000/i.test(r.value),c=new Set;for(let a of i?Nt(n,e):[o[0]]){let d=Tt(n,e,a),{text:m,certain:u,through:h}=d.certain?
d:gr(e,t,n);if(!u||c.has(m)||fr(e,m,n)||yr(e,a,n))continue;c.add(m);let y=ye(t,pr(e,m.trim()),B(n));if(!y||!y.certain&&s.facts.atRules.some(({name:J})=>J==="value"))continue;let f=y.certain&&!hr(h,a,n),
{utility:p,value:w}=r,k=(J,ge)=>bn(r)?ge:`${J}: ${ge}`,S=l(p?.name??k(r.property,w.includes("\uE000")?m:w)),_=a===o[0]?"":` in ${Re(a.theme)}`,R=p||h.length>0&&!w.includes("\uE000")?` comes to ${l(k(t===
"color"?r.property:t,m.trim()))}${_}, which`:"",H=p&&/^(.*)\[(--[\w-]+)\](!?)$/.exec(p.name),{typed:Z,near:X}=H?{typed:p.name,near:{name:`${H[1]}(${H[2]})${H[3]}`,clear:!0}}:y.slip??{};return{...C(e),
subject:r.property,cause:h[0]?.name??t,tokens:h.map(({name:J})=>J),verdict:f?"VIOLATION":"NEEDS_REVIEW",violation:`${S}${R||_} is not valid CSS${y.certain?", so the browser drops it":" as far as is kn\
own here"}`,...v(C(e),Z??"",X,y.remedy)}}}var vn="all screen print speech tty tv projection handheld braille embossed aural only not and or".split(" "),wr="width height aspect-ratio resolution color color-index monochrome device-width device-\
height device-aspect-ratio".split(" "),kn=[...wr.flatMap(e=>[e,`min-${e}`,`max-${e}`]),..."orientation hover any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynami\
c-range".split(" "),..."scripting update grid scan overflow-block overflow-inline".split(" "),..."color-scheme contrast reduced-motion reduced-transparency reduced-data".split(" ").map(e=>`prefers-${e}`)],
br=new Map([["orientation",["portrait","landscape"]],["prefers-color-scheme",["light","dark"]],["prefers-reduced-motion",["reduce","no-preference"]],["pointer",["none","coarse","fine"]]]),vr=/[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/,
Sn=["media","supports","container","keyframes"],On=O({name:"invalid-media-query",summary:"reports media queries that can never match, in stylesheets and in matchMedia()",tier:"T1",inputs:["styles","ma\
rkup"],isLocal:!0,*judge(e){yield*kr(e);let t=e.facts.atRules.some(({name:n})=>n==="value");for(let{name:n,prelude:s,preludeStart:r}of t?[]:e.facts.atRules){if(n!=="media"||vr.test(s))continue;let o=U(
e,{start:r})!==void 0,i=oe(L(s)).find(d=>$n(d,s,o)),c=i&&$n(i,s,o);if(!c)continue;let a={file:e,anchor:"@media",start:r,end:r+s.trimEnd().length};yield{...a,subject:s.replace(/\s+/g,""),verdict:"VIOLA\
TION",violation:`the media query ${l(s.slice(i[0]?.start,i.at(-1)?.end))} never matches: ${c.why}`,...v(a,c.typed??"",c.near,c.remedy)}}}});function*kr(e){for(let{name:t,start:n,prelude:s,bodyStart:r}of e.
facts.atRules){let o=r!==void 0&&!Sn.includes(t)?D(t,Sn,1):void 0;if(!o||s.trim()===""||s.startsWith(":"))continue;let i={file:e,anchor:`@${t}`,start:n,end:n+t.length+1};yield{...i,subject:t,verdict:"\
VIOLATION",violation:`${l(`@${t}`)} is no at-rule, so the browser drops all that is in it`,...v(i,t,o,"delete it")}}}function $n(e,t,n){if(e.some(s=>ot(s,":"))){let s=t.slice(e[0]?.start,e.at(-1)?.end),
r=e.length===3?{name:`(${s})`,clear:!0}:void 0;return{why:"its feature is not in parentheses",remedy:"put each feature in parentheses",typed:s,near:r}}for(let[s,r]of e.entries()){let o=r.type==="ident"&&
!vn.includes(r.name)?D(r.name,vn,1):void 0;if(o&&r.type==="ident")return{why:`${l(r.text)} is no media type`,remedy:"delete it",typed:r.text,near:o};if(r.type==="function"&&/^(and|or|not)$/.test(r.name)&&
!n)return{why:`${l(`${r.name}(`)} is read as a function`,remedy:"put a space before the parenthesis",typed:`${r.name}(`,near:{name:`${r.name} (`,clear:!0}};if(r.type!=="function"||r.name!=="")continue;
let i=e[s-1];if(i&&!(i.type==="ident"&&/^(and|or|not)$/.test(i.name))&&(i.type==="ident"||i.type==="function"&&i.name===""))return{why:"nothing joins its parts",remedy:`put ${l("and")} between them`};
let c=$r(r.args);if(c)return c}return Sr(e)}function Sr(e){if(e.some(o=>o.type==="ident"&&/^(not|or)$/.test(o.name)))return;let t=o=>e.flatMap(i=>i.type==="function"&&i.args[0]?.type==="ident"&&i.args[0].
name===o?i.args[2]??[]:[])[0],[n,s]=[t("min-width"),t("max-width")];return n?.type==="number"&&s?.type==="number"&&n.unit===s.unit&&n.value>s.value?{why:"its least width is above its greatest",remedy:"\
swap the two lengths"}:void 0}function $r([e,t,n,s]){if(e?.type!=="ident"||e.name==="not"||e.name.startsWith("-"))return;let r=kn.includes(e.name)?void 0:D(e.name,kn,1);if(r)return{why:`${l(e.text)} i\
s no media feature`,remedy:"delete it",typed:e.text,near:r};let o=br.get(e.name),i=o&&n?.type==="ident"&&!o.includes(n.name)?D(n.name,o,2):void 0;return i&&n?.type==="ident"?{why:`${l(e.text)} is neve\
r ${l(n.text)}`,remedy:"delete it",typed:n.text,near:i}:t?.type==="number"?{why:"its feature has no colon",remedy:`write ${l(`${e.text}:`)} before the value`}:n?.type==="function"&&n.name==="var"?{why:"\
a query cannot read a custom property",remedy:"write the length out"}:n?.type==="number"&&n.unit===""&&n.value!==0&&!s&&/(width|height)$/.test(e.name)?{why:"its length has no unit",remedy:`write ${l(`${n.
value}px`)}`}:void 0}var Or=/^:global\(([^()]+)\) ([^\s,].*)/,xr=/:(global|host)|::ng-deep/;function xn(e,t,n,s){let r=qe(e).encapsulated.has(t);if(!(n.scoped||r)||n.written||s.includes("\uE000"))return;if(t.path.endsWith(
".vue"))return Ar(t,n,s);let[o,i]=!xr.test(s)&&we(e,s)[0]?.compounds||[],[c="",a]=o?.keys??[];if(!(!(i&&!o?.tag&&!a&&c.startsWith(".")&&de(e,t).switchedOn(c))||Er(e,t)(c.slice(1))))return{violation:`${l(
c)} is scoped as the rest of ${l(s)} is, so the page's own ${l(c)} does not switch the rule on`,remedy:`write ${l(`:${r?"host-context":"global"}(${c})`)}`}}function Ar(e,t,n){let[,s,r=""]=Or.exec(n)??
[],o=e.text.startsWith(":global(",t.start)||U(e,t)!==void 0;if(s===void 0||!o||ue(e))return;let i=r.replace(/:global\(([^()]+)\)/g,"$1");return{violation:`Vue keeps only ${l(s)} of ${l(n)}, so the rul\
e styles that and not ${l(i)}`,remedy:`write ${l(i===r?`${s} ${r}`:`:global(${s} ${i})`)}`}}var Tr=b((e,t)=>{if(t.format.reader==="markup")return[t];let n=[...qe(e).sheetsOf].flatMap(([s,r])=>r.includes(
t)?s:[]);return[...Oe(e).get(t)??[],...n]}),Er=b((e,t)=>{let n=Tr(e,t),s=({facts:{elements:i,classLists:c,moduleKeys:a}})=>i.some(({tag:d,passesClass:m})=>d==="html"||d==="body"||m&&t.format.reader===
"markup")||c.some(({open:d,classes:m})=>d||m.some(({name:u})=>u.includes("\uE000")))||a.some(({name:d})=>d.includes("\uE000")),r=n.length===0||n.some(i=>s(i)||Rr(i)),o=new Set(n.flatMap(({text:i})=>i.
replace(/<style[\s\S]*?<\/style>/g,"").match(/[\w-]+(?![\w-]|:[a-z[-]+-)/g)??[]));return i=>r||o.has(i)});function Rr({text:e,facts:{links:t}}){return t.flatMap(({imports:s})=>Object.keys(s).filter(r=>/\.(s?css|less)$/.
test(s[r]?.specifier??""))).some(s=>["}",")",","," }"].some(r=>e.includes(s+r)))}var An=/[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/,Tn=/"[^"]*"|'[^']*'|\\./g,En=O({name:"invalid-selector",summary:"reports selectors for which the b\
rowser drops the whole rule",tier:"T1",inputs:["styles","markup"],*judge(e,t){yield*Mr(e,t),yield*jr(e,t),yield*Fr(e),yield*Nr(e,t);let n;for(let s of e.facts.blocks){let r=s.kind==="style"&&s.element===
void 0&&s.declarations.length>0;for(let o of r&&s.written!=="system"?s.selectors:[]){if(o.length>$e||An.test(o)||n&&o.startsWith(n))continue;let i=Rn(o),c=we(t,o),a=i?void 0:Ir(o)??Cr(c,s,e);if(!i&&!a&&
c.length>0)continue;n=o;let d=Je(e,s);yield{...d,subject:"selector",verdict:"VIOLATION",violation:`${i?`${l(i.typed)} does not exist`:`${l(s.label)} is no selector`}, so the browser drops the whole ru\
le`,...v(d,i?.typed??"",i?.near,"mend the selector"),...a};break}}}});function Cr([e],{label:t,scoped:n,selectors:s},r){let o=e?.compounds.slice(0,-1).find(({pseudoElement:i})=>/^(before|after)$/.test(
i??""));if(o)return{violation:`nothing is inside or beside ${l(`::${o.pseudoElement}`)}, so the browser drops the whole of ${l(t)}`,remedy:"put the pseudo-element last, or take it away"};if(!(!n||!r.path.
endsWith(".vue")||ue(r)||s.join()!==":root"))return{violation:`${l(":root")} is no element of the component, so a scoped rule never matches it`,remedy:`write ${l(":global(:root)")}, or select the comp\
onent's own root`}}function Ir(e){let[t,n,s]=/(::?(?:before|after))(:(?:hover|focus(?:-[a-z]+)?|active|disabled|checked)|\.[\w-]+)(?![\w-])/.exec(e.replace(Tn,""))??[];if(t!==void 0)return{violation:`${l(
s??"")} cannot follow ${l(n??"")}, so the browser drops the whole rule`,remedy:`write ${l(`${s}${n}`)}`}}function*Fr(e){for(let t of e.facts.blocks){let s=t.kind==="keyframe"&&t.written!=="object"&&t.
written!=="system"?t.selectors.find(o=>/^[\d.]+$/.test(o)):void 0;if(s===void 0)continue;let r=Je(e,t);yield{...r,subject:"selector",verdict:"VIOLATION",violation:`${l(s)} is no percentage, so the bro\
wser drops the keyframe`,...v(r,s,{name:`${s}%`,clear:s==="0"||s==="100"},"delete the keyframe")}}}function*Nr(e,t){for(let n of e.facts.blocks){let r=(n.kind==="style"&&n.declarations.length>0?n.selectors:
[]).map(o=>xn(t,e,n,o)).find(Boolean);r&&(yield{...Je(e,n),subject:"scope",verdict:"VIOLATION",...r})}}function*jr(e,t){for(let{anchor:n,selectors:s,declarations:r}of e.text.includes("]:")?ce(t,e):[]){
let[{utility:o,start:i=0,end:c=0}={}]=r;if(!o?.certain||!o.name.includes("]:"))continue;let a=s.map(jt).filter(u=>u.length<=$e&&!An.test(u)),d=a.map(Rn).find(Boolean);if(!d&&a.every(u=>we(t,u).length>
0))continue;let m={file:e,anchor:n,start:i,end:c};yield{...m,subject:o.name,verdict:"VIOLATION",violation:`${l(o.name)} has no valid selector in its brackets, so it does not select what it says`,...v(
m,d?.typed??"",d?.near,`mend the selector, and write an attribute as ${l("[name='value']")} inside the variant's brackets`)}}}function*Mr(e,t){let n=e.facts.discards.filter(({kind:s})=>s==="semicolon");
if(!(n.length===0||wt(t,e).some(({version:s})=>s===4)))for(let{anchor:s,label:r,start:o,end:i}of n)yield{file:e,anchor:s,start:o,end:i,subject:"semicolon",verdict:"VIOLATION",violation:`a semicolon st\
ands before ${l(r)}, so the browser drops the whole rule`,remedy:"delete the semicolon",edit:{start:o,end:i,text:""}}}function Rn(e){for(let[t]of e.includes(":")?e.replace(Tn,"").matchAll(/::?[a-z][a-z-]*/gi):
[]){if(me.has(`${t}-child`))return{typed:t,near:{name:`${t}-child`,clear:!1}};let n=me.has(t.toLowerCase())?void 0:D(t,me,1);if(n)return{typed:t,near:n}}}function Je(e,{anchor:t,start:n}){let s=e.text.
slice(n,n+$e).search(/\s*\{/);return{file:e,anchor:t,start:n,end:n+Math.max(0,s)}}var Pr=/keyframes[\s("']+(?:-global-|:global\()?([\w-]+|#\{|@\{|\$)/g,Cn=O({name:"missing-keyframes",summary:"reports animations whose keyframes nothing in reach defines",tier:"T1",inputs:["styles","m\
arkup"],isLocal:!0,*judge(e,t){for(let n of Fe(t,[e],({property:s,utility:r})=>/^animation(-name)?$/.test(s)&&r?.certain!==!1))if(!(n.block.kind!=="style"||n.block.written==="system"))for(let s of Gt(
{...n.declaration,value:It(t,n)})){let r=s.replace(/["']/g,"");/^[a-z_][\w-]*$/i.test(r)&&!Qe(t,e,r)&&(yield Wr(n,r,t))}}}),In=b(({files:e})=>{let t=new Map,n=e.filter(({role:s,text:r})=>s!=="test"&&r.
includes("keyframes"));for(let s of n)for(let[,r=""]of s.text.matchAll(Pr))Be(t,r,s);for(let s of n.filter(({format:r})=>r.reader==="script"))for(let[,r=""]of/keyframes["']?\s*:/.test(s.text)?s.text.matchAll(
/([\w-]+)["']?\s*:\s*\{/g):[])Be(t,r,s);return{byName:t,speller:new j(t.keys())}});function Qe(e,t,n){let s=P(e,t),r=o=>o===t||s.some(i=>i.load(o))||ft(e,t,o);return(In(e).byName.get(n)?.some(r)??!1)||
s.some(o=>$t(e,o).includes(n))}function Wr(e,t,n){let{file:s,block:r,declaration:o}=e,i=In(n).speller.nearest(t),c=i&&Qe(n,s,i.name)?i:void 0,a=h=>({...C(e),subject:t,verdict:"VIOLATION",violation:`${l(
o.utility?.name??r.label)} runs the animation ${l(t)}, ${h}`,...v(C(e),t,c,`define ${l(`@keyframes ${t}`)}, or delete the animation`)}),d=h=>{let y=h.byPath.get(s.path);return y&&Qe(h,y,t)?a("whose ke\
yframes this change removed"):void 0},[m]=[...P(n,s).flatMap(h=>h.unread()),...o.utility?E(n,s).flatMap(h=>h.unread):[]];if(!m||c?.clear)return{...a("whose keyframes are defined nowhere"),against:d};let u=`\
the animation ${l(t)} has no keyframes that can be seen: ${m.why}`;return{...C(e),subject:t,verdict:"UNJUDGEABLE",cause:m.why,violation:u,remedy:m.remedy,against:d}}var Fn=O({name:"missing-module-key",summary:"reports keys that are read from a CSS module which has no such class",tier:"T1",inputs:["markup"],*judge(e,t){for(let{name:n,specifier:s,isGuarded:r,anchor:o,
start:i,end:c}of Vr(e)){let a=r||Q(n)?void 0:Nn(t,e,s);if(!a||a.folded.has(M(n))||!a.isNamedModule&&!Dr(t,xe(t,e)))continue;let d={file:e,anchor:o,start:i,end:c},m=a.speller.nearest(n),u=/[."']/.test(
e.text.charAt(i-1));yield{...d,subject:n,verdict:"VIOLATION",violation:`${l(s)} has no class ${l(n)}, so the element gets none`,...v(d,n,m&&{...m,clear:m.clear&&u&&!m.name.includes("-")},"add the clas\
s there, or stop reading it")}}}});function Vr({facts:{moduleKeys:e,classLists:t}}){let n=t.flatMap(({owner:{anchor:s},moduleClasses:r})=>r.map(o=>({...o,anchor:s,isGuarded:o.when?.some(({test:i})=>i.
includes(o.name))??!1})));return[...new Map([...n,...e].map(s=>[s.start,s])).values()]}var Dr=b((e,{files:t})=>{let n=t.flatMap(s=>s.facts.moduleKeys.flatMap(({name:r,specifier:o})=>{let i=Nn(e,s,o);return i?.
isNamedModule===!1?i.folded.has(M(r)):[]}));return n.filter(Boolean).length*2>n.length});function Nn(e,t,n){let s=ie(e,t,{specifier:n,kind:"style"});return s.state==="found"?Lr(e,s.value):void 0}var Lr=b(
(e,t)=>{if(t.format.reader!=="styles"&&!ue(t))return;let[n,s]=[new Set,new Set([t])];for(let o of s){let{blocks:i,atRules:c,problems:a,gaps:d}=o.facts,{edges:m,unread:u}=ut(e,o),h=i.some(({kind:f,selectors:p,
declarations:w})=>f==="file"?w.some(({property:k})=>k===st):f==="style"&&p.some(k=>/[.&][\w-]*\ue000|^\ue000/.test(k))),y=c.some(({name:f,depth:p,bodyStart:w})=>f==="include"&&p===0&&w===void 0);if(h||
y||a.length+d.length+u.length>0)return;for(let{target:f}of m)f.format.reader==="styles"&&s.add(f);for(let{selectors:f,declarations:p}of i){for(let w of z(f.map(k=>k.replaceAll("#","."))))n.add(w);if(f.
includes(":export"))for(let{property:w,start:k}of p)n.add(o.text.slice(k,k+w.length))}for(let{name:f,prelude:p}of c)if(/keyframes$|^value$|^container$/.test(f))for(let w of p.match(/[\w-]+/g)??[])n.add(
w)}let r=new Set([...n].map(M));return{isNamedModule:t.format.reader!=="styles"||t.format.scoped,folded:r,speller:new j(n)}});var Pn=O({name:"missing-theme-key",summary:"reports paths that are read from a theme object which lacks them",tier:"T1",inputs:["styles","markup"],*judge(e,t){let n=e.facts.themeReads.filter(({isGuarded:c})=>!c);
for(let c of n){let a=c.imported&&jn({library:"provider",name:"",value:Gr(t,e,c.imported[1])},c);a&&!zr(t,a,c)&&(yield Mn(e,c,a,[],t))}let s=n.filter(({imported:c})=>!c),o=(s.length>0?ht(t,e):[]).filter(
({library:c,value:a})=>c!=="vanilla-extract"&&a.kind==="object"),i=[...T(o,({library:c})=>c).values()];for(let c of i.length>0?s:[]){let[{gaps:a,count:d}={gaps:[],count:0}]=i.map(u=>({gaps:u.flatMap(h=>jn(
h,c)??[]),count:u.length})).sort((u,h)=>u.gaps.length/u.count-h.gaps.length/h.count),[m]=a;m&&(a.length===d||m.depth>0&&m.theme.library!=="mui")&&(yield Mn(e,c,m,a.length===d?[]:a,t))}}}),_r=b(e=>new dt(
e));function Gr(e,t,{specifier:n="",name:s}){let r=ie(e,t,{specifier:n,kind:"script"});return r.state==="found"&&K(r.value)?_r(e).exportOf(r.value,s):ct}var Br=b(({files:e})=>{let t=e.filter(n=>K(n)&&
n.format.reader!=="styles");return new Set(t.flatMap(({text:n})=>n.match(/(?<=\.)\w+(?= ?=[^=>])/g)??[]))});function zr(e,{holder:t,depth:n},{path:s}){return t.kind==="object"&&t.members.size===0||Br(
e).has(s[n]??"")}function jn(e,{path:t,isString:n}){let s=e.value;for(let[r,o]of t.entries()){if(s.kind==="primitive"&&typeof s.value=="string"&&!(o in String.prototype)&&!/^\d/.test(o))return n?void 0:
{theme:e,holder:s,depth:r};if(s.kind!=="object")return;if(!s.rest&&!s.members.has(o))return(e.library==="mui"?pt(o):n)?void 0:{theme:e,holder:s,depth:r};s=lt(s,o)}}function Mn(e,{path:t,isString:n,imported:s,
anchor:r,start:o,end:i},{holder:c,depth:a},d,m){let[u,h]=[{file:e,anchor:r,start:o,end:i},t[a]??""],[y="theme"]=s??[],f=[y,...t.slice(0,a+1)].join("."),p=d.length>0?Se(se(d.map(({theme:S})=>Re(S)))):s?
"the object":"the theme",w=S=>!Ie(m).has([...t.slice(0,a),S].join(".")),k=c.at?` in ${l(c.at.file.path)}`:"";return{...u,subject:f,verdict:"VIOLATION",violation:`${l(f)} is missing from ${p}, so ${a<t.
length-1&&!n?"reading it throws":"the style gets no value"}`,...c.kind==="object"?v(u,h,d.length>0?void 0:D(h,[...c.members.keys()].filter(w)),`add the key${k}`):{remedy:`write ${l([y,...t.slice(0,a)].
join("."))}, which is the value itself`}}}var Vn=5,Wn=4,Ur=20;function Pe(e){return e.split(/[^a-z\d]+/i)}var qr=b(e=>{let t=e.files.filter(K).flatMap(({facts:r})=>r.elements.flatMap(({classes:o})=>o)),n=T(t,String),s=[...n].flatMap(([r,{length:o}])=>o>=
Vn||W(e).has(r)?r:[]);return{uses:n,byWord:T([...n.keys()].flatMap(Pe),String),speller:new j(s)}});function Dn(e,t,n){let{uses:s,byWord:r,speller:o}=qr(e),i=Pe(n).filter(S=>S.length>=Wn&&r.get(S)?.length===
1),c=i.length>0?o.nearest(n,1):void 0;if(!c?.clear||i.every(S=>Pe(c.name).includes(S)))return;let[a="",d="",m]=Pe(n);if(m===void 0&&d.length===Wn&&(r.get(a)?.length??0)>=Ur)return;let[u,h]=[s.get(n)?.
length??1,s.get(c.name)?.length??0],y=M(c.name).includes("-")&&n.at(-1)===c.name.at(-1),f=u*Vn<=h||u===1&&y&&W(e).has(c.name),p=n.replace(/s?\d*\b/g,"")===c.name.replace(/s?\d*\b/g,""),w=E(e,t),k=S=>q(
e,w,S)||w.some(({utilities:_})=>_.makesCss(S));return f&&!p&&!k(n)&&(w.length===0||k(c.name))?c.name:void 0}var Ln=6,_n=O({name:"near-miss-class",summary:"reports a class that no rule has, and that just misses one which no markup has",tier:"T1",inputs:["markup","styles"],needsUse:!0,*judge(e,t){for(let{owner:n,
classes:s}of e.facts.classLists)for(let{name:r,start:o,end:i}of s){if(r.length<Ln||/^_|!/.test(r)||Q(r)||W(t).has(r)||E(t,e).some(({utilities:u})=>u.makesCss(r))||r.startsWith(".")&&n.element===void 0)
continue;let c={file:e,anchor:n.anchor,start:o,end:i},a=Dn(t,e,r);if(a){let u=`no rule has the class ${l(r)}, and other markup has ${l(a)}`;yield{...c,subject:r,verdict:"NEEDS_REVIEW",violation:u,...v(
c,r,{name:a,clear:!1},"give it a rule, or delete it")};continue}let d=Zr(t)(r),m=e.facts.elements[n.element??-1];!d||Q(d)||r===m?.component||!Hr(t,e,d)||(M(r)!==M(d)||r.includes("-"))&&fe(t,e)||(yield{
...c,subject:r,verdict:"NEEDS_REVIEW",violation:`no rule has the class ${l(r)}, and one has ${l(d)}`,remedy:"spell the two alike"})}yield*Kr(e,t),yield*Jr(e,t),yield*Yr(e,t)}}),Gn=b(({files:e})=>{let t=e.
flatMap(({facts:n})=>n.blocks.flatMap(({scoped:s,selectors:r})=>s?[]:r));return T(t.map(n=>z([n])).flatMap(n=>n.map(s=>({name:s,names:n}))),({name:n})=>n)});function Hr(e,t,n){let s=r=>r===n||t.text.includes(
r);return ae(t).includes(n)||(Gn(e).get(n)??[]).some(({names:r})=>r.every(s))}function Bn(e,t){return t?.clear===!0&&t.name!==`${e}s`&&e!==`${t.name}s`}function*Kr(e,t){let n=T(ae(e),String),s=e.facts.
classLists.flatMap(({classes:i})=>i.map(({name:c})=>c)),r=s.length===0,o=new j(r?[...n.keys()].filter(i=>Y(t).has(i)):s);for(let[i,{length:c}]of n){let a=c===1&&i.length>=Ln&&!Y(t).has(i)?o.nearest(i,
1):void 0;if(!a||!Bn(i,a)||!W(t).has(a.name)||r&&(/\d/.test(i)||M(i)===M(a.name)||Vt(t,i)))continue;let d=e.facts.blocks.find(({selectors:u})=>z(u).includes(i));if(!d)continue;let m=Math.max(d.start,e.
text.indexOf(`.${i}`,d.start));yield{file:e,anchor:d.anchor,start:m,end:m+i.length+1,subject:i,verdict:"NEEDS_REVIEW",violation:`no markup has the class ${l(i)}, and ${r?"some":"this file's"} has ${l(
a.name)}`,remedy:"spell the two alike"}}}function*Yr(e,t){for(let n of se(e.facts.moduleKeys.map(s=>s.specifier))){let s=ie(t,e,{specifier:n,kind:"style"}),r=s.state==="found"?s.value.facts.blocks.filter(
({scoped:i})=>i):[],o=new Set(z(r.flatMap(({selectors:i})=>i.filter(c=>!c.includes(":global")))));for(let{owner:i,classes:c}of e.facts.classLists)for(let{name:a,start:d,end:m}of c)!o.has(a)||yt(t).has(
a)||Gn(t).has(a)||E(t,e).some(({utilities:u})=>u.makesCss(a))||fe(t,e)||(yield{file:e,anchor:i.anchor,start:d,end:m,subject:a,verdict:"NEEDS_REVIEW",violation:`only ${l(n)} has a rule for ${l(a)}, and\
 a CSS module renames its classes`,remedy:"read the class from the module"})}}function*Jr(e,t){for(let{anchor:n,selectors:s,start:r,element:o}of e.facts.blocks){let i=o===void 0?s.join().replace(/\[[^\]]*\]|:(?!is|not|where|has)[\w-]+\([^)]*\)/g,
""):"";for(let[c]of i.matchAll(/(?<=^|[\s,(])[a-z]+([-_]{1,2}[a-z]+)+(?![\w(-])/g)){let a=e.text.slice(r,e.text.indexOf("{",r)).search(new RegExp(`(?<![\\w.#-])${c}(?![\\w-])`));a===-1||!Y(t).has(c)||
Xr(t).has(c)||(yield{file:e,anchor:n,start:r+a,end:r+a+c.length,subject:c,verdict:"NEEDS_REVIEW",violation:`no markup has the tag ${l(c)}, and some has a class of that name`,remedy:`write ${l(`.${c}`)}`})}}}
var Qr=/(?<=(?:createElement|define|customElement)\(["'`])[a-z]+(?:-[a-z]+)+/g,Xr=b(({files:e})=>new Set(e.flatMap(({facts:t,text:n})=>[...t.elements.map(({tag:s})=>M(s)),...n.match(Qr)??[]]))),Zr=b(e=>{
let t=new Set(e.files.filter(K).flatMap(ae)),n=[...t].filter(o=>!Y(e).has(o)),[s,r]=[T(t,M),new j(n)];return re(o=>{let i=r.nearest(o,1);return s.get(M(o))?.[0]??(Bn(o,i)?i?.name:void 0)})});var eo=/^(.+)-(enter|leave)$/,zn=O({name:"stale-transition-class",summary:"reports rules for the transition classes of Vue 2 in a project on Vue 3, which never sets them",tier:"T1",inputs:["styles","m\
arkup"],*judge(e,t){let n=xe(t,e);if(!/-(enter|leave)-active/.test(e.text)||!to(t,n))return;let s=be(n,"@vue/compat")!==void 0,r=new Set(ae(e)),o=new Set;for(let{anchor:i,selectors:c,start:a}of e.facts.
blocks)for(let d of z(c)){let[,m,u=""]=eo.exec(d)??[],h=["enter","leave"].some(w=>r.has(`${m}-${w}-active`));if(!m||!h||r.has(`${d}-from`)||no(t).has(d)||!(m==="v"||[m,m.replace(/(?<=-)[^-]*$/,"")].some(
w=>so(t).has(w))||!Dt(t,n)))continue;let p=e.text.slice(a,e.text.indexOf("{",a)).search(new RegExp(`(?<=${u})(?![\\w-])`));p===-1||o.size===o.add(a+p).size||(yield{file:e,anchor:i,start:a+p-u.length,end:a+
p,subject:d,verdict:u==="enter"&&!s?"VIOLATION":"NEEDS_REVIEW",violation:s?`Vue 3 sets the class ${l(d)} only while its migration build imitates Vue 2`:`Vue 3 never sets the class ${l(d)}, so the tran\
sition does not start from this rule`,remedy:`write ${l(`${d}-from`)}`,edit:{start:a+p-u.length,end:a+p,text:`${u}-from`}})}}}),to=b((e,t)=>be(t,"react")===void 0&&(be(t,"vue")??be(t,"nuxt")??0)>=3),no=b(
({files:e})=>{let t=e.flatMap(({format:n,text:s})=>n.reader==="styles"?[]:s);return new Set(t.flatMap(n=>n.match(/(?<=["'`]|\w )[\w-]+-(enter|leave)(?=["'` ])/g)??[]))}),so=b(({files:e})=>{let t=e.flatMap(
({format:n,text:s})=>n.reader==="styles"?[]:s);return new Set(t.flatMap(n=>n.match(/(?<=["'`])[\w-]+(?=["'`]|\$\{)/g)??[]))});var Ul=[qt,cn,wn,On,En,Cn,Fn,Pn,_n,zn],ro=`### Class that another cancels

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
markup. Lists that pass through tailwind-merge, classes under a condition, and classes that have other rules too, are
passed over. So is a class that \`hidden\` cancels in HTML or a server's template, where a script takes \`hidden\` away.
This is advice.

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
x-supersedes: [styles:near-miss-class]
\`\`\`

Tailwind makes nothing of a class that it does not know, and says nothing. Each class is put to Tailwind's own
compiler, version 3 or 4, with the project's theme.

A class blocks when it makes no CSS and is plainly meant as a utility: it is one slip from a class that compiles, as
\`tabular-num\` is; names a colour or a step that the theme lacks; begins as a utility of several words does, like
\`max-w-page\` or \`pointer-events-hidden\`; has a variant or brackets; has a hyphen for a variant's colon, as
\`hover-bg-red-500\` does; is two classes with no space between them; lacks the prefix; or compiled before the change.
Where every stylesheet was read, so does one that says in other words what a utility does, as \`width-full\` and
\`flex-column\` do. A class that a rule, a script or a known plugin accounts for is never reported.

The classes of a plugin that is not loaded make one finding for each list. A utility's root with a word that is none of
its steps, such as \`font-regular\`, is advice where every other class with that root is a utility.

A name that is put together at run time blocks if it has brackets. Otherwise it is advice, which an app's audit leaves
out. So is a whole utility with no space between it and an expression.

A variant group such as \`hover:(flex gap-2)\` blocks too, and the fix writes it out. It is sound in a project that has
UnoCSS, Windi CSS, twin.macro or Twind.

The class is unjudgeable, and a slip is advice, where:

- A plugin, a stylesheet or a part of the theme that could supply it was not read.
- At least 50 uses of classes under one Tailwind setup, and at least 5% of them, are plainly dead and no slips. The build
  then most likely has a theme that was not found. Import that theme from the file that the report names.
- In HTML or a server's template that is not a whole page, at least 4 different classes, and at least 40% of them, are
  neither Tailwind's nor accounted for. Its layout may link another stylesheet.

The last two excuse no slip such as \`itms-center\`, which no theme could supply. Nor is a change excused by the number of
dead classes that it brings itself. An unjudgeable class that a change brings in is advice if it is near one that
compiles.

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
property once its variables are written out, in each theme. That finds a misspelt property, keyword or function, a
missing unit, a space before a unit, \`hsl()\` around a whole colour and bare channels. It also finds a Sass variable that
is left as text, in a custom property or in plain CSS, and \`!important\` in React's \`style\`. A variable that refers to
itself is \`tokens:broken-alias\`.

A misspelt \`inherit\`, or another keyword that every property takes, is a slip like any other. Three faults are reported
whatever the variable holds: \`var(--gap)px\`, \`-var(--gap)\`, and a token's bare name as a fallback, as in
\`var(--tint, --ink)\`.

A transition of a misspelt property is kept and eases nothing, and blocks too. In a styled template, a declaration that
runs on into the next after an expression is advice.

A declaration with no colon, such as \`margin 1rem 0\`, is dropped alone, and the rest of the stylesheet is judged. The fix
writes the colon where that makes a valid declaration. Straight after a template's expression, and in a \`style\` attribute
or a \`css\` template with no colon at all, only such a declaration is reported. Sass, Less and PostCSS refuse the file, so
there it is unreadable.

A style object that a library reads, such as MUI's \`sx\`, may hold keys of a theme. There only a colour that no theme
could have is judged: a malformed hex colour, or \`none\`.

A string of a script that wraps a variable in a colour function, as \`"hsl(var(--chart-1))"\` does, is judged as a colour.
So is a custom property whose value is a malformed hex colour. A definition that a later one replaces on the root is not
judged, nor is a border or a fill that a token turns off with \`none\`.

Fallback declarations, vendor prefixes and their standard twins, rules under \`@supports\` and unknown functions are
passed over. A word that no property takes may be newer than the grammar, and is advice unless it is a slip. A fault is
advice too when it comes through variables whose names a script builds, since the script may give them other values.

When a token's new value spoils declarations that are all in files which the change left alone, one more finding stands
at the token and names those places.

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

A media query that does not parse is false on every screen, in a stylesheet, \`matchMedia()\` or a library's
\`useMediaQuery()\`. So is one with a misspelt feature or value, or whose least width is above its greatest. A misspelt
\`@media\`, \`@supports\`, \`@container\` or \`@keyframes\` is dropped with all that is in it, and counts too.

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
pseudo-class that is one slip from a real one counts. One that is merely unknown may be new, and does not. Also reported
are jQuery's \`:first\` and \`:last\`, a combinator after \`::before\` or \`::after\`, and \`:root\` in Vue's scoped styles, which
never matches. So are a state after \`::before\`, and a keyframe at \`0\` or \`100\` with no \`%\`. The selector in the brackets of a
Tailwind variant is judged too.

A scoped rule cannot see the class that switches the page's theme. \`.dark .card\` needs \`:global(.dark)\` in Svelte, Astro
and a CSS module, and \`:host-context(.dark)\` in Angular, unless the component may have that class itself. Vue is the other
way round: it keeps only \`.dark\` of \`:global(.dark) .card\`.

In a CSS file or a style block, a semicolon between two rules becomes the start of the second one's selector, so that
rule is dropped too, be it a whole \`@media\` or a keyframe. Sass, Less, CSS-in-JS and Tailwind 4 take such a semicolon
away.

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

An animation whose keyframes do not exist does not run, whether a rule or a utility class starts it. Where an imported
stylesheet was not read, the name is unjudgeable, unless it is a slip or the change removed the keyframes.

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

A key that a CSS module does not have is \`undefined\`, so the element gets no class. It may be read as a member,
taken out by a pattern, imported by name, or read by a template, as Vue's \`$style\` is. A stylesheet with no \`.module\` in
its name is one too, in a package that mostly reads classes from those that it imports. Keys in camel case match classes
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
too, and so is a path that goes on past a string. A read with a fallback is not. An object that a style imports from the
project's own module is judged too, unless some script assigns to that key.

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
and differs in one letter. That rule must ask for no other class that the file lacks.

A class is also reported when it is one slip from a class that the project's markup has five times as often, or has and
styles, and the slip makes a word that no other class has. That finds \`alig-items-center\` where Bootstrap is not
installed.

A selector is reported too when it alone has a class that no markup has, one slip from a class that is both written and
styled. In a plain stylesheet, a name that has a digit or that a script or a template mentions is left alone. A selector
with no dot, such as \`fare-row\`, is reported when markup has that name as a class, and no markup or script has it as
a tag.

So is a class that is written as a string, when its only rule is in a CSS module that the file imports.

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
and so is either under \`@vue/compat\`. A class that markup names itself is not reported, nor is a transition that an app
never names.

Counterexample: \`.fade-enter { opacity: 0 }\` beside \`.fade-enter-active { transition: opacity 0.2s }\`.

Remedy: add \`-from\` to the name.
`,ql=_t(ro,"pack styles","pack").rules;export{Ul as detectors,ql as rules,ro as text};
