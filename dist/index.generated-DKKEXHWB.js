import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as Tr}from"./chunk-3JKJ5QR4.js";import{b as Ar}from"./chunk-HXUKAUYX.js";import{b as wr}from"./chunk-S6H2MKAJ.js";import"./chunk-6IIOSMKZ.js";import{a as Cr}from"./chunk-GEROETEV.js";
import{c as zr}from"./chunk-IXHSYK2I.js";import{b as $,c as ae}from"./chunk-QMVOKXKR.js";import{a as D,b as V,c as Nt}from"./chunk-CVOICZN2.js";import{b as Sr}from"./chunk-RVNL342F.js";
import{d as rt}from"./chunk-YKVGZISL.js";import"./chunk-ONVSQ55J.js";import{M as yr,P as nt,U as kr,b as ur,ba as vr,c as dr,f as hr,fa as xr,j as gr}from"./chunk-UI4WONIF.js";import{
b as pr,c as Re,d as et,e as ce,g as Fe,j as mr,l as ne,n as It,o as br,r as tt}from"./chunk-FA3P3A7W.js";import{d as be,e as Ce}from"./chunk-DOAQWRUU.js";import{n as ar}from"./chunk-HJPRIXSD.js";
import{o as fr}from"./chunk-3HZ3UHBJ.js";import{b as or,e as ze,f as cr}from"./chunk-ZMPT4ZSG.js";import{f as sr,t as lr}from"./chunk-XLIUEAVJ.js";import{d as ir}from"./chunk-VJUOLPHT.js";
import"./chunk-W3OC7S3L.js";import"./chunk-NYULLI64.js";import{b as Pt,m as rr}from"./chunk-44DC4M64.js";import"./chunk-WNBOMSOC.js";import"./chunk-KZYCUY22.js";import"./chunk-WRHFYREF.js";
import{d as tr}from"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{e as Ne,m as fe,n as nr,o as Ze,p as Se}from"./chunk-PNDO3MJP.js";import"./chunk-FRWLURUF.js";import"./chunk-HQOGBVBP.js";
import{a as Dt}from"./chunk-2YZAYPYQ.js";import{b as P}from"./chunk-CJH27NAK.js";import"./chunk-Y3U2A4DK.js";import{b as y,d as er,f as Wt,g as ee,i as te}from"./chunk-UUMZB6CP.js";
import"./chunk-GELUDYGQ.js";var Lr=D({name:"cancelled-class",summary:"reports a utility class that another in the same list always overrides",tier:"T1",inputs:["markup"],*judge(e,t){let n=new Set(e.facts.classLists.flatMap(r=>r.
merged?r.start:[]));for(let r of e.facts.classLists.length>0?tt(t,e):[]){let o=r.declarations.filter(({utility:a,when:l,important:c})=>a?.certain&&!l&&!c);if(o.length<2||r.element===void 0||n.has(r.start))
continue;let i=[...ee(o,({utility:a})=>a?.name).values()];for(let a of ee(i,js).values()){let l=a.at(-1)??[];for(let c of a.filter(s=>Or(s)!==Or(l))){let[s]=c;if(!s)continue;let[u,d]=[s,l[0]].map(m=>m?.
utility?.name??"");yield{...V({file:e,block:r,declaration:s}),subject:u,verdict:"NEEDS_REVIEW",violation:`${y(u)} does nothing beside ${y(d)}, which Tailwind writes later`,remedy:"delete the one that \
is not meant"}}}}}});function js(e){let{variants:t}=ne(e[0]?.utility?.name??"");return[...t,...e.map(({property:n})=>n)].join()}function Or(e){return e.map(({value:t})=>t).join()}var _s=/^(bootstrap|bulma|vuetify|quasar|primeflex|@primer\/css|@tabler\/core|infima|@docusaurus\/core)$|\/bootstrap[@/.]/,Ws=P(({files:e})=>{let t=new Set;for(let{text:n,format:r}of e)if(r.reader!=="\
styles")for(let[,o=""]of n.matchAll(/(?:["'`\s>&_[]|\b(?:div|span|a|li))\.([a-z][\w-]*)/g))t.add(o);return t}),Ps=P(({files:e})=>{let n=e.flatMap(({facts:o})=>o.programs.length>0?o.blocks.flatMap(i=>i.
selectors):[]).flatMap(o=>o.includes("\uE000")?o.match(/(?<=\.)[\w-]*\ue000[\w\ue000-]*/g)??[]:[]);return[...new Set(n.map(o=>o.replace(/\ue000+/g,".*")).filter(o=>/[\w-]/.test(o)&&o.split("*").length<
6))].map(o=>new RegExp(`^${o}$`))});function Rt(e,t,n){let{base:r,variants:o}=ne(n),i=({libraries:a,utilities:l})=>a.some(c=>c.classes?.test(l.unprefixed(r))||o.some(s=>c.variants?.test(s)));return ce(
e).has(n)||Ps(e).some(a=>a.test(n))||t.some(i)||Ws(e).has(n)}function Er(e,t,n,r){for(let a of n){let l=a.unreadKeys&&a.utilities.makesCss(rt(a,r,fr)??""),c=a.hidden??a.unread[0]??a.sheets.unread[0]??
(l?a.unreadKeys:void 0);if(c)return c}let[o]=n.every(({utilities:{compiler:a}})=>a.prefix!==""&&!r.includes(a.prefix))?ze(e,t).flatMap(a=>a.unread()):[];if(o)return o;let i=ze(e,t).flatMap(a=>[...a.libraries()]).
find(a=>_s.test(a));return i&&/^[\w-]+$/.test(r)?{why:`it may be a class of ${y(i)}`,remedy:`import the stylesheet of ${y(i)}, and install it before the check`}:void 0}function N({file:e,start:t,end:n},r,o,i){if(!o)return{remedy:i};let a=e.text.slice(t,n),l=t+a.indexOf(r),c=o.clear&&a.split(r).length===2;return{remedy:`did you mean ${y(o.name)}? ${o.clear?"Write tha\
t":`If not, ${i}`}`,edit:c?{start:l,end:l+r.length,text:o.name}:void 0}}var Ds=/^(group|peer|dark|light|not-prose|lead)$/,Is=/^(\d+([./]\d+)?(px|r?em|%)?|\d*x*[sl]|sm|md|lg|base)$/,Ns=P((e,{utilities:t})=>{let{staticNames:n,roots:r}=t.compiler;return{families:ee([...n,...r],
i=>i.split("-")[0]),endings:new Set(n.map(i=>i.split("-").at(-1))),statics:new $(n),roots:new $(r),variants:new $(t.compiler.variantNames()),steps:te(i=>new $(t.stepsOf(i))),hues:te(i=>{let a=t.stepsOf(
i);return new Set(a.includes("transparent")?a.map(l=>l.split("-")[0]):[])})}}),Ft=P((e,t)=>te(n=>{let{utilities:r}=t,{version:o,prefix:i}=r.compiler,{variants:a,base:l,modifier:c,negative:s,important:u}=ne(
n),d=r.unprefixed(l);if(Ds.test(d)||!/^[a-z[]/.test(d))return;let m=Ns(e,t),h=(O,q)=>O!==n&&r.makesCss(O)?{name:O,clear:q}:void 0,f=(O,q)=>O&&h(It(n,r.baseOf(q(O.name))),O.clear),C=i===""?void 0:h(o===
4?i+n:It(n,i+l),!0);if(C)return{why:`it lacks the prefix ${y(i)}`,evidence:n.includes("-")?"sure":"likely",near:C};let z=o===4&&i!==""?a.slice(1):a,v=z.find(O=>!r.makesCss(r.classOf("[--x:0]",[O])));if(v!==
void 0){if(!r.makesCss(r.classOf(d)))return;let O=m.variants.nearest(v,2),q=O&&h(n.replace(`${v}:`,`${O.name}:`),O.clear&&v.length>3);return{why:`there is no variant ${y(v)}`,evidence:q?.clear?"slip":
"sure",near:q}}let S=r.classOf(d);if(r.makesCss(S))return{why:`${y(S)} takes no ${c===void 0?"such sign":y(`/${c}`)} here`,evidence:"sure"};let _=z.length>0||s||u||/[[(]/.test(d)||/^\d+$/.test(c??"");
if(i!==""&&!n.includes(i))return;let{root:x,step:E=""}=r.split(n)??{},F=!d.includes("-"),j=[x===void 0?void 0:f(m.steps(x).nearest(E,2),O=>`${x}-${O}`),F&&d.length<5?void 0:f(m.statics.nearest(d,F?1:2),
String),x===void 0&&!F?f(m.roots.nearest(d.replace(/-[^-]*$/,""),1),O=>d.replace(/.*(?=-)/,O)):void 0,f({name:d.replace(/[^\w.-]+|(?<=-)-+/g,"").replace(/(?<=[a-z])(?=\d+$)/,"-"),clear:!0},String)],p=j.
find(O=>O?.clear)??j.find(Boolean),g=(p?.clear===!0||p!==void 0&&x===void 0&&d.length>10)&&p!==void 0&&(x===void 0?d.length>6:E.length>3)&&!/^s?$/.test(d.replace(ne(p.name).base,""))&&!p.name.includes(
`${d}s`),w=x===void 0?"Tailwind has no such utility":`the theme has no ${y(E)} for ${y(`${x}-`)}`;if(g)return{why:w,evidence:"slip",near:p};let b=p&&{...p,clear:!1};if(o===4&&/-opacity-\d+$/.test(d))return{
why:`version 4 writes opacity after the colour, as in ${y(`bg-black/${d.replace(/.*-/,"")}`)}`,evidence:"sure"};if(x!==void 0){let O=m.hues(x),q=O.size>0&&(O.has(E.split("-")[0])||/-\d{2,3}$/.test(E)||
/^(bg|text|border|ring)$/.test(x));if(_||q||Is.test(E))return{why:w,evidence:"sure",near:b}}else if(_)return{why:w,evidence:"sure",near:b};let[W,...Z]=d.split("-");return Z.length===1&&m.families.has(
W)&&m.endings.has(Z[0])?{why:"Tailwind has no such utility",evidence:"likely",near:b}:void 0}));var jr=D({name:"dead-class",summary:"reports classes that are shaped like a utility, and of which Tailwind's own compiler makes no CSS",tier:"T1",inputs:["markup","styles"],*judge(e,t){let n=pr(e),[r,
...o]=n.length>0?Fe(t,e):[];if(!r||r.kind==="assumed"||lr(e))return;let i=[r,...o];for(let{anchor:a,classes:l}of n)for(let{name:c,start:s,end:u}of l){if(br(c)||i.some(({utilities:h})=>h.makesCss(c)))continue;
let d={file:e,anchor:a,start:s,end:u},m=Ce(c)?qs(d,c,i,t):Rs(d,c,i,t);m&&(yield m)}}});function Rs(e,t,n,r){let[o]=n;if(ce(r).has(t))return;let i=f=>Fs(e,t,n,f,r),a={...e,subject:t,cause:ne(t).base,against:i},
l=Ft(r,o)(t);if(!l||Rt(r,n,t))return{...a,verdict:"DORMANT"};let{why:c,evidence:s,near:u}=l,d=o.kind==="compatible",m=Er(r,e.file,n,t);if(d&&s!=="slip"||m&&s==="likely")return{...a,verdict:"DORMANT"};
if(m&&s==="sure"){let f=`${y(t)} makes no CSS that can be seen: ${m.why}`;return{...a,verdict:"UNJUDGEABLE",cause:m.why,violation:f,remedy:m.remedy}}let h=s!=="likely"&&!m&&!d;return{...a,verdict:h?"V\
IOLATION":"NEEDS_REVIEW",violation:`${y(t)} makes no CSS${h||s==="likely"?"":" that can be seen"}: ${c}`,...N(e,t,u&&{...u,clear:u.clear&&h},"use a class that exists, or delete it")}}function Fs(e,t,[
n],r,o){let i=r.byPath.get(e.file.path),a=i&&Fe(r,i).find(({utilities:d,certain:m})=>m&&d.makesCss(t)),l=({unread:d,sheets:m})=>d.length+m.unread.length;if(!a||!n.certain||l(n)>l(a)||n.unreadKeys&&!a.
unreadKeys||Rt(o,[n],t))return;let c=wr(o,r,Ms(r).get(a.utilities.split(t)?.step)),s=c?.token.step===void 0?void 0:rt(n,t,c.token.step),u=s&&n.utilities.makesCss(s)?{name:s,clear:c?.clear===!0}:void 0;
return{...e,subject:t,cause:ne(t).base,verdict:"VIOLATION",violation:`${y(t)} made CSS before this change, and makes none now`,...N(e,t,u??Ft(o,n)(t)?.near,"restore it in the theme, or use a class tha\
t exists")}}var Ms=P(e=>new Map(xr(e).flatMap(t=>t.step?[[t.step,t]]:[])));function qs(e,t,n,r){let[{utilities:o,kind:i,file:a}]=n,{root:l,step:c=""}=o.split(t)??{},s=/safelist|@source inline/.test(a.
text)||n.some(({config:f})=>f?.text.includes("safelist")),u=/^(\[.*\]|\ue000+(-\d+)?|[a-z]+-\ue000+)$/.test(c)&&(l??"")!=="";if(i!=="build"||s||!u||!c.includes("\uE000"))return;let[d=""]=t.split("\uE000");
if([...ce(r)].some(f=>f.startsWith(d)))return;let m=c.startsWith("["),h=t.replace(/\ue000+/g,"\u2026");return{...e,subject:h,verdict:m?"VIOLATION":"NEEDS_REVIEW",violation:`${y(h)} is put together at \
run time, so Tailwind makes it only where some file has the whole name`,remedy:m?`set the value in ${y("style")}`:"choose between whole class names"}}var _r={next:{atrules:{apply:{prelude:"[ <dashed-ident> | <dashed-function> ]"},"color-profile":{prelude:"[ <dashed-ident> | device-cmyk ]",descriptors:{components:"<ident>#","rendering-intent":"relat\
ive-colorimetric | absolute-colorimetric | perceptual | saturation",src:"<url>"}},container:{prelude:"<container-query-list>"},"custom-media":{prelude:"<extension-name> [ <media-query-list> | true | f\
alse ]"},"custom-selector":{prelude:"<custom-selector> <selector-list>"},"font-feature-values":{prelude:"<font-family-name>#",descriptors:{"font-display":"auto | block | swap | fallback | optional"}},
function:{prelude:"<function-token> <function-parameter>#? ','? ) [ returns <css-type> ]?",descriptors:{result:"<declaration-value>?"}},import:{prelude:"[ <url> | <string> ] [ [ layer | layer( <layer-\
name> ) ] || [ scope | scope( <scope-start> | <scope-boundaries> ) ] || <supports-import-condition> ]? <media-import-condition>?"},layer:{prelude:"<layer-name>? | <layer-name>#"},location:{prelude:"<d\
ashed-ident>"},mixin:{prelude:"[ <function-token> <function-parameter>#? ','? ) | <ident-token> ]"},navigation:{prelude:"<navigation-condition>"},page:{prelude:"<page-selector-list>?",descriptors:{margin:"\
<'margin'>","margin-bottom":"<'margin-bottom'>","margin-left":"<'margin-left'>","margin-right":"<'margin-right'>","margin-top":"<'margin-top'>","page-margin-safety":"none | clamp | add"}},property:{prelude:"\
<custom-property-name># | <custom-property-name> <css-type>? [ : <declaration-value>? ]?"},scope:{prelude:"<scope-boundaries>?"},"supports-condition":{prelude:"<supports-condition-name>"},"font-face":{
descriptors:{"ascent-override":"[ normal | <percentage [0,\u221E]> ]{1,2}","descent-override":"[ normal | <percentage [0,\u221E]> ]{1,2}","font-family":"<font-family-name>","font-language-override":"n\
ormal | <string>","font-named-instance":"auto | <string>","font-size":"auto | [ <number> ]{1,2}","font-style":"auto | normal | italic | left | right | oblique [ <angle [-90deg,90deg]>{1,2} ]?","font-w\
eight":"| auto","font-width":"auto | <'font-width'>{1,2}","line-gap-override":"[ normal | <percentage [0,\u221E]> ]{1,2}","size-adjust":"<percentage [0,\u221E]>",src:"<font-src-list>","subscript-posit\
ion-override":"[ normal | from-font | <percentage> ]{1,2}","subscript-size-override":"[ normal | from-font | <percentage [0,\u221E]> ]{1,2}","superscript-position-override":"[ normal | from-font | <pe\
rcentage> ]{1,2}","superscript-size-override":"[ normal | from-font | <percentage [0,\u221E]> ]{1,2}","unicode-range":"<unicode-range-token>#"}},"font-palette-values":{descriptors:{"font-family":"<fon\
t-family-name>#"}},"position-try":{descriptors:{"position-anchor":"<'position-anchor'>","position-area":"<'position-area'>"}},"view-transition":{descriptors:{types:"none | <view-transition-type>+"}}},
properties:{"align-self":"auto | <overflow-position>? [ normal | <self-position> ] | stretch | <baseline-position> | anchor-center","alignment-baseline":"auto | before-edge | text-before-edge | after-\
edge | text-after-edge | baseline | <baseline-metric>",all:" | revert-rule","anchor-name":"none | <anchor-name>#","anchor-scope":"none | all | <anchor-name>#","animation-delay":"[ <'animation-delay-st\
art'> <'animation-delay-end'>? ]#","animation-delay-end":"<time [0s,\u221E]>#","animation-delay-start":"<time>#","animation-range-center":"[ normal | [ <length-percentage> | <timeline-range-center-sub\
ject> <length-percentage>? ] ]#",appearance:"none | auto | base | base-select | <compat-auto> | <compat-special>","background-blend-mode":"<'mix-blend-mode'>#","background-position-block":"[ center | \
[ [ start | end ]? <length-percentage>? ]! ]#","background-position-inline":"[ center | [ [ start | end ]? <length-percentage>? ]! ]#","background-repeat-block":"<repetition>#","background-repeat-inli\
ne":"<repetition>#","background-repeat-x":"<repetition>#","background-repeat-y":"<repetition>#","background-tbd":"<bg-layer>#","baseline-shift":"<length-percentage> | sub | super | top | center | bott\
om","block-ellipsis":"no-ellipsis | ellipsis | <string>","block-size":"auto | <box-size> | <anchor-size()>","block-step":"<'block-step-size'> || <'block-step-insert'> || <'block-step-align'> || <'bloc\
k-step-round'>","block-step-align":"auto | center | start | end","block-step-insert":"margin-box | padding-box | content-box","block-step-round":"up | down | nearest","block-step-size":"none | <length\
 [0,\u221E]>","bookmark-label":"<content-list>","bookmark-level":"none | <integer [1,\u221E]>","bookmark-state":"open | closed","border-block-clip":"<'border-top-clip'>","border-block-end":"<line-widt\
h> || <line-style> || <color>","border-block-end-clip":"none | [ <length-percentage [0,\u221E]> | <flex> ]+","border-block-end-color":"<color> | <image-1D>","border-block-end-radius":"<length-percenta\
ge [0,\u221E]>{1,2} [ / <length-percentage [0,\u221E]>{1,2} ]?","border-block-end-style":"<line-style>","border-block-end-width":"<line-width>","border-block-start":"<line-width> || <line-style> || <c\
olor>","border-block-start-clip":"none | [ <length-percentage [0,\u221E]> | <flex> ]+","border-block-start-color":"<color> | <image-1D>","border-block-start-radius":"<length-percentage [0,\u221E]>{1,2} [ /\
 <length-percentage [0,\u221E]>{1,2} ]?","border-block-start-style":"<line-style>","border-block-start-width":"<line-width>","border-bottom-clip":"none | [ <length-percentage [0,\u221E]> | <flex> ]+",
"border-bottom-color":"<color> | <image-1D>","border-bottom-left-radius":"<border-radius>","border-bottom-radius":"<length-percentage [0,\u221E]>{1,2} [ / <length-percentage [0,\u221E]>{1,2} ]?","bord\
er-bottom-right-radius":"<border-radius>","border-boundary":"none | parent | display","border-clip":"<'border-top-clip'>","border-color":"[ <color> | <image-1D> ]{1,4}","border-end-end-radius":"<borde\
r-radius>","border-end-start-radius":"<border-radius>","border-inline-clip":"<'border-top-clip'>","border-inline-end":"<line-width> || <line-style> || <color>","border-inline-end-clip":"none | [ <leng\
th-percentage [0,\u221E]> | <flex> ]+","border-inline-end-color":"<color> | <image-1D>","border-inline-end-radius":"<length-percentage [0,\u221E]>{1,2} [ / <length-percentage [0,\u221E]>{1,2} ]?","bor\
der-inline-end-style":"<line-style>","border-inline-end-width":"<line-width>","border-inline-start":"<line-width> || <line-style> || <color>","border-inline-start-clip":"none | [ <length-percentage [0\
,\u221E]> | <flex> ]+","border-inline-start-color":"<color> | <image-1D>","border-inline-start-radius":"<length-percentage [0,\u221E]>{1,2} [ / <length-percentage [0,\u221E]>{1,2} ]?","border-inline-s\
tart-style":"<line-style>","border-inline-start-width":"<line-width>","border-left-clip":"none | [ <length-percentage [0,\u221E]> | <flex> ]+","border-left-color":"<color> | <image-1D>","border-left-r\
adius":"<length-percentage [0,\u221E]>{1,2} [ / <length-percentage [0,\u221E]>{1,2} ]?","border-limit":"all | [ sides | corners ] <length-percentage [0,\u221E]>? | [ top | right | bottom | left ] <length-p\
ercentage [0,\u221E]>","border-right-clip":"none | [ <length-percentage [0,\u221E]> | <flex> ]+","border-right-color":"<color> | <image-1D>","border-right-radius":"<length-percentage [0,\u221E]>{1,2} [ / <\
length-percentage [0,\u221E]>{1,2} ]?","border-shape":"none | [ <basic-shape> <geometry-box>? ]{1,2}","border-spacing":"<length [0,\u221E]>{1,2}","border-start-end-radius":"<border-radius>","border-st\
art-start-radius":"<border-radius>","border-style":"<'border-top-style'>{1,4}","border-top-clip":"none | [ <length-percentage [0,\u221E]> | <flex> ]+","border-top-color":"<color> | <image-1D>","border\
-top-left-radius":"<border-radius>","border-top-radius":"<length-percentage [0,\u221E]>{1,2} [ / <length-percentage [0,\u221E]>{1,2} ]?","border-top-right-radius":"<border-radius>","border-width":"<'b\
order-top-width'>{1,4}","box-shadow":"<spread-shadow>#","box-shadow-blur":"<length [0,\u221E]>#","box-shadow-color":"<color>#","box-shadow-offset":"[ none | <length>{1,2} ]#","box-shadow-position":"[ \
outset | inset ]#","box-shadow-spread":"<length>#","box-snap":"none | block-start | block-end | center | baseline | last-baseline","caret-color":"auto | <color> [ auto | <color> ]?",clear:"| block-sta\
rt | block-end | top | bottom | both-inline | both-block",clip:"rect( <top> , <right> , <bottom> , <left> ) | rect( <top> <right> <bottom> <left> ) | auto","color-adjust":"<'print-color-adjust'>","col\
or-interpolation":"auto | sRGB | linearRGB | <color-interpolation-method>","column-count":"auto | <integer [1,\u221E]>","column-fill":"| balance-all","column-gap":"normal | <length-percentage [0,\u221E]> |\
 <line-width>","column-rule":"<gap-rule-list> | <gap-auto-rule-list>","column-rule-break":"none | normal | intersection","column-rule-color":"<line-color-list> | <auto-line-color-list>","column-rule-i\
nset":"<'column-rule-inset-cap'> [ / <'column-rule-inset-junction'> ]?","column-rule-inset-cap":"<inset-value> <inset-value>?","column-rule-inset-cap-end":"<inset-value>","column-rule-inset-cap-start":"\
<inset-value>","column-rule-inset-end":"<inset-value>","column-rule-inset-junction":"<inset-value> <inset-value>?","column-rule-inset-junction-end":"<inset-value>","column-rule-inset-junction-start":"\
<inset-value>","column-rule-inset-start":"<inset-value>","column-rule-style":"<line-style-list> | <auto-line-style-list>","column-rule-visibility-items":"all | around | between | normal","column-rule-\
width":"<line-width-list> | <auto-line-width-list>","column-span":"| <integer [1,\u221E]> | auto","column-width":"auto | <box-size>",contain:"none | strict | content | [ [ size | inline-size ] || layo\
ut || style || paint ]","contain-intrinsic-block-size":"auto? [ none | <length [0,\u221E]> ]","contain-intrinsic-height":"auto? [ none | <length [0,\u221E]> ]","contain-intrinsic-inline-size":"auto? [\
 none | <length [0,\u221E]> ]","contain-intrinsic-size":"[ auto? [ none | <length [0,\u221E]> ] ]{1,2}","contain-intrinsic-width":"auto? [ none | <length [0,\u221E]> ]","container-type":"normal | [ [ \
size | inline-size ] || scroll-state ]",content:"normal | none | [ <content-replacement> | <content-list> ] [ / <alt-text> ]? | <element()>",continue:"normal | discard | collapse | -webkit-legacy | ov\
erflow | paginate | fragments","copy-into":"none | [ [ <custom-ident> <content-level> ] [, <custom-ident> <content-level> ]* ]?",corner:"<'corner-shape'> || <'border-radius'>","corner-block-end":"<'co\
rner-top-shape'> || <'border-top-radius'>","corner-block-end-shape":"<'corner-top-left-shape'>{1,2}","corner-block-start":"<'corner-top-shape'> || <'border-top-radius'>","corner-block-start-shape":"<'\
corner-top-left-shape'>{1,2}","corner-bottom":"<'corner-top-shape'> || <'border-top-radius'>","corner-bottom-left":"<'corner-top-left-shape'> || <'border-top-left-radius'>","corner-bottom-right":"<'co\
rner-top-left-shape'> || <'border-top-left-radius'>","corner-bottom-shape":"<'corner-top-left-shape'>{1,2}","corner-end-end":"<'corner-top-left-shape'> || <'border-top-left-radius'>","corner-end-start":"\
<'corner-top-left-shape'> || <'border-top-left-radius'>","corner-inline-end":"<'corner-top-shape'> || <'border-top-radius'>","corner-inline-end-shape":"<'corner-top-left-shape'>{1,2}","corner-inline-s\
tart":"<'corner-top-shape'> || <'border-top-radius'>","corner-inline-start-shape":"<'corner-top-left-shape'>{1,2}","corner-left":"<'corner-top-shape'> || <'border-top-radius'>","corner-left-shape":"<'\
corner-top-left-shape'>{1,2}","corner-right":"<'corner-top-shape'> || <'border-top-radius'>","corner-right-shape":"<'corner-top-left-shape'>{1,2}","corner-shape":"<'corner-top-left-shape'>{1,4}","corn\
er-start-end":"<'corner-top-left-shape'> || <'border-top-left-radius'>","corner-start-start":"<'corner-top-left-shape'> || <'border-top-left-radius'>","corner-top":"<'corner-top-shape'> || <'border-to\
p-radius'>","corner-top-left":"<'corner-top-left-shape'> || <'border-top-left-radius'>","corner-top-right":"<'corner-top-left-shape'> || <'border-top-left-radius'>","corner-top-shape":"<'corner-top-le\
ft-shape'>{1,2}",cursor:"[ <cursor-image> , ]* <cursor-predefined>",cx:"<length-percentage>",cy:"<length-percentage>",display:"[ <display-outside> || <display-inside> ] | <display-listitem> | <display\
-internal> | <display-box> | <display-legacy> | <-non-standard-display> | grid-lanes | inline-grid-lanes | <display-outside> || [ <display-inside> | math ]","dominant-baseline":"use-script | no-change\
 | reset-size | text-after-edge | text-before-edge | auto | <baseline-metric>","event-trigger":"none | [ <'event-trigger-name'> <'event-trigger-source'> ]#","event-trigger-name":"none | <dashed-ident>\
#","event-trigger-source":"[ none | <event-function>+ [ / <event-function>+ ]? ]#","fill-break":"bounding-box | slice | clone","fill-color":"<color>","fill-image":"<paint>#","fill-opacity":"<'opacity'\
>","fill-origin":"match-parent | fill-box | stroke-box | content-box | padding-box | border-box","fill-position":"<position>#","fill-repeat":"<repeat-style>#","fill-size":"<bg-size>#",filter:"none | <\
filter-value-list>","fit-tolerance":"normal | <length-percentage [0,\u221E]> | infinite","flex-grow":"<number [0,\u221E]>","flex-line-count":"<integer [1,\u221E]>","flex-shrink":"<number [0,\u221E]>",
"flex-wrap":"nowrap | [ wrap | wrap-reverse ] || balance",float:"| block-start | block-end | snap-block | snap-block( <length> , [ start | end | near ]? ) | snap-inline | snap-inline( <length> , [ lef\
t | right | near ]? ) | top | bottom | footnote","float-defer":"<integer> | last | none","float-offset":"<length-percentage>","float-reference":"inline | column | region | page","flow-from":"<custom-i\
dent> | none","flow-into":"none | <custom-ident> [ element | content ]?",font:"[ [ <'font-style'> || <font-variant-css2> || <'font-weight'> || <font-width-css3> ]? <'font-size'> [ / <'line-height'> ]?\
 <'font-family'># ] | <system-font-family-name> | <-non-standard-font>","font-family":"[ <font-family-name> | <generic-font-family> ]#","font-size-adjust":"none | [ ex-height | cap-height | ch-width |\
 ic-width | ic-height ]? [ from-font | <number [0,\u221E]> ]","font-stretch":"normal | <percentage [0,\u221E]> | ultra-condensed | extra-condensed | condensed | semi-condensed | semi-expanded | expanded | \
extra-expanded | ultra-expanded","font-style":"normal | italic | left | right | oblique <angle [-90deg,90deg]>?","font-synthesis-style":"auto | none | oblique-only","font-variant":"normal | none | [ [\
 <common-lig-values> || <discretionary-lig-values> || <historical-lig-values> || <contextual-alt-values> ] || [ small-caps | all-small-caps | petite-caps | all-petite-caps | unicase | titling-caps ] |\
| [ stylistic( <font-feature-value-name> ) || historical-forms || styleset( <font-feature-value-name># ) || character-variant( <font-feature-value-name># ) || swash( <font-feature-value-name> ) || orn\
aments( <font-feature-value-name> ) || annotation( <font-feature-value-name> ) ] || [ <numeric-figure-values> || <numeric-spacing-values> || <numeric-fraction-values> || ordinal || slashed-zero ] || [\
 <east-asian-variant-values> || <east-asian-width-values> || ruby ] || [ sub | super ] || [ text | emoji | unicode ] ]","font-variant-alternates":"normal | [ stylistic( <font-feature-value-name> ) || \
historical-forms || styleset( <font-feature-value-name># ) || character-variant( <font-feature-value-name># ) || swash( <font-feature-value-name> ) || ornaments( <font-feature-value-name> ) || annotat\
ion( <font-feature-value-name> ) ]","font-variation-settings":"normal | [ <opentype-tag> <number> ]#","footnote-display":"block | inline | compact","footnote-policy":"auto | line | block","frame-sizin\
g":"auto | content-width | content-height | content-block-size | content-inline-size","glyph-orientation-vertical":"auto | 0deg | 90deg | 0 | 90","grid-column-gap":"normal | <length-percentage [0,\u221E]> \
| <line-width>","grid-gap":"<'row-gap'> <'column-gap'>?","grid-row-gap":"normal | <length-percentage [0,\u221E]> | <line-width>",height:"auto | <box-size> | <anchor-size()> | <-non-standard-size>","hy\
phenate-limit-chars":"[ auto | <integer [0,\u221E]> ]{1,3}","hyphenate-limit-last":"none | always | column | page | spread","hyphenate-limit-lines":"no-limit | <integer [0,\u221E]>","hyphenate-limit-z\
one":"<length-percentage>","image-animation":"normal | paused | stopped | running","image-orientation":"from-image | none | [ <angle> || flip ]","image-rendering":"auto | smooth | high-quality | pixel\
ated | crisp-edges | <-non-standard-image-rendering>","initial-letter":"normal | <number [1,\u221E]> <integer [1,\u221E]> | <number [1,\u221E]> && [ drop | raise ]?","initial-letter-align":"[ border-b\
ox? [ alphabetic | ideographic | hanging | leading ]? ]!","initial-letter-wrap":"none | first | all | grid | <length-percentage>","inline-size":"auto | <box-size> | <anchor-size()>","inline-sizing":"n\
ormal | stretch","input-security":"auto | none",isolation:"<isolation-mode>","justify-self":"auto | <overflow-position>? [ normal | <self-position> | left | right ] | stretch | <baseline-position> | a\
nchor-center","line-clamp":"none | [ <integer [1,\u221E]> || auto || <'block-ellipsis'> ] -webkit-legacy?","line-fit-edge":"leading | <text-edge>","line-grid":"match-parent | create","line-height":"no\
rmal | <number [0,\u221E]> | <length-percentage [0,\u221E]>","line-height-step":"<length [0,\u221E]>","line-padding":"<length>","line-snap":"none | baseline | contain","link-parameters":"none | <param\
()>#","list-style":"<'list-style-position'> || <'list-style-image'> || <'list-style-type'>","margin-break":"auto | keep | discard","margin-trim":"none | block | [ block-start || block-end ]",marker:"n\
one | <marker-ref>","marker-end":"none | <marker-ref>","marker-mid":"none | <marker-ref>","marker-side":"match-self | match-parent","marker-start":"none | <marker-ref>","mask-border-outset":"<'border-\
image-outset'>","mask-border-repeat":"<'border-image-repeat'>","mask-border-slice":"<'border-image-slice'>","mask-border-source":"<'border-image-source'>","mask-border-width":"<'border-image-width'>",
"max-block-size":"none | <box-size> | <anchor-size()>","max-height":"none | <box-size> | <anchor-size()> | <-non-standard-size>","max-inline-size":"none | <box-size> | <anchor-size()>","max-lines":"<i\
nteger [1,\u221E]> || auto","max-size":"<'max-width'> <'max-height'>?","max-width":"none | <box-size> | <anchor-size()> | <-non-standard-size>","min-block-size":"auto | <box-size> | <anchor-size()>","\
min-height":"auto | <box-size> | <anchor-size()> | <-non-standard-size>","min-inline-size":"auto | <box-size> | <anchor-size()>","min-intrinsic-sizing":"legacy | zero-if-scroll || zero-if-extrinsic","\
min-size":"<'min-width'> <'min-height'>?","min-width":"auto | <box-size> | <anchor-size()> | <-non-standard-size>","mix-blend-mode":"<blend-mode> | plus-lighter","object-fit":"fill | none | [ contain \
| cover ] || scale-down",orphans:"<integer [1,\u221E]>","outline-color":"auto | <'border-top-color'>","outline-offset":"<length> | inset",overflow:"<'overflow-block'>{1,2} | <-non-standard-overflow>",
"overflow-block":"| <-non-standard-overflow>","overflow-clip-margin":"<visual-box> || <length>","overflow-clip-margin-block":"<visual-box> || <length>","overflow-clip-margin-block-end":"<visual-box> |\
| <length>","overflow-clip-margin-block-start":"<visual-box> || <length>","overflow-clip-margin-bottom":"<visual-box> || <length>","overflow-clip-margin-inline":"<visual-box> || <length>","overflow-cl\
ip-margin-inline-end":"<visual-box> || <length>","overflow-clip-margin-inline-start":"<visual-box> || <length>","overflow-clip-margin-left":"<visual-box> || <length>","overflow-clip-margin-right":"<vi\
sual-box> || <length>","overflow-clip-margin-top":"<visual-box> || <length>","overflow-inline":"| <-non-standard-overflow>","overflow-x":"| <-non-standard-overflow>","overflow-y":"| <-non-standard-ove\
rflow>","overscroll-behavior":"[ contain | none | auto | chain ]{1,2}","overscroll-behavior-block":"contain | none | auto | chain","overscroll-behavior-inline":"contain | none | auto | chain","overscr\
oll-behavior-x":"contain | none | auto | chain","overscroll-behavior-y":"contain | none | auto | chain","path-length":"none | <length [0,\u221E]>","pause-after":"<time [0s,\u221E]> | none | x-weak | weak |\
 medium | strong | x-strong","pause-before":"<time [0s,\u221E]> | none | x-weak | weak | medium | strong | x-strong",perspective:"none | <length [0,\u221E]>","pointer-events":"| bounding-box","pointer\
-timeline":"[ <'pointer-timeline-name'> <'pointer-timeline-axis'>? ]#","pointer-timeline-axis":"[ block | inline | x | y ]#","pointer-timeline-name":"[ none | <dashed-ident> ]#",position:"| <running()\
>","position-anchor":"| normal | match-parent","position-try-fallbacks":"none | [ [ <dashed-ident> || <try-tactic> ] | <position-area> ]#","position-visibility":"always | [ anchor-valid || anchor-visi\
ble || no-overflow ]",quotes:"auto | none | [ <string> <string> ]+",r:"<length-percentage [0,\u221E]>","region-fragment":"auto | break","rest-after":"<time [0s,\u221E]> | none | x-weak | weak | medium | st\
rong | x-strong","rest-before":"<time [0s,\u221E]> | none | x-weak | weak | medium | strong | x-strong","row-gap":"normal | <length-percentage [0,\u221E]> | <line-width>","row-rule":"<gap-rule-list> |\
 <gap-auto-rule-list>","row-rule-break":"none | normal | intersection","row-rule-color":"<line-color-list> | <auto-line-color-list>","row-rule-inset":"<'column-rule-inset-cap'> [ / <'column-rule-inset\
-junction'> ]?","row-rule-inset-cap":"<inset-value> <inset-value>?","row-rule-inset-cap-end":"<inset-value>","row-rule-inset-cap-start":"<inset-value>","row-rule-inset-end":"<inset-value>","row-rule-i\
nset-junction":"<inset-value> <inset-value>?","row-rule-inset-junction-end":"<inset-value>","row-rule-inset-junction-start":"<inset-value>","row-rule-inset-start":"<inset-value>","row-rule-style":"<li\
ne-style-list> | <auto-line-style-list>","row-rule-visibility-items":"all | around | between | normal","row-rule-width":"<line-width-list> | <auto-line-width-list>","ruby-merge":"separate | merge | au\
to","ruby-overhang":"auto | spaces",rule:"<'column-rule'>","rule-break":"<'column-rule-break'>","rule-color":"<'column-rule-color'>","rule-inset":"<'column-rule-inset'>","rule-inset-cap":"<'column-rul\
e-inset-cap'>","rule-inset-end":"<'column-rule-inset-end'>","rule-inset-junction":"<'column-rule-inset-junction'>","rule-inset-start":"<'column-rule-inset-start'>","rule-overlap":"row-over-column | co\
lumn-over-row","rule-style":"<'column-rule-style'>","rule-visibility-items":"<'column-rule-visibility-items'>","rule-width":"<'column-rule-width'>",rx:"<length-percentage [0,\u221E]> | auto",ry:"<leng\
th-percentage [0,\u221E]> | auto","scroll-axis-lock":"auto | none","scroll-marker-group":"none | [ [ before | after ] || [ links | tabs ] ]","scroll-padding":"[ auto | <length-percentage [0,\u221E]> ]{1,4}",
"scroll-padding-block":"[ auto | <length-percentage [0,\u221E]> ]{1,2}","scroll-padding-block-end":"auto | <length-percentage [0,\u221E]>","scroll-padding-block-start":"auto | <length-percentage [0,\u221E]\
>","scroll-padding-bottom":"auto | <length-percentage [0,\u221E]>","scroll-padding-inline":"[ auto | <length-percentage [0,\u221E]> ]{1,2}","scroll-padding-inline-end":"auto | <length-percentage [0,\u221E]\
>","scroll-padding-inline-start":"auto | <length-percentage [0,\u221E]>","scroll-padding-left":"auto | <length-percentage [0,\u221E]>","scroll-padding-right":"auto | <length-percentage [0,\u221E]>","s\
croll-padding-top":"auto | <length-percentage [0,\u221E]>","scroll-snap-type":"none | [ x | y | block | inline | both | pair ] [ mandatory | proximity ]?","shape-inside":"auto | outside-shape | [ <bas\
ic-shape> || shape-box ] | <image> | display","shape-margin":"<length-percentage [0,\u221E]>","shape-padding":"<length-percentage [0,\u221E]>",size:"<'width'> <'height'>?","slider-orientation":"auto |\
 left-to-right | right-to-left | top-to-bottom | bottom-to-top","spatial-navigation-action":"auto | focus | scroll","spatial-navigation-contain":"auto | contain","spatial-navigation-function":"normal \
| grid","string-set":"none | [ <custom-ident> <string>+ ]#","stroke-align":"center | inset | outset","stroke-alignment":"center | inner | outer","stroke-break":"bounding-box | slice | clone","stroke-c\
olor":"<color>#","stroke-dash-corner":"none | <length>","stroke-dash-justify":"none | [ stretch | compress ] || [ dashes || gaps ]","stroke-dashadjust":"none | [ stretch | compress ] [ dashes | gaps ]\
?","stroke-dasharray":"none | [ <length-percentage> | <number> ]+#","stroke-dashcorner":"none | <length>","stroke-dashoffset":"<length-percentage> | <number>","stroke-image":"<paint>#","stroke-linejoi\
n":"[ crop | arcs | miter ] || [ bevel | round | fallback ]","stroke-miterlimit":"<number>","stroke-origin":"match-parent | fill-box | stroke-box | content-box | padding-box | border-box","stroke-posi\
tion":"<position>#","stroke-repeat":"<repeat-style>#","stroke-size":"<bg-size>#","stroke-width":"[ <length-percentage> | <line-width> | <number> ]#","tab-size":"<number [0,\u221E]> | <length [0,\u221E]>",
"text-align":"| <string> | justify-all","text-align-all":"start | end | left | right | center | <string> | justify | match-parent","text-align-last":"| match-parent","text-combine-upright":"none | all\
 | [ digits <integer [2,4]>? ]","text-decoration-inset":"<length-percentage>{1,2} | auto","text-decoration-skip":"none | auto","text-decoration-skip-box":"none | all","text-decoration-skip-self":"auto\
 | skip-all | [ skip-underline || skip-overline || skip-line-through ] | no-skip","text-decoration-skip-spaces":"none | all | [ start || end ]","text-decoration-thickness":"auto | from-font | <length-\
percentage> | <line-width>","text-emphasis-skip":"spaces || punctuation || symbols || narrow","text-fit":"[ none | grow | shrink ] [ consistent | per-line | per-line-all ]? <percentage>?","text-group-\
align":"none | start | end | left | right | center","text-indent":"[ <length-percentage> ] && hanging? && each-line?","text-justify":"[ auto | none | inter-word | inter-character | ruby ] || no-compre\
ss","text-overflow":"[ clip | ellipsis | <string> | fade | fade( [ <length> | <percentage> ] ) ]{1,2}","text-shadow":"none | <shadow>#","text-size-adjust":"auto | none | <percentage [0,\u221E]>","text\
-spacing":"none | auto | <spacing-trim> || <autospace>","text-spacing-trim":"<spacing-trim> | auto","text-underline-offset":"auto | <length-percentage>","text-underline-position":"auto | [ from-font |\
 under ] || [ left | right ]","text-wrap-style":"auto | balance | stable | pretty | avoid-short-last-line","timeline-scope":"| all","timeline-trigger":"none | [ <'timeline-trigger-name'> <'timeline-tr\
igger-source'> [ <'timeline-trigger-range'> ]? ]#","timeline-trigger-activation-range":"[ <'timeline-trigger-activation-range-start'> <'timeline-trigger-activation-range-end'>? ]#","timeline-trigger-a\
ctivation-range-end":"[ normal | <length-percentage> | <timeline-range-name> <length-percentage>? ]#","timeline-trigger-activation-range-start":"[ normal | <length-percentage> | <timeline-range-name> \
<length-percentage>? ]#","timeline-trigger-active-range":"[ <'timeline-trigger-active-range-start'> <'timeline-trigger-active-range-end'>? ]#","timeline-trigger-active-range-end":"[ auto | normal | <l\
ength-percentage> | <timeline-range-name> <length-percentage>? ]#","timeline-trigger-active-range-start":"[ auto | normal | <length-percentage> | <timeline-range-name> <length-percentage>? ]#","timeli\
ne-trigger-range":"[ <'timeline-trigger-activation-range'> [ / <'timeline-trigger-active-range'> ]? ]#","timeline-trigger-source":"[ none | auto | [ <dashed-ident> | <scroll()> | <view()> ]+ ]#","tran\
sform-origin":"[ left | center | right | top | bottom | <length-percentage> ] | [ left | center | right | <length-percentage> ] [ top | center | bottom | <length-percentage> ] <length>? | [ [ center |\
 left | right ] && [ center | top | bottom ] ] <length>?","transition-duration":"<time [0s,\u221E]>#","user-select":"auto | text | none | contain | all","vertical-align":"[ first | last ] || <'alignme\
nt-baseline'> || <'baseline-shift'>","view-transition-group":"normal | contain | nearest | <custom-ident>","view-transition-scope":"none | all",visibility:"visible | hidden | force-hidden | collapse",
"voice-duration":"auto | <time [0s,\u221E]>","voice-family":"[ <voice-family-name> | <generic-voice> ]# | preserve","voice-pitch":"<frequency [0Hz,\u221E]> && absolute | [ [ x-low | low | medium | high | x\
-high ] || [ <frequency [0Hz,\u221E]> | <semitones> | <percentage> ] ]","voice-range":"<frequency [0Hz,\u221E]> && absolute | [ [ x-low | low | medium | high | x-high ] || [ <frequency [0Hz,\u221E]> | <semitone\
s> | <percentage> ] ]","voice-rate":"[ normal | x-slow | slow | medium | fast | x-fast ] || <percentage [0,\u221E]>","white-space":"normal | pre | pre-wrap | pre-line | [ <'white-space-collapse'> || <\
'text-wrap'> || <'white-space-trim'> ]","white-space-collapse":"collapse | discard | preserve | preserve-breaks | preserve-spaces | break-spaces",widows:"<integer [1,\u221E]>",width:"auto | <box-size>\
 | <anchor-size()> | <-non-standard-size>","window-drag":"none | move","word-break":"| manual","word-space-transform":"none | [ space | ideographic-space ] && auto-phrase?","word-spacing":"normal | <l\
ength-percentage>","word-wrap":"| anywhere","wrap-after":"auto | avoid | avoid-line | avoid-flex | line | flex","wrap-before":"auto | avoid | avoid-line | avoid-flex | line | flex","wrap-flow":"auto |\
 both | start | end | minimum | maximum | clear","wrap-inside":"auto | avoid","wrap-through":"wrap | none",x:"<length-percentage>",y:"<length-percentage>",zoom:"normal | reset | <number [0,\u221E]> | <perc\
entage [0,\u221E]>"},types:{"dashed-ident":"<custom-property-name>","extension-name":"<custom-property-name>","custom-selector":"<custom-property-name>","dashed-function":"<function-token> <any-value>\
? )","unicode-range-token":"<urange>","a-n-plus-b":"odd | even | <integer> | <n-dimension> | '+'? n | -n | <ndashdigit-dimension> | '+'? <ndashdigit-ident> | <dashndashdigit-ident> | <n-dimension> <si\
gned-integer> | '+'? n <signed-integer> | -n <signed-integer> | <ndash-dimension> <signless-integer> | '+'? n- <signless-integer> | -n- <signless-integer> | <n-dimension> [ '+' | '-' ] <signless-integ\
er> | '+'? n [ '+' | '-' ] <signless-integer> | -n [ '+' | '-' ] <signless-integer>","alpha()":"alpha( from <color> / [ <alpha-value> | alpha | none ] )","alt-text":"[ <string> | <counter> | <attr()> \
]+","anchored-feature":"fallback : <'position-try-fallbacks'>","anchored-in-parens":"( <anchored-query> ) | ( <anchored-feature> ) | <general-enclosed>","anchored-query":"not <anchored-in-parens> | <a\
nchored-in-parens> [ [ and <anchored-in-parens> ]* | [ or <anchored-in-parens> ]* ] | <anchored-feature>","angle-percentage":"[ <angle> | <percentage> ]","arc-command":"arc <command-end-point> [ [ of \
<length-percentage>{1,2} ] && <arc-sweep>? && <arc-size>? && [ rotate <angle> ]? ]","arc-size":"large | small","arc-sweep":"cw | ccw","attr-args":"attr( <declaration-value> , <declaration-value>? )","\
attr-name":"[ [ <ident-token>? '|' ]? <ident-token> ]","auto-line-color-list":"<line-color-or-repeat>#? , <auto-repeat-line-color> , <line-color-or-repeat>#?","auto-line-style-list":"<line-style-or-re\
peat>#? , <auto-repeat-line-style> , <line-style-or-repeat>#?","auto-line-width-list":"<line-width-or-repeat>#? , <auto-repeat-line-width> , <line-width-or-repeat>#?","auto-repeat":"repeat( [ auto-fil\
l | auto-fit ] , [ <line-names>? <track-size> ]+ <line-names>? )","auto-repeat-line-color":"repeat( auto , [ <color> ]# )","auto-repeat-line-style":"repeat( auto , [ <line-style> ]# )","auto-repeat-li\
ne-width":"repeat( auto , [ <line-width> ]# )","base-descriptor":"base-url : stylesheet | document | <url>","baseline-metric":"text-bottom | alphabetic | ideographic | middle | central | mathematical \
| hanging | text-top","baseline-position":"[ first | last ]? && baseline","basic-shape":"<basic-shape-rect> | <circle()> | <ellipse()> | <polygon()> | <path()> | <shape()>","bg-clip":"<visual-box> | [\
 border-area || text ]","bg-layer":"<bg-image> || <bg-position> [ / <bg-size> ]? || <repeat-style> || <attachment> || <visual-box> || <bg-clip>","bg-position":"<position> | <position-three>","blend-mo\
de":"normal | multiply | screen | overlay | darken | lighten | color-dodge | color-burn | soft-light | hard-light | difference | exclusion | hue | saturation | color | luminosity","border-radius":"<sl\
ash-separated-border-radius-syntax> | <legacy-border-radius-syntax>","box-size":"<length-percentage [0,\u221E]> | stretch | contain | min-content | max-content | fit-content | stretch( <length-percentage [\
0,\u221E]> ) | fit-content( <length-percentage [0,\u221E]> ) | <calc-size()>","calc-interpolate()":"calc-interpolate( [ <progress-source> && [ by <easing-function> ]? && <easing-function>? ] , <input-\
position>{1,2} : <calc-sum> , [ <easing-function>? , <input-position>{1,2} : <calc-sum> ]#? )","calc-keyword":"e | pi | infinity | -infinity | NaN","calc-mix()":"calc-mix( [ <calc-sum> <percentage [0,\
100]>? ]# )","calc-product":"<calc-value> [ [ '*' | / ] <calc-value> ]*","calc-size-basis":"[ <size-keyword> | <calc-size()> | <calc-sum> ]","calc-size()":"calc-size( [ [ <calc-size-basis> , [ <calc-s\
um> | size ] ] | [ any , <calc-sum> ] ] )","calc-value":"<number> | <dimension> | <percentage> | <calc-keyword> | ( <calc-sum> )","cf-image":"[ <image> | <color> ] && <percentage [0,100]>?","change()":"\
change( )","circle()":"circle( [ <radial-extent> | <length-percentage [0,\u221E]> ]? [ at <position> ]? )","clamp()":"clamp( [ <calc-sum> | none ] , <calc-sum> , [ <calc-sum> | none ] )","class-select\
or":"'.' <ident-token> '*'?","click()":"click( )",color:"<color-base> | currentColor | <system-color> | <contrast-color()> | <device-cmyk()> | <light-dark-color> | <-non-standard-color>","color-font-t\
ech":"[ color-COLRv0 | color-COLRv1 | color-SVG | color-sbix | color-CBDT ]","color-function":"<rgb()> | <rgba()> | <hsl()> | <hsla()> | <hwb()> | <lab()> | <lch()> | <oklab()> | <oklch()> | <ictcp()>\
 | <jzazbz()> | <jzczhz()> | <alpha()> | <color()> | <hdr-color()>","color-interpolate()":"color-interpolate( [ <progress-source> && [ by <easing-function> ]? && <easing-function>? && <color-interpola\
tion-method>? ] , <input-position>{1,2} : <color> , [ [ <easing-function> || <color-interpolation-method> ]? , <input-position>{1,2} : <color> ]#? )","color-layers()":"color-layers( [ <blend-mode> , ]\
? <color># )","color-mix()":"color-mix( <color-interpolation-method>? , [ <color> && <percentage [0,100]>? ]# )","color-stripe":"<color> && [ <length-percentage> | <flex> ]?","color()":"color( [ from \
<color> ]? [ <custom-params> | [ <predefined-rgb> [ <number> | <percentage> | r | g | b | alpha | none ]{3} [ / [ <alpha-value> | r | g | b | alpha | none ] ]? ] | [ <xyz-space> [ <number> | <percenta\
ge> | x | y | z | alpha | none ]{3} [ / [ <alpha-value> | x | y | z | alpha | none ] ]? ] ] )","colorspace-params":"[ <custom-params> | <predefined-rgb-params> | <xyz-params> ]",combinator:"'>' | '+' \
| '~' | [ '|' '|' ] | [ / <wq-name> / ]","command-end-point":"[ to <position> | by <coordinate-pair> ]","composite-mode":"clear | copy | source-over | destination-over | source-in | destination-in | s\
ource-out | destination-out | source-atop | destination-atop | xor | lighter | plus-darker | plus-lighter","container-condition":"[ <container-name>? <container-query>? ]!","container-query-list":"<co\
ntainer-condition>#","content-level":"element | content | text | <attr()> | <counter>","content-list":"[ <string> | <image> | <attr()> | contents | <quote> | <leader()> | <target> | <string()> | <cont\
ent()> | <counter> | <symbolic-glyph> ]+","content-position":"center | start | end | flow-start | flow-end | flex-start | flex-end","content()":"content( [ text | before | after | first-letter | marke\
r ]? )","contrast-color()":"contrast-color( <color> )","control-point":"[ <position> | <relative-control-point> ]","control-value()":"control-value( <type>? )","coord-box":"<paint-box> | view-box","co\
ordinate-pair":"<length-percentage>{2}","counter-style":"<counter-style-name> | <symbols()>","cross-fade()":"cross-fade( <cf-image># )","cross-origin-modifier":"cross-origin( anonymous | use-credentia\
ls )","css-type":"<syntax-component> | <type()>","cubic-bezier-easing-function":"ease | ease-in | ease-out | ease-in-out | <cubic-bezier()>","cursor-image":"[ <url> | <url-set> ] <number>{2}?","curve-\
command":"curve [ [ to <position> with <control-point> [ / <control-point> ]? ] | [ by <coordinate-pair> with <relative-control-point> [ / <relative-control-point> ]? ] ]","custom-arg":"'$' <ident-tok\
en>","cycle()":"cycle( <whole-value># )","dblclick()":"dblclick( )","default-value":"<declaration-value>?","deprecated-color":"ActiveBorder | ActiveCaption | AppWorkspace | Background | ButtonHighligh\
t | ButtonShadow | CaptionText | InactiveBorder | InactiveCaption | InactiveCaptionText | InfoBackground | InfoText | Menu | MenuText | Scrollbar | ThreeDDarkShadow | ThreeDFace | ThreeDHighlight | Th\
reeDLightShadow | ThreeDShadow | Window | WindowFrame | WindowText","dynamic-range-limit-mix()":"dynamic-range-limit-mix( [ <'dynamic-range-limit'> && <percentage [0,100]> ]# )","element()":"element( \
<id-selector> )","env-args":"env( <declaration-value> , <declaration-value>? )","env()":"env( <custom-ident> <integer [0,\u221E]>* , <declaration-value>? )","event-function":"<click()> | <dblclick()> \
| <pointerenter()> | <pointerleave()> | <pointerup()> | <pointerdown()> | <keypress()> | <focusin()> | <focusout()> | <input()> | <change()>","fade()":"fade( [ <length-percentage> ] )","feature-tag-va\
lue":"<opentype-tag> [ <integer [0,\u221E]> | on | off ]?","filter()":"filter( [ <image> | <string> ] , <filter-value-list> )","final-bg-layer":"<bg-image> || <bg-position> [ / <bg-size> ]? || <repeat\
-style> || <attachment> || <visual-box> || <bg-clip> || <'background-color'>","first-valid()":"first-valid( <declaration-value># )","fit-content()":"fit-content( <length-percentage> )","fixed-breadth":"\
<length-percentage [0,\u221E]>","focusin()":"focusin( )","focusout()":"focusout( )","font-family-name":"<string> | <custom-ident>+","font-feature-index":"<integer>","font-feature-value-name":"<ident>",
"font-features-tech":"[ features-opentype | features-aat | features-graphite ]","font-format":"[ <string> | collection | embedded-opentype | opentype | svg | truetype | woff | woff2 ]","font-src":"<ur\
l> [ format( <font-format> ) ]? [ tech( <font-tech># ) ]? | local( <font-family-name> )","font-src-list":"[ <url> [ format( <font-format> ) ]? [ tech( <font-tech># ) ]? | local( <family-name> ) ]#","f\
ont-tech":"[ <font-features-tech> | <color-font-tech> | variations | palettes | incremental ]","font-weight-absolute":"[ normal | bold | <number [1,1000]> ]","frequency-percentage":"[ <frequency> | <p\
ercentage> ]","function-parameter":"<custom-property-name> <css-type>? [ : <default-value> ]?","gap-auto-repeat-rule":"repeat( auto , <gap-rule># )","gap-auto-rule-list":"<gap-rule-or-repeat>#? , <gap\
-auto-repeat-rule> , <gap-rule-or-repeat>#?","gap-repeat-rule":"repeat( <integer [1,\u221E]> , <gap-rule># )","gap-rule":"<line-width> || <line-style> || <color>","gap-rule-list":"<gap-rule-or-repeat>\
#","gap-rule-or-repeat":"<gap-rule> | <gap-repeat-rule>","generic-font-complete":"serif | sans-serif | system-ui | cursive | fantasy | math | monospace","generic-font-family":"<generic-font-script-spe\
cific> | <generic-font-complete> | <generic-font-incomplete> | <-non-standard-generic-family>","generic-font-incomplete":"ui-serif | ui-sans-serif | ui-monospace | ui-rounded","generic-font-script-spe\
cific":"generic( fangsong ) | generic( kai ) | generic( khmer-mul ) | generic( nastaliq )","generic-voice":"<age>? <gender> <integer [1,\u221E]>?",gradient:"[ <linear-gradient()> | <repeating-linear-g\
radient()> | <radial-gradient()> | <repeating-radial-gradient()> | <conic-gradient()> | <repeating-conic-gradient()> | <-legacy-gradient> ]","grid-line":"auto | <custom-ident> | [ [ <integer [-\u221E,-1]> \
| <integer [1,\u221E]> ] && <custom-ident>? ] | [ span && [ <integer [1,\u221E]> || <custom-ident> ] ]","hdr-color()":"color-hdr( [ <color> && <number [0,\u221E]>? ]#{2} )","highlight-name-selector":"\
'*' | <custom-ident>","horizontal-line-command":"hline [ to [ <length-percentage> | left | center | right | x-start | x-end ] | by <length-percentage> ]","hsl()":"[ <legacy-hsl-syntax> | <modern-hsl-s\
yntax> ]","hsla()":"[ <legacy-hsla-syntax> | <modern-hsla-syntax> ]","hwb()":"hwb( [ from <color> ]? [ <hue> | h | w | b | alpha | none ] [ <percentage> | <number> | h | w | b | alpha | none ] [ <perc\
entage> | <number> | h | w | b | alpha | none ] [ / [ <alpha-value> | h | w | b | alpha | none ] ]? )","ictcp()":"ictcp( [ from <color> ]? [ <percentage> | <number> | none ] [ <percentage> | <number> \
| none ] [ <percentage> | <number> | none ] [ / [ <alpha-value> | none ] ]? )","ident-arg":"<string> | <integer> | <ident>","ident-args":"ident( <declaration-value> )","ident()":"ident( <ident-arg>+ )",
"if-args":"if( [ <if-args-branch> ; ]* <if-args-branch> ;? )","if-args-branch":"<declaration-value> : <declaration-value>?","if-branch":"<if-condition> : <declaration-value>?","if-condition":"<boolean\
-expr[<if-test>]> | else","if-test":"supports( [ <ident> : <declaration-value> ] | <supports-condition> ) | media( <media-feature> | <media-condition> ) | style( <style-query> )","if()":"if( [ <if-bra\
nch> ; ]* <if-branch> ;? )",image:"<url> | <image()> | <image-set()> | <element()> | <paint()> | <cross-fade()> | <gradient> | <light-dark-image>","image-1D":"<stripes()>","image-set-option":"[ <image\
> | <string> ] [ <resolution> || type( <string> ) ]?","image-src":"[ <url> | <string> ]","image-tags":"[ ltr | rtl ]","import-conditions":"[ supports( [ <supports-condition> | <declaration> ] ) ]? <me\
dia-query-list>?","inflexible-breadth":"<length-percentage [0,\u221E]> | min-content | max-content | auto","inherit-args":"inherit( <declaration-value> , <declaration-value>? )","inherit()":"inherit( \
<custom-property-name> , <declaration-value>? )","init-descriptor":"<init-descriptor-name> : <string>","init-descriptor-name":"protocol | hostname | port | pathname | search | hash","input-position":"\
<percentage> | <number> | <dimension>","input()":"input( )","inset-value":"<length-percentage> | overlap-join","integrity-modifier":"integrity( <string> )","interpolate()":"interpolate( [ <progress-so\
urce> && [ by <easing-function> ]? && <easing-function>? ] , <input-position>{1,2} : <whole-value> , [ <easing-function>? , <input-position>{1,2} : <whole-value> ]#? ) | interpolate( <progress-source>\
 && [ by <easing-function> ]? && <easing-function>? of <keyframes-name> )","isolation-mode":"auto | isolate","jzazbz()":"jzazbz( [ from <color> ]? [ <percentage> | <number> | none ] [ <percentage> | <\
number> | none ] [ <percentage> | <number> | none ] [ / [ <alpha-value> | none ] ]? )","jzczhz()":"jzczhz( [ from <color> ]? [ <percentage> | <number> | none ] [ <percentage> | <number> | none ] [ <hu\
e> | none ] [ / [ <alpha-value> | none ] ]? )","keypress()":"keypress( <string>? )","lab()":"lab( [ from <color> ]? [ <percentage> | <number> | l | a | b | alpha | none ] [ <percentage> | <number> | l\
 | a | b | alpha | none ] [ <percentage> | <number> | l | a | b | alpha | none ] [ / [ <alpha-value> | l | a | b | alpha | none ] ]? )","layout-box":"<visual-box> | margin-box","lch()":"lch( [ from <c\
olor> ]? [ <percentage> | <number> | l | c | h | alpha | none ] [ <percentage> | <number> | l | c | h | alpha | none ] [ <hue> | l | c | h | alpha | none ] [ / [ <alpha-value> | l | c | h | alpha | no\
ne ] ]? )","legacy-border-radius-syntax":"<length-percentage [0,\u221E]>{1,2}","legacy-hsl-syntax":"hsl( <hue> , <percentage> , <percentage> , <alpha-value>? )","legacy-hsla-syntax":"hsla( <hue> , <pe\
rcentage> , <percentage> , <alpha-value>? )","legacy-pseudo-element-selector":": [ before | after | first-line | first-letter ]","legacy-rgb-syntax":"rgb( <percentage>#{3} , <alpha-value>? ) | rgb( <n\
umber>#{3} , <alpha-value>? )","legacy-rgba-syntax":"rgba( <percentage>#{3} , <alpha-value>? ) | rgba( <number>#{3} , <alpha-value>? )","length-percentage":"[ <length> | <percentage> ]","light-dark-co\
lor":"light-dark( <color> , <color> )","light-dark-image":"light-dark( [ <image> | none ] , [ <image> | none ] )","light-dark()":"<light-dark-color> | <light-dark-image>","line-color-list":"<line-colo\
r-or-repeat>#","line-color-or-repeat":"[ <color> | <repeat-line-color> ]","line-command":"line <command-end-point>","line-style-list":"<line-style-or-repeat>#","line-style-or-repeat":"[ <line-style> |\
 <repeat-line-style> ]","line-width":"<length [0,\u221E]> | hairline | thin | medium | thick","line-width-list":"<line-width-or-repeat>#","line-width-or-repeat":"[ <line-width> | <repeat-line-width> ]",
"location-descriptor":"<pattern-descriptor> | <init-descriptor> | <base-descriptor>","location-name":"<dashed-ident>","marker-ref":"<url>","media-and":"and <media-in-parens>","media-condition":"<media\
-not> | <media-in-parens> [ <media-and>* | <media-or>* ]","media-condition-without-or":"<media-not> | <media-in-parens> <media-and>*","media-feature":"[ <mf-plain> | <mf-boolean> | <mf-range> ]","medi\
a-import-condition":"<media-query-list>","media-in-parens":"( <media-condition> ) | ( <media-feature> ) | <general-enclosed>","media-or":"or <media-in-parens>","media()":"media( [ <mf-plain> | <mf-boo\
lean> | <mf-range> ] )","mf-comparison":"<mf-lt> | <mf-gt> | <mf-eq>","mf-eq":"'='","mf-gt":"'>' '='?","mf-lt":"'<' '='?","mf-range":"<mf-name> <mf-comparison> <mf-value> | <mf-value> <mf-comparison> \
<mf-name> | <mf-value> <mf-lt> <mf-name> <mf-lt> <mf-value> | <mf-value> <mf-gt> <mf-name> <mf-gt> <mf-value>","modern-hsl-syntax":"hsl( [ from <color> ]? [ <hue> | h | s | l | alpha | none ] [ <perce\
ntage> | <number> | h | s | l | alpha | none ] [ <percentage> | <number> | h | s | l | alpha | none ] [ / [ <alpha-value> | h | s | l | alpha | none ] ]? )","modern-hsla-syntax":"hsla( [ from <color> \
]? [ <hue> | h | s | l | alpha | none ] [ <percentage> | <number> | h | s | l | alpha | none ] [ <percentage> | <number> | h | s | l | alpha | none ] [ / [ <alpha-value> | h | s | l | alpha | none ] ]\
? )","modern-rgb-syntax":"rgb( [ from <color> ]? [ <number> | <percentage> | r | g | b | alpha | none ]{3} [ / [ <alpha-value> | r | g | b | alpha | none ] ]? )","modern-rgba-syntax":"rgba( [ from <co\
lor> ]? [ <number> | <percentage> | r | g | b | alpha | none ]{3} [ / [ <alpha-value> | r | g | b | alpha | none ] ]? )","move-command":"move <command-end-point>","mq-boolean":"<integer [0,1]>","named\
-color":"| transparent","navigation-condition":"not <navigation-in-parens> | <navigation-in-parens> [ and <navigation-in-parens> ]* | <navigation-in-parens> [ or <navigation-in-parens> ]*","navigation\
-in-parens":"( <navigation-condition> ) | ( <navigation-test> ) | <general-enclosed>","navigation-location":"<url> | [ <location-name> | <url-pattern()> ]","navigation-location-between-test":"between \
: <navigation-location> and <navigation-location>","navigation-location-test":"<navigation-relation> : <navigation-location>","navigation-phase-keyword":"loading | ready | committed","navigation-phase\
-test":"phase : <navigation-phase-keyword>","navigation-relation":"at | from | to","navigation-test":"<navigation-location-test> | <navigation-location-between-test> | <navigation-type-test> | <naviga\
tion-phase-test>","navigation-type-keyword":"traverse | back | forward | reload","navigation-type-test":"history : <navigation-type-keyword>","number-optional-number":"<number> <number>?","oklab()":"o\
klab( [ from <color> ]? [ <percentage> | <number> | l | a | b | alpha | none ] [ <percentage> | <number> | l | a | b | alpha | none ] [ <percentage> | <number> | l | a | b | alpha | none ] [ / [ <alph\
a-value> | l | a | b | alpha | none ] ]? )","oklch()":"oklch( [ from <color> ]? [ <percentage> | <number> | l | c | h | alpha | none ] [ <percentage> | <number> | l | c | h | alpha | none ] [ <hue> | \
l | c | h | alpha | none ] [ / [ <alpha-value> | l | c | h | alpha | none ] ]? )","opentype-tag":"<string>","outline-line-style":"| auto","page-selector":"[ <ident-token>? <pseudo-page>* ]!","page-sel\
ector-list":"<page-selector>#",paint:"none | <color> | <url> [ none | <color> ]? | context-fill | context-stroke | <image> | <svg-paint>","palette-mix()":"palette-mix( <color-interpolation-method>? , \
[ <'font-palette'> && <percentage [0,100]>? ]# )","param-spec":"color | accent-color | [ <dashed-ident> <css-type>? ]","param()":"param( <param-spec> [ ':' <declaration-value>? ]? )","pattern-descript\
or":"pattern : <url-pattern()>","pointer-axis":"block | inline | x | y","pointer-source":"root | nearest | self","pointer()":"pointer( [ <pointer-source> || <pointer-axis> ]? )","pointerdown()":"point\
erdown( )","pointerenter()":"pointerenter( )","pointerleave()":"pointerleave( )","pointerup()":"pointerup( )",points:"[ <number>+ ]#","polygon()":"polygon( <'fill-rule'>? [ round <length> ]? , [ <leng\
th-percentage> <length-percentage> ]# )",position:"<position-one> | <position-two> | <position-four>","position-area":"[ [ left | center | right | span-left | span-right | x-start | x-end | span-x-sta\
rt | span-x-end | self-x-start | self-x-end | span-self-x-start | span-self-x-end | span-all ] || [ top | center | bottom | span-top | span-bottom | y-start | y-end | span-y-start | span-y-end | self-\
y-start | self-y-end | span-self-y-start | span-self-y-end | span-all ] | [ block-start | center | block-end | span-block-start | span-block-end | span-all ] || [ inline-start | center | inline-end | \
span-inline-start | span-inline-end | span-all ] | [ self-block-start | center | self-block-end | span-self-block-start | span-self-block-end | span-all ] || [ self-inline-start | center | self-inline\
-end | span-self-inline-start | span-self-inline-end | span-all ] | [ start | center | end | span-start | span-end | span-all ]{1,2} | [ self-start | center | self-end | span-self-start | span-self-en\
d | span-all ]{1,2} ]","position-area-query":"[ [ left | center | right | span-left | span-right | x-start | x-end | span-x-start | span-x-end | self-x-start | self-x-end | span-self-x-start | span-se\
lf-x-end | span-all | any ] || [ top | center | bottom | span-top | span-bottom | y-start | y-end | span-y-start | span-y-end | self-y-start | self-y-end | span-self-y-start | span-self-y-end | span-a\
ll | any ] | [ block-start | center | block-end | span-block-start | span-block-end | span-all | any ] || [ inline-start | center | inline-end | span-inline-start | span-inline-end | span-all | any ] \
| [ self-block-start | center | self-block-end | span-self-block-start | span-self-block-end | span-all | any ] || [ self-inline-start | center | self-inline-end | span-self-inline-start | span-self-i\
nline-end | span-all | any ] | [ start | center | end | span-start | span-end | span-all | any ]{1,2} | [ self-start | center | self-end | span-self-start | span-self-end | span-all | any ]{1,2} ]","p\
osition-four":"[ [ [ left | right | x-start | x-end ] <length-percentage> ] && [ [ top | bottom | y-start | y-end ] <length-percentage> ] | [ [ block-start | block-end ] <length-percentage> ] && [ [ i\
nline-start | inline-end ] <length-percentage> ] | [ [ start | end ] <length-percentage> ]{2} ]","position-one":"[ left | center | right | top | bottom | x-start | x-end | y-start | y-end | block-star\
t | block-end | inline-start | inline-end | <length-percentage> ]","position-three":"[ [ left | center | right ] && [ [ top | bottom ] <length-percentage> ] | [ [ left | right ] <length-percentage> ] \
&& [ top | center | bottom ] ]","position-two":"[ [ left | center | right | x-start | x-end ] && [ top | center | bottom | y-start | y-end ] | [ left | center | right | x-start | x-end | <length-perce\
ntage> ] [ top | center | bottom | y-start | y-end | <length-percentage> ] | [ block-start | center | block-end ] && [ inline-start | center | inline-end ] | [ start | center | end ]{2} ]","predefined\
-rgb":"| rec2100-pq | rec2100-hlg | rec2100-linear","progress-source":"<percentage> | <number> | <dimension> | <'animation-timeline'>","progress()":"progress( no-clamp? <calc-sum> , <calc-sum> , <calc\
-sum> )","pseudo-class-selector":": <ident-token> | : <function-token> <any-value> )","pseudo-element-selector":": <pseudo-class-selector> | <legacy-pseudo-element-selector>","pt-class-selector":"[ '.\
' <custom-ident> ]+","pt-name-and-class-selector":"<pt-name-selector> <pt-class-selector>? | <pt-class-selector>","pt-name-selector":"'*' | <custom-ident>","query-in-parens":"( <container-query> ) | (\
 <size-feature> ) | style( <style-query> ) | scroll-state( <scroll-state-query> ) | <general-enclosed>","random-cache-key":"<dashed-ident> || element-scoped || [ property-scoped | property-index-scope\
d | <random-ua-ident> ]","random-item-args":"random-item( <declaration-value> , [ <declaration-value>? ]# )","random-item()":"random-item( <random-key> , [ <declaration-value>? ]# )","random-key":"aut\
o | <random-cache-key> | fixed <number [0,1]>","random-ua-ident":"<custom-ident>","random()":"random( <random-key>? , <calc-sum> , <calc-sum> , <calc-sum>? )","ray-size":"<radial-extent> | sides","rec\
tangular-color-space":"srgb | srgb-linear | display-p3 | display-p3-linear | a98-rgb | prophoto-rgb | rec2020 | lab | oklab | <xyz-space>","referrer-policy-modifier":"referrer-policy( no-referrer | no\
-referrer-when-downgrade | same-origin | origin | strict-origin | origin-when-cross-origin | strict-origin-when-cross-origin | unsafe-url )","relative-control-point":"<coordinate-pair> [ from [ start \
| end | origin ] ]?","repeat-line-color":"repeat( [ <integer [1,\u221E]> ] , [ <color> ]# )","repeat-line-style":"repeat( [ <integer [1,\u221E]> ] , [ <line-style> ]# )","repeat-line-width":"repeat( [\
 <integer [1,\u221E]> ] , [ <line-width> ]# )","repeat-style":"repeat-x | repeat-y | repeat-block | repeat-inline | <repetition>{1,2}",repetition:"repeat | space | round | no-repeat","request-url-modi\
fier":"<cross-origin-modifier> | <integrity-modifier> | <referrer-policy-modifier>","rgb()":"[ <legacy-rgb-syntax> | <modern-rgb-syntax> ]","rgba()":"[ <legacy-rgba-syntax> | <modern-rgba-syntax> ]","\
round()":"round( <rounding-strategy>? , <calc-sum> , <calc-sum>? )","rounding-strategy":"| line-width","running()":"running( <custom-ident> )","scope-boundaries":"[ [ ( <scope-start> ) ]? [ to ( <scop\
e-end> ) ]? ]!","scope-end":"<selector-list>","scope-start":"<selector-list>","scroll-button-direction":"up | down | left | right | block-start | block-end | inline-start | inline-end | prev | next","\
scroll-state-feature":"[ <scroll-state-feature-plain> | <scroll-state-feature-boolean> ]","scroll-state-feature-boolean":"<scroll-state-feature-name>","scroll-state-feature-name":"<ident>","scroll-sta\
te-feature-plain":"<scroll-state-feature-name> : <scroll-state-feature-value>","scroll-state-feature-value":"<ident>","self-position":"center | start | end | self-start | self-end | flow-start | flow-\
end | flex-start | flex-end",shadow:"<color>? && [ <length>{2} [ <length [0,\u221E]> <length>? ]? ] && inset?","shape-box":"<visual-box> | margin-box | half-border-box","shape-command":"<move-command>\
 | <line-command> | close | <horizontal-line-command> | <vertical-line-command> | <curve-command> | <smooth-command> | <arc-command>","shape()":"shape( <'fill-rule'>? from <position> , <shape-command>\
# )","sibling-count":"sibling-count( )","sibling-count()":"sibling-count( )","sibling-index":"sibling-index( )","sibling-index()":"sibling-index( )","single-animation":"<'animation-duration'> || <easi\
ng-function> || <'animation-delay-start'> || <single-animation-iteration-count> || <single-animation-direction> || <single-animation-fill-mode> || <single-animation-play-state> || [ none | <keyframes-\
name> ] || <single-animation-timeline>","single-animation-iteration-count":"infinite | <number [0,\u221E]>","size-keyword":"auto | max-content | min-content | stretch","slash-separated-border-radius-s\
yntax":"<length-percentage [0,\u221E]> [ / <length-percentage [0,\u221E]> ]?","smooth-command":"smooth [ [ to <position> [ with <control-point> ]? ] | [ by <coordinate-pair> [ with <relative-control-p\
oint> ]? ] ]","snap-block()":"snap-block( <length> , [ start | end | near ]? )","snap-inline()":"snap-inline( <length> , [ left | right | near ]? )","source-size":"<media-condition> <source-size-value\
> | auto","source-size-list":"<source-size>#? , <source-size-value>","source-size-value":"<length> | auto","spacing-trim":"[ trim-start | space-start | space-first ] || [ trim-adjacent | space-adjacen\
t ] || [ trim-end | space-end | allow-end ] | trim-both | space-all | trim-all","spread-shadow":"<'box-shadow-color'>? && [ [ none | <length>{2} ] [ <'box-shadow-blur'> <'box-shadow-spread'>? ]? ] && \
<'box-shadow-position'>?","src()":"src( <string> <url-modifier>* )","string()":"string( <custom-ident> , [ first | start | last | first-except ]? )","stripes()":"stripes( <color-stripe># )","style-fea\
ture":"<style-feature-plain> | <style-feature-boolean> | <style-range>","style-feature-boolean":"<style-feature-name>","style-feature-plain":"<style-feature-name> : <style-feature-value>","style-featu\
re-value":"<declaration-value>","style-in-parens":"( <style-query> ) | ( <style-feature> ) | <general-enclosed>","style-query":"not <style-in-parens> | <style-in-parens> [ [ and <style-in-parens> ]* |\
 [ or <style-in-parens> ]* ] | <style-feature>","style-range":"<style-range-value> <mf-comparison> <style-range-value> | <style-range-value> <mf-lt> <style-range-value> <mf-lt> <style-range-value> | <\
style-range-value> <mf-gt> <style-range-value> <mf-gt> <style-range-value>","style-range-value":"<custom-property-name> | <style-feature-value>","supports-at-rule-fn":"at-rule( <at-keyword-token> )","\
supports-condition-name":"<custom-ident>","supports-decl":"( [ <declaration> | <supports-condition-name> ] )","supports-env-fn":"env( <ident> )","supports-feature":"<supports-selector-fn> | <supports-\
font-tech-fn> | <supports-font-format-fn> | <supports-at-rule-fn> | <supports-named-feature-fn> | <supports-env-fn> | <supports-decl>","supports-font-format-fn":"font-format( <font-format> )","support\
s-font-tech-fn":"font-tech( <font-tech> )","supports-import-condition":"supports( [ <supports-condition> | <declaration> ] )","supports-named-feature-fn":"named-feature( <ident> )","supports()":"suppo\
rts( <declaration> )","svg-paint":"child | child( <integer> )","symbolic-glyph":"disc | circle | square | disclosure-open | disclosure-closed","syntax-multiplier":"[ '#' | '+' ]","system-color":"Accen\
tColor | AccentColorText | ActiveText | ButtonBorder | ButtonFace | ButtonText | Canvas | CanvasText | Field | FieldText | GrayText | Highlight | HighlightText | LinkText | Mark | MarkText | SelectedI\
tem | SelectedItemText | VisitedText | <deprecated-color>","system-font-family-name":"caption | icon | menu | message-box | small-caption | status-bar","target-contrast":"<wcag2>","text-edge":"[ text \
| ideographic | ideographic-ink ] | [ text | ideographic | ideographic-ink | cap | ex ] [ text | ideographic | ideographic-ink | alphabetic ]","time-percentage":"[ <time> | <percentage> ]","timeline-r\
ange-center-subject":"<ident>","track-breadth":"<length-percentage [0,\u221E]> | <flex [0,\u221E]> | min-content | max-content | auto","track-size":"<track-breadth> | minmax( <inflexible-breadth> , <t\
rack-breadth> ) | fit-content( <length-percentage [0,\u221E]> )","transform-function":"<scale3d()> | <scale()> | <scaleX()> | <scaleY()> | <scaleZ()> | <translate3d()> | <translate()> | <translateX()>\
 | <translateY()> | <translateZ()> | <rotate3d()> | <rotate()> | <rotateX()> | <rotateY()> | <rotateZ()> | <skew()> | <skewX()> | <skewY()> | <matrix3d()> | <matrix()> | <perspective()>","transform-in\
terpolate()":"transform-interpolate( [ <progress-source> && [ by <easing-function> ]? && <easing-function>? ] , <input-position>{1,2} : <transform-list> , [ <easing-function>? , <input-position>{1,2} \
: <transform-list> ]#? )","transform-mix()":"transform-mix( [ <transform-list> && <percentage [0,100]> ]# )","try-tactic":"flip-block || flip-inline || flip-start || flip-x || flip-y",type:"'<' [ numb\
er | string ] '>'","type()":"type( <syntax> )",url:"<url()> | <src()> | <url-token>","url-pattern()":"url-pattern( <string> )","url-set":"image-set( <url-set-option># )","url-set-option":"[ <url> | <s\
tring> ] [ <resolution> || type( <string> ) ]?","url-set()":"url-set( <url-set-option># )","url()":"url( <string> <url-modifier>* ) | <url-token>","var-args":"var( <declaration-value> , <declaration-v\
alue>? )","vertical-line-command":"vline [ to [ <length-percentage> | top | center | bottom | y-start | y-end ] | by <length-percentage> ]","view-transition-type":"<custom-ident>","voice-family-name":"\
<string> | <custom-ident>+",wcag2:"wcag2 | wcag2( [ <number> | [ aa | aaa ] && large? ] )","whole-value":"<declaration-value>","style-feature-name":"<dashed-ident> | -moz-appearance | -moz-background-\
clip | -moz-binding | -moz-border-bottom-colors | -moz-border-left-colors | -moz-border-radius-bottomleft | -moz-border-radius-bottomright | -moz-border-radius-topleft | -moz-border-radius-topright | \
-moz-border-right-colors | -moz-border-top-colors | -moz-context-properties | -moz-control-character-visibility | -moz-float-edge | -moz-force-broken-image-icon | -moz-orient | -moz-osx-font-smoothing\
 | -moz-outline-radius | -moz-outline-radius-bottomleft | -moz-outline-radius-bottomright | -moz-outline-radius-topleft | -moz-outline-radius-topright | -moz-stack-sizing | -moz-text-blink | -moz-user\
-focus | -moz-user-input | -moz-user-modify | -moz-user-select | -moz-window-dragging | -moz-window-shadow | -ms-accelerator | -ms-block-progression | -ms-content-zoom-chaining | -ms-content-zoom-limi\
t | -ms-content-zoom-limit-max | -ms-content-zoom-limit-min | -ms-content-zoom-snap | -ms-content-zoom-snap-points | -ms-content-zoom-snap-type | -ms-content-zooming | -ms-filter | -ms-flex-align | -m\
s-flex-item-align | -ms-flex-line-pack | -ms-flex-negative | -ms-flex-order | -ms-flex-pack | -ms-flex-positive | -ms-flex-preferred-size | -ms-flow-from | -ms-flow-into | -ms-grid-column-align | -ms-\
grid-columns | -ms-grid-row-align | -ms-grid-rows | -ms-high-contrast-adjust | -ms-hyphenate-limit-chars | -ms-hyphenate-limit-last | -ms-hyphenate-limit-lines | -ms-hyphenate-limit-zone | -ms-ime-ali\
gn | -ms-interpolation-mode | -ms-overflow-style | -ms-scroll-chaining | -ms-scroll-limit | -ms-scroll-limit-x-max | -ms-scroll-limit-x-min | -ms-scroll-limit-y-max | -ms-scroll-limit-y-min | -ms-scro\
ll-rails | -ms-scroll-snap-points-x | -ms-scroll-snap-points-y | -ms-scroll-snap-type | -ms-scroll-snap-x | -ms-scroll-snap-y | -ms-scroll-translation | -ms-scrollbar-3dlight-color | -ms-scrollbar-arr\
ow-color | -ms-scrollbar-base-color | -ms-scrollbar-darkshadow-color | -ms-scrollbar-face-color | -ms-scrollbar-highlight-color | -ms-scrollbar-shadow-color | -ms-scrollbar-track-color | -ms-text-auto\
space | -ms-touch-select | -ms-user-select | -ms-wrap-flow | -ms-wrap-margin | -ms-wrap-through | -webkit-appearance | -webkit-background-clip | -webkit-border-before | -webkit-border-before-color | -\
webkit-border-before-style | -webkit-border-before-width | -webkit-box-reflect | -webkit-column-break-after | -webkit-column-break-before | -webkit-column-break-inside | -webkit-font-smoothing | -webk\
it-line-clamp | -webkit-mask | -webkit-mask-attachment | -webkit-mask-box-image | -webkit-mask-clip | -webkit-mask-composite | -webkit-mask-image | -webkit-mask-origin | -webkit-mask-position | -webki\
t-mask-position-x | -webkit-mask-position-y | -webkit-mask-repeat | -webkit-mask-repeat-x | -webkit-mask-repeat-y | -webkit-mask-size | -webkit-overflow-scrolling | -webkit-print-color-adjust | -webki\
t-tap-highlight-color | -webkit-text-fill-color | -webkit-text-security | -webkit-text-stroke | -webkit-text-stroke-color | -webkit-text-stroke-width | -webkit-touch-callout | -webkit-user-drag | -web\
kit-user-modify | -webkit-user-select | accent-color | align-content | align-items | align-self | align-tracks | alignment-baseline | all | anchor-name | anchor-scope | animation | animation-compositi\
on | animation-delay | animation-delay-end | animation-delay-start | animation-direction | animation-duration | animation-fill-mode | animation-iteration-count | animation-name | animation-play-state \
| animation-range | animation-range-center | animation-range-end | animation-range-start | animation-timeline | animation-timing-function | animation-trigger | appearance | aspect-ratio | backdrop-fil\
ter | backface-visibility | background | background-attachment | background-blend-mode | background-clip | background-color | background-image | background-origin | background-position | background-po\
sition-block | background-position-inline | background-position-x | background-position-y | background-repeat | background-repeat-block | background-repeat-inline | background-repeat-x | background-re\
peat-y | background-size | background-tbd | baseline-shift | baseline-source | behavior | block-ellipsis | block-size | block-step | block-step-align | block-step-insert | block-step-round | block-ste\
p-size | bookmark-label | bookmark-level | bookmark-state | border | border-block | border-block-clip | border-block-color | border-block-end | border-block-end-clip | border-block-end-color | border-\
block-end-radius | border-block-end-style | border-block-end-width | border-block-start | border-block-start-clip | border-block-start-color | border-block-start-radius | border-block-start-style | bo\
rder-block-start-width | border-block-style | border-block-width | border-bottom | border-bottom-clip | border-bottom-color | border-bottom-left-radius | border-bottom-radius | border-bottom-right-rad\
ius | border-bottom-style | border-bottom-width | border-boundary | border-clip | border-collapse | border-color | border-end-end-radius | border-end-start-radius | border-image | border-image-outset \
| border-image-repeat | border-image-slice | border-image-source | border-image-width | border-inline | border-inline-clip | border-inline-color | border-inline-end | border-inline-end-clip | border-i\
nline-end-color | border-inline-end-radius | border-inline-end-style | border-inline-end-width | border-inline-start | border-inline-start-clip | border-inline-start-color | border-inline-start-radius\
 | border-inline-start-style | border-inline-start-width | border-inline-style | border-inline-width | border-left | border-left-clip | border-left-color | border-left-radius | border-left-style | bor\
der-left-width | border-limit | border-radius | border-right | border-right-clip | border-right-color | border-right-radius | border-right-style | border-right-width | border-shape | border-spacing | \
border-start-end-radius | border-start-start-radius | border-style | border-top | border-top-clip | border-top-color | border-top-left-radius | border-top-radius | border-top-right-radius | border-top\
-style | border-top-width | border-width | bottom | box-align | box-decoration-break | box-direction | box-flex | box-flex-group | box-lines | box-ordinal-group | box-orient | box-pack | box-shadow | \
box-shadow-blur | box-shadow-color | box-shadow-offset | box-shadow-position | box-shadow-spread | box-sizing | box-snap | break-after | break-before | break-inside | caption-side | caret | caret-anim\
ation | caret-color | caret-shape | clear | clip | clip-path | clip-rule | color | color-adjust | color-interpolation | color-interpolation-filters | color-scheme | column-count | column-fill | column\
-gap | column-height | column-rule | column-rule-break | column-rule-color | column-rule-inset | column-rule-inset-cap | column-rule-inset-cap-end | column-rule-inset-cap-start | column-rule-inset-end\
 | column-rule-inset-junction | column-rule-inset-junction-end | column-rule-inset-junction-start | column-rule-inset-start | column-rule-style | column-rule-visibility-items | column-rule-width | col\
umn-span | column-width | column-wrap | columns | contain | contain-intrinsic-block-size | contain-intrinsic-height | contain-intrinsic-inline-size | contain-intrinsic-size | contain-intrinsic-width |\
 container | container-name | container-type | content | content-visibility | continue | copy-into | corner | corner-block-end | corner-block-end-shape | corner-block-start | corner-block-start-shape \
| corner-bottom | corner-bottom-left | corner-bottom-left-shape | corner-bottom-right | corner-bottom-right-shape | corner-bottom-shape | corner-end-end | corner-end-end-shape | corner-end-start | cor\
ner-end-start-shape | corner-inline-end | corner-inline-end-shape | corner-inline-start | corner-inline-start-shape | corner-left | corner-left-shape | corner-right | corner-right-shape | corner-shape\
 | corner-start-end | corner-start-end-shape | corner-start-start | corner-start-start-shape | corner-top | corner-top-left | corner-top-left-shape | corner-top-right | corner-top-right-shape | corner\
-top-shape | counter-increment | counter-reset | counter-set | cue | cue-after | cue-before | cursor | cx | cy | d | direction | display | dominant-baseline | dynamic-range-limit | empty-cells | event\
-trigger | event-trigger-name | event-trigger-source | field-sizing | fill | fill-break | fill-color | fill-image | fill-opacity | fill-origin | fill-position | fill-repeat | fill-rule | fill-size | f\
ilter | fit-tolerance | flex | flex-basis | flex-direction | flex-flow | flex-grow | flex-line-count | flex-shrink | flex-wrap | float | float-defer | float-offset | float-reference | flood-color | fl\
ood-opacity | flow-from | flow-into | font | font-family | font-feature-settings | font-kerning | font-language-override | font-optical-sizing | font-palette | font-size | font-size-adjust | font-smoo\
th | font-stretch | font-style | font-synthesis | font-synthesis-position | font-synthesis-small-caps | font-synthesis-style | font-synthesis-weight | font-variant | font-variant-alternates | font-var\
iant-caps | font-variant-east-asian | font-variant-emoji | font-variant-ligatures | font-variant-numeric | font-variant-position | font-variation-settings | font-weight | font-width | footnote-display\
 | footnote-policy | forced-color-adjust | frame-sizing | gap | glyph-orientation-horizontal | glyph-orientation-vertical | grid | grid-area | grid-auto-columns | grid-auto-flow | grid-auto-rows | gri\
d-column | grid-column-end | grid-column-gap | grid-column-start | grid-gap | grid-row | grid-row-end | grid-row-gap | grid-row-start | grid-template | grid-template-areas | grid-template-columns | gr\
id-template-rows | hanging-punctuation | height | hyphenate-character | hyphenate-limit-chars | hyphenate-limit-last | hyphenate-limit-lines | hyphenate-limit-zone | hyphens | image-animation | image-\
orientation | image-rendering | image-resolution | ime-mode | initial-letter | initial-letter-align | initial-letter-wrap | inline-size | inline-sizing | input-security | inset | inset-block | inset-b\
lock-end | inset-block-start | inset-inline | inset-inline-end | inset-inline-start | interactivity | interest-delay | interest-delay-end | interest-delay-start | interpolate-size | isolation | justif\
y-content | justify-items | justify-self | justify-tracks | kerning | left | letter-spacing | lighting-color | line-break | line-clamp | line-fit-edge | line-grid | line-height | line-height-step | li\
ne-padding | line-snap | link-parameters | list-style | list-style-image | list-style-position | list-style-type | margin | margin-block | margin-block-end | margin-block-start | margin-bottom | margi\
n-break | margin-inline | margin-inline-end | margin-inline-start | margin-left | margin-right | margin-top | margin-trim | marker | marker-end | marker-mid | marker-side | marker-start | mask | mask-\
border | mask-border-mode | mask-border-outset | mask-border-repeat | mask-border-slice | mask-border-source | mask-border-width | mask-clip | mask-composite | mask-image | mask-mode | mask-origin | m\
ask-position | mask-repeat | mask-size | mask-type | masonry-auto-flow | math-depth | math-shift | math-style | max-block-size | max-height | max-inline-size | max-lines | max-size | max-width | min-b\
lock-size | min-height | min-inline-size | min-intrinsic-sizing | min-size | min-width | mix-blend-mode | nav-down | nav-left | nav-right | nav-up | object-fit | object-position | object-view-box | of\
fset | offset-anchor | offset-distance | offset-path | offset-position | offset-rotate | opacity | order | orphans | outline | outline-color | outline-offset | outline-style | outline-width | overflow\
 | overflow-anchor | overflow-block | overflow-clip-box | overflow-clip-margin | overflow-clip-margin-block | overflow-clip-margin-block-end | overflow-clip-margin-block-start | overflow-clip-margin-b\
ottom | overflow-clip-margin-inline | overflow-clip-margin-inline-end | overflow-clip-margin-inline-start | overflow-clip-margin-left | overflow-clip-margin-right | overflow-clip-margin-top | overflow\
-inline | overflow-wrap | overflow-x | overflow-y | overlay | overscroll-behavior | overscroll-behavior-block | overscroll-behavior-inline | overscroll-behavior-x | overscroll-behavior-y | padding | p\
adding-block | padding-block-end | padding-block-start | padding-bottom | padding-inline | padding-inline-end | padding-inline-start | padding-left | padding-right | padding-top | page | page-break-af\
ter | page-break-before | page-break-inside | paint-order | path-length | pause | pause-after | pause-before | perspective | perspective-origin | place-content | place-items | place-self | pointer-eve\
nts | pointer-timeline | pointer-timeline-axis | pointer-timeline-name | position | position-anchor | position-area | position-try | position-try-fallbacks | position-try-options | position-try-order \
| position-visibility | print-color-adjust | quotes | r | reading-flow | reading-order | region-fragment | resize | rest | rest-after | rest-before | right | rotate | row-gap | row-rule | row-rule-bre\
ak | row-rule-color | row-rule-inset | row-rule-inset-cap | row-rule-inset-cap-end | row-rule-inset-cap-start | row-rule-inset-end | row-rule-inset-junction | row-rule-inset-junction-end | row-rule-in\
set-junction-start | row-rule-inset-start | row-rule-style | row-rule-visibility-items | row-rule-width | ruby-align | ruby-merge | ruby-overhang | ruby-position | rule | rule-break | rule-color | rul\
e-inset | rule-inset-cap | rule-inset-end | rule-inset-junction | rule-inset-start | rule-overlap | rule-style | rule-visibility-items | rule-width | rx | ry | scale | scroll-axis-lock | scroll-behavi\
or | scroll-initial-target | scroll-margin | scroll-margin-block | scroll-margin-block-end | scroll-margin-block-start | scroll-margin-bottom | scroll-margin-inline | scroll-margin-inline-end | scroll\
-margin-inline-start | scroll-margin-left | scroll-margin-right | scroll-margin-top | scroll-marker-group | scroll-padding | scroll-padding-block | scroll-padding-block-end | scroll-padding-block-star\
t | scroll-padding-bottom | scroll-padding-inline | scroll-padding-inline-end | scroll-padding-inline-start | scroll-padding-left | scroll-padding-right | scroll-padding-top | scroll-snap-align | scro\
ll-snap-coordinate | scroll-snap-destination | scroll-snap-points-x | scroll-snap-points-y | scroll-snap-stop | scroll-snap-type | scroll-snap-type-x | scroll-snap-type-y | scroll-target-group | scrol\
l-timeline | scroll-timeline-axis | scroll-timeline-name | scrollbar-color | scrollbar-gutter | scrollbar-width | shape-image-threshold | shape-inside | shape-margin | shape-outside | shape-padding | \
shape-rendering | size | slider-orientation | spatial-navigation-action | spatial-navigation-contain | spatial-navigation-function | speak | speak-as | stop-color | stop-opacity | string-set | stroke \
| stroke-align | stroke-alignment | stroke-break | stroke-color | stroke-dash-corner | stroke-dash-justify | stroke-dashadjust | stroke-dasharray | stroke-dashcorner | stroke-dashoffset | stroke-image\
 | stroke-linecap | stroke-linejoin | stroke-miterlimit | stroke-opacity | stroke-origin | stroke-position | stroke-repeat | stroke-size | stroke-width | tab-size | table-layout | text-align | text-al\
ign-all | text-align-last | text-anchor | text-autospace | text-box | text-box-edge | text-box-trim | text-combine-upright | text-decoration | text-decoration-color | text-decoration-inset | text-deco\
ration-line | text-decoration-skip | text-decoration-skip-box | text-decoration-skip-ink | text-decoration-skip-self | text-decoration-skip-spaces | text-decoration-style | text-decoration-thickness |\
 text-emphasis | text-emphasis-color | text-emphasis-position | text-emphasis-skip | text-emphasis-style | text-fit | text-group-align | text-indent | text-justify | text-orientation | text-overflow |\
 text-rendering | text-shadow | text-size-adjust | text-spacing | text-spacing-trim | text-transform | text-underline-offset | text-underline-position | text-wrap | text-wrap-mode | text-wrap-style | \
timeline-scope | timeline-trigger | timeline-trigger-activation-range | timeline-trigger-activation-range-end | timeline-trigger-activation-range-start | timeline-trigger-active-range | timeline-trigg\
er-active-range-end | timeline-trigger-active-range-start | timeline-trigger-exit-range | timeline-trigger-exit-range-end | timeline-trigger-exit-range-start | timeline-trigger-name | timeline-trigger\
-range | timeline-trigger-range-end | timeline-trigger-range-start | timeline-trigger-source | top | touch-action | transform | transform-box | transform-origin | transform-style | transition | transi\
tion-behavior | transition-delay | transition-duration | transition-property | transition-timing-function | translate | trigger-scope | unicode-bidi | user-select | vector-effect | vertical-align | vi\
ew-timeline | view-timeline-axis | view-timeline-inset | view-timeline-name | view-transition-class | view-transition-group | view-transition-name | view-transition-scope | visibility | voice-balance \
| voice-duration | voice-family | voice-pitch | voice-range | voice-rate | voice-stress | voice-volume | white-space | white-space-collapse | white-space-trim | widows | width | will-change | window-d\
rag | word-break | word-space-transform | word-spacing | word-wrap | wrap-after | wrap-before | wrap-flow | wrap-inside | wrap-through | writing-mode | x | y | z-index | zoom"}}};var Bs=Object.create,An=Object.defineProperty,Vs=Object.getOwnPropertyDescriptor,Us=Object.getOwnPropertyNames,Gs=Object.getPrototypeOf,Ks=Object.prototype.hasOwnProperty,Ie=(e,t)=>()=>(t||e((t={exports:{}}).
exports,t),t.exports),k=(e,t)=>{for(var n in t)An(e,n,{get:t[n],enumerable:!0})},Hs=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of Us(t))!Ks.call(e,o)&&o!==n&&An(e,o,{get:()=>t[o],
enumerable:!(r=Vs(t,o))||r.enumerable});return e},Xs=(e,t,n)=>(n=e!=null?Bs(Gs(e)):{},Hs(t||!e||!e.__esModule?An(n,"default",{value:e,enumerable:!0}):n,e)),Qs=Ie(e=>{var t="ABCDEFGHIJKLMNOPQRSTUVWXYZa\
bcdefghijklmnopqrstuvwxyz0123456789+/".split("");e.encode=function(n){if(0<=n&&n<t.length)return t[n];throw new TypeError("Must be between 0 and 63: "+n)},e.decode=function(n){var r=65,o=90,i=97,a=122,
l=48,c=57,s=43,u=47,d=26,m=52;return r<=n&&n<=o?n-r:i<=n&&n<=a?n-i+d:l<=n&&n<=c?n-l+m:n==s?62:n==u?63:-1}}),Ys=Ie(e=>{var t=Qs(),n=5,r=1<<n,o=r-1,i=r;function a(c){return c<0?(-c<<1)+1:(c<<1)+0}function l(c){
var s=(c&1)===1,u=c>>1;return s?-u:u}e.encode=function(c){var s="",u,d=a(c);do u=d&o,d>>>=n,d>0&&(u|=i),s+=t.encode(u);while(d>0);return s},e.decode=function(c,s,u){var d=c.length,m=0,h=0,f,C;do{if(s>=
d)throw new Error("Expected more digits in base 64 VLQ value.");if(C=t.decode(c.charCodeAt(s++)),C===-1)throw new Error("Invalid base64 digit: "+c.charAt(s-1));f=!!(C&i),C&=o,m=m+(C<<h),h+=n}while(f);
u.value=l(m),u.rest=s}}),Tn=Ie(e=>{function t(p,g,w){if(g in p)return p[g];if(arguments.length===3)return w;throw new Error('"'+g+'" is a required argument.')}e.getArg=t;var n=/^(?:([\w+\-.]+):)?\/\/(?:(\w+:\w+)@)?([\w.-]*)(?::(\d+))?(.*)$/,
r=/^data:.+\,.+$/;function o(p){var g=p.match(n);return g?{scheme:g[1],auth:g[2],host:g[3],port:g[4],path:g[5]}:null}e.urlParse=o;function i(p){var g="";return p.scheme&&(g+=p.scheme+":"),g+="//",p.auth&&
(g+=p.auth+"@"),p.host&&(g+=p.host),p.port&&(g+=":"+p.port),p.path&&(g+=p.path),g}e.urlGenerate=i;var a=32;function l(p){var g=[];return function(w){for(var b=0;b<g.length;b++)if(g[b].input===w){var W=g[0];
return g[0]=g[b],g[b]=W,g[0].result}var Z=p(w);return g.unshift({input:w,result:Z}),g.length>a&&g.pop(),Z}}var c=l(function(p){var g=p,w=o(p);if(w){if(!w.path)return p;g=w.path}for(var b=e.isAbsolute(
g),W=[],Z=0,M=0;;)if(Z=M,M=g.indexOf("/",Z),M===-1){W.push(g.slice(Z));break}else for(W.push(g.slice(Z,M));M<g.length&&g[M]==="/";)M++;for(var O,q=0,M=W.length-1;M>=0;M--)O=W[M],O==="."?W.splice(M,1):
O===".."?q++:q>0&&(O===""?(W.splice(M+1,q),q=0):(W.splice(M,2),q--));return g=W.join("/"),g===""&&(g=b?"/":"."),w?(w.path=g,i(w)):g});e.normalize=c;function s(p,g){p===""&&(p="."),g===""&&(g=".");var w=o(
g),b=o(p);if(b&&(p=b.path||"/"),w&&!w.scheme)return b&&(w.scheme=b.scheme),i(w);if(w||g.match(r))return g;if(b&&!b.host&&!b.path)return b.host=g,i(b);var W=g.charAt(0)==="/"?g:c(p.replace(/\/+$/,"")+"\
/"+g);return b?(b.path=W,i(b)):W}e.join=s,e.isAbsolute=function(p){return p.charAt(0)==="/"||n.test(p)};function u(p,g){p===""&&(p="."),p=p.replace(/\/$/,"");for(var w=0;g.indexOf(p+"/")!==0;){var b=p.
lastIndexOf("/");if(b<0||(p=p.slice(0,b),p.match(/^([^\/]+:\/)?\/*$/)))return g;++w}return Array(w+1).join("../")+g.substr(p.length+1)}e.relative=u;var d=(function(){var p=Object.create(null);return!("\
__proto__"in p)})();function m(p){return p}function h(p){return C(p)?"$"+p:p}e.toSetString=d?m:h;function f(p){return C(p)?p.slice(1):p}e.fromSetString=d?m:f;function C(p){if(!p)return!1;var g=p.length;
if(g<9||p.charCodeAt(g-1)!==95||p.charCodeAt(g-2)!==95||p.charCodeAt(g-3)!==111||p.charCodeAt(g-4)!==116||p.charCodeAt(g-5)!==111||p.charCodeAt(g-6)!==114||p.charCodeAt(g-7)!==112||p.charCodeAt(g-8)!==
95||p.charCodeAt(g-9)!==95)return!1;for(var w=g-10;w>=0;w--)if(p.charCodeAt(w)!==36)return!1;return!0}function z(p,g,w){var b=x(p.source,g.source);return b!==0||(b=p.originalLine-g.originalLine,b!==0)||
(b=p.originalColumn-g.originalColumn,b!==0||w)||(b=p.generatedColumn-g.generatedColumn,b!==0)||(b=p.generatedLine-g.generatedLine,b!==0)?b:x(p.name,g.name)}e.compareByOriginalPositions=z;function v(p,g,w){
var b;return b=p.originalLine-g.originalLine,b!==0||(b=p.originalColumn-g.originalColumn,b!==0||w)||(b=p.generatedColumn-g.generatedColumn,b!==0)||(b=p.generatedLine-g.generatedLine,b!==0)?b:x(p.name,
g.name)}e.compareByOriginalPositionsNoSource=v;function S(p,g,w){var b=p.generatedLine-g.generatedLine;return b!==0||(b=p.generatedColumn-g.generatedColumn,b!==0||w)||(b=x(p.source,g.source),b!==0)||(b=
p.originalLine-g.originalLine,b!==0)||(b=p.originalColumn-g.originalColumn,b!==0)?b:x(p.name,g.name)}e.compareByGeneratedPositionsDeflated=S;function _(p,g,w){var b=p.generatedColumn-g.generatedColumn;
return b!==0||w||(b=x(p.source,g.source),b!==0)||(b=p.originalLine-g.originalLine,b!==0)||(b=p.originalColumn-g.originalColumn,b!==0)?b:x(p.name,g.name)}e.compareByGeneratedPositionsDeflatedNoLine=_;function x(p,g){
return p===g?0:p===null?1:g===null?-1:p>g?1:-1}function E(p,g){var w=p.generatedLine-g.generatedLine;return w!==0||(w=p.generatedColumn-g.generatedColumn,w!==0)||(w=x(p.source,g.source),w!==0)||(w=p.originalLine-
g.originalLine,w!==0)||(w=p.originalColumn-g.originalColumn,w!==0)?w:x(p.name,g.name)}e.compareByGeneratedPositionsInflated=E;function F(p){return JSON.parse(p.replace(/^\)]}'[^\n]*\n/,""))}e.parseSourceMapInput=
F;function j(p,g,w){if(g=g||"",p&&(p[p.length-1]!=="/"&&g[0]!=="/"&&(p+="/"),g=p+g),w){var b=o(w);if(!b)throw new Error("sourceMapURL could not be parsed");if(b.path){var W=b.path.lastIndexOf("/");W>=
0&&(b.path=b.path.substring(0,W+1))}g=s(i(b),g)}return c(g)}e.computeSourceURL=j}),Js=Ie(e=>{var t=Tn(),n=Object.prototype.hasOwnProperty,r=typeof Map<"u";function o(){this._array=[],this._set=r?new Map:
Object.create(null)}o.fromArray=function(i,a){for(var l=new o,c=0,s=i.length;c<s;c++)l.add(i[c],a);return l},o.prototype.size=function(){return r?this._set.size:Object.getOwnPropertyNames(this._set).length},
o.prototype.add=function(i,a){var l=r?i:t.toSetString(i),c=r?this.has(i):n.call(this._set,l),s=this._array.length;(!c||a)&&this._array.push(i),c||(r?this._set.set(i,s):this._set[l]=s)},o.prototype.has=
function(i){if(r)return this._set.has(i);var a=t.toSetString(i);return n.call(this._set,a)},o.prototype.indexOf=function(i){if(r){var a=this._set.get(i);if(a>=0)return a}else{var l=t.toSetString(i);if(n.
call(this._set,l))return this._set[l]}throw new Error('"'+i+'" is not in the set.')},o.prototype.at=function(i){if(i>=0&&i<this._array.length)return this._array[i];throw new Error("No element indexed \
by "+i)},o.prototype.toArray=function(){return this._array.slice()},e.ArraySet=o}),Zs=Ie(e=>{var t=Tn();function n(o,i){var a=o.generatedLine,l=i.generatedLine,c=o.generatedColumn,s=i.generatedColumn;
return l>a||l==a&&s>=c||t.compareByGeneratedPositionsInflated(o,i)<=0}function r(){this._array=[],this._sorted=!0,this._last={generatedLine:-1,generatedColumn:0}}r.prototype.unsortedForEach=function(o,i){
this._array.forEach(o,i)},r.prototype.add=function(o){n(this._last,o)?(this._last=o,this._array.push(o)):(this._sorted=!1,this._array.push(o))},r.prototype.toArray=function(){return this._sorted||(this.
_array.sort(t.compareByGeneratedPositionsInflated),this._sorted=!0),this._array},e.MappingList=r}),el=Ie(e=>{var t=Ys(),n=Tn(),r=Js().ArraySet,o=Zs().MappingList;function i(a){a||(a={}),this._file=n.getArg(
a,"file",null),this._sourceRoot=n.getArg(a,"sourceRoot",null),this._skipValidation=n.getArg(a,"skipValidation",!1),this._ignoreInvalidMapping=n.getArg(a,"ignoreInvalidMapping",!1),this._sources=new r,
this._names=new r,this._mappings=new o,this._sourcesContents=null}i.prototype._version=3,i.fromSourceMap=function(a,l){var c=a.sourceRoot,s=new i(Object.assign(l||{},{file:a.file,sourceRoot:c}));return a.
eachMapping(function(u){var d={generated:{line:u.generatedLine,column:u.generatedColumn}};u.source!=null&&(d.source=u.source,c!=null&&(d.source=n.relative(c,d.source)),d.original={line:u.originalLine,
column:u.originalColumn},u.name!=null&&(d.name=u.name)),s.addMapping(d)}),a.sources.forEach(function(u){var d=u;c!==null&&(d=n.relative(c,u)),s._sources.has(d)||s._sources.add(d);var m=a.sourceContentFor(
u);m!=null&&s.setSourceContent(u,m)}),s},i.prototype.addMapping=function(a){var l=n.getArg(a,"generated"),c=n.getArg(a,"original",null),s=n.getArg(a,"source",null),u=n.getArg(a,"name",null);!this._skipValidation&&
this._validateMapping(l,c,s,u)===!1||(s!=null&&(s=String(s),this._sources.has(s)||this._sources.add(s)),u!=null&&(u=String(u),this._names.has(u)||this._names.add(u)),this._mappings.add({generatedLine:l.
line,generatedColumn:l.column,originalLine:c!=null&&c.line,originalColumn:c!=null&&c.column,source:s,name:u}))},i.prototype.setSourceContent=function(a,l){var c=a;this._sourceRoot!=null&&(c=n.relative(
this._sourceRoot,c)),l!=null?(this._sourcesContents||(this._sourcesContents=Object.create(null)),this._sourcesContents[n.toSetString(c)]=l):this._sourcesContents&&(delete this._sourcesContents[n.toSetString(
c)],Object.keys(this._sourcesContents).length===0&&(this._sourcesContents=null))},i.prototype.applySourceMap=function(a,l,c){var s=l;if(l==null){if(a.file==null)throw new Error(`SourceMapGenerator.pro\
totype.applySourceMap requires either an explicit source file, or the source map's "file" property. Both were omitted.`);s=a.file}var u=this._sourceRoot;u!=null&&(s=n.relative(u,s));var d=new r,m=new r;
this._mappings.unsortedForEach(function(h){if(h.source===s&&h.originalLine!=null){var f=a.originalPositionFor({line:h.originalLine,column:h.originalColumn});f.source!=null&&(h.source=f.source,c!=null&&
(h.source=n.join(c,h.source)),u!=null&&(h.source=n.relative(u,h.source)),h.originalLine=f.line,h.originalColumn=f.column,f.name!=null&&(h.name=f.name))}var C=h.source;C!=null&&!d.has(C)&&d.add(C);var z=h.
name;z!=null&&!m.has(z)&&m.add(z)},this),this._sources=d,this._names=m,a.sources.forEach(function(h){var f=a.sourceContentFor(h);f!=null&&(c!=null&&(h=n.join(c,h)),u!=null&&(h=n.relative(u,h)),this.setSourceContent(
h,f))},this)},i.prototype._validateMapping=function(a,l,c,s){if(l&&typeof l.line!="number"&&typeof l.column!="number"){var u="original.line and original.column are not numbers -- you probably meant to\
 omit the original mapping entirely and only map the generated position. If so, pass null for the original mapping instead of an object with empty or null values.";if(this._ignoreInvalidMapping)return typeof console<
"u"&&console.warn&&console.warn(u),!1;throw new Error(u)}if(!(a&&"line"in a&&"column"in a&&a.line>0&&a.column>=0&&!l&&!c&&!s)){if(a&&"line"in a&&"column"in a&&l&&"line"in l&&"column"in l&&a.line>0&&a.
column>=0&&l.line>0&&l.column>=0&&c)return;var u="Invalid mapping: "+JSON.stringify({generated:a,source:c,original:l,name:s});if(this._ignoreInvalidMapping)return typeof console<"u"&&console.warn&&console.
warn(u),!1;throw new Error(u)}},i.prototype._serializeMappings=function(){for(var a=0,l=1,c=0,s=0,u=0,d=0,m="",h,f,C,z,v=this._mappings.toArray(),S=0,_=v.length;S<_;S++){if(f=v[S],h="",f.generatedLine!==
l)for(a=0;f.generatedLine!==l;)h+=";",l++;else if(S>0){if(!n.compareByGeneratedPositionsInflated(f,v[S-1]))continue;h+=","}h+=t.encode(f.generatedColumn-a),a=f.generatedColumn,f.source!=null&&(z=this.
_sources.indexOf(f.source),h+=t.encode(z-d),d=z,h+=t.encode(f.originalLine-1-s),s=f.originalLine-1,h+=t.encode(f.originalColumn-c),c=f.originalColumn,f.name!=null&&(C=this._names.indexOf(f.name),h+=t.
encode(C-u),u=C)),m+=h}return m},i.prototype._generateSourcesContent=function(a,l){return a.map(function(c){if(!this._sourcesContents)return null;l!=null&&(c=n.relative(l,c));var s=n.toSetString(c);return Object.
prototype.hasOwnProperty.call(this._sourcesContents,s)?this._sourcesContents[s]:null},this)},i.prototype.toJSON=function(){var a={version:this._version,sources:this._sources.toArray(),names:this._names.
toArray(),mappings:this._serializeMappings()};return this._file!=null&&(a.file=this._file),this._sourceRoot!=null&&(a.sourceRoot=this._sourceRoot),this._sourcesContents&&(a.sourcesContent=this._generateSourcesContent(
a.sources,a.sourceRoot)),a},i.prototype.toString=function(){return JSON.stringify(this.toJSON())},e.SourceMapGenerator=i}),tl={};k(tl,{AtKeyword:()=>il,BadString:()=>ll,BadUrl:()=>ul,CDC:()=>bl,CDO:()=>fl,
Colon:()=>yl,Comma:()=>vl,Comment:()=>Tl,Delim:()=>dl,Dimension:()=>hl,EOF:()=>nl,Function:()=>ol,Hash:()=>al,Ident:()=>rl,LeftCurlyBracket:()=>zl,LeftParenthesis:()=>Sl,LeftSquareBracket:()=>xl,Number:()=>pl,
Percentage:()=>ml,RightCurlyBracket:()=>Al,RightParenthesis:()=>Cl,RightSquareBracket:()=>wl,Semicolon:()=>kl,String:()=>sl,Url:()=>cl,WhiteSpace:()=>gl});var nl=0,rl=1,ol=2,il=3,al=4,sl=5,ll=6,cl=7,ul=8,
dl=9,pl=10,ml=11,hl=12,gl=13,fl=14,bl=15,yl=16,kl=17,vl=18,xl=19,wl=20,Sl=21,Cl=22,zl=23,Al=24,Tl=25;function I(e){return e>=48&&e<=57}function he(e){return I(e)||e>=65&&e<=70||e>=97&&e<=102}function On(e){
return e>=65&&e<=90}function Ol(e){return e>=97&&e<=122}function Ll(e){return On(e)||Ol(e)}function El(e){return e>=128}function bt(e){return Ll(e)||El(e)||e===95}function Ln(e){return bt(e)||I(e)||e===
45}function jl(e){return e>=0&&e<=8||e===11||e>=14&&e<=31||e===127}function yt(e){return e===10||e===13||e===12}function xe(e){return yt(e)||e===32||e===9}function Q(e,t){return!(e!==92||yt(t)||t===0)}
function pt(e,t,n){return e===45?bt(t)||t===45||Q(t,n):bt(e)?!0:e===92?Q(e,t):!1}function Mt(e,t,n){return e===43||e===45?I(t)?2:t===46&&I(n)?3:0:e===46?I(t)?2:0:I(e)?1:0}function Do(e){return e===65279||
e===65534?1:0}var cn=new Array(128),_l=128,mt=130,Io=131,En=132,No=133;for(let e=0;e<cn.length;e++)cn[e]=xe(e)&&mt||I(e)&&Io||bt(e)&&En||jl(e)&&No||e||_l;function qt(e){return e<128?cn[e]:En}function We(e,t){
return t<e.length?e.charCodeAt(t):0}function un(e,t,n){return n===13&&We(e,t+1)===10?2:1}function Pe(e,t,n){let r=e.charCodeAt(t);return On(r)&&(r=r|32),r===n}function Xe(e,t,n,r){if(n-t!==r.length||t<
0||n>e.length)return!1;for(let o=t;o<n;o++){let i=r.charCodeAt(o-t),a=e.charCodeAt(o);if(On(a)&&(a=a|32),a!==i)return!1}return!0}function Wl(e,t){for(;t>=0&&xe(e.charCodeAt(t));t--);return t+1}function ot(e,t){
for(;t<e.length&&xe(e.charCodeAt(t));t++);return t}function $t(e,t){for(;t<e.length&&I(e.charCodeAt(t));t++);return t}function we(e,t){if(t+=2,he(We(e,t-1))){for(let r=Math.min(e.length,t+5);t<r&&he(We(
e,t));t++);let n=We(e,t);xe(n)&&(t+=un(e,t,n))}return t}function it(e,t){for(;t<e.length;t++){let n=e.charCodeAt(t);if(!Ln(n)){if(Q(n,We(e,t+1))){t=we(e,t)-1;continue}break}}return t}function zt(e,t){
let n=e.charCodeAt(t);if((n===43||n===45)&&(n=e.charCodeAt(t+=1)),I(n)&&(t=$t(e,t+1),n=e.charCodeAt(t)),n===46&&I(e.charCodeAt(t+1))&&(t+=2,t=$t(e,t)),Pe(e,t,101)){let r=0;n=e.charCodeAt(t+1),(n===45||
n===43)&&(r=1,n=e.charCodeAt(t+2)),I(n)&&(t=$t(e,t+1+r+1))}return t}function Bt(e,t){for(;t<e.length;t++){let n=e.charCodeAt(t);if(n===41){t++;break}Q(n,We(e,t+1))&&(t=we(e,t))}return t}function jn(e){
if(e.length===1&&!he(e.charCodeAt(0)))return e[0];let t=parseInt(e,16);return(t===0||t>=55296&&t<=57343||t>1114111)&&(t=65533),String.fromCodePoint(t)}var dn=["EOF-token","ident-token","function-token",
"at-keyword-token","hash-token","string-token","bad-string-token","url-token","bad-url-token","delim-token","number-token","percentage-token","dimension-token","whitespace-token","CDO-token","CDC-toke\
n","colon-token","semicolon-token","comma-token","[-token","]-token","(-token",")-token","{-token","}-token","comment-token"];function kt(e=null,t){return e===null||e.length<t?new Uint32Array(Math.max(
t+1024,16384)):e}var Wr=10,Pl=12,Pr=13;function Dr(e){let t=e.source,n=t.length,r=t.length>0?Do(t.charCodeAt(0)):0,o=kt(e.lines,n),i=kt(e.columns,n),a=e.startLine,l=e.startColumn;for(let c=r;c<n;c++){
let s=t.charCodeAt(c);o[c]=a,i[c]=l++,(s===Wr||s===Pr||s===Pl)&&(s===Pr&&c+1<n&&t.charCodeAt(c+1)===Wr&&(c++,o[c]=a,i[c]=l),a++,l=1)}o[n]=a,i[n]=l,e.lines=o,e.columns=i,e.computed=!0}var Dl=class{constructor(e,t,n,r){
this.setSource(e,t,n,r),this.lines=null,this.columns=null}setSource(e="",t=0,n=1,r=1){this.source=e,this.startOffset=t,this.startLine=n,this.startColumn=r,this.computed=!1}getLocation(e,t){return this.
computed||Dr(this),{source:t,offset:this.startOffset+e,line:this.lines[e],column:this.columns[e]}}getLocationRange(e,t,n){return this.computed||Dr(this),{source:n,start:{offset:this.startOffset+e,line:this.
lines[e],column:this.columns[e]},end:{offset:this.startOffset+t,line:this.lines[t],column:this.columns[t]}}}},G=16777215,K=24,Je=1,At=2,me=new Uint8Array(32);me[2]=22;me[21]=22;me[19]=20;me[23]=24;var Y=new Uint8Array(
32);Y[2]=Je;Y[21]=Je;Y[19]=Je;Y[23]=Je;Y[22]=At;Y[20]=At;Y[24]=At;function Ir(e,t,n){return e<t?t:e>n?n:e}var Il=class{constructor(e,t){this.setSource(e,t)}reset(){this.eof=!1,this.tokenIndex=-1,this.
tokenType=0,this.tokenStart=this.firstCharOffset,this.tokenEnd=this.firstCharOffset}setSource(e="",t=()=>{}){e=String(e||"");let n=e.length,r=kt(this.offsetAndType,e.length+1),o=kt(this.balance,e.length+
1),i=0,a=-1,l=0,c=e.length;this.offsetAndType=null,this.balance=null,o.fill(0),t(e,(s,u,d)=>{let m=i++;if(r[m]=s<<K|d,a===-1&&(a=u),o[m]=c,s===l){let h=o[c];o[c]=m,c=h,l=me[r[h]>>K]}else this.isBlockOpenerTokenType(
s)&&(c=m,l=me[s])}),r[i]=0<<K|n,o[i]=i;for(let s=0;s<i;s++){let u=o[s];if(u<=s){let d=o[u];d!==s&&(o[s]=d)}else u>i&&(o[s]=i)}this.source=e,this.firstCharOffset=a===-1?0:a,this.tokenCount=i,this.offsetAndType=
r,this.balance=o,this.reset(),this.next()}lookupType(e){return e+=this.tokenIndex,e<this.tokenCount?this.offsetAndType[e]>>K:0}lookupTypeNonSC(e){for(let t=this.tokenIndex;t<this.tokenCount;t++){let n=this.
offsetAndType[t]>>K;if(n!==13&&n!==25&&e--===0)return n}return 0}lookupOffset(e){return e+=this.tokenIndex,e<this.tokenCount?this.offsetAndType[e-1]&G:this.source.length}lookupOffsetNonSC(e){for(let t=this.
tokenIndex;t<this.tokenCount;t++){let n=this.offsetAndType[t]>>K;if(n!==13&&n!==25&&e--===0)return t-this.tokenIndex}return 0}lookupValue(e,t){return e+=this.tokenIndex,e<this.tokenCount?Xe(this.source,
this.offsetAndType[e-1]&G,this.offsetAndType[e]&G,t):!1}getTokenStart(e){return e===this.tokenIndex?this.tokenStart:e>0?e<this.tokenCount?this.offsetAndType[e-1]&G:this.offsetAndType[this.tokenCount]&
G:this.firstCharOffset}getTokenEnd(e){return e===this.tokenIndex?this.tokenEnd:this.offsetAndType[Ir(e,0,this.tokenCount)]&G}getTokenType(e){return e===this.tokenIndex?this.tokenType:this.offsetAndType[Ir(
e,0,this.tokenCount)]>>K}substrToCursor(e){return this.source.substring(e,this.tokenStart)}isBlockOpenerTokenType(e){return Y[e]===Je}isBlockCloserTokenType(e){return Y[e]===At}getBlockTokenPairIndex(e){
let t=this.getTokenType(e);if(Y[t]===1){let n=this.balance[e],r=this.getTokenType(n);return me[t]===r?n:-1}else if(Y[t]===2){let n=this.balance[e],r=this.getTokenType(n);return me[r]===t?n:-1}return-1}isBalanceEdge(e){
return this.balance[this.tokenIndex]<e}isDelim(e,t){return t?this.lookupType(t)===9&&this.source.charCodeAt(this.lookupOffset(t))===e:this.tokenType===9&&this.source.charCodeAt(this.tokenStart)===e}skip(e){
let t=this.tokenIndex+e;t<this.tokenCount?(this.tokenIndex=t,this.tokenStart=this.offsetAndType[t-1]&G,t=this.offsetAndType[t],this.tokenType=t>>K,this.tokenEnd=t&G):(this.tokenIndex=this.tokenCount,this.
next())}next(){let e=this.tokenIndex+1;e<this.tokenCount?(this.tokenIndex=e,this.tokenStart=this.tokenEnd,e=this.offsetAndType[e],this.tokenType=e>>K,this.tokenEnd=e&G):(this.eof=!0,this.tokenIndex=this.
tokenCount,this.tokenType=0,this.tokenStart=this.tokenEnd=this.source.length)}skipSC(){for(;this.tokenType===13||this.tokenType===25;)this.next()}skipUntilBalanced(e,t){let n=e,r=0,o=0;e:for(;n<this.tokenCount;n++){
if(r=this.balance[n],r<e)break e;switch(o=n>0?this.offsetAndType[n-1]&G:this.firstCharOffset,t(this.source.charCodeAt(o))){case 1:break e;case 2:n++;break e;default:this.isBlockOpenerTokenType(this.offsetAndType[n]>>
K)&&(n=r)}}this.skip(n-this.tokenIndex)}forEachToken(e){for(let t=0,n=this.firstCharOffset;t<this.tokenCount;t++){let r=n,o=this.offsetAndType[t],i=o&G,a=o>>K;n=i,e(a,r,i,t)}}dump(){let e=new Array(this.
tokenCount);return this.forEachToken((t,n,r,o)=>{e[o]={idx:o,type:dn[t],chunk:this.source.substring(n,r),balance:this.balance[o]}}),e}};function Tt(e,t){function n(d){return d<l?e.charCodeAt(d):0}function r(){
if(s=zt(e,s),pt(n(s),n(s+1),n(s+2))){u=12,s=it(e,s);return}if(n(s)===37){u=11,s++;return}u=10}function o(){let d=s;if(s=it(e,s),Xe(e,d,s,"url")&&n(s)===40){if(s=ot(e,s+1),n(s)===34||n(s)===39){u=2,s=d+
4;return}a();return}if(n(s)===40){u=2,s++;return}u=1}function i(d){for(d||(d=n(s++)),u=5;s<e.length;s++){let m=e.charCodeAt(s);switch(qt(m)){case d:s++;return;case mt:if(yt(m)){s+=un(e,s,m),u=6;return}
break;case 92:if(s===e.length-1)break;let h=n(s+1);yt(h)?s+=un(e,s+1,h):Q(m,h)&&(s=we(e,s)-1);break}}}function a(){for(u=7,s=ot(e,s);s<e.length;s++){let d=e.charCodeAt(s);switch(qt(d)){case 41:s++;return;case mt:
if(s=ot(e,s),n(s)===41||s>=e.length){s<e.length&&s++;return}s=Bt(e,s),u=8;return;case 34:case 39:case 40:case No:s=Bt(e,s),u=8;return;case 92:if(Q(d,n(s+1))){s=we(e,s)-1;break}s=Bt(e,s),u=8;return}}}e=
String(e||"");let l=e.length,c=Do(n(0)),s=c,u;for(;s<l;){let d=e.charCodeAt(s);switch(qt(d)){case mt:u=13,s=ot(e,s+1);break;case 34:i();break;case 35:Ln(n(s+1))||Q(n(s+1),n(s+2))?(u=4,s=it(e,s+1)):(u=
9,s++);break;case 39:i();break;case 40:u=21,s++;break;case 41:u=22,s++;break;case 43:Mt(d,n(s+1),n(s+2))?r():(u=9,s++);break;case 44:u=18,s++;break;case 45:Mt(d,n(s+1),n(s+2))?r():n(s+1)===45&&n(s+2)===
62?(u=15,s=s+3):pt(d,n(s+1),n(s+2))?o():(u=9,s++);break;case 46:Mt(d,n(s+1),n(s+2))?r():(u=9,s++);break;case 47:n(s+1)===42?(u=25,s=e.indexOf("*/",s+2),s=s===-1?e.length:s+2):(u=9,s++);break;case 58:u=
16,s++;break;case 59:u=17,s++;break;case 60:n(s+1)===33&&n(s+2)===45&&n(s+3)===45?(u=14,s=s+4):(u=9,s++);break;case 64:pt(n(s+1),n(s+2),n(s+3))?(u=3,s=it(e,s+1)):(u=9,s++);break;case 91:u=19,s++;break;case 92:
Q(d,n(s+1))?o():(u=9,s++);break;case 93:u=20,s++;break;case 123:u=23,s++;break;case 125:u=24,s++;break;case Io:r();break;case En:o();break;default:u=9,s++}t(u,c,c=s)}}var Ae=null,ve=class H{static createItem(t){
return{prev:null,next:null,data:t}}constructor(){this.head=null,this.tail=null,this.cursor=null}createItem(t){return H.createItem(t)}allocateCursor(t,n){let r;return Ae!==null?(r=Ae,Ae=Ae.cursor,r.prev=
t,r.next=n,r.cursor=this.cursor):r={prev:t,next:n,cursor:this.cursor},this.cursor=r,r}releaseCursor(){let{cursor:t}=this;this.cursor=t.cursor,t.prev=null,t.next=null,t.cursor=Ae,Ae=t}updateCursors(t,n,r,o){
let{cursor:i}=this;for(;i!==null;)i.prev===t&&(i.prev=n),i.next===r&&(i.next=o),i=i.cursor}*[Symbol.iterator](){for(let t=this.head;t!==null;t=t.next)yield t.data}get size(){let t=0;for(let n=this.head;n!==
null;n=n.next)t++;return t}get isEmpty(){return this.head===null}get first(){return this.head&&this.head.data}get last(){return this.tail&&this.tail.data}fromArray(t){let n=null;this.head=null;for(let r of t){
let o=H.createItem(r);n!==null?n.next=o:this.head=o,o.prev=n,n=o}return this.tail=n,this}toArray(){return[...this]}toJSON(){return[...this]}forEach(t,n=this){let r=this.allocateCursor(null,this.head);
for(;r.next!==null;){let o=r.next;r.next=o.next,t.call(n,o.data,o,this)}this.releaseCursor()}forEachRight(t,n=this){let r=this.allocateCursor(this.tail,null);for(;r.prev!==null;){let o=r.prev;r.prev=o.
prev,t.call(n,o.data,o,this)}this.releaseCursor()}reduce(t,n,r=this){let o=this.allocateCursor(null,this.head),i=n,a;for(;o.next!==null;)a=o.next,o.next=a.next,i=t.call(r,i,a.data,a,this);return this.
releaseCursor(),i}reduceRight(t,n,r=this){let o=this.allocateCursor(this.tail,null),i=n,a;for(;o.prev!==null;)a=o.prev,o.prev=a.prev,i=t.call(r,i,a.data,a,this);return this.releaseCursor(),i}some(t,n=this){
for(let r=this.head;r!==null;r=r.next)if(t.call(n,r.data,r,this))return!0;return!1}map(t,n=this){let r=new H;for(let o=this.head;o!==null;o=o.next)r.appendData(t.call(n,o.data,o,this));return r}filter(t,n=this){
let r=new H;for(let o=this.head;o!==null;o=o.next)t.call(n,o.data,o,this)&&r.appendData(o.data);return r}nextUntil(t,n,r=this){if(t===null)return;let o=this.allocateCursor(null,t);for(;o.next!==null;){
let i=o.next;if(o.next=i.next,n.call(r,i.data,i,this))break}this.releaseCursor()}prevUntil(t,n,r=this){if(t===null)return;let o=this.allocateCursor(t,null);for(;o.prev!==null;){let i=o.prev;if(o.prev=
i.prev,n.call(r,i.data,i,this))break}this.releaseCursor()}clear(){this.head=null,this.tail=null}copy(){let t=new H;for(let n of this)t.appendData(n);return t}prepend(t){return this.updateCursors(null,
t,this.head,t),this.head!==null?(this.head.prev=t,t.next=this.head):this.tail=t,this.head=t,this}prependData(t){return this.prepend(H.createItem(t))}append(t){return this.insert(t)}appendData(t){return this.
insert(H.createItem(t))}insert(t,n=null){if(n!==null)if(this.updateCursors(n.prev,t,n,t),n.prev===null){if(this.head!==n)throw new Error("before doesn't belong to list");this.head=t,n.prev=t,t.next=n,
this.updateCursors(null,t)}else n.prev.next=t,t.prev=n.prev,n.prev=t,t.next=n;else this.updateCursors(this.tail,t,null,t),this.tail!==null?(this.tail.next=t,t.prev=this.tail):this.head=t,this.tail=t;return this}insertData(t,n){
return this.insert(H.createItem(t),n)}remove(t){if(this.updateCursors(t,t.prev,t,t.next),t.prev!==null)t.prev.next=t.next;else{if(this.head!==t)throw new Error("item doesn't belong to list");this.head=
t.next}if(t.next!==null)t.next.prev=t.prev;else{if(this.tail!==t)throw new Error("item doesn't belong to list");this.tail=t.prev}return t.prev=null,t.next=null,t}push(t){this.insert(H.createItem(t))}pop(){
return this.tail!==null?this.remove(this.tail):null}unshift(t){this.prepend(H.createItem(t))}shift(){return this.head!==null?this.remove(this.head):null}prependList(t){return this.insertList(t,this.head)}appendList(t){
return this.insertList(t)}insertList(t,n){return t.head===null?this:(n!=null?(this.updateCursors(n.prev,t.tail,n,t.head),n.prev!==null?(n.prev.next=t.head,t.head.prev=n.prev):this.head=t.head,n.prev=t.
tail,t.tail.next=n):(this.updateCursors(this.tail,t.tail,null,t.head),this.tail!==null?(this.tail.next=t.head,t.head.prev=this.tail):this.head=t.head,this.tail=t.tail),t.head=null,t.tail=null,this)}replace(t,n){
"head"in n?this.insertList(n,t):this.insert(n,t),this.remove(t)}};function Ot(e,t){let n=Object.create(SyntaxError.prototype),r=new Error;return Object.assign(n,{name:e,message:t,get stack(){return(r.
stack||"").replace(/^(.+\n){1,3}/,`${e}: ${t}
`)}})}var Vt=100,Nr=60,Rr="    ";function Fr({source:e,line:t,column:n,baseLine:r,baseColumn:o},i){function a(f,C){return s.slice(f,C).map((z,v)=>String(f+v+1).padStart(m)+" |"+z).join(`
`)}let l=`
`.repeat(Math.max(r-1,0)),c=" ".repeat(Math.max(o-1,0)),s=(l+c+e).split(/\r\n?|\n|\f/),u=Math.max(1,t-i)-1,d=Math.min(t+i,s.length+1),m=Math.max(4,String(d).length)+1,h=0;n+=(Rr.length-1)*(s[t-1].substr(
0,n-1).match(/\t/g)||[]).length,n>Vt&&(h=n-Nr+3,n=Nr-2);for(let f=u;f<=d;f++)f>=0&&f<s.length&&(s[f]=s[f].replace(/\t/g,Rr),s[f]=(h>0&&s[f].length>h?"\u2026":"")+s[f].substr(h,Vt-2)+(s[f].length>h+Vt-
1?"\u2026":""));return[a(u,t),new Array(n+m+2).join("-")+"^",a(t,d)].filter(Boolean).join(`
`).replace(/^(\s+\d+\s+\|\n)+/,"").replace(/\n(\s+\d+\s+\|)+$/,"")}function Mr(e,t,n,r,o,i=1,a=1){return Object.assign(Ot("SyntaxError",e),{source:t,offset:n,line:r,column:o,sourceFragment(l){return Fr(
{source:t,line:r,column:o,baseLine:i,baseColumn:a},isNaN(l)?0:l)},get formattedMessage(){return`Parse error: ${e}
`+Fr({source:t,line:r,column:o,baseLine:i,baseColumn:a},2)}})}function Nl(e){let t=this.createList(),n=!1,r={recognizer:e};for(;!this.eof;){switch(this.tokenType){case 25:this.next();continue;case 13:
n=!0,this.next();continue}let o=e.getNode.call(this,r);if(o===void 0)break;n&&(e.onWhiteSpace&&e.onWhiteSpace.call(this,o,t,r),n=!1),t.push(o)}return n&&e.onWhiteSpace&&e.onWhiteSpace.call(this,null,t,
r),t}var Te=()=>{},Rl=33,Fl=35,Ut=59,qr=123,$r=0,Ml={createList(){return[]},createSingleNodeList(e){return[e]},getFirstListNode(e){return e&&e[0]||null},getLastListNode(e){return e&&e.length>0?e[e.length-
1]:null}},ql={createList(){return new ve},createSingleNodeList(e){return new ve().appendData(e)},getFirstListNode(e){return e&&e.first},getLastListNode(e){return e&&e.last}};function $l(e){return function(){
return this[e]()}}function Gt(e){let t=Object.create(null);for(let n of Object.keys(e)){let r=e[n],o=r.parse||r;o&&(t[n]=o)}return t}function Bl(e){let t={context:Object.create(null),features:Object.assign(
Object.create(null),e.features),scope:Object.assign(Object.create(null),e.scope),atrule:Gt(e.atrule),pseudo:Gt(e.pseudo),node:Gt(e.node)};for(let[n,r]of Object.entries(e.parseContext))switch(typeof r){case"\
function":t.context[n]=r;break;case"string":t.context[n]=$l(r);break}return{config:t,...t,...t.node}}function Vl(e){let t="",n="<unknown>",r=!1,o=Te,i=!1,a=new Dl,l=Object.assign(new Il,Bl(e||{}),{parseAtrulePrelude:!0,
parseRulePrelude:!0,parseValue:!0,parseCustomProperty:!1,readSequence:Nl,consumeUntilBalanceEnd:()=>0,consumeUntilLeftCurlyBracket(s){return s===qr?1:0},consumeUntilLeftCurlyBracketOrSemicolon(s){return s===
qr||s===Ut?1:0},consumeUntilExclamationMarkOrSemicolon(s){return s===Rl||s===Ut?1:0},consumeUntilSemicolonIncluded(s){return s===Ut?2:0},createList:Te,createSingleNodeList:Te,getFirstListNode:Te,getLastListNode:Te,
parseWithFallback(s,u){let d=this.tokenIndex;try{return s.call(this)}catch(m){if(i)throw m;this.skip(d-this.tokenIndex);let h=u.call(this);return i=!0,o(m,h),i=!1,h}},lookupNonWSType(s){let u;do if(u=
this.lookupType(s++),u!==13&&u!==25)return u;while(u!==$r);return $r},charCodeAt(s){return s>=0&&s<t.length?t.charCodeAt(s):0},substring(s,u){return t.substring(s,u)},substrToCursor(s){return this.source.
substring(s,this.tokenStart)},cmpChar(s,u){return Pe(t,s,u)},cmpStr(s,u,d){return Xe(t,s,u,d)},consume(s){let u=this.tokenStart;return this.eat(s),this.substrToCursor(u)},consumeFunctionName(){let s=t.
substring(this.tokenStart,this.tokenEnd-1);return this.eat(2),s},consumeNumber(s){let u=t.substring(this.tokenStart,zt(t,this.tokenStart));return this.eat(s),u},eat(s){if(this.tokenType!==s){let u=dn[s].
slice(0,-6).replace(/-/g," ").replace(/^./,h=>h.toUpperCase()),d=`${/[[\](){}]/.test(u)?`"${u}"`:u} is expected`,m=this.tokenStart;switch(s){case 1:this.tokenType===2||this.tokenType===7?(m=this.tokenEnd-
1,d="Identifier is expected but function found"):d="Identifier is expected";break;case 4:this.isDelim(Fl)&&(this.next(),m++,d="Name is expected");break;case 11:this.tokenType===10&&(m=this.tokenEnd,d=
"Percent sign is expected");break}this.error(d,m)}this.next()},eatIdent(s){(this.tokenType!==1||this.lookupValue(0,s)===!1)&&this.error(`Identifier "${s}" is expected`),this.next()},eatDelim(s){this.isDelim(
s)||this.error(`Delim "${String.fromCharCode(s)}" is expected`),this.next()},getLocation(s,u){return r?a.getLocationRange(s,u,n):null},getLocationFromList(s){if(r){let u=this.getFirstListNode(s),d=this.
getLastListNode(s);return a.getLocationRange(u!==null?u.loc.start.offset-a.startOffset:this.tokenStart,d!==null?d.loc.end.offset-a.startOffset:this.tokenStart,n)}return null},error(s,u){let d=typeof u<
"u"&&u<t.length?a.getLocation(u):this.eof?a.getLocation(Wl(t,t.length-1)):a.getLocation(this.tokenStart);throw new Mr(s||"Unexpected input",t,d.offset,d.line,d.column,a.startLine,a.startColumn)}}),c=()=>({
filename:n,source:t,tokenCount:l.tokenCount,getTokenType:s=>l.getTokenType(s),getTokenTypeName:s=>dn[l.getTokenType(s)],getTokenStart:s=>l.getTokenStart(s),getTokenEnd:s=>l.getTokenEnd(s),getTokenValue:s=>l.
source.substring(l.getTokenStart(s),l.getTokenEnd(s)),substring:(s,u)=>l.source.substring(s,u),balance:l.balance.subarray(0,l.tokenCount+1),isBlockOpenerTokenType:l.isBlockOpenerTokenType,isBlockCloserTokenType:l.
isBlockCloserTokenType,getBlockTokenPairIndex:s=>l.getBlockTokenPairIndex(s),getLocation:s=>a.getLocation(s,n),getRangeLocation:(s,u)=>a.getLocationRange(s,u,n)});return Object.assign(function(s,u){t=
s,u=u||{},l.setSource(t,Tt),a.setSource(t,u.offset,u.line,u.column),n=u.filename||"<unknown>",r=!!u.positions,o=typeof u.onParseError=="function"?u.onParseError:Te,i=!1,l.parseAtrulePrelude="parseAtru\
lePrelude"in u?!!u.parseAtrulePrelude:!0,l.parseRulePrelude="parseRulePrelude"in u?!!u.parseRulePrelude:!0,l.parseValue="parseValue"in u?!!u.parseValue:!0,l.parseCustomProperty="parseCustomProperty"in
u?!!u.parseCustomProperty:!1;let{context:d="default",list:m=!0,onComment:h,onToken:f}=u;if(!(d in l.context))throw new Error("Unknown context `"+d+"`");Object.assign(l,m?ql:Ml),Array.isArray(f)?l.forEachToken(
(z,v,S)=>{f.push({type:z,start:v,end:S})}):typeof f=="function"&&l.forEachToken(f.bind(c())),typeof h=="function"&&l.forEachToken((z,v,S)=>{if(z===25){let _=l.getLocation(v,S),x=Xe(t,S-2,S,"*/")?t.slice(
v+2,S-2):t.slice(v+2,S);h(x,_)}});let C=l.context[d].call(l,u);return l.eof||l.error(),C},{SyntaxError:Mr,config:l.config})}var Ul=Xs(el(),1),Br=new Set(["Atrule","Selector","Declaration"]);function Gl(e){
let t=new Ul.SourceMapGenerator,n={line:1,column:0},r={line:0,column:0},o={line:1,column:0},i={generated:o},a=1,l=0,c=!1,s=e.node;e.node=function(m){if(m.loc&&m.loc.start&&Br.has(m.type)){let h=m.loc.
start.line,f=m.loc.start.column-1;(r.line!==h||r.column!==f)&&(r.line=h,r.column=f,n.line=a,n.column=l,c&&(c=!1,(n.line!==o.line||n.column!==o.column)&&t.addMapping(i)),c=!0,t.addMapping({source:m.loc.
source,original:r,generated:n}))}s.call(this,m),c&&Br.has(m.type)&&(o.line=a,o.column=l)};let u=e.emit;e.emit=function(m,h,f){for(let C=0;C<m.length;C++)m.charCodeAt(C)===10?(a++,l=0):l++;u(m,h,f)};let d=e.
result;return e.result=function(){return c&&t.addMapping(i),{css:d(),map:t}},e}var pn={};k(pn,{safe:()=>Mo,spec:()=>Ql});var Kl=43,Hl=45,Kt=(e,t)=>(e===9&&(e=t),typeof e=="string"&&(e=Math.min(e.charCodeAt(
0),128)<<6),e<<1),Ro=[[1,1],[1,2],[1,7],[1,8],[1,"-"],[1,10],[1,11],[1,12],[1,15],[1,21],[3,1],[3,2],[3,7],[3,8],[3,"-"],[3,10],[3,11],[3,12],[3,15],[4,1],[4,2],[4,7],[4,8],[4,"-"],[4,10],[4,11],[4,12],
[4,15],[12,1],[12,2],[12,7],[12,8],[12,"-"],[12,10],[12,11],[12,12],[12,15],["#",1],["#",2],["#",7],["#",8],["#","-"],["#",10],["#",11],["#",12],["#",15],["-",1],["-",2],["-",7],["-",8],["-","-"],["-",
10],["-",11],["-",12],["-",15],[10,1],[10,2],[10,7],[10,8],[10,10],[10,11],[10,12],[10,"%"],[10,15],["@",1],["@",2],["@",7],["@",8],["@","-"],["@",15],[".",10],[".",11],[".",12],["+",10],["+",11],["+",
12],["/","*"]],Xl=Ro.concat([[1,4],[12,4],[4,4],[3,21],[3,5],[3,16],[11,11],[11,12],[11,2],[11,"-"],[22,1],[22,2],[22,11],[22,12],[22,4],[22,"-"]]);function Fo(e){let t=new Set(e.map(([n,r])=>Kt(n)<<16|
Kt(r)));return function(n,r,o){let i=Kt(r,o),a=o.charCodeAt(0),l=a===Hl&&r!==1&&r!==2&&r!==15||a===Kl?t.has((n&65534)<<16|a<<7):t.has((n&65534)<<16|i);return i|l}}var Ql=Fo(Ro),Mo=Fo(Xl),Yl=92;function Jl(e,t){
if(typeof t=="function"){let n=null;e.children.forEach(r=>{n!==null&&t.call(this,n),this.node(r),n=r});return}e.children.forEach(this.node,this)}function Zl(e){let t=new Map;for(let[n,r]of Object.entries(
e.node))typeof(r.generate||r)=="function"&&t.set(n,r.generate||r);return function(n,r){let o="",i=0,a={node(c){if(t.has(c.type))t.get(c.type).call(l,c);else throw new Error("Unknown node type: "+c.type)},
tokenBefore:Mo,token(c,s,u){i=this.tokenBefore(i,c,s),!u&&i&1&&this.emit(" ",13,!0),this.emit(s,c,!1),c===9&&s.charCodeAt(0)===Yl&&this.emit(`
`,13,!0)},emit(c){o+=c},result(){return o}};r&&(typeof r.decorator=="function"&&(a=r.decorator(a)),r.sourceMap&&(a=Gl(a)),r.mode in pn&&(a.tokenBefore=pn[r.mode]));let l={node:c=>a.node(c),children:Jl,
token:(c,s)=>a.token(c,s),tokenize:c=>Tt(c,(s,u,d)=>{a.token(s,c.slice(u,d),u!==0)})};return a.node(n),a.result()}}function ec(e){return{fromPlainObject(t){return e(t,{enter(n){n.children&&!(n.children instanceof
ve)&&(n.children=new ve().fromArray(n.children))}}),t},toPlainObject(t){return e(t,{leave(n){n.children&&n.children instanceof ve&&(n.children=n.children.toArray())}}),t}}}var{hasOwnProperty:_n}=Object.
prototype,qe=function(){};function Vr(e){return typeof e=="function"?e:qe}function Ur(e,t){return function(n,r,o){n.type===t&&e.call(this,n,r,o)}}function tc(e,t){let n=t.structure,r=[];for(let o in n){
if(_n.call(n,o)===!1)continue;let i=n[o],a={name:o,type:!1,nullable:!1};Array.isArray(i)||(i=[i]);for(let l of i)l===null?a.nullable=!0:typeof l=="string"?a.type="node":Array.isArray(l)&&(a.type="list");
a.type&&r.push(a)}return r.length?{context:t.walkContext,fields:r}:null}function nc(e){let t={};for(let n in e.node)if(_n.call(e.node,n)){let r=e.node[n];if(!r.structure)throw new Error("Missed `struc\
ture` field in `"+n+"` node type definition");t[n]=tc(n,r)}return t}function Gr(e,t){let n=e.fields.slice(),r=e.context,o=typeof r=="string";return t&&n.reverse(),function(i,a,l,c){let s;o&&(s=a[r],a[r]=
i);for(let u of n){let d=i[u.name];if(!u.nullable||d){if(u.type==="list"){if(t?d.reduceRight(c,!1):d.reduce(c,!1))return!0}else if(l(d))return!0}}o&&(a[r]=s)}}function Kr({StyleSheet:e,Atrule:t,Rule:n,
Block:r,DeclarationList:o}){return{Atrule:{StyleSheet:e,Atrule:t,Rule:n,Block:r},Rule:{StyleSheet:e,Atrule:t,Rule:n,Block:r},Declaration:{StyleSheet:e,Atrule:t,Rule:n,Block:r,DeclarationList:o}}}function rc(e){
let t=nc(e),n={},r={},o=Symbol("break-walk"),i=Symbol("skip-node");for(let s in t)_n.call(t,s)&&t[s]!==null&&(n[s]=Gr(t[s],!1),r[s]=Gr(t[s],!0));let a=Kr(n),l=Kr(r),c=function(s,u){function d(v,S,_){let x=m.
call(z,v,S,_);return x===o?!0:x===i?!1:!!(f.hasOwnProperty(v.type)&&f[v.type](v,z,d,C)||h.call(z,v,S,_)===o)}let m=qe,h=qe,f=n,C=(v,S,_,x)=>v||d(S,_,x),z={break:o,skip:i,root:s,stylesheet:null,atrule:null,
atrulePrelude:null,rule:null,selector:null,block:null,declaration:null,function:null};if(typeof u=="function")m=u;else if(u&&(m=Vr(u.enter),h=Vr(u.leave),u.reverse&&(f=r),u.visit)){if(a.hasOwnProperty(
u.visit))f=u.reverse?l[u.visit]:a[u.visit];else if(!t.hasOwnProperty(u.visit))throw new Error("Bad value `"+u.visit+"` for `visit` option (should be: "+Object.keys(t).sort().join(", ")+")");m=Ur(m,u.visit),
h=Ur(h,u.visit)}if(m===qe&&h===qe)throw new Error("Neither `enter` nor `leave` walker handler is set or both aren't a function");d(s)};return c.break=o,c.skip=i,c.find=function(s,u){let d=null;return c(
s,function(m,h,f){if(u.call(this,m,h,f))return d=m,o}),d},c.findLast=function(s,u){let d=null;return c(s,{reverse:!0,enter(m,h,f){if(u.call(this,m,h,f))return d=m,o}}),d},c.findAll=function(s,u){let d=[];
return c(s,function(m,h,f){u.call(this,m,h,f)&&d.push(m)}),d},c}function oc(e){return e}function ic(e){let{min:t,max:n,comma:r}=e;return t===0&&n===0?r?"#?":"*":t===0&&n===1?"?":t===1&&n===0?r?"#":"+":
t===1&&n===1?"":(r?"#":"")+(t===n?"{"+t+"}":"{"+t+","+(n!==0?n:"")+"}")}function ac(e){if(e.type==="Range")return" ["+(e.min===null?"-\u221E":e.min)+","+(e.max===null?"\u221E":e.max)+"]";throw new Error(
"Unknown node type `"+e.type+"`")}function sc(e,t,n,r){let o=e.combinator===" "||r?e.combinator:" "+e.combinator+" ",i=e.terms.map(a=>vt(a,t,n,r)).join(o);return e.explicit||n?(r||i[0]===","?"[":"[ ")+
i+(r?"]":" ]"):i}function vt(e,t,n,r){let o;switch(e.type){case"Group":o=sc(e,t,n,r)+(e.disallowEmpty?"!":"");break;case"Multiplier":return vt(e.term,t,n,r)+t(ic(e),e);case"Boolean":o="<boolean-expr["+
vt(e.term,t,n,r)+"]>";break;case"Type":o="<"+e.name+(e.opts?t(ac(e.opts),e.opts):"")+">";break;case"Property":o="<'"+e.name+"'>";break;case"Keyword":o=e.name;break;case"AtKeyword":o="@"+e.name;break;case"\
Function":o=e.name+"(";break;case"String":case"Token":o=e.value;break;case"Comma":o=",";break;default:throw new Error("Unknown node type `"+e.type+"`")}return t(o,e)}function Lt(e,t){let n=oc,r=!1,o=!1;
return typeof t=="function"?n=t:t&&(r=!!t.forceBraces,o=!!t.compact,typeof t.decorate=="function"&&(n=t.decorate)),vt(e,n,r,o)}var Hr={offset:0,line:1,column:1};function lc(e,t){let n=e.tokens,r=e.longestMatch,
o=r<n.length&&n[r].node||null,i=o!==t?o:null,a=0,l=0,c=0,s="",u,d;for(let m=0;m<n.length;m++){let h=n[m].value;m===r&&(l=h.length,a=s.length),i!==null&&n[m].node===i&&(m<=r?c++:c=0),s+=h}return r===n.
length||c>1?(u=at(i||t,"end")||$e(Hr,s),d=$e(u)):(u=at(i,"start")||$e(at(t,"start")||Hr,s.slice(0,a)),d=at(i,"end")||$e(u,s.substr(a,l))),{css:s,mismatchOffset:a,mismatchLength:l,start:u,end:d}}function at(e,t){
let n=e&&e.loc&&e.loc[t];return n?"line"in n?$e(n):n:null}function $e({offset:e,line:t,column:n},r){let o={offset:e,line:t,column:n};if(r){let i=r.split(/\n|\r\n?|\f/);o.offset+=r.length,o.line+=i.length-
1,o.column=i.length===1?o.column+r.length:i.pop().length+1}return o}var Me=function(e,t){let n=Ot("SyntaxReferenceError",e+(t?" `"+t+"`":""));return n.reference=t,n},cc=function(e,t,n,r){let o=Ot("Syn\
taxMatchError",e),{css:i,mismatchOffset:a,mismatchLength:l,start:c,end:s}=lc(r,n);return o.rawMessage=e,o.syntax=t?Lt(t):"<generic>",o.css=i,o.mismatchOffset=a,o.mismatchLength=l,o.message=e+`
  syntax: `+o.syntax+`
   value: `+(i||"<empty string>")+`
  --------`+new Array(o.mismatchOffset+1).join("-")+"^",Object.assign(o,c),o.loc={source:n&&n.loc&&n.loc.source||"<unknown>",start:c,end:s},o},st=new Map,Oe=new Map,xt=45,Ht=uc,Xr=dc;function Wn(e,t){return t=t||0,e.length-t>=2&&e.charCodeAt(t)===xt&&e.charCodeAt(t+1)===xt}function qo(e,t){if(t=t||0,e.length-t>=3&&e.charCodeAt(t)===xt&&e.charCodeAt(t+1)!==xt){let n=e.indexOf("-",t+
2);if(n!==-1)return e.substring(t,n+1)}return""}function uc(e){if(st.has(e))return st.get(e);let t=e.toLowerCase(),n=st.get(t);if(n===void 0){let r=Wn(t,0),o=r?"":qo(t,0);n=Object.freeze({basename:t.substr(
o.length),name:t,prefix:o,vendor:o,custom:r})}return st.set(e,n),n}function dc(e){if(Oe.has(e))return Oe.get(e);let t=e,n=e[0];n==="/"?n=e[1]==="/"?"//":"/":n!=="_"&&n!=="*"&&n!=="$"&&n!=="#"&&n!=="+"&&
n!=="&"&&(n="");let r=Wn(t,n.length);if(!r&&(t=t.toLowerCase(),Oe.has(t))){let l=Oe.get(t);return Oe.set(e,l),l}let o=r?"":qo(t,n.length),i=t.substr(0,n.length+o.length),a=Object.freeze({basename:t.substr(
i.length),name:t.substr(n.length),hack:n,vendor:o,prefix:i,custom:r});return Oe.set(e,a),a}var Pn=["initial","inherit","unset","revert","revert-layer"],Qe=43,oe=45,Xt=110,Le=!0,pc=!1;function mn(e,t){
return e!==null&&e.type===9&&e.value.charCodeAt(0)===t}function Ge(e,t,n){for(;e!==null&&(e.type===13||e.type===25);)e=n(++t);return t}function pe(e,t,n,r){if(!e)return 0;let o=e.value.charCodeAt(t);if(o===
Qe||o===oe){if(n)return 0;t++}for(;t<e.value.length;t++)if(!I(e.value.charCodeAt(t)))return 0;return r+1}function Qt(e,t,n){let r=!1,o=Ge(e,t,n);if(e=n(o),e===null)return t;if(e.type!==10)if(mn(e,Qe)||
mn(e,oe)){if(r=!0,o=Ge(n(++o),o,n),e=n(o),e===null||e.type!==10)return 0}else return t;if(!r){let i=e.value.charCodeAt(0);if(i!==Qe&&i!==oe)return 0}return pe(e,r?0:1,r,o)}function mc(e,t){let n=0;if(!e)
return 0;if(e.type===10)return pe(e,0,pc,n);if(e.type===1&&e.value.charCodeAt(0)===oe){if(!Pe(e.value,1,Xt))return 0;switch(e.value.length){case 2:return Qt(t(++n),n,t);case 3:return e.value.charCodeAt(
2)!==oe?0:(n=Ge(t(++n),n,t),e=t(n),pe(e,0,Le,n));default:return e.value.charCodeAt(2)!==oe?0:pe(e,3,Le,n)}}else if(e.type===1||mn(e,Qe)&&t(n+1).type===1){if(e.type!==1&&(e=t(++n)),e===null||!Pe(e.value,
0,Xt))return 0;switch(e.value.length){case 1:return Qt(t(++n),n,t);case 2:return e.value.charCodeAt(1)!==oe?0:(n=Ge(t(++n),n,t),e=t(n),pe(e,0,Le,n));default:return e.value.charCodeAt(1)!==oe?0:pe(e,2,
Le,n)}}else if(e.type===12){let r=e.value.charCodeAt(0),o=r===Qe||r===oe?1:0,i=o;for(;i<e.value.length&&I(e.value.charCodeAt(i));i++);return i===o||!Pe(e.value,i,Xt)?0:i+1===e.value.length?Qt(t(++n),n,
t):e.value.charCodeAt(i+1)!==oe?0:i+2===e.value.length?(n=Ge(t(++n),n,t),e=t(n),pe(e,0,Le,n)):pe(e,i+2,Le,n)}return 0}var hc=43,$o=45,Bo=63,gc=117;function hn(e,t){return e!==null&&e.type===9&&e.value.
charCodeAt(0)===t}function fc(e,t){return e.value.charCodeAt(0)===t}function Be(e,t,n){let r=0;for(let o=t;o<e.value.length;o++){let i=e.value.charCodeAt(o);if(i===$o&&n&&r!==0)return Be(e,t+r+1,!1),6;
if(!he(i)||++r>6)return 0}return r}function lt(e,t,n){if(!e)return 0;for(;hn(n(t),Bo);){if(++e>6)return 0;t++}return t}function bc(e,t){let n=0;if(e===null||e.type!==1||!Pe(e.value,0,gc)||(e=t(++n),e===
null))return 0;if(hn(e,hc))return e=t(++n),e===null?0:e.type===1?lt(Be(e,0,!0),++n,t):hn(e,Bo)?lt(1,++n,t):0;if(e.type===10){let r=Be(e,1,!0);return r===0?0:(e=t(++n),e===null?n:e.type===12||e.type===
10?!fc(e,$o)||!Be(e,1,!1)?0:n+1:lt(r,n,t))}return e.type===12?lt(Be(e,1,!0),++n,t):0}var Dn=["calc(","-moz-calc(","-webkit-calc("],In=["min(","max(","clamp("],Nn=["round(","mod(","rem("],yc=["sin(","c\
os(","tan("],kc=["asin(","acos(","atan(","atan2("],vc=["pow(","sqrt(","log(","exp(","sign("],Rn=["hypot("],Fn=["abs("],Qr=[...Dn,...In,...Nn,...yc,...vc,...Rn,...Fn],xc=[...Dn,...In,...Nn,...Rn,...Fn],
se=[...Dn,...In,...Nn,...kc,...Rn,...Fn],Mn=new Map([[2,22],[21,22],[19,20],[23,24]]);function J(e,t){return t<e.length?e.charCodeAt(t):0}function Vo(e,t){return Xe(e,0,e.length,t)}function Uo(e,t){for(let n=0;n<
t.length;n++)if(Vo(e,t[n]))return!0;return!1}function Go(e,t){return t!==e.length-2?!1:J(e,t)===92&&I(J(e,t+1))}function Et(e,t,n){if(e&&e.type==="Range"){let r=Number(n!==void 0&&n!==t.length?t.substr(
0,n):t);if(isNaN(r)||e.min!==null&&r<e.min&&typeof e.min!="string"||e.max!==null&&r>e.max&&typeof e.max!="string")return!0}return!1}function wc(e,t){let n=0,r=[],o=0;e:do{switch(e.type){case 24:case 22:case 20:
if(e.type!==n)break e;if(n=r.pop(),r.length===0){o++;break e}break;case 2:case 21:case 19:case 23:r.push(n),n=Mn.get(e.type);break}o++}while(e=t(o));return o}function U(e,t){return function(n,r,o){return n===
null?0:n.type===2&&Uo(n.value,t)?wc(n,r):e(n,r,o)}}function L(e){return function(t){return t===null||t.type!==e?0:1}}function Sc(e){if(e===null||e.type!==1)return 0;let t=e.value.toLowerCase();return Uo(
t,Pn)||Vo(t,"default")?0:1}function Ko(e){return e===null||e.type!==1||J(e.value,0)!==45||J(e.value,1)!==45?0:1}function Cc(e){return!Ko(e)||e.value==="--"?0:1}function zc(e){if(e===null||e.type!==4)return 0;
let t=e.value.length;if(t!==4&&t!==5&&t!==7&&t!==9)return 0;for(let n=1;n<t;n++)if(!he(J(e.value,n)))return 0;return 1}function Ac(e){return e===null||e.type!==4||!pt(J(e.value,1),J(e.value,2),J(e.value,
3))?0:1}function Tc(e,t){if(!e)return 0;let n=0,r=[],o=0;e:do{switch(e.type){case 6:case 8:break e;case 24:case 22:case 20:if(e.type!==n)break e;n=r.pop();break;case 17:if(n===0)break e;break;case 9:if(n===
0&&e.value==="!")break e;break;case 2:case 21:case 19:case 23:r.push(n),n=Mn.get(e.type);break}o++}while(e=t(o));return o}function Oc(e,t){if(!e)return 0;let n=0,r=[],o=0;e:do{switch(e.type){case 6:case 8:
break e;case 24:case 22:case 20:if(e.type!==n)break e;n=r.pop();break;case 2:case 21:case 19:case 23:r.push(n),n=Mn.get(e.type);break}o++}while(e=t(o));return o}function le(e){return e&&(e=new Set(e)),
function(t,n,r){if(t===null||t.type!==12)return 0;let o=zt(t.value,0);if(e!==null){let i=t.value.indexOf("\\",o),a=i===-1||!Go(t.value,i)?t.value.substr(o):t.value.substring(o,i);if(e.has(a.toLowerCase())===
!1)return 0}return Et(r,t.value,o)?0:1}}function Lc(e,t,n){return e===null||e.type!==11||Et(n,e.value,e.value.length-1)?0:1}function Ho(e){return typeof e!="function"&&(e=function(){return 0}),function(t,n,r){
return t!==null&&t.type===10&&Number(t.value)===0?1:e(t,n,r)}}function Ec(e,t,n){if(e===null)return 0;let r=zt(e.value,0);return r!==e.value.length&&!Go(e.value,r)||Et(n,e.value,r)?0:1}function jc(e,t,n){
if(e===null||e.type!==10)return 0;let r=J(e.value,0)===43||J(e.value,0)===45?1:0;for(;r<e.value.length;r++)if(!I(J(e.value,r)))return 0;return Et(n,e.value,r)?0:1}var _c={"ident-token":L(1),"function-\
token":L(2),"at-keyword-token":L(3),"hash-token":L(4),"string-token":L(5),"bad-string-token":L(6),"url-token":L(7),"bad-url-token":L(8),"delim-token":L(9),"number-token":L(10),"percentage-token":L(11),
"dimension-token":L(12),"whitespace-token":L(13),"CDO-token":L(14),"CDC-token":L(15),"colon-token":L(16),"semicolon-token":L(17),"comma-token":L(18),"[-token":L(19),"]-token":L(20),"(-token":L(21),")-\
token":L(22),"{-token":L(23),"}-token":L(24)},Wc={string:L(5),ident:L(1),percentage:U(Lc,xc),zero:Ho(),number:U(Ec,Qr),integer:U(jc,Qr),"custom-ident":Sc,"dashed-ident":Ko,"custom-property-name":Cc,"h\
ex-color":zc,"id-selector":Ac,"an-plus-b":mc,urange:bc,"declaration-value":Tc,"any-value":Oc},Pc=["length","angle","time","frequency","resolution","flex","decibel","semitones"];function Dc(e){let{angle:t,
decibel:n,frequency:r,flex:o,length:i,resolution:a,semitones:l,time:c}=e||{};return{dimension:U(le(null),se),angle:U(le(t),se),decibel:U(le(n),se),frequency:U(le(r),se),flex:U(le(o),se),length:U(Ho(le(
i)),se),resolution:U(le(a),se),semitones:U(le(l),se),time:U(le(c),se)}}function Ic(e){let t=new Set;for(let n of Pc)if(Array.isArray(e[n]))for(let r of e[n])t.add(r.toLowerCase());return function(n){return n===
null?0:n.type===9&&n.value==="%"||n.type===1&&t.has(n.value.toLowerCase())?1:0}}function Nc(e){return{..._c,...Wc,...Dc(e),"attr-unit":Ic(e)}}var gn={};k(gn,{angle:()=>Fc,decibel:()=>Vc,flex:()=>Bc,frequency:()=>qc,
length:()=>Rc,resolution:()=>$c,semitones:()=>Uc,time:()=>Mc});var Rc=["cm","mm","q","in","pt","pc","px","em","rem","ex","rex","cap","rcap","ch","rch","ic","ric","lh","rlh","vw","svw","lvw","dvw","vh",
"svh","lvh","dvh","vi","svi","lvi","dvi","vb","svb","lvb","dvb","vmin","svmin","lvmin","dvmin","vmax","svmax","lvmax","dvmax","cqw","cqh","cqi","cqb","cqmin","cqmax"],Fc=["deg","grad","rad","turn"],Mc=[
"s","ms"],qc=["hz","khz"],$c=["dpi","dpcm","dppx","x"],Bc=["fr"],Vc=["db"],Uc=["st"],qn={};k(qn,{SyntaxError:()=>Xo,generate:()=>Lt,parse:()=>Gn,walk:()=>ei});function Xo(e,t,n){return Object.assign(Ot(
"SyntaxError",e),{input:t,offset:n,rawMessage:e,message:e+`
  `+t+`
--`+new Array((n||t.length)+1).join("-")+"^"})}var Gc=9,Kc=10,Hc=12,Xc=13,Qc=32,Yr=new Uint8Array(128).map((e,t)=>/[a-zA-Z0-9\-]/.test(String.fromCharCode(t))?1:0),Yc=class{constructor(e){this.str=e,this.
pos=0}charCodeAt(e){return e<this.str.length?this.str.charCodeAt(e):0}charCode(){return this.charCodeAt(this.pos)}isNameCharCode(e=this.charCode()){return e<128&&Yr[e]===1}nextCharCode(){return this.charCodeAt(
this.pos+1)}nextNonWsCode(e){return this.charCodeAt(this.findWsEnd(e))}skipWs(){this.pos=this.findWsEnd(this.pos)}findWsEnd(e){for(;e<this.str.length;e++){let t=this.str.charCodeAt(e);if(t!==Xc&&t!==Kc&&
t!==Hc&&t!==Qc&&t!==Gc)break}return e}substringToPos(e){return this.str.substring(this.pos,this.pos=e)}eat(e){this.charCode()!==e&&this.error("Expect `"+String.fromCharCode(e)+"`"),this.pos++}peek(){return this.
pos<this.str.length?this.str.charAt(this.pos++):""}error(e){throw new Xo(e,this.str,this.pos)}scanSpaces(){return this.substringToPos(this.findWsEnd(this.pos))}scanWord(){let e=this.pos;for(;e<this.str.
length;e++){let t=this.str.charCodeAt(e);if(t>=128||Yr[t]===0)break}return this.pos===e&&this.error("Expect a keyword"),this.substringToPos(e)}scanNumber(){let e=this.pos;for(;e<this.str.length;e++){let t=this.
str.charCodeAt(e);if(t<48||t>57)break}return this.pos===e&&this.error("Expect a number"),this.substringToPos(e)}scanString(){let e=this.str.indexOf("'",this.pos+1);return e===-1&&(this.pos=this.str.length,
this.error("Expect an apostrophe")),this.substringToPos(e+1)}},Jc=9,Zc=10,eu=12,tu=13,nu=32,Qo=33,$n=35,Jr=38,wt=39,Yo=40,Jo=41,Zo=42,Bn=43,Vn=44,Zr=45,Un=60,fn=62,St=63,ru=64,Ye=91,De=93,Ct=123,eo=124,
bn=125,to=8734,no={" ":1,"&&":2,"||":3,"|":4};function ro(e){let t=null,n=null;return e.eat(Ct),e.skipWs(),t=e.scanNumber(e),e.skipWs(),e.charCode()===Vn?(e.pos++,e.skipWs(),e.charCode()!==bn&&(n=e.scanNumber(
e),e.skipWs())):n=t,e.eat(bn),{min:Number(t),max:n?Number(n):0}}function ou(e){let t=null,n=!1;switch(e.charCode()){case Zo:e.pos++,t={min:0,max:0};break;case Bn:e.pos++,t={min:1,max:0};break;case St:
e.pos++,t={min:0,max:1};break;case $n:e.pos++,n=!0,e.charCode()===Ct?t=ro(e):e.charCode()===St?(e.pos++,t={min:0,max:0}):t={min:1,max:0};break;case Ct:t=ro(e);break;default:return null}return{type:"Mu\
ltiplier",comma:n,min:t.min,max:t.max,term:null}}function ge(e,t){let n=ou(e);return n!==null?(n.term=t,e.charCode()===$n&&e.charCodeAt(e.pos-1)===Bn||e.charCode()===St&&e.charCodeAt(e.pos-1)===bn?ge(
e,n):n):t}function Yt(e){let t=e.peek();return t===""?null:ge(e,{type:"Token",value:t})}function iu(e){let t;return e.eat(Un),e.eat(wt),t=e.scanWord(),e.eat(wt),e.eat(fn),ge(e,{type:"Property",name:t})}
function au(e){let t=null,n=null,r=1;return e.eat(Ye),e.charCode()===Zr&&(e.peek(),r=-1),r==-1&&e.charCode()===to?e.peek():(t=r*Number(e.scanNumber(e)),e.isNameCharCode()&&(t+=e.scanWord())),e.skipWs(),
e.eat(Vn),e.skipWs(),e.charCode()===to?e.peek():(r=1,e.charCode()===Zr&&(e.peek(),r=-1),n=r*Number(e.scanNumber(e)),e.isNameCharCode()&&(n+=e.scanWord())),e.eat(De),{type:"Range",min:t,max:n}}function su(e){
let t,n=null;if(e.eat(Un),t=e.scanWord(),t==="boolean-expr"){e.eat(Ye);let r=jt(e,De);return e.eat(De),e.eat(fn),ge(e,{type:"Boolean",term:r.terms.length===1?r.terms[0]:r})}return e.charCode()===Yo&&e.
nextCharCode()===Jo&&(e.pos+=2,t+="()"),e.charCodeAt(e.findWsEnd(e.pos))===Ye&&(e.skipWs(),n=au(e)),e.eat(fn),ge(e,{type:"Type",name:t,opts:n})}function lu(e){let t=e.scanWord();return e.charCode()===
Yo?(e.pos++,{type:"Function",name:t}):ge(e,{type:"Keyword",name:t})}function cu(e,t){function n(o,i){return{type:"Group",terms:o,combinator:i,disallowEmpty:!1,explicit:!1}}let r;for(t=Object.keys(t).sort(
(o,i)=>no[o]-no[i]);t.length>0;){r=t.shift();let o=0,i=0;for(;o<e.length;o++){let a=e[o];a.type==="Combinator"&&(a.value===r?(i===-1&&(i=o-1),e.splice(o,1),o--):(i!==-1&&o-i>1&&(e.splice(i,o-i,n(e.slice(
i,o),r)),o=i+1),i=-1))}i!==-1&&t.length&&e.splice(i,o-i,n(e.slice(i,o),r))}return r}function jt(e,t=-1){let n=Object.create(null),r=[],o=null,i=e.pos,a=!1;for(;e.charCode()!==t;){let l=a?jt(e,Jo):du(e);
if(!l)break;if(l.type!=="Spaces"){if(a){if(l.terms.length===0){a=!1;continue}if(l.combinator===" "){for(;l.terms.length>1;)n[" "]=!0,r.push({type:"Combinator",value:" "},l.terms.shift());l=l.terms[0]}}
l.type==="Combinator"?((o===null||o.type==="Combinator")&&(e.pos=i,e.error("Unexpected combinator")),n[l.value]=!0):o!==null&&o.type!=="Combinator"&&(n[" "]=!0,r.push({type:"Combinator",value:" "})),r.
push(l),o=l,i=e.pos,a=l.type==="Function"}}return o!==null&&o.type==="Combinator"&&(e.pos-=i,e.error("Unexpected combinator")),{type:"Group",terms:r,combinator:cu(r,n)||" ",disallowEmpty:!1,explicit:!1}}
function uu(e){let t;return e.eat(Ye),t=jt(e,De),e.eat(De),t.explicit=!0,e.charCode()===Qo&&(e.pos++,t.disallowEmpty=!0),t}function du(e){let t=e.charCode();switch(t){case De:break;case Ye:return ge(e,
uu(e));case Un:return e.nextCharCode()===wt?iu(e):su(e);case eo:return{type:"Combinator",value:e.substringToPos(e.pos+(e.nextCharCode()===eo?2:1))};case Jr:return e.pos++,e.eat(Jr),{type:"Combinator",
value:"&&"};case Vn:return e.pos++,{type:"Comma"};case wt:return ge(e,{type:"String",value:e.scanString()});case nu:case Jc:case Zc:case tu:case eu:return{type:"Spaces",value:e.scanSpaces()};case ru:return t=
e.nextCharCode(),e.isNameCharCode(t)?(e.pos++,{type:"AtKeyword",name:e.scanWord()}):Yt(e);case Zo:case Bn:case St:case $n:case Qo:break;case Ct:if(t=e.nextCharCode(),t<48||t>57)return Yt(e);break;default:
return e.isNameCharCode(t)?lu(e):Yt(e)}}function Gn(e){let t=new Yc(e),n=jt(t);return t.pos!==e.length&&t.error("Unexpected input"),n.terms.length===1&&n.terms[0].type==="Group"?n.terms[0]:n}var Ve=function(){};
function oo(e){return typeof e=="function"?e:Ve}function ei(e,t,n){function r(a){switch(o.call(n,a),a.type){case"Group":a.terms.forEach(r);break;case"Multiplier":case"Boolean":r(a.term);break;case"Typ\
e":case"Property":case"Keyword":case"AtKeyword":case"Function":case"String":case"Token":case"Comma":break;default:throw new Error("Unknown type: "+a.type)}i.call(n,a)}let o=Ve,i=Ve;if(typeof t=="funct\
ion"?o=t:t&&(o=oo(t.enter),i=oo(t.leave)),o===Ve&&i===Ve)throw new Error("Neither `enter` nor `leave` walker handler is set or both aren't a function");r(e,n)}var pu={decorator(e){let t=[],n=null;return{
...e,node(r){let o=n;n=r,e.node.call(this,r),n=o},emit(r,o,i){t.push({type:o,value:r,node:i?null:n})},result(){return t}}}};function mu(e){let t=[];return Tt(e,(n,r,o)=>t.push({type:n,value:e.slice(r,
o),node:null})),t}function hu(e,t){return typeof e=="string"?mu(e):t.generate(e,pu)}var A={type:"Match"},T={type:"Mismatch"},Kn={type:"DisallowEmpty"},gu=40,fu=41;function R(e,t,n){return t===A&&n===T||
e===A&&t===A&&n===A?e:(e.type==="If"&&e.else===T&&t===A&&(t=e.then,e=e.match),{type:"If",match:e,then:t,else:n})}function ti(e){return e.length>2&&e.charCodeAt(e.length-2)===gu&&e.charCodeAt(e.length-
1)===fu}function io(e){return e.type==="Keyword"||e.type==="AtKeyword"||e.type==="Function"||e.type==="Type"&&ti(e.name)}function ue(e,t=" ",n=!1){return{type:"Group",terms:e,combinator:t,disallowEmpty:!1,
explicit:n}}function Ke(e,t,n=new Set){if(!n.has(e))switch(n.add(e),e.type){case"If":e.match=Ke(e.match,t,n),e.then=Ke(e.then,t,n),e.else=Ke(e.else,t,n);break;case"Type":return t[e.name]||e}return e}function yn(e,t,n){
switch(e){case" ":{let r=A;for(let o=t.length-1;o>=0;o--){let i=t[o];r=R(i,r,T)}return r}case"|":{let r=T,o=null;for(let i=t.length-1;i>=0;i--){let a=t[i];if(io(a)&&(o===null&&i>0&&io(t[i-1])&&(o=Object.
create(null),r=R({type:"Enum",map:o},A,r)),o!==null)){let l=(ti(a.name)?a.name.slice(0,-1):a.name).toLowerCase();if(!(l in o)){o[l]=a;continue}}o=null,r=R(a,A,r)}return r}case"&&":{if(t.length>5)return{
type:"MatchOnce",terms:t,all:!0};let r=T;for(let o=t.length-1;o>=0;o--){let i=t[o],a;t.length>1?a=yn(e,t.filter(function(l){return l!==i}),!1):a=A,r=R(i,a,r)}return r}case"||":{if(t.length>5)return{type:"\
MatchOnce",terms:t,all:!1};let r=n?A:T;for(let o=t.length-1;o>=0;o--){let i=t[o],a;t.length>1?a=yn(e,t.filter(function(l){return l!==i}),!0):a=A,r=R(i,a,r)}return r}}}function bu(e){let t=A,n=je(e.term);
if(e.max===0)n=R(n,Kn,T),t=R(n,null,T),t.then=R(A,A,t),e.comma&&(t.then.else=R({type:"Comma",syntax:e},t,T));else for(let r=e.min||1;r<=e.max;r++)e.comma&&t!==A&&(t=R({type:"Comma",syntax:e},t,T)),t=R(
n,R(A,A,t),T);if(e.min===0)t=R(A,A,t);else for(let r=0;r<e.min-1;r++)e.comma&&t!==A&&(t=R({type:"Comma",syntax:e},t,T)),t=R(n,t,T);return t}function je(e){if(typeof e=="function")return{type:"Generic",
fn:e};switch(e.type){case"Group":{let t=yn(e.combinator,e.terms.map(je),!1);return e.disallowEmpty&&(t=R(t,Kn,T)),t}case"Multiplier":return bu(e);case"Boolean":{let t=je(e.term),n=je(ue([ue([{type:"Ke\
yword",name:"not"},{type:"Type",name:"!boolean-group"}]),ue([{type:"Type",name:"!boolean-group"},ue([{type:"Multiplier",comma:!1,min:0,max:0,term:ue([{type:"Keyword",name:"and"},{type:"Type",name:"!bo\
olean-group"}])},{type:"Multiplier",comma:!1,min:0,max:0,term:ue([{type:"Keyword",name:"or"},{type:"Type",name:"!boolean-group"}])}],"|")])],"|")),r=je(ue([{type:"Type",name:"!term"},ue([{type:"Token",
value:"("},{type:"Type",name:"!self"},{type:"Token",value:")"}]),{type:"Type",name:"general-enclosed"}],"|"));return Ke(r,{"!term":t,"!self":n}),Ke(n,{"!boolean-group":r}),n}case"Type":case"Property":
return{type:e.type,name:e.name,syntax:e};case"Keyword":return{type:e.type,name:e.name.toLowerCase(),syntax:e};case"AtKeyword":return{type:e.type,name:"@"+e.name.toLowerCase(),syntax:e};case"Function":
return{type:e.type,name:e.name.toLowerCase()+"(",syntax:e};case"String":return e.value.length===3?{type:"Token",value:e.value.charAt(1),syntax:e}:{type:e.type,value:e.value.substr(1,e.value.length-2).
replace(/\\'/g,"'"),syntax:e};case"Token":return{type:e.type,value:e.value,syntax:e};case"Comma":return{type:e.type,syntax:e};default:throw new Error("Unknown node type:",e.type)}}function ct(e,t){return typeof e==
"string"&&(e=Gn(e)),{type:"MatchGraph",match:je(e),syntax:t||null,source:e}}var{hasOwnProperty:ao}=Object.prototype,yu=0,ku=1,kn=2,ni=3,so="Match",vu="Mismatch",xu="Maximum iteration number exceeded (\
please fill an issue on https://github.com/csstree/csstree/issues)",lo=15e3,wu=0;function Su(e){let t=null,n=null,r=e;for(;r!==null;)n=r.prev,r.prev=t,t=r,r=n;return t}function Jt(e,t){if(e.length!==t.
length)return!1;for(let n=0;n<e.length;n++){let r=t.charCodeAt(n),o=e.charCodeAt(n);if(o>=65&&o<=90&&(o=o|32),o!==r)return!1}return!0}function Cu(e){return e.type!==9?!1:e.value!=="?"}function co(e){return e===
null?!0:e.type===18||e.type===2||e.type===21||e.type===19||e.type===23||Cu(e)}function uo(e){return e===null?!0:e.type===22||e.type===20||e.type===24||e.type===9&&e.value==="/"}function zu(e,t,n){function r(){
do S++,v=S<e.length?e[S]:null;while(v!==null&&(v.type===13||v.type===25))}function o(E){let F=S+E;return F<e.length?e[F]:null}function i(E,F){return{nextState:E,matchStack:x,syntaxStack:d,thenStack:m,
tokenIndex:S,prev:F}}function a(E){m={nextState:E,matchStack:x,syntaxStack:d,prev:m}}function l(E){h=i(E,h)}function c(){x={type:ku,syntax:t.syntax,token:v,prev:x},r(),f=null,S>_&&(_=S)}function s(){d=
{syntax:t.syntax,opts:t.syntax.opts||d!==null&&d.opts||null,prev:d},x={type:kn,syntax:t.syntax,token:x.token,prev:x}}function u(){x.type===kn?x=x.prev:x={type:ni,syntax:d.syntax,token:x.token,prev:x},
d=d.prev}let d=null,m=null,h=null,f=null,C=0,z=null,v=null,S=-1,_=0,x={type:yu,syntax:null,token:null,prev:null};for(r();z===null&&++C<lo;)switch(t.type){case"Match":if(m===null){if(v!==null&&(S!==e.length-
1||v.value!=="\\0"&&v.value!=="\\9")){t=T;break}z=so;break}if(t=m.nextState,t===Kn)if(m.matchStack===x){t=T;break}else t=A;for(;m.syntaxStack!==d;)u();m=m.prev;break;case"Mismatch":if(f!==null&&f!==!1)
(h===null||S>h.tokenIndex)&&(h=f,f=!1);else if(h===null){z=vu;break}t=h.nextState,m=h.thenStack,d=h.syntaxStack,x=h.matchStack,S=h.tokenIndex,v=S<e.length?e[S]:null,h=h.prev;break;case"MatchGraph":t=t.
match;break;case"If":t.else!==T&&l(t.else),t.then!==A&&a(t.then),t=t.match;break;case"MatchOnce":t={type:"MatchOnceBuffer",syntax:t,index:0,mask:0};break;case"MatchOnceBuffer":{let j=t.syntax.terms;if(t.
index===j.length){if(t.mask===0||t.syntax.all){t=T;break}t=A;break}if(t.mask===(1<<j.length)-1){t=A;break}for(;t.index<j.length;t.index++){let p=1<<t.index;if((t.mask&p)===0){l(t),a({type:"AddMatchOnc\
e",syntax:t.syntax,mask:t.mask|p}),t=j[t.index++];break}}break}case"AddMatchOnce":t={type:"MatchOnceBuffer",syntax:t.syntax,index:0,mask:t.mask};break;case"Enum":if(v!==null){let j=v.value.toLowerCase();
if(j.indexOf("\\")!==-1&&(j=j.replace(/\\[09].*$/,"")),ao.call(t.map,j)){t=t.map[j];break}}t=T;break;case"Generic":{let j=d!==null?d.opts:null,p=S+Math.floor(t.fn(v,o,j));if(!isNaN(p)&&p>S){for(;S<p;)
c();t=A}else t=T;break}case"Type":case"Property":{let j=t.type==="Type"?"types":"properties",p=ao.call(n,j)?n[j][t.name]:null;if(!p||!p.match)throw new Error("Bad syntax reference: "+(t.type==="Type"?
"<"+t.name+">":"<'"+t.name+"'>"));if(f!==!1&&v!==null&&t.type==="Type"&&(t.name==="custom-ident"&&v.type===1||t.name==="length"&&v.value==="0")){f===null&&(f=i(t,h)),t=T;break}s(),t=p.matchRef||p.match;
break}case"Keyword":{let j=t.name;if(v!==null){let p=v.value;if(p.indexOf("\\")!==-1&&(p=p.replace(/\\[09].*$/,"")),Jt(p,j)){c(),t=A;break}}t=T;break}case"AtKeyword":case"Function":if(v!==null&&Jt(v.value,
t.name)){c(),t=A;break}t=T;break;case"Token":if(v!==null&&v.value===t.value){c(),t=A;break}t=T;break;case"Comma":v!==null&&v.type===18?co(x.token)?t=T:(c(),t=uo(v)?T:A):t=co(x.token)||uo(v)?A:T;break;case"\
String":let E="",F=S;for(;F<e.length&&E.length<t.value.length;F++)E+=e[F].value;if(Jt(E,t.value)){for(;S<F;)c();t=A}else t=T;break;default:throw new Error("Unknown node type: "+t.type)}switch(wu+=C,z){case null:
console.warn("[csstree-match] BREAK after "+lo+" iterations"),z=xu,x=null;break;case so:for(;d!==null;)u();break;default:x=null}return{tokens:e,reason:z,iterations:C,match:x,longestMatch:_}}function po(e,t,n){
let r=zu(e,t,n||{});if(r.match===null)return r;let o=r.match,i=r.match={syntax:t.syntax||null,match:[]},a=[i];for(o=Su(o).prev;o!==null;){switch(o.type){case kn:i.match.push(i={syntax:o.syntax,match:[]}),
a.push(i);break;case ni:a.pop(),i=a[a.length-1];break;default:i.match.push({syntax:o.syntax||null,token:o.token.value,node:o.token.node})}o=o.prev}return r}var ri={};k(ri,{getTrace:()=>oi,isKeyword:()=>Ou,
isProperty:()=>Tu,isType:()=>Au});function oi(e){function t(o){return o===null?!1:o.type==="Type"||o.type==="Property"||o.type==="Keyword"}function n(o){if(Array.isArray(o.match)){for(let i=0;i<o.match.
length;i++)if(n(o.match[i]))return t(o.syntax)&&r.unshift(o.syntax),!0}else if(o.node===e)return r=t(o.syntax)?[o.syntax]:[],!0;return!1}let r=null;return this.matched!==null&&n(this.matched),r}function Au(e,t){
return Hn(this,e,n=>n.type==="Type"&&n.name===t)}function Tu(e,t){return Hn(this,e,n=>n.type==="Property"&&n.name===t)}function Ou(e){return Hn(this,e,t=>t.type==="Keyword")}function Hn(e,t,n){let r=oi.
call(e,t);return r===null?!1:r.some(n)}function ii(e){return"node"in e?e.node:ii(e.match[0])}function ai(e){return"node"in e?e.node:ai(e.match[e.match.length-1])}function mo(e,t,n,r,o){function i(l){if(l.
syntax!==null&&l.syntax.type===r&&l.syntax.name===o){let c=ii(l),s=ai(l);e.syntax.walk(t,function(u,d,m){if(u===c){let h=new ve;do{if(h.appendData(d.data),d.data===s)break;d=d.next}while(d!==null);a.push(
{parent:m,nodes:h})}})}Array.isArray(l.match)&&l.match.forEach(i)}let a=[];return n.matched!==null&&i(n.matched),a}var{hasOwnProperty:He}=Object.prototype;function Zt(e){return typeof e=="number"&&isFinite(
e)&&Math.floor(e)===e&&e>=0}function ho(e){return!!e&&Zt(e.offset)&&Zt(e.line)&&Zt(e.column)}function Lu(e,t){return function(n,r){if(!n||n.constructor!==Object)return r(n,"Type of node should be an O\
bject");for(let o in n){let i=!0;if(He.call(n,o)!==!1){if(o==="type")n.type!==e&&r(n,"Wrong node type `"+n.type+"`, expected `"+e+"`");else if(o==="loc"){if(n.loc===null)continue;if(n.loc&&n.loc.constructor===
Object)if(typeof n.loc.source!="string")o+=".source";else if(!ho(n.loc.start))o+=".start";else if(!ho(n.loc.end))o+=".end";else continue;i=!1}else if(t.hasOwnProperty(o)){i=!1;for(let a=0;!i&&a<t[o].length;a++){
let l=t[o][a];switch(l){case String:i=typeof n[o]=="string";break;case Boolean:i=typeof n[o]=="boolean";break;case null:i=n[o]===null;break;default:typeof l=="string"?i=n[o]&&n[o].type===l:Array.isArray(
l)&&(i=n[o]instanceof ve)}}}else r(n,"Unknown field `"+o+"` for "+e+" node type");i||r(n,"Bad value for `"+e+"."+o+"`")}}for(let o in t)He.call(t,o)&&He.call(n,o)===!1&&r(n,"Field `"+e+"."+o+"` is mis\
sed")}}function si(e,t){let n=[];for(let r=0;r<e.length;r++){let o=e[r];if(o===String||o===Boolean)n.push(o.name.toLowerCase());else if(o===null)n.push("null");else if(typeof o=="string")n.push(o);else if(Array.
isArray(o))n.push("List<"+(si(o,t)||"any")+">");else throw new Error("Wrong value `"+o+"` in `"+t+"` structure definition")}return n.join(" | ")}function Eu(e,t){let n=t.structure,r={type:String,loc:!0},
o={type:'"'+e+'"'};for(let i in n){if(He.call(n,i)===!1)continue;let a=r[i]=Array.isArray(n[i])?n[i].slice():[n[i]];o[i]=si(a,e+"."+i)}return{docs:o,check:Lu(e,r)}}function ju(e){let t={};if(e.node){for(let n in e.
node)if(He.call(e.node,n)){let r=e.node[n];if(r.structure)t[n]=Eu(n,r);else throw new Error("Missed `structure` field in `"+n+"` node type definition")}}return t}function vn(e,t,n){let r={};for(let o in e)
e[o].syntax&&(r[o]=n?e[o].syntax:Lt(e[o].syntax,{compact:t}));return r}function _u(e,t,n){let r={};for(let[o,i]of Object.entries(e))r[o]={prelude:i.prelude&&(n?i.prelude.syntax:Lt(i.prelude.syntax,{compact:t})),
descriptors:i.descriptors&&vn(i.descriptors,t,n)};return r}function Wu(e){for(let t=0;t<e.length;t++)if(e[t].value.toLowerCase()==="var(")return!0;return!1}function Pu(e){let t=e.terms[0];return e.explicit===
!1&&e.terms.length===1&&t.type==="Multiplier"&&t.comma===!0}function X(e,t,n){return{matched:e,iterations:n,error:t,...ri}}function Ee(e,t,n,r){let o=hu(n,e.syntax),i;return Wu(o)?X(null,new Error("Ma\
tching for a tree with var() is not supported")):(r&&(i=po(o,e.cssWideKeywordsSyntax,e)),(!r||!i.match)&&(i=po(o,t.match,e),!i.match)?X(null,new cc(i.reason,t.syntax,n,i),i.iterations):X(i.match,null,
i.iterations))}var go=class{constructor(e,t,n){if(this.cssWideKeywords=Pn,this.syntax=t,this.generic=!1,this.units={...gn},this.atrules=Object.create(null),this.properties=Object.create(null),this.types=
Object.create(null),this.structure=n||ju(e),e){if(e.cssWideKeywords&&(this.cssWideKeywords=e.cssWideKeywords),e.units)for(let r of Object.keys(gn))Array.isArray(e.units[r])&&(this.units[r]=e.units[r]);
if(e.types)for(let[r,o]of Object.entries(e.types))this.addType_(r,o);if(e.generic){this.generic=!0;for(let[r,o]of Object.entries(Nc(this.units)))this.addType_(r,o)}if(e.atrules)for(let[r,o]of Object.entries(
e.atrules))this.addAtrule_(r,o);if(e.properties)for(let[r,o]of Object.entries(e.properties))this.addProperty_(r,o)}this.cssWideKeywordsSyntax=ct(this.cssWideKeywords.join(" |  "))}checkStructure(e){function t(o,i){
r.push({node:o,message:i})}let n=this.structure,r=[];return this.syntax.walk(e,function(o){n.hasOwnProperty(o.type)?n[o.type].check(o,t):t(o,"Unknown node type `"+o.type+"`")}),r.length?r:!1}createDescriptor(e,t,n,r=null){
let o={type:t,name:n},i={type:t,name:n,parent:r,serializable:typeof e=="string"||e&&typeof e.type=="string",syntax:null,match:null,matchRef:null};return typeof e=="function"?i.match=ct(e,o):(typeof e==
"string"?Object.defineProperty(i,"syntax",{get(){return Object.defineProperty(i,"syntax",{value:Gn(e)}),i.syntax}}):i.syntax=e,Object.defineProperty(i,"match",{get(){return Object.defineProperty(i,"ma\
tch",{value:ct(i.syntax,o)}),i.match}}),t==="Property"&&Object.defineProperty(i,"matchRef",{get(){let a=i.syntax,l=Pu(a)?ct({...a,terms:[a.terms[0].term]},o):null;return Object.defineProperty(i,"match\
Ref",{value:l}),l}})),i}addAtrule_(e,t){t&&(this.atrules[e]={type:"Atrule",name:e,prelude:t.prelude?this.createDescriptor(t.prelude,"AtrulePrelude",e):null,descriptors:t.descriptors?Object.keys(t.descriptors).
reduce((n,r)=>(n[r]=this.createDescriptor(t.descriptors[r],"AtruleDescriptor",r,e),n),Object.create(null)):null})}addProperty_(e,t){t&&(this.properties[e]=this.createDescriptor(t,"Property",e))}addType_(e,t){
t&&(this.types[e]=this.createDescriptor(t,"Type",e))}checkAtruleName(e){if(!this.getAtrule(e))return new Me("Unknown at-rule","@"+e)}checkAtrulePrelude(e,t){let n=this.checkAtruleName(e);if(n)return n;
let r=this.getAtrule(e);if(!r.prelude&&t)return new SyntaxError("At-rule `@"+e+"` should not contain a prelude");if(r.prelude&&!t&&!Ee(this,r.prelude,"",!1).matched)return new SyntaxError("At-rule `@"+
e+"` should contain a prelude")}checkAtruleDescriptorName(e,t){let n=this.checkAtruleName(e);if(n)return n;let r=this.getAtrule(e),o=Ht(t);if(!r.descriptors)return new SyntaxError("At-rule `@"+e+"` ha\
s no known descriptors");if(!r.descriptors[o.name]&&!r.descriptors[o.basename])return new Me("Unknown at-rule descriptor",t)}checkPropertyName(e){if(!this.getProperty(e))return new Me("Unknown propert\
y",e)}matchAtrulePrelude(e,t){let n=this.checkAtrulePrelude(e,t);if(n)return X(null,n);let r=this.getAtrule(e);return r.prelude?Ee(this,r.prelude,t||"",!1):X(null,null)}matchAtruleDescriptor(e,t,n){let r=this.
checkAtruleDescriptorName(e,t);if(r)return X(null,r);let o=this.getAtrule(e),i=Ht(t);return Ee(this,o.descriptors[i.name]||o.descriptors[i.basename],n,!1)}matchDeclaration(e){return e.type!=="Declarat\
ion"?X(null,new Error("Not a Declaration node")):this.matchProperty(e.property,e.value)}matchProperty(e,t){if(Xr(e).custom)return X(null,new Error("Lexer matching doesn't applicable for custom propert\
ies"));let n=this.checkPropertyName(e);return n?X(null,n):Ee(this,this.getProperty(e),t,!0)}matchType(e,t){let n=this.getType(e);return n?Ee(this,n,t,!1):X(null,new Me("Unknown type",e))}match(e,t){return typeof e!=
"string"&&(!e||!e.type)?X(null,new Me("Bad syntax")):((typeof e=="string"||!e.match)&&(e=this.createDescriptor(e,"Type","anonymous")),Ee(this,e,t,!1))}findValueFragments(e,t,n,r){return mo(this,t,this.
matchProperty(e,t),n,r)}findDeclarationValueFragments(e,t,n){return mo(this,e.value,this.matchDeclaration(e),t,n)}findAllFragments(e,t,n){let r=[];return this.syntax.walk(e,{visit:"Declaration",enter:o=>{
r.push.apply(r,this.findDeclarationValueFragments(o,t,n))}}),r}getAtrule(e,t=!0){let n=Ht(e);return(n.vendor&&t?this.atrules[n.name]||this.atrules[n.basename]:this.atrules[n.name])||null}getAtrulePrelude(e,t=!0){
let n=this.getAtrule(e,t);return n&&n.prelude||null}getAtruleDescriptor(e,t){return this.atrules.hasOwnProperty(e)&&this.atrules.declarators&&this.atrules[e].declarators[t]||null}getProperty(e,t=!0){let n=Xr(
e);return(n.vendor&&t?this.properties[n.name]||this.properties[n.basename]:this.properties[n.name])||null}getType(e){return hasOwnProperty.call(this.types,e)?this.types[e]:null}validate(){function e(l,c){
return c?`<${l}>`:`<'${l}'>`}function t(l,c,s,u){if(s.has(c))return s.get(c);s.set(c,!1),u.syntax!==null&&ei(u.syntax,function(d){if(d.type!=="Type"&&d.type!=="Property")return;let m=d.type==="Type"?l.
types:l.properties,h=d.type==="Type"?r:o;hasOwnProperty.call(m,d.name)?t(l,d.name,h,m[d.name])&&(n.push(`${e(c,s===r)} used broken syntax definition ${e(d.name,d.type==="Type")}`),s.set(c,!0)):(n.push(
`${e(c,s===r)} used missed syntax definition ${e(d.name,d.type==="Type")}`),s.set(c,!0))},this)}let n=[],r=new Map,o=new Map;for(let l in this.types)t(this,l,r,this.types[l]);for(let l in this.properties)
t(this,l,o,this.properties[l]);let i=[...r.keys()].filter(l=>r.get(l)),a=[...o.keys()].filter(l=>o.get(l));return i.length||a.length?{errors:n,types:i,properties:a}:null}dump(e,t){return{generic:this.
generic,cssWideKeywords:this.cssWideKeywords,units:this.units,types:vn(this.types,!t,e),properties:vn(this.properties,!t,e),atrules:_u(this.atrules,!t,e)}}toString(){return JSON.stringify(this.dump())}};
function en(e,t){return typeof t=="string"&&/^\s*\|/.test(t)?typeof e=="string"?e+t:t.replace(/^\s*\|\s*/,""):t||null}function Du(e,t){let n=Object.create(null);for(let r of Object.keys(e))t.includes(
r)&&(n[r]=e[r]);return n}function tn(e,t,n){let r={...e};for(let[o,i]of Object.entries(t))r[o]={...r[o],...n?Du(i,n):i};return r}function xn(e,t){let n={...e};for(let[r,o]of Object.entries(t))switch(r){case"\
generic":n[r]=!!o;break;case"cssWideKeywords":n[r]=e[r]?[...e[r],...o]:o||[];break;case"units":n[r]={...e[r]};for(let[i,a]of Object.entries(o))n[r][i]=Array.isArray(a)?a:[];break;case"atrules":n[r]={...e[r]};
for(let[i,a]of Object.entries(o)){let l=n[r][i]||{},c=n[r][i]={prelude:l.prelude||null,descriptors:{...l.descriptors}};if(a){c.prelude=a.prelude?en(c.prelude,a.prelude):c.prelude||null;for(let[s,u]of Object.
entries(a.descriptors||{}))c.descriptors[s]=u?en(c.descriptors[s],u):null;Object.keys(c.descriptors).length||(c.descriptors=null)}}break;case"types":case"properties":n[r]={...e[r]};for(let[i,a]of Object.
entries(o))n[r][i]=en(n[r][i],a);break;case"parseContext":n[r]={...e[r],...o};break;case"scope":case"features":n[r]=tn(e[r],o);break;case"atrule":case"pseudo":n[r]=tn(e[r],o,["parse"]);break;case"node":
n[r]=tn(e[r],o,["name","structure","parse","generate","walkContext"]);break}return n}function li(e){let t=Vl(e),n=rc(e),r=Zl(e),{fromPlainObject:o,toPlainObject:i}=ec(n),a={lexer:null,createLexer:l=>new go(
l,a,a.lexer.structure),tokenize:Tt,parse:t,generate:r,walk:n,find:n.find,findLast:n.findLast,findAll:n.findAll,fromPlainObject:o,toPlainObject:i,fork(l){let c=xn({},e);return li(typeof l=="function"?l(
c):xn(c,l))}};return a.lexer=new go({generic:e.generic,cssWideKeywords:e.cssWideKeywords,units:e.units,types:e.types,atrules:e.atrules,properties:e.properties,node:e.node},a),a}var Iu=e=>li(xn({},e)),
Nu={generic:!0,cssWideKeywords:["initial","inherit","unset","revert","revert-layer"],units:{angle:["deg","grad","rad","turn"],decibel:["db"],flex:["fr"],frequency:["hz","khz"],length:["cm","mm","q","i\
n","pt","pc","px","em","rem","ex","rex","cap","rcap","ch","rch","ic","ric","lh","rlh","vw","svw","lvw","dvw","vh","svh","lvh","dvh","vi","svi","lvi","dvi","vb","svb","lvb","dvb","vmin","svmin","lvmin",
"dvmin","vmax","svmax","lvmax","dvmax","cqw","cqh","cqi","cqb","cqmin","cqmax"],resolution:["dpi","dpcm","dppx","x"],semitones:["st"],time:["s","ms"]},types:{"abs()":"abs( <calc-sum> )","absolute-size":"\
xx-small|x-small|small|medium|large|x-large|xx-large|xxx-large","acos()":"acos( <calc-sum> )","alpha-value":"<number>|<percentage>","an+b":"odd|even|<integer>|<n-dimension>|'+'? \u2020 n|-n|<ndashdigit-dim\
ension>|'+'? \u2020 <ndashdigit-ident>|<dashndashdigit-ident>|<n-dimension> <signed-integer>|'+'? \u2020 n <signed-integer>|-n <signed-integer>|<ndash-dimension> <signless-integer>|'+'? \u2020 n- <signless-integer>|\
-n- <signless-integer>|<n-dimension> ['+'|'-'] <signless-integer>|'+'? \u2020 n ['+'|'-'] <signless-integer>|-n ['+'|'-'] <signless-integer>","anchor()":"anchor( <anchor-name>?&&<anchor-side> , <lengt\
h-percentage>? )","anchor-name":"<dashed-ident>","anchor-side":"inside|outside|top|left|right|bottom|start|end|self-start|self-end|<percentage>|center","anchor-size":"width|height|block|inline|self-bl\
ock|self-inline","anchor-size()":"anchor-size( [<anchor-name>||<anchor-size>]? , <length-percentage>? )","angle-percentage":"<angle>|<percentage>","angular-color-hint":"<angle-percentage>|<zero>","ang\
ular-color-stop":"<color> <color-stop-angle>?","angular-color-stop-list":"<angular-color-stop> , [<angular-color-hint>? , <angular-color-stop>]#?","animateable-feature":"scroll-position|contents|<cust\
om-ident>","animation-action":"none|play|play-once|play-forwards|play-backwards|pause|reset|replay","asin()":"asin( <calc-sum> )","atan()":"atan( <calc-sum> )","atan2()":"atan2( <calc-sum> , <calc-sum\
> )",attachment:"scroll|fixed|local","attr()":"attr( <attr-name> <attr-type>? , <declaration-value>? )","attr-matcher":"['~'|'|'|'^'|'$'|'*']? '='","attr-modifier":"i|s","attr-type":"type( <syntax> )|\
raw-string|number|<attr-unit>","attribute-selector":"'[' <wq-name> ']'|'[' <wq-name> <attr-matcher> [<string-token>|<ident-token>] <attr-modifier>? ']'","auto-repeat":"repeat( [auto-fill|auto-fit] , [\
<line-names>? <fixed-size>]+ <line-names>? )","auto-track-list":"[<line-names>? [<fixed-size>|<fixed-repeat>]]* <line-names>? <auto-repeat> [<line-names>? [<fixed-size>|<fixed-repeat>]]* <line-names>?",
axis:"block|inline|x|y","baseline-position":"[first|last]? baseline","basic-shape":"<inset()>|<xywh()>|<rect()>|<circle()>|<ellipse()>|<polygon()>|<path()>","basic-shape-rect":"<inset()>|<rect()>|<xyw\
h()>","bg-clip":"<visual-box>|border-area|text","bg-image":"<image>|none","bg-layer":"<bg-image>||<bg-position> [/ <bg-size>]?||<repeat-style>||<attachment>||<visual-box>||<visual-box>","bg-position":"\
[[left|center|right|top|bottom|<length-percentage>]|[left|center|right|<length-percentage>] [top|center|bottom|<length-percentage>]|[center|[left|right] <length-percentage>?]&&[center|[top|bottom] <le\
ngth-percentage>?]]","bg-size":"[<length-percentage [0,\u221E]>|auto]{1,2}|cover|contain","blend-mode":"normal|multiply|screen|overlay|darken|lighten|color-dodge|color-burn|hard-light|soft-light|diffe\
rence|exclusion|hue|saturation|color|luminosity","blur()":"blur( <length>? )","brightness()":"brightness( [<number>|<percentage>]? )","calc()":"calc( <calc-sum> )","calc-constant":"e|pi|infinity|-infi\
nity|NaN","calc-product":"<calc-value> ['*' <calc-value>|'/' <number>]*","calc-size()":"calc-size( <calc-size-basis> , <calc-sum> )","calc-size-basis":"<intrinsic-size-keyword>|<calc-size()>|any|<calc\
-sum>","calc-sum":"<calc-product> [['+'|'-'] <calc-product>]*","calc-value":"<number>|<dimension>|<percentage>|<calc-constant>|( <calc-sum> )","cf-final-image":"<image>|<color>","cf-mixing-image":"<pe\
rcentage>?&&<image>","circle()":"circle( <radial-size>? [at <position>]? )","clamp()":"clamp( <calc-sum>#{3} )","class-selector":"'.' <ident-token>","clip-source":"<url>",color:"<color-base>|currentCo\
lor|<system-color>|<device-cmyk()>|<light-dark()>|<-non-standard-color>","color()":"color( <colorspace-params> [/ [<alpha-value>|none]]? )","color-base":"<hex-color>|<color-function>|<named-color>|<co\
lor-mix()>|transparent","color-function":"<rgb()>|<rgba()>|<hsl()>|<hsla()>|<hwb()>|<lab()>|<lch()>|<oklab()>|<oklch()>|<color()>","color-interpolation-method":"in [<rectangular-color-space>|<polar-co\
lor-space> <hue-interpolation-method>?|<custom-color-space>]","color-mix()":"color-mix( <color-interpolation-method> , [<color>&&<percentage [0,100]>?]#{2} )","color-stop":"<color-stop-length>|<color-\
stop-angle>","color-stop-angle":"[<angle-percentage>|<zero>]{1,2}","color-stop-length":"<length-percentage>{1,2}","color-stop-list":"<linear-color-stop> , [<linear-color-hint>? , <linear-color-stop>]#\
?","colorspace-params":"[<predefined-rgb-params>|<xyz-params>]",combinator:"'>'|'+'|'~'|['|' '|']","common-lig-values":"[common-ligatures|no-common-ligatures]","compat-auto":"searchfield|textarea|chec\
kbox|radio|menulist|listbox|meter|progress-bar|button","compat-special":"textfield|menulist-button","complex-selector":"<complex-selector-unit> [<combinator>? <complex-selector-unit>]*","complex-selec\
tor-list":"<complex-selector>#","composite-style":"clear|copy|source-over|source-in|source-out|source-atop|destination-over|destination-in|destination-out|destination-atop|xor","compositing-operator":"\
add|subtract|intersect|exclude","compound-selector":"[<type-selector>? <subclass-selector>*]!","compound-selector-list":"<compound-selector>#","conic-gradient()":"conic-gradient( [<conic-gradient-synt\
ax>] )","conic-gradient-syntax":"[[[from [<angle>|<zero>]]? [at <position>]?]||<color-interpolation-method>]? , <angular-color-stop-list>","container-condition":"not <query-in-parens>|<query-in-parens\
> [[and <query-in-parens>]*|[or <query-in-parens>]*]","container-name":"<custom-ident>","container-query":"not <query-in-parens>|<query-in-parens> [[and <query-in-parens>]*|[or <query-in-parens>]*]","\
content-distribution":"space-between|space-around|space-evenly|stretch","content-list":"[<string>|contents|<image>|<counter>|<quote>|<target>|<leader()>|<attr()>]+","content-position":"center|start|en\
d|flex-start|flex-end","content-replacement":"<image>","contextual-alt-values":"[contextual|no-contextual]","contrast()":"contrast( [<number>|<percentage>]? )","coord-box":"content-box|padding-box|bor\
der-box|fill-box|stroke-box|view-box","corner-shape-value":"round|scoop|bevel|notch|square|squircle|<superellipse()>","cos()":"cos( <calc-sum> )",counter:"<counter()>|<counters()>","counter()":"counte\
r( <counter-name> , <counter-style>? )","counter-name":"<custom-ident>","counter-style":"<counter-style-name>|symbols( )","counter-style-name":"<custom-ident>","counters()":"counters( <counter-name> ,\
 <string> , <counter-style>? )","cross-fade()":"cross-fade( <cf-mixing-image> , <cf-final-image>? )","cubic-bezier()":"cubic-bezier( [<number [0,1]> , <number>]#{2} )","cubic-bezier-easing-function":"\
ease|ease-in|ease-out|ease-in-out|cubic-bezier( <number [0,1]> , <number> , <number [0,1]> , <number> )","cursor-predefined":"auto|default|none|context-menu|help|pointer|progress|wait|cell|crosshair|t\
ext|vertical-text|alias|copy|move|no-drop|not-allowed|e-resize|n-resize|ne-resize|nw-resize|s-resize|se-resize|sw-resize|w-resize|ew-resize|ns-resize|nesw-resize|nwse-resize|col-resize|row-resize|all-\
scroll|zoom-in|zoom-out|grab|grabbing","custom-color-space":"<dashed-ident>","custom-params":"<dashed-ident> [<number>|<percentage>|none]+",dasharray:"[[<length-percentage>|<number>]+]#","dashndashdig\
it-ident":"<ident-token>","deprecated-system-color":"ActiveBorder|ActiveCaption|AppWorkspace|Background|ButtonHighlight|ButtonShadow|CaptionText|InactiveBorder|InactiveCaption|InactiveCaptionText|Info\
Background|InfoText|Menu|MenuText|Scrollbar|ThreeDDarkShadow|ThreeDFace|ThreeDHighlight|ThreeDLightShadow|ThreeDShadow|Window|WindowFrame|WindowText","discretionary-lig-values":"[discretionary-ligatur\
es|no-discretionary-ligatures]","display-box":"contents|none","display-inside":"flow|flow-root|table|flex|grid|ruby","display-internal":"table-row-group|table-header-group|table-footer-group|table-row\
|table-cell|table-column-group|table-column|table-caption|ruby-base|ruby-text|ruby-base-container|ruby-text-container","display-legacy":"inline-block|inline-list-item|inline-table|inline-flex|inline-g\
rid","display-listitem":"<display-outside>?&&[flow|flow-root]?&&list-item","display-outside":"block|inline|run-in","drop-shadow()":"drop-shadow( [<color>?&&<length>{2,3}] )","dynamic-range-limit-mix()":"\
dynamic-range-limit-mix( [<'dynamic-range-limit'>&&<percentage [0,100]>]#{2,} )","easing-function":"<linear-easing-function>|<cubic-bezier-easing-function>|<step-easing-function>","east-asian-variant-\
values":"[jis78|jis83|jis90|jis04|simplified|traditional]","east-asian-width-values":"[full-width|proportional-width]","element()":"element( <custom-ident> , [first|start|last|first-except]? )|element\
( <id-selector> )","ellipse()":"ellipse( <radial-size>? [at <position>]? )","env()":"env( <custom-ident> , <declaration-value>? )","exp()":"exp( <calc-sum> )","explicit-track-list":"[<line-names>? <tr\
ack-size>]+ <line-names>?","family-name":"<string>|<custom-ident>+","feature-tag-value":"<string> [<integer>|on|off]?","feature-type":"@stylistic|@historical-forms|@styleset|@character-variant|@swash|\
@ornaments|@annotation","feature-value-block":"<feature-type> '{' <feature-value-declaration-list> '}'","feature-value-block-list":"<feature-value-block>+","feature-value-declaration":"<custom-ident> \
: <integer>+ ;","feature-value-declaration-list":"<feature-value-declaration>","feature-value-name":"<custom-ident>","filter-function":"<blur()>|<brightness()>|<contrast()>|<drop-shadow()>|<grayscale(\
)>|<hue-rotate()>|<invert()>|<opacity()>|<saturate()>|<sepia()>","filter-value-list":"[<filter-function>|<url>]+","final-bg-layer":"<bg-image>||<bg-position> [/ <bg-size>]?||<repeat-style>||<attachmen\
t>||<visual-box>||<visual-box>||<'background-color'>","fit-content()":"fit-content( <length-percentage [0,\u221E]> )","fixed-breadth":"<length-percentage>","fixed-repeat":"repeat( [<integer [1,\u221E]>] , \
[<line-names>? <fixed-size>]+ <line-names>? )","fixed-size":"<fixed-breadth>|minmax( <fixed-breadth> , <track-breadth> )|minmax( <inflexible-breadth> , <fixed-breadth> )","font-stretch-absolute":"norm\
al|ultra-condensed|extra-condensed|condensed|semi-condensed|semi-expanded|expanded|extra-expanded|ultra-expanded|<percentage>","font-variant-css2":"normal|small-caps","font-weight-absolute":"normal|bo\
ld|<number [1,1000]>","font-width-css3":"normal|ultra-condensed|extra-condensed|condensed|semi-condensed|semi-expanded|expanded|extra-expanded|ultra-expanded","form-control-identifier":"select","frequ\
ency-percentage":"<frequency>|<percentage>","generic-complete":"serif|sans-serif|system-ui|cursive|fantasy|math|monospace","general-enclosed":"[<function-token> <any-value>? )]|[( <any-value>? )]","ge\
neric-family":"<generic-script-specific>|<generic-complete>|<generic-incomplete>|<-non-standard-generic-family>","generic-incomplete":"ui-serif|ui-sans-serif|ui-monospace|ui-rounded","geometry-box":"<\
shape-box>|fill-box|stroke-box|view-box",gradient:"<linear-gradient()>|<repeating-linear-gradient()>|<radial-gradient()>|<repeating-radial-gradient()>|<conic-gradient()>|<repeating-conic-gradient()>|<\
-legacy-gradient>","grayscale()":"grayscale( [<number>|<percentage>]? )","grid-line":"auto|<custom-ident>|[<integer>&&<custom-ident>?]|[span&&[<integer>||<custom-ident>]]","historical-lig-values":"[hi\
storical-ligatures|no-historical-ligatures]","hsl()":"hsl( <hue> , <percentage> , <percentage> , <alpha-value>? )|hsl( [<hue>|none] [<percentage>|<number>|none] [<percentage>|<number>|none] [/ [<alpha\
-value>|none]]? )","hsla()":"hsla( <hue> , <percentage> , <percentage> , <alpha-value>? )|hsla( [<hue>|none] [<percentage>|<number>|none] [<percentage>|<number>|none] [/ [<alpha-value>|none]]? )",hue:"\
<number>|<angle>","hue-interpolation-method":"[shorter|longer|increasing|decreasing] hue","hue-rotate()":"hue-rotate( [<angle>|<zero>]? )","hwb()":"hwb( [<hue>|none] [<percentage>|<number>|none] [<per\
centage>|<number>|none] [/ [<alpha-value>|none]]? )","hypot()":"hypot( <calc-sum># )",image:"<url>|<image()>|<image-set()>|<element()>|<paint()>|<cross-fade()>|<gradient>","image()":"image( <image-tag\
s>? [<image-src>? , <color>?]! )","image-set()":"image-set( <image-set-option># )","image-set-option":"[<image>|<string>] [<resolution>||type( <string> )]","image-src":"<url>|<string>","image-tags":"l\
tr|rtl","inflexible-breadth":"<length-percentage>|min-content|max-content|auto","inset()":"inset( <length-percentage>{1,4} [round <'border-radius'>]? )","invert()":"invert( [<number>|<percentage>]? )",
"keyframe-block":"<keyframe-selector># { <declaration-list> }","keyframe-selector":"from|to|<percentage [0,100]>|<timeline-range-name> <percentage>","keyframes-name":"<custom-ident>|<string>","lab()":"\
lab( [<percentage>|<number>|none] [<percentage>|<number>|none] [<percentage>|<number>|none] [/ [<alpha-value>|none]]? )","layer()":"layer( <layer-name> )","layer-name":"<ident> ['.' <ident>]*","lch()":"\
lch( [<percentage>|<number>|none] [<percentage>|<number>|none] [<hue>|none] [/ [<alpha-value>|none]]? )","leader()":"leader( <leader-type> )","leader-type":"dotted|solid|space|<string>","length-percen\
tage":"<length>|<percentage>","light-dark()":"light-dark( <color> , <color> )","line-name-list":"[<line-names>|<name-repeat>]+","line-names":"'[' <custom-ident>* ']'","line-style":"none|hidden|dotted|\
dashed|solid|double|groove|ridge|inset|outset","line-width":"<length>|thin|medium|thick","linear()":"linear( [<number>&&<percentage>{0,2}]# )","linear-color-hint":"<length-percentage>","linear-color-s\
top":"<color> <color-stop-length>?","linear-easing-function":"linear|<linear()>","linear-gradient()":"linear-gradient( [<linear-gradient-syntax>] )","linear-gradient-syntax":"[[<angle>|<zero>|to <side\
-or-corner>]||<color-interpolation-method>]? , <color-stop-list>","log()":"log( <calc-sum> , <calc-sum>? )","mask-layer":"<mask-reference>||<position> [/ <bg-size>]?||<repeat-style>||<geometry-box>||[\
<geometry-box>|no-clip]||<compositing-operator>||<masking-mode>","mask-position":"[<length-percentage>|left|center|right] [<length-percentage>|top|center|bottom]?","mask-reference":"none|<image>|<mask\
-source>","mask-source":"<url>","masking-mode":"alpha|luminance|match-source","matrix()":"matrix( <number>#{6} )","matrix3d()":"matrix3d( <number>#{16} )","max()":"max( <calc-sum># )","media-and":"<me\
dia-in-parens> [and <media-in-parens>]+","media-condition":"<media-not>|<media-and>|<media-or>|<media-in-parens>","media-condition-without-or":"<media-not>|<media-and>|<media-in-parens>","media-featur\
e":"( [<mf-plain>|<mf-boolean>|<mf-range>] )","media-in-parens":"( <media-condition> )|<media-feature>|<general-enclosed>","media-not":"not <media-in-parens>","media-or":"<media-in-parens> [or <media-\
in-parens>]+","media-query":"<media-condition>|[not|only]? <media-type> [and <media-condition-without-or>]?","media-query-list":"<media-query>#","media-type":"<ident>","mf-boolean":"<mf-name>","mf-nam\
e":"<ident>","mf-plain":"<mf-name> : <mf-value>","mf-range":"<mf-name> ['<'|'>']? '='? <mf-value>|<mf-value> ['<'|'>']? '='? <mf-name>|<mf-value> '<' '='? <mf-name> '<' '='? <mf-value>|<mf-value> '>' \
'='? <mf-name> '>' '='? <mf-value>","mf-value":"<number>|<dimension>|<ident>|<ratio>","min()":"min( <calc-sum># )","minmax()":"minmax( [<length-percentage>|min-content|max-content|auto] , [<length-per\
centage>|<flex>|min-content|max-content|auto] )","mod()":"mod( <calc-sum> , <calc-sum> )","n-dimension":"<dimension-token>","name-repeat":"repeat( [<integer [1,\u221E]>|auto-fill] , <line-names>+ )","\
named-color":"aliceblue|antiquewhite|aqua|aquamarine|azure|beige|bisque|black|blanchedalmond|blue|blueviolet|brown|burlywood|cadetblue|chartreuse|chocolate|coral|cornflowerblue|cornsilk|crimson|cyan|d\
arkblue|darkcyan|darkgoldenrod|darkgray|darkgreen|darkgrey|darkkhaki|darkmagenta|darkolivegreen|darkorange|darkorchid|darkred|darksalmon|darkseagreen|darkslateblue|darkslategray|darkslategrey|darkturq\
uoise|darkviolet|deeppink|deepskyblue|dimgray|dimgrey|dodgerblue|firebrick|floralwhite|forestgreen|fuchsia|gainsboro|ghostwhite|gold|goldenrod|gray|green|greenyellow|grey|honeydew|hotpink|indianred|in\
digo|ivory|khaki|lavender|lavenderblush|lawngreen|lemonchiffon|lightblue|lightcoral|lightcyan|lightgoldenrodyellow|lightgray|lightgreen|lightgrey|lightpink|lightsalmon|lightseagreen|lightskyblue|light\
slategray|lightslategrey|lightsteelblue|lightyellow|lime|limegreen|linen|magenta|maroon|mediumaquamarine|mediumblue|mediumorchid|mediumpurple|mediumseagreen|mediumslateblue|mediumspringgreen|mediumtur\
quoise|mediumvioletred|midnightblue|mintcream|mistyrose|moccasin|navajowhite|navy|oldlace|olive|olivedrab|orange|orangered|orchid|palegoldenrod|palegreen|paleturquoise|palevioletred|papayawhip|peachpu\
ff|peru|pink|plum|powderblue|purple|rebeccapurple|red|rosybrown|royalblue|saddlebrown|salmon|sandybrown|seagreen|seashell|sienna|silver|skyblue|slateblue|slategray|slategrey|snow|springgreen|steelblue\
|tan|teal|thistle|tomato|turquoise|violet|wheat|white|whitesmoke|yellow|yellowgreen","namespace-prefix":"<ident>","ndash-dimension":"<dimension-token>","ndashdigit-dimension":"<dimension-token>","ndas\
hdigit-ident":"<ident-token>","ns-prefix":"[<ident-token>|'*']? '|'","number-percentage":"<number>|<percentage>","numeric-figure-values":"[lining-nums|oldstyle-nums]","numeric-fraction-values":"[diago\
nal-fractions|stacked-fractions]","numeric-spacing-values":"[proportional-nums|tabular-nums]","offset-path":"<ray()>|<url>|<basic-shape>","oklab()":"oklab( [<percentage>|<number>|none] [<percentage>|<\
number>|none] [<percentage>|<number>|none] [/ [<alpha-value>|none]]? )","oklch()":"oklch( [<percentage>|<number>|none] [<percentage>|<number>|none] [<hue>|none] [/ [<alpha-value>|none]]? )","opacity()":"\
opacity( [<number>|<percentage>]? )","opacity-value":"<number>|<percentage>","outline-line-style":"none|dotted|dashed|solid|double|groove|ridge|inset|outset","outline-radius":"<length>|<percentage>","\
overflow-position":"unsafe|safe","page-body":"<declaration>? [; <page-body>]?|<page-margin-box> <page-body>","page-margin-box":"<page-margin-box-type> '{' <declaration-list> '}'","page-margin-box-type":"\
@top-left-corner|@top-left|@top-center|@top-right|@top-right-corner|@bottom-left-corner|@bottom-left|@bottom-center|@bottom-right|@bottom-right-corner|@left-top|@left-middle|@left-bottom|@right-top|@r\
ight-middle|@right-bottom","page-selector":"<pseudo-page>+|<ident> <pseudo-page>*","page-selector-list":"[<page-selector>#]?","page-size":"A5|A4|A3|B5|B4|JIS-B5|JIS-B4|letter|legal|ledger",paint:"none\
|<color>|<url> [none|<color>]?|context-fill|context-stroke","paint()":"paint( <ident> , <declaration-value>? )","paint-box":"<visual-box>|fill-box|stroke-box","palette-identifier":"<dashed-ident>","pa\
lette-mix()":"palette-mix( <color-interpolation-method> , [[normal|light|dark|<palette-identifier>|<palette-mix()>]&&<percentage [0,100]>?]#{2} )","path()":"path( <'fill-rule'>? , <string> )","perspec\
tive()":"perspective( [<length [0,\u221E]>|none] )","polar-color-space":"hsl|hwb|lch|oklch","polygon()":"polygon( <'fill-rule'>? , [<length-percentage> <length-percentage>]# )",position:"[[left|center\
|right]||[top|center|bottom]|[left|center|right|<length-percentage>] [top|center|bottom|<length-percentage>]?|[[left|right] <length-percentage>]&&[[top|bottom] <length-percentage>]]","position-area":"\
[[left|center|right|span-left|span-right|x-start|x-end|span-x-start|span-x-end|x-self-start|x-self-end|span-x-self-start|span-x-self-end|span-all]||[top|center|bottom|span-top|span-bottom|y-start|y-en\
d|span-y-start|span-y-end|y-self-start|y-self-end|span-y-self-start|span-y-self-end|span-all]|[block-start|center|block-end|span-block-start|span-block-end|span-all]||[inline-start|center|inline-end|s\
pan-inline-start|span-inline-end|span-all]|[self-block-start|center|self-block-end|span-self-block-start|span-self-block-end|span-all]||[self-inline-start|center|self-inline-end|span-self-inline-start\
|span-self-inline-end|span-all]|[start|center|end|span-start|span-end|span-all]{1,2}|[self-start|center|self-end|span-self-start|span-self-end|span-all]{1,2}]","pow()":"pow( <calc-sum> , <calc-sum> )",
"predefined-rgb":"srgb|srgb-linear|display-p3|display-p3-linear|a98-rgb|prophoto-rgb|rec2020","predefined-rgb-params":"<predefined-rgb> [<number>|<percentage>|none]{3}","pseudo-class-selector":"':' <i\
dent-token>|':' <function-token> <any-value> ')'","pseudo-element-selector":"':' <pseudo-class-selector>|<legacy-pseudo-element-selector>","pseudo-page":": [left|right|first|blank]","query-in-parens":"\
( <container-condition> )|( <size-feature> )|style( <style-query> )|<general-enclosed>",quote:"open-quote|close-quote|no-open-quote|no-close-quote","radial-extent":"closest-corner|closest-side|farthes\
t-corner|farthest-side","radial-gradient()":"radial-gradient( [<radial-gradient-syntax>] )","radial-gradient-syntax":"[[[<radial-shape>||<radial-size>]? [at <position>]?]||<color-interpolation-method>\
]? , <color-stop-list>","radial-shape":"circle|ellipse","radial-size":"<radial-extent>|<length [0,\u221E]>|<length-percentage [0,\u221E]>{2}",ratio:"<number [0,\u221E]> [/ <number [0,\u221E]>]?","ray(\
)":"ray( <angle>&&<ray-size>?&&contain?&&[at <position>]? )","ray-size":"closest-side|closest-corner|farthest-side|farthest-corner|sides","rect()":"rect( [<length-percentage>|auto]{4} [round <'border-\
radius'>]? )","rectangular-color-space":"srgb|srgb-linear|display-p3|display-p3-linear|a98-rgb|prophoto-rgb|rec2020|lab|oklab|xyz|xyz-d50|xyz-d65","relative-selector":"<combinator>? <complex-selector>",
"relative-selector-list":"<relative-selector>#","relative-size":"larger|smaller","rem()":"rem( <calc-sum> , <calc-sum> )","repeat-style":"repeat-x|repeat-y|[repeat|space|round|no-repeat]{1,2}","repeat\
ing-conic-gradient()":"repeating-conic-gradient( [<conic-gradient-syntax>] )","repeating-linear-gradient()":"repeating-linear-gradient( [<linear-gradient-syntax>] )","repeating-radial-gradient()":"rep\
eating-radial-gradient( [<radial-gradient-syntax>] )","reversed-counter-name":"reversed( <counter-name> )","rgb()":"rgb( <percentage>#{3} , <alpha-value>? )|rgb( <number>#{3} , <alpha-value>? )|rgb( [\
<number>|<percentage>|none]{3} [/ [<alpha-value>|none]]? )","rgba()":"rgba( <percentage>#{3} , <alpha-value>? )|rgba( <number>#{3} , <alpha-value>? )|rgba( [<number>|<percentage>|none]{3} [/ [<alpha-v\
alue>|none]]? )","rotate()":"rotate( [<angle>|<zero>] )","rotate3d()":"rotate3d( <number> , <number> , <number> , [<angle>|<zero>] )","rotateX()":"rotateX( [<angle>|<zero>] )","rotateY()":"rotateY( [<\
angle>|<zero>] )","rotateZ()":"rotateZ( [<angle>|<zero>] )","round()":"round( <rounding-strategy>? , <calc-sum> , <calc-sum> )","rounding-strategy":"nearest|up|down|to-zero","saturate()":"saturate( [<\
number>|<percentage>]? )","scale()":"scale( [<number>|<percentage>]#{1,2} )","scale3d()":"scale3d( [<number>|<percentage>]#{3} )","scaleX()":"scaleX( [<number>|<percentage>] )","scaleY()":"scaleY( [<n\
umber>|<percentage>] )","scaleZ()":"scaleZ( [<number>|<percentage>] )","scope-end":"<forgiving-selector-list>","scope-start":"<forgiving-selector-list>","scroll()":"scroll( [<scroller>||<axis>]? )",scroller:"\
root|nearest|self","scroll-state-feature":"<media-query-list>","scroll-state-in-parens":"( <scroll-state-query> )|( <scroll-state-feature> )|<general-enclosed>","scroll-state-query":"not <scroll-state\
-in-parens>|<scroll-state-in-parens> [[and <scroll-state-in-parens>]*|[or <scroll-state-in-parens>]*]|<scroll-state-feature>","selector-list":"<complex-selector-list>","self-position":"center|start|en\
d|self-start|self-end|flex-start|flex-end","sepia()":"sepia( [<number>|<percentage>]? )",shadow:"inset?&&<length>{2,4}&&<color>?","shadow-t":"[<length>{2,3}&&<color>?]",shape:"rect( <top> , <right> , \
<bottom> , <left> )|rect( <top> <right> <bottom> <left> )","shape-box":"<visual-box>|margin-box","side-or-corner":"[left|right]||[top|bottom]","sign()":"sign( <calc-sum> )","signed-integer":"<number-t\
oken>","signless-integer":"<number-token>","sin()":"sin( <calc-sum> )","single-animation":"<'animation-duration'>||<easing-function>||<'animation-delay'>||<single-animation-iteration-count>||<single-a\
nimation-direction>||<single-animation-fill-mode>||<single-animation-play-state>||[none|<keyframes-name>]||<single-animation-timeline>","single-animation-composition":"replace|add|accumulate","single-\
animation-direction":"normal|reverse|alternate|alternate-reverse","single-animation-fill-mode":"none|forwards|backwards|both","single-animation-iteration-count":"infinite|<number>","single-animation-p\
lay-state":"running|paused","single-animation-timeline":"auto|none|<dashed-ident>|<scroll()>|<view()>","single-transition":"[none|<single-transition-property>]||<time>||<easing-function>||<time>||<tra\
nsition-behavior-value>","single-transition-property":"all|<custom-ident>",size:"closest-side|farthest-side|closest-corner|farthest-corner|<length>|<length-percentage>{2}","size-feature":"<mf-plain>|<\
mf-boolean>|<mf-range>","skew()":"skew( [<angle>|<zero>] , [<angle>|<zero>]? )","skewX()":"skewX( [<angle>|<zero>] )","skewY()":"skewY( [<angle>|<zero>] )","sqrt()":"sqrt( <calc-sum> )","step-position":"\
jump-start|jump-end|jump-none|jump-both|start|end","step-easing-function":"step-start|step-end|<steps()>","steps()":"steps( <integer> , <step-position>? )","style-feature":"<declaration>","style-in-pa\
rens":"( <style-condition> )|( <style-feature> )|<general-enclosed>","style-query":"<style-condition>|<style-feature>","subclass-selector":"<id-selector>|<class-selector>|<attribute-selector>|<pseudo-\
class-selector>","superellipse()":"superellipse( [<number>|infinity|-infinity] )","supports-condition":"not <supports-in-parens>|<supports-in-parens> [and <supports-in-parens>]*|<supports-in-parens> [\
or <supports-in-parens>]*","supports-decl":"( <declaration> )","supports-feature":"<supports-decl>|<supports-selector-fn>","supports-in-parens":"( <supports-condition> )|<supports-feature>|<general-en\
closed>","supports-selector-fn":"selector( <complex-selector> )",symbol:"<string>|<image>|<custom-ident>","symbols()":"symbols( <symbols-type>? [<string>|<image>]+ )","symbols-type":"cyclic|numeric|al\
phabetic|symbolic|fixed","system-color":"AccentColor|AccentColorText|ActiveText|ButtonBorder|ButtonFace|ButtonText|Canvas|CanvasText|Field|FieldText|GrayText|Highlight|HighlightText|LinkText|Mark|Mark\
Text|SelectedItem|SelectedItemText|VisitedText","system-family-name":"caption|icon|menu|message-box|small-caption|status-bar","tan()":"tan( <calc-sum> )",target:"<target-counter()>|<target-counters()>\
|<target-text()>","target-counter()":"target-counter( [<string>|<url>] , <custom-ident> , <counter-style>? )","target-counters()":"target-counters( [<string>|<url>] , <custom-ident> , <string> , <coun\
ter-style>? )","target-text()":"target-text( [<string>|<url>] , [content|before|after|first-letter]? )","text-edge":"[text|cap|ex|ideographic|ideographic-ink] [text|alphabetic|ideographic|ideographic-\
ink]?","time-percentage":"<time>|<percentage>","timeline-range-name":"cover|contain|entry|exit|entry-crossing|exit-crossing","track-breadth":"<length-percentage>|<flex>|min-content|max-content|auto","\
track-list":"[<line-names>? [<track-size>|<track-repeat>]]+ <line-names>?","track-repeat":"repeat( [<integer [1,\u221E]>] , [<line-names>? <track-size>]+ <line-names>? )","track-size":"<track-breadth>\
|minmax( <inflexible-breadth> , <track-breadth> )|fit-content( <length-percentage> )","transform-function":"<matrix()>|<translate()>|<translateX()>|<translateY()>|<scale()>|<scaleX()>|<scaleY()>|<rota\
te()>|<skew()>|<skewX()>|<skewY()>|<matrix3d()>|<translate3d()>|<translateZ()>|<scale3d()>|<scaleZ()>|<rotate3d()>|<rotateX()>|<rotateY()>|<rotateZ()>|<perspective()>","transform-list":"<transform-fun\
ction>+","transition-behavior-value":"normal|allow-discrete","translate()":"translate( <length-percentage> , <length-percentage>? )","translate3d()":"translate3d( <length-percentage> , <length-percent\
age> , <length> )","translateX()":"translateX( <length-percentage> )","translateY()":"translateY( <length-percentage> )","translateZ()":"translateZ( <length> )","try-size":"most-width|most-height|most\
-block-size|most-inline-size","try-tactic":"flip-block||flip-inline||flip-start","type-or-unit":"string|color|url|integer|number|length|angle|time|frequency|cap|ch|em|ex|ic|lh|rlh|rem|vb|vi|vw|vh|vmin\
|vmax|mm|Q|cm|in|pt|pc|px|deg|grad|rad|turn|ms|s|Hz|kHz|%","type-selector":"<wq-name>|<ns-prefix>? '*'","var()":"var( <custom-property-name> , <declaration-value>? )","view()":"view( [<axis>||<'view-t\
imeline-inset'>]? )","viewport-length":"auto|<length-percentage>","visual-box":"content-box|padding-box|border-box","wq-name":"<ns-prefix>? <ident-token>","xywh()":"xywh( <length-percentage>{2} <lengt\
h-percentage [0,\u221E]>{2} [round <'border-radius'>]? )",xyz:"xyz|xyz-d50|xyz-d65","xyz-params":"<xyz-space> [<number>|<percentage>|none]{3}","-legacy-gradient":"<-webkit-gradient()>|<-legacy-linear-\
gradient>|<-legacy-repeating-linear-gradient>|<-legacy-radial-gradient>|<-legacy-repeating-radial-gradient>","-legacy-linear-gradient":"-moz-linear-gradient( <-legacy-linear-gradient-arguments> )|-web\
kit-linear-gradient( <-legacy-linear-gradient-arguments> )|-o-linear-gradient( <-legacy-linear-gradient-arguments> )","-legacy-repeating-linear-gradient":"-moz-repeating-linear-gradient( <-legacy-line\
ar-gradient-arguments> )|-webkit-repeating-linear-gradient( <-legacy-linear-gradient-arguments> )|-o-repeating-linear-gradient( <-legacy-linear-gradient-arguments> )","-legacy-linear-gradient-argument\
s":"[<angle>|<side-or-corner>]? , <color-stop-list>","-legacy-radial-gradient":"-moz-radial-gradient( <-legacy-radial-gradient-arguments> )|-webkit-radial-gradient( <-legacy-radial-gradient-arguments>\
 )|-o-radial-gradient( <-legacy-radial-gradient-arguments> )","-legacy-repeating-radial-gradient":"-moz-repeating-radial-gradient( <-legacy-radial-gradient-arguments> )|-webkit-repeating-radial-gradie\
nt( <-legacy-radial-gradient-arguments> )|-o-repeating-radial-gradient( <-legacy-radial-gradient-arguments> )","-legacy-radial-gradient-arguments":"[<position> ,]? [[[<-legacy-radial-gradient-shape>||\
<-legacy-radial-gradient-size>]|[<length>|<percentage>]{2}] ,]? <color-stop-list>","-legacy-radial-gradient-size":"closest-side|closest-corner|farthest-side|farthest-corner|contain|cover","-legacy-rad\
ial-gradient-shape":"circle|ellipse","-non-standard-font":"-apple-system-body|-apple-system-headline|-apple-system-subheadline|-apple-system-caption1|-apple-system-caption2|-apple-system-footnote|-app\
le-system-short-body|-apple-system-short-headline|-apple-system-short-subheadline|-apple-system-short-caption1|-apple-system-short-footnote|-apple-system-tall-body","-non-standard-color":"-moz-ButtonD\
efault|-moz-ButtonHoverFace|-moz-ButtonHoverText|-moz-CellHighlight|-moz-CellHighlightText|-moz-Combobox|-moz-ComboboxText|-moz-Dialog|-moz-DialogText|-moz-dragtargetzone|-moz-EvenTreeRow|-moz-Field|-\
moz-FieldText|-moz-html-CellHighlight|-moz-html-CellHighlightText|-moz-mac-accentdarkestshadow|-moz-mac-accentdarkshadow|-moz-mac-accentface|-moz-mac-accentlightesthighlight|-moz-mac-accentlightshadow\
|-moz-mac-accentregularhighlight|-moz-mac-accentregularshadow|-moz-mac-chrome-active|-moz-mac-chrome-inactive|-moz-mac-focusring|-moz-mac-menuselect|-moz-mac-menushadow|-moz-mac-menutextselect|-moz-Me\
nuHover|-moz-MenuHoverText|-moz-MenuBarText|-moz-MenuBarHoverText|-moz-nativehyperlinktext|-moz-OddTreeRow|-moz-win-communicationstext|-moz-win-mediatext|-moz-activehyperlinktext|-moz-default-backgrou\
nd-color|-moz-default-color|-moz-hyperlinktext|-moz-visitedhyperlinktext|-webkit-activelink|-webkit-focus-ring-color|-webkit-link|-webkit-text","-non-standard-image-rendering":"optimize-contrast|-moz-\
crisp-edges|-o-crisp-edges|-webkit-optimize-contrast","-non-standard-overflow":"overlay|-moz-scrollbars-none|-moz-scrollbars-horizontal|-moz-scrollbars-vertical|-moz-hidden-unscrollable","-non-standar\
d-size":"intrinsic|min-intrinsic|-webkit-fill-available|-webkit-fit-content|-webkit-min-content|-webkit-max-content|-moz-available|-moz-fit-content|-moz-min-content|-moz-max-content","-webkit-gradient\
()":"-webkit-gradient( <-webkit-gradient-type> , <-webkit-gradient-point> [, <-webkit-gradient-point>|, <-webkit-gradient-radius> , <-webkit-gradient-point>] [, <-webkit-gradient-radius>]? [, <-webkit\
-gradient-color-stop>]* )","-webkit-gradient-color-stop":"from( <color> )|color-stop( [<number-zero-one>|<percentage>] , <color> )|to( <color> )","-webkit-gradient-point":"[left|center|right|<length-p\
ercentage>] [top|center|bottom|<length-percentage>]","-webkit-gradient-radius":"<length>|<percentage>","-webkit-gradient-type":"linear|radial","-webkit-mask-box-repeat":"repeat|stretch|round","-ms-fil\
ter-function-list":"<-ms-filter-function>+","-ms-filter-function":"<-ms-filter-function-progid>|<-ms-filter-function-legacy>","-ms-filter-function-progid":"'progid:' [<ident-token> '.']* [<ident-token\
>|<function-token> <any-value>? )]","-ms-filter-function-legacy":"<ident-token>|<function-token> <any-value>? )",age:"child|young|old","attr-name":"<wq-name>","attr-fallback":"<any-value>",autospace:"\
no-autospace|[ideograph-alpha||ideograph-numeric||punctuation]||[insert|replace]",bottom:"<length>|auto","generic-voice":"[<age>? <gender> <integer>?]",gender:"male|female|neutral","generic-script-spe\
cific":"generic( kai )|generic( fangsong )|generic( nastaliq )","-non-standard-generic-family":"-apple-system|BlinkMacSystemFont","intrinsic-size-keyword":"min-content|max-content|fit-content",left:"<\
length>|auto","device-cmyk()":"<legacy-device-cmyk-syntax>|<modern-device-cmyk-syntax>","legacy-device-cmyk-syntax":"device-cmyk( <number>#{4} )","modern-device-cmyk-syntax":"device-cmyk( <cmyk-compon\
ent>{4} [/ [<alpha-value>|none]]? )","cmyk-component":"<number>|<percentage>|none","color-space":"<rectangular-color-space>|<polar-color-space>|<custom-color-space>",right:"<length>|auto","forgiving-s\
elector-list":"<complex-real-selector-list>","forgiving-relative-selector-list":"<relative-real-selector-list>","complex-real-selector-list":"<complex-real-selector>#","simple-selector-list":"<simple-\
selector>#","relative-real-selector-list":"<relative-real-selector>#","complex-selector-unit":"[<compound-selector>? <pseudo-compound-selector>*]!","complex-real-selector":"<compound-selector> [<combi\
nator>? <compound-selector>]*","relative-real-selector":"<combinator>? <complex-real-selector>","pseudo-compound-selector":"<pseudo-element-selector> <pseudo-class-selector>*","simple-selector":"<type\
-selector>|<subclass-selector>","legacy-pseudo-element-selector":"':' [before|after|first-line|first-letter]","svg-length":"<percentage>|<length>|<number>","svg-writing-mode":"lr-tb|rl-tb|tb-rl|lr|rl|\
tb",top:"<length>|auto",x:"<number>",y:"<number>",declaration:"<ident-token> : <declaration-value>? ['!' important]?","declaration-list":"[<declaration>? ';']* <declaration>?",url:"url( <string> <url-\
modifier>* )|<url-token>","url-modifier":"<ident>|<function-token> <any-value> )","number-zero-one":"<number [0,1]>","number-one-or-greater":"<number [1,\u221E]>","xyz-space":"xyz|xyz-d50|xyz-d65","st\
yle-condition":"not <style-in-parens>|<style-in-parens> [[and <style-in-parens>]*|[or <style-in-parens>]*]","-non-standard-display":"-ms-inline-flexbox|-ms-grid|-ms-inline-grid|-webkit-flex|-webkit-in\
line-flex|-webkit-box|-webkit-inline-box|-moz-inline-stack|-moz-box|-moz-inline-box","inset-area":"[[left|center|right|span-left|span-right|x-start|x-end|span-x-start|span-x-end|x-self-start|x-self-en\
d|span-x-self-start|span-x-self-end|span-all]||[top|center|bottom|span-top|span-bottom|y-start|y-end|span-y-start|span-y-end|y-self-start|y-self-end|span-y-self-start|span-y-self-end|span-all]|[block-\
start|center|block-end|span-block-start|span-block-end|span-all]||[inline-start|center|inline-end|span-inline-start|span-inline-end|span-all]|[self-block-start|self-block-end|span-self-block-start|spa\
n-self-block-end|span-all]||[self-inline-start|self-inline-end|span-self-inline-start|span-self-inline-end|span-all]|[start|center|end|span-start|span-end|span-all]{1,2}|[self-start|center|self-end|sp\
an-self-start|span-self-end|span-all]{1,2}]",syntax:"'*'|<syntax-component> [<syntax-combinator> <syntax-component>]*|<syntax-string>","syntax-component":"<syntax-single-component> <syntax-multiplier>\
?|'<' transform-list '>'","syntax-single-component":"'<' <syntax-type-name> '>'|<ident>","syntax-type-name":"angle|color|custom-ident|image|integer|length|length-percentage|number|percentage|resolutio\
n|string|time|url|transform-function","syntax-combinator":"'|'","syntax-multiplier":"'#'|'+'","syntax-string":"<string>"},properties:{"--*":"<declaration-value>","-ms-accelerator":"false|true","-ms-bl\
ock-progression":"tb|rl|bt|lr","-ms-content-zoom-chaining":"none|chained","-ms-content-zoom-limit":"<'-ms-content-zoom-limit-min'> <'-ms-content-zoom-limit-max'>","-ms-content-zoom-limit-max":"<percen\
tage>","-ms-content-zoom-limit-min":"<percentage>","-ms-content-zoom-snap":"<'-ms-content-zoom-snap-type'>||<'-ms-content-zoom-snap-points'>","-ms-content-zoom-snap-points":"snapInterval( <percentage>\
 , <percentage> )|snapList( <percentage># )","-ms-content-zoom-snap-type":"none|proximity|mandatory","-ms-content-zooming":"none|zoom","-ms-filter":"<string>","-ms-flow-from":"[none|<custom-ident>]#",
"-ms-flow-into":"[none|<custom-ident>]#","-ms-grid-columns":"none|<track-list>|<auto-track-list>","-ms-grid-rows":"none|<track-list>|<auto-track-list>","-ms-high-contrast-adjust":"auto|none","-ms-hyph\
enate-limit-chars":"auto|<integer>{1,3}","-ms-hyphenate-limit-lines":"no-limit|<integer>","-ms-hyphenate-limit-zone":"<percentage>|<length>","-ms-ime-align":"auto|after","-ms-overflow-style":"auto|non\
e|scrollbar|-ms-autohiding-scrollbar","-ms-scroll-chaining":"chained|none","-ms-scroll-limit":"<'-ms-scroll-limit-x-min'> <'-ms-scroll-limit-y-min'> <'-ms-scroll-limit-x-max'> <'-ms-scroll-limit-y-max\
'>","-ms-scroll-limit-x-max":"auto|<length>","-ms-scroll-limit-x-min":"<length>","-ms-scroll-limit-y-max":"auto|<length>","-ms-scroll-limit-y-min":"<length>","-ms-scroll-rails":"none|railed","-ms-scro\
ll-snap-points-x":"snapInterval( <length-percentage> , <length-percentage> )|snapList( <length-percentage># )","-ms-scroll-snap-points-y":"snapInterval( <length-percentage> , <length-percentage> )|sna\
pList( <length-percentage># )","-ms-scroll-snap-type":"none|proximity|mandatory","-ms-scroll-snap-x":"<'-ms-scroll-snap-type'> <'-ms-scroll-snap-points-x'>","-ms-scroll-snap-y":"<'-ms-scroll-snap-type\
'> <'-ms-scroll-snap-points-y'>","-ms-scroll-translation":"none|vertical-to-horizontal","-ms-scrollbar-3dlight-color":"<color>","-ms-scrollbar-arrow-color":"<color>","-ms-scrollbar-base-color":"<color\
>","-ms-scrollbar-darkshadow-color":"<color>","-ms-scrollbar-face-color":"<color>","-ms-scrollbar-highlight-color":"<color>","-ms-scrollbar-shadow-color":"<color>","-ms-scrollbar-track-color":"<color>",
"-ms-text-autospace":"none|ideograph-alpha|ideograph-numeric|ideograph-parenthesis|ideograph-space","-ms-touch-select":"grippers|none","-ms-user-select":"none|element|text","-ms-wrap-flow":"auto|both|\
start|end|maximum|clear","-ms-wrap-margin":"<length>","-ms-wrap-through":"wrap|none","-moz-appearance":"none|button|button-arrow-down|button-arrow-next|button-arrow-previous|button-arrow-up|button-bev\
el|button-focus|caret|checkbox|checkbox-container|checkbox-label|checkmenuitem|dualbutton|groupbox|listbox|listitem|menuarrow|menubar|menucheckbox|menuimage|menuitem|menuitemtext|menulist|menulist-but\
ton|menulist-text|menulist-textfield|menupopup|menuradio|menuseparator|meterbar|meterchunk|progressbar|progressbar-vertical|progresschunk|progresschunk-vertical|radio|radio-container|radio-label|radio\
menuitem|range|range-thumb|resizer|resizerpanel|scale-horizontal|scalethumbend|scalethumb-horizontal|scalethumbstart|scalethumbtick|scalethumb-vertical|scale-vertical|scrollbarbutton-down|scrollbarbut\
ton-left|scrollbarbutton-right|scrollbarbutton-up|scrollbarthumb-horizontal|scrollbarthumb-vertical|scrollbartrack-horizontal|scrollbartrack-vertical|searchfield|separator|sheet|spinner|spinner-downbu\
tton|spinner-textfield|spinner-upbutton|splitter|statusbar|statusbarpanel|tab|tabpanel|tabpanels|tab-scroll-arrow-back|tab-scroll-arrow-forward|textfield|textfield-multiline|toolbar|toolbarbutton|tool\
barbutton-dropdown|toolbargripper|toolbox|tooltip|treeheader|treeheadercell|treeheadersortarrow|treeitem|treeline|treetwisty|treetwistyopen|treeview|-moz-mac-unified-toolbar|-moz-win-borderless-glass|\
-moz-win-browsertabbar-toolbox|-moz-win-communicationstext|-moz-win-communications-toolbox|-moz-win-exclude-glass|-moz-win-glass|-moz-win-mediatext|-moz-win-media-toolbox|-moz-window-button-box|-moz-w\
indow-button-box-maximized|-moz-window-button-close|-moz-window-button-maximize|-moz-window-button-minimize|-moz-window-button-restore|-moz-window-frame-bottom|-moz-window-frame-left|-moz-window-frame\
-right|-moz-window-titlebar|-moz-window-titlebar-maximized","-moz-binding":"<url>|none","-moz-border-bottom-colors":"<color>+|none","-moz-border-left-colors":"<color>+|none","-moz-border-right-colors":"\
<color>+|none","-moz-border-top-colors":"<color>+|none","-moz-context-properties":"none|[fill|fill-opacity|stroke|stroke-opacity]#","-moz-float-edge":"border-box|content-box|margin-box|padding-box","-\
moz-force-broken-image-icon":"0|1","-moz-orient":"inline|block|horizontal|vertical","-moz-outline-radius":"<outline-radius>{1,4} [/ <outline-radius>{1,4}]?","-moz-outline-radius-bottomleft":"<outline-\
radius>","-moz-outline-radius-bottomright":"<outline-radius>","-moz-outline-radius-topleft":"<outline-radius>","-moz-outline-radius-topright":"<outline-radius>","-moz-stack-sizing":"ignore|stretch-to-\
fit","-moz-text-blink":"none|blink","-moz-user-focus":"ignore|normal|select-after|select-before|select-menu|select-same|select-all|none","-moz-user-input":"auto|none|enabled|disabled","-moz-user-modif\
y":"read-only|read-write|write-only","-moz-window-dragging":"drag|no-drag","-moz-window-shadow":"default|menu|tooltip|sheet|none","-webkit-appearance":"none|button|button-bevel|caps-lock-indicator|car\
et|checkbox|default-button|inner-spin-button|listbox|listitem|media-controls-background|media-controls-fullscreen-background|media-current-time-display|media-enter-fullscreen-button|media-exit-fullscr\
een-button|media-fullscreen-button|media-mute-button|media-overlay-play-button|media-play-button|media-seek-back-button|media-seek-forward-button|media-slider|media-sliderthumb|media-time-remaining-di\
splay|media-toggle-closed-captions-button|media-volume-slider|media-volume-slider-container|media-volume-sliderthumb|menulist|menulist-button|menulist-text|menulist-textfield|meter|progress-bar|progre\
ss-bar-value|push-button|radio|scrollbarbutton-down|scrollbarbutton-left|scrollbarbutton-right|scrollbarbutton-up|scrollbargripper-horizontal|scrollbargripper-vertical|scrollbarthumb-horizontal|scroll\
barthumb-vertical|scrollbartrack-horizontal|scrollbartrack-vertical|searchfield|searchfield-cancel-button|searchfield-decoration|searchfield-results-button|searchfield-results-decoration|slider-horizo\
ntal|slider-vertical|sliderthumb-horizontal|sliderthumb-vertical|square-button|textarea|textfield|-apple-pay-button","-webkit-border-before":"<'border-width'>||<'border-style'>||<color>","-webkit-bord\
er-before-color":"<color>","-webkit-border-before-style":"<'border-style'>","-webkit-border-before-width":"<'border-width'>","-webkit-box-reflect":"[above|below|right|left]? <length>? <image>?","-webk\
it-line-clamp":"none|<integer>","-webkit-mask":"[<mask-reference>||<position> [/ <bg-size>]?||<repeat-style>||[<visual-box>|border|padding|content|text]||[<visual-box>|border|padding|content]]#","-web\
kit-mask-attachment":"<attachment>#","-webkit-mask-clip":"[<coord-box>|no-clip|border|padding|content|text]#","-webkit-mask-composite":"<composite-style>#","-webkit-mask-image":"<mask-reference>#","-w\
ebkit-mask-origin":"[<coord-box>|border|padding|content]#","-webkit-mask-position":"<position>#","-webkit-mask-position-x":"[<length-percentage>|left|center|right]#","-webkit-mask-position-y":"[<lengt\
h-percentage>|top|center|bottom]#","-webkit-mask-repeat":"<repeat-style>#","-webkit-mask-repeat-x":"repeat|no-repeat|space|round","-webkit-mask-repeat-y":"repeat|no-repeat|space|round","-webkit-mask-s\
ize":"<bg-size>#","-webkit-overflow-scrolling":"auto|touch","-webkit-tap-highlight-color":"<color>","-webkit-text-fill-color":"<color>","-webkit-text-stroke":"<length>||<color>","-webkit-text-stroke-c\
olor":"<color>","-webkit-text-stroke-width":"<length>","-webkit-touch-callout":"default|none","-webkit-user-modify":"read-only|read-write|read-write-plaintext-only","-webkit-user-select":"auto|none|te\
xt|all","accent-color":"auto|<color>","align-content":"normal|<baseline-position>|<content-distribution>|<overflow-position>? <content-position>","align-items":"normal|stretch|<baseline-position>|[<ov\
erflow-position>? <self-position>]|anchor-center","align-self":"auto|normal|stretch|<baseline-position>|<overflow-position>? <self-position>|anchor-center","align-tracks":"[normal|<baseline-position>|\
<content-distribution>|<overflow-position>? <content-position>]#","alignment-baseline":"auto|baseline|before-edge|text-before-edge|middle|central|after-edge|text-after-edge|ideographic|alphabetic|hang\
ing|mathematical",all:"initial|inherit|unset|revert|revert-layer","anchor-name":"none|<dashed-ident>#","anchor-scope":"none|all|<dashed-ident>#",animation:"<single-animation>#","animation-composition":"\
<single-animation-composition>#","animation-delay":"<time>#","animation-direction":"<single-animation-direction>#","animation-duration":"[auto|<time [0s,\u221E]>]#","animation-fill-mode":"<single-anim\
ation-fill-mode>#","animation-iteration-count":"<single-animation-iteration-count>#","animation-name":"[none|<keyframes-name>]#","animation-play-state":"<single-animation-play-state>#","animation-rang\
e":"[<'animation-range-start'> <'animation-range-end'>?]#","animation-range-end":"[normal|<length-percentage>|<timeline-range-name> <length-percentage>?]#","animation-range-start":"[normal|<length-per\
centage>|<timeline-range-name> <length-percentage>?]#","animation-timeline":"<single-animation-timeline>#","animation-timing-function":"<easing-function>#","animation-trigger":"[none|[<dashed-ident> <\
animation-action>+]+]#",appearance:"none|auto|<compat-auto>|<compat-special>","aspect-ratio":"auto||<ratio>","backdrop-filter":"none|<filter-value-list>","backface-visibility":"visible|hidden",background:"\
<bg-layer>#? , <final-bg-layer>","background-attachment":"<attachment>#","background-blend-mode":"<blend-mode>#","background-clip":"<bg-clip>#","background-color":"<color>","background-image":"<bg-ima\
ge>#","background-origin":"<visual-box>#","background-position":"<bg-position>#","background-position-x":"[center|[[left|right|x-start|x-end]? <length-percentage>?]!]#","background-position-y":"[cente\
r|[[top|bottom|y-start|y-end]? <length-percentage>?]!]#","background-repeat":"<repeat-style>#","background-size":"<bg-size>#","baseline-shift":"baseline|sub|super|<svg-length>","baseline-source":"auto\
|first|last","block-size":"<'width'>",border:"<line-width>||<line-style>||<color>","border-block":"<'border-block-start'>","border-block-color":"<'border-top-color'>{1,2}","border-block-end":"<'border\
-top-width'>||<'border-top-style'>||<color>","border-block-end-color":"<'border-top-color'>","border-block-end-style":"<'border-top-style'>","border-block-end-width":"<'border-top-width'>","border-blo\
ck-start":"<'border-top-width'>||<'border-top-style'>||<color>","border-block-start-color":"<'border-top-color'>","border-block-start-style":"<'border-top-style'>","border-block-start-width":"<'border\
-top-width'>","border-block-style":"<'border-top-style'>{1,2}","border-block-width":"<'border-top-width'>{1,2}","border-bottom":"<line-width>||<line-style>||<color>","border-bottom-color":"<'border-to\
p-color'>","border-bottom-left-radius":"<length-percentage [0,\u221E]>{1,2}","border-bottom-right-radius":"<length-percentage [0,\u221E]>{1,2}","border-bottom-style":"<line-style>","border-bottom-widt\
h":"<line-width>","border-collapse":"separate|collapse","border-color":"<color>{1,4}","border-end-end-radius":"<'border-top-left-radius'>","border-end-start-radius":"<'border-top-left-radius'>","borde\
r-image":"<'border-image-source'>||<'border-image-slice'> [/ <'border-image-width'>|/ <'border-image-width'>? / <'border-image-outset'>]?||<'border-image-repeat'>","border-image-outset":"[<length [0,\u221E\
]>|<number [0,\u221E]>]{1,4}","border-image-repeat":"[stretch|repeat|round|space]{1,2}","border-image-slice":"[<number [0,\u221E]>|<percentage [0,\u221E]>]{1,4}&&fill?","border-image-source":"none|<im\
age>","border-image-width":"[<length-percentage [0,\u221E]>|<number [0,\u221E]>|auto]{1,4}","border-inline":"<'border-block-start'>","border-inline-color":"<'border-top-color'>{1,2}","border-inline-en\
d":"<'border-top-width'>||<'border-top-style'>||<color>","border-inline-end-color":"<'border-top-color'>","border-inline-end-style":"<'border-top-style'>","border-inline-end-width":"<'border-top-width\
'>","border-inline-start":"<'border-top-width'>||<'border-top-style'>||<color>","border-inline-start-color":"<'border-top-color'>","border-inline-start-style":"<'border-top-style'>","border-inline-sta\
rt-width":"<'border-top-width'>","border-inline-style":"<'border-top-style'>{1,2}","border-inline-width":"<'border-top-width'>{1,2}","border-left":"<line-width>||<line-style>||<color>","border-left-co\
lor":"<color>","border-left-style":"<line-style>","border-left-width":"<line-width>","border-radius":"<length-percentage [0,\u221E]>{1,4} [/ <length-percentage [0,\u221E]>{1,4}]?","border-right":"<lin\
e-width>||<line-style>||<color>","border-right-color":"<color>","border-right-style":"<line-style>","border-right-width":"<line-width>","border-spacing":"<length>{1,2}","border-start-end-radius":"<'bo\
rder-top-left-radius'>","border-start-start-radius":"<'border-top-left-radius'>","border-style":"<line-style>{1,4}","border-top":"<line-width>||<line-style>||<color>","border-top-color":"<color>","bor\
der-top-left-radius":"<length-percentage [0,\u221E]>{1,2}","border-top-right-radius":"<length-percentage [0,\u221E]>{1,2}","border-top-style":"<line-style>","border-top-width":"<line-width>","border-w\
idth":"<line-width>{1,4}",bottom:"auto|<length-percentage>|<anchor()>|<anchor-size()>","box-align":"start|center|end|baseline|stretch","box-decoration-break":"slice|clone","box-direction":"normal|reve\
rse|inherit","box-flex":"<number>","box-flex-group":"<integer>","box-lines":"single|multiple","box-ordinal-group":"<integer>","box-orient":"horizontal|vertical|inline-axis|block-axis|inherit","box-pac\
k":"start|center|end|justify","box-shadow":"none|<shadow>#","box-sizing":"content-box|border-box","break-after":"auto|avoid|always|all|avoid-page|page|left|right|recto|verso|avoid-column|column|avoid-\
region|region","break-before":"auto|avoid|always|all|avoid-page|page|left|right|recto|verso|avoid-column|column|avoid-region|region","break-inside":"auto|avoid|avoid-page|avoid-column|avoid-region","c\
aption-side":"top|bottom",caret:"<'caret-color'>||<'caret-animation'>||<'caret-shape'>","caret-animation":"auto|manual","caret-color":"auto|<color>","caret-shape":"auto|bar|block|underscore",clear:"no\
ne|left|right|both|inline-start|inline-end",clip:"<shape>|auto","clip-path":"<clip-source>|[<basic-shape>||<geometry-box>]|none","clip-rule":"nonzero|evenodd",color:"<color>","color-interpolation-filt\
ers":"auto|sRGB|linearRGB","color-scheme":"normal|[light|dark|<custom-ident>]+&&only?","column-count":"<integer>|auto","column-fill":"auto|balance","column-gap":"normal|<length-percentage>","column-he\
ight":"auto|<length [0,\u221E]>","column-rule":"<'column-rule-width'>||<'column-rule-style'>||<'column-rule-color'>","column-rule-color":"<color>","column-rule-style":"<'border-style'>","column-rule-w\
idth":"<'border-width'>","column-span":"none|all","column-width":"auto|<length [0,\u221E]>","column-wrap":"auto|nowrap|wrap",columns:"[<'column-width'>||<'column-count'>] [/ <'column-height'>]?",contain:"\
none|strict|content|[[size||inline-size]||layout||style||paint]","contain-intrinsic-block-size":"auto? [none|<length>]","contain-intrinsic-height":"auto? [none|<length>]","contain-intrinsic-inline-siz\
e":"auto? [none|<length>]","contain-intrinsic-size":"[auto? [none|<length>]]{1,2}","contain-intrinsic-width":"auto? [none|<length>]",container:"<'container-name'> [/ <'container-type'>]?","container-n\
ame":"none|<custom-ident>+","container-type":"normal||[size|inline-size]",content:"normal|none|[<content-replacement>|<content-list>] [/ [<string>|<counter>|<attr()>]+]?","content-visibility":"visible\
|auto|hidden","corner-block-end-shape":"<corner-shape-value>{1,2}","corner-block-start-shape":"<corner-shape-value>{1,2}","corner-bottom-shape":"<corner-shape-value>{1,2}","corner-bottom-left-shape":"\
<corner-shape-value>","corner-bottom-right-shape":"<corner-shape-value>","corner-end-end-shape":"<corner-shape-value>","corner-end-start-shape":"<corner-shape-value>","corner-inline-end-shape":"<corne\
r-shape-value>{1,2}","corner-inline-start-shape":"<corner-shape-value>{1,2}","corner-left-shape":"<corner-shape-value>{1,2}","corner-right-shape":"<corner-shape-value>{1,2}","corner-shape":"<corner-sh\
ape-value>{1,4}","corner-start-start-shape":"<corner-shape-value>","corner-start-end-shape":"<corner-shape-value>","corner-top-shape":"<corner-shape-value>{1,2}","corner-top-left-shape":"<corner-shape\
-value>","corner-top-right-shape":"<corner-shape-value>","counter-increment":"[<counter-name> <integer>?]+|none","counter-reset":"[<counter-name> <integer>?|<reversed-counter-name> <integer>?]+|none",
"counter-set":"[<counter-name> <integer>?]+|none",cursor:"[[<url> [<x> <y>]? ,]* [auto|default|none|context-menu|help|pointer|progress|wait|cell|crosshair|text|vertical-text|alias|copy|move|no-drop|no\
t-allowed|e-resize|n-resize|ne-resize|nw-resize|s-resize|se-resize|sw-resize|w-resize|ew-resize|ns-resize|nesw-resize|nwse-resize|col-resize|row-resize|all-scroll|zoom-in|zoom-out|grab|grabbing|hand|-\
webkit-grab|-webkit-grabbing|-webkit-zoom-in|-webkit-zoom-out|-moz-grab|-moz-grabbing|-moz-zoom-in|-moz-zoom-out]]",cx:"<length>|<percentage>",cy:"<length>|<percentage>",d:"none|path( <string> )",direction:"\
ltr|rtl",display:"[<display-outside>||<display-inside>]|<display-listitem>|<display-internal>|<display-box>|<display-legacy>|<-non-standard-display>","dominant-baseline":"auto|use-script|no-change|res\
et-size|ideographic|alphabetic|hanging|mathematical|central|middle|text-after-edge|text-before-edge","dynamic-range-limit":"standard|no-limit|constrained|<dynamic-range-limit-mix()>","empty-cells":"sh\
ow|hide","field-sizing":"content|fixed",fill:"<paint>","fill-opacity":"<number-zero-one>|<percentage>","fill-rule":"nonzero|evenodd",filter:"none|<filter-value-list>|<-ms-filter-function-list>",flex:"\
none|[<'flex-grow'> <'flex-shrink'>?||<'flex-basis'>]","flex-basis":"content|<'width'>","flex-direction":"row|row-reverse|column|column-reverse","flex-flow":"<'flex-direction'>||<'flex-wrap'>","flex-g\
row":"<number>","flex-shrink":"<number>","flex-wrap":"nowrap|wrap|wrap-reverse",float:"left|right|none|inline-start|inline-end","flood-color":"<color>","flood-opacity":"<'opacity'>",font:"[[<'font-sty\
le'>||<font-variant-css2>||<'font-weight'>||<font-width-css3>]? <'font-size'> [/ <'line-height'>]? <'font-family'>#]|<system-family-name>|<-non-standard-font>","font-family":"[<family-name>|<generic-f\
amily>]#","font-feature-settings":"normal|<feature-tag-value>#","font-kerning":"auto|normal|none","font-language-override":"normal|<string>","font-optical-sizing":"auto|none","font-palette":"normal|li\
ght|dark|<palette-identifier>|<palette-mix()>","font-size":"<absolute-size>|<relative-size>|<length-percentage [0,\u221E]>|math","font-size-adjust":"none|[ex-height|cap-height|ch-width|ic-width|ic-hei\
ght]? [from-font|<number>]","font-smooth":"auto|never|always|<absolute-size>|<length>","font-stretch":"<font-stretch-absolute>","font-style":"normal|italic|oblique <angle>?","font-synthesis":"none|[we\
ight||style||small-caps||position]","font-synthesis-position":"auto|none","font-synthesis-small-caps":"auto|none","font-synthesis-style":"auto|none","font-synthesis-weight":"auto|none","font-variant":"\
normal|none|[<common-lig-values>||<discretionary-lig-values>||<historical-lig-values>||<contextual-alt-values>||stylistic( <feature-value-name> )||historical-forms||styleset( <feature-value-name># )||\
character-variant( <feature-value-name># )||swash( <feature-value-name> )||ornaments( <feature-value-name> )||annotation( <feature-value-name> )||[small-caps|all-small-caps|petite-caps|all-petite-caps\
|unicase|titling-caps]||<numeric-figure-values>||<numeric-spacing-values>||<numeric-fraction-values>||ordinal||slashed-zero||<east-asian-variant-values>||<east-asian-width-values>||ruby]","font-varian\
t-alternates":"normal|[stylistic( <feature-value-name> )||historical-forms||styleset( <feature-value-name># )||character-variant( <feature-value-name># )||swash( <feature-value-name> )||ornaments( <fe\
ature-value-name> )||annotation( <feature-value-name> )]","font-variant-caps":"normal|small-caps|all-small-caps|petite-caps|all-petite-caps|unicase|titling-caps","font-variant-east-asian":"normal|[<ea\
st-asian-variant-values>||<east-asian-width-values>||ruby]","font-variant-emoji":"normal|text|emoji|unicode","font-variant-ligatures":"normal|none|[<common-lig-values>||<discretionary-lig-values>||<hi\
storical-lig-values>||<contextual-alt-values>]","font-variant-numeric":"normal|[<numeric-figure-values>||<numeric-spacing-values>||<numeric-fraction-values>||ordinal||slashed-zero]","font-variant-posi\
tion":"normal|sub|super","font-variation-settings":"normal|[<string> <number>]#","font-weight":"<font-weight-absolute>|bolder|lighter","font-width":"normal|<percentage [0,\u221E]>|ultra-condensed|extra-con\
densed|condensed|semi-condensed|semi-expanded|expanded|extra-expanded|ultra-expanded","forced-color-adjust":"auto|none|preserve-parent-color",gap:"<'row-gap'> <'column-gap'>?",grid:"<'grid-template'>|\
<'grid-template-rows'> / [auto-flow&&dense?] <'grid-auto-columns'>?|[auto-flow&&dense?] <'grid-auto-rows'>? / <'grid-template-columns'>","grid-area":"<grid-line> [/ <grid-line>]{0,3}","grid-auto-colum\
ns":"<track-size>+","grid-auto-flow":"[row|column]||dense","grid-auto-rows":"<track-size>+","grid-column":"<grid-line> [/ <grid-line>]?","grid-column-end":"<grid-line>","grid-column-gap":"<length-perc\
entage>","grid-column-start":"<grid-line>","grid-gap":"<'grid-row-gap'> <'grid-column-gap'>?","grid-row":"<grid-line> [/ <grid-line>]?","grid-row-end":"<grid-line>","grid-row-gap":"<length-percentage>",
"grid-row-start":"<grid-line>","grid-template":"none|[<'grid-template-rows'> / <'grid-template-columns'>]|[<line-names>? <string> <track-size>? <line-names>?]+ [/ <explicit-track-list>]?","grid-templa\
te-areas":"none|<string>+","grid-template-columns":"none|<track-list>|<auto-track-list>|subgrid <line-name-list>?","grid-template-rows":"none|<track-list>|<auto-track-list>|subgrid <line-name-list>?",
"hanging-punctuation":"none|[first||[force-end|allow-end]||last]",height:"auto|<length-percentage [0,\u221E]>|min-content|max-content|fit-content|fit-content( <length-percentage [0,\u221E]> )|<calc-size()>|<anc\
hor-size()>|stretch|<-non-standard-size>","hyphenate-character":"auto|<string>","hyphenate-limit-chars":"[auto|<integer>]{1,3}",hyphens:"none|manual|auto","image-orientation":"from-image|<angle>|[<ang\
le>? flip]","image-rendering":"auto|crisp-edges|pixelated|smooth|optimizeSpeed|optimizeQuality|<-non-standard-image-rendering>","image-resolution":"[from-image||<resolution>]&&snap?","ime-mode":"auto|\
normal|active|inactive|disabled","initial-letter":"normal|[<number> <integer>?]","initial-letter-align":"[auto|alphabetic|hanging|ideographic]","inline-size":"<'width'>",inset:"<'top'>{1,4}","inset-bl\
ock":"<'top'>{1,2}","inset-block-end":"<'top'>","inset-block-start":"<'top'>","inset-inline":"<'top'>{1,2}","inset-inline-end":"<'top'>","inset-inline-start":"<'top'>","interpolate-size":"numeric-only\
|allow-keywords",isolation:"auto|isolate",interactivity:"auto|inert","interest-delay":"<'interest-delay-start'>{1,2}","interest-delay-end":"normal|<time>","interest-delay-start":"normal|<time>","justi\
fy-content":"normal|<content-distribution>|<overflow-position>? [<content-position>|left|right]","justify-items":"normal|stretch|<baseline-position>|<overflow-position>? [<self-position>|left|right]|l\
egacy|legacy&&[left|right|center]|anchor-center","justify-self":"auto|normal|stretch|<baseline-position>|<overflow-position>? [<self-position>|left|right]|anchor-center","justify-tracks":"[normal|<con\
tent-distribution>|<overflow-position>? [<content-position>|left|right]]#",left:"auto|<length-percentage>|<anchor()>|<anchor-size()>","letter-spacing":"normal|<length-percentage>","lighting-color":"<c\
olor>","line-break":"auto|loose|normal|strict|anywhere","line-clamp":"none|<integer>","line-height":"normal|<number>|<length>|<percentage>","line-height-step":"<length>","list-style":"<'list-style-typ\
e'>||<'list-style-position'>||<'list-style-image'>","list-style-image":"<image>|none","list-style-position":"inside|outside","list-style-type":"<counter-style>|<string>|none",margin:"<'margin-top'>{1,\
4}","margin-block":"<'margin-top'>{1,2}","margin-block-end":"<'margin-top'>","margin-block-start":"<'margin-top'>","margin-bottom":"<length-percentage>|auto|<anchor-size()>","margin-inline":"<'margin-\
top'>{1,2}","margin-inline-end":"<'margin-top'>","margin-inline-start":"<'margin-top'>","margin-left":"<length-percentage>|auto|<anchor-size()>","margin-right":"<length-percentage>|auto|<anchor-size()\
>","margin-top":"<length-percentage>|auto|<anchor-size()>","margin-trim":"none|in-flow|all",marker:"none|<url>","marker-end":"none|<url>","marker-mid":"none|<url>","marker-start":"none|<url>",mask:"<m\
ask-layer>#","mask-border":"<'mask-border-source'>||<'mask-border-slice'> [/ <'mask-border-width'>? [/ <'mask-border-outset'>]?]?||<'mask-border-repeat'>||<'mask-border-mode'>","mask-border-mode":"lum\
inance|alpha","mask-border-outset":"[<length>|<number>]{1,4}","mask-border-repeat":"[stretch|repeat|round|space]{1,2}","mask-border-slice":"<number-percentage>{1,4} fill?","mask-border-source":"none|<\
image>","mask-border-width":"[<length-percentage>|<number>|auto]{1,4}","mask-clip":"[<coord-box>|no-clip]#","mask-composite":"<compositing-operator>#","mask-image":"<mask-reference>#","mask-mode":"<ma\
sking-mode>#","mask-origin":"<coord-box>#","mask-position":"<position>#","mask-repeat":"<repeat-style>#","mask-size":"<bg-size>#","mask-type":"luminance|alpha","masonry-auto-flow":"[pack|next]||[defin\
ite-first|ordered]","math-depth":"auto-add|add( <integer> )|<integer>","math-shift":"normal|compact","math-style":"normal|compact","max-block-size":"<'max-width'>","max-height":"none|<length-percentag\
e [0,\u221E]>|min-content|max-content|fit-content|fit-content( <length-percentage [0,\u221E]> )|<calc-size()>|<anchor-size()>|stretch|<-non-standard-size>","max-inline-size":"<'max-width'>","max-lines":"\
none|<integer>","max-width":"none|<length-percentage [0,\u221E]>|min-content|max-content|fit-content|fit-content( <length-percentage [0,\u221E]> )|<calc-size()>|<anchor-size()>|stretch|<-non-standard-size>",
"min-block-size":"<'min-width'>","min-height":"auto|<length-percentage [0,\u221E]>|min-content|max-content|fit-content|fit-content( <length-percentage [0,\u221E]> )|<calc-size()>|<anchor-size()>|stretch|<-non-s\
tandard-size>","min-inline-size":"<'min-width'>","min-width":"auto|<length-percentage [0,\u221E]>|min-content|max-content|fit-content|fit-content( <length-percentage [0,\u221E]> )|<calc-size()>|<anchor-size()>|\
stretch|<-non-standard-size>","mix-blend-mode":"<blend-mode>|plus-darker|plus-lighter","object-fit":"fill|contain|cover|none|scale-down","object-position":"<position>","object-view-box":"none|<basic-s\
hape-rect>",offset:"[<'offset-position'>? [<'offset-path'> [<'offset-distance'>||<'offset-rotate'>]?]?]! [/ <'offset-anchor'>]?","offset-anchor":"auto|<position>","offset-distance":"<length-percentage\
>","offset-path":"none|<offset-path>||<coord-box>","offset-position":"normal|auto|<position>","offset-rotate":"[auto|reverse]||<angle>",opacity:"<opacity-value>",order:"<integer>",orphans:"<integer>",
outline:"<'outline-width'>||<'outline-style'>||<'outline-color'>","outline-color":"auto|<color>","outline-offset":"<length>","outline-style":"auto|<outline-line-style>","outline-width":"<line-width>",
overflow:"[visible|hidden|clip|scroll|auto]{1,2}|<-non-standard-overflow>","overflow-anchor":"auto|none","overflow-block":"visible|hidden|clip|scroll|auto|<-non-standard-overflow>","overflow-clip-box":"\
padding-box|content-box","overflow-clip-margin":"<visual-box>||<length [0,\u221E]>","overflow-inline":"visible|hidden|clip|scroll|auto|<-non-standard-overflow>","overflow-wrap":"normal|break-word|anyw\
here","overflow-x":"visible|hidden|clip|scroll|auto|<-non-standard-overflow>","overflow-y":"visible|hidden|clip|scroll|auto|<-non-standard-overflow>",overlay:"none|auto","overscroll-behavior":"[contai\
n|none|auto]{1,2}","overscroll-behavior-block":"contain|none|auto","overscroll-behavior-inline":"contain|none|auto","overscroll-behavior-x":"contain|none|auto","overscroll-behavior-y":"contain|none|au\
to",padding:"<'padding-top'>{1,4}","padding-block":"<'padding-top'>{1,2}","padding-block-end":"<'padding-top'>","padding-block-start":"<'padding-top'>","padding-bottom":"<length-percentage [0,\u221E]>",
"padding-inline":"<'padding-top'>{1,2}","padding-inline-end":"<'padding-top'>","padding-inline-start":"<'padding-top'>","padding-left":"<length-percentage [0,\u221E]>","padding-right":"<length-percent\
age [0,\u221E]>","padding-top":"<length-percentage [0,\u221E]>",page:"auto|<custom-ident>","page-break-after":"auto|always|avoid|left|right|recto|verso","page-break-before":"auto|always|avoid|left|rig\
ht|recto|verso","page-break-inside":"auto|avoid","paint-order":"normal|[fill||stroke||markers]",perspective:"none|<length>","perspective-origin":"<position>","place-content":"<'align-content'> <'justi\
fy-content'>?","place-items":"<'align-items'> <'justify-items'>?","place-self":"<'align-self'> <'justify-self'>?","pointer-events":"auto|none|visiblePainted|visibleFill|visibleStroke|visible|painted|f\
ill|stroke|all|inherit",position:"static|relative|absolute|sticky|fixed|-webkit-sticky","position-anchor":"auto|none|<anchor-name>","position-area":"none|<position-area>","position-try":"<'position-tr\
y-order'>? <'position-try-fallbacks'>","position-try-fallbacks":"none|[[<dashed-ident>||<try-tactic>]|<'position-area'>]#","position-try-order":"normal|<try-size>","position-visibility":"always|[ancho\
rs-valid||anchors-visible||no-overflow]","print-color-adjust":"economy|exact",quotes:"none|auto|[<string> <string>]+",r:"<length>|<percentage>","reading-flow":"normal|source-order|flex-visual|flex-flo\
w|grid-rows|grid-columns|grid-order","reading-order":"<integer>",resize:"none|both|horizontal|vertical|block|inline",right:"auto|<length-percentage>|<anchor()>|<anchor-size()>",rotate:"none|<angle>|[x\
|y|z|<number>{3}]&&<angle>","row-gap":"normal|<length-percentage>","ruby-align":"start|center|space-between|space-around","ruby-merge":"separate|collapse|auto","ruby-overhang":"auto|none","ruby-positi\
on":"[alternate||[over|under]]|inter-character",rx:"<length>|<percentage>",ry:"<length>|<percentage>",scale:"none|[<number>|<percentage>]{1,3}","scroll-behavior":"auto|smooth","scroll-initial-target":"\
none|nearest","scroll-margin":"<length>{1,4}","scroll-margin-block":"<length>{1,2}","scroll-margin-block-end":"<length>","scroll-margin-block-start":"<length>","scroll-margin-bottom":"<length>","scrol\
l-margin-inline":"<length>{1,2}","scroll-margin-inline-end":"<length>","scroll-margin-inline-start":"<length>","scroll-margin-left":"<length>","scroll-margin-right":"<length>","scroll-margin-top":"<le\
ngth>","scroll-marker-group":"none|before|after","scroll-padding":"[auto|<length-percentage>]{1,4}","scroll-padding-block":"[auto|<length-percentage>]{1,2}","scroll-padding-block-end":"auto|<length-pe\
rcentage>","scroll-padding-block-start":"auto|<length-percentage>","scroll-padding-bottom":"auto|<length-percentage>","scroll-padding-inline":"[auto|<length-percentage>]{1,2}","scroll-padding-inline-e\
nd":"auto|<length-percentage>","scroll-padding-inline-start":"auto|<length-percentage>","scroll-padding-left":"auto|<length-percentage>","scroll-padding-right":"auto|<length-percentage>","scroll-paddi\
ng-top":"auto|<length-percentage>","scroll-snap-align":"[none|start|end|center]{1,2}","scroll-snap-coordinate":"none|<position>#","scroll-snap-destination":"<position>","scroll-snap-points-x":"none|re\
peat( <length-percentage> )","scroll-snap-points-y":"none|repeat( <length-percentage> )","scroll-snap-stop":"normal|always","scroll-snap-type":"none|[x|y|block|inline|both] [mandatory|proximity]?","sc\
roll-snap-type-x":"none|mandatory|proximity","scroll-snap-type-y":"none|mandatory|proximity","scroll-target-group":"none|auto","scroll-timeline":"[<'scroll-timeline-name'> <'scroll-timeline-axis'>?]#",
"scroll-timeline-axis":"[block|inline|x|y]#","scroll-timeline-name":"[none|<dashed-ident>]#","scrollbar-color":"auto|<color>{2}","scrollbar-gutter":"auto|stable&&both-edges?","scrollbar-width":"auto|t\
hin|none","shape-image-threshold":"<opacity-value>","shape-margin":"<length-percentage>","shape-outside":"none|[<shape-box>||<basic-shape>]|<image>","shape-rendering":"auto|optimizeSpeed|crispEdges|ge\
ometricPrecision","speak-as":"normal|spell-out||digits||[literal-punctuation|no-punctuation]","stop-color":"<'color'>","stop-opacity":"<'opacity'>",stroke:"<paint>","stroke-color":"<color>","stroke-da\
sharray":"none|[<svg-length>+]#","stroke-dashoffset":"<svg-length>","stroke-linecap":"butt|round|square","stroke-linejoin":"miter|round|bevel","stroke-miterlimit":"<number-one-or-greater>","stroke-opa\
city":"<'opacity'>","stroke-width":"<svg-length>","tab-size":"<integer>|<length>","table-layout":"auto|fixed","text-align":"start|end|left|right|center|justify|match-parent","text-align-last":"auto|st\
art|end|left|right|center|justify","text-anchor":"start|middle|end","text-autospace":"normal|<autospace>|auto","text-box":"normal|<'text-box-trim'>||<'text-box-edge'>","text-box-edge":"auto|<text-edge\
>","text-box-trim":"none|trim-start|trim-end|trim-both","text-combine-upright":"none|all|[digits <integer>?]","text-decoration":"<'text-decoration-line'>||<'text-decoration-style'>||<'text-decoration-\
color'>||<'text-decoration-thickness'>","text-decoration-color":"<color>","text-decoration-inset":"<length>{1,2}|auto","text-decoration-line":"none|[underline||overline||line-through||blink]|spelling-\
error|grammar-error","text-decoration-skip":"none|[objects||[spaces|[leading-spaces||trailing-spaces]]||edges||box-decoration]","text-decoration-skip-ink":"auto|all|none","text-decoration-style":"soli\
d|double|dotted|dashed|wavy","text-decoration-thickness":"auto|from-font|<length>|<percentage>","text-emphasis":"<'text-emphasis-style'>||<'text-emphasis-color'>","text-emphasis-color":"<color>","text\
-emphasis-position":"auto|[over|under]&&[right|left]?","text-emphasis-style":"none|[[filled|open]||[dot|circle|double-circle|triangle|sesame]]|<string>","text-indent":"<length-percentage>&&hanging?&&e\
ach-line?","text-justify":"auto|inter-character|inter-word|none","text-orientation":"mixed|upright|sideways","text-overflow":"[clip|ellipsis|<string>]{1,2}","text-rendering":"auto|optimizeSpeed|optimi\
zeLegibility|geometricPrecision","text-shadow":"none|<shadow-t>#","text-size-adjust":"none|auto|<percentage>","text-spacing-trim":"space-all|normal|space-first|trim-start","text-transform":"none|[capi\
talize|uppercase|lowercase]||full-width||full-size-kana|math-auto","text-underline-offset":"auto|<length>|<percentage>","text-underline-position":"auto|from-font|[under||[left|right]]","text-wrap":"<'\
text-wrap-mode'>||<'text-wrap-style'>","text-wrap-mode":"wrap|nowrap","text-wrap-style":"auto|balance|stable|pretty","timeline-scope":"none|<dashed-ident>#","timeline-trigger":"none|[<'timeline-trigge\
r-name'> <'timeline-trigger-source'> <'timeline-trigger-range'> ['/' <'timeline-trigger-exit-range'>]?]#","timeline-trigger-name":"none|<dashed-ident>#","timeline-trigger-exit-range":"[<'timeline-trig\
ger-exit-range-start'> <'timeline-trigger-exit-range-end'>?]#","timeline-trigger-exit-range-end":"[auto|normal|<length-percentage>|<timeline-range-name> <length-percentage>?]#","timeline-trigger-exit-\
range-start":"[auto|normal|<length-percentage>|<timeline-range-name> <length-percentage>?]#","timeline-trigger-range":"[<'timeline-trigger-range-start'> <'timeline-trigger-range-end'>?]#","timeline-tr\
igger-range-end":"[normal|<length-percentage>|<timeline-range-name> <length-percentage>?]#","timeline-trigger-range-start":"[normal|<length-percentage>|<timeline-range-name> <length-percentage>?]#","t\
imeline-trigger-source":"<single-animation-timeline>#",top:"auto|<length-percentage>|<anchor()>|<anchor-size()>","touch-action":"auto|none|[[pan-x|pan-left|pan-right]||[pan-y|pan-up|pan-down]||pinch-z\
oom]|manipulation",transform:"none|<transform-list>","transform-box":"content-box|border-box|fill-box|stroke-box|view-box","transform-origin":"[<length-percentage>|left|center|right|top|bottom]|[[<len\
gth-percentage>|left|center|right]&&[<length-percentage>|top|center|bottom]] <length>?","transform-style":"flat|preserve-3d",transition:"<single-transition>#","transition-behavior":"<transition-behavi\
or-value>#","transition-delay":"<time>#","transition-duration":"<time>#","transition-property":"none|<single-transition-property>#","transition-timing-function":"<easing-function>#",translate:"none|<l\
ength-percentage> [<length-percentage> <length>?]?","trigger-scope":"none|all|<dashed-ident>#","unicode-bidi":"normal|embed|isolate|bidi-override|isolate-override|plaintext|-moz-isolate|-moz-isolate-o\
verride|-moz-plaintext|-webkit-isolate|-webkit-isolate-override|-webkit-plaintext","user-select":"auto|text|none|all","vector-effect":"none|non-scaling-stroke|non-scaling-size|non-rotation|fixed-posit\
ion","vertical-align":"baseline|sub|super|text-top|text-bottom|middle|top|bottom|<percentage>|<length>","view-timeline":"[<'view-timeline-name'> [<'view-timeline-axis'>||<'view-timeline-inset'>]?]#","\
view-timeline-axis":"[block|inline|x|y]#","view-timeline-inset":"[[auto|<length-percentage>]{1,2}]#","view-timeline-name":"[none|<dashed-ident>]#","view-transition-class":"none|<custom-ident>+","view-\
transition-name":"none|<custom-ident>|match-element",visibility:"visible|hidden|collapse","white-space":"normal|pre|pre-wrap|pre-line|<'white-space-collapse'>||<'text-wrap-mode'>","white-space-collaps\
e":"collapse|preserve|preserve-breaks|preserve-spaces|break-spaces",widows:"<integer>",width:"auto|<length-percentage [0,\u221E]>|min-content|max-content|fit-content|fit-content( <length-percentage [0,\u221E]> \
)|<calc-size()>|<anchor-size()>|stretch|<-non-standard-size>","will-change":"auto|<animateable-feature>#","word-break":"normal|break-all|keep-all|break-word|auto-phrase","word-spacing":"normal|<length\
>","word-wrap":"normal|break-word","writing-mode":"horizontal-tb|vertical-rl|vertical-lr|sideways-rl|sideways-lr|<svg-writing-mode>",x:"<length>|<percentage>",y:"<length>|<percentage>","z-index":"auto\
|<integer>",zoom:"normal|reset|<number [0,\u221E]>||<percentage [0,\u221E]>","-moz-background-clip":"padding|border","-moz-border-radius-bottomleft":"<'border-bottom-left-radius'>","-moz-border-radius\
-bottomright":"<'border-bottom-right-radius'>","-moz-border-radius-topleft":"<'border-top-left-radius'>","-moz-border-radius-topright":"<'border-bottom-right-radius'>","-moz-control-character-visibili\
ty":"visible|hidden","-moz-osx-font-smoothing":"auto|grayscale","-moz-user-select":"none|text|all|-moz-none","-ms-flex-align":"start|end|center|baseline|stretch","-ms-flex-item-align":"auto|start|end|\
center|baseline|stretch","-ms-flex-line-pack":"start|end|center|justify|distribute|stretch","-ms-flex-negative":"<'flex-shrink'>","-ms-flex-pack":"start|end|center|justify|distribute","-ms-flex-order":"\
<integer>","-ms-flex-positive":"<'flex-grow'>","-ms-flex-preferred-size":"<'flex-basis'>","-ms-interpolation-mode":"nearest-neighbor|bicubic","-ms-grid-column-align":"start|end|center|stretch","-ms-gr\
id-row-align":"start|end|center|stretch","-ms-hyphenate-limit-last":"none|always|column|page|spread","-webkit-background-clip":"[<visual-box>|border|padding|content|text]#","-webkit-column-break-after":"\
always|auto|avoid","-webkit-column-break-before":"always|auto|avoid","-webkit-column-break-inside":"always|auto|avoid","-webkit-font-smoothing":"auto|none|antialiased|subpixel-antialiased","-webkit-ma\
sk-box-image":"[<url>|<gradient>|none] [<length-percentage>{4} <-webkit-mask-box-repeat>{2}]?","-webkit-print-color-adjust":"economy|exact","-webkit-text-security":"none|circle|disc|square","-webkit-u\
ser-drag":"none|element|auto",behavior:"<url>+",cue:"<'cue-before'> <'cue-after'>?","cue-after":"<url> <decibel>?|none","cue-before":"<url> <decibel>?|none","glyph-orientation-horizontal":"<angle>","g\
lyph-orientation-vertical":"<angle>",kerning:"auto|<svg-length>",pause:"<'pause-before'> <'pause-after'>?","pause-after":"<time>|none|x-weak|weak|medium|strong|x-strong","pause-before":"<time>|none|x-\
weak|weak|medium|strong|x-strong","position-try-options":"<'position-try-fallbacks'>",rest:"<'rest-before'> <'rest-after'>?","rest-after":"<time>|none|x-weak|weak|medium|strong|x-strong","rest-before":"\
<time>|none|x-weak|weak|medium|strong|x-strong",speak:"auto|never|always","voice-balance":"<number>|left|center|right|leftwards|rightwards","voice-duration":"auto|<time>","voice-family":"[[<family-nam\
e>|<generic-voice>] ,]* [<family-name>|<generic-voice>]|preserve","voice-pitch":"<frequency>&&absolute|[[x-low|low|medium|high|x-high]||[<frequency>|<semitones>|<percentage>]]","voice-range":"<frequen\
cy>&&absolute|[[x-low|low|medium|high|x-high]||[<frequency>|<semitones>|<percentage>]]","voice-rate":"[normal|x-slow|slow|medium|fast|x-fast]||<percentage>","voice-stress":"normal|strong|moderate|none\
|reduced","voice-volume":"silent|[[x-soft|soft|medium|loud|x-loud]||<decibel>]","white-space-trim":"none|discard-before||discard-after||discard-inner"},atrules:{charset:{prelude:"<string>",descriptors:null},
"counter-style":{prelude:"<counter-style-name>",descriptors:{"additive-symbols":"[<integer [0,\u221E]>&&<symbol>]#",fallback:"<counter-style-name>",negative:"<symbol> <symbol>?",pad:"<integer [0,\u221E]>&&\
<symbol>",prefix:"<symbol>",range:"[[<integer>|infinite]{2}]#|auto","speak-as":"auto|bullets|numbers|words|spell-out|<counter-style-name>",suffix:"<symbol>",symbols:"<symbol>+",system:"cyclic|numeric|\
alphabetic|symbolic|additive|[fixed <integer>?]|[extends <counter-style-name>]"}},container:{prelude:"[<container-name>]? <container-condition>",descriptors:null},document:{prelude:"[<url>|url-prefix(\
 <string> )|domain( <string> )|media-document( <string> )|regexp( <string> )]#",descriptors:null},"font-face":{prelude:null,descriptors:{"ascent-override":"normal|<percentage>","descent-override":"nor\
mal|<percentage>","font-display":"auto|block|swap|fallback|optional","font-family":"<family-name>","font-feature-settings":"normal|<feature-tag-value>#","font-stretch":"<font-stretch-absolute>{1,2}","\
font-style":"normal|italic|oblique <angle>{0,2}","font-variation-settings":"normal|[<string> <number>]#","font-weight":"<font-weight-absolute>{1,2}","line-gap-override":"normal|<percentage>","size-adj\
ust":"<percentage>",src:"[<url> [format( <string># )]?|local( <family-name> )]#","unicode-range":"<urange>#"}},"font-feature-values":{prelude:"<family-name>#",descriptors:null},"font-palette-values":{
prelude:"<dashed-ident>",descriptors:{"base-palette":"light|dark|<integer [0,\u221E]>","font-family":"<family-name>#","override-colors":"[<integer [0,\u221E]> <color>]#"}},import:{prelude:"[<string>|<\
url>] [layer|layer( <layer-name> )]? [supports( [<supports-condition>|<declaration>] )]? <media-query-list>?",descriptors:null},keyframes:{prelude:"<keyframes-name>",descriptors:null},layer:{prelude:"\
[<layer-name>#|<layer-name>?]",descriptors:null},media:{prelude:"<media-query-list>",descriptors:null},namespace:{prelude:"<namespace-prefix>? [<string>|<url>]",descriptors:null},page:{prelude:"<page-\
selector-list>",descriptors:{bleed:"auto|<length>",marks:"none|[crop||cross]","page-orientation":"upright|rotate-left|rotate-right",size:"<length [0,\u221E]>{1,2}|auto|[<page-size>||[portrait|landscape]]"}},
"position-try":{prelude:"<dashed-ident>",descriptors:{top:"<'top'>",left:"<'left'>",bottom:"<'bottom'>",right:"<'right'>","inset-block-start":"<'inset-block-start'>","inset-block-end":"<'inset-block-e\
nd'>","inset-inline-start":"<'inset-inline-start'>","inset-inline-end":"<'inset-inline-end'>","inset-block":"<'inset-block'>","inset-inline":"<'inset-inline'>",inset:"<'inset'>","margin-top":"<'margin\
-top'>","margin-left":"<'margin-left'>","margin-bottom":"<'margin-bottom'>","margin-right":"<'margin-right'>","margin-block-start":"<'margin-block-start'>","margin-block-end":"<'margin-block-end'>","m\
argin-inline-start":"<'margin-inline-start'>","margin-inline-end":"<'margin-inline-end'>",margin:"<'margin'>","margin-block":"<'margin-block'>","margin-inline":"<'margin-inline'>",width:"<'width'>",height:"\
<'height'>","min-width":"<'min-width'>","min-height":"<'min-height'>","max-width":"<'max-width'>","max-height":"<'max-height'>","block-size":"<'block-size'>","inline-size":"<'inline-size'>","min-block\
-size":"<'min-block-size'>","min-inline-size":"<'min-inline-size'>","max-block-size":"<'max-block-size'>","max-inline-size":"<'max-inline-size'>","align-self":"<'align-self'>|anchor-center","justify-s\
elf":"<'justify-self'>|anchor-center"}},property:{prelude:"<custom-property-name>",descriptors:{inherits:"true|false","initial-value":"<declaration-value>?",syntax:"<string>"}},scope:{prelude:"[( <sco\
pe-start> )]? [to ( <scope-end> )]?",descriptors:null},"starting-style":{prelude:null,descriptors:null},supports:{prelude:"<supports-condition>",descriptors:null},"view-transition":{prelude:null,descriptors:{
navigation:"auto|none",types:"none|<custom-ident>+"}},"font-features-values":{prelude:"[<string>|<custom-ident>]+",descriptors:{"font-display":"auto|block|swap|fallback|optional"}}}},Xn={};k(Xn,{AnPlusB:()=>ci,
Atrule:()=>di,AtrulePrelude:()=>mi,AttributeSelector:()=>gi,Block:()=>yi,Brackets:()=>xi,CDC:()=>Si,CDO:()=>zi,ClassSelector:()=>Ti,Combinator:()=>Li,Comment:()=>ji,Condition:()=>Wi,Declaration:()=>Di,
DeclarationList:()=>Ri,Dimension:()=>Mi,Feature:()=>$i,FeatureFunction:()=>Vi,FeatureRange:()=>Gi,Function:()=>Hi,GeneralEnclosed:()=>Qi,Hash:()=>Ji,IdSelector:()=>na,Identifier:()=>ea,Layer:()=>oa,LayerList:()=>aa,
MediaQuery:()=>la,MediaQueryList:()=>ua,NestingSelector:()=>pa,Nth:()=>ha,Number:()=>fa,Operator:()=>ya,Parentheses:()=>va,Percentage:()=>wa,PseudoClassSelector:()=>Ca,PseudoElementSelector:()=>Aa,Ratio:()=>Oa,
Raw:()=>Ea,Rule:()=>_a,Scope:()=>Pa,Selector:()=>Ia,SelectorList:()=>Ra,String:()=>Ma,StyleSheet:()=>Ua,SupportsDeclaration:()=>Ka,TypeSelector:()=>Xa,UnicodeRange:()=>Ya,Url:()=>ts,Value:()=>as,WhiteSpace:()=>ls});
var ci={};k(ci,{generate:()=>qu,name:()=>Fu,parse:()=>ui,structure:()=>Mu});var ie=43,B=45,ht=110,ke=!0,Ru=!1;function gt(e,t){let n=this.tokenStart+e,r=this.charCodeAt(n);for((r===ie||r===B)&&(t&&this.
error("Number sign is not allowed"),n++);n<this.tokenEnd;n++)I(this.charCodeAt(n))||this.error("Integer is expected",n)}function _e(e){return gt.call(this,0,e)}function de(e,t){if(!this.cmpChar(this.tokenStart+
e,t)){let n="";switch(t){case ht:n="N is expected";break;case B:n="HyphenMinus is expected";break}this.error(n,this.tokenStart+e)}}function nn(){let e=0,t=0,n=this.tokenType;for(;n===13||n===25;)n=this.
lookupType(++e);if(n!==10)if(this.isDelim(ie,e)||this.isDelim(B,e)){t=this.isDelim(ie,e)?ie:B;do n=this.lookupType(++e);while(n===13||n===25);n!==10&&(this.skip(e),_e.call(this,ke))}else return null;return e>
0&&this.skip(e),t===0&&(n=this.charCodeAt(this.tokenStart),n!==ie&&n!==B&&this.error("Number sign is expected")),_e.call(this,t!==0),t===B?"-"+this.consume(10):this.consume(10)}var Fu="AnPlusB",Mu={a:[
String,null],b:[String,null]};function ui(){let e=this.tokenStart,t=null,n=null;if(this.tokenType===10)_e.call(this,Ru),n=this.consume(10);else if(this.tokenType===1&&this.cmpChar(this.tokenStart,B))switch(t=
"-1",de.call(this,1,ht),this.tokenEnd-this.tokenStart){case 2:this.next(),n=nn.call(this);break;case 3:de.call(this,2,B),this.next(),this.skipSC(),_e.call(this,ke),n="-"+this.consume(10);break;default:
de.call(this,2,B),gt.call(this,3,ke),this.next(),n=this.substrToCursor(e+2)}else if(this.tokenType===1||this.isDelim(ie)&&this.lookupType(1)===1){let r=0;switch(t="1",this.isDelim(ie)&&(r=1,this.next()),
de.call(this,0,ht),this.tokenEnd-this.tokenStart){case 1:this.next(),n=nn.call(this);break;case 2:de.call(this,1,B),this.next(),this.skipSC(),_e.call(this,ke),n="-"+this.consume(10);break;default:de.call(
this,1,B),gt.call(this,2,ke),this.next(),n=this.substrToCursor(e+r+1)}}else if(this.tokenType===12){let r=this.charCodeAt(this.tokenStart),o=r===ie||r===B,i=this.tokenStart+o;for(;i<this.tokenEnd&&I(this.
charCodeAt(i));i++);i===this.tokenStart+o&&this.error("Integer is expected",this.tokenStart+o),de.call(this,i-this.tokenStart,ht),t=this.substring(e,i),i+1===this.tokenEnd?(this.next(),n=nn.call(this)):
(de.call(this,i-this.tokenStart+1,B),i+2===this.tokenEnd?(this.next(),this.skipSC(),_e.call(this,ke),n="-"+this.consume(10)):(gt.call(this,i-this.tokenStart+2,ke),this.next(),n=this.substrToCursor(i+1)))}else
this.error();return t!==null&&t.charCodeAt(0)===ie&&(t=t.substr(1)),n!==null&&n.charCodeAt(0)===ie&&(n=n.substr(1)),{type:"AnPlusB",loc:this.getLocation(e,this.tokenStart),a:t,b:n}}function qu(e){if(e.
a){let t=e.a==="+1"&&"n"||e.a==="1"&&"n"||e.a==="-1"&&"-n"||e.a+"n";if(e.b){let n=e.b[0]==="-"||e.b[0]==="+"?e.b:"+"+e.b;this.tokenize(t+n)}else this.tokenize(t)}else this.tokenize(e.b)}var di={};k(di,
{generate:()=>Gu,name:()=>Bu,parse:()=>pi,structure:()=>Uu,walkContext:()=>Vu});function fo(){return this.Raw(this.consumeUntilLeftCurlyBracketOrSemicolon,!0)}function $u(){for(let e=1,t;t=this.lookupType(
e);e++){if(t===24)return!0;if(t===23||t===3)return!1}return!1}var Bu="Atrule",Vu="atrule",Uu={name:String,prelude:["AtrulePrelude","Raw",null],block:["Block",null]};function pi(e=!1){let t=this.tokenStart,
n,r,o=null,i=null;switch(this.eat(3),n=this.substrToCursor(t+1),r=n.toLowerCase(),this.skipSC(),this.eof===!1&&this.tokenType!==23&&this.tokenType!==17&&(this.parseAtrulePrelude?o=this.parseWithFallback(
this.AtrulePrelude.bind(this,n,e),fo):o=fo.call(this,this.tokenIndex),this.skipSC()),this.tokenType){case 17:this.next();break;case 23:hasOwnProperty.call(this.atrule,r)&&typeof this.atrule[r].block==
"function"?i=this.atrule[r].block.call(this,e):i=this.Block($u.call(this));break}return{type:"Atrule",loc:this.getLocation(t,this.tokenStart),name:n,prelude:o,block:i}}function Gu(e){this.token(3,"@"+
e.name),e.prelude!==null&&this.node(e.prelude),e.block?this.node(e.block):this.token(17,";")}var mi={};k(mi,{generate:()=>Qu,name:()=>Ku,parse:()=>hi,structure:()=>Xu,walkContext:()=>Hu});var Ku="Atru\
lePrelude",Hu="atrulePrelude",Xu={children:[[]]};function hi(e){let t=null;return e!==null&&(e=e.toLowerCase()),this.skipSC(),hasOwnProperty.call(this.atrule,e)&&typeof this.atrule[e].prelude=="functi\
on"?t=this.atrule[e].prelude.call(this):t=this.readSequence(this.scope.AtrulePrelude),this.skipSC(),this.eof!==!0&&this.tokenType!==23&&this.tokenType!==17&&this.error("Semicolon or block is expected"),
{type:"AtrulePrelude",loc:this.getLocationFromList(t),children:t}}function Qu(e){this.children(e)}var gi={};k(gi,{generate:()=>od,name:()=>nd,parse:()=>bi,structure:()=>rd});var Yu=36,fi=42,ft=61,Ju=94,
wn=124,Zu=126;function ed(){this.eof&&this.error("Unexpected end of input");let e=this.tokenStart,t=!1;return this.isDelim(fi)?(t=!0,this.next()):this.isDelim(wn)||this.eat(1),this.isDelim(wn)?this.charCodeAt(
this.tokenStart+1)!==ft?(this.next(),this.eat(1)):t&&this.error("Identifier is expected",this.tokenEnd):t&&this.error("Vertical line is expected"),{type:"Identifier",loc:this.getLocation(e,this.tokenStart),
name:this.substrToCursor(e)}}function td(){let e=this.tokenStart,t=this.charCodeAt(e);return t!==ft&&t!==Zu&&t!==Ju&&t!==Yu&&t!==fi&&t!==wn&&this.error("Attribute selector (=, ~=, ^=, $=, *=, |=) is e\
xpected"),this.next(),t!==ft&&(this.isDelim(ft)||this.error("Equal sign is expected"),this.next()),this.substrToCursor(e)}var nd="AttributeSelector",rd={name:"Identifier",matcher:[String,null],value:[
"String","Identifier",null],flags:[String,null]};function bi(){let e=this.tokenStart,t,n=null,r=null,o=null;return this.eat(19),this.skipSC(),t=ed.call(this),this.skipSC(),this.tokenType!==20&&(this.tokenType!==
1&&(n=td.call(this),this.skipSC(),r=this.tokenType===5?this.String():this.Identifier(),this.skipSC()),this.tokenType===1&&(o=this.consume(1),this.skipSC())),this.eat(20),{type:"AttributeSelector",loc:this.
getLocation(e,this.tokenStart),name:t,matcher:n,value:r,flags:o}}function od(e){this.token(9,"["),this.node(e.name),e.matcher!==null&&(this.tokenize(e.matcher),this.node(e.value)),e.flags!==null&&this.
token(1,e.flags),this.token(9,"]")}var yi={};k(yi,{generate:()=>ud,name:()=>sd,parse:()=>vi,structure:()=>cd,walkContext:()=>ld});var id=38;function ki(){return this.Raw(null,!0)}function bo(){return this.
parseWithFallback(this.Rule,ki)}function yo(){return this.Raw(this.consumeUntilSemicolonIncluded,!0)}function ad(){if(this.tokenType===17)return yo.call(this,this.tokenIndex);let e=this.parseWithFallback(
this.Declaration,yo);return this.tokenType===17&&this.next(),e}var sd="Block",ld="block",cd={children:[["Atrule","Rule","Declaration"]]};function vi(e){let t=e?ad:bo,n=this.tokenStart,r=this.createList();
this.eat(23);e:for(;!this.eof;)switch(this.tokenType){case 24:break e;case 13:case 25:this.next();break;case 3:r.push(this.parseWithFallback(this.Atrule.bind(this,e),ki));break;default:e&&this.isDelim(
id)?r.push(bo.call(this)):r.push(t.call(this))}return this.eof||this.eat(24),{type:"Block",loc:this.getLocation(n,this.tokenStart),children:r}}function ud(e){this.token(23,"{"),this.children(e,t=>{t.type===
"Declaration"&&this.token(17,";")}),this.token(24,"}")}var xi={};k(xi,{generate:()=>md,name:()=>dd,parse:()=>wi,structure:()=>pd});var dd="Brackets",pd={children:[[]]};function wi(e,t){let n=this.tokenStart,
r=null;return this.eat(19),r=e.call(this,t),this.eof||this.eat(20),{type:"Brackets",loc:this.getLocation(n,this.tokenStart),children:r}}function md(e){this.token(9,"["),this.children(e),this.token(9,"\
]")}var Si={};k(Si,{generate:()=>fd,name:()=>hd,parse:()=>Ci,structure:()=>gd});var hd="CDC",gd=[];function Ci(){let e=this.tokenStart;return this.eat(15),{type:"CDC",loc:this.getLocation(e,this.tokenStart)}}
function fd(){this.token(15,"-->")}var zi={};k(zi,{generate:()=>kd,name:()=>bd,parse:()=>Ai,structure:()=>yd});var bd="CDO",yd=[];function Ai(){let e=this.tokenStart;return this.eat(14),{type:"CDO",loc:this.
getLocation(e,this.tokenStart)}}function kd(){this.token(14,"<!--")}var Ti={};k(Ti,{generate:()=>Sd,name:()=>xd,parse:()=>Oi,structure:()=>wd});var vd=46,xd="ClassSelector",wd={name:String};function Oi(){
return this.eatDelim(vd),{type:"ClassSelector",loc:this.getLocation(this.tokenStart-1,this.tokenEnd),name:this.consume(1)}}function Sd(e){this.token(9,"."),this.token(1,e.name)}var Li={};k(Li,{generate:()=>Ld,
name:()=>Td,parse:()=>Ei,structure:()=>Od});var Cd=43,ko=47,zd=62,Ad=126,Td="Combinator",Od={name:String};function Ei(){let e=this.tokenStart,t;switch(this.tokenType){case 13:t=" ";break;case 9:switch(this.
charCodeAt(this.tokenStart)){case zd:case Cd:case Ad:this.next();break;case ko:this.next(),this.eatIdent("deep"),this.eatDelim(ko);break;default:this.error("Combinator is expected")}t=this.substrToCursor(
e);break}return{type:"Combinator",loc:this.getLocation(e,this.tokenStart),name:t}}function Ld(e){this.tokenize(e.name)}var ji={};k(ji,{generate:()=>Pd,name:()=>_d,parse:()=>_i,structure:()=>Wd});var Ed=42,
jd=47,_d="Comment",Wd={value:String};function _i(){let e=this.tokenStart,t=this.tokenEnd;return this.eat(25),t-e+2>=2&&this.charCodeAt(t-2)===Ed&&this.charCodeAt(t-1)===jd&&(t-=2),{type:"Comment",loc:this.
getLocation(e,this.tokenStart),value:this.substring(e+2,t)}}function Pd(e){this.token(25,"/*"+e.value+"*/")}var Wi={};k(Wi,{generate:()=>Fd,name:()=>Id,parse:()=>Pi,structure:()=>Nd});var Dd=new Set([
16,22,0]),Id="Condition",Nd={kind:String,children:[["Identifier","Feature","FeatureFunction","FeatureRange","SupportsDeclaration"]]};function vo(e){return this.lookupTypeNonSC(1)===1&&Dd.has(this.lookupTypeNonSC(
2))?this.Feature(e):this.FeatureRange(e)}var Rd={media:vo,container:vo,supports(){return this.SupportsDeclaration()}};function Pi(e="media"){let t=this.createList();e:for(;!this.eof;)switch(this.tokenType){case 25:case 13:
this.next();continue;case 1:t.push(this.Identifier());break;case 21:{let n=this.parseWithFallback(()=>Rd[e].call(this,e),()=>null);n||(n=this.parseWithFallback(()=>{this.eat(21);let r=this.Condition(e);
return this.eat(22),r},()=>this.GeneralEnclosed(e))),t.push(n);break}case 2:{let n=this.parseWithFallback(()=>this.FeatureFunction(e),()=>null);n||(n=this.GeneralEnclosed(e)),t.push(n);break}default:break e}
return t.isEmpty&&this.error("Condition is expected"),{type:"Condition",loc:this.getLocationFromList(t),kind:e,children:t}}function Fd(e){e.children.forEach(t=>{t.type==="Condition"?(this.token(21,"("),
this.node(t),this.token(22,")")):this.node(t)})}var Di={};k(Di,{generate:()=>Yd,name:()=>Hd,parse:()=>Ni,structure:()=>Qd,walkContext:()=>Xd});var Ii=33,Md=35,qd=36,$d=38,Bd=42,Vd=43,xo=47;function Ud(){
return this.Raw(this.consumeUntilExclamationMarkOrSemicolon,!0)}function Gd(){return this.Raw(this.consumeUntilExclamationMarkOrSemicolon,!1)}function Kd(){let e=this.tokenIndex,t=this.Value();return t.
type!=="Raw"&&this.eof===!1&&this.tokenType!==17&&this.isDelim(Ii)===!1&&this.isBalanceEdge(e)===!1&&this.error(),t}var Hd="Declaration",Xd="declaration",Qd={important:[Boolean,String],property:String,
value:["Value","Raw"]};function Ni(){let e=this.tokenStart,t=this.tokenIndex,n=Jd.call(this),r=Wn(n),o=r?this.parseCustomProperty:this.parseValue,i=r?Gd:Ud,a=!1,l;this.skipSC(),this.eat(16);let c=this.
tokenIndex;if(r||this.skipSC(),o?l=this.parseWithFallback(Kd,i):l=i.call(this,this.tokenIndex),r&&l.type==="Value"&&l.children.isEmpty){for(let s=c-this.tokenIndex;s<=0;s++)if(this.lookupType(s)===13){
l.children.appendData({type:"WhiteSpace",loc:null,value:" "});break}}return this.isDelim(Ii)&&(a=Zd.call(this),this.skipSC()),this.eof===!1&&this.tokenType!==17&&this.isBalanceEdge(t)===!1&&this.error(),
{type:"Declaration",loc:this.getLocation(e,this.tokenStart),important:a,property:n,value:l}}function Yd(e){this.token(1,e.property),this.token(16,":"),this.node(e.value),e.important&&(this.token(9,"!"),
this.token(1,e.important===!0?"important":e.important))}function Jd(){let e=this.tokenStart;if(this.tokenType===9)switch(this.charCodeAt(this.tokenStart)){case Bd:case qd:case Vd:case Md:case $d:this.
next();break;case xo:this.next(),this.isDelim(xo)&&this.next();break}return this.tokenType===4?this.eat(4):this.eat(1),this.substrToCursor(e)}function Zd(){this.eat(9),this.skipSC();let e=this.consume(
1);return e==="important"?!0:e}var Ri={};k(Ri,{generate:()=>rp,name:()=>tp,parse:()=>Fi,structure:()=>np});var ep=38;function rn(){return this.Raw(this.consumeUntilSemicolonIncluded,!0)}var tp="Declar\
ationList",np={children:[["Declaration","Atrule","Rule"]]};function Fi(){let e=this.createList();for(;!this.eof;)switch(this.tokenType){case 13:case 25:case 17:this.next();break;case 3:e.push(this.parseWithFallback(
this.Atrule.bind(this,!0),rn));break;default:this.isDelim(ep)?e.push(this.parseWithFallback(this.Rule,rn)):e.push(this.parseWithFallback(this.Declaration,rn))}return{type:"DeclarationList",loc:this.getLocationFromList(
e),children:e}}function rp(e){this.children(e,t=>{t.type==="Declaration"&&this.token(17,";")})}var Mi={};k(Mi,{generate:()=>ap,name:()=>op,parse:()=>qi,structure:()=>ip});var op="Dimension",ip={value:String,
unit:String};function qi(){let e=this.tokenStart,t=this.consumeNumber(12);return{type:"Dimension",loc:this.getLocation(e,this.tokenStart),value:t,unit:this.substring(e+t.length,this.tokenStart)}}function ap(e){
this.token(12,e.value+e.unit)}var $i={};k($i,{generate:()=>up,name:()=>lp,parse:()=>Bi,structure:()=>cp});var sp=47,lp="Feature",cp={kind:String,name:String,value:["Identifier","Number","Dimension","R\
atio","Function",null]};function Bi(e){let t=this.tokenStart,n,r=null;if(this.eat(21),this.skipSC(),n=this.consume(1),this.skipSC(),this.tokenType!==22){switch(this.eat(16),this.skipSC(),this.tokenType){case 10:
this.lookupNonWSType(1)===9?r=this.Ratio():r=this.Number();break;case 12:r=this.Dimension();break;case 1:r=this.Identifier();break;case 2:r=this.parseWithFallback(()=>{let o=this.Function(this.readSequence,
this.scope.Value);return this.skipSC(),this.isDelim(sp)&&this.error(),o},()=>this.Ratio());break;default:this.error("Number, dimension, ratio or identifier is expected")}this.skipSC()}return this.eof||
this.eat(22),{type:"Feature",loc:this.getLocation(t,this.tokenStart),kind:e,name:n,value:r}}function up(e){this.token(21,"("),this.token(1,e.name),e.value!==null&&(this.token(16,":"),this.node(e.value)),
this.token(22,")")}var Vi={};k(Vi,{generate:()=>hp,name:()=>dp,parse:()=>Ui,structure:()=>pp});var dp="FeatureFunction",pp={kind:String,feature:String,value:["Declaration","Selector"]};function mp(e,t){
let n=(this.features[e]||{})[t];return typeof n!="function"&&this.error(`Unknown feature ${t}()`),n}function Ui(e="unknown"){let t=this.tokenStart,n=this.consumeFunctionName(),r=mp.call(this,e,n.toLowerCase());
this.skipSC();let o=this.parseWithFallback(()=>{let i=this.tokenIndex,a=r.call(this);return this.eof===!1&&this.isBalanceEdge(i)===!1&&this.error(),a},()=>this.Raw(null,!1));return this.eof||this.eat(
22),{type:"FeatureFunction",loc:this.getLocation(t,this.tokenStart),kind:e,feature:n,value:o}}function hp(e){this.token(2,e.feature+"("),this.node(e.value),this.token(22,")")}var Gi={};k(Gi,{generate:()=>kp,
name:()=>bp,parse:()=>Ki,structure:()=>yp});var wo=47,gp=60,So=61,fp=62,bp="FeatureRange",yp={kind:String,left:["Identifier","Number","Dimension","Ratio","Function"],leftComparison:String,middle:["Ide\
ntifier","Number","Dimension","Ratio","Function"],rightComparison:[String,null],right:["Identifier","Number","Dimension","Ratio","Function",null]};function on(){switch(this.skipSC(),this.tokenType){case 10:
return this.isDelim(wo,this.lookupOffsetNonSC(1))?this.Ratio():this.Number();case 12:return this.Dimension();case 1:return this.Identifier();case 2:return this.parseWithFallback(()=>{let e=this.Function(
this.readSequence,this.scope.Value);return this.skipSC(),this.isDelim(wo)&&this.error(),e},()=>this.Ratio());default:this.error("Number, dimension, ratio or identifier is expected")}}function Co(e){if(this.
skipSC(),this.isDelim(gp)||this.isDelim(fp)){let t=this.source[this.tokenStart];return this.next(),this.isDelim(So)?(this.next(),t+"="):t}if(this.isDelim(So))return"=";this.error(`Expected ${e?'":", ':
""}"<", ">", "=" or ")"`)}function Ki(e="unknown"){let t=this.tokenStart;this.skipSC(),this.eat(21);let n=on.call(this),r=Co.call(this,n.type==="Identifier"),o=on.call(this),i=null,a=null;return this.
lookupNonWSType(0)!==22&&(i=Co.call(this),a=on.call(this)),this.skipSC(),this.eat(22),{type:"FeatureRange",loc:this.getLocation(t,this.tokenStart),kind:e,left:n,leftComparison:r,middle:o,rightComparison:i,
right:a}}function kp(e){this.token(21,"("),this.node(e.left),this.tokenize(e.leftComparison),this.node(e.middle),e.right&&(this.tokenize(e.rightComparison),this.node(e.right)),this.token(22,")")}var Hi={};
k(Hi,{generate:()=>Sp,name:()=>vp,parse:()=>Xi,structure:()=>wp,walkContext:()=>xp});var vp="Function",xp="function",wp={name:String,children:[[]]};function Xi(e,t){let n=this.tokenStart,r=this.consumeFunctionName(),
o=r.toLowerCase(),i;return i=t.hasOwnProperty(o)?t[o].call(this,t):e.call(this,t),this.eof||this.eat(22),{type:"Function",loc:this.getLocation(n,this.tokenStart),name:r,children:i}}function Sp(e){this.
token(2,e.name+"("),this.children(e),this.token(22,")")}var Qi={};k(Qi,{generate:()=>Ap,name:()=>Cp,parse:()=>Yi,structure:()=>zp});var Cp="GeneralEnclosed",zp={kind:String,function:[String,null],children:[
[]]};function Yi(e){let t=this.tokenStart,n=null;this.tokenType===2?n=this.consumeFunctionName():this.eat(21);let r=this.parseWithFallback(()=>{let o=this.tokenIndex,i=this.readSequence(this.scope.Value);
return this.eof===!1&&this.isBalanceEdge(o)===!1&&this.error(),i},()=>this.createSingleNodeList(this.Raw(null,!1)));return this.eof||this.eat(22),{type:"GeneralEnclosed",loc:this.getLocation(t,this.tokenStart),
kind:e,function:n,children:r}}function Ap(e){e.function?this.token(2,e.function+"("):this.token(21,"("),this.children(e),this.token(22,")")}var Ji={};k(Ji,{generate:()=>Ep,name:()=>Op,parse:()=>Zi,structure:()=>Lp,
xxx:()=>Tp});var Tp="XXX",Op="Hash",Lp={value:String};function Zi(){let e=this.tokenStart;return this.eat(4),{type:"Hash",loc:this.getLocation(e,this.tokenStart),value:this.substrToCursor(e+1)}}function Ep(e){
this.token(4,"#"+e.value)}var ea={};k(ea,{generate:()=>Wp,name:()=>jp,parse:()=>ta,structure:()=>_p});var jp="Identifier",_p={name:String};function ta(){return{type:"Identifier",loc:this.getLocation(this.
tokenStart,this.tokenEnd),name:this.consume(1)}}function Wp(e){this.token(1,e.name)}var na={};k(na,{generate:()=>Ip,name:()=>Pp,parse:()=>ra,structure:()=>Dp});var Pp="IdSelector",Dp={name:String};function ra(){
let e=this.tokenStart;return this.eat(4),{type:"IdSelector",loc:this.getLocation(e,this.tokenStart),name:this.substrToCursor(e+1)}}function Ip(e){this.token(9,"#"+e.name)}var oa={};k(oa,{generate:()=>Mp,
name:()=>Rp,parse:()=>ia,structure:()=>Fp});var Np=46,Rp="Layer",Fp={name:String};function ia(){let e=this.tokenStart,t=this.consume(1);for(;this.isDelim(Np);)this.eat(9),t+="."+this.consume(1);return{
type:"Layer",loc:this.getLocation(e,this.tokenStart),name:t}}function Mp(e){this.tokenize(e.name)}var aa={};k(aa,{generate:()=>Bp,name:()=>qp,parse:()=>sa,structure:()=>$p});var qp="LayerList",$p={children:[
["Layer"]]};function sa(){let e=this.createList();for(this.skipSC();!this.eof&&(e.push(this.Layer()),this.lookupTypeNonSC(0)===18);)this.skipSC(),this.next(),this.skipSC();return{type:"LayerList",loc:this.
getLocationFromList(e),children:e}}function Bp(e){this.children(e,()=>this.token(18,","))}var la={};k(la,{generate:()=>Gp,name:()=>Vp,parse:()=>ca,structure:()=>Up});var Vp="MediaQuery",Up={modifier:[
String,null],mediaType:[String,null],condition:["Condition",null]};function ca(){let e=this.tokenStart,t=null,n=null,r=null;if(this.skipSC(),this.tokenType===1&&this.lookupTypeNonSC(1)!==21){let o=this.
consume(1),i=o.toLowerCase();switch(i==="not"||i==="only"?(this.skipSC(),t=i,n=this.consume(1)):n=o,this.lookupTypeNonSC(0)){case 1:{this.skipSC(),this.eatIdent("and"),r=this.Condition("media");break}case 23:case 17:case 18:case 0:
break;default:this.error("Identifier or parenthesis is expected")}}else switch(this.tokenType){case 1:case 21:case 2:{r=this.Condition("media");break}case 23:case 17:case 0:break;default:this.error("I\
dentifier or parenthesis is expected")}return{type:"MediaQuery",loc:this.getLocation(e,this.tokenStart),modifier:t,mediaType:n,condition:r}}function Gp(e){e.mediaType?(e.modifier&&this.token(1,e.modifier),
this.token(1,e.mediaType),e.condition&&(this.token(1,"and"),this.node(e.condition))):e.condition&&this.node(e.condition)}var ua={};k(ua,{generate:()=>Xp,name:()=>Kp,parse:()=>da,structure:()=>Hp});var Kp="\
MediaQueryList",Hp={children:[["MediaQuery"]]};function da(){let e=this.createList();for(this.skipSC();!this.eof&&(e.push(this.MediaQuery()),this.tokenType===18);)this.next();return{type:"MediaQueryLi\
st",loc:this.getLocationFromList(e),children:e}}function Xp(e){this.children(e,()=>this.token(18,","))}var pa={};k(pa,{generate:()=>Zp,name:()=>Yp,parse:()=>ma,structure:()=>Jp});var Qp=38,Yp="Nesting\
Selector",Jp={};function ma(){let e=this.tokenStart;return this.eatDelim(Qp),{type:"NestingSelector",loc:this.getLocation(e,this.tokenStart)}}function Zp(){this.token(9,"&")}var ha={};k(ha,{generate:()=>nm,
name:()=>em,parse:()=>ga,structure:()=>tm});var em="Nth",tm={nth:["AnPlusB","Identifier"],selector:["SelectorList",null]};function ga(){this.skipSC();let e=this.tokenStart,t=e,n=null,r;return this.lookupValue(
0,"odd")||this.lookupValue(0,"even")?r=this.Identifier():r=this.AnPlusB(),t=this.tokenStart,this.skipSC(),this.lookupValue(0,"of")&&(this.next(),n=this.SelectorList(),t=this.tokenStart),{type:"Nth",loc:this.
getLocation(e,t),nth:r,selector:n}}function nm(e){this.node(e.nth),e.selector!==null&&(this.token(1,"of"),this.node(e.selector))}var fa={};k(fa,{generate:()=>im,name:()=>rm,parse:()=>ba,structure:()=>om});
var rm="Number",om={value:String};function ba(){return{type:"Number",loc:this.getLocation(this.tokenStart,this.tokenEnd),value:this.consume(10)}}function im(e){this.token(10,e.value)}var ya={};k(ya,{generate:()=>lm,
name:()=>am,parse:()=>ka,structure:()=>sm});var am="Operator",sm={value:String};function ka(){let e=this.tokenStart;return this.next(),{type:"Operator",loc:this.getLocation(e,this.tokenStart),value:this.
substrToCursor(e)}}function lm(e){this.tokenize(e.value)}var va={};k(va,{generate:()=>dm,name:()=>cm,parse:()=>xa,structure:()=>um});var cm="Parentheses",um={children:[[]]};function xa(e,t){let n=this.
tokenStart,r=null;return this.eat(21),r=e.call(this,t),this.eof||this.eat(22),{type:"Parentheses",loc:this.getLocation(n,this.tokenStart),children:r}}function dm(e){this.token(21,"("),this.children(e),
this.token(22,")")}var wa={};k(wa,{generate:()=>hm,name:()=>pm,parse:()=>Sa,structure:()=>mm});var pm="Percentage",mm={value:String};function Sa(){return{type:"Percentage",loc:this.getLocation(this.tokenStart,
this.tokenEnd),value:this.consumeNumber(11)}}function hm(e){this.token(11,e.value+"%")}var Ca={};k(Ca,{generate:()=>ym,name:()=>gm,parse:()=>za,structure:()=>bm,walkContext:()=>fm});var gm="PseudoClas\
sSelector",fm="function",bm={name:String,children:[["Raw"],null]};function za(){let e=this.tokenStart,t=null,n,r;return this.eat(16),this.tokenType===2?(n=this.consumeFunctionName(),r=n.toLowerCase(),
this.lookupNonWSType(0)==22?t=this.createList():hasOwnProperty.call(this.pseudo,r)?(this.skipSC(),t=this.pseudo[r].call(this),this.skipSC()):(t=this.createList(),t.push(this.Raw(null,!1))),this.eat(22)):
n=this.consume(1),{type:"PseudoClassSelector",loc:this.getLocation(e,this.tokenStart),name:n,children:t}}function ym(e){this.token(16,":"),e.children===null?this.token(1,e.name):(this.token(2,e.name+"\
("),this.children(e),this.token(22,")"))}var Aa={};k(Aa,{generate:()=>wm,name:()=>km,parse:()=>Ta,structure:()=>xm,walkContext:()=>vm});var km="PseudoElementSelector",vm="function",xm={name:String,children:[
["Raw"],null]};function Ta(){let e=this.tokenStart,t=null,n,r;return this.eat(16),this.eat(16),this.tokenType===2?(n=this.consumeFunctionName(),r=n.toLowerCase(),this.lookupNonWSType(0)==22?t=this.createList():
hasOwnProperty.call(this.pseudo,r)?(this.skipSC(),t=this.pseudo[r].call(this),this.skipSC()):(t=this.createList(),t.push(this.Raw(null,!1))),this.eat(22)):n=this.consume(1),{type:"PseudoElementSelecto\
r",loc:this.getLocation(e,this.tokenStart),name:n,children:t}}function wm(e){this.token(16,":"),this.token(16,":"),e.children===null?this.token(1,e.name):(this.token(2,e.name+"("),this.children(e),this.
token(22,")"))}var Oa={};k(Oa,{generate:()=>zm,name:()=>Sm,parse:()=>La,structure:()=>Cm});var zo=47;function Ao(){switch(this.skipSC(),this.tokenType){case 10:return this.Number();case 2:return this.
Function(this.readSequence,this.scope.Value);default:this.error("Number of function is expected")}}var Sm="Ratio",Cm={left:["Number","Function"],right:["Number","Function",null]};function La(){let e=this.
tokenStart,t=Ao.call(this),n=null;return this.skipSC(),this.isDelim(zo)&&(this.eatDelim(zo),n=Ao.call(this)),{type:"Ratio",loc:this.getLocation(e,this.tokenStart),left:t,right:n}}function zm(e){this.node(
e.left),this.token(9,"/"),e.right?this.node(e.right):this.node(10,1)}var Ea={};k(Ea,{generate:()=>Lm,name:()=>Tm,parse:()=>ja,structure:()=>Om});function Am(){return this.tokenIndex>0&&this.lookupType(
-1)===13?this.tokenIndex>1?this.getTokenStart(this.tokenIndex-1):this.firstCharOffset:this.tokenStart}var Tm="Raw",Om={value:String};function ja(e,t){let n=this.getTokenStart(this.tokenIndex),r;return this.
skipUntilBalanced(this.tokenIndex,e||this.consumeUntilBalanceEnd),t&&this.tokenStart>n?r=Am.call(this):r=this.tokenStart,{type:"Raw",loc:this.getLocation(n,r),value:this.substring(n,r)}}function Lm(e){
this.tokenize(e.value)}var _a={};k(_a,{generate:()=>Pm,name:()=>jm,parse:()=>Wa,structure:()=>Wm,walkContext:()=>_m});function To(){return this.Raw(this.consumeUntilLeftCurlyBracket,!0)}function Em(){
let e=this.SelectorList();return e.type!=="Raw"&&this.eof===!1&&this.tokenType!==23&&this.error(),e}var jm="Rule",_m="rule",Wm={prelude:["SelectorList","Raw"],block:["Block"]};function Wa(){let e=this.
tokenIndex,t=this.tokenStart,n,r;return this.parseRulePrelude?n=this.parseWithFallback(Em,To):n=To.call(this,e),r=this.Block(!0),{type:"Rule",loc:this.getLocation(t,this.tokenStart),prelude:n,block:r}}
function Pm(e){this.node(e.prelude),this.node(e.block)}var Pa={};k(Pa,{generate:()=>Nm,name:()=>Dm,parse:()=>Da,structure:()=>Im});var Dm="Scope",Im={root:["SelectorList","Raw",null],limit:["SelectorL\
ist","Raw",null]};function Da(){let e=null,t=null;this.skipSC();let n=this.tokenStart;return this.tokenType===21&&(this.next(),this.skipSC(),e=this.parseWithFallback(this.SelectorList,()=>this.Raw(!1,
!0)),this.skipSC(),this.eat(22)),this.lookupNonWSType(0)===1&&(this.skipSC(),this.eatIdent("to"),this.skipSC(),this.eat(21),this.skipSC(),t=this.parseWithFallback(this.SelectorList,()=>this.Raw(!1,!0)),
this.skipSC(),this.eat(22)),{type:"Scope",loc:this.getLocation(n,this.tokenStart),root:e,limit:t}}function Nm(e){e.root&&(this.token(21,"("),this.node(e.root),this.token(22,")")),e.limit&&(this.token(
1,"to"),this.token(21,"("),this.node(e.limit),this.token(22,")"))}var Ia={};k(Ia,{generate:()=>Mm,name:()=>Rm,parse:()=>Na,structure:()=>Fm});var Rm="Selector",Fm={children:[["TypeSelector","IdSelecto\
r","ClassSelector","AttributeSelector","PseudoClassSelector","PseudoElementSelector","Combinator"]]};function Na(){let e=this.readSequence(this.scope.Selector);return this.getFirstListNode(e)===null&&
this.error("Selector is expected"),{type:"Selector",loc:this.getLocationFromList(e),children:e}}function Mm(e){this.children(e)}var Ra={};k(Ra,{generate:()=>Vm,name:()=>qm,parse:()=>Fa,structure:()=>Bm,
walkContext:()=>$m});var qm="SelectorList",$m="selector",Bm={children:[["Selector","Raw"]]};function Fa(){let e=this.createList();for(;!this.eof;){if(e.push(this.Selector()),this.tokenType===18){this.
next();continue}break}return{type:"SelectorList",loc:this.getLocationFromList(e),children:e}}function Vm(e){this.children(e,()=>this.token(18,","))}var Ma={};k(Ma,{generate:()=>Hm,name:()=>Gm,parse:()=>Va,
structure:()=>Km});var Um={};k(Um,{decode:()=>Qn,encode:()=>Ba});var Sn=92,qa=34,$a=39;function Qn(e){let t=e.length,n=e.charCodeAt(0),r=n===qa||n===$a?1:0,o=r===1&&t>1&&e.charCodeAt(t-1)===n?t-2:t-1,
i="";for(let a=r;a<=o;a++){let l=e.charCodeAt(a);if(l===Sn){if(a===o){a!==t-1&&(i=e.substr(a+1));break}if(l=e.charCodeAt(++a),Q(Sn,l)){let c=a-1,s=we(e,c);a=s-1,i+=jn(e.substring(c+1,s))}else l===13&&
e.charCodeAt(a+1)===10&&a++}else i+=e[a]}return i}function Ba(e,t){let n=t?"'":'"',r=t?$a:qa,o="",i=!1;for(let a=0;a<e.length;a++){let l=e.charCodeAt(a);if(l===0){o+="\uFFFD";continue}if(l<=31||l===127){
o+="\\"+l.toString(16),i=!0;continue}l===r||l===Sn?(o+="\\"+e.charAt(a),i=!1):(i&&(he(l)||xe(l))&&(o+=" "),o+=e.charAt(a),i=!1)}return n+o+n}var Gm="String",Km={value:String};function Va(){return{type:"\
String",loc:this.getLocation(this.tokenStart,this.tokenEnd),value:Qn(this.consume(5))}}function Hm(e){this.token(5,Ba(e.value))}var Ua={};k(Ua,{generate:()=>Zm,name:()=>Qm,parse:()=>Ga,structure:()=>Jm,
walkContext:()=>Ym});var Xm=33;function Oo(){return this.Raw(null,!1)}var Qm="StyleSheet",Ym="stylesheet",Jm={children:[["Comment","CDO","CDC","Atrule","Rule","Raw"]]};function Ga(){let e=this.tokenStart,
t=this.createList(),n;for(;!this.eof;){switch(this.tokenType){case 13:this.next();continue;case 25:if(this.charCodeAt(this.tokenStart+2)!==Xm){this.next();continue}n=this.Comment();break;case 14:n=this.
CDO();break;case 15:n=this.CDC();break;case 3:n=this.parseWithFallback(this.Atrule,Oo);break;default:n=this.parseWithFallback(this.Rule,Oo)}t.push(n)}return{type:"StyleSheet",loc:this.getLocation(e,this.
tokenStart),children:t}}function Zm(e){this.children(e)}var Ka={};k(Ka,{generate:()=>nh,name:()=>eh,parse:()=>Ha,structure:()=>th});var eh="SupportsDeclaration",th={declaration:"Declaration"};function Ha(){
let e=this.tokenStart;this.eat(21),this.skipSC();let t=this.Declaration();return this.eof||this.eat(22),{type:"SupportsDeclaration",loc:this.getLocation(e,this.tokenStart),declaration:t}}function nh(e){
this.token(21,"("),this.node(e.declaration),this.token(22,")")}var Xa={};k(Xa,{generate:()=>ah,name:()=>oh,parse:()=>Qa,structure:()=>ih});var rh=42,Lo=124;function an(){this.tokenType!==1&&this.isDelim(
rh)===!1&&this.error("Identifier or asterisk is expected"),this.next()}var oh="TypeSelector",ih={name:String};function Qa(){let e=this.tokenStart;return this.isDelim(Lo)?(this.next(),an.call(this)):(an.
call(this),this.isDelim(Lo)&&(this.next(),an.call(this))),{type:"TypeSelector",loc:this.getLocation(e,this.tokenStart),name:this.substrToCursor(e)}}function ah(e){this.tokenize(e.name)}var Ya={};k(Ya,
{generate:()=>dh,name:()=>ch,parse:()=>es,structure:()=>uh});var Ja=43,Za=45,Cn=63;function Ue(e,t){let n=0;for(let r=this.tokenStart+e;r<this.tokenEnd;r++){let o=this.charCodeAt(r);if(o===Za&&t&&n!==
0)return Ue.call(this,e+n+1,!1),-1;he(o)||this.error(t&&n!==0?"Hyphen minus"+(n<6?" or hex digit":"")+" is expected":n<6?"Hex digit is expected":"Unexpected input",r),++n>6&&this.error("Too many hex d\
igits",r)}return this.next(),n}function ut(e){let t=0;for(;this.isDelim(Cn);)++t>e&&this.error("Too many question marks"),this.next()}function sh(e){this.charCodeAt(this.tokenStart)!==e&&this.error((e===
Ja?"Plus sign":"Hyphen minus")+" is expected")}function lh(){let e=0;switch(this.tokenType){case 10:if(e=Ue.call(this,1,!0),this.isDelim(Cn)){ut.call(this,6-e);break}if(this.tokenType===12||this.tokenType===
10){sh.call(this,Za),Ue.call(this,1,!1);break}break;case 12:e=Ue.call(this,1,!0),e>0&&ut.call(this,6-e);break;default:if(this.eatDelim(Ja),this.tokenType===1){e=Ue.call(this,0,!0),e>0&&ut.call(this,6-
e);break}if(this.isDelim(Cn)){this.next(),ut.call(this,5);break}this.error("Hex digit or question mark is expected")}}var ch="UnicodeRange",uh={value:String};function es(){let e=this.tokenStart;return this.
eatIdent("u"),lh.call(this),{type:"UnicodeRange",loc:this.getLocation(e,this.tokenStart),value:this.substrToCursor(e)}}function dh(e){this.tokenize(e.value)}var ts={};k(ts,{generate:()=>kh,name:()=>bh,
parse:()=>is,structure:()=>yh});var ph={};k(ph,{decode:()=>rs,encode:()=>os});var mh=32,zn=92,hh=34,gh=39,fh=40,ns=41;function rs(e){let t=e.length,n=4,r=e.charCodeAt(t-1)===ns?t-2:t-1,o="";for(;n<r&&
xe(e.charCodeAt(n));)n++;for(;n<r&&xe(e.charCodeAt(r));)r--;for(let i=n;i<=r;i++){let a=e.charCodeAt(i);if(a===zn){if(i===r){i!==t-1&&(o=e.substr(i+1));break}if(a=e.charCodeAt(++i),Q(zn,a)){let l=i-1,
c=we(e,l);i=c-1,o+=jn(e.substring(l+1,c))}else a===13&&e.charCodeAt(i+1)===10&&i++}else o+=e[i]}return o}function os(e){let t="",n=!1;for(let r=0;r<e.length;r++){let o=e.charCodeAt(r);if(o===0){t+="\uFFFD";
continue}if(o<=31||o===127){t+="\\"+o.toString(16),n=!0;continue}o===mh||o===zn||o===hh||o===gh||o===fh||o===ns?(t+="\\"+e.charAt(r),n=!1):(n&&he(o)&&(t+=" "),t+=e.charAt(r),n=!1)}return"url("+t+")"}var bh="\
Url",yh={value:String};function is(){let e=this.tokenStart,t;switch(this.tokenType){case 7:t=rs(this.consume(7));break;case 2:this.cmpStr(this.tokenStart,this.tokenEnd,"url(")||this.error("Function na\
me must be `url`"),this.eat(2),this.skipSC(),t=Qn(this.consume(5)),this.skipSC(),this.eof||this.eat(22);break;default:this.error("Url or Function is expected")}return{type:"Url",loc:this.getLocation(e,
this.tokenStart),value:t}}function kh(e){this.token(7,os(e.value))}var as={};k(as,{generate:()=>wh,name:()=>vh,parse:()=>ss,structure:()=>xh});var vh="Value",xh={children:[[]]};function ss(){let e=this.
tokenStart,t=this.readSequence(this.scope.Value);return{type:"Value",loc:this.getLocation(e,this.tokenStart),children:t}}function wh(e){this.children(e)}var ls={};k(ls,{generate:()=>Ah,name:()=>Ch,parse:()=>cs,
structure:()=>zh});var Sh=Object.freeze({type:"WhiteSpace",loc:null,value:" "}),Ch="WhiteSpace",zh={value:String};function cs(){return this.eat(13),Sh}function Ah(e){this.token(13,e.value)}var Th={generic:!0,
cssWideKeywords:Pn,...Nu,node:Xn},us={};k(us,{AtrulePrelude:()=>Wh,Selector:()=>Vh,Value:()=>Kh});var Oh=35,Lh=42,Eo=43,Eh=45,jh=47,_h=117;function ds(e){switch(this.tokenType){case 4:return this.Hash();case 18:
return this.Operator();case 21:return this.Parentheses(this.readSequence,e.recognizer);case 19:return this.Brackets(this.readSequence,e.recognizer);case 5:return this.String();case 12:return this.Dimension();case 11:
return this.Percentage();case 10:return this.Number();case 2:return this.cmpStr(this.tokenStart,this.tokenEnd,"url(")?this.Url():this.Function(this.readSequence,e.recognizer);case 7:return this.Url();case 1:
return this.cmpChar(this.tokenStart,_h)&&this.cmpChar(this.tokenStart+1,Eo)?this.UnicodeRange():this.Identifier();case 9:{let t=this.charCodeAt(this.tokenStart);if(t===jh||t===Lh||t===Eo||t===Eh)return this.
Operator();t===Oh&&this.error("Hex or identifier is expected",this.tokenStart+1);break}}}var Wh={getNode:ds},Ph=35,Dh=38,Ih=42,Nh=43,Rh=47,jo=46,Fh=62,Mh=124,qh=126;function $h(e,t){t.last!==null&&t.last.
type!=="Combinator"&&e!==null&&e.type!=="Combinator"&&t.push({type:"Combinator",loc:null,name:" "})}function Bh(){switch(this.tokenType){case 19:return this.AttributeSelector();case 4:return this.IdSelector();case 16:
return this.lookupType(1)===16?this.PseudoElementSelector():this.PseudoClassSelector();case 1:return this.TypeSelector();case 10:case 11:return this.Percentage();case 12:this.charCodeAt(this.tokenStart)===
jo&&this.error("Identifier is expected",this.tokenStart+1);break;case 9:{switch(this.charCodeAt(this.tokenStart)){case Nh:case Fh:case qh:case Rh:return this.Combinator();case jo:return this.ClassSelector();case Ih:case Mh:
return this.TypeSelector();case Ph:return this.IdSelector();case Dh:return this.NestingSelector()}break}}}var Vh={onWhiteSpace:$h,getNode:Bh};function Uh(){return this.createSingleNodeList(this.Raw(null,
!1))}function Gh(){let e=this.createList();if(this.skipSC(),e.push(this.Identifier()),this.skipSC(),this.tokenType===18){e.push(this.Operator());let t=this.tokenIndex,n=this.parseCustomProperty?this.Value(
null):this.Raw(this.consumeUntilExclamationMarkOrSemicolon,!1);if(n.type==="Value"&&n.children.isEmpty){for(let r=t-this.tokenIndex;r<=0;r++)if(this.lookupType(r)===13){n.children.appendData({type:"Wh\
iteSpace",loc:null,value:" "});break}}e.push(n)}return e}function _o(e){return e!==null&&e.type==="Operator"&&(e.value[e.value.length-1]==="-"||e.value[e.value.length-1]==="+")}var Kh={getNode:ds,onWhiteSpace(e,t){
_o(e)&&(e.value=" "+e.value),_o(t.last)&&(t.last.value+=" ")},expression:Uh,var:Gh},Hh=new Set(["none","and","not","or"]),Xh={parse:{prelude(){let e=this.createList();if(this.tokenType===1){let t=this.
substring(this.tokenStart,this.tokenEnd);Hh.has(t.toLowerCase())||e.push(this.Identifier())}return e.push(this.Condition("container")),e},block(e=!1){return this.Block(e)}}},Qh={parse:{prelude:null,block(){
return this.Block(!0)}}};function sn(e,t){return this.parseWithFallback(()=>{try{return e.call(this)}finally{this.skipSC(),this.lookupNonWSType(0)!==22&&this.error()}},t||(()=>this.Raw(null,!0)))}var Wo={
layer(){this.skipSC();let e=this.createList(),t=sn.call(this,this.Layer);return(t.type!=="Raw"||t.value!=="")&&e.push(t),e},supports(){this.skipSC();let e=this.createList(),t=sn.call(this,this.Declaration,
()=>sn.call(this,()=>this.Condition("supports")));return(t.type!=="Raw"||t.value!=="")&&e.push(t),e}},Yh={parse:{prelude(){let e=this.createList();switch(this.tokenType){case 5:e.push(this.String());break;case 7:case 2:
e.push(this.Url());break;default:this.error("String or url() is expected")}return this.skipSC(),this.tokenType===1&&this.cmpStr(this.tokenStart,this.tokenEnd,"layer")?e.push(this.Identifier()):this.tokenType===
2&&this.cmpStr(this.tokenStart,this.tokenEnd,"layer(")&&e.push(this.Function(null,Wo)),this.skipSC(),this.tokenType===2&&this.cmpStr(this.tokenStart,this.tokenEnd,"supports(")&&e.push(this.Function(null,
Wo)),(this.lookupNonWSType(0)===1||this.lookupNonWSType(0)===21)&&e.push(this.MediaQueryList()),e},block:null}},Jh={parse:{prelude(){return this.createSingleNodeList(this.LayerList())},block(){return this.
Block(!1)}}},Zh={parse:{prelude(){return this.createSingleNodeList(this.MediaQueryList())},block(e=!1){return this.Block(e)}}},eg={parse:{prelude(){return this.createSingleNodeList(this.SelectorList())},
block(){return this.Block(!0)}}},tg={parse:{prelude(){return this.createSingleNodeList(this.SelectorList())},block(){return this.Block(!0)}}},ng={parse:{prelude(){return this.createSingleNodeList(this.
Scope())},block(e=!1){return this.Block(e)}}},rg={parse:{prelude:null,block(e=!1){return this.Block(e)}}},og={parse:{prelude(){return this.createSingleNodeList(this.Condition("supports"))},block(e=!1){
return this.Block(e)}}},ig={container:Xh,"font-face":Qh,import:Yh,layer:Jh,media:Zh,nest:eg,page:tg,scope:ng,"starting-style":rg,supports:og};function ag(){let e=this.createList();this.skipSC();e:for(;!this.
eof;){switch(this.tokenType){case 1:e.push(this.Identifier());break;case 5:e.push(this.String());break;case 18:e.push(this.Operator());break;case 22:break e;default:this.error("Identifier, string or c\
omma is expected")}this.skipSC()}return e}var ye={parse(){return this.createSingleNodeList(this.SelectorList())}},ln={parse(){return this.createSingleNodeList(this.Selector())}},sg={parse(){return this.
createSingleNodeList(this.Identifier())}},lg={parse:ag},dt={parse(){return this.createSingleNodeList(this.Nth())}},cg={dir:sg,has:ye,lang:lg,matches:ye,is:ye,"-moz-any":ye,"-webkit-any":ye,where:ye,not:ye,
"nth-child":dt,"nth-last-child":dt,"nth-last-of-type":dt,"nth-of-type":dt,slotted:ln,host:ln,"host-context":ln},ps={};k(ps,{AnPlusB:()=>ui,Atrule:()=>pi,AtrulePrelude:()=>hi,AttributeSelector:()=>bi,Block:()=>vi,
Brackets:()=>wi,CDC:()=>Ci,CDO:()=>Ai,ClassSelector:()=>Oi,Combinator:()=>Ei,Comment:()=>_i,Condition:()=>Pi,Declaration:()=>Ni,DeclarationList:()=>Fi,Dimension:()=>qi,Feature:()=>Bi,FeatureFunction:()=>Ui,
FeatureRange:()=>Ki,Function:()=>Xi,GeneralEnclosed:()=>Yi,Hash:()=>Zi,IdSelector:()=>ra,Identifier:()=>ta,Layer:()=>ia,LayerList:()=>sa,MediaQuery:()=>ca,MediaQueryList:()=>da,NestingSelector:()=>ma,
Nth:()=>ga,Number:()=>ba,Operator:()=>ka,Parentheses:()=>xa,Percentage:()=>Sa,PseudoClassSelector:()=>za,PseudoElementSelector:()=>Ta,Ratio:()=>La,Raw:()=>ja,Rule:()=>Wa,Scope:()=>Da,Selector:()=>Na,SelectorList:()=>Fa,
String:()=>Va,StyleSheet:()=>Ga,SupportsDeclaration:()=>Ha,TypeSelector:()=>Qa,UnicodeRange:()=>es,Url:()=>is,Value:()=>ss,WhiteSpace:()=>cs});var ug={parseContext:{default:"StyleSheet",stylesheet:"St\
yleSheet",atrule:"Atrule",atrulePrelude(e){return this.AtrulePrelude(e.atrule?String(e.atrule):null)},mediaQueryList:"MediaQueryList",mediaQuery:"MediaQuery",condition(e){return this.Condition(e.kind)},
rule:"Rule",selectorList:"SelectorList",selector:"Selector",block(){return this.Block(!0)},declarationList:"DeclarationList",declaration:"Declaration",value:"Value"},features:{supports:{selector(){return this.
Selector()}},container:{style(){return this.Declaration()}}},scope:us,atrule:ig,pseudo:cg,node:ps},dg={node:Xn},pg=Iu({...Th,...ug,...dg});var mg={};k(mg,{decode:()=>hg,encode:()=>gg});var Po=92;function hg(e){let t=e.length-1,n="";for(let r=0;r<e.length;r++){let o=e.charCodeAt(r);if(o===Po){if(r===t)break;if(o=e.charCodeAt(++r),Q(Po,o)){
let i=r-1,a=we(e,i);r=a-1,n+=jn(e.substring(i+1,a))}else o===13&&e.charCodeAt(r+1)===10&&r++}else n+=e[r]}return n}function gg(e){let t="";if(e.length===1&&e.charCodeAt(0)===45)return"\\-";for(let n=0;n<
e.length;n++){let r=e.charCodeAt(n);if(r===0){t+="\uFFFD";continue}if(r<=31||r===127||r>=48&&r<=57&&(n===0||n===1&&e.charCodeAt(0)===45)){t+="\\"+r.toString(16)+" ";continue}Ln(r)?t+=e.charAt(n):t+="\\"+
e.charAt(n)}return t}var{tokenize:Df,parse:If,generate:Nf,lexer:Rf,createLexer:Ff,walk:Mf,find:qf,findLast:$f,findAll:Bf,toPlainObject:Vf,fromPlainObject:Uf,fork:ms}=pg;var Yn=class{#e=ms(_r.next).lexer;properties=new $(Object.keys(this.#e.properties).filter(t=>!t.startsWith("-")));hasProperty(t){return Object.hasOwn(this.#e.properties,t)}hasFunction(t){return Object.
hasOwn(this.#e.types,`${t}()`)}accepts(t,n){return this.#r(t)(n)}#r=te(t=>te(n=>this.#e.matchProperty(t,n).error?.name!=="SyntaxMatchError"));keywordsOf=te(t=>this.#n([this.#e.properties[t]]));isKeyword(t){
return this.#t??=this.#n(Object.values(this.#e.properties)),this.#t.has(t)}#t;#n(t){let[n,r]=[new Set,new Set(t)];for(let o of r)o?.syntax&&qn.walk(o.syntax,i=>{i.type==="Keyword"?n.add(i.name.toLowerCase()):
i.type==="Type"?r.add(this.#e.types[i.name]):i.type==="Property"&&r.add(this.#e.properties[i.name])});return n}},_t=P(()=>new Yn);var fg=80,bg=/^(calc|min|max|clamp)$/,yg=/(^|[\s,(])-(webkit|moz|ms|o|apple)-|\\[09]|progid:|!|\b(env|attr|if|calc-size)\(|\(\s*from\s|[{}]/i;function Jn(e,t,n){if(t===""||t.includes("\uE000")||yg.test(
t))return;let r=fe(t),o=Se(r),i=l=>l.type==="variable"||l.type==="unknown"||l.type==="function"&&l.name!==""&&!n.hasFunction(l.name);if(o.length>fg||o.some(i))return;let a=o.flatMap(l=>l.type==="funct\
ion"&&bg.test(l.name)?Ze(l.args):[]).map(kg).find(Boolean);if(a)return{remedy:a,certain:!0};if(!n.accepts(e,t))return vg(e,t,r,n)??xg(e,t,o,n)}function kg(e){let t=c=>c?.type==="number"||c?.type==="fu\
nction",n=c=>c.type==="delim"&&/^[+-]$/.test(c.text),r=(c,s)=>n(c)?e[s-1]?.end===c.start||e[s+1]?.start===c.end:c.type==="number"&&t(e[s-1]);if(e.some(r))return`put a space on both sides of ${y("+")} \
and ${y("-")}`;let o=[[]];for(let c of e)n(c)?o.push([]):o.at(-1)?.push(c);let i=o.filter(c=>c.every(({type:s})=>s==="number"||s==="delim")),a=c=>c.some(s=>s.type==="number"&&s.unit!=="");return i.some(
c=>!a(c))&&i.some(c=>a(c)&&!c.some(s=>s.type==="delim"&&s.text==="/"))?"give every term of the sum a unit, zero too":void 0}function vg(e,t,n,r){let o=c=>c?.type==="hash"||c?.type==="function"&&rr.has(
c.name),i=Se(n).find(c=>c.type==="function"&&/^(rgb|hsl|oklch)a?$/.test(c.name)&&o(c.args[0]));if(i?.type==="function")return{certain:!0,remedy:`take ${y(`${i.name}()`)} away, since what it wraps is a\
 whole colour; ${y("color-mix()")} makes one translucent`};if(/^--[\w-]+$/.test(t))return{certain:!0,remedy:`read the variable with ${y(`var(${t})`)}`};if(n.some(c=>c.type==="delim"&&c.text===":"))return{
certain:!0,remedy:"end it with a semicolon"};let a=n.filter(c=>c.type==="number");if(a.length>=3&&r.accepts(e,"red")&&n.every(({type:c})=>c==="number"||c==="delim")){let c=a[0]?.unit==="%"||(a[0]?.value??
1)%1>0&&a[1]?.unit===""?"oklch":a[1]?.unit==="%"?"hsl":"rgb";return{certain:!0,remedy:`wrap the channels in ${y(`${c}()`)}`}}let l=a.reduceRight((c,{unit:s,value:u,end:d})=>s===""&&u!==0?`${c.slice(0,
d)}px${c.slice(d)}`:c,t);return l!==t&&r.accepts(e,l)?{certain:!0,remedy:`add a unit, as in ${y(l)}`}:void 0}function xg(e,t,n,r){let o=r.keywordsOf(e),i=n.filter(u=>u.type==="ident").filter(({name:u})=>!o.
has(u)),[a]=i,l=a&&ae(a.name,o,2),s=a&&l&&r.accepts(e,t.slice(0,a.start)+l.name+t.slice(a.end))?{typed:a.text,near:l}:void 0;return{remedy:`write a value that ${y(e)} takes, or delete the declaration`,
certain:s?.near.clear===!0||i.every(({name:u})=>r.isKeyword(u)),slip:s}}function hs(e,t){let{property:n,value:r}=e.declaration,o=r.includes("var(")?wg(e):void 0;return o||!Ne(n)?o:Sg(e,t)}function wg(e){let{value:t}=e.declaration;for(let n of Se(fe(t))){let[r,o]=n.type===
"function"&&n.name==="var"?n.args:[],i=r?.type==="hash"||r?.type==="number"||r?.type==="function"&&r.name==="var",a=r?.type==="ident"&&!Ne(r.text)&&(!o||o.type==="delim"&&o.text===",");if(!r||!(i||a))
continue;let[l,c]=[n,r].map(({start:s,end:u})=>t.slice(s,u));return{violation:`${y(l)} names no custom property, so the browser drops the declaration`,remedy:i?`write ${y(c)} alone`:`begin the name wi\
th ${y("--")}`,edit:i&&!o?Nt(e,n,c):void 0}}}function Sg(e,t){let{file:n,declaration:r}=e;if(!r.value.includes("$")||hr(n,r)?.language!=="sass")return;let o=fe(r.value),i=Se(o).find(c=>c.type==="varia\
ble");if(!i?.name.startsWith("$"))return;let a=`#{${o.length===1?r.value:i.name}}`,l=o[0]===i&&o.length===1&&gr(t,i.name,e);return{violation:`Sass leaves ${y(i.name)} as text in ${y(r.property)}, so w\
hatever reads it is dropped`,remedy:`write ${y(a)}`,edit:l?Nt(e,i,a):void 0}}var Cg=/^(?!mso-|composes$)[a-z][a-z-]*$/,zg=/^(rgb|hsl|oklch)a?\(\s*var\([^()]*\)[^()]*\)$/,fs=D({name:"dropped-declaration",summary:"reports declarations that the browser drops, once their variables\
 are written out in each theme",tier:"T1",inputs:["styles","markup"],*judge(e,t){let n=new Set;for(let r of tt(t,e))for(let o of Ag(r,e)?r.declarations:[]){let i=n.has(o.start)?void 0:Tg({file:e,block:r,
declaration:o},t);i&&(n.add(o.start),yield i)}}});function Ag({kind:e,written:t,element:n,selectors:r,conditions:o},{facts:i}){return e==="descriptors"||e==="file"||r.some(a=>/^:(export|import)/.test(
a))||o.some(a=>a.startsWith("@supports"))?!1:t===void 0||t==="template"||t==="object"&&/^[a-z]/.test(i.elements[n??-1]?.tag??"")}function Tg(e,t){let{block:n,declaration:r}=e,{property:o,value:i,utility:a}=r;
if(a&&(!a.certain||!a.arbitrary&&!Og(e,t)))return;let l=hs(e,t);if(l)return{...V(e),...l,subject:o,verdict:"VIOLATION"};if(Ne(o)){let s=a&&o==="--tw-shadow"?"box-shadow":zg.test(i)&&"color";return s?gs(
e,s,t):void 0}if(!Cg.test(o))return;if(!_t(t).hasProperty(o))return n.kind==="style"?Eg(e,t):void 0;let c=gs(e,o,t);return c&&!Lg(r,n)?c:void 0}function Og({file:e,declaration:t},n){return mr(n,e)===3&&
/var\(--(?!tw-)/.test(t.value)}function Lg(e,{declarations:t}){let n=t.filter(({property:r,utility:o})=>r===e.property&&!o);return n.length>1&&!(n.at(-1)===e&&or(e.value).length>0)}function Eg(e,t){let{
block:n,declaration:r}=e,{property:o,value:i}=r,a=_t(t),l=a.properties.nearest(o,2),c=l&&!Jn(l.name,i,a)?l:void 0;if(!c&&(i.includes("\uE000")||i===""))return;let s={...V(e),end:r.start+o.length};return{
...V(e),subject:o,verdict:c?.clear?"VIOLATION":"NEEDS_REVIEW",violation:`${y(n.label)} sets ${y(o)}, which is no CSS property${c?.clear?"":" that is known here"}`,...N(s,o,n.written==="object"&&c?{...c,
clear:!1}:c,"delete the declaration")}}function gs(e,t,n){let{file:r,declaration:o}=e,i=yr(n,e),a=/var\(|\ue000/i.test(o.value),l=new Set;for(let c of a?i:[i[0]]){let{text:s,certain:u,through:d}=vr(n,
e,c);if(!u||l.has(s))continue;l.add(s);let m=Jn(t,s.trim(),_t(n));if(!m||!m.certain&&r.facts.atRules.some(({name:E})=>E==="value"))continue;let{utility:h,value:f}=o,C=y(h?.name??`${o.property}: ${f.includes(
"\uE000")?s:f}`),z=c===i[0]?"":` in ${nt(c.theme)}`,v=h||d.length>0&&!f.includes("\uE000")?` comes to ${y(`${t}: ${s.trim()}`)}${z}, which`:"",S=h&&/^(.*)\[(--[\w-]+)\](!?)$/.exec(h.name),{typed:_,near:x}=S?
{typed:h.name,near:{name:`${S[1]}(${S[2]})${S[3]}`,clear:!0}}:m.slip??{};return{...V(e),subject:o.property,cause:d[0]?.name??t,tokens:d.map(({name:E})=>E),verdict:m.certain?"VIOLATION":"NEEDS_REVIEW",
violation:`${C}${v||z} is not valid CSS${m.certain?", so the browser drops it":" as far as is known here"}`,...N(V(e),_??"",x,m.remedy)}}}var bs="all screen print speech tty tv projection handheld braille embossed aural only not and or".split(" "),jg="width height aspect-ratio resolution color color-index monochrome device-width device-\
height device-aspect-ratio".split(" "),ys=[...jg.flatMap(e=>[e,`min-${e}`,`max-${e}`]),..."orientation hover any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynami\
c-range".split(" "),..."scripting update grid scan overflow-block overflow-inline".split(" "),..."color-scheme contrast reduced-motion reduced-transparency reduced-data".split(" ").map(e=>`prefers-${e}`)],
_g=/[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/,ks=D({name:"invalid-media-query",summary:"reports media queries that can never match, in stylesheets and in matchMedia()",tier:"T1",
inputs:["styles","markup"],*judge(e){let t=e.facts.atRules.some(({name:n})=>n==="value");for(let{name:n,prelude:r,preludeStart:o}of t?[]:e.facts.atRules){if(n!=="media"||_g.test(r))continue;let i=Ze(fe(
r)).map(l=>Wg(l,r)).find(Boolean);if(!i)continue;let a={file:e,anchor:"@media",start:o,end:o+r.trimEnd().length};yield{...a,subject:r.replace(/\s+/g,""),verdict:"VIOLATION",violation:`the media query ${y(
r.trim())} never matches: ${i.why}`,...N(a,i.typed??"",i.near,i.remedy)}}}});function Wg(e,t){if(e.some(n=>nr(n,":"))){let n=t.slice(e[0]?.start,e.at(-1)?.end),r=e.length===3?{name:`(${n})`,clear:!0}:
void 0;return{why:"its feature is not in parentheses",remedy:"put each feature in parentheses",typed:n,near:r}}for(let[n,r]of e.entries()){let o=r.type==="ident"&&!bs.includes(r.name)?ae(r.name,bs,1):
void 0;if(o&&r.type==="ident")return{why:`${y(r.text)} is no media type`,remedy:"delete it",typed:r.text,near:o};if(r.type!=="function"||r.name!=="")continue;let i=e[n-1];if(i&&!(i.type==="ident"&&/^(and|or|not)$/.
test(i.name))&&(i.type==="ident"||i.type==="function"&&i.name===""))return{why:"nothing joins its parts",remedy:`put ${y("and")} between them`};let a=Pg(r.args);if(a)return a}}function Pg([e,t,n,r]){if(e?.
type!=="ident"||e.name==="not"||e.name.startsWith("-"))return;let o=ys.includes(e.name)?void 0:ae(e.name,ys,1);return o?{why:`${y(e.text)} is no media feature`,remedy:"delete it",typed:e.text,near:o}:
t?.type==="number"?{why:"its feature has no colon",remedy:`write ${y(`${e.text}:`)} before the value`}:n?.type==="function"&&n.name==="var"?{why:"a query cannot read a custom property",remedy:"write t\
he length out"}:n?.type==="number"&&n.unit===""&&n.value!==0&&!r&&/(width|height)$/.test(e.name)?{why:"its length has no unit",remedy:`write ${y(`${n.value}px`)}`}:void 0}var vs={"Type selectors":{syntax:"element",groups:["Selectors"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/Type_selectors"},"Class selectors":{syntax:".class",groups:["Selec\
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
old([ '*' | <custom-ident> ])",groups:["CSS View Transitions"],status:"standard",mdn_url:"https://developer.mozilla.org/docs/Web/CSS/::view-transition-old"}};var xs=new Set([...Object.keys(vs).flatMap(e=>e.startsWith(":")?e.replace("()",""):[]),":before",":after",":first-line",":first-letter"]),Ig=/[\ue000&%@$]|>>>|\/deep\/|\bwhen\b|:extend|\.[\w-]+\s*\(|:(global|local|deep|slotted|v-|ng-)/,
Ng=/"[^"]*"|'[^']*'|\\./g,ws=D({name:"invalid-selector",summary:"reports selectors for which the browser drops the whole rule",tier:"T1",inputs:["styles","markup"],*judge(e,t){let n;for(let r of e.facts.
blocks){let o=r.kind==="style"&&r.element===void 0&&r.declarations.length>0;for(let i of o&&r.written!=="system"?r.selectors:[]){if(i.length>Pt||Ig.test(i)||n&&i.startsWith(n))continue;let a=Rg(i);if(!a&&
zr(t,i).length>0)continue;n=i;let l=Fg(e,r);yield{...l,subject:"selector",verdict:"VIOLATION",violation:`${a?`${y(a.typed)} does not exist`:`${y(r.label)} is no selector`}, so the browser drops the wh\
ole rule`,...N(l,a?.typed??"",a?.near,"mend the selector")};break}}}});function Rg(e){for(let[t]of e.includes(":")?e.replace(Ng,"").matchAll(/::?[a-z][a-z-]*/gi):[]){let n=xs.has(t.toLowerCase())?void 0:
ae(t,xs,1);if(n)return{typed:t,near:n}}}function Fg(e,{anchor:t,start:n}){let r=e.text.slice(n,n+Pt).search(/\s*\{/);return{file:e,anchor:t,start:n,end:n+Math.max(0,r)}}var Mg=/keyframes[\s("']+(?:-global-|:global\()?([\w-]+|#\{|@\{|\$)/g,Ss=D({name:"missing-keyframes",summary:"reports animations whose keyframes nothing in reach defines",tier:"T1",inputs:["styles","m\
arkup"],*judge(e,t){for(let n of Sr(t,[e],({property:r,utility:o})=>/^animation(-name)?$/.test(r)&&!o))if(!(n.block.kind!=="style"||n.block.written==="system"))for(let r of Tr({...n.declaration,value:Cr(
t,n)})){let o=r.replace(/["']/g,"");/^[a-z_][\w-]*$/i.test(o)&&!Zn(t,e,o)&&(yield qg(n,o,t))}}}),Cs=P(({files:e})=>{let t=new Map,n=e.filter(({role:r,text:o})=>r!=="test"&&o.includes("keyframes"));for(let r of n)
for(let[,o=""]of r.text.matchAll(Mg))Wt(t,o,r);for(let r of n.filter(({format:o})=>o.reader==="script"))for(let[,o=""]of/keyframes["']?\s*:/.test(r.text)?r.text.matchAll(/([\w-]+)["']?\s*:\s*\{/g):[])
Wt(t,o,r);return{byName:t,speller:new $(t.keys())}});function Zn(e,t,n){let r=ze(e,t),o=i=>i===t||r.some(a=>a.load(i))||cr(e,t,i);return(Cs(e).byName.get(n)?.some(o)??!1)||r.some(i=>kr(e,i).includes(n))}
function qg(e,t,n){let{file:r,block:o}=e,i=Cs(n).speller.nearest(t),a=i&&Zn(n,r,i.name)?i:void 0,l=d=>({...V(e),subject:t,verdict:"VIOLATION",violation:`${y(o.label)} runs the animation ${y(t)}, ${d}`,
...N(V(e),t,a,`define ${y(`@keyframes ${t}`)}, or delete the animation`)}),c=d=>{let m=d.byPath.get(r.path);return m&&Zn(d,m,t)?l("whose keyframes this change removed"):void 0},[s]=ze(n,r).flatMap(d=>d.
unread());if(!s||a?.clear)return{...l("whose keyframes are defined nowhere"),against:c};let u=`the animation ${y(t)} has no keyframes that can be seen: ${s.why}`;return{...V(e),subject:t,verdict:"UNJU\
DGEABLE",cause:s.why,violation:u,remedy:s.remedy,against:c}}var zs=D({name:"missing-module-key",summary:"reports keys that are read from a CSS module which has no such class",tier:"T1",inputs:["markup"],*judge(e,t){for(let{name:n,specifier:r,isGuarded:o,anchor:i,
start:a,end:l}of e.facts.moduleKeys){let c=o||Ce(n)?void 0:ir(t,e,{specifier:r,kind:"style"}),s=c?.state==="found"?$g(t,c.value):void 0;if(!s||s.folded.has(be(n)))continue;let u={file:e,anchor:i,start:a,
end:l},d=s.speller.nearest(n);yield{...u,subject:n,verdict:"VIOLATION",violation:`${y(r)} has no class ${y(n)}, so the element gets none`,...N(u,n,d&&{...d,clear:d.clear&&!d.name.includes("-")},"add t\
he class there, or stop reading it")}}}}),$g=P((e,t)=>{if(t.format.reader!=="styles"||!t.format.scoped)return;let[n,r]=[new Set,new Set([t])];for(let i of r){let{blocks:a,atRules:l,problems:c}=i.facts,
{edges:s,unread:u}=sr(e,i),d=a.some(({kind:h,selectors:f,declarations:C})=>h==="file"?C.some(({property:z})=>z===tr):h==="style"&&f.some(z=>/[.&][\w-]*\ue000|^\ue000/.test(z))),m=l.some(({name:h,depth:f,
bodyStart:C})=>h==="include"&&f===0&&C===void 0);if(d||m||c.length>0||u.length>0)return;for(let{target:h}of s)r.add(h);for(let{selectors:h,declarations:f}of a){for(let C of Re(h.map(z=>z.replaceAll("#",
"."))))n.add(C);if(h.includes(":export"))for(let{property:C,start:z}of f)n.add(i.text.slice(z,z+C.length))}for(let{name:h,prelude:f}of l)if(/keyframes$|^value$|^container$/.test(h))for(let C of f.match(
/[\w-]+/g)??[])n.add(C)}return{folded:new Set([...n].map(be)),speller:new $(n)}});var As=D({name:"missing-theme-key",summary:"reports paths that are read from a theme object which lacks them",tier:"T1",inputs:["styles","markup"],*judge(e,t){let r=(e.facts.themeReads.length>0?dr(t,e):
[]).filter(({library:i,value:a})=>i!=="vanilla-extract"&&a.kind==="object"),o=[...ee(r,({library:i})=>i).values()];for(let i of o.length>0?e.facts.themeReads:[]){if(i.isGuarded)continue;let[{gaps:a,count:l}={
gaps:[],count:0}]=o.map(s=>({gaps:s.flatMap(u=>Bg(u,i)??[]),count:s.length})).sort((s,u)=>s.gaps.length/s.count-u.gaps.length/u.count),[c]=a;c&&(a.length===l||c.depth>0&&c.theme.library!=="mui")&&(yield Vg(
e,i,c,a.length===l?[]:a))}}});function Bg(e,{path:t,isString:n}){let r=e.value;for(let[o,i]of t.entries()){if(r.kind!=="object")return;if(!r.rest&&!r.members.has(i))return(e.library==="mui"?ur(i):n)?void 0:
{theme:e,holder:r,depth:o};r=ar(r,i)}}function Vg(e,{path:t,anchor:n,start:r,end:o},{holder:i,depth:a},l){let[c,s]=[{file:e,anchor:n,start:r,end:o},t[a]??""],u=["theme",...t.slice(0,a+1)].join("."),d=l.
length>0?er(l.map(({theme:h})=>nt(h))):"the theme",m=i.at?` in ${y(i.at.file.path)}`:"";return{...c,subject:u,verdict:"VIOLATION",violation:`${y(u)} is missing from ${d}, so ${a<t.length-1?"reading it\
 throws":"the style gets no value"}`,...N(c,s,l.length>0?void 0:ae(s,i.members.keys()),`add the key${m}`)}}var Ts=6,Os=D({name:"near-miss-class",summary:"reports a class that no rule has, and that just misses one which no markup has",tier:"T1",inputs:["markup"],*judge(e,t){for(let{owner:n,classes:r}of e.facts.
classLists)for(let{name:o,start:i,end:a}of r){if(o.length<Ts||Ce(o)||ce(t).has(o)||Fe(t,e).some(({utilities:c})=>c.makesCss(o)))continue;let l=Kg(t)(o);!l||!(Gg(t).has(l)||et(e).includes(l))||(yield{file:e,
anchor:n.anchor,start:i,end:a,subject:o,verdict:"NEEDS_REVIEW",violation:`no rule has the class ${y(o)}, and one has ${y(l)}`,remedy:"spell the two alike"})}yield*Ug(e,t)}});function Ls(e,t){return t?.
clear===!0&&t.name!==`${e}s`&&e!==`${t.name}s`}function*Ug(e,t){let n=new Set(e.facts.classLists.flatMap(({classes:i})=>i.map(({name:a})=>a))),r=n.size>0?ee(et(e),String):[],o=new $(n);for(let[i,{length:a}]of r){
let l=a===1&&i.length>=Ts&&!Es(t).has(i)?o.nearest(i,1):void 0;if(!l||!Ls(i,l))continue;let c=e.facts.blocks.find(({selectors:u})=>Re(u).includes(i));if(!c||!ce(t).has(l.name))continue;let s=Math.max(
c.start,e.text.indexOf(`.${i}`,c.start));yield{file:e,anchor:c.anchor,start:s,end:s+i.length+1,subject:i,verdict:"NEEDS_REVIEW",violation:`no markup has the class ${y(i)}, and this file's has ${y(l.name)}`,
remedy:"spell the two alike"}}}var Gg=P(({files:e})=>{let t=e.flatMap(({facts:n})=>n.blocks.filter(({scoped:r})=>!r));return new Set(t.flatMap(({selectors:n})=>Re(n)))}),Es=P(({files:e})=>{let t=e.filter(
Dt).map(({facts:r})=>r),n=t.flatMap(({moduleKeys:r})=>r.flatMap(({name:o})=>[o,be(o)]));return new Set([...n,...t.flatMap(({classLists:r})=>r.flatMap(({classes:o})=>o.map(({name:i})=>i)))])}),Kg=P(e=>{
let t=new Set(e.files.filter(Dt).flatMap(et)),n=[...t].filter(i=>!Es(e).has(i)),[r,o]=[ee(t,be),new $(n)];return te(i=>{let a=o.nearest(i,1);return r.get(be(i))?.[0]??(Ls(i,a)?a?.name:void 0)})});var qy=[Lr,jr,fs,ks,ws,Ss,zs,As,Os],Hg=`### Class that another cancels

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
`,$y=Ar(Hg,"pack styles","pack").rules;export{qy as detectors,$y as rules,Hg as text};
