import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{H as re,I as ie,f as L,g as T,l as te,m as ne,o as oe}from"./chunk-NBBFLP7I.js";import{A as a,B as k,C as G,D as ee,e as b,k as z,m as Q,n as w,o as X,q as V,t as J,x as W,y as f,z as u}from"./chunk-NTQUAMZX.js";
import{e as I,l as C,n as N,q as Y,r as U,u as _}from"./chunk-FWTYXY2O.js";import{b as Z}from"./chunk-UCVY5QT7.js";import{c as K}from"./chunk-FRKJVAVD.js";import{d as R}from"./chunk-NCXWPEAF.js";
import{o as S,p as B,x as P,y as F}from"./chunk-PXLOMWEQ.js";import{f as H,i as E}from"./chunk-V3MI2SQ3.js";import{f as q}from"./chunk-5CERDDWD.js";import{c as A}from"./chunk-2PVZMQN4.js";
import{a as $}from"./chunk-4ZUGHTXI.js";var ye={compounds:[R],subject:R,specificity:0},Be=/^\[([\w:-]+)(?:=(.*))?\]$/s;function ke({tag:e,keys:t},{switchedOn:n}){if(e==="html"||e==="body")return e;let o=e===void 0&&t.length>0&&t.every(n);return t.
includes(":root")||o?"html":void 0}function ve({compounds:e,subject:t},n){let o=J(n.analysis,n),r=X(n,o.tree.keys),i;for(let s of e){let l=ke(s,n),c=s.keys.filter(d=>d!==":root"&&!(l&&n.switchedOn(d)));
if(l&&c.length===0&&s!==t)continue;let g=s.combinator==="+"||s.combinator==="~",p=(g?i?.parent:i)??(l?o.parent:o);!l&&p?.is.tag==="html"&&(p=new V(o.is,p,r));let h=c.filter(d=>d.startsWith(".")&&!d.startsWith(
E)).map(d=>d.slice(1)),y=l??s.tag??"",m=new V({tag:y,classes:h,label:y+c.join("")},y==="html"?void 0:p,r);for(let d of c)m.addKey(d,[],d.startsWith(E)?n.file:void 0);s.pseudoElement&&m.addKey(`::${s.pseudoElement}`);
let ge=c.map(d=>Be.exec(d)).filter(d=>d!==null);m.attributes=Object.fromEntries(ge.map(([,d,he=""])=>[d,he])),m.isOpaque=!0,m.mergesClasses=c.some(d=>d.startsWith(E)),m.previous=g?i:void 0,p?.tree===r&&
p.children.push(m),i=m}return i??o}function D(e,t){let n=C(e,t.file),o="alternative"in t?t:{...t,selector:"",alternative:ye},{file:r,block:i,alternative:s}=o,l=ve(s,n),c=l.matches.findLast(p=>p.block===
i&&p.alternative===s),g=z(s.compounds,l,r)??s.compounds.flatMap(({keys:p})=>p.flatMap(h=>n.switchedOn(h)??[]));return k(l).under(c??{...Q(o,n,g),isInline:!0})}var Oe=100,Se=50,se=A(()=>new Map),x=A(e=>{let t=new Map;for(let{all:n}of W(e))for(let o of n)for(let r of o.matches)$(t,r.block,[o,r]);return t});function lt(e){return x(e),e.judged.filter(({facts:t})=>t.
blocks.length>0||t.elements.length>0).map(t=>C(e,t)).filter(w)}var at=A(e=>(x(e),W(e).filter(({scope:t})=>t.file.role==="judged"&&!w(t)).map(({scope:t,nodes:n})=>({scope:t,boxes:n.map(o=>k(o))}))));function ce(e,{
block:t}){return(x(e).get(t)??[]).filter(([o])=>!w(o.tree.scope)).map(([o,r])=>k(o).under(r))}function le(e,{file:t,selector:n,alternative:o}){let r=Y(e,n).flatMap(({compounds:i})=>i.slice(0,-1).flatMap(
({keys:s})=>s));return o.subject.keys.some(i=>r.includes(i)&&C(e,t).switchedOn(i))}function Ce(e,t){let n=x(e).get(t.block)??[],o=new Set(n.map(([,{selector:r}])=>_(r)));return U(e,t).filter(r=>b(e,r)&&
!le(e,r)&&!o.has(_(r.selector))).slice(0,Oe).map(r=>D(e,r))}function dt(e,t){return[...ce(e,t),...t.block.element===void 0?Ce(e,t):[]]}function Ee(e,t){let n=ce(t,e);if(n.length>0)return n;let o=e.block.
kind==="keyframe"?[]:U(t,e);if(![e,...o].some(c=>b(t,c)))return[];let{file:r,block:i}=e,s=o.find(c=>!le(t,c)),l=se(t).get(i)??D(t,s??{file:r,block:i});return i.declarations.length>Se&&se(t).set(i,l),[
l]}function Ae(e,t){return Z(e,t).flatMap(n=>K(e).get(n)??[]).filter(({block:n})=>n.kind!=="descriptors")}function Ie(e,{declaration:{when:t}}){return t?e.assuming(t.map(({test:n,arm:o})=>({kind:"bran\
ch",test:n,arm:o}))):e}function*ut(e,t,n){for(let o of Ae(e,t))if(n(o))for(let r of Ee(o,e)){let s=r.computed(t)?.declaration===o.declaration?r:Ie(r,o),l=s.computed(t);l?.declaration===o.declaration&&
(yield[s,l])}}var Ne=/^(input|textarea|select|mark|dialog|option)$/,we=8,Ge=.85,Le={...B,r:18/255,g:18/255,b:18/255},ae=/^(initial|unset|inherit|none)$/i;function Te(e){return(F({...e,alpha:1},B)-1)*.05}function me({
colors:e}){return e.length>0&&e.every(t=>Te(t)<.1)}function xe(e){return e.node.doubts.length>0||e.contenders(H).length>0}var j=ee(e=>e.node.isOpaque||xe(e));function O({certain:e,dependence:t,undecided:n},o,{
declared:r,painter:i,veil:s}){return{certain:e,dependence:t,undecided:n,colors:o,declared:r,painter:i,veil:s}}function M(e,t){let n=a(e,t);return n===e?e:O(n,e.colors,e)}function de(e){return O(a(e,u),
[],e)}function ue(e,t,n,o){let r=e.filter(c=>c!==void 0),i=r.every(({alpha:c})=>c===1),s=i||t.colors.length===0&&r.every(({alpha:c})=>c>=Ge),l=s?r.map(c=>i?c:{...c,alpha:1}):r.flatMap(c=>t.colors.map(
g=>P(c,g)));return O(i?n:a(a(n,t),s?u:f),r.length<e.length?[]:l.slice(0,we),{declared:n,painter:o,veil:t.veil})}function Me(e){return(e.computed("background-repeat")?.value??e.computed("background")?.
value??"").includes("no-repeat")&&/\d(px|r?em)|(^| )0%?( |$)/.test(e.computed("background-size")?.value??"")}function Re(e,t){if(e.computed("background-clip")?.value==="text")return t;let[n,o]=[e.computed(
"background-color"),e.computed("background-image")],r=n&&/^currentcolor$/i.test(n.value)?e.inherited("color"):n,i=T(e,r?.value),s=n!==void 0&&!ae.test(n.value)&&i?.alpha!==0,l=a(a(e.standing("backgrou\
nd-color"),e.standing("background-image")),r??f),c=M(s?ue([i],t,n,e):t,l);if(!o||ae.test(o.value))return c;let g=oe(o.value);if(g.length===0||q(o.value).some(({type:h})=>h==="url"))return O(a(o,u),[],
{veil:t.veil});if(Me(e))return M(c,u);let p=g.filter(({stops:h})=>!h.some(({pixels:y})=>y.some(m=>m<=4)));for(let{stops:h}of p.reverse()){let y=h.map(m=>m.color);c=ue(y,c,o,e)}return c}function Pe(e,t){
let n=e.computed("opacity"),o=n?te(e):1;if(!n||o===1)return t;let[r]=t.colors,i=t.veil?t.veil.color:{...B,alpha:0},s=a(a(n,t),t.veil?.standing??f);if(!r||!i||Number.isNaN(o))return{...t,veil:{color:void 0,
declared:n,standing:s}};let l=1-o*(1-i.alpha),c={...P({...i,alpha:i.alpha/l},r),alpha:l};return{...t,veil:{color:c,declared:n,standing:s}}}function pe(e){let{scope:t,situation:n}=e,o=e.computed("color\
-scheme")!==void 0&&L(e)==="dark",r=N(t,n.environment),i=!r&&n.environment.theme.scheme==="dark",s=a({...f,certain:r,dependence:I},e.standing("color-scheme"));return O(s,[o||i?Le:S],{})}function be(e){
let{is:t,via:n,scope:o}=e,r=Ne.test(t.tag)||t.tag==="button"&&!o.isReset,i="bgcolor"in e.node.attributes||"background"in e.node.attributes;return(r||i)&&!n?.pseudoElement&&(e.computed("background-colo\
r")?.value??"revert")==="revert"}function Ue({via:e,is:t}){return t.element!==void 0&&e?.requirements.some(n=>"text"in n)===!0&&e.alternative.compounds.length>1}var fe=G((e,t)=>{let n=t??pe(e);(j(e)||
ne(e)||Ue(e)||ie(e))&&(n=M(n,u)),n=Pe(e,n);let o=Re(e,be(e)?de(n):n),r=e.node.isRoot&&!e.is.element&&!e.via&&!e.scope.isPage,i=e.node.doubts.includes("bg");if(e.node.isRoot&&(i||o.colors.length===0&&o.
declared))return O(a(a(o,n),u),pe(e).colors,{});if(i||!e.via?.pseudoElement&&re(k(e.node)))return de(o);let s=e.node.isRoot&&!o.painter&&e.computed("background-color")!==void 0;return r||s||e.node.hasUnknownClasses?
M(o,u):o});var _e=/^(a|button|input|select|textarea|option|mark|dialog)$/,Ve=/^(inherit|unset|currentcolor)$/i;function v({certain:e,dependence:t,undecided:n},{color:o,declared:r,setter:i}={}){return{certain:e,dependence:t,
undecided:n,color:o,declared:r,setter:i}}function We(e){let{scope:t,situation:n}=e,o=e.computed("color-scheme")!==void 0&&L(e)==="dark",r=N(t,n.environment),i=!r&&n.environment.theme.scheme==="dark",s=a(
{...f,certain:r,dependence:I},e.standing("color-scheme"));return v(s,{color:o||i?S:B})}function De({is:e,via:t,scope:n}){return t?.pseudoElement?t.pseudoElement==="placeholder":e.tag==="font"||e.tag===
"body"&&e.element?.attributes.text?!0:_e.test(e.tag)&&!n.isReset}var Lt=G((e,t)=>{let n=e.computed("color");if(e.computed("background-clip")?.value==="text"||e.computed("text-fill-color"))return v(u);
if(e.node.doubts.includes("text"))return v(u);if(n&&!Ve.test(n.value)){let i=e.node.isRoot&&!e.is.element&&!e.via&&!e.scope.isPage,s=a(n,i||e.node.hasUnknownClasses?u:f),l=T(e,n.value);if(l||!e.node.isRoot)
return v(s,{color:l,declared:n,setter:e});let c=fe(e);return v(a(a(s,c),u),{color:me(c)?S:B,declared:n,setter:e})}if(!n&&De(e))return v(a(u,e.standing("color")));let o=t??We(e),r=a(e.standing("color"),
!n&&j(e)?u:f);return r===f?o:v(a(r,o),o)});export{D as a,lt as b,at as c,ce as d,Ce as e,dt as f,Ee as g,Ae as h,Ie as i,ut as j,Ge as k,Te as l,me as m,xe as n,j as o,fe as p,Lt as q};
