"use strict";var y=Object.create,l=Object.defineProperty,d=Object.getOwnPropertyDescriptor,g=Object.getOwnPropertyNames,P=Object.getPrototypeOf,C=Object.prototype.hasOwnProperty,m=(e,t)=>{for(var r in t)l(e,r,{get:t[r],
enumerable:!0})},f=(e,t,r,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of g(t))!C.call(e,a)&&a!==r&&l(e,a,{get:()=>t[a],enumerable:!(o=d(t,a))||o.enumerable});return e},N=(e,t,r)=>(r=
e!=null?y(P(e)):{},f(t||!e||!e.__esModule?l(r,"default",{value:e,enumerable:!0}):r,e)),w=e=>f(l({},"__esModule",{value:!0}),e),v={};m(v,{computeColor:()=>c,loadColorMath:()=>x,needsColorMath:()=>h}),module.
exports=w(v);var b=require("./chunk-P6NSVX5Y.js"),p=require("./chunk-5LHAYR4N.js"),j=require("./chunk-3NIO4KTU.js"),O;function h(e){return/color-mix\(|\(\s*from\s|(?:rgb|hsl|lch|lab|hwb)a?\([^;]{0,80}calc\(/i.
test(e)}async function x(){O??=(await Promise.resolve().then(()=>require("./color-math-Z5NWXSRC.js"))).evaluateColor}var M=(0,j.memoize)(e=>{const t=O?.(e);return t===void 0?void 0:(0,b.parseColor)(t)});
function c(e,t="light"){const r=(0,b.parseColor)(e),[o,...a]=(0,p.partsOf)(e);if(r||o?.type!=="function"||a.length>0)return r;const[s=[],u=[]]=(0,p.splitAtCommas)(o.args),_=n=>e.slice(n[0]?.start??0,n.
at(-1)?.end??0);if(o.name==="light-dark")return c(_(t==="light"?s:u),t);const[i]=u;if(o.name==="rgba"&&s.length===1&&s[0]?.type!=="number"&&i?.type==="number"){const n=c(_(s),t);return n&&{...n,alpha:i.
unit==="%"?i.value/100:i.value}}return(0,p.flatten)(o.args).every(n=>n.type!=="unknown"&&n.type!=="variable")&&h(e)?M(e):void 0}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(
module.exports).map(([e,t])=>[e,typeof t=="function"||t&&/^[A-Z]/.test(e)?{value:t}:Object.getOwnPropertyDescriptor(module.exports,e)])));
