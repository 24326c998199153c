import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as r,b as p}from"./chunk-GELUDYGQ.js";var t=p((a,e)=>{e.exports=r("util").deprecate});export{t as a};
