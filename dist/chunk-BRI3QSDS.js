import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{H as B}from"./chunk-24SPDA3D.js";import{V as _}from"./chunk-F67PMT3I.js";import{b as W}from"./chunk-FWLYHRJQ.js";import{J as x,M as y,N as g,O as N,S as $,U as L,f as P}from"./chunk-O32UK2CL.js";
import{b,d as v,g as h,i as I}from"./chunk-BA4SDR3R.js";import{m as R}from"./chunk-5DZKBKMS.js";import{G as F,L as w,M as k,N as O,P as d,R as u}from"./chunk-PVFAEVTD.js";import{k as p}from"./chunk-5BYYTHLV.js";
import{c as l}from"./chunk-2PVZMQN4.js";import{b as A,c as T}from"./chunk-4ZUGHTXI.js";var V=new Map([["next-themes",/\bsetTheme\b/],["mode-watcher",/\b((set|toggle|reset)Mode|userPrefersMode)\b/]]),Z=/\bon[A-Z]\w+=|addEventListener\(\s*["'](?!change)|\bfetch\(/,z=/=== ["']system["']/;function D(e,t,{
tag:o,attributes:s}){let{forcedtheme:r,defaulttheme:m,defaultmode:i}=s,n=h(e,t,o)?.file,c=!Y(e)||n!==void 0&&G(e,n);return`.${r??(c?m??i:void 0)??""}`}function j(e,t){return p(t)&&(w(e).has(t)||B(e,t)!==
void 0)}var Y=l(e=>{let o=T(k(e).flatMap(r=>d(e,r))).flatMap(r=>V.get(r)??[]),s=r=>o.some(m=>m.test(r.text))||r.facts.elements.some(({tag:m})=>/^(?!.*(Provider|Watcher)$)\w*(Theme|Mode)[A-Z]/.test(m)&&
I(e,r,m));return o.length===0||e.files.some(r=>p(r)&&s(r)&&j(e,r))}),G=l((e,t)=>{let o=i=>b(e,i).flatMap(({imports:n})=>Object.values(n)),{text:s}=t;if(s.split(z)[0]?.includes("matchMedia")||Z.test(s)||
o(t).some(({specifier:i})=>i!=="react"))return!1;let r=i=>i.facts.elements.some(({tag:n})=>h(e,i,n)?.file===t)&&o(i).filter(({specifier:n=""})=>v(e,i,n)===t).length===1;return[...(w(e).get(t)??[]).filter(
i=>j(e,i)),...g(e)].every(i=>i===t||r(i))});var S=/theme|dark(?![:\w/-])|dark-?mode|colou?r-?(mode|scheme)/i,J=/\.classList\.(add|toggle|replace)|\.(className|dataset\.\w+) = |\b(setAttribute|(add|toggle)Class)\(|(html|body)Attr/,Q=/(\b(class|className|data-[\w-]+)=\{|[:[](class|attr\.|data-)|\bclass:).{0,120}/g,
q="next-themes";function X(e,t){let{text:o}=t;return x.test(o)?!0:S.test(o)?J.test(o)||o.match(Q)?.some(s=>S.test(s))?!0:b(e,t).flatMap(({imports:s})=>Object.entries(s)).some(([s,{specifier:r,name:m}])=>r===
q?m!=="useTheme":S.test(s)):!1}function ee({classes:e,attributes:t}){let o=Object.entries(t).filter(([s])=>/^(data-|\W)/.test(s));return/[\ue000{%]/.test([...e,...o].join())}var C=l((e,t)=>{if(!_(e,t)||
u(e,t).length>0||d(e,t).some(m=>m!==q&&S.test(m)))return!1;let o=R(e,t),s=e.files.filter(m=>p(m)&&m.format.reader!=="styles"&&o.load(m)),r=s.flatMap(({facts:m})=>m.elements.filter(({tag:i})=>/^(html|body)$/i.
test(i)));return r.length>0&&!r.some(ee)&&!s.some(m=>X(e,m))});var U=l(e=>{let t=k(e).filter(o=>d(e,o).includes("nativewind"));return new Set([...g(e).map(o=>O(e,o)),...t])});function oe(e,{entry:t,theme:o}){let s=M(o);if(s.length===0||o.activations.some(({by:a})=>a!==
"selector"))return!1;let[r,{onRoot:m,onOthers:i}]=[U(e),y(e)];if([t.package,...u(e,t.package)].some(a=>r.has(a))||s.some(a=>m.has(a)))return!1;let c=a=>F(e).some(E=>a===`[data-theme=${E}]`&&(e.tailwind??
[]).some(({baseSheet:H})=>H)),f=a=>u(e,a).length===0;return[...r].some(f)||r.size===0&&s.some(a=>i.has(a)||c(a))?!0:C(e,t.package)}function re(e,{entry:t,theme:o}){return o.name!=="dark"||o.activations.
some(({by:s})=>s!=="selector")?!1:se(e).some(({file:s,key:r})=>t.load(s)&&!M(o).includes(r))}var se=l(e=>W(e,e.files.filter(t=>p(t)&&t.format.reader==="styles"),({property:t,value:o})=>t==="filter"&&o.
includes("invert(")).flatMap(({file:t,block:o})=>o.selectors.flatMap(s=>{let r=/^(?:html|:root|body)(\.[\w-]+)$/.exec(s)?.[1];return r&&P(r.slice(1))?[{file:t,key:r}]:[]})));function ne(e,{entry:t,theme:o}){
let s=[...o.switches].filter(n=>o.name!==""&&!/^(dark|light)$/.test(n));if(s.length===0||o.activations.some(({by:n})=>n!=="selector")||t.package.published||u(e,t.package).length>0)return!1;let r=n=>O(
e,n)!==t.package,m=n=>$(e,n).some(({on:c})=>c.includes(s[0]??"")),i=n=>p(n)&&(n.format.reader==="script"||g(e).includes(n))&&t.load(n)!==void 0;return L(e).filter(m).every(r)&&!M(o).some(n=>y(e).onRoot.
has(n))&&!t.package.files.some(n=>i(n)&&s.some(c=>n.text.toLowerCase().includes(c)))}function M({activations:e}){return e.flatMap(t=>t.by==="selector"?t.keys:[])}var ie=l((e,t)=>{let o=[t.package,...u(
e,t.package)],r=o.flatMap(({files:c})=>c.filter(p)).flatMap(c=>c.facts.elements.flatMap((f,a)=>/^(html|body|ModeWatcher)$|Themes?Provider$/i.test(f.tag)?[{file:c,element:f,at:a}]:[])),i=o.some(c=>U(e).
has(c))?r.flatMap(({file:c,element:f})=>me(e,c,f)?[[D(e,c,f)]]:[]):[...A(r,({file:c})=>c).values()].map(c=>c.flatMap(({file:f,element:a,at:E})=>ce(f,a,E)));return(i[0]?.filter(c=>i.every(f=>f.includes(
c)))??[]).flatMap(c=>N(e,c)||[])});function K({attributes:e}){return["forcedtheme","defaulttheme","defaultmode"].some(t=>t in e)}function me(e,t,o){return/^(html|body)$/i.test(o.tag)?!1:K(o)?!0:!("\uE000"in
o.attributes||h(e,t,o.tag)?.file.facts.elements.some(K))}function ce({facts:e},{classes:t,attributes:o},s){let r=e.classLists.find(({owner:i})=>i.element===s)?.classes??[];return[...t.filter(i=>!r.some(
n=>n.name===i&&n.when?.length)).map(i=>`.${i}`),...Object.entries(o).map(([i,n])=>`[${i}=${n}]`)]}var je=l((e,t)=>ie(e,t.entry).every(o=>t.theme.switches.has(o))&&!oe(e,t)&&!re(e,t)&&!ne(e,t));export{C as a,M as b,je as c};
