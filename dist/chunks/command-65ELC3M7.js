"use strict";const pe=(e,t)=>new Proxy({},{get:(r,n)=>(t??=e())[n]});var P=Object.defineProperty,me=Object.getOwnPropertyDescriptor,he=Object.getOwnPropertyNames,ge=Object.prototype.hasOwnProperty,ye=(e,t)=>{for(var r in t)
P(e,r,{get:t[r],enumerable:!0})},ve=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of he(t))!ge.call(e,o)&&o!==r&&P(e,o,{get:()=>t[o],enumerable:!(n=me(t,o))||n.enumerable});return e},
$e=e=>ve(P({},"__esModule",{value:!0}),e),G={};ye(G,{designMdCommand:()=>it}),module.exports=$e(G);var M=require("./chunk-VFK5LJMN.js"),w=require("./chunk-SIDGQ2MB.js"),dt=require("./chunk-FY22JJ2M.js"),
pt=require("./chunk-BVKZG4BJ.js"),$=require("./chunk-KCXVB3SC.js"),mt=require("./chunk-IBP5K5GY.js"),ht=require("./chunk-G22C7T3W.js"),gt=require("./chunk-XKRRXZOU.js"),_e=require("./chunk-NALVVXJY.js"),
yt=require("./chunk-5DLAYH4W.js"),vt=require("./chunk-5EEB32XE.js"),$t=require("./chunk-RRUOYAXH.js"),Ee=require("./chunk-4V5E6PY2.js"),W=require("./chunk-OBCJI2XG.js"),_t=require("./chunk-2E4HBAYE.js"),
Et=require("./chunk-5VHIPCCM.js"),wt=require("./chunk-N564DGDG.js"),Ot=require("./chunk-W2VUKM6P.js"),bt=require("./chunk-RDRD2LFZ.js"),N=require("./chunk-5LTC743L.js"),kt=require("./chunk-V7U6YFJS.js"),
we=require("./chunk-TRNTDECP.js"),q=require("./chunk-YHXKSZB4.js"),St=require("./chunk-QCEH6TEO.js"),p=require("./chunk-EVQMDAEE.js"),Mt=require("./chunk-Z24N5REG.js"),Nt=require("./chunk-JVLIVIVZ.js"),
xt=require("./chunk-RJKAHH5B.js"),Rt=require("./chunk-G33QUM6V.js"),D=require("./chunk-NJFOHXG2.js"),A=require("./chunk-P6NSVX5Y.js"),Tt=require("./chunk-UBAEXEQY.js"),qt=require("./chunk-RP7V2EAY.js"),
V=require("./chunk-F7UUZ7UE.js"),At=require("./chunk-5LHAYR4N.js"),b=require("./chunk-5F4GL7FI.js"),It=require("./chunk-6SDFAYRL.js"),Ft=require("./chunk-KECOFXNQ.js"),Oe=require("./chunk-2ADIZ4WR.js"),
Ct=require("./chunk-DGC3PST4.js"),Pt=require("./chunk-BXDRATHD.js"),x=require("./chunk-3NIO4KTU.js"),v=require("./chunk-PYDC27JU.js"),Dt=require("./chunk-SEWDMQ6Q.js"),F=require("node:fs"),R=require("node:path"),
be=pe(()=>require("../libraries/yaml.js")),S=require("node:fs"),L=require("node:path"),X=class{colors=new Map;typography=new Map;rounded=new Map;spacing=new Map;get size(){return this.colors.size+this.
typography.size+this.rounded.size+this.spacing.size}add(e,t,r){return z(this[e],t,r)}addStyle(e,t){return z(this.typography,e,t)}namePrimary(){const e=[...this.colors.keys()],t=[/^(brand-|accent-)?primary(-(500|600|50|base|default|main|color))?$/,
/^(brand|accent)(-(500|600|base|default|color))?$/].map(r=>e.filter(n=>r.test(n)).sort((n,o)=>Number(n.endsWith("-50"))-Number(o.endsWith("-50")))[0]).find(r=>r!==void 0);t&&!this.colors.has("primary")&&
this.colors.set("primary",`{colors.${t}}`)}frontMatter(e,t=""){const{colors:r,typography:n,rounded:o,spacing:s}=this,u=Object.entries({version:"alpha",name:e,colors:r,typography:n,rounded:o,spacing:s}).
filter(([c,l])=>(typeof l=="string"||l.size>0)&&!new RegExp(`^${c}:`,"m").test(t)),a=u.length>0?(0,be.stringify)(new Map(u),{lineWidth:0,aliasDuplicateObjects:!1}):"";return`---
${p.SPEC_MARKER}
${t}${a}---
`}};function z(e,t,r){const n=t.map(ke).filter(u=>u!==""),o=u=>!e.has(u)||JSON.stringify(e.get(u))===JSON.stringify(r),s=n.find(o)??`${n.at(-1)??"token"}-${e.size+1}`;return o(s)?(e.set(s,r),s):z(e,[`${s}\
-2`],r)}function ke(e){return(0,$.kebab)(e.normalize("NFD").replace(new RegExp("\\p{M}","gu"),"").replace(/[^\w]+/g,"-"))}function B(e,t){const r=e.trim().replace(/\s+/g," ");return(0,w.isFormatColor)(
r)&&/^(#\w+|[a-z]+|(rgba?|hsla?|oklch|oklab)\([\d\s.,%/-]+\))$/i.test(r)?r:(0,A.toHex)(t)}var Se=2e3,Me=/#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3,4})(?![\w-])|\b(?:rgba?|hsla?|oklch|oklab)\([\d\s.,%/-]+\)/gi,
Ne=String.raw`(\d+(?:\.\d+)?)(px|rem|em)?`,xe=new RegExp(String.raw`(?<![\w-])(\d?x*[sl]|sm|md|lg|base|none|full|pill)\s*[(:=]\s*${Ne}(?![\w%.-])`,"gi"),J=/^(\d+(?:\.\d+)?(?:px|rem|em))(?![\w-])/,Re=/^(display|hero|head(ing|line)s?|titles?|body|ui|labels?|data|code|mono(space)?|captions?|sans|serif|primary font|font family)\b/i,
Te=/^["']?([A-Z][A-Za-z\d]*(?: (?:[A-Z][A-Za-z\d]*|\d\b))*)["']?(?=$|[,.;]| [(—–-]| \d{3}\b| with\b| for\b)(?:[ (,]+([1-9]00)(?![\d–/,-]|px))?/,qe=/^(Same|System|Monospace|Sans|Serif|None|Use|Bold|Regular|Medium|Semibold|Light)\b/,
Y=/radius|radii|rounded|corner|shapes/i;function Ae(e){const t=new X;for(const{title:r,body:n}of e)if(!/log|history|decision/i.test(r))for(const o of Ie(n))/colou?r|palette/i.test(r)?Fe(o,t):/typo|font/i.
test(r)?Ce(o,t):Y.test(`${o.label} ${o.under}`)||Y.test(r)&&!/spac/i.test(r)?Z("rounded",o,t):/spac/i.test(`${r} ${o.under}`)&&Z("spacing",o,t);return t.namePrimary(),t}function*Ie(e){let[t,r]=["",""];
for(const{line:n}of(0,p.linesOf)(e)){const o=n.slice(0,Se).replace(/^\s*([-*+]|\d+\.) /,"").replace(/\*\*|`/g,"").trim();/^#{3,6} /.test(o)&&([t,r]=[o.replace(/^#+ /,""),""]);const s=o.startsWith("|")?
o.split("|").slice(1).map(m=>m.trim()):void 0,[,u,a,c=""]=s?["",s[0],void 0,s.slice(1).join(" | ")]:/^([^:#(]{1,60}?)(?: \(([^)#]*)\))?(?::| \((?=#)| [—–] )\s*(.*)$/.exec(o)??[];if(!u)continue;const l=/^\s+[-*+] /.
test(n);l||(r=o.split(":")[0]??"");const f=l?r:t;yield{label:u.trim(),rest:c,aside:a??f,under:f}}}function Fe({label:e,rest:t,aside:r,under:n},o){if(/^(approach|(dark|light) (mode|theme)|strategy|rules?|notes?|contrast)$/i.
test(e))return;const s=e.replace(/^--(colou?r-)?/,""),u=/dark|light/i.exec(r)?.[0]??r,a=[...t.matchAll(Me)],c=a.map(({index:f})=>/(?:^|[,;·] )([a-z\d-]+):? \(?$/i.exec(t.slice(Math.max(0,f-40),f))?.[1]),
l=a.length>1&&c.every(f=>f!==void 0);for(const[f,[m]]of(l?a:a.slice(0,1)).entries()){const[d,h]=[(0,A.parseColor)(m),c[f]],g=/^(semantic|status)/i.test(s)&&!/^\d/.test(h??""),i=l?g?`${h}`:`${s} ${h}`:
s;d&&o.add("colors",[/^\d+$/.test(i)?`${n} ${i}`:i,`${i} ${u}`],B(m,d))}}function Ce({label:e,rest:t,under:r},n){const[o=e]=e.replace(/^--font-/,"").split("/"),[,s,u]=Re.test(o)&&!t.includes("|")&&Te.
exec(t)||[],a=/scale|size/i.test(r)?t.split(" | ").flatMap(f=>J.exec(f)?.[1]??[])[0]:void 0,c={...s&&!qe.test(s)&&{fontFamily:(0,A.parseColor)(s)?`${s}, sans-serif`:s,...u&&{fontWeight:Number(u)}},...a&&
{fontSize:a}};if(Object.keys(c).length===0)return;const l=n.typography.get(o.toLowerCase());l?n.typography.set(o.toLowerCase(),{...c,...l}):n.addStyle([o,e],c)}function Z(e,{label:t,rest:r},n){const o=[
...r.matchAll(xe)];for(const[,c="",l,f="px"]of o)n.add(e,[c],`${l}${f}`);const s=J.exec(r)?.[1];if(o.length>0||!s)return;const u=/^scale$/i.test(t)?r.match(/(?<![\w.])\d+(\.\d+)?(px|rem)/g)??[]:[];for(const c of u)
n.add(e,[c.replace("px",""),c],c);const a=t.replace(/^(--)?(space|spacing|radius|rounded)-/,"").replace(/^(base unit|(border )?radius)$/i,"base");u.length===0&&n.add(e,[a],s)}var Pe=new Map([["product\
 context","Overview"],["aesthetic direction","Overview"],["color","Colors"],["colour","Colors"],["colours","Colors"],["spacing","Layout"]]);function De(e,t){const r=(0,D.frontmatterOf)(e),n=r?.closed?
r:void 0,o=He(e.slice(n?.bodyStart??0)),{headings:s}=(0,p.outlineOf)(o,0),u=s.filter(({level:i})=>i===2),a=u.map((i,y)=>({title:i.title,body:o.slice(Le(i,o),u[y+1]?.start)})),c=Ae(a),l=s.find(({level:i})=>i===
1)?.title.replace(/^design( system|\.md)?\s*([—–:-]\s*|$)/i,""),f=({title:i})=>(0,p.rankOf)(Pe.get((0,p.foldTitle)(i))??i)??(0,p.foldTitle)(i),m=i=>typeof i=="number"?i:p.SECTIONS.length,d=[...(0,x.
groupBy)(a,f)].sort(([i],[y])=>m(i)-m(y)).map(([i,y])=>ze(i,y)),h=[o.slice(0,u[0]?.start),...d].map(i=>i.replace(/^\n+/,"").trimEnd());return{text:`${c.frontMatter(l||t,n&&e.slice(n.start,n.end))}
${h.filter(i=>i!=="").join(`

`)}
`,sheet:c}}function Le({start:e,end:t},r){if(r.slice(e,t).trimStart().startsWith("#"))return t;const n=r.indexOf(`
`,t+1);return n===-1?r.length:n}function ze(e,t){const r=t.find(({title:s})=>typeof e=="string"||(0,p.rankOf)(s)===e||/^colou?rs?$/i.test(s)),n=r&&(typeof e=="string"||(0,p.rankOf)(r.title)===e)?r.title:
p.SECTIONS[Number(e)]?.[0],o=t.filter(s=>s!==r).map(s=>`### ${s.title}${Ke(s.body).trimEnd()}`);return[`## ${n}${r?.body.trimEnd()??""}`,...o].join(`

`)}function Ke(e){const t=(0,p.outlineOf)(e,0).headings.flatMap(({level:r,start:n})=>r>2&&r<6?[e.indexOf("#",n)]:[]);return[0,...t].map((r,n)=>e.slice(r,t[n])).join("#")}function He(e){const t=new Set(
p.SCHEMA_KEYS);let[r,n]=["",0];for(const o of(0,p.outlineOf)(e,0).fences){if(!/^ya?ml$/.test(o.language))continue;const{entries:s,fault:u}=(0,p.readEntries)(e,o),a=u!==void 0||s.some(({key:l})=>t.has(
l));for(const{key:l}of s)t.add(l);const c=e.lastIndexOf(`
`,o.start-2)+1;a&&(r+=e.slice(n,c)+e.slice(c,o.start).replace(/ya?ml/i,"text"),n=o.start)}return r+e.slice(n)}function Ue(e){const t=[],r=(0,w.entriesByName)(e),n=f=>f&&(0,w.chainsOf)(e).get(f)?.end,o=({
name:f,entry:m})=>{const d=O=>String(n(r.get(`${f}.${O}`))?.entry.value??""),h=(0,V.parsePixels)(d("fontSize")),[g,i]=[/(?<!r)em$/,(0,V.parsePixels)(d("lineHeight"))],y=i&&h?C(i/h):/^[\d.]+(em)?$/.test(
d("lineHeight"))&&Number.parseFloat(d("lineHeight")),_=d("letterSpacing"),E={fontFamily:d("fontFamily")!==""&&te(d("fontFamily")),fontSize:K(d("fontSize")),fontWeight:/^\d+$/.test(d("fontWeight"))&&Number(
d("fontWeight")),letterSpacing:K(g.test(_)&&h?`${C(Number.parseFloat(_)*h)}px`:_),lineHeight:y},k=Object.entries(E).filter(O=>O[1]!==void 0&&O[1]!==!1);return t.push(...m.entries.flatMap(({key:O})=>k.
some(([T])=>T===O)?[]:`${f}.${O}`)),{$type:"typography",$value:Object.fromEntries(k)}},s=f=>{const{form:m,value:d}=f.entry;if(m==="map")return(0,w.kindAt)(f)==="type style"?o(f):void 0;const h=String(
d),g=(0,w.kindAt)(f)==="dimension"||typeof d!="string"?void 0:(0,we.computeColor)(h);if(g){const y=[g.r,g.g,g.b].map(E=>C(Math.min(1,Math.max(0,E)))),_=g.alpha<1?{alpha:C(g.alpha)}:{};return{$type:"co\
lor",$value:{colorSpace:"srgb",components:y,..._,hex:(0,A.toHex)(g).slice(0,7)}}}const i=K(h);return i?{$type:"dimension",$value:i}:typeof d=="number"?{$type:"number",$value:d}:void 0},u=f=>{const{name:m,
path:d,entry:h}=f;if(h.form==="map"&&(0,w.kindAt)(f)!=="type style"){const E=h.entries.flatMap(k=>{const O=u(r.get(`${m}.${k.key}`)??{name:m,path:d,entry:k});return O?[[ee(k.key),O]]:[]});return E.length>
0?Object.fromEntries(E):void 0}const[g,i]=[r.get((0,p.referenceIn)(h.value)??""),n(f)],y=i&&(i!==f&&i.entry.form==="map"?{$type:"typography"}:s(i));y||t.push(m);const _=g&&(g.path[0]==="typography"?g.
path.length===2:p.TOKEN_GROUPS.some(E=>E===g.path[0]));return y&&_?{...y,$value:`{${Q(g)}}`}:y},a=p.TOKEN_GROUPS.flatMap(f=>{const m=r.get(f),d=m?.entry.form==="map"?u(m):void 0;return m&&d?[[Q(m),d]]:
[]}),c=((0,p.entryIn)(e.entries,"description")??(0,p.entryIn)(e.entries,"name"))?.value,l={...c?{$description:String(c)}:{},...Object.fromEntries(a)};return{text:`${JSON.stringify(l,null,2)}
`,leftOut:t}}function Q({path:[e="",...t]}){return[e==="colors"?"color":e,...t.map(ee)].join(".")}function ee(e){return e.replace(/[.{}]|^\$/g,"_")}function K(e){const t=e==="0"?"px":p.DIMENSION.exec(
e)?.[3];return t&&t!=="em"?{value:Number.parseFloat(e),unit:t}:void 0}function te(e){return e.split(",").map(t=>t.trim().replace(/^["']|["']$/g,"")).filter(t=>t!=="")}function C(e){return Math.round(e*
1e4)/1e4}var je=new Map([["colors","color"],["rounded","radius"]]),Ge=/[;{}!\\"'()[\]\p{Cc}]|\/\*|<\//u;function We(e){const t=(0,w.entriesByName)(e),[r,n]=[new Map,[]],o=(a,c,l)=>{const f=re([...a.path,
...c]);l===void 0||!Be(l)||r.has(f)?n.push(a.name):r.set(f,l)},s=a=>{const c=t.get(a);return c?(0,w.isInGroup)(c)?`var(${re(c.path)})`:String(c.entry.value):`{${a}}`};for(const a of t.values()){const{
form:c,value:l,key:f,entries:m}=a.entry;if(!(0,w.isInGroup)(a)||c==="map"||c==="scalar"&&l===null)continue;const d=(0,w.chainsOf)(e).get(a)?.end,h=(0,p.referenceIn)(l);if(h!==void 0&&d&&(0,w.kindAt)(d)===
"type style")for(const g of d.entry.entries)o(a,[g.key],s(`${d.name}.${g.key}`));else h!==void 0?o(a,[],s(h)):f==="fontFamily"?o(a,[],Xe(c==="list"?m.map(g=>g.value).join():String(l))):o(a,[],c==="lis\
t"?void 0:Ve(f,String(l)).replace(/\{([\w.-]+)\}/g,(g,i)=>s(i)))}return{text:`:root {
${[...r].map(([a,c])=>`  ${a}: ${c};
`).join("")}}
`,leftOut:n}}function re([e="",...t]){return`--${(0,$.kebab)([je.get(e)??e,...t].join("-"))}`}function Ve(e,t){return e==="fontFeature"||e==="fontVariation"?t.replace(/(?<=^|, ?)[a-z][a-z\d]{3}(?=$|[ ,])/gi,
'"$&"'):t.trim()}function Xe(e){return e.includes("var(")?e:te(e).map(t=>/^-?[a-z][\w-]*$/i.test(t)?t:JSON.stringify(t)).join(", ")}function Be(e){let t=e.replace(/"[^"\\\p{Cc}<]*"|'[^'\\\p{Cc}<]*'/gu,
"");for(let r=0;r<10;r+=1)t=t.replace(/\(([^()]*)\)/g," $1 ");return e!==""&&!Ge.test(t)}var Je=8,Ye={color:"colors",radius:"rounded",space:"spacing"},ne={colors:/^(colou?rs?|clr)-/,rounded:/^((border-)?radius|radii|rounded)(-|$)/,
spacing:/^spac(e|ing|er)(-|$)/,typography:/^(font-(size|family)|font|text|typography)(-|$)/},Ze=[["colors","Colors"],["typography","Typography"],["spacing","Layout"],["rounded","Shapes"]];function Qe(e,t){
const r=new X,n=new Map,o=e.judged.flatMap(i=>i.facts.designMd?[]:(0,$.tokensDefinedIn)(e,i)),s=o.filter(({local:i})=>!i),a=(s.length>0?s:o.filter(({variable:i})=>i.startsWith("--"))).filter(i=>(0,$.tokenValuesOf)(
e,i.file).inForce(i.variable,$.DEFAULT_THEME).includes(i)),c=et(a),l=new Map;for(const i of a.toSorted((y,_)=>Number(y.alias)-Number(_.alias))){const[y,_]=rt(i,e)??[];if(!y||!_)continue;const E=(0,$.kebab)(
i.name),O=[(E.startsWith(c)?E.slice(c.length):E).replace(ne[y],"").replace(/-default$/,"")||"base",E],T=i.alias?l.get(`${y} ${oe(i,e).variable}`):void 0,fe=T===O[0],de=T&&!fe?`{${y}.${T}}`:_,j=y==="ty\
pography"?r.addStyle(O,_):r.add(y,O,String(de));i.alias||l.set(`${y} ${i.variable}`,j),n.set(i,{group:y,name:j})}r.namePrimary();const f=(0,x.unique)([...n.keys()].map(({file:i})=>(0,q.span)(i.path))),
m=Ze.flatMap(([i,y])=>{const _=[...n].flatMap(([E,k])=>k.group===i?[[(0,q.span)(k.name),(0,q.span)(E.name)]]:[]);return _.length>0?[`## ${y}`,(0,q.table)(["Token","In the source"],_)]:[]}),d=`The toke\
ns above are those of the default theme in ${(0,v.listOf)(f,"and",8)}.`,h=[`# ${t}`,"## Overview",d,...m].join(`

`),g=(0,x.unique)(a.filter(i=>!n.has(i)).map(i=>i.name));return{text:`${r.frontMatter(t)}
${h}
`,sheet:r,leftOut:g}}function et(e){const[t="",r=[]]=[...(0,x.groupBy)(e,({name:o})=>(0,$.kebab)(o).replace(/-.*/,"-"))].reduce((o,s)=>s[1].length>o[1].length?s:o,["",[]]);return!Object.values(ne).some(
o=>o.test(t))&&r.length>=Je&&r.length*2>e.length?t:""}var tt=(0,x.memoizeWeakly)(e=>new Map(["color","radius","space","font-size"].flatMap(t=>e.of(t).map(r=>[r.token.variable,r]))));function rt(e,t){const r=(0,$.
tokenValuesOf)(t,e.file),n=r.resolve(e.value??"",$.DEFAULT_THEME)?.trim()??"",o=tt((0,$.paletteOf)(t,e.file,$.DEFAULT_THEME)).get(e.variable)?.kind,s=r.color(n,$.DEFAULT_THEME);if(s)return["colors",B(
n,s)];const u=r.pixels(n,$.DEFAULT_THEME),a=p.DIMENSION.test(n)&&r.rem===16?n:`${u}px`;if(o&&u!==void 0)return o==="font-size"?["typography",{fontSize:a}]:[Ye[o],a];const c=nt(e,n,t);return c&&["typog\
raphy",c]}function nt(e,t,r){const n=l=>/^["'a-z-][^()]*$/i.test(l)&&!(0,A.parseColor)(l),o=e.document&&(0,$.documentsOf)(r,e.file).resolve(e.document).value;if(!(0,Oe.isJsonObject)(o)){const l=`${e.type}\
-${(0,$.kebab)(e.name)}`;return(/font-?famil|-font(-(sans|serif|mono|body|heading|display))?$/.test(l)||/-font-(?!feature|variation)/.test(l)&&/[,"']/.test(t))&&n(t)?{fontFamily:t.replace(/\s+/g," ")}:
void 0}const s=l=>p.DIMENSION.test(l),u=l=>/^\d+(\.\d+)?$/.test(l),c=Object.entries({fontFamily:n,fontSize:s,fontWeight:u,lineHeight:l=>s(l)||u(l),letterSpacing:s}).flatMap(([l,f])=>{const m=(0,$.toCssText)(
o[l])??"";return f(m)?[[l,u(m)?Number(m):m]]:[]});return c.length>0?Object.fromEntries(c):void 0}function oe(e,t){const r=(0,$.tokenValuesOf)(t,e.file),[n]=e.document&&/^\{[^{}]+\}$/.test(String(e.document.
node.value))?(0,$.documentsOf)(t,e.file).resolve(e.document).targets:[],[,o,s]=/^(?:var\(\s*(--[\w-]+)\s*\)|([$@][\w-]+))$/.exec(e.value?.trim()??"")??[],u=n?ot((0,$.tokensDefinedIn)(t,n.file)).get(n):
r.inForce(o??s??"",$.DEFAULT_THEME)[0];return u&&u!==e?oe(u,t):e}var ot=(0,x.memoizeWeakly)(e=>new Map(e.map(t=>[t.document,t])));function H(e,t,r){if(e==="-"){process.stdout.write(t);return}const n=(0,S.
existsSync)((0,L.dirname)(e))&&(0,S.statSync)((0,L.dirname)(e)).isDirectory()?(0,S.lstatSync)(e,{throwIfNoEntry:!1}):void 0;if(n&&!n.isFile())throw new b.RunError(`${(0,v.code)(e)} is a folder or a li\
nk, and is not written to`);if(n&&!r)throw new b.RunError(`${(0,v.code)(e)} already exists; pass ${(0,v.code)("--force")} to replace it, or name another file with ${(0,v.code)("--output")}`);const o=`${e}\
.${process.pid}.tmp`;try{if((0,S.mkdirSync)((0,L.dirname)(e),{recursive:!0}),(0,S.writeFileSync)(n?o:e,t,{flag:"wx"}),!n)return;(0,S.chmodSync)(o,n.mode),(0,S.renameSync)(o,e)}catch(s){throw n&&(0,S.rmSync)(
o,{force:!0}),new b.RunError(`${(0,v.code)(e)} could not be written: ${(0,b.messageOf)(s)}`)}}var se={summary:at,write:ct,convert:lt,export:ft},st={colors:["colour"],typography:["type style"],rounded:[
"radius","radii"],spacing:["spacing token"],components:["component"]};function it([e="summary",...t],r){const n=(0,M.choice)("design-md",e,Object.keys(se))??"summary";return se[n](t,r)}async function at(e){
const{path:t,text:r}=U(e),n=(0,p.readDesignMd)(r),[o]=n?.faults??[];if(o)throw new b.RunError(`${(0,v.code)(t)} cannot be read: ${o.cause}`);const s=r.startsWith(p.KEEP_MARKER)?"kept in the legacy for\
m":n?"in prose alone":"not about a design system",u=n?.form==="spec"?ce(a=>(0,p.tokensIn)(n,a).length):`no tokens: it is ${s}`;return process.stdout.write(`${t} has ${u}.
`),N.EXIT.pass}async function ct(e,t){const r=await(0,M.openWorkspace)(e),{root:n,git:o,cwd:s}=r,[u,a]=[await(0,M.workTree)(n,{git:o,named:r.paths,comparable:!1}),(0,_e.diskAt)(n)],{settings:c}=await(0,w.
loadPolicy)(new w.PolicyFiles(u,a),(0,M.policyRequest)(t,r)),l=await(0,w.loadProject)(u,{settings:c,store:new Ee.FactStore,disk:a}),f=l.judged.find(({path:i})=>(0,R.resolve)(n,i)===(0,R.resolve)(s,"pa\
ckage.json"))?.facts.manifest,{text:m,sheet:d,leftOut:h}=Qe(l,f?.name??(0,R.basename)(s));if(d.size===0)throw new b.RunError("no colour, type, radius or spacing token was found, so there is nothing to\
 write");const g=t.output??ae();return H(g,m,t.force??!1),le(g,d),ue(h,"DESIGN.md"),N.EXIT.pass}async function lt(e,{output:t,force:r=!1,keep:n}){const{path:o,...s}=U(e),a=(s.text.startsWith(p.KEEP_MARKER)?
s.text.slice(p.KEEP_MARKER.length).trimStart():s.text).replaceAll(`\r
`,`
`),c=(0,p.readDesignMd)(a);if(c?.strayFrontMatter||c?.faults.length)return await ie(o,s.text),N.EXIT.findings;const l=(0,D.frontmatterOf)(a);if(n&&(l||c?.form==="spec"))throw new b.RunError(`${(0,v.code)(
o)} has YAML, so it is not in the legacy form that ${(0,v.code)("--keep")} marks`);const f=n||c?.form==="spec"?void 0:De(a,(0,R.basename)((0,R.dirname)((0,R.resolve)(o))));if(!c&&f?.sheet.size===0)throw new b.
RunError(`${(0,v.code)(o)} has neither the sections nor the values of a design system, so it was left alone`);const m=f?.text??(n?`${p.KEEP_MARKER}
${a}`:ut(a)),d=s.text.includes(`\r
`)?m.replaceAll(`
`,`\r
`):m,h=t??(r?o:"-");return d===s.text&&t===void 0?I(`${(0,v.code)(o)} is already ${n?"marked":"converted"}`):(H(h,h==="-"?d:(0,W.encode)({...s,text:d}),r),f&&le(h,f.sheet),!t&&!r&&I(`nothing was chang\
ed; pass ${(0,v.code)("--force")} to replace ${(0,v.code)(o)} with this`)),N.EXIT.pass}function ut(e){const t=(0,D.frontmatterOf)(e);return t?e.startsWith(p.SPEC_MARKER,t.start)?e:`---
${p.SPEC_MARKER}
${e.slice(t.start)}`:`---
${p.SPEC_MARKER}
version: alpha
---

${e}`}async function ft(e,{format:t,output:r="-",force:n=!1}){const o=(0,M.choice)("--format",t,["dtcg","css"])??(/\.css$/i.test(r)?"css":"dtcg"),{path:s,text:u}=U(e);if(await ie(s,u))return N.EXIT.findings;
const a=(0,p.readDesignMd)(u);if(!a||p.TOKEN_GROUPS.every(l=>(0,p.tokensIn)(a,l).length===0))throw new b.RunError(`${(0,v.code)(s)} has no tokens to export; ${(0,v.code)("design-check design-md conver\
t")} takes them from its prose`);const c=o==="css"?We(a):Ue(a);return H(r,c.text,n),ue(c.leftOut,o.toUpperCase()),N.EXIT.pass}async function ie(e,t){const n={rules:["broken-ref","invalid-value","inval\
id-yaml","duplicate-key","name-collision","unknown-key","missing-tokens"].map(u=>`design-md:${u}`)},{findings:o}=await(0,w.check)({head:(0,M.memoryTree)({"DESIGN.md":t}),policy:n,now:new Date}),s=o.filter(
({verdict:u})=>u==="VIOLATION");for(const u of s)process.stderr.write(`${(0,q.findingLine)({...u,path:e})}
`);return s.length>0&&I(`nothing was written; mend ${(0,v.plural)(s.length,"fault")} in ${(0,v.code)(e)} first`),s.length>0}function ae(){return(0,F.readdirSync)(".").sort().find(e=>e.toLowerCase()===
"design.md")??"DESIGN.md"}function U([e=ae(),t]){if(t!==void 0)throw new b.RunError(`name one file to read, and the one to write with ${(0,v.code)("--output")}`);if(!(0,F.existsSync)(e)||!(0,F.statSync)(
e).isFile())throw new b.RunError(`${(0,v.code)(e)} is not a file; ${(0,v.code)("design-check design-md write")} makes one from the repository's tokens`);return{...(0,W.decode)((0,F.readFileSync)(e)),path:e}}
function ce(e){const t=p.TOKEN_GROUPS.flatMap(r=>e(r)>0?(0,v.plural)(e(r),...st[r]):[]);return(0,v.listOf)(t,"and",t.length)||"no tokens"}function le(e,t){const r=ce(n=>n==="components"?0:t[n].size);I(
e==="-"?`found ${r}`:`wrote ${(0,v.code)(e)} with ${r}`)}function ue(e,t){e.length>0&&I(`left out ${(0,v.plural)(e.length,"value")} that ${t} cannot say: ${(0,v.listOf)(e.map(r=>(0,v.code)(r)),"and",6)}`)}
function I(e){process.stderr.write(`design-check: ${e}
`)}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,t])=>[e,typeof t=="function"||t&&/^[A-Z]/.test(e)?{value:t}:Object.getOwnPropertyDescriptor(module.
exports,e)])));
