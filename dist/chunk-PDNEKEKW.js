import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{f as o}from"./chunk-5CERDDWD.js";var a=16,m=new Map([["px",1],["pt",96/72],["pc",16],["in",96],["cm",96/2.54],["mm",96/25.4]]);function s(e,t=a){if(e?.type!=="number")return;if(e.value===0)return 0;let u=e.unit==="rem"?t:m.get(e.unit);
return u===void 0?void 0:c(e.value*u)}function b(e,t=a){let[u,...n]=o(e);if(!u||n.length>0)return;if(u.type!=="function")return s(u,t);let i=d(u,t);return i?.isLength&&Number.isFinite(i.value)?c(i.value):
void 0}function d(e,t){if(e?.type==="function")return e.name==="calc"||e.name===""?v(e.args,t):void 0;if(e?.type==="number"&&e.unit==="")return{value:e.value,isLength:!1};let u=s(e,t);return u===void 0?
void 0:{value:u,isLength:!0}}function v(e,t){let u=0,n=d(e[0],t);for(let i=1;n&&i<e.length;i+=2){let l=e[i],r=d(e[i+1],t);if(!r||l?.type!=="delim")return;let f=n.isLength||r.isLength;l.text==="*"?n={value:n.
value*r.value,isLength:f}:l.text==="/"?n={value:n.value/r.value,isLength:n.isLength&&!r.isLength}:(u+=n.value,n={value:l.text==="-"?-r.value:r.value,isLength:f})}return n&&{value:u+n.value,isLength:n.
isLength}}function c(e){return Math.round(e*1e3)/1e3}export{a,s as b,b as c};
