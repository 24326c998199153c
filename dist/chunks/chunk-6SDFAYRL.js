"use strict";var p=Object.defineProperty,_=Object.getOwnPropertyDescriptor,u=Object.getOwnPropertyNames,m=Object.prototype.hasOwnProperty,O=(t,e)=>{for(var r in e)p(t,r,{get:e[r],enumerable:!0})},f=(t,e,r,o)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let s of u(e))!m.call(t,s)&&s!==r&&p(t,s,{get:()=>e[s],enumerable:!(o=_(e,s))||o.enumerable});return t},y=t=>f(p({},"__esModule",{value:!0}),t),c={};O(c,{importKind:()=>a,
skim:()=>d}),module.exports=y(c);var b=require("./chunk-KECOFXNQ.js"),P=require("./chunk-DGC3PST4.js"),l=/\b(?:from|import|require)\s*(?:\(\s*)?["']([^"'\n]{1,300})["']/g,v=/\.(css|scss|sass|less|styl|pcss)(\?.*)?$/i;
function a(t,e){return v.test(t)||!e&&/\/(css|styles?)$/.test(t)?"style":"script"}function d({text:t,locate:e},r){(0,b.scanMentions)(t,r);const o=new P.Allowance(1e5,"imports");for(const{0:s,1:i="",index:n}of t.
matchAll(l))o.use(1,e(n)),r.imports.push({specifier:i,kind:a(i,!/^import\s*["']/.test(s)),start:e(n)})}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([
t,e])=>[t,typeof e=="function"||e&&/^[A-Z]/.test(t)?{value:e}:Object.getOwnPropertyDescriptor(module.exports,t)])));
