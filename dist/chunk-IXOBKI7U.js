import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{u as P}from"./chunk-WBYDIQKA.js";import{Da as F,a as x,da as j,qa as A,ta as R,ua as T}from"./chunk-6MWJFSX6.js";import{A as C,o as E,p as M,t as S,v as b,x as y,y as I,z as h}from"./chunk-3UGYALAW.js";
import{b as p}from"./chunk-I3ZEL7Q2.js";import{b as m,d as v}from"./chunk-Q43PQBDU.js";var O=255;function N(s,t){return[0,1].flatMap(o=>{let n=a=>I(y({mode:"rgb",r:o,g:o,b:o,alpha:a/O},s));if(!t(n(O)))return[];let[r,i]=[0,O];for(;i-r>1;){let a=r+i>>1;t(n(a))?i=a:r=a}return[n(i)]}).sort(
(o,n)=>b(o,s)-b(n,s))[0]}function L(s,t,e,o){let n=y(s,t),r=N(n,d=>h(d,t)>=e),i=N(t,d=>h(s,d)>=e),a=i!==void 0&&h(i,t)<e;return i&&(!r||(o?o==="ground"&&a:b(i,t)<b(r,n)))?{part:"ground",color:i}:r&&{part:"\
text",color:r}}function*et(s,t,e){for(let o of s.facts.tokens?.pairings??[]){let{text:n,on:r,kind:i,start:a,end:d}=o,[c,u]=[V(n,s,e),V(r,s,e)],l={file:s,start:a,end:d,anchor:o.name??`${p(n)} on ${p(r)}`};if(!Object.
hasOwn(t,i)){let f=`write ${v(Object.keys(t).map(g=>m(g)),"or")}`;yield{...l,subject:"kind",verdict:"VIOLATION",violation:`a pairing has the unknown kind ${m(i)}`,remedy:f};continue}let k=t[i];for(let f of new Set(
["",...c.keys(),...u.keys()])){let[g,$]=[c.get(f)??c.get(""),u.get(f)??u.get("")],w=`pairing ${f}`;if(!g||!$){let B=`${m(g?r:n)} does not come to a colour, so its pairing cannot be measured`;yield{...l,
subject:w,verdict:o.name?"UNJUDGEABLE":"NEEDS_REVIEW",violation:B,remedy:"point the pairing at colour tokens that resolve"}}else yield*D({...l,subject:w},o,f,[g,$],k)}}}function*D(s,{text:t,on:e},o,[n,
r],i){let[a,d]=W(n,r);if(a>=i)return;let c=a===d?C(a):`${C(a)} to ${C(d)}, depending on what shows through`;yield{...s,verdict:d<i?"VIOLATION":"NEEDS_REVIEW",tokens:[p(t),p(e)],measure:-Math.floor(a*100),
violation:`${m(p(t))} on ${m(p(e))} is ${c}${o&&` in the theme ${m(o)}`}, below ${i}:1`,remedy:G(n,r,i,{text:m(p(t)),ground:m(p(e))})}}function G(s,t,e,o,n){let r=t.alpha===1?L(s,t,e,n):void 0;return r?
`make ${o[r.part]} ${m(S(r.color))}, or choose another pair that reaches ${e}:1`:`put the text on an opaque ground on which it reaches ${e}:1`}function W(s,t){let e=[E,M].map(o=>h(s,y(t,o)));return[Math.
min(...e),Math.max(...e)]}function V(s,t,e){let o=T(e,t),n=o.find(s),r=n?j(o.resolve(n).value):s,i=new Map([["",r===void 0?void 0:x(P(e,F(e,t)[0],r).text)]]),a=R(e,t).flatMap(c=>A(e,c)).filter(({name:c})=>c===
n?.name),d=a.find(({document:c})=>c===n)?.theme;for(let{theme:c,value:u,file:l}of a){let k=l!==t&&(l.facts.tokens?.pairings.length??0)>0;c&&c!==d&&u&&!k&&i.set(c,x(u))}return i}export{L as a,et as b,G as c};
