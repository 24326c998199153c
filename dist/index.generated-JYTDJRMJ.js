import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as ie,c as J}from"./chunk-4IPUXEPU.js";import{a as It,b as Ft}from"./chunk-MCSY2CXC.js";import{b as Nt}from"./chunk-V6IL6CJZ.js";import{a as de}from"./chunk-MDJKJGAB.js";
import{A as xt,B as At,D as Te,H as Tt,I as Et,L as Rt,a as St,h as $t,l as Ae,q as Ve,u as Ot}from"./chunk-ATX2UEM6.js";import{a as Ct}from"./chunk-EIZHR64S.js";import{c as vt}from"./chunk-E7SZYQ2O.js";
import"./chunk-ZTLOF4RM.js";import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";import{a as kt}from"./chunk-RQU2BXMI.js";import{b as xe}from"./chunk-PTKZOGE4.js";import{
a as $,b as P,c as oe}from"./chunk-YN5IAT55.js";import{d as Oe}from"./chunk-P7DYO6UK.js";import"./chunk-7XRP4BKC.js";import{h as $e}from"./chunk-K7B5OGCX.js";import{d as ht,m as yt,
n as gt,s as wt,v as bt}from"./chunk-HVE3D7FG.js";import{$ as De,A as dt,C as K,Ea as pt,H as ut,Ha as Se,J as mt,L as re,P as ft,d as rt,f as ot,m as x,o as Pe,p as ve,q as B,r as se,s as j,t as it,
u as q,w as T,x as ct,y as lt}from"./chunk-F73C76GT.js";import"./chunk-PDNEKEKW.js";import{a as Qe,n as Xe,r as Ze}from"./chunk-CCVD5SOJ.js";import{s as ke,t as at}from"./chunk-SDFARIWV.js";
import{a as I,b as H}from"./chunk-BMQYO667.js";import{b as Je,e as be,f as nt,l as F,m as st}from"./chunk-Z4KJLHZA.js";import{e as ne,o as et,p as tt,r as we}from"./chunk-PWAPXUNF.js";
import{c as ye}from"./chunk-4QUGOWVB.js";import"./chunk-NNXDY5KO.js";import"./chunk-IKGUV56P.js";import"./chunk-WRHFYREF.js";import{b as N,c as V}from"./chunk-6HIQDOI4.js";
import"./chunk-6JEZP5NI.js";import{n as Ye}from"./chunk-3UGYALAW.js";import"./chunk-KQARQSNI.js";import{d as Ue,f as qe}from"./chunk-V3MI2SQ3.js";import"./chunk-I3ZEL7Q2.js";
import{c as He,e as W}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{f as _,g as Ke,h as ge,i as L}from"./chunk-5CERDDWD.js";import{a as U}from"./chunk-2YZAYPYQ.js";
import{c as w}from"./chunk-2PVZMQN4.js";import"./chunk-Y3U2A4DK.js";import{a as We,b as A,c as ee,d as te}from"./chunk-4ZUGHTXI.js";import{b as l,d as he}from"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";var Mt=$({name:"cancelled-class",summary:"reports a utility class that another in the same list always overrides",tier:"T1",inputs:["markup"],needsUse:!0,isLocal:!0,*judge(e,n){let t=new Set(e.facts.classLists.
flatMap(s=>s.merged?s.start:[]));for(let s of e.facts.classLists.length>0?re(n,e):[]){let r=s.declarations.filter(({utility:i,when:c,important:a})=>i?.certain&&!c&&!a);if(r.length<2||s.element===void 0||
t.has(s.start))continue;let o=[...A(r,({utility:i})=>i?.name).values()];for(let i of A(o,Pn).values()){let c=i.at(-1)??[];for(let a of i.filter(d=>jt(d)!==jt(c))){let[d]=a;if(!d)continue;let[m,u]=[d,c[0]].
map(y=>y?.utility?.name??"");(T(n,e)[0]?.utilities.compile(m).rules.length??0)>1||u==="hidden"&&be(e)||(yield{...P({file:e,block:s,declaration:d}),subject:m,verdict:"NEEDS_REVIEW",violation:`${l(m)} d\
oes nothing beside ${l(u)}, which Tailwind writes later`,remedy:"delete the one that is not meant"})}}}}});function Pn(e){let{variants:n}=x(e[0]?.utility?.name??"");return[...n,...e.map(({property:t})=>t)].
join()}function jt(e){return e.map(({value:n})=>n).join()}var Dn=/^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/,Vn=w(({files:e})=>{let n=new Set;for(let{text:t,format:s}of e)if(s.reader!=="\
styles")for(let[,r=""]of t.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g))n.add(r);for(let{text:t}of e)for(let[,s=""]of t.matchAll(/(?:classList\.contains|hasClass|ByClassName)\(["'`]([\w-]+)/g))
n.add(s);return n}),Ln=w(({files:e})=>{let t=e.flatMap(({facts:r})=>r.programs.length>0?r.blocks.flatMap(o=>o.selectors):[]).flatMap(r=>r.includes("\uE000")?r.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g)??
[]:[]);return[...new Set(t.map(r=>r.replace(/\ue000+/g,".*")).filter(r=>/[\w-]/.test(r)&&r.split("*").length<6))].map(r=>new RegExp(`^${r}$`))}),_n=w(({files:e})=>{let n=e.flatMap(({facts:t})=>t.blocks.
filter(({conditions:s})=>s.includes("@layer base")));return new Set(n.flatMap(({selectors:t})=>B(t)))});function z(e,n,t){return j(e).has(t)||n.some(({version:s})=>s===3)&&_n(e).has(x(t).base)||Ln(e).
some(s=>s.test(t))||n.some(s=>dt(s,t))||Vn(e).has(t)}function Wt(e,n,{utilities:t},s){return(s.endsWith("!")&&t.makesCss(s.slice(0,-1))||s.split("[").length!==s.split("]").length)&&F(e,n).some(r=>r.libraries().
has("twin.macro"))&&/\btw[=`.(]/.test(n.text)}function ae(e,n){return F(e,n).flatMap(t=>[...t.libraries()]).find(t=>Dn.test(t))}function Ee(e,n,t,s){for(let i of t){let c=At(i,s);if(c)return c}let[r]=t.
every(({utilities:{compiler:i}})=>i.prefix!==""&&!s.includes(i.prefix))?F(e,n).flatMap(i=>i.unread()):[];if(r)return r;let o=ae(e,n);return o&&/^[\w-]+$/.test(s)?{why:`it may be a class of ${l(o)}`,remedy:`\
import the stylesheet of ${l(o)}, and install it before the check`}:void 0}function Pt(e,n,{utilities:t}){if(n===1&&t.makesCss(t.classOf(e)))return{name:"",clear:!1};if(e==="z"||e==="order")return{name:`[${n}]`,clear:!1};let s=t.stepsOf(e).flatMap(i=>/^[\d.]+$/.test(i)?Number(
i):[]),[r]=s.toSorted((i,c)=>Math.abs(i-n)-Math.abs(c-n));return s.some(i=>i<n)&&s.some(i=>i>n)?{name:String(r),clear:!1}:void 0}var Le="3xs 2xs xs sm md base lg xl 2xl 3xl 4xl 5xl 6xl 7xl 8xl 9xl".split(
" ");function Dt(e,n,{utilities:t}){let s=Le.indexOf(n),r=[Le[s+1],Le[s-1]].find(o=>o&&t.stepsOf(e).includes(o));return s===-1||r===void 0?void 0:{name:r,clear:!1}}function Vt(e,n,{utilities:t,isVersion2:s}){
let{modifier:r,baseStart:o}=x(e),i=`${e.slice(0,o)}!${e.slice(o,-1)}`;if(e.endsWith("!")&&t.makesCss(i))return{why:`version 3 writes ${l("!")} before the utility`,near:{name:i,clear:!0}};let[c,a,d]=/(?<=-)([1-9]\d?)\/([1-9]\d?)$/.
exec(e)??[],m=c&&/\b([pm][a-z]?|gap(-[xy])?)-\d/.test(e)&&e.replace(c,String(Number(a)/Number(d)));if(m&&t.makesCss(m))return{why:`the theme has no ${l(c)} for it`,near:{name:m,clear:!1}};let u=c&&e.replace(
c,`[${Number((100*Number(a)/Number(d)).toFixed(4))}%]`);if(u&&!s&&Number(a)<=Number(d)&&t.makesCss(u))return{why:`the theme has no ${l(c)} for it`,near:{name:u,clear:!1}};let y=t.compile(n).rules.flatMap(
({declarations:f})=>f.map(({value:h})=>h));if(t.compiler.version===3&&/^\d+$/.test(r??"")&&y.some(f=>/^var\(--(?!tw-)/.test(f)))return{why:`${l(n)} is a bare ${l("var()")}, to which version 3 cannot g\
ive an opacity`,remedy:`write the colour with ${l("<alpha-value>")} in the config, or mix it with ${l("color-mix()")} in brackets`};let p=/^\d\d?$/.test(r??"")&&e.replace(/\d+$/,`[${Number(r)/100}]`);
return p&&!s&&!c&&t.makesCss(p)?{why:`the theme has no opacity ${l(r??"")}`,near:{name:p,clear:!1}}:{why:`${l(n)} takes no ${r===void 0?"such sign":l(`/${r}`)} here`}}function _e(e,n,{utilities:t,file:s,
config:r,version:o}){let{base:i,variants:c}=x(n);if(c.length>0&&j(e).has(i)&&!t.makesCss(i))return{why:`${l(i)} is a plain rule, and takes no variant`,remedy:o===4?`declare it with ${l(`@utility ${i}`)}`:
`move it into ${l("@layer utilities")}`};let{plugin:a,sign:d=""}=[t.unprefixed(i),...c].map(m=>ke(m,o)).find(Boolean)??{};if(!(!a||t.makesCss(t.classOf(d))))return{why:`it is a class of ${l(a)}, which\
 is not loaded`,plugin:a,remedy:`load ${l(a)} in ${l((r??s).path)}, or delete the class`}}function Lt(e,n,t,s){let[{utilities:r,kind:o,file:i}]=t,{root:c,step:a=""}=r.split(n)??{},d=/safelist|@source inline/.test(i.text)||t.some(({config:f})=>f?.text.includes("safelist")),m=/^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.
test(a)&&(c??"")!=="";if(o!=="build")return;if(!m||!a.includes("\uE000"))return Bn(e,n,t[0]);if(d)return;let[u=""]=n.split("\uE000");if([...j(s)].some(f=>f.startsWith(u)))return;let y=a.startsWith("["),
p=n.replace(/\ue000+/g,"\u2026");return{...e,subject:p,verdict:y?"VIOLATION":"NEEDS_REVIEW",isWeak:Rt(s,e.file),violation:`${l(p)} is put together at run time, so Tailwind makes it only where some fil\
e has the whole name`,remedy:y?`set the value in ${l("style")}`:"choose between whole class names"}}function Bn(e,n,{utilities:t}){let s=o=>/^[a-z].*-.*[a-z\d]$/.test(o)&&t.makesCss(o),r=e.file.format.
reader==="script"?n.split(/\ue000+/).find(s):void 0;if(r!==void 0)return{...e,subject:r,verdict:"NEEDS_REVIEW",isWeak:!0,violation:`${l(r)} is run together with an expression, and makes no CSS unless \
that brings a space`,remedy:"put a space between them"}}function _t(e,n){let{utilities:t}=n,s=u=>u!==e&&t.makesCss(t.classOf(u)),r=e.match(/(?:\[.*\]|\(.*\)|[^-])+/g)??[],[o,i,...c]=r,{root:a="",step:d=""}=t.split(t.classOf(e))??{};return[e.replace(/(?<=[a-z])=?(?=\[)/,
"-"),e.replace(/\((--[\w-]+)\)$/,"[var($1)]"),e.replace(/(?<=-)[\d.]+(%|px|r?em|v[hw])$/,"[$&]"),/^[a-z]+$/.test(d)&&!s(`${a}-500`)?`${e}-500`:e,d==="none"&&ue(`${a}-0`,n).some(({value:u})=>u.includes(
"0px"))?`${a}-0`:e,t.stepsOf(a).some(u=>Number(u)>0)?e:e.replace(/-0$/,"-none"),e.replace(/^(font-|text-)?color-|^font-/,"text-"),e.replace(/^background(-color)?-/,"bg-"),d==="px"&&a!=="text"?a:e,a===
""?e.replace(/^[a-z]+(?=-[\d.]+$)/,"$&-y"):e,s(e.replace(/-\d\d?$/,""))&&t.stepsOf(a).includes("transparent")?e.replace(/-(?=\d\d?$)/,"/"):e,c.length>0?[i,o,...c].join("-"):e].find(s)??zn(r,n)??Gn(a,Number(
d),n)??Un(r,n).find(s)}function ue(e,{utilities:n}){return n.compile(n.classOf(e)).rules.flatMap(({declarations:t})=>t)}function zn(e,n){let t=e.slice(0,-1).join("-");return[t.replace(/\B\w|-/g,""),t.
replace(/\B\w+$/,"")].map(s=>`${s}-${e.at(-1)}`).find(s=>t!==""&&ue(s,n).some(r=>r.property.startsWith(t)))}function Gn(e,n,t){let s=Math.max(0,...t.utilities.stepsOf(e).flatMap(i=>Number(i)||[]));if(!(s>
0&&n>s))return;let[,r,o]=/^([\d.]+)(rem|ms|deg)$/.exec(ue(`${e}-${s}`,t)[0]?.value??"")??[];return o&&`${e}-[${Number((n*Number(r)/s).toFixed(4))}${o}]`}function Un([e="",n="",...t],s){let r=[n,...t].
join("-"),o=[e,...t].join("-"),i=ue(o,s).some(({property:c})=>c.split("-").includes(n));return[...r!==e&&ue(r,s).some(({property:c})=>c.startsWith(`${e}-`))?[r]:[],...i&&t.length>0?[o]:[],.../^(white|black)$/.
test(n)&&t.length===1?[`${e}-${n}`]:[]]}function Bt(e){let[,n="",t=""]=/^((?:group-|peer-)?(?:has|data|aria)|not)-([a-z-]+)$/.exec(e)??[];if(e==="**")return["[&_*]"];if(!/^(has|not|.*-has)$/.test(n))return n?
[`${n}-[${t}]`]:[];let s=/^(first|last|only)$/.test(t)?`:${t}-child`:`:${t}`;return ie.has(s)?[n==="not"?`[&:not(${s})]`:`${n}-[${s}]`]:[]}var qn=/^(\d+([./]\d+)?(px|r?em|%)?|\d*(x*[sl]|sm|md|lg)|base)$/,zt=/^(bg|text|border|ring)$/,Hn=/\[|-(slate|zinc|neutral|stone|orange|amber|lime|emerald|teal|cyan|sky|violet|fuchsia|rose)-/;function Gt(e){
return e.slice(0,Math.max(0,e.lastIndexOf("-")))}var Kn=w((e,{utilities:n})=>{let{staticNames:t,roots:s}=n.compiler;return{families:A([...t,...s],o=>o.split("-")[0]),stems:new Set(t.map(Gt)),endings:new Set(
t.map(o=>o.split("-").at(-1))),statics:new N(t),roots:new N(s),variants:new N(n.compiler.variantNames().filter(o=>/\w/.test(o))),steps:te(o=>new N(n.stepsOf(o).filter(i=>!Oe(e).has(i)))),hues:te(o=>{let i=n.
stepsOf(o);return new Set(i.includes("transparent")?i.map(c=>c.split("-")[0]):[])})}});function Yn(e,{utilities:n}){let t={why:"nothing follows its colon",evidence:"sure"};if(n.hasVariants([e]))return{
...t,remedy:"take away the space after it"};let s=`write a utility in its place, or move the declaration to ${l("style")}`;return n.compiler.roots.has(e)?{...t,remedy:s}:void 0}var ce=w((e,n)=>te(t=>{
let{utilities:s}=n,{version:r,prefix:o}=s.compiler,{variants:i,base:c,modifier:a,negative:d,important:m}=x(t),u=s.unprefixed(c),[,y]=/^([a-z][a-z\d-]*):$/.exec(t)??[];if(y)return Yn(y,n);if(xt.test(u)||
!/^[a-z[]/.test(u))return;let p=Kn(e,n),f=(g,E)=>g!==t&&s.makesCss(g)&&!(n.isVersion2&&Hn.test(g))?{name:g,clear:E}:void 0,h=(g,E)=>g&&f(Pe(t,s.baseOf(E(g.name))),g.clear);if(/\[[^\]]*$/.test(u)&&s.split(
t))return{why:"it ends inside its brackets",evidence:"sure",remedy:`close them, and write ${l("_")} for each space in them`};let b=o===""?void 0:f(r===4?o+t:Pe(t,o+c),!0);if(b)return{why:`it lacks the\
 prefix ${l(o)}`,evidence:t.includes("-")?"sure":"likely",near:b};let R=r===4&&o!==""?i.slice(1):i,v=R.find(g=>!s.hasVariants([g]));if(v!==void 0){if(!s.makesCss(s.classOf(u)))return;let g=p.variants.
nearest(v,2),E=g&&g.name!==`@${v}`?f(t.replace(`${v}:`,`${g.name}:`),g.clear&&v.length>3&&!g.name.startsWith("@")):void 0,Me=Bt(v).map(Wn=>f(t.replace(`${v}:`,()=>`${Wn}:`),!1)),pe=`there is no varian\
t ${l(v)}`;return E?.clear?{why:pe,evidence:"slip",near:E}:{why:pe,evidence:"sure",near:Me.find(Boolean)??E}}let M=s.classOf(u);if(s.makesCss(M))return{...Vt(t,M,n),evidence:"sure"};let Q=t.slice(t.indexOf(
"-")+1),G=Q.includes("-")&&!s.compiler.staticNames.includes(Q)&&/^[a-z\d]+-/.test(t)?f(t.replace("-",":"),!0):void 0;if(G&&!s.split(t))return{why:`a variant ends in ${l(":")}`,evidence:"slip",near:G};
let me=R.length>0||d||m||/[[(]/.test(u)||/^\d+$/.test(a??"");if(o!==""&&!t.includes(o))return;let{root:k,step:S=""}=s.split(t)??{},X=!u.includes("-"),Rn=g=>[h({name:u,clear:!1},E=>`${g}-${E}`),h(/^[\d.]+$/.
test(S)?Pt(g,Number(S),n):Dt(g,S,n)??p.steps(g).nearest(S,2),E=>E?`${g}-${E}`:g)],Cn=X||k!==void 0&&S.length<6?1:2,Ne=X&&u.length<5?void 0:h(p.statics.nearest(u,Cn),String),Ie=k!==void 0&&(Ne?.clear||
k==="text"&&/^[a-z]+$/.test(S))?["font",...Ne?.clear?s.compiler.roots:[]].find(g=>s.stepsOf(g).includes(S)):void 0,Nn=[...k===void 0?[]:Rn(k),Ie?h({name:S,clear:!1},g=>`${Ie}-${g}`):Ne,k===void 0&&!X?
h(p.roots.nearest(u.replace(/-[^-]*$/,""),1),g=>u.replace(/.*(?=-)/,g)):void 0,h({name:u.replace(/[^\w.-]+|(?<=-)-+/g,"").replace(/(?<=[a-z])(?=\d+$)/,"-"),clear:!0},String)],In=({name:g})=>zt.test(k??
"")&&/^[a-z]{2}/.test(S)&&$e(n,t,(s.split(g)?.step[0]??"")+S.slice(1))===g,ze=Nn.filter(g=>g&&!In(g)),C=ze.find(g=>g?.clear)??ze[0],Fn=(C?.clear===!0||C!==void 0&&k===void 0&&u.length>10)&&C!==void 0&&
(k===void 0?u.length>6:S.length>3||S.length===3&&k.includes("-"))&&!/^s?$/.test(u.replace(x(C.name).base,""))&&!u.endsWith(`-${x(C.name).base}`)&&!(k===void 0&&/^[a-z]{2}-/.test(u)&&![...u.slice(0,2)].
some(g=>x(C.name).base.slice(0,2).includes(g)))&&!(X&&C.name.includes(`${u}s`))&&!(X&&u.endsWith("er")&&u.startsWith(x(C.name).base)),Fe=k===void 0?"Tailwind has no such utility":`the theme has no ${l(
S)} for ${l(`${k}-`)}`,Ge=C?.clear&&!/\d(%|px|r?em|v[hw])$/.test(u)?void 0:_t(u,n),je=Ge===void 0?void 0:h({name:Ge,clear:!1},String);if(Fn)return{why:Fe,evidence:"slip",near:je??C};let jn=k===void 0||
Ie!==void 0||C?.name.includes(k)===!0,Z=je??(C&&jn?{...C,clear:!1}:void 0);if(r===4&&/-opacity-\d+$/.test(u))return{why:`version 4 writes opacity after the colour, as in ${l(`bg-black/${u.replace(/.*-/,
"")}`)}`,evidence:"sure",remedy:`add ${l(`/${u.replace(/.*-/,"")}`)} to the class that sets the colour, and delete this one`};if(k!==void 0){let g=p.hues(k),E=g.size>0&&(g.has(S.split("-")[0])||/-\d{2,3}$/.
test(S)||zt.test(k)),Me=E&&!Z&&/^[a-z][\w-]*$/.test(S)?`use a class that exists, or add the colour ${l(S)} to the theme in ${l((n.config??n.file).path)}`:void 0,pe=k.includes("-")&&S!=="";if(me||E||pe||
qn.test(S))return{why:Fe,evidence:"sure",near:Z,remedy:Me}}else if(me)return{why:Fe,evidence:"sure",near:Z};if(X&&/^[a-z]+\d+$/.test(u)&&C?.clear&&!/^h[1-6]$/.test(u))return{why:"Tailwind has no such \
utility",evidence:"likely",near:Z};let[Mn,...fe]=u.split("-");return fe.length>1&&p.stems.has(Gt(u))&&p.endings.has(fe.at(-1))?{why:"Tailwind has no such utility",evidence:"sure",near:Z}:fe.length===1&&
p.families.has(Mn)&&p.endings.has(fe[0])||je&&k===void 0?{why:"Tailwind has no such utility",evidence:"likely",near:Z}:void 0}));var[Jn,Qn]=[50,.05],Re=w((e,n)=>{let[t,s]=[0,0];for(let r of e.files.filter(U)){let o=ve(r),i=o.length>0?T(e,r):[];for(let{name:c}of i[0]===n?o.flatMap(({classes:a})=>a):[]){let a=!i.some(({utilities:d})=>d.
makesCss(c))&&!z(e,i,c);t+=1,a&&ce(e,n)(c)?.evidence==="sure"&&(s+=1)}}if(!(s<Math.max(Jn,t*Qn)))return{why:`many classes make no CSS under ${l(n.file.path)}, so the build most likely has a theme that\
 was not found`,remedy:"import the theme that the build uses from that file"}}),[Xn,Zn]=[4,.4],es=w((e,n)=>{let t=be(n)?ee(n.facts.elements.flatMap(({classes:o})=>o)):[],s=T(e,n),r=t.filter(o=>!o.includes(
"\uE000")&&!s.some(({utilities:i})=>i.makesCss(o))&&!z(e,s,o)&&ce(e,s[0])(o)?.evidence!=="slip");return!nt(n)&&r.length>=Math.max(Xn,t.length*Zn)});function Ut(e,n,t){return es(e,n)?{why:"many classes\
 of this template are not Tailwind's, so its layout may link another stylesheet",remedy:`list the template under ${l("ignore")}, or commit that stylesheet`}:Re(e,t)}function O({file:e,start:n,end:t},s,r,o){if(!r)return{remedy:o};let i=e.text.slice(n,t),c=n+i.indexOf(s),a=r.clear&&i.split(s).length===2;return{remedy:`did you mean ${l(r.name)}? ${r.clear?"Write tha\
t":`If not, ${o}`}`,edit:a?{start:c,end:c+s.length,text:r.name}:void 0}}var[ts,ns]=[2,1],ss=w(e=>A(q(e),n=>n.split("-")[0]));function qt(e,n,t,s){let[{utilities:r,kind:o}]=t,{root:i,step:c=""}=o==="build"&&r.split(s)||{},a=i!==void 0&&/^[a-z]+$/.test(c)?ss(e).get(i)??[]:[],
d=a.filter(u=>r.makesCss(u));return d.length<ts||a.length-d.length>ns?{verdict:"DORMANT"}:ke(s,t[0].version)!==void 0||z(e,t,s)||Ee(e,n,t,s)!==void 0||Te(Ae(e,n),n,s)?{verdict:"DORMANT"}:{verdict:"NEE\
DS_REVIEW",violation:`${l(s)} makes no CSS: the theme has no ${l(c)} for ${l(`${i}-`)}`,remedy:`use a class that exists, such as ${l(d[0]??"")}, or delete it`}}var rs=w((e,n)=>T(e,n).some(({kind:t})=>t==="compatible")||F(e,n).some(t=>[...t.libraries()].some(s=>at.test(s))));function*Ht({file:e,anchor:n},t,s,r){let o=i=>s.some(({utilities:c})=>c.makesCss(i));
for(let{start:i,end:c,members:a,isWhole:d}of os(t)){if(!a.some(o)||rs(r,e))continue;let m=e.text.slice(i,c),u=d&&a.every(o);yield{file:e,anchor:n,start:i,end:c,subject:m.replace(/\s+/g," "),cause:"var\
iant group",verdict:"VIOLATION",violation:`${l(m)} makes no CSS: Tailwind has no variant groups`,remedy:u?`write ${l(a.join(" "))}`:"write each class of the group in full",edit:u?{start:i,end:c,text:a.
join(" ")}:void 0}}}function os(e){let n=e.filter(({name:t,group:s})=>s||t.includes(":("));return[...A(n,({group:t,start:s})=>t?.start??s).values()].flatMap(t=>{let[s]=t;if(s?.group)return[{...s.group,
members:t.map(({name:i})=>i),isWhole:!0}];if(!s||!x(s.name).base.startsWith("("))return[];let r=/^[^()]*:\([^()]*\)$/.test(s.name),o=s.name.replaceAll(":(",":").slice(0,r?-1:void 0);return[{start:s.start,
end:s.end,members:[o],isWhole:r}]})}var Yt=$({name:"dead-class",summary:"reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",tier:"T1",inputs:["markup","styles"],needsUse:!0,judge:Kt,compare:e=>It(
e,Kt,({step:n})=>n)});function*Kt(e,n){let t=ve(e),[s,...r]=t.length>0?T(n,e):[];if(!s||s.kind==="assumed"||St(n,e))return;let o=[s,...r];for(let{anchor:i,classes:c,isApplied:a}of t){yield*Ht({file:e,
anchor:i},c,o,n);let d=new Set;for(let{name:m,start:u,end:y}of c){if(mt(m)||o.some(({utilities:b})=>b.makesCss(m))||a&&H(m)||Wt(n,e,s,m))continue;let p={file:e,anchor:i,start:u,end:y},f=H(m)?Lt(p,m,o,
n):Jt(p,m,o,n),h=f?.verdict==="VIOLATION"?_e(n,m,s)?.plugin:void 0;!f||h&&d.has(h)||(h&&d.add(h),yield h?{...f,subject:h}:f)}}}function Jt(e,n,t,s,r=!1){let[o]=t;if(j(s).has(n))return;let i=M=>as(e,n,
t,M,s)??is(e,n,t,M,s),c={...e,subject:n,cause:x(n).base,against:i},a=ce(s,o)(n);if(!a)return{...c,...qt(s,e.file,t,n)};if(z(s,t,n))return{...c,verdict:"DORMANT"};let{evidence:d}=a,{why:m,near:u,remedy:y="\
use a class that exists, or delete it"}=_e(s,n,o)??a,p=o.kind==="compatible",f=r||d==="slip"&&!o.utilities.split(n),h=Ee(s,e.file,t,n)??(f?void 0:Ut(s,e.file,o)),b=d==="likely"&&(h||!u&&Te(Ae(s,e.file),
e.file,n)),R=/^!|--\d|\d(%|[a-z]{2,3})$/.test(n)||u?.name===n.replace("-",":");if(p&&(d!=="slip"||R)||b)return{...c,verdict:"DORMANT"};if(h&&d==="sure"){let M=`${l(n)} makes no CSS that can be seen: ${h.
why}`,Q=G=>(u||o.utilities.hasVariants(x(n).variants)&&!o.utilities.split(n))&&!q(G).has(n)?{...e,subject:n,verdict:"NEEDS_REVIEW",violation:M,...O(e,n,u&&{...u,clear:!1},h.remedy)}:void 0,Y={verdict:"\
UNJUDGEABLE",cause:h.why,violation:M,remedy:h.remedy};return{...c,...Y,against:G=>i(G)??Q(G)}}let v=d!=="likely"&&!h&&!p;return{...c,verdict:v?"VIOLATION":"NEEDS_REVIEW",isWeak:h!==void 0&&ae(s,e.file)!==
void 0,violation:`${l(n)} makes no CSS${v||d==="likely"?"":" that can be seen"}: ${m}`,...O(e,n,u&&{...u,clear:u.clear&&v&&!o.isVersion2},y)}}function is(e,n,t,s,r){let o=s.tailwind?.find(({file:c})=>c.
path===t[0].file.path);if(!o||!Re(r,t[0])||Re(s,o))return;let i=Jt(e,n,t,r,!0);return i?.verdict==="VIOLATION"?i:void 0}function as(e,n,[t],s,r){let o=s.byPath.get(e.file.path),i=o&&T(s,o).find(({utilities:p,
certain:f})=>f&&p.makesCss(n)),c=({unread:p,sheets:f})=>p.length+f.unread.length;if(!i||!t.certain||c(t)>c(i)||t.unreadKeys&&!i.unreadKeys||z(r,[t],n))return;let a=vt(r,s,cs(s).get(i.utilities.split(n)?.
step)),d=a?.token.step===void 0?void 0:$e(t,n,a.token.step),m=d&&t.utilities.makesCss(d)?{name:d,clear:a?.clear===!0}:void 0,u=ce(r,t)(n),y=i.version===t.version?void 0:u?.remedy;return{...e,subject:n,
cause:i.utilities.split(n)?.step??x(n).base,verdict:"VIOLATION",violation:`${l(n)} made CSS before this change, and makes none now`,...O(e,n,m??u?.near,y??"restore it in the theme, or use a class that\
 exists")}}var cs=w(e=>new Map(wt(e).flatMap(n=>n.step?[[n.step,n]]:[])));var ls=80,ds=5,us=3,Xt=6,Qt=["none","0","auto","normal","transparent"],ms=/^(calc|min|max|clamp)$/,fs=/^(px|r?em){2}$/,ps=/(^|[\s,(])-(webkit|moz|ms|o|apple)-|\\[09]|progid:|!|\b(env|attr|if|calc-size)\(|\(\s*from\s|[{}]/i;
function le(e,n,t){if(n===""||n.includes("\uE000"))return;if(ps.test(n))return hs(n);let s=_(n),r=L(s),o=a=>a.type==="variable"||a.type==="unknown"||a.type==="function"&&a.name!==""&&!t.hasFunction(a.
name);if(r.length>ls)return;if(r.some(o))return ys(e,n,r.filter(o),t);let i=r.find(a=>a.type==="number"&&fs.test(a.unit));if(i)return{remedy:`take one unit off ${l(n.slice(i.start,i.end))}`,certain:!0};
let c=r.flatMap(a=>a.type==="function"&&ms.test(a.name)?ge(a.args):[]).map(gs).find(Boolean);if(c)return{remedy:c,certain:!0};if(!t.accepts(e,n))return ws(e,n,s,t)??bs(e,n,r,t)}function Zt(e,n,t){let s=le(
e,n,t)?.slip?.typed;return s!==void 0&&n.includes(`${s}(`)}function hs(e){let n=/(![a-z]+|important!)$/i.exec(e)?.[0],t=n&&V(n,["!important"],2);return n&&t?{remedy:"delete it",certain:!0,slip:{typed:n,
near:t}}:void 0}function ys(e,n,[t,s],r){if(t?.type!=="function"||s)return;let o=r.functions.nearest(t.name,1);if(t.name.length<ds&&[...t.name].sort().join()!==[...o?.name??""].sort().join())return;let[
i,c]=[n.slice(0,t.start),n.slice(t.start+t.name.length)];if(!(!o||t.name.endsWith(o.name.toLowerCase())||!r.accepts(e,i+o.name+c)))return{remedy:"delete it",certain:!0,slip:{typed:n.slice(t.start,t.start+
t.name.length),near:o}}}function gs(e){let n=a=>a?.type==="number"||a?.type==="function",t=a=>a.type==="delim"&&/^[+-]$/.test(a.text),s=(a,d)=>t(a)?e[d-1]?.end===a.start||e[d+1]?.start===a.end:a.type===
"number"&&n(e[d-1]);if(e.some(s))return`put a space on both sides of ${l("+")} and ${l("-")}`;let r=[[]];for(let a of e)t(a)?r.push([]):r.at(-1)?.push(a);let o=r.filter(a=>a.every(({type:d})=>d==="num\
ber"||d==="delim")),i=a=>a.some(d=>d.type==="number"&&d.unit!=="");return o.some(a=>!i(a))&&o.some(a=>i(a)&&!a.some(d=>d.type==="delim"&&d.text==="/"))?"give every term of the sum a unit, zero too":void 0}
function ws(e,n,t,s){let r=f=>f?.type==="hash"||f?.type==="function"&&Ye.has(f.name),o=L(t).find(f=>f.type==="function"&&/^(rgb|hsl|oklch)a?$/.test(f.name)&&r(f.args[0]));if(o?.type==="function")return{
certain:!0,remedy:`take ${l(`${o.name}()`)} away, since what it wraps is a whole colour; ${l("color-mix()")} makes one translucent`};let i=L(t).find(f=>f.type==="ident"&&W(f.text));if(i?.type==="ident")
return{certain:!0,remedy:`read the variable with ${l(`var(${i.text})`)}`};let c=t.at(-1);if(c?.type==="ident"&&c.name==="important")return{certain:!0,remedy:`write ${l("!important")}`};if(t.some(f=>f.
type==="delim"&&f.text===":"))return{certain:!0,remedy:"end it with a semicolon"};let[,a=""]=/^["'](.+)["']$/.exec(n)??[];if(a&&s.accepts(e,a))return{certain:!0,remedy:"take the quotes off the value"};
let d=n.replace(/(?<=\d)\s+(?=(px|r?em|v[hw]|m?s|deg|%)(?![\w-]))/g,"");if(d!==n&&s.accepts(e,d))return{certain:!0,remedy:`write the unit against its number, as in ${l(d)}`};let m=t.filter(f=>f.type===
"number");if(m.length>=3&&s.accepts(e,"red")&&t.every(({type:f})=>f==="number"||f==="delim")){let f=m[0]?.unit==="%"||(m[0]?.value??1)%1>0&&m[1]?.unit===""?"oklch":m[1]?.unit==="%"?"hsl":"rgb";return{
certain:!0,remedy:`wrap the channels in ${l(`${f}()`)}`}}let u=f=>(f==="deg"?L(t).filter(h=>h.type==="number"):m).reduceRight((h,{unit:b,value:R,end:v})=>b===""&&(R!==0||f!=="px")?h.slice(0,v)+f+h.slice(
v):h,n),y=["px",m.some(f=>f.unit===""&&f.value>10)?"ms":"s","deg"].map(u).find(f=>f!==n&&s.accepts(e,f)),p=n==="100"&&s.accepts(e,"100%")?` or ${l("100%")}`:"";return y?{certain:!0,remedy:`add a unit,\
 as in ${l(y)}${p}`}:void 0}function bs(e,n,t,s){let r=s.keywordsOf(e),o=t.filter(p=>p.type==="ident").filter(({name:p})=>!r.has(p)),[i]=o,c=i&&V(i.name,r,2),d=i&&c&&s.accepts(e,n.slice(0,i.start)+c.name+
n.slice(i.end))?{typed:i.text,near:c}:void 0,m=ks(e,n,s),u=vs(e,n,s).map(p=>l(p)),y=u.length>0?he(u,"or",Xt):`${m?"one":"a value"} that ${l(e)} takes`;return{remedy:`${m?`give the value to ${l(m)}, `:
""}write ${y}, or delete the declaration`,certain:d?.near.clear===!0||o.every(({name:p})=>p.length<us||s.isKeyword(p)),slip:d}}function vs(e,n,t){let s=o=>t.accepts(e,o),r=[...t.keywordsOf(e)].filter(
o=>o[0]!=="-"&&s(o)&&!t.accepts("all",o));return/^[a-z-]+$/.test(n)&&r.length<=Xt&&!s("0")&&!s("0s")?r:Qt.includes(n)?Qt.filter(s).slice(0,s("none")?1:2):[]}function ks(e,n,t){if(!/^(font|background)-/.
test(e)||/^(none|auto|normal|[\d.]+)$/i.test(n))return;let s=i=>t.accepts(i,n)&&!t.accepts(i,"any-name"),[r,o]=t.familyOf(e).filter(s);return o===void 0?r:void 0}var Ss=/^([\w-]*)(\s*=)?(.*?)(?:!\s*important)?$/is;function en(e,n){return e.facts.discards.flatMap(t=>t.kind==="declaration"&&$s(e,t,J(n))||[])}function $s(e,n,t){let{anchor:s,start:r,end:o,text:i,isDoubtful:c}=n,
[,a="",d="",m=""]=Ss.exec(i)??[],[u,y]=[W(a)?a:a.toLowerCase(),m.trim()],p=W(u)||t.hasProperty(u),f=y!==""&&!/^[^("']*:|\n[ \t]*[\w-]+[ \t]*:/.test(y),h=p&&f&&(W(u)||!le(u,y,t));if(c&&!h)return;let b=h&&
e.text.startsWith(a+d,r);return{file:e,anchor:s,start:r,end:o,subject:u||i,verdict:"VIOLATION",violation:`${l(i,60)} has no colon after its first word, so the browser drops it`,remedy:h?`write ${l(`${a}\
: ${y}`)}`:`write it as ${l(`${p?a:"property"}: value;`)}, or delete it`,edit:b?{start:r,end:r+a.length+d.length,text:`${a}:`}:void 0}}var Os=/^precss$|postcss-(simple-vars|advanced-variables|s[ac]ss|node-sass)$/;function tn(e,n){let{property:t,value:s}=e.declaration;return(s.includes("var(")?xs(e)??Es(e)??As(e)??Ts(e)??Rs(e,n):void 0)??
(W(t)?Cs(e,n):void 0)??Is(e,n)}function xs(e){let{value:n}=e.declaration;for(let t of L(_(n))){let[s,r]=t.type==="function"&&t.name==="var"?t.args:[],o=s?.type==="hash"||s?.type==="number"||s?.type===
"function"&&s.name==="var",i=s?.type==="ident"&&!W(s.text)&&(!r||r.type==="delim"&&r.text===",");if(!s||!(o||i))continue;let[c,a]=[t,s].map(({start:d,end:m})=>n.slice(d,m));return{violation:`${l(c)} n\
ames no custom property, so the browser drops the declaration`,remedy:o?`write ${l(a)} alone`:`begin the name with ${l("--")}`,edit:o&&!r?oe(e,t,a):void 0}}}function As(e){let[n,t,s]=/(var\(--[\w-]+(?:,[^()]*)?\))(px|r?em|%|v[hw]|deg|m?s)(?![\w-])/.
exec(e.declaration.value)??[];if(!(!n||/["']/.test(e.declaration.value)))return{violation:`${l(n)} does not give the variable a unit, so the browser drops the declaration`,remedy:`write ${l(`calc(${t}\
 * 1${s})`)}, or ${l(t??"")} alone if it has its unit`}}function Ts(e){let{value:n}=e.declaration,t=L(_(n)).find(o=>o.type==="function"&&o.name==="-var");if(!t)return;let[s,r]=[n.slice(t.start,t.end),
`calc(-1 * ${n.slice(t.start+1,t.end)})`];return{violation:`${l(s)} does not negate the variable, so the browser drops the declaration`,remedy:`write ${l(r)}`,edit:oe(e,t,r)}}function Es(e){let n=L(_(
e.declaration.value)).find(t=>t.type==="function"&&t.name==="--var");return n&&{violation:`${l("--var()")} is no function, so the browser drops the declaration`,remedy:`write ${l("var()")}`,edit:oe(e,
{start:n.start,end:n.start+2},"")}}function Rs(e,n){let t=/(?<=var\(\s*--[\w-]+\s*,\s*)--[\w-]+(?=\s*\))/.exec(e.declaration.value);if(!t||!bt(n,t[0]))return;let[{0:s,index:r},o]=[t,`var(${t[0]})`];return{
violation:`the fallback ${l(s)} is a name and not its value, so the browser drops the declaration where it applies`,remedy:`write ${l(o)}`,edit:oe(e,{start:r,end:r+s.length},o)}}function Cs(e,n){let{file:t,
declaration:s}=e;if(!s.value.includes("$")||K(t,s)?.language!=="sass")return;let r=_(s.value),o=L(r).find(m=>m.type==="variable");if(!o?.name.startsWith("$"))return;let c=`#{${r.length===1||/^[\w-]+\.[\w-]+\([^()]*\)$/.
test(s.value)?s.value.replace(/\s+/g," "):o.name}}`,a=r[0]===o&&r.length===1,d=a&&ut(n,o.name,e);return{violation:`Sass leaves ${l(o.name)} as text in ${l(s.property)}, so whatever reads it is dropped`,
remedy:`write ${l(c)}${a&&!d?", once that variable is in scope":""}`,edit:d?oe(e,o,c):void 0}}var Ns=w(e=>{let n=xe(e,e.files,({property:s})=>s.startsWith("$")),t=n.every(({file:s,declaration:r})=>K(s,
r)?.language==="sass");return new Set(t?n.map(({declaration:s})=>s.property):[])});function Is({file:e,block:n,declaration:t},s){if(!t.value.includes("$")||n.written||K(e,t))return;let r=L(_(t.value)).
find(i=>i.type==="variable");return!r||!Ns(s).has(r.name)||tt(s).get(e)?.some(({format:i,facts:c})=>i.reader==="styles"&&c.programs.length>0)||[...F(s,e)[0].libraries()].some(i=>Os.test(i))?void 0:{violation:`${l(
r.name)} is a Sass variable and this is plain CSS, so the browser drops the declaration`,remedy:"move the rule into Sass, or write a custom property or the value itself"}}var Fs=/^(?!mso-|supported-color-schemes$|composes$)[a-z][a-z-]*$/,js=/^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/,Ms=/^##?(?=[a-f]{0,5}\d)[\da-f]{2}[a-z\d]*$/i,rn=$({name:"dropped-declaration",summary:"\
reports declarations that the browser drops, once their variables are written out in each theme",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,judge:nn,compare:e=>Ft(e,nn)});function*nn(e,n){
yield*en(e,n);let t=new Set;for(let s of re(n,e))for(let r of Ws(s,e)){let o=t.has(r.start)?void 0:Ds({file:e,block:s,declaration:r},n);o&&(t.add(r.start),yield o)}}function Ws(e,{facts:n}){let{kind:t,
written:s,element:r,selectors:o,conditions:i,declarations:c}=e;return t==="descriptors"||t==="file"||o.some(d=>/^:(export|import)/.test(d))?[]:i.some(d=>d.startsWith("@supports"))?[]:s==="object"&&n.imports.
some(({specifier:d})=>d==="react-native")?[]:s===void 0||s==="template"||s==="value"||s==="object"&&/^[a-z]/.test(n.elements[r??-1]?.tag??"")?c:c.filter(Ps)}function Ps({property:e,value:n}){return/^(color|(background|border(-[a-z]+)?|outline)-color)$/.
test(e)&&/^(#[#\w]*|none)$/.test(n)}function Ds(e,n){let{block:t,declaration:s}=e,{property:r,utility:o}=s;if(o&&(!o.certain||!o.arbitrary&&!_s(e,n)))return;let i=tn(e,n)??Ls(e,n);if(i)return{...P(e),
...i,subject:r,verdict:"VIOLATION"};if(W(r)||on(s)){let a=o&&r==="--tw-shadow"?"box-shadow":Vs(e,n)&&"color";return a?sn(e,a,n):void 0}if(!Fs.test(r))return;if(!J(n).hasProperty(r))return t.kind==="st\
yle"?Gs(e,n):void 0;let c=sn(e,r,n);return c&&!Bs(s,t)&&!zs(s,t)?c:void 0}function Vs(e,n){let{value:t}=e.declaration;return js.test(t)||Ms.test(t)&&De(n,e)}function on({property:e}){return e.startsWith(
"(")}function Ls({file:e,block:n,declaration:t},s){let r=t.important&&n.written==="object"&&e.facts.elements[n.element??-1];if(!(!((r?e.text.slice(r.start,t.start):"").match(/\b(style|css)(?=\s*=\s*\{)/g)?.
at(-1)==="style")||!F(s,e)[0].libraries().has("react")))return{violation:`a ${l("style")} object takes no ${l("!important")}, so the browser drops ${l(t.property)}`,remedy:`take ${l("!important")} awa\
y, or move the declaration to a class`}}function _s({file:e,declaration:n},t){return lt(t,e)===3&&/var\(--(?!tw-)/.test(n.value)}function Bs(e,{declarations:n}){let t=n.filter(({property:s,utility:r})=>s===
e.property&&!r);return t.length>1&&!(t.at(-1)===e&&Je(e.value).length>0)}function zs({property:e,start:n,important:t},{declarations:s}){let r=o=>o.property==="background"&&o.start>n&&!o.when;return/^background-(?!blend)/.
test(e)&&!t&&s.some(r)}function Gs(e,n){let{block:t,declaration:s}=e,{property:r,value:o}=s;if(t.declarations.some(m=>m.property!==r&&He(m.property)===r)||e.file.facts.imports.some(({specifier:m})=>/^(styled-components|@emotion)\/native$/.
test(m)))return;let i=J(n),c=i.properties.nearest(r,2),a=c&&!le(c.name,o,i)?c:void 0;if(!a&&(o.includes("\uE000")||o===""))return;let d={...P(e),end:s.start+r.length};return{...P(e),subject:r,verdict:a?.
clear?"VIOLATION":"NEEDS_REVIEW",violation:`${l(t.label)} sets ${l(r)}, which is no CSS property${a?.clear?"":" that is known here"}`,...O(d,r,t.written==="object"&&a?{...a,clear:!1}:a,"delete the dec\
laration")}}function Us({file:e,block:n,declaration:t},s,r){let{tag:o=""}=e.facts.elements[n.element??-1]??{};return/^[\d.]+$/.test(s.trim())&&(Ue(e.facts,n.element)||o.endsWith("Icon"))||t.value.includes(
"var(")&&/(^|\s)none$/.test(s.trim())&&/^(background(-color)?|outline|border(-(top|right|bottom|left))?)$/.test(t.property)?!0:s.includes("light-dark(")?F(r,e)[0].libraries().has("postcss-preset-manti\
ne"):t.property.endsWith("radius")&&/^calc\(0 - [\d.]+\w+\)$/.test(s)}function qs({file:e,declaration:n},t){return t.includes("hsl")&&!W(n.property)&&K(e,n)?t.replace(/(hsla?\([\d.]+,\s*[\d.]+)%?(,\s*[\d.]+)%?/g,
"$1%$2%"):t}function Hs(e,{entry:n},t){return e.length>0&&e.every(({name:s})=>yt(t,n,s))}function Ks(e,n,t){let{declaration:s}=e;if(!W(s.property)||!De(t,e))return!1;let r=ht(t,n,s.property,!1);return r?.
certain===!0&&r.definition.file===e.file&&r.definition.declaration.start>s.start}function Ys({declaration:{value:e}},n,t){let s=e.replace(/var\(--[\w-]+\)/g,"1px");return{text:s,certain:s!==e&&Zt(n,s,
J(t)),through:[]}}function sn(e,n,t){let{file:s,declaration:r}=e,o=pt(t,e),i=/var\(|\ue000/i.test(r.value),c=new Set;for(let a of i?$t(t,e):[o[0]]){let d=gt(t,e,a),{text:m,certain:u,through:y}=d.certain?
d:Ys(e,n,t);if(!u||c.has(m)||Us(e,m,t)||Ks(e,a,t))continue;c.add(m);let p=le(n,qs(e,m.trim()),J(t));if(!p||!p.certain&&s.facts.atRules.some(({name:k})=>k==="value"))continue;let f=p.certain&&!Hs(y,a,t),
{utility:h,value:b}=r,R=(k,S)=>on(r)?S:`${k}: ${S}`,v=l(h?.name??R(r.property,b.includes("\uE000")?m:b)),M=a===o[0]?"":` in ${Se(a.theme)}`,Q=h||y.length>0&&!b.includes("\uE000")?` comes to ${l(R(n===
"color"?r.property:n,m.trim()))}${M}, which`:"",Y=h&&/^(.*)\[(--[\w-]+)\](!?)$/.exec(h.name),{typed:G,near:me}=Y?{typed:h.name,near:{name:`${Y[1]}(${Y[2]})${Y[3]}`,clear:!0}}:p.slip??{};return{...P(e),
subject:r.property,cause:y[0]?.name??n,tokens:y.map(({name:k})=>k),verdict:f?"VIOLATION":"NEEDS_REVIEW",violation:`${v}${Q||M} is not valid CSS${p.certain?", so the browser drops it":" as far as is kn\
own here"}`,...O(P(e),G??"",me,p.remedy)}}}var an="all screen print speech tty tv projection handheld braille embossed aural only not and or".split(" "),Js="width height aspect-ratio resolution color color-index monochrome device-width device-\
height device-aspect-ratio".split(" "),cn=[...Js.flatMap(e=>[e,`min-${e}`,`max-${e}`]),..."orientation hover any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynami\
c-range".split(" "),..."scripting update grid scan overflow-block overflow-inline".split(" "),..."color-scheme contrast reduced-motion reduced-transparency reduced-data".split(" ").map(e=>`prefers-${e}`)],
Qs=new Map([["orientation",["portrait","landscape"]],["prefers-color-scheme",["light","dark"]],["prefers-reduced-motion",["reduce","no-preference"]],["pointer",["none","coarse","fine"]]]),Xs=/[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/,
dn=$({name:"invalid-media-query",summary:"reports media queries that can never match, in stylesheets and in matchMedia()",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e){let n=e.facts.atRules.
some(({name:t})=>t==="value");for(let{name:t,prelude:s,preludeStart:r}of n?[]:e.facts.atRules){if(t!=="media"||Xs.test(s))continue;let o=K(e,{start:r})!==void 0,i=ge(_(s)).find(d=>ln(d,s,o)),c=i&&ln(i,
s,o);if(!c)continue;let a={file:e,anchor:"@media",start:r,end:r+s.trimEnd().length};yield{...a,subject:s.replace(/\s+/g,""),verdict:"VIOLATION",violation:`the media query ${l(s.slice(i[0]?.start,i.at(
-1)?.end))} never matches: ${c.why}`,...O(a,c.typed??"",c.near,c.remedy)}}}});function ln(e,n,t){if(e.some(s=>Ke(s,":"))){let s=n.slice(e[0]?.start,e.at(-1)?.end),r=e.length===3?{name:`(${s})`,clear:!0}:
void 0;return{why:"its feature is not in parentheses",remedy:"put each feature in parentheses",typed:s,near:r}}for(let[s,r]of e.entries()){let o=r.type==="ident"&&!an.includes(r.name)?V(r.name,an,1):void 0;
if(o&&r.type==="ident")return{why:`${l(r.text)} is no media type`,remedy:"delete it",typed:r.text,near:o};if(r.type==="function"&&/^(and|or|not)$/.test(r.name)&&!t)return{why:`${l(`${r.name}(`)} is re\
ad as a function`,remedy:"put a space before the parenthesis",typed:`${r.name}(`,near:{name:`${r.name} (`,clear:!0}};if(r.type!=="function"||r.name!=="")continue;let i=e[s-1];if(i&&!(i.type==="ident"&&
/^(and|or|not)$/.test(i.name))&&(i.type==="ident"||i.type==="function"&&i.name===""))return{why:"nothing joins its parts",remedy:`put ${l("and")} between them`};let c=er(r.args);if(c)return c}return Zs(
e)}function Zs(e){if(e.some(o=>o.type==="ident"&&/^(not|or)$/.test(o.name)))return;let n=o=>e.flatMap(i=>i.type==="function"&&i.args[0]?.type==="ident"&&i.args[0].name===o?i.args[2]??[]:[])[0],[t,s]=[
n("min-width"),n("max-width")];return t?.type==="number"&&s?.type==="number"&&t.unit===s.unit&&t.value>s.value?{why:"its least width is above its greatest",remedy:"swap the two lengths"}:void 0}function er([
e,n,t,s]){if(e?.type!=="ident"||e.name==="not"||e.name.startsWith("-"))return;let r=cn.includes(e.name)?void 0:V(e.name,cn,1);if(r)return{why:`${l(e.text)} is no media feature`,remedy:"delete it",typed:e.
text,near:r};let o=Qs.get(e.name),i=o&&t?.type==="ident"&&!o.includes(t.name)?V(t.name,o,2):void 0;return i&&t?.type==="ident"?{why:`${l(e.text)} is never ${l(t.text)}`,remedy:"delete it",typed:t.text,
near:i}:n?.type==="number"?{why:"its feature has no colon",remedy:`write ${l(`${e.text}:`)} before the value`}:t?.type==="function"&&t.name==="var"?{why:"a query cannot read a custom property",remedy:"\
write the length out"}:t?.type==="number"&&t.unit===""&&t.value!==0&&!s&&/(width|height)$/.test(e.name)?{why:"its length has no unit",remedy:`write ${l(`${t.value}px`)}`}:void 0}var un=/[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/,tr=/"[^"]*"|'[^']*'|\\./g,mn=$({name:"invalid-selector",summary:"reports selectors for which the b\
rowser drops the whole rule",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e,n){yield*rr(e,n),yield*sr(e,n);let t;for(let s of e.facts.blocks){let r=s.kind==="style"&&s.element===void 0&&s.declarations.
length>0;for(let o of r&&s.written!=="system"?s.selectors:[]){if(o.length>ye||un.test(o)||t&&o.startsWith(t))continue;let i=fn(o),c=Ve(n,o),a=i?void 0:nr(c,s,e);if(!i&&!a&&c.length>0)continue;t=o;let d=or(
e,s);yield{...d,subject:"selector",verdict:"VIOLATION",violation:`${i?`${l(i.typed)} does not exist`:`${l(s.label)} is no selector`}, so the browser drops the whole rule`,...O(d,i?.typed??"",i?.near,"\
mend the selector"),...a};break}}}});function nr([e],{label:n,scoped:t,selectors:s},r){let o=e?.compounds.slice(0,-1).find(({pseudoElement:i})=>/^(before|after)$/.test(i??""));if(o)return{violation:`n\
othing is inside or beside ${l(`::${o.pseudoElement}`)}, so the browser drops the whole of ${l(n)}`,remedy:"put the pseudo-element last, or take it away"};if(!(!t||!r.path.endsWith(".vue")||/<style[^>]*\bmodule\b/.
test(r.text)||s.join()!==":root"))return{violation:`${l(":root")} is no element of the component, so a scoped rule never matches it`,remedy:`write ${l(":global(:root)")}, or select the component's own\
 root`}}function*sr(e,n){for(let{anchor:t,selectors:s,declarations:r}of e.text.includes("]:")?re(n,e):[]){let[{utility:o,start:i=0,end:c=0}={}]=r;if(!o?.certain||!o.name.includes("]:"))continue;let a=s.
map(Ot).filter(u=>u.length<=ye&&!un.test(u)),d=a.map(fn).find(Boolean);if(!d&&a.every(u=>Ve(n,u).length>0))continue;let m={file:e,anchor:t,start:i,end:c};yield{...m,subject:o.name,verdict:"VIOLATION",
violation:`${l(o.name)} has no valid selector in its brackets, so it does not select what it says`,...O(m,d?.typed??"",d?.near,`mend the selector, and write an attribute as ${l("[name='value']")} insi\
de the variant's brackets`)}}}function*rr(e,n){let t=e.facts.discards.filter(({kind:s})=>s==="semicolon");if(!(t.length===0||ct(n,e).some(({version:s})=>s===4)))for(let{anchor:s,label:r,start:o,end:i}of t)
yield{file:e,anchor:s,start:o,end:i,subject:"semicolon",verdict:"VIOLATION",violation:`a semicolon stands before ${l(r)}, so the browser drops the whole rule`,remedy:"delete the semicolon",edit:{start:o,
end:i,text:""}}}function fn(e){for(let[n]of e.includes(":")?e.replace(tr,"").matchAll(/::?[a-z][a-z-]*/gi):[]){if(ie.has(`${n}-child`))return{typed:n,near:{name:`${n}-child`,clear:!1}};let t=ie.has(n.
toLowerCase())?void 0:V(n,ie,1);if(t)return{typed:n,near:t}}}function or(e,{anchor:n,start:t}){let s=e.text.slice(t,t+ye).search(/\s*\{/);return{file:e,anchor:n,start:t,end:t+Math.max(0,s)}}var ir=/keyframes[\s("']+(?:-global-|:global\()?([\w-]+|#\{|@\{|\$)/g,pn=$({name:"missing-keyframes",summary:"reports animations whose keyframes nothing in reach defines",tier:"T1",inputs:["styles","m\
arkup"],isLocal:!0,*judge(e,n){for(let t of xe(n,[e],({property:s,utility:r})=>/^animation(-name)?$/.test(s)&&r?.certain!==!1))if(!(t.block.kind!=="style"||t.block.written==="system"))for(let s of Nt(
{...t.declaration,value:kt(n,t)})){let r=s.replace(/["']/g,"");/^[a-z_][\w-]*$/i.test(r)&&!Be(n,e,r)&&(yield ar(t,r,n))}}}),hn=w(({files:e})=>{let n=new Map,t=e.filter(({role:s,text:r})=>s!=="test"&&r.
includes("keyframes"));for(let s of t)for(let[,r=""]of s.text.matchAll(ir))We(n,r,s);for(let s of t.filter(({format:r})=>r.reader==="script"))for(let[,r=""]of/keyframes["']?\s*:/.test(s.text)?s.text.matchAll(
/([\w-]+)["']?\s*:\s*\{/g):[])We(n,r,s);return{byName:n,speller:new N(n.keys())}});function Be(e,n,t){let s=F(e,n),r=o=>o===n||s.some(i=>i.load(o))||st(e,n,o);return(hn(e).byName.get(t)?.some(r)??!1)||
s.some(o=>ft(e,o).includes(t))}function ar(e,n,t){let{file:s,block:r,declaration:o}=e,i=hn(t).speller.nearest(n),c=i&&Be(t,s,i.name)?i:void 0,a=y=>({...P(e),subject:n,verdict:"VIOLATION",violation:`${l(
o.utility?.name??r.label)} runs the animation ${l(n)}, ${y}`,...O(P(e),n,c,`define ${l(`@keyframes ${n}`)}, or delete the animation`)}),d=y=>{let p=y.byPath.get(s.path);return p&&Be(y,p,n)?a("whose ke\
yframes this change removed"):void 0},[m]=[...F(t,s).flatMap(y=>y.unread()),...o.utility?T(t,s).flatMap(y=>y.unread):[]];if(!m||c?.clear)return{...a("whose keyframes are defined nowhere"),against:d};let u=`\
the animation ${l(n)} has no keyframes that can be seen: ${m.why}`;return{...P(e),subject:n,verdict:"UNJUDGEABLE",cause:m.why,violation:u,remedy:m.remedy,against:d}}var yn=$({name:"missing-module-key",summary:"reports keys that are read from a CSS module which has no such class",tier:"T1",inputs:["markup"],*judge(e,n){for(let{name:t,specifier:s,isGuarded:r,anchor:o,
start:i,end:c}of e.facts.moduleKeys){let a=r||H(t)?void 0:gn(n,e,s);if(!a||a.folded.has(I(t))||!a.isNamedModule&&!cr(n,we(n,e)))continue;let d={file:e,anchor:o,start:i,end:c},m=a.speller.nearest(t);yield{
...d,subject:t,verdict:"VIOLATION",violation:`${l(s)} has no class ${l(t)}, so the element gets none`,...O(d,t,m&&{...m,clear:m.clear&&!m.name.includes("-")},"add the class there, or stop reading it")}}}}),
cr=w((e,{files:n})=>{let t=n.flatMap(s=>s.facts.moduleKeys.flatMap(({name:r,specifier:o})=>{let i=gn(e,s,o);return i?.isNamedModule===!1?i.folded.has(I(r)):[]}));return t.filter(Boolean).length*2>t.length});
function gn(e,n,t){let s=ne(e,n,{specifier:t,kind:"style"});return s.state==="found"?lr(e,s.value):void 0}var lr=w((e,n)=>{if(n.format.reader!=="styles")return;let[t,s]=[new Set,new Set([n])];for(let o of s){
let{blocks:i,atRules:c,problems:a}=o.facts,{edges:d,unread:m}=et(e,o),u=i.some(({kind:p,selectors:f,declarations:h})=>p==="file"?h.some(({property:b})=>b===qe):p==="style"&&f.some(b=>/[.&][\w-]*\ue000|^\ue000/.
test(b))),y=c.some(({name:p,depth:f,bodyStart:h})=>p==="include"&&f===0&&h===void 0);if(u||y||a.length>0||m.length>0)return;for(let{target:p}of d)s.add(p);for(let{selectors:p,declarations:f}of i){for(let h of B(
p.map(b=>b.replaceAll("#","."))))t.add(h);if(p.includes(":export"))for(let{property:h,start:b}of f)t.add(o.text.slice(b,b+h.length))}for(let{name:p,prelude:f}of c)if(/keyframes$|^value$|^container$/.test(
p))for(let h of f.match(/[\w-]+/g)??[])t.add(h)}let r=new Set([...t].map(I));return{isNamedModule:n.format.scoped,folded:r,speller:new N(t)}});var vn=$({name:"missing-theme-key",summary:"reports paths that are read from a theme object which lacks them",tier:"T1",inputs:["styles","markup"],*judge(e,n){let t=e.facts.themeReads.filter(({isGuarded:c})=>!c);
for(let c of t){let a=c.imported&&wn({library:"provider",name:"",value:ur(n,e,c.imported[1])},c);a&&!fr(n,a,c)&&(yield bn(e,c,a,[],n))}let s=t.filter(({imported:c})=>!c),o=(s.length>0?ot(n,e):[]).filter(
({library:c,value:a})=>c!=="vanilla-extract"&&a.kind==="object"),i=[...A(o,({library:c})=>c).values()];for(let c of i.length>0?s:[]){let[{gaps:a,count:d}={gaps:[],count:0}]=i.map(u=>({gaps:u.flatMap(y=>wn(
y,c)??[]),count:u.length})).sort((u,y)=>u.gaps.length/u.count-y.gaps.length/y.count),[m]=a;m&&(a.length===d||m.depth>0&&m.theme.library!=="mui")&&(yield bn(e,c,m,a.length===d?[]:a,n))}}}),dr=w(e=>new Ze(
e));function ur(e,n,{specifier:t="",name:s}){let r=ne(e,n,{specifier:t,kind:"script"});return r.state==="found"&&U(r.value)?dr(e).exportOf(r.value,s):Qe}var mr=w(({files:e})=>{let n=e.filter(t=>U(t)&&
t.format.reader!=="styles");return new Set(n.flatMap(({text:t})=>t.match(/(?<=\.)\w+(?= ?=[^=>])/g)??[]))});function fr(e,{holder:n,depth:t},{path:s}){return n.kind==="object"&&n.members.size===0||mr(
e).has(s[t]??"")}function wn(e,{path:n,isString:t}){let s=e.value;for(let[r,o]of n.entries()){if(s.kind==="primitive"&&typeof s.value=="string"&&!(o in String.prototype)&&!/^\d/.test(o))return t?void 0:
{theme:e,holder:s,depth:r};if(s.kind!=="object")return;if(!s.rest&&!s.members.has(o))return(e.library==="mui"?rt(o):t)?void 0:{theme:e,holder:s,depth:r};s=Xe(s,o)}}function bn(e,{path:n,isString:t,imported:s,
anchor:r,start:o,end:i},{holder:c,depth:a},d,m){let[u,y]=[{file:e,anchor:r,start:o,end:i},n[a]??""],[p="theme"]=s??[],f=[p,...n.slice(0,a+1)].join("."),h=d.length>0?he(ee(d.map(({theme:v})=>Se(v)))):s?
"the object":"the theme",b=v=>!Oe(m).has([...n.slice(0,a),v].join(".")),R=c.at?` in ${l(c.at.file.path)}`:"";return{...u,subject:f,verdict:"VIOLATION",violation:`${l(f)} is missing from ${h}, so ${a<n.
length-1&&!t?"reading it throws":"the style gets no value"}`,...c.kind==="object"?O(u,y,d.length>0?void 0:V(y,[...c.members.keys()].filter(b)),`add the key${R}`):{remedy:`write ${l([p,...n.slice(0,a)].
join("."))}, which is the value itself`}}}var Sn=5,kn=4,pr=20;function Ce(e){return e.split(/[^a-z\d]+/i)}var hr=w(e=>{let n=e.files.filter(U).flatMap(({facts:r})=>r.elements.flatMap(({classes:o})=>o)),t=A(n,String),s=[...t].flatMap(([r,{length:o}])=>o>=
Sn||j(e).has(r)?r:[]);return{uses:t,byWord:A([...t.keys()].flatMap(Ce),String),speller:new N(s)}});function $n(e,n,t){let{uses:s,byWord:r,speller:o}=hr(e),i=Ce(t).filter(v=>v.length>=kn&&r.get(v)?.length===
1),c=i.length>0?o.nearest(t,1):void 0;if(!c?.clear||i.every(v=>Ce(c.name).includes(v)))return;let[a="",d="",m]=Ce(t);if(m===void 0&&d.length===kn&&(r.get(a)?.length??0)>=pr)return;let[u,y]=[s.get(t)?.
length??1,s.get(c.name)?.length??0],p=I(c.name).includes("-")&&t.at(-1)===c.name.at(-1),f=u*Sn<=y||u===1&&p&&j(e).has(c.name),h=t.replace(/s?\d*\b/g,"")===c.name.replace(/s?\d*\b/g,""),b=T(e,n),R=v=>z(
e,b,v)||b.some(({utilities:M})=>M.makesCss(v));return f&&!h&&!R(t)&&(b.length===0||R(c.name))?c.name:void 0}var On=6,xn=$({name:"near-miss-class",summary:"reports a class that no rule has, and that just misses one which no markup has",tier:"T1",inputs:["markup","styles"],needsUse:!0,*judge(e,n){for(let{owner:t,
classes:s}of e.facts.classLists)for(let{name:r,start:o,end:i}of s){if(r.length<On||/^_|!/.test(r)||H(r)||j(n).has(r)||T(n,e).some(({utilities:u})=>u.makesCss(r))||r.startsWith(".")&&t.element===void 0)
continue;let c={file:e,anchor:t.anchor,start:o,end:i},a=$n(n,e,r);if(a){let u=`no rule has the class ${l(r)}, and other markup has ${l(a)}`;yield{...c,subject:r,verdict:"NEEDS_REVIEW",violation:u,...O(
c,r,{name:a,clear:!1},"give it a rule, or delete it")};continue}let d=Sr(n)(r),m=e.facts.elements[t.element??-1];!d||H(d)||r===m?.component||!yr(n,e,d)||(I(r)!==I(d)||r.includes("-"))&&ae(n,e)||(yield{
...c,subject:r,verdict:"NEEDS_REVIEW",violation:`no rule has the class ${l(r)}, and one has ${l(d)}`,remedy:"spell the two alike"})}yield*gr(e,n),yield*br(e,n),yield*wr(e,n)}}),An=w(({files:e})=>{let n=e.
flatMap(({facts:t})=>t.blocks.flatMap(({scoped:s,selectors:r})=>s?[]:r));return A(n.map(t=>B([t])).flatMap(t=>t.map(s=>({name:s,names:t}))),({name:t})=>t)});function yr(e,n,t){let s=r=>r===t||n.text.includes(
r);return se(n).includes(t)||(An(e).get(t)??[]).some(({names:r})=>r.every(s))}function Tn(e,n){return n?.clear===!0&&n.name!==`${e}s`&&e!==`${n.name}s`}function*gr(e,n){let t=A(se(e),String),s=e.facts.
classLists.flatMap(({classes:i})=>i.map(({name:c})=>c)),r=s.length===0,o=new N(r?[...t.keys()].filter(i=>q(n).has(i)):s);for(let[i,{length:c}]of t){let a=c===1&&i.length>=On&&!q(n).has(i)?o.nearest(i,
1):void 0;if(!a||!Tn(i,a)||!j(n).has(a.name)||r&&(/\d/.test(i)||I(i)===I(a.name)||Tt(n,i)))continue;let d=e.facts.blocks.find(({selectors:u})=>B(u).includes(i));if(!d)continue;let m=Math.max(d.start,e.
text.indexOf(`.${i}`,d.start));yield{file:e,anchor:d.anchor,start:m,end:m+i.length+1,subject:i,verdict:"NEEDS_REVIEW",violation:`no markup has the class ${l(i)}, and ${r?"some":"this file's"} has ${l(
a.name)}`,remedy:"spell the two alike"}}}function*wr(e,n){for(let t of ee(e.facts.moduleKeys.map(s=>s.specifier))){let s=ne(n,e,{specifier:t,kind:"style"}),r=s.state==="found"?s.value.facts.blocks.filter(
({scoped:i})=>i):[],o=new Set(B(r.flatMap(({selectors:i})=>i.filter(c=>!c.includes(":global")))));for(let{owner:i,classes:c}of e.facts.classLists)for(let{name:a,start:d,end:m}of c)!o.has(a)||it(n).has(
a)||An(n).has(a)||T(n,e).some(({utilities:u})=>u.makesCss(a))||ae(n,e)||(yield{file:e,anchor:i.anchor,start:d,end:m,subject:a,verdict:"NEEDS_REVIEW",violation:`only ${l(t)} has a rule for ${l(a)}, and\
 a CSS module renames its classes`,remedy:"read the class from the module"})}}function*br(e,n){for(let{anchor:t,selectors:s,start:r,element:o}of e.facts.blocks){let i=o===void 0?s.join().replace(/\[[^\]]*\]|:(?!is|not|where|has)[\w-]+\([^)]*\)/g,
""):"";for(let[c]of i.matchAll(/(?<=^|[\s,(])[a-z]+([-_]{1,2}[a-z]+)+(?![\w(-])/g)){let a=e.text.slice(r,e.text.indexOf("{",r)).search(new RegExp(`(?<![\\w.#-])${c}(?![\\w-])`));a===-1||!q(n).has(c)||
kr(n).has(c)||(yield{file:e,anchor:t,start:r+a,end:r+a+c.length,subject:c,verdict:"NEEDS_REVIEW",violation:`no markup has the tag ${l(c)}, and some has a class of that name`,remedy:`write ${l(`.${c}`)}`})}}}
var vr=/(?<=(?:createElement|define|customElement)\(["'`])[a-z]+(?:-[a-z]+)+/g,kr=w(({files:e})=>new Set(e.flatMap(({facts:n,text:t})=>[...n.elements.map(({tag:s})=>I(s)),...t.match(vr)??[]]))),Sr=w(e=>{
let n=new Set(e.files.filter(U).flatMap(se)),t=[...n].filter(o=>!q(e).has(o)),[s,r]=[A(n,I),new N(t)];return te(o=>{let i=r.nearest(o,1);return s.get(I(o))?.[0]??(Tn(o,i)?i?.name:void 0)})});var $r=/^(.+)-(enter|leave)$/,En=$({name:"stale-transition-class",summary:"reports rules for the transition classes of Vue 2 in a project on Vue 3, which never sets them",tier:"T1",inputs:["styles","m\
arkup"],*judge(e,n){let t=we(n,e);if(!/-(enter|leave)-active/.test(e.text)||!Or(n,t))return;let s=de(t,"@vue/compat")!==void 0,r=new Set(se(e)),o=new Set;for(let{anchor:i,selectors:c,start:a}of e.facts.
blocks)for(let d of B(c)){let[,m,u=""]=$r.exec(d)??[],y=["enter","leave"].some(b=>r.has(`${m}-${b}-active`));if(!m||!y||r.has(`${d}-from`)||xr(n).has(d)||!(m==="v"||[m,m.replace(/(?<=-)[^-]*$/,"")].some(
b=>Ar(n).has(b))||!Et(n,t)))continue;let h=e.text.slice(a,e.text.indexOf("{",a)).search(new RegExp(`(?<=${u})(?![\\w-])`));h===-1||o.size===o.add(a+h).size||(yield{file:e,anchor:i,start:a+h-u.length,end:a+
h,subject:d,verdict:u==="enter"&&!s?"VIOLATION":"NEEDS_REVIEW",violation:s?`Vue 3 sets the class ${l(d)} only while its migration build imitates Vue 2`:`Vue 3 never sets the class ${l(d)}, so the tran\
sition does not start from this rule`,remedy:`write ${l(`${d}-from`)}`,edit:{start:a+h-u.length,end:a+h,text:`${u}-from`}})}}}),Or=w((e,n)=>de(n,"react")===void 0&&(de(n,"vue")??de(n,"nuxt")??0)>=3),xr=w(
({files:e})=>{let n=e.flatMap(({format:t,text:s})=>t.reader==="styles"?[]:s);return new Set(n.flatMap(t=>t.match(/(?<=["'`]|\w )[\w-]+-(enter|leave)(?=["'` ])/g)??[]))}),Ar=w(({files:e})=>{let n=e.flatMap(
({format:t,text:s})=>t.reader==="styles"?[]:s);return new Set(n.flatMap(t=>t.match(/(?<=["'`])[\w-]+(?=["'`]|\$\{)/g)??[]))});var Yc=[Mt,Yt,rn,dn,mn,pn,yn,vn,xn,En],Tr=`### Class that another cancels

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
\`hover-bg-red-500\` does; lacks the prefix; or compiled before the change. A class that a rule, a script or a known
plugin accounts for is never reported.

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
\`useMediaQuery()\`. So is one with a misspelt feature or value, or whose least width is above its greatest.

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
never matches. The selector in the brackets of a Tailwind variant is judged too.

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

A key that a CSS module does not have is \`undefined\`, so the element gets no class. A stylesheet with no \`.module\` in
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
`,Jc=Ct(Tr,"pack styles","pack").rules;export{Yc as detectors,Jc as rules,Tr as text};
