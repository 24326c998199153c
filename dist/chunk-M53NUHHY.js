import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as O,f as T,g as $}from"./chunk-4ZUGHTXI.js";import{b as B}from"./chunk-Q43PQBDU.js";import{b as K,d as P}from"./chunk-GELUDYGQ.js";var D=K(A=>{"use strict";A.__esModule=!0;A.distance=A.closest=void 0;var m=new Uint32Array(65536),V=function(r,n){for(var e=r.length,s=n.length,i=1<<e-1,a=-1,o=0,g=e,t=e;t--;)m[r.charCodeAt(t)]|=1<<t;
for(t=0;t<s;t++){var l=m[n.charCodeAt(t)],y=l|o;l|=(l&a)+a^a,o|=~(l|a),a&=l,o&i&&g++,a&i&&g--,o=o<<1|1,a=a<<1|~(y|o),o&=y}for(t=e;t--;)m[r.charCodeAt(t)]=0;return g},Y=function(r,n){for(var e=n.length,
s=r.length,i=[],a=[],o=Math.ceil(e/32),g=Math.ceil(s/32),t=0;t<o;t++)a[t]=-1,i[t]=0;for(var l=0;l<g-1;l++){for(var y=0,c=-1,u=l*32,k=Math.min(32,s)+u,h=u;h<k;h++)m[r.charCodeAt(h)]|=1<<h;for(var t=0;t<
e;t++){var p=m[n.charCodeAt(t)],x=a[t/32|0]>>>t&1,d=i[t/32|0]>>>t&1,C=p|y,S=((p|d)&c)+c^c|p|d,f=y|~(S|c),v=c&S;f>>>31^x&&(a[t/32|0]^=1<<t),v>>>31^d&&(i[t/32|0]^=1<<t),f=f<<1|x,v=v<<1|d,c=v|~(C|f),y=f&
C}for(var h=u;h<k;h++)m[r.charCodeAt(h)]=0}for(var E=0,M=-1,w=l*32,z=Math.min(32,s-w)+w,h=w;h<z;h++)m[r.charCodeAt(h)]|=1<<h;for(var L=s,t=0;t<e;t++){var p=m[n.charCodeAt(t)],x=a[t/32|0]>>>t&1,d=i[t/32|
0]>>>t&1,C=p|E,S=((p|d)&M)+M^M|p|d,f=E|~(S|M),v=M&S;L+=f>>>s-1&1,L-=v>>>s-1&1,f>>>31^x&&(a[t/32|0]^=1<<t),v>>>31^d&&(i[t/32|0]^=1<<t),f=f<<1|x,v=v<<1|d,M=v|~(C|f),E=f&C}for(var h=w;h<z;h++)m[r.charCodeAt(
h)]=0;return L},j=function(r,n){if(r.length<n.length){var e=n;n=r,r=e}return n.length===0?r.length:r.length<=32?V(r,n):Y(r,n)};A.distance=j;var b=function(r,n){for(var e=1/0,s=0,i=0;i<n.length;i++){var a=j(
r,n[i]);a<e&&(e=a,s=i)}return n[s]};A.closest=b});var W=P(D(),1);var J=1e3,Q=100,F=200,G=class{#r;#t;#n;#e=new Set;constructor(n){this.#r=O(new Set(n),N),this.#t=[...this.#r.keys()].sort(),this.#n=this.#t.map(I).sort();for(let e of this.#t)for(let s of e)this.#e.add(
s)}nearest(n,e=3){let s=t=>H(n,new Set(t.flatMap(l=>this.#r.get(l)??[])),e);if(this.#t.length<=J)return s(this.#t);let i=N(n),[a,o]=[i.length-U(this.#n,I(i))-2,U(this.#t,i)],g=s(X(i,a,o,this.#e).filter(
t=>this.#r.has(t)));return g||e<2?g:s([...R(this.#t,i),...R(this.#n,I(i)).map(I)])}};function X(r,n,e,s){let i=[r];for(let a=Math.max(0,n);a<=e&&r.length<=F;a+=1){let[o,g,t]=[r.slice(0,a),r.charAt(a),
r.slice(a+1)];i.push(o+t,o+t.charAt(0)+g+t.slice(1));for(let l of s)i.push(o+l+t,o+l+g+t)}return i}function U(r,n){let e=0;for(let s of R(r,n,1))for(;e<Math.min(n.length,F)&&s.startsWith(n.slice(0,e+1));)
e+=1;return e}function R(r,n,e=Q){let s=$(r,i=>i<n);return r.slice(Math.max(0,s-e),s+e)}function I(r){return[...r].reverse().join("")}function H(r,n,e=3){let s=N(r),i=Math.min(e,Math.max(1,Math.floor(
s.length/4))),a=[];for(let c of n){if(c===r||Math.abs(c.length-r.length)>i+2)continue;let u=Z(s,N(c));u<=i&&a.push({name:c,edits:u})}let o=c=>Number(/\d+(?=\D*$)/.exec(c)?.[0]??0),g=c=>Math.abs(o(c)-o(
r)),[t,l]=a.sort((c,u)=>c.edits-u.edits||g(c.name)-g(u.name)||T(c.name,u.name));if(!t)return;let y=!l||l.edits>t.edits;return{name:t.name,clear:y&&t.edits<=+(s.length>2)&&!_(r,t.name)}}function nt(r,n){
let e=H(r,n);return e?`; did you mean ${B(e.name)}?`:""}function N(r){return r.toLowerCase().replace(/^-+/,"").replaceAll("_","-")}function Z(r,n){let e=(0,W.distance)(r,n);if(e!==2||r.length!==n.length)
return e;let s=0;for(;r[s]===n[s];)s+=1;return r[s]===n[s+1]&&r[s+1]===n[s]&&r.slice(s+2)===n.slice(s+2)?1:e}function _(r,n){let e=s=>s.replace(/\d+/g,"0").replace(/(?<=[-.])[a-z0-9]{1,3}$/i,i=>i.length<
3?"":i);return r.toLowerCase()!==n.toLowerCase()&&e(r)===e(n)}export{D as a,G as b,X as c,H as d,nt as e};
