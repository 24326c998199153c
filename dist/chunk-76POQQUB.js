import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{G as W}from"./chunk-RDA2S7M5.js";import{V as L}from"./chunk-UMZGQJHY.js";import{b as $}from"./chunk-XOPCLKWR.js";import{U as v,X as O,Y as h,Z as x,ba as I,da as N,f as F}from"./chunk-ML4TPPZ7.js";
import{b as g,d as R,g as d,i as P}from"./chunk-FBLYSLPR.js";import{m as T}from"./chunk-IOK73QCP.js";import{p as E,q as b,r as w,t as u,v as p}from"./chunk-KNSWPALO.js";import{a as f}from"./chunk-2YZAYPYQ.js";
import{c as l}from"./chunk-2PVZMQN4.js";import{b as M,c as A}from"./chunk-4ZUGHTXI.js";var U=new Map([["next-themes",/\bsetTheme\b/],["mode-watcher",/\b((set|toggle|reset)Mode|userPrefersMode)\b/]]),H=/\bon[A-Z]\w+=|addEventListener\(\s*["'](?!change)|\bfetch\(/,V=/=== ["']system["']/;function _(e,t,{
tag:o,attributes:s}){let{forcedtheme:r,defaulttheme:c,defaultmode:i}=s,n=d(e,t,o)?.file,m=!Z(e)||n!==void 0&&z(e,n);return`.${r??(m?c??i:void 0)??""}`}function B(e,t){return f(t)&&(E(e).has(t)||W(e,t)!==
void 0)}var Z=l(e=>{let o=A(b(e).flatMap(r=>u(e,r))).flatMap(r=>U.get(r)??[]),s=r=>o.some(c=>c.test(r.text))||r.facts.elements.some(({tag:c})=>/^(?!.*(Provider|Watcher)$)\w*(Theme|Mode)[A-Z]/.test(c)&&
P(e,r,c));return o.length===0||e.files.some(r=>f(r)&&s(r)&&B(e,r))}),z=l((e,t)=>{let o=i=>g(e,i).flatMap(({imports:n})=>Object.values(n)),{text:s}=t;if(s.split(V)[0]?.includes("matchMedia")||H.test(s)||
o(t).some(({specifier:i})=>i!=="react"))return!1;let r=i=>i.facts.elements.some(({tag:n})=>d(e,i,n)?.file===t)&&o(i).filter(({specifier:n=""})=>R(e,i,n)===t).length===1;return[...(E(e).get(t)??[]).filter(
i=>B(e,i)),...h(e)].every(i=>i===t||r(i))});var k=/theme|dark(?![:\w/-])|dark-?mode|colou?r-?(mode|scheme)/i,Y=/\.classList\.(add|toggle|replace)|\.(className|dataset\.\w+) = |\b(setAttribute|(add|toggle)Class)\(|(html|body)Attr/,G=/(\b(class|className|data-[\w-]+)=\{|[:[](class|attr\.|data-)|\bclass:).{0,120}/g,
D="next-themes";function J(e,t){let{text:o}=t;return v.test(o)?!0:k.test(o)?Y.test(o)||o.match(G)?.some(s=>k.test(s))?!0:g(e,t).flatMap(({imports:s})=>Object.entries(s)).some(([s,{specifier:r,name:c}])=>r===
D?c!=="useTheme":k.test(s)):!1}function Q({classes:e,attributes:t}){let o=Object.entries(t).filter(([s])=>/^(data-|\W)/.test(s));return/[\ue000{%]/.test([...e,...o].join())}var j=l((e,t)=>{if(!L(e,t)||
p(e,t).length>0||u(e,t).some(c=>c!==D&&k.test(c)))return!1;let o=T(e,t),s=e.files.filter(c=>f(c)&&c.format.reader!=="styles"&&o.load(c)),r=s.flatMap(({facts:c})=>c.elements.filter(({tag:i})=>/^(html|body)$/i.
test(i)));return r.length>0&&!r.some(Q)&&!s.some(c=>J(e,c))});var C=l(e=>{let t=b(e).filter(o=>u(e,o).includes("nativewind"));return new Set([...h(e).map(o=>w(e,o)),...t])});function ee(e,{entry:t,theme:o}){let s=y(o);if(s.length===0||o.activations.some(({by:a})=>a!==
"selector"))return!1;let[r,{onRoot:c,onOthers:i}]=[C(e),O(e)];if([t.package,...p(e,t.package)].some(a=>r.has(a))||s.some(a=>c.has(a)))return!1;let m=a=>p(e,a).length===0;return[...r].some(m)||r.size===
0&&s.some(a=>i.has(a))?!0:j(e,t.package)}function te(e,{entry:t,theme:o}){return o.name!=="dark"||o.activations.some(({by:s})=>s!=="selector")?!1:oe(e).some(({file:s,key:r})=>t.load(s)&&!y(o).includes(
r))}var oe=l(e=>$(e,e.files.filter(t=>f(t)&&t.format.reader==="styles"),({property:t,value:o})=>t==="filter"&&o.includes("invert(")).flatMap(({file:t,block:o})=>o.selectors.flatMap(s=>{let r=/^(?:html|:root|body)(\.[\w-]+)$/.
exec(s)?.[1];return r&&F(r.slice(1))?[{file:t,key:r}]:[]})));function re(e,{entry:t,theme:o}){let s=[...o.switches].filter(n=>o.name!==""&&!/^(dark|light)$/.test(n));if(s.length===0||o.activations.some(
({by:n})=>n!=="selector")||t.package.published||p(e,t.package).length>0)return!1;let r=n=>w(e,n)!==t.package,c=n=>I(e,n).some(({on:m})=>m.includes(s[0]??"")),i=n=>f(n)&&(n.format.reader==="script"||h(
e).includes(n))&&t.load(n)!==void 0;return N(e).filter(c).every(r)&&!y(o).some(n=>O(e).onRoot.has(n))&&!t.package.files.some(n=>i(n)&&s.some(m=>n.text.toLowerCase().includes(m)))}function y({activations:e}){
return e.flatMap(t=>t.by==="selector"?t.keys:[])}var se=l((e,t)=>{let o=[t.package,...p(e,t.package)],r=o.flatMap(({files:m})=>m.filter(f)).flatMap(m=>m.facts.elements.flatMap((a,S)=>/^(html|body|ModeWatcher)$|Themes?Provider$/i.
test(a.tag)?[{file:m,element:a,at:S}]:[])),i=o.some(m=>C(e).has(m))?r.flatMap(({file:m,element:a})=>ne(e,m,a)?[[_(e,m,a)]]:[]):[...M(r,({file:m})=>m).values()].map(m=>m.flatMap(({file:a,element:S,at:K})=>ie(
a,S,K)));return(i[0]?.filter(m=>i.every(a=>a.includes(m)))??[]).flatMap(m=>x(e,m)||[])});function q({attributes:e}){return["forcedtheme","defaulttheme","defaultmode"].some(t=>t in e)}function ne(e,t,o){
return/^(html|body)$/i.test(o.tag)?!1:q(o)?!0:!("\uE000"in o.attributes||d(e,t,o.tag)?.file.facts.elements.some(q))}function ie({facts:e},{classes:t,attributes:o},s){let r=e.classLists.find(({owner:i})=>i.
element===s)?.classes??[];return[...t.filter(i=>!r.some(n=>n.name===i&&n.when?.length)).map(i=>`.${i}`),...Object.entries(o).map(([i,n])=>`[${i}=${n}]`)]}var _e=l((e,t)=>se(e,t.entry).every(o=>t.theme.
switches.has(o))&&!ee(e,t)&&!te(e,t)&&!re(e,t));export{j as a,y as b,_e as c};
