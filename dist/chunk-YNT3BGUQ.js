import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{l as c,n as l,q as p}from"./chunk-IKGUV56P.js";function u({body:a}){let[t,i]=[new Map,new Map],o=[];for(let e of a){for(let[r,n]of f(e,t))t.set(r,n);if(e.type==="ImportDeclaration")for(let r of e.specifiers){let n=r.type==="ImportDefaultSpecifier"?
"default":"*",s=r.type==="ImportSpecifier"?p(r.imported)??"":n;t.set(r.local.name,{specifier:e.source.value,name:s})}else if(e.type==="ExportNamedDeclaration")for(let r of e.specifiers){let n=r.type===
"ExportSpecifier"?r.local.name:"*";i.set(p(r.exported)??"",{specifier:e.source?.value,name:n})}else e.type==="ExportAllDeclaration"?o.push(e.source.value):e.type==="ExportDefaultDeclaration"&&i.set("d\
efault",{specifier:void 0,name:m(e.declaration)})}return{imports:Object.fromEntries(t),exports:Object.fromEntries(i),stars:o}}function f(a,t){let i=a.type==="ExportNamedDeclaration"?a.declaration:a;return(i?.
type==="VariableDeclaration"?i.declarations:[]).flatMap(({id:o,init:e})=>{if(!(o.type==="Identifier"&&e?.type==="MemberExpression"&&!e.computed)||e.object.type!=="Identifier"||!/^[A-Z][a-z]/.test(o.name))
return[];let[n,s]=[t.get(e.object.name),p(e.property)];return n&&s?[[o.name,{...n,name:n.name==="*"?s:`${n.name}.${s}`}]]:[]})}function m(a){let t=c(a);for(;l(t)&&t.arguments[0];)t=c(t.arguments[0]);let o=(t.
type==="FunctionDeclaration"||t.type==="ClassDeclaration")&&"id"in t?t.id:t;return o?.type==="Identifier"?o.name:"default"}export{u as a};
