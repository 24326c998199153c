import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as Wt,b as _t,c as Ht,e as Kt}from"./chunk-7N3JOY5X.js";import{a as J,b as st,d as U,e as M,f as It}from"./chunk-VZMFONM5.js";import{b as X,c as ut,e as v,f as A}from"./chunk-N4Y67TSC.js";
import{a as Pt,b as jt,c as Gt}from"./chunk-GA7JVY3S.js";import"./chunk-7BV46U4U.js";import{f as Lt,l as Dt}from"./chunk-LI5MAUCN.js";import{c as Rt,g as K,l as zt}from"./chunk-CS2SPTOW.js";
import"./chunk-FS244JN5.js";import"./chunk-XJIAMC6J.js";import"./chunk-CKCVUQAU.js";import"./chunk-HJ4TVY5S.js";import"./chunk-HXUKAUYX.js";import"./chunk-4IPDC5YL.js";
import"./chunk-NOZD3QKS.js";import"./chunk-HB64L7CW.js";import{a as R,g as ht,h as $t,i as D,j as _,m as xt}from"./chunk-KXP3QW2O.js";import{a as N,b as bt,e as Y,f as z,h as k,i as I,
j as Q,k as G,l as tt,m as W,o as et}from"./chunk-XAIDRPVP.js";import"./chunk-2LCCH6XW.js";import{a as ye}from"./chunk-6IIOSMKZ.js";import{c as gt}from"./chunk-WS466E27.js";import"./chunk-KMDMTQK3.js";
import{d as E}from"./chunk-CHTWBAW5.js";import"./chunk-QTRAHKLG.js";import"./chunk-4GF73S5F.js";import{a as wt,b as St}from"./chunk-PYPGKB5F.js";import"./chunk-2WJOAB4O.js";
import"./chunk-AROBZMGY.js";import"./chunk-Z4E7U7RT.js";import"./chunk-IUMKPVHW.js";import"./chunk-QHF6FXDA.js";import"./chunk-K5JVY6Y2.js";import"./chunk-NQYIUHLD.js";
import"./chunk-VKSBEDRM.js";import"./chunk-IEYNF2VA.js";import"./chunk-7MVRMWI2.js";import"./chunk-LSV36S33.js";import"./chunk-QMVOKXKR.js";import"./chunk-O5DJRRGH.js";
import"./chunk-RVNL342F.js";import{d as At}from"./chunk-6BDE6D7C.js";import"./chunk-IN3KMSEN.js";import"./chunk-YKVGZISL.js";import"./chunk-ONVSQ55J.js";import{G as ot,da as Nt,
fa as kt,ga as Mt,ha as Tt,ja as Ct,la as Ft,p as vt}from"./chunk-UI4WONIF.js";import{a as Et}from"./chunk-FA3P3A7W.js";import{c as rt,d as O}from"./chunk-DOAQWRUU.js";import"./chunk-HJPRIXSD.js";
import"./chunk-3HZ3UHBJ.js";import"./chunk-ZMPT4ZSG.js";import"./chunk-XLIUEAVJ.js";import"./chunk-VJUOLPHT.js";import"./chunk-W3OC7S3L.js";import"./chunk-S3GCD5HR.js";
import"./chunk-NYULLI64.js";import{p as L,s as H}from"./chunk-44DC4M64.js";import"./chunk-WNBOMSOC.js";import"./chunk-KZYCUY22.js";import"./chunk-WRHFYREF.js";import{c as yt}from"./chunk-O5BBGHWW.js";
import"./chunk-YKSYUDDM.js";import"./chunk-PNDO3MJP.js";import"./chunk-FRWLURUF.js";import{a as S,b as mt}from"./chunk-HQOGBVBP.js";import"./chunk-2YZAYPYQ.js";import{a as Ot,
b as nt}from"./chunk-CJH27NAK.js";import"./chunk-Y3U2A4DK.js";import{b as h,c as P,d as F,g as j,h as Z}from"./chunk-UUMZB6CP.js";import{d as ge}from"./chunk-GELUDYGQ.js";import{existsSync as tn,readdirSync as en,readFileSync as nn,statSync as rn}from"node:fs";import{basename as ae,dirname as on,resolve as ft}from"node:path";var Jt=ge(ye(),1);var T=class{colors=new Map;typography=new Map;rounded=new Map;spacing=new Map;get size(){return this.colors.size+this.typography.size+this.rounded.size+this.spacing.size}add(e,n,o){return it(this[e],n,
o)}addStyle(e,n){return it(this.typography,e,n)}namePrimary(){let e=[...this.colors.keys()],n=[/^(brand-|accent-)?primary(-(500|600|50|base|default|main|color))?$/,/^(brand|accent)(-(500|600|base|default|color))?$/].
map(o=>e.filter(r=>o.test(r)).sort((r,s)=>Number(r.endsWith("-50"))-Number(s.endsWith("-50")))[0]).find(o=>o!==void 0);n&&!this.colors.has("primary")&&this.colors.set("primary",`{colors.${n}}`)}frontMatter(e,n=""){
let{colors:o,typography:r,rounded:s,spacing:d}=this,a=Object.entries({version:"alpha",name:e,colors:o,typography:r,rounded:s,spacing:d}).filter(([f,l])=>(typeof l=="string"||l.size>0)&&!new RegExp(`^${f}\
:`,"m").test(n)),c=a.length>0?(0,Jt.stringify)(new Map(a),{lineWidth:0,aliasDuplicateObjects:!1}):"";return`---
${k}
${n}${c}---
`}};function it(t,e,n){let o=e.map(he).filter(d=>d!==""),r=d=>!t.has(d)||JSON.stringify(t.get(d))===JSON.stringify(n),s=o.find(r)??`${o.at(-1)??"token"}-${t.size+1}`;return r(s)?(t.set(s,n),s):it(t,[`${s}\
-2`],n)}function he(t){return O(t.normalize("NFD").replace(new RegExp("\\p{M}","gu"),"").replace(/[^\w]+/g,"-"))}function B(t,e){let n=t.trim().replace(/\s+/g," ");return It(n)&&/^(#\w+|[a-z]+|(rgba?|hsla?|oklch|oklab)\([\d\s.,%/-]+\))$/i.
test(n)?n:H(e)}var $e=2e3,be=/#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3,4})(?![\w-])|\b(?:rgba?|hsla?|oklch|oklab)\([\d\s.,%/-]+\)/gi,we=String.raw`(\d+(?:\.\d+)?)(px|rem|em)?`,Se=new RegExp(String.raw`(?<![\w-])(\d?x*[sl]|sm|md|lg|base|none|full|pill)\s*[(:=]\s*${we}(?![\w%.-])`,
"gi"),Vt=/^(\d+(?:\.\d+)?(?:px|rem|em))(?![\w-])/,xe=/^(display|hero|head(ing|line)s?|titles?|body|ui|labels?|data|code|mono(space)?|captions?|sans|serif|primary font|font family)\b/i,Oe=/^["']?([A-Z][A-Za-z\d]*(?: (?:[A-Z][A-Za-z\d]*|\d\b))*)["']?(?=$|[,.;]| [(—–-]| \d{3}\b| with\b| for\b)(?:[ (,]+([1-9]00)(?![\d–/,-]|px))?/,
Ee=/^(Same|System|Monospace|Sans|Serif|None|Use|Bold|Regular|Medium|Semibold|Light)\b/,Ut=/radius|radii|rounded|corner|shapes/i;function qt(t){let e=new T;for(let{title:n,body:o}of t)if(!/log|history|decision/i.
test(n))for(let r of ve(o))/colou?r|palette/i.test(n)?Ne(r,e):/typo|font/i.test(n)?ke(r,e):Ut.test(`${r.label} ${r.under}`)||Ut.test(n)&&!/spac/i.test(n)?Bt("rounded",r,e):/spac/i.test(`${n} ${r.under}`)&&
Bt("spacing",r,e);return e.namePrimary(),e}function*ve(t){let[e,n]=["",""];for(let{line:o}of $t(t)){let r=o.slice(0,$e).replace(/^\s*([-*+]|\d+\.) /,"").replace(/\*\*|`/g,"").trim();/^#{3,6} /.test(r)&&
([e,n]=[r.replace(/^#+ /,""),""]);let s=r.startsWith("|")?r.split("|").slice(1).map(m=>m.trim()):void 0,[,d,a,c=""]=s?["",s[0],void 0,s.slice(1).join(" | ")]:/^([^:#(]{1,60}?)(?: \(([^)#]*)\))?(?::| \((?=#)| [—–] )\s*(.*)$/.
exec(r)??[];if(!d)continue;let f=/^\s+[-*+] /.test(o);f||(n=r.split(":")[0]??"");let l=f?n:e;yield{label:d.trim(),rest:c,aside:a??l,under:l}}}function Ne({label:t,rest:e,aside:n,under:o},r){if(/^(approach|(dark|light) (mode|theme)|strategy|rules?|notes?|contrast)$/i.
test(t))return;let s=t.replace(/^--(colou?r-)?/,""),d=/dark|light/i.exec(n)?.[0]??n,a=[...e.matchAll(be)],c=a.map(({index:l})=>/(?:^|[,;·] )([a-z\d-]+):? \(?$/i.exec(e.slice(Math.max(0,l-40),l))?.[1]),
f=a.length>1&&c.every(l=>l!==void 0);for(let[l,[m]]of(f?a:a.slice(0,1)).entries()){let[p,g]=[L(m),c[l]],u=/^(semantic|status)/i.test(s)&&!/^\d/.test(g??""),i=f?u?`${g}`:`${s} ${g}`:s;p&&r.add("colors",
[/^\d+$/.test(i)?`${o} ${i}`:i,`${i} ${d}`],B(m,p))}}function ke({label:t,rest:e,under:n},o){let[r=t]=t.replace(/^--font-/,"").split("/"),[,s,d]=xe.test(r)&&!e.includes("|")&&Oe.exec(e)||[],a=/scale|size/i.
test(n)?e.split(" | ").flatMap(l=>Vt.exec(l)?.[1]??[])[0]:void 0,c={...s&&!Ee.test(s)&&{fontFamily:L(s)?`${s}, sans-serif`:s,...d&&{fontWeight:Number(d)}},...a&&{fontSize:a}};if(Object.keys(c).length===
0)return;let f=o.typography.get(r.toLowerCase());f?o.typography.set(r.toLowerCase(),{...c,...f}):o.addStyle([r,t],c)}function Bt(t,{label:e,rest:n},o){let r=[...n.matchAll(Se)];for(let[,c="",f,l="px"]of r)
o.add(t,[c],`${f}${l}`);let s=Vt.exec(n)?.[1];if(r.length>0||!s)return;let d=/^scale$/i.test(e)?n.match(/(?<![\w.])\d+(\.\d+)?(px|rem)/g)??[]:[];for(let c of d)o.add(t,[c.replace("px",""),c],c);let a=e.
replace(/^(--)?(space|spacing|radius|rounded)-/,"").replace(/^(base unit|(border )?radius)$/i,"base");d.length===0&&o.add(t,[a],s)}var Me=new Map([["product context","Overview"],["aesthetic direction","Overview"],["color","Colors"],["colour","Colors"],["colours","Colors"],["spacing","Layout"]]);function Zt(t,e){let n=R(t),o=n?.closed?
n:void 0,r=Ae(t.slice(o?.bodyStart??0)),{headings:s}=D(r,0),d=s.filter(({level:i})=>i===2),a=d.map((i,y)=>({title:i.title,body:r.slice(Te(i,r),d[y+1]?.start)})),c=qt(a),f=s.find(({level:i})=>i===1)?.title.
replace(/^design( system|\.md)?\s*([—–:-]\s*|$)/i,""),l=({title:i})=>G(Me.get(Q(i))??i)??Q(i),m=i=>typeof i=="number"?i:Y.length,p=[...j(a,l)].sort(([i],[y])=>m(i)-m(y)).map(([i,y])=>Ce(i,y)),g=[r.
slice(0,d[0]?.start),...p].map(i=>i.replace(/^\n+/,"").trimEnd());return{text:`${c.frontMatter(f||e,o&&t.slice(o.start,o.end))}
${g.filter(i=>i!=="").join(`

`)}
`,sheet:c}}function Te({start:t,end:e},n){if(n.slice(t,e).trimStart().startsWith("#"))return e;let o=n.indexOf(`
`,e+1);return o===-1?n.length:o}function Ce(t,e){let n=e.find(({title:s})=>typeof t=="string"||G(s)===t||/^colou?rs?$/i.test(s)),o=n&&(typeof t=="string"||G(n.title)===t)?n.title:Y[Number(t)]?.[0],r=e.
filter(s=>s!==n).map(s=>`### ${s.title}${Fe(s.body).trimEnd()}`);return[`## ${o}${n?.body.trimEnd()??""}`,...r].join(`

`)}function Fe(t){let e=D(t,0).headings.flatMap(({level:n,start:o})=>n>2&&n<6?[t.indexOf("#",o)]:[]);return[0,...e].map((n,o)=>t.slice(n,e[o])).join("#")}function Ae(t){let e=new Set(bt),[n,o]=["",0];
for(let r of D(t,0).fences){if(!/^ya?ml$/.test(r.language))continue;let{entries:s,fault:d}=ht(t,r),a=d!==void 0||s.some(({key:f})=>e.has(f));for(let{key:f}of s)e.add(f);let c=t.lastIndexOf(`
`,r.start-2)+1;a&&(n+=t.slice(o,c)+t.slice(c,r.start).replace(/ya?ml/i,"text"),o=r.start)}return n+t.slice(o)}function Yt(t){let e=[],n=J(t),o=l=>l&&U(t).get(l)?.end,r=({name:l,entry:m})=>{let p=w=>String(o(n.get(`${l}.${w}`))?.entry.value??""),g=rt(p("fontSize")),[u,i]=[/(?<!r)em$/,rt(p("lineHeight"))],y=i&&
g?V(i/g):/^[\d.]+(em)?$/.test(p("lineHeight"))&&Number.parseFloat(p("lineHeight")),$=p("letterSpacing"),b={fontFamily:p("fontFamily")!==""&&ct(p("fontFamily")),fontSize:at(p("fontSize")),fontWeight:/^\d+$/.
test(p("fontWeight"))&&Number(p("fontWeight")),letterSpacing:at(u.test($)&&g?`${V(Number.parseFloat($)*g)}px`:$),lineHeight:y},x=Object.entries(b).filter(w=>w[1]!==void 0&&w[1]!==!1);return e.push(...m.
entries.flatMap(({key:w})=>x.some(([C])=>C===w)?[]:`${l}.${w}`)),{$type:"typography",$value:Object.fromEntries(x)}},s=l=>{let{form:m,value:p}=l.entry;if(m==="map")return M(l)==="type style"?r(l):void 0;
let g=String(p),u=M(l)==="dimension"||typeof p!="string"?void 0:Et(g);if(u){let y=[u.r,u.g,u.b].map(b=>V(Math.min(1,Math.max(0,b)))),$=u.alpha<1?{alpha:V(u.alpha)}:{};return{$type:"color",$value:{colorSpace:"\
srgb",components:y,...$,hex:H(u).slice(0,7)}}}let i=at(g);return i?{$type:"dimension",$value:i}:typeof p=="number"?{$type:"number",$value:p}:void 0},d=l=>{let{name:m,path:p,entry:g}=l;if(g.form==="map"&&
M(l)!=="type style"){let b=g.entries.flatMap(x=>{let w=d(n.get(`${m}.${x.key}`)??{name:m,path:p,entry:x});return w?[[Qt(x.key),w]]:[]});return b.length>0?Object.fromEntries(b):void 0}let[u,i]=[n.get(W(
g.value)??""),o(l)],y=i&&(i!==l&&i.entry.form==="map"?{$type:"typography"}:s(i));y||e.push(m);let $=u&&(u.path[0]==="typography"?u.path.length===2:N.some(b=>b===u.path[0]));return y&&$?{...y,$value:`{${Xt(
u)}}`}:y},a=N.flatMap(l=>{let m=n.get(l),p=m?.entry.form==="map"?d(m):void 0;return m&&p?[[Xt(m),p]]:[]}),c=(tt(t.entries,"description")??tt(t.entries,"name"))?.value,f={...c?{$description:String(c)}:
{},...Object.fromEntries(a)};return{text:`${JSON.stringify(f,null,2)}
`,leftOut:e}}function Xt({path:[t="",...e]}){return[t==="colors"?"color":t,...e.map(Qt)].join(".")}function Qt(t){return t.replace(/[.{}]|^\$/g,"_")}function at(t){let e=t==="0"?"px":z.exec(t)?.[3];return e&&
e!=="em"?{value:Number.parseFloat(t),unit:e}:void 0}function ct(t){return t.split(",").map(e=>e.trim().replace(/^["']|["']$/g,"")).filter(e=>e!=="")}function V(t){return Math.round(t*1e4)/1e4}var Re=new Map([["colors","color"],["rounded","radius"]]),ze=/[;{}!\\"'()[\]\p{Cc}]|\/\*|<\//u;function ee(t){let e=J(t),[n,o]=[new Map,[]],r=(a,c,f)=>{let l=te([...a.path,...c]);f===void 0||!Pe(f)||n.
has(l)?o.push(a.name):n.set(l,f)},s=a=>{let c=e.get(a);return c?st(c)?`var(${te(c.path)})`:String(c.entry.value):`{${a}}`};for(let a of e.values()){let{form:c,value:f,key:l,entries:m}=a.entry;if(!st(a)||
c==="map"||c==="scalar"&&f===null)continue;let p=U(t).get(a)?.end,g=W(f);if(g!==void 0&&p&&M(p)==="type style")for(let u of p.entry.entries)r(a,[u.key],s(`${p.name}.${u.key}`));else g!==void 0?r(a,[],
s(g)):l==="fontFamily"?r(a,[],Le(c==="list"?m.map(u=>u.value).join():String(f))):r(a,[],c==="list"?void 0:Ie(l,String(f)).replace(/\{([\w.-]+)\}/g,(u,i)=>s(i)))}return{text:`:root {
${[...n].map(([a,c])=>`  ${a}: ${c};
`).join("")}}
`,leftOut:o}}function te([t="",...e]){return`--${O([Re.get(t)??t,...e].join("-"))}`}function Ie(t,e){return t==="fontFeature"||t==="fontVariation"?e.replace(/(?<=^|, ?)[a-z][a-z\d]{3}(?=$|[ ,])/gi,'"$\
&"'):e.trim()}function Le(t){return t.includes("var(")?t:ct(t).map(e=>/^-?[a-z][\w-]*$/i.test(e)?e:JSON.stringify(e)).join(", ")}function Pe(t){let e=t.replace(/"[^"\\\p{Cc}<]*"|'[^'\\\p{Cc}<]*'/gu,"");
for(let n=0;n<10;n+=1)e=e.replace(/\(([^()]*)\)/g," $1 ");return t!==""&&!ze.test(e)}var je=8,De={color:"colors",radius:"rounded",space:"spacing"},ne={colors:/^(colou?rs?|clr)-/,rounded:/^((border-)?radius|radii|rounded)(-|$)/,spacing:/^spac(e|ing|er)(-|$)/,typography:/^(font-(size|family)|font|text|typography)(-|$)/},
Ge=[["colors","Colors"],["typography","Typography"],["spacing","Layout"],["rounded","Shapes"]];function re(t,e){let n=new T,o=new Map,r=t.judged.flatMap(i=>i.facts.designMd?[]:Tt(t,i)),s=r.filter(({local:i})=>!i),
a=(s.length>0?s:r.filter(({variable:i})=>i.startsWith("--"))).filter(i=>oe(t,i.variable,i)===i),c=We(a),f=new Map;for(let i of a.toSorted((y,$)=>Number(y.alias)-Number($.alias))){let[y,$]=He(i,t)??[];
if(!y||!$)continue;let b=O(i.name),w=[(b.startsWith(c)?b.slice(c.length):b).replace(ne[y],"").replace(/-default$/,"")||"base",b],C=i.alias?f.get(`${y} ${se(i,t).variable}`):void 0,me=C===w[0],ue=C&&!me?
`{${y}.${C}}`:$,pt=y==="typography"?n.addStyle(w,$):n.add(y,w,String(ue));i.alias||f.set(`${y} ${i.variable}`,pt),o.set(i,{group:y,name:pt})}n.namePrimary();let l=Z([...o.keys()].map(({file:i})=>K(i.path))),
m=Ge.flatMap(([i,y])=>{let $=[...o].flatMap(([b,x])=>x.group===i?[[K(x.name),K(b.name)]]:[]);return $.length>0?[`## ${y}`,zt(["Token","In the source"],$)]:[]}),p=`The tokens above are those of the def\
ault theme in ${F(l,"and",8)}.`,g=[`# ${e}`,"## Overview",p,...m].join(`

`),u=Z(a.filter(i=>!o.has(i)).map(i=>i.name));return{text:`${n.frontMatter(e)}
${g}
`,sheet:n,leftOut:u}}function We(t){let[e="",n=[]]=[...j(t,({name:r})=>O(r).replace(/-.*/,"-"))].reduce((r,s)=>s[1].length>r[1].length?s:r,["",[]]);return!Object.values(ne).some(r=>r.test(e))&&n.length>=
je&&n.length*2>t.length?e:""}function oe(t,e,n){let o=(Mt(t).get(e)??[]).filter(({theme:r})=>r==="");return o.findLast(({file:r})=>r===n.file)??o.at(-1)}var _e=nt(t=>new Map(["color","radius","space",
"font-size"].flatMap(e=>At(t).of(e).map(({token:n})=>[n.variable,e]))));function He(t,e){let n=Ct(e,t)?.trim()??"",o=_e(e).get(t.variable),r=Ft(e,t);if(typeof r=="object")return["colors",B(n,r)];let s=z.
test(n)&&Nt(e,t.file)===16?n:`${r}px`;if(o&&r!==void 0)return o==="font-size"?["typography",{fontSize:s}]:[De[o],s];let d=Ke(t,n,e);return d&&["typography",d]}function Ke(t,e,n){let o=f=>/^["'a-z-][^()]*$/i.
test(f)&&!L(f),r=t.document&&ot(n,t.file).resolve(t.document).value;if(!yt(r)){let f=`${t.type}-${O(t.name)}`;return(/font-?famil|-font(-(sans|serif|mono|body|heading|display))?$/.test(f)||/-font-(?!feature|variation)/.
test(f)&&/[,"']/.test(e))&&o(e)?{fontFamily:e.replace(/\s+/g," ")}:void 0}let s=f=>z.test(f),d=f=>/^\d+(\.\d+)?$/.test(f),c=Object.entries({fontFamily:o,fontSize:s,fontWeight:d,lineHeight:f=>s(f)||d(f),
letterSpacing:s}).flatMap(([f,l])=>{let m=vt(r[f])??"";return l(m)?[[f,d(m)?Number(m):m]]:[]});return c.length>0?Object.fromEntries(c):void 0}function se(t,e){let[n]=t.document&&/^\{[^{}]+\}$/.test(String(
t.document.node.value))?ot(e,t.file).resolve(t.document).targets:[],[,o,r]=/^(?:var\(\s*(--[\w-]+)\s*\)|([$@][\w-]+))$/.exec(t.value?.trim()??"")??[],s=n?Je(e).get(n):oe(e,o??r??"",t);return s&&s!==t?
se(s,e):t}var Je=nt(t=>new Map(kt(t).map(e=>[e.document,e])));import{chmodSync as Ue,existsSync as Be,lstatSync as Ve,mkdirSync as qe,renameSync as Ze,rmSync as Xe,statSync as Ye,writeFileSync as Qe}from"node:fs";import{dirname as lt}from"node:path";function q(t,e,n){if(t==="-"){A(e);return}let o=Be(lt(t))&&Ye(lt(t)).isDirectory()?Ve(t,{throwIfNoEntry:!1}):void 0;if(o&&!o.isFile())throw new S(`${h(t)} is a folder or a link, and is not written to`);
if(o&&!n)throw new S(`${h(t)} already exists; pass ${h("--force")} to replace it, or name another file with ${h("--output")}`);let r=`${t}.${process.pid}.tmp`;try{if(qe(lt(t),{recursive:!0}),Qe(o?r:t,
e,{flag:"wx"}),!o)return;Ue(r,o.mode),Ze(r,t)}catch(s){throw o&&Xe(r,{force:!0}),new S(`${h(t)} could not be written: ${mt(s)}`)}}var ie={summary:an,write:cn,convert:ln,export:dn},sn={colors:["colour"],typography:["type style"],rounded:["radius","radii"],spacing:["spacing token"],components:["component"]};function zr([t="summary",
...e],n){let o=X("design-md",t,Object.keys(ie))??"summary";return ut(`design-md ${o}`,n),ie[o](e,n)}function an(t){let{path:e,text:n}=dt(t),o=_(n),[r]=o?.faults??[];if(r)throw new S(`${h(e)} cannot be\
 read: ${r.cause}`);let s=n.startsWith(I)?"kept in the legacy form":o?"in prose alone":"not about a design system",d=o?.form==="spec"?fe(a=>et(o,a).length):`no tokens: it is ${s}`;return A(`${e} has ${d}\
.
`),E.pass}async function cn(t,e){let n=await Ht(t),{root:o,git:r,cwd:s}=n,[d,a]=[await _t(o,{git:r,named:n.paths,comparable:!1}),gt(o)],{settings:c}=await Lt(new Dt(d,a),Kt(e,n)),f=await jt(d,{settings:c,
store:new xt,disk:a}),l=await Pt(Ot(f),new Map),m=l.judged.find(({path:y})=>ft(o,y)===ft(s,"package.json"))?.facts.manifest,{text:p,sheet:g,leftOut:u}=re(l,m?.name??ae(s));if(g.size===0)throw new S("n\
o colour, type, radius or spacing token was found, so there is nothing to write");let i=e.output??le();return q(i,p,e.force??!1),de(i,g),pe(u,"DESIGN.md"),E.pass}async function ln(t,{output:e,force:n=!1,
keep:o}){let{path:r,...s}=dt(t),a=(s.text.startsWith(I)?s.text.slice(I.length).trimStart():s.text).replaceAll(`\r
`,`
`),c=_(a);if(c?.strayFrontMatter||c?.faults.length)return await ce(r,s.text),E.findings;let f=R(a);if(o&&(f||c?.form==="spec"))throw new S(`${h(r)} has YAML, so it is not in the legacy form that ${h("\
--keep")} marks`);let l=o||c?.form==="spec"?void 0:Zt(a,ae(on(ft(r))));if(!c&&l?.sheet.size===0)throw new S(`${h(r)} has neither the sections nor the values of a design system, so it was left alone`);
let m=l?.text??(o?`${I}
${a}`:fn(a)),p=s.text.includes(`\r
`)?m.replaceAll(`
`,`\r
`):m,g=e??(n?r:"-");if(p===s.text&&e===void 0)v(`${h(r)} is already ${o?"marked":"converted"}`);else{let u=g==="-"?p:St(s.bytes,p);if(u===void 0)throw new S(`${h(r)} cannot be written back in its enco\
ding; save it as UTF-8`);q(g,u,n),l&&de(g,l.sheet),!e&&!n&&v(`nothing was changed; pass ${h("--force")} to replace ${h(r)} with this`)}return E.pass}function fn(t){let e=R(t);return e?t.startsWith(k,e.
start)?t:`---
${k}
${t.slice(e.start)}`:`---
${k}
version: alpha
---

${t}`}async function dn(t,{format:e,output:n="-",force:o=!1}){let r=X("--format",e,["dtcg","css"])??(/\.css$/i.test(n)?"css":"dtcg"),{path:s,text:d}=dt(t);if(await ce(s,d))return E.findings;let a=_(d);
if(!a||N.every(f=>et(a,f).length===0))throw new S(`${h(s)} has no tokens to export; ${h("design-check design-md convert")} takes them from its prose`);let c=r==="css"?ee(a):Yt(a);return q(n,c.text,o),
pe(c.leftOut,r.toUpperCase()),E.pass}async function ce(t,e){let o={rules:["broken-ref","invalid-value","invalid-yaml","duplicate-key","name-collision","unknown-key","missing-tokens"].map(d=>`design-md\
:${d}`)},{findings:r}=await Gt({head:Wt({"DESIGN.md":e}),policy:o,now:new Date}),s=r.filter(({verdict:d})=>d==="VIOLATION");for(let d of s)A(`${Rt({...d,path:t})}
`,"stderr");return s.length>0&&v(`nothing was written; mend ${P(s.length,"fault")} in ${h(t)} first`),s.length>0}function le(){return en(".").sort().find(t=>t.toLowerCase()==="design.md")??"DESIGN.md"}
function dt([t=le(),e]){if(e!==void 0)throw new S(`name one file to read, and the one to write with ${h("--output")}`);if(!tn(t)||!rn(t).isFile())throw new S(`${h(t)} is not a file; ${h("design-check \
design-md write")} makes one from the repository's tokens`);let n=nn(t);return{path:t,bytes:n,text:wt(n)}}function fe(t){let e=N.flatMap(n=>t(n)>0?P(t(n),...sn[n]):[]);return F(e,"and",e.length)||"no \
tokens"}function de(t,e){let n=fe(o=>o==="components"?0:e[o].size);v(t==="-"?`found ${n}`:`wrote ${h(t)} with ${n}`)}function pe(t,e){t.length>0&&v(`left out ${P(t.length,"value")} that ${e} cannot sa\
y: ${F(t.map(n=>h(n)),"and",6)}`)}export{zr as designMdCommand};
