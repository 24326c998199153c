import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as z,b as ut,f as mt,g as ft,h as yt}from"./chunk-RSBDGNY5.js";import"./chunk-FNFAYAL5.js";import{b as me,c as pt}from"./chunk-4V5WEOWY.js";import{a as B,b as R,c as oe,d as lt,
e as ct,f as re,g as dt,h as _}from"./chunk-YE25MPTZ.js";import{a as P,b as ie,c as ht}from"./chunk-X2ZOBSLA.js";import{F as et,G as tt,I as nt,K as ot,L as rt,M as it,N as E,P as F,Q as ne,
V as st,c as Ue,k as Ye,l as N,n as Je,p as ue,w as Ke,x as Xe,y as Ze,z as Qe}from"./chunk-OAZGFUQV.js";import{e as qe,r as He}from"./chunk-U5QSVNQH.js";import"./chunk-366GQIPZ.js";
import{l as te,m as C,r as Ve}from"./chunk-NV4J7MCK.js";import{c as Pe}from"./chunk-FTT7ZNGP.js";import"./chunk-HKK7C4NJ.js";import{a as G,b as je,c as j,d as De,e as $,f as Q,h as Fe,
j as ee,k as ze,l as D,n as _e,o as w}from"./chunk-G7K34ZUY.js";import{a as at}from"./chunk-MYLVAZET.js";import"./chunk-4BDHCUFB.js";import"./chunk-6IIOSMKZ.js";import{a as Ge}from"./chunk-XFMDHS3I.js";
import{a as Z,d as I}from"./chunk-5UFWUJBB.js";import{a as x,b as k}from"./chunk-AMV24A2E.js";import"./chunk-574J75VE.js";import{C as Le,j as Me,r as We}from"./chunk-FIFA67O5.js";
import{L as Ie,T as Ne,pa as ce,q as Te,qa as Ee,ua as Be,xa as de}from"./chunk-MDIQV4KX.js";import"./chunk-PDNEKEKW.js";import{a as le}from"./chunk-BMQYO667.js";import"./chunk-JJYCPLTT.js";
import"./chunk-IGA5BXZX.js";import{b as X,u as Se}from"./chunk-FGCSTC4U.js";import"./chunk-ESBWETWI.js";import{f as Y,h as ke}from"./chunk-PN6PFRWF.js";import"./chunk-R4O3FDMR.js";
import"./chunk-WRHFYREF.js";import"./chunk-XEV35YTZ.js";import{B as K,g as Oe,m as O,o as v,r as Ce}from"./chunk-6JEZP5NI.js";import{t as L,z as Ae}from"./chunk-V7VHDSQG.js";import"./chunk-UOJ6AJYL.js";
import{d as we,g as H}from"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{c as ve}from"./chunk-Y4CI7D6Q.js";import"./chunk-FRWLURUF.js";import"./chunk-HQOGBVBP.js";
import{a as Re}from"./chunk-2YZAYPYQ.js";import{f as J,i as $e}from"./chunk-5CERDDWD.js";import{c as S}from"./chunk-2PVZMQN4.js";import{b as xe}from"./chunk-Y3U2A4DK.js";import{
a as ge,b as u,d as q,f as U,g as A,h as W}from"./chunk-UUMZB6CP.js";import"./chunk-GELUDYGQ.js";function fe({ink:e,ground:t,fixed:n},r,o){let i=[e.declared,t.declared].filter(l=>l!==void 0),s=({file:l,start:c,end:m})=>l.role==="judged"&&r.byPath.get(l.path)?.text.includes(l.text.slice(c,m))!==!0;
if(i.every(l=>Lt(r,l)))return i.flatMap(l=>se(l,o)).findLast(s);let a=n&&(n==="text"?e:t).declared;return a?se(a,o).findLast(s):void 0}function se({through:e,file:t,declaration:{utility:n}},r){let o=n?.
step&&Te(r,t)[0]?.tokens.find(({step:s})=>s===n.step),i=e.filter(({name:s})=>!Me(s));return o?[o,...i]:i}function Lt(e,{file:t,block:n,declaration:r}){let o=e.byPath.get(t.path);if(!o||o===t)return o===
t;let i=({utility:s,property:a,value:l})=>s?.name??`${a}:${l}`;return Ne(e,o).some(({anchor:s,declarations:a})=>s===n.anchor&&a.some(l=>i(l)===i(r)))}function pe(e){let t=Ie(e).filter(({role:n})=>n==="judged");return[...A(t,n=>Se(e,n)[0])].flatMap(([n,r])=>{let[o,{length:i}]=[r.at(-1),Ee(e,n)];return!o||i<=ce?[]:[{file:o,anchor:"",start:0,end:0,subject:"\
themes",verdict:"UNJUDGEABLE",violation:`there are ${i} themes, and text was measured in only the first ${ce}`,remedy:"check the later themes in review, or on a rendered page"}]})}var Gt={violation:"no token document declares which pairings carry text",remedy:`list them under ${u('$extensions["org.parley.pds"].pairings')} as ${u("{text, on, kind}")}`},jt=4,bt=x({name:"declared-\
contrast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:O().
min(1).default(4.5),"large-text":O().min(1).default(3),"non-text":O().min(1).default(3),rules:v().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:Gt,*run(e,{rules:t,...n}){for(let r of e.judged)yield*me(r,n,e);t&&(yield*[...ye(e,n).map(({remark:r})=>r),..._(e),...pe(e)])},*compare({base:e,head:t},{rules:n,...r}){
for(let l of t.judged)yield*me(l,r,t);if(!n)return;yield*[..._(t),...pe(t)];let o=ye(e,r).map(({remark:l})=>l),[i,s]=[new Set(o.map(he)),new Set(o.map(({cause:l})=>l))],a=A(ye(t,r),({failure:l,remark:c,
isAtToken:m})=>{let d=m||i.has(he(c))?void 0:fe(l,e,t);return d&&`${d.file.path}\0${d.start}`});for(let{failure:l,remark:c}of a.get(void 0)??[])yield l.ratio>=r["large-text"]&&s.has(c.cause)&&!i.has(he(
c))?{...c,verdict:"NEEDS_REVIEW"}:c;for(let[l,[c,...m]]of a){let d=l&&c&&fe(c.failure,e,t);d&&(yield gt(d,c,m))}}});function he({file:e,anchor:t,subject:n}){return`${e.path}\0${t}\0${n}`}function ye(e,t){
let n=mt(e,t.text).flatMap(o=>{let{box:i,ink:s,culprit:a,ratio:l,size:c,certain:m,isStated:d,isOfTheme:h}=o,f=ut(i)||Dt(i)?t["non-text"]:c==="large"?t["large-text"]:t.text;if(a?.file.role!=="judged"||
l>=f||i.via?.pseudoElement==="placeholder")return[];let p=h&&s.declared?se(s.declared,e).findLast(({file:ae})=>ae.role==="judged"):void 0,g=l<t["large-text"],y=i.situation.assumed.some(({kind:ae})=>ae===
"state"),b=i.situation.environment===i.environments[0];if(!g&&!d&&(l>=jt||y||!(b||p)))return[];let T=m&&(g||d&&c==="small");return[{failure:o,culprit:a,token:p,floor:f,blocks:T,rank:Number(T)*4+Number(
g)*2+Number(b&&!y)}]});return n.sort((o,i)=>i.rank-o.rank||o.failure.ratio-i.failure.ratio),[...A(n,({culprit:o,token:i})=>`${(i??o).file.path}\0${(i??o.declaration).start}`).values()].flatMap(o=>{let i=[
...A(o,({culprit:c})=>c.declaration).values()].flatMap(([c])=>c??[]),[s,...a]=i.map(({failure:c,culprit:m,floor:d,blocks:h})=>({failure:c,remark:Ft(c,m,d,h)})),l=o[0]?.token;return s?[l?{...s,remark:gt(
l,s,a),isAtToken:!0}:s]:[]})}function Dt(e){let t=n=>n.is.tag==="svg"||et(n)&&n.children.length===0&&!z(n);return!z(e)&&!e.is.element?.slot&&e.children.length>0&&e.children.every(t)}function Ft(e,t,n,r){
let{box:o,ink:i,ground:s,text:a,behind:l,ratio:c,size:m}=e,d=m==="unknown"&&c>=3?" unless the text is large":"",h=s.certain&&i.certain?"puts":"most likely puts";return{...k(t),subject:"contrast",cause:`${L(
a)} ${L(l)}`,measure:-Math.floor(c*100),tokens:W([i,s].flatMap(({declared:f})=>f?.through.map(({name:p})=>p)??[])),verdict:r?"VIOLATION":"NEEDS_REVIEW",violation:`${u(o.is.label)} ${h} ${u(L(a))} on ${u(
L(l))}${ft(e)}, which is ${Ae(c)} and below ${n}:1${d}`,remedy:zt(e,t,n)}}function zt({box:e,ground:t,text:n,behind:r,fixed:o},i,s){let{utility:a,value:l}=i.declaration,c=u(a?.name??(i.through[0]?.name||
i.value||l));if(i===t.veil?.declared)return`raise the opacity until the text reaches ${s}:1, or give it a solid colour`;if(!o)return pt(n,r,s,{text:"the text",ground:"the background"});let[m,d]=o==="t\
ext"?["text","background"]:["background","text"],h=de(e.situation.environment.theme);return i.declaration.property==="color"==(o==="text")?`the ${d} follows the theme and ${c} does not: use a ${m} col\
our that does, or give it a value for ${h}`:`${c} follows the theme and the ${m} does not: use a ${d} colour that reaches ${s}:1 on it in ${h} too`}function gt({name:e,file:t,anchor:n,start:r,end:o},i,s){
let{remark:a,failure:l}=i,c=[i,...s].map(({remark:d})=>u(`${d.file.path}:${d.file.lines.position(d.start).line}`)),m=de(l.box.situation.environment.theme);return{...a,file:t,anchor:n,start:r,end:o,subject:`\
contrast ${e}`,violation:`with this value of ${u(e)}, ${a.violation}; it reaches ${q(W(c),"and",3)}`,remedy:l.fixed?`give ${u(e)} a value for ${m} on which the text can be read`:a.remedy}}var _t=/^(all|outline.*|box-shadow)$/;function*xt(e){for(let t of I(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:r}=t;if(!n.selectors.some(s=>/focus/i.test(s)))
continue;let o=te(e,t).find(({alternative:s})=>s.subject.states.some(Y)),i=$e(J(r.value)).some(s=>s.type==="ident"&&_t.test(s.name));!o||!(r.property.startsWith("transition")?i:ie(r).length>0)||(yield{
...k(t),subject:"animated",verdict:"VIOLATION",violation:`${u(C(o))} animates its focus indicator with ${u(`${r.property}: ${r.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var wt=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,Vt=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
qt=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Ut=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,Ht=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;
function vt(e,t){let{selector:n,pseudoElement:r}=t;if(r||e.is.tag==="iframe"||qt.test(n)||Ut.test(n.replace(/:not\([^)]*\)/g,"")))return"never";if(!e.is.element){if(t.block.scoped&&e.is.classes.length>
0&&!t.block.written)return"never";let i=Kt(t);return i==="never"&&Jt(e)?"perhaps":i}let o=oe(e.node);return o===void 0?[e.is.element.tag,e.is.element.component??""].some(B)?"perhaps":"never":o&&!Xt(e)?
"certain":"never"}var Yt=S(e=>{let t=new Map;for(let{all:n}of He(e))for(let r of n)for(let o of r.is.classes)U(t,o,r);return t});function Jt({is:e,scope:t}){return Yt(t.analysis).get(e.classes[0]??"")?.
every(r=>R(r.is.tag)&&oe(r))??!1}function Kt({selector:e,block:t,alternative:{subject:n}}){let{tag:r,keys:o,states:i}=n,s=i.some(Y);if(o.includes("[tabindex=-1]")||e.includes("\uE000"))return"never";if(ke(
n)||o.some(d=>Ht.test(d))||R(r??""))return"certain";if(r!==void 0&&!r.includes("-"))return"never";let a=o.some(d=>d.startsWith(H)),l=(a?[t.label.replace(/[:[].*/,"")]:o).map(le);if(l.some(d=>wt.test(d)))
return"never";let c=l.some(d=>B(d)&&!Vt.test(d)),m=a||o.every(d=>d.startsWith("[data-"));return!c&&!s?"never":m?"perhaps":"certain"}function Xt(e){let{is:t,node:n,children:r}=e;if(R(t.tag))return!1;let o=Object.
keys(n.attributes).some(s=>/click/i.test(s))||B(n.attributes.role??""),i=E(e,30).some(s=>s!==e&&(s.is.element?.slot||oe(s.node)));return r.length>3||!o&&i||t.classes.some(s=>wt.test(le(s)))}var Zt=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*kt({nodes:e,focus:t}){for(let{node:n,fault:r,by:o}of t){let{tag:i,attributes:s={}}=e[n]??{},a=u(w(e,n));if(!ee(e,n))if(r===
"covered"){let l=o===void 0?"something":u(w(e,o));yield{node:o??n,blame:[{node:o??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${l} wholly covers ${a} while that h\
as focus`,remedy:`set ${u("scroll-padding")} on the page to clear it, or leave room for it`}}else if(r==="unmeasured"){let l=`whether ${a} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:l,remedy:"tab to it and look"}}else{let l=i==="textarea"||"contenteditable"in s||i==="input"&&!Zt.test(s.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(c=>({node:n,property:c,state:"focus"})),verdict:l?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${l?" but the caret":""} changes when ${a} takes keyboard focus`,remedy:`add a ${u(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var Qt=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,en=/\[(data|aria)-(selected|highlighted)/,tn=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,nn=/(input|textarea)(__control|[-_]+field)?$/i,
on=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function be(e){return e.replace(/(?<=.)[-_].*/,"")}var rn=S(({files:e})=>{let t=new Map;for(let n of e.filter(Re).flatMap(({facts:r})=>r.
blocks))if(!n.declarations.every(({property:r,value:o})=>r.startsWith("outline")&&/^(none|0)/.test(o)))for(let r of n.selectors.filter(o=>/focus/i.test(o)))for(let o of r.match(/(?<=\.)[\w-]+/g)??[])U(
t,be(o),n);return t});function $t(e,t){let{node:n,is:r,scope:o,matches:i}=e;if(n.hasUnknownClasses||st(e)||en.test(t.selector)||Object.keys(n.attributes).some(m=>Qt.test(m))||!r.element&&sn(o.analysis,
t.file).has(Ot(t.selector)))return!0;let s=t.alternative.compounds.flatMap(({keys:m})=>m.filter(d=>d.startsWith(".")).map(d=>d.slice(1))),a=new Set(i.filter(re).map(({block:m})=>m));if(r.classes.some(
m=>tn.test(m)&&!Ve(o.analysis,o.file,m)))return!0;let l=r.element?r.classes.map(be):[...s.map(be),...s.length>0?["focus"]:[]],c=({selectors:m})=>!r.element||m.some(d=>/focus-within|[^:]focus+ed|[.-]focus\b/.
test(d));return l.some(m=>rn(o.analysis).get(m)?.some(d=>!a.has(d)&&c(d)))}var sn=S((e,{facts:t})=>{let n=t.blocks.flatMap(r=>r.selectors);return new Set(n.flatMap(r=>/^.*?:focus\S*(?= )/.exec(r)?.map(
Ot)??[]))});function Ot(e){return e.replace(/:focus(-visible|-within)?/g,"").replace("()","")}function Ct(e,{block:t,alternative:{compounds:n,subject:r}}){let{is:o}=e,i=!o.element&&(o.tag===""||o.tag===
"input")&&nn.test(e.node.is.label.replace(/^input/,"")||t.label),s=!o.element&&o.tag==="input"&&r.keys.length===0&&n.length===1;return!(lt(e)||i)||s||!o.element&&on.test(`${o.label} ${t.label}`)?void 0:
(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.test(o.tag))&&Ke(e).length===0?"bare":"framed"}var an=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,At=x({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({animated:v().default(!1),caret:v().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:["fo\
cus"],look:kt,*run(e,{animated:t,caret:n}){let r=Z(e,e.judged,ln).flatMap(o=>Ye(e,o).flatMap(i=>cn(i,o.block,n)??[]));for(let o of A(r,({culprit:i})=>`${i.file.path}\0${i.declaration.start}`).values()){
let i=o.filter(l=>l.certain),[s,...a]=i.length>0?i:o;s&&(yield un(s,a))}yield*_(e),t&&(yield*xt(e))}});function ln({kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:r})=>/^(all|outline(-(style|width|color))?)$/.
test(r))&&!t.some(r=>an.test(r))}function cn(e,t,n){let r=e.via??e.matches.find(h=>h.block===t),o=r?vt(e,r):"never";if(!r||o==="never")return;let i=r.requirements.filter(({kind:h})=>h!=="state"),s=Ue(
e.node,e.situation.environment).assuming(i),a=s.assuming(qe(e.node)),l=ct(a);if(l?.block!==t||dt(a,s))return;let c=Ct(s,r),m=$t(s,r);if(n&&(c==="bare"||c&&m)||m&&(o==="perhaps"||e.is.element&&!R(e.is.
tag)))return;let d=c==="bare"||n&&c!==void 0;return{...dn(a,l),hasCaret:d,certain:o==="certain"&&!m&&!d}}function dn(e,t){for(let n of["box-shadow","outline-style"]){let r=n==="box-shadow"?e.computed(
n):t,o=e.contenders(n).find(({match:i,declaration:s,requirements:a})=>s.start!==r?.declaration.start&&re(i)&&!/^(none|0)$|transparent/.test(s.value)&&e.situation.meets(a)==="yes");if(o&&r?.file.role===
"judged")return{culprit:r,outranked:o.match}}return{culprit:t,outranked:void 0}}function un(e,t){let{culprit:n,outranked:r,certain:o,hasCaret:i}=e,s=q(W([e,...t].map(d=>u(C(d.culprit.match)))),"and",3),
{tag:a,keys:l}=n.match.alternative.subject,c=n.declaration.property==="box-shadow",m=i?"only the caret shows focus":r?`this outranks the one that ${u(C(r))} draws`:o?"nothing shows focus in its place":
"if the keyboard reaches it nothing here shows focus";return{...k(n),subject:a===void 0||n.block.element!==void 0?"outline":`outline ${a}`,measure:l.length>0?1:2,cause:"outline",verdict:o?"VIOLATION":
"NEEDS_REVIEW",violation:`the focus ${c?"ring":"outline"} is removed from ${s}, and ${m}`,remedy:`delete the removal, or add ${u(mn(n))}`}}function mn({match:{selector:e},declaration:t}){if(t.utility)
return"focus-visible:ring-2";let n=e.includes(H)?"&":e.replace(/:focus(-visible|-within)?$/,"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var Rt=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,St=/^(opacity|visibility|.*color|fill|stroke|background|box-shadow|filter|outline.*|animation-timing-function)$/,fn=/^(-\w+-)?(animation|display$|visibility$)/,
Tt=x({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({fades:v().default(
!1),brief:v().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:pn,*run(e,{fades:t,brief:n}){let r=new Set;for(let o of I(e,i=>i.includes(
"animation"))){let{block:i,declaration:s}=o,a=s.property.startsWith("-")&&xn(i);if(i.kind!=="style"||P(i)!=="all"||a)continue;let l=N(o,e);if(l.length===0)continue;let c=ie({...s,value:Ge(e,o)}).filter(
y=>hn(y,ht(e,o.file,y),t)),m=c.length>0&&!bn(e,i),d=y=>(n||!gn(Je(y,o)))&&wn(y,o),h=m?l.find(d):void 0,f=o.file.facts.elements[i.element??-1]??s;if(!h||r.has(f))continue;r.add(f);let[p=""]=c,g=s.utility?
`motion-safe:${s.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...k(o),subject:"animation",cause:"animation",verdict:"VIOLATION",violation:`${u(i.label)} runs ${p?
`the animation ${u(p)}`:"an animation"} for people who asked for less motion too`,remedy:s.utility?`write ${u(g)}`:`add ${u(g)} to it, or one such rule for every element`}}}});function*pn({purpose:e,nodes:t,
animations:n},{fades:r}){for(let{node:o,name:i,properties:s}of e==="still"?n:[]){let a=$(t,o).slice(0,3).flatMap(c=>[t[c]?.attributes.class,t[c]?.attributes.role]),l=s.every(c=>St.test(c));t[o]?.style.
visibility!=="visible"||l&&!r||Rt.test(`${i} ${a.join(" ")}`)||(yield{node:o,blame:[{node:o,property:"animation-name"}],verdict:i?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${u(w(t,o))}\
 goes on ${i?`running the animation ${u(i)}`:"moving by script"} when the browser asks for reduced motion`,remedy:i?`set ${u("animation: none")} under ${u("@media (prefers-reduced-motion: reduce)")}, \
in a rule that outranks this one`:`start it only when ${u("(prefers-reduced-motion: no-preference)")} matches`})}}function hn(e,t,n){return t.some(({block:r})=>P({...r,conditions:r.conditions.slice(0,
-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:r})=>r.declarations.some(({property:o})=>!St.test(ve(o))))}var yn=S(e=>{let t=Z(e,e.files,n=>P(n)==="reduced");return new Set(
t.flatMap(({block:n})=>n.declarations.map(({property:r})=>r)))});function bn(e,{declarations:t}){return t.some(({property:n,value:r})=>n===we?/motion/i.test(r):n.includes("animation")&&X(r).some(({name:o})=>yn(
e).has(o)))}function gn(e){let[t="",n=""]=["duration","iteration-count"].map(a=>e.computed(`animation-${a}`)?.value),r=a=>J(a).filter(l=>l.type==="number"),o=r(t).find(({unit:a})=>a.endsWith("s")),i=(o?.
value??0)/(o?.unit==="ms"?1e3:1),s=r(n).find(({unit:a})=>a==="")?.value??1;return!/\binfinite\b/.test(n)&&i*s<=1}function xn({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.test(
t))}function wn({matches:e},{file:t,block:n,declaration:r}){let o=e.filter(a=>P(a.block)==="reduced"),i=a=>o.some(l=>l.block.declarations.some(({property:c})=>a.test(c)));return i(fn)?!1:o.length>0&&!i(
/transition|scroll|transform|^--/)||!Rt.test(`${xe(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${r.value}`)}var It=x({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:r}){let o=t.filter(({tag:f})=>f==="html"||f==="body"),i=o.map(({style:f})=>f["overflow-x"]).find(f=>f!=="visible");if(e!=="narrow")return;let s=i==="hidden"||i==="clip",a=o.some(({attributes:f})=>f.
dir==="rtl"),l=({x:f,width:p})=>p===0?0:a?-f:f+p-n.width,c=f=>f?l(G(f.box,{...f.clip,x:a?-1e6:f.clip.x})):0,m=({lines:f,style:p})=>p["overflow-x"]==="visible"?Math.max(0,...f.slice(0,1e3).map(l)):0,d=[
...t.entries()].filter(([f,p])=>{if(Math.max(c(p),m(p))<.5)return!1;let g=$(t,f).slice(1).flatMap(b=>t[b]??[]),y=b=>!o.includes(b)&&(b.style["overflow-x"]??"visible")!=="visible";return!g.some(b=>c(b)>=
.5||y(b))&&![p,...g].some(({style:b})=>b.position==="fixed")}),h=t.findIndex(({tag:f})=>f==="body");for(let[f,p]of d.length>0?d:[...t.entries()].slice(h,h+1)){let g=Math.round(Math.max(c(p),m(p)))||r-
n.width,{x:y,width:b}=p.box;if(s&&(d.length===0||y>=n.width||y+b<=0||p.style.position==="absolute"||D(t,f)===""))continue;let T=m(p)>0&&(c(p)<.5||p.style.display==="inline");yield{node:f,blame:vn(t,f,
T),verdict:s?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:w(t,f),violation:`at ${n.width} px the page ${s?"is cut off":"scrolls sideways"}: ${T?"the text of ":""}${u(w(t,f))} stands out by ${g} p\
x`,remedy:kn(p,T)}}}});function vn(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:r=-1,box:o}=e[t]??{},i=Q(e,t).find(s=>/^(img|pre|video|iframe)$/.test(e[s]?.tag??"")&&(e[s]?.box.width??
0)>(o?.width??0)*.8);return[...["min-width","width"].map(s=>({node:t,property:s,except:/^(0|0px|auto|100%|initial)$/})),...e[r]?.style.display?.includes("grid")?[{node:r,property:"grid-template-column\
s"}]:[],...i===void 0?[]:[{node:i,property:"width"}]]}function kn({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${u("overflow-x: auto")}`:t?`let it wrap, with ${u("o\
verflow-wrap: anywhere")}`:`let it shrink with ${u("max-width: 100%")}, or let its row wrap`}var $n=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${u("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${u("<label>")} to it, or give it an ${u("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${u("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${u("alt")}, or write ${u('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${u("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${u("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${u('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${u("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${u("lang")} attribute`}],Nt=x({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:Ce(Oe()).default([])}),*look({nodes:e,axe:t,view:n},{rules:r}){for(let o of t){let{node:i,rule:s,help:a,detail:l}=o;if(!r.includes(s)||Cn(e,o))continue;let[c,m]=[e[i]?.text,
u(w(e,i))],d=$n.find(p=>p.rules.test(s)),h=d?.fault??`fails: ${u(l||a,160)}`,f=On(o);yield{node:i,blame:f,isOfMarkup:f.length===0,verdict:"VIOLATION",subject:s,violation:`${c?`${u(c,32)} in `:""}${m} ${h}${_e(
n)} (axe-core's ${u(s)})`,remedy:d?.remedy??`mend the markup: ${ge(a).replace(/^[A-Z](?=[a-z])/,p=>p.toLowerCase())}`}}}});function On({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function Cn(e,{rule:t,node:n}){let r=({visible:o,attributes:i},s)=>o&&/^((alert)?dialog|menu|listbox)$/.test(i.role??"")&&!$(e,s).includes(n)&&$(e,s).
some(a=>/absolute|fixed/.test(e[a]?.style.position??""));return t==="aria-hidden-focus"&&e.some(r)}var M=.05,Et=x({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:O().positive().default(24),spacing:K(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:r}){if(t!=="main")return;let o=e.flatMap((a,l)=>Fe(a)&&a.visible&&!ee(e,l)?[{at:l,node:a,area:An(
e,l)}]:[]),i=({width:a,height:l})=>Math.min(a,l)<n-M,s=(a,{x:l,y:c,width:m,height:d})=>{let[h,f]=[l+m/2,c+d/2],p=De({x:h,y:f,width:0,height:0},n/2-M);return o.every(({at:g,area:y})=>{if(g===a)return!0;
let b=Math.hypot(y.x+y.width/2-h,y.y+y.height/2-f);return j(G(p,y))===0&&!(i(y)&&b<n-M)||$(e,a).includes(g)})};for(let{at:a,node:l,area:c}of o){if(!i(c)||Math.min(c.width,c.height)<=2||Sn(e,a)||Tn(l))
continue;let m=c.width>=n||/[\p{L}\p{N}]{2}/u.test(D(e,a))||Rn(l);if((r==="all"||r==="text"&&m)&&s(a,c))continue;let d=["height","width"].filter(f=>c[f]<n-M),h=l.style.display==="inline"?"display: inl\
ine-block; ":"";yield{node:a,blame:d.map(f=>({node:a,property:f,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:w(e,a),measure:Math.round(n-Math.min(c.width,c.height)),
violation:`${u(w(e,a))} is a target of ${Math.floor(c.width+M)} by ${Math.floor(c.height+M)} px, and needs ${n} by ${n}`,remedy:`give it ${u(h+d.map(f=>`min-${f}: ${n}px`).join("; "))}, or padding`}}}});
function An(e,t){let n=s=>{let a=[s,...Q(e,s)].flatMap(l=>{let c=e[l];return c&&c.style.visibility==="visible"?[G(c.box,c.clip)].filter(m=>j(m)>0):[]});return a[0]?[je(a[0],a)]:[]},r=e[t]?.tag==="inpu\
t"?ze(e,t).filter(s=>e[s]?.tag==="label"):[],o=[t,...r].flatMap(n),i=({width:s,height:a})=>Math.min(s,a);return o.sort((s,a)=>i(a)-i(s)||j(a)-j(s))[0]??{x:0,y:0,width:0,height:0}}function Rn({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function Sn(e,t){let n=$(e,t),r=n.findIndex(o=>!/^(inline|contents)/.test(e[o]?.style.display??""));return D(e,t)!==""&&n.slice(1,r+1).
some(o=>/[\p{L}\p{N}]/u.test(e[o]?.text??""))}function Tn({tag:e,attributes:{type:t=""},style:n,box:r}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
r.width===13&&r.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&r.width>=24&&r.height>=(t==="range"?16:19)}var In=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,Nn=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,En=/desc|text|note|terms|hint|help|message/i,
Bn=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[Mn,Bt]=[2,20],Wn=tt(({is:e})=>In.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function Ln(e,t){if(nt(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=ot(e);if(/\bcode\b/.test(n))return;if(Bn.test(n))return t<10?"interface":void 0;if(Wn(e)||Nn.test(n)||ne(e))return"interface";if(!e.is.element)return t<11||F(e)>Bt||En.test(
n)?"running":void 0;let r=F(e);return r>Bt?"running":r>=Mn||rt(e)!==e.is.element.text?"interface":void 0}function Mt(e,t,n,r){for(let o of N(e,r)){let{pixels:i,declared:s}=ue(o);if(i===void 0||i>=n||s?.
declaration!==e.declaration)continue;if((o.is.element?E(o).filter(l=>it(l)&&ue(l).declared===s):[o]).some(l=>Ln(l,i)===t))return Math.round(i*100)/100}}var Gn=4,jn=30,Dn=/^(body|p|blockquote|article|button|input|select|textarea)$/,Fn=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,zn=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
Wt=x({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({floor:O().positive().default(
12),"prose-floor":O().nonnegative().default(0),labels:v().default(!0),role:K(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{labels:!0},
*run(e,{floor:t,"prose-floor":n,labels:r,role:o}){for(let i of I(e,s=>s==="font-size"||s==="font")){let{block:s,declaration:a}=i;if(s.kind!=="style")continue;let l=Pn(i,e),c=o==="any"||(l??0)>=t?l:Mt(
i,o,t,e);if(c===void 0||c<Gn||c>=Math.max(t,n)||s.conditions.some(p=>/\bprint\b/.test(p)))continue;let m=p=>qn(p)?Math.max(t,n):t,d=te(e,i).find(p=>Vn(p)&&c<m(p)),h=!r&&!N(i,e).some(p=>_n(p,t-c));if(!d||
h)continue;let f=a.value===`${c}px`?`${c}px`:`${u(a.utility?.name??a.value)} (${c}px)`;yield{...k(i),subject:"font-size",cause:`${c}px`,measure:-c,tokens:X(a.value).map(({name:p})=>p),verdict:"VIOLATI\
ON",violation:`${u(C(d))} sets its text to ${f}, below the floor of ${m(d)}px`,remedy:`use at least ${m(d)}px; if it then does not fit, say less or give it more room`}}}});function _n(e,t){return F(e)>=
jn?!0:t<=1||ne(e)||e.is.element&&!E(e,10).some(z)?!1:R(e.is.tag)||B(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!Ze(e)&&Xe(e)===0&&!Qe(e)}function Pn(e,t){let[n]=Be(t,
e),r=Pe("font-size",e.declaration.property,We(t,e,n).text.trim()),o=Le(t,r,n);return typeof o=="number"?o:void 0}function Vn(e){let{tag:t="",keys:n,pseudoElement:r}=e.alternative.subject,o=r==="before"||
r==="after"||/^(sub|sup|rt|i|svg)$/.test(t);return t!=="html"&&!n.includes(":root")&&!o&&!zn.test(C(e).split(" ").at(-1)??"")}function qn(e){let{tag:t="",keys:n}=e.alternative.subject,r=e.file.facts.elements[e.
block.element??-1]?.classes??[];return(Dn.test(t)||n.some(o=>/^\.(btn|button|prose)$/.test(o)))&&!Fn.test([C(e),...r].join(" "))}var mi=[bt,At,Tt,It,Nt,yt,Et,Wt],Un=`### Declared colours with too little contrast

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
ancestors or a theme switch. Where a component sets only one of the two, it is judged where it is rendered: in up to six
of its callers, layouts or router outlets. It blocks if it fails there, and is not reported if it can be read in any of
them. A fixed colour on a ground that stays a guess is advice. So is one more use, at 3:1 or above, of a pair that the
base has. Where a token's value is the cause, the finding stands at the token, once. The two arms of a condition are
never paired. Disabled controls and logos are not reported. An icon is advice, and only below 1.15:1, where it cannot be
seen. Themes past the first 32 are not measured, and the rule says so.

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
x-options: {brief: false}
\`\`\`

Movement makes some people ill, and they say so with \`prefers-reduced-motion\`. An animation is accounted for when it
sits under \`no-preference\`, or when a reduced-motion rule anywhere in the project reaches its element, its keyframes
or a variable that it uses. Fades and progress indicators are not reported. Nor is an animation that is over within a
second, unless the option \`brief\` is on or the rule's severity is raised. It does not block by default.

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

### A control with no name

\`\`\`pds-rule
id: a11y:control-name
class: quality
tier: T2
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-4.1.2, WCAG-2.2-SC-2.4.4, WCAG-2.2-SC-2.5.3]
x-detector: axe
x-options: {rules: [button-name, link-name, input-button-name, summary-name, aria-command-name, aria-tab-name, aria-tooltip-name, aria-meter-name, aria-progressbar-name, frame-title, label-content-nam\
e-mismatch]}
\`\`\`

A screen reader announces a button, link, tab or frame by its name, and voice control needs the name to hold the words
that are shown. axe-core decides it.

Counterexample: a button that holds only an icon.

Remedy: give it text, or an \`aria-label\`.


### A field with no label

\`\`\`pds-rule
id: a11y:field-label
class: quality
tier: T2
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-4.1.2, WCAG-2.2-SC-3.3.2, WCAG-2.2-SC-1.3.5]
x-detector: axe
x-options: {rules: [label, select-name, aria-input-field-name, aria-toggle-field-name, form-field-multiple-labels, autocomplete-valid]}
\`\`\`

Each field needs one label that is tied to it, and an \`autocomplete\` value that browsers know. axe-core decides it.

Counterexample: \`<input>\` beside a \`<span>Email</span>\`.

Remedy: wrap it in a \`<label>\`, or tie one to it with \`for\`.


### A picture with no text alternative

\`\`\`pds-rule
id: a11y:text-alternative
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.1.1, WCAG-2.2-SC-1.2.2]
x-detector: axe
x-options: {rules: [image-alt, input-image-alt, area-alt, object-alt, role-img-alt, svg-img-alt, video-caption]}
\`\`\`

Whoever cannot see an image, or hear a video, needs it in words. axe-core decides it.

Counterexample: \`<img src="chart.png">\` with no \`alt\`.

Remedy: say what it shows in \`alt\`, or write \`alt=""\` if it is decoration.


### A link told apart by colour alone

\`\`\`pds-rule
id: a11y:link-distinction
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.4.1]
x-detector: axe
x-options: {rules: [link-in-text-block]}
\`\`\`

A link within a sentence needs an underline or another mark, or 3:1 against the text around it. It is judged in every
theme. axe-core decides it.

Counterexample: \`a { text-decoration: none }\` on blue links in grey text.

Remedy: underline it.


### ARIA that does not work

\`\`\`pds-rule
id: a11y:aria
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-4.1.2, WCAG-2.2-SC-1.3.1]
x-detector: axe
x-options: {rules: [aria-allowed-attr, aria-conditional-attr, aria-deprecated-role, aria-hidden-body, aria-prohibited-attr, aria-required-attr, aria-required-children, aria-required-parent, aria-roles\
, aria-valid-attr, aria-valid-attr-value]}
\`\`\`

A role or an attribute that is misspelt, incomplete or out of place tells assistive technology something false. axe-core decides it.

Counterexample: \`role="checkbox"\` with no \`aria-checked\`.

Remedy: use the native element, or give the role what it requires.


### A list or table whose structure is broken

\`\`\`pds-rule
id: a11y:structure
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.3.1]
x-detector: axe
x-options: {rules: [list, listitem, definition-list, dlitem, td-headers-attr, th-has-data-cells]}
\`\`\`

A screen reader counts a list's items and reads a cell with its header, as far as the markup says which they are. axe-core decides it.

Counterexample: a \`<div>\` between a \`<ul>\` and its items.

Remedy: put the items straight inside their list, and point cells at headers that exist.


### Content that the keyboard cannot use

\`\`\`pds-rule
id: a11y:keyboard-access
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-2.1.1, WCAG-2.2-SC-4.1.2]
x-detector: axe
x-options: {rules: [scrollable-region-focusable, frame-focusable-content, nested-interactive, aria-hidden-focus]}
\`\`\`

What scrolls must take focus, and what takes focus must not be hidden from screen readers or lie inside another control.
The page behind an open menu or dialog may be hidden. axe-core decides it.

Counterexample: a link inside a button.

Remedy: give a scroller \`tabindex="0"\`, put controls side by side, and use \`inert\` for what is hidden.


### A page with no title or language

\`\`\`pds-rule
id: a11y:document
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-2.4.2, WCAG-2.2-SC-3.1.1, WCAG-2.2-SC-3.1.2]
x-detector: axe
x-options: {rules: [document-title, html-has-lang, html-lang-valid, html-xml-lang-mismatch, valid-lang]}
\`\`\`

The title is the first thing that is announced, and the language chooses the voice. Around a story both are
Storybook's, and are not judged. axe-core decides it.

Counterexample: \`<html>\` with no \`lang\`.

Remedy: add a \`<title>\`, and a valid \`lang\` on \`<html>\`.


### A page that overrules its reader

\`\`\`pds-rule
id: a11y:reader-control
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.4.4, WCAG-2.2-SC-1.4.12, WCAG-2.2-SC-2.2.1, WCAG-2.2-SC-2.2.2]
x-detector: axe
x-options: {rules: [meta-viewport, avoid-inline-spacing, meta-refresh, blink, marquee]}
\`\`\`

Readers must be able to zoom, to space text out, and to read at their own pace. axe-core decides it.

Counterexample: \`user-scalable=no\` in the viewport tag.

Remedy: take the restriction out.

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
x-supersedes: [a11y:declared-contrast]
\`\`\`

Only a laid-out page knows what a glyph lands on. Text needs 4.5:1 against the composed background, or 3:1 from 24 px,
or from 18.66 px in bold: at rest, on hover and on focus, in every theme. Disabled controls and their labels,
logos, and text that is only a symbol are exempt. Over a gradient or an image the finding gives the range of ratios behind
the glyphs. It is for review, unless even the best pixel of a gradient fails.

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
short line of text, a checkbox, a radio button or a switch with 24 px of room around it. An icon gets no such allowance.
It does not block by default.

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
x-options: {labels: false}
\`\`\`

Below 12 CSS pixels many readers cannot make the letters out. The size is followed through tokens and through the
root's own font size. Sizes that depend on a parent, such as \`em\`, cannot be known from source and are not judged; nor
are icons, superscripts and print styles. Badges, capitals and single words are left out, and within a pixel of the
floor only running text counts. The option \`labels\` reports them all, as raising the rule's severity does. It does not
block by default.

Counterexample: \`.fare-note { font-size: 0.625rem }\`.

Remedy: use at least 12px. If the text then does not fit, say less or give it more room.
`,fi=at(Un,"pack a11y","pack").rules;export{mi as detectors,fi as rules,Un as text};
