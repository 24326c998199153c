"use strict";var n=Object.defineProperty,s=Object.getOwnPropertyDescriptor,u=Object.getOwnPropertyNames,c=Object.prototype.hasOwnProperty,a=(r,e)=>{for(var i in e)n(r,i,{get:e[i],enumerable:!0})},O=(r,e,i,o)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let t of u(e))!c.call(r,t)&&t!==i&&n(r,t,{get:()=>e[t],enumerable:!(o=s(e,t))||o.enumerable});return r},v=r=>O(n({},"__esModule",{value:!0}),r),p={};a(p,{findEngine:()=>_.
findEngine,isInside:()=>_.isInside}),module.exports=v(p);var _=require("./chunk-CKGG4GCN.js"),b=require("./chunk-NALVVXJY.js"),f=require("./chunk-G33QUM6V.js"),P=require("./chunk-5F4GL7FI.js"),d=require("./chunk-3NIO4KTU.js"),
y=require("./chunk-PYDC27JU.js"),g=require("./chunk-SEWDMQ6Q.js");module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([r,e])=>[r,typeof e=="function"||e&&/^[A-Z]/.
test(r)?{value:e}:Object.getOwnPropertyDescriptor(module.exports,r)])));
