import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function c(t){if(arguments.length===0)throw new TypeError("`CSS.escape` requires an argument.");let s=String(t),i=s.length,r=-1,e,l="",n=s.charCodeAt(0);if(i===1&&n===45)return"\\"+s;for(;++r<i;){if(e=
s.charCodeAt(r),e===0){l+="\uFFFD";continue}if(e>=1&&e<=31||e===127||r===0&&e>=48&&e<=57||r===1&&e>=48&&e<=57&&n===45){l+="\\"+e.toString(16)+" ";continue}if(e>=128||e===45||e===95||e>=48&&e<=57||e>=65&&
e<=90||e>=97&&e<=122){l+=s.charAt(r);continue}l+="\\"+s.charAt(r)}return l}function o(t){return t.replace(/\\(?:([\dA-Fa-f]{1,6})[\t\n\f\r ]?|([\S\s]))/g,(s,i,r)=>{if(!i)return r;let e=Number.parseInt(
i,16);return e===0||e>1114111||e>=55296&&e<=57343?"\uFFFD":String.fromCodePoint(e)})}var f=new Map([["--font",["--font-weight","--font-size"]],["--inset",["--inset-shadow","--inset-ring"]],["--text",[
"--text-color","--text-decoration-color","--text-decoration-thickness","--text-indent","--text-shadow","--text-underline-offset"]],["--grid-column",["--grid-column-start","--grid-column-end"]],["--gri\
d-row",["--grid-row-start","--grid-row-end"]]]);function h(t,s){return(f.get(s)??[]).some(i=>t===i||t.startsWith(`${i}-`))}var v=class{constructor(t=new Map,s=new Set([])){this.values=t,this.keyframes=
s}values;keyframes;prefix=null;get size(){return this.values.size}add(t,s,i=0,r){if(t.endsWith("-*")){if(s!=="initial")throw new Error(`Invalid theme value \`${s}\` for namespace \`${t}\``);t==="--*"?
this.values.clear():this.clearNamespace(t.slice(0,-2),0)}if(i&4){let e=this.values.get(t);if(e&&!(e.options&4))return}s==="initial"?this.values.delete(t):this.values.set(t,{value:s,options:i,src:r})}keysInNamespaces(t){
let s=[];for(let i of t){let r=`${i}-`;for(let e of this.values.keys())e.startsWith(r)&&e.indexOf("--",2)===-1&&(h(e,i)||s.push(e.slice(r.length)))}return s}get(t){for(let s of t){let i=this.values.get(
s);if(i)return i.value}return null}hasDefault(t){return(this.getOptions(t)&4)===4}getOptions(t){return t=o(this.#s(t)),this.values.get(t)?.options??0}entries(){return this.prefix?Array.from(this.values,
t=>(t[0]=this.prefixKey(t[0]),t)):this.values.entries()}prefixKey(t){return this.prefix?`--${this.prefix}-${t.slice(2)}`:t}#s(t){return this.prefix?`--${t.slice(3+this.prefix.length)}`:t}clearNamespace(t,s){
let i=f.get(t)??[];t:for(let r of this.values.keys())if(r.startsWith(t)){if(s!==0&&(this.getOptions(r)&s)!==s)continue;for(let e of i)if(r.startsWith(e))continue t;this.values.delete(r)}}#t(t,s){for(let i of s){
let r=t!==null?`${i}-${t}`:i;if(!this.values.has(r))if(t!==null&&t.includes(".")){if(r=`${i}-${t.replaceAll(".","_")}`,!this.values.has(r))continue}else continue;if(!h(r,i))return r}return null}#e(t){
let s=this.values.get(t);if(!s)return null;let i=null;return s.options&2&&(i=s.value),`var(${c(this.prefixKey(t))}${i?`, ${i}`:""})`}markUsedVariable(t){let s=o(this.#s(t)),i=this.values.get(s);if(!i)
return!1;let r=i.options&16;return i.options|=16,!r}resolve(t,s,i=0){let r=this.#t(t,s);if(!r)return null;let e=this.values.get(r);return(i|e.options)&1?e.value:this.#e(r)}resolveValue(t,s){let i=this.#t(
t,s);return i?this.values.get(i).value:null}resolveWith(t,s,i=[]){let r=this.#t(t,s);if(!r)return null;let e={};for(let n of i){let u=`${r}${n}`,a=this.values.get(u);a&&(a.options&1?e[n]=a.value:e[n]=
this.#e(u))}let l=this.values.get(r);return l.options&1?[l.value,e]:[this.#e(r),e]}namespace(t){let s=new Map,i=`${t}-`;for(let[r,e]of this.values)r===t?s.set(null,e.value):r.startsWith(`${i}-`)?s.set(
r.slice(t.length),e.value):r.startsWith(i)&&s.set(r.slice(i.length),e.value);return s}addKeyframes(t){this.keyframes.add(t)}getKeyframes(){return Array.from(this.keyframes)}};export{c as a,o as b,v as c};
