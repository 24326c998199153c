import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{d as p}from"./chunk-KXP3QW2O.js";import{b as j}from"./chunk-O5BBGHWW.js";import{a as y,b as E,d as h}from"./chunk-FRWLURUF.js";import{a as S,b as u,c as $,d as m,f as R}from"./chunk-Y3U2A4DK.js";
import{g as x,i as v,j as w}from"./chunk-UUMZB6CP.js";var k=1024*1024,b=32*k;function J({path:e,format:t,facts:s,lines:n}){let r=t.reader==="markdown"&&s.problems.length>0?"tokens":p(t),o=i=>{let{reason:a,start:l}=i.reduce((d,_)=>_.start<d.start?_:d);return{
reason:a,line:n.position(l).line}};return s.problems.length>0?{path:e,state:"unreadable",kind:r,...o(s.problems)}:s.gaps.length>0?{path:e,state:"partial",kind:r,...o(s.gaps)}:t.reader==="mentions"&&t.
language?F(e,t.language):s.tokens?{path:e,state:"read",kind:"tokens"}:s.artifact?{path:e,state:"read",kind:"artifacts"}:t.reader==="markdown"?g(e,"Markdown that is no PDS artifact and holds no tokens"):
r==="tokens"?g(e,"JSON that holds no design tokens"):t.reader==="script"&&!j(s)?g(e,"a script with no styles or markup"):r?{path:e,state:"read",kind:r}:g(e,O(e))}function V({path:e,kind:t,size:s},n,r){
let o=n.reader==="markdown"&&n.designMd&&s>b?"tokens":p(n),i=n.reader==="mentions"?n.language:void 0,a=i!==void 0||o!==void 0&&(n.reader!=="tokens"||n.named);return t==="submodule"?{path:e,state:"skip\
ped",reason:"a submodule"}:!a&&!r&&s>b&&/^(tokens|markdown|manifest)$/.test(n.reader)?{path:e,state:"skipped",reason:T(s)}:a?t==="symlink"?{path:e,state:"skipped",kind:o,reason:"a symbolic link, which\
 is not followed"}:r?{path:e,state:"skipped",kind:o,reason:r}:i?F(e,i):{path:e,state:"unreadable",kind:o,reason:T(s),line:1}:g(e,t==="symlink"?"a symbolic link":r??O(e))}function T(e){return`it is ${Math.
ceil(e/k)} MB, and the limit is ${b/k} MB`}function F(e,t){return{path:e,state:"unsupported",reason:`${t} is not read`}}function g(e,t){return{path:e,state:"unrelated",reason:t}}function O(e){let t=$(
e);return/^\.\w{1,12}$/.test(t)?`no reader for ${t}`:"no reader for this kind of file"}var A=[["generated","assets/search.js","assets/main.js","assets/highlight.css"],["generated","doxygen.css","index.html"],["generated","searchindex.js","genindex.html"],["generated","search/search_inde\
x.json","index.html"],["generated","index-all.html","help-doc.html"],["generated","crates.js","settings.html"],["generated","scripts/linenumber.js","index.html"],["generated","class_list.html","method\
_list.html"],["generated","pkgdown.yml","index.html"],["generated","css/jazzy.css","index.html"],["generated","sorter.js","prettify.css"],["vendored","bootstrap.less","carousel.less","list-group.less"],
["vendored","_list-group.scss","_carousel.scss","_reboot.scss"],["vendored","_rotated-flipped.scss","_stacked.scss"],["vendored","rotated-flipped.less","stacked.less"],["vendored","css/changelists.css",
"js/SelectFilter2.js"]],N=new Set(A.map(([,e])=>u(e))),C=w(({entries:e})=>{let t=new Map;for(let s of e.keys())if(N.has(u(s)))for(let[n,r,...o]of A){let i=s.slice(0,-r.length-1);s.endsWith(`/${r}`)&&o.
every(a=>e.has(`${i}/${a}`))&&t.set(i,n)}return t});function M(e,t,s){let n=C(s);if(n.size===0)return;let r=R(S(e)).find(o=>o.length>t.length&&n.has(o));return r===void 0?void 0:n.get(r)}var f={role:"vendored",reason:"vendored"},c={role:"generated",reason:"generated"},P={role:"generated",reason:"minified"},W="jquery[\\w.-]*|font-?awesome(-free)?|select2|chosen|tinymce|ckeditor|summerno\
te|datatables|fancybox|slick|owl[.-]?carousel|swiper|leaflet|flatpickr|fullcalendar|katex|mathjax|pdf\\.?js|swagger-ui|reveal\\.js|layui",D=[[/(^|\/)(node_modules|vendor|vendored|third[_-]?party|bower_components|\.yarn|site-packages)\//i,
f],[new RegExp(`(^|/)(libs?|plugins|static|assets|public)/(vendors|(${W})([-.@]v?\\d[^/]*)?)/`,"i"),f],[/(^|\/)(\.obsidian|\.idea|\.history|\.?venv|jspm_packages|web_modules|Pods|wwwroot\/lib|site_libs)\//,
f],[/(^|\/)((playwright|lcov|allure|mochawesome)-report|test-results|htmlcov|_build|\.(lighthouseci|docusaurus|vercel|netlify|wrangler|angular|(parcel-)?cache|vitepress\/cache))\//,c],[/(^|\/)(dist|_site|\.next|\.nuxt|\.output|\.svelte-kit|\.astro|storybook-static|__generated__|generated)\//,
c],[/^(?!(.*\/)?(src|app|pages|components)\/)(.*\/)?(build|out|coverage|target)\//,c],[/\.min\.(css|m?js)$/i,P],[/[.-](?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,}\.(css|m?js)$|(^|\/)_app\/immutable\//,c],[/\.(generated|gen|bundle)\.\w+$/i,
c],[/(^|\/)(__tests__|__mocks__|__fixtures__|__snapshots__|__e2e__)\/|\.(test|spec|cy)\.\w+$/i,{role:"test",reason:"a test"}],[/\.(stories|story)\.\w+$/i,{role:"test",reason:"a story"}],[/(^|\/)(tests?|testdata|spec|e2e|cypress|fixtures)\//i,
{role:"test",reason:"a test",isByWord:!0}],[/(^|\/)(examples?|tutorials?)\//i,{role:"test",reason:"an example or tutorial",isByWord:!0}]],L=/(^|\/)(app\/.*\/(page|layout|template)\.[jt]sx|routes\/.*\/\+\w+\.svelte|pages\/.*\.([jt]sx|vue|astro))$/;
function U(e){let t=v(r=>E([h(r)])),s=x(e.keys(),r=>{let{glob:o,role:i}=e[r];return`${i} ${/^[\w.-]+$/.test(u(o))?u(o):""}`}),n=(r,o)=>s.get(r)?.findLast(i=>t(e[i].glob)(h(o)))??-1;return(r,o)=>e.length===
0?void 0:e[Math.max(n(`${o} ${u(r)}`,r),n(`${o} `,r))]?.set}var B=class{#e;#t;#r;#s;constructor({paths:t,ignore:s,include:n,attributes:r}){this.#e=t.toSorted((o,i)=>i.length-o.length),this.#t=y(s),this.#r=
y(n),this.#s=U(r)}isNamed(t){return this.#e.some(s=>m(t,s))}skipByPath(t,s){let n=this.#e.find(l=>m(t,l))??"";if(n===t)return null;if(this.#t(t))return{role:"ignored",reason:"ignored by the config"};if(this.#r(
t))return null;let r=new Set;for(let l of["vendored","generated"]){let d=this.#s(t,l);if(d)return{role:l,reason:`marked linguist-${l}`};d===!1&&r.add(l)}let o=t.slice(n===""?0:n.length+1),i=I(o).find(
({role:l,isByWord:d})=>!r.has(l)&&!(d&&z(o)));if(i)return i;let a=M(t,n,s);return a&&!r.has(a)?a==="vendored"?f:c:r.has("generated")?null:G(t,s)?c:void 0}};function z(e){let t=e.search(L);return t!==-1&&
I(e.slice(0,t+1)).length===0}function I(e){return D.filter(([t])=>t.test(e)).map(([,t])=>t)}function G(e,{entries:t}){if(!e.endsWith(".css"))return!1;let s=e.slice(0,-4),[n=0,r=0]=[e,e.replace(/[.-]rtl\.css$/,
".css")].map(i=>t.get(i)?.size);if(/[.-]rtl$/.test(s)&&Math.abs(n-r)<n/10)return!0;let o=[".scss",".sass",".less",".styl"].some(i=>t.has(s+i));return t.has(`${e}.map`)||o&&n>1024}export{b as a,J as b,V as c,c as d,P as e,B as f};
