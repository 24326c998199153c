import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as o}from"./chunk-BMQYO667.js";import{b as i,c as r}from"./chunk-SX5WYMMZ.js";var b=["spacing","size","font-size","font-weight","line-height","letter-spacing","radius","border-width","opacity","z-index","breakpoint"],d=[["spacing",new RegExp(`^((margin|padding)${i}|(grid-)?(row\
-|column-)?gap)$`)],["size",/^(min-|max-)?(width|height|(block|inline)-size)$/],["radius",/^border(-[a-z]+-[a-z]+)?-radius$/],["border-width",new RegExp(`^border${i}(-width)?$`)],...["font-size","font\
-weight","line-height","letter-spacing","opacity","z-index"].map(e=>[e,new RegExp(`^${e}$`)])];function l(e){return d.find(([,t])=>t.test(r(e)))?.[0]}var s=[[void 0,/shadow|blur|offset|indent|\b(word|ratio|scale|factor|multiplier|duration|delay|lines|count|columns|smoothing)\b/],
["radius",/radius|radii|\bround|corner/],["letter-spacing",/letter-?spac|tracking/],["line-height",/line-?height|leading|\blh\b/],["font-weight",/weight|\bfw\b/],["border-width",/(border|stroke)-?(width|thickness)/],
["opacity",/opacity/],["z-index",/^z-|\bz-?index/],["breakpoint",/breakpoint|^screens-/],["spacing",/\bspac|\b(gaps?|pad|paddings?|margins?|gutters?)(\b|\d)/],[void 0,/width|height|border|stroke|icon|underline|\b(area|field|box|input)\b/],
["font-size",/font-?size|\b(text|fs|font)\b/]];function f(e){let t=o(e);return s.find(([,n])=>n.test(t))?.[0]}var g={"font-size":[6,200],"font-weight":[100,1e3],"line-height":[.5,4]};function u(e,t){let[
n,a]=g[e]??[-1/0,1/0];return t>=n&&t<=a}export{b as a,l as b,f as c,u as d};
