import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as V,b as wt,f as vt,g as kt,h as $t,i as Rt}from"./chunk-BYGKAPGM.js";import{b as yt}from"./chunk-2JXF72QM.js";import{b as ye,c as Ot}from"./chunk-YQWPUAIW.js";import{a as W,
b as T,c as se,d as bt,e as gt,f as ae,g as xt,h as q}from"./chunk-P542HL5L.js";import{a as U,b as le,c as At}from"./chunk-6VJD6GHA.js";import{F as at,G as lt,I as ct,K as dt,L as ut,M as mt,
N as M,P as _,Q as ie,V as ft,X as pt,c as Qe,k as tt,l as S,n as nt,p as he,w as ot,x as rt,y as it,z as st}from"./chunk-7OYF25HR.js";import{e as Ze,s as et}from"./chunk-R3SLZA5Z.js";import{
o as re,p as A,v as Xe}from"./chunk-FLCOZLPH.js";import{c as Ke}from"./chunk-5XNFK6S2.js";import"./chunk-ELWZESKB.js";import{a as F,b as qe,c as P,d as Ue,e as $,f as ne,h as He,j as oe,
k as Ye,l as z,n as Je,o as w}from"./chunk-NY3BWE2Z.js";import{a as ht}from"./chunk-TZ2V3TIL.js";import"./chunk-JWDUMUBC.js";import"./chunk-MZL7Z453.js";import"./chunk-6IIOSMKZ.js";
import{a as Ve}from"./chunk-XHJWXORH.js";import{a as N,d as B,e as pe}from"./chunk-T747PVER.js";import{a as g,b as v}from"./chunk-AMV24A2E.js";import"./chunk-2PJY2FOI.js";import{
D as _e,j as ze,s as D}from"./chunk-MYKX2HZ4.js";import{M as De,U as Fe,a as We,q as je,qa as fe,sa as Pe,wa as te,za as j}from"./chunk-ZNECG45N.js";import"./chunk-PDNEKEKW.js";import{
a as me}from"./chunk-BMQYO667.js";import"./chunk-GYQ67CBP.js";import"./chunk-GTJVQ4FF.js";import{b as ee,y as Ge}from"./chunk-MUWDBEIA.js";import"./chunk-HMMJBBWD.js";import{
f as X,h as Te}from"./chunk-CTUQMOZF.js";import"./chunk-IPLGGQW5.js";import"./chunk-PE73KQA5.js";import"./chunk-WRHFYREF.js";import"./chunk-JYNDCPIG.js";import{B as Q,g as Ee,
m as O,o as k,r as Ne}from"./chunk-6JEZP5NI.js";import{t as C,y as Be,z as Me}from"./chunk-PXLOMWEQ.js";import"./chunk-KQARQSNI.js";import{d as Ce,g as K}from"./chunk-O5BBGHWW.js";
import"./chunk-YKSYUDDM.js";import{c as Se}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{a as Le}from"./chunk-2YZAYPYQ.js";import{
f as Z,i as Ie}from"./chunk-5CERDDWD.js";import{c as I}from"./chunk-2PVZMQN4.js";import{b as Re}from"./chunk-Y3U2A4DK.js";import{a as J,b as R,c as G}from"./chunk-IQFKO5TN.js";
import{a as Ae,b as m,d as Y}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";function be({ink:e,ground:n,fixed:t},r,o){let i=[e.declared,n.declared].filter(c=>c!==void 0),s=({file:c,start:l,end:d})=>c.role==="judged"&&r.byPath.get(c.path)?.text.includes(c.text.slice(l,d))!==!0;
if(i.every(c=>Ht(r,c)))return i.flatMap(c=>ce(c,o)).findLast(s);let a=t&&(t==="text"?e:n).declared;return a?ce(a,o).findLast(s):void 0}function ce({through:e,file:n,declaration:{utility:t}},r){let o=t?.
step&&je(r,n)[0]?.tokens.find(({step:s})=>s===t.step),i=e.filter(({name:s})=>!ze(s));return o?[o,...i]:i}function Ht(e,{file:n,block:t,declaration:r}){let o=e.byPath.get(n.path);if(!o||o===n)return o===
n;let i=({utility:s,property:a,value:c})=>s?.name??`${a}:${c}`;return Fe(e,o).some(({anchor:s,declarations:a})=>s===t.anchor&&a.some(c=>i(c)===i(r)))}function ge(e){let n=De(e).filter(({role:t})=>t==="judged");return[...R(n,t=>Ge(e,t)[0])].flatMap(([t,r])=>{let[o,{length:i}]=[r.at(-1),Pe(e,t)];return!o||i<=fe?[]:[{file:o,anchor:"",start:0,end:0,subject:"\
themes",verdict:"UNJUDGEABLE",violation:`there are ${i} themes, and text was measured in only the first ${fe}`,remedy:"check the later themes in review, or on a rendered page"}]})}var Yt=/^([\w-]+\.)?[$@][\w-]+$/,Jt=7;function*we(e){let n=e.judged.filter(({facts:t})=>t.programs.length>0);for(let t of N(e,n,({kind:r})=>r==="style")){let r=[pe(t.block,/^color$/),pe(t.block,/^background(-color)?$/)],
o=r.find(d=>d&&Yt.test(d.value)),i=r.find(d=>d?.value.startsWith("var("));if(!o||!i)continue;let[s,...a]=te(e,t).filter(d=>yt(e,d));if(!s||D(e,{...t,declaration:o},s).text!=="\uE000")continue;let c=d=>We(
D(e,{...t,declaration:i},d).text),l=c(s);for(let d of a){let u=c(d);if(!(l?.alpha!==1||u?.alpha!==1||Be(l,u)<Jt)&&!Kt(t,d,e)){yield{...v({...t,declaration:i}),subject:"contrast",verdict:"NEEDS_REVIEW",
violation:`${m(t.block.label)} pairs ${m(o.value)}, which could not be read, with ${m(i.value)}, which turns from ${m(C(l))} to ${m(C(u))} in ${j(d.theme)}: no fixed colour goes with both`,remedy:"use\
 two colours that both follow the theme, or two that both stay"};break}}}}function Kt(e,n,t){let r=S(e,t)[0]?.assuming([],n);return["color","background-color"].some(o=>r?.computed(o)?.block!==e.block)}var Xt={violation:"no token document declares which pairings carry text",remedy:`list them under ${m('$extensions["org.parley.pds"].pairings')} as ${m("{text, on, kind}")}`},Zt=4,Ct=g({name:"declared-\
contrast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:O().
min(1).default(4.5),"large-text":O().min(1).default(3),"non-text":O().min(1).default(3),rules:k().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:n})=>n||e.some(({facts:t})=>t.
tokens?.pairings.length)?void 0:Xt,*run(e,{rules:n,...t}){for(let r of e.judged)yield*ye(r,t,e);n&&(yield*[...ve(e,t).map(({remark:r})=>r),...we(e),...q(e),...ge(e)])},*compare({base:e,head:n},{rules:t,
...r}){for(let l of n.judged)yield*ye(l,r,n);if(!t)return;yield*[...we(n),...q(n),...ge(n)];let o=ve(e,r).map(({remark:l})=>l),i=new Map(o.map(l=>[de(l),l])),s=new Set(o.map(({cause:l})=>l)),a=l=>(l.measure??
0)>(i.get(de(l))?.measure??-1/0),c=R(ve(n,r),({failure:l,remark:d,isAtToken:u})=>{let h=u||!a(d)?void 0:be(l,e,n);return h&&`${h.file.path}\0${h.start}`});for(let{failure:l,remark:d}of c.get(void 0)??
[])yield l.ratio>=r["large-text"]&&s.has(d.cause)&&!i.has(de(d))?{...d,verdict:"NEEDS_REVIEW"}:d;for(let[l,[d,...u]]of c){let h=l&&d&&be(d.failure,e,n);if(h){yield St(h,d,u);for(let{remark:f}of[d,...u]){
let p=i.get(de(f));p&&(yield{...f,verdict:p.verdict,measure:p.measure})}}}}});function de({file:e,anchor:n,subject:t}){return`${e.path}\0${n}\0${t}`}function ve(e,n){let t=kt(e,n.text).flatMap(o=>{let{
box:i,ink:s,culprit:a,ratio:c,size:l,certain:d,isStated:u,isOfTheme:h,isUsual:f}=o,p=wt(i)||Qt(i)?n["non-text"]:l==="large"?n["large-text"]:n.text;if(a?.file.role!=="judged"||c>=p)return[];let x=i.via?.
pseudoElement==="placeholder";if(x&&c>=vt)return[];let y=h&&s.declared?ce(s.declared,e).findLast(({file:ue})=>ue.role==="judged"):void 0,b=c<n["large-text"],E=i.situation.assumed.some(({kind:ue})=>ue===
"state");if(!b&&!u&&(c>=Zt||E||!(f||y)))return[];let Oe=d&&!x&&(b||u&&l==="small");return[{failure:o,culprit:a,token:y,floor:p,blocks:Oe,rank:Number(Oe)*4+Number(b)*2+Number(f&&!E)}]});return t.sort((o,i)=>i.
rank-o.rank||o.failure.ratio-i.failure.ratio),[...R(t,({culprit:o,token:i})=>`${(i??o).file.path}\0${(i??o.declaration).start}`).values()].flatMap(o=>{let i=[...R(o,({culprit:l})=>l.declaration).values()].
flatMap(([l])=>l??[]),[s,...a]=i.map(({failure:l,culprit:d,floor:u,blocks:h})=>({failure:l,remark:en(l,d,u,h)})),c=o[0]?.token;return s?[c?{...s,remark:St(c,s,a),isAtToken:!0}:s]:[]})}function Qt(e){let n=t=>t.
is.tag==="svg"||at(t)&&t.children.length===0&&!V(t);return!V(e)&&!e.is.element?.slot&&e.children.length>0&&e.children.every(n)}function en(e,n,t,r){let{box:o,ink:i,ground:s,text:a,behind:c,ratio:l,size:d}=e,
u=d==="unknown"&&l>=3?" unless the text is large":"",h=s.certain&&i.certain?"puts":"most likely puts";return{...v(n),subject:"contrast",cause:`${C(a)} ${C(c)}`,measure:-Math.floor(l*100),tokens:G([i,s].
flatMap(({declared:f})=>f?.through.map(({name:p})=>p)??[])),verdict:r?"VIOLATION":"NEEDS_REVIEW",violation:`${m(o.is.label)} ${h} ${m(C(a))} on ${m(C(c))}${$t(e)}, which is ${Me(l)} and below ${t}:1${u}`,
remedy:tn(e,n,t)}}function tn({box:e,ground:n,text:t,behind:r,fixed:o},i,s){let{utility:a,value:c}=i.declaration,l=m(a?.name??(i.through[0]?.name||i.value||c));if(i===n.veil?.declared)return`raise the\
 opacity until the text reaches ${s}:1, or give it a solid colour`;if(!o)return Ot(t,r,s,{text:"the text",ground:"the background"});let[d,u]=o==="text"?["text","background"]:["background","text"],h=j(
e.situation.environment.theme);return i.declaration.property==="color"==(o==="text")?`the ${u} follows the theme and ${l} does not: use a ${d} colour that does, or give it a value for ${h}`:`${l} foll\
ows the theme and the ${d} does not: use a ${u} colour that reaches ${s}:1 on it in ${h} too`}function St({name:e,file:n,anchor:t,start:r,end:o},i,s){let{remark:a,failure:c}=i,l=[i,...s].map(({remark:u})=>m(
`${u.file.path}:${u.file.lines.position(u.start).line}`)),d=j(c.box.situation.environment.theme);return{...a,file:n,anchor:t,start:r,end:o,subject:`contrast ${e}`,violation:`with this value of ${m(e)}\
, ${a.violation}; it reaches ${Y(G(l),"and",3)}`,remedy:c.fixed?`give ${m(e)} a value for ${d} on which the text can be read`:a.remedy}}var nn=/^(all|outline.*|box-shadow)$/;function*Tt(e){for(let n of B(e,t=>/^(transition(-property)?|animation(-name)?)$/.test(t))){let{block:t,declaration:r}=n;if(!t.selectors.some(s=>/focus/i.test(s)))
continue;let o=re(e,n).find(({alternative:s})=>s.subject.states.some(X)),i=Ie(Z(r.value)).some(s=>s.type==="ident"&&nn.test(s.name));!o||!(r.property.startsWith("transition")?i:le(r).length>0)||(yield{
...v(n),subject:"animated",verdict:"VIOLATION",violation:`${m(A(o))} animates its focus indicator with ${m(`${r.property}: ${r.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var It=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,on=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
rn=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,sn=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,an=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;
function Et(e,n){let{selector:t,pseudoElement:r}=n;if(r||e.is.tag==="iframe"||rn.test(t)||sn.test(t.replace(/:not\([^)]*\)/g,"")))return"never";if(!e.is.element){if(n.block.scoped&&e.is.classes.length>
0&&!n.block.written)return"never";let i=dn(n);return i==="never"&&cn(e)?"perhaps":i}let o=se(e.node);return o===void 0?ke(e).some(W)?"perhaps":"never":o&&!un(e)?"certain":"never"}function ke({node:e}){
return e.sources.flatMap(({file:t,index:r})=>t.facts.elements[r]??[]).flatMap(({tag:t,parent:r,component:o=""},i)=>i===0&&r===-1?[t,o]:[t])}var ln=I(e=>{let n=new Map;for(let{all:t}of et(e))for(let r of t)
for(let o of r.is.classes)J(n,o,r);return n});function cn({is:e,scope:n}){return ln(n.analysis).get(e.classes[0]??"")?.every(r=>T(r.is.tag)&&se(r))??!1}function dn({selector:e,block:n,alternative:{subject:t}}){
let{tag:r,keys:o,states:i}=t,s=i.some(u=>X(u)&&u!=="focus-within");if(o.includes("[tabindex=-1]")||e.includes("\uE000"))return"never";if(Te(t)||o.some(u=>an.test(u))||T(r??""))return"certain";if(r!==void 0&&
!r.includes("-"))return"never";let a=o.some(u=>u.startsWith(K)),c=(a?[n.label.replace(/[:[].*/,"")]:o).map(me);if(c.some(u=>It.test(u.replace(/-variants$/,""))))return"never";let l=c.some(u=>W(u)&&!on.
test(u)),d=a||o.every(u=>u.startsWith("[data-"));return!l&&!s?"never":d?"perhaps":"certain"}function un(e){let{is:n,node:t,children:r}=e;if(T(n.tag))return!1;let o=Object.keys(t.attributes).some(s=>/click/i.
test(s))||W(t.attributes.role??""),i=M(e,30).some(s=>s!==e&&(s.is.element?.slot||se(s.node)));return r.length>3||!o&&i||n.classes.some(s=>It.test(me(s)))}var mn=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*Nt({nodes:e,focus:n}){for(let{node:t,fault:r,by:o}of n){let{tag:i,attributes:s={}}=e[t]??{},a=m(w(e,t));if(!oe(e,t))if(r===
"covered"){let c=o===void 0?"something":m(w(e,o));yield{node:o??t,blame:[{node:o??t,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${c} wholly covers ${a} while that h\
as focus`,remedy:`set ${m("scroll-padding")} on the page to clear it, or leave room for it`}}else if(r==="unmeasured"){let c=`whether ${a} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:t,verdict:"UNJUDGEABLE",subject:"focus",violation:c,remedy:"tab to it and look"}}else{let c=i==="textarea"||"contenteditable"in s||i==="input"&&!mn.test(s.type??"");
yield{node:t,blame:["outline-style","outline-width","outline-color"].map(l=>({node:t,property:l,state:"focus"})),verdict:c?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${c?" but the caret":""} changes when ${a} takes keyboard focus`,remedy:`add a ${m(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var fn=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,pn=/\[(data|aria)-(selected|highlighted)/,hn=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,Bt=/(input|textarea)(__control|[-_]+field)?$/i,
yn=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function $e(e){return e.replace(/(?<=.)[-_].*/,"")}var bn=I(({files:e})=>{let n=new Map;for(let t of e.filter(Le).flatMap(({facts:r})=>r.
blocks))if(!t.declarations.every(({property:r,value:o})=>r.startsWith("outline")&&/^(none|0)/.test(o)))for(let r of t.selectors.filter(o=>/focus/i.test(o)))for(let o of r.match(/(?<=\.)[\w-]+/g)??[])J(
n,$e(o),t);return n});function Mt(e,n){let{node:t,is:r,scope:o,matches:i}=e;if(t.hasUnknownClasses||ft(e)||pn.test(n.selector)||Object.keys(t.attributes).some(d=>fn.test(d))||!r.element&&gn(o.analysis,
n.file).has(Wt(n.selector)))return!0;let s=n.alternative.compounds.flatMap(({keys:d})=>d.filter(u=>u.startsWith(".")).map(u=>u.slice(1))),a=new Set(i.filter(ae).map(({block:d})=>d));if(r.classes.some(
d=>hn.test(d)&&!Xe(o.analysis,o.file,d)))return!0;let c=r.element?r.classes.map($e):[...s.map($e),...s.length>0?["focus"]:[]],l=({selectors:d})=>!r.element||d.some(u=>/focus-within|[^:]focus+ed|[.-]focus\b/.
test(u));return c.some(d=>bn(o.analysis).get(d)?.some(u=>!a.has(u)&&l(u)))}var gn=I((e,{facts:n})=>{let t=n.blocks.flatMap(r=>r.selectors);return new Set(t.flatMap(r=>/^.*?:focus\S*(?= )/.exec(r)?.map(
Wt)??[]))});function Wt(e){return e.replace(/:focus(-visible|-within)?/g,"").replace("()","")}function Lt(e,{block:n,alternative:{compounds:t,subject:r}}){let{is:o}=e,i=o.element?o.tag===""&&ke(e).some(
c=>Bt.test(c)):(o.tag===""||o.tag==="input")&&Bt.test(e.node.is.label.replace(/^input/,"")||n.label),s=!o.element&&o.tag==="input"&&r.keys.length===0&&t.length===1;return!(bt(e)||i)||s||!o.element&&yn.
test(`${o.label} ${n.label}`)?void 0:(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.test(o.tag))&&ot(e).length===0?"bare":"framed"}var xn=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,Gt=g({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({animated:k().default(!1),caret:k().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:["fo\
cus"],look:Nt,*run(e,{animated:n,caret:t}){let r=N(e,e.judged,wn).flatMap(o=>tt(e,o).flatMap(i=>vn(i,o.block,t)??[]));for(let o of R(r,({culprit:i})=>`${i.file.path}\0${i.declaration.start}`).values()){
let i=o.filter(c=>c.certain),[s,...a]=i.length>0?i:o;s&&(yield $n(s,a))}yield*q(e),n&&(yield*Tt(e))}});function wn({kind:e,conditions:n,declarations:t}){return e==="style"&&t.some(({property:r})=>/^(all|outline(-(style|width|color))?)$/.
test(r))&&!n.some(r=>xn.test(r))}function vn(e,n,t){let r=e.via??e.matches.find(f=>f.block===n),o=r?Et(e,r):"never";if(!r||o==="never")return;let i=r.requirements.filter(({kind:f})=>f!=="state"),s=Qe(
e.node,e.situation.environment).assuming(i),a=s.assuming(Ze(e.node)),c=gt(a),l=a.is.tag==="input"&&pt(a)===0;if(c?.block!==n||l||xt(a,s))return;let d=Lt(s,r),u=Mt(s,r);if(t&&(d==="bare"||d&&u)||u&&(o===
"perhaps"||e.is.element&&!T(e.is.tag)))return;let h=d==="bare"||t&&d!==void 0;return{...kn(a,c),hasCaret:h,certain:o==="certain"&&!u&&!h}}function kn(e,n){for(let t of["box-shadow","outline-style"]){let r=t===
"box-shadow"?e.computed(t):n,o=e.contenders(t).find(({match:i,declaration:s,requirements:a})=>s.start!==r?.declaration.start&&ae(i)&&!/^(none|0)$|transparent/.test(s.value)&&e.situation.meets(a)==="ye\
s");if(o&&r?.file.role==="judged")return{culprit:r,outranked:o.match}}return{culprit:n,outranked:void 0}}function $n(e,n){let{culprit:t,outranked:r,certain:o,hasCaret:i}=e,s=Y(G([e,...n].map(u=>m(A(u.
culprit.match)))),"and",3),{tag:a,keys:c}=t.match.alternative.subject,l=t.declaration.property==="box-shadow",d=i?"only the caret shows focus":r?`this outranks the one that ${m(A(r))} draws`:o?"nothin\
g shows focus in its place":"if the keyboard reaches it nothing here shows focus";return{...v(t),subject:a===void 0||t.block.element!==void 0?"outline":`outline ${a}`,measure:c.length>0?1:2,cause:"out\
line",verdict:o?"VIOLATION":"NEEDS_REVIEW",violation:`the focus ${l?"ring":"outline"} is removed from ${s}, and ${d}`,remedy:`delete the removal, or add ${m(On(t))}`}}function On({match:{selector:e},declaration:n}){
if(n.utility)return"focus-visible:ring-2";let t=e.includes(K)?"&":e.replace(/:focus(-visible|-within)?$/,"");return`${t.length>60?"&":t}:focus-visible { outline: 2px solid${n.important?" !important":""}\
 }`}var jt=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,Dt=/^(opacity|visibility|.*color|fill|stroke|background|box-shadow|filter|outline.*|animation-timing-function)$/,An=/^(-\w+-)?(animation|display$|visibility$)/,
Ft=g({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({fades:k().default(
!1),brief:k().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:Rn,*run(e,{fades:n,brief:t}){let r=new Set;for(let o of B(e,i=>i.includes(
"animation"))){let{block:i,declaration:s}=o,a=s.property.startsWith("-")&&En(i);if(i.kind!=="style"||U(i)!=="all"||a)continue;let c=S(o,e);if(c.length===0)continue;let l=le({...s,value:Ve(e,o)}).filter(
y=>Cn(y,At(e,o.file,y),n)),d=l.length>0&&!Tn(e,i),u=y=>(t||!In(nt(y,o)))&&Nn(y,o),h=d?c.find(u):void 0,f=o.file.facts.elements[i.element??-1]??s;if(!h||r.has(f))continue;r.add(f);let[p=""]=l,x=s.utility?
`motion-safe:${s.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...v(o),subject:"animation",cause:"animation",verdict:"VIOLATION",violation:`${m(i.label)} runs ${p?
`the animation ${m(p)}`:"an animation"} for people who asked for less motion too`,remedy:s.utility?`write ${m(x)}`:`add ${m(x)} to it, or one such rule for every element`}}}});function*Rn({purpose:e,nodes:n,
animations:t},{fades:r}){for(let{node:o,name:i,properties:s}of e==="still"?t:[]){let a=$(n,o).slice(0,3).flatMap(l=>[n[l]?.attributes.class,n[l]?.attributes.role]),c=s.every(l=>Dt.test(l));n[o]?.style.
visibility!=="visible"||c&&!r||jt.test(`${i} ${a.join(" ")}`)||(yield{node:o,blame:[{node:o,property:"animation-name"}],verdict:i?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${m(w(n,o))}\
 goes on ${i?`running the animation ${m(i)}`:"moving by script"} when the browser asks for reduced motion`,remedy:i?`set ${m("animation: none")} under ${m("@media (prefers-reduced-motion: reduce)")}, \
in a rule that outranks this one`:`start it only when ${m("(prefers-reduced-motion: no-preference)")} matches`})}}function Cn(e,n,t){return n.some(({block:r})=>U({...r,conditions:r.conditions.slice(0,
-1)})!=="all")?!1:t||n.length===0?t||!/fade|^pulse$|blink/i.test(e):n.some(({block:r})=>r.declarations.some(({property:o})=>!Dt.test(Se(o))))}var Sn=I(e=>{let n=N(e,e.files,t=>U(t)==="reduced");return new Set(
n.flatMap(({block:t})=>t.declarations.map(({property:r})=>r)))});function Tn(e,{declarations:n}){return n.some(({property:t,value:r})=>t===Ce?/motion/i.test(r):t.includes("animation")&&ee(r).some(({name:o})=>Sn(
e).has(o)))}function In(e){let[n="",t=""]=["duration","iteration-count"].map(a=>e.computed(`animation-${a}`)?.value),r=a=>Z(a).filter(c=>c.type==="number"),o=r(n).find(({unit:a})=>a.endsWith("s")),i=(o?.
value??0)/(o?.unit==="ms"?1e3:1),s=r(t).find(({unit:a})=>a==="")?.value??1;return!/\binfinite\b/.test(t)&&i*s<=1}function En({declarations:e}){return e.some(({property:n})=>/^animation(-name)?$/.test(
n))}function Nn({matches:e},{file:n,block:t,declaration:r}){let o=e.filter(a=>U(a.block)==="reduced"),i=a=>o.some(c=>c.block.declarations.some(({property:l})=>a.test(l)));return i(An)?!1:o.length>0&&!i(
/transition|scroll|transform|^--/)||!jt.test(`${Re(n.path).replace(/(up|down)load/i,"")} ${t.label} ${t.anchor} ${r.value}`)}var Pt=g({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:n,view:t,
width:r}){let o=n.filter(({tag:f})=>f==="html"||f==="body"),i=o.map(({style:f})=>f["overflow-x"]).find(f=>f!=="visible");if(e!=="narrow")return;let s=i==="hidden"||i==="clip",a=o.some(({attributes:f})=>f.
dir==="rtl"),c=({x:f,width:p})=>p===0?0:a?-f:f+p-t.width,l=f=>f?c(F(f.box,{...f.clip,x:a?-1e6:f.clip.x})):0,d=({lines:f,style:p})=>p["overflow-x"]==="visible"?Math.max(0,...f.slice(0,1e3).map(c)):0,u=[
...n.entries()].filter(([f,p])=>{if(Math.max(l(p),d(p))<.5)return!1;let x=$(n,f).slice(1).flatMap(b=>n[b]??[]),y=b=>!o.includes(b)&&(b.style["overflow-x"]??"visible")!=="visible";return!x.some(b=>l(b)>=
.5||y(b))&&![p,...x].some(({style:b})=>b.position==="fixed")}),h=n.findIndex(({tag:f})=>f==="body");for(let[f,p]of u.length>0?u:[...n.entries()].slice(h,h+1)){let x=Math.round(Math.max(l(p),d(p)))||r-
t.width,{x:y,width:b}=p.box;if(s&&(u.length===0||y>=t.width||y+b<=0||p.style.position==="absolute"||z(n,f)===""))continue;let E=d(p)>0&&(l(p)<.5||p.style.display==="inline");yield{node:f,blame:Bn(n,f,
E),verdict:s?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:w(n,f),violation:`at ${t.width} px the page ${s?"is cut off":"scrolls sideways"}: ${E?"the text of ":""}${m(w(n,f))} stands out by ${x} p\
x`,remedy:Mn(p,E)}}}});function Bn(e,n,t){if(t)return[{node:n,property:"text-wrap-mode"}];let{parent:r=-1,box:o}=e[n]??{},i=ne(e,n).find(s=>/^(img|pre|video|iframe)$/.test(e[s]?.tag??"")&&(e[s]?.box.width??
0)>(o?.width??0)*.8);return[...["min-width","width"].map(s=>({node:n,property:s,except:/^(0|0px|auto|100%|initial)$/})),...e[r]?.style.display?.includes("grid")?[{node:r,property:"grid-template-column\
s"}]:[],...i===void 0?[]:[{node:i,property:"width"}]]}function Mn({tag:e},n){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${m("overflow-x: auto")}`:n?`let it wrap, with ${m("o\
verflow-wrap: anywhere")}`:`let it shrink with ${m("max-width: 100%")}, or let its row wrap`}var Wn=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${m("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${m("<label>")} to it, or give it an ${m("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${m("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${m("alt")}, or write ${m('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${m("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${m("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${m('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${m("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${m("lang")} attribute`}],zt=g({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:Ne(Ee()).default([])}),*look({nodes:e,axe:n,view:t},{rules:r}){for(let o of n){let{node:i,rule:s,help:a,detail:c}=o;if(!r.includes(s)||Gn(e,o))continue;let[l,d]=[e[i]?.text,
m(w(e,i))],u=Wn.find(p=>p.rules.test(s)),h=u?.fault??`fails: ${m(c||a,160)}`,f=Ln(o);yield{node:i,blame:f,isOfMarkup:f.length===0,verdict:"VIOLATION",subject:s,violation:`${l?`${m(l,32)} in `:""}${d} ${h}${Je(
t)} (axe-core's ${m(s)})`,remedy:u?.remedy??`mend the markup: ${Ae(a).replace(/^[A-Z](?=[a-z])/,p=>p.toLowerCase())}`}}}});function Ln({rule:e,node:n}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(t=>({node:n,property:t})):[]}function Gn(e,{rule:n,node:t}){let r=({visible:o,attributes:i},s)=>o&&/^((alert)?dialog|menu|listbox)$/.test(i.role??"")&&!$(e,s).includes(t)&&$(e,s).
some(a=>/absolute|fixed/.test(e[a]?.style.position??""));return n==="aria-hidden-focus"&&e.some(r)}var L=.05,_t=g({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:O().positive().default(24),spacing:Q(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:n},{size:t,spacing:r}){if(n!=="main")return;let o=e.flatMap((a,c)=>He(a)&&a.visible&&!oe(e,c)?[{at:c,node:a,area:jn(
e,c)}]:[]),i=({width:a,height:c})=>Math.min(a,c)<t-L,s=(a,{x:c,y:l,width:d,height:u})=>{let[h,f]=[c+d/2,l+u/2],p=Ue({x:h,y:f,width:0,height:0},t/2-L);return o.every(({at:x,area:y})=>{if(x===a)return!0;
let b=Math.hypot(y.x+y.width/2-h,y.y+y.height/2-f);return P(F(p,y))===0&&!(i(y)&&b<t-L)||$(e,a).includes(x)})};for(let{at:a,node:c,area:l}of o){if(!i(l)||Math.min(l.width,l.height)<=2||Fn(e,a)||Pn(c))
continue;let d=l.width>=t||/[\p{L}\p{N}]{2}/u.test(z(e,a))||Dn(c);if((r==="all"||r==="text"&&d)&&s(a,l))continue;let u=["height","width"].filter(f=>l[f]<t-L),h=c.style.display==="inline"?"display: inl\
ine-block; ":"";yield{node:a,blame:u.map(f=>({node:a,property:f,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:w(e,a),measure:Math.round(t-Math.min(l.width,l.height)),
violation:`${m(w(e,a))} is a target of ${Math.floor(l.width+L)} by ${Math.floor(l.height+L)} px, and needs ${t} by ${t}`,remedy:`give it ${m(h+u.map(f=>`min-${f}: ${t}px`).join("; "))}, or padding`}}}});
function jn(e,n){let t=s=>{let a=[s,...ne(e,s)].flatMap(c=>{let l=e[c];return l&&l.style.visibility==="visible"?[F(l.box,l.clip)].filter(d=>P(d)>0):[]});return a[0]?[qe(a[0],a)]:[]},r=e[n]?.tag==="inp\
ut"?Ye(e,n).filter(s=>e[s]?.tag==="label"):[],o=[n,...r].flatMap(t),i=({width:s,height:a})=>Math.min(s,a);return o.sort((s,a)=>i(a)-i(s)||P(a)-P(s))[0]??{x:0,y:0,width:0,height:0}}function Dn({attributes:{
type:e,role:n=e}}){return/^(checkbox|radio|switch)$/.test(n??"")}function Fn(e,n){let t=$(e,n),r=t.findIndex(o=>!/^(inline|contents)/.test(e[o]?.style.display??""));return z(e,n)!==""&&t.slice(1,r+1).
some(o=>/[\p{L}\p{N}]/u.test(e[o]?.text??""))}function Pn({tag:e,attributes:{type:n=""},style:t,box:r}){return t.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(n)?
r.width===13&&r.height===13:t["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(t["background-color"]??"")&&r.width>=24&&r.height>=(n==="range"?16:19)}var zn=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,_n=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,Vn=/desc|text|note|terms|hint|help|message/i,
qn=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[Un,Vt]=[2,20],Hn=lt(({is:e})=>zn.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function Yn(e,n){if(ct(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let t=dt(e);if(/\bcode\b/.test(t))return;if(qn.test(t))return n<10?"interface":void 0;if(Hn(e)||_n.test(t)||ie(e))return"interface";if(!e.is.element)return n<11||_(e)>Vt||Vn.test(
t)?"running":void 0;let r=_(e);return r>Vt?"running":r>=Un||ut(e)!==e.is.element.text?"interface":void 0}function qt(e,n,t,r){for(let o of S(e,r)){let{pixels:i,declared:s}=he(o);if(i===void 0||i>=t||s?.
declaration!==e.declaration)continue;if((o.is.element?M(o).filter(c=>mt(c)&&he(c).declared===s):[o]).some(c=>Yn(c,i)===n))return Math.round(i*100)/100}}var Jn=4,Kn=30,Xn=/^(body|p|blockquote|article|button|input|select|textarea)$/,Zn=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,Qn=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
Ut=g({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({floor:O().positive().default(
12),"prose-floor":O().nonnegative().default(0),labels:k().default(!0),role:Q(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{labels:!0},
*run(e,{floor:n,"prose-floor":t,labels:r,role:o}){for(let i of B(e,s=>s==="font-size"||s==="font")){let{block:s,declaration:a}=i;if(s.kind!=="style")continue;let c=to(i,e),l=o==="any"||(c??0)>=n?c:qt(
i,o,n,e);if(l===void 0||l<Jn||l>=Math.max(n,t)||s.conditions.some(p=>/\bprint\b/.test(p)))continue;let d=p=>oo(p)?Math.max(n,t):n,u=re(e,i).find(p=>no(p)&&l<d(p)),h=!r&&!S(i,e).some(p=>eo(p,n-l));if(!u||
h)continue;let f=a.value===`${l}px`?`${l}px`:`${m(a.utility?.name??a.value)} (${l}px)`;yield{...v(i),subject:"font-size",cause:`${l}px`,measure:-l,tokens:ee(a.value).map(({name:p})=>p),verdict:"VIOLAT\
ION",violation:`${m(A(u))} sets its text to ${f}, below the floor of ${d(u)}px`,remedy:`use at least ${d(u)}px; if it then does not fit, say less or give it more room`}}}});function eo(e,n){return _(e)>=
Kn?!0:n<=1||ie(e)||e.is.element&&!M(e,10).some(V)?!1:T(e.is.tag)||W(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!it(e)&&rt(e)===0&&!st(e)}function to(e,n){let[t]=te(n,
e),r=Ke("font-size",e.declaration.property,D(n,e,t).text.trim()),o=_e(n,r,t);return typeof o=="number"?o:void 0}function no(e){let{tag:n="",keys:t,pseudoElement:r}=e.alternative.subject,o=r==="before"||
r==="after"||/^(sub|sup|rt|i|svg)$/.test(n);return n!=="html"&&!t.includes(":root")&&!o&&!Qn.test(A(e).split(" ").at(-1)??"")}function oo(e){let{tag:n="",keys:t}=e.alternative.subject,r=e.file.facts.elements[e.
block.element??-1]?.classes??[];return(Xn.test(n)||t.some(o=>/^\.(btn|button|prose)$/.test(o)))&&!Zn.test([A(e),...r].join(" "))}var ji=[Ct,Gt,Ft,Pt,zt,Rt,_t,Ut],ro=`### Declared colours with too little contrast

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

Text is written words, a directive such as \`v-text\` or \`x-text\`, or an expression that may come to words, such as
\`{formatFare(fare)}\`. \`{children}\`, a \`map()\` and a call that is named for markup, such as \`renderRow()\`, are not text.

It blocks when both colours are certain: below those floors where one element states both, and below 3:1 through
ancestors or a theme switch. Where a component sets only one of the two, it is judged where it is rendered, in its own
state and branch: in up to six of its callers, layouts or router outlets. It blocks if it fails there, and is not
reported if it can be read in any of them. A pair from a stylesheet is not reported if a caller's rule mends it in every
such place. Where a token's value is the cause, the finding stands at the token, once, and a place that failed before
stays existing.

These are advice:

- A fixed colour on a ground that stays a guess. In the default theme it must be below 1.5:1, and not white.
- One more use, at 3:1 or above, of a pair that the base has.
- A placeholder below 1.5:1.
- A colour that a theme turns from dark to light or back, in one rule with a Sass or Less variable that cannot be read.
- Text on a box's ground under NativeWind, where no colour is inherited, and classes under UnoCSS or Windi CSS.

An icon blocks below 1.5:1 when both colours are certain, and one stays fixed while the other follows the theme. Any
other icon is advice, and only below 1.15:1, where it cannot be seen. An icon of Lucide, Heroicons, Tabler, Phosphor,
Radix, Remix, Feather or Octicons has the colour of its \`color\` attribute, or else the one that it inherits. One with a
fill or a stroke other than \`currentColor\` is not judged.

The two arms of a condition are never paired, nor are two values of a recipe's variant, two skins, or the stylesheets of
two pages. These make a colour a guess:

- A class that daisyUI, an unread plugin or an unread part of the theme may supply.
- Beside a stylesheet that was not read: a shared rule for a state such as \`:hover\`, or a tag's rule on an element that
  has a styled class.
- A \`ref\` or \`bind:this\` on the element, by which a script adds classes to it.

A page that is always dark is judged in that theme alone. Disabled controls, logos and a syntax highlighter's theme are
not reported. Themes past the first 32 are not measured, and the rule says so.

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
alone, and on elements that the Tab key skips or inputs with \`opacity: 0\`, are not reported.

A library's component that cannot be read goes by its name, and by the name of a wrapper whose root it is. One that is
named as a control is for review, and one that is named as an input has a caret. A recipe that is named for a container,
such as \`dialogVariants\`, is not reported.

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
`,Di=ht(ro,"pack a11y","pack").rules;export{ji as detectors,Di as rules,ro as text};
