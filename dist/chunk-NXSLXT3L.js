import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a,e as m,k as u}from"./chunk-PYARFJEH.js";import{s as c}from"./chunk-PCA53GAA.js";import{f as p}from"./chunk-Y4CI7D6Q.js";import{c as l}from"./chunk-2PVZMQN4.js";var h=/\b(var|theme)\(|[$@][a-z_]|\ue000/i;function w(o,r){let[e,n]=[0,0];for(let f of r){for(let{declarations:s}of f.facts.blocks)for(let{property:i,value:t}of s)p(i)!==void 0&&(a(i,t).length>0?n+=1:
h.test(t)&&(e+=1));for(let{property:s,utility:i}of m(o,f).map(({declaration:t})=>t)){if(!i||p(s)===void 0)continue;let{step:t="",name:d,arbitrary:y}=i;(y?!d.includes("--"):k(o,f,t))?n+=1:e+=1}}return{
throughTokens:e,literal:n}}var x=l(o=>w(o,o.judged)),S=l(o=>new Set(c(o).map(({step:r})=>r)));function k(o,r,e){return(e==="black"||e==="white"||u(o,r,e))&&!S(o).has(e)}export{w as a,x as b,k as c};
