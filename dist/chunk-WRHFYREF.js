import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function u(r){return r.includes("\r")?r.replace(/\r(?!\n)/g,`
`):r}function l(r){let n=0;for(let t=r.indexOf(`
`);t!==-1;t=r.indexOf(`
`,t+1))n+=1;return n}function h(r,n){return r.length>n&&l(r)>n}var o=class{#n;#t;constructor(n){this.#n=n}position(n){let t=this.#e(),e=0,i=t.length-1;for(;e<i;){let s=e+i+1>>1;(t[s]??0)<=n?e=s:i=s-1}
return{line:e+1,column:n-(t[e]??0)+1}}offset({line:n,column:t}){return(this.#e()[n-1]??this.#n.length)+t-1}text(n){let t=this.#e(),e=this.#n.slice(t[n-1]??this.#n.length,t[n]);return e.slice(0,e.length-
(e.endsWith(`\r
`)?2:e.endsWith(`
`)?1:0))}#e(){if(this.#t)return this.#t;let n=this.#n,t=l(n)+1,e=new Int32Array(t);for(let i=1;i<t;i+=1)e[i]=n.indexOf(`
`,e[i-1])+1;return this.#t=e,e}};export{u as a,l as b,h as c,o as d};
