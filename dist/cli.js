#!/usr/bin/env node
import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{$ as ze,B as le,C as Ne,D as Y,E as Me,F as D,G as de,H as fe,I as Ge,J as We,K as Be,L as He,M as K,N as x,O as Ue,P as j,Q as N,S as Xe,T as qe,U as Ve,W as Ye,_ as Ke,a as m,aa as Je,b as $,
ba as Ze,c as S,ca as Qe,d as ve,da as et,e as Ie,f as E,fa as tt,g as X,h as Fe,ha as nt,i as b,ia as rt,ja as st,ka as ue,la as ot,ma as it,na as at,u as ae,v as De,y as ce,z as je}from"./chunks/chunk-SODQNPYC.js";
import"./chunks/chunk-CLBCC53Z.js";import{b as q,c as V}from"./chunks/chunk-7KWZZIXF.js";import{a as w,b as u,c as R,d as C}from"./chunks/chunk-B3UPNQGT.js";import{b as Yt,d as Kt}from"./chunks/chunk-JPPC3ULB.js";var Ct=Yt((Ir,te)=>{function $t(e){return Array.isArray(e)?e:[e]}var T=void 0,y="",P=" ",g="\\",Qt=/[.*+?()[\]{}^$|\\/]/,Rt="\uFEFF",en=/^\/\*{2,}$/,tn=/^\\!/,nn=/^\\#/,rn=/\r?\n/g,sn="//",L=47,gt=46,
h="/",xt="node-ignore";typeof Symbol<"u"&&(xt=Symbol.for("node-ignore"));var kt=xt,A=(e,t,n)=>(Object.defineProperty(e,t,{value:n}),n),_t=()=>!1,ht={alnum:"0-9A-Za-z",alpha:"A-Za-z",blank:" \\t",cntrl:"\
\\x00-\\x1f\\x7f",digit:"0-9",graph:"!-.0-~",lower:"a-z",print:" -.0-~",punct:"!-.:-@\\[-`{-~",space:" \\t\\n\\r",upper:"A-Z",xdigit:"0-9A-Fa-f"},on="\\]^-[",z=e=>on.indexOf(e)<0?e:g+e,an="(?!\\/)",cn=(e,t)=>{
if(e)return`[^\\/${t}]`;let n=`[${t}]`;return new RegExp(n).test("/")?an+n:n},ln=(e,t)=>{let{length:n}=e,r=t+1,s=y,o=e[r];(o==="!"||o==="^")&&(s="^",r++);let i=y,a=y;for(;;){let c=e[r];if(c===T)return null;
if(c===g){let l=e[++r];i+=z(l),a=l}else if(c==="-"&&a&&r+1<n&&e[r+1]!=="]"){r++;let l=e[r];l===g&&(l=e[r+=1]),a<=l&&(i+=`-${z(l)}`),a=y}else if(c==="["&&e[r+1]===":"){let l=r+2,d=l;for(;d<n&&e[d]!=="]";)
d++;if(d===n)return null;if(d>l&&e[d-1]===":"){let f=e.slice(l,d-1);if(!Object.prototype.hasOwnProperty.call(ht,f))return null;i+=ht[f],a=y,r=d}else i+=z("["),a="[",r=l-2}else i+=z(c),a=c;if(r++,e[r]===
"]")return{end:r,source:cn(s,i)}}},ge="[]",B="\0",dn=new RegExp(`${B}(\\d+)${B}`,"g"),Q="\uE000",ee="\uE001",yt=e=>e===B||e===Q||e===ee,fn=e=>{let t=[],n=i=>`${B}${t.push(i)-1}${B}`,{length:r}=e,s=y,o=0;
for(;o<r;){let i=e[o];if(i===g){let a=e[o+1];a===h&&o+2===r?s+=n(ge):a==="*"||a==="["||a===P?s+=e.slice(o,o+2):s+=n(Qt.test(a)?g+a:yt(a)?`[${a}]`:a),o+=2}else if(yt(i))s+=n(`[${i}]`),o++;else if(i==="\
["){let a=ln(e,o);a===null?(s+=n(ge),o=r):(s+=n(a.source),o=a.end+1)}else s+=i,o++}return{source:s,sources:t}},he=null,un=/\/(?!$)/,W="[^\\/]*",mn=[[/(\\+)( ?)/g,(e,t,n)=>n?t.slice(0,t.length-t.length%
2)+P:t,g+P],[/(^|\/)\*{3,}(?=\/|$)/g,(e,t)=>`${t}**`,"*"],[/[\\$.|*+(){^]/g,e=>`\\${e}`],[/(?!\\)\?/g,()=>"[^/]","?"],[/^\//,()=>"^",h],[/\//g,()=>"\\/",h],[/^\^*(?:\\\*\\\*\\\/)+/,()=>"(?:^|\\/)","*"],
[he,(e,t)=>!e||e[0]==="^"||e[0]==="("?e:(un.test(t)?"^":"(?:^|\\/)")+e],[/\\\/\\\*\\\*(?=\\\/|$)/g,(e,t,n)=>t+6<n.length?n.slice(t+6)==="\\/"?"(?:\\/[^\\/]+)+":"(?:\\/[^\\/]+)*":`\\/${ee}`,"*"],[/(^|[^\\])(?:\\\*)+(?!$)/g,
(e,t)=>t+W,"*"],[/(^|[^\\])((?:\\\\)*)\\\*$/,(e,t,n)=>n===y?t+Q:e,"*"],[/\\\\\\(?=[$.|*+(){^])/g,()=>g,g+g],[/\\\\/g,()=>g,g+g],[/\\\[([^\]/]*?)($|\])/g,(e,t,n)=>`\\[${t}${n}`,"["],[he,e=>{let t=e[e.length-
1];return!t||t===Q||t===ee?e:t===h?`${e}$`:`${e}(?=$|\\/$)`}]],pn=/(^|\\\/)?\uE000$/,J="regex",wt="checkRegex",Et="_",gn=(e,t)=>`${t?`${t}[^/]+`:"[^/]*"}(?=$|\\/$)`,hn=/\uE001$/,yn=()=>"[\\s\\S]",wn=(e,t)=>{
let n=y;for(let r=t+1;r<e.length&&!e[r].wildcard;r++)n+=e[r].single;return n},En=e=>{if(e.indexOf(W)<0)return e;let t=[],{length:n}=e,r=0;for(;r<n;){let a=e[r];if(e.startsWith(W,r))t.push({wildcard:!0}),
r+=W.length;else if(a==="["){let c=r+1;for(e[c]==="^"&&c++,e[c]==="]"&&c++;c<n&&e[c]!=="]";)c+=e[c]===g?2:1;c++,t.push({single:e.slice(r,c)}),r=c}else if(a===g)t.push({single:e.slice(r,r+2)}),r+=2;else if(a===
"("){let c=0,l=r;do e[l]===g?l++:e[l]==="("?c++:e[l]===")"&&c--,l++;while(l<n&&c>0);"*+?".indexOf(e[l])>=0&&l++,t.push({boundary:e.slice(r,l)}),r=l}else a==="^"||a==="$"?(t.push({boundary:a}),r++):(t.
push({single:a}),r++)}let s=y,o=[],i=()=>{let a;o.forEach((c,l)=>{c.wildcard&&(a=l)}),o.forEach((c,l)=>{if(!c.wildcard){s+=c.single;return}s+=l===a?W:`(?:(?!${wn(o,l)})[^\\/])*`}),o=[]};return t.forEach(
a=>{if(a.boundary===void 0){o.push(a);return}i(),s+=a.boundary}),i(),s},St=e=>{en.test(e)&&(e="**");let{source:t,sources:n}=fn(e),r=mn.reduce((s,[o,i,a])=>o===he?i(s,e):a!==T&&s.indexOf(a)<0?s:o.test(
s)?s.replace(o,i.bind(e)):s,t);return n.length?r.replace(dn,(s,o)=>n[o]):r},$n=(e,t)=>{e[e.length-1]===h&&(t=St(e.slice(0,-1)));let n=t.slice(0,-1),r=t[t.length-1];return r===Q?`${n}$`:r===ee?n:ge},bt=e=>{
let t=e.indexOf(h);return t<0||t===e.length-1},Rn=e=>{let t=e.length-1,n=e.lastIndexOf(h,e[t]===h?t-1:t);return n<0?e:e.slice(n+1)},xn=e=>{if(e.charCodeAt(0)===L||e.indexOf(sn)>=0){let r=e.split(h).filter(
Boolean);return r.pop(),r.length?r.join(h)+h:y}let t=e.length-1,n=e.lastIndexOf(h,e.charCodeAt(t)===L?t-1:t);return n<0?y:e.slice(0,n+1)},H=e=>typeof e=="string",kn=e=>e&&H(e),_n=e=>(e[e.length-1]==="\
\r"?e.slice(0,-1):e).split(rn).filter(Boolean),ye=class{constructor(t,n,r,s,o,i){this.pattern=t,this.mark=n,this.negative=o,A(this,"body",r),A(this,"ignoreCase",s),A(this,"regexPrefix",i)}get _basenameOnly(){
return A(this,"_basenameOnly",bt(this.body))}get regex(){let t=Et+J;return this[t]?this[t]:this._make(J,t)}get checkRegex(){let t=Et+wt;return this[t]?this[t]:this._make(wt,t)}_make(t,n){let r=En(t===
J?this.regexPrefix.replace(pn,gn).replace(hn,yn):$n(this.body,this.regexPrefix)),s=this.ignoreCase?new RegExp(r,"i"):new RegExp(r);return A(this,n,s)}},Sn=e=>{let t=0;for(;e[e.length-t-1]===g;)t++;return t%
2===1},bn=(e,t)=>{let n=e.length,r;for(;;){for(t&&e[n-1]==="\r"&&n--,r=n;e[r-1]===P;)r--;if(!t||e[r-1]!==`
`)break;n=r-1}if(r===n)return e.slice(0,n);let s=0;for(;e[r-s-1]===g;)s++;return s%2?e.slice(0,r-1)+P:e.slice(0,r)},An=(e,t,n,r,s)=>{let o=s&&e[0]===Rt?e.slice(1):e;if(o[0]==="#")return;let i=!1;o[0]===
"!"&&(i=!0,o=o.slice(1));let a=o[o.length-1];if((a===P||r&&(a==="\r"||a===`
`))&&(o=bn(o,r)),!o||Sn(o))return;o=o.replace(tn,"!").replace(nn,"#");let c=St(o);return new ye(e,t,o,n,i,c)},we=class{constructor(t){this._ignoreCase=t,this._rules=[],this._basenameCount=0}_add(t,n){
if(t&&t[kt]){this._rules=this._rules.concat(t._rules._rules),this._basenameCount+=t._rules._basenameCount,this._added=!0;return}let r=H(t),s=r?t:t.pattern,o=kn(s)&&An(s,r?T:t.mark,this._ignoreCase,!this.
_split,this._stripBOM&&!n);o&&(this._added=!0,this._rules.push(o),bt(o.body)&&this._basenameCount++)}add(t){return this._added=!1,this._split=H(t),this._stripBOM=!this._split||t[0]===Rt,$t(this._split?
_n(t):t).forEach(this._add,this),this._added&&(this._literalRules=T),this._added}testLiteral(t){let n=this._literalRules||(this._literalRules=this._rules.filter(({body:a})=>a[a.length-(a[a.length-1]===
h?2:1)]==="*")),r=!1,s=!1,o;for(let a=n.length-1;a>=0;a--){let c=n[a];if(c.checkRegex.test(t)){r=!c.negative,s=c.negative,o=c.negative?T:c;break}}let i={ignored:r,unignored:s};return o&&(i.rule=o),i}test(t,n){
let r=this._rules,{length:s}=r,o=this._basenameCount*2>=s,i=o?Rn(t):t;for(let a=s-1;a>=0;a--){let c=r[a];if(c[n].test(o&&c._basenameOnly?i:t)){let{negative:l}=c,d={ignored:!l,unignored:l};return l||(d.
rule=c),d}}return{ignored:!1,unignored:!1}}},On=(e,t)=>{throw new t(e)},k=(e,t,n)=>H(e)?e?k.isNotRelative(e)?n(`path should be a \`path.relative()\`d string, but got "${t}"`,RangeError):!0:n("path mus\
t not be empty",TypeError):n(`path must be a string, but got \`${t}\``,TypeError),At=e=>{let t=e.charCodeAt(0);if(t===L)return!0;if(t!==gt)return!1;if(e.length===1)return!0;let n=e.charCodeAt(1);return n===
L?!0:n!==gt?!1:e.length===2||e.charCodeAt(2)===L};k.isNotRelative=At;k.convert=e=>e;var Z=e=>H(e)&&k.convert(e),Ee=class{constructor({ignorecase:t=!0,ignoreCase:n=t,allowRelativePaths:r=!1}={}){A(this,
kt,!0),this._rules=new we(n),this._strictPathCheck=!r,this._initCache()}_initCache(){this._ignoreCache=Object.create(null),this._testCache=Object.create(null)}add(t){return this._rules.add(t)&&this._initCache(),
this}addPattern(t){return this.add(t)}_test(t,n,r){return k(r,t,this._strictPathCheck?On:_t),r?this._t(r,n):{ignored:!1,unignored:!1}}checkIgnore(t){let n=Z(t);if(!n||n.charCodeAt(n.length-1)!==L)return this.
_test(t,this._testCache,n);let r=this._t(n,this._testCache);if(r.ignored)return r;let s=this._rules.testLiteral(n);return s.ignored||s.unignored?s:r}_t(t,n){let r=n[t];if(r)return r;let s=xn(t),o=s?this.
_t(s,n):T;return n[t]=o&&o.ignored?o:this._rules.test(t,J)}ignores(t){return this._test(t,this._ignoreCache,Z(t)).ignored}createFilter(){return t=>!this.ignores(t)}filter(t){return $t(t).filter(this.createFilter())}test(t){
return this._test(t,this._testCache,Z(t))}},$e=e=>new Ee(e),Cn=e=>k(Z(e),e,_t),Ot=()=>{let e=n=>/^\\\\\?\\/.test(n)||/["<>|\u0000-\u001F]+/u.test(n)?n:n.replace(/\\/g,"/");k.convert=e;let t=/^[a-z]:\//i;
k.isNotRelative=n=>t.test(n)||At(n)};typeof process<"u"&&process.platform==="win32"&&Ot();te.exports=$e;$e.default=$e;te.exports.isPathValid=Cn;A(te.exports,Symbol.for("setupWindows"),Ot)});import{existsSync as dr}from"node:fs";import{parseArgs as ct}from"node:util";var M={rules:{type:"string",multiple:!0},registry:{type:"string"},contract:{type:"string"},waivers:{type:"string"},surface:{type:"string"},level:{type:"string"},config:{type:"string"},base:{type:"stri\
ng"},format:{type:"string"},json:{type:"boolean"},fix:{type:"boolean"},help:{type:"boolean",short:"h"},version:{type:"boolean",short:"v"}};function lt(e){let{tokens:t}=ct({args:[...e],options:M,allowPositionals:!0,
strict:!1,tokens:!0});for(let s of t){if(s.kind!=="option")continue;let{name:o,rawName:i,value:a,inlineValue:c}=s;if(!Object.hasOwn(M,o)){let d=Object.keys(M).map(p=>`--${p}`),f=i.startsWith("--")?i:e[s.
index]??i;throw new m(`unknown option ${u(f)}${b(f,d)||`; see ${u("design-check --help")}`}`)}let l=M[o].type==="string";if(l&&(!a||!c&&a.startsWith("-")))throw new m(`${u(i)} needs a value`);if(!l&&a!==
void 0)throw new m(`${u(i)} takes no value`)}let{values:n,positionals:r}=ct({args:[...e],options:M,allowPositionals:!0});return{flags:n,words:r}}function G(e,t,n){let r=n.find(s=>s.toLowerCase()===t?.
toLowerCase());if(t===void 0||r)return r;throw new m(`${u(e)} takes ${C(n,"or",9)}, not ${u(t)}${b(t,n)}`)}function me(e){return`"${w(e).replaceAll('"',"'").replaceAll("\\","/")}"`}function dt(e,t){return t.length===0?`${e}: []`:[`${e}:`,...t.map(n=>`  - ${me(n)}`)].join(`
`)}function ft(e){let{findings:t,level:n,registry:r,unjudgeable:s,waivers:o}=e,i=`[${S.T0}, ${S.T1}]`,a=t.some(l=>l.class==="quality"&&l.verdict==="VIOLATION");return`${["---",`spec: ${ce}`,"kind: AUD\
IT",`implements: ${ce}`,`registry-digest: ${me(r.digest??"")}`,`policy-digest: ${me(e.policyDigest)}`,`tiers: {requested: ${i}, executed: ${i}, unavailable: [${S.T2}, ${S.T3}]}`,dt("findings",t.map(Xe)),
dt("waivers-applied",o.filter(({state:l})=>l==="applied").map(Ve)),`gates: [{id: G4, outcome: ${a?"fail":e.verdict==="UNJUDGEABLE"?"abstain":"pass"}}]`,`level: ${n?.verified??'""'}`,`verdict: ${e.verdict}`,
"---","","# Audit","",s.length>0?`These were not decided, and are not passes:
`:"Every rule in scope was decided.",...s.map(l=>`- ${Ye(qe(l))}`)].join(`
`)}
`}var zt=new Set(["path","from","contract","searched","files"]);function pe(e,t){let n=(r,s)=>typeof r=="string"?zt.has(s)?t(r):r:Array.isArray(r)?r.map(o=>n(o,s)):typeof r!="object"||r===null?r:Object.
fromEntries(Object.entries(r).map(([o,i])=>[o,n(i,o)]));return n(e,"")}var ut={bold:[1,22],dim:[2,22],red:[31,39],green:[32,39],yellow:[33,39],cyan:[36,39]};function mt(e,t){let n=(f,p)=>t?`\x1B[${ut[f][0]}m${p}\x1B[${ut[f][1]}m`:p,r=f=>t?f.replace(/`([^`]*)`/g,(p,_)=>n(
"cyan",_)):f,s=j(e).map(f=>{let{path:p,line:_,column:F,rule:Xt,blocking:qt}=f,Vt=qt?n("red","blocking"):n("yellow",f.verdict==="VIOLATION"?"violation":"review");return[`${p===null?"":`${n("bold",`${N(
p)}:${_}:${F}`)} `}${Vt} ${n("dim",Xt)}`,`  ${r(f.violation)}`,...Jt(f,n),`  ${n("green","\u2192")} ${r(f.remedy)}`].join(`
`)}),o=Ke(e.delta?.becameUnjudgeable??e.unjudgeable).map(f=>{let p=V(f.map(({rule:_,at:F})=>F?.path?`${N(F.path)}:${F.line}`:_));return`${n("yellow","unjudgeable")} ${C(p)}
  ${r(f[0]?.violation??"")}`}),i=j(e).filter(({fix:f})=>f).length,[a="",...c]=Qe(e),l=e.exit===0?"green":"red",d=[...Ze(e).map(([f,p])=>`${n("dim",f.padEnd(12))} ${r(p)}`),...i>0?[`${n("dim","fixable".
padEnd(12))} ${R(i,"finding")}, with ${n("cyan","--fix")}`]:[],c.length>0?a:n(l,a),...c.map(f=>n(l,f))];return`${[...s,...o,d.join(`
`)].join(`

`)}
`}function Jt({line:e,excerpt:t,blocking:n},r){if(!t)return[];let s=String(e).padStart(5),o=r(n?"red":"yellow","^".repeat(Math.max(1,t.end-t.start)));return[`${r("dim",`${s} \u2502`)} ${w(t.text)}`,`${r(
"dim",`${" ".repeat(s.length)} \u2502`)} ${" ".repeat(t.start)}${o}`]}import{lstatSync as Dn,readFileSync as jn}from"node:fs";import{join as Tt}from"node:path";import{createHash as Zt}from"node:crypto";function pt(e,t="sha1"){return Zt(t).update(`blob ${e.length}\0`).update(e).digest("hex")}var xe=Kt(Ct(),1);import{lstatSync as Tn,readdirSync as Ln,readFileSync as Pn}from"node:fs";import{join as Re}from"node:path";var vn=new Set([".git","node_modules"]);function ke(e,t){if(t!==""&&!Tn(Re(e,t),{throwIfNoEntry:!1})?.isDirectory())return[t];let n=[],r=[{prefix:t&&`${t}/`,outer:[]}];for(let s=r.pop();s;s=r.pop()){let{
prefix:o,outer:i}=s,a=In(e,o),l=a.some(f=>f.name===".gitignore"&&f.isFile())?(0,xe.default)().add(D(Pn(Re(e,o,".gitignore"))).text):void 0,d=l?[{prefix:o,patterns:l},...i]:i;for(let f of a){let p=o+f.
name+(f.isDirectory()?"/":"");vn.has(f.name)||Fn(p,d)||(f.isDirectory()?r.push({prefix:p,outer:d}):n.push(p))}}return n}function In(e,t){try{return Ln(Re(e,t),{withFileTypes:!0})}catch(n){throw new m(
`cannot list ${u(t||".")}: ${$(n)}`)}}function Fn(e,t){for(let{prefix:n,patterns:r}of t){let s=e.slice(n.length);if(!xe.default.isPathValid(s))return!1;let{ignored:o,unignored:i}=r.test(s);if(o||i)return o}
return!1}var Nn=64*1024*1024;async function ne(e,{git:t,named:n,comparable:r}){let s=t?await Gn(t,r):new Map(ke(e,"").map(c=>[c,void 0]));for(let c of n)if(!(s.has(c)||[...s.keys()].some(l=>De(l,c))))for(let l of ke(
e,c))s.set(l,void 0);let o=c=>{try{return jn(Tt(e,c))}catch(l){throw new m(`cannot read ${u(c)}: ${$(l)}`)}},i=r&&await t?.line(["rev-parse","--show-object-format"])||"sha1",a=[...s].flatMap(([c,l])=>{
let d=Mn(Tt(e,c));if(!d||!(d.isFile()||d.isSymbolicLink()||d.isDirectory()))return[];let f=d.isFile()?"file":d.isSymbolicLink()?"symlink":"submodule",p=r&&f==="file"&&d.size<=Nn;return[{path:c,kind:f,
size:d.size,id:l??(p?pt(o(c),i):`disk:${c}`)}]});return{commit:null,entries:fe(a),read:async c=>c.map(({path:l})=>o(l))}}function Mn(e){try{return Dn(e)}catch{return}}async function Gn(e,t){let[n,r,s]=await Promise.
all([e.list(["ls-files","-z","--stage"]),e.list(["ls-files","-z","--others","--exclude-standard","--exclude=node_modules"]),t?e.list(["diff-files","-z","--name-only","--ignore-submodules"]):[]]),o=new Map;
for(let i of n){let a=i.indexOf("	");o.set(i.slice(a+1),t?i.slice(0,a).split(" ")[1]:void 0)}for(let i of[...r,...s])o.set(i.replace(/\/$/,""),void 0);return o}import{chmodSync as Wn,readFileSync as Bn,renameSync as Hn,rmSync as Un,statSync as Xn,writeFileSync as qn}from"node:fs";import{join as Vn}from"node:path";function Lt(e,t){let n=[],r=0;try{for(let[s,o]of q(t.filter(({fix:i})=>i),i=>i.path??"")){let i=Vn(e,s),a=Bn(i),c=D(a),{text:l,applied:d}=at(c.text,o.flatMap(({fix:_})=>_??[])),f=de({...c,text:l});if(d===
0||!de(c).equals(a)||D(f).text!==l)continue;let p=`${i}.${process.pid}.tmp`;qn(p,f,{flag:"wx"}),n.push({target:i,temporary:p}),Wn(p,Xn(i).mode),r+=d}for(let{target:s,temporary:o}of n)Hn(o,s)}catch(s){
for(let{temporary:o}of n)Un(o,{force:!0});throw new m(`${u("--fix")} could not write: ${$(s)}`)}return{edits:r,files:n.length}}var re=class{#t=performance.now()+700;#e=!1;update=(t,n)=>{!process.stderr.isTTY||performance.now()<this.#t&&!(this.#e&&t===n)||(this.#t=performance.now()+100,this.#e=!0,process.stderr.write(`\r\x1B[K${t<
n?`Reading ${t} of ${n} files`:`Judging ${n} files`}`))};clear(){this.#e&&process.stderr.write("\r\x1B[K"),this.#e=!1}};import{existsSync as _e,readdirSync as Yn,realpathSync as Se,statSync as Pt}from"node:fs";import{basename as Kn,dirname as O,join as Oe,relative as be,resolve as se,sep as zn}from"node:path";var Ae=8;async function I(e){let t=Se(process.cwd()),n=(e.length>0?e:["."]).map(d=>vt(d,t)),s=n.map(d=>Pt(d).isDirectory()?d:O(d)).reduce((d,f)=>v(d).find(p=>x(p,f)!==void 0)??d),o=new ue(s),[i,a]=await Promise.
all([o.line(["rev-parse","--show-toplevel"]),o.attempt(["check-ignore","-q","."])]),c=i!==void 0&&a.status===0&&(x(s,t)!==void 0||x(i,t)===void 0),l=i&&!c?Se(i):Jn(s,t);return{cwd:t,root:l,git:i&&!c?new ue(
l):void 0,paths:n.map(d=>x(l,d)??"")}}function v(e){return O(e)===e?[e]:[e,...v(O(e))]}function Jn(e,t){if(x(t,e)!==void 0&&O(t)!==t)return t;let n=r=>["package.json",...Y].some(s=>_e(Oe(r,s)));return v(
e).slice(0,Ae).find(n)??e}function vt(e,t){let n=se(t,e);if(_e(n))return Se(n);let r=v(n).findLast(a=>!_e(a))??n,s=Pt(O(r)).isDirectory()?Yn(O(r)):[],o=Fe(Kn(r),s),i=o&&be(t,Oe(O(r),o.name,be(r,n)));throw new m(
`${u(e)} does not exist${i?`; did you mean ${u(i)}?`:""}`)}function U({cwd:e,root:t},n){return be(e,se(t,n)).split(zn).join("/")}function oe(e,{cwd:t,root:n,paths:r}){let s=a=>a&&(x(n,se(t,a))??se(t,a)),
o=a=>a&&s(vt(a,t)),i=[...new Set([...v(t).slice(0,Ae),...v(n).slice(0,Ae)])];return{rules:e.rules?.flatMap(Me),registry:s(e.registry),environmentRegistry:s(process.env.PDS_REGISTRY||void 0),registriesAbove:i.
flatMap(a=>We.flatMap(c=>s(Oe(a,c,Ge))??[])),config:o(e.config),contract:o(e.contract),waivers:o(e.waivers),level:G("--level",e.level,ve),surface:G("--surface",e.surface,Ie),workingFolder:x(n,t),paths:r}}var Zn=["text","json","markdown","sarif","html","audit"],Qn={text:tr,json:tt,markdown:e=>e.delta?nt(e):rt(e,void 0,{}),sarif:st,html:et,audit:ft};async function Ce(e,t){let n=G("--format",t.format,Zn)??
(t.json?"json":"text");if(t.json&&n!=="json")throw new m(`${u("--json")} and ${u(`--format ${n}`)} disagree; pass one`);let r=await I(e),s=await ie(r,t);if(t.fix){let{edits:c,files:l}=Lt(r.root,j(s));
process.stderr.write(`design-check: made ${R(c,"edit")} in ${R(l,"file")}
`),c>0&&(s=await ie(r,t))}s.registry.refused&&process.stderr.write(`design-check: ${s.registry.refused}
`);let o=r.cwd===r.root,i=c=>U(r,c),a=o?{...s,registry:pe(s.registry,i)}:pe(s,i);return process.stdout.write(Qn[n](a)),s.exit}async function ie(e,t){let{root:n,git:r,paths:s}=e,o=oe(t,e),i=t.base===void 0?
void 0:await er(e,t.base),a=await ne(n,{git:r,named:s,comparable:i!==void 0}),c=new re;try{return await Ue({head:a,base:i,policy:o,now:new Date,disk:K(n),onProgress:c.update})}finally{c.clear()}}async function er({
git:e,root:t},n){if(!e)throw new m(`${u("--base")} needs a git repository, and ${u(t)} is not in one`);return ot(e,await it(e,n))}function tr(e){let{stdout:t,env:n}=process;return t.isTTY?mt(e,!n.NO_COLOR&&
n.TERM!=="dumb"):Je(e)}var Te=`design-check ${X}: tells a change what it did to the design system

Usage:
  design-check check [paths...] [options]   judge the files under these paths (default: .)
  design-check rules [--rules a,b] [--json] list the rules, and which of them can block
  design-check explain <rule-id>            say why a rule exists and how to satisfy it
  design-check init                         find the stack and the tokens; write a workflow and a config

Start with:
  design-check check --rules recommended
  design-check check --rules recommended --base origin/main

Options:
  --rules a,b       packs or pack rules to run: recommended, tokens, a11y, tokens:raw-value, ...
  --base REF        report only what changed since the merge base with REF, and exit as the Action does
  --fix             apply the edits that have exactly one right answer, then report what is left
  --format FORMAT   text (default), json, markdown, sarif, html, or audit for a PDS AUDIT artifact
  --json            the same as --format json
  --config FILE     default: design-check.yml, at the root or in .github/
  --registry FILE   a PDS RULES.md; default: PDS_REGISTRY, then an installed parley-design skill
  --contract FILE   the CONTRACT that system rules are judged against
  --waivers FILE    the waiver file; default: the one that the contract names
  --level LEVEL     verify a conformance claim: L1, L2, L3 or L4
  --surface NAME    core or web; default: inferred from the inputs
  -h, --help
  -v, --version

Exit codes:
  0  PASS; with --base, the change passes
  1  findings; with --base, the change is blocked
  2  the run failed
  3  refused: no registry was found and no pack was named
  4  UNJUDGEABLE: nothing was judged, a file was unreadable, or a level went unverified
`;import{existsSync as nr,mkdirSync as rr,writeFileSync as sr}from"node:fs";import{dirname as or,join as Le}from"node:path";var Pe=".github/workflows/design-check.yml",ir=`name: Design Check
on: [pull_request, merge_group]
permissions: { contents: read, checks: write, pull-requests: write }
jobs:
  design:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/design-check@v1
        with: { rules: recommended }
`,ar={".css":"CSS",".scss":"SCSS",".less":"Less",".htm":"HTML",".vue":"Vue",".svelte":"Svelte",".astro":"Astro",".twig":"Twig",".liquid":"Liquid"};async function It(e,t){if(e.length>0)throw new m(`${u(
"init")} takes no arguments; run it inside the repository`);let n={...await I([]),paths:[""]},r=await ie(n,{...t,rules:[le],base:void 0}),s=(a,c,l)=>{let d=c.find(f=>nr(Le(n.root,f)));return d?`Kept ${U(
n,d)}, which is already there.`:(rr(or(Le(n.root,a)),{recursive:!0}),sr(Le(n.root,a),l,{flag:"wx"}),`Wrote ${U(n,a)}.`)},o=r.findings.filter(a=>a.blocking).length,i=[...cr(r),"",s("design-check.yml",Y,
lr(r)),s(Pe,[Pe,Pe.replace(/yml$/,"yaml")],ir),"","In the workflow, OWNER stands for the account that hosts design-check.",`There ${r.findings.length===1?"is":"are"} ${R(r.findings.length,"finding")} \
today, ${o} of a kind that blocks. Only new ones will stop a pull request.`,"See them with: design-check check"];return process.stdout.write(`${i.join(`
`)}
`),E.pass}function cr({coverage:e,tokenSources:t,stack:n}){let r=e.filter(i=>ze(i)&&(i.kind==="styles"||i.kind==="markup")),s=[...q(r,({path:i})=>ar[ae(i)]??ae(i).slice(1).toUpperCase())],o=V(e.filter(
({state:i})=>i==="unsupported").map(({reason:i=""})=>i));return[`Files:  ${s.sort(([,i],[,a])=>a.length-i.length).map(([i,a])=>`${a.length} ${i}`).join(", ")||"no styles or markup"}`,...n.length>0?[`S\
tack:  ${n.join(", ")}`]:[],...o.length>0?[`Note:   ${C(o)}`]:[],`Tokens: ${t.length===0?"none found":R(t.length,"source")}`,...t.slice(0,20).map(({path:i,tokens:a,format:c,external:l})=>`  ${N(i)}: ${a}\
, ${c}${l?", external":""}`)]}function lr({tokenSources:e}){let t=e.toSorted((r,s)=>s.tokens-r.tokens).slice(0,5);return`${[`rules: ${le}`,"",...t.length>0?["# Tokens are found on each run. To use onl\
y certain files, list them:","# tokens:"]:[],...t.map(({path:r})=>`#   - ${JSON.stringify(r)}`),"# ignore: [legacy/]"].join(`
`)}
`}function Ft(e,t,n){let{id:r,name:s,severity:o,sources:i,prose:a}=e,c=e.enforcedBy==="agent-judgement"?void 0:t;return{id:r,name:w(s),class:e.class,tier:S[e.tier],severity:o,blocks:c!==void 0&&e.class!==
"slop"&&o>=n,detector:c?.name??null,options:{...c?.defaults,...c?.decides[r],...e.options},sources:i.map(w),text:a.split(`
`).map(w).join(`
`)}}function Dt({blocks:e,detector:t}){return t===null?"unjudgeable":e?"can block":"advice"}function jt(e){let t=Math.max(...e.map(({id:n})=>n.length));return e.map(n=>`${n.id.padEnd(t)}  ${Dt(n).padEnd(
11)}  ${n.name}
`).join("")}function Nt(e){let t=Object.entries(e.options).map(([r,s])=>`\`${r}: ${JSON.stringify(s)}\``),n=[`Class ${e.class}, severity ${e.severity}, ${e.tier}; ${Dt(e)}.`,...e.sources.length>0?[`So\
urces: ${e.sources.join(", ")}.`]:[],...t.length>0?[`Options: ${t.join(", ")}.`]:[]];return`## ${e.id}

${e.name}.
${n.join(`
`)}

${e.text}
`}async function Mt(e){let t=await I([]),{root:n,git:r,paths:s}=t,o=new He(await ne(n,{git:r,named:s,comparable:!1}),K(n)),i=await Be(o,oe({...e,rules:e.rules??[...Ne]},t));if(i.stamp.refused)throw new m(
i.stamp.refused);return i}function Gt(e,{blockAt:t}){return Ft(e,je(e),t)}async function Wt(e,t){if(e.length>0)throw new m(`${u("rules")} takes no arguments; to narrow the list, pass ${u(`--rules ${e[0]}`)}`);
let n=await Mt(t),r=n.rules.map(({rule:s})=>Gt(s,n));return process.stdout.write(t.json||t.format==="json"?`${JSON.stringify(r,null,2)}
`:jt(r)),E.pass}async function Bt(e,t){let[n,r]=e;if(n===void 0||r!==void 0)throw new m(`${u("explain")} takes one rule id; ${u("design-check rules")} lists them`);let s=await Mt({...t,rules:void 0}),
o=s.rules.map(({rule:a})=>a),i=o.find(a=>a.id===n);if(!i){let a=o.map(d=>d.id),c=a.find(d=>d.endsWith(`:${n}`)),l=/^(core|web):/.test(n)&&!s.stamp.path?`; it is a registry rule, so pass ${u("--registr\
y")}`:"";throw new m(`no rule has the id ${u(n)}${l||(c?`; did you mean ${u(c)}?`:b(n,a))}`)}return process.stdout.write(Nt(Gt(i,s))),E.pass}var Ht=new Map([["check",Ce],["init",It],["rules",Wt],["explain",Bt]]);async function Ut(e){try{return await fr(e)}catch(t){let n=t instanceof m?"":"the run failed unexpectedly: ";return process.stderr.
write(`design-check: ${n}${w($(t))}
`),process.env.DESIGN_CHECK_DEBUG&&console.error(t),E.failed}}async function fr(e){let{flags:t,words:n}=lt(e),[r,...s]=n;if(t.version||t.help||r==="help")return process.stdout.write(t.version?`${X}
`:Te),E.pass;if(e.length===0)return process.stderr.write(Te),E.failed;let o=Ht.get(r??"");if(o)return o(s,t);let i=r===void 0||dr(r)?"":b(r,Ht.keys());if(i)throw new m(`unknown command ${u(r??"")}${i}`);
return Ce(n,t)}process.stdout.on("error",e=>{if(e.code!=="EPIPE")throw e});process.exitCode=await Ut(process.argv.slice(2));
