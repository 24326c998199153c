import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as L,b as Rt,c as Ae,d as Z,e as ct,f as Q,g as oo,h as ro,i as so,k as io,l as K,m as Re,n as mt,o as ue,p as Ee,q as ft,r as co,s as pt,t as uo}from"./chunk-RBLHY6LE.js";import{a as Zn,
b as lt,c as ce}from"./chunk-76POQQUB.js";import{b as Ct,c as Et}from"./chunk-DRNM7CYO.js";import{a as Se,b as de,c as P,d as dt,e as Qn,f as eo,g as to,h as Te,i as no}from"./chunk-ZNPOHPVD.js";
import{a as Ce,b as ut,c as ao}from"./chunk-6MQA5ZBN.js";import{c as $t,f as Dn,g as j,i as Oe,k as nt,m as $e,n as Tt,o as Kn,p as Yn,q as J,s as Xn}from"./chunk-BAAMDOU2.js";import{A as Hn,
B as R,C as it,D as le,E as at,a as St,c as At,g as H,i as Gn,j as Pn,k as _n,l as Vn,m as ot,s as zn,t as rt,v as Un,x as qn,y as st,z as ae}from"./chunk-PY4HR4RE.js";import{a as lo}from"./chunk-FYMXNNP7.js";
import{a as we,b as vn,c as ke,d as On,e as G,f as Ze,h as $n,j as Qe,k as Sn,l as xe,n as An,o as M}from"./chunk-NY3BWE2Z.js";import{b as tt,d as jn}from"./chunk-NY2VLDOH.js";import{C as X,
G as Nn,c as Tn,p as In,w as Bn,x as Fn}from"./chunk-RDA2S7M5.js";import{D as En,X as Mn,Y as ie,a as ve,s as et,t as V,u as Rn,z as Cn}from"./chunk-UMZGQJHY.js";import{a as Wn,c as Ln}from"./chunk-HPHIM2NF.js";
import{a as Jn}from"./chunk-MZFQAOZD.js";import"./chunk-DHQ5UI5Y.js";import"./chunk-LO7IPG5K.js";import{a as kn}from"./chunk-X2FWO5JO.js";import{a as Y,b as wn,d as se,e as be}from"./chunk-XOPCLKWR.js";
import{d as on}from"./chunk-ZJXD5OWU.js";import"./chunk-S3GCD5HR.js";import{a as xn,b as T}from"./chunk-4CZJAKOO.js";import{a as B,b as E}from"./chunk-YN5IAT55.js";import{g as bn,
h as Je}from"./chunk-2U5DDGP5.js";import{A as gn,p as ye,q as ge,w as yn}from"./chunk-IVFWKJ6G.js";import{Ba as Ot,Da as mn,Fa as re,Ha as Xe,Ia as fn,Ja as pn,Ka as C,La as hn,O as q,T as Ke,
Y as dn,a as Ue,c as rn,da as un,ea as Ye,p as U,t as ln,v as cn,z as W}from"./chunk-ML4TPPZ7.js";import"./chunk-PDNEKEKW.js";import"./chunk-OYNUR5PV.js";import"./chunk-FBLYSLPR.js";
import{a as oe}from"./chunk-BMQYO667.js";import{b as qe,n as He}from"./chunk-IOK73QCP.js";import{p as sn,r as an}from"./chunk-KNSWPALO.js";import{g as Xt,h as Ge,j as Jt}from"./chunk-EVTZOMVB.js";
import"./chunk-6FKSSHNP.js";import"./chunk-FPOHGALX.js";import"./chunk-WRHFYREF.js";import"./chunk-TFELNB23.js";import{B as _e,g as Qt,m as _,o as D,r as en}from"./chunk-6JEZP5NI.js";
import{A as nn,o as tn,p as Ve,s as F,t as A,v as ze,w as he,x as ne,z as I}from"./chunk-3UGYALAW.js";import"./chunk-KQARQSNI.js";import"./chunk-I3ZEL7Q2.js";import{c as Yt}from"./chunk-YLG2UISQ.js";
import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{f as Pe,i as Zt}from"./chunk-5CERDDWD.js";import{a as z}from"./chunk-2YZAYPYQ.js";import{c as $}from"./chunk-2PVZMQN4.js";
import{d as vt,e as Ht,g as Kt,j as De}from"./chunk-6N6DMEBU.js";import{b as qt}from"./chunk-Y3U2A4DK.js";import{a as je,b as v,c as pe}from"./chunk-4ZUGHTXI.js";import{a as Ut,b as p,
d as Ne}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var mo=$((e,{facts:t,text:n})=>new Set(t.blocks.flatMap(({declarations:o})=>o.map(({start:r,end:s})=>n.slice(r,s)))));function It({box:e,ink:t,ground:n,fixed:o},r,s){let a=[t.declared,n.declared].filter(
c=>c!==void 0),i=({file:c,start:u,end:d})=>{let[m,f]=[T(r,c),c.text.slice(u,d)];return c.role!=="judged"||!m?c.role==="judged":mo(s,c).has(f)?!mo(r,m).has(f):!m.text.includes(f)};if(a.every(c=>Be(r,c))){
let c=a.flatMap(u=>ee(u,s));return c.findLast(i)??c.findLast(u=>mr(u,e.situation.environment,r))}let l=o&&(o==="text"?t:n).declared;return l?ee(l,s).findLast(i):void 0}function fo(e,t,n){let{box:o,ink:r,
ground:s,certain:a,ratio:i}=e,l=ue(t,n).guesses(T(t,o.scope.file)).get(Ee(e));if(!a||!(l||ur(e,t)))return!1;let c=d=>d.role==="external"||T(t,d)?.text===d.text;if(c(o.scope.file)&&i>=K&&l?.some(d=>pt(
d,e)))return!0;let u=[r,s].flatMap(({declared:d})=>d?[d,...d.through]:[]).map(({file:d})=>d);for(let d=o;d&&!d.scope.isPage&&!d.node.isRoot;d=d.parent)u.push(...d.node.sources.map(({file:m})=>m));return[
o.scope.file,...u].every(c)}function ur({box:{scope:e},isUsual:t},n){let o=T(n,e.file),r=o!==void 0&&Zn(n,re(n,o)[0].entry.package);return!t&&r&&dn(e.analysis).length===0}function mr({name:e,file:t,anchor:n},{
theme:o},r){let s=t.role==="judged"?T(r,t):void 0,a=s&&re(r,s).find(c=>c.theme.name===o.name),[i]=(a&&ge(r,a,e)?.through)??[],l=Ye(r).get(e)?.some(({block:c})=>c.anchor===n);return i!==void 0&&l===!0&&
i.anchor!==n}function ee({through:e,file:t,declaration:{utility:n}},o){let r=n?.step&&W(o,t)[0]?.tokens.find(({step:a})=>a===n.step),s=e.filter(({name:a})=>!Ke(a));return r?[r,...s]:s}function po({cases:e=[]},t,n){
let o=t.flatMap(r=>r.cases??[]).map(({failure:r})=>r.behind);return e.find(({blocks:r,failure:{ratio:s,behind:a},culprit:{file:i}})=>r&&s<L&&T(n,i)?.text!==i.text&&o.every(l=>I(l,a)>=L))}function Ie({
utility:e,property:t,value:n}){return e?.name??`${t}: ${n}`}function Be(e,{file:t,block:n,declaration:o}){let r=T(e,t);return!r||r===t?r===t:q(e,r).some(({anchor:s,declarations:a})=>s===n.anchor&&a.some(
i=>Ie(i)===Ie(o)))}var ho=60;function fr(e){return R(e,ho).flatMap(t=>[t,...zn(t)&&t.children.length===0?jn(t):[]]).filter(Q).slice(0,ho)}function pr(e,{ground:{painter:t}}){let[n,o]=t?.parent?J(t.parent).colors:[];return n&&
!o?ne(e,n):void 0}function Fe(e,t,n){let{box:o,ink:r,ground:s}=e,{analysis:a}=o.scope,{name:i="",step:l=""}=t.declaration.utility??{},[c]=i?W(a,t.file):[],u=c?.utilities.split(i)?.root,d=r.declared===
t?"ink":s.declared===t?"ground":void 0;if(!c||!u||!d||s.veil||s.colors.length!==1)return;let m=(k,w)=>H(w.box,bn(a,t,k,w.box.situation.environment)),f=(k,w)=>{let S=m(k,w);return S?I(ne(S,w.behind),w.
behind):0},h=(k,w)=>{if(d==="ink")return f(k,w);let S=m(k,w);if(!S||!w.ink.color)return 0;let x=S.alpha===1?S:pr(S,w);return x?I(ne(w.ink.color,x),x):0},g=d==="ink"?r.setter:s.painter,y=()=>o.is.element?
[X(o.node),...fr(X((g??o).node))].flatMap(io):[o],b=k=>[...ct(k),...Ae(k.assuming([],o.situation.environment))],O;return{setup:c,name:i,step:l,half:d,floor:n,steps:c.utilities.stepsOf(u),givesWay:(g??
o).contenders(d==="ink"?"color":"background-color").some(({declaration:k,match:w})=>k.utility&&w.states.length>t.match.states.length),readings:()=>(O??=y().flatMap(b).filter(k=>k[d].declared?.declaration===
t.declaration),O),rivals:()=>{let[{node:k},{environment:w}]=[g??o,o.situation],S=y().flatMap(x=>Ae(x.assuming([],w))).filter(({ink:x,ground:N})=>(d==="ink"?x.setter:N.painter)?.node===k).filter(x=>x[d].
declared?.file===t.file&&x[d].declared?.declaration!==t.declaration);return[...v(S,x=>x[d].declared?.declaration).values()].flatMap(([x])=>{let N=x?.[d].declared,xt=N?.declaration.when?.length===t.declaration.
when?.length&&N?.match.states.length!==t.match.states.length;return x&&N&&xt&&Fe(x,N,n)||[]})},classesWith:k=>k.flatMap(w=>Je(c,i,w)??[]),colorOf:m,ratioAsText:f,mends:(k,w)=>h(k,e)>=n&&w.every(S=>h(k,
S)>=Math.min(n,S.ratio))}}var hr=.45,me=e=>Number(/\d+$/.exec(e)?.[0]);function yo({step:e,steps:t}){let n=/^.+-(?=\d+$)/.exec(e)?.[0];return(n?t.filter(r=>r.startsWith(n)&&/^\d+$/.test(r.slice(n.length))):[]).sort((r,s)=>me(r)-
me(s))}function Me(e,t=!1){let[n,o]=[yo(e),me(e.step)],[r,s]=[Math.min(...n.map(me)),Math.max(...n.map(me))],a=i=>Math.abs(me(i)-(t?r+s-o:o));return n.filter(i=>a(i)<=s*hr).sort((i,l)=>a(i)-a(l))}function ht(e,{
box:t},n=e.readings){return e.classesWith(Me(e)).find(o=>!t.is.classes.some(r=>U(r).base===U(o).base)&&e.mends(o,n()))}function go(e){let t=yo(e),n=({step:u})=>t.indexOf(u),o=t.length>0?e.rivals().filter(
u=>n(u)!==-1):[],r=(u,d)=>{let m=t[n(u)+d];return u.classesWith(m?[m]:[]).find(f=>u.mends(f,u.readings()))},s=o.length>0?Me(e).map(u=>t.indexOf(u)-n(e)):[],a=s.find(u=>r(e,u))??0,i=u=>{let d=n(u)-n(e);
return!r(u,0)||e.givesWay&&Math.sign(d)===Math.sign(a)&&Math.abs(d)<=Math.abs(a)};if(a===0||!o.some(i))return;let l=[e,...o].sort((u,d)=>u.name.length-d.name.length),c=s.map(u=>l.map(d=>r(d,u))).find(
u=>u.every(Boolean));return c&&[l.map(({name:u})=>u).join(" "),c.join(" ")]}function Bt({setup:e},t=""){let n=o=>o!==t&&`-${o}-`.includes(`-${t}-`)&&!/\d$/.test(o);return e.utilities.stepsOf("text").filter(n)}function bo(e,t){let{ink:n,ground:o,ratio:r}=t,s=o.declared?.declaration.
utility?.step;if(e.half==="ink"){let m=r<K?[...Bt(e,e.step),...Bt(e,s)]:[],f=e.classesWith(m).find(h=>e.mends(h,e.readings()));return f&&`write ${p(f)}`}let[a,i]=[n.setter?.node,o.painter?.node],l=i!==
void 0&&a!==i&&a?.contains(i)!==!1,c=o.painter?R(o.painter).slice(1):[];if(!l||r>=L||c.some(m=>m.computed("background-color")&&!m.computed("color")))return;let u=e.readings().filter(m=>m.ink.setter?.node===
a),d=Bt(e,s).find(m=>{let f=Je(e.setup,e.name,m)??"";return[t,...u].every(h=>e.ratioAsText(f,h)>=e.floor)});return d&&`add ${p(e.setup.utilities.classOf(`text-${d}`,U(e.name).variants))}`}var yr=4,gr=12,wo=$(({files:e})=>{let t=e.filter(z).flatMap(({facts:r})=>r.classLists.flatMap(({classes:s})=>s)),n=[...v(t,({name:r})=>r)].sort(([,r],[,s])=>s.length-r.length).map(([r])=>U(r)),o=r=>[...new Set(
n.filter(({variants:s})=>s.includes("dark")===r).map(({base:s})=>s))];return{dark:o(!0),plain:o(!1)}});function ko(e,t,n){let o=new Map(e.classesWith(n).map(r=>[U(r).base,r]));return t.flatMap(r=>o.get(
r)??[]).slice(0,gr)}function xo({setup:e},t){return e.utilities.compiler.paletteSteps.has(t)||/^(white|black)$/.test(t)}function vo(e,{utilities:t},n){let o=lt(n.theme);return t.compile(t.classOf("[--\
x:0]",["dark"])).rules.some(({conditions:r,selectors:s})=>r.some(a=>pn(e,n,a))||s.some(a=>o.some(i=>a.replace(/["']/g,"").includes(i))))}function yt({utilities:{compiler:e}},t){let n=e.version===4?e.prefix:
"";return`${n}dark:${t.slice(n.length)}`}function br(e,t){let n=e.steps.filter(s=>!xo(e,s)),o=e.readings().filter(({ratio:s})=>s>=L),r=(s,a)=>{let[i,l]=[e.name,s].map(c=>e.colorOf(c,a));return i!==void 0&&
l!==void 0&&ze(i,l)<=yr};return ko(e,wo(t).plain,o.length>0?n:[]).find(s=>o.every(a=>r(s,a))&&e.mends(s,e.readings()))}function Ft(e,t,n){let[{setup:o,name:r},{analysis:s}]=[e,t.box.scope],a=n?br(e,s):
void 0;if(a)return`write ${p(a)}`;if(e.givesWay||!n&&Me(e).length===0)return;let i=({box:y})=>vo(s,o,y.situation.environment),l=v(e.readings(),i),[c=[],u=[]]=[l.get(i(t)),l.get(!i(t))];if(u.length===0||
u.some(({ratio:y})=>y<e.floor))return;let d=e.steps.filter(y=>xo(e,y)),m=n?e.classesWith(Me(e,!0)):[],f=n?ko(e,wo(s)[i(t)?"dark":"plain"],d):[],h=y=>[r,y].every(b=>wr(e.colorOf(b,t))),g=[...m,...f.filter(
h)].find(y=>e.mends(y,c))??ht(e,t,()=>c);if(g)return i(t)?`add ${p(yt(o,g))}`:`write ${p(`${g} ${yt(o,r)}`)}`}function Oo({box:e,ink:t},n){let{analysis:o}=e.scope,[r]=n===t.declared&&n.declaration.utility?
W(o,n.file):[];if(!r||!n.declaration.value.includes("--tw-prose-"))return;let s=r.utilities.classOf("prose-invert"),a=t.setter?.is.classes.includes(s)===!0;if(vo(o,r,e.situation.environment)!==a)return a?
`write ${p(yt(r,s))} for ${p(s)}`:`add ${p(yt(r,s))}`}function wr(e){return e!==void 0&&he(e)<Re}var kr=5;function So(e,t,n){let{box:o,ground:r,fixed:s}=e,a=xr(e);if(a)return`mend ${p(a)}, which makes no CSS and so paints no ground`;if(r.painter&&!r.declared)return"give it a background too, in pl\
ace of the browser's own";if(!e.ink.declared&&P(o.is.tag))return"give it a text colour too, in place of the browser's own";if(t===r.veil?.declared)return`raise the opacity until the text reaches ${n}:\
1, or give it a solid colour`;if(r.veil&&!s)return`take the opacity away, and choose a pair that reaches ${n}:1 without it`;if(ro(o)&&t.declaration.property==="color")return`${oo(o)?.isUnset?`give it ${p(
'fill="currentColor"')}`:`write ${p("currentColor")} in its place`}, so that the drawing follows the text around it`;if(!s)return vr(e,t,n)??Or(e,t,n);let{utility:i,value:l}=t.declaration,c=p(i?.name??
(t.through[0]?.name||t.value||l)),[u,d]=s==="text"?["text","background"]:["background","text"],m=C(o.situation.environment.theme);if(t.declaration.property==="color"!=(s==="text"))return`${c} follows \
the theme and the ${u} does not: use a ${d} colour that reaches ${n}:1 on it in ${m} too`;let f=Fe(e,t,n),h=Oo(e,t)??(f&&Ft(f,e,!0));return`the ${d} follows the theme and ${c} does not: ${h??`use a ${u}\
 colour that does, or give it a value for ${m}`}`}function xr({ink:{setter:e}}){if(!e||e.computed("background-color"))return;let{analysis:t,file:n}=e.scope,o=W(t,n),r=s=>!cn(t).has(s)&&o.every(({utilities:a})=>!a.
makesCss(s));return o.length>0?e.is.classes.find(s=>s.startsWith("bg-")&&r(s)):void 0}function Ao(e,t,n){let{box:o,ink:r,text:s,behind:a,fixed:i}=e,l=C(o.situation.environment.theme);if(i)return`give ${p(
t)} a value for ${l} on which the text can be read`;let c=r.declared&&ee(r.declared,o.scope.analysis).some(({name:d})=>d===t),u=Et(s,a,n,d=>Ro(e,d),c?"text":"ground");return To(e,u,n)}function To({box:e,
text:t,behind:n},o,r){let{environment:s}=e.situation,a=ct(e).filter(l=>F(l.behind)!==F(n)||F(l.text)!==F(t)),i=a.find(({ratio:l,box:{situation:c}})=>l<r&&c.environment!==s);return i?`in ${C(s.theme)},\
 ${o}; ${C(i.box.situation.environment.theme)} needs another pair too`:a.length>0?`in ${C(s.theme)} alone, ${o}`:o}function vr({ink:e,ground:t,behind:n},o,r){let{color:s,declared:a}=e;if(!s||a!==o||t.
veil||I({...s,alpha:1},n)<r)return;let i=o.declaration.utility?.name??"",l=i.replace(/\/[\d.[\]%]+(?=!?$)/,"");return l===i?void 0:`write ${p(l)}, or choose another pair that reaches ${r}:1`}function $o(e,t,n){
let[o,r]=go(e)??[n,ht(e,t)];return r&&`write ${p(r)}${o?` for ${p(o)}`:""}`}function Or(e,t,n){let{ink:o,ground:r,text:s,behind:a,isOfTheme:i}=e,l=Fe(e,t,n),c=l&&($o(l,e)??Ft(l,e,!1)??bo(l,e));if(c)return`${c}\
, or choose another pair that reaches ${n}:1`;let u=o.setter?.node!==r.painter?.node,d=r.painter&&R(r.painter).slice(1).some(x=>x.contenders("color").length>0),m=u||d?void 0:[o,r].find(({declared:x})=>x!==
t)?.declared,f=m?.file===t.file?Fe(e,m,n):void 0,h=f&&$o(f,e,f.name);if(h)return`${h}, or choose another pair that reaches ${n}:1`;let[g,y]=[o,r].map(({declared:x})=>x?.requirements.some(({kind:N})=>N===
"branch"));if(y&&!g)return`give the text a colour for this arm that reaches ${n}:1, or change the arm's background`;let b=(r.declared?.match.states.length??0)>0&&$e(s)<$e(a),O=t===r.declared&&!i&&!b?"\
ground":"text",k=o.declared?.file!==r.declared?.file,S=Et(s,a,n,x=>Ro(e,x),u||i||b||k?O:void 0);return To(e,S,n)}function Ro({box:e,ink:t,ground:n},{part:o,color:r}){let{declared:s}=o==="text"?t:n,a=H(
e,s?.value);if(!s||a?.alpha!==1||ze(a,r)>kr)return;let i=ee(s,e.scope.analysis).filter(({file:c})=>c.role==="judged"),l=i.find(({name:c})=>c.startsWith("--"))??i[0];return l&&`the token ${p(l.name)}`}function Co({ink:{declared:e,setter:t},ground:{declared:n,painter:o},fixed:r},s,a){let i=o?.is.element;if(!o||!i||!t||s!==e||t.node===o.node||!(!n||In(n.match,o.node))||!t.node.contains(o.node)||o.scope.
file.role!=="judged")return;let{anchor:c,start:u,end:d}=i,m=n?`a text colour that reaches ${a}:1 on its own background`:"a background";return{file:o.scope.file,anchor:c,start:u,end:d,remedy:`give ${p(
o.is.label)} ${m}${r?" in each theme":""}`}}var $r=4,Eo=30;function We({text:e,behind:t}){return`${A(e)} ${A(t)}`}function gt(e,t){let n=ue(e,t.text).failures.flatMap(a=>{let{box:i,ink:l,culprit:c,ratio:u,size:d,certain:m,isStated:f,isOfTheme:h,
isUsual:g}=a,y=so(i)||Tr(i)?t["non-text"]:d==="large"?t["large-text"]:t.text;if(c?.file.role!=="judged"||u>=y)return[];let b=i.via?.pseudoElement==="placeholder";if(b&&u>=K)return[];let O=h&&l.declared?
ee(l.declared,e).findLast(({file:x})=>x.role==="judged"):void 0,k=u<t["large-text"],w=i.situation.assumed.some(({kind:x})=>x==="state");if(!k&&!f&&(u>=$r||w||!(g||O)))return[];let S=m&&!b&&(k||f&&d===
"small");return[{failure:a,culprit:c,token:O,floor:y,blocks:S,rank:Number(S)*4+Number(k)*2+Number(g&&!w)}]});n.sort((a,i)=>i.rank-a.rank||a.failure.ratio-i.failure.ratio);let o=v(Ar(Sr(n)),({culprit:a,
token:i})=>`${(i??a).file.path}\0${(i??a.declaration).start}`),r=new Set,s=({failure:{box:a,ink:i,ground:l,isUnused:c,isFarFetched:u,ratio:d},remark:{file:m}})=>u||!(i.certain&&l.certain)&&!Q(a)&&ie(e,
m)||c&&(d>=t["large-text"]||r.size===r.add(m).size);return[...o.values()].flatMap(a=>{let i=[...v(a,({culprit:m})=>m.declaration).values()].flatMap(([m])=>m??[]),[l,...c]=i.map(m=>({failure:m.failure,
floor:m.floor,remark:Mt(m)})),u=a[0]?.token;if(!l)return[];let d={...u?Wt(u,l,c):l.remark,isWeak:s(l)};return[{...l,remark:d,isAtToken:u!==void 0,cases:a}]})}function Sr(e){let t=v(e,({failure:o})=>o.
box.node),n=({culprit:o},{culprit:r})=>o.declaration.utility!==void 0&&r.declaration.utility!==void 0&&o.requirements.length<r.requirements.length;return e.filter(o=>!t.get(o.failure.box.node)?.some(r=>n(
r,o)&&We(r.failure)===We(o.failure)))}function Ar(e){let t=new Map;return e.filter(({failure:{box:n,ink:o,ground:r,text:s,behind:a},culprit:i})=>{if(n.is.element)return!0;let c=[...[o,r].map(({declared:u})=>`${u?.
file.path}:${u?.declaration.start}`),A(s),A(a)].join("\0");return t.has(c)||t.set(c,i.declaration),t.get(c)===i.declaration})}function Tr(e){let{attributes:t={},slot:n=!1}=e.is.element??{},o=/^(a|button)$/.
test(e.is.tag)&&Object.keys(t).some(i=>i.endsWith("aria-label")),r=R(e,Eo+1),s=({is:i})=>i.element?.text.includes("\uE000")===!0;if(e.is.tag==="svg"||o&&it(e)===""&&!n&&!r.some(s)||/\b(icons?|symbols)\b/i.
test(e.inherited("font-family")?.value.split(",")[0]??""))return!0;let a=i=>Q(i)||Hn(i)||i.is.element?.slot===!0;return r.length>1&&r.length<=Eo&&!r.some(a)}function Mt({failure:e,culprit:t,floor:n,blocks:o}){
let{box:r,ink:s,ground:a,text:i,behind:l,ratio:c,size:u}=e,d=u==="unknown"&&c>=3?" unless the text is large":"",m=a.certain&&s.certain,{label:f}=(r.node.isTransparent&&r.node.container?.is.element&&r.
node.container||r).is,h=m||e.certain?"puts":"most likely puts",g=e.certain&&!m?", and fails whatever shows through":"";return{...E(t),subject:"contrast",cause:We(e),measure:-Math.floor(c*100),slack:co(
c),steady:e.isUnused,tokens:pe([s,a].flatMap(({declared:y})=>y?.through.map(({name:b})=>b)??[])).filter(y=>!Ke(y)),verdict:o?"VIOLATION":"NEEDS_REVIEW",violation:`${p(f)} ${h} ${p(A(i))} on ${p(A(l))}${ft(
e)}, which is ${nn(c)} and below ${n}:1${d}${g}`,...Co(e,t,n)??{remedy:So(e,t,n)}}}function Wt({name:e,file:t,anchor:n,start:o,end:r},s,a){let{remark:i,failure:l}=s,c=[s,...a].map(({remark:u})=>p(`${u.
file.path}:${u.file.lines.position(u.start).line}`));return{...i,file:t,anchor:n,start:o,end:r,subject:`contrast ${e}`,violation:`with this value of ${p(e)}, ${i.violation}; it reaches ${Ne(pe(c),"and",
3)}`,remedy:Ao(l,e,s.floor)}}var Rr=$((e,t)=>new Set(t?.facts.elements.map(({anchor:n})=>n)));function bt({box:e}){return e.is.element?.anchor??e.via?.block.anchor??""}function Cr({failure:e}){return[it(e.box)||bt(e),We(e),ft(e)].
join("\0")}function Io(e){let t=e.flatMap(o=>o.cases?.map(r=>({...r,fault:o}))??[]),n=v(t,({failure:o})=>o.box.scope.file);return new Map([...n].map(([o,r])=>[o,v(r,Cr)]))}function Bo(e){return new Set(
e.map(({failure:t})=>t.box.node)).size}function Fo(e,t,n){return Rr(e,t).has(bt(n))}function Mo(e,t,{base:n,head:o}){let r=Io(e),s=new Map;for(let[a,i]of Io(t)){let l=a&&T(n,a);for(let[c,u]of i){let d=r.
get(l)?.get(c)??[],m=v(d,({failure:h})=>bt(h)),f=d.filter(({failure:h})=>!Fo(o,a,h));for(let{failure:h,blocks:g}of Bo(u)>Bo(d)?[]:u){let b=(m.get(bt(h))??(Fo(n,l,h)?[]:f)).find(O=>O.blocks||!g);b&&s.set(
h,b.fault)}}}return({cases:a=[],failure:i})=>a.every(l=>s.has(l.failure))?s.get(i):void 0}function*Wo(e,t,{base:n,head:o},r){let s=({anchor:m,subject:f},h)=>`${h}\0${m}\0${f}`,a=v(e,({remark:m})=>s(m,m.file.path)),i=m=>a.get(s(m,xn(n,m.file))),l=m=>{let f=h=>Math.abs((h.remark.measure??0)-
(m.measure??0));return i(m)?.reduce((h,g)=>f(g)<f(h)?g:h).remark},c=new Set(e.map(({remark:m})=>m.cause)),u=Mo(e,t,{base:n,head:o}),d=v(t,m=>{let{failure:f,remark:h,isAtToken:g}=m,y=l(h),b=y!==void 0&&
!on(h,y)||u(m)!==void 0,O=g||b?void 0:It(f,n,o);return O&&`${O.file.path}\0${O.start}`});for(let m of d.get(void 0)??[]){let{failure:f,remark:h,isAtToken:g}=m,y=i(h),b=u(m)?.remark,O=y&&!g&&!b?po(m,y,
n):void 0;if(O&&(yield{...Mt(O),subject:"contrast anew"}),O?.failure===f)continue;let{isUnused:k,box:w,culprit:S,ratio:x}=f,N=x<r["large-text"],xt=!N&&!y&&c.has(h.cause);b?yield{...h,repeats:b}:k&&w.is.
element&&N&&S&&!Be(n,S)?yield{...h,verdict:"VIOLATION"}:yield xt||fo(f,n,r.text)?{...h,verdict:"NEEDS_REVIEW"}:h}for(let[m,[f,...h]]of d){let g=m&&f&&It(f.failure,n,o);if(g){yield Wt(g,f,h);for(let{remark:y}of[
f,...h]){let b=l(y);b&&(yield{...y,verdict:b.verdict,measure:b.measure})}}}yield*Er(e,{base:n,head:o},r.text)}function*Er(e,{base:t,head:n},o){let{failures:r,guesses:s}=ue(n,o),a=v(e,({failure:l})=>l.
box.scope.file),i=v(r,({box:l})=>l.scope.file);for(let l of n.judged){let c=T(t,l),u=new Set(i.get(l)?.map(Ee));for(let{failure:d}of(c&&a.get(c))??[]){let m=Ee(d),f=u.has(m)?void 0:s(l).get(m)?.find(g=>pt(
g,d)),h=d.culprit===d.ink.declared?f?.ink:f?.ground;h&&(yield{...h,subject:"contrast",verdict:"DORMANT"})}}}function Lt(e){let t=new Map;for(let n of e.judged.filter(({text:o})=>o.includes("dark:"))){let[o]=W(e,n),r=o?.config??o?.file;if(!o?.certain||o.unread.length+o.sheets.unread.length>0||r?.role!=="judg\
ed"||t.has(r))continue;let s=q(e,n).find(({declarations:[c]})=>c?.utility?.name.startsWith("dark:"));if(!s||!hn(e,{file:n,block:s}))continue;let a=fn(e,n,["dark"]),[i]=lt(a.theme);if(i===void 0||!ce(e,
a)||!Ir(e,a.entry))continue;let l=o.config?`darkMode: ["selector", "${i}"]`:`@custom-variant dark (&:where(${i}, ${i} *));`;t.set(r,{file:r,anchor:"",start:0,end:0,subject:"dark variant",verdict:"NEED\
S_REVIEW",violation:`${p("dark:")} follows the system's scheme and the tokens follow ${p(i)}, so a page can get the text of one theme on the ground of the other`,remedy:`add ${p(l)}`})}return[...t.values()]}
function Ir(e,t){return[...Ye(e).values()].some(n=>{let o=n.flatMap(({rule:r})=>t.load(r.file)?r.on.join():[]);return o.includes("dark")&&o.includes("")})}var Br=30;function*jt(e){for(let{scope:t,boxes:n}of $t(e)){let{file:o,environments:r,isPage:s}=t,a=r.find(({theme:i})=>i.name==="dark");if(!(!a||s||ve(e,o)||Fr(e,t.entry)))for(let i of n.filter(Lr)){let l=i.
assuming([],a),{element:c,label:u}=i.is;if(!c||!wt(l)||mt(i)||!Z(i).includes(a))continue;let d=tt(l),[m]=d[0]?J(d[0]).colors:[];if(!m||!d.every(Nr))continue;let f=d.every(b=>Rt(b)?.certain&&J(b).undecided===
void 0),{anchor:h,start:g,end:y}=c;yield{file:o,anchor:h,start:g,end:y,subject:"uncolored",isWeak:!t.isComplete,verdict:f?"VIOLATION":"NEEDS_REVIEW",violation:`nothing around ${p(u)} colours its text \
in ${C(a.theme)}, so it is ${f?"":"most likely "}black on ${p(A(m))}`,remedy:`give it a colour for that theme, or give ${p("body")} one`}}}}var Fr=$((e,t)=>t.libraries().has("next-themes")&&!t.package.
files.some(({text:n})=>n.includes("enableColorScheme")));function*No({base:e,head:t}){for(let{scope:n,boxes:o}of $t(t)){let{file:r}=n,s=T(e,r);if(!s||s.text===r.text||!z(s)||ve(t,r))continue;let a=v(Bn(
e,s).nodes.map(i=>X(i)),Lo);for(let[i,l]of v(o,Lo)){let c=a.get(i)??[];for(let[u,d]of c.length===l.length?l.entries():[]){let m=c[u],f=Mr(Nt(d),Nt(m))??Wr(d,m);f&&(yield f)}}}}function Lo({is:{element:e}}){
return[e?.component,e?.tag,e?.text].join("\0")}function Nt(e){let t=Z(e).find(({theme:n})=>n.name==="dark");return t&&e.assuming([],t)}function Mr(e,t){let n=t?.computed("color"),o=t&&H(t,n?.value),r=e?.
is.element;if(!e||!r||!n||!o||!n.requirements.some(({kind:m})=>m==="theme"))return;let s=R(e,Br).some(m=>ae(m)&&wt(m))||e.is.tag==="svg",a=m=>wt(m)&&Tt(J(m));if(!s||I(o,Ve)<4.5||![e,...tt(e)].every(a)||
mt(e))return;let{anchor:i,start:l,end:c}=r,{utility:u,value:d}=n.declaration;return{file:e.scope.file,anchor:i,start:l,end:c,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`the text of ${p(e.is.
label)} was ${p(A(o))} in ${C(e.situation.environment.theme)}, and after this change nothing is seen to colour it`,remedy:`restore ${p(u?.name??`color: ${d}`)}, unless a library colours the page's tex\
t`}}function Wr(e,t){let[n,o]=[e.computed("color"),Nt(t)],r=o?.computed("color");if(!n||!o||!r||t.computed("color")||!ae(e)||n.value!==r.value)return;let s=[e,...tt(e)].map(Rt),[a]=s;if(!a||!s.every(c=>c&&
!c.certain&&c.ratio<K)||mt(e))return;let{utility:i,value:l}=r.declaration;return{...E(n),subject:"contrast",verdict:"NEEDS_REVIEW",violation:`the text of ${p(e.is.label)} was ${p(A(a.text))} only in ${C(
o.situation.environment.theme)}, and after this change it is so on a pale ground too`,remedy:`restore ${p(i?.name??`color: ${l}`)} for that theme alone`}}function Lr(e){return ae(e)&&(e.is.tag!=="div"||
st(e)!=="")}function wt(e){let{declared:t,color:n,undecided:o}=Xn(e);return!t&&n!==void 0&&o===void 0&&!e.inherited("color-scheme")}function Nr(e){let t=J(e);return wt(e)&&t.declared!==void 0&&Tt(t)&&
jr(e)}function jr(e){let t=e;for(let s=e;s&&!s.node.isRoot;s=s.parent){if(Yn(s)||!s.standing("color").certain)return!1;t=s}let{analysis:n,file:o,isPage:r}=t.scope;return r||Nn(n,o)?.kind==="mounted"}function Dt(e){let t=un(e).filter(({role:n})=>n==="judged");return[...v(t,n=>He(e,n)[0])].flatMap(([n,o])=>{let[r,{length:s}]=[o.at(-1),mn(e,n)];return!r||s<=Ot?[]:[{file:r,anchor:"",start:0,end:0,subject:"\
themes",verdict:"UNJUDGEABLE",violation:`there are ${s} themes, and text was measured in only the first ${Ot}`,remedy:"check the later themes in review, or on a rendered page"}]})}var Dr=/^([\w-]+\.)?[$@][\w-]+$/,Gr=7;function*Gt(e){let t=e.judged.filter(({facts:n})=>n.programs.length>0);for(let n of Y(e,t,({kind:o})=>o==="style")){let o=[be(n.block,/^color$/),be(n.block,/^background(-color)?$/)],
r=o.find(u=>u&&Dr.test(u.value)),s=o.find(u=>u?.value.startsWith("var("));if(!r||!s||_r(e).has(r.value))continue;let[a,...i]=Xe(e,n).filter(u=>ce(e,u));if(!a||ye(e,{...n,declaration:r},a).text!=="\uE000")
continue;let l=u=>Ue(ye(e,{...n,declaration:s},u).text),c=l(a);for(let u of i){let d=l(u);if(!(c?.alpha!==1||d?.alpha!==1||I(c,d)<Gr)&&!Pr(n,u,e)){yield{...E({...n,declaration:s}),subject:"contrast",verdict:"\
NEEDS_REVIEW",violation:`${p(n.block.label)} pairs ${p(r.value)}, which could not be read, with ${p(s.value)}, which turns from ${p(A(c))} to ${p(A(d))} in ${C(u.theme)}: no fixed colour goes with bot\
h`,remedy:"use two colours that both follow the theme, or two that both stay"};break}}}}function Pr(e,t,n){let o=j(e,n)[0]?.assuming([],t);return["color","background-color"].some(r=>o?.computed(r)?.block!==
e.block)}var _r=$(e=>{let t=({property:n,value:o})=>/^[$@]/.test(n)&&o.includes("var(");return new Set(wn(e,e.files,t).map(({declaration:n})=>n.property))});var Do={color:"text","background-color":"background",...Object.fromEntries(Wn.map(e=>[`border-${e}-color`,"border"])),"caret-color":"caret","outline-color":"outline",fill:"fill",stroke:"stroke"},Vr=.18;
function zr(e,t){return Z(e).map(n=>{let o=e.assuming([],n),r=o.computed(t);return{environment:n,box:o,declared:r,color:H(o,r?.value)}})}function jo(e,t){let n=({kind:o,declarations:r})=>o==="style"&&
r.some(({property:s})=>/^((background|outline|border(-[a-z]+)?)(-color)?|(caret-)?color|fill|stroke)$/.test(s));return v(q(e,t).filter(n),({anchor:o,label:r,conditions:s})=>[o,r,...s].join("\0"))}function*Go({
base:e,head:t},n){for(let o of t.judged){let r=T(e,o);if(!r||r.text===o.text||ve(t,o))continue;let s=jo(e,r);for(let[a,i]of jo(t,o)){let l=s.get(a);for(let[c,u]of l?.length===i.length?i.entries():[]){
let[d]=j({file:o,block:u},t),[m]=j({file:r,block:l?.[c]??u},e);!d||!m||(yield*Ur({file:o,block:u},d,m,n))}}}}function*Ur(e,t,n,o){let r=new Set;for(let s of Object.keys(Do))for(let a of t.contenders(s)){
let{block:i,declaration:l}=a;if(i!==e.block||o.has(l)||r.has(l.start))continue;let c=Oe(t,a).computed(s);if(c?.declaration!==l)continue;let[u=[],d=[]]=[t,n].map(f=>zr(Oe(f,a),s)),m=qr(c,u,d,s);m&&(r.add(
l.start),yield m)}}function qr(e,t,n,o){let r=t[0]?.color;if(!r||r.alpha<1||t.some(({color:y})=>!y||F(y)!==F(r)))return;let s=y=>/^(background-)?color$/.test(o)&&Hr(y),a=({environment:y})=>n.find(b=>b.
environment.theme.name===y.theme.name),i=y=>o==="background-color"&&he(r)<Re&&y.environment.theme.scheme==="dark"==$e(r)>Vr&&y.box.computed("color")?.value===a(y)?.box.computed("color")?.value,l=new Set(
n.map(({declared:y})=>y?.value)).size>1,c=t.find(y=>{let b=a(y)?.color,O=b&&ne(b,y.environment.theme.scheme==="dark"?Ve:tn);return l&&O&&I(O,r)>=L&&(i(y)||!s(y))}),u=n[0]?.color?void 0:n[0]?.declared?.
declaration,d=u?.value.match(/--[\w-]+/)?.[0]??(u?.value.includes("\uE000")?u.utility?.step:void 0),m=d!==void 0&&he(r)<Re&&t.some(({environment:y})=>y.theme.scheme==="dark")&&!t.every(s);if(!c&&!m)return;
let f=c&&a(c),h=f?.color?`was ${p(A(f.color))} in ${C(f.environment.theme)}`:`came from ${p(d??"")}`,g=Ie((f?.declared??n[0]?.declared??e).declaration);if(g!==Ie(e.declaration))return{...E(e),subject:`\
unthemed ${o}`,verdict:"NEEDS_REVIEW",violation:`the ${Do[o]} of ${p(e.block.label)} ${h}, and this change makes it ${p(A(r))} in every theme`,remedy:`restore ${p(g)}, unless ${o==="background-color"?
"it is meant to look the same in every theme":"the background is fixed too"}`}}function Hr({box:e}){let t=Ae(e).filter(({certain:n,ink:o,ground:r})=>n||[o.setter,r.painter].every(s=>s&&!s.node.isRoot));
return t.length>0&&t.every(({ratio:n})=>n>=L)}function Po(e,t,n){let o=Ue(ge(e,t,n)?.text??"",t.theme.scheme);return o?.alpha===1?o:void 0}function*_o(e,t){let{base:n,head:o}=e;for(let r of o.judged){let s=T(n,r);if(!(!s||s.text===r.text))for(let a of new Set(
yn(n,s).map(({variable:i})=>i))){let l=a.startsWith("--")&&!t.has(a)&&rn(o).byName.has(a)?Kr(a,r,s,e):void 0;l&&(yield l)}}}function Kr(e,t,n,{base:o,head:r}){let[s,...a]=re(r,t),i=a.find(y=>y.entry===
s.entry&&y.theme.scheme!==s.theme.scheme&&ce(r,y));if(!i)return;let[l,c]=[s,i].map(y=>Po(r,y,e)),[u,d]=[s,i].map(({theme:y})=>{let b=re(o,n).find(O=>O.theme.name===y.name);return b&&Po(o,b,e)});if(!l||
!c||!d||!u||F(l)!==F(u)||F(c)!==F(l)||I(d,c)<L)return;let[m,f]=ge(r,i,e)?.through??[],h=f!==void 0&&n.text.includes(t.text.slice(m?.start,m?.end));if(!m||h||m.file.role!=="judged")return;let g=C(i.theme);
return{...m,subject:`unthemed ${e}`,verdict:"NEEDS_REVIEW",violation:`${p(e)} was ${p(A(d))} in ${g}, and this change leaves it ${p(A(c))} there, as in the default theme`,remedy:`give it a value for ${g}\
, unless what it is paired with is fixed too`}}var Yr={violation:"no token document declares which pairings carry text",remedy:`list them under ${p('$extensions["org.parley.pds"].pairings')} as ${p("{text, on, kind}")}`},Vo=B({name:"declared-contr\
ast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:_().min(1).
default(4.5),"large-text":_().min(1).default(3),"non-text":_().min(1).default(3),rules:D().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:Yr,*run(e,{rules:t,...n}){for(let o of e.judged)yield*Ct(o,n,e);t&&(yield*[...gt(e,n).map(({remark:o})=>o),...jt(e),...Gt(e),...Se(e),...Dt(e),...Lt(e)])},*compare({base:e,
head:t},{rules:n,...o}){for(let i of t.judged)yield*Ct(i,o,t);if(!n)return;let r=[...No({base:e,head:t}),...jt(t)];yield*[...new Map(r.map(i=>[`${i.file.path}\0${i.start}`,i])).values(),...Gt(t),...Se(
t),...Dt(t),...Lt(t)];let s=gt(t,o),a=s.flatMap(({failure:{ink:i,ground:l}})=>[i.declared,l.declared]);yield*Go({base:e,head:t},new Set(a.flatMap(i=>i?.declaration??[]))),yield*_o({base:e,head:t},new Set(
s.flatMap(({remark:i})=>i.tokens??[]))),yield*Wo(gt(e,o),s,{base:e,head:t},o)}});var Xr=/^(all|outline.*|box-shadow)$/;function*zo(e){for(let t of se(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:o}=t;if(!n.selectors.some(a=>/focus/i.test(a)))
continue;let r=et(e,t).find(({alternative:a})=>a.subject.states.some(Ge)),s=Zt(Pe(o.value)).some(a=>a.type==="ident"&&Xr.test(a.name));!r||!(o.property.startsWith("transition")?s:ut(o).length>0)||(yield{
...E(t),subject:"animated",verdict:"VIOLATION",violation:`${p(V(r))} animates its focus indicator with ${p(`${o.property}: ${o.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var Uo=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,Jr=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
Zr=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Qr=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,es=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/,
ts=rt(({is:e,node:{sources:t,attributes:n},scope:o})=>{let[r]=t;return vt(n.inert)||e.tag==="fieldset"&&vt(n.disabled)||r!==void 0&&Tn(o.analysis,r.file,r.file.facts.elements[r.index]?.tag??"")});function qo(e,t){
let{selector:n,pseudoElement:o}=t;if(o||e.is.tag==="iframe"||Zr.test(n)||e.is.tag==="a"&&Xt(t.alternative.subject.negated).includes("[href]")||Qr.test(n.replace(/:not\([^)]*\)/g,"")))return"never";if(!e.
is.element){if(t.block.scoped&&e.is.classes.length>0&&!t.block.written)return"never";let s=rs(t),a=t.block.scoped&&t.file.format.reader==="markup"&&!/:(:v-|:ng-)?(deep|global|slotted)/.test(n);return s===
"certain"&&a||s==="never"&&os(e)?"perhaps":s}if(e.parent&&ts(e.parent))return"never";let r=dt(nt(e.node).findLast(s=>e.node.contains(s))??e.node);return r===void 0?Pt(e).some(de)?"perhaps":"never":r&&
!ss(e)?"certain":"never"}function Pt({node:e}){return e.sources.flatMap(({file:n,index:o})=>n.facts.elements[o]??[]).flatMap(({tag:n,parent:o,component:r=""},s)=>s===0&&o===-1?[n,r]:[n])}var ns=$(e=>{
let t=new Map;for(let{all:n}of Fn(e))for(let o of n)for(let r of o.is.classes)je(t,r,o);return t});function os({is:e,scope:t}){return ns(t.analysis).get(e.classes[0]??"")?.every(o=>P(o.is.tag)&&dt(o))??
!1}function rs({selector:e,block:t,alternative:{subject:n}}){let{tag:o,keys:r,states:s}=n,a=s.some(d=>Ge(d)&&d!=="focus-within");if(r.includes("[tabindex=-1]")||e.includes("\uE000"))return"never";if(Jt(
n)||r.some(d=>es.test(d))||P(o??""))return"certain";if(o!==void 0&&!o.includes("-"))return"never";let i=r.some(d=>d.startsWith(De)),l=(i?[t.label.replace(/[:[].*/,"")]:r).map(oe);if(l.some(d=>Uo.test(
d.replace(/-variants$/,""))))return"never";let c=l.some(d=>de(d)&&!Jr.test(d)),u=i||r.every(d=>d.startsWith("[data-"));return!c&&!a?"never":u?"perhaps":"certain"}function ss(e){let{is:t,node:n,children:o}=e;
if(P(t.tag))return!1;let r=Object.keys(n.attributes).some(a=>/click/i.test(a))||de(n.attributes.role??""),s=R(e,30).some(a=>a!==e&&(a.is.element?.slot||dt(a.node)));return o.length>3||!r&&s||t.classes.
some(a=>Uo.test(oe(a)))}var is=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*Ho({nodes:e,focus:t}){for(let{node:n,fault:o,by:r}of t){let{tag:s,attributes:a={}}=e[n]??{},i=p(M(e,n));if(!Qe(e,n))if(o===
"covered"){let l=r===void 0?"something":p(M(e,r));yield{node:r??n,blame:[{node:r??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${l} wholly covers ${i} while that h\
as focus`,remedy:`set ${p("scroll-padding")} on the page to clear it, or leave room for it`}}else if(o==="unmeasured"){let l=`whether ${i} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:l,remedy:"tab to it and look"}}else{let l=s==="textarea"||"contenteditable"in a||s==="input"&&!is.test(a.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(c=>({node:n,property:c,state:"focus"})),verdict:l?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${l?" but the caret":""} changes when ${i} takes keyboard focus`,remedy:`add a ${p(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var as=/^(on:?|@|v-on:|x-on:|\(|while)focus(in)?(\W|$)/,ls=/^mat-?[a-z-]*(button|fab)$/,cs=/focus-within:|has-\[?:?focus/,ds=/data-\[?focus/,us=10,ms=/\[(data|aria)-(selected|highlighted)/,fs=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,
Ko=/(input|textarea)(__control|[-_]+field)?$/i,ps=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function _t(e){return e.replace(/(?<=.)[-_].*/,"")}function kt({declarations:e}){
return e.some(({property:t,value:n})=>!(t.startsWith("outline")&&/^(none|0)/.test(n)))}var hs=$(({files:e})=>{let t=new Map;for(let n of e.filter(z).flatMap(({facts:o})=>o.blocks))if(kt(n))for(let o of n.
selectors.filter(r=>/focus/i.test(r)))for(let r of o.match(/(?<=\.)[\w-]+/g)??[])je(t,_t(r),n);return t});function Yo(e){let{node:t,scope:n}=e,o=t.parent?.hasOpenList===!0&&cs.test(n.file.text);return t.
hasUnknownClasses||t.hasOpenList||Kn(e)||o}function Xo(e,t){let{node:n,is:o,scope:r,matches:s}=e;if(ms.test(t.selector)||xs(r.analysis,t.file).has(t.selector)||R(e,us).some(h=>h.is.classes.some(g=>ds.
test(g)))||Object.keys(n.attributes).some(h=>as.test(h))||Object.keys(n.attributes).some(h=>ls.test(h))||ys(e)||ks(r.analysis,t.file).has(Vt(t.selector))||!o.element&&ws(r.analysis,t.file).has(Vt(t.selector)))
return!0;let a=t.alternative.compounds.flatMap(({keys:h})=>h.filter(g=>g.startsWith(".")).map(g=>g.slice(1))),i=new Set(s.filter(Te).map(({block:h})=>h)),l=new Set(t.block.selectors.map(h=>/:focus|focus/i.
exec(h)?.[0].toLowerCase()));if(l.size===2&&!l.has(void 0)&&be(t.block,/^(box-shadow|border|background)/))return!0;let c=new Set(o.element&&r.file.facts.moduleKeys.map(({name:h})=>oe(h))),u=h=>!i.has(
h)&&!ln(h.selectors).some(g=>c.has(oe(g)));if(gs(r.analysis,t).some(u)||o.classes.some(h=>fs.test(h)&&!Cn(r.analysis,r.file,h)))return!0;let d=o.element?o.classes.map(_t):[...a.map(_t),...a.length>0?[
"focus"]:[]],m=h=>r.file.format.reader==="script"&&o.element?.component===""&&/ \S*:focus\S*$/.test(h),f=({selectors:h})=>!o.element||h.some(g=>/focus-within|[^:]focus+ed|[.-]focus\b/.test(g)||m(g));return d.
some(h=>hs(r.analysis).get(h)?.some(g=>!i.has(g)&&f(g)))}function ys(e){let{analysis:t,file:n}=e.scope;if(!/^(input|select|textarea)$/.test(e.is.tag))return!1;let o=W(t,n).some(({utilities:s,file:a,config:i})=>{
let l=[a,i].some(c=>/\bstrategy: ["']?class/.test(c?.text??""));return s.makesCss(s.classOf("form-select"))&&!l}),r=e.contenders("--tw-ring-shadow").length>0||e.contenders("--tw-ring-color").some(({declaration:s})=>s.
value==="transparent")||e.contenders("box-shadow").some(({declaration:s})=>!s.value.includes("--tw-ring-shadow"));return o&&!r}function gs(e,{file:t,block:n}){return(n.written==="template"&&(t.text.includes(
":host")||t.facts.imports.some(({specifier:s})=>/^lit(-element)?$/.test(s)))?[t,...sn(e).get(t)??[]]:n.scoped&&t.format.reader==="styles"?[t]:[]).flatMap(s=>bs(e,s))}var bs=$((e,{facts:t})=>t.blocks.filter(
n=>kt(n)&&n.selectors.some(o=>/:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.test(o)))),ws=$((e,{facts:t})=>{let n=t.blocks.flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^.*?:focus\S*(?= )/.exec(
o)?.map(Vt)??[]))}),ks=$((e,{facts:t})=>{let n=t.blocks.filter(kt).flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^(.+)\.[\w-]*focus(ed)?$/.exec(o)?.[1]??[]))}),xs=$((e,{facts:t})=>{let n=r=>r.conditions.
some(s=>/^@include.*focus/i.test(s))&&kt(r),o=t.blocks.filter(n).flatMap(r=>r.selectors);return new Set(o.map(r=>r.replace(/::?(before|after)$/,"")))});function Vt(e){return e.replace(/:focus(-visible|-within)?/g,
"").replace("()","")}function Jo(e,{block:t,alternative:{compounds:n,subject:o}}){let{is:r}=e,s=r.element?r.tag===""&&Pt(e).some(l=>Ko.test(l)):(r.tag===""||r.tag==="input")&&Ko.test(e.node.is.label.replace(
/^input/,"")||t.label),a=!r.element&&r.tag==="input"&&o.keys.length===0&&n.length===1;return!(Qn(e)||s)||a||!r.element&&ps.test(`${r.label} ${t.label}`)?void 0:(e.computed("border-top-width")!==void 0||
e.scope.isReset||!/^(input|textarea|)$/.test(r.tag))&&Gn(e).length===0?"bare":"framed"}var vs=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,Qo=B({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({animated:D().default(!1),caret:D().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:[
"focus"],look:Ho,run:(e,t)=>Zo(e,void 0,t),compare:({base:e,head:t},n)=>Zo(t,e,n)});function*Zo(e,t,{animated:n,caret:o}){let r=Y(e,e.judged,Os).flatMap(s=>Dn(e,s).flatMap(a=>$s(a,s.block,o,t)??[]));for(let s of v(
r,({culprit:a})=>`${a.file.path}\0${a.declaration.start}`).values()){let a=s.filter(c=>c.certain),[i,...l]=a.length>0?a:s;i&&(yield As(i,l,e))}yield*Se(e),n&&(yield*zo(e))}var zt="--tw-ring-color";function Os({
kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:o})=>/^(all|outline(-(style|width|color))?)$/.test(o))&&!t.some(o=>vs.test(o))}function $s(e,t,n,o){let r=e.via??e.matches.find(
w=>w.block===t),s=r?qo(e,r):"never";if(!r||s==="never")return;let a=r.requirements.filter(({kind:w})=>w!=="state"),i=X(e.node,Z(e)[0]).assuming(a),l=i.assuming(nt(e.node).flatMap(En)),c=eo(l),u=l.is.tag===
"input"&&Vn(l)===0;if(c?.block!==t||u||no(l,i))return;let d=Jo(i,r),m=Xo(i,r),f=m||Yo(i);if(n&&(d==="bare"||d&&f)||f&&(s==="perhaps"||e.is.element&&!P(e.is.tag)))return;let h=d==="bare"||n&&d!==void 0,
g=s==="certain"&&!f&&!h,{element:y}=e.is,b=g&&(lo(e.scope.analysis,e.scope.file,y)||Mn(e)),O=y!==void 0&&o!==void 0&&b&&!Be(o,c),k=l.contenders("outline-style").some(({declaration:w,requirements:S})=>w.
start!==c.declaration.start&&/^(none|0)\b/.test(w.value)&&l.situation.meets(S)==="yes");return{...Ss(l,c),hasCaret:h,unseenRing:to(l,i),isOneOfMany:k,isUnused:b,isUnlikely:m,certain:g&&(!b||O)}}function Ss(e,t){
let[n,o]=[e.computed("box-shadow"),e.computed(zt)];if(n!==void 0&&Te(n.match)&&n.declaration.utility?.step!=="0"&&o?.value==="transparent"&&o.file.role==="judged")return{culprit:o,outranked:void 0};for(let s of[
"box-shadow","outline-style"]){let a=s==="box-shadow"?e.computed(s):t,i=e.contenders(s).find(({match:l,declaration:c,requirements:u})=>c.start!==a?.declaration.start&&Te(l)&&!l.selector.includes(":-mo\
z-")&&!/^(none|0)$|transparent/.test(c.value)&&e.situation.meets(u)==="yes");if(i&&a?.file.role==="judged")return{culprit:a,outranked:i.match}}return{culprit:t,outranked:void 0}}function As(e,t,n){let{
culprit:o,unseenRing:r}=e,s=Ne(pe([e,...t].map(c=>p(V(c.culprit.match)))),"and",3),{tag:a,keys:i}=o.match.alternative.subject,l=["box-shadow",zt].includes(o.declaration.property);return{...E(o),subject:a===
void 0||o.block.element!==void 0?"outline":`outline ${a}`,measure:i.length>0?1:2,cause:"outline",steady:[e,...t].some(({isUnused:c})=>c),isWeak:[e,...t].every(({isUnlikely:c,hasCaret:u})=>c||u&&ie(n,o.
file)),verdict:e.certain?"VIOLATION":"NEEDS_REVIEW",violation:r?`the focus ring of ${s} is ${p(A(r))}, as the ground around it is`:`the focus ${l?"ring":"outline"} is removed from ${s}, and ${Ts(e)}`,
remedy:Rs(e)}}function Ts({hasCaret:e,outranked:t,certain:n}){return e?"only the caret shows focus":t?`this outranks the one that ${p(V(t))} draws`:n?"nothing shows focus in its place":"if the keyboar\
d reaches it nothing here shows focus"}function Rs({culprit:e,isOneOfMany:t,unseenRing:n}){let{match:o,declaration:r}=e;if(n)return"give the ring a colour that stands out from that ground";if(r.property===
zt)return"give the ring a colour that stands out from its ground";if(o.isInline&&o.block.written!=="system")return`take ${p(r.property)} out of the element's own style${t?`, and give it a rule for ${p(
":focus-visible")}`:""}`;if(r.value.includes("--tw-outline-style"))return`add ${p("focus-visible:outline-solid")}`;let s=p(Cs(e));return o.states.includes("focus-visible")?`${t?"":"delete the removal,\
 or "}write ${s} in its place`:t||r.property==="all"?`add ${s}`:`delete the removal, or add ${s}`}function Cs({match:{selector:e},declaration:t}){if(t.utility)return"focus-visible:ring-2";let n=e.includes(
De)?"&":e.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/,"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var er=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,tr=/^(opacity|visibility|.*color|fill|stroke|background|(box|text)-shadow|filter|outline.*|animation-timing-function)$/,
Es=5,Is=16,nr=/^(-\w+-)?(animation|display$|visibility$)/,or=B({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["st\
yles","markup"],needsUse:!0,isLocal:!0,options:()=>({fades:D().default(!1),brief:D().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:Bs,
*run(e,{fades:t,brief:n}){let o=new Set;for(let r of se(e,s=>s.includes("animation"))){let{block:s,declaration:a}=r,i=a.property.startsWith("-")&&Gs(s);if(s.kind!=="style"||Ce(s)!=="all"||i)continue;let l=j(
r,e);if(l.length===0)continue;let c=ut({...a,value:kn(e,r)}).filter(y=>Fs(y,ao(e,r.file,y),t)),u=c.length>0&&!Ns(e,s)&&!Ls(e,He(e,r.file)[0]),d=y=>(n||!js(Oe(y,r)))&&Ps(y,r),m=u?l.find(d):void 0,f=r.file.
facts.elements[s.element??-1]??a;if(!m||o.has(f))continue;o.add(f);let[h=""]=c,g=a.utility?`motion-safe:${a.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...E(r),subject:"\
animation",cause:"animation",isWeak:ie(e,r.file)&&Ds(m),verdict:"VIOLATION",violation:`${p(s.label)} runs ${h?`the animation ${p(h)}`:"an animation"} for people who asked for less motion too`,remedy:a.
utility?`write ${p(g)}`:`add ${p(g)} to it, or one such rule for every element`}}}});function*Bs({purpose:e,nodes:t,animations:n},{fades:o}){for(let{node:r,name:s,properties:a}of e==="still"?n:[]){let i=G(
t,r).slice(0,3).flatMap(c=>[t[c]?.attributes.class,t[c]?.attributes.role]),l=a.every(c=>tr.test(c));t[r]?.style.visibility!=="visible"||l&&!o||er.test(`${s} ${i.join(" ")}`)||(yield{node:r,blame:[{node:r,
property:"animation-name"}],verdict:s?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${p(M(t,r))} goes on ${s?`running the animation ${p(s)}`:"moving by script"} when the browser asks for r\
educed motion`,remedy:s?`set ${p("animation: none")} under ${p("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${p("(prefers-reduced-motion: no-prefe\
rence)")} matches`})}}function Fs(e,t,n){return t.some(({block:o})=>Ce({...o,conditions:o.conditions.slice(0,-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:o})=>o.declarations.
some(({property:r})=>!tr.test(Yt(r))))}var Ms=$(e=>{let t=Y(e,e.files,n=>Ce(n)==="reduced");return new Set(t.flatMap(({block:n})=>n.declarations.map(({property:o})=>o)))}),Ws=$(e=>Y(e,e.files.filter(z),
({selectors:t,declarations:n})=>t.some(o=>/reduced?-?motion\S* \*/i.test(o))&&n.some(({property:o})=>nr.test(o))));function Ls(e,t){return Ws(e).some(({file:n})=>t.load(n))}function Ns(e,{declarations:t}){
return t.some(({property:n,value:o})=>n===Kt?/motion/i.test(o):n.includes("animation")&&qe(o).some(({name:r})=>Ms(e).has(r)))}function js(e){let[t="",n=""]=["duration","iteration-count"].map(i=>e.computed(
`animation-${i}`)?.value),o=i=>Pe(i).filter(l=>l.type==="number"),r=o(t).find(({unit:i})=>i.endsWith("s")),s=(r?.value??0)/(r?.unit==="ms"?1e3:1),a=o(n).find(({unit:i})=>i==="")?.value??1;return!/\binfinite\b/.
test(n)&&s*a<=Es}function Ds(e){let t=At(e,"width")===void 0&&ot(e)?e.parent:e;return["width","height"].every(n=>((t&&At(t,n))??1/0)<=Is)}function Gs({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.
test(t))}function Ps({matches:e},{file:t,block:n,declaration:o}){let r=e.filter(i=>Ce(i.block)==="reduced"),s=i=>r.some(l=>l.block.declarations.some(({property:c})=>i.test(c)));return s(nr)?!1:r.length>
0&&!s(/transition|scroll|transform|^--/)||!er.test(`${qt(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${o.value}`)}var rr=B({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:o}){let r=t.filter(({tag:f})=>f==="html"||f==="body"),s=r.map(({style:f})=>f["overflow-x"]).find(f=>f!=="visible");if(e!=="narrow")return;let a=s==="hidden"||s==="clip",i=r.some(({attributes:f})=>f.
dir==="rtl"),l=({x:f,width:h})=>h===0?0:i?-f:f+h-n.width,c=f=>f?l(we(f.box,{...f.clip,x:i?-1e6:f.clip.x})):0,u=({lines:f,style:h})=>h["overflow-x"]==="visible"?Math.max(0,...f.slice(0,1e3).map(l)):0,d=[
...t.entries()].filter(([f,h])=>{if(Math.max(c(h),u(h))<.5)return!1;let g=G(t,f).slice(1).flatMap(b=>t[b]??[]),y=b=>!r.includes(b)&&(b.style["overflow-x"]??"visible")!=="visible";return!g.some(b=>c(b)>=
.5||y(b))&&![h,...g].some(({style:b})=>b.position==="fixed")}),m=t.findIndex(({tag:f})=>f==="body");for(let[f,h]of d.length>0?d:[...t.entries()].slice(m,m+1)){let g=Math.round(Math.max(c(h),u(h)))||o-
n.width,{x:y,width:b}=h.box;if(a&&(d.length===0||y>=n.width||y+b<=0||h.style.position==="absolute"||xe(t,f)===""))continue;let O=u(h)>0&&(c(h)<.5||h.style.display==="inline");yield{node:f,blame:_s(t,f,
O),verdict:a?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:M(t,f),violation:`at ${n.width} px the page ${a?"is cut off":"scrolls sideways"}: ${O?"the text of ":""}${p(M(t,f))} stands out by ${g} p\
x`,remedy:Vs(h,O)}}}});function _s(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:o=-1,box:r}=e[t]??{},s=Ze(e,t).find(a=>/^(img|pre|video|iframe)$/.test(e[a]?.tag??"")&&(e[a]?.box.width??
0)>(r?.width??0)*.8);return[...["min-width","width"].map(a=>({node:t,property:a,except:/^(0|0px|auto|100%|initial)$/})),...e[o]?.style.display?.includes("grid")?[{node:o,property:"grid-template-column\
s"}]:[],...s===void 0?[]:[{node:s,property:"width"}]]}function Vs({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${p("overflow-x: auto")}`:t?`let it wrap, with ${p("o\
verflow-wrap: anywhere")}`:`let it shrink with ${p("max-width: 100%")}, or let its row wrap`}var zs=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${p("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${p("<label>")} to it, or give it an ${p("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${p("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${p("alt")}, or write ${p('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${p("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${p("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${p('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${p("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${p("lang")} attribute`}],sr=B({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:en(Qt()).default([])}),*look({nodes:e,axe:t,view:n},{rules:o}){for(let r of t){let{node:s,rule:a,help:i,detail:l}=r;if(!o.includes(a)||qs(e,r))continue;let[c,u]=[e[s]?.text,
p(M(e,s))],d=zs.find(h=>h.rules.test(a)),m=d?.fault??`fails: ${p(l||i,160)}`,f=Us(r);yield{node:s,blame:f,isOfMarkup:f.length===0,verdict:"VIOLATION",subject:a,violation:`${c?`${p(c,32)} in `:""}${u} ${m}${An(
n)} (axe-core's ${p(a)})`,remedy:d?.remedy??`mend the markup: ${Ut(i).replace(/^[A-Z](?=[a-z])/,h=>h.toLowerCase())}`}}}});function Us({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function qs(e,{rule:t,node:n}){let o=({visible:r,attributes:s},a)=>r&&/^((alert)?dialog|menu|listbox)$/.test(s.role??"")&&!G(e,a).includes(n)&&G(e,a).
some(i=>/absolute|fixed/.test(e[i]?.style.position??""));return t==="aria-hidden-focus"&&e.some(o)}var fe=.05,ir=B({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:_().positive().default(24),spacing:_e(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:o}){if(t!=="main")return;let r=e.flatMap((i,l)=>$n(i)&&i.visible&&!Qe(e,l)?[{at:l,node:i,area:Hs(
e,l)}]:[]),s=({width:i,height:l})=>Math.min(i,l)<n-fe,a=(i,{x:l,y:c,width:u,height:d})=>{let[m,f]=[l+u/2,c+d/2],h=On({x:m,y:f,width:0,height:0},n/2-fe);return r.every(({at:g,area:y})=>{if(g===i)return!0;
let b=Math.hypot(y.x+y.width/2-m,y.y+y.height/2-f);return ke(we(h,y))===0&&!(s(y)&&b<n-fe)||G(e,i).includes(g)})};for(let{at:i,node:l,area:c}of r){if(!s(c)||Math.min(c.width,c.height)<=2||Ys(e,i)||Xs(
l))continue;let u=c.width>=n||/[\p{L}\p{N}]{2}/u.test(xe(e,i))||Ks(l);if((o==="all"||o==="text"&&u)&&a(i,c))continue;let d=["height","width"].filter(f=>c[f]<n-fe),m=l.style.display==="inline"?"display\
: inline-block; ":"";yield{node:i,blame:d.map(f=>({node:i,property:f,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:M(e,i),measure:Math.round(n-Math.min(c.width,c.height)),
violation:`${p(M(e,i))} is a target of ${Math.floor(c.width+fe)} by ${Math.floor(c.height+fe)} px, and needs ${n} by ${n}`,remedy:`give it ${p(m+d.map(f=>`min-${f}: ${n}px`).join("; "))}, or padding`}}}});
function Hs(e,t){let n=a=>{let i=[a,...Ze(e,a)].flatMap(l=>{let c=e[l];return c&&c.style.visibility==="visible"?[we(c.box,c.clip)].filter(u=>ke(u)>0):[]});return i[0]?[vn(i[0],i)]:[]},o=e[t]?.tag==="i\
nput"?Sn(e,t).filter(a=>e[a]?.tag==="label"):[],r=[t,...o].flatMap(n),s=({width:a,height:i})=>Math.min(a,i);return r.sort((a,i)=>s(i)-s(a)||ke(i)-ke(a))[0]??{x:0,y:0,width:0,height:0}}function Ks({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function Ys(e,t){let n=G(e,t),o=n.findIndex(r=>!/^(inline|contents)/.test(e[r]?.style.display??""));return xe(e,t)!==""&&n.slice(1,o+1).
some(r=>/[\p{L}\p{N}]/u.test(e[r]?.text??""))}function Xs({tag:e,attributes:{type:t=""},style:n,box:o}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
o.width===13&&o.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&o.width>=24&&o.height>=(t==="range"?16:19)}var Js=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,Zs=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,Qs=/desc|text|note|terms|hint|help|message/i,
ei=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[ti,ar]=[2,20],ni=rt(({is:e})=>Js.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function oi(e,t){if(Un(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=qn(e);if(/\bcode\b/.test(n))return;if(ei.test(n))return t<10?"interface":void 0;if(ni(e)||Zs.test(n)||at(e))return"interface";if(!e.is.element)return t<11||le(e)>ar||Qs.test(
n)?"running":void 0;let o=le(e);return o>ar?"running":o>=ti||st(e)!==e.is.element.text?"interface":void 0}function lr(e,t,n,o){for(let r of j(e,o)){let{pixels:s,declared:a}=St(r);if(s===void 0||s>=n||
a?.declaration!==e.declaration)continue;if((r.is.element?R(r).filter(l=>ae(l)&&St(l).declared===a):[r]).some(l=>oi(l,s)===t))return Math.round(s*100)/100}}var ri=4,cr=30,si=10,ii=1.5,ai=/^(body|p|blockquote|article|button|input|select|textarea)$/,li=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,ci=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
dr=B({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({floor:_().positive().
default(12),"prose-floor":_().nonnegative().default(0),labels:D().default(!0),role:_e(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{
labels:!0},*run(e,{floor:t,"prose-floor":n,labels:o,role:r}){for(let s of se(e,a=>a==="font-size"||a==="font")){let{block:a,declaration:i}=s;if(a.kind!=="style"||di(s,e))continue;let l=pi(s,e),c=r==="\
any"||(l??0)>=t?l:lr(s,r,t,e);if(c===void 0||c<ri||c>=Math.max(t,n)||a.conditions.some(b=>/\bprint\b/.test(b)))continue;let u=b=>yi(b)?Math.max(t,n):t,d=et(e,s).find(b=>hi(b)&&c<u(b)),m=t-c,f=!o&&mi(s,
e),h=b=>f?m>ii&&le(b)>=cr:fi(b,m),g=!o&&!j(s,e).some(h);if(!d||g)continue;let y=i.value===`${c}px`?`${c}px`:`${p(i.utility?.name??i.value)} (${c}px)`;yield{...E(s),subject:"font-size",cause:`${c}px`,measure:-c,
tokens:qe(i.value).map(({name:b})=>b),verdict:"VIOLATION",violation:`${p(V(d))} sets its text to ${y}, below the floor of ${u(d)}px`,remedy:`use at least ${u(d)}px; if it then does not fit, say less o\
r give it more room`}}}});function di({file:e,block:t},n){return t.written==="object"&&t.element!==void 0&&Rn(n,t)||Ht(e.facts,t.element)}var ui=$((e,{files:t})=>{let n=t.flatMap(o=>q(e,o)).flatMap(o=>o.
declarations);return v(n.filter(({property:o})=>o==="font-size"),({value:o})=>o)});function mi({file:e,declaration:t},n){return(ui(n,an(n,e)).get(t.value)??[]).length>=si}function fi(e,t){return le(e)>=
cr?!0:t<=1||at(e)||e.is.element&&!R(e,10).some(Q)?!1:P(e.is.tag)||de(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!_n(e)&&Pn(e)===0&&!ot(e)}function pi(e,t){let[n]=Xe(t,
e),o=Ln("font-size",e.declaration.property,ye(t,e,n).text.trim()),r=gn(t,o,n);return typeof r=="number"?r:void 0}function hi(e){let{tag:t="",keys:n,pseudoElement:o}=e.alternative.subject,r=o==="before"||
o==="after"||/^(sub|sup|rt|i|svg|text|tspan)$/.test(t);return t!=="html"&&!n.includes(":root")&&!r&&!ci.test(V(e).split(" ").at(-1)??"")}function yi(e){let{tag:t="",keys:n}=e.alternative.subject,o=e.file.
facts.elements[e.block.element??-1]?.classes??[];return(ai.test(t)||n.some(r=>/^\.(btn|button|prose)$/.test(r)))&&!li.test([V(e),...o].join(" "))}var um=[Vo,Qo,or,rr,sr,uo,ir,dr],gi=`### Declared colours with too little contrast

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

Text is measured against its ground with no browser, in each theme, at rest, under the pointer, with focus, in the
stripes of a table, and under a variant for an attribute, such as \`aria-selected:\`. The colours may come from one rule
or class list, from ancestors, or from a component that the element renders. Pairings in a token document and components
in \`DESIGN.md\` count too. Text needs 4.5:1; large text and graphics need 3:1. Alpha and opacity count. Colours have
eight bits a channel, as on a screen, and the ratio is never rounded up.

Text is written words, a directive such as \`v-text\`, a translation such as \`<FormattedMessage>\`, or an expression that
may come to words, such as \`{formatFare(fare)}\`. \`{children}\`, a \`map()\` and a call that is named for markup, such as
\`renderRow()\`, are not text. Inserted markup is text where one class or rule gives its holder both a colour and a line
height, as \`prose\` does, and none colours its paragraphs.

It blocks when both colours are certain: below those floors where one element states both, and below 3:1 through
ancestors or a theme switch. Where a state or a condition that source does not settle picks among grounds, it blocks if
the text is below 3:1 on each. A translucent fill needs no known ground if the pair is below 3:1 whatever shows through,
and an opacity need not be known if the pair is below 3:1 without it. Where a component sets only one of the two, it is
judged where it is rendered, in its own state and branch: in up to six of its callers, layouts or router outlets. It
blocks if it fails there, and is not reported if it can be read in any of them. A caller that paints a ground unlike the
page has the text of its components judged on it, two components deep. Where other callers show that text too, the
finding stands at the ground. Components are followed through \`memo\`, \`lazy\`, \`styled()\`, parts such as \`Card.Body\`,
\`useRender\`, routers, headless libraries and the names that Nuxt gives them. A portal's content stands in the page's
\`body\`. A pair from a stylesheet is not reported if a caller's rule mends it in every such place. Where a component or
the browser gives an element its ground and its text is inherited, the finding stands at that element. Where a token's
value is the cause, the finding stands at the token, once, and a place that failed before stays existing. Text that
failed only on pale grounds, and that a change makes fail on a dark one, is new, and so is the reverse. Text that failed
is worse only if its ratio falls by more than 0.2, or by less where it is near 1:1. It stays existing where a renamed
token or a new component moves the finding, and its file shows the same text in the same colours.

A tag's props decide the conditions on them inside its component, and the arms of a \`cva\` or \`tv\` recipe. A prop that the
tag leaves out has its default. It is unknown where an expression or a spread gives it, the component sets it, or a
wrapper or \`cloneElement\` may add it. Markup in a prop, a named slot or a snippet stands where the component shows that,
and a nested route in its layout's outlet. With two such places, or none, the ground is a guess.

A button, a select and a text field have the browser's own text colour, and a text field its fill, where every
stylesheet was read and no script may set the colour scheme. An element also has the classes that its CSS module
\`composes\`.

Of two utilities for one property, the later in Tailwind's own order wins, in an \`@apply\` too. Where the list goes
through a helper that leads to tailwind-merge, the later in the list wins, and that includes the classes which a caller
hands it. A helper that cannot be read is taken to merge if it is called \`cn\`.

These are advice:

- A fixed colour on a ground that stays a guess. In the default theme it must be below 1.5:1, and not white. A page
  whose colour cannot be read, or that has a small picture, is guessed to be as light or as dark as its theme.
- Text that nothing colours in the dark theme, on a ground that turns dark, where a script or an unread stylesheet may
  colour the page. With neither, it blocks.
- Text whose colour for the dark theme the change takes away, or makes hold in the light theme too.
- A class list that gives text and its ground one colour.
- One more use, at 3:1 or above, of a pair that the base has.
- Text that most likely failed before, where the change only takes a doubt away, and leaves the text's own file alone.
  Below 1.5:1 it must leave all around the text alone too.
- A placeholder below 1.5:1.
- Two tokens that one theme takes below 3:1, on a ground that stays a guess.
- \`dark:\` classes that follow the system's scheme, where the tokens follow a class. It is said once, at Tailwind's setup.
- Literal colours in an app's unused components and rules. An audit names one such fault in each
  file. Text below 3:1 in a component that a change adds still blocks.
- An \`svg\` that is written out with one \`fill\` or \`stroke\`, or with none and so black, by the floors of an icon.
- A pair in a class list that gets more classes at run time. An audit leaves it out.
- A recipe's variant that no caller picks, in a package that is not published.
- A colour or a token that followed the theme, be it of text, a ground, a border or a shape, and that the change makes
  the same in every theme. This needs only one half of the pair, so it also speaks where a library paints the other.
- A colour that a theme turns from dark to light or back, in one rule with a Sass or Less variable that cannot be read.
- Text on a box's ground under NativeWind, where no colour is inherited.
- An arm of a condition on a caller's ground, if it is below 1.5:1 there in the default theme.

An icon blocks below 1.5:1 when both colours are certain, and one stays fixed while the other follows the theme. In the
default theme, a vivid one must be below 1.15:1. Any other icon is advice, and only below 1.15:1, where it cannot be
seen. An icon of Lucide, Heroicons, Tabler, Phosphor, Radix, Remix, Feather, react-icons, Octicons or unplugin-icons has
the colour of its \`color\` attribute, or else the one that it inherits. One with a fill or a stroke other than
\`currentColor\` is not judged.

An audit leaves out a guess in unused code, an icon on a guessed page, a drawing that is faint in the default theme, and
uncoloured text beside an unread stylesheet. In an app it also leaves out a guess where no text is seen.

Where a styled component chooses both colours by conditions, among strings and members, each arm is judged. The two arms
of a condition are never paired, nor are two values of a recipe's variant, two skins, or the stylesheets of two pages.
Text is paired with each written arm of an ancestor's ground unless it has a condition of its own. A script's test for
the scheme, such as \`isDark\`, goes the way that the theme does, for a class and for an element in JSX or under \`v-if\`.
These make a colour a guess:

- A class that daisyUI, an unread plugin or an unread part of the theme may supply.
- Beside a stylesheet that was not read: a shared rule for a state such as \`:hover\`, or a tag's rule on an element that
  has a styled class. The stylesheet of a known widget, such as a map, is taken to style only classes.
- A spread of the component's props, unless the caller is known and gives no classes.
- Under UnoCSS or Windi CSS, a class that Tailwind lacks, or an attribute such as \`text\`.
- A \`ThemeProvider\` around one part of a component.
- A token that a script sets, unless it only repeats the value of a stylesheet.
- An attribute that selects one of the project's Angular directives, if that styles its host.
- A class of a CSS module that is picked at run time.
- A positioned sibling that the text is raised over with \`z-index\`.
- A stylesheet in a bundled app's \`public\` or \`static\` folder that nothing names.
- A Sass mixin that nests a rule for the state, the content of an \`@include\`, or an \`@extend\` in a more specific rule,
  where that sets the colour.
- A selector that names a styled component, as \`\${Icon}\` does.
- The app's stylesheets, for a long page that has its own styles and only a script that cannot be followed.
- A \`ref\` or \`bind:this\` on the element, by which a script adds classes to it.
- An inline style that cannot be read, for the colours that the element does not set itself.
- A component with \`asChild\` and its child, where both set the colour.
- A blend mode, a strong filter or an inner shadow that recolours it, and keyframes or a prop of Framer Motion's that
  set a colour.
- A picture or a fill just before the text, which the text is pulled or stacked over.

Text inside an element with a gradient blocks only if it is below 3:1 on every stop. On its own gradient, it blocks if
one stop is below 3:1 or none reaches 4.5:1. A link or a button with an \`aria-label\` and no written words, and text in a
font of icons, need 3:1.

A page, or a part of one, that is always dark is judged in that theme alone, and a component that each caller or layout
holds in one theme, by a class or a provider's \`forcedTheme\`, is not judged in another. An app with a \`defaultTheme\` for
next-themes or for a provider of its own, or a \`defaultMode\` for mode-watcher, has that theme alone, if nothing that it
loads can set another. A library's skin is judged in an app only if the app's code names it. Disabled controls, text
that a theme hides or inverts, text for paper or for a narrow window's own colours, logos, huge text that cannot be
selected and a syntax highlighter's theme are not reported. Themes past the first 32 are not measured, and the rule says
so.

Counterexample: \`.hint { color: #aaa; background: #fff }\`, which is 2.32:1.

Remedy: darken or lighten one of the two colours, or use one that follows the theme. The finding gives the nearest shade
that passes, as a class where the colour is one. The shade of a state moves with it where the two would meet. Where no
one shade suits both themes, it names the project's own colour that looks the same and follows the theme, or a class for
\`dark:\`. For text far below its floor, it names the theme's colour for that ground, such as \`primary-foreground\`. Each
is first tried on the other text that it would paint.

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
too, and so does a later rule that cancels the ring which stood in for it. A ring in the colour of its ground shows
nothing.

It is a violation when the Tab key stops at the element and nothing shows focus. It is for review when a class that no
markup shows, a mixin, a script, a wrapper in the same CSS module or another sheet of the same shadow root may show it,
and in an app's unused components and rules, unless a change adds that component. An audit leaves out a removal beside
which something else seems to show focus, and in an app one from a text field. The ring of Tailwind's forms plugin
counts. A colour for a border that is not there does not. A text field's caret counts: one with a border is for review,
and one without is not reported. \`caret: false\` holds text fields to the same test as other controls. Removals for
pointer focus alone, on elements that the Tab key skips, such as a link with no address or a control in a headless
library's menu or an inert part, and on inputs with \`opacity: 0\`, are not reported.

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
sits under \`no-preference\`, or when a reduced-motion rule anywhere in the project reaches its element, its keyframes or
a variable that it uses. So is every animation in an app that stills all elements under a class such as
\`.reduced-motion\`. Fades and progress indicators are not reported. Nor is an animation that is over within five seconds,
unless the option \`brief\` is on or the rule's severity is raised. An app's audit leaves out what is 16 pixels or
smaller. It does not block by default.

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

Below 12 CSS pixels many readers cannot make the letters out. The size is followed through tokens and through the root's
own font size. Sizes that depend on a parent, such as \`em\`, cannot be known from source and are not judged; nor are
icons, superscripts, text in SVG and print styles. Badges, capitals and single words are left out, and within a pixel of
the floor only running text counts. A size that a package writes ten times or more is a step of its own, at which only
running text below 10.5 pixels counts. The option \`labels\` reports them all, as raising the rule's severity does. It
does not block by default.

Counterexample: \`.fare-note { font-size: 0.625rem }\`.

Remedy: use at least 12px. If the text then does not fit, say less or give it more room.
`,mm=Jn(gi,"pack a11y","pack").rules;export{um as detectors,mm as rules,gi as text};
