import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as re}from"./chunk-OENUFLIP.js";import{c as oe}from"./chunk-MHGM4S47.js";import{a as ne}from"./chunk-R6ELGEXF.js";import"./chunk-AOTEYQYR.js";import{b as B}from"./chunk-HNKVGB6S.js";
import{f as te}from"./chunk-2X5M63GY.js";import{a as ee,b as $}from"./chunk-YN5IAT55.js";import{a as U,b as Z}from"./chunk-YO4V63ZA.js";import"./chunk-RUSIARUT.js";import{g as J,
p as z,v as K,x as Q}from"./chunk-EJK3UU5L.js";import{D as W,xa as x}from"./chunk-C4TTWUK6.js";import"./chunk-PDNEKEKW.js";import"./chunk-UD52H2YF.js";import{g as Y}from"./chunk-MABZIWMM.js";
import{b as V,o as X}from"./chunk-2OGHC6MJ.js";import{e as _,m as q}from"./chunk-JTJVM7HU.js";import{a as O}from"./chunk-BMQYO667.js";import{e as g}from"./chunk-UXC5CHLN.js";import{
c as R,d as j}from"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import{a as H}from"./chunk-MB5V6AGT.js";import"./chunk-S3GCD5HR.js";
import"./chunk-Y5ZQ63JR.js";import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import{k as N}from"./chunk-5BYYTHLV.js";import{o as T,r as E}from"./chunk-44IDCNGT.js";
import{f as M}from"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import{c as w}from"./chunk-2PVZMQN4.js";import{g as F,j as A}from"./chunk-6N6DMEBU.js";import"./chunk-Y3U2A4DK.js";
import{g as v,o as D,r as G}from"./chunk-6JEZP5NI.js";import{a as L}from"./chunk-4ZUGHTXI.js";import{a as C,b as u}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";function h(e,o){return o.some(a=>{let[r="",...n]=a.split("*"),i=n.pop();if(i===void 0)return e===r;let s=e.startsWith(r)?r.length:1/0;for(let t of n)s=e.includes(t,s)?e.indexOf(t,s)+t.length:1/0;return s<=
e.length-i.length&&e.endsWith(i)})}var pe=/-(top|right|bottom|left|block|inline|start|end)\b/g,P=new Map([["background",["color","image","position","size","repeat","origin","clip","attachment"]],["bor\
der",["color","width","style"]],["outline",["color","width","style"]],["font",["size","family","weight","style"]],["text-decoration",["color","line","style","thickness"]],["transition",["duration","de\
lay","property","timing-function"]],["animation",["duration","delay","name","timing-function"]],["flex",["grow","shrink","basis"]],["overflow",["x","y"]]]);function se(e){return/^(top|right|bottom|left)$/.
test(e)?"inset":e.replace(/^(grid-)?(row-|column-)?gap$/,"gap").replace(pe,"")}function b(e,o){let a=R(e),r=se(a),[n=r]=[...P].find(([t,c])=>c.some(l=>r===`${t}-${l}`))??[];return a===r&&o.some(t=>se(
t).replace(/-\*$/,"")===r&&!P.has(r))||[a,r,n].some(t=>h(t,o))?a:(P.get(r)??[]).map(t=>`${r}-${t}`).find(t=>h(t,o))}var ue=/^styled\(\s*([\w.]+)/;function*ie(e,o,a){let{elements:r,classLists:n,links:i}=o.facts,s=t=>{if(!t)return!1;if(/^[a-z]/.test(t)&&!t.includes("."))return t.includes("-")&&h(t,a.map(l=>l.split("*").
map(O).join("*")));let c=i.map(({imports:l})=>Object.hasOwn(l,t)?l[t]?.name:void 0);return[t,O(t),...c,Y(e,o,t)?.name].some(l=>l&&h(l,a))};for(let t of W(e,o)){let c=ye(t,o).find(s);c&&(yield{file:o,block:t,
component:c})}for(let{owner:t,classes:c,moduleClasses:l}of n){let f=r[t.element??-1]?.tag;if(s(f))for(let d of[...c,...l]){let m="specifier"in d?_(e,o,{specifier:String(d.specifier),kind:"style"}):void 0,
y=p=>m?m.state==="found"&&m.value===p.file:p.file===o||!p.block.scoped&&X(e,o).some(k=>k.load(p.file));for(let p of he(e).get(d.name)?.filter(y)??[])yield{...p,component:f,by:{...d,anchor:t.anchor}}}}}
function ye({selectors:e,element:o,kind:a},{facts:r,text:n}){return a!=="style"?[]:e.flatMap(g).map(({subject:{tag:i,keys:s}})=>{let t=I(s);return t===void 0?i:r.elements[o??-1]?.tag??ue.exec(n.slice(
t,t+200))?.[1]})}var he=w(e=>{let o=new Map;for(let a of e.files.filter(N))for(let r of W(e,a).filter(({kind:n,element:i})=>n==="style"&&i===void 0))for(let{compounds:n,subject:i}of r.selectors.flatMap(
g)){let[s,t]=i.keys;n.length===1&&s?.startsWith(".")&&!t&&L(o,s.slice(1),{file:a,block:r})}return o});function I(e){let o=e.find(a=>a.startsWith(A));return o===void 0?void 0:Number(o.slice(A.length))}var ge=/^(inherit|initial|unset|revert|revert-layer)$/i,be=/[$@][a-z_{]|theme\(|--spacing\(/i;function le(e,o,a,r){let{property:n,value:i,utility:s}=o.declaration,t=r.map(ae),c=(n.endsWith(a)?i:oe(a.replace(
/^border-/,"border-top-"),n,i)).trim(),l=d=>h(ae(d),t);if(r.length===0)return i;if(ge.test(c)||l(c)||!i.includes(c)&&!n.endsWith(a))return;let f=r.includes("token");if(s&&!s.arbitrary){let d=z(e,o,x(e,
o)[0]).text;return f&&ke(e,o)||l(d)||/^calc\(.* \* 0\)$/.test(c)&&l("0")?void 0:s.name}return M(c).filter(({type:d})=>d!=="delim").map(({start:d,end:m})=>c.slice(d,m)).find(d=>!l(d)&&!d.includes("\uE000")&&
!(f&&we(e,o,d)))}function ae(e){let o=T(e);return o?E(o):(e.includes("--")?e:e.toLowerCase()).replace(/\s+/g," ").replace(/^0(px|r?em|%)$/,"0").replace(/^\./,"0.")}function ke(e,{file:o,declaration:{utility:a,
value:r}}){let n=a?.step;return te(e,o,n)?!1:/var\(--(?!tw-)/.test(r)?!0:n===void 0||/^[\d.]+$/.test(n)?r.endsWith("rem"):n!==r}function we(e,o,a){let r=t=>Q(e,t)||!J(e).rules.has(t),n=V(a).map(({name:t})=>t);
if(be.test(a)||n.some(r))return!0;if(n.length===0)return!1;let{through:i,text:s}=z(e,o,x(e,o)[0]);return s.includes("\uE000")||i.some(({name:t})=>r(t))}function $e(e,o){let a=e?.filter(n=>/^[a-z][a-z-]*$/.test(n))??[],r=a.length>0?new re:void 0;for(let n of a.filter(i=>!r?.hasProperty(i))){let i=r?.properties.nearest(n),s=`${u(n)} is not a CSS proper\
ty${i?`; did you mean ${u(i.name)}?`:""}`;o.addIssue({code:"custom",message:s})}}var de=w((e,o)=>H(o)),fe=ee({name:"team-rule",summary:"reports breaches of a rule that the config defines",tier:"T1",inputs:[
"styles","markup","tokens"],options(){let e=G(v()).optional();return{tokens:e,elements:e,components:e,allow:e,files:e,except:e,properties:e.superRefine($e),important:D().default(!1),message:v().default(
"follow the team's rule")}},*judge(e,o,a){let{tokens:r,elements:n,components:i,properties:s,allow:t,important:c,files:l,except:f,message:d}=a;if(l&&!de(o,l)(e.path)||f&&de(o,f)(e.path))return;let m=[r&&
Se(e,o,r),n&&Ae(e,n),i&&ve(e,o,i,s,t),c&&Oe(e,o,s),!i&&!c&&s&&We(e,o,s,t??[])],y=C(d).replaceAll("\u2014","-");for(let p of m.find(Boolean)||[])yield{...p,verdict:"VIOLATION",remedy:y,cause:"team rule"}}});
function S({block:e,declaration:o}){return u(o.utility?.name??e.label)}function*Se(e,o,a){let r=a.map(U);for(let{variable:n,anchor:i,start:s,end:t,placed:c,alias:l}of Z(o,e)){let f=[n,K(o).get(n)?.[0]?.
name].find(m=>m&&h(m,r)),d=l?u(l.name):c?S(c):"this";f&&(yield{file:e,anchor:i,start:s,end:t,subject:n,violation:`${d} reads ${u(f)}, which is not for use here`})}}function*Ae(e,o){let{elements:a,blocks:r}=e.
facts;for(let n of o){let[,i,s,t]=/^([^[]+)(?:\[([^=\]]+)(?:=["']?([^"'\]]*))?)?/.exec(n)??[],c=`this is a native ${u(`<${n.replace("["," ").replace("]","")}>`)}`;for(let{tag:l,attributes:f,anchor:d,start:m,
end:y}of a){let p=s===void 0?"":f[s.toLowerCase()];l===i&&p!==void 0&&(t===void 0||p.toLowerCase()===t.toLowerCase())&&(yield{file:e,anchor:d,start:m,end:y,subject:n,violation:c})}for(let{written:l,element:f,
selectors:d,anchor:m}of s===void 0?r:[]){let y=l&&f===void 0?d.flatMap(g)[0]?.compounds[0]:void 0,p=y?.tag===i?I(y?.keys??[]):void 0;p!==void 0&&(yield{file:e,anchor:m.split(")")[0]??"",start:p,end:p+
6,subject:n,violation:c})}}}function*ve(e,o,a,r,n){let i=s=>r?b(s,r)!==void 0:b(s,n??[])!==s;for(let{component:s,block:t,by:c,file:l}of ie(o,e,a)){let f=new Set;for(let d of t.declarations){let{property:m,
utility:y}=d,p=c?{file:e,anchor:c.anchor,start:c.start,end:c.end}:$({file:l,block:t,declaration:d});if(j(m)||m===F||!i(m)||f.size===f.add(p.start).size)continue;let k=c?.name??y?.name,me=`${k?u(k):"th\
is"} sets ${u(m)} on ${u(`<${s}>`)}`;yield{...p,subject:`${s} ${m}`,violation:me}}}}function*Oe(e,o,a){let r=new Set;for(let n of B(o,[e],({important:i})=>i)){let{property:i,utility:s,start:t,end:c}=n.
declaration;if(!(!s||q(s.name).important||/^[^;{}"'`]*!important/.test(e.text.slice(c,c+500)))||a&&!b(i,a)||r.size===r.add(t).size)continue;let f=s?`${S(n)} is marked important`:`${S(n)} marks ${u(i)}\
 as ${u("!important")}`;yield{...$(n),subject:s?.name??i,violation:f}}}function*We(e,o,a,r){let n=new Set;for(let i of B(o,[e],({property:s})=>/^-?[a-z]/.test(s))){let{block:s,declaration:t}=i,c=s.kind===
"descriptors"?void 0:b(t.property,a),l=c&&le(o,i,c,r);if(!l||n.size===n.add(t.start).size)continue;let f=t.utility&&!t.utility.arbitrary?"":` to ${u(l)}`,d=`${S(i)} sets ${u(c)}${f}, which the team do\
es not allow`;yield{...$(i),subject:`${c} ${l.toLowerCase()}`,violation:d}}}var kt=[fe],xe="",wt=ne(xe,"pack team","pack").rules;export{kt as detectors,wt as rules,xe as text};
