import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{isUtf8 as i}from"node:buffer";var s=/^(\ufeff|\xef\xbb\xbf)+/;function c(e){return new TextDecoder(d(e)).decode(e).replace(s,"")}function b(e,f){let n=d(e),t=o(c(e),n),r=e.subarray(0,e.length-t.
length),u=Buffer.concat([r,o(f,n)]);return Buffer.concat([r,t]).equals(e)&&c(u)===f?u:void 0}function d(e){let[f,n,t,r]=e;return f===255&&n===254||f!==0&&n===0&&t!==0&&r===0?"utf-16le":f===254&&n===255||
f===0&&n!==0&&t===0&&r!==0?"utf-16be":i(e)?"utf-8":"latin1"}function o(e,f){return f==="utf-16be"?Buffer.from(e,"utf-16le").swap16():Buffer.from(e,f)}export{c as a,b};
