import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as i,d as F,e as x}from"./chunk-O6RKNN6Q.js";import{a as w}from"./chunk-BMQYO667.js";import{e as h}from"./chunk-AKI67CAW.js";import{o as y,p as f,r as g}from"./chunk-FVZTCRN4.js";
import{a as p}from"./chunk-2YZAYPYQ.js";import{c as m}from"./chunk-2PVZMQN4.js";import{a as d,b as S,f as l}from"./chunk-Y3U2A4DK.js";import{g as b}from"./chunk-4ZUGHTXI.js";var P=.75,k=/(^|\/)(routes|pages)\/|(^|\/)(root|app\/(.*\/)?(page|layout|loading|template|default|[\w-]*(error|found|image)))\.[jt]sx?$/i,T=/require\.context\(|import(\.meta\.glob\w*(<[^(]{0,80})?)?\([\s[]*["'`][^"'`]{0,200}(\*|\$\{)[^"'`]{0,80}\.(vue|svelte|[jt]sx|\{)/,
B=m((t,e)=>{let o=e.text.replace(/export \{[^{}]*\}|\w+\.displayName = "\w+"|(?<!default (async )?)\b(function|const) \w+/g,""),r=new Set(o.match(/\w+/g)),s=e.facts.elements.flatMap(({component:n})=>n??
[]);return new Set(s.filter(n=>/^[A-Z][a-z]/.test(n)&&!r.has(n)&&i(t).get(n)===e))}),E=m(t=>{let e=t.files.filter(r=>p(r)&&r.facts.elements.length>0&&!h(r)),o=new Map;for(let r of e)for(let s of l(d(r.
path))){let{all:n=0,imported:c=0}=o.get(s)??{};o.set(s,{all:n+1,imported:c+Number(f(t).has(r))})}return o});function A(t,e){return p(e)&&!h(e)&&!k.test(e.path)&&F(t,g(t,e))}var R=m((t,{files:e})=>e.some(
o=>p(o)&&o.format.reader!=="styles"&&T.test(o.text)));function U(t,{path:e}){let{all:o=0,imported:r=0}=l(d(e)).map(s=>E(t).get(s)).find(s=>(s?.all??0)>1)??{};return o>0&&r>=(o-1)*P}function v(t,e){let o=S(
e.path.replace(/\/index\.\w+$/,"")).replace(/\..*/,""),r=s=>i(t).has(s)&&i(t).get(s)!==e;return!/^[a-z][\w-]*$/i.test(o)||[o,w(o)].some(r)}var I=m(t=>{let e=f(t),o=n=>A(t,n)&&U(t,n)&&!R(t,g(t,n)),r=new Set(
t.files.filter(n=>n.facts.elements.length>0&&!e.has(n)&&o(n)&&!v(t,n))),s=new Map;for(let n of r)for(let{target:c}of y(t,n).edges)s.set(c,(s.get(c)??e.get(c)?.length??0)-1),s.get(c)===0&&o(c)&&r.add(c);
return r});function M(t,e,{component:o=""}){return I(t).has(e)||e.format.reader==="script"&&A(t,e)&&B(t,e).has(o)}var N=m((t,{facts:e})=>e.blocks.toSorted((o,r)=>o.start-r.start));function Z(t,e,o){if(I(
t).has(e))return!0;let r=a=>a[b(a,({start:u})=>u<=o)-1],s=r(e.facts.elements);if(s&&o<s.end)return M(t,e,s);let{kind:n,selectors:c=[],declarations:O=[]}=r(N(t,e))??{};return n==="style"&&O.some(({start:a,
end:u})=>a<=o&&o<u)&&c.length>0&&c.every(a=>x(t,e,a))}export{M as a,Z as b};
