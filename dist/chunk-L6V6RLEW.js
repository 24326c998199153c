import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{i as x}from"./chunk-V3MI2SQ3.js";var u=4e3,T=32;function F(n,{start:t,end:e},o,r=""){let[s,a]=[Object.create(null),O()],[l,c,i,d,p]=["","",!1,!0,!1];return{tag:n,start:t,end:e,parent:o,within:r,attributes:s,text:l,list:a,styles:[],component:c,
inProp:i,isConditional:d,slot:p}}function O(){return{classes:[],moduleClasses:[],merged:!1,open:!1,passesClass:!1}}var y=/\S+/g,w=/([^\s()]{1,100}[:-])\(([^\s()]+(?:\s+[^\s()]+)+)\s*\)(?!\S)|\S+/g;function L({
classes:n},{text:t,locate:e},o=[]){let r=(s,a,{length:l},c)=>{let[i,d]=[e(a),e(a+l)],p=o.length>0?{name:s,start:i,end:d,when:o}:{name:s,start:i,end:d};n.push(c?{...p,group:c}:p)};for(let{0:s,1:a,2:l,index:c}of t.
matchAll(t.includes("(")?w:y)){if(a===void 0||l===void 0){/[^\ue000]/.test(s)&&r(s,c,s);continue}let i={start:e(c),end:e(c+s.length)};for(let{0:d,index:p}of l.matchAll(y))r(a+d,c+a.length+1+p,d,i)}}var $=/^(alt|title|placeholder|value|content|label|code|aria-.*|data-.*|on.*)$/,
A=/^(fill|stroke|color|stop-color)$/;function I(n,t,e,o){if(!e.text.includes("var(--")||e.text.includes("\uE000")||$.test(t))return;let[r,s]=[e.locate(0),e.locate(e.text.length)],a=A.test(t)?t:`(${t})`,
l=s-r===e.text.length?r:-1,c=[{property:a,value:e.text,valueStart:l,important:!1,start:r,end:s}];n.styles.push(({anchor:i,label:d})=>o.blocks.push({kind:"template",anchor:i,label:d,selectors:[],conditions:[],
declarations:c,start:r,scoped:!0}))}function U(n,t){n&&n.text.length<u&&(n.text+=t.slice(0,u).replace(/\s+/g," "))}function W(n,t){let e=t.elements.length,o=N(n);for(let[r,s]of n.entries()){let{tag:a,
start:l,end:c,attributes:i,list:d,within:p,component:h,inProp:C,isConditional:b,slot:E,shows:S}=s,D=i.id??i.name??i.href??i.src??"",m=`${p}<${a} ${D}>${o[r]}`.replace(/\ue000+/g,"");t.elements.push({tag:a,
anchor:m,classes:d.classes.map(f=>f.name),attributes:_(i),text:s.text.trim().slice(0,u),parent:s.parent===-1?-1:s.parent+e,start:l,end:c,component:h,inProp:C,isConditional:b,within:p,shows:S,slot:E,passesClass:d.
passesClass});let g={selector:k(a,l),label:`<${a}>`,anchor:m,element:e+r};v(d,g,l,t);for(let f of s.styles)f(g)}}function _(n){let t={};for(let e in n)t[e]=n[e]??"";return t}function k(n,t){return`${/^[a-z][a-z\d-]*$/.
test(n)?n:""}${x}${t}`}function v(n,t,e,o){let{classes:r,moduleClasses:s,merged:a,open:l}=n;(r.length+s.length>0||l&&t.element!==void 0)&&o.classLists.push({owner:t,start:e,classes:r,moduleClasses:s,merged:a,
open:l})}function N(n){let t=n.map(({text:o})=>o.slice(0,200).replace(/[\s\ue000]+/g,"").slice(0,T)),e=[...t];for(let o=n.length-1;o>=0;o-=1){let r=n[o]?.parent??-1;t[r]===""&&e[o]&&(e[r]=e[o]??"")}return e}export{F as a,O as b,L as c,I as d,U as e,W as f,k as g,v as h};
