import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as p,b as k,d as m}from"./chunk-MB5V6AGT.js";import{a as _,b as a,d as f,f as x}from"./chunk-Y3U2A4DK.js";import{b as y,d as h,e as b}from"./chunk-4ZUGHTXI.js";var v=[["generated","assets/search.js","assets/main.js","assets/highlight.css"],["generated","doxygen.css","index.html"],["generated","searchindex.js","genindex.html"],["generated","search/search_inde\
x.json","index.html"],["generated","index-all.html","help-doc.html"],["generated","crates.js","settings.html"],["generated","scripts/linenumber.js","index.html"],["generated","class_list.html","method\
_list.html"],["generated","pkgdown.yml","index.html"],["generated","css/jazzy.css","index.html"],["generated","sorter.js","prettify.css"],["vendored","bootstrap.less","carousel.less","list-group.less"],
["vendored","_list-group.scss","_carousel.scss","_reboot.scss"],["vendored","_rotated-flipped.scss","_stacked.scss"],["vendored","rotated-flipped.less","stacked.less"],["vendored","css/changelists.css",
"js/SelectFilter2.js"]],R=new Set(v.map(([,t])=>a(t))),$=b(({entries:t})=>{let e=new Map;for(let n of t.keys())if(R.has(a(n)))for(let[r,s,...o]of v){let i=n.slice(0,-s.length-1);n.endsWith(`/${s}`)&&o.
every(c=>t.has(`${i}/${c}`))&&e.set(i,r)}return e});function w(t,e,n){let r=$(n);if(r.size===0)return;let s=x(_(t)).find(o=>o.length>e.length&&r.has(o));return s===void 0?void 0:r.get(s)}var u={role:"vendored",reason:"vendored"},d={role:"generated",reason:"generated"},T={role:"generated",reason:"minified"},E="jquery[\\w.-]*|font-?awesome(-free)?|select2|chosen|tinymce|ckeditor|summerno\
te|datatables|fancybox|slick|owl[.-]?carousel|swiper|leaflet|flatpickr|fullcalendar|katex|mathjax|pdf\\.?js|swagger-ui|reveal\\.js|layui",A=[[/(^|\/)(node_modules|vendor|vendored|third[_-]?party|bower_components|\.yarn|site-packages)\//i,
u],[new RegExp(`(^|/)(libs?|plugins|static|assets|public)/(vendors|(${E})([-.@]v?\\d[^/]*)?)/`,"i"),u],[/(^|\/)(public|static)\/([^/]+\/){0,3}(libs?|vendors)\//,u],[/(^|\/)(\.obsidian|\.idea|\.history|\.?venv|jspm_packages|web_modules|Pods|wwwroot\/lib|site_libs)\//,
u],[/(^|\/)((playwright|lcov|allure|mochawesome)-report|test-results|htmlcov|_build|\.(lighthouseci|docusaurus|vercel|netlify|wrangler|angular|(parcel-)?cache|vitepress\/cache))\//,d],[/(^|\/)(dist|_site|\.next|\.nuxt|\.output|\.svelte-kit|\.astro|storybook-static|__generated__|generated)\//,
d],[/^(?!(.*\/)?(src|app|pages|components)\/)(.*\/)?(build|out|coverage|target)\//,d],[/\.min\.(css|m?js)$/i,T],[/[.-](?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,}\.(css|m?js)$|(^|\/)_app\/immutable\//,d],[/\.(generated|gen|bundle)\.\w+$/i,
d],[/(^|\/)(__tests__|__mocks__|__fixtures__|__snapshots__|__e2e__)\/|(\.(test|spec|cy)|\bsetupTests|\b(jest|vitest)[.-]setup)\.\w+$/i,{role:"test",reason:"a test"}],[/(^|\/)\.storybook\/manager[\w.-]*$/,
{role:"test",reason:"Storybook's own interface"}],[/(^|\/)\.[\w-]+\/([^/]+\/){0,4}skills\//,{role:"test",reason:"an assistant's skill",isByWord:!0}],[/\.(stories|story)\.\w+$/i,{role:"test",reason:"a \
story"}],[/(^|\/)(((integration|unit|e2e)[-_])?tests?|testdata|spec|e2e|cypress|fixtures)\//i,{role:"test",reason:"a test",isByWord:!0}],[/(^|\/)(examples?|tutorials?)\//i,{role:"test",reason:"an exam\
ple or tutorial",isByWord:!0}]],F=/(^|\/)(app\/.*\/(page|layout|template)\.[jt]sx|routes\/.*\/\+\w+\.svelte|pages\/.*\.([jt]sx|vue|astro))$/;function O(t){let e=h(s=>k([m(s)])),n=y(t.keys(),s=>{let{glob:o,
role:i}=t[s];return`${i} ${/^[\w.-]+$/.test(a(o))?a(o):""}`}),r=(s,o)=>n.get(s)?.findLast(i=>e(t[i].glob)(m(o)))??-1;return(s,o)=>t.length===0?void 0:t[Math.max(r(`${o} ${a(s)}`,s),r(`${o} `,s))]?.set}
var S=class{#e;#t;#s;#r;constructor({paths:e,ignore:n,include:r,attributes:s}){this.#e=e.toSorted((o,i)=>i.length-o.length),this.#t=p(n),this.#s=p(r),this.#r=O(s)}isNamed(e){return this.#e.some(n=>f(e,
n))}skipByPath(e,n){let r=this.#e.find(l=>f(e,l))??"";if(r===e)return null;if(this.#t(e))return{role:"ignored",reason:"ignored by the config"};if(this.#s(e))return null;let s=new Set;for(let l of["ven\
dored","generated"]){let g=this.#r(e,l);if(g)return{role:l,reason:`marked linguist-${l}`};g===!1&&s.add(l)}let o=e.slice(r===""?0:r.length+1),i=j(o).find(({role:l,isByWord:g})=>!s.has(l)&&!(g&&B(o)));
if(i)return i;let c=w(e,r,n);return c&&!s.has(c)?c==="vendored"?u:d:s.has("generated")?null:I(e,n)?d:void 0}};function B(t){let e=t.search(F);return e!==-1&&j(t.slice(0,e+1)).length===0}function j(t){
return A.filter(([e])=>e.test(t)).map(([,e])=>e)}function I(t,{entries:e}){if(!t.endsWith(".css"))return!1;let n=t.slice(0,-4),[r=0,s=0]=[t,t.replace(/[.-]rtl\.css$/,".css")].map(i=>e.get(i)?.size);if(/[.-]rtl$/.
test(n)&&Math.abs(r-s)<r/10)return!0;let o=[".scss",".sass",".less",".styl"].some(i=>e.has(n+i));return e.has(`${t}.map`)||o&&r>1024}export{d as a,T as b,S as c};
