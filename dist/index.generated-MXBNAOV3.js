import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as nt,b as me,c as vn,d as kn,f as On,g as $n,h as j,i as De,j as fe,k as Ge,l as Q,m as _e,n as An,o as Rn,p as En}from"./chunk-PQDWOGFJ.js";import{a as hn,c as Pe}from"./chunk-W5PFBZA3.js";
import{b as ot,c as Tn}from"./chunk-QGMMK2DR.js";import{a as ue,b as J,c as F,d as je,e as bn,f as gn,g as wn,h as Z,i as xn}from"./chunk-UH2T3U6M.js";import{a as pe,b as Ve,c as Cn}from"./chunk-V6IL6CJZ.js";
import{c as Je,f as en,g as E,i as ce,l as et,m as tt,n as un,o as mn,p as de,q as fn}from"./chunk-FC6VVQVH.js";import{A as cn,B as T,C as dn,D as X,E as Fe,a as Ze,c as Qe,g as Y,i as tn,j as nn,
k as on,l as rn,m as Me,t as sn,v as an,x as ln,y as Le,z as K}from"./chunk-3T7TLRFF.js";import{b as We,d as Sn}from"./chunk-ELVGNK7X.js";import{b as yn}from"./chunk-BD6FBEKR.js";import{
a as se,b as Gt,c as ie,d as _t,e as B,f as Ie,h as Vt,j as Be,k as zt,l as ae,n as Ut,o as R}from"./chunk-NY3BWE2Z.js";import{C as H,b as qt,i as Kt,x as Xt,y as Jt}from"./chunk-UOVUKTZ4.js";
import{K as Zt,L as q,a as le,r as Ne,s as L,t as Ht,y as Yt}from"./chunk-ATX2UEM6.js";import{c as Qt}from"./chunk-DZWCTPLL.js";import{a as pn}from"./chunk-EIZHR64S.js";import"./chunk-NYTW4HY4.js";
import"./chunk-ZOVW2MN3.js";import"./chunk-LO7IPG5K.js";import{a as Dt}from"./chunk-RQU2BXMI.js";import{a as P,b as jt,d as U,e as re}from"./chunk-PTKZOGE4.js";import{a as S,b as O}from"./chunk-YN5IAT55.js";
import{g as Wt,h as Pt}from"./chunk-K7B5OGCX.js";import{a as Rt,n as ne,o as oe,u as Lt,y as Ft}from"./chunk-HVE3D7FG.js";import{Aa as Mt,Ca as z,Ea as Ee,Ha as $,L as V,Q as Ce,V as It,a as Ae,
aa as Bt,ba as Nt,m as Ke,q as Et,w as _,ya as Xe}from"./chunk-F73C76GT.js";import"./chunk-PDNEKEKW.js";import"./chunk-CCVD5SOJ.js";import"./chunk-SDFARIWV.js";import{a as G}from"./chunk-BMQYO667.js";
import{b as Re,l as Te}from"./chunk-Z4KJLHZA.js";import{p as Tt,r as Ct}from"./chunk-PWAPXUNF.js";import{g as Oe,i as wt}from"./chunk-4QUGOWVB.js";import"./chunk-NNXDY5KO.js";import"./chunk-IKGUV56P.js";
import"./chunk-WRHFYREF.js";import"./chunk-6HIQDOI4.js";import{B as Se,g as vt,m as M,o as I,r as kt}from"./chunk-6JEZP5NI.js";import{A as At,p as Ot,s as C,t as w,w as $t,x as St,z as A}from"./chunk-3UGYALAW.js";
import"./chunk-KQARQSNI.js";import{d as yt,f as bt,i as ke}from"./chunk-V3MI2SQ3.js";import"./chunk-I3ZEL7Q2.js";import{c as gt}from"./chunk-Y4CI7D6Q.js";import"./chunk-MB5V6AGT.js";
import"./chunk-HQOGBVBP.js";import{f as $e,i as xt}from"./chunk-5CERDDWD.js";import{a as D}from"./chunk-2YZAYPYQ.js";import{c as k}from"./chunk-2PVZMQN4.js";import{b as ht}from"./chunk-Y3U2A4DK.js";
import{a as ve,b as v,c as te}from"./chunk-4ZUGHTXI.js";import{a as pt,b as f,d as xe}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";function rt({box:e,ink:t,ground:n,fixed:o},r,s){let i=[t.declared,n.declared].filter(c=>c!==void 0),a=({file:c,start:p,end:m})=>c.role==="judged"&&r.byPath.get(c.path)?.text.includes(c.text.slice(p,m))!==
!0;if(i.every(c=>he(r,c))){let c=i.flatMap(p=>ze(p,s));return c.findLast(a)??c.findLast(p=>fo(p,e.situation.environment,r))}let l=o&&(o==="text"?t:n).declared;return l?ze(l,s).findLast(a):void 0}function In(e,t,n){
let{box:o,ink:r,ground:s,certain:i}=e;if(!i||!(_e(t,n).guesses.has(An(e))||mo(e,t)))return!1;let a=[r,s].flatMap(({declared:l})=>l?[l,...l.through]:[]).map(({file:l})=>l);for(let l=o;l&&!l.scope.isPage&&
!l.node.isRoot;l=l.parent)a.push(...l.node.sources.map(({file:c})=>c));return[o.scope.file,...a].every(({path:l,text:c,role:p})=>p==="external"||t.byPath.get(l)?.text===c)}function mo({box:{scope:e},isUsual:t},n){
let o=n.byPath.get(e.file.path),r=o!==void 0&&hn(n,z(n,o)[0].entry.package);return!t&&r&&It(e.analysis).length===0}function fo({name:e,file:t,anchor:n},{theme:o},r){let s=t.role==="judged"?r.byPath.get(
t.path):void 0,i=s&&z(r,s).find(c=>c.theme.name===o.name),[a]=(i&&oe(r,i,e)?.through)??[],l=Nt(r).get(e)?.some(({block:c})=>c.anchor===n);return a!==void 0&&l===!0&&a.anchor!==n}function ze({through:e,
file:t,declaration:{utility:n}},o){let r=n?.step&&_(o,t)[0]?.tokens.find(({step:i})=>i===n.step),s=e.filter(({name:i})=>!Ce(i));return r?[r,...s]:s}function he(e,{file:t,block:n,declaration:o}){let r=e.
byPath.get(t.path);if(!r||r===t)return r===t;let s=({utility:i,property:a,value:l})=>i?.name??`${a}:${l}`;return V(e,r).some(({anchor:i,declarations:a})=>i===n.anchor&&a.some(l=>s(l)===s(o)))}var po=.45;function Bn(e,t,n){let{analysis:o}=e.box.scope,{name:r="",step:s=""}=t.declaration.utility??{},[,i,a]=/^(.+-)(\d+)$/.exec(s)??[],[l]=i?_(o,t.file):[],c=l?.utilities.split(r)?.root;if(!i||!l||
!c||e.ground.veil||e.ground.colors.length!==1)return;let p=({ink:y,ground:b})=>y.declared?.declaration===t.declaration?"text":b.declared?.declaration===t.declaration?"ground":void 0,m=(y,b)=>{let x=Y(
b.box,Wt(o,t,y,b.box.situation.environment));return x?.alpha!==1||!b.ink.color?0:p(b)==="text"?A(x,b.behind):A(St(b.ink.color,x),x)},d=(e.box.is.element?On(H(e.box.node)):[e.box]).flatMap(De).filter(p),
u=y=>Math.abs(Number(y.slice(i.length))-Number(a)),h=l.utilities.stepsOf(c).filter(y=>y.startsWith(i)&&/^\d+$/.test(y.slice(i.length))),g=Math.max(...h.map(y=>Number(y.slice(i.length))))*po;return h.filter(
y=>u(y)<=g).sort((y,b)=>u(y)-u(b)).flatMap(y=>Pt(l,r,y)??[]).find(y=>p(e)!==void 0&&!e.box.is.classes.some(b=>Ke(b).base===Ke(y).base)&&m(y,e)>=n&&d.every(b=>m(y,b)>=Math.min(n,b.ratio)))}function Nn(e,t,n){let{box:o,ground:r,fixed:s}=e;if(t===r.veil?.declared)return`raise the opacity until the text reaches ${n}:1, or give it a solid colour`;if(r.veil&&!s)return`take the opacity away, \
and choose a pair that reaches ${n}:1 without it`;if(vn(o)&&t.declaration.property==="color")return`write ${f("currentColor")} in its place, so that the drawing follows the text around it`;if(!s)return ho(
e,t,n)??yo(e,t,n);let{utility:i,value:a}=t.declaration,l=f(i?.name??(t.through[0]?.name||t.value||a)),[c,p]=s==="text"?["text","background"]:["background","text"],m=$(o.situation.environment.theme);return t.
declaration.property==="color"==(s==="text")?`the ${p} follows the theme and ${l} does not: use a ${c} colour that does, or give it a value for ${m}`:`${l} follows the theme and the ${c} does not: use\
 a ${p} colour that reaches ${n}:1 on it in ${m} too`}function ho({ink:e,ground:t,behind:n},o,r){let{color:s,declared:i}=e;if(!s||i!==o||t.veil||A({...s,alpha:1},n)<r)return;let a=o.declaration.utility?.
name??"",l=a.replace(/\/[\d.[\]%]+(?=!?$)/,"");return l===a?void 0:`write ${f(l)}, or choose another pair that reaches ${r}:1`}function yo(e,t,n){let{box:o,ink:r,ground:s,text:i,behind:a,isOfTheme:l}=e,
c=Bn(e,t,n);if(c)return`write ${f(c)}, or choose another pair that reaches ${n}:1`;if(s.declared?.declaration.when!==void 0&&r.declared?.declaration.when===void 0)return`give the text a colour for thi\
s arm that reaches ${n}:1, or change the arm's background`;let m=r.setter?.node!==s.painter?.node,d=(s.declared?.match.states.length??0)>0&&et(i)<et(a),u=t===s.declared&&!l&&!d?"ground":"text",g=Tn(i,
a,n,{text:"the text",ground:"the background"},m||l||d?u:void 0);return De(o).some(b=>C(b.behind)!==C(a))?`in ${$(o.situation.environment.theme)} alone, ${g}`:g}var bo=4,Mn=30;function be({file:e,anchor:t,subject:n}){return`${e.path}\0${t}\0${n}`}function Ue(e,t){let n=_e(e,t.text).failures.flatMap(i=>{let{box:a,ink:l,culprit:c,ratio:p,size:m,certain:d,isStated:u,
isOfTheme:h,isUsual:g}=i,y=kn(a)||wo(a)?t["non-text"]:m==="large"?t["large-text"]:t.text;if(c?.file.role!=="judged"||p>=y)return[];let b=a.via?.pseudoElement==="placeholder";if(b&&p>=Ge)return[];let x=h&&
l.declared?ze(l.declared,e).findLast(({file:Ye})=>Ye.role==="judged"):void 0,W=p<t["large-text"],N=a.situation.assumed.some(({kind:Ye})=>Ye==="state");if(!W&&!u&&(p>=bo||N||!(g||x)))return[];let we=d&&
!b&&(W||u&&m==="small");return[{failure:i,culprit:c,token:x,floor:y,blocks:we,rank:Number(we)*4+Number(W)*2+Number(g&&!N)}]});n.sort((i,a)=>a.rank-i.rank||i.failure.ratio-a.failure.ratio);let o=v(go(n),
({culprit:i,token:a})=>`${(a??i).file.path}\0${(a??i.declaration).start}`),r=new Set,s=({failure:{box:i,ink:a,ground:l,isUnused:c,isFarFetched:p,ratio:m},remark:{file:d}})=>p||!(a.certain&&l.certain)&&
!me(i)&&q(e,d)||c&&(m>=t["large-text"]||r.size===r.add(d).size);return[...o.values()].flatMap(i=>{let a=[...v(i,({culprit:d})=>d.declaration).values()].flatMap(([d])=>d??[]),[l,...c]=a.map(({failure:d,
culprit:u,floor:h,blocks:g})=>({failure:d,remark:xo(d,u,h,g)})),p=i[0]?.token;if(!l)return[];let m={...p?st(p,l,c):l.remark,isWeak:s(l)};return[{...l,remark:m,isAtToken:p!==void 0}]})}function go(e){let t=v(
e,({failure:r})=>r.box.node),n=({failure:{text:r,behind:s}})=>`${w(r)} ${w(s)}`,o=({culprit:r},{culprit:s})=>r.declaration.utility!==void 0&&s.declaration.utility!==void 0&&r.requirements.length<s.requirements.
length;return e.filter(r=>!t.get(r.failure.box.node)?.some(s=>o(s,r)&&n(s)===n(r)))}function wo(e){let{attributes:t={},slot:n=!1}=e.is.element??{},o=/^(a|button)$/.test(e.is.tag)&&Object.keys(t).some(
a=>a.endsWith("aria-label")),r=T(e,Mn+1),s=({is:a})=>a.element?.text.includes("\uE000")===!0;if(e.is.tag==="svg"||o&&dn(e)===""&&!n&&!r.some(s)||/\b(icons?|symbols)\b/i.test(e.inherited("font-family")?.
value.split(",")[0]??""))return!0;let i=a=>me(a)||cn(a)||a.is.element?.slot===!0;return r.length>1&&r.length<=Mn&&!r.some(i)}function xo(e,t,n,o){let{box:r,ink:s,ground:i,text:a,behind:l,ratio:c,size:p}=e,
m=p==="unknown"&&c>=3?" unless the text is large":"",d=i.certain&&s.certain,u=d||e.certain?"puts":"most likely puts",h=e.certain&&!d?", and fails whatever shows through":"";return{...O(t),subject:"con\
trast",cause:`${w(a)} ${w(l)}`,measure:-Math.floor(c*100),steady:e.isUnused,tokens:te([s,i].flatMap(({declared:g})=>g?.through.map(({name:y})=>y)??[])).filter(g=>!Ce(g)),verdict:o?"VIOLATION":"NEEDS_R\
EVIEW",violation:`${f(r.is.label)} ${u} ${f(w(a))} on ${f(w(l))}${Rn(e)}, which is ${At(c)} and below ${n}:1${m}${h}`,remedy:Nn(e,t,n)}}function st({name:e,file:t,anchor:n,start:o,end:r},s,i){let{remark:a,
failure:l}=s,c=[s,...i].map(({remark:m})=>f(`${m.file.path}:${m.file.lines.position(m.start).line}`)),p=$(l.box.situation.environment.theme);return{...a,file:t,anchor:n,start:o,end:r,subject:`contrast\
 ${e}`,violation:`with this value of ${f(e)}, ${a.violation}; it reaches ${xe(te(c),"and",3)}`,remedy:l.fixed?`give ${f(e)} a value for ${p} on which the text can be read`:a.remedy}}var vo=30;function*at(e){for(let{scope:t,boxes:n}of Je(e)){let{file:o,environments:r,isPage:s}=t,i=r.find(({theme:a})=>a.name==="dark");if(!(!i||s||le(e,o)||ko(e,t.entry)))for(let a of n.filter(So)){let l=a.
assuming([],i),{element:c,label:p}=a.is;if(!c||!qe(l)||Q(a)||!j(a).includes(i))continue;let m=We(l),[d]=m[0]?de(m[0]).colors:[];if(!d||!m.every(Ao))continue;let u=m.every(b=>nt(b)?.certain&&de(b).undecided===
void 0),{anchor:h,start:g,end:y}=c;yield{file:o,anchor:h,start:g,end:y,subject:"uncolored",isWeak:!t.isComplete,verdict:u?"VIOLATION":"NEEDS_REVIEW",violation:`nothing around ${f(p)} colours its text \
in ${$(i.theme)}, so it is ${u?"":"most likely "}black on ${f(w(d))}`,remedy:`give it a colour for that theme, or give ${f("body")} one`}}}}var ko=k((e,t)=>t.libraries().has("next-themes")&&!t.package.
files.some(({text:n})=>n.includes("enableColorScheme")));function*Fn({base:e,head:t}){for(let{scope:n,boxes:o}of Je(t)){let{file:r}=n,s=e.byPath.get(r.path);if(!s||s.text===r.text||!D(s)||le(t,r))continue;
let i=v(Xt(e,s).nodes.map(a=>H(a)),Ln);for(let[a,l]of v(o,Ln)){let c=i.get(a)??[];for(let[p,m]of c.length===l.length?l.entries():[]){let d=c[p],u=Oo(it(m),it(d))??$o(m,d);u&&(yield u)}}}}function Ln({
is:{element:e}}){return[e?.component,e?.tag,e?.text].join("\0")}function it(e){let t=j(e).find(({theme:n})=>n.name==="dark");return t&&e.assuming([],t)}function Oo(e,t){let n=t?.computed("color"),o=t&&
Y(t,n?.value),r=e?.is.element;if(!e||!r||!n||!o||!n.requirements.some(({kind:d})=>d==="theme"))return;let s=T(e,vo).some(d=>K(d)&&qe(d))||e.is.tag==="svg",i=d=>qe(d)&&tt(de(d));if(!s||A(o,Ot)<4.5||![e,
...We(e)].every(i)||Q(e))return;let{anchor:a,start:l,end:c}=r,{utility:p,value:m}=n.declaration;return{file:e.scope.file,anchor:a,start:l,end:c,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`th\
e text of ${f(e.is.label)} was ${f(w(o))} in ${$(e.situation.environment.theme)}, and after this change nothing is seen to colour it`,remedy:`restore ${f(p?.name??`color: ${m}`)}, unless a library col\
ours the page's text`}}function $o(e,t){let[n,o]=[e.computed("color"),it(t)],r=o?.computed("color");if(!n||!o||!r||t.computed("color")||!K(e)||n.value!==r.value)return;let s=[e,...We(e)].map(nt),[i]=s;
if(!i||!s.every(c=>c&&!c.certain&&c.ratio<Ge)||Q(e))return;let{utility:a,value:l}=r.declaration;return{...O(n),subject:"contrast",verdict:"NEEDS_REVIEW",violation:`the text of ${f(e.is.label)} was ${f(
w(i.text))} only in ${$(o.situation.environment.theme)}, and after this change it is so on a pale ground too`,remedy:`restore ${f(a?.name??`color: ${l}`)} for that theme alone`}}function So(e){return K(
e)&&(e.is.tag!=="div"||Le(e)!=="")}function qe(e){let{declared:t,color:n,undecided:o}=fn(e);return!t&&n!==void 0&&o===void 0&&!e.inherited("color-scheme")}function Ao(e){let t=de(e);return qe(e)&&t.declared!==
void 0&&tt(t)&&Ro(e)}function Ro(e){let t=e;for(let s=e;s&&!s.node.isRoot;s=s.parent){if(mn(s)||!s.standing("color").certain)return!1;t=s}let{analysis:n,file:o,isPage:r}=t.scope;return r||yn(n,o)?.kind===
"mounted"}function lt(e){let t=Bt(e).filter(({role:n})=>n==="judged");return[...v(t,n=>Te(e,n)[0])].flatMap(([n,o])=>{let[r,{length:s}]=[o.at(-1),Mt(e,n)];return!r||s<=Xe?[]:[{file:r,anchor:"",start:0,end:0,subject:"\
themes",verdict:"UNJUDGEABLE",violation:`there are ${s} themes, and text was measured in only the first ${Xe}`,remedy:"check the later themes in review, or on a rendered page"}]})}var To=/^([\w-]+\.)?[$@][\w-]+$/,Co=7;function*ct(e){let t=e.judged.filter(({facts:n})=>n.programs.length>0);for(let n of P(e,t,({kind:o})=>o==="style")){let o=[re(n.block,/^color$/),re(n.block,/^background(-color)?$/)],
r=o.find(p=>p&&To.test(p.value)),s=o.find(p=>p?.value.startsWith("var("));if(!r||!s||Io(e).has(r.value))continue;let[i,...a]=Ee(e,n).filter(p=>Pe(e,p));if(!i||ne(e,{...n,declaration:r},i).text!=="\uE000")
continue;let l=p=>Ae(ne(e,{...n,declaration:s},p).text),c=l(i);for(let p of a){let m=l(p);if(!(c?.alpha!==1||m?.alpha!==1||A(c,m)<Co)&&!Eo(n,p,e)){yield{...O({...n,declaration:s}),subject:"contrast",verdict:"\
NEEDS_REVIEW",violation:`${f(n.block.label)} pairs ${f(r.value)}, which could not be read, with ${f(s.value)}, which turns from ${f(w(c))} to ${f(w(m))} in ${$(p.theme)}: no fixed colour goes with bot\
h`,remedy:"use two colours that both follow the theme, or two that both stay"};break}}}}function Eo(e,t,n){let o=E(e,n)[0]?.assuming([],t);return["color","background-color"].some(r=>o?.computed(r)?.block!==
e.block)}var Io=k(e=>{let t=({property:n,value:o})=>/^[$@]/.test(n)&&o.includes("var(");return new Set(jt(e,e.files,t).map(({declaration:n})=>n.property))});var jn={color:"text","background-color":"background","border-top-color":"border","caret-color":"caret"},Bo=20;function Wn(e,t){return j(e).map(n=>{let o=e.assuming([],n),r=o.computed(t);return{environment:n,
box:o,declared:r,color:Y(o,r?.value)}})}function Pn(e,t){let n=({kind:o,declarations:r})=>o==="style"&&r.some(({property:s})=>/^((background|border)(-color)?|(caret-)?color)$/.test(s));return v(V(e,t).
filter(n),({anchor:o,label:r,conditions:s})=>[o,r,...s].join("\0"))}function*Dn({base:e,head:t},n){for(let o of t.judged){let r=e.byPath.get(o.path);if(!r||r.text===o.text||le(t,o))continue;let s=Pn(e,
r);for(let[i,a]of Pn(t,o)){let l=s.get(i);for(let[c,p]of l?.length===a.length?a.entries():[]){let[m]=E({file:o,block:p},t),[d]=E({file:r,block:l?.[c]??p},e);if(!(!m||!d||Q(m)))for(let u of Object.keys(
jn)){let h=m.computed(u);if(h?.block!==p||n.has(h.declaration))continue;let g=No(h,Wn(ce(m,h),u),Wn(ce(d,h),u),u);g&&(yield g)}}}}}function No(e,t,n,o){let r=t[0]?.color;if(!r||r.alpha<1||t.some(({color:y})=>!y||
C(y)!==C(r)))return;let s=y=>/^(background-)?color$/.test(o)&&Mo(y),i=({environment:y})=>n.find(b=>b.environment.theme.name===y.theme.name),a=new Set(n.map(({declared:y})=>y?.value)).size>1,l=t.find(y=>{
let b=i(y)?.color;return a&&b?.alpha===1&&A(b,r)>=fe&&!s(y)}),[c]=(n[0]?.color?void 0:n[0]?.declared?.declaration.value.match(/--[\w-]+/))??[],p=c!==void 0&&$t(r)<Bo&&t.some(({environment:y})=>y.theme.
scheme==="dark")&&!t.every(s);if(!l&&!p)return;let m=l&&i(l),d=m?.color?`was ${f(w(m.color))} in ${$(m.environment.theme)}`:`came from ${f(c??"")}`,{utility:u,value:h,property:g}=(m?.declared??n[0]?.declared??
e).declaration;return{...O(e),subject:`unthemed ${o}`,verdict:"NEEDS_REVIEW",violation:`the ${jn[o]} of ${f(e.block.label)} ${d}, and this change makes it ${f(w(r))} in every theme`,remedy:`restore ${f(
u?.name??`${g}: ${h}`)}, unless the ${o==="background-color"?"text":"background"} is fixed too`}}function Mo({box:e}){let t=$n(e).filter(({certain:n,ink:o,ground:r})=>n||[o.setter,r.painter].every(s=>s&&
!s.node.isRoot));return t.length>0&&t.every(({ratio:n})=>n>=fe)}function Gn(e,t,n){let o=Ae(oe(e,t,n)?.text??"",t.theme.scheme);return o?.alpha===1?o:void 0}function*_n(e,t){let{base:n,head:o}=e;for(let r of o.judged){let s=n.byPath.get(r.path);if(!(!s||s.text===r.
text))for(let i of new Set(Lt(n,s).map(({variable:a})=>a))){let l=i.startsWith("--")&&!t.has(i)&&Rt(o).byName.has(i)?Lo(i,r,s,e):void 0;l&&(yield l)}}}function Lo(e,t,n,{base:o,head:r}){let[s,...i]=z(
r,t),a=i.find(y=>y.entry===s.entry&&y.theme.scheme!==s.theme.scheme&&Pe(r,y));if(!a)return;let[l,c]=[s,a].map(y=>Gn(r,y,e)),[p,m]=[s,a].map(({theme:y})=>{let b=z(o,n).find(x=>x.theme.name===y.name);return b&&
Gn(o,b,e)});if(!l||!c||!m||!p||C(l)!==C(p)||C(c)!==C(l)||A(m,c)<fe)return;let[d,u]=oe(r,a,e)?.through??[],h=u!==void 0&&n.text.includes(t.text.slice(d?.start,d?.end));if(!d||h||d.file.role!=="judged")
return;let g=$(a.theme);return{...d,subject:`unthemed ${e}`,verdict:"NEEDS_REVIEW",violation:`${f(e)} was ${f(w(m))} in ${g}, and this change leaves it ${f(w(c))} there, as in the default theme`,remedy:`\
give it a value for ${g}, unless what it is paired with is fixed too`}}var Fo={violation:"no token document declares which pairings carry text",remedy:`list them under ${f('$extensions["org.parley.pds"].pairings')} as ${f("{text, on, kind}")}`},Vn=S({name:"declared-contr\
ast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:M().min(1).
default(4.5),"large-text":M().min(1).default(3),"non-text":M().min(1).default(3),rules:I().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:Fo,*run(e,{rules:t,...n}){for(let o of e.judged)yield*ot(o,n,e);t&&(yield*[...Ue(e,n).map(({remark:o})=>o),...at(e),...ct(e),...ue(e),...lt(e)])},*compare({base:e,head:t},{
rules:n,...o}){for(let d of t.judged)yield*ot(d,o,t);if(!n)return;let r=[...Fn({base:e,head:t}),...at(t)];yield*[...new Map(r.map(d=>[`${d.file.path}\0${d.start}`,d])).values(),...ct(t),...ue(t),...lt(
t)];let s=Ue(e,o).map(({remark:d})=>d),i=new Map(s.map(d=>[be(d),d])),a=new Set(s.map(({cause:d})=>d)),l=d=>(d.measure??0)>(i.get(be(d))?.measure??-1/0),c=Ue(t,o),p=c.flatMap(({failure:{ink:d,ground:u}})=>[
d.declared,u.declared]);yield*Dn({base:e,head:t},new Set(p.flatMap(d=>d?.declaration??[]))),yield*_n({base:e,head:t},new Set(c.flatMap(({remark:d})=>d.tokens??[])));let m=v(c,({failure:d,remark:u,isAtToken:h})=>{
let g=h||!l(u)?void 0:rt(d,e,t);return g&&`${g.file.path}\0${g.start}`});for(let{failure:d,remark:u}of m.get(void 0)??[]){let g=d.ratio>=o["large-text"]&&a.has(u.cause)&&!i.has(be(u))||In(d,e,o.text),
{isUnused:y,box:b,culprit:x,ratio:W}=d;y&&b.is.element&&W<o["large-text"]&&x&&!he(e,x)?yield{...u,verdict:"VIOLATION"}:yield g?{...u,verdict:"NEEDS_REVIEW"}:u}for(let[d,[u,...h]]of m){let g=d&&u&&rt(u.
failure,e,t);if(g){yield st(g,u,h);for(let{remark:y}of[u,...h]){let b=i.get(be(y));b&&(yield{...y,verdict:b.verdict,measure:b.measure})}}}}});var Wo=/^(all|outline.*|box-shadow)$/;function*zn(e){for(let t of U(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:o}=t;if(!n.selectors.some(i=>/focus/i.test(i)))
continue;let r=Ne(e,t).find(({alternative:i})=>i.subject.states.some(Oe)),s=xt($e(o.value)).some(i=>i.type==="ident"&&Wo.test(i.name));!r||!(o.property.startsWith("transition")?s:Ve(o).length>0)||(yield{
...O(t),subject:"animated",verdict:"VIOLATION",violation:`${f(L(r))} animates its focus indicator with ${f(`${o.property}: ${o.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var Un=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,Po=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
jo=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Do=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,Go=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/;
function qn(e,t){let{selector:n,pseudoElement:o}=t;if(o||e.is.tag==="iframe"||jo.test(n)||e.is.tag==="a"&&t.alternative.subject.negated.includes("[href]")||Do.test(n.replace(/:not\([^)]*\)/g,"")))return"\
never";if(!e.is.element){if(t.block.scoped&&e.is.classes.length>0&&!t.block.written)return"never";let a=zo(t),l=t.block.scoped&&t.file.format.reader==="markup"&&!/:(:v-|:ng-)?(deep|global|slotted)/.test(
n);return a==="certain"&&l||a==="never"&&Vo(e)?"perhaps":a}let{analysis:r}=e.scope,s=e.node.parent?.sources[0];if(s&&qt(r,s.file,s.file.facts.elements[s.index]?.tag??""))return"never";let i=je(e.node);
return i===void 0?dt(e).some(J)?"perhaps":"never":i&&!Uo(e)?"certain":"never"}function dt({node:e}){return e.sources.flatMap(({file:n,index:o})=>n.facts.elements[o]??[]).flatMap(({tag:n,parent:o,component:r=""},s)=>s===
0&&o===-1?[n,r]:[n])}var _o=k(e=>{let t=new Map;for(let{all:n}of Jt(e))for(let o of n)for(let r of o.is.classes)ve(t,r,o);return t});function Vo({is:e,scope:t}){return _o(t.analysis).get(e.classes[0]??
"")?.every(o=>F(o.is.tag)&&je(o))??!1}function zo({selector:e,block:t,alternative:{subject:n}}){let{tag:o,keys:r,states:s}=n,i=s.some(m=>Oe(m)&&m!=="focus-within");if(r.includes("[tabindex=-1]")||e.includes(
"\uE000"))return"never";if(wt(n)||r.some(m=>Go.test(m))||F(o??""))return"certain";if(o!==void 0&&!o.includes("-"))return"never";let a=r.some(m=>m.startsWith(ke)),l=(a?[t.label.replace(/[:[].*/,"")]:r).
map(G);if(l.some(m=>Un.test(m.replace(/-variants$/,""))))return"never";let c=l.some(m=>J(m)&&!Po.test(m)),p=a||r.every(m=>m.startsWith("[data-"));return!c&&!i?"never":p?"perhaps":"certain"}function Uo(e){
let{is:t,node:n,children:o}=e;if(F(t.tag))return!1;let r=Object.keys(n.attributes).some(i=>/click/i.test(i))||J(n.attributes.role??""),s=T(e,30).some(i=>i!==e&&(i.is.element?.slot||je(i.node)));return o.
length>3||!r&&s||t.classes.some(i=>Un.test(G(i)))}var qo=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*Hn({nodes:e,focus:t}){for(let{node:n,fault:o,by:r}of t){let{tag:s,attributes:i={}}=e[n]??{},a=f(R(e,n));if(!Be(e,n))if(o===
"covered"){let l=r===void 0?"something":f(R(e,r));yield{node:r??n,blame:[{node:r??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${l} wholly covers ${a} while that h\
as focus`,remedy:`set ${f("scroll-padding")} on the page to clear it, or leave room for it`}}else if(o==="unmeasured"){let l=`whether ${a} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:l,remedy:"tab to it and look"}}else{let l=s==="textarea"||"contenteditable"in i||s==="input"&&!qo.test(i.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(c=>({node:n,property:c,state:"focus"})),verdict:l?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${l?" but the caret":""} changes when ${a} takes keyboard focus`,remedy:`add a ${f(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var Ho=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,Yo=/^mat-?[a-z-]*(button|fab)$/,Ko=/focus-within:|has-\[?:?focus/,Xo=/data-\[?focus/,Jo=10,Zo=/\[(data|aria)-(selected|highlighted)/,Qo=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,
Yn=/(input|textarea)(__control|[-_]+field)?$/i,er=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function ut(e){return e.replace(/(?<=.)[-_].*/,"")}function He({declarations:e}){
return e.some(({property:t,value:n})=>!(t.startsWith("outline")&&/^(none|0)/.test(n)))}var tr=k(({files:e})=>{let t=new Map;for(let n of e.filter(D).flatMap(({facts:o})=>o.blocks))if(He(n))for(let o of n.
selectors.filter(r=>/focus/i.test(r)))for(let r of o.match(/(?<=\.)[\w-]+/g)??[])ve(t,ut(r),n);return t});function Kn(e){let{node:t,scope:n}=e,o=t.parent?.hasOpenList===!0&&Ko.test(n.file.text);return t.
hasUnknownClasses||t.hasOpenList||un(e)||o}function Xn(e,t){let{node:n,is:o,scope:r,matches:s}=e;if(Zo.test(t.selector)||ar(r.analysis,t.file).has(t.selector)||T(e,Jo).some(h=>h.is.classes.some(g=>Xo.
test(g)))||Object.keys(n.attributes).some(h=>Ho.test(h))||Object.keys(n.attributes).some(h=>Yo.test(h))||nr(e)||ir(r.analysis,t.file).has(mt(t.selector))||!o.element&&sr(r.analysis,t.file).has(mt(t.selector)))
return!0;let i=t.alternative.compounds.flatMap(({keys:h})=>h.filter(g=>g.startsWith(".")).map(g=>g.slice(1))),a=new Set(s.filter(Z).map(({block:h})=>h));if(e.computed("box-shadow")?.declaration.when?.
some(({arm:h})=>h===!0)&&e.contenders("box-shadow").some(h=>Z(h.match)))return!0;let c=new Set(t.block.selectors.map(h=>/:focus|focus/i.exec(h)?.[0].toLowerCase()));if(c.size===2&&!c.has(void 0)&&re(t.
block,/^(box-shadow|border|background)/))return!0;let p=new Set(o.element&&r.file.facts.moduleKeys.map(({name:h})=>G(h))),m=h=>!a.has(h)&&!Et(h.selectors).some(g=>p.has(G(g)));if(or(r.analysis,t).some(
m)||o.classes.some(h=>Qo.test(h)&&!Yt(r.analysis,r.file,h)))return!0;let d=o.element?o.classes.map(ut):[...i.map(ut),...i.length>0?["focus"]:[]],u=({selectors:h})=>!o.element||h.some(g=>/focus-within|[^:]focus+ed|[.-]focus\b/.
test(g));return d.some(h=>tr(r.analysis).get(h)?.some(g=>!a.has(g)&&u(g)))}function nr(e){let{analysis:t,file:n}=e.scope;if(!/^(input|select|textarea)$/.test(e.is.tag))return!1;let o=_(t,n).some(({utilities:s,
file:i,config:a})=>{let l=[i,a].some(c=>/\bstrategy: ["']?class/.test(c?.text??""));return s.makesCss(s.classOf("form-select"))&&!l}),r=e.contenders("--tw-ring-shadow").length>0||e.contenders("--tw-ri\
ng-color").some(({declaration:s})=>s.value==="transparent")||e.contenders("box-shadow").some(({declaration:s})=>!s.value.includes("--tw-ring-shadow"));return o&&!r}function or(e,{file:t,block:n}){return(n.
written==="template"&&(t.text.includes(":host")||t.facts.imports.some(({specifier:s})=>/^lit(-element)?$/.test(s)))?[t,...Tt(e).get(t)??[]]:n.scoped&&t.format.reader==="styles"?[t]:[]).flatMap(s=>rr(e,
s))}var rr=k((e,{facts:t})=>t.blocks.filter(n=>He(n)&&n.selectors.some(o=>/:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.test(o)))),sr=k((e,{facts:t})=>{let n=t.blocks.flatMap(o=>o.selectors);return new Set(
n.flatMap(o=>/^.*?:focus\S*(?= )/.exec(o)?.map(mt)??[]))}),ir=k((e,{facts:t})=>{let n=t.blocks.filter(He).flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^(.+)\.[\w-]*focus(ed)?$/.exec(o)?.[1]??[]))}),
ar=k((e,{facts:t})=>{let n=r=>r.conditions.some(s=>/^@include.*focus/i.test(s))&&He(r),o=t.blocks.filter(n).flatMap(r=>r.selectors);return new Set(o.map(r=>r.replace(/::?(before|after)$/,"")))});function mt(e){
return e.replace(/:focus(-visible|-within)?/g,"").replace("()","")}function Jn(e,{block:t,alternative:{compounds:n,subject:o}}){let{is:r}=e,s=r.element?r.tag===""&&dt(e).some(l=>Yn.test(l)):(r.tag===""||
r.tag==="input")&&Yn.test(e.node.is.label.replace(/^input/,"")||t.label),i=!r.element&&r.tag==="input"&&o.keys.length===0&&n.length===1;return!(bn(e)||s)||i||!r.element&&er.test(`${r.label} ${t.label}`)?
void 0:(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.test(r.tag))&&tn(e).length===0?"bare":"framed"}var lr=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,Qn=S({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({animated:I().default(!1),caret:I().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:[
"focus"],look:Hn,run:(e,t)=>Zn(e,void 0,t),compare:({base:e,head:t},n)=>Zn(t,e,n)});function*Zn(e,t,{animated:n,caret:o}){let r=P(e,e.judged,cr).flatMap(s=>en(e,s).flatMap(i=>dr(i,s.block,o,t)??[]));for(let s of v(
r,({culprit:i})=>`${i.file.path}\0${i.declaration.start}`).values()){let i=s.filter(c=>c.certain),[a,...l]=i.length>0?i:s;a&&(yield mr(a,l,e))}yield*ue(e),n&&(yield*zn(e))}var ft="--tw-ring-color";function cr({
kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:o})=>/^(all|outline(-(style|width|color))?)$/.test(o))&&!t.some(o=>lr.test(o))}function dr(e,t,n,o){let r=e.via??e.matches.find(
N=>N.block===t),s=r?qn(e,r):"never";if(!r||s==="never")return;let i=r.requirements.filter(({kind:N})=>N!=="state"),a=H(e.node,j(e)[0]).assuming(i),l=a.assuming(Kt(e.node)),c=gn(l),p=l.is.tag==="input"&&
rn(l)===0;if(c?.block!==t||p||xn(l,a))return;let m=Jn(a,r),d=Xn(a,r),u=d||Kn(a);if(n&&(m==="bare"||m&&u)||u&&(s==="perhaps"||e.is.element&&!F(e.is.tag)))return;let h=m==="bare"||n&&m!==void 0,g=s==="c\
ertain"&&!u&&!h,{element:y}=e.is,b=g&&(y?Sn(e.scope.analysis,e.scope.file,y):Zt(e)),x=y!==void 0&&o!==void 0&&b&&!he(o,c),W=l.contenders("outline-style").some(({declaration:N,requirements:we})=>N.start!==
c.declaration.start&&/^(none|0)\b/.test(N.value)&&l.situation.meets(we)==="yes");return{...ur(l,c),hasCaret:h,unseenRing:wn(l,a),isOneOfMany:W,isUnused:b,isUnlikely:d,certain:g&&(!b||x)}}function ur(e,t){
let[n,o]=[e.computed("box-shadow"),e.computed(ft)];if(n!==void 0&&Z(n.match)&&n.declaration.utility?.step!=="0"&&o?.value==="transparent"&&o.file.role==="judged")return{culprit:o,outranked:void 0};for(let s of[
"box-shadow","outline-style"]){let i=s==="box-shadow"?e.computed(s):t,a=e.contenders(s).find(({match:l,declaration:c,requirements:p})=>c.start!==i?.declaration.start&&Z(l)&&!l.selector.includes(":-moz\
-")&&!/^(none|0)$|transparent/.test(c.value)&&e.situation.meets(p)==="yes");if(a&&i?.file.role==="judged")return{culprit:i,outranked:a.match}}return{culprit:t,outranked:void 0}}function mr(e,t,n){let{
culprit:o,unseenRing:r}=e,s=xe(te([e,...t].map(c=>f(L(c.culprit.match)))),"and",3),{tag:i,keys:a}=o.match.alternative.subject,l=["box-shadow",ft].includes(o.declaration.property);return{...O(o),subject:i===
void 0||o.block.element!==void 0?"outline":`outline ${i}`,measure:a.length>0?1:2,cause:"outline",steady:[e,...t].some(({isUnused:c})=>c),isWeak:[e,...t].every(({isUnlikely:c,hasCaret:p})=>c||p&&q(n,o.
file)),verdict:e.certain?"VIOLATION":"NEEDS_REVIEW",violation:r?`the focus ring of ${s} is ${f(w(r))}, as the ground around it is`:`the focus ${l?"ring":"outline"} is removed from ${s}, and ${fr(e)}`,
remedy:pr(e)}}function fr({hasCaret:e,outranked:t,certain:n}){return e?"only the caret shows focus":t?`this outranks the one that ${f(L(t))} draws`:n?"nothing shows focus in its place":"if the keyboar\
d reaches it nothing here shows focus"}function pr({culprit:e,isOneOfMany:t,unseenRing:n}){let{match:o,declaration:r}=e;if(n)return"give the ring a colour that stands out from that ground";if(r.property===
ft)return"give the ring a colour that stands out from its ground";if(o.isInline&&o.block.written!=="system")return`take ${f(r.property)} out of the element's own style`;if(r.value.includes("--tw-outli\
ne-style"))return`add ${f("focus-visible:outline-solid")}`;let s=f(hr(e));return o.states.includes("focus-visible")?`${t?"":"delete the removal, or "}write ${s} in its place`:t||r.property==="all"?`ad\
d ${s}`:`delete the removal, or add ${s}`}function hr({match:{selector:e},declaration:t}){if(t.utility)return"focus-visible:ring-2";let n=e.includes(ke)?"&":e.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/,
"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var eo=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,to=/^(opacity|visibility|.*color|fill|stroke|background|(box|text)-shadow|filter|outline.*|animation-timing-function)$/,
yr=5,br=16,no=/^(-\w+-)?(animation|display$|visibility$)/,oo=S({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["st\
yles","markup"],needsUse:!0,isLocal:!0,options:()=>({fades:I().default(!1),brief:I().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:gr,
*run(e,{fades:t,brief:n}){let o=new Set;for(let r of U(e,s=>s.includes("animation"))){let{block:s,declaration:i}=r,a=i.property.startsWith("-")&&Ar(s);if(s.kind!=="style"||pe(s)!=="all"||a)continue;let l=E(
r,e);if(l.length===0)continue;let c=Ve({...i,value:Dt(e,r)}).filter(y=>wr(y,Cn(e,r.file,y),t)),p=c.length>0&&!Or(e,s)&&!kr(e,Te(e,r.file)[0]),m=y=>(n||!$r(ce(y,r)))&&Rr(y,r),d=p?l.find(m):void 0,u=r.file.
facts.elements[s.element??-1]??i;if(!d||o.has(u))continue;o.add(u);let[h=""]=c,g=i.utility?`motion-safe:${i.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...O(r),subject:"\
animation",cause:"animation",isWeak:q(e,r.file)&&Sr(d),verdict:"VIOLATION",violation:`${f(s.label)} runs ${h?`the animation ${f(h)}`:"an animation"} for people who asked for less motion too`,remedy:i.
utility?`write ${f(g)}`:`add ${f(g)} to it, or one such rule for every element`}}}});function*gr({purpose:e,nodes:t,animations:n},{fades:o}){for(let{node:r,name:s,properties:i}of e==="still"?n:[]){let a=B(
t,r).slice(0,3).flatMap(c=>[t[c]?.attributes.class,t[c]?.attributes.role]),l=i.every(c=>to.test(c));t[r]?.style.visibility!=="visible"||l&&!o||eo.test(`${s} ${a.join(" ")}`)||(yield{node:r,blame:[{node:r,
property:"animation-name"}],verdict:s?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${f(R(t,r))} goes on ${s?`running the animation ${f(s)}`:"moving by script"} when the browser asks for r\
educed motion`,remedy:s?`set ${f("animation: none")} under ${f("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${f("(prefers-reduced-motion: no-prefe\
rence)")} matches`})}}function wr(e,t,n){return t.some(({block:o})=>pe({...o,conditions:o.conditions.slice(0,-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:o})=>o.declarations.
some(({property:r})=>!to.test(gt(r))))}var xr=k(e=>{let t=P(e,e.files,n=>pe(n)==="reduced");return new Set(t.flatMap(({block:n})=>n.declarations.map(({property:o})=>o)))}),vr=k(e=>P(e,e.files.filter(D),
({selectors:t,declarations:n})=>t.some(o=>/reduced?-?motion\S* \*/i.test(o))&&n.some(({property:o})=>no.test(o))));function kr(e,t){return vr(e).some(({file:n})=>t.load(n))}function Or(e,{declarations:t}){
return t.some(({property:n,value:o})=>n===bt?/motion/i.test(o):n.includes("animation")&&Re(o).some(({name:r})=>xr(e).has(r)))}function $r(e){let[t="",n=""]=["duration","iteration-count"].map(a=>e.computed(
`animation-${a}`)?.value),o=a=>$e(a).filter(l=>l.type==="number"),r=o(t).find(({unit:a})=>a.endsWith("s")),s=(r?.value??0)/(r?.unit==="ms"?1e3:1),i=o(n).find(({unit:a})=>a==="")?.value??1;return!/\binfinite\b/.
test(n)&&s*i<=yr}function Sr(e){let t=Qe(e,"width")===void 0&&Me(e)?e.parent:e;return["width","height"].every(n=>((t&&Qe(t,n))??1/0)<=br)}function Ar({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.
test(t))}function Rr({matches:e},{file:t,block:n,declaration:o}){let r=e.filter(a=>pe(a.block)==="reduced"),s=a=>r.some(l=>l.block.declarations.some(({property:c})=>a.test(c)));return s(no)?!1:r.length>
0&&!s(/transition|scroll|transform|^--/)||!eo.test(`${ht(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${o.value}`)}var ro=S({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:o}){let r=t.filter(({tag:u})=>u==="html"||u==="body"),s=r.map(({style:u})=>u["overflow-x"]).find(u=>u!=="visible");if(e!=="narrow")return;let i=s==="hidden"||s==="clip",a=r.some(({attributes:u})=>u.
dir==="rtl"),l=({x:u,width:h})=>h===0?0:a?-u:u+h-n.width,c=u=>u?l(se(u.box,{...u.clip,x:a?-1e6:u.clip.x})):0,p=({lines:u,style:h})=>h["overflow-x"]==="visible"?Math.max(0,...u.slice(0,1e3).map(l)):0,m=[
...t.entries()].filter(([u,h])=>{if(Math.max(c(h),p(h))<.5)return!1;let g=B(t,u).slice(1).flatMap(b=>t[b]??[]),y=b=>!r.includes(b)&&(b.style["overflow-x"]??"visible")!=="visible";return!g.some(b=>c(b)>=
.5||y(b))&&![h,...g].some(({style:b})=>b.position==="fixed")}),d=t.findIndex(({tag:u})=>u==="body");for(let[u,h]of m.length>0?m:[...t.entries()].slice(d,d+1)){let g=Math.round(Math.max(c(h),p(h)))||o-
n.width,{x:y,width:b}=h.box;if(i&&(m.length===0||y>=n.width||y+b<=0||h.style.position==="absolute"||ae(t,u)===""))continue;let x=p(h)>0&&(c(h)<.5||h.style.display==="inline");yield{node:u,blame:Tr(t,u,
x),verdict:i?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:R(t,u),violation:`at ${n.width} px the page ${i?"is cut off":"scrolls sideways"}: ${x?"the text of ":""}${f(R(t,u))} stands out by ${g} p\
x`,remedy:Cr(h,x)}}}});function Tr(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:o=-1,box:r}=e[t]??{},s=Ie(e,t).find(i=>/^(img|pre|video|iframe)$/.test(e[i]?.tag??"")&&(e[i]?.box.width??
0)>(r?.width??0)*.8);return[...["min-width","width"].map(i=>({node:t,property:i,except:/^(0|0px|auto|100%|initial)$/})),...e[o]?.style.display?.includes("grid")?[{node:o,property:"grid-template-column\
s"}]:[],...s===void 0?[]:[{node:s,property:"width"}]]}function Cr({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${f("overflow-x: auto")}`:t?`let it wrap, with ${f("o\
verflow-wrap: anywhere")}`:`let it shrink with ${f("max-width: 100%")}, or let its row wrap`}var Er=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${f("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${f("<label>")} to it, or give it an ${f("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${f("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${f("alt")}, or write ${f('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${f("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${f("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${f('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${f("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${f("lang")} attribute`}],so=S({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:kt(vt()).default([])}),*look({nodes:e,axe:t,view:n},{rules:o}){for(let r of t){let{node:s,rule:i,help:a,detail:l}=r;if(!o.includes(i)||Br(e,r))continue;let[c,p]=[e[s]?.text,
f(R(e,s))],m=Er.find(h=>h.rules.test(i)),d=m?.fault??`fails: ${f(l||a,160)}`,u=Ir(r);yield{node:s,blame:u,isOfMarkup:u.length===0,verdict:"VIOLATION",subject:i,violation:`${c?`${f(c,32)} in `:""}${p} ${d}${Ut(
n)} (axe-core's ${f(i)})`,remedy:m?.remedy??`mend the markup: ${pt(a).replace(/^[A-Z](?=[a-z])/,h=>h.toLowerCase())}`}}}});function Ir({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function Br(e,{rule:t,node:n}){let o=({visible:r,attributes:s},i)=>r&&/^((alert)?dialog|menu|listbox)$/.test(s.role??"")&&!B(e,i).includes(n)&&B(e,i).
some(a=>/absolute|fixed/.test(e[a]?.style.position??""));return t==="aria-hidden-focus"&&e.some(o)}var ee=.05,io=S({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:M().positive().default(24),spacing:Se(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:o}){if(t!=="main")return;let r=e.flatMap((a,l)=>Vt(a)&&a.visible&&!Be(e,l)?[{at:l,node:a,area:Nr(
e,l)}]:[]),s=({width:a,height:l})=>Math.min(a,l)<n-ee,i=(a,{x:l,y:c,width:p,height:m})=>{let[d,u]=[l+p/2,c+m/2],h=_t({x:d,y:u,width:0,height:0},n/2-ee);return r.every(({at:g,area:y})=>{if(g===a)return!0;
let b=Math.hypot(y.x+y.width/2-d,y.y+y.height/2-u);return ie(se(h,y))===0&&!(s(y)&&b<n-ee)||B(e,a).includes(g)})};for(let{at:a,node:l,area:c}of r){if(!s(c)||Math.min(c.width,c.height)<=2||Lr(e,a)||Fr(
l))continue;let p=c.width>=n||/[\p{L}\p{N}]{2}/u.test(ae(e,a))||Mr(l);if((o==="all"||o==="text"&&p)&&i(a,c))continue;let m=["height","width"].filter(u=>c[u]<n-ee),d=l.style.display==="inline"?"display\
: inline-block; ":"";yield{node:a,blame:m.map(u=>({node:a,property:u,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:R(e,a),measure:Math.round(n-Math.min(c.width,c.height)),
violation:`${f(R(e,a))} is a target of ${Math.floor(c.width+ee)} by ${Math.floor(c.height+ee)} px, and needs ${n} by ${n}`,remedy:`give it ${f(d+m.map(u=>`min-${u}: ${n}px`).join("; "))}, or padding`}}}});
function Nr(e,t){let n=i=>{let a=[i,...Ie(e,i)].flatMap(l=>{let c=e[l];return c&&c.style.visibility==="visible"?[se(c.box,c.clip)].filter(p=>ie(p)>0):[]});return a[0]?[Gt(a[0],a)]:[]},o=e[t]?.tag==="i\
nput"?zt(e,t).filter(i=>e[i]?.tag==="label"):[],r=[t,...o].flatMap(n),s=({width:i,height:a})=>Math.min(i,a);return r.sort((i,a)=>s(a)-s(i)||ie(a)-ie(i))[0]??{x:0,y:0,width:0,height:0}}function Mr({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function Lr(e,t){let n=B(e,t),o=n.findIndex(r=>!/^(inline|contents)/.test(e[r]?.style.display??""));return ae(e,t)!==""&&n.slice(1,o+1).
some(r=>/[\p{L}\p{N}]/u.test(e[r]?.text??""))}function Fr({tag:e,attributes:{type:t=""},style:n,box:o}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
o.width===13&&o.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&o.width>=24&&o.height>=(t==="range"?16:19)}var Wr=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,Pr=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,jr=/desc|text|note|terms|hint|help|message/i,
Dr=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[Gr,ao]=[2,20],_r=sn(({is:e})=>Wr.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function Vr(e,t){if(an(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=ln(e);if(/\bcode\b/.test(n))return;if(Dr.test(n))return t<10?"interface":void 0;if(_r(e)||Pr.test(n)||Fe(e))return"interface";if(!e.is.element)return t<11||X(e)>ao||jr.test(
n)?"running":void 0;let o=X(e);return o>ao?"running":o>=Gr||Le(e)!==e.is.element.text?"interface":void 0}function lo(e,t,n,o){for(let r of E(e,o)){let{pixels:s,declared:i}=Ze(r);if(s===void 0||s>=n||i?.
declaration!==e.declaration)continue;if((r.is.element?T(r).filter(l=>K(l)&&Ze(l).declared===i):[r]).some(l=>Vr(l,s)===t))return Math.round(s*100)/100}}var zr=4,co=30,Ur=10,qr=1.5,Hr=/^(body|p|blockquote|article|button|input|select|textarea)$/,Yr=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,Kr=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
uo=S({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({floor:M().positive().
default(12),"prose-floor":M().nonnegative().default(0),labels:I().default(!0),role:Se(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{
labels:!0},*run(e,{floor:t,"prose-floor":n,labels:o,role:r}){for(let s of U(e,i=>i==="font-size"||i==="font")){let{block:i,declaration:a}=s;if(i.kind!=="style"||Xr(s,e))continue;let l=es(s,e),c=r==="a\
ny"||(l??0)>=t?l:lo(s,r,t,e);if(c===void 0||c<zr||c>=Math.max(t,n)||i.conditions.some(b=>/\bprint\b/.test(b)))continue;let p=b=>ns(b)?Math.max(t,n):t,m=Ne(e,s).find(b=>ts(b)&&c<p(b)),d=t-c,u=!o&&Zr(s,
e),h=b=>u?d>qr&&X(b)>=co:Qr(b,d),g=!o&&!E(s,e).some(h);if(!m||g)continue;let y=a.value===`${c}px`?`${c}px`:`${f(a.utility?.name??a.value)} (${c}px)`;yield{...O(s),subject:"font-size",cause:`${c}px`,measure:-c,
tokens:Re(a.value).map(({name:b})=>b),verdict:"VIOLATION",violation:`${f(L(m))} sets its text to ${y}, below the floor of ${p(m)}px`,remedy:`use at least ${p(m)}px; if it then does not fit, say less o\
r give it more room`}}}});function Xr({file:e,block:t},n){return t.written==="object"&&t.element!==void 0&&Ht(n,t)||yt(e.facts,t.element)}var Jr=k((e,{files:t})=>{let n=t.flatMap(o=>V(e,o)).flatMap(o=>o.
declarations);return v(n.filter(({property:o})=>o==="font-size"),({value:o})=>o)});function Zr({file:e,declaration:t},n){return(Jr(n,Ct(n,e)).get(t.value)??[]).length>=Ur}function Qr(e,t){return X(e)>=
co?!0:t<=1||Fe(e)||e.is.element&&!T(e,10).some(me)?!1:F(e.is.tag)||J(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!on(e)&&nn(e)===0&&!Me(e)}function es(e,t){let[n]=Ee(t,
e),o=Qt("font-size",e.declaration.property,ne(t,e,n).text.trim()),r=Ft(t,o,n);return typeof r=="number"?r:void 0}function ts(e){let{tag:t="",keys:n,pseudoElement:o}=e.alternative.subject,r=o==="before"||
o==="after"||/^(sub|sup|rt|i|svg|text|tspan)$/.test(t);return t!=="html"&&!n.includes(":root")&&!r&&!Kr.test(L(e).split(" ").at(-1)??"")}function ns(e){let{tag:t="",keys:n}=e.alternative.subject,o=e.file.
facts.elements[e.block.element??-1]?.classes??[];return(Hr.test(t)||n.some(r=>/^\.(btn|button|prose)$/.test(r)))&&!Yr.test([L(e),...o].join(" "))}var Cc=[Vn,Qn,oo,ro,so,En,io,uo],os=`### Declared colours with too little contrast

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
them. Components are followed through \`memo\`, \`lazy\`, \`styled()\`, routers, headless libraries and the names that Nuxt
gives them. A portal's content stands in the page's \`body\`. A pair from a stylesheet is not reported if a caller's rule
mends it in every such place. Where a token's value is the cause, the finding stands at the token, once, and a place
that failed before stays existing.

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
`,Ec=pn(os,"pack a11y","pack").rules;export{Cc as detectors,Ec as rules,os as text};
