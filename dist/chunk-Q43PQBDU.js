import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var c=/[\p{Cc}\p{Zl}\p{Zp}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;function o(n){return/[^ -~]/.test(n)?n.replace(/\s+/g,r=>/[\r\n\t]/.test(r)?" ":r).replace(c,"\uFFFD"):n}function l(n,r=120){if(n.length<=r&&!/[^ -_a-~]|^ |^$| $/.test(n))return`\`${n}\``;let e=o(n.slice(
0,r*8)).replace(/\ue000+/g,"\u2026").replaceAll("`","'").replaceAll("\u2014","-").trim(),t=e.length>r?`${e.slice(0,r-1).replace(new RegExp("\\p{Cs}$","u"),"")}\u2026`:e;return`\`${t===""?'""':t}\``}function p(n,r,e=`${r}\
s`){return`${String(n).replace(/\B(?=(\d{3})+$)/g,",")} ${n===1?r:e}`}function u(n,r="and",e=4){let t=n.length>e?[...n.slice(0,e-1),`${n.length-e+1} more`]:[...n],s=t.pop()??"";return t.length===0?s:`${t.
join(", ")} ${r} ${s}`}function g(n){return`${n.charAt(0).toUpperCase()}${n.slice(1)}${/[.?]$/.test(n)?"":"."}`}export{o as a,l as b,p as c,u as d,g as e};
