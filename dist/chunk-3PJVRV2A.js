import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{k as y}from"./chunk-RUSIARUT.js";import{j as b,l as S,v as x}from"./chunk-EJK3UU5L.js";import{c as u,l as g,q as T,qa as $}from"./chunk-C4TTWUK6.js";import{q as w}from"./chunk-MABZIWMM.js";
import{o as k}from"./chunk-2OGHC6MJ.js";import{a as d}from"./chunk-BMQYO667.js";import{c as l}from"./chunk-2PVZMQN4.js";import{h}from"./chunk-6N6DMEBU.js";import{b as p}from"./chunk-Q43PQBDU.js";var R=/^--(?:(?:text|background|border)-(?=color))?(?:color|spacing|radius|text|font|shadow|inset-shadow|drop-shadow|animate|ease|leading|tracking|blur|aspect|perspective)-(.+?)(--.*)?$/,A=/^--font-(sans|mono)(--|$)/,
E=8;function P({format:e,role:r}){return!/^(tokens|manifest|markdown)$/.test(e.reader)&&r!=="external"}var _=l(({files:e})=>{let r=new Set;for(let{text:t,format:o,facts:n}of e.filter(P)){let i=o.reader===
"styles"&&o.dialect==="css",f=i?n.blocks.flatMap(({declarations:m})=>m):[],c=i?f.map(({property:m,value:a})=>m===h||a.includes("theme(")?a:"").join(" "):t.replace(/(?<![\w-])--[\w-]+/g,"");for(let m of c.
match(/(?<![\w.-])\w{1,60}[.A-Z_-][\w.-]{1,100}/g)??[])r.add(m)}let s=new Set;for(let t of[...r].map(o=>d(o).split("-")))for(let o=Math.max(0,t.length-E);o<t.length;o+=1)s.add(`${o>0?"-":""}${t.slice(
o).join("-")}`);return s}),B=l(({files:e})=>{let s=e.filter(({facts:t,format:o})=>t.programs.length>0||o.reader==="mentions").flatMap(({text:t})=>t.match(/(?=[$@])(?<!^[ \t]*)[$@]\{?[\w-]+|[$@][\w-]+(?![\w-]|\s*:)/gm)??
[]);return new Set(s.map(t=>t.replace("{","").replaceAll("_","-")))}),L=l(e=>{let r=[...u(e).byName.keys()].filter(s=>!x(e).has(s));return new Set(r.flatMap(s=>[...s.slice(0,200).matchAll(/(?<=\w)-/g)].
map(({index:t})=>s.slice(0,t))))});function M(e,{variable:r,file:s}){let{byName:t,templates:o}=u(e),n=T(e,s)[0]?.utilities.compiler.prefix.replace(":","-")??"";return t.has(r)||t.has(r.replace("--",`-\
-${n}`))||S(e)(r)||k(e,s).some(i=>w(e,i,r))||o.some(i=>b(e,i,r))}function W(e,r,s){let{variable:t,name:o,document:n,file:i,step:f}=e,c=a=>_(r).has(a);if(g(e))return!0;if(/^[$@]/.test(t))return B(r).has(
t.replaceAll("_","-"));if(y(r,i,f))return!0;if(t.startsWith("theme("))return f===""||c(`-${d(f??"")}`);if(M(r,e)||n&&$(r,e,s))return!0;if(e.placed?.block.kind==="theme"){let a=R.exec(t)?.[1];return a===
void 0||A.test(t)||c(`-${d(a)}`)}return n?e.value===void 0&&L(r).has(t)||o.includes(".")&&(c(d(o))||c(`-${d(o)}`)):!1}function Z({document:e}){return e!==void 0&&(e.node.reserved||e.inherited||e.file.
facts.tokens?.format==="DESIGN.md")}function z({file:e,anchor:r,start:s,end:t,name:o,document:n}){return{file:e,anchor:r,start:s,end:t,subject:o,cause:"unused",verdict:"VIOLATION",violation:`${p(o)} i\
s defined and nothing uses it`,remedy:n?.file.facts.tokens?.format==="DTCG"?`delete it, or mark it ${p("reserved")} under ${p('$extensions["org.parley.pds"]')}`:"delete it, or use it"}}export{W as a,Z as b,z as c};
