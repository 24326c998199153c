import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{i as c,j as a}from"./chunk-3UGYALAW.js";import{f as o}from"./chunk-6N6DMEBU.js";var u=["dependencies","devDependencies","peerDependencies","optionalDependencies"],l=2e3,d=/^(node|npm|pnpm|yarn|bun|deno)$/,f=["exports","files","style","module"],m=/(?<=(?:\s(?:-o|--out(?:put|file)?)[ =]|\s> ?|\.s[ac]ss[: ]|\.less )["']?)[\w./-]+\.s?css\b/g;
function E(s){let e=g(s),n=Object.keys(o(e.engines)?e.engines:{}).filter(i=>!d.test(i)),t=Object.values(o(e.scripts)?e.scripts:{}).map(String),r=f.some(i=>e[i]!==void 0)||O(e,t);return{name:typeof e.name==
"string"?e.name:void 0,dependencies:[...p(e),...n],published:e.private!==!0&&r,outputs:t.flatMap(b)}}function O(s,e){let{main:n}=s;return typeof n!="string"||n==="index.js"||p(s).includes("electron")?
!1:!e.some(t=>[".",n].some(r=>t.endsWith(`node ${r}`)))}function b(s){let e=(n,t)=>!/\.(s[ac]ss|less) $/.test(t)||n.endsWith(".css")&&/\b(sass|lessc)\s[^&|;]*$/.test(t);return[...s.slice(0,l).matchAll(
m)].flatMap(({0:n,index:t})=>e(n,s.slice(0,t))&&!s.slice(0,t).includes(n)?n:[])}function p(s){return u.map(e=>s[e]).flatMap(e=>o(e)?Object.keys(e):[])}function g(s){if(!c(s))return{};try{let e=JSON.parse(
s);return o(e)?e:{}}catch{let{root:e,problem:n}=a(s);return!n&&o(e?.value)?e.value:{}}}export{E as a,p as b,g as c};
