import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as I}from"./chunk-FPB6YRJV.js";import{v,w as $,x as O}from"./chunk-WBYDIQKA.js";import{b as p,c as h}from"./chunk-4ZUGHTXI.js";import{b as f,c as b,d as g}from"./chunk-Q43PQBDU.js";function*M({base:o,head:s},a,u){let l=({path:e})=>/^(judged|generated)$/.test(s.byPath.get(e)?.role??""),d=v(o).filter(({file:e,variable:t})=>l(e)&&!$(s).has(t)),c=p(d,u);c.delete(void 0);let m=(c.size>
0?s.judged:[]).flatMap(e=>[...a(e,s)]).flatMap(e=>"against"in e&&e.against?.(o)||[]).filter(({verdict:e})=>e==="VIOLATION");for(let[e,t]of p(m,({cause:n,subject:i})=>n??i)){let[n]=c.get(e)??[],i=n&&s.
byPath.get(n.file.path);if(!n||!i||!t.every(R=>S(R,o)))continue;let r=A(t),k=I(s,o,n)?.token,y=k?.file===i;yield{...y?T(k):j(n,i,o,s),subject:`removed ${n.name}`,verdict:"VIOLATION",violation:`this ch\
ange ${y?`renames ${f(n.name)} to ${f(k.name)}`:`removes ${f(n.name)}`}, and it is still used in ${b(r.length,"place")}: ${g(r,"and",3)}`,remedy:`restore ${f(n.name)}, or change those places too`}}}function*V({
base:o,head:s},a){let u=({file:e,variable:t,value:n})=>e.role==="judged"&&$(o).get(t)?.every(i=>i.value!==n)===!0,l=p(v(s).filter(u),({variable:e})=>e),d=(e,t)=>[...a(e,t)].filter(n=>n.verdict==="VIOL\
ATION"),c=({tokens:e})=>{let[t,n]=h(e?.filter(i=>l.has(i))??[]);return n===void 0?t:void 0},m=(l.size>0?s.judged:[]).flatMap(e=>{let[t,n]=[o.byPath.get(e.path),d(e,s).filter(c)],i=new Set(n.length>0&&
t?.text===e.text?d(t,o).map(({start:r})=>r):[]);return n.filter(({start:r})=>!i.has(r))});for(let[e="",t]of p(m,c)){let[n]=t,i=l.get(e)?.find(({value:r=""},k,y)=>y.length===1||n?.violation.includes(r));
!i||!n||!t.every(r=>S(r,o))||(yield{...T(i),subject:`spoilt ${e}`,verdict:"VIOLATION",violation:`with this value of ${f(e)}, ${n.violation}; it reaches ${g(A(t),"and",3)}`,remedy:`give ${f(e)} a value\
 of the kind that it had, or change those places too`})}}function S({file:o},s){return!o.facts.directives?.length&&s.byPath.get(o.path)?.text===o.text}function A(o){return h(o.map(({file:s,start:a})=>f(
`${s.path}:${s.lines.position(a).line}`)))}function T({file:o,anchor:s,start:a,end:u}){return{file:o,anchor:s,start:a,end:u}}function j(o,s,a,u){let l=({anchor:t,name:n})=>`${t}\0${n}`,d=new Map(O(u,s).
map(t=>[l(t),t])),c=({start:t})=>Math.abs(t-o.start),[m]=O(a,o.file).filter(t=>d.has(l(t))).sort((t,n)=>c(t)-c(n)),e=m&&d.get(l(m));return e?T(e):{file:s,anchor:"",start:0,end:0}}export{M as a,V as b};
