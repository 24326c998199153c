import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as N}from"./chunk-S6H2MKAJ.js";import{b as A}from"./chunk-QMVOKXKR.js";import{D as R,H as b,q as O,s as E,u as D,w as I}from"./chunk-UI4WONIF.js";import{b as y,d as S}from"./chunk-YKSYUDDM.js";
import{b as g}from"./chunk-CJH27NAK.js";import{b as p,c as v,d as B,f as w,i as M}from"./chunk-UUMZB6CP.js";var j=2;function oe(t,e,r){let n=new Map;for(let o of r)for(let s of _(t,o).get(e)??[]){let a=V(t,o,s),d=`${a.start} ${a.subject}`;n.get(d)?.verdict!=="VIOLATION"&&n.set(d,a)}return[...n.values(),...r.
filter(({origin:o})=>o===e).flatMap(L)]}var _=g((t,{variants:e})=>{let r=new Map,n=new Map;for(let o of e)for(let{token:s,fault:a}of G(o.documents)){let d=`${s.file.path}\0${s.node.start}\0${s.name}\0${a.
reference}`,i=n.get(d);if(i){i.variants.at(-1)!==o&&i.variants.push(o);continue}let f={token:s,fault:a,variants:[o]};n.set(d,f),w(r,s.file,f)}return r});function*G(t){for(let{group:e,fault:r}of t.brokenGroups)
yield{token:e,fault:r};for(let e of t.tokens){if(e.inherited)continue;let{faults:r,targets:n,type:o}=t.resolve(e);for(let a of r)yield{token:e,fault:a};let[s]=typeof e.node.value=="string"&&E(e.node.value)?
n:[];s&&[o,t.resolve(s).type].sort().join()==="color,dimension"&&(yield{token:e,fault:{reference:s.name,kind:"type"}})}}function L({origin:t,unbuilt:e}){if(e.length===0)return[];let r={file:t,anchor:"",
start:0,end:0,subject:"themes"},n=`its themes come to more than ${v(I,"token")}, and ${v(e.length,"theme")} could not be built`;return[{...r,verdict:"UNJUDGEABLE",violation:n,remedy:"keep fewer themes\
 in one build"}]}function V(t,e,r){let{token:n,fault:o,variants:s}=r,{file:a,node:d}=n,i=y(o.reference),{documents:f}=s[0],m={file:a,anchor:n.name,start:d.start,end:d.end,subject:i},u={...m,verdict:"V\
IOLATION",measure:s.length},l=`${p(n.name)} points at ${p(o.reference)}`,h=x(e,r);switch(o.kind){case"type":{let{type:c}=f.resolve(n),k=c==="color"?"dimension":"color",$=`${p(n.name)} is a ${c} and po\
ints at ${p(i)}, which is a ${k}${h}`;return{...u,violation:$,remedy:`point it at a ${c} token`}}case"cycle":return{...u,violation:`${l}, which leads back to it${h}`,remedy:"give one token in the cycl\
e a value of its own"};case"size":{let c=`${l}, and inheritance then makes more than ${O} tokens, which are not followed`;return{...m,verdict:"UNJUDGEABLE",violation:c,remedy:"extend smaller groups"}}case"\
group":{let c=f.find(`${i}.$root`)?.name??T(t,e).firstIn.get(i),k=c?`point it at one of the group's tokens, such as ${p(`{${c}}`)}`:"point it at a token";return{...u,violation:`${l}, which is a group \
and has no value${h}`,remedy:k}}case"missing":{let c=H(t,e,o.reference);if(c)return{...m,verdict:"UNJUDGEABLE",violation:`${l}, and ${c.why}`,remedy:c.remedy};let k={...u,...J(t,e,r,l)};return{...k,against:$=>z(
k,n,t,$)}}}}function x(t,{token:e,variants:r}){let n=t.variants.filter(({documents:a})=>a.get(e.name)?.node===e.node);if(r.length>=n.length&&(!t.tool||r.length===t.variants.length))return"";let s=r.map(
({theme:a})=>a.name?p(a.name):"default");return s.join()==="default"?" in the default theme":` in the ${s.length>1?"themes":"theme"} ${B(s)}`}function J(t,e,r,n){let{token:o,fault:s,variants:a}=r,d=y(
s.reference),i=T(t,e),f=i.definers.get(d);if(f)return{violation:`${n}, which is not defined${x(e,r)}`,remedy:`define it there too, as ${p(f.path)} does, or point at a token that every theme has`};let m=e.
tool?`no source of ${p(e.origin.path)}`:"no token document",u=`${n}, which ${m} defines`,l=i.nearest(d);return l&&l.name!==o.name&&a.every(({documents:c})=>c.find(l.name))?{violation:u,...U(l,o,d)}:{violation:u,
remedy:"define the token, or point at one that exists"}}function U(t,{node:e,file:r},n){let o=t.clear?r.text.slice(e.start,e.end).indexOf(`{${n}}`):-1,s=e.start+o+1;return{remedy:`did you mean ${p(`{${t.
name}}`)}? Write that, or define the token`,edit:o===-1?void 0:{start:s,end:s+n.length,text:t.name}}}var P=g(t=>new Map(R(t).toReversed().map(e=>[e.name,e])));function z(t,e,r,n){let o=N(r,n,P(n).get(
t.subject));if(!(!o?.token.document||o.token.name===e.name))return{...t,...U({name:o.token.name,clear:o.clear},e,t.subject)}}var T=g((t,e)=>{let r=e.reach(),n=new Map(r.flatMap(({tokens:i,file:f})=>i.
map(({name:m})=>[m,f]))),o=new Map,s=new Map;for(let i of n.keys()){for(let u of S(i))o.has(u)||o.set(u,i);let[f,m]=F(i);m!==void 0&&w(s,f,m)}let a=new A([...n.keys()]),d=M(i=>{let[f,m]=F(i),u=s.get(f);
if(m===void 0||!u)return a.nearest(i,j);let l=u.reduce((h,c)=>Math.abs(c-m)<Math.abs(h-m)?c:h);return Math.abs(l-m)<=Math.max(1,m/4)?{name:f+l,clear:!1}:void 0});return{definers:n,firstIn:o,nearest:d,
unreadSets:r.filter(({open:i})=>i.length>0)}});function F(t){let e=/(?<!\d)\d{1,9}$/.exec(t)?.[0];return e?[t.slice(0,-e.length),Number(e)]:[t,void 0]}function H(t,e,r){if(/^https?:/.test(r))return{why:"\
the run does not fetch it",remedy:"keep a copy in the repository"};let n=y(r),{unreadSets:o,firstIn:s}=T(t,e),a=e.tool!==void 0&&!s.has(n.split(".")[0]??""),d=o.find(i=>D(i,n))??o.find(({open:i,file:f})=>a&&
f.format.reader==="script"&&i.includes(""));return d?b(d):e.unread[0]}export{oe as a};
