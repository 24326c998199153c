"use strict";var Fe=Object.defineProperty,wn=Object.getOwnPropertyDescriptor,zn=Object.getOwnPropertyNames,kn=Object.prototype.hasOwnProperty,On=(e,t)=>{for(var r in t)Fe(e,r,{get:t[r],enumerable:!0})},$n=(e,t,r,n)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let o of zn(t))!kn.call(e,o)&&o!==r&&Fe(e,o,{get:()=>t[o],enumerable:!(n=wn(t,o))||n.enumerable});return e},Sn=e=>$n(Fe({},"__esModule",{value:!0}),e),
_t={};On(_t,{ZodError:()=>ru,ZodISODate:()=>rn,ZodISODateTime:()=>tn,ZodISODuration:()=>on,ZodISOTime:()=>nn,_enum:()=>ln,_isoDate:()=>kr,_isoDateTime:()=>zr,_isoDuration:()=>$r,_isoTime:()=>Or,array:()=>cn,
boolean:()=>Du,int:()=>dt,literal:()=>Gu,looseObject:()=>Lu,number:()=>ju,object:()=>xu,partialRecord:()=>Wu,record:()=>Vu,strictObject:()=>Mu,string:()=>en,stringbool:()=>pc,toDotPath:()=>ko,union:()=>fn,
unknown:()=>De}),module.exports=Sn(_t);var Pn=require("./chunk-SEWDMQ6Q.js"),y={};(0,Pn.__export)(y,{BIGINT_FORMAT_RANGES:()=>Et,CONSTANT_CATCH:()=>Ct,Class:()=>ao,NUMBER_FORMAT_RANGES:()=>Ke,aborted:()=>D,
allowsEval:()=>St,assert:()=>Nn,assertEqual:()=>Zn,assertIs:()=>An,assertNever:()=>Tn,assertNotEqual:()=>En,assignProp:()=>U,attachSchema:()=>pe,base64ToUint8Array:()=>Nt,base64urlToUint8Array:()=>no,
cached:()=>fe,captureStackTrace:()=>Le,cleanEnum:()=>ro,cleanRegex:()=>le,clone:()=>M,cloneDef:()=>Un,codePointLength:()=>he,constantCatch:()=>ho,createTransparentProxy:()=>Vn,defineLazy:()=>Rn,defineLazyInternal:()=>b,
derived:()=>uo,esc:()=>Ot,escapeRegex:()=>W,explicitlyAborted:()=>At,extend:()=>Gn,finalizeIssue:()=>L,floatSafeRemainder:()=>bt,getElementAtPath:()=>Fn,getEnumValues:()=>ue,getLengthableOrigin:()=>me,
getParsedType:()=>Kn,getSizableOrigin:()=>eo,hexToUint8Array:()=>io,hide:()=>Dt,installLazyProp:()=>po,isObject:()=>ne,isPlainObject:()=>V,issue:()=>ve,joinValues:()=>xe,jsonStringifyReplacer:()=>ce,members:()=>Rt,
merge:()=>Hn,mergeDefs:()=>x,normalizeParams:()=>g,nullish:()=>yt,numKeys:()=>Jn,objectClone:()=>Dn,omit:()=>qn,optionalKeys:()=>Zt,own:()=>G,parsedType:()=>Tt,partial:()=>Xn,pick:()=>Wn,prefixIssues:()=>q,
primitiveTypes:()=>Bn,promiseAllObject:()=>xn,propertyKeyTypes:()=>Pt,randomString:()=>Mn,rawShape:()=>Me,required:()=>Qn,safeExtend:()=>Yn,shallowClone:()=>Ln,sizeCaps:()=>Be,slugify:()=>$t,stringifyPrimitive:()=>Je,
toZod:()=>In,uint8ArrayToBase64:()=>jt,uint8ArrayToBase64url:()=>oo,uint8ArrayToHex:()=>so,unwrapMessage:()=>H});function Zn(e){return e}function En(e){return e}function In(){return e=>e}function An(e){}
function Tn(e){throw new Error("Unexpected value in exhaustive check")}function Nn(e){}function ue(e){const t=Object.values(e).filter(n=>typeof n=="number");return Object.entries(e).filter(([n,o])=>t.
indexOf(+n)===-1).map(([n,o])=>o)}function xe(e,t="|"){return e.map(r=>Je(r)).join(t)}function ce(e,t){return typeof t=="bigint"?t.toString():t}var jn=class{constructor(e){this._getter=e,this._value=void 0}get value(){
const e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function fe(e){return new jn(e)}function yt(e){return e==null}function le(e){const t=e.startsWith("^")?1:0,r=e.
endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function bt(e,t){const r=e/t,n=Math.round(r),o=4*Number.EPSILON*Math.max(Math.abs(r),1);return Math.abs(r-n)<o?0:r-n}var wt=Symbol("evaluating");function Rn(e,t,r){
let n;Object.defineProperty(e,t,{get(){if(n!==wt)return n===void 0&&(n=wt,n=r()),n},set(o){Object.defineProperty(e,t,{value:o})},configurable:!0})}function Dn(e){return Object.create(Object.getPrototypeOf(
e),Object.getOwnPropertyDescriptors(e))}function U(e,t,r){Object.defineProperty(e,t,{value:r,writable:!0,enumerable:!0,configurable:!0})}function Me(e){const t=Object.getOwnPropertyDescriptor(e,"shape");
return t?.get?t.get.raw:t?.value}function F(e){return Me(e._zod.def)??e._zod.def.shape}function zt(e,t,r){Object.defineProperty(e,t,{get(){const n=r();return U(this,t,n),n},enumerable:!0,configurable:!0})}
function kt(e,t,r){t in e?U(e,t,r):e[t]=r}function B(e,t,r,n){const o=F(t);for(const i of r){const s=Object.getOwnPropertyDescriptor(o,i);s.enumerable&&(s.get?zt(e,i,()=>{const a=t._zod.def.shape[i];return n?
n(a,i):a}):kt(e,i,n?n(s.value,i):s.value))}}function Cn(e,t){for(const r of Reflect.ownKeys(t)){const n=Object.getOwnPropertyDescriptor(t,r);n.enumerable&&(n.get?zt(e,r,()=>t[r]):kt(e,r,n.value))}}function x(...e){
const t={};for(const r of e){const n=Object.getOwnPropertyDescriptors(r);Object.assign(t,n)}return Object.defineProperties({},t)}function Un(e){return x(e._zod.def)}function Fn(e,t){return t?t.reduce(
(r,n)=>r?.[n],e):e}function xn(e){const t=Object.keys(e),r=t.map(n=>e[n]);return Promise.all(r).then(n=>{const o={};for(let i=0;i<t.length;i++)o[t[i]]=n[i];return o})}function Mn(e=10){const t="abcdef\
ghijklmnopqrstuvwxyz";let r="";for(let n=0;n<e;n++)r+=t[Math.floor(Math.random()*t.length)];return r}function Ot(e){return JSON.stringify(e)}function $t(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,
"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var Le="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function ne(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var St=fe(
()=>{if(N.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{const e=Function;return new e(""),!0}catch{return!1}});function V(e){if(ne(e)===!1)return!1;const t=e.
constructor;if(t===void 0||typeof t!="function")return!0;const r=t.prototype;return!(ne(r)===!1||Object.prototype.hasOwnProperty.call(r,"isPrototypeOf")===!1)}function Ln(e){return V(e)?{...e}:Array.isArray(
e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function Jn(e){let t=0;for(const r in e)Object.prototype.hasOwnProperty.call(e,r)&&t++;return t}var Kn=e=>{const t=typeof e;switch(t){case"\
undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"\
symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"m\
ap":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${t}`)}},Pt=new Set(
["string","number","symbol"]),Bn=new Set(["string","number","bigint","boolean","symbol","undefined"]);function W(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function M(e,t,r){const n=new e._zod.
constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function g(e){const t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error(
"Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function Vn(e){let t;return new Proxy({},{get(r,n,o){return t??
(t=e()),Reflect.get(t,n,o)},set(r,n,o,i){return t??(t=e()),Reflect.set(t,n,o,i)},has(r,n){return t??(t=e()),Reflect.has(t,n)},deleteProperty(r,n){return t??(t=e()),Reflect.deleteProperty(t,n)},ownKeys(r){
return t??(t=e()),Reflect.ownKeys(t)},getOwnPropertyDescriptor(r,n){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,n)},defineProperty(r,n,o){return t??(t=e()),Reflect.defineProperty(t,n,o)}})}function Je(e){
return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function Zt(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}var Ke={safeint:[Number.
MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},Et={int64:[
BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function Wn(e,t){const r=e._zod.def,n=r.checks;if(n&&n.length>0)throw new Error(".pick(\
) cannot be used on object schemas containing refinements");const i={};return B(i,e,de(e,t)),M(e,x(r,{shape:i,checks:[]}))}function de(e,t){const r=F(e),n=[];for(const o of Reflect.ownKeys(t)){if(!Object.
getOwnPropertyDescriptor(r,o)?.enumerable)throw new Error(`Unrecognized key: "${String(o)}"`);t[o]&&n.push(o)}return n}function qn(e,t){const r=e._zod.def,n=r.checks;if(n&&n.length>0)throw new Error("\
.omit() cannot be used on object schemas containing refinements");const i=new Set(de(e,t)),s={};return B(s,e,Reflect.ownKeys(F(e)).filter(a=>!i.has(a))),M(e,x(r,{shape:s,checks:[]}))}function Gn(e,t){
if(!V(t))throw new Error("Invalid input to extend: expected a plain object");const r=e._zod.def.checks;if(r&&r.length>0){const o=F(e);for(const i of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(
o,i)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return M(e,x(e._zod.def,{shape:It(e,t)}))}function It(e,t){const r={};return B(
r,e,Reflect.ownKeys(F(e))),Cn(r,t),r}function Yn(e,t){if(!V(t))throw new Error("Invalid input to safeExtend: expected a plain object");return M(e,x(e._zod.def,{shape:It(e,t)}))}function Hn(e,t){if(!t?.
_zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(".merge() cannot be used on object\
 schemas containing refinements. Use .safeExtend() instead.");const r={};B(r,e,Reflect.ownKeys(F(e))),B(r,t,Reflect.ownKeys(F(t)));const n=x(e._zod.def,{shape:r,get catchall(){return t._zod.def.catchall},
checks:t._zod.def.checks??[]});return M(e,n)}function Xn(e,t,r,n="partial"){const i=t._zod.def.checks;if(i&&i.length>0)throw new Error(`.${n}() cannot be used on object schemas containing refinements`);
const a=r?new Set(de(t,r)):void 0,u={};return B(u,t,Reflect.ownKeys(F(t)),e&&((c,f)=>a&&!a.has(f)?c:new e({type:"optional",innerType:c}))),M(t,x(t._zod.def,{shape:u,checks:[]}))}function Qn(e,t,r){const n=r?
new Set(de(t,r)):void 0,o={};return B(o,t,Reflect.ownKeys(F(t)),(i,s)=>n&&!n.has(s)?i:new e({type:"nonoptional",innerType:i})),M(t,x(t._zod.def,{shape:o}))}function D(e,t=0){if(e.aborted===!0)return!0;
for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function At(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue===!1)return!0;
return!1}function q(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function H(e){return typeof e=="string"?e:e?.message}function Be(e){const t=[];for(const r of e??[]){
const n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;const o=n.maximum??n.length??n.size;o>=0&&t.push([o,r])}return t}function pe(e,t,r){var n;for(let o=t;o<e.length;o++)(n=e[o]).schema??
(n.schema=r)}function L(e,t,r){var n;const o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);const i=e.schema!==e.inst?e.schema?._zod.def?.
error:void 0,s=e.message?e.message:H(e.inst?._zod.def?.error?.(e))??H(i?.(e))??H(t?.error?.(e))??H(r.customError?.(e))??H(r.localeError?.(e))??"Invalid input",a={};for(const u of Object.keys(e))u==="i\
nst"||u==="schema"||u==="continue"||u==="input"||u==="__proto__"||(a[u]=e[u]);return a.path??(a.path=[]),a.message=s,t?.reportInput&&(a.input=e.input),a}function eo(e){return e instanceof Set?"set":e instanceof
Map?"map":e instanceof File?"file":"unknown"}var to=/[\uD800-\uDBFF]/;function he(e){const t=e.length;if(!to.test(e))return t;let r=t;for(let n=0;n<t-1;n++)(e.charCodeAt(n)&64512)===55296&&(e.charCodeAt(
n+1)&64512)===56320&&(r--,n++);return r}function me(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function Tt(e){const t=typeof e;switch(t){case"number":return Number.isNaN(
e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))return"array";const r=e;if(r&&Object.getPrototypeOf(r)!==Object.prototype&&"constructor"in r&&r.constructor)return r.constructor.
name}}return t}function ve(...e){const[t,r,n]=e;return typeof t=="string"?{message:t,code:"custom",input:r,inst:n}:{...t}}function ro(e){return Object.entries(e).filter(([t,r])=>Number.isNaN(Number.parseInt(
t,10))).map(t=>t[1])}function Nt(e){const t=atob(e),r=new Uint8Array(t.length);for(let n=0;n<t.length;n++)r[n]=t.charCodeAt(n);return r}function jt(e){let t="";for(let r=0;r<e.length;r++)t+=String.fromCharCode(
e[r]);return btoa(t)}function no(e){const t=e.replace(/-/g,"+").replace(/_/g,"/"),r="=".repeat((4-t.length%4)%4);return Nt(t+r)}function oo(e){return jt(e).replace(/\+/g,"-").replace(/\//g,"_").replace(
/=/g,"")}function io(e){const t=e.replace(/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");const r=new Uint8Array(t.length/2);for(let n=0;n<t.length;n+=2)r[n/2]=Number.parseInt(
t.slice(n,n+2),16);return r}function so(e){return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}var ao=class{constructor(...e){}};function Rt(e,t){for(const r in t){const n=Object.getOwnPropertyDescriptor(
t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):co(e,r,n.value)}}function G(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function Dt(e,t,r){
return G(e,t,r,!1)}function uo(e,t){for(const r in e){const n=e[r];Object.defineProperty(t,r,{configurable:!0,enumerable:!0,get(){return G(this,r,n(this))},set(o){G(this,r,o)}})}return t}function co(e,t,r){
Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:G(this,t,r.bind(this))},set(n){G(this,t,n)}})}function fo(e,t){const r=Object.getPrototypeOf(e);return t in r?void 0:r}var Ve,J=!1,
lo={configurable:!0,get(){J=!0}};function b(e,t,r){const n=Object.getPrototypeOf(e._zod);if(t in n&&Ve!==e._zod){Ve=void 0;return}Ve=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(
this,t,lo);const o=J;J=!1;try{const i=r(this);return J?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),J=J||o,i}catch(i){throw delete this[t],J=J||o,i}},set(o){Object.
defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function po(e,t,r,n){const o=fo(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){const i={configurable:!0,writable:!0,enumerable:n,
value:void 0};return Object.defineProperty(this,t,i),i.value=r(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:i})}})}
var Ct="~constantCatch";function ho(e){const t=()=>e;return t[Ct]=!0,t}var Ut,We={value:void 0,enumerable:!1},Ft="captureStackTrace"in Error?Error:null;function mo(e){const t=Ft;if(t){const r=t.stackTraceLimit;
if(typeof r=="number"){try{t.stackTraceLimit=0}catch{return Ft=null,new e}try{return new e}finally{t.stackTraceLimit=r}}}return new e}function l(e,t,r,n){const o={};function i(h){this.def=h,this.constr=
p,this.traits=new Set}i.prototype=o;const s=r,a=s&&new WeakSet;function u(h,d){if(h._zod){if(h._zod.traits.has(e))return}else{We.value=new i(d);try{Object.defineProperty(h,"_zod",We)}finally{We.value=
void 0}}if(h._zod.traits.add(e),t(h,d),a){const v=Object.getPrototypeOf(h),_=h._zod.constr.prototype;let w=v;for(;w&&w!==_;)w=Object.getPrototypeOf(w);const A=w??v;a.has(A)||(a.add(A),Rt(A,s))}const m=p.
prototype;for(const v in m)Object.prototype.hasOwnProperty.call(m,v)&&(v in h||(h[v]=m[v].bind(h)))}const c=n?.Parent??Object;class f extends c{}Object.defineProperty(f,"name",{value:e});function p(h){
const d=n?.Parent?mo(f):this;u(d,h);const m=d._zod.deferred;if(m){for(const _ of m)_();d._zod.deferred=void 0}const v=globalThis.__zod_globalConfig?.postProcessor;return v&&v(d),d}return Object.defineProperty(
p,"init",{value:u}),Object.defineProperty(p,Symbol.hasInstance,{value:h=>n?.Parent&&h instanceof n.Parent?!0:h?._zod?.traits?.has(e)}),Object.defineProperty(p,"name",{value:e}),p}var Y=class extends Error{constructor(){
super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},xt=class extends Error{constructor(e){super(`Encountered unidirectional transform during encode: ${e}`),this.name="Z\
odEncodeError"}};(Ut=globalThis).__zod_globalConfig??(Ut.__zod_globalConfig={});var N=globalThis.__zod_globalConfig;function C(e){return e&&Object.assign(N,e),N}function vo(){const e=this._zod;return e.
message??(e.message=JSON.stringify(e.def,ce,2)),e.message}function go(e){this._zod.message=e}var _o={get:vo,set:go,enumerable:!0,configurable:!0},qe={value:void 0,enumerable:!1},Mt=new WeakSet([Object.
prototype,Error.prototype]),Lt=(e,t)=>{e.name="$ZodError",qe.value=t,Object.defineProperty(e,"issues",qe),qe.value=void 0,Object.defineProperty(e,"message",_o);const r=Object.getPrototypeOf(e);Mt.has(
r)||(Mt.add(r),Object.defineProperty(r,"toString",{configurable:!0,enumerable:!1,get(){const n=()=>this.message;return Object.defineProperty(this,"toString",{value:n,configurable:!0,writable:!0}),n},set(n){
Object.defineProperty(this,"toString",{value:n,configurable:!0,writable:!0})}}))},yo=l("$ZodError",Lt),hc=l("$ZodError",Lt,void 0,{Parent:Error});function bo(e,t,r){return Object.prototype.hasOwnProperty.
call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:r(),writable:!0,enumerable:!0,configurable:!0}):e[t]=r()),e[t]}function wo(e,t=r=>r.message){const r={},n=[];for(const o of e.issues)o.path.
length>0?bo(r,o.path[0],()=>[]).push(t(o)):n.push(t(o));return{formErrors:n,fieldErrors:r}}function zo(e,t=r=>r.message){const r={_errors:[]},n=(o,i=[])=>{for(const s of o.issues)if(s.code==="invalid_\
union"&&s.errors.length)s.errors.map(a=>n({issues:a},[...i,...s.path]));else if(s.code==="invalid_key")n({issues:s.issues},[...i,...s.path]);else if(s.code==="invalid_element")n({issues:s.issues},[...i,
...s.path]);else{const a=[...i,...s.path];if(a.length===0)r._errors.push(t(s));else{let u=r,c=0;for(;c<a.length;){const f=a[c],p=c===a.length-1;if(f==="_errors"){p&&u._errors.push(t(s)),c++;continue}Object.
prototype.hasOwnProperty.call(u,f)||Object.defineProperty(u,f,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});const h=u[f];p&&h._errors.push(t(s)),u=h,c++}}}};return n(e),r}function ko(e){
const t=[],r=e.map(n=>typeof n=="object"?n.key:n);for(const n of r)typeof n=="number"?t.push(`[${n}]`):typeof n=="symbol"?t.push(`[${JSON.stringify(String(n))}]`):/[^\w$]/.test(n)?t.push(`[${JSON.stringify(
n)}]`):(t.length&&t.push("."),t.push(n));return t.join("")}function ge(e,t){return{callee:t?.callee??e,Err:t?.Err}}var Ge=e=>{const t=(r,n,o,i)=>{const s=o?{...o,async:!1}:{async:!1},a=r._zod.run({value:n,
issues:[]},s);if(a instanceof Promise)throw new Y;if(a.issues.length){const u=new(i?.Err??e)(a.issues.map(c=>L(c,s,C())));throw Le(u,i?.callee??t),u}return a.value};return t},Ye=e=>{const t=async(r,n,o,i)=>{
const s=o?{...o,async:!0}:{async:!0};let a=r._zod.run({value:n,issues:[]},s);if(a instanceof Promise&&(a=await a),a.issues.length){const u=new(i?.Err??e)(a.issues.map(c=>L(c,s,C())));throw Le(u,i?.callee??
t),u}return a.value};return t},He=e=>(t,r,n)=>{const o=n?{...n,async:!1}:{async:!1},i=t._zod.run({value:r,issues:[]},o);if(i instanceof Promise)throw new Y;return i.issues.length?Jt(e,i.issues,o):{success:!0,
data:i.value}};function Jt(e,t,r){let n;return{success:!1,get error(){return n||(n=new e(t.map(o=>L(o,r,C()))),t=void 0,r=void 0),n},set error(o){n=o,t=void 0,r=void 0}}}var Xe=e=>async(t,r,n)=>{const o=n?
{...n,async:!0}:{async:!0};let i=t._zod.run({value:r,issues:[]},o);return i instanceof Promise&&(i=await i),i.issues.length?Jt(e,i.issues,o):{success:!0,data:i.value}},Oo=Symbol.for("zod.compile.inval\
id"),$o=Symbol.for("zod.compile.fallback"),So=((e,t,r)=>{const n=e._zod.bag.validator;if(n!==void 0){if(n(t)!==Oo)return!0;if(n.definite===!0&&r===void 0)return!1}return Po(e,t,r)});function Po(e,t,r){
const n=r?{...r,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},o=e._zod.bag.fallbackRun;let i;if(o?(n[$o]=!0,i=o({value:t,issues:[]},n)):i=e._zod.run({value:t,issues:[]},n),i instanceof Promise)throw new Y;
return i.issues.length===0}var Zo=async(e,t,r)=>{const n=r?{...r,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0};let o=e._zod.run({value:t,issues:[]},n);return o instanceof Promise&&(o=await o),o.issues.
length===0},Eo=e=>{const t=Ge(e),r=(n,o,i,s)=>{const a=i?{...i,direction:"backward"}:{direction:"backward"};return t(n,o,a,ge(r,s))};return r},Io=e=>{const t=Ge(e),r=(n,o,i,s)=>t(n,o,i,ge(r,s));return r},
Ao=e=>{const t=Ye(e),r=async(n,o,i,s)=>{const a=i?{...i,direction:"backward"}:{direction:"backward"};return await t(n,o,a,ge(r,s))};return r},To=e=>{const t=Ye(e),r=async(n,o,i,s)=>await t(n,o,i,ge(r,
s));return r},No=e=>(t,r,n)=>{const o=n?{...n,direction:"backward"}:{direction:"backward"};return He(e)(t,r,o)},jo=e=>(t,r,n)=>He(e)(t,r,n),Ro=e=>async(t,r,n)=>{const o=n?{...n,direction:"backward"}:{
direction:"backward"};return Xe(e)(t,r,o)},Do=e=>async(t,r,n)=>Xe(e)(t,r,n),Co=/^[cC][0-9a-z]{6,}$/,Uo=/^[0-9a-z]+$/,Fo=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,xo=/^[0-9a-vA-V]{20}$/,Mo=/^[A-Za-z0-9]{27}$/,
Lo=/^[a-zA-Z0-9_-]{21}$/;function Jo(e){return new RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}var Ko=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,Bo=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,
Kt=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,
Vo=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,Wo="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictogra\
phic}\\p{Emoji_Component}]+$";function qo(){return new RegExp(Wo,"u")}var Go=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,Yo=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
Ho=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,Xo=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
Qo=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,ei=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,ti=/^https?$/,ri=/^\+[1-9]\d{6,14}$/,Bt="(?:(?:\\d\\d[2468][048]|\\d\\d\
[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function ni(e){return new RegExp(
`^${e}$`)}var oi=ni(Bt);function Qe(e){const t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}\
}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function ii(e){return new RegExp(`^${Qe(e)}$`)}function si(e){const t=["Z"];e.offset&&t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");
const r=`${Qe({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,n=e.local?`${r}|${Qe({precision:e.precision})}`:r;return new RegExp(`^${Bt}T(?:${n})$`)}var ai=/^[\s\S]{0,}$/,ui=/^-?\d+$/,et=/^-?\d+(?:\.\d+)?$/,
ci=/^(?:true|false)$/i,fi=/^[^A-Z]*$/,li=/^[^a-z]*$/,I=l("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])}),tt=e=>{const t=e.value;return!yt(t)&&t.length!==
void 0},_e={number:"number",bigint:"bigint",object:"date"},Vt=l("$ZodCheckLessThan",(e,t)=>{I.init(e,t);const r=_e[typeof t.value];e._zod.check=n=>{(t.inclusive?n.value<=t.value:n.value<t.value)||n.issues.
push({origin:_e[typeof n.value]??r,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),Wt=l("$ZodCheckGreaterTha\
n",(e,t)=>{I.init(e,t);const r=_e[typeof t.value];e._zod.check=n=>{(t.inclusive?n.value>=t.value:n.value>t.value)||n.issues.push({origin:_e[typeof n.value]??r,code:"too_small",minimum:typeof t.value==
"object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),di=l("$ZodCheckMultipleOf",(e,t)=>{I.init(e,t),e._zod.check=r=>{if(typeof r.value!=typeof t.value)throw new Error(
"Cannot mix number and bigint in multiple_of check.");(typeof r.value=="bigint"?t.value!==BigInt(0)&&r.value%t.value===BigInt(0):bt(r.value,t.value)===0)||r.issues.push({origin:typeof r.value,code:"no\
t_multiple_of",divisor:t.value,input:r.value,inst:e,continue:!t.abort})}}),pi=l("$ZodCheckNumberFormat",(e,t)=>{I.init(e,t),t.format=t.format||"float64";const r=t.format?.includes("int"),n=r?"int":"nu\
mber",[o,i]=Ke[t.format];e._zod.check=s=>{const a=s.value;if(r){if(!Number.isInteger(a)){s.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,input:a,inst:e});return}if(!Number.isSafeInteger(
a)){a>0?s.issues.push({input:a,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort}):s.issues.push({input:a,
code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}a<o&&s.issues.push({origin:"number",input:a,
code:"too_small",minimum:o,inclusive:!0,inst:e,continue:!t.abort}),a>i&&s.issues.push({origin:"number",input:a,code:"too_big",maximum:i,inclusive:!0,inst:e,continue:!t.abort})}}),hi=l("$ZodCheckMaxLen\
gth",(e,t)=>{var r;I.init(e,t),(r=e._zod.def).when??(r.when=tt),e._zod.check=n=>{const o=n.value,i=o.length;if((typeof o=="string"&&i>t.maximum?he(o):i)<=t.maximum)return;const a=me(o);n.issues.push({
origin:a,code:"too_big",maximum:t.maximum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),mi=l("$ZodCheckMinLength",(e,t)=>{var r;I.init(e,t),(r=e._zod.def).when??(r.when=tt),e._zod.check=n=>{const o=n.
value,i=o.length;if((typeof o=="string"&&i>=t.minimum&&i<t.minimum*2?he(o):i)>=t.minimum)return;const a=me(o);n.issues.push({origin:a,code:"too_small",minimum:t.minimum,inclusive:!0,input:o,inst:e,continue:!t.
abort})}}),vi=l("$ZodCheckLengthEquals",(e,t)=>{var r;I.init(e,t),(r=e._zod.def).when??(r.when=tt),e._zod.check=n=>{const o=n.value,i=o.length,s=typeof o=="string"&&i>=t.length&&i<=t.length*2?he(o):i;
if(s===t.length)return;const a=me(o),u=s>t.length;n.issues.push({origin:a,...u?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:n.value,inst:e,continue:!t.
abort})}}),ye=l("$ZodCheckStringFormat",(e,t)=>{var r,n;I.init(e,t),t.pattern?(r=e._zod).check??(r.check=o=>{t.pattern.lastIndex=0,!t.pattern.test(o.value)&&o.issues.push({origin:"string",code:"invali\
d_format",format:t.format,input:o.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),gi=l("$ZodCheckRegex",(e,t)=>{ye.init(e,t),e._zod.
check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}}),_i=l(
"$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=fi),ye.init(e,t)}),yi=l("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=li),ye.init(e,t)}),bi=l("$ZodCheckIncludes",(e,t)=>{I.init(e,t);const r=W(
t.includes),n=new RegExp(typeof t.position=="number"?`^.{${t.position},}${r}`:r);t.pattern=n,e._zod.check=o=>{o.value.includes(t.includes,t.position)||o.issues.push({origin:"string",code:"invalid_form\
at",format:"includes",includes:t.includes,input:o.value,inst:e,continue:!t.abort})}}),wi=l("$ZodCheckStartsWith",(e,t)=>{I.init(e,t);const r=new RegExp(`^${W(t.prefix)}.*`);t.pattern??(t.pattern=r),e.
_zod.check=n=>{n.value.startsWith(t.prefix)||n.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:n.value,inst:e,continue:!t.abort})}}),zi=l("$ZodCheckEndsWi\
th",(e,t)=>{I.init(e,t);const r=new RegExp(`.*${W(t.suffix)}$`);t.pattern??(t.pattern=r),e._zod.check=n=>{n.value.endsWith(t.suffix)||n.issues.push({origin:"string",code:"invalid_format",format:"ends_\
with",suffix:t.suffix,input:n.value,inst:e,continue:!t.abort})}}),ki=l("$ZodCheckOverwrite",(e,t)=>{I.init(e,t),e._zod.check=r=>{r.value=t.tx(r.value)}}),Oi=class{constructor(e=[],t={}){this.content=[],
this.indent=0,this.args=e,this.closed=t}indented(e){this.indent+=1;try{e(this)}finally{this.indent-=1}}write(e){if(typeof e=="function"){e(this,{execution:"sync"}),e(this,{execution:"async"});return}const r=e.
split(`
`).filter(i=>i),n=Math.min(...r.map(i=>i.length-i.trimStart().length)),o=r.map(i=>i.slice(n)).map(i=>" ".repeat(this.indent*2)+i);for(const i of o)this.content.push(i)}compile(){const e=Function,t=this?.
content??[""];return new e(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${t.join(`
`)}
};`)(...Object.values(this.closed))}},$i={major:4,minor:6,patch:7},k=l("$ZodType",(e,t)=>{var r;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=$i;const n=e._zod.def.checks,o=e._zod.traits.
has("$ZodCheck")?[e,...n??[]]:n?.length?[...n]:[];for(const i of o)for(const s of i._zod.onattach)s(e);if(o.length===0)(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.
parse});else{const i=(a,u,c)=>{if(a.memo)return a;let f=D(a),p;for(const h of u){if(h._zod.def.when){if(At(a)||!h._zod.def.when(a))continue}else if(f)continue;const d=a.issues.length,m=h._zod.check(a);
if(m instanceof Promise&&c?.async===!1)throw new Y;if(p||m instanceof Promise)p=(p??Promise.resolve()).then(async()=>{await m,a.issues.length!==d&&(pe(a.issues,d,e),f||(f=D(a,d)))});else{if(a.issues.length===
d)continue;pe(a.issues,d,e),f||(f=D(a,d))}}return p?p.then(()=>a):a},s=(a,u,c)=>{if(D(a))return a.aborted=!0,a;const f=i(u,o,c);if(f instanceof Promise){if(c.async===!1)throw new Y;return f.then(p=>e.
_zod.parse(p,c))}return e._zod.parse(f,c)};e._zod.run=(a,u)=>{if(u.skipChecks)return e._zod.parse(a,u);if(u.direction==="backward"){const f=e._zod.parse({value:a.value,issues:[]},{...u,skipChecks:!0});
return f instanceof Promise?f.then(p=>s(p,a,u)):s(f,a,u)}const c=e._zod.parse(a,u);if(c instanceof Promise){if(u.async===!1)throw new Y;return c.then(f=>i(f,o,u))}return i(c,o,u)}}},{get"~standard"(){
return Dt(this,"~standard",Gt(this))},set"~standard"(e){G(this,"~standard",e)}}),qt=(e,t)=>e.issues.length?{issues:e.issues.map(r=>L(r,t,C()))}:{value:e.value};async function Si(e,t){const r={async:!0};
return qt(await e._zod.run({value:t,issues:[]},r),r)}function Gt(e){return{validate:t=>{const r={async:!1};try{const n=e._zod.run({value:t,issues:[]},r);if(!(n instanceof Promise))return qt(n,r)}catch{}
return Si(e,t)},vendor:"zod",version:1}}var be=l("$ZodString",(e,t)=>{k.init(e,t),e._zod.pattern=t.pattern??ai,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=String(r.value)}catch{}return typeof r.value==
"string"||r.issues.push({expected:"string",code:"invalid_type",input:r.value,inst:e}),r}}),O=l("$ZodStringFormat",(e,t)=>{ye.init(e,t),be.init(e,t)}),Pi=l("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=Bo),
O.init(e,t)}),Zi=l("$ZodUUID",(e,t)=>{if(t.version){const n={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];if(n===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=
Kt(n))}else t.pattern??(t.pattern=Kt());O.init(e,t)}),Ei=l("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=Vo),O.init(e,t)}),Yt=1,we=2;function Ht(e){try{return typeof URL<"u"&&typeof URL.canParse=="functio\
n"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function Ii(e,t){return!("normalize"in t)&&!("hostname"in t)&&!("protocol"in t)?Ht(e)||we:Ai(e,t)}function Ai(e,t){if(!t.normalize&&t.protocol?.source===
ti.source&&!/^https?:\/\//i.test(e))return Yt;try{if(typeof URL<"u"){const r=URL;if(typeof r.parse=="function")return r.parse(e)??we}return new URL(e)}catch{return we}}var Ti=/[\t\n\r]/g;function Xt(e){
return e.replace(Ti,"")}function Ni(e,t){return t.lastIndex=0,t.test(e.hostname)}function ji(e,t){return t.lastIndex=0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}var Ri=l("$Zod\
URL",(e,t)=>{O.init(e,t),e._zod.check=r=>{try{const n=r.value.trim(),o=Ii(n,t);if(o===Yt){r.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:r.value,inst:e,continue:!t.abort});
return}if(o===we){r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort});return}if(o===!0){r.value=Xt(n);return}t.hostname&&!Ni(o,t.hostname)&&r.issues.push({code:"\
invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:r.value,inst:e,continue:!t.abort}),t.protocol&&!ji(o,t.protocol)&&r.issues.push({code:"invalid_format",format:"url",
note:"Invalid protocol",pattern:t.protocol.source,input:r.value,inst:e,continue:!t.abort}),r.value=t.normalize?o.href:Xt(n);return}catch{r.issues.push({code:"invalid_format",format:"url",input:r.value,
inst:e,continue:!t.abort})}}}),Di=l("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=qo()),O.init(e,t)}),Ci=l("$ZodNanoID",(e,t)=>{if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw new Error(
`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?Lo:Jo(t.length)),O.init(e,t)}),Ui=l("$ZodCUID",(e,t)=>{t.pattern??(t.pattern=Co),O.init(e,t)}),Fi=l("$ZodCUID2",(e,t)=>{t.
pattern??(t.pattern=Uo),O.init(e,t)}),xi=l("$ZodULID",(e,t)=>{t.pattern??(t.pattern=Fo),O.init(e,t)}),Mi=l("$ZodXID",(e,t)=>{t.pattern??(t.pattern=xo),O.init(e,t)}),Li=l("$ZodKSUID",(e,t)=>{t.pattern??
(t.pattern=Mo),O.init(e,t)}),Ji=l("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=si(t)),O.init(e,t)}),Ki=l("$ZodISODate",(e,t)=>{t.pattern??(t.pattern=oi),O.init(e,t)}),Bi=l("$ZodISOTime",(e,t)=>{t.pattern??
(t.pattern=ii(t)),O.init(e,t)}),Vi=l("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=Ko),O.init(e,t)}),Wi=l("$ZodIPv4",(e,t)=>{t.pattern??(t.pattern=Go),O.init(e,t)}),qi=/^[0-9a-fA-F:.]+$/;function Qt(e){
return qi.test(e)?Ht(`http://[${e}]`):!1}var Gi=l("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=Yo),O.init(e,t),e._zod.check=r=>{Qt(r.value)||r.issues.push({code:"invalid_format",format:"ipv6",input:r.value,
inst:e,continue:!t.abort})}}),Yi=l("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=Ho),O.init(e,t)});function Hi(e){const t=e.split("/");if(t.length!==2)return!1;const[r,n]=t;if(!n)return!1;const o=Number(
n);return`${o}`!==n||o<0||o>128?!1:Qt(r)}var Xi=l("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=Xo),O.init(e,t),e._zod.check=r=>{Hi(r.value)||r.issues.push({code:"invalid_format",format:"cidrv6",input:r.
value,inst:e,continue:!t.abort})}});function er(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}var tr=/^[0-9a-zA-Z+/]*={0,2}$/,Qi=l("$ZodBase64",(e,t)=>{
t.pattern??(t.pattern=tr),O.init(e,t),e._zod.check=r=>{er(r.value)||r.issues.push({code:"invalid_format",format:"base64",input:r.value,inst:e,continue:!t.abort})}}),rt=/^[A-Za-z0-9_-]*$/;function es(e){
if(!rt.test(e))return!1;const t=e.replace(/[-_]/g,n=>n==="-"?"+":"/"),r=t.padEnd(Math.ceil(t.length/4)*4,"=");return er(r)}var ts=l("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=rt),O.init(e,t),e._zod.
check=r=>{es(r.value)||r.issues.push({code:"invalid_format",format:"base64url",input:r.value,inst:e,continue:!t.abort})}}),rs=l("$ZodE164",(e,t)=>{t.pattern??(t.pattern=ri),O.init(e,t)});function ns(e,t=null){
try{const r=e.split(".");if(r.length!==3)return!1;const[n]=r;if(!n)return!1;const o=JSON.parse(atob(n));return!("typ"in o&&o?.typ!=="JWT"||!o.alg||t&&(!("alg"in o)||o.alg!==t))}catch{return!1}}var os=l(
"$ZodJWT",(e,t)=>{O.init(e,t),e._zod.check=r=>{ns(r.value,t.alg)||r.issues.push({code:"invalid_format",format:"jwt",input:r.value,inst:e,continue:!t.abort})}}),rr=l("$ZodNumber",(e,t)=>{k.init(e,t),e.
_zod.pattern=et,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=Number(r.value)}catch{}const o=r.value;if(typeof o=="number"&&!Number.isNaN(o)&&Number.isFinite(o))return r;const i=typeof o=="number"?Number.
isNaN(o)?"NaN":Number.isFinite(o)?void 0:String(o):void 0;return r.issues.push({expected:"number",code:"invalid_type",input:o,inst:e,...i?{received:i}:{}}),r}}),is=l("$ZodNumberFormat",(e,t)=>{pi.init(
e,t),rr.init(e,t)}),nr=l("$ZodBoolean",(e,t)=>{k.init(e,t),e._zod.pattern=ci,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=!!r.value}catch{}const o=r.value;return typeof o=="boolean"||r.issues.push({expected:"\
boolean",code:"invalid_type",input:o,inst:e}),r}}),ss=l("$ZodUnknown",(e,t)=>{k.init(e,t),e._zod.parse=r=>r}),as=l("$ZodNever",(e,t)=>{k.init(e,t),e._zod.parse=(r,n)=>(r.issues.push({expected:"never",
code:"invalid_type",input:r.value,inst:e}),r)});function us(e,t){const r=Be(e._zod.def.checks);if(!r.length)return;const n=Math.min(...r.map(i=>i[0])),o=e._zod.parse;e._zod.parse=(i,s)=>{const a=t(i.value);
if(a>n&&!s?.skipChecks&&s?.direction!=="backward"){for(const[u,c]of Be(e._zod.def.checks))if(a>u&&c._zod.def.when(i)){const f=i.issues.length;return c._zod.check(i),i.issues[f].continue=!1,pe(i.issues,
f,e),i}}return o(i,s)}}var cs=e=>Array.isArray(e)?e.length:-1;function or(e,t,r){e.issues.length&&t.issues.push(...q(r,e.issues)),t.value[r]=e.value}var fs=l("$ZodArray",(e,t)=>{k.init(e,t);const r=N.
memoizer;r?.attach(e),e._zod.parse=(n,o)=>{const i=n.value;if(!Array.isArray(i))return n.issues.push({expected:"array",code:"invalid_type",input:i,inst:e}),n;n.value=r?r.alloc(e,n,Array(i.length),o):Array(
i.length);const s=[],a=o?.abortEarly;for(let u=0;u<i.length;u++){const c=i[u],f=t.element._zod.run({value:c,issues:[]},o);if(f instanceof Promise)s.push(f.then(p=>or(p,n,u)));else if(or(f,n,u),a&&f.issues.
length!==0&&D(f))break}return s.length?Promise.all(s).then(()=>n):n},us(e,cs)});function ze(e,t,r,n,o,i){const s=r in n,a=i==="optional";if(!(!s&&a&&o==="optional")){if(e.issues.length){if(o!==void 0&&
a&&!s)return;t.issues.push(...q(r,e.issues))}if(!s&&o===void 0){e.issues.length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[r]});return}e.value===void 0?(s||o==="defa\
ulted"&&!a)&&(t.value[r]=void 0):t.value[r]=e.value}}var ls=[];function ir(e){const t=Object.keys(e.shape),r=Object.getOwnPropertySymbols(e.shape),n=r.length?r:ls,o=n.length?[...t,...n]:t;for(const s of o)
if(!e.shape?.[s]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(s)}": expected a Zod schema`);const i=Zt(e.shape);return{...e,allKeys:o,symbolKeys:n,keySet:new Set(t),
numKeys:t.length,optionalKeys:new Set(i)}}function sr(e,t,r,n,o,i,s){const a=[],u=o.keySet,c=o.catchall._zod,f=c.def.type,p=c.optin,h=c.optout;let d=0;for(const m in t){if(s&&r.issues.length!==d){if(D(
r,d))break;d=r.issues.length}if(u.has(m))continue;if(m==="__proto__"){f==="never"&&a.push(m);continue}if(f==="never"){a.push(m);continue}const v=c.run({value:t[m],issues:[]},n);v instanceof Promise?e.
push(v.then(_=>ze(_,r,m,t,p,h))):ze(v,r,m,t,p,h)}return a.length&&r.issues.push({code:"unrecognized_keys",keys:a,input:t,inst:i,continue:!0}),e.length?Promise.all(e).then(()=>r):r}var ds=l("$ZodObject",
(e,t)=>{k.init(e,t);const r=Object.getOwnPropertyDescriptor(t,"shape"),n=r?.get?r.get.raw:t.shape??{};if(n){const c=()=>{const f={...n};return Object.defineProperty(t,"shape",{value:f}),c.raw=f,f};c.raw=
n,Object.defineProperty(t,"shape",{get:c})}const o=fe(()=>ir(t));b(e,"propValues",c=>{const f=c.def.shape,p={};for(const h in f){const d=f[h]._zod;if(d.values){Object.prototype.hasOwnProperty.call(p,h)||
U(p,h,new Set);for(const m of d.values)p[h].add(m);d.optin!==void 0&&p[h].add(void 0)}}return p});const i=ne,s=t.catchall;let a;const u=N.memoizer;u?.attach(e),e._zod.parse=(c,f)=>{a??(a=o.value);const p=c.
value;if(!i(p))return c.issues.push({expected:"object",code:"invalid_type",input:p,inst:e}),c;c.value=u?u.alloc(e,c,{},f):{};const h=[],d=a.shape,m=f?.abortEarly;let v=c.issues.length;for(const _ of a.
allKeys){if(m&&c.issues.length!==v){if(D(c,v))break;v=c.issues.length}if(_==="__proto__")continue;const w=d[_],A=w._zod.optin,te=w._zod.optout,re=w._zod.run({value:p[_],issues:[]},f);re instanceof Promise?
h.push(re.then(Z=>ze(Z,c,_,p,A,te))):ze(re,c,_,p,A,te)}return s?sr(h,p,c,f,o.value,e,m===!0):h.length?Promise.all(h).then(()=>c):c}}),ps=l("$ZodObjectJIT",(e,t)=>{ds.init(e,t);const r=e._zod.parse,n=fe(
()=>ir(t)),o=N.memoizer,i=d=>{const m=n.value,v=m.symbolKeys,_=new Oi(["payload","ctx"],{shape:d,inst:e,memo:o,syms:v}),w=Z=>`shape[${Z}]._zod.run({ value: input[${Z}], issues: [] }, ctx)`,A=(Z,z)=>`
          let ${Z}_ab = false;
          for (let i = 0; i < ${Z}.issues.length; i++) {
            const iss = ${Z}.issues[i];
            iss.path = iss.path ? [${z}, ...iss.path] : [${z}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${Z}_ab = true;
          }
          if (${Z}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;_.write("const input = payload.value;");const te=Object.create(null);let re=0;for(const Z of m.allKeys)te[Z]=`key_${re++}`;_.write(o?"const newResult = memo.alloc(inst, payload, {}, ctx);":
"const newResult = {};");for(const Z of m.allKeys){if(Z==="__proto__")continue;const z=te[Z],R=typeof Z=="symbol"?`syms[${v.indexOf(Z)}]`:Ot(Z),Ce=`${R} in input`,vt=d[Z],Ue=vt?._zod?.optin,gt=Ue!==void 0,
yn=vt?._zod?.optout==="optional";if(_.write(`const ${z} = ${w(R)};`),gt&&yn){const bn=Ue==="optional"?`${z}_present`:`${z}.value !== undefined || ${z}_present`;_.write(`
        const ${z}_present = ${Ce};
        if (!${z}.issues.length || ${z}_present) {
          if (${z}.issues.length) {${A(z,R)}
          }

          if (${bn}) {
            newResult[${R}] = ${z}.value;
          }
        }

      `)}else gt?(_.write(`
        if (${z}.issues.length) {${A(z,R)}
        }
      `),Ue==="defaulted"?_.write(`newResult[${R}] = ${z}.value;`):_.write(`
        if (${z}.value !== undefined || ${Ce}) {
          newResult[${R}] = ${z}.value;
        }
      `)):_.write(`
        const ${z}_present = ${Ce};
        if (${z}.issues.length) {${A(z,R)}
        }
        if (!${z}_present && !${z}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${R}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${z}_present) {
          newResult[${R}] = ${z}.value;
        }

      `)}return _.write("payload.value = newResult;"),_.write("return payload;"),_.compile()};let s;const a=ne,u=!N.jitless,f=u&&St.value,p=t.catchall;let h;e._zod.parse=(d,m)=>{h??(h=n.value);const v=d.
value;return a(v)?u&&f&&m?.async===!1&&m.jitless!==!0?(s||(s=i(t.shape)),d=s(d,m),p?sr([],v,d,m,h,e,m?.abortEarly===!0):d):r(d,m):(d.issues.push({expected:"object",code:"invalid_type",input:v,inst:e}),
d)}});function ar(e,t,r,n){for(const i of e)if(i.issues.length===0)return t.value=i.value,t;const o=e.filter(i=>!D(i));return o.length===1?(t.value=o[0].value,o[0]):(t.issues.push({code:"invalid_union",
input:t.value,inst:r,errors:e.map(i=>i.issues.map(s=>L(s,n,C())))}),t)}var hs=l("$ZodUnion",(e,t)=>{k.init(e,t),b(e,"optin",n=>n.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":n.def.options.
some(o=>o._zod.optin!==void 0)?"optional":void 0),b(e,"optout",n=>n.def.options.some(o=>o._zod.optout==="optional")?"optional":void 0),b(e,"values",n=>{if(n.def.options.every(o=>o._zod.values))return new Set(
n.def.options.flatMap(o=>Array.from(o._zod.values)))}),b(e,"pattern",n=>{if(n.def.options.every(o=>o._zod.pattern)){const o=n.def.options.map(i=>i._zod.pattern);return new RegExp(`^(${o.map(i=>le(i.source)).
join("|")})$`)}});const r=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(n,o)=>{if(r)return r(n,o);let i=!1;const s=[];for(const a of t.options){const u=a._zod.run({value:n.value,issues:[]},
o);if(u instanceof Promise)s.push(u),i=!0;else{if(u.issues.length===0)return u;s.push(u)}}return i?Promise.all(s).then(a=>ar(a,n,e,o)):ar(s,n,e,o)}}),ms=l("$ZodIntersection",(e,t)=>{k.init(e,t),e._zod.
parse=(r,n)=>{const o=r.value,i=t.left._zod.run({value:o,issues:[]},n),s=t.right._zod.run({value:o,issues:[]},n);return i instanceof Promise||s instanceof Promise?Promise.all([i,s]).then(([u,c])=>ur(r,
u,c)):ur(r,i,s)}});function nt(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(V(e)&&V(t)){const r=Object.keys(t),n=Object.keys(e).filter(
i=>r.indexOf(i)!==-1),o={...e,...t};Object.prototype.hasOwnProperty.call(o,"__proto__")&&delete o.__proto__;for(const i of n){if(i==="__proto__")continue;const s=nt(e[i],t[i]);if(!s.valid)return{valid:!1,
mergeErrorPath:[i,...s.mergeErrorPath]};o[i]=s.data}return{valid:!0,data:o}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};const r=[];for(let n=0;n<e.
length;n++){const o=e[n],i=t[n],s=nt(o,i);if(!s.valid)return{valid:!1,mergeErrorPath:[n,...s.mergeErrorPath]};r.push(s.data)}return{valid:!0,data:r}}return{valid:!1,mergeErrorPath:[]}}function ur(e,t,r){
const n=new Map;let o;const i=new Map,s=(c,f)=>{let p;if(c.code==="unrecognized_keys"&&!c.path?.length)o??(o=c),p=c.keys;else if(c.code==="invalid_key"&&c.origin==="record"&&c.path?.length===1){const h=String(
c.path[0]);i.has(h)||i.set(h,c),p=[h]}else return!1;for(const h of p)n.has(h)||n.set(h,{}),n.get(h)[f]=!0;return!0};for(const c of t.issues)s(c,"l")||e.issues.push(c);for(const c of r.issues)s(c,"r")||
e.issues.push(c);const a=[...n].filter(([,c])=>c.l&&c.r).map(([c])=>c);if(a.length){const c=o?a.filter(f=>o.keys.includes(f)):[];c.length&&e.issues.push({...o,keys:c});for(const f of a)!c.includes(f)&&
i.has(f)&&e.issues.push(i.get(f))}const u=nt(t.value,r.value);if(!u.valid){if(D(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(u.mergeErrorPath)}`)}return e.value=u.
data,e}var vs=l("$ZodRecord",(e,t)=>{k.init(e,t);const r=N.memoizer;r?.attach(e),e._zod.parse=(n,o)=>{const i=n.value;if(!V(i))return n.issues.push({expected:"record",code:"invalid_type",input:i,inst:e}),
n;const s=[],a=t.keyType._zod.values;if(a&&!t.partial){n.value=r?r.alloc(e,n,{},o):{};const u=new Set;for(const f of a)if(typeof f=="string"||typeof f=="number"||typeof f=="symbol"){if(u.add(typeof f==
"number"?f.toString():f),f==="__proto__")continue;const p=t.keyType._zod.run({value:f,issues:[]},o);if(p instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(p.
issues.length){n.issues.push({code:"invalid_key",origin:"record",issues:p.issues.map(m=>L(m,o,C())),input:f,path:[f],inst:e});continue}const h=p.value;if(h==="__proto__")continue;const d=t.valueType._zod.
run({value:i[f],issues:[]},o);d instanceof Promise?s.push(d.then(m=>{m.issues.length&&n.issues.push(...q(f,m.issues)),n.value[h]=m.value})):(d.issues.length&&n.issues.push(...q(f,d.issues)),n.value[h]=
d.value)}let c;for(const f in i)if(!u.has(f))if(t.mode==="loose"){if(f==="__proto__")continue;n.value[f]=i[f]}else c=c??[],c.push(f);c&&c.length>0&&n.issues.push({code:"unrecognized_keys",input:i,inst:e,
keys:c,continue:!0})}else{n.value=r?r.alloc(e,n,{},o):{};let u;for(const c of Reflect.ownKeys(i)){if(c==="__proto__"||!Object.prototype.propertyIsEnumerable.call(i,c))continue;let f=t.keyType._zod.run(
{value:c,issues:[]},o);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof c=="string"&&et.test(c)&&f.issues.length){const m=t.keyType._zod.run({value:Number(
c),issues:[]},o);if(m instanceof Promise)throw new Error("Async schemas not supported in object keys currently");m.issues.length===0&&(f=m)}if(f.issues.length){t.mode==="loose"?n.value[c]=i[c]:a?(u=u??
[],u.push(c)):n.issues.push({code:"invalid_key",origin:"record",issues:f.issues.map(m=>L(m,o,C())),input:c,path:[c],inst:e});continue}const h=f.value;if(h==="__proto__")continue;const d=t.valueType._zod.
run({value:i[c],issues:[]},o);d instanceof Promise?s.push(d.then(m=>{m.issues.length&&n.issues.push(...q(c,m.issues)),n.value[h]=m.value})):(d.issues.length&&n.issues.push(...q(c,d.issues)),n.value[h]=
d.value)}u&&u.length>0&&n.issues.push({code:"unrecognized_keys",input:i,inst:e,keys:u,continue:!0})}return s.length?Promise.all(s).then(()=>n):n}}),gs=l("$ZodEnum",(e,t)=>{k.init(e,t);const r=ue(t.entries),
n=new Set(r);e._zod.values=n,b(e,"pattern",o=>{const i=ue(o.def.entries).filter(s=>Pt.has(typeof s));return new RegExp(i.length?`^(${i.map(s=>W(s.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=
(o,i)=>{const s=o.value;return n.has(s)||o.issues.push({code:"invalid_value",values:r,input:s,inst:e}),o}}),_s=l("$ZodLiteral",(e,t)=>{k.init(e,t);const r=new Set(t.values);e._zod.values=r,b(e,"patter\
n",n=>{const o=n.def.values;return new RegExp(o.length?`^(${o.map(i=>typeof i=="string"?W(i):i?W(i.toString()):String(i)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(n,o)=>{const i=n.value;return r.has(
i)||n.issues.push({code:"invalid_value",values:t.values,input:i,inst:e}),n}}),ys=l("$ZodTransform",(e,t)=>{k.init(e,t),e._zod.optin="optional",N.memoizer?.guard(e),e._zod.parse=(r,n)=>{if(n.direction===
"backward")throw new xt(e.constructor.name);const o=t.transform(r.value,r);if(n.async)return(o instanceof Promise?o:Promise.resolve(o)).then(s=>(r.value=s,r));if(o instanceof Promise)throw new Y;return r.
value=o,r}});function cr(e,t){return e.value=t.issues.length?void 0:t.value,e}var fr=l("$ZodOptional",(e,t)=>{k.init(e,t),b(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),
e._zod.optout="optional",b(e,"values",r=>{const n=r.def.innerType._zod.values;return n?new Set([...n,void 0]):void 0}),b(e,"pattern",r=>{const n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${le(
n.source)})?$`):void 0}),e._zod.parse=(r,n)=>{if(r.value===void 0){if(t.innerType._zod.optin!=="defaulted")return r;const o=t.innerType._zod.run({value:r.value,issues:[]},n);return o instanceof Promise?
o.then(i=>cr(r,i)):cr(r,o)}return t.innerType._zod.run(r,n)}}),bs=l("$ZodExactOptional",(e,t)=>{fr.init(e,t),b(e,"values",r=>r.def.innerType._zod.values),b(e,"pattern",r=>r.def.innerType._zod.pattern),
e._zod.parse=(r,n)=>t.innerType._zod.run(r,n)}),ws=l("$ZodNullable",(e,t)=>{k.init(e,t),b(e,"optin",r=>r.def.innerType._zod.optin),b(e,"optout",r=>r.def.innerType._zod.optout),b(e,"pattern",r=>{const n=r.
def.innerType._zod.pattern;return n?new RegExp(`^(${le(n.source)}|null)$`):void 0}),b(e,"values",r=>r.def.innerType._zod.values?new Set([...r.def.innerType._zod.values,null]):void 0),e._zod.parse=(r,n)=>r.
value===null?r:t.innerType._zod.run(r,n)}),zs=l("$ZodDefault",(e,t)=>{k.init(e,t),e._zod.optin="defaulted",b(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>{if(n.direction==="backward")
return t.innerType._zod.run(r,n);if(r.value===void 0)return r.value=t.defaultValue,r;const o=t.innerType._zod.run(r,n);return o instanceof Promise?o.then(i=>lr(i,t)):lr(o,t)}});function lr(e,t){return e.
value===void 0&&(e.value=t.defaultValue),e}var ks=l("$ZodPrefault",(e,t)=>{k.init(e,t),e._zod.optin="defaulted",b(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>(n.direction==="backwar\
d"||r.value===void 0&&(r.value=t.defaultValue),t.innerType._zod.run(r,n))}),Os=l("$ZodNonOptional",(e,t)=>{k.init(e,t),b(e,"values",r=>{const n=r.def.innerType._zod.values;return n?new Set([...n].filter(
o=>o!==void 0)):void 0}),e._zod.parse=(r,n)=>{const o=t.innerType._zod.run(r,n);return o instanceof Promise?o.then(i=>dr(i,e)):dr(o,e)}});function dr(e,t){return!e.issues.length&&e.value===void 0&&e.issues.
push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:t}),e}function pr(e,t,r,n){return t.issues.length?(e.value=r.catchValue({...t,value:e.value,error:{issues:t.issues.map(o=>L(o,n,C()))},
input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var $s=l("$ZodCatch",(e,t)=>{k.init(e,t),b(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),b(e,"optout",r=>r.def.
innerType._zod.optout),b(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);const o=t.innerType._zod.run({value:r.value,issues:[]},
n);return o instanceof Promise?o.then(i=>pr(r,i,t,n)):pr(r,o,t,n)}}),Ss=l("$ZodPipe",(e,t)=>{k.init(e,t),b(e,"values",r=>r.def.in._zod.values),b(e,"optin",r=>r.def.in._zod.optin),b(e,"optout",r=>r.def.
out._zod.optout),b(e,"propValues",r=>r.def.in._zod.propValues),e._zod.parse=(r,n)=>{if(n.direction==="backward"){const i=t.out._zod.run(r,n);return i instanceof Promise?i.then(s=>ke(s,t.in,n)):ke(i,t.
in,n)}const o=t.in._zod.run(r,n);return o instanceof Promise?o.then(i=>ke(i,t.out,n)):ke(o,t.out,n)}});function ke(e,t,r){return e.issues.some(n=>n.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.
run({value:e.value,issues:e.issues},r)}var hr=l("$ZodCodec",(e,t)=>{k.init(e,t),b(e,"values",r=>r.def.in._zod.values),b(e,"optin",r=>r.def.in._zod.optin),b(e,"optout",r=>r.def.out._zod.optout),b(e,"pr\
opValues",r=>r.def.in._zod.propValues),e._zod.parse=(r,n)=>{if((n.direction||"forward")==="forward"){const i=t.in._zod.run(r,n);return i instanceof Promise?i.then(s=>Oe(s,t,n)):Oe(i,t,n)}else{const i=t.
out._zod.run(r,n);return i instanceof Promise?i.then(s=>Oe(s,t,n)):Oe(i,t,n)}}});function Oe(e,t,r){if(e.issues.length)return e.aborted=!0,e;if((r.direction||"forward")==="forward"){const o=t.transform(
e.value,e);return o instanceof Promise?o.then(i=>$e(e,i,t.out,r)):$e(e,o,t.out,r)}else{const o=t.reverseTransform(e.value,e);return o instanceof Promise?o.then(i=>$e(e,i,t.in,r)):$e(e,o,t.in,r)}}function $e(e,t,r,n){
return e.issues.length?(e.aborted=!0,e):r._zod.run({value:t,issues:e.issues},n)}var Ps=l("$ZodReadonly",(e,t)=>{k.init(e,t),b(e,"propValues",r=>r.def.innerType._zod.propValues),b(e,"values",r=>r.def.innerType.
_zod.values),b(e,"optin",r=>r.def.innerType?._zod?.optin),b(e,"optout",r=>r.def.innerType?._zod?.optout),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);const o=t.innerType.
_zod.run(r,n);return o instanceof Promise?o.then(mr):mr(o)}});function mr(e){return e.memo||(e.value=Object.freeze(e.value)),e}var Zs=l("$ZodCustom",(e,t)=>{I.init(e,t),k.init(e,t),e._zod.parse=(r,n)=>r,
e._zod.check=r=>{const n=r.value,o=t.fn(n);if(o instanceof Promise)return o.then(i=>vr(i,r,n,e));vr(o,r,n,e)}});function vr(e,t,r,n){if(!e){const o={code:"custom",input:r,inst:n,path:[...n._zod.def.path??
[]],continue:!n._zod.def.abort};n._zod.def.params&&(o.params=n._zod.def.params),t.issues.push(ve(o))}}var Es=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through\
 a transform"),this.name="ZodCyclicError"}},ot="~memo",gr=[];function _r(e){return e!==null&&typeof e=="object"}function it(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}var yr=new WeakMap,
oe=0,Se=1,ie=2;function Pe(e,t,r){const n=yr.get(e);if(n!==void 0)return n?ie:oe;if(t.has(e))return ie;t.add(e);let o=oe;const i=f=>{if(o!==ie&&f?._zod){const p=Pe(f,t,r);p>o&&(o=p)}},s=(f,p)=>{let h=oe;
for(const d of Reflect.ownKeys(f)){const m=Object.getOwnPropertyDescriptor(f,d);if(p&&!m.enumerable)continue;const v=m.get?Se:m.value?._zod?Pe(m.value,t,r):oe;v>h&&(h=v)}return h},a=f=>{f>o&&(o=f)},u=e.
_zod.def,c=u.type;switch(c){case"object":{const f=Me(u);a(f?s(f,!0):Se),i(u.catchall);break}case"array":i(u.element);break;case"tuple":for(const f of u.items)i(f);i(u.rest);break;case"record":case"map":
i(u.keyType),i(u.valueType);break;case"set":i(u.valueType);break;case"union":for(const f of u.options)i(f);break;case"intersection":i(u.left),i(u.right);break;case"optional":case"nullable":case"defaul\
t":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":i(u.innerType);break;case"pipe":i(u.in),i(u.out);break;case"function":i(u.input),i(u.output);break;case"lazy":{
const f=u._cachedInner??(r?e._zod.innerType:void 0);a(f?Pe(f,t,!1):Se);break}case"template_literal":case"string":case"number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"nul\
l":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custom":break;default:for(const f in u){const p=Object.getOwnPropertyDescriptor(
u,f);if(!p||p.get)continue;const h=p.value;if(!(!h||typeof h!="object")){if(h._zod)i(h);else if(Array.isArray(h))for(const d of h)i(d)}}}return t.delete(e),Is(e,o)}function Is(e,t){return t!==Se&&yr.set(
e,t===ie),t}function As(e,t){let r=e.buckets.get(t);return r||(r=new WeakMap,e.buckets.set(t,r)),r}var Ze,Ee=[],Ts={alloc(e,t,r){const n=Ze;if(!n)return r;Ze=void 0;const o={value:r,issues:null};return n.
set(t.value,o),Ee.push(o),r},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{const r=e._zod.parse,n=(o,i)=>{if(i.direction!=="backward"&&js(i,o.value))throw new Es;return r(
o,i)};e._zod.parse=n,e._zod.run===r&&(e._zod.run=n)})},attach(e){var t;let r,n=!1,o,i;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{const s=e._zod.parse,a=(u,c)=>{if(r===void 0){const w=Pe(
e,new Set,!1);if(w===oe)return e._zod.parse=s,e._zod.run===a&&(e._zod.run=s),s(u,c);w===ie||n?r=!0:n=!0}const f=u.value;if(!_r(f))return s(u,c);let p=c[ot];p||(p={buckets:new WeakMap,backEdges:void 0},
c[ot]=p);let h;o===c?h=i:(h=As(p,e),o=c,i=h);const d=h.get(f);if(d)return u.value=d.value,d.issues?d.issues.length&&u.issues.push(...it(d.issues)):(u.memo=!0,p.backEdges??(p.backEdges=new WeakSet),p.backEdges.
add(d.value)),u;Ze=h;const m=Ee.length,v=s(u,c);Ze=void 0;const _=Ee.length>m?Ee.pop():void 0;return v instanceof Promise?v.then(w=>(_&&(_.issues=w.issues.length?it(w.issues):gr),w)):(_&&(_.issues=v.issues.
length?it(v.issues):gr),v)};e._zod.parse=a,e._zod.run===s&&(e._zod.run=a)})}};function Ns(){return Ts}function js(e,t){const r=e[ot]?.backEdges;return r!==void 0&&_r(t)&&r.has(t)}var Rs=()=>{const e={
string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function t(i){return e[i]??
null}const r={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"\
KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-\
encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"\
input"},n={nan:"NaN"};function o(i,s){return i==="number"&&typeof s=="number"&&!Number.isFinite(s)?String(s):n[i]??i}return i=>{switch(i.code){case"invalid_type":{const s=o(i.expected),a=Tt(i.input),u=o(
a,i.input);return`Invalid input: expected ${s}, received ${u}`}case"invalid_value":return i.values.length===1?`Invalid input: expected ${Je(i.values[0])}`:`Invalid option: expected one of ${xe(i.values,
"|")}`;case"too_big":{const s=i.exact?"exactly ":i.inclusive?"<=":"<",a=t(i.origin);return a?`Too big: expected ${i.origin??"value"} to have ${s}${i.maximum.toString()} ${a.unit??"elements"}`:`Too big\
: expected ${i.origin??"value"} to be ${s}${i.maximum.toString()}`}case"too_small":{const s=i.exact?"exactly ":i.inclusive?">=":">",a=t(i.origin);return a?`Too small: expected ${i.origin} to have ${s}${i.
minimum.toString()} ${a.unit}`:`Too small: expected ${i.origin} to be ${s}${i.minimum.toString()}`}case"invalid_format":{const s=i;return s.format==="starts_with"?`Invalid string: must start with "${s.
prefix}"`:s.format==="ends_with"?`Invalid string: must end with "${s.suffix}"`:s.format==="includes"?`Invalid string: must include "${s.includes}"`:s.format==="regex"?`Invalid string: must match patte\
rn ${s.pattern}`:`Invalid ${r[s.format]??i.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${i.divisor}`;case"unrecognized_keys":return`Unrecognized key${i.keys.length>1?"s":
""}: ${xe(i.keys,", ")}`;case"invalid_key":return`Invalid key in ${i.origin}`;case"invalid_union":return i.options&&Array.isArray(i.options)&&i.options.length>0?`Invalid discriminator value. Expected ${i.
options.map(a=>`'${a}'`).join(" | ")}`:i.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${i.origin}`;default:return"Invalid \
input"}}};function Ds(){return{localeError:Rs()}}var br,Cs=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(e,...t){const r=t[0];return this._map.set(e,r),r&&typeof r=="object"&&"id"in
r&&this._idmap.set(r.id,e),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(e){const t=this._map.get(e);return t&&typeof t=="object"&&"id"in t&&this._idmap.delete(t.id),this._map.
delete(e),this}get(e){const t=e._zod.parent;if(t){const r={...this.get(t)??{}};delete r.id;const n={...r,...this._map.get(e)};return Object.keys(n).length?n:void 0}return this._map.get(e)}has(e){return this.
_map.has(e)}};function Us(){return new Cs}(br=globalThis).__zod_globalRegistry??(br.__zod_globalRegistry=Us());var se=globalThis.__zod_globalRegistry;function wr(e){return e.checks&&(e.checks=[...e.checks]),
e}function Fs(e,t){return new e(wr({type:"string",...g(t)}))}function xs(e,t){return new e({type:"string",format:"email",check:"string_format",abort:!1,...g(t)})}function Ms(e,t){return new e({type:"s\
tring",format:"guid",check:"string_format",abort:!1,...g(t)})}function Ls(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...g(t)})}function Js(e,t){return new e({type:"s\
tring",format:"uuid",check:"string_format",abort:!1,version:"v4",...g(t)})}function Ks(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...g(t)})}function Bs(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...g(t)})}function Vs(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...g(t)})}function Ws(e,t){
return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...g(t)})}function qs(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...g(t)})}function Gs(e,t){
return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...g(t)})}function Ys(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...g(t)})}function Hs(e,t){
return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...g(t)})}function Xs(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...g(t)})}function Qs(e,t){return new e(
{type:"string",format:"ksuid",check:"string_format",abort:!1,...g(t)})}function ea(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...g(t)})}function ta(e,t){return new e(
{type:"string",format:"ipv6",check:"string_format",abort:!1,...g(t)})}function ra(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...g(t)})}function na(e,t){return new e(
{type:"string",format:"cidrv6",check:"string_format",abort:!1,...g(t)})}function oa(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...g(t)})}function ia(e,t){return new e(
{type:"string",format:"base64url",check:"string_format",abort:!1,...g(t)})}function sa(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...g(t)})}function aa(e,t){return new e(
{type:"string",format:"jwt",check:"string_format",abort:!1,...g(t)})}function zr(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...g(t)})}function kr(e,t){
return new e({type:"string",format:"date",check:"string_format",...g(t)})}function Or(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...g(t)})}function $r(e,t){return new e(
{type:"string",format:"duration",check:"string_format",...g(t)})}function ua(e,t){return new e(wr({type:"number",checks:[],...g(t)}))}function ca(e,t){return new e({type:"number",check:"number_format",
abort:!1,format:"safeint",...g(t)})}function fa(e,t){return new e({type:"boolean",...g(t)})}function la(e){return new e({type:"unknown"})}function da(e,t){return new e({type:"never",...g(t)})}function Sr(e,t){
return new Vt({check:"less_than",...g(t),value:e,inclusive:!1})}function st(e,t){return new Vt({check:"less_than",...g(t),value:e,inclusive:!0})}function Pr(e,t){return new Wt({check:"greater_than",...g(
t),value:e,inclusive:!1})}function at(e,t){return new Wt({check:"greater_than",...g(t),value:e,inclusive:!0})}function Zr(e,t){return new di({check:"multiple_of",...g(t),value:e})}function Er(e,t){return new hi(
{check:"max_length",...g(t),maximum:e})}function Ie(e,t){return new mi({check:"min_length",...g(t),minimum:e})}function Ir(e,t){return new vi({check:"length_equals",...g(t),length:e})}function pa(e,t){
return new gi({check:"string_format",format:"regex",...g(t),pattern:e})}function ha(e){return new _i({check:"string_format",format:"lowercase",...g(e)})}function ma(e){return new yi({check:"string_for\
mat",format:"uppercase",...g(e)})}function va(e,t){return new bi({check:"string_format",format:"includes",...g(t),includes:e})}function ga(e,t){return new wi({check:"string_format",format:"starts_with",
...g(t),prefix:e})}function _a(e,t){return new zi({check:"string_format",format:"ends_with",...g(t),suffix:e})}function X(e){return new ki({check:"overwrite",tx:e})}function ya(e){return X(t=>t.normalize(
e))}function ba(){return X(e=>e.trim())}function wa(){return X(e=>e.toLowerCase())}function za(){return X(e=>e.toUpperCase())}function ka(){return X(e=>$t(e))}function Oa(e,t,r){return new e({type:"ar\
ray",element:t,...g(r)})}function $a(e,t,r){return new e({type:"custom",check:"custom",fn:t,...g(r)})}function Sa(e,t){const r=Pa(n=>(n.addIssue=o=>{if(typeof o=="string")n.issues.push(ve(o,n.value,r.
_zod.def));else{const i=o;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=n.value),i.inst??(i.inst=r),i.continue??(i.continue=!r._zod.def.abort),n.issues.push(ve(i))}},e(n.value,
n)),t);return r}function Pa(e,t){const r=new I({check:"custom",...g(t)});return r._zod.check=e,r}function Za(e,t){const r=g(t);let n=r.truthy??["true","1","yes","on","y","enabled"],o=r.falsy??["false",
"0","no","off","n","disabled"];r.case!=="sensitive"&&(n=n.map(d=>typeof d=="string"?d.toLowerCase():d),o=o.map(d=>typeof d=="string"?d.toLowerCase():d));const i=new Set(n),s=new Set(o),a=e.Codec??hr,u=e.
Boolean??nr,c=e.String??be,f=new c({type:"string",error:r.error}),p=new u({type:"boolean",error:r.error}),h=new a({type:"pipe",in:f,out:p,transform:((d,m)=>{let v=d;return r.case!=="sensitive"&&(v=v.toLowerCase()),
i.has(v)?!0:s.has(v)?!1:(m.issues.push({code:"invalid_value",expected:"stringbool",values:[...i,...s],input:m.value,inst:h,continue:!1}),{})}),reverseTransform:((d,m)=>d===!0?n[0]||"true":o[0]||"false"),
error:r.error});return h._zod.bag.truthy=n,h._zod.bag.falsy=o,h._zod.bag.case=r.case??"insensitive",h}function ae(e,...t){for(const r of t)for(const n of Reflect.ownKeys(r))Object.prototype.propertyIsEnumerable.
call(r,n)&&U(e,n,r[n]);return e}function Ar(e){let t=e?.target??"draft-2020-12";return t==="draft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??
se,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??
"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}function K(e,t,r,n,o){const i=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:n.path,
message:o}):t.unrepresentable;if(i==="any")return!1;if(i===void 0||i==="throw")throw new Error(o);return Object.assign(r,i),!0}function P(e,t,r={path:[],schemaPath:[]}){var n;const o=e._zod.def,i=t.seen.
get(e);if(i)return i.count++,r.schemaPath.includes(e)&&(i.cycle=r.path),i.schema;const s={schema:{},count:1,cycle:void 0,path:r.path};t.seen.set(e,s),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=
void 0;const a=e._zod.toJSONSchema?.();if(a)s.schema=a;else{const f={...r,schemaPath:[...r.schemaPath,e],path:r.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,s.schema,f);else{const h=s.
schema,d=t.processors[o.type];if(!d)throw new Error(`[toJSONSchema]: Non-representable type encountered: ${o.type}`);d(e,t,h,f)}const p=e._zod.parent;p&&(s.ref||(s.ref=p),P(p,t,f),t.seen.get(p).isParent=
!0)}const u=t.metadataRegistry.get(e);return u&&ae(s.schema,u),t.io==="input"&&E(e)&&(delete s.schema.examples,delete s.schema.default),t.io==="input"&&"_prefault"in s.schema&&((n=s.schema).default??(n.
default=s.schema._prefault)),delete s.schema._prefault,t.seen.get(e).schema}function Tr(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function Nr(e,t){const r=e.seen.get(t);if(!r)throw new Error(
"Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===e.external)return;const n=new Map;for(const s of e.seen.entries()){const a=e.metadataRegistry.get(s[0])?.id;if(a){
const u=n.get(a);if(u&&u!==s[0])throw new Error(`Duplicate schema id "${a}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);n.set(a,s[0])}}
const o=s=>{const a=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){const p=e.external.registry.get(s[0])?.id,h=e.external.uri??(m=>m);if(p)return{ref:h(p)};const d=s[1].defId??s[1].schema.
id??`schema${e.counter++}`;return s[1].defId=d,{defId:d,ref:`${h("__shared")}#/${a}/${Tr(d)}`}}const u="#",c=`${u}/${a}/`;if(s[1]===r&&!s[1].schema.id)return{ref:u};const f=s[1].schema.id??`__schema${e.
counter++}`;return{defId:f,ref:c+Tr(f)}},i=s=>{if(s[1].schema.$ref)return;const a=s[1],{ref:u,defId:c}=o(s);a.def={...a.schema},c&&(a.defId=c);const f=a.schema;for(const p in f)delete f[p];f.$ref=u};if(e.
cycles==="throw")for(const s of e.seen.entries()){const a=s[1];if(a.cycle)throw new Error(`Cycle detected: #/${a.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(const s of e.seen.entries()){const a=s[1];if(t===s[0]){i(s);continue}if(e.external){const c=e.external.registry.get(
s[0])?.id;if(t!==s[0]&&c){i(s);continue}}if(e.metadataRegistry.get(s[0])?.id){i(s);continue}if(a.cycle){i(s);continue}a.count>1&&e.reused==="ref"&&i(s)}e.external&&(e.sharedDefsExtractedFor=e.external)}
function jr(e){const t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;const r=[];for(const n of t){if(!n||typeof n!="object")return;jr(n);const o=Object.keys(n);if(o.length!==1||o[0]!==
"type")return;const i=n.type;for(const s of Array.isArray(i)?i:[i]){if(typeof s!="string")return;r.includes(s)||r.push(s)}}delete e.anyOf,e.type=r.length===1?r[0]:r}var Rr=new Set(["type","properties",
"required","additionalProperties"]),Dr=["oneOf","anyOf"];function Cr(e){const t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function ut(e){
const t=[];for(const i of e){if(typeof i!="object"||i.type!=="object")return null;for(const s in i)if(!Rr.has(s))return null;t.push(i)}const r={},n=new Set;for(const i of t){for(const s in i.properties){
if(Object.prototype.hasOwnProperty.call(r,s))continue;const a=[];for(const c of t){const f=c.properties?.[s]??Cr(c);f!=null&&(a.some(p=>JSON.stringify(p)===JSON.stringify(f))||a.push(f))}const u=a.length===
1?a[0]:ut(a)??{allOf:a};U(r,s,u)}for(const s of i.required??[])n.add(s)}const o={type:"object",properties:r};if(n.size&&(o.required=[...n]),t.every(i=>i.additionalProperties===!1))o.additionalProperties=
!1;else{const i=[];for(const s of t){const a=Cr(s);a&&!i.some(u=>JSON.stringify(u)===JSON.stringify(a))&&i.push(a)}i.length===1?o.additionalProperties=i[0]:i.length>1&&(o.additionalProperties={allOf:i})}
return o}function Ea(e){const t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(const o of Rr)if(o in e)return;const r=t.filter(o=>Dr.some(i=>Array.isArray(o[i])));let n=null;if(!r.length)n=ut(t);else{
const o=r[0],i=Dr.find(u=>Array.isArray(o[u]));if(Object.keys(o).length!==1)return;const s=t.filter(u=>u!==o),a=o[i].map(u=>ut([...s,u]));if(a.some(u=>!u))return;n={[i]:a}}n&&(delete e.allOf,ae(e,n))}
function Ur(e,t){const r=e.seen.get(t);if(!r)throw new Error("Unprocessed schema. This is a bug in Zod.");const n=a=>{const u=e.seen.get(a);if(u.ref===null)return;const c=u.def??u.schema,f={...c},p=u.
ref;if(u.ref=null,p){n(p);const d=e.seen.get(p),m=d.schema;if(m.$ref&&(e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(c.allOf=c.allOf??[],c.allOf.push(m)):ae(c,m),ae(c,f),a._zod.
parent===p)for(const _ in c)_==="$ref"||_==="allOf"||_ in f||delete c[_];if(m.$ref&&d.def)for(const _ in c)_==="$ref"||_==="allOf"||_ in d.def&&JSON.stringify(c[_])===JSON.stringify(d.def[_])&&delete c[_]}
const h=a._zod.parent;if(h&&h!==p){n(h);const d=e.seen.get(h);if(d?.schema.$ref&&(c.$ref=d.schema.$ref,d.def))for(const m in c)m==="$ref"||m==="allOf"||m in d.def&&JSON.stringify(c[m])===JSON.stringify(
d.def[m])&&delete c[m]}e.override({zodSchema:a,jsonSchema:c,path:u.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(const a of[...e.seen.entries()].reverse())n(a[0]);if(e.target!=="op\
enapi-3.0")for(const a of e.seen.entries())jr(a[1].def??a[1].schema);for(const a of e.deferred)a();if(e.intersections.length){const a=new Map;for(const u of e.seen.values())for(const c of[u.schema,u.def]){
const f=c?.allOf;if(!Array.isArray(f))continue;const p=a.get(f);p?p.push(c):a.set(f,[c])}for(const u of e.intersections)for(const c of a.get(u)??[])Ea(c)}}const o={};if(e.target==="draft-2020-12"?o.$schema=
"https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?o.$schema="http://json-schema.org/draft-07/schema#":e.target==="draft-04"?o.$schema="http://json-schema.org/draft-04/schema#":e.target,
e.external?.uri){const a=e.external.registry.get(t)?.id;if(!a)throw new Error("Schema is missing an `id` property");o.$id=e.external.uri(a)}ae(o,r.defId?r.schema:r.def??r.schema);const i=e.metadataRegistry.
get(t)?.id;i!==void 0&&o.id===i&&delete o.id;const s=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(const a of e.seen.entries()){const u=a[1];u.def&&u.defId&&(u.def.id===u.defId&&
delete u.def.id,U(s,u.defId,u.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(s).length>0&&(e.target==="draft-2020-12"?o.$defs=s:o.definitions=s);try{const a=JSON.parse(JSON.
stringify(o));return Object.defineProperty(a,"~standard",{value:{...t["~standard"],jsonSchema:{input:Ae(t,"input",e.processors),output:Ae(t,"output",e.processors)}},enumerable:!1,writable:!1}),a}catch{
throw new Error("Error converting schema to JSON.")}}function E(e,t){const r=t??{seen:new Set};if(r.seen.has(e))return!1;r.seen.add(e);const n=e._zod.def;if(n.type==="transform")return!0;if(n.type==="\
array")return E(n.element,r);if(n.type==="set")return E(n.valueType,r);if(n.type==="lazy")return E(n.getter(),r);if(n.type==="promise"||n.type==="optional"||n.type==="nonoptional"||n.type==="nullable"||
n.type==="readonly"||n.type==="default"||n.type==="prefault"||n.type==="catch")return E(n.innerType,r);if(n.type==="intersection")return E(n.left,r)||E(n.right,r);if(n.type==="record"||n.type==="map")
return E(n.keyType,r)||E(n.valueType,r);if(n.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:E(n.in,r)||E(n.out,r);if(n.type==="object"){for(const o in n.shape)if(E(n.shape[o],r))return!0;return!1}
if(n.type==="union"){for(const o of n.options)if(E(o,r))return!0;return!1}if(n.type==="tuple"){for(const o of n.items)if(E(o,r))return!0;return!!(n.rest&&E(n.rest,r))}return!1}var Ia=(e,t={})=>r=>{const n=Ar(
{...r,processors:t});return P(e,n),Nr(n,e),Ur(n,e)},Ae=(e,t,r={})=>n=>{const{libraryOptions:o,target:i}=n??{},s=Ar({...o??{},target:i,io:t,processors:r});return P(e,s),Nr(s,e),Ur(s,e)},Q=(e,t,r)=>{(e[t]===
void 0||r>e[t])&&(e[t]=r)},ee=(e,t,r)=>{(e[t]===void 0||r<e[t])&&(e[t]=r)},Fr=(e,t)=>{Q(e,"minimum",t),ee(e,"maximum",t)},xr=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.includes(t)||e.multipleOf.
push(t)},Mr=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},Lr=(e,t)=>{e.mime=e.mime?e.mime.filter(r=>t.includes(r)):[...t]},Jr=(e,t)=>{e.format=t,t.includes("int")&&(e.isInt=!0)},Kr=(e,t)=>Q(
e,"minimum",t.minimum),Br=(e,t)=>ee(e,"maximum",t.maximum),Vr=e=>(t,r)=>{Jr(t,r.format);const[n,o]=e[r.format];Q(t,"minimum",n),ee(t,"maximum",o)},Aa={greater_than:(e,t)=>Q(e,t.inclusive?"minimum":"ex\
clusiveMinimum",t.value),less_than:(e,t)=>ee(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>xr(e,t.value),number_format:Vr(Ke),bigint_format:Vr(Et),min_length:Kr,max_length:Br,
length_equals:(e,t)=>Fr(e,t.length),min_size:Kr,max_size:Br,size_equals:(e,t)=>Fr(e,t.size),string_format:(e,t)=>{Jr(e,t.format),t.pattern&&Mr(e,t.pattern),(t.format==="base64"||t.format==="base64url")&&
(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>Lr(e,t.mime)};function j(e){const t={},r=e._zod.def,n=e._zod.traits.has("$ZodCheck")?[e,...r.checks??[]]:r.
checks??[];for(const i of n)Aa[i._zod.def.check]?.(t,i._zod.def);const o=e._zod.bag;o.minimum!==void 0&&Q(t,"minimum",o.minimum),o.exclusiveMinimum!==void 0&&Q(t,"exclusiveMinimum",o.exclusiveMinimum),
o.maximum!==void 0&&ee(t,"maximum",o.maximum),o.exclusiveMaximum!==void 0&&ee(t,"exclusiveMaximum",o.exclusiveMaximum),o.multipleOf!==void 0&&xr(t,o.multipleOf),o.format!==void 0&&(t.format??(t.format=
o.format),o.format.includes("int")&&(t.isInt=!0)),o.mime&&Lr(t,o.mime);for(const i of o.patterns??[])Mr(t,i);return t}var Ta={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
Na=new Map([[tr,Qo],[rt,ei]]),Wr=e=>Na.get(e)??e,ja=(e,t,r,n)=>{const o=r;o.type="string";const{minimum:i,maximum:s,format:a,patterns:u,contentEncoding:c,laxFormat:f}=j(e);if(typeof i=="number"&&(o.minLength=
i),typeof s=="number"&&(o.maxLength=s),a&&(o.format=Ta[a]??a,o.format===""&&delete o.format,(a==="time"||f)&&delete o.format),c&&(o.contentEncoding=c),u&&u.size>0){const p=[...u].map(Wr);p.length===1?
o.pattern=p[0].source:p.length>1&&(o.allOf=[...p.map(h=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:h.source}))])}},Ra=(e,t,r,n)=>{const o=r,
{minimum:i,maximum:s,multipleOf:a,exclusiveMaximum:u,exclusiveMinimum:c,isInt:f}=j(e);o.type=f?"integer":"number";const p=typeof c=="number"&&c>=(i??Number.NEGATIVE_INFINITY),h=typeof u=="number"&&u<=
(s??Number.POSITIVE_INFINITY),d=t.target==="draft-04"||t.target==="openapi-3.0";if(p?d?(o.minimum=c,o.exclusiveMinimum=!0):o.exclusiveMinimum=c:typeof i=="number"&&(o.minimum=i),h?d?(o.maximum=u,o.exclusiveMaximum=
!0):o.exclusiveMaximum=u:typeof s=="number"&&(o.maximum=s),a){const m=new Set;for(const w of a)Number.isFinite(w)&&w!==0?m.add(Math.abs(w)):K(e,t,o,n,`A multipleOf divisor of ${w} cannot be represente\
d in JSON Schema`);const[v,..._]=m;v!==void 0&&(o.multipleOf=v),_.length&&(o.allOf=[...o.allOf??[],..._.map(w=>({multipleOf:w}))])}},Da=(e,t,r,n)=>{r.type="boolean"},Ca=(e,t,r,n)=>{r.not={}},Ua=(e,t,r,n)=>{},
Fa=(e,t,r,n)=>{const o=e._zod.def,i=ue(o.entries);if(i.length===0){r.not={};return}i.every(s=>typeof s=="number")&&(r.type="number"),i.every(s=>typeof s=="string")&&(r.type="string"),r.enum=i},xa=(e,t,r,n)=>{
const o=e._zod.def;if(o.values.length===0){r.not={};return}const i=[];for(const s of o.values)if(s===void 0){if(K(e,t,r,n,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof s==
"bigint"){if(K(e,t,r,n,"BigInt literals cannot be represented in JSON Schema"))return;i.push(Number(s))}else i.push(s);if(i.length!==0)if(i.length===1){const s=i[0];r.type=s===null?"null":typeof s,t.target===
"draft-04"||t.target==="openapi-3.0"?r.enum=[s]:r.const=s}else i.every(s=>typeof s=="number")&&(r.type="number"),i.every(s=>typeof s=="string")&&(r.type="string"),i.every(s=>typeof s=="boolean")&&(r.type=
"boolean"),i.every(s=>s===null)&&(r.type="null"),r.enum=i},Ma=(e,t,r,n)=>{K(e,t,r,n,"Custom types cannot be represented in JSON Schema")},La=(e,t,r,n)=>{K(e,t,r,n,"Transforms cannot be represented in \
JSON Schema")},Ja=(e,t,r,n)=>{const o=r,i=e._zod.def,{minimum:s,maximum:a}=j(e);typeof s=="number"&&(o.minItems=s),typeof a=="number"&&(o.maxItems=a),o.type="array",o.items=P(i.element,t,{...n,path:[...n.
path,"items"]})};function Te(e){const t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?Te(t.out):t.type==="catch"?Te(t.innerType):e._zod.optin}var Ka=(e,t,r,n)=>{const o=r,i=e.
_zod.def,s=i.shape;if(Object.getOwnPropertySymbols(s).length&&K(e,t,o,n,"Symbol keys cannot be represented in JSON Schema"))return;o.type="object",o.properties={};for(const c in s)U(o.properties,c,P(s[c],
t,{...n,path:[...n.path,"properties",c]}));const u=[];for(const c of Object.keys(s)){const f=i.shape[c];(t.io==="input"?Te(f)===void 0:f._zod.optout===void 0)&&u.push(c)}u.length>0&&(o.required=u),i.catchall?.
_zod.def.type==="never"?o.additionalProperties=!1:i.catchall?i.catchall&&(o.additionalProperties=P(i.catchall,t,{...n,path:[...n.path,"additionalProperties"]})):t.io==="output"&&(o.additionalProperties=
!1)},Ba=(e,t,r,n)=>{const o=e._zod.def,i=o.inclusive===!1,s=o.options.map((a,u)=>P(a,t,{...n,path:[...n.path,i?"oneOf":"anyOf",u]}));i?r.oneOf=s:r.anyOf=s},Va=(e,t,r,n)=>{const o=e._zod.def,i=P(o.left,
t,{...n,path:[...n.path,"allOf",0]}),s=P(o.right,t,{...n,path:[...n.path,"allOf",1]}),a=c=>"allOf"in c&&Object.keys(c).length===1,u=[...a(i)?i.allOf:[i],...a(s)?s.allOf:[s]];r.allOf=u,t.intersections.
push(u)};function ct(e,t,r){if(t.$ref){if(r.has(t))return t;r.add(t);const m=e.get(t)?.def;if(!m)return t;const v=ct(e,m,r);return v===m?t:v}for(const m of["anyOf","oneOf"]){const v=t[m];if(!Array.isArray(
v))continue;const _=v.map(w=>ct(e,w,r));_.some((w,A)=>w!==v[A])&&(t={...t,[m]:_})}const n=Array.isArray(t.type)?t.type:[t.type],o=!n.includes("string")&&n.some(m=>m==="number"||m==="integer"),i=t.enum??
(t.const!==void 0?[t.const]:void 0);if(!o&&!i?.some(m=>typeof m=="number"))return t;const{minimum:s,maximum:a,exclusiveMinimum:u,exclusiveMaximum:c,multipleOf:f,format:p,id:h,...d}=t;return d.enum?d.enum=
d.enum.map(m=>typeof m=="number"?String(m):m):typeof d.const=="number"&&(d.const=String(d.const)),o&&(d.type="string",i||(d.pattern=(n.includes("number")?et:ui).source)),d}var ft=new WeakMap;function Wa(e){
const t=new Map;for(const n of e.seen.values())n.def&&!t.has(n.schema)&&t.set(n.schema,n);const r=new Map;for(const n of ft.get(e)??[]){const o=e.seen.get(n),i=(o?.def??o?.schema)?.propertyNames;if(!i||
i===!0||r.has(i))continue;const s=ct(t,i,new Set);s!==i&&r.set(i,s)}if(r.size)for(const n of e.seen.values())for(const o of[n.schema,n.def]){const i=o&&r.get(o.propertyNames);i&&(o.propertyNames=i)}}var qa=(e,t,r,n)=>{
const o=r,i=e._zod.def;o.type="object";const s=i.keyType,a=j(s).patterns;if(i.mode==="loose"&&a&&a.size>0){const f=P(i.valueType,t,{...n,path:[...n.path,"patternProperties","*"]});o.patternProperties=
{};for(const p of a)U(o.patternProperties,Wr(p).source,f)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){o.propertyNames=P(i.keyType,t,{...n,path:[...n.path,"propertyNames"]});let f=ft.get(
t);f||(f=[],ft.set(t,f),t.deferred.push(()=>Wa(t))),f.push(e)}o.additionalProperties=P(i.valueType,t,{...n,path:[...n.path,"additionalProperties"]})}const u=s._zod.values,c=t.io==="input"&&Te(i.valueType)!==
void 0;if(u&&!i.partial&&!c){const f=[...u].filter(p=>typeof p=="string"||typeof p=="number");f.length>0&&(o.required=f.map(String))}},Ga=(e,t,r,n)=>{const o=e._zod.def,i=P(o.innerType,t,n),s=t.seen.get(
e);t.target==="openapi-3.0"?(s.ref=o.innerType,r.nullable=!0):r.anyOf=[i,{type:"null"}]},Ya=(e,t,r,n)=>{const o=e._zod.def;P(o.innerType,t,n);const i=t.seen.get(e);i.ref=o.innerType},lt=Symbol();function qr(e,t,r,n,o){
let i=!1;const s=JSON.stringify(e,(a,u)=>typeof u!="bigint"?u:(i=!0,null));return i?(K(t,r,n,o,"BigInt defaults cannot be represented in JSON Schema"),lt):JSON.parse(s)}var Ha=(e,t,r,n)=>{const o=e._zod.
def;P(o.innerType,t,n);const i=t.seen.get(e);i.ref=o.innerType;const s=qr(o.defaultValue,e,t,r,n);s!==lt&&(r.default=s)},Xa=(e,t,r,n)=>{const o=e._zod.def;P(o.innerType,t,n);const i=t.seen.get(e);if(i.
ref=o.innerType,t.io!=="input")return;const s=qr(o.defaultValue,e,t,r,n);s!==lt&&(r._prefault=s)},Qa=(e,t,r,n)=>{const o=e._zod.def;P(o.innerType,t,n);const i=t.seen.get(e);i.ref=o.innerType;let s;try{
s=o.catchValue(void 0)}catch{K(e,t,r,n,"Dynamic catch values are not supported in JSON Schema");return}r.default=s},eu=(e,t,r,n)=>{const o=e._zod.def,i=o.in._zod.traits.has("$ZodTransform"),s=t.io==="\
input"?i?o.out:o.in:o.out;P(s,t,n);const a=t.seen.get(e);a.ref=s},tu=(e,t,r,n)=>{const o=e._zod.def;P(o.innerType,t,n);const i=t.seen.get(e);i.ref=o.innerType,r.readOnly=!0},Gr=(e,t,r,n)=>{const o=e._zod.
def;P(o.innerType,t,n);const i=t.seen.get(e);i.ref=o.innerType},Yr=new WeakSet([Object.prototype,Error.prototype]);function Ne(e,t,r){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){const n=r(
this);return Object.defineProperty(this,t,{value:n,configurable:!0,writable:!0}),n},set(n){Object.defineProperty(this,t,{value:n,configurable:!0,writable:!0})}})}var Hr=(e,t)=>{yo.init(e,t),e.name="Zo\
dError";const r=Object.getPrototypeOf(e);Yr.has(r)||(Yr.add(r),Ne(r,"format",n=>o=>zo(n,o)),Ne(r,"flatten",n=>o=>wo(n,o)),Ne(r,"addIssue",n=>o=>{n.issues.push(o),n.message=JSON.stringify(n.issues,ce,2)}),
Ne(r,"addIssues",n=>o=>{n.issues.push(...o),n.message=JSON.stringify(n.issues,ce,2)}),Object.defineProperty(r,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},ru=l("Zo\
dError",Hr),T=l("ZodError",Hr,void 0,{Parent:Error}),nu=Ge(T),ou=Ye(T),iu=He(T),su=Xe(T),au=Eo(T),uu=Io(T),cu=Ao(T),fu=To(T),lu=No(T),du=jo(T),pu=Ro(T),hu=Do(T);function mu(){N.localeError||C(Ds())}function je(){
N.memoizer||C({memoizer:Ns()})}var $=l("ZodType",(e,t)=>(mu(),k.init(e,t),e.def=t,e.type=t.type,e),{check(...e){const t=this.def;return this.clone(y.mergeDefs(t,{checks:[...t.checks??[],...e.map(r=>typeof r==
"function"?{_zod:{check:r,def:{check:"custom"},onattach:[]}}:r)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return M(this,e,t)},brand(){return this},register(e,t){return e.add(this,
t),this},refine(e,t){return this.check(lc(e,t))},superRefine(e,t){return this.check(dc(e,t))},overwrite(e){return this.check(X(e))},optional(){return pn(this)},exactOptional(){return Xu(this)},nullable(){
return mn(this)},nullish(){return pn(mn(this))},nonoptional(e){return oc(this,e)},array(){return cn(this)},or(e){return fn([this,e])},and(e){return Bu(this,e)},transform(e){return _n(this,Hu(e))},default(e){
return tc(this,e)},prefault(e){return nc(this,e)},catch(e){return sc(this,e)},pipe(e){return _n(this,e)},readonly(){return cc(this)},describe(e){const t=this.clone();return se.add(t,{description:e}),t},
meta(...e){if(e.length===0)return se.get(this);const t=this.clone();return se.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){
return t.length===0?e(this):e(this,...t)},get"~standard"(){return y.hide(this,"~standard",{...Gt(this),jsonSchema:{input:Ae(this,"input"),output:Ae(this,"output")}})},set"~standard"(e){y.own(this,"~st\
andard",e)},parse:function e(t,r){return nu(this,t,r,{callee:e})},parseAsync:async function e(t,r){return await ou(this,t,r,{callee:e})},safeParse(e,t){return iu(this,e,t)},async safeParseAsync(e,t){return su(
this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){y.own(this,"spa",e)},validate(e,t){return So(this,e,t)},validateAsync(e,t){return Zo(this,e,t)},encode:function e(t,r){return au(this,t,r,{
callee:e})},decode:function e(t,r){return uu(this,t,r,{callee:e})},encodeAsync:async function e(t,r){return await cu(this,t,r,{callee:e})},decodeAsync:async function e(t,r){return await fu(this,t,r,{callee:e})},
safeEncode(e,t){return lu(this,e,t)},safeDecode(e,t){return du(this,e,t)},async safeEncodeAsync(e,t){return pu(this,e,t)},async safeDecodeAsync(e,t){return hu(this,e,t)},toJSONSchema(e){return Ia(this,
{})(e)},get description(){return se.get(this)?.description},get _def(){return this._zod.def}}),Xr=l("_ZodString",(e,t)=>{be.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>ja(e,r,n,o)},y.derived(
{format:e=>j(e).format??null,minLength:e=>j(e).minimum??null,maxLength:e=>j(e).maximum??null},{regex(...e){return this.check(pa(...e))},includes(...e){return this.check(va(...e))},startsWith(...e){return this.
check(ga(...e))},endsWith(...e){return this.check(_a(...e))},min(...e){return this.check(Ie(...e))},max(...e){return this.check(Er(...e))},length(...e){return this.check(Ir(...e))},nonempty(...e){return this.
check(Ie(1,...e))},lowercase(e){return this.check(ha(e))},uppercase(e){return this.check(ma(e))},trim(){return this.check(ba())},normalize(...e){return this.check(ya(...e))},toLowerCase(){return this.
check(wa())},toUpperCase(){return this.check(za())},slugify(){return this.check(ka())}})),Qr=l("ZodString",(e,t)=>{be.init(e,t),Xr.init(e,t)},{email(e){return this.check(xs(vu,e))},url(e){return this.
check(Vs(_u,e))},jwt(e){return this.check(aa(Nu,e))},emoji(e){return this.check(Ws(yu,e))},guid(e){return this.check(Ms(gu,e))},uuid(e){return this.check(Ls(Re,e))},uuidv4(e){return this.check(Js(Re,e))},
uuidv6(e){return this.check(Ks(Re,e))},uuidv7(e){return this.check(Bs(Re,e))},nanoid(e){return this.check(qs(bu,e))},cuid(e){return this.check(Gs(wu,e))},cuid2(e){return this.check(Ys(zu,e))},ulid(e){
return this.check(Hs(ku,e))},base64(e){return this.check(oa(Iu,e))},base64url(e){return this.check(ia(Au,e))},xid(e){return this.check(Xs(Ou,e))},ksuid(e){return this.check(Qs($u,e))},ipv4(e){return this.
check(ea(Su,e))},ipv6(e){return this.check(ta(Pu,e))},cidrv4(e){return this.check(ra(Zu,e))},cidrv6(e){return this.check(na(Eu,e))},e164(e){return this.check(sa(Tu,e))},datetime(e){return this.check(zr(
tn,e))},date(e){return this.check(kr(rn,e))},time(e){return this.check(Or(nn,e))},duration(e){return this.check($r(on,e))}});function en(e){return Fs(Qr,e)}var S=l("ZodStringFormat",(e,t)=>{O.init(e,t),
Xr.init(e,t)}),tn=l("ZodISODateTime",(e,t)=>{Ji.init(e,t),S.init(e,t)}),rn=l("ZodISODate",(e,t)=>{Ki.init(e,t),S.init(e,t)}),nn=l("ZodISOTime",(e,t)=>{Bi.init(e,t),S.init(e,t)}),on=l("ZodISODuration",
(e,t)=>{Vi.init(e,t),S.init(e,t)}),vu=l("ZodEmail",(e,t)=>{Ei.init(e,t),S.init(e,t)}),gu=l("ZodGUID",(e,t)=>{Pi.init(e,t),S.init(e,t)}),Re=l("ZodUUID",(e,t)=>{Zi.init(e,t),S.init(e,t)}),_u=l("ZodURL",
(e,t)=>{Ri.init(e,t),S.init(e,t)}),yu=l("ZodEmoji",(e,t)=>{Di.init(e,t),S.init(e,t)}),bu=l("ZodNanoID",(e,t)=>{Ci.init(e,t),S.init(e,t)}),wu=l("ZodCUID",(e,t)=>{Ui.init(e,t),S.init(e,t)}),zu=l("ZodCUI\
D2",(e,t)=>{Fi.init(e,t),S.init(e,t)}),ku=l("ZodULID",(e,t)=>{xi.init(e,t),S.init(e,t)}),Ou=l("ZodXID",(e,t)=>{Mi.init(e,t),S.init(e,t)}),$u=l("ZodKSUID",(e,t)=>{Li.init(e,t),S.init(e,t)}),Su=l("ZodIP\
v4",(e,t)=>{Wi.init(e,t),S.init(e,t)}),Pu=l("ZodIPv6",(e,t)=>{Gi.init(e,t),S.init(e,t)}),Zu=l("ZodCIDRv4",(e,t)=>{Yi.init(e,t),S.init(e,t)}),Eu=l("ZodCIDRv6",(e,t)=>{Xi.init(e,t),S.init(e,t)}),Iu=l("Z\
odBase64",(e,t)=>{Qi.init(e,t),S.init(e,t)}),Au=l("ZodBase64URL",(e,t)=>{ts.init(e,t),S.init(e,t)}),Tu=l("ZodE164",(e,t)=>{rs.init(e,t),S.init(e,t)}),Nu=l("ZodJWT",(e,t)=>{os.init(e,t),S.init(e,t)}),sn=l(
"ZodNumber",(e,t)=>{rr.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ra(e,r,n,o),e.isFinite=!0},y.derived({minValue:e=>{const{minimum:t,exclusiveMinimum:r}=j(e);return Math.max(t??Number.NEGATIVE_INFINITY,
r??Number.NEGATIVE_INFINITY)},maxValue:e=>{const{maximum:t,exclusiveMaximum:r}=j(e);return Math.min(t??Number.POSITIVE_INFINITY,r??Number.POSITIVE_INFINITY)},isInt:e=>{const{isInt:t,multipleOf:r}=j(e);
return!!t||!!r?.some(Number.isSafeInteger)},format:e=>j(e).format??null},{gt(e,t){return this.check(Pr(e,t))},gte(e,t){return this.check(at(e,t))},min(e,t){return this.check(at(e,t))},lt(e,t){return this.
check(Sr(e,t))},lte(e,t){return this.check(st(e,t))},max(e,t){return this.check(st(e,t))},int(e){return this.check(dt(e))},safe(e){return this.check(dt(e))},positive(e){return this.check(Pr(0,e))},nonnegative(e){
return this.check(at(0,e))},negative(e){return this.check(Sr(0,e))},nonpositive(e){return this.check(st(0,e))},multipleOf(e,t){return this.check(Zr(e,t))},step(e,t){return this.check(Zr(e,t))},finite(){
return this}}));function ju(e){return ua(sn,e)}var Ru=l("ZodNumberFormat",(e,t)=>{is.init(e,t),sn.init(e,t)});function dt(e){return ca(Ru,e)}var an=l("ZodBoolean",(e,t)=>{nr.init(e,t),$.init(e,t),e._zod.
processJSONSchema=(r,n,o)=>Da(e,r,n,o)});function Du(e){return fa(an,e)}var Cu=l("ZodUnknown",(e,t)=>{ss.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ua(e,r,n,o)});function De(){return la(Cu)}
var Uu=l("ZodNever",(e,t)=>{as.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ca(e,r,n,o)});function un(e){return da(Uu,e)}var Fu=l("ZodArray",(e,t)=>{je(),fs.init(e,t),$.init(e,t),e._zod.processJSONSchema=
(r,n,o)=>Ja(e,r,n,o),e.element=t.element},{min(e,t){return this.check(Ie(e,t))},nonempty(e){return this.check(Ie(1,e))},max(e,t){return this.check(Er(e,t))},length(e,t){return this.check(Ir(e,t))},unwrap(){
return this.element}});function cn(e,t){return Oa(Fu,e,t)}var pt=l("ZodObject",(e,t)=>{je(),ps.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ka(e,r,n,o),y.installLazyProp(e,"shape",r=>r._zod.
def.shape,!1)},{keyof(){return ln(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(y.mergeDefs(this._zod.def,{catchall:e}))},passthrough(){return this.clone(y.mergeDefs(this._zod.def,{
catchall:De()}))},loose(){return this.clone(y.mergeDefs(this._zod.def,{catchall:De()}))},strict(){return this.clone(y.mergeDefs(this._zod.def,{catchall:un()}))},strip(){return this.clone(y.mergeDefs(this.
_zod.def,{catchall:void 0}))},extend(e){return y.extend(this,e)},safeExtend(e){return y.safeExtend(this,e)},merge(e){return y.merge(this,e)},pick(e){return y.pick(this,e)},omit(e){return y.omit(this,e)},
partial(...e){return y.partial(dn,this,e[0])},exactPartial(...e){return y.partial(hn,this,e[0],"exactPartial")},required(...e){return y.required(vn,this,e[0])}});function xu(e,t){const r={type:"object",
shape:e??{},...y.normalizeParams(t)};return new pt(r)}function Mu(e,t){return new pt({type:"object",shape:e,catchall:un(),...y.normalizeParams(t)})}function Lu(e,t){return new pt({type:"object",shape:e,
catchall:De(),...y.normalizeParams(t)})}var Ju=l("ZodUnion",(e,t)=>{hs.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ba(e,r,n,o),e.options=t.options});function fn(e,t){return new Ju({type:"u\
nion",options:e,...y.normalizeParams(t)})}var Ku=l("ZodIntersection",(e,t)=>{ms.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Va(e,r,n,o)});function Bu(e,t){return new Ku({type:"intersection",
left:e,right:t})}var ht=l("ZodRecord",(e,t)=>{je(),vs.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>qa(e,r,n,o),e.keyType=t.keyType,e.valueType=t.valueType});function Vu(e,t,r){return!t||!t.
_zod?new ht({type:"record",keyType:en(),valueType:e,...y.normalizeParams(t)}):new ht({type:"record",keyType:e,valueType:t,...y.normalizeParams(r)})}function Wu(e,t,r){return new ht({type:"record",keyType:e,
valueType:t,...y.normalizeParams(r),partial:!0})}var mt=l("ZodEnum",(e,t)=>{gs.init(e,t),$.init(e,t),e._zod.processJSONSchema=(n,o,i)=>Fa(e,n,o,i),e.enum=t.entries,e.options=[...e._zod.values];const r=new Set(
Object.keys(t.entries));e.extract=(n,o)=>{const i={};for(const s of n)if(r.has(s))i[s]=t.entries[s];else throw new Error(`Key ${s} not found in enum`);return new mt({...t,checks:[],...y.normalizeParams(
o),entries:i})},e.exclude=(n,o)=>{const i={...t.entries};for(const s of n)if(r.has(s))delete i[s];else throw new Error(`Key ${s} not found in enum`);return new mt({...t,checks:[],...y.normalizeParams(
o),entries:i})}});function ln(e,t){const r=Array.isArray(e)?Object.fromEntries(e.map(n=>[n,n])):e;return new mt({type:"enum",entries:r,...y.normalizeParams(t)})}var qu=l("ZodLiteral",(e,t)=>{_s.init(e,
t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>xa(e,r,n,o),e.values=new Set(t.values),Object.defineProperty(e,"value",{get(){if(t.values.length>1)throw new Error("This schema contains multiple valid\
 literal values. Use `.values` instead.");return t.values[0]}})});function Gu(e,t){return new qu({type:"literal",values:Array.isArray(e)?e:[e],...y.normalizeParams(t)})}var Yu=l("ZodTransform",(e,t)=>{
je(),ys.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>La(e,r,n,o),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new xt(e.constructor.name);r.addIssue=i=>{if(typeof i=="string")r.issues.
push(y.issue(i,r.value,t));else{const s=i;s.fatal&&(s.continue=!1),s.code??(s.code="custom"),"input"in s||(s.input=r.value),s.inst??(s.inst=e),r.issues.push(y.issue(s))}};const o=t.transform(r.value,r);
return o instanceof Promise?o.then(i=>(r.value=i,r)):(r.value=o,r)}});function Hu(e){return new Yu({type:"transform",transform:e})}var dn=l("ZodOptional",(e,t)=>{fr.init(e,t),$.init(e,t),e._zod.processJSONSchema=
(r,n,o)=>Gr(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function pn(e){return new dn({type:"optional",innerType:e})}var hn=l("ZodExactOptional",(e,t)=>{bs.init(e,t),$.init(e,t),e._zod.processJSONSchema=
(r,n,o)=>Gr(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function Xu(e){return new hn({type:"optional",innerType:e})}var Qu=l("ZodNullable",(e,t)=>{ws.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ga(
e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function mn(e){return new Qu({type:"nullable",innerType:e})}var ec=l("ZodDefault",(e,t)=>{zs.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ha(e,r,
n,o),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function tc(e,t){return new ec({type:"default",innerType:e,get defaultValue(){return typeof t=="function"?t():y.shallowClone(t)}})}var rc=l(
"ZodPrefault",(e,t)=>{ks.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Xa(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function nc(e,t){return new rc({type:"prefault",innerType:e,get defaultValue(){
return typeof t=="function"?t():y.shallowClone(t)}})}var vn=l("ZodNonOptional",(e,t)=>{Os.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ya(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function oc(e,t){
return new vn({type:"nonoptional",innerType:e,...y.normalizeParams(t)})}var ic=l("ZodCatch",(e,t)=>{$s.init(e,t),$.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Qa(e,r,n,o),e.unwrap=()=>e._zod.def.innerType,
e.removeCatch=e.unwrap});function sc(e,t){return new ic({type:"catch",innerType:e,catchValue:typeof t=="function"?t:y.constantCatch(t)})}var gn=l("ZodPipe",(e,t)=>{Ss.init(e,t),$.init(e,t),e._zod.processJSONSchema=
(r,n,o)=>eu(e,r,n,o),e.in=t.in,e.out=t.out});function _n(e,t){return new gn({type:"pipe",in:e,out:t})}var ac=l("ZodCodec",(e,t)=>{gn.init(e,t),hr.init(e,t)}),uc=l("ZodReadonly",(e,t)=>{Ps.init(e,t),$.
init(e,t),e._zod.processJSONSchema=(r,n,o)=>tu(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function cc(e){return new uc({type:"readonly",innerType:e})}var fc=l("ZodCustom",(e,t)=>{Zs.init(e,t),$.init(
e,t),e._zod.processJSONSchema=(r,n,o)=>Ma(e,r,n,o)});function lc(e,t={}){return $a(fc,e,t)}function dc(e,t){return Sa(e,t)}var pc=(...e)=>Za({Codec:ac,Boolean:an,String:Qr},...e);module.exports=Object.
defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,t])=>[e,typeof t=="function"||t&&/^[A-Z]/.test(e)?{value:t}:Object.getOwnPropertyDescriptor(module.exports,e)])));
