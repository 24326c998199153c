"use strict";var p=Object.defineProperty,u=Object.getOwnPropertyDescriptor,a=Object.getOwnPropertyNames,l=Object.prototype.hasOwnProperty,i=(e,r)=>{for(var t in r)p(e,t,{get:r[t],enumerable:!0})},O=(e,r,t,n)=>{if(r&&
typeof r=="object"||typeof r=="function")for(let o of a(r))!l.call(e,o)&&o!==t&&p(e,o,{get:()=>r[o],enumerable:!(n=u(r,o))||n.enumerable});return e},f=e=>O(p({},"__esModule",{value:!0}),e),c={};i(c,{HOLE:()=>g,
asSentence:()=>P,code:()=>b,listOf:()=>y,oneLine:()=>s,plural:()=>v}),module.exports=f(c);var _=120,$=/[\p{Cc}\p{Zl}\p{Zp}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu,g="\uE000";function s(e){return/[^ -~]/.
test(e)?e.replace(/\s+/g,r=>/[\r\n\t]/.test(r)?" ":r).replace($,"\uFFFD"):e}function b(e,r=_){if(e.length<=r&&!/[^ -_a-~]|^ |^$| $/.test(e))return`\`${e}\``;const t=s(e.slice(0,r*8)).replace(/\ue000+/g,
"\u2026").replaceAll("`","'").replaceAll("\u2014","-").trim(),n=t.length>r?`${t.slice(0,r-1).replace(new RegExp("\\p{Cs}$","u"),"")}\u2026`:t;return`\`${n===""?'""':n}\``}function v(e,r,t=`${r}s`){return`${String(
e).replace(/\B(?=(\d{3})+$)/g,",")} ${e===1?r:t}`}function y(e,r="and",t=4){const n=e.length>t?[...e.slice(0,t-1),`${e.length-t+1} more`]:[...e],o=n.pop()??"";return n.length===0?o:`${n.join(", ")} ${r}\
 ${o}`}function P(e){return`${e.charAt(0).toUpperCase()}${e.slice(1)}${/[.?]$/.test(e)?"":"."}`}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,r])=>[
e,typeof r=="function"||r&&/^[A-Z]/.test(e)?{value:r}:Object.getOwnPropertyDescriptor(module.exports,e)])));
