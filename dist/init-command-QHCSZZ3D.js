import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as F}from"./chunk-M3WEZHUY.js";import"./chunk-KRSRXLTH.js";import{e as x,f as y}from"./chunk-YVHHBE24.js";import"./chunk-64DZRLJ7.js";import"./chunk-IZTSRQWM.js";
import{c as E}from"./chunk-EXLUDDXI.js";import"./chunk-RAOGR3RI.js";import{c as j}from"./chunk-B5S6SP27.js";import"./chunk-2KCPOEJA.js";import"./chunk-HZBQRLD3.js";import{
b as C}from"./chunk-AYMEIW7F.js";import"./chunk-2MAUV4HX.js";import{b as T}from"./chunk-P2TXIHC6.js";import{A as h,a as f}from"./chunk-JJ3IMMTR.js";import"./chunk-M27KVGSD.js";
import"./chunk-VZHQ2A3Y.js";import"./chunk-F7M4G64S.js";import"./chunk-7WUVTPVK.js";import"./chunk-ANODSCWY.js";import"./chunk-NQYIUHLD.js";import"./chunk-URNDFSAI.js";
import"./chunk-4WZGIHU7.js";import"./chunk-NY3BWE2Z.js";import"./chunk-K5EFN2JA.js";import"./chunk-PUMDU5XV.js";import"./chunk-4HUNTUDK.js";import"./chunk-MHGM4S47.js";
import"./chunk-NNKX42IV.js";import"./chunk-POP2S4EM.js";import"./chunk-AXB7DB7Z.js";import"./chunk-R6ELGEXF.js";import"./chunk-Q5XDIL2V.js";import"./chunk-DB35TDLG.js";
import"./chunk-DQZDGMBS.js";import"./chunk-PLRQCPAR.js";import"./chunk-2LCCH6XW.js";import"./chunk-AOTEYQYR.js";import"./chunk-WS466E27.js";import"./chunk-KMDMTQK3.js";
import"./chunk-HNKVGB6S.js";import"./chunk-V2AJGSFH.js";import{d as b}from"./chunk-CHTWBAW5.js";import"./chunk-MEXSITJ7.js";import"./chunk-IURM3CUN.js";import"./chunk-QB6MKYQV.js";
import"./chunk-DHIGGKAX.js";import"./chunk-ZJXD5OWU.js";import"./chunk-NRJGFF65.js";import"./chunk-2X5M63GY.js";import"./chunk-HT73IOU2.js";import"./chunk-S6JNIEEH.js";
import"./chunk-YO4V63ZA.js";import"./chunk-RUSIARUT.js";import"./chunk-EJK3UU5L.js";import"./chunk-C4TTWUK6.js";import"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";
import"./chunk-MABZIWMM.js";import"./chunk-2OGHC6MJ.js";import"./chunk-JTJVM7HU.js";import"./chunk-BMQYO667.js";import"./chunk-UXC5CHLN.js";import"./chunk-SX5WYMMZ.js";
import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";
import"./chunk-TFELNB23.js";import{a as w}from"./chunk-HQOGBVBP.js";import"./chunk-5BYYTHLV.js";import"./chunk-44IDCNGT.js";import"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";
import"./chunk-2PVZMQN4.js";import"./chunk-6N6DMEBU.js";import{c as g}from"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{b as v,c}from"./chunk-4ZUGHTXI.js";import{
b as S,c as O,d as R}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";import{existsSync as q,mkdirSync as I,writeFileSync as P}from"node:fs";import{dirname as A,join as k}from"node:path";var W={pnpm:"run: corepack enable",yarn:"run: corepack enable",bun:"uses: oven-sh/setup-bun@v2"};function N(s){let n=s.filter(({folder:e})=>!e.includes("${{"));return`name: Design Check
on: [pull_request, merge_group]
permissions: { contents: read, checks: write, pull-requests: write }
jobs:
  design:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${c([...n.flatMap(({command:e})=>W[e.split(" ")[0]??""]??[]),...n.map(({command:e,folder:r})=>`run: ${e}${r&&`
        working-directory: ${JSON.stringify(r)}`}`)]).map(e=>`      - ${e}
`).join("")}      - uses: OWNER/design-check@v1
        id: design
        with: { rules: recommended, html-artifact: design-report }
      - if: \${{ !cancelled() && steps.design.outputs.html-path }}
        uses: actions/upload-artifact@v6
        with:
          name: design-report
          path: \${{ steps.design.outputs.html-path }}
`}var $=".github/workflows/design-check.yml",L={".css":"CSS",".scss":"SCSS",".less":"Less",".htm":"HTML",".vue":"Vue",".svelte":"Svelte",".astro":"Astro",".twig":"Twig",".liquid":"Liquid"};async function st(s,n){
if(s.length>0)throw new w(`${S("init")} takes no arguments; run it inside the repository`);let o={...await x([]),paths:[""]},{report:e}=await F(o,{...n,rules:[h],base:void 0,format:"html"}),r=(a,t,i)=>{
let p=t.find(d=>q(k(o.root,d)));return p?`Kept ${y(o,p)}, which is already there.`:(I(A(k(o.root,a)),{recursive:!0}),P(k(o.root,a),i,{flag:"wx"}),`Wrote ${y(o,a)}.`)},{text:m,remedy:l}=j(e),u=[...M(e),
"",r("design-check.yml",T,U(e)),r($,[$,$.replace(/yml$/,"yaml")],N(e.inventory?.packages??[])),"","In the workflow, OWNER stands for the account that hosts design-check.",`Today: ${m}.${l?` ${l}.`:""}`,
"Only what a pull request adds will stop it.","See it all with: design-check --format html --output design-report.html"];return E(`${u.join(`
`)}
`),b.pass}function M({coverage:s,tokenSources:n,stack:o,inventory:e}){let r=s.filter(t=>C(t)&&(t.kind==="styles"||t.kind==="markup")),m=[...v(r,({path:t})=>L[g(t)]??g(t).slice(1).toUpperCase())],l=(e?.
packages??[]).filter(({isInstalled:t})=>!t),u=n.length>0?O(n.length,"source"):l.length>0?"none in the repository":"none found",a=c(s.filter(({state:t})=>t==="unsupported").map(({reason:t=""})=>t));return[
`Files:  ${m.sort(([,t],[,i])=>i.length-t.length).map(([t,i])=>`${i.length} ${t}`).join(", ")||"no styles or markup"}`,...o.length>0?[`Stack:  ${o.join(", ")}`]:[],...a.length>0?[`Note:   ${R(a)}`]:[],
`Tokens: ${u}`,...n.slice(0,20).map(({path:t,tokens:i,format:p,external:d})=>`  ${f(t)}: ${i}, ${p}${d?", external":""}`),...l.map(({name:t})=>`  ${f(t)}: a package of styles, not installed here, so n\
ot read`)]}function U({tokenSources:s}){let n=s.toSorted((e,r)=>r.tokens-e.tokens).slice(0,5);return`${["# With strict in its place, every new value that is not a token blocks too.",`rules: ${h}`,"",...n.
length>0?["# Tokens are found on each run. To use only certain files, list them:","# tokens:"]:[],...n.map(({path:e})=>`#   - ${JSON.stringify(e)}`),"# ignore: [legacy/]","# team:","#   no-important: \
{ important: true, message: Use a cascade layer. }"].join(`
`)}
`}export{st as initCommand};
