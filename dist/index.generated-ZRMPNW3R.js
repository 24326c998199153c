import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as xt,b as nt,c as q,d as ot,e as H,f as Hn,g as Kn,h as Yn,j as Xn,k as L,l as ae,m as $e,n as le,o as ce,p as Ae,q as it,r as Qn,s as at,t as eo}from"./chunk-Z5EETWNL.js";import{a as Pn,
b as _n,c as tt}from"./chunk-QTD3OWRP.js";import{b as kt,c as vt}from"./chunk-5GSFIVR3.js";import{a as Oe,b as se,c as V,d as rt,e as Vn,f as zn,g as Un,h as ie,i as qn}from"./chunk-PJN2SHVK.js";
import{a as Se,b as st,c as Jn}from"./chunk-KMSTVBBE.js";import{c as yt,f as Rn,g as M,i as xe,k as Tn,m as ke,n as wt,o as Ln,p as jn,q as ve,r as Dn}from"./chunk-HADF4SH5.js";import{A as Wn,
B as R,C as Qe,D as re,E as et,a as gt,c as bt,g as _,i as Cn,j as En,k as In,l as Bn,m as Xe,s as Fn,t as Je,v as Mn,x as Nn,y as Ze,z as oe}from"./chunk-SR3AS6XN.js";import{a as Zn}from"./chunk-NEUHXJ7A.js";
import{a as ye,b as un,c as ge,d as mn,e as W,f as qe,h as fn,j as He,k as pn,l as be,n as hn,o as B}from"./chunk-NY3BWE2Z.js";import{b as Ye,c as An}from"./chunk-3UQ3O36W.js";import{D as Sn,
b as yn,u as xn,v as kn,z as U}from"./chunk-TFQMWXPQ.js";import{C as wn,U as vn,V as ne,a as we,r as Ke,s as G,t as gn,y as bn}from"./chunk-R2JR3K6T.js";import{a as On,c as $n}from"./chunk-TPUDPWCT.js";
import{a as Gn}from"./chunk-WG4G4GEG.js";import"./chunk-B5MFB3JT.js";import"./chunk-LO7IPG5K.js";import{a as cn}from"./chunk-VZOFQ5NI.js";import{a as z,b as ln,d as te,e as he}from"./chunk-G7ZOCP5L.js";
import{d as Ht}from"./chunk-ZJXD5OWU.js";import"./chunk-S3GCD5HR.js";import{a as dn,b as S}from"./chunk-4CZJAKOO.js";import{a as E,b as A}from"./chunk-YN5IAT55.js";import{g as sn,
h as an}from"./chunk-M6RANDOI.js";import{A as rn,p as fe,q as pe,w as on}from"./chunk-KFDEQB76.js";import{Ba as ht,Da as tn,Fa as ee,Ha as Ue,Ja as nn,Ka as C,O as Q,T as ze,Y as Zt,a as Pe,
c as Kt,da as Qt,ea as en,p as J,t as Jt,z as Z}from"./chunk-465OL2RL.js";import"./chunk-PDNEKEKW.js";import"./chunk-HUSNIYYL.js";import"./chunk-BYCKQ7AF.js";import{a as X}from"./chunk-BMQYO667.js";
import{b as _e,m as Ve}from"./chunk-6CFY2KP2.js";import{p as Yt,r as Xt}from"./chunk-KNSWPALO.js";import{g as Gt,h as Ne,j as Pt}from"./chunk-6U7YQ743.js";import"./chunk-TQNW3L5U.js";
import"./chunk-FOEDXW52.js";import"./chunk-WRHFYREF.js";import"./chunk-M53NUHHY.js";import{B as Le,g as Vt,m as D,o as N,r as zt}from"./chunk-6JEZP5NI.js";import{A as qt,o as Ut,
p as je,s as F,t as $,v as De,w as me,x as Ge,z as T}from"./chunk-3UGYALAW.js";import"./chunk-KQARQSNI.js";import"./chunk-I3ZEL7Q2.js";import{c as Dt}from"./chunk-YLG2UISQ.js";
import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import{f as We,i as _t}from"./chunk-5CERDDWD.js";import{a as P}from"./chunk-2YZAYPYQ.js";import{c as O}from"./chunk-2PVZMQN4.js";
import{d as pt,e as Lt,g as jt,j as Me}from"./chunk-6N6DMEBU.js";import{b as Wt}from"./chunk-Y3U2A4DK.js";import{a as Fe,b as k,c as ue}from"./chunk-4ZUGHTXI.js";import{a as Nt,b as h,
d as Be}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var to=O((e,{facts:t,text:n})=>new Set(t.blocks.flatMap(({declarations:o})=>o.map(({start:r,end:s})=>n.slice(r,s)))));function Ot({box:e,ink:t,ground:n,fixed:o},r,s){let a=[t.declared,n.declared].filter(
l=>l!==void 0),i=({file:l,start:u,end:d})=>{let[f,p]=[S(r,l),l.text.slice(u,d)];return l.role!=="judged"||!f?l.role==="judged":to(s,l).has(p)?!to(r,f).has(p):!f.text.includes(p)};if(a.every(l=>Re(r,l))){
let l=a.flatMap(u=>K(u,s));return l.findLast(i)??l.findLast(u=>Zo(u,e.situation.environment,r))}let c=o&&(o==="text"?t:n).declared;return c?K(c,s).findLast(i):void 0}function oo(e,t,n){let{box:o,ink:r,
ground:s,certain:a,ratio:i}=e,c=ce(t,n).guesses(S(t,o.scope.file)).get(Ae(e));if(!a||!(c||Jo(e,t)))return!1;let l=d=>d.role==="external"||S(t,d)?.text===d.text;if(l(o.scope.file)&&i>=ae&&c?.some(d=>at(
d,e)))return!0;let u=[r,s].flatMap(({declared:d})=>d?[d,...d.through]:[]).map(({file:d})=>d);for(let d=o;d&&!d.scope.isPage&&!d.node.isRoot;d=d.parent)u.push(...d.node.sources.map(({file:f})=>f));return[
o.scope.file,...u].every(l)}function Jo({box:{scope:e},isUsual:t},n){let o=S(n,e.file),r=o!==void 0&&Pn(n,ee(n,o)[0].entry.package);return!t&&r&&Zt(e.analysis).length===0}function Zo({name:e,file:t,anchor:n},{
theme:o},r){let s=t.role==="judged"?S(r,t):void 0,a=s&&ee(r,s).find(l=>l.theme.name===o.name),[i]=(a&&pe(r,a,e)?.through)??[],c=en(r).get(e)?.some(({block:l})=>l.anchor===n);return i!==void 0&&c===!0&&
i.anchor!==n}function K({through:e,file:t,declaration:{utility:n}},o){let r=n?.step&&Z(o,t)[0]?.tokens.find(({step:a})=>a===n.step),s=e.filter(({name:a})=>!ze(a));return r?[r,...s]:s}function ro({cases:e=[]},t,n){
let o=t.flatMap(r=>r.cases??[]).map(({failure:r})=>r.behind);return e.find(({blocks:r,failure:{ratio:s,behind:a},culprit:{file:i}})=>r&&s<L&&S(n,i)?.text!==i.text&&o.every(c=>T(c,a)>=L))}function no({
utility:e,property:t,value:n}){return e?.name??`${t}:${n}`}function Re(e,{file:t,block:n,declaration:o}){let r=S(e,t);return!r||r===t?r===t:Q(e,r).some(({anchor:s,declarations:a})=>s===n.anchor&&a.some(
i=>no(i)===no(o)))}var so=60;function Qo(e){return R(e,so).flatMap(t=>[t,...Fn(t)&&t.children.length===0?An(t):[]]).filter(H).slice(0,so)}function lt(e,t,n){let{box:o,ink:r,ground:s}=e,{analysis:a}=o.scope,{name:i="",step:c=""}=t.
declaration.utility??{},[l]=i?Z(a,t.file):[],u=l?.utilities.split(i)?.root,d=r.declared===t?"ink":s.declared===t?"ground":void 0;if(!l||!u||!d||s.veil||s.colors.length!==1)return;let f=(w,x)=>_(x.box,
sn(a,t,w,x.box.situation.environment)),p=(w,x)=>{let v=f(w,x);return v?.alpha!==1||!x.ink.color?0:d==="ink"?T(v,x.behind):T(Ge(x.ink.color,v),v)},m=d==="ink"?r.setter:s.painter,y=()=>o.is.element?[U(o.
node),...Qo(U((m??o).node))].flatMap(Xn):[o],g=w=>[...ot(w),...nt(w.assuming([],o.situation.environment))],b;return{setup:l,name:i,step:c,floor:n,steps:l.utilities.stepsOf(u),givesWay:(m??o).contenders(
d==="ink"?"color":"background-color").some(({declaration:w,match:x})=>w.utility&&x.states.length>t.match.states.length),readings:()=>(b??=y().flatMap(g).filter(w=>w[d].declared?.declaration===t.declaration),
b),classesWith:w=>w.flatMap(x=>an(l,i,x)??[]),colorOf:f,mends:(w,x)=>p(w,e)>=n&&x.every(v=>p(w,v)>=Math.min(n,v.ratio))}}var er=.45;function ct({step:e,steps:t},n=!1){let[,o,r]=/^(.+-)(\d+)$/.exec(e)??[],s=o?t.filter(u=>u.startsWith(o)&&/^\d+$/.test(u.slice(o.length))):[],a=u=>Number(u.slice(o?.length)),[i,c]=[Math.min(
...s.map(a)),Math.max(...s.map(a))],l=u=>Math.abs(a(u)-(n?i+c-Number(r):Number(r)));return s.filter(u=>l(u)<=c*er).sort((u,d)=>l(u)-l(d))}function Te(e,{box:t},n=e.readings){return e.classesWith(ct(e)).
find(o=>!t.is.classes.some(r=>J(r).base===J(o).base)&&e.mends(o,n()))}var tr=4,nr=12,ao=O(({files:e})=>{let t=e.filter(P).flatMap(({facts:r})=>r.classLists.flatMap(({classes:s})=>s)),n=[...k(t,({name:r})=>r)].sort(([,r],[,s])=>s.length-r.length).map(([r])=>J(r)),o=r=>[...new Set(
n.filter(({variants:s})=>s.includes("dark")===r).map(({base:s})=>s))];return{dark:o(!0),plain:o(!1)}});function lo(e,t,n){let o=new Map(e.classesWith(n).map(r=>[J(r).base,r]));return t.flatMap(r=>o.get(
r)??[]).slice(0,nr)}function co({setup:e},t){return e.utilities.compiler.paletteSteps.has(t)||/^(white|black)$/.test(t)}function or(e,{utilities:t},n){let o=_n(n.theme);return t.compile(t.classOf("[--\
x:0]",["dark"])).rules.some(({conditions:r,selectors:s})=>r.some(a=>nn(e,n,a))||s.some(a=>o.some(i=>a.replace(/["']/g,"").includes(i))))}function io({utilities:{compiler:e}},t){let n=e.version===4?e.prefix:
"";return`${n}dark:${t.slice(n.length)}`}function rr(e,t){let n=e.steps.filter(s=>!co(e,s)),o=e.readings().filter(({ratio:s})=>s>=L),r=(s,a)=>{let[i,c]=[e.name,s].map(l=>e.colorOf(l,a));return i!==void 0&&
c!==void 0&&De(i,c)<=tr};return lo(e,ao(t).plain,o.length>0?n:[]).find(s=>o.every(a=>r(s,a))&&e.mends(s,e.readings()))}function $t(e,t,n){let[{setup:o,name:r},{analysis:s}]=[e,t.box.scope],a=n?rr(e,s):
void 0;if(a)return`write ${h(a)}`;if(e.givesWay||!n&&ct(e).length===0)return;let i=({box:g})=>or(s,o,g.situation.environment),c=k(e.readings(),i),[l=[],u=[]]=[c.get(i(t)),c.get(!i(t))];if(u.length===0||
u.some(({ratio:g})=>g<e.floor))return;let d=e.steps.filter(g=>co(e,g)),f=n?e.classesWith(ct(e,!0)):[],p=n?lo(e,ao(s)[i(t)?"dark":"plain"],d):[],m=g=>[r,g].every(b=>sr(e.colorOf(b,t))),y=[...f,...p.filter(
m)].find(g=>e.mends(g,l))??Te(e,t,()=>l);if(y)return i(t)?`add ${h(io(o,y))}`:`write ${h(`${y} ${io(o,r)}`)}`}function sr(e){return e!==void 0&&me(e)<$e}var ir=5;function uo(e,t,n){let{box:o,ground:r,fixed:s}=e;if(t===r.veil?.declared)return`raise the opacity until the text reaches ${n}:1, or give it a solid colour`;if(r.veil&&!s)return`take the opaci\
ty away, and choose a pair that reaches ${n}:1 without it`;if(Kn(o)&&t.declaration.property==="color")return`${Hn(o)?.isUnset?`give it ${h('fill="currentColor"')}`:`write ${h("currentColor")} in its p\
lace`}, so that the drawing follows the text around it`;if(!s)return ar(e,t,n)??lr(e,t,n);let{utility:a,value:i}=t.declaration,c=h(a?.name??(t.through[0]?.name||t.value||i)),[l,u]=s==="text"?["text","\
background"]:["background","text"],d=C(o.situation.environment.theme);if(t.declaration.property==="color"!=(s==="text"))return`${c} follows the theme and the ${l} does not: use a ${u} colour that reac\
hes ${n}:1 on it in ${d} too`;let f=lt(e,t,n),p=f&&$t(f,e,!0);return`the ${u} follows the theme and ${c} does not: ${p??`use a ${l} colour that does, or give it a value for ${d}`}`}function mo(e,t,n){
let{box:o,ink:r,text:s,behind:a,fixed:i}=e,c=C(o.situation.environment.theme);if(i)return`give ${h(t)} a value for ${c} on which the text can be read`;let l=r.declared&&K(r.declared,o.scope.analysis).
some(({name:d})=>d===t),u=vt(s,a,n,d=>po(e,d),l?"text":"ground");return fo(e,u)}function fo({box:e,behind:t},n){return ot(e).some(r=>F(r.behind)!==F(t))?`in ${C(e.situation.environment.theme)} alone, ${n}`:
n}function ar({ink:e,ground:t,behind:n},o,r){let{color:s,declared:a}=e;if(!s||a!==o||t.veil||T({...s,alpha:1},n)<r)return;let i=o.declaration.utility?.name??"",c=i.replace(/\/[\d.[\]%]+(?=!?$)/,"");return c===
i?void 0:`write ${h(c)}, or choose another pair that reaches ${r}:1`}function lr(e,t,n){let{ink:o,ground:r,text:s,behind:a,isOfTheme:i}=e,c=lt(e,t,n),l=c&&Te(c,e),u=l?`write ${h(l)}`:c&&$t(c,e,!1);if(u)
return`${u}, or choose another pair that reaches ${n}:1`;let d=o.setter?.node!==r.painter?.node,f=r.painter&&R(r.painter).slice(1).some(I=>I.contenders("color").length>0),p=d||f?void 0:[o,r].find(({declared:I})=>I!==
t)?.declared,m=p?.file===t.file?lt(e,p,n):void 0,y=m&&Te(m,e);if(y)return`write ${h(y)} for ${h(p?.declaration.utility?.name??"")}, or choose another pair that reaches ${n}:1`;let[g,b]=[o,r].map(({declared:I})=>I?.
requirements.some(({kind:Ie})=>Ie==="branch"));if(b&&!g)return`give the text a colour for this arm that reaches ${n}:1, or change the arm's background`;let w=(r.declared?.match.states.length??0)>0&&ke(
s)<ke(a),x=t===r.declared&&!i&&!w?"ground":"text",j=vt(s,a,n,I=>po(e,I),d||i||w?x:void 0);return fo(e,j)}function po({box:e,ink:t,ground:n},{part:o,color:r}){let{declared:s}=o==="text"?t:n,a=_(e,s?.value);
if(!s||a?.alpha!==1||De(a,r)>ir)return;let i=K(s,e.scope.analysis).filter(({file:l})=>l.role==="judged"),c=i.find(({name:l})=>l.startsWith("--"))??i[0];return c&&`the token ${h(c.name)}`}var cr=4,ho=30;function Ce({text:e,behind:t}){return`${$(e)} ${$(t)}`}function dt(e,t){let n=ce(e,t.text).failures.flatMap(a=>{let{box:i,ink:c,culprit:l,ratio:u,size:d,certain:f,isStated:p,isOfTheme:m,
isUsual:y}=a,g=Yn(i)||mr(i)?t["non-text"]:d==="large"?t["large-text"]:t.text;if(l?.file.role!=="judged"||u>=g)return[];let b=i.via?.pseudoElement==="placeholder";if(b&&u>=ae)return[];let w=m&&c.declared?
K(c.declared,e).findLast(({file:I})=>I.role==="judged"):void 0,x=u<t["large-text"],v=i.situation.assumed.some(({kind:I})=>I==="state");if(!x&&!p&&(u>=cr||v||!(y||w)))return[];let j=f&&!b&&(x||p&&d==="\
small");return[{failure:a,culprit:l,token:w,floor:g,blocks:j,rank:Number(j)*4+Number(x)*2+Number(y&&!v)}]});n.sort((a,i)=>i.rank-a.rank||a.failure.ratio-i.failure.ratio);let o=k(ur(dr(n)),({culprit:a,
token:i})=>`${(i??a).file.path}\0${(i??a.declaration).start}`),r=new Set,s=({failure:{box:a,ink:i,ground:c,isUnused:l,isFarFetched:u,ratio:d},remark:{file:f}})=>u||!(i.certain&&c.certain)&&!H(a)&&ne(e,
f)||l&&(d>=t["large-text"]||r.size===r.add(f).size);return[...o.values()].flatMap(a=>{let i=[...k(a,({culprit:f})=>f.declaration).values()].flatMap(([f])=>f??[]),[c,...l]=i.map(f=>({failure:f.failure,
floor:f.floor,remark:St(f)})),u=a[0]?.token;if(!c)return[];let d={...u?At(u,c,l):c.remark,isWeak:s(c)};return[{...c,remark:d,isAtToken:u!==void 0,cases:a}]})}function dr(e){let t=k(e,({failure:o})=>o.
box.node),n=({culprit:o},{culprit:r})=>o.declaration.utility!==void 0&&r.declaration.utility!==void 0&&o.requirements.length<r.requirements.length;return e.filter(o=>!t.get(o.failure.box.node)?.some(r=>n(
r,o)&&Ce(r.failure)===Ce(o.failure)))}function ur(e){let t=new Map;return e.filter(({failure:{box:n,ink:o,ground:r,text:s,behind:a},culprit:i})=>{if(n.is.element)return!0;let l=[...[o,r].map(({declared:u})=>`${u?.
file.path}:${u?.declaration.start}`),$(s),$(a)].join("\0");return t.has(l)||t.set(l,i.declaration),t.get(l)===i.declaration})}function mr(e){let{attributes:t={},slot:n=!1}=e.is.element??{},o=/^(a|button)$/.
test(e.is.tag)&&Object.keys(t).some(i=>i.endsWith("aria-label")),r=R(e,ho+1),s=({is:i})=>i.element?.text.includes("\uE000")===!0;if(e.is.tag==="svg"||o&&Qe(e)===""&&!n&&!r.some(s)||/\b(icons?|symbols)\b/i.
test(e.inherited("font-family")?.value.split(",")[0]??""))return!0;let a=i=>H(i)||Wn(i)||i.is.element?.slot===!0;return r.length>1&&r.length<=ho&&!r.some(a)}function St({failure:e,culprit:t,floor:n,blocks:o}){
let{box:r,ink:s,ground:a,text:i,behind:c,ratio:l,size:u}=e,d=u==="unknown"&&l>=3?" unless the text is large":"",f=a.certain&&s.certain,p=f||e.certain?"puts":"most likely puts",m=e.certain&&!f?", and f\
ails whatever shows through":"";return{...A(t),subject:"contrast",cause:Ce(e),measure:-Math.floor(l*100),slack:Qn(l),steady:e.isUnused,tokens:ue([s,a].flatMap(({declared:y})=>y?.through.map(({name:g})=>g)??
[])).filter(y=>!ze(y)),verdict:o?"VIOLATION":"NEEDS_REVIEW",violation:`${h(r.is.label)} ${p} ${h($(i))} on ${h($(c))}${it(e)}, which is ${qt(l)} and below ${n}:1${d}${m}`,remedy:uo(e,t,n)}}function At({
name:e,file:t,anchor:n,start:o,end:r},s,a){let{remark:i,failure:c}=s,l=[s,...a].map(({remark:u})=>h(`${u.file.path}:${u.file.lines.position(u.start).line}`));return{...i,file:t,anchor:n,start:o,end:r,
subject:`contrast ${e}`,violation:`with this value of ${h(e)}, ${i.violation}; it reaches ${Be(ue(l),"and",3)}`,remedy:mo(c,e,s.floor)}}var fr=O((e,t)=>new Set(t?.facts.elements.map(({anchor:n})=>n)));function ut({box:e}){return e.is.element?.anchor??e.via?.block.anchor??""}function pr({failure:e}){return[Qe(e.box)||ut(e),Ce(e),it(e)].
join("\0")}function yo(e){let t=e.flatMap(o=>o.cases?.map(r=>({...r,fault:o}))??[]),n=k(t,({failure:o})=>o.box.scope.file);return new Map([...n].map(([o,r])=>[o,k(r,pr)]))}function go(e){return new Set(
e.map(({failure:t})=>t.box.node)).size}function bo(e,t,n){return fr(e,t).has(ut(n))}function wo(e,t,{base:n,head:o}){let r=yo(e),s=new Map;for(let[a,i]of yo(t)){let c=a&&S(n,a);for(let[l,u]of i){let d=r.
get(c)?.get(l)??[],f=k(d,({failure:m})=>ut(m)),p=d.filter(({failure:m})=>!bo(o,a,m));for(let{failure:m,blocks:y}of go(u)>go(d)?[]:u){let b=(f.get(ut(m))??(bo(n,c,m)?[]:p)).find(w=>w.blocks||!y);b&&s.set(
m,b.fault)}}}return({cases:a=[],failure:i})=>a.every(c=>s.has(c.failure))?s.get(i):void 0}function*xo(e,t,{base:n,head:o},r){let s=({anchor:f,subject:p},m)=>`${m}\0${f}\0${p}`,a=k(e,({remark:f})=>s(f,f.file.path)),i=f=>a.get(s(f,dn(n,f.file))),c=f=>{let p=m=>Math.abs((m.remark.measure??0)-
(f.measure??0));return i(f)?.reduce((m,y)=>p(y)<p(m)?y:m).remark},l=new Set(e.map(({remark:f})=>f.cause)),u=wo(e,t,{base:n,head:o}),d=k(t,f=>{let{failure:p,remark:m,isAtToken:y}=f,g=c(m),b=g!==void 0&&
!Ht(m,g)||u(f)!==void 0,w=y||b?void 0:Ot(p,n,o);return w&&`${w.file.path}\0${w.start}`});for(let f of d.get(void 0)??[]){let{failure:p,remark:m,isAtToken:y}=f,g=i(m),b=u(f)?.remark,w=g&&!y&&!b?ro(f,g,
n):void 0;if(w&&(yield{...St(w),subject:"contrast anew"}),w?.failure===p)continue;let{isUnused:x,box:v,culprit:j,ratio:I}=p,Ie=I<r["large-text"],Xo=!Ie&&!g&&l.has(m.cause);b?yield{...m,repeats:b}:x&&v.
is.element&&Ie&&j&&!Re(n,j)?yield{...m,verdict:"VIOLATION"}:yield Xo||oo(p,n,r.text)?{...m,verdict:"NEEDS_REVIEW"}:m}for(let[f,[p,...m]]of d){let y=f&&p&&Ot(p.failure,n,o);if(y){yield At(y,p,m);for(let{
remark:g}of[p,...m]){let b=c(g);b&&(yield{...g,verdict:b.verdict,measure:b.measure})}}}yield*hr(e,{base:n,head:o},r.text)}function*hr(e,{base:t,head:n},o){let{failures:r,guesses:s}=ce(n,o),a=k(e,({failure:c})=>c.
box.scope.file),i=k(r,({box:c})=>c.scope.file);for(let c of n.judged){let l=S(t,c),u=new Set(i.get(c)?.map(Ae));for(let{failure:d}of(l&&a.get(l))??[]){let f=Ae(d),p=u.has(f)?void 0:s(c).get(f)?.find(y=>at(
y,d)),m=d.culprit===d.ink.declared?p?.ink:p?.ground;m&&(yield{...m,subject:"contrast",verdict:"DORMANT"})}}}var yr=30;function*Tt(e){for(let{scope:t,boxes:n}of yt(e)){let{file:o,environments:r,isPage:s}=t,a=r.find(({theme:i})=>i.name==="dark");if(!(!a||s||we(e,o)||gr(e,t.entry)))for(let i of n.filter(xr)){let c=i.
assuming([],a),{element:l,label:u}=i.is;if(!l||!mt(c)||le(i)||!q(i).includes(a))continue;let d=Ye(c),[f]=d[0]?ve(d[0]).colors:[];if(!f||!d.every(kr))continue;let p=d.every(b=>xt(b)?.certain&&ve(b).undecided===
void 0),{anchor:m,start:y,end:g}=l;yield{file:o,anchor:m,start:y,end:g,subject:"uncolored",isWeak:!t.isComplete,verdict:p?"VIOLATION":"NEEDS_REVIEW",violation:`nothing around ${h(u)} colours its text \
in ${C(a.theme)}, so it is ${p?"":"most likely "}black on ${h($(f))}`,remedy:`give it a colour for that theme, or give ${h("body")} one`}}}}var gr=O((e,t)=>t.libraries().has("next-themes")&&!t.package.
files.some(({text:n})=>n.includes("enableColorScheme")));function*vo({base:e,head:t}){for(let{scope:n,boxes:o}of yt(t)){let{file:r}=n,s=S(e,r);if(!s||s.text===r.text||!P(s)||we(t,r))continue;let a=k(xn(
e,s).nodes.map(i=>U(i)),ko);for(let[i,c]of k(o,ko)){let l=a.get(i)??[];for(let[u,d]of l.length===c.length?c.entries():[]){let f=l[u],p=br(Rt(d),Rt(f))??wr(d,f);p&&(yield p)}}}}function ko({is:{element:e}}){
return[e?.component,e?.tag,e?.text].join("\0")}function Rt(e){let t=q(e).find(({theme:n})=>n.name==="dark");return t&&e.assuming([],t)}function br(e,t){let n=t?.computed("color"),o=t&&_(t,n?.value),r=e?.
is.element;if(!e||!r||!n||!o||!n.requirements.some(({kind:f})=>f==="theme"))return;let s=R(e,yr).some(f=>oe(f)&&mt(f))||e.is.tag==="svg",a=f=>mt(f)&&wt(ve(f));if(!s||T(o,je)<4.5||![e,...Ye(e)].every(a)||
le(e))return;let{anchor:i,start:c,end:l}=r,{utility:u,value:d}=n.declaration;return{file:e.scope.file,anchor:i,start:c,end:l,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`the text of ${h(e.is.
label)} was ${h($(o))} in ${C(e.situation.environment.theme)}, and after this change nothing is seen to colour it`,remedy:`restore ${h(u?.name??`color: ${d}`)}, unless a library colours the page's tex\
t`}}function wr(e,t){let[n,o]=[e.computed("color"),Rt(t)],r=o?.computed("color");if(!n||!o||!r||t.computed("color")||!oe(e)||n.value!==r.value)return;let s=[e,...Ye(e)].map(xt),[a]=s;if(!a||!s.every(l=>l&&
!l.certain&&l.ratio<ae)||le(e))return;let{utility:i,value:c}=r.declaration;return{...A(n),subject:"contrast",verdict:"NEEDS_REVIEW",violation:`the text of ${h(e.is.label)} was ${h($(a.text))} only in ${C(
o.situation.environment.theme)}, and after this change it is so on a pale ground too`,remedy:`restore ${h(i?.name??`color: ${c}`)} for that theme alone`}}function xr(e){return oe(e)&&(e.is.tag!=="div"||
Ze(e)!=="")}function mt(e){let{declared:t,color:n,undecided:o}=Dn(e);return!t&&n!==void 0&&o===void 0&&!e.inherited("color-scheme")}function kr(e){let t=ve(e);return mt(e)&&t.declared!==void 0&&wt(t)&&
vr(e)}function vr(e){let t=e;for(let s=e;s&&!s.node.isRoot;s=s.parent){if(jn(s)||!s.standing("color").certain)return!1;t=s}let{analysis:n,file:o,isPage:r}=t.scope;return r||Sn(n,o)?.kind==="mounted"}function Ct(e){let t=Qt(e).filter(({role:n})=>n==="judged");return[...k(t,n=>Ve(e,n)[0])].flatMap(([n,o])=>{let[r,{length:s}]=[o.at(-1),tn(e,n)];return!r||s<=ht?[]:[{file:r,anchor:"",start:0,end:0,subject:"\
themes",verdict:"UNJUDGEABLE",violation:`there are ${s} themes, and text was measured in only the first ${ht}`,remedy:"check the later themes in review, or on a rendered page"}]})}var Or=/^([\w-]+\.)?[$@][\w-]+$/,$r=7;function*Et(e){let t=e.judged.filter(({facts:n})=>n.programs.length>0);for(let n of z(e,t,({kind:o})=>o==="style")){let o=[he(n.block,/^color$/),he(n.block,/^background(-color)?$/)],
r=o.find(u=>u&&Or.test(u.value)),s=o.find(u=>u?.value.startsWith("var("));if(!r||!s||Ar(e).has(r.value))continue;let[a,...i]=Ue(e,n).filter(u=>tt(e,u));if(!a||fe(e,{...n,declaration:r},a).text!=="\uE000")
continue;let c=u=>Pe(fe(e,{...n,declaration:s},u).text),l=c(a);for(let u of i){let d=c(u);if(!(l?.alpha!==1||d?.alpha!==1||T(l,d)<$r)&&!Sr(n,u,e)){yield{...A({...n,declaration:s}),subject:"contrast",verdict:"\
NEEDS_REVIEW",violation:`${h(n.block.label)} pairs ${h(r.value)}, which could not be read, with ${h(s.value)}, which turns from ${h($(l))} to ${h($(d))} in ${C(u.theme)}: no fixed colour goes with bot\
h`,remedy:"use two colours that both follow the theme, or two that both stay"};break}}}}function Sr(e,t,n){let o=M(e,n)[0]?.assuming([],t);return["color","background-color"].some(r=>o?.computed(r)?.block!==
e.block)}var Ar=O(e=>{let t=({property:n,value:o})=>/^[$@]/.test(n)&&o.includes("var(");return new Set(ln(e,e.files,t).map(({declaration:n})=>n.property))});var $o={color:"text","background-color":"background",...Object.fromEntries(On.map(e=>[`border-${e}-color`,"border"])),"caret-color":"caret"},Rr=.18;function Tr(e,t){return q(e).map(n=>{let o=e.assuming(
[],n),r=o.computed(t);return{environment:n,box:o,declared:r,color:_(o,r?.value)}})}function Oo(e,t){let n=({kind:o,declarations:r})=>o==="style"&&r.some(({property:s})=>/^((background|border(-[a-z]+)?)(-color)?|(caret-)?color)$/.
test(s));return k(Q(e,t).filter(n),({anchor:o,label:r,conditions:s})=>[o,r,...s].join("\0"))}function*So({base:e,head:t},n){for(let o of t.judged){let r=S(e,o);if(!r||r.text===o.text||we(t,o))continue;
let s=Oo(e,r);for(let[a,i]of Oo(t,o)){let c=s.get(a);for(let[l,u]of c?.length===i.length?i.entries():[]){let[d]=M({file:o,block:u},t),[f]=M({file:r,block:c?.[l]??u},e);!d||!f||le(d)||(yield*Cr({file:o,
block:u},d,f,n))}}}}function*Cr(e,t,n,o){let r=new Set;for(let s of Object.keys($o))for(let a of t.contenders(s)){let{block:i,declaration:c}=a;if(i!==e.block||o.has(c)||r.has(c.start))continue;let l=xe(
t,a).computed(s);if(l?.declaration!==c)continue;let[u=[],d=[]]=[t,n].map(p=>Tr(xe(p,a),s)),f=Er(l,u,d,s);f&&(r.add(c.start),yield f)}}function Er(e,t,n,o){let r=t[0]?.color;if(!r||r.alpha<1||t.some(({
color:w})=>!w||F(w)!==F(r)))return;let s=w=>/^(background-)?color$/.test(o)&&Ir(w),a=({environment:w})=>n.find(x=>x.environment.theme.name===w.theme.name),i=w=>o==="background-color"&&me(r)<$e&&w.environment.
theme.scheme==="dark"==ke(r)>Rr&&w.box.computed("color")?.value===a(w)?.box.computed("color")?.value,c=new Set(n.map(({declared:w})=>w?.value)).size>1,l=t.find(w=>{let x=a(w)?.color,v=x&&Ge(x,w.environment.
theme.scheme==="dark"?je:Ut);return c&&v&&T(v,r)>=L&&(i(w)||!s(w))}),u=n[0]?.color?void 0:n[0]?.declared?.declaration,d=u?.value.match(/--[\w-]+/)?.[0]??(u?.value.includes("\uE000")?u.utility?.step:void 0),
f=d!==void 0&&me(r)<$e&&t.some(({environment:w})=>w.theme.scheme==="dark")&&!t.every(s);if(!l&&!f)return;let p=l&&a(l),m=p?.color?`was ${h($(p.color))} in ${C(p.environment.theme)}`:`came from ${h(d??
"")}`,{utility:y,value:g,property:b}=(p?.declared??n[0]?.declared??e).declaration;return{...A(e),subject:`unthemed ${o}`,verdict:"NEEDS_REVIEW",violation:`the ${$o[o]} of ${h(e.block.label)} ${m}, and\
 this change makes it ${h($(r))} in every theme`,remedy:`restore ${h(y?.name??`${b}: ${g}`)}, unless ${o==="background-color"?"it is meant to look the same in every theme":"the background is fixed too"}`}}
function Ir({box:e}){let t=nt(e).filter(({certain:n,ink:o,ground:r})=>n||[o.setter,r.painter].every(s=>s&&!s.node.isRoot));return t.length>0&&t.every(({ratio:n})=>n>=L)}function Ao(e,t,n){let o=Pe(pe(e,t,n)?.text??"",t.theme.scheme);return o?.alpha===1?o:void 0}function*Ro(e,t){let{base:n,head:o}=e;for(let r of o.judged){let s=S(n,r);if(!(!s||s.text===r.text))for(let a of new Set(
on(n,s).map(({variable:i})=>i))){let c=a.startsWith("--")&&!t.has(a)&&Kt(o).byName.has(a)?Br(a,r,s,e):void 0;c&&(yield c)}}}function Br(e,t,n,{base:o,head:r}){let[s,...a]=ee(r,t),i=a.find(g=>g.entry===
s.entry&&g.theme.scheme!==s.theme.scheme&&tt(r,g));if(!i)return;let[c,l]=[s,i].map(g=>Ao(r,g,e)),[u,d]=[s,i].map(({theme:g})=>{let b=ee(o,n).find(w=>w.theme.name===g.name);return b&&Ao(o,b,e)});if(!c||
!l||!d||!u||F(c)!==F(u)||F(l)!==F(c)||T(d,l)<L)return;let[f,p]=pe(r,i,e)?.through??[],m=p!==void 0&&n.text.includes(t.text.slice(f?.start,f?.end));if(!f||m||f.file.role!=="judged")return;let y=C(i.theme);
return{...f,subject:`unthemed ${e}`,verdict:"NEEDS_REVIEW",violation:`${h(e)} was ${h($(d))} in ${y}, and this change leaves it ${h($(l))} there, as in the default theme`,remedy:`give it a value for ${y}\
, unless what it is paired with is fixed too`}}var Fr={violation:"no token document declares which pairings carry text",remedy:`list them under ${h('$extensions["org.parley.pds"].pairings')} as ${h("{text, on, kind}")}`},To=E({name:"declared-contr\
ast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:D().min(1).
default(4.5),"large-text":D().min(1).default(3),"non-text":D().min(1).default(3),rules:N().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:Fr,*run(e,{rules:t,...n}){for(let o of e.judged)yield*kt(o,n,e);t&&(yield*[...dt(e,n).map(({remark:o})=>o),...Tt(e),...Et(e),...Oe(e),...Ct(e)])},*compare({base:e,head:t},{
rules:n,...o}){for(let i of t.judged)yield*kt(i,o,t);if(!n)return;let r=[...vo({base:e,head:t}),...Tt(t)];yield*[...new Map(r.map(i=>[`${i.file.path}\0${i.start}`,i])).values(),...Et(t),...Oe(t),...Ct(
t)];let s=dt(t,o),a=s.flatMap(({failure:{ink:i,ground:c}})=>[i.declared,c.declared]);yield*So({base:e,head:t},new Set(a.flatMap(i=>i?.declaration??[]))),yield*Ro({base:e,head:t},new Set(s.flatMap(({remark:i})=>i.
tokens??[]))),yield*xo(dt(e,o),s,{base:e,head:t},o)}});var Mr=/^(all|outline.*|box-shadow)$/;function*Co(e){for(let t of te(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:o}=t;if(!n.selectors.some(a=>/focus/i.test(a)))
continue;let r=Ke(e,t).find(({alternative:a})=>a.subject.states.some(Ne)),s=_t(We(o.value)).some(a=>a.type==="ident"&&Mr.test(a.name));!r||!(o.property.startsWith("transition")?s:st(o).length>0)||(yield{
...A(t),subject:"animated",verdict:"VIOLATION",violation:`${h(G(r))} animates its focus indicator with ${h(`${o.property}: ${o.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var Eo=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,Nr=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
Wr=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Lr=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,jr=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/,
Dr=Je(({is:e,node:{sources:t,attributes:n},scope:o})=>{let[r]=t;return pt(n.inert)||e.tag==="fieldset"&&pt(n.disabled)||r!==void 0&&yn(o.analysis,r.file,r.file.facts.elements[r.index]?.tag??"")});function Io(e,t){
let{selector:n,pseudoElement:o}=t;if(o||e.is.tag==="iframe"||Wr.test(n)||e.is.tag==="a"&&Gt(t.alternative.subject.negated).includes("[href]")||Lr.test(n.replace(/:not\([^)]*\)/g,"")))return"never";if(!e.
is.element){if(t.block.scoped&&e.is.classes.length>0&&!t.block.written)return"never";let s=_r(t),a=t.block.scoped&&t.file.format.reader==="markup"&&!/:(:v-|:ng-)?(deep|global|slotted)/.test(n);return s===
"certain"&&a||s==="never"&&Pr(e)?"perhaps":s}if(e.parent&&Dr(e.parent))return"never";let r=rt(e.node);return r===void 0?It(e).some(se)?"perhaps":"never":r&&!Vr(e)?"certain":"never"}function It({node:e}){
return e.sources.flatMap(({file:n,index:o})=>n.facts.elements[o]??[]).flatMap(({tag:n,parent:o,component:r=""},s)=>s===0&&o===-1?[n,r]:[n])}var Gr=O(e=>{let t=new Map;for(let{all:n}of kn(e))for(let o of n)
for(let r of o.is.classes)Fe(t,r,o);return t});function Pr({is:e,scope:t}){return Gr(t.analysis).get(e.classes[0]??"")?.every(o=>V(o.is.tag)&&rt(o))??!1}function _r({selector:e,block:t,alternative:{subject:n}}){
let{tag:o,keys:r,states:s}=n,a=s.some(d=>Ne(d)&&d!=="focus-within");if(r.includes("[tabindex=-1]")||e.includes("\uE000"))return"never";if(Pt(n)||r.some(d=>jr.test(d))||V(o??""))return"certain";if(o!==
void 0&&!o.includes("-"))return"never";let i=r.some(d=>d.startsWith(Me)),c=(i?[t.label.replace(/[:[].*/,"")]:r).map(X);if(c.some(d=>Eo.test(d.replace(/-variants$/,""))))return"never";let l=c.some(d=>se(
d)&&!Nr.test(d)),u=i||r.every(d=>d.startsWith("[data-"));return!l&&!a?"never":u?"perhaps":"certain"}function Vr(e){let{is:t,node:n,children:o}=e;if(V(t.tag))return!1;let r=Object.keys(n.attributes).some(
a=>/click/i.test(a))||se(n.attributes.role??""),s=R(e,30).some(a=>a!==e&&(a.is.element?.slot||rt(a.node)));return o.length>3||!r&&s||t.classes.some(a=>Eo.test(X(a)))}var zr=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*Bo({nodes:e,focus:t}){for(let{node:n,fault:o,by:r}of t){let{tag:s,attributes:a={}}=e[n]??{},i=h(B(e,n));if(!He(e,n))if(o===
"covered"){let c=r===void 0?"something":h(B(e,r));yield{node:r??n,blame:[{node:r??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${c} wholly covers ${i} while that h\
as focus`,remedy:`set ${h("scroll-padding")} on the page to clear it, or leave room for it`}}else if(o==="unmeasured"){let c=`whether ${i} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:c,remedy:"tab to it and look"}}else{let c=s==="textarea"||"contenteditable"in a||s==="input"&&!zr.test(a.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(l=>({node:n,property:l,state:"focus"})),verdict:c?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${c?" but the caret":""} changes when ${i} takes keyboard focus`,remedy:`add a ${h(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var Ur=/^(on:?|@|v-on:|x-on:|\(|while)focus(in)?(\W|$)/,qr=/^mat-?[a-z-]*(button|fab)$/,Hr=/focus-within:|has-\[?:?focus/,Kr=/data-\[?focus/,Yr=10,Xr=/\[(data|aria)-(selected|highlighted)/,Jr=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,
Fo=/(input|textarea)(__control|[-_]+field)?$/i,Zr=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function Bt(e){return e.replace(/(?<=.)[-_].*/,"")}function ft({declarations:e}){
return e.some(({property:t,value:n})=>!(t.startsWith("outline")&&/^(none|0)/.test(n)))}var Qr=O(({files:e})=>{let t=new Map;for(let n of e.filter(P).flatMap(({facts:o})=>o.blocks))if(ft(n))for(let o of n.
selectors.filter(r=>/focus/i.test(r)))for(let r of o.match(/(?<=\.)[\w-]+/g)??[])Fe(t,Bt(r),n);return t});function Mo(e){let{node:t,scope:n}=e,o=t.parent?.hasOpenList===!0&&Hr.test(n.file.text);return t.
hasUnknownClasses||t.hasOpenList||Ln(e)||o}function No(e,t){let{node:n,is:o,scope:r,matches:s}=e;if(Xr.test(t.selector)||ss(r.analysis,t.file).has(t.selector)||R(e,Yr).some(m=>m.is.classes.some(y=>Kr.
test(y)))||Object.keys(n.attributes).some(m=>Ur.test(m))||Object.keys(n.attributes).some(m=>qr.test(m))||es(e)||rs(r.analysis,t.file).has(Ft(t.selector))||!o.element&&os(r.analysis,t.file).has(Ft(t.selector)))
return!0;let a=t.alternative.compounds.flatMap(({keys:m})=>m.filter(y=>y.startsWith(".")).map(y=>y.slice(1))),i=new Set(s.filter(ie).map(({block:m})=>m));if(e.computed("box-shadow")?.declaration.when?.
some(({arm:m})=>m===!0)&&e.contenders("box-shadow").some(m=>ie(m.match)))return!0;let l=new Set(t.block.selectors.map(m=>/:focus|focus/i.exec(m)?.[0].toLowerCase()));if(l.size===2&&!l.has(void 0)&&he(
t.block,/^(box-shadow|border|background)/))return!0;let u=new Set(o.element&&r.file.facts.moduleKeys.map(({name:m})=>X(m))),d=m=>!i.has(m)&&!Jt(m.selectors).some(y=>u.has(X(y)));if(ts(r.analysis,t).some(
d)||o.classes.some(m=>Jr.test(m)&&!bn(r.analysis,r.file,m)))return!0;let f=o.element?o.classes.map(Bt):[...a.map(Bt),...a.length>0?["focus"]:[]],p=({selectors:m})=>!o.element||m.some(y=>/focus-within|[^:]focus+ed|[.-]focus\b/.
test(y));return f.some(m=>Qr(r.analysis).get(m)?.some(y=>!i.has(y)&&p(y)))}function es(e){let{analysis:t,file:n}=e.scope;if(!/^(input|select|textarea)$/.test(e.is.tag))return!1;let o=Z(t,n).some(({utilities:s,
file:a,config:i})=>{let c=[a,i].some(l=>/\bstrategy: ["']?class/.test(l?.text??""));return s.makesCss(s.classOf("form-select"))&&!c}),r=e.contenders("--tw-ring-shadow").length>0||e.contenders("--tw-ri\
ng-color").some(({declaration:s})=>s.value==="transparent")||e.contenders("box-shadow").some(({declaration:s})=>!s.value.includes("--tw-ring-shadow"));return o&&!r}function ts(e,{file:t,block:n}){return(n.
written==="template"&&(t.text.includes(":host")||t.facts.imports.some(({specifier:s})=>/^lit(-element)?$/.test(s)))?[t,...Yt(e).get(t)??[]]:n.scoped&&t.format.reader==="styles"?[t]:[]).flatMap(s=>ns(e,
s))}var ns=O((e,{facts:t})=>t.blocks.filter(n=>ft(n)&&n.selectors.some(o=>/:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.test(o)))),os=O((e,{facts:t})=>{let n=t.blocks.flatMap(o=>o.selectors);return new Set(
n.flatMap(o=>/^.*?:focus\S*(?= )/.exec(o)?.map(Ft)??[]))}),rs=O((e,{facts:t})=>{let n=t.blocks.filter(ft).flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^(.+)\.[\w-]*focus(ed)?$/.exec(o)?.[1]??[]))}),
ss=O((e,{facts:t})=>{let n=r=>r.conditions.some(s=>/^@include.*focus/i.test(s))&&ft(r),o=t.blocks.filter(n).flatMap(r=>r.selectors);return new Set(o.map(r=>r.replace(/::?(before|after)$/,"")))});function Ft(e){
return e.replace(/:focus(-visible|-within)?/g,"").replace("()","")}function Wo(e,{block:t,alternative:{compounds:n,subject:o}}){let{is:r}=e,s=r.element?r.tag===""&&It(e).some(c=>Fo.test(c)):(r.tag===""||
r.tag==="input")&&Fo.test(e.node.is.label.replace(/^input/,"")||t.label),a=!r.element&&r.tag==="input"&&o.keys.length===0&&n.length===1;return!(Vn(e)||s)||a||!r.element&&Zr.test(`${r.label} ${t.label}`)?
void 0:(e.computed("border-top-width")!==void 0||e.scope.isReset||!/^(input|textarea|)$/.test(r.tag))&&Cn(e).length===0?"bare":"framed"}var is=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,jo=E({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({animated:N().default(!1),caret:N().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:[
"focus"],look:Bo,run:(e,t)=>Lo(e,void 0,t),compare:({base:e,head:t},n)=>Lo(t,e,n)});function*Lo(e,t,{animated:n,caret:o}){let r=z(e,e.judged,as).flatMap(s=>Rn(e,s).flatMap(a=>ls(a,s.block,o,t)??[]));for(let s of k(
r,({culprit:a})=>`${a.file.path}\0${a.declaration.start}`).values()){let a=s.filter(l=>l.certain),[i,...c]=a.length>0?a:s;i&&(yield ds(i,c,e))}yield*Oe(e),n&&(yield*Co(e))}var Mt="--tw-ring-color";function as({
kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:o})=>/^(all|outline(-(style|width|color))?)$/.test(o))&&!t.some(o=>is.test(o))}function ls(e,t,n,o){let r=e.via??e.matches.find(
v=>v.block===t),s=r?Io(e,r):"never";if(!r||s==="never")return;let a=r.requirements.filter(({kind:v})=>v!=="state"),i=U(e.node,q(e)[0]).assuming(a),c=i.assuming(Tn(e.node).flatMap(wn)),l=zn(c),u=c.is.tag===
"input"&&Bn(c)===0;if(l?.block!==t||u||qn(c,i))return;let d=Wo(i,r),f=No(i,r),p=f||Mo(i);if(n&&(d==="bare"||d&&p)||p&&(s==="perhaps"||e.is.element&&!V(e.is.tag)))return;let m=d==="bare"||n&&d!==void 0,
y=s==="certain"&&!p&&!m,{element:g}=e.is,b=y&&(Zn(e.scope.analysis,e.scope.file,g)||vn(e)),w=g!==void 0&&o!==void 0&&b&&!Re(o,l),x=c.contenders("outline-style").some(({declaration:v,requirements:j})=>v.
start!==l.declaration.start&&/^(none|0)\b/.test(v.value)&&c.situation.meets(j)==="yes");return{...cs(c,l),hasCaret:m,unseenRing:Un(c,i),isOneOfMany:x,isUnused:b,isUnlikely:f,certain:y&&(!b||w)}}function cs(e,t){
let[n,o]=[e.computed("box-shadow"),e.computed(Mt)];if(n!==void 0&&ie(n.match)&&n.declaration.utility?.step!=="0"&&o?.value==="transparent"&&o.file.role==="judged")return{culprit:o,outranked:void 0};for(let s of[
"box-shadow","outline-style"]){let a=s==="box-shadow"?e.computed(s):t,i=e.contenders(s).find(({match:c,declaration:l,requirements:u})=>l.start!==a?.declaration.start&&ie(c)&&!c.selector.includes(":-mo\
z-")&&!/^(none|0)$|transparent/.test(l.value)&&e.situation.meets(u)==="yes");if(i&&a?.file.role==="judged")return{culprit:a,outranked:i.match}}return{culprit:t,outranked:void 0}}function ds(e,t,n){let{
culprit:o,unseenRing:r}=e,s=Be(ue([e,...t].map(l=>h(G(l.culprit.match)))),"and",3),{tag:a,keys:i}=o.match.alternative.subject,c=["box-shadow",Mt].includes(o.declaration.property);return{...A(o),subject:a===
void 0||o.block.element!==void 0?"outline":`outline ${a}`,measure:i.length>0?1:2,cause:"outline",steady:[e,...t].some(({isUnused:l})=>l),isWeak:[e,...t].every(({isUnlikely:l,hasCaret:u})=>l||u&&ne(n,o.
file)),verdict:e.certain?"VIOLATION":"NEEDS_REVIEW",violation:r?`the focus ring of ${s} is ${h($(r))}, as the ground around it is`:`the focus ${c?"ring":"outline"} is removed from ${s}, and ${us(e)}`,
remedy:ms(e)}}function us({hasCaret:e,outranked:t,certain:n}){return e?"only the caret shows focus":t?`this outranks the one that ${h(G(t))} draws`:n?"nothing shows focus in its place":"if the keyboar\
d reaches it nothing here shows focus"}function ms({culprit:e,isOneOfMany:t,unseenRing:n}){let{match:o,declaration:r}=e;if(n)return"give the ring a colour that stands out from that ground";if(r.property===
Mt)return"give the ring a colour that stands out from its ground";if(o.isInline&&o.block.written!=="system")return`take ${h(r.property)} out of the element's own style${t?`, and give it a rule for ${h(
":focus-visible")}`:""}`;if(r.value.includes("--tw-outline-style"))return`add ${h("focus-visible:outline-solid")}`;let s=h(fs(e));return o.states.includes("focus-visible")?`${t?"":"delete the removal,\
 or "}write ${s} in its place`:t||r.property==="all"?`add ${s}`:`delete the removal, or add ${s}`}function fs({match:{selector:e},declaration:t}){if(t.utility)return"focus-visible:ring-2";let n=e.includes(
Me)?"&":e.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/,"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var Do=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,Go=/^(opacity|visibility|.*color|fill|stroke|background|(box|text)-shadow|filter|outline.*|animation-timing-function)$/,
ps=5,hs=16,Po=/^(-\w+-)?(animation|display$|visibility$)/,_o=E({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["st\
yles","markup"],needsUse:!0,isLocal:!0,options:()=>({fades:N().default(!1),brief:N().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:ys,
*run(e,{fades:t,brief:n}){let o=new Set;for(let r of te(e,s=>s.includes("animation"))){let{block:s,declaration:a}=r,i=a.property.startsWith("-")&&$s(s);if(s.kind!=="style"||Se(s)!=="all"||i)continue;let c=M(
r,e);if(c.length===0)continue;let l=st({...a,value:cn(e,r)}).filter(g=>gs(g,Jn(e,r.file,g),t)),u=l.length>0&&!ks(e,s)&&!xs(e,Ve(e,r.file)[0]),d=g=>(n||!vs(xe(g,r)))&&Ss(g,r),f=u?c.find(d):void 0,p=r.file.
facts.elements[s.element??-1]??a;if(!f||o.has(p))continue;o.add(p);let[m=""]=l,y=a.utility?`motion-safe:${a.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...A(r),subject:"\
animation",cause:"animation",isWeak:ne(e,r.file)&&Os(f),verdict:"VIOLATION",violation:`${h(s.label)} runs ${m?`the animation ${h(m)}`:"an animation"} for people who asked for less motion too`,remedy:a.
utility?`write ${h(y)}`:`add ${h(y)} to it, or one such rule for every element`}}}});function*ys({purpose:e,nodes:t,animations:n},{fades:o}){for(let{node:r,name:s,properties:a}of e==="still"?n:[]){let i=W(
t,r).slice(0,3).flatMap(l=>[t[l]?.attributes.class,t[l]?.attributes.role]),c=a.every(l=>Go.test(l));t[r]?.style.visibility!=="visible"||c&&!o||Do.test(`${s} ${i.join(" ")}`)||(yield{node:r,blame:[{node:r,
property:"animation-name"}],verdict:s?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${h(B(t,r))} goes on ${s?`running the animation ${h(s)}`:"moving by script"} when the browser asks for r\
educed motion`,remedy:s?`set ${h("animation: none")} under ${h("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${h("(prefers-reduced-motion: no-prefe\
rence)")} matches`})}}function gs(e,t,n){return t.some(({block:o})=>Se({...o,conditions:o.conditions.slice(0,-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:o})=>o.declarations.
some(({property:r})=>!Go.test(Dt(r))))}var bs=O(e=>{let t=z(e,e.files,n=>Se(n)==="reduced");return new Set(t.flatMap(({block:n})=>n.declarations.map(({property:o})=>o)))}),ws=O(e=>z(e,e.files.filter(P),
({selectors:t,declarations:n})=>t.some(o=>/reduced?-?motion\S* \*/i.test(o))&&n.some(({property:o})=>Po.test(o))));function xs(e,t){return ws(e).some(({file:n})=>t.load(n))}function ks(e,{declarations:t}){
return t.some(({property:n,value:o})=>n===jt?/motion/i.test(o):n.includes("animation")&&_e(o).some(({name:r})=>bs(e).has(r)))}function vs(e){let[t="",n=""]=["duration","iteration-count"].map(i=>e.computed(
`animation-${i}`)?.value),o=i=>We(i).filter(c=>c.type==="number"),r=o(t).find(({unit:i})=>i.endsWith("s")),s=(r?.value??0)/(r?.unit==="ms"?1e3:1),a=o(n).find(({unit:i})=>i==="")?.value??1;return!/\binfinite\b/.
test(n)&&s*a<=ps}function Os(e){let t=bt(e,"width")===void 0&&Xe(e)?e.parent:e;return["width","height"].every(n=>((t&&bt(t,n))??1/0)<=hs)}function $s({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.
test(t))}function Ss({matches:e},{file:t,block:n,declaration:o}){let r=e.filter(i=>Se(i.block)==="reduced"),s=i=>r.some(c=>c.block.declarations.some(({property:l})=>i.test(l)));return s(Po)?!1:r.length>
0&&!s(/transition|scroll|transform|^--/)||!Do.test(`${Wt(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${o.value}`)}var Vo=E({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:o}){let r=t.filter(({tag:p})=>p==="html"||p==="body"),s=r.map(({style:p})=>p["overflow-x"]).find(p=>p!=="visible");if(e!=="narrow")return;let a=s==="hidden"||s==="clip",i=r.some(({attributes:p})=>p.
dir==="rtl"),c=({x:p,width:m})=>m===0?0:i?-p:p+m-n.width,l=p=>p?c(ye(p.box,{...p.clip,x:i?-1e6:p.clip.x})):0,u=({lines:p,style:m})=>m["overflow-x"]==="visible"?Math.max(0,...p.slice(0,1e3).map(c)):0,d=[
...t.entries()].filter(([p,m])=>{if(Math.max(l(m),u(m))<.5)return!1;let y=W(t,p).slice(1).flatMap(b=>t[b]??[]),g=b=>!r.includes(b)&&(b.style["overflow-x"]??"visible")!=="visible";return!y.some(b=>l(b)>=
.5||g(b))&&![m,...y].some(({style:b})=>b.position==="fixed")}),f=t.findIndex(({tag:p})=>p==="body");for(let[p,m]of d.length>0?d:[...t.entries()].slice(f,f+1)){let y=Math.round(Math.max(l(m),u(m)))||o-
n.width,{x:g,width:b}=m.box;if(a&&(d.length===0||g>=n.width||g+b<=0||m.style.position==="absolute"||be(t,p)===""))continue;let w=u(m)>0&&(l(m)<.5||m.style.display==="inline");yield{node:p,blame:As(t,p,
w),verdict:a?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:B(t,p),violation:`at ${n.width} px the page ${a?"is cut off":"scrolls sideways"}: ${w?"the text of ":""}${h(B(t,p))} stands out by ${y} p\
x`,remedy:Rs(m,w)}}}});function As(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:o=-1,box:r}=e[t]??{},s=qe(e,t).find(a=>/^(img|pre|video|iframe)$/.test(e[a]?.tag??"")&&(e[a]?.box.width??
0)>(r?.width??0)*.8);return[...["min-width","width"].map(a=>({node:t,property:a,except:/^(0|0px|auto|100%|initial)$/})),...e[o]?.style.display?.includes("grid")?[{node:o,property:"grid-template-column\
s"}]:[],...s===void 0?[]:[{node:s,property:"width"}]]}function Rs({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${h("overflow-x: auto")}`:t?`let it wrap, with ${h("o\
verflow-wrap: anywhere")}`:`let it shrink with ${h("max-width: 100%")}, or let its row wrap`}var Ts=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${h("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${h("<label>")} to it, or give it an ${h("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${h("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${h("alt")}, or write ${h('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${h("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${h("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${h('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${h("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${h("lang")} attribute`}],zo=E({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:zt(Vt()).default([])}),*look({nodes:e,axe:t,view:n},{rules:o}){for(let r of t){let{node:s,rule:a,help:i,detail:c}=r;if(!o.includes(a)||Es(e,r))continue;let[l,u]=[e[s]?.text,
h(B(e,s))],d=Ts.find(m=>m.rules.test(a)),f=d?.fault??`fails: ${h(c||i,160)}`,p=Cs(r);yield{node:s,blame:p,isOfMarkup:p.length===0,verdict:"VIOLATION",subject:a,violation:`${l?`${h(l,32)} in `:""}${u} ${f}${hn(
n)} (axe-core's ${h(a)})`,remedy:d?.remedy??`mend the markup: ${Nt(i).replace(/^[A-Z](?=[a-z])/,m=>m.toLowerCase())}`}}}});function Cs({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function Es(e,{rule:t,node:n}){let o=({visible:r,attributes:s},a)=>r&&/^((alert)?dialog|menu|listbox)$/.test(s.role??"")&&!W(e,a).includes(n)&&W(e,a).
some(i=>/absolute|fixed/.test(e[i]?.style.position??""));return t==="aria-hidden-focus"&&e.some(o)}var de=.05,Uo=E({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:D().positive().default(24),spacing:Le(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:o}){if(t!=="main")return;let r=e.flatMap((i,c)=>fn(i)&&i.visible&&!He(e,c)?[{at:c,node:i,area:Is(
e,c)}]:[]),s=({width:i,height:c})=>Math.min(i,c)<n-de,a=(i,{x:c,y:l,width:u,height:d})=>{let[f,p]=[c+u/2,l+d/2],m=mn({x:f,y:p,width:0,height:0},n/2-de);return r.every(({at:y,area:g})=>{if(y===i)return!0;
let b=Math.hypot(g.x+g.width/2-f,g.y+g.height/2-p);return ge(ye(m,g))===0&&!(s(g)&&b<n-de)||W(e,i).includes(y)})};for(let{at:i,node:c,area:l}of r){if(!s(l)||Math.min(l.width,l.height)<=2||Fs(e,i)||Ms(
c))continue;let u=l.width>=n||/[\p{L}\p{N}]{2}/u.test(be(e,i))||Bs(c);if((o==="all"||o==="text"&&u)&&a(i,l))continue;let d=["height","width"].filter(p=>l[p]<n-de),f=c.style.display==="inline"?"display\
: inline-block; ":"";yield{node:i,blame:d.map(p=>({node:i,property:p,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:B(e,i),measure:Math.round(n-Math.min(l.width,l.height)),
violation:`${h(B(e,i))} is a target of ${Math.floor(l.width+de)} by ${Math.floor(l.height+de)} px, and needs ${n} by ${n}`,remedy:`give it ${h(f+d.map(p=>`min-${p}: ${n}px`).join("; "))}, or padding`}}}});
function Is(e,t){let n=a=>{let i=[a,...qe(e,a)].flatMap(c=>{let l=e[c];return l&&l.style.visibility==="visible"?[ye(l.box,l.clip)].filter(u=>ge(u)>0):[]});return i[0]?[un(i[0],i)]:[]},o=e[t]?.tag==="i\
nput"?pn(e,t).filter(a=>e[a]?.tag==="label"):[],r=[t,...o].flatMap(n),s=({width:a,height:i})=>Math.min(a,i);return r.sort((a,i)=>s(i)-s(a)||ge(i)-ge(a))[0]??{x:0,y:0,width:0,height:0}}function Bs({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function Fs(e,t){let n=W(e,t),o=n.findIndex(r=>!/^(inline|contents)/.test(e[r]?.style.display??""));return be(e,t)!==""&&n.slice(1,o+1).
some(r=>/[\p{L}\p{N}]/u.test(e[r]?.text??""))}function Ms({tag:e,attributes:{type:t=""},style:n,box:o}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
o.width===13&&o.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&o.width>=24&&o.height>=(t==="range"?16:19)}var Ns=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,Ws=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,Ls=/desc|text|note|terms|hint|help|message/i,
js=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[Ds,qo]=[2,20],Gs=Je(({is:e})=>Ns.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function Ps(e,t){if(Mn(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=Nn(e);if(/\bcode\b/.test(n))return;if(js.test(n))return t<10?"interface":void 0;if(Gs(e)||Ws.test(n)||et(e))return"interface";if(!e.is.element)return t<11||re(e)>qo||Ls.test(
n)?"running":void 0;let o=re(e);return o>qo?"running":o>=Ds||Ze(e)!==e.is.element.text?"interface":void 0}function Ho(e,t,n,o){for(let r of M(e,o)){let{pixels:s,declared:a}=gt(r);if(s===void 0||s>=n||
a?.declaration!==e.declaration)continue;if((r.is.element?R(r).filter(c=>oe(c)&&gt(c).declared===a):[r]).some(c=>Ps(c,s)===t))return Math.round(s*100)/100}}var _s=4,Ko=30,Vs=10,zs=1.5,Us=/^(body|p|blockquote|article|button|input|select|textarea)$/,qs=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,Hs=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
Yo=E({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({floor:D().positive().
default(12),"prose-floor":D().nonnegative().default(0),labels:N().default(!0),role:Le(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{
labels:!0},*run(e,{floor:t,"prose-floor":n,labels:o,role:r}){for(let s of te(e,a=>a==="font-size"||a==="font")){let{block:a,declaration:i}=s;if(a.kind!=="style"||Ks(s,e))continue;let c=Zs(s,e),l=r==="\
any"||(c??0)>=t?c:Ho(s,r,t,e);if(l===void 0||l<_s||l>=Math.max(t,n)||a.conditions.some(b=>/\bprint\b/.test(b)))continue;let u=b=>ei(b)?Math.max(t,n):t,d=Ke(e,s).find(b=>Qs(b)&&l<u(b)),f=t-l,p=!o&&Xs(s,
e),m=b=>p?f>zs&&re(b)>=Ko:Js(b,f),y=!o&&!M(s,e).some(m);if(!d||y)continue;let g=i.value===`${l}px`?`${l}px`:`${h(i.utility?.name??i.value)} (${l}px)`;yield{...A(s),subject:"font-size",cause:`${l}px`,measure:-l,
tokens:_e(i.value).map(({name:b})=>b),verdict:"VIOLATION",violation:`${h(G(d))} sets its text to ${g}, below the floor of ${u(d)}px`,remedy:`use at least ${u(d)}px; if it then does not fit, say less o\
r give it more room`}}}});function Ks({file:e,block:t},n){return t.written==="object"&&t.element!==void 0&&gn(n,t)||Lt(e.facts,t.element)}var Ys=O((e,{files:t})=>{let n=t.flatMap(o=>Q(e,o)).flatMap(o=>o.
declarations);return k(n.filter(({property:o})=>o==="font-size"),({value:o})=>o)});function Xs({file:e,declaration:t},n){return(Ys(n,Xt(n,e)).get(t.value)??[]).length>=Vs}function Js(e,t){return re(e)>=
Ko?!0:t<=1||et(e)||e.is.element&&!R(e,10).some(H)?!1:V(e.is.tag)||se(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!In(e)&&En(e)===0&&!Xe(e)}function Zs(e,t){let[n]=Ue(t,
e),o=$n("font-size",e.declaration.property,fe(t,e,n).text.trim()),r=rn(t,o,n);return typeof r=="number"?r:void 0}function Qs(e){let{tag:t="",keys:n,pseudoElement:o}=e.alternative.subject,r=o==="before"||
o==="after"||/^(sub|sup|rt|i|svg|text|tspan)$/.test(t);return t!=="html"&&!n.includes(":root")&&!r&&!Hs.test(G(e).split(" ").at(-1)??"")}function ei(e){let{tag:t="",keys:n}=e.alternative.subject,o=e.file.
facts.elements[e.block.element??-1]?.classes??[];return(Us.test(t)||n.some(r=>/^\.(btn|button|prose)$/.test(r)))&&!qs.test([G(e),...o].join(" "))}var xu=[To,jo,_o,Vo,zo,eo,Uo,Yo],ti=`### Declared colours with too little contrast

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
and that a change makes fail on a dark one, is new, and so is the reverse. Text that failed is worse only if its ratio
falls by more than 0.2, or by less where it is near 1:1. It stays existing where a renamed token or a new component moves
the finding, and its file shows the same text in the same colours.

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
- Text that most likely failed before, where the change only takes a doubt away, and leaves the text's own file alone.
  Below 1.5:1 it must leave all around the text alone too.
- A placeholder below 1.5:1.
- Literal colours in an app's unused components and rules. An audit names one such fault in each
  file. Text below 3:1 in a component that a change adds still blocks.
- An \`svg\` that is written out with one \`fill\` or \`stroke\`, or with none and so black, by the floors of an icon.
- A pair in a class list that gets more classes at run time. An audit leaves it out.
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
- An inline style that cannot be read, for the colours that the element does not set itself.
- A component with \`asChild\` and its child, where both set the colour.
- A blend mode, a strong filter or an inner shadow that recolours it, and keyframes or a prop of Framer Motion's that set a colour.
- A picture or a fill just before the text, which the text is pulled or stacked over.

Text inside an element with a gradient blocks only if it is below 3:1 on every stop. On its own gradient, it blocks if
one stop is below 3:1 or none reaches 4.5:1. A link or a button with an \`aria-label\` and no written words, and text in a
font of icons, need 3:1.

A page, or a part of one, that is always dark is judged in that theme alone, and a component that each caller holds in
the light theme is not judged in another. An app with a \`defaultTheme\` for next-themes or for a provider of its own, or
a \`defaultMode\` for mode-watcher, has that theme alone, if nothing that it loads can set another. A library's skin is
judged in an app only if the app's code names it. Disabled controls, text that a theme hides or inverts, logos, huge
text that cannot be selected and a syntax highlighter's theme are not reported. Themes past the first 32 are not
measured, and the rule says so.

Counterexample: \`.hint { color: #aaa; background: #fff }\`, which is 2.32:1.

Remedy: darken or lighten one of the two colours, or use one that follows the theme. The finding gives the nearest shade
that passes, as a class where the colour is one. Where no one shade suits both themes, it names the project's own colour
that looks the same and follows the theme, or a class for \`dark:\`. Each is first tried on the other text that it would
paint.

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
skips, such as a link with no address or a control in a headless library's menu or an inert part, and on inputs with
\`opacity: 0\`, are not reported.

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
`,ku=Gn(ti,"pack a11y","pack").rules;export{xu as detectors,ku as rules,ti as text};
