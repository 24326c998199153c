import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{i as x}from"./chunk-V3MI2SQ3.js";var m=4e3,T=32;function L(t,{start:e,end:s},r,a=""){let[n,o]=[Object.create(null),O()],[i,l,c,d,p]=["","",!1,!0,!1];return{tag:t,start:e,end:s,parent:r,within:a,attributes:n,text:i,list:o,styles:[],component:l,
inProp:c,isConditional:d,slot:p}}function O(){return{classes:[],moduleClasses:[],recipes:[],merged:!1,open:!1,passesClass:!1}}var y=/\S+/g,w=/([^\s()]{1,100}[:-])\(([^\s()]+(?:\s+[^\s()]+)+)\s*\)(?!\S)|\S+/g;
function I({classes:t},{text:e,locate:s},r=[]){let a=(n,o,{length:i},l)=>{let[c,d]=[s(o),s(o+i)],p=r.length>0?{name:n,start:c,end:d,when:r}:{name:n,start:c,end:d};t.push(l?{...p,group:l}:p)};for(let{0:n,
1:o,2:i,index:l}of e.matchAll(e.includes("(")?w:y)){if(o===void 0||i===void 0){/[^\ue000]/.test(n)&&a(n,l,n);continue}let c={start:s(l),end:s(l+n.length)};for(let{0:d,index:p}of i.matchAll(y))a(o+d,l+
o.length+1+p,d,c)}}var $=/^(alt|title|placeholder|value|content|label|code|aria-.*|data-.*|on.*)$/,k=/^(fill|stroke|color|stop-color)$/;function U(t,e,s,r){!s.text.includes("var(--")||s.text.includes(
"\uE000")||$.test(e)||t.styles.push(a=>A(k.test(e)?e:`(${e})`,s,a,r))}function A(t,e,{anchor:s,label:r,written:a},n){let[o,i]=[e.locate(0),e.locate(e.text.length)],l=i-o===e.text.length?o:-1,c=[{property:t,
value:e.text,valueStart:l,important:!1,start:o,end:i}];n.blocks.push({kind:"template",anchor:s,label:r,...a&&{written:a},selectors:[],conditions:[],declarations:c,start:o,scoped:!0})}function W(t,e){t&&
t.text.length<m&&(t.text+=e.slice(0,m).replace(/\s+/g," "))}function z(t,e){let s=e.elements.length,r=_(t);for(let[a,n]of t.entries()){let{tag:o,start:i,end:l,attributes:c,list:d,within:p,component:h,
inProp:C,isConditional:E,slot:b,shows:S}=n,R=c.id??c.name??c.href??c.src??"",u=`${p}<${o} ${R}>${r[a]}`.replace(/\ue000+/g,"");e.elements.push({tag:o,anchor:u,classes:d.classes.map(f=>f.name),attributes:v(
c),text:n.text.trim().slice(0,m),parent:n.parent===-1?-1:n.parent+s,start:i,end:l,component:h,inProp:C,isConditional:E,within:p,shows:S,slot:b,passesClass:d.passesClass,spread:n.spread});let g={selector:B(
o,i),label:`<${o}>`,anchor:u,element:s+a};P(d,g,i,e);for(let f of n.styles)f({...g,passesClass:d.passesClass})}}function v(t){let e={};for(let s in t)e[s]=t[s]??"";return e}function B(t,e){return`${/^[a-z][a-z\d-]*$/.
test(t)?t:""}${x}${e}`}function P(t,e,s,r){let{classes:a,moduleClasses:n,recipes:o,merged:i,open:l}=t;(a.length+n.length>0||(l||o.length>0)&&e.element!==void 0)&&r.classLists.push({owner:e,start:s,classes:a,
moduleClasses:n,recipes:o,merged:i,open:l})}function _(t){let e=t.map(({text:r})=>r.slice(0,200).replace(/[\s\ue000]+/g,"").slice(0,T)),s=[...e];for(let r=t.length-1;r>=0;r-=1){let a=t[r]?.parent??-1;
e[a]===""&&s[r]&&(s[a]=s[r]??"")}return s}export{L as a,O as b,I as c,$ as d,U as e,A as f,W as g,z as h,B as i,P as j};
