import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as b}from"./chunk-2WJOAB4O.js";import{b as M,c as O}from"./chunk-WRHFYREF.js";import{b as y}from"./chunk-Y3U2A4DK.js";import{f as L,g as h}from"./chunk-UUMZB6CP.js";function K({byPath:n}){return t=>n.get(t)?.text}var S=.5,T=.25,v=50;function D(n,t,c,o){let r=new Map,f=new Map,i=[...n.entries.values()].filter(({path:e})=>!t.entries.has(e)),p=h(i,({id:e})=>e),u=[];
for(let e of t.entries.values()){let{path:s}=e,g=n.entries.get(s),l=(g?void 0:p.get(e.id))??[],a=l.findIndex(R=>y(R.path)===y(s)),[m]=l.splice(Math.max(0,a),1);m?(f.set(m.path,s),r.set(s,{path:s,change:"\
renamed",from:m.path})):g?g.id!==e.id&&r.set(s,{path:s,change:"edited"}):u.push(e)}let d=i.filter(({path:e})=>!f.has(e));for(let{from:e,path:s}of P(d,u,c,o))f.has(e)||r.has(s)||(f.set(e,s),r.set(s,{path:s,
change:"edited",from:e}));for(let{path:e}of u)r.has(e)||r.set(e,{path:e,change:"added"});return{changed:r,renames:f,removed:i.map(({path:e})=>e).filter(e=>!f.has(e))}}function P(n,t,c,o){if(n.length===
0||t.length===0)return[];let r=new Map;for(let{path:i}of n){let p=w(c(i)),u={from:i,size:p.size};for(let d of p)L(r,d,u)}return t.flatMap(({path:i})=>{let p=w(o(i)),u=[...p].map(d=>r.get(d)??[]).filter(
d=>d.length<v);return[...h(u.flat(),d=>d)].flatMap(([{from:d,size:e},s])=>{let g=s.length/Math.max(e,p.size);return g>=(y(d)===y(i)?T:S)?[{from:d,path:i,score:g}]:[]})}).sort((i,p)=>p.score-i.score)}function w(n){
let t=(n??"").toLowerCase().replace(/[ \t\r"']+/g,"");return new Set(t.split(/[\n;{}<>]+/).filter(c=>c!==""))}var _=2e3,k=5e5;function F(n,t){return x(n)||x(t)?z(n,t):C(n,t)}function x(n){return O(n,k)}function z(n,t){let c=Math.min(n.length,t.length),[o,r]=[0,0];for(;o<c&&n[o]===t[o];)o+=1;for(;r<c-o&&n[n.length-
1-r]===t[t.length-1-r];)r+=1;let f=t.slice(0,o).lastIndexOf(`
`)+1,i=a=>{let m=a.indexOf(`
`,a.length-r);return a.slice(f,m===-1?void 0:m)},[p,u]=[i(n),i(t)],d=x(p)||x(u)?void 0:C(p,u),[e,s,g]=[M(t.slice(0,f)),M(p)+1,M(u)+1],l=a=>{if(a<=e)return a;if(a>e+g)return a-g+s;let m=d?.get(a-e);return m&&
m+e};return{get:l,has:a=>l(a)!==void 0}}function C(n,t){let[c,o]=[I(n),I(t)],[r,f]=[E(c,o),E(o,c)],i=({text:s})=>s,p=b(r.map(i),f.map(i),{maxEditLength:_});if(!p)return A(r,f);let u=new Map,[d,e]=[0,0];
for(let{added:s,removed:g,count:l}of p){for(let a=0;a<l&&!s&&!g;a+=1)u.set(f[e+a]?.number??0,r[d+a]?.number??0);s||(d+=l),g||(e+=l)}return u}function I(n){return n.split(`
`).map((t,c)=>({text:t.trim(),number:c+1}))}function E(n,t){let c=new Set(t.map(({text:o})=>o));return n.filter(({text:o})=>c.has(o))}function A(n,t){let c=h(n.toReversed(),({text:o})=>o);return new Map(
t.flatMap(({text:o,number:r})=>{let f=c.get(o)?.pop();return f?[[r,f.number]]:[]}))}export{K as a,D as b,F as c};
