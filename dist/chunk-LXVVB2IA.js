import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as v}from"./chunk-WBFMLEKB.js";import{s as h,t as S,u as y}from"./chunk-JISJU25U.js";import{b as u,c as O}from"./chunk-4ZUGHTXI.js";import{b as a,c as T,d as b}from"./chunk-Q43PQBDU.js";function*w({base:s,head:o},l,c){let f=({path:e})=>/^(judged|generated)$/.test(o.byPath.get(e)?.role??""),p=h(s).filter(({file:e,variable:t})=>f(e)&&!S(o).has(t)),i=u(p,c);i.delete(void 0);let d=(i.size>
0?o.judged:[]).flatMap(e=>[...l(e,o)]).flatMap(e=>"against"in e&&e.against?.(s)||[]).filter(({verdict:e})=>e==="VIOLATION");for(let[e,t]of u(d,({cause:n,subject:m})=>n??m)){let[n]=i.get(e)??[],m=n&&o.
byPath.get(n.file.path);if(!n||!m||t.some(r=>s.byPath.get(r.file.path)?.text!==r.file.text))continue;let g=O(t.map(r=>a(`${r.file.path}:${r.file.lines.position(r.start).line}`))),k=v(o,s,n)?.token,$=k?.
file===m;yield{...$?I(k):A(n,m,s,o),subject:`removed ${n.name}`,verdict:"VIOLATION",violation:`this change ${$?`renames ${a(n.name)} to ${a(k.name)}`:`removes ${a(n.name)}`}, and it is still used in ${T(
g.length,"place")}: ${b(g,"and",3)}`,remedy:`restore ${a(n.name)}, or change those places too`}}}function I({file:s,anchor:o,start:l,end:c}){return{file:s,anchor:o,start:l,end:c}}function A(s,o,l,c){let f=({
anchor:t,name:n})=>`${t}\0${n}`,p=new Map(y(c,o).map(t=>[f(t),t])),i=({start:t})=>Math.abs(t-s.start),[d]=y(l,s.file).filter(t=>p.has(f(t))).sort((t,n)=>i(t)-i(n)),e=d&&p.get(f(d));return e?I(e):{file:o,
anchor:"",start:0,end:0}}export{w as a};
