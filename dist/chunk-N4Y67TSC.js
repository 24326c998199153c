import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{d as w}from"./chunk-QMVOKXKR.js";import{a as c}from"./chunk-HQOGBVBP.js";import{b as i,d as m}from"./chunk-UUMZB6CP.js";import{parseArgs as A}from"node:util";var e={type:"string"},l={type:"string",multiple:!0},u={type:"boolean"},$={help:{type:"boolean",short:"h"},version:{type:"boolean",short:"v"}},p={config:e,registry:e},h={format:e,json:u},S={output:e,force:u},
x={contract:e,waivers:e,level:e,surface:e},v={ledger:e,impeccable:e,"detector-baseline":e},C={render:l,frame:l,pictures:e,"render-base":l,"render-blocks":u,baseline:e,browser:e,shard:e},y={check:{rules:l,
base:e,fix:u,...p,...h,...x,...v,...C},init:p,merge:h,rules:{rules:l,...p,...h},explain:p,"design-md summary":{},"design-md write":{...p,...S},"design-md convert":{...S,keep:u},"design-md export":{...S,
format:e}},d={...$,...y.check,...y["design-md convert"]};function V(t){let{tokens:n}=A({args:[...t],options:d,allowPositionals:!0,strict:!1,tokens:!0});for(let r of n){if(r.kind!=="option")continue;let{
name:a,rawName:f,value:g,inlineValue:k}=r;if(!Object.hasOwn(d,a)){let E=Object.keys(d).map(P=>`--${P}`),T=f.startsWith("--")?f:t[r.index]??f;throw new c(`unknown option ${i(T)}${w(T,E)||`; see ${i("de\
sign-check --help")}`}`)}let b=d[a].type==="string";if(b&&(!g||!k&&/^-./.test(g)))throw new c(`${i(f)} needs a value`);if(!b&&g!==void 0)throw new c(`${i(f)} takes no value`)}let{values:o,positionals:s}=A(
{args:[...t],options:d,allowPositionals:!0});return{flags:o,words:s}}function Y(t,n,o){let s=o.find(r=>r.toLowerCase()===n?.toLowerCase());if(n===void 0||s)return s;throw new c(`${i(t)} takes ${m(o,"o\
r",9)}, not ${i(n)}${w(n,o)}`)}function G(t,n){let o=Object.keys(n).find(r=>!Object.hasOwn(y[t],r));if(o===void 0)return;let s=Object.entries(y).flatMap(([r,a])=>Object.hasOwn(a,o)?i(r):[]);throw new c(
`${i(`--${o}`)} does not apply to ${i(t)}; it is for ${m(s,"and",9)}`)}import{fstatSync as I,writeSync as N}from"node:fs";var O={stdout:1,stderr:2},R=1;function j(t){return I(O[t]).isCharacterDevice()&&process[t].isTTY===!0}function U(t){F(`design-check: ${t}
`,"stderr")}function F(t,n="stdout"){if(j(n)){process[n].write(t);return}let o=Buffer.from(t);for(let s=0;s<o.length;)try{s+=N(O[n],o,s)}catch(r){let{code:a}=r;if(a==="EPIPE"||a==="EOF")return;if(a!==
"EAGAIN")throw r;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,R)}}export{V as a,Y as b,G as c,j as d,U as e,F as f};
