import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as d}from"./chunk-ZJXD5OWU.js";import{a,b as m}from"./chunk-S3GCD5HR.js";import{f as u}from"./chunk-4ZUGHTXI.js";function y(o,{file:e,anchor:t,start:n,end:c},r){if(e.path==="")return{rule:o,path:null,anchor:t,subject:r,line:0,column:0,endLine:0,endColumn:0};let[i,s]=[e.lines.position(n),e.lines.position(Math.max(
n,c))];return{rule:o,path:e.path,anchor:t,subject:r,line:i.line,column:i.column,endLine:s.line,endColumn:s.column}}function F({text:o,lines:e},t){let n=t&&o.slice(t.start,t.end);return t&&n&&!n.includes(
`
`)?{...e.position(t.start),before:n,after:t.text}:void 0}function f(o,e){return u(o.path??"",e.path??"")||o.line-e.line||o.column-e.column||u(o.rule,e.rule)}function L(o,e){let t=new Map;return o.toSorted(
f).map(n=>{let c=a(n),r=t.get(c)??0;t.set(c,r+1);let i=n.verdict==="VIOLATION"&&n.class!=="slop"&&n.severity>=e;return d(n,m(c,r),i||n.raised===!0,n.status)})}var l=110;function E({lines:o},{line:e,column:t,
endLine:n,endColumn:c}){let r=o.text(e),i=r.length>l*10?0:Math.min(t-1,r.length-r.trimStart().length),s=r.length-i>l?Math.max(i,t-1-l/5):i,p=r.slice(s,s+l).replaceAll("	"," ");return{text:p,start:t-1-
s,end:n===e?Math.min(p.length,c-1-s):p.length}}export{y as a,F as b,f as c,L as d,E as e};
