import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as z,g as B,k as O}from"./chunk-UUMZB6CP.js";import{b as H,d as K}from"./chunk-GELUDYGQ.js";var G=H(p=>{"use strict";p.__esModule=!0;p.distance=p.closest=void 0;var d=new Uint32Array(65536),V=function(r,n){for(var i=r.length,t=n.length,a=1<<i-1,s=-1,o=0,h=i,e=i;e--;)d[r.charCodeAt(e)]|=1<<e;
for(e=0;e<t;e++){var l=d[n.charCodeAt(e)],g=l|o;l|=(l&s)+s^s,o|=~(l|s),s&=l,o&a&&h++,s&a&&h--,o=o<<1|1,s=s<<1|~(g|o),o&=g}for(e=i;e--;)d[r.charCodeAt(e)]=0;return h},W=function(r,n){for(var i=n.length,
t=r.length,a=[],s=[],o=Math.ceil(i/32),h=Math.ceil(t/32),e=0;e<o;e++)s[e]=-1,a[e]=0;for(var l=0;l<h-1;l++){for(var g=0,y=-1,I=l*32,R=Math.min(32,t)+I,c=I;c<R;c++)d[r.charCodeAt(c)]|=1<<c;for(var e=0;e<
i;e++){var m=d[n.charCodeAt(e)],M=s[e/32|0]>>>e&1,u=a[e/32|0]>>>e&1,w=m|g,C=((m|u)&y)+y^y|m|u,f=g|~(C|y),v=y&C;f>>>31^M&&(s[e/32|0]^=1<<e),v>>>31^u&&(a[e/32|0]^=1<<e),f=f<<1|M,v=v<<1|u,y=v|~(w|f),g=f&
w}for(var c=I;c<R;c++)d[r.charCodeAt(c)]=0}for(var E=0,A=-1,S=l*32,k=Math.min(32,t-S)+S,c=S;c<k;c++)d[r.charCodeAt(c)]|=1<<c;for(var L=t,e=0;e<i;e++){var m=d[n.charCodeAt(e)],M=s[e/32|0]>>>e&1,u=a[e/32|
0]>>>e&1,w=m|E,C=((m|u)&A)+A^A|m|u,f=E|~(C|A),v=A&C;L+=f>>>t-1&1,L-=v>>>t-1&1,f>>>31^M&&(s[e/32|0]^=1<<e),v>>>31^u&&(a[e/32|0]^=1<<e),f=f<<1|M,v=v<<1|u,A=v|~(w|f),E=f&w}for(var c=S;c<k;c++)d[r.charCodeAt(
c)]=0;return L},j=function(r,n){if(r.length<n.length){var i=n;n=r,r=i}return n.length===0?r.length:r.length<=32?V(r,n):W(r,n)};p.distance=j;var Y=function(r,n){for(var i=1/0,t=0,a=0;a<n.length;a++){var s=j(
r,n[a]);s<i&&(i=s,t=a)}return n[t]};p.closest=Y});var D=K(G(),1);var J=1e3,T=100,P=200,U=class{#t;#r;#e;#n=new Set;constructor(n){this.#t=B(new Set(n),x),this.#r=[...this.#t.keys()].sort(),this.#e=this.#r.map(N).sort();for(let i of this.#r)for(let t of i)this.#n.add(
t)}nearest(n,i=3){let t=o=>F(n,new Set(o.flatMap(h=>this.#t.get(h)??[])),i);if(this.#r.length<=J)return t(this.#r);let a=x(n),s=t(Q(a,this.#n).filter(o=>this.#t.has(o)));return s||i<2?s:t([...$(this.#r,
a),...$(this.#e,N(a)).map(N)])}};function Q(r,n){let i=[r];for(let t=0;t<=r.length&&r.length<=P;t+=1){let[a,s,o]=[r.slice(0,t),r.charAt(t),r.slice(t+1)];i.push(a+o,a+o.charAt(0)+s+o.slice(1));for(let h of n)
i.push(a+h+o,a+h+s+o)}return i}function $(r,n){let[i,t]=[0,r.length];for(;i<t;){let a=i+t>>1;(r[a]??"")<n?i=a+1:t=a}return r.slice(Math.max(0,i-T),i+T)}function N(r){return[...r].reverse().join("")}function F(r,n,i=3){
let t=x(r),a=Math.min(i,Math.max(1,Math.floor(t.length/4))),s=[];for(let l of n){if(l===r||Math.abs(l.length-r.length)>a+2)continue;let g=X(t,x(l));g<=a&&s.push({name:l,edits:g})}let[o,h]=s.sort((l,g)=>l.
edits-g.edits||O(l.name,g.name));if(!o)return;let e=!h||h.edits>o.edits;return{name:o.name,clear:e&&o.edits<=1&&!Z(r,o.name)}}function rr(r,n){let i=F(r,n);return i?`; did you mean ${z(i.name)}?`:""}function x(r){
return r.toLowerCase().replace(/^-+/,"").replaceAll("_","-")}function X(r,n){let i=(0,D.distance)(r,n);if(i!==2||r.length!==n.length)return i;let t=0;for(;r[t]===n[t];)t+=1;return r[t]===n[t+1]&&r[t+1]===
n[t]&&r.slice(t+2)===n.slice(t+2)?1:i}function Z(r,n){let i=t=>t.replace(/\d+/g,"0").replace(/(?<=[-.])[a-z0-9]{1,3}$/i,a=>a.length<3?"":a);return r.toLowerCase()!==n.toLowerCase()&&i(r)===i(n)}export{G as a,U as b,F as c,rr as d};
