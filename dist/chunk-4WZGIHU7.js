import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{H as k}from"./chunk-PUMDU5XV.js";import{T as M,W as b,Y as l,f as w}from"./chunk-4HUNTUDK.js";import{d as I,i as O}from"./chunk-MABZIWMM.js";import{e as h}from"./chunk-2OGHC6MJ.js";
import{K as m,L as g,N as E}from"./chunk-JTJVM7HU.js";import{a as x}from"./chunk-BMQYO667.js";import{k as d}from"./chunk-5BYYTHLV.js";import{c as a}from"./chunk-2PVZMQN4.js";import{
a as f,b as y,f as p}from"./chunk-Y3U2A4DK.js";import{a as u,g as F}from"./chunk-4ZUGHTXI.js";var v=.75,_=/(^|\/)(routes|pages)\/|(^|\/)(root|app\/(.*\/)?(page|layout|loading|template|default|[\w-]*(error|found|image)))\.[jt]sx?$/i,$=/require\.context\(|import\(\s*(`[^`]{0,200}\}(\/index)?`|["'][^"']{0,200}["']\s*\+\s*\w+\s*\))|import(\.meta\.glob\w*(<[^(]{0,80})?)?\([\s[]*["'`][^"'`]{0,200}(\*|\$\{)[^"'`]{0,80}\.(vue|svelte|[jt]sx|\{)/,
U=/(?<=\/)[\w-]+(?=["'`]|\/index\b)|(?<![\w-])[\w-]+(?=\.([jt]sx?|svelte|astro)\b)/g,B=a(t=>{let e=t.files.filter(o=>d(o)&&o.facts.elements.length>0&&!h(o)),n=new Map;for(let o of e)for(let r of p(f(o.
path))){let{all:s=0,imported:c=0}=n.get(r)??{};n.set(r,{all:s+1,imported:c+Number(g(t).has(o))})}return n});function S(t,e){return d(e)&&!h(e)&&!_.test(e.path)&&l(t,e)}var D=a((t,{files:e})=>e.some(n=>d(
n)&&n.format.reader!=="styles"&&$.test(n.text)));function L(t,{path:e}){let n=p(f(e)).flatMap(r=>B(t).get(r)??[]).filter(({all:r})=>r>1);return(e.endsWith(".vue")||n[0]?.imported===0?n.slice(0,1):n).some(
({all:r,imported:s})=>s>=(r-1)*v)}var j=a(t=>{let e=new Map;for(let n of t.files.filter(({role:o,format:r})=>o!=="test"&&r.reader!=="markdown")){let o=new Set(m(t,n).edges.map(({target:r})=>R(r)));for(let r of new Set(
n.text.match(U)))o.has(r)||e.set(r,e.has(r)?void 0:n)}return e});function R({path:t}){return y(t.replace(/\/index\.\w+$/,"")).replace(/\..*/,"")}function C(t,e){let n=R(e),o=/\.([jt]sx|svelte|astro)$/.
test(e.path),r=o?j(t):M(t),s=c=>r.has(c)&&r.get(c)!==e;return!/^[a-z][\w-]*$/i.test(n)||s(n)||!o&&s(x(n))}var A=a(t=>{let e=g(t),n=s=>S(t,s)&&L(t,s)&&!D(t,E(t,s)),o=new Set(t.files.filter(s=>s.facts.elements.
length>0&&!e.has(s)&&n(s)&&!k.test(s.text)&&!C(t,s))),r=new Map;for(let s of o)for(let{target:c}of m(t,s).edges)r.set(c,(r.get(c)??e.get(c)?.length??0)-1),r.get(c)===0&&n(c)&&o.add(c);return o});var H=/\b(import|export)( \w+,)? \{[\w\s,]*\}|\b(declarations|imports|exports)\s*: \[[\w\s,]*\]/g,Z=/\bfrom ["'][^"'\n]*/g,q=/\bimport \* as ([\w$]+) from ["']([^"'\n]+)/g,W=/(?<![\w$/])[\w$]+(?![\w$.]| from )/g,
z=/\b\w+(?= as )/g,G=/\b\w+\.displayName =|(?<!default (async )?)\b(function|const|class|typeof) \w+/g,Y=/\b[A-Z][\w$]+/g,J=/(?<!<\/?)\b[A-Z][\w$]+/g;function K({text:t,format:e,facts:n}){let o=t.replace(
H,s=>s.match(z)?.join()??"").replace(Z,"").replace(G,""),r=e.reader==="script"&&n.elements.length>0;return o.match(r?J:Y)??[]}function T(t,e,n){let o=w(t).owners.get(e);if(o)return l(t,e)?o.name:void 0;
let{component:r=""}=Q(t).has(e)?{}:n??{};return e.format.reader==="script"&&/^[A-Z][a-z]/.test(r)&&S(t,e)?r:void 0}var Q=a(t=>{let e=new Set;for(let n of t.files){let o=[...n.text.matchAll(q)].flatMap(
([,s="",c=""])=>{let i=I(t,n,c);return i?{name:s,module:i}:[]}),r=new Set(o.length>0?n.text.match(W):[]);for(let{name:s,module:c}of o)r.has(s)&&e.add(c)}for(let n of e)if(n.facts.elements.length===0)for(let{
target:o}of m(t,n).edges)e.add(o);return e});function V(t,e,n){let o=/^[A-Z]/.test(n)?O(t,e,n)?.specifier:void 0;if(o===void 0)return!1;let{state:r,path:s=""}=t.resolver.resolve(e.path,{specifier:o,kind:"\
script"});return r==="uninstalled"||s.includes("node_modules/")}var X=a(t=>{let[e,n]=[new Set,new Map];for(let o of t.files){if(o.role==="test"||o.format.reader==="styles"||A(t).has(o))continue;for(let s of K(
o))e.add(s);let r=w(t).owners.get(o);r?.tag?u(n,r.tag,r.name):r&&e.add(r.name);for(let s of o.facts.elements){let c=T(t,o,s);for(let i of V(t,o,s.tag)?[]:s.tag.split("."))c?u(n,c,i):e.add(i)}}for(let o of e)
for(let r of n.get(o)??[])e.add(r);return e});function ee(t,e,n){let o=T(t,e,n);return A(t).has(e)||o!==void 0&&!X(t).has(o)}var te=a((t,{facts:e})=>e.blocks.toSorted((n,o)=>n.start-o.start));function N(t,e){
return t[F(t,({start:n})=>n<=e)-1]}function Se(t,e,n){let o=N(e.facts.elements,n);return ee(t,e,o&&n<o.end?o:void 0)}function P(t,e,n){let{kind:o,selectors:r=[],declarations:s=[]}=N(te(t,e),n)??{};return o===
"style"&&s.some(({start:c,end:i})=>c<=n&&n<i)?r:[]}function Ae(t,e,n){let o=P(t,e,n);return o.length>0&&o.every(r=>b(t,e,r))}function Fe(t,e,n){let o=e.format.reader==="styles"&&e.format.scoped?P(t,e,
n):[];return o.length>0&&o.every(r=>b(t,e,r.replace(/:global.*/,"")))}export{ee as a,Se as b,Ae as c,Fe as d};
