import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as h}from"./chunk-5FAQLGC7.js";import{a as O,e as x,k as R,s as $,t as p}from"./chunk-Q6MVRL7U.js";import{M as b,aa as W}from"./chunk-F3BOIVFS.js";import{l as T}from"./chunk-Z4KJLHZA.js";
import{b as g}from"./chunk-6HIQDOI4.js";import{e as S}from"./chunk-Y4CI7D6Q.js";import{f as y,j as A}from"./chunk-5CERDDWD.js";import{c as a}from"./chunk-2PVZMQN4.js";import{b as m,
c as u,d}from"./chunk-4ZUGHTXI.js";var k=a(e=>{let{rules:t,registered:n,code:r}=x(e),s=[...[W(e),p(e),t,n,r].flatMap(i=>[...i.keys()]),...b(e)];return new Set(s.filter(i=>S(i)&&!h(e).has(i)))}),N=a(e=>{let t=new g(k(e));return d(n=>d(r=>t.
nearest(r,n)))}),[D,_]=[2,12];function F(e){let t=e.slice(2).split("-");return t.length>D&&t.length<=_?u(t.map((r,o)=>`--${t.toSpliced(o,1).join("-")}`)):[]}var v=a(e=>m([...k(e)].flatMap(t=>F(t).map(
n=>({name:t,shorter:n}))),({shorter:t})=>t));function z(e,t){let[n,r]=[...F(t).filter(o=>k(e).has(o)),...(v(e).get(t)??[]).map(o=>o.name)];return n===void 0||r!==void 0?void 0:{name:n,clear:!1}}function Z(e,t,n,r=3){
let o=n.replace(/^--(-+|color-)/,"--"),s=[N(e)(r)(n)];return o!==n&&s.push({name:o,clear:n.startsWith("---")}),r>1&&s.push(z(e,n)),s.find(i=>i&&T(e,t).some(l=>R(e,l,i.name).state==="found"))}var B=a(e=>new g(
O(e).byName.keys()));function ee(e,t){let n=B(e).nearest(t),[r,o]=[t.split("-"),n?.name.split("-")??[]],[[s="",i=""]=[],l]=r.flatMap((c,w)=>c===o[w]?[]:[[c,o[w]]]),f=r.length===o.length&&!l&&/^[a-z]{4}/.
test(s)&&s.slice(0,2)===i.slice(0,2)&&!s.startsWith(i)&&!i.startsWith(s);return n&&f?{...n,clear:!1}:void 0}function M({value:e="",theme:t,variable:n}){return`${S(n)} ${t} ${A(y(e))}`}var E=a((e,t)=>m(
$(e).filter(({variable:n})=>!p(t).has(n)&&!h(e).has(n)),M));function V(e,t,n){let r=n?E(e,t).get(M(n))??[]:[],[o]=r;return o&&{token:o,clear:u(r.slice(0,10).map(({variable:s})=>s)).length===1}}function te(e,t,n){
let r=V(e,t,p(t).get(n)?.[0]);return r&&{name:r.token.variable,clear:r.clear}}var q=6;function ne(e,t){let[n,r]=[e.split("-"),t.split("-")],o=n.findIndex((f,c)=>f!==r[c]),[s="",i=""]=[n[o],r[o]],l=n.length===
r.length&&new RegExp(`^[a-z]{${q},}$`).test(i)&&s[0]===i[0]&&s[0]!=="x"&&s.at(-1)===i.at(-1)&&s.replace("our","or")!==i.replace("our","or");return e===`-${t}`||l}export{Z as a,ee as b,V as c,te as d,ne as e};
