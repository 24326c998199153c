import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{i as p,q as h,u as y,y as T,z as a}from"./chunk-EJK3UU5L.js";import{a as c,va as k}from"./chunk-C4TTWUK6.js";import{N as g}from"./chunk-JTJVM7HU.js";import{r as d}from"./chunk-44IDCNGT.js";
import{c as u}from"./chunk-2PVZMQN4.js";import{b as l}from"./chunk-4ZUGHTXI.js";var S=u(r=>{let n=y(r).filter(({local:t,variable:i})=>!t||i.startsWith("--")),s=l(n,({file:t,name:i})=>`${g(r,t).folder}\0${i}`),f=t=>t.toSorted((i,o)=>+(i.theme!=="")-+(o.theme!==""));return new Map(
[...s].map(([t,i])=>[t,f(i)]))});function W(r,n){let[s]=n,f=k(r,s.file),t=new Map,i=(o,e)=>{e!==void 0&&!t.has(o)&&(o===""||e!==t.get(""))&&t.set(o,e)};for(let o of f.filter(({entry:e})=>e===f[0].entry)){
let e=p(n.toReversed(),o.theme),m=e?.placed&&e.variable.startsWith("--")?h(r,o,e.variable):void 0;e&&i(o.theme.name,v(e,m?.text??a(r,e,o),o))}for(let o of n.filter(({theme:e})=>e.includes("@")||!f.some(
m=>p([{...s,theme:e}],m.theme)))){let e=T(r,o);i(o.theme,v(o,a(r,o,e),e))}return t}var N=[[/^[\d.]+(deg)?,? +[\d.]+%,? +[\d.]+%$/,"hsl"],[/^\d{1,3},? +\d{1,3},? +\d{1,3}$/,"rgb"]];function v(r,n,{theme:s}){
if(n===void 0||n.includes("\uE000"))return $(r);let f=N.find(([i])=>i.test(n))?.[1],t=c(f?`${f}(${n})`:n,s.scheme);return t?d(t):n.replace(/\s+/g," ").trim()}function $({document:r,value:n=""}){let s=r?.
node.value;if(s===void 0||typeof s=="string")return s??n.replace(/\ue000+/g,"\u2026");let f=c(n);return f?d(f):n||JSON.stringify(s)}export{S as a,W as b,$ as c};
