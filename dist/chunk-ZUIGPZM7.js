import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{i as r,j as i}from"./chunk-PXLOMWEQ.js";import{c as s}from"./chunk-O5BBGHWW.js";var a=["dependencies","devDependencies","peerDependencies","optionalDependencies"],c=/^(node|npm|pnpm|yarn|bun|deno)$/,d=["exports","files","style","module","main"];function O(n){let e=f(n),o=Object.keys(
s(e.engines)?e.engines:{}).filter(t=>!c.test(t)),p=d.some(t=>e[t]!==void 0&&e[t]!=="index.js");return{name:typeof e.name=="string"?e.name:void 0,dependencies:[...u(e),...o],published:e.private!==!0&&p}}
function u(n){return a.map(e=>n[e]).flatMap(e=>s(e)?Object.keys(e):[])}function f(n){if(!r(n))return{};try{let e=JSON.parse(n);return s(e)?e:{}}catch{let{root:e,problem:o}=i(n);return!o&&s(e?.value)?e.
value:{}}}export{O as a,u as b,f as c};
