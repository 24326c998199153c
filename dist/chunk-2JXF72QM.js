import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{F as v,G as x}from"./chunk-ZNECG45N.js";import{i as S,l as O,m as d,o as b,q as h}from"./chunk-MUWDBEIA.js";import{a as l}from"./chunk-2YZAYPYQ.js";import{c as u}from"./chunk-2PVZMQN4.js";
import{a as g,b as f,f as w}from"./chunk-Y3U2A4DK.js";import{b as k}from"./chunk-IQFKO5TN.js";var P=/(documentElement|document\.body|querySelector\(.html.\))[?!]?\.(classList|className|dataset|setAttribute)|= document\.documentElement|<(\w*Theme\w*Provider|ModeWatcher)\b|\buse(Dark|ColorMode)\(/,
E=u(t=>{let e=t.files.filter(n=>l(n)&&n.format.reader!=="styles"&&/dark|theme/i.test(n.text)&&P.test(n.text)),r=O(t).filter(n=>b(t,n).includes("nativewind"));return new Set([...e.map(n=>d(t,n)),...r])});
function T(t,{entry:e,theme:r}){let n=F(r);if(n.length===0||r.activations.some(({by:o})=>o!=="selector"))return!1;let[a,{onRoot:m,onOthers:s}]=[E(t),v(t)];if([e.package,...h(t,e.package)].some(o=>a.has(
o))||n.some(o=>m.has(o)))return!1;let i=o=>h(t,o).length===0;return[...a].some(i)||a.size===0&&n.some(o=>s.has(o))}function F({activations:t}){return t.flatMap(e=>e.by==="selector"?e.keys:[])}var N=u(
(t,e)=>{let r=[e.package,...h(t,e.package)],a=r.flatMap(({files:o})=>o.filter(l)).flatMap(o=>o.facts.elements.flatMap((p,y)=>/^html$|ThemeProvider$/i.test(p.tag)?[{file:o,element:p,at:y}]:[])),m=a.filter(
({element:o})=>!/^html$/i.test(o.tag)&&!("\uE000"in o.attributes)),c=r.some(o=>E(t).has(o))?m.map(({element:o})=>[`.${o.attributes.forcedtheme??""}`]):a.map(({file:o,element:p,at:y})=>I(o,p,y));return(c[0]?.
filter(o=>c.every(p=>p.includes(o)))??[]).flatMap(o=>x(t,o)||[])});function I({facts:t},{classes:e,attributes:r},n){let a=t.classLists.find(({owner:s})=>s.element===n)?.classes??[];return[...e.filter(
s=>!a.some(c=>c.name===s&&c.when?.length)).map(s=>`.${s}`),...Object.entries(r).map(([s,c])=>`[${s}=${c}]`)]}var G=u((t,e)=>N(t,e.entry).every(r=>e.theme.switches.has(r))&&!T(t,e));var M=/(?:^|\/)(?:app\/(?:.*\/)?(page|layout|not-found|error)\.[jt]sx|\+(page|layout|error)\.svelte)$/,L=/(^|\/)(pages|layouts)\/.*\.(vue|[jt]sx)$/,j=/^(vue-router|react-router(-dom)?|@tanstack\/\w+-router|@remix-run\/react)$/,
U=/^(Outlet|RouterProvider|RouterView|router-view|NuxtPage|nuxt-page|Nuxt|nuxt)$/,R=/\b(createRoot|hydrateRoot|createApp|ReactDOM\.render|new Vue)\(/;function _({path:t}){return M.test(t)&&/^\+?layout\./.
test(f(t))}var q=u(({files:t})=>new Map(t.filter(_).map(e=>[g(e.path),e])));function $(t){return t.facts.elements.map((e,r)=>({file:t,index:r,caller:void 0}))}var B=u(t=>{let e=t.files.filter(l).flatMap(
r=>{let n=({tag:a})=>U.test(a)||a==="Component"&&f(r.path).startsWith("_app.");return r.facts.elements.some(n)?$(r).filter(({index:a})=>n(r.facts.elements[a]??{tag:""})):[]});return k(e,({file:r})=>d(
t,r))});function C(t,e){if(M.test(e.path)){let s=w(g(e.path)).map(i=>q(t).get(i)).find(i=>i&&i!==e);if(!s)return{kind:"mounted"};let c=$(s).filter(({index:i})=>s.facts.elements[i]?.slot);return c.length>
0?{kind:"layout",slots:c}:C(t,s)}let r=[...S(t).get(e)??[]];if(/^(app\.vue|_app\.[jt]sx)$/.test(f(e.path))||R.test(e.text))return{kind:"mounted"};let a=s=>s.facts.imports.some(({specifier:c})=>j.test(
c))&&/\bpath\b/.test(s.text),m=B(t).get(d(t,e));return m&&(L.test(e.path)||r.some(a))?{kind:"outlet",outlets:m}:r.some(({text:s})=>R.test(s))?{kind:"mounted"}:void 0}export{F as a,G as b,C as c};
