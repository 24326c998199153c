import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var l=/(?<=\{)[^{}"]+(?=\})|(?<=#\/)[^"]+/g;function f(t){return t.flatMap(({path:e,value:n,inherits:r,start:o})=>{let i=((typeof n=="string"?!n.includes("{"):typeof n!="object")&&r===void 0?null:JSON.
stringify([n,r]).match(l))?.map(s=>s.replaceAll("/",".").replace(/\.\$?value(\..*)?$/,""));return i?[{name:e.join("."),targets:i,start:o}]:[]})}function u(t){return t.includes("#/")?c(t.slice(t.indexOf(
"#/")+1)).join("."):t.replace(/^\{|\}$/g,"").trim()}function c(t){return t.split("/").slice(1).map(e=>e.replaceAll("~1","/").replaceAll("~0","~").replaceAll("%20"," "))}function d(t){let e=[];for(let n=t.
indexOf(".");n!==-1;n=t.indexOf(".",n+1))e.push(t.slice(0,n));return e}export{f as a,u as b,c,d};
