import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as ot}from"./chunk-NNKX42IV.js";import{a as nt}from"./chunk-R6ELGEXF.js";import{A as Qe,B as A,C as _,D as Ke,E as be,F as ve,G as Ae,H,I as we,J as qe,K as Ze,L as et,M as j,N as Ne,
O as tt,P as je,a as me,b as D,c as pe,d as he,e as se,f as z,g as Ie,h as S,i as M,j as q,k as E,l as Ye,m as ie,o as F,p as ae,q as ye,r as Y,s as de,t as w,u as ge,v as Je,w as De,x as He,y as N,z as J}from"./chunk-A45FHCUU.js";
import{a as re,c as fe}from"./chunk-2LCCH6XW.js";import"./chunk-AOTEYQYR.js";import{a as Xe}from"./chunk-QB6MKYQV.js";import{a as ze}from"./chunk-ZJXD5OWU.js";import{a as h}from"./chunk-YN5IAT55.js";
import{a as Fe}from"./chunk-MB5V6AGT.js";import{c as Te}from"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";import{a as Zt,d as ce}from"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";
import"./chunk-2PVZMQN4.js";import{f as Ve}from"./chunk-6N6DMEBU.js";import{a as $,b as R,c as le,d as I,e as Ee}from"./chunk-Y3U2A4DK.js";import{A as Ue,B as ue,g as B,n as oe,o as Be,
r as U}from"./chunk-6JEZP5NI.js";import{b as k,d as ne}from"./chunk-4ZUGHTXI.js";import{b as c,c as C,d as V}from"./chunk-Q43PQBDU.js";import{d as Xt}from"./chunk-GELUDYGQ.js";var en=500,tn=S(e=>k(de(e),t=>R(t).toLowerCase())),nn=S(e=>k(de(e),$));function ke(e,t){return tn(e).get(R(t).normalize().toLowerCase())??[]}function G(e,t){let[o,s]=ke(e,t),n=e.change?.renames.get(t)??
(s?void 0:o),i=nn(e).get($(t))??[];if(n||i.length>en)return n;let r=u=>R(u).replace(/^[\d-]+/,""),a=ce(r(t),i.map(r))?.name;return i.find(u=>r(u)===r(t))??i.find(u=>r(u)===a)}var on={violation:"the run has no design record to decide it from",remedy:"select the records pack, and include its documents in the paths"};function y(e,t){return{tier:"T1",inputs:["records"],missing(o){
let s=Ie.of(o);return s&&e(s)?void 0:on},*run(o,s){let n=Ie.of(o),i=n&&e(n);if(!(!n||!i))for(let r of t(i,n,s))r.file.role==="judged"&&(yield r)}}}function T(...e){let t=e.filter(o=>o!==void 0);return t.
length>0&&t}function p(e,{start:t,end:o}={start:0,end:0}){return{file:e,anchor:ze,start:t,end:o}}function x(e,t,o){return{...p(e.file,t),subject:`${o} ${Te(se(e,t))}`}}function P(e){return E(e)?"VIOLA\
TION":"NEEDS_REVIEW"}function Q(e){return Te(e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,""))}var rn=/^((?:[-+\u2022]\u00a0)?\s*(?:\[[ xX]\]\s+)?["\u201c]?)(do|don['\u2019]t|always|never|require)(?=[\s,:.!]|$)/i,st=h({name:"adr-back-link",summary:"reports imperative lines of the design documen\
t that link to no decision record, and dead links to one",...y(({briefs:e})=>e.design,function*(e,t){for(let{links:o}of M(e))yield*an(o,e,t);for(let o of e.paragraphs)for(let s of sn(o))yield*cn(s,e,t)})});
function sn({prose:e,start:t,links:o,within:s}){if(s==="quote")return[];let n=[],[i,r]=[0,!0];for(let a of e.split(`
`)){let[,u="",d]=rn.exec(a)??[],f=a.trimEnd(),l=/^[^.!?]*\?/.test(f),m=r||new RegExp("^\\p{Lu}","u").test(d??"");d&&m&&!l&&n.push({from:i+u.length,to:i+f.length,word:d}),f!==""&&(r=/[.!?:]["')\u201d ]*$/.
test(f.slice(-200))),i+=a.length+1}return n.map(({from:a,to:u,word:d},f)=>{let l=n[f+1]?.from??e.length,m=o.filter(({end:b})=>b>t+a&&b<=t+l);return{start:t+a,end:t+u,word:d,prose:e.slice(a,l),links:m}})}
function it({url:e},{file:t},o){if(!F(e)){let n=ye(e,t.path);return n!==void 0&&Ne(n,o.folders)!==void 0?n:void 0}return[...o.folders].flatMap(n=>{let[,i]=ae(e).split(`/${n}/`);return i?[`${n}/${i}`]:
[]}).find(n=>w(o,n)==="found")}function rt(e,{folders:t}){let o=Ne(e,t);return/^\.(md|markdown|mdx|adoc|rst|txt)$/.test(le(e))&&o!==void 0&&tt(e,o)!==void 0}function*an(e,t,o){for(let s of e){let n=it(
s,t,o);if(n===void 0||w(o,n)!=="absent")continue;let i=G(o,n);yield{...p(t.file,s),verdict:"VIOLATION",subject:n,violation:`it links to ${c(n)}, which does not exist`,remedy:i?`link to ${c(Y(t.file.path,
i))}`:"write that record, or link to one that exists"}}}var dn=S(({decisions:e})=>new Map(e.map(t=>[t.file.path,t])));function*cn(e,t,o){let s={...p(t.file,e),subject:Q(e.prose)},n=o.paths.decisions,i=e.
links.flatMap(l=>it(l,t,o)??[]),r=i.filter(l=>w(o,l)==="found"&&rt(l,o)),a=r.map(l=>{let m=dn(o).get(l);return(m&&j(m)?.word)??""});if(r.length>0){if(!a.every(m=>/^(superseded|deprecated|rejected)$/.test(
m)))return;let l=`this rule rests on ${c(r[0]??"")}, which is ${a[0]}`;yield{...s,verdict:"NEEDS_REVIEW",violation:l,remedy:"link to the decision in force, or drop the rule"};return}if(i.some(l=>w(o,l)===
"absent"))return;let u=({url:l})=>F(l)&&/\/(adrs?|decisions)\/./i.test(l);if(e.links.some(u)||i.some(l=>w(o,l)==="unknown")){yield{...s,verdict:"UNJUDGEABLE",violation:"the decision that this rule lin\
ks to is outside the repository",remedy:"check the link in review"};return}let d=`([decision](${Y(t.file.path,`${n}/NAME.md`)}))`,[f]=e.links.flatMap(({url:l})=>G(o,`${n}/${R(ae(l))}`)??[]);yield{...s,
verdict:"VIOLATION",cause:"no link",violation:`this line starts with ${c(e.word)} and links to no decision record`,remedy:f&&rt(f,o)?`link to ${c(Y(t.file.path,f))}`:`add ${c(d)}, writing the record f\
irst if there is none`}}var at=h({name:"append-only",summary:"reports the first line of the base's ledger that a change edits, moves or deletes",...y(({change:e})=>e?.base.ledger,function*(e,{ledger:t,paths:o,entries:s,fileAt:n}){
if(!t&&n(o.ledger).facts.problems.length>0)return;let i=e.records.map(f=>se(e,f).trimEnd()),r=t?.records.map(f=>se(t,f).trimEnd())??[],a=i.findIndex((f,l)=>f!==r[l]);if(a===-1)return;let u=a+1,d=()=>t?
a>=r.length?`this change deletes the last ${C(i.length-a,"line")} of the ledger`:r.includes(i[a]??"",a)?`this change moves line ${u} of the base's ledger down`:`this change ${i[a+1]===r[a]?"deletes":"\
rewrites"} line ${u} of the base's ledger`:`this change ${s.has(o.ledger)?"replaces":"deletes"} the ledger`;yield{...p(n(o.ledger),t?.records[a]??t?.records.at(-1)),verdict:"VIOLATION",subject:"histor\
y",violation:d(),remedy:`restore the base's ${C(i.length,"line")} and append after them; ${c("supersedes_record_at")} corrects a design block`}})});var ut=Xt(Zt(),1);var Le=5,dt=200,ln=1e4,ct=e=>t=>[...t.matchAll(e)].map(([,o=""])=>o),un=[["anchors",ct(/<a id="([^"]*)"/g)],["requirement ids",e=>A(e).map(({id:t})=>t)],["link targets",ct(/\]\(([^()\s]*)/g)]],ft=h({name:"\
autofix-bounds",summary:"reports open autofix records that go beyond a mechanical edit, measured from their content",...y(({ledger:e})=>e,function*(e,{paths:t}){for(let o of e.records.filter(s=>he(s,e))){
let s=c(o.type==="prd-autofix"?"prd-entry":"design-block");for(let[n,i]of fn(o,t)){let r=`revert the edit, or have its owner make it and append a ${s}`;yield{...x(e,o,n),verdict:"VIOLATION",cause:n,violation:i,
remedy:r}}}})});function*fn({type:e,autofix:t},o){let{file:s,before:n,after:i,fix:r}=t,a=e==="prd-autofix",u=a?s===o.prd:s===o.design||$(s)===o.decisions&&s.endsWith(".md");s!==""&&!u&&(yield["file",`\
a ${c(e)} may not edit ${c(s)}`]);let{lines:d,characters:f}=mn(n,i);d>Le?yield["lines",`the autofix changes more than ${Le} lines, whatever it declares`]:f>dt&&(yield["characters",`the autofix changes\
 more than ${dt} characters, whatever it declares`]),n!==""&&n===i&&(yield["nothing","the autofix changes nothing"]);let l=`${n}
${i}`;/^## /m.test(l)&&(yield["heading","the autofix touches a level 2 heading"]),/^[ \t]*```/m.test(l)&&(yield["fence","the autofix touches a code fence"]),a&&/^ {0,3}\|[ \t]*NG-\d/m.test(l)&&(yield[
"non-goal","the autofix touches a Non-Goals row"]);for(let[m,b]of un)b(n).sort().join("\0")!==b(i).sort().join("\0")&&(yield[m,`the autofix changes ${m}`]);r!==""&&i!==r&&(yield["fix",`${c("new_conten\
t")} is not the fix that ${c("source_finding")} proposed`])}function mn(e,t){let o=Xe(e.split(/\r?\n/),t.split(/\r?\n/),{maxEditLength:Le*2});if(!o)return{lines:1/0,characters:1/0};let[s,n]=[o.filter(
i=>i.removed),o.filter(i=>i.added)].map(i=>i.flatMap(({value:r})=>r));return{lines:Math.max(s.length,n.length),characters:Math.min(lt(e,t),lt(s.join(`
`),n.join(`
`)))}}function lt(e,t){let o=Math.min(e.length,t.length),[s,n]=[0,0];for(;s<o&&e[s]===t[s];)s+=1;for(;n<o-s&&e.at(-1-n)===t.at(-1-n);)n+=1;let[i,r]=[e.slice(s,e.length-n),t.slice(s,t.length-n)];return Math.
max(i.length,r.length)>ln?1/0:(0,ut.distance)(i,r)}var ht=h({name:"avoided-term",summary:"reports terms that the vocabulary says to avoid, in the PRD, the design document and design blocks",...y(({briefs:e})=>e.vocabulary,function*(e,{briefs:t,ledger:o}){
let s=we(e);if(s.avoided.size!==0){for(let n of T(t.prd,t.design)||[])for(let{prose:i,start:r}of M(n))for(let a of mt(qe(i,s)))yield{...p(n.file,{start:r+a.start,end:r+a.end}),subject:a.word,...pt(a)};
if(o)for(let n of o.records.filter(({type:i})=>i==="design-block"))for(let i of mt(qe(n.prose.join(". "),s)))yield{...x(o,n,i.word),...pt(i)}}})});function mt(e){return new Map([...e].reverse().map(t=>[
t.word,t])).values()}function pt({word:e,instead:t}){let o=V(t.map(s=>c(s)),"or");return{verdict:"NEEDS_REVIEW",cause:e,violation:`the vocabulary says to avoid ${c(e)}`,remedy:`write ${o}, if that is \
what it means here`}}var yt=64,gt=h({name:"contract-source",summary:"reports Source paths of the Contracts and Constants tables that do not exist",...y(({briefs:e})=>e.design,function*(e,t){let o=e.tables.filter(({under:s})=>s.
some(n=>/^(contracts|constants)\b/.test(n)));for(let s of o.flatMap(n=>ve(n,/^source( files?| paths?)?$/)))for(let{written:n,...i}of pn(s,e))for(let r of gn(n)){let a=bn(r,e,t);if(a==="found")continue;
let u={...p(e.file,i),subject:r},d=a==="absent"&&G(t,r);yield a==="unknown"?{...u,verdict:"UNJUDGEABLE",violation:"the source of this row is outside the repository",remedy:"check the path in review"}:
{...u,verdict:hn(r,t)?"VIOLATION":"NEEDS_REVIEW",violation:`this row points at ${c(r)}, which does not exist`,remedy:d?`write ${c(d)}`:"point it at the file that owns it now, or delete the row"}}})});
function pn({codes:e,links:t,start:o,end:s},{visible:n}){let i=t.map(({start:d,end:f,url:l})=>({start:d,end:f,written:F(l)?"":ae(l)})),a=(e.length+t.length>0?[]:[...n.slice(o,s).matchAll(/[^\s|,;*<>()]+/g)]).
filter(([d])=>/\/[^/]*\.\w+(:\d+)?$/.test(d)).map(({0:d,index:f})=>({start:o+f,end:o+f+d.length,value:d})),u=[...e,...a].filter(d=>!t.some(({start:f,end:l})=>f<=d.start&&d.end<=l)).map(({start:d,end:f,
value:l})=>({start:d,end:f,written:l.trim().replace(/(?<=\.\w{1,10})[:#( ][^/]*$|:[\d-]+$/,"")})).filter(({written:d})=>!F(d)&&!/^[@~$/]|^[\w-]+\.(com|org|io|net|dev)\/|[<>]| \//.test(d)).filter(({written:d})=>/[/\\]/.
test(d)||ie(d)&&!d.includes(" "));return[...i,...u].filter(({written:d})=>d!==""&&d.length<=1e3)}function hn(e,t){return t.change&&w(t.change.base,e)==="found"||/\.\w+$|\/$/.test(e)||ke(t,e.split("/")[0]??
"").length>0}var yn=S(({entries:e})=>new Set([...e.keys()].map(t=>t.replace(/\.\w+$/,""))));function gn(e){let t=[e];for(let o=0;o<t.length&&t.length<=yt;){let[,s,n,i]=/^([^{]*)\{([^{}]*,[^{}]*)\}(.*)$/.
exec(t[o]??"")??[];n===void 0?o+=1:t.splice(o,1,...n.split(",").map(r=>`${s}${r.trim()}${i}`))}return t.length>yt?[e.replace(/\{.*\}/,"*")]:t}function bn(e,{file:t},o){let s=e.replace(/^\//,"").replace(
/\/?(\.{3}|\u2026)\/?|\{[^{}]*\}|\*\*\//g,"*"),[n,i]=[Ee("",s),Ee($(t.path),s)],r=[n,i].filter(f=>f!==void 0),a=r.map(f=>w(o,f)),u=f=>yn(o).has(f)||/\.[A-Z][a-z]\w*$/.test(f)&&w(o,f.replace(/\.\w+$/,""))===
"found";if(a.includes("found")||r.some(u))return"found";if(s.includes("*")){let f=ge(r.flatMap(l=>[l,`*/${l}`]));for(let l of de(o))if(f(l))return"found"}else if(n&&ke(o,n).some(f=>f.endsWith(`/${n}`)))
return"found";return n===void 0&&w(o,i?.split("/")[0]??"..")!=="found"||a.includes("unknown")?"unknown":"absent"}var bt=h({name:"contracts-sync",summary:"reports implementing verdicts whose requirement id the design document or the PRD lacks",...y(({ledger:e,briefs:t})=>t.design&&e,function*(e,{briefs:{design:t,
prd:o}}){let s=D(e).filter(n=>pe(n)&&_(n.requirement)&&!(o&&H(o).has(n.requirement)));for(let n of T(t,o)||[]){let i=new Set(A(n.file.text).map(({id:r})=>r));for(let r of s.filter(({requirement:a})=>!i.
has(a))){let a=c(r.requirement);yield{...x(e,r,n===t?"design":"prd"),verdict:"VIOLATION",cause:r.requirement,violation:`the verdict is ${c(r.verdict)}, and ${c(n.file.path)} does not name ${a}`,remedy:n===
t?`add ${a} to the Contracts rows that implement it`:`state ${a} there`}}}})});function xe({decisions:e}){return e.length>0&&[...k(e,({folder:t})=>t).values()]}function Oe(e,t,o){return!E(e)&&t.length>1&&t.length*2>=o.length}var vn=["either","dated","numbered"],$e=/^(?:adr[-_]?)?((?:19|20)\d\d)(?:-(\d\d?)-(\d\d?)(?!\d)|(\d\d)(\d\d))/i,wn=/^(?:adr[-_]?)?\d+[-_][^\s]+\.md$/i,kn=/^(?:adr[-_ ]?)?(\D*)0*(\d+(?:\.\d+|[a-z](?![a-z]))?)/i,
vt=h({name:"decision-name",summary:"reports decision records whose names are neither dated nor numbered, and numbers that are taken twice",options:()=>({names:ue(vn).default("either")}),...y(xe,function*(e,t,{
names:o}){for(let s of e)yield*xn(s,o,t);yield*On(t)})});function*xn(e,t,o){let s=t!=="either"||E(o),n=({name:l})=>$e.test(l)?t!=="numbered"&&(s?kt(l):wt(l)):t!=="dated"&&(s?wn.test(l):je(l)),i=e.filter(
l=>!n(l)),r=e.filter(l=>$e.test(l.name)&&n(l)),a=t==="either"?e.filter(n).length>r.length*2:t==="numbered",u=r.filter(({name:l})=>/^\d{8}/.test(l)).length*2>r.length,d=a?"NNNN":u?"YYYYMMDD":"YYYY-MM-D\
D",f=!s&&(i.length===e.length||Oe(o,i,e));for(let{file:l,name:m}of i){let b={...p(l),subject:"name"};f?yield{...b,verdict:"DORMANT"}:yield{...b,verdict:"VIOLATION",steady:!0,violation:`${c(m)} is not \
a ${t==="either"?"dated or numbered":t} name`,remedy:`rename it to ${c($n(m,d))}`}}}function*On({decisions:e,change:t}){let o=e.filter(({name:r})=>je(r)&&!/^(adr[-_]?)?(19|20)\d\d-?\d\d/i.test(r)),s=({
file:r,name:a})=>[a===R(r.path)?$(r.path):$($(r.path)),kn.exec(a.toLowerCase())?.slice(1)].join("\0"),n=({file:r})=>Number(t?.base.entries.has(r.path)??!0),i=({name:r})=>r.replace(/(\.[a-z]{2}([-_]\w+)?)?\.\w+$/,
"");for(let r of k(o,s).values()){let[a,...u]=r.toSorted((d,f)=>n(f)-n(d));for(let d of u)!a||i(d)===i(a)||(yield{...p(d.file),verdict:"NEEDS_REVIEW",subject:"number",violation:`${c(a.name)} has the s\
ame number`,remedy:"give this record the next free one"})}}function wt(e){let[,t,...o]=$e.exec(e)??[],s=[t,...o.flatMap(n=>n?.padStart(2,"0")??[])].join("-");return new Date(s).toJSON()?.startsWith(s)===
!0}function kt(e){return/^\d{4}(-?)\d\d\1\d\d-[\p{Ll}\p{Lo}\p{M}\d-]+\.md$/u.test(e)&&wt(e)}function $n(e,t){let o=e.replace(/^(adr)?[\d\s_-]+|\.\w+$/gi,"").toLowerCase().replace(/[^\p{L}\p{M}\d]+/gu,
"-").replace(/^-|-$/g,""),s=`${$e.exec(e)?.[0]}-${o}.md`;return t!=="NNNN"&&kt(s)?s:`${t}-${o||"title"}.md`}var xt=h({name:"decision-status",summary:"reports decision records with no status, an unknown one, or a successor that does not exist",options:()=>({statuses:U(B().min(1)).min(1).nullable().default(null)}),
...y(xe,function*(e,t,{statuses:o}){let s={statuses:o??Ze,isClosed:o!==null||E(t)};for(let n of e)yield*Rn(n,s,t),yield*Sn(n,s);for(let n of t.decisions){let i=j(n);i?.word==="superseded"&&(yield*In(n,
i,t))}})});function Ot(e){return V(e.map(t=>c(t)),"or",9)}function*Rn(e,{statuses:t,isClosed:o},s){let n=e.filter(a=>!j(a)),i=e.flatMap(a=>j(a)??[]),r=o||i.filter(({isOptional:a})=>!a).length*2>i.length;
for(let{file:a,headings:u}of n){let d={...p(a,u[0]),subject:"no status"};!r||Oe(s,n,e)?yield{...d,verdict:"DORMANT"}:yield{...d,verdict:"VIOLATION",steady:!0,violation:"this decision has no status",remedy:`\
add one under the title: ${Ot(t)}`}}}function*Sn(e,{statuses:t,isClosed:o}){let s=new Set(t.map(r=>new RegExp("\\p{L}+","u").exec(r)?.[0].toLowerCase())),n=k(e,r=>j(r)?.word),i=e.some(r=>j(r)?.isUsual);
for(let r of e){let a=j(r);if(!a||s.has(a.word)||s.has(a.words[0]))continue;let u={...p(r.file,a),subject:a.word};if(!o&&(n.get(a.word)?.length!==1||!i)){yield{...u,verdict:"DORMANT"};continue}let d=ce(
a.word,t),f=d?.clear===!0;yield{...u,verdict:o||f?"VIOLATION":"NEEDS_REVIEW",steady:!0,violation:`${c(a.text,40)} is ${o||f?"not a status":"no usual status, and no other record has it"}`,remedy:`write\
 ${Ot(d?[d.name]:t)}`}}}var $t=e=>e.replace(/\.\w+$/,""),En=S(({decisions:e})=>new Set(e.map(({name:t})=>$t(t))));function Tn(e,t){return!(["",".html"].includes(le(e))&&En(t).has($t(R(e))))&&w(t,e)===
"absent"}function*In({file:e},t,o){let s=p(e,t),n=t.urls.flatMap(r=>ye(r,e.path)??[]).find(r=>Tn(r,o)),i=`write ${c("Superseded by [title](NAME.md)")}, linking to the record in force`;if(n){let r=G(o,
n);yield{...s,verdict:"VIOLATION",subject:n,violation:`it is superseded by ${c(n)}, which does not exist`,remedy:r?`link to ${c(Y(e.path,r))}`:i}}else t.urls.length===0&&!/\d/.test(t.text)&&!et.test(e.
text)&&(yield{...s,verdict:"NEEDS_REVIEW",subject:"no successor",violation:"the status names no successor",remedy:i})}var Rt=h({name:"field-table",summary:"reports tables of fields or parameters in the design document",...y(({briefs:e})=>e.design,function*({file:e,tables:t},o){for(let{header:s}of t){let n=fe(s.cells[0]?.
prose??"");/^(field|parameter|param|argument|arg)s?$/.test(n)&&(yield{...p(e,s),verdict:P(o),subject:n.replace(/s$/,""),violation:`this ${c(n)} table copies what the source says, and will drift from i\
t`,remedy:"say what the contract guarantees, and point at its source file"})}})});var Dn=/\{\{[^{}]*\}\}|\[[^[\]]*\]|\b(TODO|TBD|FIXME)\b.*|\(none yet\)/gi,St=h({name:"foundation-gap",summary:"calls out new code that rests on an empty design document, vocabulary or decision log, or\
 on no stated module",...y(({briefs:e})=>T(e.design,e.vocabulary),function*(e,t){let{briefs:o,decisions:s,paths:n,change:i,isBase:r}=t;if(!(i?.sources.some(({file:b,from:g})=>g===void 0&&b.role==="jud\
ged")??!r))return;let u=(b,g,v,O)=>({...b,verdict:"NEEDS_REVIEW",subject:g,violation:v,remedy:O}),d=({file:b,headings:g})=>p(b,g[0]),{design:f,vocabulary:l}=o,m=f&&An(f);if(f&&m&&(yield u(d(f),"design",
m.violation,m.remedy)),f&&s.length===0&&w(t,n.decisions)!=="unknown"){let b=`record the choice of language and the architecture's shape in ${c(n.decisions)}`;yield u(d(f),"decisions","no decision is r\
ecorded",b)}if(l&&we(l).terms.length===0){let b=`add entries such as ${c("**Term**: its definition.")}`;yield u(d(l),"vocabulary","the vocabulary has no domain terms",b)}if(!(!f||m))for(let[b,g]of qn(
f,t)){let v=`${c(b)} is a new module, and ${c(f.file.path)} does not name it`;yield u(p(t.fileAt(g)),b,v,"name it there, with what it is for")}})});function An(e){let{visible:t,headings:o}=e,s=o.find(
({key:d})=>d.startsWith("package structure")),n=s&&o.find(({start:d,depth:f})=>d>s.start&&f<=s.depth),[i,r]=[s?.end??0,n?.start??t.length],a=/^ {0,3}(```|~~~)/m.test(q(e,i,r)),u=M(e).filter(d=>d.start>=
i&&d.end<=r);if(!a&&u.every(({prose:d})=>!/[\p{L}\ue000]/u.test(d.replace(Dn,""))))return{violation:s?"the Package Structure is still a template":"the design document is still a template",remedy:"stat\
e the modules, and what each is for"};if(!(!/^> *Provenance: derived\b/m.test(t)||/\(confirmed \d{4}-\d\d-\d\d/.test(t)))return{violation:"the design document is derived from the code, and nobody has \
confirmed any of it",remedy:`ask its owner, and mark each answer ${c("(confirmed YYYY-MM-DD)")}`}}function qn(e,t){let o=new Set(q(e).toLowerCase().match(/[\p{L}\p{N}_-]+/gu)),s=n=>R(n.replace(/\/src$/,
"")).toLowerCase();return[...Qe(t)].filter(([n])=>!s(n).split(/[^\p{L}\p{N}_-]+/u).every(i=>i===""||o.has(i)))}var Et=h({name:"invalid-record",summary:"reports ledger lines that are malformed, have the wrong shape, or point at the wrong record",...y(({ledger:e})=>e,function*(e){let t=jn(e);for(let o of e.records){
let s=[...o.faults,...Ln(o,e),...t.has(o)?[Nn]:[]];for(let{subject:n,...i}of s)yield{...x(e,o,n),verdict:"VIOLATION",cause:i.violation,...i}}})}),Nn={subject:"refactor",violation:"a `refactor-first` v\
erdict has no `prd-entry` for its refactor",remedy:"append one by `system-design-expert`, under a new `req_id`"};function jn(e){let t=new Map(e.records.toReversed().map(({requirement:r,line:a})=>[r,a])),
o=e.records.filter(({type:r,author:a})=>r==="prd-entry"&&a==="system-design-expert"),s=D(e).filter(({verdict:r})=>r==="refactor-first"),n=o.at(-1),i=o.findLast(({requirement:r})=>r!==n?.requirement);return new Set(
s.filter(({requirement:r})=>{let a=n?.requirement===r?i:n;return!a||a.line<(t.get(r)??0)-1}))}function*Ln(e,{records:t}){let{type:o,line:s,requirement:n,author:i,target:r,supersedes:a,answers:u,respondingTo:d}=e,
f=(m,b,g)=>{let v=b<s?t[b-1]:void 0,O=L=>({subject:m,violation:`${c(m)} names line ${b}, which ${L}`,remedy:`name the line of an earlier ${c(g)} of ${c(n)}`});if(!v)return O("is not an earlier line");
if(v.type!=="")return v.type!==g?O(`is a ${c(v.type)}`):v.requirement===n?void 0:O(`belongs to ${c(v.requirement)}`)};if(o==="design-block"&&a>0){let m=f("supersedes_record_at",a,"design-block");m&&(yield m)}
if(o==="consultation-response"&&u>0){let m=f("in_response_to",u,"consultation-request"),b=t[u-1]?.target;m?yield m:b&&i&&b!==i&&(yield{subject:"answerer",violation:`${c(i)} answers a question that lin\
e ${u} put to ${c(b)}`,remedy:`have ${c(b)} answer it`})}o==="consultation-request"&&r==="human"&&i==="human"&&(yield{subject:"asker",violation:`${c("human")} puts a question to ${c("human")}`,remedy:`\
set ${c("author")} to the agent that asks`});let l=d.find(m=>m>=s);l!==void 0&&(yield{subject:"responding_to",violation:`${c("responding_to")} names line ${l}, which is not an earlier line`,remedy:"na\
me only lines above this one, or 0 for none"})}var Ce={verdict:"UNJUDGEABLE",remedy:"judge its imports in review"};function W({change:e,isBase:t,entries:o}){return e?e.sources.map(({file:s})=>s.path):t?[]:[...o.keys()].filter(ie)}function*X(e,t){for(let[
o,s]of k(t,ie)){let n=o===Ye?void 0:s.find(r=>e.fileAt(r).role==="judged");if(!n)continue;let i=`the imports of ${o} are not read`;yield{...p(e.fileAt(n)),...Ce,subject:o??"",violation:i}}}function*Z(e,{
file:t,imports:o}){let{value:s=[],problem:n}=o();n&&(yield{...p(t,{start:n.start,end:n.start}),...Ce,subject:"syntax",violation:n.reason});for(let i of s.filter(({specifier:r})=>He(e,r,t.path).kind===
"unknown")){let r=`no ${c("tsconfig.json")} or ${c("package.json")} says where this import leads`;yield{...p(t,i),...Ce,subject:i.specifier,violation:r}}}var Tt=h({name:"layer-direction",summary:"reports JavaScript or TypeScript imports that point from an inner layer to an outer one",...y(({settings:e})=>e.layers.length>1&&e.layers,function*(e,t){let o=e.
map(a=>Fe(a.map(u=>u.replace(/^(!?)(\.?\/)?/,"$1/")))),s=ne(a=>o.findIndex(u=>u(a))),n=a=>s(a)!==-1&&s(a)<e.length-1,i=a=>e[a]?.join(", ")??"",r=new Set(W(t).filter(n));yield*X(t,[...r]);for(let[a,u]of t.
scripts)if(!(!n(a)||u.file.role!=="judged")){r.has(a)&&(yield*Z(t,u));for(let d of J(t,u)){let[f,l]=[s(a),s(d.target.path)];l<=f||(yield{...p(u.file,d),verdict:"VIOLATION",subject:`${i(f)} > ${i(l)}`,
violation:`${c(i(f))} imports ${c(d.specifier)} from the outer layer ${c(i(l))}`,remedy:"declare what it needs in its own layer, and have the outer one supply it"})}}})});var Cn=/(?<!\b(?:e\.g|i\.e|vs|cf|approx))[.!?]["')\]\u201d]*(?=\s|$)|:(?= *\r?\n)/gi,Mn=/[\p{L}\p{N}\ue000]\S*/gu;function Re({prose:e,start:t}){let o=[...e.matchAll(Cn)].map(({0:s,index:n})=>n+s.length);
return[...o,e.length].flatMap((s,n)=>{let i=e.slice(o[n-1]??0,s).trimStart(),r=i.match(Mn)?.length??0;return r===0?[]:[{start:t+s-i.length,end:t+s,prose:i,words:r}]})}var It=h({name:"long-sentence",summary:"reports sentences of the design document that have more words than the limit",options:()=>({words:oe().min(1).default(30)}),...y(({briefs:e})=>e.design,({file:e,
paragraphs:t},o,{words:s})=>t.filter(({within:n})=>n!=="quote").flatMap(Re).filter(({words:n})=>n>s).map(n=>({...p(e,n),verdict:"NEEDS_REVIEW",subject:Q(n.prose),cause:"length",violation:`this sentenc\
e has ${n.words} words`,remedy:`split it into sentences of at most ${s}`})))});var Dt=6,At=h({name:"module-cycle",summary:"reports new dependencies between JavaScript or TypeScript modules that close a cycle",...y(({change:e})=>e&&e.sources.length>0&&e,function*(e,t){yield*X(t,W(
t));let{of:o,declared:s}=N(t),n=_n(e,t),i=new Set;for(let{file:r}of e.sources){let a=t.scripts.get(r.path),u=a&&o(r.path);if(!(!a||u===void 0)){yield*Z(t,a);for(let[d,f]of qt(t,a)){let l=`${u} > ${d}`,
m=i.has(l)||n(u,d)?void 0:Gn(t,d,u);if(i.add(l),!m)continue;let b=[u,...m].map(O=>c(O)),g=b.length>Dt?[...b.slice(0,Dt-2),"\u2026",b.at(-1)]:b,v=Me(t)(m.at(-2)??d).get(u)??"";yield{...p(r,f),verdict:s?
"VIOLATION":"NEEDS_REVIEW",subject:l,violation:`this import closes a cycle, ${g.join(" \u2192 ")}, which comes back through ${c(v)}`,remedy:"move what both need into a module that imports neither, or \
pass it in"}}}}})});function qt(e,t){let{of:o}=N(e),s=o(t.file.path);return J(e,t).flatMap(n=>{let i=o(n.target.path);return n.typeOnly||i===void 0||i===s?[]:[[i,n]]})}var Me=S(e=>{let t=k(e.scripts.values(),
({file:o})=>N(e).of(o.path));return ne(o=>{let s=t.get(o)??[];return new Map(s.flatMap(n=>qt(e,n).map(([i])=>[i,n.file.path])))})});function _n({base:e,renames:t},o){let[s,n]=[N(e),N(o)],i=new Set([...o.
scripts.keys()].map(n.of)),r=[...t].filter(([d])=>!i.has(s.of(d))),a=k(r,([,d])=>n.of(d)),u=ne(d=>[...new Set([d,...(a.get(d)??[]).flatMap(([f])=>s.of(f)??[])])]);return(d,f)=>u(d).some(l=>u(f).some(m=>Me(
e)(l).has(m)))}function Gn(e,t,o){let s=new Map([[t,void 0]]);for(let n of s.keys()){for(let r of Me(e)(n).keys())s.has(r)||s.set(r,n);if(!s.has(o))continue;let i=[];for(let r=o;r!==void 0;r=s.get(r))
i.push(r);return i.reverse()}}var Nt=h({name:"module-internals",summary:"reports JavaScript or TypeScript imports that reach into another module's internals",options:()=>({folders:U(B().min(1)).default(["internal","internals","_in\
ternal"])}),...y(e=>e.scripts.size>0||e.change!==void 0&&W(e).length>0,function*(e,t,{folders:o}){let s=W(t);yield*X(t,s);let n=new Set(s),i=[...Je(t).values()].filter(({folder:a})=>a!==""),r=[...o,...i.
flatMap(({name:a,folder:u})=>[`${a}/`,`../${u.split("/").at(-1)}/`,`../${u}/`])];for(let a of t.scripts.values()){let{file:u}=a;if(!(u.role!=="judged"||!r.some(d=>u.text.includes(d)))){n.has(u.path)&&
(yield*Z(t,a));for(let d of J(t,a)){let{owner:f,what:l}=Pn(d,u.path,o,t)??{};f!==void 0&&(yield{...p(u,d),verdict:N(t).declared?"VIOLATION":"NEEDS_REVIEW",subject:f,violation:`${c(d.specifier)} ${l} ${c(
f)}`,remedy:"import it from that module's entry point, exporting it there if it is meant to be shared"})}}}})});function Pn({target:e,specifier:t},o,s,n){let[i,r]=[De(n,o),De(n,e.path)],a=r?.manifest.
exports;if(r&&r!==i&&e.via==="package"&&a!==void 0){let v=Object.entries(Ve(a)?a:{}).some(([L,te])=>te!==null&&ot(L.replace(/\/$/,"/*"),`./${e.subpath}`)!==void 0),O=`is not among the ${c("exports")} \
of`;return e.subpath===""||v?void 0:{owner:r.name??r.folder,what:O}}let{of:u}=N(n),d=e.path.split("/"),f=d.findLastIndex((v,O)=>O<d.length-1&&s.includes(v)),l=d.slice(0,Math.max(0,f)).join("/"),m=u(e.
path);return t.includes(d[f]??"\0")&&!I(o,l)&&m!==void 0&&m!==u(o)?{owner:I(m,l)?l:m,what:"reaches into the internals of"}:i?.name&&r?.name&&!I(i.folder,r.folder)&&!I(r.folder,i.folder)&&e.via==="path"&&
I(e.path,`${r.folder}/src`)?{owner:r.name,what:"reaches by path into the source of"}:void 0}var jt=h({name:"new-dependency",summary:"calls out dependencies that a change adds and that no decision record or dependency policy names",options:()=>({development:Be().default(!1)}),...y(({change:e})=>e&&
e.manifests.head.length>0&&e.manifests,function*({head:e,base:t},o,s){let n=({development:u})=>s.development||!u,i=new Set(t.flatMap(({reading:u})=>u.value?.filter(n).map(({name:d})=>ee(d))??[])),r=[...e,
...t].flatMap(({file:u})=>/"name"\s*:\s*"([^"]+)"/.exec(u.text)?.[1]??[]);for(let u of r)i.add(ee(u));let a=new Set(t.filter(({reading:u})=>u.problem).map(({file:u})=>u.path));for(let{file:u,reading:d}of e){
if(d.problem||a.has(u.path)){let{start:f=0,reason:l="it could not be read at base"}=d.problem??{};yield{...{...p(u,{start:f,end:f}),subject:"syntax"},verdict:"UNJUDGEABLE",violation:l,remedy:"judge it\
s dependencies in review"};continue}for(let f of d.value.filter(n)){let{name:l}=f;i.has(ee(l))||Wn(l).some(m=>Vn(o).has(m))||(i.add(ee(l)),yield{...p(u,f),verdict:"NEEDS_REVIEW",subject:l,violation:`${c(
l)} is a new dependency, and no decision record names it`,remedy:`write one in ${c(o.paths.decisions)}, or name it among the approved sources of the Dependency Policy`})}}})});function ee(e){return e.
toLowerCase().replaceAll("_","-").replace(/\/v\d+$/,"")}function Wn(e){let t=ee(e),o=t.split(/[/:]/),s=o.slice(1).map((n,i)=>o.slice(0,i+1).join("/"));return[t,...s.filter(n=>n.includes("/")||n.startsWith(
"@")),...t.startsWith("@")?[]:o.slice(-1)]}var Vn=S(({decisions:e,briefs:{design:t}})=>{let o=(t?M(t):[]).filter(({under:n})=>n.some(i=>/^dependenc/.test(i))&&!n.some(i=>/prohibit|forbid|banned/.test(
i))).map(n=>t?Ke(t,n):""),s=[...e.map(n=>q(n)),...o].join(`
`).match(/@?\w+(?:[./:-]\w+)*/g)??[];return new Set(s.map(ee))});function Se({change:e,briefs:t,paths:o,entries:s,fileAt:n}){let[i,r]=[e?.base.briefs.prd,t.prd];if(!i||!r&&s.has(o.prd))return[];let a=r?Ae(r):[],[u,d]=[new Set(a.map(({text:l})=>l)),new Map(a.map(l=>[
l.id,l]))],f=r?.headings.find(({key:l})=>l==="non goals")??a[0];return Ae(i).filter(({text:l})=>!u.has(l)).map(({id:l,text:m})=>({...p(n(o.prd),d.get(l)??f),id:l,done:d.has(l)?"rewords":"removes",before:m.
split("|")[m.includes(`${l}|`)&&/^NG-/.test(l)?1:0]??""}))}var Lt=h({name:"non-goal-changed",summary:"calls out each Non-Goals row that a change rewords or removes",...y(({change:e})=>e?.base.briefs.prd,(e,t)=>Se(t).map(({id:o,done:s,before:n,...i})=>({...i,verdict:"\
NEEDS_REVIEW",subject:o,violation:`this change ${s} the non-goal ${c(o)}${n===o?"":`, which declined ${c(n,80)}`}`,remedy:"have the product's owner confirm the new scope, and record the decision"})))});var Bn=/(^|\/)(\.|(buildSrc|scripts)\/|(setup\.py|conftest\.py|build\.rs|Package\.swift)$)|\.(config|conf|d)\.\w+$/,Ct=h({name:"outside-roots",summary:"reports new source files that are outside the la\
yout's production roots and test globs",...y(({layout:e,change:t})=>e&&e.roots.length>0&&t&&{layout:e,change:t},function*({layout:e,change:t},{paths:o}){let s=ge([...e.tests,...e.exempt]),n=e.roots.map(
r=>r.replace(/^\.(\/|$)/,"")),i=r=>n.some(a=>r.startsWith(a))||s(r)||Bn.test(r)||I(r,$(o.design)||o.design);for(let{file:r,from:a}of t.sources){let u=a===void 0||i(a)||t.base.layout?.roots.some(d=>a.startsWith(
d));a===r.path||i(r.path)||!u||(yield{...p(r),verdict:"VIOLATION",subject:"outside",cause:$(r.path),violation:"this source file is in no production root, and matches no test glob",remedy:`move it unde\
r ${V(e.roots.map(d=>c(d)),"or")}, or declare its folder in ${c(o.layout)}`})}})});var Un=/\b(because|the reason (?:is|was|for|why)|(?:this|that|which) is why|rationale(?=\s*:|\s+(?:is|was)\b)|we (?:chose|decided|opted|considered|rejected)|(?:was|were) (?:chosen|rejected|preferred) (?:over|for|since|as|in)|trade-?offs?|trade offs?|pros and cons|at the (?:cost|expense) of|on the other hand|the (?:downside|drawback)s?)\b/i,
Mt=h({name:"rationale-prose",summary:"reports sentences of the design document that argue for a decision or weigh a trade-off",...y(({briefs:e})=>e.design,function*({file:e,paragraphs:t},{paths:o}){for(let s of t.
filter(({within:n})=>n!=="quote"))for(let{prose:n,start:i,end:r}of Re(s)){let{0:a,index:u=0}=Un.exec(n)??{0:void 0},d=/\bsee\b|\b(lives?|are|is) in\b/i.test(n)&&/^trade/i.test(a??"");!a||d&&s.links.some(
f=>f.start<r&&f.end>i)||(yield{...p(e,{start:i+u,end:i+u+a.length}),verdict:"NEEDS_REVIEW",subject:Q(n),cause:"rationale",violation:`${c(a)} argues for a decision, in a document of current state`,remedy:`\
state the rule, and move the reasoning to a record in ${c(o.decisions)} that it links to`})}})});var _t=h({name:"required-file",summary:"reports the documents that a project with the full layout lacks",...y(({settings:e})=>e.full,function*(e,t){let{paths:o,fileAt:s}=t,n=a=>w(t,a)==="absent",i=["R\
EADME.md","readme.md"].map(a=>`${o.decisions}/${a}`),r=[...re.map(a=>o[a]).filter(n),...i.every(n)?i.slice(0,1):[]];for(let a of r.filter(u=>s(u).role==="judged"))yield{...zn(t)??p(s(a)),anchor:"",verdict:"\
VIOLATION",subject:a,violation:`the full layout requires ${c(a)}, which does not exist`,remedy:`write it, or set ${c("layout: partial")} under ${c("records")} in the config`}})});function zn({entries:e,
fileAt:t}){let o=[...e.keys()].find(r=>/^(\.github\/)?design-check\.ya?ml$/.test(r)),s=o===void 0?void 0:t(o),[n,i=0]=/\blayout: *["']?full\b/d.exec(s?.text??"")?.indices?.[0]??[];return s?.role==="ju\
dged"&&n!==void 0?p(s,{start:n,end:i}):void 0}var Gt={design:["Package Structure","Dependency Policy","Threat Model"],prd:["Goals","Non-Goals","Requirements"],vocabulary:["Domain Terms"],architecture:["Module Boundaries","Domain Core","Pattern Ca\
talog","Naming"],security:["Trust Boundaries"],testing:["Test Pyramid","Mocking Policy","Test Naming","Coverage"],decisions:["Context","Options Considered","Decision","Consequences","Implementation","\
References"]},Wt=h({name:"required-section",summary:"reports the level 2 headings that a document must have and lacks",options:()=>({sections:Ue(ue([...re,"decisions"]),U(B())).default({})}),...y(({briefs:e,
decisions:t})=>T(...Object.values(e),t[0]),function*(e,t,{sections:o}){for(let n of re){let i=t.briefs[n],r=o[n]??(E(t)?Gt[n]:[]);i&&(yield*Pt(i,r)),i&&n==="testing"&&r.includes("Test Pyramid")&&(yield*Fn(
i))}let s=o.decisions??(t.settings.full?Gt.decisions:[]);for(let n of t.decisions)yield*Pt(n,s)})});function*Pt({file:e,headings:t},o){for(let s of o){let n=fe(s),i=t.filter(a=>`${a.key} `.startsWith(
`${n} `));if(i.some(({depth:a})=>a===2))continue;let r=i.find(a=>a.key===n);yield{...p(e,r??t[0]),verdict:"VIOLATION",subject:n,violation:r?`${c(s)} is not a level 2 heading`:`it has no ${c(s)} sectio\
n`,remedy:`${r?"write":"add"} ${c(`## ${s}`)}`}}}function*Fn(e){let{file:t,headings:o}=e,s=o.find(({key:i,depth:r})=>r===2&&i.startsWith("test pyramid"));if(!s)return;let n=o.find(({start:i,depth:r})=>i>
s.start&&r<=2);/\d ?%/.test(q(e,s.end,n?.start))||(yield{...p(t,s),verdict:"VIOLATION",subject:"percentage",violation:"the test pyramid gives no percentage",remedy:`give each level its share, such as ${c(
"unit tests: 80%")}`})}var Vt=h({name:"requirement-ids",summary:"reports requirement ids that are malformed, that the PRD lacks, or that have no acceptance item",...y(({briefs:e})=>T(e.prd,e.design),function*(e,t){let{prd:o,
design:s}=t.briefs,n=new Set(A(o?q(o):"").map(({id:a})=>a)),i=e.flatMap(({visible:a})=>A(a).map(({id:u})=>u)),r=!E(t)&&new Set(i).size>1&&!i.some(_);for(let a of e)for(let u of Bt(a)){let{id:d}=u,f={...p(
a.file,u),subject:d,verdict:"VIOLATION"};if(!r&&!_(d)){let l=d.replace(/\d+$/,g=>String(Number(g)).padStart(3,"0")),m=_(l)?`write ${c(l)}`:"number it from 001 to 999",b=i.some(_)?"VIOLATION":P(t);yield{
...f,verdict:b,violation:`${c(d)} does not end in three digits`,remedy:m}}else if(o&&a===s&&!n.has(d)){let l=`${c(d)} is not in ${c(o.file.path)}`;yield{...f,violation:l,remedy:"state the requirement \
there, or cite the id that it has"}}}o&&(yield*Yn(o,t))})});function Bt({visible:e}){return[...new Map(A(e).toReversed().map(t=>[t.id,t])).values()]}function*Yn(e,t){let o=e.paragraphs.filter(({within:a})=>a===
"bullet"),s=e.tables.flatMap(a=>a.rows.flatMap(({cells:u})=>u.slice(0,1))),n=[...e.headings,...s,...e.paragraphs.filter(({within:a})=>a==="step")],i=E(t)?o:[...o,...n],r=new Set(i.flatMap(a=>be(e,a).map(
({id:u})=>u)));for(let a of Bt(e)){let{id:u}=a;r.has(u)||!_(u)||H(e).has(u)||(yield{...p(e.file,a),verdict:P(t),subject:`unlisted ${u}`,violation:`${c(u)} is in no list item, so nothing says when it i\
s done`,remedy:`under ${c("**Done when:**")}, add ${c(`- [${u}] given ..., when ..., then ...`)}`})}}var Ut=h({name:"retired-requirement",summary:"calls out work on a requirement that the PRD has declined or superseded",...y(({briefs:e})=>e.prd,function*(e,t){let o=H(e);for(let[s,n]of o.size>0?Jn(t):
[]){let{kind:i,line:r,successor:a}=o.get(s)??{};i&&(yield{...n,verdict:"NEEDS_REVIEW",subject:s,violation:`this is work on ${c(s)}, which ${c(`${e.file.path}:${r}`)} has ${i}`,remedy:a?`work on its su\
ccessor, ${c(a)}`:"drop it, or have the owner reopen the requirement"})}})});function*Jn(e){let{briefs:t,ledger:o,change:s}=e,{design:n}=t;if(n)for(let i of n.tables.flatMap(r=>ve(r,/^implements$/)))for(let r of be(
n,i))yield[r.id,p(n.file,r)];if(o&&!e.isBase){let i=new Set(z(e));for(let r of D(o))i.has(r)&&pe(r)&&(yield[r.requirement,p(o.file,r)])}for(let{file:i,addedLines:r}of s?.sources??[])for(let a of i.text.
includes("REQ-")?r():[]){let u=A(i.lines.text(a),i.lines.offset({line:a,column:1}));for(let d of u)yield[d.id,p(i,d)]}}var Hn={intake:"intake-decision",consultation:"consultation-response"},zt=h({name:"scope-lock",summary:"reports Non-Goals rows that change without the owner's decision in the ledger",...y(({ledger:e})=>e,
function*(e,t){let o=e.records.filter(({type:f})=>f==="prd-entry"),s=e.records.find(({type:f,author:l})=>f==="intake-decision"&&l==="human"),n=(f,l)=>Qn(f,l,e,(s?.line??1/0)<l.line),i=f=>f===me(e,"prd\
-entry",f.requirement).at(-1);for(let f of o.filter(i))for(let l of f.overrides){let m=n(l,f),b=`append a ${c("prd-entry")} that quotes the owner, with the source ${c("intake:LINE")} or ${c("consultat\
ion:LINE")}`;m&&(yield{...x(e,f,l.id),verdict:"VIOLATION",violation:m,remedy:b})}if(!t.change?.base.briefs.prd)return;let r=z(t).filter(({type:f})=>f==="prd-entry"),a=Se(t).filter(({id:f})=>f.startsWith(
"NG-")),u=new Set(r.flatMap(f=>f.overrides.filter(l=>i(f)||!n(l,f)).map(({id:l})=>l)));for(let{id:f,done:l,file:m,start:b,end:g}of a.filter(v=>!u.has(v.id)))yield{...p(m,{start:b,end:g}),verdict:"VIOL\
ATION",subject:f,violation:`this change ${l} ${c(f)}, and the ledger has no owner's decision for that`,remedy:`restore the row, or append a ${c("prd-entry")} that names it in ${c("scope_overrides")}`};
let d=new Set(a.map(({id:f})=>f));for(let f of r.filter(i))for(let{id:l}of f.overrides.filter(m=>!d.has(m.id)))yield{...x(e,f,`unchanged ${l}`),verdict:t.entries.has(e.file.path)?"VIOLATION":"NEEDS_RE\
VIEW",violation:`it overrides ${c(l)}, a row that this change leaves as it was`,remedy:`edit the row, or append a ${c("prd-entry")} without that override`}})});function Qn({id:e,decision:t,source:o},s,{
records:n},i){let r=`the override of ${c(e)}`;if(t.trim()==="")return`${r} has no ${c("owner_decision")}`;if(o==="dispatch")return i?`${r} cites ${c(o)}, although the ledger has an intake`:void 0;let[
,a="",u=""]=/^(intake|consultation):(\d+)$/.exec(o)??[],d=n[Number(u)-1];if(!(d?.author==="human"&&d.type===Hn[a])||d.requirement!==s.requirement)return`${r} cites ${c(o)}, which is no decision by ${c(
"human")} in this slice`;let l=m=>m.replace(/\s+/g," ").trim();return d.decisions.some(m=>l(m).includes(l(t)))?void 0:`${r} quotes words that line ${u} does not hold`}var Kn=/§|\.md\b|-principles\b|system-design|\bADR\b|Scale and Load|Threat Model|\b(row|section)\b/i,Ft=h({name:"uncited-risk",summary:"reports design blocks with a risk that cites no section of a br\
ief and no row of the design document",...y(({ledger:e})=>e,function*(e){for(let t of D(e)){let o=t.risks.filter(({risk:i,mitigation:r})=>!Kn.test(`${i} ${r}`)),[s]=o;if(!s)continue;let n=o.length>1?`\
, and neither ${o.length>2?"do":"does"} ${C(o.length-1,"other")}`:"";yield{...x(e,t,"risks"),verdict:"NEEDS_REVIEW",cause:"uncited",violation:`the risk ${c(s.risk,60)} cites no principle${n}`,remedy:`\
cite the section that it rests on, as in ${c("security-principles.md \xA7 Trust Boundaries")}, or write that principle`}}})});var Yt=h({name:"uncovered-change",summary:"reports changes to the design document and the decision records that no new ledger record covers",...y(({ledger:e,change:t})=>e&&t&&{ledger:e,change:t},function*({
ledger:e,change:t},o){let{design:s,decisions:n}=o.paths,i=z(o),r=i.filter(({type:g})=>g==="design-block"||g==="consultation-response"),a=new Set(r.flatMap(({paths:g})=>g)),u=k(i.filter(g=>g.type==="de\
sign-doc-autofix"&&he(g,e)),({autofix:g})=>g.file),d=i.some(({type:g,overrides:v})=>g==="prd-entry"&&v.length>0),f=g=>a.has(g)||d&&R(g).includes("-non-goal-"),l=[...t.changed.keys(),...t.removed].filter(
g=>g===s||I(g,n)),m=`${n}/README.md`,b=l.some(g=>g!==m&&g!==s);for(let g of l.filter(v=>!f(v)&&!(v===m&&b))){let v=o.fileAt(g),O=_e(t.base.fileAt(g).text),L=u.get(g),te=_e(v.text),Ge=L?_e(Xn(O.join(`
`),L)):O,Pe=te.findIndex((Qt,Kt)=>Qt!==Ge[Kt])+1;if(L&&Pe===0&&te.length===Ge.length)continue;let We=v.lines.offset({line:Pe||te.length,column:1});yield{...p(v,{start:We,end:We}),verdict:"VIOLATION",subject:g,
cause:"uncovered",violation:L?"this file changes in more than its autofix records say":`no record that this change appends to the ledger covers ${c(g)}`,remedy:`list ${c(g)} in a design block's ${c("s\
upporting_paths")}, or a consultation's ${c("memory_updates")}`}}})});function _e(e){return e.trimEnd().split(/\r?\n/)}function Xn(e,t){return t.reduce((o,{autofix:s})=>{let[n,i]=[s.before.replaceAll(
`\r
`,`
`),s.after.replaceAll(`\r
`,`
`)];return i.includes(n)&&o.includes(i)?o:o.replace(n,()=>i)},`${e}
`)}var Jt=h({name:"verdict-demands",summary:"calls out design verdicts that lack the consultation, the design update or the resolution that they demand",...y(({ledger:e})=>e,function*(e,{paths:t}){let o=r=>new Set(
e.records.filter(r).map(({requirement:a})=>a)),s=o(({type:r,target:a})=>r==="consultation-request"&&a==="human"),n=o(({type:r,author:a})=>r==="consultation-response"&&a==="human"),i=o(r=>r.paths.includes(
t.design));for(let r of D(e)){let{verdict:a,requirement:u}=r,d=(f,l,m)=>({...x(e,r,f),verdict:"NEEDS_REVIEW",cause:f,violation:`the verdict is ${c(a)}, and ${l}`,remedy:m});if(a==="foundational"&&!(s.
has(u)&&n.has(u))&&(yield s.has(u)?d("answer","its question is unanswered",`append the ${c("consultation-response")} by ${c("human")}`):d("question","no person was asked",`append a ${c("consultation-r\
equest")} to ${c("human")}`)),(a==="new"||a==="foundational")&&!i.has(u)){let f=`record the new ground there, and list it in ${c("supporting_paths")}`;yield d("record",`no record of the slice lists ${c(
t.design)}`,f)}if(a==="conflicting"&&me(e,"design-block",u).at(-1)===r){let f=`settle it with a non-goal record or a revised PRD, then append a block with ${c(`"supersedes_record_at": ${r.line}`)}`;yield d(
"resolution","no later block resolves it",f)}}})});var Zn={prd:18e3,design:12e3},Ht=h({name:"word-limit",summary:"reports a PRD or a design document that has more words than its limit",options:()=>({prd:oe().min(1).nullable().default(null),design:oe().
min(1).nullable().default(null)}),...y(({briefs:e})=>T(e.prd,e.design),function*(e,t,o){for(let s of["prd","design"]){let n=t.briefs[s],i=o[s]??t.layout?.harness?.[s]??Zn[s];!n||n.words<=i||(yield{...p(
n.file,n.headings[0]),verdict:o[s]===null?P(t):"VIOLATION",subject:"words",measure:n.words,violation:`it has ${C(n.words,"word")}, and the limit is ${i.toLocaleString("en-US")}`,remedy:`cut ${C(n.words-
i,"word")}, moving history and rationale to decision records`})}})});var Sa=[st,at,ft,ht,gt,bt,vt,xt,Rt,St,Et,Tt,It,At,Nt,jt,Lt,Ct,Mt,_t,Wt,Vt,Ut,zt,Ft,Yt,Jt,Ht],eo=`### Rule with no decision behind it

\`\`\`pds-rule
id: records:adr-back-link
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: adr-back-link
\`\`\`

A rule whose reason is lost is either obeyed blindly or dropped. A line of the design document whose first word is Do,
Don't, Always, Never or Require must link to a decision record, and every link to one must lead to a file. A rule that
rests only on a superseded, deprecated or rejected decision is left for review.

Counterexample: \`- Never add a runtime dependency.\`

Remedy: link the record on the same line, writing it first if there is none.

### Rewritten ledger

\`\`\`pds-rule
id: records:append-only
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: append-only
\`\`\`

Records point at each other by line number, so the base's ledger must be the start of the head's. Line ends do not
count.

Counterexample: an old block's verdict edited in place.

Remedy: restore the line, and append a block with \`supersedes_record_at\`.

### Autofix beyond its bounds

\`\`\`pds-rule
id: records:autofix-bounds
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: autofix-bounds
\`\`\`

An autofix edits a document without its owner, so until the owner's next record it must be mechanical: at most 5 lines
and 200 characters, measured from its content, in a permitted file, and exactly the fix that was proposed. It may not
touch a level 2 heading, a fence or a Non-Goals row, or change an anchor, a requirement id or a link target.

Counterexample: a rewritten paragraph that declares \`"chars_changed": 12\`.

Remedy: revert it, or have the document's owner make the edit.

### Term that the vocabulary avoids

\`\`\`pds-rule
id: records:avoided-term
class: quality
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: avoided-term
\`\`\`

Two words for one thing read as two things. The \`Avoid:\` list of each vocabulary entry is looked for in the PRD, the
design document and design blocks, outside code. Such a word often has an everyday sense too.

Counterexample: "box", where the entry for Parcel says \`Avoid: Box\`.

Remedy: write the vocabulary's term.

### The feature serves the project's goals, and no non-goal declines it

\`\`\`pds-rule
id: records:fits-goals
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: fit }
\`\`\`

Read the new requirement or module against the PRD's Goals and Non-Goals.


### Error handling and names follow the architecture principles

\`\`\`pds-rule
id: records:follows-conventions
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: fit }
\`\`\`

Judge by the principles as they are written, and not by the neighbouring code.


### Each project-wide concern that it touches has a recorded pattern

\`\`\`pds-rule
id: records:foundation-recorded
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: fit }
\`\`\`

Persistence, security, error flow, configuration and logging are decided once for the project, as are its language and
its shape.


### Its integration points are identified

\`\`\`pds-rule
id: records:integration-points
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: fit }
\`\`\`

Each boundary that it crosses has a named test double, and each new entry point a named binding target.


### Value objects are immutable, compare by value and check their invariants when built

\`\`\`pds-rule
id: records:value-objects
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

An invalid value should be impossible to hold.


### Aggregates are entered through their root, and referred to by identity

\`\`\`pds-rule
id: records:aggregates
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

The aggregate is the unit of consistency, so nothing may change its parts from outside.


### Business rules are in the model, and infrastructure is not

\`\`\`pds-rule
id: records:domain-core
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

A rule in a controller or an orchestrator is one that the next caller will miss.


### Dependencies point from infrastructure towards the domain

\`\`\`pds-rule
id: records:inward-dependencies
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

With \`layers\` in the config, \`records:layer-direction\` decides this for JavaScript and TypeScript.


### Models that the project does not control are translated at the boundary

\`\`\`pds-rule
id: records:anti-corruption
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

Only a model that the project owns and tracks closely may be mapped directly.


### Mapping, persistence and aggregate size follow the architecture principles

\`\`\`pds-rule
id: records:tactical-patterns
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

The project's own pattern catalog outranks any textbook default.


### Each trust boundary that it adds or crosses validates its input

\`\`\`pds-rule
id: records:trust-boundaries
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: security }
\`\`\`

Compare it with the Trust Boundaries of the security principles.


### No secret can reach a log, an error, a URL or a process argument

\`\`\`pds-rule
id: records:secrets
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: security }
\`\`\`

Each of those is copied to places with weaker protection.


### It takes the least privilege, and fails closed

\`\`\`pds-rule
id: records:least-privilege
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: security }
\`\`\`

An error in a check must deny, not allow.


### The vulnerability classes listed for this stack are dealt with

\`\`\`pds-rule
id: records:vulnerability-classes
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: security }
\`\`\`

The security principles name them; judge those that the change touches.


### Each path that grows with data has a Scale and Load row

\`\`\`pds-rule
id: records:scale-row
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: workload }
\`\`\`

The row gives the size, the access pattern and the chosen form, and on a hot path its time and space bounds.


### The design's risks cite that row and name the form

\`\`\`pds-rule
id: records:scale-risk
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: workload }
\`\`\`

An unknown size is recorded as unknown and treated as bounded, and the simplest form then stands.


### Nothing that a library offers is hand-written without a decision record

\`\`\`pds-rule
id: records:hand-written
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: workload }
\`\`\`

Security-sensitive code is never an exception.


### Its failure modes are listed

\`\`\`pds-rule
id: records:failure-modes
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: reliability }
\`\`\`

Each should say what the caller sees.


### Every blocking operation has a timeout

\`\`\`pds-rule
id: records:timeouts
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: reliability }
\`\`\`

A wait with no limit turns another system's fault into this one's.


### Buffers, connections and queues have limits

\`\`\`pds-rule
id: records:resource-limits
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: reliability }
\`\`\`

The budgets belong under Scale and Load.


### Long-running work can be cancelled, and shuts down cleanly

\`\`\`pds-rule
id: records:cancellation
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: reliability }
\`\`\`

Stopping must lose nothing and leave nothing half done.


### The component can be understood on its own

\`\`\`pds-rule
id: records:self-contained
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: understandability }
\`\`\`

A reader should not need to open its callers.


### Its changes of state are explicit

\`\`\`pds-rule
id: records:explicit-state
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: understandability }
\`\`\`

A function that looks like a query should change nothing.


### Its interfaces are small and typed

\`\`\`pds-rule
id: records:minimal-interface
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: understandability }
\`\`\`

Whatever is exposed will be depended on.


### It has no implicit dependencies

\`\`\`pds-rule
id: records:explicit-dependencies
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: understandability }
\`\`\`

Globals, the order of calls and the environment are dependencies too.


### No autofix changes what its document means

\`\`\`pds-rule
id: records:autofix-meaning
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: autofix }
\`\`\`

An edit within the bounds can still drop a constraint or alter a definition.

### Contract that points at no file

\`\`\`pds-rule
id: records:contract-source
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: contract-source
\`\`\`

The design document leaves signatures to the source, so a dead path leaves the contract with no definition. Each path in
the Source column under Contracts or Constants must exist: from the root, from the document, or as the tail of a longer
path. Braces, globs and \`:line\` are understood. A path that leaves the repository is unjudgeable.

Counterexample: a row that still points at \`src/label.ts\` after the file has moved.

Remedy: point the row at the file that owns the contract now, or delete it.

### Implemented requirement missing from the design

\`\`\`pds-rule
id: records:contracts-sync
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: contracts-sync
\`\`\`

The verdicts \`covered\`, \`minor\`, \`new\` and \`foundational\` send a requirement to be built. Its id must then stand
somewhere in the design document, and in the PRD if there is one. Superseded blocks and retired requirements are exempt.

Counterexample: a \`covered\` block for \`REQ-SHIP-002\`, which the design document never names.

Remedy: add the id to the Contracts rows that implement it.

### Misnamed decision record

\`\`\`pds-rule
id: records:decision-name
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: decision-name
\`\`\`

A record's name orders the log and keeps links stable, so it starts with a number or a real date. A folder in which half
of the records are named another way is left alone. \`names\` demands one of the two styles, with a slug after it. Two
records that share a number are left for review.

Counterexample: \`docs/adr/Use Postgres.md\`.

Remedy: rename it to \`2026-03-01-use-postgres.md\` or \`0007-use-postgres.md\`.

### Decision with no valid status

\`\`\`pds-rule
id: records:decision-status
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: decision-status
\`\`\`

A reader must be able to tell whether a decision is in force. The status is read from frontmatter, a \`Status:\` field, a
Status section or a table. A misspelt status blocks, and so does a link to a successor that does not exist. A status that
two records share is the team's own, and one that is neither usual nor shared is left for review. A record may go without
a status where most do, or where the others follow MADR or Log4brains, which make it optional. With \`statuses\`, or the
full layout, every record needs one from the list.

Counterexample: \`**Status:** Acepted\`.

Remedy: write one of the listed statuses.

### Fields copied from the source

\`\`\`pds-rule
id: records:field-table
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: field-table
\`\`\`

A table of fields or parameters in the design document drifts from the code and adds no design. It is a violation where
the conventions are held, and otherwise left for review.

Counterexample: a table whose first column is \`Parameter\`.

Remedy: say what the contract guarantees, and point at its source file.

### Code on a missing foundation

\`\`\`pds-rule
id: records:foundation-gap
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: foundation-gap
\`\`\`

When a change adds source files, four signs of a missing foundation are called out: a design document that is only a
template or only derived from the code, no decision record at all, a vocabulary with no terms, and a new module that the
design document does not name. With no base, the first three are.

Counterexample: a first feature beside a design document of headings and comments.

Remedy: settle the foundation with its owner, and write it down.

### Invalid ledger record

\`\`\`pds-rule
id: records:invalid-record
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: invalid-record
\`\`\`

Tools route work by the ledger, so each line must be one JSON object with \`type\`, \`req_id\`, \`ts\` and \`author\`, and the
fields that its type demands. Unknown types and extra fields are accepted. A pointer must name an earlier record of the
right type and slice. A \`conflicting\` verdict needs \`escalations\`, and a \`refactor-first\` one a \`prd-entry\` for the
refactor.

Counterexample: \`"verdict": "approved"\`.

Remedy: correct the line before it is merged.

### Dependency against the layers

\`\`\`pds-rule
id: records:layer-direction
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: layer-direction
\`\`\`

Where the config lists \`layers\`, innermost first, no file may import from a later layer than its own, types included. It
is unjudgeable outside JavaScript and TypeScript.

Counterexample: \`src/domain/parcel.ts\` imports \`src/infra/database.ts\`.

Remedy: declare what the inner layer needs there, and have the outer one supply it.

### Long sentence

\`\`\`pds-rule
id: records:long-sentence
class: quality
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: long-sentence
\`\`\`

A long sentence in the design document usually holds two rules. A span of inline code counts as one word; tables and
quotations are not counted.

Counterexample: one sentence of 45 words.

Remedy: split it.

### New cycle between modules

\`\`\`pds-rule
id: records:module-cycle
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: module-cycle
\`\`\`

Modules that import each other can only be understood, tested and loaded together. A dependency between two modules that
the base lacks is reported where it closes a cycle. Imports of types alone do not count. It is left for review where the
modules are inferred, and is unjudgeable outside JavaScript and TypeScript.

Counterexample: \`src/parcel\` starts to import \`src/billing\`, which imports \`src/parcel\`.

Remedy: move what both need into a third module, or pass it in.

### Reach into another module's internals

\`\`\`pds-rule
id: records:module-internals
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: module-internals
\`\`\`

A module can change its internals only while nobody else depends on them. Internal are a folder with one of the listed
names, to all that is not under its parent; a workspace package's subpath that its \`exports\` omits; and its \`src\`, to a
relative path from another package. It is left for review where the modules are inferred.

Counterexample: \`import { rate } from "../billing/internal/rates"\`.

Remedy: import it from the module's entry point.

### New dependency with no decision

\`\`\`pds-rule
id: records:new-dependency
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: new-dependency
\`\`\`

A dependency is a decision that outlives the change. One that no manifest had at base is called out unless a decision
record, or the design document's Dependency Policy, names it or its scope. Development dependencies count only with
\`development\`.

Counterexample: \`left-pad\` added to \`dependencies\` with no word in any record.

Remedy: write a decision record, or list it among the approved sources.

### Changed non-goal

\`\`\`pds-rule
id: records:non-goal-changed
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: non-goal-changed
\`\`\`

Rewording or removing a Non-Goals row widens the product, and is easy to miss in a diff. Adding a row, or padding the
table, is not reported. It needs a base.

Counterexample: \`Purchasing, carts or accounts\` shortened to \`Accounts\`.

Remedy: have the product's owner confirm the new scope, and record the decision.

### Source file outside the production roots

\`\`\`pds-rule
id: records:outside-roots
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: outside-roots
\`\`\`

Code outside the roots that the layout file declares escapes the checks and the review that they drive. A source file
that a change adds, or moves out, must be under \`prod_roots\` or match a \`test\` glob. Documents, configuration, \`scripts\`
and dot folders are exempt. It needs a base.

Counterexample: \`lib/label.ts\`, where \`prod_roots = ["src/"]\`.

Remedy: move the file, or declare its folder.

### Rationale in the design document

\`\`\`pds-rule
id: records:rationale-prose
class: quality
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: rationale-prose
\`\`\`

The design document states what is, and decision records hold why. Wording such as "because", "we chose" or "trade-off"
suggests an argument that belongs in a record.

Counterexample: "We chose SQLite because it needs no server."

Remedy: state the rule, and link the record that holds the reasoning.

### Missing document

\`\`\`pds-rule
id: records:required-file
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: required-file
\`\`\`

A project that sets \`layout: full\` promises all six documents and an index of its decisions. No other project is asked
for any.

Counterexample: the full layout with no \`docs/security-principles.md\`.

Remedy: write the document, or drop \`layout: full\`.

### Missing section

\`\`\`pds-rule
id: records:required-section
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: required-section
\`\`\`

Readers and tools look for a section by its level 2 heading. A project with the full layout must have the standard ones.
Any other keeps its own headings, unless \`sections\` lists some for a document, as in \`{ design: [Overview, Modules] }\`.

Counterexample: a design document with no \`## Threat Model\`.

Remedy: add the section.

### Requirement ids that disagree

\`\`\`pds-rule
id: records:requirement-ids
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: requirement-ids
\`\`\`

An id is how a design, a test and a ledger entry find their requirement. Each id in the design document must be in the
PRD, and end in three digits unless none of the project's does. Each id in the PRD needs a list item that says when it
is done. Where the conventions are not held, a heading, a numbered step or a table row also serves, and the lack of one
is left for review.

Counterexample: a Contracts row that implements \`REQ-SHIP-004\`, which the PRD never states.

Remedy: state the requirement in the PRD, or cite the id that it has.

### Work on a retired requirement

\`\`\`pds-rule
id: records:retired-requirement
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: retired-requirement
\`\`\`

The first id on a Non-Goals row is declined, and the first in an item under Superseded is retired, unless the PRD also
states it as a requirement. A Contracts row, a new design block or an added line of source that cites one is called out.

Counterexample: a design block for a requirement that a non-goal declines.

Remedy: work on the successor, or have the owner reopen the requirement.

### Non-goal changed without its owner

\`\`\`pds-rule
id: records:scope-lock
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: scope-lock
\`\`\`

With a ledger, each Non-Goals row that a change rewords or removes needs an item in the \`scope_overrides\` of a new
\`prd-entry\`. The item must quote a decision by \`human\` in the same slice, and must name a row that changed.

Counterexample: an override whose \`owner_decision\` is not in the intake that it cites.

Remedy: ask the owner, and quote the answer.

### Risk that cites no principle

\`\`\`pds-rule
id: records:uncited-risk
class: quality
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: uncited-risk
\`\`\`

Reviewers judge against the briefs and not against the ledger. A risk that cites no section or row suggests a principle
that nobody has written down.

Counterexample: \`{"risk": "slow", "mitigation": "be careful"}\`.

Remedy: cite the section, or write the principle.

### Design change that the ledger does not record

\`\`\`pds-rule
id: records:uncovered-change
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: uncovered-change
\`\`\`

With a ledger, each change to the design document or a decision record must be covered by a record that the base lacks:
a design block or a consultation that lists the path, or open autofixes that account for the whole edit. A non-goal
record is also covered by a scope override, and the index by the records that it follows.

Counterexample: a new decision record that no design block lists.

Remedy: list the path in \`supporting_paths\` or \`memory_updates\`.

### Verdict without its follow-up

\`\`\`pds-rule
id: records:verdict-demands
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: verdict-demands
\`\`\`

A \`foundational\` verdict demands a question to a person and the answer. It and \`new\` demand a write to the design
document. A \`conflicting\` one stops the work until a later block resolves it. The follow-up may be on its way, so this
is left for review.

Counterexample: a \`foundational\` block in a slice where nobody was asked.

Remedy: append the record that the verdict calls for.

### Document over its word limit

\`\`\`pds-rule
id: records:word-limit
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: word-limit
\`\`\`

A document that is read before every change has to stay short enough for that. The limits are 18,000 words for the PRD
and 12,000 for the design document, without comments, unless the options or the layout file set others. A limit that the
project never took on is left for review.

Counterexample: a design document of 14,000 words.

Remedy: move history and rationale to decision records.
`,Ea=nt(eo,"pack records","pack").rules;export{Sa as detectors,Ea as rules,eo as text};
