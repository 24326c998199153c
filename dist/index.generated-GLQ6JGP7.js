import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as S,b as D,c as C,d as z,e as x,g as M,h as U,i as J}from"./chunk-VZMFONM5.js";import{a as X}from"./chunk-5X4C3LZQ.js";import{b as B}from"./chunk-J3TJCDEZ.js";import{b as H}from"./chunk-HXUKAUYX.js";
import{a as g,b as E,c as T,d as W,f as j,g as q,j as P,k as G,l as k,m as N,n as Y,o as h}from"./chunk-XAIDRPVP.js";import"./chunk-6IIOSMKZ.js";import{a as Ee,c as w}from"./chunk-QMVOKXKR.js";
import{a as c}from"./chunk-CVOICZN2.js";import"./chunk-YKVGZISL.js";import"./chunk-ONVSQ55J.js";import{ha as K}from"./chunk-UI4WONIF.js";import"./chunk-FA3P3A7W.js";import"./chunk-DOAQWRUU.js";
import"./chunk-HJPRIXSD.js";import"./chunk-3HZ3UHBJ.js";import"./chunk-ZMPT4ZSG.js";import"./chunk-XLIUEAVJ.js";import"./chunk-VJUOLPHT.js";import"./chunk-W3OC7S3L.js";
import"./chunk-NYULLI64.js";import"./chunk-44DC4M64.js";import"./chunk-WNBOMSOC.js";import"./chunk-KZYCUY22.js";import"./chunk-WRHFYREF.js";import"./chunk-O5BBGHWW.js";
import"./chunk-YKSYUDDM.js";import"./chunk-PNDO3MJP.js";import"./chunk-FRWLURUF.js";import"./chunk-HQOGBVBP.js";import"./chunk-2YZAYPYQ.js";import"./chunk-CJH27NAK.js";
import"./chunk-Y3U2A4DK.js";import{b as s,c as L,d as R,g as O,i as V,j as _}from"./chunk-UUMZB6CP.js";import{d as ve}from"./chunk-GELUDYGQ.js";var we={violation:"the run was given no DESIGN.md",remedy:"include it in the paths"};function b(n){return{tier:"T0",inputs:["tokens"],missing:({judged:t})=>t.some(({facts:e})=>e.designMd)?void 0:we,*run(t){
for(let e of t.judged)e.facts.designMd&&(yield*n(e.facts.designMd,e,t))}}}function u(n){return b((t,e,o)=>t.faults.length>0?[]:n(t,e,o))}function f(n,{name:t,entry:e}){return{file:n,anchor:t,start:e.start,
end:e.form==="scalar"?e.end:e.keyEnd}}var Z=ve(Ee(),1);var Se=new Map(Object.entries({background:"backgroundColor",color:"textColor",borderRadius:"rounded",radius:"rounded",family:"fontFamily",size:"fontSize",weight:"fontWeight",fontFeatureSettings:"fontF\
eature",fontVariationSettings:"fontVariation"})),ee=c({name:"design-md-unknown-key",summary:"reports misspelt top-level keys of a DESIGN.md, and properties that the format does not have",...u(function*(n,t){
for(let e of n.entries){let o=I(e);if(o===void 0)continue;let r=n.entries.some(({key:i})=>i===o);yield{...f(t,{name:e.key,entry:e}),subject:e.key,verdict:"VIOLATION",violation:`${s(e.key)} is not a ke\
y of the format, so what it holds is ignored`,remedy:r?`move what it holds under ${s(o)}`:`did you mean ${s(o)}? Write that`,edit:r?void 0:be(e,o)}}yield*Q(n,"typography",T,t),yield*Q(n,"components",W,
t)})});function I({key:n}){if(!E.includes(n))return E.find(t=>(0,Z.distance)(n.toLowerCase(),t)<=(t.length>5?2:0))??w(n,E)?.name}function be({start:n,keyEnd:t},e){return{start:n,end:t,text:e}}function*Q(n,t,e,o){
let r=h(n,t).flatMap(({name:a,entry:d})=>(d.form==="map"?d.entries:[]).filter(({key:m})=>!e.includes(m)).map(m=>({name:a,entry:m}))),i=t==="typography"?"type style":"component";for(let[a,[d,...m]]of O(
r,({entry:l})=>l.key)){if(!d)continue;let l=w(a,e)?.name??e.find(v=>v===Se.get(a)),p=m.length>0?`, here and in ${L(m.length,`other ${i}`)}`:"",y=d.entry.form==="map"?`make it a ${i} of its own, ${s(`${d.
name.slice(t.length+1)}-${a}`)}`:`say it in the prose: a ${i} has ${R(e.map(v=>s(v)),"and",e.length)}`;yield{...f(o,{name:t,entry:d.entry}),subject:a,cause:`${i} property`,verdict:"NEEDS_REVIEW",violation:`${s(
a)} of ${s(d.name)} is not a property of the format, so tools may ignore it${p}`,remedy:l?`did you mean ${s(l)}? Write that`:y}}}var te=10,ne=c({name:"design-md-broken-ref",summary:"reports DESIGN.md references that name no token, name one of another kind, or form a cycle",...u(function*(n,t){let e=S(n),o=V(Ie([...e.values()].filter(
D).map(({name:r})=>r)));for(let r of e.values())if(D(r))for(let i of C(r)){let a=e.get(i),d=a?$e(r,a,n):Ne(r,i,o,n,t);if(!d)continue;let m=`${s(r.name)} points at ${s(`{${i}}`)}, ${d.violation}`;yield{
...f(t,r),subject:i,...d,violation:m}}})});function Ie(n){let t=o=>o.slice(0,o.indexOf(".")+1),e=new Map([...O(n,t)].map(([o,r])=>[o,r.map(i=>i.slice(o.length))]));return o=>{let r=t(o),i=r===""?void 0:
e.get(r),a=w(i?o.slice(r.length):o,i??n);return a&&i?{...a,name:r+a.name}:a}}function Ne({entry:n},t,e,o,{text:r}){let[i="",...a]=t.split("."),d=g.some($=>$===i),m=e(t);if(N(n.value)===void 0&&!d&&!m)
return;let l={verdict:"VIOLATION",violation:"which this file does not define"},p=De(o).get(i);if(p!==void 0&&S(o).has([p,...a].join(".")))return{...l,remedy:`write ${s(i)} for the key ${s(p)}`};if(!m)
return{...l,remedy:"define the token, or point at one that exists"};let y=r.slice(n.valueStart,n.end).indexOf(`{${t}}`),v=n.valueStart+y+1;return{...l,remedy:`did you mean ${s(`{${m.name}}`)}? Write t\
hat, or define the token`,edit:m.clear&&y!==-1?{start:v,end:v+t.length,text:m.name}:void 0}}var De=_(({entries:n})=>new Map(n.map(t=>[I(t),t.key])));function $e(n,t,e){let o=(d,m)=>({verdict:"VIOLATIO\
N",violation:d,remedy:m}),r=z(e).get(n);if(r?.isInCycle)return o("which leads back to it","give one token in the cycle a value of its own");if(!D(t))return{verdict:"NEEDS_REVIEW",violation:`and the fo\
rmat reads no tokens under ${s(t.path[0]??"")}`,remedy:"move the token into one of the format's groups, or write the value here"};let[i,a]=[x(n),x(t)];if(t.entry.form==="map"&&a!=="type style"){let d=t.
entry.entries[0]?.key,m=d===void 0?"":`, such as ${s(`{${t.name}.${d}}`)}`;return o("which is a group and has no value",`point it at one token${m}`)}if(N(n.entry.value)!==void 0)return i&&a&&i!==a?o(`\
which is a ${a} and not a ${i}`,`point it at a ${i}`):r?.end&&r.length===te+1?o(`and the value is more than ${te} references away`,`point it at ${s(`{${r.end.name}}`)}`):void 0}var xe={text:4.5,"large-text":3,"non-text":3},oe=c({name:"design-md-contrast-ratio",summary:"computes the contrast of each DESIGN.md component's text on its background",...u((n,t,e)=>B(t,xe,e))});var re=c({name:"design-md-duplicate-key",summary:"reports a key that stands twice in one map, or in two YAML blocks, of a DESIGN.md",...u(({repeats:n},t)=>n.map(({name:e,start:o,end:r,first:i,acrossBlocks:a})=>{
let d=t.lines.position(i).line;return{file:t,anchor:e,start:o,end:r,subject:e,verdict:"VIOLATION",violation:`${s(e)} is already a key ${a?"of an earlier YAML block":"of this map"}, so the format's too\
ls read none of the file's tokens`,remedy:a?`move what it holds under the one on line ${d}; if this block is only an example, mark its fence ${s("text")}`:`merge it with the one on line ${d}, or renam\
e it`}}))});var se=c({name:"design-md-duplicate-section",summary:"reports a level-2 heading that a DESIGN.md has twice",...b(function*({form:n,sections:t},e){if(n==="legacy")return;let[o,r]=[new Map,new Map];for(let i of t){
let{title:a,start:d,end:m}=i,[l,p]=[P(a),G(a)],[y,v]=[o.get(l),r.get(p)];y||o.set(l,i),!v&&p!==void 0&&r.set(p,i);let $=y??v;!$||l===""||(yield{file:e,anchor:l,start:d,end:m,subject:l,verdict:y&&n==="\
spec"?"VIOLATION":"NEEDS_REVIEW",violation:y?`there is already a section ${s(a)}, and the format tells its tools to reject a file that has two`:`${s(a)} is another title for the section ${s($.title)},\
 which is already there`,remedy:`merge it into the one on line ${e.lines.position($.start).line}, or make it a ${s("###")} heading`})}})});var ie=20,ae=c({name:"design-md-invalid-value",summary:"reports DESIGN.md colours, lengths and weights that the format does not take, and values that lack quotes",...u(function*(n,t){for(let e of S(n).
values()){let o=D(e)&&(Re(e,t)??Oe(e)??Te(e,t));o&&(yield{...f(t,e),subject:"value",cause:o.remedy,...o})}})});function Re({name:n,entry:t},{text:e}){let{unquoted:o,value:r,valueStart:i,end:a}=t;if(!o||
e[i]==="*")return;let d=String(r).indexOf("#"),m=o==="color"?`${d===0?"has no value":"is cut short"}: without quotes, YAML takes ${s(String(r).slice(d))} for a comment`:`is no reference: without quote\
s, YAML takes ${s(String(r))} for a map`;return{verdict:"VIOLATION",violation:`${s(n)} ${m}`,remedy:`write ${s(`"${r}"`)}`,edit:{start:i,end:a,text:`"${r}"`}}}function Oe({name:n,path:t,entry:e}){let[
o]=t,r=(d,m)=>({verdict:"VIOLATION",violation:`${s(n)} ${d}`,remedy:m}),i=e.form==="list"?"a list":s(String(e.value)),a=e.form==="scalar"?e.value===null:e.entries.length===0;if(t.length===1)return e.form===
"map"||a?void 0:r(`is ${i}, and must be a map of tokens`,`give each token a line of its own, as ${s("name: value")}`);if(o==="typography"||o==="components"){if(t.length>2||e.form==="map"||a||N(e.value))
return;let d=o==="typography"?"fontFamily":"backgroundColor";return{...r(`is ${i}, and must be a map of properties`,`put its values under it, each with a key such as ${s(d)}`),verdict:"NEEDS_REVIEW"}}
if(e.form==="map")return t.length===ie+2?r(`nests more than ${ie} groups deep`,"join the names with hyphens"):void 0;if(o!=="spacing")return e.form==="list"?r("is a list, and a token has one value","m\
ake a token of each item"):a?r("has no value","give it one, or delete it"):void 0}function Te(n,{text:t}){let{name:e,entry:o}=n;if(o.form!=="scalar"||o.value===null||N(o.value)!==void 0)return;let r=t.
slice(o.valueStart,o.end);if(r.startsWith("*")&&n.path[0]==="colors")return;let i=typeof o.value=="number"&&/^[\d.-]/.test(r)?r:String(o.value).trim(),a=Ge(n)?.(i,o);if(!a)return;let{verdict:d,why:m,remedy:l,
rewrite:p}=a,y=p===void 0?void 0:{start:o.valueStart,end:o.end,text:p};return{verdict:d,violation:`${s(e)} is ${s(i)}, ${m}`,remedy:l,edit:y}}function Ge(n){let{path:t,entry:e}=n;return t[0]==="colors"?
M:t[0]==="rounded"?U:t[0]==="typography"?t.length===3?J.get(e.key):void 0:t[0]==="components"&&x(n)==="colour"?Ce:void 0}function Ce(n,t){return/^#\w*$|^[\da-f]{6}$/i.test(n)?M(n):void 0}var de=c({name:"design-md-invalid-yaml",summary:"reports why the YAML of a DESIGN.md does not parse",...b(({faults:n},t)=>n.map(({start:e,end:o,cause:r,remedy:i})=>{let a=`its tokens cannot be read, a\
s ${r}`;return{file:t,anchor:"",start:e,end:o,subject:"yaml",verdict:"VIOLATION",violation:a,remedy:i}}))});var me=c({name:"design-md-missing-primary",summary:"reports a DESIGN.md palette that has no primary colour",...u(function*(n,t){let[e,o]=[k(n.entries,"colors"),h(n,"colors")],r=o.find(({name:i})=>/primary|brand|accent/i.
test(i))??o[0];!e||!r||o.some(({name:i})=>i==="colors.primary")||(yield{...f(t,{name:"colors",entry:e}),subject:"primary",verdict:"NEEDS_REVIEW",violation:`no colour is named ${s("primary")}, so a too\
l that reads this file will choose one`,remedy:k(e.entries,"primary")?`make ${s("primary")} one colour, and name its shades like ${s("primary-60")}`:`name the main colour, as in ${s(`primary: "{${r.name}\
}"`)}`})})});function F({entries:n}){let t=k(n,"omitted");return(t?.form==="list"?t.entries:[]).map(e=>{let o=k(e.entries,"section")??e;return{section:String(o.value??""),entry:o}})}function A(n,t,e){let[o,r]=[k(t.
entries,"colors"),k(t.entries,n)],i=r!==void 0&&(r.entries.length>0||r.value!==null)||t.entries.some(a=>I(a)===n)||F(t).some(({section:a})=>a.toLowerCase()===n);return o&&!i&&h(t,"colors").length>0?f(
e,{name:"colors",entry:o}):void 0}var ce=c({name:"design-md-missing-sections",summary:"reports a DESIGN.md that has colours and no spacing or no corner radii",...u(function*(n,t){for(let e of["spacing","rounded"]){let o=A(e,n,t);o&&(yield{
...o,subject:e,verdict:"NEEDS_REVIEW",violation:`there are no ${s(e)} tokens, so a tool that reads this file will use its own`,remedy:`add some, or list ${s(e)} under ${s("omitted")}`})}})});var le=c({name:"design-md-missing-tokens",summary:"reports a DESIGN.md that describes a design system and has no YAML for tools to read",...u(function*({form:n,entries:t,strayFrontMatter:e},o){if(t.some(
({key:l,form:p})=>[...g,"omitted"].includes(l)||p==="map"&&!E.includes(l)))return;let{start:i,end:a}=e??{start:0,end:o.lines.text(1).length},d={file:o,anchor:"",start:i,end:a,subject:"tokens"};if(e){let l=`\
these tokens are not read: front matter must open with ${s("---")} on the file's first line`;yield{...d,verdict:"VIOLATION",violation:l,remedy:i===0?`write a line of ${s("---")} above this one`:"move \
what stands above this line to below the tokens"};return}let m=s("design-check design-md convert");yield{...d,verdict:"NEEDS_REVIEW",violation:"it describes a design system in prose alone, so no tool \
can read its tokens",remedy:n==="spec"?`add ${s("colors")} and ${s("typography")} to the front matter`:`run ${m}, or add ${s("--keep")} to that to mark it as meant to stay so`}})});var ue=c({name:"design-md-missing-typography",summary:"reports a DESIGN.md that has colours and no type styles",...u(function*(n,t){let e=A("typography",n,t);e&&(yield{...e,subject:"typography",verdict:"\
NEEDS_REVIEW",violation:"there are colours and no type styles, so a tool that reads this file will choose the typefaces",remedy:`add a style under ${s("typography")}, or list that under ${s("omitted")}`})})});var fe=c({name:"design-md-name-collision",summary:"reports DESIGN.md tokens whose names are the same once dots become hyphens",...u(function*(n,t){let e=new Map;for(let o of["colors","rounded","spacin\
g"].flatMap(r=>h(n,r))){let r=o.name.replaceAll(".","-"),i=e.get(r);e.set(r,i??o),i&&(yield{...f(t,o),subject:r,verdict:"VIOLATION",violation:`${s(o.name)} and ${s(i.name)} both export as ${s(r.slice(
r.indexOf("-")+1))}`,remedy:"rename one of the two"})}})});var pe=c({name:"design-md-omitted-rules",summary:"reports entries of a DESIGN.md's omitted list that name no group, or one that has tokens",...u(function*(n,t){let e=k(n.entries,"omitted");if(e&&e.form!==
"list"&&(e.value!==null||e.entries.length>0)){let r=f(t,{name:"omitted",entry:e}),i=`write a list, as in ${s("omitted: [spacing]")}`;yield{...r,subject:"",verdict:"NEEDS_REVIEW",violation:`${s("omitte\
d")} is not a list`,remedy:i}}let o=g.filter(r=>h(n,r).length>0);for(let{section:r,entry:i}of F(n)){let a=g.find(l=>l===r.toLowerCase());if(a&&!o.includes(a))continue;let d=a?void 0:w(r,g)?.name,m=R(g.
map(l=>s(l)),"or",g.length);yield{...f(t,{name:"omitted",entry:i}),subject:r,verdict:"NEEDS_REVIEW",violation:`${s(r)} is listed as omitted, and ${a?"has tokens":"is not a token group"}`,remedy:a?"tak\
e it off the list":d?`did you mean ${s(d)}? Write that`:`name ${m}`}}})});var Ae="primary secondary tertiary error surface background outline".split(" "),ye=c({name:"design-md-orphaned-tokens",summary:"reports DESIGN.md colours that no component, token or style uses",...u(function*(n,t,e){
if(h(n,"components").length===0)return;let o=[...S(n).values()].flatMap(C),r=new Set([...Ae,...o.filter(a=>a.startsWith("colors.")).map(he)]),i=new Map(K(e,t).map(a=>[a.name,a]));for(let a of h(n,"col\
ors")){let d=i.get(a.name);r.has(he(a.name))||d&&X(d,e)||(yield{...f(t,a),subject:a.name,cause:"orphaned colours",verdict:"NEEDS_REVIEW",violation:`no component uses ${s(a.name)}, so nothing shows wha\
t it is for`,remedy:"use it in a component, or delete it"})}})});function he(n){return n.slice(7).replace(/^(on-|inverse-)+/,"").replace(/-(container|fixed).*$|-(dim|bright|tint|variant)$/,"")}var ge=c({name:"design-md-section-order",summary:"reports the first section of a DESIGN.md that is out of the format's order",...b(function*({form:n,sections:t},e){if(n==="legacy")return;let o=new Map;
for(let r of t){let i=G(r.title);if(i===void 0||o.has(i))continue;let[,a]=[...o].find(([p])=>p>i)??[];if(o.set(i,r),!a)continue;let{start:d,end:m,title:l}=r;yield{file:e,anchor:"sections",start:d,end:m,
subject:"order",verdict:"VIOLATION",violation:`the section ${s(l)} comes after ${s(a.title)}, and the format has it before`,remedy:`move it above ${s(a.title)}`};return}})});var ke=c({name:"design-md-token-like-ignored",summary:"reports maps of colours, lengths or type under a top-level key that DESIGN.md's tools do not read",...u(function*({entries:n},t){for(let e of n){
if(e.form!=="map"||E.includes(e.key)||I(e)!==void 0)continue;let o=Y(e.entries).map(m=>m.entry),r=m=>o.some(({value:l})=>m.test(String(l))),i=/rad|corner|round/i.test(e.key)?"rounded":"spacing",d=o.some(
({key:m})=>T.includes(m))?"typography":r(q)?"colors":r(j)?i:void 0;d&&(yield{...f(t,{name:e.key,entry:e}),subject:e.key,verdict:"NEEDS_REVIEW",violation:`${s(e.key)} holds what look like tokens, and t\
he format reads none under that key`,remedy:`move them under ${s(d)}, or into the prose`})}})});var jn=[ne,oe,re,se,ae,de,me,ce,le,ue,fe,pe,ye,ge,ke,ee],Me=`### Broken reference in DESIGN.md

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
style uses it or one of its family: \`accent\`, \`on-accent\` and \`accent-container\` are one family. Primary, secondary,
tertiary, error, surface, background and outline are never orphaned.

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
`,qn=H(Me,"pack design-md","pack").rules;export{jn as detectors,qn as rules,Me as text};
