import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var e={"DESIGN-BRIEF":["run-id","axes","primary-axis","anti-goals","targets","level","decider"],DIRECTION:["handle","signature","positions","assigned","tokens","states","effects"],CRITIQUE:["agent","t\
argets","findings"],VERDICT:["outcome","grafts","tokens-digest","answers","dissent","decided-by"],CONTRACT:["winner","tokens","named-rules","states","effect-budget","waivers","level"],"DESIGN-SYSTEM":[
"author","source-commit","groups","divergences"],AUDIT:["implements","registry-digest","tiers","findings","level"],WAIVERS:["entries"]},s=Object.keys(e),t="spec kind agent declined effects faces scale\
s gates g1-signatures waivers-applied policy-digest verdict".split(" "),i="PDS/1.0";export{e as a,s as b,t as c,i as d};
