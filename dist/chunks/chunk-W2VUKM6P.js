"use strict";var o=Object.defineProperty,c=Object.getOwnPropertyDescriptor,p=Object.getOwnPropertyNames,l=Object.prototype.hasOwnProperty,h=(e,t)=>{for(var r in t)o(e,r,{get:t[r],enumerable:!0})},a=(e,t,r,s)=>{if(t&&
typeof t=="object"||typeof t=="function")for(let n of p(t))!l.call(e,n)&&n!==r&&o(e,n,{get:()=>t[n],enumerable:!(s=c(t,n))||s.enumerable});return e},u=e=>a(o({},"__esModule",{value:!0}),e),i={};h(i,{Lines:()=>O}),
module.exports=u(i);var O=class{#t;#e;constructor(e){this.#t=e}position(e){const t=this.#r();let r=0,s=t.length-1;for(;r<s;){const n=r+s+1>>1;(t[n]??0)<=e?r=n:s=n-1}return{line:r+1,column:e-(t[r]??0)+
1}}offset({line:e,column:t}){return(this.#r()[e-1]??this.#t.length)+t-1}text(e){const t=this.#r(),r=this.#t.slice(t[e-1]??this.#t.length,t[e]);return r.slice(0,r.length-(r.endsWith(`\r
`)?2:r.endsWith(`
`)?1:0))}#r(){if(this.#e)return this.#e;const e=this.#t;let t=1;for(let s=e.indexOf(`
`);s!==-1;s=e.indexOf(`
`,s+1))t+=1;const r=new Int32Array(t);for(let s=1;s<t;s+=1)r[s]=e.indexOf(`
`,r[s-1])+1;return this.#e=r,r}};module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,t])=>[e,typeof t=="function"||t&&/^[A-Z]/.test(e)?{value:t}:Object.
getOwnPropertyDescriptor(module.exports,e)])));
