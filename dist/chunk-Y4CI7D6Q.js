import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var f={color:"colour",space:"spacing",radius:"radius","font-size":"font size"},t="(-(top|right|bottom|left|(block|inline)(-start|-end)?))?",s=new RegExp(`^(color|.+-color|background(-image)?|border${t}\
|border-image(-source)?|outline|column-rule|text-(decoration|emphasis|shadow|stroke)|box-shadow|fill|stroke|filter)$`),a=new RegExp(`^((margin|padding)${t}|(grid-)?(row-|column-)?gap)$`),d=/^border(-[a-z]+-[a-z]+)?-radius$/;
function o(n){return n.startsWith("-")?n.replace(/^-(webkit|moz|ms|o)-/,""):n}function r(n){let e=n[0];return u(n)||e==="$"||e==="@"||e==="\uE000"}function u(n){return n.charCodeAt(0)===45&&n.charCodeAt(
1)===45}function l(n){if(r(n))return;let e=o(n);return s.test(e)?"color":a.test(e)?"space":d.test(e)?"radius":e==="font-size"||e==="font"?"font-size":void 0}function g(n){if(r(n))return n;let e=o(n);return e.
endsWith("gap")?"gap":e.split("-",1)[0]??e}export{f as a,t as b,o as c,r as d,u as e,l as f,g};
