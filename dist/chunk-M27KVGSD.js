import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as t}from"./chunk-HQOGBVBP.js";import{b as n}from"./chunk-Q43PQBDU.js";function a({hooks:e}){return e.flatMap(({pages:r})=>r?.names??[])}function d(e){return e.render.targets.length+a(e).length>0}function m(e,r,o){if(e.stamp.refused)return!1;if(!d(e)){if(r.shard||r.saved||
r.baseBuilds?.length)throw new t(`a shard or a baseline is of rendered pages, and none is named; name them with ${n("--render")}`);return!1}if(a(e).length>0||e.rules.some(({binding:s})=>s?.detector.measures))
return!0;if(!o)return!1;throw new t(`none of the selected rules judges a rendered page; add ${n("a11y")} to them, or name its design with ${n("--frame")}`)}export{a,d as b,m as c};
