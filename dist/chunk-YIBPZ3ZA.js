import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as l}from"./chunk-4WG33L33.js";import{b as y}from"./chunk-O5BBGHWW.js";import{c as f}from"./chunk-Y3U2A4DK.js";var g=1024*1024,k=32*g;function E({path:e,format:n,facts:t,lines:d}){let r=n.reader==="markdown"&&t.problems.length>0?"tokens":l(n),o=i=>{let{reason:s,start:u}=i.reduce((c,m)=>m.start<c.start?m:c);return{
reason:s,line:d.position(u).line}};return t.problems.length>0?{path:e,state:"unreadable",kind:r,...o(t.problems)}:t.gaps.length>0?{path:e,state:"partial",kind:r,...o(t.gaps)}:n.reader==="mentions"&&n.
language?p(e,n.language):t.tokens?{path:e,state:"read",kind:"tokens"}:t.artifact?{path:e,state:"read",kind:"artifacts"}:n.reader==="markdown"?a(e,"Markdown that is no PDS artifact and holds no tokens"):
r==="tokens"||n.reader==="figma"&&!t.figma?a(e,"JSON that holds no design tokens"):n.reader==="script"&&!y(t)?a(e,"a script with no styles or markup"):r?{path:e,state:"read",kind:r}:a(e,w(e))}function M({
path:e,kind:n,size:t,isLacking:d},r,o){let i=r.reader==="markdown"&&r.designMd&&t>k?"tokens":l(r),s=r.reader==="mentions"?r.language:void 0,u=s!==void 0||i!==void 0&&(r.reader!=="tokens"||r.named);return n===
"submodule"?{path:e,state:"skipped",reason:"a submodule"}:d&&!o&&r.reader==="tokens"?{path:e,state:"unreadable",kind:i,reason:"git lacks its content, which may hold tokens",line:1}:d&&!o&&r.reader==="\
mentions"&&!s?{path:e,state:"skipped",reason:"git lacks its content"}:!u&&!o&&t>k&&/^(tokens|markdown|manifest)$/.test(r.reader)?{path:e,state:"skipped",reason:b(t)}:u?n==="symlink"?{path:e,state:"ski\
pped",kind:i,reason:"a symbolic link, which is not followed"}:o?{path:e,state:"skipped",kind:i,reason:o}:s?p(e,s):{path:e,state:"unreadable",kind:i,reason:b(t),line:1}:a(e,n==="symlink"?"a symbolic li\
nk":o??w(e))}function b(e){return`it is ${Math.ceil(e/g)} MB, and the limit is ${k/g} MB`}function p(e,n){return{path:e,state:"unsupported",reason:`${n} is not read`}}function a(e,n){return{path:e,state:"\
unrelated",reason:n}}function w(e){let n=f(e);return/^\.\w{1,12}$/.test(n)?`no reader for ${n}`:"no reader for this kind of file"}export{k as a,E as b,M as c};
