import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{Z as $,_ as Ne,l as Me}from"./chunk-FWSVZPZD.js";import{c as $e}from"./chunk-UTZS3S5A.js";import{b as Ce}from"./chunk-NDZ4RSJS.js";import{a as U}from"./chunk-M2BNNE7X.js";
import{b as Ie}from"./chunk-63FVUEBA.js";import{c as Re}from"./chunk-AMV24A2E.js";import{c as h,f as R}from"./chunk-Z6S7HFBB.js";import{a as w,b as Le,c as Pe,d as D,e as L,f as Fe}from"./chunk-K56OJEXO.js";
import{e as Ae,g as V,i as ke,j as we}from"./chunk-PYARFJEH.js";import{a as T,e as ve,g as xe,n as _,p as Oe,s as Ee,t as Te,u as k,y as q,z as H}from"./chunk-PCA53GAA.js";import{A as he,B as ge,
Ba as g,C as be,e as fe,h as ue,ia as Se,k as de,ta as ye,x as A}from"./chunk-QLR74OGW.js";import{b as B}from"./chunk-PDNEKEKW.js";import{a as p}from"./chunk-BMQYO667.js";import{c as pe}from"./chunk-BCLN34X3.js";
import{b as ne,i as P,j as ie,m as F,q as se,s as ae,t as le,v as me,w as ce,y as I}from"./chunk-A6T6GXPM.js";import{t as S,y as E}from"./chunk-PXLOMWEQ.js";import{c as ee}from"./chunk-NFQFSHZS.js";
import{d as te,g as re}from"./chunk-Y4CI7D6Q.js";import{a as oe}from"./chunk-2YZAYPYQ.js";import{c as u}from"./chunk-2PVZMQN4.js";import{a as N,b as J,d as Q,f as W}from"./chunk-Y3U2A4DK.js";
import{a as X,b as x,c as Z,d as O}from"./chunk-4ZUGHTXI.js";function We(e,t,r,o,n){let s=g(e,r),a=s.filter(({entry:l})=>l===s[0].entry);return Ye(e,t,r,o).find(({measureIn:l})=>h(l(s[0])??Number.NaN)===h(n)&&a.every(i=>l(i)!==void 0))}function Ye(e,t,r,o){let{
declaration:n}=r;if(n.utility)return Ge(e,t,r,o);let s=c=>c===void 0?[]:[{text:c,isEdit:!0,measureIn:f=>H(e,t,f)}];if(/^[$@]/.test(t.variable))return s(ge(e,t,r,o));if(o.computed&&A(r.file,n)||he(r,o))
return[];if(t.variable.startsWith("theme("))return s(we(e,t,r));if(ue(t)){let c=fe(e,r.file).length>0?de(e,t,r,o):void 0;return c?[{...c,measureIn:d=>H(e,xe(Te(e).get(t.variable)??[],d.theme)??t,d)}]:
[]}let a=`var(${t.variable})`,l={...r,declaration:{...n,value:a,valueStart:-1}},i=c=>q(e,_(e,l,c).text,c),m=!t.document||ye(e,t);return n.property===t.variable?[]:[{text:a,isEdit:m,measureIn:i}]}function Ge(e,t,r,o){
let n=r.declaration.value.slice(o.start,o.end),s=n===r.declaration.value;return ke(e,t,r,n).map(l=>({text:l,isEdit:!0,measureIn(i){if(V(e,r,l,i)===void 0)return;let m=l.replace(/\/[\w.%[\]]+(?=!?$)/,"").
replace(/(^|:|!)-/,"$1");return q(e,s?V(e,r,m,i):a(i),i)}}));function a(l){return _(e,{...r,declaration:{...r.declaration,value:`var(${t.variable})`}},l).text}}var Xe=12/255;function C({r:e,g:t,b:r}){return Math.max(e,t,r)-Math.min(e,t,r)<=Xe}function z(e){return/^#(000000|ffffff)/.test(S(e))}var Ze=u(({files:e})=>{let t=new Map;for(let{facts:r,path:o}of e.filter(
({role:n})=>n!=="test"))for(let{label:n,declarations:s}of r.blocks)for(let{value:a}of s)for(let l of a.match(/(--|[$@])[\w-]+/g)??[])X(t,l,`${n} ${o}`);return t}),Je=3,Qe=u(e=>x(Ee(e),({name:t})=>p(t).
split("-")[0])),et=u((e,t)=>{let r=/\.([A-Z][a-z]\w+)\./.exec(t.name)?.[1];if(r)return p(r);let o=i=>w({name:i},"")!==0,[,n="",s=""]=/\.(\w+)\.(\w+)$/.exec(t.name)??[];if(o(s)&&!o(n)&&L(t).includes(p(
n).split("-")[0]??""))return p(n);let a=Ze(e).get(t.variable)??[],l=(i,m)=>[p(i),p(i.toLowerCase())].some(c=>`-${c}`.includes(`-${m}`));if(a.length===0){let[i="",...m]=p(t.name).split("-");return L(t)[0]===
i&&!o(i)&&o(m.join("-"))&&(Qe(e).get(i)?.length??0)<Je?i:void 0}return L(t).find(i=>a.filter(m=>l(m,i)).length*2>=a.length)}),tt=20,rt=u((e,t)=>{if(t.facts.blocks.some(({kind:n})=>n==="theme"))return new Set;
let r=({variable:n})=>n.startsWith("--")&&(T(e).byName.get(n)??[]).every(s=>s===t),o=[...x(k(e,t),D)];return new Set(o.flatMap(([n,s])=>n&&s.length>=tt&&s.every(r)?n:[]))});function j({file:e,block:t,
declaration:r}){return ee(e.facts,t.element)||/^(stop|flood|lighting)-color$/.test(r.property)}function K({token:e,value:t},r,o){let n=e.file!==r.file&&e.placed&&rt(o,e.file).has(D(e));if(typeof t=="n\
umber")return n||r.block.label.endsWith(`-${t}`)?"chance":"step";let{file:s,block:a,declaration:{property:l,value:i}}=r,m=w(e,l),c=`${p(a.label)} ${p(s.path)}`.replace("btn","btn button"),d=n||pe(o,I(
o,s)[0],e.variable)||Pe(e,c)||!c.includes(et(o,e)??"");if(j(r)||$e.test(a.label)||/::-ms-|\.chroma\b/.test(a.label))return"chance";let y=/^[a-z]+$/i.test(r.text)||i.includes("gradient(")&&!/var\(|[$@\ue000]/.
test(i);return C(t)?d||m<0||te(l)||/^(fill|stroke)$/.test(l)?"chance":z(t)?t.alpha<1?m>0||/\d$/.test(e.name)?"possible":"chance":m>0&&l.startsWith("background")?"if themed":"chance":m>0||L(e).length<=
1||/\d$/.test(e.name)?"meant":"possible":d||m<0||y?"possible":"meant"}var[ot,nt,it]=[5,10,20];function Be(e,t,{file:r,block:{selectors:o}},n){return o.length>0&&o.every(l=>Ce(n,r,l))?!1:e.document?t:[e.variable,...ne(e.value??"").map(({name:l})=>l)].some(l=>ve(n).code.has(
l))||e.file!==r&&lt(n,r)||st(n,e,r)||at(n,e)?!1:le(n,r)?.has(e.file)??!0}function _e(e,t,r){return!t.variable.startsWith("--")||!t.placed||t.file===r?!0:I(e,r).some(o=>o.load(t.file)?.when==="always"||
ie(o.load(t.file),o.load(r)))}function st(e,t,r){let{format:o,facts:n}=r;return o.reader!=="styles"||o.scoped||n.blocks.length<nt?!1:!_e(e,t,r)&&!qe(e,t.file).has(r)}var qe=u((e,t)=>new Set(k(e,t).flatMap(
({variable:r})=>T(e).byName.get(r)??[])));function at(e,{variable:t,step:r,placed:o,file:n}){let{byName:s}=T(e);return t.startsWith("--")&&r===void 0&&o!==void 0&&s.size>=it&&!s.has(t)&&!F(e,n).published}
function lt(e,t){let r=({specifier:o})=>/\?(inline|raw)$/.test(o)&&o.includes(J(t.path));return P(e).get(t)?.every(({facts:o})=>o.imports.some(r))??!1}var He=u(({files:e})=>{let r=e.filter(o=>oe(o)&&o.
facts.blocks.length+o.facts.classLists.length>0).flatMap(o=>W(N(o.path)).map(n=>({folder:n,file:o})));return x(r,({folder:o})=>o)}),mt=u((e,t)=>{let r=qe(e,t),o=k(e,t).some(({step:s})=>s!==void 0),n=s=>r.
has(s)||o&&Ae(e,s).length>0;return O(s=>He(e).get(s)?.some(({file:a})=>n(a))??!1)});function Ve(e,t,r){if(_e(e,t,r))return!1;let o=W(N(r.path)).find(n=>(He(e).get(n)?.length??0)>=ot);return o!==void 0&&
!Q(t.file.path,o)&&!mt(e,t.file)(o)}var[De,ct]=[3,3];function Ue(e,t,{measureIn:r}){let{property:o}=t.declaration;return o!=="color"&&!/^background(-color)?$/.test(o)?!0:Me(t,e).slice(0,ct).every(n=>n.environments.every(s=>{let[a,l]=[n.
assuming([],s),r(s)],[{color:i,declared:m},c]=[Ne(a),$(a)];if(typeof l!="object"||!i)return!0;if(o!=="color")return!m||l.alpha<1||c.colors.every(d=>E(i,l)>=Math.min(De,E(i,d)));let f=$(n);return f.painter&&
!f.painter.node.isRoot&&!ft(n)?!1:c.colors.length===0?!/url\(/.test(a.computed("background-image")?.value??""):c.colors.every(d=>E(l,d)>=Math.min(De,E(i,d)))}))}function ft(e){let t=e.environments.map(
r=>$(e.assuming([],r)).colors.map(S).join());return new Set(t).size>1||e.environments.length===1}var ze={relation:"none"},[ut,dt]=[2.3,1],pt=10,ht=4,gt=3,bt=12;function Wr({literal:e,text:t,declaration:r}){let o=e.kind==="color"?h(e.color):B(e.part)??t.toLowerCase();return`${re(r.property)} ${o}`}
function je(e,t){let{literal:r}=t;return r.kind==="color"?r.color:B(r.part,Oe(e,g(e,t)[0]))}var Ke=u((e,{entry:t})=>O(({file:r,document:o})=>{if(o)return Se(e,t,r);let n=t.load(r),a=(r.format.reader===
"markup"&&r.format.syntax==="html"&&ae(r)||t.isClosed&&r.format.reader==="styles")&&n?.root.path!==t.name;return n!==void 0&&!a&&(n.when==="always"||!St(e,t,r))}));function St(e,t,r){let o=[t.package,
...se(e,t.package)];if(r.format.reader!=="styles"||ce(e)?.(r.path))return!1;let n=new Set([r]);for(let s of n){if(s.role==="external"||o.includes(F(e,s)))return!1;for(let a of P(e).get(s)??[])n.add(a)}
return[...n].some(({format:s})=>s.reader!=="styles")}function G(e,t,{token:r,kind:o}){return Ke(e,t)(r)&&(o==="color"||Fe(r))}var yt=u((e,t)=>O(r=>R(e,t.theme).of(r).some(o=>!o.token.local&&G(e,t,o))));
function Br(e,t){let[[r],{kind:o}]=[g(t,e),e.literal];if(U(t,e.file)||j(e)||!yt(t,r)(o))return;let[n,s]=[je(t,e),R(t,r.theme)],a=m=>G(t,r,m),l=typeof n=="number"?n/4:pt,i=n===void 0?void 0:s.nearestTo(
o,n,l,a);return{nearest:i&&Y(s.equalTo(o,i.value).filter(a),e,t)[0]}}function _r(e,t){let r=je(t,e);if(r===void 0||typeof r=="number"&&r<0||U(t,e.file))return ze;let[o]=g(t,e),n=R(t,o.theme),{kind:s}=e.
literal,a=v=>G(t,o,v),l=n.equalTo(s,r),[i,...m]=Y(l.filter(a),e,t);if(i)return{relation:"equal",candidates:[i,...m]};let c=l.find(v=>vt(v,e,o,t));if(c)return{relation:"not loaded",token:c.token};let f=typeof r==
"number"?+(r>=ht&&n.of(s).length>=gt):z(r)?0:C(r)?dt:ut,y=f>0&&!l.some(a)&&!e.declaration.value.includes("gradient(")?n.nearestTo(s,r,f,a):void 0,M=y?n.equalTo(s,y.value).filter(a):[],b=Y(M,e,t).find(
({likelihood:v})=>s!=="color"||v==="meant");return b?{relation:"near",candidates:[b]}:ze}function vt(e,t,r,o){let{token:n,value:s}=e,{file:a,declaration:l}=t;return typeof s=="number"||C(s)||n.local||
n.file===a||!n.placed||K(e,t,o)!=="meant"?!1:n.variable.startsWith("--")?r.entry.kind==="bare"&&me(o,n.file):A(a,l)?.language===A(n.file,n)?.language&&!l.utility&&Ke(o,r)(n)&&!be(o,n.variable,t)}var xt=u(
(e,t)=>new Set([...Ie(e,t,{from:"both"})].flatMap(({literal:r})=>r.kind==="color"?h(r.color):[])));function Y(e,t,r){let o=g(r,t),n=Ot(e,t).slice(0,bt).flatMap(a=>{let l=K(a,t,r),m=l!=="chance"&&!Ve(r,
a.token,t.file)&&We(r,a.token,t,t.literal,a.value);if(!m)return[];let c=o.flatMap(b=>m.measureIn(b)??[]),f=Z(c.map(h)).length>1;if(!(!f||Ue(r,t,m))||l==="if themed"&&!f)return[];let M=l==="meant"&&(f&&
c.every(b=>xt(r,t.file).has(h(b)))||!Be(a.token,m.isEdit,t,r));return[{...a,...m,likelihood:M?"possible":l,varies:f}]});return[...new Map(n.toReversed().map(a=>[a.text,a])).values()].reverse().toSorted(
(a,l)=>+(l.likelihood==="meant")-+(a.likelihood==="meant"))}function Ot(e,{declaration:{property:t,utility:r}}){let o=new Set(e.map(({token:i})=>i.variable)),n=new Set(e.flatMap(({token:i})=>i.step===
void 0?[]:/^var\((.*)\)$/.exec(i.value??"")?.[1]??[])),s=({token:i})=>r?n.has(i.variable):i.step!==void 0&&o.has(i.value?.slice(4,-1)??""),a=({token:i})=>w(i,t)*4+(r&&i.step!==void 0?2:0)-Le(i).length*
5-i.name.length/1e3;return e.filter(i=>!s(i)).map(i=>({swatch:i,score:a(i)})).sort((i,m)=>m.score-i.score).map(({swatch:i})=>i)}function Et(e,t){let{declaration:r,literal:o,repeats:n}=e;if(r.utility)return r.
valueStart===-1?void 0:{start:r.start,end:r.end,text:t};let s=(n.at(-1)??o).end,a=e.file.text.slice(r.valueStart,r.valueStart+s),l=n.reduce((i,{start:m},c)=>i+a.slice((n[c-1]??o).end,m)+t,t);return Re(
e,{start:o.start,end:s},l)}function qr([e,t],r){return e&&!t&&e.isEdit&&!e.varies&&e.likelihood!=="possible"?Et(r,e.text):void 0}function Hr({variable:e}){return e.startsWith("--")?`var(${e})`:e}function Vr({
value:e}){return typeof e=="number"?`${e}px`:S(e)}export{Wr as a,je as b,Br as c,_r as d,Y as e,Ot as f,Et as g,qr as h,Hr as i,Vr as j};
