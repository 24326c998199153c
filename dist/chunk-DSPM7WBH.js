import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{aa as E,ba as me,r as ce}from"./chunk-QKJLOYFQ.js";import{c as se}from"./chunk-CVOICZN2.js";import{b as y,d as ie}from"./chunk-6BDE6D7C.js";import{a as x,b as re,c as oe,d as P,
e as ne}from"./chunk-IN3KMSEN.js";import{c as C,e as ae,f as le}from"./chunk-YKVGZISL.js";import{I as J,M as b,X as K,ba as A,c as V,ca as Q,d as z,e as G,f as v,fa as ee,ga as te,h as Z,i as D,
j as X,ka as L,la as O,y as Y}from"./chunk-UI4WONIF.js";import{b as T,d as h}from"./chunk-DOAQWRUU.js";import{b as U}from"./chunk-3HZ3UHBJ.js";import{e as j}from"./chunk-ZMPT4ZSG.js";
import{s as H,t as _}from"./chunk-XLIUEAVJ.js";import{s as u,x as S}from"./chunk-44DC4M64.js";import{d as F,g as q}from"./chunk-PNDO3MJP.js";import{a as B}from"./chunk-2YZAYPYQ.js";
import{b as g}from"./chunk-CJH27NAK.js";import{f as N,g as I,h as M,i as W}from"./chunk-UUMZB6CP.js";function fe(e,t,r,i,o){let l=b(e,r),a=l.filter(({entry:s})=>s===l[0].entry);return ye(e,t,r,i).find(({measureIn:s})=>y(s(l[0])??Number.NaN)===y(o)&&a.every(n=>s(n)!==void 0))}function ye(e,t,r,i){let{
declaration:o}=r;if(o.utility)return Se(e,t,r,i);let l=c=>c===void 0?[]:[{text:c,isEdit:!0,measureIn:d=>O(e,t,d)}];if(/^[$@]/.test(t.variable))return l(D(e,t,r,i));if(i.computed&&v(r.file,o)||Z(r,i))return[];
if(t.variable.startsWith("theme("))return l(le(e,t,r));if(z(t)){let c=V(e,r.file).length>0?G(e,t,r,i):void 0;return c?[{...c,measureIn:f=>O(e,K(te(e).get(t.variable)??[],f.theme)??t,f)}]:[]}let a=`var\
(${t.variable})`,s={...r,declaration:{...o,value:a,valueStart:-1}},n=c=>L(e,A(e,s,c).text,c),m=!t.document||J(e,t);return o.property===t.variable?[]:[{text:a,isEdit:m,measureIn:n}]}function Se(e,t,r,i){
let o=r.declaration.value.slice(i.start,i.end),l=o===r.declaration.value;return ae(e,t,r,o).map(s=>({text:s,isEdit:!0,measureIn(n){if(C(e,r,s,n)===void 0)return;let m=s.replace(/\/[\w.%[\]]+(?=!?$)/,"").
replace(/(^|:|!)-/,"$1");return L(e,l?C(e,r,m,n):a(n),n)}}));function a(s){return A(e,{...r,declaration:{...r.declaration,value:`var(${t.variable})`}},s).text}}var ve=12/255,xe=/::-ms-|\.(hljs|chroma\b|token\.|highlight \.[a-z]{1,3}\b)/;function k({r:e,g:t,b:r}){return Math.max(e,t,r)-Math.min(e,t,r)<=ve}function w(e){return/^#(000000|ffffff)/.test(u(e))}var Ee=g(
({files:e})=>{let t=new Map;for(let{facts:r,path:i}of e.filter(B))for(let{label:o,declarations:l}of r.blocks)for(let{value:a}of l)for(let s of a.match(/(--|[$@])[\w-]+/g)??[])N(t,s,`${o} ${i}`);return t}),
ke=3,Te=g(e=>I(ee(e),({name:t})=>h(t).split("-")[0])),Ae=g((e,t)=>{let r=/\.([A-Z][a-z]\w+)\./.exec(t.name)?.[1];if(r)return h(r);let i=Ee(e).get(t.variable)??[],o=(l,a)=>l.toLowerCase().includes(a);if(i.
length===0){let[l="",...a]=h(t.name).split("-"),s=m=>x({name:m},"")!==0;return P(t)[0]===l&&!s(l)&&s(a.join("-"))&&(Te(e).get(l)?.length??0)<ke?l:void 0}return P(t).find(l=>i.every(a=>o(a,l)))});function Le({
file:e,block:t,declaration:r}){let{elements:i}=e.facts;for(let o=i[t.element??-1];o;o=i[o.parent])if(o.tag==="svg")return!0;return/^(stop|flood|lighting)-color$/.test(r.property)}function $({token:e,value:t},r,i){
if(typeof t=="number")return r.block.label.endsWith(`-${t}`)?"chance":"step";let{file:o,block:l,declaration:{property:a}}=r,s=x(e,a),n=`${h(l.label)} ${h(o.path)}`.replace("btn","btn button"),c=U(i,j(
i,o)[0],e.variable)||oe(e,n)||!n.includes(Ae(i,e)??"");return Le(r)||xe.test(l.label)?"chance":k(t)?c||s<0||F(a)||/^(fill|stroke)$/.test(a)?"chance":w(t)?t.alpha<1?s>0||/\d$/.test(e.name)?"possible":"\
chance":s>0&&a.startsWith("background")?"if themed":"chance":"meant":c||s<0?"possible":"meant"}var[de,Oe]=[3,3];function pe(e,t,{measureIn:r}){let{property:i}=t.declaration;return i!=="color"&&!/^background(-color)?$/.test(i)?!0:ce(t,e).slice(0,Oe).every(o=>o.environments.every(l=>{let[a,s]=[o.
assuming([],l),r(l)],[{color:n,declared:m},c]=[me(a),E(a)];if(typeof s!="object"||!n)return!0;if(i!=="color")return!m||s.alpha<1||c.colors.every(f=>S(n,s)>=Math.min(de,S(n,f)));let d=E(o);return d.painter&&
!d.painter.node.isRoot&&!Pe(o)?!1:c.colors.length===0?!/url\(/.test(a.computed("background-image")?.value??""):c.colors.every(f=>S(s,f)>=Math.min(de,S(n,f)))}))}function Pe(e){let t=e.environments.map(
r=>E(e.assuming([],r)).colors.map(u).join());return new Set(t).size>1||e.environments.length===1}var ue={relation:"none"},[Ce,we]=[2.3,1],$e=4,Re=3,Ne=12;function Ot({literal:e,text:t,declaration:r}){let i=e.kind==="color"?y(e.color):T(e.part)??t.toLowerCase();return`${q(r.property)} ${i}`}function Ie(e,t){
let{literal:r}=t;return r.kind==="color"?r.color:T(r.part,Q(e,b(e,t)[0]))}var he=g((e,{entry:t})=>W(({file:r,document:i})=>{if(i)return Y(e,t,r);let o=t.load(r),l=t.isClosed&&r.format.reader==="styles"&&
o?.root.path!==t.name;return o!==void 0&&!l}));function Pt(e,t){let r=Ie(t,e);if(r===void 0||typeof r=="number"&&r<0||_(e.file))return ue;let[i]=b(t,e),o=ie(t,i.theme),{kind:l}=e.literal,a=({token:p})=>p.
deprecated===void 0&&he(t,i)(p)&&(l==="color"||ne(p)),s=o.equalTo(l,r),[n,...m]=ge(s.filter(a),e,t);if(n)return{relation:"equal",candidates:[n,...m]};let c=s.find(p=>Me(p,e,i,t));if(c)return{relation:"\
not loaded",token:c.token};let d=typeof r=="number"?+(r>=$e&&o.of(l).length>=Re):w(r)?0:k(r)?we:Ce,f=d>0&&!s.some(a)?o.nearestTo(l,r,d,a):void 0,be=f?o.equalTo(l,f.value).filter(a):[],R=ge(be,e,t).find(
({likelihood:p})=>l!=="color"||p==="meant");return R?{relation:"near",candidates:[R]}:ue}function Me(e,t,r,i){let{token:o,value:l}=e,{file:a,declaration:s}=t;return typeof l=="number"||k(l)||o.local||
o.file===a||!o.placed||$(e,t,i)!=="meant"?!1:o.variable.startsWith("--")?r.entry.kind==="bare"&&H(i,o.file):v(a,s)?.language===v(o.file,o)?.language&&!s.utility&&he(i,r)(o)&&!X(i,o.variable,t)}function ge(e,t,r){
let i=b(r,t),o=We(e,t).slice(0,Ne).flatMap(a=>{let s=$(a,t,r),n=s==="chance"?void 0:fe(r,a.token,t,t.literal,a.value);if(!n)return[];let m=i.flatMap(f=>n.measureIn(f)??[]),c=M(m.map(y)).length>1;return(!c||
pe(r,t,n))&&(s!=="if themed"||c)?[{...a,...n,likelihood:s,varies:c}]:[]});return[...new Map(o.toReversed().map(a=>[a.text,a])).values()].reverse().toSorted((a,s)=>+(s.likelihood==="meant")-+(a.likelihood===
"meant"))}function We(e,{declaration:{property:t,utility:r}}){let i=new Set(e.map(({token:n})=>n.variable)),o=new Set(e.flatMap(({token:n})=>n.step===void 0?[]:/^var\((.*)\)$/.exec(n.value??"")?.[1]??
[])),l=({token:n})=>r?o.has(n.variable):n.step!==void 0&&i.has(n.value?.slice(4,-1)??""),a=({token:n})=>x(n,t)*4+(r&&n.step!==void 0?2:0)-re(n).length*5-n.name.length/1e3;return e.filter(n=>!l(n)).map(
n=>({swatch:n,score:a(n)})).sort((n,m)=>m.score-n.score).map(({swatch:n})=>n)}function Fe(e,t){let{declaration:r,literal:i,repeats:o}=e;if(r.utility)return r.valueStart===-1?void 0:{start:r.start,end:r.
end,text:t};let l=(o.at(-1)??i).end,a=e.file.text.slice(r.valueStart,r.valueStart+l),s=o.reduce((n,{start:m},c)=>n+a.slice((o[c-1]??i).end,m)+t,t);return se(e,{start:i.start,end:l},s)}function Ct([e,t],r){
return e&&!t&&e.isEdit&&!e.varies&&e.likelihood!=="possible"?Fe(r,e.text):void 0}function wt({variable:e}){return e.startsWith("--")?`var(${e})`:e}function $t({value:e}){return typeof e=="number"?`${e}\
px`:u(e)}export{Ot as a,Ie as b,Pt as c,ge as d,We as e,Fe as f,Ct as g,wt as h,$t as i};
