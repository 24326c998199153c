import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{g as qe,q as _,r as He}from"./chunk-HADF4SH5.js";import{c as Ne,q as We}from"./chunk-TFQMWXPQ.js";import{S as Be,T as _e,a as j}from"./chunk-R2JR3K6T.js";import{b as Re}from"./chunk-VS2MRA7P.js";
import{c as Me}from"./chunk-YN5IAT55.js";import{c as g,f as B}from"./chunk-JJT6CF76.js";import{a as F,b as Fe,c as Ce,d as Ie,e as U,f as C,g as $e}from"./chunk-CURA2YM7.js";import{e as we,
g as z,i as Pe,j as Le}from"./chunk-M6RANDOI.js";import{A as V,B as D,g as Oe,i as Ae,p as H,r as Te,u as Ee,v as ke,w as O}from"./chunk-KFDEQB76.js";import{F as L,Ha as v,I as be,J as Se,
K as ve,c as w,e as ue,i as de,l as pe,o as he,oa as ye,za as xe}from"./chunk-465OL2RL.js";import{b as q}from"./chunk-PDNEKEKW.js";import{m as ge}from"./chunk-BYCKQ7AF.js";import{a as h}from"./chunk-BMQYO667.js";
import{b as se,c as ae,f as me,h as fe,j as ce,k as N,m as W}from"./chunk-6CFY2KP2.js";import{p as P,r as S,v as le}from"./chunk-KNSWPALO.js";import{t as x,z as k}from"./chunk-3UGYALAW.js";
import{d as oe,g as ne}from"./chunk-YLG2UISQ.js";import{a as ie}from"./chunk-2YZAYPYQ.js";import{c}from"./chunk-2PVZMQN4.js";import{e as re}from"./chunk-6N6DMEBU.js";import{a as E,
b as te,d as R,f as M}from"./chunk-Y3U2A4DK.js";import{a as Q,b as A,c as ee,d as T}from"./chunk-4ZUGHTXI.js";var[Je,Qe]=[5,20];function Ve(e,t,{file:r,block:{selectors:o}},n){return o.length>0&&o.every(l=>_e(n,r,l))?!1:e.document?t:[e.variable,...se(e.value??"").map(({name:l})=>l)].some(l=>Oe(n).code.has(l))||
e.file!==r&&rt(n,r)||K(n,e)?!1:fe(n,r)?.has(e.file)??!0}function et(e,t,r){return!t.variable.startsWith("--")||!t.placed||t.file===r?!0:W(e,r).some(o=>o.load(t.file)?.when==="always"||ae(o.load(t.file),
o.load(r)))}var De=c((e,t)=>new Set(O(e,t).flatMap(({variable:r})=>w(e).byName.get(r)??[]))),tt=c((e,t)=>{let r=({variable:o,step:n})=>o.startsWith("--")&&n===void 0;return t.format.reader==="styles"&&
Be(e,S(e,t))&&!P(e).has(t)&&!N(e)?.(t.path)&&O(e,t).every(r)&&[...De(e,t)].every(o=>o===t)});function K(e,{variable:t,step:r,placed:o,file:n}){let{byName:a}=w(e);return t.startsWith("--")&&r===void 0&&
o!==void 0&&a.size>=Qe&&!a.has(t)&&!S(e,n).published}function rt(e,t){let r=({specifier:o})=>/\?(inline|raw)$/.test(o)&&o.includes(te(t.path));return P(e).get(t)?.every(({facts:o})=>o.imports.some(r))??
!1}var ze=c(({files:e})=>{let r=e.filter(o=>ie(o)&&o.facts.blocks.length+o.facts.classLists.length>0).flatMap(o=>M(E(o.path)).map(n=>({folder:n,file:o})));return A(r,({folder:o})=>o)}),ot=c(e=>new Set(
We(e).map(({path:t})=>E(t))));function nt(e,{path:t}){return M(E(t)).find(r=>ot(e).has(r))}var it=c((e,t)=>{let r=De(e,t),o=O(e,t).some(({step:a})=>a!==void 0),n=a=>r.has(a)||o&&we(e,a).length>0;return T(
a=>ze(e).get(a)?.some(({file:i})=>n(i))??!1)});function Ue(e,t,r){if(et(e,t,r))return!1;let[o,n]=[r,t.file].map(l=>nt(e,l));if(o!==void 0&&n!==void 0&&!R(o,n)&&!R(n,o)||tt(e,t.file))return!0;let i=M(E(
r.path)).find(l=>(ze(e).get(l)?.length??0)>=Je);return i!==void 0&&!R(t.file.path,i)&&!it(e,t.file)(i)}function je(e,t,r,o,n){let a=v(e,r),i=a.filter(({entry:l})=>l===a[0].entry);return st(e,t,r,o).find(({measureIn:l})=>g(l(a[0])??Number.NaN)===g(n)&&i.every(s=>l(s)!==void 0))}function st(e,t,r,o){let{
declaration:n}=r;if(n.utility)return at(e,t,r,o);let a=f=>f===void 0?[]:[{text:f,isEdit:!0,measureIn:u=>D(e,t,u)}];if(/^[$@]/.test(t.variable))return a(Se(e,t,r,o));if(o.computed&&L(r.file,n)||be(r,o))
return[];if(t.variable.startsWith("theme("))return a(Le(e,t,r));if(pe(t)){let f=de(e,r.file).length>0?he(e,t,r,o):void 0;return f?[{...f,measureIn:d=>D(e,Ae(ke(e).get(t.variable)??[],d.theme)??t,d)}]:
[]}let i=`var(${t.variable})`,l={...r,declaration:{...n,value:i,valueStart:-1}},s=f=>V(e,H(e,l,f).text,f),m=!t.document||xe(e,t);return n.property===t.variable?[]:[{text:i,isEdit:m,measureIn:s}]}function at(e,t,r,o){
let n=r.declaration.value.slice(o.start,o.end),a=n===r.declaration.value;return Pe(e,t,r,n).map(l=>({text:l,isEdit:!0,measureIn(s){if(z(e,r,l,s)===void 0)return;let m=l.replace(/\/[\w.%[\]]+(?=!?$)/,"").
replace(/(^|:|!)-/,"$1");return V(e,a?z(e,r,m,s):i(s),s)}}));function i(l){return H(e,{...r,declaration:{...r.declaration,value:`var(${t.variable})`}},l).text}}var lt=12/255;function I({r:e,g:t,b:r}){return Math.max(e,t,r)-Math.min(e,t,r)<=lt}function Y(e){return/^#(000000|ffffff)/.test(x(e))}var mt=c(({files:e})=>{let t=new Map;for(let{facts:r,path:o}of e.filter(
({role:n})=>n!=="test"))for(let{label:n,declarations:a}of r.blocks)for(let{value:i}of a)for(let l of i.match(/(--|[$@])[\w-]+/g)??[])Q(t,l,`${n} ${o}`);return t}),ft=3,ct=c(e=>A(Ee(e),({name:t})=>h(t).
split("-")[0])),ut=c((e,t)=>{let r=/\.([A-Z][a-z]\w+)\./.exec(t.name)?.[1];if(r)return h(r);let o=s=>F({name:s},"")!==0,[,n="",a=""]=/\.(\w+)\.(\w+)$/.exec(t.name)??[];if(o(a)&&!o(n)&&C(t).includes(h(
n).split("-")[0]??""))return h(n);let i=mt(e).get(t.variable)??[],l=(s,m)=>[h(s),h(s.toLowerCase())].some(f=>`-${f}`.includes(`-${m}`));if(i.length===0){let[s="",...m]=h(t.name).split("-");return C(t)[0]===
s&&!o(s)&&o(m.join("-"))&&(ct(e).get(s)?.length??0)<ft?s:void 0}return C(t).find(s=>i.filter(m=>l(m,s)).length*2>=i.length)}),dt=20,pt=c((e,t)=>{if(t.facts.blocks.some(({kind:n})=>n==="theme"))return new Set;
let r=({variable:n})=>n.startsWith("--")&&(w(e).byName.get(n)??[]).every(a=>a===t),o=[...A(O(e,t),U)];return new Set(o.flatMap(([n,a])=>n&&a.length>=dt&&a.every(r)?n:[]))});function G({file:e,block:t,
declaration:r}){return re(e.facts,t.element)||/^(stop|flood|lighting)-color$/.test(r.property)}function X({token:e,value:t},r,o){let n=e.file!==r.file&&e.placed&&pt(o,e.file).has(U(e));if(typeof t=="n\
umber")return n||r.block.label.endsWith(`-${t}`)?"chance":"step";let{file:a,block:i,declaration:{property:l,value:s}}=r,m=F(e,l),f=`${h(i.label)} ${h(a.path)}`.replace("btn","btn button"),d=n||ge(o,W(
o,a)[0],e.variable)||Ie(e,f)||!f.includes(ut(o,e)??"");if(G(r)||Ne.test(i.label)||/::-ms-|\.chroma\b/.test(i.label))return"chance";let b=/\.[\w-]+[-_](light|dark)$/.exec(i.label)?.[0];if(b&&!ue(b))return"\
chance";let $=/^[a-z]+$/i.test(r.text)||/gradient\((?!.*(var\(|[$@\ue000]))/s.test(s);if(!I(t))return d||m<0||$?"possible":"meant";let y=Ce(e).some(p=>!h(r.declaration.utility?.name??f).includes(p));return d||
y||m<0||oe(l)||/^(fill|stroke)$/.test(l)?"chance":Y(t)?t.alpha<1?m>0||/\d$/.test(e.name)?"possible":"chance":m>0&&l.startsWith("background")?"if themed":"chance":m>0||C(e).length<=1||/\d$/.test(e.name)?
"meant":"possible"}var[Ke,ht]=[3,3];function Ye(e,t,{measureIn:r}){let{property:o}=t.declaration;return o!=="color"&&!/^background(-color)?$/.test(o)?!0:qe(t,e).slice(0,ht).every(n=>n.environments.every(a=>{let[i,l]=[n.
assuming([],a),r(a)],[{color:s,declared:m},f]=[He(i),_(i)];if(typeof l!="object"||!s)return!0;if(o!=="color")return!m||l.alpha<1||f.colors.every(d=>k(s,l)>=Math.min(Ke,k(s,d)));let u=_(n);return u.painter&&
!u.painter.node.isRoot&&!gt(n)?!1:f.colors.length===0?!/url\(/.test(i.computed("background-image")?.value??""):f.colors.every(d=>k(l,d)>=Math.min(Ke,k(s,d)))}))}function gt(e){let t=e.environments.map(
r=>_(e.assuming([],r)).colors.map(x).join());return new Set(t).size>1||e.environments.length===1}var Ge={relation:"none"},[bt,St]=[2.3,1],vt=10,yt=4,xt=3,Ot=12;function zr({literal:e,text:t,declaration:r}){let o=e.kind==="color"?g(e.color):q(e.part)??t.toLowerCase();return`${ne(r.property)} ${o}`}
function Xe(e,t){let{literal:r}=t;return r.kind==="color"?r.color:q(r.part,Te(e,v(e,t)[0]))}var Ze=c((e,{entry:t})=>T(({file:r,document:o})=>{if(o)return ye(e,t,r);let n=t.load(r),i=(r.format.reader===
"markup"&&r.format.syntax==="html"&&me(r)||t.isClosed&&r.format.reader==="styles")&&n?.root.path!==t.name;return n!==void 0&&!i&&(n.when==="always"||!At(e,t,r))}));function At(e,t,r){let o=[t.package,
...le(e,t.package)];if(r.format.reader!=="styles"||N(e)?.(r.path))return!1;let n=new Set([r]);for(let a of n){if(a.role==="external"||o.includes(S(e,a)))return!1;for(let i of P(e).get(a)??[])n.add(i)}
return[...n].some(({format:a})=>a.reader!=="styles")}function J(e,t,{token:r,kind:o}){return Ze(e,t)(r)&&(o==="color"||$e(r))}var Tt=c((e,t)=>T(r=>B(e,t.theme).of(r).some(o=>!o.token.local&&J(e,t,o))));
function Ur(e,t){let[[r],{kind:o}]=[v(t,e),e.literal];if(j(t,e.file)||G(e)||!Tt(t,r)(o))return;let[n,a]=[Xe(t,e),B(t,r.theme)],i=m=>J(t,r,m),l=typeof n=="number"?n/4:vt,s=n===void 0?void 0:a.nearestTo(
o,n,l,i);return{nearest:s&&Z(a.equalTo(o,s.value).filter(i),e,t)[0]}}function jr(e,t){let r=Xe(t,e);if(r===void 0||typeof r=="number"&&r<0||j(t,e.file))return Ge;let[o]=v(t,e),n=B(t,o.theme),{kind:a}=e.
literal,i=p=>J(t,o,p),l=n.equalTo(a,r),[s,...m]=Z(l.filter(i),e,t);if(s)return{relation:"equal",candidates:[s,...m]};let f=l.find(p=>Et(p,e,o,t));if(f)return{relation:"not loaded",token:f.token};let u=typeof r==
"number"?+(r>=yt&&n.of(a).length>=xt):Y(r)?0:I(r)?St:bt,b=u>0&&!l.some(i)&&!e.declaration.value.includes("gradient(")?n.nearestTo(a,r,u,i):void 0,$=b?n.equalTo(a,b.value).filter(i):[],y=Z($,e,t).find(
({likelihood:p})=>a!=="color"||p==="meant");return y?{relation:"near",candidates:[y]}:Ge}function Et(e,t,r,o){let{token:n,value:a}=e,{file:i,declaration:l}=t;if(typeof a=="number"||I(a)||n.local||n.file===
i||!n.placed||X(e,t,o)!=="meant")return!1;let s=S(o,n.file)===S(o,i);return n.variable.startsWith("--")?r.entry.kind==="bare"&&s&&ce(o,n.file):L(i,l)?.language===L(n.file,n)?.language&&!l.utility&&Ze(
o,r)(n)&&!ve(o,n.variable,t)}var kt=c((e,t)=>new Set([...Re(e,t,{from:"both"})].flatMap(({literal:r})=>r.kind==="color"?g(r.color):[])));function Z(e,t,r){let o=v(r,t),n=wt(e,t).slice(0,Ot).flatMap(i=>{
let l=X(i,t,r),m=l!=="chance"&&!Ue(r,i.token,t.file)&&je(r,i.token,t,t.literal,i.value);if(!m)return[];let f=o.flatMap(p=>m.measureIn(p)??[]),u=ee(f.map(g)).length>1;if(!(!u||Ye(r,t,m))||l==="if theme\
d"&&!u)return[];let b=()=>u&&f.every(p=>kt(r,t.file).has(g(p)));if((typeof i.value=="number"||I(i.value))&&K(r,i.token))return[];let y=l==="meant"&&(b()||!Ve(i.token,m.isEdit,t,r));return[{...i,...m,likelihood:y?
"possible":l,varies:u}]});return[...new Map(n.toReversed().map(i=>[i.text,i])).values()].reverse().toSorted((i,l)=>+(l.likelihood==="meant")-+(i.likelihood==="meant"))}function wt(e,{declaration:{property:t,
utility:r}}){let o=new Set(e.map(({token:s})=>s.variable)),n=new Set(e.flatMap(({token:s})=>s.step===void 0?[]:/^var\((.*)\)$/.exec(s.value??"")?.[1]??[])),a=({token:s})=>r?n.has(s.variable):s.step!==
void 0&&o.has(s.value?.slice(4,-1)??""),i=({token:s})=>F(s,t)*4+(r&&s.step!==void 0?2:0)-Fe(s).length*5-s.name.length/1e3;return e.filter(s=>!a(s)).map(s=>({swatch:s,score:i(s)})).sort((s,m)=>m.score-
s.score).map(({swatch:s})=>s)}function Pt(e,t){let{declaration:r,literal:o,repeats:n}=e;if(r.utility)return r.valueStart===-1?void 0:{start:r.start,end:r.end,text:t};let a=(n.at(-1)??o).end,i=e.file.text.
slice(r.valueStart,r.valueStart+a),l=n.reduce((s,{start:m},f)=>s+i.slice((n[f-1]??o).end,m)+t,t);return Me(e,{start:o.start,end:a},l)}function Kr([e,t],r){return e&&!t&&e.isEdit&&!e.varies&&e.likelihood!==
"possible"?Pt(r,e.text):void 0}function Yr({variable:e}){return e.startsWith("--")?`var(${e})`:e}function Gr({value:e}){return typeof e=="number"?`${e}px`:x(e)}export{tt as a,zr as b,Xe as c,Ur as d,jr as e,Z as f,wt as g,Pt as h,Kr as i,Yr as j,Gr as k};
