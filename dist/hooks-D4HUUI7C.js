import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as O}from"./chunk-UI77HH6M.js";import"./chunk-4CZJAKOO.js";import{a as D}from"./chunk-3PJVRV2A.js";import{a as x,b as A}from"./chunk-NRJGFF65.js";import{d as w}from"./chunk-2X5M63GY.js";
import{b as S}from"./chunk-HT73IOU2.js";import"./chunk-YN5IAT55.js";import{b as v}from"./chunk-AUQW4BFX.js";import"./chunk-CURA2YM7.js";import{b as g}from"./chunk-S6JNIEEH.js";
import"./chunk-YO4V63ZA.js";import"./chunk-RUSIARUT.js";import{B as h,v as y}from"./chunk-EJK3UU5L.js";import"./chunk-C4TTWUK6.js";import"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";
import"./chunk-MABZIWMM.js";import"./chunk-2OGHC6MJ.js";import{K as k,d}from"./chunk-JTJVM7HU.js";import"./chunk-BMQYO667.js";import"./chunk-UXC5CHLN.js";import"./chunk-SX5WYMMZ.js";
import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";
import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import{k as l}from"./chunk-5BYYTHLV.js";import"./chunk-44IDCNGT.js";import"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";
import"./chunk-2PVZMQN4.js";import"./chunk-6N6DMEBU.js";import{a as c}from"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{b as u}from"./chunk-4ZUGHTXI.js";import"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";function M(t){return{tokens:[...x(t).values()].flatMap(o=>{let e=B(t,o);return P(t,o)&&!e.isUnused?[]:e}),packages:I(t),folders:[...u(t.judged,({path:o})=>c(o))].map(([o,e])=>({path:o,...w(t,e)})).filter(
({throughTokens:o,literal:e})=>o+e>0)}}function P(t,[{step:o,value:e=""},s]){let[,i=""]=/^(?:\w+\()?var\(([\w-]+)\)\)?$/.exec(e)??[];return o!==void 0&&!s&&y(t).has(i)}function B(t,o){let[e]=o,s=[...A(
t,o)].map(([n,f])=>({theme:n,value:f})),[i,p]=[h(t,e),S(t,e).length],m=typeof i=="number"?i:void 0,r=s.some(({value:n})=>/^#[\da-f]+$/.test(n));return{name:e.name,path:e.file.path,line:e.file.lines.position(
e.start).line,kind:r?"color":(m===void 0?void 0:v(e))??"other",values:s,pixels:m,uses:p,isUnused:p===0&&!D(e,t),isDeprecated:g(t,e)!==void 0}}function I(t){let o=new Map;for(let e of t.files.filter(l)){
let{edges:s,unread:i}=k(t,e),p=new Set(i.flatMap(({specifier:r,isUninstalled:n,kind:f})=>n&&f==="style"?r:[])),m=new Set(s.flatMap(({target:r})=>r.role==="external"?r.path:[]));for(let r of p.size+m.size>
0?e.facts.imports:[]){let{package:n,path:f=""}=t.resolver.resolve(e.path,r);if(!n||n.home!==void 0||!(p.has(r.specifier)||m.has(f)))continue;let a=d(t,e);o.set(`${a.folder}\0${n.name}`,{name:n.name,...a,
isInstalled:m.has(f)})}}return[...o.values()]}function L({request:t}){return{read:({head:o,base:e})=>({head:o,base:e&&O(e,o)}),report:(o,{head:e})=>t.inventory?{...o,inventory:M(e.analysis)}:o}}export{L as hooksFor};
