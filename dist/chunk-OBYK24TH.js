import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{X as E,Y as pe,l as ue}from"./chunk-OAZGFUQV.js";import{a as R}from"./chunk-366GQIPZ.js";import{c as de}from"./chunk-AMV24A2E.js";import{c as b,f as k}from"./chunk-A6Q6W3YI.js";
import{a as x,b as ce,c as me,d as $,e as fe}from"./chunk-VJQLLIFK.js";import{c as C,e as le,f as se}from"./chunk-NSYPNEH4.js";import{C as P,D as w,l as oe,r as O,t as ne,w as ie,x as ae}from"./chunk-FIFA67O5.js";
import{A as Q,B as ee,ca as te,e as U,h as Z,k as X,na as re,ua as p,w as y,z as J}from"./chunk-MDIQV4KX.js";import{b as L}from"./chunk-PDNEKEKW.js";import{a as h}from"./chunk-BMQYO667.js";
import{b as Y}from"./chunk-IGA5BXZX.js";import{r as K,u as D}from"./chunk-FGCSTC4U.js";import{t as g,y as S}from"./chunk-V7VHDSQG.js";import{d as j,g as z}from"./chunk-Y4CI7D6Q.js";
import{a as G}from"./chunk-2YZAYPYQ.js";import{c as u}from"./chunk-2PVZMQN4.js";import{f as V,g as H,h as _,i as T}from"./chunk-UUMZB6CP.js";function ge(e,t,r,o,n){let l=p(e,r),a=l.filter(({entry:s})=>s===l[0].entry);return ke(e,t,r,o).find(({measureIn:s})=>b(s(l[0])??Number.NaN)===b(n)&&a.every(i=>s(i)!==void 0))}function ke(e,t,r,o){let{
declaration:n}=r;if(n.utility)return Ee(e,t,r,o);let l=c=>c===void 0?[]:[{text:c,isEdit:!0,measureIn:d=>w(e,t,d)}];if(/^[$@]/.test(t.variable))return l(Q(e,t,r,o));if(o.computed&&y(r.file,n)||J(r,o))return[];
if(t.variable.startsWith("theme("))return l(se(e,t,r));if(Z(t)){let c=U(e,r.file).length>0?X(e,t,r,o):void 0;return c?[{...c,measureIn:f=>w(e,oe(ae(e).get(t.variable)??[],f.theme)??t,f)}]:[]}let a=`va\
r(${t.variable})`,s={...r,declaration:{...n,value:a,valueStart:-1}},i=c=>P(e,O(e,s,c).text,c),m=!t.document||re(e,t);return n.property===t.variable?[]:[{text:a,isEdit:m,measureIn:i}]}function Ee(e,t,r,o){
let n=r.declaration.value.slice(o.start,o.end),l=n===r.declaration.value;return le(e,t,r,n).map(s=>({text:s,isEdit:!0,measureIn(i){if(C(e,r,s,i)===void 0)return;let m=s.replace(/\/[\w.%[\]]+(?=!?$)/,"").
replace(/(^|:|!)-/,"$1");return P(e,l?C(e,r,m,i):a(i),i)}}));function a(s){return O(e,{...r,declaration:{...r.declaration,value:`var(${t.variable})`}},s).text}}var Ae=12/255,Te=/::-ms-|\.(hljs|chroma\b|token\.|highlight \.[a-z]{1,3}\b)/;function A({r:e,g:t,b:r}){return Math.max(e,t,r)-Math.min(e,t,r)<=Ae}function N(e){return/^#(000000|ffffff)/.test(g(e))}var Le=u(
({files:e})=>{let t=new Map;for(let{facts:r,path:o}of e.filter(G))for(let{label:n,declarations:l}of r.blocks)for(let{value:a}of l)for(let s of a.match(/(--|[$@])[\w-]+/g)??[])V(t,s,`${n} ${o}`);return t}),
Oe=3,Pe=u(e=>H(ie(e),({name:t})=>h(t).split("-")[0])),we=u((e,t)=>{let r=/\.([A-Z][a-z]\w+)\./.exec(t.name)?.[1];if(r)return h(r);let o=Le(e).get(t.variable)??[],n=(l,a)=>l.toLowerCase().includes(a);if(o.
length===0){let[l="",...a]=h(t.name).split("-"),s=m=>x({name:m},"")!==0;return $(t)[0]===l&&!s(l)&&s(a.join("-"))&&(Pe(e).get(l)?.length??0)<Oe?l:void 0}return $(t).find(l=>o.every(a=>n(a,l)))});function I({
file:e,block:t,declaration:r}){let{elements:o}=e.facts;for(let n=o[t.element??-1];n;n=o[n.parent])if(n.tag==="svg")return!0;return/^(stop|flood|lighting)-color$/.test(r.property)}function M({token:e,value:t},r,o){
if(typeof t=="number")return r.block.label.endsWith(`-${t}`)?"chance":"step";let{file:n,block:l,declaration:{property:a}}=r,s=x(e,a),i=`${h(l.label)} ${h(n.path)}`.replace("btn","btn button"),c=Y(o,D(
o,n)[0],e.variable)||me(e,i)||!i.includes(we(o,e)??"");return I(r)||Te.test(l.label)?"chance":A(t)?c||s<0||j(a)||/^(fill|stroke)$/.test(a)?"chance":N(t)?t.alpha<1?s>0||/\d$/.test(e.name)?"possible":"c\
hance":s>0&&a.startsWith("background")?"if themed":"chance":"meant":c||s<0?"possible":"meant"}var[he,Ce]=[3,3];function be(e,t,{measureIn:r}){let{property:o}=t.declaration;return o!=="color"&&!/^background(-color)?$/.test(o)?!0:ue(t,e).slice(0,Ce).every(n=>n.environments.every(l=>{let[a,s]=[n.
assuming([],l),r(l)],[{color:i,declared:m},c]=[pe(a),E(a)];if(typeof s!="object"||!i)return!0;if(o!=="color")return!m||s.alpha<1||c.colors.every(f=>S(i,s)>=Math.min(he,S(i,f)));let d=E(n);return d.painter&&
!d.painter.node.isRoot&&!$e(n)?!1:c.colors.length===0?!/url\(/.test(a.computed("background-image")?.value??""):c.colors.every(f=>S(s,f)>=Math.min(he,S(i,f)))}))}function $e(e){let t=e.environments.map(
r=>E(e.assuming([],r)).colors.map(g).join());return new Set(t).size>1||e.environments.length===1}var ve={relation:"none"},[Re,Ne]=[2.3,1],Ie=10,Me=4,We=3,qe=12;function Rt({literal:e,text:t,declaration:r}){let o=e.kind==="color"?b(e.color):L(e.part)??t.toLowerCase();return`${z(r.property)} ${o}`}
function Se(e,t){let{literal:r}=t;return r.kind==="color"?r.color:L(r.part,ne(e,p(e,t)[0]))}var ye=u((e,{entry:t})=>T(({file:r,document:o})=>{if(o)return te(e,t,r);let n=t.load(r),l=t.isClosed&&r.format.
reader==="styles"&&n?.root.path!==t.name;return n!==void 0&&!l}));function q(e,t,{token:r,kind:o}){return ye(e,t)(r)&&(o==="color"||fe(r))}var Fe=u((e,t)=>T(r=>k(e,t.theme).of(r).some(o=>!o.token.local&&
q(e,t,o))));function Nt(e,t){let[[r],{kind:o}]=[p(t,e),e.literal];if(R(t,e.file)||I(e)||!Fe(t,r)(o))return;let[n,l]=[Se(t,e),k(t,r.theme)],a=m=>q(t,r,m),s=typeof n=="number"?n/4:Ie,i=n===void 0?void 0:
l.nearestTo(o,n,s,a);return{nearest:i&&W(l.equalTo(o,i.value).filter(a),e,t)[0]}}function It(e,t){let r=Se(t,e);if(r===void 0||typeof r=="number"&&r<0||R(t,e.file))return ve;let[o]=p(t,e),n=k(t,o.theme),
{kind:l}=e.literal,a=v=>q(t,o,v),s=n.equalTo(l,r),[i,...m]=W(s.filter(a),e,t);if(i)return{relation:"equal",candidates:[i,...m]};let c=s.find(v=>Be(v,e,o,t));if(c)return{relation:"not loaded",token:c.token};
let d=typeof r=="number"?+(r>=Me&&n.of(l).length>=We):N(r)?0:A(r)?Ne:Re,F=d>0&&!s.some(a)&&!e.declaration.value.includes("gradient(")?n.nearestTo(l,r,d,a):void 0,xe=F?n.equalTo(l,F.value).filter(a):[],
B=W(xe,e,t).find(({likelihood:v})=>l!=="color"||v==="meant");return B?{relation:"near",candidates:[B]}:ve}function Be(e,t,r,o){let{token:n,value:l}=e,{file:a,declaration:s}=t;return typeof l=="number"||
A(l)||n.local||n.file===a||!n.placed||M(e,t,o)!=="meant"?!1:n.variable.startsWith("--")?r.entry.kind==="bare"&&K(o,n.file):y(a,s)?.language===y(n.file,n)?.language&&!s.utility&&ye(o,r)(n)&&!ee(o,n.variable,
t)}function W(e,t,r){let o=p(r,t),n=Ve(e,t).slice(0,qe).flatMap(a=>{let s=M(a,t,r),i=s==="chance"?void 0:ge(r,a.token,t,t.literal,a.value);if(!i)return[];let m=o.flatMap(f=>i.measureIn(f)??[]),c=_(m.map(
b)).length>1;return(!c||be(r,t,i))&&(s!=="if themed"||c)?[{...a,...i,likelihood:s,varies:c}]:[]});return[...new Map(n.toReversed().map(a=>[a.text,a])).values()].reverse().toSorted((a,s)=>+(s.likelihood===
"meant")-+(a.likelihood==="meant"))}function Ve(e,{declaration:{property:t,utility:r}}){let o=new Set(e.map(({token:i})=>i.variable)),n=new Set(e.flatMap(({token:i})=>i.step===void 0?[]:/^var\((.*)\)$/.
exec(i.value??"")?.[1]??[])),l=({token:i})=>r?n.has(i.variable):i.step!==void 0&&o.has(i.value?.slice(4,-1)??""),a=({token:i})=>x(i,t)*4+(r&&i.step!==void 0?2:0)-ce(i).length*5-i.name.length/1e3;return e.
filter(i=>!l(i)).map(i=>({swatch:i,score:a(i)})).sort((i,m)=>m.score-i.score).map(({swatch:i})=>i)}function He(e,t){let{declaration:r,literal:o,repeats:n}=e;if(r.utility)return r.valueStart===-1?void 0:
{start:r.start,end:r.end,text:t};let l=(n.at(-1)??o).end,a=e.file.text.slice(r.valueStart,r.valueStart+l),s=n.reduce((i,{start:m},c)=>i+a.slice((n[c-1]??o).end,m)+t,t);return de(e,{start:o.start,end:l},
s)}function Mt([e,t],r){return e&&!t&&e.isEdit&&!e.varies&&e.likelihood!=="possible"?He(r,e.text):void 0}function Wt({variable:e}){return e.startsWith("--")?`var(${e})`:e}function qt({value:e}){return typeof e==
"number"?`${e}px`:g(e)}export{Rt as a,Se as b,Nt as c,It as d,W as e,Ve as f,He as g,Mt as h,Wt as i,qt as j};
