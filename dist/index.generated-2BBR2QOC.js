import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Gt,c as It,j as Nt,q as Mt,t as zt,u as Pt}from"./chunk-BNOS734F.js";import"./chunk-ZHSGCZRP.js";import{c as Lt}from"./chunk-UND6JEUD.js";import{a as Te,b as K,c,d as g,e as p,
f as h,g as w,h as q,i as jt,j as _e,k as B,l as M,m as Se}from"./chunk-B5X5U6Z2.js";import"./chunk-YHIOA6WN.js";import{b as qt,c as Bt}from"./chunk-UFH42V3I.js";import{c as F,h as St,
j as _,m as le,n as Fe,p as Et,q as ce}from"./chunk-BSJBNZD7.js";import{B as j,C as I,D as U,E as te,F as He,G as Oe,a as $,b as At,c as T,d as we,g as W,h as $t,i as P,j as V,k as X,m as ve,n as Z,
o as Dt,p as A,q as ke,r as N,s as C,t as D,u as Rt,v as je,w as ee,x,y as de,z as G}from"./chunk-ALHLRMY5.js";import"./chunk-4WZGIHU7.js";import{a as tt,b as vt,c as nt}from"./chunk-NY3BWE2Z.js";
import"./chunk-K5EFN2JA.js";import{F as xe,G as Tt}from"./chunk-PUMDU5XV.js";import{C as kt}from"./chunk-4HUNTUDK.js";import{a as Ot}from"./chunk-MHGM4S47.js";import{a as Ct}from"./chunk-R6ELGEXF.js";
import"./chunk-AOTEYQYR.js";import{a as ze,b as wt,e as Ie,f as E,g as Le,h as ge,i as be,j as Pe}from"./chunk-VOMY7I5M.js";import{a as ye,b as S}from"./chunk-SCHM5CYT.js";import{d as xt}from"./chunk-HNKVGB6S.js";
import"./chunk-KBANQI5V.js";import"./chunk-2K67AMSW.js";import"./chunk-CHTWBAW5.js";import{a as d}from"./chunk-YN5IAT55.js";import{c as bt}from"./chunk-AUQW4BFX.js";import"./chunk-CURA2YM7.js";
import"./chunk-S6JNIEEH.js";import"./chunk-YO4V63ZA.js";import{a as yt,c as gt}from"./chunk-RUSIARUT.js";import{s as he}from"./chunk-EJK3UU5L.js";import{a as ut}from"./chunk-C4TTWUK6.js";
import{b as J,c as ht}from"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";import"./chunk-MABZIWMM.js";import"./chunk-2OGHC6MJ.js";import"./chunk-JTJVM7HU.js";import"./chunk-BMQYO667.js";
import"./chunk-UXC5CHLN.js";import{f as qe,g as Be}from"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";
import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import"./chunk-5BYYTHLV.js";import{o as Me,r as O,t as Ge,
y as ft}from"./chunk-44IDCNGT.js";import{f as L,h as pt}from"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import{c as ue}from"./chunk-2PVZMQN4.js";import"./chunk-6N6DMEBU.js";
import"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{a as ct,b as k,c as Q,e as mt}from"./chunk-4ZUGHTXI.js";import{b as l,c as lt,d as Ne}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var Ht=`take the colours from the product, or record these under ${l("colors")} in DESIGN.md`,Ft=d(c({name:"ai-color-palette",summary:"reports violet display text, and gradients from violet to blue, c\
yan or pink",*find(n){let e=(t,{file:o})=>t!==void 0&&_t(t)&&!ge(E(n,o),t);for(let{declared:t,gradients:o}of M(n))for(let{stops:r}of o){let a=r.flatMap(({color:i})=>i&&i.alpha>=.1&&A(i)>=40?[i]:[]);!a.
find(i=>e(i,t))||a.length<2||a.some(i=>ke(i)<180||ke(i)>345)||(yield{at:p(t),cause:"gradient",violation:`${h(t)} has a violet gradient, of ${Ne(Q(a.map(i=>l(O(i)))))}`,remedy:Ht})}for(let[t,o]of B(n,"\
color",r=>yo(r,n))){let r=W(t,o.value),a=ho(t)||($(t).pixels??0)>=20;!e(r,o)||!a||t.via?.states.length||!t.is.element&&/icon/i.test(t.is.label)||(yield{at:p(o),cause:"text",violation:`${h(o)} sets dis\
play text in the violet ${l(O(r))}`,remedy:Ht})}}})),ho=D(({is:n})=>/^h[1-3]$/.test(n.tag));function _t(n){let e=ke(n);return A(n)>=50&&e<=310&&(e>=250||e>=233&&n.r>=.18)}function yo(n,e){let t=ut(ye(
e,n));return t!==void 0&&_t(t)}var Wt=d(c({name:"cream-palette",summary:"reports a page whose ground is a warm off-white",*find(n){for(let[e,t]of K(n,"background-color",go)){let o=W(e,t.value),r=/^(html|body)$/.test(e.is.tag)||/^100[ds]?vh$/.
test(e.computed("min-height")?.value??"");!o||!r||!bo(o)||ge(E(n,t.file),o)||(yield{at:p(t),violation:`${h(t)} gives the page the cream ground ${l(O(o))}`,remedy:`choose the ground from the product's \
palette, or record it under ${l("colors")} in DESIGN.md`})}}}));function go({block:n}){return n.selectors.some(e=>/^(html|body|:root)\b[^ ]*$/.test(e))||n.declarations.some(({property:e})=>e==="min-he\
ight")}function bo(n){let[e=0,t=0,o=0]=[n.r,n.g,n.b].map(r=>Math.round(r*255));return n.alpha===1&&o>=209&&e>=t&&t>=o&&e-o>=6&&e-o<=48}var xo={violation:"no DESIGN.md declares tokens of this kind",remedy:`write one with ${l("design-check design-md")}`};function ne(n){return e=>e.files.some(t=>t.facts.tokens?.format==="DESIGN.md"&&n(Ie(
e,t))>0)?void 0:xo}function*Ae(n,e){for(let t of xt(n,o=>qe(o)===e)){let{block:o,file:r}=t,a=o.conditions.some(s=>/\bprint\b|forced-colors/.test(s));o.kind!=="descriptors"&&!a&&(yield[t,Ie(n,r)])}}function We(n,e,t,o,r){
let{file:a,declaration:s}=n,i=J(e,he(r,a)),m=t[o];if(!i||m.length===0||be(t,o,i))return[];let f=m.reduce((u,y)=>Math.abs(y.value-i)<Math.abs(u.value-i)?y:u);return[{at:p(n),subject:`${Be(s.property)} ${J(
e)}`,violation:`${h(n)} sets ${l(s.property)} to ${l(s.value.slice(e.start,e.end))}, which DESIGN.md does not record`,remedy:`use the nearest, ${l(f.name)} (${w(f.value)}), or add this one to DESIGN.m\
d`}]}var Vt=d(c({name:"design-system-color",summary:"reports colours that are written out and match none in DESIGN.md",missing:ne(({colors:n})=>n.length),*find(n){for(let[e,t]of Ae(n,"color")){let{property:o,
value:r}=e.declaration;for(let a of t.colors.length>0?yt(o,r):[]){if(a.kind!=="color"||a.computed||wo(a.color,o)||ge(t,a.color))continue;let{color:s,start:i,end:m}=a,f=t.colors.reduce((u,y)=>Ge(y.value,
s)<Ge(u.value,s)?y:u);yield{at:p(e),subject:`${Be(o)} ${bt(s)}`,cause:O(s),violation:`${h(e)} sets ${l(o)} to ${l(r.slice(i,m))}, which DESIGN.md does not record`,remedy:`use the nearest, ${l(f.name)}\
 (${l(O(f.value))}), or add this one to DESIGN.md`}}}}}));function wo(n,e){let t=A(n)===0&&(n.r===0||n.r===1);return n.alpha<=.05||t&&(n.alpha<1||e.endsWith("shadow"))}var vo=/(^|[^a-z])(button|btn)|\bcta$|Button\b/,Ut=d(c({name:"gradient-cta",summary:"reports buttons that are filled with a gradient between two hues",*find(n){for(let{box:e,declared:t,gradients:o}of M(
n)){let{tag:r,element:a,label:s}=e.is,i=vo.test(a?x(e):s.split(" ").at(-1)??"")||/^(a|Link)$/.test(a?.tag??r)&&e.computed("padding-left")!==void 0,m=o.flatMap(({stops:y})=>y.flatMap(({color:R})=>R&&R.
alpha>=.5&&A(R)>=40?[ke(R)]:[])),[f=0]=m,u=m.some(y=>Math.abs((y-f+540)%360-180)>=15);!i||!u||e.via?.pseudoElement||e.via?.states.length||e.computed("background-clip")?.value==="text"||(yield{at:p(t),
violation:`${h(t)} is a button filled with a gradient`,remedy:"fill it with one colour from the palette"})}}}));var ko=/^(gray|slate|zinc|neutral|stone)-/;function*Oo(n){for(let e of Nt(n))yield*It(e)}var Kt=d(c({name:"gray-on-color",summary:"reports mid-grey text on a saturated ground",*find(n){for(let e of Oo(
n)){let{box:t,ground:o,certain:r,ink:{declared:a,color:s}}=e,[i]=o.colors;if(!r||!s||!i||A(i)<40)continue;let m=le(s),f=A(s)<20||ko.test(a?.declaration.utility?.step??"");!a||!f||s.alpha<1||m<.05||m>.75||
o.colors.every(u=>A(u)>=(le(u)<.1?60:40))&&(yield{at:p(a),violation:`${l(t.is.label)} puts the grey ${l(O(s))} on ${l(O(i))}`,remedy:"use white, or a light or dark shade of the ground's own hue"})}}}));var Ve=4.5,To={text:Ve,"large-text":Ve,"non-text":Ve},Yt=d({measures:["contrast"],look:(n,e,t)=>Pt.configure({}).look(n,t),...c({name:"low-contrast",summary:"computes the contrast of text against what\
 the cascade puts behind it, or what the browser does",*find(n){let e=new Set(n.rendering?.pages.flatMap(({file:t,captures:o})=>o.length>0?t:[]));for(let t of Mt(n,To).failures.toSorted((o,r)=>o.ratio-
r.ratio)){let{box:o,ratio:r,culprit:a,certain:s,size:i}=t,m=i==="small"?Ve:Gt;if(!s||r>=m||o.is.element&&e.has(o.scope.file))continue;let[f,u]=[O(t.text),O(t.behind)];yield{at:p(a)??g(o),subject:"cont\
rast",cause:`${f} ${u}`,violation:`${l(I(o)||o.is.element?.attributes.placeholder||o.is.label,32)} is ${l(f)} on ${l(u)}${zt(t)}, which is ${ft(r)} and below ${m}:1`,remedy:Lt(t.text,t.behind,m)}}}})});var So=2e4,oe=ue(n=>F(n).map(({boxes:e})=>e.filter(t=>t.is.element?.text&&!Rt(t)&&!je(t)).map(t=>({box:t,text:de(t)}))));function re(n,e){return n.flatMap(t=>(t.text.match(e)??[]).map(o=>({...t,written:o})))}
function ae({box:n,written:e}){let t=g(n),[o=""]=t?.file.text.slice(t.end,t.end+So).split(`</${n.is.element?.tag}>`,1)??[],r=o.replace(/\s/g," ").indexOf(e);return t&&r!==-1?{...t,start:t.end+r,end:t.
end+r+e.length}:t}var Ao=new RegExp("\\bNot an? [^.!?]{1,60}[.!] (?=\\p{Lu})|(?<=\\w[.!] )(No|Just) [^.!?]{1,60}[.!]","gu"),$o=3,Jt=d(c({name:"aphoristic-cadence",summary:"reports files whose copy keeps defining things\
 by what they are not",*find(n){for(let e of oe(n)){let t=re(e,Ao);!t[0]||t.length<$o||(yield{at:ae(t[0]),violation:`${l(t[0].written)} is the first of ${t.length} slogans by denial`,remedy:"state the\
 claim directly, once"})}}}));var Do=/(?<=\S {0,3})—|—(?= {0,3}\S)|(?<=\w)--(?=\w)|(?<=\S) -- /g,[Ro,Eo]=[8,500],Xt=d(c({name:"em-dash-overuse",summary:"reports files whose copy is dense with em dashes",review:!0,*find(n){for(let e of oe(
n)){let t=re(e,Do),o=e.reduce((r,{text:a})=>r+a.length,0);!t[0]||t.length<Ro||t.length*Eo<o||(yield{at:ae(t[0]),violation:`the copy has ${t.length} em dashes in ${lt(o,"character")}, starting here`,remedy:"\
use full stops, commas and colons"})}}}));var Co=["(world|best[- ]in)[- ]class","(cutting|bleeding)[- ]edge","(enterprise|military)[- ]grade","(industry|market)[- ]leading","next[- ]gen(eration)?","state[- ]of[- ]the[- ]art","game[- ]chang(er\
|ing)","mission[- ]critical","future[- ]proof","best[- ]of[- ]breed","(supercharge|streamline|empower|revolutioni[sz]e|elevate) your","transform your business","(unleash|unlock|harness|leverage) (the \
(full )?(power|potential)|your (full )?potential)","to the next level","seamless(ly)? (experience|integrat\\w+)","built for the modern","trusted by leading","drive (engagement|growth|results)"],Go=new RegExp(
`\\b(${Co.join("|")})\\b`,"gi"),Zt=d(c({name:"marketing-buzzword",summary:"reports stock sales phrases in copy",*find(n){for(let e of re(oe(n).flat(),Go))yield{at:ae(e),subject:e.written.toLowerCase(),
violation:`${l(e.written)} could be said of any product`,remedy:"say what this one does, in words that a rival could not use"}}}));var Io=/^(div|section|article|aside|li|figure|form|a)$/,Qt=/modal|dialog|popover|popup|dropdown|menu|tooltip|toast|drawer|sheet|overlay|listbox|picker|suggest/i,No=/btn|button|badge|chip|pill|\btag\b|input|field|select|toggle|tabs?\b|code|table|alert|avatar|phone|device|mockup/i;
function $e(n){return ve(n)||Qt.test(x(n))}var Ue=D(n=>n.computed("position")?.value==="fixed"||Qt.test(x(n)));function qo(n){return n.is.tag!=="a"&&(/card|panel/i.test(x(n))||Z(n).length>0||(T(n,"pad\
ding-top")??0)>=16)}var De=Tt(n=>{let{tag:e,element:t}=n.is;return t?.tag==="Card"?!0:n.matches.length===0||!Io.test(e)||n.children.length===0&&!qo(n)?!1:Te(n).some(Bo)&&!No.test(x(n))});function Bo(n){
let e=P(n).length===4||Z(n).some(({inset:o,blur:r})=>!o&&r>0),t=e?V(n):0;return e&&t<99&&(t>0||X(n))}var en=D(De);var tn=3,on=d(c({name:"repeated-container-text",summary:"reports one text in three or more differently built places of a card",*find(n){let e=jt(n).filter(o=>new RegExp("^(?=.*\\p{L}).{4,48}$","u").test(
de(o))&&de(o)===o.is.element?.text),t=[...k(e,o=>`${o.scope.file.path}\0${de(o)}`).values()].filter(({length:o})=>o>=tn);for(let[o,r]of k(t.flat(),a=>nn(a).card))for(let[a,s]of o?k(r,de):[]){let i=new Set(
s.map(m=>nn(m).build)).size;i<tn||!s[0]||(yield{at:g(s[0]),violation:`${l(a)} is said in ${i} different places of one card`,remedy:"say it once, where it matters most"})}}})),nn=xe((n,e)=>De(n)?{card:n,
build:""}:!e?.card||/(^| )(ul|ol|table|select)\.[^ ]*$/.test(e.build)?e??{build:""}:{card:e.card,build:`${e.build.slice(-200)} ${n.is.tag}.${n.is.classes[0]??""}`});var Mo=new RegExp("\\b\\p{L}{2,30} theater\\b","giu"),zo=/^(the|an?|our|your|this|that|of|in|at|to|and|or|for|home|movie|musical|live|local|community|outdoor|dinner|operating|puppet|street|dance|youth|art) /i,
rn=d(c({name:"theater-slop-phrase",summary:"reports copy that dismisses something as theater",review:!0,*find(n){for(let e of re(oe(n).flat(),Mo))zo.test(e.written)||e.written.endsWith("Theater")&&!ee(
e.box)||(yield{at:ae(e),subject:e.written.toLowerCase(),violation:`${l(e.written)} is a stock sneer`,remedy:"say what the practice fails to do"})}}));var Lo=/src|\ue000|^(v-bind|v-lazy|id|ref|x-ref|bind:this|use:.*|data-.*target)$/,an=d(c({name:"broken-image",summary:"reports img elements whose source is missing, blank or a bare hash",*find(n){for(let e of q(
n)){let{src:t,...o}=e.is.element?.tag==="img"?e.is.element.attributes:{src:"\uE000"};!/^\s*#?\s*$/.test(t??"")||Object.keys(o).some(r=>Lo.test(r))||e.parent?.is.tag==="picture"||Po(e)||(yield{at:g(e),
violation:`${l("<img>")} has ${t===void 0?`no ${l("src")}`:`the source ${l(t)}`}, so it shows as a broken image`,remedy:"give it a source, or remove it"})}}})),Po=D(({is:n,scope:e})=>n.tag==="template"&&
!e.file.path.toLowerCase().endsWith(".vue"));var sn=/url\([^)]*\.(jpe?g|png|webp|avif|gif)\b|url\(\s*["']?https?:(?![^)]*\.svg)/i,[jo,Ho]=[.9,.15],dn="let the picture show, or remove it",ln=d(c({name:"buried-raster",summary:"reports pictures tha\
t lie under a nearly opaque gradient, or are nearly transparent",*find(n){for(let{box:e,declared:t}of M(n)){let o=t.value.search(sn);(o===-1?[]:Dt(t.value.slice(0,o))).some(({stops:s})=>s.every(({color:i})=>(i?.
alpha??0)>=jo))&&!e.computed("background-blend-mode")&&(yield{at:p(t),violation:`${h(t)} lays a nearly opaque gradient over its picture`,remedy:dn})}for(let[e,t]of K(n,"opacity",S(/^0?\.[01]/,n))){let o=Number(
t.value),r=e.is.tag==="img"&&!/\.svg/i.test(e.is.element?.attributes.src??"")||sn.test(e.computed("background-image")?.value??"");o>0&&o<Ho&&r&&t.block.kind==="style"&&(yield{at:p(t),violation:`${h(t)}\
 shows its picture at an opacity of ${o}`,remedy:dn})}}}));var[Fo,_o]=[10,3],cn=d(c({name:"organic-clip-path",summary:"reports clip paths of many irregular points or curves",*find(n){for(let[,e]of _(n,"clip-path",S(/polygon\(|path\(/i,n)))L(e.value).some(Wo)&&
(yield{at:p(e),violation:`${h(e)} imitates a natural edge with a clip path`,remedy:"use an image that has the edge in its own alpha, or a plain shape"})}}));function Wo(n){if(n.type!=="function")return!1;
if(n.name==="path")return n.args.some(r=>r.type==="string"&&(r.text.match(/[cqst]/gi)?.length??0)>=_o);let e=pt(n.args).map(r=>r.map(a=>a.type==="number"?Math.round(a.value):0));if(n.name!=="polygon"||
e.length<Fo)return!1;let t=new Set(e.map(String));return!e.every(([r=0,a])=>[99,100,101].some(s=>t.has(`${s-r},${a}`)))&&[0,1].every(r=>new Set(e.map(a=>a[r])).size>4)}var Vo=/^(rect|circle|ellipse|polygon)$/,mn=d(c({name:"shape-assembled-illustration",summary:"reports large inline SVGs that are put together from basic shapes",review:!0,*find(n){for(let e of q(n).filter(
({is:t})=>t.tag==="svg")){let t=e.is.element?.attributes??{},[,,o,r]=(t.viewbox??"").split(/[\s,]+/),a=(u,y)=>T(e,u)??(Number(t[u]?.replace("px",""))||Number(y));if(!(a("width",o)>=200&&a("height",r)>=
200))continue;let s=j(e).map(({is:u})=>u),i=s.filter(({tag:u})=>Vo.test(u)),m=new Set(s.flatMap(({element:u})=>u?.attributes.fill??[]).filter(u=>u!=="none")),f=s.filter(({tag:u})=>u==="text").length>2||
s.some(({tag:u})=>u==="pattern");i.length<8||m.size<3||f||(yield{at:g(e),violation:`${l("<svg>")} is a picture put together from ${i.length} basic shapes`,remedy:"use a real picture of the product, or\
 none"})}}}));var Uo=/^((alert)?dialog|menu|listbox|tooltip)$/;function v({name:n,summary:e,review:t,find:o}){return{name:n,summary:e,tier:"T2",inputs:[],measures:["styles"],*look(r){if(r.purpose==="main")for(let a of o(
Ko(r.nodes),r))yield{subject:n,...a,verdict:t?"NEEDS_REVIEW":"VIOLATION"}}}}var Ko=mt(n=>{let e=[];for(let[t,o]of n.entries()){let{tag:r,style:a,attributes:s,parent:i}=o,m=e[i],f=/^(fixed|sticky)$/.test(
a.position??"")||r==="dialog"||Uo.test(s.role??""),u={...o,index:t,above:m,children:[],rows:[],block:/^(inline|contents)$/.test(a.display??"")?m?.block??m:void 0,floats:f||m?.floats===!0,isVerbatim:/^(pre|code|svg|textarea|select|button|math)$/.
test(r)||m?.isVerbatim===!0};m?.children.push(u);for(let y of o.visible?o.lines:[])(u.block??u).rows.push(y);e.push(u)}for(let t of e)t.rows=Yo(t.rows);return e});function Yo(n){let e=[];for(let t of n.
toSorted((o,r)=>o.y-r.y)){let o=e.at(-1);o&&t.y+t.height/2<se(o[0])?o.push(t):e.push([t])}return e.map(t=>({...vt(t[0],t),text:t.toSorted((o,r)=>o.x-r.x).map(({text:o})=>o).join("").trim()}))}var se=({
y:n,height:e})=>n+e,Y=({x:n,width:e})=>n+e,Ke=({rows:n})=>n.reduce((e,{text:t})=>e+t.length,0);function me({visible:n,style:e,box:t}){return n&&t.height>0&&!/^(absolute|fixed)$/.test(e.position??"")}function Ye({
style:n}){return Me(n["background-color"]??"")?.alpha??0}function z({rows:n,tag:e}){return l(n[0]?.text??e,40)}function Je({rows:n,box:e,children:t}){let[o,r]=[n.at(-2),n.at(-1)];if(!(!o||!r||o.width+
r.width<e.width*.9))return t.some(({tag:a})=>a==="br")?void 0:{before:o,last:r}}var rt=16,pn=d(v({name:"body-text-viewport-edge",summary:"reports paragraphs that come within 16px of the window's edge",*find(n,{view:e}){let t=n.filter(o=>{let{tag:r,box:a,rows:s,floats:i}=o,m=s.some(
f=>f.x>=0&&Y(f)<=e.width&&Math.min(f.x,e.width-Y(f))<rt-.5);return/^(p|li)$/.test(r)&&!i&&Ke(o)>40&&a.width>e.width/2&&m});for(let[o]of k(t,({parent:r})=>r).values())o&&(yield{node:o.index,violation:`${z(
o)} comes within ${rt}px of the window's edge`,remedy:`give its container at least ${rt}px of padding at the sides`})}}));var[Jo,Xo]=[8,.6],fn=d(c({name:"centered-everything",summary:"reports pages on which most headings and paragraphs are centred",*find(n){for(let{scope:e,boxes:t}of F(n).filter(o=>o.scope.isPage)){let o=t.
filter(s=>(N(s)||/^(p|li)$/.test(s.is.tag))&&G(s)),r=o.flatMap(s=>s.inherited("text-align")??[]).filter(({value:s})=>s==="center");if(o.length<Jo||r.length<=o.length*Xo)continue;let[[a]=[]]=[...k(r,({
declaration:s})=>s).values()].sort((s,i)=>i.length-s.length);yield{at:p(a),violation:`${r.length} of the ${o.length} headings and paragraphs in ${l(e.file.path)} are centred`,remedy:"align running tex\
t to the start, and centre only a short line or two"}}}}));var Zo=/carousel|slide|swiper|marquee|ticker|track|scroll|ribbon|skip|drawer|sidebar|reveal/i,un=d(c({name:"clipped-overflow-container",summary:"reports positioned content that is placed outside a box\
 that clips it",review:!0,*find(n){for(let[e]of K(n,"position",({declaration:t})=>t.value==="absolute")){let t=e.via?void 0:Ot.find(i=>Qo(e,i)),o=t&&e.parent&&er(e.parent),r=t==="top"||t==="bottom"?"o\
verflow-y":"overflow-x";if(!t||!o||!/hidden|clip/.test(o.computed(r)?.value??""))continue;let a=j(e,30).some(G)&&e.is.element?.attributes["aria-hidden"]!=="true"&&!e.is.classes.includes("pointer-event\
s-none")&&e.computed("pointer-events")?.value!=="none",s=e.matches.some(({states:i,block:m})=>i.length>0&&m.declarations.some(({property:f})=>f===t||f==="transform"));!a||s||(T(e,t)??0)<-999||Zo.test(
`${x(e)} ${x(o)}`)||(yield{at:p(o.computed(r))??g(o),violation:`${l(o.is.label)} clips ${l(e.is.label)}, which is positioned outside it by ${l(`${t}: ${e.computed(t)?.value}`)}`,remedy:"let the box ov\
erflow, or render that content outside it"})}}}));function Qo(n,e){return/^(calc\()?100%(?! -)/.test(n.computed(e)?.value??"")||(T(n,e)??0)<-2}var er=xe((n,e)=>C(n)?void 0:(n.computed("position")?.value??
"static")==="static"?e:n);var tr=/^(p|span|div|small|strong|em|b|a|)$/;function pe(n){if(!n)return!1;let{classes:e}=n.is;return(/flex$/.test(n.computed("display")?.value??"")||e.includes("flex")||e.includes("inline-flex"))&&!n.
computed("flex-direction")?.value.startsWith("column")&&!e.includes("flex-col")}var Re=ue(n=>_e(n).flatMap(e=>{let t=e.previous,o=t&&tr.test(t.is.tag)?j(t,12):[],r=o.filter(G),[a]=r;if(!t||!a||r.length>
2||o.some(i=>N(i)||i.is.tag==="time"))return[];let s=$(a).pixels;return s!==void 0&&s<=14?[{heading:e,box:t,words:a,text:I(t),size:s}]:[]}));function at({words:n}){let e=W(n,n.inherited("color")?.value);
return e!==void 0&&A(e)>=60}function Xe(n){let{heading:e,box:t,words:o,text:r,size:a}=n;return e.is.tag!=="h1"||($(e).pixels??0)<48||r.length>60||pe(e.parent)?!1:j(t,3).some(i=>V(i)>=12&&(X(i)||P(i).length===
4)&&I(i)===r)||te(o)&&Oe(o)*a>=.7||He(o)>=700&&at(n)}var nr=/^(div|section|article|aside|li|p|blockquote|figure|form|header|footer|nav|main)$/,[or,st]=[2,4],rr=4,hn=d(c({name:"cramped-padding",summary:"reports bordered or filled boxes whose text touches\
 their side",*find(n){for(let e of q(n).filter(({is:t})=>nr.test(t.tag)).flatMap(Te)){if(e.matches.length===0||it(e,"padding")>or)continue;let t=P(e).includes("left")?"border":ar(e)?"fill":void 0;!t||
!yn(e,0,0)||(yield{at:p(e.computed("padding-left")?.block.selectors.includes("*")?void 0:e.computed("padding-left"))??g(e),violation:`the text in ${l(e.is.label)} touches the edge of its ${t}`,remedy:"\
pad the box by at least 8px"})}}}));function it(n,e){let t=n.computed(`${e}-left`);return t?At(n,t.value)??st:/^(ul|ol|blockquote|figure|td|th|button|dd)$/.test(n.is.tag)?st:0}function ar(n){if(!n.parent||
!X(n))return!1;let[e,t]=[ce(n),ce(n.parent)],[[o],[r]]=[e.colors,t.colors];return e.painter===n&&t.certain&&o!==void 0&&r!==void 0&&Ge(o,r)>2}function yn(n,e,t){let o=e+it(n,"padding")+(t>0?it(n,"marg\
in"):0);if(o>=st||t>rr||Et(n)||sr(n,t))return!1;if(G(n)&&U(n)>10)return!0;let r=n.children.filter(a=>!ve(a));return(pe(n)?r.slice(0,1):r).some(a=>!X(a)&&!P(a).includes("left")&&yn(a,o,t+1))}function sr(n,e){
let t=["justify-content","align-items","place-items"].some(r=>/center|end|around|evenly/.test(n.computed(r)?.value??"")),o=e>0&&n.is.classes.includes("container")&&!kt(n.scope.analysis,n.scope.file,"c\
ontainer");return t||o||/center|right|end/.test(n.inherited("text-align")?.value??"")}var[ir,dr]=[8,6],bn=d(v({name:"edge-flush-cards",summary:"reports cards that touch the end of a framed horizontal scroller",*find(n,{view:e}){for(let t of n.filter(({style:o,visible:r})=>r&&/auto|scroll/.
test(o["overflow-x"]??""))){let{box:o,index:r,children:a}=t,s=(a.length===1&&a[0]?a[0].children:a).filter(me),[i,m]=[s[0],s.at(-1)];if(!i||!m||i===m||Y(m.box)<=Y(o)||!gn(i)||i.box.width<80)continue;let f=gn(
t)||o.width>=e.width-1,[u,y]=[i.box.x-o.x,i.box.y-o.y];!f||u<0||u>=ir||y-u<dr||(yield{node:r,blame:[{node:r,property:"padding-left"}],violation:`the first card of a scroller is ${Math.round(u)}px from\
 its end and ${Math.round(y)}px from its top`,remedy:"pad the scroller at its ends as at its sides"})}}}));function gn(n){return Ye(n)>0||Number.parseFloat(n.style["border-left-width"]??"")>0||n.style["\
box-shadow"]!=="none"}var[lr,cr]=[1.4,.25],xn=d(v({name:"first-viewport-column-overflow",summary:"reports an opening pair of columns of which one is far taller than the window",*find(n,{view:e}){for(let t of n.filter(({style:o,
box:r})=>/flex|grid/.test(o.display??"")&&r.y<e.height/2&&r.width>=e.width/2)){let o=t.children.filter(s=>me(s)&&s.box.width>=t.box.width*cr&&s.box.y<e.height&&!/^(nav|aside)$/.test(s.tag)&&!s.floats),
r=o.find(s=>Ze(s)>e.height*lr),a=r&&o.find(s=>Ze(s)<=e.height&&Math.abs(s.box.x-r.box.x)>1&&!s.children.some(({floats:i})=>i));!r||!a||(yield{node:r.index,violation:`one opening column is ${Math.round(
Ze(r))}px tall, beside one of ${Math.round(Ze(a))}px`,remedy:"move the long content below the opening, or make the short column sticky"})}}}));function Ze({box:n,children:e,rows:t}){let o=[...e.filter(
me).map(r=>r.box),...t];return o.length===0?n.height:o.reduce((r,a)=>Math.max(r,se(a)),0)-o.reduce((r,a)=>Math.min(r,a.y),1/0)}var[mr,pr,fr]=[.75,12,2],wn=d(v({name:"heading-rhythm",summary:"reports headings that have clearly less space above than below",*find(n){let e=n.flatMap(({children:t})=>{let o=t.filter(me);return o.flatMap(
(r,a)=>{let[s,i]=[o[a-1],o[a+1]];if(!/^h[2-4]$/.test(r.tag)||!s||!i||ur(s))return[];let[m,f]=[r.box.y-se(s.box),i.box.y-se(r.box)];return m>=0&&m<f*mr&&f-m>=pr?[{heading:r,above:m,below:f}]:[]})});for(let{
heading:t,above:o,below:r}of e.length>=fr?e:[])yield{node:t.index,blame:["margin-bottom","margin-top"].map(a=>({node:t.index,property:a})),violation:`${z(t)} has ${Math.round(o)}px above it and ${Math.
round(r)}px below`,remedy:"put more space above a heading than below it"}}}));function ur(n){return/^h[1-6]$/.test(n.tag)||n.box.height<=80&&Ke(n)<=34&&!/^(ul|ol|table)$/.test(n.tag)}var[hr,yr,gr]=[10,.6,3],vn=d(c({name:"monotonous-spacing",summary:"reports pages on which one value makes up most paddings, margins and gaps",*find(n){for(let{scope:e,boxes:t}of F(n)){if(!e.isPage||!e.
isComplete||t.some(C))continue;let{file:o}=e,r=new Map(t.flatMap(({applied:f})=>f.map(u=>[u.block,u.file])));for(let f of o.facts.blocks)r.set(f,o);let a=[...r].flatMap(([f,u])=>f.declarations.filter(
({property:y})=>qe(y)==="space").flatMap(y=>{let R=L(ye(n,{file:u,block:f,declaration:y})).map(b=>Math.round((J(b,he(n,o))??0)/4)*4);return Q(R).filter(b=>b>0).map(b=>({file:u,block:f,declaration:y,pixels:b}))})),
s=[...k(a,({pixels:f})=>f).values()].sort((f,u)=>u.length-f.length),[i=[]]=s,[m]=i;!m||a.length<hr||s.length>gr||i.length<=a.length*yr||(yield{at:p(m),violation:`${i.length} of the ${a.length} spacing\
s in ${l(o.path)} are ${w(m.pixels)}`,remedy:"space related things closer, and groups further apart"})}}}));var[br,xr]=[.3,.45],wr=200,vr=500,On=d(v({name:"text-occlusion",summary:"reports text that lies under an opaque box or under other text",*find(n){let e=n.filter(({visible:a,opacity:s,floats:i})=>a&&s>=
.9&&!i),t=e.filter(({text:a,lines:s,attributes:i})=>s.length>0&&/[\p{L}\p{N}]{2}/u.test(a)&&i["aria-hidden"]!=="true"),o=new Map,r=[...e.filter(a=>Ye(a)>=.9).map(a=>({node:a,rect:tt(a.box,a.clip),isText:!1})),
...t.filter(({style:a})=>(Me(a.color??"")?.alpha??1)>=.5).flatMap(a=>a.lines.map(s=>({node:a,rect:kn(s),isText:!0})))];for(let a of r)for(let s=dt(a.rect.y);s<=dt(se(a.rect));s+=1)ct(o,s,a);for(let a of t){
let s=a.lines.map(kn),i=new Map;for(let u of s)for(let{node:y,rect:R,isText:b}of o.get(dt(u.y))?.slice(0,vr)??[]){let H=kr(y,a,b)?nt(tt(u,R)):0,fe=i.get(y);H>0&&(fe?.isText??b)===b&&i.set(y,{area:H+(fe?.
area??0),isText:b})}let m=s.reduce((u,y)=>u+nt(y),0),[,f]=[...i].find(([,{area:u,isText:y}])=>u>=m*(y?xr:br))??[];!f||!f.isText&&f.area>=m*.99||(yield{node:a.index,violation:`${Math.min(100,Math.round(
f.area/m*100))}% of ${l(a.text,40)} lies under ${f.isText?"other text":"an opaque box"}`,remedy:"give each its own room"})}}}));function dt(n){return Math.floor(Math.min(n,1e6)/wr)}function kn({x:n,y:e,
width:t,height:o}){return{x:n,y:e+o*.25,width:t,height:o*.5}}function kr(n,e,t){return n===e||n.text===e.text?!1:n.paintOrder>e.paintOrder||t&&n.paintOrder===e.paintOrder&&n.index>e.index}var Ee=ue(n=>[..._(n,"animation-name",({declaration:e})=>e.value!=="none")].flatMap(([e,t])=>{let{declaration:o,file:r,value:a}=t;return/\binfinite\b/.test(e.computed("animation-iteration-count")?.value??
"")?qt({...o,value:a}).map(s=>{let i=Bt(n,r,s).flatMap(({block:m})=>m.declarations);return{box:e,declared:t,name:s,frames:i}}):[]}));var Tn=/^["']?[|_▌▍▎▏▋▊█▮❚]["']?$/,Or=/^(opacity|visibility|.*color|background|border.*)$/,Sn=d(c({name:"blinking-cursor",summary:"reports a caret or a thin bar that blinks outside a\
ny editor",*find(n){for(let{box:e,declared:t,name:o,frames:r}of Ee(n)){let a=r.length>0?r.every(({property:u})=>Or.test(u)):/blink|pulse|caret/i.test(o),[s=0,i=0]=[T(e,"width"),T(e,"height")],m=s>0&&s<=
24&&i>=s*1.5&&i<=48&&(/blink|caret|cursor/i.test(`${o} ${x(e)}`)||s<=3),f=Tn.test(e.is.element?.text||"")||Tn.test(e.computed("content")?.value??"");!a||!(m||f||/caret|cursor/i.test(o)&&r.length>0)||Tr(
e)||e.via?.states.length||(yield{at:p(t),violation:`${h(t)} blinks like a cursor where nothing can be typed`,remedy:"remove the cursor"})}}})),Tr=D(n=>n.is.element?.attributes.contenteditable!==void 0||
/edit|input|otp|textbox|mirror|monaco|gap-?cursor|\bcm-/i.test(`${x(n)} ${n.is.element?.anchor.split("<")[0]??""}`));var[Sr,Ar,$r]=[200,150,.3],An=d(v({name:"content-hidden-at-rest",summary:"reports pages on which much of the text takes up room and cannot be seen",*find(n){let e=[],t=new Map,o=0;for(let s of n){let{
style:i,attributes:m,text:f,lines:u,floats:y,parent:R,index:b}=s,H=i.opacity==="0"||i.visibility==="hidden",fe=y||i.position==="absolute"||m["aria-hidden"]==="true"||"inert"in m,ie=e[R]??(H?fe?"overla\
y":s:void 0);e[b]=ie,!(u.length===0||ie==="overlay")&&(o+=f.length,ie&&!s.visible&&t.set(ie,(t.get(ie)??0)+f.length))}let r=[...t.values()].reduce((s,i)=>s+i,0),[a]=t.keys();!a||o<Sr||r<Ar||r<=o*$r||(yield{
node:a.index,blame:[{node:a.index,property:a.style.opacity==="0"?"opacity":"visibility"}],violation:`${Math.round(r/o*100)}% of the page's text is still invisible once it has loaded`,remedy:"make the \
content visible by default, and let a script only animate it"})}}));var $n=d(c({name:"image-hover-transform",summary:"reports pictures that are scaled, turned or moved under the pointer",*find(n){let e=({block:t,declaration:o})=>o.value!=="none"&&t.selectors.some(r=>r.
includes(":hover"));for(let t of["transform","scale","rotate","translate"])for(let[o,r]of _(n,t,e))/^(img|image)$/i.test(o.is.tag||(o.is.element?.tag??""))&&(yield{at:p(r),violation:`${h(r)} moves a p\
icture under the pointer`,remedy:"keep the picture still, and show the hover on its link or caption"})}}));var Dr=/progress|shimmer|shine|skeleton|load|indeterminate|sweep|scan|glare|wave|cloud|beam|blob|orb|particle/i,Dn="lay the items out still, or let the reader scroll them",Rn=d(c({name:"marquee",summary:"\
reports marquee elements, and endless animations that carry content sideways",*find(n){for(let e of q(n).filter(({is:t})=>t.tag==="marquee"))yield{at:g(e),violation:`${l("<marquee>")} scrolls its cont\
ent without end`,remedy:Dn};for(let{box:e,declared:t,name:o,frames:r}of Ee(n))!(r.length>0?Rr(r)>=20:/marquee|ticker|infinite-scroll|scroll-(left|right|x)/i.test(o))||e.via?.pseudoElement||/alternate/.
test(t.value)||Dr.test(`${o} ${x(e)}`)||(yield{at:p(t),violation:`${h(t)} slides sideways without end, in ${l(o)}`,remedy:Dn})}}));function Rr(n){let e=n.flatMap(({property:r,value:a})=>{let[,s,i]=/^translate(?:X|3d)?\(\s*(?:calc\(\s*)?(-?[\d.]+)(%|vw)?/i.
exec(r==="translate"?`translate(${a}`:a)??[];return s===void 0?[]:[i?Number(s):0]}),[t=0,...o]=e.length===1?[0,...e]:e;return o.reduce((r,a)=>Math.max(r,Math.abs(a-t)),0)}var Er=/load|typing|spin|skeleton|thinking|progress|record/i,En=d(c({name:"pulsing-dot",summary:"reports small round marks that pulse without end",*find(n){for(let{box:e,declared:t,name:o,frames:r}of Ee(
n)){let s=e.computed("width")?.value==="100%"||e.computed("width")===void 0&&ve(e)?e.parent??e:e,i=T(s,"width")??0,m=i>=2&&i<=16&&Math.abs((T(s,"height")??i)-i)<=2&&V(e)>=i*.4,f=r.length>0?r.some(Cr)&&
!r.some(({value:u})=>/translate|rotate/.test(u)):/ping|pulse|blink/i.test(o);!m||!f||Er.test(`${o} ${x(e)} ${e.parent?x(e.parent):""}`)||(yield{at:p(t),violation:`${h(t)} is a dot of ${w(i)} that puls\
es without end`,remedy:"keep the dot still, and move it only when its state changes"})}}}));function Cr({property:n,value:e}){return/^(opacity|box-shadow|scale)$/.test(n)||e.includes("scale")}var Cn=d(c({name:"hero-eyebrow-chip",summary:"reports a small styled line or a pill just above a large h1",*find(n){for(let{box:e,text:t}of Re(n).filter(Xe))yield{at:g(e),violation:`${l(t||e.is.label,
60)} is an eyebrow above the headline`,remedy:"fold the words into the headline, or move them below it"}}}));var Gr=/^(fa[srlb]?|bi|ph|ri|ti|bx|lucide|material-(icons|symbols.*)|iconify|icon)(-|$)/,Ir=new RegExp("^(?:[\\p{Extended_Pictographic}\\p{So}\\p{Sm}\\s]|\\p{Emoji_Modifier}|\\u200d|\\ufe0f){1,8}$","u");
function Qe(n){let{tag:e,classes:t,element:o}=n.is;if(!o)return!1;if(/^(svg|img|i)$/.test(e)||/icon/i.test(o.tag)||"data-lucide"in o.attributes||Ir.test(o.text)||/^\{.*(icon|emoji).*\}$/i.test(o.text))
return!0;if(n.children.length>0)return!1;let r=(T(n,"width")??99)<=64||"size"in o.attributes;return t.some(a=>Gr.test(a))||C(n)&&o.text===""&&r}var Gn=d(c({name:"icon-tile-stack",summary:"reports an icon in a filled or bordered square just above a heading",*find(n){for(let e of q(n).filter(t=>N(t)||t.is.element?.tag==="CardTitle")){let t=e.previous,
[o=0,r=0]=t?[T(t,"width"),T(t,"height")]:[],a=o>=32&&o<=128&&r/o>=.7&&r/o<=1.4;!t||!a||V(t)>=o/2||!(X(t)||P(t).length===4)||!(t.is.tag!=="img"&&j(t,4).some(i=>Qe(i)||i!==t&&C(i)))||pe(e.parent)||(yield{
at:g(t),violation:`an icon in a ${w(o)} tile stands above ${l(I(e)||e.is.label,40)}`,remedy:"drop the tile, or set the icon beside the heading"})}}}));var Nr=/\b(19|20)\d\d\b|^(step|part|chapter|phase)\b|^\d|[/›>»]/i,In=d(c({name:"kicker-above-heading",summary:"reports a short label in tracked capitals just above a heading",*find(n){for(let e of Re(
n)){let{heading:t,box:o,words:r,text:a}=e;a.length>34||a.length===1||Nr.test(a)||!/^h[1-4]$/.test(t.is.tag)||!te(r)||Oe(r)<.06||($(t).pixels??0)<20||Xe(e)||pe(t.parent)||qr(t)||en(t)||(yield{at:g(o),violation:`${l(
a||o.is.label)} is a kicker above ${l(I(t)||t.is.label,40)}`,remedy:"delete the label, or work its word into the heading"})}}})),qr=D(({is:n})=>/^(nav|li|form|table|a|button|dialog)$/.test(n.tag));var Nn=d(c({name:"nested-cards",summary:"reports the innermost of cards that lie inside one another",*find(n){let e=q(n).flatMap(o=>{let r=o.parent&&De(o)?Br(o.parent):void 0;return r&&!$e(o)&&!Ue(o)&&
Pr(o)&&!Lr(o)?[{box:o,outer:r}]:[]}),t=new Set(e.map(({outer:o})=>o));for(let{box:o,outer:r}of e){if(t.has(o))continue;let{line:a}=r.scope.file.lines.position(r.is.element?.start??0);yield{at:g(o),violation:`${l(
o.is.label)} is a card inside the card that starts on line ${a}`,remedy:"drop the inner frame, and group its content with space or a rule"}}}})),Br=xe((n,e)=>De(n)?n:e),Mr=/error|success|warning|danger|notice|status|callout/i,
zr=/^(red|rose|green|emerald|yellow|amber|destructive)/;function Lr(n){let{property:e="",utility:t}=n.computed("border-radius")?.declaration??{};return/-(top|bottom)-/.test(e)||/rounded-[tb](-|$)/.test(
t?.name??"")||Mr.test(x(n))||zr.test(n.computed("border-left-color")?.declaration.utility?.step??"")}function Pr(n){let e=j(n,30);return e.slice(0,4).some(({is:t})=>/^(input|textarea|select|table|pre|code)$/i.
test(t.element?.tag??""))?!1:e.filter(G).length>1||I(n).length>=10}var jr=/^(?:(\d\d)(?![\d%+:,])(?:\s*[^\w\s]|$|(?<=0\d))|(\d)\s*[./·|–—-](?!\d))/,Bn=d(c({name:"numbered-section-labels",summary:"reports small styled numbers before two or more headings",*find(n){
let e=Re(n).filter(t=>qn(t)<=40&&t.size<=13&&/^h[2-4]$/.test(t.heading.is.tag)&&Fr(t)&&!Hr(t.box));for(let t of k(e,({box:o})=>o.scope).values())for(let{box:o,text:r}of new Set(t.map(qn)).size>1?t:[])
yield{at:g(o),violation:`${l(r,40)} is one of ${t.length} small numbers that stand before headings`,remedy:"remove the numbers, unless the reader must take the sections in order"}}})),Hr=D(({is:n})=>n.
tag==="ol");function qn({text:n}){let[,e,t]=jr.exec(n)??[];return Number(e??t)}function Fr(n){let{words:e}=n;return/mono/i.test(e.inherited("font-family")?.value??"")||He(e)>=600||Oe(e)>0||te(e)||at(n)}var _r=3,Mn=d(v({name:"script-error",summary:"reports the errors that a page throws while it loads",*find(n,{errors:e}){let t=n.find(({tag:o})=>o==="body")?.index??0;for(let o of Q(e).slice(0,_r))yield{
node:t,subject:o,violation:`the page throws ${l(o)} as it loads`,remedy:"mend the script that throws it"}}}));var Wr=16,zn=d(v({name:"text-overflow",summary:"reports text that passes the side of its box",*find(n){for(let e of n){let{rows:t,box:o,clip:r,style:a,index:s}=e;if(a["overflow-x"]!=="visible"||a.transform!==
"none"||o.width<2||e.above?.tag==="svg")continue;let i=f=>Math.max(Math.min(Y(f),Y(r))-Y(o),o.x-Math.max(f.x,r.x)),m=t.reduce((f,u)=>Math.max(f,i(u)),0);m<Wr||Vr(e)||(yield{node:s,blame:[{node:s,property:"\
text-wrap-mode"},{node:s,property:"width"}],violation:`${z(e)} runs ${Math.round(m)}px out of its box`,remedy:`let it wrap, with ${l("overflow-wrap: anywhere")} if need be, or let the box grow`})}}}));
function Vr({above:n}){for(let e=n;e&&e.tag!=="body";e=e.above)if(/auto|scroll/.test(e.style["overflow-x"]??""))return!0;return!1}var Ur=/canvas|chart|graph|\bmap\b|blueprint|editor|ruler|board\b/i,Ln=d(c({name:"codex-grid-background",summary:"reports hairline gradients that are tiled into a grid",*find(n){for(let{box:e,declared:t,
gradients:o}of M(n)){let r=o.filter(Kr).length;r===0||Ur.test(x(e))||L(e.computed("background-size")?.value??"").filter(s=>(J(s)??0)>4).length<(r>1?1:2)||(yield{at:p(t),violation:`${h(t)} is ruled lik\
e graph paper`,remedy:"use a plain ground, and keep grids for canvases, maps and charts"})}}}));function Kr({name:n,stops:e}){return n==="linear-gradient"&&e.some(({color:t,pixels:o})=>t?.alpha===0&&o.
some(r=>r>0&&r<=2))}var Yr=4,Pn=d(c({name:"dark-glow",summary:"reports coloured, blurred shadows that have no offset or lie on a dark ground",*find(n){for(let[e,t]of[...Se(n),...K(n,"text-shadow",S(/\d/,n))]){if(e.via?.states.
some(r=>r.startsWith("focus")||r==="invalid"))continue;let o=Z(e,t).find(({x:r,y:a,blur:s,color:i,inset:m})=>i&&!m&&s>Yr&&Jr(i)&&(r===0&&a===0||Fe(ce(e.parent??e))));o?.color&&(yield{at:p(t),cause:O({
...o.color,alpha:1}),violation:`${h(t)} glows in ${l(O({...o.color,alpha:1}))}, blurred by ${w(o.blur)}`,remedy:"use a neutral shadow with an offset, or none"})}}}));function Jr(n){return A(n)>=(le(n)<
.06?60:30)&&n.alpha>.06}var jn=d(c({name:"design-system-radius",summary:"reports radii that are written out and match no rounded token of DESIGN.md",missing:ne(({radii:n})=>n.length),*find(n){for(let[e,t]of Ae(n,"radius")){let o=t.
radii.some(({name:r,value:a})=>a>=99||/\..*(full|pill|round)/i.test(r));for(let r of L(e.declaration.value))o&&(J(r)??0)>=99||(yield*We(e,r,t,"radii",n))}}}));var Xr=/\b(nav|header|button)|backdrop|scrim|btn|badge|pill|chip/i,Hn=d(c({name:"glassmorphism",summary:"reports files in which two or more containers blur what is behind them",*find(n){let e=[...K(n,
"backdrop-filter",S(/blur/,n))].filter(([t])=>t.computed("position")?.value!=="sticky"&&!$e(t)&&V(t)<99&&!Xr.test(x(t)));for(let t of k(e,([,{file:o}])=>o).values()){let o=new Set(t.map(([{is:a}])=>a.
element??a)).size,[[,r]=[]]=t.sort(([,a],[,s])=>a.declaration.start-s.declaration.start);o<2||!r||(yield{at:p(r),violation:`${o} containers are frosted glass, starting with ${h(r)}`,remedy:"give conta\
iners an opaque fill, and keep the blur for the one layer that floats"})}}}));var Fn=d(c({name:"gpt-thin-border-wide-shadow",summary:"reports boxes that have both a hairline border and a wide shadow",*find(n){for(let[e,t]of Se(n)){let o=Z(e).find(({blur:a,color:s,inset:i})=>!i&&
a>=16&&(s?.alpha??0)>=.12);!o||e.via?.states.length||$e(e)||Ue(e)||P(e).filter(a=>$t(e,a)<=1.5&&(W(e,e.computed(`border-${a}-color`)?.value)?.alpha??1)>=.28).length<2||(yield{at:p(t),violation:`${h(t)}\
 has both a hairline border and a shadow blurred by ${w(o.blur)}`,remedy:"keep the border or the shadow"})}}}));var Zr=24;function et(n){return M(n).flatMap(e=>e.gradients.flatMap(({name:t,stops:o})=>{let r=o.find(i=>i.color&&i.color.alpha>0&&A(i.color)>=24)?.color,a=t==="radial-gradient"&&(o.at(-1)?.color?.alpha??
1)<=.05,s=o.some(({pixels:i})=>i.some(m=>m>0&&m<=Zr));return r&&a&&!s?[{...e,color:r}]:[]}))}function Ce(n,e,t){return(T(n,"width")??e)<e||(T(n,"height")??t)<t}var _n=d(c({name:"hard-offset-shadow",summary:"reports unblurred shadows that are moved by 4px or more",review:!0,*find(n){for(let[e,t]of Se(n)){let r=Z(e).filter(({inset:a})=>!a).find(({x:a,y:s,blur:i,
spread:m})=>i===0&&Math.max(Math.abs(a),Math.abs(s))+Math.min(0,m)>=4);!r||(r.color?.alpha??1)<.1||e.via?.pseudoElement||t.block.kind==="keyframe"||Ce(e,24,16)||(yield{at:p(t),violation:`${h(t)} has a\
n unblurred shadow, moved by ${w(r.x)} and ${w(r.y)}`,remedy:"soften or remove the shadow, unless the whole design is drawn this way"})}}}));var Wn=d(c({name:"radial-halo",summary:"reports a strong colour that fades radially to nothing on a dark ground",*find(n){for(let{box:e,declared:t,color:o}of et(n)){let r=W(e,e.computed("background-co\
lor")?.value),a=r?.alpha===1?le(r)<.1:Fe(ce(e.parent??e));o.alpha<.7||!a||Ce(e,48,48)||(yield{at:p(t),violation:`${h(t)} casts a halo of ${l(O(o))} on a dark ground`,remedy:"use a flat ground, and let\
 the content be the brightest thing on it"})}}}));var Vn=d(c({name:"radial-spotlight-glow",summary:"reports a faint colour that fades radially across a large box",*find(n){for(let{box:e,declared:t,color:o}of et(n))o.alpha>=.45||Ce(e,240,160)||(yield{
at:p(t),violation:`${h(t)} is washed with a spotlight of ${l(O(o))}`,remedy:"remove the wash, and give the section a stronger subject"})}}));var Qr=/progress|disabled|checker|transparen|alpha|swatch|hatch|unavailable|skeleton/i,Un=d(c({name:"repeating-stripes-gradient",summary:"reports backgrounds that are a repeating gradient",*find(n){for(let{
box:e,declared:t,gradients:o}of M(n))!o.some(({name:r})=>r.startsWith("repeating-"))||Qr.test(x(e))||(yield{at:p(t),violation:`${h(t)} is striped with a repeating gradient`,remedy:"use a plain fill"})}}));var[Kn,ea,ta]=[5,16,.8],Yn=d(c({name:"uniform-radius",summary:"reports files in which nearly every radius is one large value",*find(n){for(let[e,t]of k(St(n,"border-radius").filter(na),o=>o.file)){if(t.
length<Kn)continue;let o=k(t,r=>oa(r,n));for(let[r,a]of o){let[s]=a;!s||r<ea||r>=99||a.length<Kn||a.length<=t.length*ta||be(E(n,e),"radii",r)||(yield{at:p(s),violation:`${a.length} of the file's ${t.length}\
 radii are ${w(r)}`,remedy:"scale the radius with the size of the box"})}}}}));function na({declaration:{property:n,utility:e}}){return n==="border-radius"&&!/rounded-[trblse]{1,2}(-|$)/.test(e?.name??
"")}function oa(n,e){return ht(ye(e,n),he(e,n.file))??0}var Jn=d(c({name:"all-caps-body",summary:"reports running text that is transformed to capitals",*find(n){for(let[e,t]of B(n,"text-transform",S(/uppercase/i,n)))!/^uppercase$/i.test(t.value)||U(e)<=30||
ee(e)||(yield{at:p(t),violation:`${h(t)} sets running text in capitals`,remedy:`remove ${l(t.declaration.utility?.name??"text-transform")}, and keep capitals for short labels`})}}));var Xn=d(c({name:"design-system-font-size",summary:"reports font sizes that are written out and match none in DESIGN.md",missing:ne(({sizes:n})=>n.length),*find(n){for(let[e,t]of Ae(n,"font-size")){let{
property:o,value:r}=e.declaration,[a]=o==="font"?gt(L(r)):L(r),s=a?.type==="function"&&a.name==="clamp"?[a.args[0],a.args.at(-1)]:[a];for(let i of s)i&&(yield*We(e,i,t,"sizes",n))}}}));var ra=/icon|symbol|awesome|emoji|^(segoe ui|sf ?(mono|pro).*|sfmono-regular|menlo|monaco|consolas)$/,Zn=d(c({name:"design-system-font",summary:"reports first faces that the typography of DESIGN.md do\
es not list",missing:ne(({faces:n})=>n.size),*find(n){for(let e of ze(n)){let t=Ie(n,e.file),{faces:o}=t,r=e.face.toLowerCase();o.size===0||Le(t,wt(r))||ra.test(r)||(yield{at:p(e),subject:r,violation:`${h(
e)} takes ${l(e.face)} as its first face, which DESIGN.md does not record`,remedy:`use ${Ne([...o].map(a=>l(a)),"or",3)}, or add this one to DESIGN.md`})}}}));var Qn=d(c({name:"extreme-negative-tracking",summary:"reports letter spacing of -0.05em or less on more than a few words",*find(n){for(let[e,t]of B(n,"letter-spacing",S(/^-/,n))){let o=we(e,t)??0,r=U(
e)>20||!e.is.element&&N(e);o>-.05||!r||Pe(E(n,t.file),t.value)||(yield{at:p(t),violation:`${h(t)} draws its letters together by ${Number((-o).toFixed(3))}em`,remedy:`loosen it to ${l("-0.03em")} or mo\
re`})}}}));var eo=d(c({name:"flat-type-hierarchy",summary:"reports pages whose largest text is hardly larger than the rest",*find(n){for(let{scope:e,boxes:t}of F(n)){if(!e.isPage||!e.isComplete)continue;let o=t.
filter(G),r=o.map(b=>$(b).pixels??Number.NaN);if(r.includes(Number.NaN)||t.some(C)||o.some(({is:b})=>b.element?.text.includes("\uE000")))continue;let a=r.filter((b,H)=>!ee(o[H])),s=[...k(a,b=>b)].sort(
([b,H],[fe,ie])=>ie.length-H.length||fe-b),i=Q(r).sort((b,H)=>b-H),[m=0,f=0,u=m]=[i[0],i.at(-1),s[0]?.[0]],y=new Set(o.map(b=>N(b)?b.is.tag:"")).size,R=o[r.indexOf(f)];!R||Math.max(i.length,y)<3||f>=m*
2||f>=u*1.4||(yield{at:p($(R).declared)??g(R),violation:`all the text of ${l(e.file.path)} is between ${w(m)} and ${w(f)}`,remedy:`use fewer sizes, further apart: at least ${w(u*1.5)} for the main hea\
ding`})}}}));var aa=/(^|,)\s*(ui-)?serif\b|^["']?(georgia|times|playfair|fraunces|recoleta|newsreader|lora|cormorant|(eb )?garamond|merriweather|[\w ]+(?<!sans) serif)/i,to=d(c({name:"italic-serif-display",summary:"\
reports main headings that are set large in an italic serif",*find(n){for(let[e,t]of B(n,"font-style",S(/italic|oblique/,n))){let o=$(e).pixels??0;!/italic|oblique/.test(t.value)||o<48||!sa(e)||!aa.test(
e.inherited("font-family")?.value??"")||(yield{at:p(t),violation:`${h(t)} sets a headline in an italic serif at ${w(o)}`,remedy:"set the headline upright, or in the product's own face"})}}})),sa=D(({is:n})=>n.
tag==="h1"||n.tag==="h2");var no=d(c({name:"justified-text",summary:"reports justified text that is not hyphenated",*find(n){for(let[e,t]of _(n,"text-align",S(/justify/i,n))){let o=!e.is.element&&/justif/i.test(e.is.label);!/^justify$/i.
test(t.value)||o||e.inherited("hyphens")?.value==="auto"||(yield{at:p(t),violation:`${h(t)} justifies its text without hyphenation`,remedy:`write ${l(t.declaration.utility?"text-start":"text-align: st\
art")}, or add ${l(t.declaration.utility?"hyphens-auto":"hyphens: auto")}`})}}}));var ia=85,ro=d(v({name:"line-length",summary:"reports running text whose rendered lines hold over 85 characters",*find(n){let e=n.filter(t=>t.rows.length>1&&!t.isVerbatim&&!/^(h[1-6]|td|th)$/.test(t.tag)&&
oo(t)>ia);for(let[t]of k(e,({parent:o})=>o).values())t&&(yield{node:t.index,blame:[t.index,t.parent].map(o=>({node:o,property:"max-width"})),violation:`${z(t)} runs to ${oo(t)} characters a line`,remedy:`\
limit it with about ${l("max-width: 70ch")}`})}}));function oo({rows:n}){return n.reduce((e,{text:t})=>Math.max(e,t.length),0)}var ao=d(c({name:"oversized-h1",summary:"reports a long h1 that is set at 72px or more",*find(n){for(let e of _e(n).filter(({is:t})=>t.tag==="h1").flatMap(Te)){let{pixels:t=0,declared:o}=$(e),{length:r}=I(
e);t<72||r<40||be(E(n,e.scope.file),"sizes",t)||(yield{at:p(o)??g(e),violation:`a headline of ${r} characters is set at ${w(t)}`,remedy:"shorten the headline, or set it under 72px"})}}}));var da=/^(slot|router-view|ng-content|\w+-.*)$/,io=d(c({name:"skipped-heading",summary:"reports a heading that is more than one level below the one before it",*find(n){for(let{boxes:e,scope:t}of F(n)){
let o;for(let r of e){let{element:a}=r.is;if((a?.parent===-1&&!r.previous||la(r))&&(o=void 0),!N(r))continue;let[i,m]=[so(r),o?so(o):6],f=i>m+1?t.file.text.slice(o?.is.element?.end,a?.start):void 0;o=
r,!(f===void 0||/\b(include|render|partial|yield)\b[^<>]{0,200}(%\}|%>|\}\}|\?>)|@include|\{\{>/.test(f))&&(yield{at:g(r),violation:`${l(`<h${i}>`)} follows ${l(`<h${m}>`)}, with no ${l(`<h${m+1}>`)} \
between`,remedy:`make it an ${l(`<h${m+1}>`)}, and set its size with a class`})}}}}));function so({is:n}){return Number(n.element?.attributes["aria-level"])||Number(n.tag.slice(1))}function la(n){return da.
test(n.is.tag)?!0:C(n)&&(/head|title/i.test(n.is.label)||n.children.length===0&&!G(n)&&!Qe(n))}var lo=d(v({name:"straggler",summary:"reports paragraphs whose last line holds one word",review:!0,*find(n){for(let e of n.filter(({tag:t,style:o})=>t==="p"&&!/pretty|balance/.test(o["text-wrap-style"]??
""))){let t=Je(e);if(!t)continue;let{before:o,last:r}=t;o.text.split(" ").length<=3||/\s/.test(r.text)||r.width>o.width/4||(yield{node:e.index,violation:`${l(r.text)} stands alone on the last line of ${z(
e)}`,remedy:`set ${l("text-wrap: pretty")}, or edit the sentence`})}}}));var co=["system-ui","-apple-system","blinkmacsystemfont","ui-sans-serif"],ca=new RegExp(`^["']?(${co.join("|")})\\b`,"i"),ma=[...co,...["font","fonts","face","stack","sans"].map(n=>`system ${n}`)],pa=/mono|code|courier|consol|menlo|monaco|icon|symbol|awesome|emoji/i,
mo=d(c({name:"system-font-primary",summary:"reports a page set in the system face, in a project that asks for no other",review:!0,*find(n){let t=[..._(n,"font-family",({block:o})=>o.selectors.some(r=>/^(body|html|:root)$/.
test(r)))].filter(([,{value:o}])=>ca.test(o));if(!(t.length===0||[...ze(n)].some(({face:o})=>!pa.test(o))))for(let[,o]of t)ma.some(r=>Le(E(n,o.file),r))||(yield{at:p(o),violation:`${h(o)} is set in th\
e system face, and the project asks for no other`,remedy:"choose a face for headings at least, or record the system face in DESIGN.md"})}}));var po=d(c({name:"tight-leading",summary:"reports a line height under 1.3 on running text",*find(n){let e=({declaration:t})=>!/^(1\.[3-9]|[2-9](\.\d+)?$|normal|inherit)/.test(t.value);for(let[t,o]of B(
n,"line-height",e)){if(U(t)<=50||ee(t)||je(t)||C(t)&&t.computed("line-height")!==o)continue;let r=we(t,o)??0,a=$(t),s=a.declared?.declaration.utility&&t.computed("line-height")!==o,i=!t.is.element&&(t.
is.tag==="body"?r===1:o.block.selectors.length>3);r<=0||r>=1.3||(a.pixels??0)>=24||s||i||(yield{at:p(o),violation:`${h(o)} gives running text a line height of ${Number(r.toFixed(2))}`,remedy:"use abou\
t 1.5"})}}}));var fo=d(v({name:"unbalanced-heading",summary:"reports headings whose last line is far shorter than the one above",review:!0,*find(n){for(let e of n.filter(({tag:t,style:o})=>/^h[1-6]$/.test(t)&&o["te\
xt-wrap-style"]!=="balance")){let t=Je(e);!t||t.last.width*3>=t.before.width||(yield{node:e.index,violation:`${z(e)} wraps, and leaves only ${l(t.last.text,40)} on its last line`,remedy:`set ${l("text\
-wrap: balance")}, or shorten the heading`})}}}));var uo=d(c({name:"wide-tracking",summary:"reports letter spacing over 0.05em on running text in mixed case",*find(n){for(let[e,t]of B(n,"letter-spacing",S(/^[\d.]/,n))){let o=we(e,t)??0;o<=.0501||U(e)<=
20||te(e)||Pe(E(n,t.file),t.value)||(yield{at:p(t),violation:`${h(t)} spaces running text out by ${Number(o.toFixed(3))}em`,remedy:"remove the spacing, or keep it for a short label in capitals"})}}}));var Ru=[Ft,Wt,Vt,Ut,Kt,Yt,Jt,Xt,Zt,on,rn,an,ln,cn,mn,pn,fn,un,hn,bn,xn,wn,vn,On,Sn,An,$n,Rn,En,Cn,Gn,In,Nn,Bn,Mn,zn,Ln,Pn,jn,Hn,Fn,_n,Wn,Vn,Un,Yn,Jn,Xn,Zn,Qn,eo,to,no,ro,ao,io,lo,mo,po,fo,uo],fa=`### \
Gradient-filled text

\`\`\`pds-rule
id: slop:gradient-text
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: gradient-text
x-tell: { kind: slop, category: color, tier: ask, impact: medium, confidence: high, handoff: colorize }
x-never: gradient-filled text
\`\`\`

A gradient clipped to letters gives them no one colour whose contrast can be measured, and draws the eye to the effect
more than to the words.

Counterexample: \`background: linear-gradient(#f0f, #0ff); background-clip: text\`.

Remedy: give the text one colour, and stress it with size or weight.


### Purple headings and purple-to-blue gradients

\`\`\`pds-rule
id: slop:ai-color-palette
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: ai-color-palette
x-tell: { kind: slop, category: color, tier: ask, impact: medium, confidence: medium, handoff: colorize }
x-never: purple-to-blue palettes
\`\`\`

Violet display text, and gradients that run from violet to blue, cyan or pink, are the colours that generated pages fall
back on. A colour that DESIGN.md or the contract records is a choice.

Counterexample: \`class="bg-gradient-to-r from-purple-600 to-blue-600"\`.

Remedy: take the colours from the product, or record these under \`colors\` in DESIGN.md.


### Cream page ground

\`\`\`pds-rule
id: slop:cream-palette
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: cream-palette
x-tell: { kind: slop, category: color, tier: ask, impact: polish, confidence: medium, handoff: colorize }
x-never: cream page backgrounds
\`\`\`

A warm off-white page is the usual second guess at looking tasteful. It counts when every channel is 209 or more and red
exceeds blue by 6 to 48. A colour that DESIGN.md or the contract records is a choice.

Counterexample: \`body { background: #faf6ee }\`.

Remedy: choose the ground from the product's palette, or record it in DESIGN.md.


### Grey text on a coloured ground

\`\`\`pds-rule
id: slop:gray-on-color
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: gray-on-color
x-tell: { kind: quality, category: color, tier: ask, impact: medium, confidence: medium, handoff: colorize }
\`\`\`

A neutral mid grey looks dirty on a saturated fill, whatever its contrast. Near-black and near-white text is left alone.

Counterexample: \`class="bg-blue-600 text-gray-400"\`.

Remedy: use white, or a light or dark shade of the ground's own hue.


### Text too faint for its ground

\`\`\`pds-rule
id: slop:low-contrast
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: low-contrast
x-tell: { kind: quality, category: color, tier: ask, impact: high, confidence: high, handoff: colorize }
\`\`\`

Text falls under 4.5:1, or 3:1 when large, against what is behind it. From source, the colours come through the cascade,
hover states and placeholders count, and a gradient is judged at its worst stop; text over a picture or an unknown
ground is not judged. Rendered pages are measured in the browser. Where an \`a11y\` contrast rule sees the same place, it
reports it instead.

Counterexample: \`.hint { color: #94a3b8 }\` on a white page.

Remedy: darken the text or lighten the ground until the ratio is met.


### Gradient on a button

\`\`\`pds-rule
id: slop:gradient-cta
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: gradient-cta
x-tell: { kind: slop, category: color, tier: ask, impact: medium, confidence: medium, handoff: colorize }
\`\`\`

A gradient across the main action is ornament standing in for emphasis, and gives its label two contrasts. Shading
within one hue is left alone.

Counterexample: \`.btn { background: linear-gradient(90deg, #f43f5e, #f59e0b) }\`.

Remedy: fill the button with one colour from the palette.


### Colour outside DESIGN.md

\`\`\`pds-rule
id: slop:design-system-color
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: design-system-color
x-tell: { kind: quality, category: color, tier: ask, impact: medium, confidence: medium, handoff: polish }
\`\`\`

A colour is written out and differs by more than 6, on some channel, from every colour in DESIGN.md. Variables, colours
that are nearly transparent, and black or white in a shadow or a scrim pass. It is silent until DESIGN.md has colours.

Counterexample: \`color: #ff5a36\`, which DESIGN.md does not hold.

Remedy: use a recorded colour, or add this one to DESIGN.md.


### Light or dark chosen by trade

\`\`\`pds-rule
id: slop:mode-by-category
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: color, tier: ask, impact: medium, confidence: low, handoff: colorize }
\`\`\`

The product is dark because it is for developers, or light because it is about health.

Remedy: decide from where, when and for how long people use it.

### Dashes in place of sentences

\`\`\`pds-rule
id: slop:em-dash-overuse
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: em-dash-overuse
x-tell: { kind: slop, category: copy, tier: possible, impact: polish, confidence: low, handoff: clarify }
\`\`\`

Eight or more em dashes or double hyphens in a file's text, at one or more in 500 characters, are a habit of generated
prose.

Counterexample: a page on which most sentences break off at a dash.

Remedy: use full stops, commas and colons.


### Stock sales phrase

\`\`\`pds-rule
id: slop:marketing-buzzword
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: marketing-buzzword
x-tell: { kind: slop, category: copy, tier: ask, impact: medium, confidence: high, handoff: clarify }
\`\`\`

Phrases such as "world-class" and "cutting-edge" fit every product, so they say nothing about this one.

Counterexample: "A best-in-class platform to supercharge your team".

Remedy: say what the product does, in words that a rival could not use.


### Slogans by denial

\`\`\`pds-rule
id: slop:aphoristic-cadence
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: aphoristic-cadence
x-tell: { kind: slop, category: copy, tier: ask, impact: polish, confidence: medium, handoff: clarify }
\`\`\`

Three or more times in one file, the text defines something by what it is not: a sentence opens with "Not a", or a short
one that follows opens with "No" or "Just".

Counterexample: "Not a tool. A teammate.".

Remedy: state the claim directly, once.


### Something dismissed as theater

\`\`\`pds-rule
id: slop:theater-slop-phrase
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: theater-slop-phrase
x-tell: { kind: slop, category: copy, tier: ask, impact: polish, confidence: low, handoff: clarify }
\`\`\`

Calling a practice "security theater" or "productivity theater" is a stock sneer in generated copy. Real theatres are
left alone.

Counterexample: "No more compliance theater".

Remedy: say what the practice fails to do.


### Same words repeated in one card

\`\`\`pds-rule
id: slop:repeated-container-text
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: repeated-container-text
x-tell: { kind: quality, category: copy, tier: ask, impact: medium, confidence: medium, handoff: clarify }
\`\`\`

One text of 4 to 48 characters stands in three or more differently built places of one card. Rows of a list or a table
count as one place.

Counterexample: "Pending" as a card's badge, subtitle and footer.

Remedy: say it once, where it matters most.


### Headline that fits any product

\`\`\`pds-rule
id: slop:generic-hero-copy
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: copy, tier: ask, impact: medium, confidence: low, handoff: clarify }
\`\`\`

The headline welcomes, unlocks or empowers, and would be as true on a rival's page.

Remedy: name who it is for and what they get.


### Buttons that name no outcome

\`\`\`pds-rule
id: slop:generic-cta-copy
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: copy, tier: ask, impact: medium, confidence: medium, handoff: clarify }
\`\`\`

The only actions on the page are labelled "Get started" and "Learn more".

Remedy: label each action with what happens next.

### Image with no source

\`\`\`pds-rule
id: slop:broken-image
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: broken-image
x-tell: { kind: quality, category: imagery, tier: ask, impact: high, confidence: high, handoff: harden }
\`\`\`

An \`img\` whose \`src\` is missing, blank or \`#\` draws a broken-image box. A source that is bound, spread, lazy-loaded or
left for a script to find by id is taken on trust. Nothing is fetched.

Counterexample: \`<img alt="Map">\`.

Remedy: give it a source, or remove it.


### Emoji as an icon

\`\`\`pds-rule
id: slop:emoji-decoration
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: icon-provenance
x-options: { sets: false }
x-tell: { kind: slop, category: imagery, tier: ask, impact: polish, confidence: medium, handoff: polish }
\`\`\`

An element holds nothing but an emoji. Each platform draws it in its own style and colours, and a screen reader speaks
its name.

Counterexample: \`<span>\u{1F680}</span>\` at the top of a feature card.

Remedy: use an icon from the product's own set, or none.


### Picture built from basic shapes

\`\`\`pds-rule
id: slop:shape-assembled-illustration
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: shape-assembled-illustration
x-tell: { kind: slop, category: imagery, tier: ask, impact: polish, confidence: low, handoff: quieter }
\`\`\`

An inline SVG of 200 by 200 or more, made of eight or more rectangles, circles and polygons in three or more fills, is
clip art in place of a picture. One with labels or a pattern is taken for a diagram.

Counterexample: a scene of circles and rectangles beside the headline.

Remedy: use a real picture of the product, or none.


### Natural edge cut with a clip path

\`\`\`pds-rule
id: slop:organic-clip-path
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: organic-clip-path
x-tell: { kind: quality, category: imagery, tier: ask, impact: medium, confidence: medium, handoff: quieter }
\`\`\`

A \`polygon()\` of ten or more irregular points, or a \`path()\` of three or more curves, imitates a torn or flowing edge
and shows its facets. Regular geometry is left alone.

Counterexample: \`clip-path: polygon(0 3%, 7% 1%, 13% 4%, 22% 0, \u2026)\`.

Remedy: use an image that has the edge in its own alpha, or a plain shape.


### Picture that cannot be seen

\`\`\`pds-rule
id: slop:buried-raster
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: buried-raster
x-tell: { kind: quality, category: imagery, tier: ask, impact: medium, confidence: medium, handoff: quieter }
\`\`\`

A picture lies under a gradient that is at least 90% opaque throughout, or is itself under 15% opaque. It is downloaded
and never seen. One that starts at zero in order to fade in is left alone.

Counterexample: \`background: linear-gradient(#000e, #000f), url(team.jpg)\`.

Remedy: let the picture show, or remove it.


### Blobs and wavy dividers

\`\`\`pds-rule
id: slop:decorative-blobs
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: imagery, tier: ask, impact: medium, confidence: low, handoff: quieter }
\`\`\`

Blurred discs, floating shapes or wave-shaped dividers fill room that the content left empty.

Remedy: remove them, and close up the space or fill it with content.


### Stock picture in the opening

\`\`\`pds-rule
id: slop:stock-photo-hero
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: imagery, tier: ask, impact: medium, confidence: low, handoff: quieter }
\`\`\`

The first picture, or the grey box that waits for it, has nothing to do with this product.

Remedy: show the product or its result, or open with no picture.


### Improvised drawings

\`\`\`pds-rule
id: slop:hand-drawn-svg
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: imagery, tier: ask, impact: medium, confidence: low, handoff: quieter }
\`\`\`

A mascot or a doodle was written as SVG paths because no artwork was at hand.

Remedy: commission or license artwork, or do without.


### Ornaments that pose as data

\`\`\`pds-rule
id: slop:content-stand-ins
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: imagery, tier: ask, impact: medium, confidence: low, handoff: harden }
\`\`\`

Sparklines, rings and portraits show no real data and no real person.

Remedy: show real data, or an honest empty state.

### One gap everywhere

\`\`\`pds-rule
id: slop:monotonous-spacing
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: monotonous-spacing
x-tell: { kind: slop, category: layout, tier: ask, impact: medium, confidence: medium, handoff: layout }
\`\`\`

Of ten or more paddings, margins and gaps on a page, over 60% are one value, and there are at most three values in all.
Distance then cannot show what belongs together.

Counterexample: \`16px\` between every label, field, group and section.

Remedy: space related things closer and groups further apart.


### Everything centred

\`\`\`pds-rule
id: slop:centered-everything
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: centered-everything
x-tell: { kind: slop, category: layout, tier: ask, impact: medium, confidence: medium, handoff: layout }
\`\`\`

Over 60% of a page's headings and paragraphs (eight at least) are centred, so no edge is left for the eye to return to.

Counterexample: \`body { text-align: center }\` over a page of prose.

Remedy: align running text to the start, and centre only a short line or two.


### Text against the edge of its box

\`\`\`pds-rule
id: slop:cramped-padding
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: cramped-padding
x-tell: { kind: quality, category: layout, tier: ask, impact: medium, confidence: medium, handoff: layout }
\`\`\`

A box with a border or a fill has 2px of padding or less at the sides, and nothing inside it sets its text in by 4px.
Boxes that centre their text, and those whose styles are not all known, are not judged.

Counterexample: \`<div style="border: 1px solid; padding: 0"><p>\u2026</p></div>\`.

Remedy: pad the box by at least 8px.


### Positioned content cut off

\`\`\`pds-rule
id: slop:clipped-overflow-container
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: clipped-overflow-container
x-tell: { kind: quality, category: layout, tier: ask, impact: medium, confidence: medium, handoff: harden }
\`\`\`

A box hides its overflow, and content inside it is positioned outside, by a negative or a 100% offset. Ornaments,
carousels and things that slide in are left alone.

Counterexample: a menu at \`top: 100%\` inside a bar with \`overflow: hidden\`.

Remedy: let the box overflow, or render the content outside it.


### Heading closer to what came before

\`\`\`pds-rule
id: slop:heading-rhythm
class: slop
tier: T2
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: heading-rhythm
x-tell: { kind: quality, category: layout, tier: ask, impact: polish, confidence: medium, handoff: typeset }
\`\`\`

Two or more rendered headings have under 75% as much space above as below, and at least 12px less. Each seems to close
the last section and not to open its own.

Counterexample: \`h2 { margin: 8px 0 32px }\`.

Remedy: put more space above a heading than below it.


### Text against the edge of the window

\`\`\`pds-rule
id: slop:body-text-viewport-edge
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: body-text-viewport-edge
x-tell: { kind: quality, category: layout, tier: ask, impact: medium, confidence: medium, handoff: layout }
\`\`\`

A rendered paragraph or list item of over 40 characters, more than half the window wide, comes within 16px of its edge.

Counterexample: \`body { margin: 0 }\`, with no padding round the text.

Remedy: give the page a gutter of at least 16px.


### Cards flush with one end of a scroller

\`\`\`pds-rule
id: slop:edge-flush-cards
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: edge-flush-cards
x-tell: { kind: quality, category: layout, tier: ask, impact: medium, confidence: medium, handoff: layout }
\`\`\`

In a horizontal scroller at rest, the first card is under 8px from the edge although it is set in from the top or the
bottom, so it looks cut.

Counterexample: \`.shelf { overflow-x: auto; padding: 16px 0 }\` with a fill of its own.

Remedy: pad the scroller at its ends as at its sides.


### One opening column far taller than the other

\`\`\`pds-rule
id: slop:first-viewport-column-overflow
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: first-viewport-column-overflow
x-tell: { kind: quality, category: layout, tier: ask, impact: high, confidence: medium, handoff: layout }
\`\`\`

Of the columns that open the page, one is over 1.4 windows tall while its neighbour fits in one, which leaves a long
blank beside it.

Counterexample: a short introduction beside a list of forty items.

Remedy: move the long content below the opening, or make the short column sticky.


### Text under something else

\`\`\`pds-rule
id: slop:text-occlusion
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: text-occlusion
x-tell: { kind: quality, category: layout, tier: ask, impact: high, confidence: high, handoff: harden }
\`\`\`

At least 30% of a rendered text lies under an opaque box, or 45% under other text. Fixed bars, dialogs and menus are
meant to cover things, and are left alone.

Counterexample: a badge positioned over the first words of a title.

Remedy: give each its own room.

### Bouncing motion

\`\`\`pds-rule
id: slop:bounce-easing
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: motion-defaults
x-options: { faults: [overshoot, bounce], slack: 0.1 }
x-tell: { kind: slop, category: motion, tier: ask, impact: polish, confidence: high, handoff: animate }
\`\`\`

An easing that overshoots by more than a tenth, or an animation named for a bounce, a wobble or a spring, makes an
interface seem slow and toy-like.

Counterexample: \`transition: scale 200ms cubic-bezier(0.3, 1.6, 0.6, 1)\`.

Remedy: ease out, with no overshoot.


### Transition on a layout property

\`\`\`pds-rule
id: slop:layout-transition
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: motion-defaults
x-options: { faults: [transition] }
x-tell: { kind: quality, category: motion, tier: auto-fix, impact: polish, confidence: high, handoff: animate }
\`\`\`

A transition of a size, a margin, a padding or an offset makes the browser lay the page out again on every frame.
\`transition: all\` is not counted.

Counterexample: \`.drawer { transition: width 300ms }\`.

Remedy: animate \`transform\` or \`opacity\`.


### Pulsing dot

\`\`\`pds-rule
id: slop:pulsing-dot
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: pulsing-dot
x-tell: { kind: slop, category: motion, tier: ask, impact: medium, confidence: high, handoff: animate }
x-never: pulsing status dots
\`\`\`

A round mark of 2 to 16px that throbs for ever claims that something is live, and pulls at the eye for as long as the
page is open. Loading and typing indicators are left alone.

Counterexample: \`class="h-2 w-2 rounded-full animate-pulse"\`.

Remedy: keep the dot still, and move it only when its state changes.


### Cursor that blinks for show

\`\`\`pds-rule
id: slop:blinking-cursor
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: blinking-cursor
x-tell: { kind: slop, category: motion, tier: ask, impact: polish, confidence: medium, handoff: animate }
\`\`\`

A caret glyph or a thin bar blinks for ever where nothing can be typed. Editors and fields are left alone.

Counterexample: \`<span class="cursor">|</span>\` blinking after a headline.

Remedy: remove the cursor.


### Content that scrolls by itself

\`\`\`pds-rule
id: slop:marquee
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: marquee
x-tell: { kind: slop, category: motion, tier: ask, impact: medium, confidence: high, handoff: animate }
\`\`\`

A \`marquee\` element, or an endless animation that travels a fifth of its width or more sideways, makes the reader wait
for what they want and chase it when it comes. Progress bars and shimmers are left alone.

Counterexample: a strip of logos that slides to \`translateX(-50%)\` for ever.

Remedy: lay the items out still, or let the reader scroll them.


### Picture that moves on hover

\`\`\`pds-rule
id: slop:image-hover-transform
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: image-hover-transform
x-tell: { kind: slop, category: motion, tier: ask, impact: polish, confidence: medium, handoff: animate }
\`\`\`

Zooming or tilting a picture under the pointer is a reflex that tells nobody what a click will do.

Counterexample: \`img:hover { transform: scale(1.05) }\`.

Remedy: keep the picture still, and show the hover on its link or caption.


### Content invisible until a script reveals it

\`\`\`pds-rule
id: slop:content-hidden-at-rest
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: content-hidden-at-rest
x-tell: { kind: quality, category: motion, tier: ask, impact: high, confidence: high, handoff: animate }
\`\`\`

Once the page has settled, over 30% of its text (150 of 200 characters at least) takes up room and cannot be seen. If
the reveal never runs, the page is blank.

Counterexample: \`section { opacity: 0 }\`, waiting for a class that nothing adds.

Remedy: make content visible by default, and let a script only animate it.

### Card inside a card

\`\`\`pds-rule
id: slop:nested-cards
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: nested-cards
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: medium, handoff: layout }
x-never: cards inside cards
\`\`\`

A bordered or raised box inside another adds a frame and no meaning, and each level takes width from the content. Only
the innermost is reported. Controls, code, status messages, menus, dialogs and positioned boxes are not cards.

Counterexample: a rounded, shadowed \`.stat\` inside a rounded, shadowed \`.panel\`.

Remedy: group the inner content with space or a rule.


### Icon tile above a heading

\`\`\`pds-rule
id: slop:icon-tile-stack
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: icon-tile-stack
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: high, handoff: layout }
x-never: icon tiles above headings
\`\`\`

An icon in a filled or bordered square of 32 to 128px, just above a heading, is the opening of every generated feature
card.

Counterexample: a 48px rounded square with a bolt in it, and then \`<h3>Fast</h3>\`.

Remedy: drop the tile, or set the icon beside the heading.


### Eyebrow above the headline

\`\`\`pds-rule
id: slop:hero-eyebrow-chip
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: hero-eyebrow-chip
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: medium, handoff: quieter }
\`\`\`

Just before an \`h1\` of 48px or more stands a line of up to 60 characters at 14px or less: tracked capitals, bold in an
accent colour, or a pill. It is read first and says least.

Counterexample: a pill that reads "Now in beta" over the page's headline.

Remedy: fold the words into the headline, or move them below it.


### Kicker above a heading

\`\`\`pds-rule
id: slop:kicker-above-heading
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: kicker-above-heading
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: medium, handoff: typeset }
x-never: small capital labels above headings
\`\`\`

Up to 34 characters in small tracked capitals announce a heading of 20px or more that could speak for itself.
Navigation, lists, forms, cards, dates and step numbers are left alone.

Counterexample: "FEATURES", and then \`<h2>What it does</h2>\`.

Remedy: delete the label, or work its word into the heading.


### Sections numbered for show

\`\`\`pds-rule
id: slop:numbered-section-labels
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: numbered-section-labels
x-tell: { kind: slop, category: scaffold, tier: ask, impact: polish, confidence: medium, handoff: layout }
\`\`\`

Two or more headings each follow a small styled number such as 01 or 02. Numbers promise an order that sections seldom
have. Ordered lists are left alone.

Counterexample: "01" over "Speed", and "02" over "Privacy".

Remedy: remove the numbers, unless the reader must take the sections in order.


### Grid of identical cards

\`\`\`pds-rule
id: slop:identical-cards
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: layout }
x-never: grids of identical cards
\`\`\`

Things of unequal weight each get a box of the same size, with the same icon, title and two lines.

Remedy: give the most important item the most room, and list the rest.


### Row of big numbers under the headline

\`\`\`pds-rule
id: slop:hero-metrics
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: clarify }
x-never: rows of big vanity numbers
\`\`\`

Three large figures with small captions follow the headline because the template had a place for them.

Remedy: keep a figure only if it is true, sourced and of use to the reader.


### Three features in three columns

\`\`\`pds-rule
id: slop:feature-grid-3col
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: layout }
\`\`\`

The product is explained as exactly three equal columns, however many things there are to say.

Remedy: let the number and the size of the parts follow the content.


### Icons in tinted circles

\`\`\`pds-rule
id: slop:icon-circle-decoration
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: quieter }
\`\`\`

Sections are trimmed with icons on coloured discs that could be swapped with each other unnoticed.

Remedy: keep an icon only where it helps someone find or recognise a thing.


### Everything in a card

\`\`\`pds-rule
id: slop:card-default-component
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: layout }
\`\`\`

Each group of content sits in its own rounded, raised box, and the boxes stand in for a layout.

Remedy: use a card for an object that can be picked up or opened, and space for the rest.


### Stock two-column opening

\`\`\`pds-rule
id: slop:split-hero-template
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: layout }
\`\`\`

The page opens with a headline and two buttons on the left and a screenshot on the right, as any other product's could.

Remedy: build the first screen round the one thing that this product must show.


### Praise from nobody

\`\`\`pds-rule
id: slop:generic-testimonials
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: clarify }
\`\`\`

Quotations come with stars and a round portrait, and with no person or claim that could be checked.

Remedy: quote a real customer on something specific, or cut the section.


### Every section the same beat

\`\`\`pds-rule
id: slop:cookie-cutter-rhythm
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: layout }
\`\`\`

Opening, features, praise, prices and a last call follow in the usual order, all of one height and density.

Remedy: order and size the sections by what this reader needs to decide.

### Text spilling out of its box

\`\`\`pds-rule
id: slop:text-overflow
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: text-overflow
x-tell: { kind: quality, category: states, tier: ask, impact: high, confidence: high, handoff: harden }
\`\`\`

Rendered text passes the edge of its box by 16px or more, and no scroller or clip deals with it.

Counterexample: a long address with \`white-space: nowrap\` in a 120px cell.

Remedy: let the text wrap, or let the box grow.


### Script error on load

\`\`\`pds-rule
id: slop:script-error
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: script-error
x-tell: { kind: quality, category: states, tier: ask, impact: high, confidence: high, handoff: harden }
\`\`\`

The page throws an error that nothing catches while it loads, so whatever came after may not have run. At most three are
reported for a page.

Counterexample: \`document.querySelector("#gone").focus()\`.

Remedy: mend the script.


### A dialog for every task

\`\`\`pds-rule
id: slop:modal-by-default
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: states, tier: ask, impact: medium, confidence: low, handoff: harden }
\`\`\`

Small tasks open a modal dialog that hides the thing being worked on.

Remedy: edit in place or in a side panel, and keep dialogs for what must interrupt.


### Only the happy path

\`\`\`pds-rule
id: slop:missing-states
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: states, tier: ask, impact: high, confidence: low, handoff: harden }
\`\`\`

Nobody has designed how the screen looks when it is empty, loading, failing or given very long content.

Remedy: design and build each of those four states.


### Browser parts left as they came

\`\`\`pds-rule
id: slop:unthemed-browser-surfaces
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 1
added: 1.0.0
status: stable
x-tell: { kind: slop, category: states, tier: ask, impact: polish, confidence: medium, handoff: polish }
\`\`\`

Selection, caret, scrollbars, native controls and underlines keep the browser's colours on a page that has its own.

Remedy: set \`accent-color\`, \`caret-color\`, \`color-scheme\` and \`::selection\` from the palette.

### Coloured stripe down one side

\`\`\`pds-rule
id: slop:side-tab
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: edge-stripe
x-options: { form: tab, thickness: 2 }
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: high, handoff: polish }
\`\`\`

One thick coloured edge on a box suggests a status where there is none. It counts from 3px, or 2px on a rounded box,
whether a border, an inset shadow or a positioned pseudo-element draws it. Quotations, code, navigation, alerts and
selected items are left alone, since the edge means something there.

Counterexample: \`.plan { border-left: 4px solid #7c3aed }\`.

Remedy: remove the edge, or keep it for a status that the product names.


### Coloured cap on a rounded box

\`\`\`pds-rule
id: slop:border-accent-on-rounded
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: edge-stripe
x-options: { form: cap, thickness: 2 }
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: high, handoff: polish }
\`\`\`

A coloured top or bottom border of 2px or more tapers away round the corners, so the border and the radius spoil each
other. Spinners and selected tabs are left alone.

Counterexample: \`.plan { border-top: 3px solid teal; border-radius: 12px }\`.

Remedy: keep the radius or the border, and not both.


### Coloured glow

\`\`\`pds-rule
id: slop:dark-glow
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: dark-glow
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: high, handoff: quieter }
x-never: coloured glows
\`\`\`

A coloured shadow with a blur over 4px reads as neon when it has no offset or lies on a dark ground. Light does not fall
that way, so it says nothing of depth. Focus rings are left alone.

Counterexample: \`.cta { box-shadow: 0 0 24px #22d3ee }\`.

Remedy: use a neutral shadow with an offset, or none.


### Halo on a dark page

\`\`\`pds-rule
id: slop:radial-halo
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: radial-halo
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: medium, handoff: quieter }
\`\`\`

A strong colour (alpha 0.7 or more) that fades radially to nothing on a dark page lights up a place where there is
nothing to see. Dots and other small patterns are left alone.

Counterexample: \`body { background: radial-gradient(#6d28d9, transparent), #0a0a0f }\`.

Remedy: use a flat ground, and let the content be the brightest thing on it.


### Faint spotlight behind a section

\`\`\`pds-rule
id: slop:radial-spotlight-glow
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: radial-spotlight-glow
x-tell: { kind: slop, category: surface, tier: ask, impact: polish, confidence: medium, handoff: quieter }
\`\`\`

A wash of colour (alpha under 0.45) that fades radially across a large box is atmosphere added to a section that felt
empty. A box known to be under 240 by 160px is left alone.

Counterexample: \`.hero { background: radial-gradient(rgb(56 189 248 / 0.2), transparent 70%) }\`.

Remedy: remove the wash, and give the section a stronger subject.


### Hairline border with a wide shadow

\`\`\`pds-rule
id: slop:gpt-thin-border-wide-shadow
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: gpt-thin-border-wide-shadow
x-tell: { kind: slop, category: surface, tier: ask, impact: polish, confidence: medium, handoff: polish }
\`\`\`

A hairline (1.5px or less) says that a box lies flat, and a shadow blurred by 16px or more says that it floats. Together
they are two answers to one question. Menus, dialogs and other overlays are left alone.

Counterexample: \`.card { border: 1px solid #ddd; box-shadow: 0 12px 40px rgb(0 0 0 / 0.15) }\`.

Remedy: keep the border or the shadow.


### Hard offset shadow

\`\`\`pds-rule
id: slop:hard-offset-shadow
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: hard-offset-shadow
x-tell: { kind: quality, category: surface, tier: ask, impact: polish, confidence: medium, handoff: quieter }
\`\`\`

An unblurred shadow moved by 4px or more belongs to one loud style. It is a question for review: it fits where the whole
product has taken that direction.

Counterexample: \`.card { box-shadow: 6px 6px 0 #000 }\`.

Remedy: soften or remove the shadow, unless the whole design is drawn this way.


### Striped gradient

\`\`\`pds-rule
id: slop:repeating-stripes-gradient
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: repeating-stripes-gradient
x-tell: { kind: slop, category: surface, tier: ask, impact: polish, confidence: medium, handoff: quieter }
\`\`\`

A repeating gradient lays a texture over a surface without saying anything about it. Progress bars, checkerboards and
disabled states, where stripes carry meaning, are left alone.

Counterexample: \`.band { background: repeating-linear-gradient(45deg, #eee 0 8px, #fff 8px 16px) }\`.

Remedy: use a plain fill.


### Graph-paper background

\`\`\`pds-rule
id: slop:codex-grid-background
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: codex-grid-background
x-tell: { kind: slop, category: surface, tier: ask, impact: polish, confidence: medium, handoff: quieter }
\`\`\`

Hairline gradients tiled into a grid borrow the look of a drawing tool for a page on which nothing is measured.

Counterexample: \`background: linear-gradient(#eee 1px, transparent 1px); background-size: 40px 40px\`.

Remedy: use a plain ground, and keep grids for canvases, maps and charts.


### Frosted glass as the usual surface

\`\`\`pds-rule
id: slop:glassmorphism
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: glassmorphism
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: medium, handoff: quieter }
\`\`\`

A backdrop blur explains one layer that floats over another. On two or more containers in one file it has become the
usual surface, and each costs contrast and paint time. Fixed and sticky bars and overlays are not counted.

Counterexample: \`backdrop-filter: blur(12px)\` on both \`.card\` and \`.panel\`.

Remedy: give containers an opaque fill, and keep the blur for the one layer that floats.


### One large radius on everything

\`\`\`pds-rule
id: slop:uniform-radius
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: uniform-radius
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: medium, handoff: polish }
\`\`\`

When over 80% of a file's radii (five at least) are one value of 16px or more, a button, a field and a section all have
the same shape. A radius that DESIGN.md or the contract records is a choice.

Counterexample: \`border-radius: 24px\` on cards, buttons, fields, images and dialogs alike.

Remedy: scale the radius with the size of the box.


### Radius outside DESIGN.md

\`\`\`pds-rule
id: slop:design-system-radius
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: design-system-radius
x-tell: { kind: quality, category: surface, tier: ask, impact: medium, confidence: medium, handoff: polish }
\`\`\`

A radius is written out and lies over 0.5px from every \`rounded\` token of DESIGN.md. Zero, percentages and variables
pass, and so does a pill where a token is named full, pill or round. It is silent until DESIGN.md has such tokens.

Counterexample: \`border-radius: 7px\`, where the tokens are 4px and 12px.

Remedy: use a recorded radius, or add this one to DESIGN.md.

### Typeface that everyone reaches for

\`\`\`pds-rule
id: slop:overused-font
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: overused-face
x-options:
  tell: true
  faces:
    [Inter, Roboto, Open Sans, Lato, Montserrat, Arial, Helvetica, Fraunces, Instrument Sans, Instrument Serif,
    Geist, Geist Sans, Geist Mono, Mona Sans, Plus Jakarta Sans, Space Grotesk, Recoleta]
x-tell: { kind: slop, category: type, tier: ask, impact: medium, confidence: high, handoff: typeset }
\`\`\`

A few faces are what a generator or a starter kit picks when nobody picks. The first family of a stack counts, and so
does a request to Google Fonts; a fallback does not. A face that DESIGN.md or the contract names is a decision, and is
not reported.

Counterexample: \`body { font-family: Inter, sans-serif }\`.

Remedy: choose a face for this product, or record this one under \`typography\` in DESIGN.md.


### System face as the only voice

\`\`\`pds-rule
id: slop:system-font-primary
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: system-font-primary
x-tell: { kind: slop, category: type, tier: ask, impact: polish, confidence: low, handoff: typeset }
\`\`\`

A page whose body starts with \`system-ui\` or its like, in a project that asks for no other face, looks different on each
platform and like itself on none. That can be right for a tool, so it is a question for review, and DESIGN.md can record
it.

Counterexample: \`body { font-family: system-ui }\`, and no other face anywhere.

Remedy: choose a face for headings at least, or record the system face in DESIGN.md.


### Headings hardly larger than the text

\`\`\`pds-rule
id: slop:flat-type-hierarchy
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: flat-type-hierarchy
x-tell: { kind: slop, category: type, tier: ask, impact: medium, confidence: medium, handoff: typeset }
\`\`\`

A page has three or more text sizes or roles, its largest text is under twice its smallest, and nothing reaches 1.4
times the body size. Nothing then tells the eye where to start. Only whole pages whose sizes are all known are judged.

Counterexample: a page set in 14px, 16px and 18px.

Remedy: use fewer sizes, further apart.


### Italic serif headline

\`\`\`pds-rule
id: slop:italic-serif-display
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: italic-serif-display
x-tell: { kind: slop, category: type, tier: ask, impact: polish, confidence: medium, handoff: typeset }
\`\`\`

An \`h1\` or \`h2\` in an italic serif at 48px or more is a stock way to look editorial.

Counterexample: \`h1 { font: italic 72px Georgia, serif }\`.

Remedy: set the headline upright, or in the product's own face.


### Long headline at poster size

\`\`\`pds-rule
id: slop:oversized-h1
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: oversized-h1
x-tell: { kind: slop, category: type, tier: ask, impact: medium, confidence: medium, handoff: typeset }
\`\`\`

An \`h1\` of 40 characters or more at 72px or more fills the first screen with one sentence. A size that DESIGN.md records
is a choice.

Counterexample: a twelve-word \`h1\` at \`font-size: 96px\`.

Remedy: shorten the headline, or set it smaller.


### Letters crushed together

\`\`\`pds-rule
id: slop:extreme-negative-tracking
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: extreme-negative-tracking
x-tell: { kind: slop, category: type, tier: ask, impact: medium, confidence: high, handoff: typeset }
\`\`\`

At -0.05em or tighter, on text of over 20 characters, letters touch and words lose their shape. A spacing that DESIGN.md
records is a choice.

Counterexample: \`h1 { letter-spacing: -0.07em }\`.

Remedy: loosen it to -0.03em or more.


### Running text spaced out

\`\`\`pds-rule
id: slop:wide-tracking
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: wide-tracking
x-tell: { kind: quality, category: type, tier: ask, impact: polish, confidence: medium, handoff: typeset }
\`\`\`

Letter spacing over 0.05em helps a short label in capitals. On over 20 characters of mixed case it breaks words into
letters. A spacing that DESIGN.md records is a choice.

Counterexample: \`p { letter-spacing: 0.1em }\`.

Remedy: remove the spacing from running text.


### Lines set too close

\`\`\`pds-rule
id: slop:tight-leading
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: tight-leading
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: high, handoff: typeset }
\`\`\`

Under 1.3 times the font size, the eye loses its place between the lines of a text of over 50 characters. Headings and
text of 24px or more are left alone.

Counterexample: \`p { line-height: 1.1 }\`.

Remedy: use a line height of about 1.5.


### Running text in capitals

\`\`\`pds-rule
id: slop:all-caps-body
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: all-caps-body
x-tell: { kind: quality, category: type, tier: auto-fix, impact: medium, confidence: high, handoff: typeset }
\`\`\`

Capitals give every word the same outline, which slows reading beyond about 30 characters. Headings are left alone.

Counterexample: \`p { text-transform: uppercase }\`.

Remedy: keep capitals for short labels.


### Justified text without hyphenation

\`\`\`pds-rule
id: slop:justified-text
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: justified-text
x-tell: { kind: quality, category: type, tier: auto-fix, impact: polish, confidence: high, handoff: typeset }
\`\`\`

A browser justifies by widening the spaces, and with no hyphenation the gaps join into channels down the paragraph.

Counterexample: \`p { text-align: justify }\`.

Remedy: align the text to the start, or add \`hyphens: auto\`.


### Running text under 12px

\`\`\`pds-rule
id: slop:tiny-text
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: tiny-text
x-options: { role: running }
x-tell: { kind: quality, category: type, tier: auto-fix, impact: medium, confidence: high, handoff: typeset }
\`\`\`

Text of over 20 characters at under 12px is more than many readers can make out. Controls, captions, code and capitals
fall under \`slop:undersized-ui-text\`. Where \`a11y:tiny-text\` runs, it reports the place instead.

Counterexample: \`p { font-size: 10px }\`.

Remedy: use at least 12px.


### Interface text under 11px

\`\`\`pds-rule
id: slop:undersized-ui-text
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: tiny-text
x-options: { role: interface, floor: 11 }
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: high, handoff: typeset }
\`\`\`

A control, a link, a table cell or a short label at under 11px is hard to read and to aim at. Small print may go down to
10px. Where \`a11y:tiny-text\` runs, it reports the place instead.

Counterexample: \`.badge { font-size: 9px }\`.

Remedy: use at least 11px.


### Heading level skipped

\`\`\`pds-rule
id: slop:skipped-heading
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: skipped-heading
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: high, handoff: typeset }
\`\`\`

Screen readers present headings as an outline, and a heading more than one level below the one before leaves a hole in
it. A component or an include between the two may hold the missing level, so such a pair is not reported.

Counterexample: an \`h4\` straight after an \`h2\`.

Remedy: use the next level, and set its size with a class.


### Lines too long to follow

\`\`\`pds-rule
id: slop:line-length
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: line-length
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: medium, handoff: typeset }
\`\`\`

Past about 85 characters a line, the eye has trouble finding the start of the next. It is measured on rendered text.

Counterexample: a paragraph that runs the full width of a 1280px window.

Remedy: limit the text to about \`70ch\`.


### One word alone on the last line

\`\`\`pds-rule
id: slop:straggler
class: slop
tier: T2
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: straggler
x-tell: { kind: quality, category: type, tier: possible, impact: polish, confidence: low, handoff: typeset }
\`\`\`

A rendered paragraph ends with a line that holds one word. Another width breaks elsewhere, so it is a question for
review.

Counterexample: three full lines, and then "today.".

Remedy: set \`text-wrap: pretty\`, or edit the sentence.


### Heading with a stub of a last line

\`\`\`pds-rule
id: slop:unbalanced-heading
class: slop
tier: T2
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: unbalanced-heading
x-tell: { kind: quality, category: type, tier: possible, impact: polish, confidence: low, handoff: typeset }
\`\`\`

A rendered heading wraps, and its last line is under a third as long as the line above.

Counterexample: a headline whose second line is "you".

Remedy: set \`text-wrap: balance\`, or shorten the heading.


### Face outside DESIGN.md

\`\`\`pds-rule
id: slop:design-system-font
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: design-system-font
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: medium, handoff: polish }
\`\`\`

The first family of a stack is one that the \`typography\` of DESIGN.md does not list. Generic families, system faces and
icon fonts pass. It is silent until DESIGN.md names a face.

Counterexample: \`font-family: Lobster\`, where DESIGN.md lists only Literata.

Remedy: use a recorded face, or add this one to DESIGN.md.


### Font size outside DESIGN.md

\`\`\`pds-rule
id: slop:design-system-font-size
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: design-system-font-size
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: medium, handoff: polish }
\`\`\`

A size in px or rem, or an end of a \`clamp()\`, lies over 0.5px from every \`fontSize\` in DESIGN.md. It is silent until
DESIGN.md has one.

Counterexample: \`font-size: 17px\`, where the sizes are 16px and 20px.

Remedy: use a recorded size, or add this one to DESIGN.md.


### Monospace worn as a costume

\`\`\`pds-rule
id: slop:monospace-costume
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 1
added: 1.0.0
status: stable
x-tell: { kind: slop, category: type, tier: ask, impact: polish, confidence: medium, handoff: typeset }
\`\`\`

Labels or paragraphs are set in a fixed-width face only to seem technical.

Remedy: keep monospace for code and for columns of figures.
`,Eu=Ct(fa,"pack slop","pack").rules;export{Ru as detectors,Eu as rules,fa as text};
