import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
function s(){return{blocks:[],elements:[],imports:[],atRules:[],programs:[],classLists:[],moduleKeys:[],themeReads:[],links:[],scripts:[],mentions:{set:[],read:[]},problems:[],gaps:[]}}function i({blocks:e,
elements:n,atRules:r,classLists:o,moduleKeys:a,themeReads:t}){return[e,n,r,o,a,t].some(({length:l})=>l>0)}function y(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var d="(mixin)",p="(apply\
)";function c(e,{start:n,end:r}){return{property:d,value:e,valueStart:-1,important:!1,start:n,end:r}}var m=".\uE001";export{s as a,i as b,y as c,d,p as e,c as f,m as g};
