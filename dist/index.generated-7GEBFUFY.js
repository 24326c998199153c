import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{e as Ye,f as Ke,g as Ze}from"./chunk-PUCG2HGK.js";import{b as ae,c as Xe}from"./chunk-OL2KELK7.js";import{a as B,b as Y,c as ie,d as se,e as qe,f as Ue,g as K,h as He}from"./chunk-7CZI6W4C.js";
import{a as L,b as X,c as Je}from"./chunk-5KG5WSTU.js";import{b as We}from"./chunk-HXUKAUYX.js";import"./chunk-6IIOSMKZ.js";import{a as Ae}from"./chunk-UU4VBFNB.js";import{A as De,
K as je,M as _e,O as Fe,P as ze,Q as Ve,R as H,T as re,U as Pe,Z as Ge,b as Ne,d as Me,g as Be,p as Le,q as U,t as oe}from"./chunk-MC6GSWBB.js";import{d as q,e as $,j as Ee}from"./chunk-C2DRYKQ2.js";
import{a as E,b as Te,c as ne,d as Se,e as R,f as G,h as Ie,j as W,k as Ce,l as M,m as v}from"./chunk-IEYNF2VA.js";import"./chunk-TD6BGMXB.js";import"./chunk-QMVOKXKR.js";import{a as g,
b as x}from"./chunk-CVOICZN2.js";import{a as P,d as S}from"./chunk-V65NEOXI.js";import"./chunk-U3XUGC7K.js";import{$ as Oe,K as ke,N as te,T as $e,ia as Re}from"./chunk-CW6FFWC3.js";
import{g as ve,r as xe}from"./chunk-DQNB5ENA.js";import{d as ee}from"./chunk-DOAQWRUU.js";import"./chunk-AIWTJ5AV.js";import"./chunk-UTITMVQD.js";import{b as z}from"./chunk-BVVL5MUQ.js";
import"./chunk-X6EFIHVO.js";import"./chunk-55DLDPHM.js";import{A as V,l as k,n as O}from"./chunk-W3OC7S3L.js";import"./chunk-XEZ2RBTG.js";import{f as _,h as he,s as N,y as ge}from"./chunk-6NLYWIUX.js";
import"./chunk-QWGUQHZE.js";import"./chunk-KZYCUY22.js";import"./chunk-WRHFYREF.js";import{d as fe,g as j}from"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{c as pe,
m as ye,p as be}from"./chunk-PNDO3MJP.js";import"./chunk-FRWLURUF.js";import"./chunk-HQOGBVBP.js";import{a as we}from"./chunk-2YZAYPYQ.js";import{b as F}from"./chunk-CJH27NAK.js";
import"./chunk-Y3U2A4DK.js";import{b as f,d as D,f as me,g as T,h as C}from"./chunk-UUMZB6CP.js";import"./chunk-GELUDYGQ.js";function le({ink:e,ground:t,fixed:o},r,n){let s=[e.declared,t.declared].filter(a=>a!==void 0),i=({file:a,start:c,end:u})=>a.role==="judged"&&r.byPath.get(a.path)?.text.includes(a.text.slice(c,u))!==!0;
if(s.every(a=>yt(r,a)))return s.flatMap(a=>J(a,n)).findLast(i);let l=o&&(o==="text"?e:t).declared;return l?J(l,n).findLast(i):void 0}function J({through:e,file:t,declaration:{utility:o}},r){let n=o?.step&&
ve(r,t)[0]?.tokens.find(({step:i})=>i===o.step),s=e.filter(({name:i})=>!$e(i));return n?[n,...s]:s}function yt(e,{file:t,block:o,declaration:r}){let n=e.byPath.get(t.path);if(!n||n===t)return n===t;let s=({
utility:i,property:l,value:a})=>i?.name??`${l}:${a}`;return xe(e,n).some(({anchor:i,declarations:l})=>i===o.anchor&&l.some(a=>s(a)===s(r)))}var bt={violation:"no token document declares which pairings carry text",remedy:`list them under ${f('$extensions["org.parley.pds"].pairings')} as ${f("{text, on, kind}")}`},gt=4,Qe=g({name:"declared-\
contrast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],options:()=>({text:k().min(1).default(
4.5),"large-text":k().min(1).default(3),"non-text":k().min(1).default(3),rules:O().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:o})=>o.tokens?.
pairings.length)?void 0:bt,*run(e,{rules:t,...o}){for(let r of e.judged)yield*ae(r,o,e);t&&(yield*[...de(e,o).map(({remark:r})=>r),...B(e)])},*compare({base:e,head:t},{rules:o,...r}){for(let a of t.judged)
yield*ae(a,r,t);if(!o)return;yield*B(t);let n=de(e,r).map(({remark:a})=>a),[s,i]=[new Set(n.map(ce)),new Set(n.map(({cause:a})=>a))],l=T(de(t,r),({failure:a,remark:c,isAtToken:u})=>{let d=u||s.has(ce(
c))?void 0:le(a,e,t);return d&&`${d.file.path}\0${d.start}`});for(let{failure:a,remark:c}of l.get(void 0)??[])yield a.ratio>=r["large-text"]&&i.has(c.cause)&&!s.has(ce(c))?{...c,verdict:"NEEDS_REVIEW"}:
c;for(let[a,[c,...u]]of l){let d=a&&c&&le(c.failure,e,t);d&&(yield et(d,c,u))}}});function ce({file:e,anchor:t,subject:o}){return`${e.path}\0${t}\0${o}`}function de(e,t){let o=Ye(e,t.text).flatMap(n=>{
let{box:s,ink:i,culprit:l,ratio:a,size:c,certain:u,isStated:d,isOfTheme:p}=n,m=c==="large"?t["large-text"]:t.text;if(l?.file.role!=="judged"||a>=m||s.via?.pseudoElement==="placeholder")return[];let h=p&&
i.declared?J(i.declared,e).findLast(({file:Q})=>Q.role==="judged"):void 0,w=a<t["large-text"],b=s.situation.assumed.some(({kind:Q})=>Q==="state"),y=s.situation.environment===s.environments[0];if(!w&&!d&&
(a>=gt||b||!(y||h)))return[];let A=u&&(w||d&&c==="small");return[{failure:n,culprit:l,token:h,floor:m,blocks:A,rank:Number(A)*4+Number(w)*2+Number(y&&!b)}]});return o.sort((n,s)=>s.rank-n.rank||n.failure.
ratio-s.failure.ratio),[...T(o,({culprit:n,token:s})=>`${(s??n).file.path}\0${(s??n.declaration).start}`).values()].flatMap(n=>{let s=[...T(n,({culprit:c})=>c.declaration).values()].flatMap(([c])=>c??
[]),[i,...l]=s.map(({failure:c,culprit:u,floor:d,blocks:p})=>({failure:c,remark:wt(c,u,d,p)})),a=n[0]?.token;return i?[a?{...i,remark:et(a,i,l),isAtToken:!0}:i]:[]})}function wt(e,t,o,r){let{box:n,ink:s,
ground:i,text:l,behind:a,ratio:c,size:u}=e,d=u==="unknown"&&c>=3?" unless the text is large":"",p=i.certain&&s.certain?"puts":"most likely puts";return{...x(t),subject:"contrast",cause:`${N(l)} ${N(a)}`,
measure:-Math.floor(c*100),tokens:C([s,i].flatMap(({declared:m})=>m?.through.map(({name:h})=>h)??[])),verdict:r?"VIOLATION":"NEEDS_REVIEW",violation:`${f(n.is.label)} ${p} ${f(N(l))} on ${f(N(a))}${Ke(
e)}, which is ${ge(c)} and below ${o}:1${d}`,remedy:vt(e,t,o)}}function vt({box:e,ground:t,text:o,behind:r,fixed:n},s,i){let{utility:l,value:a}=s.declaration,c=f(l?.name??(s.through[0]?.name||s.value||
a));if(s===t.veil?.declared)return`raise the opacity until the text reaches ${i}:1, or give it a solid colour`;if(!n)return Xe(o,r,i,{text:"the text",ground:"the background"});let[u,d]=n==="text"?["te\
xt","background"]:["background","text"],p=te(e.situation.environment.theme);return s.declaration.property==="color"==(n==="text")?`the ${d} follows the theme and ${c} does not: use a ${u} colour that \
does, or give it a value for ${p}`:`${c} follows the theme and the ${u} does not: use a ${d} colour that reaches ${i}:1 on it in ${p} too`}function et({name:e,file:t,anchor:o,start:r,end:n},s,i){let{remark:l,
failure:a}=s,c=[s,...i].map(({remark:d})=>f(`${d.file.path}:${d.file.lines.position(d.start).line}`)),u=te(a.box.situation.environment.theme);return{...l,file:t,anchor:o,start:r,end:n,subject:`contras\
t ${e}`,violation:`with this value of ${f(e)}, ${l.violation}; it reaches ${D(C(c),"and",3)}`,remedy:a.fixed?`give ${f(e)} a value for ${u} on which the text can be read`:l.remedy}}var xt=/^(all|outline.*|box-shadow)$/;function*tt(e){for(let t of S(e,o=>/^(transition(-property)?|animation(-name)?)$/.test(o))){let{block:o,declaration:r}=t;if(!o.selectors.some(i=>/focus/i.test(i)))
continue;let n=q(e,t).find(({alternative:i})=>i.subject.states.some(_)),s=be(ye(r.value)).some(i=>i.type==="ident"&&xt.test(i.name));!n||!(r.property.startsWith("transition")?s:X(r).length>0)||(yield{
...x(t),subject:"animated",verdict:"VIOLATION",violation:`${f($(n))} animates its focus indicator with ${f(`${r.property}: ${r.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var nt=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,$t=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
Ot=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Rt=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,At=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;
function ot(e,t){let{selector:o,pseudoElement:r}=t;if(r||e.is.tag==="iframe"||Ot.test(o)||Rt.test(o.replace(/:not\([^)]*\)/g,"")))return"never";if(!e.is.element)return t.block.scoped&&e.is.classes.length>
0&&!t.block.written?"never":Tt(t);let n=se(e.node);return n===void 0?Y(e.is.element.tag)?"perhaps":"never":n?St(e)?"perhaps":"certain":"never"}function Tt({selector:e,block:t,alternative:{subject:o}}){
let{tag:r,keys:n,states:s}=o,i=s.some(_);if(n.includes("[tabindex=-1]")||e.includes("\uE000"))return"never";if(he(o)||n.some(d=>At.test(d))||ie(r??""))return"certain";if(r!==void 0&&!r.includes("-"))return"\
never";let l=n.some(d=>d.startsWith(j)),a=(l?[t.label.replace(/[:[].*/,"")]:n).map(ee);if(a.some(d=>nt.test(d)))return"never";let c=a.some(d=>Y(d)&&!$t.test(d)),u=l||n.every(d=>d.startsWith("[data-"));
return!c&&!i?"never":u?"perhaps":"certain"}function St(e){let{is:t,node:o,children:r}=e;if(ie(t.tag))return!1;let n=Object.keys(o.attributes).some(i=>/click/i.test(i))||Y(o.attributes.role??""),s=H(e,
30).some(i=>i!==e&&(i.is.element?.slot||se(i.node)));return r.length>3||!n&&s||t.classes.some(i=>nt.test(ee(i)))}var It=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*rt({nodes:e,focus:t}){for(let{node:o,fault:r,by:n}of t){let{tag:s,attributes:i={}}=e[o]??{},l=f(v(e,o));if(!W(e,o))if(r===
"covered"){let a=n===void 0?"something":f(v(e,n));yield{node:n??o,blame:[{node:n??o,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${a} wholly covers ${l} while that h\
as focus`,remedy:`set ${f("scroll-padding")} on the page to clear it, or leave room for it`}}else if(r==="unmeasured"){let a=`whether ${l} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:o,verdict:"UNJUDGEABLE",subject:"focus",violation:a,remedy:"tab to it and look"}}else{let a=s==="textarea"||"contenteditable"in i||s==="input"&&!It.test(i.type??"");
yield{node:o,blame:["outline-style","outline-width","outline-color"].map(c=>({node:o,property:c,state:"focus"})),verdict:a?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${a?" but the caret":""} changes when ${l} takes keyboard focus`,remedy:`add a ${f(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var Ct=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,Nt=/\[(data|aria)-(selected|highlighted)/,Et=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,Mt=/(input|textarea)(__control|[-_]+field)?$/i,
Bt=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function ue(e){return e.replace(/(?<=.)[-_].*/,"")}var Lt=F(({files:e})=>{let t=new Map;for(let o of e.filter(we).flatMap(({facts:r})=>r.
blocks))if(!o.declarations.every(({property:r,value:n})=>r.startsWith("outline")&&/^(none|0)/.test(n)))for(let r of o.selectors.filter(n=>/focus/i.test(n)))for(let n of r.match(/(?<=\.)[\w-]+/g)??[])me(
t,ue(n),o);return t});function it(e,t){let{node:o,is:r,scope:n,matches:s}=e;if(o.hasUnknownClasses||Ge(e)||Nt.test(t.selector)||Object.keys(o.attributes).some(u=>Ct.test(u)))return!0;let i=t.alternative.
compounds.flatMap(({keys:u})=>u.filter(d=>d.startsWith(".")).map(d=>d.slice(1))),l=new Set(s.filter(K).map(({block:u})=>u));if(r.classes.some(u=>Et.test(u)&&!Ee(n.analysis,n.file,u)))return!0;let a=r.
element?r.classes.map(ue):[...i.map(ue),...i.length>0?["focus"]:[]],c=({selectors:u})=>!r.element||u.some(d=>/focus-within|[^:]focus+ed|[.-]focus\b/.test(d));return a.some(u=>Lt(n.analysis).get(u)?.some(
d=>!l.has(d)&&c(d)))}function st(e,{block:t,alternative:{compounds:o,subject:r}}){let{is:n}=e,s=!n.element&&(n.tag===""||n.tag==="input")&&Mt.test(e.node.is.label.replace(/^input/,"")||t.label),i=!n.element&&
n.tag==="input"&&r.keys.length===0&&o.length===1;return!(qe(e)||s)||i||!n.element&&Bt.test(`${n.label} ${t.label}`)?void 0:(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.
test(n.tag))&&De(e).length===0?"bare":"framed"}var Dt=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,at=g({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],options:()=>({animated:O().default(!1),caret:O().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:["focus"],look:rt,
*run(e,{animated:t,caret:o}){let r=P(e,e.judged,jt).flatMap(n=>Le(e,n).flatMap(s=>_t(s,n.block,o)??[]));for(let n of T(r,({culprit:s})=>`${s.file.path}\0${s.declaration.start}`).values()){let s=n.filter(
a=>a.certain),[i,...l]=s.length>0?s:n;i&&(yield zt(i,l))}yield*B(e),t&&(yield*tt(e))}});function jt({kind:e,conditions:t,declarations:o}){return e==="style"&&o.some(({property:r})=>/^(all|outline(-(style|width|color))?)$/.
test(r))&&!t.some(r=>Dt.test(r))}function _t(e,t,o){let r=e.via??e.matches.find(p=>p.block===t),n=r?ot(e,r):"never";if(!r||n==="never")return;let s=r.requirements.filter(({kind:p})=>p!=="state"),i=Be(
e.node,e.situation.environment).assuming(s),l=i.assuming(Me(e.node)),a=Ue(l);if(a?.block!==t||He(l,i))return;let c=st(i,r),u=it(i,r);if(o&&(c==="bare"||c&&u)||u&&n==="perhaps")return;let d=c==="bare"||
o&&c!==void 0;return{...Ft(l,a),hasCaret:d,certain:n==="certain"&&!u&&!d}}function Ft(e,t){for(let o of["box-shadow","outline-style"]){let r=o==="box-shadow"?e.computed(o):t,n=e.contenders(o).find(({match:s,
declaration:i,requirements:l})=>i.start!==r?.declaration.start&&K(s)&&!/^(none|0)$|transparent/.test(i.value)&&e.situation.meets(l)==="yes");if(n&&r?.file.role==="judged")return{culprit:r,outranked:n.
match}}return{culprit:t,outranked:void 0}}function zt(e,t){let{culprit:o,outranked:r,certain:n,hasCaret:s}=e,i=D(C([e,...t].map(c=>f($(c.culprit.match)))),"and",3),l=o.declaration.property==="box-shad\
ow",a=s?"only the caret shows focus":r?`this outranks the one that ${f($(r))} draws`:n?"nothing shows focus in its place":"if the keyboard reaches it nothing here shows focus";return{...x(o),subject:"\
outline",cause:"outline",verdict:n?"VIOLATION":"NEEDS_REVIEW",violation:`the focus ${l?"ring":"outline"} is removed from ${i}, and ${a}`,remedy:`delete the removal, or add ${f(Vt(o))}`}}function Vt({match:{
selector:e},declaration:t}){if(t.utility)return"focus-visible:ring-2";let o=e.includes(j)?"&":e.replace(/:focus(-visible|-within)?$/,"");return`${o.length>60?"&":o}:focus-visible { outline: 2px solid${t.
important?" !important":""} }`}var lt=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,ct=/^(opacity|visibility|.*color|fill|stroke|background|box-shadow|filter|outline.*|animation-timing-function)$/,Pt=/^(-\w+-)?(animation|display$|visibility$)/,
dt=g({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["styles","markup"],options:()=>({fades:O().default(!1)}),decides:{
"core:motion-without-reduced-path":{fades:!0}},measures:["motion"],look:Gt,*run(e,{fades:t}){let o=new Set;for(let r of S(e,n=>n.includes("animation"))){let{block:n,declaration:s}=r,i=s.property.startsWith(
"-")&&Ht(n);if(n.kind!=="style"||L(n)!=="all"||i)continue;let l=X({...s,value:Ae(e,r)}).filter(m=>Wt(m,Je(e,r.file,m),t)),c=l.length>0&&!Ut(e,n)?U(r,e).find(m=>Yt(m,r)):void 0,u=r.file.facts.elements[n.
element??-1]??s;if(!c||o.has(u))continue;o.add(u);let[d=""]=l,p=s.utility?`motion-safe:${s.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...x(r),subject:"animation",
cause:"animation",verdict:"VIOLATION",violation:`${f(n.label)} runs ${d?`the animation ${f(d)}`:"an animation"} for people who asked for less motion too`,remedy:s.utility?`write ${f(p)}`:`add ${f(p)} \
to it, or one such rule for every element`}}}});function*Gt({purpose:e,nodes:t,animations:o},{fades:r}){for(let{node:n,name:s,properties:i}of e==="still"?o:[]){let l=R(t,n).slice(0,3).flatMap(c=>[t[c]?.
attributes.class,t[c]?.attributes.role]),a=i.every(c=>ct.test(c));t[n]?.style.visibility!=="visible"||a&&!r||lt.test(`${s} ${l.join(" ")}`)||(yield{node:n,blame:[{node:n,property:"animation-name"}],verdict:s?
"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${f(v(t,n))} goes on ${s?`running the animation ${f(s)}`:"moving by script"} when the browser asks for reduced motion`,remedy:s?`set ${f("anim\
ation: none")} under ${f("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${f("(prefers-reduced-motion: no-preference)")} matches`})}}function Wt(e,t,o){
return t.some(({block:r})=>L({...r,conditions:r.conditions.slice(0,-1)})!=="all")?!1:o||t.length===0?o||!/fade|^pulse$|blink/i.test(e):t.some(({block:r})=>r.declarations.some(({property:n})=>!ct.test(
pe(n))))}var qt=F(e=>{let t=P(e,e.files,o=>L(o)==="reduced");return new Set(t.flatMap(({block:o})=>o.declarations.map(({property:r})=>r)))});function Ut(e,{declarations:t}){return t.some(({property:o,
value:r})=>o===fe?/motion/i.test(r):o.includes("animation")&&z(r).some(({name:n})=>qt(e).has(n)))}function Ht({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.test(t))}function Yt({
matches:e},{block:t,declaration:o}){let r=e.filter(i=>L(i.block)==="reduced"),n=i=>r.some(l=>l.block.declarations.some(({property:a})=>i.test(a)));return n(Pt)?!1:r.length>0&&!n(/transition|scroll|transform|^--/)||
!lt.test(`${t.label} ${t.anchor} ${o.value}`)}var ut=g({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:o,
width:r}){let n=t.filter(({tag:m})=>m==="html"||m==="body"),s=n.map(({style:m})=>m["overflow-x"]).find(m=>m!=="visible");if(e!=="narrow")return;let i=s==="hidden"||s==="clip",l=n.some(({attributes:m})=>m.
dir==="rtl"),a=({x:m,width:h})=>h===0?0:l?-m:m+h-o.width,c=m=>m?a(E(m.box,{...m.clip,x:l?-1e6:m.clip.x})):0,u=({lines:m,style:h})=>h["overflow-x"]==="visible"?Math.max(0,...m.slice(0,1e3).map(a)):0,d=[
...t.entries()].filter(([m,h])=>{if(Math.max(c(h),u(h))<.5)return!1;let w=R(t,m).slice(1).flatMap(y=>t[y]??[]),b=y=>!n.includes(y)&&(y.style["overflow-x"]??"visible")!=="visible";return!w.some(y=>c(y)>=
.5||b(y))&&![h,...w].some(({style:y})=>y.position==="fixed")}),p=t.findIndex(({tag:m})=>m==="body");for(let[m,h]of d.length>0?d:[...t.entries()].slice(p,p+1)){let w=Math.round(Math.max(c(h),u(h)))||r-
o.width,{x:b,width:y}=h.box;if(i&&(d.length===0||b>=o.width||b+y<=0||h.style.position==="absolute"||M(t,m)===""))continue;let A=u(h)>0&&(c(h)<.5||h.style.display==="inline");yield{node:m,blame:Kt(t,m,
A),verdict:i?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:v(t,m),violation:`at ${o.width} px the page ${i?"is cut off":"scrolls sideways"}: ${A?"the text of ":""}${f(v(t,m))} stands out by ${w} p\
x`,remedy:Xt(h,A)}}}});function Kt(e,t,o){if(o)return[{node:t,property:"text-wrap-mode"}];let{parent:r=-1,box:n}=e[t]??{},s=G(e,t).find(i=>/^(img|pre|video|iframe)$/.test(e[i]?.tag??"")&&(e[i]?.box.width??
0)>(n?.width??0)*.8);return[...["min-width","width"].map(i=>({node:t,property:i,except:/^(0|0px|auto|100%|initial)$/})),...e[r]?.style.display?.includes("grid")?[{node:r,property:"grid-template-column\
s"}]:[],...s===void 0?[]:[{node:s,property:"width"}]]}function Xt({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${f("overflow-x: auto")}`:t?`let it wrap, with ${f("o\
verflow-wrap: anywhere")}`:`let it shrink with ${f("max-width: 100%")}, or let its row wrap`}var I=.05,mt=g({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:k().positive().default(24),spacing:V(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:o,spacing:r}){if(t!=="main")return;let n=e.flatMap((l,a)=>Ie(l)&&l.visible&&!W(e,a)?[{at:a,node:l,area:Jt(
e,a)}]:[]),s=({width:l,height:a})=>Math.min(l,a)<o-I,i=(l,{x:a,y:c,width:u,height:d})=>{let[p,m]=[a+u/2,c+d/2],h=Se({x:p,y:m,width:0,height:0},o/2-I);return n.every(({at:w,area:b})=>{if(w===l)return!0;
let y=Math.hypot(b.x+b.width/2-p,b.y+b.height/2-m);return ne(E(h,b))===0&&!(s(b)&&y<o-I)||R(e,l).includes(w)})};for(let{at:l,node:a,area:c}of n){if(!s(c)||Math.min(c.width,c.height)<=2||Zt(e,l)||Qt(a))
continue;let u=c.width>=o||/[\p{L}\p{N}]{2}/u.test(M(e,l));if((r==="all"||r==="text"&&u)&&i(l,c))continue;let d=["height","width"].filter(m=>c[m]<o-I),p=a.style.display==="inline"?"display: inline-blo\
ck; ":"";yield{node:l,blame:d.map(m=>({node:l,property:m,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:v(e,l),measure:Math.round(o-Math.min(c.width,c.height)),violation:`${f(
v(e,l))} is a target of ${Math.floor(c.width+I)} by ${Math.floor(c.height+I)} px, and needs ${o} by ${o}`,remedy:`give it ${f(p+d.map(m=>`min-${m}: ${o}px`).join("; "))}, or padding`}}}});function Jt(e,t){
let o=i=>{let l=[i,...G(e,i)].flatMap(a=>{let c=e[a];return c&&c.style.visibility==="visible"?[E(c.box,c.clip)].filter(u=>ne(u)>0):[]});return l[0]?[Te(l[0],l)]:[]},r=e[t]?.tag==="input"?Ce(e,t).filter(
i=>e[i]?.tag==="label"):[],n=[t,...r].flatMap(o),s=({width:i,height:l})=>Math.min(i,l);return n.sort((i,l)=>s(l)-s(i))[0]??{x:0,y:0,width:0,height:0}}function Zt(e,t){let o=R(e,t),r=o.findIndex(n=>!/^(inline|contents)/.
test(e[n]?.style.display??""));return M(e,t)!==""&&o.slice(1,r+1).some(n=>/[\p{L}\p{N}]/u.test(e[n]?.text??""))}function Qt({tag:e,attributes:{type:t=""},style:o,box:r}){return o.appearance==="none"||
!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?r.width===13&&r.height===13:o["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(o["background-co\
lor"]??"")&&r.width>=24&&r.height>=(t==="range"?16:19)}var en=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,tn=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,nn=/desc|text|note|terms|hint|help|message/i,
on=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[rn,ft]=[2,20],sn=je(({is:e})=>en.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function an(e,t){if(_e(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let o=Fe(e);if(/\bcode\b/.test(o))return;if(on.test(o))return t<10?"interface":void 0;if(sn(e)||tn.test(o)||Pe(e))return"interface";if(!e.is.element)return t<11||re(e)>ft||nn.test(
o)?"running":void 0;let r=re(e);return r>ft?"running":r>=rn||ze(e)!==e.is.element.text?"interface":void 0}function pt(e,t,o,r){for(let n of U(e,r)){let{pixels:s,declared:i}=oe(n);if(s===void 0||s>=o||
i?.declaration!==e.declaration)continue;if((n.is.element?H(n).filter(a=>Ve(a)&&oe(a).declared===i):[n]).some(a=>an(a,s)===t))return Math.round(s*100)/100}}var ln=4,cn=/^(body|p|blockquote|article|button|input|select|textarea)$/,dn=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,un=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
ht=g({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],options:()=>({floor:k().positive().default(12),"pr\
ose-floor":k().nonnegative().default(0),role:V(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},*run(e,{floor:t,"prose-floor":o,role:r}){for(let n of S(
e,s=>s==="font-size"||s==="font")){let{block:s,declaration:i}=n;if(s.kind!=="style")continue;let l=mn(n,e),a=r==="any"||(l??0)>=t?l:pt(n,r,t,e);if(a===void 0||a<ln||a>=Math.max(t,o)||s.conditions.some(
p=>/\bprint\b/.test(p)))continue;let c=p=>pn(p)?Math.max(t,o):t,u=q(e,n).find(p=>fn(p)&&a<c(p));if(!u)continue;let d=i.value===`${a}px`?`${a}px`:`${f(i.utility?.name??i.value)} (${a}px)`;yield{...x(n),
subject:"font-size",cause:`${a}px`,measure:-a,tokens:z(i.value).map(({name:p})=>p),verdict:"VIOLATION",violation:`${f($(u))} sets its text to ${d}, below the floor of ${c(u)}px`,remedy:`use at least ${c(
u)}px; if it then does not fit, say less or give it more room`}}}});function mn(e,t){let[o]=ke(t,e),r=Ne("font-size",e.declaration.property,Oe(t,e,o).text.trim()),n=Re(t,r,o);return typeof n=="number"?
n:void 0}function fn(e){let{tag:t="",keys:o,pseudoElement:r}=e.alternative.subject,n=r==="before"||r==="after"||/^(sub|sup|rt|i|svg)$/.test(t);return t!=="html"&&!o.includes(":root")&&!n&&!un.test($(e).
split(" ").at(-1)??"")}function pn(e){let{tag:t="",keys:o}=e.alternative.subject,r=e.file.facts.elements[e.block.element??-1]?.classes??[];return(cn.test(t)||o.some(n=>/^\.(btn|button|prose)$/.test(n)))&&
!dn.test([$(e),...r].join(" "))}var ur=[Qe,at,dt,ut,Ze,mt,ht],hn=`### Declared colours with too little contrast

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

Where the source itself puts one colour on another, their contrast can be computed with no browser. That is a pairing
in a token document, a component in \`DESIGN.md\`, or a rule that sets both \`color\` and an opaque background. Text needs
4.5:1; large text and graphics need 3:1. Alpha counts, and the ratio is never rounded up.

A rule between 3:1 and 4.5:1 is for review unless it also sets a small font size, and so is one that fails only in the
dark theme. Disabled controls and icons are not reported.

Counterexample: \`.hint { color: #aaa; background: #fff }\`, which is 2.32:1.

Remedy: darken or lighten one of the two colours. The finding gives the nearest shade that passes.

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
when any rule in the project shows focus on that element, or on a wrapper, and is not outranked by the removal.

It is a violation when the element certainly takes keyboard focus and nothing answers for it. It is for review when
the source cannot show that it takes focus, when an indicator covers only some of what the removal does, when it holds
other controls, as a menu does, when a second class or a script may show focus, or when it is a text field with no
border, whose caret shows focus; \`caret: true\` extends that to every text field. Removals for pointer focus alone, and on elements that the Tab key skips, are not reported.

Counterexample: \`.search input:focus { outline: 0 }\`, with no other focus style for that input.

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
`,mr=We(hn,"pack a11y","pack").rules;export{ur as detectors,mr as rules,hn as text};
