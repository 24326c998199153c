"use strict";var p=Object.defineProperty,a=Object.getOwnPropertyDescriptor,c=Object.getOwnPropertyNames,s=Object.prototype.hasOwnProperty,y=(r,e)=>{for(var t in e)p(r,t,{get:e[t],enumerable:!0})},f=(r,e,t,_)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let o of c(e))!s.call(r,o)&&o!==t&&p(r,o,{get:()=>e[o],enumerable:!(_=a(e,o))||_.enumerable});return r},O=r=>f(p({},"__esModule",{value:!0}),r),u={};y(u,{__commonJS:()=>w,
__export:()=>g,__require:()=>l,__toESM:()=>q}),module.exports=O(u);var P=Object.create,n=Object.defineProperty,b=Object.getOwnPropertyDescriptor,i=Object.getOwnPropertyNames,v=Object.getPrototypeOf,j=Object.
prototype.hasOwnProperty,l=(r=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(r,{get:(e,t)=>(typeof require<"u"?require:e)[t]}):r)(function(r){if(typeof require<"u")return require.apply(this,arguments);
throw Error('Dynamic require of "'+r+'" is not supported')}),w=(r,e)=>function(){try{return e||(0,r[i(r)[0]])((e={exports:{}}).exports,e),e.exports}catch(_){throw e=0,_}},g=(r,e)=>{for(var t in e)n(r,
t,{get:e[t],enumerable:!0})},x=(r,e,t,_)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of i(e))!j.call(r,o)&&o!==t&&n(r,o,{get:()=>e[o],enumerable:!(_=b(e,o))||_.enumerable});return r},q=(r,e,t)=>(t=
r!=null?P(v(r)):{},x(e||!r||!r.__esModule?n(t,"default",{value:r,enumerable:!0}):t,r));module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([r,e])=>[r,typeof e==
"function"||e&&/^[A-Z]/.test(r)?{value:e}:Object.getOwnPropertyDescriptor(module.exports,r)])));
