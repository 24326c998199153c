import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as st,b as On,c as V,d as Ve,e as be,f as Tn,g as Cn,i as En,j as P,k as Ue,l as re,m as qe,n as Bn,o as Nn,p as Ln}from"./chunk-HIG4QLXR.js";import{a as kn,c as _e}from"./chunk-MCUNL3SW.js";
import{b as it,c as Mn}from"./chunk-IXOBKI7U.js";import{a as ge,b as ne,c as j,d as ze,e as $n,f as Sn,g as An,h as oe,i as Rn}from"./chunk-QGMH7IZU.js";import{a as we,b as He,c as Fn}from"./chunk-MI2TIQPB.js";
import{c as tt,f as ln,g as N,i as pe,l as he,m as rt,n as bn,o as wn,p as ye,q as xn}from"./chunk-Q7QFFLU5.js";import{A as yn,B as E,C as gn,D as te,E as Ge,a as nt,c as ot,g as Q,i as cn,j as dn,
k as un,l as mn,m as Pe,t as fn,v as pn,x as hn,y as De,z as ee}from"./chunk-SR7RMDAK.js";import{a as In}from"./chunk-KSJ46MJ3.js";import{a as de,b as qt,c as ue,d as Ht,e as F,f as Fe,h as Yt,
j as Le,k as Kt,l as me,n as Xt,o as I}from"./chunk-NY3BWE2Z.js";import{b as je}from"./chunk-523LEFBP.js";import{D as an,b as Jt,u as tn,v as nn,z as Z}from"./chunk-O5QXKB6A.js";import{
C as en,U as on,V as J,a as fe,r as We,s as W,t as Zt,y as Qt}from"./chunk-23JMUXUA.js";import{a as rn,c as sn}from"./chunk-4OL2YVDZ.js";import{a as vn}from"./chunk-WG4G4GEG.js";import"./chunk-B5MFB3JT.js";
import"./chunk-LO7IPG5K.js";import{a as Ut}from"./chunk-H4C6CV6N.js";import{a as _,b as zt,d as X,e as ce}from"./chunk-5ES6UBRY.js";import{a as C,b as $}from"./chunk-YN5IAT55.js";
import{g as _t,h as Vt}from"./chunk-5K7P4GTX.js";import{B as Gt,a as Bt,q as ae,r as le,x as Dt}from"./chunk-WBYDIQKA.js";import{Ba as Pt,Da as K,Fa as Me,Ia as R,M as Y,R as Ne,W as Lt,a as Ee,
ba as Wt,ca as jt,n as Qe,r as Ft,x as H,za as et}from"./chunk-6MWJFSX6.js";import"./chunk-PDNEKEKW.js";import"./chunk-DAPZYAVX.js";import"./chunk-QHC5M64Y.js";import{a as q}from"./chunk-BMQYO667.js";
import{b as Ie,m as Be}from"./chunk-6CFY2KP2.js";import{p as Nt,r as Mt}from"./chunk-KNSWPALO.js";import{g as St,h as Se,j as At}from"./chunk-ISXVXYBY.js";import"./chunk-TQNW3L5U.js";
import"./chunk-FOEDXW52.js";import"./chunk-WRHFYREF.js";import"./chunk-M53NUHHY.js";import{B as Re,g as Tt,m as L,o as M,r as Ct}from"./chunk-6JEZP5NI.js";import{A as It,o as Et,
p as Te,s as B,t as x,w as Ze,x as Ce,z as A}from"./chunk-3UGYALAW.js";import"./chunk-KQARQSNI.js";import"./chunk-I3ZEL7Q2.js";import{c as $t}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";
import"./chunk-HQOGBVBP.js";import{f as Ae,i as Rt}from"./chunk-5CERDDWD.js";import{a as U}from"./chunk-2YZAYPYQ.js";import{c as k}from"./chunk-2PVZMQN4.js";import{e as kt,g as Ot,
j as $e}from"./chunk-6N6DMEBU.js";import{b as vt}from"./chunk-Y3U2A4DK.js";import{a as Oe,b as O,c as ie}from"./chunk-4ZUGHTXI.js";import{a as xt,b as m,d as ke}from"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";var Wn=k((e,{facts:t,text:n})=>new Set(t.blocks.flatMap(({declarations:o})=>o.map(({start:r,end:s})=>n.slice(r,s)))));function at({box:e,ink:t,ground:n,fixed:o},r,s){let i=[t.declared,n.declared].filter(
c=>c!==void 0),a=({file:c,start:u,end:f})=>{let[y,p]=[r.byPath.get(c.path),c.text.slice(u,f)];return c.role!=="judged"||!y?c.role==="judged":Wn(s,c).has(p)?!Wn(r,y).has(p):!y.text.includes(p)};if(i.every(
c=>xe(r,c))){let c=i.flatMap(u=>Ye(u,s));return c.findLast(a)??c.findLast(u=>Ao(u,e.situation.environment,r))}let l=o&&(o==="text"?t:n).declared;return l?Ye(l,s).findLast(a):void 0}function Pn(e,t,n){
let{box:o,ink:r,ground:s,certain:i}=e;if(!i||!(qe(t,n).guesses.has(Bn(e))||So(e,t)))return!1;let a=[r,s].flatMap(({declared:l})=>l?[l,...l.through]:[]).map(({file:l})=>l);for(let l=o;l&&!l.scope.isPage&&
!l.node.isRoot;l=l.parent)a.push(...l.node.sources.map(({file:c})=>c));return[o.scope.file,...a].every(({path:l,text:c,role:u})=>u==="external"||t.byPath.get(l)?.text===c)}function So({box:{scope:e},isUsual:t},n){
let o=n.byPath.get(e.file.path),r=o!==void 0&&kn(n,K(n,o)[0].entry.package);return!t&&r&&Lt(e.analysis).length===0}function Ao({name:e,file:t,anchor:n},{theme:o},r){let s=t.role==="judged"?r.byPath.get(
t.path):void 0,i=s&&K(r,s).find(c=>c.theme.name===o.name),[a]=(i&&le(r,i,e)?.through)??[],l=jt(r).get(e)?.some(({block:c})=>c.anchor===n);return a!==void 0&&l===!0&&a.anchor!==n}function Ye({through:e,
file:t,declaration:{utility:n}},o){let r=n?.step&&H(o,t)[0]?.tokens.find(({step:i})=>i===n.step),s=e.filter(({name:i})=>!Ne(i));return r?[r,...s]:s}function Dn({cases:e=[]},t,n){let o=t.flatMap(r=>r.cases??
[]).map(({failure:r})=>r.behind);return e.find(({blocks:r,failure:{ratio:s,behind:i},culprit:{file:a}})=>r&&s<P&&n.byPath.get(a.path)?.text!==a.text&&o.every(l=>A(l,i)>=P))}function Gn(e){let t=({culprit:{
file:o,block:r},failure:{text:s,behind:i}})=>[o.path,r.anchor,x(s),x(i)].join("\0"),n=new Set(e.flatMap(({cases:o=[]})=>o.map(t)));return({cases:o=[]})=>o.length>0&&o.every(r=>n.has(t(r)))}function jn({
utility:e,property:t,value:n}){return e?.name??`${t}:${n}`}function xe(e,{file:t,block:n,declaration:o}){let r=e.byPath.get(t.path);return!r||r===t?r===t:Y(e,r).some(({anchor:s,declarations:i})=>s===n.
anchor&&i.some(a=>jn(a)===jn(o)))}var Ro=.45;function lt(e,t,n){let{analysis:o}=e.box.scope,{name:r="",step:s=""}=t.declaration.utility??{},[,i,a]=/^(.+-)(\d+)$/.exec(s)??[],[l]=i?H(o,t.file):[],c=l?.utilities.split(r)?.root;if(!i||!l||
!c||e.ground.veil||e.ground.colors.length!==1)return;let u=({ink:h,ground:b})=>h.declared?.declaration===t.declaration?"text":b.declared?.declaration===t.declaration?"ground":void 0,f=(h,b)=>{let w=Q(
b.box,_t(o,t,h,b.box.situation.environment));return w?.alpha!==1||!b.ink.color?0:u(b)==="text"?A(w,b.behind):A(Ce(b.ink.color,w),w)},y=(e.box.is.element?En(Z(e.box.node)):[e.box]).flatMap(Ve).filter(u),
p=h=>Math.abs(Number(h.slice(i.length))-Number(a)),d=l.utilities.stepsOf(c).filter(h=>h.startsWith(i)&&/^\d+$/.test(h.slice(i.length))),g=Math.max(...d.map(h=>Number(h.slice(i.length))))*Ro;return d.filter(
h=>p(h)<=g).sort((h,b)=>p(h)-p(b)).flatMap(h=>Vt(l,r,h)??[]).find(h=>u(e)!==void 0&&!e.box.is.classes.some(b=>Qe(b).base===Qe(h).base)&&f(h,e)>=n&&y.every(b=>f(h,b)>=Math.min(n,b.ratio)))}function _n(e,t,n){let{box:o,ground:r,fixed:s}=e;if(t===r.veil?.declared)return`raise the opacity until the text reaches ${n}:1, or give it a solid colour`;if(r.veil&&!s)return`take the opacity away, \
and choose a pair that reaches ${n}:1 without it`;if(Tn(o)&&t.declaration.property==="color")return`write ${m("currentColor")} in its place, so that the drawing follows the text around it`;if(!s)return To(
e,t,n)??Co(e,t,n);let{utility:i,value:a}=t.declaration,l=m(i?.name??(t.through[0]?.name||t.value||a)),[c,u]=s==="text"?["text","background"]:["background","text"],f=R(o.situation.environment.theme);return t.
declaration.property==="color"==(s==="text")?`the ${u} follows the theme and ${l} does not: use a ${c} colour that does, or give it a value for ${f}`:`${l} follows the theme and the ${c} does not: use\
 a ${u} colour that reaches ${n}:1 on it in ${f} too`}function To({ink:e,ground:t,behind:n},o,r){let{color:s,declared:i}=e;if(!s||i!==o||t.veil||A({...s,alpha:1},n)<r)return;let a=o.declaration.utility?.
name??"",l=a.replace(/\/[\d.[\]%]+(?=!?$)/,"");return l===a?void 0:`write ${m(l)}, or choose another pair that reaches ${r}:1`}function Co(e,t,n){let{box:o,ink:r,ground:s,text:i,behind:a,isOfTheme:l}=e,
c=lt(e,t,n);if(c)return`write ${m(c)}, or choose another pair that reaches ${n}:1`;let u=r.setter?.node!==s.painter?.node,f=s.painter&&E(s.painter).slice(1).some(T=>T.contenders("color").length>0),y=u||
f?void 0:[r,s].find(({declared:T})=>T!==t)?.declared,p=y?.file===t.file?lt(e,y,n):void 0;if(p)return`write ${m(p)} for ${m(y?.declaration.utility?.name??"")}, or choose another pair that reaches ${n}:\
1`;let[d,g]=[r,s].map(({declared:T})=>T?.requirements.some(({kind:G})=>G==="branch"));if(g&&!d)return`give the text a colour for this arm that reaches ${n}:1, or change the arm's background`;let h=(s.
declared?.match.states.length??0)>0&&he(i)<he(a),b=t===s.declared&&!l&&!h?"ground":"text",v=Mn(i,a,n,{text:"the text",ground:"the background"},u||l||h?b:void 0);return Ve(o).some(T=>B(T.behind)!==B(a))?
`in ${R(o.situation.environment.theme)} alone, ${v}`:v}var Eo=4,Vn=30;function D({file:e,anchor:t,subject:n}){return`${e.path}\0${t}\0${n}`}function Ke(e,t){let n=qe(e,t.text).failures.flatMap(i=>{let{box:a,ink:l,culprit:c,ratio:u,size:f,certain:y,isStated:p,
isOfTheme:d,isUsual:g}=i,h=Cn(a)||No(a)?t["non-text"]:f==="large"?t["large-text"]:t.text;if(c?.file.role!=="judged"||u>=h)return[];let b=a.via?.pseudoElement==="placeholder";if(b&&u>=Ue)return[];let w=d&&
l.declared?Ye(l.declared,e).findLast(({file:G})=>G.role==="judged"):void 0,v=u<t["large-text"],S=a.situation.assumed.some(({kind:G})=>G==="state");if(!v&&!p&&(u>=Eo||S||!(g||w)))return[];let T=y&&!b&&
(v||p&&f==="small");return[{failure:i,culprit:c,token:w,floor:h,blocks:T,rank:Number(T)*4+Number(v)*2+Number(g&&!S)}]});n.sort((i,a)=>a.rank-i.rank||i.failure.ratio-a.failure.ratio);let o=O(Bo(Io(n)),
({culprit:i,token:a})=>`${(a??i).file.path}\0${(a??i.declaration).start}`),r=new Set,s=({failure:{box:i,ink:a,ground:l,isUnused:c,isFarFetched:u,ratio:f},remark:{file:y}})=>u||!(a.certain&&l.certain)&&
!be(i)&&J(e,y)||c&&(f>=t["large-text"]||r.size===r.add(y).size);return[...o.values()].flatMap(i=>{let a=[...O(i,({culprit:y})=>y.declaration).values()].flatMap(([y])=>y??[]),[l,...c]=a.map(y=>({failure:y.
failure,remark:ct(y)})),u=i[0]?.token;if(!l)return[];let f={...u?dt(u,l,c):l.remark,isWeak:s(l)};return[{...l,remark:f,isAtToken:u!==void 0,cases:i}]})}function Io(e){let t=O(e,({failure:r})=>r.box.node),
n=({failure:{text:r,behind:s}})=>`${x(r)} ${x(s)}`,o=({culprit:r},{culprit:s})=>r.declaration.utility!==void 0&&s.declaration.utility!==void 0&&r.requirements.length<s.requirements.length;return e.filter(
r=>!t.get(r.failure.box.node)?.some(s=>o(s,r)&&n(s)===n(r)))}function Bo(e){let t=new Map;return e.filter(({failure:{box:n,ink:o,ground:r,text:s,behind:i},culprit:a})=>{if(n.is.element)return!0;let c=[
...[o,r].map(({declared:u})=>`${u?.file.path}:${u?.declaration.start}`),x(s),x(i)].join("\0");return t.has(c)||t.set(c,a.declaration),t.get(c)===a.declaration})}function No(e){let{attributes:t={},slot:n=!1}=e.
is.element??{},o=/^(a|button)$/.test(e.is.tag)&&Object.keys(t).some(a=>a.endsWith("aria-label")),r=E(e,Vn+1),s=({is:a})=>a.element?.text.includes("\uE000")===!0;if(e.is.tag==="svg"||o&&gn(e)===""&&!n&&
!r.some(s)||/\b(icons?|symbols)\b/i.test(e.inherited("font-family")?.value.split(",")[0]??""))return!0;let i=a=>be(a)||yn(a)||a.is.element?.slot===!0;return r.length>1&&r.length<=Vn&&!r.some(i)}function ct({
failure:e,culprit:t,floor:n,blocks:o}){let{box:r,ink:s,ground:i,text:a,behind:l,ratio:c,size:u}=e,f=u==="unknown"&&c>=3?" unless the text is large":"",y=i.certain&&s.certain,p=y||e.certain?"puts":"mos\
t likely puts",d=e.certain&&!y?", and fails whatever shows through":"";return{...$(t),subject:"contrast",cause:`${x(a)} ${x(l)}`,measure:-Math.floor(c*100),steady:e.isUnused,tokens:ie([s,i].flatMap(({
declared:g})=>g?.through.map(({name:h})=>h)??[])).filter(g=>!Ne(g)),verdict:o?"VIOLATION":"NEEDS_REVIEW",violation:`${m(r.is.label)} ${p} ${m(x(a))} on ${m(x(l))}${Nn(e)}, which is ${It(c)} and below ${n}\
:1${f}${d}`,remedy:_n(e,t,n)}}function dt({name:e,file:t,anchor:n,start:o,end:r},s,i){let{remark:a,failure:l}=s,c=[s,...i].map(({remark:f})=>m(`${f.file.path}:${f.file.lines.position(f.start).line}`)),
u=R(l.box.situation.environment.theme);return{...a,file:t,anchor:n,start:o,end:r,subject:`contrast ${e}`,violation:`with this value of ${m(e)}, ${a.violation}; it reaches ${ke(ie(c),"and",3)}`,remedy:l.
fixed?`give ${m(e)} a value for ${u} on which the text can be read`:a.remedy}}var Mo=30;function*mt(e){for(let{scope:t,boxes:n}of tt(e)){let{file:o,environments:r,isPage:s}=t,i=r.find(({theme:a})=>a.name==="dark");if(!(!i||s||fe(e,o)||Fo(e,t.entry)))for(let a of n.filter(jo)){let l=a.
assuming([],i),{element:c,label:u}=a.is;if(!c||!Xe(l)||re(a)||!V(a).includes(i))continue;let f=je(l),[y]=f[0]?ye(f[0]).colors:[];if(!y||!f.every(Po))continue;let p=f.every(b=>st(b)?.certain&&ye(b).undecided===
void 0),{anchor:d,start:g,end:h}=c;yield{file:o,anchor:d,start:g,end:h,subject:"uncolored",isWeak:!t.isComplete,verdict:p?"VIOLATION":"NEEDS_REVIEW",violation:`nothing around ${m(u)} colours its text \
in ${R(i.theme)}, so it is ${p?"":"most likely "}black on ${m(x(y))}`,remedy:`give it a colour for that theme, or give ${m("body")} one`}}}}var Fo=k((e,t)=>t.libraries().has("next-themes")&&!t.package.
files.some(({text:n})=>n.includes("enableColorScheme")));function*Un({base:e,head:t}){for(let{scope:n,boxes:o}of tt(t)){let{file:r}=n,s=e.byPath.get(r.path);if(!s||s.text===r.text||!U(s)||fe(t,r))continue;
let i=O(tn(e,s).nodes.map(a=>Z(a)),zn);for(let[a,l]of O(o,zn)){let c=i.get(a)??[];for(let[u,f]of c.length===l.length?l.entries():[]){let y=c[u],p=Lo(ut(f),ut(y))??Wo(f,y);p&&(yield p)}}}}function zn({
is:{element:e}}){return[e?.component,e?.tag,e?.text].join("\0")}function ut(e){let t=V(e).find(({theme:n})=>n.name==="dark");return t&&e.assuming([],t)}function Lo(e,t){let n=t?.computed("color"),o=t&&
Q(t,n?.value),r=e?.is.element;if(!e||!r||!n||!o||!n.requirements.some(({kind:y})=>y==="theme"))return;let s=E(e,Mo).some(y=>ee(y)&&Xe(y))||e.is.tag==="svg",i=y=>Xe(y)&&rt(ye(y));if(!s||A(o,Te)<4.5||![
e,...je(e)].every(i)||re(e))return;let{anchor:a,start:l,end:c}=r,{utility:u,value:f}=n.declaration;return{file:e.scope.file,anchor:a,start:l,end:c,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`\
the text of ${m(e.is.label)} was ${m(x(o))} in ${R(e.situation.environment.theme)}, and after this change nothing is seen to colour it`,remedy:`restore ${m(u?.name??`color: ${f}`)}, unless a library c\
olours the page's text`}}function Wo(e,t){let[n,o]=[e.computed("color"),ut(t)],r=o?.computed("color");if(!n||!o||!r||t.computed("color")||!ee(e)||n.value!==r.value)return;let s=[e,...je(e)].map(st),[i]=s;
if(!i||!s.every(c=>c&&!c.certain&&c.ratio<Ue)||re(e))return;let{utility:a,value:l}=r.declaration;return{...$(n),subject:"contrast",verdict:"NEEDS_REVIEW",violation:`the text of ${m(e.is.label)} was ${m(
x(i.text))} only in ${R(o.situation.environment.theme)}, and after this change it is so on a pale ground too`,remedy:`restore ${m(a?.name??`color: ${l}`)} for that theme alone`}}function jo(e){return ee(
e)&&(e.is.tag!=="div"||De(e)!=="")}function Xe(e){let{declared:t,color:n,undecided:o}=xn(e);return!t&&n!==void 0&&o===void 0&&!e.inherited("color-scheme")}function Po(e){let t=ye(e);return Xe(e)&&t.declared!==
void 0&&rt(t)&&Do(e)}function Do(e){let t=e;for(let s=e;s&&!s.node.isRoot;s=s.parent){if(wn(s)||!s.standing("color").certain)return!1;t=s}let{analysis:n,file:o,isPage:r}=t.scope;return r||an(n,o)?.kind===
"mounted"}function ft(e){let t=Wt(e).filter(({role:n})=>n==="judged");return[...O(t,n=>Be(e,n)[0])].flatMap(([n,o])=>{let[r,{length:s}]=[o.at(-1),Pt(e,n)];return!r||s<=et?[]:[{file:r,anchor:"",start:0,end:0,subject:"\
themes",verdict:"UNJUDGEABLE",violation:`there are ${s} themes, and text was measured in only the first ${et}`,remedy:"check the later themes in review, or on a rendered page"}]})}var Go=/^([\w-]+\.)?[$@][\w-]+$/,_o=7;function*pt(e){let t=e.judged.filter(({facts:n})=>n.programs.length>0);for(let n of _(e,t,({kind:o})=>o==="style")){let o=[ce(n.block,/^color$/),ce(n.block,/^background(-color)?$/)],
r=o.find(u=>u&&Go.test(u.value)),s=o.find(u=>u?.value.startsWith("var("));if(!r||!s||zo(e).has(r.value))continue;let[i,...a]=Me(e,n).filter(u=>_e(e,u));if(!i||ae(e,{...n,declaration:r},i).text!=="\uE000")
continue;let l=u=>Ee(ae(e,{...n,declaration:s},u).text),c=l(i);for(let u of a){let f=l(u);if(!(c?.alpha!==1||f?.alpha!==1||A(c,f)<_o)&&!Vo(n,u,e)){yield{...$({...n,declaration:s}),subject:"contrast",verdict:"\
NEEDS_REVIEW",violation:`${m(n.block.label)} pairs ${m(r.value)}, which could not be read, with ${m(s.value)}, which turns from ${m(x(c))} to ${m(x(f))} in ${R(u.theme)}: no fixed colour goes with bot\
h`,remedy:"use two colours that both follow the theme, or two that both stay"};break}}}}function Vo(e,t,n){let o=N(e,n)[0]?.assuming([],t);return["color","background-color"].some(r=>o?.computed(r)?.block!==
e.block)}var zo=k(e=>{let t=({property:n,value:o})=>/^[$@]/.test(n)&&o.includes("var(");return new Set(zt(e,e.files,t).map(({declaration:n})=>n.property))});var Kn={color:"text","background-color":"background",...Object.fromEntries(rn.map(e=>[`border-${e}-color`,"border"])),"caret-color":"caret"},qn=20,Uo=.18;function Hn(e,t){return V(e).map(n=>{let o=e.assuming(
[],n),r=o.computed(t);return{environment:n,box:o,declared:r,color:Q(o,r?.value)}})}function Yn(e,t){let n=({kind:o,declarations:r})=>o==="style"&&r.some(({property:s})=>/^((background|border(-[a-z]+)?)(-color)?|(caret-)?color)$/.
test(s));return O(Y(e,t).filter(n),({anchor:o,label:r,conditions:s})=>[o,r,...s].join("\0"))}function*Xn({base:e,head:t},n){for(let o of t.judged){let r=e.byPath.get(o.path);if(!r||r.text===o.text||fe(
t,o))continue;let s=Yn(e,r);for(let[i,a]of Yn(t,o)){let l=s.get(i);for(let[c,u]of l?.length===a.length?a.entries():[]){let[f]=N({file:o,block:u},t),[y]=N({file:r,block:l?.[c]??u},e);if(!f||!y||re(f))continue;
let p=new Set;for(let d of Object.keys(Kn)){let g=f.computed(d);if(g?.block!==u||n.has(g.declaration)||p.has(g.declaration.start))continue;let h=qo(g,Hn(pe(f,g),d),Hn(pe(y,g),d),d);h&&(p.add(g.declaration.
start),yield h)}}}}}function qo(e,t,n,o){let r=t[0]?.color;if(!r||r.alpha<1||t.some(({color:w})=>!w||B(w)!==B(r)))return;let s=w=>/^(background-)?color$/.test(o)&&Ho(w),i=({environment:w})=>n.find(v=>v.
environment.theme.name===w.theme.name),a=w=>o==="background-color"&&Ze(r)<qn&&w.environment.theme.scheme==="dark"==he(r)>Uo&&w.box.computed("color")?.value===i(w)?.box.computed("color")?.value,l=new Set(
n.map(({declared:w})=>w?.value)).size>1,c=t.find(w=>{let v=i(w)?.color,S=v&&Ce(v,w.environment.theme.scheme==="dark"?Te:Et);return l&&S&&A(S,r)>=P&&(a(w)||!s(w))}),u=n[0]?.color?void 0:n[0]?.declared?.
declaration,f=u?.value.match(/--[\w-]+/)?.[0]??(u?.value.includes("\uE000")?u.utility?.step:void 0),y=f!==void 0&&Ze(r)<qn&&t.some(({environment:w})=>w.theme.scheme==="dark")&&!t.every(s);if(!c&&!y)return;
let p=c&&i(c),d=p?.color?`was ${m(x(p.color))} in ${R(p.environment.theme)}`:`came from ${m(f??"")}`,{utility:g,value:h,property:b}=(p?.declared??n[0]?.declared??e).declaration;return{...$(e),subject:`\
unthemed ${o}`,verdict:"NEEDS_REVIEW",violation:`the ${Kn[o]} of ${m(e.block.label)} ${d}, and this change makes it ${m(x(r))} in every theme`,remedy:`restore ${m(g?.name??`${b}: ${h}`)}, unless ${o===
"background-color"?"it is meant to look the same in every theme":"the background is fixed too"}`}}function Ho({box:e}){let t=On(e).filter(({certain:n,ink:o,ground:r})=>n||[o.setter,r.painter].every(s=>s&&
!s.node.isRoot));return t.length>0&&t.every(({ratio:n})=>n>=P)}function Jn(e,t,n){let o=Ee(le(e,t,n)?.text??"",t.theme.scheme);return o?.alpha===1?o:void 0}function*Zn(e,t){let{base:n,head:o}=e;for(let r of o.judged){let s=n.byPath.get(r.path);if(!(!s||s.text===r.
text))for(let i of new Set(Dt(n,s).map(({variable:a})=>a))){let l=i.startsWith("--")&&!t.has(i)&&Bt(o).byName.has(i)?Yo(i,r,s,e):void 0;l&&(yield l)}}}function Yo(e,t,n,{base:o,head:r}){let[s,...i]=K(
r,t),a=i.find(h=>h.entry===s.entry&&h.theme.scheme!==s.theme.scheme&&_e(r,h));if(!a)return;let[l,c]=[s,a].map(h=>Jn(r,h,e)),[u,f]=[s,a].map(({theme:h})=>{let b=K(o,n).find(w=>w.theme.name===h.name);return b&&
Jn(o,b,e)});if(!l||!c||!f||!u||B(l)!==B(u)||B(c)!==B(l)||A(f,c)<P)return;let[y,p]=le(r,a,e)?.through??[],d=p!==void 0&&n.text.includes(t.text.slice(y?.start,y?.end));if(!y||d||y.file.role!=="judged")return;
let g=R(a.theme);return{...y,subject:`unthemed ${e}`,verdict:"NEEDS_REVIEW",violation:`${m(e)} was ${m(x(f))} in ${g}, and this change leaves it ${m(x(c))} there, as in the default theme`,remedy:`give\
 it a value for ${g}, unless what it is paired with is fixed too`}}var Ko={violation:"no token document declares which pairings carry text",remedy:`list them under ${m('$extensions["org.parley.pds"].pairings')} as ${m("{text, on, kind}")}`},Qn=C({name:"declared-contr\
ast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:L().min(1).
default(4.5),"large-text":L().min(1).default(3),"non-text":L().min(1).default(3),rules:M().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:Ko,*run(e,{rules:t,...n}){for(let o of e.judged)yield*it(o,n,e);t&&(yield*[...Ke(e,n).map(({remark:o})=>o),...mt(e),...pt(e),...ge(e),...ft(e)])},*compare({base:e,head:t},{
rules:n,...o}){for(let d of t.judged)yield*it(d,o,t);if(!n)return;let r=[...Un({base:e,head:t}),...mt(t)];yield*[...new Map(r.map(d=>[`${d.file.path}\0${d.start}`,d])).values(),...pt(t),...ge(t),...ft(
t)];let s=O(Ke(e,o),({remark:d})=>D(d)),i=[...s.values()].flat().map(({remark:d})=>d),a=new Map(i.map(d=>[D(d),d])),l=new Set(i.map(({cause:d})=>d)),c=d=>(d.measure??0)>(a.get(D(d))?.measure??-1/0),u=Ke(
t,o),f=u.flatMap(({failure:{ink:d,ground:g}})=>[d.declared,g.declared]);yield*Xn({base:e,head:t},new Set(f.flatMap(d=>d?.declaration??[]))),yield*Zn({base:e,head:t},new Set(u.flatMap(({remark:d})=>d.tokens??
[])));let y=Gn([...s.values()].flat()),p=O(u,d=>{let{failure:g,remark:h,isAtToken:b}=d,w=b||!c(h)||y(d)?void 0:at(g,e,t);return w&&`${w.file.path}\0${w.start}`});for(let d of p.get(void 0)??[]){let{failure:g,
remark:h,isAtToken:b}=d,w=b?void 0:s.get(D(h)),v=w&&Dn(d,w,e);if(v&&(yield{...ct(v),subject:"contrast anew"}),v?.failure===g)continue;let S=g.ratio>=o["large-text"]&&l.has(h.cause)&&!a.has(D(h)),T=b&&
y(d)&&!a.has(D(h)),G=S||T||Pn(g,e,o.text),{isUnused:ko,box:Oo,culprit:wt,ratio:$o}=g;ko&&Oo.is.element&&$o<o["large-text"]&&wt&&!xe(e,wt)?yield{...h,verdict:"VIOLATION"}:yield G?{...h,verdict:"NEEDS_R\
EVIEW"}:h}for(let[d,[g,...h]]of p){let b=d&&g&&at(g.failure,e,t);if(b){yield dt(b,g,h);for(let{remark:w}of[g,...h]){let v=a.get(D(w));v&&(yield{...w,verdict:v.verdict,measure:v.measure})}}}}});var Xo=/^(all|outline.*|box-shadow)$/;function*eo(e){for(let t of X(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:o}=t;if(!n.selectors.some(i=>/focus/i.test(i)))
continue;let r=We(e,t).find(({alternative:i})=>i.subject.states.some(Se)),s=Rt(Ae(o.value)).some(i=>i.type==="ident"&&Xo.test(i.name));!r||!(o.property.startsWith("transition")?s:He(o).length>0)||(yield{
...$(t),subject:"animated",verdict:"VIOLATION",violation:`${m(W(r))} animates its focus indicator with ${m(`${o.property}: ${o.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var to=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,Jo=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
Zo=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Qo=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,er=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;
function no(e,t){let{selector:n,pseudoElement:o}=t;if(o||e.is.tag==="iframe"||Zo.test(n)||e.is.tag==="a"&&St(t.alternative.subject.negated).includes("[href]")||Qo.test(n.replace(/:not\([^)]*\)/g,"")))
return"never";if(!e.is.element){if(t.block.scoped&&e.is.classes.length>0&&!t.block.written)return"never";let a=or(t),l=t.block.scoped&&t.file.format.reader==="markup"&&!/:(:v-|:ng-)?(deep|global|slotted)/.
test(n);return a==="certain"&&l||a==="never"&&nr(e)?"perhaps":a}let{analysis:r}=e.scope,s=e.node.parent?.sources[0];if(s&&Jt(r,s.file,s.file.facts.elements[s.index]?.tag??""))return"never";let i=ze(e.
node);return i===void 0?ht(e).some(ne)?"perhaps":"never":i&&!rr(e)?"certain":"never"}function ht({node:e}){return e.sources.flatMap(({file:n,index:o})=>n.facts.elements[o]??[]).flatMap(({tag:n,parent:o,
component:r=""},s)=>s===0&&o===-1?[n,r]:[n])}var tr=k(e=>{let t=new Map;for(let{all:n}of nn(e))for(let o of n)for(let r of o.is.classes)Oe(t,r,o);return t});function nr({is:e,scope:t}){return tr(t.analysis).
get(e.classes[0]??"")?.every(o=>j(o.is.tag)&&ze(o))??!1}function or({selector:e,block:t,alternative:{subject:n}}){let{tag:o,keys:r,states:s}=n,i=s.some(f=>Se(f)&&f!=="focus-within");if(r.includes("[ta\
bindex=-1]")||e.includes("\uE000"))return"never";if(At(n)||r.some(f=>er.test(f))||j(o??""))return"certain";if(o!==void 0&&!o.includes("-"))return"never";let a=r.some(f=>f.startsWith($e)),l=(a?[t.label.
replace(/[:[].*/,"")]:r).map(q);if(l.some(f=>to.test(f.replace(/-variants$/,""))))return"never";let c=l.some(f=>ne(f)&&!Jo.test(f)),u=a||r.every(f=>f.startsWith("[data-"));return!c&&!i?"never":u?"perh\
aps":"certain"}function rr(e){let{is:t,node:n,children:o}=e;if(j(t.tag))return!1;let r=Object.keys(n.attributes).some(i=>/click/i.test(i))||ne(n.attributes.role??""),s=E(e,30).some(i=>i!==e&&(i.is.element?.
slot||ze(i.node)));return o.length>3||!r&&s||t.classes.some(i=>to.test(q(i)))}var sr=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*oo({nodes:e,focus:t}){for(let{node:n,fault:o,by:r}of t){let{tag:s,attributes:i={}}=e[n]??{},a=m(I(e,n));if(!Le(e,n))if(o===
"covered"){let l=r===void 0?"something":m(I(e,r));yield{node:r??n,blame:[{node:r??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${l} wholly covers ${a} while that h\
as focus`,remedy:`set ${m("scroll-padding")} on the page to clear it, or leave room for it`}}else if(o==="unmeasured"){let l=`whether ${a} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:l,remedy:"tab to it and look"}}else{let l=s==="textarea"||"contenteditable"in i||s==="input"&&!sr.test(i.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(c=>({node:n,property:c,state:"focus"})),verdict:l?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${l?" but the caret":""} changes when ${a} takes keyboard focus`,remedy:`add a ${m(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var ir=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,ar=/^mat-?[a-z-]*(button|fab)$/,lr=/focus-within:|has-\[?:?focus/,cr=/data-\[?focus/,dr=10,ur=/\[(data|aria)-(selected|highlighted)/,mr=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,
ro=/(input|textarea)(__control|[-_]+field)?$/i,fr=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function yt(e){return e.replace(/(?<=.)[-_].*/,"")}function Je({declarations:e}){
return e.some(({property:t,value:n})=>!(t.startsWith("outline")&&/^(none|0)/.test(n)))}var pr=k(({files:e})=>{let t=new Map;for(let n of e.filter(U).flatMap(({facts:o})=>o.blocks))if(Je(n))for(let o of n.
selectors.filter(r=>/focus/i.test(r)))for(let r of o.match(/(?<=\.)[\w-]+/g)??[])Oe(t,yt(r),n);return t});function so(e){let{node:t,scope:n}=e,o=t.parent?.hasOpenList===!0&&lr.test(n.file.text);return t.
hasUnknownClasses||t.hasOpenList||bn(e)||o}function io(e,t){let{node:n,is:o,scope:r,matches:s}=e;if(ur.test(t.selector)||xr(r.analysis,t.file).has(t.selector)||E(e,dr).some(d=>d.is.classes.some(g=>cr.
test(g)))||Object.keys(n.attributes).some(d=>ir.test(d))||Object.keys(n.attributes).some(d=>ar.test(d))||hr(e)||wr(r.analysis,t.file).has(gt(t.selector))||!o.element&&br(r.analysis,t.file).has(gt(t.selector)))
return!0;let i=t.alternative.compounds.flatMap(({keys:d})=>d.filter(g=>g.startsWith(".")).map(g=>g.slice(1))),a=new Set(s.filter(oe).map(({block:d})=>d));if(e.computed("box-shadow")?.declaration.when?.
some(({arm:d})=>d===!0)&&e.contenders("box-shadow").some(d=>oe(d.match)))return!0;let c=new Set(t.block.selectors.map(d=>/:focus|focus/i.exec(d)?.[0].toLowerCase()));if(c.size===2&&!c.has(void 0)&&ce(
t.block,/^(box-shadow|border|background)/))return!0;let u=new Set(o.element&&r.file.facts.moduleKeys.map(({name:d})=>q(d))),f=d=>!a.has(d)&&!Ft(d.selectors).some(g=>u.has(q(g)));if(yr(r.analysis,t).some(
f)||o.classes.some(d=>mr.test(d)&&!Qt(r.analysis,r.file,d)))return!0;let y=o.element?o.classes.map(yt):[...i.map(yt),...i.length>0?["focus"]:[]],p=({selectors:d})=>!o.element||d.some(g=>/focus-within|[^:]focus+ed|[.-]focus\b/.
test(g));return y.some(d=>pr(r.analysis).get(d)?.some(g=>!a.has(g)&&p(g)))}function hr(e){let{analysis:t,file:n}=e.scope;if(!/^(input|select|textarea)$/.test(e.is.tag))return!1;let o=H(t,n).some(({utilities:s,
file:i,config:a})=>{let l=[i,a].some(c=>/\bstrategy: ["']?class/.test(c?.text??""));return s.makesCss(s.classOf("form-select"))&&!l}),r=e.contenders("--tw-ring-shadow").length>0||e.contenders("--tw-ri\
ng-color").some(({declaration:s})=>s.value==="transparent")||e.contenders("box-shadow").some(({declaration:s})=>!s.value.includes("--tw-ring-shadow"));return o&&!r}function yr(e,{file:t,block:n}){return(n.
written==="template"&&(t.text.includes(":host")||t.facts.imports.some(({specifier:s})=>/^lit(-element)?$/.test(s)))?[t,...Nt(e).get(t)??[]]:n.scoped&&t.format.reader==="styles"?[t]:[]).flatMap(s=>gr(e,
s))}var gr=k((e,{facts:t})=>t.blocks.filter(n=>Je(n)&&n.selectors.some(o=>/:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.test(o)))),br=k((e,{facts:t})=>{let n=t.blocks.flatMap(o=>o.selectors);return new Set(
n.flatMap(o=>/^.*?:focus\S*(?= )/.exec(o)?.map(gt)??[]))}),wr=k((e,{facts:t})=>{let n=t.blocks.filter(Je).flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^(.+)\.[\w-]*focus(ed)?$/.exec(o)?.[1]??[]))}),
xr=k((e,{facts:t})=>{let n=r=>r.conditions.some(s=>/^@include.*focus/i.test(s))&&Je(r),o=t.blocks.filter(n).flatMap(r=>r.selectors);return new Set(o.map(r=>r.replace(/::?(before|after)$/,"")))});function gt(e){
return e.replace(/:focus(-visible|-within)?/g,"").replace("()","")}function ao(e,{block:t,alternative:{compounds:n,subject:o}}){let{is:r}=e,s=r.element?r.tag===""&&ht(e).some(l=>ro.test(l)):(r.tag===""||
r.tag==="input")&&ro.test(e.node.is.label.replace(/^input/,"")||t.label),i=!r.element&&r.tag==="input"&&o.keys.length===0&&n.length===1;return!($n(e)||s)||i||!r.element&&fr.test(`${r.label} ${t.label}`)?
void 0:(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.test(r.tag))&&cn(e).length===0?"bare":"framed"}var vr=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,co=C({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({animated:M().default(!1),caret:M().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:[
"focus"],look:oo,run:(e,t)=>lo(e,void 0,t),compare:({base:e,head:t},n)=>lo(t,e,n)});function*lo(e,t,{animated:n,caret:o}){let r=_(e,e.judged,kr).flatMap(s=>ln(e,s).flatMap(i=>Or(i,s.block,o,t)??[]));for(let s of O(
r,({culprit:i})=>`${i.file.path}\0${i.declaration.start}`).values()){let i=s.filter(c=>c.certain),[a,...l]=i.length>0?i:s;a&&(yield Sr(a,l,e))}yield*ge(e),n&&(yield*eo(e))}var bt="--tw-ring-color";function kr({
kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:o})=>/^(all|outline(-(style|width|color))?)$/.test(o))&&!t.some(o=>vr.test(o))}function Or(e,t,n,o){let r=e.via??e.matches.find(
S=>S.block===t),s=r?no(e,r):"never";if(!r||s==="never")return;let i=r.requirements.filter(({kind:S})=>S!=="state"),a=Z(e.node,V(e)[0]).assuming(i),l=a.assuming(en(e.node)),c=Sn(l),u=l.is.tag==="input"&&
mn(l)===0;if(c?.block!==t||u||Rn(l,a))return;let f=ao(a,r),y=io(a,r),p=y||so(a);if(n&&(f==="bare"||f&&p)||p&&(s==="perhaps"||e.is.element&&!j(e.is.tag)))return;let d=f==="bare"||n&&f!==void 0,g=s==="c\
ertain"&&!p&&!d,{element:h}=e.is,b=g&&(In(e.scope.analysis,e.scope.file,h)||on(e)),w=h!==void 0&&o!==void 0&&b&&!xe(o,c),v=l.contenders("outline-style").some(({declaration:S,requirements:T})=>S.start!==
c.declaration.start&&/^(none|0)\b/.test(S.value)&&l.situation.meets(T)==="yes");return{...$r(l,c),hasCaret:d,unseenRing:An(l,a),isOneOfMany:v,isUnused:b,isUnlikely:y,certain:g&&(!b||w)}}function $r(e,t){
let[n,o]=[e.computed("box-shadow"),e.computed(bt)];if(n!==void 0&&oe(n.match)&&n.declaration.utility?.step!=="0"&&o?.value==="transparent"&&o.file.role==="judged")return{culprit:o,outranked:void 0};for(let s of[
"box-shadow","outline-style"]){let i=s==="box-shadow"?e.computed(s):t,a=e.contenders(s).find(({match:l,declaration:c,requirements:u})=>c.start!==i?.declaration.start&&oe(l)&&!l.selector.includes(":-mo\
z-")&&!/^(none|0)$|transparent/.test(c.value)&&e.situation.meets(u)==="yes");if(a&&i?.file.role==="judged")return{culprit:i,outranked:a.match}}return{culprit:t,outranked:void 0}}function Sr(e,t,n){let{
culprit:o,unseenRing:r}=e,s=ke(ie([e,...t].map(c=>m(W(c.culprit.match)))),"and",3),{tag:i,keys:a}=o.match.alternative.subject,l=["box-shadow",bt].includes(o.declaration.property);return{...$(o),subject:i===
void 0||o.block.element!==void 0?"outline":`outline ${i}`,measure:a.length>0?1:2,cause:"outline",steady:[e,...t].some(({isUnused:c})=>c),isWeak:[e,...t].every(({isUnlikely:c,hasCaret:u})=>c||u&&J(n,o.
file)),verdict:e.certain?"VIOLATION":"NEEDS_REVIEW",violation:r?`the focus ring of ${s} is ${m(x(r))}, as the ground around it is`:`the focus ${l?"ring":"outline"} is removed from ${s}, and ${Ar(e)}`,
remedy:Rr(e)}}function Ar({hasCaret:e,outranked:t,certain:n}){return e?"only the caret shows focus":t?`this outranks the one that ${m(W(t))} draws`:n?"nothing shows focus in its place":"if the keyboar\
d reaches it nothing here shows focus"}function Rr({culprit:e,isOneOfMany:t,unseenRing:n}){let{match:o,declaration:r}=e;if(n)return"give the ring a colour that stands out from that ground";if(r.property===
bt)return"give the ring a colour that stands out from its ground";if(o.isInline&&o.block.written!=="system")return`take ${m(r.property)} out of the element's own style`;if(r.value.includes("--tw-outli\
ne-style"))return`add ${m("focus-visible:outline-solid")}`;let s=m(Tr(e));return o.states.includes("focus-visible")?`${t?"":"delete the removal, or "}write ${s} in its place`:t||r.property==="all"?`ad\
d ${s}`:`delete the removal, or add ${s}`}function Tr({match:{selector:e},declaration:t}){if(t.utility)return"focus-visible:ring-2";let n=e.includes($e)?"&":e.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/,
"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var uo=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,mo=/^(opacity|visibility|.*color|fill|stroke|background|(box|text)-shadow|filter|outline.*|animation-timing-function)$/,
Cr=5,Er=16,fo=/^(-\w+-)?(animation|display$|visibility$)/,po=C({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["st\
yles","markup"],needsUse:!0,isLocal:!0,options:()=>({fades:M().default(!1),brief:M().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:Ir,
*run(e,{fades:t,brief:n}){let o=new Set;for(let r of X(e,s=>s.includes("animation"))){let{block:s,declaration:i}=r,a=i.property.startsWith("-")&&Pr(s);if(s.kind!=="style"||we(s)!=="all"||a)continue;let l=N(
r,e);if(l.length===0)continue;let c=He({...i,value:Ut(e,r)}).filter(h=>Br(h,Fn(e,r.file,h),t)),u=c.length>0&&!Lr(e,s)&&!Fr(e,Be(e,r.file)[0]),f=h=>(n||!Wr(pe(h,r)))&&Dr(h,r),y=u?l.find(f):void 0,p=r.file.
facts.elements[s.element??-1]??i;if(!y||o.has(p))continue;o.add(p);let[d=""]=c,g=i.utility?`motion-safe:${i.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...$(r),subject:"\
animation",cause:"animation",isWeak:J(e,r.file)&&jr(y),verdict:"VIOLATION",violation:`${m(s.label)} runs ${d?`the animation ${m(d)}`:"an animation"} for people who asked for less motion too`,remedy:i.
utility?`write ${m(g)}`:`add ${m(g)} to it, or one such rule for every element`}}}});function*Ir({purpose:e,nodes:t,animations:n},{fades:o}){for(let{node:r,name:s,properties:i}of e==="still"?n:[]){let a=F(
t,r).slice(0,3).flatMap(c=>[t[c]?.attributes.class,t[c]?.attributes.role]),l=i.every(c=>mo.test(c));t[r]?.style.visibility!=="visible"||l&&!o||uo.test(`${s} ${a.join(" ")}`)||(yield{node:r,blame:[{node:r,
property:"animation-name"}],verdict:s?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${m(I(t,r))} goes on ${s?`running the animation ${m(s)}`:"moving by script"} when the browser asks for r\
educed motion`,remedy:s?`set ${m("animation: none")} under ${m("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${m("(prefers-reduced-motion: no-prefe\
rence)")} matches`})}}function Br(e,t,n){return t.some(({block:o})=>we({...o,conditions:o.conditions.slice(0,-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:o})=>o.declarations.
some(({property:r})=>!mo.test($t(r))))}var Nr=k(e=>{let t=_(e,e.files,n=>we(n)==="reduced");return new Set(t.flatMap(({block:n})=>n.declarations.map(({property:o})=>o)))}),Mr=k(e=>_(e,e.files.filter(U),
({selectors:t,declarations:n})=>t.some(o=>/reduced?-?motion\S* \*/i.test(o))&&n.some(({property:o})=>fo.test(o))));function Fr(e,t){return Mr(e).some(({file:n})=>t.load(n))}function Lr(e,{declarations:t}){
return t.some(({property:n,value:o})=>n===Ot?/motion/i.test(o):n.includes("animation")&&Ie(o).some(({name:r})=>Nr(e).has(r)))}function Wr(e){let[t="",n=""]=["duration","iteration-count"].map(a=>e.computed(
`animation-${a}`)?.value),o=a=>Ae(a).filter(l=>l.type==="number"),r=o(t).find(({unit:a})=>a.endsWith("s")),s=(r?.value??0)/(r?.unit==="ms"?1e3:1),i=o(n).find(({unit:a})=>a==="")?.value??1;return!/\binfinite\b/.
test(n)&&s*i<=Cr}function jr(e){let t=ot(e,"width")===void 0&&Pe(e)?e.parent:e;return["width","height"].every(n=>((t&&ot(t,n))??1/0)<=Er)}function Pr({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.
test(t))}function Dr({matches:e},{file:t,block:n,declaration:o}){let r=e.filter(a=>we(a.block)==="reduced"),s=a=>r.some(l=>l.block.declarations.some(({property:c})=>a.test(c)));return s(fo)?!1:r.length>
0&&!s(/transition|scroll|transform|^--/)||!uo.test(`${vt(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${o.value}`)}var ho=C({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:o}){let r=t.filter(({tag:p})=>p==="html"||p==="body"),s=r.map(({style:p})=>p["overflow-x"]).find(p=>p!=="visible");if(e!=="narrow")return;let i=s==="hidden"||s==="clip",a=r.some(({attributes:p})=>p.
dir==="rtl"),l=({x:p,width:d})=>d===0?0:a?-p:p+d-n.width,c=p=>p?l(de(p.box,{...p.clip,x:a?-1e6:p.clip.x})):0,u=({lines:p,style:d})=>d["overflow-x"]==="visible"?Math.max(0,...p.slice(0,1e3).map(l)):0,f=[
...t.entries()].filter(([p,d])=>{if(Math.max(c(d),u(d))<.5)return!1;let g=F(t,p).slice(1).flatMap(b=>t[b]??[]),h=b=>!r.includes(b)&&(b.style["overflow-x"]??"visible")!=="visible";return!g.some(b=>c(b)>=
.5||h(b))&&![d,...g].some(({style:b})=>b.position==="fixed")}),y=t.findIndex(({tag:p})=>p==="body");for(let[p,d]of f.length>0?f:[...t.entries()].slice(y,y+1)){let g=Math.round(Math.max(c(d),u(d)))||o-
n.width,{x:h,width:b}=d.box;if(i&&(f.length===0||h>=n.width||h+b<=0||d.style.position==="absolute"||me(t,p)===""))continue;let w=u(d)>0&&(c(d)<.5||d.style.display==="inline");yield{node:p,blame:Gr(t,p,
w),verdict:i?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:I(t,p),violation:`at ${n.width} px the page ${i?"is cut off":"scrolls sideways"}: ${w?"the text of ":""}${m(I(t,p))} stands out by ${g} p\
x`,remedy:_r(d,w)}}}});function Gr(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:o=-1,box:r}=e[t]??{},s=Fe(e,t).find(i=>/^(img|pre|video|iframe)$/.test(e[i]?.tag??"")&&(e[i]?.box.width??
0)>(r?.width??0)*.8);return[...["min-width","width"].map(i=>({node:t,property:i,except:/^(0|0px|auto|100%|initial)$/})),...e[o]?.style.display?.includes("grid")?[{node:o,property:"grid-template-column\
s"}]:[],...s===void 0?[]:[{node:s,property:"width"}]]}function _r({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${m("overflow-x: auto")}`:t?`let it wrap, with ${m("o\
verflow-wrap: anywhere")}`:`let it shrink with ${m("max-width: 100%")}, or let its row wrap`}var Vr=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${m("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${m("<label>")} to it, or give it an ${m("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${m("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${m("alt")}, or write ${m('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${m("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${m("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${m('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${m("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${m("lang")} attribute`}],yo=C({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:Ct(Tt()).default([])}),*look({nodes:e,axe:t,view:n},{rules:o}){for(let r of t){let{node:s,rule:i,help:a,detail:l}=r;if(!o.includes(i)||Ur(e,r))continue;let[c,u]=[e[s]?.text,
m(I(e,s))],f=Vr.find(d=>d.rules.test(i)),y=f?.fault??`fails: ${m(l||a,160)}`,p=zr(r);yield{node:s,blame:p,isOfMarkup:p.length===0,verdict:"VIOLATION",subject:i,violation:`${c?`${m(c,32)} in `:""}${u} ${y}${Xt(
n)} (axe-core's ${m(i)})`,remedy:f?.remedy??`mend the markup: ${xt(a).replace(/^[A-Z](?=[a-z])/,d=>d.toLowerCase())}`}}}});function zr({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function Ur(e,{rule:t,node:n}){let o=({visible:r,attributes:s},i)=>r&&/^((alert)?dialog|menu|listbox)$/.test(s.role??"")&&!F(e,i).includes(n)&&F(e,i).
some(a=>/absolute|fixed/.test(e[a]?.style.position??""));return t==="aria-hidden-focus"&&e.some(o)}var se=.05,go=C({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:L().positive().default(24),spacing:Re(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:o}){if(t!=="main")return;let r=e.flatMap((a,l)=>Yt(a)&&a.visible&&!Le(e,l)?[{at:l,node:a,area:qr(
e,l)}]:[]),s=({width:a,height:l})=>Math.min(a,l)<n-se,i=(a,{x:l,y:c,width:u,height:f})=>{let[y,p]=[l+u/2,c+f/2],d=Ht({x:y,y:p,width:0,height:0},n/2-se);return r.every(({at:g,area:h})=>{if(g===a)return!0;
let b=Math.hypot(h.x+h.width/2-y,h.y+h.height/2-p);return ue(de(d,h))===0&&!(s(h)&&b<n-se)||F(e,a).includes(g)})};for(let{at:a,node:l,area:c}of r){if(!s(c)||Math.min(c.width,c.height)<=2||Yr(e,a)||Kr(
l))continue;let u=c.width>=n||/[\p{L}\p{N}]{2}/u.test(me(e,a))||Hr(l);if((o==="all"||o==="text"&&u)&&i(a,c))continue;let f=["height","width"].filter(p=>c[p]<n-se),y=l.style.display==="inline"?"display\
: inline-block; ":"";yield{node:a,blame:f.map(p=>({node:a,property:p,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:I(e,a),measure:Math.round(n-Math.min(c.width,c.height)),
violation:`${m(I(e,a))} is a target of ${Math.floor(c.width+se)} by ${Math.floor(c.height+se)} px, and needs ${n} by ${n}`,remedy:`give it ${m(y+f.map(p=>`min-${p}: ${n}px`).join("; "))}, or padding`}}}});
function qr(e,t){let n=i=>{let a=[i,...Fe(e,i)].flatMap(l=>{let c=e[l];return c&&c.style.visibility==="visible"?[de(c.box,c.clip)].filter(u=>ue(u)>0):[]});return a[0]?[qt(a[0],a)]:[]},o=e[t]?.tag==="i\
nput"?Kt(e,t).filter(i=>e[i]?.tag==="label"):[],r=[t,...o].flatMap(n),s=({width:i,height:a})=>Math.min(i,a);return r.sort((i,a)=>s(a)-s(i)||ue(a)-ue(i))[0]??{x:0,y:0,width:0,height:0}}function Hr({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function Yr(e,t){let n=F(e,t),o=n.findIndex(r=>!/^(inline|contents)/.test(e[r]?.style.display??""));return me(e,t)!==""&&n.slice(1,o+1).
some(r=>/[\p{L}\p{N}]/u.test(e[r]?.text??""))}function Kr({tag:e,attributes:{type:t=""},style:n,box:o}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
o.width===13&&o.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&o.width>=24&&o.height>=(t==="range"?16:19)}var Xr=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,Jr=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,Zr=/desc|text|note|terms|hint|help|message/i,
Qr=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[es,bo]=[2,20],ts=fn(({is:e})=>Xr.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function ns(e,t){if(pn(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=hn(e);if(/\bcode\b/.test(n))return;if(Qr.test(n))return t<10?"interface":void 0;if(ts(e)||Jr.test(n)||Ge(e))return"interface";if(!e.is.element)return t<11||te(e)>bo||Zr.test(
n)?"running":void 0;let o=te(e);return o>bo?"running":o>=es||De(e)!==e.is.element.text?"interface":void 0}function wo(e,t,n,o){for(let r of N(e,o)){let{pixels:s,declared:i}=nt(r);if(s===void 0||s>=n||
i?.declaration!==e.declaration)continue;if((r.is.element?E(r).filter(l=>ee(l)&&nt(l).declared===i):[r]).some(l=>ns(l,s)===t))return Math.round(s*100)/100}}var os=4,xo=30,rs=10,ss=1.5,is=/^(body|p|blockquote|article|button|input|select|textarea)$/,as=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,ls=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
vo=C({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({floor:L().positive().
default(12),"prose-floor":L().nonnegative().default(0),labels:M().default(!0),role:Re(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{
labels:!0},*run(e,{floor:t,"prose-floor":n,labels:o,role:r}){for(let s of X(e,i=>i==="font-size"||i==="font")){let{block:i,declaration:a}=s;if(i.kind!=="style"||cs(s,e))continue;let l=fs(s,e),c=r==="a\
ny"||(l??0)>=t?l:wo(s,r,t,e);if(c===void 0||c<os||c>=Math.max(t,n)||i.conditions.some(b=>/\bprint\b/.test(b)))continue;let u=b=>hs(b)?Math.max(t,n):t,f=We(e,s).find(b=>ps(b)&&c<u(b)),y=t-c,p=!o&&us(s,
e),d=b=>p?y>ss&&te(b)>=xo:ms(b,y),g=!o&&!N(s,e).some(d);if(!f||g)continue;let h=a.value===`${c}px`?`${c}px`:`${m(a.utility?.name??a.value)} (${c}px)`;yield{...$(s),subject:"font-size",cause:`${c}px`,measure:-c,
tokens:Ie(a.value).map(({name:b})=>b),verdict:"VIOLATION",violation:`${m(W(f))} sets its text to ${h}, below the floor of ${u(f)}px`,remedy:`use at least ${u(f)}px; if it then does not fit, say less o\
r give it more room`}}}});function cs({file:e,block:t},n){return t.written==="object"&&t.element!==void 0&&Zt(n,t)||kt(e.facts,t.element)}var ds=k((e,{files:t})=>{let n=t.flatMap(o=>Y(e,o)).flatMap(o=>o.
declarations);return O(n.filter(({property:o})=>o==="font-size"),({value:o})=>o)});function us({file:e,declaration:t},n){return(ds(n,Mt(n,e)).get(t.value)??[]).length>=rs}function ms(e,t){return te(e)>=
xo?!0:t<=1||Ge(e)||e.is.element&&!E(e,10).some(be)?!1:j(e.is.tag)||ne(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!un(e)&&dn(e)===0&&!Pe(e)}function fs(e,t){let[n]=Me(
t,e),o=sn("font-size",e.declaration.property,ae(t,e,n).text.trim()),r=Gt(t,o,n);return typeof r=="number"?r:void 0}function ps(e){let{tag:t="",keys:n,pseudoElement:o}=e.alternative.subject,r=o==="befo\
re"||o==="after"||/^(sub|sup|rt|i|svg|text|tspan)$/.test(t);return t!=="html"&&!n.includes(":root")&&!r&&!ls.test(W(e).split(" ").at(-1)??"")}function hs(e){let{tag:t="",keys:n}=e.alternative.subject,
o=e.file.facts.elements[e.block.element??-1]?.classes??[];return(is.test(t)||n.some(r=>/^\.(btn|button|prose)$/.test(r)))&&!as.test([W(e),...o].join(" "))}var Xc=[Qn,co,po,ho,yo,Ln,go,vo],ys=`### Declared colours with too little contrast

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
needs 4.5:1; large text and graphics need 3:1. Alpha and opacity count. Colours have eight bits a channel, as on a
screen, and the ratio is never rounded up.

Text is written words, a directive such as \`v-text\`, a translation such as \`<FormattedMessage>\`, or an expression that
may come to words, such as \`{formatFare(fare)}\`. \`{children}\`, a \`map()\` and a call that is named for markup, such as
\`renderRow()\`, are not text.

It blocks when both colours are certain: below those floors where one element states both, and below 3:1 through
ancestors or a theme switch. Where a state or a condition that source does not settle picks among grounds, it blocks if
the text is below 3:1 on each. A translucent fill needs no known ground if the pair is below 3:1 whatever shows through.
Where a component sets only one of the two, it is judged where it is rendered, in its own state and branch: in up to six
of its callers, layouts or router outlets. It blocks if it fails there, and is not reported if it can be read in any of
them. Components are followed through \`memo\`, \`lazy\`, \`styled()\`, parts such as \`Card.Body\`, \`useRender\`, routers,
headless libraries and the names that Nuxt gives them. A portal's content stands in the page's \`body\`. A pair from a
stylesheet is not reported if a caller's rule mends it in every such place. Where a token's value is the cause, the
finding stands at the token, once, and a place that failed before stays existing. Text that failed only on pale grounds,
and that a change makes fail on a dark one, is new, and so is the reverse.

A tag's props decide the conditions on them inside its component, and the arms of a \`cva\` or \`tv\` recipe. A prop that the
tag leaves out has its default. It is unknown where an expression or a spread gives it, the component sets it, or a
wrapper or \`cloneElement\` may add it. Markup in a prop, a named slot or a snippet stands where the component shows that,
and a nested route in its layout's outlet. With two such places, or none, the ground is a guess.

Of two utilities for one property, the later in Tailwind's own order wins, in an \`@apply\` too. Where the list goes through
a helper that leads to tailwind-merge, the later in the list wins, and that includes the classes which a caller hands it.
A helper that cannot be read is taken to merge if it is called \`cn\`.

These are advice:

- A fixed colour on a ground that stays a guess. In the default theme it must be below 1.5:1, and not white. A page whose
  colour cannot be read is guessed to be as light or as dark as its theme.
- Text that nothing colours in the dark theme, on a ground that turns dark, where a script or an unread stylesheet may
  colour the page. With neither, it blocks.
- Text whose colour for the dark theme the change takes away, or makes hold in the light theme too.
- A class list that gives text and its ground one colour.
- An old fault at a token that the change only renames.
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
- Text on a box's ground under NativeWind, where no colour is inherited.
- An arm of a condition on a caller's ground, if it is below 1.5:1 there in the default theme.

An icon blocks below 1.5:1 when both colours are certain, and one stays fixed while the other follows the theme. Any
other icon is advice, and only below 1.15:1, where it cannot be seen. An icon of Lucide, Heroicons, Tabler, Phosphor,
Radix, Remix, Feather, react-icons, Octicons or unplugin-icons has the colour of its \`color\` attribute, or else the one
that it inherits. One with a fill or a stroke other than \`currentColor\` is not judged.

An audit leaves out a guess in unused code, an icon on a guessed page, a drawing that is faint in the default theme, and
uncoloured text beside an unread stylesheet. In an app it also leaves out a guess where no text is seen.

Where a styled component chooses both colours by conditions, among strings and members, each arm is judged. The two arms
of a condition are never paired, nor are two values of a recipe's variant, two skins, or the stylesheets of two pages.
Text is paired with each written arm of an ancestor's ground unless it has a condition of its own. A script's test for
the scheme, such as \`isDark\`, goes the way that the theme does. These make a colour a guess:

- A class that daisyUI, an unread plugin or an unread part of the theme may supply.
- Beside a stylesheet that was not read: a shared rule for a state such as \`:hover\`, or a tag's rule on an element that
  has a styled class. The stylesheet of a known widget, such as a map, is taken to style only classes.
- A spread of the component's props, unless the caller is known and gives no classes.
- Under UnoCSS or Windi CSS, a class that Tailwind lacks, or an attribute such as \`text\`.
- A token that a script sets, unless it only repeats the value of a stylesheet.
- An attribute that selects one of the project's Angular directives, if that styles its host.
- A class of a CSS module that is picked at run time.
- A positioned sibling that the text is raised over with \`z-index\`.
- A stylesheet in a bundled app's \`public\` or \`static\` folder that nothing names.
- A Sass mixin that nests a rule for the state, the content of an \`@include\`, or an \`@extend\` in a more specific rule, where
  that sets the colour.
- A selector that names a styled component, as \`\${Icon}\` does.
- The app's stylesheets, for a long page that has its own styles and only a script that cannot be followed.
- A \`ref\` or \`bind:this\` on the element, by which a script adds classes to it.

Text inside an element with a gradient blocks only if it is below 3:1 on every stop. On its own gradient, it blocks if
one stop is below 3:1 or none reaches 4.5:1. A link or a button with an \`aria-label\` and no written words, and text in a
font of icons, need 3:1.

A page, or a part of one, that is always dark is judged in that theme alone, and a component that each caller holds in
the light theme is not judged in another. An app with a \`defaultTheme\` for next-themes or a \`defaultMode\` for
mode-watcher has that theme alone, if nothing that it loads sets another. A library's skin is judged in an app only if
the app's code names it. Disabled controls, text that a theme hides or inverts, logos and a syntax highlighter's theme
are not reported. Themes past the first 32 are not measured, and the rule says so.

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
which something else seems to show focus, and in an app one from a text field. The ring of Tailwind's forms plugin
counts. A text field's caret counts: one with a border is for review, and one without is not reported. \`caret: false\`
holds text fields to the same test as other controls. Removals for pointer focus alone, on elements that the Tab key
skips, such as a link with no address or the item of a headless library's menu, and on inputs with \`opacity: 0\`, are not
reported.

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
`,Jc=vn(ys,"pack a11y","pack").rules;export{Xc as detectors,Jc as rules,ys as text};
