"use strict";const E=(h,p)=>()=>p??=h();var R,y,V,S,q,X,i,C,Y,M,Z,K,le,H,P,Q,_,ee,te,D,B,re,de,se,ue,ne,fe,he,z,I,ie,oe,J,pe,U,F,ae;const e=h=>{switch(h){case 0:return require("./model.js").errors();case 1:return require("./model.js").
message();case 2:return require("./project.js").globs();case 3:return require("./tree.js").paths();case 4:return require("./tree.js").text();case 5:return require("./tree.js").tree();case 6:return require("../libraries/zod.js").
zod;case 7:return require("./detectors.js")["catalog.generated"]();case 8:return require("./model.js").collections();case 9:return require("./values.js").spelling();case 10:return require("./detectors-scale.js").
steps();case 11:return require("./model.js").lines();case 12:return require("./model.js").verdict();case 13:return require("./policy.js")["config-names"]();case 14:return require("./policy.js").packs();case 15:
return require("./policy.js")["records-schema"]();case 16:return require("./policy.js")["render-schema"]();case 17:return require("./policy.js")["walk-schema"]();case 18:return require("./policy.js")["\
yaml-document"]();case 19:return require("node:path");case 20:return require("./model.js").fingerprint();case 21:return require("./model.js").interop();case 22:return require("./policy.js").attributes();case 23:
return require("./policy.js").binding();case 24:return require("./policy.js").config();case 25:return require("./policy-impeccable.js").config();case 26:return require("./policy.js").published();case 27:
return require("./policy.js")["records-settings"]();case 28:return require("./policy.js").registry();case 29:return require("./policy.js")["render-settings"]();case 30:return require("./policy.js")["w\
alk-settings"]();case 31:return require("./model.js").records();case 32:return require("./policy.js")["tell-record"]();case 33:return require("./policy.js")["registry-grammar"]();case 34:return require("./model.js").
walk();case 35:return require("../libraries/yaml.js").yaml;case 36:return require("./policy.js")["yaml-errors"]()}};exports.attributes=E(()=>{const p=/^\s*(?:"([^"]+)"|([^\s#]\S*))\s+(.*)$/,d=/(?:^|\s)([-!]?)linguist-(generated|vendored)(?:=(\S+))?/g;
async function f(c){const u=[...c.entries.values()].filter(({path:l,kind:a})=>a==="file"&&(0,(S??=e(3)).nameOf)(l)===".gitattributes"),o=[];return u.sort((l,a)=>l.path.length-a.path.length),await(0,(X??=
e(5)).readEach)(c,u,({path:l},a)=>{const s=(0,(S??=e(3)).folderOf)(l).replace(/[()[\]{}*?!+@]/g,"\\$&");for(const r of(0,(q??=e(4)).decode)(a).text.split(/\r?\n/)){const[,t,n,m=""]=p.exec(r.slice(0,2e3))??
[],g=t??n??"",w=`${s&&`${s}/`}${g.includes("/")?g.replace(/^\//,""):`**/${g}`}`;if((0,(V??=e(2)).isTame)(w)){for(const[,b,$,O]of m.matchAll(d))o.push({glob:w,role:$==="vendored"?"vendored":"generated",
set:b===""&&O!=="false"});if(o.length>1e5)throw new(R??=e(0)).RunError(`${(0,(y??=e(1)).oneLine)(l)}: the tree has more than ${(0,(y??=e(1)).plural)(1e5,"linguist attribute")}`)}}}),o}return{attributeRules:f}}),
exports.binding=E(()=>{const h=new Map((C??=e(7)).DETECTORS.map(o=>[o.name,o]));function p({id:o,detector:l,site:a}){if(l===void 0)return(C??=e(7)).DETECTORS.find(({decides:r})=>Object.hasOwn(r,o));const s=h.
get(l);if(s)return s;throw new(R??=e(0)).RunError(`${a}: ${o} names the detector ${(0,(y??=e(1)).code)(l)}, which does not exist${(0,(M??=e(9)).didYouMean)(l,(C??=e(7)).DETECTORS.map(({name:r})=>r))}`)}
function d(o,l,a,s={}){const r=p(o),t=o.origin==="pack"?l.flatMap(b=>f(o.id,b)):[];if(!r)return{rule:o,isOffAt:b=>t.findLast(({applies:$})=>$(b))?.off??!1};const n={...r.decides[o.id],...s,...o.options},
m=(0,(Y??=e(8)).memoize)(b=>r.configure(JSON.parse(b)));(o.origin!=="pack"||Object.keys(s).length>0)&&c(r,n,`${o.site}: ${o.id}`);for(const{options:b}of t.filter($=>$.options))c(r,{...n,...b},`${(0,(y??=
e(1)).oneLine)(a)}: the override of ${o.id}`);const g=(0,(Y??=e(8)).memoize)(b=>{const $=t.filter(({applies:k})=>k(b));return $.at(-1)?.off?void 0:{severity:$.findLast(k=>k.severity!==void 0)?.severity??
o.severity,check:m(JSON.stringify(Object.assign({},n,...$.map(({options:k})=>k))))}}),w=t.length===0?g(""):void 0;return{rule:o,binding:{detector:r,everywhere:w,settingAt:w?()=>w:g}}}function f(o,{files:l,
rules:a}){const s=a[o]??a[o.split(":")[0]??""]??a.recommended;if(s===void 0)return[];const r=l?(0,(V??=e(2)).globMatcher)(l):()=>!0;return s==="off"?[{applies:r,off:!0}]:[{applies:r,off:!1,...typeof s==
"number"?{severity:s}:s}]}function c(o,l,a){try{o.validate(l)}catch(s){const[r]=s instanceof(i??=e(6)).ZodError?s.issues:[];if(!r)throw s;if(r.code!=="unrecognized_keys")throw new(R??=e(0)).RunError(`${a}\
: option ${(0,(y??=e(1)).code)(r.path.join("."))}: ${(0,(y??=e(1)).oneLine)(r.message)}`);const[t=""]=r.keys,n=Object.keys(o.defaults);throw new(R??=e(0)).RunError(`${a}: unknown option ${(0,(y??=e(1)).
code)(t)}${(0,(M??=e(9)).didYouMean)(t,n)||`; it takes ${n.join(", ")||"none"}`}`)}}function u(o){const l=(0,(Y??=e(8)).groupBy)(o,({binding:a})=>a?.detector);return(C??=e(7)).DETECTORS.flatMap(a=>{const s=l.
get(a)?.map(({rule:g})=>g.id)??[],{name:r,tier:t,inputs:n,summary:m}=a;return[...new Set([...Object.keys(a.decides),...s])].map(g=>({detector:r,rule:g,tier:t,inputs:n,summary:m}))})}return{bindRule:d,
capabilityOf:u,detectorOf:p}}),exports["config-names"]=E(()=>{const h=["design-check.yml","design-check.yaml",".github/design-check.yml",".github/design-check.yaml"];function p(f){return f.split(/[\s,]+/).
filter(c=>c!=="")}function d({entries:f}){const c=h.filter(u=>f.has(u));return c.length>0?c:[...f.keys()].filter(u=>/^(\.github\/)?design-check\.ya?ml$/i.test(u))}return{CONFIG_PATHS:h,configsIn:d,splitNames:p}}),
exports.config=E(()=>{function h(t){return(i??=e(6)).union([(i??=e(6)).array(t),t]).transform(n=>typeof n=="string"?[n]:n)}const p=(i??=e(6)).string().min(1).max(1e3),d=(i??=e(6)).string().min(1).refine(
t=>(0,(S??=e(3)).resolveInside)("",t)!==void 0,"expected a path inside the repository"),f=(i??=e(6)).int().min(0).max(4);function c(t,n){for(const m of t.flatMap(g=>(0,(P??=e(14)).complaintAbout)(g)??
[]))n.addIssue({code:"custom",message:m})}const u=(i??=e(6)).strictObject({sources:h(p).optional().describe("The files that hold the design tokens. By default they are found."),prefix:(i??=e(6)).string().
optional().describe("What the build puts before a token's name in its custom property."),external:h(p).optional().describe("Custom properties that something outside the repository sets, such as --host\
-*.")}),o=(i??=e(6)).strictObject({severity:f.optional(),options:(i??=e(6)).record((i??=e(6)).string(),(i??=e(6)).unknown()).optional()}),l=(i??=e(6)).strictObject({files:h(p).optional().describe("Whe\
re it applies. By default, everywhere."),rules:(i??=e(6)).record((i??=e(6)).string(),(i??=e(6)).union([(i??=e(6)).literal("off"),f,o])).superRefine((t,n)=>{for(const m of Object.keys(t)){const w=/^(core|web):/.
test(m)?`${(0,(y??=e(1)).code)(m)} is a registry rule, which only a waiver can excuse`:(0,(P??=e(14)).complaintAbout)(m);w&&n.addIssue({code:"custom",message:w,path:[m]})}}).describe("By pack or pack \
rule: off, a severity from 0 to 4, or a severity and options.")}),a=(i??=e(6)).strictObject({$schema:(i??=e(6)).string().optional(),rules:h((i??=e(6)).string().superRefine((t,n)=>c((0,(H??=e(13)).splitNames)(
t),n))).optional().describe("Packs, or single pack rules, to run."),registry:d.optional().describe("The RULES.md of a PDS registry."),contract:d.optional().describe("The CONTRACT artifact that system \
rules are judged against."),waivers:d.optional().describe("The waiver file. By default, the one that the contract names."),level:(i??=e(6)).enum((le??=e(12)).LEVELS).optional().describe("The conforman\
ce level to verify."),tokens:(i??=e(6)).union([u,h(p)]).optional().describe("Where the tokens are and how they are named. A list is short for sources."),scale:(Z??=e(10)).SCALE_SCHEMA.optional().describe(
"The steps of scale:off-scale. A list replaces a category, and extend adds to one."),ignore:h(p).optional().describe("Files that are not judged. They still define tokens."),include:h(p).optional().describe(
"Files that are judged although they look generated, vendored or like tests."),records:(Q??=e(15)).RECORDS.optional().describe("Where the design records are, and the modules and layers of the code."),
overrides:(i??=e(6)).array(l).optional().describe("Changes to pack rules, by path. A later entry wins."),render:(i??=e(6)).union([(_??=e(16)).RENDER,h((_??=e(16)).RENDER_TARGET)]).optional().describe(
"What to open in a browser, and how. A list is short for pages."),walk:(ee??=e(17)).WALK.optional().describe("Pages to measure against their design frames. A list is short for pairs."),reviewers:h((i??=
e(6)).string().regex(/^(github:|@)?[\w-]+$/,"expected a GitHub login")).optional().describe("GitHub logins that may counter-sign a waiver."),"block-at":(i??=e(6)).int().min(1).max(4).optional().describe(
"The lowest severity that blocks. The default is 3.")});function s(t){return/^walk\b/.test(t)?(0,(ee??=e(17)).walkKeysAt)(t):t==="render"?Object.keys((_??=e(16)).RENDER.shape):/^scale\b/.test(t)?(0,(Z??=
e(10)).scaleKeysAt)(t):t==="records"?Object.keys((Q??=e(15)).RECORDS.shape):Object.keys((t===""?a:t==="tokens"?u:t==="overrides"?l:o).shape).filter(m=>m!=="$schema")}function r(t,n){const m=new(K??=e(
11)).Lines(t);return(0,(te??=e(18)).readYaml)({text:t,siteOf:g=>`${(0,(y??=e(1)).oneLine)(n)}:${m.position(g).line}`},a,s)}return{CONFIG_SCHEMA:a,parseConfig:r}}),exports.packs=E(()=>{const h="recomme\
nded",p=["tokens","a11y","pen","design-md"],d=(C??=e(7)).PACKS.map(({name:a})=>a);function f(a){return(C??=e(7)).PACKS.find(({name:s})=>s===a)?.load().lines.join(`
`)??""}const c=(0,(Y??=e(8)).memoize)(a=>(C??=e(7)).PACKS.find(({name:s})=>s===a)?.load().rules??[]);function u(){return d.flatMap(c)}function o(a){for(const n of a){const m=l(n);if(m)throw new(R??=e(
0)).RunError(m)}const s=a.flatMap(n=>n===h?p:[n]),r=d.filter(n=>s.some(m=>m.split(":")[0]===n)),t=r.flatMap(n=>c(n).filter(({id:m})=>s.includes(n)||s.includes(m)));return{packs:r,rules:t}}function l(a){
const s=[h,...d];if(s.includes(a))return;const r=u().map(({id:n})=>n);if(r.includes(a))return;const t=(0,(M??=e(9)).didYouMean)(a,[...s,...r])||`; the packs are ${s.join(", ")}`;return`${(0,(y??=e(1)).
code)(a)} is not a ${a.includes(":")?"pack rule":"pack"}${t}`}return{PACK_NAMES:d,RECOMMENDED:h,allPackRules:u,complaintAbout:l,packText:f,selectRules:o}}),exports.pages=E(()=>{function h({render:d,walk:f}){
return d.targets.length+f.pairs.length>0}function p(d,f,c){if(d.stamp.refused)return!1;if(!h(d)){if(f.shard||f.saved||f.baseBuilds?.length)throw new(R??=e(0)).RunError(`a shard or a baseline is of ren\
dered pages, and none is named; name them with ${(0,(y??=e(1)).code)("--render")}`);return!1}if(d.walk.pairs.length>0||d.rules.some(({binding:u})=>u?.detector.measures))return!0;if(!c)return!1;throw new(R??=
e(0)).RunError(`none of the selected rules judges a rendered page; add ${(0,(y??=e(1)).code)("a11y")} to them, or name its design with ${(0,(y??=e(1)).code)("--frame")}`)}return{namesPages:h,rendersPages:p}}),
exports["policy-files"]=E(()=>{class h{tree;#t;#e;constructor(d,f,c){this.tree=d,this.#e=f,this.#t=c}async read(d){return this.tree.entries.has(d)?(0,(X??=e(5)).readFile)(this.tree,d):this.#t?.entries.
has(d)?void 0:this.#e.read(d)}beside(d){return(0,(D??=e(19)).isAbsolute)(d)?this.#e.list((0,(D??=e(19)).dirname)(d)).map(f=>(0,(D??=e(19)).join)((0,(D??=e(19)).dirname)(d),f)):this.tree.entries.has(d)?
[...this.tree.entries.keys()].filter(f=>(0,(S??=e(3)).folderOf)(f)===(0,(S??=e(3)).folderOf)(d)):this.#e.list((0,(S??=e(3)).folderOf)(d)).map(f=>d.slice(0,-(0,(S??=e(3)).nameOf)(d).length)+f)}}return{
PolicyFiles:h}}),exports.policy=E(()=>{const p="tokens:broken-alias",d=`To use the built-in rules, pass ${(0,(y??=e(1)).code)("--rules recommended")}, or set ${(0,(y??=e(1)).code)("rules: recommended")}\
 in the workflow or in ${(0,(y??=e(1)).code)("design-check.yml")}`;async function f(s,r){const{config:t,configPath:n,configText:m}=await o(s,r.config),g=T=>T&&(0,(S??=e(3)).resolveInside)("",T),w=r.interop?.
impeccable||r.interop?.detectorBaseline?[(re??=e(21)).SLOP]:[],b=[...r.rules??[],...(t.rules??[]).flatMap((H??=e(13)).splitNames),...w];r.frames?.length&&!b.some(T=>T.startsWith("walk:"))&&b.push("wal\
k");const $=(0,(P??=e(14)).selectRules)(b),O=$.packs.includes((re??=e(21)).SLOP)?await(0,(ne??=e(25)).loadImpeccable)(s,t.overrides??[]):(ne??=e(25)).NO_IMPECCABLE,k=r.registry??g(t.registry)??r.environmentRegistry,
j=k?[k]:(0,(z??=e(28)).registryCandidates)(s,r.registriesAbove??[]),v=await(0,(z??=e(28)).loadRegistry)(s,j),A=r.level??t.level,N=v?void 0:l(k,A,$,s),x=N?(0,(P??=e(14)).selectRules)([p]).rules:[...v?.
rules??[],...$.rules];(0,(z??=e(28)).assertDistinct)(x);const L=$.packs.map((P??=e(14)).packText),G=[...(v?.files??[]).map(T=>T.digest),...L,...$.rules.map(({id:T})=>T),m,...O.sources.flatMap(({path:T,
text:ce})=>[T,ce])],W=Array.isArray(t.tokens)?{sources:t.tokens}:t.tokens??{};return{rules:x.map(T=>(0,(se??=e(23)).bindRule)(T,t.overrides??[],n??"",T.id==="scale:off-scale"?t.scale:(0,(fe??=e(26)).publishedOptions)(
T.id,v))),stamp:{...a(v,$,L),...N&&{status:"absent",digest:null,refused:N,searched:j}},digest:(0,(B??=e(20)).digest)(G.join("\0")),files:[...n?[n]:[],...[...v?.files??[],...O.sources].map(({path:T})=>T)],
settings:{scope:{paths:r.paths??[""],ignore:t.ignore??[],include:t.include??[],attributes:await(0,(de??=e(22)).attributeRules)(s.tree)},readsDesigns:x.some(T=>T.id.startsWith("walk:")||(0,(se??=e(23)).
detectorOf)(T)?.inputs.includes("designs")),tokens:{sources:W.sources??[],prefix:W.prefix,external:W.external??[]},records:(0,(he??=e(27)).recordsSettings)(t.records,r.ledger,x),design:{contract:r.contract??
g(t.contract),waivers:r.waivers??g(t.waivers),workingFolder:r.workingFolder??""}},level:A,surface:r.surface,reviewers:t.reviewers??[],render:(0,(I??=e(29)).renderSettingsOf)(t.render,r.render),walk:(0,(ie??=
e(30)).walkSettingsOf)($.packs.includes("walk")?t.walk:void 0,r.frames,r.render),impeccable:O,blockAt:t["block-at"]??3}}function c(s,r){return!r||s.stamp.status!=="packs"?{...s,level:r}:{...s,level:r,
stamp:{...s.stamp,status:"absent",digest:null,refused:u(r)}}}function u(s){return`rule checks were refused: verifying ${s} needs a PDS registry, and none was found. Name its ${(0,(y??=e(1)).code)("RUL\
ES.md")} with ${(0,(y??=e(1)).code)("--registry")} or the ${(0,(y??=e(1)).code)("registry")} input`}async function o(s,r){const t=r?[r]:(0,(H??=e(13)).configsIn)(s.tree),[n,m]=t;if(m)throw new(R??=e(0)).
RunError(`there are two config files, ${n} and ${m}; keep one`);if(!n)return{config:{},configText:""};const g=await s.read(n);if(!g)throw new(R??=e(0)).RunError(`the config ${(0,(y??=e(1)).code)(n)} i\
s not a file${(0,(M??=e(9)).didYouMean)(n,s.tree.entries.keys())}`);const w=(0,(q??=e(4)).decode)(g).text.replaceAll(`\r
`,`
`);return{config:(0,(ue??=e(24)).parseConfig)(w,n),configPath:n,configText:w}}function l(s,r,{rules:t},n){return s?`rule checks were refused: the registry ${(0,(y??=e(1)).code)(s)} does not exist${(0,(M??=
e(9)).didYouMean)(s,n.tree.entries.keys())}`:r?u(r):t.length>0?void 0:`rule checks were refused: no registry was found and no pack was named. ${d}`}function a(s,{packs:r},t){if(!s)return{status:"packs",
path:null,version:null,digest:(0,(B??=e(20)).digest)(t.join(`
`)),files:[],packs:r,declaredWithoutRecord:[],warnings:[]};const{path:n,version:m,files:g,declaredWithoutRecord:w,warnings:b}=s;return{status:"loaded",path:n,version:m,digest:s.digest,files:g,packs:r,
declaredWithoutRecord:w,warnings:b}}return{claiming:c,loadPolicy:f}}),exports.published=E(()=>{function h(p,d){return p!=="web:overused-face"?{}:{faces:(d?.annexes??[]).flatMap(o=>o.split(/^(?=#{1,6} )/m)).
filter(o=>/^## Overused faces/i.test(o)).flatMap(o=>o.split(/\n\s*\n/)).filter(o=>o.includes("\xB7")).map(o=>o.replace(/^\*\*.*?\*\*/,"")).flatMap(o=>o.split("\xB7").map(l=>l.replace(/\s+/g," ").replace(
/^ |\.? ?$/g,"")))}}return{publishedOptions:h}}),exports["records-schema"]=E(()=>{const h=(i??=e(6)).string().min(1).refine(u=>!!(0,(S??=e(3)).resolveInside)("",u),"expected a path inside the reposito\
ry"),p=(i??=e(6)).string().min(1).max(1e3),d=(i??=e(6)).union([(i??=e(6)).array(p),p]),f=(u,o)=>h.optional().describe(`${u}. The default is ${(oe??=e(31)).DEFAULT_PATHS[o]}.`);return{RECORDS:(i??=e(6)).
strictObject({layout:(i??=e(6)).enum(["partial","full"]).optional().describe("With full, every document is required."),design:f("The design document","design"),prd:f("The requirements document","prd"),
vocabulary:f("The domain's vocabulary","vocabulary"),architecture:f("The architecture principles","architecture"),security:f("The security principles","security"),testing:f("The testing principles","t\
esting"),decisions:f("The folder of decision records","decisions"),ledger:f("The handoff ledger, where it is committed","ledger"),roots:f("The file that declares the production roots","layout"),modules:d.
optional().describe("The folders that are modules, such as src/*. By default they are inferred."),layers:(i??=e(6)).array(d).optional().describe("The layers, innermost first. None may import from a la\
ter one.")})}}),exports["records-settings"]=E(()=>{function h(p={},d,f){const c=f.filter(({id:t})=>t.startsWith("records:"));if(c.length===0&&d!==void 0)throw new(R??=e(0)).RunError(`a ledger is given\
, but no rule reads it; add ${(0,(y??=e(1)).code)("records")} to the rules`);if(c.length===0)return;const{layout:u,modules:o=[],layers:l=[],roots:a,...s}=p,r=Object.entries({...s,layout:a}).flatMap(([
t,n])=>n?[[t,(0,(S??=e(3)).resolveInside)("",n)]]:[]);return{paths:{...(oe??=e(31)).DEFAULT_PATHS,...Object.fromEntries(r),...d&&{ledger:d}},supplied:d!==void 0,full:u==="full",modules:[o].flat(),layers:l.
map(t=>[t].flat()),detectors:c.flatMap(({detector:t})=>t??[])}}return{recordsSettings:h}}),exports["registry-grammar"]=E(()=>{const h=(i??=e(6)).looseObject({id:(i??=e(6)).string().regex(/^[a-z][a-z\d-]*:[a-z\d][a-z\d-]*$/,
"expected an id of the form namespace:slug"),class:(i??=e(6)).enum(["quality","slop","system"]),tier:(i??=e(6)).enum(["T0","T1","T2","T3"]),surface:(i??=e(6)).string(),"enforced-by":(i??=e(6)).enum(["\
check","agent-judgement","both"]),severity:(i??=e(6)).int().min(0).max(4),added:(i??=e(6)).union([(i??=e(6)).string(),(i??=e(6)).number()]),status:(i??=e(6)).enum(["stable","draft","deprecated"]),"sys\
tem-blind":(i??=e(6)).boolean().default(!1),sources:(i??=e(6)).array((i??=e(6)).string()).default([]),"x-detector":(i??=e(6)).string().optional(),"x-options":(i??=e(6)).record((i??=e(6)).string(),(i??=
e(6)).unknown()).default({}),"x-tell":(J??=e(32)).TELL.optional(),"x-never":(i??=e(6)).string().optional()}),p=Object.keys(h.shape),d=/^ {0,3}(`{3,}|~{3,})\s*([^\s`]*)/,f=/^ {0,3}(#{1,6})\s+(.*)$/;function c(l,a,s){
const r=[],t=u(l,(0,(y??=e(1)).oneLine)(a),r).flatMap(g=>o(g,(0,(y??=e(1)).oneLine)(a),s,r)),n=/^---[ \t]*\n(?:(?!---).*\n)*?registry:\s*["']?([^\s"']+)/.exec(l.replaceAll("\r",""))?.[1],m=[...l.matchAll(
/^\|\s*`([a-z][a-z\d-]*:[a-z\d-]+)`\s*\|/gm)].map(([,g=""])=>g);return{rules:t,warnings:r,version:n,listed:m}}function u(l,a,s){const r=[];let t,n;for(const[m,g]of l.split(/\r?\n/).entries()){const[,w,
b]=d.exec(g)??[],[,$,O=""]=(n?null:f.exec(g))??[];if(n){const k=w?.startsWith(n.mark)&&b==="";k&&n.into||(n.into??t?.prose)?.push(g),k&&(n=void 0)}else $?(t=$==="###"?{name:O.trim(),line:m+1,prose:[]}:
void 0,t&&r.push(t)):w&&b==="pds-rule"&&t&&!t.record&&t.prose.join("").trim()===""?(t.record={line:m+2,lines:[]},n={mark:w,line:m+1,into:t.record.lines}):(b==="pds-rule"&&s.push(`${a}:${m+1}: this pds\
-rule block is not directly under a level 3 heading, so it is no rule`),w&&(n={mark:w,line:m+1,into:void 0}),t?.prose.push(g))}if(n?.into)throw new(R??=e(0)).RunError(`${a}:${n.line}: this pds-rule bl\
ock is never closed`);return r}function o({name:l,line:a,record:s,prose:r},t,n,m){if(!s)return[];const g=s.lines.join(`
`),w=L=>`${t}:${s.line+g.slice(0,L).split(`
`).length-1}`,b=(0,(te??=e(18)).readYaml)({text:g,siteOf:w},h,()=>p);for(const L of Object.keys(b).filter(G=>!p.includes(G)&&!G.startsWith("x-")))m.push(`${w(g.indexOf(`${L}:`))}: ${b.id} has the unkn\
own key ${(0,(y??=e(1)).code)(L)}${(0,(M??=e(9)).didYouMean)(L,p)}`);const{id:$,tier:O,surface:k,severity:j,status:v,sources:A}=b,N=r.join(`
`).trim(),x=b["x-tell"]&&(0,(J??=e(32)).tellOf)(b["x-tell"],b["x-never"],N);return[{id:$,name:l,prose:x?`${N}

${(0,(J??=e(32)).describeTell)(x)}`:N,class:b.class,tier:O,surface:k,enforcedBy:b["enforced-by"],severity:j,status:v,systemBlind:b["system-blind"],sources:A,detector:b["x-detector"],options:b["x-optio\
ns"],tell:x,origin:n,site:`${t}:${a}`}]}return{parseRegistryFile:c}}),exports.registry=E(()=>{const p="parley-design/references/RULES.md",d=["skills/",".claude/skills/",".agents/skills/",".codex/skill\
s/",".gemini/skills/","node_modules/parley-deck-skill/skills/",""];function f(a,s){const r=[...a.tree.entries.keys()].filter(t=>t.endsWith(`/${p}`)&&!/(^|\/)(tests?|fixtures)\//.test(t));return[...new Set(
[...d.map(t=>t+p),...r,...s])]}async function c(a,s){for(const r of s){const t=await a.read(r);if(t)return u(a,r,t)}}async function u(a,s,r){const t=a.beside(s).filter(v=>v!==s),n=[{path:s,bytes:r}];for(const v of t.
filter(A=>/annex[^/\\]*\.md$/i.test((0,(D??=e(19)).basename)(A)))){const A=await a.read(v);A&&n.push({path:v,bytes:A})}const m=n.find(v=>v.bytes.length>4194304);if(m)throw new(R??=e(0)).RunError(`${(0,(y??=
e(1)).oneLine)(m.path)}: it is over 4 MB`);const g=n.map(v=>(0,(K??=e(11)).withLineFeeds)((0,(q??=e(4)).decode)(v.bytes).text)),w=n.map((v,A)=>(0,(pe??=e(33)).parseRegistryFile)(g[A]??"",v.path,"regis\
try")),b=w.flatMap(v=>v.rules);if(b.length===0)throw new(R??=e(0)).RunError(`${(0,(y??=e(1)).oneLine)(s)}: it declares no rule; a rule is a level 3 heading with a pds-rule block under it`);const $=(0,(B??=
e(20)).digest)(r),O=t.find(v=>(0,(D??=e(19)).basename)(v)==="PDS.md"),k=O&&o(await a.read(O)),j=k&&k!==$?[`registry-digest mismatch: ${(0,(y??=e(1)).code)(O)} declares ${k}, and the registry file is ${$}`]:
[];return{path:s,version:w[0]?.version??null,digest:$,files:n.map(v=>({path:v.path,digest:(0,(B??=e(20)).digest)(v.bytes)})),rules:b,warnings:[...w.flatMap(v=>v.warnings),...j],declaredWithoutRecord:w.
flatMap(v=>v.listed).filter(v=>!b.some(A=>A.id===v)),annexes:g.slice(1)}}function o(a){return a&&/^registry-digest:\s*["']?([\da-f]+)/m.exec((0,(q??=e(4)).decode)(a).text.split(/\n---/)[0]??"")?.[1]}function l(a){
const s=new Map;for(const r of a){const t=s.get(r.id);if(t)throw new(R??=e(0)).RunError(`the rule id ${r.id} is declared twice: at ${t.site} and at ${r.site}`);s.set(r.id,r)}}return{SKILL_FOLDERS:d,SKILL_REGISTRY:p,
assertDistinct:l,loadRegistry:c,registryCandidates:f}}),exports["render-schema"]=E(()=>{const h=(i??=e(6)).string().min(1).refine(f=>(0,(I??=e(29)).isUrl)(f)?URL.canParse(f):(0,(S??=e(3)).resolveInside)(
"",f)!==void 0,"expected a URL, or a path inside the repository"),p=(i??=e(6)).string().regex(/^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?\/?$/i,"expected an origin, such as https://fonts.example").
refine(f=>URL.canParse(f));return{RENDER:(i??=e(6)).strictObject({pages:(i??=e(6)).array(h).optional().describe("HTML files, built folders, static Storybooks and URLs."),allow:(i??=e(6)).array(p).optional().
describe("Origins that a page may reach besides its own."),width:(i??=e(6)).int().min(320).max(4e3).optional().describe("Of the viewport. The default is 1280."),height:(i??=e(6)).int().min(256).max(4e3).
optional().describe("Of the viewport. The default is 800."),timeout:(i??=e(6)).number().min(1).max(600).optional().describe("Seconds that a page may take to load, or to answer. The default is 20."),block:(i??=
e(6)).boolean().optional().describe("Whether rendered findings block a change that has no baseline.")}),RENDER_TARGET:h}}),exports["render-settings"]=E(()=>{function h(c){return/^https?:\/\//i.test(c)}
function p(c){return h(c)?c:(0,(S??=e(3)).resolveInside)("",c)??c}function d(c,u=[]){const{pages:o=[],allow:l=[],width:a=1280,height:s=800,timeout:r=20,block:t=!1}=Array.isArray(c)?{pages:c}:c??{};return{
targets:[...new Set([...u,...o.map(p)])],allow:l.map(n=>new URL(n).origin),view:{width:a,height:s,scheme:"light",reducedMotion:!1},timeout:r*1e3,block:t}}function f(c){if(c===void 0)return;const[u=0,o=0]=/^(\d{1,3})\/(\d{1,3})$/.
exec(c)?.slice(1).map(Number)??[];if(u>=1&&u<=o)return{index:u,count:o};throw new(R??=e(0)).RunError(`a shard is written as ${(0,(y??=e(1)).code)("2/4")}, from 1 to the count, and not as ${(0,(y??=e(1)).
code)(c)}`)}return{isUrl:h,parseShard:f,renderSettingsOf:d,toTarget:p}}),exports["tell-record"]=E(()=>{const h=(i??=e(6)).strictObject({kind:(i??=e(6)).enum(["slop","quality"]),category:(i??=e(6)).enum(
["scaffold","surface","type","color","layout","motion","copy","states","imagery"]),tier:(i??=e(6)).enum(["auto-fix","ask","possible"]),impact:(i??=e(6)).enum(["high","medium","polish"]),confidence:(i??=
e(6)).enum(["high","medium","low"]),handoff:(i??=e(6)).enum(["typeset","layout","colorize","harden","clarify","polish","animate","quieter"])});function p(f,c,u){const[,o=""]=u.split(/^Remedy: /m);return{
...f,never:c,remedy:o.replace(/\s+/g," ").replace(/\.$/,"")}}function d({tier:f,impact:c,confidence:u,handoff:o}){return`Tier ${f}, impact ${c}, confidence ${u}. Hand-off: \`/impeccable ${o}\`.`}return{
TELL:h,describeTell:d,tellOf:p}}),exports["walk-schema"]=E(()=>{const h=(i??=e(6)).string().refine(s=>{const{path:r}=(0,(U??=e(34)).splitFrame)(s);return(ie??=e(30)).DESIGN_FILE.test(r)&&(0,(S??=e(3)).
resolveInside)("",r)!==void 0},"expected a frame inside the repository, such as ui.pen#Checkout, or an HTML mock-up"),p=(i??=e(6)).string().min(1).max(1e3),d=(i??=e(6)).int().min(200).max(4e3),f=(i??=
e(6)).strictObject({frame:h.describe("The frame that shows the state."),page:(_??=e(16)).RENDER_TARGET.optional().describe("A page that is in the state. The default is the pair's."),click:p.optional().
describe("What to click first."),hover:p.optional().describe("What the pointer is over."),focus:p.optional().describe("What has keyboard focus.")}),c=(i??=e(6)).strictObject({page:(_??=e(16)).RENDER_TARGET.
describe("An HTML file, a URL, or a page or story of what is rendered."),frame:h.describe("A Pencil frame, as ui.pen#Name, or an HTML mock-up."),root:p.optional().describe("The element that the frame \
shows. The default is the whole page."),ignore:(i??=e(6)).array(p).optional().describe("Selectors in the page, and names or ids in the design, to leave out."),width:d.optional().describe("Of the viewp\
ort, for a mock-up or with root."),widths:(i??=e(6)).array(d).max(12).optional().describe("Other widths, at which nothing may overflow or be cut off."),dark:(i??=e(6)).union([(i??=e(6)).boolean(),h]).
optional().describe("The dark frame, or true for this frame's dark theme."),rtl:(i??=e(6)).union([(i??=e(6)).boolean(),(_??=e(16)).RENDER_TARGET]).optional().describe("The right-to-left page, or true \
to turn this one."),locale:(_??=e(16)).RENDER_TARGET.optional().describe("The same page in a second language."),states:(i??=e(6)).array(f).max(24).optional().describe("Other states, each against its o\
wn frame.")}),u=(i??=e(6)).strictObject({length:(i??=e(6)).number().min(0).optional().describe("Positions, sizes, radii and shadows, in px. The default is 1."),fine:(i??=e(6)).number().min(0).optional().
describe("Font size and stroke width, in px. The default is 0.4."),color:(i??=e(6)).number().min(0).optional().describe("In \u0394E2000. The default is 1."),opacity:(i??=e(6)).number().min(0).max(1).optional().
describe("The default is 0.02.")}),o=(i??=e(6)).strictObject({pairs:(i??=e(6)).array(c).optional(),tolerances:u.optional()}),l=(i??=e(6)).union([o,(i??=e(6)).array(c)]);function a(s){const r=s.split("\
.").findLast(t=>!/^\d+$/.test(t));return r==="walk"?[...Object.keys(o.shape),...Object.keys(c.shape)]:Object.keys((r==="tolerances"?u:r==="states"?f:c).shape)}return{WALK:l,walkKeysAt:a}}),exports["wa\
lk-settings"]=E(()=>{const h={length:1,fine:.4,color:1,opacity:.02},p=/\.(pen|x?html?)$/i;function d(u){const{path:o,name:l}=(0,(U??=e(34)).splitFrame)(u);return`${(0,(S??=e(3)).resolveInside)("",o)??
o}${l?`#${l}`:""}`}function f(u,o){if(u.length>0&&o.length!==1&&o.length!==u.length)throw new(R??=e(0)).RunError(`each frame needs its page, and there ${u.length===1?"is":"are"} ${(0,(y??=e(1)).plural)(
u.length,"frame")} for ${(0,(y??=e(1)).plural)(o.length,"page")}; give one ${(0,(y??=e(1)).code)("--render")} for each ${(0,(y??=e(1)).code)("--frame")}, in the same order`);return u.map((l,a)=>{if(p.
test((0,(U??=e(34)).splitFrame)(l).path))return{page:o[a]??o[0]??"",frame:d(l)};throw new(R??=e(0)).RunError(`a frame is written as ${(0,(y??=e(1)).code)("ui.pen#Name")} or ${(0,(y??=e(1)).code)("mock\
.html")}, and not as ${(0,(y??=e(1)).code)(l)}`)})}function c(u,o=[],l=[]){const{pairs:a=[],tolerances:s}=Array.isArray(u)?{pairs:u,tolerances:{}}:u??{},r=a.map(({page:n,frame:m,dark:g,rtl:w,locale:b,
states:$,...O})=>({...O,page:(0,(I??=e(29)).toTarget)(n),frame:d(m),dark:typeof g=="string"?d(g):g,rtl:typeof w=="string"?(0,(I??=e(29)).toTarget)(w):w,locale:b&&(0,(I??=e(29)).toTarget)(b),states:$?.
map(k=>({...k,frame:d(k.frame),page:k.page&&(0,(I??=e(29)).toTarget)(k.page)}))}));return{pairs:[...new Map([...f(o,l),...r].map(n=>[(0,(U??=e(34)).nameOfPair)(n),n])).values()],tolerances:{...h,...s}}}
return{DESIGN_FILE:p,walkSettingsOf:c}}),exports["yaml-document"]=E(()=>{function f(c,u,o){const l=({start:g,message:w})=>{throw new(R??=e(0)).RunError(`${c.siteOf(g)}: ${w}`)};c.text.length>1048576&&
l({start:0,message:"it is over 1 MB"});const a=g=>c.text.match(g)?.length??0;a(c.text.includes("{")?/[:?](\s|$)|,/g:/[:?](\s|$)/g)>1e4&&l({start:0,message:`it has more than ${(0,(y??=e(1)).plural)(1e4,
"key")}`}),c.text.includes("&")&&a(/[\s[,]\*/g)>1e3&&l({start:0,message:`it has more than ${(0,(y??=e(1)).plural)(1e3,"alias","aliases")}`});let s,r;try{s=(0,(F??=e(35)).parseDocument)((0,(K??=e(11)).
withLineFeeds)(c.text),{prettyErrors:!1,logLevel:"error"}),r=s.errors.length>0?void 0:s.toJS()}catch(g){return l({start:0,message:`it cannot be read: ${(0,(y??=e(1)).oneLine)((0,(R??=e(0)).messageOf)(
g))}`})}const t=s.errors.find(({code:g})=>g==="RESOURCE_EXHAUSTION");t&&l({start:t.pos[0],message:"it nests too deeply to be read"});const n=(0,(ae??=e(36)).syntaxComplaint)(s);n&&l(n);const m=u.safeParse(
r??{});return m.success?m.data:l((0,(ae??=e(36)).schemaComplaint)(m.error,s,o))}return{readYaml:f}}),exports["yaml-errors"]=E(()=>{function h(c){const[u]=c.errors;return u&&{start:u.pos[0],message:`it\
 is not valid YAML: ${(0,(y??=e(1)).oneLine)(u.message)}`}}function p(c,u,o){const{path:l,...a}=d(c.issues[0]),s=l.filter(w=>typeof w=="string").join("."),r=f(u,l),t=((0,(F??=e(35)).isNode)(r)?r.range?.[0]:
void 0)??0;if(a.code==="unrecognized_keys"){const[w=""]=a.keys,b=(0,(F??=e(35)).isMap)(r)?r.items.find(k=>(0,(F??=e(35)).isScalar)(k.key)&&String(k.key.value)===w):void 0,$=o(s),O=(0,(M??=e(9)).didYouMean)(
w,$)||($.length>0?`; the keys are ${$.join(", ")}`:"");return{start:((0,(F??=e(35)).isNode)(b?.key)?b.key.range?.[0]:void 0)??t,message:`unknown key ${(0,(y??=e(1)).code)(w)}${O}`}}const n=u.getIn(l),
m=a.code==="invalid_value"&&typeof n=="string"?(0,(M??=e(9)).didYouMean)(n,a.values.map(String)):"",g=n===void 0&&l.length>0?"it is missing":a.message.replace(/^Invalid (input|option): /,"");return{start:t,
message:`${s?(0,(y??=e(1)).code)(s):"the file"}: ${(0,(y??=e(1)).oneLine)(g)}${m}`}}function d(c){if(c.code!=="invalid_union")return c;const u=({path:l,code:a})=>l.length+(a==="invalid_type"?0:.5),[o]=c.
errors.flat().sort((l,a)=>u(a)-u(l));return o?d({...o,path:[...c.path,...o.path]}):c}function f(c,u){return u.length===0?c.contents:c.getIn(u,!0)??f(c,u.slice(0,-1))}return{schemaComplaint:p,syntaxComplaint:h}});
