import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{u as y}from"./chunk-6JEZP5NI.js";function x(e){let{name:r,summary:t,tier:s,inputs:c,walks:m,isLocal:f,needsUse:g,missing:b,judge:S,run:d,compare:l,look:p}=e,u=i=>y(e.options?.()??{}).parse(i,{jitless:!0});return{name:r,summary:t,tier:s,
inputs:c,walks:m,isLocal:f,needsUse:g,measures:e.measures??(p&&[]),judgesIndex:d!==void 0,decides:e.decides??{},whenRaised:e.whenRaised??{},get defaults(){return u({})},configure(i){let o=u(i);return{
missing:n=>b?.(n,o),judge:(n,a)=>S?.(n,a,o)??[],run:(n,a)=>a&&l?l({base:a,head:n},o):d?.(n,o)??[],look:(n,a)=>p?.(n,o,a)??[]}}}}function O({file:e,block:r,declaration:t}){return{file:e,anchor:r.anchor,
start:t.start,end:t.end}}function R({declaration:{valueStart:e}},{start:r,end:t},s){return e===-1?void 0:{start:e+r,end:e+t,text:s}}export{x as a,O as b,R as c};
