import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{p as N}from"./chunk-EJK3UU5L.js";import{D as I,q as u,r as E}from"./chunk-C4TTWUK6.js";import{e as _}from"./chunk-2OGHC6MJ.js";import{m as K,n as A,o as M}from"./chunk-JTJVM7HU.js";
import{e as b,f as y}from"./chunk-SX5WYMMZ.js";import{l as k,p as $}from"./chunk-44IDCNGT.js";import{f as g,g as P,i as C}from"./chunk-5CERDDWD.js";import{c as x}from"./chunk-2PVZMQN4.js";
import{d as O}from"./chunk-4ZUGHTXI.js";var T=[],z=/^(-[a-z]+-)?(((repeating-)?(linear|radial|conic)-)?gradient|color-mix|light-dark|drop-shadow)$/,F=/^(var|env|attr|theme|--theme|get|map-get)$/;function R(n,t){let e=y(n);return e===void 0?
T:n==="font"?S(B(g(t)),"font-size"):h(e,t)}function h(n,t){return n==="color"?L(g(t),!1):S(g(t),n)}function L(n,t){return n.flatMap(e=>{let i=t&&e.type==="ident"?void 0:$(e);if(i)return i.alpha===0?[]:
[{kind:"color",color:i,computed:t,start:e.start,end:e.end}];if(e.type!=="function"||F.test(e.name))return[];let o=k.has(e.name)&&e.args[0]?.type==="ident"&&e.args[0].name==="from",r=L(e.args,t||!(o||z.
test(e.name)));return e.name==="color-mix"?r.map(s=>W(s.color)?{...s,computed:!0}:s):r})}function W({r:n,g:t,b:e}){return n===t&&t===e&&(n===0||n===1)}function S(n,t){return n.some(e=>e.type==="delim"&&
"+-*".includes(e.text))?[]:n.flatMap(e=>e.type==="number"&&e.value!==0&&e.unit!==""&&e.unit!=="%"?[{kind:t,part:e,start:e.start,end:e.end}]:[])}function B(n){let t=n.findIndex(e=>P(e,"/"));return t>0?
n.slice(t-1,t):n.filter(e=>e.type==="number"&&e.unit!==""&&e.unit!=="deg").slice(0,1)}function J(n,t){let e=n==="inset"?"space":y(n);if(e===void 0||n==="font")return R(n,t);let o=C(g(t)).flatMap(r=>r.
type==="function"?[r]:[]).flatMap(({name:r,args:s})=>e==="color"?r==="var"?L(s.slice(2),!1):[]:/^(var|calc|min|max|clamp|)$/.test(r)?s.flatMap(a=>S([a],e)):[]);return[...h(e,t),...o]}var D=/\[(?:[a-z-]+:)?(.*)\]$/,se=x((n,t)=>{let e=new Map;for(let i of u(n,t).length>0?I(n,t):[])for(let o of i.declarations){let r=e.get(o.start)?.declaration,s=!r||v(o)>v(r)&&r.utility===o.utility;o.
utility&&s&&e.set(o.start,{file:t,block:i,declaration:o})}return[...e.values()]});function v({property:n,value:t}){return b(n)?Number(/color$|^--tw-(gradient-(from|via|to)|shadow)$/.test(n)):/^var\(--tw-[\w-]+.*var\(--tw-/.
test(t)?0:y(n)?3:2}function ae(n){let{utility:t,property:e,start:i,end:o}=n.declaration,{base:r,baseStart:s}=K(t?.name??""),a=D.exec(r)?.[1];if(!t||a===void 0)return;let l=A(a),d=b(e)&&!r.startsWith("\
[")&&h("color",l).length>0,f=o-i===t.name.length?i+s+r.length-1-a.length:-1,c=d?e.includes("gradient")?"background-image":"box-shadow":e;return{...n,declaration:{...n.declaration,property:c,value:l,valueStart:f}}}
function le(n,t,e,i){let[o,r]=[V(n,i)(u(n,t.file)[0]),`${t.declaration.utility?.name} ${e}`];return o.has(r)||o.set(r,H(n,t,e,i)),o.get(r)}var V=x((n,t)=>O(e=>new Map));function H(n,t,e,i){let{file:o,
block:r,declaration:s}=t,[a,l]=[s.utility?.name??"",e].map(c=>(u(n,o)[0]?.utilities.compile(c).rules??[]).flatMap(({declarations:m})=>m.map(p=>({...s,...p,valueStart:-1})))),d=a?.reduce((c,m)=>v(m)>v(
c)?m:c,a[0]??s).property,f=l?.findLast(({property:c})=>c===d);if(!(!l||!f))return N(n,{file:o,block:{...r,declarations:l},declaration:f},i).text}function U({utilities:n},t,e){let i=n.split(t)?.root;return i===
void 0?void 0:M(t,n.baseOf(e===""?i:`${i}-${e}`))}function de(n,t,{file:e,declaration:i},o){let[r]=u(n,e),s=i.utility?.name??"",a=!i.utility?.arbitrary||o===i.value,l=r&&a&&t.step!==void 0?U(r,s,t.step):
void 0;if(!i.utility?.arbitrary||!t.variable.startsWith("--"))return l?[l]:[];let d=o.replaceAll(" ","_"),f=a&&s.includes(`-[${d}`)?["","length:","color:"]:[""],c=d.includes("(")?s.split(d).flatMap(p=>[
d,p]).slice(1):s.split(/(?<=[[_(,:])|(?=[\]_),])/),m=f.map(p=>c.map(w=>w===d?`${p}var(${t.variable})`:w).join(""));return[...l?[l]:[],...m]}function ce(n,t,{file:e,block:i}){let o=a=>a.tokens.some(({file:l,
start:d})=>l===t.file&&d===t.start)&&(a.version===3||E(n,e).includes(a));return(i.element!==void 0||i.written!==void 0||_(e)||/(^|\/)public\//i.test(e.path)?void 0:u(n,e).find(o))?.utilities.evaluate(
t.variable)===void 0?void 0:t.variable}function ue(n,t,e){return u(n,t)[0]?.utilities.compiler.paletteSteps.has(e??"")??!1}export{R as a,h as b,B as c,J as d,se as e,ae as f,le as g,U as h,de as i,ce as j,ue as k};
