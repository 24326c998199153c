import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as o}from"./chunk-Q43PQBDU.js";var s=class extends RangeError{problem;constructor(r,e=0){super(r),this.problem={start:e,reason:r}}};function h(t){return t instanceof s?t.problem:{start:0,reason:"it nests too deeply to be read"}}var n=class{#r;#e;#t=0;constructor(r,e){
this.#r=r,this.#e=e}use(r,e){if(this.#t+=r,this.#t>this.#r)throw new s(`it has more than ${o(this.#r,this.#e,this.#e)}`,e)}useEach(r,e,i){if(!(e.length<=this.#r))for(r.lastIndex=0;r.test(e);)this.use(
1,i)}};export{s as a,h as b,n as c};
