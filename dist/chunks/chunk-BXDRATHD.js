"use strict";var p=Object.defineProperty,i=Object.getOwnPropertyDescriptor,u=Object.getOwnPropertyNames,l=Object.prototype.hasOwnProperty,_=(e,t)=>{for(var r in t)p(e,r,{get:t[r],enumerable:!0})},a=(e,t,r,n)=>{if(t&&
typeof t=="object"||typeof t=="function")for(let o of u(t))!l.call(e,o)&&o!==r&&p(e,o,{get:()=>t[o],enumerable:!(n=i(t,o))||n.enumerable});return e},f=e=>a(p({},"__esModule",{value:!0}),e),c={};_(c,{excerptAt:()=>b,
overwrite:()=>v,subExcerpt:()=>x,withoutHoles:()=>w}),module.exports=f(c);var O=require("./chunk-PYDC27JU.js");function b(e,t){return{text:e,locate:r=>t+r}}function w(e){return e.replaceAll(O.HOLE,"\uFFFD")}
function x({text:e,locate:t},r,n){return{text:e.slice(r,n),locate:o=>t(r+o)}}function v(e,t,r){let n="";for(const{start:o,end:s}of t)o>=n.length&&(n+=e.slice(n.length,o)+r.repeat(s-o));return n+e.slice(
n.length)}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,t])=>[e,typeof t=="function"||t&&/^[A-Z]/.test(e)?{value:t}:Object.getOwnPropertyDescriptor(
module.exports,e)])));
