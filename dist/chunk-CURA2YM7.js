import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as i}from"./chunk-BMQYO667.js";import{e as a}from"./chunk-4ZUGHTXI.js";var[s,l]=[/^(color|caret-color|text-decoration|-webkit-text-fill|fill|stroke)/,/^background/],p=[[/shadow|filter/,/shadow/],[/^fill$/,/^fill-/],[s,/(^|-)(text|fg|foreground|ink|on)(-|$)/],[/^(border|outline|ring|column-rule)/,
/(^|-)(border|line|stroke|outline|divider|rule|ring|separator)(-|$)/],[l,/(^|-)(bg|background)(-|$)/],[s,/(^|-)(label|heading|link|font|contrast|colou?r-muted)(-|$)/],[l,/(^|-)(surface|canvas|ground|paper|page|card|popover|panel|backdrop|overlay)(-|$)/]],
u=/^(btn|button|input|form|field|checkbox|switch|table|th|hr|link|title|item|entry|category|badge|tag|code|syntax|selection|disabled|placeholder|nav|navbar|menu|header|footer|sidebar|toc|icon|logo|tooltip|modal|dialog|popup|dropdown|alert|banner|tab|tabs|toolbar|editor|scrollbar|search|panel|pagination|chart|quote|avatar|progress|progressbar|element|content|mobile|dark|light)$/,
o=a(({name:e})=>{let t=i(e),r=t.split("-"),d=p.find(([,n])=>n.test(t))?.[0];return{joined:t,words:r,role:d,parts:r.filter(n=>u.test(n))}});function k(e,t){let{role:r}=o(e);return r?r.test(t)?1:-1:0}function g(e){
return o(e).parts}function h(e){return o(e).words.filter(t=>/^(hover|focus|active|pressed)$/.test(t))}var b=/^(link|title|item|icon|logo|selection|disabled|placeholder|element|content|mobile|dark|light)$/;
function y(e,t){return g(e).some(r=>!b.test(r)&&!t.includes(r.replace("btn","button")))}var c=/^(colou?rs?|clr|text|font|border|background|bg|fg|surface|primary|secondary|tertiary|brand|accent|theme|main|base|body|page|app|site|global|default|muted|subtle|neutral|light|dark|ui|error|danger|destructive|warning|warn|success|info|positive|negative|link|highlight|focus|hover|active|action|selected|heading|card|red|orange|yellow|green|blue|purple|pink|gr[ae]y)$/;
function x(e){let[t=""]=o(e).words;return c.test(t)?void 0:t}function v(e){return o(e).words.filter(t=>t.length>2&&!c.test(t)&&!/\d/.test(t))}function w(e){return e.variable==="--spacing"&&e.placed?.block.
kind==="theme"?!1:/^(\w{1,4}-|theme-)?((border|font|text)-)?(space|spacing|spacer|gap|gutter|padding|radius|radii|rounded|size|text|fs)(-\w|\d|$)/.test(o(e).joined)}export{k as a,g as b,h as c,y as d,x as e,v as f,w as g};
