import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{m as u}from"./chunk-QLR74OGW.js";import{a as f}from"./chunk-BMQYO667.js";import{m as i,o as d}from"./chunk-A6T6GXPM.js";import{a as p}from"./chunk-2YZAYPYQ.js";import{c as a}from"./chunk-2PVZMQN4.js";var h=10,m=a(({files:t})=>{let e=new Map;for(let o of t){let{format:s,text:r}=o,n=s.reader==="styles"?r.match(/(@extend|@apply|composes:)[^;}]*/g)?.join()??"":r;for(let c of new Set(n.match(/[\w-]+/g)))
e.set(c,e.has(c)?void 0:o)}return e});function y(t,e){let o=[...e.matchAll(/[-_]/g)].flatMap(({index:r})=>[e.slice(0,r+1),e.slice(r)]),s=e.replace(/[-_]+(\w)/g,(r,n)=>n.toUpperCase());return[e,s,f(e),
...o].some(r=>m(t).has(r))}var g=a((t,{published:e,files:o})=>!e&&o.filter(s=>p(s)&&s.facts.elements.length>0).length>=h);function b(t,e,o){let s=i(t,e);if(o.includes("\uE000")||e.format.reader==="sty\
les"&&e.format.scoped||!g(t,s))return!1;let r=c=>d(t,s).some(l=>c.startsWith(l)&&/^(|-.*|__.*)$/.test(c.slice(l.length)));return u([o.replace(/\[[^\]]*\]|:(?!global|deep)[\w-]+\((?:[^()]|\([^()]*\))*\)/g,
"")]).some(c=>/^[\w-]+$/.test(c)&&!y(t,c)&&!r(c))}function k({is:t,via:e,scope:o}){return!t.element&&e!==void 0&&b(o.analysis,e.file,e.selector)}var S=a((t,e)=>{let o=e.text.replace(/export \{[^{}]*\}|\w+\.displayName = "\w+"|(?<!default (async )?)\b(function|const) \w+/g,
""),s=new Set(o.match(/\w+/g)),r=e.facts.elements.flatMap(({component:n})=>n??[]);return new Set(r.filter(n=>/^[A-Z][a-z]/.test(n)&&!s.has(n)&&m(t).get(n)===e))});function M(t,e,{component:o=""}){return e.
format.reader==="script"&&g(t,i(t,e))&&!/(^|\/)(routes|pages)\/|(^|\/)root\.[jt]sx$/.test(e.path)&&S(t,e).has(o)}export{y as a,b,k as c,M as d};
