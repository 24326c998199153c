import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as me,c as ve,d as K}from"./chunk-AYMEIW7F.js";import{a as se,b as A,c as ae,d as jt,e as le,f as ke,g as x,h as O,i as I,j as M,k as L,l as Y,m as C,n as v,o as St,p as Rt,q as Et,t as zt,
u as Ot,v as Tt,w as Nt,x as Ct,y as Lt,z as It}from"./chunk-JJ3IMMTR.js";import{a as de,c as Q,d as Z}from"./chunk-NY3BWE2Z.js";import{a as $e}from"./chunk-V2AJGSFH.js";import{a as ie,
b as bt,c as yt}from"./chunk-CHTWBAW5.js";import{a as wt}from"./chunk-C4TTWUK6.js";import{a as ye}from"./chunk-HQOGBVBP.js";import{o as et,r as xt,x as vt,y as kt}from"./chunk-44IDCNGT.js";
import{B as S,C as Ze,g as X,m as xe,n as Qe,o as P,r as b,t as w,z as $t}from"./chunk-6JEZP5NI.js";import{b as k,c as z}from"./chunk-4ZUGHTXI.js";import{a as q,b as D,c as m,d as T,e as N}from"./chunk-Q43PQBDU.js";function we({findings:e,unjudgeable:t,outOfScope:n,waivers:o}){let i=e.filter(({verdict:r})=>r==="VIOLATION").length;return{violation:i,"needs-review":e.length-i,unjudgeable:t.length,waived:o.reduce((r,s)=>r+
s.findings,0),"out-of-scope":n.length}}var Bn=14;function ge({daysLeft:e}){return e!==void 0&&e<=Bn}function je(e){return e?e.verified===e.claimed?`${e.claimed} verified`:`${e.claimed} claimed, not ve\
rified`:"not claimed"}function Se({pages:e,browser:t,viewport:n,shard:o,omitted:i=[]}){let r=e.filter(({state:c})=>c==="judged").length,s=e.length>0&&e.every(({walk:c})=>c)?"":` at ${n.width} by ${n.height}\
 px`,l=k(e.flatMap(c=>c.themes??[]),c=>c),a=e.filter(({differs:c})=>c?.length).length;return[`${r<e.length?`${r} of `:""}${m(e.length,"page")} judged${t?` in ${D(t)}`:""}${s}`,...[...l].map(([c,{length:d}])=>`${d}\
 in ${D(c)} too`),...a>0?[`${a} ${a===1?"looks":"look"} different`]:[],...i.length>0?[`${m(i.length,"story","stories")} left out`]:[],...o?[`shard ${o.index} of ${o.count}`]:[]].join(", ")}var fe={unreadable:"\
Files that could not be read in full","not-read":"Files in a language that is not read","not-rendered":"Pages that could not be rendered in full",doubt:"Places that depend on something that could not \
be seen",obligation:"Obligations of the level that could not be verified","no-contract":"Rules that need a contract","no-input":"Rules with nothing to examine",tier:"Rules that need a running interfac\
e",judgement:"Rules left to judgement","no-detector":"Rules with no detector"};function ee(e){let t=Object.keys(fe);return[...k(e,({reason:o,violation:i,cause:r=i,at:s})=>`${o}\0${r}\0${o==="unreadabl\
e"?s?.path:""}`).values()].sort(([o],[i])=>t.indexOf(o?.reason??"")-t.indexOf(i?.reason??""))}function Dt({unjudgeable:e,delta:t,verdict:n}){let o=n==="PASS"?[]:e.filter(At),i=({cause:s,violation:l})=>s??
l,r=new Set(t?.becameUnjudgeable.filter(At).map(i));return[...k(o,i)].sort(([s,l],[a,c])=>Number(r.has(a))-Number(r.has(s))||c.length-l.length).map(([,s])=>s)}function At({reason:e}){return e==="doubt"}
function W(e){let t=k(e,({rule:o,cause:i,blocking:r})=>`${o}\0${i}\0${r}`),n=([o])=>o?Number(o.blocking)*100+ +(o.verdict==="VIOLATION")*10+o.severity:0;return[...t.values()].sort((o,i)=>n(i)-n(o)||i.
length-o.length)}function ce(e){let t=e.filter(({state:i})=>i==="skipped"||i==="unsupported"||i==="unrelated"),n=k(t,({state:i,reason:r=""})=>i==="unrelated"?"no styles or tokens":r),o=([i])=>+(i?.state===
"unrelated");return[...n].sort(([,i],[,r])=>o(i)-o(r)||r.length-i.length)}function Re(e){let{gate:t,delta:n}=e,o=te(e),[[i]=[],r]=[o[0],o.flat().length],s=r>0?`${m(r,n?"new place":"place")} could not be checked`:"",l=t&&n?_n(e,t,n,s):Vn(e,s);if(!i||!l.text.endsWith(s))return l;
let a=o.flat().filter(({remedy:d})=>d===i.remedy).length,c=a<r?m(a,"of them","of them"):r>1?"them":"it";return{...l,remedy:`To check ${c}, ${i.remedy}`}}function te({delta:e,unjudgeable:t,gate:n}){let o=new Set(
n?.reasons.flatMap(({kind:r,path:s})=>r==="unreadable"?s:[])),i=({reason:r,at:s})=>r==="not-rendered"||s!==void 0&&r!=="judgement"&&!o.has(s.path??"");return ee(tt((e?.becameUnjudgeable??t).filter(i))).
sort((r,s)=>s.length-r.length)}function tt(e){return[...k(e,n=>n.reason==="unreadable"?n.at?.path:n).values()].flatMap(([n])=>n??[])}function _n(e,t,n,o){let i=e.findings.filter(d=>d.blocking).length;
if(i>0||!t.passed){let d=t.reasons.some(({kind:u})=>u==="level"),p=i>0?`${m(i,"finding blocks","findings block")} this change`:d?"this change breaks the claimed level":"this change cannot be judged";return{
state:"failed",text:o&&i>0?`${p}, and ${o}`:p}}if(!n.inScope)return{state:"passed",text:"this change touches no styles, markup or tokens"};let r=K(e).length,s=z(n.tokens.map(({name:d})=>d)).length,l=n.
files.filter(({state:d})=>d==="unsupported"||d==="partial").length,a=e.verdict==="PASS"?0:te({...e,delta:null}).flat().length,c=[r>0?`nothing blocks, ${m(r,"finding")} to look at`:"no new findings",n.
fixed.length>0&&`${n.fixed.length} fixed`,s>0&&`${m(s,"token")} changed`,n.policy&&"the settings are edited",!o&&l>0&&`${m(l,"changed file")} not fully read`,o?`but ${o}`:a>0&&`${m(a,"older place")} s\
till could not be checked`];return{state:o||l>0?"doubt":"passed",text:c.filter(Boolean).join(", ")}}function Vn(e,t){let{verdict:n,findings:o,registry:i,unjudgeable:r}=e;if(i.refused)return{state:"fai\
led",text:"refused"};if(n==="PASS")return{state:"passed",text:`no findings${r.length>0?`, with ${r.length} left for a person to check`:""}`};let s=o.filter(c=>c.blocking).length;if(o.length===0)return{
state:"doubt",text:t||"not everything could be checked"};let l=s===o.length?" that":`, of which ${s||"none"}`,a=`${m(o.length,"finding")}${l} would block a pull request`;return{state:s>0?"failed":"dou\
bt",text:t?`${a}, and ${t}`:a}}var nt=It.flatMap(({pack:e})=>e.section??[]);function Ee(e,t){return v(...nt.map(({markdown:n})=>n?.(e,t)))}function Mt(e){return nt.flatMap(({rows:t})=>t?.(e)??[])}function Wt(e){return nt.some(({urgent:t})=>t?.
includes(e))}var Gn=3,Hn=10;function lr(e){let t=K(e),o=[["VIOLATION",t.filter(({verdict:r})=>r==="VIOLATION").map(ae)],["NEEDS_REVIEW",t.filter(({verdict:r})=>r==="NEEDS_REVIEW").map(ae)],["WAIVED",e.waivers.filter(
({state:r})=>r==="applied").map(le)],["FIXED",e.delta?.fixed.map(ae)??[]],["UNJUDGEABLE",(e.delta?.becameUnjudgeable??e.unjudgeable).map(jt)]].filter(([,r])=>r.length>0).map(([r,s])=>[r,...s.map(l=>` \
 ${l}`)].join(`
`));return`${[["Design Check \u2014 implements PDS/1.0",...rt(e).map(([r,s])=>`${r.padEnd(12)} ${s}`)].join(`
`),...o,[...Kn(e),...qn(e)].join(`
`)].join(`

`)}
`}function rt(e){let{registry:t,coverage:n,level:o,tokenSources:i,delta:r,waivers:s}=e,l=[],a=(d,...p)=>{for(let u of p)u&&l.push([d,u])};t.status==="absent"&&a("registry","absent \u2014 rule checks refuse\
d"),a("registry",t.path&&`${t.version??"unversioned"} digest ${t.digest} (${se(t.path)})`),a("packs",t.status!=="absent"&&t.packs.length>0&&`${t.packs.join(", ")}${t.path?"":` digest ${t.digest}`}`),a(
"surface",t.path&&e.surface),a("contract",e.contract&&se(e.contract)),a("level",o&&(o.verified?`claimed ${o.claimed}, verified ${o.verified}`:`claimed ${o.claimed}, not verified`)),a("unmet",o?.obligations.
filter(({result:d})=>d!=="met").map(({obligation:d})=>d).join(", ")),a("tokens",i.length>0&&T(i.map(({path:d,tokens:p,external:u})=>`${se(d)} (${p}${u?", external":""})`))),a("rendered",e.rendered&&Se(
e.rendered),...e.rendered?.baseline?.notes??[]);for(let[d,p]of Mt(e))a(d,p);a("read",m(n.filter(me).length,"file")),a("not read",ce(n).map(([d,p])=>`${p.length} ${d}`).join("; ")),a("unreadable",...n.
filter(({state:d})=>d==="unreadable").map(({path:d,line:p=0,reason:u=""})=>A({path:d,line:p},u))),a("base",r&&`${r.base.commit?.slice(0,12)??"given"}, ${je(r.base.level).replace("not claimed","no leve\
l claimed")}`),a("claim",r?.policy?.lowered&&`lowered from ${r.policy.lowered.from} to ${r.policy.lowered.to??"none"}`),a("policy",r?.policy&&`edited${r.policy.files.length>0?` in ${T(r.policy.files.map(
se))}`:""}; judged by the ${r.policy.applied}'s; the edit would hide ${m(r.policy.hidden.length,"finding")}`);let c=o?.recusalNotAnchored??[];return a("recusal",c.length>0&&q(`not anchored for ${c.join(
", ")}: no other artifact records the id`)),a("not decided",o?.systemRulesNotDecided.join(", ")),a("waiver rejected:",...s.filter(({state:d})=>d==="rejected").map(ke)),a("waiver unused:",...s.filter(({
state:d})=>d==="unused").map(le)),a("waiver expiring:",...s.filter(ge).map(le)),a("note",...t.warnings,...e.notes),l}function Kn(e){let t=K(e);if(t.length===0)return[];let n=[...k(t,({rule:s})=>s)].flatMap(
([s,l])=>{let a=l.filter(d=>d.blocking),c=z(a.map(d=>A(d,"").trim()||se(d.seen?.pages[0]??"the run as a whole")));return a.length===l.length&&c.length>Hn?`  ${s}: all ${l.length}`:a.length>0?`  ${s}: ${c.
join(", ")}`:[]}),o=t.filter(s=>s.blocking).length,i=e.gate?"this change":"a change that added them",r=e.gate?o===1?"blocks":"block":"would block";return[`${o} of ${m(t.length,"finding")} ${r} ${i}${o>
0?":":""}`,...n]}function ot(e){let t=we(e),n=`violations ${t.violation}, needs-review ${t["needs-review"]}, unjudgeable ${t.unjudgeable}, waived ${t.waived}, out of scope ${t["out-of-scope"]}`;return`\
verdict ${e.verdict} \u2014 ${n}`}function Jn(e){let{gate:t,delta:n,findings:o}=e;if(!t||!n)return ot(e);let i=K(e).length,r=n.inScope?`new ${ve(e)}, fixed ${n.fixed.length}${e.newOnly?"":`, existing ${o.
length-i}`}${i>ve(e)?`, with no baseline ${i-ve(e)}`:""}`:"the change touches nothing in scope";return`gate ${t.passed?"passed":"failed"} \u2014 ${r}`}function qn(e){let{gate:t,delta:n}=e;if(!t||!n)return[
ot(e),...Ut(e)];let o=t.reasons.map(({path:i=null,line:r=0,message:s})=>`  ${A({path:i,line:r},s)}`);return[ot(e),Jn(e),...o,...n.inScope?Ut(e):[]]}function Ut(e){let t=Dt(e),n=t.slice(0,Gn).flatMap(({
length:i,0:r})=>r?`  ${m(i,"place")} could not be decided: ${A(r.at,r.violation)} \u2014 ${r.remedy}`:[]),o=t.length-n.length;return o>0?[...n,`  and ${m(o,"more cause")} of doubt`]:n}function y(e){return q(e).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}function R(e){return e.split("`").map((n,o)=>{if(o%2===0)return y(n);let i=wt(/\[(#\w+)\]/.exec(n)?.[1]??n);return`<code>${i?ze(
xt(i)):""}${y(n)}</code>`}).join("")}function ze(e){return`<svg class="swatch" aria-hidden="true"><rect width="100%" height="100%" fill="${y(e)}"/></svg>`}var[he,_t,Ft]=[16,40,14],Pt="#d4006a";function Bt(e,t,n,o){let{width:i,height:r,jpeg:s}=t,l=[...k(o,({box:a})=>JSON.stringify(a)).values()].flatMap(([a,...c])=>{let d=a&&Q(a.box)>0?de(Z(a.box,2),Z(t,2)):
void 0;if(!a||!d||Q(d)===0)return[];let[p,u]=[Math.round(d.x-t.x)+.5,Math.round(d.y-t.y)+.5],h=[...new Set([a,...c].map(({number:f})=>f))].join(", ");return[`<rect x="${p}" y="${u}" width="${Math.round(
d.width)}" height="${Math.round(d.height)}" fill="none" stroke="${Pt}"/>`,`<rect x="${p-.5}" y="${u-Ft}" width="${h.length*7+6}" height="${Ft}" fill="${Pt}"/>`,`<text x="${p+2.5}" y="${u-3}" fill="#ff\
f" font-size="11">${h}</text>`]});return`<g transform="translate(${n} ${_t})"><text y="-20" font-size="14" fill="#1c2430">${e}</text><image width="${i}" height="${r}" href="data:image/jpeg;base64,${s}\
"/>${l.join("")}</g>`}function Xn(e){let[t]=e;if(!t)return[];let[n,o]=[t.design?.picture,t.picture],i=n?n.width+he*2:he,[r,s]=[i+o.width+he,_t+Math.max(o.height,n?.height??0)+he],l=e.flatMap(({design:p,
number:u})=>p?[{box:p.box,number:u}]:[]),a=t.page.replaceAll("`",""),c=`${n?Bt("Design",n,he,l):""}${Bt("Built",o,i,e)}`,d=`<svg xmlns="http://www.w3.org/2000/svg" width="${r}" height="${s}" viewBox="\
0 0 ${r} ${s}" font-family="sans-serif"><title>${y(a)}</title><rect width="100%" height="100%" fill="#e4e7eb"/>${c}</svg>
`;return[{title:a,svg:d}]}function Vt(e){let t=[...e].flatMap(([n,o])=>(n.marks??[]).filter(({design:i})=>i).map(i=>({...i,number:o})));return[...k(t,({page:n})=>n).values()].flatMap(Xn)}import{createHash as uo}from"node:crypto";var Yn=5,Qn=3;function Oe({findings:e}){let t=e.filter(({fix:s})=>s),n=W(t).length>1,o=W(n?e.filter(({fix:s})=>!s):e).flatMap(s=>[...k(s,({remedy:l})=>l).values()]).map(s=>({what:[s[0]?.violation??"",
s[0]?.remedy??""].map(N).join(" "),findings:s})),i={what:`run ${D("design-check --fix")}, which mends those that have one right answer`,findings:t},r=s=>s.findings.reduce((l,{blocking:a})=>l+(a?Qn:1),
0);return[...n?[i]:[],...o].sort((s,l)=>r(l)-r(s)).slice(0,Yn)}var Zn=25;function Te({inventory:e,findings:t}){let n=[...(e?.folders??[]).map(({path:s,...l})=>({steps:s.split("/"),...l,findings:0})),...t.
map(({path:s})=>({steps:(s??"").split("/").slice(0,-1),throughTokens:0,literal:0,findings:1}))],o=s=>k(n,({steps:l})=>l.slice(0,s).join("/")||".");return[...[6,5,4,3,2].map(o).find(({size:s})=>s<=Zn)??
o(1)].map(([s,l])=>{let a=c=>l.reduce((d,p)=>d+p[c],0);return{folder:s,throughTokens:a("throughTokens"),literal:a("literal"),findings:a("findings")}}).sort((s,l)=>l.literal-s.literal||l.findings-s.findings)}
function ne({throughTokens:e,literal:t}){let n=e+t;return n===0?"none to count":`${Math.floor(e/n*100)}% (${e} of ${n})`}function Ne({findings:e,delta:t}){let n=e.filter(({status:s})=>s!=="existing").
length,[o,i]=[t?.base,t?.head].map(s=>s&&ne(s.adoption).split(" (")[0]),r=o===i?"":` Values that use a token went from ${o} to ${i}.`;return`Since a week ago: ${m(n,"finding is","findings are")} new o\
r worse, and ${t?.fixed.length??0} fixed.${r}`}var Gt=`
:root { color-scheme: light dark;
  --ink: light-dark(#1c2430, #e6e9ee); --soft: light-dark(#566070, #a3acba); --link: light-dark(#0a55bd, #8fbcff);
  --page: light-dark(#fff, #14181f); --well: light-dark(#f4f5f7, #1e242e); --line: light-dark(#d9dde3, #333c49);
  --bad: light-dark(#b3261e, #ff8f87); --warn: light-dark(#8a5a00, #f0c060); --good: light-dark(#1b6e3a, #7fd6a0);
  --marker: #d4006a; --on-marker: #fff;
  --space-1: .25rem; --space-2: .5rem; --space-3: .75rem; --space-4: 1rem; --space-6: 1.5rem; --space-10: 2.5rem;
  --radius-1: .25rem; --radius-2: .5rem;
  --text-xs: .75rem; --text-sm: .875rem; --text-md: 1rem; --text-lg: 1.25rem; --text-xl: 1.5rem; }
body { margin: 0 auto; max-width: 68rem; padding: var(--space-6) var(--space-4); font: var(--text-md)/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); overflow-wrap: anywhere; }
h1 { margin: 0 0 var(--space-2); font-size: var(--text-xl); line-height: 1.3; } h1 code { font-size: inherit; }
h2 { margin: var(--space-10) 0 var(--space-3); font-size: var(--text-lg); } h3 { margin: var(--space-6) 0 var(--space-2); font-size: var(--text-md); }
p { margin: var(--space-2) 0; } li { margin: var(--space-2) 0; }
a { color: var(--link); } :focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
nav { display: flex; flex-wrap: wrap; gap: 0 var(--space-4); } nav a, .place { display: inline-block; min-height: 1.5rem; }
code, pre, .place { font: var(--text-sm)/1.7 ui-monospace, monospace; }
code { padding: 0 var(--space-1); border-radius: var(--radius-1); background: var(--well); }
pre { margin: var(--space-1) 0; padding: var(--space-1) var(--space-3); border-radius: var(--radius-1); background: var(--well); white-space: pre-wrap; }
mark { color: inherit; background: none; text-decoration: underline wavy var(--bad); text-underline-offset: 4px; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 var(--space-4); } dd { margin: 0; }
dt, small, output, figcaption, thead th { color: var(--soft); } small { font-size: var(--text-sm); }
form { display: flex; flex-wrap: wrap; gap: var(--space-2) var(--space-4); align-items: end; padding: var(--space-3) 0; }
label { display: grid; font-size: var(--text-sm); } input, select { max-width: 14rem; min-height: 2rem; box-sizing: border-box; font: inherit; }
details { border-top: 1px solid var(--line); } details > :not(summary) { margin-left: var(--space-4); }
summary { padding: var(--space-2) 0; cursor: pointer; } article { padding-bottom: var(--space-2); } article p { margin: var(--space-1) 0; }
table { width: 100%; border-collapse: collapse; } details > table { width: calc(100% - var(--space-4)); }
th, td { padding: var(--space-2) var(--space-2) var(--space-2) 0; border-top: 1px solid var(--line); font-size: var(--text-sm); font-weight: normal; text-align: left; vertical-align: top; }
.blocking, .failed { color: var(--bad); } .advice, .doubt { color: var(--warn); } .passed { color: var(--good); }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr)); gap: var(--space-3); padding: 0; list-style: none; }
.cards li { margin: 0; padding: var(--space-3); border: 1px solid var(--line); border-radius: var(--radius-2); } .cards p { margin: 0; } .cards code { display: inline-block; }
.chips { display: flex; flex-wrap: wrap; gap: var(--space-2); margin-bottom: var(--space-1); } .chips small { flex: 1 1 5rem; }
.chips svg, .chips img { display: block; width: 100%; height: 2.5rem; }
svg { vertical-align: middle; } .swatch, .chips svg, .chips img { border-radius: var(--radius-1); outline: 1px solid var(--line); }
.swatch { width: 1em; height: 1em; margin-right: var(--space-1); } td .swatch { width: 1.5rem; height: 1.5rem; }
.sample { max-width: 100%; color: var(--link); } meter { width: 100%; max-width: 12rem; }
figure { margin: var(--space-6) 0; } figure div { position: relative; margin-top: var(--space-4); outline: 1px solid var(--line); } figure img { display: block; width: 100%; }
.frame { position: absolute; outline: 1px solid var(--marker); } .frame span { position: absolute; bottom: 100%; left: -1px; white-space: nowrap; }
.frame span, .mark { padding: 0 var(--space-1); font-size: var(--text-xs); line-height: 1.2; color: var(--on-marker); background: var(--marker); }
`,it=`
const form = document.querySelector("form");
const findings = [...document.querySelectorAll("article")].map((element) => ({ element, words: (element.parentNode.firstElementChild.textContent + element.textContent).toLowerCase() }));
const groups = [...document.querySelectorAll("details:has(article)")].reverse().map((element) => ({ element, wasOpen: element.open }));
function filter() {
  const { text, ...exact } = Object.fromEntries(new FormData(form));
  const wanted = Object.entries(exact).filter(([, value]) => value !== "");
  for (const { element, words } of findings)
    element.hidden = !(wanted.every(([key, value]) => element.dataset[key] === value) && words.includes(text.toLowerCase()));
  const shown = findings.filter(({ element }) => !element.hidden).length;
  const isNarrow = (text !== "" || wanted.length > 0) && shown <= 200;
  for (const { element, wasOpen } of groups) {
    element.hidden = !element.querySelector(":scope > :is(article, details):not([hidden])");
    element.open = wasOpen || isNarrow;
  }
  form.querySelector("output").value = shown + " of " + findings.length + " shown";
}
form?.addEventListener("input", filter);
form?.addEventListener("submit", (event) => event.preventDefault());
`;var Ht=e=>`./${e.replace(new RegExp("\\p{Cs}","gu"),"\uFFFD").split("/").map(encodeURIComponent).join("/")}`;function Ce(e,t){return`<a class="place" href="${y(e)}">${y(t)}</a>`}function V(e,t,n=0,o="\
head"){return t?Ce(e(t,n,o),n>0?`${t}:${n}`:t):""}function U(e,t,n=!1){return t&&`<details${n?" open":""}><summary>${e}</summary>
${t}
</details>`}function B(e,t="ul",n=""){return e.length===0?"":`<${t}${n}>${e.map(o=>`<li>${o}</li>`).join(`
`)}</${t}>`}function oe(e,t){let n=t.map(([i,...r])=>`<tr><th scope="row">${i}</th>${r.map(s=>`<td>${s}</td>`).join("")}</tr>`),o=e.map(i=>`<th scope="col">${i}</th>`).join("");return t.length===0?"":
`<table><thead><tr>${o}</tr></thead><tbody>${n.join(`
`)}</tbody></table>`}var eo=200;function Le(e,t){let n=e.slice(0,eo).map(o=>{let[{violation:i,remedy:r,at:s}]=o,l=z(o.map(({rule:d,at:p})=>p?.path?V(t,p.path,p.line):`<code>${y(d)}</code>`)),{length:a}=tt(o);return`${s&&a>
1?`<b>${m(a,"place")}.</b> `:""}${R(N(i))} ${R(N(r))}<br>${T(l,"and",s?4:30)}`});return B([...n,...e.length>n.length?[m(e.length-n.length,"more cause")]:[]])}function Kt(e,t){let n=rt(e).map(([i,r])=>`\
<dt>${y(i)}</dt><dd>${R(r)}</dd>`),o=ce(e.coverage).map(([i,r])=>`${R(i)}: ${T(r.map(({path:s})=>`<code>${y(s)}</code>`),"and",10)}`);return[U("Rules and files",`<dl>${n.join("")}</dl>`),U(`${e.unjudgeable.
length} unjudgeable: not checked, and not counted as passing`,Le(ee(e.unjudgeable),t)),U("Files that were not inspected",B(o))].join(`
`)}var to=30;function Jt({blocking:e}){return e?"blocking":"advice"}function Ie(e,t,n=e.length<=to){return W(e).map(o=>{let[i]=o,r=o.length>1?`<b>${m(o.length,"place")}.</b> `:"",s=o.map(l=>no(l,i,t));return U(
`${r}${R(N(i.violation))} <small>${y(i.rule)}</small>`,s.join(`
`),n)}).join(`
`)}function st(e,{rules:t},n){let o=new Map(t.map(({id:i,name:r})=>[i,r]));return[...k(W(e).flat(),({rule:i})=>i)].map(([i,r])=>{let s=r.filter(a=>a.blocking).length,l=s>0?`, <span class="blocking">${s}\
 would block</span>`:"";return U(`<b>${R(o.get(i)??i)}</b>: ${m(r.length,"finding")}${l}`,Ie(r,n,r.length===1))}).join(`
`)}function no(e,t,{permalink:n,numbers:o}){let{rule:i,status:r="",violation:s,remedy:l,path:a,line:c,excerpt:d}=e,p=o.get(e),u=[...s===t.violation?[]:[s],l].map(f=>R(N(f))),h=d&&`${y(d.text.slice(0,d.
start))}<mark>${y(d.text.slice(d.start,d.end))}</mark>${y(d.text.slice(d.end))}`;return`<article data-rule="${y(i)}" data-kind="${Jt(e)}" data-status="${r}">
<p>${p?`<b class="mark" id="mark-${p}">${p}</b> `:""}${V(n,a,c)}${r==="worsened"?" <small>worse than before</small>":""}</p>${h?`<pre>${h}</pre>`:""}
<p>${u.join(" ")}</p>
</article>`}function qt(e){let t=(n,o,i)=>{let r=z(e.flatMap(s=>i(s)??[])).sort().map(s=>`<option>${y(s)}</option>`);return r.length<2?"":`<label>${n}<select name="${o}"><option value="">all</option>${r.
join("")}</select></label>`};return`<form role="search">
<label>Search the findings<input type="search" name="text"></label>
${t("Rule","rule",({rule:n})=>n)}${t("Kind","kind",Jt)}${t("Status","status",({status:n})=>n)}
<output aria-live="polite"></output>
</form>`}function Xt(e=[]){if(e.length===0)return"";let t=z(e.map(({page:o})=>o)).length,n=e.filter(({pictures:o})=>!o).map(o=>`<li>${Yt(o)}</li>`);return`<section id="before-and-after">
<h2>Before and after</h2>
<p>${m(t,"page looks","pages look")} different. A difference alone never blocks.</p>
${e.map(oo).join("")}
${n.length>0?`<p>These differ too. Their pictures are left out to keep the report small.</p><ul>${n.join("")}</ul>`:""}
</section>`}function Yt({page:e,theme:t}){return`<code>${y(e)}</code>${t&&` in the theme <code>${y(t)}</code>`}`}function oo(e){let{page:t,regions:n,pictures:o}=e;if(!o)return"";let{part:i,before:r,after:s}=o,
l=n.map(c=>ro(c,i)).join(""),a=(c,d)=>`<figure style="margin:0"><figcaption>${c}</figcaption><div style="position:relative"><img style="display:block;width:100%" alt="${c}: ${y(t)}" src="data:image/pn\
g;base64,${d}">${l}</div></figure>`;return`<h3>${Yt(e)} has ${m(n.length,"changed region")}</h3>
<div style="display:grid;grid-template-columns:1fr 1fr;gap:1rem">${a("Before",r)}${a("After",s)}</div>
`}function ro(e,t){let n=de(Z(e,4),t);if(Q(n)===0)return"";let o=(r,s)=>`${(r/s*100).toFixed(3)}%`;return`<span style="position:absolute;outline:2px solid #d4006a;${`left:${o(n.x-t.x,t.width)};top:${o(
n.y-t.y,t.height)};width:${o(n.width,t.width)};height:${o(n.height,t.height)}`}"></span>`}function Qt(e){return new Map(e.filter(({marks:t})=>t?.length).map((t,n)=>[t,n+1]))}function Zt(e){let t=[...e].flatMap(([o,i])=>(o.marks??[]).map(r=>({...r,number:i}))),n=[...k(t.filter(({design:o})=>!o),
({picture:o})=>o.jpeg).values()].map(io);return n.length>0?`<h2>On the screen</h2>
${n.join(`
`)}`:""}function io(e){let[t]=e;if(!t)return"";let{picture:n,page:o,view:i}=t,r=(a,c)=>`${(a/c*100).toFixed(3)}%`,s=[...k(e,({box:a})=>JSON.stringify(a)).values()].flatMap(([a,...c])=>{let d=a&&de(Z(a.
box,2),n);if(!a||!d||Q(d)===0)return[];let p=`left:${r(d.x-n.x,n.width)};top:${r(d.y-n.y,n.height)};width:${r(d.width,n.width)};height:${r(d.height,n.height)}`,u=[...new Set([a,...c].map(({number:h})=>h))].
join(", ");return[`<a class="frame" href="#mark-${a.number}" style="${p}"><span>${u}</span></a>`]}),l=`${y(o)} at ${i.width} px, ${i.scheme}${i.reducedMotion?", reduced motion":""}`;return`<figure><fi\
gcaption>${l}</figcaption><div style="max-width:${n.width}px"><img alt="Screenshot of ${l}" src="data:image/jpeg;base64,${n.jpeg}">${s.join("")}</div></figure>`}var Ae=["changed","renamed","deprecated","removed","added"],en=["color","space","radius","font-size","other"];function De({delta:e}){let n=[...k(e?.tokens??[],({name:i,uses:r,values:s,change:l})=>JSON.stringify([i,r,s,l])).values()].flatMap(i=>{let[r]=i;return r?[r.change==="changed"&&r.values.every(({before:l,
after:a})=>l===a)?{...r,values:i}:r]:[]}),o=({change:i})=>Ae.indexOf(i);return n.sort((i,r)=>+(i.change==="added")-+(r.change==="added")||(r.uses??0)-(i.uses??0)||o(i)-o(r))}function Me({change:e,formerly:t=""}){
return{changed:"",added:"new",removed:"removed",deprecated:"now deprecated",renamed:`renamed from ${D(t)}`}[e]}function We({uses:e,change:t}){return e===void 0?"not counted":e===0?"nowhere":`${m(e,"pl\
ace")}${t==="removed"?" before":""}`}var[nn,tn,so]=[3e3,120,24],on=120,rn=/^#[\da-f]{6}([\da-f]{2})?$/;function sn(e,t){return`<p>${t===null?"none":`${rn.test(t)?ze(t):""}<code>${y(t.slice(0,on))}</code>`}${e&&` <small>${y(e)}</small>`}<\
/p>`}function an(e,t){let n=De(e).slice(0,nn).map(o=>{let{name:i,path:r,line:s=0,change:l,values:a}=o,c=p=>a.every(u=>u[p]===null)?"":a.map(u=>sn(u.theme,u[p])).join("");return[`<p>${r?Ce(t(r,s,l==="r\
emoved"?"base":"head"),i):y(i)}</p><small>${R(Me(o))}</small>`,c("before"),c("after"),`<p>${We(o)}</p>`]});return oe(["Token","Before","After","Used in"],n)}var ao=[["space","Spacing"],["radius","Radi\
i"],["font-size","Font sizes"]];function ln({inventory:e,findings:t},n){let o=e?.tokens??[],i=new Set(o.toSorted((f,$)=>$.uses-f.uses).slice(0,nn)),r=k(o.filter(f=>i.has(f)),({kind:f})=>f),s=f=>Ce(n(f.
path,f.line,"head"),f.name),l=f=>f.values.map(({theme:$,value:E})=>sn($,E)).join(""),a=(f,$,E,_=$.length<=tn)=>U(`<b>${f}</b> <small>${m($.length,"token")}</small>`,E,_),[c,d,p]=[r.get("color")??[],r.
get("other")??[],[...i].filter(({isUnused:f})=>f)],u=f=>B(f.map($=>`${lo($)}<p>${s($)}</p><p>${at($)}</p>`),"ul",' class="cards"'),h=c.length<=tn;return[o.length>i.size?`<p>These are the ${i.size} mos\
t used of ${o.length}.</p>`:"",po(t,n),...[...k(c,({path:f})=>f)].map(([f,$])=>a(`Colours in ${y(f)}`,$,u($),h)),...ao.map(([f,$])=>{let E=(r.get(f)??[]).toSorted((F,Pn)=>(F.pixels??0)-(Pn.pixels??0)),
_=E.map(F=>[s(F),co(F),l(F),at(F)]);return a($,E,oe(["Token","Sample","Value","Used in"],_))}),a("Other values",d,oe(["Token","Value","Used in"],d.map(f=>[s(f),l(f),at(f)])),!1),a("Not used",p,oe(["To\
ken","Value"],p.map(f=>[s(f),l(f)])),!1)].join("")}function at({uses:e,isUnused:t,isDeprecated:n}){return`<small>${t?'<span class="advice">not used</span>':e===0?"no use seen":m(e,"place")}${n?', <spa\
n class="advice">deprecated</span>':""}</small>`}function lo({values:e}){return`<div class="chips">${e.map(({theme:n,value:o})=>`<small>${rn.test(o)?ze(o):""}${y(`${o.slice(0,on)} ${n}`)}</small>`).join(
"")}</div>`}function co({kind:e,pixels:t=0}){let n=Math.max(0,Math.min(t,e==="space"?240:64)),[o,i,r]=e==="space"?[Math.max(n,1),16,`<rect width="${n}" height="16"/>`]:e==="radius"?[64,40,`<rect width\
="64" height="40" rx="${Math.min(n,20)}"/>`]:[n*1.5,n*1.2,`<text y="${n*.9}" font-size="${n}">Ag</text>`];return`<svg class="sample" width="${o}" height="${i}" fill="currentColor" aria-hidden="true">${r}\
</svg>`}function po(e,t){let n=[...k(e.filter(({cause:r})=>/^#[\da-f]{6} #[\da-f]{6}$/.test(r)),({cause:r})=>r)],o=n.sort(([,r],[,s])=>s.length-r.length).slice(0,so).map(([r,s])=>{let[l="",a=""]=r.split(
" "),[c,d]=[et(l),et(a)],p=`<svg xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="100%" fill="${a}"/><text x="10" y="26" font-family="sans-serif" font-size="16" fill="${l}">Can you read t\
his?</text></svg>`,u=(s[0]?.tokens??[]).slice(0,4).map(h=>`<code>${y(h)}</code>`);return`<div class="chips"><img alt="Text in ${l} on ${a}" src="data:image/svg+xml,${encodeURIComponent(p)}"></div>
<p><b>${c&&d?kt(vt(c,d)).replace(/(\.\d)\d/,"$1"):""}</b> <small>${l} on ${a}</small></p><p>${u.join(" ")}</p>
<p>${V(t,s[0]?.path,s[0]?.line)}${s.length>1?` <small>and ${s.length-1} more</small>`:""}</p>`}),i=`${m(n.length,"pair")}${n.length>o.length?", of which these are the commonest":""}`;return U(`<b>Text\
 that is hard to read</b> <small>${i}</small>`,B(o,"ul",' class="cards"'),!0)}function be(e,t){let n=t.length>0?`<ul>${t.map(o=>`<li>${o}</li>`).join(`
`)}</ul>`:"<p>None.</p>";return`<details><summary>${e}: ${t.length}</summary>${n}</details>`}function dn(e,t){let n=Ot(e).map(o=>{let{matches:i,ignored:r,not_verified:s}=o.walk,l=Tt(o,e.findings).sort(
(u,h)=>(t.get(u)??0)-(t.get(h)??0)),a=Vt([...t].filter(([u])=>l.includes(u))).map(({title:u,svg:h})=>`<figure><figcaption>${y(u)}</figcaption><img style="width:auto;max-width:100%" alt="${y(u)}, with \
the findings numbered" src="data:image/svg+xml;base64,${Buffer.from(h).toString("base64")}"></figure>`),c=u=>l.filter(h=>zt(h)===u).map(h=>{let f=t.get(h);return`${f?`<a class="mark" href="#mark-${f}"\
>${f}</a> `:""}${y(A(h,""))}${R(N(h.violation))}`}),d=({item:u,reason:h})=>R(`${u}: ${h}`),p=i.map(({component:u,counterpart:h,cells:f})=>{let $=f.map(({check:E,design:_,measured:F})=>`${E} ${_===F?_:
`${_} \u2192 ${F}`}`);return`${R(u)} \u2192 <code>${y(h)}</code>, ${m(f.length,"cell")}: ${y($.join("; "))}`});return[`<p>${R(Nt(o))}.</p>`,...a,be("Deviations",c(!1)),be("Localization",c(!0)),be("Mat\
ches",p),be("Ignored",r.map(d)),be("Not verified",s.map(d))].join(`
`)});return n.length>0?`<h2>Component walk</h2>
${n.join(`
`)}`:""}var cn=5e3,mo=2,go=`default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${uo("sha256").update(it).digest("base64")}'`;function Ei(e,{permalink:t=Ht,trend:n}={}){let{state:o,
text:i,remedy:r}=Re(e),s=({status:$})=>+($==="existing"),l=W(e.findings).flat().sort(($,E)=>s($)-s(E)).slice(0,cn),a={permalink:t,numbers:Qt(l)},c=e.delta?fo(e,e.delta,l,a):ho(e,l,a),d=[{id:"tokens",title:"\
Tokens",body:ln(e,t)},{id:"adoption",title:"Adoption",body:bo(e)},{id:"run",title:"About this run",body:Kt(e,t)}],p=$=>$.filter(({body:E})=>E.trim()),u=$=>p($).map(({id:E,title:_,body:F})=>`<h2 id="${E}\
">${_}</h2>
${F}`).join(`
`),{refused:h}=e.registry,f=[...r?[r]:[],...h&&!e.gate?[h]:[],...n?[Ne(n)]:[],...e.findings.length>l.length?[`the first ${l.length} of ${m(e.findings.length,"finding")} are here`]:[]];return`<!doctype\
 html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="Design Check">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${go}">
<title>Design Check: ${y(i)}</title>
<style>${Gt}</style>
</head>
<body>
<main>
<h1 class="${o}">Design Check: ${R(i)}</h1>
${f.map($=>`<p>${R(N($))}</p>`).join("")}
<nav aria-label="Sections">${p([...c,...d]).map(({id:$,title:E})=>`<a href="#${$}">${E}</a>`).join("")}</nav>
${l.length>=mo?qt(l):""}
${u(c)}
${Xt(e.pageDifferences)}${dn(e,a.numbers)}${Zt(a.numbers)}
${u(d)}
</main>
<script>${it}</script>
</body>
</html>
`}function fo(e,{fixed:t},n,o){let{permalink:i}=o,r=(e.gate?.reasons??[]).filter(({kind:d})=>d!=="findings").map(({path:d=null,line:p=0,message:u})=>R(N(A({path:d,line:p},u)))),s=n.filter(({status:d})=>d!==
"existing"),l=n.filter(({status:d})=>d==="existing"),a=t.slice(0,cn).map(({path:d,line:p,violation:u})=>`${V(i,d,p,"base")} ${R(N(u))}`),c=U(`${m(t.length,"finding")} fixed by this change`,B(a))+U(`${m(
l.length,"finding")} from before this change`,st(l,e,o));return[{id:"blocking",title:"What blocks",body:B(r)+Ie(s.filter(({blocking:d})=>d),o)},{id:"gaps",title:"Could not be checked",body:Le(te(e),i)},
{id:"changes",title:"Changed tokens",body:an(e,i)},{id:"advice",title:"To look at",body:Ie(s.filter(({blocking:d})=>!d),o)},{id:"earlier",title:"Earlier findings",body:c}]}function ho(e,t,n){let o=Oe(
e).map(({what:i,findings:{length:r,0:s}})=>`<b>Clears ${r}.</b> ${R(N(i))}<br>${V(n.permalink,s?.path,s?.line)}`);return[{id:"gaps",title:"Could not be checked",body:Le(te(e).slice(0,5),n.permalink)},
{id:"edits",title:"The edits that would clear the most",body:B(o,"ol")},{id:"findings",title:"Findings",body:st(t,e,n)}]}function bo(e){let t=Te(e).map(o=>{let i=o.throughTokens+o.literal,r=i>0?`<mete\
r aria-hidden="true" max="${i}" value="${o.throughTokens}"></meter><br>`:"";return[y(o.folder),`${r}${ne(o)}`,String(o.findings)]}),n=`<p>Of the colours, spacing, radii and font sizes, ${ne(e.adoption)}\
 use a token.</p>`;return e.inventory?.folders.length?n+oe(["Folder","Use a token","Findings"],t):""}var dt=1,Ue=Object.values(ie),pn=50;function yo(e){let{capability:t,delta:n,waivers:o,rendered:i}=e,r=i?.pages.some(({state:s})=>s!=="failed")?4:2;return{schema:dt,implements:"PDS/1.0",kind:"AUDIT","g\
enerated-by":"design-check",surface:e.surface,registry:xo(e.registry),"policy-digest":e.policyDigest,capability:{tiers:Ue,"rules-with-detector":t.map(({rule:s})=>s).sort(),detectors:t.map(s=>({...s,tier:ie[s.
tier]}))},tiers:{requested:Ue.slice(0,i?4:2),executed:Ue.slice(0,r),unavailable:Ue.slice(r)},inputs:vo(e),stack:e.stack,"token-sources":e.tokenSources,rendered:Ct(e),shard:i?.shard?{commit:e.commit??null,
capability:t,coverage:e.coverage,inventory:e.inventory,rules:e.rules,"out-of-scope":e.outOfScope}:void 0,"design-summary":e.designSummary,contract:e.contract,level:e.level&&{...ko(e.level),"highest-ve\
rifiable":i?"L4":"L3"},findings:new pe(e.findings,ae),"findings-detail":new pe(e.findings,Fe),unjudgeable:new pe(e.unjudgeable,lt),"out-of-scope":e.outOfScope.map(({rule:s,surface:l})=>`${s} \u2014 surface\
 ${l}, this run targets ${e.surface}`),"waivers-applied":o.flatMap(s=>Array.from({length:s.findings},()=>le(s))),"waiver-errors":o.filter(({state:s})=>s==="rejected").map(ke),waivers:o.map(wo),adoption:gn(
e.adoption),exceptions:e.exceptions,notes:e.notes,detector:e.detector??{mode:"none",engine:$e,total:0,byRule:{}},"detector-change":Rt(e.detectorChange),counts:we(e),verdict:e.verdict,"new-only":e.newOnly,
delta:n&&jo(n,e.findings),gate:e.gate,exit:e.exit}}function Di(e){return[...$o(e)].join("")}function*$o(e){let t="{";for(let[n,o]of Object.entries(yo(e)))o!==void 0&&(yield`${t}
  ${JSON.stringify(n)}: `,yield*o instanceof pe?o.pieces():[mn(o)],t=",");yield`
}
`}function mn(e){return JSON.stringify([e],null,2).slice(4,-2)}var pe=class{#e;#t;constructor(t,n){this.#e=t,this.#t=n}*pieces(){for(let t=0;t<this.#e.length;t+=pn){let n=mn(this.#e.slice(t,t+pn).map(
this.#t));yield(t===0?"[":",")+n.slice(1,-4)}yield this.#e.length===0?"[]":`
  ]`}};function xo({declaredWithoutRecord:e,...t}){return{...t,"declared-without-record":e}}function vo({coverage:e,findings:t}){let n=r=>t.filter(s=>s.rule===r).map(({path:s,line:l,violation:a})=>`${s}\
 (line ${l}: ${a})`),o=r=>e.filter(s=>s.kind===r&&me(s)).map(({path:s})=>s),i=r=>r.map(({path:s,reason:l,line:a})=>`${s} (${a?`line ${a}: `:""}${l})`);return{artifacts:o("artifacts"),tokens:o("tokens"),
styles:o("styles"),markup:o("markup"),designs:o("designs"),records:o("records"),"not-inspected":i(e.filter(r=>!me(r))),unparsable:n("pds-check:l1-frontmatter-parses"),unreadable:i(e.filter(({state:r})=>r===
"unreadable")),"partly-read":i(e.filter(({state:r})=>r==="partial")),"invalid-kind":n("pds-check:l1-artifact-kind")}}function ko({claimed:e,verified:t,obligations:n,recusalNotAnchored:o,systemRulesNotDecided:i}){
return{claimed:e,verified:t,obligations:n,unmet:n.filter(({result:r})=>r!=="met").map(({obligation:r})=>r),"recusal-not-anchored":o,"system-rules-not-decided":i}}function Fe(e){let{rule:t,verdict:n,severity:o,
path:i,line:r,column:s,remedy:l,fingerprint:a,blocking:c,fix:d,status:p}=e,{seen:u,anchor:h,subject:f,measure:$}=e;return{rule:t,verdict:n,class:e.class,severity:o,tier:ie[e.tier],"system-blind":e.systemBlind,
path:i,line:r,column:s,"end-line":e.endLine,"end-column":e.endColumn,violation:A(e,e.violation),remedy:l,cause:e.cause,fingerprint:a,blocking:c,fix:d,status:p,rendered:u&&{...u,anchor:h,subject:f,measure:$}}}
function lt({rule:e,reason:t,violation:n,remedy:o,cause:i,at:r}){return{rule:e,verdict:"UNJUDGEABLE",reason:t,path:r?.path,line:r?.line,violation:A(r,n),remedy:o,cause:i}}function wo({grantedBy:e,counterSignedBy:t,
daysLeft:n,...o}){return{...o,"granted-by":e,"counter-signed-by":t,"days-left":n}}function gn({throughTokens:e,literal:t}){return{"through-tokens":e,literal:t}}function un({commit:e,verdict:t,level:n,
findingsByRule:o,unjudgeable:i,registryDigest:r,policyDigest:s,adoption:l}){return{commit:e,verdict:t,level:n,"findings-by-rule":o,unjudgeable:i,"registry-digest":r,"policy-digest":s,adoption:gn(l)}}function jo(e,t){
let n=o=>t.filter(({status:i})=>i===o).length;return{base:un(e.base),head:un(e.head),"in-scope":e.inScope,counts:{new:n("new"),worsened:n("worsened"),existing:n("existing"),fixed:e.fixed.length,unverified:e.
unverified.length},files:e.files,fixed:e.fixed.map(Fe),unverified:e.unverified.map(Fe),"became-unjudgeable":e.becameUnjudgeable.map(lt),"became-judgeable":e.becameJudgeable.map(lt),obligations:e.obligations,
tokens:e.tokens,designs:e.designs,"added-exceptions":e.addedExceptions,policy:e.policy&&{...e.policy,hidden:e.policy.hidden.map(Fe)}}}function Pe({level:e,delta:t},{rows:n}){if(!e)return"";let o=({obligation:c,owed:d})=>`${x(c)}: ${O(d)}`,i=t?.obligations??[],r=({obligation:c})=>i.some(d=>d.obligation===c),l=[...e.obligations.filter(
c=>c.result!=="met"&&!r(c)).map(c=>`Not met: ${o(c)}`),...e.recusalNotAnchored.length>0?[`Recusal rests on a file name alone for ${T(e.recusalNotAnchored.map(x))}`]:[],...e.systemRulesNotDecided.length>
0?[`System rules not decided: ${T(e.systemRulesNotDecided.map(x))}`]:[]],a=e.obligations.filter(({result:c})=>c==="met").length;return v(i.length>0&&v("#### Conformance",L(i,Math.max(n,3),c=>`${c.result===
"met"?"Now met":"**Broken**"}: ${o(c)}`)),l.length>0&&C(`${e.claimed}: ${a} of ${e.obligations.length} obligations met`,L(l,Math.max(n,3),c=>c)))}function fn({path:e,line:t,rule:n,scope:o},i){return`${M(
i,e,t)} ${x(n)} at ${x(o)}`}function Be({waivers:e},t){let n=e.filter(({state:i})=>i==="rejected"),o=L(n,t.rows,i=>`${fn(i,t)}: ${O(i.problem??"")}`);return o&&v("#### Waivers that do not count",o)}function _e({
waivers:e},t){let n=e.filter(({state:r})=>r!=="rejected").sort((r,s)=>(r.daysLeft??0)-(s.daysLeft??0)),o=[[n.filter(({state:r})=>r==="applied").length,"used"],[n.filter(({state:r})=>r==="unused").length,
"unused"],[n.filter(ge).length,"near expiry"]].flatMap(([r,s])=>r?[`${r} ${s}`]:[]),i=r=>{let s=r.state==="unused"?"unused":`excuses ${m(r.findings||1,"finding")}`,l=ge(r)?`**expires in ${m(r.daysLeft??
0,"day")}**`:`expires ${O(r.expiry)}`;return`${fn(r,t)}: ${s}, ${l}, signed by ${x(r.counterSignedBy)}`};return n.length>0?C(`Waivers: ${o.join(", ")}`,L(n,t.rows,i)):""}function Ve({reason:e,at:t}){return e==="judgement"&&t!==void 0}function hn(e,{rows:t}){let n=e.filter(Ve);if(n.length===0)return"";let o=({rule:i,violation:r})=>`[ ] ${O(r)} <sub>${x(i)}</sub>`;return C(
`Review checklist: ${m(n.length,"item")} for a person to judge`,...[...k(n,({remedy:i})=>i)].map(([i,r])=>v(I(i),L(r,t,o))))}var[bn,So]=[10,3],Ro=10;function yn({findings:e,gate:t},n){let o=(t?.reasons??[]).filter(({kind:s})=>s!=="findings"),i=W(e.filter(s=>s.blocking)),r=[L(o,Math.max(n.rows,3),({path:s,line:l,message:a})=>`${M(
n,s,l)} ${I(a)}`.trim()),Ge(i.slice(0,bn),n)];return v(r.filter(Boolean).join(`
`),xn(i.slice(bn),"more that blocks","more that block",n))}function $n(e,t){let n=K(e),o=W(n.filter(r=>!r.blocking)),i=n.some(r=>r.blocking&&Wt(r.rule))?0:So;return o.length===0?"":v("#### To look at \
(does not block)",Ge(o.slice(0,i),t),xn(o.slice(i),"more to look at","more to look at",t))}function xn(e,t,n,o){return e.length>0?C(m(e.flat().length,t,n),Ge(e,o)):""}function vn(e,t){return Ge(W(e),t)}
function Ge(e,t){let n=e.slice(t.rows).flat().length;return[...e.slice(0,t.rows).map(i=>`- ${ct(i,t)}`),...n>0?[`- ${m(n,"more finding")} not shown`]:[]].join(`
`)}function ct(e,t){let[n]=e;if(!n)return"";let[o,...i]=z(e.map(({path:l,line:a,status:c})=>`${M(t,l,a)}${c==="worsened"?" (worse than before)":""}`)),r=n.path&&e.length>1?`**${m(e.length,"place")}.**\
 `:"",s=i.length>0?` Also at ${T(i,"and",Math.max(2,Math.ceil(t.rows/6)))}.`:"";return`${r}${o} ${I(n.violation)} ${I(n.remedy)}${s} <sub>${x(n.rule)}</sub>`.trim()}function kn({delta:e},t){if(!e)return"";
let n=r=>L(W(r),t.rows,({length:s,0:l})=>{let a=s>1?`**${m(s,"place")}.** `:"";return l?`${a}${M(t,l.path,l.line,"base")} ${x(l.rule)}: ${O(l.violation)}`:""}),{fixed:o,unverified:i}=e;return v(o.length>
0&&C(`${m(o.length,"finding")} fixed`,n(o)),i.length>0&&C(`${m(i.length,"earlier finding")} can no longer be checked, and may still be there`,n(i)))}function wn({delta:e},t){if(!e?.policy)return"";let{
files:n,applied:o,hidden:i,error:r,lowered:s}=e.policy,l=s?` It ${s.to?`lowers the claimed level from ${s.from} to ${s.to}`:`drops the claim of ${s.from}`}.`:"",a=n.length>0?` in ${T(n.map(x))}`:"",c=o===
"base"?"It was judged by the base branch's settings; the edit takes effect once it is merged.":"It was judged by its own settings.",d=r?I(`the edited settings do not load: ${r}`):o==="base"&&`The edit\
 would hide or unblock ${i.length>0?`${m(i.length,"finding")}:`:"no finding."}`;return v("#### Settings",`This change edits Design Check's settings${a}.${l} ${c} ${d||""}`.trim(),L(i,Math.min(t.rows,Ro),
