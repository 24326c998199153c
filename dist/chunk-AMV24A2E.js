import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{u as y}from"./chunk-6JEZP5NI.js";function h(e){let{name:a,summary:t,tier:i,inputs:c,walks:m,isLocal:g,missing:f,judge:b,run:d,compare:l,look:p}=e,u=s=>y(e.options?.()??{}).parse(s,{jitless:!0});return{name:a,summary:t,tier:i,inputs:c,
walks:m,isLocal:g,measures:e.measures??(p&&[]),judgesIndex:d!==void 0,decides:e.decides??{},whenRaised:e.whenRaised??{},get defaults(){return u({})},configure(s){let o=u(s);return{missing:n=>f?.(n,o),
judge:(n,r)=>b?.(n,r,o)??[],run:(n,r)=>r&&l?l({base:r,head:n},o):d?.(n,o)??[],look:(n,r)=>p?.(n,o,r)??[]}}}}function x({file:e,block:a,declaration:t}){return{file:e,anchor:a.anchor,start:t.start,end:t.
end}}function O({declaration:{valueStart:e}},{start:a,end:t},i){return e===-1?void 0:{start:e+a,end:e+t,text:i}}export{h as a,x as b,O as c};
