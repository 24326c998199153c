import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as i}from"./chunk-UUMZB6CP.js";function u(t,e){return{text:t,locate:r=>e+r}}function d(t){return t.replaceAll("\uE000","\uFFFD")}function m({text:t,locate:e},r,o){return{text:t.slice(r,o),locate:n=>e(r+n)}}function f(t,e,r){let o="";
for(let{start:n,end:c}of e)n>=o.length&&(o+=t.slice(o.length,n)+r.repeat(c-n));return o+t.slice(o.length)}var s=class extends RangeError{problem;constructor(e,r=0){super(e),this.problem={start:r,reason:e}}};function x(t){return t instanceof s?t.problem:{start:0,reason:"it nests too deeply to be read"}}var l=class{#e;#r;#t=0;constructor(e,r){
this.#e=e,this.#r=r}use(e,r){if(this.#t+=e,this.#t>this.#e)throw new s(`it has more than ${i(this.#e,this.#r,this.#r)}`,r)}useEach(e,r,o){if(!(r.length<=this.#e))for(e.lastIndex=0;e.test(r);)this.use(
1,o)}};export{u as a,d as b,m as c,f as d,s as e,x as f,l as g};
