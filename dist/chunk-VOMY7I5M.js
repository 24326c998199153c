import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as _}from"./chunk-SCHM5CYT.js";import{d as W}from"./chunk-HNKVGB6S.js";import{a as S,d as g,i as J}from"./chunk-KBANQI5V.js";import{b as H}from"./chunk-YN5IAT55.js";import{
c as G}from"./chunk-RUSIARUT.js";import{X as l,a as L,ea as q,fa as j,ga as D,ka as B}from"./chunk-C4TTWUK6.js";import{c as y}from"./chunk-PDNEKEKW.js";import{b as $,n as F}from"./chunk-2OGHC6MJ.js";
import{N as k}from"./chunk-JTJVM7HU.js";import{K as N,L as R}from"./chunk-UXC5CHLN.js";import{a as P}from"./chunk-Y5ZQ63JR.js";import{k as T}from"./chunk-5BYYTHLV.js";import{f as v,
g as z,h as E}from"./chunk-5CERDDWD.js";import{c as u}from"./chunk-2PVZMQN4.js";import{f as d}from"./chunk-6N6DMEBU.js";import{a as I}from"./chunk-Y3U2A4DK.js";import{e as A}from"./chunk-4ZUGHTXI.js";var te=/^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+|math|emoji|fangsong|-apple-system|blinkmacsystemfont|inherit|initial|unset|revert(-layer)?|caption|icon|menu)$/i;function h(e,o){
let[t=[]]=E(v(o)),r=e==="font"?re(t):t,n=r.flatMap(i=>i.type==="ident"||i.type==="string"?[i.text.trim()]:[]),s=n.join(" ");return n.length===r.length&&s!==""&&!s.includes("\uE000")&&!te.test(s)?s:void 0}
function re(e){let[o]=G(e),t=o?e.indexOf(o)+1:e.length;return e.slice(z(e[t],"/")?t+2:t)}function*Se(e){for(let o of W(e,t=>t==="font-family"||t==="font")){let{block:t,declaration:r}=o,{property:n,value:s}=r,i=h(n,s),m=i??h(n,_(e,o));m&&t.kind!=="descriptors"&&(yield{...o,face:m,through:i?
void 0:$(s).at(-1)?.name??s})}}function U(e){return e.trim().toLowerCase().replace(/ ?variable$| var$/,"")}function we({judged:e}){return e.flatMap(ne)}function ne(e){let o=[];for(let{specifier:t,start:r}of e.
facts.imports.filter(se))for(let n of ie(t,e.text,r))o.push({file:e,anchor:"",start:r,end:r,face:n});for(let t of e.facts.blocks.filter(({kind:r})=>r==="theme"))for(let r of t.declarations){let n=r.property.
startsWith("--font-")&&h("font-family",r.value);n&&o.push({...H({file:e,block:t,declaration:r}),face:n,through:r.property})}return o}var se=({specifier:e})=>e.includes("font");function ie(e,o,t){if(e===
"next/font/google"){let[,s=""]=/^import\s*\{([^}]*)\}/.exec(o.slice(t,t+500))??[];return s.split(",").map(i=>i.trim().replace(/\s.*/s,"").replaceAll("_"," "))}let[,r]=/^@fontsource(?:-variable)?\/([\w-]+)(?:\/index\.css|\/400\.css)?$/.
exec(e)??[];return r?[r.replaceAll("-"," ")]:[...e.includes("fonts.googleapis.com")?e.matchAll(/(?:family=|\|)([\w+% ]+)/g):[]].map(([,s=""])=>s.replace(/\+|%20/g," "))}function V(e){let o=g(e).contract?.
list("faces")??[];return new Map(o.map(t=>d(t)?[S(t.name)?.toLowerCase()??"",S(t.why)]:[String(t).toLowerCase(),void 0]))}var K=/(?<![\w.])-?[\d.]{1,8}(px|r?em)\b/g,Q=A(({text:e})=>{let o=R(P(e).replaceAll("\u2212","-")),t=s=>o.flatMap(({text:i,under:m})=>s.test(i)||s.test(m)?i:[]).join(`
`),r=s=>(s.match(K)??[]).flatMap(i=>y(i)??[]),n=t(/typo|\btype\b|font|\b(type)?faces?\b|\bset in\b|\b(headings?|headlines?|body|display)\b/i);return{type:` ${n.toLowerCase().replace(/[^\p{L}\p{N}-]+/gu,
" ")} `,colors:o.flatMap(({text:s})=>N(s)).map(({color:s})=>s),radii:r(t(/radi(us|i)|round|corner|shape/i)),sizes:r(n),trackings:`${n}
${t(/tracking|letter.?spacing/i)}`.match(K)??[]}});var ae=6,ce=.5;function X(e,o,t){let[r,n]=[new Set(o),new Set],[s,i,m]=[[],[],[]],w=(f,x,a)=>{for(let[c]of(l(a)??"").matchAll(/(?<![\w.])[\d.]+(px|r?em|pt)?(?![\w.%])/g)){let p=y(/\d$/.test(c)?`${c}px`:
c.replace(/(?<=\d)em/,"rem"));p!==void 0&&f.push({name:x,value:p})}};for(let[f,x]of D(e)){let{name:a}=f,{value:c,type:p}=x.resolve(f),C=d(c)?c:{},M=a.startsWith("components.")?void 0:L(l(c)??"");M&&s.
push({name:a,value:M}),/round|radi/i.test(a)&&!a.startsWith("components.")&&w(i,a,c),w(m,a,/font-?\.?size/i.test(a)?c:C.fontSize);let ee=l(p==="fontFamily"||/family/i.test(a)?c:C.fontFamily);for(let oe of ee?.
split(",")??[])r.add(U(oe.replace(/["']/g,"")));let O=l(/letter-?spacing|tracking/i.test(a)?c:C.letterSpacing);O&&n.add(b(O))}return{faces:r,colors:s,radii:i,sizes:m,trackings:n,prose:t}}function b(e){
return e.trim().replace(/(?<!\d)0\./,".")}function Y(e,o){return B(e,o).filter(({origin:t})=>j(t))}var me=u(({files:e})=>e.filter(o=>o.format.reader==="markdown"&&o.format.designMd&&T(o)));function Z(e,o){
return me(e).filter(t=>q(e,o,t)||I(t.path)==="").map(Q)}var le=u((e,o)=>X(Y(e,o),[],Z(e,o))),fe=u((e,o)=>{let t=g(e).contract?J(e).builds:[];return X([...Y(e,o),...t],V(e).keys(),Z(e,o))});function He(e,o){
return le(e,F(e,k(e,o)))}function Ue(e,o){return fe(e,F(e,k(e,o)))}function pe(e,o){return Math.round(Math.max(Math.abs(e.r-o.r),Math.abs(e.g-o.g),Math.abs(e.b-o.b))*255)}function Ve({faces:e,prose:o},t){
return e.has(t)||o.some(({type:r})=>r.includes(` ${t} `))}function Ke({colors:e,prose:o},t){let r=n=>pe(n,t)<=ae;return e.some(({value:n})=>r(n))||o.some(n=>n.colors.some(r))}function Qe(e,o,t){let r=n=>Math.
abs(n-t)<=ce;return e[o].some(({value:n})=>r(n))||e.prose.some(n=>n[o].some(r))}function Xe({trackings:e,prose:o},t){let r=n=>b(n)===b(t);return e.has(b(t))||o.some(n=>n.trackings.some(r))}export{Se as a,U as b,we as c,V as d,He as e,Ue as f,Ve as g,Ke as h,Qe as i,Xe as j};
