import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as h}from"./chunk-AXB7DB7Z.js";import{b as T}from"./chunk-PDNEKEKW.js";import{f as S,h as w}from"./chunk-5CERDDWD.js";import{B as C,g,m as L,r as x,u as b,x as z}from"./chunk-6JEZP5NI.js";
import{b as m}from"./chunk-Q43PQBDU.js";function c(o,e){let r=w(S(o)).map(s=>v(s,e));return r.every(s=>s!==void 0)?r:void 0}function v(o,e){let r=o.filter(({type:n})=>n==="number").map(n=>T(n,e)),s=o.some(n=>n.type==="ident"&&n.name==="inse\
t"),[t,i,a=0,d=0]=r;return!r.includes(void 0)&&o.length-r.length-Number(s)<=1&&t!==void 0&&i!==void 0?{inset:s,x:t,y:i,blur:a,spread:d}:void 0}var E=Object.entries({sm:"0 1px 2px 0",default:"0 1px 3px\
 0, 0 1px 2px -1px",md:"0 4px 6px -1px, 0 2px 4px -2px",lg:"0 10px 15px -3px, 0 4px 6px -4px",xl:"0 20px 25px -5px, 0 8px 10px -6px","2xl":"0 25px 50px -12px",inner:"inset 0 2px 4px 0"}).map(([o,e])=>({
name:o,text:e,layers:c(e,16)??[]}));function A(o,e){return["x","y","blur","spread"].reduce((s,t)=>s+Math.abs(o[t]-e[t]),0)+(o.inset===e.inset?0:1e3)}var _=1/8;function U(o,e){let r=n=>e.some(l=>l.layers.
some(u=>A({...n,blur:u.blur},u)===0&&Math.abs(n.blur-u.blur)<=u.blur*_)),s=o.filter(n=>n.blur>0&&!r(n));if(s.length===0||e.length===0)return;let t=s.reduce((n,l)=>l.blur>n.blur?l:n),i=({layers:[n]})=>n?
A(t,n):1/0,{name:a,text:d}=e.reduce((n,l)=>i(l)<i(n)?l:n),p=[t.x,t.y,t.blur,t.spread].map(n=>n===0?"0":`${n}px`);return{shown:`${t.inset?"inset ":""}${p.join(" ")}`,remedy:`write the nearest level, ${a?
`${m(a)} (${m(d)})`:m(d)}`}}var y=(o,e,r=0)=>Array.from({length:Math.round((o-r)/e)+1},(s,t)=>Number((r+t*e).toFixed(2))),I={spacing:[...y(384,4),2,6,10,14],"font-size":[12,14,16,18,20,24,30,36,48,60,72,96,128],"font-weight":y(900,
100,100),"line-height":[1,1.25,1.375,1.5,1.625,2],"letter-spacing":[-.05,-.025,0,.025,.05,.1],radius:[0,2,4,6,8,12,16,24,32,9999],"border-width":[0,1,2,4,8],opacity:y(1,.05),"z-index":y(50,10),breakpoint:[
375,640,768,1024,1280,1536]},$={spacing:{18:20,22:24,30:32},"font-size":{13:14,17:18,19:20,22:24,27:30},"line-height":{1.1:1.25},radius:{3:4,5:6}},D=x(L()).min(1).max(1e3),M=x(g().max(1e3).refine(o=>c(
o,16)!==void 0,"expected a box-shadow in px or rem")).min(1).max(100);function O(o){return z([o,C(["default","off"])]).default("default")}function N(o){return Object.fromEntries(h.map(e=>[e,o]))}var j=b(
{...N(D.optional()),shadow:M.optional()}),K=b({...N(O(D)),shadow:O(M),extend:j.default({})}),R=class{shadows;#e;#n;constructor(e){let r=a=>{let d=e[a];return d==="off"?[]:[...d!=="default"?d:a==="size"?
r("spacing"):I[a],...e.extend[a]??[]].sort((n,l)=>n-l)},s=a=>a.map(d=>({text:d,layers:c(d,16)??[]})),{shadow:t,extend:i}=e;this.shadows=t==="off"?[]:[...t==="default"?E:s(t),...s(i.shadow??[])],this.#e=
e,this.#n=new Map(h.map(a=>[a,r(a)]))}steps(e){return this.#n.get(e)??[]}isDefault(e){return this.#e[e]==="default"}allows(e,r,s){let t=this.steps(e);return t.length===0||t.some(i=>Math.abs(i-r)<=s)}snap(e,r,s=!1){
let t=this.steps(e),i=f=>Number(Math.abs(f-r).toFixed(6)),a=t.findLast(f=>f<=r)??t[0]??r,d=t.find(f=>f>=r)??a,p=(e==="spacing"||e==="size")&&d%4===0&&a%4!==0,l=(i(d)===i(a)?s||p:i(d)<i(a))?d:a,u=this.
isDefault(e)?$[e]?.[r]:void 0;return u!==void 0&&!this.#e.extend[e]?.includes(l)?u:l}};export{c as a,U as b,K as c,R as d};
