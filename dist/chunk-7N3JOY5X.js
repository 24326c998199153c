import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as v}from"./chunk-N4Y67TSC.js";import{b as j,c as C,d as U,e as N,j as A,p as H,q as G,r as q,s as K,u as V}from"./chunk-LI5MAUCN.js";import{d as m,e as S,f as O}from"./chunk-WS466E27.js";
import{b as W,c as z}from"./chunk-CHTWBAW5.js";import{a as E}from"./chunk-7MVRMWI2.js";import{c as B}from"./chunk-QMVOKXKR.js";import{a as y,b as x}from"./chunk-HQOGBVBP.js";import{
d as _}from"./chunk-Y3U2A4DK.js";import{a as $,b as p}from"./chunk-UUMZB6CP.js";import{createHash as ee}from"node:crypto";function P(n,e="sha1"){return ee(e).update(`blob ${n.length}\0`).update(n).digest("hex")}function xe(n){let e=new Map(Object.entries(n).map(([i,r])=>[i,Buffer.from(r)])),t=[...e].map(([i,r])=>({path:i,
kind:"file",size:r.length,id:P(r)}));return{commit:null,entries:E(t),read:async i=>i.map(({path:r})=>e.get(r)??Buffer.alloc(0))}}import{closeSync as oe,lstatSync as se,openSync as ae,readFileSync as de,readlinkSync as ce,readSync as fe}from"node:fs";import{readFileSync as ne}from"node:fs";var te=64*1024*1024,re=/^"|[\n\r\ufffd]/;async function Y(n,e){let[t,i,r]=await Promise.all([n.list(["ls-files","-z","--stage","-v"]),n.list(["ls-files","-z","--others","--exclude-standard","--exclude\
=node_modules"]),e?n.list(["diff-files","-z","--name-only","--ignore-submodules=dirty"]):[]]),s=new Set(r),d=new Map;for(let a of t){let f=a.slice(a.indexOf("	")+1),[o="",c="",l=""]=a.split(" ",3),u=e&&
o==="H"&&!s.has(f);d.set(f,{path:f,kind:q(c),id:l,isClean:u,isSkipped:o.toUpperCase()==="S"})}for(let a of i)d.set(a.replace(/\/$/,""),void 0);return d}async function J(n,e,t){let i=new Map,r=[];for(let{
path:o,kind:c,size:l}of e){let u=t.get(o);u?.isClean?i.set(o,u.id):c==="file"&&l<=te&&r.push(o)}if(r.length===0)return i;let s=r.filter(o=>!re.test(o)),[d,a]=await Promise.all([n.line(["rev-parse","--\
show-object-format"]),n.lines(["hash-object","--stdin-paths"],s.map(o=>`${o}
`).join(""))]),f=new Map(s.map((o,c)=>[o,a[c]]));for(let o of r){let c=P(ie(n.directory,o),d);i.set(o,c===t.get(o)?.id?c:f.get(o)??c)}return i}function ie(n,e){try{return ne(S(n,e))}catch(t){throw new y(
`cannot read ${p(e)}: ${x(t)}`)}}async function Q(n,e){if(e.length===0)return[];await H(n,"HEAD");let t=e.filter(({kind:d})=>d!=="submodule"),r=(await n.run(["cat-file","--batch-check=%(objectsize)"],
t.map(({id:d})=>`${d}
`).join(""))).toString().split(`
`),s=new Map(t.map(({id:d},a)=>[d,Number(r[a])||0]));return e.map(({path:d,kind:a,id:f})=>({path:d,kind:a,id:f,size:s.get(f)??0}))}async function Ce(n,{git:e,named:t,comparable:i}){let r=e?await Y(e,i):new Map(A(n,"").map(l=>[l,void 0]));for(let l of t)if(!(r.has(l)||[...r.keys()].some(u=>_(u,l))))for(let u of A(n,l))r.set(u,void 0);
let s=[],d=[];for(let[l,u]of r){let w=le(n,l);w?s.push(w):u?.isSkipped&&d.push(u)}let a=e&&i?await J(e,s,r):void 0,f=new Set(e?await Q(e,d):[]),o=[...s.map(l=>({...l,id:a?.get(l.path)??l.id})),...f],c=async l=>{
let u=l.filter(h=>f.has(h)),w=(e?await V(e,u):[]).values(),D=[];for(let h of l){let F=f.has(h)?w.next().value:ue(n,h);D.push(e?await K(e,h.path,F):F)}return D};return{commit:null,entries:E(o),read:c}}
function le(n,e){let t=me(n,e),i=`disk:${e}`;if(!t)return O(n,e)?{path:e,kind:"file",size:0,id:i}:void 0;if(!(t.isFile()||t.isSymbolicLink()||t.isDirectory()))return;let r=t.isFile()?"file":t.isSymbolicLink()?
"symlink":"submodule";return{path:e,kind:r,size:t.size,modified:t.mtimeMs,id:i}}function ue(n,{path:e,size:t,kind:i}){if(O(n,e))throw new y(`cannot read ${p(e)}: two names differ only in bytes that ar\
e not UTF-8; rename one`);try{return i==="symlink"?ce(S(n,e),"buffer"):pe(S(n,e),t)}catch(r){throw new y(`cannot read ${p(e)}: ${x(r)}`)}}function pe(n,e){let t=ae(n,"r");try{let i=Buffer.allocUnsafe(
e+1);return fe(t,i)===e?i.subarray(0,e):de(n)}finally{oe(t)}}function me(n,e){try{return se(S(n,e))}catch{return}}import{existsSync as I,readdirSync as ye,realpathSync as L,statSync as X}from"node:fs";import{basename as ge,dirname as g,join as R,relative as M,resolve as k,sep as be}from"node:path";var T=8;async function nn(n){let e=L(process.cwd()),t=(n.length>0?n:["."]).map(c=>Z(c,e)),r=t.map(c=>X(c).isDirectory()?c:g(c)).reduce((c,l)=>b(c).find(u=>m(u,l)!==void 0)??c),{top:s,isIgnored:d,refusal:a}=await Se(
r),f=s!==void 0&&d&&(m(r,e)!==void 0||m(s,e)===void 0),o=s&&!f?L(s):he(r,e);return{cwd:e,root:o,git:s&&!f?new G(o):void 0,gitRefusal:a,paths:t.map(c=>m(o,c)??"")}}async function Se(n){let e=b(n).find(
d=>I(R(d,".git"))),t=!!(process.env.GIT_DIR||process.env.GIT_WORK_TREE);if(e===void 0&&!t)return{};let i=new G(n),[r,s]=await Promise.all([i.attempt(["rev-parse","--show-toplevel"]),e===n&&!t?void 0:i.
attempt(["check-ignore","-q","."])]);return r.status!==0?{refusal:$(r.stderr)}:{top:r.stdout.toString().replace(/\n$/,""),isIgnored:s?.status===0}}function b(n){return g(n)===n?[n]:[n,...b(g(n))]}function he(n,e){
if(m(e,n)!==void 0&&g(e)!==e)return e;let t=i=>["package.json",...j].some(r=>I(R(i,r)));return b(n).slice(0,T).find(t)??n}function Z(n,e){let t=k(e,n),r=[n,n.replaceAll("\\","/")].flatMap(o=>[o,o.normalize(
"NFD"),o.normalize("NFC")]).map(o=>k(e,o)).find(I);if(r)return L(r);let s=b(t).findLast(o=>!I(o))??t,d=X(g(s)).isDirectory()?ye(g(s)):[],a=B(ge(s),d),f=a&&M(e,R(g(s),a.name,M(s,t)));throw new y(`${p(n)}\
 does not exist${f?`; did you mean ${p(f)}?`:""}`)}function tn({cwd:n,root:e},t){return M(n,k(e,t)).split(be).join("/")}function rn(n,{cwd:e,root:t,paths:i}){let r=a=>a&&(m(t,k(e,a))??k(e,a)),s=a=>a&&
r(Z(a,e)),d=[...new Set([...b(e).slice(0,T),...b(t).slice(0,T)])];return{rules:n.rules?.flatMap(C),registry:r(n.registry),environmentRegistry:r(process.env.PDS_REGISTRY||void 0),registriesAbove:d.flatMap(
a=>N.flatMap(f=>r(R(a,f,U))??[])),config:s(n.config),contract:s(n.contract),waivers:s(n.waivers),ledger:s(n.ledger),level:v("--level",n.level,W),surface:v("--surface",n.surface,z),workingFolder:m(t,e),
interop:{impeccable:n.impeccable,detectorBaseline:n["detector-baseline"],root:t,cwd:e},paths:i}}export{xe as a,Ce as b,nn as c,tn as d,rn as e};
