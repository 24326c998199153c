import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{r as F}from"./chunk-Q6MVRL7U.js";import{Ba as T,a as x,ba as S,oa as j,ra as A,sa as R}from"./chunk-F3BOIVFS.js";import{o as E,p as M,t as I,v as b,x as y,y as C,z as k}from"./chunk-PXLOMWEQ.js";
import{b as p}from"./chunk-I3ZEL7Q2.js";import{b as d,d as v}from"./chunk-Q43PQBDU.js";var O=255;function P(s,t){return[0,1].flatMap(e=>{let n=a=>{let{r:u,g:c,b:l}=y({mode:"rgb",r:e,g:e,b:e,alpha:a/O},s),m=h=>Math.round(h*255)/255;return{mode:"rgb",r:m(u),g:m(c),b:m(l),alpha:1}};if(!t(n(
O)))return[];let[r,i]=[0,O];for(;i-r>1;){let a=r+i>>1;t(n(a))?i=a:r=a}return[n(i)]}).sort((e,n)=>b(e,s)-b(n,s))[0]}function N(s,t,o,e){let n=y(s,t),r=P(n,a=>C(a,t)>=o),i=P(t,a=>C(s,a)>=o);return i&&(!r||
(e?e==="ground":b(i,t)<b(r,n)))?{part:"ground",color:i}:r&&{part:"text",color:r}}function*tt(s,t,o){for(let e of s.facts.tokens?.pairings??[]){let{text:n,on:r,kind:i,start:a,end:u}=e,[c,l]=[L(n,s,o),L(r,s,o)],m={file:s,start:a,end:u,anchor:e.name??`${p(n)} on ${p(r)}`};if(!Object.
hasOwn(t,i)){let f=`write ${v(Object.keys(t).map(g=>d(g)),"or")}`;yield{...m,subject:"kind",verdict:"VIOLATION",violation:`a pairing has the unknown kind ${d(i)}`,remedy:f};continue}let h=t[i];for(let f of new Set(
["",...c.keys(),...l.keys()])){let[g,$]=[c.get(f)??c.get(""),l.get(f)??l.get("")],w=`pairing ${f}`;if(!g||!$){let V=`${d(g?r:n)} does not come to a colour, so its pairing cannot be measured`;yield{...m,
subject:w,verdict:e.name?"UNJUDGEABLE":"NEEDS_REVIEW",violation:V,remedy:"point the pairing at colour tokens that resolve"}}else yield*B({...m,subject:w},e,f,[g,$],h)}}}function*B(s,{text:t,on:o},e,[n,
r],i){let[a,u]=G(n,r);if(a>=i)return;let c=a===u?k(a):`${k(a)} to ${k(u)}, depending on what shows through`;yield{...s,verdict:u<i?"VIOLATION":"NEEDS_REVIEW",tokens:[p(t),p(o)],measure:-Math.floor(a*100),
violation:`${d(p(t))} on ${d(p(o))} is ${c}${e&&` in the theme ${d(e)}`}, below ${i}:1`,remedy:D(n,r,i,{text:d(p(t)),ground:d(p(o))})}}function D(s,t,o,e,n){let r=t.alpha===1?N(s,t,o,n):void 0;return r?
`make ${e[r.part]} ${d(I(r.color))}, or choose another pair that reaches ${o}:1`:`put the text on an opaque ground on which it reaches ${o}:1`}function G(s,t){let o=[E,M].map(e=>C(s,y(t,e)));return[Math.
min(...o),Math.max(...o)]}function L(s,t,o){let e=R(o,t),n=e.find(s),r=n?S(e.resolve(n).value):s,i=new Map([["",r===void 0?void 0:x(F(o,T(o,t)[0],r).text)]]),a=A(o,t).flatMap(c=>j(o,c)).filter(({name:c})=>c===
n?.name),u=a.find(({document:c})=>c===n)?.theme;for(let{theme:c,value:l,file:m}of a){let h=m!==t&&(m.facts.tokens?.pairings.length??0)>0;c&&c!==u&&l&&!h&&i.set(c,x(l))}return i}export{N as a,tt as b,D as c};
