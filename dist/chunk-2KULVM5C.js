import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{Y as O,Z as ve,l as ye}from"./chunk-7OYF25HR.js";import{a as N}from"./chunk-FLCOZLPH.js";import{c as Se}from"./chunk-AMV24A2E.js";import{c as b,f as E}from"./chunk-R3AER2Q7.js";
import{a as x,b as ge,c as he,d as I,e as k,f as be}from"./chunk-7QPWBCSM.js";import{g as $,i as ue,j as pe}from"./chunk-2PJY2FOI.js";import{D as C,E as R,a as G,l as le,s as P,u as ce,x as fe,
y as me,z as de}from"./chunk-MYKX2HZ4.js";import{A as ne,B as ie,da as ae,e as Q,h as ee,k as te,oa as se,w as v,wa as g,z as oe}from"./chunk-ZNECG45N.js";import{b as L}from"./chunk-PDNEKEKW.js";
import{a as p}from"./chunk-BMQYO667.js";import{b as re}from"./chunk-GTJVQ4FF.js";import{i as K,m as U,q as Y,v as Z,w as X,y as J}from"./chunk-MUWDBEIA.js";import{t as h,y}from"./chunk-PXLOMWEQ.js";
import{d as z,g as D}from"./chunk-Y4CI7D6Q.js";import{c as u}from"./chunk-2PVZMQN4.js";import{a as V,b as T,c as j,d as w}from"./chunk-IQFKO5TN.js";function xe(e,t,r,n,o){let a=g(e,r),s=a.filter(({entry:l})=>l===a[0].entry);return Le(e,t,r,n).find(({measureIn:l})=>b(l(a[0])??Number.NaN)===b(o)&&s.every(i=>l(i)!==void 0))}function Le(e,t,r,n){let{
declaration:o}=r;if(o.utility)return Pe(e,t,r,n);let a=c=>c===void 0?[]:[{text:c,isEdit:!0,measureIn:m=>R(e,t,m)}];if(/^[$@]/.test(t.variable))return a(ne(e,t,r,n));if(n.computed&&v(r.file,o)||oe(r,n))
return[];if(t.variable.startsWith("theme("))return a(pe(e,t,r));if(ee(t)){let c=Q(e,r.file).length>0?te(e,t,r,n):void 0;return c?[{...c,measureIn:d=>R(e,le(me(e).get(t.variable)??[],d.theme)??t,d)}]:[]}
let s=`var(${t.variable})`,l={...r,declaration:{...o,value:s,valueStart:-1}},i=c=>C(e,P(e,l,c).text,c),f=!t.document||se(e,t);return o.property===t.variable?[]:[{text:s,isEdit:f,measureIn:i}]}function Pe(e,t,r,n){
let o=r.declaration.value.slice(n.start,n.end),a=o===r.declaration.value;return ue(e,t,r,o).map(l=>({text:l,isEdit:!0,measureIn(i){if($(e,r,l,i)===void 0)return;let f=l.replace(/\/[\w.%[\]]+(?=!?$)/,"").
replace(/(^|:|!)-/,"$1");return C(e,a?$(e,r,f,i):s(i),i)}}));function s(l){return P(e,{...r,declaration:{...r.declaration,value:`var(${t.variable})`}},l).text}}var Ce=12/255,Re=/::-ms-|\.(hljs|chroma\b|token\.|highlight \.[a-z]{1,3}\b)/;function A({r:e,g:t,b:r}){return Math.max(e,t,r)-Math.min(e,t,r)<=Ce}function M(e){return/^#(000000|ffffff)/.test(h(e))}var $e=u(
({files:e})=>{let t=new Map;for(let{facts:r,path:n}of e.filter(({role:o})=>o!=="test"))for(let{label:o,declarations:a}of r.blocks)for(let{value:s}of a)for(let l of s.match(/(--|[$@])[\w-]+/g)??[])V(t,
l,`${o} ${n}`);return t}),Ie=3,Ne=u(e=>T(fe(e),({name:t})=>p(t).split("-")[0])),Me=u((e,t)=>{let r=/\.([A-Z][a-z]\w+)\./.exec(t.name)?.[1];if(r)return p(r);let n=$e(e).get(t.variable)??[],o=(a,s)=>`-${p(
a)}`.includes(`-${s}`);if(n.length===0){let[a="",...s]=p(t.name).split("-"),l=f=>x({name:f},"")!==0;return k(t)[0]===a&&!l(a)&&l(s.join("-"))&&(Ne(e).get(a)?.length??0)<Ie?a:void 0}return k(t).find(a=>n.
filter(s=>o(s,a)).length*2>=n.length)}),Fe=20,We=u((e,t)=>{if(t.facts.blocks.some(({kind:o})=>o==="theme"))return new Set;let r=({variable:o})=>o.startsWith("--")&&(G(e).byName.get(o)??[]).every(a=>a===
t),n=[...T(de(e,t),I)];return new Set(n.flatMap(([o,a])=>o&&a.length>=Fe&&a.every(r)?o:[]))});function F({file:e,block:t,declaration:r}){let{elements:n}=e.facts;for(let o=n[t.element??-1];o;o=n[o.parent])
if(o.tag==="svg")return!0;return/^(stop|flood|lighting)-color$/.test(r.property)}function W({token:e,value:t},r,n){let o=e.file!==r.file&&e.placed&&We(n,e.file).has(I(e));if(typeof t=="number")return o||
r.block.label.endsWith(`-${t}`)?"chance":"step";let{file:a,block:s,declaration:{property:l}}=r,i=x(e,l),f=`${p(s.label)} ${p(a.path)}`.replace("btn","btn button"),m=o||re(n,J(n,a)[0],e.variable)||he(e,
f)||!f.includes(Me(n,e)??"");return F(r)||Re.test(s.label)?"chance":A(t)?m||i<0||z(l)||/^(fill|stroke)$/.test(l)?"chance":M(t)?t.alpha<1?i>0||/\d$/.test(e.name)?"possible":"chance":i>0&&l.startsWith("\
background")?"if themed":"chance":i>0||k(e).length<=1||/\d$/.test(e.name)?"meant":"possible":m||i<0?"possible":"meant"}var[ke,_e]=[3,3];function Ee(e,t,{measureIn:r}){let{property:n}=t.declaration;return n!=="color"&&!/^background(-color)?$/.test(n)?!0:ye(t,e).slice(0,_e).every(o=>o.environments.every(a=>{let[s,l]=[o.
assuming([],a),r(a)],[{color:i,declared:f},c]=[ve(s),O(s)];if(typeof l!="object"||!i)return!0;if(n!=="color")return!f||l.alpha<1||c.colors.every(d=>y(i,l)>=Math.min(ke,y(i,d)));let m=O(o);return m.painter&&
!m.painter.node.isRoot&&!qe(o)?!1:c.colors.length===0?!/url\(/.test(s.computed("background-image")?.value??""):c.colors.every(d=>y(l,d)>=Math.min(ke,y(i,d)))}))}function qe(e){let t=e.environments.map(
r=>O(e.assuming([],r)).colors.map(h).join());return new Set(t).size>1||e.environments.length===1}var Oe={relation:"none"},[Be,He]=[2.3,1],Ve=10,je=4,ze=3,De=12;function zt({literal:e,text:t,declaration:r}){let n=e.kind==="color"?b(e.color):L(e.part)??t.toLowerCase();return`${D(r.property)} ${n}`}
function Ae(e,t){let{literal:r}=t;return r.kind==="color"?r.color:L(r.part,ce(e,g(e,t)[0]))}var Te=u((e,{entry:t})=>w(({file:r,document:n})=>{if(n)return ae(e,t,r);let o=t.load(r),a=t.isClosed&&r.format.
reader==="styles"&&o?.root.path!==t.name;return o!==void 0&&!a&&(o.when==="always"||!Ge(e,t,r))}));function Ge(e,t,r){let n=[t.package,...Y(e,t.package)];if(r.format.reader!=="styles"||X(e)?.(r.path))
return!1;let o=new Set([r]);for(let a of o){if(a.role==="external"||n.includes(U(e,a)))return!1;for(let s of K(e).get(a)??[])o.add(s)}return[...o].some(({format:a})=>a.reader!=="styles")}function q(e,t,{
token:r,kind:n}){return Te(e,t)(r)&&(n==="color"||be(r))}var Ke=u((e,t)=>w(r=>E(e,t.theme).of(r).some(n=>!n.token.local&&q(e,t,n))));function Dt(e,t){let[[r],{kind:n}]=[g(t,e),e.literal];if(N(t,e.file)||
F(e)||!Ke(t,r)(n))return;let[o,a]=[Ae(t,e),E(t,r.theme)],s=f=>q(t,r,f),l=typeof o=="number"?o/4:Ve,i=o===void 0?void 0:a.nearestTo(n,o,l,s);return{nearest:i&&_(a.equalTo(n,i.value).filter(s),e,t)[0]}}
function Gt(e,t){let r=Ae(t,e);if(r===void 0||typeof r=="number"&&r<0||N(t,e.file))return Oe;let[n]=g(t,e),o=E(t,n.theme),{kind:a}=e.literal,s=S=>q(t,n,S),l=o.equalTo(a,r),[i,...f]=_(l.filter(s),e,t);
if(i)return{relation:"equal",candidates:[i,...f]};let c=l.find(S=>Ue(S,e,n,t));if(c)return{relation:"not loaded",token:c.token};let m=typeof r=="number"?+(r>=je&&o.of(a).length>=ze):M(r)?0:A(r)?He:Be,
B=m>0&&!l.some(s)&&!e.declaration.value.includes("gradient(")?o.nearestTo(a,r,m,s):void 0,we=B?o.equalTo(a,B.value).filter(s):[],H=_(we,e,t).find(({likelihood:S})=>a!=="color"||S==="meant");return H?{
relation:"near",candidates:[H]}:Oe}function Ue(e,t,r,n){let{token:o,value:a}=e,{file:s,declaration:l}=t;return typeof a=="number"||A(a)||o.local||o.file===s||!o.placed||W(e,t,n)!=="meant"?!1:o.variable.
startsWith("--")?r.entry.kind==="bare"&&Z(n,o.file):v(s,l)?.language===v(o.file,o)?.language&&!l.utility&&Te(n,r)(o)&&!ie(n,o.variable,t)}function _(e,t,r){let n=g(r,t),o=Ye(e,t).slice(0,De).flatMap(s=>{
let l=W(s,t,r),i=l==="chance"?void 0:xe(r,s.token,t,t.literal,s.value);if(!i)return[];let f=n.flatMap(d=>i.measureIn(d)??[]),c=j(f.map(b)).length>1;return(!c||Ee(r,t,i))&&(l!=="if themed"||c)?[{...s,...i,
likelihood:l,varies:c}]:[]});return[...new Map(o.toReversed().map(s=>[s.text,s])).values()].reverse().toSorted((s,l)=>+(l.likelihood==="meant")-+(s.likelihood==="meant"))}function Ye(e,{declaration:{property:t,
utility:r}}){let n=new Set(e.map(({token:i})=>i.variable)),o=new Set(e.flatMap(({token:i})=>i.step===void 0?[]:/^var\((.*)\)$/.exec(i.value??"")?.[1]??[])),a=({token:i})=>r?o.has(i.variable):i.step!==
void 0&&n.has(i.value?.slice(4,-1)??""),s=({token:i})=>x(i,t)*4+(r&&i.step!==void 0?2:0)-ge(i).length*5-i.name.length/1e3;return e.filter(i=>!a(i)).map(i=>({swatch:i,score:s(i)})).sort((i,f)=>f.score-
i.score).map(({swatch:i})=>i)}function Ze(e,t){let{declaration:r,literal:n,repeats:o}=e;if(r.utility)return r.valueStart===-1?void 0:{start:r.start,end:r.end,text:t};let a=(o.at(-1)??n).end,s=e.file.text.
slice(r.valueStart,r.valueStart+a),l=o.reduce((i,{start:f},c)=>i+s.slice((o[c-1]??n).end,f)+t,t);return Se(e,{start:n.start,end:a},l)}function Kt([e,t],r){return e&&!t&&e.isEdit&&!e.varies&&e.likelihood!==
"possible"?Ze(r,e.text):void 0}function Ut({variable:e}){return e.startsWith("--")?`var(${e})`:e}function Yt({value:e}){return typeof e=="number"?`${e}px`:h(e)}export{zt as a,Ae as b,Dt as c,Gt as d,_ as e,Ye as f,Ze as g,Kt as h,Ut as i,Yt as j};
