import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as u}from"./chunk-HNKVGB6S.js";import{o as l}from"./chunk-2OGHC6MJ.js";import{c as a}from"./chunk-SX5WYMMZ.js";import{f as c,h as f}from"./chunk-5CERDDWD.js";import{c as m}from"./chunk-2PVZMQN4.js";
import{b as s}from"./chunk-4ZUGHTXI.js";var d=200,y=/^(none|infinite|linear|ease(-in)?(-out)?|step-(start|end)|normal|reverse|alternate(-reverse)?|forwards|backwards|both|running|paused|inherit|initial|unset|revert|auto)$/;function x({conditions:n}){
let t=n.findLast(r=>/motion/i.test(r))?.toLowerCase();if(t===void 0)return"all";let o=/no-preference|motion-?(ok|safe)/.test(t);return!o&&!/reduce/.test(t)?"all":o!==/\bnot\b/.test(t)?"unreduced":"red\
uced"}function A({property:n,value:t}){return/^animation(-name)?$/.test(a(n))?f(c(t)).flatMap(o=>{for(let e of o)if(e.type==="string"||e.type==="ident"&&!y.test(e.name))return[e.text];return o.some(e=>e.
type==="unknown"||e.type==="variable"||e.type==="function"&&e.name==="var")&&!o.some(e=>e.type==="ident"&&e.name==="none")?[""]:[]}):[]}var k=m(n=>s(u(n,n.files,({kind:t})=>t==="keyframe"),({block:t})=>t.
conditions.at(-1)?.replace(/^\S+ |["']/g,"")));function M(n,t,o){let r=k(n).get(o)?.slice(-d)??[],e=r.filter(i=>i.file===t);return e.length>0?e:r.filter(i=>l(n,t).some(p=>p.load(i.file)))}export{x as a,A as b,M as c};
