import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as E}from"./chunk-4IPDC5YL.js";import{a as v}from"./chunk-AHCFPWWK.js";import{j as M}from"./chunk-O5DJRRGH.js";import{c as O}from"./chunk-O5BBGHWW.js";import{a as j}from"./chunk-2YZAYPYQ.js";
import"./chunk-CJH27NAK.js";import"./chunk-Y3U2A4DK.js";import{b as m,c as $,d as h,g as b,h as w,k as S}from"./chunk-UUMZB6CP.js";import"./chunk-GELUDYGQ.js";function C(e,r){let n=new Map,t=new Set(e);for(let s of[({id:d})=>d,({type:d,name:o})=>`${d}\0${o}`]){let d=b([...t].reverse(),s);d.delete(void 0);for(let o of r){let a=n.has(o)?void 0:d.get(s(o))?.pop();
a&&t.delete(a)&&n.set(o,a)}}return{pairs:r.flatMap(s=>{let d=n.get(s);return d?[[d,s]]:[]}),added:r.filter(s=>!n.has(s)),removed:[...t]}}function N(e){if(Array.isArray(e))return`[${e.map(N).join(", ")}\
]`;if(O(e)){let r=Object.keys(e).filter(n=>n!=="enabled"||e[n]!==!0).sort(S);return r.length===2&&e.type==="color"?N(e.color):`{${r.map(n=>`${n}: ${N(e[n])}`).join(", ")}}`}return typeof e!="string"||
!/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(e)?String(e):(e.length===4?e.replace(/\w/g,"$&$&"):e).toLowerCase().replace(/^(#.{6})ff$/,"$1")}var F=new Set(["id","children","descendants"]),U=new Set(
"x=0 y=0 gap=0 padding=0 cornerRadius=0 rotation=0 opacity=1 enabled=true reusable=false clip=false".split(" ")),z=new Map([["inside","inner"],["outside","outer"]]);function G(e){let{stroke:r}=e;if(!O(
r)||r.type!==void 0)return e;let{fill:n,thickness:t,align:s,cap:d,join:o,...a}=r,i=z.get(s)??s;return{...e,...a,stroke:n,strokeWidth:t,strokeAlignment:i,strokeLinecap:d,strokeLinejoin:o}}function W(e,r){
if(!Array.isArray(r))return r;let[n,t,s,d]=r;return e!=="padding"&&e!=="cornerRadius"?r.length===1?n:r:r.every(o=>o===n)?n:e==="padding"&&n===s&&t===d?[n,t]:r}function A({properties:e,type:r}){let n=new Map,
t=r===void 0||r==="ref";for(let[s,d]of Object.entries(G(e))){if(d===void 0||F.has(s))continue;let o=N(W(s,d));(t||!U.has(`${s}=${o}`))&&n.set(s,o)}return n}var T={type:void 0,id:void 0,name:void 0,anchor:"",
properties:{},members:new Map,children:[],overrides:[],start:0,end:0};function R(e,r,n){let t={added:[],removed:[],properties:[],reordered:[]},s=(d,o,a)=>{if(n(d,o))return;let[i,c]=[A(d),A(o)];for(let u of new Set(
[...c.keys(),...i.keys()]))i.get(u)!==c.get(u)&&t.properties.push({node:a,key:u,before:i.get(u),after:c.get(u)});let{pairs:f,added:p,removed:l}=C(d.children,o.children);for(let u of p)t.added.push(u);
for(let u of l)t.removed.push(u);f.some(([u],y)=>u.start<(f[y-1]?.[0].start??0))&&t.reordered.push(a);for(let[u,y]of f)s(u,y,y);let[g,k]=[x(d),x(o)];for(let u of new Set([...k.keys(),...g.keys()]))s(g.
get(u)??T,k.get(u)??T,a)};return s(e,r,r),t}function x({overrides:e}){return new Map(e.map(({path:r,node:n})=>[r.join("/"),n]))}function V(e){return M(e).filter(({type:r})=>r!==void 0).length}var q={document:{version:void 0,children:[],variables:new Map,themes:new Map,imports:new Map},text:"",lineOf:()=>0},P=40,B=3;function L(e,r,n){let t=({byPath:o},a)=>{let i=o.get(a);return i?.role==="j\
udged"&&i.format.reader==="pen"?i:void 0};return[...[...n.changed.values()].filter(({change:o})=>o!=="renamed").map(({path:o,from:a})=>[t(e,a??o),t(r,o)]),...[...n.removed].map(o=>[t(e,o),void 0])].flatMap(
([o,a])=>{let[i,c,f]=[(a??o)?.path,J(o),J(a)];if(i===void 0||!c||!f)return[];let p=[...K(c,f),...Y(c,f)];return[{path:i,change:o?a?"edited":"removed":"added",edits:p}]})}function J(e){return e?e.facts.
pen&&{document:e.facts.pen,text:e.text,lineOf:({start:r})=>e.lines.position(r).line}:q}var I=({name:e,id:r,type:n})=>(e||r||n||"node").slice(0,200),D=e=>m(I(e),P);function K(e,r){let n=(i,c,{lineOf:f},p)=>({
kind:i.properties.reusable===!0?"component":i.type==="frame"?"frame":"node",change:c,name:I(i),line:f(i),detail:p}),t=i=>i.children.length>0?$(V(i.children),"node"):"",s=(i,c)=>e.text.slice(i.start,i.
end)===r.text.slice(c.start,c.end),{pairs:d,added:o,removed:a}=C(e.document.children,r.document.children);return[...o.map(i=>n(i,"added",r,t(i))),...a.map(i=>n(i,"removed",e,t(i))),...d.flatMap(([i,c])=>{
let f=H(i,c,R(i,c,s));return f?[n(c,"changed",r,f)]:[]})]}function H(e,r,n){let{added:t,removed:s,properties:d,reordered:o}=n,a=({node:p,key:l})=>p===r&&(l==="x"||l==="y"),i=({node:p,key:l})=>p===r&&l===
"name",c=p=>h(p.map(D),"and",3);return[e.name!==r.name&&`was named ${D(e)}`,t.length>0&&`gains ${c(t)}`,s.length>0&&`loses ${c(s)}`,Q(d.filter(p=>!a(p)&&!i(p))),o.length>0&&`reorders ${o.every(p=>p===
r)?"its children":`the children of ${c(o)}`}`,d.some(a)&&"moves on the canvas"].filter(p=>p).join("; ")}function Q(e){if(e.length<=B){let n=t=>t===void 0?"unset":m(t,P);return e.map(({node:t,key:s,before:d,
after:o})=>`${m(s,P)} of ${D(t)} goes from ${n(d)} to ${n(o)}`).join("; ")}let r=[...b(e,({key:n})=>n)].map(([n,t])=>({key:n,nodes:w(t.map(({node:s})=>s)).length})).sort((n,t)=>t.nodes-n.nodes||S(n.key,
t.key));return`changes ${h(r.map(({key:n,nodes:t},s)=>`${m(n,P)} on ${s===0?$(t,"node"):t}`))}`}function X({values:e}){return e.map(({theme:r,written:n})=>{let t=Object.values(r).sort(S).join(", ");return`${m(
N(n.value))}${t?` in ${m(t,P)}`:""}`})}function Y(e,r){let n=(t,s,d,o)=>{let[a,i]=[s(e.document),s(r.document)];return w([...i.keys(),...a.keys()]).flatMap(c=>{let[f,p]=[a.get(c),i.get(c)],[l=[],g=[]]=[
f&&d(f),p&&d(p)],k=p??f;if(!k||f&&p&&l.join()===g.join())return[];let u=f?p?"changed":"removed":"added",y=u==="changed"?`from ${h(l)} to ${h(g)}`:h([...l,...g]),_=o?(p?r:e).lineOf(o(k)):0;return[{kind:t,
change:u,name:c.slice(0,200),line:_,detail:y}]})};return[...n("variable",({variables:t})=>t,X,t=>t),...n("theme",({themes:t})=>t,t=>t.map(s=>m(s,P))),...n("import",({imports:t})=>t,({location:t})=>[m(
t)],t=>t)]}function le(e,{base:r,head:n,changes:t}){let s=r&&t&&L(r.analysis,n.analysis,t);return{...e,tokenSources:[...e.tokenSources,...ee(n.analysis)],designSummary:Z(n.analysis,e),delta:e.delta&&{...e.delta,
designs:s}}}function Z(e,{rules:r,findings:n}){let t=r.map(({id:a})=>a),s=(...a)=>e.coverage.filter(({kind:i,state:c})=>i&&a.includes(i)&&(c==="read"||c==="partial")).length,d=a=>t.includes(a)?n.filter(
({rule:i})=>i===a).length:null,o=s("designs");if(t.some(a=>a.startsWith("scale:")||o>0&&a.startsWith("pen:")))return{designs:o,code:s("styles","markup","tokens"),styling:E(e),corrupted:d("pen:corrupte\
d-reference"),undeclared:d("pen:undeclared-reference"),raw:d("pen:raw-value"),scale:d("scale:off-scale"),reuse:d("pen:reuse-candidate"),drift:d("pen:token-drift")}}function ee(e){return[...v(e).values()].
filter(({file:r,document:n})=>j(r)&&n.variables.size>0).map(({file:r,document:n})=>({path:r.path,format:"Pencil variables",tokens:n.variables.size,external:!1}))}export{le as withDesigns};
