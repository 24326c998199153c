"use strict";const v=(u,E)=>()=>E??=u(),k=__dirname+"/..";var m,l,C,w,g,_,M,N,H,F,q,I,P,$,R;const e=u=>{switch(u){case 0:return require("node:fs");case 1:return require("node:path");case 2:return require("./model.js").
message();case 3:return require("./tree.js").disk();case 4:return require("node:v8");case 5:return require("node:crypto");case 6:return require("./formats-script.js").deadline();case 7:return require("./model.js").
errors();case 8:return require("./project-reading.js").bundle();case 9:return require("./project-reading.js")["fact-cache"]();case 10:return require("./project-reading.js").pack();case 11:return require("node:os");case 12:
return require("node:timers/promises");case 13:return require("node:worker_threads");case 14:return require("./formats.js").read()}};exports.bundle=v(()=>{function u(t){return(0,(l??=e(1)).join)(k,t)}
function E(){const{build:t}=JSON.parse((0,(m??=e(0)).readFileSync)(u("package.json"),"utf8"));return`${t} ${process.version} ${process.arch}`}return{buildId:E,bundled:u}}),exports["cache-folder"]=v(()=>{
function u(r=process.env,c=process.platform){const d=r.HOME&&(0,(l??=e(1)).join)(r.HOME,c==="darwin"?"Library/Caches":".cache"),s=[r.XDG_CACHE_HOME,c==="win32"?r.LOCALAPPDATA:d].find(n=>n&&(0,(l??=e(1)).
isAbsolute)(n));return s&&(0,(l??=e(1)).join)(s,"design-check")}function E(r,c,d=process.env){const s=d.DESIGN_CHECK_CACHE,n=s||c;if(!n||/^(off|false|no|0)$/i.test(n))return;const[i,a]=[t(r),t((0,(l??=
e(1)).resolve)(n))],o=[(0,(l??=e(1)).resolve)(n),a].every(f=>(0,(w??=e(3)).treePathOf)(i,f)===void 0&&(0,(w??=e(3)).treePathOf)(f,i)===void 0);return!o&&s&&console.error(`design-check: the cache ${(0,(C??=
e(2)).code)(s)} overlaps the checked tree, so it is not used`),o?a:void 0}function t(r){return(0,(m??=e(0)).existsSync)(r)?(m??=e(0)).realpathSync.native(r):(0,(l??=e(1)).dirname)(r)===r?r:(0,(l??=e(1)).
join)(t((0,(l??=e(1)).dirname)(r)),(0,(l??=e(1)).basename)(r))}return{cacheFolderFor:E,usualCacheFolder:u}}),exports.engine=v(()=>{function E(){Number.parseInt(process.versions.node,10)<=24&&(0,(g??=e(
4)).setFlagsFromString)("--max-inlined-bytecode-size-cumulative=100")}return{tuneEngine:E}}),exports["fact-cache"]=v(()=>{class u{#e;#r;#s=new Map;#t=!1;constructor(t){this.#e=t}static keyOf({format:t,
text:r}){return(0,(_??=e(5)).createHash)("sha256").update(JSON.stringify(t)).update(r).digest("base64")}get(t){this.#r??=this.#e.read();const r=this.#r.get(t);return r&&this.#s.set(t,r),r&&(0,(g??=e(4)).
deserialize)(r)}set(t,r){r.problems.some(({reason:c})=>c.endsWith((M??=e(6)).TOO_SLOW))||(this.#s.set(t,(0,(g??=e(4)).serialize)(r)),this.#t=!0)}save(){if(!this.#t)return;const t=new Map(this.#s);let r=[
...t.values()].reduce((c,{length:d})=>c+d,0);for(const[c,d]of this.#r??[])t.has(c)||d.length>r||(t.set(c,d),r-=d.length);this.#e.write(t),this.#t=!1}}return{FactCache:u}}),exports.pack=v(()=>{const t=/^[\da-f]{32}\.pack(\.[\da-f-]{36})?$/;
class r{#e;#r;constructor(s,n,i){this.#e=(0,(l??=e(1)).join)(s,`${(0,(_??=e(5)).createHash)("sha256").update(n).digest("hex").slice(0,32)}.pack`),this.#r=i}read(){const s=new Map,n=this.#s();if(!n)return s;
let i=n.indexOf(`
`)+1;for(const[a,o]of JSON.parse(n.toString("utf8",0,i)))s.set(a,n.subarray(i,i+o)),i+=o;return s}write(s){const n=JSON.stringify([...s].map(([o,{length:f}])=>[o,f])),i=Buffer.concat([Buffer.from(`${n}\

`),...s.values()]),a=`${this.#e}.${(0,(_??=e(5)).randomUUID)()}`;try{(0,(m??=e(0)).mkdirSync)((0,(l??=e(1)).dirname)(a),{recursive:!0,mode:448}),(0,(m??=e(0)).lstatSync)(this.#e,{throwIfNoEntry:!1})||
c((0,(l??=e(1)).dirname)(a)),(0,(m??=e(0)).writeFileSync)(a,Buffer.concat([this.#t(i),i]),{mode:384,flag:"wx"}),(0,(m??=e(0)).renameSync)(a,this.#e)}catch{}}#s(){try{const s=(0,(m??=e(0)).lstatSync)(this.#e);
if(!s.isFile()||s.uid!==(process.getuid?.()??s.uid))return;const n=(0,(m??=e(0)).readFileSync)(this.#e),i=n.subarray(32);return this.#t(i).equals(n.subarray(0,32))?i:void 0}catch{return}}#t(s){return(0,(_??=
e(5)).createHash)("sha256").update(this.#r).update(s).digest()}}function c(d){for(const s of(0,(m??=e(0)).readdirSync)(d).filter(n=>t.test(n))){const n=(0,(m??=e(0)).lstatSync)((0,(l??=e(1)).join)(d,s),
{throwIfNoEntry:!1})?.mtimeMs;n!==void 0&&Date.now()-n>2592e6&&(0,(m??=e(0)).rmSync)((0,(l??=e(1)).join)(d,s),{force:!0})}}return{Pack:r}}),exports.resources=v(()=>{function E(r,c){return{cache:c===void 0?
void 0:new(F??=e(9)).FactCache(new(q??=e(10)).Pack(c,`facts ${r}`,(0,(H??=e(8)).buildId)())),threads:{script:(0,(H??=e(8)).bundled)("worker.js"),count:t(process.env.DESIGN_CHECK_THREADS)}}}function t(r){
if(r){if(/^\d+$/.test(r)&&Number(r)<=64)return Number(r);throw new(N??=e(7)).RunError(`${(0,(C??=e(2)).code)("DESIGN_CHECK_THREADS")} takes a number from 0 to 64, not ${(0,(C??=e(2)).code)(r)}`)}}return{
resourcesFor:E}}),exports.threads=v(()=>{async function d(a,o,f){const S=n(a),b=Math.min(S.length,o?.count??s(a)),A=[],y=o?Array.from({length:b},()=>i(o.script,S,f,A)):[];try{for(let h=S.pop();h;h=S.pop()){
for(const p of h)f(p,(0,(R??=e(14)).readFacts)(p.format,p.text));y.length>0&&await(0,(P??=e(12)).setImmediate)()}}finally{S.length=0,await Promise.all(y)}for(const h of A)f(h,(0,(R??=e(14)).readFacts)(
h.format,h.text))}function s(a){const o=Math.floor(a.reduce((f,{text:S})=>f+S.length,0)/3e6);return o===0?0:Math.max(0,Math.min(o,6,(0,(I??=e(11)).availableParallelism)()-2))}function n(a){const o=[];
let f=1e5;for(const S of a)f>=1e5&&(o.push([]),f=0),o.at(-1)?.push(S),f+=S.text.length;return o}function i(a,o,f,S){const b=new($??=e(13)).Worker(a,{resourceLimits:{stackSizeMb:.8}}),A=[],y=()=>{const h=o.
pop();h?(A.push(h),b.postMessage(h.map(({format:p,text:T})=>({format:p,text:T})))):A.length===0&&b.terminate()};return b.on("message",h=>{for(const[p,T]of(A.shift()??[]).entries()){const O=h[p];O?.problems.
length===0?f(T,O):S.push(T)}y()}),b.on("error",()=>{}),y(),y(),new Promise(h=>{b.on("exit",()=>{for(const p of A.flat())S.push(p);h()})})}return{readAll:d}}),exports.worker=v(()=>(($??=e(13)).parentPort?.
on("message",u=>{($??=e(13)).parentPort?.postMessage(u.map(({format:E,text:t})=>(0,(R??=e(14)).readFacts)(E,t)))}),{}));
