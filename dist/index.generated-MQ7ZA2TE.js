import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as se,c as re}from"./chunk-4IPUXEPU.js";import{a as xt,b as Ot}from"./chunk-YPPIQOG6.js";import{b as $t}from"./chunk-OUTLOY7C.js";import{a as ie}from"./chunk-V2RXZY2F.js";
import{A as yt,B as gt,C as wt,E as bt,F as vt,I as kt,a as ft,h as pt,q as ht}from"./chunk-FWTYXY2O.js";import{a as St}from"./chunk-EIZHR64S.js";import{c as mt}from"./chunk-USI5BXQ4.js";
import"./chunk-WDDYC7P6.js";import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";import{a as ut}from"./chunk-AHRBIV3Y.js";import{b as ve}from"./chunk-FRKJVAVD.js";import{
a as $,b as P,c as ne}from"./chunk-YN5IAT55.js";import{d as be}from"./chunk-5FAQLGC7.js";import"./chunk-WNQERM3N.js";import{h as we}from"./chunk-AJFFSG2J.js";import{m as at,n as ct,
s as lt,v as dt}from"./chunk-Q6MVRL7U.js";import{D as st,Da as it,F as T,Ga as ge,H as Ne,I as rt,K as ye,O as ot,d as Je,f as Qe,m as he,n as _,o as te,p as j,q as Xe,r as Y,t as A,u as tt,v as nt,
y as q}from"./chunk-F3BOIVFS.js";import"./chunk-PDNEKEKW.js";import{a as Ge,n as ze,r as Ue}from"./chunk-DQDOX2H3.js";import{o as Ze,p as et}from"./chunk-2TL733DP.js";import{a as I,
b as U}from"./chunk-BMQYO667.js";import{b as Be,e as pe,f as Ke,l as R,m as Ye}from"./chunk-Z4KJLHZA.js";import{e as ee,o as qe,p as He,r as fe}from"./chunk-PWAPXUNF.js";import{c as Ce}from"./chunk-NCXWPEAF.js";
import"./chunk-NNXDY5KO.js";import"./chunk-IKGUV56P.js";import"./chunk-WRHFYREF.js";import{b as N,c as D}from"./chunk-6HIQDOI4.js";import"./chunk-6JEZP5NI.js";import{n as _e}from"./chunk-PXLOMWEQ.js";
import"./chunk-KQARQSNI.js";import{d as We,f as De}from"./chunk-V3MI2SQ3.js";import"./chunk-I3ZEL7Q2.js";import{c as Le,e as M}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";
import"./chunk-HQOGBVBP.js";import{f as L,g as Ve,h as ue,i as V}from"./chunk-5CERDDWD.js";import{a as G}from"./chunk-2YZAYPYQ.js";import{c as w}from"./chunk-2PVZMQN4.js";import"./chunk-Y3U2A4DK.js";
import{a as Re,b as E,c as X,d as Z}from"./chunk-4ZUGHTXI.js";import{b as l,d as Pe}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var Tt=$({name:"cancelled-class",summary:"reports a utility class that another in the same list always overrides",tier:"T1",inputs:["markup"],needsUse:!0,isLocal:!0,*judge(e,n){let t=new Set(e.facts.classLists.
flatMap(s=>s.merged?s.start:[]));for(let s of e.facts.classLists.length>0?ye(n,e):[]){let r=s.declarations.filter(({utility:i,when:c,important:a})=>i?.certain&&!c&&!a);if(r.length<2||s.element===void 0||
t.has(s.start))continue;let o=[...E(r,({utility:i})=>i?.name).values()];for(let i of E(o,xn).values()){let c=i.at(-1)??[];for(let a of i.filter(d=>At(d)!==At(c))){let[d]=a;if(!d)continue;let[f,m]=[d,c[0]].
map(u=>u?.utility?.name??"");(A(n,e)[0]?.utilities.compile(f).rules.length??0)>1||m==="hidden"&&pe(e)||(yield{...P({file:e,block:s,declaration:d}),subject:f,verdict:"NEEDS_REVIEW",violation:`${l(f)} d\
oes nothing beside ${l(m)}, which Tailwind writes later`,remedy:"delete the one that is not meant"})}}}}});function xn(e){let{variants:n}=T(e[0]?.utility?.name??"");return[...n,...e.map(({property:t})=>t)].
join()}function At(e){return e.map(({value:n})=>n).join()}var On=/^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/,An=w(({files:e})=>{let n=new Set;for(let{text:t,format:s}of e)if(s.reader!=="\
styles")for(let[,r=""]of t.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g))n.add(r);for(let{text:t}of e)for(let[,s=""]of t.matchAll(/(?:classList\.contains|hasClass|ByClassName)\(["'`]([\w-]+)/g))
n.add(s);return n}),Tn=w(({files:e})=>{let t=e.flatMap(({facts:r})=>r.programs.length>0?r.blocks.flatMap(o=>o.selectors):[]).flatMap(r=>r.includes("\uE000")?r.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g)??
[]:[]);return[...new Set(t.map(r=>r.replace(/\ue000+/g,".*")).filter(r=>/[\w-]/.test(r)&&r.split("*").length<6))].map(r=>new RegExp(`^${r}$`))}),En=w(({files:e})=>{let n=e.flatMap(({facts:t})=>t.blocks.
filter(({conditions:s})=>s.includes("@layer base")));return new Set(n.flatMap(({selectors:t})=>_(t)))});function H(e,n,t){return j(e).has(t)||n.some(({version:s})=>s===3)&&En(e).has(T(t).base)||Tn(e).
some(s=>s.test(t))||n.some(s=>gt(s,t))||An(e).has(t)}function Et(e,n,{utilities:t},s){return(s.endsWith("!")&&t.makesCss(s.slice(0,-1))||s.split("[").length!==s.split("]").length)&&R(e,n).some(r=>r.libraries().
has("twin.macro"))&&/\btw[=`.(]/.test(n.text)}function ke(e,n){return R(e,n).flatMap(t=>[...t.libraries()]).find(t=>On.test(t))}function Rt(e,n,t,s){for(let i of t){let c=wt(i,s);if(c)return c}let[r]=t.
every(({utilities:{compiler:i}})=>i.prefix!==""&&!s.includes(i.prefix))?R(e,n).flatMap(i=>i.unread()):[];if(r)return r;let o=ke(e,n);return o&&/^[\w-]+$/.test(s)?{why:`it may be a class of ${l(o)}`,remedy:`\
import the stylesheet of ${l(o)}, and install it before the check`}:void 0}function Ct(e,n,{utilities:t}){if(n===1&&t.makesCss(t.classOf(e)))return{name:"",clear:!1};if(e==="z"||e==="order")return{name:`[${n}]`,clear:!1};let s=t.stepsOf(e).flatMap(i=>/^[\d.]+$/.test(i)?Number(
i):[]),[r]=s.toSorted((i,c)=>Math.abs(i-n)-Math.abs(c-n));return s.some(i=>i<n)&&s.some(i=>i>n)?{name:String(r),clear:!1}:void 0}var Ie="3xs 2xs xs sm md base lg xl 2xl 3xl 4xl 5xl 6xl 7xl 8xl 9xl".split(
" ");function Nt(e,n,{utilities:t}){let s=Ie.indexOf(n),r=[Ie[s+1],Ie[s-1]].find(o=>o&&t.stepsOf(e).includes(o));return s===-1||r===void 0?void 0:{name:r,clear:!1}}function It(e,n,{utilities:t,isVersion2:s}){
let{modifier:r,baseStart:o}=T(e),i=`${e.slice(0,o)}!${e.slice(o,-1)}`;if(e.endsWith("!")&&t.makesCss(i))return{why:`version 3 writes ${l("!")} before the utility`,near:{name:i,clear:!0}};let[c,a,d]=/(?<=-)([1-9]\d?)\/([1-9]\d?)$/.
exec(e)??[],f=c&&/\b([pm][a-z]?|gap(-[xy])?)-\d/.test(e)&&e.replace(c,String(Number(a)/Number(d)));if(f&&t.makesCss(f))return{why:`the theme has no ${l(c)} for it`,near:{name:f,clear:!1}};let m=c&&e.replace(
c,`[${Number((100*Number(a)/Number(d)).toFixed(4))}%]`);if(m&&!s&&Number(a)<=Number(d)&&t.makesCss(m))return{why:`the theme has no ${l(c)} for it`,near:{name:m,clear:!1}};let u=t.compile(n).rules.flatMap(
({declarations:p})=>p.map(({value:h})=>h));return t.compiler.version===3&&/^\d+$/.test(r??"")&&u.some(p=>/^var\(--(?!tw-)/.test(p))?{why:`${l(n)} is a bare ${l("var()")}, to which version 3 cannot giv\
e an opacity`,remedy:`write the colour with ${l("<alpha-value>")} in the config, or mix it with ${l("color-mix()")} in brackets`}:{why:`${l(n)} takes no ${r===void 0?"such sign":l(`/${r}`)} here`}}function Ft(e,n,{
utilities:t,file:s,config:r,version:o}){let{base:i,variants:c}=T(n);if(c.length>0&&j(e).has(i)&&!t.makesCss(i))return{why:`${l(i)} is a plain rule, and takes no variant`,remedy:o===4?`declare it with ${l(
`@utility ${i}`)}`:`move it into ${l("@layer utilities")}`};let{plugin:a,sign:d=""}=[t.unprefixed(i),...c].map(f=>Ze(f,o)).find(Boolean)??{};if(!(!a||t.makesCss(t.classOf(d))))return{why:`it is a clas\
s of ${l(a)}, which is not loaded`,remedy:`load ${l(a)} in ${l((r??s).path)}, or delete the class`}}function jt(e,n){let{utilities:t}=n,s=m=>m!==e&&t.makesCss(t.classOf(m)),r=e.match(/(?:\[.*\]|\(.*\)|[^-])+/g)??[],[o,i,...c]=r,{root:a="",step:d=""}=t.split(t.classOf(e))??{};return[e.replace(/(?<=[a-z])=?(?=\[)/,
"-"),e.replace(/\((--[\w-]+)\)$/,"[var($1)]"),e.replace(/(?<=-)[\d.]+(%|px|r?em|v[hw])$/,"[$&]"),/^[a-z]+$/.test(d)&&!s(`${a}-500`)?`${e}-500`:e,d==="none"&&ae(`${a}-0`,n).some(({value:m})=>m.includes(
"0px"))?`${a}-0`:e,t.stepsOf(a).some(m=>Number(m)>0)?e:e.replace(/-0$/,"-none"),e.replace(/^font-/,"text-"),c.length>0?[i,o,...c].join("-"):e].find(s)??Rn(r,n)??Cn(a,Number(d),n)??Nn(r,n).find(s)}function ae(e,{
utilities:n}){return n.compile(n.classOf(e)).rules.flatMap(({declarations:t})=>t)}function Rn(e,n){let t=e.slice(0,-1).join("-");return[t.replace(/\B\w|-/g,""),t.replace(/\B\w+$/,"")].map(s=>`${s}-${e.
at(-1)}`).find(s=>t!==""&&ae(s,n).some(r=>r.property.startsWith(t)))}function Cn(e,n,t){let s=Math.max(0,...t.utilities.stepsOf(e).flatMap(i=>Number(i)||[]));if(!(s>0&&n>s))return;let[,r,o]=/^([\d.]+)(rem|ms|deg)$/.
exec(ae(`${e}-${s}`,t)[0]?.value??"")??[];return o&&`${e}-[${Number((n*Number(r)/s).toFixed(4))}${o}]`}function Nn([e="",n="",...t],s){let r=[n,...t].join("-"),o=[e,...t].join("-"),i=ae(o,s).some(({property:c})=>c.
split("-").includes(n));return[...r!==e&&ae(r,s).some(({property:c})=>c.startsWith(`${e}-`))?[r]:[],...i&&t.length>0?[o]:[],.../^(white|black)$/.test(n)&&t.length===1?[`${e}-${n}`]:[]]}function Mt(e){
let[,n="",t=""]=/^((?:group-|peer-)?(?:has|data|aria)|not)-([a-z-]+)$/.exec(e)??[];if(e==="**")return["[&_*]"];if(!/^(has|not|.*-has)$/.test(n))return n?[`${n}-[${t}]`]:[];let s=/^(first|last|only)$/.
test(t)?`:${t}-child`:`:${t}`;return se.has(s)?[n==="not"?`[&:not(${s})]`:`${n}-[${s}]`]:[]}var In=/^(\d+([./]\d+)?(px|r?em|%)?|\d*(x*[sl]|sm|md|lg)|base)$/,Pt=/^(bg|text|border|ring)$/,Fn=/\[|-(slate|zinc|neutral|stone|orange|amber|lime|emerald|teal|cyan|sky|violet|fuchsia|rose)-/;function Wt(e){
return e.slice(0,Math.max(0,e.lastIndexOf("-")))}var jn=w((e,{utilities:n})=>{let{staticNames:t,roots:s}=n.compiler;return{families:E([...t,...s],o=>o.split("-")[0]),stems:new Set(t.map(Wt)),endings:new Set(
t.map(o=>o.split("-").at(-1))),statics:new N(t),roots:new N(s),variants:new N(n.compiler.variantNames().filter(o=>/\w/.test(o))),steps:Z(o=>new N(n.stepsOf(o).filter(i=>!be(e).has(i)))),hues:Z(o=>{let i=n.
stepsOf(o);return new Set(i.includes("transparent")?i.map(c=>c.split("-")[0]):[])})}}),oe=w((e,n)=>Z(t=>{let{utilities:s}=n,{version:r,prefix:o}=s.compiler,{variants:i,base:c,modifier:a,negative:d,important:f}=T(
t),m=s.unprefixed(c);if(yt.test(m)||!/^[a-z[]/.test(m))return;let u=jn(e,n),p=(g,C)=>g!==t&&s.makesCss(g)&&!(n.isVersion2&&Fn.test(g))?{name:g,clear:C}:void 0,h=(g,C)=>g&&p(Ne(t,s.baseOf(C(g.name))),g.
clear);if(/\[[^\]]*$/.test(m)&&s.split(t))return{why:"it ends inside its brackets",evidence:"sure",remedy:`close them, and write ${l("_")} for each space in them`};let y=o===""?void 0:p(r===4?o+t:Ne(t,
o+c),!0);if(y)return{why:`it lacks the prefix ${l(o)}`,evidence:t.includes("-")?"sure":"likely",near:y};let b=r===4&&o!==""?i.slice(1):i,x=b.find(g=>!s.makesCss(s.classOf("[--x:0]",[g])));if(x!==void 0){
if(!s.makesCss(s.classOf(m)))return;let g=u.variants.nearest(x,2),C=g&&g.name!==`@${x}`?p(t.replace(`${x}:`,`${g.name}:`),g.clear&&x.length>3&&!g.name.startsWith("@")):void 0,Ee=Mt(x).map($n=>p(t.replace(
`${x}:`,()=>`${$n}:`),!1)),me=`there is no variant ${l(x)}`;return C?.clear?{why:me,evidence:"slip",near:C}:{why:me,evidence:"sure",near:Ee.find(Boolean)??C}}let k=s.classOf(m);if(s.makesCss(k))return{
...It(t,k,n),evidence:"sure"};let z=t.slice(t.indexOf("-")+1),B=z.includes("-")&&!s.compiler.staticNames.includes(z)&&/^[a-z\d]+-/.test(t)?p(t.replace("-",":"),!0):void 0;if(B&&!s.split(t))return{why:`\
a variant ends in ${l(":")}`,evidence:"slip",near:B};let le=b.length>0||d||f||/[[(]/.test(m)||/^\d+$/.test(a??"");if(o!==""&&!t.includes(o))return;let{root:v,step:S=""}=s.split(t)??{},J=!m.includes("-"),
yn=g=>[h({name:m,clear:!1},C=>`${g}-${C}`),h(/^[\d.]+$/.test(S)?Ct(g,Number(S),n):Nt(g,S,n)??u.steps(g).nearest(S,2),C=>C?`${g}-${C}`:g)],gn=J||v!==void 0&&S.length<6?1:2,xe=J&&m.length<5?void 0:h(u.statics.
nearest(m,gn),String),Oe=v!==void 0&&(xe?.clear||v==="text"&&/^[a-z]+$/.test(S))?["font",...xe?.clear?s.compiler.roots:[]].find(g=>s.stepsOf(g).includes(S)):void 0,wn=[...v===void 0?[]:yn(v),Oe?h({name:S,
clear:!1},g=>`${Oe}-${g}`):xe,v===void 0&&!J?h(u.roots.nearest(m.replace(/-[^-]*$/,""),1),g=>m.replace(/.*(?=-)/,g)):void 0,h({name:m.replace(/[^\w.-]+|(?<=-)-+/g,"").replace(/(?<=[a-z])(?=\d+$)/,"-"),
clear:!0},String)],bn=({name:g})=>Pt.test(v??"")&&/^[a-z]{2}/.test(S)&&we(n,t,(s.split(g)?.step[0]??"")+S.slice(1))===g,je=wn.filter(g=>g&&!bn(g)),F=je.find(g=>g?.clear)??je[0],vn=(F?.clear===!0||F!==
void 0&&v===void 0&&m.length>10)&&F!==void 0&&(v===void 0?m.length>6:S.length>3||S.length===3&&v.includes("-"))&&!/^s?$/.test(m.replace(T(F.name).base,""))&&!m.endsWith(`-${T(F.name).base}`)&&!(J&&F.name.
includes(`${m}s`))&&!(J&&m.endsWith("er")&&m.startsWith(T(F.name).base)),Ae=v===void 0?"Tailwind has no such utility":`the theme has no ${l(S)} for ${l(`${v}-`)}`,Me=F?.clear?void 0:jt(m,n),Te=Me===void 0?
void 0:h({name:Me,clear:!1},String);if(vn)return{why:Ae,evidence:"slip",near:Te??F};let kn=v===void 0||Oe!==void 0||F?.name.includes(v)===!0,Q=Te??(F&&kn?{...F,clear:!1}:void 0);if(r===4&&/-opacity-\d+$/.
test(m))return{why:`version 4 writes opacity after the colour, as in ${l(`bg-black/${m.replace(/.*-/,"")}`)}`,evidence:"sure",remedy:`add ${l(`/${m.replace(/.*-/,"")}`)} to the class that sets the col\
our, and delete this one`};if(v!==void 0){let g=u.hues(v),C=g.size>0&&(g.has(S.split("-")[0])||/-\d{2,3}$/.test(S)||Pt.test(v)),Ee=C&&!Q&&/^[a-z][\w-]*$/.test(S)?`use a class that exists, or add the c\
olour ${l(S)} to the theme in ${l((n.config??n.file).path)}`:void 0,me=v.includes("-")&&S!=="";if(le||C||me||In.test(S))return{why:Ae,evidence:"sure",near:Q,remedy:Ee}}else if(le)return{why:Ae,evidence:"\
sure",near:Q};if(J&&/^[a-z]+\d+$/.test(m)&&F?.clear&&!/^h[1-6]$/.test(m))return{why:"Tailwind has no such utility",evidence:"likely",near:Q};let[Sn,...de]=m.split("-");return de.length>1&&u.stems.has(
Wt(m))&&u.endings.has(de.at(-1))?{why:"Tailwind has no such utility",evidence:"sure",near:Q}:de.length===1&&u.families.has(Sn)&&u.endings.has(de[0])||Te&&v===void 0?{why:"Tailwind has no such utility",
evidence:"likely",near:Q}:void 0}));var[Mn,Pn]=[50,.05],Se=w((e,n)=>{let[t,s]=[0,0];for(let r of e.files.filter(G)){let o=he(r),i=o.length>0?A(e,r):[];for(let{name:c}of i[0]===n?o.flatMap(({classes:a})=>a):[]){let a=!i.some(({utilities:d})=>d.
makesCss(c))&&!H(e,i,c);t+=1,a&&oe(e,n)(c)?.evidence==="sure"&&(s+=1)}}if(!(s<Math.max(Mn,t*Pn)))return{why:`many classes make no CSS under ${l(n.file.path)}, so the build most likely has a theme that\
 was not found`,remedy:"import the theme that the build uses from that file"}}),[Wn,Dn]=[4,.4],Ln=w((e,n)=>{let t=pe(n)?X(n.facts.elements.flatMap(({classes:o})=>o)):[],s=A(e,n),r=t.filter(o=>!o.includes(
"\uE000")&&!s.some(({utilities:i})=>i.makesCss(o))&&!H(e,s,o)&&oe(e,s[0])(o)?.evidence!=="slip");return!Ke(n)&&r.length>=Math.max(Wn,t.length*Dn)});function Dt(e,n,t){return Ln(e,n)?{why:"many classes\
 of this template are not Tailwind's, so its layout may link another stylesheet",remedy:`list the template under ${l("ignore")}, or commit that stylesheet`}:Se(e,t)}function O({file:e,start:n,end:t},s,r,o){if(!r)return{remedy:o};let i=e.text.slice(n,t),c=n+i.indexOf(s),a=r.clear&&i.split(s).length===2;return{remedy:`did you mean ${l(r.name)}? ${r.clear?"Write tha\
t":`If not, ${o}`}`,edit:a?{start:c,end:c+s.length,text:r.name}:void 0}}var Vn=w((e,n)=>A(e,n).some(({kind:t})=>t==="compatible")||R(e,n).some(t=>[...t.libraries()].some(s=>et.test(s))));function*Lt({file:e,anchor:n},t,s,r){let o=i=>s.some(({utilities:c})=>c.makesCss(i));
for(let{start:i,end:c,members:a,isWhole:d}of _n(t)){if(!a.some(o)||Vn(r,e))continue;let f=e.text.slice(i,c),m=d&&a.every(o);yield{file:e,anchor:n,start:i,end:c,subject:f.replace(/\s+/g," "),cause:"var\
iant group",verdict:"VIOLATION",violation:`${l(f)} makes no CSS: Tailwind has no variant groups`,remedy:m?`write ${l(a.join(" "))}`:"write each class of the group in full",edit:m?{start:i,end:c,text:a.
join(" ")}:void 0}}}function _n(e){let n=e.filter(({name:t,group:s})=>s||t.includes(":("));return[...E(n,({group:t,start:s})=>t?.start??s).values()].flatMap(t=>{let[s]=t;if(s?.group)return[{...s.group,
members:t.map(({name:i})=>i),isWhole:!0}];if(!s||!T(s.name).base.startsWith("("))return[];let r=/^[^()]*:\([^()]*\)$/.test(s.name),o=s.name.replaceAll(":(",":").slice(0,r?-1:void 0);return[{start:s.start,
end:s.end,members:[o],isWhole:r}]})}var _t=$({name:"dead-class",summary:"reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",tier:"T1",inputs:["markup","styles"],needsUse:!0,judge:Vt,compare:e=>xt(
e,Vt,({step:n})=>n)});function*Vt(e,n){let t=he(e),[s,...r]=t.length>0?A(n,e):[];if(!s||s.kind==="assumed"||ft(n,e))return;let o=[s,...r];for(let{anchor:i,classes:c,isApplied:a}of t){yield*Lt({file:e,
anchor:i},c,o,n);for(let{name:d,start:f,end:m}of c){if(rt(d)||o.some(({utilities:h})=>h.makesCss(d))||a&&U(d)||Et(n,e,s,d))continue;let u={file:e,anchor:i,start:f,end:m},p=U(d)?Un(u,d,o,n):Bt(u,d,o,n);
p&&(yield p)}}}function Bt(e,n,t,s,r=!1){let[o]=t;if(j(s).has(n))return;let i=k=>Gn(e,n,t,k,s)??Bn(e,n,t,k,s),c={...e,subject:n,cause:T(n).base,against:i},a=oe(s,o)(n);if(!a||H(s,t,n))return{...c,verdict:"\
DORMANT"};let{evidence:d}=a,{why:f,near:m,remedy:u="use a class that exists, or delete it"}=Ft(s,n,o)??a,p=o.kind==="compatible",h=r||d==="slip"&&!o.utilities.split(n),y=Rt(s,e.file,t,n)??(h?void 0:Dt(
s,e.file,o)),b=d==="likely"&&(y||!m&&R(s,e.file)[0].unread().length>0);if(p&&(d!=="slip"||/--\d|\d(%|[a-z]{2,3})$/.test(n))||b)return{...c,verdict:"DORMANT"};if(y&&d==="sure"){let k=`${l(n)} makes no \
CSS that can be seen: ${y.why}`,z=B=>(m||!n.includes(":")&&!o.utilities.split(n))&&!Y(B).has(n)?{...e,subject:n,verdict:"NEEDS_REVIEW",violation:k,...O(e,n,m&&{...m,clear:!1},y.remedy)}:void 0,K={verdict:"\
UNJUDGEABLE",cause:y.why,violation:k,remedy:y.remedy};return{...c,...K,against:B=>i(B)??z(B)}}let x=d!=="likely"&&!y&&!p;return{...c,verdict:x?"VIOLATION":"NEEDS_REVIEW",violation:`${l(n)} makes no CS\
S${x||d==="likely"?"":" that can be seen"}: ${f}`,...O(e,n,m&&{...m,clear:m.clear&&x&&!o.isVersion2},u)}}function Bn(e,n,t,s,r){let o=s.tailwind?.find(({file:c})=>c.path===t[0].file.path);if(!o||!Se(r,
t[0])||Se(s,o))return;let i=Bt(e,n,t,r,!0);return i?.verdict==="VIOLATION"?i:void 0}function Gn(e,n,[t],s,r){let o=s.byPath.get(e.file.path),i=o&&A(s,o).find(({utilities:p,certain:h})=>h&&p.makesCss(n)),
c=({unread:p,sheets:h})=>p.length+h.unread.length;if(!i||!t.certain||c(t)>c(i)||t.unreadKeys&&!i.unreadKeys||H(r,[t],n))return;let a=mt(r,s,zn(s).get(i.utilities.split(n)?.step)),d=a?.token.step===void 0?
void 0:we(t,n,a.token.step),f=d&&t.utilities.makesCss(d)?{name:d,clear:a?.clear===!0}:void 0,m=oe(r,t)(n),u=i.version===t.version?void 0:m?.remedy;return{...e,subject:n,cause:i.utilities.split(n)?.step??
T(n).base,verdict:"VIOLATION",violation:`${l(n)} made CSS before this change, and makes none now`,...O(e,n,f??m?.near,u??"restore it in the theme, or use a class that exists")}}var zn=w(e=>new Map(lt(
e).flatMap(n=>n.step?[[n.step,n]]:[])));function Un(e,n,t,s){let[{utilities:r,kind:o,file:i}]=t,{root:c,step:a=""}=r.split(n)??{},d=/safelist|@source inline/.test(i.text)||t.some(({config:h})=>h?.text.
includes("safelist")),f=/^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.test(a)&&(c??"")!=="";if(o!=="build"||d||!f||!a.includes("\uE000"))return;let[m=""]=n.split("\uE000");if([...j(s)].some(h=>h.startsWith(
m)))return;let u=a.startsWith("["),p=n.replace(/\ue000+/g,"\u2026");return{...e,subject:p,verdict:u?"VIOLATION":"NEEDS_REVIEW",isWeak:kt(s,e.file),violation:`${l(p)} is put together at run time, so Ta\
ilwind makes it only where some file has the whole name`,remedy:u?`set the value in ${l("style")}`:"choose between whole class names"}}var qn=80,Hn=5,Kn=3,Yn=/^(calc|min|max|clamp)$/,Jn=/^(px|r?em){2}$/,Qn=/(^|[\s,(])-(webkit|moz|ms|o|apple)-|\\[09]|progid:|!|\b(env|attr|if|calc-size)\(|\(\s*from\s|[{}]/i;function ce(e,n,t){if(n===""||
n.includes("\uE000"))return;if(Qn.test(n))return Xn(n);let s=L(n),r=V(s),o=a=>a.type==="variable"||a.type==="unknown"||a.type==="function"&&a.name!==""&&!t.hasFunction(a.name);if(r.length>qn)return;if(r.
some(o))return Zn(e,n,r.filter(o),t);let i=r.find(a=>a.type==="number"&&Jn.test(a.unit));if(i)return{remedy:`take one unit off ${l(n.slice(i.start,i.end))}`,certain:!0};let c=r.flatMap(a=>a.type==="fu\
nction"&&Yn.test(a.name)?ue(a.args):[]).map(es).find(Boolean);if(c)return{remedy:c,certain:!0};if(!t.accepts(e,n))return ts(e,n,s,t)??ns(e,n,r,t)}function Xn(e){let n=/(![a-z]+|important!)$/i.exec(e)?.[0],
t=n&&D(n,["!important"],2);return n&&t?{remedy:"delete it",certain:!0,slip:{typed:n,near:t}}:void 0}function Zn(e,n,[t,s],r){if(t?.type!=="function"||s||t.name.length<Hn)return;let o=r.functions.nearest(
t.name,1),[i,c]=[n.slice(0,t.start),n.slice(t.start+t.name.length)];if(!(!o||t.name.endsWith(o.name.toLowerCase())||!r.accepts(e,i+o.name+c)))return{remedy:"delete it",certain:!0,slip:{typed:n.slice(t.
start,t.start+t.name.length),near:o}}}function es(e){let n=a=>a?.type==="number"||a?.type==="function",t=a=>a.type==="delim"&&/^[+-]$/.test(a.text),s=(a,d)=>t(a)?e[d-1]?.end===a.start||e[d+1]?.start===
a.end:a.type==="number"&&n(e[d-1]);if(e.some(s))return`put a space on both sides of ${l("+")} and ${l("-")}`;let r=[[]];for(let a of e)t(a)?r.push([]):r.at(-1)?.push(a);let o=r.filter(a=>a.every(({type:d})=>d===
"number"||d==="delim")),i=a=>a.some(d=>d.type==="number"&&d.unit!=="");return o.some(a=>!i(a))&&o.some(a=>i(a)&&!a.some(d=>d.type==="delim"&&d.text==="/"))?"give every term of the sum a unit, zero too":
void 0}function ts(e,n,t,s){let r=u=>u?.type==="hash"||u?.type==="function"&&_e.has(u.name),o=V(t).find(u=>u.type==="function"&&/^(rgb|hsl|oklch)a?$/.test(u.name)&&r(u.args[0]));if(o?.type==="function")
return{certain:!0,remedy:`take ${l(`${o.name}()`)} away, since what it wraps is a whole colour; ${l("color-mix()")} makes one translucent`};let i=V(t).find(u=>u.type==="ident"&&M(u.text));if(i?.type===
"ident")return{certain:!0,remedy:`read the variable with ${l(`var(${i.text})`)}`};let c=t.at(-1);if(c?.type==="ident"&&c.name==="important")return{certain:!0,remedy:`write ${l("!important")}`};if(t.some(
u=>u.type==="delim"&&u.text===":"))return{certain:!0,remedy:"end it with a semicolon"};let[,a=""]=/^["'](.+)["']$/.exec(n)??[];if(a&&s.accepts(e,a))return{certain:!0,remedy:"take the quotes off the va\
lue"};let d=n.replace(/(?<=\d)\s+(?=(px|r?em|v[hw]|m?s|deg|%)(?![\w-]))/g,"");if(d!==n&&s.accepts(e,d))return{certain:!0,remedy:`write the unit against its number, as in ${l(d)}`};let f=t.filter(u=>u.
type==="number");if(f.length>=3&&s.accepts(e,"red")&&t.every(({type:u})=>u==="number"||u==="delim")){let u=f[0]?.unit==="%"||(f[0]?.value??1)%1>0&&f[1]?.unit===""?"oklch":f[1]?.unit==="%"?"hsl":"rgb";
return{certain:!0,remedy:`wrap the channels in ${l(`${u}()`)}`}}let m=f.reduceRight((u,{unit:p,value:h,end:y})=>p===""&&h!==0?`${u.slice(0,y)}px${u.slice(y)}`:u,n);return m!==n&&s.accepts(e,m)?{certain:!0,
remedy:`add a unit, as in ${l(m)}`}:void 0}function ns(e,n,t,s){let r=s.keywordsOf(e),o=t.filter(m=>m.type==="ident").filter(({name:m})=>!r.has(m)),[i]=o,c=i&&D(i.name,r,2),d=i&&c&&s.accepts(e,n.slice(
0,i.start)+c.name+n.slice(i.end))?{typed:i.text,near:c}:void 0,f=ss(e,n,s);return{remedy:`${f?`give the value to ${l(f)}, `:""}write ${f?"one":"a value"} that ${l(e)} takes, or delete the declaration`,
certain:d?.near.clear===!0||o.every(({name:m})=>m.length<Kn||s.isKeyword(m)),slip:d}}function ss(e,n,t){if(!/^(font|background)-/.test(e)||/^(none|auto|normal|[\d.]+)$/i.test(n))return;let s=i=>t.accepts(
i,n)&&!t.accepts(i,"any-name"),[r,o]=t.familyOf(e).filter(s);return o===void 0?r:void 0}var rs=/^([\w-]*)(\s*=)?(.*?)(?:!\s*important)?$/is;function Gt(e,n){return e.facts.discards.flatMap(t=>t.kind==="declaration"&&os(e,t,re(n))||[])}function os(e,n,t){let{anchor:s,start:r,end:o,text:i,
isDoubtful:c}=n,[,a="",d="",f=""]=rs.exec(i)??[],[m,u]=[M(a)?a:a.toLowerCase(),f.trim()],p=M(m)||t.hasProperty(m),h=u!==""&&!/^[^("']*:|\n[ \t]*[\w-]+[ \t]*:/.test(u),y=p&&h&&(M(m)||!ce(m,u,t));if(c&&
!y)return;let b=y&&e.text.startsWith(a+d,r);return{file:e,anchor:s,start:r,end:o,subject:m||i,verdict:"VIOLATION",violation:`${l(i,60)} has no colon after its first word, so the browser drops it`,remedy:y?
`write ${l(`${a}: ${u}`)}`:`write it as ${l(`${p?a:"property"}: value;`)}, or delete it`,edit:b?{start:r,end:r+a.length+d.length,text:`${a}:`}:void 0}}var is=/^precss$|postcss-(simple-vars|advanced-variables|s[ac]ss|node-sass)$/;function zt(e,n){let{property:t,value:s}=e.declaration;return(s.includes("var(")?as(e)??ds(e)??cs(e)??ls(e)??ms(e,n):void 0)??
(M(t)?us(e,n):void 0)??ps(e,n)}function as(e){let{value:n}=e.declaration;for(let t of V(L(n))){let[s,r]=t.type==="function"&&t.name==="var"?t.args:[],o=s?.type==="hash"||s?.type==="number"||s?.type===
"function"&&s.name==="var",i=s?.type==="ident"&&!M(s.text)&&(!r||r.type==="delim"&&r.text===",");if(!s||!(o||i))continue;let[c,a]=[t,s].map(({start:d,end:f})=>n.slice(d,f));return{violation:`${l(c)} n\
ames no custom property, so the browser drops the declaration`,remedy:o?`write ${l(a)} alone`:`begin the name with ${l("--")}`,edit:o&&!r?ne(e,t,a):void 0}}}function cs(e){let[n,t,s]=/(var\(--[\w-]+(?:,[^()]*)?\))(px|r?em|%|v[hw]|deg|m?s)(?![\w-])/.
exec(e.declaration.value)??[];if(!(!n||/["']/.test(e.declaration.value)))return{violation:`${l(n)} does not give the variable a unit, so the browser drops the declaration`,remedy:`write ${l(`calc(${t}\
 * 1${s})`)}, or ${l(t??"")} alone if it has its unit`}}function ls(e){let{value:n}=e.declaration,t=V(L(n)).find(o=>o.type==="function"&&o.name==="-var");if(!t)return;let[s,r]=[n.slice(t.start,t.end),
`calc(-1 * ${n.slice(t.start+1,t.end)})`];return{violation:`${l(s)} does not negate the variable, so the browser drops the declaration`,remedy:`write ${l(r)}`,edit:ne(e,t,r)}}function ds(e){let n=V(L(
e.declaration.value)).find(t=>t.type==="function"&&t.name==="--var");return n&&{violation:`${l("--var()")} is no function, so the browser drops the declaration`,remedy:`write ${l("var()")}`,edit:ne(e,
{start:n.start,end:n.start+2},"")}}function ms(e,n){let t=/(?<=var\(\s*--[\w-]+\s*,\s*)--[\w-]+(?=\s*\))/.exec(e.declaration.value);if(!t||!dt(n,t[0]))return;let[{0:s,index:r},o]=[t,`var(${t[0]})`];return{
violation:`the fallback ${l(s)} is a name and not its value, so the browser drops the declaration where it applies`,remedy:`write ${l(o)}`,edit:ne(e,{start:r,end:r+s.length},o)}}function us(e,n){let{file:t,
declaration:s}=e;if(!s.value.includes("$")||q(t,s)?.language!=="sass")return;let r=L(s.value),o=V(r).find(f=>f.type==="variable");if(!o?.name.startsWith("$"))return;let c=`#{${r.length===1||/^[\w-]+\.[\w-]+\([^()]*\)$/.
test(s.value)?s.value.replace(/\s+/g," "):o.name}}`,a=r[0]===o&&r.length===1,d=a&&st(n,o.name,e);return{violation:`Sass leaves ${l(o.name)} as text in ${l(s.property)}, so whatever reads it is dropped`,
remedy:`write ${l(c)}${a&&!d?", once that variable is in scope":""}`,edit:d?ne(e,o,c):void 0}}var fs=w(e=>{let n=ve(e,e.files,({property:s})=>s.startsWith("$")),t=n.every(({file:s,declaration:r})=>q(s,
r)?.language==="sass");return new Set(t?n.map(({declaration:s})=>s.property):[])});function ps({file:e,block:n,declaration:t},s){if(!t.value.includes("$")||n.written||q(e,t))return;let r=V(L(t.value)).
find(i=>i.type==="variable");return!r||!fs(s).has(r.name)||He(s).get(e)?.some(({format:i,facts:c})=>i.reader==="styles"&&c.programs.length>0)||[...R(s,e)[0].libraries()].some(i=>is.test(i))?void 0:{violation:`${l(
r.name)} is a Sass variable and this is plain CSS, so the browser drops the declaration`,remedy:"move the rule into Sass, or write a custom property or the value itself"}}var hs=/^(?!mso-|supported-color-schemes$|composes$)[a-z][a-z-]*$/,ys=/^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/,Ht=$({name:"dropped-declaration",summary:"reports declarations that the browser dr\
ops, once their variables are written out in each theme",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,judge:Ut,compare:e=>Ot(e,Ut)});function*Ut(e,n){yield*Gt(e,n);let t=new Set;for(let s of ye(
n,e))for(let r of gs(s,e)){let o=t.has(r.start)?void 0:bs({file:e,block:s,declaration:r},n);o&&(t.add(r.start),yield o)}}function gs(e,{facts:n}){let{kind:t,written:s,element:r,selectors:o,conditions:i,
declarations:c}=e;return t==="descriptors"||t==="file"||o.some(d=>/^:(export|import)/.test(d))?[]:i.some(d=>d.startsWith("@supports"))?[]:s==="object"&&n.imports.some(({specifier:d})=>d==="react-nativ\
e")?[]:s===void 0||s==="template"||s==="value"||s==="object"&&/^[a-z]/.test(n.elements[r??-1]?.tag??"")?c:c.filter(ws)}function ws({property:e,value:n}){return/^(color|(background|border(-[a-z]+)?|outline)-color)$/.
test(e)&&/^(#[#\w]*|none)$/.test(n)}function bs(e,n){let{block:t,declaration:s}=e,{property:r,value:o,utility:i}=s;if(i&&(!i.certain||!i.arbitrary&&!ks(e,n)))return;let c=zt(e,n)??vs(e,n);if(c)return{
...P(e),...c,subject:r,verdict:"VIOLATION"};if(M(r)||Kt(s)){let d=i&&r==="--tw-shadow"?"box-shadow":ys.test(o)&&"color";return d?qt(e,d,n):void 0}if(!hs.test(r))return;if(!re(n).hasProperty(r))return t.
kind==="style"?xs(e,n):void 0;let a=qt(e,r,n);return a&&!Ss(s,t)&&!$s(s,t)?a:void 0}function Kt({property:e}){return e.startsWith("(")}function vs({file:e,block:n,declaration:t},s){let r=t.important&&
n.written==="object"&&e.facts.elements[n.element??-1];if(!(!((r?e.text.slice(r.start,t.start):"").match(/\b(style|css)(?=\s*=\s*\{)/g)?.at(-1)==="style")||!R(s,e)[0].libraries().has("react")))return{violation:`\
a ${l("style")} object takes no ${l("!important")}, so the browser drops ${l(t.property)}`,remedy:`take ${l("!important")} away, or move the declaration to a class`}}function ks({file:e,declaration:n},t){
return nt(t,e)===3&&/var\(--(?!tw-)/.test(n.value)}function Ss(e,{declarations:n}){let t=n.filter(({property:s,utility:r})=>s===e.property&&!r);return t.length>1&&!(t.at(-1)===e&&Be(e.value).length>0)}
function $s({property:e,start:n,important:t},{declarations:s}){let r=o=>o.property==="background"&&o.start>n&&!o.when;return/^background-(?!blend)/.test(e)&&!t&&s.some(r)}function xs(e,n){let{block:t,
declaration:s}=e,{property:r,value:o}=s;if(t.declarations.some(f=>f.property!==r&&Le(f.property)===r)||e.file.facts.imports.some(({specifier:f})=>/^(styled-components|@emotion)\/native$/.test(f)))return;
let i=re(n),c=i.properties.nearest(r,2),a=c&&!ce(c.name,o,i)?c:void 0;if(!a&&(o.includes("\uE000")||o===""))return;let d={...P(e),end:s.start+r.length};return{...P(e),subject:r,verdict:a?.clear?"VIOLA\
TION":"NEEDS_REVIEW",violation:`${l(t.label)} sets ${l(r)}, which is no CSS property${a?.clear?"":" that is known here"}`,...O(d,r,t.written==="object"&&a?{...a,clear:!1}:a,"delete the declaration")}}
function Os({file:e,block:n,declaration:t},s,r){let{tag:o=""}=e.facts.elements[n.element??-1]??{};return/^[\d.]+$/.test(s.trim())&&(We(e.facts,n.element)||o.endsWith("Icon"))?!0:s.includes("light-dark\
(")?R(r,e)[0].libraries().has("postcss-preset-mantine"):t.property.endsWith("radius")&&/^calc\(0 - [\d.]+\w+\)$/.test(s)}function As({file:e,declaration:n},t){return t.includes("hsl")&&!M(n.property)&&
q(e,n)?t.replace(/(hsla?\([\d.]+,\s*[\d.]+)%?(,\s*[\d.]+)%?/g,"$1%$2%"):t}function Ts(e,{entry:n},t){return e.length>0&&e.every(({name:s})=>at(t,n,s))}function qt(e,n,t){let{file:s,declaration:r}=e,o=it(
t,e),i=/var\(|\ue000/i.test(r.value),c=new Set;for(let a of i?pt(t,e):[o[0]]){let{text:d,certain:f,through:m}=ct(t,e,a);if(!f||c.has(d)||Os(e,d,t))continue;c.add(d);let u=ce(n,As(e,d.trim()),re(t));if(!u||
!u.certain&&s.facts.atRules.some(({name:v})=>v==="value"))continue;let p=u.certain&&!Ts(m,a,t),{utility:h,value:y}=r,b=(v,S)=>Kt(r)?S:`${v}: ${S}`,x=l(h?.name??b(r.property,y.includes("\uE000")?d:y)),
k=a===o[0]?"":` in ${ge(a.theme)}`,z=h||m.length>0&&!y.includes("\uE000")?` comes to ${l(b(n==="color"?r.property:n,d.trim()))}${k}, which`:"",K=h&&/^(.*)\[(--[\w-]+)\](!?)$/.exec(h.name),{typed:B,near:le}=K?
{typed:h.name,near:{name:`${K[1]}(${K[2]})${K[3]}`,clear:!0}}:u.slip??{};return{...P(e),subject:r.property,cause:m[0]?.name??n,tokens:m.map(({name:v})=>v),verdict:p?"VIOLATION":"NEEDS_REVIEW",violation:`${x}${z||
k} is not valid CSS${u.certain?", so the browser drops it":" as far as is known here"}`,...O(P(e),B??"",le,u.remedy)}}}var Yt="all screen print speech tty tv projection handheld braille embossed aural only not and or".split(" "),Es="width height aspect-ratio resolution color color-index monochrome device-width device-\
height device-aspect-ratio".split(" "),Jt=[...Es.flatMap(e=>[e,`min-${e}`,`max-${e}`]),..."orientation hover any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynami\
c-range".split(" "),..."scripting update grid scan overflow-block overflow-inline".split(" "),..."color-scheme contrast reduced-motion reduced-transparency reduced-data".split(" ").map(e=>`prefers-${e}`)],
Rs=new Map([["orientation",["portrait","landscape"]],["prefers-color-scheme",["light","dark"]],["prefers-reduced-motion",["reduce","no-preference"]],["pointer",["none","coarse","fine"]]]),Cs=/[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/,
Xt=$({name:"invalid-media-query",summary:"reports media queries that can never match, in stylesheets and in matchMedia()",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e){let n=e.facts.atRules.
some(({name:t})=>t==="value");for(let{name:t,prelude:s,preludeStart:r}of n?[]:e.facts.atRules){if(t!=="media"||Cs.test(s))continue;let o=q(e,{start:r})!==void 0,i=ue(L(s)).find(d=>Qt(d,s,o)),c=i&&Qt(i,
s,o);if(!c)continue;let a={file:e,anchor:"@media",start:r,end:r+s.trimEnd().length};yield{...a,subject:s.replace(/\s+/g,""),verdict:"VIOLATION",violation:`the media query ${l(s.slice(i[0]?.start,i.at(
-1)?.end))} never matches: ${c.why}`,...O(a,c.typed??"",c.near,c.remedy)}}}});function Qt(e,n,t){if(e.some(s=>Ve(s,":"))){let s=n.slice(e[0]?.start,e.at(-1)?.end),r=e.length===3?{name:`(${s})`,clear:!0}:
void 0;return{why:"its feature is not in parentheses",remedy:"put each feature in parentheses",typed:s,near:r}}for(let[s,r]of e.entries()){let o=r.type==="ident"&&!Yt.includes(r.name)?D(r.name,Yt,1):void 0;
if(o&&r.type==="ident")return{why:`${l(r.text)} is no media type`,remedy:"delete it",typed:r.text,near:o};if(r.type==="function"&&/^(and|or|not)$/.test(r.name)&&!t)return{why:`${l(`${r.name}(`)} is re\
ad as a function`,remedy:"put a space before the parenthesis",typed:`${r.name}(`,near:{name:`${r.name} (`,clear:!0}};if(r.type!=="function"||r.name!=="")continue;let i=e[s-1];if(i&&!(i.type==="ident"&&
/^(and|or|not)$/.test(i.name))&&(i.type==="ident"||i.type==="function"&&i.name===""))return{why:"nothing joins its parts",remedy:`put ${l("and")} between them`};let c=Is(r.args);if(c)return c}return Ns(
e)}function Ns(e){if(e.some(o=>o.type==="ident"&&/^(not|or)$/.test(o.name)))return;let n=o=>e.flatMap(i=>i.type==="function"&&i.args[0]?.type==="ident"&&i.args[0].name===o?i.args[2]??[]:[])[0],[t,s]=[
n("min-width"),n("max-width")];return t?.type==="number"&&s?.type==="number"&&t.unit===s.unit&&t.value>s.value?{why:"its least width is above its greatest",remedy:"swap the two lengths"}:void 0}function Is([
e,n,t,s]){if(e?.type!=="ident"||e.name==="not"||e.name.startsWith("-"))return;let r=Jt.includes(e.name)?void 0:D(e.name,Jt,1);if(r)return{why:`${l(e.text)} is no media feature`,remedy:"delete it",typed:e.
text,near:r};let o=Rs.get(e.name),i=o&&t?.type==="ident"&&!o.includes(t.name)?D(t.name,o,2):void 0;return i&&t?.type==="ident"?{why:`${l(e.text)} is never ${l(t.text)}`,remedy:"delete it",typed:t.text,
near:i}:n?.type==="number"?{why:"its feature has no colon",remedy:`write ${l(`${e.text}:`)} before the value`}:t?.type==="function"&&t.name==="var"?{why:"a query cannot read a custom property",remedy:"\
write the length out"}:t?.type==="number"&&t.unit===""&&t.value!==0&&!s&&/(width|height)$/.test(e.name)?{why:"its length has no unit",remedy:`write ${l(`${t.value}px`)}`}:void 0}var Fs=/[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/,js=/"[^"]*"|'[^']*'|\\./g,Zt=$({name:"invalid-selector",summary:"reports selectors for which the b\
rowser drops the whole rule",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e,n){yield*Ps(e,n);let t;for(let s of e.facts.blocks){let r=s.kind==="style"&&s.element===void 0&&s.declarations.length>
0;for(let o of r&&s.written!=="system"?s.selectors:[]){if(o.length>Ce||Fs.test(o)||t&&o.startsWith(t))continue;let i=Ws(o),c=ht(n,o),a=i?void 0:Ms(c,s,e);if(!i&&!a&&c.length>0)continue;t=o;let d=Ds(e,
s);yield{...d,subject:"selector",verdict:"VIOLATION",violation:`${i?`${l(i.typed)} does not exist`:`${l(s.label)} is no selector`}, so the browser drops the whole rule`,...O(d,i?.typed??"",i?.near,"me\
nd the selector"),...a};break}}}});function Ms([e],{label:n,scoped:t,selectors:s},r){let o=e?.compounds.slice(0,-1).find(({pseudoElement:i})=>/^(before|after)$/.test(i??""));if(o)return{violation:`not\
hing is inside or beside ${l(`::${o.pseudoElement}`)}, so the browser drops the whole of ${l(n)}`,remedy:"put the pseudo-element last, or take it away"};if(!(!t||!r.path.endsWith(".vue")||/<style[^>]*\bmodule\b/.
test(r.text)||s.join()!==":root"))return{violation:`${l(":root")} is no element of the component, so a scoped rule never matches it`,remedy:`write ${l(":global(:root)")}, or select the component's own\
 root`}}function*Ps(e,n){let t=e.facts.discards.filter(({kind:s})=>s==="semicolon");if(!(t.length===0||tt(n,e).some(({version:s})=>s===4)))for(let{anchor:s,label:r,start:o,end:i}of t)yield{file:e,anchor:s,
start:o,end:i,subject:"semicolon",verdict:"VIOLATION",violation:`a semicolon stands before ${l(r)}, so the browser drops the whole rule`,remedy:"delete the semicolon",edit:{start:o,end:i,text:""}}}function Ws(e){
for(let[n]of e.includes(":")?e.replace(js,"").matchAll(/::?[a-z][a-z-]*/gi):[]){if(se.has(`${n}-child`))return{typed:n,near:{name:`${n}-child`,clear:!1}};let t=se.has(n.toLowerCase())?void 0:D(n,se,1);
if(t)return{typed:n,near:t}}}function Ds(e,{anchor:n,start:t}){let s=e.text.slice(t,t+Ce).search(/\s*\{/);return{file:e,anchor:n,start:t,end:t+Math.max(0,s)}}var Ls=/keyframes[\s("']+(?:-global-|:global\()?([\w-]+|#\{|@\{|\$)/g,en=$({name:"missing-keyframes",summary:"reports animations whose keyframes nothing in reach defines",tier:"T1",inputs:["styles","m\
arkup"],isLocal:!0,*judge(e,n){for(let t of ve(n,[e],({property:s,utility:r})=>/^animation(-name)?$/.test(s)&&r?.certain!==!1))if(!(t.block.kind!=="style"||t.block.written==="system"))for(let s of $t(
{...t.declaration,value:ut(n,t)})){let r=s.replace(/["']/g,"");/^[a-z_][\w-]*$/i.test(r)&&!Fe(n,e,r)&&(yield Vs(t,r,n))}}}),tn=w(({files:e})=>{let n=new Map,t=e.filter(({role:s,text:r})=>s!=="test"&&r.
includes("keyframes"));for(let s of t)for(let[,r=""]of s.text.matchAll(Ls))Re(n,r,s);for(let s of t.filter(({format:r})=>r.reader==="script"))for(let[,r=""]of/keyframes["']?\s*:/.test(s.text)?s.text.matchAll(
/([\w-]+)["']?\s*:\s*\{/g):[])Re(n,r,s);return{byName:n,speller:new N(n.keys())}});function Fe(e,n,t){let s=R(e,n),r=o=>o===n||s.some(i=>i.load(o))||Ye(e,n,o);return(tn(e).byName.get(t)?.some(r)??!1)||
s.some(o=>ot(e,o).includes(t))}function Vs(e,n,t){let{file:s,block:r,declaration:o}=e,i=tn(t).speller.nearest(n),c=i&&Fe(t,s,i.name)?i:void 0,a=u=>({...P(e),subject:n,verdict:"VIOLATION",violation:`${l(
o.utility?.name??r.label)} runs the animation ${l(n)}, ${u}`,...O(P(e),n,c,`define ${l(`@keyframes ${n}`)}, or delete the animation`)}),d=u=>{let p=u.byPath.get(s.path);return p&&Fe(u,p,n)?a("whose ke\
yframes this change removed"):void 0},[f]=[...R(t,s).flatMap(u=>u.unread()),...o.utility?A(t,s).flatMap(u=>u.unread):[]];if(!f||c?.clear)return{...a("whose keyframes are defined nowhere"),against:d};let m=`\
the animation ${l(n)} has no keyframes that can be seen: ${f.why}`;return{...P(e),subject:n,verdict:"UNJUDGEABLE",cause:f.why,violation:m,remedy:f.remedy,against:d}}var nn=$({name:"missing-module-key",summary:"reports keys that are read from a CSS module which has no such class",tier:"T1",inputs:["markup"],*judge(e,n){for(let{name:t,specifier:s,isGuarded:r,anchor:o,
start:i,end:c}of e.facts.moduleKeys){let a=r||U(t)?void 0:sn(n,e,s);if(!a||a.folded.has(I(t))||!a.isNamedModule&&!_s(n,fe(n,e)))continue;let d={file:e,anchor:o,start:i,end:c},f=a.speller.nearest(t);yield{
...d,subject:t,verdict:"VIOLATION",violation:`${l(s)} has no class ${l(t)}, so the element gets none`,...O(d,t,f&&{...f,clear:f.clear&&!f.name.includes("-")},"add the class there, or stop reading it")}}}}),
_s=w((e,{files:n})=>{let t=n.flatMap(s=>s.facts.moduleKeys.flatMap(({name:r,specifier:o})=>{let i=sn(e,s,o);return i?.isNamedModule===!1?i.folded.has(I(r)):[]}));return t.filter(Boolean).length*2>t.length});
function sn(e,n,t){let s=ee(e,n,{specifier:t,kind:"style"});return s.state==="found"?Bs(e,s.value):void 0}var Bs=w((e,n)=>{if(n.format.reader!=="styles")return;let[t,s]=[new Set,new Set([n])];for(let o of s){
let{blocks:i,atRules:c,problems:a}=o.facts,{edges:d,unread:f}=qe(e,o),m=i.some(({kind:p,selectors:h,declarations:y})=>p==="file"?y.some(({property:b})=>b===De):p==="style"&&h.some(b=>/[.&][\w-]*\ue000|^\ue000/.
test(b))),u=c.some(({name:p,depth:h,bodyStart:y})=>p==="include"&&h===0&&y===void 0);if(m||u||a.length>0||f.length>0)return;for(let{target:p}of d)s.add(p);for(let{selectors:p,declarations:h}of i){for(let y of _(
p.map(b=>b.replaceAll("#","."))))t.add(y);if(p.includes(":export"))for(let{property:y,start:b}of h)t.add(o.text.slice(b,b+y.length))}for(let{name:p,prelude:h}of c)if(/keyframes$|^value$|^container$/.test(
p))for(let y of h.match(/[\w-]+/g)??[])t.add(y)}let r=new Set([...t].map(I));return{isNamedModule:n.format.scoped,folded:r,speller:new N(t)}});var an=$({name:"missing-theme-key",summary:"reports paths that are read from a theme object which lacks them",tier:"T1",inputs:["styles","markup"],*judge(e,n){let t=e.facts.themeReads.filter(({isGuarded:c})=>!c);
for(let c of t){let a=c.imported&&rn({library:"provider",name:"",value:zs(n,e,c.imported[1])},c);a&&!qs(n,a,c)&&(yield on(e,c,a,[],n))}let s=t.filter(({imported:c})=>!c),o=(s.length>0?Qe(n,e):[]).filter(
({library:c,value:a})=>c!=="vanilla-extract"&&a.kind==="object"),i=[...E(o,({library:c})=>c).values()];for(let c of i.length>0?s:[]){let[{gaps:a,count:d}={gaps:[],count:0}]=i.map(m=>({gaps:m.flatMap(u=>rn(
u,c)??[]),count:m.length})).sort((m,u)=>m.gaps.length/m.count-u.gaps.length/u.count),[f]=a;f&&(a.length===d||f.depth>0&&f.theme.library!=="mui")&&(yield on(e,c,f,a.length===d?[]:a,n))}}}),Gs=w(e=>new Ue(
e));function zs(e,n,{specifier:t="",name:s}){let r=ee(e,n,{specifier:t,kind:"script"});return r.state==="found"&&G(r.value)?Gs(e).exportOf(r.value,s):Ge}var Us=w(({files:e})=>{let n=e.filter(t=>G(t)&&
t.format.reader!=="styles");return new Set(n.flatMap(({text:t})=>t.match(/(?<=\.)\w+(?= ?=[^=>])/g)??[]))});function qs(e,{holder:n,depth:t},{path:s}){return n.kind==="object"&&n.members.size===0||Us(
e).has(s[t]??"")}function rn(e,{path:n,isString:t}){let s=e.value;for(let[r,o]of n.entries()){if(s.kind==="primitive"&&typeof s.value=="string"&&!(o in String.prototype)&&!/^\d/.test(o))return t?void 0:
{theme:e,holder:s,depth:r};if(s.kind!=="object")return;if(!s.rest&&!s.members.has(o))return(e.library==="mui"?Je(o):t)?void 0:{theme:e,holder:s,depth:r};s=ze(s,o)}}function on(e,{path:n,isString:t,imported:s,
anchor:r,start:o,end:i},{holder:c,depth:a},d,f){let[m,u]=[{file:e,anchor:r,start:o,end:i},n[a]??""],[p="theme"]=s??[],h=[p,...n.slice(0,a+1)].join("."),y=d.length>0?Pe(X(d.map(({theme:k})=>ge(k)))):s?
"the object":"the theme",b=k=>!be(f).has([...n.slice(0,a),k].join(".")),x=c.at?` in ${l(c.at.file.path)}`:"";return{...m,subject:h,verdict:"VIOLATION",violation:`${l(h)} is missing from ${y}, so ${a<n.
length-1&&!t?"reading it throws":"the style gets no value"}`,...c.kind==="object"?O(m,u,d.length>0?void 0:D(u,[...c.members.keys()].filter(b)),`add the key${x}`):{remedy:`write ${l([p,...n.slice(0,a)].
join("."))}, which is the value itself`}}}var ln=5,cn=4,Hs=20;function $e(e){return e.split(/[^a-z\d]+/i)}var Ks=w(e=>{let n=e.files.filter(G).flatMap(({facts:r})=>r.elements.flatMap(({classes:o})=>o)),t=E(n,String),s=[...t].flatMap(([r,{length:o}])=>o>=
ln||j(e).has(r)?r:[]);return{uses:t,byWord:E([...t.keys()].flatMap($e),String),speller:new N(s)}});function dn(e,n,t){let{uses:s,byWord:r,speller:o}=Ks(e),i=$e(t).filter(k=>k.length>=cn&&r.get(k)?.length===
1),c=i.length>0?o.nearest(t,1):void 0;if(!c?.clear||i.every(k=>$e(c.name).includes(k)))return;let[a="",d="",f]=$e(t);if(f===void 0&&d.length===cn&&(r.get(a)?.length??0)>=Hs)return;let[m,u]=[s.get(t)?.
length??1,s.get(c.name)?.length??0],p=I(c.name).includes("-")&&t.at(-1)===c.name.at(-1),h=m*ln<=u||m===1&&p&&j(e).has(c.name),y=t.replace(/s?\d*\b/g,"")===c.name.replace(/s?\d*\b/g,""),b=A(e,n),x=k=>H(
e,b,k)||b.some(({utilities:z})=>z.makesCss(k));return h&&!y&&!x(t)&&(b.length===0||x(c.name))?c.name:void 0}var mn=6,un=$({name:"near-miss-class",summary:"reports a class that no rule has, and that just misses one which no markup has",tier:"T1",inputs:["markup","styles"],needsUse:!0,*judge(e,n){for(let{owner:t,
classes:s}of e.facts.classLists)for(let{name:r,start:o,end:i}of s){if(r.length<mn||/^_|!/.test(r)||U(r)||j(n).has(r)||A(n,e).some(({utilities:m})=>m.makesCss(r))||r.startsWith(".")&&t.element===void 0)
continue;let c={file:e,anchor:t.anchor,start:o,end:i},a=dn(n,e,r);if(a){let m=`no rule has the class ${l(r)}, and other markup has ${l(a)}`;yield{...c,subject:r,verdict:"NEEDS_REVIEW",violation:m,...O(
c,r,{name:a,clear:!1},"give it a rule, or delete it")};continue}let d=tr(n)(r),f=e.facts.elements[t.element??-1];!d||U(d)||r===f?.component||!Ys(n,e,d)||(I(r)!==I(d)||r.includes("-"))&&ke(n,e)||(yield{
...c,subject:r,verdict:"NEEDS_REVIEW",violation:`no rule has the class ${l(r)}, and one has ${l(d)}`,remedy:"spell the two alike"})}yield*Js(e,n),yield*Xs(e,n),yield*Qs(e,n)}}),fn=w(({files:e})=>{let n=e.
flatMap(({facts:t})=>t.blocks.flatMap(({scoped:s,selectors:r})=>s?[]:r));return E(n.map(t=>_([t])).flatMap(t=>t.map(s=>({name:s,names:t}))),({name:t})=>t)});function Ys(e,n,t){let s=r=>r===t||n.text.includes(
r);return te(n).includes(t)||(fn(e).get(t)??[]).some(({names:r})=>r.every(s))}function pn(e,n){return n?.clear===!0&&n.name!==`${e}s`&&e!==`${n.name}s`}function*Js(e,n){let t=E(te(e),String),s=e.facts.
classLists.flatMap(({classes:i})=>i.map(({name:c})=>c)),r=s.length===0,o=new N(r?[...t.keys()].filter(i=>Y(n).has(i)):s);for(let[i,{length:c}]of t){let a=c===1&&i.length>=mn&&!Y(n).has(i)?o.nearest(i,
1):void 0;if(!a||!pn(i,a)||!j(n).has(a.name)||r&&(/\d/.test(i)||I(i)===I(a.name)||bt(n,i)))continue;let d=e.facts.blocks.find(({selectors:m})=>_(m).includes(i));if(!d)continue;let f=Math.max(d.start,e.
text.indexOf(`.${i}`,d.start));yield{file:e,anchor:d.anchor,start:f,end:f+i.length+1,subject:i,verdict:"NEEDS_REVIEW",violation:`no markup has the class ${l(i)}, and ${r?"some":"this file's"} has ${l(
a.name)}`,remedy:"spell the two alike"}}}function*Qs(e,n){for(let t of X(e.facts.moduleKeys.map(s=>s.specifier))){let s=ee(n,e,{specifier:t,kind:"style"}),r=s.state==="found"?s.value.facts.blocks.filter(
({scoped:i})=>i):[],o=new Set(_(r.flatMap(({selectors:i})=>i.filter(c=>!c.includes(":global")))));for(let{owner:i,classes:c}of e.facts.classLists)for(let{name:a,start:d,end:f}of c)!o.has(a)||Xe(n).has(
a)||fn(n).has(a)||A(n,e).some(({utilities:m})=>m.makesCss(a))||ke(n,e)||(yield{file:e,anchor:i.anchor,start:d,end:f,subject:a,verdict:"NEEDS_REVIEW",violation:`only ${l(t)} has a rule for ${l(a)}, and\
 a CSS module renames its classes`,remedy:"read the class from the module"})}}function*Xs(e,n){for(let{anchor:t,selectors:s,start:r,element:o}of e.facts.blocks){let i=o===void 0?s.join().replace(/\[[^\]]*\]|:(?!is|not|where|has)[\w-]+\([^)]*\)/g,
""):"";for(let[c]of i.matchAll(/(?<=^|[\s,(])[a-z]+([-_]{1,2}[a-z]+)+(?![\w(-])/g)){let a=e.text.slice(r,e.text.indexOf("{",r)).search(new RegExp(`(?<![\\w.#-])${c}(?![\\w-])`));a===-1||!Y(n).has(c)||
er(n).has(c)||(yield{file:e,anchor:t,start:r+a,end:r+a+c.length,subject:c,verdict:"NEEDS_REVIEW",violation:`no markup has the tag ${l(c)}, and some has a class of that name`,remedy:`write ${l(`.${c}`)}`})}}}
var Zs=/(?<=(?:createElement|define|customElement)\(["'`])[a-z]+(?:-[a-z]+)+/g,er=w(({files:e})=>new Set(e.flatMap(({facts:n,text:t})=>[...n.elements.map(({tag:s})=>I(s)),...t.match(Zs)??[]]))),tr=w(e=>{
let n=new Set(e.files.filter(G).flatMap(te)),t=[...n].filter(o=>!Y(e).has(o)),[s,r]=[E(n,I),new N(t)];return Z(o=>{let i=r.nearest(o,1);return s.get(I(o))?.[0]??(pn(o,i)?i?.name:void 0)})});var nr=/^(.+)-(enter|leave)$/,hn=$({name:"stale-transition-class",summary:"reports rules for the transition classes of Vue 2 in a project on Vue 3, which never sets them",tier:"T1",inputs:["styles","m\
arkup"],*judge(e,n){let t=fe(n,e);if(!/-(enter|leave)-active/.test(e.text)||!sr(n,t))return;let s=ie(t,"@vue/compat")!==void 0,r=new Set(te(e)),o=new Set;for(let{anchor:i,selectors:c,start:a}of e.facts.
blocks)for(let d of _(c)){let[,f,m=""]=nr.exec(d)??[],u=["enter","leave"].some(b=>r.has(`${f}-${b}-active`));if(!f||!u||r.has(`${d}-from`)||rr(n).has(d)||!(f==="v"||[f,f.replace(/(?<=-)[^-]*$/,"")].some(
b=>or(n).has(b))||!vt(n,t)))continue;let y=e.text.slice(a,e.text.indexOf("{",a)).search(new RegExp(`(?<=${m})(?![\\w-])`));y===-1||o.size===o.add(a+y).size||(yield{file:e,anchor:i,start:a+y-m.length,end:a+
y,subject:d,verdict:m==="enter"&&!s?"VIOLATION":"NEEDS_REVIEW",violation:s?`Vue 3 sets the class ${l(d)} only while its migration build imitates Vue 2`:`Vue 3 never sets the class ${l(d)}, so the tran\
sition does not start from this rule`,remedy:`write ${l(`${d}-from`)}`,edit:{start:a+y-m.length,end:a+y,text:`${m}-from`}})}}}),sr=w((e,n)=>ie(n,"react")===void 0&&(ie(n,"vue")??ie(n,"nuxt")??0)>=3),rr=w(
({files:e})=>{let n=e.flatMap(({format:t,text:s})=>t.reader==="styles"?[]:s);return new Set(n.flatMap(t=>t.match(/(?<=["'`]|\w )[\w-]+-(enter|leave)(?=["'` ])/g)??[]))}),or=w(({files:e})=>{let n=e.flatMap(
({format:t,text:s})=>t.reader==="styles"?[]:s);return new Set(n.flatMap(t=>t.match(/(?<=["'`])[\w-]+(?=["'`]|\$\{)/g)??[]))});var lc=[Tt,_t,Ht,Xt,Zt,en,nn,an,un,hn],ir=`### Class that another cancels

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

A name that is put together at run time blocks if it has brackets. Otherwise it is advice, which an app's audit leaves
out.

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
never matches.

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
`,dc=St(ir,"pack styles","pack").rules;export{lc as detectors,dc as rules,ir as text};
