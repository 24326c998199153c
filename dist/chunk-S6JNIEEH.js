import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as T,b as k}from"./chunk-YO4V63ZA.js";import{u as h}from"./chunk-EJK3UU5L.js";import{a as S}from"./chunk-2OGHC6MJ.js";import{N as x}from"./chunk-JTJVM7HU.js";import{a as g}from"./chunk-Y5ZQ63JR.js";
import{c}from"./chunk-2PVZMQN4.js";import{b as u}from"./chunk-4ZUGHTXI.js";var O="@deprecated",w=2e3,M=/^[^\S\n]*[;,]?[^\S\n]*(\/\*[^\n]*?\*\/|\/\/[^\n]*)/,E=/(?:--|[$@])?[\w-]+(?:\.[\w-]+)*/g,v=c((t,{text:r})=>r.includes(O));function A(t,r){let n=g(t.slice(Math.max(0,r-w),r)),
e=n.trimEnd();for(;;){let i=e.lastIndexOf(`
`)+1,o=e.endsWith("*/")?e.lastIndexOf("/*"):e.indexOf("//",i),a=/[^\s{]/.test(e.slice(e.lastIndexOf(`
`,o)+1,o).replace(/^.*\{/,""));if(o===-1||a&&n.includes(`
`,o))return n.slice(e.length);e=e.slice(0,o).trimEnd()}}function N(t,r){let{file:n,start:e,end:i,deprecated:o}=r;if(o!==void 0||!v(t,n))return o;let a=g(n.text.slice(i,i+w)),d=M.exec(a),m=d&&/^[^\S\n]*(\}|\r?\n|$)/.
test(a.slice(d[0].length)),l=`${A(n.text,e)}
${m?d[1]:""}`,f=l.indexOf(O);if(f===-1)return;let[p=""]=l.slice(f+O.length).split(/\*\/|\n[\s*/]*@/);return p.replace(/\n[\s*/]*/g," ").replace(/^[\s:,-]+/,"").trim()}var y=c(t=>{let r=h(t).flatMap(n=>{
let e=N(t,n);return e===void 0?[]:[{token:n,reason:e}]});return u(r,({token:n})=>T(n.variable))});function $(t,{variable:r,file:n}){return y(t).get(T(r))?.find(({token:e})=>x(t,e.file)===x(t,n))}var b=c(
t=>new Map(h(t).toReversed().flatMap(r=>[[r.name,r],[r.variable,r]]))),D=c((t,r)=>u(k(t,r),({alias:n})=>n)),G=c((t,r)=>{let n=new Set([r]);for(let{token:e,reason:i}of n){let o=s=>/^(--|[$@])|\./.test(
s)||i.includes(`{${s}}`),a=(i.match(E)??[]).filter(s=>o(s)&&s!==e.name&&s!==e.variable),d=D(t,e.file).get(e)??[],m=d.length===1&&/^(var\([\w-]+\)|[\w.-]*[$@][\w-]+|\{[^{}]+\})$/.test(String(e.document?.
node.value??e.value)),[l,f]=new Set([...a,...a.length===0&&m?d.map(({variable:s})=>s):[]].flatMap(s=>b(t).get(s)??[])),p=l&&!f?$(t,l):void 0;if(!p)return f?void 0:l;n.size<S&&n.add(p)}}),P=c(t=>{let r=[
...y(t).values()].flat().map(({token:n})=>n);return new Set(r.flatMap(({name:n,step:e})=>e?[n,e]:[n]))});export{y as a,$ as b,G as c,P as d};
