import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{n as m,r as y}from"./chunk-V7VHDSQG.js";import{f as d}from"./chunk-Y4CI7D6Q.js";import{f as i,g as c,i as u}from"./chunk-5CERDDWD.js";var x=[],h=/^(-[a-z]+-)?(((repeating-)?(linear|radial|conic)-)?gradient|color-mix|light-dark|drop-shadow)$/,O=/^(var|env|attr|theme|--theme|get|map-get)$/;function p(n,t){let e=d(n);return e===void 0?
x:n==="font"?f(K(i(t)),"font-size"):L(e,t)}function L(n,t){return n==="color"?s(i(t),!1):f(i(t),n)}function s(n,t){return n.flatMap(e=>{let l=t&&e.type==="ident"?void 0:y(e);if(l)return l.alpha===0?[]:
[{kind:"color",color:l,computed:t,start:e.start,end:e.end}];if(e.type!=="function"||O.test(e.name))return[];let a=m.has(e.name)&&e.args[0]?.type==="ident"&&e.args[0].name==="from",r=s(e.args,t||!(a||h.
test(e.name)));return e.name==="color-mix"?r.map(o=>C(o.color)?{...o,computed:!0}:o):r})}function C({r:n,g:t,b:e}){return n===t&&t===e&&(n===0||n===1)}function f(n,t){return n.some(e=>e.type==="delim"&&
"+-*".includes(e.text))?[]:n.flatMap(e=>e.type==="number"&&e.value!==0&&e.unit!==""&&e.unit!=="%"?[{kind:t,part:e,start:e.start,end:e.end}]:[])}function K(n){let t=n.findIndex(e=>c(e,"/"));return t>0?
n.slice(t-1,t):n.filter(e=>e.type==="number"&&e.unit!==""&&e.unit!=="deg").slice(0,1)}function k(n,t){let e=n==="inset"?"space":d(n);if(e===void 0||n==="font")return p(n,t);let a=u(i(t)).flatMap(r=>r.
type==="function"?[r]:[]).flatMap(({name:r,args:o})=>e==="color"?r==="var"?s(o.slice(2),!1):[]:/^(var|calc|min|max|clamp|)$/.test(r)?o.flatMap(g=>f([g],e)):[]);return[...L(e,t),...a]}export{p as a,L as b,K as c,k as d};
