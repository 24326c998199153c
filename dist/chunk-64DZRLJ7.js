import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{c as f}from"./chunk-EXLUDDXI.js";import{a as t,b as c}from"./chunk-HQOGBVBP.js";import{b as o}from"./chunk-Q43PQBDU.js";import{chmodSync as d,existsSync as l,lstatSync as w,mkdirSync as a,renameSync as u,rmSync as S,statSync as $,writeFileSync as p}from"node:fs";import{dirname as n}from"node:path";function E(r,s,m){if(r==="-"){f(s);return}let e=l(n(r))&&$(n(r)).isDirectory()?w(r,{throwIfNoEntry:!1}):void 0;if(e&&!e.isFile())throw new t(`${o(r)} is a folder or a link, and is not written to`);if(e&&
!m)throw new t(`${o(r)} already exists; pass ${o("--force")} to replace it, or name another file with ${o("--output")}`);let i=`${r}.${process.pid}.tmp`;try{if(a(n(r),{recursive:!0}),p(e?i:r,s,{flag:"\
wx"}),!e)return;d(i,e.mode),u(i,r)}catch(y){throw e&&S(i,{force:!0}),new t(`${o(r)} could not be written: ${c(y)}`)}}export{E as a};
