"use strict";const k=(b,p)=>()=>p??=b();var h,P,O,x,_,I,W,y,D,Q,X,N,B,L,q,G,F,j,R,C,Z,M,z,ee,H,Y;const e=b=>{switch(b){case 0:return require("./model.js").message();case 1:return require("./project-records.js").decisions();case 2:
return require("./project-records.js").paths();case 3:return require("./project-records.js").records();case 4:return require("./tree.js").paths();case 5:return require("./detectors.js").detector();case 6:
return require("./detectors-records.js")["nearest-path"]();case 7:return require("./detectors-records.js")["records-check"]();case 8:return require("./project-records.js").ledger();case 9:return require("../libraries/diff.js").
diff;case 10:return require("../libraries/fastest-levenshtein.js")["fastest-levenshtein"];case 11:return require("./project-records.js").requirements();case 12:return require("./project-records.js").vocabulary();case 13:
return require("../libraries/zod.js").zod;case 14:return require("./model.js").collections();case 15:return require("./detectors-records.js").custom();case 16:return require("./values.js").spelling();case 17:
return require("./model.js").records();case 18:return require("./project-records.js").modules();case 19:return require("./project-records.js").resolve();case 20:return require("./project.js").globs();case 21:
return require("./detectors-records.js")["import-doubts"]();case 22:return require("./detectors-records.js").sentences();case 23:return require("./model.js").facts();case 24:return require("./detectors-records.js")["\
non-goals"]();case 25:return require("./model.js").fingerprint()}};exports["adr-back-link"]=k(()=>{const b=/^((?:[-+\u2022]\u00a0)?\s*(?:\[[ xX]\]\s+)?["\u201c]?)(do|don['\u2019]t|always|never|require)(?=[\s,:.!]|$)/i;
var p=(0,(I??=e(5)).defineDetector)({name:"adr-back-link",summary:"reports imperative lines of the design document that link to no decision record, and dead links to one",...(0,(y??=e(7)).over)(({briefs:o})=>o.
design,function*(o,t){for(const{links:n}of(0,(x??=e(3)).passagesOf)(o))yield*c(n,o,t);for(const n of o.paragraphs)for(const s of u(n))yield*r(s,o,t)})});function u({prose:o,start:t,links:n,within:s}){
if(s==="quote")return[];const a=[];let[l,f]=[0,!0];for(const m of o.split(`
`)){const[,$="",w]=b.exec(m)??[],v=m.trimEnd(),g=/^[^.!?]*\?/.test(v),E=f||new RegExp("^\\p{Lu}","u").test(w??"");w&&E&&!g&&a.push({from:l+$.length,to:l+v.length,word:w}),v!==""&&(f=/[.!?:]["')\u201d ]*$/.
test(v.slice(-200))),l+=m.length+1}return a.map(({from:m,to:$,word:w},v)=>{const g=a[v+1]?.from??o.length,E=n.filter(({end:S})=>S>t+m&&S<=t+g);return{start:t+m,end:t+$,word:w,prose:o.slice(m,g),links:E}})}
function d({url:o},{file:t},n){const s=n.paths.decisions;if(!(0,(O??=e(2)).isExternal)(o)){const l=(0,(O??=e(2)).targetOf)(o,t.path);return l!==void 0&&(0,(_??=e(4)).isWithin)(l,s)?l:void 0}const[,a]=(0,(O??=
e(2)).pathOfUrl)(o).split(`/${s}/`);return a&&(0,(O??=e(2)).lookUp)(n,`${s}/${a}`)==="found"?`${s}/${a}`:void 0}function*c(o,t,n){for(const s of o){const a=d(s,t,n);if(a===void 0||(0,(O??=e(2)).lookUp)(
n,a)!=="absent")continue;const l=(0,(W??=e(6)).nearestPath)(n,a);yield{...(0,(y??=e(7)).at)(t.file,s),verdict:"VIOLATION",subject:a,violation:`it links to ${(0,(h??=e(0)).code)(a)}, which does not exi\
st`,remedy:l?`link to ${(0,(h??=e(0)).code)((0,(O??=e(2)).linkFrom)(t.file.path,l))}`:"write that record, or link to one that exists"}}}const i=(0,(x??=e(3)).perRecords)(({decisions:o})=>new Map(o.map(
t=>[t.file.path,t])));function*r(o,t,n){const s={...(0,(y??=e(7)).at)(t.file,o),subject:(0,(y??=e(7)).gist)(o.prose)},a=n.paths.decisions,l=o.links.flatMap(g=>d(g,t,n)??[]),f=l.filter(g=>(0,(O??=e(2)).
lookUp)(n,g)==="found"&&(0,(O??=e(2)).isDecision)(g.replace(/\.(adoc|rst|txt|mdx)$/,".md"),a)),m=f.map(g=>{const E=i(n).get(g);return(E&&(0,(P??=e(1)).statusOf)(E)?.word)??""});if(f.length>0){if(!m.every(
E=>/^(superseded|deprecated|rejected)$/.test(E)))return;const g=`this rule rests on ${(0,(h??=e(0)).code)(f[0]??"")}, which is ${m[0]}`;yield{...s,verdict:"NEEDS_REVIEW",violation:g,remedy:"link to th\
e decision in force, or drop the rule"};return}if(l.some(g=>(0,(O??=e(2)).lookUp)(n,g)==="absent"))return;const $=({url:g})=>(0,(O??=e(2)).isExternal)(g)&&/\/(adrs?|decisions)\/./i.test(g);if(o.links.
some($)||l.some(g=>(0,(O??=e(2)).lookUp)(n,g)==="unknown")){yield{...s,verdict:"UNJUDGEABLE",violation:"the decision that this rule links to is outside the repository",remedy:"check the link in review"};
return}const w=`([decision](${(0,(O??=e(2)).linkFrom)(t.file.path,`${a}/NAME.md`)}))`,[v]=o.links.flatMap(({url:g})=>(0,(W??=e(6)).nearestPath)(n,`${a}/${(0,(_??=e(4)).nameOf)((0,(O??=e(2)).pathOfUrl)(
g))}`)??[]);yield{...s,verdict:"VIOLATION",cause:"no link",violation:`this line starts with ${(0,(h??=e(0)).code)(o.word)} and links to no decision record`,remedy:v&&(0,(O??=e(2)).isDecision)(v,a)?`li\
nk to ${(0,(h??=e(0)).code)((0,(O??=e(2)).linkFrom)(t.file.path,v))}`:`add ${(0,(h??=e(0)).code)(w)}, writing the record first if there is none`}}return{default:p}}),exports["append-only"]=k(()=>{var b=(0,(I??=
e(5)).defineDetector)({name:"append-only",summary:"reports the first line of the base's ledger that a change edits, moves or deletes",...(0,(y??=e(7)).over)(({change:p})=>p?.base.ledger,function*(p,{ledger:u,
paths:d,entries:c,fileAt:i}){if(!u&&i(d.ledger).facts.problems.length>0)return;const r=p.records.map(a=>(0,(D??=e(8)).lineOf)(p,a).trimEnd()),o=u?.records.map(a=>(0,(D??=e(8)).lineOf)(u,a).trimEnd())??
[],t=r.findIndex((a,l)=>a!==o[l]);if(t===-1)return;const n=t+1,s=()=>u?t>=o.length?`this change deletes the last ${(0,(h??=e(0)).plural)(r.length-t,"line")} of the ledger`:o.includes(r[t]??"",t)?`this\
 change moves line ${n} of the base's ledger down`:`this change ${r[t+1]===o[t]?"deletes":"rewrites"} line ${n} of the base's ledger`:`this change ${c.has(d.ledger)?"replaces":"deletes"} the ledger`;yield{
...(0,(y??=e(7)).at)(i(d.ledger),u?.records[t]??u?.records.at(-1)),verdict:"VIOLATION",subject:"history",violation:s(),remedy:`restore the base's ${(0,(h??=e(0)).plural)(r.length,"line")} and append a\
fter them; ${(0,(h??=e(0)).code)("supersedes_record_at")} corrects a design block`}})});return{default:b}}),exports["autofix-bounds"]=k(()=>{const d=n=>s=>[...s.matchAll(n)].map(([,a=""])=>a),c=[["anc\
hors",d(/<a id="([^"]*)"/g)],["requirement ids",n=>(0,(N??=e(11)).idsIn)(n).map(({id:s})=>s)],["link targets",d(/\]\(([^()\s]*)/g)]];var i=(0,(I??=e(5)).defineDetector)({name:"autofix-bounds",summary:"\
reports open autofix records that go beyond a mechanical edit, measured from their content",...(0,(y??=e(7)).over)(({ledger:n})=>n,function*(n,{paths:s}){for(const a of n.records.filter(l=>(0,(D??=e(8)).
isOpenAutofix)(l,n))){const l=(0,(h??=e(0)).code)(a.type==="prd-autofix"?"prd-entry":"design-block");for(const[f,m]of r(a,s)){const $=`revert the edit, or have its owner make it and append a ${l}`;yield{
...(0,(y??=e(7)).atRecord)(n,a,f),verdict:"VIOLATION",cause:f,violation:m,remedy:$}}}})});function*r({type:n,autofix:s},a){const{file:l,before:f,after:m,fix:$}=s,w=n==="prd-autofix",v=w?l===a.prd:l===
a.design||(0,(_??=e(4)).folderOf)(l)===a.decisions&&l.endsWith(".md");l!==""&&!v&&(yield["file",`a ${(0,(h??=e(0)).code)(n)} may not edit ${(0,(h??=e(0)).code)(l)}`]);const{lines:g,characters:E}=o(f,m);
g>5?yield["lines","the autofix changes more than 5 lines, whatever it declares"]:E>200&&(yield["characters","the autofix changes more than 200 characters, whatever it declares"]),f!==""&&f===m&&(yield[
"nothing","the autofix changes nothing"]);const S=`${f}
${m}`;/^## /m.test(S)&&(yield["heading","the autofix touches a level 2 heading"]),/^[ \t]*```/m.test(S)&&(yield["fence","the autofix touches a code fence"]),w&&/^ {0,3}\|[ \t]*NG-\d/m.test(S)&&(yield[
"non-goal","the autofix touches a Non-Goals row"]);for(const[T,A]of c)A(f).sort().join("\0")!==A(m).sort().join("\0")&&(yield[T,`the autofix changes ${T}`]);$!==""&&m!==$&&(yield["fix",`${(0,(h??=e(0)).
code)("new_content")} is not the fix that ${(0,(h??=e(0)).code)("source_finding")} proposed`])}function o(n,s){const a=(0,(Q??=e(9)).diffArrays)(n.split(/\r?\n/),s.split(/\r?\n/),{maxEditLength:10});if(!a)
return{lines:1/0,characters:1/0};const[l,f]=[a.filter(m=>m.removed),a.filter(m=>m.added)].map(m=>m.flatMap(({value:$})=>$));return{lines:Math.max(l.length,f.length),characters:Math.min(t(n,s),t(l.join(
`
`),f.join(`
`)))}}function t(n,s){const a=Math.min(n.length,s.length);let[l,f]=[0,0];for(;l<a&&n[l]===s[l];)l+=1;for(;f<a-l&&n.at(-1-f)===s.at(-1-f);)f+=1;const[m,$]=[n.slice(l,n.length-f),s.slice(l,s.length-f)];
return Math.max(m.length,$.length)>1e4?1/0:(0,(X??=e(10)).distance)(m,$)}return{default:i}}),exports["avoided-term"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"avoided-term",summary:"reports te\
rms that the vocabulary says to avoid, in the PRD, the design document and design blocks",...(0,(y??=e(7)).over)(({briefs:d})=>d.vocabulary,function*(d,{briefs:c,ledger:i}){const r=(0,(B??=e(12)).vocabularyOf)(
d);if(r.avoided.size!==0){for(const o of(0,(y??=e(7)).anyOf)(c.prd,c.design)||[])for(const{prose:t,start:n}of(0,(x??=e(3)).passagesOf)(o))for(const s of p((0,(B??=e(12)).avoidedIn)(t,r)))yield{...(0,(y??=
e(7)).at)(o.file,{start:n+s.start,end:n+s.end}),subject:s.word,...u(s)};if(i)for(const o of i.records.filter(({type:t})=>t==="design-block"))for(const t of p((0,(B??=e(12)).avoidedIn)(o.prose.join(". "),
r)))yield{...(0,(y??=e(7)).atRecord)(i,o,t.word),...u(t)}}})});function p(d){return new Map([...d].reverse().map(c=>[c.word,c])).values()}function u({word:d,instead:c}){const i=(0,(h??=e(0)).listOf)(c.
map(r=>(0,(h??=e(0)).code)(r)),"or");return{verdict:"NEEDS_REVIEW",cause:d,violation:`the vocabulary says to avoid ${(0,(h??=e(0)).code)(d)}`,remedy:`write ${i}, if that is what it means here`}}return{
default:b}}),exports["contract-source"]=k(()=>{var p=(0,(I??=e(5)).defineDetector)({name:"contract-source",summary:"reports Source paths of the Contracts and Constants tables that do not exist",...(0,(y??=
e(7)).over)(({briefs:o})=>o.design,function*(o,t){const n=o.tables.filter(({under:s})=>s.some(a=>/^(contracts|constants)\b/.test(a)));for(const s of n.flatMap(a=>(0,(N??=e(11)).column)(a,/^source( files?| paths?)?$/)))
for(const{written:a,...l}of u(s,o))for(const f of i(a)){const m=r(f,o,t);if(m==="found")continue;const $={...(0,(y??=e(7)).at)(o.file,l),subject:f},w=m==="absent"&&(0,(W??=e(6)).nearestPath)(t,f);yield m===
"unknown"?{...$,verdict:"UNJUDGEABLE",violation:"the source of this row is outside the repository",remedy:"check the path in review"}:{...$,verdict:d(f,t)?"VIOLATION":"NEEDS_REVIEW",violation:`this ro\
w points at ${(0,(h??=e(0)).code)(f)}, which does not exist`,remedy:w?`write ${(0,(h??=e(0)).code)(w)}`:"point it at the file that owns it now, or delete the row"}}})});function u({codes:o,links:t,start:n,
end:s},{visible:a}){const l=t.map(({start:w,end:v,url:g})=>({start:w,end:v,written:(0,(O??=e(2)).isExternal)(g)?"":(0,(O??=e(2)).pathOfUrl)(g)})),m=(o.length+t.length>0?[]:[...a.slice(n,s).matchAll(/[^\s|,;*<>()]+/g)]).
filter(([w])=>/\/[^/]*\.\w+(:\d+)?$/.test(w)).map(({0:w,index:v})=>({start:n+v,end:n+v+w.length,value:w})),$=[...o,...m].filter(w=>!t.some(({start:v,end:g})=>v<=w.start&&w.end<=g)).map(({start:w,end:v,
value:g})=>({start:w,end:v,written:g.trim().replace(/(?<=\.\w{1,10})[:#( ][^/]*$|:[\d-]+$/,"")})).filter(({written:w})=>!(0,(O??=e(2)).isExternal)(w)&&!/^[@~$/]|^[\w-]+\.(com|org|io|net|dev)\/|[<>]| \//.
test(w)).filter(({written:w})=>/[/\\]/.test(w)||(0,(O??=e(2)).languageOf)(w)&&!w.includes(" "));return[...l,...$].filter(({written:w})=>w!==""&&w.length<=1e3)}function d(o,t){return t.change&&(0,(O??=
e(2)).lookUp)(t.change.base,o)==="found"||/\.\w+$|\/$/.test(o)||(0,(W??=e(6)).namesakesOf)(t,o.split("/")[0]??"").length>0}const c=(0,(x??=e(3)).perRecords)(({entries:o})=>new Set([...o.keys()].map(t=>t.
replace(/\.\w+$/,""))));function i(o){const t=[o];for(let n=0;n<t.length&&t.length<=64;){const[,s,a,l]=/^([^{]*)\{([^{}]*,[^{}]*)\}(.*)$/.exec(t[n]??"")??[];a===void 0?n+=1:t.splice(n,1,...a.split(",").
map(f=>`${s}${f.trim()}${l}`))}return t.length>64?[o.replace(/\{.*\}/,"*")]:t}function r(o,{file:t},n){const s=o.replace(/^\//,"").replace(/\/?(\.{3}|\u2026)\/?|\{[^{}]*\}|\*\*\//g,"*"),[a,l]=[(0,(_??=
e(4)).resolveInside)("",s),(0,(_??=e(4)).resolveInside)((0,(_??=e(4)).folderOf)(t.path),s)],f=[a,l].filter(v=>v!==void 0),m=f.map(v=>(0,(O??=e(2)).lookUp)(n,v)),$=v=>c(n).has(v)||/\.[A-Z][a-z]\w*$/.test(
v)&&(0,(O??=e(2)).lookUp)(n,v.replace(/\.\w+$/,""))==="found";if(m.includes("found")||f.some($))return"found";if(s.includes("*")){const v=(0,(O??=e(2)).fnmatcher)(f.flatMap(g=>[g,`*/${g}`]));for(const g of(0,(O??=
e(2)).allPaths)(n))if(v(g))return"found"}else if(a&&(0,(W??=e(6)).namesakesOf)(n,a).some(v=>v.endsWith(`/${a}`)))return"found";return a===void 0&&(0,(O??=e(2)).lookUp)(n,l?.split("/")[0]??"..")!=="fou\
nd"||m.includes("unknown")?"unknown":"absent"}return{default:p}}),exports["contracts-sync"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"contracts-sync",summary:"reports implementing verdicts who\
se requirement id the design document or the PRD lacks",...(0,(y??=e(7)).over)(({ledger:p,briefs:u})=>u.design&&p,function*(p,{briefs:{design:u,prd:d}}){const c=(0,(D??=e(8)).standingBlocks)(p).filter(
i=>(0,(D??=e(8)).isImplementing)(i)&&(0,(N??=e(11)).isWellFormed)(i.requirement)&&!(d&&(0,(N??=e(11)).retiredIn)(d).has(i.requirement)));for(const i of(0,(y??=e(7)).anyOf)(u,d)||[]){const r=new Set((0,(N??=
e(11)).idsIn)(i.file.text).map(({id:o})=>o));for(const o of c.filter(({requirement:t})=>!r.has(t))){const t=(0,(h??=e(0)).code)(o.requirement);yield{...(0,(y??=e(7)).atRecord)(p,o,i===u?"design":"prd"),
verdict:"VIOLATION",cause:o.requirement,violation:`the verdict is ${(0,(h??=e(0)).code)(o.verdict)}, and ${(0,(h??=e(0)).code)(i.file.path)} does not name ${t}`,remedy:i===u?`add ${t} to the Contracts\
 rows that implement it`:`state ${t} there`}}}})});return{default:b}}),exports.custom=k(()=>{function b(p,u){return!(0,(x??=e(3)).holdsConventions)(p)&&u.length>1&&u.length*2>p.decisions.length}return{
isCustomary:b}}),exports["decision-name"]=k(()=>{const b=["either","dated","numbered"],p=/^\d{4}-\d\d?-\d\d?\b/,u=/^(?:adr[-_]?)?(\d+)[-_][^\s]+\.md$/i;var d=(0,(I??=e(5)).defineDetector)({name:"decis\
ion-name",summary:"reports decision records whose names are neither dated nor numbered, and numbers that are taken twice",options:()=>({names:(L??=e(13)).enum(b).default("either")}),...(0,(y??=e(7)).over)(
({decisions:o})=>o.length>0&&o,function*(o,t,{names:n}){const s=({file:g})=>(0,(_??=e(4)).nameOf)(g.path),a=o.filter(g=>n!=="dated"&&i(s(g))!==void 0),l=o.filter(g=>n!=="numbered"&&c(s(g))),f=new Set(
[...a,...l]),m=o.filter(g=>!f.has(g)),$=n==="numbered"||a.length>l.length?"NNNN":"YYYY-MM-DD",w=n==="either"&&(0,(G??=e(15)).isCustomary)(t,m)?"NEEDS_REVIEW":"VIOLATION";for(const g of m)yield{...(0,(y??=
e(7)).at)(g.file),verdict:w,steady:!0,subject:"name",violation:`${(0,(h??=e(0)).code)(s(g))} is not a ${n==="either"?"dated or numbered":n} name`,remedy:`rename it to ${(0,(h??=e(0)).code)(r(s(g),$))}`};
const v=g=>`${(0,(_??=e(4)).folderOf)(g.file.path)}\0${i(s(g))}`;for(const g of(0,(q??=e(14)).groupBy)(a,v).values()){const E=({file:A})=>Number(t.change?.base.entries.has(A.path)??!0),[S,...T]=g.toSorted(
(A,V)=>E(V)-E(A));for(const A of T)yield{...(0,(y??=e(7)).at)(A.file),verdict:"NEEDS_REVIEW",subject:"number",violation:`${(0,(h??=e(0)).code)((0,(_??=e(4)).nameOf)(S?.file.path??""))} has the same nu\
mber`,remedy:"give this record the next free one"}}})});function c(o){const t=/^(\d{4}-\d\d-\d\d)-[\p{Ll}\p{Lo}\p{M}\d-]+\.md$/u.exec(o)?.[1];return t!==void 0&&new Date(t).toJSON()?.startsWith(t)===!0}
function i(o){const t=p.test(o)?void 0:u.exec(o)?.[1];return t===void 0?void 0:Number(t)}function r(o,t){const n=o.replace(/^(adr)?[\d\s_-]+|\.\w+$/gi,"").toLowerCase().replace(/[^\p{L}\p{M}\d]+/gu,"-").
replace(/^-|-$/g,""),s=`${o.slice(0,10)}-${n}.md`;return t!=="NNNN"&&c(s)?s:`${t}-${n||"title"}.md`}return{default:d}}),exports["decision-status"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"dec\
ision-status",summary:"reports decision records with no status, an unknown one, or a successor that does not exist",options:()=>({statuses:(L??=e(13)).array((L??=e(13)).string().min(1)).min(1).default(
["Proposed","Accepted","Rejected","Deprecated","Superseded"])}),...(0,(y??=e(7)).over)(({decisions:u})=>u.length>0&&u,function*(u,d,{statuses:c}){const i=new Set(c.map(t=>new RegExp("\\p{L}+","u").exec(
t)?.[0].toLowerCase())),r=u.filter(t=>!i.has((0,(P??=e(1)).statusOf)(t)?.word??"")),o=(0,(G??=e(15)).isCustomary)(d,r);for(const t of r){const n=(0,(P??=e(1)).statusOf)(t),s={...(0,(y??=e(7)).at)(t.file,
n??t.headings[0]),subject:n?.word??"no status"},a=n&&(0,(F??=e(16)).nearestName)(n.word,c)?.name,l=(0,(h??=e(0)).listOf)((a?[a]:c).map(f=>(0,(h??=e(0)).code)(f)),"or",9);!n&&o?yield{...s,verdict:"DORM\
ANT"}:yield{...s,verdict:o?"NEEDS_REVIEW":"VIOLATION",steady:!0,violation:n?`${(0,(h??=e(0)).code)(n.text,40)} is not a status`:"this decision has no status",remedy:n?`write ${l}`:`add ${(0,(h??=e(0)).
code)("**Status:**")} under the title, with ${l}`}}for(const t of u){const n=(0,(P??=e(1)).statusOf)(t);n?.word==="superseded"&&(yield*p(t,n,d))}})});function*p({file:u},d,c){const r=d.links.flatMap(({
url:t})=>(0,(O??=e(2)).targetOf)(t,u.path)??[]).find(t=>(0,(O??=e(2)).lookUp)(c,t)==="absent"),o=d.links.length>0||/\bby\b\W*\w|\d/i.test(d.text);!r&&o||(yield{...(0,(y??=e(7)).at)(u,d),verdict:r?"VIO\
LATION":"NEEDS_REVIEW",subject:r??"no successor",violation:r?`it is superseded by ${(0,(h??=e(0)).code)(r)}, which does not exist`:"the status names no successor",remedy:`write ${(0,(h??=e(0)).code)("\
Superseded by [title](NAME.md)")}, linking to the record in force`})}return{default:b}}),exports["field-table"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"field-table",summary:"reports tables o\
f fields or parameters in the design document",...(0,(y??=e(7)).over)(({briefs:p})=>p.design,function*({file:p,tables:u},d){for(const{header:c}of u){const i=(0,(j??=e(17)).titleKey)(c.cells[0]?.prose??
"");/^(field|parameter|param|argument|arg)s?$/.test(i)&&(yield{...(0,(y??=e(7)).at)(p,c),verdict:(0,(y??=e(7)).byConvention)(d),subject:i.replace(/s$/,""),violation:`this ${(0,(h??=e(0)).code)(i)} tab\
le copies what the source says, and will drift from it`,remedy:"say what the contract guarantees, and point at its source file"})}})});return{default:b}}),exports["foundation-gap"]=k(()=>{const b=/\{\{[^{}]*\}\}|\[[^[\]]*\]|\b(TODO|TBD|FIXME)\b.*|\(none yet\)/gi;
var p=(0,(I??=e(5)).defineDetector)({name:"foundation-gap",summary:"calls out new code that rests on an empty design document, vocabulary or decision log, or on no stated module",...(0,(y??=e(7)).over)(
({briefs:c})=>(0,(y??=e(7)).anyOf)(c.design,c.vocabulary),function*(c,i){const{briefs:r,decisions:o,paths:t,change:n,isBase:s}=i;if(!(n?.sources.some(({file:v,from:g})=>g===void 0&&v.role==="judged")??
!s))return;const l=(v,g,E,S)=>({...v,verdict:"NEEDS_REVIEW",subject:g,violation:E,remedy:S}),f=({file:v,headings:g})=>(0,(y??=e(7)).at)(v,g[0]),{design:m,vocabulary:$}=r,w=m&&u(m);if(m&&w&&(yield l(f(
m),"design",w.violation,w.remedy)),m&&o.length===0&&(0,(O??=e(2)).lookUp)(i,t.decisions)!=="unknown"){const v=`record the choice of language and the architecture's shape in ${(0,(h??=e(0)).code)(t.decisions)}`;
yield l(f(m),"decisions","no decision is recorded",v)}if($&&(0,(B??=e(12)).vocabularyOf)($).terms.length===0&&!$.tables.some(({rows:v})=>v.length>0)){const v=`add entries such as ${(0,(h??=e(0)).code)(
"**Term**: its definition.")}`;yield l(f($),"vocabulary","the vocabulary has no domain terms",v)}if(!(!m||w))for(const[v,g]of d(m,i)){const E=`${(0,(h??=e(0)).code)(v)} is a new module, and ${(0,(h??=
e(0)).code)(m.file.path)} does not name it`;yield l((0,(y??=e(7)).at)(i.fileAt(g)),v,E,"add it to the Package Structure, with what it is for")}})});function u(c){const{visible:i,headings:r}=c,o=r.find(
({key:f})=>f.startsWith("package structure")),t=o&&r.find(({start:f,depth:m})=>f>o.start&&m<=o.depth),[n,s]=[o?.end??0,t?.start??i.length],a=/^ {0,3}(```|~~~)/m.test((0,(x??=e(3)).withCode)(c,n,s)),l=(0,(x??=
e(3)).passagesOf)(c).filter(f=>f.start>=n&&f.end<=s);if(!a&&l.every(({prose:f})=>!/[\p{L}\ue000]/u.test(f.replace(b,""))))return{violation:o?"the Package Structure is still a template":"the design doc\
ument is still a template",remedy:"state the modules, and what each is for"};if(!(!/^> *Provenance: derived\b/m.test(i)||/\(confirmed \d{4}-\d\d-\d\d/.test(i)))return{violation:"the design document is\
 derived from the code, and nobody has confirmed any of it",remedy:`ask its owner, and mark each answer ${(0,(h??=e(0)).code)("(confirmed YYYY-MM-DD)")}`}}function d(c,i){const r=new Set((0,(x??=e(3)).
withCode)(c).toLowerCase().match(/[\p{L}\p{N}_-]+/gu)),o=t=>(0,(_??=e(4)).nameOf)(t.replace(/\/src$/,"")).toLowerCase();return[...(0,(R??=e(18)).newModulesOf)(i)].filter(([t])=>!o(t).split(/[^\p{L}\p{N}_-]+/u).
every(n=>n===""||r.has(n)))}return{default:p}}),exports["import-doubts"]=k(()=>{const b={verdict:"UNJUDGEABLE",remedy:"judge its imports in review"};function p({change:c,isBase:i,entries:r}){return c?
c.sources.map(({file:o})=>o.path):i?[]:[...r.keys()].filter((O??=e(2)).languageOf)}function*u(c,i){for(const[r,o]of(0,(q??=e(14)).groupBy)(i,(O??=e(2)).languageOf)){const t=r===(O??=e(2)).SCRIPTS?void 0:
o.find(s=>c.fileAt(s).role==="judged");if(!t)continue;const n=`the imports of ${r} are not read`;yield{...(0,(y??=e(7)).at)(c.fileAt(t)),...b,subject:r??"",violation:n}}}function*d(c,{file:i,imports:r}){
const{value:o=[],problem:t}=r();t&&(yield{...(0,(y??=e(7)).at)(i,{start:t.start,end:t.start}),...b,subject:"syntax",violation:t.reason});for(const n of o.filter(({specifier:s})=>(0,(C??=e(19)).resolverOf)(
c)(s,i.path).kind==="unknown")){const s=`no ${(0,(h??=e(0)).code)("tsconfig.json")} or ${(0,(h??=e(0)).code)("package.json")} says where this import leads`;yield{...(0,(y??=e(7)).at)(i,n),...b,subject:n.
specifier,violation:s}}}return{answerable:p,otherLanguages:u,unreadImports:d}}),exports["invalid-record"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"invalid-record",summary:"reports ledger line\
s that are malformed, have the wrong shape, or point at the wrong record",...(0,(y??=e(7)).over)(({ledger:c})=>c,function*(c){const i=u(c);for(const r of c.records){const o=[...r.faults,...d(r,c),...i.
has(r)?[p]:[]];for(const{subject:t,...n}of o)yield{...(0,(y??=e(7)).atRecord)(c,r,t),verdict:"VIOLATION",cause:n.violation,...n}}})});const p={subject:"refactor",violation:"a `refactor-first` verdict \
has no `prd-entry` for its refactor",remedy:"append one by `system-design-expert`, under a new `req_id`"};function u(c){const i=new Map(c.records.toReversed().map(({requirement:s,line:a})=>[s,a])),r=c.
records.filter(({type:s,author:a})=>s==="prd-entry"&&a==="system-design-expert"),o=(0,(D??=e(8)).standingBlocks)(c).filter(({verdict:s})=>s==="refactor-first"),t=r.at(-1),n=r.findLast(({requirement:s})=>s!==
t?.requirement);return new Set(o.filter(({requirement:s})=>{const a=t?.requirement===s?n:t;return!a||a.line<(i.get(s)??0)-1}))}function*d(c,{records:i}){const{type:r,line:o,requirement:t,author:n,target:s,
supersedes:a,answers:l,respondingTo:f}=c,m=(w,v,g)=>{const E=v<o?i[v-1]:void 0,S=T=>({subject:w,violation:`${(0,(h??=e(0)).code)(w)} names line ${v}, which ${T}`,remedy:`name the line of an earlier ${(0,(h??=
e(0)).code)(g)} of ${(0,(h??=e(0)).code)(t)}`});if(!E)return S("is not an earlier line");if(E.type!=="")return E.type!==g?S(`is a ${(0,(h??=e(0)).code)(E.type)}`):E.requirement===t?void 0:S(`belongs t\
o ${(0,(h??=e(0)).code)(E.requirement)}`)};if(r==="design-block"&&a>0){const w=m("supersedes_record_at",a,"design-block");w&&(yield w)}if(r==="consultation-response"&&l>0){const w=m("in_response_to",l,
"consultation-request"),v=i[l-1]?.target;w?yield w:v&&n&&v!==n&&(yield{subject:"answerer",violation:`${(0,(h??=e(0)).code)(n)} answers a question that line ${l} put to ${(0,(h??=e(0)).code)(v)}`,remedy:`\
have ${(0,(h??=e(0)).code)(v)} answer it`})}r==="consultation-request"&&s==="human"&&n==="human"&&(yield{subject:"asker",violation:`${(0,(h??=e(0)).code)("human")} puts a question to ${(0,(h??=e(0)).code)(
"human")}`,remedy:`set ${(0,(h??=e(0)).code)("author")} to the agent that asks`});const $=f.find(w=>w>=o);$!==void 0&&(yield{subject:"responding_to",violation:`${(0,(h??=e(0)).code)("responding_to")} \
names line ${$}, which is not an earlier line`,remedy:"name only lines above this one, or 0 for none"})}return{default:b}}),exports["layer-direction"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"\
layer-direction",summary:"reports JavaScript or TypeScript imports that point from an inner layer to an outer one",...(0,(y??=e(7)).over)(({settings:p})=>p.layers.length>1&&p.layers,function*(p,u){const d=p.
map(t=>(0,(Z??=e(20)).globMatcher)(t.map(n=>n.replace(/^(!?)(\.?\/)?/,"$1/")))),c=(0,(q??=e(14)).memoize)(t=>d.findIndex(n=>n(t))),i=t=>c(t)!==-1&&c(t)<p.length-1,r=t=>p[t]?.join(", ")??"",o=new Set((0,(M??=
e(21)).answerable)(u).filter(i));yield*(0,(M??=e(21)).otherLanguages)(u,[...o]);for(const[t,n]of u.scripts)if(!(!i(t)||n.file.role!=="judged")){o.has(t)&&(yield*(0,(M??=e(21)).unreadImports)(u,n));for(const s of(0,(R??=
e(18)).edgesOf)(u,n)){const[a,l]=[c(t),c(s.target.path)];l<=a||(yield{...(0,(y??=e(7)).at)(n.file,s),verdict:"VIOLATION",subject:`${r(a)} > ${r(l)}`,violation:`${(0,(h??=e(0)).code)(r(a))} imports ${(0,(h??=
e(0)).code)(s.specifier)} from the outer layer ${(0,(h??=e(0)).code)(r(l))}`,remedy:"declare what it needs in its own layer, and have the outer one supply it"})}}})});return{default:b}}),exports["long\
-sentence"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"long-sentence",summary:"reports sentences of the design document that have more words than the limit",options:()=>({words:(L??=e(13)).int().
min(1).default(30)}),...(0,(y??=e(7)).over)(({briefs:p})=>p.design,({file:p,paragraphs:u},d,{words:c})=>u.filter(({within:i})=>i!=="quote").flatMap((z??=e(22)).sentencesOf).filter(({words:i})=>i>c).map(
i=>({...(0,(y??=e(7)).at)(p,i),verdict:"NEEDS_REVIEW",subject:(0,(y??=e(7)).gist)(i.prose),cause:"length",violation:`this sentence has ${i.words} words`,remedy:`split it into sentences of at most ${c}`})))});
return{default:b}}),exports["module-cycle"]=k(()=>{var p=(0,(I??=e(5)).defineDetector)({name:"module-cycle",summary:"reports new dependencies between JavaScript or TypeScript modules that close a cycl\
e",...(0,(y??=e(7)).over)(({change:r})=>r&&r.sources.length>0&&r,function*(r,o){yield*(0,(M??=e(21)).otherLanguages)(o,(0,(M??=e(21)).answerable)(o));const{of:t,declared:n}=(0,(R??=e(18)).modulesOf)(o),
s=c(r,o),a=new Set;for(const{file:l}of r.sources){const f=o.scripts.get(l.path),m=f&&t(l.path);if(!(!f||m===void 0)){yield*(0,(M??=e(21)).unreadImports)(o,f);for(const[$,w]of u(o,f)){const v=`${m} > ${$}`,
g=a.has(v)||s(m,$)?void 0:i(o,$,m);if(a.add(v),!g)continue;const E=[m,...g].map(A=>(0,(h??=e(0)).code)(A)),S=E.length>6?[...E.slice(0,4),"\u2026",E.at(-1)]:E,T=d(o)(g.at(-2)??$).get(m)??"";yield{...(0,(y??=
e(7)).at)(l,w),verdict:n?"VIOLATION":"NEEDS_REVIEW",subject:v,violation:`this import closes a cycle, ${S.join(" \u2192 ")}, which comes back through ${(0,(h??=e(0)).code)(T)}`,remedy:"move what both n\
eed into a module that imports neither, or pass it in"}}}}})});function u(r,o){const{of:t}=(0,(R??=e(18)).modulesOf)(r),n=t(o.file.path);return(0,(R??=e(18)).edgesOf)(r,o).flatMap(s=>{const a=t(s.target.
path);return s.typeOnly||a===void 0||a===n?[]:[[a,s]]})}const d=(0,(x??=e(3)).perRecords)(r=>{const o=(0,(q??=e(14)).groupBy)(r.scripts.values(),({file:t})=>(0,(R??=e(18)).modulesOf)(r).of(t.path));return(0,(q??=
e(14)).memoize)(t=>{const n=o.get(t)??[];return new Map(n.flatMap(s=>u(r,s).map(([a])=>[a,s.file.path])))})});function c({base:r,renames:o},t){const[n,s]=[(0,(R??=e(18)).modulesOf)(r),(0,(R??=e(18)).modulesOf)(
t)],a=new Set([...t.scripts.keys()].map(s.of)),l=[...o].filter(([$])=>!a.has(n.of($))),f=(0,(q??=e(14)).groupBy)(l,([,$])=>s.of($)),m=(0,(q??=e(14)).memoize)($=>[...new Set([$,...(f.get($)??[]).flatMap(
([w])=>n.of(w)??[])])]);return($,w)=>m($).some(v=>m(w).some(g=>d(r)(v).has(g)))}function i(r,o,t){const n=new Map([[o,void 0]]);for(const s of n.keys()){for(const l of d(r)(s).keys())n.has(l)||n.set(l,
s);if(!n.has(t))continue;const a=[];for(let l=t;l!==void 0;l=n.get(l))a.push(l);return a.reverse()}}return{default:p}}),exports["module-internals"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"mo\
dule-internals",summary:"reports JavaScript or TypeScript imports that reach into another module's internals",options:()=>({folders:(L??=e(13)).array((L??=e(13)).string().min(1)).default(["internal","\
internals","_internal"])}),...(0,(y??=e(7)).over)(u=>u.scripts.size>0||u.change!==void 0&&(0,(M??=e(21)).answerable)(u).length>0,function*(u,d,{folders:c}){const i=(0,(M??=e(21)).answerable)(d);yield*(0,(M??=
e(21)).otherLanguages)(d,i);const r=new Set(i),o=[...(0,(C??=e(19)).packagesOf)(d).values()].filter(({folder:n})=>n!==""),t=[...c,...o.flatMap(({name:n,folder:s})=>[`${n}/`,`../${s.split("/").at(-1)}/`,
`../${s}/`])];for(const n of d.scripts.values()){const{file:s}=n;if(!(s.role!=="judged"||!t.some(a=>s.text.includes(a)))){r.has(s.path)&&(yield*(0,(M??=e(21)).unreadImports)(d,n));for(const a of(0,(R??=
e(18)).edgesOf)(d,n)){const{owner:l,what:f}=p(a,s.path,c,d)??{};l!==void 0&&(yield{...(0,(y??=e(7)).at)(s,a),verdict:(0,(R??=e(18)).modulesOf)(d).declared?"VIOLATION":"NEEDS_REVIEW",subject:l,violation:`${(0,(h??=
e(0)).code)(a.specifier)} ${f} ${(0,(h??=e(0)).code)(l)}`,remedy:"import it from that module's entry point, exporting it there if it is meant to be shared"})}}}})});function p({target:u,specifier:d},c,i,r){
const[o,t]=[(0,(C??=e(19)).packageAt)(r,c),(0,(C??=e(19)).packageAt)(r,u.path)],n=t?.manifest.exports;if(t&&t!==o&&u.via==="package"&&n!==void 0){const v=Object.entries((0,(ee??=e(23)).isJsonObject)(n)?
n:{}).some(([E,S])=>S!==null&&(0,(C??=e(19)).starOf)(E.replace(/\/$/,"/*"),`./${u.subpath}`)!==void 0),g=`is not among the ${(0,(h??=e(0)).code)("exports")} of`;return u.subpath===""||v?void 0:{owner:t.
name??t.folder,what:g}}const{of:s}=(0,(R??=e(18)).modulesOf)(r),a=u.path.split("/"),l=a.findLastIndex((v,g)=>g<a.length-1&&i.includes(v)),f=a.slice(0,Math.max(0,l)).join("/"),m=s(u.path);return d.includes(
a[l]??"\0")&&!(0,(_??=e(4)).isWithin)(c,f)&&m!==void 0&&m!==s(c)?{owner:(0,(_??=e(4)).isWithin)(m,f)?f:m,what:"reaches into the internals of"}:o?.name&&t?.name&&!(0,(_??=e(4)).isWithin)(o.folder,t.folder)&&
!(0,(_??=e(4)).isWithin)(t.folder,o.folder)&&u.via==="path"&&(0,(_??=e(4)).isWithin)(u.path,`${t.folder}/src`)?{owner:t.name,what:"reaches by path into the source of"}:void 0}return{default:b}}),exports["\
nearest-path"]=k(()=>{const p=(0,(x??=e(3)).perRecords)(i=>(0,(q??=e(14)).groupBy)((0,(O??=e(2)).allPaths)(i),r=>(0,(_??=e(4)).nameOf)(r).toLowerCase())),u=(0,(x??=e(3)).perRecords)(i=>(0,(q??=e(14)).
groupBy)((0,(O??=e(2)).allPaths)(i),(_??=e(4)).folderOf));function d(i,r){return p(i).get((0,(_??=e(4)).nameOf)(r).normalize().toLowerCase())??[]}function c(i,r){const[o,t]=d(i,r),n=i.change?.renames.
get(r)??(t?void 0:o),s=u(i).get((0,(_??=e(4)).folderOf)(r))??[];if(n||s.length>500)return n;const a=f=>(0,(_??=e(4)).nameOf)(f).replace(/^[\d-]+/,""),l=(0,(F??=e(16)).nearestName)(a(r),s.map(a))?.name;
return s.find(f=>a(f)===a(r))??s.find(f=>a(f)===l)}return{namesakesOf:d,nearestPath:c}}),exports["new-dependency"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"new-dependency",summary:"calls out \
dependencies that a change adds and that no decision record or dependency policy names",options:()=>({development:(L??=e(13)).boolean().default(!1)}),...(0,(y??=e(7)).over)(({change:c})=>c&&c.manifests.
head.length>0&&c.manifests,function*({head:c,base:i},r,o){const t=({development:l})=>o.development||!l,n=new Set(i.flatMap(({reading:l})=>l.value?.filter(t).map(({name:f})=>p(f))??[])),s=[...c,...i].flatMap(
({file:l})=>/"name"\s*:\s*"([^"]+)"/.exec(l.text)?.[1]??[]);for(const l of s)n.add(p(l));const a=new Set(i.filter(({reading:l})=>l.problem).map(({file:l})=>l.path));for(const{file:l,reading:f}of c){if(f.
problem||a.has(l.path)){const{start:m=0,reason:$="it could not be read at base"}=f.problem??{};yield{...{...(0,(y??=e(7)).at)(l,{start:m,end:m}),subject:"syntax"},verdict:"UNJUDGEABLE",violation:$,remedy:"\
judge its dependencies in review"};continue}for(const m of f.value.filter(t)){const{name:$}=m;n.has(p($))||u($).some(w=>d(r).has(w))||(n.add(p($)),yield{...(0,(y??=e(7)).at)(l,m),verdict:"NEEDS_REVIEW",
subject:$,violation:`${(0,(h??=e(0)).code)($)} is a new dependency, and no decision record names it`,remedy:`write one in ${(0,(h??=e(0)).code)(r.paths.decisions)}, or name it among the approved sourc\
es of the Dependency Policy`})}}})});function p(c){return c.toLowerCase().replaceAll("_","-").replace(/\/v\d+$/,"")}function u(c){const i=p(c),r=i.split(/[/:]/),o=r.slice(1).map((t,n)=>r.slice(0,n+1).
join("/"));return[i,...o.filter(t=>t.includes("/")||t.startsWith("@")),...i.startsWith("@")?[]:r.slice(-1)]}const d=(0,(x??=e(3)).perRecords)(({decisions:c,briefs:{design:i}})=>{const r=(i?(0,(x??=e(3)).
passagesOf)(i):[]).filter(({under:t})=>t.some(n=>/^dependenc/.test(n))&&!t.some(n=>/prohibit|forbid|banned/.test(n))).map(t=>i?(0,(N??=e(11)).textAt)(i,t):""),o=[...c.map(t=>(0,(x??=e(3)).withCode)(t)),
...r].join(`
`).match(/@?\w+(?:[./:-]\w+)*/g)??[];return new Set(o.map(p))});return{default:b}}),exports["non-goal-changed"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"non-goal-changed",summary:"calls out e\
ach Non-Goals row that a change rewords or removes",...(0,(y??=e(7)).over)(({change:p})=>p?.base.briefs.prd,(p,u)=>(0,(H??=e(24)).changedNonGoals)(u).map(({id:d,done:c,before:i,...r})=>({...r,verdict:"\
NEEDS_REVIEW",subject:d,violation:`this change ${c} the non-goal ${(0,(h??=e(0)).code)(d)}${i===d?"":`, which declined ${(0,(h??=e(0)).code)(i,80)}`}`,remedy:"have the product's owner confirm the new \
scope, and record the decision"})))});return{default:b}}),exports["non-goals"]=k(()=>{function b({change:p,briefs:u,paths:d,entries:c,fileAt:i}){const[r,o]=[p?.base.briefs.prd,u.prd];if(!r||!o&&c.has(
d.prd))return[];const t=o?(0,(N??=e(11)).nonGoalsOf)(o):[],[n,s]=[new Set(t.map(({text:l})=>l)),new Map(t.map(l=>[l.id,l]))],a=o?.headings.find(({key:l})=>l==="non goals")??t[0];return(0,(N??=e(11)).nonGoalsOf)(
r).filter(({text:l})=>!n.has(l)).map(({id:l,text:f})=>({...(0,(y??=e(7)).at)(i(d.prd),s.get(l)??a),id:l,done:s.has(l)?"rewords":"removes",before:f.split("|")[f.includes(`${l}|`)&&/^NG-/.test(l)?1:0]??
""}))}return{changedNonGoals:b}}),exports["outside-roots"]=k(()=>{const b=/(^|\/)(\.|(buildSrc|scripts)\/|(setup\.py|conftest\.py|build\.rs|Package\.swift)$)|\.(config|conf|d)\.\w+$/;var p=(0,(I??=e(5)).
defineDetector)({name:"outside-roots",summary:"reports new source files that are outside the layout's production roots and test globs",...(0,(y??=e(7)).over)(({layout:u,change:d})=>u&&u.roots.length>0&&
d&&{layout:u,change:d},function*({layout:u,change:d},{paths:c}){const i=(0,(O??=e(2)).fnmatcher)([...u.tests,...u.exempt]),r=u.roots.map(t=>t.replace(/^\.(\/|$)/,"")),o=t=>r.some(n=>t.startsWith(n))||
i(t)||b.test(t)||(0,(_??=e(4)).isWithin)(t,(0,(_??=e(4)).folderOf)(c.design)||c.design);for(const{file:t,from:n}of d.sources){const s=n===void 0||o(n)||d.base.layout?.roots.some(a=>n.startsWith(a));n===
t.path||o(t.path)||!s||(yield{...(0,(y??=e(7)).at)(t),verdict:"VIOLATION",subject:"outside",cause:(0,(_??=e(4)).folderOf)(t.path),violation:"this source file is in no production root, and matches no t\
est glob",remedy:`move it under ${(0,(h??=e(0)).listOf)(u.roots.map(a=>(0,(h??=e(0)).code)(a)),"or")}, or declare its folder in ${(0,(h??=e(0)).code)(c.layout)}`})}})});return{default:p}}),exports["ra\
tionale-prose"]=k(()=>{const b=/\b(because|the reason (?:is|was|for|why)|(?:this|that|which) is why|rationale(?=\s*:|\s+(?:is|was)\b)|we (?:chose|decided|opted|considered|rejected)|(?:was|were) (?:chosen|rejected|preferred) (?:over|for|since|as|in)|trade-?offs?|trade offs?|pros and cons|at the (?:cost|expense) of|on the other hand|the (?:downside|drawback)s?)\b/i;
var p=(0,(I??=e(5)).defineDetector)({name:"rationale-prose",summary:"reports sentences of the design document that argue for a decision or weigh a trade-off",...(0,(y??=e(7)).over)(({briefs:u})=>u.design,
function*({file:u,paragraphs:d},{paths:c}){for(const i of d.filter(({within:r})=>r!=="quote"))for(const{prose:r,start:o,end:t}of(0,(z??=e(22)).sentencesOf)(i)){const{0:n,index:s=0}=b.exec(r)??{0:void 0},
a=/\bsee\b|\b(lives?|are|is) in\b/i.test(r)&&/^trade/i.test(n??"");!n||a&&i.links.some(l=>l.start<t&&l.end>o)||(yield{...(0,(y??=e(7)).at)(u,{start:o+s,end:o+s+n.length}),verdict:"NEEDS_REVIEW",subject:(0,(y??=
e(7)).gist)(r),cause:"rationale",violation:`${(0,(h??=e(0)).code)(n)} argues for a decision, in a document of current state`,remedy:`state the rule, and move the reasoning to a record in ${(0,(h??=e(0)).
code)(c.decisions)} that it links to`})}})});return{default:p}}),exports["records-check"]=k(()=>{const b={violation:"the run has no design record to decide it from",remedy:"select the records pack, an\
d include its documents in the paths"};function p(o,t){return{tier:"T1",inputs:["records"],missing:({records:n})=>n&&o(n)?void 0:b,*run({records:n},s){const a=n&&o(n);if(!(!n||!a))for(const l of t(a,n,
s))l.file.role==="judged"&&(yield l)}}}function u(...o){const t=o.filter(n=>n!==void 0);return t.length>0&&t}function d(o,{start:t,end:n}={start:0,end:0}){return{file:o,anchor:(j??=e(17)).WHOLE_FILE,start:t,
end:n}}function c(o,t,n){return{...d(o.file,t),subject:`${n} ${(0,(Y??=e(25)).digest)((0,(D??=e(8)).lineOf)(o,t))}`}}function i(o){return(0,(x??=e(3)).holdsConventions)(o)?"VIOLATION":"NEEDS_REVIEW"}function r(o){
return(0,(Y??=e(25)).digest)(o.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,""))}return{anyOf:u,at:d,atRecord:c,byConvention:i,gist:r,over:p}}),exports["required-file"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)(
{name:"required-file",summary:"reports the documents that a project with the full layout lacks",...(0,(y??=e(7)).over)(({settings:u})=>u.full,function*(u,d){const{paths:c,fileAt:i}=d,r=n=>(0,(O??=e(2)).
lookUp)(d,n)==="absent",o=["README.md","readme.md"].map(n=>`${c.decisions}/${n}`),t=[...(j??=e(17)).BRIEFS.map(n=>c[n]).filter(r),...o.every(r)?o.slice(0,1):[]];for(const n of t.filter(s=>i(s).role===
"judged"))yield{...p(d)??(0,(y??=e(7)).at)(i(n)),anchor:"",verdict:"VIOLATION",subject:n,violation:`the full layout requires ${(0,(h??=e(0)).code)(n)}, which does not exist`,remedy:`write it, or set ${(0,(h??=
e(0)).code)("layout: partial")} under ${(0,(h??=e(0)).code)("records")} in the config`}})});function p({entries:u,fileAt:d}){const c=[...u.keys()].find(t=>/^(\.github\/)?design-check\.ya?ml$/.test(t)),
i=c===void 0?void 0:d(c),[r,o=0]=/\blayout: *["']?full\b/d.exec(i?.text??"")?.indices?.[0]??[];return i?.role==="judged"&&r!==void 0?(0,(y??=e(7)).at)(i,{start:r,end:o}):void 0}return{default:b}}),exports["\
required-section"]=k(()=>{const b={design:["Package Structure","Dependency Policy","Threat Model"],prd:["Goals","Non-Goals","Requirements"],vocabulary:["Domain Terms"],architecture:["Module Boundaries",
"Domain Core","Pattern Catalog","Naming"],security:["Trust Boundaries"],testing:["Test Pyramid","Mocking Policy","Test Naming","Coverage"],decisions:["Context","Options Considered","Decision","Consequ\
ences","Implementation","References"]};var p=(0,(I??=e(5)).defineDetector)({name:"required-section",summary:"reports the level 2 headings that a document must have and lacks",options:()=>({sections:(L??=
e(13)).partialRecord((L??=e(13)).enum([...(j??=e(17)).BRIEFS,"decisions"]),(L??=e(13)).array((L??=e(13)).string())).default({})}),...(0,(y??=e(7)).over)(({briefs:c,decisions:i})=>(0,(y??=e(7)).anyOf)(
...Object.values(c),i[0]),function*(c,i,{sections:r}){for(const t of(j??=e(17)).BRIEFS){const n=i.briefs[t],s=(0,(x??=e(3)).holdsConventions)(i)||i.settings.paths[t]===(j??=e(17)).DEFAULT_PATHS[t],a=r[t]??
(s?b[t]:[]);n&&(yield*u(n,a)),n&&t==="testing"&&a.includes("Test Pyramid")&&(yield*d(n))}const o=r.decisions??(i.settings.full?b.decisions:[]);for(const t of i.decisions)yield*u(t,o)})});function*u({file:c,
headings:i},r){for(const o of r){const t=(0,(j??=e(17)).titleKey)(o),n=i.filter(a=>`${a.key} `.startsWith(`${t} `));if(n.some(({depth:a})=>a===2))continue;const s=n.find(a=>a.key===t);yield{...(0,(y??=
e(7)).at)(c,s??i[0]),verdict:"VIOLATION",subject:t,violation:s?`${(0,(h??=e(0)).code)(o)} is not a level 2 heading`:`it has no ${(0,(h??=e(0)).code)(o)} section`,remedy:`${s?"write":"add"} ${(0,(h??=e(
0)).code)(`## ${o}`)}`}}}function*d(c){const{file:i,headings:r}=c,o=r.find(({key:n,depth:s})=>s===2&&n.startsWith("test pyramid"));if(!o)return;const t=r.find(({start:n,depth:s})=>n>o.start&&s<=2);/\d ?%/.
test((0,(x??=e(3)).withCode)(c,o.end,t?.start))||(yield{...(0,(y??=e(7)).at)(i,o),verdict:"VIOLATION",subject:"percentage",violation:"the test pyramid gives no percentage",remedy:`give each level its \
share, such as ${(0,(h??=e(0)).code)("unit tests: 80%")}`})}return{default:p}}),exports["requirement-ids"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"requirement-ids",summary:"reports requireme\
nt ids that are malformed, that the PRD lacks, or that have no acceptance item",...(0,(y??=e(7)).over)(({briefs:d})=>(0,(y??=e(7)).anyOf)(d.prd,d.design),function*(d,c){const{prd:i,design:r}=c.briefs,
o=new Set((0,(N??=e(11)).idsIn)(i?(0,(x??=e(3)).withCode)(i):"").map(({id:s})=>s)),t=d.flatMap(({visible:s})=>(0,(N??=e(11)).idsIn)(s).map(({id:a})=>a)),n=!(0,(x??=e(3)).holdsConventions)(c)&&new Set(
t).size>1&&!t.some((N??=e(11)).isWellFormed);for(const s of d)for(const a of p(s)){const{id:l}=a,f={...(0,(y??=e(7)).at)(s.file,a),subject:l,verdict:"VIOLATION"};if(!n&&!(0,(N??=e(11)).isWellFormed)(l)){
const m=l.replace(/\d+$/,w=>String(Number(w)).padStart(3,"0")),$=(0,(N??=e(11)).isWellFormed)(m)?`write ${(0,(h??=e(0)).code)(m)}`:"number it from 001 to 999";yield{...f,violation:`${(0,(h??=e(0)).code)(
l)} does not end in three digits`,remedy:$}}else if(i&&s===r&&!o.has(l)){const m=`${(0,(h??=e(0)).code)(l)} is not in ${(0,(h??=e(0)).code)(i.file.path)}`;yield{...f,violation:m,remedy:"state the requ\
irement there, or cite the id that it has"}}}i&&(yield*u(i,c))})});function p({visible:d}){return[...new Map((0,(N??=e(11)).idsIn)(d).toReversed().map(c=>[c.id,c])).values()]}function*u(d,c){const i=d.
paragraphs.filter(({within:s})=>s==="bullet"),r=d.tables.flatMap(s=>s.rows.flatMap(({cells:a})=>a.slice(0,1))),o=[...d.headings,...r,...d.paragraphs.filter(({within:s})=>s==="step")],t=(0,(x??=e(3)).holdsConventions)(
c)?i:[...i,...o],n=new Set(t.flatMap(s=>(0,(N??=e(11)).idsAt)(d,s).map(({id:a})=>a)));for(const s of p(d)){const{id:a}=s;n.has(a)||!(0,(N??=e(11)).isWellFormed)(a)||(0,(N??=e(11)).retiredIn)(d).has(a)||
(yield{...(0,(y??=e(7)).at)(d.file,s),verdict:(0,(y??=e(7)).byConvention)(c),subject:`unlisted ${a}`,violation:`${(0,(h??=e(0)).code)(a)} is in no list item, so nothing says when it is done`,remedy:`u\
nder ${(0,(h??=e(0)).code)("**Done when:**")}, add ${(0,(h??=e(0)).code)(`- [${a}] given ..., when ..., then ...`)}`})}}return{default:b}}),exports["retired-requirement"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)(
{name:"retired-requirement",summary:"calls out work on a requirement that the PRD has declined or superseded",...(0,(y??=e(7)).over)(({briefs:u})=>u.prd,function*(u,d){const c=(0,(N??=e(11)).retiredIn)(
u);for(const[i,r]of c.size>0?p(d):[]){const{kind:o,line:t,successor:n}=c.get(i)??{};o&&(yield{...r,verdict:"NEEDS_REVIEW",subject:i,violation:`this is work on ${(0,(h??=e(0)).code)(i)}, which ${(0,(h??=
e(0)).code)(`${u.file.path}:${t}`)} has ${o}`,remedy:n?`work on its successor, ${(0,(h??=e(0)).code)(n)}`:"drop it, or have the owner reopen the requirement"})}})});function*p(u){const{briefs:d,ledger:c,
change:i}=u,{design:r}=d;if(r)for(const o of r.tables.flatMap(t=>(0,(N??=e(11)).column)(t,/^implements$/)))for(const t of(0,(N??=e(11)).idsAt)(r,o))yield[t.id,(0,(y??=e(7)).at)(r.file,t)];if(c&&!u.isBase){
const o=new Set((0,(D??=e(8)).appendedIn)(u));for(const t of(0,(D??=e(8)).standingBlocks)(c))o.has(t)&&(0,(D??=e(8)).isImplementing)(t)&&(yield[t.requirement,(0,(y??=e(7)).at)(c.file,t)])}for(const{file:o,
addedLines:t}of i?.sources??[])for(const n of o.text.includes("REQ-")?t():[]){const s=(0,(N??=e(11)).idsIn)(o.lines.text(n),o.lines.offset({line:n,column:1}));for(const a of s)yield[a.id,(0,(y??=e(7)).
at)(o,a)]}}return{default:b}}),exports["scope-lock"]=k(()=>{const b={intake:"intake-decision",consultation:"consultation-response"};var p=(0,(I??=e(5)).defineDetector)({name:"scope-lock",summary:"repo\
rts Non-Goals rows that change without the owner's decision in the ledger",...(0,(y??=e(7)).over)(({ledger:d})=>d,function*(d,c){const i=d.records.filter(({type:f})=>f==="prd-entry"),r=d.records.find(
({type:f,author:m})=>f==="intake-decision"&&m==="human"),o=(f,m)=>u(f,m,d,(r?.line??1/0)<m.line),t=f=>f===(0,(D??=e(8)).inSlice)(d,"prd-entry",f.requirement).at(-1);for(const f of i.filter(t))for(const m of f.
overrides){const $=o(m,f),w=`append a ${(0,(h??=e(0)).code)("prd-entry")} that quotes the owner, with the source ${(0,(h??=e(0)).code)("intake:LINE")} or ${(0,(h??=e(0)).code)("consultation:LINE")}`;$&&
(yield{...(0,(y??=e(7)).atRecord)(d,f,m.id),verdict:"VIOLATION",violation:$,remedy:w})}if(!c.change?.base.briefs.prd)return;const n=(0,(D??=e(8)).appendedIn)(c).filter(({type:f})=>f==="prd-entry"),s=(0,(H??=
e(24)).changedNonGoals)(c).filter(({id:f})=>f.startsWith("NG-")),a=new Set(n.flatMap(f=>f.overrides.filter(m=>t(f)||!o(m,f)).map(({id:m})=>m)));for(const{id:f,done:m,file:$,start:w,end:v}of s.filter(g=>!a.
has(g.id)))yield{...(0,(y??=e(7)).at)($,{start:w,end:v}),verdict:"VIOLATION",subject:f,violation:`this change ${m} ${(0,(h??=e(0)).code)(f)}, and the ledger has no owner's decision for that`,remedy:`r\
estore the row, or append a ${(0,(h??=e(0)).code)("prd-entry")} that names it in ${(0,(h??=e(0)).code)("scope_overrides")}`};const l=new Set(s.map(({id:f})=>f));for(const f of n.filter(t))for(const{id:m}of f.
overrides.filter($=>!l.has($.id)))yield{...(0,(y??=e(7)).atRecord)(d,f,`unchanged ${m}`),verdict:c.entries.has(d.file.path)?"VIOLATION":"NEEDS_REVIEW",violation:`it overrides ${(0,(h??=e(0)).code)(m)}\
, a row that this change leaves as it was`,remedy:`edit the row, or append a ${(0,(h??=e(0)).code)("prd-entry")} without that override`}})});function u({id:d,decision:c,source:i},r,{records:o},t){const n=`\
the override of ${(0,(h??=e(0)).code)(d)}`;if(c.trim()==="")return`${n} has no ${(0,(h??=e(0)).code)("owner_decision")}`;if(i==="dispatch")return t?`${n} cites ${(0,(h??=e(0)).code)(i)}, although the \
ledger has an intake`:void 0;const[,s="",a=""]=/^(intake|consultation):(\d+)$/.exec(i)??[],l=o[Number(a)-1];if(!(l?.author==="human"&&l.type===b[s])||l.requirement!==r.requirement)return`${n} cites ${(0,(h??=
e(0)).code)(i)}, which is no decision by ${(0,(h??=e(0)).code)("human")} in this slice`;const m=$=>$.replace(/\s+/g," ").trim();return l.decisions.some($=>m($).includes(m(c)))?void 0:`${n} quotes word\
s that line ${a} does not hold`}return{default:p}}),exports.sentences=k(()=>{const b=/(?<!\b(?:e\.g|i\.e|vs|cf|approx))[.!?]["')\]\u201d]*(?=\s|$)|:(?= *\r?\n)/gi,p=/[\p{L}\p{N}\ue000]\S*/gu;function u({
prose:d,start:c}){const i=[...d.matchAll(b)].map(({0:r,index:o})=>o+r.length);return[...i,d.length].flatMap((r,o)=>{const t=d.slice(i[o-1]??0,r).trimStart(),n=t.match(p)?.length??0;return n===0?[]:[{start:c+
r-t.length,end:c+r,prose:t,words:n}]})}return{sentencesOf:u}}),exports["uncited-risk"]=k(()=>{const b=/§|\.md\b|-principles\b|system-design|\bADR\b|Scale and Load|Threat Model|\b(row|section)\b/i;var p=(0,(I??=
e(5)).defineDetector)({name:"uncited-risk",summary:"reports design blocks with a risk that cites no section of a brief and no row of the design document",...(0,(y??=e(7)).over)(({ledger:u})=>u,function*(u){
for(const d of(0,(D??=e(8)).standingBlocks)(u)){const c=d.risks.filter(({risk:o,mitigation:t})=>!b.test(`${o} ${t}`)),[i]=c;if(!i)continue;const r=c.length>1?`, and neither ${c.length>2?"do":"does"} ${(0,(h??=
e(0)).plural)(c.length-1,"other")}`:"";yield{...(0,(y??=e(7)).atRecord)(u,d,"risks"),verdict:"NEEDS_REVIEW",cause:"uncited",violation:`the risk ${(0,(h??=e(0)).code)(i.risk,60)} cites no principle${r}`,
remedy:`cite the section that it rests on, as in ${(0,(h??=e(0)).code)("security-principles.md \xA7 Trust Boundaries")}, or write that principle`}}})});return{default:p}}),exports["uncovered-change"]=
k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"uncovered-change",summary:"reports changes to the design document and the decision records that no new ledger record covers",...(0,(y??=e(7)).over)(({
ledger:d,change:c})=>d&&c&&{ledger:d,change:c},function*({ledger:d,change:c},i){const{design:r,decisions:o}=i.paths,t=(0,(D??=e(8)).appendedIn)(i),n=t.filter(({type:v})=>v==="design-block"||v==="consu\
ltation-response"),s=new Set(n.flatMap(({paths:v})=>v)),a=(0,(q??=e(14)).groupBy)(t.filter(v=>v.type==="design-doc-autofix"&&(0,(D??=e(8)).isOpenAutofix)(v,d)),({autofix:v})=>v.file),l=t.some(({type:v,
overrides:g})=>v==="prd-entry"&&g.length>0),f=v=>s.has(v)||l&&(0,(_??=e(4)).nameOf)(v).includes("-non-goal-"),m=[...c.changed.keys(),...c.removed].filter(v=>v===r||(0,(_??=e(4)).isWithin)(v,o)),$=`${o}\
/README.md`,w=m.some(v=>v!==$&&v!==r);for(const v of m.filter(g=>!f(g)&&!(g===$&&w))){const g=i.fileAt(v),E=p(c.base.fileAt(v).text),S=a.get(v),T=p(g.text),A=S?p(u(E.join(`
`),S)):E,V=T.findIndex((J,K)=>J!==A[K])+1;if(S&&V===0&&T.length===A.length)continue;const U=g.lines.offset({line:V||T.length,column:1});yield{...(0,(y??=e(7)).at)(g,{start:U,end:U}),verdict:"VIOLATION",
subject:v,cause:"uncovered",violation:S?"this file changes in more than its autofix records say":`no record that this change appends to the ledger covers ${(0,(h??=e(0)).code)(v)}`,remedy:`list ${(0,(h??=
e(0)).code)(v)} in a design block's ${(0,(h??=e(0)).code)("supporting_paths")}, or a consultation's ${(0,(h??=e(0)).code)("memory_updates")}`}}})});function p(d){return d.trimEnd().split(/\r?\n/)}function u(d,c){
return c.reduce((i,{autofix:r})=>{const[o,t]=[r.before.replaceAll(`\r
`,`
`),r.after.replaceAll(`\r
`,`
`)];return t.includes(o)&&i.includes(t)?i:i.replace(o,()=>t)},`${d}
`)}return{default:b}}),exports["verdict-demands"]=k(()=>{var b=(0,(I??=e(5)).defineDetector)({name:"verdict-demands",summary:"calls out design verdicts that lack the consultation, the design update or\
 the resolution that they demand",...(0,(y??=e(7)).over)(({ledger:p})=>p,function*(p,{paths:u}){const d=o=>new Set(p.records.filter(o).map(({requirement:t})=>t)),c=d(({type:o,target:t})=>o==="consulta\
tion-request"&&t==="human"),i=d(({type:o,author:t})=>o==="consultation-response"&&t==="human"),r=d(o=>o.paths.includes(u.design));for(const o of(0,(D??=e(8)).standingBlocks)(p)){const{verdict:t,requirement:n}=o,
s=(a,l,f)=>({...(0,(y??=e(7)).atRecord)(p,o,a),verdict:"NEEDS_REVIEW",cause:a,violation:`the verdict is ${(0,(h??=e(0)).code)(t)}, and ${l}`,remedy:f});if(t==="foundational"&&!(c.has(n)&&i.has(n))&&(yield c.
has(n)?s("answer","its question is unanswered",`append the ${(0,(h??=e(0)).code)("consultation-response")} by ${(0,(h??=e(0)).code)("human")}`):s("question","no person was asked",`append a ${(0,(h??=e(
0)).code)("consultation-request")} to ${(0,(h??=e(0)).code)("human")}`)),(t==="new"||t==="foundational")&&!r.has(n)){const a=`record the new ground there, and list it in ${(0,(h??=e(0)).code)("support\
ing_paths")}`;yield s("record",`no record of the slice lists ${(0,(h??=e(0)).code)(u.design)}`,a)}if(t==="conflicting"&&(0,(D??=e(8)).inSlice)(p,"design-block",n).at(-1)===o){const a=`settle it with a\
 non-goal record or a revised PRD, then append a block with ${(0,(h??=e(0)).code)(`"supersedes_record_at": ${o.line}`)}`;yield s("resolution","no later block resolves it",a)}}})});return{default:b}}),
exports["word-limit"]=k(()=>{const b={prd:18e3,design:12e3};var p=(0,(I??=e(5)).defineDetector)({name:"word-limit",summary:"reports a PRD or a design document that has more words than its limit",options:()=>({
prd:(L??=e(13)).int().min(1).nullable().default(null),design:(L??=e(13)).int().min(1).nullable().default(null)}),...(0,(y??=e(7)).over)(({briefs:u})=>(0,(y??=e(7)).anyOf)(u.prd,u.design),function*(u,d,c){
for(const i of["prd","design"]){const r=d.briefs[i],o=c[i]??d.layout?.harness?.[i]??b[i];!r||r.words<=o||(yield{...(0,(y??=e(7)).at)(r.file,r.headings[0]),verdict:c[i]===null?(0,(y??=e(7)).byConvention)(
d):"VIOLATION",subject:"words",measure:r.words,violation:`it has ${(0,(h??=e(0)).plural)(r.words,"word")}, and the limit is ${o.toLocaleString("en-US")}`,remedy:`cut ${(0,(h??=e(0)).plural)(r.words-o,
"word")}, moving history and rationale to decision records`})}})});return{default:p}});
