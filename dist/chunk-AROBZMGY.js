import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as d}from"./chunk-Z4E7U7RT.js";import{a,b as m}from"./chunk-S3GCD5HR.js";import{k as u}from"./chunk-UUMZB6CP.js";function y(o,{file:t,anchor:n,start:e,end:c},r){let[i,s]=[t.lines.position(e),t.lines.position(Math.max(e,c))];return{rule:o,path:t.path,anchor:n,subject:r,line:i.line,column:i.column,endLine:s.line,endColumn:s.
column}}function F({text:o,lines:t},n){let e=n&&o.slice(n.start,n.end);return n&&e&&!e.includes(`
`)?{...t.position(n.start),before:e,after:n.text}:void 0}function f(o,t){return u(o.path??"",t.path??"")||o.line-t.line||o.column-t.column||u(o.rule,t.rule)}function L(o,t){let n=new Map;return o.toSorted(
f).map(e=>{let c=a(e),r=n.get(c)??0;n.set(c,r+1);let i=e.verdict==="VIOLATION"&&e.class!=="slop"&&e.severity>=t;return d(e,m(c,r),i||e.raised===!0,e.status)})}var p=110;function E({lines:o},{line:t,column:n,
endLine:e,endColumn:c}){let r=o.text(t),i=r.length>p*10?0:Math.min(n-1,r.length-r.trimStart().length),s=r.length-i>p?Math.max(i,n-1-p/5):i,l=r.slice(s,s+p).replaceAll("	"," ");return{text:l,start:n-1-
s,end:e===t?Math.min(l.length,c-1-s):l.length}}export{y as a,F as b,f as c,L as d,E as e};
