import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{o as B}from"./chunk-B5S6SP27.js";import{i as k,j as D,m as T,u as A}from"./chunk-AYMEIW7F.js";import{z as U}from"./chunk-JJ3IMMTR.js";import{d as j}from"./chunk-CHTWBAW5.js";
import{c as L}from"./chunk-DHIGGKAX.js";import{a as E}from"./chunk-PYPGKB5F.js";import{a as h}from"./chunk-HQOGBVBP.js";import{b as O,c as x}from"./chunk-4ZUGHTXI.js";import{b as g,
d as $}from"./chunk-Q43PQBDU.js";import{readdirSync as _,readFileSync as z,statSync as H}from"node:fs";import{join as K}from"node:path";function b({seen:i,rule:o,anchor:r,subject:a,fingerprint:t}){return i?.roaming?`${o}\0${r}\0${a}`:t}function R(i){return[...O(i,b).values()].flatMap(r=>{let a=({verdict:d,measure:p=0})=>(d==="VIOLATIO\
N"?1e9:0)+p,t=r.toSorted((d,p)=>a(p)-a(d)),[s]=t;if(!s?.seen)return s?[s]:[];let l={...s.seen,elements:t.reduce((d,p)=>d+(p.seen?.elements??0),0),pages:t.flatMap(d=>d.seen?.pages??[])},f=s.violation.slice(
0,s.violation.length-k(s.seen,s.path).length),{status:m,blocking:c}=["worsened","existing","new"].map(d=>t.find(p=>p.status===d)).find(d=>d)??s;return[{...s,seen:l,violation:D(f,l,s.path),status:m,blocking:c}]}).
sort(L)}function v(i){return[...new Map(i.map(o=>[JSON.stringify(o),o])).values()]}function J(i,o,r,a){let t=new Set(r.findings.map(b)),s=e=>R(e).filter(u=>!t.has(b(u))),l=s(o.flatMap(e=>e.fixed)),f=s([...o.flatMap(e=>e.unverified),...l.filter(({seen:e})=>e&&a.length>0)]),m=l.filter(
e=>!f.some(u=>b(u)===b(e))),c=e=>Object.fromEntries([...O(e,({rule:u})=>u)].map(([u,y])=>[u,y.length])),d=[...r.findings.filter(({status:e})=>e&&e!=="new"),...m,...f],p=new Set(d.filter(({seen:e})=>e).
map(({rule:e})=>e)),S=e=>i[e].level&&{...i[e].level,verified:a.length===0&&o.every(u=>u[e].level?.verified)?i[e].level.claimed:null},w=new Set(r.level?.obligations.filter(({result:e})=>e!=="met").map(
({obligation:e})=>e));return{...i,base:{...i.base,level:S("base"),findingsByRule:{...i.base.findingsByRule,...c(d.filter(({rule:e})=>p.has(e)))}},head:{...i.head,level:S("head"),verdict:r.verdict,findingsByRule:c(
r.findings.filter(({status:e})=>e)),unjudgeable:r.unjudgeable.length},inScope:a.length>0||o.some(({inScope:e})=>e),fixed:m,unverified:f,becameUnjudgeable:v([...o.flatMap(e=>e.becameUnjudgeable),...a]),
becameJudgeable:v(o.flatMap(e=>e.becameJudgeable)),obligations:v(o.flatMap(e=>e.obligations)).filter(({obligation:e,result:u})=>u!=="met"||!w.has(e))}}var C=["failed","unverified","met"];function N(i){let{first:o,rendered:r,missing:a}=q(i),t=i.map(({report:n})=>n),s=a.length===0?[]:[V(a)],l=R(t.flatMap(({delta:n})=>[...n?.fixed??[],...n?.unverified??
[]])),f=new Set(l.map(b)),m=R(t.flatMap(n=>n.findings)).map(n=>n.seen&&f.has(b(n))?{...n,status:"existing",blocking:!1}:n),c=v([...t.flatMap(n=>n.unjudgeable),...s]),d=X(t.flatMap(n=>n.level??[]),a.length>
0),p=t.flatMap(n=>n.rendered?.pages??[]).sort((n,P)=>n.name<P.name?-1:1),S=a.length===0&&d?.verified!==null&&p.every(({state:n})=>n==="judged")&&(d?.claimed==="L4"?!o.coverage.some(({state:n})=>/unreadable|partial/.
test(n)):t.every(({verdict:n})=>n!=="UNJUDGEABLE")),w=T(m,S),e=t.flatMap(({gate:n})=>n?.reasons??[]).filter(({kind:n})=>n!=="findings"),u=v([...s.map(({violation:n})=>({kind:"lost-evidence",message:n})),
...A(m),...e]),y=o.gate&&{passed:u.length===0,reasons:u},M=t.flatMap(n=>n.rendered?.baseline??[]),I=M[0]&&{kind:(M.find(({kind:n})=>n!=="none")??M[0]).kind,notes:x(M.flatMap(({notes:n})=>n))},F={...o,
findings:m,unjudgeable:c,level:d,verdict:w,gate:y},G=y?y.passed:w==="PASS";return{...F,...Object.assign({},...U.map(({pack:n})=>n.section?.merge?.(t,m))),rendered:{...r,browser:t.find(n=>n.rendered?.browser)?.
rendered?.browser??null,pages:p,shard:null,baseline:I??null},delta:o.delta&&J(o.delta,t.flatMap(({delta:n})=>n??[]),F,s),exit:o.registry.refused?j.refused:G?j.pass:!y&&w==="UNJUDGEABLE"?j.unjudgeable:
j.findings}}function q(i){let o=({commit:l,delta:f,policyDigest:m,rendered:c})=>({commits:`${l} ${f?.base.commit}`,policies:m,"numbers of shards":c?.shard?.count,pages:c?.shard?.pages}),[r]=i,a=new Map;
for(let{name:l,report:f}of i){let{index:m}=f.rendered?.shard??{};if(!r||m===void 0)throw new h(`${g(l)} is not the report of a shard; make it with ${g("--shard")}`);let c=Object.entries(o(f)).find(([d,
p])=>o(r.report)[d]!==p);if(c)throw new h(`${g(r.name)} and ${g(l)} are not shards of one run: their ${c[0]} differ`);if(a.has(m))throw new h(`${g(a.get(m)??"")} and ${g(l)} are both shard ${m}`);a.set(
m,l)}let t=r?.report.rendered;if(!r||!t)throw new h("there is no shard's report to merge");let s=Array.from({length:t.shard?.count??0},(l,f)=>f+1);return{first:r.report,rendered:t,missing:s.filter(l=>!a.
has(l))}}function V(i){return{rule:"design-check:not-rendered",reason:"not-rendered",violation:`there is no report of shard ${$(i.map(String),"or")}, so some pages were not judged`,remedy:"run that sh\
ard again, and merge its report too"}}function X(i,o){let[r]=i;if(!r)return null;let a=r.obligations.map((t,s)=>{let l=[...i.map(f=>f.obligations[s]?.result),o&&t.level==="L4"&&"unverified"];return{...t,
result:C.find(f=>l.includes(f))??"unverified"}});return{...r,obligations:a,verified:a.every(({result:t})=>t==="met")?r.claimed:null}}function we(i){let o=i.flatMap(r=>{let a=H(r,{throwIfNoEntry:!1});if(!a)throw new h(`${g(r)} does not exist`);return a.isDirectory()?_(r,{recursive:!0,encoding:"utf8"}).filter(s=>/\.json$/i.test(s)).sort().
map(s=>K(r,s)):r});return N(o.map(r=>({name:r,report:B(E(z(r)),r)})))}export{we as a};
