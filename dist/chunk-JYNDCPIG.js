import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as O,f as j}from"./chunk-IQFKO5TN.js";import{b as B}from"./chunk-Q43PQBDU.js";import{b as H,d as K}from"./chunk-GELUDYGQ.js";var T=H(M=>{"use strict";M.__esModule=!0;M.distance=M.closest=void 0;var d=new Uint32Array(65536),V=function(t,e){for(var i=t.length,n=e.length,s=1<<i-1,a=-1,l=0,h=i,r=i;r--;)d[t.charCodeAt(r)]|=1<<r;
for(r=0;r<n;r++){var o=d[e.charCodeAt(r)],g=o|l;o|=(o&a)+a^a,l|=~(o|a),a&=o,l&s&&h++,a&s&&h--,l=l<<1|1,a=a<<1|~(g|l),l&=g}for(r=i;r--;)d[t.charCodeAt(r)]=0;return h},Y=function(t,e){for(var i=e.length,
n=t.length,s=[],a=[],l=Math.ceil(i/32),h=Math.ceil(n/32),r=0;r<l;r++)a[r]=-1,s[r]=0;for(var o=0;o<h-1;o++){for(var g=0,y=-1,E=o*32,k=Math.min(32,n)+E,c=E;c<k;c++)d[t.charCodeAt(c)]|=1<<c;for(var r=0;r<
i;r++){var m=d[e.charCodeAt(r)],p=a[r/32|0]>>>r&1,v=s[r/32|0]>>>r&1,w=m|g,C=((m|v)&y)+y^y|m|v,f=g|~(C|y),u=y&C;f>>>31^p&&(a[r/32|0]^=1<<r),u>>>31^v&&(s[r/32|0]^=1<<r),f=f<<1|p,u=u<<1|v,y=u|~(w|f),g=f&
w}for(var c=E;c<k;c++)d[t.charCodeAt(c)]=0}for(var L=0,A=-1,S=o*32,z=Math.min(32,n-S)+S,c=S;c<z;c++)d[t.charCodeAt(c)]|=1<<c;for(var N=n,r=0;r<i;r++){var m=d[e.charCodeAt(r)],p=a[r/32|0]>>>r&1,v=s[r/32|
0]>>>r&1,w=m|L,C=((m|v)&A)+A^A|m|v,f=L|~(C|A),u=A&C;N+=f>>>n-1&1,N-=u>>>n-1&1,f>>>31^p&&(a[r/32|0]^=1<<r),u>>>31^v&&(s[r/32|0]^=1<<r),f=f<<1|p,u=u<<1|v,A=u|~(w|f),L=f&w}for(var c=S;c<z;c++)d[t.charCodeAt(
c)]=0;return N},G=function(t,e){if(t.length<e.length){var i=e;e=t,t=i}return e.length===0?t.length:t.length<=32?V(t,e):Y(t,e)};M.distance=G;var J=function(t,e){for(var i=1/0,n=0,s=0;s<e.length;s++){var a=G(
t,e[s]);a<i&&(i=a,n=s)}return e[n]};M.closest=J});var $=K(T(),1);var P=1e3,Q=100,D=200,U=class{#r;#t;#e;#n=new Set;constructor(e){this.#r=O(new Set(e),I),this.#t=[...this.#r.keys()].sort(),this.#e=this.#t.map(x).sort();for(let i of this.#t)for(let n of i)this.#n.add(
n)}nearest(e,i=3){let n=r=>F(e,new Set(r.flatMap(o=>this.#r.get(o)??[])),i);if(this.#t.length<=P)return n(this.#t);let s=I(e),[a,l]=[s.length-W(this.#e,x(s))-2,W(this.#t,s)],h=n(X(s,a,l,this.#n).filter(
r=>this.#r.has(r)));return h||i<2?h:n([...R(this.#t,s),...R(this.#e,x(s)).map(x)])}};function X(t,e,i,n){let s=[t];for(let a=Math.max(0,e);a<=i&&t.length<=D;a+=1){let[l,h,r]=[t.slice(0,a),t.charAt(a),
t.slice(a+1)];s.push(l+r,l+r.charAt(0)+h+r.slice(1));for(let o of n)s.push(l+o+r,l+o+h+r)}return s}function W(t,e){let i=0;for(let n of R(t,e,1))for(;i<Math.min(e.length,D)&&n.startsWith(e.slice(0,i+1));)
i+=1;return i}function R(t,e,i=Q){let[n,s]=[0,t.length];for(;n<s;){let a=n+s>>1;(t[a]??"")<e?n=a+1:s=a}return t.slice(Math.max(0,n-i),n+i)}function x(t){return[...t].reverse().join("")}function F(t,e,i=3){
let n=I(t),s=Math.min(i,Math.max(1,Math.floor(n.length/4))),a=[];for(let o of e){if(o===t||Math.abs(o.length-t.length)>s+2)continue;let g=Z(n,I(o));g<=s&&a.push({name:o,edits:g})}let[l,h]=a.sort((o,g)=>o.
edits-g.edits||j(o.name,g.name));if(!l)return;let r=!h||h.edits>l.edits;return{name:l.name,clear:r&&l.edits<=1&&!_(t,l.name)}}function rt(t,e){let i=F(t,e);return i?`; did you mean ${B(i.name)}?`:""}function I(t){
return t.toLowerCase().replace(/^-+/,"").replaceAll("_","-")}function Z(t,e){let i=(0,$.distance)(t,e);if(i!==2||t.length!==e.length)return i;let n=0;for(;t[n]===e[n];)n+=1;return t[n]===e[n+1]&&t[n+1]===
e[n]&&t.slice(n+2)===e.slice(n+2)?1:i}function _(t,e){let i=n=>n.replace(/\d+/g,"0").replace(/(?<=[-.])[a-z0-9]{1,3}$/i,s=>s.length<3?"":s);return t.toLowerCase()!==e.toLowerCase()&&i(t)===i(e)}export{T as a,U as b,F as c,rt as d};
