import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as A,b as F}from"./chunk-HGXP5MWA.js";import{R as w,S as O,T as R,X as E,Z as P}from"./chunk-QLR74OGW.js";import{i as g,l as S,m as l,o as b,q as f}from"./chunk-A6T6GXPM.js";
import{a as p}from"./chunk-2YZAYPYQ.js";import{c as m}from"./chunk-2PVZMQN4.js";import{a as y,b as h,f as x}from"./chunk-Y3U2A4DK.js";import{b as d}from"./chunk-4ZUGHTXI.js";var T=/(?:^|\/)(?:app\/(?:.*\/)?(page|layout|not-found|error)\.[jt]sx|\+(page|layout|error)\.svelte)$/,L=/(^|\/)(pages|layouts)\/.*\.(vue|[jt]sx)$/,j=/^(vue-router|react-router(-dom)?|@tanstack\/\w+-router|@remix-run\/react)$/,
_=/^(Outlet|RouterProvider|RouterView|router-view|NuxtPage|nuxt-page|Nuxt|nuxt)$/,M=/\b(createRoot|hydrateRoot|createApp|ReactDOM\.render|new Vue)\(/;function D({path:e}){return T.test(e)&&/^\+?layout\./.
test(h(e))}var W=m(({files:e})=>new Map(e.filter(D).map(t=>[y(t.path),t])));function $(e){return e.facts.elements.map((t,o)=>({file:e,index:o,caller:void 0}))}var q=m(e=>{let t=e.files.filter(p).flatMap(
o=>{let s=({tag:i})=>_.test(i)||i==="Component"&&h(o.path).startsWith("_app.");return o.facts.elements.some(s)?$(o).filter(({index:i})=>s(o.facts.elements[i]??{tag:""})):[]});return d(t,({file:o})=>l(
e,o))});function v(e,t){if(T.test(t.path)){let a=x(y(t.path)).map(n=>W(e).get(n)).find(n=>n&&n!==t);if(!a)return{kind:"mounted"};let r=$(a).filter(({index:n})=>a.facts.elements[n]?.slot);return r.length>
0?{kind:"layout",slots:r}:v(e,a)}let o=[...g(e).get(t)??[]];if(/^(app\.vue|_app\.[jt]sx)$/.test(h(t.path))||M.test(t.text))return{kind:"mounted"};let i=a=>a.facts.imports.some(({specifier:r})=>j.test(
r))&&/\bpath\b/.test(a.text),u=q(e).get(l(e,t));return u&&(L.test(t.path)||o.some(i))?{kind:"outlet",outlets:u}:o.some(({text:a})=>M.test(a))?{kind:"mounted"}:void 0}var N=m(e=>{let t=S(e).filter(o=>b(e,o).includes("nativewind"));return new Set([...O(e).map(o=>l(e,o)),...t])});function V(e,{entry:t,theme:o}){let s=U(o);if(s.length===0||o.activations.some(({by:c})=>c!==
"selector"))return!1;let[i,{onRoot:u,onOthers:a}]=[N(e),w(e)];if([t.package,...f(e,t.package)].some(c=>i.has(c))||s.some(c=>u.has(c)))return!1;let n=c=>f(e,c).length===0;return[...i].some(n)||i.size===
0&&s.some(c=>a.has(c))}function z(e,{entry:t,theme:o}){let s=[...o.switches].filter(r=>o.name!==""&&!/^(dark|light)$/.test(r));if(s.length===0||o.activations.some(({by:r})=>r!=="selector")||t.package.
published||f(e,t.package).length>0)return!1;let i=r=>l(e,r)!==t.package,u=r=>E(e,r).some(({on:n})=>n.includes(s[0]??"")),a=r=>p(r)&&(r.format.reader==="script"||O(e).includes(r))&&t.load(r)!==void 0;return P(
e).filter(u).every(i)&&!U(o).some(r=>w(e).onRoot.has(r))&&!t.package.files.some(r=>a(r)&&s.some(n=>r.text.toLowerCase().includes(n)))}function U({activations:e}){return e.flatMap(t=>t.by==="selector"?
t.keys:[])}var G=m((e,t)=>{let o=[t.package,...f(e,t.package)],i=o.flatMap(({files:n})=>n.filter(p)).flatMap(n=>n.facts.elements.flatMap((c,k)=>/^(html|body)$|Themes?Provider$/i.test(c.tag)?[{file:n,element:c,
at:k}]:[])),a=o.some(n=>N(e).has(n))?i.flatMap(({file:n,element:c})=>H(e,n,c)?[[K(e,c)]]:[]):[...d(i,({file:n})=>n).values()].map(n=>n.flatMap(({file:c,element:k,at:B})=>J(c,k,B)));return(a[0]?.filter(
n=>a.every(c=>c.includes(n)))??[]).flatMap(n=>R(e,n)||[])});function I({attributes:e}){return"forcedtheme"in e||"defaulttheme"in e}function H(e,t,o){return o.tag.endsWith("Provider")?I(o)?!0:!("\uE000"in
o.attributes||A(e,t,o.tag)?.file.facts.elements.some(I)):!1}function K(e,{attributes:{forcedtheme:t,defaulttheme:o}}){return`.${t??(Z(e)?void 0:o)??""}`}var Z=m(e=>{let t=s=>/\bsetTheme\b/.test(s.text)||
s.facts.elements.some(({tag:i})=>/^(?!.*Provider$)\w*(Theme|Mode)[A-Z]/.test(i)&&F(e,s,i)),o=s=>g(e).has(s)||v(e,s)!==void 0;return!S(e).some(s=>b(e,s).includes("next-themes"))||e.files.some(s=>p(s)&&
t(s)&&o(s))});function J({facts:e},{classes:t,attributes:o},s){let i=e.classLists.find(({owner:a})=>a.element===s)?.classes??[];return[...t.filter(a=>!i.some(r=>r.name===a&&r.when?.length)).map(a=>`.${a}`),
...Object.entries(o).map(([a,r])=>`[${a}=${r}]`)]}var de=m((e,t)=>G(e,t.entry).every(o=>t.theme.switches.has(o))&&!V(e,t)&&!z(e,t));export{v as a,U as b,de as c};
