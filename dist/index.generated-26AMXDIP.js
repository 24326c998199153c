import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Se,b as we,c as ve,e as C,f as Oe,g as J,h as xe,i as $e}from"./chunk-OUBVU2XO.js";import{a as P,b as w,c as me,d as ge}from"./chunk-CKCVUQAU.js";import{b as D,c as A,d as E}from"./chunk-HJ4TVY5S.js";
import{b as be}from"./chunk-HXUKAUYX.js";import"./chunk-6IIOSMKZ.js";import{a as ye}from"./chunk-GEROETEV.js";import{a as ue}from"./chunk-ROATMH3D.js";import{a as le,b as pe}from"./chunk-AHCFPWWK.js";
import"./chunk-QMVOKXKR.js";import{a as Z,g as ee,i as te}from"./chunk-O5DJRRGH.js";import{a as he,b as R}from"./chunk-CVOICZN2.js";import{b as z,e as V}from"./chunk-RVNL342F.js";
import{e as ae}from"./chunk-IN3KMSEN.js";import{a as ce,b as fe}from"./chunk-YKVGZISL.js";import{c as de}from"./chunk-ONVSQ55J.js";import{da as S,ha as se}from"./chunk-UI4WONIF.js";
import"./chunk-FA3P3A7W.js";import{a as re,b as ie}from"./chunk-DOAQWRUU.js";import"./chunk-HJPRIXSD.js";import"./chunk-3HZ3UHBJ.js";import"./chunk-ZMPT4ZSG.js";import"./chunk-XLIUEAVJ.js";
import"./chunk-VJUOLPHT.js";import"./chunk-W3OC7S3L.js";import"./chunk-NYULLI64.js";import"./chunk-44DC4M64.js";import"./chunk-WNBOMSOC.js";import"./chunk-KZYCUY22.js";
import"./chunk-WRHFYREF.js";import{c as _}from"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{c as K,d as $,g as X,m as N,n as Y}from"./chunk-PNDO3MJP.js";import"./chunk-FRWLURUF.js";
import"./chunk-HQOGBVBP.js";import{a as oe}from"./chunk-2YZAYPYQ.js";import{b as ne}from"./chunk-CJH27NAK.js";import"./chunk-Y3U2A4DK.js";import{b as l,f as M,g as H,j as W}from"./chunk-UUMZB6CP.js";
import"./chunk-GELUDYGQ.js";var h={number:()=>{},name:""},We={spacing:"spacing",size:"size","font-size":"type","font-weight":"weight","line-height":"line height","letter-spacing":"letter spacing",radius:"radius","border-width":"\
border width",opacity:"opacity","z-index":"z-index",breakpoint:"breakpoint"},_e=.02,Ne=.006,j=999,Je=new Map([[12,16],[14,20],[18,28],[20,28],[24,32],[30,36],[36,40]]),De=e=>Number(e.toFixed(3)),k=e=>e===
0?"0":`${De(e)}px`;function v(e,t,r,o=!0){let n=Math.abs(t);if(!(n===0||r.allows(e,n,_e)))return{target:k(Math.sign(t)*r.snap(e,n)),certain:o}}function q(e,t,r){return r.allows(e,t,.001)?void 0:{target:String(
r.snap(e,t)),certain:!0}}function ze(e,t,r){return Math.abs(t)>(r.steps(e).at(-1)??0)}var je=({value:e},t)=>{if(Math.abs(e)>=j)return;let r=v("spacing",e,t,Math.abs(e)>1&&!(ze("spacing",e,t)&&e%4===0));
return r&&e===18&&r.target==="20px"&&t.isDefault("spacing")?{...r,aside:`or ${l("16px")} in a compact layout`}:r},qe=({value:e},t,{number:r})=>{let o=e>=j?void 0:v("radius",e,t),n=t.steps("radius").find(
s=>s>=j);if(!o||n===void 0)return o;let i=Math.min(r("width")??1/0,r("height")??1/0);return e*2>=i?{target:k(n),aside:"since it is fully round",certain:!1}:e>=50&&r("height")===void 0?{target:k(n),aside:`\
if it is a pill, and else ${l(o.target)}`,certain:!1}:o},Fe=({value:e,inPixels:t},r,{number:o,name:n})=>{let i=o("font-size")||void 0;if(e===0||r.steps("line-height").length===0||t&&(e===o("height")||
r.isDefault("line-height")&&e%4===0))return;if(t&&i===void 0)return v("spacing",e,r,!1);let s=t?e/(i??1):e,a=([f,c])=>Math.abs(c/f-s)<=Ne&&(i===f||c*100%f!==0);if(r.allows("line-height",s,Ne)||r.isDefault(
"line-height")&&[...Je].some(a))return;let d=(i??0)>=24||/\bh[1-6]\b|head(ing|line)|title/i.test(n);return{target:String(r.snap("line-height",Number(s.toFixed(4)),!d)),certain:!0}},Be=({value:e,inPixels:t},r,{
number:o})=>{let n=t?o("font-size"):1;if(!n||e===0||r.allows("letter-spacing",e/n,t?.051/n:.001))return;let i=r.snap("letter-spacing",e/n);return i===0?{target:"0",certain:!0}:t?{target:k(i*n),aside:`\
which is ${i}em`,certain:!0}:{target:`${i}em`,certain:!0}},Qe=({value:e},t)=>{let r=e<=0?void 0:q("z-index",e,t),o=t.steps("z-index").find(n=>n>0)??0;return r&&e<o?{target:String(o),certain:e>=10}:r},
He={spacing:je,radius:qe,"line-height":Fe,"letter-spacing":Be,size:({value:e},t)=>e<=1||ze("size",e,t)?void 0:v("size",e,t,!1),"font-size":({value:e},t)=>v("font-size",e,t),"font-weight":({value:e},t)=>q(
"font-weight",e,t),"border-width":({value:e},t)=>e<1?void 0:v("border-width",e,t),opacity:({value:e},t)=>e<=.01||e>=.99?void 0:q("opacity",e,t),"z-index":Qe,breakpoint:({value:e},t)=>t.allows("breakpo\
int",e,1)?void 0:{target:k(t.snap("breakpoint",e)),certain:!1}};function g(e,t,r){let o=Number.isFinite(e.value)?He[e.category](e,t,r):void 0;return o&&{quantity:e,...o}}function y({file:e,anchor:t,start:r,
end:o},n,i,s){let{quantity:a,target:d,aside:f,certain:c}=s,u=De(a.value);return{file:e,anchor:t,start:r,end:o,subject:`${n} ${u}`,cause:`${a.category} ${u}`,verdict:c?"VIOLATION":"NEEDS_REVIEW",violation:`${i}\
, which is off the ${We[a.category]} scale`,remedy:`snap to ${l(d)}${f?`, ${f}`:""}`}}function O(e,t,{shown:r,remedy:o}){let n=`${t} ${l(r)}, which is none of the shadow levels`;return{...e,subject:`s\
hadow ${r}`,verdict:"NEEDS_REVIEW",violation:n,remedy:o}}var Ke=4;function Xe(e,t,r){if(e.type!=="number")return;let{value:o,unit:n}=e,i=n==="px"||n==="rem"?ie(e,r):void 0,s=i===void 0?void 0:{category:t,value:i,inPixels:!0};switch(t){case"font-weight":case"\
z-index":return n===""?{category:t,value:o}:void 0;case"opacity":return n===""||n==="%"?{category:t,value:n==="%"?o/100:o}:void 0;case"line-height":return n===""||n==="em"?{category:t,value:o,inPixels:n===
""&&o>Ke}:n==="%"?{category:t,value:o/100}:s;case"letter-spacing":return n==="em"?{category:t,value:o}:s;case"spacing":return i!==void 0&&Math.abs(i)<=1?void 0:s;default:return s}}function I(e,t,r,o){
return e.flatMap(n=>{let i=Xe(n,t,o);return i?[{...i,text:r.slice(n.start,n.end)}]:[]})}function T(e,t,r){let o=N(e);return o.some(i=>i.type==="delim"&&!(t==="radius"&&i.text==="/"))?[]:I(o,t,e,r)}function Re(e,t){
let r=N(e),[o]=de(r);if(!o||r.some(i=>i.type==="delim"&&"+-*".includes(i.text)))return[];let n=r.indexOf(o);return[...I(r.slice(0,n),"font-weight",e,t),...I([o],"font-size",e,t),...Y(r[n+1],"/")?I(r.slice(
n+2,n+3),"line-height",e,t):[]]}function G({text:e,value:t}){return/rem$/i.test(e)?` (${t}px)`:""}function B({kind:e,conditions:t}){return e!=="keyframe"&&e!=="descriptors"&&!t.some(r=>/^@media (only )?print\b/.test(r))}function*Me(e,t){let r=z(e,e.judged,({property:i,value:s,utility:a})=>!a&&!$(i)&&
/\d/.test(s)),o=e.judged.flatMap(i=>ce(e,i).flatMap(s=>fe(s)??[])),n=[...r,...o];for(let i of n){let{property:s}=i.declaration,a=K(s)==="box-shadow";if(!(a||s==="font"||D(s))||!B(i.block))continue;let d=S(
e,i.file);yield*a?tt(i,t,d):et(i,t,e)}for(let i of e.judged)yield*it(i,t)}var F={"font-size":/^font(-size)?$/,width:/^width$/,height:/^(min-)?height$/};function Ae(e,t,r){let o=D(e);return o?T(t,o,r):
Re(t,r)}var Ee=W(e=>({"font-size":V(e,F["font-size"]),width:V(e,F.width),height:V(e,F.height)}));function Ye({file:e,block:t},r){return{number:n=>{let i=Ee(t)[n],s=i?.utility?ye(r,{file:e,block:t,declaration:i}):
i?.value;return(i&&s?Ae(i.property,s,S(r,e)):[]).find(({category:d})=>d==="size"||d==="font-size")?.value},name:t.label}}var Pe=({selectors:e})=>e.some(t=>/:(before|after)\b/i.test(t)),Ze=W(e=>{let t=e.
declarations.filter(({property:o})=>/^border(?!.*radius)/.test(o)),r=Ee(e).width?.value==="0";return t.some(({value:o})=>/\btransparent\b/i.test(o))&&(t.length>1||r||Pe(e))});function*et(e,t,r){let o=S(
r,e.file),{block:n,declaration:i}=e,{property:s,value:a,utility:d}=i,f=new Map(Ae(s,a,o).map(c=>[`${c.category} ${c.value}`,c]));for(let c of f.values()){let{category:u,text:p}=c;if(u==="font-size"&&n.
selectors.some(x=>/^(html|:root)$/i.test(x)))continue;let b=g(c,t,Ye(e,r));if(!b||u==="border-width"&&Ze(n))continue;let U=`${l(d?.name??n.label)} sets ${l(s)} to ${l(p)}${G(c)}`,m=b.certain&&!(u==="b\
order-width"&&Pe(n));yield y(R(e),u==="spacing"?X(s):u,U,{...b,certain:m})}}function*tt(e,t,r){let{value:o,utility:n}=e.declaration,i=w(P(o,r)??[],t.shadows);i&&(yield O(R(e),`${l(n?.name??e.block.label)}\
 has the shadow`,i))}var nt=/@media\b[^{};@]{0,500}/gi,rt=/(?:\(|min-|max-)width\s*(?::|[<>]=?)\s*([\d.]+)(px|r?em)|([\d.]+)(px|r?em)\s*[<>]=?\s*width/gi;function ke(e){return[...e.matchAll(rt)].map(({
0:{length:t},1:r,2:o,3:n,4:i,index:s})=>({pixels:Number(r??n)*((o??i)?.toLowerCase()==="px"?1:re),index:s,length:t}))}function*it(e,t){let r=new Set(e.facts.blocks.flatMap(n=>n.conditions)),o=new Set(
[...r].filter(n=>n.startsWith("@media")).flatMap(ke).map(({pixels:n})=>n));if(o.size!==0)for(let n of e.text.matchAll(nt))for(let{pixels:i,index:s,length:a}of ke(n[0])){let d=o.delete(i)&&g({category:"\
breakpoint",value:i},t,h),f={file:e,anchor:"@media",start:n.index+s,end:n.index+s+a};d&&(yield y(f,"breakpoint",`a media query breaks at ${l(`${i}px`)}`,d))}}var ot=/^(frame|rectangle)$/,Ve=8,st=/screen|page|desktop|laptop|tablet|mobile|phone|ipad/i,at=[360,390,393,402,412,414,428,430,810,820,834,1366,1440,1512,1920];function*Ce(e,t){let r=ft(e);for(let o of pe(
e)){let n=[];for(let i of J(o)){let s=ct(i,t)?void 0:Ie(i),a=s&&Te(i.written.value,s,t);a&&n.push({placed:i,divergence:a})}for(let i of H(n,({placed:s})=>s.property).values())yield*dt(i);for(let i of Se(
o))i.node.members.has("effect")&&(yield*lt(i,t)),i.node===i.frame&&(yield*pt(i,t));yield*ut(o,r,t)}}function*dt(e){let t=new Map(e.slice(0,Ve).map(n=>[n.placed.written.value,n])),r=n=>Number.parseFloat(
t.get(n)?.divergence.target??"")||(t.has(n)?0:n),o=n=>`[${n.slice(0,Ve).join(", ")}]`;for(let{placed:n,divergence:i}of t.values()){let{at:s,path:a,family:d,property:f,written:c}=n,u=f.items?.map(({value:b})=>b),
p=`${C(s)} sets ${l(a)} to ${l(u?o(u):String(c.value))}`;yield y(xe(n),d,p,u?{...i,target:o(u.map(r)),aside:void 0}:i)}}function ct({kind:e,written:{value:t}},r){return e!==void 0&&e!=="color"&&e!=="l\
etter-spacing"&&r.steps(e).includes(Number(t))}function Ie({at:e,kind:t}){return t===void 0||t==="color"||t==="border-width"&&!ot.test(we(e)??"")?void 0:{category:t,around:{number:o=>ve(e,o==="font-si\
ze"?"fontSize":o),name:e.node.name??""}}}function Te(e,{category:t,around:r},o){let n=typeof e=="string"&&/^-?[\d.]+$/.test(e)?Number(e):e;if(typeof n=="number")return g({category:t,value:n,inPixels:t===
"letter-spacing"},o,r)}function ft(e){let t=new Map;for(let r of le(e).values())for(let o of J(r)){let n=Z(o.written.value),i=n===void 0?void 0:Ie(o);if(n===void 0||!i)continue;let s=ee(r,n,o.at.theme);
s.state==="found"&&M(t,s.variable,i)}return t}function*ut(e,t,r){for(let o of e.document.variables.values()){let n=A(o.name),i=t.get(o)??(n?[{category:n,around:h}]:[]),s=new Map(o.values.toReversed().
map(({written:a})=>[a.value,a]));for(let a of s.values()){if(n&&!t.has(o)&&!E(n,Number(a.value)))continue;let d=i.flatMap(u=>Te(a.value,u,r)??[]),f=d.find(({certain:u})=>u)??d[0],c=`the variable ${l(o.
name)} is ${l(String(a.value))}`;f&&(yield y($e(e,o,a),"value",c,f))}}}function*lt(e,t){let{design:r,node:o,theme:n}=e,i=o.members.get("effect");if(!i||Oe(e))return;let s=c=>Number(te(r,c??0,n)),a=(i.
items??[i]).flatMap(({value:c})=>{if(!_(c)||c.type!=="shadow"||c.enabled===!1)return[];let u=_(c.offset)?c.offset:{},p={x:s(u.x),y:s(u.y),blur:s(c.blur),spread:s(c.spread)};return Object.values(p).every(
Number.isFinite)?[{...p,inset:c.shadowType==="inner"}]:[]}),d=w(a,t.shadows),f={file:r.file,anchor:o.anchor,start:i.start,end:i.end};d&&(yield O(f,`${C(e)} has the shadow`,d))}function*pt(e,t){let{type:r,
name:o="",anchor:n,members:i,properties:s}=e.node,a=i.get("width");if(r!=="frame"||s.reusable===!0||typeof a?.value!="number")return;let{value:d,start:f,end:c}=a;if(!at.includes(d)&&!(st.test(o)&&d>=320&&
d<=2560))return;let u=g({category:"breakpoint",value:d},t,h),p={file:e.design.file,anchor:n,start:f,end:c};u&&(yield y(p,"width",`the screen ${C(e)} is ${l(String(d))} wide`,u))}var mt=ne(e=>{let t=new Map,r=new Map,o=[],n=e.files.filter(oe);for(let{declaration:i}of z(e,n,({value:s,utility:a})=>a?.arbitrary!==!1&&/var\(|[$@]/i.test(s))){let{property:s,value:a}=i;if(N(a).some(
({type:f})=>f==="delim"))continue;let d=D(s);for(let f of ue(a))d?o.push([f,d]):$(s)&&M(r,s,f)}for(let[i,s]of o){let a=t.get(i)??new Set;if(!a.has(s)){t.set(i,a.add(s));for(let d of r.get(i)??[])o.push(
[d,s])}}return t});function*gt(e,t){let r=se(e,t),o=new Map(r.map(n=>[n.start,n]));for(let n of z(e,[t],({property:i,value:s,utility:a})=>!a&&$(i)&&/\d/.test(s))){let{property:i,value:s,start:a}=n.declaration;
B(n.block)&&(yield{site:R(n),name:i,variable:i,value:s,token:o.get(a)})}for(let n of r){let{name:i,variable:s,value:a,document:d,alias:f,anchor:c,start:u,end:p}=n;d&&a&&!f&&(yield{site:{file:t,anchor:c,
start:u,end:p},name:i,variable:s,value:a,token:n})}}function*Ge(e,t){for(let r of e.judged)for(let{site:o,name:n,variable:i,value:s,token:a}of gt(e,r)){let d=S(e,r),f=a&&/shadow|elevation/i.test(n)&&!/text/i.
test(n)&&w(P(s,d)??[],t.shadows);f&&(yield O(o,`${l(n)} is`,f));let c=[...mt(e).get(i)??[]],u=a&&A(`${a.type==="dimension"?"":a.type??""} ${n}`),[p,...b]=u&&(c.length===0||c.includes(u))?[u]:c;if(!p)continue;
let U=new Map(T(s,p,d).map(m=>[m.value,m]));for(let m of U.values()){if(c.length===0&&!E(p,m.value))continue;let x=g(m,t,h),Q=b.map(L=>g({...m,category:L},t,h));if(!x||Q.includes(void 0))continue;let Le=(c.
length>0||a!==void 0&&(a.document!==void 0||ae(a)))&&[x,...Q].every(L=>L?.certain);yield y(o,n,`${l(n)} is ${l(m.text)}${G(m)}`,{...x,certain:Le})}}}var Ue=he({name:"off-scale",summary:"reports numbers in Pencil files, styles and tokens that are no step of the scale",tier:"T1",inputs:["designs","styles","markup","tokens"],options:()=>me.shape,*run(e,t){
let r=new ge(t);yield*Ce(e,r),yield*Me(e,r),yield*Ge(e,r)}});var xn=[Ue],yt=`### Value off the scale

\`\`\`pds-rule
id: scale:off-scale
class: system
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: off-scale
x-supersedes: [pen:reuse-candidate]
\`\`\`

Design and code take spacing, type, radii, borders, opacity and stacking from one scale, which by default is built on a
4px grid. The config's \`scale\` replaces or extends it. A variable is judged once, where it is declared.

Relative lengths, \`calc()\`, hairlines and Tailwind's named steps are not judged. Widths and heights, breakpoints and
shadows are only for review.

Counterexample: \`padding: 13px\`, \`rounded-[5px]\`, or \`"fontSize": 17\` in a Pencil file.

Remedy: write the step that the finding names, or add the value under \`scale.extend\` in the config.
`,$n=be(yt,"pack scale","pack").rules;export{xn as detectors,$n as rules,yt as text};
