import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as n}from"./chunk-TS7SSBEC.js";import{f as r}from"./chunk-6N6DMEBU.js";function p({manifest:s},t){let i=Object.values(n(s?.text??"")).filter(r).find(o=>typeof o[t]=="string")?.[t],e=/^(?:npm:.*@)?[\^~>=v\s]*(\d+)/.exec(String(i))?.[1];return e===void 0?void 0:Number(e)}export{p as a};
