import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{posix as u}from"node:path";function i(n){return n.slice(0,Math.max(0,n.lastIndexOf("/")))}function d(n){return n.slice(n.lastIndexOf("/")+1)}function g(n){let t=n.lastIndexOf(".");return t>n.lastIndexOf(
"/")+1&&!n.endsWith("..")?n.slice(t).toLowerCase():""}function s(n,t){return t===""||n===t||n.startsWith(`${t}/`)}function l(n,t){let r=t.replaceAll("\\","/");if(/^([a-z]:)?\//i.test(r))return;let e=u.
join(n,r).replace(/\/$/,"");if(!(e===".."||e.startsWith("../")))return e==="."?"":e}function f(n){let t=[n];for(let r=n;r!=="";r=i(r))t.push(i(r));return t}function x(n){try{return decodeURIComponent(
n)}catch{return n}}function a(n,t){if(t.length<2)return t[0];let r=f(n).find(e=>t.some(o=>s(o,e)))??"";return t.find(e=>s(e,r))}function p(n,t){return n===""?t:`${n}/${t}`}export{i as a,d as b,g as c,s as d,l as e,f,x as g,a as h,p as i};
