import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{d}from"./chunk-WS466E27.js";import{X as p}from"./chunk-UXC5CHLN.js";import{b as g}from"./chunk-Q43PQBDU.js";import{existsSync as v,realpathSync as C}from"node:fs";import{basename as x,dirname as y,isAbsolute as A,join as f,resolve as E}from"node:path";function G(r=process.env,e=process.platform){let n=r.HOME&&f(r.HOME,e==="darwin"?"Library/Caches":".cache"),t=[r.XDG_CACHE_HOME,e==="win32"?r.LOCALAPPDATA:n].find(i=>i&&A(i));return t&&f(t,"design-che\
ck")}function J(r,e,n=process.env){let t=n.DESIGN_CHECK_CACHE,i=t||e;if(!i||/^(off|false|no|0)$/i.test(i))return;let[s,o]=[a(r),a(E(i))],l=[E(i),o].every(h=>d(s,h)===void 0&&d(h,s)===void 0);return!l&&
t&&console.error(`design-check: the cache ${g(t)} overlaps the checked tree, so it is not used`),l?o:void 0}function a(r){return v(r)?C.native(r):y(r)===r?r:f(a(y(r)),x(r))}import{readFileSync as _}from"node:fs";import{createHash as S}from"node:crypto";import{lstatSync as u,mkdirSync as F,readdirSync as O,readFileSync as B,rmSync as w,unlink as M,writeFileSync as k}from"node:fs";import{dirname as $,join as m}from"node:path";
var b=32,H=720*60*60*1e3,N=/^[\da-f]{32}\.pack$/,c=class{#e;#r;constructor(e,n,t){this.#e=m(e,`${S("sha256").update(n).digest("hex").slice(0,32)}.pack`),this.#r=t}read(){let e=new Map,n=this.#t();if(!n)
return e;let t=n.indexOf(`
`)+1;for(let[i,s]of JSON.parse(n.toString("utf8",0,t)))e.set(i,n.subarray(t,t+s)),t+=s;return e}write(e){let n=JSON.stringify([...e].map(([s,{length:o}])=>[s,o])),t=Buffer.concat([Buffer.from(`${n}
`),...e.values()]),i=$(this.#e);try{F(i,{recursive:!0,mode:448}),u(this.#e,{throwIfNoEntry:!1})||L(i),w(this.#e,{force:!0}),k(this.#e,Buffer.concat([this.#n(t),t]),{mode:384,flag:"wx"})}catch{M(this.#e,
()=>{})}}#t(){try{let e=u(this.#e);if(!e.isFile()||e.uid!==(process.getuid?.()??e.uid))return;let n=B(this.#e),t=n.subarray(b);return this.#n(t).equals(n.subarray(0,b))?t:void 0}catch{return}}#n(e){return S(
"sha256").update(this.#r).update(e).digest()}};function L(r){for(let e of O(r).filter(n=>N.test(n))){let n=u(m(r,e),{throwIfNoEntry:!1})?.mtimeMs;n!==void 0&&Date.now()-n>H&&w(m(r,e),{force:!0})}}function W(r,e){return{cache:e===void 0?void 0:new p(new c(e,`facts ${r}`,I()))}}function I(){let{build:r}=JSON.parse(_(new URL("package.json",import.meta.url),"utf8"));return`${r} ${process.version} ${process.
arch}`}export{G as a,J as b,W as c};
