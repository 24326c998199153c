"use strict";const y=(a,n)=>()=>n??=a();var R,x,N,A;const w=a=>{switch(a){case 0:return require("node:crypto");case 1:return require("./model.js").lines();case 2:return require("./model.js").geometry();case 3:return require("./check.js")["\
package.json"]()}};exports.capture=y(()=>{function a({node:n,property:o,state:c="rest"}){return`${n} ${o} ${c}`}return{originKey:a}}),exports.collections=y(()=>{function a(r,t,e){const s=r.get(t);s?s.
push(e):r.set(t,[e])}function n(r,t){const e=new Map;for(const s of r)a(e,t(s),s);return e}function o(r){return[...new Set(r)]}const c=Symbol();function d(r){const t=new Map;return e=>{const s=t.get(e);
if(s!==void 0)return s===c?void 0:s;const p=r(e);return t.set(e,p===void 0?c:p),p}}function f(r){const t=new WeakMap;return e=>{const s=t.get(e);if(s!==void 0)return s===c?void 0:s;const p=r(e);return t.
set(e,p===void 0?c:p),p}}function u(r,t){return r<t?-1:r>t?1:0}return{append:a,compareText:u,groupBy:n,memoize:d,memoizeWeakly:f,unique:o}}),exports["design-md"]=y(()=>{const a=["colors","typography",
"rounded","spacing","components"],n=["version","name","description","omitted",...a],o="fontFamily fontSize fontWeight lineHeight letterSpacing fontFeature fontVariation".split(" "),c="backgroundColor \
textColor typography rounded padding size height width".split(" "),d=[["Overview","Brand & Style"],["Colors"],["Typography"],["Layout","Layout & Spacing"],["Elevation & Depth","Elevation"],["Shapes"],
["Components"],["Do's and Don'ts"]],f=/^-?(\d+(\.\d+)?|\.\d+)(px|em|rem)$/,u=/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i,r="# gstack: design-md-format=spec",t="<!-- gstack: design-md-format=legacy-keep\
 -->";function e(l){return l.normalize("NFC").toLowerCase().replace(/[*_`'’]/g,"").replace(/&(amp;)?/g," and ").replace(/\s+/g," ").trim()}const s=new Map(d.flatMap((l,g)=>l.map(O=>[e(O),g])));function p(l){
return s.get(e(l))}function i(l,g){return l?.find(O=>O.key===g)}function h(l){return typeof l=="string"?/^\{([^{}"':;,]+)\}$/.exec(l)?.[1]?.trim():void 0}function E(l,g=[]){return l.flatMap(O=>{const v=[
...g,O.key];return[{name:v.join("."),path:v,entry:O},...O.form==="map"?E(O.entries,v):[]]})}function m({entries:l},g){const O=i(l,g),v=O?.form==="map"?O.entries:[];return g==="typography"||g==="compon\
ents"?v.map(S=>({name:`${g}.${S.key}`,path:[g,S.key],entry:S})):E(v,[g]).filter(({entry:S})=>S.form!=="map")}return{COMPONENT_PROPERTIES:c,DIMENSION:f,HEX_COLOR:u,KEEP_MARKER:t,SCHEMA_KEYS:n,SECTIONS:d,
SPEC_MARKER:r,TOKEN_GROUPS:a,TYPOGRAPHY_PROPERTIES:o,entryIn:i,foldTitle:e,namedEntries:E,rankOf:p,referenceIn:h,tokensIn:m}}),exports.errors=y(()=>{class a extends Error{name="RunError"}function n(o){
return o instanceof Error?o.message:String(o)}return{RunError:a,messageOf:n}}),exports.facts=y(()=>{function a(){return{blocks:[],elements:[],imports:[],mentions:{set:[],read:[]},problems:[],gaps:[]}}
function n(f){return typeof f=="object"&&f!==null&&!Array.isArray(f)}const o="(mixin)";function c(f,{start:u,end:r}){return{property:o,value:f,valueStart:-1,important:!1,start:u,end:r}}return{MIXIN:o,
OWN_CLASS:".\uE001",emptyFacts:a,isJsonObject:n,mixinAt:c}}),exports.finding=y(()=>{function a(n,o,c,d){return{rule:n.rule,path:n.path,anchor:n.anchor,subject:n.subject,line:n.line,column:n.column,endLine:n.
endLine,endColumn:n.endColumn,verdict:n.verdict,class:n.class,severity:n.severity,tier:n.tier,systemBlind:n.systemBlind,violation:n.violation,remedy:n.remedy,cause:n.cause,measure:n.measure,steady:n.steady,
tokens:n.tokens,fix:n.fix,excerpt:n.excerpt,seen:n.seen,marks:n.marks,fingerprint:o,blocking:c,status:d}}return{findingOf:a}}),exports.fingerprint=y(()=>{function a({rule:c,path:d,anchor:f,subject:u}){
return`${c}\0${d??""}\0${f}\0${u}`}function n(c,d){return o(`${c}\0${d}`,16)}function o(c,d=12){return(0,(R??=w(0)).hash)("sha256",c).slice(0,d)}return{digest:o,fingerprint:n,identityKey:a}}),exports.
fixes=y(()=>{function a(n,o){const c=new(x??=w(1)).Lines(n),d=o.map(t=>({...t,start:c.offset(t)})).sort((t,e)=>t.start-e.start);let[f,u,r]=["",0,0];for(const{start:t,before:e,after:s}of d)t<u||!n.startsWith(
e,t)||(f+=n.slice(u,t)+s,u=t+e.length,r+=1);return{text:f+n.slice(u),applied:r}}return{applyEdits:a}}),exports.geometry=y(()=>{function a(u,r){const[t,e]=[Math.max(u.x,r.x),Math.max(u.y,r.y)],s=Math.min(
u.x+u.width,r.x+r.width)-t;return{x:t,y:e,width:Math.max(0,s),height:Math.max(0,Math.min(u.y+u.height,r.y+r.height)-e)}}function n(u,r){return r.reduce((t,e)=>{const[s,p]=[Math.min(t.x,e.x),Math.min(t.
y,e.y)],i=Math.max(t.x+t.width,e.x+e.width)-s;return{x:s,y:p,width:i,height:Math.max(t.y+t.height,e.y+e.height)-p}},u)}function o({width:u,height:r}){return u*r}function c({x:u,y:r,width:t,height:e},s){
return{x:u-s,y:r-s,width:t+s*2,height:e+s*2}}function d(u,r){const t=[];for(let e=r;e!==-1;e=u[e]?.parent??-1)t.push(e);return t}function f(u,r){const t=[];for(let e=r+1;(u[e]?.parent??-1)>=r;e+=1)t.push(
e);return t}return{areaOf:o,around:n,descendants:f,grown:c,intersection:a,lineage:d}}),exports.interning=y(()=>{const a=Object.create(null);function n(o){const c=a[o];return c!==void 0?c:(a[o]=o,o)}return{
interned:n}}),exports.interop=y(()=>{const a="slop";function n(o){return o.startsWith(`${a}:`)?o.slice(a.length+1):void 0}return{SLOP:a,tellOf:n}}),exports.lines=y(()=>{function a(d){return d.includes(
"\r")?d.replace(/\r(?!\n)/g,`
`):d}function n(d){let f=0;for(let u=d.indexOf(`
`);u!==-1;u=d.indexOf(`
`,u+1))f+=1;return f}function o(d,f){return d.length>f&&n(d)>f}class c{#e;#t;constructor(f){this.#e=f}position(f){const u=this.#n();let r=0,t=u.length-1;for(;r<t;){const e=r+t+1>>1;(u[e]??0)<=f?r=e:t=
e-1}return{line:r+1,column:f-(u[r]??0)+1}}offset({line:f,column:u}){return(this.#n()[f-1]??this.#e.length)+u-1}text(f){const u=this.#n(),r=this.#e.slice(u[f-1]??this.#e.length,u[f]);return r.slice(0,r.
length-(r.endsWith(`\r
`)?2:r.endsWith(`
`)?1:0))}#n(){if(this.#t)return this.#t;const f=this.#e,u=n(f)+1,r=new Int32Array(u);for(let t=1;t<u;t+=1)r[t]=f.indexOf(`
`,r[t-1])+1;return this.#t=r,r}}return{Lines:c,feedsIn:n,hasMoreLines:o,withLineFeeds:a}}),exports.message=y(()=>{const n=/[\p{Cc}\p{Zl}\p{Zp}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;function c(t){return/[^ -~]/.
test(t)?t.replace(/\s+/g,e=>/[\r\n\t]/.test(e)?" ":e).replace(n,"\uFFFD"):t}function d(t,e=120){if(t.length<=e&&!/[^ -_a-~]|^ |^$| $/.test(t))return`\`${t}\``;const s=c(t.slice(0,e*8)).replace(/\ue000+/g,
"\u2026").replaceAll("`","'").replaceAll("\u2014","-").trim(),p=s.length>e?`${s.slice(0,e-1).replace(new RegExp("\\p{Cs}$","u"),"")}\u2026`:s;return`\`${p===""?'""':p}\``}function f(t,e,s=`${e}s`){return`${String(
t).replace(/\B(?=(\d{3})+$)/g,",")} ${t===1?e:s}`}function u(t,e="and",s=4){const p=t.length>s?[...t.slice(0,s-1),`${t.length-s+1} more`]:[...t],i=p.pop()??"";return p.length===0?i:`${p.join(", ")} ${e}\
 ${i}`}function r(t){return`${t.charAt(0).toUpperCase()}${t.slice(1)}${/[.?]$/.test(t)?"":"."}`}return{HOLE:"\uE000",asSentence:r,code:d,listOf:u,oneLine:c,plural:f}}),exports.pds=y(()=>{const a={"DES\
IGN-BRIEF":["run-id","axes","primary-axis","anti-goals","targets","level","decider"],DIRECTION:["handle","signature","positions","assigned","tokens","states","effects"],CRITIQUE:["agent","targets","fi\
ndings"],VERDICT:["outcome","grafts","tokens-digest","answers","dissent","decided-by"],CONTRACT:["winner","tokens","named-rules","states","effect-budget","waivers","level"],"DESIGN-SYSTEM":["author","\
source-commit","groups","divergences"],AUDIT:["implements","registry-digest","tiers","findings","level"],WAIVERS:["entries"]},n=Object.keys(a),o="spec kind agent declined effects faces scales gates g1\
-signatures waivers-applied policy-digest verdict".split(" ");return{ARTIFACT_KINDS:n,OPTIONAL_FIELDS:o,REQUIRED_FIELDS:a,SPEC:"PDS/1.0"}}),exports.pen=y(()=>{function n(i){return typeof i=="string"&&
i.length>1&&i.startsWith("$")?i.slice(1):void 0}function o(i){const h=i.indexOf(":");return h===-1?{alias:void 0,rest:i}:{alias:i.slice(0,h),rest:i.slice(h+1)}}function c(i){const h=typeof i=="object"&&
i!==null?Object.entries(i):[];return Object.fromEntries(h.filter(E=>typeof E[1]=="string"))}function d(i,{properties:{theme:h}}){return h===void 0?i:{...i,...c(h)}}function f({themes:i},{values:h},E){
const m=([l,g])=>(Object.hasOwn(E,l)?E[l]:i.get(l)?.[0])===g;return h.findLast(l=>Object.entries(l.theme).every(m))?.written}function u(i,h,{themes:E}){const m=Object.entries(h);return Object.fromEntries(
[...m.filter(([l,g])=>E.get(l)?.includes(g)),...m.flatMap(([l,g])=>l.startsWith(`${i}:`)?[[l.slice(i.length+1),g]]:[])])}function r({variables:i},h){return i.get(h)??i.get(`$${h}`)}function t(i,h,E){let[
m,l,g]=[i,h,E];const O=new Set;for(let v=0;v<64;v+=1){const S=r(m.document,l);if(!S){const{alias:T,rest:C}=o(l);if(T===void 0||!m.document.imports.has(T))return{state:"undeclared"};const b=m.imported(
T);if(!b)return{state:"unknown"};[m,l,g]=[b,C,u(T,g,b.document)];continue}const $=f(m.document,S,g);if(!$)return{state:"unset"};if(O.has($))return{state:"cycle"};O.add($);const I=n($.value),L=S.type===
"string"&&I!==void 0&&!e(m.document,I);if(I===void 0||L)return{state:"found",value:$.value,variable:S,written:$};l=I}return{state:"unknown",isTooLong:!0}}function e(i,h){return r(i,h)!==void 0||i.imports.
has(o(h).alias??"")}function s(i,h,E){const m=n(h);if(m===void 0)return h;const l=t(i,m,E);return l.state==="found"?l.value:void 0}function p(i){const h=[],E=m=>{h.push(m);for(const l of m.children)E(
l);for(const l of m.overrides)E(l.node)};for(const m of i)E(m);return h}return{LONGEST_PEN_CHAIN:64,namesSomething:e,nodesUnder:p,referencedName:n,resolveValue:s,resolveVariable:t,splitAlias:o,themeFrom:c,
themeWithin:d,valueUnder:f,variableNamed:r}}),exports.records=y(()=>{const a="(file)",n=["design","prd","vocabulary","architecture","security","testing"],o={design:"docs/system-design.md",prd:"docs/pr\
d.md",vocabulary:"docs/ubiquitous-language.md",architecture:"docs/architecture-principles.md",security:"docs/security-principles.md",testing:"docs/testing-principles.md",decisions:"docs/adr",ledger:".\
scratch/handoff.jsonl",layout:"scripts/layout.toml"};function c(d){return d.toLowerCase().replaceAll("&"," and ").replace(/[^\p{L}\p{N}]+/gu," ").replace(/^[\d ]+/,"").trim()}return{BRIEFS:n,DEFAULT_PATHS:o,
WHOLE_FILE:a,titleKey:c}}),exports["rendered-nodes"]=y(()=>{const a=/^(button|link|checkbox|radio|switch|tab|menuitem\w*|option|slider|combobox|textbox|searchbox|spinbutton)$/;function n(e){const s=Number.
parseFloat(e["font-size"]??"");return s>=24||s>=18.66&&Number(e["font-weight"])>=700}function o({tag:e,attributes:s}){return e==="a"?"href"in s:/^(button|input|select|textarea|summary)$/.test(e)}function c(e){
return o(e)||a.test(e.attributes.role??"")}function d(e){if(!e||"disabled"in e.attributes)return!1;const{tabindex:s}=e.attributes;return s===void 0?o(e):Number(s)>=0}function f(e,s){return(0,(N??=w(2)).
lineage)(e,s).some(p=>{const{attributes:i={}}=e[p]??{};return/^(true|)$/.test(i["data-disabled"]??"no")||/(^|\s|is-|--)disabled(\s|$)/.test(i.class??"")||"disabled"in i||"inert"in i||i["aria-disabled"]===
"true"})}function u(e,s){const{id:p,"aria-labelledby":i=""}=e[s]?.attributes??{},h=i.split(/\s+/).filter(l=>l!==""),E=({tag:l,attributes:g})=>l==="label"&&p!==void 0&&g.for===p||h.includes(g.id??""),m=p===
void 0&&h.length===0?[]:e.flatMap((l,g)=>E(l)?[g]:[]);return[...(0,(N??=w(2)).lineage)(e,s).filter(l=>e[l]?.tag==="label"),...m]}function r(e,s){return[s,...(0,(N??=w(2)).descendants)(e,s)].flatMap(p=>e[p]?.
text||[]).join(" ")}function t(e,s){const{tag:p="",attributes:i={},parent:h=-1}=e[s]??{};if(p.startsWith("::"))return t(e,h)+p;const[E]=i.class?.trim().split(/\s+/)??[];return i.id?`${p}#${i.id}`:E?`${p}\
.${E}`:p}return{isControl:c,isInactive:f,isLargeText:n,labelsOf:u,selectorOf:t,takesFocus:d,textIn:r}}),exports.report=y(()=>{function a({state:c}){return c==="read"||c==="partial"||c==="unreadable"}function n({
findings:c}){return c.filter(({status:d})=>d==="new"||d==="worsened").length}function o(c){return c.findings.filter(d=>d.status!=="existing")}return{countNew:n,introduced:o,isInspected:a}}),exports.verdict=
y(()=>({EXIT:{pass:0,findings:1,failed:2,refused:3,unjudgeable:4},LEVELS:["L1","L2","L3","L4"],SURFACES:["core","web"],TIER_NAMES:{T0:"T0 ARTIFACT",T1:"T1 SOURCE",T2:"T2 RENDERED",T3:"T3 PIXEL"}})),exports.
version=y(()=>({VERSION:(A??=w(3)).default.version})),exports.walk=y(()=>{function a({page:o,frame:c}){return`${o.replace(/^(\w+:\/\/)[^/@]*@/,"$1")} against ${c}`}function n(o){const[,c=o,d]=/^(.*?\.(?:pen|x?html?))#(.*)$/is.
exec(o)??[];return{path:c,name:d||void 0}}return{nameOfPair:a,splitFrame:n}});
