import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function a({page:e,frame:n}){return`${e.replace(/^(\w+:\/\/)[^/@]*@/,"$1")} against ${n}`}function o(e){let[,n=e,r]=/^(.*?\.(?:pen|json|x?html?))#(.*)$/is.exec(e)??[];return{path:n,name:r||void 0}}export{a,o as b};
