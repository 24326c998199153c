import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{I as q,J as I,M as g,R as W}from"./chunk-CW6FFWC3.js";import{r as k}from"./chunk-DQNB5ENA.js";import{c as R}from"./chunk-DOAQWRUU.js";import{q as S}from"./chunk-X6EFIHVO.js";
import{d as E}from"./chunk-6NLYWIUX.js";import{g as u}from"./chunk-O5BBGHWW.js";import{j as A}from"./chunk-PNDO3MJP.js";import{b as l}from"./chunk-CJH27NAK.js";import{f as y,i as c}from"./chunk-UUMZB6CP.js";var h=1280,B=/\((min-|max-)?width\s*(:|[<>]=?)\s*([^)]+)\)/,z=/^\s*(only )?(screen|all)\s*$|no-preference|hover:\s*hover|pointer:\s*fine|landscape|scheme:\s*light/,_=/print|speech|prefers-|forced-colors|-contrast|hover:\s*none|pointer:\s*coarse|portrait|display-mode/;
function C(e){let[,n,t="",r=""]=B.exec(e)??[],o=R(r.replace(/(?<=\d)em$/,"rem"));return o!==void 0?(n==="min-"||t.startsWith(">")?h>o:h<o)||h===o&&t!=="<"&&t!==">"?"yes":"no":z.test(e)?"yes":_.test(e)?
"no":"maybe"}function D(e){let n=e.replace(/^\s*not\b/,""),t=n.split(/\band\b/).map(C);return!t.includes("no")&&t.includes("maybe")?"maybe":t.includes("no")===(n!==e)?"yes":"no"}function H(e){if(/^@(layer|supports(?! not))/.
test(e))return"yes";if(/^@(supports|starting-style)/.test(e))return"no";if(!e.startsWith("@media"))return"maybe";let n=e.slice(6).split(",").map(D);return n.includes("yes")?"yes":n.includes("maybe")?"\
maybe":"no"}function d(e,n,t,r){if(g(e,n,t)!==void 0)return{kind:"theme",holdsIn:o=>g(e,o,t)===!0===r}}function F(e,n,t){let r=d(e,n,t,!0);if(r)return r;let o=H(t);return o==="yes"?void 0:{kind:o==="n\
o"?"unmet":"unknown",text:t}}var p=l((e,n)=>{let t=q(e,n),[r]=t;return{analysis:e,entry:n,environments:t,isComplete:n.unread().length===0,isReset:W(e,n),switchedOn:c(o=>d(e,r,o,!0)),switchedOff:c(o=>d(e,r,o,!1)),requirementOf:c(o=>F(
e,r,o))}}),L=l((e,n)=>{let[{entry:t}]=I(e,n);return{...p(e,t),file:n,isPage:S(n),effort:{steps:0}}});var N=/\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]/g,$=/[.#](?:[\w\u0080-\uffff-]|\\.)+/g,x=l((e,n)=>E(n.replace(/%(?=[a-z_])/gi,".")));function pe(e,{file:n,block:t}){return t.selectors.flatMap(r=>x(e,r).map(
o=>({file:n,block:t,selector:r,alternative:o})))}function me({block:e,selector:n}){return n.includes(u)?e.label:n}function K(e,{selectors:[n=""]}){return/[ >+~]/.test(n)?x(e,T(n)).some(({subject:r})=>!r.
keys.includes(u)):!1}function T(e){return e.replace(/(?:(?<![\w.#:-])[a-z][\w-]*)?\.\ue001\d+/g,u)}function j(e){let n=e.replace(/\\./g,"__").replace(N,o=>"|".repeat(o.length)),t=n.lastIndexOf(" ")+1,
r=[...n.slice(t).matchAll($)].findLast(([o])=>o!==".focus-visible");return r?A(e.slice(t+r.index,t+r.index+r[0].length)):n.startsWith(":root",t)?"html":/^[a-z][\w-]*/i.exec(n.slice(t))?.[0].toLowerCase()??
"*"}function G(e,{file:n,block:t}){return t.scoped||t.selectors.some(r=>r.includes(u))||n.format.reader==="markup"&&n.format.syntax==="html"&&L(e,n).isPage}var m=l((e,n)=>{let t=new Map;for(let r of n?
[n]:e.files.filter(({role:o})=>o!=="test"))for(let o of k(e,r))if(!(o.kind!=="style"||o.declarations.length===0)&&!(o.element!==void 0&&!(n&&K(e,o)))&&G(e,{file:r,block:o})===(n!==void 0))for(let i of o.
selectors)y(t,j(i),{file:r,block:o,selector:i});return t});function J(e,n){let t=e.load(n);return t!==void 0&&(n.role!=="generated"||t.when==="always")}function Q(e,n,t,r){let{switchedOn:o}=p(e,n),i=s=>s!==
r&&/^[.#]/.test(s)&&!o(s),a=[],f=new Map;for(let{file:s,block:M,selector:w}of m(e,t).get(r)??[])if(!(!t&&!J(n,s)))for(let b of x(e,w)){let O={file:s,block:M,selector:w,alternative:b},v=b.compounds.flatMap(
({keys:P})=>P).findLast(i);v?y(f,v,O):a.push(O)}return{plain:a,anchored:f}}var U=l((e,n)=>c(t=>c(r=>Q(e,n,t,r))));function ye(e,n,t,r,o){if(!m(e,t).has(r))return[];let{plain:i,anchored:a}=U(e,n)(t)(r);
if(a.size===0)return i;let f=a.size<o.size?[...a.keys()].filter(s=>o.has(s)):[...o];return i.concat(f.flatMap(s=>a.get(s)??[]))}function ge(e,n,t){return m(e,void 0).has(`.${t}`)||m(e,n).has(`.${t}`)}
var he=l((e,n)=>p(e,n).environments.flatMap(({theme:t})=>t.activations.flatMap(r=>r.by==="selector"?r.keys:[])));export{h as a,L as b,x as c,pe as d,me as e,K as f,T as g,G as h,ye as i,ge as j,he as k};
