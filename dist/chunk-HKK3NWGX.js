import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as A,d as E}from"./chunk-N4Y67TSC.js";import{a as F,b as I,c as P,d as M,e as N,g as k,i as D,k as U,l as q,m as _}from"./chunk-QIYUWSJL.js";import{d as y}from"./chunk-7BV46U4U.js";
import{a as R,c as x,d as O,e as L,h as S}from"./chunk-CS2SPTOW.js";import{a as c}from"./chunk-CHTWBAW5.js";import{d as g}from"./chunk-IUMKPVHW.js";import{a as v}from"./chunk-HQOGBVBP.js";
import{a as f,b as $,c as h,d as T,h as w}from"./chunk-UUMZB6CP.js";function b(e){return`"${f(e).replaceAll('"',"'").replaceAll("\\","/")}"`}function C(e,t){return t.length===0?`${e}: []`:[`${e}:`,...t.map(r=>`  - ${b(r)}`)].join(`
`)}function G(e){let{findings:t,level:r,registry:i,unjudgeable:a,waivers:m}=e,d=`[${c.T0}, ${c.T1}]`,u=t.some(s=>s.class==="quality"&&s.verdict==="VIOLATION");return`${["---",`spec: ${g}`,"kind: AUDIT",
`implements: ${g}`,`registry-digest: ${b(i.digest??"")}`,`policy-digest: ${b(e.policyDigest)}`,`tiers: {requested: ${d}, executed: ${d}, unavailable: [${c.T2}, ${c.T3}]}`,C("findings",t.map(x)),C("wai\
vers-applied",m.filter(({state:s})=>s==="applied").map(L)),`gates: [{id: G4, outcome: ${u?"fail":e.verdict==="UNJUDGEABLE"?"abstain":"pass"}}]`,`level: ${r?.verified??'""'}`,`verdict: ${e.verdict}`,"-\
--","","# Audit","",a.length>0?`These were not decided, and are not passes:
`:"Every rule in scope was decided.",...a.map(s=>`- ${S(O(s))}`)].join(`
`)}
`}import{styleText as K}from"node:util";function V(e,t){let r=(n,o)=>t?K(n,o,{validateStream:!1}):o,i=n=>t?n.replace(/`([^`]*)`/g,(o,l)=>r("cyan",l)):n,a=y(e).map(n=>{let{path:o,line:l,column:p,rule:H,blocking:J}=n,z=J?r("red","blocking"):r(
"yellow",n.verdict==="VIOLATION"?"violation":"review");return[`${o===null?"":`${r("bold",`${R(o)}:${l}:${p}`)} `}${z} ${r("dim",H)}`,`  ${i(n.violation)}`,...Q(n,r),`  ${r("green","\u2192")} ${i(n.remedy)}`].
join(`
`)}),m=F(e.delta?.becameUnjudgeable??e.unjudgeable).map(n=>{let o=w(n.map(({rule:l,at:p})=>p?.path?`${R(p.path)}:${p.line}`:l));return`${r("yellow","unjudgeable")} ${T(o)}
  ${i(n[0]?.violation??"")}`}),d=y(e).filter(({fix:n})=>n).length,[u="",...j]=N(e),s=e.exit!==0?"red":I(e).length>0?"yellow":"green",B=[...M(e).map(([n,o])=>`${r("dim",n.padEnd(12))} ${i(o)}`),...d>0?
[`${r("dim","fixable".padEnd(12))} ${h(d,"finding")}, with ${r("cyan","--fix")}`]:[],e.gate?u:r(s,u),...j.map(n=>r(s,n))];return`${[...a,...m,B.join(`
`)].join(`

`)}
`}function Q({line:e,excerpt:t,blocking:r},i){if(!t)return[];let a=String(e).padStart(5),m=i(r?"red":"yellow","^".repeat(Math.max(1,t.end-t.start)));return[`${i("dim",`${a} \u2502`)} ${f(t.text)}`,`${i(
"dim",`${" ".repeat(a.length)} \u2502`)} ${" ".repeat(t.start)}${m}`]}var W=["text","json","markdown","sarif","html","audit"],X={text:e=>[Y(e)],json:e=>D(e),markdown:e=>[e.delta?U(e):q(e,void 0,{})],sarif:e=>[_(e)],html:e=>[k(e)],audit:e=>[G(e)]};function Ae(e){let t=A(
"--format",e.format,W)??(e.json?"json":"text");if(e.json&&t!=="json")throw new v(`${$("--json")} and ${$(`--format ${t}`)} disagree; pass one`);return X[t]}function Y(e){let{env:t}=process;return E("s\
tdout")?V(e,!t.NO_COLOR&&t.TERM!=="dumb"):P(e)}export{Ae as a};
