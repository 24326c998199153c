import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as x,i as h}from"./chunk-3YQSEX4A.js";var u=4e3,w=32;function I(t,{start:e,end:s},r,a=""){let[n,o]=[Object.create(null),O()],[c,l,i,p,d]=["","",!1,!0,!1];return{tag:t,start:e,end:s,parent:r,within:a,attributes:n,text:c,list:o,styles:[],component:l,
inProp:i,isConditional:p,slot:d}}function O(){return{classes:[],moduleClasses:[],recipes:[],merged:!1,open:!1,isRecipe:!1,passesClass:!1}}var y=/\S+/g,k=/([^\s()]{1,100}[:-])\(([^\s()]+(?:\s+[^\s()]+)+)\s*\)(?!\S)|\S+/g;
function U({classes:t},{text:e,locate:s},r=[]){let a=(n,o,{length:c},l)=>{let[i,p]=[s(o),s(o+c)],d=r.length>0?{name:n,start:i,end:p,when:r}:{name:n,start:i,end:p};t.push(l?{...d,group:l}:d)};for(let{0:n,
1:o,2:c,index:l}of e.matchAll(e.includes("(")?k:y)){if(o===void 0||c===void 0){/[^\ue000]/.test(n)&&a(n,l,n);continue}let i={start:s(l),end:s(l+n.length)};for(let{0:p,index:d}of c.matchAll(y))a(o+p,l+
o.length+1+d,p,i)}}var $=/^(alt|title|placeholder|value|content|label|code|aria-.*|data-.*|on.*)$/,A=/^(fill|stroke|color|stop-color)$/;function W(t,e,s,r){!s.text.includes("var(--")||s.text.includes(
"\uE000")||$.test(e)||t.styles.push(a=>P(A.test(e)?e:`(${e})`,s,a,r))}function P(t,e,{anchor:s,label:r,written:a},n){let[o,c]=[e.locate(0),e.locate(e.text.length)],l=c-o===e.text.length?o:-1,i=[{property:t,
value:e.text,valueStart:l,important:!1,start:o,end:c}];n.blocks.push({kind:"template",anchor:s,label:r,...a&&{written:a},selectors:[],conditions:[],declarations:i,start:o,scoped:!0})}function j(t,e){if(e.
length!==0){t.shows??=[];for(let s of e)t.shows.push(s);t.slot||=e.includes(x)}}function z(t,e,s){s&&(t.props=Object.assign(t.props??{},{[e]:s}))}function G(t,e){t&&t.text.length<u&&(t.text+=e.slice(0,
u).replace(/\s+/g," "))}function H(t,e){let s=e.elements.length,r=_(t);for(let[a,n]of t.entries()){let{tag:o,start:c,end:l,attributes:i,list:p,within:d,component:C,inProp:E,isConditional:b,slot:S,shows:R}=n,
D=i.id??i.name??i.href??i.src??"",m=`${d}<${o} ${D}>${r[a]}`.replace(/\ue000+/g,"");e.elements.push({tag:o,anchor:m,classes:p.classes.map(f=>f.name),attributes:v(i),props:n.props,text:n.text.trim().slice(
0,u),parent:n.parent===-1?-1:n.parent+s,start:c,end:l,component:C,inProp:E,isConditional:b,within:d,shows:R,slot:S,passesClass:p.passesClass,spread:n.spread,kept:n.kept,handedAs:n.handedAs});let g={selector:N(
o,c),label:`<${o}>`,anchor:m,element:s+a};B(p,g,c,e);for(let f of n.styles)f({...g,passesClass:p.passesClass})}}function v(t){let e={};for(let s in t)e[s]=t[s]??"";return e}function N(t,e){return`${/^[a-z][a-z\d-]*$/.
test(t)?t:""}${h}${e}`}function B(t,e,s,r){let{classes:a,moduleClasses:n,recipes:o,merged:c,open:l,isRecipe:i}=t;(a.length+n.length>0||(l||o.length>0)&&e.element!==void 0)&&r.classLists.push({owner:e,
start:s,classes:a,moduleClasses:n,recipes:o,merged:c,open:l,isRecipe:i})}function _(t){let e=t.map(({text:r})=>r.slice(0,200).replace(/[\s\ue000]+/g,"").slice(0,w)),s=[...e];for(let r=t.length-1;r>=0;r-=
1){let a=t[r]?.parent??-1;e[a]===""&&s[r]&&(s[a]=s[r]??"")}return s}export{I as a,O as b,U as c,$ as d,W as e,P as f,j as g,z as h,G as i,H as j,N as k,B as l};
