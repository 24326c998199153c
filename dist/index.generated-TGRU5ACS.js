import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as pe,c as P}from"./chunk-7IJ2L6P2.js";import{a as tn,b as nn}from"./chunk-ESA3UWOS.js";import{b as en}from"./chunk-KMSTVBBE.js";import{a as ke}from"./chunk-R4F7E6B4.js";
import{F as fe,I as Ht,J as Kt,K as Yt,M as We,Q as Qe,R as Jt,S as Qt,V as Zt,a as Bt,g as Ut,i as Je,l as me,q as Se,u as qt}from"./chunk-R2JR3K6T.js";import{a as Xt}from"./chunk-WG4G4GEG.js";
import{c as zt}from"./chunk-NB6CQN6J.js";import"./chunk-CKCXTG2L.js";import"./chunk-B5MFB3JT.js";import"./chunk-LO7IPG5K.js";import{a as _t}from"./chunk-VZOFQ5NI.js";import{
b as Me}from"./chunk-G7ZOCP5L.js";import{a as Gt,b as Pe}from"./chunk-4CZJAKOO.js";import{a as x,b as E,c as ue}from"./chunk-YN5IAT55.js";import{d as je}from"./chunk-HJWRQRXL.js";
import"./chunk-KFGIYM3M.js";import{h as Fe}from"./chunk-M6RANDOI.js";import{f as Pt,o as Wt,p as Lt,u as Vt,x as Dt}from"./chunk-KFDEQB76.js";import{A as Rt,B as Et,D as Ct,F as q,Ha as Mt,
K as Nt,Ka as Ie,M as It,O as de,S as Ft,V as jt,ca as Ye,g as Ot,i as xt,p as O,r as Ee,s as Ce,t as U,u as le,v as M,w as At,x as G,z as R}from"./chunk-465OL2RL.js";import"./chunk-PDNEKEKW.js";
import{a as wt,n as bt,r as vt}from"./chunk-HUSNIYYL.js";import{u as Ne,v as Tt}from"./chunk-BYCKQ7AF.js";import{a as F,b as Z}from"./chunk-BMQYO667.js";import{b as gt,e as Re,f as kt,
m as j,n as $t}from"./chunk-6CFY2KP2.js";import{e as ce,o as St,p as Ae,r as Te}from"./chunk-KNSWPALO.js";import{c as xe,j as ht}from"./chunk-6U7YQ743.js";import"./chunk-TQNW3L5U.js";
import"./chunk-FOEDXW52.js";import"./chunk-WRHFYREF.js";import{b as V,c as ut,d as D}from"./chunk-M53NUHHY.js";import"./chunk-6JEZP5NI.js";import{n as yt}from"./chunk-3UGYALAW.js";
import"./chunk-KQARQSNI.js";import"./chunk-I3ZEL7Q2.js";import{c as pt,e as N}from"./chunk-YLG2UISQ.js";import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{f as I,
g as ve,h as ae,i as _}from"./chunk-5CERDDWD.js";import{a as J}from"./chunk-2YZAYPYQ.js";import{c as g}from"./chunk-2PVZMQN4.js";import{e as mt,g as ft}from"./chunk-6N6DMEBU.js";
import"./chunk-Y3U2A4DK.js";import{a as Ke,b as A,c as Q,d as Y}from"./chunk-4ZUGHTXI.js";import{b as l,d as Oe}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var rn=x({name:"cancelled-class",summary:"reports a utility class that another in the same list always overrides",tier:"T1",inputs:["markup"],needsUse:!0,isLocal:!0,*judge(e,t){let n=new Set(e.facts.classLists.
flatMap(s=>Ht(t,e,s)?s.start:[]));for(let s of e.facts.classLists.length>0?de(t,e):[]){let r=s.declarations.filter(({utility:i,when:a,important:c})=>i?.certain&&!a&&!c);if(r.length<2||s.element===void 0||
n.has(s.start))continue;let o=[...A(r,({utility:i})=>i?.name).values()];for(let i of A(o,hs).values()){let a=i.at(-1)??[];for(let c of i.filter(d=>sn(d)!==sn(a))){let[d]=c;if(!d)continue;let[u,m]=[d,a[0]].
map(p=>p?.utility?.name??"");(R(t,e)[0]?.utilities.compile(u).rules.length??0)>1||m==="hidden"&&Re(e)||(yield{...E({file:e,block:s,declaration:d}),subject:u,verdict:"NEEDS_REVIEW",violation:`${l(u)} d\
oes nothing beside ${l(m)}, which Tailwind writes later`,remedy:"delete the one that is not meant"})}}}}});function hs(e){let{variants:t}=O(e[0]?.utility?.name??"");return[...t,...e.map(({property:n})=>n)].
join()}function sn(e){return e.map(({value:t})=>t).join()}var ys=/^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/,gs=g(({files:e})=>{let t=new Set;for(let{text:n,format:s}of e)if(s.reader!=="\
styles")for(let[,r=""]of n.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g))t.add(r);for(let{text:n}of e)for(let[,s=""]of n.matchAll(/(?:classList\.contains|hasClass|ByClassName)\(["'`]([\w-]+)/g))
t.add(s);return t}),ws=g(({files:e})=>{let n=e.flatMap(({facts:r})=>r.programs.length>0?r.blocks.flatMap(o=>o.selectors):[]).flatMap(r=>r.includes("\uE000")?r.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g)??
[]:[]);return[...new Set(n.map(r=>r.replace(/\ue000+/g,".*")).filter(r=>/[\w-]/.test(r)&&r.split("*").length<6))].map(r=>new RegExp(`^${r}$`))}),bs=g(({files:e})=>{let t=e.flatMap(({facts:n})=>n.blocks.
filter(({conditions:s})=>s.includes("@layer base")));return new Set(t.flatMap(({selectors:n})=>U(n)))});function H(e,t,n){return M(e).has(n)||t.some(({version:s})=>s===3)&&bs(e).has(O(n).base)||ws(e).
some(s=>s.test(n))||t.some(s=>Ct(s,n))||gs(e).has(n)}function on(e,t,{utilities:n},s){return(s.endsWith("!")&&n.makesCss(s.slice(0,-1))||s.split("[").length!==s.split("]").length)&&j(e,t).some(r=>r.libraries().
has("twin.macro"))&&/\btw[=`.(]/.test(t.text)}function he(e,t){return j(e,t).flatMap(n=>[...n.libraries()]).find(n=>ys.test(n))}function Le(e,t,n,s){for(let i of n){let a=Yt(i,s);if(a)return a}let[r]=n.
every(({utilities:{compiler:i}})=>i.prefix!==""&&!s.includes(i.prefix))?j(e,t).flatMap(i=>i.unread()):[];if(r)return r;let o=he(e,t);return o&&/^[\w-]+$/.test(s)?{why:`it may be a class of ${l(o)}`,remedy:`\
import the stylesheet of ${l(o)}, and install it before the check`}:void 0}function an(e,t,{utilities:n}){if(t===1&&n.makesCss(n.classOf(e)))return{name:"",clear:!1};if(e==="z"||e==="order")return{name:`[${t}]`,clear:!1};let s=n.stepsOf(e).flatMap(i=>/^[\d.]+$/.test(i)?Number(
i):[]),[r]=s.toSorted((i,a)=>Math.abs(i-t)-Math.abs(a-t));return s.some(i=>i<t)&&s.some(i=>i>t)?{name:String(r),clear:!1}:void 0}var Ze="3xs 2xs xs sm md base lg xl 2xl 3xl 4xl 5xl 6xl 7xl 8xl 9xl".split(
" ");function cn(e,t,{utilities:n}){let s=Ze.indexOf(t),r=[Ze[s+1],Ze[s-1]].find(o=>o&&n.stepsOf(e).includes(o));return s===-1||r===void 0?void 0:{name:r,clear:!1}}function ln(e,t,{utilities:n,isVersion2:s}){
let{modifier:r,baseStart:o}=O(e),i=`${e.slice(0,o)}!${e.slice(o,-1)}`;if(e.endsWith("!")&&n.makesCss(i))return{why:`version 3 writes ${l("!")} before the utility`,near:{name:i,clear:!0}};let[a,c,d]=/(?<=-)([1-9]\d?)\/([1-9]\d?)$/.
exec(e)??[],u=a&&/\b([pm][a-z]?|gap(-[xy])?)-\d/.test(e)&&e.replace(a,String(Number(c)/Number(d)));if(u&&n.makesCss(u))return{why:`the theme has no ${l(a)} for it`,near:{name:u,clear:!1}};let m=a&&e.replace(
a,`[${Number((100*Number(c)/Number(d)).toFixed(4))}%]`);if(m&&!s&&Number(c)<=Number(d)&&n.makesCss(m))return{why:`the theme has no ${l(a)} for it`,near:{name:m,clear:!1}};let p=n.compile(t).rules.flatMap(
({declarations:f})=>f.map(({value:h})=>h));if(n.compiler.version===3&&/^\d+$/.test(r??"")&&p.some(f=>/^var\(--(?!tw-)/.test(f)))return{why:`${l(t)} is a bare ${l("var()")}, to which version 3 cannot g\
ive an opacity`,remedy:`write the colour with ${l("<alpha-value>")} in the config, or mix it with ${l("color-mix()")} in brackets`};let y=/^\d\d?$/.test(r??"")&&e.replace(/\d+$/,`[${Number(r)/100}]`);
return y&&!s&&!a&&n.makesCss(y)?{why:`the theme has no opacity ${l(r??"")}`,near:{name:y,clear:!1}}:{why:`${l(t)} takes no ${r===void 0?"such sign":l(`/${r}`)} here`}}function Xe(e,t,{utilities:n,file:s,
config:r,version:o}){let{base:i,variants:a}=O(t);if(a.length>0&&M(e).has(i)&&!n.makesCss(i))return{why:`${l(i)} is a plain rule, and takes no variant`,remedy:o===4?`declare it with ${l(`@utility ${i}`)}`:
`move it into ${l("@layer utilities")}`};let{plugin:c,signs:d=[]}=[n.unprefixed(i),...a].map(u=>Ne(u,o)).find(Boolean)??{};if(!(!c||d.every(u=>n.makesCss(n.classOf(u)))))return{why:`it is a class of ${l(
c)}, which is not loaded`,plugin:c,remedy:`load ${l(c)} in ${l((r??s).path)}, or delete the class`}}var vs=/-\[|safelist(?!["']?:\s*\[)|safelist["']?:\s*\[[^\]]{0,2000}\.\.\./;function dn(e,t,n,s){let[{utilities:r,kind:o,file:i}]=n,{root:a,step:c=""}=r.split(t)??{},d=[i,...n.flatMap(({config:f})=>f??
[])].filter(({text:f})=>/safelist|@source inline/.test(f)),u=/^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.test(c)&&(a??"")!=="";if(o!=="build")return;if(!u||!c.includes("\uE000"))return Ss(e,t,n[0]);let[
m=""]=t.split("\uE000"),p=c.startsWith("[");if(d.some(({text:f})=>!p||vs.test(f))||[...M(s)].some(f=>f.startsWith(m)))return;let y=t.replace(/\ue000+/g,"\u2026");return{...e,subject:y,verdict:p?"VIOLA\
TION":"NEEDS_REVIEW",isWeak:Zt(s,e.file),violation:`${l(y)} is put together at run time, so Tailwind makes it only where some file has the whole name`,remedy:p?`set the value in ${l("style")}`:"choose\
 between whole class names"}}function Ss(e,t,{utilities:n}){let s=o=>/^[a-z].*-.*[a-z\d]$/.test(o)&&n.makesCss(o),r=e.file.format.reader==="script"?t.split(/\ue000+/).find(s):void 0;if(r!==void 0)return{
...e,subject:r,verdict:"NEEDS_REVIEW",isWeak:!0,violation:`${l(r)} is run together with an expression, and makes no CSS unless that brings a space`,remedy:"put a space between them"}}function un(e,t,n){let{utilities:s}=t,r=p=>p!==e&&s.makesCss(s.classOf(p)),o=e.match(/(?:\[.*\]|\(.*\)|[^-])+/g)??[],[i,a,...c]=o,{root:d="",step:u=""}=s.split(s.classOf(e))??{};return[e.replace(/(?<=[a-z])=?(?=\[)/,
"-"),e.replace(/\((--[\w-]+)\)$/,"[var($1)]"),e.replace(/(?<=-)[\d.]+(%|px|r?em|v[hw])$/,"[$&]"),/^[a-z]+$/.test(u)&&!r(`${d}-500`)?`${e}-500`:e,u==="none"&&ye(`${d}-0`,t).some(({value:p})=>p.includes(
"0px"))?`${d}-0`:e,s.stepsOf(d).some(p=>Number(p)>0)?e:e.replace(/-0$/,"-none"),e.replace(/^(font-|text-)?color-|^font-/,"text-"),e.replace(/^background(-color)?-/,"bg-"),u==="px"&&d!=="text"?d:e,d===
""?e.replace(/^[a-z]+(?=-[\d.]+$)/,"$&-y"):e,r(e.replace(/-\d\d?$/,""))&&s.stepsOf(d).includes("transparent")?e.replace(/-(?=\d\d?$)/,"/"):e,c.length>0?[a,i,...c].join("-"):e].find(r)??ks(o,t,n)??$s(d,
Number(u),t)??Os(o,t).find(r)}function mn(e,t,n){return(e.hasProperty(t)?[]:[...t.matchAll(/-/g)]).flatMap(({index:r},o)=>{let[i,a]=[t.slice(0,r),t.slice(r+1)];return[i,...n&&o===0?e.familyOf(i):[]].flatMap(
d=>e.hasProperty(d)&&e.keywordsOf(d).has(a)?{property:d,value:a}:[])})}function fn(e,t,n){let[s,r]=Q(e).filter(o=>{let[i,a]=ye(o,t);return i!==void 0&&!a&&n(i)});return r?void 0:s}function pn(e,t){return fn(
e.length>0?t.utilities.compiler.staticNames:[],t,n=>e.some(({property:s,value:r})=>n.property===s&&n.value===r))}function hn(e,t){let[,n,s,r]=/^([a-z-]+)-([a-z]+)-([a-z]+)$/.exec(e)??[],o=n===void 0?[]:
[`${n}-${s}`,`${n}-${r}`];return fn(o,t,({value:i})=>i===`${s}-${r}`)}function ye(e,{utilities:t}){return t.compile(t.classOf(e)).rules.flatMap(({declarations:n})=>n)}function ks(e,t,n){let s=e.slice(
0,-1).join("-"),o=(n.hasProperty(s)?[...t.utilities.compiler.roots]:[]).filter(u=>!u.startsWith("-")).map(u=>`${u}-${e.at(-1)}`),i=u=>o.filter(m=>{let[p,...y]=ye(m,t).flatMap(f=>f.property.match(/^\w.*/)??
[]);return p!==void 0&&u(p)&&y.every(f=>u(f)||f==="line-height")}),a=i(u=>u===s),[c,d]=a.length>0||!s.includes("-")?a:i(u=>u.startsWith(`${s}-`));return d?void 0:c}function $s(e,t,n){let s=Math.max(0,
...n.utilities.stepsOf(e).flatMap(i=>Number(i)||[]));if(!(s>0&&t>s))return;let[,r,o]=/^([\d.]+)(rem|ms|deg)$/.exec(ye(`${e}-${s}`,n)[0]?.value??"")??[];return o&&`${e}-[${Number((t*Number(r)/s).toFixed(
4))}${o}]`}function Os([e="",t="",...n],s){let r=[t,...n].join("-"),o=[e,...n].join("-"),i=ye(o,s).some(({property:a})=>a.split("-").includes(t));return[...r!==e&&ye(r,s).some(({property:a})=>a.startsWith(
`${e}-`))?[r]:[],...i&&n.length>0?[o]:[],.../^(white|black)$/.test(t)&&n.length===1?[`${e}-${t}`]:[]]}function yn(e){let[,t="",n=""]=/^((?:group-|peer-)?(?:has|data|aria)|not)-([a-z-]+)$/.exec(e)??[];
if(e==="**")return["[&_*]"];if(!/^(has|not|.*-has)$/.test(t))return t?[`${t}-[${n}]`]:[];let s=/^(first|last|only)$/.test(n)?`:${n}-child`:`:${n}`;return pe.has(s)?[t==="not"?`[&:not(${s})]`:`${t}-[${s}\
]`]:[]}var Ve=/^(bg|text|border|ring)$/;function De(e){return e.slice(0,Math.max(0,e.lastIndexOf("-")))}var ge=g((e,{utilities:t})=>{let{staticNames:n,roots:s}=t.compiler;return{families:A([...n,...s],o=>o.split(
"-")[0]),stems:new Set(n.map(De)),endings:new Set(n.map(o=>o.split("-").at(-1))),statics:new V(n),variants:new V(t.compiler.variantNames().filter(o=>/\w/.test(o))),steps:Y(o=>new V(t.stepsOf(o).filter(
i=>!je(e).has(i)))),hues:Y(o=>{let i=t.stepsOf(o);return new Set(i.includes("transparent")?i.map(a=>a.split("-")[0]):[])})}});var xs=new Set("abcdefghijklmnopqrstuvwxyz-"),As=/^[a-z][a-zA-Z\d.-]{2,39}$/,gn=g((e,t)=>{let{utilities:n}=t,s=new Set(n.compiler.staticNames),{families:r}=ge(e,t),o=Y(c=>new Set(n.stepsOf(c))),i=c=>{
let{root:d,step:u=""}=n.split(n.classOf(c))??{};return s.has(c)||n.compiler.roots.has(c)||d!==void 0&&(o(d).has(u)||/^[\d.]+$/.test(u))},a=c=>Number(G(e).has(n.classOf(c)));return c=>{let[d=""]=c.split(
"-"),u=As.test(c)?ut(c,0,(r.has(d)?c:d).length,xs):[];return[...new Set(u)].filter(m=>r.has(m.split("-",1)[0])&&i(m)).filter(m=>n.makesCss(n.classOf(m))).sort((m,p)=>a(p)-a(m)||m.split("-").length-p.split(
"-").length||p.length-m.length)}});var Ts=/\[|-(slate|zinc|neutral|stone|orange|amber|lime|emerald|teal|cyan|sky|violet|fuchsia|rose)-/;function Rs(e,t){let[n,s]=[e.split("-"),t.split("-")];return s.some((r,o)=>r.length<=2&&r.length===
n[o]?.length&&r!==n[o])}function ze(e,{utilities:t,isVersion2:n}){let s=t.unprefixed(O(e).base),r=(i,a)=>i!==e&&t.makesCss(i)&&!(n&&Ts.test(i))?{name:i,clear:a}:void 0;return{compiling:r,rebased:(i,a)=>i&&
r(Ee(e,t.baseOf(a(i.name))),i.clear&&!Rs(s,a(i.name)))}}function et(e,t,n){return t.split("-").some(s=>!n.split("-").includes(s)&&Qe(e).has(s))}function Es(e,t){let n=s=>[...new Set(s)].sort().join("");
return n(e)===n(t)||e.length<t.length&&t.length>2}function Cs(e,{utilities:t},n,s){let[[r=""],[o=""]]=[n.split("-"),s.split("-")];if(n.replaceAll("-","")===s.replaceAll("-",""))return!1;if(r===o){let[
c]=t.compile(t.classOf(s)).rules;return n===`${s}s`&&c?.declarations[0]?.property==="display"}if(tt(n,s))return!1;let i=/^[a-z]{4}-\d\d?$/.test(n)&&n.length!==s.length,a=t.compiler.roots.has(r)||Qe(e).
has(r);return i||a||!Es(r,o)}function tt(e,t){let n=/-[a-z]+(-\d\d+|[A-Z]\w+)$/.exec(t)?.[0];return n!==void 0&&e.endsWith(n)}function Ns(e,t,n,s){let{utilities:r}=t,o=r.unprefixed(O(n).base);if(/(^|-)[\d.]+$/.
test(r.split(n)?.step??""))return;let[i,a]=gn(e,t)(o).filter(c=>s||!Cs(e,t,o,c));return i===void 0?void 0:ze(n,t).rebased({name:i,clear:!a},String)}function Is(e,t,{utilities:n}){let[s,r]=[n.unprefixed(
O(t).base),O(e.name).base],{root:o,step:i=""}=n.split(t)??{},a=!s.includes("-");return(e.clear||o===void 0&&s.length>10)&&(o===void 0?s.length>6:i.length>3||i.length===3&&o.includes("-"))&&!/^s?$/.test(
s.replace(r,""))&&!s.endsWith(`-${r}`)&&!(o===void 0&&/^[a-z]{2}-/.test(s)&&![...s.slice(0,2)].some(c=>r.slice(0,2).includes(c)))&&!(a&&e.name.includes(`${s}s`))&&!(a&&s.endsWith("er")&&s.startsWith(r))}
function wn(e,t,n,s){let[{utilities:r},o,{rebased:i}]=[t,ge(e,t),ze(n,t)],a=r.unprefixed(O(n).base),{root:c,step:d=""}=r.split(n)??{},u=!a.includes("-"),m=b=>[/[a-z]-[1-9]0$/.test(d)?i({name:`${a}0`,clear:!1},
String):void 0,i({name:a,clear:!1},ne=>`${b}-${ne}`),i(/^[\d.]+$/.test(d)?an(b,Number(d),t):cn(b,d,t)??o.steps(b).nearest(d,2),ne=>ne?`${b}-${ne}`:b)],p=u||c!==void 0&&d.length<6?1:2,y=u&&a.length<5?void 0:
i(o.statics.nearest(a,p),String),f=c!==void 0&&(y?.clear||c==="text"&&/^[a-z]+$/.test(d))?["font",...y?.clear?r.compiler.roots:[]].find(b=>r.stepsOf(b).includes(d)):void 0,h=un(a,t,P(e)),w=h===void 0&&
(s||!u)?Ns(e,t,n,s):void 0,S=[...c===void 0?[]:m(c),f?i({name:d,clear:!1},b=>`${f}-${b}`):y,i({name:a.replace(/[^\w.-]+|(?<=-)-+/g,"").replace(/(?<=[a-z])(?=\d+$)/,"-"),clear:!0},String),w],k=({name:b})=>Ve.
test(c??"")&&/^[a-z]{2}/.test(d)&&Fe(t,n,(r.split(b)?.step[0]??"")+d.slice(1))===b,W=S.filter(b=>b&&!k(b)),v=W.find(b=>b?.clear)??W[0],L=h!==void 0&&(!v?.clear||/\d(%|px|r?em|v[hw])$/.test(a))?i({name:h,
clear:!1},String):void 0,K=!u&&!s&&v?.name.length===n.length&&et(e,n,v.name),te=v&&!K&&Is(v,n,t)?L??v:void 0,z=c===void 0||f!==void 0||v?.name.includes(c)===!0,C=L??(v&&z?{...v,clear:!1}:void 0);return{
near:v,slip:te,unsure:C,reworded:L,beside:w}}var Fs=/^(-?[\d.][\d./]*([a-z%]|px|r?em)?|\d*(x*[sl]|sm|md|lg)|base)$/,js=80;function Ms(e,{utilities:t}){let n={why:"nothing follows its colon",evidence:"sure"};if(t.hasVariants([e]))return{...n,remedy:"\
take away the space after it"};let s=`write a utility in its place, or move the declaration to ${l("style")}`;return t.compiler.roots.has(e)?{...n,remedy:s}:void 0}function Ps(e,{utilities:t}){let[n,s]=[
...e.slice(0,js).matchAll(/(?<=-.*[a-z\d\]])(?=[a-z]{2}|[mpwhz]-)/g)].filter(({index:o})=>[e.slice(0,o),e.slice(o)].every(i=>t.makesCss(i)));return n?{why:"it is two classes with no space between them",
evidence:"sure",near:{name:`${e.slice(0,n.index)} ${e.slice(n.index)}`,clear:!s}}:void 0}var we=g((e,t)=>Y(n=>{let{utilities:s}=t,{version:r,prefix:o}=s.compiler,{variants:i,base:a,modifier:c,negative:d,
important:u}=O(n),m=s.unprefixed(a),[,p]=/^([a-z][a-z\d-]*):$/.exec(n)??[];if(p)return Ms(p,t);let y=n.replace(/:(?=[^:]+$)/,"-");if(!s.hasVariants(i)&&!s.makesCss(s.classOf(m))&&s.makesCss(y))return{
why:`a step follows a ${l("-")}`,evidence:"slip",near:{name:y,clear:!0}};if(Kt.test(m)||!/^[a-z[]/.test(m))return;let f=ge(e,t),{compiling:h,rebased:w}=ze(n,t);if(/\[[^\]]*$/.test(m)&&s.split(n))return{
why:"it ends inside its brackets",evidence:"sure",remedy:`close them, and write ${l("_")} for each space in them`};let S=o===""?void 0:h(r===4?o+n:Ee(n,o+a),!0);if(S)return{why:`it lacks the prefix ${l(
o)}`,evidence:n.includes("-")?"sure":"likely",near:S};let k=Ps(n,t);if(k)return k;let W=r===4&&o!==""?i.slice(1):i,v=W.find(B=>!s.hasVariants([B]));if(v!==void 0){if(!s.makesCss(s.classOf(m)))return;let B=f.
variants.nearest(v,2),ie=B&&B.name!==`@${v}`?h(n.replace(`${v}:`,`${B.name}:`),B.clear&&v.length>3&&!B.name.startsWith("@")):void 0,He=yn(v).map(ps=>h(n.replace(`${v}:`,()=>`${ps}:`),!1)),$e=`there is\
 no variant ${l(v)}`;return ie?.clear?{why:$e,evidence:"slip",near:ie}:{why:$e,evidence:"sure",near:He.find(Boolean)??ie}}let ee=s.classOf(m);if(s.makesCss(ee))return{...ln(n,ee,t),evidence:"sure"};let L=n.
slice(n.indexOf("-")+1),te=L.includes("-")&&!s.compiler.staticNames.includes(L)&&/^[a-z\d]+-/.test(n)?h(n.replace("-",":"),!0):void 0;if(te&&!s.split(n))return{why:`a variant ends in ${l(":")}`,evidence:"\
slip",near:te};let z=W.length>0||d||u||/[[(]/.test(m)||/^\d+$/.test(c??"");if(o!==""&&!n.includes(o))return;let{root:C,step:b=""}=s.split(n)??{};if(C!==void 0&&b==="")return{why:"nothing follows its d\
ash",evidence:"sure",remedy:"add a step, or delete the class"};if(C!==void 0&&s.compiler.paletteSteps.has(b)&&f.hues(C).size>0)return{why:`the theme leaves out Tailwind's ${l(b)}`,evidence:"sure",remedy:`\
use one of the theme's colours, or add ${l(b)} to it in ${l((t.config??t.file).path)}`};let ne=!m.includes("-"),be=C===void 0?"Tailwind has no such utility":`the theme has no ${l(b)} for ${l(`${C}-`)}`,
{slip:it,near:at,unsure:se,reworded:ct,beside:re}=wn(e,t,n,z);if(it)return{why:be,evidence:"slip",near:it};if(r===4&&/-opacity-\d+$/.test(m))return{why:`version 4 writes opacity after the colour, as i\
n ${l(`bg-black/${m.replace(/.*-/,"")}`)}`,evidence:"sure",remedy:`add ${l(`/${m.replace(/.*-/,"")}`)} to the class that sets the colour, and delete this one`};if(C!==void 0){let B=f.hues(C),ie=B.size>
0&&(B.has(b.split("-")[0])||/-\d{2,3}$/.test(b)||Ve.test(C)),He=ie&&!se&&/^[a-z][\w-]*$/.test(b)&&!/-\d?(x+[sl]|sm|md|lg)$/.test(b)?`use a class that exists, or add the colour ${l(b)} to the theme in ${l(
(t.config??t.file).path)}`:void 0,$e=C.includes("-");if(z||ie||$e||Fs.test(b))return{why:be,evidence:"sure",near:se,remedy:He}}else if(z)return{why:be,evidence:"sure",near:se};if(re&&tt(n,re.name))return{
why:be,evidence:"slip",near:re};if(re&&!et(e,n,re.name))return{why:be,evidence:"likely",near:{...re,clear:!1},isNoHook:!0};if(ne&&/^[a-z]+\d+$/.test(m)&&at?.clear&&!/^h[1-6]$/.test(m))return{why:"Tail\
wind has no such utility",evidence:"likely",near:se};let[Ue,...oe]=m.split("-");if(oe.length>1&&f.stems.has(De(m))&&f.endings.has(oe.at(-1)))return{why:"Tailwind has no such utility",evidence:"sure",near:se};
let us=oe.length===1&&f.families.has(Ue)&&f.endings.has(oe[0]),ms=oe.length===1&&/^[\d.]+$/.test(oe[0]??"")&&at?.name.startsWith(Ue??"")===!0,lt=P(e),qe=hn(m,t)??pn(mn(lt,m,f.families.has(Ue)),t),dt=qe!==
void 0||ct!==void 0&&C===void 0&&lt.hasProperty(De(m))&&!/^(color|background)/.test(m),fs=qe===void 0?se:w({name:qe,clear:!1},String);return us||dt||(ct||ms)&&C===void 0?{why:"Tailwind has no such uti\
lity",evidence:"likely",near:fs,isNoHook:dt}:void 0}));var[Ws,Ls]=[50,.05],_e=g((e,t)=>{let[n,s]=[0,0];for(let r of e.files.filter(J)){let o=Ce(r),i=o.length>0?R(e,r):[];for(let{name:a}of i[0]===t?o.flatMap(({classes:c})=>c):[]){let c=!i.some(({utilities:d})=>d.
makesCss(a))&&!H(e,i,a);n+=1,c&&we(e,t)(a)?.evidence==="sure"&&(s+=1)}}if(!(s<Math.max(Ws,n*Ls)))return{why:`many classes make no CSS under ${l(t.file.path)}, so the build most likely has a theme that\
 was not found`,remedy:"import the theme that the build uses from that file"}}),[Vs,Ds]=[4,.4],zs=g((e,t)=>{let n=Re(t)?Q(t.facts.elements.flatMap(({classes:o})=>o)):[],s=R(e,t),r=n.filter(o=>!o.includes(
"\uE000")&&!s.some(({utilities:i})=>i.makesCss(o))&&!H(e,s,o)&&we(e,s[0])(o)?.evidence!=="slip");return!kt(t)&&r.length>=Math.max(Vs,n.length*Ds)});function bn(e,t,n){return zs(e,t)?{why:"many classes\
 of this template are not Tailwind's, so its layout may link another stylesheet",remedy:`list the template under ${l("ignore")}, or commit that stylesheet`}:_e(e,n)}function $({file:e,start:t,end:n},s,r,o){if(!r)return{remedy:o};let i=e.text.slice(t,n),a=t+i.indexOf(s),c=r.clear&&i.split(s).length===2;return{remedy:`did you mean ${l(r.name)}? ${r.clear?"Write tha\
t":`If not, ${o}`}`,edit:c?{start:a,end:a+s.length,text:r.name}:void 0}}var[_s,Gs]=[2,1],Bs=g(e=>A(G(e),t=>t.split("-")[0]));function vn(e,t,n,s){let[{utilities:r,kind:o}]=n,{root:i,step:a=""}=o==="build"&&r.split(s)||{},c=i!==void 0&&/^[a-z]+$/.test(a)?Bs(e).get(i)??[]:[],
d=c.filter(m=>r.makesCss(m));return d.length<_s||c.length-d.length>Gs?{verdict:"DORMANT"}:Ne(s,n[0].version)!==void 0||H(e,n,s)||Le(e,t,n,s)!==void 0||We(me(e,t),t,s)?{verdict:"DORMANT"}:{verdict:"NEE\
DS_REVIEW",violation:`${l(s)} makes no CSS: the theme has no ${l(a)} for ${l(`${i}-`)}`,remedy:`use a class that exists, such as ${l(d[0]??"")}, or delete it`}}var Us=g((e,t)=>R(e,t).some(({kind:n})=>n==="compatible")||j(e,t).some(n=>[...n.libraries()].some(s=>Tt.test(s))));function*Sn({file:e,anchor:t},n,s,r){let o=i=>s.some(({utilities:a})=>a.makesCss(i));
for(let{start:i,end:a,members:c,isWhole:d}of qs(n)){if(!c.some(o)||Us(r,e))continue;let u=e.text.slice(i,a),m=d&&c.every(o);yield{file:e,anchor:t,start:i,end:a,subject:u.replace(/\s+/g," "),cause:"var\
iant group",verdict:"VIOLATION",violation:`${l(u)} makes no CSS: Tailwind has no variant groups`,remedy:m?`write ${l(c.join(" "))}`:"write each class of the group in full",edit:m?{start:i,end:a,text:c.
join(" ")}:void 0}}}function qs(e){let t=e.filter(({name:n,group:s})=>s||n.includes(":("));return[...A(t,({group:n,start:s})=>n?.start??s).values()].flatMap(n=>{let[s]=n;if(s?.group)return[{...s.group,
members:n.map(({name:i})=>i),isWhole:!0}];if(!s||!O(s.name).base.startsWith("("))return[];let r=/^[^()]*:\([^()]*\)$/.test(s.name),o=s.name.replaceAll(":(",":").slice(0,r?-1:void 0);return[{start:s.start,
end:s.end,members:[o],isWhole:r}]})}var $n=x({name:"dead-class",summary:"reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",tier:"T1",inputs:["markup","styles"],needsUse:!0,judge:kn,compare:e=>tn(
e,kn,({step:t})=>t)});function*kn(e,t){let n=Ce(e),[s,...r]=n.length>0?R(t,e):[];if(!s||s.kind==="assumed"||Bt(t,e))return;let o=[s,...r];for(let{anchor:i,classes:a,isApplied:c}of n){yield*Sn({file:e,
anchor:i},a,o,t);let d=new Set;for(let{name:u,start:m,end:p}of a){if(It(u)||o.some(({utilities:w})=>w.makesCss(u))||c&&Z(u)||on(t,e,s,u))continue;let y={file:e,anchor:i,start:m,end:p},f=Z(u)?dn(y,u,o,
t):On(y,u,o,t),h=f?.verdict==="VIOLATION"?Xe(t,u,s)?.plugin:void 0;!f||h&&d.has(h)||(h&&d.add(h),yield h?{...f,subject:h}:f)}}}function On(e,t,n,s,r=!1){let[o]=n;if(M(s).has(t))return;let i=v=>Ks(e,t,
n,v,s)??Hs(e,t,n,v,s),a={...e,subject:t,cause:O(t).base,against:i},c=we(s,o)(t);if(!c)return{...a,...vn(s,e.file,n,t)};if(H(s,n,t))return{...a,verdict:"DORMANT"};let{evidence:d}=c,{why:u,near:m,remedy:p="\
use a class that exists, or delete it"}=Xe(s,t,o)??c,y=o.kind==="compatible",f=r||d==="slip"&&!o.utilities.split(t),h=Le(s,e.file,n,t)??(f?void 0:bn(s,e.file,o)),w=d==="likely"&&We(me(s,e.file),e.file,
t),S=d==="likely"&&(h||!m&&w),k=/^!|--\d|\d(%|[a-z]{2,3})$/.test(t)||m?.name===t.replace("-",":");if(y&&(d!=="slip"||k)||S)return{...a,verdict:"DORMANT"};if(h&&d==="sure"){let v=`${l(t)} makes no CSS \
that can be seen: ${h.why}`,ee=K=>(m||o.utilities.hasVariants(O(t).variants)&&!o.utilities.split(t))&&!G(K).has(t)?{...e,subject:t,verdict:"NEEDS_REVIEW",violation:v,...$(e,t,m&&{...m,clear:!1},h.remedy)}:
void 0,L={verdict:"UNJUDGEABLE",cause:h.why,violation:v,remedy:h.remedy};return{...a,...L,against:K=>i(K)??ee(K)}}let W=(d!=="likely"||c.isNoHook===!0&&!w)&&!h&&!y;return{...a,verdict:W?"VIOLATION":"N\
EEDS_REVIEW",isWeak:h!==void 0&&he(s,e.file)!==void 0,violation:`${l(t)} makes no CSS${W||d==="likely"?"":" that can be seen"}: ${u}`,...$(e,t,m&&{...m,clear:m.clear&&W&&!o.isVersion2},p)}}function Hs(e,t,n,s,r){
let o=s.tailwind?.find(({file:a})=>a.path===Gt(s,n[0].file));if(!o||!_e(r,n[0])||_e(s,o))return;let i=On(e,t,n,r,!0);return i?.verdict==="VIOLATION"?i:void 0}function Ks(e,t,[n],s,r){let o=Pe(s,e.file),
i=o&&R(s,o).find(({utilities:y,certain:f})=>f&&y.makesCss(t)),a=({unread:y,sheets:f})=>y.length+f.unread.length;if(!i||!n.certain||a(n)>a(i)||n.unreadKeys&&!i.unreadKeys||H(r,[n],t))return;let c=zt(r,
s,Ys(s).get(i.utilities.split(t)?.step)),d=c?.token.step===void 0?void 0:Fe(n,t,c.token.step),u=d&&n.utilities.makesCss(d)?{name:d,clear:c?.clear===!0}:void 0,m=we(r,n)(t),p=i.version===n.version?void 0:
m?.remedy;return{...e,subject:t,cause:i.utilities.split(t)?.step??O(t).base,verdict:"VIOLATION",violation:`${l(t)} made CSS before this change, and makes none now`,...$(e,t,u??m?.near,p??"restore it i\
n the theme, or use a class that exists")}}var Ys=g(e=>new Map(Vt(e).flatMap(t=>t.step?[[t.step,t]]:[])));var Js=5;function xn(e,t){let{property:n,value:s,utility:r}=e.declaration;if(!(r||!/^transition(-property)?$/.test(n)))for(let[o]of ae(I(s))){if(o?.type!=="ident"||o.name.length<Js||o.name.startsWith(
"-"))continue;let a=t.hasProperty(o.name)||t.keywordsOf("transition").has(o.name)?void 0:t.properties.nearest(o.name,1);if(a?.clear)return{...E(e),subject:n,verdict:"VIOLATION",violation:`${l(o.text)}\
 is no CSS property, so its transition does nothing`,...$(E(e),o.text,a,"delete it")}}}var Qs=80,Zs=400,Xs=5,er=3,Tn=6,An=["none","0","auto","normal","transparent"],tr=/^(calc|min|max|clamp)$/,nr=/^(px|r?em){2}$/,sr=/(^|[\s,(])-(webkit|moz|ms|o|apple)-|\\[09]|progid:|!|\b(env|attr|if|calc-size)\(|\(\s*from\s|[{}]/i;
function X(e,t,n){if(t===""||t.includes("\uE000"))return;if(sr.test(t))return rr(t);let s=I(t),r=_(s),o=c=>c.type==="variable"||c.type==="unknown"||c.type==="function"&&c.name!==""&&!n.hasFunction(c.name);
if(r.length>Qs)return;if(r.some(o))return or(e,t,r.filter(o),n);let i=r.find(c=>c.type==="number"&&nr.test(c.unit));if(i)return{remedy:`take one unit off ${l(t.slice(i.start,i.end))}`,certain:!0};let a=nt(
s).map(ir).find(Boolean);if(a)return{remedy:a,certain:!0};if(!n.accepts(e,t))return ar(e,t,s,n)??cr(e,t,r,n)}function Rn(e,t,n){let s=X(e,t,n)?.slip?.typed;return s!==void 0&&t.includes(`${s}(`)}function rr(e){
let t=/(![a-z]+|important!)$/i.exec(e)?.[0],n=t&&D(t,["!important"],2);return t&&n?{remedy:"delete it",certain:!0,slip:{typed:t,near:n}}:void 0}function or(e,t,[n,s],r){if(n?.type!=="function"||s)return;
let o=r.functions.nearest(n.name,1);if(n.name.length<Xs&&[...n.name].sort().join()!==[...o?.name??""].sort().join())return;let[i,a]=[t.slice(0,n.start),t.slice(n.start+n.name.length)];if(!(!o||n.name.
endsWith(o.name.toLowerCase())||!r.accepts(e,i+o.name+a)))return{remedy:"delete it",certain:!0,slip:{typed:t.slice(n.start,n.start+n.name.length),near:o}}}function nt(e,t=!1){return e.flatMap(n=>{if(n.
type!=="function")return[];let s=tr.test(n.name)||t&&n.name==="";return[...s?ae(n.args):[],...nt(n.args,s)]})}var En=e=>e.type==="delim"&&/^[+-]$/.test(e.text);function Cn(e,t,n){let[s,r]=[n[t-1],n[t+
1]];return En(e)?s?.end===e.start||r?.start===e.end:e.type==="number"&&(e.unit.includes("-")||s?.type==="number"||s?.type==="function")}function Ge(e){let t=({start:s,end:r})=>/\S[+-]|^ [+-]$/.test(e.
slice(s-1,r));return(e.length<=Zs?nt(I(e)):[]).some(s=>s.some((r,o)=>t(r)&&Cn(r,o,s)))}function ir(e){if(e.some(Cn))return`put a space on both sides of ${l("+")} and ${l("-")}`;let t=[[]];for(let o of e)
En(o)?t.push([]):t.at(-1)?.push(o);let n=t.filter(o=>o.every(({type:i})=>i==="number"||i==="delim")),s=o=>o.some(i=>i.type==="number"&&i.unit!=="");return n.some(o=>!s(o))&&n.some(o=>s(o)&&!o.some(i=>i.
type==="delim"&&i.text==="/"))?"give every term of the sum a unit, zero too":void 0}function ar(e,t,n,s){let r=f=>f?.type==="hash"||f?.type==="function"&&yt.has(f.name),o=_(n).find(f=>f.type==="functi\
on"&&/^(rgb|hsl|oklch)a?$/.test(f.name)&&r(f.args[0]));if(o?.type==="function")return{certain:!0,remedy:`take ${l(`${o.name}()`)} away, since what it wraps is a whole colour; ${l("color-mix()")} makes\
 one translucent`};let i=_(n).find(f=>f.type==="ident"&&N(f.text));if(i?.type==="ident")return{certain:!0,remedy:`read the variable with ${l(`var(${i.text})`)}`};let a=n.at(-1);if(a?.type==="ident"&&a.
name==="important")return{certain:!0,remedy:`write ${l("!important")}`};if(n.some(f=>f.type==="delim"&&f.text===":"))return{certain:!0,remedy:"end it with a semicolon"};let[,c=""]=/^["'](.+)["']$/.exec(
t)??[];if(c&&s.accepts(e,c))return{certain:!0,remedy:"take the quotes off the value"};let d=t.replace(/(?<=\d)\s+(?=(px|r?em|v[hw]|m?s|deg|%)(?![\w-]))/g,"");if(d!==t&&s.accepts(e,d))return{certain:!0,
remedy:`write the unit against its number, as in ${l(d)}`};let u=n.filter(f=>f.type==="number");if(u.length>=3&&s.accepts(e,"red")&&n.every(({type:f})=>f==="number"||f==="delim")){let f=u[0]?.unit==="\
%"||(u[0]?.value??1)%1>0&&u[1]?.unit===""?"oklch":u[1]?.unit==="%"?"hsl":"rgb";return{certain:!0,remedy:`wrap the channels in ${l(`${f}()`)}`}}let m=f=>(f==="deg"?_(n).filter(h=>h.type==="number"):u).
reduceRight((h,{unit:w,value:S,end:k})=>w===""&&(S!==0||f!=="px")?h.slice(0,k)+f+h.slice(k):h,t),p=["px",u.some(f=>f.unit===""&&f.value>10)?"ms":"s","deg"].map(m).find(f=>f!==t&&s.accepts(e,f)),y=t===
"100"&&s.accepts(e,"100%")?` or ${l("100%")}`:"";return p?{certain:!0,remedy:`add a unit, as in ${l(p)}${y}`}:void 0}function cr(e,t,n,s){let r=s.keywordsOf(e),o=n.filter(y=>y.type==="ident").filter(({
name:y})=>!r.has(y)),[i]=o,a=i&&D(i.name,r,2),d=i&&a&&s.accepts(e,t.slice(0,i.start)+a.name+t.slice(i.end))?{typed:i.text,near:a}:void 0,u=dr(e,t,s),m=lr(e,t,s).map(y=>l(y)),p=m.length>0?Oe(m,"or",Tn):
`${u?"one":"a value"} that ${l(e)} takes`;return{remedy:`${u?`give the value to ${l(u)}, `:""}write ${p}, or delete the declaration`,certain:d?.near.clear===!0||o.every(({name:y})=>y.length<er||s.isKeyword(
y)),slip:d}}function lr(e,t,n){let s=o=>n.accepts(e,o),r=[...n.keywordsOf(e)].filter(o=>o[0]!=="-"&&s(o)&&!n.accepts("all",o));return/^[a-z-]+$/.test(t)&&r.length<=Tn&&!s("0")&&!s("0s")?r:An.includes(
t)?An.filter(s).slice(0,s("none")?1:2):[]}function dr(e,t,n){if(!/^(font|background)-/.test(e)||/^(none|auto|normal|[\d.]+)$/i.test(t))return;let s=i=>n.accepts(i,t)&&!n.accepts(i,"any-name"),[r,o]=n.
familyOf(e).filter(s);return o===void 0?r:void 0}var ur=/^(color|(background|border(-[a-z]+)?|outline)-color)$/,mr=8;function Nn({property:e,value:t},n){return ur.test(e)?/^(#[#\w]*|none)$/.test(t):n.hasProperty(e)?t.includes("(")?Ge(t):!["0","1","1\
s","red","any-name","0 0"].some(r=>n.accepts(e,r))&&X(e,t,n)?.slip?.near.clear===!0:e.length>=mr&&!n.hasProperty(e.replace(/s$/,""))&&n.properties.nearest(e,1)?.clear===!0}var fr=/^([\w-]*)(\s*=)?(.*?)(?:!\s*important)?$/is;function In(e,t){return e.facts.discards.flatMap(n=>n.kind==="declaration"&&pr(e,n,P(t))||[])}function pr(e,t,n){let{anchor:s,start:r,end:o,text:i,isDoubtful:a}=t,
[,c="",d="",u=""]=fr.exec(i)??[],[m,p]=[N(c)?c:c.toLowerCase(),u.trim()],y=N(m)||n.hasProperty(m),f=p!==""&&!/^[^("']*:|\n[ \t]*[\w-]+[ \t]*:/.test(p),h=y&&f&&(N(m)||!X(m,p,n));if(a&&!h)return;let w=h&&
e.text.startsWith(c+d,r);return{file:e,anchor:s,start:r,end:o,subject:m||i,verdict:"VIOLATION",violation:`${l(i,60)} has no colon after its first word, so the browser drops it`,remedy:h?`write ${l(`${c}\
: ${p}`)}`:`write it as ${l(`${y?c:"property"}: value;`)}, or delete it`,edit:w?{start:r,end:r+c.length+d.length,text:`${c}:`}:void 0}}var hr=/\n\s*[\w-]+:/;function Fn(e,t){let{property:n,value:s,valueStart:r}=e.declaration,o=hr.test(s)&&!/[{}]/.test(s)?I(s):[],i=o.find((m,p)=>m.type==="ident"&&(m.text.startsWith("-")||t.hasProperty(
m.name))&&ve(o[p+1],":")&&s.slice(o[p-1]?.end??m.start,m.start).includes(`
`));if(i?.type!=="ident")return;let a=s.slice(0,i.start).trimEnd(),c=!new RegExp(`${"\uE000"}[a-z%]*$`).test(a),d=N(n)?"never sees that":"drops both",u=r+a.length;return{...E(e),subject:n,verdict:c?"V\
IOLATION":"NEEDS_REVIEW",violation:`${l(n)} runs on into ${l(i.text)}, so the browser ${c?"":"most likely "}${d}`,remedy:"end it with a semicolon",edit:c&&r!==-1?{start:u,end:u,text:";"}:void 0}}var yr=/^precss$|postcss-(simple-vars|advanced-variables|s[ac]ss|node-sass)$/;function jn(e,t){let{property:n,value:s}=e.declaration,r=s.includes("var(")?wr(e)??Sr(e)??br(e)??vr(e)??kr(e,t):void 0;return gr(
e)??r??(N(n)?$r(e,t):void 0)??xr(e,t)}function gr({declaration:{value:e,utility:t}}){let[,n,s]=!t&&/\bcalc\([^;]{0,200}?(?<![\w-])(\d+(?:%|px|r?em|[dsl]?v[hw]))([-+])(?:\ue000|var\()/.exec(e)||[];if(!(!n||
!s))return{violation:`no space follows ${l(n)} in ${l("calc()")}, so the browser drops the declaration`,remedy:`put a space on both sides of ${l(s)}`}}function wr(e){let{value:t}=e.declaration;for(let n of _(
I(t))){let[s,r]=n.type==="function"&&n.name==="var"?n.args:[],o=s?.type==="hash"||s?.type==="number"||s?.type==="function"&&s.name==="var",i=s?.type==="ident"&&!N(s.text)&&(!r||r.type==="delim"&&r.text===
",");if(!s||!(o||i))continue;let[a,c]=[n,s].map(({start:d,end:u})=>t.slice(d,u));return{violation:`${l(a)} names no custom property, so the browser drops the declaration`,remedy:o?`write ${l(c)} alone`:
`begin the name with ${l("--")}`,edit:o&&!r?ue(e,n,c):void 0}}}function br(e){let[t,n,s]=/(var\(--[\w-]+(?:,[^()]*)?\))(px|r?em|%|v[hw]|deg|m?s)(?![\w-])/.exec(e.declaration.value)??[];if(!(!t||/["']/.
test(e.declaration.value)))return{violation:`${l(t)} does not give the variable a unit, so the browser drops the declaration`,remedy:`write ${l(`calc(${n} * 1${s})`)}, or ${l(n??"")} alone if it has i\
ts unit`}}function vr(e){let{value:t}=e.declaration,n=_(I(t)).find(o=>o.type==="function"&&o.name==="-var");if(!n)return;let[s,r]=[t.slice(n.start,n.end),`calc(-1 * ${t.slice(n.start+1,n.end)})`];return{
violation:`${l(s)} does not negate the variable, so the browser drops the declaration`,remedy:`write ${l(r)}`,edit:ue(e,n,r)}}function Sr(e){let t=_(I(e.declaration.value)).find(n=>n.type==="function"&&
n.name==="--var");return t&&{violation:`${l("--var()")} is no function, so the browser drops the declaration`,remedy:`write ${l("var()")}`,edit:ue(e,{start:t.start,end:t.start+2},"")}}function kr(e,t){
let n=/(?<=var\(\s*--[\w-]+\s*,\s*)--[\w-]+(?=\s*\))/.exec(e.declaration.value);if(!n||!Dt(t,n[0]))return;let[{0:s,index:r},o]=[n,`var(${n[0]})`];return{violation:`the fallback ${l(s)} is a name and n\
ot its value, so the browser drops the declaration where it applies`,remedy:`write ${l(o)}`,edit:ue(e,{start:r,end:r+s.length},o)}}function $r(e,t){let{file:n,declaration:s}=e;if(!s.value.includes("$")||
q(n,s)?.language!=="sass")return;let r=I(s.value),o=_(r).find(u=>u.type==="variable");if(!o?.name.startsWith("$"))return;let a=`#{${r.length===1||/^[\w-]+\.[\w-]+\([^()]*\)$/.test(s.value)?s.value.replace(
/\s+/g," "):o.name}}`,c=r[0]===o&&r.length===1,d=c&&Nt(t,o.name,e);return{violation:`Sass leaves ${l(o.name)} as text in ${l(s.property)}, so whatever reads it is dropped`,remedy:`write ${l(a)}${c&&!d?
", once that variable is in scope":""}`,edit:d?ue(e,o,a):void 0}}var Or=g(e=>{let t=Me(e,e.files,({property:s})=>s.startsWith("$")),n=t.every(({file:s,declaration:r})=>q(s,r)?.language==="sass");return new Set(
n?t.map(({declaration:s})=>s.property):[])});function xr({file:e,block:t,declaration:n},s){if(!n.value.includes("$")||t.written||q(e,n))return;let r=_(I(n.value)).find(i=>i.type==="variable");return!r||
!Or(s).has(r.name)||Ae(s).get(e)?.some(({format:i,facts:a})=>i.reader==="styles"&&a.programs.length>0)||[...j(s,e)[0].libraries()].some(i=>yr.test(i))?void 0:{violation:`${l(r.name)} is a Sass variabl\
e and this is plain CSS, so the browser drops the declaration`,remedy:"move the rule into Sass, or write a custom property or the value itself"}}var Mn=/^(?!mso-|supported-color-schemes$|composes$)[a-z][a-z-]*$/,Ar=/^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/,Tr=/^##?(?=[a-f]{0,5}\d)[\da-f]{2}[a-z\d]*$/i,Ln=x({name:"dropped-declaration",summary:"\
reports declarations that the browser drops, once their variables are written out in each theme",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,judge:Pn,compare:e=>nn(e,Pn)});function*Pn(e,t){
yield*In(e,t);let n=new Set;for(let s of de(t,e))for(let r of Rr(s,e,t)){let o=n.has(r.start)?void 0:Er({file:e,block:s,declaration:r},t);o&&(n.add(r.start),yield o)}}function Rr(e,{facts:t},n){let{kind:s,
written:r,element:o,selectors:i,conditions:a,declarations:c}=e;if(s==="descriptors"||s==="file"||i.some(p=>/^:(export|import)/.test(p)))return[];if(a.some(p=>p.startsWith("@supports")))return[];if(r===
"object"&&t.imports.some(({specifier:p})=>p==="react-native"))return[];let d=r===void 0||r==="template"||r==="value"||r==="object"&&/^[a-z]/.test(t.elements[o??-1]?.tag??""),u=r==="object"&&t.elements[o??
-1]?.tag.includes(".")===!0,m=({property:p})=>u&&/^(translate|scale|rotate|skew|origin)-[xyz]$/.test(p);return d?c.filter(p=>!m(p)):c.filter(p=>Nn(p,P(n)))}function Er(e,t){let{block:n,declaration:s}=e,
{property:r,utility:o}=s;if(o&&(!o.certain||!o.arbitrary&&!Ir(e,t)))return;let a=!o&&(n.written??"template")==="template"&&(N(r)||Mn.test(r))&&s.value.includes(`
`)?Fn(e,P(t)):void 0;if(a)return a;let c=jn(e,t)??Nr(e,t);if(c)return{...E(e),...c,subject:r,verdict:"VIOLATION"};if(N(r)||Vn(s)){let u=o&&r==="--tw-shadow"?"box-shadow":Cr(e,t)&&"color";return u?Wn(e,
u,t):void 0}if(!Mn.test(r))return;if(!P(t).hasProperty(r))return n.kind==="style"?Mr(e,t):void 0;let d=Wn(e,r,t)??xn(e,P(t));return d&&!Fr(s,n)&&!jr(s,n)?d:void 0}function Cr(e,t){let{value:n}=e.declaration;
return Ar.test(n)||Tr.test(n)&&Ye(t,e)}function Vn({property:e}){return e.startsWith("(")}function Nr({file:e,block:t,declaration:n},s){let r=n.important&&t.written==="object"&&e.facts.elements[t.element??
-1];if(!(!((r?e.text.slice(r.start,n.start):"").match(/\b(style|css)(?=\s*=\s*\{)/g)?.at(-1)==="style")||!j(s,e)[0].libraries().has("react")))return{violation:`a ${l("style")} object takes no ${l("!im\
portant")}, so the browser drops ${l(n.property)}`,remedy:`take ${l("!important")} away, or move the declaration to a class`}}function Ir({file:e,declaration:t},n){return Et(n,e)===3&&/var\(--(?!tw-)/.
test(t.value)}function Fr(e,{declarations:t}){let n=t.filter(({property:s,utility:r})=>s===e.property&&!r);return n.length>1&&!(n.at(-1)===e&&gt(e.value).length>0)}function jr({property:e,start:t,important:n},{
declarations:s}){let r=o=>o.property==="background"&&o.start>t&&!o.when;return/^background-(?!blend)/.test(e)&&!n&&s.some(r)}function Mr(e,t){let{block:n,declaration:s}=e,{property:r,value:o}=s;if(n.declarations.
some(u=>u.property!==r&&pt(u.property)===r)||e.file.facts.imports.some(({specifier:u})=>/^(styled-components|@emotion)\/native$/.test(u)))return;let i=P(t),a=i.properties.nearest(r,2),c=a&&!X(a.name,o,
i)?a:void 0;if(!c&&(o.includes("\uE000")&&n.written!=="object"||o===""))return;let d={...E(e),end:s.start+r.length};return{...E(e),subject:r,verdict:c?.clear?"VIOLATION":"NEEDS_REVIEW",violation:`${l(
n.label)} sets ${l(r)}, which is no CSS property${c?.clear?"":" that is known here"}`,...$(d,r,n.written==="object"&&c?{...c,clear:!1}:c,"delete the declaration")}}function Pr({file:e,block:t,declaration:n},s,r){
let{tag:o=""}=e.facts.elements[t.element??-1]??{};return/^[\d.]+$/.test(s.trim())&&(mt(e.facts,t.element)||o.endsWith("Icon"))||n.value.includes("var(")&&/(^|\s)none$/.test(s.trim())&&/^(background(-color)?|outline|border(-(top|right|bottom|left))?)$/.
test(n.property)?!0:s.includes("light-dark(")?j(r,e)[0].libraries().has("postcss-preset-mantine"):n.property.endsWith("radius")&&/^calc\(0 - [\d.]+\w+\)$/.test(s)}function Wr({file:e,declaration:t},n){
return n.includes("hsl")&&!N(t.property)&&q(e,t)?n.replace(/(hsla?\([\d.]+,\s*[\d.]+)%?(,\s*[\d.]+)%?/g,"$1%$2%"):n}function Lr(e,{entry:t},n){return e.length>0&&e.every(({name:s})=>Wt(n,t,s))}function Vr(e,t,n){
let{declaration:s}=e;if(!N(s.property)||!Ye(n,e))return!1;let r=Pt(n,t,s.property,!1);return r?.certain===!0&&r.definition.file===e.file&&r.definition.declaration.start>s.start}function Dr({declaration:{
value:e}},t,n){let s=e.replace(/var\(--[\w-]+\)/g,"1px"),r=s!==e&&(Ge(s)||Rn(t,s,P(n)));return{text:s,certain:r,through:[]}}function Wn(e,t,n){let{file:s,declaration:r}=e,o=Mt(n,e),i=/var\(|\ue000/i.test(
r.value),a=new Set,c;for(let d of i?Ut(n,e):[o[0]]){let u=Lt(n,e,d);u.certain||(c??=Dr(e,t,n));let{text:m,certain:p,through:y}=u.certain?u:c??u;if(!p||a.has(m)||Pr(e,m,n)||Vr(e,d,n))continue;a.add(m);
let f=X(t,Wr(e,m.trim()),P(n));if(!f||!f.certain&&s.facts.atRules.some(({name:z})=>z==="value"))continue;let h=f.certain&&!Lr(y,d,n),{utility:w,value:S}=r,k=(z,C)=>Vn(r)?C:`${z}: ${C}`,W=l(w?.name??k(
r.property,S.includes("\uE000")?m:S)),v=d===o[0]?"":` in ${Ie(d.theme)}`,ee=w||y.length>0&&!S.includes("\uE000")?` comes to ${l(k(t==="color"?r.property:t,m.trim()))}${v}, which`:"",L=w&&/^(.*)\[(--[\w-]+)\](!?)$/.
exec(w.name),{typed:K,near:te}=L?{typed:w.name,near:{name:`${L[1]}(${L[2]})${L[3]}`,clear:!0}}:f.slip??{};return{...E(e),subject:r.property,cause:y[0]?.name??t,tokens:y.map(({name:z})=>z),verdict:h?"V\
IOLATION":"NEEDS_REVIEW",violation:`${W}${ee||v} is not valid CSS${f.certain?", so the browser drops it":" as far as is known here"}`,...$(E(e),K??"",te,f.remedy)}}}var Dn="all screen print speech tty tv projection handheld braille embossed aural only not and or".split(" "),zr="width height aspect-ratio resolution color color-index monochrome device-width device-\
height device-aspect-ratio".split(" "),zn=[...zr.flatMap(e=>[e,`min-${e}`,`max-${e}`]),..."orientation hover any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynami\
c-range".split(" "),..."scripting update grid scan overflow-block overflow-inline".split(" "),..."color-scheme contrast reduced-motion reduced-transparency reduced-data".split(" ").map(e=>`prefers-${e}`)],
_r=new Map([["orientation",["portrait","landscape"]],["prefers-color-scheme",["light","dark"]],["prefers-reduced-motion",["reduce","no-preference"]],["pointer",["none","coarse","fine"]]]),Gr=/[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/,
_n=["media","supports","container","keyframes"],Gn=x({name:"invalid-media-query",summary:"reports media queries that can never match, in stylesheets and in matchMedia()",tier:"T1",inputs:["styles","ma\
rkup"],isLocal:!0,*judge(e){yield*Br(e);let t=e.facts.atRules.some(({name:n})=>n==="value");for(let{name:n,prelude:s,preludeStart:r}of t?[]:e.facts.atRules){if(n!=="media")continue;let o=q(e,{start:r})!==
void 0,i=u=>Gr.test(s)?u.map(Bn).find(Boolean):Ur(u,s,o),a=ae(I(s)).find(i),c=a&&i(a);if(!c)continue;let d={file:e,anchor:"@media",start:r,end:r+s.trimEnd().length};yield{...d,subject:s.replace(/\s+/g,
""),verdict:"VIOLATION",violation:`the media query ${l(s.slice(a[0]?.start,a.at(-1)?.end))} never matches: ${c.why}`,...$(d,c.typed??"",c.near,c.remedy)}}}});function*Br(e){for(let{name:t,start:n,prelude:s,
bodyStart:r}of e.facts.atRules){let o=r!==void 0&&!_n.includes(t)?D(t,_n,1):void 0;if(!o||s.trim()===""||s.startsWith(":"))continue;let i={file:e,anchor:`@${t}`,start:n,end:n+t.length+1};yield{...i,subject:t,
verdict:"VIOLATION",violation:`${l(`@${t}`)} is no at-rule, so the browser drops all that is in it`,...$(i,t,o,"delete it")}}}function Ur(e,t,n){if(e.some(s=>ve(s,":"))){let s=t.slice(e[0]?.start,e.at(
-1)?.end),r=e.length===3?{name:`(${s})`,clear:!0}:void 0;return{why:"its feature is not in parentheses",remedy:"put each feature in parentheses",typed:s,near:r}}for(let[s,r]of e.entries()){let o=r.type===
"ident"&&!Dn.includes(r.name)?D(r.name,Dn,1):void 0;if(o&&r.type==="ident")return{why:`${l(r.text)} is no media type`,remedy:"delete it",typed:r.text,near:o};if(r.type==="function"&&/^(and|or|not)$/.test(
r.name)&&!n)return{why:`${l(`${r.name}(`)} is read as a function`,remedy:"put a space before the parenthesis",typed:`${r.name}(`,near:{name:`${r.name} (`,clear:!0}};if(r.type!=="function"||r.name!=="")
continue;let i=e[s-1];if(i&&!(i.type==="ident"&&/^(and|or|not)$/.test(i.name))&&(i.type==="ident"||i.type==="function"&&i.name===""))return{why:"nothing joins its parts",remedy:`put ${l("and")} betwee\
n them`};let a=Bn(r)??Hr(r.args);if(a)return a}return qr(e)}function qr(e){if(e.some(o=>o.type==="ident"&&/^(not|or)$/.test(o.name)))return;let t=o=>e.flatMap(i=>i.type==="function"&&i.args[0]?.type===
"ident"&&i.args[0].name===o?i.args[2]??[]:[])[0],[n,s]=[t("min-width"),t("max-width")];return n?.type==="number"&&s?.type==="number"&&n.unit===s.unit&&n.value>s.value?{why:"its least width is above it\
s greatest",remedy:"swap the two lengths"}:void 0}function Bn(e){let[t,n]=e.type==="function"&&e.name===""?e.args:[];if(t?.type!=="ident"||t.name.startsWith("-")||zn.includes(t.name))return;let s=n?.start===
t.end&&!ve(n,":")?void 0:D(t.name,zn,1);return s&&{why:`${l(t.text)} is no media feature`,remedy:"delete it",typed:t.text,near:s}}function Hr([e,t,n,s]){if(e?.type!=="ident"||e.name==="not"||e.name.startsWith(
"-"))return;let r=_r.get(e.name),o=r&&n?.type==="ident"&&!r.includes(n.name)?D(n.name,r,2):void 0;return o&&n?.type==="ident"?{why:`${l(e.text)} is never ${l(n.text)}`,remedy:"delete it",typed:n.text,
near:o}:t?.type==="number"?{why:"its feature has no colon",remedy:`write ${l(`${e.text}:`)} before the value`}:n?.type==="function"&&n.name==="var"?{why:"a query cannot read a custom property",remedy:"\
write the length out"}:n?.type==="number"&&n.unit===""&&n.value!==0&&!s&&/(width|height)$/.test(e.name)?{why:"its length has no unit",remedy:`write ${l(`${n.value}px`)}`}:void 0}var Kr=/^:global\(([^()]+)\) ([^\s,].*)/,Yr=/:(global|host)|::ng-deep/;function Un(e,t,n,s){let r=Je(e).encapsulated.has(t);if(!(n.scoped||r)||n.written||s.includes("\uE000"))return;if(t.path.endsWith(
".vue"))return Jr(t,n,s);let[o,i]=!Yr.test(s)&&Se(e,s)[0]?.compounds||[],[a="",c]=o?.keys??[];if(!(!(i&&!o?.tag&&!c&&a.startsWith(".")&&me(e,t).switchedOn(a))||Zr(e,t)(a.slice(1))))return{violation:`${l(
a)} is scoped as the rest of ${l(s)} is, so the page's own ${l(a)} does not switch the rule on`,remedy:`write ${l(`:${r?"host-context":"global"}(${a})`)}`}}function Jr(e,t,n){let[,s,r=""]=Kr.exec(n)??
[],o=e.text.startsWith(":global(",t.start)||q(e,t)!==void 0;if(s===void 0||!o||fe(e))return;let i=r.replace(/:global\(([^()]+)\)/g,"$1");return{violation:`Vue keeps only ${l(s)} of ${l(n)}, so the rul\
e styles that and not ${l(i)}`,remedy:`write ${l(i===r?`${s} ${r}`:`:global(${s} ${i})`)}`}}var Qr=g((e,t)=>{if(t.format.reader==="markup")return[t];let n=[...Je(e).sheetsOf].flatMap(([s,r])=>r.includes(
t)?s:[]);return[...Ae(e).get(t)??[],...n]}),Zr=g((e,t)=>{let n=Qr(e,t),s=({facts:{elements:i,classLists:a,moduleKeys:c}})=>i.some(({tag:d,passesClass:u})=>d==="html"||d==="body"||u&&t.format.reader===
"markup")||a.some(({open:d,classes:u})=>d||u.some(({name:m})=>m.includes("\uE000")))||c.some(({name:d})=>d.includes("\uE000")),r=n.length===0||n.some(i=>s(i)||Xr(i)),o=new Set(n.flatMap(({text:i})=>i.
replace(/<style[\s\S]*?<\/style>/g,"").match(/[\w-]+(?![\w-]|:[a-z[-]+-)/g)??[]));return i=>r||o.has(i)});function Xr({text:e,facts:{links:t}}){return t.flatMap(({imports:s})=>Object.keys(s).filter(r=>/\.(s?css|less)$/.
test(s[r]?.specifier??""))).some(s=>["}",")",","," }"].some(r=>e.includes(s+r)))}var st=/[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/,Hn=/"[^"]*"|'[^']*'|\\./g,Kn=x({name:"invalid-selector",summary:"reports selectors for which the b\
rowser drops the whole rule",tier:"T1",inputs:["styles","markup"],*judge(e,t){yield*oo(e,t),yield*ro(e,t),yield*no(e),yield*so(e,t);let n;for(let s of e.facts.blocks){let r=s.kind==="style"&&s.declarations.
length>0&&!s.declarations[0]?.utility;for(let o of r?s.selectors:[]){if(o.length>xe||n&&o.startsWith(n))continue;let i=Yn(o);if((s.element!==void 0||s.written==="system"||st.test(o))&&!i?.near.clear)continue;
let c=Se(t,o),d=i?void 0:to(o)??eo(c,s,e);if(!i&&!d&&c.length>0)continue;n=o;let u=rt(e,s,i?.typed);yield{...u,subject:"selector",verdict:"VIOLATION",violation:`${i?`${l(i.typed)} does not exist`:`${l(
s.label)} is no selector`}, so the browser drops the whole rule`,...$(u,i?.typed??"",i?.near,"mend the selector"),...d};break}}}});function eo(e,{label:t,scoped:n,selectors:s},r){let[o]=e,i=o?.compounds.
slice(0,-1).find(({pseudoElement:c})=>/^(before|after)$/.test(c??""));if(i)return{violation:`nothing is inside or beside ${l(`::${i.pseudoElement}`)}, so the browser drops the whole of ${l(t)}`,remedy:"\
put the pseudo-element last, or take it away"};let a=o&&e.every(qn)&&qn(o);if(a)return{violation:`${l(t)} never matches: ${l(a)} is not inside what stands before it`,remedy:`put ${l(a)} first, or mend\
 a comma that is missing before it`};if(!(!n||!r.path.endsWith(".vue")||fe(r)||s.join()!==":root"))return{violation:`${l(":root")} is no element of the component, so a scoped rule never matches it`,remedy:`\
write ${l(":global(:root)")}, or select the component's own root`}}function qn({compounds:e}){let t=e.findLastIndex(jt),{tag:n=":root",combinator:s=""}=e[t]??{},r=e.slice(0,Math.max(0,t));if(!(r.every(
ht)||!/^[ >]$/.test(s)))return n!=="body"||r.some(o=>o.tag==="body")?n:void 0}function to(e){let[t,n,s]=/(::?(?:before|after))(:(?:hover|focus(?:-[a-z]+)?|active|disabled|checked)|\.[\w-]+)(?![\w-])/.
exec(e.replace(Hn,""))??[];if(t!==void 0)return{violation:`${l(s??"")} cannot follow ${l(n??"")}, so the browser drops the whole rule`,remedy:`write ${l(`${s}${n}`)}`}}function*no(e){for(let t of e.facts.
blocks){let s=t.kind==="keyframe"&&t.written!=="object"&&t.written!=="system"?t.selectors.find(o=>/^[\d.]+$/.test(o)):void 0;if(s===void 0)continue;let r=rt(e,t);yield{...r,subject:"selector",verdict:"\
VIOLATION",violation:`${l(s)} is no percentage, so the browser drops the keyframe`,...$(r,s,{name:`${s}%`,clear:s==="0"||s==="100"},"delete the keyframe")}}}function*so(e,t){for(let n of e.facts.blocks){
let r=(n.kind==="style"&&n.declarations.length>0?n.selectors:[]).map(o=>Un(t,e,n,o)).find(Boolean);r&&(yield{...rt(e,n),subject:"scope",verdict:"VIOLATION",...r})}}function*ro(e,t){for(let{anchor:n,selectors:s,
declarations:r}of e.text.includes("]:")?de(t,e):[]){let[{utility:o,start:i=0,end:a=0}={}]=r;if(!o?.certain||!o.name.includes("]:"))continue;let c=s.map(qt).filter(m=>m.length<=xe&&!st.test(m)),d=c.map(
Yn).find(Boolean);if(!d&&c.every(m=>Se(t,m).length>0))continue;let u={file:e,anchor:n,start:i,end:a};yield{...u,subject:o.name,verdict:"VIOLATION",violation:`${l(o.name)} has no valid selector in its \
brackets, so it does not select what it says`,...$(u,d?.typed??"",d?.near,`mend the selector, and write an attribute as ${l("[name='value']")} inside the variant's brackets`)}}}function*oo(e,t){let n=e.
facts.discards.filter(({kind:s})=>s==="semicolon");if(!(n.length===0||Rt(t,e).some(({version:s})=>s===4)))for(let{anchor:s,label:r,start:o,end:i}of n)yield{file:e,anchor:s,start:o,end:i,subject:"semic\
olon",verdict:"VIOLATION",violation:`a semicolon stands before ${l(r)}, so the browser drops the whole rule`,remedy:"delete the semicolon",edit:{start:o,end:i,text:""}}}function Yn(e){for(let[t]of e.includes(
":")?e.replace(Hn,"").matchAll(/::?[a-z][a-z-]*(?![a-z\ue000-])/gi):[]){if(st.test(t))continue;if(pe.has(`${t}-child`))return{typed:t,near:{name:`${t}-child`,clear:!1}};let n=pe.has(t.toLowerCase())?void 0:
D(t,pe,1);if(n)return{typed:t,near:n}}}function rt(e,{anchor:t,start:n},s){let r=e.text.slice(n,n+xe),o=r.slice(0,Math.max(0,r.search(/\s*(?<![#$@])\{/))),a=(s?[...o.matchAll(/\S[^\r\n]*/g)]:[]).find(
([c])=>c.match(/::?[a-z][a-z-]*/gi)?.some(d=>d===s));return{file:e,anchor:t,start:n+(a?.index??0),end:n+(a?a.index+a[0].length:o.length)}}var io=/keyframes[\s("']+(?:-global-|:global\()?([\w-]+|#\{|@\{|\$)/g,Jn=x({name:"missing-keyframes",summary:"reports animations whose keyframes nothing in reach defines",tier:"T1",inputs:["styles","m\
arkup"],isLocal:!0,*judge(e,t){for(let n of Me(t,[e],({property:s,utility:r})=>/^animation(-name)?$/.test(s)&&r?.certain!==!1))if(!(n.block.kind!=="style"||n.block.written==="system"))for(let s of en(
{...n.declaration,value:_t(t,n)})){let r=s.replace(/["']/g,"");/^[a-z_][\w-]*$/i.test(r)&&!ot(t,e,r)&&(yield ao(n,r,t))}}}),Qn=g(({files:e})=>{let t=new Map,n=e.filter(({role:s,text:r})=>s!=="test"&&r.
includes("keyframes"));for(let s of n)for(let[,r=""]of s.text.matchAll(io))Ke(t,r,s);for(let s of n.filter(({format:r})=>r.reader==="script"))for(let[,r=""]of/keyframes["']?\s*:/.test(s.text)?s.text.matchAll(
/([\w-]+)["']?\s*:\s*\{/g):[])Ke(t,r,s);return{byName:t,speller:new V(t.keys())}});function ot(e,t,n){let s=j(e,t),r=o=>o===t||s.some(i=>i.load(o))||$t(e,t,o);return(Qn(e).byName.get(n)?.some(r)??!1)||
s.some(o=>Ft(e,o).includes(n))}function ao(e,t,n){let{file:s,block:r,declaration:o}=e,i=Qn(n).speller.nearest(t),a=i&&ot(n,s,i.name)?i:void 0,c=p=>({...E(e),subject:t,verdict:"VIOLATION",violation:`${l(
o.utility?.name??r.label)} runs the animation ${l(t)}, ${p}`,...$(E(e),t,a,`define ${l(`@keyframes ${t}`)}, or delete the animation`)}),d=p=>{let y=Pe(p,s);return y&&ot(p,y,t)?c("whose keyframes this \
change removed"):void 0},[u]=[...j(n,s).flatMap(p=>p.unread()),...o.utility?R(n,s).flatMap(p=>p.unread):[]];if(!u||a?.clear)return{...c("whose keyframes are defined nowhere"),against:d};let m=`the ani\
mation ${l(t)} has no keyframes that can be seen: ${u.why}`;return{...E(e),subject:t,verdict:"UNJUDGEABLE",cause:u.why,violation:m,remedy:u.remedy,against:d}}var Zn=x({name:"missing-module-key",summary:"reports keys that are read from a CSS module which has no such class",tier:"T1",inputs:["markup"],*judge(e,t){for(let{name:n,specifier:s,isGuarded:r,anchor:o,
start:i,end:a}of co(e)){let c=r||Z(n)?void 0:Xn(t,e,s);if(!c||c.folded.has(F(n))||!c.isNamedModule&&!lo(t,Te(t,e)))continue;let d={file:e,anchor:o,start:i,end:a},u=c.speller.nearest(n),m=/[."']/.test(
e.text.charAt(i-1));yield{...d,subject:n,verdict:"VIOLATION",violation:`${l(s)} has no class ${l(n)}, so the element gets none`,...$(d,n,u&&{...u,clear:u.clear&&m&&!u.name.includes("-")},"add the clas\
s there, or stop reading it")}}}});function co({facts:{moduleKeys:e,classLists:t}}){let n=t.flatMap(({owner:{anchor:s},moduleClasses:r})=>r.map(o=>({...o,anchor:s,isGuarded:o.when?.some(({test:i})=>i.
includes(o.name))??!1})));return[...new Map([...n,...e].map(s=>[s.start,s])).values()]}var lo=g((e,{files:t})=>{let n=t.flatMap(s=>s.facts.moduleKeys.flatMap(({name:r,specifier:o})=>{let i=Xn(e,s,o);return i?.
isNamedModule===!1?i.folded.has(F(r)):[]}));return n.filter(Boolean).length*2>n.length});function Xn(e,t,n){let s=ce(e,t,{specifier:n,kind:"style"});return s.state==="found"?uo(e,s.value):void 0}var uo=g(
(e,t)=>{if(t.format.reader!=="styles"&&!fe(t))return;let[n,s]=[new Set,new Set([t])];for(let o of s){let{blocks:i,atRules:a,problems:c,gaps:d}=o.facts,{edges:u,unread:m}=St(e,o),p=i.some(({kind:f,selectors:h,
declarations:w})=>f==="file"?w.some(({property:S})=>S===ft):f==="style"&&h.some(S=>/[.&][\w-]*\ue000|^\ue000/.test(S))),y=a.some(({name:f,depth:h,bodyStart:w})=>f==="include"&&h===0&&w===void 0);if(p||
y||c.length+d.length+m.length>0)return;for(let{target:f}of u)f.format.reader==="styles"&&s.add(f);for(let{selectors:f,declarations:h}of i){for(let w of U(f.map(S=>S.replaceAll("#","."))))n.add(w);if(f.
includes(":export"))for(let{property:w,start:S}of h)n.add(o.text.slice(S,S+w.length))}for(let{name:f,prelude:h}of a)if(/keyframes$|^value$|^container$/.test(f))for(let w of h.match(/[\w-]+/g)??[])n.add(
w)}let r=new Set([...n].map(F));return{isNamedModule:t.format.reader!=="styles"||t.format.scoped,folded:r,speller:new V(n)}});var ns=x({name:"missing-theme-key",summary:"reports paths that are read from a theme object which lacks them",tier:"T1",inputs:["styles","markup"],*judge(e,t){let n=e.facts.themeReads.filter(({isGuarded:a})=>!a);
for(let a of n){let c=a.imported&&es({library:"provider",name:"",value:fo(t,e,a.imported[1])},a);c&&!ho(t,c,a)&&(yield ts(e,a,c,[],t))}let s=n.filter(({imported:a})=>!a),o=(s.length>0?xt(t,e):[]).filter(
({library:a,value:c})=>a!=="vanilla-extract"&&c.kind==="object"),i=[...A(o,({library:a})=>a).values()];for(let a of i.length>0?s:[]){let[{gaps:c,count:d}={gaps:[],count:0}]=i.map(m=>({gaps:m.flatMap(p=>es(
p,a)??[]),count:m.length})).sort((m,p)=>m.gaps.length/m.count-p.gaps.length/p.count),[u]=c;u&&(c.length===d||u.depth>0&&u.theme.library!=="mui")&&(yield ts(e,a,u,c.length===d?[]:c,t))}}}),mo=g(e=>new vt(
e));function fo(e,t,{specifier:n="",name:s}){let r=ce(e,t,{specifier:n,kind:"script"});return r.state==="found"&&J(r.value)?mo(e).exportOf(r.value,s):wt}var po=g(({files:e})=>{let t=e.filter(n=>J(n)&&
n.format.reader!=="styles");return new Set(t.flatMap(({text:n})=>n.match(/(?<=\.)\w+(?= ?=[^=>])/g)??[]))});function ho(e,{holder:t,depth:n},{path:s}){return t.kind==="object"&&t.members.size===0||po(
e).has(s[n]??"")}function es(e,{path:t,isString:n}){let s=e.value;for(let[r,o]of t.entries()){if(s.kind==="primitive"&&typeof s.value=="string"&&!(o in String.prototype)&&!/^\d/.test(o))return n?void 0:
{theme:e,holder:s,depth:r};if(s.kind!=="object")return;if(!s.rest&&!s.members.has(o))return(e.library==="mui"?Ot(o):n)?void 0:{theme:e,holder:s,depth:r};s=bt(s,o)}}function ts(e,{path:t,isString:n,imported:s,
anchor:r,start:o,end:i},{holder:a,depth:c},d,u){let[m,p]=[{file:e,anchor:r,start:o,end:i},t[c]??""],[y="theme"]=s??[],f=[y,...t.slice(0,c+1)].join("."),h=d.length>0?Oe(Q(d.map(({theme:k})=>Ie(k)))):s?
"the object":"the theme",w=k=>!je(u).has([...t.slice(0,c),k].join(".")),S=a.at?` in ${l(a.at.file.path)}`:"";return{...m,subject:f,verdict:"VIOLATION",violation:`${l(f)} is missing from ${h}, so ${c<t.
length-1&&!n?"reading it throws":"the style gets no value"}`,...a.kind==="object"?$(m,p,d.length>0?void 0:D(p,[...a.members.keys()].filter(w)),`add the key${S}`):{remedy:`write ${l([y,...t.slice(0,c)].
join("."))}, which is the value itself`}}}var rs=5,ss=4,yo=20;function Be(e){return e.split(/[^a-z\d]+/i)}var go=g(e=>{let t=e.files.filter(J).flatMap(({facts:r})=>r.elements.flatMap(({classes:o})=>o)),n=A(t,String),s=[...n].flatMap(([r,{length:o}])=>o>=
rs||M(e).has(r)?r:[]);return{uses:n,byWord:A([...n.keys()].flatMap(Be),String),speller:new V(s)}});function os(e,t,n){let{uses:s,byWord:r,speller:o}=go(e),i=Be(n).filter(k=>k.length>=ss&&r.get(k)?.length===
1),a=i.length>0?o.nearest(n,1):void 0;if(!a?.clear||i.every(k=>Be(a.name).includes(k)))return;let[c="",d="",u]=Be(n);if(u===void 0&&d.length===ss&&(r.get(c)?.length??0)>=yo)return;let[m,p]=[s.get(n)?.
length??1,s.get(a.name)?.length??0],y=F(a.name).includes("-")&&n.at(-1)===a.name.at(-1),f=m*rs<=p||m===1&&y&&M(e).has(a.name),h=n.replace(/s?\d*\b/g,"")===a.name.replace(/s?\d*\b/g,""),w=R(e,t),S=k=>H(
e,w,k)||w.some(({utilities:W})=>W.makesCss(k));return f&&!h&&!S(n)&&(w.length===0||S(a.name))?a.name:void 0}var is=6,as=x({name:"near-miss-class",summary:"reports a class that no rule has, and that just misses one which no markup has",tier:"T1",inputs:["markup","styles"],needsUse:!0,*judge(e,t){for(let{owner:n,
classes:s}of e.facts.classLists)for(let{name:r,start:o,end:i}of s){if(r.length<is||/^_|[!{}'"]/.test(r)||Z(r)||M(t).has(r)||R(t,e).some(({utilities:m})=>m.makesCss(r))||r.startsWith(".")&&n.element===
void 0)continue;let a={file:e,anchor:n.anchor,start:o,end:i},c=os(t,e,r);if(c){let m=`no rule has the class ${l(r)}, and other markup has ${l(c)}`;yield{...a,subject:r,verdict:"NEEDS_REVIEW",violation:m,
...$(a,r,{name:c,clear:!1},"give it a rule, or delete it")};continue}let d=Oo(t)(r),u=e.facts.elements[n.element??-1];!d||Z(d)||r===u?.component||!wo(t,e,d)||(F(r)!==F(d)||r.includes("-"))&&he(t,e)||(yield{
...a,subject:r,verdict:"NEEDS_REVIEW",violation:`no rule has the class ${l(r)}, and one has ${l(d)}`,remedy:"spell the two alike"})}yield*bo(e,t),yield*So(e,t),yield*vo(e,t)}}),cs=g(({files:e})=>{let t=e.
flatMap(({facts:n})=>n.blocks.flatMap(({scoped:s,selectors:r})=>s?[]:r));return A(t.map(n=>U([n])).flatMap(n=>n.map(s=>({name:s,names:n}))),({name:n})=>n)});function wo(e,t,n){let s=r=>r===n||t.text.includes(
r);return le(t).includes(n)||(cs(e).get(n)??[]).some(({names:r})=>r.every(s))}function ls(e,t){return t?.clear===!0&&t.name!==`${e}s`&&e!==`${t.name}s`}function*bo(e,t){let n=A(le(e),String),s=e.facts.
classLists.flatMap(({classes:i})=>i.map(({name:a})=>a)),r=s.length===0,o=new V(r?[...n.keys()].filter(i=>G(t).has(i)):s);for(let[i,{length:a}]of n){let c=a===1&&i.length>=is&&!G(t).has(i)?o.nearest(i,
1):void 0;if(!c||!ls(i,c)||!M(t).has(c.name)||!r&&[..."\"'`"].some(m=>e.text.includes(`${m}${i}${m}`))||r&&(/\d/.test(i)||F(i)===F(c.name)||Jt(t,i)))continue;let d=e.facts.blocks.find(({selectors:m})=>U(
m).includes(i));if(!d)continue;let u=Math.max(d.start,e.text.indexOf(`.${i}`,d.start));yield{file:e,anchor:d.anchor,start:u,end:u+i.length+1,subject:i,verdict:"NEEDS_REVIEW",violation:`no markup has t\
he class ${l(i)}, and ${r?"some":"this file's"} has ${l(c.name)}`,remedy:"spell the two alike"}}}function*vo(e,t){for(let n of Q(e.facts.moduleKeys.map(s=>s.specifier))){let s=ce(t,e,{specifier:n,kind:"\
style"}),r=s.state==="found"?s.value.facts.blocks.filter(({scoped:i})=>i):[],o=new Set(U(r.flatMap(({selectors:i})=>i.filter(a=>!a.includes(":global")))));for(let{owner:i,classes:a}of e.facts.classLists)
for(let{name:c,start:d,end:u}of a)!o.has(c)||At(t).has(c)||cs(t).has(c)||R(t,e).some(({utilities:m})=>m.makesCss(c))||he(t,e)||(yield{file:e,anchor:i.anchor,start:d,end:u,subject:c,verdict:"NEEDS_REVI\
EW",violation:`only ${l(n)} has a rule for ${l(c)}, and a CSS module renames its classes`,remedy:"read the class from the module"})}}function*So(e,t){for(let{anchor:n,selectors:s,start:r,element:o}of e.
facts.blocks){let i=o===void 0?s.join().replace(/\[[^\]]*\]|:(?!is|not|where|has)[\w-]+\([^)]*\)/g,""):"";for(let[a]of i.matchAll(/(?<=^|[\s,(])[a-z]+([-_]{1,2}[a-z]+)+(?![\w(-])/g)){let c=e.text.slice(
r,e.text.indexOf("{",r)).search(new RegExp(`(?<![\\w.#-])${a}(?![\\w-])`));c===-1||!G(t).has(a)||$o(t).has(a)||(yield{file:e,anchor:n,start:r+c,end:r+c+a.length,subject:a,verdict:"NEEDS_REVIEW",violation:`\
no markup has the tag ${l(a)}, and some has a class of that name`,remedy:`write ${l(`.${a}`)}`})}}}var ko=/(?<=(?:createElement|define|customElement)\(["'`])[a-z]+(?:-[a-z]+)+/g,$o=g(({files:e})=>new Set(
e.flatMap(({facts:t,text:n})=>[...t.elements.map(({tag:s})=>F(s)),...n.match(ko)??[]]))),Oo=g(e=>{let t=new Set(e.files.filter(J).flatMap(le)),n=[...t].filter(o=>!G(e).has(o)),[s,r]=[A(t,F),new V(n)];
return Y(o=>{let i=r.nearest(o,1);return s.get(F(o))?.[0]??(ls(o,i)?i?.name:void 0)})});var xo=/^(.+)-(enter|leave)$/,ds=x({name:"stale-transition-class",summary:"reports rules for the transition classes of Vue 2 in a project on Vue 3, which never sets them",tier:"T1",inputs:["styles","m\
arkup"],*judge(e,t){let n=Te(t,e);if(!/-(enter|leave)-active/.test(e.text)||!Ao(t,n))return;let s=ke(n,"@vue/compat")!==void 0,r=new Set(le(e)),o=new Set;for(let{anchor:i,selectors:a,start:c}of e.facts.
blocks)for(let d of U(a)){let[,u,m=""]=xo.exec(d)??[],p=["enter","leave"].some(w=>r.has(`${u}-${w}-active`));if(!u||!p||r.has(`${d}-from`)||To(t).has(d)||!(u==="v"||[u,u.replace(/(?<=-)[^-]*$/,"")].some(
w=>Ro(t).has(w))||!Qt(t,n)))continue;let h=e.text.slice(c,e.text.indexOf("{",c)).search(new RegExp(`(?<=${m})(?![\\w-])`));h===-1||o.size===o.add(c+h).size||(yield{file:e,anchor:i,start:c+h-m.length,end:c+
h,subject:d,verdict:m==="enter"&&!s?"VIOLATION":"NEEDS_REVIEW",violation:s?`Vue 3 sets the class ${l(d)} only while its migration build imitates Vue 2`:`Vue 3 never sets the class ${l(d)}, so the tran\
sition does not start from this rule`,remedy:`write ${l(`${d}-from`)}`,edit:{start:c+h-m.length,end:c+h,text:`${m}-from`}})}}}),Ao=g((e,t)=>ke(t,"react")===void 0&&(ke(t,"vue")??ke(t,"nuxt")??0)>=3),To=g(
({files:e})=>{let t=e.flatMap(({format:n,text:s})=>n.reader==="styles"?[]:s);return new Set(t.flatMap(n=>n.match(/(?<=["'`]|\w )[\w-]+-(enter|leave)(?=["'` ])/g)??[]))}),Ro=g(({files:e})=>{let t=e.flatMap(
({format:n,text:s})=>n.reader==="styles"?[]:s);return new Set(t.flatMap(n=>n.match(/(?<=["'`])[\w-]+(?=["'`]|\$\{)/g)??[]))});var Hd=[rn,$n,Ln,Gn,Kn,Jn,Zn,ns,as,ds],Eo=`### Class that another cancels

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
\`tabular-num\` is; names a colour or a step that the theme lacks, or no step at all; begins as a utility of several words
does, like \`max-w-page\` or \`pointer-events-hidden\`; has a variant or brackets; has a hyphen for a variant's colon, as
\`hover-bg-red-500\` does; is two classes with no space between them; lacks the prefix; or compiled before the change.
Where every stylesheet was read, so does one that says in other words what a utility does, as \`width-full\`,
\`flex-column\` and \`justify-space-between\` do, and a short one that is a key away from a utility, as \`w-ful\` is. That
does not hold if its odd word is a word of the project's, as \`list\` may be in \`order-list\`. A class that a rule, a
script or a known plugin accounts for is never reported.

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
missing unit, a space before a unit, a sum with no spaces as in \`calc(100vh-4rem)\`, \`hsl()\` around a whole colour and
bare channels. It also finds a Sass variable that is left as text, in a custom property or in plain CSS, and
\`!important\` in React's \`style\`. A variable that refers to itself is \`tokens:broken-alias\`.

A misspelt \`inherit\`, or another keyword that every property takes, is a slip like any other. These faults are reported
whatever the variable holds: \`var(--gap)px\`, \`-var(--gap)\`, \`calc(100%-var(--gap))\`, and a token's bare name as a
fallback, as in \`var(--tint, --ink)\`.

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
\`useMediaQuery()\`. So is one with a misspelt feature or value, or whose least width is above its greatest. Where the
build gives a value, as in \`(max-width: $tablet)\`, only the features' names are judged. A misspelt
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
pseudo-class that is one slip from a real one counts, in a style object and inside \`:global()\` too. One that is merely
unknown may be new, and does not. Also reported are jQuery's \`:first\` and \`:last\`, a combinator after \`::before\` or
\`::after\`, and \`:root\` in Vue's scoped styles, which never matches. So are \`html\` or \`:root\` inside another element, as
in \`.dark :root\`, \`body\` inside \`body\`, a state after \`::before\`, and a keyframe at \`0\` or \`100\` with no \`%\`. The
selector in the brackets of a Tailwind variant is judged too.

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
`,Kd=Xt(Eo,"pack styles","pack").rules;export{Hd as detectors,Kd as rules,Eo as text};
