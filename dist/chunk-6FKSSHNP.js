import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{k as d,l as c,m,n as l,o as E,p as h,q as a,t as w,u,v as y}from"./chunk-FPOHGALX.js";function A({body:t}){let[e,r]=[new Map,new Map],n=[];for(let i of t){for(let[s,o]of[...b(i,e),...x(i,e)])e.set(s,o);if(i.type==="ImportDeclaration")for(let s of i.specifiers){let o=s.type==="ImportDef\
aultSpecifier"?"default":"*",f=s.type==="ImportSpecifier"?a(s.imported)??"":o;e.set(s.local.name,{specifier:i.source.value,name:f})}else if(i.type==="ExportNamedDeclaration")for(let s of i.specifiers){
let o=s.type==="ExportSpecifier"?s.local.name:"*";r.set(a(s.exported)??"",{specifier:i.source?.value,name:o})}else i.type==="ExportAllDeclaration"?n.push(i.source.value):i.type==="ExportDefaultDeclara\
tion"&&r.set("default",{specifier:void 0,name:M(i.declaration)})}return{imports:Object.fromEntries(e),exports:Object.fromEntries(r),stars:n}}var D=/^(memo|forwardRef|assign|observer|connect|inject(Intl)?|withRouter|withTranslation)$/,
k=/^[A-Z]+[a-z]/,N=/^(lazy\w*|dynamic|loadable|defineAsyncComponent)$/;function b(t,e){return y(t).flatMap(([r="",n])=>{let i=k.test(r)?L(n,e):void 0;return i?[[r,i]]:[]})}function x(t,e){return y(t).
flatMap(([r,n])=>{let[i,s]=n.type==="AssignmentExpression"&&m(n.left)?[a(n.left.object),new Map([[a(n.left.property)??"",c(n.right)]])]:l(n)&&w(n.callee).join(".")==="Object.assign"&&n.arguments[0]?[a(
c(n.arguments[0])),u(n.arguments[1])]:[r,u(n)];return[...s].flatMap(([o,f])=>{let p=i&&k.test(i)&&k.test(o)&&L(f,e);return p?[[`${i}.${o}`,p]]:[]})})}function L(t,e){if(t.type==="Identifier")return e.
get(t.name)??{specifier:void 0,name:t.name};if(m(t)&&!t.computed&&t.object.type==="Identifier"){let[n,i]=[e.get(t.object.name),a(t.property)];return n&&i?{...n,name:n.name==="*"?i:`${n.name}.${i}`}:void 0}
if(l(t)&&g(t)==="createContext")return{specifier:"react",name:"Provider"};let[r]=l(t)?t.arguments:[];if(r)return D.test(g(t))?L(c(r),e):N.test(g(t))?I(r):void 0}function g(t){let e=t;for(;l(e);)e=c(e.
callee);return a(m(e)?e.property:e)??""}function I(t){let[e,r]=d(t,p=>p.type==="ImportExpression"),n=r?void 0:h(e?.source),[i,s]=d(t,m).filter(({object:p})=>/^(Identifier|AwaitExpression)$/.test(c(p).
type)),o=d(t,E).length>1,f=i&&!s?a(i.property):o?void 0:"default";return n&&f?{specifier:n,name:f}:void 0}function M(t){let e=c(t);for(;l(e)&&e.arguments[0];)e=c(e.arguments[0]);let n=(e.type==="Funct\
ionDeclaration"||e.type==="ClassDeclaration")&&"id"in e?e.id:e;return n?.type==="Identifier"?n.name:"default"}export{A as a};
