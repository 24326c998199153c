import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as st,b as ge,c as An,d as Rn,f as Tn,g as Cn,h as P,i as ze,j,k as Ue,l as oe,m as qe,n as In,o as Bn,p as Fn}from"./chunk-UURBDGH5.js";import{a as vn,c as _e}from"./chunk-QQ3Q55HJ.js";
import{b as it,c as Nn}from"./chunk-QONV7AGQ.js";import{a as be,b as te,c as W,d as Ve,e as kn,f as On,g as $n,h as ne,i as Sn}from"./chunk-OD2CI7EU.js";import{a as we,b as He,c as Mn}from"./chunk-JVNIGCYY.js";
import{c as tt,f as an,g as B,i as pe,l as he,m as rt,n as bn,o as gn,p as ye,q as wn}from"./chunk-546CUAEF.js";import{A as hn,B as E,C as yn,D as ee,E as Ge,a as nt,c as ot,g as Z,i as ln,j as cn,
k as dn,l as un,m as De,t as mn,v as fn,x as pn,y as Pe,z as Q}from"./chunk-E6HINBXJ.js";import{a as En}from"./chunk-Q27HRHV7.js";import{a as de,b as Ut,c as ue,d as qt,e as M,f as Fe,h as Ht,
j as Le,k as Yt,l as me,n as Kt,o as C}from"./chunk-NY3BWE2Z.js";import{b as je}from"./chunk-DAAHQKWK.js";import{D as sn,b as Xt,u as en,v as tn,z as J}from"./chunk-USTGUE72.js";import{
C as Qt,U as nn,V as X,a as fe,r as We,s as L,t as Jt,y as Zt}from"./chunk-JPCI7KMJ.js";import{a as on,c as rn}from"./chunk-QCRMRI3E.js";import{a as xn}from"./chunk-EIZHR64S.js";import"./chunk-ZOVW2MN3.js";
import"./chunk-LO7IPG5K.js";import{a as zt}from"./chunk-ZK6ASIPU.js";import{a as D,b as Vt,d as K,e as ce}from"./chunk-5GSD3DUT.js";import{a as R,b as O}from"./chunk-YN5IAT55.js";
import{g as Gt,h as _t}from"./chunk-KNXTKYSM.js";import{B as Pt,a as It,q as ae,r as le,x as Dt}from"./chunk-27WZ2NAE.js";import{Aa as jt,Ca as Y,Ea as Me,Ha as S,L as H,Q as Ne,V as Ft,a as Ee,
aa as Lt,ba as Wt,m as Qe,q as Mt,w as q,ya as et}from"./chunk-2XQOEW6Q.js";import"./chunk-PDNEKEKW.js";import"./chunk-GPP24KO2.js";import"./chunk-W6VA46M4.js";import{a as U}from"./chunk-BMQYO667.js";
import{b as Ie,m as Be}from"./chunk-6CFY2KP2.js";import{p as Bt,r as Nt}from"./chunk-KNSWPALO.js";import{g as $t,h as Se,j as St}from"./chunk-XKV33S7M.js";import"./chunk-TQNW3L5U.js";
import"./chunk-FOEDXW52.js";import"./chunk-WRHFYREF.js";import"./chunk-6HIQDOI4.js";import{B as Re,g as Rt,m as F,o as N,r as Tt}from"./chunk-6JEZP5NI.js";import{A as Et,o as Ct,
p as Te,s as I,t as x,w as Ze,x as Ce,z as $}from"./chunk-3UGYALAW.js";import"./chunk-KQARQSNI.js";import"./chunk-I3ZEL7Q2.js";import{c as Ot}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";
import"./chunk-HQOGBVBP.js";import{f as Ae,i as At}from"./chunk-5CERDDWD.js";import{a as z}from"./chunk-2YZAYPYQ.js";import{c as k}from"./chunk-2PVZMQN4.js";import{e as vt,g as kt,
j as $e}from"./chunk-6N6DMEBU.js";import{b as xt}from"./chunk-Y3U2A4DK.js";import{a as Oe,b as v,c as ie}from"./chunk-4ZUGHTXI.js";import{a as wt,b as f,d as ke}from"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";function at({box:e,ink:t,ground:n,fixed:o},r,s){let i=[t.declared,n.declared].filter(c=>c!==void 0),a=({file:c,start:u,end:p})=>c.role==="judged"&&r.byPath.get(c.path)?.text.includes(c.text.slice(u,p))!==
!0;if(i.every(c=>xe(r,c))){let c=i.flatMap(u=>Ye(u,s));return c.findLast(a)??c.findLast(u=>ko(u,e.situation.environment,r))}let l=o&&(o==="text"?t:n).declared;return l?Ye(l,s).findLast(a):void 0}function Wn(e,t,n){
let{box:o,ink:r,ground:s,certain:i}=e;if(!i||!(qe(t,n).guesses.has(In(e))||vo(e,t)))return!1;let a=[r,s].flatMap(({declared:l})=>l?[l,...l.through]:[]).map(({file:l})=>l);for(let l=o;l&&!l.scope.isPage&&
!l.node.isRoot;l=l.parent)a.push(...l.node.sources.map(({file:c})=>c));return[o.scope.file,...a].every(({path:l,text:c,role:u})=>u==="external"||t.byPath.get(l)?.text===c)}function vo({box:{scope:e},isUsual:t},n){
let o=n.byPath.get(e.file.path),r=o!==void 0&&vn(n,Y(n,o)[0].entry.package);return!t&&r&&Ft(e.analysis).length===0}function ko({name:e,file:t,anchor:n},{theme:o},r){let s=t.role==="judged"?r.byPath.get(
t.path):void 0,i=s&&Y(r,s).find(c=>c.theme.name===o.name),[a]=(i&&le(r,i,e)?.through)??[],l=Wt(r).get(e)?.some(({block:c})=>c.anchor===n);return a!==void 0&&l===!0&&a.anchor!==n}function Ye({through:e,
file:t,declaration:{utility:n}},o){let r=n?.step&&q(o,t)[0]?.tokens.find(({step:i})=>i===n.step),s=e.filter(({name:i})=>!Ne(i));return r?[r,...s]:s}function jn({cases:e=[]},t,n){let o=t.flatMap(r=>r.cases??
[]).map(({failure:r})=>r.behind);return e.find(({blocks:r,failure:{ratio:s,behind:i},culprit:{file:a}})=>r&&s<j&&n.byPath.get(a.path)?.text!==a.text&&o.every(l=>$(l,i)>=j))}function Ln({utility:e,property:t,
value:n}){return e?.name??`${t}:${n}`}function xe(e,{file:t,block:n,declaration:o}){let r=e.byPath.get(t.path);return!r||r===t?r===t:H(e,r).some(({anchor:s,declarations:i})=>s===n.anchor&&i.some(a=>Ln(
a)===Ln(o)))}var Oo=.45;function Dn(e,t,n){let{analysis:o}=e.box.scope,{name:r="",step:s=""}=t.declaration.utility??{},[,i,a]=/^(.+-)(\d+)$/.exec(s)??[],[l]=i?q(o,t.file):[],c=l?.utilities.split(r)?.root;if(!i||!l||
!c||e.ground.veil||e.ground.colors.length!==1)return;let u=({ink:h,ground:g})=>h.declared?.declaration===t.declaration?"text":g.declared?.declaration===t.declaration?"ground":void 0,p=(h,g)=>{let w=Z(
g.box,Gt(o,t,h,g.box.situation.environment));return w?.alpha!==1||!g.ink.color?0:u(g)==="text"?$(w,g.behind):$(Ce(g.ink.color,w),w)},y=(e.box.is.element?Tn(J(e.box.node)):[e.box]).flatMap(ze).filter(u),
d=h=>Math.abs(Number(h.slice(i.length))-Number(a)),m=l.utilities.stepsOf(c).filter(h=>h.startsWith(i)&&/^\d+$/.test(h.slice(i.length))),b=Math.max(...m.map(h=>Number(h.slice(i.length))))*Oo;return m.filter(
h=>d(h)<=b).sort((h,g)=>d(h)-d(g)).flatMap(h=>_t(l,r,h)??[]).find(h=>u(e)!==void 0&&!e.box.is.classes.some(g=>Qe(g).base===Qe(h).base)&&p(h,e)>=n&&y.every(g=>p(h,g)>=Math.min(n,g.ratio)))}function Pn(e,t,n){let{box:o,ground:r,fixed:s}=e;if(t===r.veil?.declared)return`raise the opacity until the text reaches ${n}:1, or give it a solid colour`;if(r.veil&&!s)return`take the opacity away, \
and choose a pair that reaches ${n}:1 without it`;if(An(o)&&t.declaration.property==="color")return`write ${f("currentColor")} in its place, so that the drawing follows the text around it`;if(!s)return $o(
e,t,n)??So(e,t,n);let{utility:i,value:a}=t.declaration,l=f(i?.name??(t.through[0]?.name||t.value||a)),[c,u]=s==="text"?["text","background"]:["background","text"],p=S(o.situation.environment.theme);return t.
declaration.property==="color"==(s==="text")?`the ${u} follows the theme and ${l} does not: use a ${c} colour that does, or give it a value for ${p}`:`${l} follows the theme and the ${c} does not: use\
 a ${u} colour that reaches ${n}:1 on it in ${p} too`}function $o({ink:e,ground:t,behind:n},o,r){let{color:s,declared:i}=e;if(!s||i!==o||t.veil||$({...s,alpha:1},n)<r)return;let a=o.declaration.utility?.
name??"",l=a.replace(/\/[\d.[\]%]+(?=!?$)/,"");return l===a?void 0:`write ${f(l)}, or choose another pair that reaches ${r}:1`}function So(e,t,n){let{box:o,ink:r,ground:s,text:i,behind:a,isOfTheme:l}=e,
c=Dn(e,t,n);if(c)return`write ${f(c)}, or choose another pair that reaches ${n}:1`;let[u,p]=[r,s].map(({declared:w})=>w?.requirements.some(({kind:T})=>T==="branch"));if(p&&!u)return`give the text a co\
lour for this arm that reaches ${n}:1, or change the arm's background`;let y=r.setter?.node!==s.painter?.node,d=(s.declared?.match.states.length??0)>0&&he(i)<he(a),m=t===s.declared&&!l&&!d?"ground":"t\
ext",h=Nn(i,a,n,{text:"the text",ground:"the background"},y||l||d?m:void 0);return ze(o).some(w=>I(w.behind)!==I(a))?`in ${S(o.situation.environment.theme)} alone, ${h}`:h}var Ao=4,Gn=30;function _({file:e,anchor:t,subject:n}){return`${e.path}\0${t}\0${n}`}function Ke(e,t){let n=qe(e,t.text).failures.flatMap(i=>{let{box:a,ink:l,culprit:c,ratio:u,size:p,certain:y,isStated:d,
isOfTheme:m,isUsual:b}=i,h=Rn(a)||Co(a)?t["non-text"]:p==="large"?t["large-text"]:t.text;if(c?.file.role!=="judged"||u>=h)return[];let g=a.via?.pseudoElement==="placeholder";if(g&&u>=Ue)return[];let w=m&&
l.declared?Ye(l.declared,e).findLast(({file:se})=>se.role==="judged"):void 0,T=u<t["large-text"],A=a.situation.assumed.some(({kind:se})=>se==="state");if(!T&&!d&&(u>=Ao||A||!(b||w)))return[];let V=y&&
!g&&(T||d&&p==="small");return[{failure:i,culprit:c,token:w,floor:h,blocks:V,rank:Number(V)*4+Number(T)*2+Number(b&&!A)}]});n.sort((i,a)=>a.rank-i.rank||i.failure.ratio-a.failure.ratio);let o=v(To(Ro(
n)),({culprit:i,token:a})=>`${(a??i).file.path}\0${(a??i.declaration).start}`),r=new Set,s=({failure:{box:i,ink:a,ground:l,isUnused:c,isFarFetched:u,ratio:p},remark:{file:y}})=>u||!(a.certain&&l.certain)&&
!ge(i)&&X(e,y)||c&&(p>=t["large-text"]||r.size===r.add(y).size);return[...o.values()].flatMap(i=>{let a=[...v(i,({culprit:y})=>y.declaration).values()].flatMap(([y])=>y??[]),[l,...c]=a.map(y=>({failure:y.
failure,remark:lt(y)})),u=i[0]?.token;if(!l)return[];let p={...u?ct(u,l,c):l.remark,isWeak:s(l)};return[{...l,remark:p,isAtToken:u!==void 0,cases:i}]})}function Ro(e){let t=v(e,({failure:r})=>r.box.node),
n=({failure:{text:r,behind:s}})=>`${x(r)} ${x(s)}`,o=({culprit:r},{culprit:s})=>r.declaration.utility!==void 0&&s.declaration.utility!==void 0&&r.requirements.length<s.requirements.length;return e.filter(
r=>!t.get(r.failure.box.node)?.some(s=>o(s,r)&&n(s)===n(r)))}function To(e){let t=new Map;return e.filter(({failure:{box:n,ink:o,ground:r,text:s,behind:i},culprit:a})=>{if(n.is.element)return!0;let c=[
...[o,r].map(({declared:u})=>`${u?.file.path}:${u?.declaration.start}`),x(s),x(i)].join("\0");return t.has(c)||t.set(c,a.declaration),t.get(c)===a.declaration})}function Co(e){let{attributes:t={},slot:n=!1}=e.
is.element??{},o=/^(a|button)$/.test(e.is.tag)&&Object.keys(t).some(a=>a.endsWith("aria-label")),r=E(e,Gn+1),s=({is:a})=>a.element?.text.includes("\uE000")===!0;if(e.is.tag==="svg"||o&&yn(e)===""&&!n&&
!r.some(s)||/\b(icons?|symbols)\b/i.test(e.inherited("font-family")?.value.split(",")[0]??""))return!0;let i=a=>ge(a)||hn(a)||a.is.element?.slot===!0;return r.length>1&&r.length<=Gn&&!r.some(i)}function lt({
failure:e,culprit:t,floor:n,blocks:o}){let{box:r,ink:s,ground:i,text:a,behind:l,ratio:c,size:u}=e,p=u==="unknown"&&c>=3?" unless the text is large":"",y=i.certain&&s.certain,d=y||e.certain?"puts":"mos\
t likely puts",m=e.certain&&!y?", and fails whatever shows through":"";return{...O(t),subject:"contrast",cause:`${x(a)} ${x(l)}`,measure:-Math.floor(c*100),steady:e.isUnused,tokens:ie([s,i].flatMap(({
declared:b})=>b?.through.map(({name:h})=>h)??[])).filter(b=>!Ne(b)),verdict:o?"VIOLATION":"NEEDS_REVIEW",violation:`${f(r.is.label)} ${d} ${f(x(a))} on ${f(x(l))}${Bn(e)}, which is ${Et(c)} and below ${n}\
:1${p}${m}`,remedy:Pn(e,t,n)}}function ct({name:e,file:t,anchor:n,start:o,end:r},s,i){let{remark:a,failure:l}=s,c=[s,...i].map(({remark:p})=>f(`${p.file.path}:${p.file.lines.position(p.start).line}`)),
u=S(l.box.situation.environment.theme);return{...a,file:t,anchor:n,start:o,end:r,subject:`contrast ${e}`,violation:`with this value of ${f(e)}, ${a.violation}; it reaches ${ke(ie(c),"and",3)}`,remedy:l.
fixed?`give ${f(e)} a value for ${u} on which the text can be read`:a.remedy}}var Eo=30;function*ut(e){for(let{scope:t,boxes:n}of tt(e)){let{file:o,environments:r,isPage:s}=t,i=r.find(({theme:a})=>a.name==="dark");if(!(!i||s||fe(e,o)||Io(e,t.entry)))for(let a of n.filter(Mo)){let l=a.
assuming([],i),{element:c,label:u}=a.is;if(!c||!Xe(l)||oe(a)||!P(a).includes(i))continue;let p=je(l),[y]=p[0]?ye(p[0]).colors:[];if(!y||!p.every(Fo))continue;let d=p.every(g=>st(g)?.certain&&ye(g).undecided===
void 0),{anchor:m,start:b,end:h}=c;yield{file:o,anchor:m,start:b,end:h,subject:"uncolored",isWeak:!t.isComplete,verdict:d?"VIOLATION":"NEEDS_REVIEW",violation:`nothing around ${f(u)} colours its text \
in ${S(i.theme)}, so it is ${d?"":"most likely "}black on ${f(x(y))}`,remedy:`give it a colour for that theme, or give ${f("body")} one`}}}}var Io=k((e,t)=>t.libraries().has("next-themes")&&!t.package.
files.some(({text:n})=>n.includes("enableColorScheme")));function*Vn({base:e,head:t}){for(let{scope:n,boxes:o}of tt(t)){let{file:r}=n,s=e.byPath.get(r.path);if(!s||s.text===r.text||!z(s)||fe(t,r))continue;
let i=v(en(e,s).nodes.map(a=>J(a)),_n);for(let[a,l]of v(o,_n)){let c=i.get(a)??[];for(let[u,p]of c.length===l.length?l.entries():[]){let y=c[u],d=Bo(dt(p),dt(y))??No(p,y);d&&(yield d)}}}}function _n({
is:{element:e}}){return[e?.component,e?.tag,e?.text].join("\0")}function dt(e){let t=P(e).find(({theme:n})=>n.name==="dark");return t&&e.assuming([],t)}function Bo(e,t){let n=t?.computed("color"),o=t&&
Z(t,n?.value),r=e?.is.element;if(!e||!r||!n||!o||!n.requirements.some(({kind:y})=>y==="theme"))return;let s=E(e,Eo).some(y=>Q(y)&&Xe(y))||e.is.tag==="svg",i=y=>Xe(y)&&rt(ye(y));if(!s||$(o,Te)<4.5||![e,
...je(e)].every(i)||oe(e))return;let{anchor:a,start:l,end:c}=r,{utility:u,value:p}=n.declaration;return{file:e.scope.file,anchor:a,start:l,end:c,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`t\
he text of ${f(e.is.label)} was ${f(x(o))} in ${S(e.situation.environment.theme)}, and after this change nothing is seen to colour it`,remedy:`restore ${f(u?.name??`color: ${p}`)}, unless a library co\
lours the page's text`}}function No(e,t){let[n,o]=[e.computed("color"),dt(t)],r=o?.computed("color");if(!n||!o||!r||t.computed("color")||!Q(e)||n.value!==r.value)return;let s=[e,...je(e)].map(st),[i]=s;
if(!i||!s.every(c=>c&&!c.certain&&c.ratio<Ue)||oe(e))return;let{utility:a,value:l}=r.declaration;return{...O(n),subject:"contrast",verdict:"NEEDS_REVIEW",violation:`the text of ${f(e.is.label)} was ${f(
x(i.text))} only in ${S(o.situation.environment.theme)}, and after this change it is so on a pale ground too`,remedy:`restore ${f(a?.name??`color: ${l}`)} for that theme alone`}}function Mo(e){return Q(
e)&&(e.is.tag!=="div"||Pe(e)!=="")}function Xe(e){let{declared:t,color:n,undecided:o}=wn(e);return!t&&n!==void 0&&o===void 0&&!e.inherited("color-scheme")}function Fo(e){let t=ye(e);return Xe(e)&&t.declared!==
void 0&&rt(t)&&Lo(e)}function Lo(e){let t=e;for(let s=e;s&&!s.node.isRoot;s=s.parent){if(gn(s)||!s.standing("color").certain)return!1;t=s}let{analysis:n,file:o,isPage:r}=t.scope;return r||sn(n,o)?.kind===
"mounted"}function mt(e){let t=Lt(e).filter(({role:n})=>n==="judged");return[...v(t,n=>Be(e,n)[0])].flatMap(([n,o])=>{let[r,{length:s}]=[o.at(-1),jt(e,n)];return!r||s<=et?[]:[{file:r,anchor:"",start:0,end:0,subject:"\
themes",verdict:"UNJUDGEABLE",violation:`there are ${s} themes, and text was measured in only the first ${et}`,remedy:"check the later themes in review, or on a rendered page"}]})}var Wo=/^([\w-]+\.)?[$@][\w-]+$/,jo=7;function*ft(e){let t=e.judged.filter(({facts:n})=>n.programs.length>0);for(let n of D(e,t,({kind:o})=>o==="style")){let o=[ce(n.block,/^color$/),ce(n.block,/^background(-color)?$/)],
r=o.find(u=>u&&Wo.test(u.value)),s=o.find(u=>u?.value.startsWith("var("));if(!r||!s||Po(e).has(r.value))continue;let[i,...a]=Me(e,n).filter(u=>_e(e,u));if(!i||ae(e,{...n,declaration:r},i).text!=="\uE000")
continue;let l=u=>Ee(ae(e,{...n,declaration:s},u).text),c=l(i);for(let u of a){let p=l(u);if(!(c?.alpha!==1||p?.alpha!==1||$(c,p)<jo)&&!Do(n,u,e)){yield{...O({...n,declaration:s}),subject:"contrast",verdict:"\
NEEDS_REVIEW",violation:`${f(n.block.label)} pairs ${f(r.value)}, which could not be read, with ${f(s.value)}, which turns from ${f(x(c))} to ${f(x(p))} in ${S(u.theme)}: no fixed colour goes with bot\
h`,remedy:"use two colours that both follow the theme, or two that both stay"};break}}}}function Do(e,t,n){let o=B(e,n)[0]?.assuming([],t);return["color","background-color"].some(r=>o?.computed(r)?.block!==
e.block)}var Po=k(e=>{let t=({property:n,value:o})=>/^[$@]/.test(n)&&o.includes("var(");return new Set(Vt(e,e.files,t).map(({declaration:n})=>n.property))});var Hn={color:"text","background-color":"background",...Object.fromEntries(on.map(e=>[`border-${e}-color`,"border"])),"caret-color":"caret"},zn=20,Go=.18;function Un(e,t){return P(e).map(n=>{let o=e.assuming(
[],n),r=o.computed(t);return{environment:n,box:o,declared:r,color:Z(o,r?.value)}})}function qn(e,t){let n=({kind:o,declarations:r})=>o==="style"&&r.some(({property:s})=>/^((background|border(-[a-z]+)?)(-color)?|(caret-)?color)$/.
test(s));return v(H(e,t).filter(n),({anchor:o,label:r,conditions:s})=>[o,r,...s].join("\0"))}function*Yn({base:e,head:t},n){for(let o of t.judged){let r=e.byPath.get(o.path);if(!r||r.text===o.text||fe(
t,o))continue;let s=qn(e,r);for(let[i,a]of qn(t,o)){let l=s.get(i);for(let[c,u]of l?.length===a.length?a.entries():[]){let[p]=B({file:o,block:u},t),[y]=B({file:r,block:l?.[c]??u},e);if(!p||!y||oe(p))continue;
let d=new Set;for(let m of Object.keys(Hn)){let b=p.computed(m);if(b?.block!==u||n.has(b.declaration)||d.has(b.declaration.start))continue;let h=_o(b,Un(pe(p,b),m),Un(pe(y,b),m),m);h&&(d.add(b.declaration.
start),yield h)}}}}}function _o(e,t,n,o){let r=t[0]?.color;if(!r||r.alpha<1||t.some(({color:w})=>!w||I(w)!==I(r)))return;let s=w=>/^(background-)?color$/.test(o)&&Vo(w),i=({environment:w})=>n.find(T=>T.
environment.theme.name===w.theme.name),a=w=>o==="background-color"&&Ze(r)<zn&&w.environment.theme.scheme==="dark"==he(r)>Go&&w.box.computed("color")?.value===i(w)?.box.computed("color")?.value,l=new Set(
n.map(({declared:w})=>w?.value)).size>1,c=t.find(w=>{let T=i(w)?.color,A=T&&Ce(T,w.environment.theme.scheme==="dark"?Te:Ct);return l&&A&&$(A,r)>=j&&(a(w)||!s(w))}),u=n[0]?.color?void 0:n[0]?.declared?.
declaration,p=u?.value.match(/--[\w-]+/)?.[0]??(u?.value.includes("\uE000")?u.utility?.step:void 0),y=p!==void 0&&Ze(r)<zn&&t.some(({environment:w})=>w.theme.scheme==="dark")&&!t.every(s);if(!c&&!y)return;
let d=c&&i(c),m=d?.color?`was ${f(x(d.color))} in ${S(d.environment.theme)}`:`came from ${f(p??"")}`,{utility:b,value:h,property:g}=(d?.declared??n[0]?.declared??e).declaration;return{...O(e),subject:`\
unthemed ${o}`,verdict:"NEEDS_REVIEW",violation:`the ${Hn[o]} of ${f(e.block.label)} ${m}, and this change makes it ${f(x(r))} in every theme`,remedy:`restore ${f(b?.name??`${g}: ${h}`)}, unless ${o===
"background-color"?"it is meant to look the same in every theme":"the background is fixed too"}`}}function Vo({box:e}){let t=Cn(e).filter(({certain:n,ink:o,ground:r})=>n||[o.setter,r.painter].every(s=>s&&
!s.node.isRoot));return t.length>0&&t.every(({ratio:n})=>n>=j)}function Kn(e,t,n){let o=Ee(le(e,t,n)?.text??"",t.theme.scheme);return o?.alpha===1?o:void 0}function*Xn(e,t){let{base:n,head:o}=e;for(let r of o.judged){let s=n.byPath.get(r.path);if(!(!s||s.text===r.
text))for(let i of new Set(Dt(n,s).map(({variable:a})=>a))){let l=i.startsWith("--")&&!t.has(i)&&It(o).byName.has(i)?zo(i,r,s,e):void 0;l&&(yield l)}}}function zo(e,t,n,{base:o,head:r}){let[s,...i]=Y(
r,t),a=i.find(h=>h.entry===s.entry&&h.theme.scheme!==s.theme.scheme&&_e(r,h));if(!a)return;let[l,c]=[s,a].map(h=>Kn(r,h,e)),[u,p]=[s,a].map(({theme:h})=>{let g=Y(o,n).find(w=>w.theme.name===h.name);return g&&
Kn(o,g,e)});if(!l||!c||!p||!u||I(l)!==I(u)||I(c)!==I(l)||$(p,c)<j)return;let[y,d]=le(r,a,e)?.through??[],m=d!==void 0&&n.text.includes(t.text.slice(y?.start,y?.end));if(!y||m||y.file.role!=="judged")return;
let b=S(a.theme);return{...y,subject:`unthemed ${e}`,verdict:"NEEDS_REVIEW",violation:`${f(e)} was ${f(x(p))} in ${b}, and this change leaves it ${f(x(c))} there, as in the default theme`,remedy:`give\
 it a value for ${b}, unless what it is paired with is fixed too`}}var Uo={violation:"no token document declares which pairings carry text",remedy:`list them under ${f('$extensions["org.parley.pds"].pairings')} as ${f("{text, on, kind}")}`},Jn=R({name:"declared-contr\
ast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:F().min(1).
default(4.5),"large-text":F().min(1).default(3),"non-text":F().min(1).default(3),rules:N().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:Uo,*run(e,{rules:t,...n}){for(let o of e.judged)yield*it(o,n,e);t&&(yield*[...Ke(e,n).map(({remark:o})=>o),...ut(e),...ft(e),...be(e),...mt(e)])},*compare({base:e,head:t},{
rules:n,...o}){for(let d of t.judged)yield*it(d,o,t);if(!n)return;let r=[...Vn({base:e,head:t}),...ut(t)];yield*[...new Map(r.map(d=>[`${d.file.path}\0${d.start}`,d])).values(),...ft(t),...be(t),...mt(
t)];let s=v(Ke(e,o),({remark:d})=>_(d)),i=[...s.values()].flat().map(({remark:d})=>d),a=new Map(i.map(d=>[_(d),d])),l=new Set(i.map(({cause:d})=>d)),c=d=>(d.measure??0)>(a.get(_(d))?.measure??-1/0),u=Ke(
t,o),p=u.flatMap(({failure:{ink:d,ground:m}})=>[d.declared,m.declared]);yield*Yn({base:e,head:t},new Set(p.flatMap(d=>d?.declaration??[]))),yield*Xn({base:e,head:t},new Set(u.flatMap(({remark:d})=>d.tokens??
[])));let y=v(u,({failure:d,remark:m,isAtToken:b})=>{let h=b||!c(m)?void 0:at(d,e,t);return h&&`${h.file.path}\0${h.start}`});for(let d of y.get(void 0)??[]){let{failure:m,remark:b,isAtToken:h}=d,g=h?
void 0:s.get(_(b)),w=g&&jn(d,g,e);if(w&&(yield{...lt(w),subject:"contrast anew"}),w?.failure===m)continue;let A=m.ratio>=o["large-text"]&&l.has(b.cause)&&!a.has(_(b))||Wn(m,e,o.text),{isUnused:V,box:se,
culprit:gt,ratio:xo}=m;V&&se.is.element&&xo<o["large-text"]&&gt&&!xe(e,gt)?yield{...b,verdict:"VIOLATION"}:yield A?{...b,verdict:"NEEDS_REVIEW"}:b}for(let[d,[m,...b]]of y){let h=d&&m&&at(m.failure,e,t);
if(h){yield ct(h,m,b);for(let{remark:g}of[m,...b]){let w=a.get(_(g));w&&(yield{...g,verdict:w.verdict,measure:w.measure})}}}}});var qo=/^(all|outline.*|box-shadow)$/;function*Zn(e){for(let t of K(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:o}=t;if(!n.selectors.some(i=>/focus/i.test(i)))
continue;let r=We(e,t).find(({alternative:i})=>i.subject.states.some(Se)),s=At(Ae(o.value)).some(i=>i.type==="ident"&&qo.test(i.name));!r||!(o.property.startsWith("transition")?s:He(o).length>0)||(yield{
...O(t),subject:"animated",verdict:"VIOLATION",violation:`${f(L(r))} animates its focus indicator with ${f(`${o.property}: ${o.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var Qn=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,Ho=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
Yo=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Ko=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,Xo=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;
function eo(e,t){let{selector:n,pseudoElement:o}=t;if(o||e.is.tag==="iframe"||Yo.test(n)||e.is.tag==="a"&&$t(t.alternative.subject.negated).includes("[href]")||Ko.test(n.replace(/:not\([^)]*\)/g,"")))
return"never";if(!e.is.element){if(t.block.scoped&&e.is.classes.length>0&&!t.block.written)return"never";let a=Qo(t),l=t.block.scoped&&t.file.format.reader==="markup"&&!/:(:v-|:ng-)?(deep|global|slotted)/.
test(n);return a==="certain"&&l||a==="never"&&Zo(e)?"perhaps":a}let{analysis:r}=e.scope,s=e.node.parent?.sources[0];if(s&&Xt(r,s.file,s.file.facts.elements[s.index]?.tag??""))return"never";let i=Ve(e.
node);return i===void 0?pt(e).some(te)?"perhaps":"never":i&&!er(e)?"certain":"never"}function pt({node:e}){return e.sources.flatMap(({file:n,index:o})=>n.facts.elements[o]??[]).flatMap(({tag:n,parent:o,
component:r=""},s)=>s===0&&o===-1?[n,r]:[n])}var Jo=k(e=>{let t=new Map;for(let{all:n}of tn(e))for(let o of n)for(let r of o.is.classes)Oe(t,r,o);return t});function Zo({is:e,scope:t}){return Jo(t.analysis).
get(e.classes[0]??"")?.every(o=>W(o.is.tag)&&Ve(o))??!1}function Qo({selector:e,block:t,alternative:{subject:n}}){let{tag:o,keys:r,states:s}=n,i=s.some(p=>Se(p)&&p!=="focus-within");if(r.includes("[ta\
bindex=-1]")||e.includes("\uE000"))return"never";if(St(n)||r.some(p=>Xo.test(p))||W(o??""))return"certain";if(o!==void 0&&!o.includes("-"))return"never";let a=r.some(p=>p.startsWith($e)),l=(a?[t.label.
replace(/[:[].*/,"")]:r).map(U);if(l.some(p=>Qn.test(p.replace(/-variants$/,""))))return"never";let c=l.some(p=>te(p)&&!Ho.test(p)),u=a||r.every(p=>p.startsWith("[data-"));return!c&&!i?"never":u?"perh\
aps":"certain"}function er(e){let{is:t,node:n,children:o}=e;if(W(t.tag))return!1;let r=Object.keys(n.attributes).some(i=>/click/i.test(i))||te(n.attributes.role??""),s=E(e,30).some(i=>i!==e&&(i.is.element?.
slot||Ve(i.node)));return o.length>3||!r&&s||t.classes.some(i=>Qn.test(U(i)))}var tr=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*to({nodes:e,focus:t}){for(let{node:n,fault:o,by:r}of t){let{tag:s,attributes:i={}}=e[n]??{},a=f(C(e,n));if(!Le(e,n))if(o===
"covered"){let l=r===void 0?"something":f(C(e,r));yield{node:r??n,blame:[{node:r??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${l} wholly covers ${a} while that h\
as focus`,remedy:`set ${f("scroll-padding")} on the page to clear it, or leave room for it`}}else if(o==="unmeasured"){let l=`whether ${a} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:l,remedy:"tab to it and look"}}else{let l=s==="textarea"||"contenteditable"in i||s==="input"&&!tr.test(i.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(c=>({node:n,property:c,state:"focus"})),verdict:l?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${l?" but the caret":""} changes when ${a} takes keyboard focus`,remedy:`add a ${f(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var nr=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,or=/^mat-?[a-z-]*(button|fab)$/,rr=/focus-within:|has-\[?:?focus/,sr=/data-\[?focus/,ir=10,ar=/\[(data|aria)-(selected|highlighted)/,lr=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,
no=/(input|textarea)(__control|[-_]+field)?$/i,cr=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function ht(e){return e.replace(/(?<=.)[-_].*/,"")}function Je({declarations:e}){
return e.some(({property:t,value:n})=>!(t.startsWith("outline")&&/^(none|0)/.test(n)))}var dr=k(({files:e})=>{let t=new Map;for(let n of e.filter(z).flatMap(({facts:o})=>o.blocks))if(Je(n))for(let o of n.
selectors.filter(r=>/focus/i.test(r)))for(let r of o.match(/(?<=\.)[\w-]+/g)??[])Oe(t,ht(r),n);return t});function oo(e){let{node:t,scope:n}=e,o=t.parent?.hasOpenList===!0&&rr.test(n.file.text);return t.
hasUnknownClasses||t.hasOpenList||bn(e)||o}function ro(e,t){let{node:n,is:o,scope:r,matches:s}=e;if(ar.test(t.selector)||yr(r.analysis,t.file).has(t.selector)||E(e,ir).some(m=>m.is.classes.some(b=>sr.
test(b)))||Object.keys(n.attributes).some(m=>nr.test(m))||Object.keys(n.attributes).some(m=>or.test(m))||ur(e)||hr(r.analysis,t.file).has(yt(t.selector))||!o.element&&pr(r.analysis,t.file).has(yt(t.selector)))
return!0;let i=t.alternative.compounds.flatMap(({keys:m})=>m.filter(b=>b.startsWith(".")).map(b=>b.slice(1))),a=new Set(s.filter(ne).map(({block:m})=>m));if(e.computed("box-shadow")?.declaration.when?.
some(({arm:m})=>m===!0)&&e.contenders("box-shadow").some(m=>ne(m.match)))return!0;let c=new Set(t.block.selectors.map(m=>/:focus|focus/i.exec(m)?.[0].toLowerCase()));if(c.size===2&&!c.has(void 0)&&ce(
t.block,/^(box-shadow|border|background)/))return!0;let u=new Set(o.element&&r.file.facts.moduleKeys.map(({name:m})=>U(m))),p=m=>!a.has(m)&&!Mt(m.selectors).some(b=>u.has(U(b)));if(mr(r.analysis,t).some(
p)||o.classes.some(m=>lr.test(m)&&!Zt(r.analysis,r.file,m)))return!0;let y=o.element?o.classes.map(ht):[...i.map(ht),...i.length>0?["focus"]:[]],d=({selectors:m})=>!o.element||m.some(b=>/focus-within|[^:]focus+ed|[.-]focus\b/.
test(b));return y.some(m=>dr(r.analysis).get(m)?.some(b=>!a.has(b)&&d(b)))}function ur(e){let{analysis:t,file:n}=e.scope;if(!/^(input|select|textarea)$/.test(e.is.tag))return!1;let o=q(t,n).some(({utilities:s,
file:i,config:a})=>{let l=[i,a].some(c=>/\bstrategy: ["']?class/.test(c?.text??""));return s.makesCss(s.classOf("form-select"))&&!l}),r=e.contenders("--tw-ring-shadow").length>0||e.contenders("--tw-ri\
ng-color").some(({declaration:s})=>s.value==="transparent")||e.contenders("box-shadow").some(({declaration:s})=>!s.value.includes("--tw-ring-shadow"));return o&&!r}function mr(e,{file:t,block:n}){return(n.
written==="template"&&(t.text.includes(":host")||t.facts.imports.some(({specifier:s})=>/^lit(-element)?$/.test(s)))?[t,...Bt(e).get(t)??[]]:n.scoped&&t.format.reader==="styles"?[t]:[]).flatMap(s=>fr(e,
s))}var fr=k((e,{facts:t})=>t.blocks.filter(n=>Je(n)&&n.selectors.some(o=>/:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.test(o)))),pr=k((e,{facts:t})=>{let n=t.blocks.flatMap(o=>o.selectors);return new Set(
n.flatMap(o=>/^.*?:focus\S*(?= )/.exec(o)?.map(yt)??[]))}),hr=k((e,{facts:t})=>{let n=t.blocks.filter(Je).flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^(.+)\.[\w-]*focus(ed)?$/.exec(o)?.[1]??[]))}),
yr=k((e,{facts:t})=>{let n=r=>r.conditions.some(s=>/^@include.*focus/i.test(s))&&Je(r),o=t.blocks.filter(n).flatMap(r=>r.selectors);return new Set(o.map(r=>r.replace(/::?(before|after)$/,"")))});function yt(e){
return e.replace(/:focus(-visible|-within)?/g,"").replace("()","")}function so(e,{block:t,alternative:{compounds:n,subject:o}}){let{is:r}=e,s=r.element?r.tag===""&&pt(e).some(l=>no.test(l)):(r.tag===""||
r.tag==="input")&&no.test(e.node.is.label.replace(/^input/,"")||t.label),i=!r.element&&r.tag==="input"&&o.keys.length===0&&n.length===1;return!(kn(e)||s)||i||!r.element&&cr.test(`${r.label} ${t.label}`)?
void 0:(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.test(r.tag))&&ln(e).length===0?"bare":"framed"}var br=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,ao=R({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({animated:N().default(!1),caret:N().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:[
"focus"],look:to,run:(e,t)=>io(e,void 0,t),compare:({base:e,head:t},n)=>io(t,e,n)});function*io(e,t,{animated:n,caret:o}){let r=D(e,e.judged,gr).flatMap(s=>an(e,s).flatMap(i=>wr(i,s.block,o,t)??[]));for(let s of v(
r,({culprit:i})=>`${i.file.path}\0${i.declaration.start}`).values()){let i=s.filter(c=>c.certain),[a,...l]=i.length>0?i:s;a&&(yield vr(a,l,e))}yield*be(e),n&&(yield*Zn(e))}var bt="--tw-ring-color";function gr({
kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:o})=>/^(all|outline(-(style|width|color))?)$/.test(o))&&!t.some(o=>br.test(o))}function wr(e,t,n,o){let r=e.via??e.matches.find(
A=>A.block===t),s=r?eo(e,r):"never";if(!r||s==="never")return;let i=r.requirements.filter(({kind:A})=>A!=="state"),a=J(e.node,P(e)[0]).assuming(i),l=a.assuming(Qt(e.node)),c=On(l),u=l.is.tag==="input"&&
un(l)===0;if(c?.block!==t||u||Sn(l,a))return;let p=so(a,r),y=ro(a,r),d=y||oo(a);if(n&&(p==="bare"||p&&d)||d&&(s==="perhaps"||e.is.element&&!W(e.is.tag)))return;let m=p==="bare"||n&&p!==void 0,b=s==="c\
ertain"&&!d&&!m,{element:h}=e.is,g=b&&(En(e.scope.analysis,e.scope.file,h)||nn(e)),w=h!==void 0&&o!==void 0&&g&&!xe(o,c),T=l.contenders("outline-style").some(({declaration:A,requirements:V})=>A.start!==
c.declaration.start&&/^(none|0)\b/.test(A.value)&&l.situation.meets(V)==="yes");return{...xr(l,c),hasCaret:m,unseenRing:$n(l,a),isOneOfMany:T,isUnused:g,isUnlikely:y,certain:b&&(!g||w)}}function xr(e,t){
let[n,o]=[e.computed("box-shadow"),e.computed(bt)];if(n!==void 0&&ne(n.match)&&n.declaration.utility?.step!=="0"&&o?.value==="transparent"&&o.file.role==="judged")return{culprit:o,outranked:void 0};for(let s of[
"box-shadow","outline-style"]){let i=s==="box-shadow"?e.computed(s):t,a=e.contenders(s).find(({match:l,declaration:c,requirements:u})=>c.start!==i?.declaration.start&&ne(l)&&!l.selector.includes(":-mo\
z-")&&!/^(none|0)$|transparent/.test(c.value)&&e.situation.meets(u)==="yes");if(a&&i?.file.role==="judged")return{culprit:i,outranked:a.match}}return{culprit:t,outranked:void 0}}function vr(e,t,n){let{
culprit:o,unseenRing:r}=e,s=ke(ie([e,...t].map(c=>f(L(c.culprit.match)))),"and",3),{tag:i,keys:a}=o.match.alternative.subject,l=["box-shadow",bt].includes(o.declaration.property);return{...O(o),subject:i===
void 0||o.block.element!==void 0?"outline":`outline ${i}`,measure:a.length>0?1:2,cause:"outline",steady:[e,...t].some(({isUnused:c})=>c),isWeak:[e,...t].every(({isUnlikely:c,hasCaret:u})=>c||u&&X(n,o.
file)),verdict:e.certain?"VIOLATION":"NEEDS_REVIEW",violation:r?`the focus ring of ${s} is ${f(x(r))}, as the ground around it is`:`the focus ${l?"ring":"outline"} is removed from ${s}, and ${kr(e)}`,
remedy:Or(e)}}function kr({hasCaret:e,outranked:t,certain:n}){return e?"only the caret shows focus":t?`this outranks the one that ${f(L(t))} draws`:n?"nothing shows focus in its place":"if the keyboar\
d reaches it nothing here shows focus"}function Or({culprit:e,isOneOfMany:t,unseenRing:n}){let{match:o,declaration:r}=e;if(n)return"give the ring a colour that stands out from that ground";if(r.property===
bt)return"give the ring a colour that stands out from its ground";if(o.isInline&&o.block.written!=="system")return`take ${f(r.property)} out of the element's own style`;if(r.value.includes("--tw-outli\
ne-style"))return`add ${f("focus-visible:outline-solid")}`;let s=f($r(e));return o.states.includes("focus-visible")?`${t?"":"delete the removal, or "}write ${s} in its place`:t||r.property==="all"?`ad\
d ${s}`:`delete the removal, or add ${s}`}function $r({match:{selector:e},declaration:t}){if(t.utility)return"focus-visible:ring-2";let n=e.includes($e)?"&":e.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/,
"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var lo=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,co=/^(opacity|visibility|.*color|fill|stroke|background|(box|text)-shadow|filter|outline.*|animation-timing-function)$/,
Sr=5,Ar=16,uo=/^(-\w+-)?(animation|display$|visibility$)/,mo=R({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["st\
yles","markup"],needsUse:!0,isLocal:!0,options:()=>({fades:N().default(!1),brief:N().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:Rr,
*run(e,{fades:t,brief:n}){let o=new Set;for(let r of K(e,s=>s.includes("animation"))){let{block:s,declaration:i}=r,a=i.property.startsWith("-")&&Fr(s);if(s.kind!=="style"||we(s)!=="all"||a)continue;let l=B(
r,e);if(l.length===0)continue;let c=He({...i,value:zt(e,r)}).filter(h=>Tr(h,Mn(e,r.file,h),t)),u=c.length>0&&!Br(e,s)&&!Ir(e,Be(e,r.file)[0]),p=h=>(n||!Nr(pe(h,r)))&&Lr(h,r),y=u?l.find(p):void 0,d=r.file.
facts.elements[s.element??-1]??i;if(!y||o.has(d))continue;o.add(d);let[m=""]=c,b=i.utility?`motion-safe:${i.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...O(r),subject:"\
animation",cause:"animation",isWeak:X(e,r.file)&&Mr(y),verdict:"VIOLATION",violation:`${f(s.label)} runs ${m?`the animation ${f(m)}`:"an animation"} for people who asked for less motion too`,remedy:i.
utility?`write ${f(b)}`:`add ${f(b)} to it, or one such rule for every element`}}}});function*Rr({purpose:e,nodes:t,animations:n},{fades:o}){for(let{node:r,name:s,properties:i}of e==="still"?n:[]){let a=M(
t,r).slice(0,3).flatMap(c=>[t[c]?.attributes.class,t[c]?.attributes.role]),l=i.every(c=>co.test(c));t[r]?.style.visibility!=="visible"||l&&!o||lo.test(`${s} ${a.join(" ")}`)||(yield{node:r,blame:[{node:r,
property:"animation-name"}],verdict:s?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${f(C(t,r))} goes on ${s?`running the animation ${f(s)}`:"moving by script"} when the browser asks for r\
educed motion`,remedy:s?`set ${f("animation: none")} under ${f("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${f("(prefers-reduced-motion: no-prefe\
rence)")} matches`})}}function Tr(e,t,n){return t.some(({block:o})=>we({...o,conditions:o.conditions.slice(0,-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:o})=>o.declarations.
some(({property:r})=>!co.test(Ot(r))))}var Cr=k(e=>{let t=D(e,e.files,n=>we(n)==="reduced");return new Set(t.flatMap(({block:n})=>n.declarations.map(({property:o})=>o)))}),Er=k(e=>D(e,e.files.filter(z),
({selectors:t,declarations:n})=>t.some(o=>/reduced?-?motion\S* \*/i.test(o))&&n.some(({property:o})=>uo.test(o))));function Ir(e,t){return Er(e).some(({file:n})=>t.load(n))}function Br(e,{declarations:t}){
return t.some(({property:n,value:o})=>n===kt?/motion/i.test(o):n.includes("animation")&&Ie(o).some(({name:r})=>Cr(e).has(r)))}function Nr(e){let[t="",n=""]=["duration","iteration-count"].map(a=>e.computed(
`animation-${a}`)?.value),o=a=>Ae(a).filter(l=>l.type==="number"),r=o(t).find(({unit:a})=>a.endsWith("s")),s=(r?.value??0)/(r?.unit==="ms"?1e3:1),i=o(n).find(({unit:a})=>a==="")?.value??1;return!/\binfinite\b/.
test(n)&&s*i<=Sr}function Mr(e){let t=ot(e,"width")===void 0&&De(e)?e.parent:e;return["width","height"].every(n=>((t&&ot(t,n))??1/0)<=Ar)}function Fr({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.
test(t))}function Lr({matches:e},{file:t,block:n,declaration:o}){let r=e.filter(a=>we(a.block)==="reduced"),s=a=>r.some(l=>l.block.declarations.some(({property:c})=>a.test(c)));return s(uo)?!1:r.length>
0&&!s(/transition|scroll|transform|^--/)||!lo.test(`${xt(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${o.value}`)}var fo=R({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:o}){let r=t.filter(({tag:d})=>d==="html"||d==="body"),s=r.map(({style:d})=>d["overflow-x"]).find(d=>d!=="visible");if(e!=="narrow")return;let i=s==="hidden"||s==="clip",a=r.some(({attributes:d})=>d.
dir==="rtl"),l=({x:d,width:m})=>m===0?0:a?-d:d+m-n.width,c=d=>d?l(de(d.box,{...d.clip,x:a?-1e6:d.clip.x})):0,u=({lines:d,style:m})=>m["overflow-x"]==="visible"?Math.max(0,...d.slice(0,1e3).map(l)):0,p=[
...t.entries()].filter(([d,m])=>{if(Math.max(c(m),u(m))<.5)return!1;let b=M(t,d).slice(1).flatMap(g=>t[g]??[]),h=g=>!r.includes(g)&&(g.style["overflow-x"]??"visible")!=="visible";return!b.some(g=>c(g)>=
.5||h(g))&&![m,...b].some(({style:g})=>g.position==="fixed")}),y=t.findIndex(({tag:d})=>d==="body");for(let[d,m]of p.length>0?p:[...t.entries()].slice(y,y+1)){let b=Math.round(Math.max(c(m),u(m)))||o-
n.width,{x:h,width:g}=m.box;if(i&&(p.length===0||h>=n.width||h+g<=0||m.style.position==="absolute"||me(t,d)===""))continue;let w=u(m)>0&&(c(m)<.5||m.style.display==="inline");yield{node:d,blame:Wr(t,d,
w),verdict:i?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:C(t,d),violation:`at ${n.width} px the page ${i?"is cut off":"scrolls sideways"}: ${w?"the text of ":""}${f(C(t,d))} stands out by ${b} p\
x`,remedy:jr(m,w)}}}});function Wr(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:o=-1,box:r}=e[t]??{},s=Fe(e,t).find(i=>/^(img|pre|video|iframe)$/.test(e[i]?.tag??"")&&(e[i]?.box.width??
0)>(r?.width??0)*.8);return[...["min-width","width"].map(i=>({node:t,property:i,except:/^(0|0px|auto|100%|initial)$/})),...e[o]?.style.display?.includes("grid")?[{node:o,property:"grid-template-column\
s"}]:[],...s===void 0?[]:[{node:s,property:"width"}]]}function jr({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${f("overflow-x: auto")}`:t?`let it wrap, with ${f("o\
verflow-wrap: anywhere")}`:`let it shrink with ${f("max-width: 100%")}, or let its row wrap`}var Dr=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${f("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${f("<label>")} to it, or give it an ${f("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${f("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${f("alt")}, or write ${f('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${f("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${f("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${f('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${f("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${f("lang")} attribute`}],po=R({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:Tt(Rt()).default([])}),*look({nodes:e,axe:t,view:n},{rules:o}){for(let r of t){let{node:s,rule:i,help:a,detail:l}=r;if(!o.includes(i)||Gr(e,r))continue;let[c,u]=[e[s]?.text,
f(C(e,s))],p=Dr.find(m=>m.rules.test(i)),y=p?.fault??`fails: ${f(l||a,160)}`,d=Pr(r);yield{node:s,blame:d,isOfMarkup:d.length===0,verdict:"VIOLATION",subject:i,violation:`${c?`${f(c,32)} in `:""}${u} ${y}${Kt(
n)} (axe-core's ${f(i)})`,remedy:p?.remedy??`mend the markup: ${wt(a).replace(/^[A-Z](?=[a-z])/,m=>m.toLowerCase())}`}}}});function Pr({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function Gr(e,{rule:t,node:n}){let o=({visible:r,attributes:s},i)=>r&&/^((alert)?dialog|menu|listbox)$/.test(s.role??"")&&!M(e,i).includes(n)&&M(e,i).
some(a=>/absolute|fixed/.test(e[a]?.style.position??""));return t==="aria-hidden-focus"&&e.some(o)}var re=.05,ho=R({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:F().positive().default(24),spacing:Re(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:o}){if(t!=="main")return;let r=e.flatMap((a,l)=>Ht(a)&&a.visible&&!Le(e,l)?[{at:l,node:a,area:_r(
e,l)}]:[]),s=({width:a,height:l})=>Math.min(a,l)<n-re,i=(a,{x:l,y:c,width:u,height:p})=>{let[y,d]=[l+u/2,c+p/2],m=qt({x:y,y:d,width:0,height:0},n/2-re);return r.every(({at:b,area:h})=>{if(b===a)return!0;
let g=Math.hypot(h.x+h.width/2-y,h.y+h.height/2-d);return ue(de(m,h))===0&&!(s(h)&&g<n-re)||M(e,a).includes(b)})};for(let{at:a,node:l,area:c}of r){if(!s(c)||Math.min(c.width,c.height)<=2||zr(e,a)||Ur(
l))continue;let u=c.width>=n||/[\p{L}\p{N}]{2}/u.test(me(e,a))||Vr(l);if((o==="all"||o==="text"&&u)&&i(a,c))continue;let p=["height","width"].filter(d=>c[d]<n-re),y=l.style.display==="inline"?"display\
: inline-block; ":"";yield{node:a,blame:p.map(d=>({node:a,property:d,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:C(e,a),measure:Math.round(n-Math.min(c.width,c.height)),
violation:`${f(C(e,a))} is a target of ${Math.floor(c.width+re)} by ${Math.floor(c.height+re)} px, and needs ${n} by ${n}`,remedy:`give it ${f(y+p.map(d=>`min-${d}: ${n}px`).join("; "))}, or padding`}}}});
function _r(e,t){let n=i=>{let a=[i,...Fe(e,i)].flatMap(l=>{let c=e[l];return c&&c.style.visibility==="visible"?[de(c.box,c.clip)].filter(u=>ue(u)>0):[]});return a[0]?[Ut(a[0],a)]:[]},o=e[t]?.tag==="i\
nput"?Yt(e,t).filter(i=>e[i]?.tag==="label"):[],r=[t,...o].flatMap(n),s=({width:i,height:a})=>Math.min(i,a);return r.sort((i,a)=>s(a)-s(i)||ue(a)-ue(i))[0]??{x:0,y:0,width:0,height:0}}function Vr({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function zr(e,t){let n=M(e,t),o=n.findIndex(r=>!/^(inline|contents)/.test(e[r]?.style.display??""));return me(e,t)!==""&&n.slice(1,o+1).
some(r=>/[\p{L}\p{N}]/u.test(e[r]?.text??""))}function Ur({tag:e,attributes:{type:t=""},style:n,box:o}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
o.width===13&&o.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&o.width>=24&&o.height>=(t==="range"?16:19)}var qr=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,Hr=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,Yr=/desc|text|note|terms|hint|help|message/i,
Kr=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[Xr,yo]=[2,20],Jr=mn(({is:e})=>qr.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function Zr(e,t){if(fn(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=pn(e);if(/\bcode\b/.test(n))return;if(Kr.test(n))return t<10?"interface":void 0;if(Jr(e)||Hr.test(n)||Ge(e))return"interface";if(!e.is.element)return t<11||ee(e)>yo||Yr.test(
n)?"running":void 0;let o=ee(e);return o>yo?"running":o>=Xr||Pe(e)!==e.is.element.text?"interface":void 0}function bo(e,t,n,o){for(let r of B(e,o)){let{pixels:s,declared:i}=nt(r);if(s===void 0||s>=n||
i?.declaration!==e.declaration)continue;if((r.is.element?E(r).filter(l=>Q(l)&&nt(l).declared===i):[r]).some(l=>Zr(l,s)===t))return Math.round(s*100)/100}}var Qr=4,go=30,es=10,ts=1.5,ns=/^(body|p|blockquote|article|button|input|select|textarea)$/,os=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,rs=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
wo=R({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({floor:F().positive().
default(12),"prose-floor":F().nonnegative().default(0),labels:N().default(!0),role:Re(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{
labels:!0},*run(e,{floor:t,"prose-floor":n,labels:o,role:r}){for(let s of K(e,i=>i==="font-size"||i==="font")){let{block:i,declaration:a}=s;if(i.kind!=="style"||ss(s,e))continue;let l=cs(s,e),c=r==="a\
ny"||(l??0)>=t?l:bo(s,r,t,e);if(c===void 0||c<Qr||c>=Math.max(t,n)||i.conditions.some(g=>/\bprint\b/.test(g)))continue;let u=g=>us(g)?Math.max(t,n):t,p=We(e,s).find(g=>ds(g)&&c<u(g)),y=t-c,d=!o&&as(s,
e),m=g=>d?y>ts&&ee(g)>=go:ls(g,y),b=!o&&!B(s,e).some(m);if(!p||b)continue;let h=a.value===`${c}px`?`${c}px`:`${f(a.utility?.name??a.value)} (${c}px)`;yield{...O(s),subject:"font-size",cause:`${c}px`,measure:-c,
tokens:Ie(a.value).map(({name:g})=>g),verdict:"VIOLATION",violation:`${f(L(p))} sets its text to ${h}, below the floor of ${u(p)}px`,remedy:`use at least ${u(p)}px; if it then does not fit, say less o\
r give it more room`}}}});function ss({file:e,block:t},n){return t.written==="object"&&t.element!==void 0&&Jt(n,t)||vt(e.facts,t.element)}var is=k((e,{files:t})=>{let n=t.flatMap(o=>H(e,o)).flatMap(o=>o.
declarations);return v(n.filter(({property:o})=>o==="font-size"),({value:o})=>o)});function as({file:e,declaration:t},n){return(is(n,Nt(n,e)).get(t.value)??[]).length>=es}function ls(e,t){return ee(e)>=
go?!0:t<=1||Ge(e)||e.is.element&&!E(e,10).some(ge)?!1:W(e.is.tag)||te(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!dn(e)&&cn(e)===0&&!De(e)}function cs(e,t){let[n]=Me(
t,e),o=rn("font-size",e.declaration.property,ae(t,e,n).text.trim()),r=Pt(t,o,n);return typeof r=="number"?r:void 0}function ds(e){let{tag:t="",keys:n,pseudoElement:o}=e.alternative.subject,r=o==="befo\
re"||o==="after"||/^(sub|sup|rt|i|svg|text|tspan)$/.test(t);return t!=="html"&&!n.includes(":root")&&!r&&!rs.test(L(e).split(" ").at(-1)??"")}function us(e){let{tag:t="",keys:n}=e.alternative.subject,
o=e.file.facts.elements[e.block.element??-1]?.classes??[];return(ns.test(t)||n.some(r=>/^\.(btn|button|prose)$/.test(r)))&&!os.test([L(e),...o].join(" "))}var _c=[Jn,ao,mo,fo,po,Fn,ho,wo],ms=`### Declared colours with too little contrast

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
ancestors or a theme switch. A translucent fill needs no known ground if the pair is below 3:1 whatever shows through.
Where a component sets only one of the two, it is judged where it is rendered, in its own state and branch: in up to six
of its callers, layouts or router outlets. It blocks if it fails there, and is not reported if it can be read in any of
them. Components are followed through \`memo\`, \`lazy\`, \`styled()\`, parts such as \`Card.Body\`, \`useRender\`, routers, headless libraries and the names that Nuxt
gives them. A portal's content stands in the page's \`body\`. A pair from a stylesheet is not reported if a caller's rule
mends it in every such place. Where a token's value is the cause, the finding stands at the token, once, and a place
that failed before stays existing. Text that failed only on pale grounds, and that a change makes fail on a dark one, is
new, and so is the reverse.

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
`,Vc=xn(ms,"pack a11y","pack").rules;export{_c as detectors,Vc as rules,ms as text};
