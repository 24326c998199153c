import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{hash as i}from"node:crypto";function g({rule:r,path:n,anchor:t,subject:e}){return`${r}\0${n??""}\0${t}\0${e}`}function a(r,n){return o(`${r}\0${n}`,16)}function o(r,n=12){return i("sha256",r).slice(
0,n)}export{g as a,a as b,o as c};
