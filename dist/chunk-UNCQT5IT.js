import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as F}from"./chunk-WIQ5L3QX.js";import{d as N}from"./chunk-S6JNIEEH.js";import{Y as O,_ as E,aa as D,ca as I,ja as R,oa as b}from"./chunk-C4TTWUK6.js";import{R as y,T as S}from"./chunk-UXC5CHLN.js";
import{b as A}from"./chunk-TFELNB23.js";import{c as g}from"./chunk-2PVZMQN4.js";import{a as w,d as M}from"./chunk-4ZUGHTXI.js";import{b as p,c as v,d as B}from"./chunk-Q43PQBDU.js";var G=2;function se(t,e,r){let n=new Map;for(let o of r)for(let s of L(t,o).get(e)??[]){let a=J(t,o,s),d=`${a.start} ${a.subject}`;n.get(d)?.verdict!=="VIOLATION"&&n.set(d,a)}return[...n.values(),...r.
filter(({origin:o})=>o===e).flatMap(_)]}var L=g((t,{variants:e})=>{let r=new Map,n=new Map;for(let o of e)for(let{token:s,fault:a}of V(o.documents)){let d=`${s.file.path}\0${s.node.start}\0${s.name}\0${a.
reference}`,m=n.get(d);if(m){m.variants.at(-1)!==o&&m.variants.push(o);continue}let i={token:s,fault:a,variants:[o]};n.set(d,i),w(r,s.file,i)}return r});function*V(t){for(let{group:e,fault:r}of t.brokenGroups)
yield{token:e,fault:r};for(let e of t.tokens){if(e.inherited)continue;let{faults:r,targets:n,type:o}=t.resolve(e);for(let a of r)yield{token:e,fault:a};let[s]=typeof e.node.value=="string"&&E(e.node.value)?
n:[];s&&[o,t.resolve(s).type].sort().join()==="color,dimension"&&(yield{token:e,fault:{reference:s.name,kind:"type"}})}}function _({origin:t,unbuilt:e}){if(e.length===0)return[];let r={file:t,anchor:"",
start:0,end:0,subject:"themes"},n=`its themes come to more than ${v(I,"token")}, and ${v(e.length,"theme")} could not be built`;return[{...r,verdict:"UNJUDGEABLE",violation:n,remedy:"keep fewer themes\
 in one build"}]}function J(t,e,r){let{token:n,fault:o,variants:s}=r,{file:a,node:d}=n,m=y(o.reference),{documents:i}=s[0],u={file:a,anchor:n.name,start:d.start,end:d.end,subject:m},f={...u,verdict:"V\
IOLATION",measure:s.length},l=`${p(n.name)} points at ${p(o.reference)}`,k=U(e,r);switch(o.kind){case"type":{let{type:c}=i.resolve(n),h=c==="color"?"dimension":"color",$=`${p(n.name)} is a ${c} and po\
ints at ${p(m)}, which is a ${h}${k}`;return{...f,violation:$,remedy:`point it at a ${c} token`}}case"cycle":return{...f,violation:`${l}, which leads back to it${k}`,remedy:"give one token in the cycl\
e a value of its own"};case"size":{let c=`${l}, and inheritance then makes more than ${O} tokens, which are not followed`;return{...u,verdict:"UNJUDGEABLE",violation:c,remedy:"extend smaller groups"}}case"\
group":{let c=i.find(`${m}.$root`)?.name??T(t,e).firstIn.get(m),h=c?`point it at one of the group's tokens, such as ${p(`{${c}}`)}`:"point it at a token";return{...f,violation:`${l}, which is a group \
and has no value${k}`,remedy:h}}case"missing":{let c=W(t,e,o.reference);if(c)return{...u,verdict:"UNJUDGEABLE",violation:`${l}, and ${c.why}`,remedy:c.remedy};let h={...f,...P(t,e,r,l)};return{...h,against:$=>H(
h,n,t,$)}}}}function U(t,{token:e,variants:r}){let n=t.variants.filter(({documents:a})=>a.get(e.name)?.node===e.node);if(r.length>=n.length&&(!t.tool||r.length===t.variants.length))return"";let s=r.map(
({theme:a})=>a.name?p(a.name):"default");return s.join()==="default"?" in the default theme":` in the ${s.length>1?"themes":"theme"} ${B(s)}`}function P(t,e,r,n){let{token:o,fault:s,variants:a}=r,d=y(
s.reference),m=T(t,e),i=m.definers.get(d);if(i)return{violation:`${n}, which is not defined${U(e,r)}`,remedy:`define it there too, as ${p(i.path)} does, or point at a token that every theme has`};let u=e.
tool?`no source of ${p(e.origin.path)}`:"no token document",f=`${n}, which ${u} defines`,l=m.nearest(d);return l&&l.name!==o.name&&a.every(({documents:c})=>c.find(l.name))?{violation:f,...j(l,o,d)}:{violation:f,
remedy:"define the token, or point at one that exists"}}function j(t,{node:e,file:r},n){let o=t.clear?r.text.slice(e.start,e.end).indexOf(`{${n}}`):-1,s=e.start+o+1;return{remedy:`did you mean ${p(`{${t.
name}}`)}? Write that, or define the token`,edit:o===-1?void 0:{start:s,end:s+n.length,text:t.name}}}var z=g(t=>new Map(R(t).toReversed().map(e=>[e.name,e])));function H(t,e,r,n){let o=F(r,n,z(n).get(
t.subject));if(!(!o?.token.document||o.token.name===e.name))return{...t,...j({name:o.token.name,clear:o.clear},e,t.subject)}}var T=g((t,e)=>{let r=e.reach(),n=new Map(r.flatMap(({tokens:i,file:u})=>i.
map(({name:f})=>[f,u]))),o=new Map,s=new Map,a=[...n.keys()].filter(i=>!N(t).has(i));for(let i of[...a,...n.keys()])for(let u of S(i))o.has(u)||o.set(u,i);for(let i of a){let[u,f]=x(i);f!==void 0&&w(s,
u,f)}let d=new A(a),m=M(i=>{let[u,f]=x(i),l=s.get(u);if(f===void 0||!l)return d.nearest(i,G);let k=l.reduce((c,h)=>Math.abs(h-f)<Math.abs(c-f)?h:c);return Math.abs(k-f)<=Math.max(1,f/4)?{name:u+k,clear:!1}:
void 0});return{definers:n,firstIn:o,nearest:m,unreadSets:r.filter(({open:i})=>i.length>0)}});function x(t){let e=/(?<!\d)\d{1,9}$/.exec(t)?.[0];return e?[t.slice(0,-e.length),Number(e)]:[t,void 0]}function W(t,e,r){
if(/^https?:/.test(r))return{why:"the run does not fetch it",remedy:"keep a copy in the repository"};let n=y(r),{unreadSets:o,firstIn:s}=T(t,e),a=e.tool!==void 0&&!s.has(n.split(".")[0]??""),d=o.find(
m=>D(m,n))??o.find(({open:m,file:i})=>a&&i.format.reader==="script"&&m.includes(""));return d?b(d):e.unread[0]}export{se as a};
