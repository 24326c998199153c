import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as l}from"./chunk-QB6MKYQV.js";import{a as d}from"./chunk-PYPGKB5F.js";import"./chunk-GELUDYGQ.js";var m=3;function x(n,r,h){let[s,a]=[p(r),p(h)],u=[];for(let[e,i]of s.entries()){if(i===a[e])continue;let o={from:Math.max(0,e-m),to:Math.min(s.length,e+m+1)},t=u.at(-1);t&&o.from<=t.to?t.to=o.to:u.push(
o)}let g=u.map(({from:e,to:i})=>{let o=s.slice(e,i).flatMap((t,w)=>{let c=a[e+w]??"";return t===c?f(" ",t):[...f("-",t),...f("+",c)]});return{oldStart:e+1,oldLines:i-e,newStart:e+1,newLines:i-e,lines:o}}),
B=l({oldFileName:`a/${n}`,newFileName:`b/${n}`,oldHeader:void 0,newHeader:void 0,hunks:g},{includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0});return Buffer.from(B,"latin1")}function p(n){return(n.
includes(0)?Buffer.from(d(n)):n).toString("latin1").split(/(?<=\n)/)}function f(n,r){return r.endsWith(`
`)?[n+r.slice(0,-1)]:[n+r,"\\ No newline at end of file"]}export{x as patchOf};
