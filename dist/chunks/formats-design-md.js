"use strict";const Y=(w,T)=>()=>T??=w();var L,H,x,B,K,C,W,F,k,z;const i=w=>{switch(w){case 0:return require("./model.js").message();case 1:return require("./formats.js").frontmatter();case 2:return require("./formats-design-md.js").
entries();case 3:return require("./formats-design-md.js").outline();case 4:return require("./formats-design-md.js").recognition();case 5:return require("../libraries/yaml.js").yaml;case 6:return require("./model.js").
collections();case 7:return require("./formats.js")["data-tree"]();case 8:return require("./model.js")["design-md"]();case 9:return require("./values.js").color()}};exports.document=Y(()=>{const w={start:0,
end:3,cause:"its front matter is never closed",remedy:`write a line of ${(0,(L??=i(0)).code)("---")} after the last token`};function T(y){const f=A(y),p=(0,(B??=i(3)).outlineOf)(y,f?.bodyStart??0),v=(0,(K??=
i(4)).recognise)(y,f,p);if(!v)return;const{form:c,strayFrontMatter:E}=v,e=v.blocks.map(s=>(0,(x??=i(2)).readEntries)(y,s)),r=e.flatMap(s=>s.repeats),t=(0,(x??=i(2)).distinct)(e.flatMap(s=>s.entries),!0,
r),n=c==="spec"&&f?.closed===!1?[w]:e.flatMap(({fault:s})=>s??[]),o=p.headings.flatMap(({level:s,...l})=>s===2?[l]:[]);return{form:c,entries:t,sections:o,faults:n,repeats:r,strayFrontMatter:E}}function A(y){
const f=(0,(H??=i(1)).frontmatterOf)(y);if(!f||f.closed)return f;const p=y.search(/^(##+ |```|~~~)/m);return p===-1?f:{...f,end:p,bodyStart:p}}return{readDesignMd:T}}),exports.entries=Y(()=>{const A=/[ \t]*(#[\da-f]{3,8})(?=\s|$)/iy,
y=/[{[](?:[^"'#\n]{0,200} )?(#[\da-f]{3,8})\b/i;function f(e,r){const t=(a,S,g=r.start)=>({start:g,end:g,cause:a,remedy:S});if(r.end-r.start>1048576)return{entries:[],repeats:[],fault:t("its YAML is o\
ver 1 MB","keep the tokens in a DTCG file")};const n={prettyErrors:!1,logLevel:"error",uniqueKeys:!1},o=(0,(C??=i(5)).parseDocument)(e.slice(r.start,r.end),n),[s]=o.errors;let l=s&&E(s,e,r);const d=[],
u=new Map;let[h,$]=[0,0];const m=(a,S)=>(0,(C??=i(5)).isNode)(a)&&a.range?{start:r.start+a.range[0],end:r.start+a.range[1]}:{start:S,end:S},M=(a,S,g)=>{const{start:N,end:U}=m(a,S),P={form:"scalar",value:null,
entries:[],valueStart:N,end:U},R=(0,(C??=i(5)).isAlias)(a)?u.get(a.source):void 0,[D,_]=[h,$];if(h+=R?.size??1,$=g+(R?.height??0),h>1e5||$>(F??=i(7)).DEEPEST_DATA){const b=h>1e5?"comes to more than 10\
0,000 values":`nests more than ${(F??=i(7)).DEEPEST_DATA} deep`;return l??=t(`its YAML ${b}`,"write the tokens out flat",N),P}if((0,(C??=i(5)).isAlias)(a)&&!R){const b=`the YAML alias ${(0,(L??=i(0)).
code)(`*${a.source}`)} names no anchor`;l??=t(b,"put the value in quotes, or define the anchor above it",N)}const G={...P,...R?{...R.content,valueStart:N,end:U}:I(a,S,g)};return(0,(C??=i(5)).isNode)(a)&&
a.anchor&&u.set(a.anchor,{content:G,size:h-D,height:$-g}),$=Math.max($,_),G},I=(a,S,g)=>{if((0,(C??=i(5)).isSeq)(a))return{form:"list",entries:a.items.map((_,G)=>{const b=M(_,S,g+1);return{key:String(
G),start:b.valueStart,keyEnd:b.valueStart,...b}})};if(!(0,(C??=i(5)).isMap)(a))return v(a,e,S,m(a,S).end);const{start:N,end:U}=m(a,S),P=a.flow&&a.items.length===1?e.slice(N,U):"";if(/^\{ *[\w-]+(\.[\w-]+)+ *\}$/.
test(P))return{value:P.replaceAll(" ",""),unquoted:"reference"};const R=a.items.map(D=>{const _=m(D.key,N),G=(0,(C??=i(5)).isScalar)(D.key)?D.key.source??"":e.slice(_.start,_.end).slice(0,200),b=M(D.value,
_.end,g+1);return{key:G,start:_.start,keyEnd:_.end,...b,end:Math.max(_.end,b.end)}});return{form:"map",entries:p(R,!1,d)}},{form:O,entries:q}=M(o.contents,r.start,0);return{entries:O==="map"?q:[],fault:l,
repeats:d}}function p(e,r,t){return[...(0,(W??=i(6)).groupBy)(e,({key:n})=>n).values()].map(n=>{const[o,...s]=n;for(const{key:d,start:u,keyEnd:h}of s)t.push({name:d,start:u,end:h,first:o.start,acrossBlocks:r});
if(s.length===0||o.form!=="map")return o;const l=n.flatMap(d=>d.form==="map"?d.entries:[]);return{...o,entries:p(l,r,[])}})}function v(e,r,t,n){const o=(0,(C??=i(5)).isScalar)(e)?e.value:null,s=typeof o==
"boolean"||typeof o=="number"&&Number.isFinite(o);if(o!==null)return(0,(C??=i(5)).isScalar)(e)&&e.type==="PLAIN"&&c(String(o),r,n)||{value:s?o:String(o)};A.lastIndex=t+1;const l=r[t]===":"?A.exec(r)?.[1]:
void 0;return l?{value:l,unquoted:"color",valueStart:A.lastIndex-l.length,end:A.lastIndex}:{}}function c(e,r,t){const n=/^ +#[\da-f]{3,8}\b[^\r\n"]*/i.exec(r.slice(t,t+500))?.[0].trimEnd(),o=e.lastIndexOf(
"(")>e.lastIndexOf(")")||/ (solid|dashed|dotted|0|[\d.]{1,9}px)$/.test(e);return n&&o?{value:e+n,unquoted:"color",end:t+n.length}:void 0}function E({code:e,message:r,pos:t},n,o){const s=Math.min(o.start+
t[0],Math.max(o.start,o.end-1)),l=/closing .?quote/.test(r),d=l?n.slice(o.start,o.end).search(/: +("[^"\n]*|'[^'\n]*)$/m):-1,u=/^Flow|^Missing ,/.test(r)?y.exec(n.slice(o.start,s+1)):null,h=u?o.start+
u.index:d===-1?s:o.start+d,$=n.lastIndexOf(`
`,h-1)+1,m=/^[^\r\n]*/.exec(n.slice($,$+2e3))?.[0]??"",[,M="",I=""]=/^\s*([^\s:]+): +(\S.*)$/.exec(m)??[],O=(a,S)=>({start:$+Math.max(0,m.search(/\S/)),end:$+m.length,cause:`its YAML is not valid: ${a}`,
remedy:S}),q=I.length>60?"put the whole value in quotes":`write ${(0,(L??=i(0)).code)(`${M}: '${I.replaceAll("'","''")}'`)}`;return e==="RESOURCE_EXHAUSTION"?O("it nests too deeply to be read","write \
the tokens out flat"):e==="TAB_AS_INDENT"||/^ *\t/.test(m)?O("a tab indents this line","indent with spaces"):u?O(`without quotes, YAML takes ${(0,(L??=i(0)).code)(u[1]??"")} and the rest of the line f\
or a comment`,`write ${(0,(L??=i(0)).code)(`"${u[1]}"`)}`):e==="MULTIPLE_DOCS"?O(`${(0,(L??=i(0)).code)("---")} starts a second document`,"delete this line"):l?O("a quote is never closed","close the q\
uote"):/^["']/.test(I)&&e==="UNEXPECTED_TOKEN"?O(`the value of ${(0,(L??=i(0)).code)(M)} goes on after its closing quote`,q):/^[^"'{[].*:( |$)/.test(I)?O(`the value of ${(0,(L??=i(0)).code)(M)} holds \
a colon, which starts a map`,q):/^[{[@`%*&!]/.test(I)&&!I.includes(": ")?O(`the value of ${(0,(L??=i(0)).code)(M)} starts with ${(0,(L??=i(0)).code)(I.charAt(0))} and has no quotes`,q):e==="BAD_INDENT"||
e==="BLOCK_AS_IMPLICIT_KEY"?O("the keys of one map do not line up here","indent this line and the next like the keys beside them"):e==="MULTILINE_IMPLICIT_KEY"||/Implicit map keys/.test(r)?O(`this lin\
e is not ${(0,(L??=i(0)).code)("key: value")}`,"put a colon and a space after the key"):O((0,(L??=i(0)).oneLine)(r).replaceAll("`","'").slice(0,200),"mend the YAML at this line")}return{distinct:p,readEntries:f}}),
exports.outline=Y(()=>{const w=/^[ \t]*(`{3,}(?=[^`]*$)|~{3,})[ \t]*([\w-]*)/,T=/^ {0,3}(#{1,6})(?:[ \t]|$)/,A=/^ {0,3}(=+|-+)[ \t]*$/,y=/^( {4}|\t| {0,3}([-*+>|<]|\d+[.)]))/;function*f(c,E=0,e=c.length){
for(let r=E;r<e;){const t=c.indexOf(`
`,r),n=t===-1||t>=e?e:t+1,o=c.slice(r,n).replace(/\r?\n$/,"");yield{line:o,start:r,end:r+o.length},r=n}}function p(c,E){const[e,r]=[[],[]];let t,n,o=!1;for(const{line:s,start:l,end:d}of f(c,E)){const u=s.
trim();if(t){if(!u.startsWith(t.mark)||!/^(`+|~+)$/.test(u))continue;r.push({language:t.language,start:t.start,end:l}),t=void 0;continue}if(o||u.startsWith("<!--")){o=!s.includes("-->"),n=void 0;continue}
const[,h,$=""]=w.exec(s)??[],m=T.exec(s)?.[1],M=A.exec(s)?.[1];if(h)t={mark:h,language:$.toLowerCase(),start:c.indexOf(`
`,d)+1||c.length};else if(m)e.push({level:m.length,title:v(u.slice(m.length)),start:l,end:d});else if(M&&n?.isAlone&&!y.test(n.line)){const I=M.startsWith("=")?1:2;e.push({level:I,title:n.line.trim(),
start:n.start,end:n.end})}n=h||m||M||u===""?void 0:{line:s,start:l,end:d,isAlone:!n}}return t&&r.push({language:t.language,start:t.start,end:c.length}),{headings:e,fences:r}}function v(c){const E=c.trim().
split(/[ \t]+/);return(/^#+$/.test(E.at(-1)??"")?E.slice(0,-1):E).join(" ")}return{linesOf:f,outlineOf:p}}),exports.recognition=Y(()=>{const w=/^(colors|typography|brand and style|layout and spacing|elevation and depth)$/,
T=/^(aesthetic direction|color|spacing)$/,A=/^(product context|decisions log)$/,y=/\{(colors|typography|rounded|spacing)\.[\w.-]+\}/,v=[[/^colou?rs?$/i,/#[\da-f]{3,8}\b|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color-mix)\(|\bprimary["']?:/i],
[/^typo\w+$/i,/\bfont-?(family|size|weight)["']?:/i],[/^(round(ed)?|spacings?)$/i,/[\s"':]-?[\d.]{1,12}(px|r?em)\b/],[/^components?$/i,/\b(backgroundColor|textColor|rounded)["']?:/]];function c(t,{start:n,
end:o}){const s=new Set;let[l,d]=[1/0,void 0];for(const{line:u}of(0,(B??=i(3)).linesOf)(t,n,o)){const h=u.search(/\S/);if(!(h===-1||u[h]==="#")){if(h<=l){l=h;const[,$="",m]=/^\s*["']?(\w+)["']?:[ \t]*(\S?)/.
exec(u)??[];d=m===""||m==="{"||m==="#"||m==="&"?v.find(([I])=>I.test($))?.[1]:void 0}else if(u[h]==="-")continue;d&&(d.test(u)||y.test(u))&&s.add(d)}}return s.size}function E(t,n,o){if(t.startsWith((k??=
i(8)).KEEP_MARKER))return;const s=o.headings.filter(({level:g})=>g===2),l=e(s,w),d=o.fences.filter(g=>/^ya?ml$/.test(g.language)&&c(t,g)>0),u=n?t.slice(n.start,n.end):"",h=/^name:/m.test(u),$=s.filter(
({title:g})=>(0,(k??=i(8)).rankOf)(g)!==void 0).length,m=l>1||$*2>s.length||s.length===0,M=d.reduce((g,N)=>g+c(t,N),0)>1&&d.some(({start:g,end:N})=>/\bfontFamily:|\btextColor:/.test(t.slice(g,N))),I=[
h,l>0,d.length>0,M].filter(Boolean).length;if(u.startsWith((k??=i(8)).SPEC_MARKER)||n!==void 0&&c(t,n)>0||m&&I>1)return{form:"spec",blocks:[...n?[n]:[],...d]};const q=n?void 0:r(t,o);if(q)return{form:"\
prose",blocks:[],strayFrontMatter:q};const a=e(s,T);if(!n&&a>0&&a+e(s,A)>1)return{form:"legacy",blocks:[]};const S=e(s,/\bcolou?rs?\b/)>0&&e(s,/\btypography\b/)>0&&(t.match(/#[\da-f]{6}\b/gi)?.length??
0)>2;return l>1||S?{form:"prose",blocks:[]}:void 0}function e(t,n){return new Set(t.map(({title:o})=>(0,(k??=i(8)).foldTitle)(o)).filter(o=>n.test(o))).size}function r(t,{fences:[n]}){const o=[];for(const{
line:d,start:u,end:h}of(0,(B??=i(3)).linesOf)(t,0,n?.start))if(d.trimEnd()==="---"&&o.push({start:u,end:h})===2)break;const[s,l]=o;return s&&/^\w+:/.test(t)&&c(t,{start:0,end:s.start})>0?{start:0,end:0}:
s&&l&&c(t,{start:s.end,end:l.start})>0?s:void 0}return{recognise:E}}),exports.tokens=Y(()=>{const w=new Map([["colors","color"],["spacing","dimension"],["rounded","dimension"],["typography","typograph\
y"],["components",void 0]]);function T(f){const p=[...w].flatMap(([e,r])=>A((0,(k??=i(8)).entryIn)(f.entries,e),[e],r)),v=new Map((0,(k??=i(8)).tokensIn)(f,"colors").map(({name:e,entry:r})=>[e,r.value])),
c=e=>/^(none|inherit)$/.test(e)||(0,(z??=i(9)).parseColor)(String(v.get((0,(k??=i(8)).referenceIn)(e)??"")??e))?.alpha===0,E=(0,(k??=i(8)).tokensIn)(f,"components").flatMap(({name:e,entry:{entries:r}})=>{
const[t,n]=[(0,(k??=i(8)).entryIn)(r,"textColor"),(0,(k??=i(8)).entryIn)(r,"backgroundColor")?.value];return typeof t?.value!="string"||typeof n!="string"||/disabled/i.test(e)||c(n)?[]:[{name:e,text:t.
value,on:n,kind:"text",start:t.start,end:t.end}]});return{format:"DESIGN.md",nodes:p,pairings:E}}function A(f,p,v){if(!f)return[];const{form:c,entries:E,start:e,end:r}=f,t=v==="typography"&&p.length>1&&
E.some(s=>s.form!=="map"),n=c==="map"&&!t;return[{path:p,type:v,value:n?void 0:y(f),inherits:void 0,reserved:!1,start:e,end:r},...n?E.flatMap(s=>A(s,[...p,s.key],v)):[]]}function y({form:f,value:p,entries:v}){
return f==="scalar"?p:f==="list"?v.map(y):Object.fromEntries(v.map(c=>[c.key,y(c)]))}return{readDesignTokens:T}});
