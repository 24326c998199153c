import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as Xe}from"./chunk-HXUKAUYX.js";import{A as N,B as z,C as He,D as q,E as M,F as Qe,G as ge,H as be,I as Te,J as U,K as ve,L as De,a as ue,b as D,c as me,d as fe,e as oe,f as V,g as Se,h as I,
i as C,j,k as A,l as Ue,m as re,o as Ee,p as B,q as se,r as pe,s as he,t as ie,u as x,v as ye,w as Fe,x as Ie,y as Je,z as Ye}from"./chunk-7BU6XTB5.js";import{a as ne,b as ze,c as le}from"./chunk-2LCCH6XW.js";
import"./chunk-6IIOSMKZ.js";import{a as Ke}from"./chunk-2WJOAB4O.js";import{a as Pe}from"./chunk-Z4E7U7RT.js";import{a as Ut,c as de}from"./chunk-QMVOKXKR.js";import{a as y}from"./chunk-CVOICZN2.js";
import{A as ce,g as P,m as te,n as Ve,q as W,z as Be}from"./chunk-W3OC7S3L.js";import{c as Re}from"./chunk-S3GCD5HR.js";import"./chunk-WRHFYREF.js";import{c as Ge}from"./chunk-O5BBGHWW.js";
import{a as We}from"./chunk-FRWLURUF.js";import"./chunk-HQOGBVBP.js";import"./chunk-CJH27NAK.js";import{a as R,b as O,d as S,e as $e}from"./chunk-Y3U2A4DK.js";import{b as c,c as L,
d as G,g as $,i as ee,j as _e}from"./chunk-UUMZB6CP.js";import{d as zt}from"./chunk-GELUDYGQ.js";var F=_e(e=>{let{file:t,frontmatter:o,headings:s,paragraphs:n,tables:i}=e,r=(f,h,b=[])=>{let v=t.text.slice(f,h).trim(),[w=""]=new RegExp("\\p{L}+","u").exec(v.replace(/<[^<>]*>|:\w+:/g," "))??[];return{
start:f,end:h,text:v,word:w.toLowerCase(),links:b}},a=({start:f,end:h,links:b})=>r(f,h,b),u=o&&/^(status:[ \t]*)(\S.*)/im.exec(t.text.slice(o.start,o.end));if(o&&u){let f=o.start+u.index+(u[1]?.length??
0);return r(f,f+(u[2]?.length??0))}let m=n.filter(({under:f})=>f.at(-1)==="status"),l=m.find(({prose:f})=>/^ *superseded by/i.test(f))??m[0];if(l&&!/^ *status *:/i.test(l.prose))return a(l);for(let{prose:f,
start:h,links:b}of[...n,...s]){let[v,w]=/^ *status *: *(\S.*)/dim.exec(f)?.indices?.[1]??[];if(v!==void 0&&w!==void 0)return r(h+v,h+w,b)}let d=f=>/^[| ]*status[ :|]*$/i.test(f?.prose??"");for(let{header:f,
rows:h}of i){let b=h.find(({cells:T})=>d(T[0]))?.cells[1],v=h.length===1?h[0]?.cells[f.cells.findIndex(d)]:void 0,w=b??v??(d(f.cells[0])?f.cells[1]:void 0);if(w)return a(w)}});var Ft=500,Jt=I(e=>$(ie(e),t=>O(t).toLowerCase())),Yt=I(e=>$(ie(e),R));function we(e,t){return Jt(e).get(O(t).normalize().toLowerCase())??[]}function ae(e,t){let[o,s]=we(e,t),n=e.change?.renames.get(t)??
(s?void 0:o),i=Yt(e).get(R(t))??[];if(n||i.length>Ft)return n;let r=u=>O(u).replace(/^[\d-]+/,""),a=de(r(t),i.map(r))?.name;return i.find(u=>r(u)===r(t))??i.find(u=>r(u)===a)}var Ht={violation:"the run has no design record to decide it from",remedy:"select the records pack, and include its documents in the paths"};function g(e,t){return{tier:"T1",inputs:["records"],missing(o){
let s=Se.of(o);return s&&e(s)?void 0:Ht},*run(o,s){let n=Se.of(o),i=n&&e(n);if(!(!n||!i))for(let r of t(i,n,s))r.file.role==="judged"&&(yield r)}}}function E(...e){let t=e.filter(o=>o!==void 0);return t.
length>0&&t}function p(e,{start:t,end:o}={start:0,end:0}){return{file:e,anchor:Pe,start:t,end:o}}function k(e,t,o){return{...p(e.file,t),subject:`${o} ${Re(oe(e,t))}`}}function J(e){return A(e)?"VIOLA\
TION":"NEEDS_REVIEW"}function Y(e){return Re(e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,""))}var Qt=/^((?:[-+\u2022]\u00a0)?\s*(?:\[[ xX]\]\s+)?["\u201c]?)(do|don['\u2019]t|always|never|require)(?=[\s,:.!]|$)/i,Ze=y({name:"adr-back-link",summary:"reports imperative lines of the design documen\
t that link to no decision record, and dead links to one",...g(({briefs:e})=>e.design,function*(e,t){for(let{links:o}of C(e))yield*Xt(o,e,t);for(let o of e.paragraphs)for(let s of Kt(o))yield*en(s,e,t)})});
function Kt({prose:e,start:t,links:o,within:s}){if(s==="quote")return[];let n=[],[i,r]=[0,!0];for(let a of e.split(`
`)){let[,u="",m]=Qt.exec(a)??[],l=a.trimEnd(),d=/^[^.!?]*\?/.test(l),f=r||new RegExp("^\\p{Lu}","u").test(m??"");m&&f&&!d&&n.push({from:i+u.length,to:i+l.length,word:m}),l!==""&&(r=/[.!?:]["')\u201d ]*$/.
test(l.slice(-200))),i+=a.length+1}return n.map(({from:a,to:u,word:m},l)=>{let d=n[l+1]?.from??e.length,f=o.filter(({end:h})=>h>t+a&&h<=t+d);return{start:t+a,end:t+u,word:m,prose:e.slice(a,d),links:f}})}
function et({url:e},{file:t},o){let s=o.paths.decisions;if(!B(e)){let i=pe(e,t.path);return i!==void 0&&S(i,s)?i:void 0}let[,n]=se(e).split(`/${s}/`);return n&&x(o,`${s}/${n}`)==="found"?`${s}/${n}`:void 0}
function*Xt(e,t,o){for(let s of e){let n=et(s,t,o);if(n===void 0||x(o,n)!=="absent")continue;let i=ae(o,n);yield{...p(t.file,s),verdict:"VIOLATION",subject:n,violation:`it links to ${c(n)}, which does\
 not exist`,remedy:i?`link to ${c(he(t.file.path,i))}`:"write that record, or link to one that exists"}}}var Zt=I(({decisions:e})=>new Map(e.map(t=>[t.file.path,t])));function*en(e,t,o){let s={...p(t.
file,e),subject:Y(e.prose)},n=o.paths.decisions,i=e.links.flatMap(d=>et(d,t,o)??[]),r=i.filter(d=>x(o,d)==="found"&&Ee(d.replace(/\.(adoc|rst|txt|mdx)$/,".md"),n)),a=r.map(d=>{let f=Zt(o).get(d);return(f&&
F(f)?.word)??""});if(r.length>0){if(!a.every(f=>/^(superseded|deprecated|rejected)$/.test(f)))return;let d=`this rule rests on ${c(r[0]??"")}, which is ${a[0]}`;yield{...s,verdict:"NEEDS_REVIEW",violation:d,
remedy:"link to the decision in force, or drop the rule"};return}if(i.some(d=>x(o,d)==="absent"))return;let u=({url:d})=>B(d)&&/\/(adrs?|decisions)\/./i.test(d);if(e.links.some(u)||i.some(d=>x(o,d)===
"unknown")){yield{...s,verdict:"UNJUDGEABLE",violation:"the decision that this rule links to is outside the repository",remedy:"check the link in review"};return}let m=`([decision](${he(t.file.path,`${n}\
/NAME.md`)}))`,[l]=e.links.flatMap(({url:d})=>ae(o,`${n}/${O(se(d))}`)??[]);yield{...s,verdict:"VIOLATION",cause:"no link",violation:`this line starts with ${c(e.word)} and links to no decision record`,
remedy:l&&Ee(l,n)?`link to ${c(he(t.file.path,l))}`:`add ${c(m)}, writing the record first if there is none`}}var tt=y({name:"append-only",summary:"reports the first line of the base's ledger that a change edits, moves or deletes",...g(({change:e})=>e?.base.ledger,function*(e,{ledger:t,paths:o,entries:s,fileAt:n}){
if(!t&&n(o.ledger).facts.problems.length>0)return;let i=e.records.map(l=>oe(e,l).trimEnd()),r=t?.records.map(l=>oe(t,l).trimEnd())??[],a=i.findIndex((l,d)=>l!==r[d]);if(a===-1)return;let u=a+1,m=()=>t?
a>=r.length?`this change deletes the last ${L(i.length-a,"line")} of the ledger`:r.includes(i[a]??"",a)?`this change moves line ${u} of the base's ledger down`:`this change ${i[a+1]===r[a]?"deletes":"\
rewrites"} line ${u} of the base's ledger`:`this change ${s.has(o.ledger)?"replaces":"deletes"} the ledger`;yield{...p(n(o.ledger),t?.records[a]??t?.records.at(-1)),verdict:"VIOLATION",subject:"histor\
y",violation:m(),remedy:`restore the base's ${L(i.length,"line")} and append after them; ${c("supersedes_record_at")} corrects a design block`}})});var st=zt(Ut(),1);var qe=5,nt=200,tn=1e4,ot=e=>t=>[...t.matchAll(e)].map(([,o=""])=>o),nn=[["anchors",ot(/<a id="([^"]*)"/g)],["requirement ids",e=>q(e).map(({id:t})=>t)],["link targets",ot(/\]\(([^()\s]*)/g)]],it=y({name:"\
autofix-bounds",summary:"reports open autofix records that go beyond a mechanical edit, measured from their content",...g(({ledger:e})=>e,function*(e,{paths:t}){for(let o of e.records.filter(s=>fe(s,e))){
let s=c(o.type==="prd-autofix"?"prd-entry":"design-block");for(let[n,i]of on(o,t)){let r=`revert the edit, or have its owner make it and append a ${s}`;yield{...k(e,o,n),verdict:"VIOLATION",cause:n,violation:i,
remedy:r}}}})});function*on({type:e,autofix:t},o){let{file:s,before:n,after:i,fix:r}=t,a=e==="prd-autofix",u=a?s===o.prd:s===o.design||R(s)===o.decisions&&s.endsWith(".md");s!==""&&!u&&(yield["file",`\
a ${c(e)} may not edit ${c(s)}`]);let{lines:m,characters:l}=rn(n,i);m>qe?yield["lines",`the autofix changes more than ${qe} lines, whatever it declares`]:l>nt&&(yield["characters",`the autofix changes\
 more than ${nt} characters, whatever it declares`]),n!==""&&n===i&&(yield["nothing","the autofix changes nothing"]);let d=`${n}
${i}`;/^## /m.test(d)&&(yield["heading","the autofix touches a level 2 heading"]),/^[ \t]*```/m.test(d)&&(yield["fence","the autofix touches a code fence"]),a&&/^ {0,3}\|[ \t]*NG-\d/m.test(d)&&(yield[
"non-goal","the autofix touches a Non-Goals row"]);for(let[f,h]of nn)h(n).sort().join("\0")!==h(i).sort().join("\0")&&(yield[f,`the autofix changes ${f}`]);r!==""&&i!==r&&(yield["fix",`${c("new_conten\
t")} is not the fix that ${c("source_finding")} proposed`])}function rn(e,t){let o=Ke(e.split(/\r?\n/),t.split(/\r?\n/),{maxEditLength:qe*2});if(!o)return{lines:1/0,characters:1/0};let[s,n]=[o.filter(
i=>i.removed),o.filter(i=>i.added)].map(i=>i.flatMap(({value:r})=>r));return{lines:Math.max(s.length,n.length),characters:Math.min(rt(e,t),rt(s.join(`
`),n.join(`
`)))}}function rt(e,t){let o=Math.min(e.length,t.length),[s,n]=[0,0];for(;s<o&&e[s]===t[s];)s+=1;for(;n<o-s&&e.at(-1-n)===t.at(-1-n);)n+=1;let[i,r]=[e.slice(s,e.length-n),t.slice(s,t.length-n)];return Math.
max(i.length,r.length)>tn?1/0:(0,st.distance)(i,r)}var ct=y({name:"avoided-term",summary:"reports terms that the vocabulary says to avoid, in the PRD, the design document and design blocks",...g(({briefs:e})=>e.vocabulary,function*(e,{briefs:t,ledger:o}){
let s=ve(e);if(s.avoided.size!==0){for(let n of E(t.prd,t.design)||[])for(let{prose:i,start:r}of C(n))for(let a of at(De(i,s)))yield{...p(n.file,{start:r+a.start,end:r+a.end}),subject:a.word,...dt(a)};
if(o)for(let n of o.records.filter(({type:i})=>i==="design-block"))for(let i of at(De(n.prose.join(". "),s)))yield{...k(o,n,i.word),...dt(i)}}})});function at(e){return new Map([...e].reverse().map(t=>[
t.word,t])).values()}function dt({word:e,instead:t}){let o=G(t.map(s=>c(s)),"or");return{verdict:"NEEDS_REVIEW",cause:e,violation:`the vocabulary says to avoid ${c(e)}`,remedy:`write ${o}, if that is \
what it means here`}}var lt=64,ut=y({name:"contract-source",summary:"reports Source paths of the Contracts and Constants tables that do not exist",...g(({briefs:e})=>e.design,function*(e,t){let o=e.tables.filter(({under:s})=>s.
some(n=>/^(contracts|constants)\b/.test(n)));for(let s of o.flatMap(n=>be(n,/^source( files?| paths?)?$/)))for(let{written:n,...i}of sn(s,e))for(let r of cn(n)){let a=ln(r,e,t);if(a==="found")continue;
let u={...p(e.file,i),subject:r},m=a==="absent"&&ae(t,r);yield a==="unknown"?{...u,verdict:"UNJUDGEABLE",violation:"the source of this row is outside the repository",remedy:"check the path in review"}:
{...u,verdict:an(r,t)?"VIOLATION":"NEEDS_REVIEW",violation:`this row points at ${c(r)}, which does not exist`,remedy:m?`write ${c(m)}`:"point it at the file that owns it now, or delete the row"}}})});
function sn({codes:e,links:t,start:o,end:s},{visible:n}){let i=t.map(({start:m,end:l,url:d})=>({start:m,end:l,written:B(d)?"":se(d)})),a=(e.length+t.length>0?[]:[...n.slice(o,s).matchAll(/[^\s|,;*<>()]+/g)]).
filter(([m])=>/\/[^/]*\.\w+(:\d+)?$/.test(m)).map(({0:m,index:l})=>({start:o+l,end:o+l+m.length,value:m})),u=[...e,...a].filter(m=>!t.some(({start:l,end:d})=>l<=m.start&&m.end<=d)).map(({start:m,end:l,
value:d})=>({start:m,end:l,written:d.trim().replace(/(?<=\.\w{1,10})[:#( ][^/]*$|:[\d-]+$/,"")})).filter(({written:m})=>!B(m)&&!/^[@~$/]|^[\w-]+\.(com|org|io|net|dev)\/|[<>]| \//.test(m)).filter(({written:m})=>/[/\\]/.
test(m)||re(m)&&!m.includes(" "));return[...i,...u].filter(({written:m})=>m!==""&&m.length<=1e3)}function an(e,t){return t.change&&x(t.change.base,e)==="found"||/\.\w+$|\/$/.test(e)||we(t,e.split("/")[0]??
"").length>0}var dn=I(({entries:e})=>new Set([...e.keys()].map(t=>t.replace(/\.\w+$/,""))));function cn(e){let t=[e];for(let o=0;o<t.length&&t.length<=lt;){let[,s,n,i]=/^([^{]*)\{([^{}]*,[^{}]*)\}(.*)$/.
exec(t[o]??"")??[];n===void 0?o+=1:t.splice(o,1,...n.split(",").map(r=>`${s}${r.trim()}${i}`))}return t.length>lt?[e.replace(/\{.*\}/,"*")]:t}function ln(e,{file:t},o){let s=e.replace(/^\//,"").replace(
/\/?(\.{3}|\u2026)\/?|\{[^{}]*\}|\*\*\//g,"*"),[n,i]=[$e("",s),$e(R(t.path),s)],r=[n,i].filter(l=>l!==void 0),a=r.map(l=>x(o,l)),u=l=>dn(o).has(l)||/\.[A-Z][a-z]\w*$/.test(l)&&x(o,l.replace(/\.\w+$/,""))===
"found";if(a.includes("found")||r.some(u))return"found";if(s.includes("*")){let l=ye(r.flatMap(d=>[d,`*/${d}`]));for(let d of ie(o))if(l(d))return"found"}else if(n&&we(o,n).some(l=>l.endsWith(`/${n}`)))
return"found";return n===void 0&&x(o,i?.split("/")[0]??"..")!=="found"||a.includes("unknown")?"unknown":"absent"}var mt=y({name:"contracts-sync",summary:"reports implementing verdicts whose requirement id the design document or the PRD lacks",...g(({ledger:e,briefs:t})=>t.design&&e,function*(e,{briefs:{design:t,
prd:o}}){let s=D(e).filter(n=>me(n)&&M(n.requirement)&&!(o&&U(o).has(n.requirement)));for(let n of E(t,o)||[]){let i=new Set(q(n.file.text).map(({id:r})=>r));for(let r of s.filter(({requirement:a})=>!i.
has(a))){let a=c(r.requirement);yield{...k(e,r,n===t?"design":"prd"),verdict:"VIOLATION",cause:r.requirement,violation:`the verdict is ${c(r.verdict)}, and ${c(n.file.path)} does not name ${a}`,remedy:n===
t?`add ${a} to the Contracts rows that implement it`:`state ${a} there`}}}})});function xe(e,t){return!A(e)&&t.length>1&&t.length*2>e.decisions.length}var un=["either","dated","numbered"],mn=/^\d{4}-\d\d?-\d\d?\b/,fn=/^(?:adr[-_]?)?(\d+)[-_][^\s]+\.md$/i,pt=y({name:"decision-name",summary:"reports decision records whose names are neither dated nor n\
umbered, and numbers that are taken twice",options:()=>({names:ce(un).default("either")}),...g(({decisions:e})=>e.length>0&&e,function*(e,t,{names:o}){let s=({file:d})=>O(d.path),n=e.filter(d=>o!=="da\
ted"&&ft(s(d))!==void 0),i=e.filter(d=>o!=="numbered"&&ht(s(d))),r=new Set([...n,...i]),a=e.filter(d=>!r.has(d)),u=o==="numbered"||n.length>i.length?"NNNN":"YYYY-MM-DD",m=o==="either"&&xe(t,a)?"NEEDS_\
REVIEW":"VIOLATION";for(let d of a)yield{...p(d.file),verdict:m,steady:!0,subject:"name",violation:`${c(s(d))} is not a ${o==="either"?"dated or numbered":o} name`,remedy:`rename it to ${c(pn(s(d),u))}`};
let l=d=>`${R(d.file.path)}\0${ft(s(d))}`;for(let d of $(n,l).values()){let f=({file:v})=>Number(t.change?.base.entries.has(v.path)??!0),[h,...b]=d.toSorted((v,w)=>f(w)-f(v));for(let v of b)yield{...p(
v.file),verdict:"NEEDS_REVIEW",subject:"number",violation:`${c(O(h?.file.path??""))} has the same number`,remedy:"give this record the next free one"}}})});function ht(e){let t=/^(\d{4}-\d\d-\d\d)-[\p{Ll}\p{Lo}\p{M}\d-]+\.md$/u.
exec(e)?.[1];return t!==void 0&&new Date(t).toJSON()?.startsWith(t)===!0}function ft(e){let t=mn.test(e)?void 0:fn.exec(e)?.[1];return t===void 0?void 0:Number(t)}function pn(e,t){let o=e.replace(/^(adr)?[\d\s_-]+|\.\w+$/gi,
"").toLowerCase().replace(/[^\p{L}\p{M}\d]+/gu,"-").replace(/^-|-$/g,""),s=`${e.slice(0,10)}-${o}.md`;return t!=="NNNN"&&ht(s)?s:`${t}-${o||"title"}.md`}var yt=y({name:"decision-status",summary:"reports decision records with no status, an unknown one, or a successor that does not exist",options:()=>({statuses:W(P().min(1)).min(1).default(["Proposed","\
Accepted","Rejected","Deprecated","Superseded"])}),...g(({decisions:e})=>e.length>0&&e,function*(e,t,{statuses:o}){let s=new Set(o.map(r=>new RegExp("\\p{L}+","u").exec(r)?.[0].toLowerCase())),n=e.filter(
r=>!s.has(F(r)?.word??"")),i=xe(t,n);for(let r of n){let a=F(r),u={...p(r.file,a??r.headings[0]),subject:a?.word??"no status"},m=a&&de(a.word,o)?.name,l=G((m?[m]:o).map(d=>c(d)),"or",9);!a&&i?yield{...u,
verdict:"DORMANT"}:yield{...u,verdict:i?"NEEDS_REVIEW":"VIOLATION",steady:!0,violation:a?`${c(a.text,40)} is not a status`:"this decision has no status",remedy:a?`write ${l}`:`add ${c("**Status:**")} \
under the title, with ${l}`}}for(let r of e){let a=F(r);a?.word==="superseded"&&(yield*hn(r,a,t))}})});function*hn({file:e},t,o){let n=t.links.flatMap(({url:r})=>pe(r,e.path)??[]).find(r=>x(o,r)==="ab\
sent"),i=t.links.length>0||/\bby\b\W*\w|\d/i.test(t.text);!n&&i||(yield{...p(e,t),verdict:n?"VIOLATION":"NEEDS_REVIEW",subject:n??"no successor",violation:n?`it is superseded by ${c(n)}, which does no\
t exist`:"the status names no successor",remedy:`write ${c("Superseded by [title](NAME.md)")}, linking to the record in force`})}var gt=y({name:"field-table",summary:"reports tables of fields or parameters in the design document",...g(({briefs:e})=>e.design,function*({file:e,tables:t},o){for(let{header:s}of t){let n=le(s.cells[0]?.
prose??"");/^(field|parameter|param|argument|arg)s?$/.test(n)&&(yield{...p(e,s),verdict:J(o),subject:n.replace(/s$/,""),violation:`this ${c(n)} table copies what the source says, and will drift from i\
t`,remedy:"say what the contract guarantees, and point at its source file"})}})});var yn=/\{\{[^{}]*\}\}|\[[^[\]]*\]|\b(TODO|TBD|FIXME)\b.*|\(none yet\)/gi,bt=y({name:"foundation-gap",summary:"calls out new code that rests on an empty design document, vocabulary or decision log, or\
 on no stated module",...g(({briefs:e})=>E(e.design,e.vocabulary),function*(e,t){let{briefs:o,decisions:s,paths:n,change:i,isBase:r}=t;if(!(i?.sources.some(({file:h,from:b})=>b===void 0&&h.role==="jud\
ged")??!r))return;let u=(h,b,v,w)=>({...h,verdict:"NEEDS_REVIEW",subject:b,violation:v,remedy:w}),m=({file:h,headings:b})=>p(h,b[0]),{design:l,vocabulary:d}=o,f=l&&gn(l);if(l&&f&&(yield u(m(l),"design",
f.violation,f.remedy)),l&&s.length===0&&x(t,n.decisions)!=="unknown"){let h=`record the choice of language and the architecture's shape in ${c(n.decisions)}`;yield u(m(l),"decisions","no decision is r\
ecorded",h)}if(d&&ve(d).terms.length===0&&!d.tables.some(({rows:h})=>h.length>0)){let h=`add entries such as ${c("**Term**: its definition.")}`;yield u(m(d),"vocabulary","the vocabulary has no domain \
terms",h)}if(!(!l||f))for(let[h,b]of bn(l,t)){let v=`${c(h)} is a new module, and ${c(l.file.path)} does not name it`;yield u(p(t.fileAt(b)),h,v,"add it to the Package Structure, with what it is for")}})});
function gn(e){let{visible:t,headings:o}=e,s=o.find(({key:m})=>m.startsWith("package structure")),n=s&&o.find(({start:m,depth:l})=>m>s.start&&l<=s.depth),[i,r]=[s?.end??0,n?.start??t.length],a=/^ {0,3}(```|~~~)/m.
test(j(e,i,r)),u=C(e).filter(m=>m.start>=i&&m.end<=r);if(!a&&u.every(({prose:m})=>!/[\p{L}\ue000]/u.test(m.replace(yn,""))))return{violation:s?"the Package Structure is still a template":"the design d\
ocument is still a template",remedy:"state the modules, and what each is for"};if(!(!/^> *Provenance: derived\b/m.test(t)||/\(confirmed \d{4}-\d\d-\d\d/.test(t)))return{violation:"the design document \
is derived from the code, and nobody has confirmed any of it",remedy:`ask its owner, and mark each answer ${c("(confirmed YYYY-MM-DD)")}`}}function bn(e,t){let o=new Set(j(e).toLowerCase().match(/[\p{L}\p{N}_-]+/gu)),
s=n=>O(n.replace(/\/src$/,"")).toLowerCase();return[...He(t)].filter(([n])=>!s(n).split(/[^\p{L}\p{N}_-]+/u).every(i=>i===""||o.has(i)))}var vt=y({name:"invalid-record",summary:"reports ledger lines that are malformed, have the wrong shape, or point at the wrong record",...g(({ledger:e})=>e,function*(e){let t=wn(e);for(let o of e.records){
let s=[...o.faults,...xn(o,e),...t.has(o)?[vn]:[]];for(let{subject:n,...i}of s)yield{...k(e,o,n),verdict:"VIOLATION",cause:i.violation,...i}}})}),vn={subject:"refactor",violation:"a `refactor-first` v\
erdict has no `prd-entry` for its refactor",remedy:"append one by `system-design-expert`, under a new `req_id`"};function wn(e){let t=new Map(e.records.toReversed().map(({requirement:r,line:a})=>[r,a])),
o=e.records.filter(({type:r,author:a})=>r==="prd-entry"&&a==="system-design-expert"),s=D(e).filter(({verdict:r})=>r==="refactor-first"),n=o.at(-1),i=o.findLast(({requirement:r})=>r!==n?.requirement);return new Set(
s.filter(({requirement:r})=>{let a=n?.requirement===r?i:n;return!a||a.line<(t.get(r)??0)-1}))}function*xn(e,{records:t}){let{type:o,line:s,requirement:n,author:i,target:r,supersedes:a,answers:u,respondingTo:m}=e,
l=(f,h,b)=>{let v=h<s?t[h-1]:void 0,w=T=>({subject:f,violation:`${c(f)} names line ${h}, which ${T}`,remedy:`name the line of an earlier ${c(b)} of ${c(n)}`});if(!v)return w("is not an earlier line");
if(v.type!=="")return v.type!==b?w(`is a ${c(v.type)}`):v.requirement===n?void 0:w(`belongs to ${c(v.requirement)}`)};if(o==="design-block"&&a>0){let f=l("supersedes_record_at",a,"design-block");f&&(yield f)}
if(o==="consultation-response"&&u>0){let f=l("in_response_to",u,"consultation-request"),h=t[u-1]?.target;f?yield f:h&&i&&h!==i&&(yield{subject:"answerer",violation:`${c(i)} answers a question that lin\
e ${u} put to ${c(h)}`,remedy:`have ${c(h)} answer it`})}o==="consultation-request"&&r==="human"&&i==="human"&&(yield{subject:"asker",violation:`${c("human")} puts a question to ${c("human")}`,remedy:`\
set ${c("author")} to the agent that asks`});let d=m.find(f=>f>=s);d!==void 0&&(yield{subject:"responding_to",violation:`${c("responding_to")} names line ${d}, which is not an earlier line`,remedy:"na\
me only lines above this one, or 0 for none"})}var je={verdict:"UNJUDGEABLE",remedy:"judge its imports in review"};function _({change:e,isBase:t,entries:o}){return e?e.sources.map(({file:s})=>s.path):t?[]:[...o.keys()].filter(re)}function*Q(e,t){for(let[
o,s]of $(t,re)){let n=o===Ue?void 0:s.find(r=>e.fileAt(r).role==="judged");if(!n)continue;let i=`the imports of ${o} are not read`;yield{...p(e.fileAt(n)),...je,subject:o??"",violation:i}}}function*K(e,{
file:t,imports:o}){let{value:s=[],problem:n}=o();n&&(yield{...p(t,{start:n.start,end:n.start}),...je,subject:"syntax",violation:n.reason});for(let i of s.filter(({specifier:r})=>Ye(e,r,t.path).kind===
"unknown")){let r=`no ${c("tsconfig.json")} or ${c("package.json")} says where this import leads`;yield{...p(t,i),...je,subject:i.specifier,violation:r}}}var wt=y({name:"layer-direction",summary:"reports JavaScript or TypeScript imports that point from an inner layer to an outer one",...g(({settings:e})=>e.layers.length>1&&e.layers,function*(e,t){let o=e.
map(a=>We(a.map(u=>u.replace(/^(!?)(\.?\/)?/,"$1/")))),s=ee(a=>o.findIndex(u=>u(a))),n=a=>s(a)!==-1&&s(a)<e.length-1,i=a=>e[a]?.join(", ")??"",r=new Set(_(t).filter(n));yield*Q(t,[...r]);for(let[a,u]of t.
scripts)if(!(!n(a)||u.file.role!=="judged")){r.has(a)&&(yield*K(t,u));for(let m of z(t,u)){let[l,d]=[s(a),s(m.target.path)];d<=l||(yield{...p(u.file,m),verdict:"VIOLATION",subject:`${i(l)} > ${i(d)}`,
violation:`${c(i(l))} imports ${c(m.specifier)} from the outer layer ${c(i(d))}`,remedy:"declare what it needs in its own layer, and have the outer one supply it"})}}})});var kn=/(?<!\b(?:e\.g|i\.e|vs|cf|approx))[.!?]["')\]\u201d]*(?=\s|$)|:(?= *\r?\n)/gi,On=/[\p{L}\p{N}\ue000]\S*/gu;function ke({prose:e,start:t}){let o=[...e.matchAll(kn)].map(({0:s,index:n})=>n+s.length);
return[...o,e.length].flatMap((s,n)=>{let i=e.slice(o[n-1]??0,s).trimStart(),r=i.match(On)?.length??0;return r===0?[]:[{start:t+s-i.length,end:t+s,prose:i,words:r}]})}var xt=y({name:"long-sentence",summary:"reports sentences of the design document that have more words than the limit",options:()=>({words:te().min(1).default(30)}),...g(({briefs:e})=>e.design,({file:e,
paragraphs:t},o,{words:s})=>t.filter(({within:n})=>n!=="quote").flatMap(ke).filter(({words:n})=>n>s).map(n=>({...p(e,n),verdict:"NEEDS_REVIEW",subject:Y(n.prose),cause:"length",violation:`this sentenc\
e has ${n.words} words`,remedy:`split it into sentences of at most ${s}`})))});var kt=6,Ot=y({name:"module-cycle",summary:"reports new dependencies between JavaScript or TypeScript modules that close a cycle",...g(({change:e})=>e&&e.sources.length>0&&e,function*(e,t){yield*Q(t,_(
t));let{of:o,declared:s}=N(t),n=$n(e,t),i=new Set;for(let{file:r}of e.sources){let a=t.scripts.get(r.path),u=a&&o(r.path);if(!(!a||u===void 0)){yield*K(t,a);for(let[m,l]of $t(t,a)){let d=`${u} > ${m}`,
f=i.has(d)||n(u,m)?void 0:Rn(t,m,u);if(i.add(d),!f)continue;let h=[u,...f].map(w=>c(w)),b=h.length>kt?[...h.slice(0,kt-2),"\u2026",h.at(-1)]:h,v=Ae(t)(f.at(-2)??m).get(u)??"";yield{...p(r,l),verdict:s?
"VIOLATION":"NEEDS_REVIEW",subject:d,violation:`this import closes a cycle, ${b.join(" \u2192 ")}, which comes back through ${c(v)}`,remedy:"move what both need into a module that imports neither, or \
pass it in"}}}}})});function $t(e,t){let{of:o}=N(e),s=o(t.file.path);return z(e,t).flatMap(n=>{let i=o(n.target.path);return n.typeOnly||i===void 0||i===s?[]:[[i,n]]})}var Ae=I(e=>{let t=$(e.scripts.values(),
({file:o})=>N(e).of(o.path));return ee(o=>{let s=t.get(o)??[];return new Map(s.flatMap(n=>$t(e,n).map(([i])=>[i,n.file.path])))})});function $n({base:e,renames:t},o){let[s,n]=[N(e),N(o)],i=new Set([...o.
scripts.keys()].map(n.of)),r=[...t].filter(([m])=>!i.has(s.of(m))),a=$(r,([,m])=>n.of(m)),u=ee(m=>[...new Set([m,...(a.get(m)??[]).flatMap(([l])=>s.of(l)??[])])]);return(m,l)=>u(m).some(d=>u(l).some(f=>Ae(
e)(d).has(f)))}function Rn(e,t,o){let s=new Map([[t,void 0]]);for(let n of s.keys()){for(let r of Ae(e)(n).keys())s.has(r)||s.set(r,n);if(!s.has(o))continue;let i=[];for(let r=o;r!==void 0;r=s.get(r))
i.push(r);return i.reverse()}}var Rt=y({name:"module-internals",summary:"reports JavaScript or TypeScript imports that reach into another module's internals",options:()=>({folders:W(P().min(1)).default(["internal","internals","_in\
ternal"])}),...g(e=>e.scripts.size>0||e.change!==void 0&&_(e).length>0,function*(e,t,{folders:o}){let s=_(t);yield*Q(t,s);let n=new Set(s),i=[...Fe(t).values()].filter(({folder:a})=>a!==""),r=[...o,...i.
flatMap(({name:a,folder:u})=>[`${a}/`,`../${u.split("/").at(-1)}/`,`../${u}/`])];for(let a of t.scripts.values()){let{file:u}=a;if(!(u.role!=="judged"||!r.some(m=>u.text.includes(m)))){n.has(u.path)&&
(yield*K(t,a));for(let m of z(t,a)){let{owner:l,what:d}=Sn(m,u.path,o,t)??{};l!==void 0&&(yield{...p(u,m),verdict:N(t).declared?"VIOLATION":"NEEDS_REVIEW",subject:l,violation:`${c(m.specifier)} ${d} ${c(
l)}`,remedy:"import it from that module's entry point, exporting it there if it is meant to be shared"})}}}})});function Sn({target:e,specifier:t},o,s,n){let[i,r]=[Ie(n,o),Ie(n,e.path)],a=r?.manifest.
exports;if(r&&r!==i&&e.via==="package"&&a!==void 0){let v=Object.entries(Ge(a)?a:{}).some(([T,Z])=>Z!==null&&Je(T.replace(/\/$/,"/*"),`./${e.subpath}`)!==void 0),w=`is not among the ${c("exports")} of`;
return e.subpath===""||v?void 0:{owner:r.name??r.folder,what:w}}let{of:u}=N(n),m=e.path.split("/"),l=m.findLastIndex((v,w)=>w<m.length-1&&s.includes(v)),d=m.slice(0,Math.max(0,l)).join("/"),f=u(e.path);
return t.includes(m[l]??"\0")&&!S(o,d)&&f!==void 0&&f!==u(o)?{owner:S(f,d)?d:f,what:"reaches into the internals of"}:i?.name&&r?.name&&!S(i.folder,r.folder)&&!S(r.folder,i.folder)&&e.via==="path"&&S(e.
path,`${r.folder}/src`)?{owner:r.name,what:"reaches by path into the source of"}:void 0}var St=y({name:"new-dependency",summary:"calls out dependencies that a change adds and that no decision record or dependency policy names",options:()=>({development:Ve().default(!1)}),...g(({change:e})=>e&&
e.manifests.head.length>0&&e.manifests,function*({head:e,base:t},o,s){let n=({development:u})=>s.development||!u,i=new Set(t.flatMap(({reading:u})=>u.value?.filter(n).map(({name:m})=>X(m))??[])),r=[...e,
...t].flatMap(({file:u})=>/"name"\s*:\s*"([^"]+)"/.exec(u.text)?.[1]??[]);for(let u of r)i.add(X(u));let a=new Set(t.filter(({reading:u})=>u.problem).map(({file:u})=>u.path));for(let{file:u,reading:m}of e){
if(m.problem||a.has(u.path)){let{start:l=0,reason:d="it could not be read at base"}=m.problem??{};yield{...{...p(u,{start:l,end:l}),subject:"syntax"},verdict:"UNJUDGEABLE",violation:d,remedy:"judge it\
s dependencies in review"};continue}for(let l of m.value.filter(n)){let{name:d}=l;i.has(X(d))||En(d).some(f=>In(o).has(f))||(i.add(X(d)),yield{...p(u,l),verdict:"NEEDS_REVIEW",subject:d,violation:`${c(
d)} is a new dependency, and no decision record names it`,remedy:`write one in ${c(o.paths.decisions)}, or name it among the approved sources of the Dependency Policy`})}}})});function X(e){return e.toLowerCase().
replaceAll("_","-").replace(/\/v\d+$/,"")}function En(e){let t=X(e),o=t.split(/[/:]/),s=o.slice(1).map((n,i)=>o.slice(0,i+1).join("/"));return[t,...s.filter(n=>n.includes("/")||n.startsWith("@")),...t.
startsWith("@")?[]:o.slice(-1)]}var In=I(({decisions:e,briefs:{design:t}})=>{let o=(t?C(t):[]).filter(({under:n})=>n.some(i=>/^dependenc/.test(i))&&!n.some(i=>/prohibit|forbid|banned/.test(i))).map(n=>t?
Qe(t,n):""),s=[...e.map(n=>j(n)),...o].join(`
`).match(/@?\w+(?:[./:-]\w+)*/g)??[];return new Set(s.map(X))});function Oe({change:e,briefs:t,paths:o,entries:s,fileAt:n}){let[i,r]=[e?.base.briefs.prd,t.prd];if(!i||!r&&s.has(o.prd))return[];let a=r?Te(r):[],[u,m]=[new Set(a.map(({text:d})=>d)),new Map(a.map(d=>[
d.id,d]))],l=r?.headings.find(({key:d})=>d==="non goals")??a[0];return Te(i).filter(({text:d})=>!u.has(d)).map(({id:d,text:f})=>({...p(n(o.prd),m.get(d)??l),id:d,done:m.has(d)?"rewords":"removes",before:f.
split("|")[f.includes(`${d}|`)&&/^NG-/.test(d)?1:0]??""}))}var Et=y({name:"non-goal-changed",summary:"calls out each Non-Goals row that a change rewords or removes",...g(({change:e})=>e?.base.briefs.prd,(e,t)=>Oe(t).map(({id:o,done:s,before:n,...i})=>({...i,verdict:"\
NEEDS_REVIEW",subject:o,violation:`this change ${s} the non-goal ${c(o)}${n===o?"":`, which declined ${c(n,80)}`}`,remedy:"have the product's owner confirm the new scope, and record the decision"})))});var Tn=/(^|\/)(\.|(buildSrc|scripts)\/|(setup\.py|conftest\.py|build\.rs|Package\.swift)$)|\.(config|conf|d)\.\w+$/,It=y({name:"outside-roots",summary:"reports new source files that are outside the la\
yout's production roots and test globs",...g(({layout:e,change:t})=>e&&e.roots.length>0&&t&&{layout:e,change:t},function*({layout:e,change:t},{paths:o}){let s=ye([...e.tests,...e.exempt]),n=e.roots.map(
r=>r.replace(/^\.(\/|$)/,"")),i=r=>n.some(a=>r.startsWith(a))||s(r)||Tn.test(r)||S(r,R(o.design)||o.design);for(let{file:r,from:a}of t.sources){let u=a===void 0||i(a)||t.base.layout?.roots.some(m=>a.startsWith(
m));a===r.path||i(r.path)||!u||(yield{...p(r),verdict:"VIOLATION",subject:"outside",cause:R(r.path),violation:"this source file is in no production root, and matches no test glob",remedy:`move it unde\
r ${G(e.roots.map(m=>c(m)),"or")}, or declare its folder in ${c(o.layout)}`})}})});var Dn=/\b(because|the reason (?:is|was|for|why)|(?:this|that|which) is why|rationale(?=\s*:|\s+(?:is|was)\b)|we (?:chose|decided|opted|considered|rejected)|(?:was|were) (?:chosen|rejected|preferred) (?:over|for|since|as|in)|trade-?offs?|trade offs?|pros and cons|at the (?:cost|expense) of|on the other hand|the (?:downside|drawback)s?)\b/i,
Tt=y({name:"rationale-prose",summary:"reports sentences of the design document that argue for a decision or weigh a trade-off",...g(({briefs:e})=>e.design,function*({file:e,paragraphs:t},{paths:o}){for(let s of t.
filter(({within:n})=>n!=="quote"))for(let{prose:n,start:i,end:r}of ke(s)){let{0:a,index:u=0}=Dn.exec(n)??{0:void 0},m=/\bsee\b|\b(lives?|are|is) in\b/i.test(n)&&/^trade/i.test(a??"");!a||m&&s.links.some(
l=>l.start<r&&l.end>i)||(yield{...p(e,{start:i+u,end:i+u+a.length}),verdict:"NEEDS_REVIEW",subject:Y(n),cause:"rationale",violation:`${c(a)} argues for a decision, in a document of current state`,remedy:`\
state the rule, and move the reasoning to a record in ${c(o.decisions)} that it links to`})}})});var Dt=y({name:"required-file",summary:"reports the documents that a project with the full layout lacks",...g(({settings:e})=>e.full,function*(e,t){let{paths:o,fileAt:s}=t,n=a=>x(t,a)==="absent",i=["R\
EADME.md","readme.md"].map(a=>`${o.decisions}/${a}`),r=[...ne.map(a=>o[a]).filter(n),...i.every(n)?i.slice(0,1):[]];for(let a of r.filter(u=>s(u).role==="judged"))yield{...qn(t)??p(s(a)),anchor:"",verdict:"\
VIOLATION",subject:a,violation:`the full layout requires ${c(a)}, which does not exist`,remedy:`write it, or set ${c("layout: partial")} under ${c("records")} in the config`}})});function qn({entries:e,
fileAt:t}){let o=[...e.keys()].find(r=>/^(\.github\/)?design-check\.ya?ml$/.test(r)),s=o===void 0?void 0:t(o),[n,i=0]=/\blayout: *["']?full\b/d.exec(s?.text??"")?.indices?.[0]??[];return s?.role==="ju\
dged"&&n!==void 0?p(s,{start:n,end:i}):void 0}var qt={design:["Package Structure","Dependency Policy","Threat Model"],prd:["Goals","Non-Goals","Requirements"],vocabulary:["Domain Terms"],architecture:["Module Boundaries","Domain Core","Pattern Ca\
talog","Naming"],security:["Trust Boundaries"],testing:["Test Pyramid","Mocking Policy","Test Naming","Coverage"],decisions:["Context","Options Considered","Decision","Consequences","Implementation","\
References"]},At=y({name:"required-section",summary:"reports the level 2 headings that a document must have and lacks",options:()=>({sections:Be(ce([...ne,"decisions"]),W(P())).default({})}),...g(({briefs:e,
decisions:t})=>E(...Object.values(e),t[0]),function*(e,t,{sections:o}){for(let n of ne){let i=t.briefs[n],r=A(t)||t.settings.paths[n]===ze[n],a=o[n]??(r?qt[n]:[]);i&&(yield*jt(i,a)),i&&n==="testing"&&
a.includes("Test Pyramid")&&(yield*jn(i))}let s=o.decisions??(t.settings.full?qt.decisions:[]);for(let n of t.decisions)yield*jt(n,s)})});function*jt({file:e,headings:t},o){for(let s of o){let n=le(s),
i=t.filter(a=>`${a.key} `.startsWith(`${n} `));if(i.some(({depth:a})=>a===2))continue;let r=i.find(a=>a.key===n);yield{...p(e,r??t[0]),verdict:"VIOLATION",subject:n,violation:r?`${c(s)} is not a level\
 2 heading`:`it has no ${c(s)} section`,remedy:`${r?"write":"add"} ${c(`## ${s}`)}`}}}function*jn(e){let{file:t,headings:o}=e,s=o.find(({key:i,depth:r})=>r===2&&i.startsWith("test pyramid"));if(!s)return;
let n=o.find(({start:i,depth:r})=>i>s.start&&r<=2);/\d ?%/.test(j(e,s.end,n?.start))||(yield{...p(t,s),verdict:"VIOLATION",subject:"percentage",violation:"the test pyramid gives no percentage",remedy:`\
give each level its share, such as ${c("unit tests: 80%")}`})}var Nt=y({name:"requirement-ids",summary:"reports requirement ids that are malformed, that the PRD lacks, or that have no acceptance item",...g(({briefs:e})=>E(e.prd,e.design),function*(e,t){let{prd:o,
design:s}=t.briefs,n=new Set(q(o?j(o):"").map(({id:a})=>a)),i=e.flatMap(({visible:a})=>q(a).map(({id:u})=>u)),r=!A(t)&&new Set(i).size>1&&!i.some(M);for(let a of e)for(let u of Lt(a)){let{id:m}=u,l={...p(
a.file,u),subject:m,verdict:"VIOLATION"};if(!r&&!M(m)){let d=m.replace(/\d+$/,h=>String(Number(h)).padStart(3,"0")),f=M(d)?`write ${c(d)}`:"number it from 001 to 999";yield{...l,violation:`${c(m)} doe\
s not end in three digits`,remedy:f}}else if(o&&a===s&&!n.has(m)){let d=`${c(m)} is not in ${c(o.file.path)}`;yield{...l,violation:d,remedy:"state the requirement there, or cite the id that it has"}}}
o&&(yield*An(o,t))})});function Lt({visible:e}){return[...new Map(q(e).toReversed().map(t=>[t.id,t])).values()]}function*An(e,t){let o=e.paragraphs.filter(({within:a})=>a==="bullet"),s=e.tables.flatMap(
a=>a.rows.flatMap(({cells:u})=>u.slice(0,1))),n=[...e.headings,...s,...e.paragraphs.filter(({within:a})=>a==="step")],i=A(t)?o:[...o,...n],r=new Set(i.flatMap(a=>ge(e,a).map(({id:u})=>u)));for(let a of Lt(
e)){let{id:u}=a;r.has(u)||!M(u)||U(e).has(u)||(yield{...p(e.file,a),verdict:J(t),subject:`unlisted ${u}`,violation:`${c(u)} is in no list item, so nothing says when it is done`,remedy:`under ${c("**Do\
ne when:**")}, add ${c(`- [${u}] given ..., when ..., then ...`)}`})}}var Ct=y({name:"retired-requirement",summary:"calls out work on a requirement that the PRD has declined or superseded",...g(({briefs:e})=>e.prd,function*(e,t){let o=U(e);for(let[s,n]of o.size>0?Nn(t):
[]){let{kind:i,line:r,successor:a}=o.get(s)??{};i&&(yield{...n,verdict:"NEEDS_REVIEW",subject:s,violation:`this is work on ${c(s)}, which ${c(`${e.file.path}:${r}`)} has ${i}`,remedy:a?`work on its su\
ccessor, ${c(a)}`:"drop it, or have the owner reopen the requirement"})}})});function*Nn(e){let{briefs:t,ledger:o,change:s}=e,{design:n}=t;if(n)for(let i of n.tables.flatMap(r=>be(r,/^implements$/)))for(let r of ge(
n,i))yield[r.id,p(n.file,r)];if(o&&!e.isBase){let i=new Set(V(e));for(let r of D(o))i.has(r)&&me(r)&&(yield[r.requirement,p(o.file,r)])}for(let{file:i,addedLines:r}of s?.sources??[])for(let a of i.text.
includes("REQ-")?r():[]){let u=q(i.lines.text(a),i.lines.offset({line:a,column:1}));for(let m of u)yield[m.id,p(i,m)]}}var Ln={intake:"intake-decision",consultation:"consultation-response"},Mt=y({name:"scope-lock",summary:"reports Non-Goals rows that change without the owner's decision in the ledger",...g(({ledger:e})=>e,
function*(e,t){let o=e.records.filter(({type:l})=>l==="prd-entry"),s=e.records.find(({type:l,author:d})=>l==="intake-decision"&&d==="human"),n=(l,d)=>Cn(l,d,e,(s?.line??1/0)<d.line),i=l=>l===ue(e,"prd\
-entry",l.requirement).at(-1);for(let l of o.filter(i))for(let d of l.overrides){let f=n(d,l),h=`append a ${c("prd-entry")} that quotes the owner, with the source ${c("intake:LINE")} or ${c("consultat\
ion:LINE")}`;f&&(yield{...k(e,l,d.id),verdict:"VIOLATION",violation:f,remedy:h})}if(!t.change?.base.briefs.prd)return;let r=V(t).filter(({type:l})=>l==="prd-entry"),a=Oe(t).filter(({id:l})=>l.startsWith(
"NG-")),u=new Set(r.flatMap(l=>l.overrides.filter(d=>i(l)||!n(d,l)).map(({id:d})=>d)));for(let{id:l,done:d,file:f,start:h,end:b}of a.filter(v=>!u.has(v.id)))yield{...p(f,{start:h,end:b}),verdict:"VIOL\
ATION",subject:l,violation:`this change ${d} ${c(l)}, and the ledger has no owner's decision for that`,remedy:`restore the row, or append a ${c("prd-entry")} that names it in ${c("scope_overrides")}`};
let m=new Set(a.map(({id:l})=>l));for(let l of r.filter(i))for(let{id:d}of l.overrides.filter(f=>!m.has(f.id)))yield{...k(e,l,`unchanged ${d}`),verdict:t.entries.has(e.file.path)?"VIOLATION":"NEEDS_RE\
VIEW",violation:`it overrides ${c(d)}, a row that this change leaves as it was`,remedy:`edit the row, or append a ${c("prd-entry")} without that override`}})});function Cn({id:e,decision:t,source:o},s,{
records:n},i){let r=`the override of ${c(e)}`;if(t.trim()==="")return`${r} has no ${c("owner_decision")}`;if(o==="dispatch")return i?`${r} cites ${c(o)}, although the ledger has an intake`:void 0;let[
,a="",u=""]=/^(intake|consultation):(\d+)$/.exec(o)??[],m=n[Number(u)-1];if(!(m?.author==="human"&&m.type===Ln[a])||m.requirement!==s.requirement)return`${r} cites ${c(o)}, which is no decision by ${c(
"human")} in this slice`;let d=f=>f.replace(/\s+/g," ").trim();return m.decisions.some(f=>d(f).includes(d(t)))?void 0:`${r} quotes words that line ${u} does not hold`}var Mn=/§|\.md\b|-principles\b|system-design|\bADR\b|Scale and Load|Threat Model|\b(row|section)\b/i,_t=y({name:"uncited-risk",summary:"reports design blocks with a risk that cites no section of a br\
ief and no row of the design document",...g(({ledger:e})=>e,function*(e){for(let t of D(e)){let o=t.risks.filter(({risk:i,mitigation:r})=>!Mn.test(`${i} ${r}`)),[s]=o;if(!s)continue;let n=o.length>1?`\
, and neither ${o.length>2?"do":"does"} ${L(o.length-1,"other")}`:"";yield{...k(e,t,"risks"),verdict:"NEEDS_REVIEW",cause:"uncited",violation:`the risk ${c(s.risk,60)} cites no principle${n}`,remedy:`\
cite the section that it rests on, as in ${c("security-principles.md \xA7 Trust Boundaries")}, or write that principle`}}})});var Gt=y({name:"uncovered-change",summary:"reports changes to the design document and the decision records that no new ledger record covers",...g(({ledger:e,change:t})=>e&&t&&{ledger:e,change:t},function*({
ledger:e,change:t},o){let{design:s,decisions:n}=o.paths,i=V(o),r=i.filter(({type:b})=>b==="design-block"||b==="consultation-response"),a=new Set(r.flatMap(({paths:b})=>b)),u=$(i.filter(b=>b.type==="de\
sign-doc-autofix"&&fe(b,e)),({autofix:b})=>b.file),m=i.some(({type:b,overrides:v})=>b==="prd-entry"&&v.length>0),l=b=>a.has(b)||m&&O(b).includes("-non-goal-"),d=[...t.changed.keys(),...t.removed].filter(
b=>b===s||S(b,n)),f=`${n}/README.md`,h=d.some(b=>b!==f&&b!==s);for(let b of d.filter(v=>!l(v)&&!(v===f&&h))){let v=o.fileAt(b),w=Ne(t.base.fileAt(b).text),T=u.get(b),Z=Ne(v.text),Le=T?Ne(_n(w.join(`
`),T)):w,Ce=Z.findIndex((Vt,Bt)=>Vt!==Le[Bt])+1;if(T&&Ce===0&&Z.length===Le.length)continue;let Me=v.lines.offset({line:Ce||Z.length,column:1});yield{...p(v,{start:Me,end:Me}),verdict:"VIOLATION",subject:b,
cause:"uncovered",violation:T?"this file changes in more than its autofix records say":`no record that this change appends to the ledger covers ${c(b)}`,remedy:`list ${c(b)} in a design block's ${c("s\
upporting_paths")}, or a consultation's ${c("memory_updates")}`}}})});function Ne(e){return e.trimEnd().split(/\r?\n/)}function _n(e,t){return t.reduce((o,{autofix:s})=>{let[n,i]=[s.before.replaceAll(
`\r
`,`
`),s.after.replaceAll(`\r
`,`
`)];return i.includes(n)&&o.includes(i)?o:o.replace(n,()=>i)},`${e}
`)}var Pt=y({name:"verdict-demands",summary:"calls out design verdicts that lack the consultation, the design update or the resolution that they demand",...g(({ledger:e})=>e,function*(e,{paths:t}){let o=r=>new Set(
e.records.filter(r).map(({requirement:a})=>a)),s=o(({type:r,target:a})=>r==="consultation-request"&&a==="human"),n=o(({type:r,author:a})=>r==="consultation-response"&&a==="human"),i=o(r=>r.paths.includes(
t.design));for(let r of D(e)){let{verdict:a,requirement:u}=r,m=(l,d,f)=>({...k(e,r,l),verdict:"NEEDS_REVIEW",cause:l,violation:`the verdict is ${c(a)}, and ${d}`,remedy:f});if(a==="foundational"&&!(s.
has(u)&&n.has(u))&&(yield s.has(u)?m("answer","its question is unanswered",`append the ${c("consultation-response")} by ${c("human")}`):m("question","no person was asked",`append a ${c("consultation-r\
equest")} to ${c("human")}`)),(a==="new"||a==="foundational")&&!i.has(u)){let l=`record the new ground there, and list it in ${c("supporting_paths")}`;yield m("record",`no record of the slice lists ${c(
t.design)}`,l)}if(a==="conflicting"&&ue(e,"design-block",u).at(-1)===r){let l=`settle it with a non-goal record or a revised PRD, then append a block with ${c(`"supersedes_record_at": ${r.line}`)}`;yield m(
"resolution","no later block resolves it",l)}}})});var Gn={prd:18e3,design:12e3},Wt=y({name:"word-limit",summary:"reports a PRD or a design document that has more words than its limit",options:()=>({prd:te().min(1).nullable().default(null),design:te().
min(1).nullable().default(null)}),...g(({briefs:e})=>E(e.prd,e.design),function*(e,t,o){for(let s of["prd","design"]){let n=t.briefs[s],i=o[s]??t.layout?.harness?.[s]??Gn[s];!n||n.words<=i||(yield{...p(
n.file,n.headings[0]),verdict:o[s]===null?J(t):"VIOLATION",subject:"words",measure:n.words,violation:`it has ${L(n.words,"word")}, and the limit is ${i.toLocaleString("en-US")}`,remedy:`cut ${L(n.words-
i,"word")}, moving history and rationale to decision records`})}})});var sa=[Ze,tt,it,ct,ut,mt,pt,yt,gt,bt,vt,wt,xt,Ot,Rt,St,Et,It,Tt,Dt,At,Nt,Ct,Mt,_t,Gt,Pt,Wt],Pn=`### Rule with no decision behind it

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

A record's name orders the log and keeps links stable. It is a real date and a lower-case slug, or a number and a slug;
\`names\` demands one of the two. Where most records are named another way, and where two share a number, the finding is
left for review.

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

A reader must be able to tell whether a decision is in force. The status is read from frontmatter, a \`Status:\` line, a
Status section or a table, and a superseded record must lead to its successor. Where most records have no listed status,
a missing one is not reported and an unknown one is left for review.

Counterexample: \`**Status:** Done\`.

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

Readers and tools look for a section by its level 2 heading. A document at its default path must have the standard ones,
and under the full layout so must each decision record. \`sections\` replaces the list for a document, as in \`{ design:
[Overview, Modules] }\`.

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
`,ia=Xe(Pn,"pack records","pack").rules;export{sa as detectors,ia as rules,Pn as text};
