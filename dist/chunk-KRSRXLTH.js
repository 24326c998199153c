import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as H}from"./chunk-64DZRLJ7.js";import{b as x}from"./chunk-IZTSRQWM.js";import{a as E,b as O,c as y}from"./chunk-EXLUDDXI.js";import{a as I,b as P,d as k,e as M,f as U,g as q,
i as B,k as _,l as C,m as G,n as V}from"./chunk-B5S6SP27.js";import{d as v}from"./chunk-AYMEIW7F.js";import{a as w,c as S,d as F,e as N,h as D}from"./chunk-JJ3IMMTR.js";import{a as u}from"./chunk-CHTWBAW5.js";
import{r as b}from"./chunk-UXC5CHLN.js";import{a as L}from"./chunk-M2O6NNCM.js";import{a as g}from"./chunk-HQOGBVBP.js";import{c as A}from"./chunk-4ZUGHTXI.js";import{a as $,b as m,
c as j,d as T}from"./chunk-Q43PQBDU.js";import{existsSync as re}from"node:fs";function h(e){return`"${$(e).replaceAll('"',"'").replaceAll("\\","/")}"`}function J(e,r){return r.length===0?`${e}: []`:[`${e}:`,...r.map(t=>`  - ${h(t)}`)].join(`
`)}function z(e){let{findings:r,level:t,registry:o,unjudgeable:s,waivers:d}=e,l=`[${u.T0}, ${u.T1}]`,f=r.some(a=>a.class==="quality"&&a.verdict==="VIOLATION");return`${["---",`spec: ${b}`,"kind: AUDIT",
`implements: ${b}`,`registry-digest: ${h(o.digest??"")}`,`policy-digest: ${h(e.policyDigest)}`,`tiers: {requested: ${l}, executed: ${l}, unavailable: [${u.T2}, ${u.T3}]}`,J("findings",r.map(S)),J("wai\
vers-applied",d.filter(({state:a})=>a==="applied").map(N)),`gates: [{id: G4, outcome: ${f?"fail":e.verdict==="UNJUDGEABLE"?"abstain":"pass"}}]`,`level: ${t?.verified??'""'}`,`verdict: ${e.verdict}`,"-\
--","","# Audit","",s.length>0?`These were not decided, and are not passes:
`:"Every rule in scope was decided.",...s.map(a=>`- ${D(F(a))}`)].join(`
`)}
`}import{styleText as ee}from"node:util";function K(e,r){let t=(n,i)=>r?ee(n,i,{validateStream:!1}):i,o=n=>r?n.replace(/`([^`]*)`/g,(i,p)=>t("cyan",p)):n,s=v(e).map(n=>{let{path:i,line:p,column:c,rule:X,blocking:Y}=n,Z=Y?t("red","blocking"):
t("yellow",n.verdict==="VIOLATION"?"violation":"review");return[`${i===null?"":`${t("bold",`${w(i)}:${p}:${c}`)} `}${Z} ${t("dim",X)}`,`  ${o(n.violation)}`,...te(n,t),`  ${t("green","\u2192")} ${o(n.
remedy)}`].join(`
`)}),d=I(e.delta?.becameUnjudgeable??e.unjudgeable).map(n=>{let i=A(n.map(({rule:p,at:c})=>c?.path?`${w(c.path)}:${c.line}`:p));return`${t("yellow","unjudgeable")} ${T(i)}
  ${o(n[0]?.violation??"")}`}),l=v(e).filter(({fix:n})=>n).length,[f="",...R]=q(e),a=e.exit!==0?"red":P(e).length>0?"yellow":"green",W=[...M(e).map(([n,i])=>`${t("dim",n.padEnd(12))} ${o(i)}`),...l>0?
[`${t("dim","fixable".padEnd(12))} ${j(l,"finding")}, with ${t("cyan","--fix")}`]:[],e.gate?f:t(a,f),...R.map(n=>t(a,n))];return`${[...s,...d,W.join(`
`)].join(`

`)}
`}function te({line:e,excerpt:r,blocking:t},o){if(!r)return[];let s=String(e).padStart(5),d=o(t?"red":"yellow","^".repeat(Math.max(1,r.end-r.start)));return[`${o("dim",`${s} \u2502`)} ${$(r.text)}`,`${o(
"dim",`${" ".repeat(s.length)} \u2502`)} ${" ".repeat(r.start)}${d}`]}var ne=["text","json","markdown","sarif","html","audit"],Q={text:e=>[k(e)],json:e=>_(e),markdown:e=>[e.delta?C(e):G(e,void 0,{})],sarif:e=>[V(e)],html:e=>[B(e)],audit:e=>[z(e)]};function Ie(e){let r=x(
"--format",e.format,ne)??(e.json?"json":"text");if(e.json&&r!=="json")throw new g(`${m("--json")} and ${m(`--format ${r}`)} disagree; pass one`);let t=e.output==="-"?void 0:e.output;if(t!==void 0&&oe(
t,r)&&re(t))throw new g(`${m("--output")} would replace ${m(t)}, which is source and not a report`);return{format:r,file:t}}function oe(e,r){let{reader:t}=L(e.replaceAll("\\","/"));return t==="markup"?
r!=="html":["styles","script","pen","manifest"].includes(t)}function Pe(e,{format:r,file:t}){if(t!==void 0)H(t,Buffer.concat(Array.from(Q[r](e),o=>Buffer.from(o))),!0),O(`wrote ${m(t)}: ${U(e)}`);else if(r===
"text"&&E("stdout"))y(K(e,!process.env.NO_COLOR&&process.env.TERM!=="dumb"));else for(let o of Q[r](e))y(o)}export{Ie as a,Pe as b};
