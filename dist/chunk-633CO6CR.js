import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as l,c as n}from"./chunk-Y3U2A4DK.js";var i=e=>e.split(" ").map(s=>`.${s}`),r=(e,s)=>i(e).map(a=>[a,s]),m=new Map([...r("css",{reader:"styles",dialect:"css",scoped:!1}),...r("scss",{reader:"styles",dialect:"scss",scoped:!1,preprocessor:"s\
ass"}),...r("pcss postcss",{reader:"styles",dialect:"scss",scoped:!1,preprocessor:"postcss"}),...r("less",{reader:"styles",dialect:"less",scoped:!1,preprocessor:"less"}),...r("html htm xhtml",{reader:"\
markup",syntax:"html"}),...r("erb twig liquid njk jinja jinja2 j2 hbs handlebars mustache ejs eex php phtml gohtml",{reader:"markup",syntax:"template"}),...["vue","svelte","astro","mdx"].flatMap(e=>r(
e,{reader:"markup",syntax:e})),...r("js jsx mjs cjs ts tsx mts cts",{reader:"script"}),...r("pen",{reader:"pen"}),...r("sass",{reader:"mentions",language:"indented Sass"}),...r("styl stylus",{reader:"\
mentions",language:"Stylus"}),...r("sss",{reader:"mentions",language:"SugarSS"}),...r("haml slim pug jade cshtml razor heex jsp marko",{reader:"mentions",language:"this template language"}),...r("rb p\
y go rs java kt cs ex exs elm clj cljs dart swift scala lua coffee svg xml yml yaml toml gotmpl tmpl tpl templ",{reader:"mentions"})]),p={reader:"none"},c=/^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$|\.d\.[cm]?ts$/;
function y(e){let s=l(e).toLowerCase(),a=n(s);if(c.test(s))return p;if(s==="package.json")return{reader:"manifest"};if(/^\.(json[c5]?|tokens)$/.test(a)){let d=/(^|[.-])(tokens|resolver)(\.json[c5]?)?$/.
test(s);return a===".json5"?{reader:"tokens",named:d,json5:!0}:{reader:"tokens",named:d}}if(a===".md"||a===".markdown")return{reader:"markdown",designMd:s==="design.md"};if(s.endsWith(".blade.php"))return{
reader:"markup",syntax:"blade"};let t=m.get(a)??p;if(t.reader==="styles")return/\.module\.\w+$/.test(s)?{...t,scoped:!0}:t;let o=t.reader==="markup"&&t.syntax==="template"?n(s.slice(0,-a.length)):"";return m.
get(o)?.reader==="styles"?{reader:"mentions",language:"a templated stylesheet"}:/^\.(js|json|text|txt|yml|yaml|xml|env)$/.test(o)?{reader:"mentions"}:t}function g(e){return e.reader==="styles"||e.reader===
"tokens"?e.reader:e.reader==="pen"||e.reader==="figma"?"designs":e.reader==="markup"||e.reader==="script"?"markup":void 0}export{y as a,g as b};
