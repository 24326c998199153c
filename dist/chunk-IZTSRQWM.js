import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{e as b}from"./chunk-TFELNB23.js";import{a}from"./chunk-HQOGBVBP.js";import{b as t,d as m}from"./chunk-Q43PQBDU.js";import{parseArgs as T}from"node:util";var n={type:"string"},g={type:"string",multiple:!0},i={type:"boolean"},x={help:{type:"boolean",short:"h"},version:{type:"boolean",short:"v"}},p={config:n,registry:n},h={format:n,json:i},A={...h,output:n},
S={base:n,staged:i,"new-only":i},j={fix:i,"dry-run":i},y={output:n,force:i},C={contract:n,waivers:n,level:n,surface:n},F={ledger:n,impeccable:n,"detector-baseline":n},N={render:g,frame:g,pictures:n,"r\
ender-base":g,"render-blocks":i,baseline:n,browser:n,shard:n},d={check:{rules:g,...S,...j,...p,...A,...C,...F,...N,"no-render":i},init:p,merge:A,rules:{rules:g,...p,...h},explain:p,tokens:{config:n,...h},
figma:{...y,variables:i},"design-md summary":{},"design-md write":{...p,...y},"design-md convert":{...y,keep:i},"design-md export":{...y,format:n}},u={...x,...d.check,...d.figma,...d["design-md conver\
t"]};function I(e){if(e[0]!=="tokens"||e.includes("--"))return e;let o=Object.keys({...x,...d.tokens}),s=r=>/^-[-\d.]/.test(r)&&!o.includes(r.slice(2).replace(/=.*/s,""));return[...e.filter(r=>!s(r)),
"--",...e.filter(s)]}function H(e){let o=I(e),{tokens:s}=T({args:[...o],options:u,allowPositionals:!0,strict:!1,tokens:!0});for(let l of s){if(l.kind!=="option")continue;let{name:k,rawName:f,value:w,inlineValue:P}=l;
if(!Object.hasOwn(u,k)){let E=Object.keys(u).map(v=>`--${v}`),O=f.startsWith("--")?f:o[l.index]??f;throw new a(`unknown option ${t(O)}${b(O,E)||`; see ${t("design-check --help")}`}`)}let $=u[k].type===
"string";if($&&(!w||!P&&/^-./.test(w)))throw new a(`${t(f)} needs a value`);if(!$&&w!==void 0)throw new a(`${t(f)} takes no value`)}let{values:r,positionals:c}=T({args:[...o],options:u,allowPositionals:!0});
return{flags:r,words:c}}function M(e,o,s){let r=s.find(c=>c.toLowerCase()===o?.toLowerCase());if(o===void 0||r)return r;throw new a(`${t(e)} takes ${m(s,"or",9)}, not ${t(o)}${b(o,s)}`)}function W(e,o){
let s=Object.keys(o).find(c=>!Object.hasOwn(d[e],c));if(s===void 0)return;let r=Object.entries(d).flatMap(([c,l])=>Object.hasOwn(l,s)?t(c):[]);throw new a(`${t(`--${s}`)} does not apply to ${t(e)}; it\
 is for ${m(r,"and",9)}`)}function Y(e){if(e["dry-run"]&&!e.fix)throw new a(`${t("--dry-run")} needs ${t("--fix")}`);if(e["new-only"]&&e.base===void 0&&!e.staged)throw new a(`${t("--new-only")} needs \
a change to judge: add ${t("--staged")} or ${t("--base REF")}`);let o=e["no-render"]&&Object.keys(e).find(s=>s!=="browser"&&s in N);if(o)throw new a(`${t("--no-render")} and ${t(`--${o}`)} disagree; p\
ass one`)}export{H as a,M as b,W as c,Y as d};
