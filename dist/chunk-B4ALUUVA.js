import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Oe}from"./chunk-J3TJCDEZ.js";import{e as ke}from"./chunk-DEMWSKXX.js";import{K as ye,L as be,M as ve,P as q,R as we,W as xe,aa as M,ba as V,c as le,d as me,e as ue,f as H,h as P,
l as fe,n as pe,p as he,u as ge,w as _}from"./chunk-QKJLOYFQ.js";import{d as de}from"./chunk-IXHSYK2I.js";import{e as E,g as se,h as N,j as F,k as ae,m as ce}from"./chunk-IEYNF2VA.js";
import{a as ie}from"./chunk-CVOICZN2.js";import{a as re,e as T}from"./chunk-RVNL342F.js";import{P as ne,l as te}from"./chunk-UI4WONIF.js";import{g as ee}from"./chunk-FA3P3A7W.js";
import{d as B}from"./chunk-DOAQWRUU.js";import{k as Q,o as z,t as Z}from"./chunk-XLIUEAVJ.js";import{l as G,n as oe}from"./chunk-W3OC7S3L.js";import{f as U,o as w,p as x,r as S,s as Y,
w as k,x as y,y as R}from"./chunk-44DC4M64.js";import{a as J}from"./chunk-2YZAYPYQ.js";import{b as v}from"./chunk-CJH27NAK.js";import{b,h as K}from"./chunk-UUMZB6CP.js";var Ge=/(^|[\s_-])(logo|logotype|wordmark)($|[\s_-])/i,ht=ie({name:"rendered-contrast",summary:"measures text against the background that is painted behind it, in each state and colour scheme",tier:"T\
2",inputs:[],measures:["contrast"],options:()=>({text:G().min(1).default(4.5),large:G().min(1).default(3),states:oe().default(!0)}),decides:{"core:contrast-applied":{states:!1},"web:contrast-ratio":{}},
*look(e,{text:t,large:n,states:o}){let{nodes:r,texts:s}=e,c=new Set(r.flatMap((a,d)=>N(a)&&F(r,d)?ae(r,d):[])),i=new Map(s.filter(({state:a})=>a==="rest").map(a=>[a.node,a]));for(let a of s){let d=r[a.
node];if(!d||!o&&a.state!=="rest")continue;let l=se(d.style)?n:t;if(!a.varies&&W(a)>=l)continue;let f=a.state==="rest"?void 0:i.get(a.node);f&&(f.varies?a.varies:W(f)<l)||Ne(r,a,c)||(yield Fe(e,a,l,f))}}});
function W({ink:e,ground:t}){return y(x(e)??w,x(t)??w)}function Ne(e,{node:t,ink:n,ground:o,varies:r},s){let c=E(e,t),i=c.flatMap(m=>e[m]??[]),{text:a="",style:d={}}=i[0]??{},l=({attributes:{role:m,id:p,
class:u}})=>m==="img"||Ge.test(`${p} ${u}`);return a!==""&&!/[\p{L}\p{N}]/u.test(a)||/icon|symbols/i.test(d["font-family"]??"")||new RegExp("^\\p{L}$","u").test(a)&&i.some(m=>N(m)&&m.attributes["aria-\
label"])||F(e,t)||c.some(m=>s.has(m))||i.slice(0,3).some(l)||n===o&&!r&&$e(e,t)}function $e(e,t){return E(e,t).some(n=>e[n]?.attributes["aria-hidden"]==="true")}function Fe({nodes:e,view:t},n,o,r){let{
node:s,state:c,ink:i,ground:a,varies:d,placeholder:l}=n,{text:f=""}=e[s]??{},m=`${l?"the placeholder of ":f?`${b(f,32)} in `:"the text of "}${b(ce(e,s))}`,p=`${c==="rest"?"":` on ${c}`}${t.scheme==="d\
ark"?" in dark mode":""}`,u=d?void 0:Oe(x(i)??w,x(a)??w,o),L=l?[]:He(e,n,r,u?.part!=="text"),O={node:s,subject:`contrast ${c}`,blame:L};if(d){let[g,X]=d.range??[],Ie=d.cause==="a fill of its own"?"is \
filled with a gradient or an image":`is drawn with ${d.cause}${/^(a gradient|an image|a video|several)/.test(d.cause)?" behind it":""}`,ze=g===void 0||X===void 0?"no one ratio describes it":`its pixel\
s give ${R(g)} to ${R(X)}`;return{...O,verdict:"NEEDS_REVIEW",cause:d.cause,measure:Math.ceil(Math.max(0,o-(g??o))),violation:`${m}${p} ${Ie}: ${ze}, and it needs ${o}:1`,remedy:g!==void 0&&g>=o?"chec\
k that it holds at other widths and with other content":"put a solid colour or a scrim behind it, or change its colour"}}let $=W(n),I=i===a&&c==="rest"||$e(e,s);return{...O,verdict:I?"NEEDS_REVIEW":"V\
IOLATION",cause:`${i} on ${a}`,measure:Math.round((o-$)*100),violation:`${m} is painted ${b(i)} on ${b(a)}${p}, which is ${R($)} and needs ${o}:1`,remedy:u?`make the ${u.part==="text"?"text":"backgrou\
nd"} ${b(Y(u.color))}${(e[s]?.opacity??1)<1?" and opaque":""}, or stronger`:"choose another pair of colours"}}function He(e,{node:t,groundNode:n,state:o,ground:r},s,c){let i=E(e,t),a={node:t,property:"\
color",state:o},d=["background-color","background-image"].map(u=>({node:n,property:u,state:o})),l=n===-1?[]:e[n]?.style["background-image"]==="none"?d.slice(0,1):d.reverse(),f=i.filter(u=>Number(e[u]?.
style.opacity)<1).map(u=>({node:u,property:"opacity",state:o}));if(s)return s.ground===r?[a,...f]:[...l,a];let m=i.findIndex(u=>e[e[u]?.parent??-1]?.style.color!==e[t]?.style.color),p=i.includes(n)&&i.
indexOf(n)<m+(c?1:0);return[...f,...p?[...l,a]:[a,...l]]}var Pe=24;function D(e){let[t,n]=[V(e),M(e)],{color:o}=t,{veil:r}=n;if(!o||o.alpha===0||r&&!r.color)return;let s=i=>r?.color?k(r.color,i):i,[c]=n.colors.map(i=>({text:s(k(o,i)),behind:s(i)})).map(i=>({
...i,ratio:y(i.text,i.behind)})).sort((i,a)=>i.ratio-a.ratio);return c&&{box:e,ink:t,ground:n,...c,...H(H(t,n),r?.standing??ue)}}function C({declarations:e}){return e.some(({property:t})=>t==="color")}
function A({declarations:e}){return e.some(({property:t})=>/^background(-color|-image)?$/.test(t))}function h(e){return we(e)||e.is.element!==void 0&&(ke(e)||e.is.tag==="select")}function _e(e){if(ve(
e)||!(e.computed("color")||e.computed("background-color")))return!1;let t=e.computed("color")!==void 0&&e.computed("background-color")!==void 0;return e.is.element?.slot===!0||t&&e.children.every(n=>ye(
n)&&!n.computed("color"))}function*Se(e){let t=pe(e).filter(({scope:r})=>!Z(r.file)).flatMap(({boxes:r})=>r.filter(s=>h(s)||_e(s))),n=t.flatMap(r=>{let s=r.is.element?.attributes.placeholder?r.matches.
findLast(({pseudoElement:c,states:i})=>c==="placeholder"&&i.length===0):void 0;return s?[r.under(s)]:[]});yield*[...t,...n].flatMap(We);let o=r=>r.kind==="style"&&r.element===void 0&&(C(r)||A(r));for(let r of re(
e,e.judged,o)){let c=C(r.block)&&A(r.block)?de(e,r).filter(({selector:i})=>/^[a-z]+$/.test(i)):[];yield*[...he(e,r),...c.map(i=>fe(e,i))]}}function Re(e,t){return e.matches.some(({states:n,block:o})=>n.
some(t)&&(C(o)||A(o)))}var qe=P((e,t)=>t===!0||Re(e,n=>n==="hover")),Ve=P((e,t)=>Re(e,U)?e:t);function We(e){if(e.via)return[e];let t=Ve(e),n=e.matches.filter(({block:o,requirements:r,pseudoElement:s,
states:c})=>!s&&c.length===0&&r.some(i=>"text"in i)&&C(o)&&A(o));return[e,...qe(e)?[e.assuming([le(e.node,"hover")])]:[],...t?[e.assuming(me(t.node))]:[],...n.map(o=>e.under(o))]}function De(e,t){let n=[];
for(let o=e;o;o=o.parent){let r=["color","background-color","background-image","opacity"].flatMap(s=>o?.contenders(s)??[]).flatMap(({requirements:s})=>s);for(let s of r)s.kind==="branch"&&s.test===t&&
n.push(...typeof s.arm=="boolean"?[!0,!1]:[s.arm])}return K(n).map(o=>({kind:"branch",test:t,arm:o}))}function j(e){let[t,n]=[[],[e]];for(let o of n){let r=V(o).undecided??M(o).undecided??M(o).veil?.standing.
undecided,s=r===void 0?D(o):void 0;s&&t.push(s),r!==void 0&&n.length<Pe&&n.push(...De(o,r).map(c=>o.assuming([c])))}return t}var je=/(documentElement|document\.body|querySelector\(.html.\))[?!]?\.(classList|className|dataset|setAttribute)|= document\.documentElement|<(\w*Theme\w*Provider|ModeWatcher)\b|\buse(Dark|ColorMode)\(/,
Xe=v(e=>{let t=e.files.filter(n=>J(n)&&n.format.reader!=="styles"&&/dark|theme/i.test(n.text)&&je.test(n.text));return new Set(t.map(n=>Q(e,n)))}),Be=v((e,{entry:t,theme:n})=>{let o=n.activations.flatMap(
d=>d.by==="selector"?d.keys:[]);if(o.length===0||n.activations.some(({by:d})=>d!=="selector"))return!1;let[r,{onRoot:s,onOthers:c}]=[Xe(e),te(e)];if([t.package,...z(e,t.package)].some(d=>r.has(d))||o.
some(d=>s.has(d)))return!1;let a=d=>z(e,d).length===0;return[...r].some(a)||r.size===0&&o.some(d=>c.has(d))});var Te=/(^|-)(disabled|inactive|logo|logotype)(-|$)/,Ke=/(^|-)(icons?|placeholder|skeleton|progress|divider|separator|checkbox|radio|switch|slider|thumb|track|spinner|swatch|dot|caret|handle|scrollbar)(-|$)/;
function Ue(e){let{attributes:t={}}=e.is.element??{},n=o=>e.computed(o)?.value;return t.disabled===""||t["aria-disabled"]==="true"||t["aria-hidden"]==="true"||n("cursor")==="not-allowed"||n("visibilit\
y")==="hidden"||Te.test(B(q(e)))}var Ye=be(e=>!e.node.isRoot&&Ue(e));function Ee(e){if(Ye(e)||e.via?.states.includes("disabled")||e.situation.assumed.some(s=>s.kind==="branch"&&s.arm===!0&&Te.test(B(s.
test))))return!0;let{pseudoElement:t="",block:n}=e.via??{};if(h(e)||t==="placeholder")return!1;let o=n&&T(n,/^content$/)?.value.replace(/\\\w+/g,"");if(/^(before|after)$/.test(t))return!/\w/.test(o??"")||
/^(none|normal)$/.test(o??"");if(t!==""&&t!=="selection")return!0;let r=e.is.element?q(e):`${e.node.is.label} ${e.is.label.split(" ").at(-1)}`;return/^(hr|svg|path|img|input|progress|meter|i)$/.test(e.
is.tag)?e.is.tag!=="input"||e.is.element!==void 0:Ke.test(B(r))}var Me=3,[Je,Ce]=[24,18.66],Qe=1.5,Ze=/\.(highlight|chroma|codehilite) (\.([a-z][a-z\d]?|err|hll)$|\w*\.linenos)/,Zt=v((e,t)=>{let n=[];for(let o of Se(e)){let r=j(o),c=r.length===0||r.some(({themed:i})=>i)?
o.environments.filter(i=>i!==o.situation.environment&&!Be(e,i)):[];for(let i of[...r,...c.flatMap(a=>j(o.assuming([],a)))]){let a=r.includes(i)||i.ratio>=t?void 0:D(i.box.assuming([],o.situation.environment)),
d=i.ratio<t&&!Ee(i.box)?et(i,a):void 0;d&&n.push(d)}}return n});function et(e,t){let{box:n,ink:o,ground:r,ratio:s}=e,c=t&&[o,r].some(({declared:I})=>I?.requirements.some(({kind:g})=>g==="theme")),i=o.
setter!==void 0&&o.setter.node===r.painter?.node&&!o.setter.node.isRoot,a=t&&t.ratio>=Me&&s<Me?Ae(e,t):void 0,d=(r.veil?.color?.alpha??0)>.8||!t&&S(e.text)===S(e.behind)&&(i||!h(n)),l=it(e),f=n.is.element!==
void 0&&ee(n.scope.analysis,n.scope.file)[0]?.kind==="compatible",m=e.certain&&!f&&l==="certain"&&!nt(e)&&!n.inherited("text-shadow"),p=m||l!=="unrelated"&&(a?tt(e,a):i&&e.certain),{sheet:u}=n.situation.
environment.theme,L=u!==void 0&&o.declared?.file!==r.declared?.file&&!n.is.element;if(d||L||!p)return;let O=i&&!r.veil&&(!t||c===!0),$=t!==void 0&&t.ratio>=4.5&&!c&&!r.veil&&!Ae(e,t)&&o.declared?.declaration===
t.ink.declared?.declaration;return{...e,certain:m,fixed:a,isStated:O,isOfTheme:$,culprit:st(e,a),size:at(n)}}function Ae({ink:e,ground:t},n){let o=a=>[a.ink.color,a.ground.colors[0]].map(d=>d?S(d):""),
[[r,s],[c,i]]=[o({ink:e,ground:t}),o(n)];return r===c?e.declared&&"text":s===i?t.declared&&"ground":void 0}function tt({box:e,ink:t,ground:n},o){let[r,s]=o==="text"?[t.setter,n.declared]:[n.painter,t.
declared];return!s||!r||r.node.isRoot?!1:o==="text"||h(e)||n.colors.every(c=>y(c,t.color??c)<2)&&!Le(e)}function Le(e){return(_(e,"height")??_(e,"width")??1/0)<48}function nt({box:e,ratio:t}){return h(
e)||e.via?.pseudoElement==="placeholder"?!1:e.is.element?!e.is.element.slot:Ze.test(e.via?.selector??"")||t<Qe&&(Le(e)||rt(e))}var ot=v((e,{facts:t})=>{let n=t.blocks.flatMap(o=>T(o,/^color$/)?o.selectors:
[]);return new Set(n.map(o=>o.slice(0,Math.max(0,o.lastIndexOf(" "))).replace(/ ?>$/,"")))});function rt({via:e,scope:t}){return e!==void 0&&ot(t.analysis,e.file).has(e.selector)}function it({box:e,ink:t,
ground:n}){let o=e.situation.assumed.filter(({kind:i})=>i==="branch");if(o.length===0)return"certain";let[r,s]=[t,n].map(({declared:i})=>i?.requirements.findLast(a=>a.kind==="branch"));if(r&&s)return r.
test===s.test&&!n.veil?"certain":"unrelated";let c=r?t.setter:s&&n.painter;return o.length>1||c?.node!==e.node||n.veil?"unrelated":typeof(r??s)?.arm=="boolean"?"certain":"likely"}function st({box:e,ink:t,
ground:n},o){let r=n.colors.every(i=>y(k(t.color??i,i),i)>=4.5);if(n.veil&&r)return n.veil.declared;let s=i=>i?.match.caller===void 0,c=o&&(o==="text"?t:n).declared;if(c&&s(c)&&!(o==="text"?t.setter:n.
painter)?.node.isRoot)return c;if(t.declared&&n.declared&&s(t.declared)!==s(n.declared))return s(t.declared)?t.declared:n.declared;for(let i=e;i;i=i.parent){let{matches:a}=i,d=l=>l?a.indexOf(l.match):
-1;if(i===t.setter&&!(i===n.painter&&d(n.declared)>d(t.declared)))return t.declared;if(i===n.painter)return n.declared}return t.declared??n.declared}function at(e){let{pixels:t,declared:n}=ge(e),o=n!==
void 0&&n===e.computed("font-size");return t===void 0||!(h(e)||o)?"unknown":t>=Je||t>=Ce&&xe(e)>=700?"large":t<Ce||e.is.element?"small":"unknown"}function en({box:e,ground:t}){let{environment:n,assumed:o}=e.
situation,r=o.flatMap(i=>i.kind==="state"&&i.on?i.name:[]),s=r.includes("hover")?" under the pointer":r.includes("focus")?" when it has focus":"",c=n===e.scope.environments[0]||n.theme.name===""?"":` \
in ${ne(n.theme)}`;return`${t.colors.length>1?" at the worst stop of a gradient":""}${s}${c}`}export{Se as a,j as b,Me as c,Zt as d,en as e,ht as f};
