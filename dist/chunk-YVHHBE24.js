import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as v}from"./chunk-IZTSRQWM.js";import{b as j,c as N,d as C,e as U,j as O,p as H,q as P,r as q,s as K,u as V}from"./chunk-P2TXIHC6.js";import{d as m,e as S,f as G}from"./chunk-WS466E27.js";
import{b as _,c as W}from"./chunk-CHTWBAW5.js";import{i as E}from"./chunk-SX5WYMMZ.js";import{d as z}from"./chunk-TFELNB23.js";import{a as y,b as x}from"./chunk-HQOGBVBP.js";import{
d as B}from"./chunk-Y3U2A4DK.js";import{a as $,b as p}from"./chunk-Q43PQBDU.js";import{createHash as ee}from"node:crypto";function T(n,e="sha1"){return ee(e).update(`blob ${n.length}\0`).update(n).digest("hex")}function Ie(n){let e=new Map(Object.entries(n).map(([i,r])=>[i,Buffer.from(r)])),t=[...e].map(([i,r])=>({path:i,
kind:"file",size:r.length,id:T(r)}));return{commit:null,entries:E(t),read:async i=>i.map(({path:r})=>e.get(r)??Buffer.alloc(0))}}import{closeSync as ae,lstatSync as de,openSync as ce,readFileSync as fe,readlinkSync as le,readSync as ue}from"node:fs";import{readFileSync as ne}from"node:fs";var te=64*1024*1024,re=/^"|[\n\r\ufffd]/;async function ie(n){return(await n.list(["ls-files","-z","--stage","-v"])).map(e=>{let[t="",i="",r=""]=e.split(" ",3);return{path:e.slice(e.indexOf("	")+1),kind:q(
i),id:r,tag:t}})}async function Y(n,e){let[t,i,r]=await Promise.all([ie(n),n.list(["ls-files","-z","--others","--exclude-standard","--exclude=node_modules"]),e?n.list(["diff-files","-z","--name-only",
"--ignore-submodules=dirty"]):[]]),o=new Set(r),d=new Map;for(let{path:a,kind:l,id:s,tag:c}of t){let f=e&&c==="H"&&!o.has(a);d.set(a,{path:a,kind:l,id:s,isClean:f,isSkipped:c.toUpperCase()==="S"})}for(let a of i)
d.set(a.replace(/\/$/,""),void 0);return d}async function J(n,e,t){let i=new Map,r=[];for(let{path:s,kind:c,size:f}of e){let u=t.get(s);u?.isClean?i.set(s,u.id):c==="file"&&f<=te&&r.push(s)}if(r.length===
0)return i;let o=r.filter(s=>!re.test(s)),[d,a]=await Promise.all([n.line(["rev-parse","--show-object-format"]),n.lines(["hash-object","--stdin-paths"],o.map(s=>`${s}
`).join(""))]),l=new Map(o.map((s,c)=>[s,a[c]]));for(let s of r){let c=T(oe(n.directory,s),d);i.set(s,c===t.get(s)?.id?c:l.get(s)??c)}return i}function oe(n,e){try{return ne(S(n,e))}catch(t){throw new y(
`cannot read ${p(e)}: ${x(t)}`)}}async function Q(n,e){return e.length===0?[]:(await H(n,"HEAD"),se(n,e))}async function se(n,e){if(e.length===0)return[];let t=e.filter(({kind:d})=>d!=="submodule"),r=(await n.
run(["cat-file","--batch-check=%(objectsize)"],t.map(({id:d})=>`${d}
`).join(""))).toString().split(`
`),o=new Map(t.map(({id:d},a)=>[d,Number(r[a])]));return e.map(({path:d,kind:a,id:l})=>({path:d,kind:a,id:l,size:o.get(l)||0,isLacking:Number.isNaN(o.get(l))}))}async function Ue(n,{git:e,named:t,comparable:i}){let r=e?await Y(e,i):new Map(O(n,"").map(f=>[f,void 0]));for(let f of t)if(!(r.has(f)||[...r.keys()].some(u=>B(u,f))))for(let u of O(n,f))r.set(u,void 0);
let o=[],d=[];for(let[f,u]of r){let w=pe(n,f);w?o.push(w):u?.isSkipped&&d.push(u)}let a=e&&i?await J(e,o,r):void 0,l=new Set(e?await Q(e,d):[]),s=[...o.map(f=>({...f,id:a?.get(f.path)??f.id})),...l],c=async f=>{
let u=f.filter(h=>l.has(h)),w=(e?await V(e,u):[]).values(),M=[];for(let h of f){let F=l.has(h)?w.next().value:me(n,h);M.push(e?await K(e,h.path,F):F)}return M};return{commit:null,entries:E(s),read:c}}
function pe(n,e){let t=ge(n,e),i=`disk:${e}`;if(!t)return G(n,e)?{path:e,kind:"file",size:0,id:i}:void 0;if(!(t.isFile()||t.isSymbolicLink()||t.isDirectory()))return;let r=t.isFile()?"file":t.isSymbolicLink()?
"symlink":"submodule";return{path:e,kind:r,size:t.size,modified:t.mtimeMs,id:i}}function me(n,{path:e,size:t,kind:i}){if(G(n,e))throw new y(`cannot read ${p(e)}: two names differ only in bytes that ar\
e not UTF-8; rename one`);try{return i==="symlink"?le(S(n,e),"buffer"):ye(S(n,e),t)}catch(r){throw new y(`cannot read ${p(e)}: ${x(r)}`)}}function ye(n,e){let t=ce(n,"r");try{let i=Buffer.allocUnsafe(
e+1);return ue(t,i)===e?i.subarray(0,e):fe(n)}finally{ae(t)}}function ge(n,e){try{return de(S(n,e))}catch{return}}import{existsSync as I,readdirSync as be,realpathSync as A,statSync as X}from"node:fs";import{basename as Se,dirname as g,join as R,relative as L,resolve as k,sep as he}from"node:path";var D=8;async function rn(n){let e=A(process.cwd()),t=(n.length>0?n:["."]).map(c=>Z(c,e)),r=t.map(c=>X(c).isDirectory()?c:g(c)).reduce((c,f)=>b(c).find(u=>m(u,f)!==void 0)??c),{top:o,isIgnored:d,refusal:a}=await ke(
r),l=o!==void 0&&d&&(m(r,e)!==void 0||m(o,e)===void 0),s=o&&!l?A(o):we(r,e);return{cwd:e,root:s,git:o&&!l?new P(s):void 0,gitRefusal:a,paths:t.map(c=>m(s,c)??"")}}async function ke(n){let e=b(n).find(
d=>I(R(d,".git"))),t=!!(process.env.GIT_DIR||process.env.GIT_WORK_TREE);if(e===void 0&&!t)return{};let i=new P(process.env.GIT_DIR&&!process.env.GIT_WORK_TREE?e??process.cwd():n),[r,o]=await Promise.all(
[i.attempt(["rev-parse","--show-toplevel"]),e===n&&!t?void 0:i.attempt(["check-ignore","-q","--",`${n}/.`])]);return r.status!==0?{refusal:$(r.stderr)}:{top:r.stdout.toString().replace(/\n$/,""),isIgnored:o?.
status===0}}function b(n){return g(n)===n?[n]:[n,...b(g(n))]}function we(n,e){if(m(e,n)!==void 0&&g(e)!==e)return e;let t=i=>["package.json",...j].some(r=>I(R(i,r)));return b(n).slice(0,D).find(t)??n}
function Z(n,e){let t=k(e,n),r=[n,n.replaceAll("\\","/")].flatMap(s=>[s,s.normalize("NFD"),s.normalize("NFC")]).map(s=>k(e,s)).find(I);if(r)return A(r);let o=b(t).findLast(s=>!I(s))??t,d=X(g(o)).isDirectory()?
be(g(o)):[],a=z(Se(o),d),l=a&&L(e,R(g(o),a.name,L(o,t)));throw new y(`${p(n)} does not exist${l?`; did you mean ${p(l)}?`:""}`)}function on({cwd:n,root:e},t){return L(n,k(e,t)).split(he).join("/")}function sn(n,{
cwd:e,root:t,paths:i}){let r=a=>a&&(m(t,k(e,a))??k(e,a)),o=a=>a&&r(Z(a,e)),d=[...new Set([...b(e).slice(0,D),...b(t).slice(0,D)])];return{rules:n.rules?.flatMap(N),registry:r(n.registry),environmentRegistry:r(
process.env.PDS_REGISTRY||void 0),registriesAbove:d.flatMap(a=>U.flatMap(l=>r(R(a,l,C))??[])),config:o(n.config),contract:o(n.contract),waivers:o(n.waivers),ledger:o(n.ledger),level:v("--level",n.level,
_),surface:v("--surface",n.surface,W),workingFolder:m(t,e),inventory:n.format==="html"||n.format==="markdown"&&!n.base||n.shard!==void 0,interop:{impeccable:n.impeccable,detectorBaseline:n["detector-b\
aseline"],root:t,cwd:e},paths:i}}export{Ie as a,ie as b,se as c,Ue as d,rn as e,on as f,sn as g};
