import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{u as P}from"./chunk-27WZ2NAE.js";import{Ca as F,a as x,ca as j,pa as A,sa as R,ta as T}from"./chunk-2XQOEW6Q.js";import{A as C,o as E,p as M,t as S,v as g,x as b,y as I,z as y}from"./chunk-3UGYALAW.js";
import{b as d}from"./chunk-I3ZEL7Q2.js";import{b as m,d as v}from"./chunk-Q43PQBDU.js";var O=255;function N(s,t){return[0,1].flatMap(e=>{let n=a=>I(b({mode:"rgb",r:e,g:e,b:e,alpha:a/O},s));if(!t(n(O)))return[];let[r,i]=[0,O];for(;i-r>1;){let a=r+i>>1;t(n(a))?i=a:r=a}return[n(i)]}).sort(
(e,n)=>g(e,s)-g(n,s))[0]}function L(s,t,o,e){let n=b(s,t),r=N(n,a=>y(a,t)>=o),i=N(t,a=>y(s,a)>=o);return i&&(!r||(e?e==="ground":g(i,t)<g(r,n)))?{part:"ground",color:i}:r&&{part:"text",color:r}}function*ot(s,t,o){for(let e of s.facts.tokens?.pairings??[]){let{text:n,on:r,kind:i,start:a,end:p}=e,[c,u]=[V(n,s,o),V(r,s,o)],l={file:s,start:a,end:p,anchor:e.name??`${d(n)} on ${d(r)}`};if(!Object.
hasOwn(t,i)){let f=`write ${v(Object.keys(t).map(h=>m(h)),"or")}`;yield{...l,subject:"kind",verdict:"VIOLATION",violation:`a pairing has the unknown kind ${m(i)}`,remedy:f};continue}let k=t[i];for(let f of new Set(
["",...c.keys(),...u.keys()])){let[h,$]=[c.get(f)??c.get(""),u.get(f)??u.get("")],w=`pairing ${f}`;if(!h||!$){let B=`${m(h?r:n)} does not come to a colour, so its pairing cannot be measured`;yield{...l,
subject:w,verdict:e.name?"UNJUDGEABLE":"NEEDS_REVIEW",violation:B,remedy:"point the pairing at colour tokens that resolve"}}else yield*D({...l,subject:w},e,f,[h,$],k)}}}function*D(s,{text:t,on:o},e,[n,
r],i){let[a,p]=W(n,r);if(a>=i)return;let c=a===p?C(a):`${C(a)} to ${C(p)}, depending on what shows through`;yield{...s,verdict:p<i?"VIOLATION":"NEEDS_REVIEW",tokens:[d(t),d(o)],measure:-Math.floor(a*100),
violation:`${m(d(t))} on ${m(d(o))} is ${c}${e&&` in the theme ${m(e)}`}, below ${i}:1`,remedy:G(n,r,i,{text:m(d(t)),ground:m(d(o))})}}function G(s,t,o,e,n){let r=t.alpha===1?L(s,t,o,n):void 0;return r?
`make ${e[r.part]} ${m(S(r.color))}, or choose another pair that reaches ${o}:1`:`put the text on an opaque ground on which it reaches ${o}:1`}function W(s,t){let o=[E,M].map(e=>y(s,b(t,e)));return[Math.
min(...o),Math.max(...o)]}function V(s,t,o){let e=T(o,t),n=e.find(s),r=n?j(e.resolve(n).value):s,i=new Map([["",r===void 0?void 0:x(P(o,F(o,t)[0],r).text)]]),a=R(o,t).flatMap(c=>A(o,c)).filter(({name:c})=>c===
n?.name),p=a.find(({document:c})=>c===n)?.theme;for(let{theme:c,value:u,file:l}of a){let k=l!==t&&(l.facts.tokens?.pairings.length??0)>0;c&&c!==p&&u&&!k&&i.set(c,x(u))}return i}export{L as a,ot as b,G as c};
