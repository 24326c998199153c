import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as c}from"./chunk-Q43PQBDU.js";function p(e,t){let[r,n]=[Math.max(e.x,t.x),Math.max(e.y,t.y)],i=Math.min(e.x+e.width,t.x+t.width)-r;return{x:r,y:n,width:Math.max(0,i),height:Math.max(0,Math.min(e.y+e.height,t.y+t.height)-n)}}function x(e,t){
return t.reduce((r,n)=>{let[i,o]=[Math.min(r.x,n.x),Math.min(r.y,n.y)],s=Math.max(r.x+r.width,n.x+n.width)-i;return{x:i,y:o,width:s,height:Math.max(r.y+r.height,n.y+n.height)-o}},e)}function b({width:e,
height:t}){return e*t}function R({x:e,y:t,width:r,height:n},i){return{x:e-i,y:t-i,width:r+i*2,height:n+i*2}}function u(e,t){let r=[];for(let n=t;n!==-1;n=e[n]?.parent??-1)r.push(n);return r}function l(e,t){
let r=[];for(let n=t+1;(e[n]?.parent??-1)>=t;n+=1)r.push(n);return r}var f=/^(button|link|checkbox|radio|switch|tab|menuitem\w*|option|slider|combobox|textbox|searchbox|spinbutton)$/;function w(e){let t=Number.parseFloat(e["font-size"]??"");return t>=24||t>=18.66&&Number(
e["font-weight"])>=700}function m({tag:e,attributes:t}){return e==="a"?"href"in t:/^(button|input|select|textarea|summary)$/.test(e)}function M(e){return m(e)||f.test(e.attributes.role??"")}function k(e){
if(!e||"disabled"in e.attributes)return!1;let{tabindex:t}=e.attributes;return t===void 0?m(e):Number(t)>=0}function $(e,t){return u(e,t).some(r=>{let{attributes:n={}}=e[r]??{};return/^(true|)$/.test(n["\
data-disabled"]??"no")||/(^|\s|is-|--)disabled(\s|$)/.test(n.class??"")||"disabled"in n||"inert"in n||n["aria-disabled"]==="true"})}function O(e,t){let{id:r,"aria-labelledby":n=""}=e[t]?.attributes??{},
i=n.split(/\s+/).filter(a=>a!==""),o=({tag:a,attributes:d})=>a==="label"&&r!==void 0&&d.for===r||i.includes(d.id??""),s=r===void 0&&i.length===0?[]:e.flatMap((a,d)=>o(a)?[d]:[]);return[...u(e,t).filter(
a=>e[a]?.tag==="label"),...s]}function C(e,t){return[t,...l(e,t)].flatMap(r=>e[r]?.text||[]).join(" ")}function L(e){return e?.attributes.class?.split(/\s+/).filter(t=>t!=="")??[]}function T({theme:e}){
return e===void 0?"":e==="dark"?" in dark mode":` in the theme ${c(e)}`}function h(e,t){let{tag:r="",attributes:n={},parent:i=-1}=e[t]??{};if(r.startsWith("::"))return h(e,i)+r;let[o]=n.class?.trim().
split(/\s+/)??[];return n.id?`${r}#${n.id}`:o?`${r}.${o}`:r}export{p as a,x as b,b as c,R as d,u as e,l as f,w as g,M as h,k as i,$ as j,O as k,C as l,L as m,T as n,h as o};
