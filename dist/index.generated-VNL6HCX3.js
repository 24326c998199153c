import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as j,b as Mt,c as Le,d as re,e as We,f as se,g as go,h as bo,i as wo,k as ko,l as Y,m as _,n as vo,o as wt,p as kt,q as ve,r as $o,s as De,t as xt,u as So}from"./chunk-BNOS734F.js";import{
a as mo,b as we,c as ke}from"./chunk-ZHSGCZRP.js";import{a as Lt,b as Wt,c as Nt}from"./chunk-UND6JEUD.js";import{a as Me,b as xe,c as U,d as gt,e as fo,f as po,g as ho,h as Ne,i as yo}from"./chunk-YHIOA6WN.js";
import{a as je,b as bt,c as xo}from"./chunk-UFH42V3I.js";import{c as Et,f as Zn,g as P,i as Fe,k as ut,m as Q,n as Ft,o as ao,p as lo,q as ee,t as co}from"./chunk-BSJBNZD7.js";import{A as io,
B as R,C as ht,D as be,E as yt,a as It,c as Bt,g as Z,i as Qn,j as eo,k as to,l as no,m as mt,s as oo,t as ft,v as ro,x as so,y as pt,z as ge}from"./chunk-ALHLRMY5.js";import{a as Oo}from"./chunk-4WZGIHU7.js";
import{a as Ce,b as Ln,c as Ee,d as Wn,e as z,f as it,h as Nn,j as at,k as jn,l as Ie,n as Dn,o as W}from"./chunk-NY3BWE2Z.js";import{b as dt,d as Jn}from"./chunk-K5EFN2JA.js";import{E as oe,
I as Xn,d as Gn,p as ct,t as zn,y as Un,z as qn}from"./chunk-PUMDU5XV.js";import{C as _n,N as Vn,X as Hn,Y as ye,a as Be,v as lt,w as K,x as Pn}from"./chunk-4HUNTUDK.js";import{a as Kn,c as Yn}from"./chunk-MHGM4S47.js";
import{a as uo}from"./chunk-R6ELGEXF.js";import"./chunk-AOTEYQYR.js";import{a as Fn}from"./chunk-SCHM5CYT.js";import{a as ne,b as Bn,d as he,e as Re}from"./chunk-HNKVGB6S.js";import{
d as hn}from"./chunk-ZJXD5OWU.js";import{a as Mn,b as T}from"./chunk-4CZJAKOO.js";import{a as M,b as E}from"./chunk-YN5IAT55.js";import{g as In,h as st}from"./chunk-RUSIARUT.js";
import{A as En,p as Ae,q as Te,w as Cn}from"./chunk-EJK3UU5L.js";import{Aa as C,Ba as Rn,D as J,I as nt,N as On,U as $n,V as ot,a as Qe,c as yn,q as N,ra as Ct,ta as Sn,va as pe,xa as rt,ya as An,
za as Tn}from"./chunk-C4TTWUK6.js";import"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";import"./chunk-MABZIWMM.js";import{b as et,o as tt}from"./chunk-2OGHC6MJ.js";import{
F as wn,H as kn,L as xn,N as vn,m as L,q as gn,s as bn}from"./chunk-JTJVM7HU.js";import{a as fe}from"./chunk-BMQYO667.js";import{g as ln,h as Ye,j as cn}from"./chunk-UXC5CHLN.js";import{
c as an}from"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";
import"./chunk-Y5ZQ63JR.js";import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import{k as X}from"./chunk-5BYYTHLV.js";import{m as fn,n as Ze,q as I,r as S,s as Rt,t as ue,
u as G,v as me,x as B,y as pn}from"./chunk-44IDCNGT.js";import{f as Xe,i as dn}from"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import{c as $}from"./chunk-2PVZMQN4.js";import{
d as Tt,e as rn,g as sn,j as Ke}from"./chunk-6N6DMEBU.js";import{b as on}from"./chunk-Y3U2A4DK.js";import{B as Je,g as un,m as H,o as V,r as mn}from"./chunk-6JEZP5NI.js";import{a as He,
b as k,c as Se}from"./chunk-4ZUGHTXI.js";import{a as nn,b as h,d as de}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var Ao=$((e,{facts:t,text:n})=>new Set(t.blocks.flatMap(({declarations:o})=>o.map(({start:r,end:s})=>n.slice(r,s)))));function jt({box:e,ink:t,ground:n,fixed:o},r,s){let i=[t.declared,n.declared].filter(
c=>c!==void 0),a=({file:c,start:u,end:d})=>{let[m,f]=[T(r,c),c.text.slice(u,d)];return c.role!=="judged"||!m?c.role==="judged":Ao(s,c).has(f)?!Ao(r,m).has(f):!m.text.includes(f)};if(i.every(c=>Pe(r,c))){
let c=i.flatMap(u=>ie(u,s));return c.findLast(a)??c.findLast(u=>$r(u,e.situation.environment,r))}let l=o&&(o==="text"?t:n).declared;return l?ie(l,s).findLast(a):void 0}function Ro(e,t,n){let{box:o,ink:r,
ground:s,certain:i,ratio:a}=e,l=ve(t,n).guesses(T(t,o.scope.file)).get(De(e));if(!i||!(l||Or(e,t)))return!1;let c=d=>d.role==="external"||T(t,d)?.text===d.text;if(c(o.scope.file)&&a>=Y&&l?.some(d=>wt(
d,e)))return!0;let u=[r,s].flatMap(({declared:d})=>d?[d,...d.through]:[]).map(({file:d})=>d);for(let d=o;d&&!d.scope.isPage&&!d.node.isRoot;d=d.parent)u.push(...d.node.sources.map(({file:m})=>m));return[
o.scope.file,...u].every(c)}var To=$((e,{text:t})=>{let n=t.split(`
`).map(o=>o.trim());return{all:n,alike:k(n,String)}});function Co({box:{is:e,via:t,scope:n},ink:o,ground:r},s){let i=e.element||!t||!ct(t.block)?void 0:T(s,t.file);if(!t||!i||i.text===t.file.text)return!1;
let[a,l]=[To(n.analysis,t.file),To(s,i)],[c,u]=[o,r].map(({declared:m})=>m?.file===t.file?t.file.lines.position(m.declaration.start).line:void 0),d=c!==void 0&&c===u?a.all[c-1]:void 0;return d!==void 0&&
(a.alike.get(d)?.length??0)<=(l.alike.get(d)?.length??0)}function Or({box:{scope:e,situation:t},isUsual:n},o){let r=T(o,e.file),s=we(t.environment.theme),i=r!==void 0&&s.length>0&&mo(o,pe(o,r)[0].entry.
package,s);return!n&&i&&On(e.analysis).length===0}function $r({name:e,file:t,anchor:n},{theme:o},r){let s=t.role==="judged"?T(r,t):void 0,i=s&&pe(r,s).find(c=>c.theme.name===o.name),[a]=(i&&Te(r,i,e)?.
through)??[],l=ot(r).get(e)?.some(({block:c})=>c.anchor===n);return a!==void 0&&l===!0&&a.anchor!==n}function ie({through:e,file:t,declaration:{utility:n}},o){let r=n?.step&&N(o,t)[0]?.tokens.find(({step:i})=>i===
n.step),s=e.filter(({name:i})=>!nt(i));return r?[r,...s]:s}function Eo({cases:e=[]},t,n){let o=t.flatMap(r=>r.cases??[]).map(({failure:r})=>r.behind);return e.find(({blocks:r,failure:{ratio:s,behind:i},
culprit:{file:a}})=>r&&s<j&&T(n,a)?.text!==a.text&&o.every(l=>B(l,i)>=j))}function Ge({utility:e,property:t,value:n}){return e?.name??`${t}: ${n}`}function Pe(e,{file:t,block:n,declaration:o}){let r=T(
e,t);return!r||r===t?r===t:J(e,r).some(({anchor:s,declarations:i})=>s===n.anchor&&i.some(a=>Ge(a)===Ge(o)))}var Io=60;function Sr(e){return R(e,Io).flatMap(t=>[t,...oo(t)&&t.children.length===0?Jn(t):[]]).filter(se).slice(0,Io)}function Ar(e,{ground:{painter:t}}){let[n,o]=t?.parent?ee(t.parent).colors:[];return n&&
!o?me(e,n):void 0}function _e(e,t,n){let{box:o,ink:r,ground:s}=e,{analysis:i}=o.scope,{name:a="",step:l=""}=t.declaration.utility??{},[c]=a?N(i,t.file):[],u=c?.utilities.split(a)?.root,d=r.declared===
t?"ink":s.declared===t?"ground":void 0;if(!c||!u||!d||s.veil||s.colors.length!==1)return;let m=(w,x)=>Z(x.box,In(i,t,w,x.box.situation.environment)),f=(w,x)=>{let A=m(w,x);return A?B(me(A,x.behind),x.
behind):0},p=(w,x)=>{if(d==="ink")return f(w,x);let A=m(w,x);if(!A||!x.ink.color)return 0;let O=A.alpha===1?A:Ar(A,x);return O?B(me(x.ink.color,O),O):0},g=d==="ink"?r.setter:s.painter,y=()=>o.is.element?
[oe(o.node),...Sr(oe((g??o).node))].flatMap(ko):[o],b=w=>[...We(w),...Le(w.assuming([],o.situation.environment))],v=w=>{let x=d==="ground"&&t.match.states.length>0,[A,[O]=[]]=x?[m(w,e),g?.parent&&ee(g.
parent).colors]:[];return A!==void 0&&O!==void 0&&I(A)===I(O)},D;return{setup:c,name:a,step:l,half:d,floor:n,steps:c.utilities.stepsOf(u),givesWay:(g??o).contenders(d==="ink"?"color":"background-color").
some(({declaration:w,match:x})=>w.utility&&x.states.length>t.match.states.length),readings:()=>(D??=y().flatMap(b).filter(w=>w[d].declared?.declaration===t.declaration),D),rivals:()=>{let[{node:w},{environment:x}]=[
g??o,o.situation],A=y().flatMap(O=>Le(O.assuming([],x))).filter(({ink:O,ground:F})=>(d==="ink"?O.setter:F.painter)?.node===w).filter(O=>O[d].declared?.file===t.file&&O[d].declared?.declaration!==t.declaration);
return[...k(A,O=>O[d].declared?.declaration).values()].flatMap(([O])=>{let F=O?.[d].declared,q=F?.declaration.when?.length===t.declaration.when?.length&&F?.match.states.length!==t.match.states.length;
return O&&F&&q&&_e(O,F,n)||[]})},classesWith:w=>w.flatMap(x=>st(c,a,x)??[]),colorOf:m,ratioAsText:f,mends:(w,x)=>!v(w)&&p(w,e)>=n&&x.every(A=>p(w,A)>=Math.min(n,A.ratio))}}var Tr=.45,Oe=e=>Number(/\d+$/.exec(e)?.[0]);function Bo({step:e,steps:t}){let n=/^.+-(?=\d+$)/.exec(e)?.[0];return(n?t.filter(r=>r.startsWith(n)&&/^\d+$/.test(r.slice(n.length))):[]).sort((r,s)=>Oe(r)-
Oe(s))}function Ve(e,t=!1){let[n,o]=[Bo(e),Oe(e.step)],[r,s]=[Math.min(...n.map(Oe)),Math.max(...n.map(Oe))],i=a=>Math.abs(Oe(a)-(t?r+s-o:o));return n.filter(a=>i(a)<=s*Tr).sort((a,l)=>i(a)-i(l))}function vt(e,{
box:t},n=e.readings){return e.classesWith(Ve(e)).find(o=>!t.is.classes.some(r=>L(r).base===L(o).base)&&e.mends(o,n()))}function Fo(e){let t=Bo(e),n=({step:u})=>t.indexOf(u),o=t.length>0?e.rivals().filter(
u=>n(u)!==-1):[],r=(u,d)=>{let m=t[n(u)+d];return u.classesWith(m?[m]:[]).find(f=>u.mends(f,u.readings()))},s=o.length>0?Ve(e).map(u=>t.indexOf(u)-n(e)):[],i=s.find(u=>r(e,u))??0,a=u=>{let d=n(u)-n(e);
return!r(u,0)||e.givesWay&&Math.sign(d)===Math.sign(i)&&Math.abs(d)<=Math.abs(i)};if(i===0||!o.some(a))return;let l=[e,...o].sort((u,d)=>u.name.length-d.name.length),c=s.map(u=>l.map(d=>r(d,u))).find(
u=>u.every(Boolean));return c&&[l.map(({name:u})=>u).join(" "),c.join(" ")]}var Rr=12,Cr=$(({files:e},t)=>{let n=e.filter(X).flatMap(({facts:r})=>r.classLists.flatMap(({classes:s})=>s)),o=new Map;for(let[r,{length:s}]of k(n,i=>i.name)){let{base:i,variants:a}=L(r);(t==="any"||
a.includes("dark")===(t==="dark"))&&o.set(i,(o.get(i)??0)+s)}return o});function ae(e,t,n,o=Rr){return n.map(s=>({name:s,uses:Cr(e,t).get(L(s).base)??0})).filter(({uses:s})=>s>0).sort((s,i)=>i.uses-s.
uses).slice(0,o).map(({name:s})=>s)}function te({setup:e},t){return e.utilities.compiler.paletteSteps.has(t)||/^(white|black)$/.test(t)}function ze(e,{utilities:t},n){let o=we(n.theme);return t.compile(
t.classOf("[--x:0]",["dark"])).rules.some(({conditions:r,selectors:s})=>o.length===0&&r.some(i=>Tn(e,n,i))||s.some(i=>o.some(a=>i.replace(/["']/g,"").includes(a))))}function le({utilities:{compiler:e}},t){
let n=e.version===4?e.prefix:"";return`${n}dark:${t.slice(n.length)}`}var Er=/^(white|black|(gray|slate|zinc|neutral|stone)-(50|100|800|900|950))$/;function Dt({setup:e},t=""){let n=o=>o!==t&&`-${o}-`.includes(`-${t}-`)&&!/\d$/.test(o);return e.utilities.stepsOf("text").
filter(n)}function Ir(e,{box:t}){let{utilities:n}=e.setup,r=(te(e,e.step)?n.stepsOf("text").filter(s=>Er.test(s)):[]).map(s=>n.classOf(`text-${s}`));return ae(t.scope.analysis,"plain",r).flatMap(s=>n.
split(s)?.step??[])}function Gt(e,t){let{ink:n,ground:o,ratio:r}=t,s=o.declared?.declaration.utility?.step;if(e.half==="ink"){let m=r<Y?[...Dt(e,e.step),...Dt(e,s)]:[],f=e.classesWith(m).find(p=>e.mends(
p,e.readings()));return f&&`write ${h(f)}`}let[i,a]=[n.setter?.node,o.painter?.node],l=a!==void 0&&i!==a&&i?.contains(a)!==!1,c=o.painter?R(o.painter).slice(1):[];if(!l||r>=j||c.some(m=>m.computed("ba\
ckground-color")&&!m.computed("color")))return;let u=e.readings().filter(m=>m.ink.setter?.node===i),d=[...Dt(e,s),...Ir(e,t)].find(m=>{let f=st(e.setup,e.name,m)??"";return[t,...u].every(p=>e.ratioAsText(
f,p)>=e.floor)});return d&&`add ${h(e.setup.utilities.classOf(`text-${d}`,L(e.name).variants))}`}var Br=4;function Fr(e,t){let n=e.steps.filter(s=>!te(e,s)),o=e.readings().filter(({ratio:s})=>s>=j),r=(s,i)=>{let[a,l]=[e.name,s].map(c=>e.colorOf(c,i));return a!==void 0&&l!==void 0&&ue(a,l)<=Br};return ae(
t,"plain",e.classesWith(o.length>0?n:[])).find(s=>o.every(i=>r(s,i))&&e.mends(s,e.readings()))}function Pt(e,t,n){let[{setup:o,name:r},{analysis:s}]=[e,t.box.scope],i=n?Fr(e,s):void 0;if(i)return`writ\
e ${h(i)}`;if(e.givesWay||!n&&Ve(e).length===0)return;let a=({box:y})=>ze(s,o,y.situation.environment),l=k(e.readings(),a),[c=[],u=[]]=[l.get(a(t)),l.get(!a(t))];if(u.length===0||u.some(({ratio:y})=>y<
e.floor))return;let d=e.steps.filter(y=>te(e,y)),m=n?e.classesWith(Ve(e,!0)):[],f=n?ae(s,a(t)?"dark":"plain",e.classesWith(d)):[],p=y=>[r,y].every(b=>Mr(e.colorOf(b,t))),g=[...m,...f.filter(p)].find(y=>e.
mends(y,c))??vt(e,t,()=>c);if(g)return a(t)?`add ${h(le(o,g))}`:`write ${h(`${g} ${le(o,r)}`)}`}function Mo({box:e,ink:t},n){let{analysis:o}=e.scope,[r]=n===t.declared&&n.declaration.utility?N(o,n.file):
[];if(!r||!n.declaration.value.includes("--tw-prose-"))return;let s=r.utilities.classOf("prose-invert"),i=t.setter?.is.classes.includes(s)===!0;if(ze(o,r,e.situation.environment)!==i)return i?`write ${h(
le(r,s))} for ${h(s)}`:`add ${h(le(r,s))}`}function Mr(e){return e!==void 0&&G(e)<_}var[Lr,Wr]=[3,40],Nr=.22;function jr(e,t){let[n,o]=[Rt(e),Rt(t)],r=Math.abs(Math.atan2(n.a*o.b-n.b*o.a,n.a*o.a+n.b*o.b));return G(e)<_?G(t)<_:G(t)>=_&&r<=Nr}function Lo(e,t,n){let o=e.colorOf(e.name,t);
if(!o)return;let{box:r}=t,s=d=>L(d).base===L(e.name).base||!r.is.classes.some(m=>L(m).base===L(d).base),i=(d,m)=>{let f=e.steps.filter(p=>te(e,p)===d);return ae(r.scope.analysis,"any",e.classesWith(f),
m).filter(s)},a=G(o)<_&&!te(e,e.step),l=d=>Q(d)>Q(t.behind),c=[...i(!1,Lr),...a?[]:i(!0,Wr)].flatMap(d=>{let m=d.replace(/\/[\d.[\]%]+(?=!?$)/,""),f=e.colorOf(m,t);return f&&jr(o,f)&&(G(t.behind)<_||l(
f)===l(o))?{name:m,apart:ue(t.text,f)}:[]}),u=d=>n.every(m=>e.ratioAsText(d,m)>=e.floor);return c.sort((d,m)=>d.apart-m.apart).find(({name:d})=>u(d))?.name}function _t(e,t){if(e.half!=="ink")return;let n=[
t,...e.readings()],o=Lo(e,t,n);if(o)return`write ${h(o)}`;let{analysis:r}=t.box.scope,s=k(n,({box:c})=>ze(r,e.setup,c.situation.environment));if(e.givesWay||s.size<2)return;let[i,a]=[!1,!0].map(c=>{let u=s.
get(c)??[],d=u.find(({ratio:m})=>m<e.floor);return d?Lo(e,d,u):e.name});if(!i||!a)return;let l=le(e.setup,a);return i===e.name?`add ${h(l)}`:`write ${h(`${i} ${l}`)}`}var Dr=5;function No(e,t,n){let{box:o,ground:r,fixed:s}=e,i=Pr(e);if(i)return`mend ${h(i)}, which makes no CSS and so paints no ground`;if(r.painter&&!r.declared)return"give it a background too, in pl\
ace of the browser's own";if(!e.ink.declared&&U(o.is.tag))return"give it a text colour too, in place of the browser's own";if(t===r.veil?.declared)return`raise the opacity until the text reaches ${n}:\
1, or give it a solid colour`;if(r.veil&&!s)return`take the opacity away, and choose a pair that reaches ${n}:1 without it`;if(bo(o)&&t.declaration.property==="color")return`${go(o)?.isUnset?`give it ${h(
'fill="currentColor"')}`:`write ${h("currentColor")} in its place`}, so that the drawing follows the text around it`;let a=/^(color|fill|stroke)$/.test(t.declaration.property)===(s==="text");if(!s||a&&
t.requirements.some(({kind:y})=>y==="theme"))return _r(e,t,n)??Vr(e,t,n);let{utility:l,value:c}=t.declaration,u=h(l?.name??(t.through[0]?.name||t.value||c)),[d,m]=s==="text"?["text","background"]:["ba\
ckground","text"],f=C(o.situation.environment.theme);if(!a)return`${u} follows the theme and the ${d} does not: use a ${m} colour that reaches ${n}:1 on it in ${f} too`;let p=_e(e,t,n),g=Mo(e,t)??(p&&
(Pt(p,e,!0)??_t(p,e)??Gt(p,e)));return`the ${m} follows the theme and ${u} does not: ${g??`use a ${d} colour that does, or ${Gr(e,n)}`}`}function Gr({box:e,text:t,behind:n},o){let s=We(e).find(i=>B(i.
text,n)>=o&&i.ratio>=o)?.text??Lt(t,n,o,"text")?.color??t;return`make the text ${h(S(s))} in ${C(e.situation.environment.theme)}`}function Pr({ink:{setter:e}}){if(!e||e.computed("background-color"))return;
let{analysis:t,file:n}=e.scope,o=N(t,n),r=s=>!bn(t).has(s)&&o.every(({utilities:i})=>!i.makesCss(s));return o.length>0?e.is.classes.find(s=>s.startsWith("bg-")&&r(s)):void 0}function jo(e,t,n){let{box:o,
ink:r,text:s,behind:i,fixed:a}=e,l=C(o.situation.environment.theme);if(a)return`give ${h(t)} a value for ${l} on which the text can be read`;let c=r.declared&&ie(r.declared,o.scope.analysis).some(({name:d})=>d===
t),u=Nt(s,i,n,d=>Vt(e,d),c?"text":"ground");return Do(e,u,n)}function Do({box:e,text:t,behind:n},o,r){let{environment:s}=e.situation,i=We(e).filter(l=>I(l.behind)!==I(n)||I(l.text)!==I(t)),a=i.find(({
ratio:l,box:{situation:c}})=>l<r&&c.environment!==s);return a?`in ${C(s.theme)}, ${o}; ${C(a.box.situation.environment.theme)} needs another pair too`:i.length>0?`in ${C(s.theme)} alone, ${o}`:o}function _r({
ink:e,ground:t,behind:n},o,r){let{color:s,declared:i}=e;if(!s||i!==o||t.veil||B({...s,alpha:1},n)<r)return;let a=o.declaration.utility?.name??"",l=a.replace(/\/[\d.[\]%]+(?=!?$)/,"");return l===a?void 0:
`write ${h(l)}, or choose another pair that reaches ${r}:1`}function Wo(e,t,n){let[o,r]=Fo(e)??[n,vt(e,t)];return r&&`write ${h(r)}${o?` for ${h(o)}`:""}`}function Vr(e,t,n){let{ink:o,ground:r,text:s,
behind:i,isOfTheme:a}=e,l=_e(e,t,n),c=l&&(Wo(l,e)??Pt(l,e,!1)??Gt(l,e));if(c)return`${c}, or choose another pair that reaches ${n}:1`;let u=o.setter?.node!==r.painter?.node,d=r.painter&&R(r.painter).slice(
1).some(q=>q.contenders("color").length>0),m=u||d?void 0:[o,r].find(({declared:q})=>q!==t)?.declared,f=m?.file===t.file?_e(e,m,n):void 0,p=f&&Wo(f,e,f.name);if(p)return`${p}, or choose another pair th\
at reaches ${n}:1`;let g=Lt(s,i,n,"text"),y=g?.part==="text"&&Vt(e,g)!==void 0,b=l&&!y?_t(l,e):void 0;if(b)return`${b}, or choose another pair that reaches ${n}:1`;let[v,D]=[o,r].map(({declared:q})=>q?.
requirements.some(({kind:vr})=>vr==="branch"));if(D&&!v&&!y)return`give the text a colour for this arm that reaches ${n}:1, or change the arm's background`;let w=(r.declared?.match.states.length??0)>0&&
Q(s)<Q(i),x=t===r.declared&&!a&&!w?"ground":"text",A=o.declared?.file!==r.declared?.file,F=Nt(s,i,n,q=>Vt(e,q),y?"text":u||a||w||A?x:void 0);return Do(e,F,n)}function Vt({box:e,ink:t,ground:n},{part:o,
color:r}){let{declared:s}=o==="text"?t:n,i=Z(e,s?.value);if(!s||i?.alpha!==1||ue(i,r)>Dr)return;let a=ie(s,e.scope.analysis).filter(({file:c})=>c.role==="judged"),l=a.find(({name:c})=>c.startsWith("--"))??
a[0];return l&&`the token ${h(l.name)}`}function zt({ink:{declared:e,setter:t},ground:{declared:n,painter:o},fixed:r},s,i){let a=o?.is.element;if(!o||!a||!t||s!==e||t.node===o.node||!(!n||zn(n.match,o.node))||!t.node.contains(o.node)||o.scope.
file.role!=="judged")return;let{anchor:c,start:u,end:d}=a,m=n?`a text colour that reaches ${i}:1 on its own background`:"a background";return{file:o.scope.file,anchor:c,start:u,end:d,remedy:`give ${h(
o.is.label)} ${m}${r?" in each theme":""}`}}var zr=/:(is|where)\([^()]*dark[^()]* \*\)/g,Go=30;function Ue({text:e,behind:t}){return`${S(e)} ${S(t)}`}var Ot=$((e,t)=>{let n=ve(e,t).failures.flatMap(a=>{let{box:l,ink:c,culprit:u,ratio:d,size:m,certain:f,
isStated:p,isOfTheme:g,isUsual:y}=a,b=wo(l)||Yr(l)?t["non-text"]:m==="large"?t["large-text"]:t.text;if(u?.file.role!=="judged"||d>=b)return[];let v=l.via?.pseudoElement==="placeholder";if(v&&d>=Y)return[];
let D=g&&c.declared?ie(c.declared,e).findLast(({file:F})=>F.role==="judged"):void 0,w=d<t["large-text"],x=l.situation.assumed.some(({kind:F})=>F==="state");if(!w&&!p&&($o(a,t)||!(y||D)))return[];let A=d>=
Y&&qr(a),O=f&&!v&&!A&&(w||p&&m==="small");return[{failure:A?{...a,isFarFetched:!0}:a,culprit:u,token:D,floor:b,blocks:O,rank:Number(O)*4+Number(w)*2+Number(y&&!x)}]});n.sort((a,l)=>l.rank-a.rank||a.failure.
ratio-l.failure.ratio);let o=k(Kr(Hr(n)),({culprit:a,token:l})=>`${(l??a).file.path}\0${(l??a.declaration).start}`),r=new Set,s=({is:a,via:l},c)=>c>=t["non-text"]&&(a.element!==void 0||l!==void 0&&ct(
l.block)),i=({failure:{box:a,ink:l,ground:c,isUnused:u,isFarFetched:d,ratio:m},remark:{file:f}})=>d||(!(l.certain&&c.certain)||s(a,m))&&!se(a)&&ye(e,f)||u&&(m>=t["large-text"]||r.size===r.add(f).size);
return[...o.values()].flatMap(a=>{let l=[...k(a,({culprit:y})=>y.declaration).values()].flatMap(([y])=>y??[]),[c,...u]=l;if(!c)return[];let{failure:d,floor:m,token:f}=c,p={failure:d,floor:m,remark:Ut(
c)},g={...f?qt(f,p,u.map(Ur)):p.remark,isWeak:i(p)};return[{...p,remark:g,isAtToken:f!==void 0,cases:a}]})});function Ur({failure:e,culprit:t,floor:n}){return zt(e,t,n)??E(t)}function qr({box:e,ink:t,
ground:n,isUsual:o}){let r=({file:s})=>kn(e.scope.analysis,s);return!o&&!e.situation.environment.theme.switches.has("dark")&&[t,n].every(({declared:s})=>s?.through.some(r))}function Hr(e){let t=k(e,({
failure:o})=>o.box.node),n=({culprit:o},{culprit:r})=>o.declaration.utility!==void 0&&r.declaration.utility!==void 0&&o.requirements.length<r.requirements.length;return e.filter(o=>!t.get(o.failure.box.
node)?.some(r=>n(r,o)&&Ue(r.failure)===Ue(o.failure)))}function Kr(e){let t=new Map;return e.filter(({failure:{box:n,ink:o,ground:r,text:s,behind:i},culprit:a})=>{if(n.is.element)return!0;let c=[...[o,
r].map(({declared:u})=>`${u?.file.path}:${u?.declaration.start}`),S(s),S(i)].join("\0");return t.has(c)||t.set(c,a.declaration),t.get(c)===a.declaration})}function Yr(e){let{attributes:t={},slot:n=!1}=e.
is.element??{},o=/^(a|button)$/.test(e.is.tag)&&Object.keys(t).some(a=>a.endsWith("aria-label")),r=R(e,Go+1),s=({is:a})=>a.element?.text.includes("\uE000")===!0;if(e.is.tag==="svg"||o&&ht(e)===""&&!n&&
!r.some(s)||/\b(icons?|symbols)\b/i.test(e.inherited("font-family")?.value.split(",")[0]??""))return!0;let i=a=>se(a)||io(a)||a.is.element?.slot===!0;return r.length>1&&r.length<=Go&&!r.some(i)}function Ut({
failure:e,culprit:t,floor:n,blocks:o}){let{box:r,ink:s,ground:i,text:a,behind:l,ratio:c,size:u}=e,d=u==="unknown"&&c>=3?" unless the text is large":"",m=i.certain&&s.certain,{label:f}=(r.node.isTransparent&&
r.node.container?.is.element&&r.node.container||r).is,p=m||e.certain?"puts":"most likely puts",g=e.certain&&!m?", and fails whatever shows through":"";return{...E(t),subject:"contrast",cause:Ue(e),measure:-Math.
floor(c*100),slack:vo(c),steady:e.isUnused,tokens:Se([s,i].flatMap(({declared:y})=>y?.through.map(({name:b})=>b)??[])).filter(y=>!nt(y)),verdict:o?"VIOLATION":"NEEDS_REVIEW",violation:`${h(f.replace(zr,
""))} ${p} ${h(S(a))} on ${h(S(l))}${xt(e)}, which is ${pn(c)} and below ${n}:1${d}${g}`,...zt(e,t,n)??{remedy:No(e,t,n)}}}function qt({name:e,file:t,anchor:n,start:o,end:r},s,i){let{remark:a,failure:l}=s,
c=[a,...i].map(u=>h(`${u.file.path}:${u.file.lines.position(u.start).line}`));return{...a,file:t,anchor:n,start:o,end:r,subject:`contrast ${e}`,violation:`with this value of ${h(e)}, ${a.violation}; i\
t reaches ${de(Se(c),"and",3)}`,remedy:jo(l,e,s.floor)}}var Xr=$((e,t)=>new Set(t?.facts.elements.map(({anchor:n})=>n)));function $t({box:e}){return e.is.element?.anchor??e.via?.block.anchor??""}function Jr({failure:e}){return[ht(e.box)||$t(e),Ue(e),xt(e)].
join("\0")}function Po(e){let t=e.flatMap(o=>o.cases?.map(r=>({...r,fault:o}))??[]),n=k(t,({failure:o})=>o.box.scope.file);return new Map([...n].map(([o,r])=>[o,k(r,Jr)]))}function _o(e){return new Set(
e.map(({failure:t})=>t.box.node)).size}function Vo(e,t,n){return Xr(e,t).has($t(n))}function zo(e,t,{base:n,head:o}){let r=Po(e),s=new Map;for(let[i,a]of Po(t)){let l=i&&T(n,i);for(let[c,u]of a){let d=r.
get(l)?.get(c)??[],m=k(d,({failure:p})=>$t(p)),f=d.filter(({failure:p})=>!Vo(o,i,p));for(let{failure:p,blocks:g}of _o(u)>_o(d)?[]:u){let b=(m.get($t(p))??(Vo(n,l,p)?[]:f)).find(v=>v.blocks||!g);b&&s.set(
p,b.fault)}}}return({cases:i=[],failure:a})=>i.every(l=>s.has(l.failure))?s.get(a):void 0}function*Uo(e,t,{base:n,head:o},r){let s=({anchor:m,subject:f},p)=>`${p}\0${m}\0${f}`,i=k(e,({remark:m})=>s(m,m.file.path)),a=m=>i.get(s(m,Mn(n,m.file))),l=m=>{let f=p=>Math.abs((p.remark.measure??0)-
(m.measure??0));return a(m)?.reduce((p,g)=>f(g)<f(p)?g:p).remark},c=new Set(e.map(({remark:m})=>m.cause)),u=zo(e,t,{base:n,head:o}),d=k(t,m=>{let{failure:f,remark:p,isAtToken:g}=m,y=l(p),b=y!==void 0&&
!hn(p,y)||u(m)!==void 0,v=g||b?void 0:jt(f,n,o);return v&&`${v.file.path}\0${v.start}`});for(let m of d.get(void 0)??[]){let{failure:f,remark:p,isAtToken:g}=m,y=a(p),b=u(m)?.remark,v=y&&!g&&!b?Eo(m,y,
n):void 0;if(v&&(yield{...Ut(v),subject:"contrast anew"}),v?.failure===f)continue;let{isUnused:D,box:w,culprit:x,ratio:A}=f,O=A<r["large-text"],F=!O&&!y&&c.has(p.cause);b?yield{...p,repeats:b}:D&&w.is.
element&&O&&x&&!Pe(n,x)?yield{...p,verdict:"VIOLATION"}:yield F||!y&&Co(f,n)||Ro(f,n,r)?{...p,verdict:"NEEDS_REVIEW"}:p}for(let[m,[f,...p]]of d){let g=m&&f&&jt(f.failure,n,o);if(g){yield qt(g,f,p.map(
({remark:y})=>y));for(let{remark:y}of[f,...p]){let b=l(y);b&&(yield{...y,verdict:b.verdict,measure:b.measure})}}}yield*Zr(e,{base:n,head:o},r)}function*Zr(e,{base:t,head:n},o){let{failures:r,guesses:s}=ve(
n,o),i=k(e,({failure:l})=>l.box.scope.file),a=k(r,({box:l})=>l.scope.file);for(let l of n.judged){let c=T(t,l),u=new Set(a.get(l)?.map(De));for(let{failure:d}of(c&&i.get(c))??[]){let m=De(d),f=u.has(m)?
void 0:s(l).get(m)?.find(g=>wt(g,d)),p=d.culprit===d.ink.declared?f?.ink:f?.ground;p&&(yield{...p,subject:"contrast",verdict:"DORMANT"})}}}function Ht(e){let t=new Map;for(let n of e.judged.filter(({text:o})=>o.includes("dark:"))){let[o]=N(e,n),r=o?.config??o?.file;if(!o?.certain||o.unread.length+o.sheets.unread.length>0||r?.role!=="judg\
ed"||t.has(r))continue;let s=J(e,n).find(({declarations:[c]})=>c?.utility?.name.startsWith("dark:"));if(!s||!Rn(e,{file:n,block:s}))continue;let i=An(e,n,["dark"]),[a]=we(i.theme);if(a===void 0||!ke(e,
i)||!Qr(e,i.entry))continue;let l=o.config?`darkMode: ["selector", "${a}"]`:`@custom-variant dark (&:where(${a}, ${a} *));`;t.set(r,{file:r,anchor:"",start:0,end:0,subject:"dark variant",verdict:"NEED\
S_REVIEW",violation:`${h("dark:")} follows the system's scheme and the tokens follow ${h(a)}, so a page can get the text of one theme on the ground of the other`,remedy:`add ${h(l)}`})}return[...t.values()]}
function Qr(e,t){return[...ot(e).values()].some(n=>{let o=n.flatMap(({rule:r})=>t.load(r.file)?r.on.join():[]);return o.includes("dark")&&o.includes("")})}var es=30;function*Yt(e){for(let{scope:t,boxes:n}of Et(e)){let{file:o,environments:r,isPage:s}=t,i=r.find(({theme:a})=>a.name==="dark");if(!(!i||s||Be(e,o)||ts(e,t.entry)))for(let a of n.filter(rs)){let l=a.
assuming([],i),{element:c,label:u}=a.is;if(!c||!St(l)||kt(a)||!re(a).includes(i))continue;let d=dt(l),[m]=d[0]?ee(d[0]).colors:[];if(!m||!d.every(ss))continue;let f=d.every(b=>Mt(b)?.certain&&ee(b).undecided===
void 0),{anchor:p,start:g,end:y}=c;yield{file:o,anchor:p,start:g,end:y,subject:"uncolored",isWeak:!t.isComplete,verdict:f?"VIOLATION":"NEEDS_REVIEW",violation:`nothing around ${h(u)} colours its text \
in ${C(i.theme)}, so it is ${f?"":"most likely "}black on ${h(S(m))}`,remedy:`give it a colour for that theme, or give ${h("body")} one`}}}}var ts=$((e,t)=>t.libraries().has("next-themes")&&!t.package.
files.some(({text:n})=>n.includes("enableColorScheme")));function*Ho({base:e,head:t}){for(let{scope:n,boxes:o}of Et(t)){let{file:r}=n,s=T(e,r);if(!s||s.text===r.text||!X(s)||Be(t,r))continue;let i=k(Un(
e,s).nodes.map(a=>oe(a)),qo);for(let[a,l]of k(o,qo)){let c=i.get(a)??[];for(let[u,d]of c.length===l.length?l.entries():[]){let m=c[u],f=ns(Kt(d),Kt(m))??os(d,m);f&&(yield f)}}}}function qo({is:{element:e}}){
return[e?.component,e?.tag,e?.text].join("\0")}function Kt(e){let t=re(e).find(({theme:n})=>n.name==="dark");return t&&e.assuming([],t)}function ns(e,t){let n=t?.computed("color"),o=t&&Z(t,n?.value),r=e?.
is.element;if(!e||!r||!n||!o||!n.requirements.some(({kind:m})=>m==="theme"))return;let s=R(e,es).some(m=>ge(m)&&St(m))||e.is.tag==="svg",i=m=>St(m)&&Ft(ee(m));if(!s||B(o,Ze)<4.5||![e,...dt(e)].every(i)||
kt(e))return;let{anchor:a,start:l,end:c}=r,{utility:u,value:d}=n.declaration;return{file:e.scope.file,anchor:a,start:l,end:c,subject:"uncolored",verdict:"NEEDS_REVIEW",violation:`the text of ${h(e.is.
label)} was ${h(S(o))} in ${C(e.situation.environment.theme)}, and after this change nothing is seen to colour it`,remedy:`restore ${h(u?.name??`color: ${d}`)}, unless a library colours the page's tex\
t`}}function os(e,t){let[n,o]=[e.computed("color"),Kt(t)],r=o?.computed("color");if(!n||!o||!r||t.computed("color")||!ge(e)||n.value!==r.value)return;let s=[e,...dt(e)].map(Mt),[i]=s;if(!i||!s.every(c=>c&&
!c.certain&&c.ratio<Y)||kt(e))return;let{utility:a,value:l}=r.declaration;return{...E(n),subject:"contrast",verdict:"NEEDS_REVIEW",violation:`the text of ${h(e.is.label)} was ${h(S(i.text))} only in ${C(
o.situation.environment.theme)}, and after this change it is so on a pale ground too`,remedy:`restore ${h(a?.name??`color: ${l}`)} for that theme alone`}}function rs(e){return ge(e)&&(e.is.tag!=="div"||
pt(e)!=="")}function St(e){let{declared:t,color:n,undecided:o}=co(e);return!t&&n!==void 0&&o===void 0&&!e.inherited("color-scheme")}function ss(e){let t=ee(e);return St(e)&&t.declared!==void 0&&Ft(t)&&
is(e)}function is(e){let t=e;for(let s=e;s&&!s.node.isRoot;s=s.parent){if(lo(s)||!s.standing("color").certain)return!1;t=s}let{analysis:n,file:o,isPage:r}=t.scope;return r||Xn(n,o)?.kind==="mounted"}function Xt(e){return[...ls(e),...as(e)]}function Ko(e,t,n,o){return{file:e,anchor:"",start:0,end:0,subject:t,verdict:"UNJUDGEABLE",violation:n,remedy:o}}function as({tailwind:e=[]}){return e.flatMap(
({file:t,config:n=t,skippedThemes:o})=>{if(o.length===0||n.role!=="judged")return[];let s=`text was not measured in ${de(o.map(i=>h(i)),"and",3)}, which no markup names among the stock themes`;return Ko(
n,"stock themes",s,"take them out of the list, or check them in review or on a rendered page")})}function ls(e){let n=[...wn(e).keys(),...$n(e)].filter(({role:o})=>o==="judged");return[...k(n,o=>tt(e,
o)[0])].flatMap(([o,r])=>{let[s,{length:i}]=[r.at(-1),Sn(e,o)];if(!s||i<=Ct)return[];let a=`there are ${i} themes, and text was measured in only the first ${Ct}`;return[Ko(s,"themes",a,"check the late\
r themes in review, or on a rendered page")]})}var cs=/^([\w-]+\.)?[$@][\w-]+$/,ds=7;function*Jt(e){let t=e.judged.filter(({facts:n})=>n.programs.length>0);for(let n of ne(e,t,({kind:o})=>o==="style")){let o=[Re(n.block,/^color$/),Re(n.block,/^background(-color)?$/)],
r=o.find(u=>u&&cs.test(u.value)),s=o.find(u=>u?.value.startsWith("var("));if(!r||!s||ms(e).has(r.value))continue;let[i,...a]=rt(e,n).filter(u=>ke(e,u));if(!i||Ae(e,{...n,declaration:r},i).text!=="\uE000")
continue;let l=u=>Qe(Ae(e,{...n,declaration:s},u).text),c=l(i);for(let u of a){let d=l(u);if(!(c?.alpha!==1||d?.alpha!==1||B(c,d)<ds)&&!us(n,u,e)){yield{...E({...n,declaration:s}),subject:"contrast",verdict:"\
NEEDS_REVIEW",violation:`${h(n.block.label)} pairs ${h(r.value)}, which could not be read, with ${h(s.value)}, which turns from ${h(S(c))} to ${h(S(d))} in ${C(u.theme)}: no fixed colour goes with bot\
h`,remedy:"use two colours that both follow the theme, or two that both stay"};break}}}}function us(e,t,n){let o=P(e,n)[0]?.assuming([],t);return["color","background-color"].some(r=>o?.computed(r)?.block!==
e.block)}var ms=$(e=>{let t=({property:n,value:o})=>/^[$@]/.test(n)&&o.includes("var(");return new Set(Bn(e,e.files,t).map(({declaration:n})=>n.property))});var Xo={color:"text","background-color":"background",...Object.fromEntries(Kn.map(e=>[`border-${e}-color`,"border"])),"caret-color":"caret","outline-color":"outline",fill:"fill",stroke:"stroke"},fs=.18;
function ps(e,t){return re(e).map(n=>{let o=e.assuming([],n),r=o.computed(t);return{environment:n,box:o,declared:r,color:Z(o,r?.value)}})}function Yo(e,t){let n=({kind:o,declarations:r})=>o==="style"&&
r.some(({property:s})=>/^((background|outline|border(-[a-z]+)?)(-color)?|(caret-)?color|fill|stroke)$/.test(s));return k(J(e,t).filter(n),({anchor:o,label:r,conditions:s})=>[o,r,...s].join("\0"))}function*Jo({
base:e,head:t},n){for(let o of t.judged){let r=T(e,o);if(!r||r.text===o.text||Be(t,o))continue;let s=Yo(e,r);for(let[i,a]of Yo(t,o)){let l=s.get(i);for(let[c,u]of l?.length===a.length?a.entries():[]){
let[d]=P({file:o,block:u},t),[m]=P({file:r,block:l?.[c]??u},e);!d||!m||(yield*hs({file:o,block:u},d,m,n))}}}}function*hs(e,t,n,o){let r=new Set;for(let s of Object.keys(Xo))for(let i of t.contenders(s)){
let{block:a,declaration:l}=i;if(a!==e.block||o.has(l)||r.has(l.start))continue;let c=Fe(t,i).computed(s);if(c?.declaration!==l)continue;let[u=[],d=[]]=[t,n].map(f=>ps(Fe(f,i),s)),m=ys(c,u,d,s);m&&(r.add(
l.start),yield m)}}function ys(e,t,n,o){let r=t[0]?.color;if(!r||r.alpha<1||t.some(({color:y})=>!y||I(y)!==I(r)))return;let s=y=>/^(background-)?color$/.test(o)&&gs(y),i=({environment:y})=>n.find(b=>b.
environment.theme.name===y.theme.name),a=y=>o==="background-color"&&G(r)<_&&y.environment.theme.scheme==="dark"==Q(r)>fs&&y.box.computed("color")?.value===i(y)?.box.computed("color")?.value,l=new Set(
n.map(({declared:y})=>y?.value)).size>1,c=t.find(y=>{let b=i(y)?.color,v=b&&me(b,y.environment.theme.scheme==="dark"?Ze:fn);return l&&v&&B(v,r)>=j&&(a(y)||!s(y))}),u=n[0]?.color?void 0:n[0]?.declared?.
declaration,d=u?.value.match(/--[\w-]+/)?.[0]??(u?.value.includes("\uE000")?u.utility?.step:void 0),m=d!==void 0&&G(r)<_&&t.some(({environment:y})=>y.theme.scheme==="dark")&&!t.every(s);if(!c&&!m)return;
let f=c&&i(c),p=f?.color?`was ${h(S(f.color))} in ${C(f.environment.theme)}`:`came from ${h(d??"")}`,g=Ge((f?.declared??n[0]?.declared??e).declaration);if(g!==Ge(e.declaration))return{...E(e),subject:`\
unthemed ${o}`,verdict:"NEEDS_REVIEW",violation:`the ${Xo[o]} of ${h(e.block.label)} ${p}, and this change makes it ${h(S(r))} in every theme`,remedy:`restore ${h(g)}, unless ${o==="background-color"?
"it is meant to look the same in every theme":"the background is fixed too"}`}}function gs({box:e}){let t=Le(e).filter(({certain:n,ink:o,ground:r})=>n||[o.setter,r.painter].every(s=>s&&!s.node.isRoot));
return t.length>0&&t.every(({ratio:n})=>n>=j)}function Zo(e,t,n){let o=Qe(Te(e,t,n)?.text??"",t.theme.scheme);return o?.alpha===1?o:void 0}function*Qo(e,t){let{base:n,head:o}=e;for(let r of o.judged){let s=T(n,r);if(!(!s||s.text===r.text))for(let i of new Set(
Cn(n,s).map(({variable:a})=>a))){let l=i.startsWith("--")&&!t.has(i)&&yn(o).byName.has(i)?bs(i,r,s,e):void 0;l&&(yield l)}}}function bs(e,t,n,{base:o,head:r}){let[s,...i]=pe(r,t),a=i.find(y=>y.entry===
s.entry&&y.theme.scheme!==s.theme.scheme&&ke(r,y));if(!a)return;let[l,c]=[s,a].map(y=>Zo(r,y,e)),[u,d]=[s,a].map(({theme:y})=>{let b=pe(o,n).find(v=>v.theme.name===y.name);return b&&Zo(o,b,e)});if(!l||
!c||!d||!u||I(l)!==I(u)||I(c)!==I(l)||B(d,c)<j)return;let[m,f]=Te(r,a,e)?.through??[],p=f!==void 0&&n.text.includes(t.text.slice(m?.start,m?.end));if(!m||p||m.file.role!=="judged")return;let g=C(a.theme);
return{...m,subject:`unthemed ${e}`,verdict:"NEEDS_REVIEW",violation:`${h(e)} was ${h(S(d))} in ${g}, and this change leaves it ${h(S(c))} there, as in the default theme`,remedy:`give it a value for ${g}\
, unless what it is paired with is fixed too`}}var ws={violation:"no token document declares which pairings carry text",remedy:`list them under ${h('$extensions["org.parley.pds"].pairings')} as ${h("{text, on, kind}")}`},er=M({name:"declared-contr\
ast",summary:"computes the contrast of declared token pairings, and of text on its ground in each theme and state",tier:"T0",inputs:["tokens","styles","markup"],isLocal:!0,options:()=>({text:H().min(1).
default(4.5),"large-text":H().min(1).default(3),"non-text":H().min(1).default(3),rules:V().default(!0)}),decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.
tokens?.pairings.length)?void 0:ws,*run(e,t){for(let n of e.judged)yield*Wt(n,t,e);t.rules&&(yield*[...Ot(e,t).map(({remark:n})=>n),...Yt(e),...Jt(e),...Me(e),...Xt(e),...Ht(e)])},*compare({base:e,head:t},n){
for(let i of t.judged)yield*Wt(i,n,t);if(!n.rules)return;let o=[...Ho({base:e,head:t}),...Yt(t)];yield*[...new Map(o.map(i=>[`${i.file.path}\0${i.start}`,i])).values(),...Jt(t),...Me(t),...Xt(t),...Ht(
t)];let r=Ot(t,n),s=r.flatMap(({failure:{ink:i,ground:a}})=>[i.declared,a.declared]);yield*Jo({base:e,head:t},new Set(s.flatMap(i=>i?.declaration??[]))),yield*Qo({base:e,head:t},new Set(r.flatMap(({remark:i})=>i.
tokens??[]))),yield*Uo(Ot(e,n),r,{base:e,head:t},n)}});var ks=/^(all|outline.*|box-shadow)$/;function*tr(e){for(let t of he(e,n=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:o}=t;if(!n.selectors.some(i=>/focus/i.test(i)))
continue;let r=lt(e,t).find(({alternative:i})=>i.subject.states.some(Ye)),s=dn(Xe(o.value)).some(i=>i.type==="ident"&&ks.test(i.name));!r||!(o.property.startsWith("transition")?s:bt(o).length>0)||(yield{
...E(t),subject:"animated",verdict:"VIOLATION",violation:`${h(K(r))} animates its focus indicator with ${h(`${o.property}: ${o.value}`)}`,remedy:"leave the indicator out of the transition, so that it \
shows in the frame in which focus moves"})}}var nr=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|body|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,xs=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,
vs=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Os=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,$s=/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/,
Ss=ft(({is:e,node:{sources:t,attributes:n},scope:o})=>{let[r]=t;return Tt(n.inert)||e.tag==="fieldset"&&Tt(n.disabled)||r!==void 0&&Gn(o.analysis,r.file,r.file.facts.elements[r.index]?.tag??"")});function or(e,t){
let{selector:n,pseudoElement:o}=t;if(o||e.is.tag==="iframe"||vs.test(n)||e.is.tag==="a"&&ln(t.alternative.subject.negated).includes("[href]")||Os.test(n.replace(/:not\([^)]*\)/g,"")))return"never";if(!e.
is.element){if(t.block.scoped&&e.is.classes.length>0&&!t.block.written)return"never";let s=Rs(t),i=t.block.scoped&&t.file.format.reader==="markup"&&!/:(:v-|:ng-)?(deep|global|slotted)/.test(n);return s===
"certain"&&i||s==="never"&&Ts(e)?"perhaps":s}if(e.parent&&Ss(e.parent))return"never";let r=gt(ut(e.node).findLast(s=>e.node.contains(s))??e.node);return r===void 0?Zt(e).some(xe)?"perhaps":"never":r&&
!Cs(e)?"certain":"never"}function Zt({node:e}){return e.sources.flatMap(({file:n,index:o})=>n.facts.elements[o]??[]).flatMap(({tag:n,parent:o,component:r=""},s)=>s===0&&o===-1?[n,r]:[n])}var As=$(e=>{
let t=new Map;for(let{all:n}of qn(e))for(let o of n)for(let r of o.is.classes)He(t,r,o);return t});function Ts({is:e,scope:t}){return As(t.analysis).get(e.classes[0]??"")?.every(o=>U(o.is.tag)&&gt(o))??
!1}function Rs({selector:e,block:t,alternative:{subject:n}}){let{tag:o,keys:r,states:s}=n,i=s.some(d=>Ye(d)&&d!=="focus-within");if(r.includes("[tabindex=-1]")||e.includes("\uE000"))return"never";if(cn(
n)||r.some(d=>$s.test(d))||U(o??""))return"certain";if(o!==void 0&&!o.includes("-"))return"never";let a=r.some(d=>d.startsWith(Ke)),l=(a?[t.label.replace(/[:[].*/,"")]:r).map(fe);if(l.some(d=>nr.test(
d.replace(/-variants$/,""))))return"never";let c=l.some(d=>xe(d)&&!xs.test(d)),u=a||r.every(d=>d.startsWith("[data-"));return!c&&!i?"never":u?"perhaps":"certain"}function Cs(e){let{is:t,node:n,children:o}=e;
if(U(t.tag))return!1;let r=Object.keys(n.attributes).some(i=>/click/i.test(i))||xe(n.attributes.role??""),s=R(e,30).some(i=>i!==e&&(i.is.element?.slot||gt(i.node)));return o.length>3||!r&&s||t.classes.
some(i=>nr.test(fe(i)))}var Es=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*rr({nodes:e,focus:t}){for(let{node:n,fault:o,by:r}of t){let{tag:s,attributes:i={}}=e[n]??{},a=h(W(e,n));if(!at(e,n))if(o===
"covered"){let l=r===void 0?"something":h(W(e,r));yield{node:r??n,blame:[{node:r??n,property:"position"}],verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${l} wholly covers ${a} while that h\
as focus`,remedy:`set ${h("scroll-padding")} on the page to clear it, or leave room for it`}}else if(o==="unmeasured"){let l=`whether ${a} shows focus was not measured: the page has too many kinds of \
control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:l,remedy:"tab to it and look"}}else{let l=s==="textarea"||"contenteditable"in i||s==="input"&&!Es.test(i.type??"");
yield{node:n,blame:["outline-style","outline-width","outline-color"].map(c=>({node:n,property:c,state:"focus"})),verdict:l?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing o\
n the screen${l?" but the caret":""} changes when ${a} takes keyboard focus`,remedy:`add a ${h(":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var Is=/^(on:?|@|v-on:|x-on:|\(|while)focus(in)?(\W|$)/,Bs=/^mat-?[a-z-]*(button|fab)$/,Fs=/focus-within:|has-\[?:?focus/,Ms=/data-\[?focus/,Ls=10,Ws=/\[(data|aria)-(selected|highlighted)/,Ns=/^(?!no-)([\w-]*-)?focus(able|-ring|-outline|-style|Ring)$/,
sr=/(input|textarea)(__control|[-_]+field)?$/i,js=/checkbox|radio|range|button|submit|file|color|slider|toggle|switch/i;function Qt(e){return e.replace(/(?<=.)[-_].*/,"")}function At({declarations:e}){
return e.some(({property:t,value:n})=>!(t.startsWith("outline")&&/^(none|0)/.test(n)))}var Ds=$(({files:e})=>{let t=new Map;for(let n of e.filter(X).flatMap(({facts:o})=>o.blocks))if(At(n))for(let o of n.
selectors.filter(r=>/focus/i.test(r)))for(let r of o.match(/(?<=\.)[\w-]+/g)??[])He(t,Qt(r),n);return t});function ir(e){let{node:t,scope:n}=e,o=t.parent?.hasOpenList===!0&&Fs.test(n.file.text);return t.
hasUnknownClasses||t.hasOpenList||ao(e)||o}function ar(e,t){let{node:n,is:o,scope:r,matches:s}=e;if(Ws.test(t.selector)||Us(r.analysis,t.file).has(t.selector)||R(e,Ls).some(p=>p.is.classes.some(g=>Ms.
test(g)))||Object.keys(n.attributes).some(p=>Is.test(p))||Object.keys(n.attributes).some(p=>Bs.test(p))||Gs(e)||zs(r.analysis,t.file).has(en(t.selector))||!o.element&&Vs(r.analysis,t.file).has(en(t.selector)))
return!0;let i=t.alternative.compounds.flatMap(({keys:p})=>p.filter(g=>g.startsWith(".")).map(g=>g.slice(1))),a=new Set(s.filter(Ne).map(({block:p})=>p)),l=new Set(t.block.selectors.map(p=>/:focus|focus/i.
exec(p)?.[0].toLowerCase()));if(l.size===2&&!l.has(void 0)&&Re(t.block,/^(box-shadow|border|background)/))return!0;let c=new Set(o.element&&r.file.facts.moduleKeys.map(({name:p})=>fe(p))),u=p=>!a.has(
p)&&!gn(p.selectors).some(g=>c.has(fe(g)));if(Ps(r.analysis,t).some(u)||o.classes.some(p=>Ns.test(p)&&!_n(r.analysis,r.file,p)))return!0;let d=o.element?o.classes.map(Qt):[...i.map(Qt),...i.length>0?[
"focus"]:[]],m=p=>r.file.format.reader==="script"&&o.element?.component===""&&/ \S*:focus\S*$/.test(p),f=({selectors:p})=>!o.element||p.some(g=>/focus-within|[^:]focus+ed|[.-]focus\b/.test(g)||m(g));return d.
some(p=>Ds(r.analysis).get(p)?.some(g=>!a.has(g)&&f(g)))}function Gs(e){let{analysis:t,file:n}=e.scope;if(!/^(input|select|textarea)$/.test(e.is.tag))return!1;let o=N(t,n).some(({utilities:s,file:i,config:a})=>{
let l=[i,a].some(c=>/\bstrategy: ["']?class/.test(c?.text??""));return s.makesCss(s.classOf("form-select"))&&!l}),r=e.contenders("--tw-ring-shadow").length>0||e.contenders("--tw-ring-color").some(({declaration:s})=>s.
value==="transparent")||e.contenders("box-shadow").some(({declaration:s})=>!s.value.includes("--tw-ring-shadow"));return o&&!r}function Ps(e,{file:t,block:n}){return(n.written==="template"&&(t.text.includes(
":host")||t.facts.imports.some(({specifier:s})=>/^lit(-element)?$/.test(s)))?[t,...xn(e).get(t)??[]]:n.scoped&&t.format.reader==="styles"?[t]:[]).flatMap(s=>_s(e,s))}var _s=$((e,{facts:t})=>t.blocks.filter(
n=>At(n)&&n.selectors.some(o=>/:focus-within|:host\([^ ]*focus|:focus\S* [~+]/.test(o)))),Vs=$((e,{facts:t})=>{let n=t.blocks.flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^.*?:focus\S*(?= )/.exec(
o)?.map(en)??[]))}),zs=$((e,{facts:t})=>{let n=t.blocks.filter(At).flatMap(o=>o.selectors);return new Set(n.flatMap(o=>/^(.+)\.[\w-]*focus(ed)?$/.exec(o)?.[1]??[]))}),Us=$((e,{facts:t})=>{let n=r=>r.conditions.
some(s=>/^@include.*focus/i.test(s))&&At(r),o=t.blocks.filter(n).flatMap(r=>r.selectors);return new Set(o.map(r=>r.replace(/::?(before|after)$/,"")))});function en(e){return e.replace(/:focus(-visible|-within)?/g,
"").replace("()","")}function lr(e,{block:t,alternative:{compounds:n,subject:o}}){let{is:r}=e,s=r.element?r.tag===""&&Zt(e).some(l=>sr.test(l)):(r.tag===""||r.tag==="input")&&sr.test(e.node.is.label.replace(
/^input/,"")||t.label),i=!r.element&&r.tag==="input"&&o.keys.length===0&&n.length===1;return!(fo(e)||s)||i||!r.element&&js.test(`${r.label} ${t.label}`)?void 0:(e.computed("border-top-width")!==void 0||
e.scope.isReset||!/^(input|textarea|)$/.test(r.tag))&&Qn(e).length===0?"bare":"framed"}var qs=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,dr=M({name:"focus-indication",summary:"reports elements that the Tab key stops at, and on or around which no\
thing shows focus",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({animated:V().default(!1),caret:V().default(!0)}),decides:{"core:focus-indication":{animated:!0,caret:!1}},measures:[
"focus"],look:rr,run:(e,t)=>cr(e,void 0,t),compare:({base:e,head:t},n)=>cr(t,e,n)});function*cr(e,t,{animated:n,caret:o}){let r=ne(e,e.judged,Hs).flatMap(s=>Zn(e,s).flatMap(i=>Ks(i,s.block,o,t)??[]));
for(let s of k(r,({culprit:i})=>`${i.file.path}\0${i.declaration.start}`).values()){let i=s.filter(c=>c.certain),[a,...l]=i.length>0?i:s;a&&(yield Xs(a,l,e))}yield*Me(e),n&&(yield*tr(e))}var tn="--tw-\
ring-color";function Hs({kind:e,conditions:t,declarations:n}){return e==="style"&&n.some(({property:o})=>/^(all|outline(-(style|width|color))?)$/.test(o))&&!t.some(o=>qs.test(o))}function Ks(e,t,n,o){
let r=e.via??e.matches.find(w=>w.block===t),s=r?or(e,r):"never";if(!r||s==="never")return;let i=r.requirements.filter(({kind:w})=>w!=="state"),a=oe(e.node,re(e)[0]).assuming(i),l=a.assuming(ut(e.node).
flatMap(Vn)),c=po(l),u=l.is.tag==="input"&&no(l)===0;if(c?.block!==t||u||yo(l,a))return;let d=lr(a,r),m=ar(a,r),f=m||ir(a);if(n&&(d==="bare"||d&&f)||f&&(s==="perhaps"||e.is.element&&!U(e.is.tag)))return;
let p=d==="bare"||n&&d!==void 0,g=s==="certain"&&!f&&!p,{element:y}=e.is,b=g&&(Oo(e.scope.analysis,e.scope.file,y)||Hn(e)),v=y!==void 0&&o!==void 0&&b&&!Pe(o,c),D=l.contenders("outline-style").some(({
declaration:w,requirements:x})=>w.start!==c.declaration.start&&/^(none|0)\b/.test(w.value)&&l.situation.meets(x)==="yes");return{...Ys(l,c),hasCaret:p,unseenRing:ho(l,a),isOneOfMany:D,isUnused:b,isUnlikely:m,
certain:g&&(!b||v)}}function Ys(e,t){let[n,o]=[e.computed("box-shadow"),e.computed(tn)];if(n!==void 0&&Ne(n.match)&&n.declaration.utility?.step!=="0"&&o?.value==="transparent"&&o.file.role==="judged")
return{culprit:o,outranked:void 0};for(let s of["box-shadow","outline-style"]){let i=s==="box-shadow"?e.computed(s):t,a=e.contenders(s).find(({match:l,declaration:c,requirements:u})=>c.start!==i?.declaration.
start&&Ne(l)&&!l.selector.includes(":-moz-")&&!/^(none|0)$|transparent/.test(c.value)&&e.situation.meets(u)==="yes");if(a&&i?.file.role==="judged")return{culprit:i,outranked:a.match}}return{culprit:t,
outranked:void 0}}function Xs(e,t,n){let{culprit:o,unseenRing:r}=e,s=de(Se([e,...t].map(c=>h(K(c.culprit.match)))),"and",3),{tag:i,keys:a}=o.match.alternative.subject,l=["box-shadow",tn].includes(o.declaration.
property);return{...E(o),subject:i===void 0||o.block.element!==void 0?"outline":`outline ${i}`,measure:a.length>0?1:2,cause:"outline",steady:[e,...t].some(({isUnused:c})=>c),isWeak:[e,...t].every(({isUnlikely:c,
hasCaret:u})=>c||u&&ye(n,o.file)),verdict:e.certain?"VIOLATION":"NEEDS_REVIEW",violation:r?`the focus ring of ${s} is ${h(S(r))}, as the ground around it is`:`the focus ${l?"ring":"outline"} is remove\
d from ${s}, and ${Js(e)}`,remedy:Zs(e)}}function Js({hasCaret:e,outranked:t,certain:n}){return e?"only the caret shows focus":t?`this outranks the one that ${h(K(t))} draws`:n?"nothing shows focus in\
 its place":"if the keyboard reaches it nothing here shows focus"}function Zs({culprit:e,isOneOfMany:t,unseenRing:n}){let{match:o,declaration:r}=e;if(n)return"give the ring a colour that stands out fr\
om that ground";if(r.property===tn)return"give the ring a colour that stands out from its ground";if(o.isInline&&o.block.written!=="system")return`take ${h(r.property)} out of the element's own style${t?
`, and give it a rule for ${h(":focus-visible")}`:""}`;if(r.value.includes("--tw-outline-style"))return`add ${h("focus-visible:outline-solid")}`;let s=h(Qs(e));return o.states.includes("focus-visible")?
`${t?"":"delete the removal, or "}write ${s} in its place`:t||r.property==="all"?`add ${s}`:`delete the removal, or add ${s}`}function Qs({match:{selector:e},declaration:t}){if(t.utility)return"focus-\
visible:ring-2";let n=e.includes(Ke)?"&":e.replace(/(?<!\():focus(-visible|-within)?(?=\S*$)/,"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var ur=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,mr=/^(opacity|visibility|.*color|fill|stroke|background|(box|text)-shadow|filter|outline.*|animation-timing-function)$/,
ei=5,ti=16,fr=/^(-\w+-)?(animation|display$|visibility$)/,pr=M({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["st\
yles","markup"],needsUse:!0,isLocal:!0,options:()=>({fades:V().default(!1),brief:V().default(!0)}),decides:{"core:motion-without-reduced-path":{fades:!0}},whenRaised:{brief:!0},measures:["motion"],look:ni,
*run(e,{fades:t,brief:n}){let o=new Set;for(let r of he(e,s=>s.includes("animation"))){let{block:s,declaration:i}=r,a=i.property.startsWith("-")&&di(s);if(s.kind!=="style"||je(s)!=="all"||a)continue;let l=P(
r,e);if(l.length===0)continue;let c=bt({...i,value:Fn(e,r)}).filter(y=>oi(y,xo(e,r.file,y),t)),u=c.length>0&&!ai(e,s)&&!ii(e,tt(e,r.file)[0]),d=y=>(n||!li(Fe(y,r)))&&ui(y,r),m=u?l.find(d):void 0,f=r.file.
facts.elements[s.element??-1]??i;if(!m||o.has(f))continue;o.add(f);let[p=""]=c,g=i.utility?`motion-safe:${i.utility.name}`:"@media (prefers-reduced-motion: reduce) { animation: none }";yield{...E(r),subject:"\
animation",cause:"animation",isWeak:ye(e,r.file)&&ci(m),verdict:"VIOLATION",violation:`${h(s.label)} runs ${p?`the animation ${h(p)}`:"an animation"} for people who asked for less motion too`,remedy:i.
utility?`write ${h(g)}`:`add ${h(g)} to it, or one such rule for every element`}}}});function*ni({purpose:e,nodes:t,animations:n},{fades:o}){for(let{node:r,name:s,properties:i}of e==="still"?n:[]){let a=z(
t,r).slice(0,3).flatMap(c=>[t[c]?.attributes.class,t[c]?.attributes.role]),l=i.every(c=>mr.test(c));t[r]?.style.visibility!=="visible"||l&&!o||ur.test(`${s} ${a.join(" ")}`)||(yield{node:r,blame:[{node:r,
property:"animation-name"}],verdict:s?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${h(W(t,r))} goes on ${s?`running the animation ${h(s)}`:"moving by script"} when the browser asks for r\
educed motion`,remedy:s?`set ${h("animation: none")} under ${h("@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${h("(prefers-reduced-motion: no-prefe\
rence)")} matches`})}}function oi(e,t,n){return t.some(({block:o})=>je({...o,conditions:o.conditions.slice(0,-1)})!=="all")?!1:n||t.length===0?n||!/fade|^pulse$|blink/i.test(e):t.some(({block:o})=>o.declarations.
some(({property:r})=>!mr.test(an(r))))}var ri=$(e=>{let t=ne(e,e.files,n=>je(n)==="reduced");return new Set(t.flatMap(({block:n})=>n.declarations.map(({property:o})=>o)))}),si=$(e=>ne(e,e.files.filter(
X),({selectors:t,declarations:n})=>t.some(o=>/reduced?-?motion\S* \*/i.test(o))&&n.some(({property:o})=>fr.test(o))));function ii(e,t){return si(e).some(({file:n})=>t.load(n))}function ai(e,{declarations:t}){
return t.some(({property:n,value:o})=>n===sn?/motion/i.test(o):n.includes("animation")&&et(o).some(({name:r})=>ri(e).has(r)))}function li(e){let[t="",n=""]=["duration","iteration-count"].map(a=>e.computed(
`animation-${a}`)?.value),o=a=>Xe(a).filter(l=>l.type==="number"),r=o(t).find(({unit:a})=>a.endsWith("s")),s=(r?.value??0)/(r?.unit==="ms"?1e3:1),i=o(n).find(({unit:a})=>a==="")?.value??1;return!/\binfinite\b/.
test(n)&&s*i<=ei}function ci(e){let t=Bt(e,"width")===void 0&&mt(e)?e.parent:e;return["width","height"].every(n=>((t&&Bt(t,n))??1/0)<=ti)}function di({declarations:e}){return e.some(({property:t})=>/^animation(-name)?$/.
test(t))}function ui({matches:e},{file:t,block:n,declaration:o}){let r=e.filter(a=>je(a.block)==="reduced"),s=a=>r.some(l=>l.block.declarations.some(({property:c})=>a.test(c)));return s(fr)?!1:r.length>
0&&!s(/transition|scroll|transform|^--/)||!ur.test(`${on(t.path).replace(/(up|down)load/i,"")} ${n.label} ${n.anchor} ${o.value}`)}var hr=M({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},*look({purpose:e,nodes:t,view:n,
width:o}){let r=t.filter(({tag:f})=>f==="html"||f==="body"),s=r.map(({style:f})=>f["overflow-x"]).find(f=>f!=="visible");if(e!=="narrow")return;let i=s==="hidden"||s==="clip",a=r.some(({attributes:f})=>f.
dir==="rtl"),l=({x:f,width:p})=>p===0?0:a?-f:f+p-n.width,c=f=>f?l(Ce(f.box,{...f.clip,x:a?-1e6:f.clip.x})):0,u=({lines:f,style:p})=>p["overflow-x"]==="visible"?Math.max(0,...f.slice(0,1e3).map(l)):0,d=[
...t.entries()].filter(([f,p])=>{if(Math.max(c(p),u(p))<.5)return!1;let g=z(t,f).slice(1).flatMap(b=>t[b]??[]),y=b=>!r.includes(b)&&(b.style["overflow-x"]??"visible")!=="visible";return!g.some(b=>c(b)>=
.5||y(b))&&![p,...g].some(({style:b})=>b.position==="fixed")}),m=t.findIndex(({tag:f})=>f==="body");for(let[f,p]of d.length>0?d:[...t.entries()].slice(m,m+1)){let g=Math.round(Math.max(c(p),u(p)))||o-
n.width,{x:y,width:b}=p.box;if(i&&(d.length===0||y>=n.width||y+b<=0||p.style.position==="absolute"||Ie(t,f)===""))continue;let v=u(p)>0&&(c(p)<.5||p.style.display==="inline");yield{node:f,blame:mi(t,f,
v),verdict:i?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:W(t,f),violation:`at ${n.width} px the page ${i?"is cut off":"scrolls sideways"}: ${v?"the text of ":""}${h(W(t,f))} stands out by ${g} p\
x`,remedy:fi(p,v)}}}});function mi(e,t,n){if(n)return[{node:t,property:"text-wrap-mode"}];let{parent:o=-1,box:r}=e[t]??{},s=it(e,t).find(i=>/^(img|pre|video|iframe)$/.test(e[i]?.tag??"")&&(e[i]?.box.width??
0)>(r?.width??0)*.8);return[...["min-width","width"].map(i=>({node:t,property:i,except:/^(0|0px|auto|100%|initial)$/})),...e[o]?.style.display?.includes("grid")?[{node:o,property:"grid-template-column\
s"}]:[],...s===void 0?[]:[{node:s,property:"width"}]]}function fi({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${h("overflow-x: auto")}`:t?`let it wrap, with ${h("o\
verflow-wrap: anywhere")}`:`let it shrink with ${h("max-width: 100%")}, or let its row wrap`}var pi=[{rules:/^frame-title$/,fault:"has no title",remedy:`say what it holds in a ${h("title")} attribute`},{rules:/^(label|select-name|aria-(input|toggle)-field-name)$/,fault:"has no label",remedy:`\
tie a ${h("<label>")} to it, or give it an ${h("aria-label")}`},{rules:/-name$/,fault:"has no name for a screen reader to say",remedy:`give it text, or an ${h("aria-label")} that says what it does`},{
rules:/^(image|input-image|area)-alt$/,fault:"has no text alternative",remedy:`say what it shows in ${h("alt")}, or write ${h('alt=""')} if it is decoration`},{rules:/-alt$/,fault:"has no text alterna\
tive",remedy:`say what it shows in an ${h("aria-label")}`},{rules:/^link-in-text-block$/,fault:"is told from the text around it by colour alone",remedy:`give it ${h("text-decoration: underline")}`},{rules:/^scrollable-region-focusable$/,
fault:"scrolls, and the keyboard cannot reach it",remedy:`give it ${h('tabindex="0"')}`},{rules:/^document-title$/,fault:"has no title",remedy:`add a ${h("<title>")}`},{rules:/^html-has-lang$/,fault:"\
does not say its language",remedy:`give it a ${h("lang")} attribute`}],yr=M({name:"axe",summary:"reports the elements that fail some of axe-core's rules for WCAG A and AA",tier:"T2",inputs:[],measures:[
"axe"],options:()=>({rules:mn(un()).default([])}),*look({nodes:e,axe:t,view:n},{rules:o}){for(let r of t){let{node:s,rule:i,help:a,detail:l}=r;if(!o.includes(i)||yi(e,r))continue;let[c,u]=[e[s]?.text,
h(W(e,s))],d=pi.find(p=>p.rules.test(i)),m=d?.fault??`fails: ${h(l||a,160)}`,f=hi(r);yield{node:s,blame:f,isOfMarkup:f.length===0,verdict:"VIOLATION",subject:i,violation:`${c?`${h(c,32)} in `:""}${u} ${m}${Dn(
n)} (axe-core's ${h(i)})`,remedy:d?.remedy??`mend the markup: ${nn(a).replace(/^[A-Z](?=[a-z])/,p=>p.toLowerCase())}`}}}});function hi({rule:e,node:t}){return e==="link-in-text-block"?["text-decoratio\
n-line","color"].map(n=>({node:t,property:n})):[]}function yi(e,{rule:t,node:n}){let o=({visible:r,attributes:s},i)=>r&&/^((alert)?dialog|menu|listbox)$/.test(s.role??"")&&!z(e,i).includes(n)&&z(e,i).
some(a=>/absolute|fixed/.test(e[a]?.style.position??""));return t==="aria-hidden-focus"&&e.some(o)}var $e=.05,gr=M({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:()=>({size:H().positive().default(24),spacing:Je(["none","text","all"]).
default("text")}),decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:o}){if(t!=="main")return;let r=e.flatMap((a,l)=>Nn(a)&&a.visible&&!at(e,l)?[{at:l,node:a,area:gi(
e,l)}]:[]),s=({width:a,height:l})=>Math.min(a,l)<n-$e,i=(a,{x:l,y:c,width:u,height:d})=>{let[m,f]=[l+u/2,c+d/2],p=Wn({x:m,y:f,width:0,height:0},n/2-$e);return r.every(({at:g,area:y})=>{if(g===a)return!0;
let b=Math.hypot(y.x+y.width/2-m,y.y+y.height/2-f);return Ee(Ce(p,y))===0&&!(s(y)&&b<n-$e)||z(e,a).includes(g)})};for(let{at:a,node:l,area:c}of r){if(!s(c)||Math.min(c.width,c.height)<=2||wi(e,a)||ki(
l))continue;let u=c.width>=n||/[\p{L}\p{N}]{2}/u.test(Ie(e,a))||bi(l);if((o==="all"||o==="text"&&u)&&i(a,c))continue;let d=["height","width"].filter(f=>c[f]<n-$e),m=l.style.display==="inline"?"display\
: inline-block; ":"";yield{node:a,blame:d.map(f=>({node:a,property:f,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:W(e,a),measure:Math.round(n-Math.min(c.width,c.height)),
violation:`${h(W(e,a))} is a target of ${Math.floor(c.width+$e)} by ${Math.floor(c.height+$e)} px, and needs ${n} by ${n}`,remedy:`give it ${h(m+d.map(f=>`min-${f}: ${n}px`).join("; "))}, or padding`}}}});
function gi(e,t){let n=i=>{let a=[i,...it(e,i)].flatMap(l=>{let c=e[l];return c&&c.style.visibility==="visible"?[Ce(c.box,c.clip)].filter(u=>Ee(u)>0):[]});return a[0]?[Ln(a[0],a)]:[]},o=e[t]?.tag==="i\
nput"?jn(e,t).filter(i=>e[i]?.tag==="label"):[],r=[t,...o].flatMap(n),s=({width:i,height:a})=>Math.min(i,a);return r.sort((i,a)=>s(a)-s(i)||Ee(a)-Ee(i))[0]??{x:0,y:0,width:0,height:0}}function bi({attributes:{
type:e,role:t=e}}){return/^(checkbox|radio|switch)$/.test(t??"")}function wi(e,t){let n=z(e,t),o=n.findIndex(r=>!/^(inline|contents)/.test(e[r]?.style.display??""));return Ie(e,t)!==""&&n.slice(1,o+1).
some(r=>/[\p{L}\p{N}]/u.test(e[r]?.text??""))}function ki({tag:e,attributes:{type:t=""},style:n,box:o}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.test(t)?
o.width===13&&o.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&o.width>=24&&o.height>=(t==="range"?16:19)}var xi=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,vi=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,Oi=/desc|text|note|terms|hint|help|message/i,
$i=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[Si,br]=[2,20],Ai=ft(({is:e})=>xi.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.tag??""));function Ti(e,t){if(ro(e)||/^(sub|sup|rt)$/.
test(e.is.tag))return;let n=so(e);if(/\bcode\b/.test(n))return;if($i.test(n))return t<10?"interface":void 0;if(Ai(e)||vi.test(n)||yt(e))return"interface";if(!e.is.element)return t<11||be(e)>br||Oi.test(
n)?"running":void 0;let o=be(e);return o>br?"running":o>=Si||pt(e)!==e.is.element.text?"interface":void 0}function wr(e,t,n,o){for(let r of P(e,o)){let{pixels:s,declared:i}=It(r);if(s===void 0||s>=n||
i?.declaration!==e.declaration)continue;if((r.is.element?R(r).filter(l=>ge(l)&&It(l).declared===i):[r]).some(l=>Ti(l,s)===t))return Math.round(s*100)/100}}var Ri=4,kr=30,Ci=10,Ei=1.5,Ii=/^(body|p|blockquote|article|button|input|select|textarea)$/,Bi=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,Fi=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
xr=M({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],needsUse:!0,isLocal:!0,options:()=>({floor:H().positive().
default(12),"prose-floor":H().nonnegative().default(0),labels:V().default(!0),role:Je(["any","running","interface"]).default("any")}),decides:{"core:text-below-legible-floor":{"prose-floor":14}},whenRaised:{
labels:!0},*run(e,{floor:t,"prose-floor":n,labels:o,role:r}){for(let s of he(e,i=>i==="font-size"||i==="font")){let{block:i,declaration:a}=s;if(i.kind!=="style"||Mi(s,e))continue;let l=ji(s,e),c=r==="\
any"||(l??0)>=t?l:wr(s,r,t,e);if(c===void 0||c<Ri||c>=Math.max(t,n)||i.conditions.some(b=>/\bprint\b/.test(b)))continue;let u=b=>Gi(b)?Math.max(t,n):t,d=lt(e,s).find(b=>Di(b)&&c<u(b)),m=t-c,f=!o&&Wi(s,
e),p=b=>f?m>Ei&&be(b)>=kr:Ni(b,m),g=!o&&!P(s,e).some(p);if(!d||g)continue;let y=a.value===`${c}px`?`${c}px`:`${h(a.utility?.name??a.value)} (${c}px)`;yield{...E(s),subject:"font-size",cause:`${c}px`,measure:-c,
tokens:et(a.value).map(({name:b})=>b),verdict:"VIOLATION",violation:`${h(K(d))} sets its text to ${y}, below the floor of ${u(d)}px`,remedy:`use at least ${u(d)}px; if it then does not fit, say less o\
r give it more room`}}}});function Mi({file:e,block:t},n){return t.written==="object"&&t.element!==void 0&&Pn(n,t)||rn(e.facts,t.element)}var Li=$((e,{files:t})=>{let n=t.flatMap(o=>J(e,o)).flatMap(o=>o.
declarations);return k(n.filter(({property:o})=>o==="font-size"),({value:o})=>o)});function Wi({file:e,declaration:t},n){return(Li(n,vn(n,e)).get(t.value)??[]).length>=Ci}function Ni(e,t){return be(e)>=
kr?!0:t<=1||yt(e)||e.is.element&&!R(e,10).some(se)?!1:U(e.is.tag)||xe(e.is.classes.at(-1)??"")?!0:!/^[^\s{\ue000]+$/.test(e.is.element?.text??"")&&!to(e)&&eo(e)===0&&!mt(e)}function ji(e,t){let[n]=rt(
t,e),o=Yn("font-size",e.declaration.property,Ae(t,e,n).text.trim()),r=En(t,o,n);return typeof r=="number"?r:void 0}function Di(e){let{tag:t="",keys:n,pseudoElement:o}=e.alternative.subject,r=o==="befo\
re"||o==="after"||/^(sub|sup|rt|i|svg|text|tspan)$/.test(t);return t!=="html"&&!n.includes(":root")&&!r&&!Fi.test(K(e).split(" ").at(-1)??"")}function Gi(e){let{tag:t="",keys:n}=e.alternative.subject,
o=e.file.facts.elements[e.block.element??-1]?.classes??[];return(Ii.test(t)||n.some(r=>/^\.(btn|button|prose)$/.test(r)))&&!Bi.test([K(e),...o].join(" "))}var of=[er,dr,pr,hr,yr,So,gr,xr],Pi=`### Declared colours with too little contrast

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
page has the text of its components judged on it, two components deep. Where other callers show that text too, or a rule
for a bare tag colours it to suit the page, the finding stands at the ground. Text that is below 3:1 at rest, and no
worse on the ground of a state, is one finding. Components are followed through \`memo\`, \`lazy\`, \`styled()\`, parts such
as \`Card.Body\`, \`useRender\`, routers, headless libraries and the names that Nuxt gives them. A portal's content stands
in the page's \`body\`. A pair from a stylesheet is not reported if a caller's rule mends it in every such place. Where a
component or the browser gives an element its ground and its text is inherited, the finding stands at that element.
Where a token's value is the cause, the finding stands at the token, once, and a place that failed before stays
existing. Text that failed only on pale grounds, and that a change makes fail on a dark one, is new, and so is the
reverse. Text that failed is worse only if its ratio falls by more than 0.2, or by less where it is near 1:1. It stays
existing where a renamed token or a new component moves the finding, and its file shows the same text in the same
colours.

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
- A pair on one old line of a table of classes, where a change only hides which element takes it.
- Text that most likely failed before, where the change only takes a doubt away, and leaves the text's own file alone.
  Below 1.5:1 it must leave all around the text alone too.
- A placeholder below 1.5:1.
- Two tokens that one theme takes below 3:1, on a ground that stays a guess.
- \`dark:\` classes that follow the system's scheme, where the tokens follow a class. It is said once, at Tailwind's setup.
- Literal colours in an app's unused components and rules. An audit names one such fault in each
  file. Text below 3:1 in a component that a change adds still blocks.
- By the floors of an icon: an \`svg\` that is written out with one \`fill\` or \`stroke\`, from an attribute, a class or a
  rule, or with none and so black; an empty \`i\` with a class, as fonts of icons have; and a word in Material's font of
  icons.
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
one stop is below 3:1 or none reaches 4.5:1. A link or a button
with an \`aria-label\` and no written words, and text in a font of icons, need 3:1.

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
`,rf=uo(Pi,"pack a11y","pack").rules;export{of as detectors,rf as rules,Pi as text};
