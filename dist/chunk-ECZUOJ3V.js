import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as u}from"./chunk-4WG33L33.js";import{b as c}from"./chunk-O5BBGHWW.js";import{c as f}from"./chunk-Y3U2A4DK.js";var l=1024*1024,g=32*l;function E({path:e,format:r,facts:n,lines:t}){let o=r.reader==="markdown"&&n.problems.length>0?"tokens":u(r),i=s=>{let{reason:a,start:w}=s.reduce((k,m)=>m.start<k.start?m:k);return{
reason:a,line:t.position(w).line}};return n.problems.length>0?{path:e,state:"unreadable",kind:o,...i(n.problems)}:n.gaps.length>0?{path:e,state:"partial",kind:o,...i(n.gaps)}:r.reader==="mentions"&&r.
language?y(e,r.language):n.tokens?{path:e,state:"read",kind:"tokens"}:n.artifact?{path:e,state:"read",kind:"artifacts"}:r.reader==="markdown"?d(e,"Markdown that is no PDS artifact and holds no tokens"):
o==="tokens"||r.reader==="figma"&&!n.figma?d(e,"JSON that holds no design tokens"):r.reader==="script"&&!c(n)?d(e,"a script with no styles or markup"):o?{path:e,state:"read",kind:o}:d(e,b(e))}function M({
path:e,kind:r,size:n},t,o){let i=t.reader==="markdown"&&t.designMd&&n>g?"tokens":u(t),s=t.reader==="mentions"?t.language:void 0,a=s!==void 0||i!==void 0&&(t.reader!=="tokens"||t.named);return r==="sub\
module"?{path:e,state:"skipped",reason:"a submodule"}:!a&&!o&&n>g&&/^(tokens|markdown|manifest)$/.test(t.reader)?{path:e,state:"skipped",reason:p(n)}:a?r==="symlink"?{path:e,state:"skipped",kind:i,reason:"\
a symbolic link, which is not followed"}:o?{path:e,state:"skipped",kind:i,reason:o}:s?y(e,s):{path:e,state:"unreadable",kind:i,reason:p(n),line:1}:d(e,r==="symlink"?"a symbolic link":o??b(e))}function p(e){
return`it is ${Math.ceil(e/l)} MB, and the limit is ${g/l} MB`}function y(e,r){return{path:e,state:"unsupported",reason:`${r} is not read`}}function d(e,r){return{path:e,state:"unrelated",reason:r}}function b(e){
let r=f(e);return/^\.\w{1,12}$/.test(r)?`no reader for ${r}`:"no reader for this kind of file"}export{g as a,E as b,M as c};
