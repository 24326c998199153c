import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as g}from"./chunk-C4TTWUK6.js";import{c as $}from"./chunk-PDNEKEKW.js";import{A as f,B as x,H as p,I as V,v as N}from"./chunk-UXC5CHLN.js";import{o as c,r as I}from"./chunk-44IDCNGT.js";
import{e as y}from"./chunk-4ZUGHTXI.js";import{b as o}from"./chunk-Q43PQBDU.js";var D=/\{([\w-]+(?:\.[\w-]+)+)\}/g,F=y(({entries:e})=>new Map(V(e).map(n=>[n.name,n])));function H({path:e}){return N.some(n=>n===e[0])}function z({entry:{value:e}}){let n=p(e);return n!==void 0?[n]:typeof e==
"string"?[...new Set([...e.matchAll(D)].map(([,t=""])=>t))]:[]}var K=y(e=>{let n=F(e),t=new Map;for(let s of n.values()){let d=new Set,r=s;for(;r&&!t.has(r)&&!d.has(r);){let u=p(r.entry.value);u===void 0?
t.set(r,{length:0,end:r,isInCycle:!1}):(d.add(r),r=n.get(u))}let l=[...d],i=r?l.indexOf(r):-1,{length:S=0,end:b}=(r&&t.get(r))??{};for(let[u,C]of l.entries())t.set(C,{length:S+l.length-u,end:b,isInCycle:i!==
-1&&u>=i})}return t}),k=new Map([["backgroundColor","colour"],["textColor","colour"],["typography","type style"],...["rounded","padding","size","height","width","fontSize","letterSpacing"].map(e=>[e,"\
dimension"])]);function G({path:e}){let[n]=e;return n==="colors"?"colour":n==="rounded"||n==="spacing"?"dimension":n==="typography"&&e.length===2?"type style":e.length>2&&(n==="typography"||n==="compo\
nents")?k.get(e.at(-1)??""):void 0}var h=/^-?(\d+(\.\d+)?|\.\d+)$/,E=/^(var|calc|clamp|min|max|env|light-dark|color|color-mix|[a-z-]*gradient)\(.*\)$/is,O=/^(inherit|initial|unset|revert)$/i,R=/^-?[\d.]+(%|[sdl]?v(w|h|i|b|min|max)|r?(ch|ex|lh|cap)|cq(w|h|i|b|min|max))$/i,
v=new Map(Object.entries({thin:100,extralight:200,light:300,normal:400,regular:400,medium:500,semibold:600,bold:700,extrabold:800,black:900}));function a(e,n,t){return{verdict:e,why:n,rewrite:t,remedy:`\
write ${o(t)}`}}function M(e){return/^color-mix\(/i.test(e)?/^color-mix\(\s*in srgb\s*,/i.test(e)&&g(e)!==void 0:!/^color\(|\bnone\b/i.test(e)&&c(e)!==void 0}function X(e){if(M(e))return;if(/^([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.
test(e))return a("VIOLATION",`which lacks its ${o("#")}`,`"#${e}"`);if(c(`hsl(${e})`)&&e.includes("%"))return a("NEEDS_REVIEW","which is only the channels of a colour",`"hsl(${e})"`);let n=g(e);return n||
E.test(e)||O.test(e)||/^currentcolor$|var\(/i.test(e)?{verdict:"NEEDS_REVIEW",why:"which is CSS that the format does not take for a colour",remedy:n?`write ${o(`"${I(n)}"`)}`:"write the colour itself,\
 and say the rest in the prose"}:{verdict:"VIOLATION",why:e.startsWith("#")?"and a hex colour has 3, 4, 6 or 8 of the digits 0 to f":"which is not a colour",remedy:`write a CSS colour in quotes, such \
as ${o('"#0b5fd0"')}`}}function m(e,{value:n}){if(f.test(e)||n===0)return;let t="the format takes only px, em and rem";if(h.test(e)){let i=a("NEEDS_REVIEW","which has no unit",`${e}px`);return Number(
e)===0?i:{...i,rewrite:void 0,remedy:`give it one, as in ${o(`${e}px`)}`}}let s=e.toLowerCase().replace(/(?<=\d) (?=[a-z]+$)/,"");if(f.test(s))return a("VIOLATION","and a unit stands in lower case, ne\
xt to its number",s);let d=$(e);if(d!==void 0&&!e.includes("("))return a("VIOLATION",`and ${t}`,`${d}px`);let r=i=>f.test(i)||R.test(i)||/^(0|\/|auto|none|normal)$/.test(i),l=`write one length, such a\
s ${o(d===void 0?"16px":`${d}px`)}`;return E.test(e)||O.test(e)||e.split(/\s+/).every(r)?{verdict:"NEEDS_REVIEW",why:"and the format takes only one length in px, em or rem",remedy:`${l}, and say the r\
est in the prose`}:{verdict:"VIOLATION",why:`which is not a length: ${t}`,remedy:l}}function J(e,n){let t=m(e,n);return t&&e==="none"?a("NEEDS_REVIEW","which is not a length","0px"):t&&/^(50|100)%$/.test(
e)?{...t,remedy:`write ${o("9999px")} for a pill or a circle`}:t}function T(e,n){if(h.test(e))return;let t="and the format takes a number, or a length in px, em or rem";return e.endsWith("%")&&h.test(
e.slice(0,-1))?a("VIOLATION",t,String(+`${e.slice(0,-1)}e-2`)):e==="normal"?{verdict:"NEEDS_REVIEW",why:t,remedy:`write the ratio, such as ${o("1.2")}`}:m(e,n)}function W(e,n){return e==="normal"?a("N\
EEDS_REVIEW","and the format takes only a length","0em"):m(e,n)}function L(e){let n="and a weight is one number from 1 to 1000",t=`write a number, such as ${o("400")}`;if(h.test(e))return Number(e)>=1&&
Number(e)<=1e3?void 0:{verdict:"VIOLATION",why:n,remedy:t};let s=v.get(e.toLowerCase().replace(/[ -]/,""));return s?a("VIOLATION",n,String(s)):{verdict:/^\d{3}\W{1,3}\d{3}$/.test(e)||E.test(e)?"NEEDS_\
REVIEW":"VIOLATION",why:n,remedy:t}}function _(e){let n="name the typeface here, and keep the colour under `colors`";if(c(e))return x.test(e)||e.includes("(")?{verdict:"VIOLATION",why:"which is a colo\
ur and not a typeface",remedy:n}:{verdict:"NEEDS_REVIEW",why:"which the format's tools take for a colour",remedy:`add a fallback, as in ${o(`${e}, sans-serif`)}`}}var Q=new Map([["fontFamily",_],["fon\
tSize",m],["fontWeight",L],["lineHeight",T],["letterSpacing",W]]);export{F as a,H as b,z as c,K as d,G as e,M as f,X as g,J as h,Q as i};
