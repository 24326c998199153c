#!/usr/bin/env node
"use strict";const O=(e,t)=>new Proxy({},{get:(r,n)=>(t??=e())[n]}),F=require("node:path").join(__dirname,".");var l=require("node:fs"),d=require("node:path"),I=require("node:vm"),j=O(()=>require("node:v8")),y=require("node:crypto"),
c=require("node:fs"),p=require("node:path"),m=require("node:fs"),i=require("node:path"),v=require("node:path"),q=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,r)=>(typeof require<
"u"?require:t)[r]}):e)(function(e){if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')}),D=24;function N(){Number.parseInt(process.versions.
node,10)<=D&&(0,j.setFlagsFromString)("--max-inlined-bytecode-size-cumulative=200")}var $=32,x=720*60*60*1e3,M=/^[\da-f]{32}\.pack(\.[\da-f-]{36})?$/,H=class{#e;#r;constructor(e,t,r){this.#e=(0,p.join)(
e,`${(0,y.createHash)("sha256").update(t).digest("hex").slice(0,32)}.pack`),this.#r=r}read(){const e=new Map,t=this.#n();if(!t)return e;let r=t.indexOf(`
`)+1;for(const[n,o]of JSON.parse(t.toString("utf8",0,r)))e.set(n,t.subarray(r,r+o)),r+=o;return e}write(e){const t=JSON.stringify([...e].map(([o,{length:s}])=>[o,s])),r=Buffer.concat([Buffer.from(`${t}\

`),...e.values()]),n=`${this.#e}.${(0,y.randomUUID)()}`;try{(0,c.mkdirSync)((0,p.dirname)(n),{recursive:!0,mode:448}),(0,c.lstatSync)(this.#e,{throwIfNoEntry:!1})||L((0,p.dirname)(n)),(0,c.writeFileSync)(
n,Buffer.concat([this.#t(r),r]),{mode:384,flag:"wx"}),(0,c.renameSync)(n,this.#e)}catch{}}#n(){try{const e=(0,c.lstatSync)(this.#e);if(!e.isFile()||e.uid!==(process.getuid?.()??e.uid))return;const t=(0,c.
readFileSync)(this.#e),r=t.subarray($);return this.#t(r).equals(t.subarray(0,$))?r:void 0}catch{return}}#t(e){return(0,y.createHash)("sha256").update(this.#r).update(e).digest()}};function L(e){for(const t of(0,c.
readdirSync)(e).filter(r=>M.test(r))){const r=(0,c.lstatSync)((0,p.join)(e,t),{throwIfNoEntry:!1})?.mtimeMs;r!==void 0&&Date.now()-r>x&&(0,c.rmSync)((0,p.join)(e,t),{force:!0})}}var R=120,T=/[\p{Cc}\p{Zl}\p{Zp}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;
function k(e){return/[^ -~]/.test(e)?e.replace(/\s+/g,t=>/[\r\n\t]/.test(t)?" ":t).replace(T,"\uFFFD"):e}function P(e,t=R){if(e.length<=t&&!/[^ -_a-~]|^ |^$| $/.test(e))return`\`${e}\``;const r=k(e.slice(
0,t*8)).replace(/\ue000+/g,"\u2026").replaceAll("`","'").replaceAll("\u2014","-").trim(),n=r.length>t?`${r.slice(0,t-1).replace(new RegExp("\\p{Cs}$","u"),"")}\u2026`:r;return`\`${n===""?'""':n}\``}var z=32*
1024*1024;function E(e,t){const r=(0,v.relative)(e,t);return r===".."||r.startsWith(`..${v.sep}`)||(0,v.isAbsolute)(r)?void 0:r.split(v.sep).join("/")}function S(e){return(0,i.join)(F,e)}function G(){
const{build:e}=JSON.parse((0,m.readFileSync)(S("package.json"),"utf8"));return`${e} ${process.version} ${process.arch}`}function B(e=process.env,t=process.platform){const r=e.HOME&&(0,i.join)(e.HOME,t===
"darwin"?"Library/Caches":".cache"),n=[e.XDG_CACHE_HOME,t==="win32"?e.LOCALAPPDATA:r].find(o=>o&&(0,i.isAbsolute)(o));return n&&(0,i.join)(n,"design-check")}function K(e,t,r=process.env){const n=r.DESIGN_CHECK_CACHE,
o=n||t;if(!o||/^(off|false|no|0)$/i.test(o))return;const[s,a]=[g(e),g((0,i.resolve)(o))],u=[(0,i.resolve)(o),a].every(f=>E(s,f)===void 0&&E(f,s)===void 0);return!u&&n&&process.stderr.write(`design-che\
ck: the cache ${P(n)} overlaps the checked tree, so it is not used
`),u?a:void 0}function g(e){return(0,m.existsSync)(e)?m.realpathSync.native(e):(0,i.dirname)(e)===e?e:(0,i.join)(g((0,i.dirname)(e)),(0,i.basename)(e))}var U=[".git",".github","package.json","design-c\
heck.yml","design-check.yaml"];function W(){const e=[".",...process.argv.slice(2),process.env.GIT_WORK_TREE??"."].flatMap(r=>[r,r.replaceAll("\\","/")]).filter(r=>(0,l.existsSync)(r)).map(r=>l.realpathSync.
native(r));let t;for(let r=e[0]??(0,d.resolve)("/");;r=(0,d.dirname)(r))if((t?U.some(o=>(0,l.existsSync)((0,d.join)(r,o))):e.every(o=>E(r,o)!==void 0))&&(t=r),(0,d.dirname)(r)===r)return t??r}function J(e){
const t=e?.read()??new Map,r=new Map,n=new Map,o=s=>{const a=n.get(s);if(a)return a.exports;const u={exports:{}};n.set(s,u);const f=t.get(s),A=`(function(exports,require,module,__filename,__dirname){${(0,l.
readFileSync)(s,"utf8")}
})`,h=new I.Script(A,{filename:s,cachedData:f});(!f||h.cachedDataRejected)&&r.set(s,h);const w=(0,d.dirname)(s),C=_=>_.startsWith(".")?o((0,d.join)(w,_)):q(_);return h.runInThisContext()(u.exports,C,u,
s,w),u.exports};process.on("exit",()=>{if(!(!e||r.size===0)){for(const[s,a]of r)t.set(s,a.createCachedData());e.write(t)}}),o(S("program.js"))}q("node:child_process"),N();var b=K(W(),process.env.DESIGN_CHECK_CACHE||
B(),{});J(b===void 0?void 0:new H(b,`code ${S("")} ${process.version}`,G()));
