import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{e as a,g as c,j as p}from"./chunk-WNBOMSOC.js";function u({body:n}){let[e,i]=[new Map,new Map],o=[];for(let t of n)if(t.type==="ImportDeclaration")for(let r of t.specifiers){let s=r.type==="ImportDefaultSpecifier"?"default":"*",l=r.type==="ImportS\
pecifier"?p(r.imported)??"":s;e.set(r.local.name,{specifier:t.source.value,name:l})}else if(t.type==="ExportNamedDeclaration")for(let r of t.specifiers){let s=r.type==="ExportSpecifier"?r.local.name:"\
*";i.set(p(r.exported)??"",{specifier:t.source?.value,name:s})}else t.type==="ExportAllDeclaration"?o.push(t.source.value):t.type==="ExportDefaultDeclaration"&&i.set("default",{specifier:void 0,name:f(
t.declaration)});return{imports:Object.fromEntries(e),exports:Object.fromEntries(i),stars:o}}function f(n){let e=a(n);for(;c(e)&&e.arguments[0];)e=a(e.arguments[0]);let o=(e.type==="FunctionDeclaratio\
n"||e.type==="ClassDeclaration")&&"id"in e?e.id:e;return o?.type==="Identifier"?o.name:"default"}export{u as a};
