import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{t as R}from"./chunk-EJK3UU5L.js";import{X as j,a as k,ia as A,la as T,ma as F,va as P}from"./chunk-C4TTWUK6.js";import{R as p}from"./chunk-UXC5CHLN.js";import{m as E,n as M,r as S,
t as b,v as y,w as I,x as h,y as C}from"./chunk-44IDCNGT.js";import{b as m,d as v}from"./chunk-Q43PQBDU.js";var O=255;function N(s,t){return[0,1].flatMap(o=>{let r=a=>I(y({mode:"rgb",r:o,g:o,b:o,alpha:a/O},s));if(!t(r(O)))return[];let[n,i]=[0,O];for(;i-n>1;){let a=n+i>>1;t(r(a))?i=a:n=a}return[r(i)]}).sort(
(o,r)=>b(o,s)-b(r,s))[0]}function L(s,t,e,o){let r=y(s,t),n=N(r,d=>h(d,t)>=e),i=N(t,d=>h(s,d)>=e),a=i!==void 0&&h(i,t)<e;return i&&(!n||(o?o==="ground"&&a:b(i,t)<b(n,r)))?{part:"ground",color:i}:n&&{part:"\
text",color:n}}function*et(s,t,e){for(let o of s.facts.tokens?.pairings??[]){let{text:r,on:n,kind:i,start:a,end:d}=o,[c,u]=[V(r,s,e),V(n,s,e)],l={file:s,start:a,end:d,anchor:o.name??`${p(r)} on ${p(n)}`};if(!Object.
hasOwn(t,i)){let f=`write ${v(Object.keys(t).map(g=>m(g)),"or")}`;yield{...l,subject:"kind",verdict:"VIOLATION",violation:`a pairing has the unknown kind ${m(i)}`,remedy:f};continue}let x=t[i];for(let f of new Set(
["",...c.keys(),...u.keys()])){let[g,$]=[c.get(f)??c.get(""),u.get(f)??u.get("")],w=`pairing ${f}`;if(!g||!$){let B=`${m(g?n:r)} does not come to a colour, so its pairing cannot be measured`;yield{...l,
subject:w,verdict:o.name?"UNJUDGEABLE":"NEEDS_REVIEW",violation:B,remedy:"point the pairing at colour tokens that resolve"}}else yield*D({...l,subject:w},o,f,[g,$],x)}}}function*D(s,{text:t,on:e},o,[r,
n],i){let[a,d]=W(r,n);if(a>=i)return;let c=a===d?C(a):`${C(a)} to ${C(d)}, depending on what shows through`;yield{...s,verdict:d<i?"VIOLATION":"NEEDS_REVIEW",tokens:[p(t),p(e)],measure:-Math.floor(a*100),
violation:`${m(p(t))} on ${m(p(e))} is ${c}${o&&` in the theme ${m(o)}`}, below ${i}:1`,remedy:G(r,n,i,({part:u})=>m(p(u==="text"?t:e)))}}function G(s,t,e,o=()=>{},r){let n=t.alpha===1?L(s,t,e,r):void 0;
return n?`make ${o(n)??(n.part==="text"?"the text":"the background")} ${m(S(n.color))}, or choose another pair that reaches ${e}:1`:`put the text on an opaque ground on which it reaches ${e}:1`}function W(s,t){
let e=[E,M].map(o=>h(s,y(t,o)));return[Math.min(...e),Math.max(...e)]}function V(s,t,e){let o=F(e,t),r=o.find(s),n=r?j(o.resolve(r).value):s,i=new Map([["",n===void 0?void 0:k(R(e,P(e,t)[0],n).text)]]),
a=T(e,t).flatMap(c=>A(e,c)).filter(({name:c})=>c===r?.name),d=a.find(({document:c})=>c===r)?.theme;for(let{theme:c,value:u,file:l}of a){let x=l!==t&&(l.facts.tokens?.pairings.length??0)>0;c&&c!==d&&u&&
!x&&i.set(c,k(u))}return i}export{L as a,et as b,G as c};
