import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{d as G,e as H,f as K,g as Q}from"./chunk-YVHHBE24.js";import{b as S}from"./chunk-IZTSRQWM.js";import{b as j,c as $}from"./chunk-EXLUDDXI.js";import{a as X,b as Y,c as z}from"./chunk-2KCPOEJA.js";
import{c as _}from"./chunk-2MAUV4HX.js";import{f as J,l as V}from"./chunk-P2TXIHC6.js";import{a as I}from"./chunk-JJ3IMMTR.js";import"./chunk-M27KVGSD.js";import"./chunk-VZHQ2A3Y.js";
import"./chunk-F7M4G64S.js";import"./chunk-ANODSCWY.js";import"./chunk-URNDFSAI.js";import"./chunk-NNKX42IV.js";import"./chunk-POP2S4EM.js";import"./chunk-AXB7DB7Z.js";
import"./chunk-R6ELGEXF.js";import"./chunk-DB35TDLG.js";import"./chunk-DQZDGMBS.js";import"./chunk-PLRQCPAR.js";import"./chunk-2LCCH6XW.js";import"./chunk-AOTEYQYR.js";
import{c as O}from"./chunk-WS466E27.js";import"./chunk-KMDMTQK3.js";import{d as b}from"./chunk-CHTWBAW5.js";import{a as g,b as h,c as q}from"./chunk-NRJGFF65.js";import{b as L}from"./chunk-HT73IOU2.js";
import{c as R,d as B}from"./chunk-AUQW4BFX.js";import"./chunk-CURA2YM7.js";import{b as N}from"./chunk-S6JNIEEH.js";import"./chunk-YO4V63ZA.js";import"./chunk-RUSIARUT.js";
import"./chunk-EJK3UU5L.js";import{a as M}from"./chunk-C4TTWUK6.js";import{c as W}from"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";import"./chunk-MABZIWMM.js";import"./chunk-2OGHC6MJ.js";
import"./chunk-JTJVM7HU.js";import"./chunk-BMQYO667.js";import{Y as E}from"./chunk-UXC5CHLN.js";import"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";
import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";import{e as D}from"./chunk-TFELNB23.js";import{a as C}from"./chunk-HQOGBVBP.js";
import"./chunk-5BYYTHLV.js";import"./chunk-44IDCNGT.js";import"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import"./chunk-2PVZMQN4.js";import"./chunk-6N6DMEBU.js";
import"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{c as P,f as A}from"./chunk-4ZUGHTXI.js";import{a as d,b as y,c as w}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";var ne=3;function Z(e,n){let i=[...g(e).values()],a=([{name:o,variable:c,step:x}])=>[o,c,x??o].map(v),m=i.filter(o=>a(o).includes(v(n))),t=m.filter(([{name:o,variable:c}])=>o===n||c===n);if(t.length>0)
return{by:"name",found:t};if(m.length>0)return{by:"name",found:m};let s=new Map(i.map(o=>[o,[...h(e,o).values()]])),p=U(n),r=i.filter(o=>s.get(o)?.some(c=>U(c)===p));if(r.length>0)return{by:"value",found:r};
let l=i.filter(o=>a(o).some(c=>c.includes(v(n))));if(l.length>0)return{by:"part of a name",found:l};let f=T(n),u=o=>{let c=T(o);return f!==void 0&&c!==void 0&&typeof c==typeof f?B(f,c):1/0};return{by:"\
nearest",found:i.map(o=>({token:o,distance:Math.min(...(s.get(o)??[]).map(u))})).filter(({distance:o})=>o<1/0).sort((o,c)=>o.distance-c.distance).slice(0,ne).map(({token:o})=>o)}}function v(e){return(/^(?:var\(|theme\(|\{)?(?:--|[$@])?(.*?)[)}]?$/s.
exec(e.trim())?.[1]??e).replace(/[._]/g,"-").toLowerCase()}function T(e){return M(e.trim())??W(e.trim())}function U(e){let n=T(e);return n===void 0?e.toLowerCase().replace(/[\s"']/g,""):R(n)}async function ee(e,n){let{root:i,git:a,paths:m}=e,[t,s]=[await G(i,{git:a,named:m,comparable:!1}),O(i)],p=await J(new V(t,s),Q(n,e)),r=new E(void 0,z(i,Y(i,X()))),l=await _({store:r,disk:s,compilers:new Map},
t,p);return r.save(),l}async function We(e,n){let i=n.json||S("--format",n.format,["text","json"])==="json",a=e.length>0?e.join(" "):void 0;if(a?.trim()==="")throw new C(`${y("tokens")} takes a name or a value, and was give\
n an empty one`);let m=await H([]),t=await ee({...m,paths:[""]},n),s=[...g(t).values()],{by:p,found:r}=a===void 0?{by:void 0,found:s}:Z(t,a),l=r.map(u=>te(u,t,m)),f=l.length>0&&p!=="nearest";return f||
j(oe(a,s,l.length>0)),i?$(`${JSON.stringify({"generated-by":"design-check",by:p,tokens:f?l:[],nearest:f?[]:l},null,2)}
`):$(re(l,p)),f?b.pass:b.findings}function te(e,n,i){let[a]=e,m=({file:t,start:s})=>({path:K(i,t.path),line:t.lines.position(s).line});return{name:a.name,variable:a.variable,deprecated:N(n,a)!==void 0,
values:[...h(n,e)].map(([t,s])=>({theme:t,value:s})),definitions:e.map(t=>({...m(t),theme:t.theme,written:q(t)})),uses:L(n,a).map(m).sort((t,s)=>A(t.path,s.path)||t.line-s.line)}}function oe(e,n,i){if(e===
void 0||n.length===0)return`no token was found; if they come from a package, install it, or name its files under ${y("tokens.sources")}`;let a=n.map(([{name:m}])=>m);return`no token has the name or th\
e value ${y(e)}${i?"; these come nearest":D(e,a)}`}function re(e,n){if(n==="name")return e.map(ie).join(`
`);let i=e.reduce((m,{name:t})=>Math.max(m,t.length),0);return e.map(({name:m,values:t,uses:s,deprecated:p,definitions:[r]})=>{let l=t.map(({theme:u,value:k})=>u?`${u}: ${k}`:k).join("; "),f=[w(s.length,
"use"),...p?["deprecated"]:[],...r?[F(r)]:[]];return`${d(m).padEnd(i)}  ${d(l)}  (${f.join(", ")})
`}).join("")}function ie({name:e,variable:n,deprecated:i,values:a,definitions:m,uses:t}){let s=a.map(({theme:r})=>d(r)||"default"),p=Math.max(0,...s.map(({length:r})=>r));return[d(`${e}${n===e?"":`, r\
ead as ${n}`}${i?" (deprecated)":""}`),...a.map(({value:r},l)=>`  ${s[l]?.padEnd(p)}  ${d(r)}`),"defined at",...m.map(r=>`  ${F(r)}  ${d(r.written)}`),t.length>0?`used in ${w(t.length,"place")}`:"used\
 nowhere",...P(t.map(r=>`  ${F(r)}`)),""].join(`
`)}function F({path:e,line:n}){return`${I(e)}:${n}`}export{We as tokensCommand};
