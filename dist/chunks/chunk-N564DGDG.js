"use strict";const w=(t,e)=>new Proxy({},{get:(n,r)=>(e??=t())[r]});var c=Object.defineProperty,g=Object.getOwnPropertyDescriptor,l=Object.getOwnPropertyNames,x=Object.prototype.hasOwnProperty,P=(t,e)=>{for(var n in e)
c(t,n,{get:e[n],enumerable:!0})},j=(t,e,n,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of l(e))!x.call(t,o)&&o!==n&&c(t,o,{get:()=>e[o],enumerable:!(r=g(e,o))||r.enumerable});return t},
h=t=>j(c({},"__esModule",{value:!0}),t),m={};P(m,{keptLines:()=>L}),module.exports=h(m);var k=require("./chunk-3NIO4KTU.js"),M=w(()=>require("../libraries/diff.js")),D=2e3;function L(t,e){const[n,r]=[
y(t),y(e)],[o,p]=[v(n,r),v(r,n)],f=({text:s})=>s,u=(0,M.diffArrays)(o.map(f),p.map(f),{maxEditLength:D});if(!u)return S(o,p);const _=new Map;let[O,b]=[0,0];for(const{added:s,removed:d,count:a}of u){for(let i=0;i<
a&&!s&&!d;i+=1)_.set(p[b+i]?.number??0,o[O+i]?.number??0);s||(O+=a),d||(b+=a)}return _}function y(t){return t.split(`
`).map((e,n)=>({text:e.trim(),number:n+1}))}function v(t,e){const n=new Set(e.map(({text:r})=>r));return t.filter(({text:r})=>n.has(r))}function S(t,e){const n=(0,k.groupBy)(t.toReversed(),({text:r})=>r);
return new Map(e.flatMap(({text:r,number:o})=>{const p=n.get(r)?.pop();return p?[[o,p.number]]:[]}))}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([t,
e])=>[t,typeof e=="function"||e&&/^[A-Z]/.test(t)?{value:e}:Object.getOwnPropertyDescriptor(module.exports,t)])));
