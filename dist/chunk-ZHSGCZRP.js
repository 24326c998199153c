import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{I as B}from"./chunk-PUMDU5XV.js";import{V as D}from"./chunk-4HUNTUDK.js";import{b as W}from"./chunk-HNKVGB6S.js";import{J as N,M as A,N as g,O as $,S as L,U as K,f as x}from"./chunk-C4TTWUK6.js";
import{b as k,d as w,g as h,i as I}from"./chunk-MABZIWMM.js";import{n as v}from"./chunk-2OGHC6MJ.js";import{G as P,L as y,M as S,N as O,P as d,R as u}from"./chunk-JTJVM7HU.js";import{
k as p}from"./chunk-5BYYTHLV.js";import{c as f}from"./chunk-2PVZMQN4.js";import{b as R,c as T,d as F}from"./chunk-4ZUGHTXI.js";var V=new Map([["next-themes",/\bsetTheme\b/],["mode-watcher",/\b((set|toggle|reset)Mode|userPrefersMode)\b/]]),Z=/\bon[A-Z]\w+=|addEventListener\(\s*["'](?!change)|\bfetch\(/,Y=/=== ["']system["']/;function j(e,t,{
tag:o,attributes:i}){let{forcedtheme:s,defaulttheme:c,defaultmode:r}=i,n=h(e,t,o)?.file,m=!G(e)||n!==void 0&&J(e,n);return`.${s??(m?c??r:void 0)??""}`}function _(e,t){return p(t)&&(y(e).has(t)||B(e,t)!==
void 0)}var G=f(e=>{let o=T(S(e).flatMap(s=>d(e,s))).flatMap(s=>V.get(s)??[]),i=s=>o.some(c=>c.test(s.text))||s.facts.elements.some(({tag:c})=>/^(?!.*(Provider|Watcher)$)\w*(Theme|Mode)[A-Z]/.test(c)&&
I(e,s,c));return o.length===0||e.files.some(s=>p(s)&&i(s)&&_(e,s))}),J=f((e,t)=>{let o=r=>k(e,r).flatMap(({imports:n})=>Object.values(n)),{text:i}=t;if(i.split(Y)[0]?.includes("matchMedia")||Z.test(i)||
o(t).some(({specifier:r})=>r!=="react"))return!1;let s=r=>r.facts.elements.some(({tag:n})=>h(e,r,n)?.file===t)&&o(r).filter(({specifier:n=""})=>w(e,r,n)===t).length===1;return[...(y(e).get(t)??[]).filter(
r=>_(e,r)),...g(e)].every(r=>r===t||s(r))});var b=/theme|dark(?![:\w/-])|dark-?mode|colou?r-?(mode|scheme)/i,Q={class:/(?:\.classList\.(?:add|toggle|replace)\(|\.className = |\b(?:add|toggle)Class\(|\bsetAttribute\(["']class["'],)(.{0,120})/g,attribute:/(?:\.dataset\.\w+ = |\bsetAttribute\((?:["'][\w-]+["'],)?)(.{0,120})/g},
X={class:/(?:\bclass(?:Name)?=\{|[:[]class|\bclass:).{0,120}/g,attribute:/(?:\bdata-[\w-]+=\{|[:[](?:attr\.|data-)).{0,120}/g},ee=/(html|body)Attr/,q="next-themes";function te(e){return b.test(e.replace(
/(?<=["'` ])\w+(-\w+)+(?=["'` ])/g,""))}function oe(e,t,o){let{text:i}=t;if(N(i))return!0;if(!b.test(i))return!1;let s=([,c=""])=>!/^\s*(["'])[\w -]*\1\s*[);]/.test(c)||b.test(c);return ee.test(i)||[...i.
matchAll(Q[o])].some(s)||i.match(X[o])?.some(te)?!0:k(e,t).flatMap(({imports:c})=>Object.entries(c)).some(([c,{specifier:r="",name:n}])=>r===q?n!=="useTheme":b.test(c)&&!w(e,t,r))}function re({classes:e,
attributes:t}){let o=Object.entries(t).filter(([i])=>/^(data-|\W)/.test(i));return/[\ue000{%]/.test([...e,...o].join())}var se=f((e,t)=>F(o=>{if(!D(e,t)||u(e,t).length>0||d(e,t).some(r=>r!==q&&b.test(
r)))return!1;let i=v(e,t),s=e.files.filter(r=>p(r)&&r.format.reader!=="styles"&&i.load(r)),c=s.flatMap(({facts:r})=>r.elements.filter(({tag:n})=>/^(html|body)$/i.test(n)));return c.length>0&&!c.some(re)&&
!s.some(r=>oe(e,r,o))}));function C(e,t,o){return o.every(i=>se(e,t)(i.startsWith(".")?"class":"attribute"))}var H=f(e=>{let t=S(e).filter(o=>d(e,o).includes("nativewind"));return new Set([...g(e).map(o=>O(e,o)),...t])});function ie(e,{entry:t,theme:o}){let i=M(o);if(i.length===0||o.activations.some(({by:a})=>a!==
"selector"))return!1;let[s,{onRoot:c,onOthers:r}]=[H(e),A(e)];if([t.package,...u(e,t.package)].some(a=>s.has(a))||i.some(a=>c.has(a)))return!1;let m=a=>P(e).some(E=>a===`[data-theme=${E}]`&&(e.tailwind??
[]).some(({baseSheet:U})=>U)),l=a=>u(e,a).length===0;return[...s].some(l)||s.size===0&&i.some(a=>r.has(a)||m(a))?!0:C(e,t.package,i)}function me(e,{entry:t,theme:o}){return o.name!=="dark"||o.activations.
some(({by:i})=>i!=="selector")?!1:ce(e).some(({file:i,key:s})=>t.load(i)&&!M(o).includes(s))}var ce=f(e=>W(e,e.files.filter(t=>p(t)&&t.format.reader==="styles"),({property:t,value:o})=>t==="filter"&&o.
includes("invert(")).flatMap(({file:t,block:o})=>o.selectors.flatMap(i=>{let s=/^(?:html|:root|body)(\.[\w-]+)$/.exec(i)?.[1];return s&&x(s.slice(1))?[{file:t,key:s}]:[]})));function ae(e,{entry:t,theme:o}){
let i=[...o.switches].filter(n=>o.name!==""&&!/^(dark|light)$/.test(n));if(i.length===0||o.activations.some(({by:n})=>n!=="selector")||t.package.published||u(e,t.package).length>0)return!1;let s=n=>O(
e,n)!==t.package,c=n=>L(e,n).some(({on:m})=>m.includes(i[0]??"")),r=n=>p(n)&&(n.format.reader==="script"||g(e).includes(n))&&t.load(n)!==void 0;return K(e).filter(c).every(s)&&!M(o).some(n=>A(e).onRoot.
has(n))&&!t.package.files.some(n=>r(n)&&i.some(m=>n.text.toLowerCase().includes(m)))}function M({activations:e}){return e.flatMap(t=>t.by==="selector"?t.keys:[])}var le=f((e,t)=>{let o=[t.package,...u(
e,t.package)],s=o.flatMap(({files:m})=>m.filter(p)).flatMap(m=>m.facts.elements.flatMap((l,a)=>/^(html|body|ModeWatcher)$|Themes?Provider$/i.test(l.tag)?[{file:m,element:l,at:a}]:[])),r=o.some(m=>H(e).
has(m))?s.flatMap(({file:m,element:l})=>fe(e,m,l)?[[j(e,m,l)]]:[]):[...R(s,({file:m})=>m).values()].map(m=>m.flatMap(({file:l,element:a,at:E})=>pe(l,a,E)));return(r[0]?.filter(m=>r.every(l=>l.includes(
m)))??[]).flatMap(m=>$(e,m)||[])});function z({attributes:e}){return["forcedtheme","defaulttheme","defaultmode"].some(t=>t in e)}function fe(e,t,o){return/^(html|body)$/i.test(o.tag)?!1:z(o)?!0:!("\uE000"in
o.attributes||h(e,t,o.tag)?.file.facts.elements.some(z))}function pe({facts:e},{classes:t,attributes:o},i){let s=e.classLists.find(({owner:r})=>r.element===i)?.classes??[];return[...t.filter(r=>!s.some(
n=>n.name===r&&n.when?.length)).map(r=>`.${r}`),...Object.entries(o).map(([r,n])=>`[${r}=${n}]`)]}var Ue=f((e,t)=>le(e,t.entry).every(o=>t.theme.switches.has(o))&&!ie(e,t)&&!me(e,t)&&!ae(e,t));export{C as a,M as b,Ue as c};
