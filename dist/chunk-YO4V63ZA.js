import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{e as I}from"./chunk-RUSIARUT.js";import{a as A,u as S,w as E}from"./chunk-EJK3UU5L.js";import{D as k,I as N,ma as $,w as v}from"./chunk-C4TTWUK6.js";import{b as u}from"./chunk-2OGHC6MJ.js";
import{b as R}from"./chunk-BMQYO667.js";import{e as w,f as x}from"./chunk-SX5WYMMZ.js";import{c as f}from"./chunk-2PVZMQN4.js";import{b}from"./chunk-4ZUGHTXI.js";var P=/"[^"]*"|'[^']*'|url\([^)]*\)|(?:[\w-]+\.)?((?:\$|@\{?)[\w-]+)/g,T=/(?<=var\(\s{0,9}|["'`])--[\w-]+(?=\s*[,)"'`])/g,_=[[/^(theme\(colors|--(\w+-)?color-)/,"color"],[/^(theme\(borderRadius|--radius-)/,
"radius"],[/^(theme\(fontSize|--text-)/,"font-size"]];function B(a){return a.startsWith("$")?a.replaceAll("_","-"):a}var te=f((a,r)=>{let o=E(a,r),c=new Map(o.map(e=>[e.placed?.declaration.start,e])),
l=[...r.facts.blocks.filter(({written:e})=>e!=="value").flatMap(e=>e.declarations.flatMap(n=>{let{start:t,end:i,value:p,valueStart:h,property:M}=n,m=M.startsWith("(apply")?[]:C(p,r,t,h),g={file:r,anchor:e.
anchor,start:t,end:i,alias:c.get(t)};return m.map(d=>({...g,variable:d.variable,slot:d,placed:{file:r,block:e,declaration:n}}))})),...K(a,r),...o.flatMap(e=>e.placed?[]:z(a,e)),...r.facts.themeReads.filter(
({imported:e})=>!e).map(({path:e,anchor:n,start:t,end:i})=>({variable:`theme.${e.join(".")}`,file:r,anchor:n,start:t,end:i})),...r.facts.atRules.flatMap(({name:e,prelude:n,preludeStart:t})=>(/^(media|container|supports|if|each)$/.
test(e)?C(n,r,t,t):[]).map(({variable:i})=>({variable:i,file:r,anchor:`@${e}`,start:t,end:t+n.length})))];return[...l,...U(r,l)]});function C(a,r,o,c){let s=u(a).flatMap(({name:e,start:n,end:t})=>R(e)?
[]:[{variable:e,start:n,end:t}]);for(let{start:e,end:n}of A(a)){let t=/^-*theme\(\s*["']?([^\s"',)/]+)/.exec(a.slice(e,n))?.[1];t&&s.push({variable:w(t)?t:`theme(${t})`,start:e,end:n})}if(!/[$@\ue000]/.
test(a)||!v(r,{start:o}))return s;let l=a.replace(/\ue000+/g,(e,n)=>c===-1?e:r.text.slice(c+n,c+n+e.length));for(let{0:e,1:n,index:t}of l.matchAll(P))n&&s.push({variable:B(n.replace("{","")),start:t,end:t+
e.length});return s}var D=f(a=>{let r=S(a).flatMap(o=>{let c=o.step??(o.placed?.block.kind==="theme"?/^--\w+-(.+)/.exec(o.variable)?.[1]:void 0);return c===void 0?[]:[{step:c,token:o}]});return b(r,({
step:o})=>o)});function K(a,r){let o=I(a,r),c=b((o.length>0?k(a,r):[]).flatMap(({declarations:s})=>s),({start:s})=>s);return o.flatMap(s=>{let{utility:l,property:e,start:n,end:t}=s.declaration,i=(c.get(
n)??[]).map(({value:d})=>d).join(" "),p=w(e)?/color$|gradient/.test(e)?"color":void 0:x(e),h=({variable:d,value:F})=>{let y=_.find(([O])=>O.test(d))?.[1];return i.includes(`var(${d})`)?!0:y==="color"?
p===y&&e!=="box-shadow":(y??p)===p&&i.includes(F??"\0")},m=(l?.arbitrary?[]:D(a).get(l?.step??"")??[]).find(({token:d})=>h(d))?.token.variable,g=m?[m]:u(i).map(({name:d})=>d);return[...new Set(g)].filter(
d=>!N(d)&&!R(d)).map(d=>({variable:d,file:r,anchor:s.block.anchor,start:n,end:t,placed:s}))})}var j=f(a=>new Map(S(a).flatMap(({document:r,variable:o})=>r?[[r.name,o]]:[])));function z(a,r){let{file:o,
anchor:c,start:s,end:l,document:e,value:n=""}=r;return[...(r.alias&&e?$(a,o).resolve(e).targets:[]).flatMap(({name:i})=>j(a).get(i)??[]),...u(n).map(({name:i})=>i)].map(i=>({variable:i,file:o,anchor:c,
start:s,end:l,alias:r}))}function U(a,r){let{facts:o,text:c}=a;if(o.mentions.read.length===0)return[];let[s,l]=[new Set(o.mentions.read),new Uint8Array(c.length)];for(let{start:n,end:t}of r)l.fill(1,n,
t);let e=[];for(let{0:n,index:t}of c.matchAll(T)){if(l[t]||!s.has(n))continue;let i=/^\s*(\/[/*]|\*|<!--)/.test(a.lines.text(a.lines.position(t).line).slice(0,200)),p=/^["'`]\]?\s*:/.test(c.slice(t+n.
length,t+n.length+9));!i&&!p&&e.push({variable:n,file:a,anchor:"",start:t,end:t+n.length})}return e}export{B as a,te as b};
