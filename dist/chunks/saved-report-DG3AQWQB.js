"use strict";var o=Object.defineProperty,n=Object.getOwnPropertyDescriptor,s=Object.getOwnPropertyNames,u=Object.prototype.hasOwnProperty,c=(r,e)=>{for(var p in e)o(r,p,{get:e[p],enumerable:!0})},v=(r,e,p,i)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let t of s(e))!u.call(r,t)&&t!==p&&o(r,t,{get:()=>e[t],enumerable:!(i=n(e,t))||i.enumerable});return r},O=r=>v(o({},"__esModule",{value:!0}),r),_={};c(_,{parseReport:()=>a.
parseReport,parseSavedRendering:()=>a.parseSavedRendering,parseSavedReport:()=>a.parseSavedReport}),module.exports=O(_);var a=require("./chunk-EFGCNH4J.js"),d=require("./chunk-O35GLYAT.js"),b=require("./chunk-5LTC743L.js"),
h=require("./chunk-ITVUBEW5.js"),m=require("./chunk-YHXKSZB4.js"),P=require("./chunk-QCEH6TEO.js"),k=require("./chunk-5F4GL7FI.js"),y=require("./chunk-3NIO4KTU.js"),g=require("./chunk-PYDC27JU.js"),q=require("./chunk-SEWDMQ6Q.js");
module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([r,e])=>[r,typeof e=="function"||e&&/^[A-Z]/.test(r)?{value:e}:Object.getOwnPropertyDescriptor(module.exports,
r)])));
