"use strict";const b=(l,h)=>()=>h??=l();var X,O,ne,v,p,k,K,B,x,y,P,G,J,q,se,ie,g,z,ae,D,V,Y,R,M,oe,ue,ce,le,j,H,de,fe,pe,he,me,ge,Z,ve,Q,we,$e,F,_,ee,te,ye,be,ke,qe,Ee,Te,Se,re,Oe,Re;const e=l=>{switch(l){case 0:return require("./github.js").
history();case 1:return require("./github.js").limits();case 2:return require("./github.js")["tracking-issue"]();case 3:return require("./model.js").errors();case 4:return require("./model.js").message();case 5:
return require("./model.js").verdict();case 6:return require("./report-markdown.js").audit();case 7:return require("./action.js").job();case 8:return require("./action.js").judging();case 9:return require("./action.js").
log();case 10:return require("./action.js").rendering();case 11:return require("./action.js").results();case 12:return require("./action.js").writes();case 13:return require("../libraries/github.js")["\
@actions/core"];case 14:return require("./tree.js")["commit-tree"]();case 15:return require("./tree.js").git();case 16:return require("../libraries/zod.js").zod;case 17:return require("./github.js").annotations();case 18:
return require("./policy.js")["config-names"]();case 19:return require("./tree.js").paths();case 20:return require("./values.js").spelling();case 21:return require("node:path");case 22:return require("../libraries/github.js")["\
@actions/github"];case 23:return require("./github.js").client();case 24:return require("./github.js").event();case 25:return require("./action.js").checkout();case 26:return require("./action.js").inputs();case 27:
return require("./check.js").check();case 28:return require("./github.js")["pull-requests"]();case 29:return require("./policy.js")["render-settings"]();case 30:return require("./project-reading.js")["\
cache-folder"]();case 31:return require("./project-reading.js").resources();case 32:return require("./tree.js").disk();case 33:return require("./project-reading.js").engine();case 34:return require("./action.js").
run();case 35:return require("./github.js")["check-run"]();case 36:return require("./github.js")["sticky-comment"]();case 37:return require("./github.js").suggestions();case 38:return require("./model.js").
report();case 39:return require("./report-markdown.js").markdown();case 40:return require("./report-markdown.js").outcome();case 41:return require("./report-markdown.js").syntax();case 42:return require("node:fs");case 43:
return require("./report.js")["saved-report"]();case 44:return require("./action.js").publishing();case 45:return require("./report.js")["shard-files"]();case 46:return require("node:os");case 47:return require("./report-html.js").
html();case 48:return require("./report.js").json();case 49:return require("./report.js").sarif();case 50:return require("./report.js").text();case 51:return require("./report.js").lines();case 52:return require("./action.js").
audit();case 53:return require("./action.js").relay();case 54:return require("./model.js").collections()}};exports.audit=b(()=>{async function h(r,t,s){const{inputs:i,client:o,runUrl:c}=s,u=i.merge?(0,(P??=
e(10)).mergedReport)(i.merge,r):await(0,(x??=e(8)).judgeCommits)(s,r,void 0,{}),w=!i.merge&&!i.shard,d=w?await a(r,s):void 0,m=n(u,i["fail-on-debt"]),$=(0,(B??=e(7)).permalinks)(s,{head:r});(0,(G??=e(
11)).recordResults)(u,m===void 0);const E=d||!w?"":"No trend is shown: there is no commit from a week ago to compare with.";if((0,(G??=e(11)).writeStepSummary)((0,(K??=e(6)).renderAudit)(u,d,{budget:(O??=
e(1)).STEP_SUMMARY_BYTES,rows:2e3,permalink:$,footer:E})),t&&i["tracking-issue"]&&!i.shard){const f=i["comment-key"],T=`Design Check audit${f==="default"?"":` (${f})`}: ${u.findings.length>0?(0,(p??=e(
4)).plural)(u.findings.length,"finding"):u.verdict}`,C=(0,(K??=e(6)).renderAudit)(u,d,{budget:(O??=e(1)).COMMENT_BYTES,rows:25,permalink:$,footer:`<sub>[Full report](${c})</sub>`}),S=new(J??=e(12)).Writes;
await S.attempt("The tracking issue","issues: write",()=>(0,(ne??=e(2)).trackAudit)(o,{key:f,title:T,body:C,clean:u.verdict==="PASS"})),S.conclude("issues: write")}return m&&(y??=e(9)).fail(m.message),
m?.exit??(k??=e(5)).EXIT.pass}async function a(r,t){try{const s=await(0,(X??=e(0)).commitAt)(t.client,r,new Date(t.started.getTime()-6048e5));return s===void 0?void 0:await(0,(x??=e(8)).judgeCommits)(
t,r,s,{policyFrom:"head",approvals:"granted"})}catch(s){(y??=e(9)).warn(`The commit of a week ago could not be judged: ${(0,(v??=e(3)).messageOf)(s)}`);return}}function n({registry:r,level:t,findings:s,
coverage:i,rendered:o,unjudgeable:c},u){if(r.refused)return{exit:(k??=e(5)).EXIT.refused,message:r.refused};const w=o?.shard?t?.obligations.every(({result:f})=>f==="met"):t?.verified;if(t&&!w)return{exit:(k??=
e(5)).EXIT.findings,message:`${t.claimed} is claimed and not verified`};const d=c.filter(({reason:f})=>f==="not-rendered"),m=o?.pages.every(({state:f})=>f==="failed")?d[0]:d.find(({at:f})=>!f);if(m)return{
exit:(k??=e(5)).EXIT.unjudgeable,message:m.violation};if(!o&&!i.some(({state:f})=>f==="read"||f==="partial"))return{exit:(k??=e(5)).EXIT.unjudgeable,message:"nothing could be judged"};const $=s.filter(
f=>f.blocking).length,E=i.filter(({state:f})=>f==="unreadable").length+d.length;if(!(!u||$+E===0))return{exit:(k??=e(5)).EXIT.findings,message:`the tree has ${(0,(p??=e(4)).plural)($,"blocking finding")}\
 and ${(0,(p??=e(4)).plural)(E,"unreadable file")}`}}return{runAudit:h}}),exports.checkout=b(()=>{class l{git;constructor(a,n,r){const t=Buffer.from(`x-access-token:${r}`).toString("base64");(0,(q??=e(
13)).setSecret)(t);const s=`http.${new URL(n).origin}/.extraheader`,i=[[s,""],[s,`AUTHORIZATION: basic ${t}`]],o=Number(process.env.GIT_CONFIG_COUNT)||0,c=i.flatMap(([u,w],d)=>[[`GIT_CONFIG_KEY_${o+d}`,
u],[`GIT_CONFIG_VALUE_${o+d}`,w]]);this.git=new(ie??=e(15)).Git(a,{...Object.fromEntries(c),GIT_CONFIG_COUNT:String(o+i.length)})}async assertUsable(){const{status:a,stderr:n}=await this.git.attempt([
"rev-parse","--git-dir"]);if(a!==0)throw new(v??=e(3)).RunError(`there is no git repository to read; run ${(0,(p??=e(4)).code)("actions/checkout")} first, with git 2.31 or later (${(0,(p??=e(4)).oneLine)(
n)})`)}async isShallow(){return await this.git.line(["rev-parse","--is-shallow-repository"])==="true"}async tree(a){const{git:n}=this,r=await n.line(["config","remote.origin.promisor"])==="true";if(r||
!await n.commitOf(a)){const t=[...await this.isShallow()?["--depth=1"]:[],...r?["--refetch","--no-filter"]:[]],{status:s,stderr:i}=await n.attempt(["fetch","--quiet","--no-tags","--no-auto-gc","--no-r\
ecurse-submodules",...t,"origin",a]);if(s!==0)throw new(v??=e(3)).RunError(`commit ${a} cannot be fetched, so the change cannot be judged: ${(0,(p??=e(4)).oneLine)(i)}`)}return(0,(se??=e(14)).commitTree)(
n,a)}}return{Checkout:l}}),exports.inputs=b(()=>{const l=(g??=e(16)).string().transform((t,s)=>{const i=(0,(D??=e(19)).resolveInside)("",t);return i===void 0&&s.addIssue({code:"custom",message:"expect\
ed a path inside the repository"}),i??""}),h=(g??=e(16)).string().transform(t=>t.split(/\s*[\n,]\s*/).filter(s=>s!=="")),a=(g??=e(16)).stringbool({truthy:["true"],falsy:["false"]}),n=(g??=e(16)).object(
{"github-token":(g??=e(16)).string({error:"it is empty"}),rules:(g??=e(16)).string().transform((ae??=e(18)).splitNames).optional(),registry:l.optional(),contract:l.optional(),waivers:l.optional(),ledger:l.
optional(),level:(g??=e(16)).enum((k??=e(5)).LEVELS).optional(),config:l.optional(),paths:h.pipe((g??=e(16)).array(l)).optional(),impeccable:(g??=e(16)).string().optional(),"detector-baseline":(g??=e(
16)).string().optional(),render:h.optional(),frame:(g??=e(16)).string().transform(t=>t.split(/\s*\n\s*/)).optional(),"render-base":h.optional(),"render-blocks":a.default(!1),baseline:(g??=e(16)).string().
optional(),browser:(g??=e(16)).string().optional(),shard:(g??=e(16)).string().optional(),merge:(g??=e(16)).string().optional(),"policy-from":(g??=e(16)).enum(["base","head"]).default("base"),annotations:(g??=
e(16)).enum((z??=e(17)).ANNOTATION_SCOPES).default("new"),comment:a.default(!0),"comment-key":(g??=e(16)).string().regex(/^(?!.*--)[\w./@ -]{1,100}$/,"expected letters, digits, spaces and . / @ _ or a\
 single -").default("default"),suggestions:a.default(!0),"fail-on-debt":a.default(!1),"tracking-issue":a.default(!0),report:(g??=e(16)).string().optional(),"checkout-path":l.default("")});function r(){
const t=Object.fromEntries(Object.keys(n.shape).map(u=>[u,(0,(q??=e(13)).getInput)(u)||void 0])),s=n.safeParse(t);if(s.success)return s.data;const[i]=s.error.issues,o=String(i?.path[0]),c=i?.code==="i\
nvalid_value"?(0,(V??=e(20)).didYouMean)(t[o]??"",i.values.map(String)):"";throw new(v??=e(3)).RunError(`the input ${(0,(p??=e(4)).code)(o)} is not valid: ${(0,(p??=e(4)).oneLine)(i?.message??"").replace(
/^Invalid \w+: /,"")}${c}`)}return{INPUTS:n,readInputs:r}}),exports.job=b(()=>{function l(){const a=new Date,n=(0,(ce??=e(26)).readInputs)(),r=n["github-token"];(0,(q??=e(13)).setSecret)(r);const{owner:t,
repo:s}=(R??=e(22)).context.repo,i=`${(R??=e(22)).context.serverUrl}/${t}/${s}`;return{inputs:n,occasion:(0,(oe??=e(24)).occasionOf)((R??=e(22)).context.eventName,(R??=e(22)).context.payload,(R??=e(22)).
context.sha,`${t}/${s}`),client:new(M??=e(23)).Client(r,{owner:t,repo:s}),checkout:new(ue??=e(25)).Checkout((0,(Y??=e(21)).resolve)(process.env.GITHUB_WORKSPACE??".",n["checkout-path"]),(R??=e(22)).context.
serverUrl,r),started:a,site:i,runUrl:`${i}/actions/runs/${(R??=e(22)).context.runId}`}}function h({site:a},n){const r=t=>encodeURIComponent(t.replace(new RegExp("\\p{Cs}","gu"),"\uFFFD")).replaceAll("\
(","%28").replaceAll(")","%29");return(t,s,i)=>{const o=/\.mdx?$/i.test(t)?"?plain=1":"";return`${a}/blob/${n[i]??n.head}/${t.split("/").filter(c=>c!=="..").map(r).join("/")}${o}${s>0?`#L${s}`:""}`}}return{
openJob:l,permalinks:h}}),exports.judging=b(()=>{async function l(t,s,i,o){const{inputs:c,checkout:u,started:w}=t;await u.assertUsable();const d={head:await u.tree(s),base:i===void 0?void 0:await u.tree(
i)},{rules:m,registry:$,contract:E,waivers:f,level:T,config:C,paths:S}=c;for(const W of S??[])h(W,[d.head,...d.base?[d.base]:[]]);const A=u.git.directory,I={rules:m,registry:$,contract:E,waivers:f,ledger:c.
ledger,level:T,config:C,paths:S,render:c.render?.map((H??=e(29)).toTarget),frames:c.frame,interop:{impeccable:c.impeccable,detectorBaseline:c["detector-baseline"],root:A,cwd:A},environmentRegistry:process.
env.PDS_REGISTRY||void 0};return(0,(le??=e(27)).check)({...d,policy:I,now:w,disk:(0,(pe??=e(32)).diskAt)(u.git.directory),resources:(0,(fe??=e(31)).resourcesFor)(u.git.directory,(0,(de??=e(30)).cacheFolderFor)(
u.git.directory)),render:(0,(P??=e(10)).renderRequestOf)(t),claimFromContract:!0,policyFrom:c["policy-from"],...o})}function h(t,s){const i=s.flatMap(({entries:o})=>[...o.keys()]);if(!i.some(o=>(0,(D??=
e(19)).isWithin)(o,t)))throw new(v??=e(3)).RunError(`the input ${(0,(p??=e(4)).code)("paths")} names ${(0,(p??=e(4)).code)(t)}, which is not in the repository${(0,(V??=e(20)).didYouMean)(t,new Set(i.flatMap(
(D??=e(19)).foldersUp)))}`)}async function a(t,s){if(t.kind==="merge-group")return t.base;if(t.kind==="pull-request"){const c=await n(t.base,t.head,s);if(c)return c;throw new(v??=e(3)).RunError(`${t.base}\
 and ${t.head} have no merge base, so the change cannot be judged`)}const i=t.before&&await n(t.before,t.head,s),o=i??await n(t.defaultBranch,t.head,s);return o===t.head&&!i&&t.isDefaultBranch?void 0:
o}async function n(t,s,{client:i,checkout:o}){try{return await(0,(X??=e(0)).mergeBaseOf)(i,t,s)}catch(c){if(!(c instanceof(M??=e(23)).GitHubError))throw c;const u=await o.isShallow()?void 0:await o.git.
line(["merge-base","--end-of-options",t,s]);if(u)return u;throw new(v??=e(3)).RunError(`GitHub did not give the merge base, so the change cannot be judged: ${c.message}`)}}async function r(t,{client:s}){
try{const i=t.kind==="push"?await(0,(j??=e(28)).pullRequestOfCommit)(s,t.head):t.number;return i===void 0?void 0:await(0,(j??=e(28)).approvalsOf)(s,i,t.kind==="pull-request"?t.head:void 0)}catch(i){throw i instanceof
(M??=e(23)).GitHubError?new(v??=e(3)).RunError(`a waiver needs an approval, and the reviews cannot be read without ${(0,(p??=e(4)).code)("pull-requests: read")}: ${i.message}`):i}}return{approvalsFor:r,
baseOf:a,judgeCommits:l}}),exports.log=b(()=>{function l(t){return(0,(p??=e(4)).oneLine)(t).replaceAll("##[","##\u200B[").replace(/^(\s*):(?=:)/,"$1:\u200B")}function h(t){for(const s of t.split(`
`))(q??=e(13)).info(l(s))}function a(t){(q??=e(13)).warning(l(t))}function n(t){(q??=e(13)).error(l(t))}function r(t){const s={failure:(q??=e(13)).error,warning:(q??=e(13)).warning,notice:(q??=e(13)).
notice};for(const[i,o]of Object.entries(s))for(const c of t.filter(u=>u.annotation_level===i).slice(0,(O??=e(1)).LOG_ANNOTATIONS-1)){const{path:u,start_line:w,end_line:d,start_column:m,end_column:$,title:E,
message:f}=c;o(f.split(`
`).map(l).join(`
`),{file:l(u),title:E,startLine:w,endLine:d,startColumn:m,endColumn:$})}}return{annotate:r,fail:n,info:h,warn:a}}),exports.main=b(()=>((0,(he??=e(33)).tuneEngine)(),(0,(me??=e(34)).runAction)().then(l=>{
process.exitCode=l}),{})),exports.publishing=b(()=>{const h="<sub>Posted from the report that the pull request's own run saved. That run's job is the check.</sub>";async function a(n,{head:r,number:t,
relayed:s},i){const{inputs:o,client:c,started:u,runUrl:w}=i,{delta:d,gate:m}=n;if(!d||!m)return;const $=o["comment-key"],E=(0,(B??=e(7)).permalinks)(i,{base:d.base.commit,head:r}),f=(0,(z??=e(17)).annotationsOf)(
n,o.annotations),T=f.slice(0,(O??=e(1)).MOST_ANNOTATIONS),C=f.length>T.length&&`Only the first ${(0,(p??=e(4)).plural)(T.length,"finding")} of ${f.length} are annotated.`,S=(N,L,U)=>(0,(we??=e(39)).renderMarkdown)(
n,{budget:N,rows:L,permalink:E,footer:U}),A=(0,(F??=e(41)).paragraphs)(`<sub>[Full report](${w})</sub>`,s&&h);if((0,(G??=e(11)).writeStepSummary)(S((O??=e(1)).STEP_SUMMARY_BYTES,2e3,"")),n.rendered?.shard)
return;const I=new(J??=e(12)).Writes;if(!(o.annotations==="none"||await I.attempt("The check run","checks: write",async()=>{const N=`Design Check findings${$==="default"?"":` (${$})`}`,L=s?"neutral":m.
passed?"success":"failure",U=(0,($e??=e(40)).headline)(n,m,d).replace(/^.*?: /,"");return await(0,(ge??=e(35)).createCheckRun)(c,{name:N,head:r,conclusion:L,title:U,summary:S((O??=e(1)).CHECK_SUMMARY_BYTES,
200,(0,(F??=e(41)).paragraphs)(C,A)),annotations:T}),(0,(p??=e(4)).plural)(T.length,"annotation")}))&&!s&&(y??=e(9)).annotate(T),t!==void 0&&o.comment){const N={number:t,head:r,key:$,started:u,body:S(
(O??=e(1)).COMMENT_BYTES,25,A),create:d.inScope||!m.passed};await I.attempt("The comment","pull-requests: write",()=>(0,(Z??=e(36)).upsertComment)(c,N))}t!==void 0&&o.suggestions&&await I.attempt("The\
 review","pull-requests: write",async()=>(0,(p??=e(4)).plural)(await(0,(ve??=e(37)).suggestFixes)(c,t,r,(0,(Q??=e(38)).introduced)(n)),"suggestion")),I.conclude()}return{publishChange:a}}),exports.relay=
b(()=>{async function h(a,n){const r=n.inputs.report;if(r===void 0)throw new(v??=e(3)).RunError(`on ${(0,(p??=e(4)).code)("workflow_run")} the input ${(0,(p??=e(4)).code)("report")} must name the JSON\
 report that the first run saved`);const t=(0,(_??=e(42)).lstatSync)(r,{throwIfNoEntry:!1});if(!t?.isFile())throw new(v??=e(3)).RunError(`the report ${(0,(p??=e(4)).code)(r)} is not a file`);if(t.size>
33554432)throw new(v??=e(3)).RunError(`the report ${(0,(p??=e(4)).code)(r)} is over ${33554432/1024/1024} MB`);const s=(0,(ee??=e(43)).parseSavedReport)((0,(_??=e(42)).readFileSync)(r,"utf8"),r);if(s.
delta?.head.commit!==a.head)throw new(v??=e(3)).RunError(`the report is not about ${a.head}, the commit that the run judged`);const i=await(0,(j??=e(28)).pullRequestAt)(n.client,a);return i===void 0?(y??=
e(9)).info("No open pull request has that commit as its head any more, so nothing was posted."):await(0,(te??=e(44)).publishChange)(s,{head:a.head,number:i,relayed:!0},n),(k??=e(5)).EXIT.pass}return{relayReport:h}}),
exports.rendering=b(()=>{function l({inputs:a,occasion:n}){const{baseline:r,browser:t,shard:s}=a,i=r!==void 0&&(0,(_??=e(42)).existsSync)(r);r!==void 0&&!i&&(y??=e(9)).info(`There is no baseline at ${(0,(p??=
e(4)).code)(r)}.`);const o=n.kind==="pull-request"&&n.isPrivilegedFork;return{browser:t,baseBuilds:n.kind==="audit"?void 0:a["render-base"]?.map((H??=e(29)).toTarget),saved:i?(0,(ee??=e(43)).parseSavedRendering)(
(0,(_??=e(42)).readFileSync)(r,"utf8"),r):void 0,shard:(0,(H??=e(29)).parseShard)(s),block:a["render-blocks"],refusal:o?`a fork's pages are not opened under ${(0,(p??=e(4)).code)("pull_request_target")}\
, which holds secrets; render them under ${(0,(p??=e(4)).code)("pull_request")}`:void 0}}function h(a,n){const r=(0,(ye??=e(45)).mergeReportFiles)([a]);if(r.commit!==n)throw new(v??=e(3)).RunError(`th\
e reports in ${(0,(p??=e(4)).code)(a)} are not about ${n}, the commit of this run`);return r}return{mergedReport:h,renderRequestOf:l}}),exports.results=b(()=>{function h(n,r){const t=(0,(Te??=e(50)).renderText)(
n).split(`
`),[s,i]=[t.slice(0,300),t.slice(Math.max(300,t.length-10))],o=t.length-s.length-i.length;(y??=e(9)).info([...s,...o>0?[`  \u2026 ${o} more lines are in the report`]:[],...i].join(`
`));const c=(0,(_??=e(42)).mkdtempSync)((0,(Y??=e(21)).join)(process.env.RUNNER_TEMP||(0,(be??=e(46)).tmpdir)(),"design-check-")),u=(d,m)=>{const $=(0,(Y??=e(21)).join)(c,`design-check.${d}`);return(0,(_??=
e(42)).writeFileSync)($,m),$},w={gate:r?"pass":"fail",verdict:n.verdict,level:n.level?.verified??"",findings:n.findings.length,new:(0,(Q??=e(38)).countNew)(n),blocking:n.findings.filter(({blocking:d})=>d).
length,fixed:n.delta?.fixed.length??0,unjudgeable:n.unjudgeable.length,"registry-digest":n.registry.digest??"","policy-digest":n.policyDigest,"report-path":u("json",(0,(qe??=e(48)).renderJson)(n)),"sa\
rif-path":u("sarif",(0,(Ee??=e(49)).renderSarif)(n)),"html-path":u("html",(0,(ke??=e(47)).renderHtml)(n))};for(const[d,m]of Object.entries(w))(0,(q??=e(13)).setOutput)(d,m)}function a(n){const r=process.
env.GITHUB_STEP_SUMMARY;r&&(0,(_??=e(42)).appendFileSync)(r,n)}return{recordResults:h,writeStepSummary:a}}),exports.run=b(()=>{async function l(){let r;try{return r=(0,(B??=e(7)).openJob)(),await h(r)}catch(t){
return await n(`${t instanceof(v??=e(3)).RunError?"":"the run failed unexpectedly: "}${(0,(v??=e(3)).messageOf)(t)}`,r),(k??=e(5)).EXIT.failed}}async function h(r){const{occasion:t}=r;switch(t.kind){case"\
nothing":return(y??=e(9)).info(`Nothing to judge: ${t.why}.`),(k??=e(5)).EXIT.pass;case"audit":return(0,(re??=e(52)).runAudit)(t.head,t.isDefaultBranch,r);case"saved-report":return(0,(Oe??=e(53)).relayReport)(
t,r);default:return a(t,r)}}async function a(r,t){const s=await(0,(x??=e(8)).baseOf)(r,t);if(s===void 0)return(y??=e(9)).info("This push has no earlier commit to be compared with, so the whole tree is\
 audited."),(0,(re??=e(52)).runAudit)(r.head,!1,t);const{merge:i}=t.inputs,o=i?(0,(P??=e(10)).mergedReport)(i,r.head):await(0,(x??=e(8)).judgeCommits)(t,r.head,s,{approvals:()=>(0,(x??=e(8)).approvalsFor)(
r,t)});(0,(G??=e(11)).recordResults)(o,o.exit===(k??=e(5)).EXIT.pass),await(0,(te??=e(44)).publishChange)(o,{head:r.head,number:r.kind==="pull-request"?r.number:void 0,relayed:!1},t);const c=(o.gate?.
reasons??[]).slice(0,5).map(({path:u=null,line:w=0,message:d})=>(0,(p??=e(4)).asSentence)((0,(Se??=e(51)).placed)({path:u,line:w},d)));return o.exit!==(k??=e(5)).EXIT.pass&&(y??=e(9)).fail(`This chang\
e is blocked. ${c.join(" ")}`),o.exit}async function n(r,t){const s=`${(0,(F??=e(41)).paragraphs)("### \u274C Design Check: the run failed",(0,(F??=e(41)).sentence)(r.slice(0,2e3)))}
`;if((y??=e(9)).fail((0,(p??=e(4)).asSentence)(r)),(0,(q??=e(13)).setOutput)("gate","fail"),(0,(G??=e(11)).writeStepSummary)(s),t?.occasion.kind!=="pull-request"||!t.inputs.comment)return;const{number:i,
head:o}=t.occasion,c={number:i,head:o,body:s,key:t.inputs["comment-key"],started:t.started,create:!1};await(0,(Z??=e(36)).upsertComment)(t.client,c).catch(u=>(y??=e(9)).info(`The comment was not updat\
ed: ${(0,(v??=e(3)).messageOf)(u)}`))}return{runAction:l}}),exports.writes=b(()=>{class l{#e=[];#t=[];async attempt(a,n,r){if(this.#e.includes(n))return!1;try{return(y??=e(9)).info(`${a}: ${await r()}`),
!0}catch(t){return t instanceof(M??=e(23)).GitHubError&&t.forbidden?this.#e.push(n):this.#t.push(`${a} was not written (${(0,(v??=e(3)).messageOf)(t)}).`),!1}}conclude(a){const n=(0,(Re??=e(54)).unique)(
this.#e).filter(s=>s!==a);a&&this.#e.includes(a)&&(y??=e(9)).info(`Nothing was written that needs ${a}.`);const r=`The token lacks ${(0,(p??=e(4)).listOf)(n)}. Grant that under permissions; on a pull \
request from a fork the token is always read-only.`,t=[...n.length>0?[r]:[],...this.#t];t.length>0&&(y??=e(9)).warn(`${t.join(" ")} The result stands, and the whole report is in the job summary.`)}}return{
Writes:l}});
