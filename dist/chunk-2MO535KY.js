import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{d as _}from"./chunk-O6RKNN6Q.js";import{P as F,S as E,T as w,U as $,Y as N,_ as I}from"./chunk-DNIA4ZTC.js";import{b as x,d as A,e as P}from"./chunk-RZSZILBM.js";import{k as v}from"./chunk-AKI67CAW.js";
import{p as h,q as O,r as d,t as g,v as f}from"./chunk-FVZTCRN4.js";import{a as l}from"./chunk-2YZAYPYQ.js";import{c as p}from"./chunk-2PVZMQN4.js";import{a as S,b as k,f as M}from"./chunk-Y3U2A4DK.js";
import{b,c as T}from"./chunk-4ZUGHTXI.js";var W=/(?:^|\/)(?:app\/(?:.*\/)?(page|layout|not-found|error)\.[jt]sx|\+(page|layout|error)\.svelte)$/,z=/(^|\/)(pages|layouts)\/.*\.(vue|[jt]sx)$/,G=/^(vue-router|react-router(-dom)?|@tanstack\/\w+-router|@remix-run\/react)$/,
K=/\bpath: ["'`][^{}]{0,200}\b(component|element):/,Z=/^(Outlet|RouterProvider|RouterView|router-view|NuxtPage|nuxt-page|Nuxt|nuxt)$/,U=/\b(createRoot|hydrateRoot|createApp|ReactDOM\.render|new Vue)\(/;
function D({facts:e}){return e.imports.some(({specifier:t})=>G.test(t))}function J({path:e}){return W.test(e)&&/^\+?layout\./.test(k(e))}var Q=p(({files:e})=>new Map(e.filter(J).map(t=>[S(t.path),t])));
function j(e){return e.facts.elements.map((t,o)=>({file:e,index:o,caller:void 0}))}var X=p(e=>{let t=e.files.filter(l).flatMap(o=>{let n=({tag:i})=>Z.test(i)||i==="Component"&&k(o.path).startsWith("_a\
pp.");return o.facts.elements.some(n)?j(o).filter(({index:i})=>n(o.facts.elements[i]??{tag:""})):[]});return b(t,({file:o})=>d(e,o))});function R(e,t,o=""){if(W.test(t.path)){let s=M(S(t.path)).map(u=>Q(
e).get(u)).find(u=>u&&u!==t);if(!s)return{kind:"mounted"};let m=j(s).filter(({index:u})=>s.facts.elements[u]?.slot);return m.length>0?{kind:"layout",slots:m}:R(e,s)}let n=[...h(e).get(t)??[]];if(/^(app\.vue|_app\.[jt]sx)$/.
test(k(t.path))||U.test(t.text))return{kind:"mounted"};let r=s=>/\bpath\b/.test(s.text)&&(D(s)||K.test(s.text)&&[...h(e).get(s)??[]].some(D)),c=X(e).get(d(e,t)),a=/^(?!default$)[a-z]/.test(o)?[t,...n]:
n;return c&&(z.test(t.path)||a.some(r))?{kind:"outlet",outlets:c}:n.some(({text:s})=>U.test(s))?{kind:"mounted"}:void 0}var y=/theme|dark(?![:\w/-])|dark-?mode|colou?r-?(mode|scheme)/i,Y=/\.classList\.(add|toggle|replace)|\.(className|dataset\.\w+) = |\b(setAttribute|(add|toggle)Class)\(|(html|body)Attr/,ee=/(\b(class|className|data-[\w-]+)=\{|[:[](class|attr\.|data-)|\bclass:).{0,120}/g,
B="next-themes";function te(e,t){let{text:o}=t;return F.test(o)?!0:y.test(o)?Y.test(o)||o.match(ee)?.some(n=>y.test(n))?!0:x(e,t).flatMap(({imports:n})=>Object.entries(n)).some(([n,{specifier:i,name:r}])=>i===
B?r!=="useTheme":y.test(n)):!1}function oe({classes:e,attributes:t}){let o=Object.entries(t).filter(([n])=>/^(data-|\W)/.test(n));return/[\ue000{%]/.test([...e,...o].join())}var L=p((e,t)=>{if(!_(e,t)||
f(e,t).length>0||g(e,t).some(r=>r!==B&&y.test(r)))return!1;let o=v(e,t),n=e.files.filter(r=>l(r)&&r.format.reader!=="styles"&&o.load(r)),i=n.flatMap(({facts:r})=>r.elements.filter(({tag:c})=>/^(html|body)$/i.
test(c)));return i.length>0&&!i.some(oe)&&!n.some(r=>te(e,r))});var q=p(e=>{let t=O(e).filter(o=>g(e,o).includes("nativewind"));return new Set([...w(e).map(o=>d(e,o)),...t])});function se(e,{entry:t,theme:o}){let n=H(o);if(n.length===0||o.activations.some(({by:m})=>m!==
"selector"))return!1;let[i,{onRoot:r,onOthers:c}]=[q(e),E(e)];if([t.package,...f(e,t.package)].some(m=>i.has(m))||n.some(m=>r.has(m)))return!1;let s=m=>f(e,m).length===0;return[...i].some(s)||i.size===
0&&n.some(m=>c.has(m))?!0:L(e,t.package)}function ne(e,{entry:t,theme:o}){let n=[...o.switches].filter(a=>o.name!==""&&!/^(dark|light)$/.test(a));if(n.length===0||o.activations.some(({by:a})=>a!=="sel\
ector")||t.package.published||f(e,t.package).length>0)return!1;let i=a=>d(e,a)!==t.package,r=a=>N(e,a).some(({on:s})=>s.includes(n[0]??"")),c=a=>l(a)&&(a.format.reader==="script"||w(e).includes(a))&&t.
load(a)!==void 0;return I(e).filter(r).every(i)&&!H(o).some(a=>E(e).onRoot.has(a))&&!t.package.files.some(a=>c(a)&&n.some(s=>a.text.toLowerCase().includes(s)))}function H({activations:e}){return e.flatMap(
t=>t.by==="selector"?t.keys:[])}var ae=p((e,t)=>{let o=[t.package,...f(e,t.package)],i=o.flatMap(({files:s})=>s.filter(l)).flatMap(s=>s.facts.elements.flatMap((m,u)=>/^(html|body|ModeWatcher)$|Themes?Provider$/i.
test(m.tag)?[{file:s,element:m,at:u}]:[])),c=o.some(s=>q(e).has(s))?i.flatMap(({file:s,element:m})=>ce(e,s,m)?[[ie(e,m)]]:[]):[...b(i,({file:s})=>s).values()].map(s=>s.flatMap(({file:m,element:u,at:V})=>pe(
m,u,V)));return(c[0]?.filter(s=>c.every(m=>m.includes(s)))??[]).flatMap(s=>$(e,s)||[])});function C({attributes:e}){return["forcedtheme","defaulttheme","defaultmode"].some(t=>t in e)}function ce(e,t,o){
return/^(html|body)$/i.test(o.tag)?!1:C(o)?!0:!("\uE000"in o.attributes||A(e,t,o.tag)?.file.facts.elements.some(C))}function ie(e,{attributes:{forcedtheme:t,defaulttheme:o,defaultmode:n}}){return`.${t??
(ue(e)?void 0:o??n)??""}`}var me=new Map([["next-themes",/\bsetTheme\b/],["mode-watcher",/\b((set|toggle|reset)Mode|userPrefersMode)\b/]]),ue=p(e=>{let o=T(O(e).flatMap(r=>g(e,r))).flatMap(r=>me.get(r)??
[]),n=r=>o.some(c=>c.test(r.text))||r.facts.elements.some(({tag:c})=>/^(?!.*(Provider|Watcher)$)\w*(Theme|Mode)[A-Z]/.test(c)&&P(e,r,c)),i=r=>h(e).has(r)||R(e,r)!==void 0;return o.length===0||e.files.
some(r=>l(r)&&n(r)&&i(r))});function pe({facts:e},{classes:t,attributes:o},n){let i=e.classLists.find(({owner:c})=>c.element===n)?.classes??[];return[...t.filter(c=>!i.some(a=>a.name===c&&a.when?.length)).
map(c=>`.${c}`),...Object.entries(o).map(([c,a])=>`[${c}=${a}]`)]}var We=p((e,t)=>ae(e,t.entry).every(o=>t.theme.switches.has(o))&&!se(e,t)&&!ne(e,t));export{L as a,R as b,H as c,We as d};
