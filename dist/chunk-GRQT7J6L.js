import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as s}from"./chunk-AUQW4BFX.js";import{b as i}from"./chunk-4ZUGHTXI.js";var c=class{#e;#o;constructor(n){let o=n.map((e,r)=>({...e,index:r}));this.#e=i(o,({token:e})=>e.file);let t=[...i(o,({color:e})=>JSON.stringify(e)).values()];this.#o=new s(t.map(e=>({alike:e,color:e[0].
color})))}*in(n,o,t=()=>!0){for(let e of this.#e.get(n)??[]){let r=({index:l,color:m,token:y})=>l<e.index&&Math.abs(m.alpha-e.color.alpha)<=.002&&t(e.token,y),a=this.#o.nearest(e.color,o,({alike:l})=>l.
some(r)?0:1/0),d=a?.item.alike.find(r);a&&d&&(yield{shade:e,twin:d,difference:a.distance})}}};export{c as a};
