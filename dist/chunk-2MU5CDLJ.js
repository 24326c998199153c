import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{A as Z,G,H as L,M as ee,N as te,P as oe,d as R,ga as ne,ha as re,j as Y,l as z,m as N,n as Q,o as _,q as X,u as V,v as f,w as u,x as d,y as B,z as w}from"./chunk-62R2OG5X.js";import{d as I,
k as C,n as K,o as b,r as U}from"./chunk-7YFCQUPR.js";import{b as J}from"./chunk-LTE4QWIR.js";import{c as F}from"./chunk-K64KGIG4.js";import{d as x}from"./chunk-NCXWPEAF.js";import{
o as S,p as k,x as M,y as q}from"./chunk-PXLOMWEQ.js";import{f as $,i as E}from"./chunk-V3MI2SQ3.js";import{f as H}from"./chunk-5CERDDWD.js";import{c as A}from"./chunk-2PVZMQN4.js";
import{a as j}from"./chunk-4ZUGHTXI.js";var he={compounds:[x],subject:x,specificity:0},ye=/^\[([\w:-]+)(?:=(.*))?\]$/s;function ke({tag:e,keys:t},{switchedOn:o}){if(e==="html"||e==="body")return e;let n=e===void 0&&t.length>0&&t.every(o);return t.
includes(":root")||n?"html":void 0}function Be({compounds:e,subject:t},o){let n=X(o.analysis,o),r=Q(o,n.tree.keys),i;for(let s of e){let l=ke(s,o),c=s.keys.filter(a=>a!==":root"&&!(l&&o.switchedOn(a)));
if(l&&c.length===0&&s!==t)continue;let g=s.combinator==="+"||s.combinator==="~",p=(g?i?.parent:i)??(l?n.parent:n);!l&&p?.is.tag==="html"&&(p=new _(n.is,p,r));let h=c.filter(a=>a.startsWith(".")&&!a.startsWith(
E)).map(a=>a.slice(1)),y=l??s.tag??"",m=new _({tag:y,classes:h,label:y+c.join("")},y==="html"?void 0:p,r);for(let a of c)m.addKey(a,[],a.startsWith(E)?o.file:void 0);s.pseudoElement&&m.addKey(`::${s.pseudoElement}`);
let fe=c.map(a=>ye.exec(a)).filter(a=>a!==null);m.attributes=Object.fromEntries(fe.map(([,a,ge=""])=>[a,ge])),m.isOpaque=!0,m.mergesClasses=c.some(a=>a.startsWith(E)),m.previous=g?i:void 0,p?.tree===r&&
p.children.push(m),i=m}return i??n}function W(e,t){let o=C(e,t.file),n="alternative"in t?t:{...t,selector:"",alternative:he},{file:r,block:i,alternative:s}=n,l=Be(s,o),c=l.matches.findLast(p=>p.block===
i&&p.alternative===s),g=Y(s.compounds,l,r)??s.compounds.flatMap(({keys:p})=>p.flatMap(h=>o.switchedOn(h)??[]));return B(l).under(c??{...z(n,o,g),isInline:!0})}var ve=100,Oe=50,ie=A(()=>new Map),P=A(e=>{let t=new Map;for(let{all:o}of V(e))for(let n of o)for(let r of n.matches)j(t,r.block,[n,r]);return t});function ct(e){return P(e),e.judged.filter(({facts:t})=>t.
blocks.length>0||t.elements.length>0).map(t=>C(e,t)).filter(N)}var lt=A(e=>(P(e),V(e).filter(({scope:t})=>t.file.role==="judged"&&!N(t)).map(({scope:t,nodes:o})=>({scope:t,boxes:o.map(n=>B(n))}))));function se(e,{
block:t}){return(P(e).get(t)??[]).filter(([n])=>!N(n.tree.scope)).map(([n,r])=>B(n).under(r))}function ce(e,{file:t,selector:o,alternative:n}){let r=K(e,o).flatMap(({compounds:i})=>i.slice(0,-1).flatMap(
({keys:s})=>s));return n.subject.keys.some(i=>r.includes(i)&&C(e,t).switchedOn(i))}function Se(e,t){let o=P(e).get(t.block)??[],n=new Set(o.map(([,{selector:r}])=>U(r)));return b(e,t).filter(r=>R(e,r)&&
!ce(e,r)&&!n.has(U(r.selector))).slice(0,ve).map(r=>W(e,r))}function dt(e,t){return[...se(e,t),...t.block.element===void 0?Se(e,t):[]]}function Ce(e,t){let o=se(t,e);if(o.length>0)return o;let n=e.block.
kind==="keyframe"?[]:b(t,e);if(![e,...n].some(c=>R(t,c)))return[];let{file:r,block:i}=e,s=n.find(c=>!ce(t,c)),l=ie(t).get(i)??W(t,s??{file:r,block:i});return i.declarations.length>Oe&&ie(t).set(i,l),[
l]}function Ee(e,t){return J(e,t).flatMap(o=>F(e).get(o)??[]).filter(({block:o})=>o.kind!=="descriptors")}function Ae(e,{declaration:{when:t}}){return t?e.assuming(t.map(({test:o,arm:n})=>({kind:"bran\
ch",test:o,arm:n}))):e}function*at(e,t,o){for(let n of Ee(e,t))if(o(n))for(let r of Ce(n,e)){let s=r.computed(t)?.declaration===n.declaration?r:Ae(r,n),l=s.computed(t);l?.declaration===n.declaration&&
(yield[s,l])}}var Ie=/^(input|textarea|select|mark|dialog|option)$/,Ne=8,we=.85,Ge={...k,r:18/255,g:18/255,b:18/255},le=/^(initial|unset|inherit|none)$/i;function Le(e){return(q({...e,alpha:1},k)-1)*.05}function pe({
colors:e}){return e.length>0&&e.every(t=>Le(t)<.1)}function Pe(e){return e.node.doubts.length>0||e.contenders($).length>0}var D=Z(e=>e.node.isOpaque||Pe(e));function O({certain:e,dependence:t,undecided:o},n,{
declared:r,painter:i,veil:s}){return{certain:e,dependence:t,undecided:o,colors:n,declared:r,painter:i,veil:s}}function T(e,t){let o=d(e,t);return o===e?e:O(o,e.colors,e)}function de(e){return O(d(e,u),
[],e)}function ae(e,t,o,n){let r=e.filter(c=>c!==void 0),i=r.every(({alpha:c})=>c===1),s=i||t.colors.length===0&&r.every(({alpha:c})=>c>=we),l=s?r.map(c=>i?c:{...c,alpha:1}):r.flatMap(c=>t.colors.map(
g=>M(c,g)));return O(i?o:d(d(o,t),s?u:f),r.length<e.length?[]:l.slice(0,Ne),{declared:o,painter:n,veil:t.veil})}function Te(e){return(e.computed("background-repeat")?.value??e.computed("background")?.
value??"").includes("no-repeat")&&/\d(px|r?em)|(^| )0%?( |$)/.test(e.computed("background-size")?.value??"")}function xe(e,t){if(e.computed("background-clip")?.value==="text")return t;let[o,n]=[e.computed(
"background-color"),e.computed("background-image")],r=o&&/^currentcolor$/i.test(o.value)?e.inherited("color"):o,i=L(e,r?.value),s=o!==void 0&&!le.test(o.value)&&i?.alpha!==0,l=d(d(e.standing("backgrou\
nd-color"),e.standing("background-image")),r??f),c=T(s?ae([i],t,o,e):t,l);if(!n||le.test(n.value))return c;let g=oe(n.value);if(g.length===0||H(n.value).some(({type:h})=>h==="url"))return O(d(n,u),[],
{veil:t.veil});if(Te(e))return T(c,u);let p=g.filter(({stops:h})=>!h.some(({pixels:y})=>y.some(m=>m<=4)));for(let{stops:h}of p.reverse()){let y=h.map(m=>m.color);c=ae(y,c,n,e)}return c}function Me(e,t){
let o=e.computed("opacity"),n=o?ee(e):1;if(!o||n===1)return t;let[r]=t.colors,i=t.veil?t.veil.color:{...k,alpha:0},s=d(d(o,t),t.veil?.standing??f);if(!r||!i||Number.isNaN(n))return{...t,veil:{color:void 0,
declared:o,standing:s}};let l=1-n*(1-i.alpha),c={...M({...i,alpha:i.alpha/l},r),alpha:l};return{...t,veil:{color:c,declared:o,standing:s}}}function ue(e){let{scope:t,situation:o}=e,n=e.computed("color\
-scheme")!==void 0&&G(e)==="dark",r=t.isPage&&t.isComplete,i=!r&&o.environment.theme.scheme==="dark",s=d({...f,certain:r,dependence:I},e.standing("color-scheme"));return O(s,[n||i?Ge:S],{})}function Re(e){
let{is:t,via:o,scope:n}=e,r=Ie.test(t.tag)||t.tag==="button"&&!n.isReset,i="bgcolor"in e.node.attributes||"background"in e.node.attributes;return(r||i)&&!o?.pseudoElement&&(e.computed("background-colo\
r")?.value??"revert")==="revert"}function be({via:e,is:t}){return t.element!==void 0&&e?.requirements.some(o=>"text"in o)===!0&&e.alternative.compounds.length>1}var me=w((e,t)=>{let o=t??ue(e);(D(e)||
te(e)||be(e)||re(e))&&(o=T(o,u)),o=Me(e,o);let n=xe(e,Re(e)?de(o):o),r=e.node.isRoot&&!e.is.element&&!e.via&&!e.scope.isPage,i=e.node.doubts.includes("bg");if(e.node.isRoot&&(i||n.colors.length===0&&n.
declared))return O(d(d(n,o),u),ue(e).colors,{});if(i||!e.via?.pseudoElement&&ne(B(e.node)))return de(n);let s=e.node.isRoot&&!n.painter&&e.computed("background-color")!==void 0;return r||s||e.node.hasUnknownClasses?
T(n,u):n});var Ue=/^(a|button|input|select|textarea|option|mark|dialog)$/,_e=/^(inherit|unset|currentcolor)$/i;function v({certain:e,dependence:t,undecided:o},{color:n,declared:r,setter:i}={}){return{certain:e,dependence:t,
undecided:o,color:n,declared:r,setter:i}}function Ve(e){let{scope:t,situation:o}=e,n=e.computed("color-scheme")!==void 0&&G(e)==="dark",r=t.isPage&&t.isComplete,i=!r&&o.environment.theme.scheme==="dar\
k",s=d({...f,certain:r,dependence:I},e.standing("color-scheme"));return v(s,{color:n||i?S:k})}function We({is:e,via:t,scope:o}){return t?.pseudoElement?t.pseudoElement==="placeholder":e.tag==="font"||
e.tag==="body"&&e.element?.attributes.text?!0:Ue.test(e.tag)&&!o.isReset}var Nt=w((e,t)=>{let o=e.computed("color");if(e.computed("background-clip")?.value==="text"||e.computed("text-fill-color"))return v(
u);if(e.node.doubts.includes("text"))return v(u);if(o&&!_e.test(o.value)){let i=e.node.isRoot&&!e.is.element&&!e.via&&!e.scope.isPage,s=d(o,i||e.node.hasUnknownClasses?u:f),l=L(e,o.value);if(l||!e.node.
isRoot)return v(s,{color:l,declared:o,setter:e});let c=me(e);return v(d(d(s,c),u),{color:pe(c)?S:k,declared:o,setter:e})}if(!o&&We(e))return v(d(u,e.standing("color")));let n=t??Ve(e),r=d(e.standing("\
color"),!o&&D(e)?u:f);return r===f?n:v(d(r,n),n)});export{W as a,ct as b,lt as c,se as d,Se as e,dt as f,Ce as g,Ee as h,Ae as i,at as j,we as k,Le as l,pe as m,Pe as n,D as o,me as p,Nt as q};
