"use strict";var p=Object.defineProperty,n=Object.getOwnPropertyDescriptor,a=Object.getOwnPropertyNames,_=Object.prototype.hasOwnProperty,c=(r,e)=>{for(var o in e)p(r,o,{get:e[o],enumerable:!0})},i=(r,e,o,s)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let t of a(e))!_.call(r,t)&&t!==o&&p(r,t,{get:()=>e[t],enumerable:!(s=n(e,t))||s.enumerable});return r},O=r=>i(p({},"__esModule",{value:!0}),r),E={};c(E,{EXIT:()=>u,
LEVELS:()=>b,SURFACES:()=>S,TIER_NAMES:()=>T}),module.exports=O(E);var T={T0:"T0 ARTIFACT",T1:"T1 SOURCE",T2:"T2 RENDERED",T3:"T3 PIXEL"},b=["L1","L2","L3","L4"],S=["core","web"],u={pass:0,findings:1,
failed:2,refused:3,unjudgeable:4};module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([r,e])=>[r,typeof e=="function"||e&&/^[A-Z]/.test(r)?{value:e}:Object.
getOwnPropertyDescriptor(module.exports,r)])));
