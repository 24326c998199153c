import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as h}from"./chunk-QB6MKYQV.js";import{b as L,c as M}from"./chunk-Y5ZQ63JR.js";import{b as y}from"./chunk-4ZUGHTXI.js";var x=2e3,I=5e5;function _(n,e){return b(n)||b(e)?S(n,e):k(n,e)}function b(n){return M(n,I)}function S(n,e){let o=Math.min(n.length,e.length),[t,i]=[0,0];for(;t<o&&n[t]===e[t];)t+=1;for(;i<o-t&&n[n.length-
1-i]===e[e.length-1-i];)i+=1;let s=e.slice(0,t).lastIndexOf(`
`)+1,p=r=>{let a=r.indexOf(`
`,r.length-i);return r.slice(s,a===-1?void 0:a)},[m,f]=[p(n),p(e)],g=b(m)||b(f)?void 0:k(m,f),[u,c,l]=[L(e.slice(0,s)),L(m)+1,L(f)+1],d=r=>{if(r<=u)return r;if(r>u+l)return r-l+c;let a=g?.get(r-u);return a&&
a+u};return{get:d,has:r=>d(r)!==void 0}}function k(n,e){let[o,t]=[w(n),w(e)],[i,s]=[O(o,t),O(t,o)],p=({text:c})=>c,m=h(i.map(p),s.map(p),{maxEditLength:x});if(!m)return v(i,s);let f=new Map,[g,u]=[0,0];
for(let{added:c,removed:l,count:d}of m){for(let r=0;r<d&&!c&&!l;r+=1)f.set(s[u+r]?.number??0,i[g+r]?.number??0);c||(g+=d),l||(u+=d)}return f}function w(n){return n.split(`
`).map((e,o)=>({text:e.trim(),number:o+1}))}function O(n,e){let o=new Set(e.map(({text:t})=>t));return n.filter(({text:t})=>o.has(t))}function v(n,e){let o=y(n.toReversed(),({text:t})=>t);return new Map(
e.flatMap(({text:t,number:i})=>{let s=o.get(t)?.pop();return s?[[i,s.number]]:[]}))}export{_ as a};
