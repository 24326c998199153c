import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as S,b as N,c as C,d as ie,e as x,g as W,h as ae,i as de}from"./chunk-SAFVREBF.js";import{b as se}from"./chunk-UND6JEUD.js";import{a as re}from"./chunk-R6ELGEXF.js";import"./chunk-AOTEYQYR.js";
import{a as oe}from"./chunk-3PJVRV2A.js";import{a as l}from"./chunk-YN5IAT55.js";import"./chunk-RUSIARUT.js";import{B as V,u as te,w as ne}from"./chunk-EJK3UU5L.js";import{fa as ee}from"./chunk-C4TTWUK6.js";
import"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";import"./chunk-MABZIWMM.js";import"./chunk-2OGHC6MJ.js";import"./chunk-JTJVM7HU.js";import{a as Z}from"./chunk-BMQYO667.js";
import{A as B,B as z,E as U,F as G,G as k,H as I,I as J,J as y,K as X,a as K,v as g,w as E,x as T,y as H}from"./chunk-UXC5CHLN.js";import"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";
import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";import{a as Ge,b as M,d as $}from"./chunk-TFELNB23.js";
import"./chunk-HQOGBVBP.js";import{k as L}from"./chunk-5BYYTHLV.js";import{r as F}from"./chunk-44IDCNGT.js";import"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import{
c as Q}from"./chunk-2PVZMQN4.js";import{c as Y}from"./chunk-6N6DMEBU.js";import"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{b as O,d as P,e as q}from"./chunk-4ZUGHTXI.js";
import{b as s,c as j,d as R}from"./chunk-Q43PQBDU.js";import{d as Te}from"./chunk-GELUDYGQ.js";var Ce={violation:"the run was given no DESIGN.md",remedy:"include it in the paths"};function b(o){return{tier:"T0",inputs:["tokens"],missing:({judged:t})=>t.some(({facts:e})=>e.designMd)?void 0:Ce,*run(t){
for(let e of t.judged)e.facts.designMd&&(yield*o(e.facts.designMd,e,t))}}}function u(o){return b((t,e,r)=>t.faults.length>0?[]:o(t,e,r))}function f(o,{name:t,entry:e}){return{file:o,anchor:t,start:e.start,
end:e.form==="scalar"?e.end:e.keyEnd}}var ce=Te(Ge(),1);var Ae=new Map(Object.entries({background:"backgroundColor",color:"textColor",borderRadius:"rounded",radius:"rounded",family:"fontFamily",size:"fontSize",weight:"fontWeight",fontFeatureSettings:"fontF\
eature",fontVariationSettings:"fontVariation"})),le=l({name:"design-md-unknown-key",summary:"reports misspelt top-level keys of a DESIGN.md, and properties that the format does not have",...u(function*(o,t){
for(let e of o.entries){let r=w(e);if(r===void 0)continue;let n=o.entries.some(({key:i})=>i===r);yield{...f(t,{name:e.key,entry:e}),subject:e.key,verdict:"VIOLATION",violation:`${s(e.key)} is not a ke\
y of the format, so what it holds is ignored`,remedy:n?`move what it holds under ${s(r)}`:`did you mean ${s(r)}? Write that`,edit:n?void 0:Me(e,r)}}yield*me(o,"typography",T,t),yield*me(o,"components",
H,t)})});function w({key:o}){if(!E.includes(o))return E.find(t=>(0,ce.distance)(o.toLowerCase(),t)<=(t.length>5?2:0))??$(o,E)?.name}function Me({start:o,keyEnd:t},e){return{start:o,end:t,text:e}}function*me(o,t,e,r){
let n=y(o,t).flatMap(({name:a,entry:d})=>(d.form==="map"?d.entries:[]).filter(({key:m})=>!e.includes(m)).map(m=>({name:a,entry:m}))),i=t==="typography"?"type style":"component";for(let[a,[d,...m]]of O(
n,({entry:c})=>c.key)){if(!d)continue;let c=$(a,e)?.name??e.find(v=>v===Ae.get(a)),p=m.length>0?`, here and in ${j(m.length,`other ${i}`)}`:"",h=d.entry.form==="map"?`make it a ${i} of its own, ${s(`${d.
name.slice(t.length+1)}-${a}`)}`:`say it in the prose: a ${i} has ${R(e.map(v=>s(v)),"and",e.length)}`;yield{...f(r,{name:t,entry:d.entry}),subject:a,cause:`${i} property`,verdict:"NEEDS_REVIEW",violation:`${s(
a)} of ${s(d.name)} is not a property of the format, so tools may ignore it${p}`,remedy:c?`did you mean ${s(c)}? Write that`:h}}}var ue=10,fe=l({name:"design-md-broken-ref",summary:"reports DESIGN.md references that name no token, name one of another kind, or form a cycle",...u(function*(o,t){let e=S(o),r=P(Fe([...e.values()].filter(
N).map(({name:n})=>n)));for(let n of e.values())if(N(n))for(let i of C(n)){let a=e.get(i),d=a?We(n,a,o):Le(n,i,r,o,t);if(!d)continue;let m=`${s(n.name)} points at ${s(`{${i}}`)}, ${d.violation}`;yield{
...f(t,n),subject:i,...d,violation:m}}})});function Fe(o){let t=n=>n.slice(0,n.indexOf(".")+1),e=new Map([...O(o,t)].map(([n,i])=>[n,new M(i.map(a=>a.slice(n.length)))])),r=new M(o);return n=>{let i=t(
n),a=i===""?void 0:e.get(i),d=a?a.nearest(n.slice(i.length)):r.nearest(n);return d&&a?{...d,name:i+d.name}:d}}function Le({entry:o},t,e,r,{text:n}){let[i="",...a]=t.split("."),d=g.some(D=>D===i),m=e(t);
if(I(o.value)===void 0&&!d&&!m)return;let c={verdict:"VIOLATION",violation:"which this file does not define"},p=Ve(r).get(i);if(p!==void 0&&S(r).has([p,...a].join(".")))return{...c,remedy:`write ${s(i)}\
 for the key ${s(p)}`};if(!m)return{...c,remedy:"define the token, or point at one that exists"};let h=n.slice(o.valueStart,o.end).indexOf(`{${t}}`),v=o.valueStart+h+1;return{...c,remedy:`did you mean\
 ${s(`{${m.name}}`)}? Write that, or define the token`,edit:m.clear&&h!==-1?{start:v,end:v+t.length,text:m.name}:void 0}}var Ve=q(({entries:o})=>new Map(o.map(t=>[w(t),t.key])));function We(o,t,e){let r=(d,m)=>({
verdict:"VIOLATION",violation:d,remedy:m}),n=ie(e).get(o);if(n?.isInCycle)return r("which leads back to it","give one token in the cycle a value of its own");if(!N(t))return{verdict:"NEEDS_REVIEW",violation:`\
and the format reads no tokens under ${s(t.path[0]??"")}`,remedy:"move the token into one of the format's groups, or write the value here"};let[i,a]=[x(o),x(t)];if(t.entry.form==="map"&&a!=="type styl\
e"){let d=t.entry.entries[0]?.key,m=d===void 0?"":`, such as ${s(`{${t.name}.${d}}`)}`;return r("which is a group and has no value",`point it at one token${m}`)}if(I(o.entry.value)!==void 0)return i&&
a&&i!==a?r(`which is a ${a} and not a ${i}`,`point it at a ${i}`):n?.end&&n.length===ue+1?r(`and the value is more than ${ue} references away`,`point it at ${s(`{${n.end.name}}`)}`):void 0}var _e={text:4.5,"large-text":3,"non-text":3},pe=l({name:"design-md-contrast-ratio",summary:"computes the contrast of each DESIGN.md component's text on its background",...u((o,t,e)=>se(t,_e,e))});var ye=l({name:"design-md-duplicate-key",summary:"reports a key that stands twice in one map, or in two YAML blocks, of a DESIGN.md",...u(({repeats:o},t)=>o.map(({name:e,start:r,end:n,first:i,acrossBlocks:a})=>{
let d=t.lines.position(i).line;return{file:t,anchor:e,start:r,end:n,subject:e,verdict:"VIOLATION",violation:`${s(e)} is already a key ${a?"of an earlier YAML block":"of this map"}, so the format's too\
ls read none of the file's tokens`,remedy:a?`move what it holds under the one on line ${d}; if this block is only an example, mark its fence ${s("text")}`:`merge it with the one on line ${d}, or renam\
e it`}}))});var he=l({name:"design-md-duplicate-section",summary:"reports a level-2 heading that a DESIGN.md has twice",...b(function*({form:o,sections:t},e){if(o==="legacy")return;let[r,n]=[new Map,new Map];for(let i of t){
let{title:a,start:d,end:m}=i,[c,p]=[U(a),G(a)],[h,v]=[r.get(c),n.get(p)];h||r.set(c,i),!v&&p!==void 0&&n.set(p,i);let D=h??v;!D||c===""||(yield{file:e,anchor:c,start:d,end:m,subject:c,verdict:h&&o==="\
spec"?"VIOLATION":"NEEDS_REVIEW",violation:h?`there is already a section ${s(a)}, and the format tells its tools to reject a file that has two`:`${s(a)} is another title for the section ${s(D.title)},\
 which is already there`,remedy:`merge it into the one on line ${e.lines.position(D.start).line}, or make it a ${s("###")} heading`})}})});var ge=20,ke=l({name:"design-md-invalid-value",summary:"reports DESIGN.md colours, lengths and weights that the format does not take, and values that lack quotes",...u(function*(o,t){for(let e of S(o).
values()){let r=N(e)&&(je(e,t)??Pe(e)??qe(e,t));r&&(yield{...f(t,e),subject:"value",cause:r.remedy,...r})}})});function je({name:o,entry:t},{text:e}){let{unquoted:r,value:n,valueStart:i,end:a}=t;if(!r||
e[i]==="*")return;let d=String(n).indexOf("#"),m=r==="color"?`${d===0?"has no value":"is cut short"}: without quotes, YAML takes ${s(String(n).slice(d))} for a comment`:`is no reference: without quote\
s, YAML takes ${s(String(n))} for a map`;return{verdict:"VIOLATION",violation:`${s(o)} ${m}`,remedy:`write ${s(`"${n}"`)}`,edit:{start:i,end:a,text:`"${n}"`}}}function Pe({name:o,path:t,entry:e}){let[
r]=t,n=(d,m)=>({verdict:"VIOLATION",violation:`${s(o)} ${d}`,remedy:m}),i=e.form==="list"?"a list":s(String(e.value)),a=e.form==="scalar"?e.value===null:e.entries.length===0;if(t.length===1)return e.form===
"map"||a?void 0:n(`is ${i}, and must be a map of tokens`,`give each token a line of its own, as ${s("name: value")}`);if(r==="typography"||r==="components"){if(t.length>2||e.form==="map"||a||I(e.value))
return;let d=r==="typography"?"fontFamily":"backgroundColor";return{...n(`is ${i}, and must be a map of properties`,`put its values under it, each with a key such as ${s(d)}`),verdict:"NEEDS_REVIEW"}}
if(e.form==="map")return t.length===ge+2?n(`nests more than ${ge} groups deep`,"join the names with hyphens"):void 0;if(r!=="spacing")return e.form==="list"?n("is a list, and a token has one value","m\
ake a token of each item"):a?n("has no value","give it one, or delete it"):void 0}function qe(o,{text:t}){let{name:e,entry:r}=o;if(r.form!=="scalar"||r.value===null||I(r.value)!==void 0)return;let n=t.
slice(r.valueStart,r.end);if(n.startsWith("*")&&o.path[0]==="colors")return;let i=typeof r.value=="number"&&/^[\d.-]/.test(n)?n:String(r.value).trim(),a=Ye(o)?.(i,r);if(!a)return;let{verdict:d,why:m,remedy:c,
rewrite:p}=a,h=p===void 0?void 0:{start:r.valueStart,end:r.end,text:p};return{verdict:d,violation:`${s(e)} is ${s(i)}, ${m}`,remedy:c,edit:h}}function Ye(o){let{path:t,entry:e}=o;return t[0]==="colors"?
W:t[0]==="rounded"?ae:t[0]==="typography"?t.length===3?de.get(e.key):void 0:t[0]==="components"&&x(o)==="colour"?Ke:void 0}function Ke(o,t){return/^#\w*$|^[\da-f]{6}$/i.test(o)?W(o):void 0}var ve=l({name:"design-md-invalid-yaml",summary:"reports why the YAML of a DESIGN.md does not parse",...b(({faults:o},t)=>o.map(({start:e,end:r,cause:n,remedy:i})=>{let a=`its tokens cannot be read, a\
s ${n}`;return{file:t,anchor:"",start:e,end:r,subject:"yaml",verdict:"VIOLATION",violation:a,remedy:i}}))});var Ee=l({name:"design-md-missing-primary",summary:"reports a DESIGN.md palette that has no primary colour",...u(function*(o,t){let[e,r]=[k(o.entries,"colors"),y(o,"colors")],n=r.find(({name:i})=>/primary|brand|accent/i.
test(i))??r[0];!e||!n||r.some(({name:i})=>i==="colors.primary")||(yield{...f(t,{name:"colors",entry:e}),subject:"primary",verdict:"NEEDS_REVIEW",violation:`no colour is named ${s("primary")}, so a too\
l that reads this file will choose one`,remedy:k(e.entries,"primary")?`make ${s("primary")} one colour, and name its shades like ${s("primary-60")}`:`name the main colour, as in ${s(`primary: "{${n.name}\
}"`)}`})})});function _({entries:o}){let t=k(o,"omitted");return(t?.form==="list"?t.entries:[]).map(e=>{let r=k(e.entries,"section")??e;return{section:String(r.value??""),entry:r}})}function A(o,t,e){let[r,n]=[k(t.
entries,"colors"),k(t.entries,o)],i=n!==void 0&&(n.entries.length>0||n.value!==null)||t.entries.some(a=>w(a)===o)||_(t).some(({section:a})=>a.toLowerCase()===o);return r&&!i&&y(t,"colors").length>0?f(
e,{name:"colors",entry:r}):void 0}var Se=l({name:"design-md-missing-sections",summary:"reports a DESIGN.md that has colours and no spacing or no corner radii",...u(function*(o,t){for(let e of["spacing","rounded"]){let r=A(e,o,t);r&&(yield{
...r,subject:e,verdict:"NEEDS_REVIEW",violation:`there are no ${s(e)} tokens, so a tool that reads this file will use its own`,remedy:`add some, or list ${s(e)} under ${s("omitted")}`})}})});var be=l({name:"design-md-missing-tokens",summary:"reports a DESIGN.md that describes a design system and has no YAML for tools to read",...u(function*({form:o,entries:t,strayFrontMatter:e},r){if(t.some(
({key:c,form:p})=>[...g,"omitted"].includes(c)||p==="map"&&!E.includes(c)))return;let{start:i,end:a}=e??{start:0,end:r.lines.text(1).length},d={file:r,anchor:"",start:i,end:a,subject:"tokens"};if(e){let c=`\
these tokens are not read: front matter must open with ${s("---")} on the file's first line`;yield{...d,verdict:"VIOLATION",violation:c,remedy:i===0?`write a line of ${s("---")} above this one`:"move \
what stands above this line to below the tokens"};return}let m=s("design-check design-md convert");yield{...d,verdict:"NEEDS_REVIEW",violation:"it describes a design system in prose alone, so no tool \
can read its tokens",remedy:o==="spec"?`add ${s("colors")} and ${s("typography")} to the front matter`:`run ${m}, or add ${s("--keep")} to that to mark it as meant to stay so`}})});var we=l({name:"design-md-missing-typography",summary:"reports a DESIGN.md that has colours and no type styles",...u(function*(o,t){let e=A("typography",o,t);e&&(yield{...e,subject:"typography",verdict:"\
NEEDS_REVIEW",violation:"there are colours and no type styles, so a tool that reads this file will choose the typefaces",remedy:`add a style under ${s("typography")}, or list that under ${s("omitted")}`})})});var Ie=l({name:"design-md-name-collision",summary:"reports DESIGN.md tokens whose names are the same once dots become hyphens",...u(function*(o,t){let e=new Map;for(let r of["colors","rounded","spacin\
g"].flatMap(n=>y(o,n))){let n=r.name.replaceAll(".","-"),i=e.get(n);e.set(n,i??r),i&&(yield{...f(t,r),subject:n,verdict:"VIOLATION",violation:`${s(r.name)} and ${s(i.name)} both export as ${s(n.slice(
n.indexOf("-")+1))}`,remedy:"rename one of the two"})}})});var Ne=l({name:"design-md-omitted-rules",summary:"reports entries of a DESIGN.md's omitted list that name no group, or one that has tokens",...u(function*(o,t){let e=k(o.entries,"omitted");if(e&&e.form!==
"list"&&(e.value!==null||e.entries.length>0)){let n=f(t,{name:"omitted",entry:e}),i=`write a list, as in ${s("omitted: [spacing]")}`;yield{...n,subject:"",verdict:"NEEDS_REVIEW",violation:`${s("omitte\
d")} is not a list`,remedy:i}}let r=g.filter(n=>y(o,n).length>0);for(let{section:n,entry:i}of _(o)){let a=g.find(c=>c===n.toLowerCase());if(a&&!r.includes(a))continue;let d=a?void 0:$(n,g)?.name,m=R(g.
map(c=>s(c)),"or",g.length);yield{...f(t,{name:"omitted",entry:i}),subject:n,verdict:"NEEDS_REVIEW",violation:`${s(n)} is listed as omitted, and ${a?"has tokens":"is not a token group"}`,remedy:a?"tak\
e it off the list":d?`did you mean ${s(d)}? Write that`:`name ${m}`}}})});var He="primary secondary tertiary error surface background outline".split(" "),$e=l({name:"design-md-orphaned-tokens",summary:"reports DESIGN.md colours that no component, token or style uses",...u(function*(o,t,e){
if(y(o,"components").length===0)return;let n=[...t.text.slice(K(t.text)?.bodyStart).matchAll(/\{(colors\.[\w.-]+)\}/g)].map(([,m=""])=>m),i=[...[...S(o).values()].flatMap(C),...n],a=new Set([...He,...i.
filter(m=>m.startsWith("colors.")).map(De)]),d=new Map(ne(e,t).map(m=>[m.name,m]));for(let m of y(o,"colors")){let c=d.get(m.name);a.has(De(m.name))||c&&(oe(c,e)||ze(c,e))||(yield{...f(t,m),subject:m.
name,cause:"orphaned colours",verdict:"NEEDS_REVIEW",violation:`no component, prose or style uses ${s(m.name)}`,remedy:"use it in a component, or delete it"})}})}),Be=Q(o=>{let t=te(o).filter(({file:n})=>L(
n)&&!ee(n)),e=o.files.filter(n=>L(n)&&Y(n.facts)),r=[...t.map(n=>V(o,n)),...e.flatMap(({text:n})=>X(n).map(({color:i})=>i))];return{names:new Set(t.map(({name:n})=>xe(n))),colors:new Set(r.flatMap(n=>typeof n==
"object"?F(n):[]))}});function ze(o,t){let[{names:e,colors:r},n]=[Be(t),V(t,o)];return e.has(xe(o.name))||typeof n=="object"&&r.has(F(n))}function xe(o){return Z(o).replace(/^\W+/,"").replace(/^(.*-)?colou?rs?-/,
"")}function De(o){return o.slice(7).replace(/^(on-|inverse-)+/,"").replace(/-(container|fixed).*$|-(dim|bright|tint|variant)$/,"")}var Re=l({name:"design-md-section-order",summary:"reports the first section of a DESIGN.md that is out of the format's order",...b(function*({form:o,sections:t},e){if(o!=="spec")return;let r=new Map;for(let n of t){
let i=G(n.title);if(i===void 0||r.has(i))continue;let[,a]=[...r].find(([p])=>p>i)??[];if(r.set(i,n),!a)continue;let{start:d,end:m,title:c}=n;yield{file:e,anchor:"sections",start:d,end:m,subject:"order",
verdict:"VIOLATION",violation:`the section ${s(c)} comes after ${s(a.title)}, and the format has it before`,remedy:`move it above ${s(a.title)}`};return}})});var Oe=l({name:"design-md-token-like-ignored",summary:"reports maps of colours, lengths or type under a top-level key that DESIGN.md's tools do not read",...u(function*({entries:o},t){for(let e of o){
if(e.form!=="map"||E.includes(e.key)||w(e)!==void 0)continue;let r=J(e.entries).map(m=>m.entry),n=m=>r.some(({value:c})=>m.test(String(c))),i=/rad|corner|round/i.test(e.key)?"rounded":"spacing",d=r.some(
({key:m})=>T.includes(m))?"typography":n(z)?"colors":n(B)?i:void 0;d&&(yield{...f(t,{name:e.key,entry:e}),subject:e.key,verdict:"NEEDS_REVIEW",violation:`${s(e.key)} holds what look like tokens, and t\
he format reads none under that key`,remedy:`move them under ${s(d)}, or into the prose`})}})});var co=[fe,pe,ye,he,ke,ve,Ee,Se,be,we,Ie,Ne,$e,Re,Oe,le],Ue=`### Broken reference in DESIGN.md

