import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var r=["design","prd","vocabulary","architecture","security","testing"],n={design:"docs/system-design.md",prd:"docs/prd.md",vocabulary:"docs/ubiquitous-language.md",architecture:"docs/architecture-pri\
nciples.md",security:"docs/security-principles.md",testing:"docs/testing-principles.md",decisions:"docs/adr",ledger:".scratch/handoff.jsonl",layout:"scripts/layout.toml"};function o(e){return e.toLowerCase().
replaceAll("&"," and ").replace(/[^\p{L}\p{N}]+/gu," ").replace(/^[\d ]+/,"").trim()}export{r as a,n as b,o as c};
