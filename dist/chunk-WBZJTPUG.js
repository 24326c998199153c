import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{n as h,q as b}from"./chunk-3UGYALAW.js";function y(e){let s=/^---[ \t]*\r?\n/.exec(e)?.[0].length;if(s===void 0)return;let r=/^---[ \t]*\r?$/gm;r.lastIndex=s;let n=r.exec(e);return{start:s,end:n?.index??e.length,closed:n!==null,bodyStart:n?
r.lastIndex:e.length}}var w=/^[ \t]*(`{3,}(?=[^`]*$)|~{3,})[ \t]*([\w-]*)/,I=/^ {0,3}(#{1,6})(?:[ \t]|$)/,N=/^ {0,3}(=+|-+)[ \t]*$/,E=/^( {4}|\t| {0,3}([-*+>|<]|\d+[.)]))/;function*m(e,s=0,r=e.length){for(let n=s;n<r;){let t=e.
indexOf(`
`,n),o=t===-1||t>=r?r:t+1,c=e.slice(n,o).replace(/\r?\n$/,"");yield{line:c,start:n,end:n+c.length},n=o}}function O(e,s){let[r,n]=[[],[]],t,o,c=!1;for(let{line:l,start:i,end:u}of m(e,s)){let d=l.trim();
if(t){if(!d.startsWith(t.mark)||!/^(`+|~+)$/.test(d))continue;n.push({language:t.language,start:t.start,end:i}),t=void 0;continue}if(c||d.startsWith("<!--")){c=!l.includes("-->"),o=void 0;continue}let[
,f,p=""]=w.exec(l)??[],a=I.exec(l)?.[1],g=N.exec(l)?.[1];if(f)t={mark:f,language:p.toLowerCase(),start:e.indexOf(`
`,u)+1||e.length};else if(a)r.push({level:a.length,title:C(d.slice(a.length)),start:i,end:u});else if(g&&o?.isAlone&&!E.test(o.line)){let S=g.startsWith("=")?1:2;r.push({level:S,title:o.line.trim(),start:o.
start,end:o.end})}o=f||a||g||d===""?void 0:{line:l,start:i,end:u,isAlone:!o}}return t&&n.push({language:t.language,start:t.start,end:e.length}),{headings:r,fences:n}}function C(e){let s=e.trim().split(
/[ \t]+/);return(/^#+$/.test(s.at(-1)??"")?s.slice(0,-1):s).join(" ")}var v=2e3,A=new RegExp(String.raw`#[\da-f]{3,8}(?![\w-])|\b(?:${[...h].join("|")})\([\w\s.,%/-]{1,80}\)|(?<![\w.(])([\d.]{1,7} [\d.]{1,6}% [\d.]{1,6}%)`,"gi"),$=/\b(no|not|never|nor|avoid\w*|don['\u2019]?t|without|instead of|rather than|replac(es|ing)|ban|prohibits?|forbids?)\b.*|[\u274c\u2717\u2718\u{1f6ab}].*/iu,
x=/\b(banned|forbidden|prohibited|overused|rejected|blacklist\w*|not (allowed|be used)|anti-?patterns?)\b/i,L=new RegExp("^\\P{L}*(don['\\u2019]?ts?|do not|never|no-gos?)\\b|\\b(avoid|anti-?\\w+|not to)\\b",
"iu");function W(e){return[...e.matchAll(A)].flatMap(({0:s,1:r,index:n})=>{let t=r?`hsl(${r})`:s,o=b(t);return o?[{written:t,index:n,color:o}]:[]})}function P(e){let s=y(e),r=s?.closed?s.bodyStart:0,n=new Map(
O(e,r).headings.map(i=>[i.start,i])),t=i=>L.test(i)||x.test(i),o=[],c=[],l="";for(let{line:i,start:u}of m(e,r)){let d=i.slice(0,v).replace(/[*`]/g,"").trim(),f=n.get(u);f?[c,l]=[[...c.filter(({level:a})=>a<
f.level),f],""]:/^\S/.test(i)&&!/^([-*+|]|\d+\.)\s/.test(i)&&(l=d.length<40||d.endsWith(":")?d:"");let p=[...c.flatMap(({level:a,title:g})=>a>1?g:[]),l];if(!p.some(t))for(let a of d.split(/[.;!] /))x.
test(a)||o.push({text:a.replace($,""),under:p.join(" ")})}return o}export{y as a,m as b,O as c,W as d,P as e};
