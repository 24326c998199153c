"use strict";var u=Object.defineProperty,g=Object.getOwnPropertyDescriptor,b=Object.getOwnPropertyNames,d=Object.prototype.hasOwnProperty,j=(e,n)=>{for(var r in n)u(e,r,{get:n[r],enumerable:!0})},_=(e,n,r,t)=>{if(n&&
typeof n=="object"||typeof n=="function")for(let i of b(n))!d.call(e,i)&&i!==r&&u(e,i,{get:()=>n[i],enumerable:!(t=g(n,i))||t.enumerable});return e},h=e=>_(u({},"__esModule",{value:!0}),e),s={};j(s,{bullets:()=>x,
details:()=>A,findingLine:()=>L,paragraphs:()=>f,place:()=>v,placed:()=>p,plainPath:()=>l,prose:()=>$,rejectionLine:()=>O,sentence:()=>m,span:()=>c,table:()=>D,unjudgeableLine:()=>y,waiverLine:()=>w}),
module.exports=h(s);var o=require("./chunk-PYDC27JU.js");function l(e){return(0,o.oneLine)(e).replaceAll(" \u2014 "," - ")}function p(e,n){return e?.path?`${l(e.path)}${e.line>0?`:${e.line}`:""} ${n}`:
n}function L(e){return`${e.rule} \u2014 ${p(e,e.violation)} \u2014 ${e.remedy}`}function y({rule:e,at:n,violation:r,remedy:t}){return`${e} \u2014 ${p(n,r)} \u2014 ${t}`}function w({rule:e,scope:n,expiry:r,
grantedBy:t,counterSignedBy:i}){return(0,o.oneLine)(`${e} at ${n} \u2014 expires ${r}, granted by ${t}, counter-signed by ${i}`)}function O({path:e,line:n,rule:r,problem:t}){return(0,o.oneLine)(`${e}:${n}\
: ${t} (${r})`)}function c(e){const n=(0,o.oneLine)(e.length>300?`\u2026${e.slice(-300)}`:e),r=Math.max(0,...(n.match(/`+/g)??[]).map(a=>a.length)),[t,i]=["`".repeat(r+1),r>0?" ":""];return`${t}${i}${n.
replaceAll("<!--","<\u200B!--")||" "}${i}${t}`}function $(e){const n=(0,o.oneLine)(e).split("`"),r=t=>t%2===1&&t<n.length-1;return n.map((t,i)=>r(i)?c(t):P(t)).join("")}function P(e){return e.replace(
/[\\*_[\]<>|~&$]/g,"\\$&").replace(/[@#](?=\w)|:(?=\/\/)|www(?=\.)|GH(?=-\d)/gi,"$&\u200B")}function m(e){return $((0,o.asSentence)(e))}function v({permalink:e},n,r=0,t="head"){if(!n)return"";const i=c(
r>0?`${n}:${r}`:n);return e?`[${i}](${e(n,r,t)})`:i}function x(e,n,r,t=""){const i=e.slice(0,n).map(a=>`${t}- ${r(a)}`);return e.length>n&&i.push(`${t}- ${n>0?"and ":""}${(0,o.plural)(e.length-n,"more",
"more")} not shown`),i.join(`
`)}function D(e,n){const r=t=>`| ${t.map(i=>i.replace(/\\?\|/g,"\\|")).join(" | ")} |`;return[r(e),r(e.map(()=>"---")),...n.map(r)].join(`
`)}function A(e,...n){return`<details><summary>${e}</summary>

${f(...n)}

</details>`}function f(...e){return e.filter(n=>n).join(`

`)}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,n])=>[e,typeof n=="function"||n&&/^[A-Z]/.test(e)?{value:n}:Object.getOwnPropertyDescriptor(module.
exports,e)])));
