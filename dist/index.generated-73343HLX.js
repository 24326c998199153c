import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as ot,b as be,c as $n,d as Sn,f as An,g as Rn,h as D,i as _e,j as P,k as ze,l as ne,m as Ve,n as Cn,o as En,p as Nn}from"./chunk-4GHZMSZB.js";import{a as wn,c as De}from"./chunk-EW77DSXL.js";
import{b as rt,c as In}from"./chunk-ZIB6EFMW.js";import{a as ye,b as ee,c as W,d as Ge,e as xn,f as vn,g as kn,h as te,i as On}from"./chunk-4SH7XPHF.js";import{a as ge,b as Ue,c as Bn}from"./chunk-OIC5P63T.js";
import{c as Qe,f as rn,g as I,i as fe,l as pe,m as nt,n as hn,o as yn,p as he,q as bn}from"./chunk-FHYOBQRU.js";import{A as fn,B as T,C as pn,D as Q,E as je,a as et,c as tt,g as J,i as sn,j as an,
k as ln,l as cn,m as We,t as dn,v as un,x as mn,y as Pe,z as Z}from"./chunk-DEDVFIEO.js";import{a as Tn}from"./chunk-BKZX7S4P.js";import{a as ce,b as zt,c as de,d as Vt,e as N,f as Ne,h as Ut,
j as Me,k as qt,l as ue,n as Ht,o as R}from"./chunk-NY3BWE2Z.js";import{b as Le}from"./chunk-XMBKTDDN.js";import{D as X,H as on,b as Yt,k as Jt,y as Zt,z as Qt}from"./chunk-KY3GR5SG.js";
import{L as en,M as K,a as me,r as Fe,s as F,t as Kt,y as Xt}from"./chunk-4WNX7VNW.js";import{a as tn,c as nn}from"./chunk-QAQG4ATX.js";import{a as gn}from"./chunk-EIZHR64S.js";import"./chunk-G7KJNDKM.js";
import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";import{a as _t}from"./chunk-RGDXUMAJ.js";import{a as j,b as Gt,d as Y,e as le}from"./chunk-K2JXPXYW.js";import{a as A,b as O}from"./chunk-YN5IAT55.js";
import{g as jt,h as Dt}from"./chunk-NZ66DC7E.js";import{a as Ct,n as ie,o as ae,u as Wt,y as Pt}from"./chunk-B6OMKXJN.js";import{Aa as Lt,Ca as H,Ea as Be,Ha as S,L as q,Q as Ie,V as Nt,a as Te,
aa as Mt,ba as Ft,m as Je,q as Bt,w as U,ya as Ze}from"./chunk-H5WNBVSN.js";import"./chunk-PDNEKEKW.js";import"./chunk-OGFCKRJG.js";import"./chunk-XAY7BTNJ.js";import{a as V}from"./chunk-BMQYO667.js";
import{b as Ce,l as Ee}from"./chunk-LJLFFYVJ.js";import{p as Et,r as It}from"./chunk-OKO74F4A.js";import{g as Se,i as kt}from"./chunk-Z636LDIC.js";import"./chunk-TQNW3L5U.js";import"./chunk-FOEDXW52.js";
import"./chunk-WRHFYREF.js";import"./chunk-6HIQDOI4.js";import{B as Re,g as $t,m as M,o as B,r as St}from"./chunk-6JEZP5NI.js";import{A as Tt,p as At,s as E,t as x,w as Xe,x as Rt,z as $}from"./chunk-3UGYALAW.js";
import"./chunk-KQARQSNI.js";import"./chunk-I3ZEL7Q2.js";import{c as vt}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{f as Ae,i as Ot}from"./chunk-5CERDDWD.js";
import{a as z}from"./chunk-2YZAYPYQ.js";import{c as k}from"./chunk-2PVZMQN4.js";import{d as wt,f as xt,i as $e}from"./chunk-3YQSEX4A.js";import{b as gt}from"./chunk-Y3U2A4DK.js";
import{a as Oe,b as v,c as se}from"./chunk-4ZUGHTXI.js";import{a as bt,b as m,d as ke}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";function st({box:e,ink:t,ground:n,fixed:o},r,s){let i=[t.declared,n.declared].filter(c=>c!==void 0),a=({file:c,start:f,end:p})=>c.role==="judged"&&r.byPath.get(c.path)?.text.includes(c.text.slice(f,p))!==
!0;if(i.every(c=>we(r,c))){let c=i.flatMap(f=>qe(f,s));return c.findLast(a)??c.findLast(f=>xo(f,e.situation.environment,r))}let l=o&&(o==="text"?t:n).declared;return l?qe(l,s).findLast(a):void 0}function Fn(e,t,n){
let{box:o,ink:r,ground:s,certain:i}=e;if(!i||!(Ve(t,n).guesses.has(Cn(e))||wo(e,t)))return!1;let a=[r,s].flatMap(({declared:l})=>l?[l,...l.through]:[]).map(({file:l})=>l);for(let l=o;l&&!l.scope.isPage&&
!l.node.isRoot;l=l.parent)a.push(...l.node.sources.map(({file:c})=>c));return[o.scope.file,...a].every(({path:l,text:c,role:f})=>f==="external"||t.byPath.get(l)?.text===c)}function wo({box:{scope:e},isUsual:t},n){
let o=n.byPath.get(e.file.path),r=o!==void 0&&wn(n,H(n,o)[0].entry.package);return!t&&r&&Nt(e.analysis).length===0}function xo({name:e,file:t,anchor:n},{theme:o},r){let s=t.role==="judged"?r.byPath.get(
t.path):void 0,i=s&&H(r,s).find(c=>c.theme.name===o.name),[a]=(i&&ae(r,i,e)?.through)??[],l=Ft(r).get(e)?.some(({block:c})=>c.anchor===n);return a!==void 0&&l===!0&&a.anchor!==n}function qe({through:e,
file:t,declaration:{utility:n}},o){let r=n?.step&&U(o,t)[0]?.tokens.find(({step:i})=>i===n.step),s=e.filter(({name:i})=>!Ie(i));return r?[r,...s]:s}function Ln({cases:e=[]},t,n){let o=t.flatMap(r=>r.cases??
[]).map(({failure:r})=>r.behind);return e.find(({blocks:r,failure:{ratio:s,behind:i},culprit:{file:a}})=>r&&s<P&&n.byPath.get(a.path)?.text!==a.text&&o.every(l=>$(l,i)>=P))}function Mn({utility:e,property:t,
value:n}){return e?.name??`${t}:${n}`}function we(e,{file:t,block:n,declaration:o}){let r=e.byPath.get(t.path);return!r||r===t?r===t:q(e,r).some(({anchor:s,declarations:i})=>s===n.anchor&&i.some(a=>Mn(
a)===Mn(o)))}var vo=.45;function Wn(e,t,n){let{analysis:o}=e.box.scope,{name:r="",step:s=""}=t.declaration.utility??{},[,i,a]=/^(.+-)(\d+)$/.exec(s)??[],[l]=i?U(o,t.file):[],c=l?.utilities.split(r)?.root;if(!i||!l||
!c||e.ground.veil||e.ground.colors.length!==1)return;let f=({ink:y,ground:h})=>y.declared?.declaration===t.declaration?"text":h.declared?.declaration===t.declaration?"ground":void 0,p=(y,h)=>{let w=J(
h.box,jt(o,t,y,h.box.situation.environment));return w?.alpha!==1||!h.ink.color?0:f(h)==="text"?$(w,h.behind):$(Rt(h.ink.color,w),w)},b=(e.box.is.element?An(X(e.box.node)):[e.box]).flatMap(_e).filter(f),
d=y=>Math.abs(Number(y.slice(i.length))-Number(a)),u=l.utilities.stepsOf(c).filter(y=>y.startsWith(i)&&/^\d+$/.test(y.slice(i.length))),g=Math.max(...u.map(y=>Number(y.slice(i.length))))*vo;return u.filter(
y=>d(y)<=g).sort((y,h)=>d(y)-d(h)).flatMap(y=>Dt(l,r,y)??[]).find(y=>f(e)!==void 0&&!e.box.is.classes.some(h=>Je(h).base===Je(y).base)&&p(y,e)>=n&&b.every(h=>p(y,h)>=Math.min(n,h.ratio)))}function Pn(e,t,n){let{box:o,ground:r,fixed:s}=e;if(t===r.veil?.declared)return`raise the opacity until the text reaches ${n}:1, or give it a solid colour`;if(r.veil&&!s)return`take the opacity away, \
and choose a pair that reaches ${n}:1 without it`;if($n(o)&&t.declaration.property==="color")return`write ${m("currentColor")} in its place, so that the drawing follows the text around it`;if(!s)return ko(
e,t,n)??Oo(e,t,n);let{utility:i,value:a}=t.declaration,l=m(i?.name??(t.through[0]?.name||t.value||a)),[c,f]=s==="text"?["text","background"]:["background","text"],p=S(o.situation.environment.theme);return t.
declaration.property==="color"==(s==="text")?`the ${f} follows the theme and ${l} does not: use a ${c} colour that does, or give it a value for ${p}`:`${l} follows the theme and the ${c} does not: use\
 a ${f} colour that reaches ${n}:1 on it in ${p} too`}function ko({ink:e,ground:t,behind:n},o,r){let{color:s,declared:i}=e;if(!s||i!==o||t.veil||$({...s,alpha:1},n)<r)return;let a=o.declaration.utility?.
name??"",l=a.replace(/\/[\d.[\]%]+(?=!?$)/,"");return l===a?void 0:`write ${m(l)}, or choose another pair that reaches ${r}:1`}function Oo(e,t,n){let{box:o,ink:r,ground:s,text:i,behind:a,isOfTheme:l}=e,
c=Wn(e,t,n);if(c)return`write ${m(c)}, or choose another pair that reaches ${n}:1`;let[f,p]=[r,s].map(({declared:w})=>w?.requirements.some(({kind:L})=>L==="branch"));if(p&&!f)return`give the text a co\
lour for this arm that reaches ${n}:1, or change the arm's background`;let b=r.setter?.node!==s.painter?.node,d=(s.declared?.match.states.length??0)>0&&pe(i)<pe(a),u=t===s.declared&&!l&&!d?"ground":"t\
ext",y=In(i,a,n,{text:"the text",ground:"the background"},b||l||d?u:void 0);return _e(o).some(w=>E(w.behind)!==E(a))?`in ${S(o.situation.environment.theme)} alone, ${y}`:y}var $o=4,jn=30;function G({file:e,anchor:t,subject:n}){return`${e.path}\0${t}\0${n}`}function He(e,t){let n=Ve(e,t.text).failures.flatMap(i=>{let{box:a,ink:l,culprit:c,ratio:f,size:p,certain:b,isStated:d,
isOfTheme:u,isUsual:g}=i,y=Sn(a)||Ao(a)?t["non-text"]:p==="large"?t["large-text"]:t.text;if(c?.file.role!=="judged"||f>=y)return[];let h=a.via?.pseudoElement==="placeholder";if(h&&f>=ze)return[];let w=u&&
l.declared?qe(l.declared,e).findLast(({file:re})=>re.role==="judged"):void 0,L=f<t["large-text"],C=a.situation.assumed.some(({kind:re})=>re==="state");if(!L&&!d&&(f>=$o||C||!(g||w)))return[];let _=b&&
!h&&(L||d&&p==="small");return[{failure:i,culprit:c,token:w,floor:y,blocks:_,rank:Number(_)*4+Number(L)*2+Number(g&&!C)}]});n.sort((i,a)=>a.rank-i.rank||i.failure.ratio-a.failure.ratio);let o=v(So(n),
({culprit:i,token:a})=>`${(a??i).file.path}\0${(a??i.declaration).start}`),r=new Set,s=({failure:{box:i,ink:a,ground:l,isUnused:c,isFarFetched:f,ratio:p},remark:{file:b}})=>f||!(a.certain&&l.certain)&&
!be(i)&&K(e,b)||c&&(p>=t["large-text"]||r.size===r.add(b).size);return[...o.values()].flatMap(i=>{let a=[...v(i,({culprit:b})=>b.declaration).values()].flatMap(([b])=>b??[]),[l,...c]=a.map(b=>({failure:b.
failure,remark:it(b)})),f=i[0]?.token;if(!l)return[];let p={...f?at(f,l,c):l.remark,isWeak:s(l)};return[{...l,remark:p,isAtToken:f!==void 0,cases:i}]})}function So(e){let t=v(e,({failure:r})=>r.box.node),
n=({failure:{text:r,behind:s}})=>`${x(r)} ${x(s)}`,o=({culprit:r},{culprit:s})=>r.declaration.utility!==void 0&&s.declaration.utility!==void 0&&r.requirements.length<s.requirements.length;return e.filter(
r=>!t.get(r.failure.box.node)?.some(s=>o(s,r)&&n(s)===n(r)))}function Ao(e){let{attributes:t={},slot:n=!1}=e.is.element??{},o=/^(a|button)$/.test(e.is.tag)&&Object.keys(t).some(a=>a.endsWith("aria-lab\
el")),r=T(e,jn+1),s=({is:a})=>a.element?.text.includes("\uE000")===!0;if(e.is.tag==="svg"||o&&pn(e)===""&&!n&&!r.some(s)||/\b(icons?|symbols)\b/i.test(e.inherited("font-family")?.value.split(",")[0]??
""))return!0;let i=a=>be(a)||fn(a)||a.is.element?.slot===!0;return r.length>1&&r.length<=jn&&!r.some(i)}function it({failure:e,culprit:t,floor:n,blocks:o}){let{box:r,ink:s,ground:i,text:a,behind:l,ratio:c,
size:f}=e,p=f==="unknown"&&c>=3?" unless the text is large":"",b=i.certain&&s.certain,d=b||e.certain?"puts":"most likely puts",u=e.certain&&!b?", and fails whatever shows through":"";return{...O(t),subject:"\
contrast",cause:`${x(a)} ${x(l)}`,measure:-Math.floor(c*100),steady:e.isUnused,tokens:se([s,i].flatMap(({declared:g})=>g?.through.map(({name:y})=>y)??[])).filter(g=>!Ie(g)),verdict:o?"VIOLATION":"NEED\
S_REVIEW",violation:`${m(r.is.label)} ${d} ${m(x(a))} on ${m(x(l))}${En(e)}, which is ${Tt(c)} and below ${n}:1${p}${u}`,remedy:Pn(e,t,n)}}function at({name:e,file:t,anchor:n,start:o,end:r},s,i){let{remark:a,
failure:l}=s,c=[s,...i].map(({remark:p})=>m(`${p.file.path}:${p.file.lines.position(p.start).line}`)),f=S(l.box.situation.environment.theme);return{...a,file:t,anchor:n,start:o,end:r,subject:`contrast\
 ${e}`,violation:`with this value of ${m(e)}, ${a.violation}; it reaches ${ke(se(c),"and",3)}`,remedy:l.fixed?`give ${m(e)} a value for ${f} on which the text can be read`:a.remedy}}var Ro=30;function*ct(e){for(let{scope:t,boxes:n}of Qe(e)){let{file:o,environments:r,isPage:s}=t,i=r.find(({theme:a})=>a.name==="dark");if(!(!i||s||me(e,o)||To(e,t.entry)))for(let a of n.filter(Io)){let l=a.
assuming([],i),{element:c,label:f}=a.is;if(!c||!Ye(l)||ne(a)||!D(a).includes(i))continue;let p=Le(l),[b]=p[0]?he(p[0]).colors:[];if(!b||!p.every(Bo))continue;let d=p.every(h=>ot(h)?.certain&&he(h).undecided===
void 0),{anchor:u,start:g,end:y}=c;yield{file:o,anchor:u,start:g,end:y,subject:"uncolored",isWeak:!t.isComplete,verdict:d?"VIOLATION":"NEEDS_REVIEW",violation:`nothing around ${m(f)} colours its text \
in ${S(i.theme)}, so it is ${d?"":"most likely "}black on ${m(x(b))}`,remedy:`give it a colour for that theme, or give ${m("body")} one`}}}}var To=k((e,t)=>t.libraries().has("next-themes")&&!t.package.
files.some(({text:n})=>n.includes("enableColorScheme")));function*Gn({base:e,head:t}){for(let{scope:n,boxes:o}of Qe(t)){let{file:r}=n,s=e.byPath.get(r.path);if(!s||s.text===r.text||!z(s)||me(t,r))continue;
let i=v(Zt(e,s).nodes.map(a=>X(a)),Dn);for(let[a,l]of v(o,Dn)){let c=i.get(a)??[];for(let[f,p]of c.length===l.length?l.entries():[]){let b=c[f],d=Co(lt(p),lt(b))??Eo(p,b);d&&(yield d)}}}}function Dn({
is:{element:e}}){return[e?.component,e?.tag,e?.text].join("\0")}function lt(e){let t=D(e).find(({theme:n})=>n.name==="dark");return t&&e.assuming([],t)}function Co(e,t){let n=t?.computed("color"),o=t&&
J(t,n?.value),r=e?.is.element;if(!e||!r||!n||!o||!n.requirements.some(({kind:b})=>b==="theme"))return;let s=T(e,Ro).some(b=>Z(b)&&Ye(b))||e.is.tag==="svg",i=b=>Ye(b)&&nt(he(b));if(!s||$(o,At)<4.5||![e,
...Le(e)].every(i)||ne(e))return;let{anchor:a,start:l,end:c}=r,{utility:f,value:p}=n.declaration;return{file:e.scope.file,anchor:a,start:l,end:c,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`t\
he text of ${m(e.is.label)} was ${m(x(o))} in ${S(e.situation.environment.theme)}, and after this change nothing is seen to colour it`,remedy:`restore ${m(f?.name??`color: ${p}`)}, unless a library co\
lours the page's text`}}function Eo(e,t){let[n,o]=[e.computed("color"),lt(t)],r=o?.computed("color");if(!n||!o||!r||t.computed("color")||!Z(e)||n.value!==r.value)return;let s=[e,...Le(e)].map(ot),[i]=s;
if(!i||!s.every(c=>c&&!c.certain&&c.ratio<ze)||ne(e))return;let{utility:a,value:l}=r.declaration;return{...O(n),subject:"contrast",verdict:"NEEDS_REVIEW",violation:`the text of ${m(e.is.label)} was ${m(
x(i.text))} only in ${S(o.situation.environment.theme)}, and after this change it is so on a pale ground too`,remedy:`restore ${m(a?.name??`color: ${l}`)} for that theme alone`}}function Io(e){return Z(
e)&&(e.is.tag!=="div"||Pe(e)!=="")}function Ye(e){let{declared:t,color:n,undecided:o}=bn(e);return!t&&n!==void 0&&o===void 0&&!e.inherited("color-scheme")}function Bo(e){let t=he(e);return Ye(e)&&t.declared!==
void 0&&nt(t)&&No(e)}function No(e){let t=e;for(let s=e;s&&!s.node.isRoot;s=s.parent){if(yn(s)||!s.standing("color").certain)return!1;t=s}let{analysis:n,file:o,isPage:r}=t.scope;return r||on(n,o)?.kind===
"mounted"}function dt(e){let t=Mt(e).filter(({role:n})=>n==="judged");return[...v(t,n=>Ee(e,n)[0])].flatMap(([n,o])=>{let[r,{length:s}]=[o.at(-1),Lt(e,n)];return!r||s<=Ze?[]:[{file:r,anchor:"",start:0,end:0,subject:"\
themes",verdict:"UNJUDGEABLE",violation:`there are ${s} themes, and text was measured in only the first ${Ze}`,remedy:"check the later themes in review, or on a rendered page"}]})}var Mo=/^([\w-]+\.)?[$@][\w-]+$/,Fo=7;function*ut(e){let t=e.judged.filter(({facts:n})=>n.programs.length>0);for(let n of j(e,t,({kind:o})=>o==="style")){let o=[le(n.block,/^color$/),le(n.block,/^background(-color)?$/)],
r=o.find(f=>f&&Mo.test(f.value)),s=o.find(f=>f?.value.startsWith("var("));if(!r||!s||Wo(e).has(r.value))continue;let[i,...a]=Be(e,n).filter(f=>De(e,f));if(!i||ie(e,{...n,declaration:r},i).text!=="\uE000")
continue;let l=f=>Te(ie(e,{...n,declaration:s},f).text),c=l(i);for(let f of a){let p=l(f);if(!(c?.alpha!==1||p?.alpha!==1||$(c,p)<Fo)&&!Lo(n,f,e)){yield{...O({...n,declaration:s}),subject:"contrast",verdict:"\
NEEDS_REVIEW",violation:`${m(n.block.label)} pairs ${m(r.value)}, which could not be read, with ${m(s.value)}, which turns from ${m(x(c))} to ${m(x(p))} in ${S(f.theme)}: no fixed colour goes with bot\
h`,remedy:"use two colours that both follow the theme, or two that both stay"};break}}}}function Lo(e,t,n){let o=I(e,n)[0]?.assuming([],t);return["color","background-color"].some(r=>o?.computed(r)?.block!==
e.block)}var Wo=k(e=>{let t=({property:n,value:o})=>/^[$@]/.test(n)&&o.includes("var(");return new Set(Gt(e,e.files,t).map(({declaration:n})=>n.property))});var Un={color:"text","background-color":"background",...Object.fromEntries(tn.map(e=>[`border-${e}-color`,"border"])),"caret-color":"caret"},_n=20,Po=.18;function zn(e,t){return D(e).map(n=>{let o=e.assuming(
[],n),r=o.computed(t);return{environment:n,box:o,declared:r,color:J(o,r?.value)}})}function Vn(e,t){let n=({kind:o,declarations:r})=>o==="style"&&r.some(({property:s})=>/^((background|border(-[a-z]+)?)(-color)?|(caret-)?color)$/.
test(s));return v(q(e,t).filter(n),({anchor:o,label:r,conditions:s})=>[o,r,...s].join("\0"))}function*qn({base:e,head:t},n){for(let o of t.judged){let r=e.byPath.get(o.path);if(!r||r.text===o.text||me(
t,o))continue;let s=Vn(e,r);for(let[i,a]of Vn(t,o)){let l=s.get(i);for(let[c,f]of l?.length===a.length?a.entries():[]){let[p]=I({file:o,block:f},t),[b]=I({file:r,block:l?.[c]??f},e);if(!p||!b||ne(p))continue;
let d=new Set;for(let u of Object.keys(Un)){let g=p.computed(u);if(g?.block!==f||n.has(g.declaration)||d.has(g.declaration.start))continue;let y=jo(g,zn(fe(p,g),u),zn(fe(b,g),u),u);y&&(d.add(g.declaration.
start),yield y)}}}}}function jo(e,t,n,o){let r=t[0]?.color;if(!r||r.alpha<1||t.some(({color:h})=>!h||E(h)!==E(r)))return;let s=h=>/^(background-)?color$/.test(o)&&Do(h),i=({environment:h})=>n.find(w=>w.
environment.theme.name===h.theme.name),a=h=>o==="background-color"&&Xe(r)<_n&&h.environment.theme.scheme==="dark"==pe(r)>Po&&h.box.computed("color")?.value===i(h)?.box.computed("color")?.value,l=new Set(
n.map(({declared:h})=>h?.value)).size>1,c=t.find(h=>{let w=i(h)?.color;return l&&w?.alpha===1&&$(w,r)>=P&&(a(h)||!s(h))}),[f]=(n[0]?.color?void 0:n[0]?.declared?.declaration.value.match(/--[\w-]+/))??
[],p=f!==void 0&&Xe(r)<_n&&t.some(({environment:h})=>h.theme.scheme==="dark")&&!t.every(s);if(!c&&!p)return;let b=c&&i(c),d=b?.color?`was ${m(x(b.color))} in ${S(b.environment.theme)}`:`came from ${m(
f??"")}`,{utility:u,value:g,property:y}=(b?.declared??n[0]?.declared??e).declaration;return{...O(e),subject:`unthemed ${o}`,verdict:"NEEDS_REVIEW",violation:`the ${Un[o]} of ${m(e.block.label)} ${d}, \
and this change makes it ${m(x(r))} in every theme`,remedy:`restore ${m(u?.name??`${y}: ${g}`)}, unless ${o==="background-color"?"it is meant to look the same in every theme":"the background is fixed \
too"}`}}function Do({box:e}){let t=Rn(e).filter(({certain:n,ink:o,ground:r})=>n||[o.setter,r.painter].every(s=>s&&!s.node.isRoot));return t.length>0&&t.every(({ratio:n})=>n>=P)}function Hn(e,t,n){let o=Te(ae(e,t,n)?.text??"",t.theme.scheme);return o?.alpha===1?o:void 0}function*Yn(e,t){let{base:n,head:o}=e;for(let r of o.judged){let s=n.byPath.get(r.path);if(!(!s||s.text===r.
text))for(let i of new Set(Wt(n,s).map(({variable:a})=>a))){let l=i.startsWith("--")&&!t.has(i)&&Ct(o).byName.has(i)?Go(i,r,s,e):void 0;l&&(yield l)}}}function Go(e,t,n,{base:o,head:r}){let[s,...i]=H(
r,t),a=i.find(y=>y.entry===s.entry&&y.theme.scheme!==s.theme.scheme&&De(r,y));if(!a)return;let[l,c]=[s,a].map(y=>Hn(r,y,e)),[f,p]=[s,a].map(({theme:y})=>{let h=H(o,n).find(w=>w.theme.name===y.name);return h&&
Hn(o,h,e)});if(!l||!c||!p||!f||E(l)!==E(f)||E(c)!==E(l)||$(p,c)<P)return;let[b,d]=ae(r,a,e)?.through??[],u=d!==void 0&&n.text.includes(t.text.slice(b?.start,b?.end));if(!b||u||b.file.role!=="judged")return;
let g=S(a.theme);return{...b,subject:`unthemed ${e}`,verdict:"NEEDS_REVIEW",violation:`${m(e)} was ${m(x(p))} in ${g}, and this change leaves it ${m(x(c))} there, as in the default theme`,remedy:`give\
 it a value for ${g}, unless what it is paired with is fixed too`}}var _o={violation:"no token document declares which pairings carry text",remedy:`list them under ${m('$extensions["org.parley.pds"].pairings')} as ${m("{text, on, kind}")}`},Kn=A({name:"declared-contr\
ast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:M().min(1).
default(4.5),"large-text":M().min(1).default(3),"non-text":M().min(1).default(3),rules:B().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:_o,*run(e,{rules:t,...n}){for(let o of e.judged)yield*rt(o,n,e);t&&(yield*[...He(e,n).map(({remark:o})=>o),...ct(e),...ut(e),...ye(e),...dt(e)])},*compare({base:e,head:t},{
rules:n,...o}){for(let d of t.judged)yield*rt(d,o,t);if(!n)return;let r=[...Gn({base:e,head:t}),...ct(t)];yield*[...new Map(r.map(d=>[`${d.file.path}\0${d.start}`,d])).values(),...ut(t),...ye(t),...dt(
t)];let s=v(He(e,o),({remark:d})=>G(d)),i=[...s.values()].flat().map(({remark:d})=>d),a=new Map(i.map(d=>[G(d),d])),l=new Set(i.map(({cause:d})=>d)),c=d=>(d.measure??0)>(a.get(G(d))?.measure??-1/0),f=He(
t,o),p=f.flatMap(({failure:{ink:d,ground:u}})=>[d.declared,u.declared]);yield*qn({base:e,head:t},new Set(p.flatMap(d=>d?.declaration??[]))),yield*Yn({base:e,head:t},new Set(f.flatMap(({remark:d})=>d.tokens??
[])));let b=v(f,({failure:d,remark:u,isAtToken:g})=>{let y=g||!c(u)?void 0:st(d,e,t);return y&&`${y.file.path}\0${y.start}`});for(let d of b.get(void 0)??[]){let{failure:u,remark:g,isAtToken:y}=d,h=y?
void 0:s.get(G(g)),w=h&&Ln(d,h,e);if(w&&(yield{...it(w),subject:"contrast anew"}),w?.failure===u)continue;let C=u.ratio>=o["large-text"]&&l.has(g.cause)&&!a.has(G(g))||Fn(u,e,o.text),{isUnused:_,box:re,
culprit:yt,ratio:go}=u;_&&re.is.element&&go<o["large-text"]&&yt&&!we(e,yt)?yield{...g,verdict:"VIOLATION"}:yield C?{...g,verdict:"NEEDS_REVIEW"}:g}for(let[d,[u,...g]]of b){let y=d&&u&&st(u.failure,e,t);
if(y){yield at(y,u,g);for(let{remark:h}of[u,...g]){let w=a.get(G(h));w&&(yield{...h,verdict:w.verdict,measure:w.measure})}}}}});var zo=/^(all|outline.*|box-shadow)$/;function*Xn(e){for(let t of Y(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:o}=t;if(!n.selectors.some(i=>/focus/i.test(i)))
continue;let r=Fe(e,t).find(({alternative:i})=>i.subject.states.some(Se)),s=Ot(Ae(o.value)).some(i=>i.type==="ident"&&zo.test(i.name));!r||!(o.property.startsWith("transition")?s:Ue(o).length>0)||(yield{
...O(t),subject:"animated",verdict:"VIOLATION",violation:`${m(F(r))} animates its focus indicator with ${m(`${o.property}: ${o.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var Jn=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,Vo=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
Uo=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,qo=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,Ho=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;
function Zn(e,t){let{selector:n,pseudoElement:o}=t;if(o||e.is.tag==="iframe"||Uo.test(n)||e.is.tag==="a"&&t.alternative.subject.negated.includes("[href]")||qo.test(n.replace(/:not\([^)]*\)/g,"")))return"\
never";if(!e.is.element){if(t.block.scoped&&e.is.classes.length>0&&!t.block.written)return"never";let a=Xo(t),l=t.block.scoped&&t.file.format.reader==="markup"&&!/:(:v-|:ng-)?(deep|global|slotted)/.test(
n);return a==="certain"&&l||a==="never"&&Ko(e)?"perhaps":a}let{analysis:r}=e.scope,s=e.node.parent?.sources[0];if(s&&Yt(r,s.file,s.file.facts.elements[s.index]?.tag??""))return"never";let i=Ge(e.node);
return i===void 0?mt(e).some(ee)?"perhaps":"never":i&&!Jo(e)?"certain":"never"}function mt({node:e}){return e.sources.flatMap(({file:n,index:o})=>n.facts.elements[o]??[]).flatMap(({tag:n,parent:o,component:r=""},s)=>s===
0&&o===-1?[n,r]:[n])}var Yo=k(e=>{let t=new Map;for(let{all:n}of Qt(e))for(let o of n)for(let r of o.is.classes)Oe(t,r,o);return t});function Ko({is:e,scope:t}){return Yo(t.analysis).get(e.classes[0]??
"")?.every(o=>W(o.is.tag)&&Ge(o))??!1}function Xo({selector:e,block:t,alternative:{subject:n}}){let{tag:o,keys:r,states:s}=n,i=s.some(p=>Se(p)&&p!=="focus-within");if(r.includes("[tabindex=-1]")||e.includes(
"\uE000"))return"never";if(kt(n)||r.some(p=>Ho.test(p))||W(o??""))return"certain";if(o!==void 0&&!o.includes("-"))return"never";let a=r.some(p=>p.startsWith($e)),l=(a?[t.label.replace(/[:[].*/,"")]:r).
map(V);if(l.some(p=>Jn.test(p.replace(/-variants$/,""))))return"never";let c=l.some(p=>ee(p)&&!Vo.test(p)),f=a||r.every(p=>p.startsWith("[data-"));return!c&&!i?"never":f?"perhaps":"certain"}function Jo(e){
let{is:t,node:n,children:o}=e;if(W(t.tag))return!1;let r=Object.keys(n.attributes).some(i=>/click/i.test(i))||ee(n.attributes.role??""),s=T(e,30).some(i=>i!==e&&(i.is.element?.slot||Ge(i.node)));return o.
length>3||!r&&s||t.classes.some(i=>Jn.test(V(i)))}var Zo=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*Qn({nodes:e,focus:t}){for(let{node:n,fault:o,by:r}of t){let{tag:s,attributes:i={}}=e[n]??{},a=m(R(e,n));if(!Me(e,n))if(o===
"covered"){let l=r===void 0?"something":m(R(e,r));yield{node:r??n,blame:[{node:r??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${l} wholly covers ${a} while that h\
as focus`,remedy:`set ${m("scroll-padding")} on the page to clear it, or leave room for it`}}else if(o==="unmeasured"){let l=`whether ${a} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:l,remedy:"tab to it and look"}}else{let l=s==="textarea"||"contenteditable"in i||s==="input"&&!Zo.test(i.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(c=>({node:n,property:c,state:"focus"})),verdict:l?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${l?" but the caret":""} changes when ${a} takes keyboard focus`,remedy:`add a ${m(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var Qo=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,er=/^mat-?[a-z-]*(button|fab)$/,tr=/focus-within:|has-\[?:?focus/,nr=/data-\[?focus/,or=10,rr=/\[(data|aria)-(selected|highlighted)/,sr=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,
eo=/(input|textarea)(__control|[-_]+field)?$/i,ir=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function ft(e){return e.replace(/(?<=.)[-_].*/,"")}function Ke({declarations:e}){
return e.some(({property:t,value:n})=>!(t.startsWith("outline")&&/^(none|0)/.test(n)))}var ar=k(({files:e})=>{let t=new Map;for(let n of e.filter(z).flatMap(({facts:o})=>o.blocks))if(Ke(n))for(let o of n.
selectors.filter(r=>/focus/i.test(r)))for(let r of o.match(/(?<=\.)[\w-]+/g)??[])Oe(t,ft(r),n);return t});function to(e){let{node:t,scope:n}=e,o=t.parent?.hasOpenList===!0&&tr.test(n.file.text);return t.
hasUnknownClasses||t.hasOpenList||hn(e)||o}function no(e,t){let{node:n,is:o,scope:r,matches:s}=e;if(rr.test(t.selector)||fr(r.analysis,t.file).has(t.selector)||T(e,or).some(u=>u.is.classes.some(g=>nr.
test(g)))||Object.keys(n.attributes).some(u=>Qo.test(u))||Object.keys(n.attributes).some(u=>er.test(u))||lr(e)||mr(r.analysis,t.file).has(pt(t.selector))||!o.element&&ur(r.analysis,t.file).has(pt(t.selector)))
return!0;let i=t.alternative.compounds.flatMap(({keys:u})=>u.filter(g=>g.startsWith(".")).map(g=>g.slice(1))),a=new Set(s.filter(te).map(({block:u})=>u));if(e.computed("box-shadow")?.declaration.when?.
some(({arm:u})=>u===!0)&&e.contenders("box-shadow").some(u=>te(u.match)))return!0;let c=new Set(t.block.selectors.map(u=>/:focus|focus/i.exec(u)?.[0].toLowerCase()));if(c.size===2&&!c.has(void 0)&&le(
t.block,/^(box-shadow|border|background)/))return!0;let f=new Set(o.element&&r.file.facts.moduleKeys.map(({name:u})=>V(u))),p=u=>!a.has(u)&&!Bt(u.selectors).some(g=>f.has(V(g)));if(cr(r.analysis,t).some(
p)||o.classes.some(u=>sr.test(u)&&!Xt(r.analysis,r.file,u)))return!0;let b=o.element?o.classes.map(ft):[...i.map(ft),...i.length>0?["focus"]:[]],d=({selectors:u})=>!o.element||u.some(g=>/focus-within|[^:]focus+ed|[.-]focus\b/.
test(g));return b.some(u=>ar(r.analysis).get(u)?.some(g=>!a.has(g)&&d(g)))}function lr(e){let{analysis:t,file:n}=e.scope;if(!/^(input|select|textarea)$/.test(e.is.tag))return!1;let o=U(t,n).some(({utilities:s,
file:i,config:a})=>{let l=[i,a].some(c=>/\bstrategy: ["']?class/.test(c?.text??""));return s.makesCss(s.classOf("form-select"))&&!l}),r=e.contenders("--tw-ring-shadow").length>0||e.contenders("--tw-ri\
ng-color").some(({declaration:s})=>s.value==="transparent")||e.contenders("box-shadow").some(({declaration:s})=>!s.value.includes("--tw-ring-shadow"));return o&&!r}function cr(e,{file:t,block:n}){return(n.
written==="template"&&(t.text.includes(":host")||t.facts.imports.some(({specifier:s})=>/^lit(-element)?$/.test(s)))?[t,...Et(e).get(t)??[]]:n.scoped&&t.format.reader==="styles"?[t]:[]).flatMap(s=>dr(e,
s))}var dr=k((e,{facts:t})=>t.blocks.filter(n=>Ke(n)&&n.selectors.some(o=>/:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.test(o)))),ur=k((e,{facts:t})=>{let n=t.blocks.flatMap(o=>o.selectors);return new Set(
n.flatMap(o=>/^.*?:focus\S*(?= )/.exec(o)?.map(pt)??[]))}),mr=k((e,{facts:t})=>{let n=t.blocks.filter(Ke).flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^(.+)\.[\w-]*focus(ed)?$/.exec(o)?.[1]??[]))}),
fr=k((e,{facts:t})=>{let n=r=>r.conditions.some(s=>/^@include.*focus/i.test(s))&&Ke(r),o=t.blocks.filter(n).flatMap(r=>r.selectors);return new Set(o.map(r=>r.replace(/::?(before|after)$/,"")))});function pt(e){
return e.replace(/:focus(-visible|-within)?/g,"").replace("()","")}function oo(e,{block:t,alternative:{compounds:n,subject:o}}){let{is:r}=e,s=r.element?r.tag===""&&mt(e).some(l=>eo.test(l)):(r.tag===""||
r.tag==="input")&&eo.test(e.node.is.label.replace(/^input/,"")||t.label),i=!r.element&&r.tag==="input"&&o.keys.length===0&&n.length===1;return!(xn(e)||s)||i||!r.element&&ir.test(`${r.label} ${t.label}`)?
void 0:(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.test(r.tag))&&sn(e).length===0?"bare":"framed"}var pr=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,so=A({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({animated:B().default(!1),caret:B().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:[
"focus"],look:Qn,run:(e,t)=>ro(e,void 0,t),compare:({base:e,head:t},n)=>ro(t,e,n)});function*ro(e,t,{animated:n,caret:o}){let r=j(e,e.judged,hr).flatMap(s=>rn(e,s).flatMap(i=>yr(i,s.block,o,t)??[]));for(let s of v(
r,({culprit:i})=>`${i.file.path}\0${i.declaration.start}`).values()){let i=s.filter(c=>c.certain),[a,...l]=i.length>0?i:s;a&&(yield gr(a,l,e))}yield*ye(e),n&&(yield*Xn(e))}var ht="--tw-ring-color";function hr({
kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:o})=>/^(all|outline(-(style|width|color))?)$/.test(o))&&!t.some(o=>pr.test(o))}function yr(e,t,n,o){let r=e.via??e.matches.find(
C=>C.block===t),s=r?Zn(e,r):"never";if(!r||s==="never")return;let i=r.requirements.filter(({kind:C})=>C!=="state"),a=X(e.node,D(e)[0]).assuming(i),l=a.assuming(Jt(e.node)),c=vn(l),f=l.is.tag==="input"&&
cn(l)===0;if(c?.block!==t||f||On(l,a))return;let p=oo(a,r),b=no(a,r),d=b||to(a);if(n&&(p==="bare"||p&&d)||d&&(s==="perhaps"||e.is.element&&!W(e.is.tag)))return;let u=p==="bare"||n&&p!==void 0,g=s==="c\
ertain"&&!d&&!u,{element:y}=e.is,h=g&&(y?Tn(e.scope.analysis,e.scope.file,y):en(e)),w=y!==void 0&&o!==void 0&&h&&!we(o,c),L=l.contenders("outline-style").some(({declaration:C,requirements:_})=>C.start!==
c.declaration.start&&/^(none|0)\b/.test(C.value)&&l.situation.meets(_)==="yes");return{...br(l,c),hasCaret:u,unseenRing:kn(l,a),isOneOfMany:L,isUnused:h,isUnlikely:b,certain:g&&(!h||w)}}function br(e,t){
let[n,o]=[e.computed("box-shadow"),e.computed(ht)];if(n!==void 0&&te(n.match)&&n.declaration.utility?.step!=="0"&&o?.value==="transparent"&&o.file.role==="judged")return{culprit:o,outranked:void 0};for(let s of[
"box-shadow","outline-style"]){let i=s==="box-shadow"?e.computed(s):t,a=e.contenders(s).find(({match:l,declaration:c,requirements:f})=>c.start!==i?.declaration.start&&te(l)&&!l.selector.includes(":-mo\
z-")&&!/^(none|0)$|transparent/.test(c.value)&&e.situation.meets(f)==="yes");if(a&&i?.file.role==="judged")return{culprit:i,outranked:a.match}}return{culprit:t,outranked:void 0}}function gr(e,t,n){let{
culprit:o,unseenRing:r}=e,s=ke(se([e,...t].map(c=>m(F(c.culprit.match)))),"and",3),{tag:i,keys:a}=o.match.alternative.subject,l=["box-shadow",ht].includes(o.declaration.property);return{...O(o),subject:i===
void 0||o.block.element!==void 0?"outline":`outline ${i}`,measure:a.length>0?1:2,cause:"outline",steady:[e,...t].some(({isUnused:c})=>c),isWeak:[e,...t].every(({isUnlikely:c,hasCaret:f})=>c||f&&K(n,o.
file)),verdict:e.certain?"VIOLATION":"NEEDS_REVIEW",violation:r?`the focus ring of ${s} is ${m(x(r))}, as the ground around it is`:`the focus ${l?"ring":"outline"} is removed from ${s}, and ${wr(e)}`,
remedy:xr(e)}}function wr({hasCaret:e,outranked:t,certain:n}){return e?"only the caret shows focus":t?`this outranks the one that ${m(F(t))} draws`:n?"nothing shows focus in its place":"if the keyboar\
d reaches it nothing here shows focus"}function xr({culprit:e,isOneOfMany:t,unseenRing:n}){let{match:o,declaration:r}=e;if(n)return"give the ring a colour that stands out from that ground";if(r.property===
ht)return"give the ring a colour that stands out from its ground";if(o.isInline&&o.block.written!=="system")return`take ${m(r.property)} out of the element's own style`;if(r.value.includes("--tw-outli\
ne-style"))return`add ${m("focus-visible:outline-solid")}`;let s=m(vr(e));return o.states.includes("focus-visible")?`${t?"":"delete the removal, or "}write ${s} in its place`:t||r.property==="all"?`ad\
d ${s}`:`delete the removal, or add ${s}`}function vr({match:{selector:e},declaration:t}){if(t.utility)return"focus-visible:ring-2";let n=e.includes($e)?"&":e.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/,
"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var io=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,ao=/^(opacity|visibility|.*color|fill|stroke|background|(box|text)-shadow|filter|outline.*|animation-timing-function)$/,
kr=5,Or=16,lo=/^(-\w+-)?(animation|display$|visibility$)/,co=A({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["st\
yles","markup"],needsUse:!0,isLocal:!0,options:()=>({fades:B().default(!1),brief:B().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:$r,
*run(e,{fades:t,brief:n}){let o=new Set;for(let r of Y(e,s=>s.includes("animation"))){let{block:s,declaration:i}=r,a=i.property.startsWith("-")&&Br(s);if(s.kind!=="style"||ge(s)!=="all"||a)continue;let l=I(
r,e);if(l.length===0)continue;let c=Ue({...i,value:_t(e,r)}).filter(y=>Sr(y,Bn(e,r.file,y),t)),f=c.length>0&&!Cr(e,s)&&!Tr(e,Ee(e,r.file)[0]),p=y=>(n||!Er(fe(y,r)))&&Nr(y,r),b=f?l.find(p):void 0,d=r.file.
facts.elements[s.element??-1]??i;if(!b||o.has(d))continue;o.add(d);let[u=""]=c,g=i.utility?`motion-safe:${i.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...O(r),subject:"\
animation",cause:"animation",isWeak:K(e,r.file)&&Ir(b),verdict:"VIOLATION",violation:`${m(s.label)} runs ${u?`the animation ${m(u)}`:"an animation"} for people who asked for less motion too`,remedy:i.
utility?`write ${m(g)}`:`add ${m(g)} to it, or one such rule for every element`}}}});function*$r({purpose:e,nodes:t,animations:n},{fades:o}){for(let{node:r,name:s,properties:i}of e==="still"?n:[]){let a=N(
t,r).slice(0,3).flatMap(c=>[t[c]?.attributes.class,t[c]?.attributes.role]),l=i.every(c=>ao.test(c));t[r]?.style.visibility!=="visible"||l&&!o||io.test(`${s} ${a.join(" ")}`)||(yield{node:r,blame:[{node:r,
property:"animation-name"}],verdict:s?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${m(R(t,r))} goes on ${s?`running the animation ${m(s)}`:"moving by script"} when the browser asks for r\
educed motion`,remedy:s?`set ${m("animation: none")} under ${m("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${m("(prefers-reduced-motion: no-prefe\
rence)")} matches`})}}function Sr(e,t,n){return t.some(({block:o})=>ge({...o,conditions:o.conditions.slice(0,-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:o})=>o.declarations.
some(({property:r})=>!ao.test(vt(r))))}var Ar=k(e=>{let t=j(e,e.files,n=>ge(n)==="reduced");return new Set(t.flatMap(({block:n})=>n.declarations.map(({property:o})=>o)))}),Rr=k(e=>j(e,e.files.filter(z),
({selectors:t,declarations:n})=>t.some(o=>/reduced?-?motion\S* \*/i.test(o))&&n.some(({property:o})=>lo.test(o))));function Tr(e,t){return Rr(e).some(({file:n})=>t.load(n))}function Cr(e,{declarations:t}){
return t.some(({property:n,value:o})=>n===xt?/motion/i.test(o):n.includes("animation")&&Ce(o).some(({name:r})=>Ar(e).has(r)))}function Er(e){let[t="",n=""]=["duration","iteration-count"].map(a=>e.computed(
`animation-${a}`)?.value),o=a=>Ae(a).filter(l=>l.type==="number"),r=o(t).find(({unit:a})=>a.endsWith("s")),s=(r?.value??0)/(r?.unit==="ms"?1e3:1),i=o(n).find(({unit:a})=>a==="")?.value??1;return!/\binfinite\b/.
test(n)&&s*i<=kr}function Ir(e){let t=tt(e,"width")===void 0&&We(e)?e.parent:e;return["width","height"].every(n=>((t&&tt(t,n))??1/0)<=Or)}function Br({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.
test(t))}function Nr({matches:e},{file:t,block:n,declaration:o}){let r=e.filter(a=>ge(a.block)==="reduced"),s=a=>r.some(l=>l.block.declarations.some(({property:c})=>a.test(c)));return s(lo)?!1:r.length>
0&&!s(/transition|scroll|transform|^--/)||!io.test(`${gt(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${o.value}`)}var uo=A({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:o}){let r=t.filter(({tag:d})=>d==="html"||d==="body"),s=r.map(({style:d})=>d["overflow-x"]).find(d=>d!=="visible");if(e!=="narrow")return;let i=s==="hidden"||s==="clip",a=r.some(({attributes:d})=>d.
dir==="rtl"),l=({x:d,width:u})=>u===0?0:a?-d:d+u-n.width,c=d=>d?l(ce(d.box,{...d.clip,x:a?-1e6:d.clip.x})):0,f=({lines:d,style:u})=>u["overflow-x"]==="visible"?Math.max(0,...d.slice(0,1e3).map(l)):0,p=[
...t.entries()].filter(([d,u])=>{if(Math.max(c(u),f(u))<.5)return!1;let g=N(t,d).slice(1).flatMap(h=>t[h]??[]),y=h=>!r.includes(h)&&(h.style["overflow-x"]??"visible")!=="visible";return!g.some(h=>c(h)>=
.5||y(h))&&![u,...g].some(({style:h})=>h.position==="fixed")}),b=t.findIndex(({tag:d})=>d==="body");for(let[d,u]of p.length>0?p:[...t.entries()].slice(b,b+1)){let g=Math.round(Math.max(c(u),f(u)))||o-
n.width,{x:y,width:h}=u.box;if(i&&(p.length===0||y>=n.width||y+h<=0||u.style.position==="absolute"||ue(t,d)===""))continue;let w=f(u)>0&&(c(u)<.5||u.style.display==="inline");yield{node:d,blame:Mr(t,d,
w),verdict:i?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:R(t,d),violation:`at ${n.width} px the page ${i?"is cut off":"scrolls sideways"}: ${w?"the text of ":""}${m(R(t,d))} stands out by ${g} p\
x`,remedy:Fr(u,w)}}}});function Mr(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:o=-1,box:r}=e[t]??{},s=Ne(e,t).find(i=>/^(img|pre|video|iframe)$/.test(e[i]?.tag??"")&&(e[i]?.box.width??
0)>(r?.width??0)*.8);return[...["min-width","width"].map(i=>({node:t,property:i,except:/^(0|0px|auto|100%|initial)$/})),...e[o]?.style.display?.includes("grid")?[{node:o,property:"grid-template-column\
s"}]:[],...s===void 0?[]:[{node:s,property:"width"}]]}function Fr({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${m("overflow-x: auto")}`:t?`let it wrap, with ${m("o\
verflow-wrap: anywhere")}`:`let it shrink with ${m("max-width: 100%")}, or let its row wrap`}var Lr=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${m("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${m("<label>")} to it, or give it an ${m("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${m("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${m("alt")}, or write ${m('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${m("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${m("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${m('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${m("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${m("lang")} attribute`}],mo=A({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:St($t()).default([])}),*look({nodes:e,axe:t,view:n},{rules:o}){for(let r of t){let{node:s,rule:i,help:a,detail:l}=r;if(!o.includes(i)||Pr(e,r))continue;let[c,f]=[e[s]?.text,
m(R(e,s))],p=Lr.find(u=>u.rules.test(i)),b=p?.fault??`fails: ${m(l||a,160)}`,d=Wr(r);yield{node:s,blame:d,isOfMarkup:d.length===0,verdict:"VIOLATION",subject:i,violation:`${c?`${m(c,32)} in `:""}${f} ${b}${Ht(
n)} (axe-core's ${m(i)})`,remedy:p?.remedy??`mend the markup: ${bt(a).replace(/^[A-Z](?=[a-z])/,u=>u.toLowerCase())}`}}}});function Wr({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function Pr(e,{rule:t,node:n}){let o=({visible:r,attributes:s},i)=>r&&/^((alert)?dialog|menu|listbox)$/.test(s.role??"")&&!N(e,i).includes(n)&&N(e,i).
some(a=>/absolute|fixed/.test(e[a]?.style.position??""));return t==="aria-hidden-focus"&&e.some(o)}var oe=.05,fo=A({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:M().positive().default(24),spacing:Re(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:o}){if(t!=="main")return;let r=e.flatMap((a,l)=>Ut(a)&&a.visible&&!Me(e,l)?[{at:l,node:a,area:jr(
e,l)}]:[]),s=({width:a,height:l})=>Math.min(a,l)<n-oe,i=(a,{x:l,y:c,width:f,height:p})=>{let[b,d]=[l+f/2,c+p/2],u=Vt({x:b,y:d,width:0,height:0},n/2-oe);return r.every(({at:g,area:y})=>{if(g===a)return!0;
let h=Math.hypot(y.x+y.width/2-b,y.y+y.height/2-d);return de(ce(u,y))===0&&!(s(y)&&h<n-oe)||N(e,a).includes(g)})};for(let{at:a,node:l,area:c}of r){if(!s(c)||Math.min(c.width,c.height)<=2||Gr(e,a)||_r(
l))continue;let f=c.width>=n||/[\p{L}\p{N}]{2}/u.test(ue(e,a))||Dr(l);if((o==="all"||o==="text"&&f)&&i(a,c))continue;let p=["height","width"].filter(d=>c[d]<n-oe),b=l.style.display==="inline"?"display\
: inline-block; ":"";yield{node:a,blame:p.map(d=>({node:a,property:d,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:R(e,a),measure:Math.round(n-Math.min(c.width,c.height)),
violation:`${m(R(e,a))} is a target of ${Math.floor(c.width+oe)} by ${Math.floor(c.height+oe)} px, and needs ${n} by ${n}`,remedy:`give it ${m(b+p.map(d=>`min-${d}: ${n}px`).join("; "))}, or padding`}}}});
function jr(e,t){let n=i=>{let a=[i,...Ne(e,i)].flatMap(l=>{let c=e[l];return c&&c.style.visibility==="visible"?[ce(c.box,c.clip)].filter(f=>de(f)>0):[]});return a[0]?[zt(a[0],a)]:[]},o=e[t]?.tag==="i\
nput"?qt(e,t).filter(i=>e[i]?.tag==="label"):[],r=[t,...o].flatMap(n),s=({width:i,height:a})=>Math.min(i,a);return r.sort((i,a)=>s(a)-s(i)||de(a)-de(i))[0]??{x:0,y:0,width:0,height:0}}function Dr({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function Gr(e,t){let n=N(e,t),o=n.findIndex(r=>!/^(inline|contents)/.test(e[r]?.style.display??""));return ue(e,t)!==""&&n.slice(1,o+1).
some(r=>/[\p{L}\p{N}]/u.test(e[r]?.text??""))}function _r({tag:e,attributes:{type:t=""},style:n,box:o}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
o.width===13&&o.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&o.width>=24&&o.height>=(t==="range"?16:19)}var zr=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,Vr=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,Ur=/desc|text|note|terms|hint|help|message/i,
qr=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[Hr,po]=[2,20],Yr=dn(({is:e})=>zr.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function Kr(e,t){if(un(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=mn(e);if(/\bcode\b/.test(n))return;if(qr.test(n))return t<10?"interface":void 0;if(Yr(e)||Vr.test(n)||je(e))return"interface";if(!e.is.element)return t<11||Q(e)>po||Ur.test(
n)?"running":void 0;let o=Q(e);return o>po?"running":o>=Hr||Pe(e)!==e.is.element.text?"interface":void 0}function ho(e,t,n,o){for(let r of I(e,o)){let{pixels:s,declared:i}=et(r);if(s===void 0||s>=n||i?.
declaration!==e.declaration)continue;if((r.is.element?T(r).filter(l=>Z(l)&&et(l).declared===i):[r]).some(l=>Kr(l,s)===t))return Math.round(s*100)/100}}var Xr=4,yo=30,Jr=10,Zr=1.5,Qr=/^(body|p|blockquote|article|button|input|select|textarea)$/,es=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,ts=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
bo=A({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({floor:M().positive().
default(12),"prose-floor":M().nonnegative().default(0),labels:B().default(!0),role:Re(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{
labels:!0},*run(e,{floor:t,"prose-floor":n,labels:o,role:r}){for(let s of Y(e,i=>i==="font-size"||i==="font")){let{block:i,declaration:a}=s;if(i.kind!=="style"||ns(s,e))continue;let l=is(s,e),c=r==="a\
ny"||(l??0)>=t?l:ho(s,r,t,e);if(c===void 0||c<Xr||c>=Math.max(t,n)||i.conditions.some(h=>/\bprint\b/.test(h)))continue;let f=h=>ls(h)?Math.max(t,n):t,p=Fe(e,s).find(h=>as(h)&&c<f(h)),b=t-c,d=!o&&rs(s,
e),u=h=>d?b>Zr&&Q(h)>=yo:ss(h,b),g=!o&&!I(s,e).some(u);if(!p||g)continue;let y=a.value===`${c}px`?`${c}px`:`${m(a.utility?.name??a.value)} (${c}px)`;yield{...O(s),subject:"font-size",cause:`${c}px`,measure:-c,
tokens:Ce(a.value).map(({name:h})=>h),verdict:"VIOLATION",violation:`${m(F(p))} sets its text to ${y}, below the floor of ${f(p)}px`,remedy:`use at least ${f(p)}px; if it then does not fit, say less o\
r give it more room`}}}});function ns({file:e,block:t},n){return t.written==="object"&&t.element!==void 0&&Kt(n,t)||wt(e.facts,t.element)}var os=k((e,{files:t})=>{let n=t.flatMap(o=>q(e,o)).flatMap(o=>o.
declarations);return v(n.filter(({property:o})=>o==="font-size"),({value:o})=>o)});function rs({file:e,declaration:t},n){return(os(n,It(n,e)).get(t.value)??[]).length>=Jr}function ss(e,t){return Q(e)>=
yo?!0:t<=1||je(e)||e.is.element&&!T(e,10).some(be)?!1:W(e.is.tag)||ee(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!ln(e)&&an(e)===0&&!We(e)}function is(e,t){let[n]=Be(
t,e),o=nn("font-size",e.declaration.property,ie(t,e,n).text.trim()),r=Pt(t,o,n);return typeof r=="number"?r:void 0}function as(e){let{tag:t="",keys:n,pseudoElement:o}=e.alternative.subject,r=o==="befo\
re"||o==="after"||/^(sub|sup|rt|i|svg|text|tspan)$/.test(t);return t!=="html"&&!n.includes(":root")&&!r&&!ts.test(F(e).split(" ").at(-1)??"")}function ls(e){let{tag:t="",keys:n}=e.alternative.subject,
o=e.file.facts.elements[e.block.element??-1]?.classes??[];return(Qr.test(t)||n.some(r=>/^\.(btn|button|prose)$/.test(r)))&&!es.test([F(e),...o].join(" "))}var jc=[Kn,so,co,uo,mo,Nn,fo,bo],cs=`### Declared colours with too little contrast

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
`,Dc=gn(cs,"pack a11y","pack").rules;export{jc as detectors,Dc as rules,cs as text};
