import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as b}from"./chunk-WIQ5L3QX.js";import{b as T}from"./chunk-4CZJAKOO.js";import{u as v,v as O,w as $}from"./chunk-EJK3UU5L.js";import{b as p,c as h}from"./chunk-4ZUGHTXI.js";
import{b as f,c as S,d as g}from"./chunk-Q43PQBDU.js";function*L({base:o,head:s},a,u){let l=({path:e})=>/^(judged|generated)$/.test(s.byPath.get(e)?.role??""),d=v(o).filter(({file:e,variable:t})=>l(e)&&!O(s).has(t)),c=p(d,u);c.delete(void 0);let m=(c.size>
0?s.judged:[]).flatMap(e=>[...a(e,s)]).flatMap(e=>"against"in e&&e.against?.(o)||[]).filter(({verdict:e})=>e==="VIOLATION");for(let[e,t]of p(m,({cause:n,subject:i})=>n??i)){let[n]=c.get(e)??[],i=n&&s.
byPath.get(n.file.path);if(!n||!i||!t.every(j=>A(j,o)))continue;let r=R(t),k=b(s,o,n)?.token,y=k?.file===i;yield{...y?I(k):w(n,i,o,s),subject:`removed ${n.name}`,verdict:"VIOLATION",violation:`this ch\
ange ${y?`renames ${f(n.name)} to ${f(k.name)}`:`removes ${f(n.name)}`}, and it is still used in ${S(r.length,"place")}: ${g(r,"and",3)}`,remedy:`restore ${f(n.name)}, or change those places too`}}}function*N({
base:o,head:s},a){let u=({file:e,variable:t,value:n})=>e.role==="judged"&&O(o).get(t)?.every(i=>i.value!==n)===!0,l=p(v(s).filter(u),({variable:e})=>e),d=(e,t)=>[...a(e,t)].filter(n=>n.verdict==="VIOL\
ATION"),c=({tokens:e})=>{let[t,n]=h(e?.filter(i=>l.has(i))??[]);return n===void 0?t:void 0},m=(l.size>0?s.judged:[]).flatMap(e=>{let[t,n]=[T(o,e),d(e,s).filter(c)],i=new Set(n.length>0&&t?.text===e.text?
d(t,o).map(({start:r})=>r):[]);return n.filter(({start:r})=>!i.has(r))});for(let[e="",t]of p(m,c)){let[n]=t,i=l.get(e)?.find(({value:r=""},k,y)=>y.length===1||n?.violation.includes(r));!i||!n||!t.every(
r=>A(r,o))||(yield{...I(i),subject:`spoilt ${e}`,verdict:"VIOLATION",violation:`with this value of ${f(e)}, ${n.violation}; it reaches ${g(R(t),"and",3)}`,remedy:`give ${f(e)} a value of the kind that\
 it had, or change those places too`})}}function A({file:o},s){return!o.facts.directives?.length&&T(s,o)?.text===o.text}function R(o){return h(o.map(({file:s,start:a})=>f(`${s.path}:${s.lines.position(
a).line}`)))}function I({file:o,anchor:s,start:a,end:u}){return{file:o,anchor:s,start:a,end:u}}function w(o,s,a,u){let l=({anchor:t,name:n})=>`${t}\0${n}`,d=new Map($(u,s).map(t=>[l(t),t])),c=({start:t})=>Math.
abs(t-o.start),[m]=$(a,o.file).filter(t=>d.has(l(t))).sort((t,n)=>c(t)-c(n)),e=m&&d.get(l(m));return e?I(e):{file:s,anchor:"",start:0,end:0}}export{L as a,N as b};
