import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{H as re,I as se,f as G,g as L,l as te,m as oe,o as ne}from"./chunk-NVMZS3UH.js";import{B as R,C as g,D as u,E as l,F as v,G as A,H as ee,e as U,n as z,q as Q,r as N,s as X,u as V,x as J}from"./chunk-2F4BOTFJ.js";
import{e as I,l as E,n as M,q as Y,r as W,u as b}from"./chunk-4WNX7VNW.js";import{b as Z}from"./chunk-QAQG4ATX.js";import{c as K}from"./chunk-K2JXPXYW.js";import{d as P}from"./chunk-Z636LDIC.js";
import{o as C,p as k,x as _,z as q}from"./chunk-3UGYALAW.js";import{f as H}from"./chunk-5CERDDWD.js";import{c as O}from"./chunk-2PVZMQN4.js";import{f as F,i as w}from"./chunk-3YQSEX4A.js";
import{a as j}from"./chunk-4ZUGHTXI.js";var ke={compounds:[P],subject:P,specificity:0},ve=/^\[([\w:-]+)(?:=(.*))?\]$/s;function Oe({tag:e,keys:t},{switchedOn:o}){if(e==="html"||e==="body")return e;let n=e===void 0&&t.length>0&&t.every(o);return t.
includes(":root")||n?"html":void 0}function Se({compounds:e,subject:t},o){let n=J(o.analysis,o),s=X(o,n.tree.keys),r;for(let i of e){let a=Oe(i,o),c=i.keys.filter(d=>d!==":root"&&!(a&&o.switchedOn(d)));
if(a&&c.length===0&&i!==t)continue;let m=i.combinator==="+"||i.combinator==="~",p=(m?r?.parent:r)??(a?n.parent:n);!a&&p?.is.tag==="html"&&(p=new V(n.is,p,s));let h=c.filter(d=>d.startsWith(".")&&!d.startsWith(
w)).map(d=>d.slice(1)),B=a??i.tag??"",f=new V({tag:B,classes:h,label:B+c.join("")},B==="html"?void 0:p,s);for(let d of c)f.addKey(d,[],d.startsWith(w)?o.file:void 0);i.pseudoElement&&f.addKey(`::${i.pseudoElement}`);
let ye=c.map(d=>ve.exec(d)).filter(d=>d!==null);f.attributes=Object.fromEntries(ye.map(([,d,Be=""])=>[d,Be])),f.isOpaque=!0,f.mergesClasses=c.some(d=>d.startsWith(w)),f.previous=m?r:void 0,p?.tree===s&&
p.children.push(f),r=f}return r??n}function D(e,t){let o=E(e,t.file),n="alternative"in t?t:{...t,selector:"",alternative:ke},{file:s,block:r,alternative:i}=n,a=Se(i,o),c=a.matches.findLast(p=>p.block===
r&&p.alternative===i),m=z(i.compounds,a,s)??i.compounds.flatMap(({keys:p})=>p.flatMap(h=>o.switchedOn(h)??[]));return v(a).under(c??{...Q(n,o,m),isInline:!0})}var Ce=100,Ee=50,ie=O(()=>new Map),T=O(e=>{let t=new Map;for(let{all:o}of R(e))for(let n of o)for(let s of n.matches)j(t,s.block,[n,s]);return t});function pt(e){return T(e),e.judged.filter(({facts:t})=>t.
blocks.length>0||t.elements.length>0).map(t=>E(e,t)).filter(N)}var mt=O(e=>(T(e),R(e).filter(({scope:t})=>t.file.role==="judged"&&!N(t)).map(({scope:t,nodes:o})=>({scope:t,boxes:o.map(n=>v(n))}))));function ce(e,{
block:t}){return(T(e).get(t)??[]).filter(([n])=>!N(n.tree.scope)).map(([n,s])=>v(n).under(s))}function ae(e,{file:t,selector:o,alternative:n}){let s=Y(e,o).flatMap(({compounds:r})=>r.slice(0,-1).flatMap(
({keys:i})=>i));return n.subject.keys.some(r=>s.includes(r)&&E(e,t).switchedOn(r))}var Ae=O(e=>new Set(R(e).flatMap(({all:t})=>t.flatMap(({recipes:o})=>o.map(({list:n})=>n))))),we=O((e,{facts:t})=>new Map(
t.classLists.flatMap(o=>o.isRecipe?[[o.start,o]]:[])));function Ie(e,t){let o=T(e).get(t.block)??[],n=we(e,t.file).get(t.block.start);if(n&&Ae(e).has(n))return[];let s=new Set(o.map(([,{selector:r}])=>b(
r)));return W(e,t).filter(r=>U(e,r)&&!ae(e,r)&&!s.has(b(r.selector))).slice(0,Ce).map(r=>D(e,r))}function ft(e,t){return[...ce(e,t),...t.block.element===void 0?Ie(e,t):[]]}function Me(e,t){let o=ce(t,
e);if(o.length>0)return o;let n=e.block.kind==="keyframe"?[]:W(t,e);if(![e,...n].some(c=>U(t,c)))return[];let{file:s,block:r}=e,i=n.find(c=>!ae(t,c)),a=ie(t).get(r)??D(t,i??{file:s,block:r});return r.
declarations.length>Ee&&ie(t).set(r,a),[a]}function Ne(e,t){return Z(e,t).flatMap(o=>K(e).get(o)??[]).filter(({block:o})=>o.kind!=="descriptors")}function Re(e,{declaration:{when:t}}){return t?e.assuming(
t.map(({test:o,arm:n})=>({kind:"branch",test:o,arm:n}))):e}function*gt(e,t,o){for(let n of Ne(e,t))if(o(n))for(let s of Me(n,e)){let i=s.computed(t)?.declaration===n.declaration?s:Re(s,n),a=i.computed(
t);a?.declaration===n.declaration&&(yield[i,a])}}var Ge=/^(input|textarea|select|mark|dialog|option)$/,Le=8,Te=.85,xe={...k,r:18/255,g:18/255,b:18/255},le=/^(initial|unset|inherit|none)$/i;function Pe(e){return(q({...e,alpha:1},k)-1)*.05}function me({
colors:e}){return e.length>0&&e.every(t=>Pe(t)<.1)}function _e(e){return e.node.doubts.length>0||e.contenders(F).length>0}var $=ee(e=>e.node.isOpaque||_e(e));function S({certain:e,dependence:t,undecided:o},n,{
declared:s,painter:r,veil:i}){return{certain:e,dependence:t,undecided:o,colors:n,declared:s,painter:r,veil:i}}function x(e,t){let o=l(e,t);return o===e?e:S(o,e.colors,e)}function de(e){return S(l(e,u),
[],e)}function ue(e,t,o,n){let s=e.filter(c=>c!==void 0),r=s.every(({alpha:c})=>c===1),i=r||t.colors.length===0&&s.every(({alpha:c})=>c>=Te),a=i?s.map(c=>r?c:{...c,alpha:1}):s.flatMap(c=>t.colors.map(
m=>_(c,m)));return S(r?o:l(l(o,t),i?u:g),s.length<e.length?[]:a.slice(0,Le),{declared:o,painter:n,veil:t.veil})}function Ue(e){return(e.computed("background-repeat")?.value??e.computed("background")?.
value??"").includes("no-repeat")&&/\d(px|r?em)|(^| )0%?( |$)/.test(e.computed("background-size")?.value??"")}function We(e,t){if(e.computed("background-clip")?.value==="text")return t;let[o,n]=[e.computed(
"background-color"),e.computed("background-image")],s=o&&/^currentcolor$/i.test(o.value)?e.inherited("color"):o,r=L(e,s?.value),i=o!==void 0&&!le.test(o.value)&&r?.alpha!==0,a=l(l(e.standing("backgrou\
nd-color"),e.standing("background-image")),s??g),c=x(i?ue([r],t,o,e):t,a);if(!n||le.test(n.value))return c;let m=ne(n.value);if(m.length===0||H(n.value).some(({type:h})=>h==="url"))return S(l(n,u),[],
{veil:t.veil});if(Ue(e))return x(c,u);let p=m.filter(({stops:h})=>!h.some(({pixels:B})=>B.some(f=>f<=4)));for(let{stops:h}of p.reverse()){let B=h.map(f=>f.color);c=ue(B,c,n,e)}return c}function be(e,t){
let o=e.computed("opacity"),n=o?te(e):1;if(!o||n===1)return t;let[s]=t.colors,r=t.veil?t.veil.color:{...k,alpha:0},i=l(l(o,t),t.veil?.standing??g);if(!s||!r||Number.isNaN(n))return{...t,veil:{color:void 0,
declared:o,standing:i}};let a=1-n*(1-r.alpha),c={..._({...r,alpha:r.alpha/a},s),alpha:a};return{...t,veil:{color:c,declared:o,standing:i}}}function pe(e){let{scope:t,situation:o}=e,n=e.computed("color\
-scheme")!==void 0&&G(e)==="dark",s=M(t,o.environment),r=!s&&o.environment.theme.scheme==="dark",i=l({...g,certain:s,dependence:I},e.standing("color-scheme"));return S(i,[n||r?xe:C],{})}function Ve(e){
let{is:t,via:o,scope:n}=e,s=Ge.test(t.tag)||t.tag==="button"&&!n.isReset,r="bgcolor"in e.node.attributes||"background"in e.node.attributes;return(s||r)&&!o?.pseudoElement&&(e.computed("background-colo\
r")?.value??"revert")==="revert"}function De({via:e,is:t}){return t.element!==void 0&&e?.requirements.some(o=>"text"in o)===!0&&e.alternative.compounds.length>1}var fe=A((e,t)=>{let o=t??pe(e);($(e)||
oe(e)||De(e)||se(e))&&(o=x(o,u)),o=be(e,o);let n=We(e,Ve(e)?de(o):o),s=e.node.isRoot&&!e.is.element&&!e.via&&!e.scope.isPage,r=e.node.doubts.includes("bg");if(e.node.isRoot&&(r||n.colors.length===0&&n.
declared))return S(l(l(n,o),u),pe(e).colors,{});if(r||!e.via?.pseudoElement&&re(v(e.node)))return de(n);let i=e.node.isRoot&&!n.painter&&e.computed("background-color")!==void 0;return s||i||e.node.hasUnknownClasses?
x(n,u):n});var $e=/^(a|button|input|select|textarea|option|mark|dialog)$/,je=/^(initial|canvastext)$/i,Fe=/^(inherit|unset|currentcolor)$/i;function y({certain:e,dependence:t,undecided:o},{color:n,declared:s,setter:r}={}){
return{certain:e,dependence:t,undecided:o,color:n,declared:s,setter:r}}var ge=A((e,t)=>t??e);function he(e){let{scope:t,situation:o}=ge(e),n=e.inherited("color-scheme")!==void 0&&G(e)==="dark",s=M(t,o.
environment),r=!s&&o.environment.theme.scheme==="dark",i=l({...g,certain:s,dependence:I},ge(e).standing("color-scheme"));return y(i,{color:n||r?C:k})}function He({is:e,via:t,scope:o}){return t?.pseudoElement?
t.pseudoElement==="placeholder":e.tag==="font"||e.tag==="body"&&e.element?.attributes.text?!0:$e.test(e.tag)&&!o.isReset}var xt=A((e,t)=>{let o=e.computed("color");if(e.computed("background-clip")?.value===
"text"||e.computed("text-fill-color"))return y(u);if(e.node.doubts.includes("text"))return y(u);if(o&&!Fe.test(o.value)){let r=e.node.isRoot&&!e.is.element&&!e.via&&!e.scope.isPage,i=l(o,r||e.node.hasUnknownClasses?
u:g);if(je.test(o.value)){let m=he(e);return y(l(i,m),{color:m.color,declared:o,setter:e})}let a=L(e,o.value);if(a||!e.node.isRoot)return y(i,{color:a,declared:o,setter:e});let c=fe(e);return y(l(l(i,
c),u),{color:me(c)?C:k,declared:o,setter:e})}if(!o&&He(e))return y(l(u,e.standing("color")));let n=t??he(e),s=l(e.standing("color"),!o&&$(e)?u:g);return s===g?n:y(l(s,n),n)});export{D as a,pt as b,mt as c,ce as d,Ie as e,ft as f,Me as g,Ne as h,Re as i,gt as j,Te as k,Pe as l,me as m,_e as n,$ as o,fe as p,xt as q};
