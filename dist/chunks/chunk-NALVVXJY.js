"use strict";var p=Object.defineProperty,d=Object.getOwnPropertyDescriptor,u=Object.getOwnPropertyNames,O=Object.prototype.hasOwnProperty,v=(e,t)=>{for(var r in t)p(e,r,{get:t[r],enumerable:!0})},l=(e,t,r,i)=>{if(t&&
typeof t=="object"||typeof t=="function")for(let o of u(t))!O.call(e,o)&&o!==r&&p(e,o,{get:()=>t[o],enumerable:!(i=d(t,o))||i.enumerable});return e},y=e=>l(p({},"__esModule",{value:!0}),e),c={};v(c,{NO_DISK:()=>b,
diskAt:()=>S,treePathOf:()=>_}),module.exports=y(c);var n=require("node:fs"),s=require("node:path"),f=32*1024*1024,b={read:()=>{},list:()=>[]};function P(e){return e.isFile()&&e.size<=f}function S(e){
const t=(0,n.realpathSync)(e),r=(i,o)=>{try{const a=(0,n.realpathSync)((0,s.resolve)(t,i));return(0,s.isAbsolute)(i)||_(t,a)!==void 0?o(a):void 0}catch{return}};return{read:i=>r(i,o=>P((0,n.statSync)(
o))?(0,n.readFileSync)(o):void 0),list:i=>r(i,o=>(0,n.readdirSync)(o).sort())??[]}}function _(e,t){const r=(0,s.relative)(e,t);return r===".."||r.startsWith(`..${s.sep}`)||(0,s.isAbsolute)(r)?void 0:r.
split(s.sep).join("/")}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,t])=>[e,typeof t=="function"||t&&/^[A-Z]/.test(e)?{value:t}:Object.getOwnPropertyDescriptor(
module.exports,e)])));
