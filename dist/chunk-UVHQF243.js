import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{i as b,v as k}from"./chunk-2F4BOTFJ.js";import{e as x,f as h}from"./chunk-XAY7BTNJ.js";import{p as d,r as i}from"./chunk-OKO74F4A.js";import{a as S}from"./chunk-2YZAYPYQ.js";
import{c as p}from"./chunk-2PVZMQN4.js";import{a,b as m,f as R}from"./chunk-Y3U2A4DK.js";import{b as g}from"./chunk-4ZUGHTXI.js";var l=/(?:^|\/)(?:app\/(?:.*\/)?(page|layout|not-found|error)\.[jt]sx|\+(page|layout|error)\.svelte)$/,T=/(^|\/)(pages|layouts)\/.*\.(vue|[jt]sx)$/,N=/^(vue-router|react-router(-dom)?|@tanstack\/\w+-router|@remix-run\/react)$/,
_=/\bpath: ["'`][^{}]{0,200}\b(component|element):/,v=/^(Outlet|RouterProvider|RouterView|router-view|NuxtPage|nuxt-page|Nuxt|nuxt)$/,E=/\b(createRoot|hydrateRoot|createApp|ReactDOM\.render|new Vue)\(|\{ (render|hydrate) \} from ["'](react-dom|preact|solid-js\/web)["']/,
M=/(?<=\b(createApp|h|createElement)\(\s{0,20}|["'`]<|\.\.\.|\bextends: )[A-Z]\w*/g;function F({facts:t}){return t.imports.some(({specifier:e})=>N.test(e))}function U(t,e,r){return(E.test(e.text)?e.text.
match(M)??[]:[]).some(s=>x(t,e,s)?.file===r)}function $({path:t}){return l.test(t)&&/^\+?layout\./.test(m(t))}var j=p(({files:t})=>new Map(t.filter($).map(e=>[a(e.path),e])));function B(t){return t.facts.
elements.map((e,r)=>({file:t,index:r,caller:void 0}))}var D=p(t=>{let e=t.files.filter(S).flatMap(r=>{let n=({tag:s})=>v.test(s)||s==="Component"&&m(r.path).startsWith("_app.");return r.facts.elements.
some(n)?B(r).filter(({index:s})=>n(r.facts.elements[s]??{tag:""})):[]});return g(e,({file:r})=>i(t,r))});function A(t,e,r=""){if(l.test(e.path)){let o=R(a(e.path)).map(u=>j(t).get(u)).find(u=>u&&u!==e);
if(!o)return{kind:"mounted"};let O=b([...o.facts.elements.entries()].filter(([,{slot:u}])=>u)).map(([u])=>({file:o,index:u,caller:void 0}));return O.length>0?{kind:"layout",slots:O}:A(t,o)}let n=[...d(
t).get(e)??[]],s=o=>{let c=l.test(o.path)?h(t,o):void 0;return c?.file===e&&c.name===r},f=n.find(s);if(f)return A(t,f);if(k.test(e.path)||E.test(e.text))return{kind:"mounted"};let w=o=>/\bpath\b/.test(
o.text)&&(F(o)||_.test(o.text)&&[...d(t).get(o)??[]].some(F)),y=D(t).get(i(t,e)),P=/^(?!default$)[a-z]/.test(r)?[e,...n]:n;return y&&(T.test(e.path)||P.some(w))?{kind:"outlet",outlets:y}:n.some(o=>U(t,
o,e))?{kind:"mounted"}:void 0}export{E as a,A as b};
