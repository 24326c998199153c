import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as Z}from"./chunk-PLLUJVX5.js";import{a as ft}from"./chunk-4UPJ5AYF.js";import{b as pt}from"./chunk-FXHH6OVR.js";import{a as at}from"./chunk-NDZ4RSJS.js";import{a as ot,
g as it,n as lt,x as dt,y as ct,z as ut}from"./chunk-M2BNNE7X.js";import"./chunk-HGXP5MWA.js";import{a as se}from"./chunk-XM2522U4.js";import{a as mt}from"./chunk-EIZHR64S.js";
import{c as rt}from"./chunk-SLI5EOIR.js";import"./chunk-KF6BMBD3.js";import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";import{a as nt}from"./chunk-VDEAVZA2.js";import{
b as he}from"./chunk-C6PI5EBS.js";import{a as v,b as E,c as te}from"./chunk-AMV24A2E.js";import{d as fe}from"./chunk-YNACTZFS.js";import"./chunk-UGY425E6.js";import{h as st}from"./chunk-PYARFJEH.js";
import{m as Xe,n as Ze,s as et,v as tt}from"./chunk-PCA53GAA.js";import{Ba as Ye,C as Ke,E as x,Ea as pe,G as xe,H as Je,J as me,N as Qe,c as Ve,e as Le,l as ue,m as P,n as X,o as j,p as Be,q as U,
s as C,t as Ue,u as He,x as L}from"./chunk-QLR74OGW.js";import"./chunk-PDNEKEKW.js";import{a as M,b as q}from"./chunk-BMQYO667.js";import{n as Me}from"./chunk-4LWOSRRZ.js";import{
g as Ge,h as qe}from"./chunk-BCLN34X3.js";import{b as Ie,h as Fe,i as Pe,m as je,r as ce,s as Ne,y as z,z as De}from"./chunk-A6T6GXPM.js";import{e as de}from"./chunk-Q76PFSS3.js";import{
c as we}from"./chunk-2XHUW4CT.js";import"./chunk-YNT3BGUQ.js";import"./chunk-IKGUV56P.js";import"./chunk-WRHFYREF.js";import{b as O,c as I}from"./chunk-6HIQDOI4.js";import"./chunk-6JEZP5NI.js";
import{n as Re}from"./chunk-PXLOMWEQ.js";import"./chunk-KQARQSNI.js";import{c as Ae,e as Ee}from"./chunk-NFQFSHZS.js";import"./chunk-I3ZEL7Q2.js";import{e as A}from"./chunk-Y4CI7D6Q.js";
import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{a as Y}from"./chunk-2YZAYPYQ.js";import{f as D,g as Te,h as le,i as V}from"./chunk-5CERDDWD.js";import{c as S}from"./chunk-2PVZMQN4.js";
import"./chunk-Y3U2A4DK.js";import{a as ve,b as k,c as J,d as Q}from"./chunk-4ZUGHTXI.js";import{b as d,d as ze}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var yt=v({name:"cancelled-class",summary:"reports a utility class that another in the same list always overrides",tier:"T1",inputs:["markup"],isLocal:!0,*judge(e,s){let t=new Set(e.facts.classLists.flatMap(
r=>r.merged?r.start:[]));for(let r of e.facts.classLists.length>0?me(s,e):[]){let n=r.declarations.filter(({utility:o,when:l,important:i})=>o?.certain&&!l&&!i);if(n.length<2||r.element===void 0||t.has(
r.start))continue;let a=[...k(n,({utility:o})=>o?.name).values()];for(let o of k(a,Zt).values()){let l=o.at(-1)??[];for(let i of o.filter(c=>ht(c)!==ht(l))){let[c]=i;if(!c)continue;let[m,u]=[c,l[0]].map(
p=>p?.utility?.name??"");u==="hidden"&&ce(e)||(yield{...E({file:e,block:r,declaration:c}),subject:m,verdict:"NEEDS_REVIEW",violation:`${d(m)} does nothing beside ${d(u)}, which Tailwind writes later`,
remedy:"delete the one that is not meant"})}}}}});function Zt(e){let{variants:s}=x(e[0]?.utility?.name??"");return[...s,...e.map(({property:t})=>t)].join()}function ht(e){return e.map(({value:s})=>s).
join()}var es=/^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/,ts=S(({files:e})=>{let s=new Set;for(let{text:t,format:r}of e)if(r.reader!=="\
styles")for(let[,n=""]of t.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g))s.add(n);return s}),ss=S(({files:e})=>{let t=e.flatMap(({facts:n})=>n.programs.length>0?n.blocks.flatMap(a=>a.
selectors):[]).flatMap(n=>n.includes("\uE000")?n.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g)??[]:[]);return[...new Set(t.map(n=>n.replace(/\ue000+/g,".*")).filter(n=>/[\w-]/.test(n)&&n.split("*").length<
6))].map(n=>new RegExp(`^${n}$`))}),rs=S(({files:e})=>{let s=e.flatMap(({facts:t})=>t.blocks.filter(({conditions:r})=>r.includes("@layer base")));return new Set(s.flatMap(({selectors:t})=>P(t)))});function B(e,s,t){
return j(e).has(t)||s.some(({version:r})=>r===3)&&rs(e).has(x(t).base)||ss(e).some(r=>r.test(t))||s.some(r=>ct(r,t))||ts(e).has(t)}function ye(e,s){return z(e,s).flatMap(t=>[...t.libraries()]).find(t=>es.
test(t))}function gt(e,s,t,r){for(let o of t){let l=ut(o,r);if(l)return l}let[n]=t.every(({utilities:{compiler:o}})=>o.prefix!==""&&!r.includes(o.prefix))?z(e,s).flatMap(o=>o.unread()):[];if(n)return n;
let a=ye(e,s);return a&&/^[\w-]+$/.test(r)?{why:`it may be a class of ${d(a)}`,remedy:`import the stylesheet of ${d(a)}, and install it before the check`}:void 0}function St(e,s,{utilities:t}){if(s===1&&t.makesCss(t.classOf(e)))return{name:"",clear:!1};let r=t.stepsOf(e).flatMap(o=>/^[\d.]+$/.test(o)?Number(o):[]),[n]=r.toSorted((o,l)=>Math.abs(o-s)-Math.abs(l-
s));return r.some(o=>o<s)&&r.some(o=>o>s)?{name:String(n),clear:!1}:void 0}var ke="3xs 2xs xs sm md base lg xl 2xl 3xl 4xl 5xl 6xl 7xl 8xl 9xl".split(" ");function bt(e,s,{utilities:t}){let r=ke.indexOf(
s),n=[ke[r+1],ke[r-1]].find(a=>a&&t.stepsOf(e).includes(a));return r===-1||n===void 0?void 0:{name:n,clear:!1}}function vt(e,s,{utilities:t}){let{modifier:r,baseStart:n}=x(e),a=`${e.slice(0,n)}!${e.slice(
n,-1)}`;if(e.endsWith("!")&&t.makesCss(a))return{why:`version 3 writes ${d("!")} before the utility`,near:{name:a,clear:!0}};let o=t.compile(s).rules.flatMap(({declarations:l})=>l.map(({value:i})=>i));
return t.compiler.version===3&&/^\d+$/.test(r??"")&&o.some(l=>/^var\(--(?!tw-)/.test(l))?{why:`${d(s)} is a bare ${d("var()")}, to which version 3 cannot give an opacity`,remedy:`write the colour with\
 ${d("<alpha-value>")} in the config, or write ${d(e.replace(/\/\d+$/,""))}`}:{why:`${d(s)} takes no ${r===void 0?"such sign":d(`/${r}`)} here`}}function wt(e,s,{utilities:t,file:r,config:n,version:a}){
let{base:o,variants:l}=x(s);if(l.length>0&&j(e).has(o)&&!t.makesCss(o))return{why:`${d(o)} is a plain rule, and takes no variant`,remedy:a===4?`declare it with ${d(`@utility ${o}`)}`:`move it into ${d(
"@layer utilities")}`};let{plugin:i,sign:c=""}=Ge(t.unprefixed(o),a)??{};if(!(!i||t.makesCss(t.classOf(c))))return{why:`it is a class of ${d(i)}, which is not loaded`,remedy:`load ${d(i)} in ${d((n??r).
path)}, or delete the class`}}var ns=/^(\d+([./]\d+)?(px|r?em|%)?|\d*(x*[sl]|sm|md|lg)|base)$/;function xt(e){return e.slice(0,Math.max(0,e.lastIndexOf("-")))}var os=S((e,{utilities:s})=>{let{staticNames:t,roots:r}=s.compiler;return{
families:k([...t,...r],a=>a.split("-")[0]),stems:new Set(t.map(xt)),endings:new Set(t.map(a=>a.split("-").at(-1))),statics:new O(t),roots:new O(r),variants:new O(s.compiler.variantNames().filter(a=>/\w/.
test(a))),steps:Q(a=>new O(s.stepsOf(a).filter(o=>!fe(e).has(o)))),hues:Q(a=>{let o=s.stepsOf(a);return new Set(o.includes("transparent")?o.map(l=>l.split("-")[0]):[])})}}),ee=S((e,s)=>Q(t=>{let{utilities:r}=s,
{version:n,prefix:a}=r.compiler,{variants:o,base:l,modifier:i,negative:c,important:m}=x(t),u=r.unprefixed(l);if(dt.test(u)||!/^[a-z[]/.test(u))return;let p=os(e,s),h=(g,_)=>g!==t&&r.makesCss(g)?{name:g,
clear:_}:void 0,f=(g,_)=>g&&h(xe(t,r.baseOf(_(g.name))),g.clear),y=a===""?void 0:h(n===4?a+t:xe(t,a+l),!0);if(y)return{why:`it lacks the prefix ${d(a)}`,evidence:t.includes("-")?"sure":"likely",near:y};
let b=n===4&&a!==""?o.slice(1):o,$=b.find(g=>!r.makesCss(r.classOf("[--x:0]",[g])));if($!==void 0){if(!r.makesCss(r.classOf(u)))return;let g=p.variants.nearest($,2),_=g&&h(t.replace(`${$}:`,`${g.name}\
:`),g.clear&&$.length>3&&!g.name.startsWith("@"));return{why:`there is no variant ${d($)}`,evidence:_?.clear?"slip":"sure",near:_}}let H=r.classOf(u);if(r.makesCss(H))return{...vt(t,H,s),evidence:"sur\
e"};let N=t.slice(t.indexOf("-")+1),ne=N.includes("-")&&!r.compiler.staticNames.includes(N)&&/^[a-z\d]+-/.test(t)?h(t.replace("-",":"),!0):void 0;if(ne&&!r.split(t))return{why:`a variant ends in ${d("\
:")}`,evidence:"slip",near:ne};let K=b.length>0||c||m||/[[(]/.test(u)||/^\d+$/.test(i??"");if(a!==""&&!t.includes(a))return;let{root:W,step:R=""}=r.split(t)??{},oe=!u.includes("-"),Jt=g=>[f({name:u,clear:!1},
_=>`${g}-${_}`),f(/^[\d.]+$/.test(R)?St(g,Number(R),s):bt(g,R,s)??p.steps(g).nearest(R,2),_=>_?`${g}-${_}`:g)],We=oe&&u.length<5?void 0:f(p.statics.nearest(u,oe?1:2),String),Se=We?.clear&&W!==void 0?[
...r.compiler.roots].find(g=>r.stepsOf(g).includes(R)):void 0,_e=[...W===void 0?[]:Jt(W),Se?f({name:R,clear:!1},g=>`${Se}-${g}`):We,W===void 0&&!oe?f(p.roots.nearest(u.replace(/-[^-]*$/,""),1),g=>u.replace(
/.*(?=-)/,g)):void 0,f({name:u.replace(/[^\w.-]+|(?<=-)-+/g,"").replace(/(?<=[a-z])(?=\d+$)/,"-"),clear:!0},String)],F=_e.find(g=>g?.clear)??_e.find(Boolean),Qt=(F?.clear===!0||F!==void 0&&W===void 0&&
u.length>10)&&F!==void 0&&(W===void 0?u.length>6:R.length>3)&&!/^s?$/.test(u.replace(x(F.name).base,""))&&!u.endsWith(`-${x(F.name).base}`)&&!(oe&&F.name.includes(`${u}s`)),be=W===void 0?"Tailwind has\
 no such utility":`the theme has no ${d(R)} for ${d(`${W}-`)}`;if(Qt)return{why:be,evidence:"slip",near:F};let Yt=W===void 0||Se!==void 0||F?.name.includes(W)===!0,ae=F&&Yt?{...F,clear:!1}:void 0;if(n===
4&&/-opacity-\d+$/.test(u))return{why:`version 4 writes opacity after the colour, as in ${d(`bg-black/${u.replace(/.*-/,"")}`)}`,evidence:"sure"};if(W!==void 0){let g=p.hues(W),_=g.size>0&&(g.has(R.split(
"-")[0])||/-\d{2,3}$/.test(R)||/^(bg|text|border|ring)$/.test(W));if(K||_||ns.test(R))return{why:be,evidence:"sure",near:ae}}else if(K)return{why:be,evidence:"sure",near:ae};let[Xt,...ie]=u.split("-");
return ie.length>1&&p.stems.has(xt(u))&&p.endings.has(ie.at(-1))?{why:"Tailwind has no such utility",evidence:"sure",near:ae}:ie.length===1&&p.families.has(Xt)&&p.endings.has(ie[0])?{why:"Tailwind has\
 no such utility",evidence:"likely",near:ae}:void 0}));var[as,is]=[50,.05],ge=S((e,s)=>{let[t,r]=[0,0];for(let n of e.files.filter(Y)){let a=ue(n),o=a.length>0?C(e,n):[];for(let{name:l}of o[0]===s?a.flatMap(({classes:i})=>i):[]){let i=!o.some(({utilities:c})=>c.
makesCss(l))&&!B(e,o,l);t+=1,i&&ee(e,s)(l)?.evidence==="sure"&&(r+=1)}}if(!(r<Math.max(as,t*is)))return{why:`many classes make no CSS under ${d(s.file.path)}, so the build most likely has a theme that\
 was not found`,remedy:"import the theme that the build uses from that file"}}),[ls,ds]=[4,.4],cs=S((e,s)=>{let t=ce(s)?J(s.facts.elements.flatMap(({classes:a})=>a)):[],r=C(e,s),n=t.filter(a=>!a.includes(
"\uE000")&&!r.some(({utilities:o})=>o.makesCss(a))&&!B(e,r,a)&&ee(e,r[0])(a)?.evidence!=="slip");return!Ne(s)&&n.length>=Math.max(ls,t.length*ds)});function kt(e,s,t){return cs(e,s)?{why:"many classes\
 of this template are not Tailwind's, so its layout may link another stylesheet",remedy:`list the template under ${d("ignore")}, or commit that stylesheet`}:ge(e,t)}function w({file:e,start:s,end:t},r,n,a){if(!n)return{remedy:a};let o=e.text.slice(s,t),l=s+o.indexOf(r),i=n.clear&&o.split(r).length===2;return{remedy:`did you mean ${d(n.name)}? ${n.clear?"Write tha\
t":`If not, ${a}`}`,edit:i?{start:l,end:l+r.length,text:n.name}:void 0}}var us=S((e,s)=>C(e,s).some(({kind:t})=>t==="compatible")||z(e,s).some(t=>[...t.libraries()].some(r=>qe.test(r))));function*Ct({file:e,anchor:s},t,r,n){let a=o=>r.some(({utilities:l})=>l.makesCss(o));
for(let{start:o,end:l,members:i,isWhole:c}of ms(t)){if(!i.some(a)||us(n,e))continue;let m=e.text.slice(o,l),u=c&&i.every(a);yield{file:e,anchor:s,start:o,end:l,subject:m.replace(/\s+/g," "),cause:"var\
iant group",verdict:"VIOLATION",violation:`${d(m)} makes no CSS: Tailwind has no variant groups`,remedy:u?`write ${d(i.join(" "))}`:"write each class of the group in full",edit:u?{start:o,end:l,text:i.
join(" ")}:void 0}}}function ms(e){let s=e.filter(({name:t,group:r})=>r||t.includes(":("));return[...k(s,({group:t,start:r})=>t?.start??r).values()].flatMap(t=>{let[r]=t;if(r?.group)return[{...r.group,
members:t.map(({name:o})=>o),isWhole:!0}];if(!r||!x(r.name).base.startsWith("("))return[];let n=/^[^()]*:\([^()]*\)$/.test(r.name),a=r.name.replaceAll(":(",":").slice(0,n?-1:void 0);return[{start:r.start,
end:r.end,members:[a],isWhole:n}]})}var Ot=v({name:"dead-class",summary:"reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",tier:"T1",inputs:["markup","styles"],judge:$t,compare:e=>ft(e,$t,
({step:s})=>s)});function*$t(e,s){let t=ue(e),[r,...n]=t.length>0?C(s,e):[];if(!r||r.kind==="assumed"||ot(s,e))return;let a=[r,...n];for(let{anchor:o,classes:l}of t){yield*Ct({file:e,anchor:o},l,a,s);
for(let{name:i,start:c,end:m}of l){if(Je(i)||a.some(({utilities:h})=>h.makesCss(i)))continue;let u={file:e,anchor:o,start:c,end:m},p=q(i)?ys(u,i,a,s):Wt(u,i,a,s);p&&(yield p)}}}function Wt(e,s,t,r,n=!1){
let[a]=t;if(j(r).has(s))return;let o=$=>fs(e,s,t,$,r)??ps(e,s,t,$,r),l={...e,subject:s,cause:x(s).base,against:o},i=ee(r,a)(s);if(!i||B(r,t,s))return{...l,verdict:"DORMANT"};let{evidence:c}=i,{why:m,near:u,
remedy:p="use a class that exists, or delete it"}=wt(r,s,a)??i,h=a.kind==="compatible",f=n||c==="slip"&&!a.utilities.split(s),y=gt(r,e.file,t,s)??(f?void 0:kt(r,e.file,a));if(h&&c!=="slip"||y&&c==="li\
kely")return{...l,verdict:"DORMANT"};if(y&&c==="sure"){let $=`${d(s)} makes no CSS that can be seen: ${y.why}`,H=G=>u&&!U(G).has(s)?{...e,subject:s,verdict:"NEEDS_REVIEW",violation:$,...w(e,s,{...u,clear:!1},
y.remedy)}:void 0,N={verdict:"UNJUDGEABLE",cause:y.why,violation:$,remedy:y.remedy};return{...l,...N,against:G=>o(G)??H(G)}}let b=c!=="likely"&&!y&&!h;return{...l,verdict:b?"VIOLATION":"NEEDS_REVIEW",
violation:`${d(s)} makes no CSS${b||c==="likely"?"":" that can be seen"}: ${m}`,...w(e,s,u&&{...u,clear:u.clear&&b},p)}}function ps(e,s,t,r,n){let a=r.tailwind?.find(({file:l})=>l.path===t[0].file.path);
if(!a||!ge(n,t[0])||ge(r,a))return;let o=Wt(e,s,t,n,!0);return o?.verdict==="VIOLATION"?o:void 0}function fs(e,s,[t],r,n){let a=r.byPath.get(e.file.path),o=a&&C(r,a).find(({utilities:u,certain:p})=>p&&
u.makesCss(s)),l=({unread:u,sheets:p})=>u.length+p.unread.length;if(!o||!t.certain||l(t)>l(o)||t.unreadKeys&&!o.unreadKeys||B(n,[t],s))return;let i=rt(n,r,hs(r).get(o.utilities.split(s)?.step)),c=i?.token.
step===void 0?void 0:st(t,s,i.token.step),m=c&&t.utilities.makesCss(c)?{name:c,clear:i?.clear===!0}:void 0;return{...e,subject:s,cause:o.utilities.split(s)?.step??x(s).base,verdict:"VIOLATION",violation:`${d(
s)} made CSS before this change, and makes none now`,...w(e,s,m??ee(n,t)(s)?.near,"restore it in the theme, or use a class that exists")}}var hs=S(e=>new Map(et(e).flatMap(s=>s.step?[[s.step,s]]:[])));
function ys(e,s,t,r){let[{utilities:n,kind:a,file:o}]=t,{root:l,step:i=""}=n.split(s)??{},c=/safelist|@source inline/.test(o.text)||t.some(({config:f})=>f?.text.includes("safelist")),m=/^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.
test(i)&&(l??"")!=="";if(a!=="build"||c||!m||!i.includes("\uE000"))return;let[u=""]=s.split("\uE000");if([...j(r)].some(f=>f.startsWith(u)))return;let p=i.startsWith("["),h=s.replace(/\ue000+/g,"\u2026");
return{...e,subject:h,verdict:p?"VIOLATION":"NEEDS_REVIEW",violation:`${d(h)} is put together at run time, so Tailwind makes it only where some file has the whole name`,remedy:p?`set the value in ${d(
"style")}`:"choose between whole class names"}}var gs=80,Ss=5,bs=/^(calc|min|max|clamp)$/,vs=/^(px|r?em){2}$/,ws=/(^|[\s,(])-(webkit|moz|ms|o|apple)-|\\[09]|progid:|!|\b(env|attr|if|calc-size)\(|\(\s*from\s|[{}]/i;function re(e,s,t){if(s===""||s.includes(
"\uE000"))return;if(ws.test(s))return xs(s);let r=D(s),n=V(r),a=i=>i.type==="variable"||i.type==="unknown"||i.type==="function"&&i.name!==""&&!t.hasFunction(i.name);if(n.length>gs)return;if(n.some(a))
return ks(e,s,n.filter(a),t);let o=n.find(i=>i.type==="number"&&vs.test(i.unit));if(o)return{remedy:`take one unit off ${d(s.slice(o.start,o.end))}`,certain:!0};let l=n.flatMap(i=>i.type==="function"&&
bs.test(i.name)?le(i.args):[]).map(Cs).find(Boolean);if(l)return{remedy:l,certain:!0};if(!t.accepts(e,s))return $s(e,s,r,t)??Os(e,s,n,t)}function xs(e){let s=/(![a-z]+|important!)$/i.exec(e)?.[0],t=s&&
I(s,["!important"],2);return s&&t?{remedy:"delete it",certain:!0,slip:{typed:s,near:t}}:void 0}function ks(e,s,[t,r],n){if(t?.type!=="function"||r||t.name.length<Ss)return;let a=n.functions.nearest(t.
name,1),[o,l]=[s.slice(0,t.start),s.slice(t.start+t.name.length)];if(!(!a||t.name.endsWith(a.name.toLowerCase())||!n.accepts(e,o+a.name+l)))return{remedy:"delete it",certain:!0,slip:{typed:s.slice(t.start,
t.start+t.name.length),near:a}}}function Cs(e){let s=i=>i?.type==="number"||i?.type==="function",t=i=>i.type==="delim"&&/^[+-]$/.test(i.text),r=(i,c)=>t(i)?e[c-1]?.end===i.start||e[c+1]?.start===i.end:
i.type==="number"&&s(e[c-1]);if(e.some(r))return`put a space on both sides of ${d("+")} and ${d("-")}`;let n=[[]];for(let i of e)t(i)?n.push([]):n.at(-1)?.push(i);let a=n.filter(i=>i.every(({type:c})=>c===
"number"||c==="delim")),o=i=>i.some(c=>c.type==="number"&&c.unit!=="");return a.some(i=>!o(i))&&a.some(i=>o(i)&&!i.some(c=>c.type==="delim"&&c.text==="/"))?"give every term of the sum a unit, zero too":
void 0}function $s(e,s,t,r){let n=u=>u?.type==="hash"||u?.type==="function"&&Re.has(u.name),a=V(t).find(u=>u.type==="function"&&/^(rgb|hsl|oklch)a?$/.test(u.name)&&n(u.args[0]));if(a?.type==="function")
return{certain:!0,remedy:`take ${d(`${a.name}()`)} away, since what it wraps is a whole colour; ${d("color-mix()")} makes one translucent`};let o=V(t).find(u=>u.type==="ident"&&A(u.text));if(o?.type===
"ident")return{certain:!0,remedy:`read the variable with ${d(`var(${o.text})`)}`};let l=t.at(-1);if(l?.type==="ident"&&l.name==="important")return{certain:!0,remedy:`write ${d("!important")}`};if(t.some(
u=>u.type==="delim"&&u.text===":"))return{certain:!0,remedy:"end it with a semicolon"};let i=s.replace(/(?<=\d)\s+(?=(px|r?em|v[hw]|m?s|deg|%)(?![\w-]))/g,"");if(i!==s&&r.accepts(e,i))return{certain:!0,
remedy:`write the unit against its number, as in ${d(i)}`};let c=t.filter(u=>u.type==="number");if(c.length>=3&&r.accepts(e,"red")&&t.every(({type:u})=>u==="number"||u==="delim")){let u=c[0]?.unit==="\
%"||(c[0]?.value??1)%1>0&&c[1]?.unit===""?"oklch":c[1]?.unit==="%"?"hsl":"rgb";return{certain:!0,remedy:`wrap the channels in ${d(`${u}()`)}`}}let m=c.reduceRight((u,{unit:p,value:h,end:f})=>p===""&&h!==
0?`${u.slice(0,f)}px${u.slice(f)}`:u,s);return m!==s&&r.accepts(e,m)?{certain:!0,remedy:`add a unit, as in ${d(m)}`}:void 0}function Os(e,s,t,r){let n=r.keywordsOf(e),a=t.filter(m=>m.type==="ident").filter(
({name:m})=>!n.has(m)),[o]=a,l=o&&I(o.name,n,2),c=o&&l&&r.accepts(e,s.slice(0,o.start)+l.name+s.slice(o.end))?{typed:o.text,near:l}:void 0;return{remedy:`write a value that ${d(e)} takes, or delete th\
e declaration`,certain:c?.near.clear===!0||a.every(({name:m})=>r.isKeyword(m)),slip:c}}var Ws=/^([\w-]*)(\s*=)?(.*?)(?:!\s*important)?$/is;function _t(e,s){return e.facts.discards.flatMap(t=>t.kind==="declaration"&&_s(e,t,Z(s))||[])}function _s(e,s,t){let{anchor:r,start:n,end:a,text:o,isDoubtful:l}=s,
[,i="",c="",m=""]=Ws.exec(o)??[],[u,p]=[A(i)?i:i.toLowerCase(),m.trim()],h=A(u)||t.hasProperty(u),f=p!==""&&!/^[^("']*:|\n[ \t]*[\w-]+[ \t]*:/.test(p),y=h&&f&&(A(u)||!re(u,p,t));if(l&&!y)return;let b=y&&
e.text.startsWith(i+c,n);return{file:e,anchor:r,start:n,end:a,subject:u||o,verdict:"VIOLATION",violation:`${d(o,60)} has no colon after its first word, so the browser drops it`,remedy:y?`write ${d(`${i}\
: ${p}`)}`:`write it as ${d(`${h?i:"property"}: value;`)}, or delete it`,edit:b?{start:n,end:n+i.length+c.length,text:`${i}:`}:void 0}}var zs=/^precss$|postcss-(simple-vars|advanced-variables|s[ac]ss|node-sass)$/;function zt(e,s){let{property:t,value:r}=e.declaration;return(r.includes("var(")?As(e)??Es(e)??Ts(e)??Rs(e,s):void 0)??(A(
t)?Is(e,s):void 0)??Fs(e,s)}function As(e){let{value:s}=e.declaration;for(let t of V(D(s))){let[r,n]=t.type==="function"&&t.name==="var"?t.args:[],a=r?.type==="hash"||r?.type==="number"||r?.type==="fu\
nction"&&r.name==="var",o=r?.type==="ident"&&!A(r.text)&&(!n||n.type==="delim"&&n.text===",");if(!r||!(a||o))continue;let[l,i]=[t,r].map(({start:c,end:m})=>s.slice(c,m));return{violation:`${d(l)} name\
s no custom property, so the browser drops the declaration`,remedy:a?`write ${d(i)} alone`:`begin the name with ${d("--")}`,edit:a&&!n?te(e,t,i):void 0}}}function Es(e){let[s,t,r]=/(var\(--[\w-]+(?:,[^()]*)?\))(px|r?em|%|v[hw]|deg|m?s)(?![\w-])/.
exec(e.declaration.value)??[];if(!(!s||/["']/.test(e.declaration.value)))return{violation:`${d(s)} does not give the variable a unit, so the browser drops the declaration`,remedy:`write ${d(`calc(${t}\
 * 1${r})`)}, or ${d(t??"")} alone if it has its unit`}}function Ts(e){let{value:s}=e.declaration,t=V(D(s)).find(a=>a.type==="function"&&a.name==="-var");if(!t)return;let[r,n]=[s.slice(t.start,t.end),
`calc(-1 * ${s.slice(t.start+1,t.end)})`];return{violation:`${d(r)} does not negate the variable, so the browser drops the declaration`,remedy:`write ${d(n)}`,edit:te(e,t,n)}}function Rs(e,s){let t=/(?<=var\(\s*--[\w-]+\s*,\s*)--[\w-]+(?=\s*\))/.
exec(e.declaration.value);if(!t||!tt(s,t[0]))return;let[{0:r,index:n},a]=[t,`var(${t[0]})`];return{violation:`the fallback ${d(r)} is a name and not its value, so the browser drops the declaration whe\
re it applies`,remedy:`write ${d(a)}`,edit:te(e,{start:n,end:n+r.length},a)}}function Is(e,s){let{file:t,declaration:r}=e;if(!r.value.includes("$")||L(t,r)?.language!=="sass")return;let n=D(r.value),a=V(
n).find(c=>c.type==="variable");if(!a?.name.startsWith("$"))return;let l=`#{${n.length===1||/^[\w-]+\.[\w-]+\([^()]*\)$/.test(r.value)?r.value.replace(/\s+/g," "):a.name}}`,i=n[0]===a&&n.length===1&&Ke(
s,a.name,e);return{violation:`Sass leaves ${d(a.name)} as text in ${d(r.property)}, so whatever reads it is dropped`,remedy:`write ${d(l)}`,edit:i?te(e,a,l):void 0}}var Ms=S(e=>{let s=he(e,e.files,({property:r})=>r.
startsWith("$")),t=s.every(({file:r,declaration:n})=>L(r,n)?.language==="sass");return new Set(t?s.map(({declaration:r})=>r.property):[])});function Fs({file:e,block:s,declaration:t},r){if(!t.value.includes(
"$")||s.written||L(e,t))return;let n=V(D(t.value)).find(o=>o.type==="variable");return!n||!Ms(r).has(n.name)||Pe(r).get(e)?.some(({format:o,facts:l})=>o.reader==="styles"&&l.programs.length>0)||[...z(
r,e)[0].libraries()].some(o=>zs.test(o))?void 0:{violation:`${d(n.name)} is a Sass variable and this is plain CSS, so the browser drops the declaration`,remedy:"move the rule into Sass, or write a cus\
tom property or the value itself"}}var Ps=/^(?!mso-|composes$)[a-z][a-z-]*$/,js=/^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/,Et=v({name:"dropped-declaration",summary:"reports declarations that the browser drops, once their variables\
 are written out in each theme",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e,s){yield*_t(e,s);let t=new Set;for(let r of me(s,e))for(let n of Ns(r,e)?r.declarations:[]){let a=t.has(n.start)?
void 0:Ds({file:e,block:r,declaration:n},s);a&&(t.add(n.start),yield a)}}});function Ns({kind:e,written:s,element:t,selectors:r,conditions:n},{facts:a}){return e==="descriptors"||e==="file"||r.some(o=>/^:(export|import)/.
test(o))||n.some(o=>o.startsWith("@supports"))?!1:s===void 0||s==="template"||s==="object"&&/^[a-z]/.test(a.elements[t??-1]?.tag??"")}function Ds(e,s){let{block:t,declaration:r}=e,{property:n,value:a,
utility:o}=r;if(o&&(!o.certain||!o.arbitrary&&!Ls(e,s)))return;let l=zt(e,s)??Vs(e,s);if(l)return{...E(e),...l,subject:n,verdict:"VIOLATION"};if(A(n)){let c=o&&n==="--tw-shadow"?"box-shadow":js.test(a)&&
"color";return c?At(e,c,s):void 0}if(!Ps.test(n))return;if(!Z(s).hasProperty(n))return t.kind==="style"?Gs(e,s):void 0;let i=At(e,n,s);return i&&!Bs(r,t)?i:void 0}function Vs({file:e,block:s,declaration:t},r){
let n=t.important&&s.written==="object"&&e.facts.elements[s.element??-1];if(!(!((n?e.text.slice(n.start,t.start):"").match(/\b(style|css)(?=\s*=\s*\{)/g)?.at(-1)==="style")||!z(r,e)[0].libraries().has(
"react")))return{violation:`a ${d("style")} object takes no ${d("!important")}, so the browser drops ${d(t.property)}`,remedy:`take ${d("!important")} away, or move the declaration to a class`}}function Ls({
file:e,declaration:s},t){return He(t,e)===3&&/var\(--(?!tw-)/.test(s.value)}function Bs(e,{declarations:s}){let t=s.filter(({property:r,utility:n})=>r===e.property&&!n);return t.length>1&&!(t.at(-1)===
e&&Ie(e.value).length>0)}function Gs(e,s){let{block:t,declaration:r}=e,{property:n,value:a}=r,o=Z(s),l=o.properties.nearest(n,2),i=l&&!re(l.name,a,o)?l:void 0;if(!i&&(a.includes("\uE000")||a===""))return;
let c={...E(e),end:r.start+n.length};return{...E(e),subject:n,verdict:i?.clear?"VIOLATION":"NEEDS_REVIEW",violation:`${d(t.label)} sets ${d(n)}, which is no CSS property${i?.clear?"":" that is known h\
ere"}`,...w(c,n,t.written==="object"&&i?{...i,clear:!1}:i,"delete the declaration")}}function qs({file:e,block:s,declaration:t},r,n){return/^[\d.]+$/.test(r.trim())&&Ae(e.facts,s.element)?!0:r.includes(
"light-dark(")?z(n,e)[0].libraries().has("postcss-preset-mantine"):t.property.endsWith("radius")&&/^calc\(0 - [\d.]+\w+\)$/.test(r)}function Us({file:e,declaration:s},t){return t.includes("hsl")&&!A(s.
property)&&L(e,s)?t.replace(/(hsla?\([\d.]+,\s*[\d.]+)%?(,\s*[\d.]+)%?/g,"$1%$2%"):t}function Hs(e,{entry:s},t){return e.length>0&&e.every(({name:r})=>Xe(t,s,r))}function At(e,s,t){let{file:r,declaration:n}=e,
a=Ye(t,e),o=/var\(|\ue000/i.test(n.value),l=new Set;for(let i of o?it(t,e):[a[0]]){let{text:c,certain:m,through:u}=Ze(t,e,i);if(!m||l.has(c)||qs(e,c,t))continue;l.add(c);let p=re(s,Us(e,c.trim()),Z(t));
if(!p||!p.certain&&r.facts.atRules.some(({name:K})=>K==="value"))continue;let h=p.certain&&!Hs(u,i,t),{utility:f,value:y}=n,b=d(f?.name??`${n.property}: ${y.includes("\uE000")?c:y}`),$=i===a[0]?"":` i\
n ${pe(i.theme)}`,H=f||u.length>0&&!y.includes("\uE000")?` comes to ${d(`${s}: ${c.trim()}`)}${$}, which`:"",N=f&&/^(.*)\[(--[\w-]+)\](!?)$/.exec(f.name),{typed:G,near:ne}=N?{typed:f.name,near:{name:`${N[1]}\
(${N[2]})${N[3]}`,clear:!0}}:p.slip??{};return{...E(e),subject:n.property,cause:u[0]?.name??s,tokens:u.map(({name:K})=>K),verdict:h?"VIOLATION":"NEEDS_REVIEW",violation:`${b}${H||$} is not valid CSS${p.
certain?", so the browser drops it":" as far as is known here"}`,...w(E(e),G??"",ne,p.remedy)}}}var Tt="all screen print speech tty tv projection handheld braille embossed aural only not and or".split(" "),Ks="width height aspect-ratio resolution color color-index monochrome device-width device-\
height device-aspect-ratio".split(" "),Rt=[...Ks.flatMap(e=>[e,`min-${e}`,`max-${e}`]),..."orientation hover any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynami\
c-range".split(" "),..."scripting update grid scan overflow-block overflow-inline".split(" "),..."color-scheme contrast reduced-motion reduced-transparency reduced-data".split(" ").map(e=>`prefers-${e}`)],
Js=new Map([["orientation",["portrait","landscape"]],["prefers-color-scheme",["light","dark"]],["prefers-reduced-motion",["reduce","no-preference"]],["pointer",["none","coarse","fine"]]]),Qs=/[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/,
Mt=v({name:"invalid-media-query",summary:"reports media queries that can never match, in stylesheets and in matchMedia()",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e){let s=e.facts.atRules.
some(({name:t})=>t==="value");for(let{name:t,prelude:r,preludeStart:n}of s?[]:e.facts.atRules){if(t!=="media"||Qs.test(r))continue;let a=L(e,{start:n})!==void 0,o=le(D(r)).find(c=>It(c,r,a)),l=o&&It(o,
r,a);if(!l)continue;let i={file:e,anchor:"@media",start:n,end:n+r.trimEnd().length};yield{...i,subject:r.replace(/\s+/g,""),verdict:"VIOLATION",violation:`the media query ${d(r.slice(o[0]?.start,o.at(
-1)?.end))} never matches: ${l.why}`,...w(i,l.typed??"",l.near,l.remedy)}}}});function It(e,s,t){if(e.some(r=>Te(r,":"))){let r=s.slice(e[0]?.start,e.at(-1)?.end),n=e.length===3?{name:`(${r})`,clear:!0}:
void 0;return{why:"its feature is not in parentheses",remedy:"put each feature in parentheses",typed:r,near:n}}for(let[r,n]of e.entries()){let a=n.type==="ident"&&!Tt.includes(n.name)?I(n.name,Tt,1):void 0;
if(a&&n.type==="ident")return{why:`${d(n.text)} is no media type`,remedy:"delete it",typed:n.text,near:a};if(n.type==="function"&&/^(and|or|not)$/.test(n.name)&&!t)return{why:`${d(`${n.name}(`)} is re\
ad as a function`,remedy:"put a space before the parenthesis",typed:`${n.name}(`,near:{name:`${n.name} (`,clear:!0}};if(n.type!=="function"||n.name!=="")continue;let o=e[r-1];if(o&&!(o.type==="ident"&&
/^(and|or|not)$/.test(o.name))&&(o.type==="ident"||o.type==="function"&&o.name===""))return{why:"nothing joins its parts",remedy:`put ${d("and")} between them`};let l=Xs(n.args);if(l)return l}return Ys(
e)}function Ys(e){if(e.some(a=>a.type==="ident"&&/^(not|or)$/.test(a.name)))return;let s=a=>e.flatMap(o=>o.type==="function"&&o.args[0]?.type==="ident"&&o.args[0].name===a?o.args[2]??[]:[])[0],[t,r]=[
s("min-width"),s("max-width")];return t?.type==="number"&&r?.type==="number"&&t.unit===r.unit&&t.value>r.value?{why:"its least width is above its greatest",remedy:"swap the two lengths"}:void 0}function Xs([
e,s,t,r]){if(e?.type!=="ident"||e.name==="not"||e.name.startsWith("-"))return;let n=Rt.includes(e.name)?void 0:I(e.name,Rt,1);if(n)return{why:`${d(e.text)} is no media feature`,remedy:"delete it",typed:e.
text,near:n};let a=Js.get(e.name),o=a&&t?.type==="ident"&&!a.includes(t.name)?I(t.name,a,2):void 0;return o&&t?.type==="ident"?{why:`${d(e.text)} is never ${d(t.text)}`,remedy:"delete it",typed:t.text,
near:o}:s?.type==="number"?{why:"its feature has no colon",remedy:`write ${d(`${e.text}:`)} before the value`}:t?.type==="function"&&t.name==="var"?{why:"a query cannot read a custom property",remedy:"\
write the length out"}:t?.type==="number"&&t.unit===""&&t.value!==0&&!r&&/(width|height)$/.test(e.name)?{why:"its length has no unit",remedy:`write ${d(`${t.value}px`)}`}:void 0}var Ft={"Type selectors":{syntax:"element",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Type_selectors"},"Class selectors":{syntax:".class",groups:["Selec\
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
old([ '*' | <custom-ident> ])",groups:["CSS View Transitions"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::view-transition-old"}};var Ce=new Set([...Object.keys(Ft).flatMap(e=>e.startsWith(":")?e.replace("()",""):[]),":before",":after",":first-line",":first-letter"]),er=/[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/,
tr=/"[^"]*"|'[^']*'|\\./g,Pt=v({name:"invalid-selector",summary:"reports selectors for which the browser drops the whole rule",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e,s){yield*rr(e,s);
let t;for(let r of e.facts.blocks){let n=r.kind==="style"&&r.element===void 0&&r.declarations.length>0;for(let a of n&&r.written!=="system"?r.selectors:[]){if(a.length>we||er.test(a)||t&&a.startsWith(
t))continue;let o=nr(a),l=lt(s,a),i=o?void 0:sr(l,r,e);if(!o&&!i&&l.length>0)continue;t=a;let c=or(e,r);yield{...c,subject:"selector",verdict:"VIOLATION",violation:`${o?`${d(o.typed)} does not exist`:
`${d(r.label)} is no selector`}, so the browser drops the whole rule`,...w(c,o?.typed??"",o?.near,"mend the selector"),...i};break}}}});function sr([e],{label:s,scoped:t,selectors:r},n){let a=e?.compounds.
slice(0,-1).find(({pseudoElement:o})=>/^(before|after)$/.test(o??""));if(a)return{violation:`nothing is inside or beside ${d(`::${a.pseudoElement}`)}, so the browser drops the whole of ${d(s)}`,remedy:"\
put the pseudo-element last, or take it away"};if(!(!t||!n.path.endsWith(".vue")||/<style[^>]*\bmodule\b/.test(n.text)||r.join()!==":root"))return{violation:`${d(":root")} is no element of the compone\
nt, so a scoped rule never matches it`,remedy:`write ${d(":global(:root)")}, or select the component's own root`}}function*rr(e,s){let t=e.facts.discards.filter(({kind:r})=>r==="semicolon");if(!(t.length===
0||Ue(s,e).some(({version:r})=>r===4)))for(let{anchor:r,label:n,start:a,end:o}of t)yield{file:e,anchor:r,start:a,end:o,subject:"semicolon",verdict:"VIOLATION",violation:`a semicolon stands before ${d(
n)}, so the browser drops the whole rule`,remedy:"delete the semicolon",edit:{start:a,end:o,text:""}}}function nr(e){for(let[s]of e.includes(":")?e.replace(tr,"").matchAll(/::?[a-z][a-z-]*/gi):[]){if(Ce.
has(`${s}-child`))return{typed:s,near:{name:`${s}-child`,clear:!1}};let t=Ce.has(s.toLowerCase())?void 0:I(s,Ce,1);if(t)return{typed:s,near:t}}}function or(e,{anchor:s,start:t}){let r=e.text.slice(t,t+
we).search(/\s*\{/);return{file:e,anchor:s,start:t,end:t+Math.max(0,r)}}var ar=/keyframes[\s("']+(?:-global-|:global\()?([\w-]+|#\{|@\{|\$)/g,jt=v({name:"missing-keyframes",summary:"reports animations whose keyframes nothing in reach defines",tier:"T1",inputs:["styles","m\
arkup"],isLocal:!0,*judge(e,s){for(let t of he(s,[e],({property:r,utility:n})=>/^animation(-name)?$/.test(r)&&n?.certain!==!1))if(!(t.block.kind!=="style"||t.block.written==="system"))for(let r of pt(
{...t.declaration,value:nt(s,t)})){let n=r.replace(/["']/g,"");/^[a-z_][\w-]*$/i.test(n)&&!$e(s,e,n)&&(yield ir(t,n,s))}}}),Nt=S(({files:e})=>{let s=new Map,t=e.filter(({role:r,text:n})=>r!=="test"&&n.
includes("keyframes"));for(let r of t)for(let[,n=""]of r.text.matchAll(ar))ve(s,n,r);for(let r of t.filter(({format:n})=>n.reader==="script"))for(let[,n=""]of/keyframes["']?\s*:/.test(r.text)?r.text.matchAll(
/([\w-]+)["']?\s*:\s*\{/g):[])ve(s,n,r);return{byName:s,speller:new O(s.keys())}});function $e(e,s,t){let r=z(e,s),n=a=>a===s||r.some(o=>o.load(a))||De(e,s,a);return(Nt(e).byName.get(t)?.some(n)??!1)||
r.some(a=>Qe(e,a).includes(t))}function ir(e,s,t){let{file:r,block:n,declaration:a}=e,o=Nt(t).speller.nearest(s),l=o&&$e(t,r,o.name)?o:void 0,i=p=>({...E(e),subject:s,verdict:"VIOLATION",violation:`${d(
a.utility?.name??n.label)} runs the animation ${d(s)}, ${p}`,...w(E(e),s,l,`define ${d(`@keyframes ${s}`)}, or delete the animation`)}),c=p=>{let h=p.byPath.get(r.path);return h&&$e(p,h,s)?i("whose ke\
yframes this change removed"):void 0},[m]=[...z(t,r).flatMap(p=>p.unread()),...a.utility?C(t,r).flatMap(p=>p.unread):[]];if(!m||l?.clear)return{...i("whose keyframes are defined nowhere"),against:c};let u=`\
the animation ${d(s)} has no keyframes that can be seen: ${m.why}`;return{...E(e),subject:s,verdict:"UNJUDGEABLE",cause:m.why,violation:u,remedy:m.remedy,against:c}}var Dt=v({name:"missing-module-key",summary:"reports keys that are read from a CSS module which has no such class",tier:"T1",inputs:["markup"],*judge(e,s){for(let{name:t,specifier:r,isGuarded:n,anchor:a,
start:o,end:l}of e.facts.moduleKeys){let i=n||q(t)?void 0:de(s,e,{specifier:r,kind:"style"}),c=i?.state==="found"?lr(s,i.value):void 0;if(!c||c.folded.has(M(t)))continue;let m={file:e,anchor:a,start:o,
end:l},u=c.speller.nearest(t);yield{...m,subject:t,verdict:"VIOLATION",violation:`${d(r)} has no class ${d(t)}, so the element gets none`,...w(m,t,u&&{...u,clear:u.clear&&!u.name.includes("-")},"add t\
he class there, or stop reading it")}}}}),lr=S((e,s)=>{if(s.format.reader!=="styles"||!s.format.scoped)return;let[t,r]=[new Set,new Set([s])];for(let a of r){let{blocks:o,atRules:l,problems:i}=a.facts,
{edges:c,unread:m}=Fe(e,a),u=o.some(({kind:h,selectors:f,declarations:y})=>h==="file"?y.some(({property:b})=>b===Ee):h==="style"&&f.some(b=>/[.&][\w-]*\ue000|^\ue000/.test(b))),p=l.some(({name:h,depth:f,
bodyStart:y})=>h==="include"&&f===0&&y===void 0);if(u||p||i.length>0||m.length>0)return;for(let{target:h}of c)r.add(h);for(let{selectors:h,declarations:f}of o){for(let y of P(h.map(b=>b.replaceAll("#",
"."))))t.add(y);if(h.includes(":export"))for(let{property:y,start:b}of f)t.add(a.text.slice(b,b+y.length))}for(let{name:h,prelude:f}of l)if(/keyframes$|^value$|^container$/.test(h))for(let y of f.match(
/[\w-]+/g)??[])t.add(y)}return{folded:new Set([...t].map(M)),speller:new O(t)}});var Vt=v({name:"missing-theme-key",summary:"reports paths that are read from a theme object which lacks them",tier:"T1",inputs:["styles","markup"],*judge(e,s){let r=(e.facts.themeReads.length>0?Le(s,e):
[]).filter(({library:a,value:o})=>a!=="vanilla-extract"&&o.kind==="object"),n=[...k(r,({library:a})=>a).values()];for(let a of n.length>0?e.facts.themeReads:[]){if(a.isGuarded)continue;let[{gaps:o,count:l}={
gaps:[],count:0}]=n.map(c=>({gaps:c.flatMap(m=>dr(m,a)??[]),count:c.length})).sort((c,m)=>c.gaps.length/c.count-m.gaps.length/m.count),[i]=o;i&&(o.length===l||i.depth>0&&i.theme.library!=="mui")&&(yield cr(
e,a,i,o.length===l?[]:o,s))}}});function dr(e,{path:s,isString:t}){let r=e.value;for(let[n,a]of s.entries()){if(r.kind==="primitive"&&typeof r.value=="string"&&!(a in String.prototype)&&!/^\d/.test(a))
return t?void 0:{theme:e,holder:r,depth:n};if(r.kind!=="object")return;if(!r.rest&&!r.members.has(a))return(e.library==="mui"?Ve(a):t)?void 0:{theme:e,holder:r,depth:n};r=Me(r,a)}}function cr(e,{path:s,
isString:t,anchor:r,start:n,end:a},{holder:o,depth:l},i,c){let[m,u]=[{file:e,anchor:r,start:n,end:a},s[l]??""],p=["theme",...s.slice(0,l+1)].join("."),h=i.length>0?ze(J(i.map(({theme:b})=>pe(b)))):"th\
e theme",f=b=>!fe(c).has([...s.slice(0,l),b].join(".")),y=o.at?` in ${d(o.at.file.path)}`:"";return{...m,subject:p,verdict:"VIOLATION",violation:`${d(p)} is missing from ${h}, so ${l<s.length-1&&!t?"r\
eading it throws":"the style gets no value"}`,...o.kind==="object"?w(m,u,i.length>0?void 0:I(u,[...o.members.keys()].filter(f)),`add the key${y}`):{remedy:`write ${d(["theme",...s.slice(0,l)].join("."))}\
, which is the value itself`}}}var Lt=5,ur=4;function Oe(e){return e.split(/[^a-z\d]+/i)}var mr=S(({files:e})=>{let s=e.filter(Y).flatMap(({facts:n})=>n.elements.flatMap(({classes:a})=>a)),t=k(s,String),r=[...t].flatMap(([n,{length:a}])=>a>=
Lt?n:[]);return{uses:t,byWord:k([...t.keys()].flatMap(Oe),String),speller:new O(r)}});function Bt(e,s,t){let{uses:r,byWord:n,speller:a}=mr(e),o=Oe(t).filter(p=>p.length>=ur&&n.get(p)?.length===1),l=o.
length>0?a.nearest(t,1):void 0;if(!l?.clear||o.every(p=>Oe(l.name).includes(p)))return;let i=(r.get(t)?.length??1)*Lt<=(r.get(l.name)?.length??0),c=t.replace(/s?\d*$/,"")===l.name.replace(/s?\d*$/,""),
m=C(e,s),u=p=>B(e,m,p)||m.some(({utilities:h})=>h.makesCss(p));return i&&!c&&!u(t)&&(m.length===0||u(l.name))?l.name:void 0}var Gt=6,qt=v({name:"near-miss-class",summary:"reports a class that no rule has, and that just misses one which no markup has",tier:"T1",inputs:["markup","styles"],*judge(e,s){for(let{owner:t,classes:r}of e.
facts.classLists)for(let{name:n,start:a,end:o}of r){if(n.length<Gt||q(n)||j(s).has(n)||C(s,e).some(({utilities:m})=>m.makesCss(n)))continue;let l={file:e,anchor:t.anchor,start:a,end:o},i=Bt(s,e,n);if(i){
let m=`no rule has the class ${d(n)}, and the project's markup often has ${d(i)}`;yield{...l,subject:n,verdict:"NEEDS_REVIEW",violation:m,...w(l,n,{name:i,clear:!1},"give it a rule, or delete it")};continue}
let c=Sr(s)(n);!c||q(c)||!(Ht(s).has(c)||X(e).includes(c))||(M(n)!==M(c)||n.includes("-"))&&ye(s,e)||(yield{...l,subject:n,verdict:"NEEDS_REVIEW",violation:`no rule has the class ${d(n)}, and one has ${d(
c)}`,remedy:"spell the two alike"})}yield*pr(e,s),yield*hr(e,s),yield*fr(e,s)}});function Ut(e,s){return s?.clear===!0&&s.name!==`${e}s`&&e!==`${s.name}s`}function*pr(e,s){let t=k(X(e),String),r=e.facts.
classLists.flatMap(({classes:o})=>o.map(({name:l})=>l)),n=r.length===0,a=new O(n?[...t.keys()].filter(o=>U(s).has(o)):r);for(let[o,{length:l}]of t){let i=l===1&&o.length>=Gt&&!U(s).has(o)?a.nearest(o,
1):void 0;if(!i||!Ut(o,i)||!j(s).has(i.name)||n&&(/\d/.test(o)||M(o)===M(i.name)||at(s,o)))continue;let c=e.facts.blocks.find(({selectors:u})=>P(u).includes(o));if(!c)continue;let m=Math.max(c.start,e.
text.indexOf(`.${o}`,c.start));yield{file:e,anchor:c.anchor,start:m,end:m+o.length+1,subject:o,verdict:"NEEDS_REVIEW",violation:`no markup has the class ${d(o)}, and ${n?"some":"this file's"} has ${d(
i.name)}`,remedy:"spell the two alike"}}}function*fr(e,s){for(let t of J(e.facts.moduleKeys.map(r=>r.specifier))){let r=de(s,e,{specifier:t,kind:"style"}),n=r.state==="found"?r.value.facts.blocks.filter(
({scoped:o})=>o):[],a=new Set(P(n.flatMap(({selectors:o})=>o.filter(l=>!l.includes(":global")))));for(let{owner:o,classes:l}of e.facts.classLists)for(let{name:i,start:c,end:m}of l)!a.has(i)||Be(s).has(
i)||Ht(s).has(i)||C(s,e).some(({utilities:u})=>u.makesCss(i))||ye(s,e)||(yield{file:e,anchor:o.anchor,start:c,end:m,subject:i,verdict:"NEEDS_REVIEW",violation:`only ${d(t)} has a rule for ${d(i)}, and\
 a CSS module renames its classes`,remedy:"read the class from the module"})}}function*hr(e,s){for(let{anchor:t,selectors:r,start:n,element:a}of e.facts.blocks){let o=a===void 0?r.join().replace(/\[[^\]]*\]|:(?!is|not|where|has)[\w-]+\([^)]*\)/g,
""):"";for(let[l]of o.matchAll(/(?<=^|[\s,(])[a-z]+([-_]{1,2}[a-z]+)+(?![\w(-])/g)){let i=e.text.slice(n,e.text.indexOf("{",n)).search(new RegExp(`(?<![\\w.#-])${l}(?![\\w-])`));i===-1||!U(s).has(l)||
gr(s).has(l)||(yield{file:e,anchor:t,start:n+i,end:n+i+l.length,subject:l,verdict:"NEEDS_REVIEW",violation:`no markup has the tag ${d(l)}, and some has a class of that name`,remedy:`write ${d(`.${l}`)}`})}}}
var yr=/(?<=(?:createElement|define|customElement)\(["'`])[a-z]+(?:-[a-z]+)+/g,gr=S(({files:e})=>new Set(e.flatMap(({facts:s,text:t})=>[...s.elements.map(({tag:r})=>M(r)),...t.match(yr)??[]]))),Ht=S(({
files:e})=>{let s=e.flatMap(({facts:t})=>t.blocks.filter(({scoped:r})=>!r));return new Set(s.flatMap(({selectors:t})=>P(t)))}),Sr=S(e=>{let s=new Set(e.files.filter(Y).flatMap(X)),t=[...s].filter(a=>!U(
e).has(a)),[r,n]=[k(s,M),new O(t)];return Q(a=>{let o=n.nearest(a,1);return r.get(M(a))?.[0]??(Ut(a,o)?o?.name:void 0)})});var br=/^(.+)-(enter|leave)$/,Kt=v({name:"stale-transition-class",summary:"reports rules for the transition classes of Vue 2 in a project on Vue 3, which never sets them",tier:"T1",inputs:["styles","m\
arkup"],*judge(e,s){let t=je(s,e);if(!/-(enter|leave)-active/.test(e.text)||!vr(s,t))return;let r=se(t,"@vue/compat")!==void 0,n=new Set(X(e)),a=new Set;for(let{anchor:o,selectors:l,start:i}of e.facts.
blocks)for(let c of P(l)){let[,m,u=""]=br.exec(c)??[],p=["enter","leave"].some(y=>n.has(`${m}-${y}-active`));if(!m||!p||n.has(`${c}-from`)||wr(s).has(c))continue;let f=e.text.slice(i,e.text.indexOf("{",
i)).search(new RegExp(`(?<=${u})(?![\\w-])`));f===-1||a.size===a.add(i+f).size||(yield{file:e,anchor:o,start:i+f-u.length,end:i+f,subject:c,verdict:u==="enter"&&!r?"VIOLATION":"NEEDS_REVIEW",violation:r?
`Vue 3 sets the class ${d(c)} only while its migration build imitates Vue 2`:`Vue 3 never sets the class ${d(c)}, so the transition does not start from this rule`,remedy:`write ${d(`${c}-from`)}`,edit:{
start:i+f-u.length,end:i+f,text:`${u}-from`}})}}}),vr=S((e,s)=>se(s,"react")===void 0&&(se(s,"vue")??se(s,"nuxt")??0)>=3),wr=S(({files:e})=>{let s=e.flatMap(({format:t,text:r})=>t.reader==="styles"?[]:
r);return new Set(s.flatMap(t=>t.match(/(?<=["'`]|\w )[\w-]+-(enter|leave)(?=["'` ])/g)??[]))});var ui=[yt,Ot,Et,Mt,Pt,jt,Dt,Vt,qt,Kt],xr=`### Class that another cancels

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
x-supersedes: [styles:near-miss-class]
\`\`\`

Tailwind makes nothing of a class that it does not know, and says nothing. Each class is put to Tailwind's own
compiler, version 3 or 4, with the project's theme.

A class blocks when it makes no CSS and is plainly meant as a utility: it is one slip from a class that compiles, as
\`tabular-num\` is; names a colour or a step that the theme lacks; gives a utility of several words another's ending, as
\`pointer-events-hidden\` does; has a variant or brackets; has a hyphen for a variant's colon, as \`hover-bg-red-500\` does;
lacks the prefix; or compiled before the change. A class that a rule, a script or a known plugin accounts for is never
reported.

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
too, and so is a path that goes on past a string. A read with a fallback is not.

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
and so is either under \`@vue/compat\`. A class that markup names itself is not reported.

Counterexample: \`.fade-enter { opacity: 0 }\` beside \`.fade-enter-active { transition: opacity 0.2s }\`.

Remedy: add \`-from\` to the name.
`,mi=mt(xr,"pack styles","pack").rules;export{ui as detectors,mi as rules,xr as text};
