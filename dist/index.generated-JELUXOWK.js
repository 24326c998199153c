import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Yt,b as Z,c as Xt,e as Jt,f as Zt,g as Re,h as Qt,i as ee,j as en,k as Ae,l as Se,m as tn,n as nn,o as sn}from"./chunk-XRBF2RQP.js";import{a as qt,c as $e}from"./chunk-IDNPIO62.js";
import{b as je,c as on}from"./chunk-7VFW4EK4.js";import{a as P,b as M,c as Oe,d as Ut,e as Ht,f as J,g as Kt,h as Q}from"./chunk-HWVNKKYO.js";import{a as te,b as Ce,c as rn}from"./chunk-FXHH6OVR.js";
import{F as Lt,G as Wt,I as jt,K as Ft,L as we,M as ve,O as F,P as Pt,Q as X,R as ke,V as Dt,W as Gt,X as _t,Y as Vt,Z as Le,_ as We,c as ge,h as Tt,k as Et,l as O,n as Y,p as Me,u as xe,w as It,x as Bt,
y as Nt,z as Mt}from"./chunk-FWSVZPZD.js";import{b as $t,h as St,v as Ct}from"./chunk-UTZS3S5A.js";import{c as Ot}from"./chunk-NDZ4RSJS.js";import{a as ye,o as be,p as E,v as At}from"./chunk-M2BNNE7X.js";
import{c as Rt}from"./chunk-TRF5BA3L.js";import"./chunk-HGXP5MWA.js";import{a as U,b as gt,c as H,d as xt,e as S,f as pe,h as wt,j as he,k as vt,l as K,n as kt,o as k}from"./chunk-NY3BWE2Z.js";
import{a as zt}from"./chunk-EIZHR64S.js";import"./chunk-33ERLWNM.js";import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";import{a as bt}from"./chunk-VDEAVZA2.js";import{
a as W,d as j,e as q}from"./chunk-C6PI5EBS.js";import{a as w,b as v}from"./chunk-AMV24A2E.js";import{g as ht,h as yt}from"./chunk-PYARFJEH.js";import{a as it,n as V,o as z,u as ft,y as pt}from"./chunk-PCA53GAA.js";
import{Ba as fe,E as Be,Ea as $,J as me,O as ct,Z as dt,_ as ut,a as ce,m as lt,s as ue,va as Ne,xa as mt,za as _}from"./chunk-QLR74OGW.js";import"./chunk-PDNEKEKW.js";import{a as L}from"./chunk-BMQYO667.js";
import"./chunk-4LWOSRRZ.js";import"./chunk-BCLN34X3.js";import{b as de,i as st,y as at}from"./chunk-A6T6GXPM.js";import"./chunk-Q76PFSS3.js";import{g as se,i as Je}from"./chunk-2XHUW4CT.js";
import"./chunk-YNT3BGUQ.js";import"./chunk-IKGUV56P.js";import"./chunk-WRHFYREF.js";import"./chunk-6HIQDOI4.js";import{B as le,g as Qe,m as C,o as A,r as et}from"./chunk-6JEZP5NI.js";
import{s as B,t as x,w as tt,x as nt,y as T,z as ot}from"./chunk-PXLOMWEQ.js";import"./chunk-KQARQSNI.js";import{e as Ye,h as ie}from"./chunk-NFQFSHZS.js";import"./chunk-I3ZEL7Q2.js";
import{c as Xe}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{a as rt}from"./chunk-2YZAYPYQ.js";import{f as ae,i as Ze}from"./chunk-5CERDDWD.js";
import{c as N}from"./chunk-2PVZMQN4.js";import{b as Ke}from"./chunk-Y3U2A4DK.js";import{a as re,b as R,c as G}from"./chunk-4ZUGHTXI.js";import{a as He,b as m,d as oe}from"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";function Fe({box:e,ink:t,ground:n,fixed:r},o,i){let s=[t.declared,n.declared].filter(c=>c!==void 0),a=({file:c,start:f,end:u})=>c.role==="judged"&&o.byPath.get(c.path)?.text.includes(c.text.slice(f,u))!==
!0;if(s.every(c=>Fn(o,c))){let c=s.flatMap(f=>Te(f,i));return c.findLast(a)??c.findLast(f=>jn(f,e.situation.environment,o))}let l=r&&(r==="text"?t:n).declared;return l?Te(l,i).findLast(a):void 0}function an(e,t,n){
let{box:r,ink:o,ground:i,certain:s}=e;if(!s||!Se(t,n).guesses.has(tn(e)))return!1;let a=[o,i].flatMap(({declared:l})=>l?[l,...l.through]:[]).map(({file:l})=>l);for(let l=r;l&&!l.scope.isPage&&!l.node.
isRoot;l=l.parent)a.push(...l.node.sources.map(({file:c})=>c));return[r.scope.file,...a].every(({path:l,text:c,role:f})=>f==="external"||t.byPath.get(l)?.text===c)}function jn({name:e,file:t,anchor:n},{
theme:r},o){let i=t.role==="judged"?o.byPath.get(t.path):void 0,s=i&&_(o,i).find(c=>c.theme.name===r.name),[a]=(s&&z(o,s,e)?.through)??[],l=ut(o).get(e)?.some(({block:c})=>c.anchor===n);return a!==void 0&&
l===!0&&a.anchor!==n}function Te({through:e,file:t,declaration:{utility:n}},r){let o=n?.step&&ue(r,t)[0]?.tokens.find(({step:s})=>s===n.step),i=e.filter(({name:s})=>!ct(s));return o?[o,...i]:i}function Fn(e,{
file:t,block:n,declaration:r}){let o=e.byPath.get(t.path);if(!o||o===t)return o===t;let i=({utility:s,property:a,value:l})=>s?.name??`${a}:${l}`;return me(e,o).some(({anchor:s,declarations:a})=>s===n.
anchor&&a.some(l=>i(l)===i(r)))}var Pn=400;function ln(e,t,n){let{analysis:r}=e.box.scope,{name:o="",step:i=""}=t.declaration.utility??{},[,s,a]=/^(.+-)(\d+)$/.exec(i)??[],[l]=s?ue(r,t.file):[],c=l?.utilities.split(o)?.root;if(!s||!l||
!c||e.ground.veil||e.ground.colors.length!==1)return;let f=({ink:d,ground:y})=>d.declared?.declaration===t.declaration?"text":y.declared?.declaration===t.declaration?"ground":void 0,u=(d,y)=>{let b=xe(
y.box,ht(r,t,d,y.box.situation.environment));return b?.alpha!==1||!y.ink.color?0:f(y)==="text"?T(b,y.behind):T(nt(y.ink.color,b),b)},h=(e.box.is.element?Jt(ge(e.box.node)):[e.box]).flatMap(Qt).filter(
f),p=d=>Math.abs(Number(d.slice(s.length))-Number(a));return l.utilities.stepsOf(c).filter(d=>d.startsWith(s)&&/^\d+$/.test(d.slice(s.length))&&p(d)<=Pn).sort((d,y)=>p(d)-p(y)).flatMap(d=>yt(l,o,d)??[]).
find(d=>f(e)!==void 0&&!e.box.is.classes.some(y=>Be(y).base===Be(d).base)&&u(d,e)>=n&&h.every(y=>u(d,y)>=Math.min(n,y.ratio)))}function*Pe(e){for(let{scope:t,boxes:n}of Tt(e)){let{file:r,environments:o,isPage:i}=t,s=o.find(({theme:a})=>a.name==="dark");if(!(!s||i||ye(e,r)))for(let a of n.filter(Dn)){let l=a.assuming([],s),{element:c,
label:f}=a.is;if(!c||!cn(l)||Ae(a)||!Re(a).includes(s))continue;let u=Yt(l),[h]=u[0]?Le(u[0]).colors:[];if(!h||We(u[0]).certain||!u.every(Gn))continue;let{anchor:p,start:d,end:y}=c;yield{file:r,anchor:p,
start:d,end:y,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`nothing around ${m(f)} colours its text in ${$(s.theme)}, so it is most likely black on ${m(x(h))}`,remedy:`give it a colour for tha\
t theme, or give ${m("body")} one`}}}}function Dn(e){return ve(e)&&(e.is.tag!=="div"||we(e)!=="")}function cn(e){let{declared:t,color:n,undecided:r}=We(e);return!t&&n!==void 0&&r===void 0&&!e.inherited(
"color-scheme")}function Gn(e){let t=Le(e);return cn(e)&&t.declared!==void 0&&Dt(t)&&_n(e)}function _n(e){let t=e;for(let i=e;i&&!i.node.isRoot;i=i.parent){if(_t(i)||!i.standing("color").certain)return!1;
t=i}let{analysis:n,file:r,isPage:o}=t.scope;return o||qt(n,r)?.kind==="mounted"}function De(e){let t=dt(e).filter(({role:n})=>n==="judged");return[...R(t,n=>at(e,n)[0])].flatMap(([n,r])=>{let[o,{length:i}]=[r.at(-1),mt(e,n)];return!o||i<=Ne?[]:[{file:o,anchor:"",start:0,end:0,subject:"\
themes",verdict:"UNJUDGEABLE",violation:`there are ${i} themes, and text was measured in only the first ${Ne}`,remedy:"check the later themes in review, or on a rendered page"}]})}var Vn=/^([\w-]+\.)?[$@][\w-]+$/,zn=7;function*_e(e){let t=e.judged.filter(({facts:n})=>n.programs.length>0);for(let n of W(e,t,({kind:r})=>r==="style")){let r=[q(n.block,/^color$/),q(n.block,/^background(-color)?$/)],
o=r.find(f=>f&&Vn.test(f.value)),i=r.find(f=>f?.value.startsWith("var("));if(!o||!i)continue;let[s,...a]=fe(e,n).filter(f=>$e(e,f));if(!s||V(e,{...n,declaration:o},s).text!=="\uE000")continue;let l=f=>ce(
V(e,{...n,declaration:i},f).text),c=l(s);for(let f of a){let u=l(f);if(!(c?.alpha!==1||u?.alpha!==1||T(c,u)<zn)&&!qn(n,f,e)){yield{...v({...n,declaration:i}),subject:"contrast",verdict:"NEEDS_REVIEW",
violation:`${m(n.block.label)} pairs ${m(o.value)}, which could not be read, with ${m(i.value)}, which turns from ${m(x(c))} to ${m(x(u))} in ${$(f.theme)}: no fixed colour goes with both`,remedy:"use\
 two colours that both follow the theme, or two that both stay"};break}}}}function qn(e,t,n){let r=O(e,n)[0]?.assuming([],t);return["color","background-color"].some(o=>r?.computed(o)?.block!==e.block)}var mn={color:"text","background-color":"background","border-top-color":"border","caret-color":"caret"},Un=20;function dn(e,t){return Re(e).map(n=>{let r=e.assuming([],n),o=r.computed(t);return{environment:n,
box:r,declared:o,color:xe(r,o?.value)}})}function un(e,t){let n=({kind:r,declarations:o})=>r==="style"&&o.some(({property:i})=>/^((background|border)(-color)?|(caret-)?color)$/.test(i));return R(me(e,
t).filter(n),({anchor:r,label:o,conditions:i})=>[r,o,...i].join("\0"))}function*fn({base:e,head:t},n){for(let r of t.judged){let o=e.byPath.get(r.path);if(!o||o.text===r.text||ye(t,r))continue;let i=un(
e,o);for(let[s,a]of un(t,r)){let l=i.get(s);for(let[c,f]of l?.length===a.length?a.entries():[]){let[u]=O({file:r,block:f},t),[h]=O({file:o,block:l?.[c]??f},e);if(!(!u||!h||Ae(u)))for(let p of Object.keys(
mn)){let d=u.computed(p);if(d?.block!==f||n.has(d.declaration))continue;let y=Hn(d,dn(Y(u,d),p),dn(Y(h,d),p),p);y&&(yield y)}}}}}function Hn(e,t,n,r){let o=t[0]?.color;if(!o||o.alpha<1||t.some(({color:b})=>!b||
B(b)!==B(o)))return;let i=b=>/^(background-)?color$/.test(r)&&Kn(b),s=({environment:b})=>n.find(g=>g.environment.theme.name===b.theme.name),a=new Set(n.map(({declared:b})=>b?.value)).size>1,l=t.find(b=>{
let g=s(b)?.color;return a&&g?.alpha===1&&T(g,o)>=ee&&!i(b)}),[c]=(n[0]?.color?void 0:n[0]?.declared?.declaration.value.match(/--[\w-]+/))??[],f=c!==void 0&&tt(o)<Un&&t.some(({environment:b})=>b.theme.
scheme==="dark")&&!t.every(i);if(!l&&!f)return;let u=l&&s(l),h=u?.color?`was ${m(x(u.color))} in ${$(u.environment.theme)}`:`came from ${m(c??"")}`,{utility:p,value:d,property:y}=(u?.declared??n[0]?.declared??
e).declaration;return{...v(e),subject:`unthemed ${r}`,verdict:"NEEDS_REVIEW",violation:`the ${mn[r]} of ${m(e.block.label)} ${h}, and this change makes it ${m(x(o))} in every theme`,remedy:`restore ${m(
p?.name??`${y}: ${d}`)}, unless the ${r==="background-color"?"text":"background"} is fixed too`}}function Kn({box:e}){let t=Zt(e).filter(({certain:n,ink:r,ground:o})=>n||[r.setter,o.painter].every(i=>i&&
!i.node.isRoot));return t.length>0&&t.every(({ratio:n})=>n>=ee)}function pn(e,t,n){let r=ce(z(e,t,n)?.text??"",t.theme.scheme);return r?.alpha===1?r:void 0}function*hn(e,t){let{base:n,head:r}=e;for(let o of r.judged){let i=n.byPath.get(o.path);if(!(!i||i.text===o.
text))for(let s of new Set(ft(n,i).map(({variable:a})=>a))){let l=s.startsWith("--")&&!t.has(s)&&it(r).byName.has(s)?Yn(s,o,i,e):void 0;l&&(yield l)}}}function Yn(e,t,n,{base:r,head:o}){let[i,...s]=_(
o,t),a=s.find(b=>b.entry===i.entry&&b.theme.scheme!==i.theme.scheme&&$e(o,b));if(!a)return;let[l,c]=[i,a].map(b=>pn(o,b,e)),[f,u]=[i,a].map(({theme:b})=>{let g=_(r,n).find(I=>I.theme.name===b.name);return g&&
pn(r,g,e)});if(!l||!c||!u||!f||B(l)!==B(f)||B(c)!==B(l)||T(u,c)<ee)return;let[h,p]=z(o,a,e)?.through??[],d=p!==void 0&&n.text.includes(t.text.slice(h?.start,h?.end));if(!h||d||h.file.role!=="judged")return;
let y=$(a.theme);return{...h,subject:`unthemed ${e}`,verdict:"NEEDS_REVIEW",violation:`${m(e)} was ${m(x(u))} in ${y}, and this change leaves it ${m(x(c))} there, as in the default theme`,remedy:`give\
 it a value for ${y}, unless what it is paired with is fixed too`}}var Xn={violation:"no token document declares which pairings carry text",remedy:`list them under ${m('$extensions["org.parley.pds"].pairings')} as ${m("{text, on, kind}")}`},Jn=4,yn=w({name:"declared-\
contrast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:C().
min(1).default(4.5),"large-text":C().min(1).default(3),"non-text":C().min(1).default(3),rules:A().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:Xn,*run(e,{rules:t,...n}){for(let r of e.judged)yield*je(r,n,e);t&&(yield*[...Ve(e,n).map(({remark:r})=>r),...Pe(e),..._e(e),...Q(e),...De(e)])},*compare({base:e,head:t},{
rules:n,...r}){for(let u of t.judged)yield*je(u,r,t);if(!n)return;yield*[...Pe(t),..._e(t),...Q(t),...De(t)];let o=Ve(e,r).map(({remark:u})=>u),i=new Map(o.map(u=>[Ee(u),u])),s=new Set(o.map(({cause:u})=>u)),
a=u=>(u.measure??0)>(i.get(Ee(u))?.measure??-1/0),l=Ve(t,r),c=l.flatMap(({failure:{ink:u,ground:h}})=>[u.declared,h.declared]);yield*fn({base:e,head:t},new Set(c.flatMap(u=>u?.declaration??[]))),yield*hn(
{base:e,head:t},new Set(l.flatMap(({remark:u})=>u.tokens??[])));let f=R(l,({failure:u,remark:h,isAtToken:p})=>{let d=p||!a(h)?void 0:Fe(u,e,t);return d&&`${d.file.path}\0${d.start}`});for(let{failure:u,
remark:h}of f.get(void 0)??[])yield u.ratio>=r["large-text"]&&s.has(h.cause)&&!i.has(Ee(h))||an(u,e,r.text)?{...h,verdict:"NEEDS_REVIEW"}:h;for(let[u,[h,...p]]of f){let d=u&&h&&Fe(h.failure,e,t);if(d){
yield bn(d,h,p);for(let{remark:y}of[h,...p]){let b=i.get(Ee(y));b&&(yield{...y,verdict:b.verdict,measure:b.measure})}}}}});function Ee({file:e,anchor:t,subject:n}){return`${e.path}\0${t}\0${n}`}function Ve(e,t){
let n=Se(e,t.text).failures.flatMap(o=>{let{box:i,ink:s,culprit:a,ratio:l,size:c,certain:f,isStated:u,isOfTheme:h,isUsual:p}=o,d=Xt(i)||Zn(i)?t["non-text"]:c==="large"?t["large-text"]:t.text;if(a?.file.
role!=="judged"||l>=d)return[];let y=i.via?.pseudoElement==="placeholder";if(y&&l>=en)return[];let b=h&&s.declared?Te(s.declared,e).findLast(({file:Ie})=>Ie.role==="judged"):void 0,g=l<t["large-text"],
I=i.situation.assumed.some(({kind:Ie})=>Ie==="state");if(!g&&!u&&(l>=Jn||I||!(p||b)))return[];let Ue=f&&!y&&(g||u&&c==="small");return[{failure:o,culprit:a,token:b,floor:d,blocks:Ue,rank:Number(Ue)*4+
Number(g)*2+Number(p&&!I)}]});return n.sort((o,i)=>i.rank-o.rank||o.failure.ratio-i.failure.ratio),[...R(n,({culprit:o,token:i})=>`${(i??o).file.path}\0${(i??o.declaration).start}`).values()].flatMap(
o=>{let i=[...R(o,({culprit:c})=>c.declaration).values()].flatMap(([c])=>c??[]),[s,...a]=i.map(({failure:c,culprit:f,floor:u,blocks:h})=>({failure:c,remark:Qn(c,f,u,h)})),l=o[0]?.token;return s?[l?{...s,
remark:bn(l,s,a),isAtToken:!0}:s]:[]})}function Zn(e){let t=i=>i.is.tag==="svg"||Lt(i)&&i.children.length===0&&!Z(i),{attributes:n={},slot:r=!1}=e.is.element??{};return/^(a|button)$/.test(e.is.tag)&&Object.
keys(n).some(i=>i.endsWith("aria-label"))&&Pt(e)===""&&!r||/\b(icons?|symbols)\b/i.test(e.inherited("font-family")?.value.split(",")[0]??"")?!0:!Z(e)&&!r&&e.children.length>0&&e.children.every(t)}function Qn(e,t,n,r){
let{box:o,ink:i,ground:s,text:a,behind:l,ratio:c,size:f}=e,u=f==="unknown"&&c>=3?" unless the text is large":"",h=s.certain&&i.certain?"puts":"most likely puts";return{...v(t),subject:"contrast",cause:`${x(
a)} ${x(l)}`,measure:-Math.floor(c*100),steady:e.isUnused,tokens:G([i,s].flatMap(({declared:p})=>p?.through.map(({name:d})=>d)??[])),verdict:r?"VIOLATION":"NEEDS_REVIEW",violation:`${m(o.is.label)} ${h}\
 ${m(x(a))} on ${m(x(l))}${nn(e)}, which is ${ot(c)} and below ${n}:1${u}`,remedy:eo(e,t,n)}}function eo(e,t,n){let{box:r,ground:o,text:i,behind:s,fixed:a}=e,{utility:l,value:c}=t.declaration,f=m(l?.name??
(t.through[0]?.name||t.value||c));if(t===o.veil?.declared)return`raise the opacity until the text reaches ${n}:1, or give it a solid colour`;let u=a?void 0:ln(e,t,n);if(u)return`write ${m(u)}, or choo\
se another pair that reaches ${n}:1`;if(!a)return on(i,s,n,{text:"the text",ground:"the background"});let[h,p]=a==="text"?["text","background"]:["background","text"],d=$(r.situation.environment.theme);
return t.declaration.property==="color"==(a==="text")?`the ${p} follows the theme and ${f} does not: use a ${h} colour that does, or give it a value for ${d}`:`${f} follows the theme and the ${h} does\
 not: use a ${p} colour that reaches ${n}:1 on it in ${d} too`}function bn({name:e,file:t,anchor:n,start:r,end:o},i,s){let{remark:a,failure:l}=i,c=[i,...s].map(({remark:u})=>m(`${u.file.path}:${u.file.
lines.position(u.start).line}`)),f=$(l.box.situation.environment.theme);return{...a,file:t,anchor:n,start:r,end:o,subject:`contrast ${e}`,violation:`with this value of ${m(e)}, ${a.violation}; it reac\
hes ${oe(G(c),"and",3)}`,remedy:l.fixed?`give ${m(e)} a value for ${f} on which the text can be read`:a.remedy}}var to=/^(all|outline.*|box-shadow)$/;function*gn(e){for(let t of j(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:r}=t;if(!n.selectors.some(s=>/focus/i.test(s)))
continue;let o=be(e,t).find(({alternative:s})=>s.subject.states.some(se)),i=Ze(ae(r.value)).some(s=>s.type==="ident"&&to.test(s.name));!o||!(r.property.startsWith("transition")?i:Ce(r).length>0)||(yield{
...v(t),subject:"animated",verdict:"VIOLATION",violation:`${m(E(o))} animates its focus indicator with ${m(`${r.property}: ${r.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var xn=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,no=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
oo=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,ro=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,io=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;
function wn(e,t){let{selector:n,pseudoElement:r}=t;if(r||e.is.tag==="iframe"||oo.test(n)||ro.test(n.replace(/:not\([^)]*\)/g,"")))return"never";if(!e.is.element){if(t.block.scoped&&e.is.classes.length>
0&&!t.block.written)return"never";let a=lo(t),l=t.block.scoped&&t.file.format.reader==="markup"&&!/:(:v-|:ng-)?(deep|global|slotted)/.test(n);return a==="certain"&&l||a==="never"&&ao(e)?"perhaps":a}let{
analysis:o}=e.scope,i=e.node.parent?.sources[0];if(i&&$t(o,i.file,i.file.facts.elements[i.index]?.tag??""))return"never";let s=Oe(e.node);return s===void 0?ze(e).some(P)?"perhaps":"never":s&&!co(e)?"c\
ertain":"never"}function ze({node:e}){return e.sources.flatMap(({file:n,index:r})=>n.facts.elements[r]??[]).flatMap(({tag:n,parent:r,component:o=""},i)=>i===0&&r===-1?[n,o]:[n])}var so=N(e=>{let t=new Map;
for(let{all:n}of Ct(e))for(let r of n)for(let o of r.is.classes)re(t,o,r);return t});function ao({is:e,scope:t}){return so(t.analysis).get(e.classes[0]??"")?.every(r=>M(r.is.tag)&&Oe(r))??!1}function lo({
selector:e,block:t,alternative:{subject:n}}){let{tag:r,keys:o,states:i}=n,s=i.some(u=>se(u)&&u!=="focus-within");if(o.includes("[tabindex=-1]")||e.includes("\uE000"))return"never";if(Je(n)||o.some(u=>io.
test(u))||M(r??""))return"certain";if(r!==void 0&&!r.includes("-"))return"never";let a=o.some(u=>u.startsWith(ie)),l=(a?[t.label.replace(/[:[].*/,"")]:o).map(L);if(l.some(u=>xn.test(u.replace(/-variants$/,
""))))return"never";let c=l.some(u=>P(u)&&!no.test(u)),f=a||o.every(u=>u.startsWith("[data-"));return!c&&!s?"never":f?"perhaps":"certain"}function co(e){let{is:t,node:n,children:r}=e;if(M(t.tag))return!1;
let o=Object.keys(n.attributes).some(s=>/click/i.test(s))||P(n.attributes.role??""),i=F(e,30).some(s=>s!==e&&(s.is.element?.slot||Oe(s.node)));return r.length>3||!o&&i||t.classes.some(s=>xn.test(L(s)))}var uo=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*vn({nodes:e,focus:t}){for(let{node:n,fault:r,by:o}of t){let{tag:i,attributes:s={}}=e[n]??{},a=m(k(e,n));if(!he(e,n))if(r===
"covered"){let l=o===void 0?"something":m(k(e,o));yield{node:o??n,blame:[{node:o??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${l} wholly covers ${a} while that h\
as focus`,remedy:`set ${m("scroll-padding")} on the page to clear it, or leave room for it`}}else if(r==="unmeasured"){let l=`whether ${a} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:l,remedy:"tab to it and look"}}else{let l=i==="textarea"||"contenteditable"in s||i==="input"&&!uo.test(s.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(c=>({node:n,property:c,state:"focus"})),verdict:l?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${l?" but the caret":""} changes when ${a} takes keyboard focus`,remedy:`add a ${m(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var mo=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,fo=/\[(data|aria)-(selected|highlighted)/,po=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,kn=/(input|textarea)(__control|[-_]+field)?$/i,
ho=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function qe(e){return e.replace(/(?<=.)[-_].*/,"")}function $n({declarations:e}){return e.some(({property:t,value:n})=>!(t.startsWith(
"outline")&&/^(none|0)/.test(n)))}var yo=N(({files:e})=>{let t=new Map;for(let n of e.filter(rt).flatMap(({facts:r})=>r.blocks))if($n(n))for(let r of n.selectors.filter(o=>/focus/i.test(o)))for(let o of r.
match(/(?<=\.)[\w-]+/g)??[])re(t,qe(o),n);return t});function On(e,t){let{node:n,is:r,scope:o,matches:i}=e;if(n.hasUnknownClasses||n.hasOpenList||Gt(e)||fo.test(t.selector)||Object.keys(n.attributes).
some(d=>mo.test(d))||!r.element&&xo(o.analysis,t.file).has(Rn(t.selector)))return!0;let s=t.alternative.compounds.flatMap(({keys:d})=>d.filter(y=>y.startsWith(".")).map(y=>y.slice(1))),a=new Set(i.filter(
J).map(({block:d})=>d));if(e.computed("box-shadow")?.declaration.when?.some(({arm:d})=>d===!0)&&e.contenders("box-shadow").some(d=>J(d.match)))return!0;let c=new Set(t.block.selectors.map(d=>/:focus|focus/i.
exec(d)?.[0].toLowerCase()));if(c.size===2&&!c.has(void 0)&&q(t.block,/^(box-shadow|border|background)/))return!0;let f=new Set(r.element&&o.file.facts.moduleKeys.map(({name:d})=>L(d))),u=d=>!a.has(d)&&
!lt(d.selectors).some(y=>f.has(L(y)));if(bo(o.analysis,t).some(u)||r.classes.some(d=>po.test(d)&&!At(o.analysis,o.file,d)))return!0;let h=r.element?r.classes.map(qe):[...s.map(qe),...s.length>0?["focu\
s"]:[]],p=({selectors:d})=>!r.element||d.some(y=>/focus-within|[^:]focus+ed|[.-]focus\b/.test(y));return h.some(d=>yo(o.analysis).get(d)?.some(y=>!a.has(y)&&p(y)))}function bo(e,{file:t,block:n}){return(n.
written==="template"&&(t.text.includes(":host")||t.facts.imports.some(({specifier:i})=>/^lit(-element)?$/.test(i)))?[t,...st(e).get(t)??[]]:n.scoped&&t.format.reader==="styles"?[t]:[]).flatMap(i=>go(e,
i))}var go=N((e,{facts:t})=>t.blocks.filter(n=>$n(n)&&n.selectors.some(r=>/:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.test(r)))),xo=N((e,{facts:t})=>{let n=t.blocks.flatMap(r=>r.selectors);return new Set(
n.flatMap(r=>/^.*?:focus\S*(?= )/.exec(r)?.map(Rn)??[]))});function Rn(e){return e.replace(/:focus(-visible|-within)?/g,"").replace("()","")}function An(e,{block:t,alternative:{compounds:n,subject:r}}){
let{is:o}=e,i=o.element?o.tag===""&&ze(e).some(l=>kn.test(l)):(o.tag===""||o.tag==="input")&&kn.test(e.node.is.label.replace(/^input/,"")||t.label),s=!o.element&&o.tag==="input"&&r.keys.length===0&&n.
length===1;return!(Ut(e)||i)||s||!o.element&&ho.test(`${o.label} ${t.label}`)?void 0:(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.test(o.tag))&&It(e).length===0?"b\
are":"framed"}var wo=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,Sn=w({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({animated:A().default(!1),caret:A().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:["fo\
cus"],look:vn,*run(e,{animated:t,caret:n}){let r=W(e,e.judged,vo).flatMap(o=>Et(e,o).flatMap(i=>ko(i,o.block,n)??[]));for(let o of R(r,({culprit:i})=>`${i.file.path}\0${i.declaration.start}`).values()){
let i=o.filter(l=>l.certain),[s,...a]=i.length>0?i:o;s&&(yield Oo(s,a))}yield*Q(e),t&&(yield*gn(e))}});function vo({kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:r})=>/^(all|outline(-(style|width|color))?)$/.
test(r))&&!t.some(r=>wo.test(r))}function ko(e,t,n){let r=e.via??e.matches.find(y=>y.block===t),o=r?wn(e,r):"never";if(!r||o==="never")return;let i=r.requirements.filter(({kind:y})=>y!=="state"),s=ge(
e.node,e.situation.environment).assuming(i),a=s.assuming(St(e.node)),l=Ht(a),c=a.is.tag==="input"&&Vt(a)===0;if(l?.block!==t||c||Kt(a,s))return;let f=An(s,r),u=On(s,r);if(n&&(f==="bare"||f&&u)||u&&(o===
"perhaps"||e.is.element&&!M(e.is.tag)))return;let h=f==="bare"||n&&f!==void 0,p=o==="certain"&&!u&&!h,d=p&&Ot(e);return{...$o(a,l),hasCaret:h,isUnused:d,certain:p&&!d}}function $o(e,t){for(let n of["b\
ox-shadow","outline-style"]){let r=n==="box-shadow"?e.computed(n):t,o=e.contenders(n).find(({match:i,declaration:s,requirements:a})=>s.start!==r?.declaration.start&&J(i)&&!/^(none|0)$|transparent/.test(
s.value)&&e.situation.meets(a)==="yes");if(o&&r?.file.role==="judged")return{culprit:r,outranked:o.match}}return{culprit:t,outranked:void 0}}function Oo(e,t){let{culprit:n,outranked:r,certain:o,hasCaret:i}=e,
s=oe(G([e,...t].map(h=>m(E(h.culprit.match)))),"and",3),{tag:a,keys:l}=n.match.alternative.subject,c=n.declaration.property==="box-shadow",f=n.match.states.includes("focus-visible"),u=i?"only the care\
t shows focus":r?`this outranks the one that ${m(E(r))} draws`:o?"nothing shows focus in its place":"if the keyboard reaches it nothing here shows focus";return{...v(n),subject:a===void 0||n.block.element!==
void 0?"outline":`outline ${a}`,measure:l.length>0?1:2,cause:"outline",steady:[e,...t].some(({isUnused:h})=>h),verdict:o?"VIOLATION":"NEEDS_REVIEW",violation:`the focus ${c?"ring":"outline"} is remove\
d from ${s}, and ${u}`,remedy:`delete the removal, or ${f?"write":"add"} ${m(Ro(n))}${f?" in its place":""}`}}function Ro({match:{selector:e},declaration:t}){if(t.utility)return"focus-visible:ring-2";
let n=e.includes(ie)?"&":e.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/,"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var Cn=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,Tn=/^(opacity|visibility|.*color|fill|stroke|background|box-shadow|filter|outline.*|animation-timing-function)$/,Ao=/^(-\w+-)?(animation|display$|visibility$)/,
En=w({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({fades:A().default(
!1),brief:A().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:So,*run(e,{fades:t,brief:n}){let r=new Set;for(let o of j(e,i=>i.includes(
"animation"))){let{block:i,declaration:s}=o,a=s.property.startsWith("-")&&Bo(i);if(i.kind!=="style"||te(i)!=="all"||a)continue;let l=O(o,e);if(l.length===0)continue;let c=Ce({...s,value:bt(e,o)}).filter(
b=>Co(b,rn(e,o.file,b),t)),f=c.length>0&&!Eo(e,i),u=b=>(n||!Io(Y(b,o)))&&No(b,o),h=f?l.find(u):void 0,p=o.file.facts.elements[i.element??-1]??s;if(!h||r.has(p))continue;r.add(p);let[d=""]=c,y=s.utility?
`motion-safe:${s.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...v(o),subject:"animation",cause:"animation",verdict:"VIOLATION",violation:`${m(i.label)} runs ${d?
`the animation ${m(d)}`:"an animation"} for people who asked for less motion too`,remedy:s.utility?`write ${m(y)}`:`add ${m(y)} to it, or one such rule for every element`}}}});function*So({purpose:e,nodes:t,
animations:n},{fades:r}){for(let{node:o,name:i,properties:s}of e==="still"?n:[]){let a=S(t,o).slice(0,3).flatMap(c=>[t[c]?.attributes.class,t[c]?.attributes.role]),l=s.every(c=>Tn.test(c));t[o]?.style.
visibility!=="visible"||l&&!r||Cn.test(`${i} ${a.join(" ")}`)||(yield{node:o,blame:[{node:o,property:"animation-name"}],verdict:i?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${m(k(t,o))}\
 goes on ${i?`running the animation ${m(i)}`:"moving by script"} when the browser asks for reduced motion`,remedy:i?`set ${m("animation: none")} under ${m("@media (prefers-reduced-motion: reduce)")}, \
in a rule that outranks this one`:`start it only when ${m("(prefers-reduced-motion: no-preference)")} matches`})}}function Co(e,t,n){return t.some(({block:r})=>te({...r,conditions:r.conditions.slice(0,
-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:r})=>r.declarations.some(({property:o})=>!Tn.test(Xe(o))))}var To=N(e=>{let t=W(e,e.files,n=>te(n)==="reduced");return new Set(
t.flatMap(({block:n})=>n.declarations.map(({property:r})=>r)))});function Eo(e,{declarations:t}){return t.some(({property:n,value:r})=>n===Ye?/motion/i.test(r):n.includes("animation")&&de(r).some(({name:o})=>To(
e).has(o)))}function Io(e){let[t="",n=""]=["duration","iteration-count"].map(a=>e.computed(`animation-${a}`)?.value),r=a=>ae(a).filter(l=>l.type==="number"),o=r(t).find(({unit:a})=>a.endsWith("s")),i=(o?.
value??0)/(o?.unit==="ms"?1e3:1),s=r(n).find(({unit:a})=>a==="")?.value??1;return!/\binfinite\b/.test(n)&&i*s<=1}function Bo({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.test(
t))}function No({matches:e},{file:t,block:n,declaration:r}){let o=e.filter(a=>te(a.block)==="reduced"),i=a=>o.some(l=>l.block.declarations.some(({property:c})=>a.test(c)));return i(Ao)?!1:o.length>0&&
!i(/transition|scroll|transform|^--/)||!Cn.test(`${Ke(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${r.value}`)}var In=w({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:r}){let o=t.filter(({tag:p})=>p==="html"||p==="body"),i=o.map(({style:p})=>p["overflow-x"]).find(p=>p!=="visible");if(e!=="narrow")return;let s=i==="hidden"||i==="clip",a=o.some(({attributes:p})=>p.
dir==="rtl"),l=({x:p,width:d})=>d===0?0:a?-p:p+d-n.width,c=p=>p?l(U(p.box,{...p.clip,x:a?-1e6:p.clip.x})):0,f=({lines:p,style:d})=>d["overflow-x"]==="visible"?Math.max(0,...p.slice(0,1e3).map(l)):0,u=[
...t.entries()].filter(([p,d])=>{if(Math.max(c(d),f(d))<.5)return!1;let y=S(t,p).slice(1).flatMap(g=>t[g]??[]),b=g=>!o.includes(g)&&(g.style["overflow-x"]??"visible")!=="visible";return!y.some(g=>c(g)>=
.5||b(g))&&![d,...y].some(({style:g})=>g.position==="fixed")}),h=t.findIndex(({tag:p})=>p==="body");for(let[p,d]of u.length>0?u:[...t.entries()].slice(h,h+1)){let y=Math.round(Math.max(c(d),f(d)))||r-
n.width,{x:b,width:g}=d.box;if(s&&(u.length===0||b>=n.width||b+g<=0||d.style.position==="absolute"||K(t,p)===""))continue;let I=f(d)>0&&(c(d)<.5||d.style.display==="inline");yield{node:p,blame:Mo(t,p,
I),verdict:s?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:k(t,p),violation:`at ${n.width} px the page ${s?"is cut off":"scrolls sideways"}: ${I?"the text of ":""}${m(k(t,p))} stands out by ${y} p\
x`,remedy:Lo(d,I)}}}});function Mo(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:r=-1,box:o}=e[t]??{},i=pe(e,t).find(s=>/^(img|pre|video|iframe)$/.test(e[s]?.tag??"")&&(e[s]?.box.width??
0)>(o?.width??0)*.8);return[...["min-width","width"].map(s=>({node:t,property:s,except:/^(0|0px|auto|100%|initial)$/})),...e[r]?.style.display?.includes("grid")?[{node:r,property:"grid-template-column\
s"}]:[],...i===void 0?[]:[{node:i,property:"width"}]]}function Lo({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${m("overflow-x: auto")}`:t?`let it wrap, with ${m("o\
verflow-wrap: anywhere")}`:`let it shrink with ${m("max-width: 100%")}, or let its row wrap`}var Wo=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${m("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${m("<label>")} to it, or give it an ${m("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${m("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${m("alt")}, or write ${m('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${m("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${m("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${m('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${m("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${m("lang")} attribute`}],Bn=w({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:et(Qe()).default([])}),*look({nodes:e,axe:t,view:n},{rules:r}){for(let o of t){let{node:i,rule:s,help:a,detail:l}=o;if(!r.includes(s)||Fo(e,o))continue;let[c,f]=[e[i]?.text,
m(k(e,i))],u=Wo.find(d=>d.rules.test(s)),h=u?.fault??`fails: ${m(l||a,160)}`,p=jo(o);yield{node:i,blame:p,isOfMarkup:p.length===0,verdict:"VIOLATION",subject:s,violation:`${c?`${m(c,32)} in `:""}${f} ${h}${kt(
n)} (axe-core's ${m(s)})`,remedy:u?.remedy??`mend the markup: ${He(a).replace(/^[A-Z](?=[a-z])/,d=>d.toLowerCase())}`}}}});function jo({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function Fo(e,{rule:t,node:n}){let r=({visible:o,attributes:i},s)=>o&&/^((alert)?dialog|menu|listbox)$/.test(i.role??"")&&!S(e,s).includes(n)&&S(e,s).
some(a=>/absolute|fixed/.test(e[a]?.style.position??""));return t==="aria-hidden-focus"&&e.some(r)}var D=.05,Nn=w({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:C().positive().default(24),spacing:le(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:r}){if(t!=="main")return;let o=e.flatMap((a,l)=>wt(a)&&a.visible&&!he(e,l)?[{at:l,node:a,area:Po(
e,l)}]:[]),i=({width:a,height:l})=>Math.min(a,l)<n-D,s=(a,{x:l,y:c,width:f,height:u})=>{let[h,p]=[l+f/2,c+u/2],d=xt({x:h,y:p,width:0,height:0},n/2-D);return o.every(({at:y,area:b})=>{if(y===a)return!0;
let g=Math.hypot(b.x+b.width/2-h,b.y+b.height/2-p);return H(U(d,b))===0&&!(i(b)&&g<n-D)||S(e,a).includes(y)})};for(let{at:a,node:l,area:c}of o){if(!i(c)||Math.min(c.width,c.height)<=2||Go(e,a)||_o(l))
continue;let f=c.width>=n||/[\p{L}\p{N}]{2}/u.test(K(e,a))||Do(l);if((r==="all"||r==="text"&&f)&&s(a,c))continue;let u=["height","width"].filter(p=>c[p]<n-D),h=l.style.display==="inline"?"display: inl\
ine-block; ":"";yield{node:a,blame:u.map(p=>({node:a,property:p,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:k(e,a),measure:Math.round(n-Math.min(c.width,c.height)),
violation:`${m(k(e,a))} is a target of ${Math.floor(c.width+D)} by ${Math.floor(c.height+D)} px, and needs ${n} by ${n}`,remedy:`give it ${m(h+u.map(p=>`min-${p}: ${n}px`).join("; "))}, or padding`}}}});
function Po(e,t){let n=s=>{let a=[s,...pe(e,s)].flatMap(l=>{let c=e[l];return c&&c.style.visibility==="visible"?[U(c.box,c.clip)].filter(f=>H(f)>0):[]});return a[0]?[gt(a[0],a)]:[]},r=e[t]?.tag==="inp\
ut"?vt(e,t).filter(s=>e[s]?.tag==="label"):[],o=[t,...r].flatMap(n),i=({width:s,height:a})=>Math.min(s,a);return o.sort((s,a)=>i(a)-i(s)||H(a)-H(s))[0]??{x:0,y:0,width:0,height:0}}function Do({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function Go(e,t){let n=S(e,t),r=n.findIndex(o=>!/^(inline|contents)/.test(e[o]?.style.display??""));return K(e,t)!==""&&n.slice(1,r+1).
some(o=>/[\p{L}\p{N}]/u.test(e[o]?.text??""))}function _o({tag:e,attributes:{type:t=""},style:n,box:r}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
r.width===13&&r.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&r.width>=24&&r.height>=(t==="range"?16:19)}var Vo=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,zo=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,qo=/desc|text|note|terms|hint|help|message/i,
Uo=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[Ho,Mn]=[2,20],Ko=Wt(({is:e})=>Vo.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function Yo(e,t){if(jt(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=Ft(e);if(/\bcode\b/.test(n))return;if(Uo.test(n))return t<10?"interface":void 0;if(Ko(e)||zo.test(n)||ke(e))return"interface";if(!e.is.element)return t<11||X(e)>Mn||qo.test(
n)?"running":void 0;let r=X(e);return r>Mn?"running":r>=Ho||we(e)!==e.is.element.text?"interface":void 0}function Ln(e,t,n,r){for(let o of O(e,r)){let{pixels:i,declared:s}=Me(o);if(i===void 0||i>=n||s?.
declaration!==e.declaration)continue;if((o.is.element?F(o).filter(l=>ve(l)&&Me(l).declared===s):[o]).some(l=>Yo(l,i)===t))return Math.round(i*100)/100}}var Xo=4,Jo=30,Zo=/^(body|p|blockquote|article|button|input|select|textarea)$/,Qo=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,er=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
Wn=w({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],isLocal:!0,options:()=>({floor:C().positive().default(
12),"prose-floor":C().nonnegative().default(0),labels:A().default(!0),role:le(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{labels:!0},
*run(e,{floor:t,"prose-floor":n,labels:r,role:o}){for(let i of j(e,s=>s==="font-size"||s==="font")){let{block:s,declaration:a}=i;if(s.kind!=="style")continue;let l=nr(i,e),c=o==="any"||(l??0)>=t?l:Ln(
i,o,t,e);if(c===void 0||c<Xo||c>=Math.max(t,n)||s.conditions.some(d=>/\bprint\b/.test(d)))continue;let f=d=>rr(d)?Math.max(t,n):t,u=be(e,i).find(d=>or(d)&&c<f(d)),h=!r&&!O(i,e).some(d=>tr(d,t-c));if(!u||
h)continue;let p=a.value===`${c}px`?`${c}px`:`${m(a.utility?.name??a.value)} (${c}px)`;yield{...v(i),subject:"font-size",cause:`${c}px`,measure:-c,tokens:de(a.value).map(({name:d})=>d),verdict:"VIOLAT\
ION",violation:`${m(E(u))} sets its text to ${p}, below the floor of ${f(u)}px`,remedy:`use at least ${f(u)}px; if it then does not fit, say less or give it more room`}}}});function tr(e,t){return X(e)>=
Jo?!0:t<=1||ke(e)||e.is.element&&!F(e,10).some(Z)?!1:M(e.is.tag)||P(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!Nt(e)&&Bt(e)===0&&!Mt(e)}function nr(e,t){let[n]=fe(t,
e),r=Rt("font-size",e.declaration.property,V(t,e,n).text.trim()),o=pt(t,r,n);return typeof o=="number"?o:void 0}function or(e){let{tag:t="",keys:n,pseudoElement:r}=e.alternative.subject,o=r==="before"||
r==="after"||/^(sub|sup|rt|i|svg)$/.test(t);return t!=="html"&&!n.includes(":root")&&!o&&!er.test(E(e).split(" ").at(-1)??"")}function rr(e){let{tag:t="",keys:n}=e.alternative.subject,r=e.file.facts.elements[e.
block.element??-1]?.classes??[];return(Zo.test(t)||n.some(o=>/^\.(btn|button|prose)$/.test(o)))&&!Qo.test([E(e),...r].join(" "))}var _a=[yn,Sn,En,In,Bn,sn,Nn,Wn],ir=`### Declared colours with too little contrast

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
ancestors or a theme switch. Where a component sets only one of the two, it is judged where it is rendered, in its own
state and branch: in up to six of its callers, layouts or router outlets. It blocks if it fails there, and is not
reported if it can be read in any of them. A pair from a stylesheet is not reported if a caller's rule mends it in every
such place. Where a token's value is the cause, the finding stands at the token, once, and a place that failed before
stays existing.

These are advice:

- A fixed colour on a ground that stays a guess. In the default theme it must be below 1.5:1, and not white. A page whose
  colour cannot be read is guessed to be as light or as dark as its theme.
- Text that nothing colours in the dark theme, on a ground that turns dark, beside a stylesheet that was not read.
- A class list that gives text and its ground one colour.
- One more use, at 3:1 or above, of a pair that the base has.
- Text that most likely failed before, where the change touches nothing around it and only takes a doubt away.
- A placeholder below 1.5:1.
- In an app of ten views or more: literal colours in a rule for a class that it never writes, and a component that it
  never refers to.
- A recipe's variant that no caller picks, in a package that is not published.
- A colour or a token that followed the theme, and that the change makes the same in every theme. This needs only one
  half of the pair, so it also speaks where a library paints the other.
- A colour that a theme turns from dark to light or back, in one rule with a Sass or Less variable that cannot be read.
- Text on a box's ground under NativeWind, where no colour is inherited, and classes under UnoCSS or Windi CSS.

An icon blocks below 1.5:1 when both colours are certain, and one stays fixed while the other follows the theme. Any
other icon is advice, and only below 1.15:1, where it cannot be seen. An icon of Lucide, Heroicons, Tabler, Phosphor,
Radix, Remix, Feather, Octicons or unplugin-icons has the colour of its \`color\` attribute, or else the one that it
inherits. One with a fill or a stroke other than \`currentColor\` is not judged.

The two arms of a condition are never paired, nor are two values of a recipe's variant, two skins, or the stylesheets of
two pages. These make a colour a guess:

- A class that daisyUI, an unread plugin or an unread part of the theme may supply.
- Beside a stylesheet that was not read: a shared rule for a state such as \`:hover\`, or a tag's rule on an element that
  has a styled class.
- A \`ref\` or \`bind:this\` on the element, by which a script adds classes to it.

Text inside an element with a gradient blocks only if it is below 3:1 on every stop. On its own gradient, it blocks if
one stop is below 3:1 or none reaches 4.5:1. A link or a button with an \`aria-label\` and no written words, and text in a
font of icons, need 3:1.

A page, or a part of one, that is always dark is judged in that theme alone. So is an app with a \`defaultTheme\` for
next-themes, if nothing that it loads calls \`setTheme\`. A library's skin is judged in an app only if the app's code
names it. Disabled controls, logos and a syntax highlighter's theme are not reported. Themes past the first 32 are not
measured, and the rule says so.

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
too, and so does a later rule that cancels the ring which stood in for it.

It is a violation when the Tab key stops at the element and nothing shows focus. It is for review when a class that no
markup shows, a mixin, a script, a wrapper in the same CSS module or another sheet of the same shadow root may show it,
and in a rule for a class that the app never writes. A text field's caret counts: one with a border is for review, and
one without is not reported. \`caret: false\` holds text fields to the same test as other controls. Removals for pointer
focus alone, on elements that the Tab key skips, such as a link with no address or the item of a headless library's
menu, and on inputs with \`opacity: 0\`, are not reported.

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
`,Va=zt(ir,"pack a11y","pack").rules;export{_a as detectors,Va as rules,ir as text};
