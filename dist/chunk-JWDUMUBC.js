import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{g as x}from"./chunk-O5BBGHWW.js";var f=4e3,T=32;function B(s,{start:e,end:t},o,r=""){let[n,a]=[Object.create(null),O()],[l,c,i]=["",!1,!1];return{tag:s,start:e,end:t,parent:o,within:r,attributes:n,text:"",list:a,styles:[],component:l,
inProp:c,slot:i}}function O(){return{classes:[],moduleClasses:[],merged:!1,open:!1,passesClass:!1}}var y=/\S+/g,R=/([^\s()]{1,100}[:-])\(([^\s()]+(?:\s+[^\s()]+)+)\s*\)(?!\S)|\S+/g;function F({classes:s},{
text:e,locate:t},o=[]){let r=(n,a,{length:l})=>{let[c,i]=[t(a),t(a+l)];s.push(o.length>0?{name:n,start:c,end:i,when:o}:{name:n,start:c,end:i})};for(let{0:n,1:a,2:l,index:c}of e.matchAll(e.includes("(")?
R:y)){if(a===void 0||l===void 0){/[^\ue000]/.test(n)&&r(n,c,n);continue}for(let{0:i,index:d}of l.matchAll(y))r(a+i,c+a.length+1+d,i)}}var $=/^(alt|title|placeholder|value|content|label|code|aria-.*|data-.*|on.*)$/,
w=/^(fill|stroke|color|stop-color)$/;function L(s,e,t,o){if(!t.text.includes("var(--")||t.text.includes("\uE000")||$.test(e))return;let[r,n]=[t.locate(0),t.locate(t.text.length)],a=w.test(e)?e:`(${e})`,
l=n-r===t.text.length?r:-1,c=[{property:a,value:t.text,valueStart:l,important:!1,start:r,end:n}];s.styles.push(({anchor:i,label:d})=>o.blocks.push({kind:"template",anchor:i,label:d,selectors:[],conditions:[],
declarations:c,start:r,scoped:!0}))}function I(s,e){s&&s.text.length<f&&(s.text+=e.slice(0,f).replace(/\s+/g," "))}function U(s,e){let t=e.elements.length,o=v(s);for(let[r,n]of s.entries()){let{tag:a,
start:l,end:c,attributes:i,list:d,within:u,component:h,inProp:C,slot:E,shows:b}=n,S=i.id??i.name??i.href??i.src??"",m=`${u}<${a} ${S}>${o[r]}`.replace(/\ue000+/g,"");e.elements.push({tag:a,anchor:m,classes:d.
classes.map(p=>p.name),attributes:A(i),text:n.text.trim().slice(0,f),parent:n.parent===-1?-1:n.parent+t,start:l,end:c,component:h,inProp:C,within:u,shows:b,slot:E,passesClass:d.passesClass});let g={selector:_(
a,l),label:`<${a}>`,anchor:m,element:t+r};k(d,g,l,e);for(let p of n.styles)p(g)}}function A(s){let e={};for(let t in s)e[t]=s[t]??"";return e}function _(s,e){return`${/^[a-z][a-z\d-]*$/.test(s)?s:""}${x}${e}`}
function k(s,e,t,o){let{classes:r,moduleClasses:n,merged:a,open:l}=s;(r.length+n.length>0||l&&e.element!==void 0)&&o.classLists.push({owner:e,start:t,classes:r,moduleClasses:n,merged:a,open:l})}function v(s){
let e=s.map(({text:o})=>o.slice(0,200).replace(/[\s\ue000]+/g,"").slice(0,T)),t=[...e];for(let o=s.length-1;o>=0;o-=1){let r=s[o]?.parent??-1;e[r]===""&&t[o]&&(t[r]=t[o]??"")}return t}export{B as a,O as b,F as c,L as d,I as e,U as f,_ as g,k as h};
