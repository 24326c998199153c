import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{H as re,I as ie,f as R,g as L,l as te,m as oe,o as ne}from"./chunk-3T7TLRFF.js";import{A as u,B as a,C as v,D as E,E as ee,e as _,k as z,n as Q,o as G,p as X,r as b,u as J,y as V,z as g}from"./chunk-UOVUKTZ4.js";
import{e as N,l as C,n as w,q as Y,r as U,u as W}from"./chunk-ATX2UEM6.js";import{b as Z}from"./chunk-DZWCTPLL.js";import{c as K}from"./chunk-PTKZOGE4.js";import{d as x}from"./chunk-4QUGOWVB.js";
import{o as S,p as k,x as P,z as F}from"./chunk-3UGYALAW.js";import{f as H,i as A}from"./chunk-V3MI2SQ3.js";import{f as q}from"./chunk-5CERDDWD.js";import{c as I}from"./chunk-2PVZMQN4.js";
import{a as j}from"./chunk-4ZUGHTXI.js";var ke={compounds:[x],subject:x,specificity:0},ve=/^\[([\w:-]+)(?:=(.*))?\]$/s;function Oe({tag:e,keys:t},{switchedOn:o}){if(e==="html"||e==="body")return e;let n=e===void 0&&t.length>0&&t.every(o);return t.
includes(":root")||n?"html":void 0}function Se({compounds:e,subject:t},o){let n=J(o.analysis,o),r=X(o,n.tree.keys),i;for(let s of e){let l=Oe(s,o),c=s.keys.filter(d=>d!==":root"&&!(l&&o.switchedOn(d)));
if(l&&c.length===0&&s!==t)continue;let m=s.combinator==="+"||s.combinator==="~",p=(m?i?.parent:i)??(l?n.parent:n);!l&&p?.is.tag==="html"&&(p=new b(n.is,p,r));let h=c.filter(d=>d.startsWith(".")&&!d.startsWith(
A)).map(d=>d.slice(1)),B=l??s.tag??"",f=new b({tag:B,classes:h,label:B+c.join("")},B==="html"?void 0:p,r);for(let d of c)f.addKey(d,[],d.startsWith(A)?o.file:void 0);s.pseudoElement&&f.addKey(`::${s.pseudoElement}`);
let ye=c.map(d=>ve.exec(d)).filter(d=>d!==null);f.attributes=Object.fromEntries(ye.map(([,d,Be=""])=>[d,Be])),f.isOpaque=!0,f.mergesClasses=c.some(d=>d.startsWith(A)),f.previous=m?i:void 0,p?.tree===r&&
p.children.push(f),i=f}return i??n}function D(e,t){let o=C(e,t.file),n="alternative"in t?t:{...t,selector:"",alternative:ke},{file:r,block:i,alternative:s}=n,l=Se(s,o),c=l.matches.findLast(p=>p.block===
i&&p.alternative===s),m=z(s.compounds,l,r)??s.compounds.flatMap(({keys:p})=>p.flatMap(h=>o.switchedOn(h)??[]));return v(l).under(c??{...Q(n,o,m),isInline:!0})}var Ce=100,Ee=50,se=I(()=>new Map),T=I(e=>{let t=new Map;for(let{all:o}of V(e))for(let n of o)for(let r of n.matches)j(t,r.block,[n,r]);return t});function dt(e){return T(e),e.judged.filter(({facts:t})=>t.
blocks.length>0||t.elements.length>0).map(t=>C(e,t)).filter(G)}var ut=I(e=>(T(e),V(e).filter(({scope:t})=>t.file.role==="judged"&&!G(t)).map(({scope:t,nodes:o})=>({scope:t,boxes:o.map(n=>v(n))}))));function ce(e,{
block:t}){return(T(e).get(t)??[]).filter(([n])=>!G(n.tree.scope)).map(([n,r])=>v(n).under(r))}function le(e,{file:t,selector:o,alternative:n}){let r=Y(e,o).flatMap(({compounds:i})=>i.slice(0,-1).flatMap(
({keys:s})=>s));return n.subject.keys.some(i=>r.includes(i)&&C(e,t).switchedOn(i))}function Ae(e,t){let o=T(e).get(t.block)??[],n=new Set(o.map(([,{selector:r}])=>W(r)));return U(e,t).filter(r=>_(e,r)&&
!le(e,r)&&!n.has(W(r.selector))).slice(0,Ce).map(r=>D(e,r))}function pt(e,t){return[...ce(e,t),...t.block.element===void 0?Ae(e,t):[]]}function Ie(e,t){let o=ce(t,e);if(o.length>0)return o;let n=e.block.
kind==="keyframe"?[]:U(t,e);if(![e,...n].some(c=>_(t,c)))return[];let{file:r,block:i}=e,s=n.find(c=>!le(t,c)),l=se(t).get(i)??D(t,s??{file:r,block:i});return i.declarations.length>Ee&&se(t).set(i,l),[
l]}function Ne(e,t){return Z(e,t).flatMap(o=>K(e).get(o)??[]).filter(({block:o})=>o.kind!=="descriptors")}function we(e,{declaration:{when:t}}){return t?e.assuming(t.map(({test:o,arm:n})=>({kind:"bran\
ch",test:o,arm:n}))):e}function*mt(e,t,o){for(let n of Ne(e,t))if(o(n))for(let r of Ie(n,e)){let s=r.computed(t)?.declaration===n.declaration?r:we(r,n),l=s.computed(t);l?.declaration===n.declaration&&
(yield[s,l])}}var Ge=/^(input|textarea|select|mark|dialog|option)$/,Re=8,Le=.85,Te={...k,r:18/255,g:18/255,b:18/255},ae=/^(initial|unset|inherit|none)$/i;function Me(e){return(F({...e,alpha:1},k)-1)*.05}function me({
colors:e}){return e.length>0&&e.every(t=>Me(t)<.1)}function xe(e){return e.node.doubts.length>0||e.contenders(H).length>0}var $=ee(e=>e.node.isOpaque||xe(e));function O({certain:e,dependence:t,undecided:o},n,{
declared:r,painter:i,veil:s}){return{certain:e,dependence:t,undecided:o,colors:n,declared:r,painter:i,veil:s}}function M(e,t){let o=a(e,t);return o===e?e:O(o,e.colors,e)}function de(e){return O(a(e,u),
[],e)}function ue(e,t,o,n){let r=e.filter(c=>c!==void 0),i=r.every(({alpha:c})=>c===1),s=i||t.colors.length===0&&r.every(({alpha:c})=>c>=Le),l=s?r.map(c=>i?c:{...c,alpha:1}):r.flatMap(c=>t.colors.map(
m=>P(c,m)));return O(i?o:a(a(o,t),s?u:g),r.length<e.length?[]:l.slice(0,Re),{declared:o,painter:n,veil:t.veil})}function Pe(e){return(e.computed("background-repeat")?.value??e.computed("background")?.
value??"").includes("no-repeat")&&/\d(px|r?em)|(^| )0%?( |$)/.test(e.computed("background-size")?.value??"")}function _e(e,t){if(e.computed("background-clip")?.value==="text")return t;let[o,n]=[e.computed(
"background-color"),e.computed("background-image")],r=o&&/^currentcolor$/i.test(o.value)?e.inherited("color"):o,i=L(e,r?.value),s=o!==void 0&&!ae.test(o.value)&&i?.alpha!==0,l=a(a(e.standing("backgrou\
nd-color"),e.standing("background-image")),r??g),c=M(s?ue([i],t,o,e):t,l);if(!n||ae.test(n.value))return c;let m=ne(n.value);if(m.length===0||q(n.value).some(({type:h})=>h==="url"))return O(a(n,u),[],
{veil:t.veil});if(Pe(e))return M(c,u);let p=m.filter(({stops:h})=>!h.some(({pixels:B})=>B.some(f=>f<=4)));for(let{stops:h}of p.reverse()){let B=h.map(f=>f.color);c=ue(B,c,n,e)}return c}function Ue(e,t){
let o=e.computed("opacity"),n=o?te(e):1;if(!o||n===1)return t;let[r]=t.colors,i=t.veil?t.veil.color:{...k,alpha:0},s=a(a(o,t),t.veil?.standing??g);if(!r||!i||Number.isNaN(n))return{...t,veil:{color:void 0,
declared:o,standing:s}};let l=1-n*(1-i.alpha),c={...P({...i,alpha:i.alpha/l},r),alpha:l};return{...t,veil:{color:c,declared:o,standing:s}}}function pe(e){let{scope:t,situation:o}=e,n=e.computed("color\
-scheme")!==void 0&&R(e)==="dark",r=w(t,o.environment),i=!r&&o.environment.theme.scheme==="dark",s=a({...g,certain:r,dependence:N},e.standing("color-scheme"));return O(s,[n||i?Te:S],{})}function We(e){
let{is:t,via:o,scope:n}=e,r=Ge.test(t.tag)||t.tag==="button"&&!n.isReset,i="bgcolor"in e.node.attributes||"background"in e.node.attributes;return(r||i)&&!o?.pseudoElement&&(e.computed("background-colo\
r")?.value??"revert")==="revert"}function be({via:e,is:t}){return t.element!==void 0&&e?.requirements.some(o=>"text"in o)===!0&&e.alternative.compounds.length>1}var fe=E((e,t)=>{let o=t??pe(e);($(e)||
oe(e)||be(e)||ie(e))&&(o=M(o,u)),o=Ue(e,o);let n=_e(e,We(e)?de(o):o),r=e.node.isRoot&&!e.is.element&&!e.via&&!e.scope.isPage,i=e.node.doubts.includes("bg");if(e.node.isRoot&&(i||n.colors.length===0&&n.
declared))return O(a(a(n,o),u),pe(e).colors,{});if(i||!e.via?.pseudoElement&&re(v(e.node)))return de(n);let s=e.node.isRoot&&!n.painter&&e.computed("background-color")!==void 0;return r||s||e.node.hasUnknownClasses?
M(n,u):n});var Ve=/^(a|button|input|select|textarea|option|mark|dialog)$/,De=/^(initial|canvastext)$/i,$e=/^(inherit|unset|currentcolor)$/i;function y({certain:e,dependence:t,undecided:o},{color:n,declared:r,setter:i}={}){
return{certain:e,dependence:t,undecided:o,color:n,declared:r,setter:i}}var ge=E((e,t)=>t??e);function he(e){let{scope:t,situation:o}=ge(e),n=e.inherited("color-scheme")!==void 0&&R(e)==="dark",r=w(t,o.
environment),i=!r&&o.environment.theme.scheme==="dark",s=a({...g,certain:r,dependence:N},ge(e).standing("color-scheme"));return y(s,{color:n||i?S:k})}function je({is:e,via:t,scope:o}){return t?.pseudoElement?
t.pseudoElement==="placeholder":e.tag==="font"||e.tag==="body"&&e.element?.attributes.text?!0:Ve.test(e.tag)&&!o.isReset}var Tt=E((e,t)=>{let o=e.computed("color");if(e.computed("background-clip")?.value===
"text"||e.computed("text-fill-color"))return y(u);if(e.node.doubts.includes("text"))return y(u);if(o&&!$e.test(o.value)){let i=e.node.isRoot&&!e.is.element&&!e.via&&!e.scope.isPage,s=a(o,i||e.node.hasUnknownClasses?
u:g);if(De.test(o.value)){let m=he(e);return y(a(s,m),{color:m.color,declared:o,setter:e})}let l=L(e,o.value);if(l||!e.node.isRoot)return y(s,{color:l,declared:o,setter:e});let c=fe(e);return y(a(a(s,
c),u),{color:me(c)?S:k,declared:o,setter:e})}if(!o&&je(e))return y(a(u,e.standing("color")));let n=t??he(e),r=a(e.standing("color"),!o&&$(e)?u:g);return r===g?n:y(a(r,n),n)});export{D as a,dt as b,ut as c,ce as d,Ae as e,pt as f,Ie as g,Ne as h,we as i,mt as j,Le as k,Me as l,me as m,xe as n,$ as o,fe as p,Tt as q};
