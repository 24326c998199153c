import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{F as S}from"./chunk-MDIQV4KX.js";import{i as k,m as p,p as y}from"./chunk-FGCSTC4U.js";import{a as l}from"./chunk-2YZAYPYQ.js";import{c}from"./chunk-2PVZMQN4.js";import{
a as f,b as d,f as h}from"./chunk-Y3U2A4DK.js";import{g}from"./chunk-UUMZB6CP.js";var b=/(documentElement|document\.body|querySelector\(.html.\))[?!]?\.(classList|className|dataset|setAttribute)|= document\.documentElement|<(\w*Theme\w*Provider|ModeWatcher)\b|\buse(Dark|ColorMode)\(/,
v=c(t=>{let o=t.files.filter(e=>l(e)&&e.format.reader!=="styles"&&/dark|theme/i.test(e.text)&&b.test(e.text));return new Set(o.map(e=>p(t,e)))}),_=c((t,{entry:o,theme:e})=>{let u=e.activations.flatMap(
r=>r.by==="selector"?r.keys:[]);if(u.length===0||e.activations.some(({by:r})=>r!=="selector"))return!1;let[s,{onRoot:i,onOthers:n}]=[v(t),S(t)];if([o.package,...y(t,o.package)].some(r=>s.has(r))||u.some(
r=>i.has(r)))return!1;let a=r=>y(t,r).length===0;return[...s].some(a)||s.size===0&&u.some(r=>n.has(r))});var R=/(?:^|\/)(?:app\/(?:.*\/)?(page|layout|not-found|error)\.[jt]sx|\+(page|layout|error)\.svelte)$/,w=/(^|\/)(pages|layouts)\/.*\.(vue|[jt]sx)$/,E=/^(vue-router|react-router(-dom)?|@tanstack\/\w+-router|@remix-run\/react)$/,
P=/^(Outlet|RouterProvider|RouterView|router-view|NuxtPage|nuxt-page|Nuxt|nuxt)$/,x=/\b(createRoot|hydrateRoot|createApp|ReactDOM\.render|new Vue)\(/;function A({path:t}){return R.test(t)&&/^\+?layout\./.
test(d(t))}var M=c(({files:t})=>new Map(t.filter(A).map(o=>[f(o.path),o])));function O(t){return t.facts.elements.map((o,e)=>({file:t,index:e,caller:void 0}))}var T=c(t=>{let o=t.files.filter(l).flatMap(
e=>{let u=({tag:s})=>P.test(s)||s==="Component"&&d(e.path).startsWith("_app.");return e.facts.elements.some(u)?O(e).filter(({index:s})=>u(e.facts.elements[s]??{tag:""})):[]});return g(o,({file:e})=>p(
t,e))});function N(t,o){if(R.test(o.path)){let n=h(f(o.path)).map(a=>M(t).get(a)).find(a=>a&&a!==o);if(!n)return{kind:"mounted"};let m=O(n).filter(({index:a})=>n.facts.elements[a]?.slot);return m.length>
0?{kind:"layout",slots:m}:N(t,n)}let e=[...k(t).get(o)??[]];if(/^(app\.vue|_app\.[jt]sx)$/.test(d(o.path))||x.test(o.text))return{kind:"mounted"};let s=n=>n.facts.imports.some(({specifier:m})=>E.test(
m))&&/\bpath\b/.test(n.text),i=T(t).get(p(t,o));return i&&(w.test(o.path)||e.some(s))?{kind:"outlet",outlets:i}:e.some(({text:n})=>x.test(n))?{kind:"mounted"}:void 0}export{_ as a,N as b};
