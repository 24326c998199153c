import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as $}from"./chunk-CURA2YM7.js";import{b as N}from"./chunk-S6JNIEEH.js";import{B as V,h as M,u as L}from"./chunk-EJK3UU5L.js";import{ya as E}from"./chunk-C4TTWUK6.js";import{
a as C}from"./chunk-BMQYO667.js";import{r as A,s as P,t as h}from"./chunk-44IDCNGT.js";import{c as K}from"./chunk-2PVZMQN4.js";import{b as g,d as w}from"./chunk-4ZUGHTXI.js";var O=1.75,v=.13,y=["l","a","l","b"],H=8,b=class{#e;constructor(e){this.#e=x(e.map((t,r)=>I(t.color,t,r)),0)}nearest(e,t,r){let o=I(e,void 0,0),a,s=t,l=i=>{let c=R(o,i),m=c>s?1/0:r(i.item);if(c+m>s)return;
let u=h(o,i)+m;(u<s||u===s&&a&&i.order<a.order)&&([a,s]=[i,u])},d=(i,c,m)=>{if(c-i<=H){for(let T=i;T<c;T+=1)l(this.#e[T]);return}let u=i+c>>1,S=this.#e[u],p=y[m%y.length],f=o[p]-S[p];d(f<0?i:u+1,f<0?u:
c,m+1),!(_(o,p,Math.abs(f))>s)&&(l(S),d(f<0?u+1:i,f<0?c:u,m+1))};return d(0,this.#e.length,0),a&&{item:a.item,distance:s}}};function x(n,e){if(n.length<=H)return n;let t=y[e%y.length],r=n.sort((s,l)=>s[t]-
l[t]).length>>1,[o,a]=[n.slice(0,r),n.slice(r+1)];return x(o,e+1).concat(n[r],x(a,e+1))}function I(n,e,t){let{l:r,a:o,b:a}=P(n);return{mode:"lab65",item:e,order:t,l:r,a:o,b:a,chroma:Math.hypot(1.5*o,a)}}
function R(n,e){let t=1+.045*(n.chroma+e.chroma)/2,r=((n.a-e.a)**2+(n.b-e.b)**2)/t**2;return Math.sqrt(((n.l-e.l)/O)**2+v*r)}function _({chroma:n},e,t){return e==="l"?t/O:Math.sqrt(v)*t/(1+.045*(n+.75*
t))}var F=[["radius",/radius|radii|round|corner/],[void 0,/letter|word|line-height|leading|tracking|indent|offset|width|height|shadow|blur|stroke|border|breakpoint|icon/],["space",/spac(e|ing|er)|(^|-)(gap|pad|padding|margin|gutter|inset)(-|$)/],
["font-size",/font-?size|(^|-)(text|fs|type|font)(-|$)|size-(body|caption|heading|title|display)/]],B=100;function G(n){let{name:e,type:t=""}=n;if($(n).length>0&&!/radius|round/i.test(e))return;let r=`${t===
"dimension"?"":t}-${C(e)}`;return F.find(([,o])=>o.test(r))?.[0]}function z(n){return typeof n=="number"?String(n):A(n)}function j(n,e){return typeof n=="number"||typeof e=="number"?Math.abs(Number(n)-
Number(e)):h(n,e)+Math.abs(n.alpha-e.alpha)*B}var k=class{#e;#n;constructor(e){this.#e=g(e,({kind:t})=>t),this.#n=g(e,({kind:t,value:r})=>`${t} ${z(r)}`)}of(e){return this.#e.get(e)??[]}equalTo(e,t){return this.#n.
get(`${e} ${z(t)}`)??[]}nearestTo(e,t,r=1/0,o=()=>!0){if(typeof t!="number"){let l=({color:d,alike:i})=>i.some(o)?Math.abs(d.alpha-t.alpha)*B:1/0;return this.#o(e).nearest(t,r,l)?.item.alike.find(o)}let[
a,s]=[void 0,r+.001];for(let l of this.#t(e)){let d=j(t,l[0]?.value??1/0),i=d<s?l.find(o):void 0;i&&([a,s]=[i,d])}return a}#t=w(e=>[...this.#n.values()].filter(([t])=>t?.kind===e));#o=w(e=>{let t=this.#t(
e).flatMap(r=>{let o=r[0]?.value;return typeof o=="object"?[{alike:r,color:o}]:[]});return new b(t)})};function D(n,e,t){let r=[];for(let o of e){let a=E(n,o.file,t),l=M(o).every(i=>a.theme.switches.has(
i))&&!o.theme.includes("@")||a.theme.switches.has(o.theme)?V(n,o,a):void 0,d=typeof l=="number"?G(o):"color";l!==void 0&&d&&r.push({token:o,kind:d,value:l})}return new k(r)}var q=K((n,e)=>D(n,L(n).filter(
t=>!N(n,t)),e.split(`
`).filter(Boolean)));function ie(n,e){return q(n,[...e?.switches??[]].join(`
`))}export{b as a,G as b,z as c,j as d,D as e,ie as f};
