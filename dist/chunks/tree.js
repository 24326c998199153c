"use strict";const S=(y,g)=>()=>g??=y();var F,R,I,B,q,L,O,$,z,C,A,G,P,D,T,H,W,N;const r=y=>{switch(y){case 0:return require("./model.js").collections();case 1:return require("./tree.js").paths();case 2:return require("./model.js").
errors();case 3:return require("./model.js").message();case 4:return require("./tree.js").git();case 5:return require("./tree.js").tree();case 6:return require("node:fs");case 7:return require("node:path");case 8:
return require("node:child_process");case 9:return require("../libraries/diff.js").diff;case 10:return require("./model.js").lines();case 11:return require("node:crypto");case 12:return require("node:buffer");case 13:
return require("../libraries/ignore.js").ignore;case 14:return require("./tree.js").disk();case 15:return require("./tree.js").text();case 16:return require("./tree.js")["memory-tree"]();case 17:return require("./tree.js").
walk()}};exports.changes=S(()=>{function l(t,e,i,n){const o=new Map,f=new Map,a=[...t.entries.values()].filter(({path:u})=>!e.entries.has(u)),p=(0,(F??=r(0)).groupBy)(a,({id:u})=>u),d=[];for(const u of e.
entries.values()){const{path:h}=u,v=t.entries.get(h),x=(v?void 0:p.get(u.id))??[],M=x.findIndex(b=>(0,(R??=r(1)).nameOf)(b.path)===(0,(R??=r(1)).nameOf)(h)),[k]=x.splice(Math.max(0,M),1);k?(f.set(k.path,
h),o.set(h,{path:h,change:"renamed",from:k.path})):v?v.id!==u.id&&o.set(h,{path:h,change:"edited"}):d.push(u)}const m=a.filter(({path:u})=>!f.has(u));for(const{from:u,path:h}of c(m,d,i,n))f.has(u)||o.
has(h)||(f.set(u,h),o.set(h,{path:h,change:"edited",from:u}));for(const{path:u}of d)o.has(u)||o.set(u,{path:u,change:"added"});return{changed:o,renames:f,removed:a.map(({path:u})=>u).filter(u=>!f.has(
u))}}function c(t,e,i,n){if(t.length===0||e.length===0)return[];const o=new Map;for(const{path:a}of t){const p=s(i(a)),d={from:a,size:p.size};for(const m of p)(0,(F??=r(0)).append)(o,m,d)}return e.flatMap(
({path:a})=>{const p=s(n(a)),d=[...p].map(m=>o.get(m)??[]).filter(m=>m.length<50);return[...(0,(F??=r(0)).groupBy)(d.flat(),m=>m)].flatMap(([{from:m,size:u},h])=>{const v=h.length/Math.max(u,p.size);return v>=
((0,(R??=r(1)).nameOf)(m)===(0,(R??=r(1)).nameOf)(a)?.25:.5)?[{from:m,path:a,score:v}]:[]})}).sort((a,p)=>p.score-a.score)}function s(t){const e=(t??"").toLowerCase().replace(/[ \t\r"']+/g,"");return new Set(
e.split(/[\n;{}<>]+/).filter(i=>i!==""))}return{changesBetween:l}}),exports["commit-tree"]=S(()=>{async function y(c,s){const t=await c.list(["ls-tree","-r","-l","-z","--full-tree",s]);return{commit:s,
entries:(0,(L??=r(5)).indexEntries)(t.map(g)),read:e=>w(c,e)}}function g(c){const s=c.indexOf("	"),[t="",,e=""]=c.split(" ",3),i=Number(c.slice(c.lastIndexOf(" ",s),s))||0;return{path:c.slice(s+1),kind:(0,(q??=
r(4)).kindOfMode)(t),size:i,id:e}}async function w(c,s){if(s.length===0)return[];const t=await c.run(["cat-file","--batch"],s.map(({id:i})=>`${i}
`).join(""));let e=0;return s.map(({path:i})=>{const n=t.indexOf(10,e),[,o,f]=t.toString("latin1",e,n).split(" ");if(o!=="blob")throw new(I??=r(2)).RunError(`the repository lacks the content of ${(0,(B??=
r(3)).code)(i)}; fetch it and run again`);return e=n+1+Number(f)+1,t.subarray(n+1,e-1)})}async function l(c,s){const t=await c.commitOf(s);if(!t&&!await c.commitOf("HEAD"))throw new(I??=r(2)).RunError(
"this repository has no commit yet, so there is no base to compare with");if(!t)throw new(I??=r(2)).RunError(`the base ${(0,(B??=r(3)).code)(s)} is not a commit in this repository; fetch it first`);const e=await c.
line(["merge-base",t,"HEAD"]);if(e)return e;throw new(I??=r(2)).RunError(`${(0,(B??=r(3)).code)(s)} and HEAD share no commit here; in a shallow clone, run ${(0,(B??=r(3)).code)("git fetch --unshallow")}\
 first`)}return{commitTree:y,mergeBase:l}}),exports.disk=S(()=>{const g={read:()=>{},list:()=>[]};function w(t){return t.isFile()&&t.size<=33554432}function l(t){const e=(0,(O??=r(6)).realpathSync)(t),
i=(n,o)=>{try{if(!(0,(O??=r(6)).existsSync)((0,($??=r(7)).resolve)(e,n)))return;const f=(0,(O??=r(6)).realpathSync)((0,($??=r(7)).resolve)(e,n));return(0,($??=r(7)).isAbsolute)(n)||c(e,f)!==void 0?o(f):
void 0}catch{return}};return{read:n=>i(n,o=>w((0,(O??=r(6)).statSync)(o))?(0,(O??=r(6)).readFileSync)(o):void 0),list:n=>i(n,o=>(0,(O??=r(6)).readdirSync)(o).sort())??[]}}function c(t,e){const i=(0,($??=
r(7)).relative)(t,e);return i===".."||i.startsWith(`..${($??=r(7)).sep}`)||(0,($??=r(7)).isAbsolute)(i)?void 0:i.split(($??=r(7)).sep).join("/")}function s(t,e){return e.includes("\uFFFD")?e.split("/").
reduce((i,n)=>{const o=(0,(O??=r(6)).existsSync)(i)?(0,(O??=r(6)).readdirSync)(i,{encoding:"buffer"}):[];return Buffer.concat([i,Buffer.from("/"),o.find(f=>f.toString()===n)??Buffer.from(n)])},Buffer.
from(t)):`${t}/${e}`}return{NO_DISK:g,diskAt:l,placeOnDisk:s,treePathOf:c}}),exports.git=S(()=>{class y{directory;#e;constructor(l,c={}){this.directory=l,this.#e=c}attempt(l,c=""){return new Promise(s=>{
const t={...process.env,GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",...this.#e},e=(0,(z??=r(8)).spawn)("git",l,{cwd:this.directory,env:t}),[i,n]=[[],[]];e.stdout.on("data",o=>i.push(o)),e.stderr.on(
"data",o=>n.push(o)),e.on("error",o=>s({status:-1,stdout:Buffer.alloc(0),stderr:o.message})),e.on("close",o=>s({status:o??-1,stdout:Buffer.concat(i),stderr:Buffer.concat(n).toString().trim()})),e.stdin.
on("error",()=>{}).end(c)})}async run(l,c=""){const{status:s,stdout:t,stderr:e}=await this.attempt(l,c);if(s!==0)throw new(I??=r(2)).RunError(`git ${l[0]} failed: ${(0,(B??=r(3)).oneLine)(e)}`);return t}async line(l){
const{status:c,stdout:s}=await this.attempt(l);return c===0?s.toString().split(`
`,1)[0]:void 0}async list(l){return(await this.run(l)).toString().split("\0").slice(0,-1)}commitOf(l){return this.line(["rev-parse","--verify","--quiet","--end-of-options",`${l}^{commit}`])}}function g(w){
return w==="120000"?"symlink":w==="160000"?"submodule":"file"}return{Git:y,kindOfMode:g}}),exports["line-map"]=S(()=>{function w(n,o){return l(n)||l(o)?c(n,o):s(n,o)}function l(n){return(0,(A??=r(10)).
hasMoreLines)(n,5e5)}function c(n,o){const f=Math.min(n.length,o.length);let[a,p]=[0,0];for(;a<f&&n[a]===o[a];)a+=1;for(;p<f-a&&n[n.length-1-p]===o[o.length-1-p];)p+=1;const d=o.slice(0,a).lastIndexOf(
`
`)+1,m=E=>{const _=E.indexOf(`
`,E.length-p);return E.slice(d,_===-1?void 0:_)},[u,h]=[m(n),m(o)],v=l(u)||l(h)?void 0:s(u,h),[x,M,k]=[(0,(A??=r(10)).feedsIn)(o.slice(0,d)),(0,(A??=r(10)).feedsIn)(u)+1,(0,(A??=r(10)).feedsIn)(h)+1],
b=E=>{if(E<=x)return E;if(E>x+k)return E-k+M;const _=v?.get(E-x);return _&&_+x};return{get:b,has:E=>b(E)!==void 0}}function s(n,o){const[f,a]=[t(n),t(o)],[p,d]=[e(f,a),e(a,f)],m=({text:M})=>M,u=(0,(C??=
r(9)).diffArrays)(p.map(m),d.map(m),{maxEditLength:2e3});if(!u)return i(p,d);const h=new Map;let[v,x]=[0,0];for(const{added:M,removed:k,count:b}of u){for(let E=0;E<b&&!M&&!k;E+=1)h.set(d[x+E]?.number??
0,p[v+E]?.number??0);M||(v+=b),k||(x+=b)}return h}function t(n){return n.split(`
`).map((o,f)=>({text:o.trim(),number:f+1}))}function e(n,o){const f=new Set(o.map(({text:a})=>a));return n.filter(({text:a})=>f.has(a))}function i(n,o){const f=(0,(F??=r(0)).groupBy)(n.toReversed(),({
text:a})=>a);return new Map(o.flatMap(({text:a,number:p})=>{const d=f.get(a)?.pop();return d?[[p,d.number]]:[]}))}return{keptLines:w}}),exports["memory-tree"]=S(()=>{function y(w,l="sha1"){return(0,(G??=
r(11)).createHash)(l).update(`blob ${w.length}\0`).update(w).digest("hex")}function g(w){const l=new Map(Object.entries(w).map(([s,t])=>[s,Buffer.from(t)])),c=[...l].map(([s,t])=>({path:s,kind:"file",
size:t.length,id:y(t)}));return{commit:null,entries:(0,(L??=r(5)).indexEntries)(c),read:async s=>s.map(({path:t})=>l.get(t)??Buffer.alloc(0))}}return{blobId:y,memoryTree:g}}),exports.paths=S(()=>{function y(e){
return e.slice(0,Math.max(0,e.lastIndexOf("/")))}function g(e){return e.slice(e.lastIndexOf("/")+1)}function w(e){const i=e.lastIndexOf(".");return i>e.lastIndexOf("/")+1&&!e.endsWith("..")?e.slice(i).
toLowerCase():""}function l(e,i){return i===""||e===i||e.startsWith(`${i}/`)}function c(e,i){const n=i.replaceAll("\\","/");if(/^([a-z]:)?\//i.test(n))return;const o=($??=r(7)).posix.join(e,n).replace(
/\/$/,"");if(!(o===".."||o.startsWith("../")))return o==="."?"":o}function s(e){const i=[e];for(let n=e;n!=="";n=y(n))i.push(y(n));return i}function t(e){try{return decodeURIComponent(e)}catch{return e}}
return{extensionOf:w,folderOf:y,foldersUp:s,isWithin:l,nameOf:g,resolveInside:c,unescaped:t}}),exports.text=S(()=>{function y(c){const s=Buffer.from(c.buffer,c.byteOffset,c.length),t=w(s),e=t==="utf16\
be"?l(s).toString("utf16le"):s.toString(t),i=t==="latin1"?"\xEF\xBB\xBF":"\uFEFF";let n=0;for(;e.startsWith(i,n*i.length);)n+=1;return{text:e.slice(n*i.length),encoding:t,marks:n}}function g({text:c,encoding:s,
marks:t}){const e=(s==="latin1"?"\xEF\xBB\xBF":"\uFEFF").repeat(t)+c;return s==="utf16be"?l(Buffer.from(e,"utf16le")):Buffer.from(e,s)}function w(c){const[s,t,e,i]=c;return s===255&&t===254||s!==0&&t===
0&&e!==0&&i===0?"utf16le":s===254&&t===255||s===0&&t!==0&&e===0&&i!==0?"utf16be":(0,(P??=r(12)).isUtf8)(c)?"utf8":"latin1"}function l(c){return Buffer.from(c.subarray(0,c.length-c.length%2)).swap16()}
return{decode:y,encode:g}}),exports.tree=S(()=>{function g(s){const t=s.toSorted((e,i)=>e.path<i.path?-1:1);return new Map(t.map(e=>[e.path,e]))}async function w(s,t,e){for(let i=0;i<t.length;){let n=i;
for(let a=0;n<t.length&&a<16777216;n+=1)a+=t[n]?.size??0;const o=t.slice(i,n),f=await s.read(o);for(const[a,p]of o.entries())e(p,f[a]??new Uint8Array);i=n}}function l(s,t){const e=({path:n,id:o,size:f})=>{
const a=s.entries.get(n);return a?.id===o&&a.size===f&&a.kind==="file"?a:void 0};return{...t,read:async n=>{const o=n.map(e),[f,a]=await Promise.all([t.read(n.filter((m,u)=>!o[u])),s.read(o.filter(m=>m!==
void 0))]),[p,d]=[f.values(),a.values()];return o.map(m=>(m?d:p).next().value)}}}async function c(s,t){const e=s.entries.get(t);return e?.kind==="file"?(await s.read([e]))[0]:void 0}return{indexEntries:g,
readEach:w,readFile:c,readingFrom:l}}),exports.walk=S(()=>{const g=new Set([".git","node_modules"]);function w(t,e){if(e!==""&&!(0,(O??=r(6)).lstatSync)((0,($??=r(7)).join)(t,e),{throwIfNoEntry:!1})?.
isDirectory())return[e];const i=[],n=[{prefix:e&&`${e}/`,outer:[]}];for(let o=n.pop();o;o=n.pop()){const{prefix:f,outer:a}=o,p=c(t,f),m=p.some(h=>h.name===".gitignore"&&h.isFile())?l(t,`${f}.gitignore`):
void 0,u=m?[{prefix:f,patterns:m},...a]:a;for(const h of p){const v=f+h.name+(h.isDirectory()?"/":"");g.has(h.name)||s(v,u)||(h.isDirectory()?n.push({prefix:v,outer:u}):i.push(v))}}return i}function l(t,e){
try{if((0,(O??=r(6)).lstatSync)((0,($??=r(7)).join)(t,e)).size>1048576)throw new RangeError("it is over 1 MB");return(0,(D??=r(13)).default)().add((0,(H??=r(15)).decode)((0,(O??=r(6)).readFileSync)((0,($??=
r(7)).join)(t,e))).text)}catch(i){throw new(I??=r(2)).RunError(`cannot read ${(0,(B??=r(3)).code)(e)}: ${(0,(I??=r(2)).messageOf)(i)}`)}}function c(t,e){try{return(0,(O??=r(6)).readdirSync)((0,(T??=r(
14)).placeOnDisk)(t,e),{withFileTypes:!0})}catch(i){const n=e.includes("\uFFFD")?"its name is not UTF-8":(0,(I??=r(2)).messageOf)(i);throw new(I??=r(2)).RunError(`cannot list ${(0,(B??=r(3)).code)(e||
".")}: ${n}`)}}function s(t,e){for(const{prefix:i,patterns:n}of e){const o=t.slice(i.length);if(!(D??=r(13)).default.isPathValid(o))return!1;const{ignored:f,unignored:a}=n.test(o);if(f||a)return f}return!1}
return{walk:w}}),exports["work-tree"]=S(()=>{async function g(s,{git:t,named:e,comparable:i}){const[n,o]=await Promise.all([t?c(t,i):new Map((0,(N??=r(17)).walk)(s,"").map(d=>[d,void 0])),i?t?.line(["\
rev-parse","--show-object-format"]):void 0]);for(const d of e)if(!(n.has(d)||[...n.keys()].some(m=>(0,(R??=r(1)).isWithin)(m,d))))for(const m of(0,(N??=r(17)).walk)(s,d))n.set(m,void 0);const f=(d,m)=>{
try{return w((0,(T??=r(14)).placeOnDisk)(s,d),m)}catch(u){throw new(I??=r(2)).RunError(`cannot read ${(0,(B??=r(3)).code)(d)}: ${(0,(I??=r(2)).messageOf)(u)}`)}},a=o||"sha1",p=[...n].flatMap(([d,m])=>{
const u=l(s,d);if(!u||!(u.isFile()||u.isSymbolicLink()||u.isDirectory()))return[];const h=u.isFile()?"file":u.isSymbolicLink()?"symlink":"submodule",v=i&&h==="file"&&u.size<=67108864;return[{path:d,kind:h,
size:u.size,id:m??(v?(0,(W??=r(16)).blobId)(f(d,u.size),a):`disk:${d}`)}]});return{commit:null,entries:(0,(L??=r(5)).indexEntries)(p),read:async d=>d.map(({path:m,size:u})=>f(m,u))}}function w(s,t){const e=(0,(O??=
r(6)).openSync)(s,"r");try{const i=Buffer.allocUnsafe(t+1);return(0,(O??=r(6)).readSync)(e,i)===t?i.subarray(0,t):(0,(O??=r(6)).readFileSync)(s)}finally{(0,(O??=r(6)).closeSync)(e)}}function l(s,t){try{
return(0,(O??=r(6)).lstatSync)((0,(T??=r(14)).placeOnDisk)(s,t))}catch{return}}async function c(s,t){const[e,i,n]=await Promise.all([s.list(["ls-files","-z","--stage"]),s.list(["ls-files","-z","--othe\
rs","--exclude-standard","--exclude=node_modules"]),t?s.list(["diff-files","-z","--name-only","--ignore-submodules"]):[]]),o=new Map;for(const f of e){const a=f.indexOf("	");o.set(f.slice(a+1),t?f.slice(
0,a).split(" ")[1]:void 0)}for(const f of[...i,...n])o.set(f.replace(/\/$/,""),void 0);return o}return{workTree:g}});
