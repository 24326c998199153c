"use strict";var s=Object.defineProperty,c=Object.getOwnPropertyDescriptor,a=Object.getOwnPropertyNames,i=Object.prototype.hasOwnProperty,O=(t,e)=>{for(var r in e)s(t,r,{get:e[r],enumerable:!0})},f=(t,e,r,o)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let n of a(e))!i.call(t,n)&&n!==r&&s(t,n,{get:()=>e[n],enumerable:!(o=c(e,n))||o.enumerable});return t},_=t=>f(s({},"__esModule",{value:!0}),t),p={};O(p,{frontmatterOf:()=>l}),
module.exports=_(p);function l(t){const e=/^---[ \t]*\r?\n/.exec(t)?.[0].length;if(e===void 0)return;const r=/^---[ \t]*\r?$/gm;r.lastIndex=e;const o=r.exec(t);return{start:e,end:o?.index??t.length,closed:o!==
null,bodyStart:o?r.lastIndex:t.length}}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([t,e])=>[t,typeof e=="function"||e&&/^[A-Z]/.test(t)?{value:e}:Object.
getOwnPropertyDescriptor(module.exports,t)])));
