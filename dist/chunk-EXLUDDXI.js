import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{fstatSync as s,writeSync as f}from"node:fs";var c={stdout:1,stderr:2},a=1;function S(r){return s(c[r]).isCharacterDevice()&&process[r].isTTY===!0}function d(r){p(`design-check: ${r}
`,"stderr")}function p(r,t="stdout"){if(S(t)){process[t].write(r);return}let n=Buffer.from(r);for(let e=0;e<n.length;)try{e+=f(c[t],n,e)}catch(i){let{code:o}=i;if(o==="EPIPE"||o==="EOF")return;if(o!==
"EAGAIN")throw i;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,a)}}export{S as a,d as b,p as c};
