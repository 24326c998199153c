import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{k as p,l as s,m as l,n as d,o as m,p as y,q as c}from"./chunk-IKGUV56P.js";function h({body:t}){let[e,o]=[new Map,new Map],i=[];for(let n of t){for(let[r,a]of E(n,e))e.set(r,a);if(n.type==="ImportDeclaration")for(let r of n.specifiers){let a=r.type==="ImportDefaultSpecifier"?
"default":"*",f=r.type==="ImportSpecifier"?c(r.imported)??"":a;e.set(r.local.name,{specifier:n.source.value,name:f})}else if(n.type==="ExportNamedDeclaration")for(let r of n.specifiers){let a=r.type===
"ExportSpecifier"?r.local.name:"*";o.set(c(r.exported)??"",{specifier:n.source?.value,name:a})}else n.type==="ExportAllDeclaration"?i.push(n.source.value):n.type==="ExportDefaultDeclaration"&&o.set("d\
efault",{specifier:void 0,name:w(n.declaration)})}return{imports:Object.fromEntries(e),exports:Object.fromEntries(o),stars:i}}var D=/^(memo|forwardRef|observer|connect|inject(Intl)?|withRouter|withTranslation)$/,
L=/^(lazy\w*|dynamic|loadable|defineAsyncComponent)$/;function E(t,e){let o=t.type==="ExportNamedDeclaration"?t.declaration:t;return(o?.type==="VariableDeclaration"?o.declarations:[]).flatMap(({id:i,init:n})=>{
if(i.type!=="Identifier"||!n||!/^[A-Z]+[a-z]/.test(i.name))return[];let r=k(s(n),e);return r?[[i.name,r]]:[]})}function k(t,e){if(t.type==="Identifier")return e.get(t.name)??{specifier:void 0,name:t.name};
if(l(t)&&!t.computed&&t.object.type==="Identifier"){let[i,n]=[e.get(t.object.name),c(t.property)];return i&&n?{...i,name:i.name==="*"?n:`${i.name}.${n}`}:void 0}let[o]=d(t)?t.arguments:[];if(o)return D.
test(g(t))?k(s(o),e):L.test(g(t))?I(o):void 0}function g(t){let e=t;for(;d(e);)e=s(e.callee);return c(l(e)?e.property:e)??""}function I(t){let[e,o]=p(t,u=>u.type==="ImportExpression"),i=o?void 0:y(e?.
source),[n,r]=p(t,l).filter(({object:u})=>/^(Identifier|AwaitExpression)$/.test(s(u).type)),a=p(t,m).length>1,f=n&&!r?c(n.property):a?void 0:"default";return i&&f?{specifier:i,name:f}:void 0}function w(t){
let e=s(t);for(;d(e)&&e.arguments[0];)e=s(e.arguments[0]);let i=(e.type==="FunctionDeclaration"||e.type==="ClassDeclaration")&&"id"in e?e.id:e;return i?.type==="Identifier"?i.name:"default"}export{h as a};
