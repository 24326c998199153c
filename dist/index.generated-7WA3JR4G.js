import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as j,b as Ft,c as Fe,d as re,e as Me,f as se,g as yo,h as go,i as bo,k as wo,l as K,m as P,n as bt,o as ke,p as Le,q as wt,r as vo,s as kt,t as Oo}from"./chunk-VI2YCN5U.js";import{a as uo,
b as ht,c as be}from"./chunk-BRI3QSDS.js";import{a as Mt,b as Wt,c as Nt}from"./chunk-2CFKZANV.js";import{a as Be,b as we,c as z,d as yt,e as mo,f as fo,g as po,h as We,i as ho}from"./chunk-AOSN6INH.js";
import{a as Ne,b as gt,c as ko}from"./chunk-AR4LYPRV.js";import{c as Ct,f as Jn,g as G,i as Ie,k as ct,m as Z,n as Bt,o as io,p as ao,q as oe,t as lo}from"./chunk-IQAIO63Y.js";import{A as so,
B as R,C as ft,D as ge,E as pt,a as Et,c as It,g as J,i as Zn,j as Qn,k as eo,l as to,m as dt,s as no,t as ut,v as oo,x as ro,y as mt,z as ye}from"./chunk-Y46Y4QEH.js";import{a as xo}from"./chunk-HPAU5L7L.js";
import{a as Te,b as Fn,c as Re,d as Mn,e as V,f as st,h as Wn,j as it,k as Nn,l as Ce,n as Ln,o as N}from"./chunk-NY3BWE2Z.js";import{b as lt,d as Xn}from"./chunk-UFF6L3TB.js";import{D as ne,
H as Yn,c as jn,o as _n,s as Vn,x as zn,y as Un}from"./chunk-24SPDA3D.js";import{C as Gn,N as Pn,X as qn,Y as he,a as Ee,v as at,w as H,x as Dn}from"./chunk-F67PMT3I.js";import{a as Hn,c as Kn}from"./chunk-7J66UIZ7.js";
import{a as co}from"./chunk-R6ELGEXF.js";import"./chunk-AOTEYQYR.js";import{a as In}from"./chunk-6W7JVK5C.js";import{a as te,b as En,d as pe,e as Ae}from"./chunk-FWLYHRJQ.js";import{
d as fn}from"./chunk-ZJXD5OWU.js";import{a as Bn,b as T}from"./chunk-4CZJAKOO.js";import{a as B,b as I}from"./chunk-YN5IAT55.js";import{g as Cn,h as rt}from"./chunk-VKNZDFSV.js";
import{A as Rn,p as $e,q as Se,w as Tn}from"./chunk-PSGFZAUZ.js";import{Aa as C,Ba as An,D as X,I as tt,N as xn,U as vn,V as nt,a as Ze,c as pn,q as L,ra as Rt,ta as On,va as fe,xa as ot,ya as $n,
za as Sn}from"./chunk-O32UK2CL.js";import"./chunk-PDNEKEKW.js";import"./chunk-SKN2TTFM.js";import"./chunk-BA4SDR3R.js";import{b as Qe,n as et}from"./chunk-5DZKBKMS.js";import{
F as gn,H as bn,L as wn,N as kn,m as W,q as hn,s as yn}from"./chunk-PVFAEVTD.js";import{a as me}from"./chunk-BMQYO667.js";import{g as sn,h as Ke,j as an}from"./chunk-WXFOCZEV.js";import{
c as rn}from"./chunk-SX5WYMMZ.js";import"./chunk-633CO6CR.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";
import"./chunk-Y5ZQ63JR.js";import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import{k as Y}from"./chunk-5BYYTHLV.js";import{m as un,n as Je,q as M,r as O,s as Tt,t as de,
u as D,v as ue,x as E,y as mn}from"./chunk-44IDCNGT.js";import{f as Ye,i as ln}from"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import{c as S}from"./chunk-2PVZMQN4.js";import{
d as At,e as nn,g as on,j as He}from"./chunk-6N6DMEBU.js";import{b as tn}from"./chunk-Y3U2A4DK.js";import{B as Xe,g as cn,m as q,o as _,r as dn}from"./chunk-6JEZP5NI.js";import{a as qe,
b as k,c as Oe}from"./chunk-4ZUGHTXI.js";import{a as en,b as h,d as Ue}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var $o=S((e,{facts:t,text:n})=>new Set(t.blocks.flatMap(({declarations:o})=>o.map(({start:r,end:s})=>n.slice(r,s)))));function Lt({box:e,ink:t,ground:n,fixed:o},r,s){let a=[t.declared,n.declared].filter(
c=>c!==void 0),i=({file:c,start:u,end:d})=>{let[m,f]=[T(r,c),c.text.slice(u,d)];return c.role!=="judged"||!m?c.role==="judged":$o(s,c).has(f)?!$o(r,m).has(f):!m.text.includes(f)};if(a.every(c=>De(r,c))){
let c=a.flatMap(u=>ie(u,s));return c.findLast(i)??c.findLast(u=>kr(u,e.situation.environment,r))}let l=o&&(o==="text"?t:n).declared;return l?ie(l,s).findLast(i):void 0}function So(e,t,n){let{box:o,ink:r,
ground:s,certain:a,ratio:i}=e,l=ke(t,n).guesses(T(t,o.scope.file)).get(Le(e));if(!a||!(l||wr(e,t)))return!1;let c=d=>d.role==="external"||T(t,d)?.text===d.text;if(c(o.scope.file)&&i>=K&&l?.some(d=>kt(
d,e)))return!0;let u=[r,s].flatMap(({declared:d})=>d?[d,...d.through]:[]).map(({file:d})=>d);for(let d=o;d&&!d.scope.isPage&&!d.node.isRoot;d=d.parent)u.push(...d.node.sources.map(({file:m})=>m));return[
o.scope.file,...u].every(c)}function wr({box:{scope:e},isUsual:t},n){let o=T(n,e.file),r=o!==void 0&&uo(n,fe(n,o)[0].entry.package);return!t&&r&&xn(e.analysis).length===0}function kr({name:e,file:t,anchor:n},{
theme:o},r){let s=t.role==="judged"?T(r,t):void 0,a=s&&fe(r,s).find(c=>c.theme.name===o.name),[i]=(a&&Se(r,a,e)?.through)??[],l=nt(r).get(e)?.some(({block:c})=>c.anchor===n);return i!==void 0&&l===!0&&
i.anchor!==n}function ie({through:e,file:t,declaration:{utility:n}},o){let r=n?.step&&L(o,t)[0]?.tokens.find(({step:a})=>a===n.step),s=e.filter(({name:a})=>!tt(a));return r?[r,...s]:s}function Ao({cases:e=[]},t,n){
let o=t.flatMap(r=>r.cases??[]).map(({failure:r})=>r.behind);return e.find(({blocks:r,failure:{ratio:s,behind:a},culprit:{file:i}})=>r&&s<j&&T(n,i)?.text!==i.text&&o.every(l=>E(l,a)>=j))}function je({
utility:e,property:t,value:n}){return e?.name??`${t}: ${n}`}function De(e,{file:t,block:n,declaration:o}){let r=T(e,t);return!r||r===t?r===t:X(e,r).some(({anchor:s,declarations:a})=>s===n.anchor&&a.some(
i=>je(i)===je(o)))}var To=60;function xr(e){return R(e,To).flatMap(t=>[t,...no(t)&&t.children.length===0?Xn(t):[]]).filter(se).slice(0,To)}function vr(e,{ground:{painter:t}}){let[n,o]=t?.parent?oe(t.parent).colors:[];return n&&
!o?ue(e,n):void 0}function Ge(e,t,n){let{box:o,ink:r,ground:s}=e,{analysis:a}=o.scope,{name:i="",step:l=""}=t.declaration.utility??{},[c]=i?L(a,t.file):[],u=c?.utilities.split(i)?.root,d=r.declared===
t?"ink":s.declared===t?"ground":void 0;if(!c||!u||!d||s.veil||s.colors.length!==1)return;let m=(x,w)=>J(w.box,Cn(a,t,x,w.box.situation.environment)),f=(x,w)=>{let A=m(x,w);return A?E(ue(A,w.behind),w.
behind):0},p=(x,w)=>{if(d==="ink")return f(x,w);let A=m(x,w);if(!A||!w.ink.color)return 0;let $=A.alpha===1?A:vr(A,w);return $?E(ue(w.ink.color,$),$):0},g=d==="ink"?r.setter:s.painter,y=()=>o.is.element?
[ne(o.node),...xr(ne((g??o).node))].flatMap(wo):[o],b=x=>[...Me(x),...Fe(x.assuming([],o.situation.environment))],v;return{setup:c,name:i,step:l,half:d,floor:n,steps:c.utilities.stepsOf(u),givesWay:(g??
o).contenders(d==="ink"?"color":"background-color").some(({declaration:x,match:w})=>x.utility&&w.states.length>t.match.states.length),readings:()=>(v??=y().flatMap(b).filter(x=>x[d].declared?.declaration===
t.declaration),v),rivals:()=>{let[{node:x},{environment:w}]=[g??o,o.situation],A=y().flatMap($=>Fe($.assuming([],w))).filter(({ink:$,ground:F})=>(d==="ink"?$.setter:F.painter)?.node===x).filter($=>$[d].
declared?.file===t.file&&$[d].declared?.declaration!==t.declaration);return[...k(A,$=>$[d].declared?.declaration).values()].flatMap(([$])=>{let F=$?.[d].declared,U=F?.declaration.when?.length===t.declaration.
when?.length&&F?.match.states.length!==t.match.states.length;return $&&F&&U&&Ge($,F,n)||[]})},classesWith:x=>x.flatMap(w=>rt(c,i,w)??[]),colorOf:m,ratioAsText:f,mends:(x,w)=>p(x,e)>=n&&w.every(A=>p(x,
A)>=Math.min(n,A.ratio))}}var Or=.45,xe=e=>Number(/\d+$/.exec(e)?.[0]);function Ro({step:e,steps:t}){let n=/^.+-(?=\d+$)/.exec(e)?.[0];return(n?t.filter(r=>r.startsWith(n)&&/^\d+$/.test(r.slice(n.length))):[]).sort((r,s)=>xe(r)-
xe(s))}function Pe(e,t=!1){let[n,o]=[Ro(e),xe(e.step)],[r,s]=[Math.min(...n.map(xe)),Math.max(...n.map(xe))],a=i=>Math.abs(xe(i)-(t?r+s-o:o));return n.filter(i=>a(i)<=s*Or).sort((i,l)=>a(i)-a(l))}function xt(e,{
box:t},n=e.readings){return e.classesWith(Pe(e)).find(o=>!t.is.classes.some(r=>W(r).base===W(o).base)&&e.mends(o,n()))}function Co(e){let t=Ro(e),n=({step:u})=>t.indexOf(u),o=t.length>0?e.rivals().filter(
u=>n(u)!==-1):[],r=(u,d)=>{let m=t[n(u)+d];return u.classesWith(m?[m]:[]).find(f=>u.mends(f,u.readings()))},s=o.length>0?Pe(e).map(u=>t.indexOf(u)-n(e)):[],a=s.find(u=>r(e,u))??0,i=u=>{let d=n(u)-n(e);
return!r(u,0)||e.givesWay&&Math.sign(d)===Math.sign(a)&&Math.abs(d)<=Math.abs(a)};if(a===0||!o.some(i))return;let l=[e,...o].sort((u,d)=>u.name.length-d.name.length),c=s.map(u=>l.map(d=>r(d,u))).find(
u=>u.every(Boolean));return c&&[l.map(({name:u})=>u).join(" "),c.join(" ")]}var $r=12,Sr=S(({files:e},t)=>{let n=e.filter(Y).flatMap(({facts:r})=>r.classLists.flatMap(({classes:s})=>s)),o=new Map;for(let[r,{length:s}]of k(n,a=>a.name)){let{base:a,variants:i}=W(r);(t==="any"||
i.includes("dark")===(t==="dark"))&&o.set(a,(o.get(a)??0)+s)}return o});function ae(e,t,n,o=$r){return n.map(s=>({name:s,uses:Sr(e,t).get(W(s).base)??0})).filter(({uses:s})=>s>0).sort((s,a)=>a.uses-s.
uses).slice(0,o).map(({name:s})=>s)}function Q({setup:e},t){return e.utilities.compiler.paletteSteps.has(t)||/^(white|black)$/.test(t)}function _e(e,{utilities:t},n){let o=ht(n.theme);return t.compile(
t.classOf("[--x:0]",["dark"])).rules.some(({conditions:r,selectors:s})=>o.length===0&&r.some(a=>Sn(e,n,a))||s.some(a=>o.some(i=>a.replace(/["']/g,"").includes(i))))}function le({utilities:{compiler:e}},t){
let n=e.version===4?e.prefix:"";return`${n}dark:${t.slice(n.length)}`}var Ar=/^(white|black|(gray|slate|zinc|neutral|stone)-(50|100|800|900|950))$/;function jt({setup:e},t=""){let n=o=>o!==t&&`-${o}-`.includes(`-${t}-`)&&!/\d$/.test(o);return e.utilities.stepsOf("text").
filter(n)}function Tr(e,{box:t}){let{utilities:n}=e.setup,r=(Q(e,e.step)?n.stepsOf("text").filter(s=>Ar.test(s)):[]).map(s=>n.classOf(`text-${s}`));return ae(t.scope.analysis,"plain",r).flatMap(s=>n.split(
s)?.step??[])}function Dt(e,t){let{ink:n,ground:o,ratio:r}=t,s=o.declared?.declaration.utility?.step;if(e.half==="ink"){let m=r<K?[...jt(e,e.step),...jt(e,s)]:[],f=e.classesWith(m).find(p=>e.mends(p,e.
readings()));return f&&`write ${h(f)}`}let[a,i]=[n.setter?.node,o.painter?.node],l=i!==void 0&&a!==i&&a?.contains(i)!==!1,c=o.painter?R(o.painter).slice(1):[];if(!l||r>=j||c.some(m=>m.computed("backgr\
ound-color")&&!m.computed("color")))return;let u=e.readings().filter(m=>m.ink.setter?.node===a),d=[...jt(e,s),...Tr(e,t)].find(m=>{let f=rt(e.setup,e.name,m)??"";return[t,...u].every(p=>e.ratioAsText(
f,p)>=e.floor)});return d&&`add ${h(e.setup.utilities.classOf(`text-${d}`,W(e.name).variants))}`}var Rr=4;function Cr(e,t){let n=e.steps.filter(s=>!Q(e,s)),o=e.readings().filter(({ratio:s})=>s>=j),r=(s,a)=>{let[i,l]=[e.name,s].map(c=>e.colorOf(c,a));return i!==void 0&&l!==void 0&&de(i,l)<=Rr};return ae(
t,"plain",e.classesWith(o.length>0?n:[])).find(s=>o.every(a=>r(s,a))&&e.mends(s,e.readings()))}function Gt(e,t,n){let[{setup:o,name:r},{analysis:s}]=[e,t.box.scope],a=n?Cr(e,s):void 0;if(a)return`writ\
e ${h(a)}`;if(e.givesWay||!n&&Pe(e).length===0)return;let i=({box:y})=>_e(s,o,y.situation.environment),l=k(e.readings(),i),[c=[],u=[]]=[l.get(i(t)),l.get(!i(t))];if(u.length===0||u.some(({ratio:y})=>y<
e.floor))return;let d=e.steps.filter(y=>Q(e,y)),m=n?e.classesWith(Pe(e,!0)):[],f=n?ae(s,i(t)?"dark":"plain",e.classesWith(d)):[],p=y=>[r,y].every(b=>Er(e.colorOf(b,t))),g=[...m,...f.filter(p)].find(y=>e.
mends(y,c))??xt(e,t,()=>c);if(g)return i(t)?`add ${h(le(o,g))}`:`write ${h(`${g} ${le(o,r)}`)}`}function Eo({box:e,ink:t},n){let{analysis:o}=e.scope,[r]=n===t.declared&&n.declaration.utility?L(o,n.file):
[];if(!r||!n.declaration.value.includes("--tw-prose-"))return;let s=r.utilities.classOf("prose-invert"),a=t.setter?.is.classes.includes(s)===!0;if(_e(o,r,e.situation.environment)!==a)return a?`write ${h(
le(r,s))} for ${h(s)}`:`add ${h(le(r,s))}`}function Er(e){return e!==void 0&&D(e)<P}var[Ir,Br]=[3,40],Fr=.22;function Mr(e,t){let[n,o]=[Tt(e),Tt(t)],r=Math.abs(Math.atan2(n.a*o.b-n.b*o.a,n.a*o.a+n.b*o.b));return D(e)<P?D(t)<P:D(t)>=P&&r<=Fr}function Io(e,t,n){let o=e.colorOf(e.name,t);
if(!o)return;let{box:r}=t,s=d=>W(d).base===W(e.name).base||!r.is.classes.some(m=>W(m).base===W(d).base),a=(d,m)=>{let f=e.steps.filter(p=>Q(e,p)===d);return ae(r.scope.analysis,"any",e.classesWith(f),
m).filter(s)},i=D(o)<P&&!Q(e,e.step),l=d=>Z(d)>Z(t.behind),c=[...a(!1,Ir),...i?[]:a(!0,Br)].flatMap(d=>{let m=d.replace(/\/[\d.[\]%]+(?=!?$)/,""),f=e.colorOf(m,t);return f&&Mr(o,f)&&(D(t.behind)<P||l(
f)===l(o))?{name:m,apart:de(t.text,f)}:[]}),u=d=>n.every(m=>e.ratioAsText(d,m)>=e.floor);return c.sort((d,m)=>d.apart-m.apart).find(({name:d})=>u(d))?.name}function Pt(e,t){if(e.half!=="ink")return;let n=[
t,...e.readings()],o=Io(e,t,n);if(o)return`write ${h(o)}`;let{analysis:r}=t.box.scope,s=k(n,({box:c})=>_e(r,e.setup,c.situation.environment));if(e.givesWay||s.size<2)return;let[a,i]=[!1,!0].map(c=>{let u=s.
get(c)??[],d=u.find(({ratio:m})=>m<e.floor);return d?Io(e,d,u):e.name});if(!a||!i)return;let l=le(e.setup,i);return a===e.name?`add ${h(l)}`:`write ${h(`${a} ${l}`)}`}var Wr=5;function Fo(e,t,n){let{box:o,ground:r,fixed:s}=e,a=Lr(e);if(a)return`mend ${h(a)}, which makes no CSS and so paints no ground`;if(r.painter&&!r.declared)return"give it a background too, in pl\
ace of the browser's own";if(!e.ink.declared&&z(o.is.tag))return"give it a text colour too, in place of the browser's own";if(t===r.veil?.declared)return`raise the opacity until the text reaches ${n}:\
1, or give it a solid colour`;if(r.veil&&!s)return`take the opacity away, and choose a pair that reaches ${n}:1 without it`;if(go(o)&&t.declaration.property==="color")return`${yo(o)?.isUnset?`give it ${h(
'fill="currentColor"')}`:`write ${h("currentColor")} in its place`}, so that the drawing follows the text around it`;let i=/^(color|fill|stroke)$/.test(t.declaration.property)===(s==="text");if(!s||i&&
t.requirements.some(({kind:y})=>y==="theme"))return jr(e,t,n)??Dr(e,t,n);let{utility:l,value:c}=t.declaration,u=h(l?.name??(t.through[0]?.name||t.value||c)),[d,m]=s==="text"?["text","background"]:["ba\
ckground","text"],f=C(o.situation.environment.theme);if(!i)return`${u} follows the theme and the ${d} does not: use a ${m} colour that reaches ${n}:1 on it in ${f} too`;let p=Ge(e,t,n),g=Eo(e,t)??(p&&
(Gt(p,e,!0)??Pt(p,e)??Dt(p,e)));return`the ${m} follows the theme and ${u} does not: ${g??`use a ${d} colour that does, or ${Nr(e,n)}`}`}function Nr({box:e,text:t,behind:n},o){let s=Me(e).find(a=>E(a.
text,n)>=o&&a.ratio>=o)?.text??Mt(t,n,o,"text")?.color??t;return`make the text ${h(O(s))} in ${C(e.situation.environment.theme)}`}function Lr({ink:{setter:e}}){if(!e||e.computed("background-color"))return;
let{analysis:t,file:n}=e.scope,o=L(t,n),r=s=>!yn(t).has(s)&&o.every(({utilities:a})=>!a.makesCss(s));return o.length>0?e.is.classes.find(s=>s.startsWith("bg-")&&r(s)):void 0}function Mo(e,t,n){let{box:o,
ink:r,text:s,behind:a,fixed:i}=e,l=C(o.situation.environment.theme);if(i)return`give ${h(t)} a value for ${l} on which the text can be read`;let c=r.declared&&ie(r.declared,o.scope.analysis).some(({name:d})=>d===
t),u=Nt(s,a,n,d=>_t(e,d),c?"text":"ground");return Wo(e,u,n)}function Wo({box:e,text:t,behind:n},o,r){let{environment:s}=e.situation,a=Me(e).filter(l=>M(l.behind)!==M(n)||M(l.text)!==M(t)),i=a.find(({
ratio:l,box:{situation:c}})=>l<r&&c.environment!==s);return i?`in ${C(s.theme)}, ${o}; ${C(i.box.situation.environment.theme)} needs another pair too`:a.length>0?`in ${C(s.theme)} alone, ${o}`:o}function jr({
ink:e,ground:t,behind:n},o,r){let{color:s,declared:a}=e;if(!s||a!==o||t.veil||E({...s,alpha:1},n)<r)return;let i=o.declaration.utility?.name??"",l=i.replace(/\/[\d.[\]%]+(?=!?$)/,"");return l===i?void 0:
`write ${h(l)}, or choose another pair that reaches ${r}:1`}function Bo(e,t,n){let[o,r]=Co(e)??[n,xt(e,t)];return r&&`write ${h(r)}${o?` for ${h(o)}`:""}`}function Dr(e,t,n){let{ink:o,ground:r,text:s,
behind:a,isOfTheme:i}=e,l=Ge(e,t,n),c=l&&(Bo(l,e)??Gt(l,e,!1)??Dt(l,e));if(c)return`${c}, or choose another pair that reaches ${n}:1`;let u=o.setter?.node!==r.painter?.node,d=r.painter&&R(r.painter).slice(
1).some(ee=>ee.contenders("color").length>0),m=u||d?void 0:[o,r].find(({declared:ee})=>ee!==t)?.declared,f=m?.file===t.file?Ge(e,m,n):void 0,p=f&&Bo(f,e,f.name);if(p)return`${p}, or choose another pai\
r that reaches ${n}:1`;let g=Mt(s,a,n,"text"),y=g?.part==="text"&&_t(e,g)!==void 0,b=l&&!y?Pt(l,e):void 0;if(b)return`${b}, or choose another pair that reaches ${n}:1`;let[v,x]=[o,r].map(({declared:ee})=>ee?.
requirements.some(({kind:br})=>br==="branch"));if(x&&!v&&!y)return`give the text a colour for this arm that reaches ${n}:1, or change the arm's background`;let w=(r.declared?.match.states.length??0)>0&&
Z(s)<Z(a),A=t===r.declared&&!i&&!w?"ground":"text",$=o.declared?.file!==r.declared?.file,U=Nt(s,a,n,ee=>_t(e,ee),y?"text":u||i||w||$?A:void 0);return Wo(e,U,n)}function _t({box:e,ink:t,ground:n},{part:o,
color:r}){let{declared:s}=o==="text"?t:n,a=J(e,s?.value);if(!s||a?.alpha!==1||de(a,r)>Wr)return;let i=ie(s,e.scope.analysis).filter(({file:c})=>c.role==="judged"),l=i.find(({name:c})=>c.startsWith("--"))??
i[0];return l&&`the token ${h(l.name)}`}function No({ink:{declared:e,setter:t},ground:{declared:n,painter:o},fixed:r},s,a){let i=o?.is.element;if(!o||!i||!t||s!==e||t.node===o.node||!(!n||Vn(n.match,o.node))||!t.node.contains(o.node)||o.scope.
file.role!=="judged")return;let{anchor:c,start:u,end:d}=i,m=n?`a text colour that reaches ${a}:1 on its own background`:"a background";return{file:o.scope.file,anchor:c,start:u,end:d,remedy:`give ${h(
o.is.label)} ${m}${r?" in each theme":""}`}}var Gr=4,Pr=/:(is|where)\([^()]*dark[^()]* \*\)/g,Lo=30;function Ve({text:e,behind:t}){return`${O(e)} ${O(t)}`}function vt(e,t){let n=ke(e,t.text).failures.flatMap(i=>{let{box:l,ink:c,culprit:u,ratio:d,
size:m,certain:f,isStated:p,isOfTheme:g,isUsual:y}=i,b=bo(l)||Ur(l)?t["non-text"]:m==="large"?t["large-text"]:t.text;if(u?.file.role!=="judged"||d>=b)return[];let v=l.via?.pseudoElement==="placeholder";
if(v&&d>=K)return[];let x=g&&c.declared?ie(c.declared,e).findLast(({file:U})=>U.role==="judged"):void 0,w=d<t["large-text"],A=l.situation.assumed.some(({kind:U})=>U==="state");if(!w&&!p&&(d>=Gr||A||!(y||
x)))return[];let $=d>=K&&_r(i),F=f&&!v&&!$&&(w||p&&m==="small");return[{failure:$?{...i,isFarFetched:!0}:i,culprit:u,token:x,floor:b,blocks:F,rank:Number(F)*4+Number(w)*2+Number(y&&!A)}]});n.sort((i,l)=>l.
rank-i.rank||i.failure.ratio-l.failure.ratio);let o=k(zr(Vr(n)),({culprit:i,token:l})=>`${(l??i).file.path}\0${(l??i.declaration).start}`),r=new Set,s=({is:i,via:l},c)=>c>=t["non-text"]&&(i.element!==
void 0||l!==void 0&&_n(l.block)),a=({failure:{box:i,ink:l,ground:c,isUnused:u,isFarFetched:d,ratio:m},remark:{file:f}})=>d||(!(l.certain&&c.certain)||s(i,m))&&!se(i)&&he(e,f)||u&&(m>=t["large-text"]||
r.size===r.add(f).size);return[...o.values()].flatMap(i=>{let l=[...k(i,({culprit:f})=>f.declaration).values()].flatMap(([f])=>f??[]),[c,...u]=l.map(f=>({failure:f.failure,floor:f.floor,remark:Vt(f)})),
d=i[0]?.token;if(!c)return[];let m={...d?zt(d,c,u):c.remark,isWeak:a(c)};return[{...c,remark:m,isAtToken:d!==void 0,cases:i}]})}function _r({box:e,ink:t,ground:n,isUsual:o}){let r=({file:s})=>bn(e.scope.
analysis,s);return!o&&!e.situation.environment.theme.switches.has("dark")&&[t,n].every(({declared:s})=>s?.through.some(r))}function Vr(e){let t=k(e,({failure:o})=>o.box.node),n=({culprit:o},{culprit:r})=>o.
declaration.utility!==void 0&&r.declaration.utility!==void 0&&o.requirements.length<r.requirements.length;return e.filter(o=>!t.get(o.failure.box.node)?.some(r=>n(r,o)&&Ve(r.failure)===Ve(o.failure)))}
function zr(e){let t=new Map;return e.filter(({failure:{box:n,ink:o,ground:r,text:s,behind:a},culprit:i})=>{if(n.is.element)return!0;let c=[...[o,r].map(({declared:u})=>`${u?.file.path}:${u?.declaration.
start}`),O(s),O(a)].join("\0");return t.has(c)||t.set(c,i.declaration),t.get(c)===i.declaration})}function Ur(e){let{attributes:t={},slot:n=!1}=e.is.element??{},o=/^(a|button)$/.test(e.is.tag)&&Object.
keys(t).some(i=>i.endsWith("aria-label")),r=R(e,Lo+1),s=({is:i})=>i.element?.text.includes("\uE000")===!0;if(e.is.tag==="svg"||o&&ft(e)===""&&!n&&!r.some(s)||/\b(icons?|symbols)\b/i.test(e.inherited("\
font-family")?.value.split(",")[0]??""))return!0;let a=i=>se(i)||so(i)||i.is.element?.slot===!0;return r.length>1&&r.length<=Lo&&!r.some(a)}function Vt({failure:e,culprit:t,floor:n,blocks:o}){let{box:r,
ink:s,ground:a,text:i,behind:l,ratio:c,size:u}=e,d=u==="unknown"&&c>=3?" unless the text is large":"",m=a.certain&&s.certain,{label:f}=(r.node.isTransparent&&r.node.container?.is.element&&r.node.container||
r).is,p=m||e.certain?"puts":"most likely puts",g=e.certain&&!m?", and fails whatever shows through":"";return{...I(t),subject:"contrast",cause:Ve(e),measure:-Math.floor(c*100),slack:vo(c),steady:e.isUnused,
tokens:Oe([s,a].flatMap(({declared:y})=>y?.through.map(({name:b})=>b)??[])).filter(y=>!tt(y)),verdict:o?"VIOLATION":"NEEDS_REVIEW",violation:`${h(f.replace(Pr,""))} ${p} ${h(O(i))} on ${h(O(l))}${wt(e)}\
, which is ${mn(c)} and below ${n}:1${d}${g}`,...No(e,t,n)??{remedy:Fo(e,t,n)}}}function zt({name:e,file:t,anchor:n,start:o,end:r},s,a){let{remark:i,failure:l}=s,c=[s,...a].map(({remark:u})=>h(`${u.file.
path}:${u.file.lines.position(u.start).line}`));return{...i,file:t,anchor:n,start:o,end:r,subject:`contrast ${e}`,violation:`with this value of ${h(e)}, ${i.violation}; it reaches ${Ue(Oe(c),"and",3)}`,
remedy:Mo(l,e,s.floor)}}var qr=S((e,t)=>new Set(t?.facts.elements.map(({anchor:n})=>n)));function Ot({box:e}){return e.is.element?.anchor??e.via?.block.anchor??""}function Hr({failure:e}){return[ft(e.box)||Ot(e),Ve(e),wt(e)].
join("\0")}function jo(e){let t=e.flatMap(o=>o.cases?.map(r=>({...r,fault:o}))??[]),n=k(t,({failure:o})=>o.box.scope.file);return new Map([...n].map(([o,r])=>[o,k(r,Hr)]))}function Do(e){return new Set(
e.map(({failure:t})=>t.box.node)).size}function Go(e,t,n){return qr(e,t).has(Ot(n))}function Po(e,t,{base:n,head:o}){let r=jo(e),s=new Map;for(let[a,i]of jo(t)){let l=a&&T(n,a);for(let[c,u]of i){let d=r.
get(l)?.get(c)??[],m=k(d,({failure:p})=>Ot(p)),f=d.filter(({failure:p})=>!Go(o,a,p));for(let{failure:p,blocks:g}of Do(u)>Do(d)?[]:u){let b=(m.get(Ot(p))??(Go(n,l,p)?[]:f)).find(v=>v.blocks||!g);b&&s.set(
p,b.fault)}}}return({cases:a=[],failure:i})=>a.every(l=>s.has(l.failure))?s.get(i):void 0}function*_o(e,t,{base:n,head:o},r){let s=({anchor:m,subject:f},p)=>`${p}\0${m}\0${f}`,a=k(e,({remark:m})=>s(m,m.file.path)),i=m=>a.get(s(m,Bn(n,m.file))),l=m=>{let f=p=>Math.abs((p.remark.measure??0)-
(m.measure??0));return i(m)?.reduce((p,g)=>f(g)<f(p)?g:p).remark},c=new Set(e.map(({remark:m})=>m.cause)),u=Po(e,t,{base:n,head:o}),d=k(t,m=>{let{failure:f,remark:p,isAtToken:g}=m,y=l(p),b=y!==void 0&&
!fn(p,y)||u(m)!==void 0,v=g||b?void 0:Lt(f,n,o);return v&&`${v.file.path}\0${v.start}`});for(let m of d.get(void 0)??[]){let{failure:f,remark:p,isAtToken:g}=m,y=i(p),b=u(m)?.remark,v=y&&!g&&!b?Ao(m,y,
n):void 0;if(v&&(yield{...Vt(v),subject:"contrast anew"}),v?.failure===f)continue;let{isUnused:x,box:w,culprit:A,ratio:$}=f,F=$<r["large-text"],U=!F&&!y&&c.has(p.cause);b?yield{...p,repeats:b}:x&&w.is.
element&&F&&A&&!De(n,A)?yield{...p,verdict:"VIOLATION"}:yield U||So(f,n,r.text)?{...p,verdict:"NEEDS_REVIEW"}:p}for(let[m,[f,...p]]of d){let g=m&&f&&Lt(f.failure,n,o);if(g){yield zt(g,f,p);for(let{remark:y}of[
f,...p]){let b=l(y);b&&(yield{...y,verdict:b.verdict,measure:b.measure})}}}yield*Kr(e,{base:n,head:o},r.text)}function*Kr(e,{base:t,head:n},o){let{failures:r,guesses:s}=ke(n,o),a=k(e,({failure:l})=>l.
box.scope.file),i=k(r,({box:l})=>l.scope.file);for(let l of n.judged){let c=T(t,l),u=new Set(i.get(l)?.map(Le));for(let{failure:d}of(c&&a.get(c))??[]){let m=Le(d),f=u.has(m)?void 0:s(l).get(m)?.find(g=>kt(
g,d)),p=d.culprit===d.ink.declared?f?.ink:f?.ground;p&&(yield{...p,subject:"contrast",verdict:"DORMANT"})}}}function Ut(e){let t=new Map;for(let n of e.judged.filter(({text:o})=>o.includes("dark:"))){let[o]=L(e,n),r=o?.config??o?.file;if(!o?.certain||o.unread.length+o.sheets.unread.length>0||r?.role!=="judg\
ed"||t.has(r))continue;let s=X(e,n).find(({declarations:[c]})=>c?.utility?.name.startsWith("dark:"));if(!s||!An(e,{file:n,block:s}))continue;let a=$n(e,n,["dark"]),[i]=ht(a.theme);if(i===void 0||!be(e,
a)||!Yr(e,a.entry))continue;let l=o.config?`darkMode: ["selector", "${i}"]`:`@custom-variant dark (&:where(${i}, ${i} *));`;t.set(r,{file:r,anchor:"",start:0,end:0,subject:"dark variant",verdict:"NEED\
S_REVIEW",violation:`${h("dark:")} follows the system's scheme and the tokens follow ${h(i)}, so a page can get the text of one theme on the ground of the other`,remedy:`add ${h(l)}`})}return[...t.values()]}
function Yr(e,t){return[...nt(e).values()].some(n=>{let o=n.flatMap(({rule:r})=>t.load(r.file)?r.on.join():[]);return o.includes("dark")&&o.includes("")})}var Xr=30;function*Ht(e){for(let{scope:t,boxes:n}of Ct(e)){let{file:o,environments:r,isPage:s}=t,a=r.find(({theme:i})=>i.name==="dark");if(!(!a||s||Ee(e,o)||Jr(e,t.entry)))for(let i of n.filter(es)){let l=i.
assuming([],a),{element:c,label:u}=i.is;if(!c||!$t(l)||bt(i)||!re(i).includes(a))continue;let d=lt(l),[m]=d[0]?oe(d[0]).colors:[];if(!m||!d.every(ts))continue;let f=d.every(b=>Ft(b)?.certain&&oe(b).undecided===
void 0),{anchor:p,start:g,end:y}=c;yield{file:o,anchor:p,start:g,end:y,subject:"uncolored",isWeak:!t.isComplete,verdict:f?"VIOLATION":"NEEDS_REVIEW",violation:`nothing around ${h(u)} colours its text \
in ${C(a.theme)}, so it is ${f?"":"most likely "}black on ${h(O(m))}`,remedy:`give it a colour for that theme, or give ${h("body")} one`}}}}var Jr=S((e,t)=>t.libraries().has("next-themes")&&!t.package.
files.some(({text:n})=>n.includes("enableColorScheme")));function*zo({base:e,head:t}){for(let{scope:n,boxes:o}of Ct(t)){let{file:r}=n,s=T(e,r);if(!s||s.text===r.text||!Y(s)||Ee(t,r))continue;let a=k(zn(
e,s).nodes.map(i=>ne(i)),Vo);for(let[i,l]of k(o,Vo)){let c=a.get(i)??[];for(let[u,d]of c.length===l.length?l.entries():[]){let m=c[u],f=Zr(qt(d),qt(m))??Qr(d,m);f&&(yield f)}}}}function Vo({is:{element:e}}){
return[e?.component,e?.tag,e?.text].join("\0")}function qt(e){let t=re(e).find(({theme:n})=>n.name==="dark");return t&&e.assuming([],t)}function Zr(e,t){let n=t?.computed("color"),o=t&&J(t,n?.value),r=e?.
is.element;if(!e||!r||!n||!o||!n.requirements.some(({kind:m})=>m==="theme"))return;let s=R(e,Xr).some(m=>ye(m)&&$t(m))||e.is.tag==="svg",a=m=>$t(m)&&Bt(oe(m));if(!s||E(o,Je)<4.5||![e,...lt(e)].every(a)||
bt(e))return;let{anchor:i,start:l,end:c}=r,{utility:u,value:d}=n.declaration;return{file:e.scope.file,anchor:i,start:l,end:c,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`the text of ${h(e.is.
label)} was ${h(O(o))} in ${C(e.situation.environment.theme)}, and after this change nothing is seen to colour it`,remedy:`restore ${h(u?.name??`color: ${d}`)}, unless a library colours the page's tex\
t`}}function Qr(e,t){let[n,o]=[e.computed("color"),qt(t)],r=o?.computed("color");if(!n||!o||!r||t.computed("color")||!ye(e)||n.value!==r.value)return;let s=[e,...lt(e)].map(Ft),[a]=s;if(!a||!s.every(c=>c&&
!c.certain&&c.ratio<K)||bt(e))return;let{utility:i,value:l}=r.declaration;return{...I(n),subject:"contrast",verdict:"NEEDS_REVIEW",violation:`the text of ${h(e.is.label)} was ${h(O(a.text))} only in ${C(
o.situation.environment.theme)}, and after this change it is so on a pale ground too`,remedy:`restore ${h(i?.name??`color: ${l}`)} for that theme alone`}}function es(e){return ye(e)&&(e.is.tag!=="div"||
mt(e)!=="")}function $t(e){let{declared:t,color:n,undecided:o}=lo(e);return!t&&n!==void 0&&o===void 0&&!e.inherited("color-scheme")}function ts(e){let t=oe(e);return $t(e)&&t.declared!==void 0&&Bt(t)&&
ns(e)}function ns(e){let t=e;for(let s=e;s&&!s.node.isRoot;s=s.parent){if(ao(s)||!s.standing("color").certain)return!1;t=s}let{analysis:n,file:o,isPage:r}=t.scope;return r||Yn(n,o)?.kind==="mounted"}function Kt(e){let n=[...gn(e).keys(),...vn(e)].filter(({role:o})=>o==="judged");return[...k(n,o=>et(e,o)[0])].flatMap(([o,r])=>{let[s,{length:a}]=[r.at(-1),On(e,o)];return!s||a<=Rt?[]:[{file:s,anchor:"",
start:0,end:0,subject:"themes",verdict:"UNJUDGEABLE",violation:`there are ${a} themes, and text was measured in only the first ${Rt}`,remedy:"check the later themes in review, or on a rendered page"}]})}var os=/^([\w-]+\.)?[$@][\w-]+$/,rs=7;function*Yt(e){let t=e.judged.filter(({facts:n})=>n.programs.length>0);for(let n of te(e,t,({kind:o})=>o==="style")){let o=[Ae(n.block,/^color$/),Ae(n.block,/^background(-color)?$/)],
r=o.find(u=>u&&os.test(u.value)),s=o.find(u=>u?.value.startsWith("var("));if(!r||!s||is(e).has(r.value))continue;let[a,...i]=ot(e,n).filter(u=>be(e,u));if(!a||$e(e,{...n,declaration:r},a).text!=="\uE000")
continue;let l=u=>Ze($e(e,{...n,declaration:s},u).text),c=l(a);for(let u of i){let d=l(u);if(!(c?.alpha!==1||d?.alpha!==1||E(c,d)<rs)&&!ss(n,u,e)){yield{...I({...n,declaration:s}),subject:"contrast",verdict:"\
NEEDS_REVIEW",violation:`${h(n.block.label)} pairs ${h(r.value)}, which could not be read, with ${h(s.value)}, which turns from ${h(O(c))} to ${h(O(d))} in ${C(u.theme)}: no fixed colour goes with bot\
h`,remedy:"use two colours that both follow the theme, or two that both stay"};break}}}}function ss(e,t,n){let o=G(e,n)[0]?.assuming([],t);return["color","background-color"].some(r=>o?.computed(r)?.block!==
e.block)}var is=S(e=>{let t=({property:n,value:o})=>/^[$@]/.test(n)&&o.includes("var(");return new Set(En(e,e.files,t).map(({declaration:n})=>n.property))});var qo={color:"text","background-color":"background",...Object.fromEntries(Hn.map(e=>[`border-${e}-color`,"border"])),"caret-color":"caret","outline-color":"outline",fill:"fill",stroke:"stroke"},as=.18;
function ls(e,t){return re(e).map(n=>{let o=e.assuming([],n),r=o.computed(t);return{environment:n,box:o,declared:r,color:J(o,r?.value)}})}function Uo(e,t){let n=({kind:o,declarations:r})=>o==="style"&&
r.some(({property:s})=>/^((background|outline|border(-[a-z]+)?)(-color)?|(caret-)?color|fill|stroke)$/.test(s));return k(X(e,t).filter(n),({anchor:o,label:r,conditions:s})=>[o,r,...s].join("\0"))}function*Ho({
base:e,head:t},n){for(let o of t.judged){let r=T(e,o);if(!r||r.text===o.text||Ee(t,o))continue;let s=Uo(e,r);for(let[a,i]of Uo(t,o)){let l=s.get(a);for(let[c,u]of l?.length===i.length?i.entries():[]){
let[d]=G({file:o,block:u},t),[m]=G({file:r,block:l?.[c]??u},e);!d||!m||(yield*cs({file:o,block:u},d,m,n))}}}}function*cs(e,t,n,o){let r=new Set;for(let s of Object.keys(qo))for(let a of t.contenders(s)){
let{block:i,declaration:l}=a;if(i!==e.block||o.has(l)||r.has(l.start))continue;let c=Ie(t,a).computed(s);if(c?.declaration!==l)continue;let[u=[],d=[]]=[t,n].map(f=>ls(Ie(f,a),s)),m=ds(c,u,d,s);m&&(r.add(
l.start),yield m)}}function ds(e,t,n,o){let r=t[0]?.color;if(!r||r.alpha<1||t.some(({color:y})=>!y||M(y)!==M(r)))return;let s=y=>/^(background-)?color$/.test(o)&&us(y),a=({environment:y})=>n.find(b=>b.
environment.theme.name===y.theme.name),i=y=>o==="background-color"&&D(r)<P&&y.environment.theme.scheme==="dark"==Z(r)>as&&y.box.computed("color")?.value===a(y)?.box.computed("color")?.value,l=new Set(
n.map(({declared:y})=>y?.value)).size>1,c=t.find(y=>{let b=a(y)?.color,v=b&&ue(b,y.environment.theme.scheme==="dark"?Je:un);return l&&v&&E(v,r)>=j&&(i(y)||!s(y))}),u=n[0]?.color?void 0:n[0]?.declared?.
declaration,d=u?.value.match(/--[\w-]+/)?.[0]??(u?.value.includes("\uE000")?u.utility?.step:void 0),m=d!==void 0&&D(r)<P&&t.some(({environment:y})=>y.theme.scheme==="dark")&&!t.every(s);if(!c&&!m)return;
let f=c&&a(c),p=f?.color?`was ${h(O(f.color))} in ${C(f.environment.theme)}`:`came from ${h(d??"")}`,g=je((f?.declared??n[0]?.declared??e).declaration);if(g!==je(e.declaration))return{...I(e),subject:`\
unthemed ${o}`,verdict:"NEEDS_REVIEW",violation:`the ${qo[o]} of ${h(e.block.label)} ${p}, and this change makes it ${h(O(r))} in every theme`,remedy:`restore ${h(g)}, unless ${o==="background-color"?
"it is meant to look the same in every theme":"the background is fixed too"}`}}function us({box:e}){let t=Fe(e).filter(({certain:n,ink:o,ground:r})=>n||[o.setter,r.painter].every(s=>s&&!s.node.isRoot));
return t.length>0&&t.every(({ratio:n})=>n>=j)}function Ko(e,t,n){let o=Ze(Se(e,t,n)?.text??"",t.theme.scheme);return o?.alpha===1?o:void 0}function*Yo(e,t){let{base:n,head:o}=e;for(let r of o.judged){let s=T(n,r);if(!(!s||s.text===r.text))for(let a of new Set(
Tn(n,s).map(({variable:i})=>i))){let l=a.startsWith("--")&&!t.has(a)&&pn(o).byName.has(a)?ms(a,r,s,e):void 0;l&&(yield l)}}}function ms(e,t,n,{base:o,head:r}){let[s,...a]=fe(r,t),i=a.find(y=>y.entry===
s.entry&&y.theme.scheme!==s.theme.scheme&&be(r,y));if(!i)return;let[l,c]=[s,i].map(y=>Ko(r,y,e)),[u,d]=[s,i].map(({theme:y})=>{let b=fe(o,n).find(v=>v.theme.name===y.name);return b&&Ko(o,b,e)});if(!l||
!c||!d||!u||M(l)!==M(u)||M(c)!==M(l)||E(d,c)<j)return;let[m,f]=Se(r,i,e)?.through??[],p=f!==void 0&&n.text.includes(t.text.slice(m?.start,m?.end));if(!m||p||m.file.role!=="judged")return;let g=C(i.theme);
return{...m,subject:`unthemed ${e}`,verdict:"NEEDS_REVIEW",violation:`${h(e)} was ${h(O(d))} in ${g}, and this change leaves it ${h(O(c))} there, as in the default theme`,remedy:`give it a value for ${g}\
, unless what it is paired with is fixed too`}}var fs={violation:"no token document declares which pairings carry text",remedy:`list them under ${h('$extensions["org.parley.pds"].pairings')} as ${h("{text, on, kind}")}`},Xo=B({name:"declared-contr\
ast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:q().min(1).
default(4.5),"large-text":q().min(1).default(3),"non-text":q().min(1).default(3),rules:_().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:fs,*run(e,{rules:t,...n}){for(let o of e.judged)yield*Wt(o,n,e);t&&(yield*[...vt(e,n).map(({remark:o})=>o),...Ht(e),...Yt(e),...Be(e),...Kt(e),...Ut(e)])},*compare({base:e,
head:t},{rules:n,...o}){for(let i of t.judged)yield*Wt(i,o,t);if(!n)return;let r=[...zo({base:e,head:t}),...Ht(t)];yield*[...new Map(r.map(i=>[`${i.file.path}\0${i.start}`,i])).values(),...Yt(t),...Be(
t),...Kt(t),...Ut(t)];let s=vt(t,o),a=s.flatMap(({failure:{ink:i,ground:l}})=>[i.declared,l.declared]);yield*Ho({base:e,head:t},new Set(a.flatMap(i=>i?.declaration??[]))),yield*Yo({base:e,head:t},new Set(
s.flatMap(({remark:i})=>i.tokens??[]))),yield*_o(vt(e,o),s,{base:e,head:t},o)}});var ps=/^(all|outline.*|box-shadow)$/;function*Jo(e){for(let t of pe(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:o}=t;if(!n.selectors.some(a=>/focus/i.test(a)))
continue;let r=at(e,t).find(({alternative:a})=>a.subject.states.some(Ke)),s=ln(Ye(o.value)).some(a=>a.type==="ident"&&ps.test(a.name));!r||!(o.property.startsWith("transition")?s:gt(o).length>0)||(yield{
...I(t),subject:"animated",verdict:"VIOLATION",violation:`${h(H(r))} animates its focus indicator with ${h(`${o.property}: ${o.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var Zo=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,hs=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
ys=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,gs=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,bs=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/,
ws=ut(({is:e,node:{sources:t,attributes:n},scope:o})=>{let[r]=t;return At(n.inert)||e.tag==="fieldset"&&At(n.disabled)||r!==void 0&&jn(o.analysis,r.file,r.file.facts.elements[r.index]?.tag??"")});function Qo(e,t){
let{selector:n,pseudoElement:o}=t;if(o||e.is.tag==="iframe"||ys.test(n)||e.is.tag==="a"&&sn(t.alternative.subject.negated).includes("[href]")||gs.test(n.replace(/:not\([^)]*\)/g,"")))return"never";if(!e.
is.element){if(t.block.scoped&&e.is.classes.length>0&&!t.block.written)return"never";let s=vs(t),a=t.block.scoped&&t.file.format.reader==="markup"&&!/:(:v-|:ng-)?(deep|global|slotted)/.test(n);return s===
"certain"&&a||s==="never"&&xs(e)?"perhaps":s}if(e.parent&&ws(e.parent))return"never";let r=yt(ct(e.node).findLast(s=>e.node.contains(s))??e.node);return r===void 0?Xt(e).some(we)?"perhaps":"never":r&&
!Os(e)?"certain":"never"}function Xt({node:e}){return e.sources.flatMap(({file:n,index:o})=>n.facts.elements[o]??[]).flatMap(({tag:n,parent:o,component:r=""},s)=>s===0&&o===-1?[n,r]:[n])}var ks=S(e=>{
let t=new Map;for(let{all:n}of Un(e))for(let o of n)for(let r of o.is.classes)qe(t,r,o);return t});function xs({is:e,scope:t}){return ks(t.analysis).get(e.classes[0]??"")?.every(o=>z(o.is.tag)&&yt(o))??
!1}function vs({selector:e,block:t,alternative:{subject:n}}){let{tag:o,keys:r,states:s}=n,a=s.some(d=>Ke(d)&&d!=="focus-within");if(r.includes("[tabindex=-1]")||e.includes("\uE000"))return"never";if(an(
n)||r.some(d=>bs.test(d))||z(o??""))return"certain";if(o!==void 0&&!o.includes("-"))return"never";let i=r.some(d=>d.startsWith(He)),l=(i?[t.label.replace(/[:[].*/,"")]:r).map(me);if(l.some(d=>Zo.test(
d.replace(/-variants$/,""))))return"never";let c=l.some(d=>we(d)&&!hs.test(d)),u=i||r.every(d=>d.startsWith("[data-"));return!c&&!a?"never":u?"perhaps":"certain"}function Os(e){let{is:t,node:n,children:o}=e;
if(z(t.tag))return!1;let r=Object.keys(n.attributes).some(a=>/click/i.test(a))||we(n.attributes.role??""),s=R(e,30).some(a=>a!==e&&(a.is.element?.slot||yt(a.node)));return o.length>3||!r&&s||t.classes.
some(a=>Zo.test(me(a)))}var $s=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*er({nodes:e,focus:t}){for(let{node:n,fault:o,by:r}of t){let{tag:s,attributes:a={}}=e[n]??{},i=h(N(e,n));if(!it(e,n))if(o===
"covered"){let l=r===void 0?"something":h(N(e,r));yield{node:r??n,blame:[{node:r??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${l} wholly covers ${i} while that h\
as focus`,remedy:`set ${h("scroll-padding")} on the page to clear it, or leave room for it`}}else if(o==="unmeasured"){let l=`whether ${i} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:l,remedy:"tab to it and look"}}else{let l=s==="textarea"||"contenteditable"in a||s==="input"&&!$s.test(a.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(c=>({node:n,property:c,state:"focus"})),verdict:l?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${l?" but the caret":""} changes when ${i} takes keyboard focus`,remedy:`add a ${h(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var Ss=/^(on:?|@|v-on:|x-on:|\(|while)focus(in)?(\W|$)/,As=/^mat-?[a-z-]*(button|fab)$/,Ts=/focus-within:|has-\[?:?focus/,Rs=/data-\[?focus/,Cs=10,Es=/\[(data|aria)-(selected|highlighted)/,Is=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,
tr=/(input|textarea)(__control|[-_]+field)?$/i,Bs=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function Jt(e){return e.replace(/(?<=.)[-_].*/,"")}function St({declarations:e}){
return e.some(({property:t,value:n})=>!(t.startsWith("outline")&&/^(none|0)/.test(n)))}var Fs=S(({files:e})=>{let t=new Map;for(let n of e.filter(Y).flatMap(({facts:o})=>o.blocks))if(St(n))for(let o of n.
selectors.filter(r=>/focus/i.test(r)))for(let r of o.match(/(?<=\.)[\w-]+/g)??[])qe(t,Jt(r),n);return t});function nr(e){let{node:t,scope:n}=e,o=t.parent?.hasOpenList===!0&&Ts.test(n.file.text);return t.
hasUnknownClasses||t.hasOpenList||io(e)||o}function or(e,t){let{node:n,is:o,scope:r,matches:s}=e;if(Es.test(t.selector)||Ds(r.analysis,t.file).has(t.selector)||R(e,Cs).some(p=>p.is.classes.some(g=>Rs.
test(g)))||Object.keys(n.attributes).some(p=>Ss.test(p))||Object.keys(n.attributes).some(p=>As.test(p))||Ms(e)||js(r.analysis,t.file).has(Zt(t.selector))||!o.element&&Ls(r.analysis,t.file).has(Zt(t.selector)))
return!0;let a=t.alternative.compounds.flatMap(({keys:p})=>p.filter(g=>g.startsWith(".")).map(g=>g.slice(1))),i=new Set(s.filter(We).map(({block:p})=>p)),l=new Set(t.block.selectors.map(p=>/:focus|focus/i.
exec(p)?.[0].toLowerCase()));if(l.size===2&&!l.has(void 0)&&Ae(t.block,/^(box-shadow|border|background)/))return!0;let c=new Set(o.element&&r.file.facts.moduleKeys.map(({name:p})=>me(p))),u=p=>!i.has(
p)&&!hn(p.selectors).some(g=>c.has(me(g)));if(Ws(r.analysis,t).some(u)||o.classes.some(p=>Is.test(p)&&!Gn(r.analysis,r.file,p)))return!0;let d=o.element?o.classes.map(Jt):[...a.map(Jt),...a.length>0?[
"focus"]:[]],m=p=>r.file.format.reader==="script"&&o.element?.component===""&&/ \S*:focus\S*$/.test(p),f=({selectors:p})=>!o.element||p.some(g=>/focus-within|[^:]focus+ed|[.-]focus\b/.test(g)||m(g));return d.
some(p=>Fs(r.analysis).get(p)?.some(g=>!i.has(g)&&f(g)))}function Ms(e){let{analysis:t,file:n}=e.scope;if(!/^(input|select|textarea)$/.test(e.is.tag))return!1;let o=L(t,n).some(({utilities:s,file:a,config:i})=>{
let l=[a,i].some(c=>/\bstrategy: ["']?class/.test(c?.text??""));return s.makesCss(s.classOf("form-select"))&&!l}),r=e.contenders("--tw-ring-shadow").length>0||e.contenders("--tw-ring-color").some(({declaration:s})=>s.
value==="transparent")||e.contenders("box-shadow").some(({declaration:s})=>!s.value.includes("--tw-ring-shadow"));return o&&!r}function Ws(e,{file:t,block:n}){return(n.written==="template"&&(t.text.includes(
":host")||t.facts.imports.some(({specifier:s})=>/^lit(-element)?$/.test(s)))?[t,...wn(e).get(t)??[]]:n.scoped&&t.format.reader==="styles"?[t]:[]).flatMap(s=>Ns(e,s))}var Ns=S((e,{facts:t})=>t.blocks.filter(
n=>St(n)&&n.selectors.some(o=>/:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.test(o)))),Ls=S((e,{facts:t})=>{let n=t.blocks.flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^.*?:focus\S*(?= )/.exec(
o)?.map(Zt)??[]))}),js=S((e,{facts:t})=>{let n=t.blocks.filter(St).flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^(.+)\.[\w-]*focus(ed)?$/.exec(o)?.[1]??[]))}),Ds=S((e,{facts:t})=>{let n=r=>r.conditions.
some(s=>/^@include.*focus/i.test(s))&&St(r),o=t.blocks.filter(n).flatMap(r=>r.selectors);return new Set(o.map(r=>r.replace(/::?(before|after)$/,"")))});function Zt(e){return e.replace(/:focus(-visible|-within)?/g,
"").replace("()","")}function rr(e,{block:t,alternative:{compounds:n,subject:o}}){let{is:r}=e,s=r.element?r.tag===""&&Xt(e).some(l=>tr.test(l)):(r.tag===""||r.tag==="input")&&tr.test(e.node.is.label.replace(
/^input/,"")||t.label),a=!r.element&&r.tag==="input"&&o.keys.length===0&&n.length===1;return!(mo(e)||s)||a||!r.element&&Bs.test(`${r.label} ${t.label}`)?void 0:(e.computed("border-top-width")!==void 0||
e.scope.isReset||!/^(input|textarea|)$/.test(r.tag))&&Zn(e).length===0?"bare":"framed"}var Gs=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,ir=B({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({animated:_().default(!1),caret:_().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:[
"focus"],look:er,run:(e,t)=>sr(e,void 0,t),compare:({base:e,head:t},n)=>sr(t,e,n)});function*sr(e,t,{animated:n,caret:o}){let r=te(e,e.judged,Ps).flatMap(s=>Jn(e,s).flatMap(a=>_s(a,s.block,o,t)??[]));
for(let s of k(r,({culprit:a})=>`${a.file.path}\0${a.declaration.start}`).values()){let a=s.filter(c=>c.certain),[i,...l]=a.length>0?a:s;i&&(yield zs(i,l,e))}yield*Be(e),n&&(yield*Jo(e))}var Qt="--tw-\
ring-color";function Ps({kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:o})=>/^(all|outline(-(style|width|color))?)$/.test(o))&&!t.some(o=>Gs.test(o))}function _s(e,t,n,o){
let r=e.via??e.matches.find(w=>w.block===t),s=r?Qo(e,r):"never";if(!r||s==="never")return;let a=r.requirements.filter(({kind:w})=>w!=="state"),i=ne(e.node,re(e)[0]).assuming(a),l=i.assuming(ct(e.node).
flatMap(Pn)),c=fo(l),u=l.is.tag==="input"&&to(l)===0;if(c?.block!==t||u||ho(l,i))return;let d=rr(i,r),m=or(i,r),f=m||nr(i);if(n&&(d==="bare"||d&&f)||f&&(s==="perhaps"||e.is.element&&!z(e.is.tag)))return;
let p=d==="bare"||n&&d!==void 0,g=s==="certain"&&!f&&!p,{element:y}=e.is,b=g&&(xo(e.scope.analysis,e.scope.file,y)||qn(e)),v=y!==void 0&&o!==void 0&&b&&!De(o,c),x=l.contenders("outline-style").some(({
declaration:w,requirements:A})=>w.start!==c.declaration.start&&/^(none|0)\b/.test(w.value)&&l.situation.meets(A)==="yes");return{...Vs(l,c),hasCaret:p,unseenRing:po(l,i),isOneOfMany:x,isUnused:b,isUnlikely:m,
certain:g&&(!b||v)}}function Vs(e,t){let[n,o]=[e.computed("box-shadow"),e.computed(Qt)];if(n!==void 0&&We(n.match)&&n.declaration.utility?.step!=="0"&&o?.value==="transparent"&&o.file.role==="judged")
return{culprit:o,outranked:void 0};for(let s of["box-shadow","outline-style"]){let a=s==="box-shadow"?e.computed(s):t,i=e.contenders(s).find(({match:l,declaration:c,requirements:u})=>c.start!==a?.declaration.
start&&We(l)&&!l.selector.includes(":-moz-")&&!/^(none|0)$|transparent/.test(c.value)&&e.situation.meets(u)==="yes");if(i&&a?.file.role==="judged")return{culprit:a,outranked:i.match}}return{culprit:t,
outranked:void 0}}function zs(e,t,n){let{culprit:o,unseenRing:r}=e,s=Ue(Oe([e,...t].map(c=>h(H(c.culprit.match)))),"and",3),{tag:a,keys:i}=o.match.alternative.subject,l=["box-shadow",Qt].includes(o.declaration.
property);return{...I(o),subject:a===void 0||o.block.element!==void 0?"outline":`outline ${a}`,measure:i.length>0?1:2,cause:"outline",steady:[e,...t].some(({isUnused:c})=>c),isWeak:[e,...t].every(({isUnlikely:c,
hasCaret:u})=>c||u&&he(n,o.file)),verdict:e.certain?"VIOLATION":"NEEDS_REVIEW",violation:r?`the focus ring of ${s} is ${h(O(r))}, as the ground around it is`:`the focus ${l?"ring":"outline"} is remove\
d from ${s}, and ${Us(e)}`,remedy:qs(e)}}function Us({hasCaret:e,outranked:t,certain:n}){return e?"only the caret shows focus":t?`this outranks the one that ${h(H(t))} draws`:n?"nothing shows focus in\
 its place":"if the keyboard reaches it nothing here shows focus"}function qs({culprit:e,isOneOfMany:t,unseenRing:n}){let{match:o,declaration:r}=e;if(n)return"give the ring a colour that stands out fr\
om that ground";if(r.property===Qt)return"give the ring a colour that stands out from its ground";if(o.isInline&&o.block.written!=="system")return`take ${h(r.property)} out of the element's own style${t?
`, and give it a rule for ${h(":focus-visible")}`:""}`;if(r.value.includes("--tw-outline-style"))return`add ${h("focus-visible:outline-solid")}`;let s=h(Hs(e));return o.states.includes("focus-visible")?
`${t?"":"delete the removal, or "}write ${s} in its place`:t||r.property==="all"?`add ${s}`:`delete the removal, or add ${s}`}function Hs({match:{selector:e},declaration:t}){if(t.utility)return"focus-\
visible:ring-2";let n=e.includes(He)?"&":e.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/,"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var ar=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,lr=/^(opacity|visibility|.*color|fill|stroke|background|(box|text)-shadow|filter|outline.*|animation-timing-function)$/,
Ks=5,Ys=16,cr=/^(-\w+-)?(animation|display$|visibility$)/,dr=B({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["st\
yles","markup"],needsUse:!0,isLocal:!0,options:()=>({fades:_().default(!1),brief:_().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:Xs,
*run(e,{fades:t,brief:n}){let o=new Set;for(let r of pe(e,s=>s.includes("animation"))){let{block:s,declaration:a}=r,i=a.property.startsWith("-")&&ri(s);if(s.kind!=="style"||Ne(s)!=="all"||i)continue;let l=G(
r,e);if(l.length===0)continue;let c=gt({...a,value:In(e,r)}).filter(y=>Js(y,ko(e,r.file,y),t)),u=c.length>0&&!ti(e,s)&&!ei(e,et(e,r.file)[0]),d=y=>(n||!ni(Ie(y,r)))&&si(y,r),m=u?l.find(d):void 0,f=r.file.
facts.elements[s.element??-1]??a;if(!m||o.has(f))continue;o.add(f);let[p=""]=c,g=a.utility?`motion-safe:${a.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...I(r),subject:"\
animation",cause:"animation",isWeak:he(e,r.file)&&oi(m),verdict:"VIOLATION",violation:`${h(s.label)} runs ${p?`the animation ${h(p)}`:"an animation"} for people who asked for less motion too`,remedy:a.
utility?`write ${h(g)}`:`add ${h(g)} to it, or one such rule for every element`}}}});function*Xs({purpose:e,nodes:t,animations:n},{fades:o}){for(let{node:r,name:s,properties:a}of e==="still"?n:[]){let i=V(
t,r).slice(0,3).flatMap(c=>[t[c]?.attributes.class,t[c]?.attributes.role]),l=a.every(c=>lr.test(c));t[r]?.style.visibility!=="visible"||l&&!o||ar.test(`${s} ${i.join(" ")}`)||(yield{node:r,blame:[{node:r,
property:"animation-name"}],verdict:s?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${h(N(t,r))} goes on ${s?`running the animation ${h(s)}`:"moving by script"} when the browser asks for r\
educed motion`,remedy:s?`set ${h("animation: none")} under ${h("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${h("(prefers-reduced-motion: no-prefe\
rence)")} matches`})}}function Js(e,t,n){return t.some(({block:o})=>Ne({...o,conditions:o.conditions.slice(0,-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:o})=>o.declarations.
some(({property:r})=>!lr.test(rn(r))))}var Zs=S(e=>{let t=te(e,e.files,n=>Ne(n)==="reduced");return new Set(t.flatMap(({block:n})=>n.declarations.map(({property:o})=>o)))}),Qs=S(e=>te(e,e.files.filter(
Y),({selectors:t,declarations:n})=>t.some(o=>/reduced?-?motion\S* \*/i.test(o))&&n.some(({property:o})=>cr.test(o))));function ei(e,t){return Qs(e).some(({file:n})=>t.load(n))}function ti(e,{declarations:t}){
return t.some(({property:n,value:o})=>n===on?/motion/i.test(o):n.includes("animation")&&Qe(o).some(({name:r})=>Zs(e).has(r)))}function ni(e){let[t="",n=""]=["duration","iteration-count"].map(i=>e.computed(
`animation-${i}`)?.value),o=i=>Ye(i).filter(l=>l.type==="number"),r=o(t).find(({unit:i})=>i.endsWith("s")),s=(r?.value??0)/(r?.unit==="ms"?1e3:1),a=o(n).find(({unit:i})=>i==="")?.value??1;return!/\binfinite\b/.
test(n)&&s*a<=Ks}function oi(e){let t=It(e,"width")===void 0&&dt(e)?e.parent:e;return["width","height"].every(n=>((t&&It(t,n))??1/0)<=Ys)}function ri({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.
test(t))}function si({matches:e},{file:t,block:n,declaration:o}){let r=e.filter(i=>Ne(i.block)==="reduced"),s=i=>r.some(l=>l.block.declarations.some(({property:c})=>i.test(c)));return s(cr)?!1:r.length>
0&&!s(/transition|scroll|transform|^--/)||!ar.test(`${tn(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${o.value}`)}var ur=B({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:o}){let r=t.filter(({tag:f})=>f==="html"||f==="body"),s=r.map(({style:f})=>f["overflow-x"]).find(f=>f!=="visible");if(e!=="narrow")return;let a=s==="hidden"||s==="clip",i=r.some(({attributes:f})=>f.
dir==="rtl"),l=({x:f,width:p})=>p===0?0:i?-f:f+p-n.width,c=f=>f?l(Te(f.box,{...f.clip,x:i?-1e6:f.clip.x})):0,u=({lines:f,style:p})=>p["overflow-x"]==="visible"?Math.max(0,...f.slice(0,1e3).map(l)):0,d=[
...t.entries()].filter(([f,p])=>{if(Math.max(c(p),u(p))<.5)return!1;let g=V(t,f).slice(1).flatMap(b=>t[b]??[]),y=b=>!r.includes(b)&&(b.style["overflow-x"]??"visible")!=="visible";return!g.some(b=>c(b)>=
.5||y(b))&&![p,...g].some(({style:b})=>b.position==="fixed")}),m=t.findIndex(({tag:f})=>f==="body");for(let[f,p]of d.length>0?d:[...t.entries()].slice(m,m+1)){let g=Math.round(Math.max(c(p),u(p)))||o-
n.width,{x:y,width:b}=p.box;if(a&&(d.length===0||y>=n.width||y+b<=0||p.style.position==="absolute"||Ce(t,f)===""))continue;let v=u(p)>0&&(c(p)<.5||p.style.display==="inline");yield{node:f,blame:ii(t,f,
v),verdict:a?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:N(t,f),violation:`at ${n.width} px the page ${a?"is cut off":"scrolls sideways"}: ${v?"the text of ":""}${h(N(t,f))} stands out by ${g} p\
x`,remedy:ai(p,v)}}}});function ii(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:o=-1,box:r}=e[t]??{},s=st(e,t).find(a=>/^(img|pre|video|iframe)$/.test(e[a]?.tag??"")&&(e[a]?.box.width??
0)>(r?.width??0)*.8);return[...["min-width","width"].map(a=>({node:t,property:a,except:/^(0|0px|auto|100%|initial)$/})),...e[o]?.style.display?.includes("grid")?[{node:o,property:"grid-template-column\
s"}]:[],...s===void 0?[]:[{node:s,property:"width"}]]}function ai({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${h("overflow-x: auto")}`:t?`let it wrap, with ${h("o\
verflow-wrap: anywhere")}`:`let it shrink with ${h("max-width: 100%")}, or let its row wrap`}var li=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${h("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${h("<label>")} to it, or give it an ${h("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${h("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${h("alt")}, or write ${h('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${h("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${h("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${h('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${h("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${h("lang")} attribute`}],mr=B({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:dn(cn()).default([])}),*look({nodes:e,axe:t,view:n},{rules:o}){for(let r of t){let{node:s,rule:a,help:i,detail:l}=r;if(!o.includes(a)||di(e,r))continue;let[c,u]=[e[s]?.text,
h(N(e,s))],d=li.find(p=>p.rules.test(a)),m=d?.fault??`fails: ${h(l||i,160)}`,f=ci(r);yield{node:s,blame:f,isOfMarkup:f.length===0,verdict:"VIOLATION",subject:a,violation:`${c?`${h(c,32)} in `:""}${u} ${m}${Ln(
n)} (axe-core's ${h(a)})`,remedy:d?.remedy??`mend the markup: ${en(i).replace(/^[A-Z](?=[a-z])/,p=>p.toLowerCase())}`}}}});function ci({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function di(e,{rule:t,node:n}){let o=({visible:r,attributes:s},a)=>r&&/^((alert)?dialog|menu|listbox)$/.test(s.role??"")&&!V(e,a).includes(n)&&V(e,a).
some(i=>/absolute|fixed/.test(e[i]?.style.position??""));return t==="aria-hidden-focus"&&e.some(o)}var ve=.05,fr=B({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:q().positive().default(24),spacing:Xe(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:o}){if(t!=="main")return;let r=e.flatMap((i,l)=>Wn(i)&&i.visible&&!it(e,l)?[{at:l,node:i,area:ui(
e,l)}]:[]),s=({width:i,height:l})=>Math.min(i,l)<n-ve,a=(i,{x:l,y:c,width:u,height:d})=>{let[m,f]=[l+u/2,c+d/2],p=Mn({x:m,y:f,width:0,height:0},n/2-ve);return r.every(({at:g,area:y})=>{if(g===i)return!0;
let b=Math.hypot(y.x+y.width/2-m,y.y+y.height/2-f);return Re(Te(p,y))===0&&!(s(y)&&b<n-ve)||V(e,i).includes(g)})};for(let{at:i,node:l,area:c}of r){if(!s(c)||Math.min(c.width,c.height)<=2||fi(e,i)||pi(
l))continue;let u=c.width>=n||/[\p{L}\p{N}]{2}/u.test(Ce(e,i))||mi(l);if((o==="all"||o==="text"&&u)&&a(i,c))continue;let d=["height","width"].filter(f=>c[f]<n-ve),m=l.style.display==="inline"?"display\
: inline-block; ":"";yield{node:i,blame:d.map(f=>({node:i,property:f,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:N(e,i),measure:Math.round(n-Math.min(c.width,c.height)),
violation:`${h(N(e,i))} is a target of ${Math.floor(c.width+ve)} by ${Math.floor(c.height+ve)} px, and needs ${n} by ${n}`,remedy:`give it ${h(m+d.map(f=>`min-${f}: ${n}px`).join("; "))}, or padding`}}}});
function ui(e,t){let n=a=>{let i=[a,...st(e,a)].flatMap(l=>{let c=e[l];return c&&c.style.visibility==="visible"?[Te(c.box,c.clip)].filter(u=>Re(u)>0):[]});return i[0]?[Fn(i[0],i)]:[]},o=e[t]?.tag==="i\
nput"?Nn(e,t).filter(a=>e[a]?.tag==="label"):[],r=[t,...o].flatMap(n),s=({width:a,height:i})=>Math.min(a,i);return r.sort((a,i)=>s(i)-s(a)||Re(i)-Re(a))[0]??{x:0,y:0,width:0,height:0}}function mi({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function fi(e,t){let n=V(e,t),o=n.findIndex(r=>!/^(inline|contents)/.test(e[r]?.style.display??""));return Ce(e,t)!==""&&n.slice(1,o+1).
some(r=>/[\p{L}\p{N}]/u.test(e[r]?.text??""))}function pi({tag:e,attributes:{type:t=""},style:n,box:o}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
o.width===13&&o.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&o.width>=24&&o.height>=(t==="range"?16:19)}var hi=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,yi=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,gi=/desc|text|note|terms|hint|help|message/i,
bi=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[wi,pr]=[2,20],ki=ut(({is:e})=>hi.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function xi(e,t){if(oo(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=ro(e);if(/\bcode\b/.test(n))return;if(bi.test(n))return t<10?"interface":void 0;if(ki(e)||yi.test(n)||pt(e))return"interface";if(!e.is.element)return t<11||ge(e)>pr||gi.test(
n)?"running":void 0;let o=ge(e);return o>pr?"running":o>=wi||mt(e)!==e.is.element.text?"interface":void 0}function hr(e,t,n,o){for(let r of G(e,o)){let{pixels:s,declared:a}=Et(r);if(s===void 0||s>=n||
a?.declaration!==e.declaration)continue;if((r.is.element?R(r).filter(l=>ye(l)&&Et(l).declared===a):[r]).some(l=>xi(l,s)===t))return Math.round(s*100)/100}}var vi=4,yr=30,Oi=10,$i=1.5,Si=/^(body|p|blockquote|article|button|input|select|textarea)$/,Ai=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,Ti=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
gr=B({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({floor:q().positive().
default(12),"prose-floor":q().nonnegative().default(0),labels:_().default(!0),role:Xe(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{
labels:!0},*run(e,{floor:t,"prose-floor":n,labels:o,role:r}){for(let s of pe(e,a=>a==="font-size"||a==="font")){let{block:a,declaration:i}=s;if(a.kind!=="style"||Ri(s,e))continue;let l=Bi(s,e),c=r==="\
any"||(l??0)>=t?l:hr(s,r,t,e);if(c===void 0||c<vi||c>=Math.max(t,n)||a.conditions.some(b=>/\bprint\b/.test(b)))continue;let u=b=>Mi(b)?Math.max(t,n):t,d=at(e,s).find(b=>Fi(b)&&c<u(b)),m=t-c,f=!o&&Ei(s,
e),p=b=>f?m>$i&&ge(b)>=yr:Ii(b,m),g=!o&&!G(s,e).some(p);if(!d||g)continue;let y=i.value===`${c}px`?`${c}px`:`${h(i.utility?.name??i.value)} (${c}px)`;yield{...I(s),subject:"font-size",cause:`${c}px`,measure:-c,
tokens:Qe(i.value).map(({name:b})=>b),verdict:"VIOLATION",violation:`${h(H(d))} sets its text to ${y}, below the floor of ${u(d)}px`,remedy:`use at least ${u(d)}px; if it then does not fit, say less o\
r give it more room`}}}});function Ri({file:e,block:t},n){return t.written==="object"&&t.element!==void 0&&Dn(n,t)||nn(e.facts,t.element)}var Ci=S((e,{files:t})=>{let n=t.flatMap(o=>X(e,o)).flatMap(o=>o.
declarations);return k(n.filter(({property:o})=>o==="font-size"),({value:o})=>o)});function Ei({file:e,declaration:t},n){return(Ci(n,kn(n,e)).get(t.value)??[]).length>=Oi}function Ii(e,t){return ge(e)>=
yr?!0:t<=1||pt(e)||e.is.element&&!R(e,10).some(se)?!1:z(e.is.tag)||we(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!eo(e)&&Qn(e)===0&&!dt(e)}function Bi(e,t){let[n]=ot(
t,e),o=Kn("font-size",e.declaration.property,$e(t,e,n).text.trim()),r=Rn(t,o,n);return typeof r=="number"?r:void 0}function Fi(e){let{tag:t="",keys:n,pseudoElement:o}=e.alternative.subject,r=o==="befo\
re"||o==="after"||/^(sub|sup|rt|i|svg|text|tspan)$/.test(t);return t!=="html"&&!n.includes(":root")&&!r&&!Ti.test(H(e).split(" ").at(-1)??"")}function Mi(e){let{tag:t="",keys:n}=e.alternative.subject,
o=e.file.facts.elements[e.block.element??-1]?.classes??[];return(Si.test(t)||n.some(r=>/^\.(btn|button|prose)$/.test(r)))&&!Ai.test([H(e),...o].join(" "))}var qm=[Xo,ir,dr,ur,mr,Oo,fr,gr],Wi=`### Declared colours with too little contrast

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
\`renderRow()\`, are not text. Nor is a server's tag that brings in another template. Inserted markup is text where one
class or rule gives its holder both a colour and a line height, as \`prose\` does, and none colours its paragraphs.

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
and a nested route in its layout's outlet. With none, or with two that differ in more than layout, the ground is a guess.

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
- A class list that gives text and its ground one colour, or two whose likeliest values are below 1.5:1.
- Text in a colour that the theme keeps for grounds, such as \`text-muted\` beside \`muted-foreground\`, which is below
  1.5:1 on a guessed ground in every theme.
- One more use, at 3:1 or above, of a pair that the base has.
- Text that most likely failed before, where the change only takes a doubt away, and leaves the text's own file alone.
  Below 1.5:1 it must leave all around the text alone too.
- A placeholder below 1.5:1.
- Two tokens that one theme takes below 3:1, on a ground that stays a guess.
- \`dark:\` classes that follow the system's scheme, where the tokens follow a class. It is said once, at Tailwind's setup.
- Literal colours in an app's unused components and rules. An audit names one such fault in each
  file. Text below 3:1 in a component that a change adds still blocks.
- By the floors of an icon: an \`svg\` that is written out with one \`fill\` or \`stroke\`, from an attribute, a class or a
  rule, or with none and so black; and an empty \`i\` with a class, as fonts of icons have.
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
\`currentColor\` is not judged. An \`svg\` that is written out is an icon where all of its shapes take \`currentColor\`.

An audit leaves out a guess in unused code, an icon on a guessed page, a drawing that is faint in the default theme, and
uncoloured text beside an unread stylesheet. In an app, where no text is seen, it also leaves out a guess, and advice on
an element at 3:1 or above.

Where a styled component chooses both colours by conditions, among strings and members, each arm is judged. The two arms
of a condition are never paired, nor are two values of a recipe's variant, two skins, or the stylesheets of two pages.
Text is paired with each written arm of an ancestor's ground unless it has a condition of its own. A script's test for
the scheme, such as \`isDark\`, goes the way that the theme does, for a class and for an element in JSX or under \`v-if\`.
These make a colour a guess:

- A class of daisyUI's components, or one that an unread plugin or an unread part of the theme may supply.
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
that a theme hides or inverts, text that its one utility class hides for good, text for paper or for a narrow window's
own colours, logos, huge text that cannot be selected and a syntax highlighter's theme are not reported. Themes past the
first 32 are not measured, and the rule says so.

Counterexample: \`.hint { color: #aaa; background: #fff }\`, which is 2.32:1.

Remedy: darken or lighten one of the two colours, or use one that follows the theme. The finding gives the nearest shade
that passes, as a class where the colour is one. The shade of a state moves with it where the two would meet. Where no
one shade suits both themes, it names the project's own colour that looks the same and follows the theme, or a class for
\`dark:\`. A colour with no shades gives way to one of the same hue that the project writes already. For text far below
its floor, it names the theme's colour for that ground, such as \`primary-foreground\`. Each is first tried on the other
text that it would paint.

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
`,Hm=co(Wi,"pack a11y","pack").rules;export{qm as detectors,Hm as rules,Wi as text};
