import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as F}from"./chunk-BMQYO667.js";import{s as m}from"./chunk-GYQ67CBP.js";import{m as k}from"./chunk-MUWDBEIA.js";import{a as g}from"./chunk-2YZAYPYQ.js";import{c as a}from"./chunk-2PVZMQN4.js";
import{b as O}from"./chunk-Y3U2A4DK.js";import{b as y}from"./chunk-IQFKO5TN.js";var w=400;function S(n,e,i){return n.find(r=>Object.hasOwn(r[e],i))?.[e][i]}function v(n,e,i){let r=n.byPath.get(n.resolver.resolve(e.path,{specifier:i,kind:"script"}).path??"");return r&&g(r)?r:void 0}
function A({facts:n},e){return n.elements.some(({component:i})=>i===e)||n.blocks.some(({label:i})=>i===e)}function l(n,e,i,r){let{specifier:o,name:t}=i,u=`${e.path}\0${o}\0${t}`;if(r.has(u)||r.size>w)
return;if(r.add(u),o===void 0){let p=S(m(n,e),"imports",t);return p?l(n,e,p,r):A(e,t)?{file:e,name:t}:void 0}let d=v(n,e,o);if(!d)return{specifier:o,name:t};if(d.format.reader==="markup")return t==="d\
efault"?{file:d,name:""}:void 0;let c=m(n,d),s=l(n,d,S(c,"exports",t)??{specifier:void 0,name:t},r);if(s)return s;let h;for(let p of c.flatMap(({stars:f})=>f)){let f=l(n,d,{specifier:p,name:t},r);if(f&&
"file"in f)return f;h??=f}return h}var x=a(({files:n})=>y(n.filter(e=>g(e)&&e.path.endsWith(".vue")),({path:e})=>F(O(e).slice(0,-4)))),D=a((n,e)=>new Map);function b(n,e,i){let r=D(n,e);if(!r.has(i)){
let o=e.path.endsWith(".vue")?x(n).get(F(i))??[]:[],[t,u]=o.filter(s=>k(n,s)===k(n,e)),d=S(m(n,e),"imports",i)!==void 0,c=t&&!u&&!d?{file:t,name:""}:void 0;r.set(i,c??l(n,e,{specifier:void 0,name:i},new Set))}
return r.get(i)}function B(n,e,i){let r=b(n,e,i);return r&&"file"in r?r:void 0}function I(n,e,i){let[r="",...o]=i.split("."),t=b(n,e,r);return t&&"specifier"in t?{...t,name:[t.name,...o].join(".")}:void 0}export{B as a,I as b};
