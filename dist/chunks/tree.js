"use strict";const $=(y,g)=>()=>g??=y();var R,_,S,b,q,T,v,I,z,C,L,G,P,D,A,H,W,N;const r=y=>{switch(y){case 0:return require("./model.js").collections();case 1:return require("./tree.js").paths();case 2:return require("./model.js").
errors();case 3:return require("./model.js").message();case 4:return require("./tree.js").git();case 5:return require("./tree.js").tree();case 6:return require("node:fs");case 7:return require("node:path");case 8:
return require("node:child_process");case 9:return require("../libraries/diff.js").diff;case 10:return require("./model.js").lines();case 11:return require("node:crypto");case 12:return require("node:buffer");case 13:
return require("../libraries/ignore.js").ignore;case 14:return require("./tree.js").disk();case 15:return require("./tree.js").text();case 16:return require("./tree.js")["memory-tree"]();case 17:return require("./tree.js").
walk()}};exports.changes=$(()=>{function l(t,e,o,n){const s=new Map,a=new Map,c=[...t.entries.values()].filter(({path:f})=>!e.entries.has(f)),h=(0,(R??=r(0)).groupBy)(c,({id:f})=>f),d=[];for(const f of e.
entries.values()){const{path:p}=f,O=t.entries.get(p),x=(O?void 0:h.get(f.id))??[],M=x.findIndex(B=>(0,(_??=r(1)).nameOf)(B.path)===(0,(_??=r(1)).nameOf)(p)),[k]=x.splice(Math.max(0,M),1);k?(a.set(k.path,
p),s.set(p,{path:p,change:"renamed",from:k.path})):O?O.id!==f.id&&s.set(p,{path:p,change:"edited"}):d.push(f)}const m=c.filter(({path:f})=>!a.has(f));for(const{from:f,path:p}of u(m,d,o,n))a.has(f)||s.
has(p)||(a.set(f,p),s.set(p,{path:p,change:"edited",from:f}));for(const{path:f}of d)s.has(f)||s.set(f,{path:f,change:"added"});return{changed:s,renames:a,removed:c.map(({path:f})=>f).filter(f=>!a.has(
f))}}function u(t,e,o,n){if(t.length===0||e.length===0)return[];const s=new Map;for(const{path:c}of t){const h=i(o(c)),d={from:c,size:h.size};for(const m of h)(0,(R??=r(0)).append)(s,m,d)}return e.flatMap(
({path:c})=>{const h=i(n(c)),d=[...h].map(m=>s.get(m)??[]).filter(m=>m.length<50);return[...(0,(R??=r(0)).groupBy)(d.flat(),m=>m)].flatMap(([{from:m,size:f},p])=>{const O=p.length/Math.max(f,h.size);return O>=
((0,(_??=r(1)).nameOf)(m)===(0,(_??=r(1)).nameOf)(c)?.25:.5)?[{from:m,path:c,score:O}]:[]})}).sort((c,h)=>h.score-c.score)}function i(t){const e=(t??"").toLowerCase().replace(/[ \t\r"']+/g,"");return new Set(
e.split(/[\n;{}<>]+/).filter(o=>o!==""))}return{changesBetween:l}}),exports["commit-tree"]=$(()=>{async function y(u,i){const t=await u.list(["ls-tree","-r","-l","-z","--full-tree",i]);return{commit:i,
entries:(0,(T??=r(5)).indexEntries)(t.map(g)),read:e=>w(u,e)}}function g(u){const i=u.indexOf("	"),[t="",,e=""]=u.split(" ",3),o=Number(u.slice(u.lastIndexOf(" ",i),i))||0;return{path:u.slice(i+1),kind:(0,(q??=
r(4)).kindOfMode)(t),size:o,id:e}}async function w(u,i){if(i.length===0)return[];const t=await u.run(["cat-file","--batch"],i.map(({id:o})=>`${o}
`).join(""));let e=0;return i.map(({path:o})=>{const n=t.indexOf(10,e),[,s,a]=t.toString("latin1",e,n).split(" ");if(s!=="blob")throw new(S??=r(2)).RunError(`the repository lacks the content of ${(0,(b??=
r(3)).code)(o)}; fetch it and run again`);return e=n+1+Number(a)+1,t.subarray(n+1,e-1)})}async function l(u,i){const t=await u.commitOf(i);if(!t&&!await u.commitOf("HEAD"))throw new(S??=r(2)).RunError(
"this repository has no commit yet, so there is no base to compare with");if(!t)throw new(S??=r(2)).RunError(`the base ${(0,(b??=r(3)).code)(i)} is not a commit in this repository; fetch it first`);const e=await u.
line(["merge-base",t,"HEAD"]);if(e)return e;throw new(S??=r(2)).RunError(`${(0,(b??=r(3)).code)(i)} and HEAD share no commit here; in a shallow clone, run ${(0,(b??=r(3)).code)("git fetch --unshallow")}\
 first`)}return{commitTree:y,mergeBase:l}}),exports.disk=$(()=>{const g={read:()=>{},list:()=>[]};function w(e){return e.isFile()&&e.size<=33554432}function l(e){const o=(0,(v??=r(6)).realpathSync)(e),
n=(s,a)=>{try{if(!(0,(v??=r(6)).existsSync)((0,(I??=r(7)).resolve)(o,s)))return;const c=(0,(v??=r(6)).realpathSync)((0,(I??=r(7)).resolve)(o,s));return(0,(I??=r(7)).isAbsolute)(s)||u(o,c)!==void 0?a(c):
void 0}catch{return}};return{read:s=>n(s,a=>w((0,(v??=r(6)).statSync)(a))?(0,(v??=r(6)).readFileSync)(a):void 0),list:s=>n(s,a=>(0,(v??=r(6)).readdirSync)(a).sort())??[]}}function u(e,o){const n=(0,(I??=
r(7)).relative)(e,o);return n===".."||n.startsWith(`..${(I??=r(7)).sep}`)||(0,(I??=r(7)).isAbsolute)(n)?void 0:n.split((I??=r(7)).sep).join("/")}function i(e,o){return o.includes("\uFFFD")?o.split("/").
reduce((n,s)=>{const a=(0,(v??=r(6)).existsSync)(n)?(0,(v??=r(6)).readdirSync)(n,{encoding:"buffer"}):[];return Buffer.concat([n,Buffer.from("/"),a.find(c=>c.toString()===s)??Buffer.from(s)])},Buffer.
from(e)):`${e}/${o}`}function t(e,o){return o.includes("\uFFFD")?o.split("/").some((n,s,a)=>{const c=i(e,a.slice(0,s).join("/"));return(0,(v??=r(6)).existsSync)(c)&&(0,(v??=r(6)).readdirSync)(c).filter(
h=>h===n).length>1}):!1}return{NO_DISK:g,diskAt:l,isAmbiguous:t,placeOnDisk:i,treePathOf:u}}),exports.git=$(()=>{class y{directory;#e;constructor(l,u={}){this.directory=l,this.#e=u}attempt(l,u=""){return new Promise(
i=>{const t={...process.env,GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",...this.#e},e=(0,(z??=r(8)).spawn)("git",l,{cwd:this.directory,env:t}),[o,n]=[[],[]];e.stdout.on("data",s=>o.push(s)),e.stderr.
on("data",s=>n.push(s)),e.on("error",s=>i({status:-1,stdout:Buffer.alloc(0),stderr:s.message})),e.on("close",s=>i({status:s??-1,stdout:Buffer.concat(o),stderr:Buffer.concat(n).toString().trim()})),e.stdin.
on("error",()=>{}).end(u)})}async run(l,u=""){const{status:i,stdout:t,stderr:e}=await this.attempt(l,u);if(i!==0)throw new(S??=r(2)).RunError(`git ${l[0]} failed: ${(0,(b??=r(3)).oneLine)(e)}`);return t}async line(l){
const{status:u,stdout:i}=await this.attempt(l);return u===0?i.toString().split(`
`,1)[0]:void 0}async list(l){return(await this.run(l)).toString().split("\0").slice(0,-1)}commitOf(l){return this.line(["rev-parse","--verify","--quiet","--end-of-options",`${l}^{commit}`])}}function g(w){
return w==="120000"?"symlink":w==="160000"?"submodule":"file"}return{Git:y,kindOfMode:g}}),exports["line-map"]=$(()=>{function w(n,s){return l(n)||l(s)?u(n,s):i(n,s)}function l(n){return(0,(L??=r(10)).
hasMoreLines)(n,5e5)}function u(n,s){const a=Math.min(n.length,s.length);let[c,h]=[0,0];for(;c<a&&n[c]===s[c];)c+=1;for(;h<a-c&&n[n.length-1-h]===s[s.length-1-h];)h+=1;const d=s.slice(0,c).lastIndexOf(
`
`)+1,m=E=>{const F=E.indexOf(`
`,E.length-h);return E.slice(d,F===-1?void 0:F)},[f,p]=[m(n),m(s)],O=l(f)||l(p)?void 0:i(f,p),[x,M,k]=[(0,(L??=r(10)).feedsIn)(s.slice(0,d)),(0,(L??=r(10)).feedsIn)(f)+1,(0,(L??=r(10)).feedsIn)(p)+1],
B=E=>{if(E<=x)return E;if(E>x+k)return E-k+M;const F=O?.get(E-x);return F&&F+x};return{get:B,has:E=>B(E)!==void 0}}function i(n,s){const[a,c]=[t(n),t(s)],[h,d]=[e(a,c),e(c,a)],m=({text:M})=>M,f=(0,(C??=
r(9)).diffArrays)(h.map(m),d.map(m),{maxEditLength:2e3});if(!f)return o(h,d);const p=new Map;let[O,x]=[0,0];for(const{added:M,removed:k,count:B}of f){for(let E=0;E<B&&!M&&!k;E+=1)p.set(d[x+E]?.number??
0,h[O+E]?.number??0);M||(O+=B),k||(x+=B)}return p}function t(n){return n.split(`
`).map((s,a)=>({text:s.trim(),number:a+1}))}function e(n,s){const a=new Set(s.map(({text:c})=>c));return n.filter(({text:c})=>a.has(c))}function o(n,s){const a=(0,(R??=r(0)).groupBy)(n.toReversed(),({
text:c})=>c);return new Map(s.flatMap(({text:c,number:h})=>{const d=a.get(c)?.pop();return d?[[h,d.number]]:[]}))}return{keptLines:w}}),exports["memory-tree"]=$(()=>{function y(w,l="sha1"){return(0,(G??=
r(11)).createHash)(l).update(`blob ${w.length}\0`).update(w).digest("hex")}function g(w){const l=new Map(Object.entries(w).map(([i,t])=>[i,Buffer.from(t)])),u=[...l].map(([i,t])=>({path:i,kind:"file",
size:t.length,id:y(t)}));return{commit:null,entries:(0,(T??=r(5)).indexEntries)(u),read:async i=>i.map(({path:t})=>l.get(t)??Buffer.alloc(0))}}return{blobId:y,memoryTree:g}}),exports.paths=$(()=>{function y(e){
return e.slice(0,Math.max(0,e.lastIndexOf("/")))}function g(e){return e.slice(e.lastIndexOf("/")+1)}function w(e){const o=e.lastIndexOf(".");return o>e.lastIndexOf("/")+1&&!e.endsWith("..")?e.slice(o).
toLowerCase():""}function l(e,o){return o===""||e===o||e.startsWith(`${o}/`)}function u(e,o){const n=o.replaceAll("\\","/");if(/^([a-z]:)?\//i.test(n))return;const s=(I??=r(7)).posix.join(e,n).replace(
/\/$/,"");if(!(s===".."||s.startsWith("../")))return s==="."?"":s}function i(e){const o=[e];for(let n=e;n!=="";n=y(n))o.push(y(n));return o}function t(e){try{return decodeURIComponent(e)}catch{return e}}
return{extensionOf:w,folderOf:y,foldersUp:i,isWithin:l,nameOf:g,resolveInside:u,unescaped:t}}),exports.text=$(()=>{function y(u){const i=Buffer.from(u.buffer,u.byteOffset,u.length),t=w(i),e=t==="utf16\
be"?l(i).toString("utf16le"):i.toString(t),o=t==="latin1"?"\xEF\xBB\xBF":"\uFEFF";let n=0;for(;e.startsWith(o,n*o.length);)n+=1;return{text:e.slice(n*o.length),encoding:t,marks:n}}function g({text:u,encoding:i,
marks:t}){const e=(i==="latin1"?"\xEF\xBB\xBF":"\uFEFF").repeat(t)+u;return i==="utf16be"?l(Buffer.from(e,"utf16le")):Buffer.from(e,i)}function w(u){const[i,t,e,o]=u;return i===255&&t===254||i!==0&&t===
0&&e!==0&&o===0?"utf16le":i===254&&t===255||i===0&&t!==0&&e===0&&o!==0?"utf16be":(0,(P??=r(12)).isUtf8)(u)?"utf8":"latin1"}function l(u){return Buffer.from(u.subarray(0,u.length-u.length%2)).swap16()}
return{decode:y,encode:g}}),exports.tree=$(()=>{function g(i){const t=i.toSorted((e,o)=>e.path<o.path?-1:1);return new Map(t.map(e=>[e.path,e]))}async function w(i,t,e){for(let o=0;o<t.length;){let n=o;
for(let c=0;n<t.length&&c<16777216;n+=1)c+=t[n]?.size??0;const s=t.slice(o,n),a=await i.read(s);for(const[c,h]of s.entries())e(h,a[c]??new Uint8Array);o=n}}function l(i,t){const e=({path:n,id:s,size:a})=>{
const c=i.entries.get(n);return c?.id===s&&c.size===a&&c.kind==="file"?c:void 0};return{...t,read:async n=>{const s=n.map(e),[a,c]=await Promise.all([t.read(n.filter((m,f)=>!s[f])),i.read(s.filter(m=>m!==
void 0))]),[h,d]=[a.values(),c.values()];return s.map(m=>(m?d:h).next().value)}}}async function u(i,t){const e=i.entries.get(t);return e?.kind==="file"?(await i.read([e]))[0]:void 0}return{indexEntries:g,
readEach:w,readFile:u,readingFrom:l}}),exports.walk=$(()=>{const g=new Set([".git","node_modules"]);function w(t,e){if(e!==""&&!(0,(v??=r(6)).lstatSync)((0,(I??=r(7)).join)(t,e),{throwIfNoEntry:!1})?.
isDirectory())return[e];const o=[],n=[{prefix:e&&`${e}/`,outer:[]}];for(let s=n.pop();s;s=n.pop()){const{prefix:a,outer:c}=s,h=u(t,a),m=h.some(p=>p.name===".gitignore"&&p.isFile())?l(t,`${a}.gitignore`):
void 0,f=m?[{prefix:a,patterns:m},...c]:c;for(const p of h){const O=a+p.name+(p.isDirectory()?"/":"");g.has(p.name)||i(O,f)||(p.isDirectory()?n.push({prefix:O,outer:f}):o.push(O))}}return o}function l(t,e){
try{if((0,(v??=r(6)).lstatSync)((0,(I??=r(7)).join)(t,e)).size>1048576)throw new RangeError("it is over 1 MB");return(0,(D??=r(13)).default)().add((0,(H??=r(15)).decode)((0,(v??=r(6)).readFileSync)((0,(I??=
r(7)).join)(t,e))).text)}catch(o){throw new(S??=r(2)).RunError(`cannot read ${(0,(b??=r(3)).code)(e)}: ${(0,(S??=r(2)).messageOf)(o)}`)}}function u(t,e){try{return(0,(v??=r(6)).readdirSync)((0,(A??=r(
14)).placeOnDisk)(t,e),{withFileTypes:!0})}catch(o){const n=e.includes("\uFFFD")?"its name is not UTF-8":(0,(S??=r(2)).messageOf)(o);throw new(S??=r(2)).RunError(`cannot list ${(0,(b??=r(3)).code)(e||
".")}: ${n}`)}}function i(t,e){for(const{prefix:o,patterns:n}of e){const s=t.slice(o.length);if(!(D??=r(13)).default.isPathValid(s))return!1;const{ignored:a,unignored:c}=n.test(s);if(a||c)return a}return!1}
return{walk:w}}),exports["work-tree"]=$(()=>{async function g(i,{git:t,named:e,comparable:o}){const[n,s]=await Promise.all([t?u(t,o):new Map((0,(N??=r(17)).walk)(i,"").map(d=>[d,void 0])),o?t?.line(["\
rev-parse","--show-object-format"]):void 0]);for(const d of e)if(!(n.has(d)||[...n.keys()].some(m=>(0,(_??=r(1)).isWithin)(m,d))))for(const m of(0,(N??=r(17)).walk)(i,d))n.set(m,void 0);const a=(d,m)=>{
try{return w((0,(A??=r(14)).placeOnDisk)(i,d),m)}catch(f){throw new(S??=r(2)).RunError(`cannot read ${(0,(b??=r(3)).code)(d)}: ${(0,(S??=r(2)).messageOf)(f)}`)}},c=s||"sha1",h=[...n].flatMap(([d,m])=>{
const f=l(i,d);if(!f&&(0,(A??=r(14)).isAmbiguous)(i,d))return[{path:d,kind:"file",size:0,id:`disk:${d}`}];if(!f||!(f.isFile()||f.isSymbolicLink()||f.isDirectory()))return[];const p=f.isFile()?"file":f.
isSymbolicLink()?"symlink":"submodule",O=o&&p==="file"&&f.size<=67108864;return[{path:d,kind:p,size:f.size,id:m??(O?(0,(W??=r(16)).blobId)(a(d,f.size),c):`disk:${d}`)}]});return{commit:null,entries:(0,(T??=
r(5)).indexEntries)(h),read:async d=>d.map(({path:m,size:f})=>{if((0,(A??=r(14)).isAmbiguous)(i,m))throw new(S??=r(2)).RunError(`cannot read ${(0,(b??=r(3)).code)(m)}: two names differ only in bytes t\
hat are not UTF-8; rename one`);return a(m,f)})}}function w(i,t){const e=(0,(v??=r(6)).openSync)(i,"r");try{const o=Buffer.allocUnsafe(t+1);return(0,(v??=r(6)).readSync)(e,o)===t?o.subarray(0,t):(0,(v??=
r(6)).readFileSync)(i)}finally{(0,(v??=r(6)).closeSync)(e)}}function l(i,t){try{return(0,(v??=r(6)).lstatSync)((0,(A??=r(14)).placeOnDisk)(i,t))}catch{return}}async function u(i,t){const[e,o,n]=await Promise.
all([i.list(["ls-files","-z","--stage"]),i.list(["ls-files","-z","--others","--exclude-standard","--exclude=node_modules"]),t?i.list(["diff-files","-z","--name-only","--ignore-submodules"]):[]]),s=new Map;
for(const a of e){const c=a.indexOf("	");s.set(a.slice(c+1),t?a.slice(0,c).split(" ")[1]:void 0)}for(const a of[...o,...n])s.set(a.replace(/\/$/,""),void 0);return s}return{workTree:g}});
