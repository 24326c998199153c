import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as l,f as c,i as u}from"./chunk-Y3U2A4DK.js";import{b as s}from"./chunk-UUMZB6CP.js";var d={state:"absent"};function p(e){return{state:"found",value:e}}function f(e){return{state:"unknown",unread:e}}var g=[["pnpm-lock.yaml","pnpm install --frozen-lockfile --ignore-scripts"],["bun.lock","bun install --frozen-lockfile --ignore-scripts"],["bun.lockb","bun install --frozen-lockfile --ignore-scripts"],
[".yarnrc.yml","yarn install --immutable --mode=skip-build"],["yarn.lock","yarn install --frozen-lockfile --ignore-scripts"],["package-lock.json","npm ci --ignore-scripts"],["npm-shrinkwrap.json","npm\
 ci --ignore-scripts"]],a=`list the names that it sets under ${s("tokens.external")}`;function F(e,o,t){let n=e.resolver.resolve(o.path,t);if(n.state==="missing")return d;let r=n.state==="found"?h(e,n.
path??""):void 0;return r?p(r):f(k(e,o,t.specifier,n))}function h({byPath:e,resolver:o,installed:t},n){return e.get(n)??(o.files.isTracked(n)?void 0:t.fileAt(n))}function k(e,o,t,n){let r=i=>`it may b\
e supplied by ${s(t)}, which ${i}`;switch(n.state){case"uninstalled":return{why:r("is imported but not installed"),remedy:`run ${b(e,o)} before the check`};case"unbuilt":{if(e.resolver.files.submoduleOf(
n.path??""))return{why:r("is in a submodule that was not fetched"),remedy:`check out with ${s("submodules: true")}`};let i=s(n.package?.name??n.path??t);return{why:r("is built and not committed"),remedy:`\
build ${i} before the check, or ${a}`}}case"remote":return{why:r("is on another server"),remedy:a};case"found":return{why:r("was not read"),remedy:a};default:return{why:r("only a bundler or a server c\
an find"),remedy:a}}}function b({resolver:{files:e}},o){let t=e.homeOf(l(o.path)),n=r=>r===""?"":` in ${s(r)}`;for(let r of c(t)){let i=g.find(([y])=>e.isTracked(u(r,y)));if(i)return s(i[1])+n(r)}return s(
"npm install --ignore-scripts")+n(t)}var w=/^(@[\w.-]+\/[\w.-]+|\w[\w.-]*)(?:\/(.*))?$/;function m(e){let[,o,t=""]=w.exec(e)??[];return o===void 0?void 0:{name:o,subpath:t}}var S=new Set(["core-js","regenerator-runtime","whatwg-fetch","zone.js","reflect-metadata","@babel/polyfill","vite","server-only","client-only","dotenv","@angular/localize","@angular/compiler","dayjs",
"moment","normalize.css","modern-normalize","reset-css","the-new-css-reset"]),T=["@fontsource/","@fontsource-variable/"],v=new Set(["fonts.googleapis.com","fonts.bunny.net","fonts.cdnfonts.com","api.f\
ontshare.com","use.typekit.net"]);function E(e){let[,o]=/^(?:https?:)?\/\/([^/?]+)/i.exec(e)??[];if(o!==void 0)return v.has(o.toLowerCase());let t=m(e.replace(/^(pkg:|~)/,""))?.name??"";return S.has(t)||
T.some(n=>t.startsWith(n))}export{d as a,p as b,f as c,F as d,k as e,m as f,E as g};
