import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var n="slop";function e(t){return t.startsWith(`${n}:`)?t.slice(n.length+1):void 0}export{n as a,e as b};
