import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{k as m,l as c,m as l,n as d,o as L,p as E,q as a,t as h,u,v as y}from"./chunk-FOEDXW52.js";function A({body:n}){let[e,r]=[new Map,new Map],t=[];for(let i of n){for(let[s,o]of[...b(i,e),...I(i,e)])e.set(s,o);if(i.type==="ImportDeclaration")for(let s of i.specifiers){let o=s.type==="ImportDef\
aultSpecifier"?"default":"*",f=s.type==="ImportSpecifier"?a(s.imported)??"":o;e.set(s.local.name,{specifier:i.source.value,name:f})}else if(i.type==="ExportNamedDeclaration")for(let s of i.specifiers){
let o=s.type==="ExportSpecifier"?s.local.name:"*";r.set(a(s.exported)??"",{specifier:i.source?.value,name:o})}else i.type==="ExportAllDeclaration"?t.push(i.source.value):i.type==="ExportDefaultDeclara\
tion"&&r.set("default",{specifier:void 0,name:x(i.declaration)})}return{imports:Object.fromEntries(e),exports:Object.fromEntries(r),stars:t}}var D=/^(memo|forwardRef|assign|observer|connect|inject(Intl)?|withRouter|withTranslation)$/,
g=/^[A-Z]+[a-z]/,N=/^(lazy\w*|dynamic|loadable|defineAsyncComponent)$/;function b(n,e){return y(n).flatMap(([r="",t])=>{let i=g.test(r)?k(t,e):void 0;return i?[[r,i]]:[]})}function I(n,e){return y(n).
flatMap(([r,t])=>{let[i,s]=t.type==="AssignmentExpression"&&l(t.left)?[a(t.left.object),new Map([[a(t.left.property)??"",c(t.right)]])]:d(t)&&h(t.callee).join(".")==="Object.assign"&&t.arguments[0]?[a(
c(t.arguments[0])),u(t.arguments[1])]:[r,u(t)];return[...s].flatMap(([o,f])=>{let p=i&&g.test(i)&&g.test(o)&&k(f,e);return p?[[`${i}.${o}`,p]]:[]})})}function k(n,e){if(n.type==="Identifier")return e.
get(n.name)??{specifier:void 0,name:n.name};if(l(n)&&!n.computed&&n.object.type==="Identifier"){let[t,i]=[e.get(n.object.name),a(n.property)];return t&&i?{...t,name:t.name==="*"?i:`${t.name}.${i}`}:void 0}
let[r]=d(n)?n.arguments:[];if(r)return D.test(w(n))?k(c(r),e):N.test(w(n))?M(r):void 0}function w(n){let e=n;for(;d(e);)e=c(e.callee);return a(l(e)?e.property:e)??""}function M(n){let[e,r]=m(n,p=>p.type===
"ImportExpression"),t=r?void 0:E(e?.source),[i,s]=m(n,l).filter(({object:p})=>/^(Identifier|AwaitExpression)$/.test(c(p).type)),o=m(n,L).length>1,f=i&&!s?a(i.property):o?void 0:"default";return t&&f?{
specifier:t,name:f}:void 0}function x(n){let e=c(n);for(;d(e)&&e.arguments[0];)e=c(e.arguments[0]);let t=(e.type==="FunctionDeclaration"||e.type==="ClassDeclaration")&&"id"in e?e.id:e;return t?.type===
"Identifier"?t.name:"default"}export{A as a};
