import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as l}from"./chunk-M2O6NNCM.js";import{c as y}from"./chunk-6N6DMEBU.js";import{c as f}from"./chunk-Y3U2A4DK.js";var g=1024*1024,k=32*g;function C({path:e,format:r,facts:t,lines:d}){let n=r.reader==="markdown"&&t.problems.length>0?"tokens":l(r),o=i=>{let{reason:s,start:u}=i.reduce((c,m)=>m.start<c.start?m:c);return{
reason:s,line:d.position(u).line}};return t.problems.length>0?{path:e,state:"unreadable",kind:n,...o(t.problems)}:t.gaps.length>0?{path:e,state:"partial",kind:n,...o(t.gaps)}:r.reader==="mentions"&&r.
language?b(e,r.language):t.tokens?{path:e,state:"read",kind:"tokens"}:t.artifact?{path:e,state:"read",kind:"artifacts"}:r.reader==="markdown"?a(e,"Markdown that is no PDS artifact and holds no tokens"):
n==="tokens"||r.reader==="figma"&&!t.figma?a(e,"JSON that holds no design tokens"):r.reader==="script"&&!y(t)?a(e,"a script with no styles or markup"):n?{path:e,state:"read",kind:n}:a(e,w(e))}function E({
path:e,kind:r,size:t,isLacking:d},n,o){let i=n.reader==="markdown"&&n.designMd&&t>k?"tokens":l(n),s=n.reader==="mentions"?n.language:void 0,u=s!==void 0||i!==void 0&&(n.reader!=="tokens"||n.named);return r===
"submodule"?{path:e,state:"skipped",reason:"a submodule"}:d&&!o&&/^(tokens|script|markup)$/.test(n.reader)?{path:e,state:"unreadable",kind:i,reason:`git lacks its content, which may hold ${i}`,line:1}:
d&&!o&&n.reader==="mentions"&&!s?{path:e,state:"skipped",reason:"git lacks its content"}:!u&&!o&&t>k&&/^(tokens|markdown|manifest)$/.test(n.reader)?{path:e,state:"skipped",reason:p(t)}:u?r==="symlink"?
{path:e,state:"skipped",kind:i,reason:"a symbolic link, which is not followed"}:o?{path:e,state:"skipped",kind:i,reason:o}:s?b(e,s):{path:e,state:"unreadable",kind:i,reason:p(t),line:1}:a(e,r==="symli\
nk"?"a symbolic link":o??w(e))}function p(e){return`it is ${Math.ceil(e/g)} MB, and the limit is ${k/g} MB`}function b(e,r){return{path:e,state:"unsupported",reason:`${r} is not read`}}function a(e,r){
return{path:e,state:"unrelated",reason:r}}function w(e){let r=f(e);return/^\.\w{1,12}$/.test(r)?`no reader for ${r}`:"no reader for this kind of file"}export{k as a,C as b,E as c};
