import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{r as g}from"./chunk-NTQUAMZX.js";import{d as R}from"./chunk-2TL733DP.js";import{p,r as d}from"./chunk-PWAPXUNF.js";import{a as O}from"./chunk-2YZAYPYQ.js";import{c as m}from"./chunk-2PVZMQN4.js";
import{a,b as c,f as y}from"./chunk-Y3U2A4DK.js";import{b as f}from"./chunk-4ZUGHTXI.js";var S=/(?:^|\/)(?:app\/(?:.*\/)?(page|layout|not-found|error)\.[jt]sx|\+(page|layout|error)\.svelte)$/,E=/(^|\/)(pages|layouts)\/.*\.(vue|[jt]sx)$/,F=/^(vue-router|react-router(-dom)?|@tanstack\/\w+-router|@remix-run\/react)$/,
T=/\bpath: ["'`][^{}]{0,200}\b(component|element):/,w=/^(Outlet|RouterProvider|RouterView|router-view|NuxtPage|nuxt-page|Nuxt|nuxt)$/,h=/\b(createRoot|hydrateRoot|createApp|ReactDOM\.render|new Vue)\(|\{ (render|hydrate) \} from ["'](react-dom|preact|solid-js\/web)["']/,
P=/(?<=\b(createApp|h|createElement)\(\s{0,20}|["'`]<|\.\.\.|\bextends: )[A-Z]\w*/g;function x({facts:t}){return t.imports.some(({specifier:e})=>F.test(e))}function N(t,e,o){return(h.test(e.text)?e.text.
match(P)??[]:[]).some(u=>R(t,e,u)?.file===o)}function _({path:t}){return S.test(t)&&/^\+?layout\./.test(c(t))}var v=m(({files:t})=>new Map(t.filter(_).map(e=>[a(e.path),e])));function b(t){return t.facts.
elements.map((e,o)=>({file:t,index:o,caller:void 0}))}var M=m(t=>{let e=t.files.filter(O).flatMap(o=>{let n=({tag:u})=>w.test(u)||u==="Component"&&c(o.path).startsWith("_app.");return o.facts.elements.
some(n)?b(o).filter(({index:u})=>n(o.facts.elements[u]??{tag:""})):[]});return f(e,({file:o})=>d(t,o))});function U(t,e,o=""){if(S.test(e.path)){let r=y(a(e.path)).map(s=>v(t).get(s)).find(s=>s&&s!==e);
if(!r)return{kind:"mounted"};let i=b(r).filter(({index:s})=>r.facts.elements[s]?.slot);return i.length>0?{kind:"layout",slots:i}:U(t,r)}let n=[...p(t).get(e)??[]];if(g.test(e.path)||h.test(e.text))return{
kind:"mounted"};let k=r=>/\bpath\b/.test(r.text)&&(x(r)||T.test(r.text)&&[...p(t).get(r)??[]].some(x)),l=M(t).get(d(t,e)),A=/^(?!default$)[a-z]/.test(o)?[e,...n]:n;return l&&(E.test(e.path)||A.some(k))?
{kind:"outlet",outlets:l}:n.some(r=>N(t,r,e))?{kind:"mounted"}:void 0}export{h as a,U as b};
