import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var f={color:"colour",space:"spacing",radius:"radius","font-size":"font size"},n="(-(top|right|bottom|left|(block|inline)(-start|-end)?))?",s=new RegExp(`^(color|.+-color|background(-image)?|border${n}\
|border-image(-source)?|outline|column-rule|text-(decoration|emphasis|shadow|stroke)|box-shadow|fill|stroke|filter)$`),a=new RegExp(`^((margin|padding)${n}|(grid-)?(row-|column-)?gap)$`),c=/^border(-[a-z]+-[a-z]+)?-radius$/;
function r(t){return t.startsWith("-")?t.replace(/^-(webkit|moz|ms|o)-/,""):t}function o(t){let e=t[0];return d(t)||e==="$"||e==="@"||e==="\uE000"}function d(t){return t.charCodeAt(0)===45&&t.charCodeAt(
1)===45}function l(t){if(o(t))return;let e=r(t);return s.test(e)?"color":a.test(e)?"space":c.test(e)?"radius":e==="font-size"||e==="font"?"font-size":void 0}function g(t){if(o(t))return t;let e=r(t);return e.
endsWith("gap")?"gap":e.split("-",1)[0]??e}function p(t){return t.startsWith("--")?t:t.replace(/^ms(?=[A-Z])/,"Ms").replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`)}export{f as a,n as b,r as c,o as d,d as e,l as f,g,p as h};
