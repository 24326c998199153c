"use strict";const L=(M,S)=>()=>S??=M();var F,z,ue,J,Z,O,A,x,_,fe,de,pe,me,ge,$e,he,te,ye,ne,P,re,ve,we,se,Ee,Y,Se,H,D,Oe,C,K,j,be,oe,G,xe,ke,ie,Me,W,Q,ae,U,Ne,Te;const e=M=>{switch(M){case 0:return require("node:fs");case 1:
return require("node:path");case 2:return require("./check.js").check();case 3:return require("./formats-design-md.js").document();case 4:return require("./formats.js").frontmatter();case 5:return require("./model.js")["\
design-md"]();case 6:return require("./model.js").errors();case 7:return require("./model.js").message();case 8:return require("./model.js").verdict();case 9:return require("./policy.js").policy();case 10:
return require("./policy.js")["policy-files"]();case 11:return require("./project.js")["fact-store"]();case 12:return require("./project.js").load();case 13:return require("./report.js").lines();case 14:
return require("./tree.js").disk();case 15:return require("./tree.js")["memory-tree"]();case 16:return require("./tree.js").text();case 17:return require("./tree.js")["work-tree"]();case 18:return require("./cli.js").
arguments();case 19:return require("./cli.js").streams();case 20:return require("./cli.js").workspace();case 21:return require("./cli-design-md.js").conversion();case 22:return require("./cli-design-md.js")["\
export-css"]();case 23:return require("./cli-design-md.js")["export-dtcg"]();case 24:return require("./cli-design-md.js")["from-tokens"]();case 25:return require("./cli-design-md.js").output();case 26:
return require("./formats-design-md.js").entries();case 27:return require("./formats-design-md.js").outline();case 28:return require("./model.js").collections();case 29:return require("./cli-design-md.js")["\
from-prose"]();case 30:return require("./detectors-design-md.js").references();case 31:return require("./project.js").names();case 32:return require("./values.js").color();case 33:return require("./values.js")["\
derived-color"]();case 34:return require("./values.js").length();case 35:return require("./cli-design-md.js").sheet();case 36:return require("./formats-dtcg.js").values();case 37:return require("./model.js").
facts();case 38:return require("./project.js").documents();case 39:return require("./project.js").palette();case 40:return require("./project.js").themes();case 41:return require("./project.js")["toke\
n-values"]();case 42:return require("./project.js").tokens();case 43:return require("./report-markdown.js").syntax();case 44:return require("../libraries/yaml.js").yaml;case 45:return require("./detectors-design-md.js")["\
value-faults"]()}};exports.command=L(()=>{const M={summary:T,write:y,convert:w,export:f},S={colors:["colour"],typography:["type style"],rounded:["radius","radii"],spacing:["spacing token"],components:[
"component"]};function N([t="summary",...n],r){const o=(0,(ne??=e(18)).choice)("design-md",t,Object.keys(M))??"summary";return M[o](n,r)}function T(t){const{path:n,text:r}=v(t),o=(0,(J??=e(3)).readDesignMd)(
r),[s]=o?.faults??[];if(s)throw new(A??=e(6)).RunError(`${(0,(x??=e(7)).code)(n)} cannot be read: ${s.cause}`);const c=r.startsWith((O??=e(5)).KEEP_MARKER)?"kept in the legacy form":o?"in prose alone":
"not about a design system",l=o?.form==="spec"?u(i=>(0,(O??=e(5)).tokensIn)(o,i).length):`no tokens: it is ${c}`;return(0,(P??=e(19)).print)(`${n} has ${l}.
`),(_??=e(8)).EXIT.pass}async function y(t,n){const r=await(0,(re??=e(20)).openWorkspace)(t),{root:o,git:s,cwd:c}=r,[l,i]=[await(0,(ye??=e(17)).workTree)(o,{git:s,named:r.paths,comparable:!1}),(0,($e??=
e(14)).diskAt)(o)],{settings:p}=await(0,(fe??=e(9)).loadPolicy)(new(de??=e(10)).PolicyFiles(l,i),(0,(re??=e(20)).policyRequest)(n,r)),b=await(0,(me??=e(12)).loadProject)(l,{settings:p,store:new(pe??=e(
11)).FactStore,disk:i}),E=b.judged.find(({path:R})=>(0,(z??=e(1)).resolve)(o,R)===(0,(z??=e(1)).resolve)(c,"package.json"))?.facts.manifest,{text:q,sheet:m,leftOut:k}=(0,(Ee??=e(24)).fromTokens)(b,E?.
name??(0,(z??=e(1)).basename)(c));if(m.size===0)throw new(A??=e(6)).RunError("no colour, type, radius or spacing token was found, so there is nothing to write");const I=n.output??g();return(0,(Y??=e(25)).
save)(I,q,n.force??!1),$(I,m),h(k,"DESIGN.md"),(_??=e(8)).EXIT.pass}async function w(t,{output:n,force:r=!1,keep:o}){const{path:s,...c}=v(t),i=(c.text.startsWith((O??=e(5)).KEEP_MARKER)?c.text.slice((O??=
e(5)).KEEP_MARKER.length).trimStart():c.text).replaceAll(`\r
`,`
`),p=(0,(J??=e(3)).readDesignMd)(i);if(p?.strayFrontMatter||p?.faults.length)return await d(s,c.text),(_??=e(8)).EXIT.findings;const b=(0,(Z??=e(4)).frontmatterOf)(i);if(o&&(b||p?.form==="spec"))throw new(A??=
e(6)).RunError(`${(0,(x??=e(7)).code)(s)} has YAML, so it is not in the legacy form that ${(0,(x??=e(7)).code)("--keep")} marks`);const E=o||p?.form==="spec"?void 0:(0,(ve??=e(21)).convert)(i,(0,(z??=
e(1)).basename)((0,(z??=e(1)).dirname)((0,(z??=e(1)).resolve)(s))));if(!p&&E?.sheet.size===0)throw new(A??=e(6)).RunError(`${(0,(x??=e(7)).code)(s)} has neither the sections nor the values of a design\
 system, so it was left alone`);const q=E?.text??(o?`${(O??=e(5)).KEEP_MARKER}
${i}`:a(i)),m=c.text.includes(`\r
`)?q.replaceAll(`
`,`\r
`):q,k=n??(r?s:"-");return m===c.text&&n===void 0?(0,(P??=e(19)).note)(`${(0,(x??=e(7)).code)(s)} is already ${o?"marked":"converted"}`):((0,(Y??=e(25)).save)(k,k==="-"?m:(0,(te??=e(16)).encode)({...c,
text:m}),r),E&&$(k,E.sheet),!n&&!r&&(0,(P??=e(19)).note)(`nothing was changed; pass ${(0,(x??=e(7)).code)("--force")} to replace ${(0,(x??=e(7)).code)(s)} with this`)),(_??=e(8)).EXIT.pass}function a(t){
const n=(0,(Z??=e(4)).frontmatterOf)(t);return n?t.startsWith((O??=e(5)).SPEC_MARKER,n.start)?t:`---
${(O??=e(5)).SPEC_MARKER}
${t.slice(n.start)}`:`---
${(O??=e(5)).SPEC_MARKER}
version: alpha
---

${t}`}async function f(t,{format:n,output:r="-",force:o=!1}){const s=(0,(ne??=e(18)).choice)("--format",n,["dtcg","css"])??(/\.css$/i.test(r)?"css":"dtcg"),{path:c,text:l}=v(t);if(await d(c,l))return(_??=
e(8)).EXIT.findings;const i=(0,(J??=e(3)).readDesignMd)(l);if(!i||(O??=e(5)).TOKEN_GROUPS.every(b=>(0,(O??=e(5)).tokensIn)(i,b).length===0))throw new(A??=e(6)).RunError(`${(0,(x??=e(7)).code)(c)} has \
no tokens to export; ${(0,(x??=e(7)).code)("design-check design-md convert")} takes them from its prose`);const p=s==="css"?(0,(we??=e(22)).toCss)(i):(0,(se??=e(23)).toDtcg)(i);return(0,(Y??=e(25)).save)(
r,p.text,o),h(p.leftOut,s.toUpperCase()),(_??=e(8)).EXIT.pass}async function d(t,n){const o={rules:["broken-ref","invalid-value","invalid-yaml","duplicate-key","name-collision","unknown-key","missing-\
tokens"].map(l=>`design-md:${l}`)},{findings:s}=await(0,(ue??=e(2)).check)({head:(0,(he??=e(15)).memoryTree)({"DESIGN.md":n}),policy:o,now:new Date}),c=s.filter(({verdict:l})=>l==="VIOLATION");for(const l of c)
(0,(P??=e(19)).print)(`${(0,(ge??=e(13)).findingLine)({...l,path:t})}
`,"stderr");return c.length>0&&(0,(P??=e(19)).note)(`nothing was written; mend ${(0,(x??=e(7)).plural)(c.length,"fault")} in ${(0,(x??=e(7)).code)(t)} first`),c.length>0}function g(){return(0,(F??=e(0)).
readdirSync)(".").sort().find(t=>t.toLowerCase()==="design.md")??"DESIGN.md"}function v([t=g(),n]){if(n!==void 0)throw new(A??=e(6)).RunError(`name one file to read, and the one to write with ${(0,(x??=
e(7)).code)("--output")}`);if(!(0,(F??=e(0)).existsSync)(t)||!(0,(F??=e(0)).statSync)(t).isFile())throw new(A??=e(6)).RunError(`${(0,(x??=e(7)).code)(t)} is not a file; ${(0,(x??=e(7)).code)("design-c\
heck design-md write")} makes one from the repository's tokens`);return{...(0,(te??=e(16)).decode)((0,(F??=e(0)).readFileSync)(t)),path:t}}function u(t){const n=(O??=e(5)).TOKEN_GROUPS.flatMap(r=>t(r)>
0?(0,(x??=e(7)).plural)(t(r),...S[r]):[]);return(0,(x??=e(7)).listOf)(n,"and",n.length)||"no tokens"}function $(t,n){const r=u(o=>o==="components"?0:n[o].size);(0,(P??=e(19)).note)(t==="-"?`found ${r}`:
`wrote ${(0,(x??=e(7)).code)(t)} with ${r}`)}function h(t,n){t.length>0&&(0,(P??=e(19)).note)(`left out ${(0,(x??=e(7)).plural)(t.length,"value")} that ${n} cannot say: ${(0,(x??=e(7)).listOf)(t.map(r=>(0,(x??=
e(7)).code)(r)),"and",6)}`)}return{designMdCommand:N}}),exports.conversion=L(()=>{const M=new Map([["product context","Overview"],["aesthetic direction","Overview"],["color","Colors"],["colour","Color\
s"],["colours","Colors"],["spacing","Layout"]]);function S(a,f){const d=(0,(Z??=e(4)).frontmatterOf)(a),g=d?.closed?d:void 0,v=w(a.slice(g?.bodyStart??0)),{headings:u}=(0,(H??=e(27)).outlineOf)(v,0),$=u.
filter(({level:i})=>i===2),h=$.map((i,p)=>({title:i.title,body:v.slice(N(i,v),$[p+1]?.start)})),t=(0,(Oe??=e(29)).fromProse)(h),n=u.find(({level:i})=>i===1)?.title.replace(/^design( system|\.md)?\s*([—–:-]\s*|$)/i,
""),r=({title:i})=>(0,(O??=e(5)).rankOf)(M.get((0,(O??=e(5)).foldTitle)(i))??i)??(0,(O??=e(5)).foldTitle)(i),o=i=>typeof i=="number"?i:(O??=e(5)).SECTIONS.length,s=[...(0,(D??=e(28)).groupBy)(h,r)].sort(
([i],[p])=>o(i)-o(p)).map(([i,p])=>T(i,p)),c=[v.slice(0,$[0]?.start),...s].map(i=>i.replace(/^\n+/,"").trimEnd());return{text:`${t.frontMatter(n||f,g&&a.slice(g.start,g.end))}
${c.filter(i=>i!=="").join(`

`)}
`,sheet:t}}function N({start:a,end:f},d){if(d.slice(a,f).trimStart().startsWith("#"))return f;const g=d.indexOf(`
`,f+1);return g===-1?d.length:g}function T(a,f){const d=f.find(({title:u})=>typeof a=="string"||(0,(O??=e(5)).rankOf)(u)===a||/^colou?rs?$/i.test(u)),g=d&&(typeof a=="string"||(0,(O??=e(5)).rankOf)(d.
title)===a)?d.title:(O??=e(5)).SECTIONS[Number(a)]?.[0],v=f.filter(u=>u!==d).map(u=>`### ${u.title}${y(u.body).trimEnd()}`);return[`## ${g}${d?.body.trimEnd()??""}`,...v].join(`

`)}function y(a){const f=(0,(H??=e(27)).outlineOf)(a,0).headings.flatMap(({level:d,start:g})=>d>2&&d<6?[a.indexOf("#",g)]:[]);return[0,...f].map((d,g)=>a.slice(d,f[g])).join("#")}function w(a){const f=new Set(
(O??=e(5)).SCHEMA_KEYS);let[d,g]=["",0];for(const v of(0,(H??=e(27)).outlineOf)(a,0).fences){if(!/^ya?ml$/.test(v.language))continue;const{entries:u,fault:$}=(0,(Se??=e(26)).readEntries)(a,v),h=$!==void 0||
u.some(({key:n})=>f.has(n));for(const{key:n}of u)f.add(n);const t=a.lastIndexOf(`
`,v.start-2)+1;h&&(d+=a.slice(g,t)+a.slice(t,v.start).replace(/ya?ml/i,"text"),g=v.start)}return d+a.slice(g)}return{convert:S}}),exports["export-css"]=L(()=>{const M=new Map([["colors","color"],["rou\
nded","radius"]]),S=/[;{}!\\"'()[\]\p{Cc}]|\/\*|<\//u;function N(f){const d=(0,(C??=e(30)).entriesByName)(f),[g,v]=[new Map,[]],u=(t,n,r)=>{const o=T([...t.path,...n]);r===void 0||!a(r)||g.has(o)?v.push(
t.name):g.set(o,r)},$=t=>{const n=d.get(t);return n?(0,(C??=e(30)).isInGroup)(n)?`var(${T(n.path)})`:String(n.entry.value):`{${t}}`};for(const t of d.values()){const{form:n,value:r,key:o,entries:s}=t.
entry;if(!(0,(C??=e(30)).isInGroup)(t)||n==="map"||n==="scalar"&&r===null)continue;const c=(0,(C??=e(30)).chainsOf)(f).get(t)?.end,l=(0,(O??=e(5)).referenceIn)(r);if(l!==void 0&&c&&(0,(C??=e(30)).kindAt)(
c)==="type style")for(const i of c.entry.entries)u(t,[i.key],$(`${c.name}.${i.key}`));else l!==void 0?u(t,[],$(l)):o==="fontFamily"?u(t,[],w(n==="list"?s.map(i=>i.value).join():String(r))):u(t,[],n===
"list"?void 0:y(o,String(r)).replace(/\{([\w.-]+)\}/g,(i,p)=>$(p)))}return{text:`:root {
${[...g].map(([t,n])=>`  ${t}: ${n};
`).join("")}}
`,leftOut:v}}function T([f="",...d]){return`--${(0,(K??=e(31)).kebab)([M.get(f)??f,...d].join("-"))}`}function y(f,d){return f==="fontFeature"||f==="fontVariation"?d.replace(/(?<=^|, ?)[a-z][a-z\d]{3}(?=$|[ ,])/gi,
'"$&"'):d.trim()}function w(f){return f.includes("var(")?f:(0,(se??=e(23)).familiesIn)(f).map(d=>/^-?[a-z][\w-]*$/i.test(d)?d:JSON.stringify(d)).join(", ")}function a(f){let d=f.replace(/"[^"\\\p{Cc}<]*"|'[^'\\\p{Cc}<]*'/gu,
"");for(let g=0;g<10;g+=1)d=d.replace(/\(([^()]*)\)/g," $1 ");return f!==""&&!S.test(d)}return{toCss:N}}),exports["export-dtcg"]=L(()=>{function M(a){const f=[],d=(0,(C??=e(30)).entriesByName)(a),g=r=>r&&
(0,(C??=e(30)).chainsOf)(a).get(r)?.end,v=({name:r,entry:o})=>{const s=m=>String(g(d.get(`${r}.${m}`))?.entry.value??""),c=(0,(oe??=e(34)).parsePixels)(s("fontSize")),[l,i]=[/(?<!r)em$/,(0,(oe??=e(34)).
parsePixels)(s("lineHeight"))],p=i&&c?w(i/c):/^[\d.]+(em)?$/.test(s("lineHeight"))&&Number.parseFloat(s("lineHeight")),b=s("letterSpacing"),E={fontFamily:s("fontFamily")!==""&&y(s("fontFamily")),fontSize:T(
s("fontSize")),fontWeight:/^\d+$/.test(s("fontWeight"))&&Number(s("fontWeight")),letterSpacing:T(l.test(b)&&c?`${w(Number.parseFloat(b)*c)}px`:b),lineHeight:p},q=Object.entries(E).filter(m=>m[1]!==void 0&&
m[1]!==!1);return f.push(...o.entries.flatMap(({key:m})=>q.some(([k])=>k===m)?[]:`${r}.${m}`)),{$type:"typography",$value:Object.fromEntries(q)}},u=r=>{const{form:o,value:s}=r.entry;if(o==="map")return(0,(C??=
e(30)).kindAt)(r)==="type style"?v(r):void 0;const c=String(s),l=(0,(C??=e(30)).kindAt)(r)==="dimension"||typeof s!="string"?void 0:(0,(be??=e(33)).computeColor)(c);if(l){const p=[l.r,l.g,l.b].map(E=>w(
Math.min(1,Math.max(0,E)))),b=l.alpha<1?{alpha:w(l.alpha)}:{};return{$type:"color",$value:{colorSpace:"srgb",components:p,...b,hex:(0,(j??=e(32)).toHex)(l).slice(0,7)}}}const i=T(c);return i?{$type:"d\
imension",$value:i}:typeof s=="number"?{$type:"number",$value:s}:void 0},$=r=>{const{name:o,path:s,entry:c}=r;if(c.form==="map"&&(0,(C??=e(30)).kindAt)(r)!=="type style"){const E=c.entries.flatMap(q=>{
const m=$(d.get(`${o}.${q.key}`)??{name:o,path:s,entry:q});return m?[[N(q.key),m]]:[]});return E.length>0?Object.fromEntries(E):void 0}const[l,i]=[d.get((0,(O??=e(5)).referenceIn)(c.value)??""),g(r)],
p=i&&(i!==r&&i.entry.form==="map"?{$type:"typography"}:u(i));p||f.push(o);const b=l&&(l.path[0]==="typography"?l.path.length===2:(O??=e(5)).TOKEN_GROUPS.some(E=>E===l.path[0]));return p&&b?{...p,$value:`\
{${S(l)}}`}:p},h=(O??=e(5)).TOKEN_GROUPS.flatMap(r=>{const o=d.get(r),s=o?.entry.form==="map"?$(o):void 0;return o&&s?[[S(o),s]]:[]}),t=((0,(O??=e(5)).entryIn)(a.entries,"description")??(0,(O??=e(5)).
entryIn)(a.entries,"name"))?.value,n={...t?{$description:String(t)}:{},...Object.fromEntries(h)};return{text:`${JSON.stringify(n,null,2)}
`,leftOut:f}}function S({path:[a="",...f]}){return[a==="colors"?"color":a,...f.map(N)].join(".")}function N(a){return a.replace(/[.{}]|^\$/g,"_")}function T(a){const f=a==="0"?"px":(O??=e(5)).DIMENSION.
exec(a)?.[3];return f&&f!=="em"?{value:Number.parseFloat(a),unit:f}:void 0}function y(a){return a.split(",").map(f=>f.trim().replace(/^["']|["']$/g,"")).filter(f=>f!=="")}function w(a){return Math.round(
a*1e4)/1e4}return{familiesIn:y,toDtcg:M}}),exports["from-prose"]=L(()=>{const S=/#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3,4})(?![\w-])|\b(?:rgba?|hsla?|oklch|oklab)\([\d\s.,%/-]+\)/gi,N=String.raw`(\d+(?:\.\d+)?)(px|rem|em)?`,
T=new RegExp(String.raw`(?<![\w-])(\d?x*[sl]|sm|md|lg|base|none|full|pill)\s*[(:=]\s*${N}(?![\w%.-])`,"gi"),y=/^(\d+(?:\.\d+)?(?:px|rem|em))(?![\w-])/,w=/^(display|hero|head(ing|line)s?|titles?|body|ui|labels?|data|code|mono(space)?|captions?|sans|serif|primary font|font family)\b/i,
a=/^["']?([A-Z][A-Za-z\d]*(?: (?:[A-Z][A-Za-z\d]*|\d\b))*)["']?(?=$|[,.;]| [(—–-]| \d{3}\b| with\b| for\b)(?:[ (,]+([1-9]00)(?![\d–/,-]|px))?/,f=/^(Same|System|Monospace|Sans|Serif|None|Use|Bold|Regular|Medium|Semibold|Light)\b/,
d=/radius|radii|rounded|corner|shapes/i;function g(t){const n=new(G??=e(35)).Sheet;for(const{title:r,body:o}of t)if(!/log|history|decision/i.test(r))for(const s of v(o))/colou?r|palette/i.test(r)?u(s,
n):/typo|font/i.test(r)?$(s,n):d.test(`${s.label} ${s.under}`)||d.test(r)&&!/spac/i.test(r)?h("rounded",s,n):/spac/i.test(`${r} ${s.under}`)&&h("spacing",s,n);return n.namePrimary(),n}function*v(t){let[
n,r]=["",""];for(const{line:o}of(0,(H??=e(27)).linesOf)(t)){const s=o.slice(0,2e3).replace(/^\s*([-*+]|\d+\.) /,"").replace(/\*\*|`/g,"").trim();/^#{3,6} /.test(s)&&([n,r]=[s.replace(/^#+ /,""),""]);const c=s.
startsWith("|")?s.split("|").slice(1).map(q=>q.trim()):void 0,[,l,i,p=""]=c?["",c[0],void 0,c.slice(1).join(" | ")]:/^([^:#(]{1,60}?)(?: \(([^)#]*)\))?(?::| \((?=#)| [—–] )\s*(.*)$/.exec(s)??[];if(!l)
continue;const b=/^\s+[-*+] /.test(o);b||(r=s.split(":")[0]??"");const E=b?r:n;yield{label:l.trim(),rest:p,aside:i??E,under:E}}}function u({label:t,rest:n,aside:r,under:o},s){if(/^(approach|(dark|light) (mode|theme)|strategy|rules?|notes?|contrast)$/i.
test(t))return;const c=t.replace(/^--(colou?r-)?/,""),l=/dark|light/i.exec(r)?.[0]??r,i=[...n.matchAll(S)],p=i.map(({index:E})=>/(?:^|[,;·] )([a-z\d-]+):? \(?$/i.exec(n.slice(Math.max(0,E-40),E))?.[1]),
b=i.length>1&&p.every(E=>E!==void 0);for(const[E,[q]]of(b?i:i.slice(0,1)).entries()){const[m,k]=[(0,(j??=e(32)).parseColor)(q),p[E]],I=/^(semantic|status)/i.test(c)&&!/^\d/.test(k??""),R=b?I?`${k}`:`${c}\
 ${k}`:c;m&&s.add("colors",[/^\d+$/.test(R)?`${o} ${R}`:R,`${R} ${l}`],(0,(G??=e(35)).colorText)(q,m))}}function $({label:t,rest:n,under:r},o){const[s=t]=t.replace(/^--font-/,"").split("/"),[,c,l]=w.test(
s)&&!n.includes("|")&&a.exec(n)||[],i=/scale|size/i.test(r)?n.split(" | ").flatMap(E=>y.exec(E)?.[1]??[])[0]:void 0,p={...c&&!f.test(c)&&{fontFamily:(0,(j??=e(32)).parseColor)(c)?`${c}, sans-serif`:c,
...l&&{fontWeight:Number(l)}},...i&&{fontSize:i}};if(Object.keys(p).length===0)return;const b=o.typography.get(s.toLowerCase());b?o.typography.set(s.toLowerCase(),{...p,...b}):o.addStyle([s,t],p)}function h(t,{
label:n,rest:r},o){const s=[...r.matchAll(T)];for(const[,p="",b,E="px"]of s)o.add(t,[p],`${b}${E}`);const c=y.exec(r)?.[1];if(s.length>0||!c)return;const l=/^scale$/i.test(n)?r.match(/(?<![\w.])\d+(\.\d+)?(px|rem)/g)??
[]:[];for(const p of l)o.add(t,[p.replace("px",""),p],p);const i=n.replace(/^(--)?(space|spacing|radius|rounded)-/,"").replace(/^(base unit|(border )?radius)$/i,"base");l.length===0&&o.add(t,[i],c)}return{
fromProse:g}}),exports["from-tokens"]=L(()=>{const S={color:"colors",radius:"rounded",space:"spacing"},N={colors:/^(colou?rs?|clr)-/,rounded:/^((border-)?radius|radii|rounded)(-|$)/,spacing:/^spac(e|ing|er)(-|$)/,
typography:/^(font-(size|family)|font|text|typography)(-|$)/},T=[["colors","Colors"],["typography","Typography"],["spacing","Layout"],["rounded","Shapes"]];function y(u,$){const h=new(G??=e(35)).Sheet,
t=new Map,n=u.judged.flatMap(m=>m.facts.designMd?[]:(0,(ae??=e(42)).tokensDefinedIn)(u,m)),r=n.filter(({local:m})=>!m),s=(r.length>0?r:n.filter(({variable:m})=>m.startsWith("--"))).filter(m=>(0,(Q??=e(
41)).tokenValuesOf)(u,m.file).inForce(m.variable,(W??=e(40)).DEFAULT_THEME).includes(m)),c=w(s),l=new Map;for(const m of s.toSorted((k,I)=>Number(k.alias)-Number(I.alias))){const[k,I]=f(m,u)??[];if(!k||
!I)continue;const R=(0,(K??=e(31)).kebab)(m.name),B=[(R.startsWith(c)?R.slice(c.length):R).replace(N[k],"").replace(/-default$/,"")||"base",R],V=m.alias?l.get(`${k} ${g(m,u).variable}`):void 0,ce=V===
B[0],le=V&&!ce?`{${k}.${V}}`:I,ee=k==="typography"?h.addStyle(B,I):h.add(k,B,String(le));m.alias||l.set(`${k} ${m.variable}`,ee),t.set(m,{group:k,name:ee})}h.namePrimary();const i=(0,(D??=e(28)).unique)(
[...t.keys()].map(({file:m})=>(0,(U??=e(43)).span)(m.path))),p=T.flatMap(([m,k])=>{const I=[...t].flatMap(([R,X])=>X.group===m?[[(0,(U??=e(43)).span)(X.name),(0,(U??=e(43)).span)(R.name)]]:[]);return I.
length>0?[`## ${k}`,(0,(U??=e(43)).table)(["Token","In the source"],I)]:[]}),b=`The tokens above are those of the default theme in ${(0,(x??=e(7)).listOf)(i,"and",8)}.`,E=[`# ${$}`,"## Overview",b,...p].
join(`

`),q=(0,(D??=e(28)).unique)(s.filter(m=>!t.has(m)).map(m=>m.name));return{text:`${h.frontMatter($)}
${E}
`,sheet:h,leftOut:q}}function w(u){const[$="",h=[]]=[...(0,(D??=e(28)).groupBy)(u,({name:n})=>(0,(K??=e(31)).kebab)(n).replace(/-.*/,"-"))].reduce((n,r)=>r[1].length>n[1].length?r:n,["",[]]);return!Object.
values(N).some(n=>n.test($))&&h.length>=8&&h.length*2>u.length?$:""}const a=(0,(D??=e(28)).memoizeWeakly)(u=>new Map(["color","radius","space","font-size"].flatMap($=>u.of($).map(h=>[h.token.variable,
h]))));function f(u,$){const h=(0,(Q??=e(41)).tokenValuesOf)($,u.file),t=h.resolve(u.value??"",(W??=e(40)).DEFAULT_THEME)?.trim()??"",n=a((0,(Me??=e(39)).paletteOf)($,u.file,(W??=e(40)).DEFAULT_THEME)).
get(u.variable)?.kind,r=h.color(t,(W??=e(40)).DEFAULT_THEME);if(r)return["colors",(0,(G??=e(35)).colorText)(t,r)];const o=h.pixels(t,(W??=e(40)).DEFAULT_THEME),s=(O??=e(5)).DIMENSION.test(t)&&h.rem===
16?t:`${o}px`;if(n&&o!==void 0)return n==="font-size"?["typography",{fontSize:s}]:[S[n],s];const c=d(u,t,$);return c&&["typography",c]}function d(u,$,h){const t=l=>/^["'a-z-][^()]*$/i.test(l)&&!(0,(j??=
e(32)).parseColor)(l),n=u.document&&(0,(ie??=e(38)).documentsOf)(h,u.file).resolve(u.document).value;if(!(0,(ke??=e(37)).isJsonObject)(n)){const l=`${u.type}-${(0,(K??=e(31)).kebab)(u.name)}`;return(/font-?famil|-font(-(sans|serif|mono|body|heading|display))?$/.
test(l)||/-font-(?!feature|variation)/.test(l)&&/[,"']/.test($))&&t($)?{fontFamily:$.replace(/\s+/g," ")}:void 0}const r=l=>(O??=e(5)).DIMENSION.test(l),o=l=>/^\d+(\.\d+)?$/.test(l),c=Object.entries({
fontFamily:t,fontSize:r,fontWeight:o,lineHeight:l=>r(l)||o(l),letterSpacing:r}).flatMap(([l,i])=>{const p=(0,(xe??=e(36)).toCssText)(n[l])??"";return i(p)?[[l,o(p)?Number(p):p]]:[]});return c.length>0?
Object.fromEntries(c):void 0}function g(u,$){const h=(0,(Q??=e(41)).tokenValuesOf)($,u.file),[t]=u.document&&/^\{[^{}]+\}$/.test(String(u.document.node.value))?(0,(ie??=e(38)).documentsOf)($,u.file).resolve(
u.document).targets:[],[,n,r]=/^(?:var\(\s*(--[\w-]+)\s*\)|([$@][\w-]+))$/.exec(u.value?.trim()??"")??[],o=t?v((0,(ae??=e(42)).tokensDefinedIn)($,t.file)).get(t):h.inForce(n??r??"",(W??=e(40)).DEFAULT_THEME)[0];
return o&&o!==u?g(o,$):u}const v=(0,(D??=e(28)).memoizeWeakly)(u=>new Map(u.map($=>[$.document,$])));return{fromTokens:y}}),exports.output=L(()=>{function M(S,N,T){if(S==="-"){(0,(P??=e(19)).print)(N);
return}const y=(0,(F??=e(0)).existsSync)((0,(z??=e(1)).dirname)(S))&&(0,(F??=e(0)).statSync)((0,(z??=e(1)).dirname)(S)).isDirectory()?(0,(F??=e(0)).lstatSync)(S,{throwIfNoEntry:!1}):void 0;if(y&&!y.isFile())
throw new(A??=e(6)).RunError(`${(0,(x??=e(7)).code)(S)} is a folder or a link, and is not written to`);if(y&&!T)throw new(A??=e(6)).RunError(`${(0,(x??=e(7)).code)(S)} already exists; pass ${(0,(x??=e(
7)).code)("--force")} to replace it, or name another file with ${(0,(x??=e(7)).code)("--output")}`);const w=`${S}.${process.pid}.tmp`;try{if((0,(F??=e(0)).mkdirSync)((0,(z??=e(1)).dirname)(S),{recursive:!0}),
(0,(F??=e(0)).writeFileSync)(y?w:S,N,{flag:"wx"}),!y)return;(0,(F??=e(0)).chmodSync)(w,y.mode),(0,(F??=e(0)).renameSync)(w,S)}catch(a){throw y&&(0,(F??=e(0)).rmSync)(w,{force:!0}),new(A??=e(6)).RunError(
`${(0,(x??=e(7)).code)(S)} could not be written: ${(0,(A??=e(6)).messageOf)(a)}`)}}return{save:M}}),exports.sheet=L(()=>{class M{colors=new Map;typography=new Map;rounded=new Map;spacing=new Map;get size(){
return this.colors.size+this.typography.size+this.rounded.size+this.spacing.size}add(w,a,f){return S(this[w],a,f)}addStyle(w,a){return S(this.typography,w,a)}namePrimary(){const w=[...this.colors.keys()],
a=[/^(brand-|accent-)?primary(-(500|600|50|base|default|main|color))?$/,/^(brand|accent)(-(500|600|base|default|color))?$/].map(f=>w.filter(d=>f.test(d)).sort((d,g)=>Number(d.endsWith("-50"))-Number(g.
endsWith("-50")))[0]).find(f=>f!==void 0);a&&!this.colors.has("primary")&&this.colors.set("primary",`{colors.${a}}`)}frontMatter(w,a=""){const{colors:f,typography:d,rounded:g,spacing:v}=this,u=Object.
entries({version:"alpha",name:w,colors:f,typography:d,rounded:g,spacing:v}).filter(([h,t])=>(typeof t=="string"||t.size>0)&&!new RegExp(`^${h}:`,"m").test(a)),$=u.length>0?(0,(Ne??=e(44)).stringify)(new Map(
u),{lineWidth:0,aliasDuplicateObjects:!1}):"";return`---
${(O??=e(5)).SPEC_MARKER}
${a}${$}---
`}}function S(y,w,a){const f=w.map(N).filter(v=>v!==""),d=v=>!y.has(v)||JSON.stringify(y.get(v))===JSON.stringify(a),g=f.find(d)??`${f.at(-1)??"token"}-${y.size+1}`;return d(g)?(y.set(g,a),g):S(y,[`${g}\
-2`],a)}function N(y){return(0,(K??=e(31)).kebab)(y.normalize("NFD").replace(new RegExp("\\p{M}","gu"),"").replace(/[^\w]+/g,"-"))}function T(y,w){const a=y.trim().replace(/\s+/g," ");return(0,(Te??=e(
45)).isFormatColor)(a)&&/^(#\w+|[a-z]+|(rgba?|hsla?|oklch|oklab)\([\d\s.,%/-]+\))$/i.test(a)?a:(0,(j??=e(32)).toHex)(w)}return{Sheet:M,colorText:T}});
