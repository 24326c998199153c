import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{i as c,j as r}from"./chunk-3UGYALAW.js";import{f as o}from"./chunk-6N6DMEBU.js";var a=["dependencies","devDependencies","peerDependencies","optionalDependencies"],u=2e3,l=/^(node|npm|pnpm|yarn|bun|deno)$/,d=["exports","files","style","module","main"],f=/(?<=(?:\s(?:-o|--out(?:put|file)?)[ =]|\s> ?|\.s[ac]ss[: ]|\.less )["']?)[\w./-]+\.s?css\b/g;
function E(e){let s=b(e),n=Object.keys(o(s.engines)?s.engines:{}).filter(i=>!l.test(i)),t=d.some(i=>s[i]!==void 0&&s[i]!=="index.js"),p=Object.values(o(s.scripts)?s.scripts:{}).map(String);return{name:typeof s.
name=="string"?s.name:void 0,dependencies:[...O(s),...n],published:s.private!==!0&&t,outputs:p.flatMap(m)}}function m(e){let s=(n,t)=>!/\.(s[ac]ss|less) $/.test(t)||n.endsWith(".css")&&/\b(sass|lessc)\s[^&|;]*$/.
test(t);return[...e.slice(0,u).matchAll(f)].flatMap(({0:n,index:t})=>s(n,e.slice(0,t))&&!e.slice(0,t).includes(n)?n:[])}function O(e){return a.map(s=>e[s]).flatMap(s=>o(s)?Object.keys(s):[])}function b(e){
if(!c(e))return{};try{let s=JSON.parse(e);return o(s)?s:{}}catch{let{root:s,problem:n}=r(e);return!n&&o(s?.value)?s.value:{}}}export{E as a,O as b,b as c};
