import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var y="children";function p(){return{blocks:[],elements:[],imports:[],atRules:[],discards:[],programs:[],classLists:[],moduleKeys:[],themeReads:[],links:[],scripts:[],mentions:{set:[],read:[]},problems:[],
gaps:[]}}function c(e){let{blocks:r,elements:n,atRules:o,discards:a,classLists:t,moduleKeys:l,themeReads:d}=e;return[r,n,o,a,t,l,d].some(({length:s})=>s>0)}function m(e){return e===""||e==="true"}function u({
elements:e},r){for(let n=e[r??-1];n;n=e[n.parent])if(n.tag==="svg")return!0;return!1}function g(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var i="(mixin)",f="(apply)";function b(e,{start:r,
end:n}){return{property:i,value:e,valueStart:-1,important:!1,start:r,end:n}}var x=".\uE001",k="$style";export{y as a,p as b,c,m as d,u as e,g as f,i as g,f as h,b as i,x as j,k};
