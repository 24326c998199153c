"use strict";const k=(u,v)=>()=>v??=u();var w,z,D,E,y,C,I,M,O,n,P,R,L,B,N;const e=u=>{switch(u){case 0:return require("./model.js").message();case 1:return require("./values.js").color();case 2:return require("./values.js")["\
derived-color"]();case 3:return require("node:crypto");case 4:return require("./model.js").collections();case 5:return require("./report.js").lines();case 6:return require("./report.js").tally();case 7:
return require("./report.js").text();case 8:return require("./report-html.js").assets();case 9:return require("./report-html.js").escaping();case 10:return require("./report-html.js").pictures();case 11:
return require("./report-html.js")["walk-sections"]();case 12:return require("./model.js").geometry();case 13:return require("./report.js")["walk-pictures"]();case 14:return require("./report.js").walks()}};
exports.assets=k(()=>({SCRIPT:`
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
`,STYLE:`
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
`})),exports.escaping=k(()=>{function u(g){return(0,(w??=e(0)).oneLine)(g).replace(/[&<>"']/g,d=>`&#${d.charCodeAt(0)};`)}function v(g){return g.split("`").map((s,a)=>{if(a%2===0)return u(s);const f=(0,(D??=
e(2)).computeColor)(/\[(#\w+)\]/.exec(s)?.[1]??s);return`<code>${f?`<span class="swatch" style="background:${(0,(z??=e(1)).toHex)(f)}"></span>`:""}${u(s)}</code>`}).join("")}return{prose:v,text:u}}),exports.
html=k(()=>{const v=`default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${(0,(E??=e(3)).createHash)("sha256").update((O??=e(8)).SCRIPT).digest("base64")}'`;function g({blocking:t,
verdict:i}){return t?"blocking":i==="VIOLATION"?"violation":"review"}function d(t){const{gate:i,verdict:c,findings:r,exit:m}=t,p=`Design Check: ${i?`this change ${i.passed?"passes":"is blocked"}`:c}`,
o=(0,(M??=e(7)).headerRows)(t).map(([$,x])=>`<dt>${(0,(n??=e(9)).text)($)}</dt><dd>${(0,(n??=e(9)).prose)(x)}</dd>`),l=(0,(I??=e(6)).groupByCause)(r).flat().slice(0,5e3),h=(0,(P??=e(10)).markNumbers)(
l),S=(0,(I??=e(6)).groupUnjudgeable)(t.unjudgeable).map($=>{const x=(0,(y??=e(4)).unique)($.map(({rule:q,at:T})=>`<code>${(0,(n??=e(9)).text)(T?(0,(C??=e(5)).placed)(T,"").trim():q)}</code>`));return`${(0,(w??=
e(0)).listOf)(x,"and",30)}: ${(0,(n??=e(9)).prose)($[0]?.violation??"")}`}),j=(0,(I??=e(6)).groupNotInspected)(t.coverage).map(([$,x])=>`${(0,(n??=e(9)).prose)($)}: ${(0,(w??=e(0)).listOf)(x.map(({path:q})=>`\
<code>${(0,(n??=e(9)).text)(q)}</code>`),"and",10)}`);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${v}">
<title>${p}</title>
<style>${(O??=e(8)).STYLE}</style>
</head>
<body>
<main>
<h1 class="${m===0?"passed":"failed"}">${p}</h1>
<p>${(0,(M??=e(7)).closingLines)(t).map((n??=e(9)).prose).join("<br>")}</p>
<dl>${o.join("")}</dl>
<h2>${(0,(w??=e(0)).plural)(r.length,"finding")}${r.length>l.length?`, of which the first ${l.length} are here`:""}</h2>
${r.length>0?a(l):""}
${l.map($=>f($,h.get($))).join(`
`)}
${(0,(R??=e(11)).walkSections)(t,h)}${(0,(P??=e(10)).pictures)(h)}
${s("Unjudgeable: not decided, and not counted as passing",S)}
${s("Not inspected",j)}
</main>
<script>${(O??=e(8)).SCRIPT}</script>
</body>
</html>
`}function s(t,i){return i.length===0?"":`<h2>${t}</h2>
<ul>${i.map(c=>`<li>${c}</li>`).join(`
`)}</ul>`}function a(t){const i=(c,r,m)=>{const p=(0,(y??=e(4)).unique)(m).sort().map(o=>`<option>${(0,(n??=e(9)).text)(o)}</option>`);return p.length===0?"":`<label>${c}<select name="${r}"><option va\
lue="">all</option>${p.join("")}</select></label>`};return`<form>
<label>Search<input type="search" name="text"></label>
${i("Rule","rule",t.map(({rule:c})=>c))}
${i("Kind","kind",t.map(g))}
${i("Status","status",t.flatMap(({status:c})=>c??[]))}
<output aria-live="polite"></output>
</form>`}function f(t,i){const{rule:c,status:r="",violation:m,remedy:p}=t,o=g(t);return`<article data-rule="${(0,(n??=e(9)).text)(c)}" data-kind="${o}" data-status="${r}">
<p>${i?`<b class="mark" id="mark-${i}">${i}</b> `:""}<b>${(0,(n??=e(9)).text)((0,(C??=e(5)).placed)(t,""))}</b><b class="${o}">${o}</b> <span class="rule">${(0,(n??=e(9)).text)(c)}${r&&`, ${r}`}</span\
></p>
<p>${(0,(n??=e(9)).prose)((0,(w??=e(0)).asSentence)(m))}</p>${b(t)}
<p>${(0,(n??=e(9)).prose)((0,(w??=e(0)).asSentence)(p))}</p>
</article>`}function b({excerpt:t,line:i}){if(!t)return"";const{text:c,start:r,end:m}=t;return`<pre tabindex="0"><span class="number">${i}  </span>${(0,(n??=e(9)).text)(c.slice(0,r))}<mark>${(0,(n??=e(
9)).text)(c.slice(r,m))}</mark>${(0,(n??=e(9)).text)(c.slice(m))}</pre>`}return{renderHtml:d}}),exports.pictures=k(()=>{function u(d){return new Map(d.filter(({marks:s})=>s?.length).map((s,a)=>[s,a+1]))}
function v(d){const s=[...d].flatMap(([f,b])=>(f.marks??[]).map(t=>({...t,number:b}))),a=[...(0,(y??=e(4)).groupBy)(s.filter(({design:f})=>!f),({picture:f})=>f.jpeg).values()].map(g);return a.length>0?
`<h2>On the screen</h2>
${a.join(`
`)}`:""}function g(d){const[s]=d;if(!s)return"";const{picture:a,page:f,view:b}=s,t=(r,m)=>`${(r/m*100).toFixed(3)}%`,i=[...(0,(y??=e(4)).groupBy)(d,({box:r})=>JSON.stringify(r)).values()].flatMap(([r,
...m])=>{const p=r&&(0,(L??=e(12)).intersection)((0,(L??=e(12)).grown)(r.box,2),a);if(!r||!p||(0,(L??=e(12)).areaOf)(p)===0)return[];const o=`left:${t(p.x-a.x,a.width)};top:${t(p.y-a.y,a.height)};widt\
h:${t(p.width,a.width)};height:${t(p.height,a.height)}`,l=[...new Set([r,...m].map(({number:h})=>h))].join(", ");return[`<a class="frame" href="#mark-${r.number}" style="${o}"><span>${l}</span></a>`]}),
c=`${(0,(n??=e(9)).text)(f)} at ${b.width} px, ${b.scheme}${b.reducedMotion?", reduced motion":""}`;return`<figure><figcaption>${c}</figcaption><div style="max-width:${a.width}px"><img alt="Screenshot\
 of ${c}" src="data:image/jpeg;base64,${a.jpeg}">${i.join("")}</div></figure>`}return{markNumbers:u,pictures:v}}),exports["walk-sections"]=k(()=>{function u(g,d){const s=d.length>0?`<ul>${d.map(a=>`<l\
i>${a}</li>`).join(`
`)}</ul>`:"<p>None.</p>";return`<details><summary>${g}: ${d.length}</summary>${s}</details>`}function v(g,d){const s=(0,(N??=e(14)).walkedPages)(g).map(a=>{const{matches:f,ignored:b,not_verified:t}=a.
walk,i=(0,(N??=e(14)).findingsOn)(a,g.findings).sort((o,l)=>(d.get(o)??0)-(d.get(l)??0)),c=(0,(B??=e(13)).walkPictures)([...d].filter(([o])=>i.includes(o))).map(({title:o,svg:l})=>`<figure><figcaption\
>${(0,(n??=e(9)).text)(o)}</figcaption><img style="width:auto;max-width:100%" alt="${(0,(n??=e(9)).text)(o)}, with the findings numbered" src="data:image/svg+xml;base64,${Buffer.from(l).toString("base\
64")}"></figure>`),r=o=>i.filter(({rule:l})=>l==="walk:localization"===o).map(l=>{const h=d.get(l);return`${h?`<a class="mark" href="#mark-${h}">${h}</a> `:""}${(0,(n??=e(9)).text)((0,(C??=e(5)).placed)(
l,""))}${(0,(n??=e(9)).prose)((0,(w??=e(0)).asSentence)(l.violation))}`}),m=({item:o,reason:l})=>(0,(n??=e(9)).prose)(`${o}: ${l}`),p=f.map(({component:o,counterpart:l,cells:h})=>{const S=h.map(({check:j,
design:$,measured:x})=>`${j} ${$===x?$:`${$} \u2192 ${x}`}`);return`${(0,(n??=e(9)).prose)(o)} \u2192 <code>${(0,(n??=e(9)).text)(l)}</code>, ${(0,(w??=e(0)).plural)(h.length,"cell")}: ${(0,(n??=e(9)).
text)(S.join("; "))}`});return[`<p>${(0,(n??=e(9)).prose)((0,(N??=e(14)).describeWalk)(a))}.</p>`,...c,u("Deviations",r(!1)),u("Localization",r(!0)),u("Matches",p),u("Ignored",b.map(m)),u("Not verifie\
d",t.map(m))].join(`
`)});return s.length>0?`<h2>Component walk</h2>
${s.join(`
`)}`:""}return{walkSections:v}});
