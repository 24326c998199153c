import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{s as h}from"./chunk-UOVUKTZ4.js";import{e as x,f as S}from"./chunk-SDFARIWV.js";import{p as d,r as i}from"./chunk-PWAPXUNF.js";import{a as R}from"./chunk-2YZAYPYQ.js";import{
c as p}from"./chunk-2PVZMQN4.js";import{a,b as m,f as g}from"./chunk-Y3U2A4DK.js";import{b as O}from"./chunk-4ZUGHTXI.js";var l=/(?:^|\/)(?:app\/(?:.*\/)?(page|layout|not-found|error)\.[jt]sx|\+(page|layout|error)\.svelte)$/,P=/(^|\/)(pages|layouts)\/.*\.(vue|[jt]sx)$/,T=/^(vue-router|react-router(-dom)?|@tanstack\/\w+-router|@remix-run\/react)$/,
N=/\bpath: ["'`][^{}]{0,200}\b(component|element):/,_=/^(Outlet|RouterProvider|RouterView|router-view|NuxtPage|nuxt-page|Nuxt|nuxt)$/,F=/\b(createRoot|hydrateRoot|createApp|ReactDOM\.render|new Vue)\(|\{ (render|hydrate) \} from ["'](react-dom|preact|solid-js\/web)["']/,
v=/(?<=\b(createApp|h|createElement)\(\s{0,20}|["'`]<|\.\.\.|\bextends: )[A-Z]\w*/g;function b({facts:t}){return t.imports.some(({specifier:e})=>T.test(e))}function M(t,e,r){return(F.test(e.text)?e.text.
match(v)??[]:[]).some(u=>x(t,e,u)?.file===r)}function U({path:t}){return l.test(t)&&/^\+?layout\./.test(m(t))}var $=p(({files:t})=>new Map(t.filter(U).map(e=>[a(e.path),e])));function A(t){return t.facts.
elements.map((e,r)=>({file:t,index:r,caller:void 0}))}var j=p(t=>{let e=t.files.filter(R).flatMap(r=>{let n=({tag:u})=>_.test(u)||u==="Component"&&m(r.path).startsWith("_app.");return r.facts.elements.
some(n)?A(r).filter(({index:u})=>n(r.facts.elements[u]??{tag:""})):[]});return O(e,({file:r})=>i(t,r))});function k(t,e,r=""){if(l.test(e.path)){let o=g(a(e.path)).map(s=>$(t).get(s)).find(s=>s&&s!==e);
if(!o)return{kind:"mounted"};let c=A(o).filter(({index:s})=>o.facts.elements[s]?.slot);return c.length>0?{kind:"layout",slots:c}:k(t,o)}let n=[...d(t).get(e)??[]],u=o=>{let c=l.test(o.path)?S(t,o):void 0;
return c?.file===e&&c.name===r},f=n.find(u);if(f)return k(t,f);if(h.test(e.path)||F.test(e.text))return{kind:"mounted"};let E=o=>/\bpath\b/.test(o.text)&&(b(o)||N.test(o.text)&&[...d(t).get(o)??[]].some(
b)),y=j(t).get(i(t,e)),w=/^(?!default$)[a-z]/.test(r)?[e,...n]:n;return y&&(P.test(e.path)||w.some(E))?{kind:"outlet",outlets:y}:n.some(o=>M(t,o,e))?{kind:"mounted"}:void 0}export{F as a,k as b};
