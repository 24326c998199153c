"use strict";const A=(E,y)=>()=>y??=E();var S,m,M,R,I,_,C,L,B,x,t,N,D,q,P;const e=E=>{switch(E){case 0:return require("./model.js").collections();case 1:return require("./model.js").message();case 2:return require("./report.js").
designs();case 3:return require("./report.js")["tell-change"]();case 4:return require("./report.js").walks();case 5:return require("./report-markdown.js").conformance();case 6:return require("./report-markdown.js").
evidence();case 7:return require("./report-markdown.js").findings();case 8:return require("./report-markdown.js").markdown();case 9:return require("./report-markdown.js").outcome();case 10:return require("./report-markdown.js").
syntax();case 11:return require("./report.js").tally();case 12:return require("./report-markdown.js").checklist();case 13:return require("./model.js").report();case 14:return require("./report-markdown.js").
rendered()}};exports.audit=A(()=>{function p(f,u,h){const l=n=>(0,(t??=e(10)).paragraphs)((0,(x??=e(9)).auditOutcome)(f),u&&$(u),(0,(x??=e(9)).comparison)(u??f,n,u?["A week ago","Now"]:["Now"]),(0,(R??=
e(3)).tells)(f,n),b(f.findings,n),f.findings.length>0&&(0,(t??=e(10)).details)(`All ${(0,(m??=e(1)).plural)(f.findings.length,"finding")}`,(0,(L??=e(7)).findingList)(f.findings,n)),...[(I??=e(4)).walks,
(M??=e(2)).designs,(_??=e(5)).conformance,(_??=e(5)).waivers,(C??=e(6)).unjudgeable,(C??=e(6)).notes,(C??=e(6)).coverage].map(o=>o(f,n)));return(0,(B??=e(8)).fitted)(l,(0,(x??=e(9)).auditOutcome)(f),h)}
function $({findings:f,delta:u}){return`Since a week ago: ${f.filter(({status:l})=>l!=="existing").length} new or worse, ${u?.fixed.length} fixed.`}function b(f,{rows:u}){const h=({path:r})=>(r??"").split(
"/").slice(0,-1).slice(0,3).join("/")||".",l=[...(0,(S??=e(0)).groupBy)(f,h)].sort(([,r],[,a])=>a.length-r.length),n=l.slice(0,Math.min(15,u));if(n.length===0)return"";const o=n.map(([r,a])=>[(0,(t??=
e(10)).span)(r),String(a.length),String(a.filter(({blocking:c})=>c).length)]),s=l.length-n.length;return(0,(t??=e(10)).paragraphs)((0,(t??=e(10)).table)(["Folder","Findings","Of a kind that blocks"],o),
s>0&&`${(0,(m??=e(1)).plural)(s,"more folder")} not shown.`)}return{renderAudit:p}}),exports.checklist=A(()=>{function E({reason:p,at:$}){return p==="judgement"&&$!==void 0}function y(p,{rows:$}){const b=p.
filter(E);if(b.length===0)return"";const f=({rule:u,violation:h})=>`[ ] ${(0,(t??=e(10)).prose)(h)} <sub>${(0,(t??=e(10)).span)(u)}</sub>`;return(0,(t??=e(10)).details)(`Review checklist: ${(0,(m??=e(
1)).plural)(b.length,"item")} for a person to judge`,...[...(0,(S??=e(0)).groupBy)(b,({remedy:u})=>u)].map(([u,h])=>(0,(t??=e(10)).paragraphs)((0,(t??=e(10)).sentence)(u),(0,(t??=e(10)).bullets)(h,$,f))))}
return{checklist:y,isQuestion:E}}),exports.conformance=A(()=>{function E({level:p,delta:$},{rows:b}){if(!p)return"";const f=({obligation:s,owed:r})=>`${(0,(t??=e(10)).span)(s)}: ${(0,(t??=e(10)).prose)(
r)}`,u=$?.obligations??[],h=({obligation:s})=>u.some(r=>r.obligation===s),n=[...p.obligations.filter(s=>s.result!=="met"&&!h(s)).map(s=>`Not met: ${f(s)}`),...p.recusalNotAnchored.length>0?[`Recusal r\
ests on a file name alone for ${(0,(m??=e(1)).listOf)(p.recusalNotAnchored.map((t??=e(10)).span))}`]:[],...p.systemRulesNotDecided.length>0?[`System rules not decided: ${(0,(m??=e(1)).listOf)(p.systemRulesNotDecided.
map((t??=e(10)).span))}`]:[]],o=p.obligations.filter(({result:s})=>s==="met").length;return(0,(t??=e(10)).paragraphs)(u.length>0&&(0,(t??=e(10)).paragraphs)("#### Conformance",(0,(t??=e(10)).bullets)(
u,Math.max(b,3),s=>`${s.result==="met"?"Now met":"**Broken**"}: ${f(s)}`)),n.length>0&&(0,(t??=e(10)).details)(`${p.claimed}: ${o} of ${p.obligations.length} obligations met`,(0,(t??=e(10)).bullets)(n,
Math.max(b,3),s=>s)))}function y({waivers:p},$){const b=({path:n,line:o,rule:s,scope:r})=>`${(0,(t??=e(10)).place)($,n,o)} ${(0,(t??=e(10)).span)(s)} at ${(0,(t??=e(10)).span)(r)}`,f=p.filter(({state:n})=>n===
"rejected"),u=p.filter(({state:n})=>n!=="rejected").sort((n,o)=>(n.daysLeft??0)-(o.daysLeft??0)),h=[[u.filter(({state:n})=>n==="applied").length,"used"],[u.filter(({state:n})=>n==="unused").length,"un\
used"],[u.filter((N??=e(11)).isNearExpiry).length,"near expiry"]].flatMap(([n,o])=>n?[`${n} ${o}`]:[]),l=n=>{const o=n.state==="unused"?"unused":`excuses ${(0,(m??=e(1)).plural)(n.findings||1,"finding")}`,
s=(0,(N??=e(11)).isNearExpiry)(n)?`**expires in ${(0,(m??=e(1)).plural)(n.daysLeft??0,"day")}**`:`expires ${(0,(t??=e(10)).prose)(n.expiry)}`;return`${b(n)}: ${o}, ${s}, signed by ${(0,(t??=e(10)).span)(
n.counterSignedBy)}`};return(0,(t??=e(10)).paragraphs)(f.length>0&&(0,(t??=e(10)).paragraphs)("#### Waivers that do not count",(0,(t??=e(10)).bullets)(f,$.rows,n=>`${b(n)}: ${(0,(t??=e(10)).prose)(n.problem??
"")}`)),u.length>0&&(0,(t??=e(10)).details)(`Waivers: ${h.join(", ")}`,(0,(t??=e(10)).bullets)(u,$.rows,l)))}return{conformance:E,waivers:y}}),exports.evidence=A(()=>{function y({unjudgeable:u,delta:h},l){
const n=h?.becameUnjudgeable.filter(g=>!(0,(D??=e(12)).isQuestion)(g))??[],o=h?.becameJudgeable??[],s=({rule:g,at:d})=>`${g}\0${d?.path}\0${d?.line}\0${d?.subject}`,r=new Set(n.map(s)),a=u.filter(g=>!r.
has(s(g))&&!(0,(D??=e(12)).isQuestion)(g)),c=[...(0,(S??=e(0)).groupBy)((0,(N??=e(11)).groupUnjudgeable)(a).flat(),({reason:g})=>g)];return(0,(t??=e(10)).paragraphs)(n.length>0&&(0,(t??=e(10)).paragraphs)(
"#### Newly unjudgeable",p(n,l,"head")),o.length>0&&(0,(t??=e(10)).paragraphs)("#### No longer unjudgeable",p(o,l,"base")),(0,(D??=e(12)).checklist)(u,l),a.length>0&&(0,(t??=e(10)).details)(`${a.length}\
 unjudgeable${h?", as before":""}: not decided, and not counted as passing`,...c.map(([g,d])=>(0,(t??=e(10)).paragraphs)(`**${(N??=e(11)).REASON_TITLES[g]}**`,p(d,l,"head")))))}function p(u,h,l){return(0,(t??=
e(10)).bullets)((0,(N??=e(11)).groupUnjudgeable)(u),h.rows,n=>{const o=n.some(({at:a})=>a)?3:30,s=(0,(S??=e(0)).unique)(n.map(({rule:a,at:c})=>c?(0,(t??=e(10)).place)(h,c.path,c.line,l):(0,(t??=e(10)).
span)(a))),r=n[0]?.reason==="unreadable"&&n.length>1?`, for ${n.length} rules`:"";return`${(0,(m??=e(1)).listOf)(s,"and",o)}${r}: ${(0,(t??=e(10)).prose)(n[0]?.violation??"")}`})}function $({delta:u,coverage:h,
tokenSources:l},n){const o=u?.files??h,s=o.filter(({state:i})=>i==="read"),r=o.filter(({state:i})=>i==="partial"||i==="unreadable"),a=o.length-s.length-r.length,c=i=>(0,(m??=e(1)).listOf)(i.map(({path:k})=>(0,(t??=
e(10)).span)(k)),"and",Math.max(2,Math.min(n.rows,8))),g=[...s.length>0?[`Read: ${c(s)}`]:[],...r.map(({path:i,line:k,reason:j=""})=>`Partly read: ${(0,(t??=e(10)).place)(n,i,k)}, ${(0,(t??=e(10)).prose)(
j)}`),...(0,(N??=e(11)).groupNotInspected)(o).map(([i,k])=>`Not inspected, ${(0,(t??=e(10)).prose)(i)}: ${c(k)}`)],d=l.map(({path:i,format:k,tokens:j,external:w})=>`${(0,(t??=e(10)).span)(i)} (${j}, ${(0,(t??=
e(10)).prose)(k)}${w?", external":""})`),v=[`${s.length} read`,...r.length>0?[`${r.length} partly read`]:[],...a>0?[`${a} not inspected`]:[]];return(0,(t??=e(10)).details)(`${(0,(m??=e(1)).plural)(o.length,
u?"changed file":"file")}: ${v.join(", ")}`,(0,(t??=e(10)).bullets)(g,Math.max(n.rows,3),i=>i),d.length>0?`Tokens came from ${(0,(m??=e(1)).listOf)(d,"and",8)}.`:"No tokens were found.")}function b({delta:u},{
rows:h}){const l=u?.tokens??[];if(l.length===0)return"";const n=({before:a,after:c})=>a===null?"added":c===null?"removed":"changed",o=[...(0,(S??=e(0)).groupBy)(l,n)].map(([a,c])=>`${c.length} ${a}`),
s=a=>a===null?"none":(0,(t??=e(10)).span)(a.slice(0,100)),r=l.slice(0,h).map(({name:a,theme:c,before:g,after:d})=>[`${(0,(t??=e(10)).span)(a)}${c?` in ${(0,(t??=e(10)).span)(c)}`:""}`,s(g),s(d)]);return(0,(t??=
e(10)).details)(`Tokens: ${o.join(", ")}`,(0,(t??=e(10)).table)(["Token","Base","Head"],r),l.length>h?`${l.length-h} more not shown.`:"")}function f({registry:u,notes:h},{rows:l}){const n=[...u.warnings,
...h];return n.length>0?(0,(t??=e(10)).paragraphs)("#### Notes",(0,(t??=e(10)).bullets)(n,Math.max(l,3),(t??=e(10)).prose)):""}return{coverage:$,notes:f,tokens:b,unjudgeable:y}}),exports.findings=A(()=>{
function p(l,n){const o=(0,(q??=e(13)).introduced)(l),[s,r]=[o.filter(g=>g.blocking),o.filter(g=>!g.blocking)],a=s.some(({rule:g})=>g==="pen:corrupted-reference"),c=(0,(N??=e(11)).groupByCause)(r).length>
(a?0:5);return(0,(t??=e(10)).paragraphs)(s.length>0&&!(0,(x??=e(9)).leadsWithAll)(l)&&(0,(t??=e(10)).paragraphs)("#### Blocking",$(s,n)),r.length>0&&!c&&(0,(t??=e(10)).paragraphs)("#### To look at (do\
es not block)",$(r,n)),c&&(0,(t??=e(10)).details)(`${(0,(m??=e(1)).plural)(r.length,"finding")} to look at (they do not block)`,$(r,n)))}function $(l,n){const s=[...(0,(S??=e(0)).groupBy)((0,(N??=e(11)).
groupByCause)(l),([r])=>r?.rule??"")].map(([r,a])=>{const c=a.slice(0,n.rows),g=a.slice(n.rows).reduce((v,i)=>v+i.length,0),d=[...c.map(v=>`- ${b(v,n)}`),...g>0?[`- ${(0,(m??=e(1)).plural)(g,"more fin\
ding")} not shown`]:[]];return(0,(t??=e(10)).paragraphs)(`**${(0,(t??=e(10)).span)(r)}**`,d.join(`
`))});return(0,(t??=e(10)).paragraphs)(...s)}function b(l,n){const[o]=l;if(!o)return"";const s=d=>`${(0,(t??=e(10)).place)(n,d.path,d.line)}${d.status==="worsened"?" (worse)":""}`;if(l.length===1)return`${s(
o)} ${(0,(t??=e(10)).sentence)(o.violation)} ${(0,(t??=e(10)).sentence)(o.remedy)}`.trim();const r=l.every(({remedy:d})=>d===o.remedy),a=d=>`${s(d)} ${(0,(t??=e(10)).sentence)(d.violation)}${r?"":` ${(0,(t??=
e(10)).sentence)(d.remedy)}`}`,c=`${(0,(m??=e(1)).plural)(l.length,"place")}${r?`. ${(0,(t??=e(10)).sentence)(o.remedy)}`:":"}`,g=o.rule==="pen:corrupted-reference"?10/2:10;return`${c}
${(0,(t??=e(10)).bullets)(l,Math.min(g,Math.max(1,n.rows)),a,"  ")}`}function f({delta:l},n){if(!l)return"";const o=a=>(0,(t??=e(10)).bullets)(a,n.rows,({path:c,line:g,rule:d,violation:v})=>`${(0,(t??=
e(10)).place)(n,c,g,"base")} ${(0,(t??=e(10)).span)(d)}: ${(0,(t??=e(10)).prose)(v)}`),{fixed:s,unverified:r}=l;return(0,(t??=e(10)).paragraphs)(s.length>5?(0,(t??=e(10)).details)(`${(0,(m??=e(1)).plural)(
s.length,"finding")} fixed`,o(s)):s.length>0&&(0,(t??=e(10)).paragraphs)("#### Fixed",o(s)),r.length>0&&(0,(t??=e(10)).details)(`${(0,(m??=e(1)).plural)(r.length,"earlier finding")} can no longer be c\
hecked, and may still be there`,o(r)))}function u({delta:l},n){if(!l?.policy)return"";const{files:o,applied:s,hidden:r,error:a,lowered:c}=l.policy,g=c?` It ${c.to?`lowers the claimed level from ${c.from}\
 to ${c.to}`:`drops the claim of ${c.from}`}.`:"",d=o.length>0?` in ${(0,(m??=e(1)).listOf)(o.map((t??=e(10)).span))}`:"",v=s==="base"?"It was judged by the base's policy; the edit takes effect once i\
t is merged.":"It was judged by its own policy.",i=a?(0,(t??=e(10)).sentence)(`the edited policy does not load: ${a}`):s==="base"&&`The edit would hide or unblock ${r.length>0?`${(0,(m??=e(1)).plural)(
r.length,"finding")}:`:"no finding."}`;return(0,(t??=e(10)).paragraphs)("#### Policy",`This change edits the policy${d}.${g} ${v} ${i||""}`.trim(),(0,(t??=e(10)).bullets)(r,Math.min(n.rows,10),({path:k,
line:j,rule:w,status:O})=>`${(0,(t??=e(10)).place)(n,k,j)} ${(0,(t??=e(10)).span)(w)}${O==="existing"?"":", which this change adds"}`))}function h({delta:l},n){const o=l?.addedExceptions??[];return o.
length===0?"":(0,(t??=e(10)).paragraphs)("#### Exceptions that this change adds",(0,(t??=e(10)).bullets)(o,n.rows,({rule:s,path:r,line:a,reason:c})=>`${(0,(t??=e(10)).place)(n,r,a)} ${(0,(t??=e(10)).span)(
s)}: ${(0,(t??=e(10)).span)(c)}`))}return{exceptions:h,findingList:$,newFindings:p,policyChange:u,resolved:f}}),exports.markdown=A(()=>{const E=[(x??=e(9)).outcome,(x??=e(9)).comparison,(R??=e(3)).tells,
(L??=e(7)).policyChange,(L??=e(7)).newFindings,(L??=e(7)).resolved,(I??=e(4)).walks,(P??=e(14)).renderedPages,(M??=e(2)).designs,(_??=e(5)).conformance,(L??=e(7)).exceptions,(_??=e(5)).waivers,(C??=e(
6)).unjudgeable,(C??=e(6)).notes,(C??=e(6)).tokens,(C??=e(6)).coverage];function y($,b={}){return p(u=>(0,(t??=e(10)).paragraphs)(...E.map(h=>h($,u))),(0,(x??=e(9)).outcome)($,{rows:0,permalink:void 0}),
b)}function p($,b,f){const{budget:u=1/0,rows:h=1e4,permalink:l,footer:n}=f;for(let o=h;;o=Math.floor(o*.6)){const s=`${(0,(t??=e(10)).paragraphs)($({rows:o,permalink:l}),n)}
`;if(Buffer.byteLength(s)<=u)return s;if(o===0)return`${(0,(t??=e(10)).paragraphs)(b,"The rest does not fit here.",n)}
`}}return{fitted:p,renderMarkdown:y}}),exports.outcome=A(()=>{function y(n,o){const{gate:s,delta:r}=n;if(!s||!r)return f(n);const a=n.findings.filter(i=>i.blocking),c=s.reasons.filter(({kind:i})=>i!==
"findings"),g=[...c.filter(({kind:i})=>i!=="level").map(({path:i,line:k,message:j})=>`${i?`${(0,(t??=e(10)).place)(o,i,k)} `:""}${(0,(t??=e(10)).sentence)(j)}`),...(0,(N??=e(11)).groupByCause)(a).map(
i=>b(i,o)),...c.filter(({kind:i})=>i==="level").map(({message:i})=>(0,(t??=e(10)).sentence)(i))],d=g.length===4?g.length:3,v=g.length>d?`
- and ${(0,(m??=e(1)).plural)(g.length-d,"more cause")}, below`:"";return(0,(t??=e(10)).paragraphs)(`### ${$(n,s,r)}`,(0,(t??=e(10)).bullets)(g.slice(0,d),d,i=>i)+v)}function p({findings:n,gate:o}){const s=n.
filter(a=>a.blocking),r=(o?.reasons??[]).filter(({kind:a})=>a!=="findings");return(0,(N??=e(11)).groupByCause)(s).length===s.length&&s.length+r.length<=4}function $(n,o,s){const r=n.findings.filter(d=>d.
blocking).length;if(r>0)return`\u274C Design Check: ${(0,(m??=e(1)).plural)(r,"finding blocks","findings block")} this change`;if(!o.passed)return`\u274C Design Check: ${o.reasons.some(({kind:d})=>d===
"level")?"this change breaks the claimed level":"this change cannot be judged"}`;if(!s.inScope)return"\u2705 Design Check: this change touches nothing in scope";const a=(0,(q??=e(13)).introduced)(n).length,
c=s.files.filter(({state:d})=>d==="unsupported"||d==="partial").length;return`\u2705 Design Check: ${[a>0?`nothing blocks, ${(0,(m??=e(1)).plural)(a,"finding")} to look at`:"no new findings",...s.fixed.
length>0?[`${s.fixed.length} fixed`]:[],...c>0?[`${(0,(m??=e(1)).plural)(c,"changed file")} not fully read`]:[],...s.policy?["the policy is edited"]:[]].join(", ")}`}function b(n,o){const[s]=n;if(!s)return"";
const r=n.length>1?` (and ${(0,(m??=e(1)).plural)(n.length-1,"more place")})`:"";return`${(0,(t??=e(10)).place)(o,s.path,s.line)}${r} ${(0,(t??=e(10)).sentence)(s.violation)} ${(0,(t??=e(10)).sentence)(
s.remedy)} <sub>${(0,(t??=e(10)).span)(s.rule)}</sub>`.trim()}function f({verdict:n,findings:o,registry:s}){if(s.refused)return(0,(t??=e(10)).paragraphs)("### \u274C Design Check: refused",(0,(t??=e(10)).
sentence)(s.refused));if(n==="PASS")return"### \u2705 Design Check: no findings";if(n==="UNJUDGEABLE")return"### \u26A0\uFE0F Design Check: no findings, but not everything could be judged";const r=o.filter(
a=>a.blocking).length;return`### ${r>0?"\u274C":"\u26A0\uFE0F"} Design Check: ${(0,(m??=e(1)).plural)(o.length,"finding")}, ${r} of a kind that blocks`}function u(n,{rows:o},s=["Base","Head"]){const r=n.
delta?[n.delta.base,n.delta.head]:[l(n)],a=r.map(({commit:i},k)=>`${s[k]}${i?` ${(0,(t??=e(10)).span)(i.slice(0,7))}`:""}`),c=(i,k)=>{const[j=0,w]=r.map(k),O=w===void 0||w===j?"":` (${w>j?"+":"\u2212"}${Math.
abs(w-j)})`;return[i,String(j),...w===void 0?[]:[O?`**${w}**${O}`:String(w)]]},g=(i,k)=>{const j=r.map(k);return[i,...j.map((w,O)=>(w?(0,(t??=e(10)).span)(w):"none")+(O>0&&w!==j[0]?" (changed)":""))]},
v=(0,(S??=e(0)).unique)(r.flatMap(({findingsByRule:i})=>Object.keys(i))).sort().slice(0,Math.max(o,10));return(0,(t??=e(10)).table)(["",...a],[["Conformance level",...r.map(({level:i})=>(0,(N??=e(11)).
describeLevel)(i))],...v.map(i=>c((0,(t??=e(10)).span)(i),({findingsByRule:k})=>k[i]??0)),c("All findings",({findingsByRule:i})=>Object.values(i).reduce((k,j)=>k+j,0)),...s.includes("Now")?[["Token ad\
option",...r.map(({adoption:i})=>h(i))]]:[],c("Unjudgeable",({unjudgeable:i})=>i),g("Registry digest",({registryDigest:i})=>i),...n.delta?.policy?[g("Policy digest",({policyDigest:i})=>i)]:[]])}function h({
throughTokens:n,literal:o}){const s=n+o;return s===0?"no governed values":`${Math.floor(n/s*100)}% (${n} of ${s})`}function l({verdict:n,level:o,findings:s,unjudgeable:r,registry:a,policyDigest:c,adoption:g}){
const d={};for(const{rule:v}of s)d[v]=(d[v]??0)+1;return{commit:null,verdict:n,level:o,findingsByRule:d,unjudgeable:r.length,adoption:g,registryDigest:a.digest,policyDigest:c}}return{auditOutcome:f,comparison:u,
headline:$,leadsWithAll:p,outcome:y}}),exports.rendered=A(()=>{function E({rendered:y}){if(!y)return"";const p=(0,(S??=e(0)).unique)(y.pages.flatMap($=>$.refused));return(0,(t??=e(10)).paragraphs)("##\
## Rendered pages",[`${(0,(t??=e(10)).prose)((0,(N??=e(11)).describeRendering)(y))}.`,...(y.baseline?.notes??[]).map((t??=e(10)).sentence),...p.length>0?[`Requests to ${(0,(m??=e(1)).plural)(p.length,
"other origin")} were refused: ${(0,(m??=e(1)).listOf)(p.map((t??=e(10)).span))}.`]:[]].join(" "))}return{renderedPages:E}}),exports.syntax=A(()=>{function E(n){const o=(0,(m??=e(1)).oneLine)(n.length>
300?`\u2026${n.slice(-300)}`:n),s=Math.max(0,...(o.match(/`+/g)??[]).map(c=>c.length)),[r,a]=["`".repeat(s+1),s>0?" ":""];return`${r}${a}${o.replaceAll("<!--","<\u200B!--")||" "}${a}${r}`}function y(n){
const o=(0,(m??=e(1)).oneLine)(n).split("`"),s=r=>r%2===1&&r<o.length-1;return o.map((r,a)=>s(a)?E(r):p(r)).join("")}function p(n){return n.replace(/[\\*_[\]<>|~&$]/g,"\\$&").replace(/[@#](?=\w)|:(?=\/\/)|www(?=\.)|GH(?=-\d)/gi,
"$&\u200B")}function $(n){return y((0,(m??=e(1)).asSentence)(n))}function b({permalink:n},o,s=0,r="head"){if(!o)return"";const a=E(s>0?`${o}:${s}`:o);return n?`[${a}](${n(o,s,r)})`:a}function f(n,o,s,r=""){
const a=n.slice(0,o).map(c=>`${r}- ${s(c)}`);return n.length>o&&a.push(`${r}- ${o>0?"and ":""}${(0,(m??=e(1)).plural)(n.length-o,"more","more")} not shown`),a.join(`
`)}function u(n,o){const s=r=>`| ${r.map(a=>a.replace(/\\?\|/g,"\\|")).join(" | ")} |`;return[s(n),s(n.map(()=>"---")),...o.map(s)].join(`
`)}function h(n,...o){return`<details><summary>${n}</summary>

${l(...o)}

</details>`}function l(...n){return n.filter(o=>o).join(`

`)}return{bullets:f,details:h,paragraphs:l,place:b,prose:y,sentence:$,span:E,table:u}});
