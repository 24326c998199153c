"use strict";const R=(d,v)=>()=>v??=d();var j,W,N,k,L,n,I,A,M,J,C,G,Y,Q,P,Z,U,ee,ne,te,re,F,_,ae;const e=d=>{switch(d){case 0:return require("./model.js").message();case 1:return require("./model.js").pds();case 2:
return require("./model.js").verdict();case 3:return require("./report.js").lines();case 4:return require("./report-markdown.js").syntax();case 5:return require("../libraries/zod.js").zod;case 6:return require("./model.js").
collections();case 7:return require("./model.js").report();case 8:return require("./report.js").tally();case 9:return require("./report.js")["tell-change"]();case 10:return require("./report.js").walks();case 11:
return require("./report.js").designs();case 12:return require("./report.js").json();case 13:return require("./model.js").version();case 14:return require("./model.js").errors();case 15:return require("./report.js")["\
report-shape"]();case 16:return require("node:fs");case 17:return require("node:path");case 18:return require("./compare-shards.js").merge();case 19:return require("./tree.js").text();case 20:return require("./report.js")["\
saved-report"]();case 21:return require("./report.js").text();case 22:return require("./model.js").geometry();case 23:return require("./report-html.js").escaping()}};exports["audit-artifact"]=R(()=>{function d(l){
return`"${(0,(j??=e(0)).oneLine)(l).replaceAll('"',"'").replaceAll("\\","/")}"`}function v(l,h){return h.length===0?`${l}: []`:[`${l}:`,...h.map(m=>`  - ${d(m)}`)].join(`
`)}function E(l){const{findings:h,level:m,registry:a,unjudgeable:g,waivers:c}=l,i=`[${(N??=e(2)).TIER_NAMES.T0}, ${(N??=e(2)).TIER_NAMES.T1}]`,s=h.some(u=>u.class==="quality"&&u.verdict==="VIOLATION");
return`${["---",`spec: ${(W??=e(1)).SPEC}`,"kind: AUDIT",`implements: ${(W??=e(1)).SPEC}`,`registry-digest: ${d(a.digest??"")}`,`policy-digest: ${d(l.policyDigest)}`,`tiers: {requested: ${i}, executed\
: ${i}, unavailable: [${(N??=e(2)).TIER_NAMES.T2}, ${(N??=e(2)).TIER_NAMES.T3}]}`,v("findings",h.map((k??=e(3)).findingLine)),v("waivers-applied",c.filter(({state:u})=>u==="applied").map((k??=e(3)).waiverLine)),
`gates: [{id: G4, outcome: ${s?"fail":l.verdict==="UNJUDGEABLE"?"abstain":"pass"}}]`,`level: ${m?.verified??'""'}`,`verdict: ${l.verdict}`,"---","","# Audit","",g.length>0?`These were not decided, and\
 are not passes:
`:"Every rule in scope was decided.",...g.map(u=>`- ${(0,(L??=e(4)).prose)((0,(k??=e(3)).unjudgeableLine)(u))}`)].join(`
`)}
`}return{renderAuditArtifact:E}}),exports.designs=R(()=>{const d={added:"adds",removed:"removes",changed:"changes"},v=5,E=3;function l({change:s,edits:r}){if(r.length===0)return s==="edited"?"saved ag\
ain, with no change to the design":`${s}, and empty`;const u=[...(0,(I??=e(6)).groupBy)(r,o=>o.change)].map(([o,p])=>{const y=[...(0,(I??=e(6)).groupBy)(p,({kind:x})=>x)].map(([x,{length:t,0:f,1:b}])=>{
const $=[f,b].flatMap(w=>w?(0,(j??=e(0)).code)(w.name,40):[]);return t>2?`${(0,(j??=e(0)).plural)(t,x)} (${$.join(", ")}, \u2026)`:`the ${x}${b?"s":""} ${(0,(j??=e(0)).listOf)($)}`});return`${d[o]} ${(0,(j??=
e(0)).listOf)(y,"and",6)}`});return`${s==="edited"?"":`the file is ${s}, which `}${u.join("; ")}`}function h({designs:s,code:r,styling:u}){const o=u.length>0?`, styled with ${(0,(j??=e(0)).listOf)(u,"\
and",8)}`:"";return`${(0,(j??=e(0)).plural)(s,"Pencil file")} and ${(0,(j??=e(0)).plural)(r,"code file")}${o}`}function m({designs:s,corrupted:r,undeclared:u,raw:o,scale:p,reuse:y,drift:x}){const t=(b,$)=>b===
null||s===0?[]:[(0,(j??=e(0)).plural)(b,$)],f=[...t(r,"corrupted reference"),...t(u,"undeclared reference"),...t(o,"raw value"),...p===null?[]:[(0,(j??=e(0)).plural)(p,"off-scale value")],...t(y,"reus\
e candidate"),...t(x,"drifted token")];return`${r?"RELEASE BLOCKER: ":""}${f.join(", ")}`}function a({designSummary:s,delta:r}){return[...s?[h(s),m(s)]:[],...(r?.designs??[]).map(u=>`${(0,(k??=e(3)).plainPath)(
u.path)}: ${l(u)}`)]}function g(s,r){const{path:u,edits:o}=s,p=(0,(L??=e(4)).bullets)(o,r.rows,({kind:x,change:t,name:f,line:b,detail:$})=>{const w=b>0?r.permalink?.(u,b,t==="removed"?"base":"head"):void 0;
return`${(0,(L??=e(4)).sentence)(`${d[t]} the ${x}`).slice(0,-1)} ${w?`[${(0,(L??=e(4)).span)(f)}](${w})`:(0,(L??=e(4)).span)(f)}${$?`: ${(0,(L??=e(4)).prose)($)}`:""}`});return o.length>0&&o.length<=
v&&s.change==="edited"?(0,(L??=e(4)).paragraphs)(`${(0,(L??=e(4)).place)(r,u)}:`,p):(0,(L??=e(4)).paragraphs)(`${(0,(L??=e(4)).place)(r,u)}: ${(0,(L??=e(4)).prose)(l(s))}.`,o.length>0&&(0,(L??=e(4)).details)(
(0,(j??=e(0)).plural)(o.length,"edit"),p))}function c({designSummary:s,delta:r},u){const o=r?.designs??[],p=o.slice(0,Math.max(1,u.rows)).map(f=>g(f,u)),y=o.length-p.length,x=[...p.slice(E),...y>0?[`${(0,(j??=
e(0)).plural)(y,"more file")} not shown.`]:[]],t=s&&`In ${(0,(L??=e(4)).prose)(h(s))}${r?", old findings included":""}: ${(0,(L??=e(4)).prose)(m(s))}.`;return o.length===0?t?(0,(L??=e(4)).paragraphs)(
"#### Design audit",t):"":(0,(L??=e(4)).paragraphs)("#### What changed in the design",...p.slice(0,E),x.length>0&&(0,(L??=e(4)).details)((0,(j??=e(0)).plural)(o.length-Math.min(E,p.length),"more Penci\
l file"),...x),t)}function i(){const s=(n??=e(5)).string().max(4e3).transform((j??=e(0)).oneLine),r=(n??=e(5)).int().min(0).max(1e9),u=r.nullable(),o=(n??=e(5)).object({kind:(n??=e(5)).enum(["frame","\
component","node","variable","theme","import"]),change:(n??=e(5)).enum(["added","removed","changed"]),name:s,line:r,detail:s}),p={corrupted:u,undeclared:u,raw:u,scale:u,reuse:u,drift:u};return{summary:(n??=
e(5)).object({designs:r,code:r,styling:(n??=e(5)).array(s).max(30),...p}).optional(),changes:(n??=e(5)).array((n??=e(5)).object({path:s,change:(n??=e(5)).enum(["added","removed","edited"]),edits:(n??=
e(5)).array(o)})).optional()}}return{designRows:a,designs:c,savedDesigns:i}}),exports.json=R(()=>{const v=Object.values((N??=e(2)).TIER_NAMES),E=50;function l(t){const{capability:f,delta:b,waivers:$,rendered:w}=t,
O=w?.pages.some(({state:S})=>S!=="failed")?4:2;return{schema:1,implements:"PDS/1.0",kind:"AUDIT","generated-by":"design-check",surface:t.surface,registry:c(t.registry),"policy-digest":t.policyDigest,capability:{
tiers:v,"rules-with-detector":f.map(({rule:S})=>S).sort(),detectors:f.map(S=>({...S,tier:(N??=e(2)).TIER_NAMES[S.tier]}))},tiers:{requested:v.slice(0,w?4:2),executed:v.slice(0,O),unavailable:v.slice(O)},
inputs:i(t),stack:t.stack,"token-sources":t.tokenSources,rendered:(0,(C??=e(10)).withWalkSections)(t),shard:w?.shard?{commit:t.commit??null,capability:f,coverage:t.coverage,rules:t.rules,"out-of-scope":t.
outOfScope}:void 0,"design-summary":t.designSummary,contract:t.contract,level:t.level&&{...s(t.level),"highest-verifiable":w?"L4":"L3"},findings:new g(t.findings,(k??=e(3)).findingLine),"findings-deta\
il":new g(t.findings,r),unjudgeable:new g(t.unjudgeable,u),"out-of-scope":t.outOfScope.map(({rule:S,surface:T})=>`${S} \u2014 surface ${T}, this run targets ${t.surface}`),"waivers-applied":$.flatMap(
S=>Array.from({length:S.findings},()=>(0,(k??=e(3)).waiverLine)(S))),"waiver-errors":$.filter(({state:S})=>S==="rejected").map((k??=e(3)).rejectionLine),waivers:$.map(o),adoption:p(t.adoption),exceptions:t.
exceptions,notes:t.notes,detector:t.detector,"detector-change":(0,(J??=e(9)).tellChangeJson)(t.detectorChange),counts:(0,(M??=e(8)).countsOf)(t),verdict:t.verdict,delta:b&&x(b,t.findings),gate:t.gate,
exit:t.exit}}function h(t){return[...m(t)].join("")}function*m(t){let f="{";for(const[b,$]of Object.entries(l(t)))$!==void 0&&(yield`${f}
  ${JSON.stringify(b)}: `,yield*$ instanceof g?$.pieces():[a($)],f=",");yield`
}
`}function a(t){return JSON.stringify([t],null,2).slice(4,-2)}class g{#e;#n;constructor(f,b){this.#e=f,this.#n=b}*pieces(){for(let f=0;f<this.#e.length;f+=E){const b=a(this.#e.slice(f,f+E).map(this.#n));
yield(f===0?"[":",")+b.slice(1,-4)}yield this.#e.length===0?"[]":`
  ]`}}function c({declaredWithoutRecord:t,...f}){return{...f,"declared-without-record":t}}function i({coverage:t,findings:f}){const b=O=>f.filter(S=>S.rule===O).map(({path:S,line:T,violation:D})=>`${S}\
 (line ${T}: ${D})`),$=O=>t.filter(S=>S.kind===O&&(0,(A??=e(7)).isInspected)(S)).map(({path:S})=>S),w=O=>O.map(({path:S,reason:T,line:D})=>`${S} (${D?`line ${D}: `:""}${T})`);return{artifacts:$("artif\
acts"),tokens:$("tokens"),styles:$("styles"),markup:$("markup"),designs:$("designs"),records:$("records"),"not-inspected":w(t.filter(O=>!(0,(A??=e(7)).isInspected)(O))),unparsable:b("pds-check:l1-fron\
tmatter-parses"),unreadable:w(t.filter(({state:O})=>O==="unreadable")),"partly-read":w(t.filter(({state:O})=>O==="partial")),"invalid-kind":b("pds-check:l1-artifact-kind")}}function s({claimed:t,verified:f,
obligations:b,recusalNotAnchored:$,systemRulesNotDecided:w}){return{claimed:t,verified:f,obligations:b,unmet:b.filter(({result:O})=>O!=="met").map(({obligation:O})=>O),"recusal-not-anchored":$,"system\
-rules-not-decided":w}}function r(t){const{rule:f,verdict:b,severity:$,path:w,line:O,column:S,remedy:T,fingerprint:D,blocking:q,fix:B,status:z}=t,{seen:V,anchor:H,subject:X,measure:K}=t;return{rule:f,
verdict:b,class:t.class,severity:$,tier:(N??=e(2)).TIER_NAMES[t.tier],"system-blind":t.systemBlind,path:w,line:O,column:S,"end-line":t.endLine,"end-column":t.endColumn,violation:(0,(k??=e(3)).placed)(
t,t.violation),remedy:T,cause:t.cause,fingerprint:D,blocking:q,fix:B,status:z,rendered:V&&{...V,anchor:H,subject:X,measure:K}}}function u({rule:t,reason:f,violation:b,remedy:$,at:w}){return{rule:t,verdict:"\
UNJUDGEABLE",reason:f,path:w?.path,line:w?.line,violation:(0,(k??=e(3)).placed)(w,b),remedy:$}}function o({grantedBy:t,counterSignedBy:f,daysLeft:b,...$}){return{...$,"granted-by":t,"counter-signed-by":f,
"days-left":b}}function p({throughTokens:t,literal:f}){return{"through-tokens":t,literal:f}}function y({commit:t,verdict:f,level:b,findingsByRule:$,unjudgeable:w,registryDigest:O,policyDigest:S,adoption:T}){
return{commit:t,verdict:f,level:b,"findings-by-rule":$,unjudgeable:w,"registry-digest":O,"policy-digest":S,adoption:p(T)}}function x(t,f){const b=$=>f.filter(({status:w})=>w===$).length;return{base:y(
t.base),head:y(t.head),"in-scope":t.inScope,counts:{new:b("new"),worsened:b("worsened"),existing:b("existing"),fixed:t.fixed.length,unverified:t.unverified.length},files:t.files,fixed:t.fixed.map(r),unverified:t.
unverified.map(r),"became-unjudgeable":t.becameUnjudgeable.map(u),"became-judgeable":t.becameJudgeable.map(u),obligations:t.obligations,tokens:t.tokens,designs:t.designs,"added-exceptions":t.addedExceptions,
policy:t.policy&&{...t.policy,hidden:t.policy.hidden.map(r)}}}return{REPORT_SCHEMA:1,jsonPieces:m,renderJson:h}}),exports.lines=R(()=>{function d(a){return(0,(j??=e(0)).oneLine)(a).replaceAll(" \u2014 ",
" - ")}function v(a,g){return a?.path?`${d(a.path)}${a.line>0?`:${a.line}`:""} ${g}`:g}function E(a){return`${a.rule} \u2014 ${v(a,a.violation)} \u2014 ${a.remedy}`}function l({rule:a,at:g,violation:c,
remedy:i}){return`${a} \u2014 ${v(g,c)} \u2014 ${i}`}function h({rule:a,scope:g,expiry:c,grantedBy:i,counterSignedBy:s}){return(0,(j??=e(0)).oneLine)(`${a} at ${g} \u2014 expires ${c}, granted by ${i}\
, counter-signed by ${s}`)}function m({path:a,line:g,rule:c,problem:i}){return(0,(j??=e(0)).oneLine)(`${a}:${g}: ${i} (${c})`)}return{findingLine:E,placed:v,plainPath:d,rejectionLine:m,unjudgeableLine:l,
waiverLine:h}}),exports.relocate=R(()=>{const d=new Set(["path","from","contract","searched","files"]);function v(E,l){const h=(m,a)=>typeof m=="string"?d.has(a)&&!/^https?:\/\//i.test(m)?l(m):m:Array.
isArray(m)?m.map(g=>h(g,a)):typeof m!="object"||m===null?m:Object.fromEntries(Object.entries(m).map(([g,c])=>[g,h(c,g)]));return h(E,"")}return{relocate:v}}),exports["report-shape"]=R(()=>{const d=(n??=
e(5)).string().max(4e3).transform((j??=e(0)).oneLine),v=(n??=e(5)).int().min(0).max(1e9),E=(n??=e(5)).string().regex(/^[a-z][a-z\d-]{0,60}:[a-z\d-]{1,100}$/),l=(n??=e(5)).string().regex(/^[\da-f]{12,64}$/),
h=(n??=e(5)).enum((N??=e(2)).LEVELS),m=(n??=e(5)).enum(["PASS","VIOLATION","NEEDS_REVIEW","UNJUDGEABLE"]);function a($){const w=O=>O.replace(/-(\w)/g,(S,T)=>T.toUpperCase());return(n??=e(5)).object($).
transform(O=>Object.fromEntries(Object.entries(O).map(([S,T])=>[w(S),T])))}function g($,w,O=0){const S=(0,(k??=e(3)).placed)({path:w??null,line:O},"");return $.startsWith(S)?$.slice(S.length):$}const c=a(
{rule:E,verdict:(n??=e(5)).enum(["VIOLATION","NEEDS_REVIEW"]),class:(n??=e(5)).enum(["quality","slop","system","conformance"]),severity:(n??=e(5)).int().min(0).max(4),tier:(n??=e(5)).enum((N??=e(2)).TIER_NAMES).
transform($=>$.slice(0,2)),"system-blind":(n??=e(5)).boolean(),path:d.nullable(),line:v,column:v,"end-line":v,"end-column":v,violation:d,remedy:d,cause:d,fingerprint:l,blocking:(n??=e(5)).boolean(),fix:(n??=
e(5)).object({line:v,column:v,before:d,after:d}).optional(),status:(n??=e(5)).enum(["new","worsened","existing"]).optional(),rendered:(n??=e(5)).object({elements:v,pages:(n??=e(5)).array(d),roaming:(n??=
e(5)).boolean(),anchor:(n??=e(5)).string(),subject:d,measure:(n??=e(5)).number().optional()}).optional()}).transform(({rendered:$,...w})=>({...w,anchor:$?.anchor??"",subject:$?.subject??"",measure:$?.
measure,seen:$&&{elements:$.elements,pages:$.pages,roaming:$.roaming},violation:g(w.violation,w.path,w.line)})),i=(n??=e(5)).object({rule:E,reason:(n??=e(5)).enum(Object.keys((M??=e(8)).REASON_TITLES)),
path:d.optional(),line:v.optional(),violation:d,remedy:d}).transform(({path:$,line:w=0,...O})=>{const S=$===void 0?void 0:{rule:O.rule,path:$,line:w,column:1,endLine:w,endColumn:1,anchor:"",subject:""};
return{...O,at:S,violation:g(O.violation,$,w)}}),s=a({"through-tokens":v,literal:v}),r=(n??=e(5)).object({obligation:E,level:h,owed:d,result:(n??=e(5)).enum(["met","failed","unverified"])}),u=(n??=e(5)).
object({rule:E,path:d.nullable(),line:v,reason:d}),o=(0,(G??=e(11)).savedDesigns)(),p=a({commit:l.nullable(),verdict:m,level:(n??=e(5)).object({claimed:h,verified:h.nullable()}).nullable(),"findings-b\
y-rule":(n??=e(5)).record(E,v),unjudgeable:v,"registry-digest":l.nullable(),"policy-digest":l.nullable(),adoption:s}),y=(n??=e(5)).object({path:d,state:(n??=e(5)).enum(["read","partial","unreadable","\
skipped","unsupported","unrelated"]),kind:(n??=e(5)).enum(["artifacts","tokens","styles","markup","designs","records"]).optional(),reason:d.optional(),line:v.optional()}),x=a({base:p,head:p,"in-scope":(n??=
e(5)).boolean(),files:(n??=e(5)).array(y.extend({change:(n??=e(5)).enum(["added","edited","renamed"])})),fixed:(n??=e(5)).array(c),unverified:(n??=e(5)).array(c),"became-unjudgeable":(n??=e(5)).array(
i),"became-judgeable":(n??=e(5)).array(i),obligations:(n??=e(5)).array(r),tokens:(n??=e(5)).array((n??=e(5)).object({name:d,theme:d,before:d.nullable(),after:d.nullable()})),designs:o.changes,"added-e\
xceptions":(n??=e(5)).array(u),policy:(n??=e(5)).object({files:(n??=e(5)).array(d),applied:(n??=e(5)).enum(["base","head"]),hidden:(n??=e(5)).array(c),error:d.nullable(),lowered:(n??=e(5)).object({from:h,
to:h.nullable()}).nullable()}).nullable()}),t=(n??=e(5)).object({browser:d.nullable(),viewport:(n??=e(5)).object({width:v,height:v}),pages:(n??=e(5)).array((n??=e(5)).object({name:d,state:(n??=e(5)).enum(
["judged","partial","failed"]),reason:d.optional(),schemes:(n??=e(5)).array((n??=e(5)).enum(["light","dark"])),refused:(n??=e(5)).array(d),accent:(n??=e(5)).number().optional(),walk:(0,(C??=e(10)).savedWalk)()})),
shard:(n??=e(5)).object({index:v,count:v.max(999),pages:l}).nullable(),baseline:(n??=e(5)).object({kind:(n??=e(5)).enum(["base","report","none"]),notes:(n??=e(5)).array(d)}).nullable()}).nullable().default(
null),f=a({commit:l.nullable(),coverage:(n??=e(5)).array(y),rules:(n??=e(5)).array((n??=e(5)).object({id:E,name:d,text:(n??=e(5)).string()})),"out-of-scope":(n??=e(5)).array((n??=e(5)).object({rule:E,
surface:d})),capability:(n??=e(5)).array((n??=e(5)).object({detector:d,rule:E,tier:(n??=e(5)).enum(["T0","T1","T2","T3"]),inputs:(n??=e(5)).array(y.shape.kind.unwrap()),summary:d}))});return{SAVED:a({
rendered:t,shard:f.optional(),stack:(n??=e(5)).array(d).default([]),contract:d.nullable().default(null),exceptions:(n??=e(5)).array(u).default([]),schema:(n??=e(5)).literal((Y??=e(12)).REPORT_SCHEMA),
surface:(n??=e(5)).enum((N??=e(2)).SURFACES),registry:(n??=e(5)).object({status:(n??=e(5)).enum(["loaded","packs","absent"]),digest:l.nullable(),warnings:(n??=e(5)).array(d),path:d.nullable().default(
null),version:d.nullable().default(null),files:(n??=e(5)).array((n??=e(5)).object({path:d,digest:l})).default([]),packs:(n??=e(5)).array(d).default([]),refused:d.optional()}),"policy-digest":l,"token-\
sources":(n??=e(5)).array((n??=e(5)).object({path:d,format:d,tokens:v,external:(n??=e(5)).boolean()})),level:a({claimed:h,verified:h.nullable(),obligations:(n??=e(5)).array(r),"recusal-not-anchored":(n??=
e(5)).array(d),"system-rules-not-decided":(n??=e(5)).array(E)}).nullable(),"design-summary":o.summary,"findings-detail":(n??=e(5)).array(c),unjudgeable:(n??=e(5)).array(i),waivers:(n??=e(5)).array(a({
rule:d,scope:d,reason:d,expiry:d,"granted-by":d,"counter-signed-by":d,path:d,line:v,state:(n??=e(5)).enum(["applied","unused","rejected"]),problem:d.optional(),findings:v,"days-left":v.optional()})),adoption:s,
notes:(n??=e(5)).array(d),...(0,(J??=e(9)).savedTells)(),verdict:m,delta:x.nullable(),gate:(n??=e(5)).object({passed:(n??=e(5)).boolean(),reasons:(n??=e(5)).array((n??=e(5)).object({kind:(n??=e(5)).enum(
["findings","unreadable","lost-evidence","level","policy","refused","nothing-judged"]),message:d,path:d.optional(),line:v.optional()}))}).nullable(),exit:(n??=e(5)).literal([0,1,3,4])})}}),exports["ru\
le-text"]=R(()=>{function d(a,g,c){const{id:i,name:s,severity:r,sources:u,prose:o}=a,p=a.enforcedBy==="agent-judgement"?void 0:g;return{id:i,name:(0,(j??=e(0)).oneLine)(s),class:a.class,tier:(N??=e(2)).
TIER_NAMES[a.tier],severity:r,blocks:p!==void 0&&a.class!=="slop"&&r>=c,detector:p?.name??null,options:{...p?.defaults,...p?.decides[i],...a.options},sources:u.map((j??=e(0)).oneLine),text:o.split(`
`).map((j??=e(0)).oneLine).join(`
`),judgement:a.enforcedBy==="agent-judgement",tell:a.tell}}function v({blocks:a,detector:g}){return g===null?"unjudgeable":a?"can block":"advice"}function E(a){const g=Math.max(...a.map(({id:c})=>c.length));
return a.map(c=>`${c.id.padEnd(g)}  ${v(c).padEnd(11)}  ${c.name}
`).join("")}function l(a){const g=Object.entries(a.options).map(([i,s])=>`\`${i}: ${JSON.stringify(s)}\``),c=[`Class ${a.class}, severity ${a.severity}, ${a.tier}; ${v(a)}.`,...a.sources.length>0?[`So\
urces: ${a.sources.join(", ")}.`]:[],...g.length>0?[`Options: ${g.join(", ")}.`]:[]];return`## ${a.id}

${a.name}.
${c.join(`
`)}

${a.text}
`}function h(a){return`# Reviewer's checklist

No detector decides these rules. Tick each one that you looked for and did not find.

${a.filter(({judgement:c})=>c).map(({id:c,name:i,text:s,tell:r})=>{const[u=""]=s.split(`

`),o=r?` If so, ${r.remedy}. Impact ${r.impact}; \`/impeccable ${r.handoff}\`.`:"";return`- [ ] **${i}** (\`${c}\`). ${u.replaceAll(`
`," ")}${o}
`}).join("")}`}function m(a){return`Never by default: ${(0,(I??=e(6)).unique)(a.flatMap(({tell:g})=>g?.never??[])).join(", ")}.
`}return{describeRule:d,explainRule:l,renderChecklist:h,renderNeverLine:m,renderRuleList:E}}),exports.sarif=R(()=>{const E={new:"new",worsened:"updated",existing:"unchanged"};function l({verdict:g,class:c,
severity:i}){return g==="NEEDS_REVIEW"?"note":c!=="slop"&&i>=3?"error":"warning"}function h(g){return g.split("/").map(c=>encodeURIComponent(c.replace(new RegExp("\\p{Cs}","gu"),"\uFFFD"))).join("/")}
function m({findings:g,rules:c,unjudgeable:i,coverage:s}){const r=["error","warning","note"],o=g.filter(({path:f})=>f!==null).sort((f,b)=>r.indexOf(l(f))-r.indexOf(l(b))).slice(0,5e3),p=(0,(I??=e(6)).
unique)(o.map(({rule:f})=>f)).sort(),y=p.map(f=>{const{name:b=f,text:$=""}=c.find(S=>S.id===f)??{},w=$||(0,(j??=e(0)).asSentence)(o.find(({rule:S})=>S===f)?.remedy??f),O=(w.split(`

