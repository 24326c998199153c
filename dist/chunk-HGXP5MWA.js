import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as F}from"./chunk-BMQYO667.js";import{s as u}from"./chunk-4LWOSRRZ.js";import{m as h}from"./chunk-A6T6GXPM.js";import{a as k}from"./chunk-2YZAYPYQ.js";import{c as g}from"./chunk-2PVZMQN4.js";
import{b}from"./chunk-Y3U2A4DK.js";import{b as O}from"./chunk-4ZUGHTXI.js";var w=400;function a(n,e,r){return n.find(i=>Object.hasOwn(i[e],r))?.[e][r]}function A(n,e,r){let i=n.byPath.get(n.resolver.resolve(e.path,{specifier:r,kind:"script"}).path??"");return i&&k(i)?i:void 0}
function v({facts:n},e){return n.elements.some(({component:r})=>r===e)||n.blocks.some(({label:r})=>r===e)}function l(n,e,r,i){let{specifier:o,name:t}=r,d=`${e.path}\0${o}\0${t}`;if(i.has(d)||i.size>w)
return;if(i.add(d),o===void 0){let p=a(u(n,e),"imports",t);return p?l(n,e,p,i):v(e,t)?{file:e,name:t}:void 0}let f=A(n,e,o);if(!f)return{specifier:o,name:t};if(f.format.reader==="markup")return t==="d\
efault"?{file:f,name:""}:void 0;let s=u(n,f),m=l(n,f,a(s,"exports",t)??{specifier:void 0,name:t},i);if(m)return m;let y;for(let p of s.flatMap(({stars:c})=>c)){let c=l(n,f,{specifier:p,name:t},i);if(c&&
"file"in c)return c;y??=c}return y}var L=g(({files:n})=>O(n.filter(e=>k(e)&&e.path.endsWith(".vue")),({path:e})=>F(b(e).slice(0,-4)))),x=g((n,e)=>new Map);function D(n,e,r){let[i="",o,t]=r.split("."),
d=o&&!t?a(u(n,e),"imports",i):void 0;return o&&d?.name==="*"?{specifier:d.specifier,name:o}:{specifier:void 0,name:r}}function S(n,e,r){let i=x(n,e);if(!i.has(r)){let o=e.path.endsWith(".vue")?L(n).get(
F(r))??[]:[],[t,d]=o.filter(m=>h(n,m)===h(n,e)),f=a(u(n,e),"imports",r)!==void 0,s=t&&!d&&!f?{file:t,name:""}:void 0;i.set(r,s??l(n,e,D(n,e,r),new Set))}return i.get(r)}function I(n,e,r){let i=S(n,e,r);
return i&&"file"in i?i:void 0}function T(n,e,r){let[i="",...o]=r.split("."),t=o.length>0?S(n,e,r):void 0;if(t)return"specifier"in t?t:void 0;let d=S(n,e,i);return d&&"specifier"in d?{...d,name:[d.name,
...o].join(".")}:void 0}export{I as a,T as b};
