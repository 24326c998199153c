import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as K}from"./chunk-NQYIUHLD.js";import{e as N,m as P,o as I}from"./chunk-NY3BWE2Z.js";import{b as ee}from"./chunk-HNKVGB6S.js";import{p as Q,v as Y}from"./chunk-EJK3UU5L.js";
import{q as J,xa as X}from"./chunk-C4TTWUK6.js";import{q as G}from"./chunk-JTJVM7HU.js";import{e as C}from"./chunk-SX5WYMMZ.js";import{k as g}from"./chunk-5BYYTHLV.js";import{o as L,
r as B}from"./chunk-44IDCNGT.js";import{c as x}from"./chunk-2PVZMQN4.js";import{b as E}from"./chunk-Y3U2A4DK.js";import{a as F,b as S,c as T,e as w}from"./chunk-4ZUGHTXI.js";var ne=["id","name","href","src","alt","placeholder","aria-label","title","data-testid","data-slot"],pe=3,ge=4,ye=3;function b(e){return e.toLowerCase().replace(/[\s"']+/g,"")}var z=e=>b(e).slice(0,40);
function q({attributes:e,text:t}){let n=ne.flatMap(r=>e[r]?`${r}=${e[r]}`:[]);return t===""?n:[...n,`>${z(t)}`]}var A=w(e=>{let{elements:t,classLists:n}=e.facts,r=S(n,({owner:c})=>c.element),o=t.map((c,a)=>{
let l=r.get(a)?.flatMap(i=>i.classes)??[];return{file:e,element:c,anchor:c.anchor,classes:l}}),s=r.get(void 0)??[];return[...o,...s.map(({owner:c,classes:a})=>({file:e,element:void 0,anchor:c.anchor,classes:a}))]});
function re(e){let t=new Map;for(let n of e.flatMap(A)){let r=[...n.classes.map(({name:o})=>`.${o}`),...n.element?q(n.element):[]];for(let o of new Set(r))F(t,o,n)}return t}var he=x(e=>re(e.files.filter(
g))),Oe=w(e=>re(e.role==="test"?[e]:[])),Se=x((e,t)=>e.files.flatMap(n=>{if(!g(n)||!n.text.includes(t)||!/\.[cm]?[jt]sx?$|\.(vue|svelte|astro)$/.test(n.path))return[];let r=new Set(n.facts.classLists.
flatMap(({classes:o})=>o.map(({start:s})=>s)));return[...n.text.matchAll(/(["'`])[^"'`\n]{1,2000}\1/g)].flatMap(({0:o,index:s})=>{let c=[...o.matchAll(/[^\s"'`]+/g)].map(({0:l,index:i})=>({name:l,start:s+
i,end:s+i+l.length})),a=c.find(({name:l})=>l===t);return a&&!r.has(a.start)?[{file:n,element:void 0,anchor:`.${t}`,classes:c}]:[]})})),te=({classes:e})=>e.flatMap(({name:t,when:n})=>n?.length||t.includes(
"\uE000")?[]:t);function M(e,t,n,r,o){let[s,...c]=N(n,r).flatMap(f=>n[f]??[]);if(!s)return[];let[a,l]=[new Set(P(s)),q(s)],i=c.slice(0,3).map(P),d=o?[`.${o}`]:[...[...a].map(f=>`.${f}`),...l],u=[he(e),
Oe(t)],p=f=>{let{file:h,element:O}=f,j=O!==void 0&&/^[a-z][a-z\d]*$/.test(O.tag);if(j&&O.tag!==s.tag)return[];let k=T(f.classes.map(({name:y})=>y)).filter(y=>a.has(y)).length,U=te(f).filter(y=>!a.has(
y)).length,V=(O?q(O):[]).filter(y=>l.includes(y)),Z=A(h)[O?.parent??-1],D=Z?te(Z):[],fe=i.some(y=>D.every(v=>y.includes(v))),ue=k-U*2+Number(j)+V.reduce((y,v)=>y+(v.startsWith(">")?ge:pe),0)+(fe?Math.
min(D.length,ye):0);return[{...f,score:ue,isWhole:U*4<=k,isTelling:V.length>0||k*2>a.size}]};return[...T(d.flatMap(f=>u.flatMap(h=>h.get(f)??[]))),...o?Se(e,o):[]].flatMap(p).filter(({score:f})=>f>0).
sort((f,h)=>h.score-f.score)}function Pe(e,t,n,r){let o=M(e,t,n,r).filter(({isWhole:i})=>i),s=([i,d])=>i?.score===d?.score?void 0:i,[c]=o.filter(({element:i,isTelling:d})=>d&&(!i||i.passesClass)),a=P(
n[r]).filter(i=>c&&!c.classes.some(d=>d.name===i)),l=o.filter(i=>i!==c&&/^[A-Z]|-/.test(i.element?.tag??"")&&(a.length>0?a.every(d=>i.classes.some(u=>u.name===d)):i.isTelling));return(c&&s(l))??s(o.filter(
({element:i,isTelling:d})=>i&&d))}function oe({file:e,element:t}){let n=t?e.facts.elements.indexOf(t):Number.NaN;return A(e).filter(r=>r.element?.parent===n)}function se({classes:e},t,n){let r=new Set(
P(n)),o=[...S(e,({when:c})=>JSON.stringify(c)).values()],s=c=>c.filter(a=>!r.has(a.name)).length;return o.sort((c,a)=>s(c)-s(a)).flat().find(c=>c.name===t)}var ie=(e,t,n)=>`${e}#${t??""}.${n.toSorted().
join(".")}`,H=e=>ie(e.tag,e.attributes.id,P(e)),xe=w(e=>S(e.facts.elements,({tag:t,attributes:n,classes:r})=>ie(t,n.id,r))),be=w(e=>S(e,H));function $(e,t,n){let r=e[t];if(!r)return;let o=xe(n).get(H(
r))??[],s=be(e).get(H(r))??[],c=l=>z(l.text)===z(r.text)&&ne.every(i=>l.attributes[i]===r.attributes[i]),a=o.length===s.length?o[s.indexOf(r)]:o.find(c)??(o.length===1?o[0]:void 0);return a&&A(n)[n.facts.
elements.indexOf(a)]}function R(e,t){return e[t]?.tag.startsWith("::")?e[t]?.parent??-1:t}function W(e,t,n,r){let o=$(n,r,t);return o&&g(t)?o:Pe(e,t,n,r)??o}function _(e,t,n,r){let o=i=>ae(t,i).get(e.property)??[];if(e.inline!==void 0){let i=W(t,n.file,r,R(r,e.inline));return i&&o(i.file).findLast(({file:d,block:u})=>d.facts.elements[u.element??-1]===i.element)}
let s=e.places.flatMap(({path:i,line:d,column:u})=>{let p=i===n.file.path?n.file:We(t,i),m=p?o(p).filter(({declaration:f})=>p.lines.position(f.start).line===d):[];return m.find(({declaration:f})=>f.end>
(p?.lines.offset({line:d,column:u})??0))??m.at(-1)??[]}),c=s.find(({file:i})=>g(i));if(c)return c;let a=we(t,e.property).get(b(e.selector.split(",",1)[0]??""))??[],l=a.length>1?a.filter(({declaration:i})=>Re(
i.value,e.value)):a;return l.length===1?l[0]:s[0]}function Re(e,t){let[n,r]=[L(e),L(t)];return n&&r?B(n)===B(r):b(e)===b(t)}var we=x((e,t)=>{let n=new Map;for(let r of e.files.filter(g))for(let o of ae(
e,r).get(t)??[])for(let s of o.block.selectors)F(n,b(s),o);return n}),ae=x((e,t)=>S(ee(e,[t],()=>!0),({declaration:n})=>n.property)),Ne=x(e=>S(e.files.filter(g),({path:t})=>E(t)));function We(e,t){let n=Ne(
e).get(E(t))??[],r=t.split("/");for(let o of r.keys()){let s=r.slice(o).join("/"),c=n.filter(a=>a.path===s||o>0&&a.path.endsWith(`/${s}`));if(c.length>0)return c.find(a=>a.path===s)??(c.length===1?c[0]:
void 0)}}function st(e,t,n,r,o){let{nodes:s,origins:c}=n,[a]=o.flatMap(u=>{let p=c.get(K(u));return p&&!u.except?.test(p.value)?p:[]}),l=a&&_(a,e,t,s);if(l){let u=ce(l);return g(l.file)?u:{...u,standsFor:`${u.
anchor} ${a?.property}`}}let[i]=a?de(e,t,s,a):[];if(i?.isOwn)return i;let d=$e(e,t,s,r);return a?.selector?{...d,anchor:a.selector,standsFor:`${a.selector} ${a.property}`,foreign:a}:d.file===t.file||d.
standsFor?{...d,standsFor:`${d.anchor} ${I(s,r)}`}:d}function it(e,t,{nodes:n,origins:r,view:o},s,c){let a=o?.theme??"",l=m=>{let f=_(m,e,t,n);return f?[ce(f),...Fe(e,f,a)]:C(m.property)?Ae(e,m,a):[]},
i=c.flatMap(m=>r.get(K(m))??[]),d=i.flatMap(m=>[m,...m.through??[]]).flatMap(l),u=i.flatMap(m=>de(e,t,n,m)),p=i.length>0?[]:Me(e,t,n,R(n,s));return[...d,...u,...p.flatMap(le)].filter(({file:m})=>g(m)||
m===t.file)}function ce({file:e,block:t,declaration:{start:n,end:r}}){let o=t.declarations.at(-1)?.end??r,s={start:t.start,end:Math.max(o,e.text.slice(0,o+200).indexOf("}",o)+1)};return{file:e,anchor:t.
anchor,start:n,end:r,around:s}}function le({file:e,anchor:t,element:n}){return n?[{file:e,anchor:t,start:n.start,end:n.end}]:[]}function Fe(e,t,n){let r=X(e,t),o=r.find(s=>s.theme.name===n)??r[0];return Q(
e,t,o).through.filter(({name:s})=>!C(s))}function Ae(e,{property:t},n){let r=Y(e).get(t)??[],o=r.filter(s=>s.theme===n);return o.length>0?o:r.filter(s=>s.theme==="")}function de(e,{file:t},n,{selector:r,
owner:o=-1}){let s=G([r]);for(let c of N(n,R(n,o))){let a=P(n[c]),l=s.find(f=>a.includes(f));if(l===void 0)continue;let i=g(t)?$(n,c,t):void 0,d=i?[{...i,score:1}]:M(e,t,n,c,l),[u,p]=d;if(!u)return[];
let m=!i||J(e,t).some(({utilities:f})=>f.makesCss(l));return d.flatMap(f=>{let h=f.score*2>=u.score?se(f,l,n[c]):void 0,O=m&&p?.score!==u.score;return h?[{file:f.file,anchor:f.anchor,start:h.start,end:h.
end,around:f.element,isOwn:O}]:[]})}return[]}function Me(e,t,n,r){let o=g(t.file)&&$(n,r,t.file);if(o)return[o];let{tag:s,parent:c=-1}=n[r]??{},a=M(e,t.file,n,r).filter(d=>d.element&&d.isWhole),l=W(e,
t.file,n,c),i=(l?oe(l):[]).filter(({element:d,classes:u})=>u.length===0&&(d?.tag===s||/^[A-Z]/.test(d?.tag??"")));return[...a,...i]}function $e(e,t,n,r){let o=R(n,r),s=I(n,r);for(let a of N(n,o)){let l=W(
e,t.file,n,a),[i]=l?le(l):[];if(i)return a===o?{...i,isElement:!0}:{...i,anchor:s,standsFor:s}}let c=ke(t);return{file:t.file,anchor:s,start:c,end:c}}function ke({name:e,file:t}){let n=s=>s.toLowerCase().
replace(/[^\p{L}\p{N}]/gu,""),r=n(/#.*--(\S+)/.exec(e)?.[1]??"");return(r?[...t.text.matchAll(/export (?:const|function) ([\p{L}\p{N}_$]+)/gu)]:[]).find(([,s=""])=>n(s)===r)?.index??0}export{st as a,it as b};
