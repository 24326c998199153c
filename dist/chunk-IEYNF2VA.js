import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function f(e,t){let[r,n]=[Math.max(e.x,t.x),Math.max(e.y,t.y)],o=Math.min(e.x+e.width,t.x+t.width)-r;return{x:r,y:n,width:Math.max(0,o),height:Math.max(0,Math.min(e.y+e.height,t.y+t.height)-n)}}function x(e,t){
return t.reduce((r,n)=>{let[o,i]=[Math.min(r.x,n.x),Math.min(r.y,n.y)],u=Math.max(r.x+r.width,n.x+n.width)-o;return{x:o,y:i,width:u,height:Math.max(r.y+r.height,n.y+n.height)-i}},e)}function p({width:e,
height:t}){return e*t}function b({x:e,y:t,width:r,height:n},o){return{x:e-o,y:t-o,width:r+o*2,height:n+o*2}}function s(e,t){let r=[];for(let n=t;n!==-1;n=e[n]?.parent??-1)r.push(n);return r}function c(e,t){
let r=[];for(let n=t+1;(e[n]?.parent??-1)>=t;n+=1)r.push(n);return r}var m=/^(button|link|checkbox|radio|switch|tab|menuitem\w*|option|slider|combobox|textbox|searchbox|spinbutton)$/;function N(e){let t=Number.parseFloat(e["font-size"]??"");return t>=24||t>=18.66&&Number(
e["font-weight"])>=700}function l({tag:e,attributes:t}){return e==="a"?"href"in t:/^(button|input|select|textarea|summary)$/.test(e)}function g(e){return l(e)||m.test(e.attributes.role??"")}function M(e){
if(!e||"disabled"in e.attributes)return!1;let{tabindex:t}=e.attributes;return t===void 0?l(e):Number(t)>=0}function w(e,t){return s(e,t).some(r=>{let{attributes:n={}}=e[r]??{};return/^(true|)$/.test(n["\
data-disabled"]??"no")||/(^|\s|is-|--)disabled(\s|$)/.test(n.class??"")||"disabled"in n||"inert"in n||n["aria-disabled"]==="true"})}function $(e,t){let{id:r,"aria-labelledby":n=""}=e[t]?.attributes??{},
o=n.split(/\s+/).filter(a=>a!==""),i=({tag:a,attributes:d})=>a==="label"&&r!==void 0&&d.for===r||o.includes(d.id??""),u=r===void 0&&o.length===0?[]:e.flatMap((a,d)=>i(a)?[d]:[]);return[...s(e,t).filter(
a=>e[a]?.tag==="label"),...u]}function k(e,t){return[t,...c(e,t)].flatMap(r=>e[r]?.text||[]).join(" ")}function h(e,t){let{tag:r="",attributes:n={},parent:o=-1}=e[t]??{};if(r.startsWith("::"))return h(
e,o)+r;let[i]=n.class?.trim().split(/\s+/)??[];return n.id?`${r}#${n.id}`:i?`${r}.${i}`:r}export{f as a,x as b,p as c,b as d,s as e,c as f,N as g,g as h,M as i,w as j,$ as k,k as l,h as m};
