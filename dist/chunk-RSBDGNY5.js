import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Ve,b as We}from"./chunk-FNFAYAL5.js";import{a as je}from"./chunk-4V5WEOWY.js";import{d as qe}from"./chunk-YE25MPTZ.js";import{F as Q,G as _e,H as De,K as ee,M as te,R as ze,
X as A,Y as ne,a as Me,b as X,c as Ae,d as N,f as Ce,h as Fe,j as He,p as Ne,r as J,z as Ge}from"./chunk-OAZGFUQV.js";import{d as Te,e as Ie,m as Pe,n as Le,o as Y,p as Z}from"./chunk-U5QSVNQH.js";
import{a as Ee}from"./chunk-366GQIPZ.js";import{a as K,d as Re,h as U,l as xe}from"./chunk-NV4J7MCK.js";import{a as Be}from"./chunk-HKK7C4NJ.js";import{e as H,g as $e,h as W,j,k as be,
n as ke,o as Se}from"./chunk-G7K34ZUY.js";import{a as ve,e as F}from"./chunk-5UFWUJBB.js";import{a as we}from"./chunk-AMV24A2E.js";import{q as ye,xa as Oe}from"./chunk-MDIQV4KX.js";
import{a as C}from"./chunk-BMQYO667.js";import{m as q}from"./chunk-FGCSTC4U.js";import{f as pe}from"./chunk-PN6PFRWF.js";import{m as z,o as he}from"./chunk-6JEZP5NI.js";import{
p as T,q as k,s as P,t as V,x as M,y as S,z as L}from"./chunk-V7VHDSQG.js";import{a as ge}from"./chunk-2YZAYPYQ.js";import{c as B}from"./chunk-2PVZMQN4.js";import{a as fe,d as me}from"./chunk-Y3U2A4DK.js";
import{b as x,f as ce,g as le,h as ue}from"./chunk-UUMZB6CP.js";var st=/^(a gradient|a text shadow|several colours)$/,at=/(^|[\s_-])(logo|logotype|wordmark)($|[\s_-])/i,Ut=we({name:"rendered-contrast",summary:"measures text against the background that is painted b\
ehind it, in each state and theme",tier:"T2",inputs:[],measures:["contrast"],options:()=>({text:z().min(1).default(4.5),large:z().min(1).default(3),states:he().default(!0)}),decides:{"core:contrast-ap\
plied":{states:!1},"web:contrast-ratio":{}},*look(e,{text:n,large:t,states:o}){let{nodes:r,texts:i}=e,d=new Set(r.flatMap((a,c)=>W(a)&&j(r,c)?be(r,c):[])),s=new Map(i.filter(({state:a})=>a==="rest").map(
a=>[a.node,a]));for(let a of i){let c=r[a.node];if(!c||!o&&a.state!=="rest")continue;let l=$e(c.style)?t:n;if(!a.varies&&I(a)>=l)continue;let u=a.state==="rest"?void 0:s.get(a.node);if(dt(r,a,d)||u?.varies&&
a.varies)continue;let f=Ke(e,a,l,u);if(!u||u.varies||I(u)>=l)yield f;else if(!a.varies&&I(a)<I(u)){let{subject:m,blame:p=[]}=Ke(e,u,l,void 0);yield{...f,subject:m,blame:[...p,...f.blame??[]]}}}}});function I({
ink:e,ground:n}){return S(k(e)??T,k(n)??T)}function dt(e,{node:n,ink:t,ground:o,varies:r},i){let d=H(e,n),s=d.flatMap(f=>e[f]??[]),{text:a="",style:c={}}=s[0]??{},l=({attributes:{role:f,id:m,class:p}})=>f===
"img"||at.test(`${m} ${p}`);return a!==""&&!/[\p{L}\p{N}]/u.test(a)||/icon|symbols/i.test(c["font-family"]??"")||new RegExp("^\\p{L}$","u").test(a)&&s.some(f=>W(f)&&f.attributes["aria-label"])||j(e,n)||
d.some(f=>i.has(f))||s.slice(0,3).some(l)||t===o&&!r&&oe(e,n)}function oe(e,n){return H(e,n).some(t=>e[t]?.attributes["aria-hidden"]==="true")}function Ke(e,n,t,o){let{nodes:r,view:i,legibleElsewhere:d}=e,
{node:s,state:a,ink:c,ground:l,varies:u,placeholder:f}=n,{text:m=""}=r[s]??{},p=`${f?"the placeholder of ":m?`${x(m,32)} in `:"the text of "}${x(Se(r,s))}`,g=`${a==="rest"?"":` on ${a}`}${ke(i)}`,y=u?
void 0:je(k(c)??T,k(l)??T,t),v=f?[]:ct(e,n,t,o,y?.part!=="text"),O={node:s,subject:`contrast ${a}`,blame:v};if(u){let[$,b]=u.range??[],ae=u.cause==="a fill of its own"?"is filled with a gradient or an\
 image":`is drawn with ${u.cause}${/^(a gradient|an image|a video|several)/.test(u.cause)?" behind it":""}`,de=$===void 0||b===void 0?"no one ratio describes it":`its pixels give ${L($)} to ${L(b)}`;return b!==
void 0&&b<t&&st.test(u.cause)&&!oe(r,s)?{...O,verdict:"VIOLATION",cause:u.cause,measure:Math.floor((t-b)*2)*50,violation:`${p}${g} ${ae}: ${de}, and it needs ${t}:1`,remedy:"change its colour, or what\
 is behind it"}:{...O,verdict:"NEEDS_REVIEW",cause:u.cause,measure:Math.ceil(Math.max(0,t-($??t))),violation:`${p}${g} ${ae}: ${de}, and it needs ${t}:1`,remedy:$!==void 0&&$>=t?"check that it holds a\
t other widths and with other content":"put a solid colour or a scrim behind it, or change its colour"}}let R=I(n),h=c===l&&a==="rest"&&!d.has(m)||oe(r,s);return{...O,verdict:h?"NEEDS_REVIEW":"VIOLATI\
ON",cause:`${c} on ${l}`,measure:Math.round((t-R)*100),violation:`${p} is painted ${x(c)} on ${x(l)}${g}, which is ${L(R)} and needs ${t}:1`,remedy:y?`make the ${y.part==="text"?"text":"background"} ${x(
V(y.color))}${(r[s]?.opacity??1)<1?" and opaque":""}, or stronger`:"choose another pair of colours"}}function ct({nodes:e,canvas:n},{node:t,groundNode:o,state:r,ink:i,ground:d},s,a,c){let l=H(e,t),u={
node:t,property:"color",state:r},f=["background-color","background-image"].map(h=>({node:o,property:h,state:r})),m=o===-1?[]:e[o]?.style["background-image"]==="none"?f.slice(0,1):f.reverse(),p=l.filter(
h=>Number(e[h]?.style.opacity)<1).map(h=>({node:h,property:"opacity",state:r}));if(a)return a.ground===d?[u,...p,...m]:[...m,u];let g=l.findIndex(h=>e[e[h]?.parent??-1]?.style.color!==e[t]?.style.color),
y=l.includes(o)&&l.indexOf(o)<g+(c?1:0),v=l.slice(g).flatMap(h=>k(e[h]?.style["background-color"]??"")??[]),O=V(v.find(({alpha:h})=>h===1)??k(n)??T),R=l.indexOf(o)<g&&I({ink:i,ground:O})<s;return[...p,
...y&&!R?[...m,u]:[u,...m]]}var lt=24;function re(e){let[n,t]=[ne(e),A(e)],{color:o}=n,{veil:r}=t;if(!o||o.alpha===0||r&&!r.color)return;let i=l=>r?.color?M(r.color,l):l,{certain:d,dependence:s,undecided:a}=Ue(n,t),c;for(let l of t.
colors){let[u,f]=[i(M(o,l)),i(l)],m=S(u,f);(!c||m<c.ratio)&&(c={box:e,ink:n,ground:t,text:u,behind:f,ratio:m,certain:d,dependence:s,undecided:a})}return c}function Ue(e,n){return X(X(e,n),n.veil?.standing??
Me)}function G({declarations:e}){return e.some(({property:n})=>n==="color")}function _({declarations:e}){return e.some(({property:n})=>/^background(-color|-image)?$/.test(n))}function w(e){return te(e)||
e.is.element!==void 0&&(qe(e)||e.is.tag==="select")}function E(e){return(e.is.tag==="svg"||Q(e)&&e.children.length===0&&!te(e))&&e.computed("color")!==void 0&&!e.computed("background-color")}function ut(e){
if(De(e)||!(e.computed("color")||e.computed("background-color")))return!1;let n=e.computed("color")!==void 0&&e.computed("background-color")!==void 0;return e.is.element?.slot===!0||n&&e.children.every(
t=>Q(t)&&!t.computed("color"))}function*Xe(e){let n=Fe(e).filter(({scope:r})=>r.isPage||!Ee(e,r.file)).flatMap(({boxes:r})=>r.filter(i=>w(i)||ut(i)||E(i))),t=n.flatMap(r=>{let i=r.is.element?.attributes.
placeholder?r.matches.findLast(({pseudoElement:d,states:s})=>d==="placeholder"&&s.length===0):void 0;return i?[r.under(i)]:[]});yield*[...n,...t].flatMap(pt);let o=r=>r.kind==="style"&&r.element===void 0&&
(G(r)||_(r));for(let r of ve(e,e.judged,o)){let d=G(r.block)&&_(r.block)?xe(e,r).filter(({selector:s})=>/^[a-z]+$/.test(s)):[];yield*[...He(e,r),...d.map(s=>Ce(e,s))]}}function Ye(e,n){return e.matches.
some(({states:t,block:o})=>t.some(n)&&(G(o)||_(o)))}var ft=N((e,n)=>n===!0||Ye(e,t=>t==="hover")),mt=N((e,n)=>Ye(e,pe)?e:n);function pt(e){if(e.via)return[e];let n=mt(e),t=e.matches.filter(({block:o,requirements:r,
pseudoElement:i,states:d})=>!i&&d.length===0&&r.some(s=>"text"in s)&&G(o)&&_(o));return[e,...ft(e)?[e.assuming([Te(e.node,"hover")])]:[],...n?[e.assuming(Ie(n.node))]:[],...t.map(o=>e.under(o))]}function ht(e,n){
let t=[];for(let o=e;o;o=o.parent){let r=["color","background-color","background-image","opacity"].flatMap(i=>o?.contenders(i)??[]).flatMap(({requirements:i})=>i);for(let i of r)i.kind==="branch"&&i.test===
n&&t.push(...typeof i.arm=="boolean"?[!0,!1]:[i.arm])}return ue(t).map(o=>({kind:"branch",test:n,arm:o}))}var gt=N((e,n=K)=>["opacity","position","background-clip"].reduce((t,o)=>t|e.standing(o).dependence,
n));function Ze(e){let[n,t]=[[],[e]],o=K;for(let r of t){let i=Ue(ne(r),A(r)),d=i.undecided;o|=i.dependence|gt(r);let s=d===void 0?re(r):void 0;s&&n.push(s),d!==void 0&&t.length<lt&&t.push(...ht(r,d).
map(a=>r.assuming([a])))}return{readings:n,dependence:o}}function Je(e){return Ze(e).readings}function Qe(e){let[{analysis:n},t]=[e.scope,e.situation.environment],o=e.environments.filter(i=>i!==t&&!Ve(
n,i));return[...Re(n,[t,...o],i=>Ze(i===t?e:e.assuming([],i)))].flatMap(({readings:i})=>i)}var yt=6,Ot=16,vt=/(^|\/)(index\.html|app\.html|_document\.[jt]sx)$/,wt=B((e,{facts:{elements:n}})=>{let t=[];for(let[o,{parent:r,inProp:i}]of n.entries())t.push((i?void 0:t[r])??o);return{roots:t,members:le(
t.keys(),o=>t[o])}}),$t=B(e=>{let n=new Map;for(let t of e.files.filter(ge))for(let[o,{tag:r}]of t.facts.elements.entries()){let i=/[A-Z-]/.test(r)?Be(e,t,r):void 0;i&&ce(n,`${i.file.path}\0${i.name}`,
{file:t,index:o,caller:void 0})}return n}),ie=B(()=>new Map);function bt(e,n){let t=U(e,n),o=a=>vt.test(a.path)&&q(e,a)===q(e,n)&&me(n.path,fe(a.path)),r=Pe(e).findLast(o)??Le(e,t.entry);if(!r)return;
let i={node:Y(e,t)},s=[...Z({...t,file:r,isPage:!0,effort:{steps:0}},r.facts.elements.keys(),i).values()].flat().find(({is:a})=>a.tag==="body");return s?.children.find(({is:a,attributes:c})=>a.tag==="\
div"&&c.id)??s}function*kt(e,n,t,o){function*r(m,p){for(let g of m)for(let y of et(e,g,o+1)){let v=y.get(g.index),O=p==="inside"?v?.at(-1):v?.[0]?.parent;O&&(yield{node:O,caller:p==="as caller"?g:void 0})}}
let{elements:i}=n.facts,d=t.inProp&&t.parent!==-1,s=(t.inProp?t.within:t.component)??"",a=d?[]:i.map((m,p)=>({file:n,index:p,caller:void 0})),c=a.filter(({index:m})=>i[m]?.shows?.includes(s)),l=t.inProp?
a.filter(({index:m})=>i[m]?.tag===s):$t(e).get(`${n.path}\0${s}`)??[];yield*r(c,"inside"),yield*r(l,"as caller"),d&&i[t.parent]?.tag==="Route"&&(yield*r([{file:n,index:t.parent,caller:void 0}],"inside"));
let u=c.length+l.length>0||t.inProp?void 0:We(e,n);u?.kind==="layout"&&(yield*r(u.slots,"inside")),u?.kind==="outlet"&&(yield*r(u.outlets,"instead"));let f=u?.kind==="mounted"?bt(e,n):void 0;f&&(yield{
node:f})}function et(e,{file:n,index:t},o){let{roots:r,members:i}=wt(e,n),d=n.facts.elements[r[t]??t],s=ie(e).get(d);if(s)return s;ie(e).set(d,[]);let a=U(e,n),c=[];for(let u of a.isPage||o>Ot?[]:kt(e,
n,d,o))if(c.push(u)===yt)break;let l=(c.length>0?c:[{node:Y(e,a)}]).map(u=>Z({...a,effort:{steps:0}},i.get(r[t])??[],u));return ie(e).set(d,l),l}function tt({node:e,scope:n,situation:t}){let o=e.sources.
at(-1);return o?.file!==n.file||o.caller?[]:et(n.analysis,o,0).flatMap(i=>i.get(o.index)?.at(-1)??[]).map(i=>Ae(i,t.environment))}var nt=/(^|-)(disabled|inactive|logo|logotype)(-|$)/,St=/(^|-)(icons?|placeholder|skeleton|progress|divider|separator|checkbox|radio|switch|slider|thumb|track|spinner|swatch|dot|caret|handle|scrollbar)(-|$)/;
function Bt(e){let{attributes:n={}}=e.is.element??{},t=o=>e.computed(o)?.value;return n.disabled===""||n["aria-disabled"]==="true"||n["aria-hidden"]==="true"||t("cursor")==="not-allowed"||t("visibilit\
y")==="hidden"||nt.test(C(ee(e)))}var Et=_e(e=>!e.node.isRoot&&Bt(e));function se(e){if(Et(e)||e.via?.states.includes("disabled")||e.situation.assumed.some(i=>i.kind==="branch"&&i.arm===!0&&nt.test(C(
i.test))))return!0;let{pseudoElement:n="",block:t}=e.via??{};if(w(e)||E(e)||n==="placeholder")return!1;let o=t&&F(t,/^content$/)?.value.replace(/\\\w+/g,"");if(/^(before|after)$/.test(n))return!/\w/.test(
o??"")||/^(none|normal)$/.test(o??"");if(n!==""&&n!=="selection")return!0;let r=e.is.element?ee(e):`${e.node.is.label} ${e.is.label.split(" ").at(-1)}`;return/^(hr|svg|path|img|input|progress|meter|i)$/.
test(e.is.tag)?e.is.tag!=="input"||e.is.element!==void 0:St.test(C(r))}var D=3,[Rt,ot]=[24,18.66],xt=1.5,Tt=1.15,It=/\.(highlight|chroma|codehilite) (\.([a-z][a-z\d]?|err|hll)$|\w*\.linenos)/,Vn=B((e,n)=>{let t=[];for(let o of Xe(e)){let{environment:r}=o.situation;for(let i of Qe(
o)){if(i.ratio>=n)continue;let d=At(i,r);d&&t.push(d)}}return t});function Mt(e){let{box:n,ink:t,ground:o}=e,r=[t,o].filter(({declared:a})=>a?.file===n.scope.file),i=e.ratio<D&&r.length>0&&!se(n);if(e.
certain||!i||!n.is.element||n.via||n.situation.assumed.length>0)return e;let d=tt(n).flatMap(Je);if(d.some(({ratio:a})=>a>=D))return;let s=a=>[a.ink,a.ground].some(({declared:c})=>r.some(l=>l.declared?.
declaration===c?.declaration));return d.find(a=>a.certain&&s(a))??e}function At(e,n){let t=Mt(e);if(!t)return;let{box:o,ink:r,ground:i,ratio:d}=t;if(E(o)&&d>=Tt)return;let s=o.situation.environment===
n?void 0:re(o.assuming([],n)),a=s&&[r,i].some(({declared:$})=>$?.requirements.some(({kind:b})=>b==="theme")),c=r.setter!==void 0&&r.setter.node===i.painter?.node&&!r.setter.node.isRoot,l=s&&s.ratio>=D&&
d<D?rt(t,s):void 0,u=(i.veil?.color?.alpha??0)>.8||!s&&P(t.text)===P(t.behind)&&(c||!w(o)),f=Nt(t),m=o.is.element!==void 0&&ye(o.scope.analysis,o.scope.file)[0]?.kind==="compatible",p=t.certain&&!m&&f===
"certain"&&!Ct(t)&&!o.inherited("text-shadow"),g=E(o)?Lt(t):c&&t.certain,y=p||f!=="unrelated"&&(l?Pt(t,l):g),{sheet:v}=o.situation.environment.theme,O=v!==void 0&&r.declared?.file!==i.declared?.file&&
!o.is.element;if(u||O||!y||se(o))return;let R=c&&!i.veil&&(!s||a===!0),h=s!==void 0&&s.ratio>=4.5&&!a&&!i.veil&&!rt(t,s)&&r.declared?.declaration===s.ink.declared?.declaration;return{...t,certain:p,fixed:l,
isStated:R,isOfTheme:h,culprit:Gt(t,l),size:_t(o)}}function rt({ink:e,ground:n},t){let o=a=>[a.ink.color,a.ground.colors[0]].map(c=>c?P(c):""),[[r,i],[d,s]]=[o({ink:e,ground:n}),o(t)];return r===d?e.declared&&
"text":i===s?n.declared&&"ground":void 0}function Pt({box:e,ink:n,ground:t},o){let[r,i]=o==="text"?[n.setter,t.declared]:[t.painter,n.declared],d=e.situation.environment.theme.switches.has("dark")&&!e.
scope.isPage;return!(i||d)||!r||r.node.isRoot||!e.is.element&&/\d$/.test(e.node.is.label)?!1:o==="text"||w(e)||t.colors.every(s=>S(s,n.color??s)<2)&&!it(e)}function Lt({box:e,ink:n}){return n.certain&&
e.parent!==void 0&&A(e.parent).certain&&!Ge(e)}function it(e){return(J(e,"height")??J(e,"width")??1/0)<48}function Ct({box:e,ratio:n}){return w(e)||e.via?.pseudoElement==="placeholder"?!1:e.is.element?
!e.is.element.slot||E(e):It.test(e.via?.selector??"")||n<xt&&(it(e)||Ht(e))}var Ft=B((e,{facts:n})=>{let t=n.blocks.flatMap(o=>F(o,/^color$/)?o.selectors:[]);return new Set(t.map(o=>o.slice(0,Math.max(
0,o.lastIndexOf(" "))).replace(/ ?>$/,"")))});function Ht({via:e,scope:n}){return e!==void 0&&Ft(n.analysis,e.file).has(e.selector)}function Nt({box:e,ink:n,ground:t}){let o=e.situation.assumed.filter(
({kind:s})=>s==="branch");if(o.length===0)return"certain";let[r,i]=[n,t].map(({declared:s})=>s?.requirements.findLast(a=>a.kind==="branch"));if(r&&i)return r.test===i.test&&!t.veil?"certain":"unrelate\
d";if(!r&&!i&&o.length===1&&!t.veil&&t.painter?.node===e.node)return"likely";let d=r?n.setter:i&&t.painter;return o.length>1||d?.node!==e.node||t.veil?"unrelated":typeof(r??i)?.arm=="boolean"?"certain":
"likely"}function Gt({box:e,ink:n,ground:t},o){let r=t.colors.every(s=>S(M(n.color??s,s),s)>=4.5);if(t.veil&&r)return t.veil.declared;let i=s=>s?.match.caller===void 0,d=o&&(o==="text"?n:t).declared;if(d&&
i(d)&&!(o==="text"?n.setter:t.painter)?.node.isRoot)return d;if(n.declared&&t.declared&&i(n.declared)!==i(t.declared))return i(n.declared)?n.declared:t.declared;for(let s=e;s;s=s.parent){let{matches:a}=s,
c=l=>l?a.indexOf(l.match):-1;if(s===n.setter&&!(s===t.painter&&c(t.declared)>c(n.declared)))return n.declared;if(s===t.painter)return t.declared}return n.declared??t.declared}function _t(e){let{pixels:n,
declared:t}=Ne(e),o=t!==void 0&&t===e.computed("font-size");return n===void 0||!(w(e)||o)?"unknown":n>=Rt||n>=ot&&ze(e)>=700?"large":n<ot||e.is.element?"small":"unknown"}function qn({box:e,ground:n}){
let{environment:t,assumed:o}=e.situation,r=o.flatMap(s=>s.kind==="state"&&s.on?s.name:[]),i=r.includes("hover")?" under the pointer":r.includes("focus")?" when it has focus":"",d=t===e.scope.environments[0]||
t.theme.name===""?"":` in ${Oe(t.theme)}`;return`${n.colors.length>1?" at the worst stop of a gradient":""}${i}${d}`}export{w as a,E as b,Xe as c,Je as d,D as e,Vn as f,qn as g,Ut as h};
