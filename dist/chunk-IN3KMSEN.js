import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{d as o}from"./chunk-DOAQWRUU.js";var[a,i]=[/^(color|caret-color|text-decoration|-webkit-text-fill|fill|stroke)/,/^background/],s=[[/shadow|filter/,/shadow/],[a,/(^|-)(text|fg|foreground|ink|on)(-|$)/],[/^(border|outline|ring|column-rule)/,
/(^|-)(border|line|stroke|outline|divider|rule|ring|separator)(-|$)/],[i,/(^|-)(bg|background)(-|$)/],[a,/(^|-)(label|heading|link|font|contrast|colou?r-muted)(-|$)/],[i,/(^|-)(surface|canvas|ground|paper|page|card|popover|panel|backdrop|overlay)(-|$)/]],
c=/^(btn|button|input|form|field|checkbox|switch|table|th|hr|link|title|item|entry|category|badge|tag|code|syntax|selection|disabled|placeholder|nav|navbar|menu|header|footer|sidebar|toc|icon|logo|tooltip|modal|dialog|dropdown|alert|banner|tab|tabs|toolbar|editor|scrollbar|search|panel|pagination|chart|quote|avatar|progress|progressbar|element|content|mobile|dark|light)$/;
function b({name:e},t){let r=o(e),n=s.find(([,l])=>l.test(r))?.[0];return n?n.test(t)?1:-1:0}function d({name:e}){return o(e).split("-").filter(t=>c.test(t))}var p=/^(link|title|item|icon|logo|selection|disabled|placeholder|element|content|mobile|dark|light)$/;
function f(e,t){return d(e).some(r=>!p.test(r)&&!t.includes(r.replace("btn","button")))}var g=/^(colou?rs?|clr|text|font|border|background|bg|fg|surface|primary|secondary|tertiary|brand|accent|theme|main|base|body|page|app|site|global|default|muted|subtle|neutral|light|dark|ui|error|danger|destructive|warning|warn|success|info|positive|negative|link|highlight|focus|hover|active|action|selected|heading|card|red|orange|yellow|green|blue|purple|pink|gr[ae]y)$/;
function k({name:e}){return o(e).split("-").filter(t=>t.length>2&&!g.test(t)&&!/\d/.test(t))}function m({name:e}){return/^(\w{1,4}-|theme-)?((border|font|text)-)?(space|spacing|spacer|gap|gutter|padding|radius|radii|rounded|size|text|fs)(-\w|\d|$)/.
test(o(e))}export{b as a,d as b,f as c,k as d,m as e};
