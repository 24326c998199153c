import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Se,c as _,d as Ee}from"./chunk-OENUFLIP.js";import{a as On,b as xn}from"./chunk-L7S6HJPV.js";import{b as kn}from"./chunk-UFH42V3I.js";import{E as gn,F as wn,H as _e,Q as be,
T as ct,U as bn,V as Sn,Y as $n,a as mn,c as fn,d as pn,f as at,k as hn,o as we,u as Re,y as yn}from"./chunk-4HUNTUDK.js";import{a as vn}from"./chunk-R6ELGEXF.js";import{c as dn}from"./chunk-WIQ5L3QX.js";
import"./chunk-AOTEYQYR.js";import{a as ln}from"./chunk-SCHM5CYT.js";import{b as oe}from"./chunk-HNKVGB6S.js";import{a as un,b as Ge}from"./chunk-4CZJAKOO.js";import{a as E,b as k,
c as ae}from"./chunk-YN5IAT55.js";import{d as De}from"./chunk-S6JNIEEH.js";import"./chunk-YO4V63ZA.js";import{h as ze}from"./chunk-RUSIARUT.js";import{a as Jt,f as sn,o as rn,p as on,
u as an,x as cn}from"./chunk-EJK3UU5L.js";import{Aa as Ve,B as Xt,D as ge,H as en,K as tn,T as Le,g as Ht,i as Kt,q as N,r as Yt,s as Zt,u as We,w as U,xa as nn}from"./chunk-C4TTWUK6.js";import"./chunk-PDNEKEKW.js";
import{a as it,n as Vt,o as zt,r as Dt}from"./chunk-UD52H2YF.js";import{k as je,l as Qt,m as Te}from"./chunk-MABZIWMM.js";import{b as Lt,e as Ae,f as Ut,o as j,p as qt}from"./chunk-2OGHC6MJ.js";
import{A as _t,K as Me,L as Pe,N as ye,P as Bt,e as pe,m as x,o as Ie,p as Ce,q as Y,r as he,s as D,t as Gt,u as G}from"./chunk-JTJVM7HU.js";import{a as L,b as re}from"./chunk-BMQYO667.js";
import{c as Ne,j as jt}from"./chunk-UXC5CHLN.js";import{c as Mt,e as F,f as Pt}from"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";
import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";import{b as B,c as Nt,d as R}from"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import{
k as te}from"./chunk-5BYYTHLV.js";import{l as Wt}from"./chunk-44IDCNGT.js";import{f as M,g as P,h as Q,i as z}from"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import{c as w}from"./chunk-2PVZMQN4.js";
import{e as It,g as Ct,j as xe}from"./chunk-6N6DMEBU.js";import"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{a as ot,b as T,c as se,d as K}from"./chunk-4ZUGHTXI.js";
import{b as d,d as fe}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var Tn=E({name:"cancelled-class",summary:"reports a utility class that another in the same list always overrides",tier:"T1",inputs:["markup"],needsUse:!0,isLocal:!0,*judge(e,t){let n=r=>fn(t,e,r)||r.open&&
Ae(e)||Ys(t,e,r),s=new Set(e.facts.classLists.flatMap(r=>n(r)?r.start:[]));for(let r of e.facts.classLists.length>0?ge(t,e):[]){let o=r.declarations.filter(({utility:a,when:c,important:l})=>a?.certain&&
!c&&!l);if(o.length<2||r.element===void 0||s.has(r.start))continue;let i=[...T(o,({utility:a})=>a?.name).values()];for(let a of T(i,Zs).values()){let c=a.at(-1)??[];for(let l of a.filter(m=>An(m)!==An(
c))){let[m]=l;if(!m)continue;let[u,f]=[m,c[0]].map(h=>h?.utility?.name??"");if((N(t,e)[0]?.utilities.compile(u).ruleCount??0)>1)continue;let p=e.facts.elements[r.element];p&&(m.start<p.start||m.start>
p.end)||f==="hidden"&&Ae(e)||(yield{...k({file:e,block:r,declaration:m}),subject:u,verdict:"NEEDS_REVIEW",violation:`${d(u)} does nothing beside ${d(f)}, which Tailwind writes later`,remedy:"delete th\
e one that is not meant"})}}}}});function Ys(e,t,{owner:n}){let{tag:s=""}=t.facts.elements[n.element??-1]??{};return/^[A-Z]/.test(s)&&j(e,t)[0].libraries().has("tailwind-merge")}function Zs(e){let{variants:t}=x(
e[0]?.utility?.name??"");return[...t,...e.map(({property:n})=>n)].join()}function An(e){return e.map(({value:t})=>t).join()}var Js=/^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/,Xs=w(({files:e})=>{let t=new Set;for(let{text:n,format:s}of e)if(s.reader!=="\
styles")for(let[,r=""]of n.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g))t.add(r);for(let{text:n}of e)for(let[,s=""]of n.matchAll(/(?:classList\.contains|hasClass|ByClassName)\(["'`]([\w-]+)/g))
t.add(s);return t}),er=w(({files:e})=>{let n=e.flatMap(({facts:r})=>r.programs.length>0?r.blocks.flatMap(o=>o.selectors):[]).flatMap(r=>r.includes("\uE000")?r.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g)??
[]:[]);return[...new Set(n.map(r=>r.replace(/\ue000+/g,".*")).filter(r=>/[\w-]/.test(r)&&r.split("*").length<6))].map(r=>new RegExp(`^${r}$`))}),tr=w(({files:e})=>new Set(e.flatMap(({facts:t,text:n})=>t.
programs.length>0&&n.match(/[a-z]+/g)||[])));function nr(e,t){let n=()=>(t.match(/[a-z]+/g)??[]).every(s=>tr(e).has(s));return er(e).some(s=>s.test(t)&&(/[a-z]/i.test(s.source)||n()))}var sr=w(({files:e})=>{
let t=e.flatMap(({facts:n})=>n.blocks.filter(({conditions:s})=>s.includes("@layer base")));return new Set(t.flatMap(({selectors:n})=>Y(n)))});function Z(e,t,n){return D(e).has(n)||t.some(({version:s})=>s===
3)&&sr(e).has(x(n).base)||nr(e,n)||t.some(s=>We(s,n))||Xs(e).has(n)}function Rn(e,t,{utilities:n},s){return(s.endsWith("!")&&n.makesCss(s.slice(0,-1))||s.split("[").length!==s.split("]").length)&&j(e,
t).some(r=>r.libraries().has("twin.macro"))&&/\btw[=`.(]/.test(t.text)}function $e(e,t){return j(e,t).flatMap(n=>[...n.libraries()]).find(n=>Js.test(n))}function Be(e,t,n,s){for(let i of n){let a=wn(i,
s);if(a)return a}let[r]=n.every(({utilities:{compiler:i}})=>i.prefix!==""&&!s.includes(i.prefix))?j(e,t).flatMap(i=>i.unread()):[];if(r)return r;let o=$e(e,t);return o&&/^[\w-]+$/.test(s)?{why:`it may\
 be a class of ${d(o)}`,remedy:`import the stylesheet of ${d(o)}, and install it before the check`}:void 0}function Fn(e,t,{utilities:n}){if(t===1&&n.makesCss(n.classOf(e)))return{name:"",clear:!1};if(e==="z"||e==="order")return{name:`[${t}]`,clear:!1};let s=n.stepsOf(e).flatMap(i=>/^[\d.]+$/.test(i)?Number(
i):[]),[r]=s.toSorted((i,a)=>Math.abs(i-t)-Math.abs(a-t));return s.some(i=>i<t)&&s.some(i=>i>t)?{name:String(r),clear:!1}:void 0}var En="3xs 2xs xs sm md base lg xl 2xl 3xl 4xl 5xl 6xl 7xl 8xl 9xl".split(
" ");function Ue(e,t){let n=e.slice(0,e.lastIndexOf("-")+1),s=En.indexOf(e.slice(n.length)),r=[1,-1,2,-2,3,-3].flatMap(o=>En[s+o]??[]).find(o=>t(n+o));return s===-1||r===void 0?void 0:{name:n+r,clear:!1}}
function Nn(e,t,{utilities:n,isVersion2:s}){let{modifier:r,baseStart:o}=x(e),i=`${e.slice(0,o)}!${e.slice(o,-1)}`;if(e.endsWith("!")&&n.makesCss(i))return{why:`version 3 writes ${d("!")} before the ut\
ility`,near:{name:i,clear:!0}};let[a,c,l]=/(?<=-)([1-9]\d?)\/([1-9]\d?)$/.exec(e)??[],m=a&&/\b([pm][a-z]?|gap(-[xy])?)-\d/.test(e)&&e.replace(a,String(Number(c)/Number(l)));if(m&&n.makesCss(m))return{
why:`the theme has no ${d(a)} for it`,near:{name:m,clear:!1}};let u=a&&e.replace(a,`[${Number((100*Number(c)/Number(l)).toFixed(4))}%]`);if(u&&!s&&Number(c)<=Number(l)&&n.makesCss(u))return{why:`the t\
heme has no ${d(a)} for it`,near:{name:u,clear:!1}};let f=n.compile(t).rules.flatMap(({declarations:h})=>h.map(({value:y})=>y));if(n.compiler.version===3&&/^\d+$/.test(r??"")&&f.some(h=>/^var\(--(?!tw-)/.
test(h)))return{why:`${d(t)} is a bare ${d("var()")}, to which version 3 cannot give an opacity`,remedy:`write the colour with ${d("<alpha-value>")} in the config, or mix it with ${d("color-mix()")} i\
n brackets`};let p=/^\d\d?$/.test(r??"")&&e.replace(/\d+$/,`[${Number(r)/100}]`);return p&&!s&&!a&&n.makesCss(p)?{why:`the theme has no opacity ${d(r??"")}`,near:{name:p,clear:!1}}:{why:`${d(t)} takes\
 no ${r===void 0?"such sign":d(`/${r}`)} here`}}function dt(e,t,{utilities:n,file:s,config:r,version:o}){let{base:i,variants:a}=x(t);if(a.length>0&&D(e).has(i)&&!n.makesCss(i))return{why:`${d(i)} is a\
 plain rule, and takes no variant`,remedy:o===4?`declare it with ${d(`@utility ${i}`)}`:`move it into ${d("@layer utilities")}`};let c=Bt(e,ye(e,s)),{plugin:l,signs:m=[]}=[n.unprefixed(i),...a].map(u=>je(
u,o,c)).find(Boolean)??{};if(!(!l||m.every(u=>n.makesCss(n.classOf(u)))))return{why:`it is a class of ${d(l)}, which is not loaded`,plugin:l,remedy:`load ${d(l)} in ${d((r??s).path)}, or delete the cl\
ass`}}var rr=/-\[|safelist(?!["']?:\s*\[)|safelist["']?:\s*\[[^\]]{0,2000}\.\.\./;function In(e,t,n,s){let[{utilities:r,kind:o,file:i}]=n,{root:a,step:c=""}=r.split(t)??{},l=[i,...n.flatMap(({config:S})=>S??
[])].filter(({text:S})=>/safelist|@source inline/.test(S)),m=/^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.test(c)&&(a??"")!=="";if(o!=="build")return;let{variants:u,base:f}=x(t),p=/^\ue000+$/.test(f)&&u.
length>0&&r.hasVariants(u);if(!p&&(!m||!c.includes("\uE000")))return or(e,t,n[0]);let[h=""]=t.split("\uE000"),y=c.startsWith("[");if(l.some(({text:S})=>!y||rr.test(S))||!p&&[...D(s)].some(S=>S.startsWith(
h)))return;let b=t.replace(/\ue000+/g,"\u2026");return{...e,subject:b,verdict:y?"VIOLATION":"NEEDS_REVIEW",isWeak:$n(s,e.file),violation:`${d(b)} is put together at run time, so Tailwind makes it only\
 where some file has the whole name`,remedy:y?`set the value in ${d("style")}`:"choose between whole class names"}}function or(e,t,{utilities:n}){let s=o=>/^[a-z].*-.*[a-z\d]$/.test(o)&&n.makesCss(o),
r=e.file.format.reader==="script"?t.split(/\ue000+/).find(s):void 0;if(r!==void 0)return{...e,subject:r,verdict:"NEEDS_REVIEW",isWeak:!0,violation:`${d(r)} is run together with an expression, and make\
s no CSS unless that brings a space`,remedy:"put a space between them"}}function Cn(e,t,n){let{utilities:s}=t,r=f=>f!==e&&s.makesCss(s.classOf(f)),o=e.match(/(?:\[.*\]|\(.*\)|[^-])+/g)??[],[i,a,...c]=o,{root:l="",step:m=""}=s.split(s.classOf(e))??{};return[e.replace(/(?<=[a-z])=?(?=\[)/,
"-"),e.replace(/\((--[\w-]+)\)$/,"[var($1)]"),e.replace(/(?<=-)[\d.]+(%|px|r?em|v[hw])$/,"[$&]"),/^[a-z]+$/.test(m)&&(s.compiler.paletteSteps.has(`${m}-500`)||!r(`${l}-500`))?`${e}-500`:e,m==="none"&&
ve(`${l}-0`,t).some(({value:f})=>f.includes("0px"))?`${l}-0`:e,s.stepsOf(l).some(f=>Number(f)>0)?e:e.replace(/-0$/,"-none"),e.replace(/^(font-|text-)?color-|^font-/,"text-"),e.replace(/^background(-color)?-/,
"bg-"),e.replace(/^(.+)--(?=\d)/,"-$1-"),e.replace(/^bg-linear-/,"bg-gradient-"),m==="px"&&l!=="text"?l:e,l===""?e.replace(/^[a-z]+(?=-[\d.]+$)/,"$&-y"):e,r(e.replace(/-\d\d?$/,""))&&s.stepsOf(l).includes(
"transparent")?e.replace(/-(?=\d\d?$)/,"/"):e,c.length>0?[a,i,...c].join("-"):e,c.length===1?[i,...c,a].join("-"):e,r(`${i}-no${a}`)?`${i}-normal`:e,i===a&&c.length>0?[a,...c].join("-"):`${e}-${e}`,`${l}\
-${ir(l,m,t)??m}`,/^(items|justify|self)-/.test(e)?e.replace(/[a-z]+$/,Ee):e].find(r)??ar(o,t,n)??cr(l,Number(m),t)??dr(o,t).find(r)}function ir(e,t,{utilities:n}){let[s,r]=/^[a-z]{4}/.test(t)?n.stepsOf(
e).filter(o=>o.endsWith(`-${t}`)):[];return r?void 0:s}function Mn(e,t,n){return(e.hasProperty(t)?[]:[...t.matchAll(/-/g)]).flatMap(({index:r},o)=>{let[i,a]=[t.slice(0,r),t.slice(r+1)];return[i,...n&&
o===0?e.familyOf(i):[]].flatMap(l=>e.hasProperty(l)&&e.keywordsOf(l).has(a)?{property:l,value:a}:[])})}function Pn(e,t,n){let[s,r]=se(e).filter(o=>{let[i,a]=ve(o,t);return i!==void 0&&!a&&n(i)});return r?
void 0:s}function jn(e,t){return Pn(e.length>0?t.utilities.compiler.staticNames:[],t,n=>e.some(({property:s,value:r})=>n.property===s&&n.value===r))}function Wn(e,t){let[,n,s,r]=/^([a-z-]+)-([a-z]+)-([a-z]+)$/.
exec(e)??[],o=n===void 0?[]:[`${n}-${s}`,`${n}-${r}`];return Pn(o,t,({value:i})=>i===`${s}-${r}`)}function ve(e,{utilities:t}){return t.compile(t.classOf(e)).rules.flatMap(({declarations:n})=>n)}function ar(e,t,n){
let s=e.slice(0,-1).join("-"),o=(n.hasProperty(s)?[...t.utilities.compiler.roots]:[]).filter(m=>!m.startsWith("-")).map(m=>`${m}-${e.at(-1)}`),i=m=>o.filter(u=>{let[f,...p]=ve(u,t).flatMap(h=>h.property.
match(/^\w.*/)??[]);return f!==void 0&&m(f)&&p.every(h=>m(h)||h==="line-height")}),a=i(m=>m===s),[c,l]=a.length>0||!s.includes("-")?a:i(m=>m.startsWith(`${s}-`));return l?void 0:c}function cr(e,t,n){let s=Math.
max(0,...n.utilities.stepsOf(e).flatMap(i=>Number(i)||[]));if(!(s>0&&t>s))return;let[,r,o]=/^([\d.]+)(rem|ms|deg)$/.exec(ve(`${e}-${s}`,n)[0]?.value??"")??[];return o&&`${e}-[${Number((t*Number(r)/s).
toFixed(4))}${o}]`}function dr([e="",t="",...n],s){let r=[t,...n].join("-"),o=[e,...n].join("-"),i=ve(o,s).some(({property:a})=>a.split("-").includes(t));return[...r!==e&&ve(r,s).some(({property:a})=>a.
startsWith(`${e}-`))?[r]:[],...i&&n.length>0?[o]:[],.../^(white|black)$/.test(t)&&n.length===1?[`${e}-${t}`]:[]]}function Ln(e){let[,t="",n=""]=/^((?:group-|peer-)?(?:has|data|aria)|not)-([a-z-]+)$/.exec(
e)??[];if(e==="**")return["[&_*]"];if(!/^(has|not|.*-has)$/.test(t))return t?[`${t}-[${n}]`]:[];let s=/^(first|last|only)$/.test(n)?`:${n}-child`:`:${n}`;return Se.has(s)?[t==="not"?`[&:not(${s})]`:`${t}\
-[${s}]`]:[]}var qe=/^(bg|text|border|ring)$/;function He(e){return e.slice(0,Math.max(0,e.lastIndexOf("-")))}var ke=w((e,{utilities:t})=>{let{staticNames:n,roots:s}=t.compiler;return{families:T([...n,...s],o=>o.split(
"-")[0]),stems:new Set(n.map(He)),endings:new Set(n.map(o=>o.split("-").at(-1))),statics:new B(n),variants:K(o=>new B(t.compiler.variantNames().filter(i=>/\w/.test(i)).filter(i=>i.startsWith("@")===o))),
steps:K(o=>new B(t.stepsOf(o).filter(i=>!De(e).has(i)))),hues:K(o=>{let i=t.stepsOf(o);return new Set(i.includes("transparent")?i.map(a=>a.split("-")[0]):[])})}});var lr=new Set("abcdefghijklmnopqrstuvwxyz-"),ur=/^[a-z][a-zA-Z\d.-]{2,39}$/,Vn=w((e,t)=>{let{utilities:n}=t,s=new Set(n.compiler.staticNames),{families:r}=ke(e,t),o=K(c=>new Set(n.stepsOf(c))),i=c=>{
let{root:l,step:m=""}=n.split(n.classOf(c))??{};return s.has(c)||n.compiler.roots.has(c)||l!==void 0&&(o(l).has(m)||/^[\d.]+$/.test(m))},a=c=>Number(G(e).has(n.classOf(c)));return c=>{let[l=""]=c.split(
"-"),m=ur.test(c)?Nt(c,0,(r.has(l)?c:l).length,lr):[];return[...new Set(m)].filter(u=>r.has(u.split("-",1)[0])&&i(u)).filter(u=>n.makesCss(n.classOf(u))).sort((u,f)=>a(f)-a(u)||u.split("-").length-f.split(
"-").length||f.length-u.length)}});var mr=/\[|-(slate|zinc|neutral|stone|orange|amber|lime|emerald|teal|cyan|sky|violet|fuchsia|rose)-/;function fr(e,t){let[n,s]=[e.split("-"),t.split("-")],r=(o,i="")=>o.length<=2&&o.length===i.length||
[o,i].every(a=>/^\d*x[sl]$/.test(a));return s.some((o,i)=>o!==n[i]&&r(o,n[i]))}function Ke(e,{utilities:t,isVersion2:n}){let s=t.unprefixed(x(e).base),r=(i,a)=>i!==e&&t.makesCss(i)&&!(n&&mr.test(i))?{
name:i,clear:a}:void 0;return{compiling:r,rebased:(i,a)=>i&&r(Ie(e,t.baseOf(a(i.name))),i.clear&&!fr(s,a(i.name)))}}function lt(e,t,n){return t.split("-").some(s=>!n.split("-").includes(s)&&ct(e).has(
s))}function zn(e,t){let n=s=>[...new Set(s)].sort().join("");return n(e)===n(t)||e.length<t.length&&t.length>2}function pr(e,{utilities:t},n,s){let[[r=""],[o=""]]=[n.split("-"),s.split("-")];if(n.replaceAll(
"-","")===s.replaceAll("-",""))return!1;if(r===o){let[c]=t.compile(t.classOf(s)).rules;return n===`${s}s`&&c?.declarations[0]?.property==="display"}if(ut(n,s))return!1;let i=/^[a-z]{4}-\d\d?$/.test(n)&&
n.length!==s.length,a=t.compiler.roots.has(r)||ct(e).has(r);return i||a||!zn(r,o)}function ut(e,t){let n=/-[a-z]+(-\d+|[A-Z]\w+)$/.exec(t)?.[0];return n!==void 0&&e.endsWith(n)}function hr(e,t,n,s){let{
utilities:r}=t,o=r.unprefixed(x(n).base);if(/(^|-)[\d.]+$/.test(r.split(n)?.step??""))return;let[i,a]=Vn(e,t)(o).filter(c=>s||!pr(e,t,o,c));return i===void 0?void 0:Ke(n,t).rebased({name:i,clear:!a},String)}
function yr(e,t,{utilities:n}){let[s,r]=[n.unprefixed(x(t).base),x(e.name).base],{root:o,step:i=""}=n.split(t)??{},a=!s.includes("-");return t.replace(/[,;]$/,"")===e.name?!0:(e.clear||o===void 0&&s.length>
10)&&(o===void 0?s.length>6:i.length>3||i.length===3&&o.includes("-"))&&!/^s?$/.test(s.replace(r,""))&&!s.endsWith(`-${r}`)&&!(o===void 0&&/^[a-z]{2}-/.test(s)&&![...s.slice(0,2)].some(c=>r.slice(0,2).
includes(c)))&&!(a&&e.name.includes(`${s}s`))&&!(a&&s.endsWith("er")&&s.startsWith(r))}function Dn(e,t,n,s){let[{utilities:r},o,{rebased:i}]=[t,ke(e,t),Ke(n,t)],a=r.unprefixed(x(n).base),{root:c,step:l=""}=r.
split(n)??{},m=!a.includes("-"),u=A=>[/[a-z]-[1-9]0$/.test(l)?i({name:`${a}0`,clear:!1},String):void 0,i({name:a,clear:!1},X=>`${A}-${X}`),i(/^[\d.]+$/.test(l)?Fn(A,Number(l),t):Ue(l,X=>r.stepsOf(A).includes(
X))??o.steps(A).nearest(l,2),X=>X?`${A}-${X}`:A)],f=m||c!==void 0&&l.length<6?1:2,p=m&&a.length<5?void 0:i(o.statics.nearest(a,f),String),h=c!==void 0&&(p?.clear||c==="text"&&/^[a-z]+$/.test(l))?["fon\
t",...p?.clear?r.compiler.roots:[]].find(A=>r.stepsOf(A).includes(l)):void 0,y=Cn(a,t,_(e)),b=y===void 0&&(s||!m)?hr(e,t,n,s):void 0,S=[...c===void 0?[]:u(c),h?i({name:l,clear:!1},A=>`${h}-${A}`):p,i(
{name:a.replace(/[^\w.-]+|(?<=-)-+/g,"").replace(/(?<=[a-z])(?=\d+$)/,"-"),clear:!0},String),b],v=({name:A})=>qe.test(c??"")&&/^[a-z]{2}/.test(l)&&ze(t,n,(r.split(A)?.step[0]??"")+l.slice(1))===A,I=S.
filter(A=>A&&!v(A)),g=I.find(A=>A?.clear)??I[0],W=y!==void 0&&(!g?.clear||/\d(%|px|r?em|v[hw])$/.test(a))?i({name:y,clear:!1},String):void 0,J=!m&&!s&&g?.name.length===n.length&&lt(e,n,g.name),ce=g&&!J&&
yr(g,n,t)?W??g:void 0,q=c===void 0||h!==void 0||g?.name.includes(c)===!0,V=W??(g&&q?{...g,clear:!1}:void 0),C=m?o.statics.nearest(a,1)?.name:void 0,ne=C!==void 0&&C[0]===a[0]&&C.at(-1)===a.at(-1)&&zn(
a,C)?i({name:C,clear:!1},String):void 0;return{near:g,slip:ce,unsure:V,reworded:W,beside:b,mistyped:ne}}var gr=/^(-?[\d.][\d./]*([a-z%]|px|r?em|[dsl]?v[hw])?|\d*(x*[sl]|sm|md|lg)|base)$/,wr=80;function br(e,{utilities:t}){let n={why:"nothing follows its colon",evidence:"sure"};if(t.hasVariants([e]))return{
...n,remedy:"take away the space after it"};let s=`write a utility in its place, or move the declaration to ${d("style")}`;return t.compiler.roots.has(e)?{...n,remedy:s}:void 0}function Sr(e,{utilities:t}){
let[n,s]=[...e.slice(0,wr).matchAll(/(?<=-.*[a-z\d\]])(?=[a-z]{2}|[mpwhz]-)/g)].filter(({index:o})=>[e.slice(0,o),e.slice(o)].every(i=>t.makesCss(i)));return n?{why:"it is two classes with no space be\
tween them",evidence:"sure",near:{name:`${e.slice(0,n.index)} ${e.slice(n.index)}`,clear:!s}}:void 0}var Oe=w((e,t)=>K(n=>{let{utilities:s}=t,{version:r,prefix:o}=s.compiler,{variants:i,base:a,modifier:c,
negative:l,important:m}=x(n),u=s.unprefixed(a),[,f]=/^([a-z][a-z\d-]*):$/.exec(n)??[];if(f)return br(f,t);let p=n.replace(/:(?=[^:]+$)/,"-");if(!s.hasVariants(i)&&!s.makesCss(s.classOf(u))&&s.makesCss(
p))return{why:`a step follows a ${d("-")}`,evidence:"slip",near:{name:p,clear:!0}};if(gn.test(u)||!/^[a-z[]/.test(u))return;let h=ke(e,t),{compiling:y,rebased:b}=Ke(n,t);if(/\[[^\]]*$/.test(u)&&s.split(
n))return{why:"it ends inside its brackets",evidence:"sure",remedy:`close them, and write ${d("_")} for each space in them`};let S=o===""?void 0:y(r===4?o+n:Ie(n,o+a),!0);if(S)return{why:`it lacks the\
 prefix ${d(o)}`,evidence:n.includes("-")?"sure":"likely",near:S};let v=Sr(n,t);if(v)return v;let I=r===4&&o!==""?i.slice(1):i,g=I.find(ee=>!s.hasVariants([ee]));if(g!==void 0){if(!s.makesCss(s.classOf(
u)))return;let ee=Ue(g,rt=>s.hasVariants([rt]))??h.variants(g.startsWith("@")).nearest(g,2),me=ee?y(n.replace(`${g}:`,`${ee.name}:`),ee.clear&&g.length>3&&!ee.name.startsWith("@")):void 0,st=Ln(g).map(
rt=>y(n.replace(`${g}:`,()=>`${rt}:`),!1)),Fe=`there is no variant ${d(g)}`;return me?.clear?{why:Fe,evidence:"slip",near:me}:{why:Fe,evidence:"sure",near:st.find(Boolean)??me}}let H=s.classOf(u);if(s.
makesCss(H))return{...Nn(n,H,t),evidence:"sure"};let W=n.slice(n.indexOf("-")+1),ce=W.includes("-")&&!s.compiler.staticNames.includes(W)&&/^[a-z\d]+-/.test(n)?y(n.replace("-",":"),!0):void 0;if(ce&&!s.
split(n))return{why:`a variant ends in ${d(":")}`,evidence:"slip",near:ce};let q=I.length>0||l||m||/[[(]/.test(u)||/^\d+$/.test(c??"");if(o!==""&&!n.includes(o))return;let{root:V,step:C=""}=s.split(n)??
{};if(V!==void 0&&C==="")return{why:"nothing follows its dash",evidence:"sure",remedy:"add a step, or delete the class"};if(V!==void 0&&s.compiler.paletteSteps.has(C)&&h.hues(V).size>0)return{why:`the\
 theme leaves out Tailwind's ${d(C)}`,evidence:"sure",remedy:`use one of the theme's colours, or add ${d(C)} to it in ${d((t.config??t.file).path)}`};let et=!u.includes("-"),ne=V===void 0?"Tailwind ha\
s no such utility":`the theme has no ${d(C)} for ${d(`${V}-`)}`,{slip:A,near:X,unsure:de,reworded:Tt,beside:le,mistyped:Rt}=Dn(e,t,n,q);if(A)return{why:ne,evidence:"slip",near:A};if(r===4&&/-opacity-\d+$/.
test(u))return{why:`version 4 writes opacity after the colour, as in ${d(`bg-black/${u.replace(/.*-/,"")}`)}`,evidence:"sure",remedy:`add ${d(`/${u.replace(/.*-/,"")}`)} to the class that sets the col\
our, and delete this one`};if(V!==void 0){let ee=h.hues(V),me=ee.size>0&&(ee.has(C.split("-")[0])||/-\d{2,3}$/.test(C)||qe.test(V)),st=me&&!de&&/^[a-z][\w-]*$/.test(C)&&!/-\d?(x+[sl]|sm|md|lg)$/.test(
C)?`use a class that exists, or add the colour ${d(C)} to the theme in ${d((t.config??t.file).path)}`:void 0,Fe=V.includes("-");if(q||me||Fe||gr.test(C))return{why:ne,evidence:"sure",near:de,remedy:st}}else if(q)
return{why:ne,evidence:"sure",near:de};if(le&&ut(n,le.name))return{why:ne,evidence:"slip",near:le};if(le&&!lt(e,n,le.name))return{why:ne,evidence:"likely",near:{...le,clear:!1},isNoHook:!0};if(et&&u.length>
3&&Rt)return{why:ne,evidence:"likely",near:Rt};if(et&&/^[a-z]+\d+$/.test(u)&&X?.clear&&!/^h[1-6]$/.test(u))return{why:"Tailwind has no such utility",evidence:"likely",near:de};let[tt,...ue]=u.split("-");
if(ue.length>1&&h.stems.has(He(u))&&h.endings.has(ue.at(-1)))return{why:"Tailwind has no such utility",evidence:"sure",near:de};let Hs=ue.length===1&&h.families.has(tt)&&h.endings.has(ue[0]),Ks=ue.length===
1&&/^[\d.]+$/.test(ue[0]??"")&&X?.name.startsWith(tt??"")===!0,Et=_(e),nt=Wn(u,t)??jn(Mn(Et,u,h.families.has(tt)),t),Ft=nt!==void 0||Tt!==void 0&&Et.hasProperty(He(u))&&!/^(color|background)/.test(u),
Qs=nt===void 0?de:b({name:nt,clear:!1},String);return Hs||Ft||(Tt||Ks)&&V===void 0?{why:"Tailwind has no such utility",evidence:"likely",near:Qs,isNoHook:Ft}:void 0}));var[$r,vr]=[50,.05],Qe=w((e,t)=>{let[n,s]=[0,0];for(let r of e.files.filter(te)){let o=Ce(r),i=o.length>0?N(e,r):[];for(let{name:a}of i[0]===t?o.flatMap(({classes:c})=>c):[]){let c=!i.some(({utilities:l})=>l.
makesCss(a))&&!Z(e,i,a);n+=1,c&&Oe(e,t)(a)?.evidence==="sure"&&(s+=1)}}if(!(s<Math.max($r,n*vr)))return{why:`many classes make no CSS under ${d(t.file.path)}, so the build most likely has a theme that\
 was not found`,remedy:"import the theme that the build uses from that file"}}),[kr,Or]=[4,.4],xr=w((e,t)=>{let n=Ae(t)?se(t.facts.elements.flatMap(({classes:o})=>o)):[],s=N(e,t),r=n.filter(o=>!o.includes(
"\uE000")&&!s.some(({utilities:i})=>i.makesCss(o))&&!Z(e,s,o)&&Oe(e,s[0])(o)?.evidence!=="slip");return!Ut(t)&&r.length>=Math.max(kr,n.length*Or)});function Gn(e,t,n){return xr(e,t)?{why:"many classes\
 of this template are not Tailwind's, so its layout may link another stylesheet",remedy:`list the template under ${d("ignore")}, or commit that stylesheet`}:Qe(e,n)}function $({file:e,start:t,end:n},s,r,o){if(!r)return{remedy:o};let i=e.text.slice(t,n),a=t+i.indexOf(s),c=r.clear&&i.split(s).length===2;return{remedy:`did you mean ${d(r.name)}? ${r.clear?"Write tha\
t":`If not, ${o}`}`,edit:c?{start:a,end:a+s.length,text:r.name}:void 0}}var[Ar,Tr]=[2,4],Rr=w(e=>T(G(e),t=>t.split("-")[0]));function _n(e,t,n,s){let[{utilities:r,kind:o}]=n,{root:i,step:a=""}=o==="build"&&r.split(s)||{},c=i!==void 0&&/^[a-z][a-z\d-]*$/.test(a)?Rr(e).get(
i)??[]:[],l=c.filter(u=>r.makesCss(u)||We(n[0],u));return l.length<Ar||c.length-l.length>Math.ceil(l.length/Tr)?{verdict:"DORMANT"}:je(s,n[0].version)!==void 0||Z(e,n,s)||Be(e,t,n,s)!==void 0||_e(we(e,
t),t,s)?{verdict:"DORMANT"}:{verdict:"NEEDS_REVIEW",violation:`${d(s)} makes no CSS: the theme has no ${d(a)} for ${d(`${i}-`)}`,remedy:`use a class that exists, such as ${d(l[0]??"")}, or delete it`}}var Er=w((e,t)=>N(e,t).some(({kind:n})=>n==="compatible")||j(e,t).some(n=>[...n.libraries()].some(s=>Qt.test(s))));function*Bn({file:e,anchor:t},n,s,r){let o=i=>s.some(({utilities:a})=>a.makesCss(i));
for(let{start:i,end:a,members:c,isWhole:l}of Fr(n)){if(!c.some(o)||Er(r,e))continue;let m=e.text.slice(i,a),u=l&&c.every(o);yield{file:e,anchor:t,start:i,end:a,subject:m.replace(/\s+/g," "),cause:"var\
iant group",verdict:"VIOLATION",violation:`${d(m)} makes no CSS: Tailwind has no variant groups`,remedy:u?`write ${d(c.join(" "))}`:"write each class of the group in full",edit:u?{start:i,end:a,text:c.
join(" ")}:void 0}}}function Fr(e){let t=e.filter(({name:n,group:s})=>s||n.includes(":("));return[...T(t,({group:n,start:s})=>n?.start??s).values()].flatMap(n=>{let[s]=n;if(s?.group)return[{...s.group,
members:n.map(({name:i})=>i),isWhole:!0}];if(!s||!x(s.name).base.startsWith("("))return[];let r=/^[^()]*:\([^()]*\)$/.test(s.name),o=s.name.replaceAll(":(",":").slice(0,r?-1:void 0);return[{start:s.start,
end:s.end,members:[o],isWhole:r}]})}var qn=E({name:"dead-class",summary:"reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",tier:"T1",inputs:["markup","styles"],needsUse:!0,judge:Un,compare:e=>On(
e,Un,({step:t})=>t)});function*Un(e,t){let n=Ce(e),[s,...r]=n.length>0?N(t,e):[];if(!s||s.kind==="assumed"||mn(t,e))return;let o=[s,...r];for(let{anchor:i,classes:a,isApplied:c}of n){yield*Bn({file:e,
anchor:i},a,o,t);let l=new Set;for(let{name:m,start:u,end:f}of a){if(_t(m)||o.some(({utilities:b})=>b.makesCss(m))||c&&re(m)||Rn(t,e,s,m))continue;let p={file:e,anchor:i,start:u,end:f},h=re(m)?In(p,m,
o,t):Hn(p,m,o,t),y=h?.verdict==="VIOLATION"?dt(t,m,s)?.plugin:void 0;!h||y&&l.has(y)||(y&&l.add(y),yield y?{...h,subject:y}:h)}}}function Hn(e,t,n,s,r=!1){let[o]=n;if(D(s).has(t))return;let i=I=>Ir(e,
t,n,I,s)??Nr(e,t,n,I,s),a={...e,subject:t,cause:x(t).base,against:i},c=Oe(s,o)(t);if(!c)return{...a,..._n(s,e.file,n,t)};if(Z(s,n,t))return{...a,verdict:"DORMANT"};let{evidence:l}=c,{why:m,near:u,remedy:f="\
use a class that exists, or delete it"}=dt(s,t,o)??c,p=o.kind==="compatible",h=r||l==="slip"&&!o.utilities.split(t),y=Be(s,e.file,n,t)??(h?void 0:Gn(s,e.file,o)),b=l==="likely"&&_e(we(s,e.file),e.file,
t),S=/^!|--\d|\d(%|[a-z]{2,3})$/.test(t)||u?.name===t.replace("-",":");if(p&&(l!=="slip"||S))return{...a,verdict:"DORMANT"};if(y&&l!=="slip"){let I=`${d(t)} makes no CSS that can be seen: ${y.why}`,g=o.
utilities.hasVariants(x(t).variants)&&!o.utilities.split(t),H=J=>(u||g&&l==="sure")&&!G(J).has(t)?{...e,subject:t,verdict:"NEEDS_REVIEW",violation:I,...$(e,t,u&&{...u,clear:!1},y.remedy)}:void 0,W={...a,
against:J=>i(J)??H(J)};return l==="likely"?{...W,verdict:"DORMANT"}:{...W,verdict:"UNJUDGEABLE",cause:y.why,violation:I,remedy:y.remedy}}if(b&&!u)return{...a,verdict:"DORMANT"};let v=(l!=="likely"||c.
isNoHook===!0&&!b)&&!y&&!p;return{...a,verdict:v?"VIOLATION":"NEEDS_REVIEW",isWeak:y!==void 0&&$e(s,e.file)!==void 0,violation:`${d(t)} makes no CSS${v||l==="likely"?"":" that can be seen"}: ${m}`,...$(
e,t,u&&{...u,clear:u.clear&&v&&!o.isVersion2},f)}}function Nr(e,t,n,s,r){let o=s.tailwind?.find(({file:a})=>a.path===un(s,n[0].file));if(!o||!Qe(r,n[0])||Qe(s,o))return;let i=Hn(e,t,n,r,!0);return i?.
verdict==="VIOLATION"?i:void 0}function Ir(e,t,[n],s,r){let o=Ge(s,e.file),i=o&&N(s,o).find(({utilities:p,certain:h})=>h&&p.makesCss(t)),a=({unread:p,sheets:h})=>p.length+h.unread.length;if(!i||!n.certain||
a(n)>a(i)||n.unreadKeys&&!i.unreadKeys||Z(r,[n],t))return;let c=dn(r,s,Cr(s).get(i.utilities.split(t)?.step)),l=c?.token.step===void 0?void 0:ze(n,t,c.token.step),m=l&&n.utilities.makesCss(l)?{name:l,
clear:c?.clear===!0}:void 0,u=Oe(r,n)(t),f=i.version===n.version?void 0:u?.remedy;return{...e,subject:t,cause:i.utilities.split(t)?.step??x(t).base,verdict:"VIOLATION",violation:`${d(t)} made CSS befo\
re this change, and makes none now`,...$(e,t,m??u?.near,f??"restore it in the theme, or use a class that exists")}}var Cr=w(e=>new Map(an(e).flatMap(t=>t.step?[[t.step,t]]:[])));var Mr=5;function Kn(e,t){let{property:n,value:s,utility:r}=e.declaration;if(!(r||!/^transition(-property)?$/.test(n)))for(let[o]of Q(M(s))){if(o?.type!=="ident"||o.name.length<Mr||o.name.startsWith("\
-"))continue;let a=t.hasProperty(o.name)||t.keywordsOf("transition").has(o.name)?void 0:t.properties.nearest(o.name,1);if(a?.clear)return{...k(e),subject:n,verdict:"VIOLATION",violation:`${d(o.text)} \
is no CSS property, so its transition does nothing`,...$(k(e),o.text,a,"delete it")}}}var ht=/^(calc|min|max|clamp)$/,Pr=/^(e|pi|-?infinity|nan)$/,jr=400,Qn={percent:"1%",length:"1px",angle:"1deg",time:"1s"},mt="give every term a unit of the same kind, zero too",Yn=e=>P(e,"+")||P(e,"-"),
ft=e=>Object.entries(e).filter(([,t])=>t!==0).map(([t,n])=>n===1?t:`${t}^${n}`).sort().join(" ");function Zn(e){return e.flatMap(t=>t.type!=="function"?[]:ht.test(t.name)?t:Zn(t.args))}function yt(e,t=!1){
return e.flatMap(n=>{if(n.type!=="function")return[];let s=ht.test(n.name)||t&&n.name==="";return[...s?[n.args]:[],...yt(n.args,s)]})}function Jn(e,t,n){let[s,r]=[n[t-1],n[t+1]];return Yn(e)?s?.end===
e.start||r?.start===e.end:e.type==="number"&&(e.unit.includes("-")||s?.type==="number"||s?.type==="function")}function Ye(e){let t=e.length<=jr?yt(M(e)):[],n=({start:s,end:r})=>/\S[+-]|^ [+-]$/.test(e.
slice(s-1,r));return t.some(s=>s.some((r,o)=>n(r)&&Jn(r,o,s)))}var pt=class{#e;#t;constructor(t,n){this.#e=t,this.#t=n}ofFunction({name:t,args:n}){let s=Q(n);if(t==="clamp"&&s.length!==3)return`give ${d(
"clamp()")} three values, with commas between them`;if(/^(calc)?$/.test(t)&&s.length>1)return"put an operator in place of the comma";let r=([o,i])=>i!==void 0||o?.type!=="ident"||o.name!=="none";return this.#n(
(t==="clamp"?s.filter(r):s).map(o=>this.#s(o)))}#n(t){let n=t.find(r=>typeof r=="string"),s=t.filter(r=>typeof r=="object");return n??(new Set(s.map(ft)).size>1?mt:s[0])}#s(t){let n=[[]];for(let s of t)
Yn(s)?n.push([]):n.at(-1)?.push(s);return this.#n(n.map(s=>this.#r(s)))}#r(t){let n=o=>P(o,"*")||P(o,"/");if(t.length%2===0||t.some((o,i)=>n(o)!==(i%2===1)))return"put one operator between each two va\
lues";let s={},r=!0;for(let[o,i]of t.entries()){let a=o%2===0?this.#o(i):{};if(typeof a=="string")return a;r&&=a!==void 0;for(let[c,l]of Object.entries(a??{}))s[c]=(s[c]??0)+(P(t[o-1],"/")?-l:l)}return r?
s:void 0}#o(t){if(t.type==="function")return t.name===""||ht.test(t.name)?this.ofFunction(t):void 0;if(t.type==="ident")return F(t.text)?`read the variable with ${d(`var(${t.text})`)}`:Pr.test(t.name)?
{}:this.#e.isKeyword(t.name)?`write a number in place of ${d(t.text)}`:void 0;if(t.type!=="number")return;if(t.unit==="")return{};let n=t.unit==="%"?this.#t:this.#e.dimensionOf(t.unit);return n&&n!=="\
flex"?{[n]:1}:/^(.+)\1$/.test(t.unit)?`take one unit off ${d(`${t.value}${t.unit}`)}`:`write a unit that a calculation takes in place of ${d(t.unit)}`}};function Xn(e,t,n,s){let r=yt(n).find(o=>o.some(
Jn));if(r)return/[+-]/.test(t.slice(r[0]?.start,r.at(-1)?.end))?`put a space on both sides of ${d("+")} and ${d("-")}`:"put a comma or an operator between its numbers";for(let o of Zn(n)){let i=z(o.args).
map(f=>f.type==="number"&&s.dimensionOf(f.unit)),c=Object.keys(Qn).filter(f=>f==="percent"||i.includes(f)).map(f=>new pt(s,f).ofFunction(o)),l=c.filter(f=>typeof f!="string");if(l.length===0)return c.
find(f=>f!==mt)??mt;let m=f=>{let p=f&&ft(f);if(p===void 0||!/^(|percent|length|angle|time)$|[ ^]/.test(p))return!0;let h=p===""?"1":Qn[p];return h!==void 0&&s.accepts(e,t.slice(0,o.start)+h+t.slice(o.
end))};if(!/(?<![\w.])0(?![\w.%])/.test(t.slice(o.start,o.end))&&!l.some(m)&&s.accepts(e,t))return l.some(f=>f&&ft(f)==="")?"give one of its numbers a unit":`keep the unit on one factor, so that the r\
esult is one that ${d(e)} takes`}}function es(e,t){return/^grid(-template(-areas)?)?$/.test(e)?Wr(t):e.endsWith("-duration")&&t.some(r=>r.type==="number"&&r.value<0)?"write a time that is not negative":(/^transition(-property)?$/.test(
e)?Q(t):[]).length>1&&t.some(r=>r.type==="ident"&&r.name==="none")?`take ${d("none")} out of the list`:void 0}function Wr(e){let t=e.flatMap(r=>r.type==="string"?[r.text.match(/\.+|[^\s.]+/g)??[]]:[]);
if(t.some(({length:r})=>r!==t[0]?.length))return`give each row the same number of cells, with ${d(".")} for an empty one`;let n=t.flatMap((r,o)=>r.map((i,a)=>({name:i,row:o,column:a}))),s=r=>Math.max(
...r)-Math.min(...r)+1;for(let[r,o]of T(n,({name:i})=>i)){let i=s(o.map(({row:a})=>a))*s(o.map(({column:a})=>a));if(!r.startsWith(".")&&i!==o.length)return`make the area ${d(r)} one rectangle`}}var Lr=80,Vr=5,zr=3,ts=6,gt=["none","0","auto","normal","transparent"],Dr=/(?<![\w#.-])(?=\d*[a-f])([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?![\w.%(-])/gi,Gr=/(^|[\s,(])-(webkit|moz|ms|o|apple)-(?!system\s*,)|\\[09]|progid:|!|\b(env|attr|if|calc-size|alpha|sibling-(index|count))\(|\(\s*from\s|[{}]/i;
function ie(e,t,n){if(t===""||t.includes("\uE000"))return;if(Gr.test(t))return _r(t);let s=M(t),r=z(s),o=c=>c.type==="variable"||c.type==="unknown"||c.type==="function"&&c.name!==""&&!n.hasFunction(c.
name,e);if(r.length>Lr)return;if(r.some(o))return Br(e,t,r.filter(o),n);let i=n.accepts(e,t),a=Xn(e,t,s,n)??(i?es(e,s):void 0);return a||i?a?{remedy:a,certain:!0}:void 0:Ur(e,t,s,n)??Hr(e,t,r,n)}function ns(e,t,n){
let s=ie(e,t,n)?.slip?.typed;return s!==void 0&&t.includes(`${s}(`)}function _r(e){let t=/(![a-z]+|important!)$/i.exec(e)?.[0],n=t&&R(t,["!important"],2);return t&&n?{remedy:"delete it",certain:!0,slip:{
typed:t,near:n}}:void 0}function Br(e,t,[n,s],r){if(n?.type!=="function"||s)return;let o=u=>[...u].sort().join(),i=r.functionsFor(e).filter(u=>o(u)===o(n.name)),a=n.name.length<Vr?void 0:r.functions.nearest(
n.name,1),c=a?.clear?a:R(n.name,i,1)??a,[l,m]=[t.slice(0,n.start),t.slice(n.start+n.name.length)];if(!(!c||n.name.endsWith(c.name.toLowerCase())||!r.accepts(e,l+c.name+m)))return{remedy:"delete it",certain:!0,
slip:{typed:t.slice(n.start,n.start+n.name.length),near:c}}}function Ur(e,t,n,s){let r=g=>g?.type==="hash"||g?.type==="function"&&Wt.has(g.name),o=z(n).find(g=>g.type==="function"&&/^(rgb|hsl|oklch)a?$/.
test(g.name)&&r(g.args[0]));if(o?.type==="function")return{certain:!0,remedy:`take ${d(`${o.name}()`)} away, since what it wraps is a whole colour; ${d("color-mix()")} makes one translucent`};let i=z(
n).find(g=>g.type==="ident"&&F(g.text));if(i?.type==="ident")return{certain:!0,remedy:`read the variable with ${d(`var(${i.text})`)}`};let a=n.at(-1);if(a?.type==="ident"&&a.name==="important")return{
certain:!0,remedy:`write ${d("!important")}`};if(n.some(g=>g.type==="delim"&&g.text===":"))return{certain:!0,remedy:"end it with a semicolon"};let[,c=""]=/^["'](.+)["']$/.exec(t)??[];if(c&&s.accepts(e,
c))return{certain:!0,remedy:"take the quotes off the value"};let l=t.replace(/(?<=\d)\s+(?=(px|r?em|v[hw]|m?s|deg|%)(?![\w-]))/g,"");if(l!==t&&s.accepts(e,l))return{certain:!0,remedy:`write the unit a\
gainst its number, as in ${d(l)}`};let m=t.replace(/(?<=\d(px|r?em|m?s))(?=[a-z]{4}|#)/g," ");if(m!==t&&s.accepts(e,m))return{certain:!0,remedy:`put a space after the unit, as in ${d(m)}`};let u=t.replace(
/\b(hsl|rgb)a?(?=\(\s*[\d.]+% 0?\.[0-4]\d* [\d.]+\s*[/)])/g,"oklch");if(u!==t&&s.accepts(e,u))return{certain:!0,remedy:`write ${d("oklch()")}, whose channels these are`};let f=t.replace(/(?<=\)|#[\da-f]{3,8})\/\d+/gi,
"");if(f!==t&&s.accepts(e,f))return{certain:!0,remedy:`make the colour translucent with ${d("color-mix()")}, since CSS takes no ${d("/")} after one`};let p=t.replace(/(?<=[a-z])\s+\(/gi,"(");if(p!==t&&
s.accepts(e,p))return{certain:!0,remedy:"take away the space between the function's name and its parenthesis"};let h=t.replace(Dr,"#$&");if(h!==t&&s.accepts(e,h))return{certain:!0,remedy:`write ${d(h)}`};
if(/(^|[\s(,])-[\d.]/.test(t)&&s.isOutOfRange(e,t))return{certain:!0,remedy:`write a value that is not negative, since ${d(e)} takes none there`};let y=Q(n).map(g=>{let H=t.slice(g[0]?.start,g.at(-1)?.
end);return g.length>1&&g.some(({type:W})=>W==="number")?`"${H}"`:H});if(e==="font-family"&&s.accepts(e,y.join(", "))&&!/^\d|,\s*,|,$/.test(t))return{certain:!0,remedy:`put a name with a number in quo\
tes, as in ${d(y.join(", "))}`};let b=n.filter(g=>g.type==="number");if(b.length>=3&&s.accepts(e,"red")&&n.every(({type:g})=>g==="number"||g==="delim")){let g=b[0]?.unit==="%"||(b[0]?.value??1)%1>0&&b[1]?.
unit===""?"oklch":b[1]?.unit==="%"?"hsl":"rgb";return{certain:!0,remedy:`wrap the channels in ${d(`${g}()`)}`}}let v=[n,...z(n).flatMap(g=>g.type==="function"?[g.args]:[])].flatMap(g=>qr(t,g,e==="font\
-size"&&Number(t)<6?"rem":"px")).find(g=>g!==t&&s.accepts(e,g)),I=t==="100"&&s.accepts(e,"100%")?` or ${d("100%")}`:"";return v?{certain:!0,remedy:`add a unit, as in ${d(v)}${I}`}:void 0}function qr(e,t,n){
let s=t.filter(r=>r.type==="number").filter(({unit:r})=>r==="");return[n,s.some(r=>r.value>10)?"ms":"s","deg"].map(r=>s.reduceRight((o,{value:i,end:a})=>i!==0||r!=="px"?o.slice(0,a)+r+o.slice(a):o,e))}
function Hr(e,t,n,s){let r=s.keywordsOf(e),o=n.filter(u=>u.type==="ident").filter(({name:u})=>!r.has(u)),[i]=o.flatMap(({name:u,text:f,start:p,end:h})=>{let y=R(u,r,2);return y&&s.accepts(e,t.slice(0,
p)+y.name+t.slice(h))&&(y.name[0]===u[0]||!s.isKeyword(u))?{typed:f,near:y}:[]}),a=({name:u,start:f,end:p})=>u.length<zr||s.isKeyword(u)||s.hasProperty(u)||e==="font-family"?!1:!s.accepts(e,u)||s.accepts(
e,t.slice(0,f)+t.slice(p)),c=Qr(e,t,s),l=Kr(e,t,s).map(u=>d(u)),m=l.length>0?fe(l,"or",ts):`${c?"one":"a value"} that ${d(e)} takes`;return{remedy:`${c?`give the value to ${d(c)}, `:""}write ${m}, or \
delete the declaration`,certain:i?.near.clear===!0||!o.some(a),slip:i}}function Kr(e,t,n){let s=r=>n.accepts(e,r)&&!n.isDraft(e,r);if(/^(align|justify|place)-/.test(e)&&s(Ee(t)))return[Ee(t)];if(/^[a-z-]+$/.
test(t)&&!s("0")&&!s("0s")){let r=[...n.keywordsOf(e)].filter(o=>o[0]!=="-"&&s(o)&&!n.accepts("all",o));if(r.length<=ts)return r}return/^(normal|auto)$/.test(t)?["auto","normal","none"].filter(s).slice(
0,1):e==="color"&&gt.includes(t)?["inherit"]:gt.includes(t)?gt.filter(s).slice(0,s("none")?1:2):[]}function Qr(e,t,n){if(!/^(font|background)-/.test(e)||/^(none|auto|normal|[\d.]+)$/i.test(t)||[...n.keywordsOf(
e)].some(i=>i.startsWith(t)))return;let s=i=>n.accepts(i,t)&&!n.accepts(i,"any-name"),[r,o]=n.familyOf(e).filter(s);return o===void 0?r:void 0}var Yr=/^(color|(background|border(-[a-z]+)?|outline)-color)$/,Zr=8;function ss({property:e,value:t},n){return Yr.test(e)?/^(#[#\w]*|none)$/.test(t):n.hasProperty(e)?t.includes("(")?Ye(t):!["0","1","1\
s","red","any-name","0 0"].some(r=>n.accepts(e,r))&&ie(e,t,n)?.slip?.near.clear===!0:e.length>=Zr&&!n.hasProperty(e.replace(/s$/,""))&&n.properties.nearest(e,1)?.clear===!0}var Jr=/^([\w-]*)(\s*=)?(.*?)(?:!\s*important)?$/is;function rs(e,t){return e.facts.discards.flatMap(n=>n.kind==="declaration"&&Xr(e,n,_(t))||[])}function Xr(e,t,n){let{anchor:s,start:r,end:o,text:i,isDoubtful:a}=t,
[,c="",l="",m=""]=Jr.exec(i)??[],[u,f]=[F(c)?c:c.toLowerCase(),m.trim()],p=F(u)||n.hasProperty(u),h=f!==""&&!/^[^("']*:|\n[ \t]*[\w-]+[ \t]*:/.test(f),y=p&&h&&(F(u)||!ie(u,f,n));if(a&&!y)return;let b=y&&
e.text.startsWith(c+l,r);return{file:e,anchor:s,start:r,end:o,subject:u||i,verdict:"VIOLATION",violation:`${d(i,60)} has no colon after its first word, so the browser drops it`,remedy:y?`write ${d(`${c}\
: ${f}`)}`:`write it as ${d(`${p?c:"property"}: value;`)}, or delete it`,edit:b?{start:r,end:r+c.length+l.length,text:`${c}:`}:void 0}}var eo=/\n\s*[\w-]+:/;function os(e,t){let{property:n,value:s,valueStart:r}=e.declaration,o=eo.test(s)&&!/[{}]/.test(s)?M(s):[],i=o.find((u,f)=>u.type==="ident"&&(u.text.startsWith("-")||t.hasProperty(
u.name))&&P(o[f+1],":")&&s.slice(o[f-1]?.end??u.start,u.start).includes(`
`));if(i?.type!=="ident")return;let a=s.slice(0,i.start).trimEnd(),c=!new RegExp(`${"\uE000"}[a-z%]*$`).test(a),l=F(n)?"never sees that":"drops both",m=r+a.length;return{...k(e),subject:n,verdict:c?"V\
IOLATION":"NEEDS_REVIEW",violation:`${d(n)} runs on into ${d(i.text)}, so the browser ${c?"":"most likely "}${l}`,remedy:"end it with a semicolon",edit:c&&r!==-1?{start:m,end:m,text:";"}:void 0}}var to=/^precss$|postcss-(simple-vars|advanced-variables|s[ac]ss|node-sass)$/;function is(e,t){let{property:n,value:s}=e.declaration,r=s.includes("var(")?so(e)??ro(e)??lo(e)??ao(e)??co(e)??uo(e,t):void 0;
return no(e)??r??io(e,t)??(F(n)?mo(e,t):void 0)??po(e,t)}function no({declaration:{value:e,utility:t}}){let[,n,s]=!t&&/\bcalc\([^;]{0,200}?(?<![\w-])(\d+(?:%|px|r?em|[dsl]?v[hw]))([-+])(?:\ue000|var\()/.
exec(e)||[];if(!(!n||!s))return{violation:`no space follows ${d(n)} in ${d("calc()")}, so the browser drops the declaration`,remedy:`put a space on both sides of ${d(s)}`}}function so(e){let{value:t}=e.
declaration;for(let n of z(M(t))){let[s,r]=n.type==="function"&&n.name==="var"?n.args:[],o=s?.type==="hash"||s?.type==="number"||s?.type==="function"&&s.name==="var",i=s?.type==="ident"&&!F(s.text)&&(!r||
r.type==="delim"&&r.text===",");if(!s||!(o||i))continue;let[a,c]=[n,s].map(({start:l,end:m})=>t.slice(l,m));return{violation:`${d(a)} names no custom property, so the browser drops the declaration`,remedy:o?
`write ${d(c)} alone`:`begin the name with ${d("--")}`,edit:o&&!r?ae(e,n,c):void 0}}}function ro({file:e,declaration:t}){let{value:n}=t;for(let s of z(M(n))){if(s.type!=="function"||s.name!=="var"||n[s.
end-1]!==")")continue;let[[r,o],i]=[s.args,n.slice(s.start,s.end)];if(i.includes("\uE000")||U(e,t)!==void 0&&/[+$@]/.test(i)||r&&(r.type!=="ident"||!F(r.text)||!o||P(o,",")))continue;let c=o?.start===
r?.end&&/^[./]\d/.test(n.slice(o?.start));return{violation:`${d(i)} ${r?"has more than a name before its comma":"names no custom property"}, so the browser drops the declaration`,remedy:r?c?`put a bac\
kslash before the ${d(n.charAt(r.end))} in the name`:`close ${d("var()")} straight after the name, or put a comma before a fallback`:"name the variable"}}}var oo=w(({files:e})=>new Set(e.flatMap(({facts:t})=>t.
atRules.flatMap(({name:n,prelude:s})=>n==="function"?/[\w-]+/.exec(s)?.[0]:[]))));function io(e,t){for(let{0:n,index:s}of e.declaration.value.matchAll(/(?<![\w.$@\ue000-])[a-z]{2,4}(?=\(--[\w-]+[,)])/g))
if(!(!R(n,["var"],1)||oo(t).has(n)))return{violation:`${d(`${n}()`)} is no function, so the browser drops the declaration`,remedy:`write ${d("var()")}`,edit:ae(e,{start:s,end:s+n.length},"var")}}function ao(e){
let[t,n,s]=/(var\(--[\w-]+(?:,[^()]*)?\))(px|r?em|%|v[hw]|deg|m?s)(?![\w-])/.exec(e.declaration.value)??[];if(!(!t||/["']/.test(e.declaration.value)))return{violation:`${d(t)} does not give the variab\
le a unit, so the browser drops the declaration`,remedy:`write ${d(`calc(${n} * 1${s})`)}, or ${d(n??"")} alone if it has its unit`}}function co(e){let{value:t}=e.declaration,n=z(M(t)).find(o=>o.type===
"function"&&o.name==="-var");if(!n)return;let[s,r]=[t.slice(n.start,n.end),`calc(-1 * ${t.slice(n.start+1,n.end)})`];return{violation:`${d(s)} does not negate the variable, so the browser drops the de\
claration`,remedy:`write ${d(r)}`,edit:ae(e,n,r)}}function lo(e){let t=z(M(e.declaration.value)).find(n=>n.type==="function"&&n.name==="--var");return t&&{violation:`${d("--var()")} is no function, so\
 the browser drops the declaration`,remedy:`write ${d("var()")}`,edit:ae(e,{start:t.start,end:t.start+2},"")}}function uo(e,t){let n=/(?<=var\(\s*--[\w-]+\s*,\s*)--[\w-]+(?=\s*\))/.exec(e.declaration.
value);if(!n||!cn(t,n[0]))return;let[{0:s,index:r},o]=[n,`var(${n[0]})`];return{violation:`the fallback ${d(s)} is a name and not its value, so the browser drops the declaration where it applies`,remedy:`\
write ${d(o)}`,edit:ae(e,{start:r,end:r+s.length},o)}}function mo(e,t){let{file:n,declaration:s}=e;if(!s.value.includes("$")||U(n,s)?.language!=="sass")return;let r=M(s.value),o=z(r).find(m=>m.type===
"variable");if(!o?.name.startsWith("$"))return;let a=`#{${r.length===1||/^[\w-]+\.[\w-]+\([^()]*\)$/.test(s.value)?s.value.replace(/\s+/g," "):o.name}}`,c=r[0]===o&&r.length===1,l=c&&Xt(t,o.name,e);return{
violation:`Sass leaves ${d(o.name)} as text in ${d(s.property)}, so whatever reads it is dropped`,remedy:`write ${d(a)}${c&&!l?", once that variable is in scope":""}`,edit:l?ae(e,o,a):void 0}}var fo=w(
e=>{let t=oe(e,e.files,({property:s})=>s.startsWith("$")),n=t.every(({file:s,declaration:r})=>U(s,r)?.language==="sass");return new Set(n?t.map(({declaration:s})=>s.property):[])});function po({file:e,
block:t,declaration:n},s){if(!n.value.includes("$")||t.written||U(e,n))return;let r=z(M(n.value)).find(i=>i.type==="variable");return!r||!fo(s).has(r.name)||Pe(s).get(e)?.some(({format:i,facts:a})=>i.
reader==="styles"&&a.programs.length>0)||[...j(s,e)[0].libraries()].some(i=>to.test(i))?void 0:{violation:`${d(r.name)} is a Sass variable and this is plain CSS, so the browser drops the declaration`,
remedy:"move the rule into Sass, or write a custom property or the value itself"}}var as=/^(?!mso-|supported-color-schemes$|composes$)[a-z][a-z-]*$/,ho=/^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/,cs=/^##?(?=[a-f]{0,5}\d)[\da-f]{2}[a-z\d]*$/i,yo=/^(?=.*\d)[\da-f]{6}$/i,us=E({name:"\
dropped-declaration",summary:"reports declarations that the browser drops, once their variables are written out in each theme",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,judge:ds,compare:e=>xn(
e,ds)});function*ds(e,t){yield*rs(e,t);let n=new Set;for(let s of ge(t,e))for(let r of go(s,e,t)){let o=n.has(r.start)?void 0:wo({file:e,block:s,declaration:r},t);o&&(n.add(r.start),yield o)}}function go(e,{
facts:t,text:n},s){let{kind:r,written:o,element:i,selectors:a,conditions:c,declarations:l}=e;if(r==="descriptors"||r==="file"||a.some(p=>/^:(export|import)/.test(p)))return[];if(c.some(p=>p.startsWith(
"@supports")))return[];if(r==="template"&&/^(#|@(?!mixin ))/.test(e.label)&&n.includes(`${e.label}[`))return[];if(o==="object"&&t.imports.some(({specifier:p})=>p==="react-native"))return[];let m=o===void 0||
o==="template"||o==="value"||o==="object"&&/^[a-z]/.test(t.elements[i??-1]?.tag??""),u=o==="object"&&t.elements[i??-1]?.tag.includes(".")===!0,f=({property:p})=>u&&/^(translate|scale|rotate|skew|origin)-[xyz]$/.
test(p);return m?l.filter(p=>!f(p)):l.filter(p=>ss(p,_(s)))}function wo(e,t){let{block:n,declaration:s}=e,{property:r,utility:o}=s;if(o&&(!o.certain||!o.arbitrary&&!ko(e,t)))return;let a=!o&&(n.written??
"template")==="template"&&(F(r)||as.test(r))&&s.value.includes(`
`)?os(e,_(t)):void 0;if(a)return a;let c=is(e,t)??vo(e,t);if(c)return{...k(e),...c,subject:r,verdict:"VIOLATION"};if(F(r)||ms(s)){let m=o&&r==="--tw-shadow"?"box-shadow":So(e,t)&&"color";return m?ls(e,
m,t):void 0}if(!as.test(r)||bo(e,t))return;if(!_(t).hasProperty(r))return n.kind==="style"?Ao(e,t):void 0;let l=ls(e,r,t)??Kn(e,_(t));return l&&!Oo(s,n)&&!xo(s,n)?l:void 0}function bo({file:e,declaration:t},n){
return/\d[ru]px\b/.test(t.value)&&[...j(n,e)[0].libraries()].some(s=>/^@(dcloudio|tarojs)\//.test(s))}function So(e,t){let{property:n,value:s}=e.declaration;return ho.test(s)||cs.test(s)&&Le(t,e)?!0:(cs.
test(s)||yo.test(s)&&!Le(t,e))&&$o(t).has(`var(${n})`)}var $o=w(e=>{let t=oe(e,e.files,({property:n})=>/^([a-z-]*color|background|fill)$/.test(n));return new Set(t.map(({declaration:n})=>n.value))});function ms({
property:e}){return e.startsWith("(")}function vo({file:e,block:t,declaration:n},s){let r=n.important&&t.written==="object"&&e.facts.elements[t.element??-1];if(!(!((r?e.text.slice(r.start,n.start):"").
match(/\b(style|css)(?=\s*=\s*\{)/g)?.at(-1)==="style")||!j(s,e)[0].libraries().has("react")))return{violation:`a ${d("style")} object takes no ${d("!important")}, so the browser drops ${d(n.property)}`,
remedy:`take ${d("!important")} away, or move the declaration to a class`}}function ko({file:e,declaration:{property:t,value:n}},s){return/^(?=.*[1-9])[\d.]+$|^var\(--(?!tw-)[\w-]+\)$/.test(n)&&(Pt(t)??
"color")!=="color"||Zt(s,e)===3&&/var\(--(?!tw-)/.test(n)}function Oo(e,{declarations:t}){let n=({property:r,utility:o,when:i})=>r===e.property&&!o&&i===e.when,s=t.filter(n);return s.length>1&&!(s.at(
-1)===e&&Lt(e.value).length>0)}function xo({property:e,start:t,important:n},{declarations:s}){let r=o=>o.property==="background"&&o.start>t&&!o.when;return/^background-(?!blend)/.test(e)&&!n&&s.some(r)}
function Ao(e,t){let{block:n,declaration:s}=e,{property:r,value:o}=s;if(n.declarations.some(u=>u.property!==r&&Mt(u.property)===r)||e.file.facts.imports.some(({specifier:u})=>/^(styled-components|@emotion)\/native$/.
test(u)))return;let i=_(t),a=i.properties.nearest(r,2),c=a&&!ie(a.name,o,i)?a:void 0;if(!c&&(o.includes("\uE000")&&n.written!=="object"||o===""))return;let l=r.split("-").every(u=>i.hasPropertyWord(u)),
m={...k(e),end:s.start+r.length};return{...k(e),subject:r,verdict:c?.clear?"VIOLATION":"NEEDS_REVIEW",violation:`${d(n.label)} sets ${d(r)}, which is no CSS property${c?.clear?"":" that is known here"}`,
...$(m,r,c&&(n.written==="object"||l)?{...c,clear:!1}:c,"delete the declaration")}}function To({file:e,block:t,declaration:n},s,r){let{tag:o=""}=e.facts.elements[t.element??-1]??{};return/^[\d.]+$/.test(
s.trim())&&(It(e.facts,t.element)||o.endsWith("Icon"))||n.value.includes("var(")&&/(^|\s)none$/.test(s.trim())&&/^(background(-color)?|outline|border(-(top|right|bottom|left))?)$/.test(n.property)||n.
property.endsWith("shadow")&&/^none(\s*,\s*none)+$/.test(s.trim())||n.value.includes("var(")&&s.trim()==="auto"&&n.property.startsWith("padding")?!0:s.includes("light-dark(")?j(r,e)[0].libraries().has(
"postcss-preset-mantine"):n.property.endsWith("radius")&&/^calc\(0 - [\d.]+\w+\)$/.test(s)}function Ro({file:e,declaration:t},n){return/hsl|m(in|ax)\(/.test(n)&&!F(t.property)&&U(e,t)?/\bm(in|ax)\(([^()]*,)?\s*[\d.]+\s*[,)]/.
test(n)?"\uE000":n.replace(/(hsla?\([\d.]+,\s*[\d.]+)%?(,\s*[\d.]+)%?/g,"$1%$2%"):n}function Eo(e,{entry:t},n){return e.length>0&&e.every(({name:s})=>rn(n,t,s))}function Fo(e,t,n){let{declaration:s}=e;
if(!F(s.property)||!Le(n,e))return!1;let r=sn(n,t,s.property,!1);return r?.certain===!0&&r.definition.file===e.file&&r.definition.declaration.start>s.start}function No({declaration:{value:e}},t,n){let s=e.
replace(/var\(--[\w-]+\)/g,"1px"),r=s!==e&&(Ye(s)||ns(t,s,_(n)));return{text:s,certain:r,through:[]}}var Io=w((e,{facts:t})=>{let n=t.atRules.flatMap(({name:s,prelude:r})=>s==="value"?r.replace(/[:"'].*/s,
""):[]);return new Set(n.flatMap(s=>s.match(/[\w-]+/g)??[]))});function ls(e,t,n){let{file:s,declaration:r}=e,o=nn(n,e),i=/var\(|\ue000/i.test(r.value),a=new Set,c;for(let l of i?hn(n,e):[o[0]]){let m=on(
n,e,l);m.certain||(c??=No(e,t,n));let{text:u,certain:f,through:p}=m.certain?m:c??m;if(!f||a.has(u)||To(e,u,n)||Fo(e,l,n))continue;a.add(u);let h=ie(t,Ro(e,u.trim()),_(n));if(!h||u.match(/[\w-]+/g)?.some(
q=>Io(n,s).has(q)))continue;let y=h.certain&&!Eo(p,l,n),{utility:b,value:S}=r,v=(q,V)=>ms(r)?V:`${q}: ${V}`,I=d(b?.name??v(r.property,S.includes("\uE000")?u:S)),g=l===o[0]?"":` in ${Ve(l.theme)}`,H=b||
p.length>0&&!S.includes("\uE000")?` comes to ${d(v(t==="color"?r.property:t,u.trim()))}${g}, which`:"",W=b&&/^(.*)\[(--[\w-]+)\](!?)$/.exec(b.name),{typed:J,near:ce}=W?{typed:b.name,near:{name:`${W[1]}\
(${W[2]})${W[3]}`,clear:!0}}:h.slip??{};return{...k(e),subject:r.property,cause:p[0]?.name??t,tokens:p.map(({name:q})=>q),verdict:y?"VIOLATION":"NEEDS_REVIEW",violation:`${I}${H||g} is not valid CSS${h.
certain?", so the browser drops it":" as far as is known here"}`,...$(k(e),J??"",ce,h.remedy)}}}var ps="width height aspect-ratio resolution color color-index monochrome device-width device-height device-aspect-ratio".split(" "),Ze=[...ps.flatMap(e=>[e,`min-${e}`,`max-${e}`]),..."orientation hov\
er any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynamic-range".split(" "),..."scripting update grid scan overflow-block overflow-inline".split(" "),..."color-sc\
heme contrast reduced-motion reduced-transparency reduced-data".split(" ").map(e=>`prefers-${e}`)],Co=new Map([["orientation",["portrait","landscape"]],["prefers-color-scheme",["light","dark"]],["pref\
ers-reduced-motion",["reduce","no-preference"]],["pointer",["none","coarse","fine"]],["hover",["none","hover"]],["forced-colors",["none","active"]]]),fs=/^(px|r?(em|ex|ch|cap|ic|lh)|[dsl]?v(w|h|i|b|min|max)|cq\w+|cm|mm|q|in|pt|pc)$/,
hs=e=>e.type==="delim"&&/^[<>=]$/.test(e.text);function Je(e){let[t,n]=e.type==="function"&&e.name===""?e.args:[];if(t?.type!=="ident"||t.name.startsWith("-")||Ze.includes(t.name))return;let s=n?.start===
t.end&&!P(n,":")?void 0:R(t.name,Ze,1);return s&&{why:`${d(t.text)} is no media feature`,remedy:"delete it",typed:t.text,near:s}}function ys(e,t,n){let[s,r,...o]=e;if(s?.type==="ident"&&r?.type==="ide\
nt"&&Ze.includes(`${s.name}-${r.name}`)){let[l,m]=[t.slice(s.start,r.end),`${s.name}-${r.name}`];return{why:`${d(l)} is no media feature`,remedy:"delete it",typed:l,near:{name:m,clear:!0}}}let i=e.find(
l=>l.type==="ident");if(!i||!Ze.includes(i.name))return;let{name:a}=i,c=i===s&&P(r,":");return e.some(hs)?Mo(a,e,t,n):c?wt(a,o,n):r&&i===s?{why:"its feature has no colon",remedy:`write ${d(`${a}:`)} b\
efore the value`}:/^m(in|ax)-/.test(a)&&!r?wt(a,[],n):void 0}function Mo(e,t,n,s){let r=n.slice(t[0]?.start,t.at(-1)?.end);if(!ps.includes(e))return{why:`${d(e)} cannot be compared`,remedy:`write ${d(
`${e}:`)} before the value`};let[o]=/:\s*[<>=]+|=[<>=]|[<>] +=/.exec(r)??[];if(o)return{why:`${d(o)} is no comparison`,remedy:`write ${fe(["<","<=",">",">="].map(a=>d(a)),"or")} alone`};let i=[[]];for(let a of t)
hs(a)?i.push([]):i.at(-1)?.push(a);return i.flatMap(a=>a[0]&&a[0].type!=="ident"&&wt(e,a,s)||[])[0]}function wt(e,[t,n,...s],r){if(!t)return{why:`${d(e)} has no value`,remedy:"give it one"};if(P(s.at(
-1)??n,";"))return{why:"a semicolon stands in it",remedy:"delete the semicolon"};if(t.type==="function"&&t.name==="var")return{why:"a query cannot read a custom property",remedy:"write the length out"};
if(n?.type==="ident"&&n.name==="and")return{why:"two features share their parentheses",remedy:"put each feature in parentheses"};if(t.type==="string"&&!r)return{why:"its value is in quotes",remedy:"ta\
ke the quotes off"};let o=Co.get(e.replace("any-","")),i=o&&t.type==="ident"&&!o.includes(t.name)&&R(t.name,o,2);if(i)return{why:`${d(e)} is never ${d(t.text)}`,remedy:"delete it",typed:t.text,near:i};
if(t.type!=="number"||!/(width|height)$/.test(e))return;if(n?.type==="ident"&&fs.test(n.name))return{why:"a space stands before its unit",remedy:`write ${d(`${t.value}${n.name}`)}`};let a=r&&t.unit.includes(
"-");if(n||a||fs.test(t.unit)||t.unit===""&&t.value===0)return;if(t.unit==="")return{why:"its length has no unit",remedy:`write ${d(`${t.value}px`)}`};let c=R(t.unit,["px","rem","em"],1)?.name,l=c?`wr\
ite ${d(`${t.value}${c}`)}`:`write a length, in ${d("px")} or ${d("em")}`;return{why:`${d(t.unit)} is no unit of length there`,remedy:l}}var ws="all screen print speech tty tv projection handheld braille embossed aural".split(" "),bt=["only","not","and","or"],gs={only:"o",not:"n",and:"a",or:"r"},Po=/^(n\(|\((a\()*|\((r\()*)$/,jo=/^[on]?t(a(n\(|\((a\()*))?$/,
Wo=[[/[t(][t(]/,"nothing joins its parts","put `and` between them"],[/[onar]$|^[ar]|[onar][ar]/,"a word in it joins nothing","delete the word, or add the condition that is missing"],[/^o\(/,"`only` is\
 followed by no media type","delete `only`, or write `only screen and`"],[/[t(][ar]n?t/,"a media type is joined to what stands before it","put the type first, and a comma between two types"],[/r/,"`or\
` stands beside `and`, `not` or a media type","put parentheses around one of the two, or write a comma for `or`"],[/n/,"`not` is joined to other conditions","put parentheses around `not` and its condi\
tion"]],St=e=>e.type==="function"&&e.name==="";function bs(e,t,n){if(e.some(s=>s.type==="delim"&&/^[:<>]$/.test(s.text))){let s=t.slice(e[0]?.start,e.at(-1)?.end),r=e.length===3?{name:`(${s})`,clear:!0}:
void 0;return{why:"its feature is not in parentheses",remedy:"put each feature in parentheses",typed:s,near:r}}return Ss(e,t,n,jo)??Vo(e)}function Ss(e,t,n,s){for(let a of e){let c=Lo(a,t,n);if(c)return c}
let r=e.map($s).join(""),[,o,i]=Po.test(r)||s?.test(r)||r.includes("?")?[]:Wo.find(([a])=>a.test(r))??[];return o&&i?{why:o,remedy:i}:void 0}function $s(e){return e.type==="ident"?bt.includes(e.name)?
gs[e.name]??"":ws.includes(e.name)?"t":"?":e.type!=="function"?"?":e.name===""?"(":bt.includes(e.name)?`${gs[e.name]}(`:"?"}function Lo(e,t,n){if(P(e,"&")||P(e,"|"))return{why:`${d(e.text)} joins noth\
ing in a query`,remedy:`write ${d(e.text==="&"?"and":",")}`};if(e.type==="ident"){let o=$s(e)==="?"&&R(e.name,[...ws,...bt],1);return o?{why:`${d(e.text)} is no media type`,remedy:"delete it",typed:e.
text,near:o}:void 0}if(e.type==="function"&&/^(and|or|not)$/.test(e.name)&&!n)return{why:`${d(`${e.name}(`)} is read as a function`,remedy:"put a space before the parenthesis",typed:`${e.name}(`,near:{
name:`${e.name} (`,clear:!0}};if(!St(e))return;let[s]=e.args;return s&&(St(s)||s.type==="ident"&&s.name==="not")&&!e.args.some(({type:o})=>o==="delim")?Ss(e.args,t,n):Je(e)??ys(e.args,t,n)}function Vo(e){
if(e.some(o=>o.type==="ident"&&/^(not|or)$/.test(o.name)))return;let t=o=>e.filter(St).find(({args:[i,,,a]})=>i?.type==="ident"&&i.name===o&&!a)?.args[2],[n,s]=[t("min-width"),t("max-width")];return n?.
type==="number"&&s?.type==="number"&&n.unit===s.unit&&n.value>s.value?{why:"its least width is above its greatest",remedy:"swap the two lengths"}:void 0}var zo=/[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/,vs=["media","supports","container","keyframes"],ks=E({name:"invalid-media-query",summary:"reports media queries that can never m\
atch, in stylesheets and in matchMedia()",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e){yield*Do(e);let t=e.facts.atRules.some(({name:n})=>n==="value");for(let{name:n,prelude:s,preludeStart:r}of t?
[]:e.facts.atRules){if(n!=="media")continue;let o=U(e,{start:r})!==void 0,i=zo.test(s),a=u=>i?u.map(Je).find(Boolean):bs(u,s,o),c=Q(M(s)).find(a),l=c&&a(c);if(!l)continue;let m={file:e,anchor:"@media",
start:r,end:r+s.trimEnd().length};yield{...m,subject:s.replace(/\s+/g,""),verdict:"VIOLATION",violation:`the media query ${d(s.slice(c[0]?.start,c.at(-1)?.end))} never matches: ${l.why}`,...$(m,l.typed??
"",l.near,l.remedy)}}}});function*Do(e){for(let{name:t,start:n,prelude:s,bodyStart:r}of e.facts.atRules){let o=r!==void 0&&!vs.includes(t)?R(t,vs,1):void 0;if(!o||s.trim()===""||s.startsWith(":"))continue;
let i={file:e,anchor:`@${t}`,start:n,end:n+t.length+1};yield{...i,subject:t,verdict:"VIOLATION",violation:`${d(`@${t}`)} is no at-rule, so the browser drops all that is in it`,...$(i,t,o,"delete it")}}}var $t=/"[^"]*"|'[^']*'|\\./g,Go="not|has|lang|dir|nth-(?:last-)?(?:child|of-type)",_o=[[/(::?(?:before|after))(:(?:hover|focus(?:-[a-z]+)?|active|disabled|checked)|\.[\w-]+)(?![\w-])/,(e,t)=>[`${d(t)}\
 cannot follow ${d(e)}`,`write ${d(t+e)}`]],[new RegExp(`(?<!:)(:(?:${Go}))(?:\\(\\s*\\)|(?![\\w(-]))`),e=>[`${d(e)} has no argument`,"give it one in parentheses, straight after its name"]],[/[.#]([\w-]+)\*/,
e=>[`${d("*")} is no wildcard in a name`,`select by an attribute, as in ${d(`[class*="${e}"]`)}`]],[/[\])]([a-z][\w-]*)/i,e=>[`the tag ${d(e)} stands inside a compound`,"put it first, or put a space b\
efore it"]],[/#(\d[\w-]*)/,e=>[`${d(`#${e}`)} begins with a digit`,`write ${d(`[id="${e}"]`)}`]],[/(?<![>+~] )([>+~] [>+~])(?! >)/,e=>[`${d(e)} is two combinators`,"delete one of them"]],[/([>+~])$/,e=>[
`nothing follows ${d(e)}`,"name what it leads to, or delete it"]]];function Bo({conditions:e,start:t,written:n},s){return!n&&e.every(r=>/^@(media|supports)/.test(r))&&!U(s,{start:t})}function Os(e,t,n){
if(t.declarations.every(({property:i})=>/^[($@]/.test(i)))return;let s=e.trimEnd().replace($t,"x").replace(/\[[^\]]*\]/g,"[]"),r=(i,a)=>({violation:`${i}, so the browser drops the whole rule`,remedy:a});
for(let[i,a]of _o){let c=i.exec(s);if(c)return r(...a(...c.slice(1)))}return/^[>+~] (?!>)/.test(s)&&!s.includes(xe)&&Bo(t,n)?r(`nothing stands before ${d(s.charAt(0))}`,"name what it starts from, or d\
elete it"):void 0}var Uo=/^:global\(([^()]+)\) ([^\s,].*)/,qo=/:(global|host)|::ng-deep/;function xs(e,t,n,s){let r=at(e).encapsulated.has(t);if(!(n.scoped||r)||n.written||s.includes("\uE000"))return;if(t.path.endsWith(
".vue"))return Ho(t,n,s);let[o,i]=!qo.test(s)&&Re(e,s)[0]?.compounds||[],[a="",c]=o?.keys??[];if(!(!(i&&!o?.tag&&!c&&a.startsWith(".")&&we(e,t).switchedOn(a))||Qo(e,t)(a.slice(1))))return{violation:`${d(
a)} is scoped as the rest of ${d(s)} is, so the page's own ${d(a)} does not switch the rule on`,remedy:`write ${d(`:${r?"host-context":"global"}(${a})`)}`}}function Ho(e,t,n){let[,s,r=""]=Uo.exec(n)??
[],o=e.text.startsWith(":global(",t.start)||U(e,t)!==void 0;if(s===void 0||!o||be(e))return;let i=r.replace(/:global\(([^()]+)\)/g,"$1");return{violation:`Vue keeps only ${d(s)} of ${d(n)}, so the rul\
e styles that and not ${d(i)}`,remedy:`write ${d(i===r?`${s} ${r}`:`:global(${s} ${i})`)}`}}var Ko=w((e,t)=>{if(t.format.reader==="markup")return[t];let n=[...at(e).sheetsOf].flatMap(([s,r])=>r.includes(
t)?s:[]);return[...Pe(e).get(t)??[],...n]}),Qo=w((e,t)=>{let n=Ko(e,t),s=({facts:{elements:i,classLists:a,moduleKeys:c}})=>i.some(({tag:l,passesClass:m})=>l==="html"||l==="body"||m&&t.format.reader===
"markup")||a.some(({open:l,classes:m})=>l||m.some(({name:u})=>u.includes("\uE000")))||c.some(({name:l})=>l.includes("\uE000")),r=n.length===0||n.some(i=>s(i)||Yo(i)),o=new Set(n.flatMap(({text:i})=>i.
replace(/<style[\s\S]*?<\/style>/g,"").match(/[\w-]+(?![\w-]|:[a-z[-]+-)/g)??[]));return i=>r||o.has(i)});function Yo({text:e,facts:{links:t}}){return t.flatMap(({imports:s})=>Object.keys(s).filter(r=>/\.(s?css|less)$/.
test(s[r]?.specifier??""))).some(s=>["}",")",","," }"].some(r=>e.includes(s+r)))}var vt=/[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/,Ts=E({name:"invalid-selector",summary:"reports selectors for which the browser drops the whole rul\
e",tier:"T1",inputs:["styles","markup"],*judge(e,t){yield*ti(e,t),yield*ei(e,t),yield*Jo(e),yield*Xo(e,t);let n;for(let s of e.facts.blocks){let r=s.kind==="style"&&s.declarations.length>0&&!s.declarations[0]?.
utility;for(let o of r?s.selectors:[]){if(o.length>Ne||n&&o.startsWith(n))continue;let i=Rs(o);if((s.element!==void 0||s.written==="system"||vt.test(o))&&!i?.near.clear)continue;let c=Re(t,o),l=i?void 0:
Os(o,s,e)??Zo(o,c,s,e);if(!i&&!l&&c.length>0)continue;n=o;let m=kt(e,s,i?.typed);yield{...m,subject:"selector",verdict:"VIOLATION",violation:`${i?`${d(i.typed)} does not exist`:`${d(s.label)} is no se\
lector`}, so the browser drops the whole rule`,...$(m,i?.typed??"",i?.near,"mend the selector"),...l};break}}}});function Zo(e,t,{label:n,scoped:s,selectors:r},o){let[i]=t,a=i?.compounds.slice(0,-1).find(
({pseudoElement:l})=>/^(before|after)$/.test(l??""));if(a)return{violation:`nothing is inside or beside ${d(`::${a.pseudoElement}`)}, so the browser drops the whole of ${d(n)}`,remedy:"put the pseudo-\
element last, or take it away"};let c=i&&t.every(As)&&As(i);if(c&&!e.startsWith(xe))return{violation:`${d(r.length>1&&!e.includes(xe)?e:n)} never matches: ${d(c)} is not inside what stands before it`,
remedy:`put ${d(c)} first, or mend a comma that is missing before it`};if(!(!s||!o.path.endsWith(".vue")||be(o)||r.join()!==":root"))return{violation:`${d(":root")} is no element of the component, so \
a scoped rule never matches it`,remedy:`write ${d(":global(:root)")}, or select the component's own root`}}function As({compounds:e}){let t=e.findLastIndex(tn),{tag:n=":root",combinator:s=""}=e[t]??{},
r=e.slice(0,Math.max(0,t));if(!(r.every(jt)||!/^[ >]$/.test(s)))return n!=="body"||r.some(o=>o.tag==="body")?n:void 0}function*Jo(e){for(let t of e.facts.blocks){let s=t.kind==="keyframe"&&t.written!==
"object"&&t.written!=="system"?t.selectors.find(o=>/^[\d.]+$/.test(o)):void 0;if(s===void 0)continue;let r=kt(e,t);yield{...r,subject:"selector",verdict:"VIOLATION",violation:`${d(s)} is no percentage\
, so the browser drops the keyframe`,...$(r,s,{name:`${s}%`,clear:s==="0"||s==="100"},"delete the keyframe")}}}function*Xo(e,t){for(let n of e.facts.blocks){let r=(n.kind==="style"&&n.declarations.length>
0?n.selectors:[]).map(o=>xs(t,e,n,o)).find(Boolean);r&&(yield{...kt(e,n),subject:"scope",verdict:"VIOLATION",...r})}}function*ei(e,t){for(let{anchor:n,selectors:s,declarations:r}of e.text.includes("]:")?
ge(t,e):[]){let[{utility:o,start:i=0,end:a=0}={}]=r;if(!o?.certain||!o.name.includes("]:"))continue;let c=s.map(yn).filter(u=>u.length<=Ne&&!vt.test(u)),l=c.map(Rs).find(Boolean);if(!l&&c.every(u=>Re(
t,u).length>0))continue;let m={file:e,anchor:n,start:i,end:a};yield{...m,subject:o.name,verdict:"VIOLATION",violation:`${d(o.name)} has no valid selector in its brackets, so it does not select what it\
 says`,...$(m,l?.typed??"",l?.near,`mend the selector, and write an attribute as ${d("[name='value']")} inside the variant's brackets`)}}}function*ti(e,t){for(let{kind:n,anchor:s,label:r,start:o,end:i}of e.
facts.discards){let a=n==="semicolon"&&Yt(t,e).some(({version:l})=>l===4);if(n==="declaration"||a)continue;let c=n==="comma"?`${d(r)} has a comma too many`:`a semicolon stands before ${d(r)}`;yield{file:e,
anchor:s,start:o,end:i,subject:n,verdict:"VIOLATION",violation:`${c}, so the browser drops the whole rule`,remedy:`delete the ${n}`,edit:{start:o,end:i,text:""}}}}function Rs(e){for(let[t]of e.includes(
":")?e.replace($t,"").matchAll(/::?[a-z][a-z-]*(?![a-z\ue000-])/gi):[]){if(vt.test(t))continue;if(Se.has(`${t}-child`))return{typed:t,near:{name:`${t}-child`,clear:!1}};let n=Se.has(t.toLowerCase())?void 0:
R(t,Se,1);if(n)return{typed:t,near:n}}}function kt(e,{anchor:t,start:n},s){let r=e.text.slice(n,n+Ne),o=r.slice(0,Math.max(0,r.search(/\s*(?<![#$@])\{/))),a=(s?[...o.matchAll(/\S[^\r\n]*/g)]:[]).find(
([c])=>c.match(/::?[a-z][a-z-]*/gi)?.some(l=>l===s));return{file:e,anchor:t,start:n+(a?.index??0),end:n+(a?a.index+a[0].length:o.length)}}var ni=/keyframes[\s("']+(?:-global-|:global\()?([\w-]+)(?![\w-]|[#@]\{)/g,Es=E({name:"missing-keyframes",summary:"reports animations whose keyframes nothing in reach defines",tier:"T1",inputs:["style\
s","markup"],isLocal:!0,*judge(e,t){for(let n of oe(t,[e],({property:s,utility:r})=>/^animation(-name)?$/.test(s)&&r?.certain!==!1))if(!(n.block.kind!=="style"||n.block.written==="system"))for(let s of kn(
{...n.declaration,value:ln(t,n)})){let r=s.replace(/["']/g,"");/^[a-z_][\w-]*$/i.test(r)&&(Ot(t,e,r)?ri(n,r)&&!oi(t,e,r)&&(yield ii(n,r)):yield ai(n,r,t))}}}),xt=w(({files:e})=>{let t=new Map,n=e.filter(
({role:s,text:r})=>s!=="test"&&r.includes("keyframes"));for(let s of n)for(let[,r=""]of s.text.matchAll(ni))ot(t,r,s);for(let s of n.filter(({format:r})=>r.reader==="script"))for(let[,r=""]of/keyframes["']?\s*:/.
test(s.text)?s.text.matchAll(/([\w-]+)["']?\s*:\s*\{/g):[])ot(t,r,s);return{byName:t,speller:new B(t.keys())}}),si=w(({files:e})=>{let t=e.filter(({role:r,facts:o})=>r!=="test"&&o.programs.length>0),n=t.
flatMap(r=>r.facts.atRules.flatMap(({name:o,prelude:i})=>{let[,a,c=""]=o.endsWith("keyframes")&&/^([\w-]*)(?:\ue000.*?|[$@][\w-]+)([\w-]*)$/.exec(i.trim())||[];return a===void 0?[]:{file:r,head:a,tail:c}})),
s=(n.length>0?t:[]).flatMap(({facts:{atRules:r,blocks:o}})=>[...r.map(({prelude:i})=>i),...o.flatMap(({declarations:i})=>i.flatMap(({property:a,value:c})=>a.startsWith("animation")?[]:c))]);return{built:n,
words:new Set(s.flatMap(r=>r.match(/[\w-]+/g)??[]))}});function Fs(e,t){let{built:n,words:s}=si(e);return n.flatMap(({file:r,head:o,tail:i})=>{let a=t.slice(o.length,t.length-i.length);return t.startsWith(
o)&&t.endsWith(i)&&(o+i!==""||s.has(a))?r:[]})}function Ot(e,t,n){let s=j(e,t),r=o=>o===t||s.some(i=>i.load(o))||qt(e,t,o);return(xt(e).byName.get(n)?.some(r)??!1)||s.some(o=>en(e,o).includes(n))||Fs(
e,n).some(r)}function ri({file:{format:e},block:t,declaration:{value:n,utility:s}},r){return e.reader==="styles"&&e.scoped&&!t.selectors.join().includes(":global")&&!s&&n.split(/[\s,]+/).includes(r)}function oi(e,t,n){
let s=new Set([t]);for(let o of s){let{edges:i,unread:a}=Me(e,o);if(a.length>0||o.facts.atRules.some(c=>c.name==="value"))return!0;for(let{target:c}of i)s.add(c)}return[...xt(e).byName.get(n)??[],...Fs(
e,n)].some(o=>s.has(o))}function ii(e,t){return{...k(e),subject:t,verdict:"VIOLATION",violation:`${d(e.block.label)} runs the animation ${d(t)}, which a CSS module renames, and its keyframes are outsi\
de this one`,remedy:`define ${d(`@keyframes ${t}`)} in this file`}}function ai(e,t,n){let{file:s,block:r,declaration:o}=e,i=xt(n).speller.nearest(t),a=i&&Ot(n,s,i.name)?i:void 0,c=f=>({...k(e),subject:t,
verdict:"VIOLATION",violation:`${d(o.utility?.name??r.label)} runs the animation ${d(t)}, ${f}`,...$(k(e),t,a,`define ${d(`@keyframes ${t}`)}, or delete the animation`)}),l=f=>{let p=Ge(f,s);return p&&
Ot(f,p,t)?c("whose keyframes this change removed"):void 0},[m]=[...j(n,s).flatMap(f=>f.unread()),...o.utility?N(n,s).flatMap(f=>f.unread):[]];if(!m||a?.clear)return{...c("whose keyframes are defined n\
owhere"),against:l};let u=`the animation ${d(t)} has no keyframes that can be seen: ${m.why}`;return{...k(e),subject:t,verdict:"UNJUDGEABLE",cause:m.why,violation:u,remedy:m.remedy,against:l}}var Ns=E({name:"missing-module-key",summary:"reports keys that are read from a CSS module which has no such class",tier:"T1",inputs:["markup","styles"],*judge(e,t){yield*ci(e,t);for(let{name:n,specifier:s,
isGuarded:r,anchor:o,start:i,end:a}of di(e)){let c=r||re(n)?void 0:At(t,e,s);if(!c||c.folded.has(L(n))||!c.isNamedModule&&!li(t,ye(t,e)))continue;let l={file:e,anchor:o,start:i,end:a},m=c.speller.nearest(
n),u=/[."']/.test(e.text.charAt(i-1));yield{...l,subject:n,verdict:"VIOLATION",violation:`${d(s)} has no class ${d(n)}, so the element gets none`,...$(l,n,m&&{...m,clear:m.clear&&u&&!m.name.includes("\
-")},"add the class there, or stop reading it")}}}});function*ci(e,t){for(let{placed:n,names:s,specifier:r,isGlobal:o}of pn(t,e)){let i=r?At(t,e,r):Is(t,e);if(!(!i?.isNamedModule||o))for(let a of s.filter(
c=>!i.folded.has(L(c))))yield{...k(n),subject:a,verdict:"VIOLATION",violation:`${r?d(r):"this module"} has no class ${d(a)} to compose`,...$(k(n),a,i.speller.nearest(a),"add the class there, or stop c\
omposing it")}}}function di({facts:{moduleKeys:e,classLists:t}}){let n=t.flatMap(({owner:{anchor:s},moduleClasses:r})=>r.map(o=>({...o,anchor:s,isGuarded:o.when?.some(({test:i})=>i.includes(o.name))??
!1})));return[...new Map([...n,...e].map(s=>[s.start,s])).values()]}var li=w((e,{files:t})=>{let n=t.flatMap(s=>s.facts.moduleKeys.flatMap(({name:r,specifier:o})=>{let i=At(e,s,o);return i?.isNamedModule===
!1?i.folded.has(L(r)):[]}));return n.filter(Boolean).length*2>n.length});function At(e,t,n){let s=pe(e,t,{specifier:n,kind:"style"});return s.state==="found"?Is(e,s.value):void 0}var Is=w((e,t)=>{if(t.
format.reader!=="styles"&&!be(t))return;let[n,s]=[new Set,new Set([t])];for(let o of s){let{blocks:i,atRules:a,problems:c,gaps:l}=o.facts,{edges:m,unread:u}=Me(e,o),f=i.some(({kind:h,selectors:y,declarations:b})=>h===
"file"?b.some(({property:S})=>S===Ct):h==="style"&&y.some(S=>/[.&][\w-]*\ue000|^\ue000|\ue000[\w-]/.test(S))),p=a.some(({name:h,depth:y,bodyStart:b})=>h==="include"&&y===0&&b===void 0);if(f||p||c.length+
l.length+u.length>0)return;for(let{target:h}of m)h.format.reader==="styles"&&s.add(h);for(let{selectors:h,declarations:y}of i){for(let b of Y(h.map(S=>S.replaceAll("#","."))))n.add(b);if(h.includes(":\
export"))for(let{property:b,start:S}of y)n.add(o.text.slice(S,S+b.length))}for(let{name:h,prelude:y}of a)if(/keyframes$|^value$|^container$/.test(h))for(let b of y.match(/[\w-]+/g)??[])n.add(b)}let r=new Set(
[...n].map(L));return{isNamedModule:t.format.reader!=="styles"||t.format.scoped,folded:r,speller:new B(n)}});var ui=/^theme\(\s*["']?([\w.[\]-]+)["']?\s*\)$/;function*Cs(e,t){let n=e.text.includes("theme(")?N(t,e):[],s=n.every(({certain:r,kind:o,unread:i,unreadKeys:a,sheets:c})=>r&&o==="build"&&!a&&i.length+
c.unread.length===0);if(!(n.length===0||!s||mi(t)))for(let r of oe(t,[e],({value:o,utility:i})=>!i&&o.includes("theme("))){let{value:o}=r.declaration;for(let i of Jt(o).map(({start:a,end:c})=>o.slice(
a,c))){let a=ui.exec(i)?.[1],c=({utilities:m,libraries:u})=>m.evaluate(i)!==void 0||u.length>0&&m.evaluate(`theme(${a}.DEFAULT)`)!==void 0;if(!a||n.some(c))continue;let l=n.flatMap(({tokens:m})=>m.map(
({variable:u})=>u.slice(6,-1)));yield{...k(r),subject:a,verdict:"VIOLATION",violation:`${d(a)} is missing from Tailwind's theme, so the build fails`,...$(k(r),a,R(a,l),"add it to the theme")}}}}var mi=w(
({files:e})=>e.some(({facts:t})=>t.atRules.some(({name:n,prelude:s})=>n==="function"&&s.startsWith("theme("))));var js=E({name:"missing-theme-key",summary:"reports paths that are read from a theme object which lacks them",tier:"T1",inputs:["styles","markup"],*judge(e,t){yield*Cs(e,t);let n=e.facts.themeReads.filter(
({isGuarded:c})=>!c);for(let c of n){let l=c.imported&&Ms({library:"provider",name:"",value:pi(t,e,c.imported[1])},c);l&&!yi(t,l,c)&&(yield Ps(e,c,l,[],t))}let s=n.filter(({imported:c})=>!c),r=s.length>
0?Kt(t,e):[],o=r.filter(({library:c,value:l})=>c!=="vanilla-extract"&&l.kind==="object"),i=[...T(o,({library:c})=>c).values()],a=r.flatMap(({value:c})=>c.kind==="function"?zt(c,[it]):[]);for(let c of i.
length>0?s:[]){if(a.some(f=>f.kind!=="object"||f.members.has(c.path[0]??"")))continue;let[{gaps:l,count:m}={gaps:[],count:0}]=i.map(f=>({gaps:f.flatMap(p=>Ms(p,c)??[]),count:f.length})).sort((f,p)=>f.
gaps.length/f.count-p.gaps.length/p.count),[u]=l;u&&(l.length===m||u.depth>0&&u.theme.library!=="mui")&&(yield Ps(e,c,u,l.length===m?[]:l,t))}}}),fi=w(e=>new Dt(e));function pi(e,t,{specifier:n="",name:s}){
let r=pe(e,t,{specifier:n,kind:"script"});return r.state==="found"&&te(r.value)?fi(e).exportOf(r.value,s):it}var hi=w(({files:e})=>{let t=e.filter(n=>te(n)&&n.format.reader!=="styles");return new Set(
t.flatMap(({text:n})=>n.match(/(?<=\.)\w+(?= ?=[^=>])/g)??[]))});function yi(e,{holder:t,depth:n},{path:s}){return t.kind==="object"&&t.members.size===0||hi(e).has(s[n]??"")}function Ms(e,{path:t,isString:n}){
let s=e.value;for(let[r,o]of t.entries()){if(s.kind==="primitive"&&typeof s.value=="string"&&!(o in String.prototype)&&!/^\d/.test(o))return n?void 0:{theme:e,holder:s,depth:r};if(s.kind!=="object")return;
if(!s.rest&&!s.members.has(o))return(e.library==="mui"?Ht(o):n)?void 0:{theme:e,holder:s,depth:r};s=Vt(s,o)}}function Ps(e,{path:t,isString:n,imported:s,anchor:r,start:o,end:i},{holder:a,depth:c},l,m){
let[u,f]=[{file:e,anchor:r,start:o,end:i},t[c]??""],[p="theme"]=s??[],h=[p,...t.slice(0,c+1)].join("."),y=l.length>0?fe(se(l.map(({theme:v})=>Ve(v)))):s?"the object":"the theme",b=v=>!De(m).has([...t.
slice(0,c),v].join(".")),S=a.at?` in ${d(a.at.file.path)}`:"";return{...u,subject:h,verdict:"VIOLATION",violation:`${d(h)} is missing from ${y}, so ${c<t.length-1&&!n?"reading it throws":"the style ge\
ts no value"}`,...a.kind==="object"?$(u,f,l.length>0?void 0:R(f,[...a.members.keys()].filter(b)),`add the key${S}`):{remedy:`write ${d([p,...t.slice(0,c)].join("."))}, which is the value itself`}}}function*Ws(e,t){for(let{anchor:n,selectors:s,start:r,element:o}of e.facts.blocks){let i=o===void 0?s.join().replace(/\[[^\]]*\]|:(?!is|not|where|has)[\w-]+\([^)]*\)/g,""):"";for(let[a]of i.matchAll(/(?<=^|[\s,(])[a-z]+([-_]{1,2}[a-z]+)+(?![\w(-])/g)){
let c=e.text.slice(r,e.text.indexOf("{",r)).search(new RegExp(`(?<![\\w.#-])${a}(?![\\w-])`));c===-1||!G(t).has(a)||wi(t).has(a)||(yield{file:e,anchor:n,start:r+c,end:r+c+a.length,subject:a,verdict:"N\
EEDS_REVIEW",violation:`no markup has the tag ${d(a)}, and some has a class of that name`,remedy:`write ${d(`.${a}`)}`})}}}var gi=/(?<=(?:createElement|define|customElement)\(["'`])[a-z]+(?:-[a-z]+)+/g,
wi=w(({files:e})=>new Set(e.flatMap(({facts:t,text:n})=>[...t.elements.map(({tag:s})=>L(s)),...n.match(gi)??[]]))),bi=/(#|\b(?:id|for|htmlFor|aria-\w+)\s?[=:]\s?\{?["'`]|ById\(["'`])?(?<![\w-])([a-z]+(?:[-_]{1,2}[a-z]+)+)(?![\w-])/g,
Si=w(({files:e})=>{let t=new Map;for(let{text:n,format:s}of e)for(let[,r,o=""]of s.reader==="styles"?[]:n.matchAll(bi)){let i=r?"id":"other";t.set(o,(t.get(o)??i)===i?i:"both")}return t}),$i=w(({files:e})=>new Set(
e.flatMap(({facts:t})=>t.elements.map(({attributes:n})=>n.id)))),vi=w(e=>[...G(e)].flatMap(t=>t.indexOf("\uE000")>0?t.slice(0,t.indexOf("\uE000")):[]));function*Ls(e,t){let n=e.format.reader==="styles",
s=new Set;for(let{anchor:r,selectors:o,start:i}of n?e.facts.blocks:[])for(let[a,c,l=""]of o.join().replace(/\[[^\]]*\]/g,"").matchAll(/([.#])([a-z]+(?:[-_]{1,2}[a-z]+)+)(?![\w-])/g)){let[m,u]=[G(t).has(
l),$i(t).has(l)];if(m===u||m===(c===".")||s.has(a))continue;s.add(a);let[f,p]=[e.text.indexOf(a,i),`${u?"#":"."}${l}`];u&&vi(t).some(h=>l.startsWith(h))||f===-1||e.text.includes(p)||Si(t).get(l)!==(u?
"id":"other")||(yield{file:e,anchor:r,start:f,end:f+a.length,subject:l,verdict:"NEEDS_REVIEW",violation:`no markup has the ${u?"class":"id"} ${d(l)}, and some has ${u?"an id":"a class"} of that name`,
remedy:`write ${d(p)}, or delete the rule`})}}var zs=5,Vs=4,ki=20;function Xe(e){return e.split(/[^a-z\d]+/i)}var Oi=w(e=>{let t=e.files.filter(te).flatMap(({facts:r})=>r.elements.flatMap(({classes:o})=>o)),n=T(t,String),s=[...n].flatMap(([r,{length:o}])=>o>=
zs||D(e).has(r)?r:[]);return{uses:n,byWord:T([...n.keys()].flatMap(Xe),String),speller:new B(s)}});function Ds(e,t,n){let{uses:s,byWord:r,speller:o}=Oi(e),i=Xe(n).filter(v=>v.length>=Vs&&r.get(v)?.length===
1),a=i.length>0?o.nearest(n,1):void 0;if(!a?.clear||i.every(v=>Xe(a.name).includes(v)))return;let[c="",l="",m]=Xe(n);if(m===void 0&&l.length===Vs&&(r.get(c)?.length??0)>=ki)return;let[u,f]=[s.get(n)?.
length??1,s.get(a.name)?.length??0],p=L(a.name).includes("-")&&n.at(-1)===a.name.at(-1),h=u*zs<=f||u===1&&p&&D(e).has(a.name),y=n.replace(/s?\d*\b/g,"")===a.name.replace(/s?\d*\b/g,""),b=N(e,t),S=v=>Z(
e,b,v)||b.some(({utilities:I})=>I.makesCss(v));return h&&!y&&!S(n)&&(b.length===0||S(a.name))?a.name:void 0}var Gs=6,_s=E({name:"near-miss-class",summary:"reports a class that no rule has, and that just misses one which no markup has",tier:"T1",inputs:["markup","styles"],needsUse:!0,*judge(e,t){for(let{owner:n,
classes:s}of e.facts.classLists)for(let{name:r,start:o,end:i}of s){if(r.length<Gs||/^_|[!{}'"]/.test(r)||re(r)||D(t).has(r)||N(t,e).some(({utilities:u})=>u.makesCss(r))||r.startsWith(".")&&n.element===
void 0)continue;let a={file:e,anchor:n.anchor,start:o,end:i},c=Ds(t,e,r);if(c){let u=`no rule has the class ${d(r)}, and other markup has ${d(c)}`;yield{...a,subject:r,verdict:"NEEDS_REVIEW",violation:u,
...$(a,r,{name:c,clear:!1},"give it a rule, or delete it")};continue}let l=Ri(t)(r),m=e.facts.elements[n.element??-1];!l||re(l)||r===m?.component||!xi(t,e,l)||(L(r)!==L(l)||r.includes("-"))&&$e(t,e)||
(yield{...a,subject:r,verdict:"NEEDS_REVIEW",violation:`no rule has the class ${d(r)}, and one has ${d(l)}`,remedy:"spell the two alike"})}yield*Ai(e,t),yield*Ws(e,t),yield*Ls(e,t),yield*Ti(e,t)}}),Bs=w(
({files:e})=>{let t=e.flatMap(({facts:n})=>n.blocks.flatMap(({scoped:s,selectors:r})=>s?[]:r));return T(t.map(n=>Y([n])).flatMap(n=>n.map(s=>({name:s,names:n}))),({name:n})=>n)});function xi(e,t,n){let s=r=>r===
n||t.text.includes(r);return he(t).includes(n)||(Bs(e).get(n)??[]).some(({names:r})=>r.every(s))}function Us(e,t){return t?.clear===!0&&t.name!==`${e}s`&&e!==`${t.name}s`}function*Ai(e,t){let n=T(he(e),
String),s=e.facts.classLists.flatMap(({classes:i})=>i.map(({name:a})=>a)),r=s.length===0,o=new B(r?[...n.keys()].filter(i=>G(t).has(i)):s);for(let[i,{length:a}]of n){let c=a===1&&i.length>=Gs&&!G(t).has(
i)?o.nearest(i,1):void 0;if(!c||!Us(i,c)||!D(t).has(c.name)||!r&&[..."\"'`"].some(u=>e.text.includes(`${u}${i}${u}`))||r&&(/\d/.test(i)||L(i)===L(c.name)||bn(t,i)))continue;let l=e.facts.blocks.find(({
selectors:u})=>Y(u).includes(i));if(!l)continue;let m=Math.max(l.start,e.text.indexOf(`.${i}`,l.start));yield{file:e,anchor:l.anchor,start:m,end:m+i.length+1,subject:i,verdict:"NEEDS_REVIEW",violation:`\
no markup has the class ${d(i)}, and ${r?"some":"this file's"} has ${d(c.name)}`,remedy:"spell the two alike"}}}function*Ti(e,t){if(!e.facts.imports.some(({specifier:n})=>n==="classnames/bind"))for(let n of se(
e.facts.moduleKeys.map(s=>s.specifier))){let s=pe(t,e,{specifier:n,kind:"style"}),r=s.state==="found"?s.value.facts.blocks.filter(({scoped:i})=>i):[],o=new Set(Y(r.flatMap(({selectors:i})=>i.filter(a=>!a.
includes(":global")))));for(let{owner:i,classes:a}of e.facts.classLists)for(let{name:c,start:l,end:m}of a)!o.has(c)||Gt(t).has(c)||Bs(t).has(c)||N(t,e).some(({utilities:u})=>u.makesCss(c))||$e(t,e)||(yield{
file:e,anchor:i.anchor,start:l,end:m,subject:c,verdict:"NEEDS_REVIEW",violation:`only ${d(n)} has a rule for ${d(c)}, and a CSS module renames its classes`,remedy:"read the class from the module"})}}var Ri=w(
e=>{let t=new Set(e.files.filter(te).flatMap(he)),n=[...t].filter(o=>!G(e).has(o)),[s,r]=[T(t,L),new B(n)];return K(o=>{let i=r.nearest(o,1);return s.get(L(o))?.[0]??(Us(o,i)?i?.name:void 0)})});var Ei=/^(.+)-(enter|leave)$/,qs=E({name:"stale-transition-class",summary:"reports rules for the transition classes of Vue 2 in a project on Vue 3, which never sets them",tier:"T1",inputs:["styles","m\
arkup"],*judge(e,t){let n=ye(t,e);if(!/-(enter|leave)-active/.test(e.text)||!Fi(t,n))return;let s=Te(n,"@vue/compat")!==void 0,r=new Set(he(e)),o=new Set;for(let{anchor:i,selectors:a,start:c}of e.facts.
blocks)for(let l of Y(a)){let[,m,u=""]=Ei.exec(l)??[],f=["enter","leave"].some(b=>r.has(`${m}-${b}-active`));if(!m||!f||r.has(`${l}-from`)||Ni(t).has(l)||!(m==="v"||[m,m.replace(/(?<=-)[^-]*$/,"")].some(
b=>Ii(t).has(b))||!Sn(t,n)))continue;let y=e.text.slice(c,e.text.indexOf("{",c)).search(new RegExp(`(?<=${u})(?![\\w-])`));y===-1||o.size===o.add(c+y).size||(yield{file:e,anchor:i,start:c+y-u.length,end:c+
y,subject:l,verdict:u==="enter"&&!s?"VIOLATION":"NEEDS_REVIEW",violation:s?`Vue 3 sets the class ${d(l)} only while its migration build imitates Vue 2`:`Vue 3 never sets the class ${d(l)}, so the tran\
sition does not start from this rule`,remedy:`write ${d(`${l}-from`)}`,edit:{start:c+y-u.length,end:c+y,text:`${u}-from`}})}}}),Fi=w((e,t)=>Te(t,"react")===void 0&&(Te(t,"vue")??Te(t,"nuxt")??0)>=3),Ni=w(
({files:e})=>{let t=e.flatMap(({format:n,text:s})=>n.reader==="styles"?[]:s);return new Set(t.flatMap(n=>n.match(/(?<=["'`]|\w )[\w-]+-(enter|leave)(?=["'` ])/g)??[]))}),Ii=w(({files:e})=>{let t=e.flatMap(
({format:n,text:s})=>n.reader==="styles"?[]:s);return new Set(t.flatMap(n=>n.match(/(?<=["'`])[\w-]+(?=["'`]|\$\{)/g)??[]))});var Jm=[Tn,qn,us,ks,Ts,Es,Ns,js,_s,qs],Ci=`### Class that another cancels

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
markup. Lists that pass through tailwind-merge, or that a component is given in a project which has it, classes under a
condition, and classes that have other rules too, are passed over. So is a class that \`hidden\` cancels in HTML or a
server's template, where a script takes \`hidden\` away. This is advice.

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
\`tabular-num\` is; names a colour or a step that the theme lacks, or no step at all; begins as a utility of several words
does, like \`max-w-page\` or \`pointer-events-hidden\`; has a variant or brackets; has a hyphen for a variant's colon, as
\`hover-bg-red-500\` does; is two classes with no space between them; lacks the prefix; or compiled before the change.
Where every stylesheet was read, so does one that says in other words what a utility does, as \`width-full\`,
\`flex-column\` and \`justify-space-between\` do, and a short one that is a key away from a utility, as \`w-ful\` is. That
does not hold if its odd word is a word of the project's, as \`list\` may be in \`order-list\`. A class that a rule, a
script or a known plugin accounts for is never reported.

The classes of a plugin that is not loaded make one finding for each list. A utility's root with a word that is none of
its steps, such as \`font-regular\`, is advice where nearly every other class with that root is a utility.

A name that is put together at run time blocks if it has brackets. Otherwise it is advice, which an app's audit leaves
out. So is a variant before an expression, and a whole utility with no space between it and an expression.

A variant group such as \`hover:(flex gap-2)\` blocks too, and the fix writes it out. It is sound in a project that has
UnoCSS, Windi CSS, twin.macro or Twind.

The class is unjudgeable, and a slip is advice, where:

- A plugin, a stylesheet or a part of the theme that could supply it was not read. Under version 3, that includes what
  Nuxt UI, a Nuxt layer or \`nuxt.config\` adds to the config.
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
missing unit, in a function too, a space before a unit, a sum with no spaces as in \`calc(100vh-4rem)\`, \`hsl()\` around a
whole colour and bare channels. It also finds a Sass variable that is left as text, in a custom property or in plain
CSS, and \`!important\` in React's \`style\`. A variable that refers to itself is \`tokens:broken-alias\`.

A calculation is typed as the browser types it, so \`calc(100% - auto)\`, \`calc(2 * 3)\` for a width and a \`clamp()\` of two
values are found. So are a negative size, \`repeat(auto-fit, 1fr)\`, a spread in a text's shadow, \`none\` in a list of
shadows or transitions, and grid areas that are no rectangles.

A misspelt \`inherit\`, or another keyword that every property takes, is a slip like any other. These faults are reported
whatever the variable holds: \`var(--gap)px\`, \`-var(--gap)\`, \`var(--ink / 50%)\`, \`vra(--ink)\`, \`calc(100%-var(--gap))\`,
and a token's bare name as a fallback, as in \`var(--tint, --ink)\`.

A transition of a misspelt property is kept and eases nothing, and blocks too. So does a declaration that lacks its
semicolon and runs on into the next. After an expression, which could bring the semicolon, that is advice.

A declaration with no colon, such as \`margin 1rem 0\`, is dropped alone, and the rest of the stylesheet is judged. The fix
writes the colon where that makes a valid declaration. Straight after a template's expression, and in a \`style\` attribute
or a \`css\` template with no colon at all, only such a declaration is reported. Sass, Less and PostCSS refuse the file, so
there it is unreadable.

A style object that a library reads, such as MUI's \`sx\`, may hold keys of a theme. There only what no theme could
explain is judged: a malformed hex colour or \`none\` for a colour, a sum with no spaces, a slip in a long property's name,
and a slip in a keyword of a property that takes nothing else, such as \`display\`.

A string of a script that wraps a variable in a colour function, as \`"hsl(var(--chart-1))"\` does, is judged as a colour.
So is a custom property whose value is a malformed hex colour, on the root or wherever it is read as a colour. A
definition that a later one replaces on the root is not judged, nor is a border, a fill or a padding that a token turns
off with \`none\` or \`auto\`.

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
\`useMediaQuery()\`. That includes \`or\` beside \`and\`, a media type after a feature, and \`(max-width > 40em)\`. So is one
with a misspelt feature, value or unit, or whose least width is above its greatest. Where the build gives a value, as in
\`(max-width: $tablet)\`, only the features' names are judged. A misspelt \`@media\`, \`@supports\`, \`@container\` or
\`@keyframes\` is dropped with all that is in it, and counts too.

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
pseudo-class that is one slip from a real one counts, in a style object and inside \`:global()\` too. One that is merely
unknown may be new, and does not. Also reported are jQuery's \`:first\` and \`:last\`, a combinator after \`::before\` or
\`::after\`, and \`:root\` in Vue's scoped styles, which never matches. So are \`html\` or \`:root\` inside another element, as
in \`.dark :root\`, \`body\` inside \`body\`, a state after \`::before\`, a combinator that joins nothing, an id that begins
with a digit, a wildcard in a name such as \`.col-*\`, a tag after \`[\u2026]\` or \`:not(\u2026)\` with no space, \`:not\` or
\`:nth-child\` with no argument, and a keyframe at \`0\` or \`100\` with no \`%\`. The selector in the brackets of a Tailwind
variant is judged too.

A scoped rule cannot see the class that switches the page's theme. \`.dark .card\` needs \`:global(.dark)\` in Svelte, Astro
and a CSS module, and \`:host-context(.dark)\` in Angular, unless the component may have that class itself. Vue is the
other way round: it keeps only \`.dark\` of \`:global(.dark) .card\`.

In a CSS file or a style block, a semicolon between two rules becomes the start of the second one's selector, so that
rule is dropped too, be it a whole \`@media\` or a keyframe. Sass, Less, CSS-in-JS and Tailwind 4 take such a semicolon
away. A comma too many in a list of selectors drops the rule as well, but not in Sass or Less.

Counterexample: \`.tab:hovr, .tab.active { color: red }\`.

Remedy: mend the selector, or delete the stray mark.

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

A CSS module renames the animations that it writes out, so their keyframes must be in that module.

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
The classes that \`composes\` names are judged too.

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
project's own module is judged too, unless some script assigns to that key. So is a path in Tailwind's \`theme()\`,
where the whole theme was read.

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
a tag. So is a stylesheet's \`.fare-row\` where markup and scripts have the name only as an id, and the reverse.

So is a class that is written as a string, when its only rule is in a CSS module that the file imports.

All of this is advice.

Counterexample: \`class="extraBright"\` beside \`.extra-bright { font-weight: 700 }\`.

Remedy: spell the two alike, or write the right mark before the name.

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
`,Xm=vn(Ci,"pack styles","pack").rules;export{Jm as detectors,Xm as rules,Ci as text};
