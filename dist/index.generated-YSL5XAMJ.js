import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as we,b as ve,c as Oe,e as C,f as xe,g as J,h as $e,i as Ne}from"./chunk-UIOG24YY.js";import{a as E,b as w,c as ge,d as ye}from"./chunk-POP2S4EM.js";import{b as D,c as M,d as A}from"./chunk-AXB7DB7Z.js";
import{a as Se}from"./chunk-R6ELGEXF.js";import{a as pe,c as me}from"./chunk-UQ5M2DTA.js";import"./chunk-AOTEYQYR.js";import{a as he}from"./chunk-SCHM5CYT.js";import{b as z,e as V}from"./chunk-HNKVGB6S.js";
import{a as le}from"./chunk-2K67AMSW.js";import{a as be,b as R}from"./chunk-YN5IAT55.js";import{g as ue}from"./chunk-CURA2YM7.js";import{c as de,e as ce,f as fe}from"./chunk-RUSIARUT.js";
import{s as S,w as ae}from"./chunk-EJK3UU5L.js";import"./chunk-C4TTWUK6.js";import{a as re,b as ie}from"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";import"./chunk-MABZIWMM.js";
import"./chunk-2OGHC6MJ.js";import{m as se}from"./chunk-JTJVM7HU.js";import"./chunk-BMQYO667.js";import"./chunk-UXC5CHLN.js";import{c as K,d as $,g as X}from"./chunk-SX5WYMMZ.js";
import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";
import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import{a as Z,g as ee,i as te,k as oe}from"./chunk-5BYYTHLV.js";import"./chunk-44IDCNGT.js";import{f as N,g as Y}from"./chunk-5CERDDWD.js";
import"./chunk-KQARQSNI.js";import{c as ne}from"./chunk-2PVZMQN4.js";import{f as _}from"./chunk-6N6DMEBU.js";import"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{
a as k,b as H,e as W}from"./chunk-4ZUGHTXI.js";import{b as l}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var b={number:()=>{},name:""},Je={spacing:"spacing",size:"size","font-size":"type","font-weight":"weight","line-height":"line height","letter-spacing":"letter spacing",radius:"radius","border-width":"\
border width",opacity:"opacity","z-index":"z-index",breakpoint:"breakpoint"},Fe=.02,De=.006,F=999,je=new Map([[12,16],[14,20],[18,28],[20,28],[24,32],[30,36],[36,40]]),ze=e=>Number(e.toFixed(3)),P=e=>e===
0?"0":`${ze(e)}px`;function v(e,t,r,o=!0){let n=Math.abs(t);if(!(n===0||r.allows(e,n,Fe)))return{target:P(Math.sign(t)*r.snap(e,n)),certain:o}}function j(e,t,r){return r.allows(e,t,.001)?void 0:{target:String(
r.snap(e,t)),certain:!0}}function Re(e,t,r){return Math.abs(t)>(r.steps(e).at(-1)??0)}var qe=({value:e},t)=>{if(Math.abs(e)>=F)return;let r=v("spacing",e,t,Math.abs(e)>1&&!(Re("spacing",e,t)&&e%4===0));
return r&&e===18&&r.target==="20px"&&t.isDefault("spacing")?{...r,aside:`or ${l("16px")} in a compact layout`}:r},Be=({value:e},t,{number:r})=>{let o=e>=F?void 0:v("radius",e,t),n=t.steps("radius").find(
s=>s>=F);if(!o||n===void 0)return o;let i=Math.min(r("width")??1/0,r("height")??1/0);return e*2>=i?{target:P(n),aside:"since it is fully round",certain:!1}:e>=50&&r("height")===void 0?{target:P(n),aside:`\
if it is a pill, and else ${l(o.target)}`,certain:!1}:o},Qe=({value:e,inPixels:t},r,{number:o,name:n})=>{let i=o("font-size")||void 0;if(e===0||r.steps("line-height").length===0||t&&(e===o("height")||
r.isDefault("line-height")&&e%4===0))return;if(t&&i===void 0)return v("spacing",e,r,!1);let s=t?e/(i??1):e,a=([f,c])=>Math.abs(c/f-s)<=De&&(i===f||c*100%f!==0);if(r.allows("line-height",s,De)||r.isDefault(
"line-height")&&[...je].some(a))return;let d=(i??0)>=24||/\bh[1-6]\b|head(ing|line)|title/i.test(n);return{target:String(r.snap("line-height",Number(s.toFixed(4)),!d)),certain:!0}},He=({value:e,inPixels:t},r,{
number:o})=>{let n=t?o("font-size"):1;if(!n||e===0||r.allows("letter-spacing",e/n,t?.051/n:.001))return;let i=r.snap("letter-spacing",e/n);return i===0?{target:"0",certain:!0}:t?{target:P(i*n),aside:`\
which is ${i}em`,certain:!0}:{target:`${i}em`,certain:!0}},Ke=({value:e},t)=>{let r=e<=0?void 0:j("z-index",e,t),o=t.steps("z-index").find(n=>n>0)??0;return r&&e<o?{target:String(o),certain:e>=10}:r},
Xe={spacing:qe,radius:Be,"line-height":Qe,"letter-spacing":He,size:({value:e},t)=>e<=1||Re("size",e,t)?void 0:v("size",e,t,!1),"font-size":({value:e},t)=>v("font-size",e,t),"font-weight":({value:e},t)=>j(
"font-weight",e,t),"border-width":({value:e},t)=>e<1?void 0:v("border-width",e,t),opacity:({value:e},t)=>e<=.01||e>=.99?void 0:j("opacity",e,t),"z-index":Ke,breakpoint:({value:e},t)=>t.allows("breakpo\
int",e,1)?void 0:{target:P(t.snap("breakpoint",e)),certain:!1}};function g(e,t,r){let o=Number.isFinite(e.value)?Xe[e.category](e,t,r):void 0;return o&&{quantity:e,...o}}function y({file:e,anchor:t,start:r,
end:o},n,i,s){let{quantity:a,target:d,aside:f,certain:c}=s,u=ze(a.value);return{file:e,anchor:t,start:r,end:o,subject:`${n} ${u}`,cause:`${a.category} ${u}`,verdict:c?"VIOLATION":"NEEDS_REVIEW",violation:`${i}\
, which is off the ${Je[a.category]} scale`,remedy:`snap to ${l(d)}${f?`, ${f}`:""}`}}function O(e,t,{shown:r,remedy:o}){let n=`${t} ${l(r)}, which is none of the shadow levels`;return{...e,subject:`s\
hadow ${r}`,verdict:"NEEDS_REVIEW",violation:n,remedy:o}}var Ye=4;function Ze(e,t,r){if(e.type!=="number")return;let{value:o,unit:n}=e,i=n==="px"||n==="rem"?ie(e,r):void 0,s=i===void 0?void 0:{category:t,value:i,inPixels:!0};switch(t){case"font-weight":case"\
z-index":return n===""?{category:t,value:o}:void 0;case"opacity":return n===""||n==="%"?{category:t,value:n==="%"?o/100:o}:void 0;case"line-height":return n===""||n==="em"?{category:t,value:o,inPixels:n===
""&&o>Ye}:n==="%"?{category:t,value:o/100}:s;case"letter-spacing":return n==="em"?{category:t,value:o}:s;case"spacing":return i!==void 0&&Math.abs(i)<=1?void 0:s;default:return s}}function I(e,t,r,o){
return e.flatMap(n=>{let i=Ze(n,t,o);return i?[{...i,text:r.slice(n.start,n.end)}]:[]})}function T(e,t,r){let o=N(e);return o.some(i=>i.type==="delim"&&!(t==="radius"&&i.text==="/"))?[]:I(o,t,e,r)}function Pe(e,t){
let r=N(e),[o]=de(r);if(!o||r.some(i=>i.type==="delim"&&"+-*".includes(i.text)))return[];let n=r.indexOf(o);return[...I(r.slice(0,n),"font-weight",e,t),...I([o],"font-size",e,t),...Y(r[n+1],"/")?I(r.slice(
n+2,n+3),"line-height",e,t):[]]}function G({text:e,value:t}){return/rem$/i.test(e)?` (${t}px)`:""}function B({kind:e,conditions:t}){return e!=="keyframe"&&e!=="descriptors"&&!t.some(r=>/^@media (only )?print\b/.test(r))}function*Me(e,t){let r=z(e,e.judged,({property:i,value:s,utility:a})=>!a&&!$(i)&&
/\d/.test(s)),o=e.judged.flatMap(i=>ce(e,i).flatMap(s=>fe(s)??[]).map(et)),n=[...r,...o];for(let i of n){let{property:s}=i.declaration,a=K(s)==="box-shadow";if(!(a||s==="font"||D(s))||!B(i.block))continue;
let d=S(e,i.file);yield*a?ot(i,t,d):it(i,t,e)}for(let i of e.judged)yield*dt(i,t)}var Ae=({declaration:e})=>se(e.utility?.name??"").negative;function et(e){let{declaration:t}=e,r=`-${t.value}`.replace(
/^--/,"");return Ae(e)?{...e,declaration:{...t,value:r}}:e}function tt({declaration:e},t){return(e.utility?.name??"").replace(/\[[^[\]]*\](?=!?$)/,`[${`-${t}`.replace(/^--|^-(?=0$)/,"")}]`)}var q={"fo\
nt-size":/^font(-size)?$/,width:/^width$/,height:/^(min-)?height$/};function Ee(e,t,r){let o=D(e);return o?T(t,o,r):Pe(t,r)}var Ve=W(e=>({"font-size":V(e,q["font-size"]),width:V(e,q.width),height:V(e,
q.height)}));function nt({file:e,block:t},r){return{number:n=>{let i=Ve(t)[n],s=i?.utility?he(r,{file:e,block:t,declaration:i}):i?.value;return(i&&s?Ee(i.property,s,S(r,e)):[]).find(({category:d})=>d===
"size"||d==="font-size")?.value},name:t.label}}var Ce=({selectors:e})=>e.some(t=>/:(before|after)\b/i.test(t)),rt=W(e=>{let t=e.declarations.filter(({property:o})=>/^border(?!.*radius)/.test(o)),r=Ve(
e).width?.value==="0";return t.some(({value:o})=>/\btransparent\b/i.test(o))&&(t.length>1||r||Ce(e))});function*it(e,t,r){let o=S(r,e.file),{block:n,declaration:i}=e,{property:s,value:a,utility:d}=i,f=new Map(
Ee(s,a,o).map(c=>[`${c.category} ${c.value}`,c]));for(let c of f.values()){let{category:u,text:p}=c;if(u==="font-size"&&n.selectors.some(x=>/^(html|:root)$/i.test(x)))continue;let h=g(c,t,nt(e,r));if(!h||
u==="border-width"&&rt(n))continue;let U=`${l(d?.name??n.label)} sets ${l(s)} to ${l(p)}${G(c)}`,m=h.certain&&!(u==="border-width"&&Ce(n));yield y(R(e),u==="spacing"?X(s):u,U,{...h,certain:m,...Ae(e)&&
{aside:`which is ${l(tt(e,h.target))}`}})}}function*ot(e,t,r){let{value:o,utility:n}=e.declaration,i=w(E(o,r)??[],t.shadows);i&&(yield O(R(e),`${l(n?.name??e.block.label)} has the shadow`,i))}var st=/@media\b[^{};@]{0,500}/gi,
at=/(?:\(|min-|max-)width\s*(?::|[<>]=?)\s*([\d.]+)(px|r?em)|([\d.]+)(px|r?em)\s*[<>]=?\s*width/gi;function ke(e){return[...e.matchAll(at)].map(({0:{length:t},1:r,2:o,3:n,4:i,index:s})=>({pixels:Number(
r??n)*((o??i)?.toLowerCase()==="px"?1:re),index:s,length:t}))}function*dt(e,t){let r=new Set(e.facts.blocks.flatMap(n=>n.conditions)),o=new Set([...r].filter(n=>n.startsWith("@media")).flatMap(ke).map(
({pixels:n})=>n));if(o.size!==0)for(let n of e.text.matchAll(st))for(let{pixels:i,index:s,length:a}of ke(n[0])){let d=o.delete(i)&&g({category:"breakpoint",value:i},t,b),f={file:e,anchor:"@media",start:n.
index+s,end:n.index+s+a};d&&(yield y(f,"breakpoint",`a media query breaks at ${l(`${i}px`)}`,d))}}var ct=/^(frame|rectangle)$/,Ie=8,ft=/screen|page|desktop|laptop|tablet|mobile|phone|ipad/i,ut=[360,390,393,402,412,414,428,430,810,820,834,1366,1440,1512,1920];function*Te(e,t){let r=mt(e);for(let o of me(
e)){let n=[];for(let i of J(o)){let s=pt(i,t)?void 0:Ge(i),a=s&&Ue(i.written.value,s,t);a&&n.push({placed:i,divergence:a})}for(let i of H(n,({placed:s})=>s.property).values())yield*lt(i);for(let i of we(
o))i.node.members.has("effect")&&(yield*yt(i,t)),i.node===i.frame&&(yield*ht(i,t));yield*gt(o,r,t)}}function*lt(e){let t=new Map(e.slice(0,Ie).map(n=>[n.placed.written.value,n])),r=n=>Number.parseFloat(
t.get(n)?.divergence.target??"")||(t.has(n)?0:n),o=n=>`[${n.slice(0,Ie).join(", ")}]`;for(let{placed:n,divergence:i}of t.values()){let{at:s,path:a,family:d,property:f,written:c}=n,u=f.items?.map(({value:h})=>h),
p=`${C(s)} sets ${l(a)} to ${l(u?o(u):String(c.value))}`;yield y($e(n),d,p,u?{...i,target:o(u.map(r)),aside:void 0}:i)}}function pt({kind:e,written:{value:t}},r){return e!==void 0&&e!=="color"&&e!=="l\
etter-spacing"&&r.steps(e).includes(Number(t))}function Ge({at:e,kind:t}){return t===void 0||t==="color"||t==="border-width"&&!ct.test(ve(e)??"")?void 0:{category:t,around:{number:o=>Oe(e,o==="font-si\
ze"?"fontSize":o),name:e.node.name??""}}}function Ue(e,{category:t,around:r},o){let n=typeof e=="string"&&/^-?[\d.]+$/.test(e)?Number(e):e;if(typeof n=="number")return g({category:t,value:n,inPixels:t===
"letter-spacing"},o,r)}function mt(e){let t=new Map;for(let r of pe(e).values())for(let o of J(r)){let n=Z(o.written.value),i=n===void 0?void 0:Ge(o);if(n===void 0||!i)continue;let s=ee(r,n,o.at.theme);
s.state==="found"&&k(t,s.variable,i)}return t}function*gt(e,t,r){for(let o of e.document.variables.values()){let n=M(o.name),i=t.get(o)??(n?[{category:n,around:b}]:[]),s=new Map(o.values.toReversed().
map(({written:a})=>[a.value,a]));for(let a of s.values()){if(n&&!t.has(o)&&!A(n,Number(a.value)))continue;let d=i.flatMap(u=>Ue(a.value,u,r)??[]),f=d.find(({certain:u})=>u)??d[0],c=`the variable ${l(o.
name)} is ${l(String(a.value))}`;f&&(yield y(Ne(e,o,a),"value",c,f))}}}function*yt(e,t){let{design:r,node:o,theme:n}=e,i=o.members.get("effect");if(!i||xe(e))return;let s=c=>Number(te(r,c??0,n)),a=(i.
items??[i]).flatMap(({value:c})=>{if(!_(c)||c.type!=="shadow"||c.enabled===!1)return[];let u=_(c.offset)?c.offset:{},p={x:s(u.x),y:s(u.y),blur:s(c.blur),spread:s(c.spread)};return Object.values(p).every(
Number.isFinite)?[{...p,inset:c.shadowType==="inner"}]:[]}),d=w(a,t.shadows),f={file:r.file,anchor:o.anchor,start:i.start,end:i.end};d&&(yield O(f,`${C(e)} has the shadow`,d))}function*ht(e,t){let{type:r,
name:o="",anchor:n,members:i,properties:s}=e.node,a=i.get("width");if(r!=="frame"||s.reusable===!0||typeof a?.value!="number")return;let{value:d,start:f,end:c}=a;if(!ut.includes(d)&&!(ft.test(o)&&d>=320&&
d<=2560))return;let u=g({category:"breakpoint",value:d},t,b),p={file:e.design.file,anchor:n,start:f,end:c};u&&(yield y(p,"width",`the screen ${C(e)} is ${l(String(d))} wide`,u))}var bt=ne(e=>{let t=new Map,r=new Map,o=[],n=e.files.filter(oe);for(let{declaration:i}of z(e,n,({value:s,utility:a})=>a?.arbitrary!==!1&&/var\(|[$@]/i.test(s))){let{property:s,value:a}=i;if(N(a).some(
({type:f})=>f==="delim"))continue;let d=D(s);for(let f of le(a))d?o.push([f,d]):$(s)&&k(r,s,f)}for(let[i,s]of o){let a=t.get(i)??new Set;if(!a.has(s)){t.set(i,a.add(s));for(let d of r.get(i)??[])o.push(
[d,s])}}return t});function*St(e,t){let r=ae(e,t),o=new Map(r.map(n=>[n.start,n]));for(let n of z(e,[t],({property:i,value:s,utility:a})=>!a&&$(i)&&/\d/.test(s))){let{property:i,value:s,start:a}=n.declaration;
B(n.block)&&(yield{site:R(n),name:i,variable:i,value:s,token:o.get(a)})}for(let n of r){let{name:i,variable:s,value:a,document:d,alias:f,anchor:c,start:u,end:p}=n;d&&a&&!f&&(yield{site:{file:t,anchor:c,
start:u,end:p},name:i,variable:s,value:a,token:n})}}function*Le(e,t){for(let r of e.judged)for(let{site:o,name:n,variable:i,value:s,token:a}of St(e,r)){let d=S(e,r),f=a&&/shadow|elevation/i.test(n)&&!/text/i.
test(n)&&w(E(s,d)??[],t.shadows);f&&(yield O(o,`${l(n)} is`,f));let c=[...bt(e).get(i)??[]],u=a&&M(`${a.type==="dimension"?"":a.type??""} ${n}`),[p,...h]=u&&(c.length===0||c.includes(u))?[u]:c;if(!p)continue;
let U=new Map(T(s,p,d).map(m=>[m.value,m]));for(let m of U.values()){if(c.length===0&&!A(p,m.value))continue;let x=g(m,t,b),Q=h.map(L=>g({...m,category:L},t,b));if(!x||Q.includes(void 0))continue;let _e=(c.
length>0||a!==void 0&&(a.document!==void 0||ue(a)))&&[x,...Q].every(L=>L?.certain);yield y(o,n,`${l(n)} is ${l(m.text)}${G(m)}`,{...x,certain:_e})}}}var We=be({name:"off-scale",summary:"reports numbers in Pencil files, styles and tokens that are no step of the scale",tier:"T1",inputs:["designs","styles","markup","tokens"],options:()=>ge.shape,*run(e,t){
let r=new ye(t);yield*Te(e,r),yield*Me(e,r),yield*Le(e,r)}});var Rn=[We],wt=`### Value off the scale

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
`,Pn=Se(wt,"pack scale","pack").rules;export{Rn as detectors,Pn as rules,wt as text};
