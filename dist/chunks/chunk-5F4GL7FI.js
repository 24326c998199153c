"use strict";var s=Object.defineProperty,a=Object.getOwnPropertyDescriptor,c=Object.getOwnPropertyNames,O=Object.prototype.hasOwnProperty,i=(e,r)=>{for(var o in r)s(e,o,{get:r[o],enumerable:!0})},_=(e,r,o,n)=>{if(r&&
typeof r=="object"||typeof r=="function")for(let t of c(r))!O.call(e,t)&&t!==o&&s(e,t,{get:()=>r[t],enumerable:!(n=a(r,t))||n.enumerable});return e},u=e=>_(s({},"__esModule",{value:!0}),e),p={};i(p,{RunError:()=>f,
messageOf:()=>b}),module.exports=u(p);var f=class extends Error{name="RunError"};function b(e){return e instanceof Error?e.message:String(e)}module.exports=Object.defineProperties({},Object.fromEntries(
Object.entries(module.exports).map(([e,r])=>[e,typeof r=="function"||r&&/^[A-Z]/.test(e)?{value:r}:Object.getOwnPropertyDescriptor(module.exports,e)])));
