import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as B,f as O,g as T}from"./chunk-4ZUGHTXI.js";import{b as z}from"./chunk-Q43PQBDU.js";import{b as K,d as P}from"./chunk-GELUDYGQ.js";var D=K(A=>{"use strict";A.__esModule=!0;A.distance=A.closest=void 0;var m=new Uint32Array(65536),V=function(t,e){for(var n=t.length,s=e.length,a=1<<n-1,i=-1,o=0,g=n,r=n;r--;)m[t.charCodeAt(r)]|=1<<r;
for(r=0;r<s;r++){var l=m[e.charCodeAt(r)],p=l|o;l|=(l&i)+i^i,o|=~(l|i),i&=l,o&a&&g++,i&a&&g--,o=o<<1|1,i=i<<1|~(p|o),o&=p}for(r=n;r--;)m[t.charCodeAt(r)]=0;return g},Y=function(t,e){for(var n=e.length,
s=t.length,a=[],i=[],o=Math.ceil(n/32),g=Math.ceil(s/32),r=0;r<o;r++)i[r]=-1,a[r]=0;for(var l=0;l<g-1;l++){for(var p=0,c=-1,u=l*32,$=Math.min(32,s)+u,h=u;h<$;h++)m[t.charCodeAt(h)]|=1<<h;for(var r=0;r<
n;r++){var y=m[e.charCodeAt(r)],x=i[r/32|0]>>>r&1,d=a[r/32|0]>>>r&1,C=y|p,S=((y|d)&c)+c^c|y|d,f=p|~(S|c),v=c&S;f>>>31^x&&(i[r/32|0]^=1<<r),v>>>31^d&&(a[r/32|0]^=1<<r),f=f<<1|x,v=v<<1|d,c=v|~(C|f),p=f&
C}for(var h=u;h<$;h++)m[t.charCodeAt(h)]=0}for(var E=0,M=-1,w=l*32,k=Math.min(32,s-w)+w,h=w;h<k;h++)m[t.charCodeAt(h)]|=1<<h;for(var L=s,r=0;r<n;r++){var y=m[e.charCodeAt(r)],x=i[r/32|0]>>>r&1,d=a[r/32|
0]>>>r&1,C=y|E,S=((y|d)&M)+M^M|y|d,f=E|~(S|M),v=M&S;L+=f>>>s-1&1,L-=v>>>s-1&1,f>>>31^x&&(i[r/32|0]^=1<<r),v>>>31^d&&(a[r/32|0]^=1<<r),f=f<<1|x,v=v<<1|d,M=v|~(C|f),E=f&C}for(var h=w;h<k;h++)m[t.charCodeAt(
h)]=0;return L},j=function(t,e){if(t.length<e.length){var n=e;e=t,t=n}return e.length===0?t.length:t.length<=32?V(t,e):Y(t,e)};A.distance=j;var b=function(t,e){for(var n=1/0,s=0,a=0;a<e.length;a++){var i=j(
t,e[a]);i<n&&(n=i,s=a)}return e[s]};A.closest=b});var W=P(D(),1);var J=1e3,Q=100,F=200,G=class{#t;#r;#e;#n=new Set;constructor(e){this.#t=B(new Set(e),N),this.#r=[...this.#t.keys()].sort(),this.#e=this.#r.map(I).sort();for(let n of this.#r)for(let s of n)this.#n.add(
s)}nearest(e,n=3){let s=r=>H(e,new Set(r.flatMap(l=>this.#t.get(l)??[])),n);if(this.#r.length<=J)return s(this.#r);let a=N(e),[i,o]=[a.length-U(this.#e,I(a))-2,U(this.#r,a)],g=s(X(a,i,o,this.#n).filter(
r=>this.#t.has(r)));return g||n<2?g:s([...R(this.#r,a),...R(this.#e,I(a)).map(I)])}};function X(t,e,n,s){let a=[t];for(let i=Math.max(0,e);i<=n&&t.length<=F;i+=1){let[o,g,r]=[t.slice(0,i),t.charAt(i),
t.slice(i+1)];a.push(o+r,o+r.charAt(0)+g+r.slice(1));for(let l of s)a.push(o+l+r,o+l+g+r)}return a}function U(t,e){let n=0;for(let s of R(t,e,1))for(;n<Math.min(e.length,F)&&s.startsWith(e.slice(0,n+1));)
n+=1;return n}function R(t,e,n=Q){let s=T(t,a=>a<e);return t.slice(Math.max(0,s-n),s+n)}function I(t){return[...t].reverse().join("")}function H(t,e,n=3){let s=N(t),a=Math.min(n,Math.max(1,Math.floor(
s.length/4))),i=[];for(let c of e){if(c===t||Math.abs(c.length-t.length)>a+2)continue;let u=Z(s,N(c));u<=a&&i.push({name:c,edits:u})}let o=c=>Number(/\d+(?=\D*$)/.exec(c)?.[0]??0),g=c=>Math.abs(o(c)-o(
t)),[r,l]=i.sort((c,u)=>c.edits-u.edits||g(c.name)-g(u.name)||O(c.name,u.name));if(!r)return;let p=!l||l.edits>r.edits;return{name:r.name,clear:p&&r.edits<=+(s.length>2)&&!_(t,r.name)}}function er(t,e){
let n=H(t,e);return n?`; did you mean ${z(n.name)}?`:""}function N(t){return t.toLowerCase().replace(/^-+/,"").replaceAll("_","-")}function Z(t,e){let n=(0,W.distance)(t,e);if(n!==2||t.length!==e.length)
return n;let s=0;for(;t[s]===e[s];)s+=1;return t[s]===e[s+1]&&t[s+1]===e[s]&&t.slice(s+2)===e.slice(s+2)?1:n}function _(t,e){let n=s=>s.replace(/(?<=-)\d(?=x[sl]$)/,"").replace(/\d+/g,"0").replace(/(?<=[-.])[a-z0-9]{1,3}$/i,
a=>a.length<3?"":a);return t.toLowerCase()!==e.toLowerCase()&&n(t)===n(e)}export{D as a,G as b,X as c,H as d,er as e};
