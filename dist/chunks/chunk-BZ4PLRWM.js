"use strict";const fe=require("node:path").join(__dirname,"..");var D=Object.defineProperty,he=Object.getOwnPropertyDescriptor,ge=Object.getOwnPropertyNames,me=Object.prototype.hasOwnProperty,$e=(e,n)=>{for(var t in n)
D(e,t,{get:n[t],enumerable:!0})},be=(e,n,t,r)=>{if(n&&typeof n=="object"||typeof n=="function")for(let s of ge(n))!me.call(e,s)&&s!==t&&D(e,s,{get:()=>n[s],enumerable:!(r=he(n,s))||r.enumerable});return e},
ve=e=>be(D({},"__esModule",{value:!0}),e),J={};$e(J,{applyEdits:()=>yn,cacheFolderFor:()=>De,closingLines:()=>P,commitTree:()=>Ae,countNew:()=>N,headerRows:()=>F,headline:()=>te,introduced:()=>O,mergeBase:()=>Re,
renderAudit:()=>pn,renderHtml:()=>Ge,renderMarkdown:()=>cn,renderSarif:()=>bn,renderText:()=>Fe,resourcesFor:()=>Ne,usualCacheFolder:()=>Le}),module.exports=ve(J);var W=require("./chunk-SIDGQ2MB.js"),
z=require("./chunk-NALVVXJY.js"),ye=require("./chunk-4V5E6PY2.js"),we=require("./chunk-2E4HBAYE.js"),ke=require("./chunk-W2VUKM6P.js"),m=require("./chunk-O35GLYAT.js"),$=require("./chunk-FH62LYX5.js"),
A=require("./chunk-V7U6YFJS.js"),k=require("./chunk-ITVUBEW5.js"),o=require("./chunk-YHXKSZB4.js"),E=require("./chunk-5F4GL7FI.js"),v=require("./chunk-3NIO4KTU.js"),h=require("./chunk-PYDC27JU.js"),I=require("node:fs"),
y=require("node:path"),M=require("node:crypto"),w=require("node:fs"),S=require("node:path"),xe=require("node:crypto");function N({findings:e}){return e.filter(({status:n})=>n==="new"||n==="worsened").
length}function O(e){return e.findings.filter(n=>n.status!=="existing")}var Y=32,je=720*60*60*1e3,Ee=/^[\da-f]{32}\.pack(\.[\da-f-]{36})?$/,Se=class{#e;#n;constructor(e,n,t){this.#e=(0,S.join)(e,`${(0,M.
createHash)("sha256").update(n).digest("hex").slice(0,32)}.pack`),this.#n=t}read(){const e=new Map,n=this.#r();if(!n)return e;let t=n.indexOf(`
`)+1;for(const[r,s]of JSON.parse(n.toString("utf8",0,t)))e.set(r,n.subarray(t,t+s)),t+=s;return e}write(e){const n=JSON.stringify([...e].map(([s,{length:a}])=>[s,a])),t=Buffer.concat([Buffer.from(`${n}\

