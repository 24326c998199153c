import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{h as x}from"./chunk-NFQFSHZS.js";var m=4e3,R=32;function B(s,{start:t,end:e},o,r=""){let[n,a]=[Object.create(null),T()],[l,c,i]=["",!1,!1];return{tag:s,start:t,end:e,parent:o,within:r,attributes:n,text:"",list:a,styles:[],component:l,
inProp:c,slot:i}}function T(){return{classes:[],moduleClasses:[],merged:!1,open:!1,passesClass:!1}}var y=/\S+/g,O=/([^\s()]{1,100}[:-])\(([^\s()]+(?:\s+[^\s()]+)+)\s*\)(?!\S)|\S+/g;function F({classes:s},{
text:t,locate:e},o=[]){let r=(n,a,{length:l},c)=>{let[i,d]=[e(a),e(a+l)],p=o.length>0?{name:n,start:i,end:d,when:o}:{name:n,start:i,end:d};s.push(c?{...p,group:c}:p)};for(let{0:n,1:a,2:l,index:c}of t.
matchAll(t.includes("(")?O:y)){if(a===void 0||l===void 0){/[^\ue000]/.test(n)&&r(n,c,n);continue}let i={start:e(c),end:e(c+n.length)};for(let{0:d,index:p}of l.matchAll(y))r(a+d,c+a.length+1+p,d,i)}}var w=/^(alt|title|placeholder|value|content|label|code|aria-.*|data-.*|on.*)$/,
$=/^(fill|stroke|color|stop-color)$/;function L(s,t,e,o){if(!e.text.includes("var(--")||e.text.includes("\uE000")||w.test(t))return;let[r,n]=[e.locate(0),e.locate(e.text.length)],a=$.test(t)?t:`(${t})`,
l=n-r===e.text.length?r:-1,c=[{property:a,value:e.text,valueStart:l,important:!1,start:r,end:n}];s.styles.push(({anchor:i,label:d})=>o.blocks.push({kind:"template",anchor:i,label:d,selectors:[],conditions:[],
declarations:c,start:r,scoped:!0}))}function I(s,t){s&&s.text.length<m&&(s.text+=t.slice(0,m).replace(/\s+/g," "))}function U(s,t){let e=t.elements.length,o=v(s);for(let[r,n]of s.entries()){let{tag:a,
start:l,end:c,attributes:i,list:d,within:p,component:h,inProp:C,slot:b,shows:E}=n,S=i.id??i.name??i.href??i.src??"",u=`${p}<${a} ${S}>${o[r]}`.replace(/\ue000+/g,"");t.elements.push({tag:a,anchor:u,classes:d.
classes.map(f=>f.name),attributes:A(i),text:n.text.trim().slice(0,m),parent:n.parent===-1?-1:n.parent+e,start:l,end:c,component:h,inProp:C,within:p,shows:E,slot:b,passesClass:d.passesClass});let g={selector:_(
a,l),label:`<${a}>`,anchor:u,element:e+r};k(d,g,l,t);for(let f of n.styles)f(g)}}function A(s){let t={};for(let e in s)t[e]=s[e]??"";return t}function _(s,t){return`${/^[a-z][a-z\d-]*$/.test(s)?s:""}${x}${t}`}
function k(s,t,e,o){let{classes:r,moduleClasses:n,merged:a,open:l}=s;(r.length+n.length>0||l&&t.element!==void 0)&&o.classLists.push({owner:t,start:e,classes:r,moduleClasses:n,merged:a,open:l})}function v(s){
let t=s.map(({text:o})=>o.slice(0,200).replace(/[\s\ue000]+/g,"").slice(0,R)),e=[...t];for(let o=s.length-1;o>=0;o-=1){let r=s[o]?.parent??-1;t[r]===""&&e[o]&&(e[r]=e[o]??"")}return e}export{B as a,T as b,F as c,L as d,I as e,U as f,_ as g,k as h};
