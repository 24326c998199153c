import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as k}from"./chunk-HJWRQRXL.js";import{g as R,m as $,u as F,v as u}from"./chunk-KFDEQB76.js";import{Q as T,c as b,ea as x}from"./chunk-465OL2RL.js";import{a as O}from"./chunk-BMQYO667.js";
import{m as W}from"./chunk-6CFY2KP2.js";import{b as S}from"./chunk-M53NUHHY.js";import{e as h}from"./chunk-YLG2UISQ.js";import{f as y,j as A}from"./chunk-5CERDDWD.js";import{c as a}from"./chunk-2PVZMQN4.js";
import{b as f,c as d,d as g}from"./chunk-4ZUGHTXI.js";var p=a(e=>{let{rules:t,registered:n,code:r}=R(e),s=[...[x(e),u(e),t,n,r].flatMap(i=>[...i.keys()]),...T(e)];return new Set(s.filter(i=>h(i)&&!k(e).has(i)))}),B=a(e=>{let t=new S(p(e));return g(n=>g(r=>t.
nearest(r,n)))}),[D,v]=[2,12];function M(e){let t=e.slice(2).split("-");return t.length>D&&t.length<=v?d(t.map((r,o)=>`--${t.toSpliced(o,1).join("-")}`)):[]}var z=a(e=>f([...p(e)].flatMap(t=>M(t).map(
n=>({name:t,shorter:n}))),({shorter:t})=>t));function E(e,t){let[n,r]=[...M(t).filter(o=>p(e).has(o)),...(z(e).get(t)??[]).map(o=>o.name)];return n===void 0||r!==void 0?void 0:{name:n,clear:!1}}function N(e){
return O(e).split(/[-_]+/).sort().join()}var V=a(e=>f(p(e),N));function j(e,t){let n=V(e).get(N(t))?.find(r=>r!==t);return n===void 0?void 0:{name:n,clear:!1}}function oe(e,t,n,r=3){let o=n.replace(/^--(-+|color-)/,
"--"),s=[B(e)(r)(n)];return o!==n&&s.push({name:o,clear:n.startsWith("---")}),r>1&&s.push(j(e,n),E(e,n)),s.find(i=>i&&W(e,t).some(l=>$(e,l,i.name).state==="found"))}var q=a(e=>new S(b(e).byName.keys()));
function se(e,t){let n=q(e).nearest(t),[r,o]=[t.split("-"),n?.name.split("-")??[]],[[s="",i=""]=[],l]=r.flatMap((c,w)=>c===o[w]?[]:[[c,o[w]]]),m=r.length===o.length&&!l&&/^[a-z]{4}/.test(s)&&s.slice(0,
2)===i.slice(0,2)&&!s.startsWith(i)&&!i.startsWith(s);return n&&m?{...n,clear:!1}:void 0}function _({value:e="",theme:t,variable:n}){return`${h(n)} ${t} ${A(y(e))}`}var I=a((e,t)=>f(F(e).filter(({variable:n})=>!u(
t).has(n)&&!k(e).has(n)),_));function C(e,t,n){let r=n?I(e,t).get(_(n))??[]:[],[o]=r;return o&&{token:o,clear:d(r.slice(0,10).map(({variable:s})=>s)).length===1}}function ie(e,t,n){let r=C(e,t,u(t).get(
n)?.[0]);return r&&{name:r.token.variable,clear:r.clear}}var H=6;function ae(e,t){let[n,r]=[e.split("-"),t.split("-")],o=n.findIndex((m,c)=>m!==r[c]),[s="",i=""]=[n[o],r[o]],l=n.length===r.length&&new RegExp(
`^[a-z]{${H},}$`).test(i)&&s[0]===i[0]&&s[0]!=="x"&&s.at(-1)===i.at(-1)&&s.replace("our","or")!==i.replace("our","or");return e===`-${t}`||l}export{oe as a,se as b,C as c,ie as d,ae as e};
