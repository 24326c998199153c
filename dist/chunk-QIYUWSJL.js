import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as Z,c as pe,d as P}from"./chunk-7BV46U4U.js";import{a as ee,b as N,c as q,d as nt,e as H,f as ge,g as $,h as E,i as S,j as C,k as R,l as K,m as O,n as h,o as ot,p as rt,q as it,t as st,
u as at,v as lt,w as dt,x as ct,y as ut,z as pt}from"./chunk-CS2SPTOW.js";import{a as ue}from"./chunk-V2AJGSFH.js";import{a as V,b as Ye,c as Qe}from"./chunk-CHTWBAW5.js";import{a as me,
c as te,d as ne}from"./chunk-IEYNF2VA.js";import{a as et}from"./chunk-FA3P3A7W.js";import{A as k,B as Te,g as G,l as Ie,m as De,n as B,q as b,s as x,y as tt}from"./chunk-W3OC7S3L.js";
import{s as Ze}from"./chunk-44DC4M64.js";import{a as ce}from"./chunk-HQOGBVBP.js";import{a as J,b as W,c as f,d as z,e as D,g as j,h as I}from"./chunk-UUMZB6CP.js";var Ae=pt.flatMap(({pack:e})=>e.section??[]);function fe(e,t){return h(...Ae.map(({markdown:n})=>n?.(e,t)))}function gt(e){return Ae.flatMap(({rows:t})=>t?.(e)??[])}function We(e){return Ae.some(({urgent:t})=>t?.
includes(e))}function be({findings:e,unjudgeable:t,outOfScope:n,waivers:o}){let r=e.filter(({verdict:i})=>i==="VIOLATION").length;return{violation:r,"needs-review":e.length-r,unjudgeable:t.length,waived:o.reduce((i,a)=>i+
a.findings,0),"out-of-scope":n.length}}var Zt=14;function oe({daysLeft:e}){return e!==void 0&&e<=Zt}function $e(e){return e?e.verified===e.claimed?`${e.claimed} verified`:`${e.claimed} claimed, not ve\
rified`:"not claimed"}function ye({pages:e,browser:t,viewport:n,shard:o}){let r=e.filter(({state:s})=>s==="judged").length,i=e.length>0&&e.every(({walk:s})=>s)?"":` at ${n.width} by ${n.height} px`,a=e.
filter(({schemes:s})=>s.includes("dark")).length;return[`${r<e.length?`${r} of `:""}${f(e.length,"page")} judged${t?` in ${W(t)}`:""}${i}`,...a>0?[`${a} in dark too`]:[],...o?[`shard ${o.index} of ${o.
count}`]:[]].join(", ")}var re={unreadable:"Files that could not be read in full","not-read":"Files in a language that is not read","not-rendered":"Pages that could not be rendered in full",doubt:"Pla\
ces that the source does not settle",obligation:"Obligations of the level that could not be verified","no-contract":"Rules that need a contract","no-input":"Rules with nothing to examine",tier:"Rules \
that need a running interface",judgement:"Rules left to judgement","no-detector":"Rules with no detector"};function ie(e){let t=Object.keys(re);return[...j(e,({reason:o,violation:r,cause:i=r,at:a})=>`${o}\
\0${i}\0${o==="unreadable"?a?.path:""}`).values()].sort(([o],[r])=>t.indexOf(o?.reason??"")-t.indexOf(r?.reason??""))}function se({unjudgeable:e,delta:t,verdict:n}){let o=n==="PASS"?[]:e.filter(he),r=({
cause:a,violation:s})=>a??s,i=new Set(t?.becameUnjudgeable.filter(he).map(r));return[...j(o,r)].sort(([a,s],[l,d])=>Number(i.has(l))-Number(i.has(a))||d.length-s.length).map(([,a])=>a)}function he({reason:e}){
return e==="doubt"}function M(e){let t=j(e,({rule:o,cause:r,blocking:i})=>`${o}\0${r}\0${i}`),n=([o])=>o?Number(o.blocking)*100+ +(o.verdict==="VIOLATION")*10+o.severity:0;return[...t.values()].sort((o,r)=>n(
r)-n(o)||r.length-o.length)}function X(e){let t=e.filter(({state:r})=>r==="skipped"||r==="unsupported"||r==="unrelated"),n=j(t,({state:r,reason:i=""})=>r==="unrelated"?"no styles or tokens":i),o=([r])=>+(r?.
state==="unrelated");return[...n].sort(([,r],[,i])=>o(r)-o(i)||i.length-r.length)}var en=3;function Jn(e){let t=P(e),o=[["VIOLATION",t.filter(({verdict:i})=>i==="VIOLATION").map(q)],["NEEDS_REVIEW",t.filter(({verdict:i})=>i==="NEEDS_REVIEW").map(q)],["WAIVED",e.waivers.filter(({state:i})=>i===
"applied").map(H)],["FIXED",e.delta?.fixed.map(q)??[]],["UNJUDGEABLE",(e.delta?.becameUnjudgeable??e.unjudgeable).map(nt)]].filter(([,i])=>i.length>0).map(([i,a])=>[i,...a.map(s=>`  ${s}`)].join(`
`));return`${[["Design Check \u2014 implements PDS/1.0",...Me(e).map(([i,a])=>`${i.padEnd(12)} ${a}`)].join(`
`),...o,Fe(e).join(`
`)].join(`

`)}
`}function Me(e){let{registry:t,coverage:n,level:o,tokenSources:r,delta:i,waivers:a}=e,s=[],l=(c,...p)=>{for(let u of p)u&&s.push([c,u])};t.status==="absent"&&l("registry","absent \u2014 rule checks refuse\
d"),l("registry",t.path&&`${t.version??"unversioned"} digest ${t.digest} (${ee(t.path)})`),l("packs",t.status!=="absent"&&t.packs.length>0&&`${t.packs.join(", ")}${t.path?"":` digest ${t.digest}`}`),l(
"surface",t.path&&e.surface),l("contract",e.contract&&ee(e.contract)),l("level",o&&(o.verified?`claimed ${o.claimed}, verified ${o.verified}`:`claimed ${o.claimed}, not verified`)),l("unmet",o?.obligations.
filter(({result:c})=>c!=="met").map(({obligation:c})=>c).join(", ")),l("tokens",r.length>0&&z(r.map(({path:c,tokens:p,external:u})=>`${ee(c)} (${p}${u?", external":""})`))),l("rendered",e.rendered&&ye(
e.rendered),...e.rendered?.baseline?.notes??[]);for(let[c,p]of gt(e))l(c,p);l("read",f(n.filter(Z).length,"file")),l("not read",X(n).map(([c,p])=>`${p.length} ${c}`).join("; ")),l("unreadable",...n.filter(
({state:c})=>c==="unreadable").map(({path:c,line:p=0,reason:u=""})=>N({path:c,line:p},u))),l("base",i&&`${i.base.commit?.slice(0,12)??"given"}, ${$e(i.base.level).replace("not claimed","no level claim\
ed")}`),l("claim",i?.policy?.lowered&&`lowered from ${i.policy.lowered.from} to ${i.policy.lowered.to??"none"}`),l("policy",i?.policy&&`edited${i.policy.files.length>0?` in ${z(i.policy.files.map(ee))}`:
""}; judged by the ${i.policy.applied}'s; the edit would hide ${f(i.policy.hidden.length,"finding")}`);let d=o?.recusalNotAnchored??[];return l("recusal",d.length>0&&J(`not anchored for ${d.join(", ")}\
: no other artifact records the id`)),l("not decided",o?.systemRulesNotDecided.join(", ")),l("waiver rejected:",...a.filter(({state:c})=>c==="rejected").map(ge)),l("waiver unused:",...a.filter(({state:c})=>c===
"unused").map(H)),l("waiver expiring:",...a.filter(oe).map(H)),l("note",...t.warnings,...e.notes),s}function Fe(e){let t=be(e),n=`violations ${t.violation}, needs-review ${t["needs-review"]}, unjudgea\
ble ${t.unjudgeable}, waived ${t.waived}, out of scope ${t["out-of-scope"]}`,{gate:o,delta:r,findings:i}=e;if(!o||!r)return[`verdict ${e.verdict} \u2014 ${n}`,...mt(e)];let a=P(e).length,s=r.inScope?`\
new ${pe(e)}, fixed ${r.fixed.length}, existing ${i.length-a}${a>pe(e)?`, with no baseline ${a-pe(e)}`:""}`:"the change touches nothing in scope",l=o.reasons.map(({path:d=null,line:c=0,message:p})=>` \
 ${N({path:d,line:c},p)}`);return[`verdict ${e.verdict} \u2014 ${n}`,`gate ${o.passed?"passed":"failed"} \u2014 ${s}`,...l,...r.inScope?mt(e):[]]}function mt(e){let t=se(e),n=t.slice(0,en).flatMap(({length:r,
0:i})=>i?`  ${f(r,"place")} could not be decided: ${N(i.at,i.violation)} \u2014 ${i.remedy}`:[]),o=t.length-n.length;return o>0?[...n,`  and ${f(o,"more cause")} of doubt`]:n}function v(e){return J(e).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}function L(e){return e.split("`").map((n,o)=>{if(o%2===0)return v(n);let r=et(/\[(#\w+)\]/.exec(n)?.[1]??n);return`<code>${r?`<\
span class="swatch" style="background:${Ze(r)}"></span>`:""}${v(n)}</code>`}).join("")}var[ae,$t,ft]=[16,40,14],ht="#d4006a";function bt(e,t,n,o){let{width:r,height:i,jpeg:a}=t,s=[...j(o,({box:l})=>JSON.stringify(l)).values()].flatMap(([l,...d])=>{let c=l&&te(l.box)>0?me(ne(l.box,2),ne(
t,2)):void 0;if(!l||!c||te(c)===0)return[];let[p,u]=[Math.round(c.x-t.x)+.5,Math.round(c.y-t.y)+.5],m=[...new Set([l,...d].map(({number:y})=>y))].join(", ");return[`<rect x="${p}" y="${u}" width="${Math.
round(c.width)}" height="${Math.round(c.height)}" fill="none" stroke="${ht}"/>`,`<rect x="${p-.5}" y="${u-ft}" width="${m.length*7+6}" height="${ft}" fill="${ht}"/>`,`<text x="${p+2.5}" y="${u-3}" fil\
l="#fff" font-size="11">${m}</text>`]});return`<g transform="translate(${n} ${$t})"><text y="-20" font-size="14" fill="#1c2430">${e}</text><image width="${r}" height="${i}" href="data:image/jpeg;base6\
4,${a}"/>${s.join("")}</g>`}function tn(e){let[t]=e;if(!t)return[];let[n,o]=[t.design?.picture,t.picture],r=n?n.width+ae*2:ae,[i,a]=[r+o.width+ae,$t+Math.max(o.height,n?.height??0)+ae],s=e.flatMap(({design:p,
number:u})=>p?[{box:p.box,number:u}]:[]),l=t.page.replaceAll("`",""),d=`${n?bt("Design",n,ae,s):""}${bt("Built",o,r,e)}`,c=`<svg xmlns="http://www.w3.org/2000/svg" width="${i}" height="${a}" viewBox="\
0 0 ${i} ${a}" font-family="sans-serif"><title>${v(l)}</title><rect width="100%" height="100%" fill="#e4e7eb"/>${d}</svg>
`;return[{title:l,svg:c}]}function yt(e){let t=[...e].flatMap(([n,o])=>(n.marks??[]).filter(({design:r})=>r).map(r=>({...r,number:o})));return[...j(t,({page:n})=>n).values()].flatMap(tn)}import{createHash as on}from"node:crypto";var xt=`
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
`,Ue=`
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
`;function vt(e){return new Map(e.filter(({marks:t})=>t?.length).map((t,n)=>[t,n+1]))}function wt(e){let t=[...e].flatMap(([o,r])=>(o.marks??[]).map(i=>({...i,number:r}))),n=[...j(t.filter(({design:o})=>!o),
({picture:o})=>o.jpeg).values()].map(nn);return n.length>0?`<h2>On the screen</h2>
${n.join(`
`)}`:""}function nn(e){let[t]=e;if(!t)return"";let{picture:n,page:o,view:r}=t,i=(l,d)=>`${(l/d*100).toFixed(3)}%`,a=[...j(e,({box:l})=>JSON.stringify(l)).values()].flatMap(([l,...d])=>{let c=l&&me(ne(
l.box,2),n);if(!l||!c||te(c)===0)return[];let p=`left:${i(c.x-n.x,n.width)};top:${i(c.y-n.y,n.height)};width:${i(c.width,n.width)};height:${i(c.height,n.height)}`,u=[...new Set([l,...d].map(({number:m})=>m))].
join(", ");return[`<a class="frame" href="#mark-${l.number}" style="${p}"><span>${u}</span></a>`]}),s=`${v(o)} at ${r.width} px, ${r.scheme}${r.reducedMotion?", reduced motion":""}`;return`<figure><fi\
gcaption>${s}</figcaption><div style="max-width:${n.width}px"><img alt="Screenshot of ${s}" src="data:image/jpeg;base64,${n.jpeg}">${a.join("")}</div></figure>`}function le(e,t){let n=t.length>0?`<ul>${t.map(o=>`<li>${o}</li>`).join(`
`)}</ul>`:"<p>None.</p>";return`<details><summary>${e}: ${t.length}</summary>${n}</details>`}function kt(e,t){let n=at(e).map(o=>{let{matches:r,ignored:i,not_verified:a}=o.walk,s=lt(o,e.findings).sort(
(u,m)=>(t.get(u)??0)-(t.get(m)??0)),l=yt([...t].filter(([u])=>s.includes(u))).map(({title:u,svg:m})=>`<figure><figcaption>${v(u)}</figcaption><img style="width:auto;max-width:100%" alt="${v(u)}, with \
the findings numbered" src="data:image/svg+xml;base64,${Buffer.from(m).toString("base64")}"></figure>`),d=u=>s.filter(m=>st(m)===u).map(m=>{let y=t.get(m);return`${y?`<a class="mark" href="#mark-${y}"\
>${y}</a> `:""}${v(N(m,""))}${L(D(m.violation))}`}),c=({item:u,reason:m})=>L(`${u}: ${m}`),p=r.map(({component:u,counterpart:m,cells:y})=>{let U=y.map(({check:Q,design:Le,measured:Xe})=>`${Q} ${Le===Xe?
Le:`${Le} \u2192 ${Xe}`}`);return`${L(u)} \u2192 <code>${v(m)}</code>, ${f(y.length,"cell")}: ${v(U.join("; "))}`});return[`<p>${L(dt(o))}.</p>`,...l,le("Deviations",d(!1)),le("Localization",d(!0)),le(
"Matches",p),le("Ignored",i.map(c)),le("Not verified",a.map(c))].join(`
`)});return n.length>0?`<h2>Component walk</h2>
${n.join(`
`)}`:""}var rn=5e3,sn=`default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${on("sha256").update(Ue).digest("base64")}'`;function St({blocking:e,verdict:t}){return e?"blocking":t===
"VIOLATION"?"violation":"review"}function wo(e){let{gate:t,verdict:n,findings:o,exit:r}=e,i=`Design Check: ${t?`this change ${t.passed?"passes":"is blocked"}`:n}`,a=Me(e).map(([p,u])=>`<dt>${v(p)}</dt\
><dd>${L(u)}</dd>`),s=M(o).flat().slice(0,rn),l=vt(s),d=ie(e.unjudgeable).map(p=>{let u=I(p.map(({rule:m,at:y})=>`<code>${v(y?N(y,"").trim():m)}</code>`));return`${z(u,"and",30)}: ${L(p[0]?.violation??
"")}`}),c=X(e.coverage).map(([p,u])=>`${L(p)}: ${z(u.map(({path:m})=>`<code>${v(m)}</code>`),"and",10)}`);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${sn}">
<title>${i}</title>
<style>${xt}</style>
</head>
<body>
<main>
<h1 class="${r===0?"passed":"failed"}">${i}</h1>
<p>${Fe(e).map(L).join("<br>")}</p>
<dl>${a.join("")}</dl>
<h2>${f(o.length,"finding")}${o.length>s.length?`, of which the first ${s.length} are here`:""}</h2>
${o.length>0?an(s):""}
${s.map(p=>ln(p,l.get(p))).join(`
`)}
${kt(e,l)}${wt(l)}
${jt("Unjudgeable: not decided, and not counted as passing",d)}
${jt("Not inspected",c)}
</main>
<script>${Ue}</script>
</body>
</html>
`}function jt(e,t){return t.length===0?"":`<h2>${e}</h2>
<ul>${t.map(n=>`<li>${n}</li>`).join(`
`)}</ul>`}function an(e){let t=(n,o,r)=>{let i=I(r).sort().map(a=>`<option>${v(a)}</option>`);return i.length===0?"":`<label>${n}<select name="${o}"><option value="">all</option>${i.join("")}</select>\
</label>`};return`<form>
<label>Search<input type="search" name="text"></label>
${t("Rule","rule",e.map(({rule:n})=>n))}
${t("Kind","kind",e.map(St))}
${t("Status","status",e.flatMap(({status:n})=>n??[]))}
<output aria-live="polite"></output>
</form>`}function ln(e,t){let{rule:n,status:o="",violation:r,remedy:i}=e,a=St(e);return`<article data-rule="${v(n)}" data-kind="${a}" data-status="${o}">
<p>${t?`<b class="mark" id="mark-${t}">${t}</b> `:""}<b>${v(N(e,""))}</b><b class="${a}">${a}</b> <span class="rule">${v(n)}${o&&`, ${o}`}</span></p>
<p>${L(D(r))}</p>${dn(e)}
<p>${L(D(i))}</p>
</article>`}function dn({excerpt:e,line:t}){if(!e)return"";let{text:n,start:o,end:r}=e;return`<pre tabindex="0"><span class="number">${t}  </span>${v(n.slice(0,o))}<mark>${v(n.slice(o,r))}</mark>${v(n.
slice(r))}</pre>`}var Be=1,xe=Object.values(V),Rt=50;function cn(e){let{capability:t,delta:n,waivers:o,rendered:r}=e,i=r?.pages.some(({state:a})=>a!=="failed")?4:2;return{schema:Be,implements:"PDS/1.0",kind:"AUDIT","ge\
nerated-by":"design-check",surface:e.surface,registry:pn(e.registry),"policy-digest":e.policyDigest,capability:{tiers:xe,"rules-with-detector":t.map(({rule:a})=>a).sort(),detectors:t.map(a=>({...a,tier:V[a.
tier]}))},tiers:{requested:xe.slice(0,r?4:2),executed:xe.slice(0,i),unavailable:xe.slice(i)},inputs:gn(e),stack:e.stack,"token-sources":e.tokenSources,rendered:ct(e),shard:r?.shard?{commit:e.commit??null,
capability:t,coverage:e.coverage,rules:e.rules,"out-of-scope":e.outOfScope}:void 0,"design-summary":e.designSummary,contract:e.contract,level:e.level&&{...mn(e.level),"highest-verifiable":r?"L4":"L3"},
findings:new Y(e.findings,q),"findings-detail":new Y(e.findings,ve),unjudgeable:new Y(e.unjudgeable,Pe),"out-of-scope":e.outOfScope.map(({rule:a,surface:s})=>`${a} \u2014 surface ${s}, this run target\
s ${e.surface}`),"waivers-applied":o.flatMap(a=>Array.from({length:a.findings},()=>H(a))),"waiver-errors":o.filter(({state:a})=>a==="rejected").map(ge),waivers:o.map(fn),adoption:Ot(e.adoption),exceptions:e.
exceptions,notes:e.notes,detector:e.detector??{mode:"none",engine:ue,total:0,byRule:{}},"detector-change":rt(e.detectorChange),counts:be(e),verdict:e.verdict,delta:n&&hn(n,e.findings),gate:e.gate,exit:e.
exit}}function Co(e){return[...un(e)].join("")}function*un(e){let t="{";for(let[n,o]of Object.entries(cn(e)))o!==void 0&&(yield`${t}
  ${JSON.stringify(n)}: `,yield*o instanceof Y?o.pieces():[Et(o)],t=",");yield`
}
`}function Et(e){return JSON.stringify([e],null,2).slice(4,-2)}var Y=class{#e;#t;constructor(t,n){this.#e=t,this.#t=n}*pieces(){for(let t=0;t<this.#e.length;t+=Rt){let n=Et(this.#e.slice(t,t+Rt).map(this.#t));
yield(t===0?"[":",")+n.slice(1,-4)}yield this.#e.length===0?"[]":`
  ]`}};function pn({declaredWithoutRecord:e,...t}){return{...t,"declared-without-record":e}}function gn({coverage:e,findings:t}){let n=i=>t.filter(a=>a.rule===i).map(({path:a,line:s,violation:l})=>`${a}\
 (line ${s}: ${l})`),o=i=>e.filter(a=>a.kind===i&&Z(a)).map(({path:a})=>a),r=i=>i.map(({path:a,reason:s,line:l})=>`${a} (${l?`line ${l}: `:""}${s})`);return{artifacts:o("artifacts"),tokens:o("tokens"),
styles:o("styles"),markup:o("markup"),designs:o("designs"),records:o("records"),"not-inspected":r(e.filter(i=>!Z(i))),unparsable:n("pds-check:l1-frontmatter-parses"),unreadable:r(e.filter(({state:i})=>i===
"unreadable")),"partly-read":r(e.filter(({state:i})=>i==="partial")),"invalid-kind":n("pds-check:l1-artifact-kind")}}function mn({claimed:e,verified:t,obligations:n,recusalNotAnchored:o,systemRulesNotDecided:r}){
return{claimed:e,verified:t,obligations:n,unmet:n.filter(({result:i})=>i!=="met").map(({obligation:i})=>i),"recusal-not-anchored":o,"system-rules-not-decided":r}}function ve(e){let{rule:t,verdict:n,severity:o,
path:r,line:i,column:a,remedy:s,fingerprint:l,blocking:d,fix:c,status:p}=e,{seen:u,anchor:m,subject:y,measure:U}=e;return{rule:t,verdict:n,class:e.class,severity:o,tier:V[e.tier],"system-blind":e.systemBlind,
path:r,line:i,column:a,"end-line":e.endLine,"end-column":e.endColumn,violation:N(e,e.violation),remedy:s,cause:e.cause,fingerprint:l,blocking:d,fix:c,status:p,rendered:u&&{...u,anchor:m,subject:y,measure:U}}}
function Pe({rule:e,reason:t,violation:n,remedy:o,cause:r,at:i}){return{rule:e,verdict:"UNJUDGEABLE",reason:t,path:i?.path,line:i?.line,violation:N(i,n),remedy:o,cause:r}}function fn({grantedBy:e,counterSignedBy:t,
daysLeft:n,...o}){return{...o,"granted-by":e,"counter-signed-by":t,"days-left":n}}function Ot({throughTokens:e,literal:t}){return{"through-tokens":e,literal:t}}function zt({commit:e,verdict:t,level:n,
findingsByRule:o,unjudgeable:r,registryDigest:i,policyDigest:a,adoption:s}){return{commit:e,verdict:t,level:n,"findings-by-rule":o,unjudgeable:r,"registry-digest":i,"policy-digest":a,adoption:Ot(s)}}function hn(e,t){
let n=o=>t.filter(({status:r})=>r===o).length;return{base:zt(e.base),head:zt(e.head),"in-scope":e.inScope,counts:{new:n("new"),worsened:n("worsened"),existing:n("existing"),fixed:e.fixed.length,unverified:e.
unverified.length},files:e.files,fixed:e.fixed.map(ve),unverified:e.unverified.map(ve),"became-unjudgeable":e.becameUnjudgeable.map(Pe),"became-judgeable":e.becameJudgeable.map(Pe),obligations:e.obligations,
tokens:e.tokens,designs:e.designs,"added-exceptions":e.addedExceptions,policy:e.policy&&{...e.policy,hidden:e.policy.hidden.map(ve)}}}function we({level:e,delta:t},{rows:n}){if(!e)return"";let o=({obligation:d,owed:c})=>`${$(d)}: ${E(c)}`,r=t?.obligations??[],i=({obligation:d})=>r.some(c=>c.obligation===d),s=[...e.obligations.filter(
d=>d.result!=="met"&&!i(d)).map(d=>`Not met: ${o(d)}`),...e.recusalNotAnchored.length>0?[`Recusal rests on a file name alone for ${z(e.recusalNotAnchored.map($))}`]:[],...e.systemRulesNotDecided.length>
0?[`System rules not decided: ${z(e.systemRulesNotDecided.map($))}`]:[]],l=e.obligations.filter(({result:d})=>d==="met").length;return h(r.length>0&&h("#### Conformance",R(r,Math.max(n,3),d=>`${d.result===
"met"?"Now met":"**Broken**"}: ${o(d)}`)),s.length>0&&O(`${e.claimed}: ${l} of ${e.obligations.length} obligations met`,R(s,Math.max(n,3),d=>d)))}function ke({waivers:e},t){let n=({path:s,line:l,rule:d,
scope:c})=>`${C(t,s,l)} ${$(d)} at ${$(c)}`,o=e.filter(({state:s})=>s==="rejected"),r=e.filter(({state:s})=>s!=="rejected").sort((s,l)=>(s.daysLeft??0)-(l.daysLeft??0)),i=[[r.filter(({state:s})=>s==="\
applied").length,"used"],[r.filter(({state:s})=>s==="unused").length,"unused"],[r.filter(oe).length,"near expiry"]].flatMap(([s,l])=>s?[`${s} ${l}`]:[]),a=s=>{let l=s.state==="unused"?"unused":`excuse\
s ${f(s.findings||1,"finding")}`,d=oe(s)?`**expires in ${f(s.daysLeft??0,"day")}**`:`expires ${E(s.expiry)}`;return`${n(s)}: ${l}, ${d}, signed by ${$(s.counterSignedBy)}`};return h(o.length>0&&h("###\
# Waivers that do not count",R(o,t.rows,s=>`${n(s)}: ${E(s.problem??"")}`)),r.length>0&&O(`Waivers: ${i.join(", ")}`,R(r,t.rows,a)))}function je({reason:e,at:t}){return e==="judgement"&&t!==void 0}function Nt(e,{rows:t}){let n=e.filter(je);if(n.length===0)return"";let o=({rule:r,violation:i})=>`[ ] ${E(i)} <sub>${$(r)}</sub>`;return O(
`Review checklist: ${f(n.length,"item")} for a person to judge`,...[...j(n,({remedy:r})=>r)].map(([r,i])=>h(S(r),R(i,t,o))))}var Ct=8;function Se({unjudgeable:e,delta:t},n){let o=t?.becameUnjudgeable.filter(d=>!je(d))??[],r=t?.becameJudgeable??[],i=({rule:d,at:c})=>`${d}\0${c?.path}\0${c?.line}\0${c?.subject}`,a=new Set(o.map(
i)),s=e.filter(d=>!a.has(i(d))&&!je(d)),l=[...j(ie(s).flat(),({reason:d})=>d)];return h(o.length>0&&h("#### Newly unjudgeable",_e(o,n,"head")),r.length>0&&h("#### No longer unjudgeable",_e(r,n,"base")),
Nt(e,n),s.length>0&&O(`${s.length} unjudgeable${t?", as before":""}: not decided, and not counted as passing`,...l.map(([d,c])=>h(`**${re[d]}**`,_e(c,n,"head")))))}function _e(e,t,n){return R(ie(e),t.
rows,o=>{let r=o.some(({at:l})=>l)?3:30,i=I(o.map(({rule:l,at:d})=>d?C(t,d.path,d.line,n):$(l))),a=o[0]?.reason==="unreadable"&&o.length>1?`, for ${o.length} rules`:"",s=o[0]?.reason==="doubt"?`. ${S(
o[0].remedy)}`:"";return`${z(i,"and",r)}${a}: ${E(o[0]?.violation??"")}${s}`})}function Re({delta:e,coverage:t,tokenSources:n},o){let r=e?.files??t,i=r.filter(({state:u})=>u==="read"),a=r.filter(({state:u})=>u===
"partial"||u==="unreadable"),s=r.length-i.length-a.length,l=u=>z(u.map(({path:m})=>$(m)),"and",Math.max(2,Math.min(o.rows,Ct))),d=[...i.length>0?[`Read: ${l(i)}`]:[],...a.map(({path:u,line:m,reason:y=""})=>`\
Partly read: ${C(o,u,m)}, ${E(y)}`),...X(r).map(([u,m])=>`Not inspected, ${E(u)}: ${l(m)}`)],c=n.map(({path:u,format:m,tokens:y,external:U})=>`${$(u)} (${y}, ${E(m)}${U?", external":""})`),p=[`${i.length}\
 read`,...a.length>0?[`${a.length} partly read`]:[],...s>0?[`${s} not inspected`]:[]];return O(`${f(r.length,e?"changed file":"file")}: ${p.join(", ")}`,R(d,Math.max(o.rows,3),u=>u),c.length>0?`Tokens\
 came from ${z(c,"and",Ct)}.`:"No tokens were found.")}function Lt({delta:e},{rows:t}){let n=e?.tokens??[];if(n.length===0)return"";let r=[...j(n,({before:s,after:l})=>s===null?"added":l===null?"remov\
ed":"changed")].map(([s,l])=>`${l.length} ${s}`),i=s=>s===null?"none":$(s.slice(0,100)),a=n.slice(0,t).map(({name:s,theme:l,before:d,after:c})=>[`${$(s)}${l?` in ${$(l)}`:""}`,i(d),i(c)]);return O(`To\
kens: ${r.join(", ")}`,K(["Token","Base","Head"],a),n.length>t?`${n.length-t} more not shown.`:"")}function ze({registry:e,notes:t},{rows:n}){let o=[...e.warnings,...t];return o.length>0?h("#### Notes",
R(o,Math.max(n,3),E)):""}var Ee=3;function Je(e,t){let{gate:n,delta:o}=e;if(!n||!o)return Oe(e,t);let r=e.findings.filter(c=>c.blocking),i=n.reasons.filter(({kind:c})=>c!=="findings"),a=[...i.filter(({kind:c})=>c!=="level").map(
({path:c,line:p,message:u})=>`${c?`${C(t,c,p)} `:""}${S(u)}`),...M(r).map(c=>At(c,t)),...i.filter(({kind:c})=>c==="level").map(({message:c})=>S(c))],s=a.length===Ee+1?a.length:Ee,l=a.length>s?`
- and ${f(a.length-s,"more cause")}, below`:"",d=R(a.slice(0,s),s,c=>c)+l;return h(`### ${bn(e,n,o)}`,d||o.inScope&&It(e,t))}function It(e,t){return R(se(e),Ee,n=>At(n.map(({at:o,...r})=>({...o,...r})),
t))}function Dt(e){let t=se(e).flat().length;return t>0?`${f(t,"place")} could not be decided`:""}function Tt({findings:e,gate:t}){let n=e.filter(r=>r.blocking),o=(t?.reasons??[]).filter(({kind:r})=>r!==
"findings");return M(n).length===n.length&&n.length+o.length<=Ee+1}function bn(e,t,n){let o=e.findings.filter(l=>l.blocking).length;if(o>0)return`\u274C Design Check: ${f(o,"finding blocks","findings \
block")} this change`;if(!t.passed)return`\u274C Design Check: ${t.reasons.some(({kind:l})=>l==="level")?"this change breaks the claimed level":"this change cannot be judged"}`;if(!n.inScope)return"\u2705 \
Design Check: this change touches nothing in scope";let r=P(e).length,i=n.files.filter(({state:l})=>l==="unsupported"||l==="partial").length,a=[r>0?`nothing blocks, ${f(r,"finding")} to look at`:"no n\
ew findings",...n.fixed.length>0?[`${n.fixed.length} fixed`]:[],...i>0?[`${f(i,"changed file")} not fully read`]:[],Dt(e)||[],...n.policy?["the policy is edited"]:[]].flat();return`${e.verdict!=="PASS"&&
n.becameUnjudgeable.some(he)?"\u26A0\uFE0F":"\u2705"} Design Check: ${a.join(", ")}`}function At(e,t){let[n]=e;if(!n)return"";let o=e.length>1?` (and ${f(e.length-1,"more place")})`:"";return`${C(t,n.
path,n.line)}${o} ${S(n.violation)} ${S(n.remedy)} <sub>${$(n.rule)}</sub>`.trim()}function Oe(e,t={rows:0,permalink:void 0}){let{verdict:n,findings:o,registry:r}=e;if(r.refused)return h("### \u274C Design\
 Check: refused",S(r.refused));if(n==="PASS")return"### \u2705 Design Check: no findings";let i=o.filter(l=>l.blocking).length,a=Dt(e),s=n==="UNJUDGEABLE"?`no findings, but ${a||"not everything could \
be judged"}`:`${f(o.length,"finding")}, ${i} of a kind that blocks${a&&`; ${a}`}`;return h(`### ${i>0?"\u274C":"\u26A0\uFE0F"} Design Check: ${s}`,It(e,t))}function Ne(e,{rows:t},n=["Base","Head"]){let o=e.
delta?[e.delta.base,e.delta.head]:[yn(e)],r=o.map(({commit:d},c)=>`${n[c]}${d?` ${$(d.slice(0,7))}`:""}`),i=(d,c)=>{let[p=0,u]=o.map(c),m=u===void 0||u===p?"":` (${u>p?"+":"\u2212"}${Math.abs(u-p)})`;
return[d,String(p),...u===void 0?[]:[m?`**${u}**${m}`:String(u)]]},a=(d,c)=>{let p=o.map(c);return[d,...p.map((u,m)=>(u?$(u):"none")+(m>0&&u!==p[0]?" (changed)":""))]},l=I(o.flatMap(({findingsByRule:d})=>Object.
keys(d))).sort().slice(0,Math.max(t,10));return K(["",...r],[["Conformance level",...o.map(({level:d})=>$e(d))],...l.map(d=>i($(d),({findingsByRule:c})=>c[d]??0)),i("All findings",({findingsByRule:d})=>Object.
values(d).reduce((c,p)=>c+p,0)),...n.includes("Now")?[["Token adoption",...o.map(({adoption:d})=>$n(d))]]:[],i("Unjudgeable",({unjudgeable:d})=>d),a("Registry digest",({registryDigest:d})=>d),...e.delta?.
policy?[a("Policy digest",({policyDigest:d})=>d)]:[]])}function $n({throughTokens:e,literal:t}){let n=e+t;return n===0?"no governed values":`${Math.floor(e/n*100)}% (${e} of ${n})`}function yn({verdict:e,
level:t,findings:n,unjudgeable:o,registry:r,policyDigest:i,adoption:a}){let s={};for(let{rule:l}of n)s[l]=(s[l]??0)+1;return{commit:null,verdict:e,level:t,findingsByRule:s,unjudgeable:o.length,adoption:a,
registryDigest:r.digest,policyDigest:i}}var Wt=5,Ve=10;function Mt(e,t){let n=P(e),[o,r]=[n.filter(s=>s.blocking),n.filter(s=>!s.blocking)],i=o.some(({rule:s})=>We(s)),a=M(r).length>(i?0:Wt);return h(o.length>0&&!Tt(e)&&h("#### Blocking",de(
o,t)),r.length>0&&!a&&h("#### To look at (does not block)",de(r,t)),a&&O(`${f(r.length,"finding")} to look at (they do not block)`,de(r,t)))}function de(e,t){let o=[...j(M(e),([r])=>r?.rule??"")].map(
([r,i])=>{let a=i.slice(0,t.rows),s=i.slice(t.rows).reduce((d,c)=>d+c.length,0),l=[...a.map(d=>`- ${xn(d,t)}`),...s>0?[`- ${f(s,"more finding")} not shown`]:[]];return h(`**${$(r)}**`,l.join(`
`))});return h(...o)}function xn(e,t){let[n]=e;if(!n)return"";let o=l=>`${C(t,l.path,l.line)}${l.status==="worsened"?" (worse)":""}`;if(e.length===1)return`${o(n)} ${S(n.violation)} ${S(n.remedy)}`.trim();
let r=e.every(({remedy:l})=>l===n.remedy),i=l=>`${o(l)} ${S(l.violation)}${r?"":` ${S(l.remedy)}`}`,a=`${f(e.length,"place")}${r?`. ${S(n.remedy)}`:":"}`,s=We(n.rule)?Ve/2:Ve;return`${a}
${R(e,Math.min(s,Math.max(1,t.rows)),i,"  ")}`}function Ft({delta:e},t){if(!e)return"";let n=i=>R(i,t.rows,({path:a,line:s,rule:l,violation:d})=>`${C(t,a,s,"base")} ${$(l)}: ${E(d)}`),{fixed:o,unverified:r}=e;
return h(o.length>Wt?O(`${f(o.length,"finding")} fixed`,n(o)):o.length>0&&h("#### Fixed",n(o)),r.length>0&&O(`${f(r.length,"earlier finding")} can no longer be checked, and may still be there`,n(r)))}
function Ut({delta:e},t){if(!e?.policy)return"";let{files:n,applied:o,hidden:r,error:i,lowered:a}=e.policy,s=a?` It ${a.to?`lowers the claimed level from ${a.from} to ${a.to}`:`drops the claim of ${a.
from}`}.`:"",l=n.length>0?` in ${z(n.map($))}`:"",d=o==="base"?"It was judged by the base's policy; the edit takes effect once it is merged.":"It was judged by its own policy.",c=i?S(`the edited polic\
y does not load: ${i}`):o==="base"&&`The edit would hide or unblock ${r.length>0?`${f(r.length,"finding")}:`:"no finding."}`;return h("#### Policy",`This change edits the policy${l}.${s} ${d} ${c||""}`.
trim(),R(r,Math.min(t.rows,Ve),({path:p,line:u,rule:m,status:y})=>`${C(t,p,u)} ${$(m)}${y==="existing"?"":", which this change adds"}`))}function Pt({delta:e},t){let n=e?.addedExceptions??[];return n.
length===0?"":h("#### Exceptions that this change adds",R(n,t.rows,({rule:o,path:r,line:i,reason:a})=>`${C(t,r,i)} ${$(o)}: ${$(a)}`))}function Bt({rendered:e}){if(!e)return"";let t=I(e.pages.flatMap(n=>n.refused));return h("#### Rendered pages",[`${E(ye(e))}.`,...(e.baseline?.notes??[]).map(S),...t.length>0?[`Requests to ${f(t.length,
"other origin")} were refused: ${z(t.map($))}.`]:[]].join(" "))}var vn=[Je,Ne,Ut,Mt,Ft,Bt,fe,we,Pt,ke,Se,ze,Lt,Re];function yr(e,t={}){return Ge(o=>h(...vn.map(r=>r(e,o))),Je(e,{rows:0,permalink:void 0}),t)}function Ge(e,t,n){let{budget:o=1/0,rows:r=1e4,permalink:i,
footer:a}=n;for(let s=r;;s=Math.floor(s*.6)){let l=`${h(e({rows:s,permalink:i}),a)}
`;if(Buffer.byteLength(l)<=o)return l;if(s===0)return`${h(t,"The rest does not fit here.",a)}
`}}var wn=3,kn=15;function Nr(e,t,n){return Ge(r=>h(Oe(e,r),t&&jn(t),Ne(t??e,r,t?["A week ago","Now"]:["Now"]),Sn(e.findings,r),e.findings.length>0&&O(`All ${f(e.findings.length,"finding")}`,de(e.findings,
r)),...[fe,we,ke,Se,ze,Re].map(i=>i(e,r))),Oe(e),n)}function jn({findings:e,delta:t}){return`Since a week ago: ${e.filter(({status:o})=>o!=="existing").length} new or worse, ${t?.fixed.length} fixed.`}
function Sn(e,{rows:t}){let o=[...j(e,({path:s})=>(s??"").split("/").slice(0,-1).slice(0,wn).join("/")||".")].sort(([,s],[,l])=>l.length-s.length),r=o.slice(0,Math.min(kn,t));if(r.length===0)return"";
let i=r.map(([s,l])=>[$(s),String(l.length),String(l.filter(({blocking:d})=>d).length)]),a=o.length-r.length;return h(K(["Folder","Findings","Of a kind that blocks"],i),a>0&&`${f(a,"more folder")} not\
 shown.`)}var Rn=5e3,_t=1024,zn={new:"new",worsened:"updated",existing:"unchanged"};function qe({verdict:e,class:t,severity:n}){return e==="NEEDS_REVIEW"?"note":t!=="slop"&&n>=3?"error":"warning"}function En(e){
return e.split("/").map(t=>encodeURIComponent(t.replace(new RegExp("\\p{Cs}","gu"),"\uFFFD"))).join("/")}function Tr({findings:e,rules:t,unjudgeable:n,coverage:o}){let r=["error","warning","note"],a=e.
filter(({path:p})=>p!==null).sort((p,u)=>r.indexOf(qe(p))-r.indexOf(qe(u))).slice(0,Rn),s=I(a.map(({rule:p})=>p)).sort(),l=s.map(p=>{let{name:u=p,text:m=""}=t.find(Q=>Q.id===p)??{},y=m||D(a.find(({rule:Q})=>Q===
p)?.remedy??p),U=(y.split(`

`)[0]??y).replaceAll(`
`," ").slice(0,_t);return{id:p,name:u.slice(0,255),shortDescription:{text:u.slice(0,_t)},fullDescription:{text:U},help:{text:y}}}),d=[...a.length<e.length?[`${e.length-a.length} findings are left out:\
 they have no file, or are past code scanning's limit.`]:[],...n.length>0?[`${n.length} rules or places were unjudgeable, and are not passes.`]:[],...o.filter(({state:p})=>p==="unreadable").slice(0,100).
map(({path:p,line:u,reason:m})=>`${p}:${u} could not be read: ${m}`)],c={tool:{driver:{name:"Design Check",semanticVersion:ue,rules:l}},columnKind:"utf16CodeUnits",invocations:[{executionSuccessful:!0,
toolExecutionNotifications:d.map(p=>({level:"warning",message:{text:p}}))}],results:a.map(p=>On(p,s.indexOf(p.rule)))};return`${JSON.stringify({$schema:"https://json.schemastore.org/sarif-2.1.0.json",
version:"2.1.0",runs:[c]},null,1)}
`}function On(e,t){let{rule:n,path:o,line:r,column:i,endLine:a,endColumn:s,violation:l,remedy:d,fingerprint:c,status:p,fix:u}=e,m={uri:En(o??"")},y=u&&[{deletedRegion:{startLine:u.line,startColumn:u.column,
endColumn:u.column+u.before.length},insertedContent:{text:u.after}}];return{ruleId:n,ruleIndex:t,level:qe(e),message:{text:`${D(l)} ${D(d)}`.replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")},locations:[
{physicalLocation:{artifactLocation:m,region:{startLine:r,startColumn:i,endLine:a,endColumn:s}}}],partialFingerprints:{"designCheck/v1":c},baselineState:p&&zn[p],fixes:y&&[{artifactChanges:[{artifactLocation:m,
replacements:y}]}]}}var g=G().max(4e3).transform(J),w=De().min(0).max(1e9),T=G().regex(/^[a-z][a-z\d-]{0,60}:[a-z\d-]{1,100}$/),A=G().regex(/^[\da-f]{12,64}$/),_=k(Ye),Vt=k(["PASS","VIOLATION","NEEDS_REVIEW","UNJUDGEABLE"]);
function F(e){let t=n=>n.replace(/-(\w)/g,(o,r)=>r.toUpperCase());return x(e).transform(n=>Object.fromEntries(Object.entries(n).map(([o,r])=>[t(o),r])))}function Gt(e,t,n=0){let o=N({path:t??null,line:n},
"");return e.startsWith(o)?e.slice(o.length):e}var Ce=F({rule:T,verdict:k(["VIOLATION","NEEDS_REVIEW"]),class:k(["quality","slop","system","conformance"]),severity:De().min(0).max(4),tier:k(V).transform(
e=>e.slice(0,2)),"system-blind":B(),path:g.nullable(),line:w,column:w,"end-line":w,"end-column":w,violation:g,remedy:g,cause:g,fingerprint:A,blocking:B(),fix:x({line:w,column:w,before:g,after:g}).optional(),
status:k(["new","worsened","existing"]).optional(),rendered:x({elements:w,pages:b(g),roaming:B(),anchor:G(),subject:g,measure:Ie().optional()}).optional()}).transform(({rendered:e,...t})=>({...t,anchor:e?.
anchor??"",subject:e?.subject??"",measure:e?.measure,seen:e&&{elements:e.elements,pages:e.pages,roaming:e.roaming},violation:Gt(t.violation,t.path,t.line)})),He=x({rule:T,reason:k(Object.keys(re)),path:g.
optional(),line:w.optional(),violation:g,remedy:g,cause:g.optional()}).transform(({path:e,line:t=0,...n})=>{let o=e===void 0?void 0:{rule:n.rule,path:e,line:t,column:1,endLine:t,endColumn:1,anchor:"",
subject:""};return{...n,at:o,violation:Gt(n.violation,e,t)}}),qt=F({"through-tokens":w,literal:w}),Ht=x({obligation:T,level:_,owed:g,result:k(["met","failed","unverified"])}),Kt=x({rule:T,path:g.nullable(),
line:w,reason:g}),Xt=ot(),Jt=F({commit:A.nullable(),verdict:Vt,level:x({claimed:_,verified:_.nullable()}).nullable(),"findings-by-rule":tt(T,w),unjudgeable:w,"registry-digest":A.nullable(),"policy-dig\
est":A.nullable(),adoption:qt}),Ke=x({path:g,state:k(["read","partial","unreadable","skipped","unsupported","unrelated"]),kind:k(["artifacts","tokens","styles","markup","designs","records"]).optional(),
reason:g.optional(),line:w.optional()}),Nn=F({base:Jt,head:Jt,"in-scope":B(),files:b(Ke.extend({change:k(["added","edited","renamed"])})),fixed:b(Ce),unverified:b(Ce),"became-unjudgeable":b(He),"becam\
e-judgeable":b(He),obligations:b(Ht),tokens:b(x({name:g,theme:g,before:g.nullable(),after:g.nullable()})),designs:Xt.changes,"added-exceptions":b(Kt),policy:x({files:b(g),applied:k(["base","head"]),hidden:b(
Ce),error:g.nullable(),lowered:x({from:_,to:_.nullable()}).nullable()}).nullable()}),Cn=x({browser:g.nullable(),viewport:x({width:w,height:w}),pages:b(x({name:g,state:k(["judged","partial","failed"]),
reason:g.optional(),schemes:b(k(["light","dark"])),refused:b(g),accent:Ie().optional(),walk:ut()})),shard:x({index:w,count:w.max(999),pages:A}).nullable(),baseline:x({kind:k(["base","report","none"]),
notes:b(g)}).nullable()}).nullable().default(null),Ln=F({commit:A.nullable(),coverage:b(Ke),rules:b(x({id:T,name:g,text:G()})),"out-of-scope":b(x({rule:T,surface:g})),capability:b(x({detector:g,rule:T,
tier:k(["T0","T1","T2","T3"]),inputs:b(Ke.shape.kind.unwrap()),summary:g}))}),Yt=F({rendered:Cn,shard:Ln.optional(),stack:b(g).default([]),contract:g.nullable().default(null),exceptions:b(Kt).default(
[]),schema:Te(Be),surface:k(Qe),registry:x({status:k(["loaded","packs","absent"]),digest:A.nullable(),warnings:b(g),path:g.nullable().default(null),version:g.nullable().default(null),files:b(x({path:g,
digest:A})).default([]),packs:b(g).default([]),refused:g.optional()}),"policy-digest":A,"token-sources":b(x({path:g,format:g,tokens:w,external:B()})),level:F({claimed:_,verified:_.nullable(),obligations:b(
Ht),"recusal-not-anchored":b(g),"system-rules-not-decided":b(T)}).nullable(),"design-summary":Xt.summary,"findings-detail":b(Ce),unjudgeable:b(He),waivers:b(F({rule:g,scope:g,reason:g,expiry:g,"grante\
d-by":g,"counter-signed-by":g,path:g,line:w,state:k(["applied","unused","rejected"]),problem:g.optional(),findings:w,"days-left":w.optional()})),adoption:qt,notes:b(g),...it(),verdict:Vt,delta:Nn.nullable(),
gate:x({passed:B(),reasons:b(x({kind:k(["findings","unreadable","lost-evidence","level","policy","refused","nothing-judged"]),message:g,path:g.optional(),line:w.optional()}))}).nullable(),exit:Te([0,1,
3,4])});function Qt(e,t,n="a report"){let o;try{o=JSON.parse(e)}catch{throw new ce(`${W(t)} is not JSON`)}let r=Yt.safeParse(o),[i]=r.error?.issues??[];if(!r.success)throw new ce(`${W(t)} is not ${n}: ${W(i?.
path.join(".")??"")} is not valid`);let{findingsDetail:a,registry:s,shard:l,...d}=r.data;return{...d,...l??{commit:null,rules:[],capability:[],coverage:[],outOfScope:[]},findings:a,registry:{...s,declaredWithoutRecord:[]}}}
function Xr(e,t){let n="the report of a change",o=Qt(e,t,n);if(o.delta&&o.gate)return o;throw new ce(`${W(t)} is not ${n}: ${W(o.delta?"gate":"delta")} is not valid`)}function Yr(e,t){let{rendered:n,findings:o,
policyDigest:r}=Qt(e,t),{browser:i=null,viewport:a,pages:s=[]}=n??{};return{browser:i,viewport:a,pages:s,policyDigest:r,findings:o.flatMap(l=>l.seen?[{...l,status:void 0}]:[])}}export{ie as a,se as b,Jn as c,Me as d,Fe as e,yt as f,wo as g,Co as h,un as i,bn as j,yr as k,Nr as l,Tr as m,Qt as n,Xr as o,Yr as p};
