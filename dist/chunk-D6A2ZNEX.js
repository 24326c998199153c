import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as L}from"./chunk-GEROETEV.js";import{a as C,d as p,i as q}from"./chunk-OMXTZEP2.js";import{b as P}from"./chunk-CVOICZN2.js";import{d as z}from"./chunk-RVNL342F.js";import{
c as T}from"./chunk-ONVSQ55J.js";import{A as R,E,p as m,z as I}from"./chunk-UI4WONIF.js";import{a as M}from"./chunk-FA3P3A7W.js";import{c as v}from"./chunk-DOAQWRUU.js";import{
b as N,d as k}from"./chunk-ZMPT4ZSG.js";import{k as b}from"./chunk-XLIUEAVJ.js";import{c as u}from"./chunk-O5BBGHWW.js";import{m as w,n as O,o as A}from"./chunk-PNDO3MJP.js";import{
b as x}from"./chunk-CJH27NAK.js";var _=/^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+|math|emoji|fangsong|-apple-system|blinkmacsystemfont|inherit|initial|unset|revert(-layer)?|caption|icon|menu)$/i;function g(e,t){
let[o=[]]=A(w(t)),r=e==="font"?U(o):o,s=r.flatMap(i=>i.type==="ident"||i.type==="string"?[i.text.trim()]:[]),n=s.join(" ");return s.length===r.length&&n!==""&&!n.includes("\uE000")&&!_.test(n)?n:void 0}
function U(e){let[t]=T(e),o=t?e.indexOf(t)+1:e.length;return e.slice(O(e[o],"/")?o+2:o)}function*le(e){for(let t of z(e,o=>o==="font-family"||o==="font")){let{block:o,declaration:r}=t,{property:s,value:n}=r,i=g(s,n),f=i??g(s,L(e,t));f&&o.kind!=="descriptors"&&(yield{...t,face:f,through:i?
void 0:N(n).at(-1)?.name??n})}}function $(e){return e.trim().toLowerCase().replace(/ ?variable$| var$/,"")}function de({judged:e}){return e.flatMap(H)}function H(e){let t=[];for(let{specifier:o,start:r}of e.
facts.imports.filter(V))for(let s of K(o,e.text,r))t.push({file:e,anchor:"",start:r,end:r,face:s});for(let o of e.facts.blocks.filter(({kind:r})=>r==="theme"))for(let r of o.declarations){let s=r.property.
startsWith("--font-")&&g("font-family",r.value);s&&t.push({...P({file:e,block:o,declaration:r}),face:s,through:r.property})}return t}var V=({specifier:e})=>e.includes("font");function K(e,t,o){if(e===
"next/font/google"){let[,n=""]=/^import\s*\{([^}]*)\}/.exec(t.slice(o,o+500))??[];return n.split(",").map(i=>i.trim().replace(/\s.*/s,"").replaceAll("_"," "))}let[,r]=/^@fontsource(?:-variable)?\/([\w-]+)(?:\/index\.css|\/400\.css)?$/.
exec(e)??[];return r?[r.replaceAll("-"," ")]:[...e.includes("fonts.googleapis.com")?e.matchAll(/(?:family=|\|)([\w+% ]+)/g):[]].map(([,n=""])=>n.replace(/\+|%20/g," "))}function j(e){let t=p(e).contract?.
list("faces")??[];return new Map(t.map(o=>u(o)?[C(o.name)?.toLowerCase()??"",C(o.why)]:[String(o).toLowerCase(),void 0]))}var Q=6,X=.5;function B(e,t){let[o,r]=[new Set(t),new Set],[s,n,i]=[[],[],[]],f=(l,y,a)=>{for(let[c]of(m(a)??"").matchAll(/(?<![\w.])[\d.]+(px|r?em|pt)?(?![\w.%])/g)){let d=v(/\d$/.test(c)?`${c}px`:c.
replace(/(?<=\d)em/,"rem"));d!==void 0&&l.push({name:y,value:d})}};for(let[l,y]of R(e)){let{name:a}=l,{value:c,type:d}=y.resolve(l),h=u(c)?c:{},F=a.startsWith("components.")?void 0:M(m(c)??"");F&&s.push(
{name:a,value:F}),/round|radi/i.test(a)&&!a.startsWith("components.")&&f(n,a,c),f(i,a,/font-?\.?size/i.test(a)?c:h.fontSize);let G=m(d==="fontFamily"||/family/i.test(a)?c:h.fontFamily);for(let W of G?.
split(",")??[])o.add($(W.replace(/["']/g,"")));let S=m(/letter-?spacing|tracking/i.test(a)?c:h.letterSpacing);S&&r.add(D(S))}return{faces:o,colors:s,radii:n,sizes:i,trackings:r}}function D(e){return e.
trim().replace(/(?<!\d)0\./,".")}function J(e,t){return E(e,t).filter(({origin:o})=>I(o))}var Y=x((e,t)=>B(J(e,t),[])),Z=x((e,t)=>{let o=p(e).contract?q(e).builds:[];return B([...J(e,t),...o],j(e).keys())});
function Ae(e,t){return Y(e,k(e,b(e,t)))}function Me(e,t){return Z(e,k(e,b(e,t)))}function ee(e,t){return Math.round(Math.max(Math.abs(e.r-t.r),Math.abs(e.g-t.g),Math.abs(e.b-t.b))*255)}function ve({colors:e},t){
return e.some(({value:o})=>ee(o,t)<=Q)}function Ne(e,t){return e.some(({value:o})=>Math.abs(o-t)<=X)}function Ie({trackings:e},t){return e.has(D(t))}export{le as a,$ as b,de as c,j as d,Ae as e,Me as f,ve as g,Ne as h,Ie as i};
