import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{Z as C,_ as Ne,l as Me}from"./chunk-FWSVZPZD.js";import{c as Ce}from"./chunk-UTZS3S5A.js";import{b as Re}from"./chunk-NDZ4RSJS.js";import{a as z}from"./chunk-M2BNNE7X.js";
import{b as Ie}from"./chunk-63FVUEBA.js";import{c as $e}from"./chunk-AMV24A2E.js";import{c as h,f as $}from"./chunk-Z6S7HFBB.js";import{a as w,b as Le,c as Pe,d as D,e as L,f as Fe}from"./chunk-K56OJEXO.js";
import{e as Ee,g as V,i as ke,j as we}from"./chunk-PYARFJEH.js";import{a as T,e as ve,g as xe,n as _,p as Oe,s as Ae,t as Te,u as k,y as q,z as H}from"./chunk-PCA53GAA.js";import{A as he,B as ge,
Ba as g,C as be,e as ce,h as de,ia as Se,k as ue,ta as ye,x as E}from"./chunk-QLR74OGW.js";import{b as B}from"./chunk-PDNEKEKW.js";import{a as p}from"./chunk-BMQYO667.js";import{c as pe}from"./chunk-BCLN34X3.js";
import{b as ne,i as P,j as ie,m as F,q as se,s as ae,t as le,v as me,w as fe,y as I}from"./chunk-A6T6GXPM.js";import{t as S,y as A}from"./chunk-PXLOMWEQ.js";import{c as ee}from"./chunk-NFQFSHZS.js";
import{d as te,g as re}from"./chunk-Y4CI7D6Q.js";import{a as oe}from"./chunk-2YZAYPYQ.js";import{c as d}from"./chunk-2PVZMQN4.js";import{a as N,b as J,d as Q,f as W}from"./chunk-Y3U2A4DK.js";
import{a as X,b as x,c as Z,d as O}from"./chunk-4ZUGHTXI.js";function We(e,t,r,o,n){let s=g(e,r),a=s.filter(({entry:l})=>l===s[0].entry);return je(e,t,r,o).find(({measureIn:l})=>h(l(s[0])??Number.NaN)===h(n)&&a.every(i=>l(i)!==void 0))}function je(e,t,r,o){let{
declaration:n}=r;if(n.utility)return Ke(e,t,r,o);let s=f=>f===void 0?[]:[{text:f,isEdit:!0,measureIn:c=>H(e,t,c)}];if(/^[$@]/.test(t.variable))return s(ge(e,t,r,o));if(o.computed&&E(r.file,n)||he(r,o))
return[];if(t.variable.startsWith("theme("))return s(we(e,t,r));if(de(t)){let f=ce(e,r.file).length>0?ue(e,t,r,o):void 0;return f?[{...f,measureIn:u=>H(e,xe(Te(e).get(t.variable)??[],u.theme)??t,u)}]:
[]}let a=`var(${t.variable})`,l={...r,declaration:{...n,value:a,valueStart:-1}},i=f=>q(e,_(e,l,f).text,f),m=!t.document||ye(e,t);return n.property===t.variable?[]:[{text:a,isEdit:m,measureIn:i}]}function Ke(e,t,r,o){
let n=r.declaration.value.slice(o.start,o.end),s=n===r.declaration.value;return ke(e,t,r,n).map(l=>({text:l,isEdit:!0,measureIn(i){if(V(e,r,l,i)===void 0)return;let m=l.replace(/\/[\w.%[\]]+(?=!?$)/,"").
replace(/(^|:|!)-/,"$1");return q(e,s?V(e,r,m,i):a(i),i)}}));function a(l){return _(e,{...r,declaration:{...r.declaration,value:`var(${t.variable})`}},l).text}}var Ye=12/255;function R({r:e,g:t,b:r}){return Math.max(e,t,r)-Math.min(e,t,r)<=Ye}function U(e){return/^#(000000|ffffff)/.test(S(e))}var Ge=d(({files:e})=>{let t=new Map;for(let{facts:r,path:o}of e.filter(
({role:n})=>n!=="test"))for(let{label:n,declarations:s}of r.blocks)for(let{value:a}of s)for(let l of a.match(/(--|[$@])[\w-]+/g)??[])X(t,l,`${n} ${o}`);return t}),Xe=3,Ze=d(e=>x(Ae(e),({name:t})=>p(t).
split("-")[0])),Je=d((e,t)=>{let r=/\.([A-Z][a-z]\w+)\./.exec(t.name)?.[1];if(r)return p(r);let o=i=>w({name:i},"")!==0,[,n="",s=""]=/\.(\w+)\.(\w+)$/.exec(t.name)??[];if(o(s)&&!o(n)&&L(t).includes(p(
n).split("-")[0]??""))return p(n);let a=Ge(e).get(t.variable)??[],l=(i,m)=>[p(i),p(i.toLowerCase())].some(f=>`-${f}`.includes(`-${m}`));if(a.length===0){let[i="",...m]=p(t.name).split("-");return L(t)[0]===
i&&!o(i)&&o(m.join("-"))&&(Ze(e).get(i)?.length??0)<Xe?i:void 0}return L(t).find(i=>a.filter(m=>l(m,i)).length*2>=a.length)}),Qe=20,et=d((e,t)=>{if(t.facts.blocks.some(({kind:n})=>n==="theme"))return new Set;
let r=({variable:n})=>n.startsWith("--")&&(T(e).byName.get(n)??[]).every(s=>s===t),o=[...x(k(e,t),D)];return new Set(o.flatMap(([n,s])=>n&&s.length>=Qe&&s.every(r)?n:[]))});function j({file:e,block:t,
declaration:r}){return ee(e.facts,t.element)||/^(stop|flood|lighting)-color$/.test(r.property)}function K({token:e,value:t},r,o){let n=e.file!==r.file&&e.placed&&et(o,e.file).has(D(e));if(typeof t=="n\
umber")return n||r.block.label.endsWith(`-${t}`)?"chance":"step";let{file:s,block:a,declaration:{property:l,value:i}}=r,m=w(e,l),f=`${p(a.label)} ${p(s.path)}`.replace("btn","btn button"),u=n||pe(o,I(
o,s)[0],e.variable)||Pe(e,f)||!f.includes(Je(o,e)??"");if(j(r)||Ce.test(a.label)||/::-ms-|\.chroma\b/.test(a.label))return"chance";let y=/^[a-z]+$/i.test(r.text)||i.includes("gradient(")&&!/var\(|[$@\ue000]/.
test(i);return R(t)?u||m<0||te(l)||/^(fill|stroke)$/.test(l)?"chance":U(t)?t.alpha<1?m>0||/\d$/.test(e.name)?"possible":"chance":m>0&&l.startsWith("background")?"if themed":"chance":m>0||L(e).length<=
1||/\d$/.test(e.name)?"meant":"possible":u||m<0||y?"possible":"meant"}var[tt,rt]=[5,20];function Be(e,t,{file:r,block:{selectors:o}},n){return o.length>0&&o.every(l=>Re(n,r,l))?!1:e.document?t:[e.variable,...ne(e.value??"").map(({name:l})=>l)].some(l=>ve(n).code.has(l))||
e.file!==r&&st(n,r)||it(n,e)?!1:le(n,r)?.has(e.file)??!0}function ot(e,t,r){return!t.variable.startsWith("--")||!t.placed||t.file===r?!0:I(e,r).some(o=>o.load(t.file)?.when==="always"||ie(o.load(t.file),
o.load(r)))}var nt=d((e,t)=>new Set(k(e,t).flatMap(({variable:r})=>T(e).byName.get(r)??[])));function it(e,{variable:t,step:r,placed:o,file:n}){let{byName:s}=T(e);return t.startsWith("--")&&r===void 0&&
o!==void 0&&s.size>=rt&&!s.has(t)&&!F(e,n).published}function st(e,t){let r=({specifier:o})=>/\?(inline|raw)$/.test(o)&&o.includes(J(t.path));return P(e).get(t)?.every(({facts:o})=>o.imports.some(r))??
!1}var _e=d(({files:e})=>{let r=e.filter(o=>oe(o)&&o.facts.blocks.length+o.facts.classLists.length>0).flatMap(o=>W(N(o.path)).map(n=>({folder:n,file:o})));return x(r,({folder:o})=>o)}),at=d((e,t)=>{let r=nt(
e,t),o=k(e,t).some(({step:s})=>s!==void 0),n=s=>r.has(s)||o&&Ee(e,s).length>0;return O(s=>_e(e).get(s)?.some(({file:a})=>n(a))??!1)});function qe(e,t,r){if(ot(e,t,r))return!1;let o=W(N(r.path)).find(n=>(_e(
e).get(n)?.length??0)>=tt);return o!==void 0&&!Q(t.file.path,o)&&!at(e,t.file)(o)}var[He,lt]=[3,3];function Ve(e,t,{measureIn:r}){let{property:o}=t.declaration;return o!=="color"&&!/^background(-color)?$/.test(o)?!0:Me(t,e).slice(0,lt).every(n=>n.environments.every(s=>{let[a,l]=[n.
assuming([],s),r(s)],[{color:i,declared:m},f]=[Ne(a),C(a)];if(typeof l!="object"||!i)return!0;if(o!=="color")return!m||l.alpha<1||f.colors.every(u=>A(i,l)>=Math.min(He,A(i,u)));let c=C(n);return c.painter&&
!c.painter.node.isRoot&&!mt(n)?!1:f.colors.length===0?!/url\(/.test(a.computed("background-image")?.value??""):f.colors.every(u=>A(l,u)>=Math.min(He,A(i,u)))}))}function mt(e){let t=e.environments.map(
r=>C(e.assuming([],r)).colors.map(S).join());return new Set(t).size>1||e.environments.length===1}var De={relation:"none"},[ft,ct]=[2.3,1],dt=10,ut=4,pt=3,ht=12;function Mr({literal:e,text:t,declaration:r}){let o=e.kind==="color"?h(e.color):B(e.part)??t.toLowerCase();return`${re(r.property)} ${o}`}
function ze(e,t){let{literal:r}=t;return r.kind==="color"?r.color:B(r.part,Oe(e,g(e,t)[0]))}var Ue=d((e,{entry:t})=>O(({file:r,document:o})=>{if(o)return Se(e,t,r);let n=t.load(r),a=(r.format.reader===
"markup"&&r.format.syntax==="html"&&ae(r)||t.isClosed&&r.format.reader==="styles")&&n?.root.path!==t.name;return n!==void 0&&!a&&(n.when==="always"||!gt(e,t,r))}));function gt(e,t,r){let o=[t.package,
...se(e,t.package)];if(r.format.reader!=="styles"||fe(e)?.(r.path))return!1;let n=new Set([r]);for(let s of n){if(s.role==="external"||o.includes(F(e,s)))return!1;for(let a of P(e).get(s)??[])n.add(a)}
return[...n].some(({format:s})=>s.reader!=="styles")}function G(e,t,{token:r,kind:o}){return Ue(e,t)(r)&&(o==="color"||Fe(r))}var bt=d((e,t)=>O(r=>$(e,t.theme).of(r).some(o=>!o.token.local&&G(e,t,o))));
function Nr(e,t){let[[r],{kind:o}]=[g(t,e),e.literal];if(z(t,e.file)||j(e)||!bt(t,r)(o))return;let[n,s]=[ze(t,e),$(t,r.theme)],a=m=>G(t,r,m),l=typeof n=="number"?n/4:dt,i=n===void 0?void 0:s.nearestTo(
o,n,l,a);return{nearest:i&&Y(s.equalTo(o,i.value).filter(a),e,t)[0]}}function Wr(e,t){let r=ze(t,e);if(r===void 0||typeof r=="number"&&r<0||z(t,e.file))return De;let[o]=g(t,e),n=$(t,o.theme),{kind:s}=e.
literal,a=v=>G(t,o,v),l=n.equalTo(s,r),[i,...m]=Y(l.filter(a),e,t);if(i)return{relation:"equal",candidates:[i,...m]};let f=l.find(v=>St(v,e,o,t));if(f)return{relation:"not loaded",token:f.token};let c=typeof r==
"number"?+(r>=ut&&n.of(s).length>=pt):U(r)?0:R(r)?ct:ft,y=c>0&&!l.some(a)&&!e.declaration.value.includes("gradient(")?n.nearestTo(s,r,c,a):void 0,M=y?n.equalTo(s,y.value).filter(a):[],b=Y(M,e,t).find(
({likelihood:v})=>s!=="color"||v==="meant");return b?{relation:"near",candidates:[b]}:De}function St(e,t,r,o){let{token:n,value:s}=e,{file:a,declaration:l}=t;return typeof s=="number"||R(s)||n.local||
n.file===a||!n.placed||K(e,t,o)!=="meant"?!1:n.variable.startsWith("--")?r.entry.kind==="bare"&&me(o,n.file):E(a,l)?.language===E(n.file,n)?.language&&!l.utility&&Ue(o,r)(n)&&!be(o,n.variable,t)}var yt=d(
(e,t)=>new Set([...Ie(e,t,{from:"both"})].flatMap(({literal:r})=>r.kind==="color"?h(r.color):[])));function Y(e,t,r){let o=g(r,t),n=vt(e,t).slice(0,ht).flatMap(a=>{let l=K(a,t,r),m=l!=="chance"&&!qe(r,
a.token,t.file)&&We(r,a.token,t,t.literal,a.value);if(!m)return[];let f=o.flatMap(b=>m.measureIn(b)??[]),c=Z(f.map(h)).length>1;if(!(!c||Ve(r,t,m))||l==="if themed"&&!c)return[];let M=l==="meant"&&(c&&
f.every(b=>yt(r,t.file).has(h(b)))||!Be(a.token,m.isEdit,t,r));return[{...a,...m,likelihood:M?"possible":l,varies:c}]});return[...new Map(n.toReversed().map(a=>[a.text,a])).values()].reverse().toSorted(
(a,l)=>+(l.likelihood==="meant")-+(a.likelihood==="meant"))}function vt(e,{declaration:{property:t,utility:r}}){let o=new Set(e.map(({token:i})=>i.variable)),n=new Set(e.flatMap(({token:i})=>i.step===
void 0?[]:/^var\((.*)\)$/.exec(i.value??"")?.[1]??[])),s=({token:i})=>r?n.has(i.variable):i.step!==void 0&&o.has(i.value?.slice(4,-1)??""),a=({token:i})=>w(i,t)*4+(r&&i.step!==void 0?2:0)-Le(i).length*
5-i.name.length/1e3;return e.filter(i=>!s(i)).map(i=>({swatch:i,score:a(i)})).sort((i,m)=>m.score-i.score).map(({swatch:i})=>i)}function xt(e,t){let{declaration:r,literal:o,repeats:n}=e;if(r.utility)return r.
valueStart===-1?void 0:{start:r.start,end:r.end,text:t};let s=(n.at(-1)??o).end,a=e.file.text.slice(r.valueStart,r.valueStart+s),l=n.reduce((i,{start:m},f)=>i+a.slice((n[f-1]??o).end,m)+t,t);return $e(
e,{start:o.start,end:s},l)}function Br([e,t],r){return e&&!t&&e.isEdit&&!e.varies&&e.likelihood!=="possible"?xt(r,e.text):void 0}function _r({variable:e}){return e.startsWith("--")?`var(${e})`:e}function qr({
value:e}){return typeof e=="number"?`${e}px`:S(e)}export{Mr as a,ze as b,Nr as c,Wr as d,Y as e,vt as f,xt as g,Br as h,_r as i,qr as j};
