import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{k as l,l as s,m as p,n as d,o as m,p as y,q as c}from"./chunk-IKGUV56P.js";function x({body:n}){let[e,o]=[new Map,new Map],i=[];for(let t of n){for(let[r,a]of I(t,e))e.set(r,a);if(t.type==="ImportDeclaration")for(let r of t.specifiers){let a=r.type==="ImportDefaultSpecifier"?
"default":"*",f=r.type==="ImportSpecifier"?c(r.imported)??"":a;e.set(r.local.name,{specifier:t.source.value,name:f})}else if(t.type==="ExportNamedDeclaration")for(let r of t.specifiers){let a=r.type===
"ExportSpecifier"?r.local.name:"*";o.set(c(r.exported)??"",{specifier:t.source?.value,name:a})}else t.type==="ExportAllDeclaration"?i.push(t.source.value):t.type==="ExportDefaultDeclaration"&&o.set("d\
efault",{specifier:void 0,name:h(t.declaration)})}return{imports:Object.fromEntries(e),exports:Object.fromEntries(o),stars:i}}var D=/^(memo|forwardRef|observer|connect|inject(Intl)?|withRouter|withTranslation)$/,
L=/^(lazy\w*|dynamic|loadable|defineAsyncComponent)$/;function I(n,e){let o=n.type==="ExportNamedDeclaration"?n.declaration:n;return(o?.type==="VariableDeclaration"?o.declarations:[]).flatMap(({id:i,init:t})=>{
if(i.type!=="Identifier"||!t||!/^[A-Z]+[a-z]/.test(i.name))return[];let r=k(s(t),e);return r?[[i.name,r]]:[]})}function k(n,e){if(n.type==="Identifier")return e.get(n.name)??{specifier:void 0,name:n.name};
if(p(n)&&!n.computed&&n.object.type==="Identifier"){let[i,t]=[e.get(n.object.name),c(n.property)];return i&&t?{...i,name:i.name==="*"?t:`${i.name}.${t}`}:void 0}let[o]=d(n)?n.arguments:[];if(o)return D.
test(g(n))?k(s(o),e):L.test(g(n))?E(o):void 0}function g(n){let e=n;for(;d(e);)e=s(e.callee);return c(p(e)?e.property:e)??""}function E(n){let[e,o]=l(n,u=>u.type==="ImportExpression"),i=o?void 0:y(e?.
source),[t,r]=l(n,p).filter(({object:u})=>u.type==="Identifier"),a=l(n,m).length>1,f=t&&!r?c(t.property):a?void 0:"default";return i&&f?{specifier:i,name:f}:void 0}function h(n){let e=s(n);for(;d(e)&&
e.arguments[0];)e=s(e.arguments[0]);let i=(e.type==="FunctionDeclaration"||e.type==="ClassDeclaration")&&"id"in e?e.id:e;return i?.type==="Identifier"?i.name:"default"}export{x as a};
