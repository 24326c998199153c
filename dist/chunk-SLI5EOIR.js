import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as d}from"./chunk-YNACTZFS.js";import{a as h,e as x,k as B,s as M,t as l}from"./chunk-PCA53GAA.js";import{L as O,_ as T}from"./chunk-QLR74OGW.js";import{y as w}from"./chunk-A6T6GXPM.js";
import{b as c}from"./chunk-6HIQDOI4.js";import{e as u}from"./chunk-Y4CI7D6Q.js";import{f as A,j as b}from"./chunk-5CERDDWD.js";import{c as m}from"./chunk-2PVZMQN4.js";import{b as y,
c as S,d as f}from"./chunk-4ZUGHTXI.js";var $=m(e=>{let{rules:n,registered:t,code:r}=x(e),s=[...[T(e),l(e),n,t,r].flatMap(i=>[...i.keys()]),...O(e)],a=new c(s.filter(i=>u(i)&&!d(e).has(i)));return f(i=>f(p=>a.nearest(p,i)))});function L(e,n,t,r=3){
let o=$(e)(r)(t);return o&&w(e,n).some(s=>B(e,s,o.name).state==="found")?o:void 0}var q=m(e=>new c(h(e).byName.keys()));function P(e,n){let t=q(e).nearest(n),[r,o]=[n.split("-"),t?.name.split("-")??[]],
[[s="",a=""]=[],i]=r.flatMap((g,k)=>g===o[k]?[]:[[g,o[k]]]),p=r.length===o.length&&!i&&/^[a-z]{4}/.test(s)&&s.slice(0,2)===a.slice(0,2)&&!s.startsWith(a)&&!a.startsWith(s);return t&&p?{...t,clear:!1}:
void 0}function V({value:e="",theme:n,variable:t}){return`${u(t)} ${n} ${b(A(e))}`}var v=m((e,n)=>y(M(e).filter(({variable:t})=>!l(n).has(t)&&!d(e).has(t)),V));function z(e,n,t){let r=t?v(e,n).get(V(t))??
[]:[],[o]=r;return o&&{token:o,clear:S(r.slice(0,10).map(({variable:s})=>s)).length===1}}function Q(e,n,t){let r=z(e,n,l(n).get(t)?.[0]);return r&&{name:r.token.variable,clear:r.clear}}export{L as a,P as b,z as c,Q as d};
