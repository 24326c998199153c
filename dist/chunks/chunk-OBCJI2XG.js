"use strict";var f=Object.defineProperty,p=Object.getOwnPropertyDescriptor,i=Object.getOwnPropertyNames,a=Object.prototype.hasOwnProperty,b=(t,e)=>{for(var r in e)f(t,r,{get:e[r],enumerable:!0})},d=(t,e,r,o)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let n of i(e))!a.call(t,n)&&n!==r&&f(t,n,{get:()=>e[n],enumerable:!(o=p(e,n))||o.enumerable});return t},_=t=>d(f({},"__esModule",{value:!0}),t),s={};b(s,{decode:()=>l,
encode:()=>g}),module.exports=_(s);var O=require("node:buffer");function l(t){const e=Buffer.from(t.buffer,t.byteOffset,t.length),r=x(e),o=r==="utf16be"?c(e).toString("utf16le"):e.toString(r),n=r==="l\
atin1"?"\xEF\xBB\xBF":"\uFEFF",u=o.startsWith(n);return{text:u?o.slice(n.length):o,encoding:r,bom:u}}function g({text:t,encoding:e,bom:r}){const o=r?(e==="latin1"?"\xEF\xBB\xBF":"\uFEFF")+t:t;return e===
"utf16be"?c(Buffer.from(o,"utf16le")):Buffer.from(o,e)}function x(t){const[e,r,o,n]=t;return e===255&&r===254||e!==0&&r===0&&o!==0&&n===0?"utf16le":e===254&&r===255||e===0&&r!==0&&o===0&&n!==0?"utf16b\
e":(0,O.isUtf8)(t)?"utf8":"latin1"}function c(t){return Buffer.from(t.subarray(0,t.length-t.length%2)).swap16()}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).
map(([t,e])=>[t,typeof e=="function"||e&&/^[A-Z]/.test(t)?{value:e}:Object.getOwnPropertyDescriptor(module.exports,t)])));
