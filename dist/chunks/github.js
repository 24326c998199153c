"use strict";const O=(l,h)=>()=>h??=l();var E,k,G,j,W,D,p,q,H,M,L,I,R,U,B,F,x,Y;const e=l=>{switch(l){case 0:return require("./model.js").message();case 1:return require("./github.js").limits();case 2:return require("node:crypto");case 3:
return require("node:timers/promises");case 4:return require("../libraries/github.js")["@actions/github/lib/utils"];case 5:return require("../libraries/github.js")["@octokit/rest"];case 6:return require("../libraries/zod.js").
zod;case 7:return require("./model.js").errors();case 8:return require("./model.js").version();case 9:return require("./github.js").client();case 10:return require("./github.js").event();case 11:return require("./model.js").
collections();case 12:return require("./github.js").identity();case 13:return require("./github.js")["pull-requests"]();case 14:return require("./model.js").fingerprint();case 15:return require("./model.js").
fixes();case 16:return require("./report-markdown.js").syntax();case 17:return require("./github.js").patch()}};exports.annotations=O(()=>{const l=["new","changed-files","none"],h=["failure","warning",
"notice"];function f({findings:a,delta:t,gate:o},i){if(i==="none")return[];const u=new Set(i==="changed-files"?t?.files.map(({path:s})=>s):[]),_=a.filter(({status:s,path:r})=>s!=="existing"||u.has(r??
"")),g=(o?.reasons??[]).flatMap(({path:s,line:r=1,message:n})=>s?[{path:s,start_line:r,end_line:r,annotation_level:"failure",title:"Unreadable file",message:(0,(E??=e(0)).asSentence)(n)}]:[]),m=({annotation_level:s})=>h.
indexOf(s);return[...g,..._.flatMap(c)].sort((s,r)=>m(s)-m(r))}function c({path:a,line:t,endLine:o,column:i,endColumn:u,rule:_,blocking:g,status:m,violation:s,remedy:r}){if(a===null||t<1)return[];const n=t===
o?{start_column:i,end_column:Math.max(i,u-1)}:{};return[{path:a,start_line:t,end_line:Math.max(t,o),...n,annotation_level:g?"failure":m==="existing"?"notice":"warning",title:`${_}${m==="existing"?" (a\
lready there)":""}`.slice(0,(k??=e(1)).ANNOTATION_TITLE_LENGTH),message:`${(0,(E??=e(0)).asSentence)(s)}
${(0,(E??=e(0)).asSentence)(r)}`}]}return{ANNOTATION_SCOPES:l,annotationsOf:f}}),exports["check-run"]=O(()=>{async function l(h,{name:f,head:c,conclusion:a,title:t,summary:o,annotations:i}){const{api:u,
repository:_}=h,g=d=>({title:t,summary:o,annotations:i.slice(d,d+(k??=e(1)).ANNOTATIONS_PER_REQUEST)}),m=(0,(G??=e(2)).randomUUID)(),s={..._,name:f,head_sha:c,external_id:m,status:"completed",conclusion:a},
r=await h.write(async()=>(await u.checks.create({...s,output:g(0)})).data.id,async()=>{const d={..._,ref:c,check_name:f,filter:"all",per_page:100},{data:w}=await h.read(()=>u.checks.listForRef(d));return w.
check_runs.find(T=>T.external_id===m)?.id}),n={..._,check_run_id:r};for(let d=(k??=e(1)).ANNOTATIONS_PER_REQUEST;d<i.length;d+=(k??=e(1)).ANNOTATIONS_PER_REQUEST)await h.write(()=>u.checks.update({...n,
output:g(d)}),async()=>{const w=await h.read(()=>u.checks.get(n));return w.data.output.annotations_count>d?w:void 0})}return{createCheckRun:l}}),exports.client=O(()=>{class l extends Error{status;forbidden;constructor(s,r,n){
super(s),this.status=r,this.forbidden=n}}const h=(p??=e(6)).object({status:(p??=e(6)).number(),response:(p??=e(6)).object({headers:(p??=e(6)).record((p??=e(6)).string(),(p??=e(6)).unknown())}).optional()}),
f=1e3,c=4,a=130*f,t=60*f,o=10,i={debug(){},info(){},warn(){},error(){}};class u{api;repository;#e=a;#t=0;constructor(s,r){this.api=new(D??=e(5)).Octokit({...(W??=e(4)).defaults,auth:s,userAgent:`desig\
n-check/${(H??=e(8)).VERSION}`,log:i}),this.repository=r}read(s){return this.#r(s,async()=>{})}async write(s,r=async()=>{}){return this.#t+=1,this.#t>o&&await(0,(j??=e(3)).setTimeout)(f),this.#r(s,r)}async#r(s,r){
for(let n=1;;n+=1)try{return await s()}catch(d){const w=h.safeParse(d);if(!w.success)throw d;const{status:T,response:$}=w.data,N=(0,(E??=e(0)).oneLine)((0,(q??=e(7)).messageOf)(d)).slice(0,300),b=T===
403||T===429?_(T,N,$?.headers??{}):void 0,y=b??(T>=500?n*500:void 0),S=new l(`${T} ${N}`,T,T===403&&b===void 0);if(y===void 0||y>this.#e)throw S;this.#e-=y,await(0,(j??=e(3)).setTimeout)(n<c?y:0);const v=b===
void 0?await r():void 0;if(v!==void 0)return v;if(n===c)throw S}}}function _(m,s,r){const n=Number(r["retry-after"]);if(n>=0)return n*f;const d=Number(r["x-ratelimit-reset"])*f;return String(r["x-rate\
limit-remaining"])==="0"&&d>0?Math.max(f,d-Date.now()):m===429||/rate limit/i.test(s)?t:void 0}async function g(m){try{return await m}catch(s){if(s instanceof l&&(s.status===404||s.status===410))return;
throw s}}return{Client:u,GitHubError:l,unlessMissing:g}}),exports.event=O(()=>{const l=(p??=e(6)).string().regex(/^([\da-f]{40}|[\da-f]{64})$/,"expected a commit id"),h=/^0+$/,f=(p??=e(6)).object({pull_request:(p??=
e(6)).object({number:(p??=e(6)).int(),base:(p??=e(6)).object({sha:l}),head:(p??=e(6)).object({sha:l,repo:(p??=e(6)).object({full_name:(p??=e(6)).string()}).nullish()})})}),c=(p??=e(6)).object({merge_group:(p??=
e(6)).object({base_sha:l,head_sha:l,head_ref:(p??=e(6)).string().default("")})}),a=(p??=e(6)).object({ref:(p??=e(6)).string(),before:l,after:l,forced:(p??=e(6)).boolean().default(!1),repository:(p??=e(
6)).object({default_branch:(p??=e(6)).string()})}),t=(p??=e(6)).object({ref:(p??=e(6)).string(),repository:(p??=e(6)).object({default_branch:(p??=e(6)).string()})}),o=(p??=e(6)).object({workflow_run:(p??=
e(6)).object({event:(p??=e(6)).string(),head_sha:l,head_branch:(p??=e(6)).string(),head_repository:(p??=e(6)).object({full_name:(p??=e(6)).string()})})});function i(u,_,g,m){const s=r=>{const n=r.safeParse(
_);if(n.success)return n.data;throw new(q??=e(7)).RunError(`the ${u} event has no usable ${(0,(E??=e(0)).code)(n.error.issues[0]?.path.join(".")??"")}`)};switch(u){case"pull_request":case"pull_request\
_target":case"pull_request_review":{const{number:r,base:n,head:d}=s(f).pull_request,w=u==="pull_request_target"&&d.repo?.full_name!==m;return{kind:"pull-request",number:r,base:n.sha,head:d.sha,isPrivilegedFork:w}}case"\
merge_group":{const{base_sha:r,head_sha:n,head_ref:d}=s(c).merge_group;return{kind:"merge-group",number:Number(/\/pr-(\d+)-[\da-f]+$/.exec(d)?.[1])||void 0,base:r,head:n}}case"push":{const{ref:r,before:n,
after:d,forced:w,repository:T}=s(a);return h.test(d)?{kind:"nothing",why:"the push deleted its branch"}:{kind:"push",before:w||h.test(n)?void 0:n,head:d,defaultBranch:T.default_branch,isDefaultBranch:r===
`refs/heads/${T.default_branch}`}}case"schedule":return{kind:"audit",head:g,isDefaultBranch:!0};case"workflow_dispatch":{const{ref:r,repository:n}=t.safeParse(_).data??{};return{kind:"audit",head:g,isDefaultBranch:!n||
r===`refs/heads/${n.default_branch}`}}case"workflow_run":{const{event:r,head_sha:n,head_branch:d,head_repository:w}=s(o).workflow_run;return r.startsWith("pull_request")?{kind:"saved-report",head:n,repository:w.
full_name,branch:d}:{kind:"nothing",why:"the run that triggered this one was not for a pull request"}}default:throw new(q??=e(7)).RunError(`the event ${(0,(E??=e(0)).code)(u)} has no change to judge; \
use pull_request, merge_group, push, schedule or workflow_dispatch`)}}return{SHA:l,occasionOf:i}}),exports.history=O(()=>{async function l(f,c,a){const{api:t,repository:o}=f,i={...o,basehead:`${c}...${a}`,
per_page:1},u=await(0,(M??=e(9)).unlessMissing)(f.read(()=>t.repos.compareCommitsWithBasehead(i)));return(L??=e(10)).SHA.safeParse(u?.data.merge_base_commit.sha).data}async function h(f,c,a){const{api:t,
repository:o}=f,{data:i}=await f.read(()=>t.repos.listCommits({...o,sha:c,until:a.toISOString(),per_page:1}));return(L??=e(10)).SHA.safeParse(i[0]?.sha).data}return{commitAt:h,mergeBaseOf:l}}),exports.
identity=O(()=>{const l=(p??=e(6)).object({viewer:(p??=e(6)).object({login:(p??=e(6)).string()})}),h="github-actions[bot]";return{ownership:(0,(I??=e(11)).memoizeWeakly)(async c=>{const a=await c.read(
()=>c.api.graphql("query { viewer { login } }")).catch(()=>{}),t=l.safeParse(a).data?.viewer.login??h;return o=>o?.login===t||o?.login===`${t}[bot]`})}}),exports.limits=O(()=>({ANNOTATIONS_PER_REQUEST:50,
ANNOTATION_TITLE_LENGTH:255,CHECK_SUMMARY_BYTES:65e3,COMMENT_BYTES:65e3,LOG_ANNOTATIONS:10,MOST_ANNOTATIONS:1e3,MOST_SUGGESTIONS:30,STEP_SUMMARY_BYTES:1e6})),exports.patch=O(()=>{function l(h){const f=new Map;
let c=0;for(const a of h.split(`
`)){const t=/^@@ -\d+(?:,\d+)? \+(\d+)/.exec(a)?.[1];t!==void 0?c=Number(t):(a.startsWith("+")||a.startsWith(" "))&&(f.set(c,a.slice(1).replace(/\r$/,"")),c+=1)}return f}return{linesInPatch:l}}),exports["\
pull-requests"]=O(()=>{async function l(a,t){const{api:o,repository:i}=a;return(await a.read(()=>o.pulls.get({...i,pull_number:t}))).data.head.sha}async function h(a,t,o){const{api:i,repository:u}=a,_={
...u,pull_number:t},{data:g}=await a.read(()=>i.pulls.get(_)),s=(await a.read(()=>i.paginate(i.pulls.listReviews,{..._,per_page:100}))).filter(({state:d})=>d!=="COMMENTED"&&d!=="PENDING"),n=[...new Map(
s.map(d=>[d.user?.login.toLowerCase()??"",d]))].filter(([,{state:d,commit_id:w}])=>d==="APPROVED"&&w===(o??g.head.sha));return{author:g.user.login.toLowerCase(),approvers:new Set(n.map(([d])=>d))}}async function f(a,t){
const{api:o,repository:i}=a,{data:u}=await a.read(()=>o.repos.listPullRequestsAssociatedWithCommit({...i,commit_sha:t}));return u.find(({head:_,merge_commit_sha:g})=>_.sha===t||g===t)?.number}async function c(a,t){
const{api:o,repository:i}=a,u={...i,state:"open",head:`${t.repository.split("/")[0]}:${t.branch}`,per_page:100},{data:_}=await a.read(()=>o.pulls.list(u));return _.find(({head:g})=>g.sha===t.head&&g.repo?.
full_name===t.repository)?.number}return{approvalsOf:h,currentHead:l,pullRequestAt:c,pullRequestOfCommit:f}}),exports["sticky-comment"]=O(()=>{function l(t){return`<!-- design-check:${t} -->`}const h=/^.*\r?\n<!-- judged (\S+) -->\r?\n/;
async function f(t,o){const{api:i,repository:u}=t,{number:_,key:g,started:m}=o,s=`${l(g)}
<!-- judged ${m.toISOString()} -->
${o.body}`,r=await(0,(R??=e(12)).ownership)(t),n=async()=>(await t.read(()=>i.paginate(i.issues.listComments,{...u,issue_number:_,per_page:100}))).flatMap(({id:b,user:y,body:S=""})=>r(y)&&S.startsWith(
l(g))?[{id:b,body:S}]:[]),d=(N,b)=>(0,(M??=e(9)).unlessMissing)(t.write(()=>i.issues.updateComment({...u,comment_id:N,body:b}))),w=async(N,b)=>{const[y,...S]=N;if(!y)return;const v=[b,...N.map(A=>A.body)].
reduce((A,P)=>c(P)>c(A)?P:A),C=a(v)===a(y.body);if(!(!C&&!await d(y.id,v))){for(const{id:A}of S)await(0,(M??=e(9)).unlessMissing)(t.write(()=>i.issues.deleteComment({...u,comment_id:A})));return v!==b?
"superseded":C?"unchanged":"updated"}},T=await n();if(T.length===0&&!o.create)return"not needed";if(await(0,(U??=e(13)).currentHead)(t,_)!==o.head)return"superseded";const $=await w(T,s);return $||!o.
create?$??"not needed":(await t.write(async()=>(await i.issues.createComment({...u,issue_number:_,body:s})).data.id,async()=>(await n())[0]?.id),await w(await n(),s),"created")}function c(t){return h.
exec(t)?.[1]??""}function a(t){return t.replace(h,"").replaceAll(`\r
`,`
`).trim()}return{upsertComment:f}}),exports.suggestions=O(()=>{async function h(c,a,t,o){const i=o.filter(({fix:b})=>b).sort((b,y)=>Number(y.blocking)-Number(b.blocking));if(i.length===0)return 0;const{
api:u,repository:_}=c,g={..._,pull_number:a},m=await c.read(()=>u.paginate(u.pulls.listFiles,{...g,per_page:100})),s=new Map(m.map(({filename:b,patch:y=""})=>[b,(0,(Y??=e(17)).linesInPatch)(y)])),r=[...(0,(I??=
e(11)).groupBy)(i,({path:b,fix:y})=>`${b}\0${y?.line}`).values()].flatMap(b=>f(b,s)),n=r.slice(0,(k??=e(1)).MOST_SUGGESTIONS),d=await(0,(R??=e(12)).ownership)(c),w=async()=>{const b=await c.read(()=>u.
paginate(u.pulls.listReviewComments,{...g,per_page:100}));return n.filter(({marker:y})=>!b.some(({user:S,body:v})=>d(S)&&v.startsWith(y)))},T=n.length===0?[]:await w();if(T.length===0||await(0,(U??=e(
13)).currentHead)(c,a)!==t)return 0;const $=r.length>n.length?` For the other ${r.length-n.length}, run ${(0,(x??=e(16)).span)("design-check check --fix")}.`:"",N={...g,commit_id:t,event:"COMMENT",body:`\
Design Check suggests ${(0,(E??=e(0)).plural)(T.length,"fix","fixes")}.${$}`,comments:T.map(({path:b,line:y,body:S})=>({path:b,line:y,side:"RIGHT",body:S}))};return c.write(()=>u.pulls.createReview(N).
then(()=>T.length),async()=>(await w()).length<T.length?T.length:void 0)}function f(c,a){const{path:t,fix:o}=c[0]??{},i=t&&o?a.get(t)?.get(o.line)?.replace(/^\ufeff/,""):void 0;if(!t||!o||i===void 0||
i.length>2e3||i.includes("\uFFFD"))return[];const{text:u,applied:_}=(0,(F??=e(15)).applyEdits)(i,c.flatMap(r=>r.fix?[{...r.fix,line:1}]:[]));if(_===0||/[\r\n]/.test(u))return[];const g="`".repeat(Math.
max(2,...(u.match(/`+/g)??[]).map(r=>r.length))+1),m=`<!-- design-check:fix ${(0,(B??=e(14)).digest)(c.map(({fingerprint:r})=>r).sort().join(),16)} -->`,s=(0,(I??=e(11)).unique)(c.map(({rule:r,violation:n})=>`${(0,(x??=
e(16)).span)(r)}: ${(0,(x??=e(16)).sentence)(n)}`));return[{path:t,line:o.line,marker:m,body:[m,...s.slice(0,5),`${g}suggestion
${u}
${g}`].join(`

`)}]}return{suggestFixes:h}}),exports["tracking-issue"]=O(()=>{async function l(h,{key:f,title:c,body:a,clean:t}){const{api:o,repository:i}=h,u=`<!-- design-check:audit:${f} -->`,_=`${u}
${a}`,g=await(0,(R??=e(12)).ownership)(h),m=async()=>{const n={...i,state:"open",per_page:100};return(await h.read(()=>o.paginate(o.issues.listForRepo,n))).findLast(w=>!w.pull_request&&g(w.user)&&w.body?.
startsWith(u))?.number},s=await m();if(s===void 0)return t?"none needed":`opened #${await h.write(async()=>(await o.issues.create({...i,title:c,body:_})).data.number,m)}`;const r=t?{state:"closed",state_reason:"\
completed"}:{};return await h.write(()=>o.issues.update({...i,issue_number:s,title:c,body:_,...r})),`${t?"closed":"updated"} #${s}`}return{trackAudit:l}});
