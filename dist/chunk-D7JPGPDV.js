import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{$ as E,aa as ce,q as se}from"./chunk-MC6GSWBB.js";import{c as le}from"./chunk-CVOICZN2.js";import{b as S,d as ne}from"./chunk-GBWT36RC.js";import{a as x,b as te,c as re,d as P,
e as oe}from"./chunk-IN3KMSEN.js";import{c as w,e as ie,f as ae}from"./chunk-3OEC7FJG.js";import{$ as T,G as Y,K as b,V as J,aa as K,c as j,d as V,da as Q,e as z,ea as ee,f as v,h as D,i as U,
ia as L,j as Z,ja as O,w as X}from"./chunk-CW6FFWC3.js";import{b as A,d as h}from"./chunk-DOAQWRUU.js";import{b as G}from"./chunk-UTITMVQD.js";import{e as _}from"./chunk-BVVL5MUQ.js";
import{s as H}from"./chunk-X6EFIHVO.js";import{s as u,x as y}from"./chunk-6NLYWIUX.js";import{d as F,g as q}from"./chunk-PNDO3MJP.js";import{a as B}from"./chunk-2YZAYPYQ.js";import{
b as g}from"./chunk-CJH27NAK.js";import{f as N,g as I,h as M,i as W}from"./chunk-UUMZB6CP.js";function me(e,t,r,i,o){let l=b(e,r),a=l.filter(({entry:s})=>s===l[0].entry);return Se(e,t,r,i).find(({measureIn:s})=>S(s(l[0])??Number.NaN)===S(o)&&a.every(n=>s(n)!==void 0))}function Se(e,t,r,i){let{
declaration:o}=r;if(o.utility)return ye(e,t,r,i);let l=c=>c===void 0?[]:[{text:c,isEdit:!0,measureIn:d=>O(e,t,d)}];if(/^[$@]/.test(t.variable))return l(U(e,t,r,i));if(i.computed&&v(r.file,o)||D(r,i))return[];
if(t.variable.startsWith("theme("))return l(ae(e,t,r));if(V(t)){let c=j(e,r.file).length>0?z(e,t,r,i):void 0;return c?[{...c,measureIn:f=>O(e,J(ee(e).get(t.variable)??[],f.theme)??t,f)}]:[]}let a=`var\
(${t.variable})`,s={...r,declaration:{...o,value:a,valueStart:-1}},n=c=>L(e,T(e,s,c).text,c),m=!t.document||Y(e,t);return o.property===t.variable?[]:[{text:a,isEdit:m,measureIn:n}]}function ye(e,t,r,i){
let o=r.declaration.value.slice(i.start,i.end),l=o===r.declaration.value;return ie(e,t,r,o).map(s=>({text:s,isEdit:!0,measureIn(n){if(w(e,r,s,n)===void 0)return;let m=s.replace(/\/[\w.%[\]]+(?=!?$)/,"").
replace(/(^|:|!)-/,"$1");return L(e,l?w(e,r,m,n):a(n),n)}}));function a(s){return T(e,{...r,declaration:{...r.declaration,value:`var(${t.variable})`}},s).text}}var ve=12/255,xe=/::-ms-|\.(hljs|chroma\b|token\.|highlight \.[a-z]{1,3}\b)/,Ee=/react-email|react-native|react-pdf|@vercel\/og|next\/og|^satori|^ink$/;function k({r:e,g:t,b:r}){return Math.max(e,t,r)-
Math.min(e,t,r)<=ve}function C(e){return/^#(000000|ffffff)/.test(u(e))}function fe({facts:e}){return e.imports.some(({specifier:t})=>Ee.test(t))}var ke=g(({files:e})=>{let t=new Map;for(let{facts:r,path:i}of e.
filter(B))for(let{label:o,declarations:l}of r.blocks)for(let{value:a}of l)for(let s of a.match(/(--|[$@])[\w-]+/g)??[])N(t,s,`${o} ${i}`);return t}),Ae=3,Te=g(e=>I(Q(e),({name:t})=>h(t).split("-")[0])),
Le=g((e,t)=>{let r=/\.([A-Z][a-z]\w+)\./.exec(t.name)?.[1];if(r)return h(r);let i=ke(e).get(t.variable)??[],o=(l,a)=>l.toLowerCase().includes(a);if(i.length===0){let[l="",...a]=h(t.name).split("-"),s=m=>x(
{name:m},"")!==0;return P(t)[0]===l&&!s(l)&&s(a.join("-"))&&(Te(e).get(l)?.length??0)<Ae?l:void 0}return P(t).find(l=>i.every(a=>o(a,l)))});function Oe({file:e,block:t,declaration:r}){let{elements:i}=e.
facts;for(let o=i[t.element??-1];o;o=i[o.parent])if(o.tag==="svg")return!0;return/^(stop|flood|lighting)-color$/.test(r.property)}function R({token:e,value:t},r,i){if(typeof t=="number")return"step";let{
file:o,block:l,declaration:{property:a}}=r,s=x(e,a),n=`${h(l.label)} ${h(o.path)}`.replace("btn","btn button"),c=G(i,_(i,o)[0],e.variable)||re(e,n)||!n.includes(Le(i,e)??"");return Oe(r)||xe.test(l.label)?
"chance":k(t)?c||s<0||F(a)||/^(fill|stroke)$/.test(a)?"chance":C(t)?t.alpha<1?s>0||/\d$/.test(e.name)?"possible":"chance":s>0&&a.startsWith("background")?"if themed":"chance":"meant":c||s<0?"possible":
"meant"}var[de,Pe]=[3,3];function pe(e,t,{measureIn:r}){let{property:i}=t.declaration;return i!=="color"&&!/^background(-color)?$/.test(i)?!0:se(t,e).slice(0,Pe).every(o=>o.environments.every(l=>{let[a,s]=[o.
assuming([],l),r(l)],[{color:n,declared:m},c]=[ce(a),E(a)];if(typeof s!="object"||!n)return!0;if(i!=="color")return!m||s.alpha<1||c.colors.every(f=>y(n,s)>=Math.min(de,y(n,f)));let d=E(o);return d.painter&&
!d.painter.node.isRoot&&!we(o)?!1:c.colors.length===0?!/url\(/.test(a.computed("background-image")?.value??""):c.colors.every(f=>y(s,f)>=Math.min(de,y(n,f)))}))}function we(e){let t=e.environments.map(
r=>E(e.assuming([],r)).colors.map(u).join());return new Set(t).size>1||e.environments.length===1}var ue={relation:"none"},[Ce,Re]=[2.3,1],$e=4,Ne=3,Ie=12;function Pt({literal:e,text:t,declaration:r}){let i=e.kind==="color"?S(e.color):A(e.part)??t.toLowerCase();return`${q(r.property)} ${i}`}function Me(e,t){
let{literal:r}=t;return r.kind==="color"?r.color:A(r.part,K(e,b(e,t)[0]))}var he=g((e,{entry:t})=>W(({file:r,document:i})=>{if(i)return X(e,t,r);let o=t.load(r),l=t.isClosed&&r.format.reader==="styles"&&
o?.root.path!==t.name;return o!==void 0&&!l}));function wt(e,t){let r=Me(t,e);if(r===void 0||typeof r=="number"&&r<0||fe(e.file))return ue;let[i]=b(t,e),o=ne(t,i.theme),{kind:l}=e.literal,a=({token:p})=>p.
deprecated===void 0&&he(t,i)(p)&&(l==="color"||oe(p)),s=o.equalTo(l,r),[n,...m]=ge(s.filter(a),e,t);if(n)return{relation:"equal",candidates:[n,...m]};let c=s.find(p=>We(p,e,i,t));if(c)return{relation:"\
not loaded",token:c.token};let d=typeof r=="number"?+(r>=$e&&o.of(l).length>=Ne):C(r)?0:k(r)?Re:Ce,f=d>0&&!s.some(a)?o.nearestTo(l,r,d,a):void 0,be=f?o.equalTo(l,f.value).filter(a):[],$=ge(be,e,t).find(
({likelihood:p})=>l!=="color"||p==="meant");return $?{relation:"near",candidates:[$]}:ue}function We(e,t,r,i){let{token:o,value:l}=e,{file:a,declaration:s}=t;return typeof l=="number"||k(l)||o.local||
o.file===a||!o.placed||R(e,t,i)!=="meant"?!1:o.variable.startsWith("--")?r.entry.kind==="bare"&&H(i,o.file):v(a,s)?.language===v(o.file,o)?.language&&!s.utility&&he(i,r)(o)&&!Z(i,o.variable,t)}function ge(e,t,r){
let i=b(r,t),o=Fe(e,t).slice(0,Ie).flatMap(a=>{let s=R(a,t,r),n=s==="chance"?void 0:me(r,a.token,t,t.literal,a.value);if(!n)return[];let m=i.flatMap(f=>n.measureIn(f)??[]),c=M(m.map(S)).length>1;return(!c||
pe(r,t,n))&&(s!=="if themed"||c)?[{...a,...n,likelihood:s,varies:c}]:[]});return[...new Map(o.toReversed().map(a=>[a.text,a])).values()].reverse().toSorted((a,s)=>+(s.likelihood==="meant")-+(a.likelihood===
"meant"))}function Fe(e,{declaration:{property:t,utility:r}}){let i=new Set(e.map(({token:n})=>n.variable)),o=new Set(e.flatMap(({token:n})=>n.step===void 0?[]:/^var\((.*)\)$/.exec(n.value??"")?.[1]??
[])),l=({token:n})=>r?o.has(n.variable):n.step!==void 0&&i.has(n.value?.slice(4,-1)??""),a=({token:n})=>x(n,t)*4+(r&&n.step!==void 0?2:0)-te(n).length*5-n.name.length/1e3;return e.filter(n=>!l(n)).map(
n=>({swatch:n,score:a(n)})).sort((n,m)=>m.score-n.score).map(({swatch:n})=>n)}function qe(e,t){let{declaration:r,literal:i,repeats:o}=e;if(r.utility)return r.valueStart===-1?void 0:{start:r.start,end:r.
end,text:t};let l=(o.at(-1)??i).end,a=e.file.text.slice(r.valueStart,r.valueStart+l),s=o.reduce((n,{start:m},c)=>n+a.slice((o[c-1]??i).end,m)+t,t);return le(e,{start:i.start,end:l},s)}function Ct([e,t],r){
return e&&!t&&e.isEdit&&!e.varies&&e.likelihood!=="possible"?qe(r,e.text):void 0}function Rt({variable:e}){return e.startsWith("--")?`var(${e})`:e}function $t({value:e}){return typeof e=="number"?`${e}\
px`:u(e)}export{Pt as a,Me as b,wt as c,ge as d,Fe as e,qe as f,Ct as g,Rt as h,$t as i};
