import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as $e,d as z,e as C,g as I,h as F,i as _,j as ke,k as j}from"./chunk-UIOG24YY.js";import{c as be}from"./chunk-AXB7DB7Z.js";import{a as ve}from"./chunk-R6ELGEXF.js";import{b as ge,
c as S}from"./chunk-UQ5M2DTA.js";import"./chunk-AOTEYQYR.js";import{a as $}from"./chunk-YN5IAT55.js";import{a as M}from"./chunk-CURA2YM7.js";import{i as me,r as ue,u as pe,v as he,
z as ye}from"./chunk-EJK3UU5L.js";import{a as de,va as le,ya as fe}from"./chunk-C4TTWUK6.js";import{c as L}from"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";import"./chunk-MABZIWMM.js";
import{o as ce}from"./chunk-2OGHC6MJ.js";import"./chunk-JTJVM7HU.js";import{a as v}from"./chunk-BMQYO667.js";import"./chunk-UXC5CHLN.js";import"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";
import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";import{c as te}from"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";import{b as ee}from"./chunk-TFELNB23.js";
import"./chunk-HQOGBVBP.js";import{b as T,e as oe,f as ie,g as O,h as se,j as ae}from"./chunk-5BYYTHLV.js";import{o as E,r as x}from"./chunk-44IDCNGT.js";import{f as re}from"./chunk-5CERDDWD.js";
import"./chunk-KQARQSNI.js";import{c as A}from"./chunk-2PVZMQN4.js";import"./chunk-6N6DMEBU.js";import{d as ne}from"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{
a as X,b,c as N,d as k,e as P,f as Z}from"./chunk-4ZUGHTXI.js";import{b as f,d as R}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var Fe=/^(\\*)\$(?=.)/;function B({value:e}){let n=typeof e=="string"?Fe.exec(e):null;return n?{name:n.input.slice(n[0].length),escaped:n[1]!==""}:void 0}var W=P(e=>{let n=[],r=new Set([...e.document.
variables.keys()].map(i=>`$${i}`));for(let i of I(e)){let{at:s,path:t,family:o,property:a,written:c,bindable:u}=i,h=r.has(c.value)?void 0:B(c);if(!h)continue;let{name:l,escaped:d}=h,p=()=>`${C(s)} set\
s ${f(t)}`;n.push({name:l,escaped:d,site:F(i),items:a.items??[c],written:c,bindable:u,subject:`${o} ${l}`,setter:p})}for(let i of e.document.variables.values())for(let{written:s}of i.values){let t=B(s);
if(!t||i.type==="string"&&!se(e.document,t.name))continue;let o=()=>`the variable ${f(i.name)} is set`,a=_(e,i,s);n.push({...t,site:a,items:[s],written:s,bindable:!0,subject:`value ${t.name}`,setter:o,
variable:i})}return n}),_e=16;function U(e,n){let[r,i]=[e,n];for(let s=0;!ie(r.document,i);s+=1){let{alias:t,rest:o}=T(i);if(t===void 0||!r.document.imports.has(t))return"absent";let a=r.imported(t);if(!a||
s>_e)return"unknown";[r,i]=[a,o]}return"found"}var G=P(e=>{let n=({document:i},s)=>[...i.variables].map(([t,o])=>[s+t.replace(/^\$/,""),o]),r=[...e.document.imports.keys()].flatMap(i=>{let s=e.imported(
i);return s?n(s,`${i}:`):[]});return new Map([...n(e,""),...r])});var je=`release blocker: remove the backslash before any other fix, with ${f("batch_design")} updates that pass the whole property; never bind variables with ${f("replace_all_matching_properties")}, w\
hich escapes the ${f("$")}`,Se=$({name:"corrupted-reference",summary:"reports variable references in a Pencil file whose $ was escaped",tier:"T1",inputs:["designs"],*run(e){for(let n of S(e))for(let{site:r,
written:i,items:s,name:t,escaped:o,bindable:a,subject:c,setter:u}of W(n)){if(!o)continue;let h=U(n,t);if(!a&&h!=="found")continue;let l=h==="absent"?", which is not declared either":"";yield{...r,subject:c,
verdict:"VIOLATION",cause:"escaped references",violation:`${u()} to ${f(String(i.value))}, and should have ${f(`$${t}`)}${l}`,remedy:je,edit:j(n,s,Be)}}}});function Be(e){let n=B(e);return n?.escaped?
n.name:void 0}var J=256,We=new Set(["color","spacing","radius","font-size"]),we=$({name:"pen-raw-value",summary:"reports values in a Pencil file that a variable of the same kind holds under the theme in force",tier:"\
T1",inputs:["designs"],*run(e){for(let n of S(e)){let r=0,i=k(t=>(r+=1,r>J?void 0:ze(n,JSON.parse(t)))),s=P(t=>i(JSON.stringify(t)));for(let t of I(n)){let o=Pe(t.kind,t.written.value);if(o===void 0||
Ue(t))continue;let{at:a,family:c,property:u}=t,h=`${c} ${o}`,l=s(a.theme)?.get(o),{start:d,end:p}=u;yield l?He(t,h,o,l):{file:n.file,anchor:a.node.anchor,start:d,end:p,subject:h,verdict:"DORMANT"}}r>J&&
(yield Ge(n))}}});function Ue({property:{items:e},written:n}){let r=e?.slice(0,4).find(({value:i})=>i===n.value);return r!==void 0&&r!==n}function Ge({file:e}){let n=`the file's nodes have more than ${J}\
 themes, and values under the later ones were not compared`;return{file:e,anchor:"themes",start:0,end:0,subject:"themes",verdict:"UNJUDGEABLE",violation:n,remedy:"split the file"}}function Le(e){let n=e.
startsWith("#")?E(e):void 0;return n&&x(n)}function Pe(e,n){return e==="color"?typeof n=="string"?Le(n):void 0:We.has(e)&&typeof n=="number"&&n!==0?`${e} ${n}`:void 0}function ze(e,n){let r=new Map;for(let[
i,{type:s,name:t}]of G(e)){let o=O(e,i,n);if(o.state!=="found"||s==="string")continue;let{value:a,variable:c}=o,u=Pe(typeof a=="number"?be(t):"color",a);u&&X(r,u,{name:i,themed:c.values.some(({written:h})=>h.
value!==a)})}return r}function Je({at:e,family:n}){return n!=="fill"?n==="stroke"?"border":"box-shadow":/^(text|icon|icon_font)$/.test($e(e)??"")?"color":"background"}var qe=P(e=>k(n=>e.toSorted((r,i)=>M(
i,n)-M(r,n))));function He(e,n,r,i){let{at:s,path:t,written:o,kind:a}=e,c=Je(e),u=a==="color"?qe(i)(c):i,[h,l]=u,d=a==="color"&&M(h,c)<0,p=R(u.slice(0,4).map(({name:w})=>f(`$${w}`)),"or"),m=d?", if it\
 is meant for this; if not, give the value a variable of its own":"",{file:y,anchor:g,start:D,end:V}=F(e);return{file:y,anchor:g,start:D,end:V,subject:n,verdict:d?"NEEDS_REVIEW":"VIOLATION",cause:r,steady:!0,
violation:`${C(s)} sets ${f(t)} to ${f(String(o.value))}, the value of ${f(`$${h.name}`)}`,remedy:`write ${p}${m||(h.themed?", so that it follows the theme":"")}`,edit:l||d?void 0:j(s.design,e.property.
items??[o],({value:w})=>w===o.value?h.name:void 0)}}var xe=3,Ke=2,Ye=/^(frame|group)?[\s\d]*$/i,Te=$({name:"reuse-candidate",summary:"reports a named structure that three or more top-level frames of a Pencil file each draw for themselves",tier:"T1",inputs:[
"designs"],*run(e){for(let{file:n,document:r}of S(e)){let i=r.children.filter(({type:t})=>t==="frame").flatMap(t=>t.children.map(o=>({frame:t,node:o}))),s=[...b(i,({node:t})=>q(t)).values()].flatMap(t=>t.
length<xe?[]:t).filter(({node:t})=>Qe(t));for(let[t,o]of b(s,({node:a})=>te(JSON.stringify(Oe(a)),16))){let a=N(o.map(({frame:d})=>d)),c=o[0]?.node;if(!c||a.length<xe)continue;let{start:u,end:h}=c.members.
get("name")??c,l=a.map(d=>d.name?f(d.name,40):z(d)).sort(Z);yield{file:n,anchor:t,start:u,end:h,subject:q(c),verdict:"NEEDS_REVIEW",measure:a.length,violation:`${z(c)} is drawn with the same structure\
 in ${a.length} frames: ${R(l)}`,remedy:"make one copy a component, and put instances of it in place of the others"}}}}});function Qe({type:e,name:n="",properties:r,children:i}){if(e!=="frame"&&e!=="g\
roup"||r.reusable===!0||Ye.test(n))return!1;let s=ae(i).filter(t=>t.type!==void 0);return s.length>=Ke&&s.some(t=>t.type!=="ref"&&t.children.length===0)}function q({name:e=""}){return e.replace(/[ #_(-]{0,3}\d+\)?| copy\b/gi,
"")}function Oe(e){return[e.type,q(e),e.properties.ref,e.children.map(Oe)]}var H=16,Ze=16,K=A(e=>ge(e).flatMap(n=>nn(n,e))),en=A(e=>k(n=>{let r=o=>n.load(o)!==void 0||ne(o.path,n.package.folder),i=pe(e).filter(({file:o,local:a,value:c})=>o.role!=="external"&&!a&&c!==void 0&&
r(o)),s=e.tokenSettings.prefix&&`${v(e.tokenSettings.prefix)}-`,t=o=>s&&o.startsWith(s)?o.slice(s.length):o;return[b(i,({name:o})=>t(v(o))),b(i,({name:o})=>De(t(v(o))))]}));function De(e){return e.replace(
/^colou?rs?-/,"")}function nn(e,n){let{variables:r}=e.document,[i,s]=en(n)(ce(n,e.file)[0]),t=k(o=>on(e,N(le(n,o).map(({theme:a})=>a.name))));return[...r.values()].flatMap(o=>{let a=(o.codeNames??[o.name]).
map(v),c=o.type==="color"?a.map(d=>s.get(De(d))):[],u=[...a.map(d=>i.get(d)),...c].find(d=>d)??[],l=[...new Map(u.map(d=>[`${d.file.path}\0${d.variable}`,d])).values()].slice(0,Ze).flatMap(d=>t(d.file).
map(p=>({themes:p,code:tn(n,d,p.code)})));return[...b(l,({themes:d})=>d.name)].flatMap(([d,p])=>{let m=(p[0]?.themes.design??[]).flatMap(g=>rn(e,o,g)),y=p.flatMap(({code:g})=>g);return m.length>0&&y.length>
0?[{design:e,variable:o,theme:d,designSides:m,codeSides:y}]:[]})})}function tn(e,{file:n,variable:r},i){let s=(he(e).get(r)??[]).filter(t=>t.file===n);return i.flatMap(t=>{let o=fe(e,n,t===""?[]:t.split(
" ")),a=me(s.toReversed(),o.theme),c=a&&(ye(e,a,o)??"").trim();return a&&c?[{token:a,theme:t,text:c.includes("\uE000")?a.value??"":c,rem:ue(e,o)}]:[]})}function rn(e,n,r){let[i,s]=[O(e,n.name,r),oe(e.
document,n,r)];return i.state==="found"&&s?[{value:i.value,written:s}]:[]}function on({document:e},n){let r=[...e.themes].flatMap(([l,d])=>d.map((p,m)=>({axis:l,name:p,isFirst:m===0}))),i=n.some(l=>l===
"dark"||l==="light"),t=b(r,({name:l})=>{let d=/^(dark|light)(-mode|-theme)?$/.exec(v(l))?.[1];return d?i?d:void 0:n.find(p=>`-${v(p)}-`.includes(`-${v(l)}-`)&&!p.startsWith("@")&&p!=="")});t.delete(void 0);
let o=new Set([...t.values()].flat().map(({axis:l})=>l)),a=r.filter(({axis:l})=>!o.has(l)).slice(0,H),c=l=>[l,...a.map(({axis:d,name:p})=>({...l,[d]:p}))];if(t.size===0)return[{name:"",design:c({}),code:n.
slice(0,H)}];let u=[...t].slice(0,H).map(([l="",d])=>({name:d[0]?.name??"",design:c(Object.fromEntries(d.map(({axis:p,name:m})=>[p,m]))),code:[l]}));return[...t.values()].flat().some(({isFirst:l})=>l)?
u:[{name:"",design:c({}),code:[""]},...u]}var Ve=$({name:"token-drift",summary:"reports a Pencil or Figma variable and the code token of its name that differ, or of which a change moves only one",tier:"T1",inputs:["designs"],run:e=>Ee(e),compare:({
base:e,head:n})=>Ee(n,sn(e))});function*Ee(e,n){let r=K(e).flatMap(s=>dn(s,n?.get(Re(s)))??[]),i=({pair:s,design:t,code:o})=>`${s.design.file.path}\0${t.written.start}\0${o.text}`;for(let s of b(r,i).
values()){let t=s.find(({moved:o})=>o.code)??s[0];t&&(yield*cn(t,s.length===1))}}function Re({design:e,variable:n,theme:r}){return`${e.file.path}\0${n.name}\0${r}`}var sn=A(e=>new Map(K(e).map(n=>[Re(
n),n])));function Ne(e){let{text:n}=e,r=/^[\d.]+(deg)?[\s,]+[\d.]+%[\s,]+[\d.]+%/.test(n)?"hsl":/^\d+[\s,]+\d+[\s,]+\d+$/.test(n)&&"rgb";return de(r?`${r}(${n})`:n,e.theme==="dark"?"dark":"light")}function an(e,n,r){
let i=o=>[...Buffer.from(x(o).slice(1).padEnd(8,"f"),"hex")],[s,t]=[i(e),i(n)];return s.every((o,a)=>Math.abs(o-(t[a]??0))<=(r?0:1))}function Me({value:e},n){let{text:r}=n,[i,s]=re(r);if(typeof e=="st\
ring"&&e.startsWith("#")){let[a,c]=[E(e),Ne(n)];return a&&c&&an(a,c,r.startsWith("#"))}if(typeof e=="number"||typeof e=="string"&&/^[\d.]+$/.test(e)){let c=(i?.type==="number"&&i.unit===""&&!s?i.value:
void 0)??L(r,n.rem);return c===void 0?void 0:Math.min(Number(e),c)>=999&&/radi|round/i.test(n.token.name)?!0:/line-?height|leading/i.test(n.token.name)&&Number(e)<4!=c<4?void 0:/opacity|alpha/i.test(n.
token.name)&&Math.abs(Number(e)/100-c)<1e-4?!0:Math.abs(Number(e)-c)<.01}let t=/font/i.test(n.token.name)&&(i?.type==="string"||i?.type==="ident");if(typeof e!="string"||!t||/^["']?var\(/.test(r))return;
let o=a=>a.replace(/,.*|["']| variable\b/gis,"").trim().toLowerCase();return o(e)===o(r)}function dn(e,n){let r=({designSides:m},y)=>{let g=m.map(D=>Me(D,y));return g.includes(!0)||(g.includes(!1)?!1:
void 0)},i=({token:m,theme:y})=>n?.codeSides.find(g=>g.token.file.path===m.file.path&&g.theme===y),s=m=>{let y=E(String(m));return y?x(y):String(m).replace(/\s+/g,"")},t=m=>s((i(m)??m).text)!==s(m.text),
o=e.designSides.find(({value:m})=>n&&!n.designSides.some(y=>s(y.value)===s(m))),a=e.codeSides.filter(m=>r(e,m)===!1),c=a.find(m=>{let y=i(m);return n&&y&&r(n,y)===!0}),u=m=>m.codeSides.some(y=>r(m,y)===
!0),h=o?e.codeSides.some(t)?void 0:e.codeSides[0]:e.codeSides.find(t),l=c??(u(e)?void 0:a.find(t)??a[0]??h),d=o??e.designSides[0];if(!l||!d)return;let p=n!==void 0&&!u(n)&&n.codeSides.some(m=>r(n,m)===
!1);return{pair:e,design:d,code:l,moved:{design:o!==void 0,code:t(l)},old:p}}function Ae({path:e,lines:n},{start:r}){return f(`${e}:${n.position(r).line}`)}function*cn({pair:e,design:n,code:r,moved:i,
old:s},t){let{token:o}=r,a=_(e.design,e.variable,n.written),c={file:o.file,anchor:o.anchor,start:o.start,end:o.end},h=(i.code&&!i.design&&!s?[c,a]:[a,c]).find(({file:Ie})=>Ie.role==="judged");if(!h)return;
let{figma:l}=e.design.file.facts,[d,p]=[f(`${l?"":"$"}${e.variable.name}`),f(o.name)],m=Ne(r),[y,g]=[f(String(n.value)),f(r.text)],D=t&&e.theme?`in the theme ${f(e.theme)}, `:"",V=i.design===i.code?"":
`; this change moves only the ${i.code?"code":"design"}`,w=L(r.text,r.rem),Y=`set ${d} to ${f(m?x(m):String(w??r.text))}${l?" in Figma and export it again":""}`,Q=`set ${p} to ${typeof n.value=="numbe\
r"&&w?f(`${n.value}px`):y}`;yield{...h,subject:e.variable.name,verdict:Me(n,r)===!1?"VIOLATION":"NEEDS_REVIEW",cause:e.variable.name,measure:Number(i.design||i.code),violation:`${D}${d} is ${y} at ${Ae(
a.file,a)}, and ${p} is ${g} at ${Ae(o.file,o)}${V}`,remedy:V===""?`${Q}, or ${Y}`:i.code?Y:Q}}var Ce=$({name:"undeclared-reference",summary:"reports references in a Pencil file to a variable that it neither declares nor imports",tier:"T1",inputs:["designs"],*run(e){for(let n of S(e)){let r=ln(
n),i=new Set;for(let s of W(n).filter(({bindable:t})=>t)){let t=U(n,s.name);t==="absent"?yield fn(n,s,r(s.name)):t==="unknown"?i.add(T(s.name).alias??""):yield*mn(n,s)}for(let s of i)yield*un(n,s)}}});
function ln(e){let n=[...G(e).keys()],r=t=>v(T(t).rest),i=b(n,r),s=new ee(n);return k(t=>{let[o,a]=i.get(r(t))??[];return o?{name:o,clear:a===void 0}:s.nearest(t)})}function fn(e,n,r){let{site:i,written:s,
name:t,escaped:o,subject:a,setter:c}=n,{alias:u,rest:h}=T(t),l=u===void 0?void 0:e.document.imports.get(u)?.location,d=u!==void 0&&l===void 0?`and the file imports nothing as ${f(u)}`:`which ${l===void 0?
"the file":f(l)} does not declare`,p=u===void 0?`declare ${f(t)} under ${f("variables")}`:l===void 0?`import a library as ${f(u)}`:`declare ${f(h)} in ${f(l)}`;return{...i,subject:a,verdict:"VIOLATION",
cause:`$${t}`,violation:`${c()} to ${f(`$${t}`)}, ${d}`,remedy:r?`did you mean ${f(`$${r.name}`)}?`:`${p}, or write a variable that exists`,edit:r?.clear&&!o?ke(e,s,r.name):void 0}}function*mn(e,{site:n,
name:r,written:i,variable:s,setter:t}){let o=s?.values.find(a=>a.written===i)?.theme;!o||O(e,r,o).state!=="cycle"||(yield{...n,subject:`cycle ${r}`,verdict:"VIOLATION",cause:"circular references",violation:`${t()}\
 to ${f(`$${r}`)}, which leads round in a circle and never to a value`,remedy:"give one variable of the circle a value of its own"})}function*un({file:e,document:n},r){let i=n.imports.get(r);if(!i)return;
let{location:s,start:t,end:o}=i;yield{file:e,anchor:"imports",start:t,end:o,subject:r,verdict:"UNJUDGEABLE",violation:`references into ${f(r)} cannot be verified: ${f(s)} is not a readable file of the\
 repository`,remedy:"commit the library, or check those references in the editor"}}var Ct=[Se,we,Te,Ve,Ce],pn=`### Escaped variable reference in a Pencil file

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

### Design variable that differs from its code token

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

A Pencil or Figma variable and the code token of the same name have different values under one theme. Where the two cannot be compared,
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
`,It=ve(pn,"pack pen","pack").rules;export{Ct as detectors,It as rules,pn as text};
