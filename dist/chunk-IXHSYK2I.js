import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{K as I,L as W,O as g,T as F}from"./chunk-UI4WONIF.js";import{r as q}from"./chunk-FA3P3A7W.js";import{c as R}from"./chunk-DOAQWRUU.js";import{q as S}from"./chunk-XLIUEAVJ.js";
import{d as E}from"./chunk-44DC4M64.js";import{g as u}from"./chunk-O5BBGHWW.js";import{e as k,j as A}from"./chunk-PNDO3MJP.js";import{b as a}from"./chunk-CJH27NAK.js";import{f as y,
i as c}from"./chunk-UUMZB6CP.js";var h=1280,z=/\((min-|max-)?width\s*(:|[<>]=?)\s*([^)]+)\)/,_=/^\s*(only )?(screen|all)\s*$|no-preference|hover:\s*hover|pointer:\s*fine|landscape|scheme:\s*light/,C=/print|speech|prefers-|forced-colors|-contrast|hover:\s*none|pointer:\s*coarse|portrait|display-mode/;
function D(e){let[,n,t="",o=""]=z.exec(e)??[],r=R(o.replace(/(?<=\d)em$/,"rem"));return r!==void 0?(n==="min-"||t.startsWith(">")?h>r:h<r)||h===r&&t!=="<"&&t!==">"?"yes":"no":_.test(e)?"yes":C.test(e)?
"no":"maybe"}function H(e){let n=e.replace(/^\s*not\b/,""),t=n.split(/\band\b/).map(D);return!t.includes("no")&&t.includes("maybe")?"maybe":t.includes("no")===(n!==e)?"yes":"no"}function $(e){if(/^@(layer|supports(?! not))/.
test(e))return"yes";if(/^@(supports|starting-style)/.test(e))return"no";if(!e.startsWith("@media"))return"maybe";let n=e.slice(6).split(",").map(H);return n.includes("yes")?"yes":n.includes("maybe")?"\
maybe":"no"}function d(e,n,t,o){if(g(e,n,t)!==void 0)return{kind:"theme",holdsIn:r=>g(e,r,t)===!0===o}}function L(e,n,t){let o=d(e,n,t,!0);if(o)return o;let r=$(t);return r==="yes"?void 0:{kind:r==="n\
o"?"unmet":"unknown",text:t}}var p=a((e,n)=>{let t=I(e,n),[o]=t;return{analysis:e,entry:n,environments:t,isComplete:n.unread().length===0,isReset:F(e,n),switchedOn:c(r=>d(e,o,r,!0)),switchedOff:c(r=>d(e,o,r,!1)),requirementOf:c(r=>L(
e,o,r))}}),M=a((e,n)=>{let[{entry:t}]=W(e,n);return{...p(e,t),file:n,isPage:S(n),effort:{steps:0}}});var N=/\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]/g,K=/[.#](?:[\w\u0080-\uffff-]|\\.)+/g,x=a((e,n)=>E(n.replace(/%(?=[a-z_])/gi,".")));function ye(e,{file:n,block:t}){return t.selectors.flatMap(o=>x(e,o).map(
r=>({file:n,block:t,selector:o,alternative:r})))}function ge({block:e,selector:n}){return n.includes(u)?e.label:n}function T(e,{selectors:[n=""]}){return/[ >+~]/.test(n)?x(e,j(n)).some(({subject:o})=>!o.
keys.includes(u)):!1}function j(e){return e.replace(/(?:(?<![\w.#:-])[a-z][\w-]*)?\.\ue001\d+/g,u)}function G(e){let n=e.replace(/\\./g,"__").replace(N,r=>"|".repeat(r.length)),t=n.lastIndexOf(" ")+1,
o=[...n.slice(t).matchAll(K)].findLast(([r])=>r!==".focus-visible");return o?A(e.slice(t+o.index,t+o.index+o[0].length)):n.startsWith(":root",t)?"html":/^[a-z][\w-]*|(?<=^\*?)::[\w-]+$/i.exec(n.slice(
t))?.[0].toLowerCase()??"*"}function J(e,{file:n,block:t}){return t.scoped||t.selectors.some(o=>o.includes(u))||n.format.reader==="markup"&&n.format.syntax==="html"&&M(e,n).isPage}var m=a((e,n)=>{let t=new Map;
for(let o of n?[n]:e.files.filter(({role:r})=>r!=="test"))for(let r of q(e,o)){if(r.kind!=="style"||r.declarations.length===0||r.element!==void 0&&!(n&&T(e,r))||J(e,{file:o,block:r})!==(n!==void 0))continue;
let l=r.declarations.every(({property:s})=>k(s));for(let s of r.selectors)l&&/^(:root|html)$/.test(s)||y(t,G(s),{file:o,block:r,selector:s})}return t});function Q(e,n){let t=e.load(n);return t!==void 0&&
(n.role!=="generated"||t.when==="always")}function U(e,n,t,o){let{switchedOn:r}=p(e,n),l=i=>i!==o&&/^[.#]/.test(i)&&!r(i),s=[],f=new Map;for(let{file:i,block:P,selector:w}of m(e,t).get(o)??[])if(!(!t&&
!Q(n,i)))for(let b of x(e,w)){let O={file:i,block:P,selector:w,alternative:b},v=b.compounds.flatMap(({keys:B})=>B).findLast(l);v?y(f,v,O):s.push(O)}return{plain:s,anchored:f}}var V=a((e,n)=>c(t=>c(o=>U(
e,n,t,o))));function he(e,n,t,o,r){if(!m(e,t).has(o))return[];let{plain:l,anchored:s}=V(e,n)(t)(o);if(s.size===0)return l;let f=s.size<r.size?[...s.keys()].filter(i=>r.has(i)):[...r];return l.concat(f.
flatMap(i=>s.get(i)??[]))}function xe(e,n,t){return m(e,void 0).has(`.${t}`)||m(e,n).has(`.${t}`)}var we=a((e,n)=>p(e,n).environments.flatMap(({theme:t})=>t.activations.flatMap(o=>o.by==="selector"?o.
keys:[])));export{h as a,M as b,x as c,ye as d,ge as e,T as f,j as g,J as h,he as i,xe as j,we as k};
