"use strict";var u=Object.defineProperty,_=Object.getOwnPropertyDescriptor,h=Object.getOwnPropertyNames,v=Object.prototype.hasOwnProperty,b=(t,e)=>{for(var s in e)u(t,s,{get:e[s],enumerable:!0})},g=(t,e,s,o)=>{if(e&&
typeof e=="object"||typeof e=="function")for(let r of h(e))!v.call(t,r)&&r!==s&&u(t,r,{get:()=>e[r],enumerable:!(o=_(e,r))||o.enumerable});return t},O=t=>g(u({},"__esModule",{value:!0}),t),m={};b(m,{readImports:()=>w}),
module.exports=O(m);var d=require("./chunk-NJFOHXG2.js"),x=require("./chunk-VSBGUDSE.js"),k=require("./chunk-5F4GL7FI.js"),j=require("./chunk-BXDRATHD.js"),q=require("./chunk-PYDC27JU.js"),A=require("./chunk-SEWDMQ6Q.js");
function w(t,e){const s=[];for(const{start:o,source:r}of e?I(t):[{start:0,source:t}]){const c=(0,x.parseProgram)((0,j.excerptAt)(r,o));if(!("type"in c))return{problem:c};const p=[c];for(;p.length>0;){
const i=p.pop();if(Array.isArray(i))for(const a of i)p.push(a);if(!P(i))continue;const[n,y=!1]=S(i)??[],f=n&&D(n);n&&f&&s.push({specifier:f,typeOnly:y,start:o+(n.start??0),end:o+(n.end??0)});for(const a of Object.
values(i))typeof a=="object"&&p.push(a)}}return{value:s.sort((o,r)=>o.start-r.start)}}function P(t){return typeof t=="object"&&t!==null&&"type"in t}function D(t){return t.type==="StringLiteral"?t.value:
t.type==="TemplateLiteral"&&t.expressions.length===0?t.quasis[0]?.value.raw:void 0}function S(t){switch(t.type){case"ImportDeclaration":case"ExportNamedDeclaration":return[t.source,l(t)||t.specifiers.
length>0&&t.specifiers.every(l)];case"ExportAllDeclaration":return[t.source,l(t)];case"TSImportType":return[t.argument,!0];case"TSExternalModuleReference":return[t.expression];case"CallExpression":{const{
callee:e}=t;return e.type==="Import"||e.type==="Identifier"&&e.name==="require"?[t.arguments[0]]:void 0}default:return}}function l(t){return"importKind"in t&&t.importKind==="type"||"exportKind"in t&&t.
exportKind==="type"}function I(t){const e=(0,d.frontmatterOf)(t),s=e?.closed?[{start:e.start,source:t.slice(e.start,e.end)}]:[],o=/<!--[\s\S]*?(?:-->|(?![\s\S]))|^[ \t]*<script\b((?:"[^"\n]*"|[^<>"])*)(?<!\/)>([\s\S]*?)(<\/script|(?![\s\S]))/gm;
for(const r of t.matchAll(o)){const[c,p="",i,n=""]=r;i!==void 0&&!/\btype=["']?(?!module|text\/(java|type)script)\w/.test(p)&&s.push({start:r.index+c.length-n.length-i.length,source:i})}return s}module.
exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([t,e])=>[t,typeof e=="function"||e&&/^[A-Z]/.test(t)?{value:e}:Object.getOwnPropertyDescriptor(module.exports,
t)])));
