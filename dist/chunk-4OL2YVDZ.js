import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as h}from"./chunk-5K7P4GTX.js";import{a as y}from"./chunk-6MWJFSX6.js";import{f as b,g as l,h as g}from"./chunk-5CERDDWD.js";import{c as x}from"./chunk-2PVZMQN4.js";import{
g as m}from"./chunk-6N6DMEBU.js";var P=["top","right","bottom","left"],S={top:["block","start"],bottom:["block","end"],left:["inline","start"],right:["inline","end"]},a=/^(?:(padding|margin|border)-)?(top|right|bottom|left)(-width|-color)?$/,
p="top-left top-right bottom-left bottom-right start-start start-end end-start end-end".split(" "),I=/^(inherit|initial|unset|revert|revert-layer)$/i,O=/^(none|hidden|auto|solid|dashed|dotted|double|groove|ridge|inset|outset)$/,
$=new Map([["thin","1px"],["medium","3px"],["thick","5px"]]),W=x((e,t)=>t===m?[m]:["all",...z(t),`-webkit-${t}`,t]);function z(e){let[,t="inset",n,r=""]=a.exec(e)??[];if(n){let[s,c]=S[n]??[];return[t,
`${t}-${s}`,`${t}-${s}-${c}`,`${t}-${n}`].flatMap(i=>[i,i+r]).filter(i=>i!==e)}return e==="border-radius"?p.map(s=>`border-${s}-radius`):e==="width"||e==="height"?["size",e==="width"?"inline-size":"bl\
ock-size"]:e==="line-height"?["font"]:/^(background(?=-(color|image|clip|size))|(font|animation|overflow|outline|text-decoration)(?=-))/.exec(e)?.slice(0,1)??[]}function q(e,t,n){if(I.test(n))return n.
toLowerCase();if(t.endsWith(e)&&!a.test(e))return n;let r=b(n),s=d=>d&&n.slice(d.start,d.end),[,c,o,i]=a.exec(e)??[];return o&&c==="border"&&!/-(width|color)$/.test(t)?k(i,r,s):t==="outline"&&e==="out\
line-width"&&n==="none"?"3px":t==="outline"?k(e.slice(7),r,s):o?s(D(o,t,r))??"\uE000":t==="background"?E(e,n,r):t==="font"?R(e,n,r):n}function D(e,t,n){let[r,s=r,c=r,o=s]=n;return/(block|inline)(-width|-color)?$/.
test(t)?S[e]?.[1]==="start"?r:s:[r,s,c,o][P.indexOf(e)]}function k(e,t,n){let r=o=>o.type==="ident"?o.name:"",s=t.map(r).find(o=>O.test(o)),c=t.find(o=>o.type==="number"||$.has(r(o))||o.type==="functi\
on"&&o.name==="calc");return e==="-style"?s??(t.some(({type:o})=>o==="unknown")?"\uE000":"none"):e==="-color"?n(t.findLast(o=>o!==c&&r(o)!==s))??"currentcolor":s==="none"||s==="hidden"?"0":c?$.get(r(c))??
n(c)??"\uE000":t.some(({type:o})=>o==="unknown")?"\uE000":s?"3px":"0"}function E(e,t,n){let r=i=>i.type==="url"||i.type==="function"&&/gradient$|image/.test(i.name);if(e==="background-image")return n.
some(r)?t:"none";if(e==="background-clip")return/(^|\s)text\s*$/i.test(t)?"text":"border-box";if(e==="background-size"){let i=n.findIndex(u=>l(u,"/"));return(i===-1?[]:n.slice(i+1,i+3).filter(({type:u})=>u===
"number")).map(({start:u,end:w})=>t.slice(u,w)).join(" ")||"auto"}let s=(g(n).at(-1)??[]).filter(i=>!r(i));if(s.some(i=>i.type==="number"&&i.unit===""&&i.value!==0))return"\uE000";let c=s.map(({start:i,
end:d})=>t.slice(i,d)).find(i=>y(i)),o=s.some(({type:i})=>i==="unknown"||i==="function"||i==="variable")||/currentcolor/i.test(t);return c??(o?"\uE000":"transparent")}function R(e,t,n){let[r]=h(n);if(!r)
return"\uE000";let s=n.indexOf(r),c=l(n[s+1],"/")?n[s+2]:void 0,o=t.slice(0,r.start);return e==="font-size"?t.slice(r.start,r.end):e==="line-height"?c?t.slice(c.start,c.end):"normal":e==="font-family"?
t.slice((c??r).end).trim():(e==="font-style"?/italic|oblique/i:/bold|\d{3}/i).exec(o)?.[0]??"normal"}export{P as a,W as b,q as c};
