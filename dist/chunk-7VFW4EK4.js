import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{r as F}from"./chunk-PCA53GAA.js";import{$ as S,a as x,ma as j,pa as A,qa as R,za as T}from"./chunk-QLR74OGW.js";import{o as E,p as M,t as I,v as b,x as y,y as C,z as k}from"./chunk-PXLOMWEQ.js";
import{b as p}from"./chunk-I3ZEL7Q2.js";import{b as d,d as v}from"./chunk-Q43PQBDU.js";var O=255;function P(r,o){return[0,1].flatMap(n=>{let t=c=>{let{r:u,g:a,b:l}=y({mode:"rgb",r:n,g:n,b:n,alpha:c/O},r),m=h=>Math.round(h*255)/255;return{mode:"rgb",r:m(u),g:m(a),b:m(l),alpha:1}};if(!o(t(
O)))return[];let[i,s]=[0,O];for(;s-i>1;){let c=i+s>>1;o(t(c))?s=c:i=c}return[t(s)]}).sort((n,t)=>b(n,r)-b(t,r))[0]}function N(r,o,e){let n=y(r,o),t=P(n,s=>C(s,o)>=e),i=P(o,s=>C(r,s)>=e);return i&&(!t||
b(i,o)<b(t,n))?{part:"ground",color:i}:t&&{part:"text",color:t}}function*tt(r,o,e){for(let n of r.facts.tokens?.pairings??[]){let{text:t,on:i,kind:s,start:c,end:u}=n,[a,l]=[L(t,r,e),L(i,r,e)],m={file:r,start:c,end:u,anchor:n.name??`${p(t)} on ${p(i)}`};if(!Object.
hasOwn(o,s)){let f=`write ${v(Object.keys(o).map(g=>d(g)),"or")}`;yield{...m,subject:"kind",verdict:"VIOLATION",violation:`a pairing has the unknown kind ${d(s)}`,remedy:f};continue}let h=o[s];for(let f of new Set(
["",...a.keys(),...l.keys()])){let[g,$]=[a.get(f)??a.get(""),l.get(f)??l.get("")],w=`pairing ${f}`;if(!g||!$){let V=`${d(g?i:t)} does not come to a colour, so its pairing cannot be measured`;yield{...m,
subject:w,verdict:n.name?"UNJUDGEABLE":"NEEDS_REVIEW",violation:V,remedy:"point the pairing at colour tokens that resolve"}}else yield*B({...m,subject:w},n,f,[g,$],h)}}}function*B(r,{text:o,on:e},n,[t,
i],s){let[c,u]=G(t,i);if(c>=s)return;let a=c===u?k(c):`${k(c)} to ${k(u)}, depending on what shows through`;yield{...r,verdict:u<s?"VIOLATION":"NEEDS_REVIEW",tokens:[p(o),p(e)],measure:-Math.floor(c*100),
violation:`${d(p(o))} on ${d(p(e))} is ${a}${n&&` in the theme ${d(n)}`}, below ${s}:1`,remedy:D(t,i,s,{text:d(p(o)),ground:d(p(e))})}}function D(r,o,e,n){let t=o.alpha===1?N(r,o,e):void 0;return t?`m\
ake ${n[t.part]} ${d(I(t.color))}, or choose another pair that reaches ${e}:1`:`put the text on an opaque ground on which it reaches ${e}:1`}function G(r,o){let e=[E,M].map(n=>C(r,y(o,n)));return[Math.
min(...e),Math.max(...e)]}function L(r,o,e){let n=R(e,o),t=n.find(r),i=t?S(n.resolve(t).value):r,s=new Map([["",i===void 0?void 0:x(F(e,T(e,o)[0],i).text)]]),c=A(e,o).flatMap(a=>j(e,a)).filter(({name:a})=>a===
t?.name),u=c.find(({document:a})=>a===t)?.theme;for(let{theme:a,value:l,file:m}of c){let h=m!==o&&(m.facts.tokens?.pairings.length??0)>0;a&&a!==u&&l&&!h&&s.set(a,x(l))}return s}export{N as a,tt as b,D as c};
