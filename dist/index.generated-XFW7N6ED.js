import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{d as Ke,e as Xe,f as Qe}from"./chunk-B4ALUUVA.js";import{b as le,c as Je}from"./chunk-J3TJCDEZ.js";import{a as L,b as X,c as C,d as J,e as Ue,f as He,g as Z,h as Ye}from"./chunk-DEMWSKXX.js";
import{a as F,b as Q,c as Ze}from"./chunk-3JKJ5QR4.js";import{b as qe}from"./chunk-HXUKAUYX.js";import"./chunk-6IIOSMKZ.js";import{a as Se}from"./chunk-GEROETEV.js";import{B as Fe,
L as _e,N as je,P as ze,Q as Ve,R as Pe,S as K,U as ae,V as Ge,_ as We,b as Ne,d as Me,g as Be,k as De,q as Le,r as Y,u as se}from"./chunk-QKJLOYFQ.js";import{d as H,e as $,j as Ee}from"./chunk-IXHSYK2I.js";
import{a as B,b as Te,c as ie,d as Ae,e as S,f as q,h as Ie,j as U,k as Ce,l as D,m as v}from"./chunk-IEYNF2VA.js";import"./chunk-LSV36S33.js";import"./chunk-QMVOKXKR.js";import{a as g,
b as x}from"./chunk-CVOICZN2.js";import{a as W,d as I}from"./chunk-RVNL342F.js";import"./chunk-ONVSQ55J.js";import{M as ke,P as re,V as $e,ba as Oe,ka as Re}from"./chunk-UI4WONIF.js";
import{g as ve,r as xe}from"./chunk-FA3P3A7W.js";import{d as oe}from"./chunk-DOAQWRUU.js";import"./chunk-HJPRIXSD.js";import"./chunk-3HZ3UHBJ.js";import{b as P}from"./chunk-ZMPT4ZSG.js";
import"./chunk-XLIUEAVJ.js";import"./chunk-VJUOLPHT.js";import{A as G,l as k,n as R}from"./chunk-W3OC7S3L.js";import"./chunk-NYULLI64.js";import{f as V,h as he,s as M,y as ge}from"./chunk-44DC4M64.js";
import"./chunk-WNBOMSOC.js";import"./chunk-KZYCUY22.js";import"./chunk-WRHFYREF.js";import{d as fe,g as z}from"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{c as pe,
m as ye,p as be}from"./chunk-PNDO3MJP.js";import"./chunk-FRWLURUF.js";import"./chunk-HQOGBVBP.js";import{a as we}from"./chunk-2YZAYPYQ.js";import{b as O}from"./chunk-CJH27NAK.js";
import"./chunk-Y3U2A4DK.js";import{b as f,d as _,f as j,g as A,h as E}from"./chunk-UUMZB6CP.js";import"./chunk-GELUDYGQ.js";function ce({ink:e,ground:t,fixed:o},r,n){let i=[e.declared,t.declared].filter(a=>a!==void 0),s=({file:a,start:c,end:u})=>a.role==="judged"&&r.byPath.get(a.path)?.text.includes(a.text.slice(c,u))!==!0;
if(i.every(a=>gt(r,a)))return i.flatMap(a=>ee(a,n)).findLast(s);let l=o&&(o==="text"?e:t).declared;return l?ee(l,n).findLast(s):void 0}function ee({through:e,file:t,declaration:{utility:o}},r){let n=o?.
step&&ve(r,t)[0]?.tokens.find(({step:s})=>s===o.step),i=e.filter(({name:s})=>!$e(s));return n?[n,...i]:i}function gt(e,{file:t,block:o,declaration:r}){let n=e.byPath.get(t.path);if(!n||n===t)return n===
t;let i=({utility:s,property:l,value:a})=>s?.name??`${l}:${a}`;return xe(e,n).some(({anchor:s,declarations:l})=>s===o.anchor&&l.some(a=>i(a)===i(r)))}var wt={violation:"no token document declares which pairings carry text",remedy:`list them under ${f('$extensions["org.parley.pds"].pairings')} as ${f("{text, on, kind}")}`},vt=4,et=g({name:"declared-\
contrast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],options:()=>({text:k().min(1).default(
4.5),"large-text":k().min(1).default(3),"non-text":k().min(1).default(3),rules:R().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:o})=>o.tokens?.
pairings.length)?void 0:wt,*run(e,{rules:t,...o}){for(let r of e.judged)yield*le(r,o,e);t&&(yield*[...ue(e,o).map(({remark:r})=>r),...L(e)])},*compare({base:e,head:t},{rules:o,...r}){for(let a of t.judged)
yield*le(a,r,t);if(!o)return;yield*L(t);let n=ue(e,r).map(({remark:a})=>a),[i,s]=[new Set(n.map(de)),new Set(n.map(({cause:a})=>a))],l=A(ue(t,r),({failure:a,remark:c,isAtToken:u})=>{let d=u||i.has(de(
c))?void 0:ce(a,e,t);return d&&`${d.file.path}\0${d.start}`});for(let{failure:a,remark:c}of l.get(void 0)??[])yield a.ratio>=r["large-text"]&&s.has(c.cause)&&!i.has(de(c))?{...c,verdict:"NEEDS_REVIEW"}:
c;for(let[a,[c,...u]]of l){let d=a&&c&&ce(c.failure,e,t);d&&(yield tt(d,c,u))}}});function de({file:e,anchor:t,subject:o}){return`${e.path}\0${t}\0${o}`}function ue(e,t){let o=Ke(e,t.text).flatMap(n=>{
let{box:i,ink:s,culprit:l,ratio:a,size:c,certain:u,isStated:d,isOfTheme:p}=n,m=c==="large"?t["large-text"]:t.text;if(l?.file.role!=="judged"||a>=m||i.via?.pseudoElement==="placeholder")return[];let h=p&&
s.declared?ee(s.declared,e).findLast(({file:ne})=>ne.role==="judged"):void 0,w=a<t["large-text"],b=i.situation.assumed.some(({kind:ne})=>ne==="state"),y=i.situation.environment===i.environments[0];if(!w&&
!d&&(a>=vt||b||!(y||h)))return[];let T=u&&(w||d&&c==="small");return[{failure:n,culprit:l,token:h,floor:m,blocks:T,rank:Number(T)*4+Number(w)*2+Number(y&&!b)}]});return o.sort((n,i)=>i.rank-n.rank||n.
failure.ratio-i.failure.ratio),[...A(o,({culprit:n,token:i})=>`${(i??n).file.path}\0${(i??n.declaration).start}`).values()].flatMap(n=>{let i=[...A(n,({culprit:c})=>c.declaration).values()].flatMap(([
c])=>c??[]),[s,...l]=i.map(({failure:c,culprit:u,floor:d,blocks:p})=>({failure:c,remark:xt(c,u,d,p)})),a=n[0]?.token;return s?[a?{...s,remark:tt(a,s,l),isAtToken:!0}:s]:[]})}function xt(e,t,o,r){let{box:n,
ink:i,ground:s,text:l,behind:a,ratio:c,size:u}=e,d=u==="unknown"&&c>=3?" unless the text is large":"",p=s.certain&&i.certain?"puts":"most likely puts";return{...x(t),subject:"contrast",cause:`${M(l)} ${M(
a)}`,measure:-Math.floor(c*100),tokens:E([i,s].flatMap(({declared:m})=>m?.through.map(({name:h})=>h)??[])),verdict:r?"VIOLATION":"NEEDS_REVIEW",violation:`${f(n.is.label)} ${p} ${f(M(l))} on ${f(M(a))}${Xe(
e)}, which is ${ge(c)} and below ${o}:1${d}`,remedy:kt(e,t,o)}}function kt({box:e,ground:t,text:o,behind:r,fixed:n},i,s){let{utility:l,value:a}=i.declaration,c=f(l?.name??(i.through[0]?.name||i.value||
a));if(i===t.veil?.declared)return`raise the opacity until the text reaches ${s}:1, or give it a solid colour`;if(!n)return Je(o,r,s,{text:"the text",ground:"the background"});let[u,d]=n==="text"?["te\
xt","background"]:["background","text"],p=re(e.situation.environment.theme);return i.declaration.property==="color"==(n==="text")?`the ${d} follows the theme and ${c} does not: use a ${u} colour that \
does, or give it a value for ${p}`:`${c} follows the theme and the ${u} does not: use a ${d} colour that reaches ${s}:1 on it in ${p} too`}function tt({name:e,file:t,anchor:o,start:r,end:n},i,s){let{remark:l,
failure:a}=i,c=[i,...s].map(({remark:d})=>f(`${d.file.path}:${d.file.lines.position(d.start).line}`)),u=re(a.box.situation.environment.theme);return{...l,file:t,anchor:o,start:r,end:n,subject:`contras\
t ${e}`,violation:`with this value of ${f(e)}, ${l.violation}; it reaches ${_(E(c),"and",3)}`,remedy:a.fixed?`give ${f(e)} a value for ${u} on which the text can be read`:l.remedy}}var $t=/^(all|outline.*|box-shadow)$/;function*nt(e){for(let t of I(e,o=>/^(transition(-property)?|animation(-name)?)$/.test(o))){let{block:o,declaration:r}=t;if(!o.selectors.some(s=>/focus/i.test(s)))
continue;let n=H(e,t).find(({alternative:s})=>s.subject.states.some(V)),i=be(ye(r.value)).some(s=>s.type==="ident"&&$t.test(s.name));!n||!(r.property.startsWith("transition")?i:Q(r).length>0)||(yield{
...x(t),subject:"animated",verdict:"VIOLATION",violation:`${f($(n))} animates its focus indicator with ${f(`${r.property}: ${r.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var ot=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,Rt=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
St=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Tt=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,At=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;
function rt(e,t){let{selector:o,pseudoElement:r}=t;if(r||e.is.tag==="iframe"||St.test(o)||Tt.test(o.replace(/:not\([^)]*\)/g,"")))return"never";if(!e.is.element){if(t.block.scoped&&e.is.classes.length>
0&&!t.block.written)return"never";let i=Nt(t);return i==="never"&&Ct(e)?"perhaps":i}let n=J(e.node);return n===void 0?[e.is.element.tag,e.is.element.component??""].some(X)?"perhaps":"never":n&&!Et(e)?
"certain":"never"}var It=O(e=>{let t=new Map;for(let{all:o}of De(e))for(let r of o)for(let n of r.is.classes)j(t,n,r);return t});function Ct({is:e,scope:t}){return It(t.analysis).get(e.classes[0]??"")?.
every(r=>C(r.is.tag)&&J(r))??!1}function Nt({selector:e,block:t,alternative:{subject:o}}){let{tag:r,keys:n,states:i}=o,s=i.some(V);if(n.includes("[tabindex=-1]")||e.includes("\uE000"))return"never";if(he(
o)||n.some(d=>At.test(d))||C(r??""))return"certain";if(r!==void 0&&!r.includes("-"))return"never";let l=n.some(d=>d.startsWith(z)),a=(l?[t.label.replace(/[:[].*/,"")]:n).map(oe);if(a.some(d=>ot.test(d)))
return"never";let c=a.some(d=>X(d)&&!Rt.test(d)),u=l||n.every(d=>d.startsWith("[data-"));return!c&&!s?"never":u?"perhaps":"certain"}function Et(e){let{is:t,node:o,children:r}=e;if(C(t.tag))return!1;let n=Object.
keys(o.attributes).some(s=>/click/i.test(s))||X(o.attributes.role??""),i=K(e,30).some(s=>s!==e&&(s.is.element?.slot||J(s.node)));return r.length>3||!n&&i||t.classes.some(s=>ot.test(oe(s)))}var Mt=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*it({nodes:e,focus:t}){for(let{node:o,fault:r,by:n}of t){let{tag:i,attributes:s={}}=e[o]??{},l=f(v(e,o));if(!U(e,o))if(r===
"covered"){let a=n===void 0?"something":f(v(e,n));yield{node:n??o,blame:[{node:n??o,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${a} wholly covers ${l} while that h\
as focus`,remedy:`set ${f("scroll-padding")} on the page to clear it, or leave room for it`}}else if(r==="unmeasured"){let a=`whether ${l} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:o,verdict:"UNJUDGEABLE",subject:"focus",violation:a,remedy:"tab to it and look"}}else{let a=i==="textarea"||"contenteditable"in s||i==="input"&&!Mt.test(s.type??"");
yield{node:o,blame:["outline-style","outline-width","outline-color"].map(c=>({node:o,property:c,state:"focus"})),verdict:a?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${a?" but the caret":""} changes when ${l} takes keyboard focus`,remedy:`add a ${f(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var Bt=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,Dt=/\[(data|aria)-(selected|highlighted)/,Lt=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,Ft=/(input|textarea)(__control|[-_]+field)?$/i,
_t=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function me(e){return e.replace(/(?<=.)[-_].*/,"")}var jt=O(({files:e})=>{let t=new Map;for(let o of e.filter(we).flatMap(({facts:r})=>r.
blocks))if(!o.declarations.every(({property:r,value:n})=>r.startsWith("outline")&&/^(none|0)/.test(n)))for(let r of o.selectors.filter(n=>/focus/i.test(n)))for(let n of r.match(/(?<=\.)[\w-]+/g)??[])j(
t,me(n),o);return t});function st(e,t){let{node:o,is:r,scope:n,matches:i}=e;if(o.hasUnknownClasses||We(e)||Dt.test(t.selector)||Object.keys(o.attributes).some(u=>Bt.test(u))||!r.element&&zt(n.analysis,
t.file).has(at(t.selector)))return!0;let s=t.alternative.compounds.flatMap(({keys:u})=>u.filter(d=>d.startsWith(".")).map(d=>d.slice(1))),l=new Set(i.filter(Z).map(({block:u})=>u));if(r.classes.some(u=>Lt.
test(u)&&!Ee(n.analysis,n.file,u)))return!0;let a=r.element?r.classes.map(me):[...s.map(me),...s.length>0?["focus"]:[]],c=({selectors:u})=>!r.element||u.some(d=>/focus-within|[^:]focus+ed|[.-]focus\b/.
test(d));return a.some(u=>jt(n.analysis).get(u)?.some(d=>!l.has(d)&&c(d)))}var zt=O((e,{facts:t})=>{let o=t.blocks.flatMap(r=>r.selectors);return new Set(o.flatMap(r=>/^.*?:focus\S*(?= )/.exec(r)?.map(
at)??[]))});function at(e){return e.replace(/:focus(-visible|-within)?/g,"").replace("()","")}function lt(e,{block:t,alternative:{compounds:o,subject:r}}){let{is:n}=e,i=!n.element&&(n.tag===""||n.tag===
"input")&&Ft.test(e.node.is.label.replace(/^input/,"")||t.label),s=!n.element&&n.tag==="input"&&r.keys.length===0&&o.length===1;return!(Ue(e)||i)||s||!n.element&&_t.test(`${n.label} ${t.label}`)?void 0:
(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.test(n.tag))&&Fe(e).length===0?"bare":"framed"}var Vt=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,ct=g({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],options:()=>({animated:R().default(!1),caret:R().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:["focus"],look:it,
*run(e,{animated:t,caret:o}){let r=W(e,e.judged,Pt).flatMap(n=>Le(e,n).flatMap(i=>Gt(i,n.block,o)??[]));for(let n of A(r,({culprit:i})=>`${i.file.path}\0${i.declaration.start}`).values()){let i=n.filter(
a=>a.certain),[s,...l]=i.length>0?i:n;s&&(yield qt(s,l))}yield*L(e),t&&(yield*nt(e))}});function Pt({kind:e,conditions:t,declarations:o}){return e==="style"&&o.some(({property:r})=>/^(all|outline(-(style|width|color))?)$/.
test(r))&&!t.some(r=>Vt.test(r))}function Gt(e,t,o){let r=e.via??e.matches.find(p=>p.block===t),n=r?rt(e,r):"never";if(!r||n==="never")return;let i=r.requirements.filter(({kind:p})=>p!=="state"),s=Be(
e.node,e.situation.environment).assuming(i),l=s.assuming(Me(e.node)),a=He(l);if(a?.block!==t||Ye(l,s))return;let c=lt(s,r),u=st(s,r);if(o&&(c==="bare"||c&&u)||u&&(n==="perhaps"||e.is.element&&!C(e.is.
tag)))return;let d=c==="bare"||o&&c!==void 0;return{...Wt(l,a),hasCaret:d,certain:n==="certain"&&!u&&!d}}function Wt(e,t){for(let o of["box-shadow","outline-style"]){let r=o==="box-shadow"?e.computed(
o):t,n=e.contenders(o).find(({match:i,declaration:s,requirements:l})=>s.start!==r?.declaration.start&&Z(i)&&!/^(none|0)$|transparent/.test(s.value)&&e.situation.meets(l)==="yes");if(n&&r?.file.role===
"judged")return{culprit:r,outranked:n.match}}return{culprit:t,outranked:void 0}}function qt(e,t){let{culprit:o,outranked:r,certain:n,hasCaret:i}=e,s=_(E([e,...t].map(d=>f($(d.culprit.match)))),"and",3),
{tag:l,keys:a}=o.match.alternative.subject,c=o.declaration.property==="box-shadow",u=i?"only the caret shows focus":r?`this outranks the one that ${f($(r))} draws`:n?"nothing shows focus in its place":
"if the keyboard reaches it nothing here shows focus";return{...x(o),subject:l===void 0||o.block.element!==void 0?"outline":`outline ${l}`,measure:a.length>0?1:2,cause:"outline",verdict:n?"VIOLATION":
"NEEDS_REVIEW",violation:`the focus ${c?"ring":"outline"} is removed from ${s}, and ${u}`,remedy:`delete the removal, or add ${f(Ut(o))}`}}function Ut({match:{selector:e},declaration:t}){if(t.utility)
return"focus-visible:ring-2";let o=e.includes(z)?"&":e.replace(/:focus(-visible|-within)?$/,"");return`${o.length>60?"&":o}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var dt=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,ut=/^(opacity|visibility|.*color|fill|stroke|background|box-shadow|filter|outline.*|animation-timing-function)$/,Ht=/^(-\w+-)?(animation|display$|visibility$)/,
mt=g({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["styles","markup"],options:()=>({fades:R().default(!1)}),decides:{
"core:motion-without-reduced-path":{fades:!0}},measures:["motion"],look:Yt,*run(e,{fades:t}){let o=new Set;for(let r of I(e,n=>n.includes("animation"))){let{block:n,declaration:i}=r,s=i.property.startsWith(
"-")&&Zt(n);if(n.kind!=="style"||F(n)!=="all"||s)continue;let l=Q({...i,value:Se(e,r)}).filter(m=>Kt(m,Ze(e,r.file,m),t)),c=l.length>0&&!Jt(e,n)?Y(r,e).find(m=>Qt(m,r)):void 0,u=r.file.facts.elements[n.
element??-1]??i;if(!c||o.has(u))continue;o.add(u);let[d=""]=l,p=i.utility?`motion-safe:${i.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...x(r),subject:"animation",
cause:"animation",verdict:"VIOLATION",violation:`${f(n.label)} runs ${d?`the animation ${f(d)}`:"an animation"} for people who asked for less motion too`,remedy:i.utility?`write ${f(p)}`:`add ${f(p)} \
to it, or one such rule for every element`}}}});function*Yt({purpose:e,nodes:t,animations:o},{fades:r}){for(let{node:n,name:i,properties:s}of e==="still"?o:[]){let l=S(t,n).slice(0,3).flatMap(c=>[t[c]?.
attributes.class,t[c]?.attributes.role]),a=s.every(c=>ut.test(c));t[n]?.style.visibility!=="visible"||a&&!r||dt.test(`${i} ${l.join(" ")}`)||(yield{node:n,blame:[{node:n,property:"animation-name"}],verdict:i?
"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${f(v(t,n))} goes on ${i?`running the animation ${f(i)}`:"moving by script"} when the browser asks for reduced motion`,remedy:i?`set ${f("anim\
ation: none")} under ${f("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${f("(prefers-reduced-motion: no-preference)")} matches`})}}function Kt(e,t,o){
return t.some(({block:r})=>F({...r,conditions:r.conditions.slice(0,-1)})!=="all")?!1:o||t.length===0?o||!/fade|^pulse$|blink/i.test(e):t.some(({block:r})=>r.declarations.some(({property:n})=>!ut.test(
pe(n))))}var Xt=O(e=>{let t=W(e,e.files,o=>F(o)==="reduced");return new Set(t.flatMap(({block:o})=>o.declarations.map(({property:r})=>r)))});function Jt(e,{declarations:t}){return t.some(({property:o,
value:r})=>o===fe?/motion/i.test(r):o.includes("animation")&&P(r).some(({name:n})=>Xt(e).has(n)))}function Zt({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.test(t))}function Qt({
matches:e},{block:t,declaration:o}){let r=e.filter(s=>F(s.block)==="reduced"),n=s=>r.some(l=>l.block.declarations.some(({property:a})=>s.test(a)));return n(Ht)?!1:r.length>0&&!n(/transition|scroll|transform|^--/)||
!dt.test(`${t.label} ${t.anchor} ${o.value}`)}var ft=g({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:o,
width:r}){let n=t.filter(({tag:m})=>m==="html"||m==="body"),i=n.map(({style:m})=>m["overflow-x"]).find(m=>m!=="visible");if(e!=="narrow")return;let s=i==="hidden"||i==="clip",l=n.some(({attributes:m})=>m.
dir==="rtl"),a=({x:m,width:h})=>h===0?0:l?-m:m+h-o.width,c=m=>m?a(B(m.box,{...m.clip,x:l?-1e6:m.clip.x})):0,u=({lines:m,style:h})=>h["overflow-x"]==="visible"?Math.max(0,...m.slice(0,1e3).map(a)):0,d=[
...t.entries()].filter(([m,h])=>{if(Math.max(c(h),u(h))<.5)return!1;let w=S(t,m).slice(1).flatMap(y=>t[y]??[]),b=y=>!n.includes(y)&&(y.style["overflow-x"]??"visible")!=="visible";return!w.some(y=>c(y)>=
.5||b(y))&&![h,...w].some(({style:y})=>y.position==="fixed")}),p=t.findIndex(({tag:m})=>m==="body");for(let[m,h]of d.length>0?d:[...t.entries()].slice(p,p+1)){let w=Math.round(Math.max(c(h),u(h)))||r-
o.width,{x:b,width:y}=h.box;if(s&&(d.length===0||b>=o.width||b+y<=0||h.style.position==="absolute"||D(t,m)===""))continue;let T=u(h)>0&&(c(h)<.5||h.style.display==="inline");yield{node:m,blame:en(t,m,
T),verdict:s?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:v(t,m),violation:`at ${o.width} px the page ${s?"is cut off":"scrolls sideways"}: ${T?"the text of ":""}${f(v(t,m))} stands out by ${w} p\
x`,remedy:tn(h,T)}}}});function en(e,t,o){if(o)return[{node:t,property:"text-wrap-mode"}];let{parent:r=-1,box:n}=e[t]??{},i=q(e,t).find(s=>/^(img|pre|video|iframe)$/.test(e[s]?.tag??"")&&(e[s]?.box.width??
0)>(n?.width??0)*.8);return[...["min-width","width"].map(s=>({node:t,property:s,except:/^(0|0px|auto|100%|initial)$/})),...e[r]?.style.display?.includes("grid")?[{node:r,property:"grid-template-column\
s"}]:[],...i===void 0?[]:[{node:i,property:"width"}]]}function tn({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${f("overflow-x: auto")}`:t?`let it wrap, with ${f("o\
verflow-wrap: anywhere")}`:`let it shrink with ${f("max-width: 100%")}, or let its row wrap`}var N=.05,pt=g({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:k().positive().default(24),spacing:G(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:o,spacing:r}){if(t!=="main")return;let n=e.flatMap((l,a)=>Ie(l)&&l.visible&&!U(e,a)?[{at:a,node:l,area:nn(
e,a)}]:[]),i=({width:l,height:a})=>Math.min(l,a)<o-N,s=(l,{x:a,y:c,width:u,height:d})=>{let[p,m]=[a+u/2,c+d/2],h=Ae({x:p,y:m,width:0,height:0},o/2-N);return n.every(({at:w,area:b})=>{if(w===l)return!0;
let y=Math.hypot(b.x+b.width/2-p,b.y+b.height/2-m);return ie(B(h,b))===0&&!(i(b)&&y<o-N)||S(e,l).includes(w)})};for(let{at:l,node:a,area:c}of n){if(!i(c)||Math.min(c.width,c.height)<=2||on(e,l)||rn(a))
continue;let u=c.width>=o||/[\p{L}\p{N}]{2}/u.test(D(e,l));if((r==="all"||r==="text"&&u)&&s(l,c))continue;let d=["height","width"].filter(m=>c[m]<o-N),p=a.style.display==="inline"?"display: inline-blo\
ck; ":"";yield{node:l,blame:d.map(m=>({node:l,property:m,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:v(e,l),measure:Math.round(o-Math.min(c.width,c.height)),violation:`${f(
v(e,l))} is a target of ${Math.floor(c.width+N)} by ${Math.floor(c.height+N)} px, and needs ${o} by ${o}`,remedy:`give it ${f(p+d.map(m=>`min-${m}: ${o}px`).join("; "))}, or padding`}}}});function nn(e,t){
let o=s=>{let l=[s,...q(e,s)].flatMap(a=>{let c=e[a];return c&&c.style.visibility==="visible"?[B(c.box,c.clip)].filter(u=>ie(u)>0):[]});return l[0]?[Te(l[0],l)]:[]},r=e[t]?.tag==="input"?Ce(e,t).filter(
s=>e[s]?.tag==="label"):[],n=[t,...r].flatMap(o),i=({width:s,height:l})=>Math.min(s,l);return n.sort((s,l)=>i(l)-i(s))[0]??{x:0,y:0,width:0,height:0}}function on(e,t){let o=S(e,t),r=o.findIndex(n=>!/^(inline|contents)/.
test(e[n]?.style.display??""));return D(e,t)!==""&&o.slice(1,r+1).some(n=>/[\p{L}\p{N}]/u.test(e[n]?.text??""))}function rn({tag:e,attributes:{type:t=""},style:o,box:r}){return o.appearance==="none"||
!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?r.width===13&&r.height===13:o["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(o["background-co\
lor"]??"")&&r.width>=24&&r.height>=(t==="range"?16:19)}var sn=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,an=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,ln=/desc|text|note|terms|hint|help|message/i,
cn=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[dn,ht]=[2,20],un=_e(({is:e})=>sn.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function mn(e,t){if(je(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let o=ze(e);if(/\bcode\b/.test(o))return;if(cn.test(o))return t<10?"interface":void 0;if(un(e)||an.test(o)||Ge(e))return"interface";if(!e.is.element)return t<11||ae(e)>ht||ln.test(
o)?"running":void 0;let r=ae(e);return r>ht?"running":r>=dn||Ve(e)!==e.is.element.text?"interface":void 0}function yt(e,t,o,r){for(let n of Y(e,r)){let{pixels:i,declared:s}=se(n);if(i===void 0||i>=o||
s?.declaration!==e.declaration)continue;if((n.is.element?K(n).filter(a=>Pe(a)&&se(a).declared===s):[n]).some(a=>mn(a,i)===t))return Math.round(i*100)/100}}var fn=4,pn=/^(body|p|blockquote|article|button|input|select|textarea)$/,hn=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,yn=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
bt=g({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],options:()=>({floor:k().positive().default(12),"pr\
ose-floor":k().nonnegative().default(0),role:G(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},*run(e,{floor:t,"prose-floor":o,role:r}){for(let n of I(
e,i=>i==="font-size"||i==="font")){let{block:i,declaration:s}=n;if(i.kind!=="style")continue;let l=bn(n,e),a=r==="any"||(l??0)>=t?l:yt(n,r,t,e);if(a===void 0||a<fn||a>=Math.max(t,o)||i.conditions.some(
p=>/\bprint\b/.test(p)))continue;let c=p=>wn(p)?Math.max(t,o):t,u=H(e,n).find(p=>gn(p)&&a<c(p));if(!u)continue;let d=s.value===`${a}px`?`${a}px`:`${f(s.utility?.name??s.value)} (${a}px)`;yield{...x(n),
subject:"font-size",cause:`${a}px`,measure:-a,tokens:P(s.value).map(({name:p})=>p),verdict:"VIOLATION",violation:`${f($(u))} sets its text to ${d}, below the floor of ${c(u)}px`,remedy:`use at least ${c(
u)}px; if it then does not fit, say less or give it more room`}}}});function bn(e,t){let[o]=ke(t,e),r=Ne("font-size",e.declaration.property,Oe(t,e,o).text.trim()),n=Re(t,r,o);return typeof n=="number"?
n:void 0}function gn(e){let{tag:t="",keys:o,pseudoElement:r}=e.alternative.subject,n=r==="before"||r==="after"||/^(sub|sup|rt|i|svg)$/.test(t);return t!=="html"&&!o.includes(":root")&&!n&&!yn.test($(e).
split(" ").at(-1)??"")}function wn(e){let{tag:t="",keys:o}=e.alternative.subject,r=e.file.facts.elements[e.block.element??-1]?.classes??[];return(pn.test(t)||o.some(n=>/^\.(btn|button|prose)$/.test(n)))&&
!hn.test([$(e),...r].join(" "))}var wr=[et,ct,mt,ft,Qe,pt,bt],vn=`### Declared colours with too little contrast

\`\`\`pds-rule
id: a11y:declared-contrast
class: quality
tier: T0
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.4.3, WCAG-2.2-SC-1.4.11]
x-detector: declared-contrast
x-supersedes: [design-md:contrast-ratio]
\`\`\`

Text is measured against its ground with no browser, in each theme, at rest, under the pointer and with focus. The
colours may come from one rule or class list, from ancestors, or from a component that the element renders. Pairings in
a token document and components in \`DESIGN.md\` count too. Text needs 4.5:1; large text and graphics need 3:1. Alpha and
opacity count, and the ratio is never rounded up.

It blocks when both colours are certain: below those floors where one element states both, and below 3:1 through
ancestors or a theme switch. A fixed colour on a ground that is only guessed is advice. So is one more use, at 3:1 or
above, of a pair that the base has. Where a token's value is the cause, the finding stands at the token, once. The two
arms of a condition are never paired. Disabled controls, logos and icons are not reported.

Counterexample: \`.hint { color: #aaa; background: #fff }\`, which is 2.32:1.

Remedy: darken or lighten one of the two colours, or use one that follows the theme. The finding gives the nearest shade
that passes.

### Focus outline removed

\`\`\`pds-rule
id: a11y:focus-indication
class: quality
tier: T1
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-2.4.7]
x-detector: focus-indication
\`\`\`

Someone who moves by keyboard has only the focus indicator to tell them where they are. Removing the outline is fine
when, by the cascade, something on the element, in it or around it looks different with focus. \`all: unset\` removes it
too, and so does a later rule that cancels the ring which stood in for it.

It is a violation when the Tab key stops at the element and nothing shows focus. It is for review when a class that no
markup shows, a mixin or a script may show it. A text field's caret counts: one with a border is for review, and one
without is not reported. \`caret: false\` holds text fields to the same test as other controls. Removals for pointer focus
alone, and on elements that the Tab key skips, are not reported.

Counterexample: \`.toolbar button:focus { outline: 0 }\`, with no other focus style for that button.

Remedy: delete the removal, or add a \`:focus-visible\` rule with an outline, a shadow or a border.

### Animation with no reduced-motion path

\`\`\`pds-rule
id: a11y:reduced-motion
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-2.3.3]
x-detector: reduced-motion
\`\`\`

Movement makes some people ill, and they say so with \`prefers-reduced-motion\`. An animation is accounted for when it
sits under \`no-preference\`, or when a reduced-motion rule anywhere in the project reaches its element, its keyframes
or a variable that it uses. Fades and progress indicators are not reported. It does not block by default.

Counterexample: \`.kite { animation: drift 4s infinite }\` in a project with no reduced-motion rule.

Remedy: set \`animation: none\` under \`@media (prefers-reduced-motion: reduce)\`, for that element or for all.

### Sideways scrolling at 320 px

\`\`\`pds-rule
id: a11y:reflow
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.4.10]
x-detector: reflow
\`\`\`

At 400% zoom a desktop window is 320 px wide, as is a small phone. A page that then scrolls sideways must be read one
half line at a time. The finding names the outermost element that stands out. One that scrolls inside its own box is fine.
Text that the page cuts off with \`overflow-x: hidden\` is for review.

Counterexample: \`table { width: 700px }\` straight in the page.

Remedy: use \`max-width: 100%\` in place of the fixed width, or put the element in a box with \`overflow-x: auto\`.

### Text that is too faint on the screen

\`\`\`pds-rule
id: a11y:rendered-contrast
class: quality
tier: T2
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
system-blind: true
sources: [WCAG-2.2-SC-1.4.3]
x-detector: rendered-contrast
\`\`\`

Only a laid-out page knows what a glyph lands on. Text needs 4.5:1 against the composed background, or 3:1 from 24 px,
or from 18.66 px in bold: at rest, on hover and on focus, in light and in dark. Disabled controls and their labels,
logos, and text that is only a symbol are exempt. Over a gradient or an image it is always for review, with the range
of ratios that the pixels behind the glyphs give.

Counterexample: a white label on a blue button whose hover colour is a pale blue.

Remedy: change the text or its background to the shade that the finding gives.

### Target under 24 by 24

\`\`\`pds-rule
id: a11y:target-size
class: quality
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-2.5.8]
x-detector: target-size
\`\`\`

A small target is hard to hit with a thumb or an unsteady hand. The area that counts includes a field's label and any
positioned \`::before\` or \`::after\`. Links in a sentence and the browser's own unstyled controls are exempt, and so is a
short line of text with 24 px of room around it. An icon gets no such allowance. It does not block by default.

Counterexample: an 18 px close button.

Remedy: give it \`min-width\` and \`min-height\` of 24 px, or padding. The icon inside can stay small.

### Text too small to read

\`\`\`pds-rule
id: a11y:tiny-text
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: tiny-text
\`\`\`

Below 12 CSS pixels many readers cannot make the letters out. The size is followed through tokens and through the
root's own font size. Sizes that depend on a parent, such as \`em\`, cannot be known from source and are not judged; nor
are icons, superscripts and print styles. It does not block by default.

Counterexample: \`.fare-note { font-size: 0.625rem }\`.

Remedy: use at least 12px. If the text then does not fit, say less or give it more room.
`,vr=qe(vn,"pack a11y","pack").rules;export{wr as detectors,vr as rules,vn as text};
