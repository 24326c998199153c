import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as se}from"./chunk-2WN4ZQ5N.js";import{a as wt}from"./chunk-LXVVB2IA.js";import{b as vt}from"./chunk-SGFTVCQU.js";import{a as ut,g as mt,n as pt,x as ft,y as ht,z as gt}from"./chunk-7YFCQUPR.js";
import{a as oe}from"./chunk-V2RXZY2F.js";import{c as yt,d as St}from"./chunk-O6RKNN6Q.js";import{a as bt}from"./chunk-EIZHR64S.js";import{c as dt}from"./chunk-WBFMLEKB.js";import"./chunk-WDDYC7P6.js";
import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";import{a as ct}from"./chunk-XYDV23V3.js";import{b as Se}from"./chunk-K64KGIG4.js";import{a as v,b as N,c as te}from"./chunk-YN5IAT55.js";
import{d as ye}from"./chunk-7AX7UNYT.js";import"./chunk-QJQ6T2RK.js";import{h as ge}from"./chunk-LHL6TOUO.js";import{m as ot,n as at,s as it,v as lt}from"./chunk-JISJU25U.js";import{
C as tt,Ca as nt,E as O,Fa as he,G as _e,H as st,J as fe,N as rt,c as Ke,e as Ye,l as pe,m as D,n as ee,o as V,p as Je,q as K,s as $,t as Ze,u as et,x as U}from"./chunk-DNIA4ZTC.js";import"./chunk-PDNEKEKW.js";
import{a as Ve,n as Le,r as Be}from"./chunk-FZTHO2M3.js";import{m as Qe,n as Xe}from"./chunk-RZSZILBM.js";import{a as M,b as q}from"./chunk-BMQYO667.js";import{b as De,e as me,f as Ue,
l as W,m as He}from"./chunk-AKI67CAW.js";import{e as Z,o as Ge,p as qe,r as ue}from"./chunk-FVZTCRN4.js";import{c as We}from"./chunk-NCXWPEAF.js";import"./chunk-HUH4ROLM.js";import"./chunk-IKGUV56P.js";
import"./chunk-WRHFYREF.js";import{b as E,c as F}from"./chunk-6HIQDOI4.js";import"./chunk-6JEZP5NI.js";import{n as je}from"./chunk-PXLOMWEQ.js";import"./chunk-KQARQSNI.js";
import{d as Ne,f as Ie}from"./chunk-V3MI2SQ3.js";import"./chunk-I3ZEL7Q2.js";import{c as Fe,e as R}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";
import{f as P,g as Pe,h as ce,i as j}from"./chunk-5CERDDWD.js";import{a as G}from"./chunk-2YZAYPYQ.js";import{c as S}from"./chunk-2PVZMQN4.js";import"./chunk-Y3U2A4DK.js";import{
a as Oe,b as C,c as Q,d as X}from"./chunk-4ZUGHTXI.js";import{b as d,d as Me}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var xt=v({name:"cancelled-class",summary:"reports a utility class that another in the same list always overrides",tier:"T1",inputs:["markup"],needsUse:!0,isLocal:!0,*judge(e,s){let t=new Set(e.facts.classLists.
flatMap(r=>r.merged?r.start:[]));for(let r of e.facts.classLists.length>0?fe(s,e):[]){let n=r.declarations.filter(({utility:a,when:l,important:i})=>a?.certain&&!l&&!i);if(n.length<2||r.element===void 0||
t.has(r.start))continue;let o=[...C(n,({utility:a})=>a?.name).values()];for(let a of C(o,Ss).values()){let l=a.at(-1)??[];for(let i of a.filter(c=>kt(c)!==kt(l))){let[c]=i;if(!c)continue;let[p,u]=[c,l[0]].
map(m=>m?.utility?.name??"");($(s,e)[0]?.utilities.compile(p).rules.length??0)>1||u==="hidden"&&me(e)||(yield{...N({file:e,block:r,declaration:c}),subject:p,verdict:"NEEDS_REVIEW",violation:`${d(p)} d\
oes nothing beside ${d(u)}, which Tailwind writes later`,remedy:"delete the one that is not meant"})}}}}});function Ss(e){let{variants:s}=O(e[0]?.utility?.name??"");return[...s,...e.map(({property:t})=>t)].
join()}function kt(e){return e.map(({value:s})=>s).join()}var bs=/^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/,vs=S(({files:e})=>{let s=new Set;for(let{text:t,format:r}of e)if(r.reader!=="\
styles")for(let[,n=""]of t.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g))s.add(n);for(let{text:t}of e)for(let[,r=""]of t.matchAll(/(?:classList\.contains|hasClass|ByClassName)\(["'`]([\w-]+)/g))
s.add(r);return s}),ws=S(({files:e})=>{let t=e.flatMap(({facts:n})=>n.programs.length>0?n.blocks.flatMap(o=>o.selectors):[]).flatMap(n=>n.includes("\uE000")?n.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g)??
[]:[]);return[...new Set(t.map(n=>n.replace(/\ue000+/g,".*")).filter(n=>/[\w-]/.test(n)&&n.split("*").length<6))].map(n=>new RegExp(`^${n}$`))}),ks=S(({files:e})=>{let s=e.flatMap(({facts:t})=>t.blocks.
filter(({conditions:r})=>r.includes("@layer base")));return new Set(s.flatMap(({selectors:t})=>D(t)))});function H(e,s,t){return V(e).has(t)||s.some(({version:r})=>r===3)&&ks(e).has(O(t).base)||ws(e).
some(r=>r.test(t))||s.some(r=>ht(r,t))||vs(e).has(t)}function $t(e,{utilities:s},t){return t.endsWith("!")&&s.makesCss(t.slice(0,-1))&&e.facts.imports.some(({specifier:r})=>r==="twin.macro")}function be(e,s){
return W(e,s).flatMap(t=>[...t.libraries()]).find(t=>bs.test(t))}function Ct(e,s,t,r){for(let a of t){let l=gt(a,r);if(l)return l}let[n]=t.every(({utilities:{compiler:a}})=>a.prefix!==""&&!r.includes(
a.prefix))?W(e,s).flatMap(a=>a.unread()):[];if(n)return n;let o=be(e,s);return o&&/^[\w-]+$/.test(r)?{why:`it may be a class of ${d(o)}`,remedy:`import the stylesheet of ${d(o)}, and install it before\
 the check`}:void 0}function Ot(e,s,{utilities:t}){if(s===1&&t.makesCss(t.classOf(e)))return{name:"",clear:!1};if(e==="z"||e==="order")return{name:`[${s}]`,clear:!1};let r=t.stepsOf(e).flatMap(a=>/^[\d.]+$/.test(a)?Number(
a):[]),[n]=r.toSorted((a,l)=>Math.abs(a-s)-Math.abs(l-s));return r.some(a=>a<s)&&r.some(a=>a>s)?{name:String(n),clear:!1}:void 0}var Ae="3xs 2xs xs sm md base lg xl 2xl 3xl 4xl 5xl 6xl 7xl 8xl 9xl".split(
" ");function Wt(e,s,{utilities:t}){let r=Ae.indexOf(s),n=[Ae[r+1],Ae[r-1]].find(o=>o&&t.stepsOf(e).includes(o));return r===-1||n===void 0?void 0:{name:n,clear:!1}}function _t(e,s,{utilities:t,isVersion2:r}){
let{modifier:n,baseStart:o}=O(e),a=`${e.slice(0,o)}!${e.slice(o,-1)}`;if(e.endsWith("!")&&t.makesCss(a))return{why:`version 3 writes ${d("!")} before the utility`,near:{name:a,clear:!0}};let[l,i,c]=/(?<=-)([1-9]\d?)\/([1-9]\d?)$/.
exec(e)??[],p=l&&e.replace(l,`[${Number((100*Number(i)/Number(c)).toFixed(4))}%]`);if(p&&!r&&Number(i)<=Number(c)&&t.makesCss(p))return{why:`the theme has no ${d(l)} for it`,near:{name:p,clear:!1}};let u=t.
compile(s).rules.flatMap(({declarations:m})=>m.map(({value:f})=>f));return t.compiler.version===3&&/^\d+$/.test(n??"")&&u.some(m=>/^var\(--(?!tw-)/.test(m))?{why:`${d(s)} is a bare ${d("var()")}, to w\
hich version 3 cannot give an opacity`,remedy:`write the colour with ${d("<alpha-value>")} in the config, or write ${d(e.replace(/\/\d+$/,""))}`}:{why:`${d(s)} takes no ${n===void 0?"such sign":d(`/${n}`)}\
 here`}}function At(e,s,{utilities:t,file:r,config:n,version:o}){let{base:a,variants:l}=O(s);if(l.length>0&&V(e).has(a)&&!t.makesCss(a))return{why:`${d(a)} is a plain rule, and takes no variant`,remedy:o===
4?`declare it with ${d(`@utility ${a}`)}`:`move it into ${d("@layer utilities")}`};let{plugin:i,sign:c=""}=Qe(t.unprefixed(a),o)??{};if(!(!i||t.makesCss(t.classOf(c))))return{why:`it is a class of ${d(
i)}, which is not loaded`,remedy:`load ${d(i)} in ${d((n??r).path)}, or delete the class`}}function zt(e,s){let{utilities:t}=s,r=u=>u!==e&&t.makesCss(t.classOf(u)),n=e.match(/(?:\[.*\]|\(.*\)|[^-])+/g)??[],[o,a,...l]=n,{root:i="",step:c=""}=t.split(t.classOf(e))??{};return[e.replace(/(?<=[a-z])=?(?=\[)/,
"-"),e.replace(/\((--[\w-]+)\)$/,"[var($1)]"),e.replace(/(?<=-)[\d.]+(%|px|r?em|v[hw])$/,"[$&]"),/^[a-z]+$/.test(c)&&!r(`${i}-500`)?`${e}-500`:e,c==="none"&&ae(`${i}-0`,s).some(({value:u})=>u.includes(
"0px"))?`${i}-0`:e,t.stepsOf(i).some(u=>Number(u)>0)?e:e.replace(/-0$/,"-none"),e.replace(/^font-/,"text-"),l.length>0?[a,o,...l].join("-"):e].find(r)??xs(n,s)??$s(i,Number(c),s)??Cs(n,s).find(r)}function ae(e,{
utilities:s}){return s.compile(s.classOf(e)).rules.flatMap(({declarations:t})=>t)}function xs(e,s){let t=e.slice(0,-1).join("-");return[t.replace(/\B\w|-/g,""),t.replace(/\B\w+$/,"")].map(r=>`${r}-${e.
at(-1)}`).find(r=>t!==""&&ae(r,s).some(n=>n.property.startsWith(t)))}function $s(e,s,t){let r=Math.max(0,...t.utilities.stepsOf(e).flatMap(a=>Number(a)||[]));if(!(r>0&&s>r))return;let[,n,o]=/^([\d.]+)(rem|ms|deg)$/.
exec(ae(`${e}-${r}`,t)[0]?.value??"")??[];return o&&`${e}-[${Number((s*Number(n)/r).toFixed(4))}${o}]`}function Cs([e="",s="",...t],r){let n=[s,...t].join("-"),o=[e,...t].join("-"),a=ae(o,r).some(({property:l})=>l.
split("-").includes(s));return[...n!==e&&ae(n,r).some(({property:l})=>l.startsWith(`${e}-`))?[n]:[],...a&&t.length>0?[o]:[],.../^(white|black)$/.test(s)&&t.length===1?[`${e}-${s}`]:[]]}var Os=/^(\d+([./]\d+)?(px|r?em|%)?|\d*(x*[sl]|sm|md|lg)|base)$/,Et=/^(bg|text|border|ring)$/,Ws=/\[|-(slate|zinc|neutral|stone|orange|amber|lime|emerald|teal|cyan|sky|violet|fuchsia|rose)-/;function Tt(e){
return e.slice(0,Math.max(0,e.lastIndexOf("-")))}var _s=S((e,{utilities:s})=>{let{staticNames:t,roots:r}=s.compiler;return{families:C([...t,...r],o=>o.split("-")[0]),stems:new Set(t.map(Tt)),endings:new Set(
t.map(o=>o.split("-").at(-1))),statics:new E(t),roots:new E(r),variants:new E(s.compiler.variantNames().filter(o=>/\w/.test(o))),steps:X(o=>new E(s.stepsOf(o).filter(a=>!ye(e).has(a)))),hues:X(o=>{let a=s.
stepsOf(o);return new Set(a.includes("transparent")?a.map(l=>l.split("-")[0]):[])})}}),re=S((e,s)=>X(t=>{let{utilities:r}=s,{version:n,prefix:o}=r.compiler,{variants:a,base:l,modifier:i,negative:c,important:p}=O(
t),u=r.unprefixed(l);if(ft.test(u)||!/^[a-z[]/.test(u))return;let m=_s(e,s),f=(y,z)=>y!==t&&r.makesCss(y)&&!(s.isVersion2&&Ws.test(y))?{name:y,clear:z}:void 0,g=(y,z)=>y&&f(_e(t,r.baseOf(z(y.name))),y.
clear);if(/\[[^\]]*$/.test(u)&&r.split(t))return{why:"it ends inside its brackets",evidence:"sure",remedy:`close them, and write ${d("_")} for each space in them`};let h=o===""?void 0:f(n===4?o+t:_e(t,
o+l),!0);if(h)return{why:`it lacks the prefix ${d(o)}`,evidence:t.includes("-")?"sure":"likely",near:h};let b=n===4&&o!==""?a.slice(1):a,_=b.find(y=>!r.makesCss(r.classOf("[--x:0]",[y])));if(_!==void 0){
if(!r.makesCss(r.classOf(u)))return;let y=m.variants.nearest(_,2),z=y&&f(t.replace(`${_}:`,`${y.name}:`),y.clear&&_.length>3&&!y.name.startsWith("@"));return{why:`there is no variant ${d(_)}`,evidence:z?.
clear?"slip":"sure",near:z}}let A=r.classOf(u);if(r.makesCss(A))return{..._t(t,A,s),evidence:"sure"};let L=t.slice(t.indexOf("-")+1),B=L.includes("-")&&!r.compiler.staticNames.includes(L)&&/^[a-z\d]+-/.
test(t)?f(t.replace("-",":"),!0):void 0;if(B&&!r.split(t))return{why:`a variant ends in ${d(":")}`,evidence:"slip",near:B};let Y=b.length>0||c||p||/[[(]/.test(u)||/^\d+$/.test(i??"");if(o!==""&&!t.includes(
o))return;let{root:w,step:k=""}=r.split(t)??{},ne=!u.includes("-"),ds=y=>[g({name:u,clear:!1},z=>`${y}-${z}`),g(/^[\d.]+$/.test(k)?Ot(y,Number(k),s):Wt(y,k,s)??m.steps(y).nearest(k,2),z=>z?`${y}-${z}`:
y)],cs=ne||w!==void 0&&k.length<6?1:2,ke=ne&&u.length<5?void 0:g(m.statics.nearest(u,cs),String),xe=w!==void 0&&(ke?.clear||w==="text"&&/^[a-z]+$/.test(k))?["font",...ke?.clear?r.compiler.roots:[]].find(
y=>r.stepsOf(y).includes(k)):void 0,us=[...w===void 0?[]:ds(w),xe?g({name:k,clear:!1},y=>`${xe}-${y}`):ke,w===void 0&&!ne?g(m.roots.nearest(u.replace(/-[^-]*$/,""),1),y=>u.replace(/.*(?=-)/,y)):void 0,
g({name:u.replace(/[^\w.-]+|(?<=-)-+/g,"").replace(/(?<=[a-z])(?=\d+$)/,"-"),clear:!0},String)],ms=({name:y})=>Et.test(w??"")&&/^[a-z]{2}/.test(k)&&ge(s,t,(r.split(y)?.step[0]??"")+k.slice(1))===y,Te=us.
filter(y=>y&&!ms(y)),T=Te.find(y=>y?.clear)??Te[0],ps=(T?.clear===!0||T!==void 0&&w===void 0&&u.length>10)&&T!==void 0&&(w===void 0?u.length>6:k.length>3||k.length===3&&w.includes("-"))&&!/^s?$/.test(
u.replace(O(T.name).base,""))&&!u.endsWith(`-${O(T.name).base}`)&&!(ne&&T.name.includes(`${u}s`)),$e=w===void 0?"Tailwind has no such utility":`the theme has no ${d(k)} for ${d(`${w}-`)}`,Re=T?.clear?
void 0:zt(u,s),Ce=Re===void 0?void 0:g({name:Re,clear:!1},String);if(ps)return{why:$e,evidence:"slip",near:Ce??T};let fs=w===void 0||xe!==void 0||T?.name.includes(w)===!0,J=Ce??(T&&fs?{...T,clear:!1}:
void 0);if(n===4&&/-opacity-\d+$/.test(u))return{why:`version 4 writes opacity after the colour, as in ${d(`bg-black/${u.replace(/.*-/,"")}`)}`,evidence:"sure",remedy:`add ${d(`/${u.replace(/.*-/,"")}`)}\
 to the class that sets the colour, and delete this one`};if(w!==void 0){let y=m.hues(w),z=y.size>0&&(y.has(k.split("-")[0])||/-\d{2,3}$/.test(k)||Et.test(w)),gs=z&&!J&&/^[a-z][\w-]*$/.test(k)?`use a \
class that exists, or add the colour ${d(k)} to the theme in ${d((s.config??s.file).path)}`:void 0,ys=w.includes("-")&&k!=="";if(Y||z||ys||Os.test(k))return{why:$e,evidence:"sure",near:J,remedy:gs}}else if(Y)
return{why:$e,evidence:"sure",near:J};if(ne&&/^[a-z]+\d+$/.test(u)&&T?.clear&&!/^h[1-6]$/.test(u))return{why:"Tailwind has no such utility",evidence:"likely",near:J};let[hs,...de]=u.split("-");return de.
length>1&&m.stems.has(Tt(u))&&m.endings.has(de.at(-1))?{why:"Tailwind has no such utility",evidence:"sure",near:J}:de.length===1&&m.families.has(hs)&&m.endings.has(de[0])||Ce&&w===void 0?{why:"Tailwin\
d has no such utility",evidence:"likely",near:J}:void 0}));var[As,zs]=[50,.05],ve=S((e,s)=>{let[t,r]=[0,0];for(let n of e.files.filter(G)){let o=pe(n),a=o.length>0?$(e,n):[];for(let{name:l}of a[0]===s?o.flatMap(({classes:i})=>i):[]){let i=!a.some(({utilities:c})=>c.
makesCss(l))&&!H(e,a,l);t+=1,i&&re(e,s)(l)?.evidence==="sure"&&(r+=1)}}if(!(r<Math.max(As,t*zs)))return{why:`many classes make no CSS under ${d(s.file.path)}, so the build most likely has a theme that\
 was not found`,remedy:"import the theme that the build uses from that file"}}),[Es,Ts]=[4,.4],Rs=S((e,s)=>{let t=me(s)?Q(s.facts.elements.flatMap(({classes:o})=>o)):[],r=$(e,s),n=t.filter(o=>!o.includes(
"\uE000")&&!r.some(({utilities:a})=>a.makesCss(o))&&!H(e,r,o)&&re(e,r[0])(o)?.evidence!=="slip");return!Ue(s)&&n.length>=Math.max(Es,t.length*Ts)});function Rt(e,s,t){return Rs(e,s)?{why:"many classes\
 of this template are not Tailwind's, so its layout may link another stylesheet",remedy:`list the template under ${d("ignore")}, or commit that stylesheet`}:ve(e,t)}function x({file:e,start:s,end:t},r,n,o){if(!n)return{remedy:o};let a=e.text.slice(s,t),l=s+a.indexOf(r),i=n.clear&&a.split(r).length===2;return{remedy:`did you mean ${d(n.name)}? ${n.clear?"Write tha\
t":`If not, ${o}`}`,edit:i?{start:l,end:l+r.length,text:n.name}:void 0}}var Ms=S((e,s)=>$(e,s).some(({kind:t})=>t==="compatible")||W(e,s).some(t=>[...t.libraries()].some(r=>Xe.test(r))));function*Mt({file:e,anchor:s},t,r,n){let o=a=>r.some(({utilities:l})=>l.makesCss(a));
for(let{start:a,end:l,members:i,isWhole:c}of Ns(t)){if(!i.some(o)||Ms(n,e))continue;let p=e.text.slice(a,l),u=c&&i.every(o);yield{file:e,anchor:s,start:a,end:l,subject:p.replace(/\s+/g," "),cause:"var\
iant group",verdict:"VIOLATION",violation:`${d(p)} makes no CSS: Tailwind has no variant groups`,remedy:u?`write ${d(i.join(" "))}`:"write each class of the group in full",edit:u?{start:a,end:l,text:i.
join(" ")}:void 0}}}function Ns(e){let s=e.filter(({name:t,group:r})=>r||t.includes(":("));return[...C(s,({group:t,start:r})=>t?.start??r).values()].flatMap(t=>{let[r]=t;if(r?.group)return[{...r.group,
members:t.map(({name:a})=>a),isWhole:!0}];if(!r||!O(r.name).base.startsWith("("))return[];let n=/^[^()]*:\([^()]*\)$/.test(r.name),o=r.name.replaceAll(":(",":").slice(0,n?-1:void 0);return[{start:r.start,
end:r.end,members:[o],isWhole:n}]})}var It=v({name:"dead-class",summary:"reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",tier:"T1",inputs:["markup","styles"],needsUse:!0,judge:Nt,compare:e=>wt(
e,Nt,({step:s})=>s)});function*Nt(e,s){let t=pe(e),[r,...n]=t.length>0?$(s,e):[];if(!r||r.kind==="assumed"||ut(s,e))return;let o=[r,...n];for(let{anchor:a,classes:l,isApplied:i}of t){yield*Mt({file:e,
anchor:a},l,o,s);for(let{name:c,start:p,end:u}of l){if(st(c)||o.some(({utilities:g})=>g.makesCss(c))||i&&q(c)||$t(e,r,c))continue;let m={file:e,anchor:a,start:p,end:u},f=q(c)?js(m,c,o,s):Ft(m,c,o,s);f&&
(yield f)}}}function Ft(e,s,t,r,n=!1){let[o]=t;if(V(r).has(s))return;let a=A=>Fs(e,s,t,A,r)??Is(e,s,t,A,r),l={...e,subject:s,cause:O(s).base,against:a},i=re(r,o)(s);if(!i||H(r,t,s))return{...l,verdict:"\
DORMANT"};let{evidence:c}=i,{why:p,near:u,remedy:m="use a class that exists, or delete it"}=At(r,s,o)??i,f=o.kind==="compatible",g=n||c==="slip"&&!o.utilities.split(s),h=Ct(r,e.file,t,s)??(g?void 0:Rt(
r,e.file,o)),b=c==="likely"&&(h||!u&&W(r,e.file)[0].unread().length>0);if(f&&(c!=="slip"||/--\d/.test(s))||b)return{...l,verdict:"DORMANT"};if(h&&c==="sure"){let A=`${d(s)} makes no CSS that can be se\
en: ${h.why}`,L=B=>(u||!s.includes(":")&&!o.utilities.split(s))&&!K(B).has(s)?{...e,subject:s,verdict:"NEEDS_REVIEW",violation:A,...x(e,s,u&&{...u,clear:!1},h.remedy)}:void 0,le={verdict:"UNJUDGEABLE",
cause:h.why,violation:A,remedy:h.remedy};return{...l,...le,against:B=>a(B)??L(B)}}let _=c!=="likely"&&!h&&!f;return{...l,verdict:_?"VIOLATION":"NEEDS_REVIEW",violation:`${d(s)} makes no CSS${_||c==="l\
ikely"?"":" that can be seen"}: ${p}`,...x(e,s,u&&{...u,clear:u.clear&&_&&!o.isVersion2},m)}}function Is(e,s,t,r,n){let o=r.tailwind?.find(({file:l})=>l.path===t[0].file.path);if(!o||!ve(n,t[0])||ve(r,
o))return;let a=Ft(e,s,t,n,!0);return a?.verdict==="VIOLATION"?a:void 0}function Fs(e,s,[t],r,n){let o=r.byPath.get(e.file.path),a=o&&$(r,o).find(({utilities:f,certain:g})=>g&&f.makesCss(s)),l=({unread:f,
sheets:g})=>f.length+g.unread.length;if(!a||!t.certain||l(t)>l(a)||t.unreadKeys&&!a.unreadKeys||H(n,[t],s))return;let i=dt(n,r,Ps(r).get(a.utilities.split(s)?.step)),c=i?.token.step===void 0?void 0:ge(
t,s,i.token.step),p=c&&t.utilities.makesCss(c)?{name:c,clear:i?.clear===!0}:void 0,u=re(n,t)(s),m=a.version===t.version?void 0:u?.remedy;return{...e,subject:s,cause:a.utilities.split(s)?.step??O(s).base,
verdict:"VIOLATION",violation:`${d(s)} made CSS before this change, and makes none now`,...x(e,s,p??u?.near,m??"restore it in the theme, or use a class that exists")}}var Ps=S(e=>new Map(it(e).flatMap(
s=>s.step?[[s.step,s]]:[])));function js(e,s,t,r){let[{utilities:n,kind:o,file:a}]=t,{root:l,step:i=""}=n.split(s)??{},c=/safelist|@source inline/.test(a.text)||t.some(({config:g})=>g?.text.includes("\
safelist")),p=/^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.test(i)&&(l??"")!=="";if(o!=="build"||c||!p||!i.includes("\uE000"))return;let[u=""]=s.split("\uE000");if([...V(r)].some(g=>g.startsWith(u)))return;
let m=i.startsWith("["),f=s.replace(/\ue000+/g,"\u2026");return{...e,subject:f,verdict:m?"VIOLATION":"NEEDS_REVIEW",violation:`${d(f)} is put together at run time, so Tailwind makes it only where some\
 file has the whole name`,remedy:m?`set the value in ${d("style")}`:"choose between whole class names"}}var Ds=80,Vs=5,Ls=3,Bs=/^(calc|min|max|clamp)$/,Gs=/^(px|r?em){2}$/,qs=/(^|[\s,(])-(webkit|moz|ms|o|apple)-|\\[09]|progid:|!|\b(env|attr|if|calc-size)\(|\(\s*from\s|[{}]/i;function ie(e,s,t){if(s===""||
s.includes("\uE000"))return;if(qs.test(s))return Us(s);let r=P(s),n=j(r),o=i=>i.type==="variable"||i.type==="unknown"||i.type==="function"&&i.name!==""&&!t.hasFunction(i.name);if(n.length>Ds)return;if(n.
some(o))return Hs(e,s,n.filter(o),t);let a=n.find(i=>i.type==="number"&&Gs.test(i.unit));if(a)return{remedy:`take one unit off ${d(s.slice(a.start,a.end))}`,certain:!0};let l=n.flatMap(i=>i.type==="fu\
nction"&&Bs.test(i.name)?ce(i.args):[]).map(Ks).find(Boolean);if(l)return{remedy:l,certain:!0};if(!t.accepts(e,s))return Ys(e,s,r,t)??Js(e,s,n,t)}function Us(e){let s=/(![a-z]+|important!)$/i.exec(e)?.[0],
t=s&&F(s,["!important"],2);return s&&t?{remedy:"delete it",certain:!0,slip:{typed:s,near:t}}:void 0}function Hs(e,s,[t,r],n){if(t?.type!=="function"||r||t.name.length<Vs)return;let o=n.functions.nearest(
t.name,1),[a,l]=[s.slice(0,t.start),s.slice(t.start+t.name.length)];if(!(!o||t.name.endsWith(o.name.toLowerCase())||!n.accepts(e,a+o.name+l)))return{remedy:"delete it",certain:!0,slip:{typed:s.slice(t.
start,t.start+t.name.length),near:o}}}function Ks(e){let s=i=>i?.type==="number"||i?.type==="function",t=i=>i.type==="delim"&&/^[+-]$/.test(i.text),r=(i,c)=>t(i)?e[c-1]?.end===i.start||e[c+1]?.start===
i.end:i.type==="number"&&s(e[c-1]);if(e.some(r))return`put a space on both sides of ${d("+")} and ${d("-")}`;let n=[[]];for(let i of e)t(i)?n.push([]):n.at(-1)?.push(i);let o=n.filter(i=>i.every(({type:c})=>c===
"number"||c==="delim")),a=i=>i.some(c=>c.type==="number"&&c.unit!=="");return o.some(i=>!a(i))&&o.some(i=>a(i)&&!i.some(c=>c.type==="delim"&&c.text==="/"))?"give every term of the sum a unit, zero too":
void 0}function Ys(e,s,t,r){let n=m=>m?.type==="hash"||m?.type==="function"&&je.has(m.name),o=j(t).find(m=>m.type==="function"&&/^(rgb|hsl|oklch)a?$/.test(m.name)&&n(m.args[0]));if(o?.type==="function")
return{certain:!0,remedy:`take ${d(`${o.name}()`)} away, since what it wraps is a whole colour; ${d("color-mix()")} makes one translucent`};let a=j(t).find(m=>m.type==="ident"&&R(m.text));if(a?.type===
"ident")return{certain:!0,remedy:`read the variable with ${d(`var(${a.text})`)}`};let l=t.at(-1);if(l?.type==="ident"&&l.name==="important")return{certain:!0,remedy:`write ${d("!important")}`};if(t.some(
m=>m.type==="delim"&&m.text===":"))return{certain:!0,remedy:"end it with a semicolon"};let[,i=""]=/^["'](.+)["']$/.exec(s)??[];if(i&&r.accepts(e,i))return{certain:!0,remedy:"take the quotes off the va\
lue"};let c=s.replace(/(?<=\d)\s+(?=(px|r?em|v[hw]|m?s|deg|%)(?![\w-]))/g,"");if(c!==s&&r.accepts(e,c))return{certain:!0,remedy:`write the unit against its number, as in ${d(c)}`};let p=t.filter(m=>m.
type==="number");if(p.length>=3&&r.accepts(e,"red")&&t.every(({type:m})=>m==="number"||m==="delim")){let m=p[0]?.unit==="%"||(p[0]?.value??1)%1>0&&p[1]?.unit===""?"oklch":p[1]?.unit==="%"?"hsl":"rgb";
return{certain:!0,remedy:`wrap the channels in ${d(`${m}()`)}`}}let u=p.reduceRight((m,{unit:f,value:g,end:h})=>f===""&&g!==0?`${m.slice(0,h)}px${m.slice(h)}`:m,s);return u!==s&&r.accepts(e,u)?{certain:!0,
remedy:`add a unit, as in ${d(u)}`}:void 0}function Js(e,s,t,r){let n=r.keywordsOf(e),o=t.filter(u=>u.type==="ident").filter(({name:u})=>!n.has(u)),[a]=o,l=a&&F(a.name,n,2),c=a&&l&&r.accepts(e,s.slice(
0,a.start)+l.name+s.slice(a.end))?{typed:a.text,near:l}:void 0,p=Qs(e,s,r);return{remedy:`${p?`give the value to ${d(p)}, `:""}write ${p?"one":"a value"} that ${d(e)} takes, or delete the declaration`,
certain:c?.near.clear===!0||o.every(({name:u})=>u.length<Ls||r.isKeyword(u)),slip:c}}function Qs(e,s,t){if(!/^(font|background)-/.test(e)||/^(none|auto|normal|[\d.]+)$/i.test(s))return;let r=a=>t.accepts(
a,s)&&!t.accepts(a,"any-name"),[n,o]=t.familyOf(e).filter(r);return o===void 0?n:void 0}var Xs=/^([\w-]*)(\s*=)?(.*?)(?:!\s*important)?$/is;function Pt(e,s){return e.facts.discards.flatMap(t=>t.kind==="declaration"&&Zs(e,t,se(s))||[])}function Zs(e,s,t){let{anchor:r,start:n,end:o,text:a,
isDoubtful:l}=s,[,i="",c="",p=""]=Xs.exec(a)??[],[u,m]=[R(i)?i:i.toLowerCase(),p.trim()],f=R(u)||t.hasProperty(u),g=m!==""&&!/^[^("']*:|\n[ \t]*[\w-]+[ \t]*:/.test(m),h=f&&g&&(R(u)||!ie(u,m,t));if(l&&
!h)return;let b=h&&e.text.startsWith(i+c,n);return{file:e,anchor:r,start:n,end:o,subject:u||a,verdict:"VIOLATION",violation:`${d(a,60)} has no colon after its first word, so the browser drops it`,remedy:h?
`write ${d(`${i}: ${m}`)}`:`write it as ${d(`${f?i:"property"}: value;`)}, or delete it`,edit:b?{start:n,end:n+i.length+c.length,text:`${i}:`}:void 0}}var er=/^precss$|postcss-(simple-vars|advanced-variables|s[ac]ss|node-sass)$/;function jt(e,s){let{property:t,value:r}=e.declaration;return(r.includes("var(")?tr(e)??nr(e)??sr(e)??rr(e)??or(e,s):void 0)??
(R(t)?ar(e,s):void 0)??lr(e,s)}function tr(e){let{value:s}=e.declaration;for(let t of j(P(s))){let[r,n]=t.type==="function"&&t.name==="var"?t.args:[],o=r?.type==="hash"||r?.type==="number"||r?.type===
"function"&&r.name==="var",a=r?.type==="ident"&&!R(r.text)&&(!n||n.type==="delim"&&n.text===",");if(!r||!(o||a))continue;let[l,i]=[t,r].map(({start:c,end:p})=>s.slice(c,p));return{violation:`${d(l)} n\
ames no custom property, so the browser drops the declaration`,remedy:o?`write ${d(i)} alone`:`begin the name with ${d("--")}`,edit:o&&!n?te(e,t,i):void 0}}}function sr(e){let[s,t,r]=/(var\(--[\w-]+(?:,[^()]*)?\))(px|r?em|%|v[hw]|deg|m?s)(?![\w-])/.
exec(e.declaration.value)??[];if(!(!s||/["']/.test(e.declaration.value)))return{violation:`${d(s)} does not give the variable a unit, so the browser drops the declaration`,remedy:`write ${d(`calc(${t}\
 * 1${r})`)}, or ${d(t??"")} alone if it has its unit`}}function rr(e){let{value:s}=e.declaration,t=j(P(s)).find(o=>o.type==="function"&&o.name==="-var");if(!t)return;let[r,n]=[s.slice(t.start,t.end),
`calc(-1 * ${s.slice(t.start+1,t.end)})`];return{violation:`${d(r)} does not negate the variable, so the browser drops the declaration`,remedy:`write ${d(n)}`,edit:te(e,t,n)}}function nr(e){let s=j(P(
e.declaration.value)).find(t=>t.type==="function"&&t.name==="--var");return s&&{violation:`${d("--var()")} is no function, so the browser drops the declaration`,remedy:`write ${d("var()")}`,edit:te(e,
{start:s.start,end:s.start+2},"")}}function or(e,s){let t=/(?<=var\(\s*--[\w-]+\s*,\s*)--[\w-]+(?=\s*\))/.exec(e.declaration.value);if(!t||!lt(s,t[0]))return;let[{0:r,index:n},o]=[t,`var(${t[0]})`];return{
violation:`the fallback ${d(r)} is a name and not its value, so the browser drops the declaration where it applies`,remedy:`write ${d(o)}`,edit:te(e,{start:n,end:n+r.length},o)}}function ar(e,s){let{file:t,
declaration:r}=e;if(!r.value.includes("$")||U(t,r)?.language!=="sass")return;let n=P(r.value),o=j(n).find(c=>c.type==="variable");if(!o?.name.startsWith("$"))return;let l=`#{${n.length===1||/^[\w-]+\.[\w-]+\([^()]*\)$/.
test(r.value)?r.value.replace(/\s+/g," "):o.name}}`,i=n[0]===o&&n.length===1&&tt(s,o.name,e);return{violation:`Sass leaves ${d(o.name)} as text in ${d(r.property)}, so whatever reads it is dropped`,remedy:`\
write ${d(l)}`,edit:i?te(e,o,l):void 0}}var ir=S(e=>{let s=Se(e,e.files,({property:r})=>r.startsWith("$")),t=s.every(({file:r,declaration:n})=>U(r,n)?.language==="sass");return new Set(t?s.map(({declaration:r})=>r.
property):[])});function lr({file:e,block:s,declaration:t},r){if(!t.value.includes("$")||s.written||U(e,t))return;let n=j(P(t.value)).find(a=>a.type==="variable");return!n||!ir(r).has(n.name)||qe(r).get(
e)?.some(({format:a,facts:l})=>a.reader==="styles"&&l.programs.length>0)||[...W(r,e)[0].libraries()].some(a=>er.test(a))?void 0:{violation:`${d(n.name)} is a Sass variable and this is plain CSS, so th\
e browser drops the declaration`,remedy:"move the rule into Sass, or write a custom property or the value itself"}}var dr=/^(?!mso-|supported-color-schemes$|composes$)[a-z][a-z-]*$/,cr=/^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/,Vt=v({name:"dropped-declaration",summary:"reports declarations that the browser dr\
ops, once their variables are written out in each theme",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,*judge(e,s){yield*Pt(e,s);let t=new Set;for(let r of fe(s,e))for(let n of ur(r,e)){
let o=t.has(n.start)?void 0:pr({file:e,block:r,declaration:n},s);o&&(t.add(n.start),yield o)}}});function ur(e,{facts:s}){let{kind:t,written:r,element:n,selectors:o,conditions:a,declarations:l}=e;return t===
"descriptors"||t==="file"||o.some(c=>/^:(export|import)/.test(c))?[]:a.some(c=>c.startsWith("@supports"))?[]:r===void 0||r==="template"||r==="object"&&/^[a-z]/.test(s.elements[n??-1]?.tag??"")?l:l.filter(
mr)}function mr({property:e,value:s}){return/^(color|(background|border(-[a-z]+)?|outline)-color)$/.test(e)&&/^(#[#\w]*|none)$/.test(s)}function pr(e,s){let{block:t,declaration:r}=e,{property:n,value:o,
utility:a}=r;if(a&&(!a.certain||!a.arbitrary&&!hr(e,s)))return;let l=jt(e,s)??fr(e,s);if(l)return{...N(e),...l,subject:n,verdict:"VIOLATION"};if(R(n)){let c=a&&n==="--tw-shadow"?"box-shadow":cr.test(o)&&
"color";return c?Dt(e,c,s):void 0}if(!dr.test(n))return;if(!se(s).hasProperty(n))return t.kind==="style"?Sr(e,s):void 0;let i=Dt(e,n,s);return i&&!gr(r,t)&&!yr(r,t)?i:void 0}function fr({file:e,block:s,
declaration:t},r){let n=t.important&&s.written==="object"&&e.facts.elements[s.element??-1];if(!(!((n?e.text.slice(n.start,t.start):"").match(/\b(style|css)(?=\s*=\s*\{)/g)?.at(-1)==="style")||!W(r,e)[0].
libraries().has("react")))return{violation:`a ${d("style")} object takes no ${d("!important")}, so the browser drops ${d(t.property)}`,remedy:`take ${d("!important")} away, or move the declaration to \
a class`}}function hr({file:e,declaration:s},t){return et(t,e)===3&&/var\(--(?!tw-)/.test(s.value)}function gr(e,{declarations:s}){let t=s.filter(({property:r,utility:n})=>r===e.property&&!n);return t.
length>1&&!(t.at(-1)===e&&De(e.value).length>0)}function yr({property:e,start:s,important:t},{declarations:r}){let n=o=>o.property==="background"&&o.start>s&&!o.when;return/^background-(?!blend)/.test(
e)&&!t&&r.some(n)}function Sr(e,s){let{block:t,declaration:r}=e,{property:n,value:o}=r;if(t.declarations.some(p=>p.property!==n&&Fe(p.property)===n)||e.file.facts.imports.some(({specifier:p})=>/^(styled-components|@emotion)\/native$/.
test(p)))return;let a=se(s),l=a.properties.nearest(n,2),i=l&&!ie(l.name,o,a)?l:void 0;if(!i&&(o.includes("\uE000")||o===""))return;let c={...N(e),end:r.start+n.length};return{...N(e),subject:n,verdict:i?.
clear?"VIOLATION":"NEEDS_REVIEW",violation:`${d(t.label)} sets ${d(n)}, which is no CSS property${i?.clear?"":" that is known here"}`,...x(c,n,t.written==="object"&&i?{...i,clear:!1}:i,"delete the dec\
laration")}}function br({file:e,block:s,declaration:t},r,n){return/^[\d.]+$/.test(r.trim())&&Ne(e.facts,s.element)?!0:r.includes("light-dark(")?W(n,e)[0].libraries().has("postcss-preset-mantine"):t.property.
endsWith("radius")&&/^calc\(0 - [\d.]+\w+\)$/.test(r)}function vr({file:e,declaration:s},t){return t.includes("hsl")&&!R(s.property)&&U(e,s)?t.replace(/(hsla?\([\d.]+,\s*[\d.]+)%?(,\s*[\d.]+)%?/g,"$1%\
$2%"):t}function wr(e,{entry:s},t){return e.length>0&&e.every(({name:r})=>ot(t,s,r))}function Dt(e,s,t){let{file:r,declaration:n}=e,o=nt(t,e),a=/var\(|\ue000/i.test(n.value),l=new Set;for(let i of a?mt(
t,e):[o[0]]){let{text:c,certain:p,through:u}=at(t,e,i);if(!p||l.has(c)||br(e,c,t))continue;l.add(c);let m=ie(s,vr(e,c.trim()),se(t));if(!m||!m.certain&&r.facts.atRules.some(({name:Y})=>Y==="value"))continue;
let f=m.certain&&!wr(u,i,t),{utility:g,value:h}=n,b=d(g?.name??`${n.property}: ${h.includes("\uE000")?c:h}`),_=i===o[0]?"":` in ${he(i.theme)}`,A=g||u.length>0&&!h.includes("\uE000")?` comes to ${d(`${s===
"color"?n.property:s}: ${c.trim()}`)}${_}, which`:"",L=g&&/^(.*)\[(--[\w-]+)\](!?)$/.exec(g.name),{typed:le,near:B}=L?{typed:g.name,near:{name:`${L[1]}(${L[2]})${L[3]}`,clear:!0}}:m.slip??{};return{...N(
e),subject:n.property,cause:u[0]?.name??s,tokens:u.map(({name:Y})=>Y),verdict:f?"VIOLATION":"NEEDS_REVIEW",violation:`${b}${A||_} is not valid CSS${m.certain?", so the browser drops it":" as far as is\
 known here"}`,...x(N(e),le??"",B,m.remedy)}}}var Lt="all screen print speech tty tv projection handheld braille embossed aural only not and or".split(" "),kr="width height aspect-ratio resolution color color-index monochrome device-width device-\
height device-aspect-ratio".split(" "),Bt=[...kr.flatMap(e=>[e,`min-${e}`,`max-${e}`]),..."orientation hover any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynami\
c-range".split(" "),..."scripting update grid scan overflow-block overflow-inline".split(" "),..."color-scheme contrast reduced-motion reduced-transparency reduced-data".split(" ").map(e=>`prefers-${e}`)],
xr=new Map([["orientation",["portrait","landscape"]],["prefers-color-scheme",["light","dark"]],["prefers-reduced-motion",["reduce","no-preference"]],["pointer",["none","coarse","fine"]]]),$r=/[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/,
qt=v({name:"invalid-media-query",summary:"reports media queries that can never match, in stylesheets and in matchMedia()",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e){let s=e.facts.atRules.
some(({name:t})=>t==="value");for(let{name:t,prelude:r,preludeStart:n}of s?[]:e.facts.atRules){if(t!=="media"||$r.test(r))continue;let o=U(e,{start:n})!==void 0,a=ce(P(r)).find(c=>Gt(c,r,o)),l=a&&Gt(a,
r,o);if(!l)continue;let i={file:e,anchor:"@media",start:n,end:n+r.trimEnd().length};yield{...i,subject:r.replace(/\s+/g,""),verdict:"VIOLATION",violation:`the media query ${d(r.slice(a[0]?.start,a.at(
-1)?.end))} never matches: ${l.why}`,...x(i,l.typed??"",l.near,l.remedy)}}}});function Gt(e,s,t){if(e.some(r=>Pe(r,":"))){let r=s.slice(e[0]?.start,e.at(-1)?.end),n=e.length===3?{name:`(${r})`,clear:!0}:
void 0;return{why:"its feature is not in parentheses",remedy:"put each feature in parentheses",typed:r,near:n}}for(let[r,n]of e.entries()){let o=n.type==="ident"&&!Lt.includes(n.name)?F(n.name,Lt,1):void 0;
if(o&&n.type==="ident")return{why:`${d(n.text)} is no media type`,remedy:"delete it",typed:n.text,near:o};if(n.type==="function"&&/^(and|or|not)$/.test(n.name)&&!t)return{why:`${d(`${n.name}(`)} is re\
ad as a function`,remedy:"put a space before the parenthesis",typed:`${n.name}(`,near:{name:`${n.name} (`,clear:!0}};if(n.type!=="function"||n.name!=="")continue;let a=e[r-1];if(a&&!(a.type==="ident"&&
/^(and|or|not)$/.test(a.name))&&(a.type==="ident"||a.type==="function"&&a.name===""))return{why:"nothing joins its parts",remedy:`put ${d("and")} between them`};let l=Or(n.args);if(l)return l}return Cr(
e)}function Cr(e){if(e.some(o=>o.type==="ident"&&/^(not|or)$/.test(o.name)))return;let s=o=>e.flatMap(a=>a.type==="function"&&a.args[0]?.type==="ident"&&a.args[0].name===o?a.args[2]??[]:[])[0],[t,r]=[
s("min-width"),s("max-width")];return t?.type==="number"&&r?.type==="number"&&t.unit===r.unit&&t.value>r.value?{why:"its least width is above its greatest",remedy:"swap the two lengths"}:void 0}function Or([
e,s,t,r]){if(e?.type!=="ident"||e.name==="not"||e.name.startsWith("-"))return;let n=Bt.includes(e.name)?void 0:F(e.name,Bt,1);if(n)return{why:`${d(e.text)} is no media feature`,remedy:"delete it",typed:e.
text,near:n};let o=xr.get(e.name),a=o&&t?.type==="ident"&&!o.includes(t.name)?F(t.name,o,2):void 0;return a&&t?.type==="ident"?{why:`${d(e.text)} is never ${d(t.text)}`,remedy:"delete it",typed:t.text,
near:a}:s?.type==="number"?{why:"its feature has no colon",remedy:`write ${d(`${e.text}:`)} before the value`}:t?.type==="function"&&t.name==="var"?{why:"a query cannot read a custom property",remedy:"\
write the length out"}:t?.type==="number"&&t.unit===""&&t.value!==0&&!r&&/(width|height)$/.test(e.name)?{why:"its length has no unit",remedy:`write ${d(`${t.value}px`)}`}:void 0}var Ut={"Type selectors":{syntax:"element",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Type_selectors"},"Class selectors":{syntax:".class",groups:["Selec\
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
old([ '*' | <custom-ident> ])",groups:["CSS View Transitions"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::view-transition-old"}};var ze=new Set([...Object.keys(Ut).flatMap(e=>e.startsWith(":")?e.replace("()",""):[]),":before",":after",":first-line",":first-letter"]),_r=/[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/,
Ar=/"[^"]*"|'[^']*'|\\./g,Ht=v({name:"invalid-selector",summary:"reports selectors for which the browser drops the whole rule",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e,s){yield*Er(e,s);
let t;for(let r of e.facts.blocks){let n=r.kind==="style"&&r.element===void 0&&r.declarations.length>0;for(let o of n&&r.written!=="system"?r.selectors:[]){if(o.length>We||_r.test(o)||t&&o.startsWith(
t))continue;let a=Tr(o),l=pt(s,o),i=a?void 0:zr(l,r,e);if(!a&&!i&&l.length>0)continue;t=o;let c=Rr(e,r);yield{...c,subject:"selector",verdict:"VIOLATION",violation:`${a?`${d(a.typed)} does not exist`:
`${d(r.label)} is no selector`}, so the browser drops the whole rule`,...x(c,a?.typed??"",a?.near,"mend the selector"),...i};break}}}});function zr([e],{label:s,scoped:t,selectors:r},n){let o=e?.compounds.
slice(0,-1).find(({pseudoElement:a})=>/^(before|after)$/.test(a??""));if(o)return{violation:`nothing is inside or beside ${d(`::${o.pseudoElement}`)}, so the browser drops the whole of ${d(s)}`,remedy:"\
put the pseudo-element last, or take it away"};if(!(!t||!n.path.endsWith(".vue")||/<style[^>]*\bmodule\b/.test(n.text)||r.join()!==":root"))return{violation:`${d(":root")} is no element of the compone\
nt, so a scoped rule never matches it`,remedy:`write ${d(":global(:root)")}, or select the component's own root`}}function*Er(e,s){let t=e.facts.discards.filter(({kind:r})=>r==="semicolon");if(!(t.length===
0||Ze(s,e).some(({version:r})=>r===4)))for(let{anchor:r,label:n,start:o,end:a}of t)yield{file:e,anchor:r,start:o,end:a,subject:"semicolon",verdict:"VIOLATION",violation:`a semicolon stands before ${d(
n)}, so the browser drops the whole rule`,remedy:"delete the semicolon",edit:{start:o,end:a,text:""}}}function Tr(e){for(let[s]of e.includes(":")?e.replace(Ar,"").matchAll(/::?[a-z][a-z-]*/gi):[]){if(ze.
has(`${s}-child`))return{typed:s,near:{name:`${s}-child`,clear:!1}};let t=ze.has(s.toLowerCase())?void 0:F(s,ze,1);if(t)return{typed:s,near:t}}}function Rr(e,{anchor:s,start:t}){let r=e.text.slice(t,t+
We).search(/\s*\{/);return{file:e,anchor:s,start:t,end:t+Math.max(0,r)}}var Mr=/keyframes[\s("']+(?:-global-|:global\()?([\w-]+|#\{|@\{|\$)/g,Kt=v({name:"missing-keyframes",summary:"reports animations whose keyframes nothing in reach defines",tier:"T1",inputs:["styles","m\
arkup"],isLocal:!0,*judge(e,s){for(let t of Se(s,[e],({property:r,utility:n})=>/^animation(-name)?$/.test(r)&&n?.certain!==!1))if(!(t.block.kind!=="style"||t.block.written==="system"))for(let r of vt(
{...t.declaration,value:ct(s,t)})){let n=r.replace(/["']/g,"");/^[a-z_][\w-]*$/i.test(n)&&!Ee(s,e,n)&&(yield Nr(t,n,s))}}}),Yt=S(({files:e})=>{let s=new Map,t=e.filter(({role:r,text:n})=>r!=="test"&&n.
includes("keyframes"));for(let r of t)for(let[,n=""]of r.text.matchAll(Mr))Oe(s,n,r);for(let r of t.filter(({format:n})=>n.reader==="script"))for(let[,n=""]of/keyframes["']?\s*:/.test(r.text)?r.text.matchAll(
/([\w-]+)["']?\s*:\s*\{/g):[])Oe(s,n,r);return{byName:s,speller:new E(s.keys())}});function Ee(e,s,t){let r=W(e,s),n=o=>o===s||r.some(a=>a.load(o))||He(e,s,o);return(Yt(e).byName.get(t)?.some(n)??!1)||
r.some(o=>rt(e,o).includes(t))}function Nr(e,s,t){let{file:r,block:n,declaration:o}=e,a=Yt(t).speller.nearest(s),l=a&&Ee(t,r,a.name)?a:void 0,i=m=>({...N(e),subject:s,verdict:"VIOLATION",violation:`${d(
o.utility?.name??n.label)} runs the animation ${d(s)}, ${m}`,...x(N(e),s,l,`define ${d(`@keyframes ${s}`)}, or delete the animation`)}),c=m=>{let f=m.byPath.get(r.path);return f&&Ee(m,f,s)?i("whose ke\
yframes this change removed"):void 0},[p]=[...W(t,r).flatMap(m=>m.unread()),...o.utility?$(t,r).flatMap(m=>m.unread):[]];if(!p||l?.clear)return{...i("whose keyframes are defined nowhere"),against:c};let u=`\
the animation ${d(s)} has no keyframes that can be seen: ${p.why}`;return{...N(e),subject:s,verdict:"UNJUDGEABLE",cause:p.why,violation:u,remedy:p.remedy,against:c}}var Jt=v({name:"missing-module-key",summary:"reports keys that are read from a CSS module which has no such class",tier:"T1",inputs:["markup"],*judge(e,s){for(let{name:t,specifier:r,isGuarded:n,anchor:o,
start:a,end:l}of e.facts.moduleKeys){let i=n||q(t)?void 0:Qt(s,e,r);if(!i||i.folded.has(M(t))||!i.isNamedModule&&!Ir(s,ue(s,e)))continue;let c={file:e,anchor:o,start:a,end:l},p=i.speller.nearest(t);yield{
...c,subject:t,verdict:"VIOLATION",violation:`${d(r)} has no class ${d(t)}, so the element gets none`,...x(c,t,p&&{...p,clear:p.clear&&!p.name.includes("-")},"add the class there, or stop reading it")}}}}),
Ir=S((e,{files:s})=>{let t=s.flatMap(r=>r.facts.moduleKeys.flatMap(({name:n,specifier:o})=>{let a=Qt(e,r,o);return a?.isNamedModule===!1?a.folded.has(M(n)):[]}));return t.filter(Boolean).length*2>t.length});
function Qt(e,s,t){let r=Z(e,s,{specifier:t,kind:"style"});return r.state==="found"?Fr(e,r.value):void 0}var Fr=S((e,s)=>{if(s.format.reader!=="styles")return;let[t,r]=[new Set,new Set([s])];for(let o of r){
let{blocks:a,atRules:l,problems:i}=o.facts,{edges:c,unread:p}=Ge(e,o),u=a.some(({kind:f,selectors:g,declarations:h})=>f==="file"?h.some(({property:b})=>b===Ie):f==="style"&&g.some(b=>/[.&][\w-]*\ue000|^\ue000/.
test(b))),m=l.some(({name:f,depth:g,bodyStart:h})=>f==="include"&&g===0&&h===void 0);if(u||m||i.length>0||p.length>0)return;for(let{target:f}of c)r.add(f);for(let{selectors:f,declarations:g}of a){for(let h of D(
f.map(b=>b.replaceAll("#","."))))t.add(h);if(f.includes(":export"))for(let{property:h,start:b}of g)t.add(o.text.slice(b,b+h.length))}for(let{name:f,prelude:g}of l)if(/keyframes$|^value$|^container$/.test(
f))for(let h of g.match(/[\w-]+/g)??[])t.add(h)}let n=new Set([...t].map(M));return{isNamedModule:s.format.scoped,folded:n,speller:new E(t)}});var es=v({name:"missing-theme-key",summary:"reports paths that are read from a theme object which lacks them",tier:"T1",inputs:["styles","markup"],*judge(e,s){let t=e.facts.themeReads.filter(({isGuarded:l})=>!l);
for(let l of t){let i=l.imported&&Xt({library:"provider",name:"",value:jr(s,e,l.imported[1])},l);i&&!Vr(s,i,l)&&(yield Zt(e,l,i,[],s))}let r=t.filter(({imported:l})=>!l),o=(r.length>0?Ye(s,e):[]).filter(
({library:l,value:i})=>l!=="vanilla-extract"&&i.kind==="object"),a=[...C(o,({library:l})=>l).values()];for(let l of a.length>0?r:[]){let[{gaps:i,count:c}={gaps:[],count:0}]=a.map(u=>({gaps:u.flatMap(m=>Xt(
m,l)??[]),count:u.length})).sort((u,m)=>u.gaps.length/u.count-m.gaps.length/m.count),[p]=i;p&&(i.length===c||p.depth>0&&p.theme.library!=="mui")&&(yield Zt(e,l,p,i.length===c?[]:i,s))}}}),Pr=S(e=>new Be(
e));function jr(e,s,{specifier:t="",name:r}){let n=Z(e,s,{specifier:t,kind:"script"});return n.state==="found"&&G(n.value)?Pr(e).exportOf(n.value,r):Ve}var Dr=S(({files:e})=>{let s=e.filter(t=>G(t)&&t.
format.reader!=="styles");return new Set(s.flatMap(({text:t})=>t.match(/(?<=\.)\w+(?= ?=[^=>])/g)??[]))});function Vr(e,{holder:s,depth:t},{path:r}){return s.kind==="object"&&s.members.size===0||Dr(e).
has(r[t]??"")}function Xt(e,{path:s,isString:t}){let r=e.value;for(let[n,o]of s.entries()){if(r.kind==="primitive"&&typeof r.value=="string"&&!(o in String.prototype)&&!/^\d/.test(o))return t?void 0:{
theme:e,holder:r,depth:n};if(r.kind!=="object")return;if(!r.rest&&!r.members.has(o))return(e.library==="mui"?Ke(o):t)?void 0:{theme:e,holder:r,depth:n};r=Le(r,o)}}function Zt(e,{path:s,isString:t,imported:r,
anchor:n,start:o,end:a},{holder:l,depth:i},c,p){let[u,m]=[{file:e,anchor:n,start:o,end:a},s[i]??""],[f="theme"]=r??[],g=[f,...s.slice(0,i+1)].join("."),h=c.length>0?Me(Q(c.map(({theme:A})=>he(A)))):r?
"the object":"the theme",b=A=>!ye(p).has([...s.slice(0,i),A].join(".")),_=l.at?` in ${d(l.at.file.path)}`:"";return{...u,subject:g,verdict:"VIOLATION",violation:`${d(g)} is missing from ${h}, so ${i<s.
length-1&&!t?"reading it throws":"the style gets no value"}`,...l.kind==="object"?x(u,m,c.length>0?void 0:F(m,[...l.members.keys()].filter(b)),`add the key${_}`):{remedy:`write ${d([f,...s.slice(0,i)].
join("."))}, which is the value itself`}}}var ss=5,ts=4,Lr=20;function we(e){return e.split(/[^a-z\d]+/i)}var Br=S(({files:e})=>{let s=e.filter(G).flatMap(({facts:n})=>n.elements.flatMap(({classes:o})=>o)),t=C(s,String),r=[...t].flatMap(([n,{
length:o}])=>o>=ss?n:[]);return{uses:t,byWord:C([...t.keys()].flatMap(we),String),speller:new E(r)}});function rs(e,s,t){let{uses:r,byWord:n,speller:o}=Br(e),a=we(t).filter(h=>h.length>=ts&&n.get(h)?.
length===1),l=a.length>0?o.nearest(t,1):void 0;if(!l?.clear||a.every(h=>we(l.name).includes(h)))return;let[i="",c="",p]=we(t);if(p===void 0&&c.length===ts&&(n.get(i)?.length??0)>=Lr)return;let u=(r.get(
t)?.length??1)*ss<=(r.get(l.name)?.length??0),m=t.replace(/s?\d*$/,"")===l.name.replace(/s?\d*$/,""),f=$(e,s),g=h=>H(e,f,h)||f.some(({utilities:b})=>b.makesCss(h));return u&&!m&&!g(t)&&(f.length===0||
g(l.name))?l.name:void 0}var ns=6,os=v({name:"near-miss-class",summary:"reports a class that no rule has, and that just misses one which no markup has",tier:"T1",inputs:["markup","styles"],*judge(e,s){for(let{owner:t,classes:r}of e.
facts.classLists)for(let{name:n,start:o,end:a}of r){if(n.length<ns||n.includes("!")||q(n)||V(s).has(n)||$(s,e).some(({utilities:u})=>u.makesCss(n)))continue;let l={file:e,anchor:t.anchor,start:o,end:a},
i=rs(s,e,n);if(i){let u=`no rule has the class ${d(n)}, and the project's markup often has ${d(i)}`;yield{...l,subject:n,verdict:"NEEDS_REVIEW",violation:u,...x(l,n,{name:i,clear:!1},"give it a rule, \
or delete it")};continue}let c=Jr(s)(n),p=e.facts.elements[t.element??-1];!c||q(c)||n===p?.component||!Gr(s,e,c)||(M(n)!==M(c)||n.includes("-"))&&be(s,e)||(yield{...l,subject:n,verdict:"NEEDS_REVIEW",
violation:`no rule has the class ${d(n)}, and one has ${d(c)}`,remedy:"spell the two alike"})}yield*qr(e,s),yield*Hr(e,s),yield*Ur(e,s)}}),as=S(({files:e})=>{let s=e.flatMap(({facts:t})=>t.blocks.flatMap(
({scoped:r,selectors:n})=>r?[]:n));return C(s.map(t=>D([t])).flatMap(t=>t.map(r=>({name:r,names:t}))),({name:t})=>t)});function Gr(e,s,t){let r=n=>n===t||s.text.includes(n);return ee(s).includes(t)||(as(
e).get(t)??[]).some(({names:n})=>n.every(r))}function is(e,s){return s?.clear===!0&&s.name!==`${e}s`&&e!==`${s.name}s`}function*qr(e,s){let t=C(ee(e),String),r=e.facts.classLists.flatMap(({classes:a})=>a.
map(({name:l})=>l)),n=r.length===0,o=new E(n?[...t.keys()].filter(a=>K(s).has(a)):r);for(let[a,{length:l}]of t){let i=l===1&&a.length>=ns&&!K(s).has(a)?o.nearest(a,1):void 0;if(!i||!is(a,i)||!V(s).has(
i.name)||n&&(/\d/.test(a)||M(a)===M(i.name)||yt(s,a)))continue;let c=e.facts.blocks.find(({selectors:u})=>D(u).includes(a));if(!c)continue;let p=Math.max(c.start,e.text.indexOf(`.${a}`,c.start));yield{
file:e,anchor:c.anchor,start:p,end:p+a.length+1,subject:a,verdict:"NEEDS_REVIEW",violation:`no markup has the class ${d(a)}, and ${n?"some":"this file's"} has ${d(i.name)}`,remedy:"spell the two alike"}}}
function*Ur(e,s){for(let t of Q(e.facts.moduleKeys.map(r=>r.specifier))){let r=Z(s,e,{specifier:t,kind:"style"}),n=r.state==="found"?r.value.facts.blocks.filter(({scoped:a})=>a):[],o=new Set(D(n.flatMap(
({selectors:a})=>a.filter(l=>!l.includes(":global")))));for(let{owner:a,classes:l}of e.facts.classLists)for(let{name:i,start:c,end:p}of l)!o.has(i)||Je(s).has(i)||as(s).has(i)||$(s,e).some(({utilities:u})=>u.
makesCss(i))||be(s,e)||(yield{file:e,anchor:a.anchor,start:c,end:p,subject:i,verdict:"NEEDS_REVIEW",violation:`only ${d(t)} has a rule for ${d(i)}, and a CSS module renames its classes`,remedy:"read t\
he class from the module"})}}function*Hr(e,s){for(let{anchor:t,selectors:r,start:n,element:o}of e.facts.blocks){let a=o===void 0?r.join().replace(/\[[^\]]*\]|:(?!is|not|where|has)[\w-]+\([^)]*\)/g,""):
"";for(let[l]of a.matchAll(/(?<=^|[\s,(])[a-z]+([-_]{1,2}[a-z]+)+(?![\w(-])/g)){let i=e.text.slice(n,e.text.indexOf("{",n)).search(new RegExp(`(?<![\\w.#-])${l}(?![\\w-])`));i===-1||!K(s).has(l)||Yr(s).
has(l)||(yield{file:e,anchor:t,start:n+i,end:n+i+l.length,subject:l,verdict:"NEEDS_REVIEW",violation:`no markup has the tag ${d(l)}, and some has a class of that name`,remedy:`write ${d(`.${l}`)}`})}}}
var Kr=/(?<=(?:createElement|define|customElement)\(["'`])[a-z]+(?:-[a-z]+)+/g,Yr=S(({files:e})=>new Set(e.flatMap(({facts:s,text:t})=>[...s.elements.map(({tag:r})=>M(r)),...t.match(Kr)??[]]))),Jr=S(e=>{
let s=new Set(e.files.filter(G).flatMap(ee)),t=[...s].filter(o=>!K(e).has(o)),[r,n]=[C(s,M),new E(t)];return X(o=>{let a=n.nearest(o,1);return r.get(M(o))?.[0]??(is(o,a)?a?.name:void 0)})});var Qr=/^(.+)-(enter|leave)$/,ls=v({name:"stale-transition-class",summary:"reports rules for the transition classes of Vue 2 in a project on Vue 3, which never sets them",tier:"T1",inputs:["styles","m\
arkup"],*judge(e,s){let t=ue(s,e);if(!/-(enter|leave)-active/.test(e.text)||!Xr(s,t))return;let r=oe(t,"@vue/compat")!==void 0,n=new Set(ee(e)),o=new Set;for(let{anchor:a,selectors:l,start:i}of e.facts.
blocks)for(let c of D(l)){let[,p,u=""]=Qr.exec(c)??[],m=["enter","leave"].some(b=>n.has(`${p}-${b}-active`));if(!p||!m||n.has(`${c}-from`)||Zr(s).has(c)||!(p==="v"||[p,p.replace(/(?<=-)[^-]*$/,"")].some(
b=>en(s).has(b))||!St(s,t)))continue;let h=e.text.slice(i,e.text.indexOf("{",i)).search(new RegExp(`(?<=${u})(?![\\w-])`));h===-1||o.size===o.add(i+h).size||(yield{file:e,anchor:a,start:i+h-u.length,end:i+
h,subject:c,verdict:u==="enter"&&!r?"VIOLATION":"NEEDS_REVIEW",violation:r?`Vue 3 sets the class ${d(c)} only while its migration build imitates Vue 2`:`Vue 3 never sets the class ${d(c)}, so the tran\
sition does not start from this rule`,remedy:`write ${d(`${c}-from`)}`,edit:{start:i+h-u.length,end:i+h,text:`${u}-from`}})}}}),Xr=S((e,s)=>oe(s,"react")===void 0&&(oe(s,"vue")??oe(s,"nuxt")??0)>=3),Zr=S(
({files:e})=>{let s=e.flatMap(({format:t,text:r})=>t.reader==="styles"?[]:r);return new Set(s.flatMap(t=>t.match(/(?<=["'`]|\w )[\w-]+-(enter|leave)(?=["'` ])/g)??[]))}),en=S(({files:e})=>{let s=e.flatMap(
({format:t,text:r})=>t.reader==="styles"?[]:r);return new Set(s.flatMap(t=>t.match(/(?<=["'`])[\w-]+(?=["'`]|\$\{)/g)??[]))});var tl=[xt,It,Vt,qt,Ht,Kt,Jt,es,os,ls],tn=`### Class that another cancels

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

Fallback declarations, vendor prefixes and their standard twins, rules under \`@supports\` and unknown functions are
passed over. A word that no property takes may be newer than the grammar, and is advice unless it is a slip. A fault is
advice too when it comes through variables whose names a script builds, since the script may give them other values.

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

A class is also reported when it is one slip from a class that the project's markup has five times as often, and the slip
makes a word that no other class has. That finds \`alig-items-center\` where Bootstrap is not installed.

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
`,sl=bt(tn,"pack styles","pack").rules;export{tl as detectors,sl as rules,tn as text};
