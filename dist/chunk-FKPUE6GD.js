import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{n as v}from"./chunk-LI5MAUCN.js";import{l as E}from"./chunk-KXP3QW2O.js";import{a as u,c as w,d as m}from"./chunk-WS466E27.js";import{d as S}from"./chunk-WRHFYREF.js";import{
f as b}from"./chunk-Y3U2A4DK.js";import{b as h}from"./chunk-UUMZB6CP.js";import{existsSync as C}from"node:fs";async function X(e,t,n=new Set){let r=w(e.directory,n),o=await O(e,t);if(o.size===0)return r;let c=s=>{let i=b(s).find(a=>o.has(a))??"",d=o.get(i);return d&&{git:d.git,object:`${d.commit}:${s.slice(i.
length+1)}`}};return{read(s){let i=c(s);return i?i.git.runNow(["cat-file","blob",i.object],u):r.read(s)},list(s){let i=c(s);return i?i.git.runNow(["ls-tree","-z","--name-only",i.object],u)?.toString().
split("\0").slice(0,-1).sort()??[]:r.list(s)}}}async function O(e,t){let n=new Map;for(let{path:r,kind:o,id:c}of t.entries.values()){if(o!=="submodule"||!C(`${e.directory}/${r}/.git`))continue;let s=e.
within(r);await s.commitOf("HEAD")!==c&&(await v(s,["origin"],c).catch(()=>{}),n.set(r,{git:s,commit:c}))}return n}import{existsSync as $,realpathSync as N}from"node:fs";import{basename as B,dirname as k,isAbsolute as G,join as l,resolve as M}from"node:path";function te(e=process.env,t=process.platform){let n=e.HOME&&l(e.HOME,t==="darwin"?"Library/Caches":".cache"),r=[e.XDG_CACHE_HOME,t==="win32"?e.LOCALAPPDATA:n].find(o=>o&&G(o));return r&&l(r,"design-ch\
eck")}function re(e,t,n=process.env){let r=n.DESIGN_CHECK_CACHE,o=r||t;if(!o||/^(off|false|no|0)$/i.test(o))return;let[c,s]=[p(e),p(M(o))],i=[M(o),s].every(d=>m(c,d)===void 0&&m(d,c)===void 0);return!i&&
r&&console.error(`design-check: the cache ${h(r)} overlaps the checked tree, so it is not used`),i?s:void 0}function p(e){return $(e)?N.native(e):k(e)===e?e:l(p(k(e)),B(e))}import{readFileSync as J}from"node:fs";import{createHash as x}from"node:crypto";import{lstatSync as g,mkdirSync as H,readdirSync as L,readFileSync as _,rmSync as F,unlink as D,writeFileSync as R}from"node:fs";import{dirname as j,join as y}from"node:path";
var A=32,I=720*60*60*1e3,P=/^[\da-f]{32}\.pack$/,f=class{#e;#t;constructor(t,n,r){this.#e=y(t,`${x("sha256").update(n).digest("hex").slice(0,32)}.pack`),this.#t=r}read(){let t=new Map,n=this.#n();if(!n)
return t;let r=n.indexOf(`
`)+1;for(let[o,c]of JSON.parse(n.toString("utf8",0,r)))t.set(o,n.subarray(r,r+c)),r+=c;return t}write(t){let n=JSON.stringify([...t].map(([c,{length:s}])=>[c,s])),r=Buffer.concat([Buffer.from(`${n}
`),...t.values()]),o=j(this.#e);try{H(o,{recursive:!0,mode:448}),g(this.#e,{throwIfNoEntry:!1})||T(o),F(this.#e,{force:!0}),R(this.#e,Buffer.concat([this.#r(r),r]),{mode:384,flag:"wx"})}catch{D(this.#e,
()=>{})}}#n(){try{let t=g(this.#e);if(!t.isFile()||t.uid!==(process.getuid?.()??t.uid))return;let n=_(this.#e),r=n.subarray(A);return this.#r(r).equals(n.subarray(0,A))?r:void 0}catch{return}}#r(t){return x(
"sha256").update(this.#t).update(t).digest()}};function T(e){for(let t of L(e).filter(n=>P.test(n))){let n=g(y(e,t),{throwIfNoEntry:!1})?.mtimeMs;n!==void 0&&Date.now()-n>I&&F(y(e,t),{force:!0})}}function ue(e,t){return{cache:t===void 0?void 0:new E(new f(t,`facts ${e}`,K()))}}function K(){let{build:e}=JSON.parse(J(new URL("package.json",import.meta.url),"utf8"));return`${e} ${process.version}\
 ${process.arch}`}function pe(e,t){let n=new S(e),r=t.map(i=>({...i,start:n.offset(i)})).sort((i,d)=>i.start-d.start),[o,c,s]=["",0,0];for(let{start:i,before:d,after:a}of r)i<c||!e.startsWith(d,i)||(o+=e.slice(c,i)+a,c=
i+d.length,s+=1);return{text:o+e.slice(c),applied:s}}export{X as a,te as b,re as c,ue as d,pe as e};
