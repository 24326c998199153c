import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{m as d}from"./chunk-PNDO3MJP.js";var f=16,g=new Map([["px",1],["pt",96/72],["pc",16],["in",96],["cm",96/2.54],["mm",96/25.4]]);function s(e,u=f){if(e?.type!=="number")return;if(e.value===0)return 0;let t=e.unit==="rem"?u:g.get(e.unit);
return t===void 0?void 0:c(e.value*t)}function L(e,u=f){let[t,...n]=d(e);if(!t||n.length>0)return;if(t.type!=="function")return s(t,u);let i=o(t,u);return i?.isLength&&Number.isFinite(i.value)?c(i.value):
void 0}function o(e,u){if(e?.type==="function")return e.name==="calc"||e.name===""?m(e.args,u):void 0;if(e?.type==="number"&&e.unit==="")return{value:e.value,isLength:!1};let t=s(e,u);return t===void 0?
void 0:{value:t,isLength:!0}}function m(e,u){let t=0,n=o(e[0],u);for(let i=1;n&&i<e.length;i+=2){let l=e[i],r=o(e[i+1],u);if(!r||l?.type!=="delim")return;let a=n.isLength||r.isLength;l.text==="*"?n={value:n.
value*r.value,isLength:a}:l.text==="/"?n={value:n.value/r.value,isLength:n.isLength&&!r.isLength}:(t+=n.value,n={value:l.text==="-"?-r.value:r.value,isLength:a})}return n&&{value:t+n.value,isLength:n.
isLength}}function c(e){return Math.round(e*1e3)/1e3}function y(e){return e.replace(/([a-z\d])([A-Z])/g,"$1-$2").replace(/[^\p{L}\p{N}]+/gu,"-").replace(/^-|-$/g,"").toLowerCase()}function x(e){return e.includes("\uE000")}export{f as a,s as b,L as c,y as d,x as e};
