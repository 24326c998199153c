import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as w,e as _}from"./chunk-Y5ZQ63JR.js";import{e as z}from"./chunk-TFELNB23.js";import{a as Z,b as v}from"./chunk-HQOGBVBP.js";import{D as C,E,F as I,q as O,s as T,w as b,y as h}from"./chunk-6JEZP5NI.js";
import{a as c,b as g,c as $}from"./chunk-Q43PQBDU.js";import{d as x}from"./chunk-GELUDYGQ.js";var j=x(_(),1);var d=x(_(),1);function L(e){let[t]=e.errors;return t&&{start:t.pos[0],message:`it is not valid YAML: ${c(t.message)}`}}function M(e,t,r){let{path:o,...n}=A(e.issues[0]),l=o.filter(u=>typeof u=="string").join("."),i=D(
t,o),p=((0,d.isNode)(i)?i.range?.[0]:void 0)??0;if(n.code==="unrecognized_keys"){let[u=""]=n.keys,k=(0,d.isMap)(i)?i.items.find(S=>(0,d.isScalar)(S.key)&&String(S.key.value)===u):void 0,y=f(r,o),N=z(u,
y)||(y.length>0?`; the keys are ${y.join(", ")}`:"");return{start:((0,d.isNode)(k?.key)?k.key.range?.[0]:void 0)??p,message:`unknown key ${g(u)}${N}`}}let a=t.getIn(o),s=n.code==="invalid_value"&&typeof a==
"string"?z(a,n.values.map(String)):"",m=a===void 0&&o.length>0?"it is missing":n.message.replace(/^Invalid (input|option): /,"");return{start:p,message:`${l?g(l):"the file"}: ${c(m)}${s}`}}function A(e){
if(e.code!=="invalid_union")return e;let t=({path:o,code:n})=>o.length+(n==="invalid_type"?0:.5),[r]=e.errors.flat().sort((o,n)=>t(n)-t(o));return r?A({...r,path:[...e.path,...r.path]}):e}function D(e,t){
return t.length===0?e.contents:e.getIn(t,!0)??D(e,t.slice(0,-1))}function f(e,t){let[r,...o]=t;return e instanceof C||e instanceof E?f(e.unwrap(),t):e instanceof I?f(e.in,t):e instanceof b?[...new Set(
e.options.flatMap(n=>f(n,t)))]:e instanceof O?f(e.element,typeof r=="number"?o:t):e instanceof h?f(e.valueType,o):e instanceof T?r===void 0?Object.keys(e.shape).filter(n=>n!=="$schema"):f(e.shape[String(
r)],o):[]}var P=1024*1024,Y=1e4,R=1e3;function q(e,t){let r=({start:s,message:m})=>{throw new Z(`${e.siteOf(s)}: ${m}`)};e.text.length>P&&r({start:0,message:"it is over 1 MB"});let o=s=>e.text.match(s)?.length??
0;o(e.text.includes("{")?/[:?](\s|$)|,/g:/[:?](\s|$)/g)>Y&&r({start:0,message:`it has more than ${$(Y,"key")}`}),e.text.includes("&")&&o(/[\s[,]\*/g)>R&&r({start:0,message:`it has more than ${$(R,"ali\
as","aliases")}`});let n,l;try{n=(0,j.parseDocument)(w(e.text),{prettyErrors:!1,logLevel:"error"}),l=n.errors.length>0?void 0:n.toJS()}catch(s){return r({start:0,message:`it cannot be read: ${c(v(s))}`})}
let i=n.errors.find(({code:s})=>s==="RESOURCE_EXHAUSTION");i&&r({start:i.pos[0],message:"it nests too deeply to be read"});let p=L(n);p&&r(p);let a=t.safeParse(l??{});return a.success?a.data:r(M(a.error,
n,t))}export{q as a};
