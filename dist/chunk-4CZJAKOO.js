import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function t(e,{path:r}){return e.formerPaths?.get(r)??r}function o(e,r){return e.byPath.get(t(e,r))}export{t as a,o as b};
