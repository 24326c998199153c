import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var e={T0:"T0 ARTIFACT",T1:"T1 SOURCE",T2:"T2 RENDERED",T3:"T3 PIXEL"},t=["L1","L2","L3","L4"],o=["core","web"],E={pass:0,findings:1,failed:2,refused:3,unjudgeable:4};export{e as a,t as b,o as c,E as d};
