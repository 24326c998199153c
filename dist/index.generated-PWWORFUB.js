import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as Q}from"./chunk-XQOQ4MQ4.js";import{b as qe}from"./chunk-X2ZOBSLA.js";import{a as Ne}from"./chunk-366GQIPZ.js";import{e as Ve,k as De}from"./chunk-NV4J7MCK.js";import"./chunk-HKK7C4NJ.js";
import{a as G}from"./chunk-HDBEFXSW.js";import{a as Le}from"./chunk-MYLVAZET.js";import{b as Me}from"./chunk-BVHS4OOJ.js";import"./chunk-MXVM64AA.js";import"./chunk-4BDHCUFB.js";
import"./chunk-6IIOSMKZ.js";import{a as Fe}from"./chunk-XFMDHS3I.js";import{b as je}from"./chunk-5UFWUJBB.js";import{a as S,b as C,c as ae}from"./chunk-AMV24A2E.js";import{d as Y}from"./chunk-XABSBJHK.js";
import"./chunk-JENXBQQD.js";import{d as X}from"./chunk-NSYPNEH4.js";import"./chunk-574J75VE.js";import{i as Re,r as Pe,w as Ie}from"./chunk-FIFA67O5.js";import{B as Oe,N as _,P as ne,
Q as Ae,T as H,c as Ce,e as We,l as ze,m as F,n as L,o as P,q as B,t as _e,ua as Te,w as $e,xa as J}from"./chunk-MDIQV4KX.js";import"./chunk-PDNEKEKW.js";import{a as E,b as D}from"./chunk-BMQYO667.js";
import{n as ve}from"./chunk-JJYCPLTT.js";import{o as Ee}from"./chunk-IGA5BXZX.js";import{b as Se,h as xe,m as we,u as R,v as ke}from"./chunk-FGCSTC4U.js";import{e as be}from"./chunk-ESBWETWI.js";
import{b as re}from"./chunk-PN6PFRWF.js";import"./chunk-R4O3FDMR.js";import"./chunk-WRHFYREF.js";import{b as k,c as O}from"./chunk-XEV35YTZ.js";import"./chunk-6JEZP5NI.js";
import{n as ye}from"./chunk-V7VHDSQG.js";import"./chunk-UOJ6AJYL.js";import{d as he}from"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{e as q}from"./chunk-Y4CI7D6Q.js";
import"./chunk-FRWLURUF.js";import"./chunk-HQOGBVBP.js";import{a as oe}from"./chunk-2YZAYPYQ.js";import{f as j,g as ge,h as K,i as V}from"./chunk-5CERDDWD.js";import{c as b}from"./chunk-2PVZMQN4.js";
import"./chunk-Y3U2A4DK.js";import{b as c,d as fe,f as se,g as z,i as N}from"./chunk-UUMZB6CP.js";import"./chunk-GELUDYGQ.js";var Ge=S({name:"cancelled-class",summary:"reports a utility class that another in the same list always overrides",tier:"T1",inputs:["markup"],isLocal:!0,*judge(e,t){let s=new Set(e.facts.classLists.flatMap(
r=>r.merged?r.start:[]));for(let r of e.facts.classLists.length>0?H(t,e):[]){let o=r.declarations.filter(({utility:a,when:l,important:i})=>a?.certain&&!l&&!i);if(o.length<2||r.element===void 0||s.has(
r.start))continue;let n=[...z(o,({utility:a})=>a?.name).values()];for(let a of z(n,ft).values()){let l=a.at(-1)??[];for(let i of a.filter(d=>Be(d)!==Be(l))){let[d]=i;if(!d)continue;let[m,u]=[d,l[0]].map(
p=>p?.utility?.name??"");yield{...C({file:e,block:r,declaration:d}),subject:m,verdict:"NEEDS_REVIEW",violation:`${c(m)} does nothing beside ${c(u)}, which Tailwind writes later`,remedy:"delete the one\
 that is not meant"}}}}}});function ft(e){let{variants:t}=_(e[0]?.utility?.name??"");return[...t,...e.map(({property:s})=>s)].join()}function Be(e){return e.map(({value:t})=>t).join()}var ht=/^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/,gt=b(({files:e})=>{let t=new Set;for(let{text:s,format:r}of e)if(r.reader!=="\
styles")for(let[,o=""]of s.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g))t.add(o);return t}),yt=b(({files:e})=>{let s=e.flatMap(({facts:o})=>o.programs.length>0?o.blocks.flatMap(n=>n.
selectors):[]).flatMap(o=>o.includes("\uE000")?o.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g)??[]:[]);return[...new Set(s.map(o=>o.replace(/\ue000+/g,".*")).filter(o=>/[\w-]/.test(o)&&o.split("*").length<
6))].map(o=>new RegExp(`^${o}$`))});function ie(e,t,s){let{base:r,variants:o}=_(s),n=({libraries:a,utilities:l})=>a.some(i=>i.classes?.test(l.unprefixed(r))||o.some(d=>i.variants?.test(d)));return P(e).
has(s)||yt(e).some(a=>a.test(s))||t.some(n)||gt(e).has(s)}function le(e,t){return R(e,t).flatMap(s=>[...s.libraries()]).find(s=>ht.test(s))}function Ue(e,t,s,r){for(let a of s){let l=a.unreadKeys&&a.utilities.
makesCss(X(a,r,Ee)??""),i=a.hidden??a.unread[0]??a.sheets.unread[0]??(l?a.unreadKeys:void 0);if(i)return i}let[o]=s.every(({utilities:{compiler:a}})=>a.prefix!==""&&!r.includes(a.prefix))?R(e,t).flatMap(
a=>a.unread()):[];if(o)return o;let n=le(e,t);return n&&/^[\w-]+$/.test(r)?{why:`it may be a class of ${c(n)}`,remedy:`import the stylesheet of ${c(n)}, and install it before the check`}:void 0}function v({file:e,start:t,end:s},r,o,n){if(!o)return{remedy:n};let a=e.text.slice(t,s),l=t+a.indexOf(r),i=o.clear&&a.split(r).length===2;return{remedy:`did you mean ${c(o.name)}? ${o.clear?"Write tha\
t":`If not, ${n}`}`,edit:i?{start:l,end:l+r.length,text:o.name}:void 0}}var St=/^(group|peer|dark|light|not-prose|lead)$/,bt=/^(\d+([./]\d+)?(px|r?em|%)?|\d*x*[sl]|sm|md|lg|base)$/,vt=b((e,{utilities:t})=>{let{staticNames:s,roots:r}=t.compiler;return{families:z([...s,...r],
n=>n.split("-")[0]),endings:new Set(s.map(n=>n.split("-").at(-1))),statics:new k(s),roots:new k(r),variants:new k(t.compiler.variantNames()),steps:N(n=>new k(t.stepsOf(n).filter(a=>!Y(e).has(a)))),hues:N(
n=>{let a=t.stepsOf(n);return new Set(a.includes("transparent")?a.map(l=>l.split("-")[0]):[])})}}),de=b((e,t)=>N(s=>{let{utilities:r}=t,{version:o,prefix:n}=r.compiler,{variants:a,base:l,modifier:i,negative:d,
important:m}=_(s),u=r.unprefixed(l);if(St.test(u)||!/^[a-z[]/.test(u))return;let p=vt(e,t),f=(g,T)=>g!==s&&r.makesCss(g)?{name:g,clear:T}:void 0,h=(g,T)=>g&&f(ne(s,r.baseOf(T(g.name))),g.clear),y=n===
""?void 0:f(o===4?n+s:ne(s,n+l),!0);if(y)return{why:`it lacks the prefix ${c(n)}`,evidence:s.includes("-")?"sure":"likely",near:y};let x=o===4&&n!==""?a.slice(1):a,I=x.find(g=>!r.makesCss(r.classOf("[\
--x:0]",[g])));if(I!==void 0){if(!r.makesCss(r.classOf(u)))return;let g=p.variants.nearest(I,2),T=g&&f(s.replace(`${I}:`,`${g.name}:`),g.clear&&I.length>3);return{why:`there is no variant ${c(I)}`,evidence:T?.
clear?"slip":"sure",near:T}}let M=r.classOf(u);if(r.makesCss(M))return{why:`${c(M)} takes no ${i===void 0?"such sign":c(`/${i}`)} here`,evidence:"sure"};let U=x.length>0||d||m||/[[(]/.test(u)||/^\d+$/.
test(i??"");if(n!==""&&!s.includes(n))return;let{root:w,step:W=""}=r.split(s)??{},Z=!u.includes("-"),me=[w===void 0?void 0:h(p.steps(w).nearest(W,2),g=>`${w}-${g}`),Z&&u.length<5?void 0:h(p.statics.nearest(
u,Z?1:2),String),w===void 0&&!Z?h(p.roots.nearest(u.replace(/-[^-]*$/,""),1),g=>u.replace(/.*(?=-)/,g)):void 0,h({name:u.replace(/[^\w.-]+|(?<=-)-+/g,"").replace(/(?<=[a-z])(?=\d+$)/,"-"),clear:!0},String)],
A=me.find(g=>g?.clear)??me.find(Boolean),mt=(A?.clear===!0||A!==void 0&&w===void 0&&u.length>10)&&A!==void 0&&(w===void 0?u.length>6:W.length>3)&&!/^s?$/.test(u.replace(_(A.name).base,""))&&!A.name.includes(
`${u}s`),ee=w===void 0?"Tailwind has no such utility":`the theme has no ${c(W)} for ${c(`${w}-`)}`;if(mt)return{why:ee,evidence:"slip",near:A};let te=A&&{...A,clear:!1};if(o===4&&/-opacity-\d+$/.test(
u))return{why:`version 4 writes opacity after the colour, as in ${c(`bg-black/${u.replace(/.*-/,"")}`)}`,evidence:"sure"};if(w!==void 0){let g=p.hues(w),T=g.size>0&&(g.has(W.split("-")[0])||/-\d{2,3}$/.
test(W)||/^(bg|text|border|ring)$/.test(w));if(U||T||bt.test(W))return{why:ee,evidence:"sure",near:te}}else if(U)return{why:ee,evidence:"sure",near:te};let[pt,...pe]=u.split("-");return pe.length===1&&
p.families.has(pt)&&p.endings.has(pe[0])?{why:"Tailwind has no such utility",evidence:"likely",near:te}:void 0}));var Ke=S({name:"dead-class",summary:"reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",tier:"T1",inputs:["markup","styles"],*judge(e,t){let s=ze(e),[r,
...o]=s.length>0?B(t,e):[];if(!r||r.kind==="assumed"||Ne(t,e))return;let n=[r,...o];for(let{anchor:a,classes:l}of s)for(let{name:i,start:d,end:m}of l){if(Ae(i)||n.some(({utilities:f})=>f.makesCss(i)))
continue;let u={file:e,anchor:a,start:d,end:m},p=D(i)?Ct(u,i,n,t):xt(u,i,n,t);p&&(yield p)}}});function xt(e,t,s,r){let[o]=s;if(P(r).has(t))return;let n=h=>wt(e,t,s,h,r),a={...e,subject:t,cause:_(t).base,
against:n},l=de(r,o)(t);if(!l||ie(r,s,t))return{...a,verdict:"DORMANT"};let{why:i,evidence:d,near:m}=l,u=o.kind==="compatible",p=Ue(r,e.file,s,t);if(u&&d!=="slip"||p&&d==="likely")return{...a,verdict:"\
DORMANT"};if(p&&d==="sure"){let h=`${c(t)} makes no CSS that can be seen: ${p.why}`;return{...a,verdict:"UNJUDGEABLE",cause:p.why,violation:h,remedy:p.remedy}}let f=d!=="likely"&&!p&&!u;return{...a,verdict:f?
"VIOLATION":"NEEDS_REVIEW",violation:`${c(t)} makes no CSS${f||d==="likely"?"":" that can be seen"}: ${i}`,...v(e,t,m&&{...m,clear:m.clear&&f},"use a class that exists, or delete it")}}function wt(e,t,[
s],r,o){let n=r.byPath.get(e.file.path),a=n&&B(r,n).find(({utilities:u,certain:p})=>p&&u.makesCss(t)),l=({unread:u,sheets:p})=>u.length+p.unread.length;if(!a||!s.certain||l(s)>l(a)||s.unreadKeys&&!a.unreadKeys||
ie(o,[s],t))return;let i=Me(o,r,kt(r).get(a.utilities.split(t)?.step)),d=i?.token.step===void 0?void 0:X(s,t,i.token.step),m=d&&s.utilities.makesCss(d)?{name:d,clear:i?.clear===!0}:void 0;return{...e,
subject:t,cause:a.utilities.split(t)?.step??_(t).base,verdict:"VIOLATION",violation:`${c(t)} made CSS before this change, and makes none now`,...v(e,t,m??de(o,s)(t)?.near,"restore it in the theme, or \
use a class that exists")}}var kt=b(e=>new Map(Ie(e).flatMap(t=>t.step?[[t.step,t]]:[])));function Ct(e,t,s,r){let[{utilities:o,kind:n,file:a}]=s,{root:l,step:i=""}=o.split(t)??{},d=/safelist|@source inline/.
test(a.text)||s.some(({config:h})=>h?.text.includes("safelist")),m=/^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.test(i)&&(l??"")!=="";if(n!=="build"||d||!m||!i.includes("\uE000"))return;let[u=""]=t.split(
"\uE000");if([...P(r)].some(h=>h.startsWith(u)))return;let p=i.startsWith("["),f=t.replace(/\ue000+/g,"\u2026");return{...e,subject:f,verdict:p?"VIOLATION":"NEEDS_REVIEW",violation:`${c(f)} is put tog\
ether at run time, so Tailwind makes it only where some file has the whole name`,remedy:p?`set the value in ${c("style")}`:"choose between whole class names"}}var Wt=80,zt=/^(calc|min|max|clamp)$/,_t=/(^|[\s,(])-(webkit|moz|ms|o|apple)-|\\[09]|progid:|!|\b(env|attr|if|calc-size)\(|\(\s*from\s|[{}]/i;function ce(e,t,s){if(t===""||t.includes("\uE000")||_t.test(
t))return;let r=j(t),o=V(r),n=l=>l.type==="variable"||l.type==="unknown"||l.type==="function"&&l.name!==""&&!s.hasFunction(l.name);if(o.length>Wt||o.some(n))return;let a=o.flatMap(l=>l.type==="functio\
n"&&zt.test(l.name)?K(l.args):[]).map($t).find(Boolean);if(a)return{remedy:a,certain:!0};if(!s.accepts(e,t))return Ot(e,t,r,s)??Et(e,t,o,s)}function $t(e){let t=i=>i?.type==="number"||i?.type==="funct\
ion",s=i=>i.type==="delim"&&/^[+-]$/.test(i.text),r=(i,d)=>s(i)?e[d-1]?.end===i.start||e[d+1]?.start===i.end:i.type==="number"&&t(e[d-1]);if(e.some(r))return`put a space on both sides of ${c("+")} and\
 ${c("-")}`;let o=[[]];for(let i of e)s(i)?o.push([]):o.at(-1)?.push(i);let n=o.filter(i=>i.every(({type:d})=>d==="number"||d==="delim")),a=i=>i.some(d=>d.type==="number"&&d.unit!=="");return n.some(i=>!a(
i))&&n.some(i=>a(i)&&!i.some(d=>d.type==="delim"&&d.text==="/"))?"give every term of the sum a unit, zero too":void 0}function Ot(e,t,s,r){let o=i=>i?.type==="hash"||i?.type==="function"&&ye.has(i.name),
n=V(s).find(i=>i.type==="function"&&/^(rgb|hsl|oklch)a?$/.test(i.name)&&o(i.args[0]));if(n?.type==="function")return{certain:!0,remedy:`take ${c(`${n.name}()`)} away, since what it wraps is a whole co\
lour; ${c("color-mix()")} makes one translucent`};if(/^--[\w-]+$/.test(t))return{certain:!0,remedy:`read the variable with ${c(`var(${t})`)}`};if(s.some(i=>i.type==="delim"&&i.text===":"))return{certain:!0,
remedy:"end it with a semicolon"};let a=s.filter(i=>i.type==="number");if(a.length>=3&&r.accepts(e,"red")&&s.every(({type:i})=>i==="number"||i==="delim")){let i=a[0]?.unit==="%"||(a[0]?.value??1)%1>0&&
a[1]?.unit===""?"oklch":a[1]?.unit==="%"?"hsl":"rgb";return{certain:!0,remedy:`wrap the channels in ${c(`${i}()`)}`}}let l=a.reduceRight((i,{unit:d,value:m,end:u})=>d===""&&m!==0?`${i.slice(0,u)}px${i.
slice(u)}`:i,t);return l!==t&&r.accepts(e,l)?{certain:!0,remedy:`add a unit, as in ${c(l)}`}:void 0}function Et(e,t,s,r){let o=r.keywordsOf(e),n=s.filter(m=>m.type==="ident").filter(({name:m})=>!o.has(
m)),[a]=n,l=a&&O(a.name,o,2),d=a&&l&&r.accepts(e,t.slice(0,a.start)+l.name+t.slice(a.end))?{typed:a.text,near:l}:void 0;return{remedy:`write a value that ${c(e)} takes, or delete the declaration`,certain:d?.
near.clear===!0||n.every(({name:m})=>r.isKeyword(m)),slip:d}}function He(e,t){let{property:s,value:r}=e.declaration,o=r.includes("var(")?At(e):void 0;return o||!q(s)?o:Tt(e,t)}function At(e){let{value:t}=e.declaration;for(let s of V(j(t))){let[r,o]=s.type==="fu\
nction"&&s.name==="var"?s.args:[],n=r?.type==="hash"||r?.type==="number"||r?.type==="function"&&r.name==="var",a=r?.type==="ident"&&!q(r.text)&&(!o||o.type==="delim"&&o.text===",");if(!r||!(n||a))continue;
let[l,i]=[s,r].map(({start:d,end:m})=>t.slice(d,m));return{violation:`${c(l)} names no custom property, so the browser drops the declaration`,remedy:n?`write ${c(i)} alone`:`begin the name with ${c("-\
-")}`,edit:n&&!o?ae(e,s,i):void 0}}}function Tt(e,t){let{file:s,declaration:r}=e;if(!r.value.includes("$")||$e(s,r)?.language!=="sass")return;let o=j(r.value),n=V(o).find(i=>i.type==="variable");if(!n?.
name.startsWith("$"))return;let a=`#{${o.length===1?r.value:n.name}}`,l=o[0]===n&&o.length===1&&Oe(t,n.name,e);return{violation:`Sass leaves ${c(n.name)} as text in ${c(r.property)}, so whatever reads\
 it is dropped`,remedy:`write ${c(a)}`,edit:l?ae(e,n,a):void 0}}var Rt=/^(?!mso-|composes$)[a-z][a-z-]*$/,Pt=/^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/,Xe=S({name:"dropped-declaration",summary:"reports declarations that the browser drops, once their variables\
 are written out in each theme",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e,t){let s=new Set;for(let r of H(t,e))for(let o of It(r,e)?r.declarations:[]){let n=s.has(o.start)?void 0:Mt({file:e,
block:r,declaration:o},t);n&&(s.add(o.start),yield n)}}});function It({kind:e,written:t,element:s,selectors:r,conditions:o},{facts:n}){return e==="descriptors"||e==="file"||r.some(a=>/^:(export|import)/.
test(a))||o.some(a=>a.startsWith("@supports"))?!1:t===void 0||t==="template"||t==="object"&&/^[a-z]/.test(n.elements[s??-1]?.tag??"")}function Mt(e,t){let{block:s,declaration:r}=e,{property:o,value:n,
utility:a}=r;if(a&&(!a.certain||!a.arbitrary&&!jt(e,t)))return;let l=He(e,t);if(l)return{...C(e),...l,subject:o,verdict:"VIOLATION"};if(q(o)){let d=a&&o==="--tw-shadow"?"box-shadow":Pt.test(n)&&"color";
return d?Je(e,d,t):void 0}if(!Rt.test(o))return;if(!Q(t).hasProperty(o))return s.kind==="style"?Nt(e,t):void 0;let i=Je(e,o,t);return i&&!Ft(r,s)?i:void 0}function jt({file:e,declaration:t},s){return _e(
s,e)===3&&/var\(--(?!tw-)/.test(t.value)}function Ft(e,{declarations:t}){let s=t.filter(({property:r,utility:o})=>r===e.property&&!o);return s.length>1&&!(s.at(-1)===e&&Se(e.value).length>0)}function Nt(e,t){
let{block:s,declaration:r}=e,{property:o,value:n}=r,a=Q(t),l=a.properties.nearest(o,2),i=l&&!ce(l.name,n,a)?l:void 0;if(!i&&(n.includes("\uE000")||n===""))return;let d={...C(e),end:r.start+o.length};return{
...C(e),subject:o,verdict:i?.clear?"VIOLATION":"NEEDS_REVIEW",violation:`${c(s.label)} sets ${c(o)}, which is no CSS property${i?.clear?"":" that is known here"}`,...v(d,o,s.written==="object"&&i?{...i,
clear:!1}:i,"delete the declaration")}}function Vt({file:e,declaration:t},s,r){return s.includes("light-dark(")?R(r,e)[0].libraries().has("postcss-preset-mantine"):t.property.endsWith("radius")&&/^calc\(0 - [\d.]+\w+\)$/.
test(s)}function Je(e,t,s){let{file:r,declaration:o}=e,n=Te(s,e),a=/var\(|\ue000/i.test(o.value),l=new Set;for(let i of a?Ve(s,e):[n[0]]){let{text:d,certain:m,through:u}=Pe(s,e,i);if(!m||l.has(d)||Vt(
e,d,s))continue;l.add(d);let p=ce(t,d.trim(),Q(s));if(!p||!p.certain&&r.facts.atRules.some(({name:W})=>W==="value"))continue;let{utility:f,value:h}=o,y=c(f?.name??`${o.property}: ${h.includes("\uE000")?
d:h}`),x=i===n[0]?"":` in ${J(i.theme)}`,I=f||u.length>0&&!h.includes("\uE000")?` comes to ${c(`${t}: ${d.trim()}`)}${x}, which`:"",M=f&&/^(.*)\[(--[\w-]+)\](!?)$/.exec(f.name),{typed:U,near:w}=M?{typed:f.
name,near:{name:`${M[1]}(${M[2]})${M[3]}`,clear:!0}}:p.slip??{};return{...C(e),subject:o.property,cause:u[0]?.name??t,tokens:u.map(({name:W})=>W),verdict:p.certain?"VIOLATION":"NEEDS_REVIEW",violation:`${y}${I||
x} is not valid CSS${p.certain?", so the browser drops it":" as far as is known here"}`,...v(C(e),U??"",w,p.remedy)}}}var Ye="all screen print speech tty tv projection handheld braille embossed aural only not and or".split(" "),Dt="width height aspect-ratio resolution color color-index monochrome device-width device-\
height device-aspect-ratio".split(" "),Qe=[...Dt.flatMap(e=>[e,`min-${e}`,`max-${e}`]),..."orientation hover any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynami\
c-range".split(" "),..."scripting update grid scan overflow-block overflow-inline".split(" "),..."color-scheme contrast reduced-motion reduced-transparency reduced-data".split(" ").map(e=>`prefers-${e}`)],
Lt=/[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/,Ze=S({name:"invalid-media-query",summary:"reports media queries that can never match, in stylesheets and in matchMedia()",tier:"T1",
inputs:["styles","markup"],isLocal:!0,*judge(e){let t=e.facts.atRules.some(({name:s})=>s==="value");for(let{name:s,prelude:r,preludeStart:o}of t?[]:e.facts.atRules){if(s!=="media"||Lt.test(r))continue;
let n=K(j(r)).map(l=>qt(l,r)).find(Boolean);if(!n)continue;let a={file:e,anchor:"@media",start:o,end:o+r.trimEnd().length};yield{...a,subject:r.replace(/\s+/g,""),verdict:"VIOLATION",violation:`the me\
dia query ${c(r.trim())} never matches: ${n.why}`,...v(a,n.typed??"",n.near,n.remedy)}}}});function qt(e,t){if(e.some(s=>ge(s,":"))){let s=t.slice(e[0]?.start,e.at(-1)?.end),r=e.length===3?{name:`(${s}\
)`,clear:!0}:void 0;return{why:"its feature is not in parentheses",remedy:"put each feature in parentheses",typed:s,near:r}}for(let[s,r]of e.entries()){let o=r.type==="ident"&&!Ye.includes(r.name)?O(r.
name,Ye,1):void 0;if(o&&r.type==="ident")return{why:`${c(r.text)} is no media type`,remedy:"delete it",typed:r.text,near:o};if(r.type!=="function"||r.name!=="")continue;let n=e[s-1];if(n&&!(n.type==="\
ident"&&/^(and|or|not)$/.test(n.name))&&(n.type==="ident"||n.type==="function"&&n.name===""))return{why:"nothing joins its parts",remedy:`put ${c("and")} between them`};let a=Bt(r.args);if(a)return a}}
function Bt([e,t,s,r]){if(e?.type!=="ident"||e.name==="not"||e.name.startsWith("-"))return;let o=Qe.includes(e.name)?void 0:O(e.name,Qe,1);return o?{why:`${c(e.text)} is no media feature`,remedy:"dele\
te it",typed:e.text,near:o}:t?.type==="number"?{why:"its feature has no colon",remedy:`write ${c(`${e.text}:`)} before the value`}:s?.type==="function"&&s.name==="var"?{why:"a query cannot read a cust\
om property",remedy:"write the length out"}:s?.type==="number"&&s.unit===""&&s.value!==0&&!r&&/(width|height)$/.test(e.name)?{why:"its length has no unit",remedy:`write ${c(`${s.value}px`)}`}:void 0}var et={"Type selectors":{syntax:"element",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Type_selectors"},"Class selectors":{syntax:".class",groups:["Selec\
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
old([ '*' | <custom-ident> ])",groups:["CSS View Transitions"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::view-transition-old"}};var tt=new Set([...Object.keys(et).flatMap(e=>e.startsWith(":")?e.replace("()",""):[]),":before",":after",":first-line",":first-letter"]),Ut=/[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/,
Kt=/"[^"]*"|'[^']*'|\\./g,st=S({name:"invalid-selector",summary:"reports selectors for which the browser drops the whole rule",tier:"T1",inputs:["styles","markup"],isLocal:!0,*judge(e,t){let s;for(let r of e.
facts.blocks){let o=r.kind==="style"&&r.element===void 0&&r.declarations.length>0;for(let n of o&&r.written!=="system"?r.selectors:[]){if(n.length>re||Ut.test(n)||s&&n.startsWith(s))continue;let a=Ht(
n);if(!a&&De(t,n).length>0)continue;s=n;let l=Jt(e,r);yield{...l,subject:"selector",verdict:"VIOLATION",violation:`${a?`${c(a.typed)} does not exist`:`${c(r.label)} is no selector`}, so the browser dr\
ops the whole rule`,...v(l,a?.typed??"",a?.near,"mend the selector")};break}}}});function Ht(e){for(let[t]of e.includes(":")?e.replace(Kt,"").matchAll(/::?[a-z][a-z-]*/gi):[]){let s=tt.has(t.toLowerCase())?
void 0:O(t,tt,1);if(s)return{typed:t,near:s}}}function Jt(e,{anchor:t,start:s}){let r=e.text.slice(s,s+re).search(/\s*\{/);return{file:e,anchor:t,start:s,end:s+Math.max(0,r)}}var Xt=/keyframes[\s("']+(?:-global-|:global\()?([\w-]+|#\{|@\{|\$)/g,rt=S({name:"missing-keyframes",summary:"reports animations whose keyframes nothing in reach defines",tier:"T1",inputs:["styles","m\
arkup"],isLocal:!0,*judge(e,t){for(let s of je(t,[e],({property:r,utility:o})=>/^animation(-name)?$/.test(r)&&!o))if(!(s.block.kind!=="style"||s.block.written==="system"))for(let r of qe({...s.declaration,
value:Fe(t,s)})){let o=r.replace(/["']/g,"");/^[a-z_][\w-]*$/i.test(o)&&!ue(t,e,o)&&(yield Yt(s,o,t))}}}),ot=b(({files:e})=>{let t=new Map,s=e.filter(({role:r,text:o})=>r!=="test"&&o.includes("keyfram\
es"));for(let r of s)for(let[,o=""]of r.text.matchAll(Xt))se(t,o,r);for(let r of s.filter(({format:o})=>o.reader==="script"))for(let[,o=""]of/keyframes["']?\s*:/.test(r.text)?r.text.matchAll(/([\w-]+)["']?\s*:\s*\{/g):
[])se(t,o,r);return{byName:t,speller:new k(t.keys())}});function ue(e,t,s){let r=R(e,t),o=n=>n===t||r.some(a=>a.load(n))||ke(e,t,n);return(ot(e).byName.get(s)?.some(o)??!1)||r.some(n=>Re(e,n).includes(
s))}function Yt(e,t,s){let{file:r,block:o}=e,n=ot(s).speller.nearest(t),a=n&&ue(s,r,n.name)?n:void 0,l=u=>({...C(e),subject:t,verdict:"VIOLATION",violation:`${c(o.label)} runs the animation ${c(t)}, ${u}`,
...v(C(e),t,a,`define ${c(`@keyframes ${t}`)}, or delete the animation`)}),i=u=>{let p=u.byPath.get(r.path);return p&&ue(u,p,t)?l("whose keyframes this change removed"):void 0},[d]=R(s,r).flatMap(u=>u.
unread());if(!d||a?.clear)return{...l("whose keyframes are defined nowhere"),against:i};let m=`the animation ${c(t)} has no keyframes that can be seen: ${d.why}`;return{...C(e),subject:t,verdict:"UNJU\
DGEABLE",cause:d.why,violation:m,remedy:d.remedy,against:i}}var nt=S({name:"missing-module-key",summary:"reports keys that are read from a CSS module which has no such class",tier:"T1",inputs:["markup"],*judge(e,t){for(let{name:s,specifier:r,isGuarded:o,anchor:n,
start:a,end:l}of e.facts.moduleKeys){let i=o||D(s)?void 0:be(t,e,{specifier:r,kind:"style"}),d=i?.state==="found"?Qt(t,i.value):void 0;if(!d||d.folded.has(E(s)))continue;let m={file:e,anchor:n,start:a,
end:l},u=d.speller.nearest(s);yield{...m,subject:s,verdict:"VIOLATION",violation:`${c(r)} has no class ${c(s)}, so the element gets none`,...v(m,s,u&&{...u,clear:u.clear&&!u.name.includes("-")},"add t\
he class there, or stop reading it")}}}}),Qt=b((e,t)=>{if(t.format.reader!=="styles"||!t.format.scoped)return;let[s,r]=[new Set,new Set([t])];for(let n of r){let{blocks:a,atRules:l,problems:i}=n.facts,
{edges:d,unread:m}=xe(e,n),u=a.some(({kind:f,selectors:h,declarations:y})=>f==="file"?y.some(({property:x})=>x===he):f==="style"&&h.some(x=>/[.&][\w-]*\ue000|^\ue000/.test(x))),p=l.some(({name:f,depth:h,
bodyStart:y})=>f==="include"&&h===0&&y===void 0);if(u||p||i.length>0||m.length>0)return;for(let{target:f}of d)r.add(f);for(let{selectors:f,declarations:h}of a){for(let y of F(f.map(x=>x.replaceAll("#",
"."))))s.add(y);if(f.includes(":export"))for(let{property:y,start:x}of h)s.add(n.text.slice(x,x+y.length))}for(let{name:f,prelude:h}of l)if(/keyframes$|^value$|^container$/.test(f))for(let y of h.match(
/[\w-]+/g)??[])s.add(y)}return{folded:new Set([...s].map(E)),speller:new k(s)}});var at=S({name:"missing-theme-key",summary:"reports paths that are read from a theme object which lacks them",tier:"T1",inputs:["styles","markup"],*judge(e,t){let r=(e.facts.themeReads.length>0?We(t,e):
[]).filter(({library:n,value:a})=>n!=="vanilla-extract"&&a.kind==="object"),o=[...z(r,({library:n})=>n).values()];for(let n of o.length>0?e.facts.themeReads:[]){if(n.isGuarded)continue;let[{gaps:a,count:l}={
gaps:[],count:0}]=o.map(d=>({gaps:d.flatMap(m=>Zt(m,n)??[]),count:d.length})).sort((d,m)=>d.gaps.length/d.count-m.gaps.length/m.count),[i]=a;i&&(a.length===l||i.depth>0&&i.theme.library!=="mui")&&(yield es(
e,n,i,a.length===l?[]:a,t))}}});function Zt(e,{path:t,isString:s}){let r=e.value;for(let[o,n]of t.entries()){if(r.kind!=="object")return;if(!r.rest&&!r.members.has(n))return(e.library==="mui"?Ce(n):s)?
void 0:{theme:e,holder:r,depth:o};r=ve(r,n)}}function es(e,{path:t,anchor:s,start:r,end:o},{holder:n,depth:a},l,i){let[d,m]=[{file:e,anchor:s,start:r,end:o},t[a]??""],u=["theme",...t.slice(0,a+1)].join(
"."),p=l.length>0?fe(l.map(({theme:y})=>J(y))):"the theme",f=y=>!Y(i).has([...t.slice(0,a),y].join(".")),h=n.at?` in ${c(n.at.file.path)}`:"";return{...d,subject:u,verdict:"VIOLATION",violation:`${c(u)}\
 is missing from ${p}, so ${a<t.length-1?"reading it throws":"the style gets no value"}`,...v(d,m,l.length>0?void 0:O(m,[...n.members.keys()].filter(f)),`add the key${h}`)}}var it=6,lt=S({name:"near-miss-class",summary:"reports a class that no rule has, and that just misses one which no markup has",tier:"T1",inputs:["markup"],*judge(e,t){for(let{owner:s,classes:r}of e.facts.
classLists)for(let{name:o,start:n,end:a}of r){if(o.length<it||D(o)||P(t).has(o)||B(t,e).some(({utilities:i})=>i.makesCss(o)))continue;let l=rs(t)(o);!l||!(ss(t).has(l)||L(e).includes(l))||E(o)!==E(l)&&
le(t,e)||(yield{file:e,anchor:s.anchor,start:n,end:a,subject:o,verdict:"NEEDS_REVIEW",violation:`no rule has the class ${c(o)}, and one has ${c(l)}`,remedy:"spell the two alike"})}yield*ts(e,t)}});function dt(e,t){
return t?.clear===!0&&t.name!==`${e}s`&&e!==`${t.name}s`}function*ts(e,t){let s=new Set(e.facts.classLists.flatMap(({classes:n})=>n.map(({name:a})=>a))),r=s.size>0?z(L(e),String):[],o=new k(s);for(let[
n,{length:a}]of r){let l=a===1&&n.length>=it&&!ct(t).has(n)?o.nearest(n,1):void 0;if(!l||!dt(n,l))continue;let i=e.facts.blocks.find(({selectors:m})=>F(m).includes(n));if(!i||!P(t).has(l.name))continue;
let d=Math.max(i.start,e.text.indexOf(`.${n}`,i.start));yield{file:e,anchor:i.anchor,start:d,end:d+n.length+1,subject:n,verdict:"NEEDS_REVIEW",violation:`no markup has the class ${c(n)}, and this file\
's has ${c(l.name)}`,remedy:"spell the two alike"}}}var ss=b(({files:e})=>{let t=e.flatMap(({facts:s})=>s.blocks.filter(({scoped:r})=>!r));return new Set(t.flatMap(({selectors:s})=>F(s)))}),ct=b(({files:e})=>{
let t=e.filter(oe).map(({facts:r})=>r),s=t.flatMap(({moduleKeys:r})=>r.flatMap(({name:o})=>[o,E(o)]));return new Set([...s,...t.flatMap(({classLists:r})=>r.flatMap(({classes:o})=>o.map(({name:n})=>n)))])}),
rs=b(e=>{let t=new Set(e.files.filter(oe).flatMap(L)),s=[...t].filter(n=>!ct(e).has(n)),[r,o]=[z(t,E),new k(s)];return N(n=>{let a=o.nearest(n,1);return r.get(E(n))?.[0]??(dt(n,a)?a?.name:void 0)})});var os=/^(.+)-(enter|leave)$/,ut=S({name:"stale-transition-class",summary:"reports rules for the transition classes of Vue 2 in a project on Vue 3, which never sets them",tier:"T1",inputs:["styles","m\
arkup"],*judge(e,t){let s=we(t,e);if(!/-(enter|leave)-active/.test(e.text)||!ns(t,s))return;let r=G(s,"@vue/compat")!==void 0,o=new Set(L(e)),n=new Set;for(let{anchor:a,selectors:l,start:i}of e.facts.
blocks)for(let d of F(l)){let[,m,u=""]=os.exec(d)??[],p=["enter","leave"].some(y=>o.has(`${m}-${y}-active`));if(!m||!p||o.has(`${d}-from`)||as(t).has(d))continue;let h=e.text.slice(i,e.text.indexOf("{",
i)).search(new RegExp(`(?<=${u})(?![\\w-])`));h===-1||n.size===n.add(i+h).size||(yield{file:e,anchor:a,start:i+h-u.length,end:i+h,subject:d,verdict:u==="enter"&&!r?"VIOLATION":"NEEDS_REVIEW",violation:r?
`Vue 3 sets the class ${c(d)} only while its migration build imitates Vue 2`:`Vue 3 never sets the class ${c(d)}, so the transition does not start from this rule`,remedy:`write ${c(`${d}-from`)}`,edit:{
start:i+h-u.length,end:i+h,text:`${u}-from`}})}}}),ns=b((e,t)=>G(t,"react")===void 0&&(G(t,"vue")??G(t,"nuxt")??0)>=3),as=b(({files:e})=>{let t=e.flatMap(({format:s,text:r})=>s.reader==="styles"?[]:r);
return new Set(t.flatMap(s=>s.match(/(?<=["'`]|\w )[\w-]+-(enter|leave)(?=["'` ])/g)??[]))});var Go=[Ge,Ke,Xe,Ze,st,rt,nt,at,lt,ut],is=`### Class that another cancels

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
markup. Lists that pass through tailwind-merge, and classes under a condition, are passed over. This is advice.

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

A class blocks when it makes no CSS and is plainly meant as a utility: it is one slip from a class that compiles, names a
colour or a step that the theme lacks, has a variant or brackets, lacks the prefix, or compiled before the change. A
class that a rule, a script or a known plugin accounts for is never reported. Where a plugin or a stylesheet was not
read, the class is unjudgeable, and a slip is advice.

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
\`hsl()\` around a whole colour, bare channels and a Sass variable left as text. A variable that refers to itself is
\`tokens:broken-alias\`.

Fallbacks, vendor prefixes, rules under \`@supports\` and unknown functions are passed over. A word that no property takes
may be newer than the grammar, and is advice unless it is a slip.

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

A media query that does not parse is false on every screen, in a stylesheet and in \`matchMedia()\` alike.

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

Counterexample: \`.tab:hovr, .tab.active { color: red }\`.

Remedy: mend the selector.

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
and differs in one letter. This is advice.

Counterexample: \`class="extraBright"\` beside \`.extra-bright { font-weight: 700 }\`.

Remedy: spell the two alike.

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
`,Uo=Le(is,"pack styles","pack").rules;export{Go as detectors,Uo as rules,is as text};
