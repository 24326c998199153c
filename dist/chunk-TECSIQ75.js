import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{d as p}from"./chunk-HWKHH2PA.js";import{b as E}from"./chunk-O5BBGHWW.js";import{a as y,b as j,d as h}from"./chunk-FRWLURUF.js";import{a as S,b as d,c as $,d as m,f as R}from"./chunk-Y3U2A4DK.js";
import{g as x,i as w,j as v}from"./chunk-UUMZB6CP.js";var k=1024*1024,b=32*k;function H({path:e,format:t,facts:n,lines:s}){let r=t.reader==="markdown"&&n.problems.length>0?"tokens":p(t),o=i=>{let{reason:l,start:a}=i.reduce((c,_)=>_.start<c.start?_:c);return{
reason:l,line:s.position(a).line}};return n.problems.length>0?{path:e,state:"unreadable",kind:r,...o(n.problems)}:n.gaps.length>0?{path:e,state:"partial",kind:r,...o(n.gaps)}:t.reader==="mentions"&&t.
language?T(e,t.language):n.tokens?{path:e,state:"read",kind:"tokens"}:n.artifact?{path:e,state:"read",kind:"artifacts"}:t.reader==="markdown"?g(e,"Markdown that is no PDS artifact and holds no tokens"):
r==="tokens"?g(e,"JSON that holds no design tokens"):t.reader==="script"&&!E(n)?g(e,"a script with no styles or markup"):r?{path:e,state:"read",kind:r}:g(e,O(e))}function q({path:e,kind:t,size:n},s,r){
let o=s.reader==="markdown"&&s.designMd&&n>b?"tokens":p(s),i=s.reader==="mentions"?s.language:void 0,l=i!==void 0||o!==void 0&&(s.reader!=="tokens"||s.named);return t==="submodule"?{path:e,state:"skip\
ped",reason:"a submodule"}:!l&&!r&&n>b&&/^(tokens|markdown|manifest)$/.test(s.reader)?{path:e,state:"skipped",reason:F(n)}:l?t==="symlink"?{path:e,state:"skipped",kind:o,reason:"a symbolic link, which\
 is not followed"}:r?{path:e,state:"skipped",kind:o,reason:r}:i?T(e,i):{path:e,state:"unreadable",kind:o,reason:F(n),line:1}:g(e,t==="symlink"?"a symbolic link":r??O(e))}function F(e){return`it is ${Math.
ceil(e/k)} MB, and the limit is ${b/k} MB`}function T(e,t){return{path:e,state:"unsupported",reason:`${t} is not read`}}function g(e,t){return{path:e,state:"unrelated",reason:t}}function O(e){let t=$(
e);return/^\.\w{1,12}$/.test(t)?`no reader for ${t}`:"no reader for this kind of file"}var A=[["generated","assets/search.js","assets/main.js","assets/highlight.css"],["generated","doxygen.css","index.html"],["generated","searchindex.js","genindex.html"],["generated","search/search_inde\
x.json","index.html"],["generated","index-all.html","help-doc.html"],["generated","crates.js","settings.html"],["generated","scripts/linenumber.js","index.html"],["generated","class_list.html","method\
_list.html"],["generated","pkgdown.yml","index.html"],["generated","css/jazzy.css","index.html"],["generated","sorter.js","prettify.css"],["vendored","bootstrap.less","carousel.less","list-group.less"],
["vendored","_list-group.scss","_carousel.scss","_reboot.scss"],["vendored","_rotated-flipped.scss","_stacked.scss"],["vendored","rotated-flipped.less","stacked.less"],["vendored","css/changelists.css",
"js/SelectFilter2.js"]],N=new Set(A.map(([,e])=>d(e))),B=v(({entries:e})=>{let t=new Map;for(let n of e.keys())if(N.has(d(n)))for(let[s,r,...o]of A){let i=n.slice(0,-r.length-1);n.endsWith(`/${r}`)&&o.
every(l=>e.has(`${i}/${l}`))&&t.set(i,s)}return t});function M(e,t,n){let s=B(n);if(s.size===0)return;let r=R(S(e)).find(o=>o.length>t.length&&s.has(o));return r===void 0?void 0:s.get(r)}var f={role:"vendored",reason:"vendored"},u={role:"generated",reason:"generated"},C={role:"generated",reason:"minified"},P="jquery[\\w.-]*|font-?awesome(-free)?|select2|chosen|tinymce|ckeditor|summerno\
te|datatables|fancybox|slick|owl[.-]?carousel|swiper|leaflet|flatpickr|fullcalendar|katex|mathjax|pdf\\.?js|swagger-ui|reveal\\.js|layui",D=[[/(^|\/)(node_modules|vendor|vendored|third[_-]?party|bower_components|\.yarn|site-packages)\//i,
f],[new RegExp(`(^|/)(libs?|plugins|static|assets|public)/(vendors|(${P})([-.@]v?\\d[^/]*)?)/`,"i"),f],[/(^|\/)(\.obsidian|\.idea|\.history|\.?venv|jspm_packages|web_modules|Pods|wwwroot\/lib|site_libs)\//,
f],[/(^|\/)((playwright|lcov|allure|mochawesome)-report|test-results|htmlcov|_build|\.(lighthouseci|docusaurus|vercel|netlify|wrangler|angular|(parcel-)?cache|vitepress\/cache))\//,u],[/(^|\/)(dist|_site|\.next|\.nuxt|\.output|\.svelte-kit|\.astro|storybook-static|__generated__|generated)\//,
u],[/^(?!(.*\/)?(src|app|pages|components)\/)(.*\/)?(build|out|coverage|target)\//,u],[/[.-]min\.\w+$/i,C],[/[.-](?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,}\.(css|m?js)$|(^|\/)_app\/immutable\//,u],[/\.(generated|gen|bundle)\.\w+$/i,
u],[/(^|\/)(__tests__|__mocks__|__fixtures__|__snapshots__|__e2e__|tests?|spec|e2e|cypress|fixtures)\/|\.(test|spec|cy)\.\w+$/i,{role:"test",reason:"a test"}],[/\.(stories|story)\.\w+$/i,{role:"test",
reason:"a story"}],[/(^|\/)(examples?|tutorials?)\//i,{role:"test",reason:"an example or tutorial"}]];function L(e){let t=w(r=>j([h(r)])),n=x(e.keys(),r=>{let{glob:o,role:i}=e[r];return`${i} ${/^[\w.-]+$/.
test(d(o))?d(o):""}`}),s=(r,o)=>n.get(r)?.findLast(i=>t(e[i].glob)(h(o)))??-1;return(r,o)=>e.length===0?void 0:e[Math.max(s(`${o} ${d(r)}`,r),s(`${o} `,r))]?.set}var I=class{#e;#t;#r;#n;constructor({paths:t,
ignore:n,include:s,attributes:r}){this.#e=t.toSorted((o,i)=>i.length-o.length),this.#t=y(n),this.#r=y(s),this.#n=L(r)}isNamed(t){return this.#e.some(n=>m(t,n))}skipByPath(t,n){let s=this.#e.find(a=>m(
t,a))??"";if(s===t)return null;if(this.#t(t))return{role:"ignored",reason:"ignored by the config"};if(this.#r(t))return null;let r=new Set;for(let a of["vendored","generated"]){let c=this.#n(t,a);if(c)
return{role:a,reason:`marked linguist-${a}`};c===!1&&r.add(a)}let o=t.slice(s===""?0:s.length+1),i=z(o).find(({role:a})=>!r.has(a));if(i)return i;let l=M(t,s,n);return l&&!r.has(l)?l==="vendored"?f:u:
r.has("generated")?null:G(t,n)?u:void 0}};function z(e){return D.filter(([t])=>t.test(e)).map(([,t])=>t)}function G(e,{entries:t}){if(!e.endsWith(".css"))return!1;let n=e.slice(0,-4),[s=0,r=0]=[e,e.replace(
/[.-]rtl\.css$/,".css")].map(i=>t.get(i)?.size);if(/[.-]rtl$/.test(n)&&Math.abs(s-r)<s/10)return!0;let o=[".scss",".sass",".less",".styl"].some(i=>t.has(n+i));return t.has(`${e}.map`)||o&&s>1024}export{b as a,H as b,q as c,u as d,C as e,I as f};
