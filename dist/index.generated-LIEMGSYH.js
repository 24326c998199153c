import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as be,d as z,e as N,g as I,h as _,i as j,j as ve,k as F}from"./chunk-OUBVU2XO.js";import{c as ye}from"./chunk-HJ4TVY5S.js";import{b as ge}from"./chunk-HXUKAUYX.js";import"./chunk-6IIOSMKZ.js";
import{a as he,b as S}from"./chunk-AHCFPWWK.js";import{c as Q}from"./chunk-QMVOKXKR.js";import{b as O,e as ne,f as te,g as D,h as re,j as oe}from"./chunk-O5DJRRGH.js";import{a as v}from"./chunk-CVOICZN2.js";
import{a as C}from"./chunk-IN3KMSEN.js";import{L as de,N as ce,X as le,ca as fe,fa as me,ga as ue,ja as pe}from"./chunk-UI4WONIF.js";import{a as ie}from"./chunk-FA3P3A7W.js";import{c as L,
d as b}from"./chunk-DOAQWRUU.js";import"./chunk-HJPRIXSD.js";import"./chunk-3HZ3UHBJ.js";import{e as ae}from"./chunk-ZMPT4ZSG.js";import"./chunk-XLIUEAVJ.js";import"./chunk-VJUOLPHT.js";
import"./chunk-W3OC7S3L.js";import{c as Z}from"./chunk-S3GCD5HR.js";import"./chunk-NYULLI64.js";import{p as E,s as T}from"./chunk-44DC4M64.js";import"./chunk-WNBOMSOC.js";
import"./chunk-KZYCUY22.js";import"./chunk-WRHFYREF.js";import"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import{m as ee}from"./chunk-PNDO3MJP.js";import"./chunk-FRWLURUF.js";
import"./chunk-HQOGBVBP.js";import{a as se}from"./chunk-2YZAYPYQ.js";import{b as A}from"./chunk-CJH27NAK.js";import{d as X}from"./chunk-Y3U2A4DK.js";import{b as c,d as V,f as K,
g,h as M,i as k,j as x,k as Y}from"./chunk-UUMZB6CP.js";import"./chunk-GELUDYGQ.js";var Ie=/^(\\*)\$(?=.)/;function B({value:n}){let e=typeof n=="string"?Ie.exec(n):null;return e?{name:e.input.slice(e[0].length),escaped:e[1]!==""}:void 0}var W=x(n=>{let e=[],r=new Set([...n.document.
variables.keys()].map(o=>`$${o}`));for(let o of I(n)){let{at:s,path:t,family:i,property:a,written:d,bindable:f}=o,u=r.has(d.value)?void 0:B(d);if(!u)continue;let{name:l,escaped:p}=u,y=()=>`${N(s)} set\
s ${c(t)}`;e.push({name:l,escaped:p,site:_(o),items:a.items??[d],written:d,bindable:f,subject:`${i} ${l}`,setter:y})}for(let o of n.document.variables.values())for(let{written:s}of o.values){let t=B(s);
if(!t||o.type==="string"&&!re(n.document,t.name))continue;let i=()=>`the variable ${c(o.name)} is set`,a=j(n,o,s);e.push({...t,site:a,items:[s],written:s,bindable:!0,subject:`value ${t.name}`,setter:i,
variable:o})}return e}),_e=16;function U(n,e){let[r,o]=[n,e];for(let s=0;!te(r.document,o);s+=1){let{alias:t,rest:i}=O(o);if(t===void 0||!r.document.imports.has(t))return"absent";let a=r.imported(t);if(!a||
s>_e)return"unknown";[r,o]=[a,i]}return"found"}var G=x(n=>{let e=({document:o},s)=>[...o.variables].map(([t,i])=>[s+t.replace(/^\$/,""),i]),r=[...n.document.imports.keys()].flatMap(o=>{let s=n.imported(
o);return s?e(s,`${o}:`):[]});return new Map([...e(n,""),...r])});var je=`release blocker: remove the backslash before any other fix, with ${c("batch_design")} updates that pass the whole property; never bind variables with ${c("replace_all_matching_properties")}, w\
hich escapes the ${c("$")}`,$e=v({name:"corrupted-reference",summary:"reports variable references in a Pencil file whose $ was escaped",tier:"T1",inputs:["designs"],*run(n){for(let e of S(n))for(let{site:r,
written:o,items:s,name:t,escaped:i,bindable:a,subject:d,setter:f}of W(e)){if(!i)continue;let u=U(e,t);if(!a&&u!=="found")continue;let l=u==="absent"?", which is not declared either":"";yield{...r,subject:d,
verdict:"VIOLATION",cause:"escaped references",violation:`${f()} to ${c(String(o.value))}, and should have ${c(`$${t}`)}${l}`,remedy:je,edit:F(e,s,Fe)}}}});function Fe(n){let e=B(n);return e?.escaped?
e.name:void 0}var J=256,Be=new Set(["color","spacing","radius","font-size"]),ke=v({name:"pen-raw-value",summary:"reports values in a Pencil file that a variable of the same kind holds under the theme in force",tier:"\
T1",inputs:["designs"],*run(n){for(let e of S(n)){let r=0,o=k(t=>(r+=1,r>J?void 0:Le(e,JSON.parse(t)))),s=x(t=>o(JSON.stringify(t)));for(let t of I(e)){let i=Se(t.kind,t.written.value);if(i===void 0||
We(t))continue;let{at:a,family:d,property:f}=t,u=`${d} ${i}`,l=s(a.theme)?.get(i),{start:p,end:y}=f;yield l?qe(t,u,i,l):{file:e.file,anchor:a.node.anchor,start:p,end:y,subject:u,verdict:"DORMANT"}}r>J&&
(yield Ue(e))}}});function We({property:{items:n},written:e}){let r=n?.slice(0,4).find(({value:o})=>o===e.value);return r!==void 0&&r!==e}function Ue({file:n}){let e=`the file's nodes have more than ${J}\
 themes, and values under the later ones were not compared`;return{file:n,anchor:"themes",start:0,end:0,subject:"themes",verdict:"UNJUDGEABLE",violation:e,remedy:"split the file"}}function Ge(n){let e=n.
startsWith("#")?E(n):void 0;return e&&T(e)}function Se(n,e){return n==="color"?typeof e=="string"?Ge(e):void 0:Be.has(n)&&typeof e=="number"&&e!==0?`${n} ${e}`:void 0}function Le(n,e){let r=new Map;for(let[
o,{type:s,name:t}]of G(n)){let i=D(n,o,e);if(i.state!=="found"||s==="string")continue;let{value:a,variable:d}=i,f=Se(typeof a=="number"?ye(t):"color",a);f&&K(r,f,{name:o,themed:d.values.some(({written:u})=>u.
value!==a)})}return r}function ze({at:n,family:e}){return e!=="fill"?e==="stroke"?"border":"box-shadow":/^(text|icon|icon_font)$/.test(be(n)??"")?"color":"background"}var Je=x(n=>k(e=>n.toSorted((r,o)=>C(
o,e)-C(r,e))));function qe(n,e,r,o){let{at:s,path:t,written:i,kind:a}=n,d=ze(n),f=a==="color"?Je(o)(d):o,[u,l]=f,p=a==="color"&&C(u,d)<0,y=V(f.slice(0,4).map(({name:P})=>c(`$${P}`)),"or"),m=p?", if it\
 is meant for this; if not, give the value a variable of its own":"",{file:h,anchor:$,start:w,end:R}=_(n);return{file:h,anchor:$,start:w,end:R,subject:e,verdict:p?"NEEDS_REVIEW":"VIOLATION",cause:r,steady:!0,
violation:`${N(s)} sets ${c(t)} to ${c(String(i.value))}, the value of ${c(`$${u.name}`)}`,remedy:`write ${y}${m||(u.themed?", so that it follows the theme":"")}`,edit:l||p?void 0:F(s.design,n.property.
items??[i],({value:P})=>P===i.value?u.name:void 0)}}var we=3,He=2,Ke=/^(frame|group)?[\s\d]*$/i,Pe=v({name:"reuse-candidate",summary:"reports a named structure that three or more top-level frames of a Pencil file each draw for themselves",tier:"T1",inputs:[
"designs"],*run(n){for(let{file:e,document:r}of S(n)){let o=r.children.filter(({type:t})=>t==="frame").flatMap(t=>t.children.map(i=>({frame:t,node:i}))),s=[...g(o,({node:t})=>t.name).values()].flatMap(
t=>t.length<we?[]:t).filter(({node:t})=>Ye(t));for(let[t,i]of g(s,({node:a})=>Z(JSON.stringify(xe(a)),16))){let a=M(i.map(({frame:p})=>p)),d=i[0]?.node;if(!d||a.length<we)continue;let{start:f,end:u}=d.
members.get("name")??d,l=a.map(p=>p.name?c(p.name,40):z(p)).sort(Y);yield{file:e,anchor:t,start:f,end:u,subject:d.name??"",verdict:"NEEDS_REVIEW",measure:a.length,violation:`${z(d)} is drawn with the \
same structure in ${a.length} frames: ${V(l)}`,remedy:"make one copy a component, and put instances of it in place of the others"}}}}});function Ye({type:n,name:e="",properties:r,children:o}){if(n!=="\
frame"&&n!=="group"||r.reusable===!0||Ke.test(e))return!1;let s=oe(o).filter(t=>t.type!==void 0);return s.length>=He&&s.some(t=>t.type!=="ref"&&t.children.length===0)}function xe({type:n,name:e,properties:r,
children:o}){return[n,e,r.ref,o.map(xe)]}var Te=16,Xe=16,q=A(n=>[...he(n).values()].filter(({file:e})=>se(e)).flatMap(e=>en(e,n))),Ze=A(n=>k(e=>{let r=i=>e.load(i)!==void 0||X(i.path,e.package.folder),o=me(n).filter(({file:i,local:a,value:d})=>i.
role!=="external"&&!a&&d!==void 0&&r(i)),s=n.tokenSettings.prefix&&`${b(n.tokenSettings.prefix)}-`,t=i=>s&&i.startsWith(s)?i.slice(s.length):i;return[g(o,({name:i})=>t(b(i))),g(o,({name:i})=>Oe(t(b(i))))]}));
function Oe(n){return n.replace(/^colou?rs?-/,"")}function en(n,e){let{variables:r}=n.document;if(r.size===0)return[];let[o,s]=Ze(e)(ae(e,n.file)[0]),t=k(i=>rn(n,M(de(e,i).map(({theme:a})=>a.name))));
return[...r.values()].flatMap(i=>{let a=b(i.name),d=o.get(a)??(i.type==="color"?s.get(Oe(a)):[])??[],u=[...new Map(d.map(l=>[`${l.file.path}\0${l.variable}`,l])).values()].slice(0,Xe).flatMap(l=>t(l.file).
map(p=>({themes:p,code:nn(e,l,p.code)})));return[...g(u,({themes:l})=>l.name)].flatMap(([l,p])=>{let y=(p[0]?.themes.design??[]).flatMap(h=>tn(n,i,h)),m=p.flatMap(({code:h})=>h);return y.length>0&&m.length>
0?[{design:n,variable:i,theme:l,designSides:y,codeSides:m}]:[]})})}function nn(n,{file:e,variable:r},o){let s=(ue(n).get(r)??[]).filter(t=>t.file===e);return o.flatMap(t=>{let i=ce(n,e,t===""?[]:t.split(
" ")),a=le(s.toReversed(),i.theme),d=a&&(pe(n,a,i)??"").trim();return a&&d?[{token:a,theme:t,text:d.includes("\uE000")?a.value??"":d,rem:fe(n,i)}]:[]})}function tn(n,e,r){let[o,s]=[D(n,e.name,r),ne(n.
document,e,r)];return o.state==="found"&&s?[{value:o.value,written:s}]:[]}function rn({document:n},e){let r=[...n.themes].flatMap(([a,d])=>d.map((f,u)=>({name:f,theme:{[a]:f},isFirst:u===0}))).slice(0,
Te),o=e.some(a=>a==="dark"||a==="light"),s=a=>/^(dark|light)$/.test(b(a))?o?b(a):void 0:e.find(d=>`-${b(d)}-`.includes(`-${b(a)}-`)&&!d.startsWith("@")&&d!==""),t=r.flatMap(({name:a,theme:d})=>{let f=s(
a);return f===void 0?[]:[{name:a,design:[d],code:[f]}]});return t.length===0?[{name:"",design:[{},...r.map(({theme:a})=>a)],code:e.slice(0,Te)}]:r.some(({name:a,isFirst:d})=>d&&s(a)!==void 0)?t:[{name:"",
design:[{}],code:[""]},...t]}var Ae=v({name:"token-drift",summary:"reports a Pencil variable and the code token of its name that differ, or of which a change moves only one",tier:"T1",inputs:["designs"],run:n=>De(n),compare:({base:n,
head:e})=>De(e,on(n))});function*De(n,e){let r=q(n).flatMap(s=>an(s,e?.get(Re(s)))??[]),o=({pair:s,design:t,code:i})=>`${s.design.file.path}\0${t.written.start}\0${i.text}`;for(let s of g(r,o).values()){
let t=s.find(({moved:i})=>i.code)??s[0];t&&(yield*dn(t,s.length===1))}}function Re({design:n,variable:e,theme:r}){return`${n.file.path}\0${e.name}\0${r}`}var on=A(n=>new Map(q(n).map(e=>[Re(e),e])));function Ve(n){
let{text:e}=n,r=/^[\d.]+(deg)?[\s,]+[\d.]+%[\s,]+[\d.]+%/.test(e)?"hsl":/^\d+[\s,]+\d+[\s,]+\d+$/.test(e)&&"rgb";return ie(r?`${r}(${e})`:e,n.theme==="dark"?"dark":"light")}function sn(n,e,r){let o=i=>[
...Buffer.from(T(i).slice(1).padEnd(8,"f"),"hex")],[s,t]=[o(n),o(e)];return s.every((i,a)=>Math.abs(i-(t[a]??0))<=(r?0:1))}function Me({value:n},e){let{text:r}=e,[o,s]=ee(r);if(typeof n=="string"&&n.startsWith(
"#")){let[a,d]=[E(n),Ve(e)];return a&&d&&sn(a,d,r.startsWith("#"))}if(typeof n=="number"||typeof n=="string"&&/^[\d.]+$/.test(n)){let a=o?.type==="number"&&o.unit===""&&!s?o.value:void 0,d=a??L(r,e.rem);
return d===void 0?void 0:Math.min(Number(n),d)>=999&&/radi|round/i.test(e.token.name)?!0:/line-?height|leading/i.test(e.token.name)&&a===void 0?void 0:Math.abs(Number(n)-d)<.01}let t=/font/i.test(e.token.
name)&&(o?.type==="string"||o?.type==="ident");if(typeof n!="string"||!t||/^["']?var\(/.test(r))return;let i=a=>a.replace(/,.*|["']| variable\b/gis,"").trim().toLowerCase();return i(n)===i(r)}function an(n,e){
let r=({designSides:m},h)=>{let $=m.map(w=>Me(w,h));return $.includes(!0)||($.includes(!1)?!1:void 0)},o=({token:m,theme:h})=>e?.codeSides.find($=>$.token.file.path===m.file.path&&$.theme===h),s=m=>{let h=E(
String(m));return h?T(h):String(m).replace(/\s+/g,"")},t=m=>s((o(m)??m).text)!==s(m.text),i=n.designSides.find(({value:m})=>e&&!e.designSides.some(h=>s(h.value)===s(m))),a=n.codeSides.filter(m=>r(n,m)===
!1),d=a.find(m=>{let h=o(m);return e&&h&&r(e,h)===!0}),f=m=>m.codeSides.some(h=>r(m,h)===!0),u=i?n.codeSides.some(t)?void 0:n.codeSides[0]:n.codeSides.find(t),l=d??(f(n)?void 0:a.find(t)??a[0]??u),p=i??
n.designSides[0];if(!l||!p)return;let y=e!==void 0&&!f(e)&&e.codeSides.some(m=>r(e,m)===!1);return{pair:n,design:p,code:l,moved:{design:i!==void 0,code:t(l)},old:y}}function Ee({path:n,lines:e},{start:r}){
return c(`${n}:${e.position(r).line}`)}function*dn({pair:n,design:e,code:r,moved:o,old:s},t){let{token:i}=r,a=j(n.design,n.variable,e.written),d={file:i.file,anchor:i.anchor,start:i.start,end:i.end},u=(o.
code&&!o.design&&!s?[d,a]:[a,d]).find(({file:Ne})=>Ne.role==="judged");if(!u)return;let[l,p]=[c(`$${n.variable.name}`),c(i.name)],y=Ve(r),[m,h]=[c(String(e.value)),c(r.text)],$=t&&n.theme?`in the them\
e ${c(n.theme)}, `:"",w=o.design===o.code?"":`; this change moves only the ${o.code?"code":"design"}`,R=L(r.text,r.rem),P=`set ${l} to ${c(y?T(y):String(R??r.text))}`,H=`set ${p} to ${typeof e.value==
"number"&&R?c(`${e.value}px`):m}`;yield{...u,subject:n.variable.name,verdict:Me(e,r)===!1?"VIOLATION":"NEEDS_REVIEW",cause:n.variable.name,measure:Number(o.design||o.code),violation:`${$}${l} is ${m} \
at ${Ee(a.file,a)}, and ${p} is ${h} at ${Ee(i.file,i)}${w}`,remedy:w===""?`${H}, or ${P}`:o.code?P:H}}var cn=200,Ce=v({name:"undeclared-reference",summary:"reports references in a Pencil file to a variable that it neither declares nor imports",tier:"T1",inputs:["designs"],*run(n){for(let e of S(n)){let r=ln(
e),o=new Set;for(let s of W(e).filter(({bindable:t})=>t)){let t=U(e,s.name);t==="absent"?yield fn(e,s,r(s.name)):t==="unknown"?o.add(O(s.name).alias??""):yield*mn(e,s)}for(let s of o)yield*un(e,s)}}});
function ln(n){let e=[...G(n).keys()],r=t=>b(O(t).rest),o=g(e,r),s=0;return k(t=>{let[i,a]=o.get(r(t))??[];return i?{name:i,clear:a===void 0}:(s+=1,s>cn?void 0:Q(t,e))})}function fn(n,e,r){let{site:o,
written:s,name:t,escaped:i,subject:a,setter:d}=e,{alias:f,rest:u}=O(t),l=f===void 0?void 0:n.document.imports.get(f)?.location,p=f!==void 0&&l===void 0?`and the file imports nothing as ${c(f)}`:`which\
 ${l===void 0?"the file":c(l)} does not declare`,y=f===void 0?`declare ${c(t)} under ${c("variables")}`:l===void 0?`import a library as ${c(f)}`:`declare ${c(u)} in ${c(l)}`;return{...o,subject:a,verdict:"\
VIOLATION",cause:`$${t}`,violation:`${d()} to ${c(`$${t}`)}, ${p}`,remedy:r?`did you mean ${c(`$${r.name}`)}?`:`${y}, or write a variable that exists`,edit:r?.clear&&!i?ve(n,s,r.name):void 0}}function*mn(n,{
site:e,name:r,written:o,variable:s,setter:t}){let i=s?.values.find(a=>a.written===o)?.theme;!i||D(n,r,i).state!=="cycle"||(yield{...e,subject:`cycle ${r}`,verdict:"VIOLATION",cause:"circular reference\
s",violation:`${t()} to ${c(`$${r}`)}, which leads round in a circle and never to a value`,remedy:"give one variable of the circle a value of its own"})}function*un({file:n,document:e},r){let o=e.imports.
get(r);if(!o)return;let{location:s,start:t,end:i}=o;yield{file:n,anchor:"imports",start:t,end:i,subject:r,verdict:"UNJUDGEABLE",violation:`references into ${c(r)} cannot be verified: ${c(s)} is not a \
readable file of the repository`,remedy:"commit the library, or check those references in the editor"}}var It=[$e,ke,Pe,Ae,Ce],pn=`### Escaped variable reference in a Pencil file

\`\`\`pds-rule
id: pen:corrupted-reference
class: quality
tier: T1
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
x-detector: corrupted-reference
x-supersedes: [pen:undeclared-reference, pen:raw-value, scale:off-scale, pen:reuse-candidate]
\`\`\`

A reference whose \`$\` has a backslash before it is a plain string. It binds nothing, so the property falls back to its
default, which for a fill is usually black. This is a release blocker. Pencil's \`replace_all_matching_properties\` does
it to every property that it is asked to set to a variable.

Counterexample: \`"fill": "\\\\$accent"\`.

Remedy: remove the backslash, with a \`batch_design\` update such as \`U("card", { fill: "$accent" })\`. Pass a nested
property whole, as in \`{ stroke: { fill: "$line", thickness: 1 } }\`, because a dotted key may do nothing.

### Raw value where a Pencil variable exists

\`\`\`pds-rule
id: pen:raw-value
class: system
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: pen-raw-value
x-supersedes: [scale:off-scale, pen:reuse-candidate]
\`\`\`

A colour, spacing, radius or font size is written out although a variable holds it under the node's theme. Colours must
be equal in alpha too. A number matches only a variable whose name is for that kind, so a font size of 16 is not
\`radius-lg\`. A colour whose only variables are named for another purpose is for review.

Counterexample: \`"fill": "#0B5FD0"\` in a file whose \`accent\` is \`#0b5fd0\`.

Remedy: write the variable that the finding names.

### Structure that could be a Pencil component

\`\`\`pds-rule
id: pen:reuse-candidate
class: system
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: reuse-candidate
\`\`\`

Three or more top-level frames each have a direct child of one name, with the same names and types all the way down.
Each copy must then be edited by itself. The finding is always for review.

Counterexample: a \`Header\` with a \`Logo\` and a \`Menu\`, drawn anew on each of three screens.

Remedy: make one copy a component, and put instances of it in place of the others.

### Pencil variable that differs from its code token

\`\`\`pds-rule
id: pen:token-drift
class: system
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: token-drift
\`\`\`

A variable and the code token of the same name have different values under one theme. Where the two cannot be compared,
as with a \`clamp()\`, a change that moves only one of them is for review.

Counterexample: \`color-accent\` is \`#0b5fd0\` in the design, and \`--color-accent\` is \`#1d4ed8\` in the stylesheet.

Remedy: give both the value that is meant.

### Reference to a Pencil variable that is not declared

\`\`\`pds-rule
id: pen:undeclared-reference
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: undeclared-reference
x-supersedes: [pen:raw-value, scale:off-scale, pen:reuse-candidate]
\`\`\`

A property refers to a variable that neither its file nor the import that it names declares, or variables refer to each
other in a circle. Text, names and other free strings may start with \`$\`. References into an import that is not in the
repository are unjudgeable.

Counterexample: \`"fill": "$acent"\` in a file that declares \`accent\`.

Remedy: write the name that the finding suggests, or declare the variable.
`,_t=ge(pn,"pack pen","pack").rules;export{It as detectors,_t as rules,pn as text};