({path:p,line:u,rule:h,status:f})=>`${M(t,p,u)} ${x(h)}${f==="existing"?"":", which this change adds"}`))}function jn({delta:e},t){let n=e?.addedExceptions??[];return n.length===0?"":v("#### Findings \
that this change excuses with a comment",L(n,t.rows,({rule:o,path:i,line:r,reason:s})=>`${M(t,i,r)} ${x(o)}: ${x(s)}`))}var Sn=8,Eo=3;function He(e,t){let n=L(te(e),Eo,o=>ct(o.map(({at:i,...r})=>({...i,...r})),t));return n&&v("#### Could not be checked",n)}function Ke({unjudgeable:e,delta:t},n){let o=t?.becameJudgeable??
[],i=e.filter(d=>!Ve(d)),r=t?.becameUnjudgeable.filter(d=>!Ve(d))??[],s=({rule:d,at:p})=>`${d}\0${p?.path}\0${p?.line}\0${p?.subject}`,l=new Set(r.map(s)),a=ee(i.filter(d=>!l.has(s(d)))).flat(),c=[["N\
ew in this change",r],...k(a,({reason:d})=>fe[d])];return v(hn(e,n),i.length>0&&C(`${i.length} unjudgeable: not checked, and not counted as passing`,...c.map(([d,p])=>p.length>0?v(`**${d}**`,Rn(p,n,"h\
ead")):"")),o.length>0&&C(`${o.length} no longer unjudgeable`,Rn(o,n,"base")))}function Rn(e,t,n){return L(ee(e),t.rows,o=>{let i=o.some(({at:a})=>a)?3:30,r=z(o.map(({rule:a,at:c})=>c?.path?M(t,c.path,
c.line,n):x(a))),s=o[0]?.reason==="unreadable"&&o.length>1?`, for ${o.length} rules`:"",l=o[0]?.reason==="doubt"?`. ${I(o[0].remedy)}`:"";return`${T(r,"and",i)}${s}: ${O(o[0]?.violation??"")}${l}`})}function Je({
delta:e,coverage:t,tokenSources:n},o){let i=e?.files??t,r=i.filter(({state:u})=>u==="read"),s=i.filter(({state:u})=>u==="partial"||u==="unreadable"),l=i.length-r.length-s.length,a=u=>T(u.map(({path:h})=>x(
h)),"and",Math.max(2,Math.min(o.rows,Sn))),c=[...r.length>0?[`Read: ${a(r)}`]:[],...s.map(({path:u,line:h,reason:f=""})=>`Partly read: ${M(o,u,h)}, ${O(f)}`),...ce(i).map(([u,h])=>`Not inspected, ${O(
u)}: ${a(h)}`)],d=n.map(({path:u,format:h,tokens:f,external:$})=>`${x(u)} (${f}, ${O(h)}${$?", external":""})`),p=[`${r.length} read`,...s.length>0?[`${s.length} partly read`]:[],...l>0?[`${l} not ins\
pected`]:[]];return C(`${m(i.length,e?"changed file":"file")}: ${p.join(", ")}`,L(c,Math.max(o.rows,3),u=>u),d.length>0?`Tokens came from ${T(d,"and",Sn)}.`:"No tokens were read.")}function qe({registry:e,
notes:t},{rows:n}){let o=[...e.warnings,...t];return o.length>0?C(m(o.length,"note"),L(o,Math.max(n,3),O)):""}var zo={failed:"\u274C",doubt:"\u26A0\uFE0F",passed:"\u2705"};function ue(e){let{state:t,text:n,remedy:o}=Re(e),{refused:i}=e.registry;return v(`### ${zo[t]} Design Check: ${O(o?`${n}. ${o}`:n)}`,!e.gate&&
i&&I(i))}var Oo=[["Conformance level",({level:e})=>je(e)],["Unjudgeable (could not be checked)",({unjudgeable:e})=>String(e)],["Registry digest (which rules ran)",({registryDigest:e})=>e?x(e):"none"]];
function Xe(e,t){let{delta:n,level:o,unjudgeable:i,registry:r}=e,s=n?.head??{level:o,unjudgeable:i.length,registryDigest:r.digest},l=Oo.map(([d,p])=>[d,p(n?.base??s),p(s)]),a=l.filter(([,d,p])=>d!==p),
c=l.filter(d=>!a.includes(d)).map(([d,p])=>`${d}: ${p}`);return v(a.length>0&&Y(["",...t],a.map(([d,p,u])=>[d,p,`**${u}**`])),c.length>0&&`<sub>${n?"As before. ":""}${c.join(" \xB7 ")}</sub>`)}function En({rendered:e}){if(!e)return"";let t=z(e.pages.flatMap(o=>o.refused)),n=e.pages.filter(({differs:o})=>o?.length).map(({name:o})=>x(o));return v("#### Rendered pages",[`${O(Se(e))}.`,...(e.baseline?.
notes??[]).map(I),...t.length>0?[`Requests to ${m(t.length,"other origin")} were refused: ${T(t.map(x))}.`]:[]].join(" "),n.length===0?"":`${m(n.length,"page looks","pages look")} different: ${T(n,"an\
d",10)}. The HTML report shows ${n.length===1?"it":"them"} before and after.`)}var pt=10,zn=60;function On(e,t){let n=De(e);if(n.length===0)return"";let o=n.slice(0,t.rows*2),i=s=>s.length>0?Y(["Token","Before","After","Used in"],s.map(l=>To(l,t))):"",r=n.length-Math.min(pt,o.length);
return v("#### What this does to the design tokens",i(o.slice(0,pt)),r>0&&C(m(r,"more token"),i(o.slice(pt)),n.length>o.length?`${n.length-o.length} more not shown.`:""))}function To(e,{permalink:t}){
let{name:n,path:o,line:i=0,change:r,values:s}=e,l=o&&t?.(o,i,r==="removed"?"base":"head"),a=Me(e),c=d=>s.every(p=>p[d]===null)?"":s.map(({theme:p,...u})=>`${No(u[d])}${p?` in ${x(p)}`:""}`).join("<br>");
return[`${l?`[${x(n)}](${l})`:x(n)}${a&&`<br>${O(a)}`}`,c("before"),c("after"),We(e)]}function No(e){if(e===null)return"none";let[,t,n]=/^(#[\da-f]{6})([\da-f]{2})$/.exec(e)??[];return t&&n?`${x(t)} a\
t ${Math.round(Number.parseInt(n,16)/2.55)}%`:x(e.length>zn?`${e.slice(0,zn)}\u2026`:e)}var Co=[ue,yn,Be,He,On,wn,jn,En,Ee,Pe,$n,e=>Xe(e,["Base branch","This change"]),kn,_e,Ke,qe,Je];function zs(e,t={}){return ut(o=>v(...Co.map(i=>i(e,o))),ue(e),t)}function ut(e,t,n){let{budget:o=1/0,rows:i=1e4,
permalink:r,footer:s}=n;for(let l=i;;l=Math.floor(l*.6)){let a=`${v(e({rows:l,permalink:r}),s)}
`;if(Buffer.byteLength(a)<=o)return a;if(l===0)return`${v(t,"The rest does not fit here.",s)}
`}}function Fs(e,t,n){return ut(i=>v(ue(e),t&&Ne(t),t&&Lo(t,i),...[He,Io,Ao,Be,Ee,Pe].map(r=>r(e,i)),Xe(t??e,["A week ago","Now"]),e.findings.length>0&&C(`Every finding (${e.findings.length})`,vn(e.findings,
i)),...[_e,Ke,qe,Je].map(r=>r(e,i))),ue(e),n)}function Lo({delta:e},{rows:t}){let[n={},o={}]=[e?.base.findingsByRule,e?.head.findingsByRule],r=z([...Object.keys(n),...Object.keys(o)]).filter(s=>n[s]!==
o[s]).slice(0,t).map(s=>[x(s),String(n[s]??0),String(o[s]??0)]);return r.length>0?Y(["Findings of the rule","A week ago","Now"],r):""}function Io(e,t){let n=Oe(e).map(({what:o,findings:i},r)=>{let[s]=i;
return`${r+1}. **Clears ${i.length}.** ${I(o)} ${i.length>1?"Start":"It is"} at ${M(t,s?.path,s?.line)||"the top"}.`});return n.length>0?v("#### The edits that would clear the most",n.join(`
`)):""}function Ao(e,{rows:t}){let n=Te(e),o=n.slice(0,t);if(o.length===0)return"";let i=o.map(r=>[x(r.folder),ne(r),String(r.findings)]);return v(`#### Token adoption: ${ne(e.adoption)}`,"That is the\
 share of colours, spacing, radii and font sizes that use a token.",C("By folder",Y(["Folder","Adoption","Findings"],i),n.length>o.length?`${m(n.length-o.length,"more folder")} not shown.`:""))}var Do=5e3,Tn=1024,Mo={new:"new",worsened:"updated",existing:"unchanged"};function mt({verdict:e,class:t,severity:n}){return e==="NEEDS_REVIEW"?"note":t!=="slop"&&n>=3?"error":"warning"}function Wo(e){
return e.split("/").map(t=>encodeURIComponent(t.replace(new RegExp("\\p{Cs}","gu"),"\uFFFD"))).join("/")}function Gs({findings:e,rules:t,unjudgeable:n,coverage:o}){let i=["error","warning","note"],s=e.
filter(({path:p})=>p!==null).sort((p,u)=>i.indexOf(mt(p))-i.indexOf(mt(u))).slice(0,Do),l=z(s.map(({rule:p})=>p)).sort(),a=l.map(p=>{let{name:u=p,text:h=""}=t.find(E=>E.id===p)??{},f=h||N(s.find(({rule:E})=>E===
p)?.remedy??p),$=(f.split(`

`)[0]??f).replaceAll(`
`," ").slice(0,Tn);return{id:p,name:u.slice(0,255),shortDescription:{text:u.slice(0,Tn)},fullDescription:{text:$},help:{text:f}}}),c=[...s.length<e.length?[`${e.length-s.length} findings are left out:\
 they have no file, or are past code scanning's limit.`]:[],...n.length>0?[`${n.length} rules or places were unjudgeable, and are not passes.`]:[],...o.filter(({state:p})=>p==="unreadable").slice(0,100).
map(({path:p,line:u,reason:h})=>`${p}:${u} could not be read: ${h}`)],d={tool:{driver:{name:"Design Check",semanticVersion:$e,rules:a}},columnKind:"utf16CodeUnits",invocations:[{executionSuccessful:!0,
toolExecutionNotifications:c.map(p=>({level:"warning",message:{text:p}}))}],results:s.map(p=>Uo(p,l.indexOf(p.rule)))};return`${JSON.stringify({$schema:"https://json.schemastore.org/sarif-2.1.0.json",
version:"2.1.0",runs:[d]},null,1)}
`}function Uo(e,t){let{rule:n,path:o,line:i,column:r,endLine:s,endColumn:l,violation:a,remedy:c,fingerprint:d,status:p,fix:u}=e,h={uri:Wo(o??"")},f=u&&[{deletedRegion:{startLine:u.line,startColumn:u.column,
endColumn:u.column+u.before.length},insertedContent:{text:u.after}}];return{ruleId:n,ruleIndex:t,level:mt(e),message:{text:`${N(a)} ${N(c)}`.replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")},locations:[
{physicalLocation:{artifactLocation:h,region:{startLine:i,startColumn:r,endLine:s,endColumn:l}}}],partialFingerprints:{"designCheck/v1":d},baselineState:p&&Mo[p],fixes:f&&[{artifactChanges:[{artifactLocation:h,
replacements:f}]}]}}var g=X().max(4e3).transform(q),j=Qe().min(0).max(1e9),G=X().regex(/^[a-z][a-z\d-]{0,60}:[a-z\d-]{1,100}$/),H=X().regex(/^[\da-f]{12,64}$/),re=S(bt),Ln=S(["PASS","VIOLATION","NEEDS_REVIEW","UNJUDGEABL\
E"]);function J(e){let t=n=>n.replace(/-(\w)/g,(o,i)=>i.toUpperCase());return w(e).transform(n=>Object.fromEntries(Object.entries(n).map(([o,i])=>[t(o),i])))}function In(e,t,n=0){let o=A({path:t??null,
line:n},"");return e.startsWith(o)?e.slice(o.length):e}var Ye=J({rule:G,verdict:S(["VIOLATION","NEEDS_REVIEW"]),class:S(["quality","slop","system","conformance"]),severity:Qe().min(0).max(4),tier:S(ie).
transform(e=>e.slice(0,2)),"system-blind":P(),path:g.nullable(),line:j,column:j,"end-line":j,"end-column":j,violation:g,remedy:g,cause:g,fingerprint:H,blocking:P(),fix:w({line:j,column:j,before:g,after:g}).
optional(),status:S(["new","worsened","existing"]).optional(),rendered:w({elements:j,pages:b(g),roaming:P(),anchor:X(),subject:g,measure:xe().optional()}).optional()}).transform(({rendered:e,...t})=>({
...t,anchor:e?.anchor??"",subject:e?.subject??"",measure:e?.measure,seen:e&&{elements:e.elements,pages:e.pages,roaming:e.roaming},violation:In(t.violation,t.path,t.line)})),gt=w({rule:G,reason:S(Object.
keys(fe)),path:g.nullish(),line:j.optional(),violation:g,remedy:g,cause:g.optional()}).transform(({path:e,line:t=0,...n})=>{let o=e===void 0?void 0:{rule:n.rule,path:e,line:t,column:1,endLine:t,endColumn:1,
anchor:"",subject:""};return{...n,at:o,violation:In(n.violation,e,t)}}),An=J({"through-tokens":j,literal:j}),Dn=w({obligation:G,level:re,owed:g,result:S(["met","failed","unverified"])}),Mn=w({rule:G,path:g.
nullable(),line:j,reason:g}),Wn=St(),Nn=J({commit:H.nullable(),verdict:Ln,level:w({claimed:re,verified:re.nullable()}).nullable(),"findings-by-rule":$t(G,j),unjudgeable:j,"registry-digest":H.nullable(),
"policy-digest":H.nullable(),adoption:An}),ft=w({path:g,state:S(["read","partial","unreadable","skipped","unsupported","unrelated"]),kind:S(["artifacts","tokens","styles","markup","designs","records"]).
optional(),reason:g.optional(),line:j.optional()}),ht=X().transform(e=>q(e.slice(0,4e3))),Cn=w({theme:g,before:ht.nullable(),after:ht.nullable()}),Fo=Cn.extend({name:g,uses:j.optional(),change:S(Ae).optional(),
formerly:g.optional(),path:g.optional(),line:j.optional(),values:b(Cn).optional()}).transform(({name:e,uses:t,theme:n,before:o,after:i,change:r,values:s,...l})=>({name:e,uses:t,theme:n,before:o,after:i,
change:r??(o===null?"added":i===null?"removed":"changed"),...l,values:s??[{theme:n,before:o,after:i}]})),Po=w({tokens:b(w({name:g,path:g,line:j,kind:S(en),values:b(w({theme:g,value:ht})),pixels:xe().optional(),
uses:j,isUnused:P(),isDeprecated:P()})),packages:b(w({name:g,command:g,folder:g,isInstalled:P()})),folders:b(w({path:g,throughTokens:j,literal:j}))}),Bo=J({base:Nn,head:Nn,"in-scope":P(),files:b(ft.extend(
{change:S(["added","edited","renamed"])})),fixed:b(Ye),unverified:b(Ye),"became-unjudgeable":b(gt),"became-judgeable":b(gt),obligations:b(Dn),tokens:b(Fo),designs:Wn.changes,"added-exceptions":b(Mn),policy:w(
{files:b(g),applied:S(["base","head"]),hidden:b(Ye),error:g.nullable(),lowered:w({from:re,to:re.nullable()}).nullable()}).nullable()}),_o=w({browser:g.nullable(),viewport:w({width:j,height:j}),pages:b(
w({name:g,state:S(["judged","partial","failed"]),reason:g.optional(),schemes:b(S(["light","dark"])),themes:b(g).optional(),differs:b(g).optional(),refused:b(g),accent:xe().optional(),walk:Lt()})),omitted:b(
g).optional(),shard:w({index:j,count:j.max(999),pages:H}).nullable(),baseline:w({kind:S(["base","report","none"]),notes:b(g)}).nullable()}).nullable().default(null),Vo=J({commit:H.nullable(),coverage:b(
ft),inventory:Po.optional(),rules:b(w({id:G,name:g,text:X()})),"out-of-scope":b(w({rule:G,surface:g})),capability:b(w({detector:g,rule:G,tier:S(["T0","T1","T2","T3"]),inputs:b(ft.shape.kind.unwrap()),
summary:g}))}),Un=J({rendered:_o,shard:Vo.optional(),stack:b(g).default([]),contract:g.nullable().default(null),exceptions:b(Mn).default([]),schema:Ze(dt),surface:S(yt),registry:w({status:S(["loaded",
"packs","absent"]),digest:H.nullable(),warnings:b(g),path:g.nullable().default(null),version:g.nullable().default(null),files:b(w({path:g,digest:H})).default([]),packs:b(g).default([]),refused:g.optional()}),
"policy-digest":H,"token-sources":b(w({path:g,format:g,tokens:j,external:P()})),level:J({claimed:re,verified:re.nullable(),obligations:b(Dn),"recusal-not-anchored":b(g),"system-rules-not-decided":b(G)}).
nullable(),"design-summary":Wn.summary,"findings-detail":b(Ye),unjudgeable:b(gt),waivers:b(J({rule:g,scope:g,reason:g,expiry:g,"granted-by":g,"counter-signed-by":g,path:g,line:j,state:S(["applied","un\
used","rejected"]),problem:g.optional(),findings:j,"days-left":j.optional()})),adoption:An,notes:b(g),...Et(),verdict:Ln,delta:Bo.nullable(),gate:w({passed:P(),reasons:b(w({kind:S(["findings","unreada\
ble","lost-evidence","level","policy","refused","nothing-judged"]),message:g,path:g.optional(),line:j.optional()}))}).nullable(),exit:Ze([0,1,3,4])});function Fn(e,t,n="a report"){let o;try{o=JSON.parse(e)}catch{throw new ye(`${D(t)} is not JSON`)}let i=Un.safeParse(o),[r]=i.error?.issues??[];if(!i.success)throw new ye(`${D(t)} is not ${n}: ${D(r?.
path.join(".")??"")} is not valid`);let{findingsDetail:s,registry:l,shard:a,...c}=i.data;return{...c,...a??{commit:null,rules:[],capability:[],coverage:[],outOfScope:[]},findings:s,registry:{...l,declaredWithoutRecord:[]}}}
function aa(e,t){let n="the report of a change",o=Fn(e,t,n);if(o.delta&&o.gate)return o;throw new ye(`${D(t)} is not ${n}: ${D(o.delta?"gate":"delta")} is not valid`)}function la(e,t){let{rendered:n,findings:o,
policyDigest:i}=Fn(e,t),{browser:r=null,viewport:s,pages:l=[],shard:a=null}=n??{};return{browser:r,viewport:s,pages:l,shard:a,policyDigest:i,findings:o.flatMap(c=>c.seen?[{...c,status:void 0}]:[])}}export{ee as a,Dt as b,Re as c,lr as d,rt as e,Jn as f,qn as g,Vt as h,Ei as i,Di as j,$o as k,zs as l,Fs as m,Gs as n,Fn as o,aa as p,la as q};
