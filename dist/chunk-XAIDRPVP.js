import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var s=["colors","typography","rounded","spacing","components"],y=["version","name","description","omitted",...s],c="fontFamily fontSize fontWeight lineHeight letterSpacing fontFeature fontVariation".split(
" "),m="backgroundColor textColor typography rounded padding size height width".split(" "),i=[["Overview","Brand & Style"],["Colors"],["Typography"],["Layout","Layout & Spacing"],["Elevation & Depth",
"Elevation"],["Shapes"],["Components"],["Do's and Don'ts"]],f=/^-?(\d+(\.\d+)?|\.\d+)(px|em|rem)$/,g=/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i,u="# gstack: design-md-format=spec",E="<!-- gstack: desi\
gn-md-format=legacy-keep -->";function a(e){return e.normalize("NFC").toLowerCase().replace(/[*_`'’]/g,"").replace(/&(amp;)?/g," and ").replace(/\s+/g," ").trim()}var l=new Map(i.flatMap((e,n)=>e.map(
r=>[a(r),n])));function x(e){return l.get(a(e))}function p(e,n){return e?.find(r=>r.key===n)}function S(e){return typeof e=="string"?/^\{([^{}"':;,]+)\}$/.exec(e)?.[1]?.trim():void 0}function d(e,n=[]){
return e.flatMap(r=>{let t=[...n,r.key];return[{name:t.join("."),path:t,entry:r},...r.form==="map"?d(r.entries,t):[]]})}function k({entries:e},n){let r=p(e,n),t=r?.form==="map"?r.entries:[];return n===
"typography"||n==="components"?t.map(o=>({name:`${n}.${o.key}`,path:[n,o.key],entry:o})):d(t,[n]).filter(({entry:o})=>o.form!=="map")}export{s as a,y as b,c,m as d,i as e,f,g,u as h,E as i,a as j,x as k,p as l,S as m,d as n,k as o};
