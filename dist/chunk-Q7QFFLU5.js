import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{H as se,I as ie,f as G,g as L,l as oe,m as ne,o as re}from"./chunk-SR7RMDAK.js";import{d as te}from"./chunk-523LEFBP.js";import{A,B as ee,e as U,l as Q,m as N,n as X,p as V,r as J,v as R,
w as g,x as p,y as a,z as v}from"./chunk-O5QXKB6A.js";import{E as z,d as I,l as E,n as M,q as Y,r as W,u as b}from"./chunk-23JMUXUA.js";import{b as Z}from"./chunk-4OL2YVDZ.js";import{
c as K}from"./chunk-5ES6UBRY.js";import{d as P}from"./chunk-ISXVXYBY.js";import{o as C,p as y,x as _,z as q}from"./chunk-3UGYALAW.js";import{f as H}from"./chunk-5CERDDWD.js";import{
c as O}from"./chunk-2PVZMQN4.js";import{g as j,j as w}from"./chunk-6N6DMEBU.js";import{a as $}from"./chunk-4ZUGHTXI.js";var ve={compounds:[P],subject:P,specificity:0},Oe=/^\[([\w:-]+)(?:=(.*))?\]$/s;function Se({tag:e,keys:t},{switchedOn:o}){if(e==="html"||e==="body")return e;let n=e===void 0&&t.length>0&&t.every(o);return t.
includes(":root")||n?"html":void 0}function Ce({compounds:e,subject:t},o){let n=J(o.analysis,o),s=X(o,n.tree.keys),r;for(let i of e){let l=Se(i,o),c=i.keys.filter(d=>d!==":root"&&!(l&&o.switchedOn(d)));
if(l&&c.length===0&&i!==t)continue;let m=i.combinator==="+"||i.combinator==="~",u=(m?r?.parent:r)??(l?n.parent:n);!l&&u?.is.tag==="html"&&(u=new V(n.is,u,s));let h=c.filter(d=>d.startsWith(".")&&!d.startsWith(
w)).map(d=>d.slice(1)),k=l??i.tag??"",f=new V({tag:k,classes:h,label:k+c.join("")},k==="html"?void 0:u,s);for(let d of c)f.addKey(d,[],d.startsWith(w)?o.file:void 0);i.pseudoElement&&f.addKey(`::${i.pseudoElement}`);
let Be=c.map(d=>Oe.exec(d)).filter(d=>d!==null);f.attributes=Object.fromEntries(Be.map(([,d,ke=""])=>[d,ke])),f.isOpaque=!0,c.some(d=>d.startsWith(w))&&(f.mergesFrom=0),f.previous=m?r:void 0,u?.tree===
s&&u.children.push(f),r=f}return r??n}function D(e,t){let o=E(e,t.file),n="alternative"in t?t:{...t,selector:"",alternative:ve},{file:s,block:r,alternative:i}=n,l=Ce(i,o),c=l.matches.findLast(u=>u.block===
r&&u.alternative===i),m=z(i.compounds,l,s)??i.compounds.flatMap(({keys:u})=>u.flatMap(h=>o.switchedOn(h)??[]));return v(l).under(c??{...Q(n,o,m),isInline:!0})}var Ee=100,Ae=50,ce=O(()=>new Map),T=O(e=>{let t=new Map;for(let{all:o}of R(e))for(let n of o)for(let s of n.matches)$(t,s.block,[n,s]);return t});function ft(e){return T(e),e.judged.filter(({facts:t})=>t.
blocks.length>0||t.elements.length>0).map(t=>E(e,t)).filter(N)}var gt=O(e=>(T(e),R(e).filter(({scope:t})=>t.file.role==="judged"&&!N(t)).map(({scope:t,nodes:o})=>({scope:t,boxes:o.map(n=>v(n))}))));function le(e,{
block:t}){return(T(e).get(t)??[]).filter(([n])=>!N(n.tree.scope)).map(([n,s])=>v(n).under(s))}function ae(e,{file:t,selector:o,alternative:n}){let s=Y(e,o).flatMap(({compounds:r})=>r.slice(0,-1).flatMap(
({keys:i})=>i));return n.subject.keys.some(r=>s.includes(r)&&E(e,t).switchedOn(r))}var we=O(e=>new Set(R(e).flatMap(({all:t})=>t.flatMap(({recipes:o})=>o.map(({list:n})=>n))))),Ie=O((e,{facts:t})=>new Map(
t.classLists.flatMap(o=>o.isRecipe?[[o.start,o]]:[])));function Me(e,t){let o=T(e).get(t.block)??[],n=Ie(e,t.file).get(t.block.start);if(n&&we(e).has(n)&&te(e,t.file,n.start))return[];let s=new Set((n?
[]:o).map(([,{selector:r}])=>b(r)));return W(e,t).filter(r=>U(e,r)&&!ae(e,r)&&!s.has(b(r.selector))).slice(0,Ee).map(r=>D(e,r))}function ht(e,t){return[...le(e,t),...t.block.element===void 0?Me(e,t):[]]}
function Ne(e,t){let o=le(t,e);if(o.length>0)return o;let n=e.block.kind==="keyframe"?[]:W(t,e);if(![e,...n].some(c=>U(t,c)))return[];let{file:s,block:r}=e,i=n.find(c=>!ae(t,c)),l=ce(t).get(r)??D(t,i??
{file:s,block:r});return r.declarations.length>Ae&&ce(t).set(r,l),[l]}function Re(e,t){return Z(e,t).flatMap(o=>K(e).get(o)??[]).filter(({block:o})=>o.kind!=="descriptors")}function Ge(e,{declaration:{
when:t}}){return t?e.assuming(t.map(({test:o,arm:n})=>({kind:"branch",test:o,arm:n}))):e}function*yt(e,t,o){for(let n of Re(e,t))if(o(n))for(let s of Ne(n,e)){let i=s.computed(t)?.declaration===n.declaration?
s:Ge(s,n),l=i.computed(t);l?.declaration===n.declaration&&(yield[i,l])}}var Le=/^(input|textarea|select|mark|dialog|option)$/,Te=8,xe=.85,Pe={...y,r:18/255,g:18/255,b:18/255},de=/^(initial|unset|inherit|none)$/i;function _e(e){return(q({...e,alpha:1},y)-1)*.05}function fe({
colors:e}){return e.length>0&&e.every(t=>_e(t)<.1)}function Ue(e){return e.node.doubts.length>0||e.contenders(j).length>0}var F=ee(e=>e.node.isOpaque||Ue(e));function S({certain:e,dependence:t,undecided:o},n,{
declared:s,painter:r,veil:i}){return{certain:e,dependence:t,undecided:o,colors:n,declared:s,painter:r,veil:i}}function x(e,t){let o=a(e,t);return o===e?e:S(o,e.colors,e)}function ue(e){return S(a(e,p),
[],e)}function pe(e,t,o,n){let s=e.filter(c=>c!==void 0),r=s.every(({alpha:c})=>c===1),i=r||t.colors.length===0&&s.every(({alpha:c})=>c>=xe),l=i?s.map(c=>r?c:{...c,alpha:1}):s.flatMap(c=>t.colors.map(
m=>_(c,m)));return S(r?o:a(a(o,t),i?p:g),s.length<e.length?[]:l.slice(0,Te),{declared:o,painter:n,veil:t.veil})}function We(e){return(e.computed("background-repeat")?.value??e.computed("background")?.
value??"").includes("no-repeat")&&/\d(px|r?em)|(^| )0%?( |$)/.test(e.computed("background-size")?.value??"")}function be(e,t){if(e.computed("background-clip")?.value==="text")return t;let[o,n]=[e.computed(
"background-color"),e.computed("background-image")],s=o&&/^currentcolor$/i.test(o.value)?e.inherited("color"):o,r=L(e,s?.value),i=o!==void 0&&!de.test(o.value)&&r?.alpha!==0,l=a(a(e.standing("backgrou\
nd-color"),e.standing("background-image")),s??g),c=x(i?pe([r],t,o,e):t,l);if(!n||de.test(n.value))return c;let m=re(n.value);if(m.length===0||H(n.value).some(({type:h})=>h==="url"))return S(a(n,p),[],
{veil:t.veil});if(We(e))return x(c,p);let u=m.filter(({stops:h})=>!h.some(({pixels:k})=>k.some(f=>f<=4)));for(let{stops:h}of u.reverse()){let k=h.map(f=>f.color);c=pe(k,c,n,e)}return c}function Ve(e,t){
let o=e.computed("opacity"),n=o?oe(e):1;if(!o||n===1)return t;let[s]=t.colors,r=t.veil?t.veil.color:{...y,alpha:0},i=a(a(o,t),t.veil?.standing??g);if(!s||!r||Number.isNaN(n))return{...t,veil:{color:void 0,
declared:o,standing:i}};let l=1-n*(1-r.alpha),c={..._({...r,alpha:r.alpha/l},s),alpha:l};return{...t,veil:{color:c,declared:o,standing:i}}}function me(e){let{scope:t,situation:o}=e,n=e.computed("color\
-scheme")!==void 0&&G(e)==="dark",s=M(t,o.environment),r=!s&&o.environment.theme.scheme==="dark",i=a({...g,certain:s,dependence:I},e.standing("color-scheme"));return S(i,[n||r?Pe:C],{})}function De(e){
let{is:t,via:o,scope:n}=e,s=Le.test(t.tag)||t.tag==="button"&&!n.isReset,r="bgcolor"in e.node.attributes||"background"in e.node.attributes;return(s||r)&&!o?.pseudoElement&&(e.computed("background-colo\
r")?.value??"revert")==="revert"}function Fe({via:e,is:t}){return t.element!==void 0&&e?.requirements.some(o=>"text"in o)===!0&&e.alternative.compounds.length>1}var ge=A((e,t)=>{let o=t??me(e);(F(e)||
ne(e)||Fe(e)||ie(e))&&(o=x(o,p)),o=Ve(e,o);let n=be(e,De(e)?ue(o):o),s=e.node.isRoot&&!e.is.element&&!e.via&&!e.scope.isPage,r=e.node.doubts.includes("bg");if(e.node.isRoot&&(r||n.colors.length===0&&n.
declared))return S(a(a(n,o),p),me(e).colors,{});if(r||!e.via?.pseudoElement&&se(v(e.node)))return ue(n);let i=e.node.isRoot&&!n.painter&&e.computed("background-color")!==void 0;return s||i||e.node.hasUnknownClasses?
x(n,p):n});var $e=/^(a|button|input|select|textarea|option|mark|dialog)$/,je=/^(initial|canvastext)$/i,He=/^(inherit|unset|currentcolor)$/i;function B({certain:e,dependence:t,undecided:o},{color:n,declared:s,setter:r}={}){
return{certain:e,dependence:t,undecided:o,color:n,declared:s,setter:r}}var he=A((e,t)=>t??e);function ye(e){let{scope:t,situation:o}=he(e),n=e.inherited("color-scheme")!==void 0&&G(e)==="dark",s=M(t,o.
environment),r=!s&&o.environment.theme.scheme==="dark",i=a({...g,certain:s,dependence:I},he(e).standing("color-scheme"));return B(i,{color:n||r?C:y})}function qe({is:e,via:t,scope:o}){return t?.pseudoElement?
t.pseudoElement==="placeholder":e.tag==="font"||e.tag==="body"&&e.element?.attributes.text?!0:$e.test(e.tag)&&!o.isReset}var _t=A((e,t)=>{let o=e.computed("color");if(e.computed("background-clip")?.value===
"text"||e.computed("text-fill-color"))return B(p);if(e.node.doubts.includes("text"))return B(p);if(o&&!He.test(o.value)){let i=e.node.isRoot&&!e.is.element&&!e.via&&!e.scope.isPage,l=a(o,i||e.node.hasUnknownClasses?
p:g);if(je.test(o.value)){let u=ye(e);return B(a(l,u),{color:u.color,declared:o,setter:e})}let c=L(e,o.value);if(c||!e.node.isRoot)return B(l,{color:c,declared:o,setter:e});let m=ge(e);return B(a(a(l,
m),p),{color:fe(m)?C:y,declared:o,setter:e})}if(!o&&qe(e))return B(a(p,e.standing("color")));let n=t??ye(e),s=o?!t&&n.color!==y:F(e),r=a(e.standing("color"),s?p:g);return r===g?n:B(a(r,n),n)});export{D as a,ft as b,gt as c,le as d,Me as e,ht as f,Ne as g,Re as h,Ge as i,yt as j,xe as k,_e as l,fe as m,Ue as n,F as o,ge as p,_t as q};
