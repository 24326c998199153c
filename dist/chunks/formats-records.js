"use strict";const N=(y,v)=>()=>v??=y();var I,K,j,G,F,P,W,B,R,C,m,D,$,U,z,X,H,Q,Z,V,k;const r=y=>{switch(y){case 0:return require("./model.js").facts();case 1:return require("./formats.js")["data-tree"]();case 2:return require("./formats.js").
json();case 3:return require("./formats-records.js").layout();case 4:return require("./formats-css.js").source();case 5:return require("./formats.js").frontmatter();case 6:return require("./formats.js").
limits();case 7:return require("./formats-script.js").babel();case 8:return require("./formats-script.js").deadline();case 9:return require("../libraries/smol-toml.js")["smol-toml"];case 10:return require("../libraries/zod.js").
zod;case 11:return require("./model.js").lines();case 12:return require("./model.js").message();case 13:return require("../libraries/zod.js")["zod/v4/core"];case 14:return require("./values.js").spelling();case 15:
return require("./formats-records.js")["ledger-shapes"]();case 16:return require("../libraries/markdown.js")["mdast-util-from-markdown"];case 17:return require("../libraries/markdown.js")["mdast-util-\
gfm-table"];case 18:return require("../libraries/markdown.js")["micromark-extension-gfm-table"];case 19:return require("./model.js").records();case 20:return require("./formats-records.js")["markdown-\
tree"]()}};exports.dependencies=N(()=>{const y=[[/^package\.json$/,e=>E(e,["dependencies","optionalDependencies","peerDependencies","devDependencies"])],[/^composer\.json$/,e=>E(e,["require","require-\
dev"])],[/^go\.mod$/,O],[/^(Cargo|pyproject)\.toml$/,f],[/^requirements\.txt$/,e=>w(e,/^[ \t]*(?<name>[a-z\d][\w.-]*)(?![\w.+:/-])/dgim)],[/^Gemfile$/,n],[/^build\.gradle(\.kts)?$/,e=>w(e,/^[ \t]*(?:(?<development>test\w*|androidTest\w*|developmentOnly)|api|implementation|(?:compile|runtime)Only)[ (]+(?:platform\()?["'](?<name>[\w.-]+:[\w.-]+)/dgm)],
[/^pom\.xml$/,l]];function v(e){return y.find(([t])=>t.test(e))?.[1]}function E(e,t){const{root:c,problem:i}=(0,(j??=r(2)).parseJson)(e);return i?{problem:i}:{value:t.flatMap(p=>[...(0,(K??=r(1)).memberAt)(
c,p)?.members??[]].filter(([,s])=>typeof s.value=="string"&&!/^(workspace|file|link):/.test(s.value)).map(([s,{start:o,end:u}])=>({name:s,start:o,end:u,development:/dev/.test(p)})))}}function*S(e,t){for(const{
groups:c,indices:i}of e.matchAll(t)){const[a=0,p=0]=i?.groups?.name??[];yield{name:c?.name??"",start:a,end:p,development:c?.development!==void 0}}}function w(e,t){return{value:[...S(e,t)]}}function b(e,t){
return e.replace(t,c=>" ".repeat(c.length))}function O(e){const t=b(e,/^(?:replace|exclude|retract) \([^)]*|^.*\/\/ indirect/gm);return w(t,/^[ \t]*(?:require[ \t]+)?(?!exclude |retract )(?<name>\w[\w./~-]*)[ \t]+v\d/dgm)}
function n(e){const t=/^[ \t]*gem[ (]+["'](?<name>[\w.-]+)/dgm,c=b(e,/^group\b(?!.*production).*(?:\r?\n(?!end\b).*)*|^.*\bgroups?:(?!.*production)/gm),i=new Set([...S(c,t)].map(({start:a})=>a));return{
value:[...S(e,t)].map(a=>({...a,development:!i.has(a.start)}))}}function l(e){return{value:[...b(e,/<!--[\s\S]*?(?:-->|$)|<exclusions>[\s\S]*?(?:<\/exclusions>|$)/g).matchAll(/<dependency>[\s\S]*?(?:<\/dependency>|$)/g)].
flatMap(({0:i,index:a})=>[...S(i,/<artifactId>\s*(?<name>[\w.-]+)/dg)].slice(0,1).map(({name:p,start:s,end:o})=>({name:p,start:a+s,end:a+o,development:i.includes("<scope>test<")})))}}function f(e){const{
value:t,problem:c}=(0,(G??=r(3)).readToml)(e);if(c)return{problem:c};const i=(d,h)=>h.split(".").reduce((_,T)=>(0,(I??=r(0)).isJsonObject)(_)?_[T]:void 0,d),a=d=>Object.values(i(t,d)??{}),p=[...["depe\
ndencies","workspace.dependencies","project.dependencies","tool.poetry.dependencies"].map(d=>i(t,d)),...a("target").map(d=>i(d,"dependencies")),...a("project.optional-dependencies")],s=[i(t,"dev-depen\
dencies"),i(t,"build-dependencies"),...a("dependency-groups")],o=new Map([...S(e,/(?:^[ \t]*|["']|dependencies\.)(?<name>[\w-]+)/dgm)].reverse().map(d=>[d.name,d]));return{value:[p,s].flatMap(d=>d.flatMap(
g).map(h=>{const _=o.get(h.split(".")[0]??"")?.start??0;return{name:h,start:_,end:_+h.length,development:d===s}}))}}function g(e){return Array.isArray(e)?e.flatMap(t=>typeof t=="string"&&/^[\w.-]+/.exec(
t)?.[0]||[]):Object.entries((0,(I??=r(0)).isJsonObject)(e)?e:{}).filter(([t,c])=>t!=="python"&&!((0,(I??=r(0)).isJsonObject)(c)&&c.path)).map(([t])=>t)}return{dependencyReader:v}}),exports.imports=N(()=>{
function y(n,l){const f=[];(0,(R??=r(8)).startClock)(n);for(const{start:g,source:e}of l?O(n):[{start:0,source:n}]){const t=v((0,(F??=r(4)).excerptAt)(e,g));if(!("type"in t))return{problem:t};const c=[
t];for(;c.length>0;){const i=c.pop();if(Array.isArray(i))for(const o of i)c.push(o);if(!E(i))continue;const[a,p=!1]=w(i)??[],s=a&&S(a);a&&s&&f.push({specifier:s,typeOnly:p,start:g+(a.start??0),end:g+(a.
end??0)});for(const o of Object.values(i))typeof o=="object"&&c.push(o)}}return{value:f.sort((g,e)=>g.start-e.start)}}function v(n){try{return(0,(R??=r(8)).beforeDeadline)(n,()=>(0,(R??=r(8)).whileBacktracking)(
n,()=>(0,(B??=r(7)).syntaxTreeOf)(n)))}catch(l){if(l instanceof RangeError)return(0,(W??=r(6)).problemOf)(l);throw l}}function E(n){return typeof n=="object"&&n!==null&&"type"in n}function S(n){return n.
type==="StringLiteral"?n.value:n.type==="TemplateLiteral"&&n.expressions.length===0?n.quasis[0]?.value.raw:void 0}function w(n){switch(n.type){case"ImportDeclaration":case"ExportNamedDeclaration":return[
n.source,b(n)||n.specifiers.length>0&&n.specifiers.every(b)];case"ExportAllDeclaration":return[n.source,b(n)];case"TSImportType":return[n.argument,!0];case"TSExternalModuleReference":return[n.expression];case"\
CallExpression":{const{callee:l}=n;return l.type==="Import"||l.type==="Identifier"&&l.name==="require"?[n.arguments[0]]:void 0}default:return}}function b(n){return"importKind"in n&&n.importKind==="typ\
e"||"exportKind"in n&&n.exportKind==="type"}function O(n){const l=(0,(P??=r(5)).frontmatterOf)(n),f=l?.closed?[{start:l.start,source:n.slice(l.start,l.end)}]:[],g=/<!--[\s\S]*?(?:-->|(?![\s\S]))|^[ \t]*<script\b((?:"[^"\n]*"|[^<>"])*)(?<!\/)>([\s\S]*?)(<\/script|(?![\s\S]))/gm;
for(const e of n.matchAll(g)){const[t,c="",i,a=""]=e;i!==void 0&&!/\btype=["']?(?!module|text\/(java|type)script)\w/.test(c)&&f.push({start:e.index+t.length-a.length-i.length,source:i})}return f}return{
readImports:y}}),exports.layout=N(()=>{const v=(m??=r(10)).array((m??=r(10)).string().max(1e3)).default([]),E=(m??=r(10)).int().min(1).optional(),S=(m??=r(10)).object({test:v,prod_roots:v,sensitive:v,
exclude_globs:v,module:(m??=r(10)).array((m??=r(10)).object({match:(m??=r(10)).string().max(1e3),from:(m??=r(10)).string().regex(/^(dir|gradle|maven|first-segment-after:.*|regex:.+)$/,"expected dir, g\
radle, maven, first-segment-after:PREFIX or regex:PATTERN").transform(n=>n.replaceAll("(?P<","(?<")).refine(w,"expected a regular expression that JavaScript also takes")})).default([]),review:(m??=r(10)).
object({docs:v,config:v}).optional(),harness:(m??=r(10)).object({prd_max_words:E,system_design_max_words:E}).optional()});function w(n){try{return!n.startsWith("regex:")||!!new RegExp(n.slice(6))}catch{
return!1}}function b(n){if(n.length>1048576)return{problem:{start:0,reason:"it is over 1 MB"}};try{return{value:(0,(C??=r(9)).parse)(n,{integersAsBigInt:"asNeeded"})}}catch(l){if(!(l instanceof(C??=r(
9)).TomlError))throw l;const f=l.message.split(`
`)[0]?.replace(/^Invalid TOML document: /,"")??"",g={start:new(D??=r(11)).Lines(n).offset(l),reason:`it is not valid TOML: ${(0,($??=r(12)).oneLine)(f)}`};return{problem:(0,(j??=r(2)).standInProblem)(
n)??g}}}function O(n){const{value:l,problem:f}=b(n);if(f)return{problem:f};const{data:g,error:e}=S.safeParse(l);if(!g){const[u]=e.issues,d=u?.path.filter(T=>typeof T=="string")??[],h=Math.max(0,n.search(
new RegExp(`^[ \\t]*\\[{0,2}${d.at(-1)}\\b`,"m"))),_=u?.message.replace(/^Invalid input: /,"")??"";return{problem:{start:h,reason:`${(0,($??=r(12)).code)(d.join("."))}: ${(0,($??=r(12)).oneLine)(_)}`}}}
const{prod_roots:t,test:c,sensitive:i,exclude_globs:a,module:p,review:s,harness:o}=g;return{value:{roots:t,tests:c,sensitive:i,exempt:[...a,...s?.docs??[],...s?.config??[]],modules:p,harness:o&&{prd:o.
prd_max_words,design:o.system_design_max_words}}}}return{readLayout:O,readToml:b}}),exports["ledger-shapes"]=N(()=>{const y=(m??=r(10)).string().min(1),v=(m??=r(10)).array(y),E=(m??=r(10)).int().min(1),
S=(m??=r(10)).iso.datetime({offset:!0,error:`a timestamp such as ${(0,($??=r(12)).code)("2026-03-02T10:00:00Z")}`}).regex(/T\d\d:\d\d:\d\d/,{error:"a timestamp with seconds"}),w=(m??=r(10)).object({type:y,
req_id:(m??=r(10)).string().regex(/^REQ-[A-Z]+-\d{3}$/,`an id such as ${(0,($??=r(12)).code)("REQ-SHIP-001")}, with three digits`),ts:S,author:y}),b=w.extend({author:(m??=r(10)).literal("root"),file:y,
category:(m??=r(10)).enum(["writing-standards","structural"]),old_content:y,new_content:y,lines_changed:(m??=r(10)).int().min(1).max(5),chars_changed:(m??=r(10)).int().min(1).max(200),source_finding:(m??=
r(10)).object({review_feedback_author:(m??=r(10)).literal("doc-reviewer"),review_feedback_ts:S,tag:(m??=r(10)).literal("autofix"),location:y,description:y,fix:y})}),O=new Map([["design-block",w.extend(
{author:(m??=r(10)).literal("system-design-expert"),verdict:(m??=r(10)).enum(["covered","minor","new","foundational","conflicting","refactor-first"]),architectural_fit:y,primary_paths:v.min(1),implementation_effort:(m??=
r(10)).enum(["routine","involved"]).optional(),supporting_paths:v.optional(),integration_points:v.optional(),escalations:v.optional(),patterns:(m??=r(10)).array((m??=r(10)).object({ref:(m??=r(10)).string(),
description:y})).optional(),risks:(m??=r(10)).array((m??=r(10)).object({risk:y,mitigation:y})).optional(),supersedes_record_at:E.optional(),notes:(m??=r(10)).string().optional()})],["consultation-requ\
est",w.extend({target:y,context:y,question:y,stop_state:(m??=r(10)).string().optional()})],["consultation-response",w.extend({in_response_to:E,answer:y,memory_updates:(m??=r(10)).array((m??=r(10)).object(
{path:y,summary:y})).optional(),notes:(m??=r(10)).string().optional()})],["design-doc-autofix",b],["prd-autofix",b.extend({source_finding:(m??=r(10)).object({fix:y})})]]),n={string:"a string",array:"a\
n array",object:"an object",number:"a whole number",int:"a whole number"};function l(t){const{error:c}=(O.get(t.type)??w).safeParse(t,{reportInput:!0}),i=new Map;for(const o of c?.issues??[]){const u=o.
path.filter(d=>typeof d=="string").join(".");i.has(u)||i.set(u,f(u,o))}const{type:a,verdict:p,escalations:s=[]}=t;return a==="design-block"&&p==="conflicting"&&Array.isArray(s)&&s.length===0&&i.set("e\
scalations",{subject:"escalations",violation:`a ${(0,($??=r(12)).code)("conflicting")} verdict has no ${(0,($??=r(12)).code)("escalations")}`,remedy:`name the contradiction in ${(0,($??=r(12)).code)('\
"escalations": ["..."]')}`}),[...i.values()]}function f(t,c){const i=(0,($??=r(12)).code)((0,(U??=r(13)).toDotPath)(c.path)),{input:a}=c,p=a===void 0?`the record has no ${i}`:`${i} is ${g(a)}`;return{
subject:t,violation:p,remedy:`set ${i} to ${e(c)}`}}function g(t){return typeof t=="string"?t===""?"empty":(0,($??=r(12)).code)(JSON.stringify(t),60):Array.isArray(t)?t.length===0?"empty":"an array":typeof t==
"object"&&t!==null?"an object":(0,($??=r(12)).code)(String(t))}function e(t){switch(t.code){case"invalid_value":{const c=t.values.map(String),i=typeof t.input=="string"?(0,(z??=r(14)).nearestName)(t.input.
slice(0,100),c):void 0;return(0,($??=r(12)).listOf)((i?[i.name]:c).map(a=>(0,($??=r(12)).code)(a)),"or",9)}case"invalid_type":return n[t.expected]??t.expected;case"too_small":return t.origin==="array"?
"an array of at least one item":t.origin==="string"?"a string that is not empty":`${t.minimum} or more`;case"too_big":return`${t.maximum} or less`;default:return(0,($??=r(12)).oneLine)(t.message)}}return{
shapeFaults:l}}),exports.ledger=N(()=>{const v="write one JSON object a line";function E(e){const t=(0,(j??=r(2)).standInProblem)(e);if(t)return{problem:t};if((0,(D??=r(11)).hasMoreLines)(e,2e5))return{
problem:{start:0,reason:`it has more than ${(0,($??=r(12)).plural)(2e5,"line")}`}};const c=[];for(let i=0;i<e.length;){const a=e.indexOf(`
`,i),p=e.slice(i,a===-1?void 0:a).replace(/\r$/,"");if(!(0,(j??=r(2)).hasFewValues)(p))return{problem:{start:i,reason:"this line has more than 1,000,000 values"}};const{data:s,faults:o}=S(p);a===-1&&o.
push({subject:"newline",violation:"the last line has no newline, so the next record would be appended to it",remedy:"end the file with a newline"}),c.push({line:c.length+1,start:i,end:i+p.length,faults:o,
...g(s)}),i=a===-1?e.length:a+1}return{value:c}}function S(e){const t=(p,s=v)=>({data:{},faults:[{subject:"syntax",violation:p,remedy:s}]});if(e.trim()==="")return t("the line is blank",`delete it, an\
d ${v}`);let c;try{c=JSON.parse(e)}catch(p){const s=/position (\d+)/.exec(String(p))?.[1];return t(`the line is not valid JSON${s?`, from column ${Number(s)+1}`:""}`)}if(!(0,(I??=r(0)).isJsonObject)(c))
return t("the line is JSON, but not an object");const i=(0,(X??=r(15)).shapeFaults)(c),a=w(e);return a!==void 0&&i.push({subject:"duplicate",violation:`the key ${(0,($??=r(12)).code)(a)} is given twic\
e`,remedy:"keep one"}),{data:c,faults:i}}function w(e){const t=[];let[c,i]=[0,0];for(let a=0;a<e.length;a+=1){const p=e[a];if(p==="{")t.push(new Set);else if(p==="}")t.pop();else if(p==='"'){for(c=a,a+=
1;e[a]!=='"';a+=e[a]==="\\"?2:1);i=a+1}else if(p===":"){const s=String(JSON.parse(e.slice(c,i)));if(t.at(-1)?.has(s))return s;t.at(-1)?.add(s)}}}const b=e=>typeof e=="string"?e:"",O=e=>Array.isArray(e)?
e:[],n=e=>e.map(b).filter(t=>t!==""),l=e=>O(e).filter((I??=r(0)).isJsonObject),f=e=>Number.isInteger(e)?Math.max(0,Number(e)):0;function g(e){return{type:b(e.type),requirement:b(e.req_id),author:b(e.author),
verdict:b(e.verdict),target:b(e.target),supersedes:f(e.supersedes_record_at),answers:f(e.in_response_to),respondingTo:O(e.responding_to).map(f),paths:n([...O(e.primary_paths),...O(e.supporting_paths),
...l(e.memory_updates).map(({path:t})=>t)]),prose:n([e.architectural_fit,e.notes]),decisions:n([...O(e.decisions),e.answer]),risks:l(e.risks).map(({risk:t,mitigation:c})=>({risk:b(t),mitigation:b(c)})),
overrides:l(e.scope_overrides).map(t=>({id:b(t.non_goal_id),decision:b(t.owner_decision),source:b(t.source)})),autofix:{file:b(e.file),before:b(e.old_content),after:b(e.new_content),fix:(0,(I??=r(0)).
isJsonObject)(e.source_finding)?b(e.source_finding.fix):""}}}return{readLedger:E}}),exports["markdown-tree"]=N(()=>{const n=/\[([^[\]]{1,999})\]/g;function l(s){const o=i(s);if(o)return{problem:o};const u=new Set(
[...s.matchAll(/\[([^[\]]{1,999})\]:/g)].map(([,h=""])=>t(h))),d=[];for(let[h,_]=[0,500];h<s.length;){const{end:T,marks:A}=e(s,h,_);if(A>32e3*1.5)return{problem:g(h)};const x=c(s,{start:h,end:T},u),M=T===
s.length?void 0:f(x),q=M?s.lastIndexOf(`
`,p(M).start)+1:T;if(q>h){for(const J of x)d.push(J);[h,_]=[q,500];continue}const L=M?.type==="code"||M?.type==="html"||M?.type==="table";if(_>=32e3||!L&&s.slice(h,T).split(`
`).length>2e3)return{problem:g(h)};_*=2}return{value:{type:"root",children:d}}}function f(s){const o=s.at(-1);return o?.type==="list"&&o.children.length>1?o.children.pop():(s.pop(),(o?.type==="paragra\
ph"||o?.type==="heading")&&s.at(-1)?.type==="definition"?s.pop():o)}function g(s){return{start:s,reason:"one paragraph, list item or other block is too long to be read"}}function e(s,o,u){const d=/[\r\n|&\\[\]<!`]/g;
d.lastIndex=o;let h=0;for(let _=d.exec(s);_;_=d.exec(s))if(h+=_[0]==="\r"&&s[d.lastIndex]===`
`?0:1,h>=u&&_[0]===`
`)return{end:d.lastIndex,marks:h};return{end:s.length,marks:h}}function t(s){return s.replace(/\s+/g," ").trim().toLowerCase()}function c(s,{start:o,end:u},d){const h=s.slice(o,u),T=[...new Set([...h.
matchAll(n)].map(([,x=""])=>t(x)))].flatMap(x=>d.has(x)?`[${x}]: #

`:[]).join(""),A=(0,(H??=r(16)).fromMarkdown)(T+h,{extensions:[(0,(Z??=r(18)).gfmTable)(),{disable:{null:["attention"]}}],mdastExtensions:[(0,(Q??=r(17)).gfmTableFromMarkdown)()]});for(const x of a(A)){
const[M,q]=[p(x).start,p(x).end].map(L=>L+o-T.length);x.position={start:{line:0,column:0,offset:M},end:{line:0,column:0,offset:q}}}return A.children.filter(x=>p(x).start>=o)}function i(s){if(s.length>
2e6)return{start:0,reason:"it is longer than 2,000,000 characters"};if((0,(D??=r(11)).hasMoreLines)(s,1e5))return{start:0,reason:"it has more than 100,000 lines"};const o=s.search(new RegExp("^(?:[ \\t\
]*(?:>|(?:[-*+]|\\d{1,9}[.)])[ \\t])){33}","m"));if(o!==-1)return{start:o,reason:"it nests lists or quotes more than 32 deep"};let u=0;for(const{0:d,index:h}of s.matchAll(/[[\]<]|\n[ \t]*(?=\r?\n|[-*+] |\|)/g))
if(u=d.startsWith(`
`)?0:u+1,u>5e3)return{start:h,reason:"one paragraph holds more than 5,000 brackets"}}function*a(s){const o=s.children.toReversed();for(let u=o.pop();u;u=o.pop())if(yield u,"children"in u)for(const d of u.
children.toReversed())o.push(d)}function p({position:s}){return{start:s?.start.offset??0,end:s?.end.offset??0}}return{descendants:a,parseMarkdown:l,spanOf:p}}),exports.outline=N(()=>{function y(n){const l=(0,(P??=
r(5)).frontmatterOf)(n),f=l?.closed?l:void 0,g=O(n,f?[{start:0,end:f.bodyStart}]:[]),{value:e,problem:t}=(0,(k??=r(20)).parseMarkdown)(g);if(t)return{problem:t};const c=[...(0,(k??=r(20)).descendants)(
e)],i=c.flatMap(u=>u.type==="html"?w(g,(0,(k??=r(20)).spanOf)(u)):[]),a=O(g,i),p=O(a,c.filter(({type:u})=>u==="code").map((k??=r(20)).spanOf)),s=(0,(j??=r(2)).standInProblem)(p);if(s)return{problem:s};
const o=new Map(c.flatMap(u=>u.type==="definition"?[[u.identifier,u.url]]:[]).reverse());return{value:{visible:p,...v(e,p,o),frontmatter:f&&{start:f.start,end:f.end},words:a.match(/\S+/g)?.length??0}}}
function v(n,l,f){const[g,e,t]=[[],[],[]];let c=[],i=[];const a=o=>E(o,l,f,i),p=o=>({...(0,(k??=r(20)).spanOf)(o),cells:o.children.map(a)}),s=(o,u)=>{if(o.type==="heading"){const d=a(o),h=[d.prose,...d.
codes.map(({value:T})=>T)].join(" "),_={...d,depth:o.depth,key:(0,(V??=r(19)).titleKey)(h)};g.push(_),c=[...c.filter(({depth:T})=>T<o.depth),_],i=c.map(({key:T})=>T)}else if(o.type==="paragraph")e.push(
{...a(o),within:u});else if(o.type==="table"){const[d,...h]=o.children.map(p);d&&t.push({header:d,rows:h,under:i})}else if("children"in o){const d=o.type==="list"&&u!=="quote"?o.ordered?"step":"bullet":
u;for(const h of o.children)s(h,o.type==="blockquote"?"quote":d)}};return s(n,"body"),{headings:g,paragraphs:e,tables:t}}function E(n,l,f,g){const e=(0,(k??=r(20)).spanOf)(n),[t,c]=[[],[]];let i="";const a=({
start:p},s)=>{i+=b(l.slice(e.start+i.length,p))+s};for(const p of(0,(k??=r(20)).descendants)(n)){const s=(0,(k??=r(20)).spanOf)(p),o=()=>l.slice(s.start,s.end);if(p.type==="text")a(s,o().replace(/\*|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,
" "));else if(p.type==="inlineCode")c.push({...s,value:p.value}),a(s,($??=r(12)).HOLE.repeat(s.end-s.start));else{const u=S(p,f);u!==void 0&&t.push({...s,url:u})}}return a({start:e.end,end:e.end},""),
{...e,prose:i,links:t,codes:c,under:g}}function S(n,l){return n.type==="link"?n.url:n.type==="linkReference"?l.get(n.identifier):n.type==="html"&&/^<a\s/i.test(n.value)?/\shref=["']([^"']*)/i.exec(n.value)?.[1]:
void 0}function w(n,{start:l,end:f}){return[...n.slice(l,f).matchAll(/<!--[\s\S]*?(?:-->|$)/g)].map(({0:g,index:e})=>({start:l+e,end:l+e+g.length}))}function b(n){return n.replace(/[^\r\n]+/g,l=>" ".repeat(
l.length))}function O(n,l){let f="";for(const{start:g,end:e}of l)f+=n.slice(f.length,g)+b(n.slice(g,e));return f+n.slice(f.length)}return{readOutline:y}});
