import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{D as o}from"./chunk-MABZIWMM.js";import{b as i}from"./chunk-Q43PQBDU.js";function d(e,r){return{source:e,namedThemes:r,base:[],skippedThemes:[],libraries:[],unread:[],unreadKeys:void 0,isGuessed:!1,scripts:new Set}}function p(e,r){let n=e.kind==="unknown"?e.origin?.specifier:
void 0;if(n&&n!=="globalThis")return o(n);let t=e.at?` in ${i(e.at.file.path)}`:"";return{why:`it may be supplied by ${r}${t}, which cannot be read without running it`,remedy:`write ${r} as plain data\
, or check the class by hand`}}export{d as a,p as b};