`),...e.values()]),r=`${this.#e}.${(0,M.randomUUID)()}`;try{(0,w.mkdirSync)((0,S.dirname)(r),{recursive:!0,mode:448}),(0,w.lstatSync)(this.#e,{throwIfNoEntry:!1})||Oe((0,S.dirname)(r)),(0,w.writeFileSync)(
r,Buffer.concat([this.#t(t),t]),{mode:384,flag:"wx"}),(0,w.renameSync)(r,this.#e)}catch{}}#r(){try{const e=(0,w.lstatSync)(this.#e);if(!e.isFile()||e.uid!==(process.getuid?.()??e.uid))return;const n=(0,w.
readFileSync)(this.#e),t=n.subarray(Y);return this.#t(t).equals(n.subarray(0,Y))?t:void 0}catch{return}}#t(e){return(0,M.createHash)("sha256").update(this.#n).update(e).digest()}};function Oe(e){for(const n of(0,w.
readdirSync)(e).filter(t=>Ee.test(t))){const t=(0,w.lstatSync)((0,S.join)(e,n),{throwIfNoEntry:!1})?.mtimeMs;t!==void 0&&Date.now()-t>je&&(0,w.rmSync)((0,S.join)(e,n),{force:!0})}}var K=64;function X(e){
return(0,y.join)(fe,e)}function _e(){const{build:e}=JSON.parse((0,I.readFileSync)(X("package.json"),"utf8"));return`${e} ${process.version} ${process.arch}`}function Ne(e,n){return{cache:n===void 0?void 0:
new ye.FactCache(new Se(n,`facts ${e}`,_e())),threads:{script:X("worker.js"),count:Ce(process.env.DESIGN_CHECK_THREADS)}}}function Ce(e){if(e){if(/^\d+$/.test(e)&&Number(e)<=K)return Number(e);throw new E.
RunError(`${(0,h.code)("DESIGN_CHECK_THREADS")} takes a number from 0 to ${K}, not ${(0,h.code)(e)}`)}}function Le(e=process.env,n=process.platform){const t=e.HOME&&(0,y.join)(e.HOME,n==="darwin"?"Lib\
rary/Caches":".cache"),r=[e.XDG_CACHE_HOME,n==="win32"?e.LOCALAPPDATA:t].find(s=>s&&(0,y.isAbsolute)(s));return r&&(0,y.join)(r,"design-check")}function De(e,n,t=process.env){const r=t.DESIGN_CHECK_CACHE,
s=r||n;if(!s||/^(off|false|no|0)$/i.test(s))return;const[a,d]=[R(e),R((0,y.resolve)(s))],i=[(0,y.resolve)(s),d].every(l=>(0,z.treePathOf)(a,l)===void 0&&(0,z.treePathOf)(l,a)===void 0);return!i&&r&&process.
stderr.write(`design-check: the cache ${(0,h.code)(r)} overlaps the checked tree, so it is not used
`),i?d:void 0}function R(e){return(0,I.existsSync)(e)?I.realpathSync.native(e):(0,y.dirname)(e)===e?e:(0,y.join)(R((0,y.dirname)(e)),(0,y.basename)(e))}async function Ae(e,n){const t=await e.list(["ls\
-tree","-r","-l","-z","--full-tree",n]);return{commit:n,entries:(0,we.indexEntries)(t.map(Ie)),read:r=>Me(e,r)}}function Ie(e){const n=e.indexOf("	"),[t="",,r="",s=""]=e.slice(0,n).split(/ +/);return{
path:e.slice(n+1),kind:(0,W.kindOfMode)(t),size:Number(s)||0,id:r}}async function Me(e,n){if(n.length===0)return[];const t=await e.run(["cat-file","--batch"],n.map(({id:s})=>`${s}
`).join(""));let r=0;return n.map(({path:s})=>{const a=t.indexOf(10,r),[,d,i]=t.toString("latin1",r,a).split(" ");if(d!=="blob")throw new E.RunError(`the repository lacks the content of ${(0,h.code)(s)}\
; fetch it and run again`);return r=a+1+Number(i)+1,t.subarray(a+1,r-1)})}async function Re(e,n){const t=await e.commitOf(n);if(!t&&!await e.commitOf("HEAD"))throw new E.RunError("this repository has \
no commit yet, so there is no base to compare with");if(!t)throw new E.RunError(`the base ${(0,h.code)(n)} is not a commit in this repository; fetch it first`);const r=await e.line(["merge-base",t,"HE\
AD"]);if(r)return r;throw new E.RunError(`${(0,h.code)(n)} and HEAD share no commit here; in a shallow clone, run ${(0,h.code)("git fetch --unshallow")} first`)}function Fe(e){const n=O(e),r=[["VIOLAT\
ION",n.filter(({verdict:a})=>a==="VIOLATION").map(o.findingLine)],["NEEDS_REVIEW",n.filter(({verdict:a})=>a==="NEEDS_REVIEW").map(o.findingLine)],["WAIVED",e.waivers.filter(({state:a})=>a==="applied").
map(o.waiverLine)],["FIXED",e.delta?.fixed.map(o.findingLine)??[]],["UNJUDGEABLE",(e.delta?.becameUnjudgeable??e.unjudgeable).map(o.unjudgeableLine)]].filter(([,a])=>a.length>0).map(([a,d])=>[a,...d.map(
i=>`  ${i}`)].join(`
`));return`${[["Design Check \u2014 implements PDS/1.0",...F(e).map(([a,d])=>`${a.padEnd(12)} ${d}`)].join(`
`),...r,P(e).join(`
`)].join(`

`)}
`}function F(e){const{registry:n,coverage:t,level:r,tokenSources:s,delta:a,waivers:d}=e,i=[],l=(p,...f)=>{for(const u of f)u&&i.push([p,u])};n.status==="absent"&&l("registry","absent \u2014 rule checks ref\
used"),l("registry",n.path&&`${n.version??"unversioned"} digest ${n.digest} (${(0,o.plainPath)(n.path)})`),l("packs",n.status!=="absent"&&n.packs.length>0&&`${n.packs.join(", ")}${n.path?"":` digest ${n.
digest}`}`),l("surface",n.path&&e.surface),l("contract",e.contract&&(0,o.plainPath)(e.contract)),l("level",r&&(r.verified?`claimed ${r.claimed}, verified ${r.verified}`:`claimed ${r.claimed}, not veri\
fied`)),l("unmet",r?.obligations.filter(({result:p})=>p!=="met").map(({obligation:p})=>p).join(", ")),l("tokens",s.length>0&&(0,h.listOf)(s.map(({path:p,tokens:f,external:u})=>`${(0,o.plainPath)(p)} (${f}${u?
", external":""})`))),l("rendered",e.rendered&&(0,m.describeRendering)(e.rendered),...e.rendered?.baseline?.notes??[]),l("walk",...(0,k.walkedPages)(e).map(k.describeWalk)),l("design",...(0,m.designRows)(
e)),l("read",(0,h.plural)(t.filter(m.isInspected).length,"file")),l("not read",(0,m.groupNotInspected)(t).map(([p,f])=>`${f.length} ${p}`).join("; ")),l("unreadable",...t.filter(({state:p})=>p==="unre\
adable").map(({path:p,line:f=0,reason:u=""})=>(0,o.placed)({path:p,line:f},u))),l("base",a&&`${a.base.commit?.slice(0,12)??"given"}, ${(0,m.describeLevel)(a.base.level).replace("not claimed","no level\
 claimed")}`),l("claim",a?.policy?.lowered&&`lowered from ${a.policy.lowered.from} to ${a.policy.lowered.to??"none"}`),l("policy",a?.policy&&`edited${a.policy.files.length>0?` in ${(0,h.listOf)(a.policy.
files.map(o.plainPath))}`:""}; judged by the ${a.policy.applied}'s; the edit would hide ${(0,h.plural)(a.policy.hidden.length,"finding")}`);const c=r?.recusalNotAnchored??[];return l("recusal",c.length>
0&&(0,h.oneLine)(`not anchored for ${c.join(", ")}: no other artifact records the id`)),l("not decided",r?.systemRulesNotDecided.join(", ")),l("waiver rejected:",...d.filter(({state:p})=>p==="rejected").
map(o.rejectionLine)),l("waiver unused:",...d.filter(({state:p})=>p==="unused").map(o.waiverLine)),l("waiver expiring:",...d.filter(m.isNearExpiry).map(o.waiverLine)),l("tells",(0,m.describeTells)(e)),
l("note",...n.warnings,...e.notes),i}function P(e){const n=(0,m.countsOf)(e),t=`violations ${n.violation}, needs-review ${n["needs-review"]}, unjudgeable ${n.unjudgeable}, waived ${n.waived}, out of s\
cope ${n["out-of-scope"]}`,{gate:r,delta:s,findings:a}=e;if(!r||!s)return[`verdict ${e.verdict} \u2014 ${t}`];const d=O(e).length,i=s.inScope?`new ${N(e)}, fixed ${s.fixed.length}, existing ${a.length-
d}${d>N(e)?`, with no baseline ${d-N(e)}`:""}`:"the change touches nothing in scope",l=r.reasons.map(({path:c=null,line:p=0,message:f})=>`  ${(0,o.placed)({path:c,line:p},f)}`);return[`verdict ${e.verdict}\
 \u2014 ${t}`,`gate ${r.passed?"passed":"failed"} \u2014 ${i}`,...l]}var Pe=`
:root { color-scheme: light dark; --ink: light-dark(#1c2430, #e6e9ee); --soft: light-dark(#566070, #a3acba);
  --page: light-dark(#fff, #14181f); --well: light-dark(#f4f5f7, #1e242e); --line: light-dark(#d9dde3, #333c49);
  --bad: light-dark(#b3261e, #ff8f87); --warn: light-dark(#8a5a00, #f0c060); --good: light-dark(#1b6e3a, #7fd6a0); }
body { margin: 0 auto; max-width: 64rem; padding: 1.5rem; font: 1rem/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); overflow-wrap: anywhere; }
h1 { margin: 0 0 .5rem; font-size: 1.5rem; } h2 { margin-top: 2rem; font-size: 1.125rem; }
code, pre { font: .875rem/1.5 ui-monospace, monospace; }
code { padding: 0 .25em; border-radius: 4px; background: var(--well); }
pre { margin: .5rem 0; padding: .5rem .75rem; overflow-x: auto; border-radius: 4px; background: var(--well); overflow-wrap: normal; }
mark { color: inherit; background: none; text-decoration: underline wavy var(--bad); text-underline-offset: 4px; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem; } dt, .rule, .number, output { color: var(--soft); } dd { margin: 0; }
form { position: sticky; top: 0; display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: end; padding: .75rem 0; background: var(--page); }
label { display: grid; font-size: .875rem; } input, select { max-width: 16rem; min-height: 2rem; box-sizing: border-box; font: inherit; }
article { padding: .75rem 0; border-top: 1px solid var(--line); } article p { margin: .25rem 0; }
.blocking, .failed { color: var(--bad); } .violation, .review { color: var(--warn); } .passed { color: var(--good); }
figure { margin: 1.5rem 0; } figcaption { color: var(--soft); } figure div { position: relative; margin-top: 1rem; outline: 1px solid var(--line); } img { display: block; width: 100%; }
.frame { position: absolute; outline: 1px solid #d4006a; } .frame span { position: absolute; bottom: 100%; left: -1px; white-space: nowrap; }
.frame span, .mark { padding: 0 4px; font-size: 12px; line-height: 14px; color: #fff; background: #d4006a; }
.swatch { display: inline-block; width: .9em; height: .9em; margin-right: .3em; vertical-align: -.1em; border: 1px solid var(--soft); border-radius: 2px; }
`,Q=`
const form = document.querySelector("form");
const findings = [...document.querySelectorAll("article")];
function filter() {
  const { text, ...exact } = Object.fromEntries(new FormData(form));
  for (const finding of findings) {
    const matches = Object.entries(exact).every(([key, value]) => value === "" || finding.dataset[key] === value);
    finding.hidden = !(matches && finding.textContent.toLowerCase().includes(text.toLowerCase()));
  }
  form.querySelector("output").value = findings.filter((finding) => !finding.hidden).length + " of " + findings.length + " shown";
}
form?.addEventListener("input", filter);
form?.addEventListener("submit", (event) => event.preventDefault());
if (form) filter();
`;function Te(e){return new Map(e.filter(({marks:n})=>n?.length).map((n,t)=>[n,t+1]))}function Be(e){const n=[...e].flatMap(([r,s])=>(r.marks??[]).map(a=>({...a,number:s}))),t=[...(0,v.groupBy)(n.filter(
({design:r})=>!r),({picture:r})=>r.jpeg).values()].map(qe);return t.length>0?`<h2>On the screen</h2>
${t.join(`
`)}`:""}function qe(e){const[n]=e;if(!n)return"";const{picture:t,page:r,view:s}=n,a=(l,c)=>`${(l/c*100).toFixed(3)}%`,d=[...(0,v.groupBy)(e,({box:l})=>JSON.stringify(l)).values()].flatMap(([l,...c])=>{
const p=l&&(0,A.intersection)((0,A.grown)(l.box,2),t);if(!l||!p||(0,A.areaOf)(p)===0)return[];const f=`left:${a(p.x-t.x,t.width)};top:${a(p.y-t.y,t.height)};width:${a(p.width,t.width)};height:${a(p.height,
t.height)}`,u=[...new Set([l,...c].map(({number:g})=>g))].join(", ");return[`<a class="frame" href="#mark-${l.number}" style="${f}"><span>${u}</span></a>`]}),i=`${(0,$.text)(r)} at ${s.width} px, ${s.
scheme}${s.reducedMotion?", reduced motion":""}`;return`<figure><figcaption>${i}</figcaption><div style="max-width:${t.width}px"><img alt="Screenshot of ${i}" src="data:image/jpeg;base64,${t.jpeg}">${d.
join("")}</div></figure>`}function _(e,n){const t=n.length>0?`<ul>${n.map(r=>`<li>${r}</li>`).join(`
`)}</ul>`:"<p>None.</p>";return`<details><summary>${e}: ${n.length}</summary>${t}</details>`}function He(e,n){const t=(0,k.walkedPages)(e).map(r=>{const{matches:s,ignored:a,not_verified:d}=r.walk,i=(0,k.
findingsOn)(r,e.findings).sort((u,g)=>(n.get(u)??0)-(n.get(g)??0)),l=(0,$.walkPictures)([...n].filter(([u])=>i.includes(u))).map(({title:u,svg:g})=>`<figure><figcaption>${(0,$.text)(u)}</figcaption><i\
mg style="width:auto;max-width:100%" alt="${(0,$.text)(u)}, with the findings numbered" src="data:image/svg+xml;base64,${Buffer.from(g).toString("base64")}"></figure>`),c=u=>i.filter(({rule:g})=>g==="\
walk:localization"===u).map(g=>{const b=n.get(g);return`${b?`<a class="mark" href="#mark-${b}">${b}</a> `:""}${(0,$.text)((0,o.placed)(g,""))}${(0,$.prose)((0,h.asSentence)(g.violation))}`}),p=({item:u,
reason:g})=>(0,$.prose)(`${u}: ${g}`),f=s.map(({component:u,counterpart:g,cells:b})=>{const x=b.map(({check:j,design:L,measured:G})=>`${j} ${L===G?L:`${L} \u2192 ${G}`}`);return`${(0,$.prose)(u)} \u2192 <c\
ode>${(0,$.text)(g)}</code>, ${(0,h.plural)(b.length,"cell")}: ${(0,$.text)(x.join("; "))}`});return[`<p>${(0,$.prose)((0,k.describeWalk)(r))}.</p>`,...l,_("Deviations",c(!1)),_("Localization",c(!0)),
_("Matches",f),_("Ignored",a.map(p)),_("Not verified",d.map(p))].join(`
`)});return t.length>0?`<h2>Component walk</h2>
${t.join(`
`)}`:""}var Ue=5e3,Ve=`default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${(0,xe.createHash)("sha256").update(Q).digest("base64")}'`;function Z({blocking:e,verdict:n}){return e?
"blocking":n==="VIOLATION"?"violation":"review"}function Ge(e){const{gate:n,verdict:t,findings:r,exit:s}=e,a=`Design Check: ${n?`this change ${n.passed?"passes":"is blocked"}`:t}`,d=F(e).map(([f,u])=>`\
<dt>${(0,$.text)(f)}</dt><dd>${(0,$.prose)(u)}</dd>`),i=(0,m.groupByCause)(r).flat().slice(0,Ue),l=Te(i),c=(0,m.groupUnjudgeable)(e.unjudgeable).map(f=>{const u=(0,v.unique)(f.map(({rule:g,at:b})=>`<c\
ode>${(0,$.text)(b?(0,o.placed)(b,"").trim():g)}</code>`));return`${(0,h.listOf)(u,"and",30)}: ${(0,$.prose)(f[0]?.violation??"")}`}),p=(0,m.groupNotInspected)(e.coverage).map(([f,u])=>`${(0,$.prose)(
f)}: ${(0,h.listOf)(u.map(({path:g})=>`<code>${(0,$.text)(g)}</code>`),"and",10)}`);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${Ve}">
<title>${a}</title>
<style>${Pe}</style>
</head>
<body>
<main>
<h1 class="${s===0?"passed":"failed"}">${a}</h1>
<p>${P(e).map($.prose).join("<br>")}</p>
<dl>${d.join("")}</dl>
<h2>${(0,h.plural)(r.length,"finding")}${r.length>i.length?`, of which the first ${i.length} are here`:""}</h2>
${r.length>0?Je(i):""}
${i.map(f=>We(f,l.get(f))).join(`
`)}
${He(e,l)}${Be(l)}
${ee("Unjudgeable: not decided, and not counted as passing",c)}
${ee("Not inspected",p)}
</main>
<script>${Q}</script>
</body>
</html>
`}function ee(e,n){return n.length===0?"":`<h2>${e}</h2>
<ul>${n.map(t=>`<li>${t}</li>`).join(`
`)}</ul>`}function Je(e){const n=(t,r,s)=>{const a=(0,v.unique)(s).sort().map(d=>`<option>${(0,$.text)(d)}</option>`);return a.length===0?"":`<label>${t}<select name="${r}"><option value="">all</optio\
n>${a.join("")}</select></label>`};return`<form>
<label>Search<input type="search" name="text"></label>
${n("Rule","rule",e.map(({rule:t})=>t))}
${n("Kind","kind",e.map(Z))}
${n("Status","status",e.flatMap(({status:t})=>t??[]))}
<output aria-live="polite"></output>
</form>`}function We(e,n){const{rule:t,status:r="",violation:s,remedy:a}=e,d=Z(e);return`<article data-rule="${(0,$.text)(t)}" data-kind="${d}" data-status="${r}">
<p>${n?`<b class="mark" id="mark-${n}">${n}</b> `:""}<b>${(0,$.text)((0,o.placed)(e,""))}</b><b class="${d}">${d}</b> <span class="rule">${(0,$.text)(t)}${r&&`, ${r}`}</span></p>
<p>${(0,$.prose)((0,h.asSentence)(s))}</p>${ze(e)}
<p>${(0,$.prose)((0,h.asSentence)(a))}</p>
</article>`}function ze({excerpt:e,line:n}){if(!e)return"";const{text:t,start:r,end:s}=e;return`<pre tabindex="0"><span class="number">${n}  </span>${(0,$.text)(t.slice(0,r))}<mark>${(0,$.text)(t.slice(
r,s))}</mark>${(0,$.text)(t.slice(s))}</pre>`}var T=3;function ne(e,n){const{gate:t,delta:r}=e;if(!t||!r)return B(e);const s=e.findings.filter(c=>c.blocking),a=t.reasons.filter(({kind:c})=>c!=="findin\
gs"),d=[...a.filter(({kind:c})=>c!=="level").map(({path:c,line:p,message:f})=>`${c?`${(0,o.place)(n,c,p)} `:""}${(0,o.sentence)(f)}`),...(0,m.groupByCause)(s).map(c=>Ke(c,n)),...a.filter(({kind:c})=>c===
"level").map(({message:c})=>(0,o.sentence)(c))],i=d.length===T+1?d.length:T,l=d.length>i?`
- and ${(0,h.plural)(d.length-i,"more cause")}, below`:"";return(0,o.paragraphs)(`### ${te(e,t,r)}`,(0,o.bullets)(d.slice(0,i),i,c=>c)+l)}function Ye({findings:e,gate:n}){const t=e.filter(s=>s.blocking),
r=(n?.reasons??[]).filter(({kind:s})=>s!=="findings");return(0,m.groupByCause)(t).length===t.length&&t.length+r.length<=T+1}function te(e,n,t){const r=e.findings.filter(i=>i.blocking).length;if(r>0)return`\
\u274C Design Check: ${(0,h.plural)(r,"finding blocks","findings block")} this change`;if(!n.passed)return`\u274C Design Check: ${n.reasons.some(({kind:i})=>i==="level")?"this change breaks the claime\
d level":"this change cannot be judged"}`;if(!t.inScope)return"\u2705 Design Check: this change touches nothing in scope";const s=O(e).length,a=t.files.filter(({state:i})=>i==="unsupported"||i==="part\
ial").length;return`\u2705 Design Check: ${[s>0?`nothing blocks, ${(0,h.plural)(s,"finding")} to look at`:"no new findings",...t.fixed.length>0?[`${t.fixed.length} fixed`]:[],...a>0?[`${(0,h.plural)(a,
"changed file")} not fully read`]:[],...t.policy?["the policy is edited"]:[]].join(", ")}`}function Ke(e,n){const[t]=e;if(!t)return"";const r=e.length>1?` (and ${(0,h.plural)(e.length-1,"more place")}\
)`:"";return`${(0,o.place)(n,t.path,t.line)}${r} ${(0,o.sentence)(t.violation)} ${(0,o.sentence)(t.remedy)} <sub>${(0,o.span)(t.rule)}</sub>`.trim()}function B({verdict:e,findings:n,registry:t}){if(t.
refused)return(0,o.paragraphs)("### \u274C Design Check: refused",(0,o.sentence)(t.refused));if(e==="PASS")return"### \u2705 Design Check: no findings";if(e==="UNJUDGEABLE")return"### \u26A0\uFE0F Design Check:\
 no findings, but not everything could be judged";const r=n.filter(s=>s.blocking).length;return`### ${r>0?"\u274C":"\u26A0\uFE0F"} Design Check: ${(0,h.plural)(n.length,"finding")}, ${r} of a kind tha\
t blocks`}function re(e,{rows:n},t=["Base","Head"]){const r=e.delta?[e.delta.base,e.delta.head]:[Qe(e)],s=r.map(({commit:c},p)=>`${t[p]}${c?` ${(0,o.span)(c.slice(0,7))}`:""}`),a=(c,p)=>{const[f=0,u]=r.
map(p),g=u===void 0||u===f?"":` (${u>f?"+":"\u2212"}${Math.abs(u-f)})`;return[c,String(f),...u===void 0?[]:[g?`**${u}**${g}`:String(u)]]},d=(c,p)=>{const f=r.map(p);return[c,...f.map((u,g)=>(u?(0,o.span)(
u):"none")+(g>0&&u!==f[0]?" (changed)":""))]},l=(0,v.unique)(r.flatMap(({findingsByRule:c})=>Object.keys(c))).sort().slice(0,Math.max(n,10));return(0,o.table)(["",...s],[["Conformance level",...r.map(
({level:c})=>(0,m.describeLevel)(c))],...l.map(c=>a((0,o.span)(c),({findingsByRule:p})=>p[c]??0)),a("All findings",({findingsByRule:c})=>Object.values(c).reduce((p,f)=>p+f,0)),...t.includes("Now")?[["\
Token adoption",...r.map(({adoption:c})=>Xe(c))]]:[],a("Unjudgeable",({unjudgeable:c})=>c),d("Registry digest",({registryDigest:c})=>c),...e.delta?.policy?[d("Policy digest",({policyDigest:c})=>c)]:[]])}
function Xe({throughTokens:e,literal:n}){const t=e+n;return t===0?"no governed values":`${Math.floor(e/t*100)}% (${e} of ${t})`}function Qe({verdict:e,level:n,findings:t,unjudgeable:r,registry:s,policyDigest:a,
adoption:d}){const i={};for(const{rule:l}of t)i[l]=(i[l]??0)+1;return{commit:null,verdict:e,level:n,findingsByRule:i,unjudgeable:r.length,adoption:d,registryDigest:s.digest,policyDigest:a}}function se({
level:e,delta:n},{rows:t}){if(!e)return"";const r=({obligation:c,owed:p})=>`${(0,o.span)(c)}: ${(0,o.prose)(p)}`,s=n?.obligations??[],a=({obligation:c})=>s.some(p=>p.obligation===c),i=[...e.obligations.
filter(c=>c.result!=="met"&&!a(c)).map(c=>`Not met: ${r(c)}`),...e.recusalNotAnchored.length>0?[`Recusal rests on a file name alone for ${(0,h.listOf)(e.recusalNotAnchored.map(o.span))}`]:[],...e.systemRulesNotDecided.
length>0?[`System rules not decided: ${(0,h.listOf)(e.systemRulesNotDecided.map(o.span))}`]:[]],l=e.obligations.filter(({result:c})=>c==="met").length;return(0,o.paragraphs)(s.length>0&&(0,o.paragraphs)(
"#### Conformance",(0,o.bullets)(s,Math.max(t,3),c=>`${c.result==="met"?"Now met":"**Broken**"}: ${r(c)}`)),i.length>0&&(0,o.details)(`${e.claimed}: ${l} of ${e.obligations.length} obligations met`,(0,o.
bullets)(i,Math.max(t,3),c=>c)))}function ie({waivers:e},n){const t=({path:i,line:l,rule:c,scope:p})=>`${(0,o.place)(n,i,l)} ${(0,o.span)(c)} at ${(0,o.span)(p)}`,r=e.filter(({state:i})=>i==="rejected"),
s=e.filter(({state:i})=>i!=="rejected").sort((i,l)=>(i.daysLeft??0)-(l.daysLeft??0)),a=[[s.filter(({state:i})=>i==="applied").length,"used"],[s.filter(({state:i})=>i==="unused").length,"unused"],[s.filter(
m.isNearExpiry).length,"near expiry"]].flatMap(([i,l])=>i?[`${i} ${l}`]:[]),d=i=>{const l=i.state==="unused"?"unused":`excuses ${(0,h.plural)(i.findings||1,"finding")}`,c=(0,m.isNearExpiry)(i)?`**expi\
res in ${(0,h.plural)(i.daysLeft??0,"day")}**`:`expires ${(0,o.prose)(i.expiry)}`;return`${t(i)}: ${l}, ${c}, signed by ${(0,o.span)(i.counterSignedBy)}`};return(0,o.paragraphs)(r.length>0&&(0,o.paragraphs)(
"#### Waivers that do not count",(0,o.bullets)(r,n.rows,i=>`${t(i)}: ${(0,o.prose)(i.problem??"")}`)),s.length>0&&(0,o.details)(`Waivers: ${a.join(", ")}`,(0,o.bullets)(s,n.rows,d)))}function q({reason:e,
at:n}){return e==="judgement"&&n!==void 0}function Ze(e,{rows:n}){const t=e.filter(q);if(t.length===0)return"";const r=({rule:s,violation:a})=>`[ ] ${(0,o.prose)(a)} <sub>${(0,o.span)(s)}</sub>`;return(0,o.
details)(`Review checklist: ${(0,h.plural)(t.length,"item")} for a person to judge`,...[...(0,v.groupBy)(t,({remedy:s})=>s)].map(([s,a])=>(0,o.paragraphs)((0,o.sentence)(s),(0,o.bullets)(a,n,r))))}var oe=8;
function ae({unjudgeable:e,delta:n},t){const r=n?.becameUnjudgeable.filter(c=>!q(c))??[],s=n?.becameJudgeable??[],a=({rule:c,at:p})=>`${c}\0${p?.path}\0${p?.line}\0${p?.subject}`,d=new Set(r.map(a)),i=e.
filter(c=>!d.has(a(c))&&!q(c)),l=[...(0,v.groupBy)((0,m.groupUnjudgeable)(i).flat(),({reason:c})=>c)];return(0,o.paragraphs)(r.length>0&&(0,o.paragraphs)("#### Newly unjudgeable",H(r,t,"head")),s.length>
0&&(0,o.paragraphs)("#### No longer unjudgeable",H(s,t,"base")),Ze(e,t),i.length>0&&(0,o.details)(`${i.length} unjudgeable${n?", as before":""}: not decided, and not counted as passing`,...l.map(([c,p])=>(0,o.
paragraphs)(`**${m.REASON_TITLES[c]}**`,H(p,t,"head")))))}function H(e,n,t){return(0,o.bullets)((0,m.groupUnjudgeable)(e),n.rows,r=>{const s=r.some(({at:i})=>i)?3:30,a=(0,v.unique)(r.map(({rule:i,at:l})=>l?
(0,o.place)(n,l.path,l.line,t):(0,o.span)(i))),d=r[0]?.reason==="unreadable"&&r.length>1?`, for ${r.length} rules`:"";return`${(0,h.listOf)(a,"and",s)}${d}: ${(0,o.prose)(r[0]?.violation??"")}`})}function le({
delta:e,coverage:n,tokenSources:t},r){const s=e?.files??n,a=s.filter(({state:u})=>u==="read"),d=s.filter(({state:u})=>u==="partial"||u==="unreadable"),i=s.length-a.length-d.length,l=u=>(0,h.listOf)(u.
map(({path:g})=>(0,o.span)(g)),"and",Math.max(2,Math.min(r.rows,oe))),c=[...a.length>0?[`Read: ${l(a)}`]:[],...d.map(({path:u,line:g,reason:b=""})=>`Partly read: ${(0,o.place)(r,u,g)}, ${(0,o.prose)(b)}`),
...(0,m.groupNotInspected)(s).map(([u,g])=>`Not inspected, ${(0,o.prose)(u)}: ${l(g)}`)],p=t.map(({path:u,format:g,tokens:b,external:x})=>`${(0,o.span)(u)} (${b}, ${(0,o.prose)(g)}${x?", external":""}\
)`),f=[`${a.length} read`,...d.length>0?[`${d.length} partly read`]:[],...i>0?[`${i} not inspected`]:[]];return(0,o.details)(`${(0,h.plural)(s.length,e?"changed file":"file")}: ${f.join(", ")}`,(0,o.bullets)(
c,Math.max(r.rows,3),u=>u),p.length>0?`Tokens came from ${(0,h.listOf)(p,"and",oe)}.`:"No tokens were found.")}function en({delta:e},{rows:n}){const t=e?.tokens??[];if(t.length===0)return"";const r=({
before:i,after:l})=>i===null?"added":l===null?"removed":"changed",s=[...(0,v.groupBy)(t,r)].map(([i,l])=>`${l.length} ${i}`),a=i=>i===null?"none":(0,o.span)(i.slice(0,100)),d=t.slice(0,n).map(({name:i,
theme:l,before:c,after:p})=>[`${(0,o.span)(i)}${l?` in ${(0,o.span)(l)}`:""}`,a(c),a(p)]);return(0,o.details)(`Tokens: ${s.join(", ")}`,(0,o.table)(["Token","Base","Head"],d),t.length>n?`${t.length-n}\
 more not shown.`:"")}function ce({registry:e,notes:n},{rows:t}){const r=[...e.warnings,...n];return r.length>0?(0,o.paragraphs)("#### Notes",(0,o.bullets)(r,Math.max(t,3),o.prose)):""}var de=5,U=10;function nn(e,n){
const t=O(e),[r,s]=[t.filter(i=>i.blocking),t.filter(i=>!i.blocking)],a=r.some(({rule:i})=>i==="pen:corrupted-reference"),d=(0,m.groupByCause)(s).length>(a?0:de);return(0,o.paragraphs)(r.length>0&&!Ye(
e)&&(0,o.paragraphs)("#### Blocking",C(r,n)),s.length>0&&!d&&(0,o.paragraphs)("#### To look at (does not block)",C(s,n)),d&&(0,o.details)(`${(0,h.plural)(s.length,"finding")} to look at (they do not b\
lock)`,C(s,n)))}function C(e,n){const r=[...(0,v.groupBy)((0,m.groupByCause)(e),([s])=>s?.rule??"")].map(([s,a])=>{const d=a.slice(0,n.rows),i=a.slice(n.rows).reduce((c,p)=>c+p.length,0),l=[...d.map(c=>`\
- ${tn(c,n)}`),...i>0?[`- ${(0,h.plural)(i,"more finding")} not shown`]:[]];return(0,o.paragraphs)(`**${(0,o.span)(s)}**`,l.join(`
`))});return(0,o.paragraphs)(...r)}function tn(e,n){const[t]=e;if(!t)return"";const r=l=>`${(0,o.place)(n,l.path,l.line)}${l.status==="worsened"?" (worse)":""}`;if(e.length===1)return`${r(t)} ${(0,o.sentence)(
t.violation)} ${(0,o.sentence)(t.remedy)}`.trim();const s=e.every(({remedy:l})=>l===t.remedy),a=l=>`${r(l)} ${(0,o.sentence)(l.violation)}${s?"":` ${(0,o.sentence)(l.remedy)}`}`,d=`${(0,h.plural)(e.length,
"place")}${s?`. ${(0,o.sentence)(t.remedy)}`:":"}`,i=t.rule==="pen:corrupted-reference"?U/2:U;return`${d}
${(0,o.bullets)(e,Math.min(i,Math.max(1,n.rows)),a,"  ")}`}function rn({delta:e},n){if(!e)return"";const t=a=>(0,o.bullets)(a,n.rows,({path:d,line:i,rule:l,violation:c})=>`${(0,o.place)(n,d,i,"base")}\
 ${(0,o.span)(l)}: ${(0,o.prose)(c)}`),{fixed:r,unverified:s}=e;return(0,o.paragraphs)(r.length>de?(0,o.details)(`${(0,h.plural)(r.length,"finding")} fixed`,t(r)):r.length>0&&(0,o.paragraphs)("#### Fi\
xed",t(r)),s.length>0&&(0,o.details)(`${(0,h.plural)(s.length,"earlier finding")} can no longer be checked, and may still be there`,t(s)))}function sn({delta:e},n){if(!e?.policy)return"";const{files:t,
applied:r,hidden:s,error:a,lowered:d}=e.policy,i=d?` It ${d.to?`lowers the claimed level from ${d.from} to ${d.to}`:`drops the claim of ${d.from}`}.`:"",l=t.length>0?` in ${(0,h.listOf)(t.map(o.span))}`:
"",c=r==="base"?"It was judged by the base's policy; the edit takes effect once it is merged.":"It was judged by its own policy.",p=a?(0,o.sentence)(`the edited policy does not load: ${a}`):r==="base"&&
`The edit would hide or unblock ${s.length>0?`${(0,h.plural)(s.length,"finding")}:`:"no finding."}`;return(0,o.paragraphs)("#### Policy",`This change edits the policy${l}.${i} ${c} ${p||""}`.trim(),(0,o.
bullets)(s,Math.min(n.rows,U),({path:f,line:u,rule:g,status:b})=>`${(0,o.place)(n,f,u)} ${(0,o.span)(g)}${b==="existing"?"":", which this change adds"}`))}function on({delta:e},n){const t=e?.addedExceptions??
[];return t.length===0?"":(0,o.paragraphs)("#### Exceptions that this change adds",(0,o.bullets)(t,n.rows,({rule:r,path:s,line:a,reason:d})=>`${(0,o.place)(n,s,a)} ${(0,o.span)(r)}: ${(0,o.span)(d)}`))}
function an({rendered:e}){if(!e)return"";const n=(0,v.unique)(e.pages.flatMap(t=>t.refused));return(0,o.paragraphs)("#### Rendered pages",[`${(0,o.prose)((0,m.describeRendering)(e))}.`,...(e.baseline?.
notes??[]).map(o.sentence),...n.length>0?[`Requests to ${(0,h.plural)(n.length,"other origin")} were refused: ${(0,h.listOf)(n.map(o.span))}.`]:[]].join(" "))}var ln=[ne,re,m.tells,sn,nn,rn,k.walks,an,
m.designs,se,on,ie,ae,ce,en,le];function cn(e,n={}){return ue(r=>(0,o.paragraphs)(...ln.map(s=>s(e,r))),ne(e,{rows:0,permalink:void 0}),n)}function ue(e,n,t){const{budget:r=1/0,rows:s=1e4,permalink:a,
footer:d}=t;for(let i=s;;i=Math.floor(i*.6)){const l=`${(0,o.paragraphs)(e({rows:i,permalink:a}),d)}
`;if(Buffer.byteLength(l)<=r)return l;if(i===0)return`${(0,o.paragraphs)(n,"The rest does not fit here.",d)}
`}}var dn=3,un=15;function pn(e,n,t){return ue(s=>(0,o.paragraphs)(B(e),n&&fn(n),re(n??e,s,n?["A week ago","Now"]:["Now"]),(0,m.tells)(e,s),hn(e.findings,s),e.findings.length>0&&(0,o.details)(`All ${(0,h.
plural)(e.findings.length,"finding")}`,C(e.findings,s)),...[k.walks,m.designs,se,ie,ae,ce,le].map(a=>a(e,s))),B(e),t)}function fn({findings:e,delta:n}){return`Since a week ago: ${e.filter(({status:r})=>r!==
"existing").length} new or worse, ${n?.fixed.length} fixed.`}function hn(e,{rows:n}){const t=({path:i})=>(i??"").split("/").slice(0,-1).slice(0,dn).join("/")||".",r=[...(0,v.groupBy)(e,t)].sort(([,i],[
,l])=>l.length-i.length),s=r.slice(0,Math.min(un,n));if(s.length===0)return"";const a=s.map(([i,l])=>[(0,o.span)(i),String(l.length),String(l.filter(({blocking:c})=>c).length)]),d=r.length-s.length;return(0,o.
paragraphs)((0,o.table)(["Folder","Findings","Of a kind that blocks"],a),d>0&&`${(0,h.plural)(d,"more folder")} not shown.`)}var gn=5e3,pe=1024,mn={new:"new",worsened:"updated",existing:"unchanged"};function V({
verdict:e,class:n,severity:t}){return e==="NEEDS_REVIEW"?"note":n!=="slop"&&t>=3?"error":"warning"}function $n(e){return e.split("/").map(n=>encodeURIComponent(n.replace(new RegExp("\\p{Cs}","gu"),"\uFFFD"))).
join("/")}function bn({findings:e,rules:n,unjudgeable:t,coverage:r}){const s=["error","warning","note"],d=e.filter(({path:f})=>f!==null).sort((f,u)=>s.indexOf(V(f))-s.indexOf(V(u))).slice(0,gn),i=(0,v.
unique)(d.map(({rule:f})=>f)).sort(),l=i.map(f=>{const{name:u=f,text:g=""}=n.find(j=>j.id===f)??{},b=g||(0,h.asSentence)(d.find(({rule:j})=>j===f)?.remedy??f),x=(b.split(`

`)[0]??b).replaceAll(`
`," ").slice(0,pe);return{id:f,name:u.slice(0,255),shortDescription:{text:u.slice(0,pe)},fullDescription:{text:x},help:{text:b}}}),c=[...d.length<e.length?[`${e.length-d.length} findings are left out:\
 they have no file, or are past code scanning's limit.`]:[],...t.length>0?[`${t.length} rules or places were unjudgeable, and are not passes.`]:[],...r.filter(({state:f})=>f==="unreadable").slice(0,100).
map(({path:f,line:u,reason:g})=>`${f}:${u} could not be read: ${g}`)],p={tool:{driver:{name:"Design Check",semanticVersion:W.VERSION,rules:l}},columnKind:"utf16CodeUnits",invocations:[{executionSuccessful:!0,
toolExecutionNotifications:c.map(f=>({level:"warning",message:{text:f}}))}],results:d.map(f=>vn(f,i.indexOf(f.rule)))};return`${JSON.stringify({$schema:"https://json.schemastore.org/sarif-2.1.0.json",
version:"2.1.0",runs:[p]},null,1)}
`}function vn(e,n){const{rule:t,path:r,line:s,column:a,endLine:d,endColumn:i,violation:l,remedy:c,fingerprint:p,status:f,fix:u}=e,g={uri:$n(r??"")},b=u&&[{deletedRegion:{startLine:u.line,startColumn:u.
column,endColumn:u.column+u.before.length},insertedContent:{text:u.after}}];return{ruleId:t,ruleIndex:n,level:V(e),message:{text:`${(0,h.asSentence)(l)} ${(0,h.asSentence)(c)}`.replace(/[\\[\]]/g,"\\$&").
replace(/[{}]/g,"$&$&")},locations:[{physicalLocation:{artifactLocation:g,region:{startLine:s,startColumn:a,endLine:d,endColumn:i}}}],partialFingerprints:{primaryLocationLineHash:p},baselineState:f&&mn[f],
fixes:b&&[{artifactChanges:[{artifactLocation:g,replacements:b}]}]}}function yn(e,n){const t=new ke.Lines(e),r=n.map(i=>({...i,start:t.offset(i)})).sort((i,l)=>i.start-l.start);let[s,a,d]=["",0,0];for(const{
start:i,before:l,after:c}of r)i<a||!e.startsWith(l,i)||(s+=e.slice(a,i)+c,a=i+l.length,d+=1);return{text:s+e.slice(a),applied:d}}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(
module.exports).map(([e,n])=>[e,typeof n=="function"||n&&/^[A-Z]/.test(e)?{value:n}:Object.getOwnPropertyDescriptor(module.exports,e)])));
