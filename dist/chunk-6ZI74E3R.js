import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{Y as A,Z as ye,l as ve}from"./chunk-7OYF25HR.js";import{a as M}from"./chunk-FLCOZLPH.js";import{b as Se}from"./chunk-4YWJJUJC.js";import{c as be}from"./chunk-AMV24A2E.js";
import{c as b,f as k}from"./chunk-R3AER2Q7.js";import{a as x,b as ue,c as ge,d as I,e as E,f as he}from"./chunk-7QPWBCSM.js";import{g as R,i as de,j as pe}from"./chunk-2PJY2FOI.js";import{
D as C,E as $,l as se,s as P,u as le,x as ce,y as fe,z as me}from"./chunk-MYKX2HZ4.js";import{A as oe,B as ne,da as ie,e as J,h as Q,k as ee,oa as ae,w as y,wa as g,z as re}from"./chunk-ZNECG45N.js";
import{b as L}from"./chunk-PDNEKEKW.js";import{a as u}from"./chunk-BMQYO667.js";import{b as te}from"./chunk-GTJVQ4FF.js";import{i as D,m as G,q as U,v as Y,w as Z,y as X}from"./chunk-MUWDBEIA.js";
import{t as h,y as v}from"./chunk-PXLOMWEQ.js";import{d as z,g as K}from"./chunk-Y4CI7D6Q.js";import{c as p}from"./chunk-2PVZMQN4.js";import{a as V,b as T,c as j,d as w}from"./chunk-IQFKO5TN.js";function xe(e,t,r,n,o){let a=g(e,r),s=a.filter(({entry:l})=>l===a[0].entry);return Le(e,t,r,n).find(({measureIn:l})=>b(l(a[0])??Number.NaN)===b(o)&&s.every(i=>l(i)!==void 0))}function Le(e,t,r,n){let{
declaration:o}=r;if(o.utility)return Pe(e,t,r,n);let a=c=>c===void 0?[]:[{text:c,isEdit:!0,measureIn:m=>$(e,t,m)}];if(/^[$@]/.test(t.variable))return a(oe(e,t,r,n));if(n.computed&&y(r.file,o)||re(r,n))
return[];if(t.variable.startsWith("theme("))return a(pe(e,t,r));if(Q(t)){let c=J(e,r.file).length>0?ee(e,t,r,n):void 0;return c?[{...c,measureIn:d=>$(e,se(fe(e).get(t.variable)??[],d.theme)??t,d)}]:[]}
let s=`var(${t.variable})`,l={...r,declaration:{...o,value:s,valueStart:-1}},i=c=>C(e,P(e,l,c).text,c),f=!t.document||ae(e,t);return o.property===t.variable?[]:[{text:s,isEdit:f,measureIn:i}]}function Pe(e,t,r,n){
let o=r.declaration.value.slice(n.start,n.end),a=o===r.declaration.value;return de(e,t,r,o).map(l=>({text:l,isEdit:!0,measureIn(i){if(R(e,r,l,i)===void 0)return;let f=l.replace(/\/[\w.%[\]]+(?=!?$)/,"").
replace(/(^|:|!)-/,"$1");return C(e,a?R(e,r,f,i):s(i),i)}}));function s(l){return P(e,{...r,declaration:{...r.declaration,value:`var(${t.variable})`}},l).text}}var Ce=12/255,$e=/::-ms-|\.(hljs|chroma\b|token\.|highlight \.[a-z]{1,3}\b)/;function O({r:e,g:t,b:r}){return Math.max(e,t,r)-Math.min(e,t,r)<=Ce}function N(e){return/^#(000000|ffffff)/.test(h(e))}var Re=p(
({files:e})=>{let t=new Map;for(let{facts:r,path:n}of e.filter(({role:o})=>o!=="test"))for(let{label:o,declarations:a}of r.blocks)for(let{value:s}of a)for(let l of s.match(/(--|[$@])[\w-]+/g)??[])V(t,
l,`${o} ${n}`);return t}),Ie=3,Me=p(e=>T(ce(e),({name:t})=>u(t).split("-")[0])),Ne=p((e,t)=>{let r=/\.([A-Z][a-z]\w+)\./.exec(t.name)?.[1];if(r)return u(r);let n=Re(e).get(t.variable)??[],o=(a,s)=>`-${u(
a)}`.includes(`-${s}`);if(n.length===0){let[a="",...s]=u(t.name).split("-"),l=f=>x({name:f},"")!==0;return E(t)[0]===a&&!l(a)&&l(s.join("-"))&&(Me(e).get(a)?.length??0)<Ie?a:void 0}return E(t).find(a=>n.
filter(s=>o(s,a)).length*2>=n.length)}),Fe=20,We=p((e,t)=>{let r=o=>o.every(a=>Se(e,a).every(s=>s.file===t)),n=[...T(me(e,t),I)];return new Set(n.flatMap(([o,a])=>o&&a.length>=Fe&&r(a)?o:[]))});function F({
file:e,block:t,declaration:r}){let{elements:n}=e.facts;for(let o=n[t.element??-1];o;o=n[o.parent])if(o.tag==="svg")return!0;return/^(stop|flood|lighting)-color$/.test(r.property)}function W({token:e,value:t},r,n){
let o=e.file!==r.file&&e.placed&&We(n,e.file).has(I(e));if(typeof t=="number")return o||r.block.label.endsWith(`-${t}`)?"chance":"step";let{file:a,block:s,declaration:{property:l}}=r,i=x(e,l),f=`${u(s.
label)} ${u(a.path)}`.replace("btn","btn button"),m=o||te(n,X(n,a)[0],e.variable)||ge(e,f)||!f.includes(Ne(n,e)??"");return F(r)||$e.test(s.label)?"chance":O(t)?m||i<0||z(l)||/^(fill|stroke)$/.test(l)?
"chance":N(t)?t.alpha<1?i>0||/\d$/.test(e.name)?"possible":"chance":i>0&&l.startsWith("background")?"if themed":"chance":i>0||E(e).length<=1||/\d$/.test(e.name)?"meant":"possible":m||i<0?"possible":"m\
eant"}var[Ee,_e]=[3,3];function ke(e,t,{measureIn:r}){let{property:n}=t.declaration;return n!=="color"&&!/^background(-color)?$/.test(n)?!0:ve(t,e).slice(0,_e).every(o=>o.environments.every(a=>{let[s,l]=[o.
assuming([],a),r(a)],[{color:i,declared:f},c]=[ye(s),A(s)];if(typeof l!="object"||!i)return!0;if(n!=="color")return!f||l.alpha<1||c.colors.every(d=>v(i,l)>=Math.min(Ee,v(i,d)));let m=A(o);return m.painter&&
!m.painter.node.isRoot&&!qe(o)?!1:c.colors.length===0?!/url\(/.test(s.computed("background-image")?.value??""):c.colors.every(d=>v(l,d)>=Math.min(Ee,v(i,d)))}))}function qe(e){let t=e.environments.map(
r=>A(e.assuming([],r)).colors.map(h).join());return new Set(t).size>1||e.environments.length===1}var Ae={relation:"none"},[Be,He]=[2.3,1],Ve=10,je=4,ze=3,Ke=12;function zt({literal:e,text:t,declaration:r}){let n=e.kind==="color"?b(e.color):L(e.part)??t.toLowerCase();return`${K(r.property)} ${n}`}
function Oe(e,t){let{literal:r}=t;return r.kind==="color"?r.color:L(r.part,le(e,g(e,t)[0]))}var Te=p((e,{entry:t})=>w(({file:r,document:n})=>{if(n)return ie(e,t,r);let o=t.load(r),a=t.isClosed&&r.format.
reader==="styles"&&o?.root.path!==t.name;return o!==void 0&&!a&&(o.when==="always"||!De(e,t,r))}));function De(e,t,r){let n=[t.package,...U(e,t.package)];if(r.format.reader!=="styles"||Z(e)?.(r.path))
return!1;let o=new Set([r]);for(let a of o){if(a.role==="external"||n.includes(G(e,a)))return!1;for(let s of D(e).get(a)??[])o.add(s)}return[...o].some(({format:a})=>a.reader!=="styles")}function q(e,t,{
token:r,kind:n}){return Te(e,t)(r)&&(n==="color"||he(r))}var Ge=p((e,t)=>w(r=>k(e,t.theme).of(r).some(n=>!n.token.local&&q(e,t,n))));function Kt(e,t){let[[r],{kind:n}]=[g(t,e),e.literal];if(M(t,e.file)||
F(e)||!Ge(t,r)(n))return;let[o,a]=[Oe(t,e),k(t,r.theme)],s=f=>q(t,r,f),l=typeof o=="number"?o/4:Ve,i=o===void 0?void 0:a.nearestTo(n,o,l,s);return{nearest:i&&_(a.equalTo(n,i.value).filter(s),e,t)[0]}}
function Dt(e,t){let r=Oe(t,e);if(r===void 0||typeof r=="number"&&r<0||M(t,e.file))return Ae;let[n]=g(t,e),o=k(t,n.theme),{kind:a}=e.literal,s=S=>q(t,n,S),l=o.equalTo(a,r),[i,...f]=_(l.filter(s),e,t);
if(i)return{relation:"equal",candidates:[i,...f]};let c=l.find(S=>Ue(S,e,n,t));if(c)return{relation:"not loaded",token:c.token};let m=typeof r=="number"?+(r>=je&&o.of(a).length>=ze):N(r)?0:O(r)?He:Be,
B=m>0&&!l.some(s)&&!e.declaration.value.includes("gradient(")?o.nearestTo(a,r,m,s):void 0,we=B?o.equalTo(a,B.value).filter(s):[],H=_(we,e,t).find(({likelihood:S})=>a!=="color"||S==="meant");return H?{
relation:"near",candidates:[H]}:Ae}function Ue(e,t,r,n){let{token:o,value:a}=e,{file:s,declaration:l}=t;return typeof a=="number"||O(a)||o.local||o.file===s||!o.placed||W(e,t,n)!=="meant"?!1:o.variable.
startsWith("--")?r.entry.kind==="bare"&&Y(n,o.file):y(s,l)?.language===y(o.file,o)?.language&&!l.utility&&Te(n,r)(o)&&!ne(n,o.variable,t)}function _(e,t,r){let n=g(r,t),o=Ye(e,t).slice(0,Ke).flatMap(s=>{
let l=W(s,t,r),i=l==="chance"?void 0:xe(r,s.token,t,t.literal,s.value);if(!i)return[];let f=n.flatMap(d=>i.measureIn(d)??[]),c=j(f.map(b)).length>1;return(!c||ke(r,t,i))&&(l!=="if themed"||c)?[{...s,...i,
likelihood:l,varies:c}]:[]});return[...new Map(o.toReversed().map(s=>[s.text,s])).values()].reverse().toSorted((s,l)=>+(l.likelihood==="meant")-+(s.likelihood==="meant"))}function Ye(e,{declaration:{property:t,
utility:r}}){let n=new Set(e.map(({token:i})=>i.variable)),o=new Set(e.flatMap(({token:i})=>i.step===void 0?[]:/^var\((.*)\)$/.exec(i.value??"")?.[1]??[])),a=({token:i})=>r?o.has(i.variable):i.step!==
void 0&&n.has(i.value?.slice(4,-1)??""),s=({token:i})=>x(i,t)*4+(r&&i.step!==void 0?2:0)-ue(i).length*5-i.name.length/1e3;return e.filter(i=>!a(i)).map(i=>({swatch:i,score:s(i)})).sort((i,f)=>f.score-
i.score).map(({swatch:i})=>i)}function Ze(e,t){let{declaration:r,literal:n,repeats:o}=e;if(r.utility)return r.valueStart===-1?void 0:{start:r.start,end:r.end,text:t};let a=(o.at(-1)??n).end,s=e.file.text.
slice(r.valueStart,r.valueStart+a),l=o.reduce((i,{start:f},c)=>i+s.slice((o[c-1]??n).end,f)+t,t);return be(e,{start:n.start,end:a},l)}function Gt([e,t],r){return e&&!t&&e.isEdit&&!e.varies&&e.likelihood!==
"possible"?Ze(r,e.text):void 0}function Ut({variable:e}){return e.startsWith("--")?`var(${e})`:e}function Yt({value:e}){return typeof e=="number"?`${e}px`:h(e)}export{zt as a,Oe as b,Kt as c,Dt as d,_ as e,Ye as f,Ze as g,Gt as h,Ut as i,Yt as j};
