"use strict";var i=Object.defineProperty,_=Object.getOwnPropertyDescriptor,a=Object.getOwnPropertyNames,u=Object.prototype.hasOwnProperty,y=(t,e)=>{for(var r in e)i(t,r,{get:e[r],enumerable:!0})},f=(t,e,r,o)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let n of a(e))!u.call(t,n)&&n!==r&&i(t,n,{get:()=>e[n],enumerable:!(o=_(e,n))||o.enumerable});return t},O=t=>f(i({},"__esModule",{value:!0}),t),p={};y(p,{digest:()=>c,
fingerprint:()=>g,identityKey:()=>s}),module.exports=O(p);var d=require("node:crypto");function s({rule:t,path:e,anchor:r,subject:o}){return`${t}\0${e??""}\0${r}\0${o}`}function g(t,e){return c(`${s(t)}\
\0${e}`,16)}function c(t,e=12){return(0,d.createHash)("sha256").update(t).digest("hex").slice(0,e)}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([t,e])=>[
t,typeof e=="function"||e&&/^[A-Z]/.test(t)?{value:e}:Object.getOwnPropertyDescriptor(module.exports,t)])));
