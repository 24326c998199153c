import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as l,f as c,i as u}from"./chunk-Y3U2A4DK.js";import{b as s}from"./chunk-UUMZB6CP.js";var d={state:"absent"};function p(e){return{state:"found",value:e}}function f(e){return{state:"unknown",unread:e}}var g=[["pnpm-lock.yaml","pnpm install --frozen-lockfile --ignore-scripts"],["bun.lock","bun install --frozen-lockfile --ignore-scripts"],["bun.lockb","bun install --frozen-lockfile --ignore-scripts"],
[".yarnrc.yml","yarn install --immutable --mode=skip-build"],["yarn.lock","yarn install --frozen-lockfile --ignore-scripts"],["package-lock.json","npm ci --ignore-scripts"],["npm-shrinkwrap.json","npm\
 ci --ignore-scripts"]],a=`list the names that it sets under ${s("tokens.external")}`;function L(e,r,t){let n=e.resolver.resolve(r.path,t);if(n.state==="missing")return d;let o=n.state==="found"?k(e,n.
path??""):void 0;return o?p(o):f(h(e,r,t.specifier,n))}function k({byPath:e,resolver:r,installed:t},n){return e.get(n)??(r.files.isTracked(n)?void 0:t.fileAt(n))}function h(e,r,t,n){let o=i=>`it may b\
e supplied by ${s(t)}, which ${i}`;switch(n.state){case"uninstalled":return{why:o("is imported but not installed"),remedy:`run ${b(e,r)} before the check`};case"unbuilt":{let i=s(n.package?.name??n.path??
t);return{why:o("is built and not committed"),remedy:`build ${i} before the check, or ${a}`}}case"remote":return{why:o("is on another server"),remedy:a};case"found":return{why:o("was not read"),remedy:a};default:
return{why:o("only a bundler or a server can find"),remedy:a}}}function b({resolver:{files:e}},r){let t=e.homeOf(l(r.path)),n=o=>o===""?"":` in ${s(o)}`;for(let o of c(t)){let i=g.find(([y])=>e.isTracked(
u(o,y)));if(i)return s(i[1])+n(o)}return s("npm install --ignore-scripts")+n(t)}var w=/^(@[\w.-]+\/[\w.-]+|\w[\w.-]*)(?:\/(.*))?$/;function m(e){let[,r,t=""]=w.exec(e)??[];return r===void 0?void 0:{name:r,subpath:t}}var S=new Set(["core-js","regenerator-runtime","whatwg-fetch","zone.js","reflect-metadata","@babel/polyfill","vite","server-only","client-only","dotenv","@angular/localize","@angular/compiler","dayjs",
"moment","normalize.css","modern-normalize","reset-css","the-new-css-reset"]),T=["@fontsource/","@fontsource-variable/"],A=new Set(["fonts.googleapis.com","fonts.bunny.net","fonts.cdnfonts.com","api.f\
ontshare.com","use.typekit.net"]);function E(e){let[,r]=/^(?:https?:)?\/\/([^/?]+)/i.exec(e)??[];if(r!==void 0)return A.has(r.toLowerCase());let t=m(e.replace(/^(pkg:|~)/,""))?.name??"";return S.has(t)||
T.some(n=>t.startsWith(n))}export{d as a,p as b,f as c,L as d,h as e,m as f,E as g};
