import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as L}from"./chunk-64DZRLJ7.js";import{b as y}from"./chunk-EXLUDDXI.js";import{a as F}from"./chunk-PLRQCPAR.js";import{d as v}from"./chunk-CHTWBAW5.js";import{a as M}from"./chunk-BMQYO667.js";
import"./chunk-M2O6NNCM.js";import{a as I}from"./chunk-PYPGKB5F.js";import{a as m,b as A}from"./chunk-HQOGBVBP.js";import{A as T,D as O}from"./chunk-44IDCNGT.js";import"./chunk-5CERDDWD.js";
import{b as E}from"./chunk-KQARQSNI.js";import"./chunk-6N6DMEBU.js";import"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{c as k,f as x}from"./chunk-4ZUGHTXI.js";
import{b as c,c as h,d as $}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";import{readFileSync as z,statSync as D}from"node:fs";import{setTimeout as K}from"node:timers/promises";var q="https://api.figma.com",H=4,R=60,_=120;function J(e){let n=process.env.FIGMA_API_URL||q,t=URL.canParse(n)?new URL(n.replace(/\/*$/,e)):void 0;if(t?.protocol==="https:"||t?.protocol==="http:"&&/^(127\.0\.0\.1|localhost)$/.
test(t.hostname))return t;throw new m(`${c("FIGMA_API_URL")} must be an https address, since the token is sent there`)}function V(e){let n=process.env.FIGMA_TOKEN?.trim();if(!n)throw new m(`set ${c("F\
IGMA_TOKEN")} to a personal access token with the scope ${c(e)}`);if(/[^!-~]/.test(n))throw new m(`${c("FIGMA_TOKEN")} holds a space or a sign that no token has`);return n}function S(e){return e>2*86400?
h(Math.ceil(e/86400),"day"):e>2*3600?h(Math.ceil(e/3600),"hour"):e>120?h(Math.ceil(e/60),"minute"):h(e,"second")}function W({status:e,headers:n},t,r){if(e===429)return`Figma's rate limit is used up${n.
get("x-figma-rate-limit-type")==="low"?", as a View or Collab seat, or a Starter file, gets only a few requests a month":""}; try again in ${S(t)}`;if(e===401||e===403){let s=r.includes("variables")?"\
, which only an Enterprise plan has":"";return`Figma refused the token: it has expired, cannot open this file, or lacks the scope ${c(r)}${s}`}return e===404?"Figma has no such file; check the link":e>=
300&&e<400?"the answer is a redirect, and the token is not sent on":e>=500?"Figma failed; try again, or pull fewer frames at once":"Figma refused the request"}function X(e,n){let t=/"(?:err|message)"\s*:\s*"((?:[^"\\]|\\.){1,300})/.
exec(e)?.[1];return t?`, ${c(t.replaceAll(n,"\u2026"),200)}`:""}async function P(e,n){let[t,r]=[J(e),V(n)];for(let s=1;;s+=1){let f=AbortSignal.timeout(_*1e3),[a,i]=await fetch(t,{headers:{"x-figma-to\
ken":r},redirect:"manual",signal:f}).then(async p=>[p,await p.text()]).catch(p=>{let g=f.aborted?`${_} seconds have passed`:A(p.cause??p);throw new m(`there is no whole answer from ${c(t.origin)}: ${g}`)});
if(a.ok)return i;let{status:o,headers:u}=a,b=/^\d+$/.exec(u.get("retry-after")??"")?.[0],d=Number(b??(o===429?R:s));if(!(o===429||o>500)||d>R||s===H)throw new m(`${W(a,d,n)} (HTTP ${o}${X(i,r)})`);y(`\
Figma is ${o===429?"limiting requests":"busy"}; waiting ${S(d)}`),await K(d*1e3)}}var N=`write ${c("design-check figma pull <frame URL>")}; in Figma, select the frame and copy the link to it`;function Q(e){let n=URL.canParse(e)?new URL(e):void 0,[,t,r]=/^\/(?:design|file|proto)\/(\w+)(?:\/branch\/(\w+))?/.
exec(n?.pathname??"")??[];if(!n||!t||!/(^|\.)figma(-gov)?\.com$/.test(n.hostname))throw new m(`${c(e)} is not a link to a Figma design; ${N}`);return{key:r??t,id:n.searchParams.get("node-id")?.replaceAll(
"-",":")||void 0}}function U(e,n){let t=e.type==="SECTION"?void 0:e.absoluteBoundingBox??void 0,r=n??t;return{...e,absoluteBoundingBox:t&&r&&{...t,x:t.x-r.x,y:t.y-r.y},children:e.children?.filter(({visible:s})=>s!==
!1).map(s=>U(s,r))}}function w(e){return Object.fromEntries(e.toSorted(([n],[t])=>x(n,t)))}function Y({subtrees:e,variables:n,variableCollections:t}){let r=e.map(({document:i,components:o,componentSets:u})=>({
document:U(i),components:w(Object.entries(o)),componentSets:w(Object.entries(u))})),s={variableCollections:w(t.map(i=>[i.id,i])),variables:w(n.map(i=>[i.id,{...i,valuesByMode:w(Object.entries(i.valuesByMode))}]))},
f=r.length>0?{nodes:w(r.map(i=>[i.document.id,i]))}:{meta:s};return`${JSON.stringify(f,(i,o)=>typeof o=="number"?T(o):Array.isArray(o)&&o.length===0?void 0:o,"	")}
`}function G(e){try{return O(e)}catch(n){if(n instanceof RangeError)return E(n).reason;throw n}}function Z(e,{subtrees:n,variableCollections:t}){let r=D(e,{throwIfNoEntry:!1})?.isFile()?G(I(z(e))):"";
if(typeof r=="string")return!1;let s=({document:a})=>n.some(i=>i.document.id===a.id),f=r.variableCollections.map(({id:a})=>a);return r.subtrees.every(s)&&(f.length===0||t.some(({id:a})=>f.includes(a)))}
async function ye([e,...n],t){if(e!=="pull"||n.length===0)throw new m(N);let r=n.map(Q),[s,f]=k(r.map(l=>l.key));if(f)throw new m("these links are to several Figma files; pull each file by itself");let a=t.
variables||r.some(({id:l})=>!l)?[]:k(r.flatMap(({id:l})=>l??[])),i=t.variables?"/variables/local":a.length>0?`/nodes?ids=${encodeURIComponent(a.join())}`:"",o=G(await P(`/v1/files/${s}${i}`,t.variables?
"file_variables:read":"file_content:read"));if(typeof o=="string")throw new m(`Figma's answer cannot be used: ${o}`);let u=o.subtrees.map(({document:l})=>l),b=a.filter(l=>!u.some(j=>j.id===l)).map(l=>c(
l));if(b.length>0)throw new m(`Figma found no node ${$(b,"or")}`);let d=Y(o);if(Buffer.byteLength(d)>F)throw new m(`it is more than the ${F/2**20} MB that a check reads; pull single frames`);let p=t.variables?
"variables":a.length===1&&M(u[0]?.name??"")||"design",g=t.output??`${p.slice(0,80)}.figma.json`;L(g,d,t.force??Z(g,o));let B=a.length>0?`; walk it with ${c(`--frame "${g}#${u[0]?.name}"`)}`:"",C=t.variables?
h(o.variables.length,"variable"):$(u.map(l=>c(l.name)));return g!=="-"&&y(`wrote ${C} to ${c(g)}${B}`),v.pass}export{ye as figmaCommand};