`)[0]??w).replaceAll(`
`," ").slice(0,1024);return{id:f,name:b.slice(0,255),shortDescription:{text:b.slice(0,1024)},fullDescription:{text:O},help:{text:w}}}),x=[...o.length<g.length?[`${g.length-o.length} findings are left \
out: they have no file, or are past code scanning's limit.`]:[],...i.length>0?[`${i.length} rules or places were unjudgeable, and are not passes.`]:[],...s.filter(({state:f})=>f==="unreadable").slice(
0,100).map(({path:f,line:b,reason:$})=>`${f}:${b} could not be read: ${$}`)],t={tool:{driver:{name:"Design Check",semanticVersion:(Q??=e(13)).VERSION,rules:y}},columnKind:"utf16CodeUnits",invocations:[
{executionSuccessful:!0,toolExecutionNotifications:x.map(f=>({level:"warning",message:{text:f}}))}],results:o.map(f=>a(f,p.indexOf(f.rule)))};return`${JSON.stringify({$schema:"https://json.schemastore\
.org/sarif-2.1.0.json",version:"2.1.0",runs:[t]},null,1)}
`}function a(g,c){const{rule:i,path:s,line:r,column:u,endLine:o,endColumn:p,violation:y,remedy:x,fingerprint:t,status:f,fix:b}=g,$={uri:h(s??"")},w=b&&[{deletedRegion:{startLine:b.line,startColumn:b.column,
endColumn:b.column+b.before.length},insertedContent:{text:b.after}}];return{ruleId:i,ruleIndex:c,level:l(g),message:{text:`${(0,(j??=e(0)).asSentence)(y)} ${(0,(j??=e(0)).asSentence)(x)}`.replace(/[\\[\]]/g,
"\\$&").replace(/[{}]/g,"$&$&")},locations:[{physicalLocation:{artifactLocation:$,region:{startLine:r,startColumn:u,endLine:o,endColumn:p}}}],partialFingerprints:{primaryLocationLineHash:t},baselineState:f&&
E[f],fixes:w&&[{artifactChanges:[{artifactLocation:$,replacements:w}]}]}}return{renderSarif:m}}),exports["saved-report"]=R(()=>{function d(l,h,m="a report"){let a;try{a=JSON.parse(l)}catch{throw new(P??=
e(14)).RunError(`${(0,(j??=e(0)).code)(h)} is not JSON`)}const g=(Z??=e(15)).SAVED.safeParse(a),[c]=g.error?.issues??[];if(!g.success)throw new(P??=e(14)).RunError(`${(0,(j??=e(0)).code)(h)} is not ${m}\
: ${(0,(j??=e(0)).code)(c?.path.join(".")??"")} is not valid`);const{findingsDetail:i,registry:s,shard:r,...u}=g.data;return{...u,...r??{commit:null,rules:[],capability:[],coverage:[],outOfScope:[]},findings:i,
registry:{...s,declaredWithoutRecord:[]}}}function v(l,h){const m="the report of a change",a=d(l,h,m);if(a.delta&&a.gate)return a;throw new(P??=e(14)).RunError(`${(0,(j??=e(0)).code)(h)} is not ${m}: ${(0,(j??=
e(0)).code)(a.delta?"gate":"delta")} is not valid`)}function E(l,h){const{rendered:m,findings:a,policyDigest:g}=d(l,h),{browser:c=null,viewport:i,pages:s=[]}=m??{};return{browser:c,viewport:i,pages:s,
policyDigest:g,findings:a.flatMap(r=>r.seen?[{...r,status:void 0}]:[])}}return{parseReport:d,parseSavedRendering:E,parseSavedReport:v}}),exports["shard-files"]=R(()=>{function d(v){const E=v.flatMap(l=>{
const h=(0,(U??=e(16)).statSync)(l,{throwIfNoEntry:!1});if(!h)throw new(P??=e(14)).RunError(`${(0,(j??=e(0)).code)(l)} does not exist`);return h.isDirectory()?(0,(U??=e(16)).readdirSync)(l,{recursive:!0,
encoding:"utf8"}).filter(a=>/\.json$/i.test(a)).sort().map(a=>(0,(ee??=e(17)).join)(l,a)):l});return(0,(ne??=e(18)).mergeShards)(E.map(l=>({name:l,report:(0,(re??=e(20)).parseReport)((0,(te??=e(19)).decode)(
(0,(U??=e(16)).readFileSync)(l)).text,l)})))}return{mergeReportFiles:d}}),exports.tally=R(()=>{function d({findings:i,unjudgeable:s,outOfScope:r,waivers:u}){const o=i.filter(({verdict:p})=>p==="VIOLAT\
ION").length;return{violation:o,"needs-review":i.length-o,unjudgeable:s.length,waived:u.reduce((p,y)=>p+y.findings,0),"out-of-scope":r.length}}const v=14;function E({daysLeft:i}){return i!==void 0&&i<=
v}function l(i){return i?i.verified===i.claimed?`${i.claimed} verified`:`${i.claimed} claimed, not verified`:"not claimed"}function h({pages:i,browser:s,viewport:r,shard:u}){const o=i.filter(({state:x})=>x===
"judged").length,p=i.length>0&&i.every(({walk:x})=>x)?"":` at ${r.width} by ${r.height} px`,y=i.filter(({schemes:x})=>x.includes("dark")).length;return[`${o<i.length?`${o} of `:""}${(0,(j??=e(0)).plural)(
i.length,"page")} judged${s?` in ${(0,(j??=e(0)).code)(s)}`:""}${p}`,...y>0?[`${y} in dark too`]:[],...u?[`shard ${u.index} of ${u.count}`]:[]].join(", ")}const m={unreadable:"Files that could not be \
read in full","not-read":"Files in a language that is not read","not-rendered":"Pages that could not be rendered in full",doubt:"Places that the source does not settle",obligation:"Obligations of the \
level that could not be verified","no-contract":"Rules that need a contract","no-input":"Rules with nothing to examine",tier:"Rules that need a running interface",judgement:"Rules left to judgement","\
no-detector":"Rules with no detector"};function a(i){const s=Object.keys(m);return[...(0,(I??=e(6)).groupBy)(i,({reason:u,violation:o,at:p})=>`${u}\0${o}\0${u==="unreadable"?p?.path:""}`).values()].sort(
([u],[o])=>s.indexOf(u?.reason??"")-s.indexOf(o?.reason??""))}function g(i){const s=(0,(I??=e(6)).groupBy)(i,({rule:u,cause:o,blocking:p})=>`${u}\0${o}\0${p}`),r=([u])=>u?Number(u.blocking)*100+ +(u.verdict===
"VIOLATION")*10+u.severity:0;return[...s.values()].sort((u,o)=>r(o)-r(u)||o.length-u.length)}function c(i){const s=i.filter(({state:o})=>o==="skipped"||o==="unsupported"||o==="unrelated"),r=(0,(I??=e(
6)).groupBy)(s,({state:o,reason:p=""})=>o==="unrelated"?"no styles or tokens":p),u=([o])=>+(o?.state==="unrelated");return[...r].sort(([,o],[,p])=>u(o)-u(p)||p.length-o.length)}return{REASON_TITLES:m,
countsOf:d,describeLevel:l,describeRendering:h,groupByCause:g,groupNotInspected:c,groupUnjudgeable:a,isNearExpiry:E}}),exports["tell-change"]=R(()=>{function v({detector:m,detectorChange:a},g=30){if(!m||
!a)return"";const{before:c,state:i,appeared:s,disappeared:r,against:u,ownTargets:o}=a;if(!c)return`no detector baseline (first scan); total ${m.total}`;if(i==="modes-differ")return`detector modes diff\
er (${c.mode} vs ${m.mode}), no delta`;if(u==="base"&&s.length+r.length===0)return"";const p=(y,x)=>x.length>0&&`${y} ${(0,(j??=e(0)).listOf)(x.map(({id:t,count:f})=>`${(0,(j??=e(0)).code)(t)} (${f})`),
"and",g)}`;return[p("appeared:",s),p("disappeared:",r),s.length+r.length===0&&"no id appeared or disappeared",`total ${c.total} \u2192 ${m.total}`,c.engine!==m.engine&&`engine changed ${(0,(j??=e(0)).
code)(c.engine)} \u2192 ${(0,(j??=e(0)).code)(m.engine)}, so the rule set may differ`,o&&"the baseline may have covered other files or pages"].filter(y=>y).join("; ")}function E(m,{rows:a}){const g=v(
m,Math.min(30,Math.max(a,2)));return g&&`**Tells since the ${m.detectorChange?.against}:** ${(0,(L??=e(4)).prose)(g)}.`}function l(m){if(!m)return null;const{ownTargets:a,...g}=m;return{...g,"own-targ\
ets":a}}function h(){const[m,a]=[(n??=e(5)).string().regex(/^[a-z\d-]{1,100}$/),(n??=e(5)).int().min(0).max(1e9)],g=(n??=e(5)).object({mode:(n??=e(5)).enum(["dom","source","none"]),engine:(n??=e(5)).string().
max(200),total:a}),c=(n??=e(5)).array((n??=e(5)).object({id:m,count:a})),i=(n??=e(5)).object({against:(n??=e(5)).enum(["base","baseline"]),state:(n??=e(5)).enum(["compared","first-scan","modes-differ"]),
before:g.nullable(),appeared:c,disappeared:c,"own-targets":(n??=e(5)).boolean()});return{detector:g.extend({byRule:(n??=e(5)).record(m,a)}).optional(),"detector-change":i.nullish().transform(s=>s?{...s,
ownTargets:s["own-targets"]}:void 0)}}return{describeTells:v,savedTells:h,tellChangeJson:l,tells:E}}),exports.terminal=R(()=>{const d={bold:[1,22],dim:[2,22],red:[31,39],green:[32,39],yellow:[33,39],cyan:[
36,39]};function v(l,h){const m=(p,y)=>h?`\x1B[${d[p][0]}m${y}\x1B[${d[p][1]}m`:y,a=p=>h?p.replace(/`([^`]*)`/g,(y,x)=>m("cyan",x)):p,g=(0,(A??=e(7)).introduced)(l).map(p=>{const{path:y,line:x,column:t,
rule:f,blocking:b}=p,$=b?m("red","blocking"):m("yellow",p.verdict==="VIOLATION"?"violation":"review");return[`${y===null?"":`${m("bold",`${(0,(k??=e(3)).plainPath)(y)}:${x}:${t}`)} `}${$} ${m("dim",f)}`,
`  ${a(p.violation)}`,...E(p,m),`  ${m("green","\u2192")} ${a(p.remedy)}`].join(`
`)}),c=(0,(M??=e(8)).groupUnjudgeable)(l.delta?.becameUnjudgeable??l.unjudgeable).map(p=>{const y=(0,(I??=e(6)).unique)(p.map(({rule:x,at:t})=>t?.path?`${(0,(k??=e(3)).plainPath)(t.path)}:${t.line}`:x));
return`${m("yellow","unjudgeable")} ${(0,(j??=e(0)).listOf)(y)}
  ${a(p[0]?.violation??"")}`}),i=(0,(A??=e(7)).introduced)(l).filter(({fix:p})=>p).length,[s="",...r]=(0,(F??=e(21)).closingLines)(l),u=l.exit===0?"green":"red",o=[...(0,(F??=e(21)).headerRows)(l).map(
([p,y])=>`${m("dim",p.padEnd(12))} ${a(y)}`),...i>0?[`${m("dim","fixable".padEnd(12))} ${(0,(j??=e(0)).plural)(i,"finding")}, with ${m("cyan","--fix")}`]:[],r.length>0?s:m(u,s),...r.map(p=>m(u,p))];return`${[
...g,...c,o.join(`
`)].join(`

`)}
`}function E({line:l,excerpt:h,blocking:m},a){if(!h)return[];const g=String(l).padStart(5),c=a(m?"red":"yellow","^".repeat(Math.max(1,h.end-h.start)));return[`${a("dim",`${g} \u2502`)} ${(0,(j??=e(0)).
oneLine)(h.text)}`,`${a("dim",`${" ".repeat(g.length)} \u2502`)} ${" ".repeat(h.start)}${c}`]}return{renderTerminal:v}}),exports.text=R(()=>{function d(l){const h=(0,(A??=e(7)).introduced)(l),a=[["VIO\
LATION",h.filter(({verdict:c})=>c==="VIOLATION").map((k??=e(3)).findingLine)],["NEEDS_REVIEW",h.filter(({verdict:c})=>c==="NEEDS_REVIEW").map((k??=e(3)).findingLine)],["WAIVED",l.waivers.filter(({state:c})=>c===
"applied").map((k??=e(3)).waiverLine)],["FIXED",l.delta?.fixed.map((k??=e(3)).findingLine)??[]],["UNJUDGEABLE",(l.delta?.becameUnjudgeable??l.unjudgeable).map((k??=e(3)).unjudgeableLine)]].filter(([,c])=>c.
length>0).map(([c,i])=>[c,...i.map(s=>`  ${s}`)].join(`
`));return`${[["Design Check \u2014 implements PDS/1.0",...v(l).map(([c,i])=>`${c.padEnd(12)} ${i}`)].join(`
`),...a,E(l).join(`
`)].join(`

`)}
`}function v(l){const{registry:h,coverage:m,level:a,tokenSources:g,delta:c,waivers:i}=l,s=[],r=(o,...p)=>{for(const y of p)y&&s.push([o,y])};h.status==="absent"&&r("registry","absent \u2014 rule checks ref\
used"),r("registry",h.path&&`${h.version??"unversioned"} digest ${h.digest} (${(0,(k??=e(3)).plainPath)(h.path)})`),r("packs",h.status!=="absent"&&h.packs.length>0&&`${h.packs.join(", ")}${h.path?"":`\
 digest ${h.digest}`}`),r("surface",h.path&&l.surface),r("contract",l.contract&&(0,(k??=e(3)).plainPath)(l.contract)),r("level",a&&(a.verified?`claimed ${a.claimed}, verified ${a.verified}`:`claimed ${a.
claimed}, not verified`)),r("unmet",a?.obligations.filter(({result:o})=>o!=="met").map(({obligation:o})=>o).join(", ")),r("tokens",g.length>0&&(0,(j??=e(0)).listOf)(g.map(({path:o,tokens:p,external:y})=>`${(0,(k??=
e(3)).plainPath)(o)} (${p}${y?", external":""})`))),r("rendered",l.rendered&&(0,(M??=e(8)).describeRendering)(l.rendered),...l.rendered?.baseline?.notes??[]),r("walk",...(0,(C??=e(10)).walkedPages)(l).
map((C??=e(10)).describeWalk)),r("design",...(0,(G??=e(11)).designRows)(l)),r("read",(0,(j??=e(0)).plural)(m.filter((A??=e(7)).isInspected).length,"file")),r("not read",(0,(M??=e(8)).groupNotInspected)(
m).map(([o,p])=>`${p.length} ${o}`).join("; ")),r("unreadable",...m.filter(({state:o})=>o==="unreadable").map(({path:o,line:p=0,reason:y=""})=>(0,(k??=e(3)).placed)({path:o,line:p},y))),r("base",c&&`${c.
base.commit?.slice(0,12)??"given"}, ${(0,(M??=e(8)).describeLevel)(c.base.level).replace("not claimed","no level claimed")}`),r("claim",c?.policy?.lowered&&`lowered from ${c.policy.lowered.from} to ${c.
policy.lowered.to??"none"}`),r("policy",c?.policy&&`edited${c.policy.files.length>0?` in ${(0,(j??=e(0)).listOf)(c.policy.files.map((k??=e(3)).plainPath))}`:""}; judged by the ${c.policy.applied}'s; t\
he edit would hide ${(0,(j??=e(0)).plural)(c.policy.hidden.length,"finding")}`);const u=a?.recusalNotAnchored??[];return r("recusal",u.length>0&&(0,(j??=e(0)).oneLine)(`not anchored for ${u.join(", ")}\
: no other artifact records the id`)),r("not decided",a?.systemRulesNotDecided.join(", ")),r("waiver rejected:",...i.filter(({state:o})=>o==="rejected").map((k??=e(3)).rejectionLine)),r("waiver unused\
:",...i.filter(({state:o})=>o==="unused").map((k??=e(3)).waiverLine)),r("waiver expiring:",...i.filter((M??=e(8)).isNearExpiry).map((k??=e(3)).waiverLine)),r("tells",(0,(J??=e(9)).describeTells)(l)),r(
"note",...h.warnings,...l.notes),s}function E(l){const h=(0,(M??=e(8)).countsOf)(l),m=`violations ${h.violation}, needs-review ${h["needs-review"]}, unjudgeable ${h.unjudgeable}, waived ${h.waived}, o\
ut of scope ${h["out-of-scope"]}`,{gate:a,delta:g,findings:c}=l;if(!a||!g)return[`verdict ${l.verdict} \u2014 ${m}`];const i=(0,(A??=e(7)).introduced)(l).length,s=g.inScope?`new ${(0,(A??=e(7)).countNew)(
l)}, fixed ${g.fixed.length}, existing ${c.length-i}${i>(0,(A??=e(7)).countNew)(l)?`, with no baseline ${i-(0,(A??=e(7)).countNew)(l)}`:""}`:"the change touches nothing in scope",r=a.reasons.map(({path:u=null,
line:o=0,message:p})=>`  ${(0,(k??=e(3)).placed)({path:u,line:o},p)}`);return[`verdict ${l.verdict} \u2014 ${m}`,`gate ${a.passed?"passed":"failed"} \u2014 ${s}`,...r]}return{closingLines:E,headerRows:v,
renderText:d}}),exports["walk-pictures"]=R(()=>{const[d,v,E]=[16,40,14],l="#d4006a";function h(g,c,i,s){const{width:r,height:u,jpeg:o}=c,p=[...(0,(I??=e(6)).groupBy)(s,({box:y})=>JSON.stringify(y)).values()].
flatMap(([y,...x])=>{const t=y&&(0,(_??=e(22)).areaOf)(y.box)>0?(0,(_??=e(22)).intersection)((0,(_??=e(22)).grown)(y.box,2),(0,(_??=e(22)).grown)(c,2)):void 0;if(!y||!t||(0,(_??=e(22)).areaOf)(t)===0)
return[];const[f,b]=[Math.round(t.x-c.x)+.5,Math.round(t.y-c.y)+.5],$=[...new Set([y,...x].map(({number:w})=>w))].join(", ");return[`<rect x="${f}" y="${b}" width="${Math.round(t.width)}" height="${Math.
round(t.height)}" fill="none" stroke="${l}"/>`,`<rect x="${f-.5}" y="${b-E}" width="${$.length*7+6}" height="${E}" fill="${l}"/>`,`<text x="${f+2.5}" y="${b-3}" fill="#fff" font-size="11">${$}</text>`]});
return`<g transform="translate(${i} ${v})"><text y="-20" font-size="14" fill="#1c2430">${g}</text><image width="${r}" height="${u}" href="data:image/jpeg;base64,${o}"/>${p.join("")}</g>`}function m(g){
const[c]=g;if(!c)return[];const[i,s]=[c.design?.picture,c.picture],r=i?i.width+d*2:d,[u,o]=[r+s.width+d,v+Math.max(s.height,i?.height??0)+d],p=g.flatMap(({design:f,number:b})=>f?[{box:f.box,number:b}]:
[]),y=c.page.replaceAll("`",""),x=`${i?h("Design",i,d,p):""}${h("Built",s,r,g)}`,t=`<svg xmlns="http://www.w3.org/2000/svg" width="${u}" height="${o}" viewBox="0 0 ${u} ${o}" font-family="sans-serif">\
<title>${(0,(ae??=e(23)).text)(y)}</title><rect width="100%" height="100%" fill="#e4e7eb"/>${x}</svg>
`;return[{title:y,svg:t}]}function a(g){const c=[...g].flatMap(([i,s])=>(i.marks??[]).filter(({design:r})=>r).map(r=>({...r,number:s})));return[...(0,(I??=e(6)).groupBy)(c,({page:i})=>i).values()].flatMap(
m)}return{walkPictures:a}}),exports.walks=R(()=>{const d={configured:"the configured token catalog",derived:"a token catalog derived from the repository",none:"no token catalog, so remedies give plain\
 values"};function v({rendered:i}){return(i?.pages??[]).filter(s=>s.walk!==void 0)}function E({name:i},s){return s.filter(({seen:r})=>r?.pages.includes(i))}function l({components:i,counterparts:s,complete:r}){
return`${r?"":"incomplete: at least "}${(0,(j??=e(0)).plural)(i,"design component")} \u2192 ${(0,(j??=e(0)).plural)(s,"counterpart")}`}function h({cells:i,verified:s,complete:r}){return r?`${s.toLocaleString(
"en")} of ${(0,(j??=e(0)).plural)(i,"cell")} verified (${Math.floor(s/Math.max(1,i)*100)}%)`:`${(0,(j??=e(0)).plural)(s,"cell")} verified`}function m({walk:i}){const{page:s,frame:r,width:u,captures:o,
catalog:p,not_verified:y}=i,x=o.length>0?`; also ${(0,(j??=e(0)).listOf)(o,"and",8)}`:"";return`${(0,(j??=e(0)).code)(s)} against ${(0,(j??=e(0)).code)(r)} at ${u}px: ${l(i)}, ${h(i)}${x}; ${(0,(j??=e(
0)).plural)(y.length,"item")} not verified; ${d[p]}`}function a({rendered:i,findings:s}){const r=u=>{if(!u.walk)return u;const{matches:o,ignored:p,not_verified:y,...x}=u.walk,t=E(u,s).map(({rule:$,verdict:w,
path:O,line:S,violation:T,remedy:D,fingerprint:q},B)=>({number:B+1,rule:$,verdict:w,path:O,line:S,violation:(0,(k??=e(3)).placed)({path:O,line:S},T),remedy:D,fingerprint:q})),f=({rule:$})=>$==="walk:l\
ocalization",b={deviations:t.filter($=>!f($)),localization:t.filter(f),matches:o,ignored:p,not_verified:y};return{...u,walk:{...x,...b}}};return i&&{...i,pages:i.pages.map(r)}}function g(i,{rows:s}){const r=v(
i);if(r.length===0)return"";const{findings:u,delta:o}=i,p=f=>{const b=E(f,u);return[[b.filter(({status:w})=>w==="new").length,"new"],[b.filter(({status:w})=>w==="worsened").length,"worse"],[E(f,o?.fixed??
[]).length,"fixed"],[b.filter(({status:w})=>w==="existing").length,"as before"],[b.filter(({status:w})=>!w).length,o?"with no baseline":"open"]].flatMap(([w,O])=>w===0?[]:/new|worse/.test(O)?`**${w} ${O}\
**`:`${w} ${O}`).join(", ")||"none"},y=r.slice(0,Math.max(1,s)),x=y.map(f=>[(0,(L??=e(4)).span)(f.walk.frame),(0,(L??=e(4)).span)(f.walk.page),l(f.walk),h(f.walk),p(f)]),t=[...new Set(r.flatMap(({walk:f})=>f.
not_verified.map(({item:b,reason:$})=>`${b}: ${$}`)))];return(0,(L??=e(4)).paragraphs)("#### Component walk",(0,(L??=e(4)).table)(["Frame","Page","Presence","Cells","Findings"],x),r.length>y.length&&`${(0,(j??=
e(0)).plural)(r.length-y.length,"more walk")} not shown.`,(0,(L??=e(4)).sentence)(`it used ${d[r[0]?.walk.catalog??"none"]}`),(0,(L??=e(4)).details)(`${(0,(j??=e(0)).plural)(t.length,"item")} not veri\
fied`,(0,(L??=e(4)).bullets)(t,s,(L??=e(4)).sentence)))}function c(){const i=(n??=e(5)).string().max(4e3).transform((j??=e(0)).oneLine),s=(n??=e(5)).int().min(0).max(1e9),r=(n??=e(5)).array((n??=e(5)).
object({item:i,reason:i})).max(5e3),u=(n??=e(5)).array((n??=e(5)).object({check:i,design:i,measured:i})).max(200);return(n??=e(5)).object({page:i,frame:i,width:s,components:s,counterparts:s,cells:s,verified:s,
complete:(n??=e(5)).boolean(),attempts:s,catalog:(n??=e(5)).enum(["configured","derived","none"]),captures:(n??=e(5)).array(i).max(100),matches:(n??=e(5)).array((n??=e(5)).object({component:i,counterpart:i,
cells:u})).max(5e3),ignored:r,not_verified:r}).optional()}return{describeWalk:m,findingsOn:E,savedWalk:c,walkedPages:v,walks:g,withWalkSections:a}});
