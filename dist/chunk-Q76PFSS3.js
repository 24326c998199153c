import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as c,f as u,i as d}from"./chunk-Y3U2A4DK.js";import{b as a}from"./chunk-Q43PQBDU.js";var p={state:"absent"};function m(e){return{state:"found",value:e}}function f(e){return{state:"unknown",unread:e}}var g=[["pnpm-lock.yaml","pnpm install --frozen-lockfile --ignore-scripts"],["bun.lock","bun install --frozen-lockfile --ignore-scripts"],["bun.lockb","bun install --frozen-lockfile --ignore-scripts"],
[".yarnrc.yml","yarn install --immutable --mode=skip-build"],["yarn.lock","yarn install --frozen-lockfile --ignore-scripts"],["package-lock.json","npm ci --ignore-scripts"],["npm-shrinkwrap.json","npm\
 ci --ignore-scripts"]];function y({resolver:{files:e}},o){let t=e.homeOf(c(o.path));for(let n of u(t)){let[,r]=g.find(([s])=>e.isTracked(d(n,s)))??[];if(r)return{command:r,folder:n}}return{command:"n\
pm install --ignore-scripts",folder:t}}var i=`list the names that it sets under ${a("tokens.external")}`;function U(e,o,t){let n=e.resolver.resolve(o.path,t);if(n.state==="missing")return p;let r=n.state==="found"?b(e,n.path??""):void 0;return r?
m(r):f(w(e,o,t.specifier,n))}function b({byPath:e,resolver:o,installed:t},n){return e.get(n)??(o.files.isTracked(n)?void 0:t.fileAt(n))}function w(e,o,t,n){let r=s=>`it may be supplied by ${a(t)}, whi\
ch ${s}`;switch(n.state){case"uninstalled":{let{command:s,folder:l}=y(e,o),h=`run ${a(s)}${l&&` in ${a(l)}`} before the check`;return{why:r("is imported but not installed"),remedy:h,isUninstalled:!0}}case"\
unbuilt":{if(e.resolver.files.submoduleOf(n.path??""))return{why:r("is in a submodule that was not fetched"),remedy:`check out with ${a("submodules: true")}`};let s=a(n.package?.name??n.path??t);return{
why:r("is built and not committed"),remedy:`build ${s} before the check, or ${i}`}}case"remote":return{why:r("is on another server"),remedy:i};case"found":return{why:r("was not read"),remedy:i};default:
return{why:r("only a bundler or a server can find"),remedy:i}}}var S=/^(@[\w.-]+\/[\w.-]+|\w[\w.-]*)(?:\/(.*))?$/;function k(e){let[,o,t=""]=S.exec(e)??[];return o===void 0?void 0:{name:o,subpath:t}}var A=new Set(["core-js","regenerator-runtime","whatwg-fetch","zone.js","reflect-metadata","@babel/polyfill","vite","server-only","client-only","dotenv","@angular/localize","@angular/compiler","dayjs",
"moment","normalize.css","modern-normalize","reset-css","the-new-css-reset","modern-css-reset","destyle.css","ress","sanitize.css"]),v=["@fontsource/","@fontsource-variable/"],x=new Set(["fonts.google\
apis.com","fonts.bunny.net","fonts.cdnfonts.com","api.fontshare.com","use.typekit.net"]);function j(e){let[,o]=/^(?:https?:)?\/\/([^/?]+)/i.exec(e)??[];if(o!==void 0)return x.has(o.toLowerCase());let t=k(
e.replace(/^(pkg:|~)/,""))?.name??"";return A.has(t)||v.some(n=>t.startsWith(n))}export{p as a,m as b,f as c,y as d,U as e,w as f,k as g,j as h};
