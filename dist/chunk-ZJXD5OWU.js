import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as o}from"./chunk-S3GCD5HR.js";var a="(file)";function l(e){return`${o(e)}\0${e.line}\0${e.column}`}function s(e,r,n,i){return{rule:e.rule,path:e.path,anchor:e.anchor,subject:e.subject,line:e.line,column:e.column,endLine:e.endLine,
endColumn:e.endColumn,verdict:e.verdict,class:e.class,severity:e.severity,tier:e.tier,systemBlind:e.systemBlind,violation:e.violation,remedy:e.remedy,cause:e.cause,measure:e.measure,slack:e.slack,repeats:e.
repeats,steady:e.steady,tokens:e.tokens,fix:e.fix,excerpt:e.excerpt,seen:e.seen,marks:e.marks,fingerprint:r,blocking:n,status:i}}function u({measure:e,slack:r=0},n){return e!==void 0&&n.measure!==void 0&&
e>n.measure+r}export{a,l as b,s as c,u as d};
