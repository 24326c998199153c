import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{G as y}from"./chunk-KY3GR5SG.js";import{H as g,K as x,M as F}from"./chunk-4WNX7VNW.js";import{a as h}from"./chunk-BMQYO667.js";import{e as f}from"./chunk-LJLFFYVJ.js";import{
o as p,p as d,r as w}from"./chunk-OKO74F4A.js";import{a as m}from"./chunk-2YZAYPYQ.js";import{c as a}from"./chunk-2PVZMQN4.js";import{a as u,b,f as l}from"./chunk-Y3U2A4DK.js";
import{g as S}from"./chunk-4ZUGHTXI.js";var R=.75,k=/(^|\/)(routes|pages)\/|(^|\/)(root|app\/(.*\/)?(page|layout|loading|template|default|[\w-]*(error|found|image)))\.[jt]sx?$/i,E=/require\.context\(|import\(\s*(`[^`]{0,200}\}(\/index)?`|["'][^"']{0,200}["']\s*\+\s*\w+\s*\))|import(\.meta\.glob\w*(<[^(]{0,80})?)?\([\s[]*["'`][^"'`]{0,200}(\*|\$\{)[^"'`]{0,80}\.(vue|svelte|[jt]sx|\{)/,
M=/(?<=\/)[\w-]+(?=["'`]|\/index\b)|(?<![\w-])[\w-]+(?=\.([jt]sx?|svelte|astro)\b)/g,U=a((t,e)=>{let o=e.text.replace(/export \{[^{}]*\}|\w+\.displayName = "\w+"|(?<!default (async )?)\b(function|const) \w+/g,
""),n=new Set(o.match(/\w+/g)),s=e.facts.elements.flatMap(({component:r})=>r??[]);return new Set(s.filter(r=>/^[A-Z][a-z]/.test(r)&&!n.has(r)&&g(t).get(r)===e))}),v=a(t=>{let e=t.files.filter(n=>m(n)&&
n.facts.elements.length>0&&!f(n)),o=new Map;for(let n of e)for(let s of l(u(n.path))){let{all:r=0,imported:c=0}=o.get(s)??{};o.set(s,{all:r+1,imported:c+Number(d(t).has(n))})}return o});function A(t,e){
return m(e)&&!f(e)&&!k.test(e.path)&&F(t,e)}var B=a((t,{files:e})=>e.some(o=>m(o)&&o.format.reader!=="styles"&&E.test(o.text)));function N(t,{path:e}){let{all:o=0,imported:n=0}=l(u(e)).map(s=>v(t).get(
s)).find(s=>(s?.all??0)>1)??{};return o>0&&n>=(o-1)*R}var _=a(t=>{let e=new Map;for(let o of t.files.filter(({role:n})=>n!=="test")){let n=new Set(p(t,o).edges.map(({target:s})=>I(s)));for(let s of new Set(
o.text.match(M)))n.has(s)||e.set(s,e.has(s)?void 0:o)}return e});function I({path:t}){return b(t.replace(/\/index\.\w+$/,"")).replace(/\..*/,"")}function $(t,e){let o=I(e),n=/\.([jt]sx|svelte|astro)$/.
test(e.path)?_(t):g(t),s=r=>n.has(r)&&n.get(r)!==e;return!/^[a-z][\w-]*$/i.test(o)||[o,h(o)].some(s)}var O=a(t=>{let e=d(t),o=r=>A(t,r)&&N(t,r)&&!B(t,w(t,r)),n=new Set(t.files.filter(r=>r.facts.elements.
length>0&&!e.has(r)&&o(r)&&!y.test(r.text)&&!$(t,r))),s=new Map;for(let r of n)for(let{target:c}of p(t,r).edges)s.set(c,(s.get(c)??e.get(c)?.length??0)-1),s.get(c)===0&&o(c)&&n.add(c);return n});function j(t,e,{
component:o=""}){return O(t).has(e)||e.format.reader==="script"&&A(t,e)&&U(t,e).has(o)}var D=a((t,{facts:e})=>e.blocks.toSorted((o,n)=>o.start-n.start));function P(t,e){return t[S(t,({start:o})=>o<=e)-
1]}function Q(t,e,o){let n=P(e.facts.elements,o);return n&&o<n.end?j(t,e,n):O(t).has(e)}function V(t,e,o){let{kind:n,selectors:s=[],declarations:r=[]}=P(D(t,e),o)??{};return n==="style"&&r.some(({start:i,
end:T})=>i<=o&&o<T)&&s.length>0&&s.every(i=>x(t,e,i))}export{j as a,Q as b,V as c};
