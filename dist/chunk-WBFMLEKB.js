import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as d}from"./chunk-7AX7UNYT.js";import{a as b,e as x,k as B,s as M,t as m}from"./chunk-JISJU25U.js";import{$ as T,L as O}from"./chunk-DNIA4ZTC.js";import{l as w}from"./chunk-AKI67CAW.js";
import{b as f}from"./chunk-6HIQDOI4.js";import{e as u}from"./chunk-Y4CI7D6Q.js";import{f as h,j as A}from"./chunk-5CERDDWD.js";import{c as l}from"./chunk-2PVZMQN4.js";import{b as y,
c as S,d as c}from"./chunk-4ZUGHTXI.js";var W=l(e=>{let{rules:r,registered:t,code:n}=x(e),o=[...[T(e),m(e),r,t,n].flatMap(i=>[...i.keys()]),...O(e)],a=new f(o.filter(i=>u(i)&&!d(e).has(i)));return c(i=>c(p=>a.nearest(p,i)))});function L(e,r,t,n=3){
let s=t.replace(/^--(-+|color-)/,"--"),o=[W(e)(n)(t)];return s!==t&&o.push({name:s,clear:t.startsWith("---")}),o.find(a=>a&&w(e,r).some(i=>B(e,i,a.name).state==="found"))}var $=l(e=>new f(b(e).byName.
keys()));function P(e,r){let t=$(e).nearest(r),[n,s]=[r.split("-"),t?.name.split("-")??[]],[[o="",a=""]=[],i]=n.flatMap((g,k)=>g===s[k]?[]:[[g,s[k]]]),p=n.length===s.length&&!i&&/^[a-z]{4}/.test(o)&&o.
slice(0,2)===a.slice(0,2)&&!o.startsWith(a)&&!a.startsWith(o);return t&&p?{...t,clear:!1}:void 0}function V({value:e="",theme:r,variable:t}){return`${u(t)} ${r} ${A(h(e))}`}var q=l((e,r)=>y(M(e).filter(
({variable:t})=>!m(r).has(t)&&!d(e).has(t)),V));function v(e,r,t){let n=t?q(e,r).get(V(t))??[]:[],[s]=n;return s&&{token:s,clear:S(n.slice(0,10).map(({variable:o})=>o)).length===1}}function Q(e,r,t){let n=v(
e,r,m(r).get(t)?.[0]);return n&&{name:n.token.variable,clear:n.clear}}export{L as a,P as b,v as c,Q as d};
