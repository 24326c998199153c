import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{i as x}from"./chunk-V3MI2SQ3.js";var m=4e3,T=32;function L(t,{start:e,end:n},o,a=""){let[s,r]=[Object.create(null),O()],[l,c,i,d,p]=["","",!1,!0,!1];return{tag:t,start:e,end:n,parent:o,within:a,attributes:s,text:l,list:r,styles:[],component:c,
inProp:i,isConditional:d,slot:p}}function O(){return{classes:[],moduleClasses:[],merged:!1,open:!1,passesClass:!1}}var y=/\S+/g,w=/([^\s()]{1,100}[:-])\(([^\s()]+(?:\s+[^\s()]+)+)\s*\)(?!\S)|\S+/g;function I({
classes:t},{text:e,locate:n},o=[]){let a=(s,r,{length:l},c)=>{let[i,d]=[n(r),n(r+l)],p=o.length>0?{name:s,start:i,end:d,when:o}:{name:s,start:i,end:d};t.push(c?{...p,group:c}:p)};for(let{0:s,1:r,2:l,index:c}of e.
matchAll(e.includes("(")?w:y)){if(r===void 0||l===void 0){/[^\ue000]/.test(s)&&a(s,c,s);continue}let i={start:n(c),end:n(c+s.length)};for(let{0:d,index:p}of l.matchAll(y))a(r+d,c+r.length+1+p,d,i)}}var $=/^(alt|title|placeholder|value|content|label|code|aria-.*|data-.*|on.*)$/,
k=/^(fill|stroke|color|stop-color)$/;function U(t,e,n,o){!n.text.includes("var(--")||n.text.includes("\uE000")||$.test(e)||t.styles.push(a=>A(k.test(e)?e:`(${e})`,n,a,o))}function A(t,e,{anchor:n,label:o,
written:a},s){let[r,l]=[e.locate(0),e.locate(e.text.length)],c=l-r===e.text.length?r:-1,i=[{property:t,value:e.text,valueStart:c,important:!1,start:r,end:l}];s.blocks.push({kind:"template",anchor:n,label:o,
...a&&{written:a},selectors:[],conditions:[],declarations:i,start:r,scoped:!0})}function W(t,e){t&&t.text.length<m&&(t.text+=e.slice(0,m).replace(/\s+/g," "))}function z(t,e){let n=e.elements.length,o=_(
t);for(let[a,s]of t.entries()){let{tag:r,start:l,end:c,attributes:i,list:d,within:p,component:h,inProp:C,isConditional:E,slot:b,shows:S}=s,D=i.id??i.name??i.href??i.src??"",u=`${p}<${r} ${D}>${o[a]}`.
replace(/\ue000+/g,"");e.elements.push({tag:r,anchor:u,classes:d.classes.map(f=>f.name),attributes:v(i),text:s.text.trim().slice(0,m),parent:s.parent===-1?-1:s.parent+n,start:l,end:c,component:h,inProp:C,
isConditional:E,within:p,shows:S,slot:b,passesClass:d.passesClass,spread:s.spread});let g={selector:B(r,l),label:`<${r}>`,anchor:u,element:n+a};P(d,g,l,e);for(let f of s.styles)f(g)}}function v(t){let e={};
for(let n in t)e[n]=t[n]??"";return e}function B(t,e){return`${/^[a-z][a-z\d-]*$/.test(t)?t:""}${x}${e}`}function P(t,e,n,o){let{classes:a,moduleClasses:s,merged:r,open:l}=t;(a.length+s.length>0||l&&e.
element!==void 0)&&o.classLists.push({owner:e,start:n,classes:a,moduleClasses:s,merged:r,open:l})}function _(t){let e=t.map(({text:o})=>o.slice(0,200).replace(/[\s\ue000]+/g,"").slice(0,T)),n=[...e];for(let o=t.
length-1;o>=0;o-=1){let a=t[o]?.parent??-1;e[a]===""&&n[o]&&(n[a]=n[o]??"")}return n}export{L as a,O as b,I as c,$ as d,U as e,A as f,W as g,z as h,B as i,P as j};
