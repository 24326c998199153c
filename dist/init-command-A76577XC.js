import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b}from"./chunk-6VEVKA7L.js";import"./chunk-HKK3NWGX.js";import{c as W,d as g}from"./chunk-7N3JOY5X.js";import{f as R}from"./chunk-N4Y67TSC.js";import"./chunk-FKPUE6GD.js";
import"./chunk-QIYUWSJL.js";import"./chunk-GA7JVY3S.js";import{b as C}from"./chunk-7BV46U4U.js";import{b as T}from"./chunk-LI5MAUCN.js";import{A as p,a as E}from"./chunk-CS2SPTOW.js";
import"./chunk-FS244JN5.js";import"./chunk-XJIAMC6J.js";import"./chunk-CKCVUQAU.js";import"./chunk-HJ4TVY5S.js";import"./chunk-HXUKAUYX.js";import"./chunk-4IPDC5YL.js";
import"./chunk-NOZD3QKS.js";import"./chunk-HB64L7CW.js";import"./chunk-KXP3QW2O.js";import"./chunk-XAIDRPVP.js";import"./chunk-2LCCH6XW.js";import"./chunk-6IIOSMKZ.js";
import"./chunk-WS466E27.js";import"./chunk-KMDMTQK3.js";import"./chunk-V2AJGSFH.js";import{d as $}from"./chunk-CHTWBAW5.js";import"./chunk-QTRAHKLG.js";import"./chunk-4GF73S5F.js";
import"./chunk-PYPGKB5F.js";import"./chunk-2WJOAB4O.js";import"./chunk-AROBZMGY.js";import"./chunk-Z4E7U7RT.js";import"./chunk-IUMKPVHW.js";import"./chunk-QHF6FXDA.js";
import"./chunk-K5JVY6Y2.js";import"./chunk-NQYIUHLD.js";import"./chunk-VKSBEDRM.js";import"./chunk-IEYNF2VA.js";import"./chunk-7MVRMWI2.js";import"./chunk-LSV36S33.js";
import"./chunk-QMVOKXKR.js";import"./chunk-O5DJRRGH.js";import"./chunk-RVNL342F.js";import"./chunk-YKVGZISL.js";import"./chunk-ONVSQ55J.js";import"./chunk-UI4WONIF.js";
import"./chunk-FA3P3A7W.js";import"./chunk-DOAQWRUU.js";import"./chunk-HJPRIXSD.js";import"./chunk-3HZ3UHBJ.js";import"./chunk-ZMPT4ZSG.js";import"./chunk-XLIUEAVJ.js";
import"./chunk-VJUOLPHT.js";import"./chunk-W3OC7S3L.js";import"./chunk-S3GCD5HR.js";import"./chunk-NYULLI64.js";import"./chunk-44DC4M64.js";import"./chunk-WNBOMSOC.js";
import"./chunk-KZYCUY22.js";import"./chunk-WRHFYREF.js";import"./chunk-O5BBGHWW.js";import"./chunk-YKSYUDDM.js";import"./chunk-PNDO3MJP.js";import"./chunk-FRWLURUF.js";
import{a as k}from"./chunk-HQOGBVBP.js";import"./chunk-2YZAYPYQ.js";import"./chunk-CJH27NAK.js";import{c as u}from"./chunk-Y3U2A4DK.js";import{b as y,c as a,d as w,g as S,h as O}from"./chunk-UUMZB6CP.js";
import"./chunk-GELUDYGQ.js";import{existsSync as F,mkdirSync as x,writeFileSync as N}from"node:fs";import{dirname as q,join as d}from"node:path";var f=".github/workflows/design-check.yml",L=`name: Design Check
on: [pull_request, merge_group]
permissions: { contents: read, checks: write, pull-requests: write }
jobs:
  design:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/design-check@v1
        with: { rules: recommended }
`,v={".css":"CSS",".scss":"SCSS",".less":"Less",".htm":"HTML",".vue":"Vue",".svelte":"Svelte",".astro":"Astro",".twig":"Twig",".liquid":"Liquid"};async function Y(s,r){if(s.length>0)throw new k(`${y("\
init")} takes no arguments; run it inside the repository`);let o={...await W([]),paths:[""]},{report:t}=await b(o,{...r,rules:[p],base:void 0}),i=(n,l,m)=>{let h=l.find(j=>F(d(o.root,j)));return h?`Ke\
pt ${g(o,h)}, which is already there.`:(x(q(d(o.root,n)),{recursive:!0}),N(d(o.root,n),m,{flag:"wx"}),`Wrote ${g(o,n)}.`)},c=t.findings.filter(n=>n.blocking).length,e=[...A(t),"",i("design-check.yml",
T,P(t)),i(f,[f,f.replace(/yml$/,"yaml")],L),"","In the workflow, OWNER stands for the account that hosts design-check.",`There ${t.findings.length===1?"is":"are"} ${a(t.findings.length,"finding")} tod\
ay, ${c} of a kind that blocks. Only new ones will stop a pull request.`,"See them with: design-check check"];return R(`${e.join(`
`)}
`),$.pass}function A({coverage:s,tokenSources:r,stack:o}){let t=s.filter(e=>C(e)&&(e.kind==="styles"||e.kind==="markup")),i=[...S(t,({path:e})=>v[u(e)]??u(e).slice(1).toUpperCase())],c=O(s.filter(({state:e})=>e===
"unsupported").map(({reason:e=""})=>e));return[`Files:  ${i.sort(([,e],[,n])=>n.length-e.length).map(([e,n])=>`${n.length} ${e}`).join(", ")||"no styles or markup"}`,...o.length>0?[`Stack:  ${o.join("\
, ")}`]:[],...c.length>0?[`Note:   ${w(c)}`]:[],`Tokens: ${r.length===0?"none found":a(r.length,"source")}`,...r.slice(0,20).map(({path:e,tokens:n,format:l,external:m})=>`  ${E(e)}: ${n}, ${l}${m?", e\
xternal":""}`)]}function P({tokenSources:s}){let r=s.toSorted((t,i)=>i.tokens-t.tokens).slice(0,5);return`${[`rules: ${p}`,"",...r.length>0?["# Tokens are found on each run. To use only certain files,\
 list them:","# tokens:"]:[],...r.map(({path:t})=>`#   - ${JSON.stringify(t)}`),"# ignore: [legacy/]"].join(`
`)}
`}export{Y as initCommand};
