import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{C as T}from"./chunk-O5QXKB6A.js";import{Q as y,T as M,V as f,i as w}from"./chunk-23JMUXUA.js";import{d as E,i as O}from"./chunk-QHC5M64Y.js";import{a as I}from"./chunk-BMQYO667.js";
import{e as h}from"./chunk-6CFY2KP2.js";import{o as m,p as g,r as x}from"./chunk-KNSWPALO.js";import{a as d}from"./chunk-2YZAYPYQ.js";import{c as a}from"./chunk-2PVZMQN4.js";import{
a as u,b as F,f as p}from"./chunk-Y3U2A4DK.js";import{a as l,g as A}from"./chunk-4ZUGHTXI.js";var _=.75,$=/(^|\/)(routes|pages)\/|(^|\/)(root|app\/(.*\/)?(page|layout|loading|template|default|[\w-]*(error|found|image)))\.[jt]sx?$/i,v=/require\.context\(|import\(\s*(`[^`]{0,200}\}(\/index)?`|["'][^"']{0,200}["']\s*\+\s*\w+\s*\))|import(\.meta\.glob\w*(<[^(]{0,80})?)?\([\s[]*["'`][^"'`]{0,200}(\*|\$\{)[^"'`]{0,80}\.(vue|svelte|[jt]sx|\{)/,
U=/(?<=\/)[\w-]+(?=["'`]|\/index\b)|(?<![\w-])[\w-]+(?=\.([jt]sx?|svelte|astro)\b)/g,B=a(e=>{let t=e.files.filter(o=>d(o)&&o.facts.elements.length>0&&!h(o)),n=new Map;for(let o of t)for(let r of p(u(o.
path))){let{all:s=0,imported:c=0}=n.get(r)??{};n.set(r,{all:s+1,imported:c+Number(g(e).has(o))})}return n});function S(e,t){return d(t)&&!h(t)&&!$.test(t.path)&&f(e,t)}var D=a((e,{files:t})=>t.some(n=>d(
n)&&n.format.reader!=="styles"&&v.test(n.text)));function L(e,{path:t}){let{all:n=0,imported:o=0}=p(u(t)).map(r=>B(e).get(r)).find(r=>(r?.all??0)>1)??{};return n>0&&o>=(n-1)*_}var j=a(e=>{let t=new Map;
for(let n of e.files.filter(({role:o})=>o!=="test")){let o=new Set(m(e,n).edges.map(({target:r})=>N(r)));for(let r of new Set(n.text.match(U)))o.has(r)||t.set(r,t.has(r)?void 0:n)}return t});function N({
path:e}){return F(e.replace(/\/index\.\w+$/,"")).replace(/\..*/,"")}function C(e,t){let n=N(t),o=/\.([jt]sx|svelte|astro)$/.test(t.path)?j(e):y(e),r=s=>o.has(s)&&o.get(s)!==t;return!/^[a-z][\w-]*$/i.test(
n)||[n,I(n)].some(r)}var b=a(e=>{let t=g(e),n=s=>S(e,s)&&L(e,s)&&!D(e,x(e,s)),o=new Set(e.files.filter(s=>s.facts.elements.length>0&&!t.has(s)&&n(s)&&!T.test(s.text)&&!C(e,s))),r=new Map;for(let s of o)
for(let{target:c}of m(e,s).edges)r.set(c,(r.get(c)??t.get(c)?.length??0)-1),r.get(c)===0&&n(c)&&o.add(c);return o});var H=/\b(import|export)( \w+,)? \{[\w\s,]*\}|\b(declarations|imports|exports)\s*: \[[\w\s,]*\]/g,Z=/\bfrom ["'][^"'\n]*/g,q=/\bimport \* as ([\w$]+) from ["']([^"'\n]+)/g,z=/(?<![\w$/])[\w$]+(?![\w$.]| from )/g,
W=/\b\w+(?= as )/g,G=/\b\w+\.displayName =|(?<!default (async )?)\b(function|const|class|typeof) \w+/g,Y=/\b[A-Z][\w$]+/g,J=/(?<!<\/?)\b[A-Z][\w$]+/g;function K({text:e,format:t,facts:n}){let o=e.replace(
H,s=>s.match(W)?.join()??"").replace(Z,"").replace(G,""),r=t.reader==="script"&&n.elements.length>0;return o.match(r?J:Y)??[]}function R(e,t,n){let o=w(e).owners.get(t);if(o)return f(e,t)?o.name:void 0;
let{component:r=""}=Q(e).has(t)?{}:n??{};return t.format.reader==="script"&&/^[A-Z][a-z]/.test(r)&&S(e,t)?r:void 0}var Q=a(e=>{let t=new Set;for(let n of e.files){let o=[...n.text.matchAll(q)].flatMap(
([,s="",c=""])=>{let i=E(e,n,c);return i?{name:s,module:i}:[]}),r=new Set(o.length>0?n.text.match(z):[]);for(let{name:s,module:c}of o)r.has(s)&&t.add(c)}for(let n of t)if(n.facts.elements.length===0)for(let{
target:o}of m(e,n).edges)t.add(o);return t});function V(e,t,n){let o=/^[A-Z]/.test(n)?O(e,t,n)?.specifier:void 0;if(o===void 0)return!1;let{state:r,path:s=""}=e.resolver.resolve(t.path,{specifier:o,kind:"\
script"});return r==="uninstalled"||s.includes("node_modules/")}var X=a(e=>{let[t,n]=[new Set,new Map];for(let o of e.files){if(o.role==="test"||o.format.reader==="styles"||b(e).has(o))continue;for(let s of K(
o))t.add(s);let r=w(e).owners.get(o);r?.tag?l(n,r.tag,r.name):r&&t.add(r.name);for(let s of o.facts.elements){let c=R(e,o,s);for(let i of V(e,o,s.tag)?[]:s.tag.split("."))c?l(n,c,i):t.add(i)}}for(let o of t)
for(let r of n.get(o)??[])t.add(r);return t});function ee(e,t,n){let o=R(e,t,n);return b(e).has(t)||o!==void 0&&!X(e).has(o)}var te=a((e,{facts:t})=>t.blocks.toSorted((n,o)=>n.start-o.start));function k(e,t){
return e[A(e,({start:n})=>n<=t)-1]}function be(e,t,n){let o=k(t.facts.elements,n);return ee(e,t,o&&n<o.end?o:void 0)}function Ae(e,t,n){let{kind:o,selectors:r=[],declarations:s=[]}=k(te(e,t),n)??{};return o===
"style"&&s.some(({start:i,end:P})=>i<=n&&n<P)&&r.length>0&&r.every(i=>M(e,t,i))}export{ee as a,be as b,Ae as c};
