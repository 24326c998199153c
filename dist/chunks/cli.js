"use strict";const b=(l,m)=>()=>m??=l();var H,k,f,A,C,P,ie,B,ae,ce,U,K,q,D,ue,V,de,le,J,pe,N,S,fe,L,$,x,Y,T,M,he,X,me,ge,z,y,_,we,j,W,G,ye,Q,ve,Z,$e,ke,Ee,be,Se,Re,qe,Oe,Le,xe,Ie,ee,Fe,Ae,Te,je,I,Ce,re,te,ne;const e=l=>{
switch(l){case 0:return require("node:util");case 1:return require("./model.js").errors();case 2:return require("./model.js").message();case 3:return require("./values.js").spelling();case 4:return require("./check.js").
check();case 5:return require("./model.js").report();case 6:return require("./project-reading.js").bundle();case 7:return require("./project-reading.js")["cache-folder"]();case 8:return require("./project-reading.js").
pack();case 9:return require("./project-reading.js").resources();case 10:return require("./report.js").relocate();case 11:return require("./tree.js")["commit-tree"]();case 12:return require("./tree.js").
disk();case 13:return require("./tree.js").paths();case 14:return require("./tree.js").tree();case 15:return require("./tree.js")["work-tree"]();case 16:return require("./cli.js").fix();case 17:return require("./cli.js")["\
last-report"]();case 18:return require("./cli.js").output();case 19:return require("./cli.js").progress();case 20:return require("./cli.js")["render-request"]();case 21:return require("./cli.js").streams();case 22:
return require("./cli.js")["walk-files"]();case 23:return require("./cli.js").workspace();case 24:return require("node:fs");case 25:return require("./model.js").verdict();case 26:return require("./model.js").
version();case 27:return require("./cli.js").arguments();case 28:return require("./cli.js")["check-command"]();case 29:return require("./cli-design-md.js").command();case 30:return require("./cli.js").
help();case 31:return require("./cli.js")["init-command"]();case 32:return require("./cli.js")["merge-command"]();case 33:return require("./cli.js")["rules-command"]();case 34:return require("node:path");case 35:
return require("./model.js").collections();case 36:return require("./model.js").fixes();case 37:return require("./tree.js").text();case 38:return require("./policy.js")["config-names"]();case 39:return require("./policy.js").
packs();case 40:return require("./report.js").lines();case 41:return require("node:v8");case 42:return require("./formats-script.js").deadline();case 43:return require("./model.js").fingerprint();case 44:
return require("./report.js")["shard-files"]();case 45:return require("./report.js")["audit-artifact"]();case 46:return require("./report-html.js").html();case 47:return require("./report.js").json();case 48:
return require("./report-markdown.js").audit();case 49:return require("./report-markdown.js").markdown();case 50:return require("./report.js").sarif();case 51:return require("./report.js").terminal();case 52:
return require("./report.js").text();case 53:return require("./cli.js").commands();case 54:return require("./model.js").walk();case 55:return require("./policy.js")["render-settings"]();case 56:return require("./report.js")["\
saved-report"]();case 57:return require("./policy.js").binding();case 58:return require("./policy.js").policy();case 59:return require("./policy.js")["policy-files"]();case 60:return require("./report.js")["\
rule-text"]();case 61:return require("./report.js")["walk-pictures"]();case 62:return require("./report.js").walks();case 63:return require("./policy.js").registry();case 64:return require("./tree.js").
git()}};exports.arguments=b(()=>{const l={rules:{type:"string",multiple:!0},registry:{type:"string"},contract:{type:"string"},waivers:{type:"string"},ledger:{type:"string"},surface:{type:"string"},level:{
type:"string"},config:{type:"string"},impeccable:{type:"string"},"detector-baseline":{type:"string"},base:{type:"string"},render:{type:"string",multiple:!0},frame:{type:"string",multiple:!0},pictures:{
type:"string"},"render-base":{type:"string",multiple:!0},"render-blocks":{type:"boolean"},baseline:{type:"string"},browser:{type:"string"},shard:{type:"string"},format:{type:"string"},json:{type:"bool\
ean"},output:{type:"string"},force:{type:"boolean"},keep:{type:"boolean"},fix:{type:"boolean"},help:{type:"boolean",short:"h"},version:{type:"boolean",short:"v"}};function m(i){const{tokens:r}=(0,(H??=
e(0)).parseArgs)({args:[...i],options:l,allowPositionals:!0,strict:!1,tokens:!0});for(const o of r){if(o.kind!=="option")continue;const{name:t,rawName:n,value:d,inlineValue:p}=o;if(!Object.hasOwn(l,t)){
const u=Object.keys(l).map(g=>`--${g}`),w=n.startsWith("--")?n:i[o.index]??n;throw new(k??=e(1)).RunError(`unknown option ${(0,(f??=e(2)).code)(w)}${(0,(A??=e(3)).didYouMean)(w,u)||`; see ${(0,(f??=e(
2)).code)("design-check --help")}`}`)}const c=l[t].type==="string";if(c&&(!d||!p&&/^-./.test(d)))throw new(k??=e(1)).RunError(`${(0,(f??=e(2)).code)(n)} needs a value`);if(!c&&d!==void 0)throw new(k??=
e(1)).RunError(`${(0,(f??=e(2)).code)(n)} takes no value`)}const{values:s,positionals:a}=(0,(H??=e(0)).parseArgs)({args:[...i],options:l,allowPositionals:!0});return{flags:s,words:a}}function h(i,r,s){
const a=s.find(o=>o.toLowerCase()===r?.toLowerCase());if(r===void 0||a)return a;throw new(k??=e(1)).RunError(`${(0,(f??=e(2)).code)(i)} takes ${(0,(f??=e(2)).listOf)(s,"or",9)}, not ${(0,(f??=e(2)).code)(
r)}${(0,(A??=e(3)).didYouMean)(r,s)}`)}return{choice:h,parseArguments:m}}),exports["check-command"]=b(()=>{async function l(i,r){const s=(0,(J??=e(18)).rendererFor)(r),a=await(0,(L??=e(23)).openWorkspace)(
i);let o=await m(a,r);if(r.fix){const p=({path:g})=>(0,(D??=e(13)).extensionOf)(g??"")===".pen",{edits:c,files:u}=(0,(de??=e(16)).applyFixes)(a.root,(0,(P??=e(5)).introduced)(o).filter(g=>!p(g))),w=(0,(P??=
e(5)).introduced)(o).filter(g=>g.fix&&p(g)).length;w>0&&(0,(S??=e(21)).note)(`left ${(0,(f??=e(2)).plural)(w,"edit")} to make in Pencil: a design file is never written`),(0,(S??=e(21)).note)(`made ${(0,(f??=
e(2)).plural)(c,"edit")} in ${(0,(f??=e(2)).plural)(u,"file")}`),c>0&&(o=await m(a,r))}r.pictures&&(0,(fe??=e(22)).writeWalkPictures)(o,r.pictures),o.registry.refused&&(0,(S??=e(21)).note)(o.registry.
refused);const t=a.cwd===a.root,n=p=>(0,(L??=e(23)).fromCwd)(a,p),d=t?{...o,registry:(0,(U??=e(10)).relocate)(o.registry,n)}:(0,(U??=e(10)).relocate)(o,n);for(const p of s(d))(0,(S??=e(21)).print)(p);
return o.exit}async function m(i,r){const{root:s,git:a,paths:o}=i,t={...(0,(L??=e(23)).policyRequest)(r,i),render:(0,(N??=e(20)).renderTargets)(r.render,i),frames:(0,(N??=e(20)).framesOf)(r.frame,i)},
n=(0,(N??=e(20)).renderRequest)(r,i),[d,p]=await Promise.all([r.base===void 0?void 0:h(i,r.base),(0,(V??=e(15)).workTree)(s,{git:a,named:o,comparable:r.base!==void 0})]),c=(0,(B??=e(7)).cacheFolderFor)(
s,(0,(B??=e(7)).usualCacheFolder)()),u=new(pe??=e(19)).Progress,w={head:p,base:d&&(0,(ue??=e(14)).readingFrom)(p,d),policy:t,now:new Date,disk:(0,(q??=e(12)).diskAt)(s),resources:(0,(ce??=e(9)).resourcesFor)(
s,c),render:n,onProgress:u.update};try{return await(c?(0,(le??=e(17)).checkOnce)(w,new(ae??=e(8)).Pack(c,`report ${s}`,(0,(ie??=e(6)).buildId)())):(0,(C??=e(4)).check)(w))}finally{u.clear()}}async function h({
git:i,root:r},s){if(!i)throw new(k??=e(1)).RunError(`${(0,(f??=e(2)).code)("--base")} needs a git repository, and ${(0,(f??=e(2)).code)(r)} is not in one`);return(0,(K??=e(11)).commitTree)(i,await(0,(K??=
e(11)).mergeBase)(i,s))}return{checkCommand:l,judgeWorkspace:m}}),exports.commands=b(()=>{const l=new Map([["check",(i,r)=>(0,(M??=e(28)).checkCommand)(i,r)],["init",(i,r)=>(0,(me??=e(31)).initCommand)(
i,r)],["merge",(i,r)=>(0,(ge??=e(32)).mergeCommand)(i,r)],["rules",(i,r)=>(0,(z??=e(33)).rulesCommand)(i,r)],["explain",(i,r)=>(0,(z??=e(33)).explainCommand)(i,r)],["design-md",(i,r)=>(0,(he??=e(29)).
designMdCommand)(i,r)]]);async function m(i){try{return await h(i)}catch(r){const s=r instanceof(k??=e(1)).RunError?"":"the run failed unexpectedly: ";return(0,(S??=e(21)).note)(s+(0,(f??=e(2)).oneLine)(
(0,(k??=e(1)).messageOf)(r))),process.env.DESIGN_CHECK_DEBUG&&console.error(r),(x??=e(25)).EXIT.failed}}function h(i){const{flags:r,words:s}=(0,(T??=e(27)).parseArguments)(i),[a,...o]=s;if(r.version||
r.help||a==="help")return(0,(S??=e(21)).print)(r.version?`${(Y??=e(26)).VERSION}
`:(X??=e(30)).HELP),(x??=e(25)).EXIT.pass;if(i.length===0)return(0,(S??=e(21)).print)((X??=e(30)).HELP,"stderr"),(x??=e(25)).EXIT.failed;const t=l.get(a??"");if(t)return t(o,r);const n=a===void 0||(0,($??=
e(24)).existsSync)(a)?"":(0,(A??=e(3)).didYouMean)(a,l.keys());if(n)throw new(k??=e(1)).RunError(`unknown command ${(0,(f??=e(2)).code)(a??"")}${n}`);return(0,(M??=e(28)).checkCommand)(s,r)}return{runCommandLine:m}}),
exports.fix=b(()=>{function l(m,h){const i=[];let r=0;try{for(const[s,a]of(0,(_??=e(35)).groupBy)(h.filter(({fix:o})=>o),o=>o.path??"")){const o=(0,(y??=e(34)).join)(m,s),t=(0,($??=e(24)).readFileSync)(
o),n=(0,(j??=e(37)).decode)(t),{text:d,applied:p}=(0,(we??=e(36)).applyEdits)(n.text,a.flatMap(({fix:w})=>w??[])),c=(0,(j??=e(37)).encode)({...n,text:d});if(p===0||!(0,(j??=e(37)).encode)(n).equals(t)||
(0,(j??=e(37)).decode)(c).text!==d)continue;const u=`${o}.${process.pid}.tmp`;(0,($??=e(24)).writeFileSync)(u,c,{flag:"wx"}),i.push({target:o,temporary:u}),(0,($??=e(24)).chmodSync)(u,(0,($??=e(24)).statSync)(
o).mode),r+=p}for(const{target:s,temporary:a}of i)(0,($??=e(24)).renameSync)(a,s)}catch(s){for(const{temporary:a}of i)(0,($??=e(24)).rmSync)(a,{force:!0});throw new(k??=e(1)).RunError(`${(0,(f??=e(2)).
code)("--fix")} could not write: ${(0,(k??=e(1)).messageOf)(s)}`)}return{edits:r,files:i.length}}return{applyFixes:l}}),exports.help=b(()=>({HELP:`design-check ${(Y??=e(26)).VERSION}: tells a change w\
hat it did to the design system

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
`})),exports["init-command"]=b(()=>{const l=".github/workflows/design-check.yml",m=`name: Design Check
on: [pull_request, merge_group]
permissions: { contents: read, checks: write, pull-requests: write }
jobs:
  design:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/design-check@v1
        with: { rules: recommended }
`,h={".css":"CSS",".scss":"SCSS",".less":"Less",".htm":"HTML",".vue":"Vue",".svelte":"Svelte",".astro":"Astro",".twig":"Twig",".liquid":"Liquid"};async function i(a,o){if(a.length>0)throw new(k??=e(1)).
RunError(`${(0,(f??=e(2)).code)("init")} takes no arguments; run it inside the repository`);const t={...await(0,(L??=e(23)).openWorkspace)([]),paths:[""]},n=await(0,(M??=e(28)).judgeWorkspace)(t,{...o,
rules:[(G??=e(39)).RECOMMENDED],base:void 0}),d=(u,w,g)=>{const E=w.find(v=>(0,($??=e(24)).existsSync)((0,(y??=e(34)).join)(t.root,v)));return E?`Kept ${(0,(L??=e(23)).fromCwd)(t,E)}, which is already\
 there.`:((0,($??=e(24)).mkdirSync)((0,(y??=e(34)).dirname)((0,(y??=e(34)).join)(t.root,u)),{recursive:!0}),(0,($??=e(24)).writeFileSync)((0,(y??=e(34)).join)(t.root,u),g,{flag:"wx"}),`Wrote ${(0,(L??=
e(23)).fromCwd)(t,u)}.`)},p=n.findings.filter(u=>u.blocking).length,c=[...r(n),"",d("design-check.yml",(W??=e(38)).CONFIG_PATHS,s(n)),d(l,[l,l.replace(/yml$/,"yaml")],m),"","In the workflow, OWNER sta\
nds for the account that hosts design-check.",`There ${n.findings.length===1?"is":"are"} ${(0,(f??=e(2)).plural)(n.findings.length,"finding")} today, ${p} of a kind that blocks. Only new ones will sto\
p a pull request.`,"See them with: design-check check"];return(0,(S??=e(21)).print)(`${c.join(`
`)}
`),(x??=e(25)).EXIT.pass}function r({coverage:a,tokenSources:o,stack:t}){const n=a.filter(c=>(0,(P??=e(5)).isInspected)(c)&&(c.kind==="styles"||c.kind==="markup")),d=[...(0,(_??=e(35)).groupBy)(n,({path:c})=>h[(0,(D??=
e(13)).extensionOf)(c)]??(0,(D??=e(13)).extensionOf)(c).slice(1).toUpperCase())],p=(0,(_??=e(35)).unique)(a.filter(({state:c})=>c==="unsupported").map(({reason:c=""})=>c));return[`Files:  ${d.sort(([,
c],[,u])=>u.length-c.length).map(([c,u])=>`${u.length} ${c}`).join(", ")||"no styles or markup"}`,...t.length>0?[`Stack:  ${t.join(", ")}`]:[],...p.length>0?[`Note:   ${(0,(f??=e(2)).listOf)(p)}`]:[],
`Tokens: ${o.length===0?"none found":(0,(f??=e(2)).plural)(o.length,"source")}`,...o.slice(0,20).map(({path:c,tokens:u,format:w,external:g})=>`  ${(0,(ye??=e(40)).plainPath)(c)}: ${u}, ${w}${g?", exte\
rnal":""}`)]}function s({tokenSources:a}){const o=a.toSorted((n,d)=>d.tokens-n.tokens).slice(0,5);return`${[`rules: ${(G??=e(39)).RECOMMENDED}`,"",...o.length>0?["# Tokens are found on each run. To us\
e only certain files, list them:","# tokens:"]:[],...o.map(({path:n})=>`#   - ${JSON.stringify(n)}`),"# ignore: [legacy/]"].join(`
`)}
`}return{initCommand:i}}),exports["last-report"]=b(()=>{async function m(s,a){const{head:o,base:t,policy:n,now:d,disk:p,render:c={}}=s,u=n.interop?.impeccable||n.interop?.detectorBaseline;if(!t||u||Object.
values(c).some(F=>F!==void 0))return(0,(C??=e(4)).check)(s);const w=d.toISOString().slice(0,10),g=(0,(Z??=e(43)).digest)(JSON.stringify([h(t),h(o),n,w]),64),E=a.read().get(g),v=E&&(0,(Q??=e(41)).deserialize)(
E);if(v?.questions.every(([F,se,oe])=>r(p[F](se))===oe))return v.report;const R=[],O=await(0,(C??=e(4)).check)({...s,disk:i(p,R)});return!O.rendered&&!O.coverage.some(({reason:F})=>F?.endsWith((ve??=e(
42)).TOO_SLOW))&&a.write(new Map([[g,(0,(Q??=e(41)).serialize)({questions:R,report:O})]])),O}function h({commit:s,entries:a}){return s??Array.from(a.values(),({path:o,kind:t,size:n,id:d})=>`${o}\0${t}\
 ${n} ${d}`).join("\0")}function i(s,a){const o=(t,n,d)=>(a.push([t,n,r(d)]),d);return{read:t=>o("read",t,s.read(t)),list:t=>o("list",t,s.list(t))}}function r(s){return s===void 0?"":(0,(Z??=e(43)).digest)(
Array.isArray(s)?s.join("\0"):s,64)}return{checkOnce:m}}),exports["merge-command"]=b(()=>{function l(m,h){const i=(0,(J??=e(18)).rendererFor)(h);if(m.length===0)throw new(k??=e(1)).RunError(`${(0,(f??=
e(2)).code)("merge")} takes the shards' JSON reports, or a folder of them`);const r=(0,($e??=e(44)).mergeReportFiles)(m);for(const s of i(r))(0,(S??=e(21)).print)(s);return r.exit}return{mergeCommand:l}}),
exports.output=b(()=>{const l=["text","json","markdown","sarif","html","audit"],m={text:r=>[i(r)],json:r=>(0,(be??=e(47)).jsonPieces)(r),markdown:r=>[r.delta?(0,(Re??=e(49)).renderMarkdown)(r):(0,(Se??=
e(48)).renderAudit)(r,void 0,{})],sarif:r=>[(0,(qe??=e(50)).renderSarif)(r)],html:r=>[(0,(Ee??=e(46)).renderHtml)(r)],audit:r=>[(0,(ke??=e(45)).renderAuditArtifact)(r)]};function h(r){const s=(0,(T??=
e(27)).choice)("--format",r.format,l)??(r.json?"json":"text");if(r.json&&s!=="json")throw new(k??=e(1)).RunError(`${(0,(f??=e(2)).code)("--json")} and ${(0,(f??=e(2)).code)(`--format ${s}`)} disagree;\
 pass one`);return m[s]}function i(r){const{env:s}=process;return(0,(S??=e(21)).isTerminal)("stdout")?(0,(Oe??=e(51)).renderTerminal)(r,!s.NO_COLOR&&s.TERM!=="dumb"):(0,(Le??=e(52)).renderText)(r)}return{
rendererFor:h}}),exports.program=b(()=>((0,(xe??=e(53)).runCommandLine)(process.argv.slice(2)).then(l=>{process.exitCode=l}),{})),exports.progress=b(()=>{class h{#t=(0,(S??=e(21)).isTerminal)("stderr");#r=Date.
now()+700;#e=!1;update=(r,s)=>{!this.#t||Date.now()<this.#r&&!(this.#e&&r===s)||(this.#r=Date.now()+100,this.#e=!0,process.stderr.write(`\r\x1B[K${r<s?`Reading ${r} of ${s} files`:`Judging ${s} files`}`))};clear(){
this.#e&&process.stderr.write("\r\x1B[K"),this.#e=!1}}return{Progress:h}}),exports["render-request"]=b(()=>{function l(r,{cwd:s,root:a}){return r?.map(o=>(0,(ee??=e(55)).isUrl)(o)?o:(0,(q??=e(12)).treePathOf)(
a,(0,(y??=e(34)).resolve)(s,o))??(0,(y??=e(34)).resolve)(s,o).replaceAll("\\","/"))}function m(r,s){return r?.map((Ie??=e(54)).splitFrame).map(({path:a,name:o})=>`${l([a],s)}${o?`#${o}`:""}`)}function h(r){
try{return(0,(j??=e(37)).decode)((0,($??=e(24)).readFileSync)(r)).text}catch(s){throw new(k??=e(1)).RunError(`cannot read ${(0,(f??=e(2)).code)(r)}: ${(0,(k??=e(1)).messageOf)(s)}`)}}function i(r,s){const{
baseline:a,browser:o,shard:t,"render-base":n}=r;if((a||n)&&r.base===void 0)throw new(k??=e(1)).RunError(`${(0,(f??=e(2)).code)(a?"--baseline":"--render-base")} stands for the base of a change, so it n\
eeds ${(0,(f??=e(2)).code)("--base")}`);return{browser:o,baseBuilds:l(n,s),saved:a?(0,(Fe??=e(56)).parseSavedRendering)(h(a),a):void 0,shard:(0,(ee??=e(55)).parseShard)(t),block:r["render-blocks"]}}return{
framesOf:m,renderRequest:i,renderTargets:l}}),exports["rules-command"]=b(()=>{const l={text:(I??=e(60)).renderRuleList,json:o=>`${JSON.stringify(o,null,2)}
`,markdown:o=>o.map((I??=e(60)).explainRule).join(`
`),checklist:(I??=e(60)).renderChecklist,never:(I??=e(60)).renderNeverLine},m=Object.keys(l);async function h(o){const t=await(0,(L??=e(23)).openWorkspace)([]),{root:n,git:d,paths:p}=t,c=new(je??=e(59)).
PolicyFiles(await(0,(V??=e(15)).workTree)(n,{git:d,named:p,comparable:!1}),(0,(q??=e(12)).diskAt)(n)),u=await(0,(Te??=e(58)).loadPolicy)(c,(0,(L??=e(23)).policyRequest)({...o,rules:o.rules??[...(G??=e(
39)).PACK_NAMES]},t));if(u.stamp.refused)throw new(k??=e(1)).RunError(u.stamp.refused);return u}function i(o,{blockAt:t}){return(0,(I??=e(60)).describeRule)(o,(0,(Ae??=e(57)).detectorOf)(o),t)}async function r(o,t){
if(o.length>0)throw new(k??=e(1)).RunError(`${(0,(f??=e(2)).code)("rules")} takes no arguments; to narrow the list, pass ${(0,(f??=e(2)).code)(`--rules ${o[0]}`)}`);const n=t.json?"json":(0,(T??=e(27)).
choice)("--format",t.format,m)??"text",d=await h(t),p=d.rules.map(({rule:u})=>i(u,d));if(n==="checklist"&&!p.some(({judgement:u})=>u)||n==="never"&&!p.some(({tell:u})=>u?.never))throw new(k??=e(1)).RunError(
`none of these rules belongs in ${(0,(f??=e(2)).code)(`--format ${n}`)}; add ${(0,(f??=e(2)).code)("--rules slop")}`);return(0,(S??=e(21)).print)(l[n](p)),(x??=e(25)).EXIT.pass}function s({id:o,tell:t}){
return o.startsWith("tokens:")?0:t?2:1}async function a(o,t){const[n,d]=o;if(n===void 0||d!==void 0)throw new(k??=e(1)).RunError(`${(0,(f??=e(2)).code)("explain")} takes one rule id; ${(0,(f??=e(2)).code)(
"design-check rules")} lists them`);const p=await h({...t,rules:void 0}),c=p.rules.map(({rule:w})=>w),u=c.find(w=>w.id===n);if(!u){const w=c.map(R=>R.id),g=c.filter(R=>R.id.endsWith(`:${n}`)).sort((R,O)=>s(
R)-s(O)),E=(0,(f??=e(2)).listOf)(g.map(R=>(0,(f??=e(2)).code)(R.id)),"or"),v=/^(core|web):/.test(n)&&!p.stamp.path?`; it is a registry rule, so pass ${(0,(f??=e(2)).code)("--registry")}`:"";throw new(k??=
e(1)).RunError(`no rule has the id ${(0,(f??=e(2)).code)(n)}${v||(E?`; did you mean ${E}?`:(0,(A??=e(3)).didYouMean)(n,w))}`)}return(0,(S??=e(21)).print)((0,(I??=e(60)).explainRule)(i(u,p))),(x??=e(25)).
EXIT.pass}return{explainCommand:a,rulesCommand:r}}),exports.streams=b(()=>{const l={stdout:1,stderr:2},m=1;function h(s){return(0,($??=e(24)).fstatSync)(l[s]).isCharacterDevice()&&process[s].isTTY===!0}
function i(s){r(`design-check: ${s}
`,"stderr")}function r(s,a="stdout"){if(h(a)){process[a].write(s);return}const o=Buffer.from(s);for(let t=0;t<o.length;)try{t+=(0,($??=e(24)).writeSync)(l[a],o,t)}catch(n){const{code:d}=n;if(d==="EPIP\
E"||d==="EOF")return;if(d!=="EAGAIN")throw n;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,m)}}return{isTerminal:h,note:i,print:r}}),exports["walk-files"]=b(()=>{function l(m,h){const i=(0,(re??=
e(62)).walkedPages)(m).flatMap(r=>(0,(Ce??=e(61)).walkPictures)((0,(re??=e(62)).findingsOn)(r,m.findings).map((s,a)=>[s,a+1])));try{(0,($??=e(24)).mkdirSync)(h,{recursive:!0});for(const[r,{title:s,svg:a}]of i.
entries())(0,($??=e(24)).writeFileSync)((0,(y??=e(34)).join)(h,`${r+1}-${s.replace(/[^\p{L}\p{N}]+/gu,"-").slice(-60)}.svg`),a)}catch(r){throw new(k??=e(1)).RunError(`cannot write pictures to ${(0,(f??=
e(2)).code)(h)}: ${(0,(k??=e(1)).messageOf)(r)}`)}(0,(S??=e(21)).note)(`wrote ${(0,(f??=e(2)).plural)(i.length,"picture")} to ${(0,(f??=e(2)).code)(h)}`)}return{writeWalkPictures:l}}),exports.workspace=
b(()=>{async function m(t){const n=(0,($??=e(24)).realpathSync)(process.cwd()),d=(t.length>0?t:["."]).map(v=>s(v,n)),c=d.map(v=>(0,($??=e(24)).statSync)(v).isDirectory()?v:(0,(y??=e(34)).dirname)(v)).
reduce((v,R)=>i(v).find(O=>(0,(q??=e(12)).treePathOf)(O,R)!==void 0)??v),{top:u,isIgnored:w}=await h(c),g=u!==void 0&&w&&((0,(q??=e(12)).treePathOf)(c,n)!==void 0||(0,(q??=e(12)).treePathOf)(u,n)===void 0),
E=u&&!g?(0,($??=e(24)).realpathSync)(u):r(c,n);return{cwd:n,root:E,git:u&&!g?new(ne??=e(64)).Git(E):void 0,paths:d.map(v=>(0,(q??=e(12)).treePathOf)(E,v)??"")}}async function h(t){const n=i(t).find(w=>(0,($??=
e(24)).existsSync)((0,(y??=e(34)).join)(w,".git"))),d=!!(process.env.GIT_DIR||process.env.GIT_WORK_TREE);if(n===void 0&&!d)return{top:void 0,isIgnored:!1};const p=new(ne??=e(64)).Git(t),[c,u]=await Promise.
all([p.line(["rev-parse","--show-toplevel"]),n===t&&!d?void 0:p.attempt(["check-ignore","-q","."])]);return{top:c,isIgnored:u?.status===0}}function i(t){return(0,(y??=e(34)).dirname)(t)===t?[t]:[t,...i(
(0,(y??=e(34)).dirname)(t))]}function r(t,n){if((0,(q??=e(12)).treePathOf)(n,t)!==void 0&&(0,(y??=e(34)).dirname)(n)!==n)return n;const d=p=>["package.json",...(W??=e(38)).CONFIG_PATHS].some(c=>(0,($??=
e(24)).existsSync)((0,(y??=e(34)).join)(p,c)));return i(t).slice(0,8).find(d)??t}function s(t,n){const d=(0,(y??=e(34)).resolve)(n,t),c=[t,t.replaceAll("\\","/")].flatMap(v=>[v,v.normalize("NFD"),v.normalize(
"NFC")]).map(v=>(0,(y??=e(34)).resolve)(n,v)).find(($??=e(24)).existsSync);if(c)return(0,($??=e(24)).realpathSync)(c);const u=i(d).findLast(v=>!(0,($??=e(24)).existsSync)(v))??d,w=(0,($??=e(24)).statSync)(
(0,(y??=e(34)).dirname)(u)).isDirectory()?(0,($??=e(24)).readdirSync)((0,(y??=e(34)).dirname)(u)):[],g=(0,(A??=e(3)).nearestName)((0,(y??=e(34)).basename)(u),w),E=g&&(0,(y??=e(34)).relative)(n,(0,(y??=
e(34)).join)((0,(y??=e(34)).dirname)(u),g.name,(0,(y??=e(34)).relative)(u,d)));throw new(k??=e(1)).RunError(`${(0,(f??=e(2)).code)(t)} does not exist${E?`; did you mean ${(0,(f??=e(2)).code)(E)}?`:""}`)}
function a({cwd:t,root:n},d){return(0,(y??=e(34)).relative)(t,(0,(y??=e(34)).resolve)(n,d)).split((y??=e(34)).sep).join("/")}function o(t,{cwd:n,root:d,paths:p}){const c=g=>g&&((0,(q??=e(12)).treePathOf)(
d,(0,(y??=e(34)).resolve)(n,g))??(0,(y??=e(34)).resolve)(n,g)),u=g=>g&&c(s(g,n)),w=[...new Set([...i(n).slice(0,8),...i(d).slice(0,8)])];return{rules:t.rules?.flatMap((W??=e(38)).splitNames),registry:c(
t.registry),environmentRegistry:c(process.env.PDS_REGISTRY||void 0),registriesAbove:w.flatMap(g=>(te??=e(63)).SKILL_FOLDERS.flatMap(E=>c((0,(y??=e(34)).join)(g,E,(te??=e(63)).SKILL_REGISTRY))??[])),config:u(
t.config),contract:u(t.contract),waivers:u(t.waivers),ledger:u(t.ledger),level:(0,(T??=e(27)).choice)("--level",t.level,(x??=e(25)).LEVELS),surface:(0,(T??=e(27)).choice)("--surface",t.surface,(x??=e(
25)).SURFACES),workingFolder:(0,(q??=e(12)).treePathOf)(d,n),interop:{impeccable:t.impeccable,detectorBaseline:t["detector-baseline"],root:d,cwd:n},paths:p}}return{fromCwd:a,openWorkspace:m,policyRequest:o}});
