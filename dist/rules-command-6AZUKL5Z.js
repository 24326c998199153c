import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{d as D,e as v,g as N}from"./chunk-YVHHBE24.js";import{b as w}from"./chunk-IZTSRQWM.js";import{c as f}from"./chunk-EXLUDDXI.js";import{f as j,l as E}from"./chunk-P2TXIHC6.js";
import{C as b}from"./chunk-JJ3IMMTR.js";import"./chunk-VZHQ2A3Y.js";import"./chunk-ANODSCWY.js";import"./chunk-URNDFSAI.js";import"./chunk-POP2S4EM.js";import"./chunk-AXB7DB7Z.js";
import"./chunk-R6ELGEXF.js";import"./chunk-2LCCH6XW.js";import"./chunk-AOTEYQYR.js";import{c as x}from"./chunk-WS466E27.js";import"./chunk-KMDMTQK3.js";import{a as $,d as u}from"./chunk-CHTWBAW5.js";
import"./chunk-PDNEKEKW.js";import"./chunk-BMQYO667.js";import"./chunk-SX5WYMMZ.js";import"./chunk-PYPGKB5F.js";import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";
import"./chunk-Y5ZQ63JR.js";import{e as k}from"./chunk-TFELNB23.js";import{a as p}from"./chunk-HQOGBVBP.js";import"./chunk-5CERDDWD.js";import"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";
import{c as h}from"./chunk-4ZUGHTXI.js";import{a as m,b as a,d as R}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";function C(e,t,n){let{id:s,name:o,severity:i,sources:r,prose:c}=e,l=e.enforcedBy==="agent-judgement"?void 0:t;return{id:s,name:m(o),class:e.class,tier:$[e.tier],severity:i,blocks:l!==void 0&&e.class!==
"slop"&&i>=n,detector:l?.name??null,options:{...l?.defaults,...l?.decides[s],...e.options},sources:r.map(m),text:c.split(`
`).map(m).join(`
`),judgement:e.enforcedBy==="agent-judgement",tell:e.tell}}function P({blocks:e,detector:t}){return t===null?"unjudgeable":e?"can block":"advice"}function S(e){let t=Math.max(...e.map(({id:n})=>n.length));
return e.map(n=>`${n.id.padEnd(t)}  ${P(n).padEnd(11)}  ${n.name}
`).join("")}function y(e){let t=Object.entries(e.options).map(([s,o])=>`\`${s}: ${JSON.stringify(o)}\``),n=[`Class ${e.class}, severity ${e.severity}, ${e.tier}; ${P(e)}.`,...e.sources.length>0?[`Sour\
ces: ${e.sources.join(", ")}.`]:[],...t.length>0?[`Options: ${t.join(", ")}.`]:[]];return`## ${e.id}

${e.name}.
${n.join(`
`)}

${e.text}
`}function O(e){return`# Reviewer's checklist

No detector decides these rules. Tick each one that you looked for and did not find.

${e.filter(({judgement:n})=>n).map(({id:n,name:s,text:o,tell:i})=>{let[r=""]=o.split(`

`),c=i?` If so, ${i.remedy}. Impact ${i.impact}; \`/impeccable ${i.handoff}\`.`:"";return`- [ ] **${s}** (\`${n}\`). ${r.replaceAll(`
`," ")}${c}
`}).join("")}`}function T(e){return`Never by default: ${h(e.flatMap(({tell:t})=>t?.never??[])).join(", ")}.
`}var F={text:S,json:e=>`${JSON.stringify(e,null,2)}
`,markdown:e=>e.map(y).join(`
`),checklist:O,never:T},W=Object.keys(F);async function M(e){let t=await v([]),{root:n,git:s,paths:o}=t,i=new E(await D(n,{git:s,named:o,comparable:!1}),x(n)),r=await j(i,N({...e,rules:e.rules??[...b]},
t));if(r.stamp.refused)throw new p(r.stamp.refused);return r}function L({rule:e,binding:t},{blockAt:n}){return C(e,t?.detector,n)}async function re(e,t){if(e.length>0)throw new p(`${a("rules")} takes \
no arguments; to narrow the list, pass ${a(`--rules ${e[0]}`)}`);let n=t.json?"json":w("--format",t.format,W)??"text",s=await M(t),o=s.rules.map(r=>L(r,s));if(n==="checklist"&&!o.some(({judgement:r})=>r)||
n==="never"&&!o.some(({tell:r})=>r?.never))throw new p(`none of these rules belongs in ${a(`--format ${n}`)}; add ${a("--rules slop")}`);return f(F[n](o)),u.pass}function A({id:e,tell:t}){return e.startsWith(
"tokens:")?0:t?2:1}async function se(e,t){let[n,s]=e;if(n===void 0||s!==void 0)throw new p(`${a("explain")} takes one rule id; ${a("design-check rules")} lists them`);let o=await M({...t,rules:void 0}),
i=o.rules.map(({rule:c})=>c),r=o.rules.find(({rule:c})=>c.id===n);if(!r){let c=i.map(d=>d.id),l=i.filter(d=>d.id.endsWith(`:${n}`)).sort((d,I)=>A(d)-A(I)),g=R(l.map(d=>a(d.id)),"or"),B=/^(core|web):/.
test(n)&&!o.stamp.path?`; it is a registry rule, so pass ${a("--registry")}`:"";throw new p(`no rule has the id ${a(n)}${B||(g?`; did you mean ${g}?`:k(n,c))}`)}return f(y(L(r,o))),u.pass}export{se as explainCommand,re as rulesCommand};
