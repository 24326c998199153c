import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as l,c as n}from"./chunk-Y3U2A4DK.js";var c=e=>e.split(" ").map(r=>`.${r}`),s=(e,r)=>c(e).map(t=>[t,r]),p=new Map([...s("css",{reader:"styles",dialect:"css",scoped:!1}),...s("scss",{reader:"styles",dialect:"scss",scoped:!1,preprocessor:"s\
ass"}),...s("pcss postcss",{reader:"styles",dialect:"scss",scoped:!1,preprocessor:"postcss"}),...s("less",{reader:"styles",dialect:"less",scoped:!1,preprocessor:"less"}),...s("html htm xhtml",{reader:"\
markup",syntax:"html"}),...s("erb twig liquid njk jinja jinja2 j2 hbs handlebars mustache ejs eex php phtml gohtml",{reader:"markup",syntax:"template"}),...["vue","svelte","astro","mdx"].flatMap(e=>s(
e,{reader:"markup",syntax:e})),...s("js jsx mjs cjs ts tsx mts cts",{reader:"script"}),...s("pen",{reader:"pen"}),...s("sass",{reader:"mentions",language:"indented Sass"}),...s("styl stylus",{reader:"\
mentions",language:"Stylus"}),...s("sss",{reader:"mentions",language:"SugarSS"}),...s("haml slim pug jade cshtml razor heex jsp marko",{reader:"mentions",language:"this template language"}),...s("rb p\
y go rs java kt cs ex exs elm clj cljs dart swift scala lua coffee svg xml yml yaml toml gotmpl tmpl tpl templ",{reader:"mentions"})]),i={reader:"none"},u=/^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$|\.d\.[cm]?ts$/;
function k(e){let r=l(e).toLowerCase(),t=n(r);if(u.test(r))return i;if(r==="package.json")return{reader:"manifest"};if(/^\.(json[c5]?|tokens)$/.test(t)){let m=/(^|[.-])(tokens|resolver)(\.json[c5]?)?$/.
test(r);return t===".json5"?{reader:"tokens",named:m,json5:!0}:{reader:"tokens",named:m}}if(t===".md"||t===".markdown")return{reader:"markdown",designMd:r==="design.md"};if(r.endsWith(".blade.php"))return{
reader:"markup",syntax:"blade"};let a=p.get(t)??i;if(a.reader==="styles")return/\.module\.\w+$/.test(r)?{...a,scoped:!0}:a;let o=a.reader==="markup"&&a.syntax==="template"?n(r.slice(0,-t.length)):"";return p.
get(o)?.reader==="styles"?{reader:"mentions",language:"a templated stylesheet"}:/^\.(js|json|text|txt|yml|yaml|xml|env)$/.test(o)?{reader:"mentions"}:a}var d=/\.(go)?tmpl$/i,y=/\.(templ|ex|tpl)$/i,g=/<[.a-z][\w.-]{0,80}\s[^<>]{0,400}\b(class|style)=["'{]|<style[\s>]/;
function x(e,r,t){return!(r.reader==="mentions"&&(d.test(e)||y.test(e)))||!g.test(t)?r:d.test(e)&&/^(\.html?)?$/i.test(n(l(e).replace(d,"")))?{reader:"markup",syntax:"template"}:{reader:"mentions",language:"\
this template language"}}function j(e){return e.reader==="styles"||e.reader==="tokens"?e.reader:e.reader==="pen"||e.reader==="figma"?"designs":e.reader==="markup"||e.reader==="script"?"markup":void 0}export{k as a,x as b,j as c};