\`\`\`pds-rule
id: design-md:broken-ref
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-broken-ref
x-supersedes: [tokens:broken-alias]
\`\`\`

A value in braces names another token of the same file. When that token is missing, is a group, is of another kind, is
more than ten references away or leads back to the first, the value is lost to every tool. The rule covers all five
token groups, and references inside a longer value. Only the link that is broken is reported, not those behind it.

Counterexample: \`backgroundColor: "{colors.primry}"\`.

Remedy: point it at a token that exists, or give one member of the cycle a value.

### DESIGN.md component with too little contrast

\`\`\`pds-rule
id: design-md:contrast-ratio
class: quality
tier: T0
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.4.3]
x-detector: design-md-contrast-ratio
\`\`\`

A component's \`textColor\` needs 4.5:1 against its \`backgroundColor\`, whatever its size. Disabled components are exempt.
Where \`a11y:declared-contrast\` runs too, the finding is reported once, under that id.

Counterexample: \`textColor: "#aaa"\` with \`backgroundColor: "#fff"\`.

Remedy: darken or lighten one of the two. The finding gives the nearest shade that passes.

### Key that stands twice in DESIGN.md

\`\`\`pds-rule
id: design-md:duplicate-key
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-duplicate-key
\`\`\`

The front matter and every fenced \`yaml\` block are merged by top-level key. When two of them have one key, or one map has
a key twice, the format's tools give up on all of the file's tokens.

Counterexample: \`colors:\` in the front matter, and again in a fenced \`yaml\` block under Colors.

Remedy: keep one, with the tokens of both. Mark a fence that is only an example as \`text\`.

### DESIGN.md section that stands twice

\`\`\`pds-rule
id: design-md:duplicate-section
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-duplicate-section
\`\`\`

The format tells its tools to reject a file with two level-2 headings alike. Two titles for one section, such as Overview
and Brand & Style, are for review.

Counterexample: two \`## Colors\` headings.

Remedy: merge the two, or make the second a level-3 heading.

### Value that DESIGN.md does not take

\`\`\`pds-rule
id: design-md:invalid-value
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-invalid-value
\`\`\`

The format takes CSS colours, lengths in \`px\`, \`em\` or \`rem\`, and numeric weights. Without quotes, YAML reads \`#0b5fd0\` as
a comment and \`{colors.ink}\` as a map, so the token is lost though it looks right. Valid CSS that the format has no way
to say, such as \`clamp()\` or \`50%\`, is for review and does not block.

Counterexample: \`primary: #0b5fd0\`.

Remedy: write the value that the finding gives; \`--fix\` does where there is one right answer.

### DESIGN.md whose YAML does not parse

\`\`\`pds-rule
id: design-md:invalid-yaml
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-invalid-yaml
\`\`\`

One slip in the YAML takes away every token of the file. The finding names the slip: a colon in an unquoted value, a tab,
a quote or front matter that is never closed. The other token rules wait until it is mended.

Counterexample: \`description: Calm: blue and white\`.

Remedy: mend the line as the finding says.

### DESIGN.md without a primary colour

\`\`\`pds-rule
id: design-md:missing-primary
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-missing-primary
\`\`\`

Tools start from the colour named \`primary\`, and make one up when there is none.

Counterexample: a palette of \`sea\`, \`sand\` and \`ink\` alone.

Remedy: add \`primary\`, which may be a reference such as \`"{colors.sea}"\`.

### DESIGN.md without spacing or radii

\`\`\`pds-rule
id: design-md:missing-sections
class: quality
tier: T0
surface: core
enforced-by: check
severity: 0
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-missing-sections
\`\`\`

With colours and no \`spacing\` or \`rounded\` tokens, a generator falls back on its own scale.

Counterexample: front matter that has only \`colors\` and \`typography\`.

Remedy: add the tokens, or list the group under \`omitted\`.

### DESIGN.md that tools cannot read

\`\`\`pds-rule
id: design-md:missing-tokens
class: quality
tier: T0
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-missing-tokens
\`\`\`

A design system in prose alone gives tools nothing to export or check, and neither does front matter that has something
above it. A document about a program's design is not a DESIGN.md and is not reported; nor is a file marked as kept in the
legacy form.

Counterexample: sections called Colors and Typography, and no YAML.

Remedy: run \`design-check design-md convert\`, with \`--keep\` to leave the file as it is.

### DESIGN.md without type styles

\`\`\`pds-rule
id: design-md:missing-typography
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-missing-typography
\`\`\`

With colours and no type, a generator keeps the palette and picks its own typefaces.

Counterexample: front matter that has only \`colors\`.

Remedy: add a style under \`typography\`, or list the group under \`omitted\`.

### DESIGN.md tokens that export under one name

\`\`\`pds-rule
id: design-md:name-collision
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-name-collision
\`\`\`

An export joins nested names with hyphens, so two different paths can become one custom property, and one value is lost.

Counterexample: \`brand-dark\` beside \`dark\` nested under \`brand\`.

Remedy: rename one of the two.

### Omission that omits nothing

\`\`\`pds-rule
id: design-md:omitted-rules
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-omitted-rules
\`\`\`

\`omitted\` lists the token groups that are left out on purpose. An entry that names no group, or a group that has tokens,
tells the reader something untrue.

Counterexample: \`omitted: [spacing]\` in a file with spacing tokens.

Remedy: correct the entry, or delete it.

### DESIGN.md colour that nothing uses

\`\`\`pds-rule
id: design-md:orphaned-tokens
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-orphaned-tokens
\`\`\`

Components show what each colour is for. Once a file has some, a colour is orphaned when no component, other token or
\`{colors.name}\` in the prose refers to it or to one of its family, and the code has neither its name nor its value.
\`accent\`, \`on-accent\` and \`accent-container\` are one family. Primary, secondary, tertiary, error, surface, background and
outline are never orphaned.

Counterexample: \`banner\`, left behind when the banner component was deleted.

Remedy: use it in a component, or delete it.

### DESIGN.md sections out of order

\`\`\`pds-rule
id: design-md:section-order
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-section-order
\`\`\`

The format's order is Overview, Colors, Typography, Layout, Elevation & Depth, Shapes, Components, Do's and Don'ts.
Any may be left out, and sections of your own may stand anywhere. The first one out of place is reported.

Counterexample: \`## Overview\` below \`## Colors\`.

Remedy: move the section.

### Tokens under a key that DESIGN.md does not read

\`\`\`pds-rule
id: design-md:token-like-ignored
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-token-like-ignored
\`\`\`

Colours, lengths or type styles under a key of your own look like part of the system, and no export or check sees them.

Counterexample: \`palette:\` with hex colours under it.

Remedy: move them into one of the format's groups, or into the prose.

### Key that DESIGN.md does not have

\`\`\`pds-rule
id: design-md:unknown-key
class: quality
tier: T0
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-unknown-key
\`\`\`

A misspelt top-level key is ignored with all that it holds. A property that type styles or components do not have is
allowed, and tools may ignore it; that is for review, once for each property. Other top-level keys are not reported.

Counterexample: \`colours:\`.

Remedy: write the format's key, or say the rest in the prose.
`,lo=re(Ue,"pack design-md","pack").rules;export{co as detectors,lo as rules,Ue as text};
