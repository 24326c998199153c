import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{m as h}from"./chunk-DNIA4ZTC.js";import{a as d}from"./chunk-BMQYO667.js";import{e as S,p,r as g,t as y}from"./chunk-FVZTCRN4.js";import{a as u}from"./chunk-2YZAYPYQ.js";
import{c as l}from"./chunk-2PVZMQN4.js";import{a as m}from"./chunk-4ZUGHTXI.js";function w(r,e,o){return e.facts.imports.filter(({rule:t})=>t===o).map(t=>S(r,e,t)).flatMap(t=>t.state==="found"?[t.value]:[])}var F=l(r=>{let e=new Map,[o,t]=[new Set,new Set];for(let n of r.files){let[
i,c]=[w(r,n,"styleUrl"),w(r,n,"templateUrl")];for(let f of[n,...c])for(let a of[n,...i])a!==f&&m(e,f,a);for(let f of i)(n.text.includes("ViewEncapsulation.None")?t:o).add(f)}let s=n=>p(r).get(n)?.some(
i=>i.format.reader==="styles"&&!o.has(i))===!0;for(let n of[...t,...[...o].filter(s)])o.delete(n);return{sheetsOf:e,encapsulated:o}});var x=10,I=l(({files:r})=>{let e=new Map;for(let o of r.filter(({role:t})=>t!=="test")){let{format:t,text:s}=o,n=t.reader==="styles"?s.match(/(@extend|@apply|composes:)[^;}]*/g)?.join()??"":s;for(let i of new Set(
n.match(/[\w-]+/g)))e.set(i,e.has(i)?void 0:o)}return e});function A(r,e){let o=[...e.matchAll(/[-_]/g)].flatMap(({index:s})=>[e.slice(0,s+1),e.slice(s)]),t=e.replace(/[-_]+(\w)/g,(s,n)=>n.toUpperCase());
return[e,t,d(e),...o].some(s=>I(r).has(s))}var E=l((r,{published:e,files:o})=>!e&&o.filter(t=>u(t)&&t.facts.elements.length>0).length>=x),O=l((r,e)=>{if(e.format.reader!=="styles"||!e.format.scoped)return!1;
let o=p(r).get(e)??[],t=({facts:{moduleKeys:s}})=>s.length>0&&s.every(({name:n})=>!n.includes("\uE000"));return o.length===0||!o.every(t)});function _(r,e,o){let t=g(r,e);if(o.includes("\uE000")||!E(r,
t)||O(r,e))return!1;let s=i=>y(r,t).some(c=>i.startsWith(c)&&/^(|-.*|__.*)$/.test(i.slice(c.length)));return h([o.replace(/\[[^\]]*\]|:(?!global|deep)[\w-]+\((?:[^()]|\([^()]*\))*\)/g,"")]).some(i=>/^[\w-]+$/.
test(i)&&!A(r,i)&&!s(i))}function L({is:r,via:e,node:o,scope:{analysis:t}}){return r.element||!e?!1:o.isRoot&&/^(html|body)$/.test(e.selector)&&F(t).encapsulated.has(e.file)||_(t,e.file,e.selector)}export{F as a,I as b,A as c,E as d,_ as e,L as f};
