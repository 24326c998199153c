import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as k}from"./chunk-S6JNIEEH.js";import{g as R,m as $,u as F,v as u}from"./chunk-EJK3UU5L.js";import{F as T,V as x,c as W}from"./chunk-C4TTWUK6.js";import{o as b}from"./chunk-2OGHC6MJ.js";
import{a as O}from"./chunk-BMQYO667.js";import{e as h}from"./chunk-SX5WYMMZ.js";import{b as S}from"./chunk-TFELNB23.js";import{f as y,j as A}from"./chunk-5CERDDWD.js";import{c as a}from"./chunk-2PVZMQN4.js";
import{b as f,c as m,d as g}from"./chunk-4ZUGHTXI.js";var p=a(e=>{let{rules:n,registered:t,code:r}=R(e),s=[...[x(e),u(e),n,t,r].flatMap(i=>[...i.keys()]),...T(e)];return new Set(s.filter(i=>h(i)&&!i.endsWith("*")&&!k(e).has(i)))}),B=a(e=>{let n=new S(p(e));
return g(t=>g(r=>n.nearest(r,t)))}),[D,v]=[2,12];function M(e){let n=e.slice(2).split("-");return n.length>D&&n.length<=v?m(n.map((r,o)=>`--${n.toSpliced(o,1).join("-")}`)):[]}var z=a(e=>f([...p(e)].flatMap(
n=>M(n).map(t=>({name:n,shorter:t}))),({shorter:n})=>n));function E(e,n){let[t,r]=[...M(n).filter(o=>p(e).has(o)),...(z(e).get(n)??[]).map(o=>o.name)];return t===void 0||r!==void 0?void 0:{name:t,clear:!1}}
function N(e){return O(e).split(/[-_]+/).sort().join()}var V=a(e=>f(p(e),N));function j(e,n){let t=V(e).get(N(n))?.find(r=>r!==n);return t===void 0?void 0:{name:t,clear:!1}}function oe(e,n,t,r=3){let o=t.
replace(/^--(-+|color-)/,"--"),s=[B(e)(r)(t)];return o!==t&&s.push({name:o,clear:t.startsWith("---")}),r>1&&s.push(j(e,t),E(e,t)),s.find(i=>i&&b(e,n).some(l=>$(e,l,i.name).state==="found"))}var q=a(e=>new S(
W(e).byName.keys()));function se(e,n){let t=q(e).nearest(n),[r,o]=[n.split("-"),t?.name.split("-")??[]],[[s="",i=""]=[],l]=r.flatMap((c,w)=>c===o[w]?[]:[[c,o[w]]]),d=r.length===o.length&&!l&&/^[a-z]{4}/.
test(s)&&s.slice(0,2)===i.slice(0,2)&&!s.startsWith(i)&&!i.startsWith(s);return t&&d?{...t,clear:!1}:void 0}function _({value:e="",theme:n,variable:t}){return`${h(t)} ${n} ${A(y(e))}`}var I=a((e,n)=>f(
F(e).filter(({variable:t})=>!u(n).has(t)&&!k(e).has(t)),_));function C(e,n,t){let r=t?I(e,n).get(_(t))??[]:[],[o]=r;return o&&{token:o,clear:m(r.slice(0,10).map(({variable:s})=>s)).length===1}}function ie(e,n,t){
let r=C(e,n,u(n).get(t)?.[0]);return r&&{name:r.token.variable,clear:r.clear}}var H=6;function ae(e,n){let[t,r]=[e.split("-"),n.split("-")],o=t.findIndex((d,c)=>d!==r[c]),[s="",i=""]=[t[o],r[o]],l=t.length===
r.length&&new RegExp(`^[a-z]{${H},}$`).test(i)&&s[0]===i[0]&&s[0]!=="x"&&s.at(-1)===i.at(-1)&&s.replace("our","or")!==i.replace("our","or");return e===`-${n}`||l}export{oe as a,se as b,C as c,ie as d,ae as e};
