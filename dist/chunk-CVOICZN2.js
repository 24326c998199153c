import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{t as u}from"./chunk-W3OC7S3L.js";function S(e){let{name:a,summary:n,tier:o,inputs:y,walks:c,missing:m,judge:f,run:g,compare:d,look:l}=e,p=s=>u(e.options?.()??{}).parse(s,{jitless:!0});return{name:a,summary:n,tier:o,inputs:y,walks:c,measures:e.
measures??(l&&[]),decides:e.decides??{},get defaults(){return p({})},configure(s){let i=p(s);return{missing:t=>m?.(t,i),judge:(t,r)=>f?.(t,r,i)??[],run:(t,r)=>r&&d?d({base:r,head:t},i):g?.(t,i)??[],look:(t,r)=>l?.(
t,i,r)??[]}}}}function h({file:e,block:a,declaration:n}){return{file:e,anchor:a.anchor,start:n.start,end:n.end}}function x({declaration:{valueStart:e}},{start:a,end:n},o){return e===-1?void 0:{start:e+
a,end:e+n,text:o}}export{S as a,h as b,x as c};
