import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as F}from"./chunk-2K67AMSW.js";import{b as m}from"./chunk-CHTWBAW5.js";import{e as S}from"./chunk-AUQW4BFX.js";import{ba as x,da as R,ha as b,ia as O}from"./chunk-C4TTWUK6.js";
import{p as k}from"./chunk-UXC5CHLN.js";import{c as a}from"./chunk-2PVZMQN4.js";import{f as l}from"./chunk-6N6DMEBU.js";import{a as A,b as c,e as h}from"./chunk-Y3U2A4DK.js";import{
b as y,c as g}from"./chunk-4ZUGHTXI.js";import{b as d}from"./chunk-Q43PQBDU.js";var u=class{file;kind;fields;#t;constructor(e,n,{fields:r,spans:i}){this.file=e,this.kind=n,this.fields=r,this.#t=i}get author(){return c(this.file.path).replace(/\.md$/i,"")}text(e){return w(this.fields[e])}list(e){
return N(this.fields[e])}map(e){let n=this.fields[e];return l(n)?n:void 0}entries(e){return this.list(e).map((n,r)=>({fields:l(n)?n:{},site:this.site(e,r)}))}site(e,n){let{start:r=0,end:i=0}=this.#t[`${e}\
/${n}`]??this.#t[e]??this.#t.kind??{};return{file:this.file,anchor:e,start:r,end:i}}};function w(t){return typeof t=="string"&&t.trim()!==""?t.trim():void 0}function N(t){return Array.isArray(t)?t:t===
void 0||t===""?[]:[t]}function T(t){let e=t?.facts.artifact,n=k.find(r=>r===e?.fields.kind);return t&&e&&n&&new u(t,n,e)}var p=a(t=>{let e=t.judged.flatMap(o=>T(o)??[]),n=o=>e.filter(s=>s.kind===o),{contract:r}=t.
designSettings;if(r===void 0){let o=n("CONTRACT"),s=o.find(({file:$})=>c($.path)==="FINAL.md")??o[0];return{artifacts:e,of:n,contract:s,contractError:void 0}}let i=T(t.byPath.get(r));return i?.kind===
"CONTRACT"?{artifacts:e,of:n,contract:i,contractError:void 0}:{artifacts:e,of:n,contract:void 0,contractError:E("CONTRACT",r,t)}});function E(t,e,{byPath:n}){let r=n.get(e),{problem:i,fields:o}=r?.facts.
artifact??{};return r&&i?`${d(`${e}:${r.lines.position(i.start).line}`)} is outside the canonical frontmatter subset: ${i.reason}`:r?`${d(e)} is not a ${t} artifact: its frontmatter ${o?.kind?`has the\
 kind ${d(String(o.kind))}`:`needs ${d("spec: PDS/1.0")} and ${d(`kind: ${t}`)}`}`:`${d(e)} is not a Markdown file that exists`}function J({file:t},e,{designSettings:n}){return[A(t.path),n.workingFolder,
""].flatMap(r=>h(r,e)??[])}function f(t,e,n){let r=t?.text(e);return(t&&r?J(t,r,n):[]).map(o=>n.byPath.get(o)).find(o=>o!==void 0)}function M(t){let e=p(t).contract?.text("level");return m.find(n=>n===
e)}function C(t){let e=p(t),n=e.contract?.text("winner"),r=e.of("DIRECTION").find(s=>s.text("handle")===n),i=[f(e.contract,"tokens",t),f(r,"tokens",t)].find(s=>s?.facts.tokens);if(i)return g([i,...x(t,i)?.
sets.map(({file:s})=>s)??[]]);let o=new Set(r?e.of("DIRECTION").map(s=>f(s,"tokens",t)):[]);return t.judged.filter(s=>s.format.reader!=="script"&&s.facts.tokens&&!o.has(s))}var D=a(t=>{let e=C(t),n=R(
t,e),r=n.flatMap(i=>O(t,i));return{files:e,builds:n,isEvidentlyNamed:n.some(i=>b(t,i).evident),tokens:r,byVariable:y(r,({variable:i})=>i),palette:S(t,r,[])}});function X(t,e){let n=D(t).byVariable;return t.
judged.flatMap(r=>[...F(t,r,{from:e,contract:n})])}export{w as a,N as b,T as c,p as d,E as e,J as f,f as g,M as h,D as i,X as j};
