"use strict";var n=Object.defineProperty,f=Object.getOwnPropertyDescriptor,l=Object.getOwnPropertyNames,O=Object.prototype.hasOwnProperty,_=(t,e)=>{for(var s in e)n(t,s,{get:e[s],enumerable:!0})},g=(t,e,s,o)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let r of l(e))!O.call(t,r)&&r!==s&&n(t,r,{get:()=>e[r],enumerable:!(o=f(e,r))||o.enumerable});return t},w=t=>g(n({},"__esModule",{value:!0}),t),a={};_(a,{Allowance:()=>b,
PastLimit:()=>p,headOfLongChain:()=>v}),module.exports=w(a);var P=require("./chunk-PYDC27JU.js"),p=class extends RangeError{problem;constructor(t,e=0){super(t),this.problem={start:e,reason:t}}},b=class{#t;#e;#r=0;constructor(t,e){
this.#t=t,this.#e=e}use(t,e){if(this.#r+=t,this.#r>this.#t)throw new p(`it has more than ${(0,P.plural)(this.#t,this.#e,this.#e)}`,e)}useEach(t,e,s){if(!(e.length<=this.#t))for(t.lastIndex=0;t.test(e);)
this.use(1,s)}};function v(t,e){if(t.size<=e)return;const s=new Map,o=(r,h)=>{const c=s.get(r);if(c!==void 0||h>e+1||!t.has(r))return c??0;s.set(r,0);let i=0;for(const u of t.get(r)??[])i=Math.max(i,1+
o(u,h+1));return s.set(r,i),i};return[...t.keys()].find(r=>o(r,0)>e)}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([t,e])=>[t,typeof e=="function"||e&&
/^[A-Z]/.test(t)?{value:e}:Object.getOwnPropertyDescriptor(module.exports,t)])));
