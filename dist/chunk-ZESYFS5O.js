import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{B as t}from"./chunk-FBLYSLPR.js";import{b as n}from"./chunk-Q43PQBDU.js";function d(){return{libraries:[],unread:[],unreadKeys:void 0,isGuessed:!1,scripts:new Set}}function p(e,i){let r=e.kind==="unknown"?e.origin?.specifier:void 0;if(r&&r!=="globalThis")return t(r);let a=e.
at?` in ${n(e.at.file.path)}`:"";return{why:`it may be supplied by ${i}${a}, which cannot be read without running it`,remedy:`write ${i} as plain data, or check the class by hand`}}export{d as a,p as b};
