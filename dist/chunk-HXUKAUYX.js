import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as C}from"./chunk-6IIOSMKZ.js";import{d as b}from"./chunk-QMVOKXKR.js";import{A as c,C as H,D as U,E as G,g as f,l as A,m as I,n as M,o as Y,p as D,q as E,r as _,t as N,u as F,v as K,
w as P,x as q,y as B}from"./chunk-W3OC7S3L.js";import{a as j}from"./chunk-WRHFYREF.js";import{a as T,b as Z}from"./chunk-HQOGBVBP.js";import{a as m,b as h,c as w}from"./chunk-UUMZB6CP.js";
import{d as L}from"./chunk-GELUDYGQ.js";var te=L(C(),1);var z=L(C(),1);function J(e){let[t]=e.errors;return t&&{start:t.pos[0],message:`it is not valid YAML: ${m(t.message)}`}}function X(e,t,r){let{path:o,...n}=Q(e.issues[0]),i=o.filter(u=>typeof u=="string").join("."),a=V(
t,o),l=((0,z.isNode)(a)?a.range?.[0]:void 0)??0;if(n.code==="unrecognized_keys"){let[u=""]=n.keys,y=(0,z.isMap)(a)?a.items.find(k=>(0,z.isScalar)(k.key)&&String(k.key.value)===u):void 0,$=g(r,o),v=b(u,
$)||($.length>0?`; the keys are ${$.join(", ")}`:"");return{start:((0,z.isNode)(y?.key)?y.key.range?.[0]:void 0)??l,message:`unknown key ${h(u)}${v}`}}let d=t.getIn(o),s=n.code==="invalid_value"&&typeof d==
"string"?b(d,n.values.map(String)):"",p=d===void 0&&o.length>0?"it is missing":n.message.replace(/^Invalid (input|option): /,"");return{start:l,message:`${i?h(i):"the file"}: ${m(p)}${s}`}}function Q(e){
if(e.code!=="invalid_union")return e;let t=({path:o,code:n})=>o.length+(n==="invalid_type"?0:.5),[r]=e.errors.flat().sort((o,n)=>t(n)-t(o));return r?Q({...r,path:[...e.path,...r.path]}):e}function V(e,t){
return t.length===0?e.contents:e.getIn(t,!0)??V(e,t.slice(0,-1))}function g(e,t){let[r,...o]=t;return e instanceof H||e instanceof U?g(e.unwrap(),t):e instanceof G?g(e.in,t):e instanceof K?[...new Set(
e.options.flatMap(n=>g(n,t)))]:e instanceof D?g(e.element,typeof r=="number"?o:t):e instanceof q?g(e.valueType,o):e instanceof _?r===void 0?Object.keys(e.shape).filter(n=>n!=="$schema"):g(e.shape[String(
r)],o):[]}var de=1024*1024,ee=1e4,ne=1e3;function re(e,t){let r=({start:s,message:p})=>{throw new T(`${e.siteOf(s)}: ${p}`)};e.text.length>de&&r({start:0,message:"it is over 1 MB"});let o=s=>e.text.match(s)?.length??
0;o(e.text.includes("{")?/[:?](\s|$)|,/g:/[:?](\s|$)/g)>ee&&r({start:0,message:`it has more than ${w(ee,"key")}`}),e.text.includes("&")&&o(/[\s[,]\*/g)>ne&&r({start:0,message:`it has more than ${w(ne,
"alias","aliases")}`});let n,i;try{n=(0,te.parseDocument)(j(e.text),{prettyErrors:!1,logLevel:"error"}),i=n.errors.length>0?void 0:n.toJS()}catch(s){return r({start:0,message:`it cannot be read: ${m(Z(
s))}`})}let a=n.errors.find(({code:s})=>s==="RESOURCE_EXHAUSTION");a&&r({start:a.pos[0],message:"it nests too deeply to be read"});let l=J(n);l&&r(l);let d=t.safeParse(i??{});return d.success?d.data:r(
X(d.error,n,t))}var oe=N({kind:c(["slop","quality"]),category:c(["scaffold","surface","type","color","layout","motion","copy","states","imagery"]),tier:c(["auto-fix","ask","possible"]),impact:c(["high","medium","poli\
sh"]),confidence:c(["high","medium","low"]),handoff:c(["typeset","layout","colorize","harden","clarify","polish","animate","quieter"])});function se(e,t,r){let[,o=""]=r.split(/^Remedy: /m);return{...e,
never:t,remedy:o.replace(/\s+/g," ").replace(/\.$/,"")}}function ie({tier:e,impact:t,confidence:r,handoff:o}){return`Tier ${e}, impact ${t}, confidence ${r}. Hand-off: \`/impeccable ${o}\`.`}var ae=F({id:f().regex(/^[a-z][a-z\d-]*:[a-z\d][a-z\d-]*$/,"expected an id of the form namespace:slug"),class:c(["quality","slop","system"]),tier:c(["T0","T1","T2","T3"]),surface:f(),"enforced-by":c([
"check","agent-judgement","both"]),severity:I().min(0).max(4),added:P([f(),A()]),status:c(["stable","draft","deprecated"]),"system-blind":M().default(!1),sources:E(f()).default([]),"x-detector":f().optional(),
"x-options":B(f(),Y()).default({}),"x-supersedes":E(f()).default([]),"x-tell":oe.optional(),"x-never":f().optional()}),le=Object.keys(ae.shape),ce=/^ {0,3}(`{3,}|~{3,})\s*([^\s`]*)/,ue=/^ {0,3}(#{1,6})\s+(.*)$/;
function Ee(e,t,r){let o=[],n=fe(e,m(t),o).flatMap(l=>pe(l,m(t),r,o)),i=/^---[ \t]*\n(?:(?!---).*\n)*?registry:\s*["']?([^\s"']+)/.exec(e.replaceAll("\r",""))?.[1],a=[...e.matchAll(/^\|\s*`([a-z][a-z\d-]*:[a-z\d-]+)`\s*\|/gm)].
map(([,l=""])=>l);return{rules:n,warnings:o,version:i,listed:a}}function fe(e,t,r){let o=[],n,i;for(let[a,l]of e.split(/\r?\n/).entries()){let[,d,s]=ce.exec(l)??[],[,p,u=""]=(i?null:ue.exec(l))??[];if(i){
let y=d?.startsWith(i.mark)&&s==="";y&&i.into||(i.into??n?.prose)?.push(l),y&&(i=void 0)}else p?(n=p==="###"?{name:u.trim(),line:a+1,prose:[]}:void 0,n&&o.push(n)):d&&s==="pds-rule"&&n&&!n.record&&n.prose.
join("").trim()===""?(n.record={line:a+2,lines:[]},i={mark:d,line:a+1,into:n.record.lines}):(s==="pds-rule"&&r.push(`${t}:${a+1}: this pds-rule block is not directly under a level 3 heading, so it is \
no rule`),d&&(i={mark:d,line:a+1,into:void 0}),n?.prose.push(l))}if(i?.into)throw new T(`${t}:${i.line}: this pds-rule block is never closed`);return o}function pe({name:e,line:t,record:r,prose:o},n,i,a){
if(!r)return[];let l=r.lines.join(`
`),d=x=>`${n}:${r.line+l.slice(0,x).split(`
`).length-1}`,s=re({text:l,siteOf:d},ae);for(let x of Object.keys(s).filter(R=>!le.includes(R)&&!R.startsWith("x-")))a.push(`${d(l.indexOf(`${x}:`))}: ${s.id} has the unknown key ${h(x)}${b(x,le)}`);let{
id:p,tier:u,surface:y,severity:$,status:v,sources:k}=s,O=o.join(`
`).trim(),S=s["x-tell"]&&se(s["x-tell"],s["x-never"],O);return[{id:p,name:e,prose:S?`${O}

${ie(S)}`:O,class:s.class,tier:u,surface:y,enforcedBy:s["enforced-by"],severity:$,status:v,systemBlind:s["system-blind"],sources:k,detector:s["x-detector"],options:s["x-options"],supersedes:s["x-super\
sedes"],tell:S,origin:i,site:`${n}:${t}`}]}export{re as a,Ee as b};
