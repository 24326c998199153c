import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as l}from"./chunk-Y3U2A4DK.js";import{c as r}from"./chunk-4ZUGHTXI.js";var c=[["Tailwind",/^(@tailwindcss\/|tailwindcss$)/],["styled-components",/^styled-components$/],["Emotion",/^@emotion\/(react|styled|css)$/],["vanilla-extract",/^@vanilla-extract\//],["UnoCSS",/^(@unocss\/|unocss$|(virtual:)?uno\.css$)/],
["Lit",/^lit$/],["React",/^react$/],["Vue",/^(vue|nuxt)$/],["Svelte",/^svelte$/],["Astro",/^astro$/]];function d({files:e}){let i=e.filter(({role:s})=>s==="judged"),o=new Set;for(let{facts:s}of i){for(let n of s.
manifest?.dependencies??[])o.add(n);for(let{specifier:n}of s.imports)n[0]!=="."&&o.add(n)}let a=[...o],t=i.some(({format:s})=>s.reader==="styles"&&s.scoped);return[...c.filter(([,s])=>a.some(n=>s.test(
n))).map(([s])=>s),...t?["CSS modules"]:[]]}var m=new Map([[".scss","Sass"],[".sass","Sass"],[".less","Less"],[".styl","Stylus"]]),u=/^(React|Vue|Svelte|Astro)$/;function S(e){let i=e.judged.some(({format:t,
text:s})=>t.reader==="styles"&&/^@tailwind\s/m.test(s)),o=e.judged.flatMap(({path:t})=>m.get(l(t))??[]),a=r([...i?["Tailwind"]:[],...d(e).filter(t=>!u.test(t)),...o]);return a.length===0&&e.judged.some(
({facts:t})=>t.blocks.length>0)?["plain CSS"]:a}export{d as a,S as b};
