"use strict";var re=Object.create,C=Object.defineProperty,te=Object.getOwnPropertyDescriptor,ne=Object.getOwnPropertyNames,ie=Object.getPrototypeOf,oe=Object.prototype.hasOwnProperty,se=(e,r,t,n)=>{if(r&&typeof r==
"object"||typeof r=="function")for(let i of ne(r))!oe.call(e,i)&&i!==t&&C(e,i,{get:()=>r[i],enumerable:!(n=te(r,i))||n.enumerable});return e},Me=(e,r,t)=>(t=e!=null?re(ie(e)):{},se(r||!e||!e.__esModule?
C(t,"default",{value:e,enumerable:!0}):t,e)),g=require("./chunks/chunk-VFK5LJMN.js"),p=require("./chunks/chunk-BZ4PLRWM.js"),w=require("./chunks/chunk-SIDGQ2MB.js"),Ue=require("./chunks/chunk-FY22JJ2M.js"),
He=require("./chunks/chunk-BVKZG4BJ.js"),Be=require("./chunks/chunk-KCXVB3SC.js"),S=require("./chunks/chunk-IBP5K5GY.js"),Ge=require("./chunks/chunk-G22C7T3W.js"),Ye=require("./chunks/chunk-XKRRXZOU.js"),
q=require("./chunks/chunk-NALVVXJY.js"),Ve=require("./chunks/chunk-5DLAYH4W.js"),We=require("./chunks/chunk-5EEB32XE.js"),Je=require("./chunks/chunk-RRUOYAXH.js"),Ke=require("./chunks/chunk-4V5E6PY2.js"),
E=require("./chunks/chunk-OBCJI2XG.js"),Xe=require("./chunks/chunk-2E4HBAYE.js"),N=require("./chunks/chunk-5VHIPCCM.js"),Qe=require("./chunks/chunk-N564DGDG.js"),Ze=require("./chunks/chunk-W2VUKM6P.js"),
O=require("./chunks/chunk-RDRD2LFZ.js"),j=require("./chunks/chunk-O35GLYAT.js"),k=require("./chunks/chunk-5LTC743L.js"),ze=require("./chunks/chunk-FH62LYX5.js"),er=require("./chunks/chunk-V7U6YFJS.js"),
rr=require("./chunks/chunk-TRNTDECP.js"),tr=require("./chunks/chunk-ITVUBEW5.js"),v=require("./chunks/chunk-YHXKSZB4.js"),nr=require("./chunks/chunk-QCEH6TEO.js"),ir=require("./chunks/chunk-EVQMDAEE.js"),
x=require("./chunks/chunk-Z24N5REG.js"),or=require("./chunks/chunk-JVLIVIVZ.js"),sr=require("./chunks/chunk-RJKAHH5B.js"),ar=require("./chunks/chunk-G33QUM6V.js"),cr=require("./chunks/chunk-NJFOHXG2.js"),
dr=require("./chunks/chunk-P6NSVX5Y.js"),ur=require("./chunks/chunk-UBAEXEQY.js"),lr=require("./chunks/chunk-RP7V2EAY.js"),hr=require("./chunks/chunk-F7UUZ7UE.js"),pr=require("./chunks/chunk-5LHAYR4N.js"),
m=require("./chunks/chunk-5F4GL7FI.js"),mr=require("./chunks/chunk-6SDFAYRL.js"),fr=require("./chunks/chunk-KECOFXNQ.js"),gr=require("./chunks/chunk-2ADIZ4WR.js"),kr=require("./chunks/chunk-DGC3PST4.js"),
wr=require("./chunks/chunk-BXDRATHD.js"),b=require("./chunks/chunk-3NIO4KTU.js"),c=require("./chunks/chunk-PYDC27JU.js"),_r=require("./chunks/chunk-SEWDMQ6Q.js"),ae=require("node:fs"),$=require("node:fs"),
ce=require("node:path"),de=require("node:fs"),F=require("node:path"),L=require("node:fs"),R=require("node:path"),ue=new Set(["path","from","contract","searched","files"]);function D(e,r){const t=(n,i)=>typeof n==
"string"?ue.has(i)&&!/^https?:\/\//i.test(n)?r(n):n:Array.isArray(n)?n.map(s=>t(s,i)):typeof n!="object"||n===null?n:Object.fromEntries(Object.entries(n).map(([s,o])=>[s,t(o,s)]));return t(e,"")}function le(e,r){
const t=[];let n=0;try{for(const[i,s]of(0,b.groupBy)(r.filter(({fix:o})=>o),o=>o.path??"")){const o=(0,ce.join)(e,i),d=(0,$.readFileSync)(o),u=(0,E.decode)(d),{text:l,applied:f}=(0,p.applyEdits)(u.text,
s.flatMap(({fix:_})=>_??[])),a=(0,E.encode)({...u,text:l});if(f===0||!(0,E.encode)(u).equals(d)||(0,E.decode)(a).text!==l)continue;const h=`${o}.${process.pid}.tmp`;(0,$.writeFileSync)(h,a,{flag:"wx"}),
t.push({target:o,temporary:h}),(0,$.chmodSync)(h,(0,$.statSync)(o).mode),n+=f}for(const{target:i,temporary:s}of t)(0,$.renameSync)(s,i)}catch(i){for(const{temporary:s}of t)(0,$.rmSync)(s,{force:!0});throw new m.
RunError(`${(0,c.code)("--fix")} could not write: ${(0,m.messageOf)(i)}`)}return{edits:n,files:t.length}}function T(e){return`"${(0,c.oneLine)(e).replaceAll('"',"'").replaceAll("\\","/")}"`}function M(e,r){
return r.length===0?`${e}: []`:[`${e}:`,...r.map(t=>`  - ${T(t)}`)].join(`
`)}function he(e){const{findings:r,level:t,registry:n,unjudgeable:i,waivers:s}=e,o=`[${k.TIER_NAMES.T0}, ${k.TIER_NAMES.T1}]`,d=r.some(l=>l.class==="quality"&&l.verdict==="VIOLATION");return`${["---",
`spec: ${x.SPEC}`,"kind: AUDIT",`implements: ${x.SPEC}`,`registry-digest: ${T(n.digest??"")}`,`policy-digest: ${T(e.policyDigest)}`,`tiers: {requested: ${o}, executed: ${o}, unavailable: [${k.TIER_NAMES.
T2}, ${k.TIER_NAMES.T3}]}`,M("findings",r.map(v.findingLine)),M("waivers-applied",s.filter(({state:l})=>l==="applied").map(v.waiverLine)),`gates: [{id: G4, outcome: ${d?"fail":e.verdict==="UNJUDGEABLE"?
"abstain":"pass"}}]`,`level: ${t?.verified??'""'}`,`verdict: ${e.verdict}`,"---","","# Audit","",i.length>0?`These were not decided, and are not passes:
`:"Every rule in scope was decided.",...i.map(l=>`- ${(0,v.prose)((0,v.unjudgeableLine)(l))}`)].join(`
`)}
`}var U={bold:[1,22],dim:[2,22],red:[31,39],green:[32,39],yellow:[33,39],cyan:[36,39]};function pe(e,r){const t=(a,h)=>r?`\x1B[${U[a][0]}m${h}\x1B[${U[a][1]}m`:h,n=a=>r?a.replace(/`([^`]*)`/g,(h,_)=>t(
"cyan",_)):a,i=(0,p.introduced)(e).map(a=>{const{path:h,line:_,column:y,rule:Z,blocking:z}=a,ee=z?t("red","blocking"):t("yellow",a.verdict==="VIOLATION"?"violation":"review");return[`${h===null?"":`${t(
"bold",`${(0,v.plainPath)(h)}:${_}:${y}`)} `}${ee} ${t("dim",Z)}`,`  ${n(a.violation)}`,...me(a,t),`  ${t("green","\u2192")} ${n(a.remedy)}`].join(`
`)}),s=(0,j.groupUnjudgeable)(e.delta?.becameUnjudgeable??e.unjudgeable).map(a=>{const h=(0,b.unique)(a.map(({rule:_,at:y})=>y?.path?`${(0,v.plainPath)(y.path)}:${y.line}`:_));return`${t("yellow","unj\
udgeable")} ${(0,c.listOf)(h)}
  ${n(a[0]?.violation??"")}`}),o=(0,p.introduced)(e).filter(({fix:a})=>a).length,[d="",...u]=(0,p.closingLines)(e),l=e.exit===0?"green":"red",f=[...(0,p.headerRows)(e).map(([a,h])=>`${t("dim",a.padEnd(
12))} ${n(h)}`),...o>0?[`${t("dim","fixable".padEnd(12))} ${(0,c.plural)(o,"finding")}, with ${t("cyan","--fix")}`]:[],u.length>0?d:t(l,d),...u.map(a=>t(l,a))];return`${[...i,...s,f.join(`
`)].join(`

`)}
`}function me({line:e,excerpt:r,blocking:t},n){if(!r)return[];const i=String(e).padStart(5),s=n(t?"red":"yellow","^".repeat(Math.max(1,r.end-r.start)));return[`${n("dim",`${i} \u2502`)} ${(0,c.oneLine)(
r.text)}`,`${n("dim",`${" ".repeat(i.length)} \u2502`)} ${" ".repeat(r.start)}${s}`]}var fe=["text","json","markdown","sarif","html","audit"],ge={text:ke,json:j.renderJson,markdown:e=>e.delta?(0,p.renderMarkdown)(
e):(0,p.renderAudit)(e,void 0,{}),sarif:p.renderSarif,html:p.renderHtml,audit:he};function H(e){const r=(0,g.choice)("--format",e.format,fe)??(e.json?"json":"text");if(e.json&&r!=="json")throw new m.RunError(
`${(0,c.code)("--json")} and ${(0,c.code)(`--format ${r}`)} disagree; pass one`);return ge[r]}function ke(e){const{stdout:r,env:t}=process;return r.isTTY?pe(e,!t.NO_COLOR&&t.TERM!=="dumb"):(0,p.renderText)(
e)}var we=700,_e=100,ve=class{#r=performance.now()+we;#e=!1;update=(e,r)=>{!process.stderr.isTTY||performance.now()<this.#r&&!(this.#e&&e===r)||(this.#r=performance.now()+_e,this.#e=!0,process.stderr.
write(`\r\x1B[K${e<r?`Reading ${e} of ${r} files`:`Judging ${r} files`}`))};clear(){this.#e&&process.stderr.write("\r\x1B[K"),this.#e=!1}};function A(e,{cwd:r,root:t}){return e?.map(n=>(0,S.isUrl)(n)?
n:(0,q.treePathOf)(t,(0,F.resolve)(r,n))??(0,F.resolve)(r,n).replaceAll("\\","/"))}function $e(e,r){return e?.map(S.splitFrame).map(({path:t,name:n})=>`${A([t],r)}${n?`#${n}`:""}`)}function ye(e){try{
return(0,E.decode)((0,de.readFileSync)(e)).text}catch(r){throw new m.RunError(`cannot read ${(0,c.code)(e)}: ${(0,m.messageOf)(r)}`)}}async function Ee(e,r){const{baseline:t,browser:n,shard:i,"render-\
base":s}=e;if((t||s)&&e.base===void 0)throw new m.RunError(`${(0,c.code)(t?"--baseline":"--render-base")} stands for the base of a change, so it needs ${(0,c.code)("--base")}`);return{browser:n,baseBuilds:A(
s,r),saved:t?(await Promise.resolve().then(()=>require("./chunks/saved-report-DG3AQWQB.js"))).parseSavedRendering(ye(t),t):void 0,shard:(0,S.parseShard)(i),block:e["render-blocks"]}}async function B(e,r){
const t=H(r),n=await(0,g.openWorkspace)(e);let i=await I(n,r);if(r.fix){const u=({path:h})=>(0,O.extensionOf)(h??"")===".pen",{edits:l,files:f}=le(n.root,(0,p.introduced)(i).filter(h=>!u(h))),a=(0,p.introduced)(
i).filter(h=>h.fix&&u(h)).length;a>0&&process.stderr.write(`design-check: left ${(0,c.plural)(a,"edit")} to make in Pencil: a design file is never written
`),process.stderr.write(`design-check: made ${(0,c.plural)(l,"edit")} in ${(0,c.plural)(f,"file")}
`),l>0&&(i=await I(n,r))}r.pictures&&(await Promise.resolve().then(()=>require("./chunks/walk-files-IXTTYWAF.js"))).writeWalkPictures(i,r.pictures),i.registry.refused&&process.stderr.write(`design-che\
ck: ${i.registry.refused}
`);const s=n.cwd===n.root,o=u=>(0,g.fromCwd)(n,u),d=s?{...i,registry:D(i.registry,o)}:D(i,o);return process.stdout.write(t(d)),i.exit}async function I(e,r){const{root:t,git:n,paths:i}=e,s={...(0,g.policyRequest)(
r,e),render:A(r.render,e),frames:$e(r.frame,e)},o=await Ee(r,e),[d,u]=await Promise.all([r.base===void 0?void 0:be(e,r.base),(0,g.workTree)(t,{git:n,named:i,comparable:r.base!==void 0})]),l=(0,p.resourcesFor)(
t,(0,p.cacheFolderFor)(t,(0,p.usualCacheFolder)())),f=new ve;try{return await(0,w.check)({head:u,base:d,policy:s,now:new Date,disk:(0,q.diskAt)(t),resources:l,render:o,onProgress:f.update})}finally{f.
clear()}}async function be({git:e,root:r},t){if(!e)throw new m.RunError(`${(0,c.code)("--base")} needs a git repository, and ${(0,c.code)(r)} is not in one`);return(0,p.commitTree)(e,await(0,p.mergeBase)(
e,t))}var G=`design-check ${w.VERSION}: tells a change what it did to the design system

Usage:
  design-check check [paths...] [options]   judge the files under these paths (default: .)
  design-check rules [--rules a,b] [--json] list the rules, and which of them can block
  design-check rules --format checklist     print what only a reviewer can judge, as a task list
  design-check rules --format never         print one line of tells for a generator's prompt
  design-check explain <rule-id>            say why a rule exists and how to satisfy it
  design-check merge <reports...>           join the JSON reports of shards into one verdict
  design-check init                         find the stack and the tokens; write a workflow and a config
  design-check design-md write [paths...]   write a DESIGN.md from the repository's tokens
  design-check design-md convert [FILE]     give a DESIGN.md in prose its tokens; --keep marks it as meant to stay so
  design-check design-md export [FILE]      print its tokens; --format dtcg (default) or css
  design-check design-md summary [FILE]     count its tokens

Start with:
  design-check check --rules recommended
  design-check check --rules recommended --base origin/main

Options:
  --rules a,b               packs or pack rules to run: recommended, tokens, a11y, tokens:raw-value, ...
  --base REF                report only what changed since the merge base with REF, and exit as the Action does
  --fix                     apply the edits that have exactly one right answer, then report what is left
  --format FORMAT           text (default), json, markdown, sarif, html, or audit for a PDS AUDIT artifact
  --json                    the same as --format json
  --config FILE             default: design-check.yml, at the root or in .github/
  -h, --help
  -v, --version

Pages:
  --render PLACE            judge an HTML file, a built folder, a static Storybook or a URL in Chrome; repeatable
  --frame FILE#NAME         measure that page against a Pencil frame or an HTML mock-up; repeatable, in the same order
  --pictures DIR            write each frame beside its page, with the findings marked
  --render-base DIR         the base's build of a built folder or URL; repeatable, in the same order
  --baseline FILE           an earlier JSON report, as the baseline of built pages
  --render-blocks           let rendered findings block a change that has no baseline
  --shard I/N               render only this share of the pages
  --browser FILE            default: CHROME_PATH, then the Chrome or Chromium on PATH

PDS:
  --registry FILE           a PDS RULES.md; default: PDS_REGISTRY, then an installed parley-design skill
  --contract FILE           the CONTRACT that system rules are judged against
  --waivers FILE            the waiver file; default: the one that the contract names
  --level LEVEL             verify a conformance claim: L1, L2, L3 or L4
  --surface NAME            core or web; default: inferred from the inputs

Other packs, and design-md:
  --ledger FILE             a handoff ledger for the records pack, read even where git ignores it
  --impeccable FILE|run     join a saved impeccable detect --json file, or run the installed engine
  --detector-baseline FILE  name the tells that appeared and disappeared since a design-baseline.json
  --output FILE             where design-md writes, or - for standard output
  --force                   let design-md replace a file

Environment:
  DESIGN_CHECK_CACHE    the cache's folder, or off; default: design-check in your own cache folder
  DESIGN_CHECK_THREADS  worker threads; default: by the machine and the work

Exit codes:
  0  PASS; with --base, the change passes
  1  findings; with --base, the change is blocked
  2  the run failed
  3  refused: no registry was found and no pack was named
  4  UNJUDGEABLE: nothing was judged, a file or a page could not be read, or a level went unverified
`,P=".github/workflows/design-check.yml",Re=`name: Design Check
on: [pull_request, merge_group]
permissions: { contents: read, checks: write, pull-requests: write }
jobs:
  design:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/design-check@v1
        with: { rules: recommended }
`,Se={".css":"CSS",".scss":"SCSS",".less":"Less",".htm":"HTML",".vue":"Vue",".svelte":"Svelte",".astro":"Astro",".twig":"Twig",".liquid":"Liquid"};async function qe(e,r){if(e.length>0)throw new m.RunError(
`${(0,c.code)("init")} takes no arguments; run it inside the repository`);const t={...await(0,g.openWorkspace)([]),paths:[""]},n=await I(t,{...r,rules:[w.RECOMMENDED],base:void 0}),i=(d,u,l)=>{const f=u.
find(a=>(0,L.existsSync)((0,R.join)(t.root,a)));return f?`Kept ${(0,g.fromCwd)(t,f)}, which is already there.`:((0,L.mkdirSync)((0,R.dirname)((0,R.join)(t.root,d)),{recursive:!0}),(0,L.writeFileSync)(
(0,R.join)(t.root,d),l,{flag:"wx"}),`Wrote ${(0,g.fromCwd)(t,d)}.`)},s=n.findings.filter(d=>d.blocking).length,o=[...Oe(n),"",i("design-check.yml",w.CONFIG_PATHS,je(n)),i(P,[P,P.replace(/yml$/,"yaml")],
Re),"","In the workflow, OWNER stands for the account that hosts design-check.",`There ${n.findings.length===1?"is":"are"} ${(0,c.plural)(n.findings.length,"finding")} today, ${s} of a kind that block\
s. Only new ones will stop a pull request.`,"See them with: design-check check"];return process.stdout.write(`${o.join(`
`)}
`),k.EXIT.pass}function Oe({coverage:e,tokenSources:r,stack:t}){const n=e.filter(o=>(0,j.isInspected)(o)&&(o.kind==="styles"||o.kind==="markup")),i=[...(0,b.groupBy)(n,({path:o})=>Se[(0,O.extensionOf)(
o)]??(0,O.extensionOf)(o).slice(1).toUpperCase())],s=(0,b.unique)(e.filter(({state:o})=>o==="unsupported").map(({reason:o=""})=>o));return[`Files:  ${i.sort(([,o],[,d])=>d.length-o.length).map(([o,d])=>`${d.
length} ${o}`).join(", ")||"no styles or markup"}`,...t.length>0?[`Stack:  ${t.join(", ")}`]:[],...s.length>0?[`Note:   ${(0,c.listOf)(s)}`]:[],`Tokens: ${r.length===0?"none found":(0,c.plural)(r.length,
"source")}`,...r.slice(0,20).map(({path:o,tokens:d,format:u,external:l})=>`  ${(0,v.plainPath)(o)}: ${d}, ${u}${l?", external":""}`)]}function je({tokenSources:e}){const r=e.toSorted((n,i)=>i.tokens-n.
tokens).slice(0,5);return`${[`rules: ${w.RECOMMENDED}`,"",...r.length>0?["# Tokens are found on each run. To use only certain files, list them:","# tokens:"]:[],...r.map(({path:n})=>`#   - ${JSON.stringify(
n)}`),"# ignore: [legacy/]"].join(`
`)}
`}async function Le(e,r){const t=H(r);if(e.length===0)throw new m.RunError(`${(0,c.code)("merge")} takes the shards' JSON reports, or a folder of them`);const n=(await Promise.resolve().then(()=>require("./chunks/shard-files-6IWQZO7I.js"))).
mergeReportFiles(e);return process.stdout.write(t(n)),n.exit}function Te(e,r,t){const{id:n,name:i,severity:s,sources:o,prose:d}=e,u=e.enforcedBy==="agent-judgement"?void 0:r;return{id:n,name:(0,c.oneLine)(
i),class:e.class,tier:k.TIER_NAMES[e.tier],severity:s,blocks:u!==void 0&&e.class!=="slop"&&s>=t,detector:u?.name??null,options:{...u?.defaults,...u?.decides[n],...e.options},sources:o.map(c.oneLine),text:d.
split(`
`).map(c.oneLine).join(`
`),judgement:e.enforcedBy==="agent-judgement",tell:e.tell}}function Y({blocks:e,detector:r}){return r===null?"unjudgeable":e?"can block":"advice"}function Ae(e){const r=Math.max(...e.map(({id:t})=>t.length));
return e.map(t=>`${t.id.padEnd(r)}  ${Y(t).padEnd(11)}  ${t.name}
`).join("")}function V(e){const r=Object.entries(e.options).map(([n,i])=>`\`${n}: ${JSON.stringify(i)}\``),t=[`Class ${e.class}, severity ${e.severity}, ${e.tier}; ${Y(e)}.`,...e.sources.length>0?[`So\
urces: ${e.sources.join(", ")}.`]:[],...r.length>0?[`Options: ${r.join(", ")}.`]:[]];return`## ${e.id}

${e.name}.
${t.join(`
`)}

${e.text}
`}function Ie(e){return`# Reviewer's checklist

No detector decides these rules. Tick each one that you looked for and did not find.

${e.filter(({judgement:t})=>t).map(({id:t,name:n,text:i,tell:s})=>{const[o=""]=i.split(`

`),d=s?` If so, ${s.remedy}. Impact ${s.impact}; \`/impeccable ${s.handoff}\`.`:"";return`- [ ] **${n}** (\`${t}\`). ${o.replaceAll(`
`," ")}${d}
`}).join("")}`}function Pe(e){return`Never by default: ${(0,b.unique)(e.flatMap(({tell:r})=>r?.never??[])).join(", ")}.
`}var W={text:Ae,json:e=>`${JSON.stringify(e,null,2)}
`,markdown:e=>e.map(V).join(`
`),checklist:Ie,never:Pe},Ce=Object.keys(W);async function J(e){const r=await(0,g.openWorkspace)([]),{root:t,git:n,paths:i}=r,s=new w.PolicyFiles(await(0,g.workTree)(t,{git:n,named:i,comparable:!1}),(0,q.
diskAt)(t)),o=await(0,w.loadPolicy)(s,(0,g.policyRequest)({...e,rules:e.rules??[...w.PACK_NAMES]},r));if(o.stamp.refused)throw new m.RunError(o.stamp.refused);return o}function K(e,{blockAt:r}){return Te(
e,(0,w.detectorOf)(e),r)}async function Ne(e,r){if(e.length>0)throw new m.RunError(`${(0,c.code)("rules")} takes no arguments; to narrow the list, pass ${(0,c.code)(`--rules ${e[0]}`)}`);const t=r.json?
"json":(0,g.choice)("--format",r.format,Ce)??"text",n=await J(r),i=n.rules.map(({rule:o})=>K(o,n));if(t==="checklist"&&!i.some(({judgement:o})=>o)||t==="never"&&!i.some(({tell:o})=>o?.never))throw new m.
RunError(`none of these rules belongs in ${(0,c.code)(`--format ${t}`)}; add ${(0,c.code)("--rules slop")}`);return process.stdout.write(W[t](i)),k.EXIT.pass}function X({id:e,tell:r}){return e.startsWith(
"tokens:")?0:r?2:1}async function xe(e,r){const[t,n]=e;if(t===void 0||n!==void 0)throw new m.RunError(`${(0,c.code)("explain")} takes one rule id; ${(0,c.code)("design-check rules")} lists them`);const i=await J(
{...r,rules:void 0}),s=i.rules.map(({rule:d})=>d),o=s.find(d=>d.id===t);if(!o){const d=s.map(a=>a.id),u=s.filter(a=>a.id.endsWith(`:${t}`)).sort((a,h)=>X(a)-X(h)),l=(0,c.listOf)(u.map(a=>(0,c.code)(a.
id)),"or"),f=/^(core|web):/.test(t)&&!i.stamp.path?`; it is a registry rule, so pass ${(0,c.code)("--registry")}`:"";throw new m.RunError(`no rule has the id ${(0,c.code)(t)}${f||(l?`; did you mean ${l}\
?`:(0,N.didYouMean)(t,d))}`)}return process.stdout.write(V(K(o,i))),k.EXIT.pass}var Q=new Map([["check",B],["init",qe],["merge",Le],["rules",Ne],["explain",xe],["design-md",async(e,r)=>(await Promise.
resolve().then(()=>require("./chunks/command-65ELC3M7.js"))).designMdCommand(e,r)]]);async function Fe(e){try{return await De(e)}catch(r){const t=r instanceof m.RunError?"":"the run failed unexpectedl\
y: ";return process.stderr.write(`design-check: ${t}${(0,c.oneLine)((0,m.messageOf)(r))}
`),process.env.DESIGN_CHECK_DEBUG&&console.error(r),k.EXIT.failed}}async function De(e){const{flags:r,words:t}=(0,g.parseArguments)(e),[n,...i]=t;if(r.version||r.help||n==="help")return process.stdout.
write(r.version?`${w.VERSION}
`:G),k.EXIT.pass;if(e.length===0)return process.stderr.write(G),k.EXIT.failed;const s=Q.get(n??"");if(s)return s(i,r);const o=n===void 0||(0,ae.existsSync)(n)?"":(0,N.didYouMean)(n,Q.keys());if(o)throw new m.
RunError(`unknown command ${(0,c.code)(n??"")}${o}`);return B(t,r)}process.stdout.on("error",e=>{if(e.code!=="EPIPE")throw e}),Fe(process.argv.slice(2)).then(e=>{process.exitCode=e});
