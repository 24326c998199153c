import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Je,b as Le,c as pn,d as hn,f as yn,g as bn,h as j,i as We,j as le,k as gn,l as ce,m as Pe,n as xn,o as vn,p as On}from"./chunk-IBR2MLNQ.js";import{a as ln,b as cn,d as Me}from"./chunk-2MO535KY.js";
import{b as Ze,c as kn}from"./chunk-23XX6YPN.js";import{a as ae,b as Y,c as L,d as Fe,e as dn,f as un,g as mn,h as K,i as fn}from"./chunk-H74WGFMH.js";import{a as de,b as je,c as $n}from"./chunk-SGFTVCQU.js";
import{c as He,f as Ht,g as E,i as se,m as Ke,n as rn,o as sn,p as Ne,q as Xe}from"./chunk-2MU5CDLJ.js";import{$ as nn,B as Ye,H as q,J as Yt,K as Kt,L as Xt,M as Jt,N as Zt,U as Qt,W as en,Y as tn,
Z as Ie,_ as ie,a as jt,aa as T,ba as on,ca as H,da as Be,h as _t,t as zt,u as Vt,y as U}from"./chunk-62R2OG5X.js";import{a as re,o as Ee,p as F,q as Dt,v as Gt}from"./chunk-7YFCQUPR.js";import{
c as qt}from"./chunk-LTE4QWIR.js";import{a as wn}from"./chunk-6XBRPKEY.js";import{a as te,b as Mt,c as ne,d as Ft,e as B,f as Te,h as Lt,j as Ce,k as Wt,l as oe,n as Pt,o as R}from"./chunk-NY3BWE2Z.js";
import{f as Ut}from"./chunk-O6RKNN6Q.js";import{a as an}from"./chunk-EIZHR64S.js";import"./chunk-L6V6RLEW.js";import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";import{
a as Nt}from"./chunk-XYDV23V3.js";import{a as P,d as V,e as ee}from"./chunk-K64KGIG4.js";import{a as $,b as O}from"./chunk-YN5IAT55.js";import{g as It,h as Bt}from"./chunk-LHL6TOUO.js";
import{a as vt,n as Z,o as Q,u as Ct,y as Et}from"./chunk-JISJU25U.js";import{$ as Rt,Aa as z,Ca as Re,E as Ue,Fa as k,J as _,O as Ae,T as St,_ as At,a as ke,m as Ot,s as Se,wa as qe,ya as Tt}from"./chunk-DNIA4ZTC.js";
import"./chunk-PDNEKEKW.js";import"./chunk-FZTHO2M3.js";import"./chunk-RZSZILBM.js";import{a as G}from"./chunk-BMQYO667.js";import{b as $e,l as Oe}from"./chunk-AKI67CAW.js";
import{p as kt,r as $t}from"./chunk-FVZTCRN4.js";import{g as we,i as ft}from"./chunk-NCXWPEAF.js";import"./chunk-HUH4ROLM.js";import"./chunk-IKGUV56P.js";import"./chunk-WRHFYREF.js";
import"./chunk-6HIQDOI4.js";import{B as ve,g as ht,m as M,o as I,r as yt}from"./chunk-6JEZP5NI.js";import{p as bt,s as C,t as w,w as gt,x as wt,y as S,z as xt}from"./chunk-PXLOMWEQ.js";
import"./chunk-KQARQSNI.js";import{d as dt,f as ut,i as ge}from"./chunk-V3MI2SQ3.js";import"./chunk-I3ZEL7Q2.js";import{c as mt}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";
import"./chunk-HQOGBVBP.js";import{f as xe,i as pt}from"./chunk-5CERDDWD.js";import{a as D}from"./chunk-2YZAYPYQ.js";import{c as A}from"./chunk-2PVZMQN4.js";import{b as ct}from"./chunk-Y3U2A4DK.js";
import{a as be,b as v,c as J}from"./chunk-4ZUGHTXI.js";import{a as lt,b as m,d as ye}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";function Qe({box:e,ink:t,ground:n,fixed:o},r,s){let i=[t.declared,n.declared].filter(c=>c!==void 0),a=({file:c,start:h,end:d})=>c.role==="judged"&&r.byPath.get(c.path)?.text.includes(c.text.slice(h,d))!==
!0;if(i.every(c=>ue(r,c))){let c=i.flatMap(h=>De(h,s));return c.findLast(a)??c.findLast(h=>ao(h,e.situation.environment,r))}let l=o&&(o==="text"?t:n).declared;return l?De(l,s).findLast(a):void 0}function Sn(e,t,n){
let{box:o,ink:r,ground:s,certain:i}=e;if(!i||!(Pe(t,n).guesses.has(xn(e))||io(e,t)))return!1;let a=[r,s].flatMap(({declared:l})=>l?[l,...l.through]:[]).map(({file:l})=>l);for(let l=o;l&&!l.scope.isPage&&
!l.node.isRoot;l=l.parent)a.push(...l.node.sources.map(({file:c})=>c));return[o.scope.file,...a].every(({path:l,text:c,role:h})=>h==="external"||t.byPath.get(l)?.text===c)}function io({box:{scope:e},isUsual:t},n){
let o=n.byPath.get(e.file.path),r=o!==void 0&&ln(n,z(n,o)[0].entry.package);return!t&&r&&St(e.analysis).length===0}function ao({name:e,file:t,anchor:n},{theme:o},r){let s=t.role==="judged"?r.byPath.get(
t.path):void 0,i=s&&z(r,s).find(c=>c.theme.name===o.name),[a]=(i&&Q(r,i,e)?.through)??[],l=Rt(r).get(e)?.some(({block:c})=>c.anchor===n);return a!==void 0&&l===!0&&a.anchor!==n}function De({through:e,
file:t,declaration:{utility:n}},o){let r=n?.step&&Se(o,t)[0]?.tokens.find(({step:i})=>i===n.step),s=e.filter(({name:i})=>!Ae(i));return r?[r,...s]:s}function ue(e,{file:t,block:n,declaration:o}){let r=e.
byPath.get(t.path);if(!r||r===t)return r===t;let s=({utility:i,property:a,value:l})=>i?.name??`${a}:${l}`;return _(e,r).some(({anchor:i,declarations:a})=>i===n.anchor&&a.some(l=>s(l)===s(o)))}var lo=.45;function An(e,t,n){let{analysis:o}=e.box.scope,{name:r="",step:s=""}=t.declaration.utility??{},[,i,a]=/^(.+-)(\d+)$/.exec(s)??[],[l]=i?Se(o,t.file):[],c=l?.utilities.split(r)?.root;if(!i||!l||
!c||e.ground.veil||e.ground.colors.length!==1)return;let h=({ink:y,ground:b})=>y.declared?.declaration===t.declaration?"text":b.declared?.declaration===t.declaration?"ground":void 0,d=(y,b)=>{let x=q(
b.box,It(o,t,y,b.box.situation.environment));return x?.alpha!==1||!b.ink.color?0:h(b)==="text"?S(x,b.behind):S(wt(b.ink.color,x),x)},u=(e.box.is.element?yn(U(e.box.node)):[e.box]).flatMap(We).filter(h),
f=y=>Math.abs(Number(y.slice(i.length))-Number(a)),p=l.utilities.stepsOf(c).filter(y=>y.startsWith(i)&&/^\d+$/.test(y.slice(i.length))),g=Math.max(...p.map(y=>Number(y.slice(i.length))))*lo;return p.filter(
y=>f(y)<=g).sort((y,b)=>f(y)-f(b)).flatMap(y=>Bt(l,r,y)??[]).find(y=>h(e)!==void 0&&!e.box.is.classes.some(b=>Ue(b).base===Ue(y).base)&&d(y,e)>=n&&u.every(b=>d(y,b)>=Math.min(n,b.ratio)))}function Rn(e,t,n){let{box:o,ground:r,fixed:s}=e;if(t===r.veil?.declared)return`raise the opacity until the text reaches ${n}:1, or give it a solid colour`;if(pn(o)&&t.declaration.property==="color")return`\
write ${m("currentColor")} in its place, so that the drawing follows the text around it`;if(!s)return co(e,t,n)??uo(e,t,n);let{utility:i,value:a}=t.declaration,l=m(i?.name??(t.through[0]?.name||t.value||
a)),[c,h]=s==="text"?["text","background"]:["background","text"],d=k(o.situation.environment.theme);return t.declaration.property==="color"==(s==="text")?`the ${h} follows the theme and ${l} does not:\
 use a ${c} colour that does, or give it a value for ${d}`:`${l} follows the theme and the ${c} does not: use a ${h} colour that reaches ${n}:1 on it in ${d} too`}function co({ink:e,ground:t,behind:n},o,r){
let{color:s,declared:i}=e;if(!s||i!==o||t.veil||S({...s,alpha:1},n)<r)return;let a=o.declaration.utility?.name??"",l=a.replace(/\/[\d.[\]%]+(?=!?$)/,"");return l===a?void 0:`write ${m(l)}, or choose a\
nother pair that reaches ${r}:1`}function uo(e,t,n){let{box:o,ink:r,ground:s,text:i,behind:a,isOfTheme:l}=e,c=An(e,t,n);if(c)return`write ${m(c)}, or choose another pair that reaches ${n}:1`;if(s.declared?.
declaration.when!==void 0&&r.declared?.declaration.when===void 0)return`give the text a colour for this arm that reaches ${n}:1, or change the arm's background`;let d=r.setter?.node!==s.painter?.node,
u=t===s.declared&&!l?"ground":"text",p=kn(i,a,n,{text:"the text",ground:"the background"},d||l?u:void 0);return We(o).some(y=>C(y.behind)!==C(a))?`in ${k(o.situation.environment.theme)} alone, ${p}`:p}var mo=4,Tn=30;function fe({file:e,anchor:t,subject:n}){return`${e.path}\0${t}\0${n}`}function Ge(e,t){let n=Pe(e,t.text).failures.flatMap(i=>{let{box:a,ink:l,culprit:c,ratio:h,size:d,certain:u,isStated:f,
isOfTheme:p,isUsual:g}=i,y=hn(a)||po(a)?t["non-text"]:d==="large"?t["large-text"]:t.text;if(c?.file.role!=="judged"||h>=y)return[];let b=a.via?.pseudoElement==="placeholder";if(b&&h>=gn)return[];let x=p&&
l.declared?De(l.declared,e).findLast(({file:Ve})=>Ve.role==="judged"):void 0,W=h<t["large-text"],N=a.situation.assumed.some(({kind:Ve})=>Ve==="state");if(!W&&!f&&(h>=mo||N||!(g||x)))return[];let he=u&&
!b&&(W||f&&d==="small");return[{failure:i,culprit:c,token:x,floor:y,blocks:he,rank:Number(he)*4+Number(W)*2+Number(g&&!N)}]});n.sort((i,a)=>a.rank-i.rank||i.failure.ratio-a.failure.ratio);let o=v(fo(n),
({culprit:i,token:a})=>`${(a??i).file.path}\0${(a??i.declaration).start}`),r=new Set,s=({failure:{isUnused:i,isFarFetched:a,ratio:l},remark:{file:c}})=>a||i&&(l>=t["large-text"]||r.size===r.add(c).size);
return[...o.values()].flatMap(i=>{let a=[...v(i,({culprit:u})=>u.declaration).values()].flatMap(([u])=>u??[]),[l,...c]=a.map(({failure:u,culprit:f,floor:p,blocks:g})=>({failure:u,remark:ho(u,f,p,g)})),
h=i[0]?.token;if(!l)return[];let d={...h?et(h,l,c):l.remark,isWeak:s(l)};return[{...l,remark:d,isAtToken:h!==void 0}]})}function fo(e){let t=v(e,({failure:r})=>r.box.node),n=({failure:{text:r,behind:s}})=>`${w(
r)} ${w(s)}`,o=({culprit:r},{culprit:s})=>r.declaration.utility!==void 0&&s.declaration.utility!==void 0&&r.requirements.length<s.requirements.length;return e.filter(r=>!t.get(r.failure.box.node)?.some(
s=>o(s,r)&&n(s)===n(r)))}function po(e){let{attributes:t={},slot:n=!1}=e.is.element??{},o=/^(a|button)$/.test(e.is.tag)&&Object.keys(t).some(a=>a.endsWith("aria-label")),r=T(e,Tn+1),s=({is:a})=>a.element?.
text.includes("\uE000")===!0;if(e.is.tag==="svg"||o&&on(e)===""&&!n&&!r.some(s)||/\b(icons?|symbols)\b/i.test(e.inherited("font-family")?.value.split(",")[0]??""))return!0;let i=a=>Le(a)||nn(a)||a.is.
element?.slot===!0;return r.length>1&&r.length<=Tn&&!r.some(i)}function ho(e,t,n,o){let{box:r,ink:s,ground:i,text:a,behind:l,ratio:c,size:h}=e,d=h==="unknown"&&c>=3?" unless the text is large":"",u=i.
certain&&s.certain,f=u||e.certain?"puts":"most likely puts",p=e.certain&&!u?", and fails whatever shows through":"";return{...O(t),subject:"contrast",cause:`${w(a)} ${w(l)}`,measure:-Math.floor(c*100),
steady:e.isUnused,tokens:J([s,i].flatMap(({declared:g})=>g?.through.map(({name:y})=>y)??[])).filter(g=>!Ae(g)),verdict:o?"VIOLATION":"NEEDS_REVIEW",violation:`${m(r.is.label)} ${f} ${m(w(a))} on ${m(w(
l))}${vn(e)}, which is ${xt(c)} and below ${n}:1${d}${p}`,remedy:Rn(e,t,n)}}function et({name:e,file:t,anchor:n,start:o,end:r},s,i){let{remark:a,failure:l}=s,c=[s,...i].map(({remark:d})=>m(`${d.file.path}\
:${d.file.lines.position(d.start).line}`)),h=k(l.box.situation.environment.theme);return{...a,file:t,anchor:n,start:o,end:r,subject:`contrast ${e}`,violation:`with this value of ${m(e)}, ${a.violation}\
; it reaches ${ye(J(c),"and",3)}`,remedy:l.fixed?`give ${m(e)} a value for ${h} on which the text can be read`:a.remedy}}var yo=30;function*tt(e){for(let{scope:t,boxes:n}of He(e)){let{file:o,environments:r,isPage:s}=t,i=r.find(({theme:a})=>a.name==="dark");if(!(!i||s||re(e,o)))for(let a of n.filter(go)){let l=a.assuming(
[],i),{element:c,label:h}=a.is;if(!c||!_e(l)||ce(a)||!j(a).includes(i))continue;let d=Je(l),[u]=d[0]?Ne(d[0]).colors:[];if(!u||Xe(d[0]).certain||!d.every(wo))continue;let{anchor:f,start:p,end:g}=c;yield{
file:o,anchor:f,start:p,end:g,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`nothing around ${m(h)} colours its text in ${k(i.theme)}, so it is most likely black on ${m(w(u))}`,remedy:`give it \
a colour for that theme, or give ${m("body")} one`}}}}function*In({base:e,head:t}){for(let{scope:n,boxes:o}of He(t)){let{file:r}=n,s=e.byPath.get(r.path);if(!s||s.text===r.text||!D(s)||re(t,r))continue;
let i=v(zt(e,s).nodes.map(a=>U(a)),Cn);for(let[a,l]of v(o,Cn)){let c=i.get(a)??[];for(let[h,d]of c.length===l.length?l.entries():[]){let u=bo(En(d),En(c[h]));u&&(yield u)}}}}function Cn({is:{element:e}}){
return[e?.component,e?.tag,e?.text].join("\0")}function En(e){let t=j(e).find(({theme:n})=>n.name==="dark");return t&&e.assuming([],t)}function bo(e,t){let n=t?.computed("color"),o=t&&q(t,n?.value),r=e?.
is.element;if(!e||!r||!n||!o||!n.requirements.some(({kind:u})=>u==="theme"))return;let s=T(e,yo).some(u=>ie(u)&&_e(u))||e.is.tag==="svg",i=u=>_e(u)&&Ke(Ne(u));if(!s||S(o,bt)<4.5||![e,...Je(e)].every(i)||
ce(e))return;let{anchor:a,start:l,end:c}=r,{utility:h,value:d}=n.declaration;return{file:e.scope.file,anchor:a,start:l,end:c,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`the text of ${m(e.is.
label)} was ${m(w(o))} in ${k(e.situation.environment.theme)}, and after this change nothing is seen to colour it`,remedy:`restore ${m(h?.name??`color: ${d}`)}, unless a library colours the page's tex\
t`}}function go(e){return ie(e)&&(e.is.tag!=="div"||Ie(e)!=="")}function _e(e){let{declared:t,color:n,undecided:o}=Xe(e);return!t&&n!==void 0&&o===void 0&&!e.inherited("color-scheme")}function wo(e){let t=Ne(
e);return _e(e)&&t.declared!==void 0&&Ke(t)&&xo(e)}function xo(e){let t=e;for(let s=e;s&&!s.node.isRoot;s=s.parent){if(sn(s)||!s.standing("color").certain)return!1;t=s}let{analysis:n,file:o,isPage:r}=t.
scope;return r||cn(n,o)?.kind==="mounted"}function nt(e){let t=At(e).filter(({role:n})=>n==="judged");return[...v(t,n=>Oe(e,n)[0])].flatMap(([n,o])=>{let[r,{length:s}]=[o.at(-1),Tt(e,n)];return!r||s<=qe?[]:[{file:r,anchor:"",start:0,end:0,subject:"\
themes",verdict:"UNJUDGEABLE",violation:`there are ${s} themes, and text was measured in only the first ${qe}`,remedy:"check the later themes in review, or on a rendered page"}]})}var vo=/^([\w-]+\.)?[$@][\w-]+$/,ko=7;function*ot(e){let t=e.judged.filter(({facts:n})=>n.programs.length>0);for(let n of P(e,t,({kind:o})=>o==="style")){let o=[ee(n.block,/^color$/),ee(n.block,/^background(-color)?$/)],
r=o.find(h=>h&&vo.test(h.value)),s=o.find(h=>h?.value.startsWith("var("));if(!r||!s)continue;let[i,...a]=Re(e,n).filter(h=>Me(e,h));if(!i||Z(e,{...n,declaration:r},i).text!=="\uE000")continue;let l=h=>ke(
Z(e,{...n,declaration:s},h).text),c=l(i);for(let h of a){let d=l(h);if(!(c?.alpha!==1||d?.alpha!==1||S(c,d)<ko)&&!$o(n,h,e)){yield{...O({...n,declaration:s}),subject:"contrast",verdict:"NEEDS_REVIEW",
violation:`${m(n.block.label)} pairs ${m(r.value)}, which could not be read, with ${m(s.value)}, which turns from ${m(w(c))} to ${m(w(d))} in ${k(h.theme)}: no fixed colour goes with both`,remedy:"use\
 two colours that both follow the theme, or two that both stay"};break}}}}function $o(e,t,n){let o=E(e,n)[0]?.assuming([],t);return["color","background-color"].some(r=>o?.computed(r)?.block!==e.block)}var Mn={color:"text","background-color":"background","border-top-color":"border","caret-color":"caret"},Oo=20;function Bn(e,t){return j(e).map(n=>{let o=e.assuming([],n),r=o.computed(t);return{environment:n,
box:o,declared:r,color:q(o,r?.value)}})}function Nn(e,t){let n=({kind:o,declarations:r})=>o==="style"&&r.some(({property:s})=>/^((background|border)(-color)?|(caret-)?color)$/.test(s));return v(_(e,t).
filter(n),({anchor:o,label:r,conditions:s})=>[o,r,...s].join("\0"))}function*Fn({base:e,head:t},n){for(let o of t.judged){let r=e.byPath.get(o.path);if(!r||r.text===o.text||re(t,o))continue;let s=Nn(e,
r);for(let[i,a]of Nn(t,o)){let l=s.get(i);for(let[c,h]of l?.length===a.length?a.entries():[]){let[d]=E({file:o,block:h},t),[u]=E({file:r,block:l?.[c]??h},e);if(!(!d||!u||ce(d)))for(let f of Object.keys(
Mn)){let p=d.computed(f);if(p?.block!==h||n.has(p.declaration))continue;let g=So(p,Bn(se(d,p),f),Bn(se(u,p),f),f);g&&(yield g)}}}}}function So(e,t,n,o){let r=t[0]?.color;if(!r||r.alpha<1||t.some(({color:y})=>!y||
C(y)!==C(r)))return;let s=y=>/^(background-)?color$/.test(o)&&Ao(y),i=({environment:y})=>n.find(b=>b.environment.theme.name===y.theme.name),a=new Set(n.map(({declared:y})=>y?.value)).size>1,l=t.find(y=>{
let b=i(y)?.color;return a&&b?.alpha===1&&S(b,r)>=le&&!s(y)}),[c]=(n[0]?.color?void 0:n[0]?.declared?.declaration.value.match(/--[\w-]+/))??[],h=c!==void 0&&gt(r)<Oo&&t.some(({environment:y})=>y.theme.
scheme==="dark")&&!t.every(s);if(!l&&!h)return;let d=l&&i(l),u=d?.color?`was ${m(w(d.color))} in ${k(d.environment.theme)}`:`came from ${m(c??"")}`,{utility:f,value:p,property:g}=(d?.declared??n[0]?.declared??
e).declaration;return{...O(e),subject:`unthemed ${o}`,verdict:"NEEDS_REVIEW",violation:`the ${Mn[o]} of ${m(e.block.label)} ${u}, and this change makes it ${m(w(r))} in every theme`,remedy:`restore ${m(
f?.name??`${g}: ${p}`)}, unless the ${o==="background-color"?"text":"background"} is fixed too`}}function Ao({box:e}){let t=bn(e).filter(({certain:n,ink:o,ground:r})=>n||[o.setter,r.painter].every(s=>s&&
!s.node.isRoot));return t.length>0&&t.every(({ratio:n})=>n>=le)}function Ln(e,t,n){let o=ke(Q(e,t,n)?.text??"",t.theme.scheme);return o?.alpha===1?o:void 0}function*Wn(e,t){let{base:n,head:o}=e;for(let r of o.judged){let s=n.byPath.get(r.path);if(!(!s||s.text===r.
text))for(let i of new Set(Ct(n,s).map(({variable:a})=>a))){let l=i.startsWith("--")&&!t.has(i)&&vt(o).byName.has(i)?Ro(i,r,s,e):void 0;l&&(yield l)}}}function Ro(e,t,n,{base:o,head:r}){let[s,...i]=z(
r,t),a=i.find(y=>y.entry===s.entry&&y.theme.scheme!==s.theme.scheme&&Me(r,y));if(!a)return;let[l,c]=[s,a].map(y=>Ln(r,y,e)),[h,d]=[s,a].map(({theme:y})=>{let b=z(o,n).find(x=>x.theme.name===y.name);return b&&
Ln(o,b,e)});if(!l||!c||!d||!h||C(l)!==C(h)||C(c)!==C(l)||S(d,c)<le)return;let[u,f]=Q(r,a,e)?.through??[],p=f!==void 0&&n.text.includes(t.text.slice(u?.start,u?.end));if(!u||p||u.file.role!=="judged")return;
let g=k(a.theme);return{...u,subject:`unthemed ${e}`,verdict:"NEEDS_REVIEW",violation:`${m(e)} was ${m(w(d))} in ${g}, and this change leaves it ${m(w(c))} there, as in the default theme`,remedy:`give\
 it a value for ${g}, unless what it is paired with is fixed too`}}var To={violation:"no token document declares which pairings carry text",remedy:`list them under ${m('$extensions["org.parley.pds"].pairings')} as ${m("{text, on, kind}")}`},Pn=$({name:"declared-contr\
ast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:M().min(1).
default(4.5),"large-text":M().min(1).default(3),"non-text":M().min(1).default(3),rules:I().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:To,*run(e,{rules:t,...n}){for(let o of e.judged)yield*Ze(o,n,e);t&&(yield*[...Ge(e,n).map(({remark:o})=>o),...tt(e),...ot(e),...ae(e),...nt(e)])},*compare({base:e,head:t},{
rules:n,...o}){for(let u of t.judged)yield*Ze(u,o,t);if(!n)return;let r=[...In({base:e,head:t}),...tt(t)];yield*[...new Map(r.map(u=>[`${u.file.path}\0${u.start}`,u])).values(),...ot(t),...ae(t),...nt(
t)];let s=Ge(e,o).map(({remark:u})=>u),i=new Map(s.map(u=>[fe(u),u])),a=new Set(s.map(({cause:u})=>u)),l=u=>(u.measure??0)>(i.get(fe(u))?.measure??-1/0),c=Ge(t,o),h=c.flatMap(({failure:{ink:u,ground:f}})=>[
u.declared,f.declared]);yield*Fn({base:e,head:t},new Set(h.flatMap(u=>u?.declaration??[]))),yield*Wn({base:e,head:t},new Set(c.flatMap(({remark:u})=>u.tokens??[])));let d=v(c,({failure:u,remark:f,isAtToken:p})=>{
let g=p||!l(f)?void 0:Qe(u,e,t);return g&&`${g.file.path}\0${g.start}`});for(let{failure:u,remark:f}of d.get(void 0)??[]){let g=u.ratio>=o["large-text"]&&a.has(f.cause)&&!i.has(fe(f))||Sn(u,e,o.text),
{isUnused:y,box:b,culprit:x,ratio:W}=u;y&&b.is.element&&W<o["large-text"]&&x&&!ue(e,x)?yield{...f,verdict:"VIOLATION"}:yield g?{...f,verdict:"NEEDS_REVIEW"}:f}for(let[u,[f,...p]]of d){let g=u&&f&&Qe(f.
failure,e,t);if(g){yield et(g,f,p);for(let{remark:y}of[f,...p]){let b=i.get(fe(y));b&&(yield{...y,verdict:b.verdict,measure:b.measure})}}}}});var Co=/^(all|outline.*|box-shadow)$/;function*jn(e){for(let t of V(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:o}=t;if(!n.selectors.some(i=>/focus/i.test(i)))
continue;let r=Ee(e,t).find(({alternative:i})=>i.subject.states.some(we)),s=pt(xe(o.value)).some(i=>i.type==="ident"&&Co.test(i.name));!r||!(o.property.startsWith("transition")?s:je(o).length>0)||(yield{
...O(t),subject:"animated",verdict:"VIOLATION",violation:`${m(F(r))} animates its focus indicator with ${m(`${o.property}: ${o.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var Dn=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,Eo=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
Io=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Bo=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,No=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;
function Gn(e,t){let{selector:n,pseudoElement:o}=t;if(o||e.is.tag==="iframe"||Io.test(n)||e.is.tag==="a"&&t.alternative.subject.negated.includes("[href]")||Bo.test(n.replace(/:not\([^)]*\)/g,"")))return"\
never";if(!e.is.element){if(t.block.scoped&&e.is.classes.length>0&&!t.block.written)return"never";let a=Lo(t),l=t.block.scoped&&t.file.format.reader==="markup"&&!/:(:v-|:ng-)?(deep|global|slotted)/.test(
n);return a==="certain"&&l||a==="never"&&Fo(e)?"perhaps":a}let{analysis:r}=e.scope,s=e.node.parent?.sources[0];if(s&&jt(r,s.file,s.file.facts.elements[s.index]?.tag??""))return"never";let i=Fe(e.node);
return i===void 0?rt(e).some(Y)?"perhaps":"never":i&&!Wo(e)?"certain":"never"}function rt({node:e}){return e.sources.flatMap(({file:n,index:o})=>n.facts.elements[o]??[]).flatMap(({tag:n,parent:o,component:r=""},s)=>s===
0&&o===-1?[n,r]:[n])}var Mo=A(e=>{let t=new Map;for(let{all:n}of Vt(e))for(let o of n)for(let r of o.is.classes)be(t,r,o);return t});function Fo({is:e,scope:t}){return Mo(t.analysis).get(e.classes[0]??
"")?.every(o=>L(o.is.tag)&&Fe(o))??!1}function Lo({selector:e,block:t,alternative:{subject:n}}){let{tag:o,keys:r,states:s}=n,i=s.some(d=>we(d)&&d!=="focus-within");if(r.includes("[tabindex=-1]")||e.includes(
"\uE000"))return"never";if(ft(n)||r.some(d=>No.test(d))||L(o??""))return"certain";if(o!==void 0&&!o.includes("-"))return"never";let a=r.some(d=>d.startsWith(ge)),l=(a?[t.label.replace(/[:[].*/,"")]:r).
map(G);if(l.some(d=>Dn.test(d.replace(/-variants$/,""))))return"never";let c=l.some(d=>Y(d)&&!Eo.test(d)),h=a||r.every(d=>d.startsWith("[data-"));return!c&&!i?"never":h?"perhaps":"certain"}function Wo(e){
let{is:t,node:n,children:o}=e;if(L(t.tag))return!1;let r=Object.keys(n.attributes).some(i=>/click/i.test(i))||Y(n.attributes.role??""),s=T(e,30).some(i=>i!==e&&(i.is.element?.slot||Fe(i.node)));return o.
length>3||!r&&s||t.classes.some(i=>Dn.test(G(i)))}var Po=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*_n({nodes:e,focus:t}){for(let{node:n,fault:o,by:r}of t){let{tag:s,attributes:i={}}=e[n]??{},a=m(R(e,n));if(!Ce(e,n))if(o===
"covered"){let l=r===void 0?"something":m(R(e,r));yield{node:r??n,blame:[{node:r??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${l} wholly covers ${a} while that h\
as focus`,remedy:`set ${m("scroll-padding")} on the page to clear it, or leave room for it`}}else if(o==="unmeasured"){let l=`whether ${a} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:l,remedy:"tab to it and look"}}else{let l=s==="textarea"||"contenteditable"in i||s==="input"&&!Po.test(i.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(c=>({node:n,property:c,state:"focus"})),verdict:l?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${l?" but the caret":""} changes when ${a} takes keyboard focus`,remedy:`add a ${m(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var jo=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,Do=/^mat-?[a-z-]*(button|fab)$/,Go=/focus-within:|has-\[?:?focus/,_o=/data-\[?focus/,zo=10,Vo=/\[(data|aria)-(selected|highlighted)/,Uo=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,
zn=/(input|textarea)(__control|[-_]+field)?$/i,qo=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function st(e){return e.replace(/(?<=.)[-_].*/,"")}function ze({declarations:e}){
return e.some(({property:t,value:n})=>!(t.startsWith("outline")&&/^(none|0)/.test(n)))}var Ho=A(({files:e})=>{let t=new Map;for(let n of e.filter(D).flatMap(({facts:o})=>o.blocks))if(ze(n))for(let o of n.
selectors.filter(r=>/focus/i.test(r)))for(let r of o.match(/(?<=\.)[\w-]+/g)??[])be(t,st(r),n);return t});function Vn(e){let{node:t,scope:n}=e,o=t.parent?.hasOpenList===!0&&Go.test(n.file.text);return t.
hasUnknownClasses||t.hasOpenList||rn(e)||o}function Un(e,t){let{node:n,is:o,scope:r,matches:s}=e;if(Vo.test(t.selector)||Zo(r.analysis,t.file).has(t.selector)||T(e,zo).some(p=>p.is.classes.some(g=>_o.
test(g)))||Object.keys(n.attributes).some(p=>jo.test(p))||Object.keys(n.attributes).some(p=>Do.test(p))||Jo(r.analysis,t.file).has(it(t.selector))||!o.element&&Xo(r.analysis,t.file).has(it(t.selector)))
return!0;let i=t.alternative.compounds.flatMap(({keys:p})=>p.filter(g=>g.startsWith(".")).map(g=>g.slice(1))),a=new Set(s.filter(K).map(({block:p})=>p));if(e.computed("box-shadow")?.declaration.when?.
some(({arm:p})=>p===!0)&&e.contenders("box-shadow").some(p=>K(p.match)))return!0;let c=new Set(t.block.selectors.map(p=>/:focus|focus/i.exec(p)?.[0].toLowerCase()));if(c.size===2&&!c.has(void 0)&&ee(t.
block,/^(box-shadow|border|background)/))return!0;let h=new Set(o.element&&r.file.facts.moduleKeys.map(({name:p})=>G(p))),d=p=>!a.has(p)&&!Ot(p.selectors).some(g=>h.has(G(g)));if(Yo(r.analysis,t).some(
d)||o.classes.some(p=>Uo.test(p)&&!Gt(r.analysis,r.file,p)))return!0;let u=o.element?o.classes.map(st):[...i.map(st),...i.length>0?["focus"]:[]],f=({selectors:p})=>!o.element||p.some(g=>/focus-within|[^:]focus+ed|[.-]focus\b/.
test(g));return u.some(p=>Ho(r.analysis).get(p)?.some(g=>!a.has(g)&&f(g)))}function Yo(e,{file:t,block:n}){return(n.written==="template"&&(t.text.includes(":host")||t.facts.imports.some(({specifier:s})=>/^lit(-element)?$/.
test(s)))?[t,...kt(e).get(t)??[]]:n.scoped&&t.format.reader==="styles"?[t]:[]).flatMap(s=>Ko(e,s))}var Ko=A((e,{facts:t})=>t.blocks.filter(n=>ze(n)&&n.selectors.some(o=>/:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.
test(o)))),Xo=A((e,{facts:t})=>{let n=t.blocks.flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^.*?:focus\S*(?= )/.exec(o)?.map(it)??[]))}),Jo=A((e,{facts:t})=>{let n=t.blocks.filter(ze).flatMap(
o=>o.selectors);return new Set(n.flatMap(o=>/^(.+)\.[\w-]*focus(ed)?$/.exec(o)?.[1]??[]))}),Zo=A((e,{facts:t})=>{let n=r=>r.conditions.some(s=>/^@include.*focus/i.test(s))&&ze(r),o=t.blocks.filter(n).
flatMap(r=>r.selectors);return new Set(o.map(r=>r.replace(/::?(before|after)$/,"")))});function it(e){return e.replace(/:focus(-visible|-within)?/g,"").replace("()","")}function qn(e,{block:t,alternative:{
compounds:n,subject:o}}){let{is:r}=e,s=r.element?r.tag===""&&rt(e).some(l=>zn.test(l)):(r.tag===""||r.tag==="input")&&zn.test(e.node.is.label.replace(/^input/,"")||t.label),i=!r.element&&r.tag==="inpu\
t"&&o.keys.length===0&&n.length===1;return!(dn(e)||s)||i||!r.element&&qo.test(`${r.label} ${t.label}`)?void 0:(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.test(r.tag))&&
Yt(e).length===0?"bare":"framed"}var Qo=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,Yn=$({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({animated:I().default(!1),caret:I().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:[
"focus"],look:_n,run:(e,t)=>Hn(e,void 0,t),compare:({base:e,head:t},n)=>Hn(t,e,n)});function*Hn(e,t,{animated:n,caret:o}){let r=P(e,e.judged,er).flatMap(s=>Ht(e,s).flatMap(i=>tr(i,s.block,o,t)??[]));for(let s of v(
r,({culprit:i})=>`${i.file.path}\0${i.declaration.start}`).values()){let i=s.filter(c=>c.certain),[a,...l]=i.length>0?i:s;a&&(yield or(a,l))}yield*ae(e),n&&(yield*jn(e))}var at="--tw-ring-color";function er({
kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:o})=>/^(all|outline(-(style|width|color))?)$/.test(o))&&!t.some(o=>Qo.test(o))}function tr(e,t,n,o){let r=e.via??e.matches.find(
N=>N.block===t),s=r?Gn(e,r):"never";if(!r||s==="never")return;let i=r.requirements.filter(({kind:N})=>N!=="state"),a=U(e.node,j(e)[0]).assuming(i),l=a.assuming(_t(e.node)),c=un(l),h=l.is.tag==="input"&&
Jt(l)===0;if(c?.block!==t||h||fn(l,a))return;let d=qn(a,r),u=Un(a,r),f=u||Vn(a);if(n&&(d==="bare"||d&&f)||f&&(s==="perhaps"||e.is.element&&!L(e.is.tag)))return;let p=d==="bare"||n&&d!==void 0,g=s==="c\
ertain"&&!f&&!p,{element:y}=e.is,b=g&&(y?wn(e.scope.analysis,e.scope.file,y):Ut(e)),x=y!==void 0&&o!==void 0&&b&&!ue(o,c),W=l.contenders("outline-style").some(({declaration:N,requirements:he})=>N.start!==
c.declaration.start&&/^(none|0)\b/.test(N.value)&&l.situation.meets(he)==="yes");return{...nr(l,c),hasCaret:p,unseenRing:mn(l,a),isOneOfMany:W,isUnused:b,isUnlikely:u,certain:g&&(!b||x)}}function nr(e,t){
let[n,o]=[e.computed("box-shadow"),e.computed(at)];if(n!==void 0&&K(n.match)&&n.declaration.utility?.step!=="0"&&o?.value==="transparent"&&o.file.role==="judged")return{culprit:o,outranked:void 0};for(let s of[
"box-shadow","outline-style"]){let i=s==="box-shadow"?e.computed(s):t,a=e.contenders(s).find(({match:l,declaration:c,requirements:h})=>c.start!==i?.declaration.start&&K(l)&&!l.selector.includes(":-moz\
-")&&!/^(none|0)$|transparent/.test(c.value)&&e.situation.meets(h)==="yes");if(a&&i?.file.role==="judged")return{culprit:i,outranked:a.match}}return{culprit:t,outranked:void 0}}function or(e,t){let{culprit:n,
unseenRing:o}=e,r=ye(J([e,...t].map(l=>m(F(l.culprit.match)))),"and",3),{tag:s,keys:i}=n.match.alternative.subject,a=["box-shadow",at].includes(n.declaration.property);return{...O(n),subject:s===void 0||
n.block.element!==void 0?"outline":`outline ${s}`,measure:i.length>0?1:2,cause:"outline",steady:[e,...t].some(({isUnused:l})=>l),isWeak:[e,...t].every(({isUnlikely:l})=>l),verdict:e.certain?"VIOLATION":
"NEEDS_REVIEW",violation:o?`the focus ring of ${r} is ${m(w(o))}, as the ground around it is`:`the focus ${a?"ring":"outline"} is removed from ${r}, and ${rr(e)}`,remedy:sr(e)}}function rr({hasCaret:e,
outranked:t,certain:n}){return e?"only the caret shows focus":t?`this outranks the one that ${m(F(t))} draws`:n?"nothing shows focus in its place":"if the keyboard reaches it nothing here shows focus"}
function sr({culprit:e,isOneOfMany:t,unseenRing:n}){let{match:o,declaration:r}=e;if(n)return"give the ring a colour that stands out from that ground";if(r.property===at)return"give the ring a colour t\
hat stands out from its ground";if(o.isInline&&o.block.written!=="system")return`take ${m(r.property)} out of the element's own style`;if(r.value.includes("--tw-outline-style"))return`add ${m("focus-v\
isible:outline-solid")}`;let s=m(ir(e));return o.states.includes("focus-visible")?`${t?"":"delete the removal, or "}write ${s} in its place`:t||r.property==="all"?`add ${s}`:`delete the removal, or ad\
d ${s}`}function ir({match:{selector:e},declaration:t}){if(t.utility)return"focus-visible:ring-2";let n=e.includes(ge)?"&":e.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/,"");return`${n.length>60?
"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var Kn=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,Xn=/^(opacity|visibility|.*color|fill|stroke|background|(box|text)-shadow|filter|outline.*|animation-timing-function)$/,
ar=5,Jn=/^(-\w+-)?(animation|display$|visibility$)/,Zn=$({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["styles",
"markup"],needsUse:!0,isLocal:!0,options:()=>({fades:I().default(!1),brief:I().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:lr,*run(e,{
fades:t,brief:n}){let o=new Set;for(let r of V(e,s=>s.includes("animation"))){let{block:s,declaration:i}=r,a=i.property.startsWith("-")&&hr(s);if(s.kind!=="style"||de(s)!=="all"||a)continue;let l=E(r,
e);if(l.length===0)continue;let c=je({...i,value:Nt(e,r)}).filter(y=>cr(y,$n(e,r.file,y),t)),h=c.length>0&&!fr(e,s)&&!mr(e,Oe(e,r.file)[0]),d=y=>(n||!pr(se(y,r)))&&yr(y,r),u=h?l.find(d):void 0,f=r.file.
facts.elements[s.element??-1]??i;if(!u||o.has(f))continue;o.add(f);let[p=""]=c,g=i.utility?`motion-safe:${i.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...O(r),subject:"\
animation",cause:"animation",verdict:"VIOLATION",violation:`${m(s.label)} runs ${p?`the animation ${m(p)}`:"an animation"} for people who asked for less motion too`,remedy:i.utility?`write ${m(g)}`:`a\
dd ${m(g)} to it, or one such rule for every element`}}}});function*lr({purpose:e,nodes:t,animations:n},{fades:o}){for(let{node:r,name:s,properties:i}of e==="still"?n:[]){let a=B(t,r).slice(0,3).flatMap(
c=>[t[c]?.attributes.class,t[c]?.attributes.role]),l=i.every(c=>Xn.test(c));t[r]?.style.visibility!=="visible"||l&&!o||Kn.test(`${s} ${a.join(" ")}`)||(yield{node:r,blame:[{node:r,property:"animation-\
name"}],verdict:s?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${m(R(t,r))} goes on ${s?`running the animation ${m(s)}`:"moving by script"} when the browser asks for reduced motion`,remedy:s?
`set ${m("animation: none")} under ${m("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${m("(prefers-reduced-motion: no-preference)")} matches`})}}function cr(e,t,n){
return t.some(({block:o})=>de({...o,conditions:o.conditions.slice(0,-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:o})=>o.declarations.some(({property:r})=>!Xn.test(
mt(r))))}var dr=A(e=>{let t=P(e,e.files,n=>de(n)==="reduced");return new Set(t.flatMap(({block:n})=>n.declarations.map(({property:o})=>o)))}),ur=A(e=>P(e,e.files.filter(D),({selectors:t,declarations:n})=>t.
some(o=>/reduced?-?motion\S* \*/i.test(o))&&n.some(({property:o})=>Jn.test(o))));function mr(e,t){return ur(e).some(({file:n})=>t.load(n))}function fr(e,{declarations:t}){return t.some(({property:n,value:o})=>n===
ut?/motion/i.test(o):n.includes("animation")&&$e(o).some(({name:r})=>dr(e).has(r)))}function pr(e){let[t="",n=""]=["duration","iteration-count"].map(a=>e.computed(`animation-${a}`)?.value),o=a=>xe(a).
filter(l=>l.type==="number"),r=o(t).find(({unit:a})=>a.endsWith("s")),s=(r?.value??0)/(r?.unit==="ms"?1e3:1),i=o(n).find(({unit:a})=>a==="")?.value??1;return!/\binfinite\b/.test(n)&&s*i<=ar}function hr({
declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.test(t))}function yr({matches:e},{file:t,block:n,declaration:o}){let r=e.filter(a=>de(a.block)==="reduced"),s=a=>r.some(l=>l.block.
declarations.some(({property:c})=>a.test(c)));return s(Jn)?!1:r.length>0&&!s(/transition|scroll|transform|^--/)||!Kn.test(`${ct(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${o.value}`)}var Qn=$({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:o}){let r=t.filter(({tag:f})=>f==="html"||f==="body"),s=r.map(({style:f})=>f["overflow-x"]).find(f=>f!=="visible");if(e!=="narrow")return;let i=s==="hidden"||s==="clip",a=r.some(({attributes:f})=>f.
dir==="rtl"),l=({x:f,width:p})=>p===0?0:a?-f:f+p-n.width,c=f=>f?l(te(f.box,{...f.clip,x:a?-1e6:f.clip.x})):0,h=({lines:f,style:p})=>p["overflow-x"]==="visible"?Math.max(0,...f.slice(0,1e3).map(l)):0,d=[
...t.entries()].filter(([f,p])=>{if(Math.max(c(p),h(p))<.5)return!1;let g=B(t,f).slice(1).flatMap(b=>t[b]??[]),y=b=>!r.includes(b)&&(b.style["overflow-x"]??"visible")!=="visible";return!g.some(b=>c(b)>=
.5||y(b))&&![p,...g].some(({style:b})=>b.position==="fixed")}),u=t.findIndex(({tag:f})=>f==="body");for(let[f,p]of d.length>0?d:[...t.entries()].slice(u,u+1)){let g=Math.round(Math.max(c(p),h(p)))||o-
n.width,{x:y,width:b}=p.box;if(i&&(d.length===0||y>=n.width||y+b<=0||p.style.position==="absolute"||oe(t,f)===""))continue;let x=h(p)>0&&(c(p)<.5||p.style.display==="inline");yield{node:f,blame:br(t,f,
x),verdict:i?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:R(t,f),violation:`at ${n.width} px the page ${i?"is cut off":"scrolls sideways"}: ${x?"the text of ":""}${m(R(t,f))} stands out by ${g} p\
x`,remedy:gr(p,x)}}}});function br(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:o=-1,box:r}=e[t]??{},s=Te(e,t).find(i=>/^(img|pre|video|iframe)$/.test(e[i]?.tag??"")&&(e[i]?.box.width??
0)>(r?.width??0)*.8);return[...["min-width","width"].map(i=>({node:t,property:i,except:/^(0|0px|auto|100%|initial)$/})),...e[o]?.style.display?.includes("grid")?[{node:o,property:"grid-template-column\
s"}]:[],...s===void 0?[]:[{node:s,property:"width"}]]}function gr({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${m("overflow-x: auto")}`:t?`let it wrap, with ${m("o\
verflow-wrap: anywhere")}`:`let it shrink with ${m("max-width: 100%")}, or let its row wrap`}var wr=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${m("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${m("<label>")} to it, or give it an ${m("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${m("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${m("alt")}, or write ${m('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${m("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${m("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${m('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${m("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${m("lang")} attribute`}],eo=$({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:yt(ht()).default([])}),*look({nodes:e,axe:t,view:n},{rules:o}){for(let r of t){let{node:s,rule:i,help:a,detail:l}=r;if(!o.includes(i)||vr(e,r))continue;let[c,h]=[e[s]?.text,
m(R(e,s))],d=wr.find(p=>p.rules.test(i)),u=d?.fault??`fails: ${m(l||a,160)}`,f=xr(r);yield{node:s,blame:f,isOfMarkup:f.length===0,verdict:"VIOLATION",subject:i,violation:`${c?`${m(c,32)} in `:""}${h} ${u}${Pt(
n)} (axe-core's ${m(i)})`,remedy:d?.remedy??`mend the markup: ${lt(a).replace(/^[A-Z](?=[a-z])/,p=>p.toLowerCase())}`}}}});function xr({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function vr(e,{rule:t,node:n}){let o=({visible:r,attributes:s},i)=>r&&/^((alert)?dialog|menu|listbox)$/.test(s.role??"")&&!B(e,i).includes(n)&&B(e,i).
some(a=>/absolute|fixed/.test(e[a]?.style.position??""));return t==="aria-hidden-focus"&&e.some(o)}var X=.05,to=$({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:M().positive().default(24),spacing:ve(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:o}){if(t!=="main")return;let r=e.flatMap((a,l)=>Lt(a)&&a.visible&&!Ce(e,l)?[{at:l,node:a,area:kr(
e,l)}]:[]),s=({width:a,height:l})=>Math.min(a,l)<n-X,i=(a,{x:l,y:c,width:h,height:d})=>{let[u,f]=[l+h/2,c+d/2],p=Ft({x:u,y:f,width:0,height:0},n/2-X);return r.every(({at:g,area:y})=>{if(g===a)return!0;
let b=Math.hypot(y.x+y.width/2-u,y.y+y.height/2-f);return ne(te(p,y))===0&&!(s(y)&&b<n-X)||B(e,a).includes(g)})};for(let{at:a,node:l,area:c}of r){if(!s(c)||Math.min(c.width,c.height)<=2||Or(e,a)||Sr(l))
continue;let h=c.width>=n||/[\p{L}\p{N}]{2}/u.test(oe(e,a))||$r(l);if((o==="all"||o==="text"&&h)&&i(a,c))continue;let d=["height","width"].filter(f=>c[f]<n-X),u=l.style.display==="inline"?"display: in\
line-block; ":"";yield{node:a,blame:d.map(f=>({node:a,property:f,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:R(e,a),measure:Math.round(n-Math.min(c.width,c.height)),
violation:`${m(R(e,a))} is a target of ${Math.floor(c.width+X)} by ${Math.floor(c.height+X)} px, and needs ${n} by ${n}`,remedy:`give it ${m(u+d.map(f=>`min-${f}: ${n}px`).join("; "))}, or padding`}}}});
function kr(e,t){let n=i=>{let a=[i,...Te(e,i)].flatMap(l=>{let c=e[l];return c&&c.style.visibility==="visible"?[te(c.box,c.clip)].filter(h=>ne(h)>0):[]});return a[0]?[Mt(a[0],a)]:[]},o=e[t]?.tag==="i\
nput"?Wt(e,t).filter(i=>e[i]?.tag==="label"):[],r=[t,...o].flatMap(n),s=({width:i,height:a})=>Math.min(i,a);return r.sort((i,a)=>s(a)-s(i)||ne(a)-ne(i))[0]??{x:0,y:0,width:0,height:0}}function $r({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function Or(e,t){let n=B(e,t),o=n.findIndex(r=>!/^(inline|contents)/.test(e[r]?.style.display??""));return oe(e,t)!==""&&n.slice(1,o+1).
some(r=>/[\p{L}\p{N}]/u.test(e[r]?.text??""))}function Sr({tag:e,attributes:{type:t=""},style:n,box:o}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
o.width===13&&o.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&o.width>=24&&o.height>=(t==="range"?16:19)}var Ar=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,Rr=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,Tr=/desc|text|note|terms|hint|help|message/i,
Cr=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[Er,no]=[2,20],Ir=Qt(({is:e})=>Ar.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function Br(e,t){if(en(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=tn(e);if(/\bcode\b/.test(n))return;if(Cr.test(n))return t<10?"interface":void 0;if(Ir(e)||Rr.test(n)||Be(e))return"interface";if(!e.is.element)return t<11||H(e)>no||Tr.test(
n)?"running":void 0;let o=H(e);return o>no?"running":o>=Er||Ie(e)!==e.is.element.text?"interface":void 0}function oo(e,t,n,o){for(let r of E(e,o)){let{pixels:s,declared:i}=Ye(r);if(s===void 0||s>=n||i?.
declaration!==e.declaration)continue;if((r.is.element?T(r).filter(l=>ie(l)&&Ye(l).declared===i):[r]).some(l=>Br(l,s)===t))return Math.round(s*100)/100}}var Nr=4,ro=30,Mr=10,Fr=1.5,Lr=/^(body|p|blockquote|article|button|input|select|textarea)$/,Wr=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,Pr=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
so=$({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({floor:M().positive().
default(12),"prose-floor":M().nonnegative().default(0),labels:I().default(!0),role:ve(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{
labels:!0},*run(e,{floor:t,"prose-floor":n,labels:o,role:r}){for(let s of V(e,i=>i==="font-size"||i==="font")){let{block:i,declaration:a}=s;if(i.kind!=="style"||jr(s,e))continue;let l=zr(s,e),c=r==="a\
ny"||(l??0)>=t?l:oo(s,r,t,e);if(c===void 0||c<Nr||c>=Math.max(t,n)||i.conditions.some(b=>/\bprint\b/.test(b)))continue;let h=b=>Ur(b)?Math.max(t,n):t,d=Ee(e,s).find(b=>Vr(b)&&c<h(b)),u=t-c,f=!o&&Gr(s,
e),p=b=>f?u>Fr&&H(b)>=ro:_r(b,u),g=!o&&!E(s,e).some(p);if(!d||g)continue;let y=a.value===`${c}px`?`${c}px`:`${m(a.utility?.name??a.value)} (${c}px)`;yield{...O(s),subject:"font-size",cause:`${c}px`,measure:-c,
tokens:$e(a.value).map(({name:b})=>b),verdict:"VIOLATION",violation:`${m(F(d))} sets its text to ${y}, below the floor of ${h(d)}px`,remedy:`use at least ${h(d)}px; if it then does not fit, say less o\
r give it more room`}}}});function jr({file:e,block:t},n){return t.written==="object"&&t.element!==void 0&&Dt(n,t)||dt(e.facts,t.element)}var Dr=A((e,{files:t})=>{let n=t.flatMap(o=>_(e,o)).flatMap(o=>o.
declarations);return v(n.filter(({property:o})=>o==="font-size"),({value:o})=>o)});function Gr({file:e,declaration:t},n){return(Dr(n,$t(n,e)).get(t.value)??[]).length>=Mr}function _r(e,t){return H(e)>=
ro?!0:t<=1||Be(e)||e.is.element&&!T(e,10).some(Le)?!1:L(e.is.tag)||Y(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!Xt(e)&&Kt(e)===0&&!Zt(e)}function zr(e,t){let[n]=Re(t,
e),o=qt("font-size",e.declaration.property,Z(t,e,n).text.trim()),r=Et(t,o,n);return typeof r=="number"?r:void 0}function Vr(e){let{tag:t="",keys:n,pseudoElement:o}=e.alternative.subject,r=o==="before"||
o==="after"||/^(sub|sup|rt|i|svg|text|tspan)$/.test(t);return t!=="html"&&!n.includes(":root")&&!r&&!Pr.test(F(e).split(" ").at(-1)??"")}function Ur(e){let{tag:t="",keys:n}=e.alternative.subject,o=e.file.
facts.elements[e.block.element??-1]?.classes??[];return(Lr.test(t)||n.some(r=>/^\.(btn|button|prose)$/.test(r)))&&!Wr.test([F(e),...o].join(" "))}var lc=[Pn,Yn,Zn,Qn,eo,On,to,so],qr=`### Declared colours with too little contrast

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

Text is measured against its ground with no browser, in each theme, at rest, under the pointer, with focus, and under a
variant for an attribute, such as \`aria-selected:\`. The colours may come from one rule or class list, from ancestors, or
from a component that the element renders. Pairings in a token document and components in \`DESIGN.md\` count too. Text
needs 4.5:1; large text and graphics need 3:1. Alpha and opacity count, and the ratio is never rounded up.

Text is written words, a directive such as \`v-text\`, a translation such as \`<FormattedMessage>\`, or an expression that
may come to words, such as \`{formatFare(fare)}\`. \`{children}\`, a \`map()\` and a call that is named for markup, such as
\`renderRow()\`, are not text.

It blocks when both colours are certain: below those floors where one element states both, and below 3:1 through
ancestors or a theme switch. A translucent fill needs no known ground if the pair is below 3:1 whatever shows through.
Where a component sets only one of the two, it is judged where it is rendered, in its own state and branch: in up to six
of its callers, layouts or router outlets. It blocks if it fails there, and is not reported if it can be read in any of
them. Components are followed through \`memo\`, \`lazy\`, routers and headless libraries, and a portal's content stands in
the page's \`body\`. A pair from a stylesheet is not reported if a caller's rule mends it in every such place. Where a
token's value is the cause, the finding stands at the token, once, and a place that failed before stays existing.

These are advice:

- A fixed colour on a ground that stays a guess. In the default theme it must be below 1.5:1, and not white. A page whose
  colour cannot be read is guessed to be as light or as dark as its theme.
- Text that nothing colours in the dark theme, on a ground that turns dark, beside a stylesheet that was not read.
- Text whose colour for the dark theme the change takes away, where nothing else is seen to colour it.
- A class list that gives text and its ground one colour.
- One more use, at 3:1 or above, of a pair that the base has.
- Text that most likely failed before, where the change touches nothing around it and only takes a doubt away.
- A placeholder below 1.5:1.
- Literal colours in an app's unused components and rules. An audit names one such fault in each
  file. Text below 3:1 in a component that a change adds still blocks.
- An \`svg\` that is written out with one \`fill\` or \`stroke\`, by the floors of an icon.
- A recipe's variant that no caller picks, in a package that is not published.
- A colour or a token that followed the theme, and that the change makes the same in every theme. This needs only one
  half of the pair, so it also speaks where a library paints the other.
- A colour that a theme turns from dark to light or back, in one rule with a Sass or Less variable that cannot be read.
- Text on a box's ground under NativeWind, where no colour is inherited, and classes under UnoCSS or Windi CSS.

An icon blocks below 1.5:1 when both colours are certain, and one stays fixed while the other follows the theme. Any
other icon is advice, and only below 1.15:1, where it cannot be seen. An icon of Lucide, Heroicons, Tabler, Phosphor,
Radix, Remix, Feather, react-icons, Octicons or unplugin-icons has the colour of its \`color\` attribute, or else the one
that it inherits. One with a fill or a stroke other than \`currentColor\` is not judged.

An audit leaves out a guess in unused code, and an icon on a guessed page.

The two arms of a condition are never paired, nor are two values of a recipe's variant, two skins, or the stylesheets of
two pages. Text is paired with each arm of an ancestor's ground unless it has a condition of its own. A script's test
for the scheme, such as \`isDark\`, goes the way that the theme does. These make a colour a guess:

- A class that daisyUI, an unread plugin or an unread part of the theme may supply.
- Beside a stylesheet that was not read: a shared rule for a state such as \`:hover\`, or a tag's rule on an element that
  has a styled class.
- A class of a CSS module that is picked at run time.
- A positioned sibling that the text is raised over with \`z-index\`.
- A stylesheet in a bundled app's \`public\` or \`static\` folder that nothing names.
- A \`ref\` or \`bind:this\` on the element, by which a script adds classes to it.

Text inside an element with a gradient blocks only if it is below 3:1 on every stop. On its own gradient, it blocks if
one stop is below 3:1 or none reaches 4.5:1. A link or a button with an \`aria-label\` and no written words, and text in a
font of icons, need 3:1.

A page, or a part of one, that is always dark is judged in that theme alone. So is an app with a \`defaultTheme\` for
next-themes or a \`defaultMode\` for mode-watcher, if nothing that it loads sets another. A library's skin is judged in an
app only if the app's code names it. Disabled controls, text that a theme hides or inverts, logos and a syntax
highlighter's theme are not reported. Themes past the first 32 are not measured, and the rule says so.

Counterexample: \`.hint { color: #aaa; background: #fff }\`, which is 2.32:1.

Remedy: darken or lighten one of the two colours, or use one that follows the theme. The finding gives the nearest shade
that passes, as a class where the colour is one.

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
which something else seems to show focus. A text field's caret counts: one with a border is for review, and one without
is not reported. \`caret: false\` holds text fields to the same test as other controls. Removals for pointer focus alone,
on elements that the Tab key skips, such as a link with no address or the item of a headless library's menu, and on
inputs with \`opacity: 0\`, are not reported.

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
unless the option \`brief\` is on or the rule's severity is raised. It does not block by default.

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
`,cc=an(qr,"pack a11y","pack").rules;export{lc as detectors,cc as rules,qr as text};
