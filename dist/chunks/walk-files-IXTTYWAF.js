"use strict";var c=Object.defineProperty,v=Object.getOwnPropertyDescriptor,k=Object.getOwnPropertyNames,h=Object.prototype.hasOwnProperty,m=(e,r)=>{for(var o in r)c(e,o,{get:r[o],enumerable:!0})},O=(e,r,o,i)=>{if(r&&
typeof r=="object"||typeof r=="function")for(let t of k(r))!h.call(e,t)&&t!==o&&c(e,t,{get:()=>r[t],enumerable:!(i=v(r,t))||i.enumerable});return e},P=e=>O(c({},"__esModule",{value:!0}),e),u={};m(u,{writeWalkPictures:()=>l}),
module.exports=P(u);var w=require("./chunk-FH62LYX5.js"),f=require("./chunk-V7U6YFJS.js"),q=require("./chunk-TRNTDECP.js"),_=require("./chunk-ITVUBEW5.js"),y=require("./chunk-YHXKSZB4.js"),b=require("./chunk-QCEH6TEO.js"),
d=require("./chunk-P6NSVX5Y.js"),j=require("./chunk-5LHAYR4N.js"),s=require("./chunk-5F4GL7FI.js"),x=require("./chunk-3NIO4KTU.js"),p=require("./chunk-PYDC27JU.js"),E=require("./chunk-SEWDMQ6Q.js"),a=require("node:fs"),
g=require("node:path");function l(e,r){const o=(0,_.walkedPages)(e).flatMap(i=>(0,w.walkPictures)((0,_.findingsOn)(i,e.findings).map((t,n)=>[t,n+1])));try{(0,a.mkdirSync)(r,{recursive:!0});for(const[i,
{title:t,svg:n}]of o.entries())(0,a.writeFileSync)((0,g.join)(r,`${i+1}-${t.replace(/[^\p{L}\p{N}]+/gu,"-").slice(-60)}.svg`),n)}catch(i){throw new s.RunError(`cannot write pictures to ${(0,p.code)(r)}\
: ${(0,s.messageOf)(i)}`)}process.stderr.write(`design-check: wrote ${(0,p.plural)(o.length,"picture")} to ${(0,p.code)(r)}
`)}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,r])=>[e,typeof r=="function"||r&&/^[A-Z]/.test(e)?{value:r}:Object.getOwnPropertyDescriptor(module.
exports,e)])));
