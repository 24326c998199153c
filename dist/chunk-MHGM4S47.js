import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as p}from"./chunk-RUSIARUT.js";import{a as y}from"./chunk-C4TTWUK6.js";import{f as b,g as m,h as g}from"./chunk-5CERDDWD.js";import{c as x}from"./chunk-2PVZMQN4.js";import{
g as a}from"./chunk-6N6DMEBU.js";var w=["top","right","bottom","left"],$={top:["block","start"],bottom:["block","end"],left:["inline","start"],right:["inline","end"]},l=/^(?:(padding|margin|border)-)?(top|right|bottom|left)(-width|-color)?$/,
P="top-left top-right bottom-left bottom-right start-start start-end end-start end-end".split(" "),O=/^(inherit|initial|unset|revert|revert-layer)$/i,I=/^(none|auto|cover|contain|center|top|right|bottom|left|scroll|fixed|local|space|round|text|(no-)?repeat(-[xy])?|\w+-box)$/i,
D=/^(none|hidden|auto|solid|dashed|dotted|double|groove|ridge|inset|outset)$/,h=new Map([["thin","1px"],["medium","3px"],["thick","5px"]]),T=x((e,t)=>t===a?[a]:["all",...z(t),`-webkit-${t}`,t]);function z(e){
let[,t="inset",i,r=""]=l.exec(e)??[];if(i){let[s,c]=$[i]??[];return[t,`${t}-${s}`,`${t}-${s}-${c}`,`${t}-${i}`].flatMap(n=>[n,n+r]).filter(n=>n!==e)}return e==="border-radius"?P.map(s=>`border-${s}-ra\
dius`):e==="width"||e==="height"?["size",e==="width"?"inline-size":"block-size"]:e==="line-height"?["font"]:/^(background(?=-(color|image|clip|size))|(font|animation|overflow|outline|text-decoration)(?=-))/.
exec(e)?.slice(0,1)??[]}function q(e,t,i){if(O.test(i))return i.toLowerCase();if(t.endsWith(e)&&!l.test(e))return i;let r=b(i),s=d=>d&&i.slice(d.start,d.end),[,c,o,n]=l.exec(e)??[];return o&&c==="bord\
er"&&!/-(width|color)$/.test(t)?k(n,r,s):t==="outline"&&e==="outline-width"&&i==="none"?"3px":t==="outline"?k(e.slice(7),r,s):o?s(E(o,t,r))??"\uE000":t==="background"?R(e,i,r):t==="font"?C(e,i,r):i}function E(e,t,i){
let[r,s=r,c=r,o=s]=i;return/(block|inline)(-width|-color)?$/.test(t)?$[e]?.[1]==="start"?r:s:[r,s,c,o][w.indexOf(e)]}function k(e,t,i){let r=o=>o.type==="ident"?o.name:"",s=t.map(r).find(o=>D.test(o)),
c=t.find(o=>o.type==="number"||h.has(r(o))||o.type==="function"&&o.name==="calc");return e==="-style"?s??(t.some(({type:o})=>o==="unknown")?"\uE000":"none"):e==="-color"?i(t.findLast(o=>o!==c&&r(o)!==
s))??"currentcolor":s==="none"||s==="hidden"?"0":c?h.get(r(c))??i(c)??"\uE000":t.some(({type:o})=>o==="unknown")?"\uE000":s?"3px":"0"}function R(e,t,i){let r=n=>n.type==="url"||n.type==="function"&&/gradient$|image/.
test(n.name);if(e==="background-image")return i.some(r)?t:"none";if(e==="background-clip")return/(^|\s)text\s*$/i.test(t)?"text":"border-box";if(e==="background-size"){let n=i.findIndex(u=>m(u,"/"));return(n===
-1?[]:i.slice(n+1,n+3).filter(({type:u})=>u==="number")).map(({start:u,end:S})=>t.slice(u,S)).join(" ")||"auto"}let s=(g(i).at(-1)??[]).filter(n=>!r(n));if(s.some(n=>n.type==="number"&&n.unit===""&&n.
value!==0))return"\uE000";let c=s.map(({start:n,end:d})=>t.slice(n,d)).find(n=>y(n)),o=s.some(({type:n})=>n==="unknown"||n==="function"||n==="variable")||s.some(n=>n.type==="ident"&&!I.test(n.name));return c??
(o?"\uE000":"transparent")}function C(e,t,i){let[r]=p(i);if(!r)return"\uE000";let s=i.indexOf(r),c=m(i[s+1],"/")?i[s+2]:void 0,o=t.slice(0,r.start);return e==="font-size"?t.slice(r.start,r.end):e==="l\
ine-height"?c?t.slice(c.start,c.end):"normal":e==="font-family"?t.slice((c??r).end).trim():(e==="font-style"?/italic|oblique/i:/bold|\d{3}/i).exec(o)?.[0]??"normal"}var B=["color","background-color","\
background-image","opacity"];export{w as a,T as b,q as c,B as d};
