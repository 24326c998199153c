import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var t="(file)";function d(e,n,r,o){return{rule:e.rule,path:e.path,anchor:e.anchor,subject:e.subject,line:e.line,column:e.column,endLine:e.endLine,endColumn:e.endColumn,verdict:e.verdict,class:e.class,
severity:e.severity,tier:e.tier,systemBlind:e.systemBlind,violation:e.violation,remedy:e.remedy,cause:e.cause,measure:e.measure,steady:e.steady,tokens:e.tokens,fix:e.fix,excerpt:e.excerpt,seen:e.seen,
marks:e.marks,fingerprint:n,blocking:r,status:o}}export{t as a,d as b};
