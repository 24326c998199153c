"use strict";var i=Object.defineProperty,d=Object.getOwnPropertyDescriptor,f=Object.getOwnPropertyNames,_=Object.prototype.hasOwnProperty,y=(t,e)=>{for(var r in e)i(t,r,{get:e[r],enumerable:!0})},l=(t,e,r,o)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let n of f(e))!_.call(t,n)&&n!==r&&i(t,n,{get:()=>e[n],enumerable:!(o=d(e,n))||o.enumerable});return t},u=t=>l(i({},"__esModule",{value:!0}),t),s={};y(s,{indexEntries:()=>b,
readEach:()=>h,readFile:()=>w}),module.exports=u(s);var O=16*1024*1024;function b(t){const e=t.toSorted((r,o)=>r.path<o.path?-1:1);return new Map(e.map(r=>[r.path,r]))}async function*h(t,e){for(let r=0;r<
e.length;){let o=r;for(let a=0;o<e.length&&a<O;o+=1)a+=e[o]?.size??0;const n=e.slice(r,o),c=await t.read(n);for(const[a,p]of n.entries())yield[p,c[a]??new Uint8Array];r=o}}async function w(t,e){const r=t.
entries.get(e);return r?.kind==="file"?(await t.read([r]))[0]:void 0}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([t,e])=>[t,typeof e=="function"||e&&
/^[A-Z]/.test(t)?{value:e}:Object.getOwnPropertyDescriptor(module.exports,t)])));
