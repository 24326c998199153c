import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Gt,d as Wt,e as _t,g as Ht}from"./chunk-YVHHBE24.js";import{a as U}from"./chunk-64DZRLJ7.js";import{a as K,b as st,d as J,e as k,f as zt}from"./chunk-SAFVREBF.js";import{
b as Z,c as pt}from"./chunk-IZTSRQWM.js";import{b as v,c as X}from"./chunk-EXLUDDXI.js";import{a as Dt}from"./chunk-HZBQRLD3.js";import"./chunk-AYMEIW7F.js";import{a as Pt,b as jt}from"./chunk-2MAUV4HX.js";
import{f as It,l as Lt}from"./chunk-P2TXIHC6.js";import{c as At,g as H,l as Rt}from"./chunk-JJ3IMMTR.js";import"./chunk-M27KVGSD.js";import"./chunk-VZHQ2A3Y.js";import"./chunk-F7M4G64S.js";
import"./chunk-7WUVTPVK.js";import"./chunk-ANODSCWY.js";import"./chunk-NQYIUHLD.js";import"./chunk-URNDFSAI.js";import"./chunk-4WZGIHU7.js";import"./chunk-NY3BWE2Z.js";
import"./chunk-K5EFN2JA.js";import"./chunk-PUMDU5XV.js";import"./chunk-4HUNTUDK.js";import"./chunk-MHGM4S47.js";import"./chunk-NNKX42IV.js";import"./chunk-POP2S4EM.js";
import"./chunk-AXB7DB7Z.js";import"./chunk-R6ELGEXF.js";import"./chunk-Q5XDIL2V.js";import"./chunk-DB35TDLG.js";import"./chunk-DQZDGMBS.js";import"./chunk-PLRQCPAR.js";
import"./chunk-2LCCH6XW.js";import"./chunk-AOTEYQYR.js";import{c as mt}from"./chunk-WS466E27.js";import"./chunk-KMDMTQK3.js";import"./chunk-HNKVGB6S.js";import{d as E}from"./chunk-CHTWBAW5.js";
import"./chunk-MEXSITJ7.js";import"./chunk-IURM3CUN.js";import"./chunk-QB6MKYQV.js";import"./chunk-DHIGGKAX.js";import"./chunk-ZJXD5OWU.js";import"./chunk-NRJGFF65.js";
import"./chunk-2X5M63GY.js";import"./chunk-HT73IOU2.js";import{f as Ft}from"./chunk-AUQW4BFX.js";import"./chunk-CURA2YM7.js";import"./chunk-S6JNIEEH.js";import"./chunk-YO4V63ZA.js";
import"./chunk-RUSIARUT.js";import{B as Ct,s as vt,u as Nt,v as Mt,w as kt,z as Tt}from"./chunk-EJK3UU5L.js";import{X as Et,a as Ot,ma as rt}from"./chunk-C4TTWUK6.js";import{c as ot}from"./chunk-PDNEKEKW.js";
import"./chunk-UD52H2YF.js";import"./chunk-MABZIWMM.js";import"./chunk-2OGHC6MJ.js";import"./chunk-JTJVM7HU.js";import{a as O}from"./chunk-BMQYO667.js";import{A as R,C as M,
D as z,E as Q,F as G,G as tt,H as W,J as et,K as $t,M as _,Y as St,a as A,s as gt,t as yt,u as D,v as N,w as ht,z as Y}from"./chunk-UXC5CHLN.js";import"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";
import{a as bt,b as wt}from"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";import{e as ge}from"./chunk-Y5ZQ63JR.js";
import"./chunk-TFELNB23.js";import{a as x}from"./chunk-HQOGBVBP.js";import"./chunk-5BYYTHLV.js";import{o as j,r as L}from"./chunk-44IDCNGT.js";import"./chunk-5CERDDWD.js";
import"./chunk-KQARQSNI.js";import{b as xt,c as nt}from"./chunk-2PVZMQN4.js";import{f as ut}from"./chunk-6N6DMEBU.js";import"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";
import{b as P,c as q}from"./chunk-4ZUGHTXI.js";import{b as h,c as I,d as F}from"./chunk-Q43PQBDU.js";import{d as ue}from"./chunk-GELUDYGQ.js";import{existsSync as Ke,readdirSync as Je,readFileSync as Ue,statSync as Be}from"node:fs";import{basename as ie,dirname as Ve,resolve as lt}from"node:path";var Kt=ue(ge(),1);var T=class{colors=new Map;typography=new Map;rounded=new Map;spacing=new Map;get size(){return this.colors.size+this.typography.size+this.rounded.size+this.spacing.size}add(e,n,r){return it(this[e],n,
r)}addStyle(e,n){return it(this.typography,e,n)}namePrimary(){let e=[...this.colors.keys()],n=[/^(brand-|accent-)?primary(-(500|600|50|base|default|main|color))?$/,/^(brand|accent)(-(500|600|base|default|color))?$/].
map(r=>e.filter(o=>r.test(o)).sort((o,s)=>Number(o.endsWith("-50"))-Number(s.endsWith("-50")))[0]).find(r=>r!==void 0);n&&!this.colors.has("primary")&&this.colors.set("primary",`{colors.${n}}`)}frontMatter(e,n=""){
let{colors:r,typography:o,rounded:s,spacing:f}=this,a=Object.entries({version:"alpha",name:e,colors:r,typography:o,rounded:s,spacing:f}).filter(([d,l])=>(typeof l=="string"||l.size>0)&&!new RegExp(`^${d}\
:`,"m").test(n)),c=a.length>0?(0,Kt.stringify)(new Map(a),{lineWidth:0,aliasDuplicateObjects:!1}):"";return`---
${M}
${n}${c}---
`}};function it(t,e,n){let r=e.map(ye).filter(f=>f!==""),o=f=>!t.has(f)||JSON.stringify(t.get(f))===JSON.stringify(n),s=r.find(o)??`${r.at(-1)??"token"}-${t.size+1}`;return o(s)?(t.set(s,n),s):it(t,[`${s}\
-2`],n)}function ye(t){return O(t.normalize("NFD").replace(new RegExp("\\p{M}","gu"),"").replace(/[^\w]+/g,"-"))}function B(t,e){let n=t.trim().replace(/\s+/g," ");return zt(n)&&/^(#\w+|[a-z]+|(rgba?|hsla?|oklch|oklab)\([\d\s.,%/-]+\))$/i.
test(n)?n:L(e)}var he=2e3,$e=String.raw`(\d+(?:\.\d+)?)(px|rem|em)?`,be=new RegExp(String.raw`(?<![\w-])(\d?x*[sl]|sm|md|lg|base|none|full|pill)\s*[(:=]\s*${$e}(?![\w%.-])`,"gi"),Bt=/^(\d+(?:\.\d+)?(?:px|rem|em))(?![\w-])/,
we=/^(display|hero|head(ing|line)s?|titles?|body|ui|labels?|data|code|mono(space)?|captions?|sans|serif|primary font|font family)\b/i,Se=/^["']?([A-Z][A-Za-z\d]*(?: (?:[A-Z][A-Za-z\d]*|\d\b))*)["']?(?=$|[,.;]| [(—–-]| \d{3}\b| with\b| for\b)(?:[ (,]+([1-9]00)(?![\d–/,-]|px))?/,
xe=/^(Same|System|Monospace|Sans|Serif|None|Use|Bold|Regular|Medium|Semibold|Light)\b/,Jt=/radius|radii|rounded|corner|shapes/i;function Vt(t){let e=new T;for(let{title:n,body:r}of t)if(!/log|history|decision/i.
test(n))for(let o of Oe(r))/colou?r|palette/i.test(n)?Ee(o,e):/typo|font/i.test(n)?ve(o,e):Jt.test(`${o.label} ${o.under}`)||Jt.test(n)&&!/spac/i.test(n)?Ut("rounded",o,e):/spac/i.test(`${n} ${o.under}`)&&
Ut("spacing",o,e);return e.namePrimary(),e}function*Oe(t){let[e,n]=["",""];for(let{line:r}of yt(t)){let o=r.slice(0,he).replace(/^\s*([-*+]|\d+\.) /,"").replace(/\*\*|`/g,"").trim();/^#{3,6} /.test(o)&&
([e,n]=[o.replace(/^#+ /,""),""]);let s=o.startsWith("|")?o.split("|").slice(1).map(m=>m.trim()):void 0,[,f,a,c=""]=s?["",s[0],void 0,s.slice(1).join(" | ")]:/^([^:#(]{1,60}?)(?: \(([^)#]*)\))?(?::| \((?=#)| [—–] )\s*(.*)$/.
exec(o)??[];if(!f)continue;let d=/^\s+[-*+] /.test(r);d||(n=o.split(":")[0]??"");let l=d?n:e;yield{label:f.trim(),rest:c,aside:a??l,under:l}}}function Ee({label:t,rest:e,aside:n,under:r},o){if(/^(approach|(dark|light) (mode|theme)|strategy|rules?|notes?|contrast)$/i.
test(t))return;let s=t.replace(/^--(colou?r-)?/,""),f=/dark|light/i.exec(n)?.[0]??n,a=$t(e),c=a.map(({index:l})=>/(?:^|[,;·] )([a-z\d-]+):? \(?$/i.exec(e.slice(Math.max(0,l-40),l))?.[1]),d=a.length>1&&
c.every(l=>l!==void 0);for(let[l,{written:m,color:p}]of(d?a:a.slice(0,1)).entries()){let g=c[l],u=/^(semantic|status)/i.test(s)&&!/^\d/.test(g??""),i=d?u?`${g}`:`${s} ${g}`:s;o.add("colors",[/^\d+$/.test(
i)?`${r} ${i}`:i,`${i} ${f}`],B(m,p))}}function ve({label:t,rest:e,under:n},r){let[o=t]=t.replace(/^--font-/,"").split("/"),[,s,f]=we.test(o)&&!e.includes("|")&&Se.exec(e)||[],a=/scale|size/i.test(n)?
e.split(" | ").flatMap(l=>Bt.exec(l)?.[1]??[])[0]:void 0,c={...s&&!xe.test(s)&&{fontFamily:j(s)?`${s}, sans-serif`:s,...f&&{fontWeight:Number(f)}},...a&&{fontSize:a}};if(Object.keys(c).length===0)return;
let d=r.typography.get(o.toLowerCase());d?r.typography.set(o.toLowerCase(),{...c,...d}):r.addStyle([o,t],c)}function Ut(t,{label:e,rest:n},r){let o=[...n.matchAll(be)];for(let[,c="",d,l="px"]of o)r.add(
t,[c],`${d}${l}`);let s=Bt.exec(n)?.[1];if(o.length>0||!s)return;let f=/^scale$/i.test(e)?n.match(/(?<![\w.])\d+(\.\d+)?(px|rem)/g)??[]:[];for(let c of f)r.add(t,[c.replace("px",""),c],c);let a=e.replace(
/^(--)?(space|spacing|radius|rounded)-/,"").replace(/^(base unit|(border )?radius)$/i,"base");f.length===0&&r.add(t,[a],s)}var Ne=new Map([["product context","Overview"],["aesthetic direction","Overview"],["color","Colors"],["colour","Colors"],["colours","Colors"],["spacing","Layout"]]);function qt(t,e){let n=A(t),r=n?.closed?
n:void 0,o=Ce(t.slice(r?.bodyStart??0)),{headings:s}=D(o,0),f=s.filter(({level:i})=>i===2),a=f.map((i,y)=>({title:i.title,body:o.slice(Me(i,o),f[y+1]?.start)})),c=Vt(a),d=s.find(({level:i})=>i===1)?.title.
replace(/^design( system|\.md)?\s*([—–:-]\s*|$)/i,""),l=({title:i})=>G(Ne.get(Q(i))??i)??Q(i),m=i=>typeof i=="number"?i:Y.length,p=[...P(a,l)].sort(([i],[y])=>m(i)-m(y)).map(([i,y])=>ke(i,y)),g=[o.
slice(0,f[0]?.start),...p].map(i=>i.replace(/^\n+/,"").trimEnd());return{text:`${c.frontMatter(d||e,r&&t.slice(r.start,r.end))}
${g.filter(i=>i!=="").join(`

`)}
`,sheet:c}}function Me({start:t,end:e},n){if(n.slice(t,e).trimStart().startsWith("#"))return e;let r=n.indexOf(`
`,e+1);return r===-1?n.length:r}function ke(t,e){let n=e.find(({title:s})=>typeof t=="string"||G(s)===t||/^colou?rs?$/i.test(s)),r=n&&(typeof t=="string"||G(n.title)===t)?n.title:Y[Number(t)]?.[0],o=e.
filter(s=>s!==n).map(s=>`### ${s.title}${Te(s.body).trimEnd()}`);return[`## ${r}${n?.body.trimEnd()??""}`,...o].join(`

`)}function Te(t){let e=D(t,0).headings.flatMap(({level:n,start:r})=>n>2&&n<6?[t.indexOf("#",r)]:[]);return[0,...e].map((n,r)=>t.slice(n,e[r])).join("#")}function Ce(t){let e=new Set(ht),[n,r]=["",0];
for(let o of D(t,0).fences){if(!/^ya?ml$/.test(o.language))continue;let{entries:s,fault:f}=gt(t,o),a=f!==void 0||s.some(({key:d})=>e.has(d));for(let{key:d}of s)e.add(d);let c=t.lastIndexOf(`
`,o.start-2)+1;a&&(n+=t.slice(r,c)+t.slice(c,o.start).replace(/ya?ml/i,"text"),r=o.start)}return n+t.slice(r)}function Xt(t){let e=[],n=K(t),r=l=>l&&J(t).get(l)?.end,o=({name:l,entry:m})=>{let p=w=>String(r(n.get(`${l}.${w}`))?.entry.value??""),g=ot(p("fontSize")),[u,i]=[/(?<!r)em$/,ot(p("lineHeight"))],y=i&&
g?V(i/g):/^[\d.]+(em)?$/.test(p("lineHeight"))&&Number.parseFloat(p("lineHeight")),$=p("letterSpacing"),b={fontFamily:p("fontFamily")!==""&&ct(p("fontFamily")),fontSize:at(p("fontSize")),fontWeight:/^\d+$/.
test(p("fontWeight"))&&Number(p("fontWeight")),letterSpacing:at(u.test($)&&g?`${V(Number.parseFloat($)*g)}px`:$),lineHeight:y},S=Object.entries(b).filter(w=>w[1]!==void 0&&w[1]!==!1);return e.push(...m.
entries.flatMap(({key:w})=>S.some(([C])=>C===w)?[]:`${l}.${w}`)),{$type:"typography",$value:Object.fromEntries(S)}},s=l=>{let{form:m,value:p}=l.entry;if(m==="map")return k(l)==="type style"?o(l):void 0;
let g=String(p),u=k(l)==="dimension"||typeof p!="string"?void 0:Ot(g);if(u){let y=[u.r,u.g,u.b].map(b=>V(Math.min(1,Math.max(0,b)))),$=u.alpha<1?{alpha:V(u.alpha)}:{};return{$type:"color",$value:{colorSpace:"\
srgb",components:y,...$,hex:L(u).slice(0,7)}}}let i=at(g);return i?{$type:"dimension",$value:i}:typeof p=="number"?{$type:"number",$value:p}:void 0},f=l=>{let{name:m,path:p,entry:g}=l;if(g.form==="map"&&
k(l)!=="type style"){let b=g.entries.flatMap(S=>{let w=f(n.get(`${m}.${S.key}`)??{name:m,path:p,entry:S});return w?[[Yt(S.key),w]]:[]});return b.length>0?Object.fromEntries(b):void 0}let[u,i]=[n.get(W(
g.value)??""),r(l)],y=i&&(i!==l&&i.entry.form==="map"?{$type:"typography"}:s(i));y||e.push(m);let $=u&&(u.path[0]==="typography"?u.path.length===2:N.some(b=>b===u.path[0]));return y&&$?{...y,$value:`{${Zt(
u)}}`}:y},a=N.flatMap(l=>{let m=n.get(l),p=m?.entry.form==="map"?f(m):void 0;return m&&p?[[Zt(m),p]]:[]}),c=(tt(t.entries,"description")??tt(t.entries,"name"))?.value,d={...c?{$description:String(c)}:
{},...Object.fromEntries(a)};return{text:`${JSON.stringify(d,null,2)}
`,leftOut:e}}function Zt({path:[t="",...e]}){return[t==="colors"?"color":t,...e.map(Yt)].join(".")}function Yt(t){return t.replace(/[.{}]|^\$/g,"_")}function at(t){let e=t==="0"?"px":R.exec(t)?.[3];return e&&
e!=="em"?{value:Number.parseFloat(t),unit:e}:void 0}function ct(t){return t.split(",").map(e=>e.trim().replace(/^["']|["']$/g,"")).filter(e=>e!=="")}function V(t){return Math.round(t*1e4)/1e4}var Fe=new Map([["colors","color"],["rounded","radius"]]),Ae=/[;{}!\\"'()[\]\p{Cc}]|\/\*|<\//u;function te(t){let e=K(t),[n,r]=[new Map,[]],o=(a,c,d)=>{let l=Qt([...a.path,...c]);d===void 0||!Ie(d)||n.
has(l)?r.push(a.name):n.set(l,d)},s=a=>{let c=e.get(a);return c?st(c)?`var(${Qt(c.path)})`:String(c.entry.value):`{${a}}`};for(let a of e.values()){let{form:c,value:d,key:l,entries:m}=a.entry;if(!st(a)||
c==="map"||c==="scalar"&&d===null)continue;let p=J(t).get(a)?.end,g=W(d);if(g!==void 0&&p&&k(p)==="type style")for(let u of p.entry.entries)o(a,[u.key],s(`${p.name}.${u.key}`));else g!==void 0?o(a,[],
s(g)):l==="fontFamily"?o(a,[],ze(c==="list"?m.map(u=>u.value).join():String(d))):o(a,[],c==="list"?void 0:Re(l,String(d)).replace(/\{([\w.-]+)\}/g,(u,i)=>s(i)))}return{text:`:root {
${[...n].map(([a,c])=>`  ${a}: ${c};
`).join("")}}
`,leftOut:r}}function Qt([t="",...e]){return`--${O([Fe.get(t)??t,...e].join("-"))}`}function Re(t,e){return t==="fontFeature"||t==="fontVariation"?e.replace(/(?<=^|, ?)[a-z][a-z\d]{3}(?=$|[ ,])/gi,'"$\
&"'):e.trim()}function ze(t){return t.includes("var(")?t:ct(t).map(e=>/^-?[a-z][\w-]*$/i.test(e)?e:JSON.stringify(e)).join(", ")}function Ie(t){let e=t.replace(/"[^"\\\p{Cc}<]*"|'[^'\\\p{Cc}<]*'/gu,"");
for(let n=0;n<10;n+=1)e=e.replace(/\(([^()]*)\)/g," $1 ");return t!==""&&!Ae.test(e)}var Pe=8,je={color:"colors",radius:"rounded",space:"spacing"},ee={colors:/^(colou?rs?|clr)-/,rounded:/^((border-)?radius|radii|rounded)(-|$)/,spacing:/^spac(e|ing|er)(-|$)/,typography:/^(font-(size|family)|font|text|typography)(-|$)/},
Le=[["colors","Colors"],["typography","Typography"],["spacing","Layout"],["rounded","Shapes"]];function ne(t,e){let n=new T,r=new Map,o=t.judged.flatMap(i=>i.facts.designMd?[]:kt(t,i)),s=o.filter(({local:i})=>!i),
a=(s.length>0?s:o.filter(({variable:i})=>i.startsWith("--"))).filter(i=>oe(t,i.variable,i)===i),c=De(a),d=new Map;for(let i of a.toSorted((y,$)=>Number(y.alias)-Number($.alias))){let[y,$]=We(i,t)??[];
if(!y||!$)continue;let b=O(i.name),w=[(b.startsWith(c)?b.slice(c.length):b).replace(ee[y],"").replace(/-default$/,"")||"base",b],C=i.alias?d.get(`${y} ${re(i,t).variable}`):void 0,pe=C===w[0],me=C&&!pe?
`{${y}.${C}}`:$,ft=y==="typography"?n.addStyle(w,$):n.add(y,w,String(me));i.alias||d.set(`${y} ${i.variable}`,ft),r.set(i,{group:y,name:ft})}n.namePrimary();let l=q([...r.keys()].map(({file:i})=>H(i.path))),
m=Le.flatMap(([i,y])=>{let $=[...r].flatMap(([b,S])=>S.group===i?[[H(S.name),H(b.name)]]:[]);return $.length>0?[`## ${y}`,Rt(["Token","In the source"],$)]:[]}),p=`The tokens above are those of the def\
ault theme in ${F(l,"and",8)}.`,g=[`# ${e}`,"## Overview",p,...m].join(`

`),u=q(a.filter(i=>!r.has(i)).map(i=>i.name));return{text:`${n.frontMatter(e)}
${g}
`,sheet:n,leftOut:u}}function De(t){let[e="",n=[]]=[...P(t,({name:o})=>O(o).replace(/-.*/,"-"))].reduce((o,s)=>s[1].length>o[1].length?s:o,["",[]]);return!Object.values(ee).some(o=>o.test(e))&&n.length>=
Pe&&n.length*2>t.length?e:""}function oe(t,e,n){let r=(Mt(t).get(e)??[]).filter(({theme:o})=>o==="");return r.findLast(({file:o})=>o===n.file)??r.at(-1)}var Ge=nt(t=>new Map(["color","radius","space",
"font-size"].flatMap(e=>Ft(t).of(e).map(({token:n})=>[n.variable,e]))));function We(t,e){let n=Tt(e,t)?.trim()??"",r=Ge(e).get(t.variable),o=Ct(e,t);if(typeof o=="object")return["colors",B(n,o)];let s=R.
test(n)&&vt(e,t.file)===16?n:`${o}px`;if(r&&o!==void 0)return r==="font-size"?["typography",{fontSize:s}]:[je[r],s];let f=_e(t,n,e);return f&&["typography",f]}function _e(t,e,n){let r=d=>/^["'a-z-][^()]*$/i.
test(d)&&!j(d),o=t.document&&rt(n,t.file).resolve(t.document).value;if(!ut(o)){let d=`${t.type}-${O(t.name)}`;return(/font-?famil|-font(-(sans|serif|mono|body|heading|display))?$/.test(d)||/-font-(?!feature|variation)/.
test(d)&&/[,"']/.test(e))&&r(e)?{fontFamily:e.replace(/\s+/g," ")}:void 0}let s=d=>R.test(d),f=d=>/^\d+(\.\d+)?$/.test(d),c=Object.entries({fontFamily:r,fontSize:s,fontWeight:f,lineHeight:d=>s(d)||f(d),
letterSpacing:s}).flatMap(([d,l])=>{let m=Et(o[d])??"";return l(m)?[[d,f(m)?Number(m):m]]:[]});return c.length>0?Object.fromEntries(c):void 0}function re(t,e){let[n]=t.document&&/^\{[^{}]+\}$/.test(String(
t.document.node.value))?rt(e,t.file).resolve(t.document).targets:[],[,r,o]=/^(?:var\(\s*(--[\w-]+)\s*\)|([$@][\w-]+))$/.exec(t.value?.trim()??"")??[],s=n?He(e).get(n):oe(e,r??o??"",t);return s&&s!==t?
re(s,e):t}var He=nt(t=>new Map(Nt(t).map(e=>[e.document,e])));var se={summary:Ze,write:Xe,convert:Ye,export:tn},qe={colors:["colour"],typography:["type style"],rounded:["radius","radii"],spacing:["spacing token"],components:["component"]};function wo([t="summary",
...e],n){let r=Z("design-md",t,Object.keys(se))??"summary";return pt(`design-md ${r}`,n),se[r](e,n)}function Ze(t){let{path:e,text:n}=dt(t),r=_(n),[o]=r?.faults??[];if(o)throw new x(`${h(e)} cannot be\
 read: ${o.cause}`);let s=n.startsWith(z)?"kept in the legacy form":r?"in prose alone":"not about a design system",f=r?.form==="spec"?le(a=>et(r,a).length):`no tokens: it is ${s}`;return X(`${e} has ${f}\
.
`),E.pass}async function Xe(t,e){let n=await _t(t),{root:r,git:o,cwd:s}=n,[f,a]=[await Wt(r,{git:o,named:n.paths,comparable:!1}),mt(r)],{settings:c}=await It(new Lt(f,a),Ht(e,n)),d=await jt(f,{settings:c,
store:new St,disk:a}),l=await Pt(xt(d),new Map),m=l.judged.find(({path:y})=>lt(r,y)===lt(s,"package.json"))?.facts.manifest,{text:p,sheet:g,leftOut:u}=ne(l,m?.name??ie(s));if(g.size===0)throw new x("n\
o colour, type, radius or spacing token was found, so there is nothing to write");let i=e.output??ce();return U(i,p,e.force??!1),de(i,g),fe(u,"DESIGN.md"),E.pass}async function Ye(t,{output:e,force:n=!1,
keep:r}){let{path:o,...s}=dt(t),a=(s.text.startsWith(z)?s.text.slice(z.length).trimStart():s.text).replaceAll(`\r
`,`
`),c=_(a);if(c?.strayFrontMatter||c?.faults.length)return await ae(o,s.text),E.findings;let d=A(a);if(r&&(d||c?.form==="spec"))throw new x(`${h(o)} has YAML, so it is not in the legacy form that ${h("\
--keep")} marks`);let l=r||c?.form==="spec"?void 0:qt(a,ie(Ve(lt(o))));if(!c&&l?.sheet.size===0)throw new x(`${h(o)} has neither the sections nor the values of a design system, so it was left alone`);
let m=l?.text??(r?`${z}
${a}`:Qe(a)),p=s.text.includes(`\r
`)?m.replaceAll(`
`,`\r
`):m,g=e??(n?o:"-");if(p===s.text&&e===void 0)v(`${h(o)} is already ${r?"marked":"converted"}`);else{let u=g==="-"?p:wt(s.bytes,p);if(u===void 0)throw new x(`${h(o)} cannot be written back in its enco\
ding; save it as UTF-8`);U(g,u,n),l&&de(g,l.sheet),!e&&!n&&v(`nothing was changed; pass ${h("--force")} to replace ${h(o)} with this`)}return E.pass}function Qe(t){let e=A(t);return e?t.startsWith(M,e.
start)?t:`---
${M}
${t.slice(e.start)}`:`---
${M}
version: alpha
---

${t}`}async function tn(t,{format:e,output:n="-",force:r=!1}){let o=Z("--format",e,["dtcg","css"])??(/\.css$/i.test(n)?"css":"dtcg"),{path:s,text:f}=dt(t);if(await ae(s,f))return E.findings;let a=_(f);
if(!a||N.every(d=>et(a,d).length===0))throw new x(`${h(s)} has no tokens to export; ${h("design-check design-md convert")} takes them from its prose`);let c=o==="css"?te(a):Xt(a);return U(n,c.text,r),
fe(c.leftOut,o.toUpperCase()),E.pass}async function ae(t,e){let r={rules:["broken-ref","invalid-value","invalid-yaml","duplicate-key","name-collision","unknown-key","missing-tokens"].map(f=>`design-md\
:${f}`)},{findings:o}=await Dt({head:Gt({"DESIGN.md":e}),policy:r,now:new Date}),s=o.filter(({verdict:f})=>f==="VIOLATION");for(let f of s)X(`${At({...f,path:t})}
`,"stderr");return s.length>0&&v(`nothing was written; mend ${I(s.length,"fault")} in ${h(t)} first`),s.length>0}function ce(){return Je(".").sort().find(t=>t.toLowerCase()==="design.md")??"DESIGN.md"}
function dt([t=ce(),e]){if(e!==void 0)throw new x(`name one file to read, and the one to write with ${h("--output")}`);if(!Ke(t)||!Be(t).isFile())throw new x(`${h(t)} is not a file; ${h("design-check \
design-md write")} makes one from the repository's tokens`);let n=Ue(t);return{path:t,bytes:n,text:bt(n)}}function le(t){let e=N.flatMap(n=>t(n)>0?I(t(n),...qe[n]):[]);return F(e,"and",e.length)||"no \
tokens"}function de(t,e){let n=le(r=>r==="components"?0:e[r].size);v(t==="-"?`found ${n}`:`wrote ${h(t)} with ${n}`)}function fe(t,e){t.length>0&&v(`left out ${I(t.length,"value")} that ${e} cannot sa\
y: ${F(t.map(n=>h(n)),"and",6)}`)}export{wo as designMdCommand};
