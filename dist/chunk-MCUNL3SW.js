import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{D as W}from"./chunk-O5QXKB6A.js";import{S as N}from"./chunk-23JMUXUA.js";import{b as I}from"./chunk-5ES6UBRY.js";import{$ as x,S as P,V as k,W as w,X as F,ba as $,d as v}from"./chunk-6MWJFSX6.js";
import{b as y,g as A,i as R}from"./chunk-QHC5M64Y.js";import{l as T}from"./chunk-6CFY2KP2.js";import{p as M,q as g,r as b,t as u,v as p}from"./chunk-KNSWPALO.js";import{a as f}from"./chunk-2YZAYPYQ.js";
import{c as l}from"./chunk-2PVZMQN4.js";import{b as S,c as O}from"./chunk-4ZUGHTXI.js";var d=/theme|dark(?![:\w/-])|dark-?mode|colou?r-?(mode|scheme)/i,C=/\.classList\.(add|toggle|replace)|\.(className|dataset\.\w+) = |\b(setAttribute|(add|toggle)Class)\(|(html|body)Attr/,U=/(\b(class|className|data-[\w-]+)=\{|[:[](class|attr\.|data-)|\bclass:).{0,120}/g,
D="next-themes";function q(e,t){let{text:o}=t;return P.test(o)?!0:d.test(o)?C.test(o)||o.match(U)?.some(s=>d.test(s))?!0:y(e,t).flatMap(({imports:s})=>Object.entries(s)).some(([s,{specifier:i,name:r}])=>i===
D?r!=="useTheme":d.test(s)):!1}function H({classes:e,attributes:t}){let o=Object.entries(t).filter(([s])=>/^(data-|\W)/.test(s));return/[\ue000{%]/.test([...e,...o].join())}var B=l((e,t)=>{if(!N(e,t)||
p(e,t).length>0||u(e,t).some(r=>r!==D&&d.test(r)))return!1;let o=T(e,t),s=e.files.filter(r=>f(r)&&r.format.reader!=="styles"&&o.load(r)),i=s.flatMap(({facts:r})=>r.elements.filter(({tag:c})=>/^(html|body)$/i.
test(c)));return i.length>0&&!i.some(H)&&!s.some(r=>q(e,r))});var _=l(e=>{let t=g(e).filter(o=>u(e,o).includes("nativewind"));return new Set([...w(e).map(o=>b(e,o)),...t])});function K(e,{entry:t,theme:o}){let s=E(o);if(s.length===0||o.activations.some(({by:m})=>m!==
"selector"))return!1;let[i,{onRoot:r,onOthers:c}]=[_(e),k(e)];if([t.package,...p(e,t.package)].some(m=>i.has(m))||s.some(m=>r.has(m)))return!1;let a=m=>p(e,m).length===0;return[...i].some(a)||i.size===
0&&s.some(m=>c.has(m))?!0:B(e,t.package)}function V(e,{entry:t,theme:o}){return o.name!=="dark"||o.activations.some(({by:s})=>s!=="selector")?!1:Z(e).some(({file:s,key:i})=>t.load(s)&&!E(o).includes(i))}
var Z=l(e=>I(e,e.files.filter(t=>f(t)&&t.format.reader==="styles"),({property:t,value:o})=>t==="filter"&&o.includes("invert(")).flatMap(({file:t,block:o})=>o.selectors.flatMap(s=>{let i=/^(?:html|:root|body)(\.[\w-]+)$/.
exec(s)?.[1];return i&&v(i.slice(1))?[{file:t,key:i}]:[]})));function G(e,{entry:t,theme:o}){let s=[...o.switches].filter(n=>o.name!==""&&!/^(dark|light)$/.test(n));if(s.length===0||o.activations.some(
({by:n})=>n!=="selector")||t.package.published||p(e,t.package).length>0)return!1;let i=n=>b(e,n)!==t.package,r=n=>x(e,n).some(({on:a})=>a.includes(s[0]??"")),c=n=>f(n)&&(n.format.reader==="script"||w(
e).includes(n))&&t.load(n)!==void 0;return $(e).filter(r).every(i)&&!E(o).some(n=>k(e).onRoot.has(n))&&!t.package.files.some(n=>c(n)&&s.some(a=>n.text.toLowerCase().includes(a)))}function E({activations:e}){
return e.flatMap(t=>t.by==="selector"?t.keys:[])}var J=l((e,t)=>{let o=[t.package,...p(e,t.package)],i=o.flatMap(({files:a})=>a.filter(f)).flatMap(a=>a.facts.elements.flatMap((m,h)=>/^(html|body|ModeWatcher)$|Themes?Provider$/i.
test(m.tag)?[{file:a,element:m,at:h}]:[])),c=o.some(a=>_(e).has(a))?i.flatMap(({file:a,element:m})=>Q(e,a,m)?[[X(e,m)]]:[]):[...S(i,({file:a})=>a).values()].map(a=>a.flatMap(({file:m,element:h,at:j})=>te(
m,h,j)));return(c[0]?.filter(a=>c.every(m=>m.includes(a)))??[]).flatMap(a=>F(e,a)||[])});function L({attributes:e}){return["forcedtheme","defaulttheme","defaultmode"].some(t=>t in e)}function Q(e,t,o){
return/^(html|body)$/i.test(o.tag)?!1:L(o)?!0:!("\uE000"in o.attributes||A(e,t,o.tag)?.file.facts.elements.some(L))}function X(e,{attributes:{forcedtheme:t,defaulttheme:o,defaultmode:s}}){return`.${t??
(ee(e)?void 0:o??s)??""}`}var Y=new Map([["next-themes",/\bsetTheme\b/],["mode-watcher",/\b((set|toggle|reset)Mode|userPrefersMode)\b/]]),ee=l(e=>{let o=O(g(e).flatMap(r=>u(e,r))).flatMap(r=>Y.get(r)??
[]),s=r=>o.some(c=>c.test(r.text))||r.facts.elements.some(({tag:c})=>/^(?!.*(Provider|Watcher)$)\w*(Theme|Mode)[A-Z]/.test(c)&&R(e,r,c)),i=r=>M(e).has(r)||W(e,r)!==void 0;return o.length===0||e.files.
some(r=>f(r)&&s(r)&&i(r))});function te({facts:e},{classes:t,attributes:o},s){let i=e.classLists.find(({owner:c})=>c.element===s)?.classes??[];return[...t.filter(c=>!i.some(n=>n.name===c&&n.when?.length)).
map(c=>`.${c}`),...Object.entries(o).map(([c,n])=>`[${c}=${n}]`)]}var ye=l((e,t)=>J(e,t.entry).every(o=>t.theme.switches.has(o))&&!K(e,t)&&!V(e,t)&&!G(e,t));export{B as a,E as b,ye as c};
