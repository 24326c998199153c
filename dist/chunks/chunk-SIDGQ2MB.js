"use strict";const Je=(e,t)=>new Proxy({},{get:(n,o)=>(t??=e())[o]});var Kd=Object.create,Jt=Object.defineProperty,Yd=Object.getOwnPropertyDescriptor,Jd=Object.getOwnPropertyNames,Xd=Object.getPrototypeOf,Qd=Object.
prototype.hasOwnProperty,Zd=(e,t)=>{for(var n in t)Jt(e,n,{get:t[n],enumerable:!0})},Us=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of Jd(t))!Qd.call(e,s)&&s!==n&&Jt(e,s,{get:()=>t[s],
enumerable:!(o=Yd(t,s))||o.enumerable});return e},lT=(e,t,n)=>(n=e!=null?Kd(Xd(e)):{},Us(t||!e||!e.__esModule?Jt(n,"default",{value:e,enumerable:!0}):n,e)),el=e=>Us(Jt({},"__esModule",{value:!0}),e),Ks={};
Zd(Ks,{CONFIG_PATHS:()=>Is,Git:()=>cT,PACK_NAMES:()=>jn,PolicyFiles:()=>Ds,RECOMMENDED:()=>Es,SKILL_FOLDERS:()=>Jc,SKILL_REGISTRY:()=>_s,VERSION:()=>js,chainsOf:()=>la,check:()=>oT,detectorOf:()=>Ts,entriesByName:()=>ot,
isFormatColor:()=>ma,isInGroup:()=>Bt,kindAt:()=>fn,kindOfMode:()=>dT,loadPolicy:()=>Cs,loadProject:()=>td,splitNames:()=>As}),module.exports=el(Ks);var $=require("./chunk-FY22JJ2M.js"),y=require("./chunk-BVKZG4BJ.js"),
x=require("./chunk-KCXVB3SC.js"),X=require("./chunk-IBP5K5GY.js"),F=require("./chunk-G22C7T3W.js"),Xe=require("./chunk-XKRRXZOU.js"),Qe=require("./chunk-NALVVXJY.js"),A=require("./chunk-5DLAYH4W.js"),
ve=require("./chunk-5EEB32XE.js"),S=require("./chunk-RRUOYAXH.js"),Ge=require("./chunk-4V5E6PY2.js"),Pe=require("./chunk-OBCJI2XG.js"),Ys=require("./chunk-2E4HBAYE.js"),U=require("./chunk-5VHIPCCM.js"),
tl=require("./chunk-W2VUKM6P.js"),E=require("./chunk-RDRD2LFZ.js"),be=require("./chunk-5LTC743L.js"),K=require("./chunk-V7U6YFJS.js"),Ne=require("./chunk-TRNTDECP.js"),b=require("./chunk-QCEH6TEO.js"),
C=require("./chunk-EVQMDAEE.js"),Ve=require("./chunk-Z24N5REG.js"),W=require("./chunk-JVLIVIVZ.js"),de=require("./chunk-G33QUM6V.js"),T=require("./chunk-P6NSVX5Y.js"),nl=require("./chunk-RP7V2EAY.js"),
R=require("./chunk-F7UUZ7UE.js"),N=require("./chunk-5LHAYR4N.js"),V=require("./chunk-5F4GL7FI.js"),q=require("./chunk-2ADIZ4WR.js"),v=require("./chunk-3NIO4KTU.js"),u=require("./chunk-PYDC27JU.js"),Js=require("./chunk-SEWDMQ6Q.js"),
ol=Je(()=>require("../libraries/diff.js")),sl=require("node:vm"),rl=Je(()=>require("../libraries/picomatch.js")),al=Je(()=>require("../libraries/yaml.js")),Xt=Je(()=>require("../libraries/yaml.js")),Xs=require("node:path"),
Qt=require("node:path"),il=require("node:path"),cl=Je(()=>require("../libraries/picomatch.js")),dl=require("node:path"),ll=Je(()=>require("node:child_process")),ul=/^\s*(?:"([^"]+)"|([^\s#]\S*))\s+(.*)$/,
fl=/(?:^|\s)([-!]?)linguist-(generated|vendored)(?:=(\S+))?/g;async function hl(e){const t=[...e.entries.values()].filter(({path:o,kind:s})=>s==="file"&&(0,E.nameOf)(o)===".gitattributes"),n=[];for await(const[
{path:o},s]of(0,Ys.readEach)(e,t.sort((r,a)=>r.path.length-a.path.length))){const r=(0,E.folderOf)(o).replace(/[()[\]{}*?!+@]/g,"\\$&");for(const a of(0,Pe.decode)(s).text.split(/\r?\n/)){const[,i,c,d=""]=ul.
exec(a.slice(0,2e3))??[],l=i??c??"",f=`${r&&`${r}/`}${l.includes("/")?l.replace(/^\//,""):`**/${l}`}`;for(const[,h,m,p]of d.matchAll(fl))n.push({glob:f,role:m==="vendored"?"vendored":"generated",set:h===
""&&p!=="false"})}}return n}function me({file:e,block:t}){return t.selectors.flatMap(n=>(0,R.alternativesOf)(n.replace(/%(?=[a-z_])/gi,".")).map(({compounds:o,subject:s,specificity:r})=>({compounds:o,
subject:s,specificity:r,file:e,block:t,selector:n})))}function se({block:e,selector:t}){return t.includes(q.OWN_CLASS)?e.label:t}function Yn({block:e,compounds:t}){return t.some(({keys:n})=>n.some(o=>o.
startsWith(q.OWN_CLASS)||e.scoped&&o.startsWith(".")))}function Zt(e,t){return e.file===t.file||!Yn(e)}var xe=(0,v.memoizeWeakly)(({tag:e,classes:t,attributes:n,start:o})=>{const s=[`${q.OWN_CLASS}${o}`,
...t.map(r=>`.${r}`),...n.id?[`#${n.id}`]:[],...Object.entries(n).flatMap(([r,a])=>[`[${r}]`,`[${r}=${a}]`])];return{combinator:"",tag:/^[a-z][a-z\d-]*$/.test(e)?e:void 0,keys:s,states:[],negated:[],pseudoElement:void 0}});
function en({file:e,element:t}){const n=[];for(let o=e.facts.elements[t.parent];o;o=e.facts.elements[o.parent])n.push(o);return n}function Qs(e){const t=new Map;for(const n of e.filter(S.isProduct))for(const o of n.
facts.elements){const{tag:s,classes:r,attributes:a}=o,i=[s,...r.map(c=>`.${c}`),...a.id?[`#${a.id}`]:[]];for(const c of i)(0,v.append)(t,c,{file:n,element:o})}return t}var ml=(0,x.perCompany)(({files:e})=>Qs(
e)),pl=(0,v.memoizeWeakly)(e=>Qs([e]));function Tt(e,{file:t,block:n,subject:o}){const s=t.facts.elements[n.element??-1];if(s&&o.keys.includes(`${q.OWN_CLASS}${s.start}`))return[{file:t,element:s}];const r=o.
keys.find(c=>/^[.#]/.test(c))??o.tag,a={...o,keys:o.keys.filter(c=>!c.startsWith(":"))};return((n.scoped?pl(t):ml(e,t)).get(r??"")??[]).filter(c=>(0,R.covers)(a,xe(c.element)))}function tn(e,t){return e.
every(n=>gl(n)||t.some(o=>(0,R.covers)(n,o)))}function gl({tag:e,keys:t}){return(e===void 0||e==="html"||e==="body")&&t.every(n=>/^(:root|:host|#(app|root)|\.js-focus-visible)$/.test(n))}var Zs=255;function er(e,t){
return[0,1].flatMap(o=>{for(let s=1;s<=Zs;s+=1){const{r,g:a,b:i}=(0,T.composite)({mode:"rgb",r:o,g:o,b:o,alpha:s/Zs},e),c=l=>Math.round(l*255)/255,d={mode:"rgb",r:c(r),g:c(a),b:c(i),alpha:1};if(t(d))return[
d]}return[]}).sort((o,s)=>(0,T.deltaE)(o,e)-(0,T.deltaE)(s,e))[0]}function tr(e,t,n){return yl(JSON.stringify([e,t,n]))}var yl=(0,v.memoize)(e=>{const[t,n,o]=JSON.parse(e),s=(0,T.composite)(t,n),r=er(
s,i=>(0,T.contrast)(i,n)>=o),a=er(n,i=>(0,T.contrast)(t,i)>=o);return a&&(!r||(0,T.deltaE)(a,n)<(0,T.deltaE)(r,s))?{part:"ground",color:a}:r&&{part:"text",color:r}});function*nr(e,t,n){for(const o of e.
facts.tokens?.pairings??[]){const{text:s,on:r,kind:a,start:i,end:c}=o,[d,l]=[or(s,e,n),or(r,e,n)],f={file:e,start:i,end:c,anchor:o.name??`${(0,x.nameIn)(s)} on ${(0,x.nameIn)(r)}`};if(!Object.hasOwn(t,
a)){const m=`write ${(0,u.listOf)(Object.keys(t).map(p=>(0,u.code)(p)),"or")}`;yield{...f,subject:"kind",verdict:"VIOLATION",violation:`a pairing has the unknown kind ${(0,u.code)(a)}`,remedy:m};continue}
const h=t[a];for(const m of new Set(["",...d.keys(),...l.keys()])){const[p,g]=[d.get(m)??d.get(""),l.get(m)??l.get("")],w=`pairing ${m}`;if(!p||!g){const k=`${(0,u.code)(p?r:s)} does not come to a col\
our, so its pairing cannot be measured`;yield{...f,subject:w,verdict:o.name?"UNJUDGEABLE":"NEEDS_REVIEW",violation:k,remedy:"point the pairing at colour tokens that resolve"}}else yield*vl({...f,subject:w},
o,m,[p,g],h)}}}function*vl(e,{text:t,on:n},o,[s,r],a){const[i,c]=bl(s,r);if(i>=a)return;const d=i===c?(0,T.formatRatio)(i):`${(0,T.formatRatio)(i)} to ${(0,T.formatRatio)(c)}, depending on what shows \
through`;yield{...e,verdict:c<a?"VIOLATION":"NEEDS_REVIEW",tokens:[(0,x.nameIn)(t),(0,x.nameIn)(n)],measure:-Math.floor(i*100),violation:`${(0,u.code)((0,x.nameIn)(t))} on ${(0,u.code)((0,x.nameIn)(n))}\
 is ${d}${o&&` in the theme ${(0,u.code)(o)}`}, below ${a}:1`,remedy:Jn(s,r,a,{text:(0,u.code)((0,x.nameIn)(t)),ground:(0,u.code)((0,x.nameIn)(n))})}}function Jn(e,t,n,o){const s=t.alpha===1?tr(e,t,n):
void 0;return s?`make ${o[s.part]} ${(0,u.code)((0,T.toHex)(s.color))}, or choose another pair that reaches ${n}:1`:`put the text on an opaque ground on which it reaches ${n}:1`}function bl(e,t){const n=[
T.WHITE,T.BLACK].map(o=>(0,T.contrast)(e,(0,T.composite)(t,o)));return[Math.min(...n),Math.max(...n)]}function or(e,t,n){const o=(0,x.documentsOf)(n,t),s=o.find(e,t),r=s?(0,x.toCssText)(o.resolve(s).value):
e,a=new Map([["",r===void 0?void 0:(0,x.tokenValuesOf)(n,t).color(r,"")]]),i=(0,x.documentTokens)(n,t).filter(({name:d})=>d===s?.name),c=i.find(({document:d})=>d===s)?.theme;for(const{theme:d,value:l,
file:f}of i){const h=f!==t&&(f.facts.tokens?.pairings.length??0)>0;d&&d!==c&&l&&!h&&a.set(d,(0,Ne.computeColor)(l))}return a}var wl=[],kl=/^(-[a-z]+-)?(((repeating-)?(linear|radial|conic)-)?gradient|color-mix|light-dark|drop-shadow)$/,
xl=/^(var|env|attr|theme|--theme|get|map-get)$/;function nn(e,t){const n=(0,R.governedKind)(e);return n===void 0?wl:e==="font"?Zn(Ze((0,N.partsOf)(t)),"font-size"):Xn(n)(t)}var Xn=(0,v.memoize)(e=>(0,v.
memoize)(t=>e==="color"?Qn((0,N.partsOf)(t),!1):Zn((0,N.partsOf)(t),e)));function Qn(e,t){return e.flatMap(n=>{const o=t&&n.type==="ident"?void 0:(0,T.colorOf)(n);if(o)return o.alpha===0?[]:[{kind:"co\
lor",color:o,computed:t,start:n.start,end:n.end}];if(n.type!=="function"||xl.test(n.name))return[];const s=T.COLOR_FUNCTIONS.has(n.name)&&n.args[0]?.type==="ident"&&n.args[0].name==="from",r=Qn(n.args,
t||!(s||kl.test(n.name)));return n.name==="color-mix"?r.map(a=>$l(a.color)?{...a,computed:!0}:a):r})}function $l({r:e,g:t,b:n}){return e===t&&t===n&&(e===0||e===1)}function Zn(e,t){return e.some(n=>n.
type==="delim"&&"+-*".includes(n.text))?[]:e.flatMap(n=>n.type==="number"&&n.value!==0&&n.unit!==""&&n.unit!=="%"?[{kind:t,part:n,start:n.start,end:n.end}]:[])}function Ze(e){const t=e.findIndex(n=>(0,N.
isDelim)(n,"/"));return t>0?e.slice(t-1,t):e.filter(n=>n.type==="number"&&n.unit!==""&&n.unit!=="deg").slice(0,1)}function Ol(e,t){const n=e==="inset"?"space":(0,R.governedKind)(e);if(n===void 0||e===
"font")return nn(e,t);const s=(0,N.flatten)((0,N.partsOf)(t)).flatMap(r=>r.type==="function"?[r]:[]).flatMap(({name:r,args:a})=>n==="color"?r==="var"?Qn(a.slice(2),!1):[]:/^(var|calc|min|max|clamp|)$/.
test(r)?a.flatMap(i=>Zn([i],n)):[]);return[...Xn(n)(t),...s]}var Et=["top","right","bottom","left"],sr={top:["block","start"],bottom:["block","end"],left:["inline","start"],right:["inline","end"]},eo=/^(?:(padding|margin|border)-)?(top|right|bottom|left)(-width|-color)?$/,
Tl="top-left top-right bottom-left bottom-right start-start start-end end-start end-end".split(" "),El=/^(none|hidden|solid|dashed|dotted|double|groove|ridge|inset|outset)$/,rr=new Map([["thin","1px"],
["medium","3px"],["thick","5px"]]),on=(0,v.memoize)(e=>new Map([...Sl(e),`-webkit-${e}`,e].map((t,n)=>[t,n])));function Sl(e){const[,t="inset",n,o=""]=eo.exec(e)??[];if(n){const[s,r]=sr[n]??[];return[
t,`${t}-${s}`,`${t}-${s}-${r}`,`${t}-${n}`].flatMap(i=>[i,i+o]).filter(i=>i!==e)}return e==="border-radius"?Tl.map(s=>`border-${s}-radius`):e==="width"||e==="height"?["size",e==="width"?"inline-size":
"block-size"]:e==="line-height"?["font"]:/^(background(?=-(color|image|clip|size))|(font|animation|overflow)(?=-))/.exec(e)?.slice(0,1)??[]}function Il(e,t,n){if(t.endsWith(e)&&!eo.test(e))return n;const o=(0,N.
partsOf)(n),s=c=>c&&n.slice(c.start,c.end),[,r,a,i]=eo.exec(e)??[];return a&&r==="border"&&!/-(width|color)$/.test(t)?Al(i,o,s):a?s(Rl(a,t,o))??u.HOLE:t==="background"?Nl(e,n,o):t==="font"?_l(e,n,o):n}
function Rl(e,t,n){const[o,s=o,r=o,a=s]=n;return/(block|inline)(-width|-color)?$/.test(t)?sr[e]?.[1]==="start"?o:s:[o,s,r,a][Et.indexOf(e)]}function Al(e,t,n){const o=a=>a.type==="ident"?a.name:"",s=t.
map(o).find(a=>El.test(a)),r=t.find(a=>a.type==="number"||rr.has(o(a))||a.type==="function"&&a.name==="calc");return e==="-color"?n(t.findLast(a=>a!==r&&o(a)!==s))??"currentcolor":s==="none"||s==="hid\
den"?"0":r?rr.get(o(r))??n(r)??u.HOLE:t.some(({type:a})=>a==="unknown")?u.HOLE:s?"3px":"0"}function Nl(e,t,n){const o=i=>i.type==="url"||i.type==="function"&&/gradient$|image/.test(i.name);if(e==="bac\
kground-image")return n.some(o)?t:"none";if(e==="background-clip")return/(^|\s)text\s*$/i.test(t)?"text":"border-box";if(e==="background-size"){const i=n.findIndex(d=>(0,N.isDelim)(d,"/"));return(i===
-1?[]:n.slice(i+1,i+3).filter(({type:d})=>d==="number")).map(({start:d,end:l})=>t.slice(d,l)).join(" ")||"auto"}const s=((0,N.splitAtCommas)(n).at(-1)??[]).filter(i=>!o(i)),r=s.map(({start:i,end:c})=>t.
slice(i,c)).find(i=>(0,Ne.computeColor)(i)),a=s.some(({type:i})=>i==="unknown"||i==="function")||/currentcolor/i.test(t);return r??(a?u.HOLE:"transparent")}function _l(e,t,n){const[o]=Ze(n);if(!o)return t===
"inherit"?t:u.HOLE;const s=n.indexOf(o),r=(0,N.isDelim)(n[s+1],"/")?n[s+2]:void 0,a=t.slice(0,o.start);return e==="font-size"?t.slice(o.start,o.end):e==="line-height"?r?t.slice(r.start,r.end):"normal":
e==="font-family"?t.slice((r??o).end).trim():(e==="font-style"?/italic|oblique/i:/bold|\d{3}/i).exec(a)?.[0]??"normal"}var to="background border box color font line letter text padding margin position\
 opacity animation width height size".split(" "),[Cl,Dl]=[1<<to.length,2<<to.length],ar=24,Ml=(0,v.memoize)(e=>{const t=to.indexOf((0,R.familyOf)(e));return t===-1?Dl:1<<t});function ir(e){return e.startsWith(
"--")?Cl:Ml(e)}function Bl({declarations:e}){if(e.length>ar)return-1;let t=0;for(const{property:n}of e)t|=ir(n);return t}var Ll=(0,v.memoize)(e=>[...on(e).keys()].reduce((t,n)=>t|ir(n),0)),ql=(0,v.memoizeWeakly)(
({declarations:e})=>(0,v.groupBy)(e,({property:t})=>t));function jl(e,t){return e.declarations.length<=ar?e.declarations:[...on(t).keys()].flatMap(o=>ql(e).get(o)??[]).sort((o,s)=>o.start-s.start)}var zl=[
"50","100","200","300","400","500","600","700","800","900","950"],cr={3:{slate:"f8fafc f1f5f9 e2e8f0 cbd5e1 94a3b8 64748b 475569 334155 1e293b 0f172a 020617",gray:"f9fafb f3f4f6 e5e7eb d1d5db 9ca3af 6\
b7280 4b5563 374151 1f2937 111827 030712",zinc:"fafafa f4f4f5 e4e4e7 d4d4d8 a1a1aa 71717a 52525b 3f3f46 27272a 18181b 09090b",neutral:"fafafa f5f5f5 e5e5e5 d4d4d4 a3a3a3 737373 525252 404040 262626 17\
1717 0a0a0a",stone:"fafaf9 f5f5f4 e7e5e4 d6d3d1 a8a29e 78716c 57534e 44403c 292524 1c1917 0c0a09",red:"fef2f2 fee2e2 fecaca fca5a5 f87171 ef4444 dc2626 b91c1c 991b1b 7f1d1d 450a0a",orange:"fff7ed ffed\
d5 fed7aa fdba74 fb923c f97316 ea580c c2410c 9a3412 7c2d12 431407",amber:"fffbeb fef3c7 fde68a fcd34d fbbf24 f59e0b d97706 b45309 92400e 78350f 451a03",yellow:"fefce8 fef9c3 fef08a fde047 facc15 eab30\
8 ca8a04 a16207 854d0e 713f12 422006",lime:"f7fee7 ecfccb d9f99d bef264 a3e635 84cc16 65a30d 4d7c0f 3f6212 365314 1a2e05",green:"f0fdf4 dcfce7 bbf7d0 86efac 4ade80 22c55e 16a34a 15803d 166534 14532d 0\
52e16",emerald:"ecfdf5 d1fae5 a7f3d0 6ee7b7 34d399 10b981 059669 047857 065f46 064e3b 022c22",teal:"f0fdfa ccfbf1 99f6e4 5eead4 2dd4bf 14b8a6 0d9488 0f766e 115e59 134e4a 042f2e",cyan:"ecfeff cffafe a5\
f3fc 67e8f9 22d3ee 06b6d4 0891b2 0e7490 155e75 164e63 083344",sky:"f0f9ff e0f2fe bae6fd 7dd3fc 38bdf8 0ea5e9 0284c7 0369a1 075985 0c4a6e 082f49",blue:"eff6ff dbeafe bfdbfe 93c5fd 60a5fa 3b82f6 2563eb \
1d4ed8 1e40af 1e3a8a 172554",indigo:"eef2ff e0e7ff c7d2fe a5b4fc 818cf8 6366f1 4f46e5 4338ca 3730a3 312e81 1e1b4b",violet:"f5f3ff ede9fe ddd6fe c4b5fd a78bfa 8b5cf6 7c3aed 6d28d9 5b21b6 4c1d95 2e1065",
purple:"faf5ff f3e8ff e9d5ff d8b4fe c084fc a855f7 9333ea 7e22ce 6b21a8 581c87 3b0764",fuchsia:"fdf4ff fae8ff f5d0fe f0abfc e879f9 d946ef c026d3 a21caf 86198f 701a75 4a044e",pink:"fdf2f8 fce7f3 fbcfe8 \
f9a8d4 f472b6 ec4899 db2777 be185d 9d174d 831843 500724",rose:"fff1f2 ffe4e6 fecdd3 fda4af fb7185 f43f5e e11d48 be123c 9f1239 881337 4c0519"},4:{red:"fef2f2 ffe2e2 ffc9c9 ffa2a2 ff6467 fb2c36 e7000b c\
10007 9f0712 82181a 460809",orange:"fff7ed ffedd4 ffd6a7 ffb86a ff8904 ff6900 f54900 ca3500 9f2d00 7e2a0c 441306",amber:"fffbeb fef3c6 fee685 ffd230 ffb900 fe9a00 e17100 bb4d00 973c00 7b3306 461901",yellow:"\
fefce8 fef9c2 fff085 ffdf20 fdc700 f0b100 d08700 a65f00 894b00 733e0a 432004",lime:"f7fee7 ecfcca d8f999 bbf451 9ae600 7ccf00 5ea500 497d00 3c6300 35530e 192e03",green:"f0fdf4 dcfce7 b9f8cf 7bf1a8 05d\
f72 00c950 00a63e 008236 016630 0d542b 032e15",emerald:"ecfdf5 d0fae5 a4f4cf 5ee9b5 00d492 00bc7d 009966 007a55 006045 004f3b 002c22",teal:"f0fdfa cbfbf1 96f7e4 46ecd5 00d5be 00bba7 009689 00786f 005f\
5a 0b4f4a 022f2e",cyan:"ecfeff cefafe a2f4fd 53eafd 00d3f2 00b8db 0092b8 007595 005f78 104e64 053345",sky:"f0f9ff dff2fe b8e6fe 74d4ff 00bcff 00a6f4 0084d1 0069a8 00598a 024a70 052f4a",blue:"eff6ff db\
eafe bedbff 8ec5ff 51a2ff 2b7fff 155dfc 1447e6 193cb8 1c398e 162456",indigo:"eef2ff e0e7ff c6d2ff a3b3ff 7c86ff 615fff 4f39f6 432dd7 372aac 312c85 1e1a4d",violet:"f5f3ff ede9fe ddd6ff c4b4ff a684ff 8e\
51ff 7f22fe 7008e7 5d0ec0 4d179a 2f0d68",purple:"faf5ff f3e8ff e9d4ff dab2ff c27aff ad46ff 9810fa 8200db 6e11b0 59168b 3c0366",fuchsia:"fdf4ff fae8ff f6cfff f4a8ff ed6aff e12afb c800de a800b7 8a0194 7\
21378 4b004f",pink:"fdf2f8 fce7f3 fccee8 fda5d5 fb64b6 f6339a e60076 c6005c a3004c 861043 510424",rose:"fff1f2 ffe4e6 ffccd3 ffa1ad ff637e ff2056 ec003f c70036 a50036 8b0836 4d0218",slate:"f8fafc f1f5\
f9 e2e8f0 cad5e2 90a1b9 62748e 45556c 314158 1d293d 0f172b 020618",gray:"f9fafb f3f4f6 e5e7eb d1d5dc 99a1af 6a7282 4a5565 364153 1e2939 101828 030712",zinc:"fafafa f4f4f5 e4e4e7 d4d4d8 9f9fa9 71717b 5\
2525c 3f3f46 27272a 18181b 09090b",neutral:"fafafa f5f5f5 e5e5e5 d4d4d4 a1a1a1 737373 525252 404040 262626 171717 0a0a0a",stone:"fafaf9 f5f5f4 e7e5e4 d6d3d1 a6a09b 79716b 57534d 44403b 292524 1c1917 0\
c0a09",mauve:"fafafa f3f1f3 e7e4e7 d7d0d7 a89ea9 79697b 594c5b 463947 2a212c 1d161e 0c090c",olive:"fbfbf9 f4f4f0 e8e8e3 d8d8d0 abab9c 7c7c67 5b5b4b 474739 2b2b22 1d1d16 0c0c09",mist:"f9fbfb f1f3f3 e3e\
7e8 d0d6d8 9ca8ab 67787c 4b585b 394447 22292b 161b1d 090b0c",taupe:"fbfaf9 f3f1f1 e8e4e3 d8d2d0 aba09c 7c6d67 5b4f4b 473c39 2b2422 1d1816 0c0a09"}};function Wl(e,t){if(e==="white"||e==="black")return e;
const[n="",o=""]=e.split("-"),s=Object.hasOwn(cr[t],n)&&cr[t][n]?.split(" ")[zl.indexOf(o)];return s?`#${s}`:void 0}var Gl={variable:"color",section:"colors"},Pl={variable:"spacing",section:"spacing",
defaults:"px=1px;full=100%;screen=100vw"},Vl={"font-size":{variable:"text",section:"fontSize",defaults:"xs=12px;sm=14px;base=16px;lg=18px;xl=20px;2xl=24px;3xl=30px;4xl=36px;5xl=48px;6xl=60px;7xl=72px;\
8xl=96px;9xl=128px"},"border-radius":{variable:"radius",section:"borderRadius",defaults:"rounded=4px;xs=2px;sm=4px;md=6px;lg=8px;xl=12px;2xl=16px;3xl=24px;4xl=32px;full=9999px"},"letter-spacing":{variable:"\
tracking",defaults:"tighter=-0.05em;tight=-0.025em;normal=0;wide=0.025em;wider=0.05em;widest=0.1em"},"line-height":{variable:"leading",defaults:"tight=1.25;snug=1.375;normal=1.5;relaxed=1.625;loose=2"},
"font-family":{variable:"font",defaults:"sans=sans-serif;serif=serif;mono=monospace"},"box-shadow":{variable:"shadow",defaults:"2xs=0 1px #0000000d;xs=0 1px 2px #0000000d;sm=0 1px 3px #0000001a;shadow\
=0 1px 3px #0000001a;md=0 4px 6px #0000001a;lg=0 10px 15px #0000001a;xl=0 20px 25px #0000001a;2xl=0 25px 50px #00000040"},animation:{variable:"animate",defaults:"spin=spin 1s infinite;ping=ping 1s inf\
inite;pulse=pulse 2s infinite;bounce=bounce 1s infinite"}},Hl=/^(padding|margin|size|(min-|max-)?(width|height)|top|right|bottom|left|inset|.*gap|line-height)/,Fl=(0,v.memoize)(({defaults:e=""})=>new Map(
e.split(";").map(t=>t.split("=")))),Ul=(0,v.memoizeWeakly)(({definitions:e})=>{const t=[...e.values()].flat().filter(({variable:n})=>n.startsWith("theme("));return new Map(t.map(({name:n,step:o,value:s=""})=>[
`${n.split(".")[0]} ${o}`,s]))}),dr=(0,v.memoize)(nl.parseClassName);function St(e){const{utility:t,value:n=""}=e??{};return t&&n.startsWith("theme(")?n.slice(6,-1):void 0}function It(e,t,n){const{property:o,
value:s,utility:r}=e,a=St(e);if(o==="line-height"&&s==="none")return"1";const i=a===void 0?s:Kl(o,a,t,n);return i&&dr(r?.name??"").negative?`-${i}`:i}function Kl(e,t,n,o){const s=c=>{const d=`--${c.variable}\
-${t}`;return n.definitions.has(d)?`var(${d})`:Ul(n).get(`${c.section} ${t}`)??Fl(c).get(t)};if(e.endsWith("color"))return s(Gl)??Wl(t,o);const r=/^[\d.]+$/.test(t);if(e==="opacity")return r?String(Number(
t)/100):void 0;const a=Vl[e],i=a&&s(a);return i!==void 0||!Hl.test(e)?i:s(Pl)??(r?`${Number(t)*4}px`:void 0)}function Yl({utility:e},t){const{base:n,modifier:o}=dr(e?.name??""),s=`${n.split("-",1)[0]}\
-opacity-`,r=o??t.find(i=>i.startsWith(s))?.slice(s.length)??"100",a=Number.parseFloat(r.replace("[",""));return Number.isNaN(a)?1:r.startsWith("[")&&!r.includes("%")?a:a/100}var Jl=/(^|:)(placeholder-|divide-|ring(-|$))/,
Xl=/^(inherit|unset)$/i,sn=class Fd{children=[];previous;matches=[];via;is;parent;scope;#e;#t;#n;#o;#s;constructor(t,n,o,s){this.is=t,this.parent=n,this.scope=o,this.via=s}get layers(){const{via:t}=this;
return this.#e??=this.matches.filter(n=>n===t||n.holds&&n.pseudoElement===t?.pseudoElement&&n.states.every(o=>t?.states.includes(o))),this.#e}under(t){const{holds:n,states:o,pseudoElement:s,block:r}=t;
if(n&&o.length===0&&!s)return this;this.#s??=new Map;const a=this.#s.get(t);if(a)return a;const i=new Fd({...this.is,label:r.label},s?this:this.parent,this.scope,t);return i.matches=this.matches,s||(i.
children=this.children),this.#s.set(t,i),i}get(t){if(this.#t??=this.layers.reduce((r,{block:a})=>r|Bl(a),0),(this.#t&Ll(t))===0)return;this.#n??=new Map;const n=this.#n.get(t);if(n||this.#n.has(t))return n;
const o=this.#d(t),s=o&&{file:o.file,block:o.block,declaration:o.declaration,value:t.startsWith("--")?o.declaration.value:this.#l(o,t)};return this.#n.set(t,s),s}inherited(t){const n=[];let o;for(let s=this;s&&
!o;s=s.parent){if(s.#o?.has(t)){o=s.#o.get(t);break}n.push(s);const r=s.get(t);r&&!Xl.test(r.value)&&(o=r)}for(const s of n)s.#o??=new Map,s.#o.set(t,o);return o}#d(t){const n=on(t);let o;for(const{file:s,
block:r}of this.layers)for(const a of jl(r,t)){const i=n.get(a.property);if(i===void 0||!this.#r(a))continue;const c=o?.declaration;if(c?.important&&!a.important)continue;const d=c?.utility&&o?.block===
r&&(n.get(c.property)??0)>i;a.utility&&d||(o={file:s,block:r,declaration:a})}return o}#r(t){const{utility:n}=t;if(!n)return!0;const{tailwind:o,definer:s,values:r}=this.scope;if(!o||Jl.test(n.name))return!1;
const a=s(n.name);return a===void 0||a==="tailwind"&&It(t,r,o)!==void 0}#l(t,n){const{property:o,value:s,utility:r}=t.declaration;return Il(n,o,r?this.#u(t):this.#a(s))}#a(t){if(!/[($@]/.test(t))return t.
trim();const{values:n,theme:o}=this.scope,s=r=>(r.startsWith("--")?this.inherited(r)?.value:void 0)??n.inForce(r,o)[0]?.value;return((0,W.substitute)(t,s)??(0,W.substitute)(t,r=>s(r)??u.HOLE)??u.HOLE).
trim()}#u({block:t,declaration:n}){const{property:o}=n;if(o==="background-image"&&n.value.includes("theme(stops)"))return this.#h();if(!o.endsWith("color")){const r=this.#i(n),a=o==="box-shadow"&&St(n)?
this.get("shadow-color"):void 0;return a?r.replace(/#\w+$/,()=>a.value):r}return(o==="color"||o==="background-color")&&t.declarations.some(r=>r.property===o&&this.#f(r,n))?u.HOLE:this.#c(n)}#f(t,n){return t.
utility!==void 0&&t.value!==n.value&&this.#r(t)}#i(t){return this.#a(It(t,this.scope.values,this.scope.tailwind??3)??u.HOLE)}#c(t){const n=this.#i(t),o=Yl(t,this.is.classes),s=o<1?(0,Ne.computeColor)(
n):void 0;return s?(0,T.toHex)({...s,alpha:s.alpha*o}):n}#h(){const t=this.layers.flatMap(({block:o})=>o.declarations);return`linear-gradient(${["from","via","to"].flatMap(o=>{const s=t.findLast(({property:r,
utility:a,value:i})=>r==="stop-color"&&(0,N.partsOf)(i)[0]?.type!=="number"&&`:${a?.name}`.includes(`:${o}-`));return s?[this.#c(s)]:o==="via"?[]:["transparent"]}).join(", ")})`}};function He(e){const t=new WeakMap;
return n=>{const o=[];let s=n;for(;s&&!t.has(s);s=s.parent)o.push(s);let r=s&&t.get(s);for(const a of o.reverse())r=e(a,r),t.set(a,r);return r}}var no=1280,lr=["sm","md","lg","xl"].map(e=>`@variant ${e}`),
Ql=300,Zl=(0,v.memoize)(e=>/^@(layer|supports(?! not))/.test(e)||lr.includes(e)?!0:e.startsWith("@media ")?e.slice(7).split(",").some(t=>t.split(/\band\b/).every(eu)):!1);function eu(e){const[,t,n,o=""]=/\((min-|max-)?width\s*(:|[<>]=?)\s*([^)]+)\)/.
exec(e)??[],s=(0,R.parsePixels)(o.replace(/(?<=\d)em$/,"rem"));return s===void 0?/^\s*(only )?(screen|all)\s*$|no-preference|hover:hover|scheme:light/.test(e):t==="min-"||n?.startsWith(">")?no>=s:no<=
s}function oo(e,t){return e.every(n=>Zl(n)||t==="dark"&&/\bdark\b/.test(n))}function ur(e,{is:t,previous:n,parent:o}){const{element:s,classes:r,styledAs:a,tag:i}=t;if(e.startsWith(q.OWN_CLASS))return e===
a||e===`${q.OWN_CLASS}${s?.start}`;if(e.startsWith("."))return r.includes(e.slice(1));if(e.startsWith("#"))return s?.attributes.id===e.slice(1);if(e===":root")return i==="html";if(e===":link")return i===
"a";if(e===":first-child")return n===void 0;if(e===":last-child")return o?.children.at(-1)?.is===t;const[,c,d]=/^\[([\w-]+)(?:=(.*))?\]$/.exec(e)??[],l=c===void 0?void 0:s?.attributes[c];return c===void 0?
void 0:l!==void 0&&(d===void 0||l===d)}function tu({tag:e,keys:t,negated:n},o){if(e!==void 0&&e!==o.is.tag)return"no";let s="yes";for(const r of t){const a=ur(r,o);if(a===!1)return"no";a===void 0&&(s=
"maybe")}return n.some(r=>r===o.is.tag||ur(r,o))?"no":s}function nu(e,t){let n=Ql;const o=(s,r)=>{const a=e[s];n-=1;const i=a&&n>0?tu(a,r):"no";if(!a||i==="no")return"no";const c=i==="maybe"||r!==t&&a.
states.length>0;if(s===0)return c?"maybe":"yes";const{combinator:d}=a,l=f=>d==="+"||d==="~"?f.previous:f.parent;for(let f=l(r);f&&n>0;f=d===">"||d==="+"?void 0:l(f)){const h=o(s-1,f);if(h!=="no")return c?
"maybe":h}return"no"};return o(e.length-1,t)}var[ou,fr,su]=[1e3,1e9,2e9],so=1e6,ru=1e9,hr=[],ro=/^([a-z][a-z\d-]*)?(\.\ue001\d+)$/,au=(e,t)=>e.rank-t.rank||e.order-t.order,ao=({compounds:e})=>e.flatMap(
({states:t})=>t);function mr(e,t,n){const{file:o,block:s,order:r}=e,a=s.conditions.some(c=>c.startsWith("@layer")),i=t.specificity+(a?0:fr);return{file:o,block:s,order:r,rank:i,holds:n,states:ao(t),pseudoElement:t.
subject.pseudoElement}}function iu(e,t,n){const{selectors:[o=""],conditions:s,declarations:r}=t,[a]=ro.test(o)?[]:(0,R.alternativesOf)(o.replace(/[\w-]*\.\ue001\d+/g,".own")),i=!a||a.compounds.length===
1&&a.subject.keys.length===1,c=a?ao(a):hr;return{file:e,block:t,states:c,pseudoElement:a?.subject.pseudoElement,holds:i&&oo(s,n),rank:r[0]?.utility?fr+ou*(1+c.length):su,order:ru+s.reduce((d,l)=>d+(lr.
indexOf(l)+1||9),0)}}var cu=(0,v.memoizeWeakly)(e=>(0,R.alternativesOf)(e.selector).map(t=>({compounds:t.compounds,classes:t.compounds.flatMap(({keys:n})=>n.filter(o=>o[0]==="."&&!o.startsWith(q.OWN_CLASS)).
map(o=>o.slice(1))),certain:mr(e,t,!0),uncertain:mr(e,t,!1)})));function pr(e,t){let n=0;const o=(0,v.memoize)(s=>{const r=[];for(const a of e.rules)for(const i of a.get(s)??[])if(du(i.selector,t))for(const c of cu(
i))c.classes.every(d=>t.has(d))&&r.push(c);return r});return(s,r)=>{const{tag:a,element:i,styledAs:c}=s.is,d=i?.attributes.id,l=["*",a,c,d&&`#${d}`,...s.is.classes.map(h=>`.${h}`)],f=[...r];for(const h of l)
for(const{compounds:m,certain:p,uncertain:g}of h?o(h):[]){n+=1;const w=nu(m,s);w!=="no"&&f.push(w==="yes"&&oo(p.block.conditions,e.theme)?p:g)}return s.matches=f.sort(au),n<=so&&f.length**2<=so}}function du(e,t){
const n=/^\.([\w-]+)(?=[ .:[]|$)/.exec(e)?.[1];return n===void 0||t.has(n)}var lu=/\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]/g,uu=/[.#](?:[\w\u0080-\uffff-]|\\.)+/,fu=500;function hu(e){const t=/[([]/.test(
e)?e.replace(/\\./g,"\\_").replace(lu,""):e,n=t.slice(t.lastIndexOf(" ")+1),o=uu.exec(n)?.[0];return o?o.includes("\\")?(0,N.decodeEscapes)(o):o:n.startsWith(":root")?"html":/^[a-z][\w-]*/i.exec(n)?.[0].
toLowerCase()??"*"}function io(e,t=0){const n=new Map;let o=t;for(const{file:s,block:r}of e)if(o+=1,!!mu(r))for(const a of r.selectors)a.length<=fu&&(0,v.append)(n,hu(a),{file:s,block:r,selector:a,order:o});
return n}function mu({kind:e,declarations:t}){return e==="style"&&t.length>0}var pu=/font|icon|tailwind|animate|\baos\b|normalize|highlight|prism|katex|leaflet/i,gu=/bootstrap|bulma|foundation|tabler|vuetify|quasar|primeflex|@primer\/css/i,
yu=1e7,rn=({format:e})=>e.reader==="styles",gr=e=>(0,E.nameOf)(e).replace(/^_|(\.min)?\.\w+$/g,""),vu=(0,v.memoizeWeakly)(({text:e})=>e.includes("--tw-")),yr=(0,v.memoizeWeakly)(({facts:e,text:t})=>/^\s*<!doctype html/i.
test(t)||e.elements.some(({tag:n})=>n==="html"||n==="body"||n==="head")),co=(0,v.memoizeWeakly)(e=>{const{format:t,facts:n}=e;if(t.reader!=="markup"||t.syntax!=="html"||!yr(e))return!1;const o=n.imports.
some(({specifier:r})=>/\.(tsx?|jsx)$|^\.?\/?src\//.test(r)),s=n.elements.some(({tag:r,text:a,attributes:i})=>r==="app-root"||a.includes(u.HOLE)||i.href?.includes(u.HOLE));return!o&&!s}),bu=(0,S.perProject)(
({files:e})=>(0,v.groupBy)(e.filter(rn),({path:t})=>gr(t)));function wu(e,t,n){const o=e.replace(/[?#].*/,"");if(/^(https?:)?\/\//.test(o))return;const s=n.byPath.get((0,E.resolveInside)((0,E.folderOf)(
t.path),o)??"");if(s)return s;const r=o.replace(/^[^\w]*\//,""),a=({path:c})=>{let d=0;for(;d<c.length&&c[d]===t.path[d];)d+=1;return d+(c.endsWith(r)?1e3:0)};return(bu(n).get(gr(o))??[]).reduce((c,d)=>c&&
a(c)>=a(d)?c:d,void 0)}function lo(e,t){const[n,o]=[[],[]],s=new Set,r=e.map(a=>({file:a,isOpened:!1})).reverse();for(let a=r.pop();a;a=r.pop()){const{file:i,isOpened:c}=a;if(c&&rn(i)&&n.push(i),!(c||
s.has(i))){s.add(i),r.push({file:i,isOpened:!0});for(const{specifier:d,kind:l}of i.facts.imports.toReversed()){const f=l==="style"?wu(d,i,t):void 0;f?r.push({file:f,isOpened:!1}):l==="style"&&!pu.test(
d)&&o.push(d)}}}return{sheets:n,missing:o}}var vr=(0,v.memoizeWeakly)(({facts:e})=>e.elements.some(({tag:t,classes:n,attributes:o})=>t==="html"||t==="body"?n.includes("dark"):(o.forcedtheme??o.defaulttheme)===
"dark"));function br({scoped:e,element:t,selectors:n}){return!e&&t===void 0&&!n[0]?.includes(q.OWN_CLASS)}var ku=(0,x.perRoot)(({visible:e,dependencies:t},n)=>{const o=e.filter(S.isProduct),s=o.filter(
h=>!rn(h)&&!co(h)),{sheets:r,missing:a}=lo(s,n),i=new Set(lo(o.filter(co),n).sheets),d=r.some(({facts:h})=>h.blocks.some(br))?r:o.filter(h=>rn(h)&&!i.has(h)),l=o.flatMap(({facts:h})=>h.imports.map(({specifier:m})=>m)),
f=[...(0,S.blocksOf)([...d,...s])].filter(({block:h})=>br(h));return{rules:io(f),missing:a,names:[...t,...new Set(l)],isDark:s.some(vr)}}),xu=(0,S.perProject)(({byPath:e})=>(0,v.memoize)(t=>io((0,S.blocksOf)(
t.split("\0").flatMap(n=>e.get(n)??[]))))),$u=(0,v.memoizeWeakly)(e=>{const t=e.some(s=>s.includes("tailwind")),n=e.some(s=>/@tailwindcss\/(browser|vite|postcss|cli)/.test(s)),o=e.some(s=>gu.test(s));
return{isReset:t,hasFramework:o,tailwind:n?4:t||!o?3:void 0}}),wr=(0,S.perProject)(e=>(0,v.memoize)(t=>{const{rules:n,missing:o,names:s,isDark:r}=co(t)?Ou(t,e):ku(e,t),a=[...(0,S.blocksOf)([t])].filter(
({block:h})=>h.element===void 0||kr(h)),i=[n,io(t.facts.elements.length>0?a:[],yu)],c=h=>{const m=(i[1]?.get(`.${h}`)??n.get(`.${h}`))?.find(({selector:p})=>p.length===h.length+1);return m&&(vu(m.file)?
"tailwind":"author")},{tailwind:d,isReset:l,hasFramework:f}=$u(s);return{file:t,rules:i,isPage:yr(t),isComplete:o.length===0&&!f,tailwind:d,isReset:l,theme:r?"dark":x.DEFAULT_THEME,values:(0,x.tokenValuesOf)(
e,t),definer:c}}));function Ou(e,t){const{sheets:n,missing:o}=lo([e],t);return{rules:xu(t)(n.map(({path:s})=>s).join("\0")),missing:o,names:e.facts.imports.map(({specifier:s})=>s),isDark:vr(e)}}function kr({
selectors:[e=""]}){return e.lastIndexOf(" ")>e.lastIndexOf(q.OWN_CLASS)}var xr=(0,v.memoizeWeakly)(e=>{const t=e.theme==="dark"?["dark"]:[],n=new sn({tag:"html",classes:t,label:"<html>"},void 0,e),o=new sn(
{tag:"body",classes:[],label:"<body>"},n,e),s=pr(e,new Set(t));for(const r of[n,o])s(r,[]);return o}),$r=(0,S.perProject)(()=>new Map);function Or(e,t){const[n,o]=e.rules;if(e.isPage||o?.has("html")||
o?.has("body")||o?.has("*"))return xr(e);const s=$r(t).get(n)??xr(e);return $r(t).set(n,s),s}function Tu(e,t){const{tag:n,classes:o}=e,[,s="",r]=ro.exec(t.get(n)??"")??[];return{tag:/^(?:motion\.|m\.)?([a-z][a-zA-Z\d-]*)$/.
exec(n)?.[1]??s,classes:o,element:e,styledAs:r,label:`<${n}>`}}function Eu({start:e},{format:t,text:n}){return t.reader==="script"&&!/(?<![=<])>\s*(\{\/\*.*\*\/\}\s*)?$/.test(n.slice(Math.max(0,e-200),
e))}function Su(e,t){const n=wr(t)(e),{elements:o,blocks:s}=e.facts,r=new Map,a=new Map;for(const p of s){const[g=""]=p.selectors;p.element===void 0?ro.test(g)&&r.set(p.label,g):kr(p)||(0,v.append)(a,
p.element,iu(e,p,n.theme))}const[i,c]=[Or(n,t),o.some(({tag:p})=>p==="body")],d=[];let l;for(const p of o){const g=d[p.parent],w=p.tag==="body"?g??i.parent:g&&(c||g.is.tag!=="html")?g:i,k=new sn(Tu(p,
r),p.tag==="html"?void 0:w,n);k.previous=g?g.children.at(-1):Eu(p,e)?void 0:l,g?g.children.push(k):l=k,d.push(k)}const f=new Set(["dark"]);for(const p of o)for(const g of p.classes)f.add(g);const h=pr(
n,f),m=!d.every((p,g)=>h(p,a.get(g)??[]));return{scope:n,boxes:m?[]:d,isTooLarge:m}}var Tr=(0,S.perProject)(e=>e.files.filter(t=>(0,S.isProduct)(t)&&t.facts.elements.length>0).map(t=>Su(t,e))),Fe=(0,S.
perProject)(e=>Tr(e).filter(({scope:t})=>t.file.role==="judged")),Iu=(0,S.perProject)(e=>{const t=new Map;for(const{boxes:n}of Tr(e))for(const o of n)for(const s of o.matches)(0,v.append)(t,s.block,[o,
s]);return t}),Ru=(0,v.memoizeWeakly)(({facts:e})=>(0,v.groupBy)(e.blocks.filter(({conditions:t})=>oo(t,"")),({selectors:t})=>t.join())),Au=20;function Nu({file:e,block:t},n){const o=wr(n)(e),s=(0,x.themeInForce)(
t)||o.theme,[r]=t.kind==="keyframe"?[]:(0,R.alternativesOf)(t.selectors[0]??""),{tag:a="",keys:i=[],pseudoElement:c}=r?.subject??{},d=r?ao(r):hr,l=(I,O)=>({file:e,block:I,states:d,pseudoElement:c,holds:!0,
rank:0,order:O}),f=t.selectors.join().replace(/:(hover|focus(-visible|-within)?|active)\b/g,""),h=t.kind==="style"?Ru(e).get(f)??[]:[],m=l(t,1),p=i.flatMap(I=>I.startsWith(".")&&!I.startsWith(q.OWN_CLASS)?
[I.slice(1)]:[]),g={tag:i.includes(":root")?"html":a,classes:p,label:t.label},w=s===o.theme?Or(o,n):void 0,k=new sn(g,w,s===o.theme?o:{...o,theme:s},m);return k.matches=[...h.slice(0,Au).filter(I=>I!==
t).map(I=>l(I,0)),m],k}var Er=(0,S.perProject)(()=>new Map);function uo(e,t){const n=Er(t).get(e.block);if(n)return n;const s=Iu(t).get(e.block)?.map(([r,a])=>r.under(a))??[Nu(e,t)];return Er(t).set(e.
block,s),s}var _u=(0,S.perProject)(({judged:e})=>{const t=new Map;for(const n of e)for(const o of n.facts.blocks)if(o.kind!=="descriptors")for(const s of o.declarations)s.property.startsWith("--")||(0,v.
append)(t,s.property,{file:n,block:o,declaration:s});return t});function fo(e,t){return[...on(t).keys()].flatMap(n=>_u(e).get(n)??[])}function*Q(e,t,n){for(const o of fo(e,t))if(n(o))for(const s of uo(
o,e)){const r=s.get(t);r?.declaration===o.declaration&&(yield[s,r])}}var Cu=new Map([["h1",2],["h2",1.5],["h3",1.17],["h5",.83],["h6",.67],["small",.83]]),Du=/(?<![\w.])([\d.]+)(em|vw)\b/g;function Sr(e,t,n){
if(!/[\d.](em|vw)\b|(clamp|min|max)\(/.test(e))return(0,R.parsePixels)(e,t);const o=e.replace(Du,(l,f,h)=>{const m=h==="vw"?no/100:n;return m===void 0?l:`${Number(f)*m}px`}),[s]=(0,N.partsOf)(o);if(s?.
type!=="function"||!/^(clamp|min|max)$/.test(s.name))return(0,R.parsePixels)(o,t);const r=(0,N.splitAtCommas)(s.args).map(l=>(0,R.parsePixels)(`calc(${o.slice(l[0]?.start,l.at(-1)?.end)})`,t)??Number.
NaN),[a=0,i=0,c=0]=r,d=s.name==="clamp"?Math.max(a,Math.min(i,c)):r.reduce((l,f)=>Math[s.name](l,f));return Number.isNaN(d)?void 0:d}var re=He((e,t)=>{const{values:n,isReset:o}=e.scope;if(e.is.tag==="\
html")return{pixels:n.rem,declared:void 0};const s=t??{pixels:n.rem,declared:void 0},r=e.get("font-size");if(!r||r.value==="inherit"){const i=r||o?void 0:Cu.get(e.is.tag);return i&&s.pixels?{...s,pixels:s.
pixels*i}:s}const a=r.value.replace(/^([\d.]+)%$/,(i,c)=>`${Number(c)/100}em`);return{pixels:Sr(a,n.rem,e.is.element?s.pixels:void 0),declared:r}});function Rt(e,t){if(t!==void 0)return Sr(t,e.scope.values.
rem,/[\d.]em/.test(t)?re(e).pixels:void 0)}function J(e,t){return Rt(e,e.get(t)?.value)}function an(e,{value:t}){const[n,o]=(0,N.partsOf)(t);if(n?.type==="number"&&!o&&/^(|em|%)$/.test(n.unit))return n.
value/(n.unit==="%"?100:1);const[s,r]=[Rt(e,t),re(e)];return s!==void 0&&r.pixels&&(e.is.element||e.get("font-size"))?s/r.pixels:void 0}var Mu=/^(head|title|script|style|svg|noscript|option|textarea|math)$/,
Bu=/^(sr-only|visually-?hidden|screen-reader)/,Lu=/^(pre|code|kbd|samp|var)$/,qu=/^(a|abbr|b|br|cite|code|em|i|kbd|mark|q|s|small|span|strong|sub|sup|time|u)$/,ju=/^(body|p|li|dd|blockquote|article|main)$/,
zu=/(^|[-_])(prose|body|copy|paragraph|description|lead|article|content)$/i,Wu=/\ue000+|\{[^{}]*\}?|^[^{}]*\}|\}/g,Ir=200,Gu=400,_e=({is:e})=>/^h[1-6]$/.test(e.tag),Ce=({is:e})=>e.element!==void 0&&e.
tag==="";function te(e){return He((t,n)=>n===!0||e(t))}var ho=te(({is:e})=>Mu.test(e.tag)||e.classes.some(t=>Bu.test(t))),mo=te(({is:e})=>Lu.test(e.tag)),At=te(_e),Y=(0,v.memoizeWeakly)(({is:e,via:t,matches:n})=>{
const{element:o,classes:s,label:r}=e;if(!o)return r.replace(/:not\([^)]*\)/g,"");const a=new Set(n.flatMap(({block:l})=>l.element===void 0?[]:l.declarations.map(({utility:f})=>f?.name))),i=s.filter(l=>!a.
has(l)&&!/[:[]|^(flex|grid|items|justify|select|pointer|cursor|transition|inline|object|self|place)(-|$)/.test(l)),{id:c="",role:d=""}=o.attributes;return`${o.tag} ${d} ${c} ${i.join(" ")} ${t?r:""}`});
function $e({is:e,via:t}){const n=t?.pseudoElement?"":e.element?.text??"";return/[\ue000{}]/.test(n)?n.replace(Wu," ").trim():n}function pe(e){const t=e.via?.pseudoElement?"":e.is.element?.text??"";return/[\p{L}\p{N}\ue000]/u.
test(t)&&!/^\{(children|slot)\}$|=>|&&/.test(t)&&!ho(e)}function Oe(e,t=Gu){const n=[e];for(const{children:o}of n)for(let s=0;s<o.length&&n.length<t;s+=1)n.push(o[s]);return n}function De(e){return Oe(
e,30).filter(n=>!ho(n)).map($e).join(" ").replace(/\s+/g," ").trim()}function Ue(e){const{element:t,tag:n,classes:o}=e.is;return e.via?.pseudoElement?0:t?pe(e)?n==="p"&&/desc|body|content|summary|excerpt|quote|answer/i.
test(/\{.*\}/.exec(t.text)?.[0]??"")?Ir:e.children.filter(({is:r})=>qu.test(r.tag)).reduce((r,a)=>r+$e(a).length,$e(e).length):0:ju.test(n)||o.some(r=>zu.test(r))?Ir:0}function Nt(e){if(e.inherited("t\
ext-transform")?.value==="uppercase")return!0;const t=De(e);return new RegExp("\\p{Lu}{2}","u").test(t)&&!new RegExp("\\p{Ll}","u").test(t)}function po(e){const t=/^(b|strong|th)$/.test(e.is.tag)||At(
e)&&!e.scope.isReset,n=(t?e.get("font-weight"):e.inherited("font-weight"))?.value;return n?.startsWith("bold")?700:Number(n)||(t&&n===void 0?700:400)}function go(e){const t=e.inherited("letter-spacing");
return(t&&an(e,t))??0}var Pu=/^(a|button|label|nav|td|th|summary|input|select|textarea)$/,Vu=/btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i,
Hu=/desc|text|note|terms|hint|help|message/i,Fu=/caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i,[Uu,Rr]=[2,20],Ku=te(({is:e})=>Pu.test(e.tag)||/^(Button|Link|Badge)$/.test(e.element?.
tag??""));function Yu(e,t){if(mo(e)||/^(sub|sup|rt)$/.test(e.is.tag))return;const n=Y(e);if(/\bcode\b/.test(n))return;if(Fu.test(n))return t<10?"interface":void 0;if(Ku(e)||Vu.test(n)||Nt(e))return"in\
terface";if(!e.is.element)return t<11||Ue(e)>Rr||Hu.test(n)?"running":void 0;const o=Ue(e);return o>Rr?"running":o>=Uu||$e(e)!==e.is.element.text?"interface":void 0}function Ju(e,t,n,o){for(const s of uo(
e,o)){const{pixels:r,declared:a}=re(s);if(r===void 0||r>=n||a?.declaration!==e.declaration)continue;if((s.is.element?Oe(s).filter(c=>pe(c)&&re(c).declared===a):[s]).some(c=>Yu(c,r)===t))return Math.round(
r*100)/100}}var Xu=4,Qu=/^(body|p|blockquote|article|button|input|select|textarea)$/,Zu=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,ef=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
tf=(0,y.defineDetector)({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],options:{floor:(0,b.number)().positive().
default(12),"prose-floor":(0,b.number)().nonnegative().default(0),role:(0,b._enum)(["any","running","interface"]).default("any")},decides:{"core:text-below-legible-floor":{"prose-floor":14}},*run(e,{floor:t,
"prose-floor":n,role:o}){for(const s of(0,S.declarationsOf)(e.judged,({property:r})=>r==="font-size"||r==="font")){const{block:r,declaration:a}=s;if(r.kind!=="style")continue;const i=Ar(s,e),c=o==="an\
y"||(i??0)>=t?i:Ju(s,o,t,e);if(c===void 0||c<Xu||c>=Math.max(t,n)||r.conditions.some(h=>/\bprint\b/.test(h)))continue;const d=h=>of(h)?Math.max(t,n):t,l=me(s).find(h=>nf(h)&&c<d(h));if(!l)continue;const f=a.
value===`${c}px`?`${c}px`:`${(0,u.code)(a.utility?.name??a.value)} (${c}px)`;yield{...(0,y.siteOf)(s),subject:"font-size",cause:`${c}px`,measure:-c,tokens:(0,W.referencesOf)(a.value).map(({name:h})=>h),
verdict:"VIOLATION",violation:`${(0,u.code)(se(l))} sets its text to ${f}, below the floor of ${d(l)}px`,remedy:`use at least ${d(l)}px; if it then does not fit, say less or give it more room`}}}});function Ar({
file:e,block:t,declaration:{property:n,value:o}},s){const r=(0,x.tokenValuesOf)(s,e),a=(0,x.themeInForce)(t);if(n==="font-size")return r.pixels(o,a);const i=r.resolve(o,a)??o,[c]=Ze((0,N.partsOf)(i));
return c&&r.pixels(i.slice(c.start,c.end),a)}function nf(e){const{tag:t="",keys:n,pseudoElement:o}=e.subject,s=o==="before"||o==="after"||/^(sub|sup|rt|i|svg)$/.test(t);return t!=="html"&&!n.includes(
":root")&&!s&&!ef.test(se(e).split(" ").at(-1)??"")}function of(e){const{tag:t="",keys:n}=e.subject,o=e.file.facts.elements[e.block.element??-1]?.classes??[];return(Qu.test(t)||n.some(s=>/^\.(btn|button|prose)$/.
test(s)))&&!Zu.test([se(e),...o].join(" "))}var sf={violation:"no token document declares which pairings carry text",remedy:`list them under ${(0,u.code)('$extensions["org.parley.pds"].pairings')} as ${(0,u.
code)("{text, on, kind}")}`},rf=/disabled|inactive|readonly|placeholder|skeleton|progress|icon|logo|divider|separator|checkbox|radio|switch|slider|thumb|track|spinner|swatch|dot\b/i,af=/\.(highlight|chroma|codehilite) (\.([a-z][a-z\d]?|err|hll)$|\w*\.linenos)/,
cf=1.5,[df,Nr]=[24,18.66],lf=(0,y.defineDetector)({name:"declared-contrast",summary:"computes the contrast of declared token pairings, and of rules that set both a colour and a background",tier:"T0",inputs:[
"tokens","styles","markup"],options:{text:(0,b.number)().min(1).default(4.5),"large-text":(0,b.number)().min(1).default(3),"non-text":(0,b.number)().min(1).default(3),rules:(0,b.boolean)().default(!0)},
decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{rules:t})=>t||e.some(({facts:n})=>n.tokens?.pairings.length)?void 0:sf,*run(e,{rules:t,...n}){for(const o of e.judged)yield*nr(o,n,e);if(t)
for(const{file:o,block:s}of(0,S.blocksOf)(e.judged)){const r=s.declarations.find(({property:a,utility:i})=>a==="color"&&!i);r&&(yield*ff({file:o,block:s,declaration:r},n,e))}}}),uf=(0,x.perRoot)(({visible:e})=>{
const t=[...(0,S.declarationsOf)(e,({property:o})=>o.startsWith("--"))],n=(0,v.memoizeWeakly)(o=>(0,x.themeDeclaredBy)(o)!==void 0);return new Set(t.filter(({block:o})=>!n(o)).map(({declaration:o})=>o.
property))});function*ff(e,t,n){const{file:o,block:s,declaration:r}=e,a=s.declarations.filter(({property:f})=>/^(color|background|background-(color|image|clip))$/.test(f)),i=a.find(({property:f})=>f===
"background"||f==="background-color");if(s.kind!=="style"||a.length!==2||!i)return;const c=(0,x.tokenValuesOf)(n,o),d=[r,i].flatMap(({value:f})=>(0,W.referencesOf)(f).map(({name:h})=>h));if(d.some(f=>uf(
n,o).has(f)||!c.definitions.has(f)))return;const l=(0,x.themeInForce)(s);for(const f of l===x.DEFAULT_THEME&&d.length>0&&c.themes.includes("dark")?[l,"dark"]:[l]){const[h,m]=[c.color(r.value,f),c.color(
i.value,f)];if(!h||!m||m.alpha<1||h.alpha===0||(0,T.colorKey)(h)===(0,T.colorKey)(m))continue;const p=(0,T.contrast)(h,m),g=p<t.text?gf(e,n):"large",w=g==="large"?t["large-text"]:t.text,k=p<w?me(e).find(
yf):void 0;if(!k)continue;const I=f===l&&d.every(H=>c.inForce(H,f).length===1),O=g==="small"||p<t["large-text"],D=af.test(k.selector)||p<cf&&(pf(k)||mf(s)),j=f===l?"":" in the dark theme";yield{...(0,y.
siteOf)(e),subject:"contrast",cause:`${(0,T.toHex)(h)} ${(0,T.toHex)(m)}`,measure:-Math.floor(p*100),verdict:I&&O&&!D?"VIOLATION":"NEEDS_REVIEW",violation:`${(0,u.code)(se(k))} puts ${(0,u.code)((0,T.
toHex)(h))} on ${(0,u.code)((0,T.toHex)(m))}${j}, which is ${(0,T.formatRatio)(p)} and below ${w}:1${O?"":" unless the text is large"}`,remedy:Jn(h,m,w,{text:"the text",ground:"the background"})};return}}
var hf=(0,v.memoizeWeakly)(({facts:e})=>{const t=e.blocks.filter(o=>(0,S.lastOf)(o,/^color$/)),n=o=>o.slice(0,Math.max(0,o.lastIndexOf(" "))).replace(/ ?>$/,"");return new Set(t.flatMap(({selectors:o})=>o.
map(n)))});function mf(e){return[/^width$/,/^height$/].every(t=>(0,S.lastOf)(e,t)?.value.endsWith("px"))}function pf({file:e,selector:t}){return hf(e).has(t)}function gf(e,t){const n=(0,S.lastOf)(e.block,
/^font(-size)?$/),o=n&&Ar({...e,declaration:n},t);if(o===void 0)return"unknown";const s=/^(bold|bolder|[7-9]00)/.test((0,S.lastOf)(e.block,/^font(-weight)?$/)?.value??"");return o>=df||s&&o>=Nr?"large":
o<Nr?"small":"unknown"}function yf(e){const{tag:t="",pseudoElement:n=""}=e.subject;return!(/^(before|after)$/.test(n)&&!/\w/.test((0,S.lastOf)(e.block,/^content$/)?.value.replace(/\\\w+/g,"")??""))&&!/^(hr|svg|img|progress|meter)$/.
test(t)&&!n.startsWith("-")&&!rf.test(se(e).replace(/:not\([^)]*\)/g,""))}var vf=/^(box-shadow|border(?!.*radius)|background|text-(decoration|shadow)|color$|fill$|stroke|filter|opacity|transform$|scale|translate|font-weight|content|clip|top$|left$|--)/,
bf=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,wf=/(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/,
kf=200,xf=/^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/;function _r(e){return e.type==="number"?e.value===0:e.type==="ident"&&/^(none|hidden|transparent)$/.test(e.name)}function yo({
property:e}){return/^outline(-(style|width|color))?$/.test(e)}function _t(e){return yo(e)&&(0,N.partsOf)(e.value).some(_r)}function $f({property:e,value:t}){if(e===q.MIXIN)return!0;const n=(0,N.partsOf)(
t),o=/^(top|left|clip)/.test(e)?!1:n.every(_r)||/^(inherit|initial|unset)$/i.test(t);return vf.test((0,R.unprefixed)(e))&&!o}function Cr({conditions:e}){return!e.some(t=>bf.test(t))}var Of=(0,v.memoizeWeakly)(
e=>{const t=({selector:o,block:s,outline:r})=>JSON.stringify([o,s.conditions,s.scoped,r?.important]),n=new Map;return Tf(e).filter(o=>{const s=t(o);return n.has(s)||n.set(s,o.block),n.get(s)===o.block})});
function Tf(e){return[...(0,S.blocksOf)([e])].flatMap(t=>{const{selectors:n,declarations:o}=t.block;if(!n.some(i=>/focus|highlighted/i.test(i))||!Cr(t.block))return[];const s=o.filter(yo),r=s.some(_t)?
void 0:s.find(({property:i})=>i!=="outline-color")??s[0],a=o.some($f);return me(t).flatMap(i=>{const c=i.compounds.find(({states:f})=>f.some(R.isFocusState));if(!c||c.negated.includes("focus-visible"))
return[];const d=i.selector.replace(/:focus(-visible|-within)?/g,"");return d!==i.selector&&n.includes(d)?[]:c!==i.subject||c.pseudoElement!==void 0?o.some(f=>!_t(f))?[{...i,focused:c,outline:void 0}]:
[]:r||a?[{...i,focused:c,outline:a?void 0:r}]:[]})})}var Dr=(0,v.memoize)(e=>Array.from(e.slice(0,kf).matchAll(/[-_]/g),({index:t})=>e.slice(0,t))),Ef=(0,x.perCompany)(({files:e})=>{const t=e.filter(({
role:s})=>s!=="generated").flatMap(Of),n=new Map,o=new Map;for(const[s,r]of t.entries()){const{focused:a,file:i}=r,c=Yn(r)?i:void 0,d=n.get(c)??{every:[],byKey:new Map,byStem:new Map};n.set(c,d),d.every.
push(s);for(const l of a.keys.length===0?[""]:a.keys){(0,v.append)(d.byKey,l,s);for(const f of Dr(l))(0,v.append)(d.byStem,f,s)}a.states.includes("focus-within")&&(0,v.append)(o,i,s)}return{all:t,groups:n,
holdersByFile:o}});function Sf(e,t,n){const{all:o,groups:s,holdersByFile:r}=Ef(e,t.file),a=(0,v.unique)([void 0,t.file,...n.map(({file:d})=>d)]).flatMap(d=>s.get(d)??[]),i=t.subject.keys.length===0?a.
map(({every:d})=>d):If(a,t,n),c=new Set(r.get(t.file));for(const d of i)for(const l of d)c.add(l);return Array.from(Uint32Array.from(c).sort(),d=>o[d])}function If(e,t,n){const o=new Set(n.flatMap(i=>[
i.element,...en(i)])),s=new Set([...t.compounds,...[...o].map(xe)].flatMap(i=>i.keys)),r=new Set(["",...s,...[...s].flatMap(Dr)]),a=(i,c)=>[...i.size<c.size?i.keys():c].filter(d=>c.has(d)).map(d=>i.get(
d)??[]);return e.flatMap(({byKey:i,byStem:c})=>[...a(i,r),...a(c,s)])}function vo(e){return wf.test((0,x.kebab)(e.replace(/--.*/,"")))}function et(e){return xf.test(e)}function tt({tag:e,attributes:t}){
const{tabindex:n,contenteditable:o,type:s}=t;return n!==void 0?n.includes(u.HOLE)?void 0:!n.startsWith("-"):o!==void 0&&o!=="false"?!0:s==="hidden"||t.disabled===""?!1:et(e)?!0:/^[a-z][a-z\d]*$/.test(
e)?!1:void 0}var Rf=/^(none|infinite|linear|ease(-in)?(-out)?|step-(start|end)|normal|reverse|alternate(-reverse)?|forwards|backwards|both|running|paused|inherit|initial|unset|revert|auto)$/;function cn({
conditions:e}){const t=e.findLast(o=>/motion/i.test(o))?.toLowerCase();if(t===void 0)return"all";const n=/no-preference|motion-?(ok|safe)/.test(t);return!n&&!/reduce/.test(t)?"all":n!==/\bnot\b/.test(
t)?"unreduced":"reduced"}function Ct({property:e,value:t}){return/^animation(-name)?$/.test((0,R.unprefixed)(e))?(0,N.splitAtCommas)((0,N.partsOf)(t)).flatMap(n=>{for(const s of n){if(s.type==="string"||
s.type==="ident"&&!Rf.test(s.name))return[s.text];const r=s.type==="function"&&s.name==="theme"?s.args[0]:void 0;if(r?.type==="ident")return[r.text]}return n.some(s=>s.type==="unknown"||s.type==="vari\
able"||s.type==="function"&&s.name==="var")&&!n.some(s=>s.type==="ident"&&s.name==="none")?[""]:[]}):[]}var Af=(0,v.memoizeWeakly)(e=>[...(0,S.blocksOf)([e])].filter(({block:t})=>t.conditions.length>0&&
(t.kind==="keyframe"||cn(t)==="reduced"))),Nf=(0,x.perCompany)(({files:e})=>{const t=[],n=new Set,o=new Map;for(const s of e.flatMap(Af)){const{kind:r,conditions:a,declarations:i}=s.block,c=i.map(({property:l})=>l),
d=a.at(-1)?.replace(/^\S+ |["']/g,"")??"";if(r!=="keyframe"){t.push(...me(s));for(const l of c)l.startsWith("--")&&n.add(l)}else if(cn({...s.block,conditions:a.slice(0,-1)})!=="all")n.add(d);else{const l=o.
get(d)??new Set;for(const f of c)l.add((0,R.unprefixed)(f));o.set(d,l)}}return{reduced:t,redefined:n,keyframes:o}}),_f=/^(all|outline.*|box-shadow)$/;function*Cf(e){for(const t of(0,S.declarationsOf)(
e.judged,({property:n})=>/^(transition(-property)?|animation(-name)?)$/.test(n))){const{block:n,declaration:o}=t;if(!n.selectors.some(a=>/focus/i.test(a)))continue;const s=me(t).find(({subject:a})=>a.
states.some(R.isFocusState)),r=(0,N.flatten)((0,N.partsOf)(o.value)).some(a=>a.type==="ident"&&_f.test(a.name));!s||!(o.property.startsWith("transition")?r:Ct(o).length>0)||(yield{...(0,y.siteOf)(t),subject:"\
animated",verdict:"VIOLATION",violation:`${(0,u.code)(se(s))} animates its focus indicator with ${(0,u.code)(`${o.property}: ${o.value}`)}`,remedy:"leave the indicator out of the transition, so that i\
t shows in the frame in which focus moves"})}}function Df(e,t,n){const o=Sf(n,e,t).filter(l=>!Mr(l)||l.focused.tag||l.file===e.file||t.some(f=>Mf(f,l.subject))),s=o.filter(l=>Zt(l,e)),r=s.filter(l=>!Lr(
l,e)),a=l=>Br(l,e.subject,e.compounds.slice(0,-1)),i=l=>{const f=en(l).map(xe);return o.filter(m=>m.file===l.file||Zt(m,e)).some(m=>!Lr(m,e)&&Br(m,xe(l.element),f))};if(r.some(a)||t.length>0&&t.every(
i))return{extent:"full"};const c=r.find(l=>Lf(l,e,t));if(c)return{extent:"partial",indicator:c};const d=s.find(a);return d?{extent:"outranked",indicator:d}:{extent:"none"}}function Mr({compounds:[e],focused:t,
subject:n}){return t===e&&t.keys.length===0&&n.keys.length>0}function Mf({file:e,element:t},n){return(Bf(e).get(t)??[]).some(o=>(0,R.covers)(n,xe(o)))}var Bf=(0,v.memoizeWeakly)(({facts:{elements:e}})=>(0,v.
groupBy)(e,({parent:t})=>e[t]));function Br(e,t,n){if(Mr(e))return!1;const{compounds:o,focused:s}=e,r=o.slice(0,o.indexOf(s));return tn(r,n)?s.states.includes("focus-within")&&(n.some(i=>(0,R.covers)(
s,i))||qf(s,t))||(0,R.covers)(s,t)&&!s.negated.some(i=>i===t.tag||t.keys.includes(i)):!1}function Lf(e,t,n){const{focused:o}=e,{subject:s}=t;return o.states.includes("focus-within")&&e.file===t.file?!0:
!(0,R.isUniversal)(s)&&!tn(e.compounds.slice(0,e.compounds.indexOf(o)),t.compounds)&&!(0,R.covers)(s,o)||o.tag&&s.tag&&o.tag!==s.tag?!1:n.some(({element:r})=>(0,R.covers)(o,xe(r)))||(0,R.isUniversal)(
s)||(0,R.covers)(o,s)?!0:n.length>0||e.compounds.length>1!=t.compounds.length>1?(0,R.covers)(s,o):(0,R.covers)(s,o)||o.keys.length===0&&!s.tag||jf(o,s)}function qf(e,t){const n=(o,s)=>s.startsWith(`${o}\
__`)||o.replace(/[-_]+(wrap(per)?|container)$/,"\0")===`${s}\0`;return e.keys.some(o=>t.keys.some(s=>n(o,s)))}function jf(e,t){const n=(o,s)=>o===s||o.startsWith(s)&&/[-_]/.test(o[s.length]??"");return e.
keys.some(o=>t.keys.some(s=>n(o,s)||n(s,o)))}function Lr({outline:e,block:t,specificity:n},o){if(!e)return!1;if(e.important!==o.declaration.important)return o.declaration.important;const s=[t,o.block].
map(({conditions:r})=>r.filter(a=>a.startsWith("@layer")).join());return s[0]!==s[1]?s[1]===""&&!e.important&&!o.declaration.utility:n<o.specificity}var qr=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,
zf=/(^|-)(select|field|control|checkbox|radio|switch|slider)$/,Wf=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,Gf=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/;
function Pf({subject:e,compounds:t,selector:n,block:o},s){const{tag:r,keys:a,states:i,negated:c,pseudoElement:d}=e,l=i.some(R.isFocusState),f=i.some(k=>k==="hover"||k==="active"||k==="disabled");if(d||
f||c.some(R.isFocusState)||a.includes("[tabindex=-1]")||Wf.test(n)||o.kind==="template"&&!l||Gf.test(n.replace(/:not\([^)]*\)/g,""))||t.slice(0,-1).some(k=>k.states.some(I=>/^focus(-visible)?$/.test(I)))&&
!l||r==="iframe"||s.length>0&&s.every(({element:k})=>k.tag==="iframe"))return"never";if(n.includes(u.HOLE))return l?"perhaps":"never";const m=s.map(({element:k})=>tt(k));if(m.includes(!0)&&s.every(k=>!tt(
k.element)||Vf(k)))return"perhaps";if(m.includes(!0)||(0,R.isUniversal)(e)||a.some(k=>/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/.test(k)))return"certain";if(m.length>
0&&!m.includes(void 0)){const k=s.every(({element:I})=>"tabindex"in I.attributes||et(I.tag));if(r===void 0||!et(r)||o.element!==void 0)return l&&!k?"perhaps":"never"}if(r!==void 0&&et(r))return"certai\
n";if(r!==void 0&&!r.includes("-"))return l&&/^(div|span|li|label)$/.test(r)?"perhaps":"never";const p=n.includes(q.OWN_CLASS)&&a.some(k=>k.startsWith(q.OWN_CLASS)),g=(p?[o.label.replace(/[:[].*/,"")]:
a).map(x.kebab);return g.some(k=>qr.test(k))?l&&!p?"perhaps":"never":!(p||a.every(k=>k.startsWith("[data-")))&&(l||g.some(k=>vo(k)&&!zf.test(k)))?"certain":"perhaps"}function Vf({file:e,element:t}){if(et(
t.tag))return!1;const n=Object.keys(t.attributes).some(s=>/click/i.test(s));return e.facts.elements.filter(({parent:s})=>e.facts.elements[s]===t).length>3||!n&&!vo(t.attributes.role??"")&&Hf(e).has(t)||
t.classes.some(s=>qr.test((0,x.kebab)(s)))}var Hf=(0,v.memoizeWeakly)(({facts:{elements:e}})=>{const t=new Set;for(const n of e.toReversed()){const o=e[n.parent],s=tt(n)!==!1&&!/icon/i.test(n.tag);o&&
(s||n.tag==="slot"||t.has(n))&&t.add(o)}return t}),Ff=/^(checkbox|radio|range|color|file|image|button|submit|reset)$/;function*Uf({nodes:e,focus:t}){for(const{node:n,fault:o,by:s}of t){const{tag:r,attributes:a={}}=e[n]??
{},i=(0,u.code)((0,F.selectorOf)(e,n));if(!(0,F.isInactive)(e,n))if(o==="covered"){const c=s===void 0?"something":(0,u.code)((0,F.selectorOf)(e,s));yield{node:s??n,blame:[{node:s??n,property:"position"}],
verdict:"NEEDS_REVIEW",subject:"focus covered",violation:`${c} wholly covers ${i} while that has focus`,remedy:`set ${(0,u.code)("scroll-padding")} on the page to clear it, or leave room for it`}}else if(o===
"unmeasured"){const c=`whether ${i} shows focus was not measured: the page has too many kinds of control with no outline`;yield{node:n,verdict:"UNJUDGEABLE",subject:"focus",violation:c,remedy:"tab to \
it and look"}}else{const c=r==="textarea"||"contenteditable"in a||r==="input"&&!Ff.test(a.type??"");yield{node:n,blame:["outline-style","outline-width","outline-color"].map(d=>({node:n,property:d,state:"\
focus"})),verdict:c?"NEEDS_REVIEW":"VIOLATION",subject:"focus",cause:"focus",violation:`nothing on the screen${c?" but the caret":""} changes when ${i} takes keyboard focus`,remedy:`add a ${(0,u.code)(
":focus-visible")} rule with an outline that stands out, and that nothing clips`}}}}var jr=/\.([\w-]{0,80}[-_])?(focus+ed|(tab|keyboard|has|is|-)-focus)(?![\w-])|\.focus(?![\w-])|\[data-focus(ed|-visible)?[\]=]/,
Kf=/^(on:?|@|v-on:|x-on:|\()focus(in)?(\W|$)/,Yf=/\[(data|aria)-(selected|highlighted)/,zr=/^(?!.*(:|\bno-|none|outline-0))([\w-]*-)?(focus(able|-ring|-outline|-style|-visible[\w-]*|Ring))$/,Jf=/(input|textarea)(__control|[-_]+field)?$/i,
Xf=/checkbox|radio|range|button|submit|reset|image|file|color|slider|toggle|switch/i;function Qf(e,t,n){const{declaration:o,selector:s,file:r,compounds:a,subject:i}=e;if(o.utility&&/\b(group|peer)-focus/.
test(r.text)||Yf.test(s)||Gr(r).length>0)return!0;const{scripted:c,hasRingClass:d}=Zf(n,r),l=f=>c.has(Wr(f));return a.some(({keys:f})=>f.some(h=>h.startsWith(".")&&l(h.slice(1))))?!0:t.length===0?d&&i.
keys.some(f=>f.startsWith(".")):t.every(f=>f.element.classes.some(h=>zr.test(h))||Object.keys(f.element.attributes).some(h=>Kf.test(h))||[f.element,...en(f).slice(0,2)].some(({classes:h})=>h.some(l)))}
function Wr(e){return e.replace(/(__|--).*|[-_]focus+ed$/,"")}var Gr=(0,v.memoizeWeakly)(({facts:e})=>e.blocks.flatMap(({selectors:t})=>t.filter(n=>jr.test(n)))),Zf=(0,x.perCompany)(({files:e})=>{const t=e.
filter(S.isProduct),o=t.flatMap(Gr).flatMap(r=>r.split(/[\s>+~]+/)).filter(r=>jr.test(r)).flatMap(r=>r.match(/(?<=\.)[\w-]+/g)??[]),s=r=>zr.test(/^\.([\w-]+):focus/.exec(r)?.[1]??"");return{scripted:new Set(
o.map(Wr)),hasRingClass:[...(0,S.blocksOf)(t)].some(({block:r})=>r.selectors.some(s))}});function eh(e,t){const{subject:n}=e,o=Pr(e,t),s=n.tag==="textarea"||n.keys.some(r=>!r.startsWith(":"));return(o.
length>0||s)&&Hr(e,o)}function Pr(e,t){return e.subject.keys.length>0?t:Vr(e,t)}function Vr({compounds:e},t){const n=e.slice(0,-1);return n.length===0?t:t.filter(o=>tn(n,en(o).map(xe)))}function Hr({subject:{
tag:e,keys:t},block:n},o){const s=t.some(i=>i.startsWith(q.OWN_CLASS))?n.label:"",r=o.filter(({element:i})=>tt(i)!==!1);return(r.length>0?r.map(({element:{tag:i,attributes:c}})=>"contenteditable"in c?
"textarea":`${i}[type=${c.type??"text"}]`):[(e??(t.some(i=>Jf.test(i))?"input":""))+t.join("")+s]).every(i=>/^(input|textarea)/i.test(i)&&!Xf.test(i))}function th(e,t){const{selector:n,block:o,file:s}=e,
r=Pr(e,t);return Hr(e,r)&&(Fr(o)||oh(s).has(n.replace(/:focus(-visible)?$/,""))||r.length>0&&r.every(({element:a})=>nh(a)))}function nh({classes:e}){const t=e.filter(n=>/^border(-|$)/.test(n));return t.
some(n=>/^border-(none|0)$/.test(n))||t.length===0&&e.includes("bg-transparent")}var oh=(0,v.memoizeWeakly)(({facts:e})=>new Set(e.blocks.filter(Fr).flatMap(({selectors:t})=>t)));function Fr({declarations:e}){
return e.some(({property:t,value:n})=>/^border(-width|-style)?$/.test(t)&&/^(0|0px|none)$/.test(n))}var sh=(0,y.defineDetector)({name:"focus-indication",summary:"reports outlines that are removed wher\
e no rule in the project shows focus in their place",tier:"T1",inputs:["styles","markup"],options:{animated:(0,b.boolean)().default(!1),caret:(0,b.boolean)().default(!1)},decides:{"core:focus-indicati\
on":{animated:!0}},measures:["focus"],look:Uf,*run(e,{animated:t,caret:n}){for(const o of(0,S.declarationsOf)(e.judged,_t)){const s=rh(o.block)===o.declaration?ah(o,e,n):void 0;s&&(yield s)}t&&(yield*Cf(
e))}}),rh=(0,v.memoizeWeakly)(e=>{const t=e.declarations.filter(yo),n=t.find(_t),o=t.findLast(({property:r})=>r==="outline"||r===n?.property);return(e.kind==="style"||e.kind==="template")&&Cr(e)&&o&&_t(
o)?n:void 0});function ah(e,t,n){const o=me(e).flatMap(c=>{const d={...c,declaration:e.declaration},l=Tt(t,c),f=c.subject.keys.length>0?Vr(d,l):[],h=f.length>0?f:l,m=Pf(d,h);if(m==="never")return[];const p=Df(
d,h.filter(({element:O})=>tt(O)!==!1),t),g=e.block.kind==="style"&&!e.block.declarations.some(({property:O})=>O===q.MIXIN);if(p.extent==="full")return[];const k=h.length>0&&h.every(({element:O})=>"con\
tenteditable"in O.attributes)||th(d,h)||n&&eh(d,h),I=m==="certain"&&p.extent!=="partial"&&g&&!k;return[{removal:d,answer:p,hasCaret:k,certain:I&&!Qf(d,h,t)}]}),s=o.filter(c=>c.certain),r=s.length>0?s:
o,[a]=r;if(!a)return;const i=(0,u.listOf)([...new Set(r.map(({removal:c})=>(0,u.code)(se(c))))],"and",3);return{...(0,y.siteOf)(e),subject:"outline",cause:"outline",verdict:a.certain?"VIOLATION":"NEED\
S_REVIEW",violation:`the focus outline is removed from ${i}, ${ih(a)}`,remedy:`delete the removal, or add ${(0,u.code)(ch(a.removal))}`}}function ih({answer:e,certain:t,hasCaret:n}){return e.extent===
"outranked"?`and this outranks the one that ${(0,u.code)(se(e.indicator))} draws`:e.extent==="partial"?`and ${(0,u.code)(se(e.indicator))} may not show focus everywhere that it applies`:n?"and only th\
e caret shows focus":t?"and nothing shows focus in its place":"and if the keyboard reaches it nothing here shows focus"}function ch({selector:e,declaration:t}){if(t.utility)return"focus-visible:ring-2";
const n=e.includes(q.OWN_CLASS)?"&":e.replace(/:focus(-visible|-within)?$/,"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?" !important":""} }`}var Ur=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,
Kr=/^(opacity|visibility|.*color|fill|stroke|background|box-shadow|filter|outline.*|animation-timing-function)$/,dh=/^(-\w+-)?(animation|display$|visibility$)/,lh=(0,y.defineDetector)({name:"reduced-m\
otion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["styles","markup"],options:{fades:(0,b.boolean)().default(!1)},decides:{"core:moti\
on-without-reduced-path":{fades:!0}},measures:["motion"],look:uh,*run(e,{fades:t}){const n=new Set;for(const o of(0,S.declarationsOf)(e.judged,s=>s.property.includes("animation")&&Ct(s).length>0)){const{
block:s,declaration:r}=o,a=r.property.startsWith("-")&&mh(s);if(s.kind!=="style"||cn(s)!=="all"||a)continue;const i=Nf(e,o.file),c=Ct(r).filter(m=>!i.redefined.has(m)&&(t||fh(m,i))),d=c.length>0&&!hh(
i)(s)?me(o).find(m=>ph(m,o,i,e)):void 0,l=o.file.facts.elements[s.element??-1]??r;if(!d||n.has(l))continue;n.add(l);const[f=""]=c,h=r.utility?`motion-safe:${r.utility.name}`:"@media (prefers-reduced-m\
otion: reduce) { animation: none }";yield{...(0,y.siteOf)(o),subject:"animation",cause:"animation",verdict:"VIOLATION",violation:`${(0,u.code)(se(d))} runs ${f?`the animation ${(0,u.code)(f)}`:"an ani\
mation"} for people who asked for less motion too`,remedy:r.utility?`write ${(0,u.code)(h)}`:`add ${(0,u.code)(h)} to it, or one such rule for every element`}}}});function*uh({purpose:e,nodes:t,animations:n},{
fades:o}){for(const{node:s,name:r,properties:a}of e==="still"?n:[]){const i=(0,K.lineage)(t,s).slice(0,3).flatMap(d=>[t[d]?.attributes.class,t[d]?.attributes.role]),c=a.every(d=>Kr.test(d));t[s]?.style.
visibility!=="visible"||c&&!o||Ur.test(`${r} ${i.join(" ")}`)||(yield{node:s,blame:[{node:s,property:"animation-name"}],verdict:r?"VIOLATION":"NEEDS_REVIEW",subject:"animation",violation:`${(0,u.code)(
(0,F.selectorOf)(t,s))} goes on ${r?`running the animation ${(0,u.code)(r)}`:"moving by script"} when the browser asks for reduced motion`,remedy:r?`set ${(0,u.code)("animation: none")} under ${(0,u.code)(
"@media (prefers-reduced-motion: reduce)")}, in a rule that outranks this one`:`start it only when ${(0,u.code)("(prefers-reduced-motion: no-preference)")} matches`})}}function fh(e,{keyframes:t}){const n=t.
get(e);return n?[...n].some(o=>!Kr.test(o)):!/fade|^pulse$|blink/i.test(e)}var hh=(0,v.memoizeWeakly)(({redefined:e})=>(0,v.memoizeWeakly)(({declarations:t})=>t.some(({property:n,value:o})=>n===q.MIXIN?
/motion/i.test(o):n.includes("animation")&&(0,W.referencesOf)(o).some(({name:s})=>e.has(s))))),mh=(0,v.memoizeWeakly)(({declarations:e})=>e.some(({property:t})=>/^animation(-name)?$/.test(t)));function ph(e,{
declaration:t},{reduced:n},o){const s=Tt(o,e).map(({element:c})=>xe(c)),r=n.filter(c=>Zt(c,e)&&tn(c.compounds.slice(0,-1),e.compounds)&&((0,R.covers)(c.subject,e.subject)||s.length>0&&s.every(d=>(0,R.
covers)(c.subject,d)))),a=c=>r.some(({block:d})=>d.declarations.some(({property:l})=>c.test(l)));return a(dh)?!1:r.length>0&&!a(/transition|scroll|transform|^--/)||!Ur.test(`${se(e)} ${e.block.anchor}\
 ${t.value}`)}var gh=(0,y.defineDetector)({name:"reflow",summary:"names the elements that make a page scroll sideways at 320 px",tier:"T2",inputs:[],measures:["reflow"],decides:{"web:reflow-narrow":{}},
*look({purpose:e,nodes:t,view:n,width:o}){const s=t.filter(({tag:m})=>m==="html"||m==="body"),r=s.map(({style:m})=>m["overflow-x"]).find(m=>m!=="visible");if(e!=="narrow")return;const a=r==="hidden"||
r==="clip",i=s.some(({attributes:m})=>m.dir==="rtl"),c=({x:m,width:p})=>p===0?0:i?-m:m+p-n.width,d=m=>m?c((0,K.intersection)(m.box,{...m.clip,x:i?-1e6:m.clip.x})):0,l=({lines:m,style:p})=>p["overflow-\
x"]==="visible"?Math.max(0,...m.slice(0,1e3).map(c)):0,f=[...t.entries()].filter(([m,p])=>{if(Math.max(d(p),l(p))<.5)return!1;const g=(0,K.lineage)(t,m).slice(1).flatMap(k=>t[k]??[]),w=k=>!s.includes(
k)&&(k.style["overflow-x"]??"visible")!=="visible";return!g.some(k=>d(k)>=.5||w(k))&&![p,...g].some(({style:k})=>k.position==="fixed")}),h=t.findIndex(({tag:m})=>m==="body");for(const[m,p]of f.length>
0?f:[...t.entries()].slice(h,h+1)){const g=Math.round(Math.max(d(p),l(p)))||o-n.width,{x:w,width:k}=p.box;if(a&&(f.length===0||w>=n.width||w+k<=0||p.style.position==="absolute"||(0,F.textIn)(t,m)===""))
continue;const I=l(p)>0&&(d(p)<.5||p.style.display==="inline");yield{node:m,blame:yh(t,m,I),verdict:a?"NEEDS_REVIEW":"VIOLATION",subject:"reflow",cause:(0,F.selectorOf)(t,m),violation:`at ${n.width} p\
x the page ${a?"is cut off":"scrolls sideways"}: ${I?"the text of ":""}${(0,u.code)((0,F.selectorOf)(t,m))} stands out by ${g} px`,remedy:vh(p,I)}}}});function yh(e,t,n){if(n)return[{node:t,property:"\
text-wrap-mode"}];const{parent:o=-1,box:s}=e[t]??{},r=(0,K.descendants)(e,t).find(a=>/^(img|pre|video|iframe)$/.test(e[a]?.tag??"")&&(e[a]?.box.width??0)>(s?.width??0)*.8);return[...["min-width","widt\
h"].map(a=>({node:t,property:a,except:/^(0|0px|auto|100%|initial)$/})),...e[o]?.style.display?.includes("grid")?[{node:o,property:"grid-template-columns"}]:[],...r===void 0?[]:[{node:r,property:"width"}]]}
function vh({tag:e},t){return e==="table"||e==="pre"?`let it shrink, or put it in a box with ${(0,u.code)("overflow-x: auto")}`:t?`let it wrap, with ${(0,u.code)("overflow-wrap: anywhere")}`:`let it s\
hrink with ${(0,u.code)("max-width: 100%")}, or let its row wrap`}var bh=/(^|[\s_-])(logo|logotype|wordmark)($|[\s_-])/i,Yr=(0,y.defineDetector)({name:"rendered-contrast",summary:"measures text agains\
t the background that is painted behind it, in each state and colour scheme",tier:"T2",inputs:[],measures:["contrast"],options:{text:(0,b.number)().min(1).default(4.5),large:(0,b.number)().min(1).default(
3),states:(0,b.boolean)().default(!0)},decides:{"core:contrast-applied":{states:!1},"web:contrast-ratio":{}},*look(e,{text:t,large:n,states:o}){const{nodes:s,texts:r}=e,a=new Set(s.flatMap((c,d)=>(0,F.
isControl)(c)&&(0,F.isInactive)(s,d)?(0,F.labelsOf)(s,d):[])),i=new Map(r.filter(({state:c})=>c==="rest").map(c=>[c.node,c]));for(const c of r){const d=s[c.node];if(!d||!o&&c.state!=="rest")continue;const l=(0,F.
isLargeText)(d.style)?n:t;if(!c.varies&&bo(c)>=l)continue;const f=c.state==="rest"?void 0:i.get(c.node);f&&(f.varies?c.varies:bo(f)<l)||wh(s,c,a)||(yield kh(e,c,l,f))}}});function bo({ink:e,ground:t}){
return(0,T.contrast)((0,T.parseColor)(e)??T.BLACK,(0,T.parseColor)(t)??T.BLACK)}function wh(e,{node:t,ink:n,ground:o,varies:s},r){const a=(0,K.lineage)(e,t),i=a.flatMap(h=>e[h]??[]),{text:c="",style:d={}}=i[0]??
{},l=({attributes:{role:h,id:m,class:p}})=>h==="img"||bh.test(`${m} ${p}`);return c!==""&&!/[\p{L}\p{N}]/u.test(c)||/icon|symbols/i.test(d["font-family"]??"")||new RegExp("^\\p{L}$","u").test(c)&&i.some(
h=>(0,F.isControl)(h)&&h.attributes["aria-label"])||(0,F.isInactive)(e,t)||a.some(h=>r.has(h))||i.slice(0,3).some(l)||n===o&&!s&&Jr(e,t)}function Jr(e,t){return(0,K.lineage)(e,t).some(n=>e[n]?.attributes["\
aria-hidden"]==="true")}function kh({nodes:e,view:t},n,o,s){const{node:r,state:a,ink:i,ground:c,varies:d,placeholder:l}=n,{text:f=""}=e[r]??{},h=`${l?"the placeholder of ":f?`${(0,u.code)(f,32)} in `:
"the text of "}${(0,u.code)((0,F.selectorOf)(e,r))}`,m=`${a==="rest"?"":` on ${a}`}${t.scheme==="dark"?" in dark mode":""}`,p=d?void 0:tr((0,T.parseColor)(i)??T.BLACK,(0,T.parseColor)(c)??T.BLACK,o),g=l?
[]:xh(e,n,s,p?.part!=="text"),w={node:r,subject:`contrast ${a}`,blame:g};if(d){const[O,D]=d.range??[],j=d.cause==="a fill of its own"?"is filled with a gradient or an image":`is drawn with ${d.cause}${/^(a gradient|an image|a video|several)/.
test(d.cause)?" behind it":""}`,H=O===void 0||D===void 0?"no one ratio describes it":`its pixels give ${(0,T.formatRatio)(O)} to ${(0,T.formatRatio)(D)}`;return{...w,verdict:"NEEDS_REVIEW",cause:d.cause,
measure:Math.ceil(Math.max(0,o-(O??o))),violation:`${h}${m} ${j}: ${H}, and it needs ${o}:1`,remedy:O!==void 0&&O>=o?"check that it holds at other widths and with other content":"put a solid colour or\
 a scrim behind it, or change its colour"}}const k=bo(n),I=i===c&&a==="rest"||Jr(e,r);return{...w,verdict:I?"NEEDS_REVIEW":"VIOLATION",cause:`${i} on ${c}`,measure:Math.round((o-k)*100),violation:`${h}\
 is painted ${(0,u.code)(i)} on ${(0,u.code)(c)}${m}, which is ${(0,T.formatRatio)(k)} and needs ${o}:1`,remedy:p?`make the ${p.part==="text"?"text":"background"} ${(0,u.code)((0,T.toHex)(p.color))}${(e[r]?.
opacity??1)<1?" and opaque":""}, or stronger`:"choose another pair of colours"}}function xh(e,{node:t,groundNode:n,state:o,ground:s},r,a){const i=(0,K.lineage)(e,t),c={node:t,property:"color",state:o},
d=["background-color","background-image"].map(p=>({node:n,property:p,state:o})),l=n===-1?[]:e[n]?.style["background-image"]==="none"?d.slice(0,1):d.reverse(),f=i.filter(p=>Number(e[p]?.style.opacity)<
1).map(p=>({node:p,property:"opacity",state:o}));if(r)return r.ground===s?[c,...f]:[...l,c];const h=i.findIndex(p=>e[e[p]?.parent??-1]?.style.color!==e[t]?.style.color),m=i.includes(n)&&i.indexOf(n)<h+
(a?1:0);return[...f,...m?[...l,c]:[c,...l]]}var nt=.05,$h=(0,y.defineDetector)({name:"target-size",summary:"measures the area that activates each control",tier:"T2",inputs:[],measures:[],options:{size:(0,b.
number)().positive().default(24),spacing:(0,b._enum)(["none","text","all"]).default("text")},decides:{"web:target-size":{spacing:"none"}},*look({nodes:e,purpose:t},{size:n,spacing:o}){if(t!=="main")return;
const s=e.flatMap((i,c)=>(0,F.isControl)(i)&&i.visible&&!(0,F.isInactive)(e,c)?[{at:c,node:i,area:Oh(e,c)}]:[]),r=({width:i,height:c})=>Math.min(i,c)<n-nt,a=(i,{x:c,y:d,width:l,height:f})=>{const[h,m]=[
c+l/2,d+f/2],p=(0,K.grown)({x:h,y:m,width:0,height:0},n/2-nt);return s.every(({at:g,area:w})=>{if(g===i)return!0;const k=Math.hypot(w.x+w.width/2-h,w.y+w.height/2-m);return(0,K.areaOf)((0,K.intersection)(
p,w))===0&&!(r(w)&&k<n-nt)||(0,K.lineage)(e,i).includes(g)})};for(const{at:i,node:c,area:d}of s){if(!r(d)||Math.min(d.width,d.height)<=2||Th(e,i)||Eh(c))continue;const l=d.width>=n||/[\p{L}\p{N}]{2}/u.
test((0,F.textIn)(e,i));if((o==="all"||o==="text"&&l)&&a(i,d))continue;const f=["height","width"].filter(m=>d[m]<n-nt),h=c.style.display==="inline"?"display: inline-block; ":"";yield{node:i,blame:f.map(
m=>({node:i,property:m,except:/^(auto|100%|initial)$/})),verdict:"VIOLATION",subject:"target size",cause:(0,F.selectorOf)(e,i),measure:Math.round(n-Math.min(d.width,d.height)),violation:`${(0,u.code)(
(0,F.selectorOf)(e,i))} is a target of ${Math.floor(d.width+nt)} by ${Math.floor(d.height+nt)} px, and needs ${n} by ${n}`,remedy:`give it ${(0,u.code)(h+f.map(m=>`min-${m}: ${n}px`).join("; "))}, or \
padding`}}}});function Oh(e,t){const n=a=>{const i=[a,...(0,K.descendants)(e,a)].flatMap(c=>{const d=e[c];return d&&d.style.visibility==="visible"?[(0,K.intersection)(d.box,d.clip)].filter(l=>(0,K.areaOf)(
l)>0):[]});return i[0]?[(0,K.around)(i[0],i)]:[]},o=e[t]?.tag==="input"?(0,F.labelsOf)(e,t).filter(a=>e[a]?.tag==="label"):[],s=[t,...o].flatMap(n),r=({width:a,height:i})=>Math.min(a,i);return s.sort(
(a,i)=>r(i)-r(a))[0]??{x:0,y:0,width:0,height:0}}function Th(e,t){const n=(0,K.lineage)(e,t),o=n.findIndex(s=>!/^(inline|contents)/.test(e[s]?.style.display??""));return(0,F.textIn)(e,t)!==""&&n.slice(
1,o+1).some(s=>/[\p{L}\p{N}]/u.test(e[s]?.text??""))}function Eh({tag:e,attributes:{type:t=""},style:n,box:o}){return n.appearance==="none"||!/^(input|select|button)$/.test(e)?!1:/^(checkbox|radio)$/.
test(t)?o.width===13&&o.height===13:n["font-size"]==="13.3333px"&&/^rgba?\((239, 239, 239|255, 255, 255|0, 0, 0, 0)\)$/.test(n["background-color"]??"")&&o.width>=24&&o.height>=(t==="range"?16:19)}var Sh=(0,y.
defineDetector)({name:"decoration-anchor",summary:"requires each effect of a direction or a contract to say what in the content it is anchored to",tier:"T0",inputs:["artifacts"],decides:{"core:decorat\
ion-unmotivated":{}},*run(e){const t=(0,$.designRunOf)(e);for(const n of[...t.of("DIRECTION"),...t.of("CONTRACT")])for(const[o,s]of n.list("effects").entries()){if((0,q.isJsonObject)(s)&&(0,$.textOf)(
s.anchor))continue;const r=(0,$.textOf)((0,q.isJsonObject)(s)?s.name:s)??"";yield{...n.site("effects",o),subject:r.toLowerCase(),verdict:"VIOLATION",violation:`the effect ${(0,u.code)(r)} is anchored \
to nothing`,remedy:`write it as ${(0,u.code)(`{name: ${r}, anchor: "what it refers to"}`)}, or remove it`}}}});function*Xr({file:{text:e}}){let t;const n=e.replace(/<!--[\s\S]*?(-->|$)/g,o=>o.replace(
/./g," "));for(const{0:o,index:s}of n.matchAll(/^.+$/gm)){const r=/^\s*(```|~~~)/.exec(o)?.[1];r&&(t??r)===r?t=t?void 0:r:t||(yield{text:o.slice(0,2e3),start:s,end:s+o.length})}}var Ih=String.raw`\d[\d,.]*\s?[kKmM]?\+?`,
Rh=[[new RegExp(String.raw`\b(trusted|used|loved|chosen) by (over |more than )?${Ih}`,"i"),"an audience size"],[/\b\d[\d,.]*\s?([km]\+?|\+|,000) (users|customers|teams|companies|developers|downloads|installs)\b/i,
"a customer count"],[/\b\d[\d.]*\s?% (uptime|availability|faster|slower|cheaper|fewer|satisfaction|accuracy|conversion|retention|growth|increase|reduction)\b/i,"a result"],[/\b\d[\d.]*\s?[x×] (faster|better|cheaper|more|fewer|quicker)\b/i,
"a benchmark"],[/\b[1-5]\.\d\s?(\/|out of)\s?5\b|\brated [1-5](\.\d)?\b/i,"a rating"],[/\baward[- ]winning\b|\bas (seen|featured) (in|on) [A-Z]\w*/,"an award or a press mention"]],Ah=/\bsources?:|[[(](unfilled|placeholder|supplied|tbd|to be supplied)[\])]|\b(from|per) the (brief|requester)\b/i,
Nh=(0,y.defineDetector)({name:"fabricated-evidence",summary:"reports figures, ratings and awards in artifacts that the brief did not supply and that name no source",tier:"T0",inputs:["artifacts"],decides:{
"core:fabricated-evidence":{}},*run(e){const t=(0,$.designRunOf)(e),n=t.of("DESIGN-BRIEF").map(({file:o})=>o.text.toLowerCase());for(const o of t.artifacts.filter(({kind:s})=>s!=="DESIGN-BRIEF"&&s!=="\
AUDIT"))for(const s of Xr(o))for(const[r,a]of Ah.test(s.text)?[]:Rh){const i=r.exec(s.text),c=i?.[0].trim().replace(/[.,]$/,"").toLowerCase()??"";if(!(!i||n.some(d=>d.includes(c)))){yield{file:o.file,
anchor:"",start:s.start+i.index,end:s.start+i.index+c.length,subject:c,verdict:"VIOLATION",violation:`${(0,u.code)(c)} is ${a} that the brief did not supply`,remedy:`write ${(0,u.code)("[unfilled]")} \
in its place, or add ${(0,u.code)("source:")} and where it came from on the same line`};break}}}}),_h=/^(warm|cool|modern|confident|clean|approachable|serious|bold|playful|minimal(ist)?|elegant|friendly|professional|calm|fresh|sleek|premium|simple|timeless|vibrant|trustworthy|sophisticated|refined|human|crisp|polished|delightful|intuitive|beautiful|luxurious|quiet|energetic|fun|classic|contemporary|futuristic|inviting|welcoming|editorial|technical|soft|airy)$/,
Ch=/^(a|an|the|and|but|yet|or|very|with|feel|feels|look|looks|vibe|design|style|is|it|still|also|and|aesthetic)$/,Dh=/\b(no|not|never|nothing|none|nobody|only|without|instead|rather than|give[sn]? up|refus\w+|forgo\w*|forbid\w*|cannot|sacrific\w+|at the cost|trad(es|ing) |in place of)\b|n['’]t\b/i,
Mh=(0,y.defineDetector)({name:"signature-shape",summary:"checks that each direction has a signature that gives something up, and is not a mood",tier:"T0",inputs:["artifacts"],decides:{"core:signature-\
absent-or-mood":{}},*run(e){for(const t of(0,$.designRunOf)(e).of("DIRECTION")){const n=t.text("signature")??"";if(Dh.test(n))continue;const o=(n.toLowerCase().match(new RegExp("\\p{L}+","gu"))??[]).filter(
a=>!Ch.test(a)),s=o.filter(a=>_h.test(a)).length*2>=o.length,r=s?"is a mood, which nothing can violate":"names nothing that it gives up";yield{...t.site("signature"),subject:n.toLowerCase(),verdict:s?
"VIOLATION":"NEEDS_REVIEW",violation:n===""?"the direction has no signature":`the signature ${(0,u.code)(n)} ${r}`,remedy:"state one decision and what it rules out, such as: everything sits in one col\
umn, so there is no sidebar"}}}}),Bh=[{topic:"the audience",field:/^(x-)?(audiences?|personas?|users|user-profiles)$/,inBrief:/\b(audiences?|personas?|users?|readers?|customers?)\b/i,asserted:/\b(the|our) (target |primary |typical )?(audience|users?|personas?) (is|are)\b|^\W*(audience|personas?)\W*:/i},
{topic:"the devices",field:/^(x-)?(devices?|platforms?|viewports?)$/,inBrief:/\b(devices?|platforms?|mobile|phones?|desktops?|tablets?)\b/i,asserted:/\bmost(ly)? (used|read|opened|visits|traffic)\b.{0,40}\b(mobile|phones?|desktops?|tablets?)\b/i},
{topic:"the brand",field:/^(x-)?brand(-.*)?$/,inBrief:/\bbrand/i,asserted:/\bthe brand('s \w+)? (is|requires|demands)\b/i}],Qr=/\binfer(red|ence)\b|\bassum(ed|ing|ption)\b|\bsource:/i,Lh={violation:"t\
he run has no brief to tell a given from an inference",remedy:"include the DESIGN-BRIEF in the paths"},qh=(0,y.defineDetector)({name:"unlabelled-inference",summary:"reports statements about the audien\
ce, devices or brand that the brief does not make and that are not marked as inferred",tier:"T0",inputs:["artifacts"],decides:{"core:unlabelled-inference":{}},missing:e=>(0,$.designRunOf)(e).of("DESIG\
N-BRIEF").length>0?void 0:Lh,*run(e){const t=(0,$.designRunOf)(e),n=Bh.filter(({inBrief:o})=>!t.of("DESIGN-BRIEF").some(({file:s})=>o.test(s.text)));for(const o of[...t.of("DIRECTION"),...t.of("CONTRA\
CT")])for(const s of n)yield*jh(o,s)}});function*jh(e,{topic:t,field:n,asserted:o}){const s=`add ${(0,u.code)("(inferred)")} where it is stated, or have the requester put it in the brief`;for(const[a,
i]of Object.entries(e.fields)){if(!n.test(a)||Qr.test(JSON.stringify(i)))continue;const c=`${(0,u.code)(a)} states ${t}, which the brief leaves open, as a given`;yield{...e.site(a),subject:t,verdict:"\
VIOLATION",violation:c,remedy:s}}const r=e.file.facts.artifact?.bodyStart??0;for(const{text:a,start:i,end:c}of Xr(e)){if(i<r||!o.test(a)||Qr.test(a))continue;const d=`${(0,u.code)(a,80)} reads as a fa\
ct about ${t}, which the brief leaves open`;yield{file:e.file,anchor:"",start:i,end:c,subject:t,verdict:"NEEDS_REVIEW",violation:d,remedy:s}}}var zh=/^@media .*(\bprint\b|forced-colors|-ms-high-contrast)/,
Wh=(0,x.perRoot)(({visible:e})=>{const t=new Map;for(const{declaration:n}of(0,S.declarationsOf)(e.filter(S.isProduct),({property:o})=>(0,R.governedKind)(o)!==void 0)){const o=(0,R.governedKind)(n.property);
for(const s of o?Zr(n.value):[])o&&!t.has(s)&&t.set(s,o)}return t}),Zr=(0,v.memoize)(e=>(0,N.partsOf)(e).flatMap(t=>t.type==="variable"?[t.name]:t.type==="function"&&t.name==="var"&&t.args[0]?.type===
"ident"?[t.args[0].text]:[]));function*Dt(e,{wanted:t,contract:n}){const o=n?Ol:nn,s=r=>t(r)&&((0,R.isVariable)(r.property)||o(r.property,r.value).length>0);for(const r of(0,S.declarationsOf)(e.judged,
s)){const{file:a,declaration:i}=r,{property:c,value:d}=i,l=n??(0,x.tokenValuesOf)(e,a).definitions,f=(0,R.isVariable)(c)?l.has(c)?[]:Hh(r,e):o(c,d);if(!(f.length===0||!n&&Vh(r)))for(const[h,[m,...p]]of(0,v.
groupBy)(f.toSorted((g,w)=>g.start-w.start),({start:g,end:w})=>d.slice(g,w)))m&&(yield{...r,literal:m,text:h,repeats:p})}}var Gh=10,Ph=(0,v.memoizeWeakly)(({declarations:e})=>e.filter(({property:t})=>t.
startsWith("--")).length>=Gh);function Vh(e){const{kind:t,conditions:n}=e.block;return t==="descriptors"||(0,R.isVariable)(e.declaration.property)&&Ph(e.block)||n.some(o=>zh.test(o))||Fh(e.block).has(
e.declaration)}function Hh({file:e,block:t,declaration:{property:n,value:o}},s){const r=Wh(s,e).get(n),a=r&&t.kind==="style"?Xn(r)(o):[];return a.length===0||(0,x.themeDeclaredBy)(t)!==void 0?[]:a}var Fh=(0,v.
memoizeWeakly)(({declarations:e})=>{const t=({property:n,start:o},s)=>s?.property===n&&s.start!==o&&!s.utility&&(0,W.referencesOf)(s.value).length>0;return new Set(e.filter((n,o)=>t(n,e[o+1])))}),Uh=(0,v.
memoizeWeakly)(e=>{const t=e.map((o,s)=>({shade:o,index:s,color:o.color})),n=[...(0,v.groupBy)(t,({color:o})=>JSON.stringify(o)).values()].flatMap(o=>o.slice(0,1));return{byFile:(0,v.groupBy)(t,({shade:o})=>o.
token.file),colors:new x.ColorIndex(n)}});function*ea(e,t,n){const{byFile:o,colors:s}=Uh(e);for(const{shade:r,index:a,color:i}of o.get(t)??[]){const c=l=>l.index<a&&Math.abs(l.color.alpha-i.alpha)<=.002,
d=s.nearest(i,n,l=>c(l)?0:1/0);d&&(yield{shade:r,twin:d.item.shade,difference:d.distance})}}var Kh={violation:"the ratified token document has no colours",remedy:"ratify the colours as tokens"},Yh=(0,y.
defineDetector)({name:"colour-off-ramp",summary:"reports colours that are no member of the ratified ramp, and members that cannot be told apart",tier:"T1",inputs:["styles","markup","tokens"],options:{
same:(0,b.number)().positive().default(1),noticeable:(0,b.number)().positive().default(2.3)},decides:{"core:colour-off-ramp":{}},missing:e=>ta((0,$.ratifiedOf)(e)).length>0?void 0:Kh,*run(e,{same:t,noticeable:n}){
const o=(0,$.ratifiedOf)(e),s=ta(o);yield*Xh(o,s,t,n);for(const r of Dt(e,{wanted:()=>!0,contract:o.byVariable})){const{literal:a,text:i,block:c}=r;if(a.kind!=="color")continue;const d=Jh(s,a.color),l=(0,T.
deltaE)(d.color,a.color);l<t||(yield{...(0,y.siteOf)(r),subject:`ramp ${(0,T.toHex)(a.color)}`,verdict:"VIOLATION",violation:`${(0,u.code)(c.label)} uses ${(0,u.code)(i)}, which is on no step of the r\
atified ramp`,remedy:`write the nearest, ${(0,u.code)((0,y.spellingOf)(d.token))} (\u0394E2000 ${l.toFixed(1)}), or ratify the colour`})}}});function ta({tokens:e,values:t}){return e.flatMap(n=>{const o=n.
value===void 0?void 0:t.color(n.value,n.theme);return o?[{token:n,color:o}]:[]})}function Jh(e,t){return e.map(n=>({shade:n,difference:(0,T.deltaE)(n.color,t)})).reduce((n,o)=>o.difference<n.difference?
o:n).shade}function*Xh({files:e},t,n,o){const s=t.filter(({token:r})=>!r.alias&&!r.document?.inherited&&r.theme===x.DEFAULT_THEME);for(const r of e.filter(({role:a})=>a==="judged"))for(const{shade:a,twin:i,
difference:c}of ea(s,r,Math.max(n,o))){const{anchor:d,start:l,end:f,name:h}=a.token,m=c<n;yield{file:r,anchor:d,start:l,end:f,subject:h,verdict:m?"VIOLATION":"NEEDS_REVIEW",violation:`${(0,u.code)(h)}\
 ${m?"cannot":"can barely"} be told from ${(0,u.code)(i.token.name)}: \u0394E2000 ${c.toFixed(2)}`,remedy:`make it the alias ${(0,u.code)(`{${i.token.name}}`)}, or move it far enough to be a step`}}}var Qh=/^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+|math|emoji|fangsong|-apple-system|blinkmacsystemfont|inherit|initial|unset|revert(-layer)?|caption|icon|menu)$/i;
function wo(e,t){const[n=[]]=(0,N.splitAtCommas)((0,N.partsOf)(t)),o=e==="font"?Zh(n):n,s=o.flatMap(a=>a.type==="ident"||a.type==="string"?[a.text.trim()]:[]),r=s.join(" ");return s.length===o.length&&
r!==""&&!r.includes("\uE000")&&!Qh.test(r)?r:void 0}function Zh(e){const[t]=Ze(e),n=t?e.indexOf(t)+1:e.length;return e.slice((0,N.isDelim)(e[n],"/")?n+2:n)}function*dn(e){for(const t of(0,S.declarationsOf)(
e.judged,({property:n})=>n==="font-family"||n==="font")){const{file:n,block:o,declaration:s}=t,{property:r,value:a}=s,i=wo(r,a),c=i??wo(r,(0,x.tokenValuesOf)(e,n).resolve(a,(0,x.themeInForce)(o))??"");
c&&o.kind!=="descriptors"&&(yield{...t,face:c,through:i?void 0:(0,W.referencesOf)(a).at(-1)?.name??a})}}function Mt(e){return e.trim().toLowerCase().replace(/ ?variable$| var$/,"")}function*em(e){for(const t of e.
judged){for(const{specifier:n,start:o}of t.facts.imports)for(const s of tm(n,t.text,o))yield{file:t,anchor:"",start:o,end:o,face:s};for(const n of t.facts.blocks)for(const o of n.kind==="theme"?n.declarations:
[]){const s=o.property.startsWith("--font-")&&wo("font-family",o.value);s&&(yield{...(0,y.siteOf)({file:t,block:n,declaration:o}),face:s,through:o.property})}}}function tm(e,t,n){if(!e.includes("font"))
return[];if(e==="next/font/google"){const[,r=""]=/^import\s*\{([^}]*)\}/.exec(t.slice(n,n+500))??[];return r.split(",").map(a=>a.trim().replace(/\s.*/s,"").replaceAll("_"," "))}const[,o]=/^@fontsource(?:-variable)?\/([\w-]+)(?:\/index\.css|\/400\.css)?$/.
exec(e)??[];return o?[o.replaceAll("-"," ")]:[...e.includes("fonts.googleapis.com")?e.matchAll(/(?:family=|\|)([\w+% ]+)/g):[]].map(([,r=""])=>r.replace(/\+|%20/g," "))}function ln(e){const t=(0,$.designRunOf)(
e).contract?.list("faces")??[];return new Map(t.map(n=>(0,q.isJsonObject)(n)?[(0,$.textOf)(n.name)?.toLowerCase()??"",(0,$.textOf)(n.why)]:[String(n).toLowerCase(),void 0]))}function ko({judged:e}){if(!e.
some(({format:t,facts:n})=>t.reader==="styles"||n.blocks.length>0))return{violation:"the run was given no styles to decide it from",remedy:"include the stylesheets in the paths"}}function na(e){if(!((0,$.
ratifiedOf)(e).files.length>0))return{violation:"the run has no ratified token document",remedy:`name a DTCG file in the contract's ${(0,u.code)("tokens")}`}}var nm={violation:"the contract has no lis\
t of faces",remedy:`list them under ${(0,u.code)("faces")} in the contract`},om=(0,y.defineDetector)({name:"face-allowlist",summary:"holds the first face of every font family to the contract's list",tier:"\
T1",inputs:["styles","markup"],decides:{"core:face-outside-allowlist":{}},missing:e=>ln(e).size>0?ko(e):nm,*run(e){const t=ln(e),n=((0,$.designRunOf)(e).contract?.list("faces")??[]).map(o=>(0,u.code)(
String((0,q.isJsonObject)(o)?o.name:o)));for(const o of dn(e)){const{face:s,through:r=""}=o;t.has(s.toLowerCase())||(0,$.ratifiedOf)(e).byVariable.has(r)||(yield{...(0,y.siteOf)(o),subject:s.toLowerCase(),
verdict:"VIOLATION",violation:`${(0,u.code)(o.block.label)} uses the face ${(0,u.code)(s)}, which the contract does not list`,remedy:`use ${(0,u.listOf)(n,"or")}, or add it to the contract's ${(0,u.code)(
"faces")}`})}}}),sm=(0,y.defineDetector)({name:"literal-outside-tokens",summary:"reports every colour, spacing, radius and font size that is written out and not taken from a ratified token",tier:"T1",
inputs:["styles","markup"],decides:{"core:literal-outside-token-layer":{}},missing:ko,*run(e){const t=(0,$.ratifiedOf)(e);for(const n of Dt(e,{wanted:({utility:o})=>!o,contract:t.byVariable})){const{block:o,
declaration:s,literal:r,text:a}=n,{subject:i,relation:c,swatches:d,only:l}=(0,y.replacementFor)(n,e,t),[f]=d,h=f&&`write the nearest, ${(0,u.code)((0,y.spellingOf)(f.token))} (${(0,u.code)((0,y.describeValue)(
f))}), or `,m=`write ${(0,u.listOf)(d.map(({token:p})=>(0,u.code)((0,y.spellingOf)(p))),"or",3)}`;yield{...(0,y.siteOf)(n),subject:i,cause:`${r.kind} ${i.split(" ")[1]}`,verdict:"VIOLATION",violation:`${(0,u.
code)(o.label)} sets ${(0,u.code)(s.property)} to the ${R.KIND_NOUNS[r.kind]} literal ${(0,u.code)(a)}`,remedy:c==="equal"?m:`${h??""}ratify a token for it and use that`,edit:l&&(0,y.editToToken)(n,l)}}}}),
rm=/^--(?:color|spacing|radius|text|font|shadow|inset-shadow|drop-shadow|animate|ease|leading|tracking|blur|container|aspect|perspective)-(.+?)(--.*)?$/,am=8,im=(0,v.memoizeWeakly)(({text:e,format:t,facts:n})=>{
const s=t.reader==="styles"&&t.dialect==="css"?n.blocks.flatMap(({declarations:a})=>a.map(({utility:i,value:c})=>i?.name??(c.includes("theme(")?c:""))).join(" "):e.replace(/(?<![\w-])--[\w-]+/g,""),r=new Set;
for(const a of new Set(s.match(/[\w.-]{2,120}/g))){const i=(0,x.kebab)(a).split("-");for(let c=Math.max(0,i.length-am);c<i.length;c+=1)r.add(`${c>0?"-":""}${i.slice(c).join("-")}`)}return r}),cm=(0,v.
memoizeWeakly)(({text:e})=>{const t=e.match(/(?=[$@])(?<!^[ \t]*)[$@]\{?[\w-]+|[$@][\w-]+(?![\w-]|\s*:)/gm)??[];return new Set(t.map(n=>n.replace("{","").replaceAll("_","-")))}),dm=(0,v.memoizeWeakly)(
e=>{const t=e.tokens.flatMap(n=>e.resolve(n).targets.map(({name:o})=>o));return new Set([...t,...e.tokens.filter(n=>n.inherited).map(({node:n})=>n.path.join("."))])}),oa=(0,x.perCompany)(e=>{const t=e.
files.filter(({format:a})=>!/^(tokens|manifest|markdown)$/.test(a.reader)),n=({declarations:a})=>a.some(({property:i})=>/^[a-z]/.test(i)),o=t.some(({facts:a})=>a.elements.length>0||a.blocks.some(n));let s;
return{files:t,hasConsumers:o,isRead:a=>(s??=new Set(t.flatMap(i=>[...cm(i)])),s.has(a.replaceAll("_","-")))}}),lm=(0,x.perRoot)((e,t,n)=>new Set((0,x.tokensOf)(t,n).map(({variable:o})=>o)));function um(e,t){
return oa(e,t).hasConsumers}function xo(e,t,n=(0,x.documentsOf)(t,e.file)){const{files:o,isRead:s}=oa(t,e.file),r=lm(t,e.file),a=(0,y.variablesOf)(t,e.file),{variable:i,name:c,document:d}=e,l=h=>o.some(
m=>m!==d?.file&&im(m).has(h));if(/^[$@]/.test(i))return s(i);if(a.isUsed(i)||d&&dm(n).has(c))return!0;if(e.anchor.includes("@theme")){const h=rm.exec(i)?.[1];return h===void 0||y.TAILWIND_THEME.test(i)||
l(`-${(0,x.kebab)(h)}`)}return d?e.step!==void 0?e.step===""||l(`-${(0,x.kebab)(e.step)}`):e.value===void 0&&[...a.readNames].some(h=>h.startsWith(`${i}-`)&&!r.has(h))||c.includes(".")&&(l((0,x.kebab)(
c))||l(`-${(0,x.kebab)(c)}`)):!1}function sa({document:e}){return e!==void 0&&(e.node.reserved||e.inherited||e.file.facts.tokens?.format==="DESIGN.md")}function ra({file:e,anchor:t,start:n,end:o,name:s,
document:r}){return{file:e,anchor:t,start:n,end:o,subject:s,cause:"unused",verdict:"VIOLATION",violation:`${(0,u.code)(s)} is defined and nothing uses it`,remedy:r?.file.facts.tokens?.format==="DTCG"?
`delete it, or mark it ${(0,u.code)("reserved")} under ${(0,u.code)('$extensions["org.parley.pds"]')}`:"delete it, or use it"}}var fm=(0,y.defineDetector)({name:"token-declared-unused",summary:"report\
s ratified tokens that no source file and no other token references",tier:"T1",inputs:["tokens","styles","markup"],decides:{"core:token-declared-unused":{}},missing:e=>na(e)??ko(e),*run(e){const{byVariable:t,
documents:n}=(0,$.ratifiedOf)(e);for(const[o]of t.values())o?.file.role==="judged"&&!sa(o)&&!xo(o,e,n)&&(yield ra(o))}});function*un(e,t,n){for(const{group:o,fault:s}of t.brokenGroups)o.file===e&&(yield ia(
o,s,t,n));for(const o of t.tokens){if(o.file!==e||o.inherited)continue;const{faults:s,targets:r,type:a}=t.resolve(o);for(const d of s)yield ia(o,d,t,n);const[i]=/^\{[^{}]+\}$/.test(String(o.node.value))?
r:[],c=i&&t.resolve(i).type;if(i&&c&&a&&[a,c].sort().join()==="color,dimension"){const d=`${(0,u.code)(o.name)} is a ${a} and points at ${(0,u.code)(i.name)}, which is a ${c}`;yield{...aa(o),subject:i.
name,verdict:"VIOLATION",violation:d,remedy:`point it at a ${a} token`}}}}function aa({file:e,name:t,node:n}){return{file:e,anchor:t,start:n.start,end:n.end}}function ia(e,{reference:t,kind:n},o,s){const r=(0,x.
nameIn)(t),a={...aa(e),subject:r,verdict:"VIOLATION"},i=`${(0,u.code)(e.name)} points at ${(0,u.code)(t)}`;if(n==="cycle")return{...a,violation:`${i}, which leads back to it`,remedy:"give one token in\
 the cycle a value of its own"};if(n==="size"){const f=`${i}, and inheritance then makes more than ${x.MOST_INHERITED} tokens, which are not followed`;return{...a,verdict:"UNJUDGEABLE",violation:f,remedy:"\
extend smaller groups"}}if(n==="group"){const f=o.find(`${r}.$root`,e.file)?.name??[...o.names].find(m=>m.startsWith(`${r}.`)),h=f?`point it at one of the group's tokens, such as ${(0,u.code)(`{${f}}`)}`:
"point it at a token";return{...a,violation:`${i}, which is a group and has no value`,remedy:h}}const c=hm(r,t,e.file,s);if(c)return{...a,verdict:"UNJUDGEABLE",violation:`${i}, which ${c}`,remedy:`nam\
e the file that defines it under ${(0,u.code)("tokens.sources")}`};const d=(0,U.nearestName)(r,o.names),l=e.file.text.indexOf(`{${r}}`,e.node.start);return{...a,violation:`${i}, which no token documen\
t defines`,remedy:d?`did you mean ${(0,u.code)(`{${d.name}}`)}? Write that, or define the token`:"define the token, or point at one that exists",edit:d?.clear&&l!==-1&&l<e.node.end?{start:l+1,end:l+1+
r.length,text:d.name}:void 0}}function hm(e,t,n,o){const{visible:s,dependencies:r}=(0,x.rootsOf)(o)(n),[a="",i=""]=[e.split(".")[0],e.split(".").at(-1)],c=s.find(({format:f,facts:h,text:m})=>f.reader===
"tokens"&&h.problems.length>0&&m.includes(`"${i}"`));if(c)return`may be in the unread part of ${(0,u.code)(c.path)}`;if(/^https?:/.test(t))return"is in another place and is not fetched";if([...(0,x.documentsOf)(
o,n).names].some(f=>f.startsWith(`${a}.`)))return;const l=s.find(({path:f,format:h,text:m})=>h.reader!=="tokens"&&/token/i.test(f)&&/\bvalue["']?\s*:/.test(m)&&m.includes(a))?.path??r.find(f=>/tokens|primitives/.
test(f)&&!/studio|transform|jsonweb/.test(f));return l&&`may be supplied by ${(0,u.code)(l)}`}var mm=(0,y.defineDetector)({name:"token-used-undeclared",summary:"reports references to tokens that the r\
atified document does not declare",tier:"T1",inputs:["styles","markup","tokens"],decides:{"core:token-used-undeclared":{}},missing:na,*run(e){const t=(0,$.ratifiedOf)(e);for(const n of e.judged)t.files.
includes(n)?yield*un(n,t.documents,e):n.facts.tokens?.format==="DESIGN.md"&&(yield*un(n,(0,x.documentsOf)(e,n),e));for(const n of(0,S.declarationsOf)(e.judged,({value:o})=>(0,W.referencesOf)(o).length>
0))for(const o of(0,W.referencesOf)(n.declaration.value))!(0,x.isTemplate)(o.name)&&!pm(e)(o.name)&&(yield*gm(n,o,e))}}),ca=(0,S.perProject)(e=>{const t=[...(0,S.declarationsOf)(e.files.filter(S.isProduct),
({property:n})=>n.startsWith("--"))];return(0,v.groupBy)(t.filter(({block:n})=>(0,x.themeDeclaredBy)(n)!==void 0),({declaration:n})=>n.property)}),pm=(0,S.perProject)(e=>{const{byVariable:t,tokens:n}=(0,$.
ratifiedOf)(e),o=n.filter(({value:r})=>r===void 0).map(({variable:r})=>`${r}-`),s=(r,a)=>{if(t.has(r)||o.some(d=>r.startsWith(d)))return!0;const i=ca(e).get(r)?.map(({declaration:d})=>d.value)??[],c=d=>{
const[l]=(0,W.referencesOf)(d);return l!==void 0&&(0,N.partsOf)(d).length===1&&s(l.name,a+1)};return a<6&&i.length>0&&[...new Set(i)].every(c)};return(0,v.memoize)(r=>s(r,0))});function*gm(e,t,n){const{
name:o}=t,s={...(0,y.siteOf)(e),subject:o},r=ca(n).has(o);if(!r&&(0,x.rootsOf)(n)(e.file).visible.some(c=>c.role!=="generated"&&(0,y.namesIn)(c).set.has(o)))return;const a=(0,y.variablesOf)(n,e.file).
lookup(o);if(!r&&a.state==="unknown"){yield{...s,verdict:"UNJUDGEABLE",violation:`${(0,u.code)(o)} is no ratified token, and ${a.why}`,remedy:"judge it in review"};return}if(!r&&(0,y.variablesOf)(n,e.
file).isExternal(o))return;const i=(0,U.nearestName)(o,(0,$.ratifiedOf)(n).byVariable.keys());yield{...s,verdict:"VIOLATION",violation:`${(0,u.code)(e.block.label)} uses ${(0,u.code)(o)}, which the ra\
tified token document does not declare`,remedy:i?`did you mean ${(0,u.code)(i.name)}? Write that, or ratify the token`:"ratify the token, or use one that is",edit:i?.clear&&!r?(0,y.editValue)(e,t,i.name):
void 0}}var ym=["space","radius","font-size"],vm={violation:"the contract ratifies no spacing, radius or type scale",remedy:`ratify the steps as dimension tokens, or declare them under ${(0,u.code)("s\
cales")} in the contract`},bm=(0,y.defineDetector)({name:"value-off-scale",summary:"reports lengths that are no step of the ratified scale, and tokens that break a scale which the contract declares",tier:"\
T1",inputs:["styles","markup","tokens"],options:{tolerance:(0,b.number)().nonnegative().default(.5)},decides:{"core:value-off-scale":{}},missing(e){const{palette:t,tokens:n}=(0,$.ratifiedOf)(e);return ym.
some(s=>t(x.DEFAULT_THEME).of(s).length>0)||n.length>0&&(0,$.designRunOf)(e).contract?.map("scales")?void 0:vm},*run(e,{tolerance:t}){yield*wm(e,t);const{palette:n,byVariable:o,values:s}=(0,$.ratifiedOf)(
e);for(const r of Dt(e,{wanted:()=>!0,contract:o})){const{literal:a,text:i,block:c}=r,d=a.kind==="color"?void 0:(0,R.pixelsOf)(a.part,s.rem),l=d===void 0?void 0:n(x.DEFAULT_THEME).nearestTo(a.kind,Math.
abs(d));d===void 0||!l||Math.abs(Number(l.value)-Math.abs(d))<.01||(yield{...(0,y.siteOf)(r),subject:`scale ${a.kind} ${d}`,verdict:"VIOLATION",violation:`${(0,u.code)(c.label)} uses ${(0,u.code)(i)},\
 which is no step of the ratified ${R.KIND_NOUNS[a.kind]} scale`,remedy:`write the nearest step, ${(0,u.code)((0,y.spellingOf)(l.token))} (${l.value}px)`})}}});function*wm(e,t){const{tokens:n,values:o}=(0,$.
ratifiedOf)(e);for(const[s,r]of Object.entries((0,$.designRunOf)(e).contract?.map("scales")??{}))for(const{name:a,file:i,anchor:c,start:d,end:l,value:f,alias:h,theme:m}of n){const p=a.startsWith(`${s}\
.`)&&f&&!h&&i.role==="judged"?o.pixels(f,m):void 0,g=p?km(r,p):void 0;if(!p||g===void 0||Math.abs(g-p)<=t)continue;const w=`${(0,u.code)(a)} is ${p}px, which is off the scale that the contract declare\
s for ${(0,u.code)(s)}`,k=`make it ${Math.round(g*100)/100}px, or change the scale in the contract`;yield{file:i,anchor:c,start:d,end:l,subject:`scale ${a}`,verdict:"VIOLATION",violation:w,remedy:k}}}
function km(e,t){const n=a=>typeof a=="string"?(0,R.parsePixels)(a)??Number(a):Number.NaN;if(Array.isArray(e))return e.map(n).filter(Number.isFinite).sort((a,i)=>Math.abs(a-t)-Math.abs(i-t))[0];if(!(0,q.
isJsonObject)(e))return;const[o,s,r]=[n(e.step),n(e.base),n(e.ratio)];return o>0?Math.round(t/o)*o:s>0&&r>1&&t>0?s*r**Math.round(Math.log(t/s)/Math.log(r)):void 0}var xm=/\{([\w-]+(?:\.[\w-]+)+)\}/g,ot=(0,v.
memoizeWeakly)(({entries:e})=>new Map((0,C.namedEntries)(e).map(t=>[t.name,t])));function Bt({path:e}){return C.TOKEN_GROUPS.some(t=>t===e[0])}function da({entry:{value:e}}){const t=(0,C.referenceIn)(
e);return t!==void 0?[t]:typeof e=="string"?[...new Set([...e.matchAll(xm)].map(([,n=""])=>n))]:[]}var la=(0,v.memoizeWeakly)(e=>{const t=ot(e),n=new Map;for(const o of t.values()){const s=new Set;let r=o;
for(;r&&!n.has(r)&&!s.has(r);){const l=(0,C.referenceIn)(r.entry.value);l===void 0?n.set(r,{length:0,end:r,isInCycle:!1}):(s.add(r),r=t.get(l))}const a=[...s],i=r?a.indexOf(r):-1,{length:c=0,end:d}=(r&&
n.get(r))??{};for(const[l,f]of a.entries())n.set(f,{length:c+a.length-l,end:d,isInCycle:i!==-1&&l>=i})}return n}),$m=new Map([["backgroundColor","colour"],["textColor","colour"],["typography","type st\
yle"],...["rounded","padding","size","height","width","fontSize","letterSpacing"].map(e=>[e,"dimension"])]);function fn({path:e}){const[t]=e;return t==="colors"?"colour":t==="rounded"||t==="spacing"?"\
dimension":t==="typography"&&e.length===2?"type style":e.length>2&&(t==="typography"||t==="components")?$m.get(e.at(-1)??""):void 0}var Om={violation:"the run was given no DESIGN.md",remedy:"include i\
t in the paths"};function hn(e){return{tier:"T0",inputs:["tokens"],missing:({judged:t})=>t.some(({facts:n})=>n.designMd)?void 0:Om,*run(t){for(const n of t.judged)n.facts.designMd&&(yield*e(n.facts.designMd,
n,t))}}}function ie(e){return hn((t,n,o)=>t.faults.length>0?[]:e(t,n,o))}function ge(e,{name:t,entry:n}){return{file:e,anchor:t,start:n.start,end:n.form==="scalar"?n.end:n.keyEnd}}var Tm=(0,Js.__toESM)(
(0,U.require_mod)(),1),Em=new Map(Object.entries({background:"backgroundColor",color:"textColor",borderRadius:"rounded",radius:"rounded",family:"fontFamily",size:"fontSize",weight:"fontWeight",fontFeatureSettings:"\
fontFeature",fontVariationSettings:"fontVariation"})),Sm=(0,y.defineDetector)({name:"design-md-unknown-key",summary:"reports misspelt top-level keys of a DESIGN.md, and properties that the format does\
 not have",...ie(function*(e,t){for(const n of e.entries){const o=mn(n);if(o===void 0)continue;const s=e.entries.some(({key:r})=>r===o);yield{...ge(t,{name:n.key,entry:n}),subject:n.key,verdict:"VIOLA\
TION",violation:`${(0,u.code)(n.key)} is not a key of the format, so what it holds is ignored`,remedy:s?`move what it holds under ${(0,u.code)(o)}`:`did you mean ${(0,u.code)(o)}? Write that`,edit:s?void 0:
Im(n,o)}}yield*ua(e,"typography",C.TYPOGRAPHY_PROPERTIES,t),yield*ua(e,"components",C.COMPONENT_PROPERTIES,t)})});function mn({key:e}){if(!C.SCHEMA_KEYS.includes(e))return C.SCHEMA_KEYS.find(t=>(0,Tm.
distance)(e.toLowerCase(),t)<=(t.length>5?2:0))??(0,U.nearestName)(e,C.SCHEMA_KEYS)?.name}function Im({start:e,keyEnd:t},n){return{start:e,end:t,text:n}}function*ua(e,t,n,o){const s=(0,C.tokensIn)(e,t).
flatMap(({name:a,entry:i})=>(i.form==="map"?i.entries:[]).filter(({key:c})=>!n.includes(c)).map(c=>({name:a,entry:c}))),r=t==="typography"?"type style":"component";for(const[a,[i,...c]]of(0,v.groupBy)(
s,({entry:d})=>d.key)){if(!i)continue;const d=(0,U.nearestName)(a,n)?.name??n.find(h=>h===Em.get(a)),l=c.length>0?`, here and in ${(0,u.plural)(c.length,`other ${r}`)}`:"",f=i.entry.form==="map"?`make\
 it a ${r} of its own, ${(0,u.code)(`${i.name.slice(t.length+1)}-${a}`)}`:`say it in the prose: a ${r} has ${(0,u.listOf)(n.map(h=>(0,u.code)(h)),"and",n.length)}`;yield{...ge(o,{name:t,entry:i.entry}),
subject:a,cause:`${r} property`,verdict:"NEEDS_REVIEW",violation:`${(0,u.code)(a)} of ${(0,u.code)(i.name)} is not a property of the format, so tools may ignore it${l}`,remedy:d?`did you mean ${(0,u.code)(
d)}? Write that`:f}}}var fa=10,Rm=(0,y.defineDetector)({name:"design-md-broken-ref",summary:"reports DESIGN.md references that name no token, name one of another kind, or form a cycle",...ie(function*(e,t){
const n=ot(e),o=(0,v.memoize)(Am([...n.values()].filter(Bt).map(({name:s})=>s)));for(const s of n.values())if(Bt(s))for(const r of da(s)){const a=n.get(r),i=a?Cm(s,a,e):Nm(s,r,o,e,t);if(!i)continue;const c=`${(0,u.
code)(s.name)} points at ${(0,u.code)(`{${r}}`)}, ${i.violation}`;yield{...ge(t,s),subject:r,...i,violation:c}}})});function Am(e){const t=o=>o.slice(0,o.indexOf(".")+1),n=new Map([...(0,v.groupBy)(e,
t)].map(([o,s])=>[o,s.map(r=>r.slice(o.length))]));return o=>{const s=t(o),r=s===""?void 0:n.get(s),a=(0,U.nearestName)(r?o.slice(s.length):o,r??e);return a&&r?{...a,name:s+a.name}:a}}function Nm({entry:e},t,n,o,{
text:s}){const[r="",...a]=t.split("."),i=C.TOKEN_GROUPS.some(m=>m===r),c=n(t);if((0,C.referenceIn)(e.value)===void 0&&!i&&!c)return;const d={verdict:"VIOLATION",violation:"which this file does not def\
ine"},l=_m(o).get(r);if(l!==void 0&&ot(o).has([l,...a].join(".")))return{...d,remedy:`write ${(0,u.code)(r)} for the key ${(0,u.code)(l)}`};if(!c)return{...d,remedy:"define the token, or point at one \
that exists"};const f=s.slice(e.valueStart,e.end).indexOf(`{${t}}`),h=e.valueStart+f+1;return{...d,remedy:`did you mean ${(0,u.code)(`{${c.name}}`)}? Write that, or define the token`,edit:c.clear&&f!==
-1?{start:h,end:h+t.length,text:c.name}:void 0}}var _m=(0,v.memoizeWeakly)(({entries:e})=>new Map(e.map(t=>[mn(t),t.key])));function Cm(e,t,n){const o=(i,c)=>({verdict:"VIOLATION",violation:i,remedy:c}),
s=la(n).get(e);if(s?.isInCycle)return o("which leads back to it","give one token in the cycle a value of its own");if(!Bt(t))return{verdict:"NEEDS_REVIEW",violation:`and the format reads no tokens und\
er ${(0,u.code)(t.path[0]??"")}`,remedy:"move the token into one of the format's groups, or write the value here"};const[r,a]=[fn(e),fn(t)];if(t.entry.form==="map"&&a!=="type style"){const i=t.entry.entries[0]?.
key,c=i===void 0?"":`, such as ${(0,u.code)(`{${t.name}.${i}}`)}`;return o("which is a group and has no value",`point it at one token${c}`)}if((0,C.referenceIn)(e.entry.value)!==void 0)return r&&a&&r!==
a?o(`which is a ${a} and not a ${r}`,`point it at a ${r}`):s?.end&&s.length===fa+1?o(`and the value is more than ${fa} references away`,`point it at ${(0,u.code)(`{${s.end.name}}`)}`):void 0}var Dm={text:4.5,
"large-text":3,"non-text":3},Mm=(0,y.defineDetector)({name:"design-md-contrast-ratio",summary:"computes the contrast of each DESIGN.md component's text on its background",...ie((e,t,n)=>nr(t,Dm,n))}),
Bm=(0,y.defineDetector)({name:"design-md-duplicate-key",summary:"reports a key that stands twice in one map, or in two YAML blocks, of a DESIGN.md",...ie(({repeats:e},t)=>e.map(({name:n,start:o,end:s,
first:r,acrossBlocks:a})=>{const i=t.lines.position(r).line;return{file:t,anchor:n,start:o,end:s,subject:n,verdict:"VIOLATION",violation:`${(0,u.code)(n)} is already a key ${a?"of an earlier YAML bloc\
k":"of this map"}, so the format's tools read none of the file's tokens`,remedy:a?`move what it holds under the one on line ${i}; if this block is only an example, mark its fence ${(0,u.code)("text")}`:
`merge it with the one on line ${i}, or rename it`}}))}),Lm=(0,y.defineDetector)({name:"design-md-duplicate-section",summary:"reports a level-2 heading that a DESIGN.md has twice",...hn(function*({form:e,
sections:t},n){if(e==="legacy")return;const[o,s]=[new Map,new Map];for(const r of t){const{title:a,start:i,end:c}=r,[d,l]=[(0,C.foldTitle)(a),(0,C.rankOf)(a)],[f,h]=[o.get(d),s.get(l)];f||o.set(d,r),!h&&
l!==void 0&&s.set(l,r);const m=f??h;!m||d===""||(yield{file:n,anchor:d,start:i,end:c,subject:d,verdict:f&&e==="spec"?"VIOLATION":"NEEDS_REVIEW",violation:f?`there is already a section ${(0,u.code)(a)}\
, and the format tells its tools to reject a file that has two`:`${(0,u.code)(a)} is another title for the section ${(0,u.code)(m.title)}, which is already there`,remedy:`merge it into the one on line\
 ${n.lines.position(m.start).line}, or make it a ${(0,u.code)("###")} heading`})}})}),pn=/^-?(\d+(\.\d+)?|\.\d+)$/,$o=/^(var|calc|clamp|min|max|env|light-dark|color|color-mix|[a-z-]*gradient)\(.*\)$/is,
ha=/^(inherit|initial|unset|revert)$/i,qm=/^-?[\d.]+(%|[sdl]?v(w|h|i|b|min|max)|r?(ch|ex|lh|cap)|cq(w|h|i|b|min|max))$/i,jm=new Map(Object.entries({thin:100,extralight:200,light:300,normal:400,regular:400,
medium:500,semibold:600,bold:700,extrabold:800,black:900}));function Me(e,t,n){return{verdict:e,why:t,rewrite:n,remedy:`write ${(0,u.code)(n)}`}}function ma(e){return/^color-mix\(/i.test(e)?/^color-mix\(\s*in srgb\s*,/i.
test(e)&&(0,Ne.computeColor)(e)!==void 0:!/^color\(|\bnone\b/i.test(e)&&(0,T.parseColor)(e)!==void 0}function pa(e){if(ma(e))return;if(/^([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(e))return Me("VIOLAT\
ION",`which lacks its ${(0,u.code)("#")}`,`"#${e}"`);const t=(0,Ne.computeColor)(e);return t||$o.test(e)||ha.test(e)||/^currentcolor$|var\(/i.test(e)?{verdict:"NEEDS_REVIEW",why:"which is CSS that the\
 format does not take for a colour",remedy:t?`write ${(0,u.code)(`"${(0,T.toHex)(t)}"`)}`:"write the colour itself, and say the rest in the prose"}:{verdict:"VIOLATION",why:e.startsWith("#")?"and a he\
x colour has 3, 4, 6 or 8 of the digits 0 to f":"which is not a colour",remedy:`write a CSS colour in quotes, such as ${(0,u.code)('"#0b5fd0"')}`}}function gn(e,{value:t}){if(C.DIMENSION.test(e)||t===
0)return;const n="the format takes only px, em and rem";if(pn.test(e)){const i=Me("NEEDS_REVIEW","which has no unit",`${e}px`);return Number(e)===0?i:{...i,rewrite:void 0,remedy:`give it one, as in ${(0,u.
code)(`${e}px`)}`}}const o=e.toLowerCase().replace(/(?<=\d) (?=[a-z]+$)/,"");if(C.DIMENSION.test(o))return Me("VIOLATION","and a unit stands in lower case, next to its number",o);const s=(0,R.parsePixels)(
e);if(s!==void 0&&!e.includes("("))return Me("VIOLATION",`and ${n}`,`${s}px`);const r=i=>C.DIMENSION.test(i)||qm.test(i)||/^(0|\/|auto|none|normal)$/.test(i),a=`write one length, such as ${(0,u.code)(
s===void 0?"16px":`${s}px`)}`;return $o.test(e)||ha.test(e)||e.split(/\s+/).every(r)?{verdict:"NEEDS_REVIEW",why:"and the format takes only one length in px, em or rem",remedy:`${a}, and say the rest \
in the prose`}:{verdict:"VIOLATION",why:`which is not a length: ${n}`,remedy:a}}function zm(e,t){const n=gn(e,t);return n&&e==="none"?Me("NEEDS_REVIEW","which is not a length","0px"):n&&/^(50|100)%$/.
test(e)?{...n,remedy:`write ${(0,u.code)("9999px")} for a pill or a circle`}:n}function Wm(e,t){if(pn.test(e))return;const n="and the format takes a number, or a length in px, em or rem";return e.endsWith(
"%")&&pn.test(e.slice(0,-1))?Me("VIOLATION",n,String(+`${e.slice(0,-1)}e-2`)):e==="normal"?{verdict:"NEEDS_REVIEW",why:n,remedy:`write the ratio, such as ${(0,u.code)("1.2")}`}:gn(e,t)}function Gm(e,t){
return e==="normal"?Me("NEEDS_REVIEW","and the format takes only a length","0em"):gn(e,t)}function Pm(e){const t="and a weight is one number from 1 to 1000",n=`write a number, such as ${(0,u.code)("40\
0")}`;if(pn.test(e))return Number(e)>=1&&Number(e)<=1e3?void 0:{verdict:"VIOLATION",why:t,remedy:n};const o=jm.get(e.toLowerCase().replace(/[ -]/,""));return o?Me("VIOLATION",t,String(o)):{verdict:/^\d{3}\W{1,3}\d{3}$/.
test(e)||$o.test(e)?"NEEDS_REVIEW":"VIOLATION",why:t,remedy:n}}function Vm(e){const t="name the typeface here, and keep the colour under `colors`";if((0,T.parseColor)(e))return C.HEX_COLOR.test(e)||e.
includes("(")?{verdict:"VIOLATION",why:"which is a colour and not a typeface",remedy:t}:{verdict:"NEEDS_REVIEW",why:"which the format's tools take for a colour",remedy:`add a fallback, as in ${(0,u.code)(
`${e}, sans-serif`)}`}}var Hm=new Map([["fontFamily",Vm],["fontSize",gn],["fontWeight",Pm],["lineHeight",Wm],["letterSpacing",Gm]]),ga=20,Fm=(0,y.defineDetector)({name:"design-md-invalid-value",summary:"\
reports DESIGN.md colours, lengths and weights that the format does not take, and values that lack quotes",...ie(function*(e,t){for(const n of ot(e).values()){const o=Bt(n)&&(Um(n,t)??Km(n)??Ym(n,t));
o&&(yield{...ge(t,n),subject:"value",cause:o.remedy,...o})}})});function Um({name:e,entry:t},{text:n}){const{unquoted:o,value:s,valueStart:r,end:a}=t;if(!o||n[r]==="*")return;const i=String(s).indexOf(
"#"),c=o==="color"?`${i===0?"has no value":"is cut short"}: without quotes, YAML takes ${(0,u.code)(String(s).slice(i))} for a comment`:`is no reference: without quotes, YAML takes ${(0,u.code)(String(
s))} for a map`;return{verdict:"VIOLATION",violation:`${(0,u.code)(e)} ${c}`,remedy:`write ${(0,u.code)(`"${s}"`)}`,edit:{start:r,end:a,text:`"${s}"`}}}function Km({name:e,path:t,entry:n}){const[o]=t,
s=(i,c)=>({verdict:"VIOLATION",violation:`${(0,u.code)(e)} ${i}`,remedy:c}),r=n.form==="list"?"a list":(0,u.code)(String(n.value)),a=n.form==="scalar"?n.value===null:n.entries.length===0;if(t.length===
1)return n.form==="map"||a?void 0:s(`is ${r}, and must be a map of tokens`,`give each token a line of its own, as ${(0,u.code)("name: value")}`);if(o==="typography"||o==="components"){if(t.length>2||n.
form==="map"||a||(0,C.referenceIn)(n.value))return;const i=o==="typography"?"fontFamily":"backgroundColor";return{...s(`is ${r}, and must be a map of properties`,`put its values under it, each with a \
key such as ${(0,u.code)(i)}`),verdict:"NEEDS_REVIEW"}}if(n.form==="map")return t.length===ga+2?s(`nests more than ${ga} groups deep`,"join the names with hyphens"):void 0;if(o!=="spacing")return n.form===
"list"?s("is a list, and a token has one value","make a token of each item"):a?s("has no value","give it one, or delete it"):void 0}function Ym(e,{text:t}){const{name:n,entry:o}=e;if(o.form!=="scalar"||
o.value===null||(0,C.referenceIn)(o.value)!==void 0)return;const s=t.slice(o.valueStart,o.end);if(s.startsWith("*")&&e.path[0]==="colors")return;const r=typeof o.value=="number"&&/^[\d.-]/.test(s)?s:String(
o.value).trim(),a=Jm(e)?.(r,o);if(!a)return;const{verdict:i,why:c,remedy:d,rewrite:l}=a,f=l===void 0?void 0:{start:o.valueStart,end:o.end,text:l};return{verdict:i,violation:`${(0,u.code)(n)} is ${(0,u.
code)(r)}, ${c}`,remedy:d,edit:f}}function Jm(e){const{path:t,entry:n}=e;return t[0]==="colors"?pa:t[0]==="rounded"?zm:t[0]==="typography"?t.length===3?Hm.get(n.key):void 0:t[0]==="components"&&fn(e)===
"colour"?Xm:void 0}function Xm(e,t){return/^#\w*$|^[\da-f]{6}$/i.test(e)?pa(e):void 0}var Qm=(0,y.defineDetector)({name:"design-md-invalid-yaml",summary:"reports why the YAML of a DESIGN.md does not p\
arse",...hn(({faults:e},t)=>e.map(({start:n,end:o,cause:s,remedy:r})=>{const a=`its tokens cannot be read, as ${s}`;return{file:t,anchor:"",start:n,end:o,subject:"yaml",verdict:"VIOLATION",violation:a,
remedy:r}}))}),Zm=(0,y.defineDetector)({name:"design-md-missing-primary",summary:"reports a DESIGN.md palette that has no primary colour",...ie(function*(e,t){const[n,o]=[(0,C.entryIn)(e.entries,"colo\
rs"),(0,C.tokensIn)(e,"colors")],s=o.find(({name:r})=>/primary|brand|accent/i.test(r))??o[0];!n||!s||o.some(({name:r})=>r==="colors.primary")||(yield{...ge(t,{name:"colors",entry:n}),subject:"primary",
verdict:"NEEDS_REVIEW",violation:`no colour is named ${(0,u.code)("primary")}, so a tool that reads this file will choose one`,remedy:(0,C.entryIn)(n.entries,"primary")?`make ${(0,u.code)("primary")} \
one colour, and name its shades like ${(0,u.code)("primary-60")}`:`name the main colour, as in ${(0,u.code)(`primary: "{${s.name}}"`)}`})})});function ya({entries:e}){const t=(0,C.entryIn)(e,"omitted");
return(t?.form==="list"?t.entries:[]).map(n=>{const o=(0,C.entryIn)(n.entries,"section")??n;return{section:String(o.value??""),entry:o}})}function va(e,t,n){const[o,s]=[(0,C.entryIn)(t.entries,"colors"),
(0,C.entryIn)(t.entries,e)],r=s!==void 0&&(s.entries.length>0||s.value!==null)||t.entries.some(a=>mn(a)===e)||ya(t).some(({section:a})=>a.toLowerCase()===e);return o&&!r&&(0,C.tokensIn)(t,"colors").length>
0?ge(n,{name:"colors",entry:o}):void 0}var ep=(0,y.defineDetector)({name:"design-md-missing-sections",summary:"reports a DESIGN.md that has colours and no spacing or no corner radii",...ie(function*(e,t){
for(const n of["spacing","rounded"]){const o=va(n,e,t);o&&(yield{...o,subject:n,verdict:"NEEDS_REVIEW",violation:`there are no ${(0,u.code)(n)} tokens, so a tool that reads this file will use its own`,
remedy:`add some, or list ${(0,u.code)(n)} under ${(0,u.code)("omitted")}`})}})}),tp=(0,y.defineDetector)({name:"design-md-missing-tokens",summary:"reports a DESIGN.md that describes a design system a\
nd has no YAML for tools to read",...ie(function*({form:e,entries:t,strayFrontMatter:n},o){if(t.some(({key:d,form:l})=>[...C.TOKEN_GROUPS,"omitted"].includes(d)||l==="map"&&!C.SCHEMA_KEYS.includes(d)))
return;const{start:r,end:a}=n??{start:0,end:o.lines.text(1).length},i={file:o,anchor:"",start:r,end:a,subject:"tokens"};if(n){const d=`these tokens are not read: front matter must open with ${(0,u.code)(
"---")} on the file's first line`;yield{...i,verdict:"VIOLATION",violation:d,remedy:r===0?`write a line of ${(0,u.code)("---")} above this one`:"move what stands above this line to below the tokens"};
return}const c=(0,u.code)("design-check design-md convert");yield{...i,verdict:"NEEDS_REVIEW",violation:"it describes a design system in prose alone, so no tool can read its tokens",remedy:e==="spec"?
`add ${(0,u.code)("colors")} and ${(0,u.code)("typography")} to the front matter`:`run ${c}, or add ${(0,u.code)("--keep")} to that to mark it as meant to stay so`}})}),np=(0,y.defineDetector)({name:"\
design-md-missing-typography",summary:"reports a DESIGN.md that has colours and no type styles",...ie(function*(e,t){const n=va("typography",e,t);n&&(yield{...n,subject:"typography",verdict:"NEEDS_REV\
IEW",violation:"there are colours and no type styles, so a tool that reads this file will choose the typefaces",remedy:`add a style under ${(0,u.code)("typography")}, or list that under ${(0,u.code)("\
omitted")}`})})}),op=(0,y.defineDetector)({name:"design-md-name-collision",summary:"reports DESIGN.md tokens whose names are the same once dots become hyphens",...ie(function*(e,t){const n=new Map;for(const o of[
"colors","rounded","spacing"].flatMap(s=>(0,C.tokensIn)(e,s))){const s=o.name.replaceAll(".","-"),r=n.get(s);n.set(s,r??o),r&&(yield{...ge(t,o),subject:s,verdict:"VIOLATION",violation:`${(0,u.code)(o.
name)} and ${(0,u.code)(r.name)} both export as ${(0,u.code)(s.slice(s.indexOf("-")+1))}`,remedy:"rename one of the two"})}})}),sp=(0,y.defineDetector)({name:"design-md-omitted-rules",summary:"reports\
 entries of a DESIGN.md's omitted list that name no group, or one that has tokens",...ie(function*(e,t){const n=(0,C.entryIn)(e.entries,"omitted");if(n&&n.form!=="list"&&(n.value!==null||n.entries.length>
0)){const s=ge(t,{name:"omitted",entry:n}),r=`write a list, as in ${(0,u.code)("omitted: [spacing]")}`;yield{...s,subject:"",verdict:"NEEDS_REVIEW",violation:`${(0,u.code)("omitted")} is not a list`,remedy:r}}
const o=C.TOKEN_GROUPS.filter(s=>(0,C.tokensIn)(e,s).length>0);for(const{section:s,entry:r}of ya(e)){const a=C.TOKEN_GROUPS.find(d=>d===s.toLowerCase());if(a&&!o.includes(a))continue;const i=a?void 0:
(0,U.nearestName)(s,C.TOKEN_GROUPS)?.name,c=(0,u.listOf)(C.TOKEN_GROUPS.map(d=>(0,u.code)(d)),"or",C.TOKEN_GROUPS.length);yield{...ge(t,{name:"omitted",entry:r}),subject:s,verdict:"NEEDS_REVIEW",violation:`${(0,u.
code)(s)} is listed as omitted, and ${a?"has tokens":"is not a token group"}`,remedy:a?"take it off the list":i?`did you mean ${(0,u.code)(i)}? Write that`:`name ${c}`}}})}),rp="primary secondary tert\
iary error surface background outline".split(" "),ap=(0,y.defineDetector)({name:"design-md-orphaned-tokens",summary:"reports DESIGN.md colours that no component, token or style uses",...ie(function*(e,t,n){
if((0,C.tokensIn)(e,"components").length===0)return;const o=[...ot(e).values()].flatMap(da),s=new Set([...rp,...o.filter(a=>a.startsWith("colors.")).map(ba)]),r=new Map((0,x.tokensDefinedIn)(n,t).map(
a=>[a.name,a]));for(const a of(0,C.tokensIn)(e,"colors")){const i=r.get(a.name);s.has(ba(a.name))||i&&xo(i,n)||(yield{...ge(t,a),subject:a.name,cause:"orphaned colours",verdict:"NEEDS_REVIEW",violation:`\
no component uses ${(0,u.code)(a.name)}, so nothing shows what it is for`,remedy:"use it in a component, or delete it"})}})});function ba(e){return e.slice(7).replace(/^(on-|inverse-)+/,"").replace(/-(container|fixed).*$|-(dim|bright|tint|variant)$/,
"")}var ip=(0,y.defineDetector)({name:"design-md-section-order",summary:"reports the first section of a DESIGN.md that is out of the format's order",...hn(function*({form:e,sections:t},n){if(e==="lega\
cy")return;const o=new Map;for(const s of t){const r=(0,C.rankOf)(s.title);if(r===void 0||o.has(r))continue;const[,a]=[...o].find(([l])=>l>r)??[];if(o.set(r,s),!a)continue;const{start:i,end:c,title:d}=s;
yield{file:n,anchor:"sections",start:i,end:c,subject:"order",verdict:"VIOLATION",violation:`the section ${(0,u.code)(d)} comes after ${(0,u.code)(a.title)}, and the format has it before`,remedy:`move \
it above ${(0,u.code)(a.title)}`};return}})}),cp=(0,y.defineDetector)({name:"design-md-token-like-ignored",summary:"reports maps of colours, lengths or type under a top-level key that DESIGN.md's tool\
s do not read",...ie(function*({entries:e},t){for(const n of e){if(n.form!=="map"||C.SCHEMA_KEYS.includes(n.key)||mn(n)!==void 0)continue;const o=(0,C.namedEntries)(n.entries).map(c=>c.entry),s=c=>o.some(
({value:d})=>c.test(String(d))),r=/rad|corner|round/i.test(n.key)?"rounded":"spacing",i=o.some(({key:c})=>C.TYPOGRAPHY_PROPERTIES.includes(c))?"typography":s(C.HEX_COLOR)?"colors":s(C.DIMENSION)?r:void 0;
i&&(yield{...ge(t,{name:n.key,entry:n}),subject:n.key,verdict:"NEEDS_REVIEW",violation:`${(0,u.code)(n.key)} holds what look like tokens, and the format reads none under that key`,remedy:`move them un\
der ${(0,u.code)(i)}, or into the prose`})}})}),dp=16,wa=(0,v.memoizeWeakly)(e=>{const t=new Map,n=(o,s)=>{const r={design:e,node:o,parent:s};o.id!==void 0&&!t.has(o.id)&&t.set(o.id,r);for(const a of o.
children)n(a,r);for(const a of o.overrides)n(a.node,r)};for(const o of e.document.children)n(o,void 0);return t});function Oo(e,t){if(typeof t!="string")return;const{alias:n,rest:o}=(0,W.splitAlias)(t),
s=n===void 0?void 0:e.imported(n);return s?wa(s).get(o):wa(e).get(t)}function ka(e,t){const n=[t];let o=Oo(e,t.properties.ref);for(;o&&n.length<dp;o=Oo(o.design,o.node.properties.ref))n.push(o.node);return n}
function xa(e,t){return t.reduceRight(W.themeWithin,e)}function lp({design:e,theme:t},n){let o={layers:[],theme:t};for(const s of n){const r=Oo(e,s);if(!r)return{layers:[],theme:o.theme};const a=[];for(let c=r.
parent;c&&c.node.properties.reusable!==!0;c=c.parent)a.push(c.node);const i=ka(r.design,r.node);o={layers:i,theme:xa(o.theme,[...i,...a])}}return o}var $a=(0,v.memoizeWeakly)(e=>{const t=[],n=(s,r,a)=>{
const i=ka(e,s);return{design:e,node:s,frame:r,layers:i,theme:xa(a,i)}},o=s=>{const{node:r,frame:a,theme:i}=s;t.push(s);for(const c of r.children)o(n(c,a,i));for(const{path:c,node:d}of r.overrides){const l=lp(
s,c),f=n(d,a,l.theme),h=d.type===void 0?[...f.layers,...l.layers]:f.layers;o({design:e,node:d,frame:a,theme:f.theme,layers:h,within:{instance:r,key:c.join("/")}})}};for(const s of e.document.children)
o(n(s,s,{}));return t});function To({layers:e}){for(const{type:t}of e)if(t!==void 0&&t!=="ref")return t}function up({design:e,layers:t,theme:n},o){const s=(0,W.resolveValue)(e,t.find(({members:r})=>r.
has(o))?.properties[o],n);return typeof s=="number"?s:void 0}var st=40;function rt({name:e,id:t,type:n,properties:{content:o}}){return e?`${(0,u.code)(e,st)}${t?` (${(0,u.code)(t,st)})`:""}`:typeof o==
"string"&&o.trim()!==""?`the text ${(0,u.code)(o,st/2)}${t?` (${(0,u.code)(t,st)})`:""}`:`${t?"the":"an unnamed"} ${/^[a-z_]{1,20}$/.test(n??"")&&n!=="ref"?n:"node"}${t?` ${(0,u.code)(t,st)}`:""}`}function Lt({
node:e,frame:t,layers:n,within:o}){const s=o?`${rt({...e,name:n.find(({name:r})=>r)?.name,id:e.id??o.key})} of ${rt(o.instance)}`:rt(e);return(o?.instance??e)===t?s:`${s} in ${t.name?(0,u.code)(t.name,
st):rt(t)}`}var yn=e=>new Set(e.split(" ")),Oa=yn("id type name context metadata url href geometry content ref slot theme children descendants"),fp=yn("fill stroke strokeWidth effect gap padding corne\
rRadius width height x y rotation opacity enabled flipX flipY clip fontFamily fontSize fontWeight fontStyle letterSpacing lineHeight underline strikethrough iconFontName iconFontFamily icon library we\
ight polygonCount innerRadius startAngle sweepAngle"),Ta=yn("fill stroke effect"),hp=/(^|\.)(fill|stroke|colors?)$|\.uniforms\./,mp=yn("note prompt context"),Ea=new Map([["gap","spacing"],["padding","\
spacing"],["cornerRadius","radius"],["fontSize","font-size"],["fontWeight","font-weight"],["lineHeight","line-height"],["letterSpacing","letter-spacing"],["strokeWidth","border-width"],["opacity","opa\
city"]]);function Sa(e){return mp.has(To(e)??"")}function pp(e,{value:t}){return!((typeof t=="string"?!t.includes("$"):typeof t!="object")&&!Ea.has(e)&&!Ta.has(e))&&!Oa.has(e)}var vn=(0,v.memoizeWeakly)(
e=>{const t=[],n=(o,s,r,a,i,c)=>{const{value:d,items:l,members:f}=r;if(l)for(const h of l)n(o,s,h,a,i,c);else if(f){const h=c&&f.get("enabled")?.value!==!1;f.forEach((m,p)=>{const g=i==="stroke"&&p===
"thickness"?"strokeWidth":i;Oa.has(p)||n(o,m,m,`${a}.${p}`,g,h)})}else{const h=c?Ta.has(i)&&hp.test(a)?"color":Ea.get(i):void 0;(h||typeof d=="string"&&d.includes("$"))&&t.push({at:o,property:s,path:a,
family:i,written:r,kind:h,bindable:fp.has(i)})}};for(const o of $a(e)){const s=!Sa(o),r=(a,i)=>a?.forEach((c,d)=>{pp(d,c)&&n(o,c,c,i+d,d,s)});r(o.node.members,"");for(const a of o.node.members.get("co\
ntent")?.items??[])r(a.members,"content.")}return t}),gp=8;function Eo({at:e,property:{start:t,end:n}}){return{file:e.design.file,anchor:e.node.anchor,start:t,end:n}}function So({file:e},{anchor:t},{start:n,
end:o}){return{file:e,anchor:t,start:n,end:o}}function Ia({file:e},{start:t,end:n,value:o},s){const r=e.text.slice(t,n),a=typeof o=="string"?JSON.stringify(o):/[\d.eE+-]{1,40}$/.exec(r.slice(-40))?.[0];
return a&&r.endsWith(a)?{start:n-a.length,end:n,text:JSON.stringify(`$${s}`)}:void 0}function Ra(e,t,n){const o=t.slice(0,gp).flatMap(i=>{const c=n(i);return c!==void 0&&Ia(e,i,c)||[]}),s=i=>e.file.text.
slice(o[i-1]?.end??1/0,o[i]?.start),[r,a]=[o[0],o.at(-1)];return r&&a&&{start:r.start,end:a.end,text:o.map(({text:i},c)=>s(c)+i).join("")}}var yp=/^(\\*)\$(?=.)/;function Io({value:e}){const t=typeof e==
"string"?yp.exec(e):null;return t?{name:t.input.slice(t[0].length),escaped:t[1]!==""}:void 0}var Aa=(0,v.memoizeWeakly)(e=>{const t=[],n=new Set([...e.document.variables.keys()].map(o=>`$${o}`));for(const o of vn(
e)){const{at:s,path:r,family:a,property:i,written:c,bindable:d}=o,l=n.has(c.value)?void 0:Io(c);if(!l)continue;const{name:f,escaped:h}=l,m=()=>`${Lt(s)} sets ${(0,u.code)(r)}`;t.push({name:f,escaped:h,
site:Eo(o),items:i.items??[c],written:c,bindable:d,subject:`${a} ${f}`,setter:m})}for(const o of e.document.variables.values())for(const{written:s}of o.values){const r=Io(s);if(!r||o.type==="string"&&
!(0,W.namesSomething)(e.document,r.name))continue;const a=()=>`the variable ${(0,u.code)(o.name)} is set`,i=So(e,o,s);t.push({...r,site:i,items:[s],written:s,bindable:!0,subject:`value ${r.name}`,setter:a,
variable:o})}return t}),vp=16;function Na(e,t){let[n,o]=[e,t];for(let s=0;!(0,W.variableNamed)(n.document,o);s+=1){const{alias:r,rest:a}=(0,W.splitAlias)(o);if(r===void 0||!n.document.imports.has(r))return"\
absent";const i=n.imported(r);if(!i||s>vp)return"unknown";[n,o]=[i,a]}return"found"}var _a=(0,v.memoizeWeakly)(e=>{const t=({document:o},s)=>[...o.variables].map(([r,a])=>[s+r.replace(/^\$/,""),a]),n=[
...e.document.imports.keys()].flatMap(o=>{const s=e.imported(o);return s?t(s,`${o}:`):[]});return new Map([...t(e,""),...n])}),bp=`release blocker: remove the backslash before any other fix, with ${(0,u.
code)("batch_design")} updates that pass the whole property; never bind variables with ${(0,u.code)("replace_all_matching_properties")}, which escapes the ${(0,u.code)("$")}`,wp=(0,y.defineDetector)({
name:"corrupted-reference",summary:"reports variable references in a Pencil file whose $ was escaped",tier:"T1",inputs:["designs"],*run(e){for(const t of(0,y.judgedDesigns)(e))for(const{site:n,written:o,
items:s,name:r,escaped:a,bindable:i,subject:c,setter:d}of Aa(t)){if(!a)continue;const l=Na(t,r);if(!i&&l!=="found")continue;const f=l==="absent"?", which is not declared either":"";yield{...n,subject:c,
verdict:"VIOLATION",cause:"escaped references",violation:`${d()} to ${(0,u.code)(String(o.value))}, and should have ${(0,u.code)(`$${r}`)}${f}`,remedy:bp,edit:Ra(t,s,kp)}}}});function kp(e){const t=Io(
e);return t?.escaped?t.name:void 0}var Ca=["spacing","size","font-size","font-weight","line-height","letter-spacing","radius","border-width","opacity","z-index","breakpoint"],Da="(-(top|right|bottom|l\
eft|(block|inline)(-start|-end)?))?",xp=[["spacing",new RegExp(`^((margin|padding)${Da}|(grid-)?(row-|column-)?gap)$`)],["size",/^(min-|max-)?(width|height|(block|inline)-size)$/],["radius",/^border(-[a-z]+-[a-z]+)?-radius$/],
["border-width",new RegExp(`^border${Da}(-width)?$`)],...["font-size","font-weight","line-height","letter-spacing","opacity","z-index"].map(e=>[e,new RegExp(`^${e}$`)])],Ro=(0,v.memoize)(e=>xp.find(([
,t])=>t.test((0,R.unprefixed)(e)))?.[0]),$p=[[void 0,/shadow|blur|offset|indent|\b(word|ratio|scale|factor|multiplier|duration|delay|lines|count|columns|smoothing)\b/],["radius",/radius|radii|\bround|corner/],
["letter-spacing",/letter-?spac|tracking/],["line-height",/line-?height|leading|\blh\b/],["font-weight",/weight|\bfw\b/],["border-width",/(border|stroke)-?(width|thickness)/],["opacity",/opacity/],["z\
-index",/^z-|\bz-?index/],["breakpoint",/breakpoint|^screens-/],["spacing",/\bspac|\b(gaps?|pad|paddings?|margins?|gutters?)(\b|\d)/],[void 0,/width|height|border|stroke|icon|underline|\b(area|field|box|input)\b/],
["font-size",/font-?size|\b(text|fs|font)\b/]],Ao=(0,v.memoize)(e=>$p.find(([,t])=>t.test((0,x.kebab)(e)))?.[0]),Op={"font-size":[6,200],"font-weight":[100,1e3],"line-height":[.5,4]};function Ma(e,t){
const[n,o]=Op[e]??[-1/0,1/0];return t>=n&&t<=o}var No=256,Tp=new Set(["color","spacing","radius","font-size"]),Ep=(0,y.defineDetector)({name:"pen-raw-value",summary:"reports values in a Pencil file th\
at a variable of the same kind holds under the theme in force",tier:"T1",inputs:["designs"],*run(e){for(const t of(0,y.judgedDesigns)(e)){let n=0;const o=(0,v.memoize)(r=>(n+=1,n>No?void 0:Np(t,JSON.parse(
r)))),s=(0,v.memoizeWeakly)(r=>o(JSON.stringify(r)));for(const r of vn(t)){const a=Ba(r.kind,r.written.value);if(a===void 0||Sp(r))continue;const{at:i,family:c,property:d}=r,l=`${c} ${a}`,f=s(i.theme)?.
get(a),{start:h,end:m}=d;yield f?Dp(r,l,a,f):{file:t.file,anchor:i.node.anchor,start:h,end:m,subject:l,verdict:"DORMANT"}}n>No&&(yield Ip(t))}}});function Sp({property:{items:e},written:t}){const n=e?.
slice(0,4).find(({value:o})=>o===t.value);return n!==void 0&&n!==t}function Ip({file:e}){const t=`the file's nodes have more than ${No} themes, and values under the later ones were not compared`;return{
file:e,anchor:"themes",start:0,end:0,subject:"themes",verdict:"UNJUDGEABLE",violation:t,remedy:"split the file"}}var Rp=(0,v.memoize)(e=>{const t=e.startsWith("#")?(0,T.parseColor)(e):void 0;return t&&
(0,T.toHex)(t)}),Ap=(0,v.memoize)(e=>(0,v.memoize)(t=>`${e} ${t}`));function Ba(e,t){return e==="color"?typeof t=="string"?Rp(t):void 0:Tp.has(e)&&typeof t=="number"&&t!==0?Ap(e)(t):void 0}function Np(e,t){
const n=new Map;for(const[o,{type:s,name:r}]of _a(e)){const a=(0,W.resolveVariable)(e,o,t);if(a.state!=="found"||s==="string")continue;const{value:i,variable:c}=a,d=Ba(typeof i=="number"?Ao(r):"color",
i);d&&(0,v.append)(n,d,{name:o,themed:c.values.some(({written:l})=>l.value!==i)})}return n}function _p({at:e,family:t}){return t!=="fill"?t==="stroke"?"border":"box-shadow":/^(text|icon|icon_font)$/.test(
To(e)??"")?"color":"background"}var Cp=(0,v.memoizeWeakly)(e=>(0,v.memoize)(t=>e.toSorted((n,o)=>(0,x.roleFit)(o,t)-(0,x.roleFit)(n,t))));function Dp(e,t,n,o){const{at:s,path:r,written:a,kind:i}=e,c=_p(
e),d=i==="color"?Cp(o)(c):o,[l,f]=d,h=i==="color"&&(0,x.roleFit)(l,c)<0,m=(0,u.listOf)(d.slice(0,4).map(({name:O})=>(0,u.code)(`$${O}`)),"or"),p=h?", if it is meant for this; if not, give the value a \
variable of its own":"",{file:g,anchor:w,start:k,end:I}=Eo(e);return{file:g,anchor:w,start:k,end:I,subject:t,verdict:h?"NEEDS_REVIEW":"VIOLATION",cause:n,steady:!0,violation:`${Lt(s)} sets ${(0,u.code)(
r)} to ${(0,u.code)(String(a.value))}, the value of ${(0,u.code)(`$${l.name}`)}`,remedy:`write ${m}${p||(l.themed?", so that it follows the theme":"")}`,edit:f||h?void 0:Ra(s.design,e.property.items??
[a],({value:O})=>O===a.value?l.name:void 0)}}var La=3,Mp=2,Bp=/^(frame|group)?[\s\d]*$/i,Lp=(0,y.defineDetector)({name:"reuse-candidate",summary:"reports a named structure that three or more top-level\
 frames of a Pencil file each draw for themselves",tier:"T1",inputs:["designs"],*run(e){for(const{file:t,document:n}of(0,y.judgedDesigns)(e)){const o=n.children.filter(({type:r})=>r==="frame").flatMap(
r=>r.children.map(a=>({frame:r,node:a}))),s=[...(0,v.groupBy)(o,({node:r})=>r.name).values()].flatMap(r=>r.length<La?[]:r).filter(({node:r})=>qp(r));for(const[r,a]of(0,v.groupBy)(s,({node:i})=>(0,de.digest)(
JSON.stringify(qa(i)),16))){const i=(0,v.unique)(a.map(({frame:h})=>h)),c=a[0]?.node;if(!c||i.length<La)continue;const{start:d,end:l}=c.members.get("name")??c,f=i.map(h=>h.name?(0,u.code)(h.name,40):rt(
h)).sort(v.compareText);yield{file:t,anchor:r,start:d,end:l,subject:c.name??"",verdict:"NEEDS_REVIEW",measure:i.length,violation:`${rt(c)} is drawn with the same structure in ${i.length} frames: ${(0,u.
listOf)(f)}`,remedy:"make one copy a component, and put instances of it in place of the others"}}}}});function qp({type:e,name:t="",properties:n,children:o}){if(e!=="frame"&&e!=="group"||n.reusable===
!0||Bp.test(t))return!1;const s=(0,W.nodesUnder)(o).filter(r=>r.type!==void 0);return s.length>=Mp&&s.some(r=>r.type!=="ref"&&r.children.length===0)}function qa({type:e,name:t,properties:n,children:o}){
return[e,t,n.ref,o.map(qa)]}var ja=16,jp=16,za=(0,S.perProject)(e=>[...(0,y.designsOf)(e).values()].filter(({file:t})=>(0,S.isProduct)(t)).flatMap(t=>Wp(t,e))),zp=(0,S.perProject)(e=>(0,v.memoize)(({visible:t,
hosts:n})=>{const o=[...t,...n].filter(({role:a})=>a!=="external").flatMap(a=>(0,x.tokensDefinedIn)(e,a)).filter(({local:a,value:i})=>!a&&i!==void 0),s=e.tokenSettings.prefix&&`${(0,x.kebab)(e.tokenSettings.
prefix)}-`,r=a=>s&&a.startsWith(s)?a.slice(s.length):a;return[(0,v.groupBy)(o,({name:a})=>r((0,x.kebab)(a))),(0,v.groupBy)(o,({name:a})=>Wa(r((0,x.kebab)(a))))]}));function Wa(e){return e.replace(/^colou?rs?-/,
"")}function Wp(e,t){const{variables:n}=e.document;if(n.size===0)return[];const[o,s]=zp(t)((0,x.rootsOf)(t)(e.file)),r=(0,v.memoize)(a=>Vp(e,a));return[...n.values()].flatMap(a=>{const i=(0,x.kebab)(a.
name),c=o.get(i)??(a.type==="color"?s.get(Wa(i)):[])??[],l=[...new Map(c.map(f=>[`${f.file.path}\0${f.variable}`,f])).values()].slice(0,jp).flatMap(({file:f,variable:h})=>{const m=(0,x.tokenValuesOf)(
t,f);return r(m).map(p=>({themes:p,code:Gp(m,f,h,p.code)}))});return[...(0,v.groupBy)(l,({themes:f})=>f.name)].flatMap(([f,h])=>{const m=(h[0]?.themes.design??[]).flatMap(g=>Pp(e,a,g)),p=h.flatMap(({code:g})=>g);
return m.length>0&&p.length>0?[{design:e,variable:a,theme:f,designSides:m,codeSides:p}]:[]})})}function Gp(e,t,n,o){return o.flatMap(s=>e.inForce(n,s).filter(r=>r.file===t).map(r=>({token:r,values:e,theme:s})))}
function Pp(e,t,n){const[o,s]=[(0,W.resolveVariable)(e,t.name,n),(0,W.valueUnder)(e.document,t,n)];return o.state==="found"&&s?[{value:o.value,written:s}]:[]}function Vp({document:e},{themes:t}){const n=[
...e.themes].flatMap(([i,c])=>c.map((d,l)=>({name:d,theme:{[i]:d},isFirst:l===0}))).slice(0,ja),o=t.some(i=>i==="dark"||i==="light"),s=i=>/^(dark|light)$/.test((0,x.kebab)(i))?o?(0,x.kebab)(i):void 0:
t.find(c=>`-${(0,x.kebab)(c)}-`.includes(`-${(0,x.kebab)(i)}-`)&&!c.startsWith("@")&&c!==""),r=n.flatMap(({name:i,theme:c})=>{const d=s(i);return d===void 0?[]:[{name:i,design:[c],code:[d]}]});return r.
length===0?[{name:"",design:[{},...n.map(({theme:i})=>i)],code:t.slice(0,ja)}]:n.some(({name:i,isFirst:c})=>c&&s(i)!==void 0)?r:[{name:"",design:[{}],code:[x.DEFAULT_THEME]},...r]}var Hp=(0,y.defineDetector)(
{name:"token-drift",summary:"reports a Pencil variable and the code token of its name that differ, or of which a change moves only one",tier:"T1",inputs:["designs"],*run(e){const t=e.previous&&Fp(e.previous),
n=za(e).flatMap(s=>Kp(s,t?.get(Ga(s)))??[]),o=({pair:s,design:r,code:a})=>`${s.design.file.path}\0${r.written.start}\0${Be(a)}`;for(const s of(0,v.groupBy)(n,o).values()){const r=s.find(({moved:a})=>a.
code)??s[0];r&&(yield*Yp(r,s.length===1))}}});function Ga({design:e,variable:t,theme:n}){return`${e.file.path}\0${t.name}\0${n}`}var Fp=(0,S.perProject)(e=>new Map(za(e).map(t=>[Ga(t),t])));function Be({
token:e,values:t,theme:n}){return(t.resolve(e.value??"",n)??e.value??"").trim()}function Pa(e){const t=Be(e),n=/^[\d.]+(deg)?[\s,]+[\d.]+%[\s,]+[\d.]+%/.test(t)?"hsl":/^\d+[\s,]+\d+[\s,]+\d+$/.test(t)&&
"rgb";return e.values.color(n?`${n}(${t})`:t,e.theme)}function Up(e,t,n){const o=a=>[...Buffer.from((0,T.toHex)(a).slice(1).padEnd(8,"f"),"hex")],[s,r]=[o(e),o(t)];return s.every((a,i)=>Math.abs(a-(r[i]??
0))<=(n?0:1))}function Va({value:e},t){const n=Be(t),[o,s]=(0,N.partsOf)(n);if(typeof e=="string"&&e.startsWith("#")){const[i,c]=[(0,T.parseColor)(e),Pa(t)];return i&&c&&Up(i,c,n.startsWith("#"))}if(typeof e==
"number"||typeof e=="string"&&/^[\d.]+$/.test(e)){const i=o?.type==="number"&&o.unit===""&&!s?o.value:void 0,c=i??t.values.pixels(n,t.theme);return c===void 0?void 0:Math.min(Number(e),c)>=999&&/radi|round/i.
test(t.token.name)?!0:/line-?height|leading/i.test(t.token.name)&&i===void 0?void 0:Math.abs(Number(e)-c)<.01}const r=/font/i.test(t.token.name)&&(o?.type==="string"||o?.type==="ident");if(typeof e!="\
string"||!r||/^["']?var\(/.test(n))return;const a=i=>i.replace(/,.*|["']| variable\b/gis,"").trim().toLowerCase();return a(e)===a(n)}function Kp(e,t){const n=({designSides:p},g)=>{const w=p.map(k=>Va(
k,g));return w.includes(!0)||(w.includes(!1)?!1:void 0)},o=({token:p,theme:g})=>t?.codeSides.find(w=>w.token.file.path===p.file.path&&w.theme===g),s=p=>{const g=(0,T.parseColor)(String(p));return g?(0,T.
toHex)(g):String(p).replace(/\s+/g,"")},r=p=>s(Be(o(p)??p))!==s(Be(p)),a=e.designSides.find(({value:p})=>t&&!t.designSides.some(g=>s(g.value)===s(p))),i=e.codeSides.filter(p=>n(e,p)===!1),c=i.find(p=>{
const g=o(p);return t&&g&&n(t,g)===!0}),d=p=>p.codeSides.some(g=>n(p,g)===!0),l=a?e.codeSides.some(r)?void 0:e.codeSides[0]:e.codeSides.find(r),f=c??(d(e)?void 0:i.find(r)??i[0]??l),h=a??e.designSides[0];
if(!f||!h)return;const m=t!==void 0&&!d(t)&&t.codeSides.some(p=>n(t,p)===!1);return{pair:e,design:h,code:f,moved:{design:a!==void 0,code:r(f)},old:m}}function Ha({path:e,lines:t},{start:n}){return(0,u.
code)(`${e}:${t.position(n).line}`)}function*Yp({pair:e,design:t,code:n,moved:o,old:s},r){const{token:a}=n,i=So(e.design,e.variable,t.written),c={file:a.file,anchor:a.anchor,start:a.start,end:a.end},l=(o.
code&&!o.design&&!s?[c,i]:[i,c]).find(({file:j})=>j.role==="judged");if(!l)return;const[f,h]=[(0,u.code)(`$${e.variable.name}`),(0,u.code)(a.name)],m=Pa(n),[p,g]=[(0,u.code)(String(t.value)),(0,u.code)(
Be(n))],w=r&&e.theme?`in the theme ${(0,u.code)(e.theme)}, `:"",k=o.design===o.code?"":`; this change moves only the ${o.code?"code":"design"}`,I=n.values.pixels(Be(n),n.theme),O=`set ${f} to ${(0,u.code)(
m?(0,T.toHex)(m):String(I??Be(n)))}`,D=`set ${h} to ${typeof t.value=="number"&&I?(0,u.code)(`${t.value}px`):p}`;yield{...l,subject:e.variable.name,verdict:Va(t,n)===!1?"VIOLATION":"NEEDS_REVIEW",cause:e.
variable.name,measure:Number(o.design||o.code),violation:`${w}${f} is ${p} at ${Ha(i.file,i)}, and ${h} is ${g} at ${Ha(a.file,a)}${k}`,remedy:k===""?`${D}, or ${O}`:o.code?O:D}}var Jp=200,Xp=(0,y.defineDetector)(
{name:"undeclared-reference",summary:"reports references in a Pencil file to a variable that it neither declares nor imports",tier:"T1",inputs:["designs"],*run(e){for(const t of(0,y.judgedDesigns)(e)){
const n=Qp(t),o=new Set;for(const s of Aa(t).filter(({bindable:r})=>r)){const r=Na(t,s.name);r==="absent"?yield Zp(t,s,n(s.name)):r==="unknown"?o.add((0,W.splitAlias)(s.name).alias??""):yield*eg(t,s)}
for(const s of o)yield*tg(t,s)}}});function Qp(e){const t=[..._a(e).keys()],n=r=>(0,x.kebab)((0,W.splitAlias)(r).rest),o=(0,v.groupBy)(t,n);let s=0;return(0,v.memoize)(r=>{const[a,i]=o.get(n(r))??[];return a?
{name:a,clear:i===void 0}:(s+=1,s>Jp?void 0:(0,U.nearestName)(r,t))})}function Zp(e,t,n){const{site:o,written:s,name:r,escaped:a,subject:i,setter:c}=t,{alias:d,rest:l}=(0,W.splitAlias)(r),f=d===void 0?
void 0:e.document.imports.get(d)?.location,h=d!==void 0&&f===void 0?`and the file imports nothing as ${(0,u.code)(d)}`:`which ${f===void 0?"the file":(0,u.code)(f)} does not declare`,m=d===void 0?`dec\
lare ${(0,u.code)(r)} under ${(0,u.code)("variables")}`:f===void 0?`import a library as ${(0,u.code)(d)}`:`declare ${(0,u.code)(l)} in ${(0,u.code)(f)}`;return{...o,subject:i,verdict:"VIOLATION",cause:`\
$${r}`,violation:`${c()} to ${(0,u.code)(`$${r}`)}, ${h}`,remedy:n?`did you mean ${(0,u.code)(`$${n.name}`)}?`:`${m}, or write a variable that exists`,edit:n?.clear&&!a?Ia(e,s,n.name):void 0}}function*eg(e,{
site:t,name:n,written:o,variable:s,setter:r}){const a=s?.values.find(i=>i.written===o)?.theme;!a||(0,W.resolveVariable)(e,n,a).state!=="cycle"||(yield{...t,subject:`cycle ${n}`,verdict:"VIOLATION",cause:"\
circular references",violation:`${r()} to ${(0,u.code)(`$${n}`)}, which leads round in a circle and never to a value`,remedy:"give one variable of the circle a value of its own"})}function*tg({file:e,
document:t},n){const o=t.imports.get(n);if(!o)return;const{location:s,start:r,end:a}=o;yield{file:e,anchor:"imports",start:r,end:a,subject:n,verdict:"UNJUDGEABLE",violation:`references into ${(0,u.code)(
n)} cannot be verified: ${(0,u.code)(s)} is not a readable file of the repository`,remedy:"commit the library, or check those references in the editor"}}var bn=(0,v.memoizeWeakly)(e=>{const{file:t,frontmatter:n,
headings:o,paragraphs:s,tables:r}=e,a=(h,m,p=[])=>{const g=t.text.slice(h,m).trim(),[w=""]=new RegExp("\\p{L}+","u").exec(g.replace(/<[^<>]*>|:\w+:/g," "))??[];return{start:h,end:m,text:g,word:w.toLowerCase(),
links:p}},i=({start:h,end:m,links:p})=>a(h,m,p),c=n&&/^(status:[ \t]*)(\S.*)/im.exec(t.text.slice(n.start,n.end));if(n&&c){const h=n.start+c.index+(c[1]?.length??0);return a(h,h+(c[2]?.length??0))}const d=s.
filter(({under:h})=>h.at(-1)==="status"),l=d.find(({prose:h})=>/^ *superseded by/i.test(h))??d[0];if(l&&!/^ *status *:/i.test(l.prose))return i(l);for(const{prose:h,start:m,links:p}of[...s,...o]){const[
g,w]=/^ *status *: *(\S.*)/dim.exec(h)?.indices?.[1]??[];if(g!==void 0&&w!==void 0)return a(m+g,m+w,p)}const f=h=>/^[| ]*status[ :|]*$/i.test(h?.prose??"");for(const{header:h,rows:m}of r){const p=m.find(
({cells:k})=>f(k[0]))?.cells[1],g=m.length===1?m[0]?.cells[h.cells.findIndex(f)]:void 0,w=p??g??(f(h.cells[0])?h.cells[1]:void 0);if(w)return i(w)}}),ng=500,og=(0,A.perRecords)(e=>(0,v.groupBy)((0,A.allPaths)(
e),t=>(0,E.nameOf)(t).toLowerCase())),sg=(0,A.perRecords)(e=>(0,v.groupBy)((0,A.allPaths)(e),E.folderOf));function _o(e,t){return og(e).get((0,E.nameOf)(t).normalize().toLowerCase())??[]}function Co(e,t){
const[n,o]=_o(e,t),s=e.change?.renames.get(t)??(o?void 0:n),r=sg(e).get((0,E.folderOf)(t))??[];if(s||r.length>ng)return s;const a=c=>(0,E.nameOf)(c).replace(/^[\d-]+/,""),i=(0,U.nearestName)(a(t),r.map(
a))?.name;return r.find(c=>a(c)===a(t))??r.find(c=>a(c)===i)}var rg=["covered","minor","new","foundational"],ag=new Map([["design-doc-autofix","design-block"],["prd-autofix","prd-entry"]]),ig=(0,v.memoizeWeakly)(
({records:e})=>(0,v.groupBy)(e,({type:t,requirement:n})=>`${t}\0${n}`));function Do(e,t,n){return ig(e).get(`${t}\0${n}`)??[]}var qt=(0,v.memoizeWeakly)(({records:e})=>{const t=e.filter(({type:o})=>o===
"design-block"),n=new Set(t.filter(({line:o,supersedes:s,requirement:r})=>s<o&&e[s-1]?.requirement===r).map(({supersedes:o})=>o));return t.filter(({line:o})=>!n.has(o))});function Fa({verdict:e}){return rg.
includes(e)}function Mo({type:e,requirement:t,line:n},o){const s=ag.get(e);return s!==void 0&&(Do(o,s,t).at(-1)?.line??0)<n}function jt({file:e},{start:t,end:n}){return e.text.slice(t,n)}function wn({
ledger:e,change:t}){const n=t?.base.ledger;if(!e||!n)return e?.records??[];const o=new Set(n.records.map(s=>jt(n,s)));return e.records.filter(s=>!o.has(jt(e,s)))}var cg={violation:"the run has no desi\
gn record to decide it from",remedy:"select the records pack, and include its documents in the paths"};function P(e,t){return{tier:"T1",inputs:["records"],missing:({records:n})=>n&&e(n)?void 0:cg,*run({
records:n},o){const s=n&&e(n);if(!(!n||!s))for(const r of t(s,n,o))r.file.role==="judged"&&(yield r)}}}function at(...e){const t=e.filter(n=>n!==void 0);return t.length>0&&t}function B(e,{start:t,end:n}={
start:0,end:0}){return{file:e,anchor:ve.WHOLE_FILE,start:t,end:n}}function Le(e,t,n){return{...B(e.file,t),subject:`${n} ${(0,de.digest)(jt(e,t))}`}}function Bo(e){return(0,A.holdsConventions)(e)?"VIO\
LATION":"NEEDS_REVIEW"}function Lo(e){return(0,de.digest)(e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,""))}var dg=/^((?:[-+\u2022]\u00a0)?\s*(?:\[[ xX]\]\s+)?["\u201c]?)(do|don['\u2019]t|always|never|require)(?=[\s,:.!]|$)/i,
lg=(0,y.defineDetector)({name:"adr-back-link",summary:"reports imperative lines of the design document that link to no decision record, and dead links to one",...P(({briefs:e})=>e.design,function*(e,t){
for(const{links:n}of(0,A.passagesOf)(e))yield*fg(n,e,t);for(const n of e.paragraphs)for(const o of ug(n))yield*mg(o,e,t)})});function ug({prose:e,start:t,links:n,within:o}){if(o==="quote")return[];const s=[];
let[r,a]=[0,!0];for(const i of e.split(`
`)){const[,c="",d]=dg.exec(i)??[],l=i.trimEnd(),f=/^[^.!?]*\?/.test(l),h=a||new RegExp("^\\p{Lu}","u").test(d??"");d&&h&&!f&&s.push({from:r+c.length,to:r+l.length,word:d}),l!==""&&(a=/[.!?:]["')\u201d ]*$/.
test(l.slice(-200))),r+=i.length+1}return s.map(({from:i,to:c,word:d},l)=>{const f=s[l+1]?.from??e.length,h=n.filter(({end:m})=>m>t+i&&m<=t+f);return{start:t+i,end:t+c,word:d,prose:e.slice(i,f),links:h}})}
function Ua({url:e},{file:t},n){const o=n.paths.decisions;if(!(0,A.isExternal)(e)){const r=(0,A.targetOf)(e,t.path);return r!==void 0&&(0,E.isWithin)(r,o)?r:void 0}const[,s]=(0,A.pathOfUrl)(e).split(`\
/${o}/`);return s&&(0,A.lookUp)(n,`${o}/${s}`)==="found"?`${o}/${s}`:void 0}function*fg(e,t,n){for(const o of e){const s=Ua(o,t,n);if(s===void 0||(0,A.lookUp)(n,s)!=="absent")continue;const r=Co(n,s);
yield{...B(t.file,o),verdict:"VIOLATION",subject:s,violation:`it links to ${(0,u.code)(s)}, which does not exist`,remedy:r?`link to ${(0,u.code)((0,A.linkFrom)(t.file.path,r))}`:"write that record, or\
 link to one that exists"}}}var hg=(0,A.perRecords)(({decisions:e})=>new Map(e.map(t=>[t.file.path,t])));function*mg(e,t,n){const o={...B(t.file,e),subject:Lo(e.prose)},s=n.paths.decisions,r=e.links.flatMap(
f=>Ua(f,t,n)??[]),a=r.filter(f=>(0,A.lookUp)(n,f)==="found"&&(0,A.isDecision)(f.replace(/\.(adoc|rst|txt|mdx)$/,".md"),s)),i=a.map(f=>{const h=hg(n).get(f);return(h&&bn(h)?.word)??""});if(a.length>0){
if(!i.every(h=>/^(superseded|deprecated|rejected)$/.test(h)))return;const f=`this rule rests on ${(0,u.code)(a[0]??"")}, which is ${i[0]}`;yield{...o,verdict:"NEEDS_REVIEW",violation:f,remedy:"link to\
 the decision in force, or drop the rule"};return}if(r.some(f=>(0,A.lookUp)(n,f)==="absent"))return;const c=({url:f})=>(0,A.isExternal)(f)&&/\/(adrs?|decisions)\/./i.test(f);if(e.links.some(c)||r.some(
f=>(0,A.lookUp)(n,f)==="unknown")){yield{...o,verdict:"UNJUDGEABLE",violation:"the decision that this rule links to is outside the repository",remedy:"check the link in review"};return}const d=`([deci\
sion](${(0,A.linkFrom)(t.file.path,`${s}/NAME.md`)}))`,[l]=e.links.flatMap(({url:f})=>Co(n,`${s}/${(0,E.nameOf)((0,A.pathOfUrl)(f))}`)??[]);yield{...o,verdict:"VIOLATION",cause:"no link",violation:`th\
is line starts with ${(0,u.code)(e.word)} and links to no decision record`,remedy:l&&(0,A.isDecision)(l,s)?`link to ${(0,u.code)((0,A.linkFrom)(t.file.path,l))}`:`add ${(0,u.code)(d)}, writing the rec\
ord first if there is none`}}var pg=(0,y.defineDetector)({name:"append-only",summary:"reports the first line of the base's ledger that a change edits, moves or deletes",...P(({change:e})=>e?.base.ledger,
function*(e,{ledger:t,paths:n,entries:o,fileAt:s}){if(!t&&s(n.ledger).facts.problems.length>0)return;const r=e.records.map(l=>jt(e,l).trimEnd()),a=t?.records.map(l=>jt(t,l).trimEnd())??[],i=r.findIndex(
(l,f)=>l!==a[f]);if(i===-1)return;const c=i+1,d=()=>t?i>=a.length?`this change deletes the last ${(0,u.plural)(r.length-i,"line")} of the ledger`:a.includes(r[i]??"",i)?`this change moves line ${c} of\
 the base's ledger down`:`this change ${r[i+1]===a[i]?"deletes":"rewrites"} line ${c} of the base's ledger`:`this change ${o.has(n.ledger)?"replaces":"deletes"} the ledger`;yield{...B(s(n.ledger),t?.records[i]??
t?.records.at(-1)),verdict:"VIOLATION",subject:"history",violation:d(),remedy:`restore the base's ${(0,u.plural)(r.length,"line")} and append after them; ${(0,u.code)("supersedes_record_at")} corrects\
 a design block`}})}),gg=(0,Js.__toESM)((0,U.require_mod)(),1);function Te(e,t=0){return[...e.matchAll(/(?<![A-Za-z\d])REQ-[A-Z]+-\d+(?![A-Za-z\d])/g)].map(({0:n,index:o})=>({id:n,start:t+o,end:t+o+n.
length}))}function zt(e){return/^REQ-[A-Z]+-\d{3}$/.test(e)}function qo({visible:e},{start:t,end:n}){return e.slice(t,n).replace(/\s+/g," ").trim()}function kn({visible:e},{start:t,end:n}){return Te(e.
slice(t,n),t)}function Ka({header:e,rows:t},n){const o=e.cells.findIndex(({prose:s})=>n.test((0,ve.titleKey)(s)));return t.flatMap(({cells:s})=>s[o]??[])}var jo=(0,v.memoizeWeakly)(e=>e.tables.flatMap(
({rows:t,under:n})=>t.flatMap(o=>{const s=o.cells.map(i=>qo(e,i).replace(/^\| ?| ?\|$/g,"")),[r=""]=s,a=/^(?:<[^<>]*>|[ *_`])*(NG-\d+)\b/.exec(r)?.[1]??(n.includes("non goals")?r:"");return a===""?[]:
[{...o,id:a,text:s.join("|")}]}))),zo=(0,v.memoizeWeakly)(e=>{const t=({under:i})=>i.some(c=>/^superseded\b/.test(c)),n=i=>t(i)||i.under.some(c=>/^(non goals|out of scope|open questions)$/.test(c)),o=e.
paragraphs.filter(({within:i})=>i==="bullet"),s=new Set([...e.headings,...o].flatMap(i=>n(i)?[]:kn(e,i)[0]?.id??[])),r=new Map,a=(i,c)=>{const[d,...l]=kn(e,c).map(({id:h})=>h),{line:f}=e.file.lines.position(
c.start);d&&!s.has(d)&&r.set(d,{kind:i,line:f,successor:l.find(h=>h!==d)})};for(const i of jo(e))a("declined",i);for(const i of o.filter(t))a("superseded",i);return r}),Wo=5,Ya=200,yg=1e4,Ja=e=>t=>[...t.
matchAll(e)].map(([,n=""])=>n),vg=[["anchors",Ja(/<a id="([^"]*)"/g)],["requirement ids",e=>Te(e).map(({id:t})=>t)],["link targets",Ja(/\]\(([^()\s]*)/g)]],bg=(0,y.defineDetector)({name:"autofix-bound\
s",summary:"reports open autofix records that go beyond a mechanical edit, measured from their content",...P(({ledger:e})=>e,function*(e,{paths:t}){for(const n of e.records.filter(o=>Mo(o,e))){const o=(0,u.
code)(n.type==="prd-autofix"?"prd-entry":"design-block");for(const[s,r]of wg(n,t)){const a=`revert the edit, or have its owner make it and append a ${o}`;yield{...Le(e,n,s),verdict:"VIOLATION",cause:s,
violation:r,remedy:a}}}})});function*wg({type:e,autofix:t},n){const{file:o,before:s,after:r,fix:a}=t,i=e==="prd-autofix",c=i?o===n.prd:o===n.design||(0,E.folderOf)(o)===n.decisions&&o.endsWith(".md");
o!==""&&!c&&(yield["file",`a ${(0,u.code)(e)} may not edit ${(0,u.code)(o)}`]);const{lines:d,characters:l}=kg(s,r);d>Wo?yield["lines",`the autofix changes more than ${Wo} lines, whatever it declares`]:
l>Ya&&(yield["characters",`the autofix changes more than ${Ya} characters, whatever it declares`]),s!==""&&s===r&&(yield["nothing","the autofix changes nothing"]);const f=`${s}
${r}`;/^## /m.test(f)&&(yield["heading","the autofix touches a level 2 heading"]),/^[ \t]*```/m.test(f)&&(yield["fence","the autofix touches a code fence"]),i&&/^ {0,3}\|[ \t]*NG-\d/m.test(f)&&(yield[
"non-goal","the autofix touches a Non-Goals row"]);for(const[h,m]of vg)m(s).sort().join("\0")!==m(r).sort().join("\0")&&(yield[h,`the autofix changes ${h}`]);a!==""&&r!==a&&(yield["fix",`${(0,u.code)(
"new_content")} is not the fix that ${(0,u.code)("source_finding")} proposed`])}function kg(e,t){const n=(0,ol.diffArrays)(e.split(/\r?\n/),t.split(/\r?\n/),{maxEditLength:Wo*2});if(!n)return{lines:1/0,
characters:1/0};const[o,s]=[n.filter(r=>r.removed),n.filter(r=>r.added)].map(r=>r.flatMap(({value:a})=>a));return{lines:Math.max(o.length,s.length),characters:Math.min(Xa(e,t),Xa(o.join(`
`),s.join(`
`)))}}function Xa(e,t){const n=Math.min(e.length,t.length);let[o,s]=[0,0];for(;o<n&&e[o]===t[o];)o+=1;for(;s<n-o&&e.at(-1-s)===t.at(-1-s);)s+=1;const[r,a]=[e.slice(o,e.length-s),t.slice(o,t.length-s)];
return Math.max(r.length,a.length)>yg?1/0:(0,gg.distance)(r,a)}var Qa=3,xg=/^(a|an|the|any|and|or|but|not|as|it|which|that|this|these|those|using|use|when|since)\b/i,Go=(0,v.memoizeWeakly)(e=>{const t=e.
headings.some(({key:s})=>s==="domain terms"),n=[],o=new Map;for(const{start:s,end:r,under:a,within:i}of e.paragraphs)if(!(i==="quote"||t&&!a.includes("domain terms")))for(const c of e.visible.slice(s,
r).split(/\n(?=[ \t]*\*\*(?!Avoid|Relationships))/)){const d=/^\s*\*\*([^*\n]{1,80}?)(?::\*\*|\*\*\s*(?:\([^()]*\)\s*)?[:\u2013\u2014-])/.exec(c)?.[1];if(!(!d||/^(Avoid|Relationships)$/.test(d))){n.push(
d);for(const l of $g(c))(0,v.append)(o,l.toLowerCase(),d)}}for(const s of n)o.delete(s.toLowerCase());return{terms:n,avoided:o}});function $g(e){const[,t=""]=e.replace(/[*_`"\u201c\u201d]/g,"").split(
/\bAvoid:/),[n=""]=t.replace(/\([^()]*\)|\[[^[\]]*\]/g,"").split(/\.(?:\s|$)|[;\u2014]/);return n.split(",").map(o=>o.trim().replace(/\s+/g," ")).filter(o=>/^[\p{L}\p{N} -]+$/u.test(o)&&!xg.test(o)).filter(
o=>o.split(" ").length<=Qa)}function*Za(e,t){const n=Og(t),o=[...e.matchAll(/[\p{L}\p{N}]+(?:[-_./][\p{L}\p{N}]+)*/gu)];for(let s=0;s<o.length;s+=1)for(let r=Math.min(Qa,o.length-s);r>0;r-=1){const a=o[s+
r-1],[i,c]=[o[s]?.index??0,(a?.index??0)+(a?.[0].length??0)],d=e.slice(i,c).toLowerCase().replace(/\s+/g," "),f=[d,d.replace(/s$/,""),d.replace(/es$/,""),d.replace(/ies$/,"y")].find(m=>n.has(m)||t.avoided.
has(m));if(f===void 0)continue;const h=t.avoided.get(f);h&&(yield{start:i,end:c,word:f,instead:h}),s+=r-1;break}}var Og=(0,v.memoizeWeakly)(({terms:e})=>new Set(e.map(t=>t.toLowerCase()))),Tg=(0,y.defineDetector)(
{name:"avoided-term",summary:"reports terms that the vocabulary says to avoid, in the PRD, the design document and design blocks",...P(({briefs:e})=>e.vocabulary,function*(e,{briefs:t,ledger:n}){const o=Go(
e);if(o.avoided.size!==0){for(const s of at(t.prd,t.design)||[])for(const{prose:r,start:a}of(0,A.passagesOf)(s))for(const i of ei(Za(r,o)))yield{...B(s.file,{start:a+i.start,end:a+i.end}),subject:i.word,
...ti(i)};if(n)for(const s of n.records.filter(({type:r})=>r==="design-block"))for(const r of ei(Za(s.prose.join(". "),o)))yield{...Le(n,s,r.word),...ti(r)}}})});function ei(e){return new Map([...e].reverse().
map(t=>[t.word,t])).values()}function ti({word:e,instead:t}){const n=(0,u.listOf)(t.map(o=>(0,u.code)(o)),"or");return{verdict:"NEEDS_REVIEW",cause:e,violation:`the vocabulary says to avoid ${(0,u.code)(
e)}`,remedy:`write ${n}, if that is what it means here`}}var ni=64,Eg=(0,y.defineDetector)({name:"contract-source",summary:"reports Source paths of the Contracts and Constants tables that do not exist",
...P(({briefs:e})=>e.design,function*(e,t){const n=e.tables.filter(({under:o})=>o.some(s=>/^(contracts|constants)\b/.test(s)));for(const o of n.flatMap(s=>Ka(s,/^source( files?| paths?)?$/)))for(const{
written:s,...r}of Sg(o,e))for(const a of Ag(s)){const i=Ng(a,e,t);if(i==="found")continue;const c={...B(e.file,r),subject:a},d=i==="absent"&&Co(t,a);yield i==="unknown"?{...c,verdict:"UNJUDGEABLE",violation:"\
the source of this row is outside the repository",remedy:"check the path in review"}:{...c,verdict:Ig(a,t)?"VIOLATION":"NEEDS_REVIEW",violation:`this row points at ${(0,u.code)(a)}, which does not exi\
st`,remedy:d?`write ${(0,u.code)(d)}`:"point it at the file that owns it now, or delete the row"}}})});function Sg({codes:e,links:t,start:n,end:o},{visible:s}){const r=t.map(({start:d,end:l,url:f})=>({
start:d,end:l,written:(0,A.isExternal)(f)?"":(0,A.pathOfUrl)(f)})),i=(e.length+t.length>0?[]:[...s.slice(n,o).matchAll(/[^\s|,;*<>()]+/g)]).filter(([d])=>/\/[^/]*\.\w+(:\d+)?$/.test(d)).map(({0:d,index:l})=>({
start:n+l,end:n+l+d.length,value:d})),c=[...e,...i].filter(d=>!t.some(({start:l,end:f})=>l<=d.start&&d.end<=f)).map(({start:d,end:l,value:f})=>({start:d,end:l,written:f.trim().replace(/(?<=\.\w{1,10})[:#( ][^/]*$|:[\d-]+$/,
"")})).filter(({written:d})=>!(0,A.isExternal)(d)&&!/^[@~$/]|^[\w-]+\.(com|org|io|net|dev)\/|[<>]| \//.test(d)).filter(({written:d})=>/[/\\]/.test(d)||(0,A.languageOf)(d)&&!d.includes(" "));return[...r,
...c].filter(({written:d})=>d!==""&&d.length<=1e3)}function Ig(e,t){return t.change&&(0,A.lookUp)(t.change.base,e)==="found"||/\.\w+$|\/$/.test(e)||_o(t,e.split("/")[0]??"").length>0}var Rg=(0,A.perRecords)(
({entries:e})=>new Set([...e.keys()].map(t=>t.replace(/\.\w+$/,""))));function Ag(e){const t=[e];for(let n=0;n<t.length&&t.length<=ni;){const[,o,s,r]=/^([^{]*)\{([^{}]*,[^{}]*)\}(.*)$/.exec(t[n]??"")??
[];s===void 0?n+=1:t.splice(n,1,...s.split(",").map(a=>`${o}${a.trim()}${r}`))}return t.length>ni?[e.replace(/\{.*\}/,"*")]:t}function Ng(e,{file:t},n){const o=e.replace(/^\//,"").replace(/\/?(\.{3}|\u2026)\/?|\{[^{}]*\}|\*\*\//g,
"*"),[s,r]=[(0,E.resolveInside)("",o),(0,E.resolveInside)((0,E.folderOf)(t.path),o)],a=[s,r].filter(l=>l!==void 0),i=a.map(l=>(0,A.lookUp)(n,l)),c=l=>Rg(n).has(l)||/\.[A-Z][a-z]\w*$/.test(l)&&(0,A.lookUp)(
n,l.replace(/\.\w+$/,""))==="found";if(i.includes("found")||a.some(c))return"found";if(o.includes("*")){const l=(0,A.fnmatcher)(a.flatMap(f=>[f,`*/${f}`]));for(const f of(0,A.allPaths)(n))if(l(f))return"\
found"}else if(s&&_o(n,s).some(l=>l.endsWith(`/${s}`)))return"found";return s===void 0&&(0,A.lookUp)(n,r?.split("/")[0]??"..")!=="found"||i.includes("unknown")?"unknown":"absent"}var _g=(0,y.defineDetector)(
{name:"contracts-sync",summary:"reports implementing verdicts whose requirement id the design document or the PRD lacks",...P(({ledger:e,briefs:t})=>t.design&&e,function*(e,{briefs:{design:t,prd:n}}){
const o=qt(e).filter(s=>Fa(s)&&zt(s.requirement)&&!(n&&zo(n).has(s.requirement)));for(const s of at(t,n)||[]){const r=new Set(Te(s.file.text).map(({id:a})=>a));for(const a of o.filter(({requirement:i})=>!r.
has(i))){const i=(0,u.code)(a.requirement);yield{...Le(e,a,s===t?"design":"prd"),verdict:"VIOLATION",cause:a.requirement,violation:`the verdict is ${(0,u.code)(a.verdict)}, and ${(0,u.code)(s.file.path)}\
 does not name ${i}`,remedy:s===t?`add ${i} to the Contracts rows that implement it`:`state ${i} there`}}}})});function oi(e,t){return!(0,A.holdsConventions)(e)&&t.length>1&&t.length*2>e.decisions.length}
var Cg=["either","dated","numbered"],Dg=/^\d{4}-\d\d?-\d\d?\b/,Mg=/^(?:adr[-_]?)?(\d+)[-_][^\s]+\.md$/i,Bg=(0,y.defineDetector)({name:"decision-name",summary:"reports decision records whose names are \
neither dated nor numbered, and numbers that are taken twice",options:{names:(0,b._enum)(Cg).default("either")},...P(({decisions:e})=>e.length>0&&e,function*(e,t,{names:n}){const o=({file:f})=>(0,E.nameOf)(
f.path),s=e.filter(f=>n!=="dated"&&ri(o(f))!==void 0),r=e.filter(f=>n!=="numbered"&&si(o(f))),a=new Set([...s,...r]),i=e.filter(f=>!a.has(f)),c=n==="numbered"||s.length>r.length?"NNNN":"YYYY-MM-DD",d=n===
"either"&&oi(t,i)?"NEEDS_REVIEW":"VIOLATION";for(const f of i)yield{...B(f.file),verdict:d,steady:!0,subject:"name",violation:`${(0,u.code)(o(f))} is not a ${n==="either"?"dated or numbered":n} name`,
remedy:`rename it to ${(0,u.code)(Lg(o(f),c))}`};const l=f=>`${(0,E.folderOf)(f.file.path)}\0${ri(o(f))}`;for(const f of(0,v.groupBy)(s,l).values()){const h=({file:g})=>Number(t.change?.base.entries.has(
g.path)??!0),[m,...p]=f.toSorted((g,w)=>h(w)-h(g));for(const g of p)yield{...B(g.file),verdict:"NEEDS_REVIEW",subject:"number",violation:`${(0,u.code)((0,E.nameOf)(m?.file.path??""))} has the same num\
ber`,remedy:"give this record the next free one"}}})});function si(e){const t=/^(\d{4}-\d\d-\d\d)-[\p{Ll}\p{Lo}\p{M}\d-]+\.md$/u.exec(e)?.[1];return t!==void 0&&new Date(t).toJSON()?.startsWith(t)===!0}
function ri(e){const t=Dg.test(e)?void 0:Mg.exec(e)?.[1];return t===void 0?void 0:Number(t)}function Lg(e,t){const n=e.replace(/^(adr)?[\d\s_-]+|\.\w+$/gi,"").toLowerCase().replace(/[^\p{L}\p{M}\d]+/gu,
"-").replace(/^-|-$/g,""),o=`${e.slice(0,10)}-${n}.md`;return t!=="NNNN"&&si(o)?o:`${t}-${n||"title"}.md`}var qg=(0,y.defineDetector)({name:"decision-status",summary:"reports decision records with no \
status, an unknown one, or a successor that does not exist",options:{statuses:(0,b.array)((0,b.string)().min(1)).min(1).default(["Proposed","Accepted","Rejected","Deprecated","Superseded"])},...P(({decisions:e})=>e.
length>0&&e,function*(e,t,{statuses:n}){const o=new Set(n.map(a=>new RegExp("\\p{L}+","u").exec(a)?.[0].toLowerCase())),s=e.filter(a=>!o.has(bn(a)?.word??"")),r=oi(t,s);for(const a of s){const i=bn(a),
c={...B(a.file,i??a.headings[0]),subject:i?.word??"no status"},d=i&&(0,U.nearestName)(i.word,n)?.name,l=(0,u.listOf)((d?[d]:n).map(f=>(0,u.code)(f)),"or",9);!i&&r?yield{...c,verdict:"DORMANT"}:yield{...c,
verdict:r?"NEEDS_REVIEW":"VIOLATION",steady:!0,violation:i?`${(0,u.code)(i.text,40)} is not a status`:"this decision has no status",remedy:i?`write ${l}`:`add ${(0,u.code)("**Status:**")} under the ti\
tle, with ${l}`}}for(const a of e){const i=bn(a);i?.word==="superseded"&&(yield*jg(a,i,t))}})});function*jg({file:e},t,n){const s=t.links.flatMap(({url:a})=>(0,A.targetOf)(a,e.path)??[]).find(a=>(0,A.
lookUp)(n,a)==="absent"),r=t.links.length>0||/\bby\b\W*\w|\d/i.test(t.text);!s&&r||(yield{...B(e,t),verdict:s?"VIOLATION":"NEEDS_REVIEW",subject:s??"no successor",violation:s?`it is superseded by ${(0,u.
code)(s)}, which does not exist`:"the status names no successor",remedy:`write ${(0,u.code)("Superseded by [title](NAME.md)")}, linking to the record in force`})}var zg=(0,y.defineDetector)({name:"fie\
ld-table",summary:"reports tables of fields or parameters in the design document",...P(({briefs:e})=>e.design,function*({file:e,tables:t},n){for(const{header:o}of t){const s=(0,ve.titleKey)(o.cells[0]?.
prose??"");/^(field|parameter|param|argument|arg)s?$/.test(s)&&(yield{...B(e,o),verdict:Bo(n),subject:s.replace(/s$/,""),violation:`this ${(0,u.code)(s)} table copies what the source says, and will dr\
ift from it`,remedy:"say what the contract guarantees, and point at its source file"})}})}),Wg=[".ts",".tsx",".js",".jsx",".mts",".mjs",".cts",".cjs",".d.ts",".vue",".svelte",".json"],ai=8,Po=(0,A.perRecords)(
({configs:e})=>{const t=[...e].filter(([n])=>(0,E.nameOf)(n)==="package.json");return new Map(t.map(([n,o])=>{const s=typeof o.name=="string"?o.name:void 0;return[(0,E.folderOf)(n),{folder:(0,E.folderOf)(
n),name:s,manifest:o}]}))});function xn(e,t){const n=Po(e);return n.get((0,E.foldersUp)((0,E.folderOf)(t)).find(o=>n.has(o))??"")}function ii(e,t){const[n="",o]=e.split("*");return o===void 0?e===t?"":
void 0:t.length>=n.length+o.length&&t.startsWith(n)&&t.endsWith(o)?t.slice(n.length,t.length-o.length):void 0}var ci=(0,A.perRecords)(e=>{const t=new Map([...Po(e).values()].map(a=>[a.name,a])),n=(0,v.
groupBy)(e.configs.keys(),E.folderOf),o=(0,v.memoize)(a=>(n.get(a)??[]).flatMap(i=>Gg(i,e)).sort(([i],[c])=>c.length-i.length)),s=(0,v.memoize)(a=>(0,E.foldersUp)(a).flatMap(o)),r=(0,v.memoize)(a=>{if(a===
void 0)return;const i=[a.replace(/\.[cm]?jsx?$/,""),a===""?"index":`${a}/index`];return[a,...i.flatMap(d=>Wg.map(l=>d+l))].find(d=>e.entries.has(d))});return(a,i)=>{const[c=""]=a.split("?");if(/^\.\.?(\/|$)/.
test(c)){const k=(0,E.resolveInside)((0,E.folderOf)(i),c),I=r(k)??(k&&(0,A.lookUp)(e,k)==="found"?`${k}/index`:k);return I?{kind:"file",path:I,via:"path"}:{kind:"external"}}const[,d="",l=""]=/^(@[^/]+\/[^/]+|[^/]+)\/?(.*)/.
exec(c)??[],f=t.get(d);for(const[k,I]of f?[]:s((0,E.folderOf)(i))){const O=ii(k,c),D=O!==void 0&&I.map(j=>r(j.replace("*",()=>O))).find(Boolean);if(D)return{kind:"file",path:D,via:"alias"}}if(f){const k=[
"","src/"].map(O=>l&&r((0,E.resolveInside)(f.folder,O+l))),I=r((0,E.resolveInside)(f.folder,"src/index"))??(0,E.resolveInside)(f.folder,"package.json");return{kind:"file",path:k.find(Boolean)??I??"",via:"\
package",subpath:l}}const[,h,m=""]=/^(@\/|~\/|\$lib\/?|#)(.*)/.exec(c)??[];if(!h)return{kind:"external"};const p=xn(e,i)?.folder??"",w=(h.startsWith("$")?["src/lib/"]:["src/","app/",""]).map(k=>r((0,E.
resolveInside)(p,k+m))).find(Boolean);return w?{kind:"file",path:w,via:"alias"}:{kind:"unknown"}}});function Gg(e,{configs:t}){const n=(c,d)=>Object.entries((0,q.isJsonObject)(c)?c:{}).map(([l,f])=>[l,
Vo(f).flatMap(h=>(0,E.resolveInside)(d,h)??[])]);if((0,E.nameOf)(e)==="package.json")return n(t.get(e)?.imports,(0,E.folderOf)(e));const o=[e];for(const c of o){const d=Vo(t.get(c)?.extends).map(l=>`${l.
replace(/\.json$/,"")}.json`);o.length<ai&&o.push(...d.slice(0,ai).flatMap(l=>(0,E.resolveInside)((0,E.folderOf)(c),l)??[]))}const s=c=>o.flatMap(d=>{const l=t.get(d)?.compilerOptions,f=(0,q.isJsonObject)(
l)?l[c]:void 0;return f===void 0?[]:[{value:f,folder:(0,E.folderOf)(d)}]})[0],[r,a]=[s("baseUrl"),s("paths")],i=typeof r?.value=="string"?(0,E.resolveInside)(r.folder,r.value):void 0;return[...n(a?.value,
i??a?.folder??""),...i===void 0?[]:n({"*":"*"},i)]}function Vo(e){return typeof e=="string"?[e]:typeof e=="object"&&e!==null?Object.values(e).flatMap(Vo):[]}var Pg=/^(modules|features|domains|contexts|packages)$/,
Vg=2e3,qe=(0,A.perRecords)(e=>{const{settings:t,layout:n}=e;if(t.modules.length>0){const s=(0,rl.default)(t.modules.map(a=>a.replace(/^\.?\/|\/$/g,"")),{dot:!0}),r=(0,v.memoize)(a=>(0,E.foldersUp)(a).
find(i=>i!==""&&s(i)));return{declared:!0,of:a=>r((0,E.folderOf)(a))}}if(n&&n.modules.length>0){const s=n.modules.map(r=>({matches:(0,A.fnmatcher)([r.match]),of:Fg(r,e)}));return{declared:!0,of:(0,v.memoize)(
r=>s.find(({matches:a})=>a(r))?.of(r))}}const o=(0,v.memoize)(s=>Hg(s,xn(e,`${s}/.`)?.folder??""));return{declared:!1,of:s=>o((0,E.folderOf)(s))}});function Hg(e,t){const n=e.slice(t.length).split("/").
filter(Boolean),o=/^(src|lib|app|source|internal|pkg)$/.test(n[0]??"")?1:0,s=o+(Pg.test(n[o]??"")&&n.length>o+1?2:1);return n.length<s?t||void 0:[t,...n.slice(0,s)].filter(Boolean).join("/")}function Fg({
from:e},{entries:t,paths:{layout:n}}){const o=e.slice(e.indexOf(":")+1);if(e==="dir")return E.folderOf;if(e.startsWith("first-segment-after:"))return i=>{const c=i.indexOf("/",i.indexOf(o)+o.length);return i.
includes(o)&&c!==-1?i.slice(0,c):(0,E.folderOf)(i)};if(!e.startsWith("regex:"))return i=>/^((?:.*?\/)?src)\/(?:main|test)\//.exec(i)?.[1]??(0,E.folderOf)(i);const s=[...t.keys()].filter(A.languageOf),
r=Ug(o,s,n),a=new Map(s.map((i,c)=>[i,r[c]]));return i=>a.get(i)??(0,E.folderOf)(i)}function Ug(e,t,n){try{const o={pattern:new RegExp(e),paths:t};return(0,sl.runInNewContext)("paths.map((path) => pat\
tern.exec(path)?.[1])",o,{timeout:Vg})}catch(o){throw new V.RunError(`${(0,u.code)(n)}: the module pattern ${(0,u.code)(e)} takes too long to match`,{cause:o})}}function Ho(e,{file:t,imports:n}){const o=ci(
e);return(n().value??[]).flatMap(s=>{const r=o(s.specifier,t.path);return r.kind==="file"?[{...s,target:r}]:[]})}var di=(0,A.perRecords)(e=>{const{change:t}=e,n=t?.sources.filter(({file:a,from:i})=>i===
void 0&&a.role==="judged")??[];if(!t||n.length===0)return new Map;const{of:o}=qe(e),s=[...t.base.entries.keys()].filter(A.languageOf).map(a=>t.renames.get(a)??a),r=new Set(s.map(o));return new Map(n.toReversed().
flatMap(({file:{path:a}})=>{const i=o(a),c=/^(\.|scripts?$|tools?$|docs?$|config$)/.test((0,E.nameOf)(i??""));return i&&!r.has(i)&&!c?[[i,a]]:[]}))}),Kg=/\{\{[^{}]*\}\}|\[[^[\]]*\]|\b(TODO|TBD|FIXME)\b.*|\(none yet\)/gi,
Yg=(0,y.defineDetector)({name:"foundation-gap",summary:"calls out new code that rests on an empty design document, vocabulary or decision log, or on no stated module",...P(({briefs:e})=>at(e.design,e.
vocabulary),function*(e,t){const{briefs:n,decisions:o,paths:s,change:r,isBase:a}=t;if(!(r?.sources.some(({file:m,from:p})=>p===void 0&&m.role==="judged")??!a))return;const c=(m,p,g,w)=>({...m,verdict:"\
NEEDS_REVIEW",subject:p,violation:g,remedy:w}),d=({file:m,headings:p})=>B(m,p[0]),{design:l,vocabulary:f}=n,h=l&&Jg(l);if(l&&h&&(yield c(d(l),"design",h.violation,h.remedy)),l&&o.length===0&&(0,A.lookUp)(
t,s.decisions)!=="unknown"){const m=`record the choice of language and the architecture's shape in ${(0,u.code)(s.decisions)}`;yield c(d(l),"decisions","no decision is recorded",m)}if(f&&Go(f).terms.length===
0&&!f.tables.some(({rows:m})=>m.length>0)){const m=`add entries such as ${(0,u.code)("**Term**: its definition.")}`;yield c(d(f),"vocabulary","the vocabulary has no domain terms",m)}if(!(!l||h))for(const[
m,p]of Xg(l,t)){const g=`${(0,u.code)(m)} is a new module, and ${(0,u.code)(l.file.path)} does not name it`;yield c(B(t.fileAt(p)),m,g,"add it to the Package Structure, with what it is for")}})});function Jg(e){
const{visible:t,headings:n}=e,o=n.find(({key:d})=>d.startsWith("package structure")),s=o&&n.find(({start:d,depth:l})=>d>o.start&&l<=o.depth),[r,a]=[o?.end??0,s?.start??t.length],i=/^ {0,3}(```|~~~)/m.
test((0,A.withCode)(e,r,a)),c=(0,A.passagesOf)(e).filter(d=>d.start>=r&&d.end<=a);if(!i&&c.every(({prose:d})=>!/[\p{L}\ue000]/u.test(d.replace(Kg,""))))return{violation:o?"the Package Structure is sti\
ll a template":"the design document is still a template",remedy:"state the modules, and what each is for"};if(!(!/^> *Provenance: derived\b/m.test(t)||/\(confirmed \d{4}-\d\d-\d\d/.test(t)))return{violation:"\
the design document is derived from the code, and nobody has confirmed any of it",remedy:`ask its owner, and mark each answer ${(0,u.code)("(confirmed YYYY-MM-DD)")}`}}function Xg(e,t){const n=new Set(
(0,A.withCode)(e).toLowerCase().match(/[\p{L}\p{N}_-]+/gu)),o=s=>(0,E.nameOf)(s.replace(/\/src$/,"")).toLowerCase();return[...di(t)].filter(([s])=>!o(s).split(/[^\p{L}\p{N}_-]+/u).every(r=>r===""||n.has(
r)))}var Qg=(0,y.defineDetector)({name:"invalid-record",summary:"reports ledger lines that are malformed, have the wrong shape, or point at the wrong record",...P(({ledger:e})=>e,function*(e){const t=ey(
e);for(const n of e.records){const o=[...n.faults,...ty(n,e),...t.has(n)?[Zg]:[]];for(const{subject:s,...r}of o)yield{...Le(e,n,s),verdict:"VIOLATION",cause:r.violation,...r}}})}),Zg={subject:"refacto\
r",violation:"a `refactor-first` verdict has no `prd-entry` for its refactor",remedy:"append one by `system-design-expert`, under a new `req_id`"};function ey(e){const t=new Map(e.records.toReversed().
map(({requirement:a,line:i})=>[a,i])),n=e.records.filter(({type:a,author:i})=>a==="prd-entry"&&i==="system-design-expert"),o=qt(e).filter(({verdict:a})=>a==="refactor-first"),s=n.at(-1),r=n.findLast(({
requirement:a})=>a!==s?.requirement);return new Set(o.filter(({requirement:a})=>{const i=s?.requirement===a?r:s;return!i||i.line<(t.get(a)??0)-1}))}function*ty(e,{records:t}){const{type:n,line:o,requirement:s,
author:r,target:a,supersedes:i,answers:c,respondingTo:d}=e,l=(h,m,p)=>{const g=m<o?t[m-1]:void 0,w=k=>({subject:h,violation:`${(0,u.code)(h)} names line ${m}, which ${k}`,remedy:`name the line of an e\
arlier ${(0,u.code)(p)} of ${(0,u.code)(s)}`});if(!g)return w("is not an earlier line");if(g.type!=="")return g.type!==p?w(`is a ${(0,u.code)(g.type)}`):g.requirement===s?void 0:w(`belongs to ${(0,u.code)(
g.requirement)}`)};if(n==="design-block"&&i>0){const h=l("supersedes_record_at",i,"design-block");h&&(yield h)}if(n==="consultation-response"&&c>0){const h=l("in_response_to",c,"consultation-request"),
m=t[c-1]?.target;h?yield h:m&&r&&m!==r&&(yield{subject:"answerer",violation:`${(0,u.code)(r)} answers a question that line ${c} put to ${(0,u.code)(m)}`,remedy:`have ${(0,u.code)(m)} answer it`})}n===
"consultation-request"&&a==="human"&&r==="human"&&(yield{subject:"asker",violation:`${(0,u.code)("human")} puts a question to ${(0,u.code)("human")}`,remedy:`set ${(0,u.code)("author")} to the agent t\
hat asks`});const f=d.find(h=>h>=o);f!==void 0&&(yield{subject:"responding_to",violation:`${(0,u.code)("responding_to")} names line ${f}, which is not an earlier line`,remedy:"name only lines above th\
is one, or 0 for none"})}var Fo={verdict:"UNJUDGEABLE",remedy:"judge its imports in review"};function $n({change:e,isBase:t,entries:n}){return e?e.sources.map(({file:o})=>o.path):t?[]:[...n.keys()].filter(
A.languageOf)}function*Uo(e,t){for(const[n,o]of(0,v.groupBy)(t,A.languageOf)){const s=n===A.SCRIPTS?void 0:o.find(a=>e.fileAt(a).role==="judged");if(!s)continue;const r=`the imports of ${n} are not re\
ad`;yield{...B(e.fileAt(s)),...Fo,subject:n??"",violation:r}}}function*Ko(e,{file:t,imports:n}){const{value:o=[],problem:s}=n();s&&(yield{...B(t,{start:s.start,end:s.start}),...Fo,subject:"syntax",violation:s.
reason});for(const r of o.filter(({specifier:a})=>ci(e)(a,t.path).kind==="unknown")){const a=`no ${(0,u.code)("tsconfig.json")} or ${(0,u.code)("package.json")} says where this import leads`;yield{...B(
t,r),...Fo,subject:r.specifier,violation:a}}}var ny=(0,y.defineDetector)({name:"layer-direction",summary:"reports JavaScript or TypeScript imports that point from an inner layer to an outer one",...P(
({settings:e})=>e.layers.length>1&&e.layers,function*(e,t){const n=e.map(i=>(0,S.globMatcher)(i.map(c=>c.replace(/^(!?)(\.?\/)?/,"$1/")))),o=(0,v.memoize)(i=>n.findIndex(c=>c(i))),s=i=>o(i)!==-1&&o(i)<
e.length-1,r=i=>e[i]?.join(", ")??"",a=new Set($n(t).filter(s));yield*Uo(t,[...a]);for(const[i,c]of t.scripts)if(!(!s(i)||c.file.role!=="judged")){a.has(i)&&(yield*Ko(t,c));for(const d of Ho(t,c)){const[
l,f]=[o(i),o(d.target.path)];f<=l||(yield{...B(c.file,d),verdict:"VIOLATION",subject:`${r(l)} > ${r(f)}`,violation:`${(0,u.code)(r(l))} imports ${(0,u.code)(d.specifier)} from the outer layer ${(0,u.code)(
r(f))}`,remedy:"declare what it needs in its own layer, and have the outer one supply it"})}}})}),oy=/(?<!\b(?:e\.g|i\.e|vs|cf|approx))[.!?]["')\]\u201d]*(?=\s|$)|:(?= *\r?\n)/gi,sy=/[\p{L}\p{N}\ue000]\S*/gu;
function li({prose:e,start:t}){const n=[...e.matchAll(oy)].map(({0:o,index:s})=>s+o.length);return[...n,e.length].flatMap((o,s)=>{const r=e.slice(n[s-1]??0,o).trimStart(),a=r.match(sy)?.length??0;return a===
0?[]:[{start:t+o-r.length,end:t+o,prose:r,words:a}]})}var ry=(0,y.defineDetector)({name:"long-sentence",summary:"reports sentences of the design document that have more words than the limit",options:{
words:(0,b.int)().min(1).default(30)},...P(({briefs:e})=>e.design,({file:e,paragraphs:t},n,{words:o})=>t.filter(({within:s})=>s!=="quote").flatMap(li).filter(({words:s})=>s>o).map(s=>({...B(e,s),verdict:"\
NEEDS_REVIEW",subject:Lo(s.prose),cause:"length",violation:`this sentence has ${s.words} words`,remedy:`split it into sentences of at most ${o}`})))}),ui=6,ay=(0,y.defineDetector)({name:"module-cycle",
summary:"reports new dependencies between JavaScript or TypeScript modules that close a cycle",...P(({change:e})=>e&&e.sources.length>0&&e,function*(e,t){yield*Uo(t,$n(t));const{of:n,declared:o}=qe(t),
s=iy(e,t),r=new Set;for(const{file:a}of e.sources){const i=t.scripts.get(a.path),c=i&&n(a.path);if(!(!i||c===void 0)){yield*Ko(t,i);for(const[d,l]of fi(t,i)){const f=`${c} > ${d}`,h=r.has(f)||s(c,d)?void 0:
cy(t,d,c);if(r.add(f),!h)continue;const m=[c,...h].map(w=>(0,u.code)(w)),p=m.length>ui?[...m.slice(0,ui-2),"\u2026",m.at(-1)]:m,g=Yo(t)(h.at(-2)??d).get(c)??"";yield{...B(a,l),verdict:o?"VIOLATION":"N\
EEDS_REVIEW",subject:f,violation:`this import closes a cycle, ${p.join(" \u2192 ")}, which comes back through ${(0,u.code)(g)}`,remedy:"move what both need into a module that imports neither, or pass \
it in"}}}}})});function fi(e,t){const{of:n}=qe(e),o=n(t.file.path);return Ho(e,t).flatMap(s=>{const r=n(s.target.path);return s.typeOnly||r===void 0||r===o?[]:[[r,s]]})}var Yo=(0,A.perRecords)(e=>{const t=(0,v.
groupBy)(e.scripts.values(),({file:n})=>qe(e).of(n.path));return(0,v.memoize)(n=>{const o=t.get(n)??[];return new Map(o.flatMap(s=>fi(e,s).map(([r])=>[r,s.file.path])))})});function iy({base:e,renames:t},n){
const[o,s]=[qe(e),qe(n)],r=new Set([...n.scripts.keys()].map(s.of)),a=[...t].filter(([d])=>!r.has(o.of(d))),i=(0,v.groupBy)(a,([,d])=>s.of(d)),c=(0,v.memoize)(d=>[...new Set([d,...(i.get(d)??[]).flatMap(
([l])=>o.of(l)??[])])]);return(d,l)=>c(d).some(f=>c(l).some(h=>Yo(e)(f).has(h)))}function cy(e,t,n){const o=new Map([[t,void 0]]);for(const s of o.keys()){for(const a of Yo(e)(s).keys())o.has(a)||o.set(
a,s);if(!o.has(n))continue;const r=[];for(let a=n;a!==void 0;a=o.get(a))r.push(a);return r.reverse()}}var dy=(0,y.defineDetector)({name:"module-internals",summary:"reports JavaScript or TypeScript imp\
orts that reach into another module's internals",options:{folders:(0,b.array)((0,b.string)().min(1)).default(["internal","internals","_internal"])},...P(e=>e.scripts.size>0||e.change!==void 0&&$n(e).length>
0,function*(e,t,{folders:n}){const o=$n(t);yield*Uo(t,o);const s=new Set(o),r=[...Po(t).values()].filter(({folder:i})=>i!==""),a=[...n,...r.flatMap(({name:i,folder:c})=>[`${i}/`,`../${c.split("/").at(
-1)}/`,`../${c}/`])];for(const i of t.scripts.values()){const{file:c}=i;if(!(c.role!=="judged"||!a.some(d=>c.text.includes(d)))){s.has(c.path)&&(yield*Ko(t,i));for(const d of Ho(t,i)){const{owner:l,what:f}=ly(
d,c.path,n,t)??{};l!==void 0&&(yield{...B(c,d),verdict:qe(t).declared?"VIOLATION":"NEEDS_REVIEW",subject:l,violation:`${(0,u.code)(d.specifier)} ${f} ${(0,u.code)(l)}`,remedy:"import it from that modu\
le's entry point, exporting it there if it is meant to be shared"})}}}})});function ly({target:e,specifier:t},n,o,s){const[r,a]=[xn(s,n),xn(s,e.path)],i=a?.manifest.exports;if(a&&a!==r&&e.via==="packa\
ge"&&i!==void 0){const g=Object.entries((0,q.isJsonObject)(i)?i:{}).some(([k,I])=>I!==null&&ii(k.replace(/\/$/,"/*"),`./${e.subpath}`)!==void 0),w=`is not among the ${(0,u.code)("exports")} of`;return e.
subpath===""||g?void 0:{owner:a.name??a.folder,what:w}}const{of:c}=qe(s),d=e.path.split("/"),l=d.findLastIndex((g,w)=>w<d.length-1&&o.includes(g)),f=d.slice(0,Math.max(0,l)).join("/"),h=c(e.path);return t.
includes(d[l]??"\0")&&!(0,E.isWithin)(n,f)&&h!==void 0&&h!==c(n)?{owner:(0,E.isWithin)(h,f)?f:h,what:"reaches into the internals of"}:r?.name&&a?.name&&!(0,E.isWithin)(r.folder,a.folder)&&!(0,E.isWithin)(
a.folder,r.folder)&&e.via==="path"&&(0,E.isWithin)(e.path,`${a.folder}/src`)?{owner:a.name,what:"reaches by path into the source of"}:void 0}var uy=(0,y.defineDetector)({name:"new-dependency",summary:"\
calls out dependencies that a change adds and that no decision record or dependency policy names",options:{development:(0,b.boolean)().default(!1)},...P(({change:e})=>e&&e.manifests.head.length>0&&e.manifests,
function*({head:e,base:t},n,o){const s=({development:c})=>o.development||!c,r=new Set(t.flatMap(({reading:c})=>c.value?.filter(s).map(({name:d})=>it(d))??[])),a=[...e,...t].flatMap(({file:c})=>/"name"\s*:\s*"([^"]+)"/.
exec(c.text)?.[1]??[]);for(const c of a)r.add(it(c));const i=new Set(t.filter(({reading:c})=>c.problem).map(({file:c})=>c.path));for(const{file:c,reading:d}of e){if(d.problem||i.has(c.path)){const{start:l=0,
reason:f="it could not be read at base"}=d.problem??{};yield{...{...B(c,{start:l,end:l}),subject:"syntax"},verdict:"UNJUDGEABLE",violation:f,remedy:"judge its dependencies in review"};continue}for(const l of d.
value.filter(s)){const{name:f}=l;r.has(it(f))||fy(f).some(h=>hy(n).has(h))||(r.add(it(f)),yield{...B(c,l),verdict:"NEEDS_REVIEW",subject:f,violation:`${(0,u.code)(f)} is a new dependency, and no decis\
ion record names it`,remedy:`write one in ${(0,u.code)(n.paths.decisions)}, or name it among the approved sources of the Dependency Policy`})}}})});function it(e){return e.toLowerCase().replaceAll("_",
"-").replace(/\/v\d+$/,"")}function fy(e){const t=it(e),n=t.split(/[/:]/),o=n.slice(1).map((s,r)=>n.slice(0,r+1).join("/"));return[t,...o.filter(s=>s.includes("/")||s.startsWith("@")),...t.startsWith(
"@")?[]:n.slice(-1)]}var hy=(0,A.perRecords)(({decisions:e,briefs:{design:t}})=>{const n=(t?(0,A.passagesOf)(t):[]).filter(({under:s})=>s.some(r=>/^dependenc/.test(r))&&!s.some(r=>/prohibit|forbid|banned/.
test(r))).map(s=>t?qo(t,s):""),o=[...e.map(s=>(0,A.withCode)(s)),...n].join(`
`).match(/@?\w+(?:[./:-]\w+)*/g)??[];return new Set(o.map(it))});function hi({change:e,briefs:t,paths:n,entries:o,fileAt:s}){const[r,a]=[e?.base.briefs.prd,t.prd];if(!r||!a&&o.has(n.prd))return[];const i=a?
jo(a):[],[c,d]=[new Set(i.map(({text:f})=>f)),new Map(i.map(f=>[f.id,f]))],l=a?.headings.find(({key:f})=>f==="non goals")??i[0];return jo(r).filter(({text:f})=>!c.has(f)).map(({id:f,text:h})=>({...B(s(
n.prd),d.get(f)??l),id:f,done:d.has(f)?"rewords":"removes",before:h.split("|")[h.includes(`${f}|`)&&/^NG-/.test(f)?1:0]??""}))}var my=(0,y.defineDetector)({name:"non-goal-changed",summary:"calls out e\
ach Non-Goals row that a change rewords or removes",...P(({change:e})=>e?.base.briefs.prd,(e,t)=>hi(t).map(({id:n,done:o,before:s,...r})=>({...r,verdict:"NEEDS_REVIEW",subject:n,violation:`this change\
 ${o} the non-goal ${(0,u.code)(n)}${s===n?"":`, which declined ${(0,u.code)(s,80)}`}`,remedy:"have the product's owner confirm the new scope, and record the decision"})))}),py=/(^|\/)(\.|(buildSrc|scripts)\/|(setup\.py|conftest\.py|build\.rs|Package\.swift)$)|\.(config|conf|d)\.\w+$/,
gy=(0,y.defineDetector)({name:"outside-roots",summary:"reports new source files that are outside the layout's production roots and test globs",...P(({layout:e,change:t})=>e&&e.roots.length>0&&t&&{layout:e,
change:t},function*({layout:e,change:t},{paths:n}){const o=(0,A.fnmatcher)([...e.tests,...e.exempt]),s=e.roots.map(a=>a.replace(/^\.(\/|$)/,"")),r=a=>s.some(i=>a.startsWith(i))||o(a)||py.test(a)||(0,E.
isWithin)(a,(0,E.folderOf)(n.design)||n.design);for(const{file:a,from:i}of t.sources){const c=i===void 0||r(i)||t.base.layout?.roots.some(d=>i.startsWith(d));i===a.path||r(a.path)||!c||(yield{...B(a),
verdict:"VIOLATION",subject:"outside",cause:(0,E.folderOf)(a.path),violation:"this source file is in no production root, and matches no test glob",remedy:`move it under ${(0,u.listOf)(e.roots.map(d=>(0,u.
code)(d)),"or")}, or declare its folder in ${(0,u.code)(n.layout)}`})}})}),yy=/\b(because|the reason (?:is|was|for|why)|(?:this|that|which) is why|rationale(?=\s*:|\s+(?:is|was)\b)|we (?:chose|decided|opted|considered|rejected)|(?:was|were) (?:chosen|rejected|preferred) (?:over|for|since|as|in)|trade-?offs?|trade offs?|pros and cons|at the (?:cost|expense) of|on the other hand|the (?:downside|drawback)s?)\b/i,
vy=(0,y.defineDetector)({name:"rationale-prose",summary:"reports sentences of the design document that argue for a decision or weigh a trade-off",...P(({briefs:e})=>e.design,function*({file:e,paragraphs:t},{
paths:n}){for(const o of t.filter(({within:s})=>s!=="quote"))for(const{prose:s,start:r,end:a}of li(o)){const{0:i,index:c=0}=yy.exec(s)??{0:void 0},d=/\bsee\b|\b(lives?|are|is) in\b/i.test(s)&&/^trade/i.
test(i??"");!i||d&&o.links.some(l=>l.start<a&&l.end>r)||(yield{...B(e,{start:r+c,end:r+c+i.length}),verdict:"NEEDS_REVIEW",subject:Lo(s),cause:"rationale",violation:`${(0,u.code)(i)} argues for a deci\
sion, in a document of current state`,remedy:`state the rule, and move the reasoning to a record in ${(0,u.code)(n.decisions)} that it links to`})}})}),by=(0,y.defineDetector)({name:"required-file",summary:"\
reports the documents that a project with the full layout lacks",...P(({settings:e})=>e.full,function*(e,t){const{paths:n,fileAt:o}=t,s=i=>(0,A.lookUp)(t,i)==="absent",r=["README.md","readme.md"].map(
i=>`${n.decisions}/${i}`),a=[...ve.BRIEFS.map(i=>n[i]).filter(s),...r.every(s)?r.slice(0,1):[]];for(const i of a.filter(c=>o(c).role==="judged"))yield{...wy(t)??B(o(i)),anchor:"",verdict:"VIOLATION",subject:i,
violation:`the full layout requires ${(0,u.code)(i)}, which does not exist`,remedy:`write it, or set ${(0,u.code)("layout: partial")} under ${(0,u.code)("records")} in the config`}})});function wy({entries:e,
fileAt:t}){const n=[...e.keys()].find(a=>/^(\.github\/)?design-check\.ya?ml$/.test(a)),o=n===void 0?void 0:t(n),[s,r=0]=/\blayout: *["']?full\b/d.exec(o?.text??"")?.indices?.[0]??[];return o?.role==="\
judged"&&s!==void 0?B(o,{start:s,end:r}):void 0}var mi={design:["Package Structure","Dependency Policy","Threat Model"],prd:["Goals","Non-Goals","Requirements"],vocabulary:["Domain Terms"],architecture:[
"Module Boundaries","Domain Core","Pattern Catalog","Naming"],security:["Trust Boundaries"],testing:["Test Pyramid","Mocking Policy","Test Naming","Coverage"],decisions:["Context","Options Considered",
"Decision","Consequences","Implementation","References"]},ky=(0,y.defineDetector)({name:"required-section",summary:"reports the level 2 headings that a document must have and lacks",options:{sections:(0,b.
partialRecord)((0,b._enum)([...ve.BRIEFS,"decisions"]),(0,b.array)((0,b.string)())).default({})},...P(({briefs:e,decisions:t})=>at(...Object.values(e),t[0]),function*(e,t,{sections:n}){for(const s of ve.
BRIEFS){const r=t.briefs[s],a=(0,A.holdsConventions)(t)||t.settings.paths[s]===ve.DEFAULT_PATHS[s],i=n[s]??(a?mi[s]:[]);r&&(yield*pi(r,i)),r&&s==="testing"&&i.includes("Test Pyramid")&&(yield*xy(r))}const o=n.
decisions??(t.settings.full?mi.decisions:[]);for(const s of t.decisions)yield*pi(s,o)})});function*pi({file:e,headings:t},n){for(const o of n){const s=(0,ve.titleKey)(o),r=t.filter(i=>`${i.key} `.startsWith(
`${s} `));if(r.some(({depth:i})=>i===2))continue;const a=r.find(i=>i.key===s);yield{...B(e,a??t[0]),verdict:"VIOLATION",subject:s,violation:a?`${(0,u.code)(o)} is not a level 2 heading`:`it has no ${(0,u.
code)(o)} section`,remedy:`${a?"write":"add"} ${(0,u.code)(`## ${o}`)}`}}}function*xy(e){const{file:t,headings:n}=e,o=n.find(({key:r,depth:a})=>a===2&&r.startsWith("test pyramid"));if(!o)return;const s=n.
find(({start:r,depth:a})=>r>o.start&&a<=2);/\d ?%/.test((0,A.withCode)(e,o.end,s?.start))||(yield{...B(t,o),verdict:"VIOLATION",subject:"percentage",violation:"the test pyramid gives no percentage",remedy:`\
give each level its share, such as ${(0,u.code)("unit tests: 80%")}`})}var $y=(0,y.defineDetector)({name:"requirement-ids",summary:"reports requirement ids that are malformed, that the PRD lacks, or t\
hat have no acceptance item",...P(({briefs:e})=>at(e.prd,e.design),function*(e,t){const{prd:n,design:o}=t.briefs,s=new Set(Te(n?(0,A.withCode)(n):"").map(({id:i})=>i)),r=e.flatMap(({visible:i})=>Te(i).
map(({id:c})=>c)),a=!(0,A.holdsConventions)(t)&&new Set(r).size>1&&!r.some(zt);for(const i of e)for(const c of gi(i)){const{id:d}=c,l={...B(i.file,c),subject:d,verdict:"VIOLATION"};if(!a&&!zt(d)){const f=d.
replace(/\d+$/,m=>String(Number(m)).padStart(3,"0")),h=zt(f)?`write ${(0,u.code)(f)}`:"number it from 001 to 999";yield{...l,violation:`${(0,u.code)(d)} does not end in three digits`,remedy:h}}else if(n&&
i===o&&!s.has(d)){const f=`${(0,u.code)(d)} is not in ${(0,u.code)(n.file.path)}`;yield{...l,violation:f,remedy:"state the requirement there, or cite the id that it has"}}}n&&(yield*Oy(n,t))})});function gi({
visible:e}){return[...new Map(Te(e).toReversed().map(t=>[t.id,t])).values()]}function*Oy(e,t){const n=e.paragraphs.filter(({within:i})=>i==="bullet"),o=e.tables.flatMap(i=>i.rows.flatMap(({cells:c})=>c.
slice(0,1))),s=[...e.headings,...o,...e.paragraphs.filter(({within:i})=>i==="step")],r=(0,A.holdsConventions)(t)?n:[...n,...s],a=new Set(r.flatMap(i=>kn(e,i).map(({id:c})=>c)));for(const i of gi(e)){const{
id:c}=i;a.has(c)||!zt(c)||zo(e).has(c)||(yield{...B(e.file,i),verdict:Bo(t),subject:`unlisted ${c}`,violation:`${(0,u.code)(c)} is in no list item, so nothing says when it is done`,remedy:`under ${(0,u.
code)("**Done when:**")}, add ${(0,u.code)(`- [${c}] given ..., when ..., then ...`)}`})}}var Ty=(0,y.defineDetector)({name:"retired-requirement",summary:"calls out work on a requirement that the PRD \
has declined or superseded",...P(({briefs:e})=>e.prd,function*(e,t){const n=zo(e);for(const[o,s]of n.size>0?Ey(t):[]){const{kind:r,line:a,successor:i}=n.get(o)??{};r&&(yield{...s,verdict:"NEEDS_REVIEW",
subject:o,violation:`this is work on ${(0,u.code)(o)}, which ${(0,u.code)(`${e.file.path}:${a}`)} has ${r}`,remedy:i?`work on its successor, ${(0,u.code)(i)}`:"drop it, or have the owner reopen the re\
quirement"})}})});function*Ey(e){const{briefs:t,ledger:n,change:o}=e,{design:s}=t;if(s)for(const r of s.tables.flatMap(a=>Ka(a,/^implements$/)))for(const a of kn(s,r))yield[a.id,B(s.file,a)];if(n&&!e.
isBase){const r=new Set(wn(e));for(const a of qt(n))r.has(a)&&Fa(a)&&(yield[a.requirement,B(n.file,a)])}for(const{file:r,addedLines:a}of o?.sources??[])for(const i of r.text.includes("REQ-")?a():[]){const c=Te(
r.lines.text(i),r.lines.offset({line:i,column:1}));for(const d of c)yield[d.id,B(r,d)]}}var Sy={intake:"intake-decision",consultation:"consultation-response"},Iy=(0,y.defineDetector)({name:"scope-lock",
summary:"reports Non-Goals rows that change without the owner's decision in the ledger",...P(({ledger:e})=>e,function*(e,t){const n=e.records.filter(({type:l})=>l==="prd-entry"),o=e.records.find(({type:l,
author:f})=>l==="intake-decision"&&f==="human"),s=(l,f)=>Ry(l,f,e,(o?.line??1/0)<f.line),r=l=>l===Do(e,"prd-entry",l.requirement).at(-1);for(const l of n.filter(r))for(const f of l.overrides){const h=s(
f,l),m=`append a ${(0,u.code)("prd-entry")} that quotes the owner, with the source ${(0,u.code)("intake:LINE")} or ${(0,u.code)("consultation:LINE")}`;h&&(yield{...Le(e,l,f.id),verdict:"VIOLATION",violation:h,
remedy:m})}if(!t.change?.base.briefs.prd)return;const a=wn(t).filter(({type:l})=>l==="prd-entry"),i=hi(t).filter(({id:l})=>l.startsWith("NG-")),c=new Set(a.flatMap(l=>l.overrides.filter(f=>r(l)||!s(f,
l)).map(({id:f})=>f)));for(const{id:l,done:f,file:h,start:m,end:p}of i.filter(g=>!c.has(g.id)))yield{...B(h,{start:m,end:p}),verdict:"VIOLATION",subject:l,violation:`this change ${f} ${(0,u.code)(l)},\
 and the ledger has no owner's decision for that`,remedy:`restore the row, or append a ${(0,u.code)("prd-entry")} that names it in ${(0,u.code)("scope_overrides")}`};const d=new Set(i.map(({id:l})=>l));
for(const l of a.filter(r))for(const{id:f}of l.overrides.filter(h=>!d.has(h.id)))yield{...Le(e,l,`unchanged ${f}`),verdict:t.entries.has(e.file.path)?"VIOLATION":"NEEDS_REVIEW",violation:`it overrides\
 ${(0,u.code)(f)}, a row that this change leaves as it was`,remedy:`edit the row, or append a ${(0,u.code)("prd-entry")} without that override`}})});function Ry({id:e,decision:t,source:n},o,{records:s},r){
const a=`the override of ${(0,u.code)(e)}`;if(t.trim()==="")return`${a} has no ${(0,u.code)("owner_decision")}`;if(n==="dispatch")return r?`${a} cites ${(0,u.code)(n)}, although the ledger has an inta\
ke`:void 0;const[,i="",c=""]=/^(intake|consultation):(\d+)$/.exec(n)??[],d=s[Number(c)-1];if(!(d?.author==="human"&&d.type===Sy[i])||d.requirement!==o.requirement)return`${a} cites ${(0,u.code)(n)}, w\
hich is no decision by ${(0,u.code)("human")} in this slice`;const f=h=>h.replace(/\s+/g," ").trim();return d.decisions.some(h=>f(h).includes(f(t)))?void 0:`${a} quotes words that line ${c} does not h\
old`}var Ay=/§|\.md\b|-principles\b|system-design|\bADR\b|Scale and Load|Threat Model|\b(row|section)\b/i,Ny=(0,y.defineDetector)({name:"uncited-risk",summary:"reports design blocks with a risk that \
cites no section of a brief and no row of the design document",...P(({ledger:e})=>e,function*(e){for(const t of qt(e)){const n=t.risks.filter(({risk:r,mitigation:a})=>!Ay.test(`${r} ${a}`)),[o]=n;if(!o)
continue;const s=n.length>1?`, and neither ${n.length>2?"do":"does"} ${(0,u.plural)(n.length-1,"other")}`:"";yield{...Le(e,t,"risks"),verdict:"NEEDS_REVIEW",cause:"uncited",violation:`the risk ${(0,u.
code)(o.risk,60)} cites no principle${s}`,remedy:`cite the section that it rests on, as in ${(0,u.code)("security-principles.md \xA7 Trust Boundaries")}, or write that principle`}}})}),_y=(0,y.defineDetector)(
{name:"uncovered-change",summary:"reports changes to the design document and the decision records that no new ledger record covers",...P(({ledger:e,change:t})=>e&&t&&{ledger:e,change:t},function*({ledger:e,
change:t},n){const{design:o,decisions:s}=n.paths,r=wn(n),a=r.filter(({type:p})=>p==="design-block"||p==="consultation-response"),i=new Set(a.flatMap(({paths:p})=>p)),c=(0,v.groupBy)(r.filter(p=>p.type===
"design-doc-autofix"&&Mo(p,e)),({autofix:p})=>p.file),d=r.some(({type:p,overrides:g})=>p==="prd-entry"&&g.length>0),l=p=>i.has(p)||d&&(0,E.nameOf)(p).includes("-non-goal-"),f=[...t.changed.keys(),...t.
removed].filter(p=>p===o||(0,E.isWithin)(p,s)),h=`${s}/README.md`,m=f.some(p=>p!==h&&p!==o);for(const p of f.filter(g=>!l(g)&&!(g===h&&m))){const g=n.fileAt(p),w=Jo(t.base.fileAt(p).text),k=c.get(p),I=Jo(
g.text),O=k?Jo(Cy(w.join(`
`),k)):w,D=I.findIndex((H,oe)=>H!==O[oe])+1;if(k&&D===0&&I.length===O.length)continue;const j=g.lines.offset({line:D||I.length,column:1});yield{...B(g,{start:j,end:j}),verdict:"VIOLATION",subject:p,cause:"\
uncovered",violation:k?"this file changes in more than its autofix records say":`no record that this change appends to the ledger covers ${(0,u.code)(p)}`,remedy:`list ${(0,u.code)(p)} in a design blo\
ck's ${(0,u.code)("supporting_paths")}, or a consultation's ${(0,u.code)("memory_updates")}`}}})});function Jo(e){return e.trimEnd().split(/\r?\n/)}function Cy(e,t){return t.reduce((n,{autofix:o})=>{const[
s,r]=[o.before.replaceAll(`\r
`,`
`),o.after.replaceAll(`\r
`,`
`)];return r.includes(s)&&n.includes(r)?n:n.replace(s,()=>r)},`${e}
`)}var Dy=(0,y.defineDetector)({name:"verdict-demands",summary:"calls out design verdicts that lack the consultation, the design update or the resolution that they demand",...P(({ledger:e})=>e,function*(e,{
paths:t}){const n=a=>new Set(e.records.filter(a).map(({requirement:i})=>i)),o=n(({type:a,target:i})=>a==="consultation-request"&&i==="human"),s=n(({type:a,author:i})=>a==="consultation-response"&&i===
"human"),r=n(a=>a.paths.includes(t.design));for(const a of qt(e)){const{verdict:i,requirement:c}=a,d=(l,f,h)=>({...Le(e,a,l),verdict:"NEEDS_REVIEW",cause:l,violation:`the verdict is ${(0,u.code)(i)}, \
and ${f}`,remedy:h});if(i==="foundational"&&!(o.has(c)&&s.has(c))&&(yield o.has(c)?d("answer","its question is unanswered",`append the ${(0,u.code)("consultation-response")} by ${(0,u.code)("human")}`):
d("question","no person was asked",`append a ${(0,u.code)("consultation-request")} to ${(0,u.code)("human")}`)),(i==="new"||i==="foundational")&&!r.has(c)){const l=`record the new ground there, and li\
st it in ${(0,u.code)("supporting_paths")}`;yield d("record",`no record of the slice lists ${(0,u.code)(t.design)}`,l)}if(i==="conflicting"&&Do(e,"design-block",c).at(-1)===a){const l=`settle it with \
a non-goal record or a revised PRD, then append a block with ${(0,u.code)(`"supersedes_record_at": ${a.line}`)}`;yield d("resolution","no later block resolves it",l)}}})}),My={prd:18e3,design:12e3},By=(0,y.
defineDetector)({name:"word-limit",summary:"reports a PRD or a design document that has more words than its limit",options:{prd:(0,b.int)().min(1).nullable().default(null),design:(0,b.int)().min(1).nullable().
default(null)},...P(({briefs:e})=>at(e.prd,e.design),function*(e,t,n){for(const o of["prd","design"]){const s=t.briefs[o],r=n[o]??t.layout?.harness?.[o]??My[o];!s||s.words<=r||(yield{...B(s.file,s.headings[0]),
verdict:n[o]===null?Bo(t):"VIOLATION",subject:"words",measure:s.words,violation:`it has ${(0,u.plural)(s.words,"word")}, and the limit is ${r.toLocaleString("en-US")}`,remedy:`cut ${(0,u.plural)(s.words-
r,"word")}, moving history and rationale to decision records`})}})}),Wt={number:()=>{},name:""},Ly={spacing:"spacing",size:"size","font-size":"type","font-weight":"weight","line-height":"line height",
"letter-spacing":"letter spacing",radius:"radius","border-width":"border width",opacity:"opacity","z-index":"z-index",breakpoint:"breakpoint"},qy=.02,yi=.006,Xo=999,jy=new Map([[12,16],[14,20],[18,28],
[20,28],[24,32],[30,36],[36,40]]),vi=e=>Number(e.toFixed(3)),Gt=e=>e===0?"0":`${vi(e)}px`;function ct(e,t,n,o=!0){const s=Math.abs(t);if(!(s===0||n.allows(e,s,qy)))return{target:Gt(Math.sign(t)*n.snap(
e,s)),certain:o}}function Qo(e,t,n){return n.allows(e,t,.001)?void 0:{target:String(n.snap(e,t)),certain:!0}}function bi(e,t,n){return Math.abs(t)>(n.steps(e).at(-1)??0)}var zy=({value:e},t)=>{if(Math.
abs(e)>=Xo)return;const n=ct("spacing",e,t,Math.abs(e)>1&&!(bi("spacing",e,t)&&e%4===0));return n&&e===18&&n.target==="20px"&&t.isDefault("spacing")?{...n,aside:`or ${(0,u.code)("16px")} in a compact \
layout`}:n},Wy=({value:e},t,{number:n})=>{const o=e>=Xo?void 0:ct("radius",e,t),s=t.steps("radius").find(a=>a>=Xo);if(!o||s===void 0)return o;const r=Math.min(n("width")??1/0,n("height")??1/0);return e*
2>=r?{target:Gt(s),aside:"since it is fully round",certain:!1}:e>=50&&n("height")===void 0?{target:Gt(s),aside:`if it is a pill, and else ${(0,u.code)(o.target)}`,certain:!1}:o},Gy=({value:e,inPixels:t},n,{
number:o,name:s})=>{const r=o("font-size")||void 0;if(e===0||n.steps("line-height").length===0||t&&(e===o("height")||n.isDefault("line-height")&&e%4===0))return;if(t&&r===void 0)return ct("spacing",e,
n,!1);const a=t?e/(r??1):e,i=([d,l])=>Math.abs(l/d-a)<=yi&&(r===d||l*100%d!==0);if(n.allows("line-height",a,yi)||n.isDefault("line-height")&&[...jy].some(i))return;const c=(r??0)>=24||/\bh[1-6]\b|head(ing|line)|title/i.
test(s);return{target:String(n.snap("line-height",Number(a.toFixed(4)),!c)),certain:!0}},Py=({value:e,inPixels:t},n,{number:o})=>{const s=t?o("font-size"):1;if(!s||e===0||n.allows("letter-spacing",e/s,
t?.051/s:.001))return;const r=n.snap("letter-spacing",e/s);return r===0?{target:"0",certain:!0}:t?{target:Gt(r*s),aside:`which is ${r}em`,certain:!0}:{target:`${r}em`,certain:!0}},Vy=({value:e},t)=>{const n=e<=
0?void 0:Qo("z-index",e,t),o=t.steps("z-index").find(s=>s>0)??0;return n&&e<o?{target:String(o),certain:e>=10}:n},Hy={spacing:zy,radius:Wy,"line-height":Gy,"letter-spacing":Py,size:({value:e},t)=>e<=1||
bi("size",e,t)?void 0:ct("size",e,t,!1),"font-size":({value:e},t)=>ct("font-size",e,t),"font-weight":({value:e},t)=>Qo("font-weight",e,t),"border-width":({value:e},t)=>e<1?void 0:ct("border-width",e,t),
opacity:({value:e},t)=>e<=.01||e>=.99?void 0:Qo("opacity",e,t),"z-index":Vy,breakpoint:({value:e},t)=>t.allows("breakpoint",e,1)?void 0:{target:Gt(t.snap("breakpoint",e)),certain:!1}};function dt(e,t,n){
const o=Number.isFinite(e.value)?Hy[e.category](e,t,n):void 0;return o&&{quantity:e,...o}}function lt({file:e,anchor:t,start:n,end:o},s,r,a){const{quantity:i,target:c,aside:d,certain:l}=a,f=vi(i.value);
return{file:e,anchor:t,start:n,end:o,subject:`${s} ${f}`,cause:`${i.category} ${f}`,verdict:l?"VIOLATION":"NEEDS_REVIEW",violation:`${r}, which is off the ${Ly[i.category]} scale`,remedy:`snap to ${(0,u.
code)(c)}${d?`, ${d}`:""}`}}function Zo(e,t,{shown:n,remedy:o}){const s=`${t} ${(0,u.code)(n)}, which is none of the shadow levels`;return{...e,subject:`shadow ${n}`,verdict:"NEEDS_REVIEW",violation:s,
remedy:o}}var Fy=4;function Uy(e,t,n){if(e.type!=="number")return;const{value:o,unit:s}=e,r=s==="px"||s==="rem"?(0,R.pixelsOf)(e,n):void 0,a=r===void 0?void 0:{category:t,value:r,inPixels:!0};switch(t){case"\
font-weight":case"z-index":return s===""?{category:t,value:o}:void 0;case"opacity":return s===""||s==="%"?{category:t,value:s==="%"?o/100:o}:void 0;case"line-height":return s===""||s==="em"?{category:t,
value:o,inPixels:s===""&&o>Fy}:s==="%"?{category:t,value:o/100}:a;case"letter-spacing":return s==="em"?{category:t,value:o}:a;case"spacing":return r!==void 0&&Math.abs(r)<=1?void 0:a;default:return a}}
function On(e,t,n,o){return e.flatMap(s=>{const r=Uy(s,t,o);return r?[{...r,text:n.slice(s.start,s.end)}]:[]})}function wi(e,t,n){const o=(0,N.partsOf)(e);return o.some(r=>r.type==="delim"&&!(t==="rad\
ius"&&r.text==="/"))?[]:On(o,t,e,n)}function Ky(e,t){const n=(0,N.partsOf)(e),[o]=Ze(n);if(!o||n.some(r=>r.type==="delim"&&"+-*".includes(r.text)))return[];const s=n.indexOf(o);return[...On(n.slice(0,
s),"font-weight",e,t),...On([o],"font-size",e,t),...(0,N.isDelim)(n[s+1],"/")?On(n.slice(s+2,s+3),"line-height",e,t):[]]}function ki({text:e,value:t}){return/rem$/i.test(e)?` (${t}px)`:""}function Pt(e,t){
const n=(0,N.splitAtCommas)((0,N.partsOf)(e)).map(o=>Yy(o,t));return n.every(o=>o!==void 0)?n:void 0}function Yy(e,t){const n=e.filter(({type:d})=>d==="number").map(d=>(0,R.pixelsOf)(d,t)),o=e.some(d=>d.
type==="ident"&&d.name==="inset"),[s,r,a=0,i=0]=n;return!n.includes(void 0)&&e.length-n.length-Number(o)<=1&&s!==void 0&&r!==void 0?{inset:o,x:s,y:r,blur:a,spread:i}:void 0}var Jy=Object.entries({sm:"\
0 1px 2px 0",default:"0 1px 3px 0, 0 1px 2px -1px",md:"0 4px 6px -1px, 0 2px 4px -2px",lg:"0 10px 15px -3px, 0 4px 6px -4px",xl:"0 20px 25px -5px, 0 8px 10px -6px","2xl":"0 25px 50px -12px",inner:"ins\
et 0 2px 4px 0"}).map(([e,t])=>({name:e,text:t,layers:Pt(t,16)??[]}));function xi(e,t){return["x","y","blur","spread"].reduce((o,s)=>o+Math.abs(e[s]-t[s]),0)+(e.inset===t.inset?0:1e3)}var Xy=1/8;function es(e,t){
const n=d=>t.some(l=>l.layers.some(f=>xi({...d,blur:f.blur},f)===0&&Math.abs(d.blur-f.blur)<=f.blur*Xy)),o=e.filter(d=>d.blur>0&&!n(d));if(o.length===0||t.length===0)return;const s=o.reduce((d,l)=>l.blur>
d.blur?l:d),r=({layers:[d]})=>d?xi(s,d):1/0,{name:a,text:i}=t.reduce((d,l)=>r(l)<r(d)?l:d),c=[s.x,s.y,s.blur,s.spread].map(d=>d===0?"0":`${d}px`);return{shown:`${s.inset?"inset ":""}${c.join(" ")}`,remedy:`\
write the nearest level, ${a?`${(0,u.code)(a)} (${(0,u.code)(i)})`:(0,u.code)(i)}`}}function $i({kind:e,conditions:t}){return e!=="keyframe"&&e!=="descriptors"&&!t.some(n=>/^@media (only )?print\b/.test(
n))}function*Qy(e,t){const n=(0,S.declarationsOf)(e.judged,({property:o,value:s,utility:r})=>r?.arbitrary!==!1&&!(0,R.isVariable)(o)&&/\d/.test(s));for(const o of n){const{property:s}=o.declaration,r=(0,R.
unprefixed)(s)==="box-shadow";if(!(r||s==="font"||Ro(s))||!$i(o.block))continue;const{rem:a}=(0,x.tokenValuesOf)(e,o.file);yield*r?n0(o,t,a):t0(o,t,a)}for(const o of e.judged)yield*r0(o,t)}var ts={"fo\
nt-size":/^font(-size)?$/,width:/^width$/,height:/^(min-)?height$/};function Oi(e,t,n){const o=Ro(e);return o?wi(t,o,n):Ky(t,n)}var Ti=(0,v.memoizeWeakly)(e=>({"font-size":(0,S.lastOf)(e,ts["font-size"]),
width:(0,S.lastOf)(e,ts.width),height:(0,S.lastOf)(e,ts.height)}));function Zy(e,t){return{number:o=>{const{property:s,value:r="",utility:a}=Ti(e)[o]??{},i=a&&o!=="font-size"?/^theme\(([\d.]+)\)$/.exec(
r)?.[1]:void 0;return i?Number(i)*4:(s===void 0?[]:Oi(s,r,t)).find(({category:d})=>d==="size"||d==="font-size")?.value},name:e.label}}var Ei=({selectors:e})=>e.some(t=>/:(before|after)\b/i.test(t)),e0=(0,v.
memoizeWeakly)(e=>{const t=e.declarations.filter(({property:o})=>/^border(?!.*radius)/.test(o)),n=Ti(e).width?.value==="0";return t.some(({value:o})=>/\btransparent\b/i.test(o))&&(t.length>1||n||Ei(e))});
function*t0(e,t,n){const{block:o,declaration:s}=e,{property:r,value:a,utility:i}=s,c=new Map(Oi(r,a,n).map(d=>[`${d.category} ${d.value}`,d]));for(const d of c.values()){const{category:l,text:f}=d;if(l===
"font-size"&&o.selectors.some(g=>/^(html|:root)$/i.test(g)))continue;const h=dt(d,t,Zy(o,n));if(!h||l==="border-width"&&e0(o))continue;const m=`${(0,u.code)(i?.name??o.label)} sets ${(0,u.code)(r)} to\
 ${(0,u.code)(f)}${ki(d)}`,p=h.certain&&!(l==="border-width"&&Ei(o));yield lt((0,y.siteOf)(e),l==="spacing"?(0,R.familyOf)(r):l,m,{...h,certain:p})}}function*n0(e,t,n){const{value:o,utility:s}=e.declaration,
r=es(Pt(o,n)??[],t.shadows);r&&(yield Zo((0,y.siteOf)(e),`${(0,u.code)(s?.name??e.block.label)} has the shadow`,r))}var o0=/@media\b[^{};@]{0,500}/gi,s0=/(?:\(|min-|max-)width\s*(?::|[<>]=?)\s*([\d.]+)(px|r?em)|([\d.]+)(px|r?em)\s*[<>]=?\s*width/gi;
function Si(e){return[...e.matchAll(s0)].map(({0:{length:t},1:n,2:o,3:s,4:r,index:a})=>({pixels:Number(n??s)*((o??r)?.toLowerCase()==="px"?1:R.DEFAULT_REM),index:a,length:t}))}function*r0(e,t){const n=new Set(
e.facts.blocks.flatMap(s=>s.conditions)),o=new Set([...n].filter(s=>s.startsWith("@media")).flatMap(Si).map(({pixels:s})=>s));if(o.size!==0)for(const s of e.text.matchAll(o0))for(const{pixels:r,index:a,
length:i}of Si(s[0])){const c=o.delete(r)&&dt({category:"breakpoint",value:r},t,Wt),d={file:e,anchor:"@media",start:s.index+a,end:s.index+a+i};c&&(yield lt(d,"breakpoint",`a media query breaks at ${(0,u.
code)(`${r}px`)}`,c))}}var a0=/^(frame|rectangle)$/,Ii=8,i0=/screen|page|desktop|laptop|tablet|mobile|phone|ipad/i,c0=[360,390,393,402,412,414,428,430,810,820,834,1366,1440,1512,1920];function*d0(e,t){
const n=f0(e);for(const o of(0,y.judgedDesigns)(e)){const s=[];for(const r of vn(o)){const a=u0(r,t)?void 0:Ri(r),i=a&&Ai(r.written.value,a,t);i&&s.push({placed:r,divergence:i})}for(const r of(0,v.groupBy)(
s,({placed:a})=>a.property).values())yield*l0(r);for(const r of $a(o))r.node.members.has("effect")&&(yield*m0(r,t)),r.node===r.frame&&(yield*p0(r,t));yield*h0(o,n,t)}}function*l0(e){const t=new Map(e.
slice(0,Ii).map(s=>[s.placed.written.value,s])),n=s=>Number.parseFloat(t.get(s)?.divergence.target??"")||(t.has(s)?0:s),o=s=>`[${s.slice(0,Ii).join(", ")}]`;for(const{placed:s,divergence:r}of t.values()){
const{at:a,path:i,family:c,property:d,written:l}=s,f=d.items?.map(({value:m})=>m),h=`${Lt(a)} sets ${(0,u.code)(i)} to ${(0,u.code)(f?o(f):String(l.value))}`;yield lt(Eo(s),c,h,f?{...r,target:o(f.map(
n)),aside:void 0}:r)}}function u0({kind:e,written:{value:t}},n){return e!==void 0&&e!=="color"&&e!=="letter-spacing"&&n.steps(e).includes(Number(t))}function Ri({at:e,kind:t}){return t===void 0||t==="\
color"||t==="border-width"&&!a0.test(To(e)??"")?void 0:{category:t,around:{number:o=>up(e,o==="font-size"?"fontSize":o),name:e.node.name??""}}}function Ai(e,{category:t,around:n},o){const s=typeof e==
"string"&&/^-?[\d.]+$/.test(e)?Number(e):e;if(typeof s=="number")return dt({category:t,value:s,inPixels:t==="letter-spacing"},o,n)}function f0(e){const t=new Map;for(const n of(0,y.designsOf)(e).values())
for(const o of vn(n)){const s=(0,W.referencedName)(o.written.value),r=s===void 0?void 0:Ri(o);if(s===void 0||!r)continue;const a=(0,W.resolveVariable)(n,s,o.at.theme);a.state==="found"&&(0,v.append)(t,
a.variable,r)}return t}function*h0(e,t,n){for(const o of e.document.variables.values()){const s=Ao(o.name),r=t.get(o)??(s?[{category:s,around:Wt}]:[]),a=new Map(o.values.toReversed().map(({written:i})=>[
i.value,i]));for(const i of a.values()){if(s&&!t.has(o)&&!Ma(s,Number(i.value)))continue;const c=r.flatMap(f=>Ai(i.value,f,n)??[]),d=c.find(({certain:f})=>f)??c[0],l=`the variable ${(0,u.code)(o.name)}\
 is ${(0,u.code)(String(i.value))}`;d&&(yield lt(So(e,o,i),"value",l,d))}}}function*m0(e,t){const{design:n,node:o,theme:s}=e,r=o.members.get("effect");if(!r||Sa(e))return;const a=l=>Number((0,W.resolveValue)(
n,l??0,s)),i=(r.items??[r]).flatMap(({value:l})=>{if(!(0,q.isJsonObject)(l)||l.type!=="shadow"||l.enabled===!1)return[];const f=(0,q.isJsonObject)(l.offset)?l.offset:{},h={x:a(f.x),y:a(f.y),blur:a(l.blur),
spread:a(l.spread)};return Object.values(h).every(Number.isFinite)?[{...h,inset:l.shadowType==="inner"}]:[]}),c=es(i,t.shadows),d={file:n.file,anchor:o.anchor,start:r.start,end:r.end};c&&(yield Zo(d,`${Lt(
e)} has the shadow`,c))}function*p0(e,t){const{type:n,name:o="",anchor:s,members:r,properties:a}=e.node,i=r.get("width");if(n!=="frame"||a.reusable===!0||typeof i?.value!="number")return;const{value:c,
start:d,end:l}=i;if(!c0.includes(c)&&!(i0.test(o)&&c>=320&&c<=2560))return;const f=dt({category:"breakpoint",value:c},t,Wt),h={file:e.design.file,anchor:s,start:d,end:l};f&&(yield lt(h,"width",`the sc\
reen ${Lt(e)} is ${(0,u.code)(String(c))} wide`,f))}var g0=(0,x.perCompany)(e=>{const t=new Map,n=new Map,o=[],s=e.files.filter(S.isProduct);for(const{declaration:r}of(0,S.declarationsOf)(s,({value:a})=>/var\(|[$@]/i.
test(a))){const{property:a,value:i}=r;if((0,N.partsOf)(i).some(({type:d})=>d==="delim"))continue;const c=Ro(a);for(const d of Zr(i))c?o.push([d,c]):(0,R.isVariable)(a)&&(0,v.append)(n,a,d)}for(const[r,
a]of o){const i=t.get(r)??new Set;if(!i.has(a)){t.set(r,i.add(a));for(const c of n.get(r)??[])o.push([c,a])}}return t});function*y0(e,t){const n=(0,x.tokensDefinedIn)(e,t),o=new Map(n.map(s=>[s.start,
s]));for(const s of(0,S.declarationsOf)([t],({property:r,value:a})=>(0,R.isVariable)(r)&&/\d/.test(a))){const{property:r,value:a,start:i}=s.declaration;$i(s.block)&&(yield{site:(0,y.siteOf)(s),name:r,
variable:r,value:a,token:o.get(i)})}for(const s of n){const{name:r,variable:a,value:i,document:c,alias:d,anchor:l,start:f,end:h}=s;c&&i&&!d&&(yield{site:{file:t,anchor:l,start:f,end:h},name:r,variable:a,
value:i,token:s})}}function*v0(e,t){for(const n of e.judged)for(const{site:o,name:s,variable:r,value:a,token:i}of y0(e,n)){const{rem:c}=(0,x.tokenValuesOf)(e,n),d=i&&/shadow|elevation/i.test(s)&&!/text/i.
test(s)&&es(Pt(a,c)??[],t.shadows);d&&(yield Zo(o,`${(0,u.code)(s)} is`,d));const l=[...g0(e,n).get(r)??[]],f=i&&Ao(`${i.type==="dimension"?"":i.type??""} ${s}`),[h,...m]=f&&(l.length===0||l.includes(
f))?[f]:l;if(!h)continue;const p=new Map(wi(a,h,c).map(g=>[g.value,g]));for(const g of p.values()){if(l.length===0&&!Ma(h,g.value))continue;const w=dt(g,t,Wt),k=m.map(D=>dt({...g,category:D},t,Wt));if(!w||
k.includes(void 0))continue;const O=(l.length>0||i!==void 0&&(i.document!==void 0||(0,x.isScaleStep)(i)))&&[w,...k].every(D=>D?.certain);yield lt(o,s,`${(0,u.code)(s)} is ${(0,u.code)(g.text)}${ki(g)}`,
{...w,certain:O})}}}var Tn=(e,t,n=0)=>Array.from({length:Math.round((e-n)/t)+1},(o,s)=>Number((n+s*t).toFixed(2))),b0={spacing:[...Tn(384,4),2,6,10,14],"font-size":[12,14,16,18,20,24,30,36,48,60,72,96,
128],"font-weight":Tn(900,100,100),"line-height":[1,1.25,1.375,1.5,1.625,2],"letter-spacing":[-.05,-.025,0,.025,.05,.1],radius:[0,2,4,6,8,12,16,24,32,9999],"border-width":[0,1,2,4,8],opacity:Tn(1,.05),
"z-index":Tn(50,10),breakpoint:[375,640,768,1024,1280,1536]},w0={spacing:{18:20,22:24,30:32},"font-size":{13:14,17:18,19:20,22:24,27:30},"line-height":{1.1:1.25},radius:{3:4,5:6}},Ni=(0,b.array)((0,b.
number)()).min(1).max(1e3),_i=(0,b.array)((0,b.string)().max(1e3).refine(e=>Pt(e,16)!==void 0,"expected a box-shadow in px or rem")).min(1).max(100);function Ci(e){return(0,b.union)([e,(0,b._enum)(["d\
efault","off"])]).default("default")}function Di(e){return Object.fromEntries(Ca.map(t=>[t,e]))}var Mi=(0,b.strictObject)({...Di(Ni.optional()),shadow:_i.optional()}),ns=(0,b.strictObject)({...Di(Ci(Ni)),
shadow:Ci(_i),extend:Mi.default({})});function k0(e){return Object.keys((e.endsWith("extend")?Mi:ns).shape)}var x0=class{shadows;#e;#t;constructor(e){const t=r=>{const a=e[r];return a==="off"?[]:[...a!==
"default"?a:r==="size"?t("spacing"):b0[r],...e.extend[r]??[]].sort((c,d)=>c-d)},n=r=>r.map(a=>({text:a,layers:Pt(a,16)??[]})),{shadow:o,extend:s}=e;this.shadows=o==="off"?[]:[...o==="default"?Jy:n(o),
...n(s.shadow??[])],this.#e=e,this.#t=new Map(Ca.map(r=>[r,t(r)]))}steps(e){return this.#t.get(e)??[]}isDefault(e){return this.#e[e]==="default"}allows(e,t,n){const o=this.steps(e);return o.length===0||
o.some(s=>Math.abs(s-t)<=n)}snap(e,t,n=!1){const o=this.steps(e),s=f=>Number(Math.abs(f-t).toFixed(6)),r=o.findLast(f=>f<=t)??o[0]??t,a=o.find(f=>f>=t)??r,i=(e==="spacing"||e==="size")&&a%4===0&&r%4!==
0,d=(s(a)===s(r)?n||i:s(a)<s(r))?a:r,l=this.isDefault(e)?w0[e]?.[t]:void 0;return l!==void 0&&!this.#e.extend[e]?.includes(d)?l:d}},$0=(0,y.defineDetector)({name:"off-scale",summary:"reports numbers i\
n Pencil files, styles and tokens that are no step of the scale",tier:"T1",inputs:["designs","styles","markup","tokens"],options:ns.shape,*run(e,t){const n=new x0(t);yield*d0(e,n),yield*Qy(e,n),yield*v0(
e,n)}}),O0=/^(to|at|in|from|circle|ellipse|top|right|bottom|left|center|(closest|farthest)-.*)$/,T0={top:"border-top-width",right:"border-right-width",bottom:"border-bottom-width",left:"border-left-wi\
dth"},os=9999;function ce({scope:e},t){return t===void 0?void 0:(0,Ne.computeColor)(t,e.theme==="dark"?"dark":"light")}function En(e,t){return J(e,T0[t])??0}function Ke(e){return Et.filter(t=>En(e,t)>
0&&ce(e,e.get(`border-${t}-color`)?.value)?.alpha!==0)}function le(e){const t=e.get("border-radius")?.value??"0";return(0,N.partsOf)(t).map(o=>o.type==="number"&&o.unit==="%"?o.value>=40?os:o.value:Rt(
e,t.slice(o.start,o.end))??(o.type==="ident"||o.type==="delim"?0:4)).reduce((o,s)=>Math.max(o,s),0)}function ut(e){const t=e.get("background-color")?.value??"transparent";return(e.get("background-imag\
e")?.value??"none")!=="none"||!(t==="inherit"||ce(e,t)?.alpha===0)}function Sn(e){return/^(absolute|fixed)$/.test(e.get("position")?.value??"")}function ft(e,t=e.get("box-shadow")){const n=t?.value??"",
o=({start:s,end:r})=>n.slice(s,r);return(0,N.splitAtCommas)((0,N.partsOf)(n)).flatMap(s=>{const r=s.filter(({type:h})=>h==="number").map(h=>Rt(e,o(h))??0),[a,i,c=0,d=0]=r,l=s.some(h=>h.type==="ident"&&
h.name==="inset"),f=s.map(h=>ce(e,o(h))).find(Boolean);return a===void 0||i===void 0||f?.alpha===0?[]:[{x:a,y:i,blur:c,spread:d,inset:l,color:f}]})}var ht=(0,v.memoize)(e=>(0,N.partsOf)(e).filter(t=>t.
type==="function"&&t.name.endsWith("-gradient")).map(({name:t,args:n})=>({name:t.replace(/^-\w+-/,""),stops:(0,N.splitAtCommas)(n).flatMap(([o,...s])=>{if(!o||o.type==="number"||o.type==="ident"&&O0.test(
o.name))return[];const r=s.flatMap(a=>a.type==="number"&&a.unit==="px"?[a.value]:[]);return[{color:(0,Ne.computeColor)(e.slice(o.start,o.end)),pixels:r}]})})));function we({r:e,g:t,b:n}){return Math.round(
(Math.max(e,t,n)-Math.min(e,t,n))*255)}function In({r:e,g:t,b:n}){return(Math.atan2(Math.sqrt(3)*(t-n),2*e-t-n)*180/Math.PI+360)%360}var E0=6,S0=.5;function Bi(e,t){const[n,o]=[new Set(t),new Set],[s,
r,a]=[[],[],[]],i=(c,d,l)=>{for(const[f]of((0,x.toCssText)(l)??"").matchAll(/(?<![\w.])[\d.]+(px|r?em|pt)?(?![\w.%])/g)){const h=(0,R.parsePixels)(/\d$/.test(f)?`${f}px`:f.replace(/(?<=\d)em/,"rem"));
h!==void 0&&c.push({name:d,value:h})}};for(const[c,d]of e){const{name:l}=d,{value:f,type:h}=c.resolve(d),m=(0,q.isJsonObject)(f)?f:{},p=l.startsWith("components.")?void 0:(0,Ne.computeColor)((0,x.toCssText)(
f)??"");p&&s.push({name:l,value:p}),/round|radi/i.test(l)&&!l.startsWith("components.")&&i(r,l,f),i(a,l,/font-?\.?size/i.test(l)?f:m.fontSize);const g=(0,x.toCssText)(h==="fontFamily"||/family/i.test(
l)?f:m.fontFamily);for(const k of g?.split(",")??[])n.add(Mt(k.replace(/["']/g,"")));const w=(0,x.toCssText)(/letter-?spacing|tracking/i.test(l)?f:m.letterSpacing);w&&o.add(Li(w))}return{faces:n,colors:s,
radii:r,sizes:a,trackings:o}}function Li(e){return e.trim().replace(/(?<!\d)0\./,".")}function qi(e){return e.tokens.filter(({file:t})=>t.facts.tokens?.format==="DESIGN.md").map(t=>[e,t])}var ss=(0,x.
perRoot)((e,t,n)=>Bi(qi((0,x.documentsOf)(t,n)),[])),Ee=(0,x.perRoot)((e,t,n)=>{const{documents:o}=(0,$.designRunOf)(t).contract?(0,$.ratifiedOf)(t):{documents:void 0},s=o?.tokens.map(r=>[o,r])??[];return Bi(
[...qi((0,x.documentsOf)(t,n)),...s],ln(t).keys())});function I0(e,t){return Math.round(Math.max(Math.abs(e.r-t.r),Math.abs(e.g-t.g),Math.abs(e.b-t.b))*255)}function rs({colors:e},t){return e.some(({value:n})=>I0(
n,t)<=E0)}function as(e,t){return e.some(({value:n})=>Math.abs(n-t)<=S0)}function ji({trackings:e},t){return e.has(Li(t))}var zi=/(?:--|[$@])[\w-]+/g,Wi=(0,S.perProject)(({files:e})=>{const t=new Map;
for(const{facts:n}of e)for(const{declarations:o}of n.blocks)for(const{property:s,value:r}of o)(0,R.isVariable)(s)&&(0,v.append)(t,s,r);return t}),R0=50;function ue(e,t){const n=new Map,o=(0,v.memoize)(
r=>Wi(t).get(r)?.some(a=>e.test(a))??!1),s=({file:r,declaration:{value:a}})=>{const i=new Set(a.match(zi));for(const c of i){const d=Wi(t).get(c);if(o(c)||i.size>R0||!d&&(0,x.tokenValuesOf)(t,r).definitions.
has(c))return!0;for(const l of d?.join(" ").match(zi)??[])i.add(l)}return!1};return r=>{const{value:a,utility:i}=r.declaration;if(i&&a.startsWith("theme("))return!0;const c=n.get(a)??(e.test(a)||s(r));
return n.set(a,c),c}}function _({find:e,review:t,...n}){return{...n,tier:"T1",inputs:["styles","markup"],*run(o){for(const{scope:r}of Fe(o).filter(({isTooLarge:a})=>a)){const a=`matching its elements \
with their selectors would take over ${(0,u.plural)(so,"step")}`;yield{...{file:r.file,anchor:"",start:0,end:0},subject:"size",verdict:"UNJUDGEABLE",violation:a,remedy:"split the page, or judge it in \
review"}}const s=new Set;for(const{at:r,subject:a=n.name,...i}of e(o)){const c=`${r?.file.path}\0${r?.start}\0${a}`;!r||s.has(c)||(s.add(c),yield{...r,...i,subject:a,verdict:t?"NEEDS_REVIEW":"VIOLATIO\
N"})}}}}function Z({is:{element:e},scope:{file:t}}){return e&&t.role==="judged"?{file:t,anchor:e.anchor,start:e.start,end:e.end}:void 0}function M(e){return e?.file.role==="judged"?(0,y.siteOf)(e):void 0}
function G({block:e}){return(0,u.code)(e.kind==="keyframe"?e.conditions.at(-1)??"":e.label)}function ae(e){return`${Math.round(e*10)/10}px`}var Se=(0,S.perProject)(e=>Fe(e).flatMap(({boxes:t})=>t)),is=(0,S.
perProject)(e=>Se(e).filter(pe)),Gi=(0,S.perProject)(e=>Se(e).filter(_e));function*mt(e,t,n){const[o,s]=[new Set,new Set];for(const[r,a]of Q(e,t,n))r.via&&(!r.is.element||pe(r))&&(yield[r,a]),o.add(a),
r.via||s.add(r.scope);for(const r of s.size>0?is(e):[]){const a=s.has(r.scope)?r.inherited(t):void 0;a&&o.has(a)&&(yield[r,a])}}var pt=(0,S.perProject)(e=>[...Q(e,"background-image",ue(/gradient\(/i,e))].
map(([t,n])=>({box:t,declared:n,gradients:ht(n.value)})).filter(({gradients:t})=>t.length>0)),Rn=(0,S.perProject)(e=>[...Q(e,"box-shadow",ue(/\d(px|r?em)/,e))]),Pi=`take the colours from the product, \
or record these under ${(0,u.code)("colors")} in DESIGN.md`,A0=(0,y.defineDetector)(_({name:"ai-color-palette",summary:"reports violet display text, and gradients from violet to blue, cyan or pink",*find(e){
const t=(n,{file:o})=>n!==void 0&&Vi(n)&&!rs(Ee(e,o),n);for(const{declared:n,gradients:o}of pt(e))for(const{stops:s}of o){const r=s.flatMap(({color:i})=>i&&i.alpha>=.1&&we(i)>=40?[i]:[]);!r.find(i=>t(
i,n))||r.length<2||r.some(i=>In(i)<180||In(i)>345)||(yield{at:M(n),cause:"gradient",violation:`${G(n)} has a violet gradient, of ${(0,u.listOf)((0,v.unique)(r.map(i=>(0,u.code)((0,T.toHex)(i)))))}`,remedy:Pi})}
for(const[n,o]of mt(e,"color",s=>C0(s,e))){const s=ce(n,o.value),r=N0(n)||(re(n).pixels??0)>=20;!t(s,o)||!r||n.via?.states.length||!n.is.element&&/icon/i.test(n.is.label)||(yield{at:M(o),cause:"text",
violation:`${G(o)} sets display text in the violet ${(0,u.code)((0,T.toHex)(s))}`,remedy:Pi})}}})),N0=te(({is:e})=>/^h[1-3]$/.test(e.tag));function Vi(e){const t=In(e);return we(e)>=50&&t<=310&&(t>=250||
t>=233&&e.r>=.18)}var _0=(0,v.memoizeWeakly)(e=>(0,v.memoize)(t=>{const n=e.color(t,"");return n!==void 0&&Vi(n)}));function C0({file:e,declaration:t},n){const o=(0,x.tokenValuesOf)(n,e);return _0(o)(
(t.utility?It(t,o,3):t.value)??"")}var D0=(0,y.defineDetector)(_({name:"cream-palette",summary:"reports a page whose ground is a warm off-white",*find(e){for(const[t,n]of Q(e,"background-color",M0)){const o=ce(
t,n.value),s=/^(html|body)$/.test(t.is.tag)||/^100[ds]?vh$/.test(t.get("min-height")?.value??"");!o||!s||!B0(o)||rs(Ee(e,n.file),o)||(yield{at:M(n),violation:`${G(n)} gives the page the cream ground ${(0,u.
code)((0,T.toHex)(o))}`,remedy:`choose the ground from the product's palette, or record it under ${(0,u.code)("colors")} in DESIGN.md`})}}}));function M0({block:e}){return e.selectors.some(t=>/^(html|body|:root)\b[^ ]*$/.
test(t))||e.declarations.some(({property:t})=>t==="min-height")}function B0(e){const[t=0,n=0,o=0]=[e.r,e.g,e.b].map(s=>Math.round(s*255));return e.alpha===1&&o>=209&&t>=n&&n>=o&&t-o>=6&&t-o<=48}var L0={
violation:"no DESIGN.md declares tokens of this kind",remedy:`write one with ${(0,u.code)("design-check design-md")}`};function An(e){return t=>t.files.some(n=>n.facts.tokens?.format==="DESIGN.md"&&e(
ss(t,n))>0)?void 0:L0}function*cs(e,t){for(const n of(0,S.declarationsOf)(e.judged,({property:o})=>(0,R.governedKind)(o)===t)){const{block:o,file:s}=n,r=o.conditions.some(a=>/\bprint\b|forced-colors/.
test(a));o.kind!=="descriptors"&&!r&&(yield[n,ss(e,s)])}}function Hi(e,t,n,o){const{file:s,declaration:r}=e,a=(0,R.pixelsOf)(t,(0,x.tokenValuesOf)(o,s).rem);if(!a||n.length===0||as(n,a))return[];const i=n.
reduce((c,d)=>Math.abs(d.value-a)<Math.abs(c.value-a)?d:c);return[{at:M(e),subject:`${(0,R.familyOf)(r.property)} ${(0,R.pixelsOf)(t)}`,violation:`${G(e)} sets ${(0,u.code)(r.property)} to ${(0,u.code)(
r.value.slice(t.start,t.end))}, which DESIGN.md does not record`,remedy:`use the nearest, ${(0,u.code)(i.name)} (${ae(i.value)}), or add this one to DESIGN.md`}]}var q0=(0,y.defineDetector)(_({name:"d\
esign-system-color",summary:"reports colours that are written out and match none in DESIGN.md",missing:An(({colors:e})=>e.length),*find(e){for(const[t,n]of cs(e,"color")){const{property:o,value:s}=t.declaration;
for(const r of n.colors.length>0?nn(o,s):[]){if(r.kind!=="color"||r.computed||j0(r.color,o)||rs(n,r.color))continue;const{color:a,start:i,end:c}=r,d=n.colors.reduce((l,f)=>(0,T.deltaE)(f.value,a)<(0,T.
deltaE)(l.value,a)?f:l);yield{at:M(t),subject:`${(0,R.familyOf)(o)} ${(0,x.keyOfValue)(a)}`,cause:(0,T.toHex)(a),violation:`${G(t)} sets ${(0,u.code)(o)} to ${(0,u.code)(s.slice(i,c))}, which DESIGN.m\
d does not record`,remedy:`use the nearest, ${(0,u.code)(d.name)} (${(0,u.code)((0,T.toHex)(d.value))}), or add this one to DESIGN.md`}}}}}));function j0(e,t){const n=we(e)===0&&(e.r===0||e.r===1);return e.
alpha<=.05||n&&(e.alpha<1||t.endsWith("shadow"))}var z0=/(^|[^a-z])(button|btn)|\bcta$|Button\b/,W0=(0,y.defineDetector)(_({name:"gradient-cta",summary:"reports buttons that are filled with a gradient\
 between two hues",*find(e){for(const{box:t,declared:n,gradients:o}of pt(e)){const{tag:s,element:r,label:a}=t.is,i=z0.test(r?Y(t):a.split(" ").at(-1)??"")||/^(a|Link)$/.test(r?.tag??s)&&t.get("padding\
-left")!==void 0,c=o.flatMap(({stops:f})=>f.flatMap(({color:h})=>h&&h.alpha>=.5&&we(h)>=40?[In(h)]:[])),[d=0]=c,l=c.some(f=>Math.abs((f-d+540)%360-180)>=15);!i||!l||t.via?.pseudoElement||t.via?.states.
length||t.get("background-clip")?.value==="text"||(yield{at:M(n),violation:`${G(n)} is a button filled with a gradient`,remedy:"fill it with one colour from the palette"})}}})),G0=/^(input|textarea|select|mark)$/,
P0=8,V0=/\bclass(Name)?=\{\s*[\w$.?]+\s*[[}]|\bstyles?\.\w|\{\s*\.\.\.|:(class|style)="[\w.]+"|\bstyle=\{\w/;function Vt(e){return((0,T.contrast)({...e,alpha:1},T.BLACK)-1)*.05}function Fi({colors:e}){
return e.length>0&&e.every(t=>Vt(t)<.1)}var ds=(0,v.memoizeWeakly)(e=>{const{is:t,scope:n,layers:o}=e,{element:s,classes:r}=t;return s?Ce(e)||t.tag.includes("-")||o.some(({block:a})=>a.declarations.some(
({property:i})=>i===q.MIXIN))||r.some(a=>a.includes(u.HOLE)||!n.isComplete&&!n.definer(a))?!0:V0.test(n.file.text.slice(s.start,s.end)):e.via!==void 0||!n.isPage});function Ui(e){const t=({is:r})=>/^(img|video|picture|canvas|image)$/i.
test(r.element?.tag??"");if(t(e)&&e.is.element?.attributes.fill!==void 0)return!0;if(!Sn(e))return!1;const n=(r,...a)=>/^100(%|v)/.test(e.get(r)?.value??"")||a.every(i=>/^[0-]/.test(e.get(i)?.value??"")),
o=n("width","left","right")&&(t(e)||n("height","top","bottom")),s=Number(e.get("opacity")?.value??1)>=.3&&e.get("display")?.value!=="none";return!o||!s?!1:Oe(e,5).some(r=>{const a=r.get("background-im\
age")?.value??"",i=[ce(r,r.get("background-color")?.value??"transparent"),...ht(a).flatMap(({stops:c})=>c.map(({color:d})=>d))];return t(r)||/url\((?!.?data:)/.test(a)||i.some(c=>(c?.alpha??1)>=.4)})}
function H0(e){if(e.via?.pseudoElement)return!1;const t=e.matches.filter(({pseudoElement:n,holds:o,states:s})=>o&&s.length===0&&/^(before|after)$/.test(n??""));return e.children.some(Ui)||t.some(n=>Ui(
e.under(n)))}function Ki(e,t,n,o){const s=e.filter(i=>i!==void 0),r=s.every(({alpha:i})=>i===1),a=r?s:s.flatMap(i=>t.colors.map(c=>(0,T.composite)(i,c)));return{colors:s.length<e.length?[]:a.slice(0,P0),
declared:n,painter:o,isGuess:!r&&t.isGuess}}function F0(e,t){if(e.get("background-clip")?.value==="text")return t;const[n,o]=[e.get("background-color"),e.get("background-image")],s=ce(e,n?.value);let r=n&&
n.value!=="inherit"&&s?.alpha!==0?Ki([s],t,n,e):t;if(!o||o.value==="none")return r;const a=ht(o.value);if(a.length===0||(0,N.partsOf)(o.value).some(({type:i})=>i==="url"))return{colors:[],isGuess:!0};
for(const{stops:i}of a.filter(({stops:c})=>!c.some(({pixels:d})=>d.some(l=>l<=4))).reverse())r=Ki(i.map(({color:c})=>c),r,o,e);return r}var Ht=He((e,t)=>{const o=e.get("color-scheme")?.value==="dark"?
{...T.BLACK,r:.07,g:.07,b:.07}:T.WHITE,s=t??{colors:[o],isGuess:!e.scope.isPage||!e.scope.isComplete},r=ds(e)||e.get("position")?.value==="absolute"||G0.test(e.is.tag)&&!e.via?.pseudoElement&&!e.get("\
background-color"),a=F0(e,r?{...s,isGuess:!0}:s);return!e.is.element&&!e.via&&!e.scope.isPage||H0(e)?{...a,isGuess:!0}:a}),U0=/^(a|button|input|select|mark)$/,K0=He((e,t)=>{const n=e.get("color")?.value;
return n!==void 0&&!/^(inherit|unset|currentcolor)$/i.test(n)?e.is.element||e.scope.isPage?e:null:e.is.tag==="html"&&e.scope.isPage&&e.scope.isComplete?e.get("color-scheme")?null:void 0:ds(e)||n===void 0&&
U0.test(e.is.tag)&&!e.scope.isReset?null:t}),Y0=te(e=>e.get("background-clip")?.value==="text"||e.get("text-fill-color")!==void 0);function J0(e,t){if(!e?.declaration.utility||!t?.declaration.utility||
e.file!==t.file||e.block.element!==t.block.element)return!1;const[n,o]=[e.declaration.start,t.declaration.start].sort((s,r)=>s-r);return/^[^"'`]*["'`]\s*:\s*["'`][^"'`]*$/.test(e.file.text.slice(n,o))}
function Yi(e){const t=e.is.element?K0(e):e;if(t===null||Y0(e))return[];const n=t?.get("color"),o=n?ce(e,n.value):T.BLACK,s=Ht(e);return o&&o.alpha>0&&!s.isGuess&&s.colors.length>0&&!J0(n,s.declared)?
[{box:e,ink:o,declared:n,setter:t,ground:s}]:[]}function Ji(e,t,n){const o=e.matches.findLast(s=>s.holds&&s.pseudoElement===n&&s.states.join()===t);return o?[e.under(o)]:[]}var Xi=(0,S.perProject)(e=>{
const t=is(e).flatMap(Yi),n=Se(e).filter(({is:a})=>a.element?.attributes.placeholder).flatMap(a=>Ji(a,"","placeholder")).filter(a=>a.get("color")),s=[...Q(e,"color",({block:a})=>a.element===void 0&&a.
declarations.some(({property:i})=>i.startsWith("background")))].flatMap(([a])=>a.is.element?[]:[a]),r=[...t.flatMap(({box:a})=>Ji(a,"hover")),...n,...s];return[...t,...r.flatMap(Yi)]}),X0=/^(gray|slate|zinc|neutral|stone)-/,
Q0=(0,y.defineDetector)(_({name:"gray-on-color",summary:"reports mid-grey text on a saturated ground",*find(e){for(const{box:t,declared:n,ink:o,ground:s}of Xi(e)){const[r]=s.colors;if(!r||we(r)<40)continue;
const a=Vt(o),i=we(o)<20||X0.test(St(n?.declaration)??"");!n||!i||o.alpha<1||a<.05||a>.75||s.colors.every(c=>we(c)>=(Vt(c)<.1?60:40))&&(yield{at:M(n),violation:`${(0,u.code)(t.is.label)} puts the grey\
 ${(0,u.code)((0,T.toHex)(o))} on ${(0,u.code)((0,T.toHex)(r))}`,remedy:"use white, or a light or dark shade of the ground's own hue"})}}})),Z0=/disabled|inactive|placeholder|skeleton|progress|divider|separator|checkbox|radio|switch|slider|spinner|swatch/i,
ev=(0,y.defineDetector)({measures:["contrast"],look:(e,t,n)=>Yr.configure({}).look(e,n),..._({name:"low-contrast",summary:"computes the contrast of text against what the cascade puts behind it, or wha\
t the browser does",*find(e){const t=new Set(e.rendering?.pages.flatMap(({file:r,captures:a})=>a.length>0?r:[])),o=Xi(e).filter(({box:r})=>!r.is.element||!t.has(r.scope.file)).map(r=>{const{ink:a,ground:i}=r,
c=i.colors.reduce((d,l)=>(0,T.contrast)(a,l)<(0,T.contrast)(a,d)?l:d);return{inked:r,worst:c,ratio:(0,T.contrast)(a,c)}}),s=new Set;for(const{inked:r,worst:a,ratio:i}of o.filter(c=>c.ratio<4.5).sort((c,d)=>c.
ratio-d.ratio)){const{box:c,ink:d,ground:l}=r,f=rv(r);if(f&&s.has(f.declaration))continue;const h=nv(c);if(i>=h||(0,T.colorKey)(d)===(0,T.colorKey)(a)||sv(c))continue;M(f)&&s.add(f?.declaration);const[
m,p]=[(0,T.toHex)(d),(0,T.toHex)(a)],g=l.colors.length>1?" at the worst stop of a gradient":"",w=c.via?.states.includes("hover")?" under the pointer":"";yield{at:M(f)??Z(c),subject:av(r,e),cause:`${m}\
 ${p}`,violation:`${(0,u.code)(De(c)||c.is.element?.attributes.placeholder||c.is.label,32)} is ${(0,u.code)(m)} on ${(0,u.code)(p)}${g}${w}, which is ${(0,T.formatRatio)(i)} and below ${h}:1`,remedy:tv(
`${m} ${p} ${h}`)}}}})}),tv=(0,v.memoize)(e=>{const[t="",n="",o]=e.split(" "),s={text:"the text",ground:"the background"};return Jn((0,T.parseColor)(t)??T.BLACK,(0,T.parseColor)(n)??T.BLACK,Number(o),
s)});function nv(e){const{pixels:t,declared:n}=re(e);return!(t!==void 0&&(e.is.element!==void 0||n===e.get("font-size")&&n!==void 0))||t>=24||t>=18.66&&po(e)>=700?3:4.5}var ov=te(({is:{element:e}})=>e?.
attributes.disabled===""||e?.attributes["aria-disabled"]==="true");function sv(e){return!e.is.element&&(e.via?.pseudoElement!==void 0||/icon|logo|thumb|track|dot\b|^(hr|svg)/i.test(e.is.label))||e.is.
element?.attributes["aria-hidden"]==="true"||ov(e)||Z0.test(Y(e).replace("::placeholder",""))}function rv({box:e,declared:t,setter:n,ground:o}){for(let s=e;s;s=s.parent){const r=a=>s?.layers.findLastIndex(
({block:i})=>i===a?.block)??-1;if(s===n&&!(s===o.painter&&r(o.declared)>r(t)))return t;if(s===o.painter)return o.declared}}function av({box:e,declared:t,ground:n},{rendering:o}){const s=t?.block===n.declared?.
block&&n.colors.length===1&&!t?.declaration.utility;return o&&!s?`contrast ${e.via?.states[0]??"rest"}`:"contrast"}var iv=2e4,Nn=(0,S.perProject)(e=>Fe(e).map(({boxes:t})=>t.filter(n=>n.is.element?.text&&
!ho(n)&&!mo(n)).map(n=>({box:n,text:$e(n)}))));function _n(e,t){return e.flatMap(n=>(n.text.match(t)??[]).map(o=>({...n,written:o})))}function Cn({box:e,written:t}){const n=Z(e),[o=""]=n?.file.text.slice(
n.end,n.end+iv).split(`</${e.is.element?.tag}>`,1)??[],s=o.replace(/\s/g," ").indexOf(t);return n&&s!==-1?{...n,start:n.end+s,end:n.end+s+t.length}:n}var cv=new RegExp("\\bNot an? [^.!?]{1,60}[.!] (?=\\\
p{Lu})|(?<=\\w[.!] )(No|Just) [^.!?]{1,60}[.!]","gu"),dv=3,lv=(0,y.defineDetector)(_({name:"aphoristic-cadence",summary:"reports files whose copy keeps defining things by what they are not",*find(e){for(const t of Nn(
e)){const n=_n(t,cv);!n[0]||n.length<dv||(yield{at:Cn(n[0]),violation:`${(0,u.code)(n[0].written)} is the first of ${n.length} slogans by denial`,remedy:"state the claim directly, once"})}}})),uv=/(?<=\S {0,3})—|—(?= {0,3}\S)|(?<=\w)--(?=\w)|(?<=\S) -- /g,
[fv,hv]=[8,500],mv=(0,y.defineDetector)(_({name:"em-dash-overuse",summary:"reports files whose copy is dense with em dashes",review:!0,*find(e){for(const t of Nn(e)){const n=_n(t,uv),o=t.reduce((s,{text:r})=>s+
r.length,0);!n[0]||n.length<fv||n.length*hv<o||(yield{at:Cn(n[0]),violation:`the copy has ${n.length} em dashes in ${(0,u.plural)(o,"character")}, starting here`,remedy:"use full stops, commas and col\
ons"})}}})),pv=["(world|best[- ]in)[- ]class","(cutting|bleeding)[- ]edge","(enterprise|military)[- ]grade","(industry|market)[- ]leading","next[- ]gen(eration)?","state[- ]of[- ]the[- ]art","game[- ]\
chang(er|ing)","mission[- ]critical","future[- ]proof","best[- ]of[- ]breed","(supercharge|streamline|empower|revolutioni[sz]e|elevate) your","transform your business","(unleash|unlock|harness|leverag\
e) (the (full )?(power|potential)|your (full )?potential)","to the next level","seamless(ly)? (experience|integrat\\w+)","built for the modern","trusted by leading","drive (engagement|growth|results)"],
gv=new RegExp(`\\b(${pv.join("|")})\\b`,"gi"),yv=(0,y.defineDetector)(_({name:"marketing-buzzword",summary:"reports stock sales phrases in copy",*find(e){for(const t of _n(Nn(e).flat(),gv))yield{at:Cn(
t),subject:t.written.toLowerCase(),violation:`${(0,u.code)(t.written)} could be said of any product`,remedy:"say what this one does, in words that a rival could not use"}}})),vv=/^(div|section|article|aside|li|figure|form|a)$/,
Qi=/modal|dialog|popover|popup|dropdown|menu|tooltip|toast|drawer|sheet|overlay|listbox|picker|suggest/i,bv=/btn|button|badge|chip|pill|\btag\b|input|field|select|toggle|tabs?\b|code|table|alert|avatar|phone|device|mockup/i;
function ls(e){return Sn(e)||Qi.test(Y(e))}var Zi=te(e=>e.get("position")?.value==="fixed"||Qi.test(Y(e)));function wv(e){return e.is.tag!=="a"&&(/card|panel/i.test(Y(e))||ft(e).length>0||(J(e,"paddin\
g-top")??0)>=16)}var Dn=(0,v.memoizeWeakly)(e=>{const{tag:t,element:n}=e.is;if(n?.tag==="Card")return!0;if(e.matches.length===0||!vv.test(t)||e.children.length===0&&!wv(e))return!1;const o=Ke(e).length===
4||ft(e).some(({inset:r,blur:a})=>!r&&a>0),s=o?le(e):0;return o&&s<99&&(s>0||ut(e))&&!bv.test(Y(e))}),kv=te(Dn),ec=3,xv=(0,y.defineDetector)(_({name:"repeated-container-text",summary:"reports one text\
 in three or more differently built places of a card",*find(e){const t=is(e).filter(o=>new RegExp("^(?=.*\\p{L}).{4,48}$","u").test($e(o))&&$e(o)===o.is.element?.text),n=[...(0,v.groupBy)(t,o=>`${o.scope.
file.path}\0${$e(o)}`).values()].filter(({length:o})=>o>=ec);for(const[o,s]of(0,v.groupBy)(n.flat(),r=>tc(r).card))for(const[r,a]of o?(0,v.groupBy)(s,$e):[]){const i=new Set(a.map(c=>tc(c).build)).size;
i<ec||!a[0]||(yield{at:Z(a[0]),violation:`${(0,u.code)(r)} is said in ${i} different places of one card`,remedy:"say it once, where it matters most"})}}})),tc=He((e,t)=>Dn(e)?{card:e,build:""}:!t?.card||
/(^| )(ul|ol|table|select)\.[^ ]*$/.test(t.build)?t??{build:""}:{card:t.card,build:`${t.build.slice(-200)} ${e.is.tag}.${e.is.classes[0]??""}`}),$v=new RegExp("\\b\\p{L}{2,30} theater\\b","giu"),Ov=/^(the|an?|our|your|this|that|of|in|at|to|and|or|for|home|movie|musical|live|local|community|outdoor|dinner|operating|puppet|street|dance|youth|art) /i,
Tv=(0,y.defineDetector)(_({name:"theater-slop-phrase",summary:"reports copy that dismisses something as theater",review:!0,*find(e){for(const t of _n(Nn(e).flat(),$v))Ov.test(t.written)||t.written.endsWith(
"Theater")&&!At(t.box)||(yield{at:Cn(t),subject:t.written.toLowerCase(),violation:`${(0,u.code)(t.written)} is a stock sneer`,remedy:"say what the practice fails to do"})}})),Ev=/src|\ue000|^(v-bind|v-lazy|id|ref|x-ref|bind:this|use:.*|data-.*target)$/,
Sv=(0,y.defineDetector)(_({name:"broken-image",summary:"reports img elements whose source is missing, blank or a bare hash",*find(e){for(const t of Se(e)){const{src:n,...o}=t.is.element?.tag==="img"?t.
is.element.attributes:{src:u.HOLE};!/^\s*#?\s*$/.test(n??"")||Object.keys(o).some(s=>Ev.test(s))||t.parent?.is.tag==="picture"||Iv(t)||(yield{at:Z(t),violation:`${(0,u.code)("<img>")} has ${n===void 0?
`no ${(0,u.code)("src")}`:`the source ${(0,u.code)(n)}`}, so it shows as a broken image`,remedy:"give it a source, or remove it"})}}})),Iv=te(({is:e,scope:t})=>e.tag==="template"&&!t.file.path.toLowerCase().
endsWith(".vue")),nc=/url\([^)]*\.(jpe?g|png|webp|avif|gif)\b|url\(\s*["']?https?:(?![^)]*\.svg)/i,[Rv,Av]=[.9,.15],oc="let the picture show, or remove it",Nv=(0,y.defineDetector)(_({name:"buried-rast\
er",summary:"reports pictures that lie under a nearly opaque gradient, or are nearly transparent",*find(e){for(const{box:t,declared:n}of pt(e)){const o=n.value.search(nc);(o===-1?[]:ht(n.value.slice(0,
o))).some(({stops:a})=>a.every(({color:i})=>(i?.alpha??0)>=Rv))&&!t.get("background-blend-mode")&&(yield{at:M(n),violation:`${G(n)} lays a nearly opaque gradient over its picture`,remedy:oc})}for(const[
t,n]of Q(e,"opacity",ue(/^0?\.[01]/,e))){const o=Number(n.value),s=t.is.tag==="img"&&!/\.svg/i.test(t.is.element?.attributes.src??"")||nc.test(t.get("background-image")?.value??"");o>0&&o<Av&&s&&n.block.
kind==="style"&&(yield{at:M(n),violation:`${G(n)} shows its picture at an opacity of ${o}`,remedy:oc})}}})),[_v,Cv]=[10,3],Dv=(0,y.defineDetector)(_({name:"organic-clip-path",summary:"reports clip pat\
hs of many irregular points or curves",*find(e){for(const[,t]of Q(e,"clip-path",ue(/polygon\(|path\(/i,e)))(0,N.partsOf)(t.value).some(Mv)&&(yield{at:M(t),violation:`${G(t)} imitates a natural edge wi\
th a clip path`,remedy:"use an image that has the edge in its own alpha, or a plain shape"})}}));function Mv(e){if(e.type!=="function")return!1;if(e.name==="path")return e.args.some(s=>s.type==="strin\
g"&&(s.text.match(/[cqst]/gi)?.length??0)>=Cv);const t=(0,N.splitAtCommas)(e.args).map(s=>s.map(r=>r.type==="number"?Math.round(r.value):0));if(e.name!=="polygon"||t.length<_v)return!1;const n=new Set(
t.map(String));return!t.every(([s=0,r])=>[99,100,101].some(a=>n.has(`${a-s},${r}`)))&&[0,1].every(s=>new Set(t.map(r=>r[s])).size>4)}var Bv=/^(rect|circle|ellipse|polygon)$/,Lv=(0,y.defineDetector)(_(
{name:"shape-assembled-illustration",summary:"reports large inline SVGs that are put together from basic shapes",review:!0,*find(e){for(const t of Se(e).filter(({is:n})=>n.tag==="svg")){const n=t.is.element?.
attributes??{},[,,o,s]=(n.viewbox??"").split(/[\s,]+/),r=(l,f)=>J(t,l)??(Number(n[l]?.replace("px",""))||Number(f));if(!(r("width",o)>=200&&r("height",s)>=200))continue;const a=Oe(t).map(({is:l})=>l),
i=a.filter(({tag:l})=>Bv.test(l)),c=new Set(a.flatMap(({element:l})=>l?.attributes.fill??[]).filter(l=>l!=="none")),d=a.filter(({tag:l})=>l==="text").length>2||a.some(({tag:l})=>l==="pattern");i.length<
8||c.size<3||d||(yield{at:Z(t),violation:`${(0,u.code)("<svg>")} is a picture put together from ${i.length} basic shapes`,remedy:"use a real picture of the product, or none"})}}})),qv=/^((alert)?dialog|menu|listbox|tooltip)$/;
function ye({name:e,summary:t,review:n,find:o}){return{name:e,summary:t,tier:"T2",inputs:[],measures:["styles"],*look(s){if(s.purpose==="main")for(const r of o(jv(s.nodes),s))yield{subject:e,...r,verdict:n?
"NEEDS_REVIEW":"VIOLATION"}}}}var jv=(0,v.memoizeWeakly)(e=>{const t=[];for(const[n,o]of e.entries()){const{tag:s,style:r,attributes:a,parent:i}=o,c=t[i],d=/^(fixed|sticky)$/.test(r.position??"")||s===
"dialog"||qv.test(a.role??""),l={...o,index:n,above:c,children:[],rows:[],block:/^(inline|contents)$/.test(r.display??"")?c?.block??c:void 0,floats:d||c?.floats===!0,isVerbatim:/^(pre|code|svg|textarea|select|button|math)$/.
test(s)||c?.isVerbatim===!0};c?.children.push(l);for(const f of o.visible?o.lines:[])(l.block??l).rows.push(f);t.push(l)}for(const n of t)n.rows=zv(n.rows);return t});function zv(e){const t=[];for(const n of e.
toSorted((o,s)=>o.y-s.y)){const o=t.at(-1);o&&n.y+n.height/2<Ft(o[0])?o.push(n):t.push([n])}return t.map(n=>({...(0,K.around)(n[0],n),text:n.toSorted((o,s)=>o.x-s.x).map(({text:o})=>o).join("").trim()}))}
var Ft=({y:e,height:t})=>e+t,Ye=({x:e,width:t})=>e+t,sc=({rows:e})=>e.reduce((t,{text:n})=>t+n.length,0);function Mn({visible:e,style:t,box:n}){return e&&n.height>0&&!/^(absolute|fixed)$/.test(t.position??
"")}function rc({style:e}){return(0,T.parseColor)(e["background-color"]??"")?.alpha??0}function gt({rows:e,tag:t}){return(0,u.code)(e[0]?.text??t,40)}var us=16,Wv=(0,y.defineDetector)(ye({name:"body-t\
ext-viewport-edge",summary:"reports paragraphs that come within 16px of the window's edge",*find(e,{view:t}){const n=e.filter(o=>{const{tag:s,box:r,rows:a,floats:i}=o,c=a.some(d=>d.x>=0&&Ye(d)<=t.width&&
Math.min(d.x,t.width-Ye(d))<us-.5);return/^(p|li)$/.test(s)&&!i&&sc(o)>40&&r.width>t.width/2&&c});for(const[o]of(0,v.groupBy)(n,({parent:s})=>s).values())o&&(yield{node:o.index,violation:`${gt(o)} com\
es within ${us}px of the window's edge`,remedy:`give its container at least ${us}px of padding at the sides`})}})),[Gv,Pv]=[8,.6],Vv=(0,y.defineDetector)(_({name:"centered-everything",summary:"reports\
 pages on which most headings and paragraphs are centred",*find(e){for(const{scope:t,boxes:n}of Fe(e).filter(o=>o.scope.isPage)){const o=n.filter(a=>(_e(a)||/^(p|li)$/.test(a.is.tag))&&pe(a)),s=o.flatMap(
a=>a.inherited("text-align")??[]).filter(({value:a})=>a==="center");if(o.length<Gv||s.length<=o.length*Pv)continue;const[[r]=[]]=[...(0,v.groupBy)(s,({declaration:a})=>a).values()].sort((a,i)=>i.length-
a.length);yield{at:M(r),violation:`${s.length} of the ${o.length} headings and paragraphs in ${(0,u.code)(t.file.path)} are centred`,remedy:"align running text to the start, and centre only a short li\
ne or two"}}}})),Hv=/carousel|slide|swiper|marquee|ticker|track|scroll|ribbon|skip|drawer|sidebar|reveal/i,Fv=(0,y.defineDetector)(_({name:"clipped-overflow-container",summary:"reports positioned cont\
ent that is placed outside a box that clips it",review:!0,*find(e){for(const[t]of Q(e,"position",({declaration:n})=>n.value==="absolute")){const n=t.via?void 0:Et.find(i=>Uv(t,i)),o=n&&t.parent&&Kv(t.
parent),s=n==="top"||n==="bottom"?"overflow-y":"overflow-x";if(!n||!o||!/hidden|clip/.test(o.get(s)?.value??""))continue;const r=Oe(t,30).some(pe)&&t.is.element?.attributes["aria-hidden"]!=="true"&&!t.
is.classes.includes("pointer-events-none")&&t.get("pointer-events")?.value!=="none",a=t.matches.some(({states:i,block:c})=>i.length>0&&c.declarations.some(({property:d})=>d===n||d==="transform"));!r||
a||(J(t,n)??0)<-999||Hv.test(`${Y(t)} ${Y(o)}`)||(yield{at:M(o.get(s))??Z(o),violation:`${(0,u.code)(o.is.label)} clips ${(0,u.code)(t.is.label)}, which is positioned outside it by ${(0,u.code)(`${n}:\
 ${t.get(n)?.value}`)}`,remedy:"let the box overflow, or render that content outside it"})}}}));function Uv(e,t){return/^(calc\()?100%(?! -)/.test(e.get(t)?.value??"")||(J(e,t)??0)<-2}var Kv=He((e,t)=>Ce(
e)?void 0:(e.get("position")?.value??"static")==="static"?t:e),Yv=/^(p|span|div|small|strong|em|b|a|)$/;function Bn(e){if(!e)return!1;const{classes:t}=e.is;return(/flex$/.test(e.get("display")?.value??
"")||t.includes("flex")||t.includes("inline-flex"))&&!e.get("flex-direction")?.value.startsWith("column")&&!t.includes("flex-col")}var fs=(0,S.perProject)(e=>Gi(e).flatMap(t=>{const n=t.previous,o=n&&
Yv.test(n.is.tag)?Oe(n,12):[],s=o.filter(pe),[r]=s;if(!n||!r||s.length>2||o.some(i=>_e(i)||i.is.tag==="time"))return[];const a=re(r).pixels;return a!==void 0&&a<=14?[{heading:t,box:n,words:r,text:De(n),
size:a}]:[]}));function ac({words:e}){const t=ce(e,e.inherited("color")?.value);return t!==void 0&&we(t)>=60}function ic(e){const{heading:t,box:n,words:o,text:s,size:r}=e;return t.is.tag!=="h1"||(re(t).
pixels??0)<48||s.length>60||Bn(t.parent)?!1:Oe(n,3).some(i=>le(i)>=12&&(ut(i)||Ke(i).length===4)&&De(i)===s)||Nt(o)&&go(o)*r>=.7||po(o)>=700&&ac(e)}var Jv=/^(div|section|article|aside|li|p|blockquote|figure|form|header|footer|nav|main)$/,
[Xv,hs]=[2,4],Qv=4,Zv=(0,y.defineDetector)(_({name:"cramped-padding",summary:"reports bordered or filled boxes whose text touches their side",*find(e){for(const t of Se(e)){if(t.matches.length===0||!Jv.
test(t.is.tag)||ms(t,"padding")>Xv)continue;const n=Ke(t).includes("left")?"border":eb(t)?"fill":void 0;!n||!cc(t,0,0)||(yield{at:M(t.get("padding-left")?.block.selectors.includes("*")?void 0:t.get("p\
adding-left"))??Z(t),violation:`the text in ${(0,u.code)(t.is.label)} touches the edge of its ${n}`,remedy:"pad the box by at least 8px"})}}}));function ms(e,t){const n=e.get(`${t}-left`);return n?Rt(
e,n.value)??hs:/^(ul|ol|blockquote|figure|td|th|button|dd)$/.test(e.is.tag)?hs:0}function eb(e){if(!e.parent||!ut(e))return!1;const[t,n]=[Ht(e),Ht(e.parent)],[[o],[s]]=[t.colors,n.colors];return t.painter===
e&&!n.isGuess&&o!==void 0&&s!==void 0&&(0,T.deltaE)(o,s)>2}function cc(e,t,n){const o=t+ms(e,"padding")+(n>0?ms(e,"margin"):0);if(o>=hs||n>Qv||ds(e)||tb(e,n))return!1;if(pe(e)&&Ue(e)>10)return!0;const s=e.
children.filter(r=>!Sn(r));return(Bn(e)?s.slice(0,1):s).some(r=>!ut(r)&&!Ke(r).includes("left")&&cc(r,o,n+1))}function tb(e,t){const n=["justify-content","align-items","place-items"].some(s=>/center|end|around|evenly/.
test(e.get(s)?.value??"")),o=t>0&&e.is.classes.includes("container")&&!e.scope.definer("container");return n||o||/center|right|end/.test(e.inherited("text-align")?.value??"")}var[nb,ob]=[8,6],sb=(0,y.
defineDetector)(ye({name:"edge-flush-cards",summary:"reports cards that touch the end of a framed horizontal scroller",*find(e,{view:t}){for(const n of e.filter(({style:o,visible:s})=>s&&/auto|scroll/.
test(o["overflow-x"]??""))){const{box:o,index:s,children:r}=n,a=(r.length===1&&r[0]?r[0].children:r).filter(Mn),[i,c]=[a[0],a.at(-1)];if(!i||!c||i===c||Ye(c.box)<=Ye(o)||!dc(i)||i.box.width<80)continue;
const d=dc(n)||o.width>=t.width-1,[l,f]=[i.box.x-o.x,i.box.y-o.y];!d||l<0||l>=nb||f-l<ob||(yield{node:s,blame:[{node:s,property:"padding-left"}],violation:`the first card of a scroller is ${Math.round(
l)}px from its end and ${Math.round(f)}px from its top`,remedy:"pad the scroller at its ends as at its sides"})}}}));function dc(e){return rc(e)>0||Number.parseFloat(e.style["border-left-width"]??"")>
0||e.style["box-shadow"]!=="none"}var[rb,ab]=[1.4,.25],ib=(0,y.defineDetector)(ye({name:"first-viewport-column-overflow",summary:"reports an opening pair of columns of which one is far taller than the\
 window",*find(e,{view:t}){for(const n of e.filter(({style:o,box:s})=>/flex|grid/.test(o.display??"")&&s.y<t.height/2&&s.width>=t.width/2)){const o=n.children.filter(a=>Mn(a)&&a.box.width>=n.box.width*
ab&&a.box.y<t.height&&!/^(nav|aside)$/.test(a.tag)&&!a.floats),s=o.find(a=>Ln(a)>t.height*rb),r=s&&o.find(a=>Ln(a)<=t.height&&Math.abs(a.box.x-s.box.x)>1&&!a.children.some(({floats:i})=>i));!s||!r||(yield{
node:s.index,violation:`one opening column is ${Math.round(Ln(s))}px tall, beside one of ${Math.round(Ln(r))}px`,remedy:"move the long content below the opening, or make the short column sticky"})}}}));
function Ln({box:e,children:t,rows:n}){const o=[...t.filter(Mn).map(s=>s.box),...n];return o.length===0?e.height:o.reduce((s,r)=>Math.max(s,Ft(r)),0)-o.reduce((s,r)=>Math.min(s,r.y),1/0)}var[cb,db,lb]=[
.75,12,2],ub=(0,y.defineDetector)(ye({name:"heading-rhythm",summary:"reports headings that have clearly less space above than below",*find(e){const t=e.flatMap(({children:n})=>{const o=n.filter(Mn);return o.
flatMap((s,r)=>{const[a,i]=[o[r-1],o[r+1]];if(!/^h[2-4]$/.test(s.tag)||!a||!i||fb(a))return[];const[c,d]=[s.box.y-Ft(a.box),i.box.y-Ft(s.box)];return c>=0&&c<d*cb&&d-c>=db?[{heading:s,above:c,below:d}]:
[]})});for(const{heading:n,above:o,below:s}of t.length>=lb?t:[])yield{node:n.index,blame:["margin-bottom","margin-top"].map(r=>({node:n.index,property:r})),violation:`${gt(n)} has ${Math.round(o)}px a\
bove it and ${Math.round(s)}px below`,remedy:"put more space above a heading than below it"}}}));function fb(e){return/^h[1-6]$/.test(e.tag)||e.box.height<=80&&sc(e)<=34&&!/^(ul|ol|table)$/.test(e.tag)}
var[hb,mb,pb]=[10,.6,3],gb=(0,y.defineDetector)(_({name:"monotonous-spacing",summary:"reports pages on which one value makes up most paddings, margins and gaps",*find(e){for(const{scope:t,boxes:n}of Fe(
e)){if(!t.isPage||!t.isComplete||n.some(Ce))continue;const{file:o,values:s,tailwind:r=3}=t,a=new Map(n.flatMap(({layers:f})=>f.map(h=>[h.block,h.file])));for(const f of o.facts.blocks)a.set(f,o);const i=[
...a].flatMap(([f,h])=>f.declarations.filter(({property:m})=>(0,R.governedKind)(m)==="space").flatMap(m=>{const p=(m.utility?It(m,s,r):m.value)??"",g=(0,N.partsOf)(s.resolve(p,t.theme)??"").map(w=>Math.
round(((0,R.pixelsOf)(w,s.rem)??0)/4)*4);return(0,v.unique)(g).filter(w=>w>0).map(w=>({file:h,block:f,declaration:m,pixels:w}))})),c=[...(0,v.groupBy)(i,({pixels:f})=>f).values()].sort((f,h)=>h.length-
f.length),[d=[]]=c,[l]=d;!l||i.length<hb||c.length>pb||d.length<=i.length*mb||(yield{at:M(l),violation:`${d.length} of the ${i.length} spacings in ${(0,u.code)(o.path)} are ${ae(l.pixels)}`,remedy:"sp\
ace related things closer, and groups further apart"})}}})),[yb,vb]=[.3,.45],bb=200,wb=500,kb=(0,y.defineDetector)(ye({name:"text-occlusion",summary:"reports text that lies under an opaque box or unde\
r other text",*find(e){const t=e.filter(({visible:r,opacity:a,floats:i})=>r&&a>=.9&&!i),n=t.filter(({text:r,lines:a,attributes:i})=>a.length>0&&/[\p{L}\p{N}]{2}/u.test(r)&&i["aria-hidden"]!=="true"),o=new Map,
s=[...t.filter(r=>rc(r)>=.9).map(r=>({node:r,rect:(0,K.intersection)(r.box,r.clip),isText:!1})),...n.filter(({style:r})=>((0,T.parseColor)(r.color??"")?.alpha??1)>=.5).flatMap(r=>r.lines.map(a=>({node:r,
rect:lc(a),isText:!0})))];for(const r of s)for(let a=ps(r.rect.y);a<=ps(Ft(r.rect));a+=1)(0,v.append)(o,a,r);for(const r of n){const a=r.lines.map(lc),i=new Map;for(const l of a)for(const{node:f,rect:h,
isText:m}of o.get(ps(l.y))?.slice(0,wb)??[]){const p=xb(f,r,m)?(0,K.areaOf)((0,K.intersection)(l,h)):0,g=i.get(f);p>0&&(g?.isText??m)===m&&i.set(f,{area:p+(g?.area??0),isText:m})}const c=a.reduce((l,f)=>l+
(0,K.areaOf)(f),0),[,d]=[...i].find(([,{area:l,isText:f}])=>l>=c*(f?vb:yb))??[];!d||!d.isText&&d.area>=c*.99||(yield{node:r.index,violation:`${Math.min(100,Math.round(d.area/c*100))}% of ${(0,u.code)(
r.text,40)} lies under ${d.isText?"other text":"an opaque box"}`,remedy:"give each its own room"})}}}));function ps(e){return Math.floor(Math.min(e,1e6)/bb)}function lc({x:e,y:t,width:n,height:o}){return{
x:e,y:t+o*.25,width:n,height:o*.5}}function xb(e,t,n){return e===t||e.text===t.text?!1:e.paintOrder>t.paintOrder||n&&e.paintOrder===t.paintOrder&&e.index>t.index}var $b=200,Ob=(0,S.perProject)(({files:e})=>(0,v.
groupBy)([...(0,S.blocksOf)(e)].filter(({block:t})=>t.kind==="keyframe"),({block:t})=>t.conditions.at(-1)?.replace(/^\S+ |["']/g,""))),gs=(0,S.perProject)(e=>[...Q(e,"animation-name",({declaration:t})=>t.
value!=="none")].flatMap(([t,n])=>{const{declaration:o,file:s,value:r}=n,a=o.utility!==void 0&&r.startsWith("\uE000");return!a&&!/\binfinite\b/.test(t.get("animation-iteration-count")?.value??"")?[]:Ct(
a?o:{...o,value:r}).map(i=>{const c=Ob(e).get(i)?.slice(-$b)??[],d=c.filter(l=>l.file===s);return{box:t,declared:n,name:i,frames:(d.length>0?d:c).flatMap(({block:l})=>l.declarations)}})})),uc=/^["']?[|_▌▍▎▏▋▊█▮❚]["']?$/,
Tb=/^(opacity|visibility|.*color|background|border.*)$/,Eb=(0,y.defineDetector)(_({name:"blinking-cursor",summary:"reports a caret or a thin bar that blinks outside any editor",*find(e){for(const{box:t,
declared:n,name:o,frames:s}of gs(e)){const r=s.length>0?s.every(({property:l})=>Tb.test(l)):/blink|pulse|caret/i.test(o),[a=0,i=0]=[J(t,"width"),J(t,"height")],c=a>0&&a<=24&&i>=a*1.5&&i<=48&&(/blink|caret|cursor/i.
test(`${o} ${Y(t)}`)||a<=3),d=uc.test(t.is.element?.text||"")||uc.test(t.get("content")?.value??"");!r||!(c||d||/caret|cursor/i.test(o)&&s.length>0)||Sb(t)||t.via?.states.length||(yield{at:M(n),violation:`${G(
n)} blinks like a cursor where nothing can be typed`,remedy:"remove the cursor"})}}})),Sb=te(e=>e.is.element?.attributes.contenteditable!==void 0||/edit|input|otp|textbox|mirror|monaco|gap-?cursor|\bcm-/i.
test(`${Y(e)} ${e.is.element?.anchor.split("<")[0]??""}`)),[Ib,Rb,Ab]=[200,150,.3],Nb=(0,y.defineDetector)(ye({name:"content-hidden-at-rest",summary:"reports pages on which much of the text takes up r\
oom and cannot be seen",*find(e){const t=[],n=new Map;let o=0;for(const a of e){const{style:i,attributes:c,text:d,lines:l,floats:f,parent:h,index:m}=a,p=i.opacity==="0"||i.visibility==="hidden",g=f||i.
position==="absolute"||c["aria-hidden"]==="true"||"inert"in c,w=t[h]??(p?g?"overlay":a:void 0);t[m]=w,!(l.length===0||w==="overlay")&&(o+=d.length,w&&!a.visible&&n.set(w,(n.get(w)??0)+d.length))}const s=[
...n.values()].reduce((a,i)=>a+i,0),[r]=n.keys();!r||o<Ib||s<Rb||s<=o*Ab||(yield{node:r.index,blame:[{node:r.index,property:r.style.opacity==="0"?"opacity":"visibility"}],violation:`${Math.round(s/o*100)}\
% of the page's text is still invisible once it has loaded`,remedy:"make the content visible by default, and let a script only animate it"})}})),_b=(0,y.defineDetector)(_({name:"image-hover-transform",
summary:"reports pictures that are scaled, turned or moved under the pointer",*find(e){const t=({block:n,declaration:o})=>o.value!=="none"&&n.selectors.some(s=>s.includes(":hover"));for(const n of["tr\
ansform","scale","rotate","translate"])for(const[o,s]of Q(e,n,t))/^(img|image)$/i.test(o.is.tag||(o.is.element?.tag??""))&&(yield{at:M(s),violation:`${G(s)} moves a picture under the pointer`,remedy:"\
keep the picture still, and show the hover on its link or caption"})}})),Cb=/progress|shimmer|shine|skeleton|load|indeterminate|sweep|scan|glare|wave|cloud|beam|blob|orb|particle/i,fc="lay the items o\
ut still, or let the reader scroll them",Db=(0,y.defineDetector)(_({name:"marquee",summary:"reports marquee elements, and endless animations that carry content sideways",*find(e){for(const t of Se(e).
filter(({is:n})=>n.tag==="marquee"))yield{at:Z(t),violation:`${(0,u.code)("<marquee>")} scrolls its content without end`,remedy:fc};for(const{box:t,declared:n,name:o,frames:s}of gs(e))!(s.length>0?Mb(
s)>=20:/marquee|ticker|infinite-scroll|scroll-(left|right|x)/i.test(o))||t.via?.pseudoElement||/alternate/.test(n.value)||Cb.test(`${o} ${Y(t)}`)||(yield{at:M(n),violation:`${G(n)} slides sideways wit\
hout end, in ${(0,u.code)(o)}`,remedy:fc})}}));function Mb(e){const t=e.flatMap(({property:s,value:r})=>{const[,a,i]=/^translate(?:X|3d)?\(\s*(?:calc\(\s*)?(-?[\d.]+)(%|vw)?/i.exec(s==="translate"?`tr\
anslate(${r}`:r)??[];return a===void 0?[]:[i?Number(a):0]}),[n=0,...o]=t.length===1?[0,...t]:t;return o.reduce((s,r)=>Math.max(s,Math.abs(r-n)),0)}var Bb=/load|typing|spin|skeleton|thinking|progress|record/i,
Lb=(0,y.defineDetector)(_({name:"pulsing-dot",summary:"reports small round marks that pulse without end",*find(e){for(const{box:t,declared:n,name:o,frames:s}of gs(e)){const a=t.get("width")?.value==="\
100%"||t.get("width")===void 0&&Sn(t)?t.parent??t:t,i=J(a,"width")??0,c=i>=2&&i<=16&&Math.abs((J(a,"height")??i)-i)<=2&&le(t)>=i*.4,d=s.length>0?s.some(qb)&&!s.some(({value:l})=>/translate|rotate/.test(
l)):/ping|pulse|blink/i.test(o);!c||!d||Bb.test(`${o} ${Y(t)} ${t.parent?Y(t.parent):""}`)||(yield{at:M(n),violation:`${G(n)} is a dot of ${ae(i)} that pulses without end`,remedy:"keep the dot still, \
and move it only when its state changes"})}}}));function qb({property:e,value:t}){return/^(opacity|box-shadow|scale)$/.test(e)||t.includes("scale")}var jb=(0,y.defineDetector)(_({name:"hero-eyebrow-ch\
ip",summary:"reports a small styled line or a pill just above a large h1",*find(e){for(const{box:t,text:n}of fs(e).filter(ic))yield{at:Z(t),violation:`${(0,u.code)(n||t.is.label,60)} is an eyebrow abo\
ve the headline`,remedy:"fold the words into the headline, or move them below it"}}})),zb=/^(fa[srlb]?|bi|ph|ri|ti|bx|lucide|material-(icons|symbols.*)|iconify|icon)(-|$)/,Wb=new RegExp("^(?:[\\p{Exten\
ded_Pictographic}\\p{So}\\p{Sm}\\s]|\\p{Emoji_Modifier}|\\u200d|\\ufe0f){1,8}$","u");function hc(e){const{tag:t,classes:n,element:o}=e.is;if(!o)return!1;if(/^(svg|img|i)$/.test(t)||/icon/i.test(o.tag)||
"data-lucide"in o.attributes||Wb.test(o.text)||/^\{.*(icon|emoji).*\}$/i.test(o.text))return!0;if(e.children.length>0)return!1;const s=(J(e,"width")??99)<=64||"size"in o.attributes;return n.some(r=>zb.
test(r))||Ce(e)&&o.text===""&&s}var Gb=(0,y.defineDetector)(_({name:"icon-tile-stack",summary:"reports an icon in a filled or bordered square just above a heading",*find(e){for(const t of Se(e).filter(
n=>_e(n)||n.is.element?.tag==="CardTitle")){const n=t.previous,[o=0,s=0]=n?[J(n,"width"),J(n,"height")]:[],r=o>=32&&o<=128&&s/o>=.7&&s/o<=1.4;!n||!r||le(n)>=o/2||!(ut(n)||Ke(n).length===4)||!(n.is.tag!==
"img"&&Oe(n,4).some(i=>hc(i)||i!==n&&Ce(i)))||Bn(t.parent)||(yield{at:Z(n),violation:`an icon in a ${ae(o)} tile stands above ${(0,u.code)(De(t)||t.is.label,40)}`,remedy:"drop the tile, or set the ico\
n beside the heading"})}}})),Pb=/\b(19|20)\d\d\b|^(step|part|chapter|phase)\b|^\d|[/›>»]/i,Vb=(0,y.defineDetector)(_({name:"kicker-above-heading",summary:"reports a short label in tracked capitals \
just above a heading",*find(e){for(const t of fs(e)){const{heading:n,box:o,words:s,text:r}=t;r.length>34||r.length===1||Pb.test(r)||!/^h[1-4]$/.test(n.is.tag)||!Nt(s)||go(s)<.06||(re(n).pixels??0)<20||
ic(t)||Bn(n.parent)||Hb(n)||kv(n)||(yield{at:Z(o),violation:`${(0,u.code)(r||o.is.label)} is a kicker above ${(0,u.code)(De(n)||n.is.label,40)}`,remedy:"delete the label, or work its word into the hea\
ding"})}}})),Hb=te(({is:e})=>/^(nav|li|form|table|a|button|dialog)$/.test(e.tag)),Fb=(0,y.defineDetector)(_({name:"nested-cards",summary:"reports the innermost of cards that lie inside one another",*find(e){
const t=Se(e).flatMap(o=>{const s=o.parent&&Dn(o)?Ub(o.parent):void 0;return s&&!ls(o)&&!Zi(o)&&Xb(o)&&!Jb(o)?[{box:o,outer:s}]:[]}),n=new Set(t.map(({outer:o})=>o));for(const{box:o,outer:s}of t){if(n.
has(o))continue;const{line:r}=s.scope.file.lines.position(s.is.element?.start??0);yield{at:Z(o),violation:`${(0,u.code)(o.is.label)} is a card inside the card that starts on line ${r}`,remedy:"drop th\
e inner frame, and group its content with space or a rule"}}}})),Ub=He((e,t)=>Dn(e)?e:t),Kb=/error|success|warning|danger|notice|status|callout/i,Yb=/^(red|rose|green|emerald|yellow|amber|destructive)/;
function Jb(e){const{property:t="",utility:n}=e.get("border-radius")?.declaration??{};return/-(top|bottom)-/.test(t)||/rounded-[tb](-|$)/.test(n?.name??"")||Kb.test(Y(e))||Yb.test(St(e.get("border-lef\
t-color")?.declaration)??"")}function Xb(e){const t=Oe(e,30);return t.slice(0,4).some(({is:n})=>/^(input|textarea|select|table|pre|code)$/i.test(n.element?.tag??""))?!1:t.filter(pe).length>1||De(e).length>=
10}var Qb=/^(?:(\d\d)(?![\d%+:,])(?:\s*[^\w\s]|$|(?<=0\d))|(\d)\s*[./·|–—-](?!\d))/,Zb=(0,y.defineDetector)(_({name:"numbered-section-labels",summary:"reports small styled numbers before two or m\
ore headings",*find(e){const t=fs(e).filter(n=>mc(n)<=40&&n.size<=13&&/^h[2-4]$/.test(n.heading.is.tag)&&tw(n)&&!ew(n.box));for(const n of(0,v.groupBy)(t,({box:o})=>o.scope).values())for(const{box:o,text:s}of new Set(
n.map(mc)).size>1?n:[])yield{at:Z(o),violation:`${(0,u.code)(s,40)} is one of ${n.length} small numbers that stand before headings`,remedy:"remove the numbers, unless the reader must take the sections\
 in order"}}})),ew=te(({is:e})=>e.tag==="ol");function mc({text:e}){const[,t,n]=Qb.exec(e)??[];return Number(t??n)}function tw(e){const{words:t}=e;return/mono/i.test(t.inherited("font-family")?.value??
"")||po(t)>=600||go(t)>0||Nt(t)||ac(e)}var nw=3,ow=(0,y.defineDetector)(ye({name:"script-error",summary:"reports the errors that a page throws while it loads",*find(e,{errors:t}){const n=e.find(({tag:o})=>o===
"body")?.index??0;for(const o of(0,v.unique)(t).slice(0,nw))yield{node:n,subject:o,violation:`the page throws ${(0,u.code)(o)} as it loads`,remedy:"mend the script that throws it"}}})),sw=16,rw=(0,y.defineDetector)(
ye({name:"text-overflow",summary:"reports text that passes the side of its box",*find(e){for(const t of e){const{rows:n,box:o,clip:s,style:r,index:a}=t;if(r["overflow-x"]!=="visible"||r.transform!=="n\
one"||o.width<2||t.above?.tag==="svg")continue;const i=d=>Math.max(Math.min(Ye(d),Ye(s))-Ye(o),o.x-Math.max(d.x,s.x)),c=n.reduce((d,l)=>Math.max(d,i(l)),0);c<sw||aw(t)||(yield{node:a,blame:[{node:a,property:"\
text-wrap-mode"},{node:a,property:"width"}],violation:`${gt(t)} runs ${Math.round(c)}px out of its box`,remedy:`let it wrap, with ${(0,u.code)("overflow-wrap: anywhere")} if need be, or let the box gr\
ow`})}}}));function aw({above:e}){for(let t=e;t&&t.tag!=="body";t=t.above)if(/auto|scroll/.test(t.style["overflow-x"]??""))return!0;return!1}var iw=/canvas|chart|graph|\bmap\b|blueprint|editor|ruler|board\b/i,
cw=(0,y.defineDetector)(_({name:"codex-grid-background",summary:"reports hairline gradients that are tiled into a grid",*find(e){for(const{box:t,declared:n,gradients:o}of pt(e)){const s=o.filter(dw).length;
s===0||iw.test(Y(t))||(0,N.partsOf)(t.get("background-size")?.value??"").filter(a=>((0,R.pixelsOf)(a)??0)>4).length<(s>1?1:2)||(yield{at:M(n),violation:`${G(n)} is ruled like graph paper`,remedy:"use \
a plain ground, and keep grids for canvases, maps and charts"})}}}));function dw({name:e,stops:t}){return e==="linear-gradient"&&t.some(({color:n,pixels:o})=>n?.alpha===0&&o.some(s=>s>0&&s<=2))}var lw=4,
uw=(0,y.defineDetector)(_({name:"dark-glow",summary:"reports coloured, blurred shadows that have no offset or lie on a dark ground",*find(e){for(const[t,n]of[...Rn(e),...Q(e,"text-shadow",ue(/\d/,e))]){
if(t.via?.states.some(s=>s.startsWith("focus")||s==="invalid"))continue;const o=ft(t,n).find(({x:s,y:r,blur:a,color:i,inset:c})=>i&&!c&&a>lw&&fw(i)&&(s===0&&r===0||Fi(Ht(t.parent??t))));o?.color&&(yield{
at:M(n),cause:(0,T.toHex)({...o.color,alpha:1}),violation:`${G(n)} glows in ${(0,u.code)((0,T.toHex)({...o.color,alpha:1}))}, blurred by ${ae(o.blur)}`,remedy:"use a neutral shadow with an offset, or \
none"})}}}));function fw(e){return we(e)>=(Vt(e)<.06?60:30)&&e.alpha>.06}var hw=(0,y.defineDetector)(_({name:"design-system-radius",summary:"reports radii that are written out and match no rounded tok\
en of DESIGN.md",missing:An(({radii:e})=>e.length),*find(e){for(const[t,{radii:n}]of cs(e,"radius")){const o=n.some(({name:s,value:r})=>r>=99||/\..*(full|pill|round)/i.test(s));for(const s of(0,N.partsOf)(
t.declaration.value))o&&((0,R.pixelsOf)(s)??0)>=99||(yield*Hi(t,s,n,e))}}})),mw=/\b(nav|header|button)|backdrop|scrim|btn|badge|pill|chip/i,pw=(0,y.defineDetector)(_({name:"glassmorphism",summary:"rep\
orts files in which two or more containers blur what is behind them",*find(e){const t=[...Q(e,"backdrop-filter",ue(/blur/,e))].filter(([n])=>n.get("position")?.value!=="sticky"&&!ls(n)&&le(n)<99&&!mw.
test(Y(n)));for(const n of(0,v.groupBy)(t,([,{file:o}])=>o).values()){const o=new Set(n.map(([{is:r}])=>r.element??r)).size,[[,s]=[]]=n.sort(([,r],[,a])=>r.declaration.start-a.declaration.start);o<2||
!s||(yield{at:M(s),violation:`${o} containers are frosted glass, starting with ${G(s)}`,remedy:"give containers an opaque fill, and keep the blur for the one layer that floats"})}}})),gw=(0,y.defineDetector)(
_({name:"gpt-thin-border-wide-shadow",summary:"reports boxes that have both a hairline border and a wide shadow",*find(e){for(const[t,n]of Rn(e)){const o=ft(t).find(({blur:r,color:a,inset:i})=>!i&&r>=
16&&(a?.alpha??0)>=.12);!o||t.via?.states.length||ls(t)||Zi(t)||Ke(t).filter(r=>En(t,r)<=1.5&&(ce(t,t.get(`border-${r}-color`)?.value)?.alpha??1)>=.28).length<2||(yield{at:M(n),violation:`${G(n)} has \
both a hairline border and a shadow blurred by ${ae(o.blur)}`,remedy:"keep the border or the shadow"})}}})),yw=24;function pc(e){return pt(e).flatMap(t=>t.gradients.flatMap(({name:n,stops:o})=>{const s=o.
find(i=>i.color&&i.color.alpha>0&&we(i.color)>=24)?.color,r=n==="radial-gradient"&&(o.at(-1)?.color?.alpha??1)<=.05,a=o.some(({pixels:i})=>i.some(c=>c>0&&c<=yw));return s&&r&&!a?[{...t,color:s}]:[]}))}
function ys(e,t,n){return(J(e,"width")??t)<t||(J(e,"height")??n)<n}var vw=(0,y.defineDetector)(_({name:"hard-offset-shadow",summary:"reports unblurred shadows that are moved by 4px or more",review:!0,
*find(e){for(const[t,n]of Rn(e)){const s=ft(t).filter(({inset:r})=>!r).find(({x:r,y:a,blur:i,spread:c})=>i===0&&Math.max(Math.abs(r),Math.abs(a))+Math.min(0,c)>=4);!s||(s.color?.alpha??1)<.1||t.via?.pseudoElement||
n.block.kind==="keyframe"||ys(t,24,16)||(yield{at:M(n),violation:`${G(n)} has an unblurred shadow, moved by ${ae(s.x)} and ${ae(s.y)}`,remedy:"soften or remove the shadow, unless the whole design is d\
rawn this way"})}}})),bw=(0,y.defineDetector)(_({name:"radial-halo",summary:"reports a strong colour that fades radially to nothing on a dark ground",*find(e){for(const{box:t,declared:n,color:o}of pc(
e)){const s=ce(t,t.get("background-color")?.value),r=s?.alpha===1?Vt(s)<.1:Fi(Ht(t.parent??t));o.alpha<.7||!r||ys(t,48,48)||(yield{at:M(n),violation:`${G(n)} casts a halo of ${(0,u.code)((0,T.toHex)(o))}\
 on a dark ground`,remedy:"use a flat ground, and let the content be the brightest thing on it"})}}})),ww=(0,y.defineDetector)(_({name:"radial-spotlight-glow",summary:"reports a faint colour that fade\
s radially across a large box",*find(e){for(const{box:t,declared:n,color:o}of pc(e))o.alpha>=.45||ys(t,240,160)||(yield{at:M(n),violation:`${G(n)} is washed with a spotlight of ${(0,u.code)((0,T.toHex)(
o))}`,remedy:"remove the wash, and give the section a stronger subject"})}})),kw=/progress|disabled|checker|transparen|alpha|swatch|hatch|unavailable|skeleton/i,xw=(0,y.defineDetector)(_({name:"repeat\
ing-stripes-gradient",summary:"reports backgrounds that are a repeating gradient",*find(e){for(const{box:t,declared:n,gradients:o}of pt(e))!o.some(({name:s})=>s.startsWith("repeating-"))||kw.test(Y(t))||
(yield{at:M(n),violation:`${G(n)} is striped with a repeating gradient`,remedy:"use a plain fill"})}})),[gc,$w,Ow]=[5,16,.8],Tw=(0,y.defineDetector)(_({name:"uniform-radius",summary:"reports files in \
which nearly every radius is one large value",*find(e){for(const[t,n]of(0,v.groupBy)(fo(e,"border-radius").filter(Ew),o=>o.file)){if(n.length<gc)continue;const o=(0,v.groupBy)(n,s=>Sw(s,e));for(const[
s,r]of o){const[a]=r;!a||s<$w||s>=99||r.length<gc||r.length<=n.length*Ow||as(Ee(e,t).radii,s)||(yield{at:M(a),violation:`${r.length} of the file's ${n.length} radii are ${ae(s)}`,remedy:"scale the rad\
ius with the size of the box"})}}}}));function Ew({declaration:{property:e,utility:t}}){return e==="border-radius"&&!/rounded-[trblse]{1,2}(-|$)/.test(t?.name??"")}function Sw({file:e,declaration:t},n){
const o=(0,x.tokenValuesOf)(n,e);return o.pixels((t.utility?It(t,o,3):t.value)??"","")??0}var Iw=(0,y.defineDetector)(_({name:"all-caps-body",summary:"reports running text that is transformed to capit\
als",*find(e){for(const[t,n]of mt(e,"text-transform",ue(/uppercase/i,e)))!/^uppercase$/i.test(n.value)||Ue(t)<=30||At(t)||(yield{at:M(n),violation:`${G(n)} sets running text in capitals`,remedy:`remov\
e ${(0,u.code)(n.declaration.utility?.name??"text-transform")}, and keep capitals for short labels`})}})),Rw=(0,y.defineDetector)(_({name:"design-system-font-size",summary:"reports font sizes that are\
 written out and match none in DESIGN.md",missing:An(({sizes:e})=>e.length),*find(e){for(const[t,{sizes:n}]of cs(e,"font-size")){const{property:o,value:s}=t.declaration,[r]=o==="font"?Ze((0,N.partsOf)(
s)):(0,N.partsOf)(s),a=r?.type==="function"&&r.name==="clamp"?[r.args[0],r.args.at(-1)]:[r];for(const i of a)i&&(yield*Hi(t,i,n,e))}}})),Aw=/icon|symbol|awesome|emoji|^(segoe ui|sf ?(mono|pro).*|sfmono-regular|menlo|monaco|consolas)$/,
Nw=(0,y.defineDetector)(_({name:"design-system-font",summary:"reports first faces that the typography of DESIGN.md does not list",missing:An(({faces:e})=>e.size),*find(e){for(const t of dn(e)){const{faces:n}=ss(
e,t.file),o=t.face.toLowerCase();n.size===0||n.has(Mt(o))||Aw.test(o)||(yield{at:M(t),subject:o,violation:`${G(t)} takes ${(0,u.code)(t.face)} as its first face, which DESIGN.md does not record`,remedy:`\
use ${(0,u.listOf)([...n].map(s=>(0,u.code)(s)),"or",3)}, or add this one to DESIGN.md`})}}})),_w=(0,y.defineDetector)(_({name:"extreme-negative-tracking",summary:"reports letter spacing of -0.05em or\
 less on more than a few words",*find(e){for(const[t,n]of mt(e,"letter-spacing",ue(/^-/,e))){const o=an(t,n)??0,s=Ue(t)>20||!t.is.element&&_e(t);o>-.05||!s||ji(Ee(e,n.file),n.value)||(yield{at:M(n),violation:`${G(
n)} draws its letters together by ${Number((-o).toFixed(3))}em`,remedy:`loosen it to ${(0,u.code)("-0.03em")} or more`})}}})),Cw=(0,y.defineDetector)(_({name:"flat-type-hierarchy",summary:"reports pag\
es whose largest text is hardly larger than the rest",*find(e){for(const{scope:t,boxes:n}of Fe(e)){if(!t.isPage||!t.isComplete)continue;const o=n.filter(pe),s=o.map(m=>re(m).pixels??Number.NaN);if(s.includes(
Number.NaN)||n.some(Ce)||o.some(({is:m})=>m.element?.text.includes(u.HOLE)))continue;const r=s.filter((m,p)=>!At(o[p])),a=[...(0,v.groupBy)(r,m=>m)].sort(([m,p],[g,w])=>w.length-p.length||g-m),i=(0,v.
unique)(s).sort((m,p)=>m-p),[c=0,d=0,l=c]=[i[0],i.at(-1),a[0]?.[0]],f=new Set(o.map(m=>_e(m)?m.is.tag:"")).size,h=o[s.indexOf(d)];!h||Math.max(i.length,f)<3||d>=c*2||d>=l*1.4||(yield{at:M(re(h).declared)??
Z(h),violation:`all the text of ${(0,u.code)(t.file.path)} is between ${ae(c)} and ${ae(d)}`,remedy:`use fewer sizes, further apart: at least ${ae(l*1.5)} for the main heading`})}}})),Dw=/(^|,)\s*(ui-)?serif\b|^["']?(georgia|times|playfair|fraunces|recoleta|newsreader|lora|cormorant|(eb )?garamond|merriweather|[\w ]+(?<!sans) serif)/i,
Mw=(0,y.defineDetector)(_({name:"italic-serif-display",summary:"reports main headings that are set large in an italic serif",*find(e){for(const[t,n]of mt(e,"font-style",ue(/italic|oblique/,e))){const o=re(
t).pixels??0;!/italic|oblique/.test(n.value)||o<48||!Bw(t)||!Dw.test(t.inherited("font-family")?.value??"")||(yield{at:M(n),violation:`${G(n)} sets a headline in an italic serif at ${ae(o)}`,remedy:"s\
et the headline upright, or in the product's own face"})}}})),Bw=te(({is:e})=>e.tag==="h1"||e.tag==="h2"),Lw=(0,y.defineDetector)(_({name:"justified-text",summary:"reports justified text that is not h\
yphenated",*find(e){for(const[t,n]of Q(e,"text-align",ue(/justify/i,e))){const o=!t.is.element&&/justif/i.test(t.is.label);!/^justify$/i.test(n.value)||o||t.inherited("hyphens")?.value==="auto"||(yield{
at:M(n),violation:`${G(n)} justifies its text without hyphenation`,remedy:`write ${(0,u.code)(n.declaration.utility?"text-start":"text-align: start")}, or add ${(0,u.code)(n.declaration.utility?"hyphe\
ns-auto":"hyphens: auto")}`})}}})),qw=85,jw=(0,y.defineDetector)(ye({name:"line-length",summary:"reports running text whose rendered lines hold over 85 characters",*find(e){const t=e.filter(n=>n.rows.
length>1&&!n.isVerbatim&&!/^(h[1-6]|td|th)$/.test(n.tag)&&yc(n)>qw);for(const[n]of(0,v.groupBy)(t,({parent:o})=>o).values())n&&(yield{node:n.index,blame:[n.index,n.parent].map(o=>({node:o,property:"ma\
x-width"})),violation:`${gt(n)} runs to ${yc(n)} characters a line`,remedy:`limit it with about ${(0,u.code)("max-width: 70ch")}`})}}));function yc({rows:e}){return e.reduce((t,{text:n})=>Math.max(t,n.
length),0)}var zw=(0,y.defineDetector)(_({name:"oversized-h1",summary:"reports a long h1 that is set at 72px or more",*find(e){for(const t of Gi(e).filter(({is:n})=>n.tag==="h1")){const{pixels:n=0,declared:o}=re(
t),{length:s}=De(t);n<72||s<40||as(Ee(e,t.scope.file).sizes,n)||(yield{at:M(o)??Z(t),violation:`a headline of ${s} characters is set at ${ae(n)}`,remedy:"shorten the headline, or set it under 72px"})}}})),
Ww=/^(slot|router-view|ng-content|\w+-.*)$/,Gw=(0,y.defineDetector)(_({name:"skipped-heading",summary:"reports a heading that is more than one level below the one before it",*find(e){for(const{boxes:t,
scope:n}of Fe(e)){let o;for(const s of t){const{element:r}=s.is;if((r?.parent===-1&&!s.previous||Pw(s))&&(o=void 0),!_e(s))continue;const[i,c]=[vc(s),o?vc(o):6],d=i>c+1?n.file.text.slice(o?.is.element?.
end,r?.start):void 0;o=s,!(d===void 0||/\b(include|render|partial|yield)\b[^<>]{0,200}(%\}|%>|\}\}|\?>)|@include|\{\{>/.test(d))&&(yield{at:Z(s),violation:`${(0,u.code)(`<h${i}>`)} follows ${(0,u.code)(
`<h${c}>`)}, with no ${(0,u.code)(`<h${c+1}>`)} between`,remedy:`make it an ${(0,u.code)(`<h${c+1}>`)}, and set its size with a class`})}}}}));function vc({is:e}){return Number(e.element?.attributes["\
aria-level"])||Number(e.tag.slice(1))}function Pw(e){return Ww.test(e.is.tag)?!0:Ce(e)&&(/head|title/i.test(e.is.label)||e.children.length===0&&!pe(e)&&!hc(e))}var Vw=(0,y.defineDetector)(ye({name:"st\
raggler",summary:"reports paragraphs whose last line holds one word",review:!0,*find(e){for(const t of e.filter(({tag:n,style:o})=>n==="p"&&!/pretty|balance/.test(o["text-wrap-style"]??""))){const[n,o]=[
t.rows.at(-2),t.rows.at(-1)];!(n&&o&&n.width+o.width>=t.box.width*.9&&n.text.split(" ").length>3)||/\s/.test(o.text)||o.width>n.width/4||t.children.some(({tag:r})=>r==="br")||(yield{node:t.index,violation:`${(0,u.
code)(o.text)} stands alone on the last line of ${gt(t)}`,remedy:`set ${(0,u.code)("text-wrap: pretty")}, or edit the sentence`})}}})),bc=/^["']?(system-ui|-apple-system|blinkmacsystemfont|ui-sans-serif)\b/i,
Hw=/mono|code|courier|consol|menlo|monaco|icon|symbol|awesome|emoji/i,Fw=(0,y.defineDetector)(_({name:"system-font-primary",summary:"reports a page set in the system face, in a project that asks for n\
o other",review:!0,*find(e){const n=[...Q(e,"font-family",({block:o})=>o.selectors.some(s=>/^(body|html|:root)$/.test(s)))].filter(([,{value:o}])=>bc.test(o));if(!(n.length===0||[...dn(e)].some(({face:o})=>!Hw.
test(o))))for(const[,o]of n)[...Ee(e,o.file).faces].some(s=>bc.test(s))||(yield{at:M(o),violation:`${G(o)} is set in the system face, and the project asks for no other`,remedy:"choose a face for headi\
ngs at least, or record the system face in DESIGN.md"})}})),Uw=(0,y.defineDetector)(_({name:"tight-leading",summary:"reports a line height under 1.3 on running text",*find(e){const t=({declaration:n})=>!/^(1\.[3-9]|[2-9](\.\d+)?$|normal|inherit)/.
test(n.value);for(const[n,o]of mt(e,"line-height",t)){if(Ue(n)<=50||At(n)||mo(n)||Ce(n)&&n.get("line-height")!==o)continue;const s=an(n,o)??0,r=re(n),a=r.declared?.declaration.utility&&n.get("line-hei\
ght")!==o,i=!n.is.element&&(n.is.tag==="body"?s===1:o.block.selectors.length>3);s<=0||s>=1.3||(r.pixels??0)>=24||a||i||(yield{at:M(o),violation:`${G(o)} gives running text a line height of ${Number(s.
toFixed(2))}`,remedy:"use about 1.5"})}}})),Kw=(0,y.defineDetector)(ye({name:"unbalanced-heading",summary:"reports headings whose last line is far shorter than the one above",review:!0,*find(e){for(const t of e.
filter(({tag:n,style:o})=>/^h[1-6]$/.test(n)&&o["text-wrap-style"]!=="balance")){const[n,o]=[t.rows.at(-2),t.rows.at(-1)];!n||!o||o.width*3>=n.width||n.width+o.width<t.box.width*.9||t.children.some(({
tag:s})=>s==="br")||(yield{node:t.index,violation:`${gt(t)} wraps, and leaves only ${(0,u.code)(o.text,40)} on its last line`,remedy:`set ${(0,u.code)("text-wrap: balance")}, or shorten the heading`})}}})),
Yw=(0,y.defineDetector)(_({name:"wide-tracking",summary:"reports letter spacing over 0.05em on running text in mixed case",*find(e){for(const[t,n]of mt(e,"letter-spacing",ue(/^[\d.]/,e))){const o=an(t,
n)??0;o<=.0501||Ue(t)<=20||Nt(t)||ji(Ee(e,n.file),n.value)||(yield{at:M(n),violation:`${G(n)} spaces running text out by ${Number(o.toFixed(3))}em`,remedy:"remove the spacing, or keep it for a short l\
abel in capitals"})}}})),Jw=12,Xw=/^(gray|slate|zinc|neutral|stone|black|white|border|muted)/,Qw=/border|divider|separator|gr[ae]y|neutral|muted|background/i,Zw=/^border-(top|right|bottom|left|(inline|block)-(start|end))(-width)?$/,
[ek,tk]=[3,12];function*nk(e,t){const n=ue(/[2-9]|1\d|\.\d+r?em|thick|medium/,e),o=s=>(Zw.test(s.declaration.property)||s.declaration.property==="border-width")&&n(s);for(const s of Et)for(const[r,a]of Q(
e,`border-${s}-width`,o)){const i=En(r,s),c=Et.every(d=>d===s||En(r,d)<=Math.max(1,i/2));i>=t&&c&&ok(r,s)&&(yield{box:r,declared:a,side:s,pixels:i})}}function ok(e,t){const n=e.get(`border-${t}-color`);
if(Xw.test(St(n?.declaration)??""))return!1;const o=ce(e,n?.value);return o?vs(o):!Qw.test(n?.file.text.slice(n.declaration.start,n.declaration.end).replace(/^[^:]*:|^border-/,"")??"")}function vs(e){
return e!==void 0&&e.alpha>0&&(0,T.chroma)(e)>=Jw}function*sk(e){for(const[n,o]of Rn(e))for(const{inset:s,x:r,y:a,blur:i,spread:c,color:d}of ft(n)){const l=Math.abs(r);s&&a===0&&i===0&&c===0&&wc(l)&&vs(
d)&&(yield{box:n,declared:o,side:r>0?"left":"right",pixels:l})}const t=({block:n,declaration:o})=>o.value==="absolute"&&n.selectors.some(s=>/:(before|after)$/.test(s));for(const[n]of Q(e,"position",t)){
const o=r=>Math.abs(J(n,r)??9)<=1,s=[ce(n,n.get("background-color")?.value),...ht(n.get("background-image")?.value??"").flatMap(({stops:r})=>r.map(({color:a})=>a))];for(const[r,a,i,c]of[["width","heig\
ht",["top","bottom"],["left","right"]],["height","width",["left","right"],["top"]]]){const[d,l=0,f]=[n.get(r),J(n,r),c.find(o)],h=n.get(a)?.value==="100%"||!n.get(a)&&i.every(m=>n.get(m));d&&f&&h&&wc(
l)&&s.some(vs)&&(yield{box:n.parent?.is.element?n.parent:n,declared:d,side:f,pixels:l})}}}function wc(e){return e>=ek&&e<=tk}var rk=/quote|\b(pre|code|nav|hr|t[dhr]|h[1-6])\b|alert|status|notice|toast|error|warning|danger|success|invalid|active|current|selected|\btabs?\b|spin|loader|arrow|caret|diff/i,
ak=(0,y.defineDetector)({name:"edge-stripe",summary:"reports boxes whose only thick edge is a coloured one on one side",tier:"T1",inputs:["styles","markup"],options:{thickness:(0,b.number)().positive().
default(3),form:(0,b._enum)(["rounded","cap","tab"]).default("rounded")},decides:{"web:edge-stripe":{}},*run(e,{thickness:t,form:n}){const o=[...nk(e,t)],s={rounded:()=>o.filter(({box:r})=>le(r)>0),cap:()=>o.
filter(r=>ik(r)&&kc(r)),tab:()=>[...o.filter(ck),...sk(e)].filter(kc)}[n]();for(const[{box:r,declared:a,side:i}={}]of(0,v.groupBy)(s,c=>c.declared.declaration).values())!r||!a||(yield{...(0,y.siteOf)(
a),subject:"edge-stripe",verdict:"VIOLATION",violation:`${(0,u.code)(a.block.label)} ${le(r)>0?"is rounded and has":"has"} one thick coloured edge, on its ${i} side`,remedy:`remove the edge, or let it\
 show a status or a category that the ${n==="rounded"?"contract":"product"} names`})}});function ik({box:e,side:t}){return(t==="top"||t==="bottom")&&le(e)>0&&le(e)<os}function ck({box:e,side:t,pixels:n}){
if(t==="left"||t==="right")return le(e)<os&&(n>=3||le(e)>0);const o=e.is.element!==void 0&&(ut(e)||Ke(e).length===4)&&!/^(header|footer|body|a|button)$/.test(e.is.tag);return n>=3&&le(e)===0&&o}function kc({
box:e,declared:t}){return!(J(e,"width")===0||J(e,"height")===0)&&!e.via?.states.length&&!rk.test(`${Y(e)} ${t.block.element===void 0?t.block.label:""}`)&&!dk(e)}var dk=te(({is:e})=>e.tag==="nav");function lk({
file:e,block:t,declaration:{value:n}},o){return(0,x.tokenValuesOf)(o,e).resolve(n,(0,x.themeInForce)(t))??n}function xc(e){return(0,N.flatten)((0,N.partsOf)(e)).filter(t=>t.type==="function")}function uk({
name:e}){return e.endsWith("-gradient")}function fk(e){return(0,N.partsOf)(e).every(t=>t.type==="number"?t.value===0:t.type==="ident"&&/^(none|inherit|initial|unset|transparent)$/.test(t.name))}var hk=/shadow$|filter$|background(-image)?$|animation(-iteration-count)?$/,
mk=(0,y.defineDetector)({name:"effect-budget",summary:"counts the kinds of decorative device in each file against the contract's budget for a surface",tier:"T1",inputs:["styles","markup"],options:{budget:(0,b.
int)().nonnegative().default(3)},decides:{"core:effect-budget-exceeded":{}},*run(e,t){const{contract:n}=(0,$.designRunOf)(e),o=String(n?.map("effect-budget")?.surface??n?.text("effect-budget")),s=/^\d+$/.
test(o)?Number(o):t.budget;for(const r of e.judged){const a=new Map;for(const c of(0,S.declarationsOf)([r],({property:d})=>hk.test(d)&&!d.startsWith("--")))for(const d of pk(c,e))a.has(d)||a.set(d,c);
const[,i]=[...a][s]??[];i&&(yield{...(0,y.siteOf)(i),anchor:"",subject:"effects",measure:a.size,verdict:"VIOLATION",violation:`the file uses ${a.size} kinds of effect against a budget of ${s}: ${(0,u.
listOf)([...a.keys()],"and",9)}`,remedy:`cut ${a.size-s} of them, or raise ${(0,u.code)("effect-budget.surface")} in the contract`})}}});function pk(e,t){const n=(0,R.unprefixed)(e.declaration.property),
o=lk(e,t),s=xc(o),r=e.block.selectors.every(i=>/focus/i.test(i))||/\bring\b/.test(e.declaration.utility?.name??""),a={gradient:s.some(uk),shadow:!r&&(n.endsWith("shadow")&&!fk(o)||s.some(({name:i})=>i===
"drop-shadow")),blur:s.some(({name:i})=>i==="blur")||/blur-/.test(e.declaration.utility?.name??""),texture:n.startsWith("background")&&(0,N.partsOf)(o).some(({type:i})=>i==="url")&&!/no-repeat|data:image\/svg/.
test(o),"looping motion":n.startsWith("animation")&&/\binfinite\b/i.test(o)};return Object.entries(a).flatMap(([i,c])=>c?[i]:[])}var gk=(0,y.defineDetector)({name:"gradient-text",summary:"reports rule\
s that clip a gradient background to their text",tier:"T1",inputs:["styles","markup"],decides:{"web:gradient-text":{}},*run(e){const t=fo(e,"background-clip").filter(({declaration:n})=>/(^|\s)text\s*$/i.
test(n.value));for(const[{label:n},o]of(0,v.groupBy)(t,({block:s})=>s)){if(n===".bg-clip-text")continue;const s=o.reduce((r,a)=>a.declaration.start<r.declaration.start?a:r);uo(s,e).some(r=>ht(r.get("b\
ackground-image")?.value??"").length>0)&&(yield{...(0,y.siteOf)(s),subject:"gradient-text",verdict:"VIOLATION",violation:`${(0,u.code)(s.block.label)} fills its text with a gradient, so the text has n\
o one colour to measure`,remedy:`give the text one ${(0,u.code)("color")}, and put the gradient where nothing is read`})}}}),yk=[[/^@?lucide/,"Lucide"],[/^@heroicons\//,"Heroicons"],[/^@fortawesome\/|^react-icons\/fa/,
"Font Awesome"],[/^@mui\/icons-material|^react-icons\/md/,"Material"],[/bootstrap-icons|^react-icons\/bs/,"Bootstrap Icons"],[/^@?phosphor/,"Phosphor"],[/feather/,"Feather"]],vk=[[/^fa[srlb]?$|^fa-(solid|regular|light|brands)$/,
"Font Awesome"],[/^material-(icons|symbols)/,"Material"],[/^bi$/,"Bootstrap Icons"],[/^ph$/,"Phosphor"],[/^glyphicon$/,"Glyphicons"]],bk=/^(react-icons\/\w+|@\w[\w.-]*\/[\w.-]*icons[\w.-]*|\w[\w.-]*icons[\w.-]*)/,
wk=new RegExp("^(?:\\p{Emoji_Presentation}|\\p{Extended_Pictographic}\\ufe0f|[\\u200d\\ufe0f\\s])+$","u"),kk=(0,y.defineDetector)({name:"icon-provenance",summary:"reports a second source of icons in o\
ne package, and an emoji that stands alone as an icon",tier:"T1",inputs:["markup"],options:{sets:(0,b.boolean)().default(!0)},decides:{"web:icon-provenance":{}},*run(e,{sets:t}){for(const n of e.judged)
for(const{text:o,anchor:s,start:r,end:a,tag:i}of n.facts.elements){if(!wk.test(o)||/^(title|code|kbd|samp)$/i.test(i))continue;const c=`${(0,u.code)(`<${i}>`)} uses ${(0,u.code)(o)} as an icon, which \
each platform draws its own way`;yield{file:n,anchor:s,start:r,end:a,subject:o,verdict:"VIOLATION",violation:c,remedy:"use the glyph from the project's icon set"}}if(t)for(const n of(0,v.groupBy)(e.judged,
(0,x.rootsOf)(e)).values()){const[[o]=[],...s]=[...(0,v.groupBy)(n.flatMap(xk),({source:r})=>r).values()].sort((r,a)=>a.length-r.length);for(const[r]of s){if(!r||!o)continue;const a=`icons come from ${(0,u.
code)(r.source)} here, and mostly from ${(0,u.code)(o.source)}`;yield{...r,subject:r.source,verdict:"VIOLATION",violation:a,remedy:`take them from ${(0,u.code)(o.source)} too`}}}}});function xk(e){const t=e.
facts.imports.flatMap(({specifier:o,start:s})=>{const r=yk.find(([a])=>a.test(o))?.[1]??bk.exec(o)?.[1];return r&&!/^https?:/.test(o)?[{file:e,anchor:"",start:s,end:s,source:r}]:[]}),n=e.facts.elements.
flatMap(o=>{const s=$k(o);return s?[{file:e,anchor:o.anchor,start:o.start,end:o.end,source:s}]:[]});return[...t,...n]}function $k({tag:e,classes:t,attributes:n}){return e==="use"&&/\.svg#/.test(n.href??
n["xlink:href"]??"")?"an SVG sprite":vk.find(([o])=>t.some(s=>o.test(s)))?.[1]}var Ok={hover:/^hover$|hovered/,focus:/^focus/,pressed:/^active$|pressed|[.-]active$/,active:/^active$|pressed|[.-]active$/,
disabled:/disabled/,loading:/loading|busy|pending/,error:/invalid|error/,selected:/checked|selected|aria-current/},Tk={hover:":hover",focus:":focus-visible",pressed:":active",active:":active",disabled:"\
:disabled",loading:"[aria-busy]",error:":invalid"},$c=/^\.(is|has)-|^\[(aria-(busy|pressed|selected|checked|invalid|current|expanded)|data-(state|loading|pressed|active))|^\.(active|disabled|loading|selected)$/,
Ek=(0,y.defineDetector)({name:"interaction-states",summary:"reports components that style some of their states and leave out others that they can have",tier:"T1",inputs:["styles","markup"],options:{states:(0,b.
array)((0,b.string)()).default(["rest","hover","focus","pressed","disabled"])},decides:{"core:interaction-states-incomplete":{}},*run(e,t){const n=(0,$.designRunOf)(e).contract?.list("states").map(String)??
[],o=(n.length>0?n:t.states).filter(r=>!/^(rest|default)$/.test(r)),s=new Set;for(const r of[...(0,S.blocksOf)(e.judged)].filter(({block:a})=>a.kind==="style"&&a.element===void 0).flatMap(me)){const{file:a,
block:i,subject:c,compounds:d}=r,l=`${Yn(r)?a.path:""}\0${ws(c)}`;if(d.length>1||bs(c).length>0||c.pseudoElement||(0,R.isUniversal)(c)||i.declarations.length===0||s.has(l))continue;s.add(l);const f=Rk(
r,o,e);if(f.length===0)continue;const h=f.map(m=>(0,u.code)(Tk[m]??`.is-${m}`));yield{file:a,anchor:i.anchor,start:i.start,end:i.start,subject:`states ${se(r)}`,cause:f.join(),measure:f.length,verdict:n.
length>0?"VIOLATION":"NEEDS_REVIEW",violation:`${(0,u.code)(se(r))} has no style for ${(0,u.listOf)(f.map(m=>(0,u.code)(m)),"or",9)}`,remedy:`add a rule for ${(0,u.listOf)(h,"and",9)}; a state that sh\
ould look like another is written into that rule`}}}});function bs({states:e,keys:t}){return[...e,...t.filter(n=>$c.test(n))]}function Sk(e){return{...e,keys:e.keys.filter(t=>!$c.test(t)&&t!==":enable\
d")}}function ws({tag:e="",keys:t}){return e+t.toSorted().join("")}var Ik=(0,x.perRoot)(({visible:e})=>{const n=[...(0,S.blocksOf)(e.filter(o=>(0,S.isProduct)(o)||o.role==="external"||o.role==="vendor\
ed"))].flatMap(me).flatMap(o=>{const[s]=o.compounds;return s&&bs(s).length>0?[{target:o,marks:bs(s),base:Sk(s)}]:[]});return(0,v.groupBy)(n,({base:o})=>o.keys[0]??o.tag??"")});function Rk(e,t,n){const{
subject:o,block:s}=e,r=Ik(n,e.file),a=p=>["",p.tag,...p.keys].flatMap(g=>g===void 0?[]:r.get(g)??[]).filter(({target:g,base:w})=>Zt(g,e)&&(0,R.covers)(w,p)),i=a(o).filter(({base:p})=>ws(p)===ws(o));if(i.
length===0||s.declarations.some(({property:p})=>p===q.MIXIN))return[];const c=Tt(n,e).map(({element:p})=>p),d=o.tag?[o.tag]:c.map(({tag:p})=>p);if(!(o.tag?et(o.tag):c.length>0?c.some(p=>tt(p)):!o.keys.
some(p=>p.startsWith(q.OWN_CLASS))&&(o.keys.some(vo)||i.some(({marks:p})=>p.some(g=>/^(focus(-visible)?|disabled)$/.test(g))))))return[];const f=o.keys.flatMap(p=>[...p.matchAll(/--?/g)].map(({index:g})=>p.
slice(0,g))),h=[{...o,keys:[...o.keys,...f]},...c.map(xe)].flatMap(a).flatMap(p=>p.marks),m=p=>h.some(g=>Ok[p]?.test(g)??g.includes(p));return t.filter(p=>Ak(p,d,se(e))&&!m(p))}function Ak(e,t,n){const o=(s,r)=>t.
length>0?t.every(a=>s.test(a)):r.test(n);return o(/^(a|summary)$/,/link/i)?/^(hover|focus|pressed|active|visited)$/.test(e):o(/^(input|textarea|select)$/,/input|field|textarea|select/i)?!/^(pressed|active|loading|selected|visited)$/.
test(e):!/^(error|invalid|selected|checked|visited|empty)$/.test(e)}var Nk=/^((min-|max-)?(width|height|(inline|block)-size)|(margin|padding|inset)(-[a-z-]+)?|top|right|bottom|left|font-size|line-height|(row-|column-)?gap|flex-basis|border(-[a-z]+)?-width)$/,
_k=/^(linear|ease(-in)?(-out)?|step-(start|end)|allow-discrete|normal)$/,Ck=/bounce|elastic|wobble|jiggle|spring/i,Dk=["all","transition","keyframes","overshoot","bounce"],Mk=(0,y.defineDetector)({name:"\
motion-defaults",summary:"reports transitions of every property, motion on properties that force layout, and easing that overshoots",tier:"T1",inputs:["styles","markup"],options:{faults:(0,b.array)((0,b.
_enum)(Dk)).default(["all","transition","keyframes","overshoot"]),slack:(0,b.number)().nonnegative().default(0)},decides:{"web:motion-defaults":{}},*run(e,{faults:t,slack:n}){const o=new Set;for(const s of Bk(
e)){const{file:r,block:a}=s,i=a.kind==="keyframe"?a.conditions.at(-1)??"":a.label;for(const{kind:c,violation:d,...l}of Lk(s,n)){const f=`${r.path}\0${a.conditions.join()}`;!t.includes(c)||c==="keyfram\
es"&&o.has(f)||(c==="keyframes"&&o.add(f),yield{...(0,y.siteOf)(s),...l,verdict:"VIOLATION",violation:`${(0,u.code)(i)} ${d}`})}}}}),Bk=(0,S.perProject)(({judged:e})=>{const t=[];for(const n of e)for(const o of n.
facts.blocks)for(const s of o.declarations){const{property:r,value:a}=s;(o.kind==="keyframe"||/transition|animation/.test(r)||/cubic-bezier/i.test(a))&&t.push({file:n,block:o,declaration:s})}return t});
function*Lk(e,t){const{block:n,declaration:o}=e,s=n.kind==="keyframe",r=s?[o.property]:qk(e),a=r.filter(d=>Nk.test(d));r.includes("all")&&!s&&(yield{kind:"all",subject:"all",violation:"transitions eve\
ry property",remedy:"name the properties that should move"}),a.length>0&&(yield{kind:s?"keyframes":"transition",subject:"layout",violation:`animates ${(0,u.listOf)(a.map(d=>(0,u.code)(d)))}, which for\
ces layout on every frame`,remedy:`animate ${(0,u.code)("transform")} or ${(0,u.code)("opacity")} in its place`});const i=/cubic-bezier/i.test(o.value)?xc(o.value).find(d=>jk(d,t)):void 0,c=i?void 0:Ct(
o).find(d=>Ck.test(d));if(i){const d=o.value.slice(i.start,i.end);yield{kind:"overshoot",subject:"overshoot",cause:d,violation:`eases with ${(0,u.code)(d)}, which passes its end and comes back`,remedy:"\
keep the second and fourth numbers between 0 and 1"}}else c&&(yield{kind:"bounce",subject:"bounce",cause:c,violation:`bounces, with the animation ${(0,u.code)(c)}`,remedy:"ease out once, or keep it st\
ill"})}function qk({block:e,declaration:t}){const n=({property:o})=>/^transition(-property)?$/.test((0,R.unprefixed)(o));return!t.property.includes("transition")||e.declarations.findLast(n)!==t?[]:cn(
e)==="reduced"?[]:(0,N.splitAtCommas)((0,N.partsOf)(t.value)).flatMap(o=>{const s=o.find(a=>a.type==="ident"&&!_k.test(a.name));return s?.type==="ident"?[s.name]:o.every(a=>a.type==="number"||a.type===
"ident"||a.type==="function"&&/^(cubic-bezier|steps|linear)$/.test(a.name))&&o.some(a=>a.type==="number"&&a.value>0)?["all"]:[]})}function jk({name:e,args:t},n){const[,o,,s]=(0,N.splitAtCommas)(t).map(
([r])=>r?.type==="number"?r.value:0);return e==="cubic-bezier"&&[o??0,s??0].some(r=>r<-n||r>1+n)}var zk={violation:"the registry's annex lists no overused faces",remedy:`list them under ${(0,u.code)("\
x-options.faces")} in the rule`},Wk=(0,y.defineDetector)({name:"overused-face",summary:"matches the first face of every font family against the faces that the annex records as defaults",tier:"T1",inputs:[
"styles","markup"],options:{faces:(0,b.array)((0,b.string)()).default([]),tell:(0,b.boolean)().default(!1)},decides:{"web:overused-face":{}},missing:(e,{faces:t})=>t.length>0?void 0:zk,*run(e,{faces:t,
tell:n}){const o=new Set(t.map(c=>c.toLowerCase())),s=ln(e),r=(c,d)=>o.has(c)&&!(n?Ee(e,d).faces.has(c):s.get(c)),a=c=>n?`choose a face for this product, or record this one under ${(0,u.code)("typogra\
phy")} in DESIGN.md`:`choose a face, or record why this one in the contract as ${(0,u.code)(`faces: [{name: ${c}, why: "\u2026"}]`)}`,i=new Set;for(const c of dn(e)){const d=n?Mt(c.face):c.face.toLowerCase();
!r(d,c.file)||c.through&&i.has(c.through)||(i.add(c.through),yield{...(0,y.siteOf)(c),subject:d,verdict:"VIOLATION",violation:`${(0,u.code)(c.block.label)} takes ${(0,u.code)(c.face)} as its first fac\
e, which is a default and not a choice`,remedy:a(c.face)})}for(const{face:c,through:d,...l}of n?em(e):[]){if(!r(Mt(c),l.file)||d&&i.has(d))continue;const f=`${d?`${(0,u.code)(d)} holds`:"the page load\
s"} ${(0,u.code)(c)}, which is a default and not a choice`;yield{...l,subject:Mt(c),verdict:"VIOLATION",violation:f,remedy:a(c)}}}}),Gk=/hero|masthead|splash|jumbotron|landing|intro/i,Pk=90,Vk=(0,y.defineDetector)(
{name:"viewport-hero",summary:"reports an opening region that is as tall as the viewport and centres its headline",tier:"T1",inputs:["styles","markup"],decides:{"web:viewport-hero":{}},*run(e){for(const t of(0,S.
declarationsOf)(e.judged,({property:n,value:o})=>/^(min-)?(height|block-size)$/.test(n)&&Hk(o))){const n=me(t).map(o=>Uk(o,t,e)).find(o=>o!==void 0);n&&(yield{...(0,y.siteOf)(t),subject:"hero",verdict:n,
violation:`${(0,u.code)(t.block.label)} fills the first screen with a headline on the centre line`,remedy:"size the region to what it has to say, and set its text on an axis that you chose"})}}});function Hk(e){
const[t]=(0,N.partsOf)(e);return t?.type==="number"&&/^[dsl]?vh$/.test(t.unit)&&t.value>=Pk}function Oc({declarations:e}){return e.some(({property:t,value:n})=>t==="text-align"&&/^center$/i.test(n))}var Fk=(0,S.
perProject)(e=>{const t=[...(0,S.blocksOf)(e.files.filter(S.isProduct))].filter(({block:n})=>Oc(n));return new Set(t.flatMap(me).flatMap(n=>Tt(e,n).map(({element:o})=>o)))});function Uk(e,{block:t},n){
if(/^(html|body)$/.test(e.subject.tag??""))return;const o=Tt(n,e);return o.length===0?Oc(t)&&Gk.test(t.label)?"NEEDS_REVIEW":void 0:o.some(s=>Kk(s,Fk(n)))?"VIOLATION":void 0}function Kk({file:e,element:t},n){
const{elements:o}=e.facts,s=new Map;for(const c of o)(0,v.append)(s,c.parent,c);const r=[t];for(const c of r)r.push(...s.get(o.indexOf(c))??[]);const a=o.find(({tag:c})=>/^h[12]$/.test(c));if(!a||!r.includes(
a)||r.slice(1).some(({tag:c})=>/^(section|footer|form|main)$/i.test(c)))return!1;const i=[a];for(let c=o[a.parent];c&&r.includes(c);c=o[c.parent])i.push(c);return i.some(c=>n.has(c))&&r.some(({tag:c})=>/^(a|button|link)$/i.
test(c))}var Yk=[.5,1,1.5,2,2.5,3,3.5,4,5,6,7,8,9,10,11,12,14,16,20,24,28,32,36,40,48,56,64,80,96],Jk={space:{px:1,...Object.fromEntries(Yk.map(e=>[e,e*4]))},"font-size":{xs:12,sm:14,base:16,lg:18,xl:20,
"2xl":24,"3xl":30,"4xl":36,"5xl":48,"6xl":60,"7xl":72},radius:{md:6,lg:8,xl:12,"2xl":16,"3xl":24,full:9999},stroke:{1:1,2:2,4:4,8:8}};function ks({property:e,value:t}){return/^(border.*-width|outline-width|box-shadow)$/.
test(e)&&(0,R.parsePixels)(t)!==void 0}function xs(e,t){return e.replace(/\[[^[\]]*\](?=(\/[\w.[\]%]+)?!?$)/,()=>t)}function Xk(e,t){const n=(0,R.parsePixels)(e.value),o=Jk[ks(e)?"stroke":(0,R.governedKind)(
e.property)??""];return n===void 0||!o?void 0:t&&ks(e)&&Number.isInteger(n)?{step:String(n),pixels:n}:Object.entries(o).map(([r,a])=>({step:r,pixels:a})).sort((r,a)=>Math.abs(r.pixels-Math.abs(n))-Math.
abs(a.pixels-Math.abs(n)))[0]}var Qk={violation:"the run was given no markup to decide it from",remedy:"include the templates in the paths"},Zk=(0,y.defineDetector)({name:"arbitrary-utility",summary:"\
reports utility classes that carry a bracketed literal in place of a step of the theme",tier:"T1",inputs:["markup","styles"],options:{strict:(0,b.boolean)().default(!1)},decides:{"web:arbitrary-utilit\
y-value":{strict:!0}},missing:({coverage:e},{strict:t})=>t&&!e.some(({kind:n,state:o})=>n==="markup"&&o!=="skipped")?Qk:void 0,*run(e,{strict:t}){for(const n of Dt(e,{wanted:({utility:o})=>o?.arbitrary===
!0}))yield ex(n,e,t);for(const n of(0,S.declarationsOf)(e.judged,o=>o.utility?.arbitrary===!0&&ks(o)))yield Tc(n,`stroke ${n.declaration.value}`,e,t)}});function ex(e,t,n){const{subject:o,relation:s,swatches:r,
certain:a,only:i}=(0,y.replacementFor)(e,t,n?(0,$.ratifiedOf)(t):void 0),[c]=r;if(!c)return Tc(e,o,t,n);const{start:d,end:l,utility:f}=e.declaration,h=(0,u.code)(f?.name??""),m={...(0,y.siteOf)(e),subject:o,
cause:e.text.toLowerCase(),steady:!0},p=a||n?"VIOLATION":"NEEDS_REVIEW";if(s!=="equal"){const g=`write the nearest, ${(0,u.code)($s(c.token,e))} (${(0,u.code)((0,y.describeValue)(c))}), or add the val\
ue to the theme`;return{...m,verdict:p,violation:`${h} writes a value that no token holds`,remedy:g}}return{...m,verdict:p,violation:`${h} writes out the value of ${(0,u.code)(c.token.name)}`,remedy:`\
write ${(0,u.listOf)(r.map(({token:g})=>(0,u.code)($s(g,e))),"or",3)}`,edit:i&&e.declaration.valueStart!==-1?{start:d,end:l,text:$s(i,e)}:void 0}}function $s(e,{declaration:{utility:t,value:n,property:o},
text:s}){const r=t?.name??"",a=s===n&&/-\[[^[\]]*\](\/\S+)?!?$/.test(r);if(a&&e.step)return xs(r,e.step);const i=a&&o==="font-size"?"length:":"",c=s.replaceAll(" ","_");return a?xs(r,`[${i}${(0,y.spellingOf)(
e)}]`):c.includes("(")?r.replaceAll(c,()=>(0,y.spellingOf)(e)):r.split(/(?<=[[_(,:])|(?=[\]_),])/).map(d=>d===c?(0,y.spellingOf)(e):d).join("")}function Tc(e,t,n,o){const s={...(0,y.siteOf)(e),subject:t},
{tailwind:r}=(0,y.variablesOf)(n,e.file),a=e.declaration.utility?.name??"",i=a.includes("-[")?Xk(e.declaration,r===4):void 0;if(!o&&!(i&&r))return{...s,verdict:"DORMANT"};const c=i&&`${(0,u.code)(xs(a,
i.step))} (${i.pixels}px)`;return{...s,verdict:o?"VIOLATION":"NEEDS_REVIEW",cause:a.slice(a.lastIndexOf(":")+1),steady:!0,violation:`${(0,u.code)(a)} writes a value outside the theme`,remedy:c?`write \
the nearest step, ${c}, or add the value to the theme`:"use a step of the theme, or add the value to it"}}var tx=64,nx=(0,y.defineDetector)({name:"broken-alias",summary:"reports token aliases that nam\
e no token, name one of another type, or form a cycle",tier:"T0",inputs:["tokens","styles"],*run(e){for(const t of e.judged){t.facts.tokens&&(yield*un(t,(0,x.documentsOf)(e,t),e));for(const n of(0,x.tokensDefinedIn)(
e,t))yield*ox(n,e)}}});function*ox(e,t){if(e.document||!e.alias||!e.name.startsWith("--")||e.anchor.includes("@theme"))return;const n=(0,x.tokenValuesOf)(t,e.file),o=({value:s=""})=>(0,W.referencesOf)(
s).filter(({behind:r})=>r.length===0).map(({name:r})=>r);for(const s of o(e)){const r=new Set([s]);for(const h of r){const p=n.inForce(h,e.theme).find(({anchor:g,file:w})=>g===e.anchor&&w===e.file);if(p&&
h!==e.name&&r.size<tx)for(const g of o(p))r.add(g)}if(!r.has(e.name))continue;const{file:a,anchor:i,start:c,end:d,name:l}=e,f=s===l?`${(0,u.code)(l)} is defined as itself`:`${(0,u.code)(l)} points at ${(0,u.
code)(s)}, which leads back to it`;yield{file:a,anchor:i,start:c,end:d,subject:l,verdict:"VIOLATION",violation:f,remedy:"give one variable in the cycle a value of its own"};return}}var sx=(0,y.defineDetector)(
{name:"near-duplicate",summary:"reports colour tokens that differ by less than the eye can tell",tier:"T0",inputs:["tokens","styles"],options:{distance:(0,b.number)().positive().default(1)},*run(e,{distance:t}){
for(const n of e.judged.filter(o=>(0,x.tokensDefinedIn)(e,o).length>0)){const o=rx((0,x.paletteOf)(e,n,x.DEFAULT_THEME));for(const{shade:s,twin:r,difference:a}of ea(o,n,t)){if((0,T.toHex)(s.color)===(0,T.
toHex)(r.color))continue;const{anchor:i,start:c,end:d,name:l}=s.token;yield{file:n,anchor:i,start:c,end:d,subject:l,verdict:"NEEDS_REVIEW",violation:`${(0,u.code)(l)} (${(0,u.code)((0,T.toHex)(s.color))}\
) cannot be told from ${(0,u.code)(r.token.name)} (${(0,u.code)((0,T.toHex)(r.color))}): \u0394E2000 ${a.toFixed(2)}`,remedy:`make it an alias of ${(0,u.code)(r.token.name)}, or move it far enough to \
be a step`}}}}}),rx=(0,v.memoizeWeakly)(e=>e.of("color").flatMap(({token:t,value:n,varies:o})=>typeof n=="number"||o||t.alias||t.document?.inherited?[]:[{token:t,color:n}])),Ec=new RegExp(`^theme\\((${y.
TAILWIND_PALETTE})\\)$`),ax=(0,y.defineDetector)({name:"raw-value",summary:"reports colours, spacing, radii and font sizes written out where the project has tokens of that kind",tier:"T1",inputs:["sty\
les","markup"],*run(e){for(const t of Dt(e,{wanted:({utility:n})=>!n}))yield cx(t,e);yield*dx(e)}}),ix=(0,v.memoizeWeakly)(e=>(0,u.listOf)(e.map(({token:t})=>(0,u.code)((0,y.spellingOf)(t))),"or",3));
function cx(e,t){const{subject:n,relation:o,swatches:s,certain:r,only:a}=(0,y.replacementFor)(e,t),{block:i,declaration:c,literal:d,text:l}=e,[f]=s;if(!f)return{...(0,y.siteOf)(e),subject:n,verdict:"D\
ORMANT"};const h=R.KIND_NOUNS[d.kind],m=`${(0,u.code)(i.label)} sets ${(0,u.code)(c.property)} to ${(0,u.code)(l)}`,{file:p,anchor:g,start:w,end:k}=(0,y.siteOf)(e),I=`${d.kind} ${n.split(" ")[1]}`,O=(j,H,oe,ee)=>({
file:p,anchor:g,start:w,end:k,subject:n,cause:I,steady:!0,verdict:j,violation:H,remedy:oe,edit:ee});if(o!=="equal"){const j=`${(0,u.code)((0,y.spellingOf)(f.token))} (${(0,u.code)((0,y.describeValue)(
f))})`,H=o==="far"?`add a token for it; the nearest is ${j}`:`write the nearest, ${j}, or add a token for it`;return O("NEEDS_REVIEW",`${m}, which no ${h} token holds`,H)}const D=(0,y.needsClass)(f.token,
e)?`a class with the theme's ${(0,u.code)(f.token.step??"")}`:ix(s);return O(r?"VIOLATION":"NEEDS_REVIEW",`${m}, the value of ${(0,u.code)(f.token.name)}`,`write ${D}${f.varies?", so that it follows t\
he theme; if it must not, give it a token of its own":""}`,a&&(0,y.editToToken)(e,a))}function*dx(e){for(const t of(0,S.declarationsOf)(e.judged,({utility:n,value:o})=>n!==void 0&&Ec.test(o))){const{name:n=""}=t.
declaration.utility??{},o=Ec.exec(t.declaration.value)?.[1]??"",s=(0,x.paletteOf)(e,t.file,x.DEFAULT_THEME).of("color").flatMap(({token:a})=>a.step??[]),r={...(0,y.siteOf)(t),subject:n};if(s.length===
0||s.includes(o))yield{...r,verdict:"DORMANT"};else{const a=s.toSorted((i,c)=>Ic(c,o)-Ic(i,o)).slice(0,2);yield{...r,verdict:"NEEDS_REVIEW",cause:o,violation:`${(0,u.code)(n)} takes a colour from Tail\
wind's palette, and the project has its own`,remedy:`use one of the theme's colours, such as ${(0,u.listOf)(a.map(i=>(0,u.code)(n.replace(o,()=>i))),"or")}`}}}}var Sc=[[/^(red|rose)/,/destructive|danger|error|critical/],
[/^(green|emerald|lime|teal)/,/success|positive/],[/^(yellow|amber|orange)/,/warn|caution/],[/^(slate|gray|zinc|neutral|stone)/,/muted|neutral|gr[ae]y|border/],[/./,/primary|brand|accent/]];function Ic(e,t){
const n=Sc.findIndex(([o,s])=>o.test(t)&&s.test(e));return(n===-1?0:Sc.length-n)-e.length/100}var lx=(0,y.defineDetector)({name:"undefined-variable",summary:"reports var() references to custom propert\
ies that nothing defines",tier:"T1",inputs:["styles","markup"],*run(e){for(const t of(0,S.declarationsOf)(e.judged,({value:n})=>(0,W.referencesOf)(n).length>0)){const n=(0,y.variablesOf)(e,t.file);for(const o of(0,v.
groupBy)((0,W.referencesOf)(t.declaration.value),({name:s})=>s).values()){const s=o.find(({hasFallback:c,behind:d})=>!c&&d.length===0)??o[0],r=(0,x.isTemplate)(s.name)?void 0:n.lookup(s.name);if(!r||r.
state==="found")continue;const a=s.behind.some(c=>n.lookup(c).state!=="absent"),i=ux(t,s,o,r,a,e);i&&(yield i)}}}});function ux(e,t,n,o,s,r){const{name:a,hasFallback:i}=t,c={...(0,y.siteOf)(e),subject:a};
if(o.state==="unknown"){const p=`define it, or list it under ${(0,u.code)("tokens.external")} in the config`;return i?void 0:{...c,verdict:"UNJUDGEABLE",violation:`${(0,u.code)(a)} has no definition t\
hat can be seen: ${o.why}`,remedy:p}}const d=hx(a,e.file,r),l=d?.successor??o.suggestion;if(i&&!l?.clear&&!d)return;const f=i?", so the fallback always applies":"",h=d?"this change removed":"is define\
d nowhere",m=d?"restore it":"define it";return{...c,verdict:i||s?"NEEDS_REVIEW":"VIOLATION",violation:`${(0,u.code)(e.block.label)} uses ${(0,u.code)(a)}, which ${h}${f}`,remedy:l?`did you mean ${(0,u.
code)(l.name)}? Write that, or ${m}`:`${m}, or use a variable that exists`,edit:l?.clear?fx(e,n,l.name):void 0}}function fx(e,t,n){const{valueStart:o}=e.declaration,s=t.toSorted((i,c)=>i.start-c.start),
r=s.slice(1).map(({start:i},c)=>e.file.text.slice(o+(s[c]?.end??0),o+i)),a={start:s[0]?.start??0,end:s.at(-1)?.end??0};return(0,y.editValue)(e,a,["",...r,""].join(n))}function hx(e,t,n){const{previous:o}=n,
s=o?.byPath.get(t.path)??o?.judged[0],r=o&&s&&(0,x.tokenValuesOf)(o,s).definitions,[a]=r?.get(e)??[];if(!r||!a)return;const i=(d="")=>(0,N.spell)((0,N.partsOf)(d)),c=[...(0,x.tokenValuesOf)(n,t).definitions].
filter(([d,[l]])=>!r.has(d)&&i(l?.value)===i(a.value)).map(([d])=>d);return{successor:c[0]?{name:c[0],clear:c.length===1}:void 0}}var mx=(0,y.defineDetector)({name:"unused-token",summary:"reports toke\
ns that no style, script, utility class or other token reads",tier:"T1",inputs:["tokens","styles","markup"],*run(e){const t=new Set;for(const n of e.judged){const o=(0,x.tokensDefinedIn)(e,n);if(o.length===
0||(0,x.rootsOf)(e)(n).published||!um(e,n))continue;const s=px((0,x.tokensOf)(e,n));for(const r of o){const a=s.get(r.variable)??r;t.has(a)||sa(r)||xo(r,e)||(t.add(a),yield ra(r))}}}}),px=(0,v.memoizeWeakly)(
e=>new Map(e.toReversed().map(t=>[t.variable,t])));function je(e,t){return{name:`walk-${e}`,summary:t,tier:"T2",inputs:[],walks:!0,run:({rendering:n})=>(n?.pages??[]).flatMap(({walk:o})=>o?.remarks.filter(
s=>s.kind===e)??[])}}var gx=(0,y.defineDetector)(je("deviation","measures each component against its counterpart in a frame")),yx=(0,y.defineDetector)(je("extra","finds what a page has and its frame d\
oes not")),vx=(0,y.defineDetector)(je("localization","finds raw keys, text that a second locale does not change or fit, and layout that does not mirror")),bx=(0,y.defineDetector)(je("missing-between",
"finds what a page drops from the middle of a frame's sequence")),wx=(0,y.defineDetector)(je("missing","finds what a frame has and its page does not")),kx=(0,y.defineDetector)(je("reordered","compares\
 the order in which a page and its frame show their components")),xx=(0,y.defineDetector)(je("wrong-container","compares the box that each component lies in")),$x=(0,y.defineDetector)(je("wrong-state",
"tells whether a page is in the state that its frame shows")),qn=[lf,sh,lh,gh,Yr,$h,tf,Sh,Nh,Mh,qh,Yh,om,sm,fm,mm,bm,Rm,Mm,Bm,Lm,Fm,Qm,Zm,ep,tp,np,op,sp,ap,ip,cp,Sm,wp,Ep,Lp,Hp,Xp,lg,pg,bg,Tg,Eg,_g,Bg,
qg,zg,Yg,Qg,ny,ry,ay,dy,uy,my,gy,vy,by,ky,$y,Ty,Iy,Ny,_y,Dy,By,$0,A0,D0,q0,W0,Q0,ev,lv,mv,yv,xv,Tv,Sv,Nv,Dv,Lv,Wv,Vv,Fv,Zv,sb,ib,ub,gb,kb,Eb,Nb,_b,Db,Lb,jb,Gb,Vb,Fb,Zb,ow,rw,cw,uw,hw,pw,gw,vw,bw,ww,xw,
Tw,Iw,Rw,Nw,_w,Cw,Mw,Lw,jw,zw,Gw,Vw,Fw,Uw,Kw,Yw,ak,mk,gk,kk,Ek,Mk,Wk,Vk,Zk,nx,sx,ax,lx,mx,gx,yx,vx,bx,wx,kx,xx,$x],Os=[{name:"a11y",text:`### Declared colours with too little contrast

\`\`\`pds-rule
id: a11y:declared-contrast
class: quality
tier: T0
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.4.3, WCAG-2.2-SC-1.4.11]
x-detector: declared-contrast
\`\`\`

Where the source itself puts one colour on another, their contrast can be computed with no browser. That is a pairing
in a token document, a component in \`DESIGN.md\`, or a rule that sets both \`color\` and an opaque background. Text needs
4.5:1; large text and graphics need 3:1. Alpha counts, and the ratio is never rounded up.

A rule between 3:1 and 4.5:1 is for review unless it also sets a small font size, and so is one that fails only in the
dark theme. Disabled controls and icons are not reported.

Counterexample: \`.hint { color: #aaa; background: #fff }\`, which is 2.32:1.

Remedy: darken or lighten one of the two colours. The finding gives the nearest shade that passes.

### Focus outline removed

\`\`\`pds-rule
id: a11y:focus-indication
class: quality
tier: T1
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-2.4.7]
x-detector: focus-indication
\`\`\`

Someone who moves by keyboard has only the focus indicator to tell them where they are. Removing the outline is fine
when any rule in the project shows focus on that element, or on a wrapper, and is not outranked by the removal.

It is a violation when the element certainly takes keyboard focus and nothing answers for it. It is for review when
the source cannot show that it takes focus, when an indicator covers only some of what the removal does, when it holds
other controls, as a menu does, when a second class or a script may show focus, or when it is a text field with no
border, whose caret shows focus; \`caret: true\` extends that to every text field. Removals for pointer focus alone, and on elements that the Tab key skips, are not reported.

Counterexample: \`.search input:focus { outline: 0 }\`, with no other focus style for that input.

Remedy: delete the removal, or add a \`:focus-visible\` rule with an outline, a shadow or a border.

### Animation with no reduced-motion path

\`\`\`pds-rule
id: a11y:reduced-motion
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-2.3.3]
x-detector: reduced-motion
\`\`\`

Movement makes some people ill, and they say so with \`prefers-reduced-motion\`. An animation is accounted for when it
sits under \`no-preference\`, or when a reduced-motion rule anywhere in the project reaches its element, its keyframes
or a variable that it uses. Fades and progress indicators are not reported. It does not block by default.

Counterexample: \`.kite { animation: drift 4s infinite }\` in a project with no reduced-motion rule.

Remedy: set \`animation: none\` under \`@media (prefers-reduced-motion: reduce)\`, for that element or for all.

### Sideways scrolling at 320 px

\`\`\`pds-rule
id: a11y:reflow
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.4.10]
x-detector: reflow
\`\`\`

At 400% zoom a desktop window is 320 px wide, as is a small phone. A page that then scrolls sideways must be read one
half line at a time. The finding names the outermost element that stands out. One that scrolls inside its own box is fine.
Text that the page cuts off with \`overflow-x: hidden\` is for review.

Counterexample: \`table { width: 700px }\` straight in the page.

Remedy: use \`max-width: 100%\` in place of the fixed width, or put the element in a box with \`overflow-x: auto\`.

### Text that is too faint on the screen

\`\`\`pds-rule
id: a11y:rendered-contrast
class: quality
tier: T2
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
system-blind: true
sources: [WCAG-2.2-SC-1.4.3]
x-detector: rendered-contrast
\`\`\`

Only a laid-out page knows what a glyph lands on. Text needs 4.5:1 against the composed background, or 3:1 from 24 px,
or from 18.66 px in bold: at rest, on hover and on focus, in light and in dark. Disabled controls and their labels,
logos, and text that is only a symbol are exempt. Over a gradient or an image it is always for review, with the range
of ratios that the pixels behind the glyphs give.

Counterexample: a white label on a blue button whose hover colour is a pale blue.

Remedy: change the text or its background to the shade that the finding gives.

### Target under 24 by 24

\`\`\`pds-rule
id: a11y:target-size
class: quality
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-2.5.8]
x-detector: target-size
\`\`\`

A small target is hard to hit with a thumb or an unsteady hand. The area that counts includes a field's label and any
positioned \`::before\` or \`::after\`. Links in a sentence and the browser's own unstyled controls are exempt, and so is a
short line of text with 24 px of room around it. An icon gets no such allowance. It does not block by default.

Counterexample: an 18 px close button.

Remedy: give it \`min-width\` and \`min-height\` of 24 px, or padding. The icon inside can stay small.

### Text too small to read

\`\`\`pds-rule
id: a11y:tiny-text
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: tiny-text
\`\`\`

Below 12 CSS pixels many readers cannot make the letters out. The size is followed through tokens and through the
root's own font size. Sizes that depend on a parent, such as \`em\`, cannot be known from source and are not judged; nor
are icons, superscripts and print styles. It does not block by default.

Counterexample: \`.fare-note { font-size: 0.625rem }\`.

Remedy: use at least 12px. If the text then does not fit, say less or give it more room.
`,rules:()=>JSON.parse('[{"id":"a11y:declared-contrast","name":"Declared colours with too little contrast","prose":"Where the source itself puts one colour on another, their contrast can be computed w\
ith no browser. That is a pairing\\nin a token document, a component in `DESIGN.md`, or a rule that sets both `color` and an opaque background. Text needs\\n4.5:1; large text and graphics need 3:1. Alph\
a counts, and the ratio is never rounded up.\\n\\nA rule between 3:1 and 4.5:1 is for review unless it also sets a small font size, and so is one that fails only in the\\ndark theme. Disabled controls an\
d icons are not reported.\\n\\nCounterexample: `.hint { color: #aaa; background: #fff }`, which is 2.32:1.\\n\\nRemedy: darken or lighten one of the two colours. The finding gives the nearest shade that p\
asses.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":4,"status":"stable","systemBlind":false,"sources":["WCAG-2.2-SC-1.4.3","WCAG-2.2-SC-1.4.11"],"detector":"declared\
-contrast","options":{},"origin":"pack","site":"pack a11y:1"},{"id":"a11y:focus-indication","name":"Focus outline removed","prose":"Someone who moves by keyboard has only the focus indicator to tell t\
hem where they are. Removing the outline is fine\\nwhen any rule in the project shows focus on that element, or on a wrapper, and is not outranked by the removal.\\n\\nIt is a violation when the element \
certainly takes keyboard focus and nothing answers for it. It is for review when\\nthe source cannot show that it takes focus, when an indicator covers only some of what the removal does, when it holds\
\\nother controls, as a menu does, when a second class or a script may show focus, or when it is a text field with no\\nborder, whose caret shows focus; `caret: true` extends that to every text field. R\
emovals for pointer focus alone, and on elements that the Tab key skips, are not reported.\\n\\nCounterexample: `.search input:focus { outline: 0 }`, with no other focus style for that input.\\n\\nRemedy:\
 delete the removal, or add a `:focus-visible` rule with an outline, a shadow or a border.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":4,"status":"stable","systemBl\
ind":false,"sources":["WCAG-2.2-SC-2.4.7"],"detector":"focus-indication","options":{},"origin":"pack","site":"pack a11y:27"},{"id":"a11y:reduced-motion","name":"Animation with no reduced-motion path",\
"prose":"Movement makes some people ill, and they say so with `prefers-reduced-motion`. An animation is accounted for when it\\nsits under `no-preference`, or when a reduced-motion rule anywhere in the\
 project reaches its element, its keyframes\\nor a variable that it uses. Fades and progress indicators are not reported. It does not block by default.\\n\\nCounterexample: `.kite { animation: drift 4s i\
nfinite }` in a project with no reduced-motion rule.\\n\\nRemedy: set `animation: none` under `@media (prefers-reduced-motion: reduce)`, for that element or for all.","class":"quality","tier":"T1","surf\
ace":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":["WCAG-2.2-SC-2.3.3"],"detector":"reduced-motion","options":{},"origin":"pack","site":"pack a11y:54"},{"id\
":"a11y:reflow","name":"Sideways scrolling at 320 px","prose":"At 400% zoom a desktop window is 320 px wide, as is a small phone. A page that then scrolls sideways must be read one\\nhalf line at a tim\
e. The finding names the outermost element that stands out. One that scrolls inside its own box is fine.\\nText that the page cuts off with `overflow-x: hidden` is for review.\\n\\nCounterexample: `table\
 { width: 700px }` straight in the page.\\n\\nRemedy: use `max-width: 100%` in place of the fixed width, or put the element in a box with `overflow-x: auto`.","class":"quality","tier":"T2","surface":"co\
re","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":["WCAG-2.2-SC-1.4.10"],"detector":"reflow","options":{},"origin":"pack","site":"pack a11y:77"},{"id":"a11y:rendere\
d-contrast","name":"Text that is too faint on the screen","prose":"Only a laid-out page knows what a glyph lands on. Text needs 4.5:1 against the composed background, or 3:1 from 24 px,\\nor from 18.66\
 px in bold: at rest, on hover and on focus, in light and in dark. Disabled controls and their labels,\\nlogos, and text that is only a symbol are exempt. Over a gradient or an image it is always for r\
eview, with the range\\nof ratios that the pixels behind the glyphs give.\\n\\nCounterexample: a white label on a blue button whose hover colour is a pale blue.\\n\\nRemedy: change the text or its backgrou\
nd to the shade that the finding gives.","class":"quality","tier":"T2","surface":"core","enforcedBy":"check","severity":4,"status":"stable","systemBlind":true,"sources":["WCAG-2.2-SC-1.4.3"],"detector\
":"rendered-contrast","options":{},"origin":"pack","site":"pack a11y:100"},{"id":"a11y:target-size","name":"Target under 24 by 24","prose":"A small target is hard to hit with a thumb or an unsteady ha\
nd. The area that counts includes a field\'s label and any\\npositioned `::before` or `::after`. Links in a sentence and the browser\'s own unstyled controls are exempt, and so is a\\nshort line of text w\
ith 24 px of room around it. An icon gets no such allowance. It does not block by default.\\n\\nCounterexample: an 18 px close button.\\n\\nRemedy: give it `min-width` and `min-height` of 24 px, or paddin\
g. The icon inside can stay small.","class":"quality","tier":"T2","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":["WCAG-2.2-SC-2.5.8"],"detector":"t\
arget-size","options":{},"origin":"pack","site":"pack a11y:125"},{"id":"a11y:tiny-text","name":"Text too small to read","prose":"Below 12 CSS pixels many readers cannot make the letters out. The size \
is followed through tokens and through the\\nroot\'s own font size. Sizes that depend on a parent, such as `em`, cannot be known from source and are not judged; nor\\nare icons, superscripts and print st\
yles. It does not block by default.\\n\\nCounterexample: `.fare-note { font-size: 0.625rem }`.\\n\\nRemedy: use at least 12px. If the text then does not fit, say less or give it more room.","class":"quali\
ty","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"tiny-text","options":{},"origin":"pack","site":"pack a11y:148"}]')},{name:"\
design-md",text:`### Broken reference in DESIGN.md

\`\`\`pds-rule
id: design-md:broken-ref
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-broken-ref
\`\`\`

A value in braces names another token of the same file. When that token is missing, is a group, is of another kind, is
more than ten references away or leads back to the first, the value is lost to every tool. The rule covers all five
token groups, and references inside a longer value. Only the link that is broken is reported, not those behind it.

Counterexample: \`backgroundColor: "{colors.primry}"\`.

Remedy: point it at a token that exists, or give one member of the cycle a value.

### DESIGN.md component with too little contrast

\`\`\`pds-rule
id: design-md:contrast-ratio
class: quality
tier: T0
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.4.3]
x-detector: design-md-contrast-ratio
\`\`\`

A component's \`textColor\` needs 4.5:1 against its \`backgroundColor\`, whatever its size. Disabled components are exempt.
Where \`a11y:declared-contrast\` runs too, the finding is reported once, under that id.

Counterexample: \`textColor: "#aaa"\` with \`backgroundColor: "#fff"\`.

Remedy: darken or lighten one of the two. The finding gives the nearest shade that passes.

### Key that stands twice in DESIGN.md

\`\`\`pds-rule
id: design-md:duplicate-key
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-duplicate-key
\`\`\`

The front matter and every fenced \`yaml\` block are merged by top-level key. When two of them have one key, or one map has
a key twice, the format's tools give up on all of the file's tokens.

Counterexample: \`colors:\` in the front matter, and again in a fenced \`yaml\` block under Colors.

Remedy: keep one, with the tokens of both. Mark a fence that is only an example as \`text\`.

### DESIGN.md section that stands twice

\`\`\`pds-rule
id: design-md:duplicate-section
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-duplicate-section
\`\`\`

The format tells its tools to reject a file with two level-2 headings alike. Two titles for one section, such as Overview
and Brand & Style, are for review.

Counterexample: two \`## Colors\` headings.

Remedy: merge the two, or make the second a level-3 heading.

### Value that DESIGN.md does not take

\`\`\`pds-rule
id: design-md:invalid-value
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-invalid-value
\`\`\`

The format takes CSS colours, lengths in \`px\`, \`em\` or \`rem\`, and numeric weights. Without quotes, YAML reads \`#0b5fd0\` as
a comment and \`{colors.ink}\` as a map, so the token is lost though it looks right. Valid CSS that the format has no way
to say, such as \`clamp()\` or \`50%\`, is for review and does not block.

Counterexample: \`primary: #0b5fd0\`.

Remedy: write the value that the finding gives; \`--fix\` does where there is one right answer.

### DESIGN.md whose YAML does not parse

\`\`\`pds-rule
id: design-md:invalid-yaml
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-invalid-yaml
\`\`\`

One slip in the YAML takes away every token of the file. The finding names the slip: a colon in an unquoted value, a tab,
a quote or front matter that is never closed. The other token rules wait until it is mended.

Counterexample: \`description: Calm: blue and white\`.

Remedy: mend the line as the finding says.

### DESIGN.md without a primary colour

\`\`\`pds-rule
id: design-md:missing-primary
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-missing-primary
\`\`\`

Tools start from the colour named \`primary\`, and make one up when there is none.

Counterexample: a palette of \`sea\`, \`sand\` and \`ink\` alone.

Remedy: add \`primary\`, which may be a reference such as \`"{colors.sea}"\`.

### DESIGN.md without spacing or radii

\`\`\`pds-rule
id: design-md:missing-sections
class: quality
tier: T0
surface: core
enforced-by: check
severity: 0
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-missing-sections
\`\`\`

With colours and no \`spacing\` or \`rounded\` tokens, a generator falls back on its own scale.

Counterexample: front matter that has only \`colors\` and \`typography\`.

Remedy: add the tokens, or list the group under \`omitted\`.

### DESIGN.md that tools cannot read

\`\`\`pds-rule
id: design-md:missing-tokens
class: quality
tier: T0
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-missing-tokens
\`\`\`

A design system in prose alone gives tools nothing to export or check, and neither does front matter that has something
above it. A document about a program's design is not a DESIGN.md and is not reported; nor is a file marked as kept in the
legacy form.

Counterexample: sections called Colors and Typography, and no YAML.

Remedy: run \`design-check design-md convert\`, with \`--keep\` to leave the file as it is.

### DESIGN.md without type styles

\`\`\`pds-rule
id: design-md:missing-typography
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-missing-typography
\`\`\`

With colours and no type, a generator keeps the palette and picks its own typefaces.

Counterexample: front matter that has only \`colors\`.

Remedy: add a style under \`typography\`, or list the group under \`omitted\`.

### DESIGN.md tokens that export under one name

\`\`\`pds-rule
id: design-md:name-collision
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-name-collision
\`\`\`

An export joins nested names with hyphens, so two different paths can become one custom property, and one value is lost.

Counterexample: \`brand-dark\` beside \`dark\` nested under \`brand\`.

Remedy: rename one of the two.

### Omission that omits nothing

\`\`\`pds-rule
id: design-md:omitted-rules
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-omitted-rules
\`\`\`

\`omitted\` lists the token groups that are left out on purpose. An entry that names no group, or a group that has tokens,
tells the reader something untrue.

Counterexample: \`omitted: [spacing]\` in a file with spacing tokens.

Remedy: correct the entry, or delete it.

### DESIGN.md colour that nothing uses

\`\`\`pds-rule
id: design-md:orphaned-tokens
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-orphaned-tokens
\`\`\`

Components show what each colour is for. Once a file has some, a colour is orphaned when no component, other token or
style uses it or one of its family: \`accent\`, \`on-accent\` and \`accent-container\` are one family. Primary, secondary,
tertiary, error, surface, background and outline are never orphaned.

Counterexample: \`banner\`, left behind when the banner component was deleted.

Remedy: use it in a component, or delete it.

### DESIGN.md sections out of order

\`\`\`pds-rule
id: design-md:section-order
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-section-order
\`\`\`

The format's order is Overview, Colors, Typography, Layout, Elevation & Depth, Shapes, Components, Do's and Don'ts.
Any may be left out, and sections of your own may stand anywhere. The first one out of place is reported.

Counterexample: \`## Overview\` below \`## Colors\`.

Remedy: move the section.

### Tokens under a key that DESIGN.md does not read

\`\`\`pds-rule
id: design-md:token-like-ignored
class: quality
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-token-like-ignored
\`\`\`

Colours, lengths or type styles under a key of your own look like part of the system, and no export or check sees them.

Counterexample: \`palette:\` with hex colours under it.

Remedy: move them into one of the format's groups, or into the prose.

### Key that DESIGN.md does not have

\`\`\`pds-rule
id: design-md:unknown-key
class: quality
tier: T0
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [DESIGN.md-alpha]
x-detector: design-md-unknown-key
\`\`\`

A misspelt top-level key is ignored with all that it holds. A property that type styles or components do not have is
allowed, and tools may ignore it; that is for review, once for each property. Other top-level keys are not reported.

Counterexample: \`colours:\`.

Remedy: write the format's key, or say the rest in the prose.
`,rules:()=>JSON.parse('[{"id":"design-md:broken-ref","name":"Broken reference in DESIGN.md","prose":"A value in braces names another token of the same file. When that token is missing, is a group, is\
 of another kind, is\\nmore than ten references away or leads back to the first, the value is lost to every tool. The rule covers all five\\ntoken groups, and references inside a longer value. Only the \
link that is broken is reported, not those behind it.\\n\\nCounterexample: `backgroundColor: \\"{colors.primry}\\"`.\\n\\nRemedy: point it at a token that exists, or give one member of the cycle a value.","\
class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":"design-md-broken-ref","options":{},"orig\
in":"pack","site":"pack design-md:1"},{"id":"design-md:contrast-ratio","name":"DESIGN.md component with too little contrast","prose":"A component\'s `textColor` needs 4.5:1 against its `backgroundColor\
`, whatever its size. Disabled components are exempt.\\nWhere `a11y:declared-contrast` runs too, the finding is reported once, under that id.\\n\\nCounterexample: `textColor: \\"#aaa\\"` with `backgroundCo\
lor: \\"#fff\\"`.\\n\\nRemedy: darken or lighten one of the two. The finding gives the nearest shade that passes.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":2,"status"\
:"stable","systemBlind":false,"sources":["WCAG-2.2-SC-1.4.3"],"detector":"design-md-contrast-ratio","options":{},"origin":"pack","site":"pack design-md:24"},{"id":"design-md:duplicate-key","name":"Key\
 that stands twice in DESIGN.md","prose":"The front matter and every fenced `yaml` block are merged by top-level key. When two of them have one key, or one map has\\na key twice, the format\'s tools giv\
e up on all of the file\'s tokens.\\n\\nCounterexample: `colors:` in the front matter, and again in a fenced `yaml` block under Colors.\\n\\nRemedy: keep one, with the tokens of both. Mark a fence that is \
only an example as `text`.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":"design-md-d\
uplicate-key","options":{},"origin":"pack","site":"pack design-md:46"},{"id":"design-md:duplicate-section","name":"DESIGN.md section that stands twice","prose":"The format tells its tools to reject a \
file with two level-2 headings alike. Two titles for one section, such as Overview\\nand Brand & Style, are for review.\\n\\nCounterexample: two `## Colors` headings.\\n\\nRemedy: merge the two, or make th\
e second a level-3 heading.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":"design-md-\
duplicate-section","options":{},"origin":"pack","site":"pack design-md:68"},{"id":"design-md:invalid-value","name":"Value that DESIGN.md does not take","prose":"The format takes CSS colours, lengths i\
n `px`, `em` or `rem`, and numeric weights. Without quotes, YAML reads `#0b5fd0` as\\na comment and `{colors.ink}` as a map, so the token is lost though it looks right. Valid CSS that the format has no\
 way\\nto say, such as `clamp()` or `50%`, is for review and does not block.\\n\\nCounterexample: `primary: #0b5fd0`.\\n\\nRemedy: write the value that the finding gives; `--fix` does where there is one ri\
ght answer.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":"design-md-invalid-value","\
options":{},"origin":"pack","site":"pack design-md:90"},{"id":"design-md:invalid-yaml","name":"DESIGN.md whose YAML does not parse","prose":"One slip in the YAML takes away every token of the file. Th\
e finding names the slip: a colon in an unquoted value, a tab,\\na quote or front matter that is never closed. The other token rules wait until it is mended.\\n\\nCounterexample: `description: Calm: blue\
 and white`.\\n\\nRemedy: mend the line as the finding says.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":["DESIGN.md\
-alpha"],"detector":"design-md-invalid-yaml","options":{},"origin":"pack","site":"pack design-md:113"},{"id":"design-md:missing-primary","name":"DESIGN.md without a primary colour","prose":"Tools star\
t from the colour named `primary`, and make one up when there is none.\\n\\nCounterexample: a palette of `sea`, `sand` and `ink` alone.\\n\\nRemedy: add `primary`, which may be a reference such as `\\"{col\
ors.sea}\\"`.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":"design-md-missing-primary\
","options":{},"origin":"pack","site":"pack design-md:135"},{"id":"design-md:missing-sections","name":"DESIGN.md without spacing or radii","prose":"With colours and no `spacing` or `rounded` tokens, a\
 generator falls back on its own scale.\\n\\nCounterexample: front matter that has only `colors` and `typography`.\\n\\nRemedy: add the tokens, or list the group under `omitted`.","class":"quality","tier"\
:"T0","surface":"core","enforcedBy":"check","severity":0,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":"design-md-missing-sections","options":{},"origin":"pack","site"\
:"pack design-md:156"},{"id":"design-md:missing-tokens","name":"DESIGN.md that tools cannot read","prose":"A design system in prose alone gives tools nothing to export or check, and neither does front\
 matter that has something\\nabove it. A document about a program\'s design is not a DESIGN.md and is not reported; nor is a file marked as kept in the\\nlegacy form.\\n\\nCounterexample: sections called C\
olors and Typography, and no YAML.\\n\\nRemedy: run `design-check design-md convert`, with `--keep` to leave the file as it is.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","seve\
rity":2,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":"design-md-missing-tokens","options":{},"origin":"pack","site":"pack design-md:177"},{"id":"design-md:missing-typ\
ography","name":"DESIGN.md without type styles","prose":"With colours and no type, a generator keeps the palette and picks its own typefaces.\\n\\nCounterexample: front matter that has only `colors`.\\n\\\
nRemedy: add a style under `typography`, or list the group under `omitted`.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sou\
rces":["DESIGN.md-alpha"],"detector":"design-md-missing-typography","options":{},"origin":"pack","site":"pack design-md:200"},{"id":"design-md:name-collision","name":"DESIGN.md tokens that export unde\
r one name","prose":"An export joins nested names with hyphens, so two different paths can become one custom property, and one value is lost.\\n\\nCounterexample: `brand-dark` beside `dark` nested under\
 `brand`.\\n\\nRemedy: rename one of the two.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detec\
tor":"design-md-name-collision","options":{},"origin":"pack","site":"pack design-md:221"},{"id":"design-md:omitted-rules","name":"Omission that omits nothing","prose":"`omitted` lists the token groups\
 that are left out on purpose. An entry that names no group, or a group that has tokens,\\ntells the reader something untrue.\\n\\nCounterexample: `omitted: [spacing]` in a file with spacing tokens.\\n\\nR\
emedy: correct the entry, or delete it.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector"\
:"design-md-omitted-rules","options":{},"origin":"pack","site":"pack design-md:242"},{"id":"design-md:orphaned-tokens","name":"DESIGN.md colour that nothing uses","prose":"Components show what each co\
lour is for. Once a file has some, a colour is orphaned when no component, other token or\\nstyle uses it or one of its family: `accent`, `on-accent` and `accent-container` are one family. Primary, sec\
ondary,\\ntertiary, error, surface, background and outline are never orphaned.\\n\\nCounterexample: `banner`, left behind when the banner component was deleted.\\n\\nRemedy: use it in a component, or delet\
e it.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":"design-md-orphaned-tokens","opti\
ons":{},"origin":"pack","site":"pack design-md:264"},{"id":"design-md:section-order","name":"DESIGN.md sections out of order","prose":"The format\'s order is Overview, Colors, Typography, Layout, Eleva\
tion & Depth, Shapes, Components, Do\'s and Don\'ts.\\nAny may be left out, and sections of your own may stand anywhere. The first one out of place is reported.\\n\\nCounterexample: `## Overview` below `##\
 Colors`.\\n\\nRemedy: move the section.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":\
"design-md-section-order","options":{},"origin":"pack","site":"pack design-md:287"},{"id":"design-md:token-like-ignored","name":"Tokens under a key that DESIGN.md does not read","prose":"Colours, leng\
ths or type styles under a key of your own look like part of the system, and no export or check sees them.\\n\\nCounterexample: `palette:` with hex colours under it.\\n\\nRemedy: move them into one of the\
 format\'s groups, or into the prose.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":"d\
esign-md-token-like-ignored","options":{},"origin":"pack","site":"pack design-md:309"},{"id":"design-md:unknown-key","name":"Key that DESIGN.md does not have","prose":"A misspelt top-level key is igno\
red with all that it holds. A property that type styles or components do not have is\\nallowed, and tools may ignore it; that is for review, once for each property. Other top-level keys are not reporte\
d.\\n\\nCounterexample: `colours:`.\\n\\nRemedy: write the format\'s key, or say the rest in the prose.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":2,"status":"stable","\
systemBlind":false,"sources":["DESIGN.md-alpha"],"detector":"design-md-unknown-key","options":{},"origin":"pack","site":"pack design-md:330"}]')},{name:"pen",text:`### Escaped variable reference in a \
Pencil file

\`\`\`pds-rule
id: pen:corrupted-reference
class: quality
tier: T1
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
x-detector: corrupted-reference
\`\`\`

A reference whose \`$\` has a backslash before it is a plain string. It binds nothing, so the property falls back to its
default, which for a fill is usually black. This is a release blocker. Pencil's \`replace_all_matching_properties\` does
it to every property that it is asked to set to a variable.

Counterexample: \`"fill": "\\\\$accent"\`.

Remedy: remove the backslash, with a \`batch_design\` update such as \`U("card", { fill: "$accent" })\`. Pass a nested
property whole, as in \`{ stroke: { fill: "$line", thickness: 1 } }\`, because a dotted key may do nothing.

### Raw value where a Pencil variable exists

\`\`\`pds-rule
id: pen:raw-value
class: system
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: pen-raw-value
\`\`\`

A colour, spacing, radius or font size is written out although a variable holds it under the node's theme. Colours must
be equal in alpha too. A number matches only a variable whose name is for that kind, so a font size of 16 is not
\`radius-lg\`. A colour whose only variables are named for another purpose is for review.

Counterexample: \`"fill": "#0B5FD0"\` in a file whose \`accent\` is \`#0b5fd0\`.

Remedy: write the variable that the finding names.

### Structure that could be a Pencil component

\`\`\`pds-rule
id: pen:reuse-candidate
class: system
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: reuse-candidate
\`\`\`

Three or more top-level frames each have a direct child of one name, with the same names and types all the way down.
Each copy must then be edited by itself. The finding is always for review.

Counterexample: a \`Header\` with a \`Logo\` and a \`Menu\`, drawn anew on each of three screens.

Remedy: make one copy a component, and put instances of it in place of the others.

### Pencil variable that differs from its code token

\`\`\`pds-rule
id: pen:token-drift
class: system
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: token-drift
\`\`\`

A variable and the code token of the same name have different values under one theme. Where the two cannot be compared,
as with a \`clamp()\`, a change that moves only one of them is for review.

Counterexample: \`color-accent\` is \`#0b5fd0\` in the design, and \`--color-accent\` is \`#1d4ed8\` in the stylesheet.

Remedy: give both the value that is meant.

### Reference to a Pencil variable that is not declared

\`\`\`pds-rule
id: pen:undeclared-reference
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: undeclared-reference
\`\`\`

A property refers to a variable that neither its file nor the import that it names declares, or variables refer to each
other in a circle. Text, names and other free strings may start with \`$\`. References into an import that is not in the
repository are unjudgeable.

Counterexample: \`"fill": "$acent"\` in a file that declares \`accent\`.

Remedy: write the name that the finding suggests, or declare the variable.
`,rules:()=>JSON.parse('[{"id":"pen:corrupted-reference","name":"Escaped variable reference in a Pencil file","prose":"A reference whose `$` has a backslash before it is a plain string. It binds nothi\
ng, so the property falls back to its\\ndefault, which for a fill is usually black. This is a release blocker. Pencil\'s `replace_all_matching_properties` does\\nit to every property that it is asked to \
set to a variable.\\n\\nCounterexample: `\\"fill\\": \\"\\\\\\\\$accent\\"`.\\n\\nRemedy: remove the backslash, with a `batch_design` update such as `U(\\"card\\", { fill: \\"$accent\\" })`. Pass a nested\\nproperty w\
hole, as in `{ stroke: { fill: \\"$line\\", thickness: 1 } }`, because a dotted key may do nothing.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":4,"status":"stable","s\
ystemBlind":false,"sources":[],"detector":"corrupted-reference","options":{},"origin":"pack","site":"pack pen:1"},{"id":"pen:raw-value","name":"Raw value where a Pencil variable exists","prose":"A col\
our, spacing, radius or font size is written out although a variable holds it under the node\'s theme. Colours must\\nbe equal in alpha too. A number matches only a variable whose name is for that kind,\
 so a font size of 16 is not\\n`radius-lg`. A colour whose only variables are named for another purpose is for review.\\n\\nCounterexample: `\\"fill\\": \\"#0B5FD0\\"` in a file whose `accent` is `#0b5fd0`.\\\
n\\nRemedy: write the variable that the finding names.","class":"system","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"pe\
n-raw-value","options":{},"origin":"pack","site":"pack pen:24"},{"id":"pen:reuse-candidate","name":"Structure that could be a Pencil component","prose":"Three or more top-level frames each have a dire\
ct child of one name, with the same names and types all the way down.\\nEach copy must then be edited by itself. The finding is always for review.\\n\\nCounterexample: a `Header` with a `Logo` and a `Men\
u`, drawn anew on each of three screens.\\n\\nRemedy: make one copy a component, and put instances of it in place of the others.","class":"system","tier":"T1","surface":"core","enforcedBy":"check","seve\
rity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"reuse-candidate","options":{},"origin":"pack","site":"pack pen:46"},{"id":"pen:token-drift","name":"Pencil variable that differs \
from its code token","prose":"A variable and the code token of the same name have different values under one theme. Where the two cannot be compared,\\nas with a `clamp()`, a change that moves only one\
 of them is for review.\\n\\nCounterexample: `color-accent` is `#0b5fd0` in the design, and `--color-accent` is `#1d4ed8` in the stylesheet.\\n\\nRemedy: give both the value that is meant.","class":"syste\
m","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"token-drift","options":{},"origin":"pack","site":"pack pen:67"},{"id":"\
pen:undeclared-reference","name":"Reference to a Pencil variable that is not declared","prose":"A property refers to a variable that neither its file nor the import that it names declares, or variable\
s refer to each\\nother in a circle. Text, names and other free strings may start with `$`. References into an import that is not in the\\nrepository are unjudgeable.\\n\\nCounterexample: `\\"fill\\": \\"$ac\
ent\\"` in a file that declares `accent`.\\n\\nRemedy: write the name that the finding suggests, or declare the variable.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3\
,"status":"stable","systemBlind":false,"sources":[],"detector":"undeclared-reference","options":{},"origin":"pack","site":"pack pen:88"}]')},{name:"records",text:`### Rule with no decision behind it

\`\`\`pds-rule
id: records:adr-back-link
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: adr-back-link
\`\`\`

A rule whose reason is lost is either obeyed blindly or dropped. A line of the design document whose first word is Do,
Don't, Always, Never or Require must link to a decision record, and every link to one must lead to a file. A rule that
rests only on a superseded, deprecated or rejected decision is left for review.

Counterexample: \`- Never add a runtime dependency.\`

Remedy: link the record on the same line, writing it first if there is none.

### Rewritten ledger

\`\`\`pds-rule
id: records:append-only
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: append-only
\`\`\`

Records point at each other by line number, so the base's ledger must be the start of the head's. Line ends do not
count.

Counterexample: an old block's verdict edited in place.

Remedy: restore the line, and append a block with \`supersedes_record_at\`.

### Autofix beyond its bounds

\`\`\`pds-rule
id: records:autofix-bounds
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: autofix-bounds
\`\`\`

An autofix edits a document without its owner, so until the owner's next record it must be mechanical: at most 5 lines
and 200 characters, measured from its content, in a permitted file, and exactly the fix that was proposed. It may not
touch a level 2 heading, a fence or a Non-Goals row, or change an anchor, a requirement id or a link target.

Counterexample: a rewritten paragraph that declares \`"chars_changed": 12\`.

Remedy: revert it, or have the document's owner make the edit.

### Term that the vocabulary avoids

\`\`\`pds-rule
id: records:avoided-term
class: quality
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: avoided-term
\`\`\`

Two words for one thing read as two things. The \`Avoid:\` list of each vocabulary entry is looked for in the PRD, the
design document and design blocks, outside code. Such a word often has an everyday sense too.

Counterexample: "box", where the entry for Parcel says \`Avoid: Box\`.

Remedy: write the vocabulary's term.

### The feature serves the project's goals, and no non-goal declines it

\`\`\`pds-rule
id: records:fits-goals
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: fit }
\`\`\`

Read the new requirement or module against the PRD's Goals and Non-Goals.


### Error handling and names follow the architecture principles

\`\`\`pds-rule
id: records:follows-conventions
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: fit }
\`\`\`

Judge by the principles as they are written, and not by the neighbouring code.


### Each project-wide concern that it touches has a recorded pattern

\`\`\`pds-rule
id: records:foundation-recorded
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: fit }
\`\`\`

Persistence, security, error flow, configuration and logging are decided once for the project, as are its language and
its shape.


### Its integration points are identified

\`\`\`pds-rule
id: records:integration-points
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: fit }
\`\`\`

Each boundary that it crosses has a named test double, and each new entry point a named binding target.


### Value objects are immutable, compare by value and check their invariants when built

\`\`\`pds-rule
id: records:value-objects
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

An invalid value should be impossible to hold.


### Aggregates are entered through their root, and referred to by identity

\`\`\`pds-rule
id: records:aggregates
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

The aggregate is the unit of consistency, so nothing may change its parts from outside.


### Business rules are in the model, and infrastructure is not

\`\`\`pds-rule
id: records:domain-core
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

A rule in a controller or an orchestrator is one that the next caller will miss.


### Dependencies point from infrastructure towards the domain

\`\`\`pds-rule
id: records:inward-dependencies
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

With \`layers\` in the config, \`records:layer-direction\` decides this for JavaScript and TypeScript.


### Models that the project does not control are translated at the boundary

\`\`\`pds-rule
id: records:anti-corruption
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

Only a model that the project owns and tracks closely may be mapped directly.


### Mapping, persistence and aggregate size follow the architecture principles

\`\`\`pds-rule
id: records:tactical-patterns
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: domain }
\`\`\`

The project's own pattern catalog outranks any textbook default.


### Each trust boundary that it adds or crosses validates its input

\`\`\`pds-rule
id: records:trust-boundaries
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: security }
\`\`\`

Compare it with the Trust Boundaries of the security principles.


### No secret can reach a log, an error, a URL or a process argument

\`\`\`pds-rule
id: records:secrets
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: security }
\`\`\`

Each of those is copied to places with weaker protection.


### It takes the least privilege, and fails closed

\`\`\`pds-rule
id: records:least-privilege
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: security }
\`\`\`

An error in a check must deny, not allow.


### The vulnerability classes listed for this stack are dealt with

\`\`\`pds-rule
id: records:vulnerability-classes
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: security }
\`\`\`

The security principles name them; judge those that the change touches.


### Each path that grows with data has a Scale and Load row

\`\`\`pds-rule
id: records:scale-row
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: workload }
\`\`\`

The row gives the size, the access pattern and the chosen form, and on a hot path its time and space bounds.


### The design's risks cite that row and name the form

\`\`\`pds-rule
id: records:scale-risk
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: workload }
\`\`\`

An unknown size is recorded as unknown and treated as bounded, and the simplest form then stands.


### Nothing that a library offers is hand-written without a decision record

\`\`\`pds-rule
id: records:hand-written
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: workload }
\`\`\`

Security-sensitive code is never an exception.


### Its failure modes are listed

\`\`\`pds-rule
id: records:failure-modes
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: reliability }
\`\`\`

Each should say what the caller sees.


### Every blocking operation has a timeout

\`\`\`pds-rule
id: records:timeouts
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: reliability }
\`\`\`

A wait with no limit turns another system's fault into this one's.


### Buffers, connections and queues have limits

\`\`\`pds-rule
id: records:resource-limits
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: reliability }
\`\`\`

The budgets belong under Scale and Load.


### Long-running work can be cancelled, and shuts down cleanly

\`\`\`pds-rule
id: records:cancellation
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: reliability }
\`\`\`

Stopping must lose nothing and leave nothing half done.


### The component can be understood on its own

\`\`\`pds-rule
id: records:self-contained
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: understandability }
\`\`\`

A reader should not need to open its callers.


### Its changes of state are explicit

\`\`\`pds-rule
id: records:explicit-state
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: understandability }
\`\`\`

A function that looks like a query should change nothing.


### Its interfaces are small and typed

\`\`\`pds-rule
id: records:minimal-interface
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: understandability }
\`\`\`

Whatever is exposed will be depended on.


### It has no implicit dependencies

\`\`\`pds-rule
id: records:explicit-dependencies
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: understandability }
\`\`\`

Globals, the order of calls and the environment are dependencies too.


### No autofix changes what its document means

\`\`\`pds-rule
id: records:autofix-meaning
class: quality
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-options: { concern: autofix }
\`\`\`

An edit within the bounds can still drop a constraint or alter a definition.

### Contract that points at no file

\`\`\`pds-rule
id: records:contract-source
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: contract-source
\`\`\`

The design document leaves signatures to the source, so a dead path leaves the contract with no definition. Each path in
the Source column under Contracts or Constants must exist: from the root, from the document, or as the tail of a longer
path. Braces, globs and \`:line\` are understood. A path that leaves the repository is unjudgeable.

Counterexample: a row that still points at \`src/label.ts\` after the file has moved.

Remedy: point the row at the file that owns the contract now, or delete it.

### Implemented requirement missing from the design

\`\`\`pds-rule
id: records:contracts-sync
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: contracts-sync
\`\`\`

The verdicts \`covered\`, \`minor\`, \`new\` and \`foundational\` send a requirement to be built. Its id must then stand
somewhere in the design document, and in the PRD if there is one. Superseded blocks and retired requirements are exempt.

Counterexample: a \`covered\` block for \`REQ-SHIP-002\`, which the design document never names.

Remedy: add the id to the Contracts rows that implement it.

### Misnamed decision record

\`\`\`pds-rule
id: records:decision-name
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: decision-name
\`\`\`

A record's name orders the log and keeps links stable. It is a real date and a lower-case slug, or a number and a slug;
\`names\` demands one of the two. Where most records are named another way, and where two share a number, the finding is
left for review.

Counterexample: \`docs/adr/Use Postgres.md\`.

Remedy: rename it to \`2026-03-01-use-postgres.md\` or \`0007-use-postgres.md\`.

### Decision with no valid status

\`\`\`pds-rule
id: records:decision-status
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: decision-status
\`\`\`

A reader must be able to tell whether a decision is in force. The status is read from frontmatter, a \`Status:\` line, a
Status section or a table, and a superseded record must lead to its successor. Where most records have no listed status,
a missing one is not reported and an unknown one is left for review.

Counterexample: \`**Status:** Done\`.

Remedy: write one of the listed statuses.

### Fields copied from the source

\`\`\`pds-rule
id: records:field-table
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: field-table
\`\`\`

A table of fields or parameters in the design document drifts from the code and adds no design. It is a violation where
the conventions are held, and otherwise left for review.

Counterexample: a table whose first column is \`Parameter\`.

Remedy: say what the contract guarantees, and point at its source file.

### Code on a missing foundation

\`\`\`pds-rule
id: records:foundation-gap
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: foundation-gap
\`\`\`

When a change adds source files, four signs of a missing foundation are called out: a design document that is only a
template or only derived from the code, no decision record at all, a vocabulary with no terms, and a new module that the
design document does not name. With no base, the first three are.

Counterexample: a first feature beside a design document of headings and comments.

Remedy: settle the foundation with its owner, and write it down.

### Invalid ledger record

\`\`\`pds-rule
id: records:invalid-record
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: invalid-record
\`\`\`

Tools route work by the ledger, so each line must be one JSON object with \`type\`, \`req_id\`, \`ts\` and \`author\`, and the
fields that its type demands. Unknown types and extra fields are accepted. A pointer must name an earlier record of the
right type and slice. A \`conflicting\` verdict needs \`escalations\`, and a \`refactor-first\` one a \`prd-entry\` for the
refactor.

Counterexample: \`"verdict": "approved"\`.

Remedy: correct the line before it is merged.

### Dependency against the layers

\`\`\`pds-rule
id: records:layer-direction
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: layer-direction
\`\`\`

Where the config lists \`layers\`, innermost first, no file may import from a later layer than its own, types included. It
is unjudgeable outside JavaScript and TypeScript.

Counterexample: \`src/domain/parcel.ts\` imports \`src/infra/database.ts\`.

Remedy: declare what the inner layer needs there, and have the outer one supply it.

### Long sentence

\`\`\`pds-rule
id: records:long-sentence
class: quality
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: long-sentence
\`\`\`

A long sentence in the design document usually holds two rules. A span of inline code counts as one word; tables and
quotations are not counted.

Counterexample: one sentence of 45 words.

Remedy: split it.

### New cycle between modules

\`\`\`pds-rule
id: records:module-cycle
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: module-cycle
\`\`\`

Modules that import each other can only be understood, tested and loaded together. A dependency between two modules that
the base lacks is reported where it closes a cycle. Imports of types alone do not count. It is left for review where the
modules are inferred, and is unjudgeable outside JavaScript and TypeScript.

Counterexample: \`src/parcel\` starts to import \`src/billing\`, which imports \`src/parcel\`.

Remedy: move what both need into a third module, or pass it in.

### Reach into another module's internals

\`\`\`pds-rule
id: records:module-internals
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: module-internals
\`\`\`

A module can change its internals only while nobody else depends on them. Internal are a folder with one of the listed
names, to all that is not under its parent; a workspace package's subpath that its \`exports\` omits; and its \`src\`, to a
relative path from another package. It is left for review where the modules are inferred.

Counterexample: \`import { rate } from "../billing/internal/rates"\`.

Remedy: import it from the module's entry point.

### New dependency with no decision

\`\`\`pds-rule
id: records:new-dependency
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: new-dependency
\`\`\`

A dependency is a decision that outlives the change. One that no manifest had at base is called out unless a decision
record, or the design document's Dependency Policy, names it or its scope. Development dependencies count only with
\`development\`.

Counterexample: \`left-pad\` added to \`dependencies\` with no word in any record.

Remedy: write a decision record, or list it among the approved sources.

### Changed non-goal

\`\`\`pds-rule
id: records:non-goal-changed
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: non-goal-changed
\`\`\`

Rewording or removing a Non-Goals row widens the product, and is easy to miss in a diff. Adding a row, or padding the
table, is not reported. It needs a base.

Counterexample: \`Purchasing, carts or accounts\` shortened to \`Accounts\`.

Remedy: have the product's owner confirm the new scope, and record the decision.

### Source file outside the production roots

\`\`\`pds-rule
id: records:outside-roots
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: outside-roots
\`\`\`

Code outside the roots that the layout file declares escapes the checks and the review that they drive. A source file
that a change adds, or moves out, must be under \`prod_roots\` or match a \`test\` glob. Documents, configuration, \`scripts\`
and dot folders are exempt. It needs a base.

Counterexample: \`lib/label.ts\`, where \`prod_roots = ["src/"]\`.

Remedy: move the file, or declare its folder.

### Rationale in the design document

\`\`\`pds-rule
id: records:rationale-prose
class: quality
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: rationale-prose
\`\`\`

The design document states what is, and decision records hold why. Wording such as "because", "we chose" or "trade-off"
suggests an argument that belongs in a record.

Counterexample: "We chose SQLite because it needs no server."

Remedy: state the rule, and link the record that holds the reasoning.

### Missing document

\`\`\`pds-rule
id: records:required-file
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: required-file
\`\`\`

A project that sets \`layout: full\` promises all six documents and an index of its decisions. No other project is asked
for any.

Counterexample: the full layout with no \`docs/security-principles.md\`.

Remedy: write the document, or drop \`layout: full\`.

### Missing section

\`\`\`pds-rule
id: records:required-section
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: required-section
\`\`\`

Readers and tools look for a section by its level 2 heading. A document at its default path must have the standard ones,
and under the full layout so must each decision record. \`sections\` replaces the list for a document, as in \`{ design:
[Overview, Modules] }\`.

Counterexample: a design document with no \`## Threat Model\`.

Remedy: add the section.

### Requirement ids that disagree

\`\`\`pds-rule
id: records:requirement-ids
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: requirement-ids
\`\`\`

An id is how a design, a test and a ledger entry find their requirement. Each id in the design document must be in the
PRD, and end in three digits unless none of the project's does. Each id in the PRD needs a list item that says when it
is done. Where the conventions are not held, a heading, a numbered step or a table row also serves, and the lack of one
is left for review.

Counterexample: a Contracts row that implements \`REQ-SHIP-004\`, which the PRD never states.

Remedy: state the requirement in the PRD, or cite the id that it has.

### Work on a retired requirement

\`\`\`pds-rule
id: records:retired-requirement
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: retired-requirement
\`\`\`

The first id on a Non-Goals row is declined, and the first in an item under Superseded is retired, unless the PRD also
states it as a requirement. A Contracts row, a new design block or an added line of source that cites one is called out.

Counterexample: a design block for a requirement that a non-goal declines.

Remedy: work on the successor, or have the owner reopen the requirement.

### Non-goal changed without its owner

\`\`\`pds-rule
id: records:scope-lock
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: scope-lock
\`\`\`

With a ledger, each Non-Goals row that a change rewords or removes needs an item in the \`scope_overrides\` of a new
\`prd-entry\`. The item must quote a decision by \`human\` in the same slice, and must name a row that changed.

Counterexample: an override whose \`owner_decision\` is not in the intake that it cites.

Remedy: ask the owner, and quote the answer.

### Risk that cites no principle

\`\`\`pds-rule
id: records:uncited-risk
class: quality
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: uncited-risk
\`\`\`

Reviewers judge against the briefs and not against the ledger. A risk that cites no section or row suggests a principle
that nobody has written down.

Counterexample: \`{"risk": "slow", "mitigation": "be careful"}\`.

Remedy: cite the section, or write the principle.

### Design change that the ledger does not record

\`\`\`pds-rule
id: records:uncovered-change
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: uncovered-change
\`\`\`

With a ledger, each change to the design document or a decision record must be covered by a record that the base lacks:
a design block or a consultation that lists the path, or open autofixes that account for the whole edit. A non-goal
record is also covered by a scope override, and the index by the records that it follows.

Counterexample: a new decision record that no design block lists.

Remedy: list the path in \`supporting_paths\` or \`memory_updates\`.

### Verdict without its follow-up

\`\`\`pds-rule
id: records:verdict-demands
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: verdict-demands
\`\`\`

A \`foundational\` verdict demands a question to a person and the answer. It and \`new\` demand a write to the design
document. A \`conflicting\` one stops the work until a later block resolves it. The follow-up may be on its way, so this
is left for review.

Counterexample: a \`foundational\` block in a slice where nobody was asked.

Remedy: append the record that the verdict calls for.

### Document over its word limit

\`\`\`pds-rule
id: records:word-limit
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: word-limit
\`\`\`

A document that is read before every change has to stay short enough for that. The limits are 18,000 words for the PRD
and 12,000 for the design document, without comments, unless the options or the layout file set others. A limit that the
project never took on is left for review.

Counterexample: a design document of 14,000 words.

Remedy: move history and rationale to decision records.
`,rules:()=>JSON.parse('[{"id":"records:adr-back-link","name":"Rule with no decision behind it","prose":"A rule whose reason is lost is either obeyed blindly or dropped. A line of the design document \
whose first word is Do,\\nDon\'t, Always, Never or Require must link to a decision record, and every link to one must lead to a file. A rule that\\nrests only on a superseded, deprecated or rejected deci\
sion is left for review.\\n\\nCounterexample: `- Never add a runtime dependency.`\\n\\nRemedy: link the record on the same line, writing it first if there is none.","class":"quality","tier":"T1","surface"\
:"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"adr-back-link","options":{},"origin":"pack","site":"pack records:1"},{"id":"records:append-only\
","name":"Rewritten ledger","prose":"Records point at each other by line number, so the base\'s ledger must be the start of the head\'s. Line ends do not\\ncount.\\n\\nCounterexample: an old block\'s verdic\
t edited in place.\\n\\nRemedy: restore the line, and append a block with `supersedes_record_at`.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","sys\
temBlind":false,"sources":[],"detector":"append-only","options":{},"origin":"pack","site":"pack records:23"},{"id":"records:autofix-bounds","name":"Autofix beyond its bounds","prose":"An autofix edits\
 a document without its owner, so until the owner\'s next record it must be mechanical: at most 5 lines\\nand 200 characters, measured from its content, in a permitted file, and exactly the fix that was\
 proposed. It may not\\ntouch a level 2 heading, a fence or a Non-Goals row, or change an anchor, a requirement id or a link target.\\n\\nCounterexample: a rewritten paragraph that declares `\\"chars_chan\
ged\\": 12`.\\n\\nRemedy: revert it, or have the document\'s owner make the edit.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"s\
ources":[],"detector":"autofix-bounds","options":{},"origin":"pack","site":"pack records:44"},{"id":"records:avoided-term","name":"Term that the vocabulary avoids","prose":"Two words for one thing rea\
d as two things. The `Avoid:` list of each vocabulary entry is looked for in the PRD, the\\ndesign document and design blocks, outside code. Such a word often has an everyday sense too.\\n\\nCounterexamp\
le: \\"box\\", where the entry for Parcel says `Avoid: Box`.\\n\\nRemedy: write the vocabulary\'s term.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","\
systemBlind":false,"sources":[],"detector":"avoided-term","options":{},"origin":"pack","site":"pack records:66"},{"id":"records:fits-goals","name":"The feature serves the project\'s goals, and no non-g\
oal declines it","prose":"Read the new requirement or module against the PRD\'s Goals and Non-Goals.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status"\
:"stable","systemBlind":false,"sources":[],"options":{"concern":"fit"},"origin":"pack","site":"pack records:87"},{"id":"records:follows-conventions","name":"Error handling and names follow the archite\
cture principles","prose":"Judge by the principles as they are written, and not by the neighbouring code.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"s\
tatus":"stable","systemBlind":false,"sources":[],"options":{"concern":"fit"},"origin":"pack","site":"pack records:104"},{"id":"records:foundation-recorded","name":"Each project-wide concern that it to\
uches has a recorded pattern","prose":"Persistence, security, error flow, configuration and logging are decided once for the project, as are its language and\\nits shape.","class":"quality","tier":"T1"\
,"surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"fit"},"origin":"pack","site":"pack records:121"},{"id":"records:i\
ntegration-points","name":"Its integration points are identified","prose":"Each boundary that it crosses has a named test double, and each new entry point a named binding target.","class":"quality","t\
ier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"fit"},"origin":"pack","site":"pack records:139"},{"id":"\
records:value-objects","name":"Value objects are immutable, compare by value and check their invariants when built","prose":"An invalid value should be impossible to hold.","class":"quality","tier":"T\
1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"domain"},"origin":"pack","site":"pack records:156"},{"id":"reco\
rds:aggregates","name":"Aggregates are entered through their root, and referred to by identity","prose":"The aggregate is the unit of consistency, so nothing may change its parts from outside.","class\
":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"domain"},"origin":"pack","site":"pack reco\
rds:173"},{"id":"records:domain-core","name":"Business rules are in the model, and infrastructure is not","prose":"A rule in a controller or an orchestrator is one that the next caller will miss.","cl\
ass":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"domain"},"origin":"pack","site":"pack r\
ecords:190"},{"id":"records:inward-dependencies","name":"Dependencies point from infrastructure towards the domain","prose":"With `layers` in the config, `records:layer-direction` decides this for Jav\
aScript and TypeScript.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"domain"},"o\
rigin":"pack","site":"pack records:207"},{"id":"records:anti-corruption","name":"Models that the project does not control are translated at the boundary","prose":"Only a model that the project owns an\
d tracks closely may be mapped directly.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"conc\
ern":"domain"},"origin":"pack","site":"pack records:224"},{"id":"records:tactical-patterns","name":"Mapping, persistence and aggregate size follow the architecture principles","prose":"The project\'s o\
wn pattern catalog outranks any textbook default.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"option\
s":{"concern":"domain"},"origin":"pack","site":"pack records:241"},{"id":"records:trust-boundaries","name":"Each trust boundary that it adds or crosses validates its input","prose":"Compare it with th\
e Trust Boundaries of the security principles.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":\
{"concern":"security"},"origin":"pack","site":"pack records:258"},{"id":"records:secrets","name":"No secret can reach a log, an error, a URL or a process argument","prose":"Each of those is copied to \
places with weaker protection.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"secu\
rity"},"origin":"pack","site":"pack records:275"},{"id":"records:least-privilege","name":"It takes the least privilege, and fails closed","prose":"An error in a check must deny, not allow.","class":"q\
uality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"security"},"origin":"pack","site":"pack record\
s:292"},{"id":"records:vulnerability-classes","name":"The vulnerability classes listed for this stack are dealt with","prose":"The security principles name them; judge those that the change touches.",\
"class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"security"},"origin":"pack","site":"p\
ack records:309"},{"id":"records:scale-row","name":"Each path that grows with data has a Scale and Load row","prose":"The row gives the size, the access pattern and the chosen form, and on a hot path \
its time and space bounds.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"workload\
"},"origin":"pack","site":"pack records:326"},{"id":"records:scale-risk","name":"The design\'s risks cite that row and name the form","prose":"An unknown size is recorded as unknown and treated as boun\
ded, and the simplest form then stands.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"conce\
rn":"workload"},"origin":"pack","site":"pack records:343"},{"id":"records:hand-written","name":"Nothing that a library offers is hand-written without a decision record","prose":"Security-sensitive cod\
e is never an exception.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"workload"}\
,"origin":"pack","site":"pack records:360"},{"id":"records:failure-modes","name":"Its failure modes are listed","prose":"Each should say what the caller sees.","class":"quality","tier":"T1","surface":\
"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"reliability"},"origin":"pack","site":"pack records:377"},{"id":"records:time\
outs","name":"Every blocking operation has a timeout","prose":"A wait with no limit turns another system\'s fault into this one\'s.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-ju\
dgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"reliability"},"origin":"pack","site":"pack records:394"},{"id":"records:resource-limits","name":"Buffers,\
 connections and queues have limits","prose":"The budgets belong under Scale and Load.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","sy\
stemBlind":false,"sources":[],"options":{"concern":"reliability"},"origin":"pack","site":"pack records:411"},{"id":"records:cancellation","name":"Long-running work can be cancelled, and shuts down cle\
anly","prose":"Stopping must lose nothing and leave nothing half done.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false\
,"sources":[],"options":{"concern":"reliability"},"origin":"pack","site":"pack records:428"},{"id":"records:self-contained","name":"The component can be understood on its own","prose":"A reader should\
 not need to open its callers.","class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"unde\
rstandability"},"origin":"pack","site":"pack records:445"},{"id":"records:explicit-state","name":"Its changes of state are explicit","prose":"A function that looks like a query should change nothing."\
,"class":"quality","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"understandability"},"origin":"pack"\
,"site":"pack records:462"},{"id":"records:minimal-interface","name":"Its interfaces are small and typed","prose":"Whatever is exposed will be depended on.","class":"quality","tier":"T1","surface":"co\
re","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"understandability"},"origin":"pack","site":"pack records:479"},{"id":"records:e\
xplicit-dependencies","name":"It has no implicit dependencies","prose":"Globals, the order of calls and the environment are dependencies too.","class":"quality","tier":"T1","surface":"core","enforcedB\
y":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"understandability"},"origin":"pack","site":"pack records:496"},{"id":"records:autofix-meaning\
","name":"No autofix changes what its document means","prose":"An edit within the bounds can still drop a constraint or alter a definition.","class":"quality","tier":"T1","surface":"core","enforcedBy"\
:"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{"concern":"autofix"},"origin":"pack","site":"pack records:513"},{"id":"records:contract-source","name":"Co\
ntract that points at no file","prose":"The design document leaves signatures to the source, so a dead path leaves the contract with no definition. Each path in\\nthe Source column under Contracts or C\
onstants must exist: from the root, from the document, or as the tail of a longer\\npath. Braces, globs and `:line` are understood. A path that leaves the repository is unjudgeable.\\n\\nCounterexample: \
a row that still points at `src/label.ts` after the file has moved.\\n\\nRemedy: point the row at the file that owns the contract now, or delete it.","class":"quality","tier":"T1","surface":"core","enfo\
rcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"contract-source","options":{},"origin":"pack","site":"pack records:529"},{"id":"records:contracts-sync","nam\
e":"Implemented requirement missing from the design","prose":"The verdicts `covered`, `minor`, `new` and `foundational` send a requirement to be built. Its id must then stand\\nsomewhere in the design \
document, and in the PRD if there is one. Superseded blocks and retired requirements are exempt.\\n\\nCounterexample: a `covered` block for `REQ-SHIP-002`, which the design document never names.\\n\\nReme\
dy: add the id to the Contracts rows that implement it.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":\
"contracts-sync","options":{},"origin":"pack","site":"pack records:551"},{"id":"records:decision-name","name":"Misnamed decision record","prose":"A record\'s name orders the log and keeps links stable.\
 It is a real date and a lower-case slug, or a number and a slug;\\n`names` demands one of the two. Where most records are named another way, and where two share a number, the finding is\\nleft for revi\
ew.\\n\\nCounterexample: `docs/adr/Use Postgres.md`.\\n\\nRemedy: rename it to `2026-03-01-use-postgres.md` or `0007-use-postgres.md`.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check",\
"severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"decision-name","options":{},"origin":"pack","site":"pack records:572"},{"id":"records:decision-status","name":"Decision with\
 no valid status","prose":"A reader must be able to tell whether a decision is in force. The status is read from frontmatter, a `Status:` line, a\\nStatus section or a table, and a superseded record mu\
st lead to its successor. Where most records have no listed status,\\na missing one is not reported and an unknown one is left for review.\\n\\nCounterexample: `**Status:** Done`.\\n\\nRemedy: write one of\
 the listed statuses.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"decision-status","options":{},"or\
igin":"pack","site":"pack records:594"},{"id":"records:field-table","name":"Fields copied from the source","prose":"A table of fields or parameters in the design document drifts from the code and adds\
 no design. It is a violation where\\nthe conventions are held, and otherwise left for review.\\n\\nCounterexample: a table whose first column is `Parameter`.\\n\\nRemedy: say what the contract guarantees,\
 and point at its source file.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"field-table","options":{\
},"origin":"pack","site":"pack records:616"},{"id":"records:foundation-gap","name":"Code on a missing foundation","prose":"When a change adds source files, four signs of a missing foundation are calle\
d out: a design document that is only a\\ntemplate or only derived from the code, no decision record at all, a vocabulary with no terms, and a new module that the\\ndesign document does not name. With n\
o base, the first three are.\\n\\nCounterexample: a first feature beside a design document of headings and comments.\\n\\nRemedy: settle the foundation with its owner, and write it down.","class":"quality\
","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"foundation-gap","options":{},"origin":"pack","site":"pack records:637"},\
{"id":"records:invalid-record","name":"Invalid ledger record","prose":"Tools route work by the ledger, so each line must be one JSON object with `type`, `req_id`, `ts` and `author`, and the\\nfields th\
at its type demands. Unknown types and extra fields are accepted. A pointer must name an earlier record of the\\nright type and slice. A `conflicting` verdict needs `escalations`, and a `refactor-first\
` one a `prd-entry` for the\\nrefactor.\\n\\nCounterexample: `\\"verdict\\": \\"approved\\"`.\\n\\nRemedy: correct the line before it is merged.","class":"quality","tier":"T1","surface":"core","enforcedBy":"ch\
eck","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"invalid-record","options":{},"origin":"pack","site":"pack records:659"},{"id":"records:layer-direction","name":"Depende\
ncy against the layers","prose":"Where the config lists `layers`, innermost first, no file may import from a later layer than its own, types included. It\\nis unjudgeable outside JavaScript and TypeScr\
ipt.\\n\\nCounterexample: `src/domain/parcel.ts` imports `src/infra/database.ts`.\\n\\nRemedy: declare what the inner layer needs there, and have the outer one supply it.","class":"quality","tier":"T1","s\
urface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"layer-direction","options":{},"origin":"pack","site":"pack records:682"},{"id":"records:\
long-sentence","name":"Long sentence","prose":"A long sentence in the design document usually holds two rules. A span of inline code counts as one word; tables and\\nquotations are not counted.\\n\\nCoun\
terexample: one sentence of 45 words.\\n\\nRemedy: split it.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detecto\
r":"long-sentence","options":{},"origin":"pack","site":"pack records:703"},{"id":"records:module-cycle","name":"New cycle between modules","prose":"Modules that import each other can only be understoo\
d, tested and loaded together. A dependency between two modules that\\nthe base lacks is reported where it closes a cycle. Imports of types alone do not count. It is left for review where the\\nmodules \
are inferred, and is unjudgeable outside JavaScript and TypeScript.\\n\\nCounterexample: `src/parcel` starts to import `src/billing`, which imports `src/parcel`.\\n\\nRemedy: move what both need into a th\
ird module, or pass it in.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"module-cycle","options":{},"\
origin":"pack","site":"pack records:724"},{"id":"records:module-internals","name":"Reach into another module\'s internals","prose":"A module can change its internals only while nobody else depends on t\
hem. Internal are a folder with one of the listed\\nnames, to all that is not under its parent; a workspace package\'s subpath that its `exports` omits; and its `src`, to a\\nrelative path from another p\
ackage. It is left for review where the modules are inferred.\\n\\nCounterexample: `import { rate } from \\"../billing/internal/rates\\"`.\\n\\nRemedy: import it from the module\'s entry point.","class":"qua\
lity","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"module-internals","options":{},"origin":"pack","site":"pack records:\
746"},{"id":"records:new-dependency","name":"New dependency with no decision","prose":"A dependency is a decision that outlives the change. One that no manifest had at base is called out unless a deci\
sion\\nrecord, or the design document\'s Dependency Policy, names it or its scope. Development dependencies count only with\\n`development`.\\n\\nCounterexample: `left-pad` added to `dependencies` with no \
word in any record.\\n\\nRemedy: write a decision record, or list it among the approved sources.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","syst\
emBlind":false,"sources":[],"detector":"new-dependency","options":{},"origin":"pack","site":"pack records:768"},{"id":"records:non-goal-changed","name":"Changed non-goal","prose":"Rewording or removin\
g a Non-Goals row widens the product, and is easy to miss in a diff. Adding a row, or padding the\\ntable, is not reported. It needs a base.\\n\\nCounterexample: `Purchasing, carts or accounts` shortened\
 to `Accounts`.\\n\\nRemedy: have the product\'s owner confirm the new scope, and record the decision.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable",\
"systemBlind":false,"sources":[],"detector":"non-goal-changed","options":{},"origin":"pack","site":"pack records:790"},{"id":"records:outside-roots","name":"Source file outside the production roots","\
prose":"Code outside the roots that the layout file declares escapes the checks and the review that they drive. A source file\\nthat a change adds, or moves out, must be under `prod_roots` or match a `\
test` glob. Documents, configuration, `scripts`\\nand dot folders are exempt. It needs a base.\\n\\nCounterexample: `lib/label.ts`, where `prod_roots = [\\"src/\\"]`.\\n\\nRemedy: move the file, or declare i\
ts folder.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"outside-roots","options":{},"origin":"pack",\
"site":"pack records:811"},{"id":"records:rationale-prose","name":"Rationale in the design document","prose":"The design document states what is, and decision records hold why. Wording such as \\"becau\
se\\", \\"we chose\\" or \\"trade-off\\"\\nsuggests an argument that belongs in a record.\\n\\nCounterexample: \\"We chose SQLite because it needs no server.\\"\\n\\nRemedy: state the rule, and link the record th\
at holds the reasoning.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"rationale-prose","options":{},"\
origin":"pack","site":"pack records:833"},{"id":"records:required-file","name":"Missing document","prose":"A project that sets `layout: full` promises all six documents and an index of its decisions. \
No other project is asked\\nfor any.\\n\\nCounterexample: the full layout with no `docs/security-principles.md`.\\n\\nRemedy: write the document, or drop `layout: full`.","class":"quality","tier":"T1","sur\
face":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"required-file","options":{},"origin":"pack","site":"pack records:854"},{"id":"records:requ\
ired-section","name":"Missing section","prose":"Readers and tools look for a section by its level 2 heading. A document at its default path must have the standard ones,\\nand under the full layout so m\
ust each decision record. `sections` replaces the list for a document, as in `{ design:\\n[Overview, Modules] }`.\\n\\nCounterexample: a design document with no `## Threat Model`.\\n\\nRemedy: add the sect\
ion.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"required-section","options":{},"origin":"pack","si\
te":"pack records:875"},{"id":"records:requirement-ids","name":"Requirement ids that disagree","prose":"An id is how a design, a test and a ledger entry find their requirement. Each id in the design d\
ocument must be in the\\nPRD, and end in three digits unless none of the project\'s does. Each id in the PRD needs a list item that says when it\\nis done. Where the conventions are not held, a heading, \
a numbered step or a table row also serves, and the lack of one\\nis left for review.\\n\\nCounterexample: a Contracts row that implements `REQ-SHIP-004`, which the PRD never states.\\n\\nRemedy: state the\
 requirement in the PRD, or cite the id that it has.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"re\
quirement-ids","options":{},"origin":"pack","site":"pack records:897"},{"id":"records:retired-requirement","name":"Work on a retired requirement","prose":"The first id on a Non-Goals row is declined, \
and the first in an item under Superseded is retired, unless the PRD also\\nstates it as a requirement. A Contracts row, a new design block or an added line of source that cites one is called out.\\n\\nC\
ounterexample: a design block for a requirement that a non-goal declines.\\n\\nRemedy: work on the successor, or have the owner reopen the requirement.","class":"quality","tier":"T1","surface":"core","e\
nforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"retired-requirement","options":{},"origin":"pack","site":"pack records:920"},{"id":"records:scope-lock","\
name":"Non-goal changed without its owner","prose":"With a ledger, each Non-Goals row that a change rewords or removes needs an item in the `scope_overrides` of a new\\n`prd-entry`. The item must quote\
 a decision by `human` in the same slice, and must name a row that changed.\\n\\nCounterexample: an override whose `owner_decision` is not in the intake that it cites.\\n\\nRemedy: ask the owner, and quot\
e the answer.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"scope-lock","options":{},"origin":"pack",\
"site":"pack records:941"},{"id":"records:uncited-risk","name":"Risk that cites no principle","prose":"Reviewers judge against the briefs and not against the ledger. A risk that cites no section or ro\
w suggests a principle\\nthat nobody has written down.\\n\\nCounterexample: `{\\"risk\\": \\"slow\\", \\"mitigation\\": \\"be careful\\"}`.\\n\\nRemedy: cite the section, or write the principle.","class":"quality"\
,"tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"uncited-risk","options":{},"origin":"pack","site":"pack records:962"},{"i\
d":"records:uncovered-change","name":"Design change that the ledger does not record","prose":"With a ledger, each change to the design document or a decision record must be covered by a record that th\
e base lacks:\\na design block or a consultation that lists the path, or open autofixes that account for the whole edit. A non-goal\\nrecord is also covered by a scope override, and the index by the rec\
ords that it follows.\\n\\nCounterexample: a new decision record that no design block lists.\\n\\nRemedy: list the path in `supporting_paths` or `memory_updates`.","class":"quality","tier":"T1","surface":\
"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"uncovered-change","options":{},"origin":"pack","site":"pack records:983"},{"id":"records:verdict\
-demands","name":"Verdict without its follow-up","prose":"A `foundational` verdict demands a question to a person and the answer. It and `new` demand a write to the design\\ndocument. A `conflicting` o\
ne stops the work until a later block resolves it. The follow-up may be on its way, so this\\nis left for review.\\n\\nCounterexample: a `foundational` block in a slice where nobody was asked.\\n\\nRemedy:\
 append the record that the verdict calls for.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"verdict-\
demands","options":{},"origin":"pack","site":"pack records:1005"},{"id":"records:word-limit","name":"Document over its word limit","prose":"A document that is read before every change has to stay shor\
t enough for that. The limits are 18,000 words for the PRD\\nand 12,000 for the design document, without comments, unless the options or the layout file set others. A limit that the\\nproject never took\
 on is left for review.\\n\\nCounterexample: a design document of 14,000 words.\\n\\nRemedy: move history and rationale to decision records.","class":"quality","tier":"T1","surface":"core","enforcedBy":"c\
heck","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"word-limit","options":{},"origin":"pack","site":"pack records:1027"}]')},{name:"scale",text:`### Value off the scale

\`\`\`pds-rule
id: scale:off-scale
class: system
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: off-scale
\`\`\`

Design and code take spacing, type, radii, borders, opacity and stacking from one scale, which by default is built on a
4px grid. The config's \`scale\` replaces or extends it. A variable is judged once, where it is declared.

Relative lengths, \`calc()\`, hairlines and Tailwind's named steps are not judged. Widths and heights, breakpoints and
shadows are only for review.

Counterexample: \`padding: 13px\`, \`rounded-[5px]\`, or \`"fontSize": 17\` in a Pencil file.

Remedy: write the step that the finding names, or add the value under \`scale.extend\` in the config.
`,rules:()=>JSON.parse('[{"id":"scale:off-scale","name":"Value off the scale","prose":"Design and code take spacing, type, radii, borders, opacity and stacking from one scale, which by default is buil\
t on a\\n4px grid. The config\'s `scale` replaces or extends it. A variable is judged once, where it is declared.\\n\\nRelative lengths, `calc()`, hairlines and Tailwind\'s named steps are not judged. Widt\
hs and heights, breakpoints and\\nshadows are only for review.\\n\\nCounterexample: `padding: 13px`, `rounded-[5px]`, or `\\"fontSize\\": 17` in a Pencil file.\\n\\nRemedy: write the step that the finding na\
mes, or add the value under `scale.extend` in the config.","class":"system","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector"\
:"off-scale","options":{},"origin":"pack","site":"pack scale:1"}]')},{name:"slop",text:`### Gradient-filled text

\`\`\`pds-rule
id: slop:gradient-text
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: gradient-text
x-tell: { kind: slop, category: color, tier: ask, impact: medium, confidence: high, handoff: colorize }
x-never: gradient-filled text
\`\`\`

A gradient clipped to letters gives them no one colour whose contrast can be measured, and draws the eye to the effect
more than to the words.

Counterexample: \`background: linear-gradient(#f0f, #0ff); background-clip: text\`.

Remedy: give the text one colour, and stress it with size or weight.


### Purple headings and purple-to-blue gradients

\`\`\`pds-rule
id: slop:ai-color-palette
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: ai-color-palette
x-tell: { kind: slop, category: color, tier: ask, impact: medium, confidence: medium, handoff: colorize }
x-never: purple-to-blue palettes
\`\`\`

Violet display text, and gradients that run from violet to blue, cyan or pink, are the colours that generated pages fall
back on. A colour that DESIGN.md or the contract records is a choice.

Counterexample: \`class="bg-gradient-to-r from-purple-600 to-blue-600"\`.

Remedy: take the colours from the product, or record these under \`colors\` in DESIGN.md.


### Cream page ground

\`\`\`pds-rule
id: slop:cream-palette
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: cream-palette
x-tell: { kind: slop, category: color, tier: ask, impact: polish, confidence: medium, handoff: colorize }
x-never: cream page backgrounds
\`\`\`

A warm off-white page is the usual second guess at looking tasteful. It counts when every channel is 209 or more and red
exceeds blue by 6 to 48. A colour that DESIGN.md or the contract records is a choice.

Counterexample: \`body { background: #faf6ee }\`.

Remedy: choose the ground from the product's palette, or record it in DESIGN.md.


### Grey text on a coloured ground

\`\`\`pds-rule
id: slop:gray-on-color
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: gray-on-color
x-tell: { kind: quality, category: color, tier: ask, impact: medium, confidence: medium, handoff: colorize }
\`\`\`

A neutral mid grey looks dirty on a saturated fill, whatever its contrast. Near-black and near-white text is left alone.

Counterexample: \`class="bg-blue-600 text-gray-400"\`.

Remedy: use white, or a light or dark shade of the ground's own hue.


### Text too faint for its ground

\`\`\`pds-rule
id: slop:low-contrast
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: low-contrast
x-tell: { kind: quality, category: color, tier: ask, impact: high, confidence: high, handoff: colorize }
\`\`\`

Text falls under 4.5:1, or 3:1 when large, against what is behind it. From source, the colours come through the cascade,
hover states and placeholders count, and a gradient is judged at its worst stop; text over a picture or an unknown
ground is not judged. Rendered pages are measured in the browser. Where an \`a11y\` contrast rule sees the same place, it
reports it instead.

Counterexample: \`.hint { color: #94a3b8 }\` on a white page.

Remedy: darken the text or lighten the ground until the ratio is met.


### Gradient on a button

\`\`\`pds-rule
id: slop:gradient-cta
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: gradient-cta
x-tell: { kind: slop, category: color, tier: ask, impact: medium, confidence: medium, handoff: colorize }
\`\`\`

A gradient across the main action is ornament standing in for emphasis, and gives its label two contrasts. Shading
within one hue is left alone.

Counterexample: \`.btn { background: linear-gradient(90deg, #f43f5e, #f59e0b) }\`.

Remedy: fill the button with one colour from the palette.


### Colour outside DESIGN.md

\`\`\`pds-rule
id: slop:design-system-color
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: design-system-color
x-tell: { kind: quality, category: color, tier: ask, impact: medium, confidence: medium, handoff: polish }
\`\`\`

A colour is written out and differs by more than 6, on some channel, from every colour in DESIGN.md. Variables, colours
that are nearly transparent, and black or white in a shadow or a scrim pass. It is silent until DESIGN.md has colours.

Counterexample: \`color: #ff5a36\`, which DESIGN.md does not hold.

Remedy: use a recorded colour, or add this one to DESIGN.md.


### Light or dark chosen by trade

\`\`\`pds-rule
id: slop:mode-by-category
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: color, tier: ask, impact: medium, confidence: low, handoff: colorize }
\`\`\`

The product is dark because it is for developers, or light because it is about health.

Remedy: decide from where, when and for how long people use it.

### Dashes in place of sentences

\`\`\`pds-rule
id: slop:em-dash-overuse
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: em-dash-overuse
x-tell: { kind: slop, category: copy, tier: possible, impact: polish, confidence: low, handoff: clarify }
\`\`\`

Eight or more em dashes or double hyphens in a file's text, at one or more in 500 characters, are a habit of generated
prose.

Counterexample: a page on which most sentences break off at a dash.

Remedy: use full stops, commas and colons.


### Stock sales phrase

\`\`\`pds-rule
id: slop:marketing-buzzword
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: marketing-buzzword
x-tell: { kind: slop, category: copy, tier: ask, impact: medium, confidence: high, handoff: clarify }
\`\`\`

Phrases such as "world-class" and "cutting-edge" fit every product, so they say nothing about this one.

Counterexample: "A best-in-class platform to supercharge your team".

Remedy: say what the product does, in words that a rival could not use.


### Slogans by denial

\`\`\`pds-rule
id: slop:aphoristic-cadence
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: aphoristic-cadence
x-tell: { kind: slop, category: copy, tier: ask, impact: polish, confidence: medium, handoff: clarify }
\`\`\`

Three or more times in one file, the text defines something by what it is not: a sentence opens with "Not a", or a short
one that follows opens with "No" or "Just".

Counterexample: "Not a tool. A teammate.".

Remedy: state the claim directly, once.


### Something dismissed as theater

\`\`\`pds-rule
id: slop:theater-slop-phrase
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: theater-slop-phrase
x-tell: { kind: slop, category: copy, tier: ask, impact: polish, confidence: low, handoff: clarify }
\`\`\`

Calling a practice "security theater" or "productivity theater" is a stock sneer in generated copy. Real theatres are
left alone.

Counterexample: "No more compliance theater".

Remedy: say what the practice fails to do.


### Same words repeated in one card

\`\`\`pds-rule
id: slop:repeated-container-text
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: repeated-container-text
x-tell: { kind: quality, category: copy, tier: ask, impact: medium, confidence: medium, handoff: clarify }
\`\`\`

One text of 4 to 48 characters stands in three or more differently built places of one card. Rows of a list or a table
count as one place.

Counterexample: "Pending" as a card's badge, subtitle and footer.

Remedy: say it once, where it matters most.


### Headline that fits any product

\`\`\`pds-rule
id: slop:generic-hero-copy
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: copy, tier: ask, impact: medium, confidence: low, handoff: clarify }
\`\`\`

The headline welcomes, unlocks or empowers, and would be as true on a rival's page.

Remedy: name who it is for and what they get.


### Buttons that name no outcome

\`\`\`pds-rule
id: slop:generic-cta-copy
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: copy, tier: ask, impact: medium, confidence: medium, handoff: clarify }
\`\`\`

The only actions on the page are labelled "Get started" and "Learn more".

Remedy: label each action with what happens next.

### Image with no source

\`\`\`pds-rule
id: slop:broken-image
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: broken-image
x-tell: { kind: quality, category: imagery, tier: ask, impact: high, confidence: high, handoff: harden }
\`\`\`

An \`img\` whose \`src\` is missing, blank or \`#\` draws a broken-image box. A source that is bound, spread, lazy-loaded or
left for a script to find by id is taken on trust. Nothing is fetched.

Counterexample: \`<img alt="Map">\`.

Remedy: give it a source, or remove it.


### Emoji as an icon

\`\`\`pds-rule
id: slop:emoji-decoration
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: icon-provenance
x-options: { sets: false }
x-tell: { kind: slop, category: imagery, tier: ask, impact: polish, confidence: medium, handoff: polish }
\`\`\`

An element holds nothing but an emoji. Each platform draws it in its own style and colours, and a screen reader speaks
its name.

Counterexample: \`<span>\u{1F680}</span>\` at the top of a feature card.

Remedy: use an icon from the product's own set, or none.


### Picture built from basic shapes

\`\`\`pds-rule
id: slop:shape-assembled-illustration
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: shape-assembled-illustration
x-tell: { kind: slop, category: imagery, tier: ask, impact: polish, confidence: low, handoff: quieter }
\`\`\`

An inline SVG of 200 by 200 or more, made of eight or more rectangles, circles and polygons in three or more fills, is
clip art in place of a picture. One with labels or a pattern is taken for a diagram.

Counterexample: a scene of circles and rectangles beside the headline.

Remedy: use a real picture of the product, or none.


### Natural edge cut with a clip path

\`\`\`pds-rule
id: slop:organic-clip-path
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: organic-clip-path
x-tell: { kind: quality, category: imagery, tier: ask, impact: medium, confidence: medium, handoff: quieter }
\`\`\`

A \`polygon()\` of ten or more irregular points, or a \`path()\` of three or more curves, imitates a torn or flowing edge
and shows its facets. Regular geometry is left alone.

Counterexample: \`clip-path: polygon(0 3%, 7% 1%, 13% 4%, 22% 0, \u2026)\`.

Remedy: use an image that has the edge in its own alpha, or a plain shape.


### Picture that cannot be seen

\`\`\`pds-rule
id: slop:buried-raster
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: buried-raster
x-tell: { kind: quality, category: imagery, tier: ask, impact: medium, confidence: medium, handoff: quieter }
\`\`\`

A picture lies under a gradient that is at least 90% opaque throughout, or is itself under 15% opaque. It is downloaded
and never seen. One that starts at zero in order to fade in is left alone.

Counterexample: \`background: linear-gradient(#000e, #000f), url(team.jpg)\`.

Remedy: let the picture show, or remove it.


### Blobs and wavy dividers

\`\`\`pds-rule
id: slop:decorative-blobs
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: imagery, tier: ask, impact: medium, confidence: low, handoff: quieter }
\`\`\`

Blurred discs, floating shapes or wave-shaped dividers fill room that the content left empty.

Remedy: remove them, and close up the space or fill it with content.


### Stock picture in the opening

\`\`\`pds-rule
id: slop:stock-photo-hero
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: imagery, tier: ask, impact: medium, confidence: low, handoff: quieter }
\`\`\`

The first picture, or the grey box that waits for it, has nothing to do with this product.

Remedy: show the product or its result, or open with no picture.


### Improvised drawings

\`\`\`pds-rule
id: slop:hand-drawn-svg
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: imagery, tier: ask, impact: medium, confidence: low, handoff: quieter }
\`\`\`

A mascot or a doodle was written as SVG paths because no artwork was at hand.

Remedy: commission or license artwork, or do without.


### Ornaments that pose as data

\`\`\`pds-rule
id: slop:content-stand-ins
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: imagery, tier: ask, impact: medium, confidence: low, handoff: harden }
\`\`\`

Sparklines, rings and portraits show no real data and no real person.

Remedy: show real data, or an honest empty state.

### One gap everywhere

\`\`\`pds-rule
id: slop:monotonous-spacing
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: monotonous-spacing
x-tell: { kind: slop, category: layout, tier: ask, impact: medium, confidence: medium, handoff: layout }
\`\`\`

Of ten or more paddings, margins and gaps on a page, over 60% are one value, and there are at most three values in all.
Distance then cannot show what belongs together.

Counterexample: \`16px\` between every label, field, group and section.

Remedy: space related things closer and groups further apart.


### Everything centred

\`\`\`pds-rule
id: slop:centered-everything
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: centered-everything
x-tell: { kind: slop, category: layout, tier: ask, impact: medium, confidence: medium, handoff: layout }
\`\`\`

Over 60% of a page's headings and paragraphs (eight at least) are centred, so no edge is left for the eye to return to.

Counterexample: \`body { text-align: center }\` over a page of prose.

Remedy: align running text to the start, and centre only a short line or two.


### Text against the edge of its box

\`\`\`pds-rule
id: slop:cramped-padding
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: cramped-padding
x-tell: { kind: quality, category: layout, tier: ask, impact: medium, confidence: medium, handoff: layout }
\`\`\`

A box with a border or a fill has 2px of padding or less at the sides, and nothing inside it sets its text in by 4px.
Boxes that centre their text, and those whose styles are not all known, are not judged.

Counterexample: \`<div style="border: 1px solid; padding: 0"><p>\u2026</p></div>\`.

Remedy: pad the box by at least 8px.


### Positioned content cut off

\`\`\`pds-rule
id: slop:clipped-overflow-container
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: clipped-overflow-container
x-tell: { kind: quality, category: layout, tier: ask, impact: medium, confidence: medium, handoff: harden }
\`\`\`

A box hides its overflow, and content inside it is positioned outside, by a negative or a 100% offset. Ornaments,
carousels and things that slide in are left alone.

Counterexample: a menu at \`top: 100%\` inside a bar with \`overflow: hidden\`.

Remedy: let the box overflow, or render the content outside it.


### Heading closer to what came before

\`\`\`pds-rule
id: slop:heading-rhythm
class: slop
tier: T2
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: heading-rhythm
x-tell: { kind: quality, category: layout, tier: ask, impact: polish, confidence: medium, handoff: typeset }
\`\`\`

Two or more rendered headings have under 75% as much space above as below, and at least 12px less. Each seems to close
the last section and not to open its own.

Counterexample: \`h2 { margin: 8px 0 32px }\`.

Remedy: put more space above a heading than below it.


### Text against the edge of the window

\`\`\`pds-rule
id: slop:body-text-viewport-edge
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: body-text-viewport-edge
x-tell: { kind: quality, category: layout, tier: ask, impact: medium, confidence: medium, handoff: layout }
\`\`\`

A rendered paragraph or list item of over 40 characters, more than half the window wide, comes within 16px of its edge.

Counterexample: \`body { margin: 0 }\`, with no padding round the text.

Remedy: give the page a gutter of at least 16px.


### Cards flush with one end of a scroller

\`\`\`pds-rule
id: slop:edge-flush-cards
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: edge-flush-cards
x-tell: { kind: quality, category: layout, tier: ask, impact: medium, confidence: medium, handoff: layout }
\`\`\`

In a horizontal scroller at rest, the first card is under 8px from the edge although it is set in from the top or the
bottom, so it looks cut.

Counterexample: \`.shelf { overflow-x: auto; padding: 16px 0 }\` with a fill of its own.

Remedy: pad the scroller at its ends as at its sides.


### One opening column far taller than the other

\`\`\`pds-rule
id: slop:first-viewport-column-overflow
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: first-viewport-column-overflow
x-tell: { kind: quality, category: layout, tier: ask, impact: high, confidence: medium, handoff: layout }
\`\`\`

Of the columns that open the page, one is over 1.4 windows tall while its neighbour fits in one, which leaves a long
blank beside it.

Counterexample: a short introduction beside a list of forty items.

Remedy: move the long content below the opening, or make the short column sticky.


### Text under something else

\`\`\`pds-rule
id: slop:text-occlusion
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: text-occlusion
x-tell: { kind: quality, category: layout, tier: ask, impact: high, confidence: high, handoff: harden }
\`\`\`

At least 30% of a rendered text lies under an opaque box, or 45% under other text. Fixed bars, dialogs and menus are
meant to cover things, and are left alone.

Counterexample: a badge positioned over the first words of a title.

Remedy: give each its own room.

### Bouncing motion

\`\`\`pds-rule
id: slop:bounce-easing
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: motion-defaults
x-options: { faults: [overshoot, bounce], slack: 0.1 }
x-tell: { kind: slop, category: motion, tier: ask, impact: polish, confidence: high, handoff: animate }
\`\`\`

An easing that overshoots by more than a tenth, or an animation named for a bounce, a wobble or a spring, makes an
interface seem slow and toy-like.

Counterexample: \`transition: scale 200ms cubic-bezier(0.3, 1.6, 0.6, 1)\`.

Remedy: ease out, with no overshoot.


### Transition on a layout property

\`\`\`pds-rule
id: slop:layout-transition
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: motion-defaults
x-options: { faults: [transition] }
x-tell: { kind: quality, category: motion, tier: auto-fix, impact: polish, confidence: high, handoff: animate }
\`\`\`

A transition of a size, a margin, a padding or an offset makes the browser lay the page out again on every frame.
\`transition: all\` is not counted.

Counterexample: \`.drawer { transition: width 300ms }\`.

Remedy: animate \`transform\` or \`opacity\`.


### Pulsing dot

\`\`\`pds-rule
id: slop:pulsing-dot
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: pulsing-dot
x-tell: { kind: slop, category: motion, tier: ask, impact: medium, confidence: high, handoff: animate }
x-never: pulsing status dots
\`\`\`

A round mark of 2 to 16px that throbs for ever claims that something is live, and pulls at the eye for as long as the
page is open. Loading and typing indicators are left alone.

Counterexample: \`class="h-2 w-2 rounded-full animate-pulse"\`.

Remedy: keep the dot still, and move it only when its state changes.


### Cursor that blinks for show

\`\`\`pds-rule
id: slop:blinking-cursor
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: blinking-cursor
x-tell: { kind: slop, category: motion, tier: ask, impact: polish, confidence: medium, handoff: animate }
\`\`\`

A caret glyph or a thin bar blinks for ever where nothing can be typed. Editors and fields are left alone.

Counterexample: \`<span class="cursor">|</span>\` blinking after a headline.

Remedy: remove the cursor.


### Content that scrolls by itself

\`\`\`pds-rule
id: slop:marquee
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: marquee
x-tell: { kind: slop, category: motion, tier: ask, impact: medium, confidence: high, handoff: animate }
\`\`\`

A \`marquee\` element, or an endless animation that travels a fifth of its width or more sideways, makes the reader wait
for what they want and chase it when it comes. Progress bars and shimmers are left alone.

Counterexample: a strip of logos that slides to \`translateX(-50%)\` for ever.

Remedy: lay the items out still, or let the reader scroll them.


### Picture that moves on hover

\`\`\`pds-rule
id: slop:image-hover-transform
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: image-hover-transform
x-tell: { kind: slop, category: motion, tier: ask, impact: polish, confidence: medium, handoff: animate }
\`\`\`

Zooming or tilting a picture under the pointer is a reflex that tells nobody what a click will do.

Counterexample: \`img:hover { transform: scale(1.05) }\`.

Remedy: keep the picture still, and show the hover on its link or caption.


### Content invisible until a script reveals it

\`\`\`pds-rule
id: slop:content-hidden-at-rest
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: content-hidden-at-rest
x-tell: { kind: quality, category: motion, tier: ask, impact: high, confidence: high, handoff: animate }
\`\`\`

Once the page has settled, over 30% of its text (150 of 200 characters at least) takes up room and cannot be seen. If
the reveal never runs, the page is blank.

Counterexample: \`section { opacity: 0 }\`, waiting for a class that nothing adds.

Remedy: make content visible by default, and let a script only animate it.

### Card inside a card

\`\`\`pds-rule
id: slop:nested-cards
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: nested-cards
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: medium, handoff: layout }
x-never: cards inside cards
\`\`\`

A bordered or raised box inside another adds a frame and no meaning, and each level takes width from the content. Only
the innermost is reported. Controls, code, status messages, menus, dialogs and positioned boxes are not cards.

Counterexample: a rounded, shadowed \`.stat\` inside a rounded, shadowed \`.panel\`.

Remedy: group the inner content with space or a rule.


### Icon tile above a heading

\`\`\`pds-rule
id: slop:icon-tile-stack
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: icon-tile-stack
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: high, handoff: layout }
x-never: icon tiles above headings
\`\`\`

An icon in a filled or bordered square of 32 to 128px, just above a heading, is the opening of every generated feature
card.

Counterexample: a 48px rounded square with a bolt in it, and then \`<h3>Fast</h3>\`.

Remedy: drop the tile, or set the icon beside the heading.


### Eyebrow above the headline

\`\`\`pds-rule
id: slop:hero-eyebrow-chip
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: hero-eyebrow-chip
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: medium, handoff: quieter }
\`\`\`

Just before an \`h1\` of 48px or more stands a line of up to 60 characters at 14px or less: tracked capitals, bold in an
accent colour, or a pill. It is read first and says least.

Counterexample: a pill that reads "Now in beta" over the page's headline.

Remedy: fold the words into the headline, or move them below it.


### Kicker above a heading

\`\`\`pds-rule
id: slop:kicker-above-heading
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: kicker-above-heading
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: medium, handoff: typeset }
x-never: small capital labels above headings
\`\`\`

Up to 34 characters in small tracked capitals announce a heading of 20px or more that could speak for itself.
Navigation, lists, forms, cards, dates and step numbers are left alone.

Counterexample: "FEATURES", and then \`<h2>What it does</h2>\`.

Remedy: delete the label, or work its word into the heading.


### Sections numbered for show

\`\`\`pds-rule
id: slop:numbered-section-labels
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: numbered-section-labels
x-tell: { kind: slop, category: scaffold, tier: ask, impact: polish, confidence: medium, handoff: layout }
\`\`\`

Two or more headings each follow a small styled number such as 01 or 02. Numbers promise an order that sections seldom
have. Ordered lists are left alone.

Counterexample: "01" over "Speed", and "02" over "Privacy".

Remedy: remove the numbers, unless the reader must take the sections in order.


### Grid of identical cards

\`\`\`pds-rule
id: slop:identical-cards
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: layout }
x-never: grids of identical cards
\`\`\`

Things of unequal weight each get a box of the same size, with the same icon, title and two lines.

Remedy: give the most important item the most room, and list the rest.


### Row of big numbers under the headline

\`\`\`pds-rule
id: slop:hero-metrics
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: clarify }
x-never: rows of big vanity numbers
\`\`\`

Three large figures with small captions follow the headline because the template had a place for them.

Remedy: keep a figure only if it is true, sourced and of use to the reader.


### Three features in three columns

\`\`\`pds-rule
id: slop:feature-grid-3col
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: layout }
\`\`\`

The product is explained as exactly three equal columns, however many things there are to say.

Remedy: let the number and the size of the parts follow the content.


### Icons in tinted circles

\`\`\`pds-rule
id: slop:icon-circle-decoration
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: quieter }
\`\`\`

Sections are trimmed with icons on coloured discs that could be swapped with each other unnoticed.

Remedy: keep an icon only where it helps someone find or recognise a thing.


### Everything in a card

\`\`\`pds-rule
id: slop:card-default-component
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: layout }
\`\`\`

Each group of content sits in its own rounded, raised box, and the boxes stand in for a layout.

Remedy: use a card for an object that can be picked up or opened, and space for the rest.


### Stock two-column opening

\`\`\`pds-rule
id: slop:split-hero-template
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: layout }
\`\`\`

The page opens with a headline and two buttons on the left and a screenshot on the right, as any other product's could.

Remedy: build the first screen round the one thing that this product must show.


### Praise from nobody

\`\`\`pds-rule
id: slop:generic-testimonials
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: clarify }
\`\`\`

Quotations come with stars and a round portrait, and with no person or claim that could be checked.

Remedy: quote a real customer on something specific, or cut the section.


### Every section the same beat

\`\`\`pds-rule
id: slop:cookie-cutter-rhythm
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: scaffold, tier: ask, impact: medium, confidence: low, handoff: layout }
\`\`\`

Opening, features, praise, prices and a last call follow in the usual order, all of one height and density.

Remedy: order and size the sections by what this reader needs to decide.

### Text spilling out of its box

\`\`\`pds-rule
id: slop:text-overflow
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: text-overflow
x-tell: { kind: quality, category: states, tier: ask, impact: high, confidence: high, handoff: harden }
\`\`\`

Rendered text passes the edge of its box by 16px or more, and no scroller or clip deals with it.

Counterexample: a long address with \`white-space: nowrap\` in a 120px cell.

Remedy: let the text wrap, or let the box grow.


### Script error on load

\`\`\`pds-rule
id: slop:script-error
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: script-error
x-tell: { kind: quality, category: states, tier: ask, impact: high, confidence: high, handoff: harden }
\`\`\`

The page throws an error that nothing catches while it loads, so whatever came after may not have run. At most three are
reported for a page.

Counterexample: \`document.querySelector("#gone").focus()\`.

Remedy: mend the script.


### A dialog for every task

\`\`\`pds-rule
id: slop:modal-by-default
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: states, tier: ask, impact: medium, confidence: low, handoff: harden }
\`\`\`

Small tasks open a modal dialog that hides the thing being worked on.

Remedy: edit in place or in a side panel, and keep dialogs for what must interrupt.


### Only the happy path

\`\`\`pds-rule
id: slop:missing-states
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 2
added: 1.0.0
status: stable
x-tell: { kind: slop, category: states, tier: ask, impact: high, confidence: low, handoff: harden }
\`\`\`

Nobody has designed how the screen looks when it is empty, loading, failing or given very long content.

Remedy: design and build each of those four states.


### Browser parts left as they came

\`\`\`pds-rule
id: slop:unthemed-browser-surfaces
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 1
added: 1.0.0
status: stable
x-tell: { kind: slop, category: states, tier: ask, impact: polish, confidence: medium, handoff: polish }
\`\`\`

Selection, caret, scrollbars, native controls and underlines keep the browser's colours on a page that has its own.

Remedy: set \`accent-color\`, \`caret-color\`, \`color-scheme\` and \`::selection\` from the palette.

### Coloured stripe down one side

\`\`\`pds-rule
id: slop:side-tab
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: edge-stripe
x-options: { form: tab, thickness: 2 }
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: high, handoff: polish }
\`\`\`

One thick coloured edge on a box suggests a status where there is none. It counts from 3px, or 2px on a rounded box,
whether a border, an inset shadow or a positioned pseudo-element draws it. Quotations, code, navigation, alerts and
selected items are left alone, since the edge means something there.

Counterexample: \`.plan { border-left: 4px solid #7c3aed }\`.

Remedy: remove the edge, or keep it for a status that the product names.


### Coloured cap on a rounded box

\`\`\`pds-rule
id: slop:border-accent-on-rounded
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: edge-stripe
x-options: { form: cap, thickness: 2 }
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: high, handoff: polish }
\`\`\`

A coloured top or bottom border of 2px or more tapers away round the corners, so the border and the radius spoil each
other. Spinners and selected tabs are left alone.

Counterexample: \`.plan { border-top: 3px solid teal; border-radius: 12px }\`.

Remedy: keep the radius or the border, and not both.


### Coloured glow

\`\`\`pds-rule
id: slop:dark-glow
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: dark-glow
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: high, handoff: quieter }
x-never: coloured glows
\`\`\`

A coloured shadow with a blur over 4px reads as neon when it has no offset or lies on a dark ground. Light does not fall
that way, so it says nothing of depth. Focus rings are left alone.

Counterexample: \`.cta { box-shadow: 0 0 24px #22d3ee }\`.

Remedy: use a neutral shadow with an offset, or none.


### Halo on a dark page

\`\`\`pds-rule
id: slop:radial-halo
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: radial-halo
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: medium, handoff: quieter }
\`\`\`

A strong colour (alpha 0.7 or more) that fades radially to nothing on a dark page lights up a place where there is
nothing to see. Dots and other small patterns are left alone.

Counterexample: \`body { background: radial-gradient(#6d28d9, transparent), #0a0a0f }\`.

Remedy: use a flat ground, and let the content be the brightest thing on it.


### Faint spotlight behind a section

\`\`\`pds-rule
id: slop:radial-spotlight-glow
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: radial-spotlight-glow
x-tell: { kind: slop, category: surface, tier: ask, impact: polish, confidence: medium, handoff: quieter }
\`\`\`

A wash of colour (alpha under 0.45) that fades radially across a large box is atmosphere added to a section that felt
empty. A box known to be under 240 by 160px is left alone.

Counterexample: \`.hero { background: radial-gradient(rgb(56 189 248 / 0.2), transparent 70%) }\`.

Remedy: remove the wash, and give the section a stronger subject.


### Hairline border with a wide shadow

\`\`\`pds-rule
id: slop:gpt-thin-border-wide-shadow
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: gpt-thin-border-wide-shadow
x-tell: { kind: slop, category: surface, tier: ask, impact: polish, confidence: medium, handoff: polish }
\`\`\`

A hairline (1.5px or less) says that a box lies flat, and a shadow blurred by 16px or more says that it floats. Together
they are two answers to one question. Menus, dialogs and other overlays are left alone.

Counterexample: \`.card { border: 1px solid #ddd; box-shadow: 0 12px 40px rgb(0 0 0 / 0.15) }\`.

Remedy: keep the border or the shadow.


### Hard offset shadow

\`\`\`pds-rule
id: slop:hard-offset-shadow
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: hard-offset-shadow
x-tell: { kind: quality, category: surface, tier: ask, impact: polish, confidence: medium, handoff: quieter }
\`\`\`

An unblurred shadow moved by 4px or more belongs to one loud style. It is a question for review: it fits where the whole
product has taken that direction.

Counterexample: \`.card { box-shadow: 6px 6px 0 #000 }\`.

Remedy: soften or remove the shadow, unless the whole design is drawn this way.


### Striped gradient

\`\`\`pds-rule
id: slop:repeating-stripes-gradient
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: repeating-stripes-gradient
x-tell: { kind: slop, category: surface, tier: ask, impact: polish, confidence: medium, handoff: quieter }
\`\`\`

A repeating gradient lays a texture over a surface without saying anything about it. Progress bars, checkerboards and
disabled states, where stripes carry meaning, are left alone.

Counterexample: \`.band { background: repeating-linear-gradient(45deg, #eee 0 8px, #fff 8px 16px) }\`.

Remedy: use a plain fill.


### Graph-paper background

\`\`\`pds-rule
id: slop:codex-grid-background
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: codex-grid-background
x-tell: { kind: slop, category: surface, tier: ask, impact: polish, confidence: medium, handoff: quieter }
\`\`\`

Hairline gradients tiled into a grid borrow the look of a drawing tool for a page on which nothing is measured.

Counterexample: \`background: linear-gradient(#eee 1px, transparent 1px); background-size: 40px 40px\`.

Remedy: use a plain ground, and keep grids for canvases, maps and charts.


### Frosted glass as the usual surface

\`\`\`pds-rule
id: slop:glassmorphism
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: glassmorphism
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: medium, handoff: quieter }
\`\`\`

A backdrop blur explains one layer that floats over another. On two or more containers in one file it has become the
usual surface, and each costs contrast and paint time. Fixed and sticky bars and overlays are not counted.

Counterexample: \`backdrop-filter: blur(12px)\` on both \`.card\` and \`.panel\`.

Remedy: give containers an opaque fill, and keep the blur for the one layer that floats.


### One large radius on everything

\`\`\`pds-rule
id: slop:uniform-radius
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: uniform-radius
x-tell: { kind: slop, category: surface, tier: ask, impact: medium, confidence: medium, handoff: polish }
\`\`\`

When over 80% of a file's radii (five at least) are one value of 16px or more, a button, a field and a section all have
the same shape. A radius that DESIGN.md or the contract records is a choice.

Counterexample: \`border-radius: 24px\` on cards, buttons, fields, images and dialogs alike.

Remedy: scale the radius with the size of the box.


### Radius outside DESIGN.md

\`\`\`pds-rule
id: slop:design-system-radius
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: design-system-radius
x-tell: { kind: quality, category: surface, tier: ask, impact: medium, confidence: medium, handoff: polish }
\`\`\`

A radius is written out and lies over 0.5px from every \`rounded\` token of DESIGN.md. Zero, percentages and variables
pass, and so does a pill where a token is named full, pill or round. It is silent until DESIGN.md has such tokens.

Counterexample: \`border-radius: 7px\`, where the tokens are 4px and 12px.

Remedy: use a recorded radius, or add this one to DESIGN.md.

### Typeface that everyone reaches for

\`\`\`pds-rule
id: slop:overused-font
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: overused-face
x-options:
  tell: true
  faces:
    [Inter, Roboto, Open Sans, Lato, Montserrat, Arial, Helvetica, Fraunces, Instrument Sans, Instrument Serif,
    Geist, Geist Sans, Geist Mono, Mona Sans, Plus Jakarta Sans, Space Grotesk, Recoleta]
x-tell: { kind: slop, category: type, tier: ask, impact: medium, confidence: high, handoff: typeset }
\`\`\`

A few faces are what a generator or a starter kit picks when nobody picks. The first family of a stack counts, and so
does a request to Google Fonts; a fallback does not. A face that DESIGN.md or the contract names is a decision, and is
not reported.

Counterexample: \`body { font-family: Inter, sans-serif }\`.

Remedy: choose a face for this product, or record this one under \`typography\` in DESIGN.md.


### System face as the only voice

\`\`\`pds-rule
id: slop:system-font-primary
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: system-font-primary
x-tell: { kind: slop, category: type, tier: ask, impact: polish, confidence: low, handoff: typeset }
\`\`\`

A page whose body starts with \`system-ui\` or its like, in a project that asks for no other face, looks different on each
platform and like itself on none. That can be right for a tool, so it is a question for review, and DESIGN.md can record
it.

Counterexample: \`body { font-family: system-ui }\`, and no other face anywhere.

Remedy: choose a face for headings at least, or record the system face in DESIGN.md.


### Headings hardly larger than the text

\`\`\`pds-rule
id: slop:flat-type-hierarchy
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: flat-type-hierarchy
x-tell: { kind: slop, category: type, tier: ask, impact: medium, confidence: medium, handoff: typeset }
\`\`\`

A page has three or more text sizes or roles, its largest text is under twice its smallest, and nothing reaches 1.4
times the body size. Nothing then tells the eye where to start. Only whole pages whose sizes are all known are judged.

Counterexample: a page set in 14px, 16px and 18px.

Remedy: use fewer sizes, further apart.


### Italic serif headline

\`\`\`pds-rule
id: slop:italic-serif-display
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: italic-serif-display
x-tell: { kind: slop, category: type, tier: ask, impact: polish, confidence: medium, handoff: typeset }
\`\`\`

An \`h1\` or \`h2\` in an italic serif at 48px or more is a stock way to look editorial.

Counterexample: \`h1 { font: italic 72px Georgia, serif }\`.

Remedy: set the headline upright, or in the product's own face.


### Long headline at poster size

\`\`\`pds-rule
id: slop:oversized-h1
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: oversized-h1
x-tell: { kind: slop, category: type, tier: ask, impact: medium, confidence: medium, handoff: typeset }
\`\`\`

An \`h1\` of 40 characters or more at 72px or more fills the first screen with one sentence. A size that DESIGN.md records
is a choice.

Counterexample: a twelve-word \`h1\` at \`font-size: 96px\`.

Remedy: shorten the headline, or set it smaller.


### Letters crushed together

\`\`\`pds-rule
id: slop:extreme-negative-tracking
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: extreme-negative-tracking
x-tell: { kind: slop, category: type, tier: ask, impact: medium, confidence: high, handoff: typeset }
\`\`\`

At -0.05em or tighter, on text of over 20 characters, letters touch and words lose their shape. A spacing that DESIGN.md
records is a choice.

Counterexample: \`h1 { letter-spacing: -0.07em }\`.

Remedy: loosen it to -0.03em or more.


### Running text spaced out

\`\`\`pds-rule
id: slop:wide-tracking
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: wide-tracking
x-tell: { kind: quality, category: type, tier: ask, impact: polish, confidence: medium, handoff: typeset }
\`\`\`

Letter spacing over 0.05em helps a short label in capitals. On over 20 characters of mixed case it breaks words into
letters. A spacing that DESIGN.md records is a choice.

Counterexample: \`p { letter-spacing: 0.1em }\`.

Remedy: remove the spacing from running text.


### Lines set too close

\`\`\`pds-rule
id: slop:tight-leading
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: tight-leading
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: high, handoff: typeset }
\`\`\`

Under 1.3 times the font size, the eye loses its place between the lines of a text of over 50 characters. Headings and
text of 24px or more are left alone.

Counterexample: \`p { line-height: 1.1 }\`.

Remedy: use a line height of about 1.5.


### Running text in capitals

\`\`\`pds-rule
id: slop:all-caps-body
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: all-caps-body
x-tell: { kind: quality, category: type, tier: auto-fix, impact: medium, confidence: high, handoff: typeset }
\`\`\`

Capitals give every word the same outline, which slows reading beyond about 30 characters. Headings are left alone.

Counterexample: \`p { text-transform: uppercase }\`.

Remedy: keep capitals for short labels.


### Justified text without hyphenation

\`\`\`pds-rule
id: slop:justified-text
class: slop
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: justified-text
x-tell: { kind: quality, category: type, tier: auto-fix, impact: polish, confidence: high, handoff: typeset }
\`\`\`

A browser justifies by widening the spaces, and with no hyphenation the gaps join into channels down the paragraph.

Counterexample: \`p { text-align: justify }\`.

Remedy: align the text to the start, or add \`hyphens: auto\`.


### Running text under 12px

\`\`\`pds-rule
id: slop:tiny-text
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: tiny-text
x-options: { role: running }
x-tell: { kind: quality, category: type, tier: auto-fix, impact: medium, confidence: high, handoff: typeset }
\`\`\`

Text of over 20 characters at under 12px is more than many readers can make out. Controls, captions, code and capitals
fall under \`slop:undersized-ui-text\`. Where \`a11y:tiny-text\` runs, it reports the place instead.

Counterexample: \`p { font-size: 10px }\`.

Remedy: use at least 12px.


### Interface text under 11px

\`\`\`pds-rule
id: slop:undersized-ui-text
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: tiny-text
x-options: { role: interface, floor: 11 }
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: high, handoff: typeset }
\`\`\`

A control, a link, a table cell or a short label at under 11px is hard to read and to aim at. Small print may go down to
10px. Where \`a11y:tiny-text\` runs, it reports the place instead.

Counterexample: \`.badge { font-size: 9px }\`.

Remedy: use at least 11px.


### Heading level skipped

\`\`\`pds-rule
id: slop:skipped-heading
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: skipped-heading
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: high, handoff: typeset }
\`\`\`

Screen readers present headings as an outline, and a heading more than one level below the one before leaves a hole in
it. A component or an include between the two may hold the missing level, so such a pair is not reported.

Counterexample: an \`h4\` straight after an \`h2\`.

Remedy: use the next level, and set its size with a class.


### Lines too long to follow

\`\`\`pds-rule
id: slop:line-length
class: slop
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: line-length
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: medium, handoff: typeset }
\`\`\`

Past about 85 characters a line, the eye has trouble finding the start of the next. It is measured on rendered text.

Counterexample: a paragraph that runs the full width of a 1280px window.

Remedy: limit the text to about \`70ch\`.


### One word alone on the last line

\`\`\`pds-rule
id: slop:straggler
class: slop
tier: T2
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: straggler
x-tell: { kind: quality, category: type, tier: possible, impact: polish, confidence: low, handoff: typeset }
\`\`\`

A rendered paragraph ends with a line that holds one word. Another width breaks elsewhere, so it is a question for
review.

Counterexample: three full lines, and then "today.".

Remedy: set \`text-wrap: pretty\`, or edit the sentence.


### Heading with a stub of a last line

\`\`\`pds-rule
id: slop:unbalanced-heading
class: slop
tier: T2
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: unbalanced-heading
x-tell: { kind: quality, category: type, tier: possible, impact: polish, confidence: low, handoff: typeset }
\`\`\`

A rendered heading wraps, and its last line is under a third as long as the line above.

Counterexample: a headline whose second line is "you".

Remedy: set \`text-wrap: balance\`, or shorten the heading.


### Face outside DESIGN.md

\`\`\`pds-rule
id: slop:design-system-font
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: design-system-font
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: medium, handoff: polish }
\`\`\`

The first family of a stack is one that the \`typography\` of DESIGN.md does not list. Generic families, system faces and
icon fonts pass. It is silent until DESIGN.md names a face.

Counterexample: \`font-family: Lobster\`, where DESIGN.md lists only Literata.

Remedy: use a recorded face, or add this one to DESIGN.md.


### Font size outside DESIGN.md

\`\`\`pds-rule
id: slop:design-system-font-size
class: slop
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: design-system-font-size
x-tell: { kind: quality, category: type, tier: ask, impact: medium, confidence: medium, handoff: polish }
\`\`\`

A size in px or rem, or an end of a \`clamp()\`, lies over 0.5px from every \`fontSize\` in DESIGN.md. It is silent until
DESIGN.md has one.

Counterexample: \`font-size: 17px\`, where the sizes are 16px and 20px.

Remedy: use a recorded size, or add this one to DESIGN.md.


### Monospace worn as a costume

\`\`\`pds-rule
id: slop:monospace-costume
class: slop
tier: T1
surface: core
enforced-by: agent-judgement
severity: 1
added: 1.0.0
status: stable
x-tell: { kind: slop, category: type, tier: ask, impact: polish, confidence: medium, handoff: typeset }
\`\`\`

Labels or paragraphs are set in a fixed-width face only to seem technical.

Remedy: keep monospace for code and for columns of figures.
`,rules:()=>JSON.parse('[{"id":"slop:gradient-text","name":"Gradient-filled text","prose":"A gradient clipped to letters gives them no one colour whose contrast can be measured, and draws the eye to t\
he effect\\nmore than to the words.\\n\\nCounterexample: `background: linear-gradient(#f0f, #0ff); background-clip: text`.\\n\\nRemedy: give the text one colour, and stress it with size or weight.\\n\\nTier \
ask, impact medium, confidence high. Hand-off: `/impeccable colorize`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[]\
,"detector":"gradient-text","options":{},"tell":{"kind":"slop","category":"color","tier":"ask","impact":"medium","confidence":"high","handoff":"colorize","never":"gradient-filled text","remedy":"give \
the text one colour, and stress it with size or weight"},"origin":"pack","site":"pack slop:1"},{"id":"slop:ai-color-palette","name":"Purple headings and purple-to-blue gradients","prose":"Violet displ\
ay text, and gradients that run from violet to blue, cyan or pink, are the colours that generated pages fall\\nback on. A colour that DESIGN.md or the contract records is a choice.\\n\\nCounterexample: `\
class=\\"bg-gradient-to-r from-purple-600 to-blue-600\\"`.\\n\\nRemedy: take the colours from the product, or record these under `colors` in DESIGN.md.\\n\\nTier ask, impact medium, confidence medium. Hand-\
off: `/impeccable colorize`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"ai-color-palette","options":{\
},"tell":{"kind":"slop","category":"color","tier":"ask","impact":"medium","confidence":"medium","handoff":"colorize","never":"purple-to-blue palettes","remedy":"take the colours from the product, or r\
ecord these under `colors` in DESIGN.md"},"origin":"pack","site":"pack slop:25"},{"id":"slop:cream-palette","name":"Cream page ground","prose":"A warm off-white page is the usual second guess at looki\
ng tasteful. It counts when every channel is 209 or more and red\\nexceeds blue by 6 to 48. A colour that DESIGN.md or the contract records is a choice.\\n\\nCounterexample: `body { background: #faf6ee }\
`.\\n\\nRemedy: choose the ground from the product\'s palette, or record it in DESIGN.md.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable colorize`.","class":"slop","tier":"T1","sur\
face":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"cream-palette","options":{},"tell":{"kind":"slop","category":"color","tier":"ask","impact"\
:"polish","confidence":"medium","handoff":"colorize","never":"cream page backgrounds","remedy":"choose the ground from the product\'s palette, or record it in DESIGN.md"},"origin":"pack","site":"pack s\
lop:49"},{"id":"slop:gray-on-color","name":"Grey text on a coloured ground","prose":"A neutral mid grey looks dirty on a saturated fill, whatever its contrast. Near-black and near-white text is left a\
lone.\\n\\nCounterexample: `class=\\"bg-blue-600 text-gray-400\\"`.\\n\\nRemedy: use white, or a light or dark shade of the ground\'s own hue.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impec\
cable colorize`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"gray-on-color","options":{},"tell":{"kind\
":"quality","category":"color","tier":"ask","impact":"medium","confidence":"medium","handoff":"colorize","remedy":"use white, or a light or dark shade of the ground\'s own hue"},"origin":"pack","site":\
"pack slop:73"},{"id":"slop:low-contrast","name":"Text too faint for its ground","prose":"Text falls under 4.5:1, or 3:1 when large, against what is behind it. From source, the colours come through th\
e cascade,\\nhover states and placeholders count, and a gradient is judged at its worst stop; text over a picture or an unknown\\nground is not judged. Rendered pages are measured in the browser. Where \
an `a11y` contrast rule sees the same place, it\\nreports it instead.\\n\\nCounterexample: `.hint { color: #94a3b8 }` on a white page.\\n\\nRemedy: darken the text or lighten the ground until the ratio is \
met.\\n\\nTier ask, impact high, confidence high. Hand-off: `/impeccable colorize`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"\
sources":[],"detector":"low-contrast","options":{},"tell":{"kind":"quality","category":"color","tier":"ask","impact":"high","confidence":"high","handoff":"colorize","remedy":"darken the text or lighte\
n the ground until the ratio is met"},"origin":"pack","site":"pack slop:95"},{"id":"slop:gradient-cta","name":"Gradient on a button","prose":"A gradient across the main action is ornament standing in \
for emphasis, and gives its label two contrasts. Shading\\nwithin one hue is left alone.\\n\\nCounterexample: `.btn { background: linear-gradient(90deg, #f43f5e, #f59e0b) }`.\\n\\nRemedy: fill the button w\
ith one colour from the palette.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable colorize`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status\
":"stable","systemBlind":false,"sources":[],"detector":"gradient-cta","options":{},"tell":{"kind":"slop","category":"color","tier":"ask","impact":"medium","confidence":"medium","handoff":"colorize","r\
emedy":"fill the button with one colour from the palette"},"origin":"pack","site":"pack slop:120"},{"id":"slop:design-system-color","name":"Colour outside DESIGN.md","prose":"A colour is written out a\
nd differs by more than 6, on some channel, from every colour in DESIGN.md. Variables, colours\\nthat are nearly transparent, and black or white in a shadow or a scrim pass. It is silent until DESIGN.m\
d has colours.\\n\\nCounterexample: `color: #ff5a36`, which DESIGN.md does not hold.\\n\\nRemedy: use a recorded colour, or add this one to DESIGN.md.\\n\\nTier ask, impact medium, confidence medium. Hand-o\
ff: `/impeccable polish`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"design-system-color","options":{\
},"tell":{"kind":"quality","category":"color","tier":"ask","impact":"medium","confidence":"medium","handoff":"polish","remedy":"use a recorded colour, or add this one to DESIGN.md"},"origin":"pack","s\
ite":"pack slop:143"},{"id":"slop:mode-by-category","name":"Light or dark chosen by trade","prose":"The product is dark because it is for developers, or light because it is about health.\\n\\nRemedy: de\
cide from where, when and for how long people use it.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable colorize`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-jud\
gement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"color","tier":"ask","impact":"medium","confidence":"low","handoff":"colorize","re\
medy":"decide from where, when and for how long people use it"},"origin":"pack","site":"pack slop:166"},{"id":"slop:em-dash-overuse","name":"Dashes in place of sentences","prose":"Eight or more em das\
hes or double hyphens in a file\'s text, at one or more in 500 characters, are a habit of generated\\nprose.\\n\\nCounterexample: a page on which most sentences break off at a dash.\\n\\nRemedy: use full st\
ops, commas and colons.\\n\\nTier possible, impact polish, confidence low. Hand-off: `/impeccable clarify`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stabl\
e","systemBlind":false,"sources":[],"detector":"em-dash-overuse","options":{},"tell":{"kind":"slop","category":"copy","tier":"possible","impact":"polish","confidence":"low","handoff":"clarify","remedy\
":"use full stops, commas and colons"},"origin":"pack","site":"pack slop:184"},{"id":"slop:marketing-buzzword","name":"Stock sales phrase","prose":"Phrases such as \\"world-class\\" and \\"cutting-edge\\"\
 fit every product, so they say nothing about this one.\\n\\nCounterexample: \\"A best-in-class platform to supercharge your team\\".\\n\\nRemedy: say what the product does, in words that a rival could not \
use.\\n\\nTier ask, impact medium, confidence high. Hand-off: `/impeccable clarify`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,\
"sources":[],"detector":"marketing-buzzword","options":{},"tell":{"kind":"slop","category":"copy","tier":"ask","impact":"medium","confidence":"high","handoff":"clarify","remedy":"say what the product \
does, in words that a rival could not use"},"origin":"pack","site":"pack slop:207"},{"id":"slop:aphoristic-cadence","name":"Slogans by denial","prose":"Three or more times in one file, the text define\
s something by what it is not: a sentence opens with \\"Not a\\", or a short\\none that follows opens with \\"No\\" or \\"Just\\".\\n\\nCounterexample: \\"Not a tool. A teammate.\\".\\n\\nRemedy: state the claim d\
irectly, once.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable clarify`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemB\
lind":false,"sources":[],"detector":"aphoristic-cadence","options":{},"tell":{"kind":"slop","category":"copy","tier":"ask","impact":"polish","confidence":"medium","handoff":"clarify","remedy":"state t\
he claim directly, once"},"origin":"pack","site":"pack slop:229"},{"id":"slop:theater-slop-phrase","name":"Something dismissed as theater","prose":"Calling a practice \\"security theater\\" or \\"product\
ivity theater\\" is a stock sneer in generated copy. Real theatres are\\nleft alone.\\n\\nCounterexample: \\"No more compliance theater\\".\\n\\nRemedy: say what the practice fails to do.\\n\\nTier ask, impact \
polish, confidence low. Hand-off: `/impeccable clarify`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"t\
heater-slop-phrase","options":{},"tell":{"kind":"slop","category":"copy","tier":"ask","impact":"polish","confidence":"low","handoff":"clarify","remedy":"say what the practice fails to do"},"origin":"p\
ack","site":"pack slop:252"},{"id":"slop:repeated-container-text","name":"Same words repeated in one card","prose":"One text of 4 to 48 characters stands in three or more differently built places of o\
ne card. Rows of a list or a table\\ncount as one place.\\n\\nCounterexample: \\"Pending\\" as a card\'s badge, subtitle and footer.\\n\\nRemedy: say it once, where it matters most.\\n\\nTier ask, impact medium\
, confidence medium. Hand-off: `/impeccable clarify`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"repe\
ated-container-text","options":{},"tell":{"kind":"quality","category":"copy","tier":"ask","impact":"medium","confidence":"medium","handoff":"clarify","remedy":"say it once, where it matters most"},"or\
igin":"pack","site":"pack slop:275"},{"id":"slop:generic-hero-copy","name":"Headline that fits any product","prose":"The headline welcomes, unlocks or empowers, and would be as true on a rival\'s page.\
\\n\\nRemedy: name who it is for and what they get.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable clarify`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgemen\
t","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"copy","tier":"ask","impact":"medium","confidence":"low","handoff":"clarify","remedy":"\
name who it is for and what they get"},"origin":"pack","site":"pack slop:298"},{"id":"slop:generic-cta-copy","name":"Buttons that name no outcome","prose":"The only actions on the page are labelled \\"\
Get started\\" and \\"Learn more\\".\\n\\nRemedy: label each action with what happens next.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable clarify`.","class":"slop","tier":"T1","surf\
ace":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"copy","tier":"ask","impact":"medium","confiden\
ce":"medium","handoff":"clarify","remedy":"label each action with what happens next"},"origin":"pack","site":"pack slop:317"},{"id":"slop:broken-image","name":"Image with no source","prose":"An `img` \
whose `src` is missing, blank or `#` draws a broken-image box. A source that is bound, spread, lazy-loaded or\\nleft for a script to find by id is taken on trust. Nothing is fetched.\\n\\nCounterexample:\
 `<img alt=\\"Map\\">`.\\n\\nRemedy: give it a source, or remove it.\\n\\nTier ask, impact high, confidence high. Hand-off: `/impeccable harden`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"c\
heck","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"broken-image","options":{},"tell":{"kind":"quality","category":"imagery","tier":"ask","impact":"high","confidence":"hi\
gh","handoff":"harden","remedy":"give it a source, or remove it"},"origin":"pack","site":"pack slop:335"},{"id":"slop:emoji-decoration","name":"Emoji as an icon","prose":"An element holds nothing but \
an emoji. Each platform draws it in its own style and colours, and a screen reader speaks\\nits name.\\n\\nCounterexample: `<span>\u{1F680}</span>` at the top of a feature card.\\n\\nRemedy: use an icon from the \
product\'s own set, or none.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable polish`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stab\
le","systemBlind":false,"sources":[],"detector":"icon-provenance","options":{"sets":false},"tell":{"kind":"slop","category":"imagery","tier":"ask","impact":"polish","confidence":"medium","handoff":"po\
lish","remedy":"use an icon from the product\'s own set, or none"},"origin":"pack","site":"pack slop:358"},{"id":"slop:shape-assembled-illustration","name":"Picture built from basic shapes","prose":"An\
 inline SVG of 200 by 200 or more, made of eight or more rectangles, circles and polygons in three or more fills, is\\nclip art in place of a picture. One with labels or a pattern is taken for a diagra\
m.\\n\\nCounterexample: a scene of circles and rectangles beside the headline.\\n\\nRemedy: use a real picture of the product, or none.\\n\\nTier ask, impact polish, confidence low. Hand-off: `/impeccable q\
uieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"shape-assembled-illustration","options":{},"tell"\
:{"kind":"slop","category":"imagery","tier":"ask","impact":"polish","confidence":"low","handoff":"quieter","remedy":"use a real picture of the product, or none"},"origin":"pack","site":"pack slop:382"\
},{"id":"slop:organic-clip-path","name":"Natural edge cut with a clip path","prose":"A `polygon()` of ten or more irregular points, or a `path()` of three or more curves, imitates a torn or flowing ed\
ge\\nand shows its facets. Regular geometry is left alone.\\n\\nCounterexample: `clip-path: polygon(0 3%, 7% 1%, 13% 4%, 22% 0, \u2026)`.\\n\\nRemedy: use an image that has the edge in its own alpha, or a plain\
 shape.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":f\
alse,"sources":[],"detector":"organic-clip-path","options":{},"tell":{"kind":"quality","category":"imagery","tier":"ask","impact":"medium","confidence":"medium","handoff":"quieter","remedy":"use an im\
age that has the edge in its own alpha, or a plain shape"},"origin":"pack","site":"pack slop:405"},{"id":"slop:buried-raster","name":"Picture that cannot be seen","prose":"A picture lies under a gradi\
ent that is at least 90% opaque throughout, or is itself under 15% opaque. It is downloaded\\nand never seen. One that starts at zero in order to fade in is left alone.\\n\\nCounterexample: `background: \
linear-gradient(#000e, #000f), url(team.jpg)`.\\n\\nRemedy: let the picture show, or remove it.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1\
","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"buried-raster","options":{},"tell":{"kind":"quality","category":"imagery","tier":"as\
k","impact":"medium","confidence":"medium","handoff":"quieter","remedy":"let the picture show, or remove it"},"origin":"pack","site":"pack slop:428"},{"id":"slop:decorative-blobs","name":"Blobs and wa\
vy dividers","prose":"Blurred discs, floating shapes or wave-shaped dividers fill room that the content left empty.\\n\\nRemedy: remove them, and close up the space or fill it with content.\\n\\nTier ask,\
 impact medium, confidence low. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources\
":[],"options":{},"tell":{"kind":"slop","category":"imagery","tier":"ask","impact":"medium","confidence":"low","handoff":"quieter","remedy":"remove them, and close up the space or fill it with content\
"},"origin":"pack","site":"pack slop:451"},{"id":"slop:stock-photo-hero","name":"Stock picture in the opening","prose":"The first picture, or the grey box that waits for it, has nothing to do with thi\
s product.\\n\\nRemedy: show the product or its result, or open with no picture.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1","surface":"core"\
,"enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"imagery","tier":"ask","impact":"medium","confidence":"low\
","handoff":"quieter","remedy":"show the product or its result, or open with no picture"},"origin":"pack","site":"pack slop:470"},{"id":"slop:hand-drawn-svg","name":"Improvised drawings","prose":"A ma\
scot or a doodle was written as SVG paths because no artwork was at hand.\\n\\nRemedy: commission or license artwork, or do without.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable qu\
ieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"image\
ry","tier":"ask","impact":"medium","confidence":"low","handoff":"quieter","remedy":"commission or license artwork, or do without"},"origin":"pack","site":"pack slop:489"},{"id":"slop:content-stand-ins\
","name":"Ornaments that pose as data","prose":"Sparklines, rings and portraits show no real data and no real person.\\n\\nRemedy: show real data, or an honest empty state.\\n\\nTier ask, impact medium, c\
onfidence low. Hand-off: `/impeccable harden`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},\
"tell":{"kind":"slop","category":"imagery","tier":"ask","impact":"medium","confidence":"low","handoff":"harden","remedy":"show real data, or an honest empty state"},"origin":"pack","site":"pack slop:5\
08"},{"id":"slop:monotonous-spacing","name":"One gap everywhere","prose":"Of ten or more paddings, margins and gaps on a page, over 60% are one value, and there are at most three values in all.\\nDista\
nce then cannot show what belongs together.\\n\\nCounterexample: `16px` between every label, field, group and section.\\n\\nRemedy: space related things closer and groups further apart.\\n\\nTier ask, impac\
t medium, confidence medium. Hand-off: `/impeccable layout`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector\
":"monotonous-spacing","options":{},"tell":{"kind":"slop","category":"layout","tier":"ask","impact":"medium","confidence":"medium","handoff":"layout","remedy":"space related things closer and groups f\
urther apart"},"origin":"pack","site":"pack slop:526"},{"id":"slop:centered-everything","name":"Everything centred","prose":"Over 60% of a page\'s headings and paragraphs (eight at least) are centred, \
so no edge is left for the eye to return to.\\n\\nCounterexample: `body { text-align: center }` over a page of prose.\\n\\nRemedy: align running text to the start, and centre only a short line or two.\\n\\n\
Tier ask, impact medium, confidence medium. Hand-off: `/impeccable layout`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"source\
s":[],"detector":"centered-everything","options":{},"tell":{"kind":"slop","category":"layout","tier":"ask","impact":"medium","confidence":"medium","handoff":"layout","remedy":"align running text to th\
e start, and centre only a short line or two"},"origin":"pack","site":"pack slop:549"},{"id":"slop:cramped-padding","name":"Text against the edge of its box","prose":"A box with a border or a fill has\
 2px of padding or less at the sides, and nothing inside it sets its text in by 4px.\\nBoxes that centre their text, and those whose styles are not all known, are not judged.\\n\\nCounterexample: `<div s\
tyle=\\"border: 1px solid; padding: 0\\"><p>\u2026</p></div>`.\\n\\nRemedy: pad the box by at least 8px.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable layout`.","class":"slop","tier":"T\
1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"cramped-padding","options":{},"tell":{"kind":"quality","category":"layout","tier":"\
ask","impact":"medium","confidence":"medium","handoff":"layout","remedy":"pad the box by at least 8px"},"origin":"pack","site":"pack slop:571"},{"id":"slop:clipped-overflow-container","name":"Position\
ed content cut off","prose":"A box hides its overflow, and content inside it is positioned outside, by a negative or a 100% offset. Ornaments,\\ncarousels and things that slide in are left alone.\\n\\nCo\
unterexample: a menu at `top: 100%` inside a bar with `overflow: hidden`.\\n\\nRemedy: let the box overflow, or render the content outside it.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/\
impeccable harden`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"clipped-overflow-container","options":\
{},"tell":{"kind":"quality","category":"layout","tier":"ask","impact":"medium","confidence":"medium","handoff":"harden","remedy":"let the box overflow, or render the content outside it"},"origin":"pac\
k","site":"pack slop:594"},{"id":"slop:heading-rhythm","name":"Heading closer to what came before","prose":"Two or more rendered headings have under 75% as much space above as below, and at least 12px\
 less. Each seems to close\\nthe last section and not to open its own.\\n\\nCounterexample: `h2 { margin: 8px 0 32px }`.\\n\\nRemedy: put more space above a heading than below it.\\n\\nTier ask, impact polis\
h, confidence medium. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T2","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"hea\
ding-rhythm","options":{},"tell":{"kind":"quality","category":"layout","tier":"ask","impact":"polish","confidence":"medium","handoff":"typeset","remedy":"put more space above a heading than below it"}\
,"origin":"pack","site":"pack slop:617"},{"id":"slop:body-text-viewport-edge","name":"Text against the edge of the window","prose":"A rendered paragraph or list item of over 40 characters, more than h\
alf the window wide, comes within 16px of its edge.\\n\\nCounterexample: `body { margin: 0 }`, with no padding round the text.\\n\\nRemedy: give the page a gutter of at least 16px.\\n\\nTier ask, impact med\
ium, confidence medium. Hand-off: `/impeccable layout`.","class":"slop","tier":"T2","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"bo\
dy-text-viewport-edge","options":{},"tell":{"kind":"quality","category":"layout","tier":"ask","impact":"medium","confidence":"medium","handoff":"layout","remedy":"give the page a gutter of at least 16\
px"},"origin":"pack","site":"pack slop:640"},{"id":"slop:edge-flush-cards","name":"Cards flush with one end of a scroller","prose":"In a horizontal scroller at rest, the first card is under 8px from t\
he edge although it is set in from the top or the\\nbottom, so it looks cut.\\n\\nCounterexample: `.shelf { overflow-x: auto; padding: 16px 0 }` with a fill of its own.\\n\\nRemedy: pad the scroller at its\
 ends as at its sides.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable layout`.","class":"slop","tier":"T2","surface":"core","enforcedBy":"check","severity":2,"status":"stable","\
systemBlind":false,"sources":[],"detector":"edge-flush-cards","options":{},"tell":{"kind":"quality","category":"layout","tier":"ask","impact":"medium","confidence":"medium","handoff":"layout","remedy"\
:"pad the scroller at its ends as at its sides"},"origin":"pack","site":"pack slop:662"},{"id":"slop:first-viewport-column-overflow","name":"One opening column far taller than the other","prose":"Of t\
he columns that open the page, one is over 1.4 windows tall while its neighbour fits in one, which leaves a long\\nblank beside it.\\n\\nCounterexample: a short introduction beside a list of forty items.\
\\n\\nRemedy: move the long content below the opening, or make the short column sticky.\\n\\nTier ask, impact high, confidence medium. Hand-off: `/impeccable layout`.","class":"slop","tier":"T2","surface"\
:"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"first-viewport-column-overflow","options":{},"tell":{"kind":"quality","category":"layout","tier\
":"ask","impact":"high","confidence":"medium","handoff":"layout","remedy":"move the long content below the opening, or make the short column sticky"},"origin":"pack","site":"pack slop:685"},{"id":"slo\
p:text-occlusion","name":"Text under something else","prose":"At least 30% of a rendered text lies under an opaque box, or 45% under other text. Fixed bars, dialogs and menus are\\nmeant to cover thing\
s, and are left alone.\\n\\nCounterexample: a badge positioned over the first words of a title.\\n\\nRemedy: give each its own room.\\n\\nTier ask, impact high, confidence high. Hand-off: `/impeccable harde\
n`.","class":"slop","tier":"T2","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"text-occlusion","options":{},"tell":{"kind":"quality",\
"category":"layout","tier":"ask","impact":"high","confidence":"high","handoff":"harden","remedy":"give each its own room"},"origin":"pack","site":"pack slop:708"},{"id":"slop:bounce-easing","name":"Bo\
uncing motion","prose":"An easing that overshoots by more than a tenth, or an animation named for a bounce, a wobble or a spring, makes an\\ninterface seem slow and toy-like.\\n\\nCounterexample: `transi\
tion: scale 200ms cubic-bezier(0.3, 1.6, 0.6, 1)`.\\n\\nRemedy: ease out, with no overshoot.\\n\\nTier ask, impact polish, confidence high. Hand-off: `/impeccable animate`.","class":"slop","tier":"T1","su\
rface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"motion-defaults","options":{"faults":["overshoot","bounce"],"slack":0.1},"tell":{"kind":"\
slop","category":"motion","tier":"ask","impact":"polish","confidence":"high","handoff":"animate","remedy":"ease out, with no overshoot"},"origin":"pack","site":"pack slop:730"},{"id":"slop:layout-tran\
sition","name":"Transition on a layout property","prose":"A transition of a size, a margin, a padding or an offset makes the browser lay the page out again on every frame.\\n`transition: all` is not co\
unted.\\n\\nCounterexample: `.drawer { transition: width 300ms }`.\\n\\nRemedy: animate `transform` or `opacity`.\\n\\nTier auto-fix, impact polish, confidence high. Hand-off: `/impeccable animate`.","class\
":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"motion-defaults","options":{"faults":["transition"]},"tell":{"kin\
d":"quality","category":"motion","tier":"auto-fix","impact":"polish","confidence":"high","handoff":"animate","remedy":"animate `transform` or `opacity`"},"origin":"pack","site":"pack slop:754"},{"id":\
"slop:pulsing-dot","name":"Pulsing dot","prose":"A round mark of 2 to 16px that throbs for ever claims that something is live, and pulls at the eye for as long as the\\npage is open. Loading and typing\
 indicators are left alone.\\n\\nCounterexample: `class=\\"h-2 w-2 rounded-full animate-pulse\\"`.\\n\\nRemedy: keep the dot still, and move it only when its state changes.\\n\\nTier ask, impact medium, confi\
dence high. Hand-off: `/impeccable animate`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"pulsing-dot",\
"options":{},"tell":{"kind":"slop","category":"motion","tier":"ask","impact":"medium","confidence":"high","handoff":"animate","never":"pulsing status dots","remedy":"keep the dot still, and move it on\
ly when its state changes"},"origin":"pack","site":"pack slop:778"},{"id":"slop:blinking-cursor","name":"Cursor that blinks for show","prose":"A caret glyph or a thin bar blinks for ever where nothing\
 can be typed. Editors and fields are left alone.\\n\\nCounterexample: `<span class=\\"cursor\\">|</span>` blinking after a headline.\\n\\nRemedy: remove the cursor.\\n\\nTier ask, impact polish, confidence m\
edium. Hand-off: `/impeccable animate`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"blinking-cursor","\
options":{},"tell":{"kind":"slop","category":"motion","tier":"ask","impact":"polish","confidence":"medium","handoff":"animate","remedy":"remove the cursor"},"origin":"pack","site":"pack slop:802"},{"i\
d":"slop:marquee","name":"Content that scrolls by itself","prose":"A `marquee` element, or an endless animation that travels a fifth of its width or more sideways, makes the reader wait\\nfor what they\
 want and chase it when it comes. Progress bars and shimmers are left alone.\\n\\nCounterexample: a strip of logos that slides to `translateX(-50%)` for ever.\\n\\nRemedy: lay the items out still, or let \
the reader scroll them.\\n\\nTier ask, impact medium, confidence high. Hand-off: `/impeccable animate`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","\
systemBlind":false,"sources":[],"detector":"marquee","options":{},"tell":{"kind":"slop","category":"motion","tier":"ask","impact":"medium","confidence":"high","handoff":"animate","remedy":"lay the ite\
ms out still, or let the reader scroll them"},"origin":"pack","site":"pack slop:824"},{"id":"slop:image-hover-transform","name":"Picture that moves on hover","prose":"Zooming or tilting a picture unde\
r the pointer is a reflex that tells nobody what a click will do.\\n\\nCounterexample: `img:hover { transform: scale(1.05) }`.\\n\\nRemedy: keep the picture still, and show the hover on its link or captio\
n.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable animate`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,\
"sources":[],"detector":"image-hover-transform","options":{},"tell":{"kind":"slop","category":"motion","tier":"ask","impact":"polish","confidence":"medium","handoff":"animate","remedy":"keep the pictu\
re still, and show the hover on its link or caption"},"origin":"pack","site":"pack slop:847"},{"id":"slop:content-hidden-at-rest","name":"Content invisible until a script reveals it","prose":"Once the\
 page has settled, over 30% of its text (150 of 200 characters at least) takes up room and cannot be seen. If\\nthe reveal never runs, the page is blank.\\n\\nCounterexample: `section { opacity: 0 }`, wa\
iting for a class that nothing adds.\\n\\nRemedy: make content visible by default, and let a script only animate it.\\n\\nTier ask, impact high, confidence high. Hand-off: `/impeccable animate`.","class":\
"slop","tier":"T2","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"content-hidden-at-rest","options":{},"tell":{"kind":"quality","cate\
gory":"motion","tier":"ask","impact":"high","confidence":"high","handoff":"animate","remedy":"make content visible by default, and let a script only animate it"},"origin":"pack","site":"pack slop:869"\
},{"id":"slop:nested-cards","name":"Card inside a card","prose":"A bordered or raised box inside another adds a frame and no meaning, and each level takes width from the content. Only\\nthe innermost i\
s reported. Controls, code, status messages, menus, dialogs and positioned boxes are not cards.\\n\\nCounterexample: a rounded, shadowed `.stat` inside a rounded, shadowed `.panel`.\\n\\nRemedy: group the\
 inner content with space or a rule.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable layout`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"stat\
us":"stable","systemBlind":false,"sources":[],"detector":"nested-cards","options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"medium","confidence":"medium","handoff":"layout"\
,"never":"cards inside cards","remedy":"group the inner content with space or a rule"},"origin":"pack","site":"pack slop:891"},{"id":"slop:icon-tile-stack","name":"Icon tile above a heading","prose":"\
An icon in a filled or bordered square of 32 to 128px, just above a heading, is the opening of every generated feature\\ncard.\\n\\nCounterexample: a 48px rounded square with a bolt in it, and then `<h3>\
Fast</h3>`.\\n\\nRemedy: drop the tile, or set the icon beside the heading.\\n\\nTier ask, impact medium, confidence high. Hand-off: `/impeccable layout`.","class":"slop","tier":"T1","surface":"core","enf\
orcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"icon-tile-stack","options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"medium","c\
onfidence":"high","handoff":"layout","never":"icon tiles above headings","remedy":"drop the tile, or set the icon beside the heading"},"origin":"pack","site":"pack slop:915"},{"id":"slop:hero-eyebrow-\
chip","name":"Eyebrow above the headline","prose":"Just before an `h1` of 48px or more stands a line of up to 60 characters at 14px or less: tracked capitals, bold in an\\naccent colour, or a pill. It \
is read first and says least.\\n\\nCounterexample: a pill that reads \\"Now in beta\\" over the page\'s headline.\\n\\nRemedy: fold the words into the headline, or move them below it.\\n\\nTier ask, impact med\
ium, confidence medium. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"h\
ero-eyebrow-chip","options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"medium","confidence":"medium","handoff":"quieter","remedy":"fold the words into the headline, or move \
them below it"},"origin":"pack","site":"pack slop:939"},{"id":"slop:kicker-above-heading","name":"Kicker above a heading","prose":"Up to 34 characters in small tracked capitals announce a heading of 2\
0px or more that could speak for itself.\\nNavigation, lists, forms, cards, dates and step numbers are left alone.\\n\\nCounterexample: \\"FEATURES\\", and then `<h2>What it does</h2>`.\\n\\nRemedy: delete t\
he label, or work its word into the heading.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity\
":2,"status":"stable","systemBlind":false,"sources":[],"detector":"kicker-above-heading","options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"medium","confidence":"medium","\
handoff":"typeset","never":"small capital labels above headings","remedy":"delete the label, or work its word into the heading"},"origin":"pack","site":"pack slop:962"},{"id":"slop:numbered-section-la\
bels","name":"Sections numbered for show","prose":"Two or more headings each follow a small styled number such as 01 or 02. Numbers promise an order that sections seldom\\nhave. Ordered lists are left \
alone.\\n\\nCounterexample: \\"01\\" over \\"Speed\\", and \\"02\\" over \\"Privacy\\".\\n\\nRemedy: remove the numbers, unless the reader must take the sections in order.\\n\\nTier ask, impact polish, confidence m\
edium. Hand-off: `/impeccable layout`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"numbered-section-la\
bels","options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"polish","confidence":"medium","handoff":"layout","remedy":"remove the numbers, unless the reader must take the sec\
tions in order"},"origin":"pack","site":"pack slop:986"},{"id":"slop:identical-cards","name":"Grid of identical cards","prose":"Things of unequal weight each get a box of the same size, with the same \
icon, title and two lines.\\n\\nRemedy: give the most important item the most room, and list the rest.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable layout`.","class":"slop","tier":\
"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"med\
ium","confidence":"low","handoff":"layout","never":"grids of identical cards","remedy":"give the most important item the most room, and list the rest"},"origin":"pack","site":"pack slop:1009"},{"id":"\
slop:hero-metrics","name":"Row of big numbers under the headline","prose":"Three large figures with small captions follow the headline because the template had a place for them.\\n\\nRemedy: keep a figu\
re only if it is true, sourced and of use to the reader.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable clarify`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-j\
udgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"medium","confidence":"low","handoff":"clarify"\
,"never":"rows of big vanity numbers","remedy":"keep a figure only if it is true, sourced and of use to the reader"},"origin":"pack","site":"pack slop:1029"},{"id":"slop:feature-grid-3col","name":"Thr\
ee features in three columns","prose":"The product is explained as exactly three equal columns, however many things there are to say.\\n\\nRemedy: let the number and the size of the parts follow the con\
tent.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable layout`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlin\
d":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"medium","confidence":"low","handoff":"layout","remedy":"let the number and the size of the parts f\
ollow the content"},"origin":"pack","site":"pack slop:1049"},{"id":"slop:icon-circle-decoration","name":"Icons in tinted circles","prose":"Sections are trimmed with icons on coloured discs that could \
be swapped with each other unnoticed.\\n\\nRemedy: keep an icon only where it helps someone find or recognise a thing.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable quieter`.","clas\
s":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"scaffold","tier":"a\
sk","impact":"medium","confidence":"low","handoff":"quieter","remedy":"keep an icon only where it helps someone find or recognise a thing"},"origin":"pack","site":"pack slop:1068"},{"id":"slop:card-de\
fault-component","name":"Everything in a card","prose":"Each group of content sits in its own rounded, raised box, and the boxes stand in for a layout.\\n\\nRemedy: use a card for an object that can be \
picked up or opened, and space for the rest.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable layout`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","se\
verity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"medium","confidence":"low","handoff":"layout","remedy":"use\
 a card for an object that can be picked up or opened, and space for the rest"},"origin":"pack","site":"pack slop:1087"},{"id":"slop:split-hero-template","name":"Stock two-column opening","prose":"The\
 page opens with a headline and two buttons on the left and a screenshot on the right, as any other product\'s could.\\n\\nRemedy: build the first screen round the one thing that this product must show.\\\
n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable layout`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":fal\
se,"sources":[],"options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"medium","confidence":"low","handoff":"layout","remedy":"build the first screen round the one thing that \
this product must show"},"origin":"pack","site":"pack slop:1106"},{"id":"slop:generic-testimonials","name":"Praise from nobody","prose":"Quotations come with stars and a round portrait, and with no pe\
rson or claim that could be checked.\\n\\nRemedy: quote a real customer on something specific, or cut the section.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable clarify`.","class":"\
slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask",\
"impact":"medium","confidence":"low","handoff":"clarify","remedy":"quote a real customer on something specific, or cut the section"},"origin":"pack","site":"pack slop:1125"},{"id":"slop:cookie-cutter-\
rhythm","name":"Every section the same beat","prose":"Opening, features, praise, prices and a last call follow in the usual order, all of one height and density.\\n\\nRemedy: order and size the sections\
 by what this reader needs to decide.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable layout`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity"\
:2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"scaffold","tier":"ask","impact":"medium","confidence":"low","handoff":"layout","remedy":"order and \
size the sections by what this reader needs to decide"},"origin":"pack","site":"pack slop:1144"},{"id":"slop:text-overflow","name":"Text spilling out of its box","prose":"Rendered text passes the edge\
 of its box by 16px or more, and no scroller or clip deals with it.\\n\\nCounterexample: a long address with `white-space: nowrap` in a 120px cell.\\n\\nRemedy: let the text wrap, or let the box grow.\\n\\n\
Tier ask, impact high, confidence high. Hand-off: `/impeccable harden`.","class":"slop","tier":"T2","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[\
],"detector":"text-overflow","options":{},"tell":{"kind":"quality","category":"states","tier":"ask","impact":"high","confidence":"high","handoff":"harden","remedy":"let the text wrap, or let the box g\
row"},"origin":"pack","site":"pack slop:1162"},{"id":"slop:script-error","name":"Script error on load","prose":"The page throws an error that nothing catches while it loads, so whatever came after may\
 not have run. At most three are\\nreported for a page.\\n\\nCounterexample: `document.querySelector(\\"#gone\\").focus()`.\\n\\nRemedy: mend the script.\\n\\nTier ask, impact high, confidence high. Hand-off: \
`/impeccable harden`.","class":"slop","tier":"T2","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"script-error","options":{},"tell":{"\
kind":"quality","category":"states","tier":"ask","impact":"high","confidence":"high","handoff":"harden","remedy":"mend the script"},"origin":"pack","site":"pack slop:1184"},{"id":"slop:modal-by-defaul\
t","name":"A dialog for every task","prose":"Small tasks open a modal dialog that hides the thing being worked on.\\n\\nRemedy: edit in place or in a side panel, and keep dialogs for what must interrupt\
.\\n\\nTier ask, impact medium, confidence low. Hand-off: `/impeccable harden`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":f\
alse,"sources":[],"options":{},"tell":{"kind":"slop","category":"states","tier":"ask","impact":"medium","confidence":"low","handoff":"harden","remedy":"edit in place or in a side panel, and keep dialo\
gs for what must interrupt"},"origin":"pack","site":"pack slop:1207"},{"id":"slop:missing-states","name":"Only the happy path","prose":"Nobody has designed how the screen looks when it is empty, loadi\
ng, failing or given very long content.\\n\\nRemedy: design and build each of those four states.\\n\\nTier ask, impact high, confidence low. Hand-off: `/impeccable harden`.","class":"slop","tier":"T1","su\
rface":"core","enforcedBy":"agent-judgement","severity":2,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"states","tier":"ask","impact":"high","confid\
ence":"low","handoff":"harden","remedy":"design and build each of those four states"},"origin":"pack","site":"pack slop:1226"},{"id":"slop:unthemed-browser-surfaces","name":"Browser parts left as they\
 came","prose":"Selection, caret, scrollbars, native controls and underlines keep the browser\'s colours on a page that has its own.\\n\\nRemedy: set `accent-color`, `caret-color`, `color-scheme` and `::\
selection` from the palette.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable polish`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"agent-judgement","severity":1,"st\
atus":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"states","tier":"ask","impact":"polish","confidence":"medium","handoff":"polish","remedy":"set `accent-col\
or`, `caret-color`, `color-scheme` and `::selection` from the palette"},"origin":"pack","site":"pack slop:1245"},{"id":"slop:side-tab","name":"Coloured stripe down one side","prose":"One thick coloure\
d edge on a box suggests a status where there is none. It counts from 3px, or 2px on a rounded box,\\nwhether a border, an inset shadow or a positioned pseudo-element draws it. Quotations, code, naviga\
tion, alerts and\\nselected items are left alone, since the edge means something there.\\n\\nCounterexample: `.plan { border-left: 4px solid #7c3aed }`.\\n\\nRemedy: remove the edge, or keep it for a statu\
s that the product names.\\n\\nTier ask, impact medium, confidence high. Hand-off: `/impeccable polish`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable",\
"systemBlind":false,"sources":[],"detector":"edge-stripe","options":{"form":"tab","thickness":2},"tell":{"kind":"slop","category":"surface","tier":"ask","impact":"medium","confidence":"high","handoff"\
:"polish","remedy":"remove the edge, or keep it for a status that the product names"},"origin":"pack","site":"pack slop:1263"},{"id":"slop:border-accent-on-rounded","name":"Coloured cap on a rounded b\
ox","prose":"A coloured top or bottom border of 2px or more tapers away round the corners, so the border and the radius spoil each\\nother. Spinners and selected tabs are left alone.\\n\\nCounterexample:\
 `.plan { border-top: 3px solid teal; border-radius: 12px }`.\\n\\nRemedy: keep the radius or the border, and not both.\\n\\nTier ask, impact medium, confidence high. Hand-off: `/impeccable polish`.","cla\
ss":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"edge-stripe","options":{"form":"cap","thickness":2},"tell":{"ki\
nd":"slop","category":"surface","tier":"ask","impact":"medium","confidence":"high","handoff":"polish","remedy":"keep the radius or the border, and not both"},"origin":"pack","site":"pack slop:1288"},{\
"id":"slop:dark-glow","name":"Coloured glow","prose":"A coloured shadow with a blur over 4px reads as neon when it has no offset or lies on a dark ground. Light does not fall\\nthat way, so it says not\
hing of depth. Focus rings are left alone.\\n\\nCounterexample: `.cta { box-shadow: 0 0 24px #22d3ee }`.\\n\\nRemedy: use a neutral shadow with an offset, or none.\\n\\nTier ask, impact medium, confidence h\
igh. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"dark-glow","options"\
:{},"tell":{"kind":"slop","category":"surface","tier":"ask","impact":"medium","confidence":"high","handoff":"quieter","never":"coloured glows","remedy":"use a neutral shadow with an offset, or none"},\
"origin":"pack","site":"pack slop:1312"},{"id":"slop:radial-halo","name":"Halo on a dark page","prose":"A strong colour (alpha 0.7 or more) that fades radially to nothing on a dark page lights up a pl\
ace where there is\\nnothing to see. Dots and other small patterns are left alone.\\n\\nCounterexample: `body { background: radial-gradient(#6d28d9, transparent), #0a0a0f }`.\\n\\nRemedy: use a flat ground\
, and let the content be the brightest thing on it.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","s\
everity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"radial-halo","options":{},"tell":{"kind":"slop","category":"surface","tier":"ask","impact":"medium","confidence":"medium","han\
doff":"quieter","remedy":"use a flat ground, and let the content be the brightest thing on it"},"origin":"pack","site":"pack slop:1336"},{"id":"slop:radial-spotlight-glow","name":"Faint spotlight behi\
nd a section","prose":"A wash of colour (alpha under 0.45) that fades radially across a large box is atmosphere added to a section that felt\\nempty. A box known to be under 240 by 160px is left alone.\
\\n\\nCounterexample: `.hero { background: radial-gradient(rgb(56 189 248 / 0.2), transparent 70%) }`.\\n\\nRemedy: remove the wash, and give the section a stronger subject.\\n\\nTier ask, impact polish, co\
nfidence medium. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"radial-s\
potlight-glow","options":{},"tell":{"kind":"slop","category":"surface","tier":"ask","impact":"polish","confidence":"medium","handoff":"quieter","remedy":"remove the wash, and give the section a strong\
er subject"},"origin":"pack","site":"pack slop:1359"},{"id":"slop:gpt-thin-border-wide-shadow","name":"Hairline border with a wide shadow","prose":"A hairline (1.5px or less) says that a box lies flat\
, and a shadow blurred by 16px or more says that it floats. Together\\nthey are two answers to one question. Menus, dialogs and other overlays are left alone.\\n\\nCounterexample: `.card { border: 1px so\
lid #ddd; box-shadow: 0 12px 40px rgb(0 0 0 / 0.15) }`.\\n\\nRemedy: keep the border or the shadow.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable polish`.","class":"slop","tier":\
"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"gpt-thin-border-wide-shadow","options":{},"tell":{"kind":"slop","category":"surfa\
ce","tier":"ask","impact":"polish","confidence":"medium","handoff":"polish","remedy":"keep the border or the shadow"},"origin":"pack","site":"pack slop:1382"},{"id":"slop:hard-offset-shadow","name":"H\
ard offset shadow","prose":"An unblurred shadow moved by 4px or more belongs to one loud style. It is a question for review: it fits where the whole\\nproduct has taken that direction.\\n\\nCounterexampl\
e: `.card { box-shadow: 6px 6px 0 #000 }`.\\n\\nRemedy: soften or remove the shadow, unless the whole design is drawn this way.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable quie\
ter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"hard-offset-shadow","options":{},"tell":{"kind":"qua\
lity","category":"surface","tier":"ask","impact":"polish","confidence":"medium","handoff":"quieter","remedy":"soften or remove the shadow, unless the whole design is drawn this way"},"origin":"pack","\
site":"pack slop:1405"},{"id":"slop:repeating-stripes-gradient","name":"Striped gradient","prose":"A repeating gradient lays a texture over a surface without saying anything about it. Progress bars, c\
heckerboards and\\ndisabled states, where stripes carry meaning, are left alone.\\n\\nCounterexample: `.band { background: repeating-linear-gradient(45deg, #eee 0 8px, #fff 8px 16px) }`.\\n\\nRemedy: use a\
 plain fill.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBli\
nd":false,"sources":[],"detector":"repeating-stripes-gradient","options":{},"tell":{"kind":"slop","category":"surface","tier":"ask","impact":"polish","confidence":"medium","handoff":"quieter","remedy"\
:"use a plain fill"},"origin":"pack","site":"pack slop:1428"},{"id":"slop:codex-grid-background","name":"Graph-paper background","prose":"Hairline gradients tiled into a grid borrow the look of a draw\
ing tool for a page on which nothing is measured.\\n\\nCounterexample: `background: linear-gradient(#eee 1px, transparent 1px); background-size: 40px 40px`.\\n\\nRemedy: use a plain ground, and keep grids\
 for canvases, maps and charts.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":\
"stable","systemBlind":false,"sources":[],"detector":"codex-grid-background","options":{},"tell":{"kind":"slop","category":"surface","tier":"ask","impact":"polish","confidence":"medium","handoff":"qui\
eter","remedy":"use a plain ground, and keep grids for canvases, maps and charts"},"origin":"pack","site":"pack slop:1451"},{"id":"slop:glassmorphism","name":"Frosted glass as the usual surface","pros\
e":"A backdrop blur explains one layer that floats over another. On two or more containers in one file it has become the\\nusual surface, and each costs contrast and paint time. Fixed and sticky bars a\
nd overlays are not counted.\\n\\nCounterexample: `backdrop-filter: blur(12px)` on both `.card` and `.panel`.\\n\\nRemedy: give containers an opaque fill, and keep the blur for the one layer that floats.\\\
n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable quieter`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"so\
urces":[],"detector":"glassmorphism","options":{},"tell":{"kind":"slop","category":"surface","tier":"ask","impact":"medium","confidence":"medium","handoff":"quieter","remedy":"give containers an opaqu\
e fill, and keep the blur for the one layer that floats"},"origin":"pack","site":"pack slop:1473"},{"id":"slop:uniform-radius","name":"One large radius on everything","prose":"When over 80% of a file\'\
s radii (five at least) are one value of 16px or more, a button, a field and a section all have\\nthe same shape. A radius that DESIGN.md or the contract records is a choice.\\n\\nCounterexample: `border\
-radius: 24px` on cards, buttons, fields, images and dialogs alike.\\n\\nRemedy: scale the radius with the size of the box.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable polish`.\
","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"uniform-radius","options":{},"tell":{"kind":"slop","categ\
ory":"surface","tier":"ask","impact":"medium","confidence":"medium","handoff":"polish","remedy":"scale the radius with the size of the box"},"origin":"pack","site":"pack slop:1496"},{"id":"slop:design\
-system-radius","name":"Radius outside DESIGN.md","prose":"A radius is written out and lies over 0.5px from every `rounded` token of DESIGN.md. Zero, percentages and variables\\npass, and so does a pil\
l where a token is named full, pill or round. It is silent until DESIGN.md has such tokens.\\n\\nCounterexample: `border-radius: 7px`, where the tokens are 4px and 12px.\\n\\nRemedy: use a recorded radius\
, or add this one to DESIGN.md.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable polish`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"\
stable","systemBlind":false,"sources":[],"detector":"design-system-radius","options":{},"tell":{"kind":"quality","category":"surface","tier":"ask","impact":"medium","confidence":"medium","handoff":"po\
lish","remedy":"use a recorded radius, or add this one to DESIGN.md"},"origin":"pack","site":"pack slop:1519"},{"id":"slop:overused-font","name":"Typeface that everyone reaches for","prose":"A few fac\
es are what a generator or a starter kit picks when nobody picks. The first family of a stack counts, and so\\ndoes a request to Google Fonts; a fallback does not. A face that DESIGN.md or the contract\
 names is a decision, and is\\nnot reported.\\n\\nCounterexample: `body { font-family: Inter, sans-serif }`.\\n\\nRemedy: choose a face for this product, or record this one under `typography` in DESIGN.md.\
\\n\\nTier ask, impact medium, confidence high. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sou\
rces":[],"detector":"overused-face","options":{"tell":true,"faces":["Inter","Roboto","Open Sans","Lato","Montserrat","Arial","Helvetica","Fraunces","Instrument Sans","Instrument Serif","Geist","Geist \
Sans","Geist Mono","Mona Sans","Plus Jakarta Sans","Space Grotesk","Recoleta"]},"tell":{"kind":"slop","category":"type","tier":"ask","impact":"medium","confidence":"high","handoff":"typeset","remedy":\
"choose a face for this product, or record this one under `typography` in DESIGN.md"},"origin":"pack","site":"pack slop:1541"},{"id":"slop:system-font-primary","name":"System face as the only voice","\
prose":"A page whose body starts with `system-ui` or its like, in a project that asks for no other face, looks different on each\\nplatform and like itself on none. That can be right for a tool, so it \
is a question for review, and DESIGN.md can record\\nit.\\n\\nCounterexample: `body { font-family: system-ui }`, and no other face anywhere.\\n\\nRemedy: choose a face for headings at least, or record the \
system face in DESIGN.md.\\n\\nTier ask, impact polish, confidence low. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable",\
"systemBlind":false,"sources":[],"detector":"system-font-primary","options":{},"tell":{"kind":"slop","category":"type","tier":"ask","impact":"polish","confidence":"low","handoff":"typeset","remedy":"c\
hoose a face for headings at least, or record the system face in DESIGN.md"},"origin":"pack","site":"pack slop:1570"},{"id":"slop:flat-type-hierarchy","name":"Headings hardly larger than the text","pr\
ose":"A page has three or more text sizes or roles, its largest text is under twice its smallest, and nothing reaches 1.4\\ntimes the body size. Nothing then tells the eye where to start. Only whole pa\
ges whose sizes are all known are judged.\\n\\nCounterexample: a page set in 14px, 16px and 18px.\\n\\nRemedy: use fewer sizes, further apart.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/im\
peccable typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"flat-type-hierarchy","options":{},"tell\
":{"kind":"slop","category":"type","tier":"ask","impact":"medium","confidence":"medium","handoff":"typeset","remedy":"use fewer sizes, further apart"},"origin":"pack","site":"pack slop:1594"},{"id":"s\
lop:italic-serif-display","name":"Italic serif headline","prose":"An `h1` or `h2` in an italic serif at 48px or more is a stock way to look editorial.\\n\\nCounterexample: `h1 { font: italic 72px Georgi\
a, serif }`.\\n\\nRemedy: set the headline upright, or in the product\'s own face.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T1","surface":"c\
ore","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"italic-serif-display","options":{},"tell":{"kind":"slop","category":"type","tier":"ask","impact":"\
polish","confidence":"medium","handoff":"typeset","remedy":"set the headline upright, or in the product\'s own face"},"origin":"pack","site":"pack slop:1617"},{"id":"slop:oversized-h1","name":"Long hea\
dline at poster size","prose":"An `h1` of 40 characters or more at 72px or more fills the first screen with one sentence. A size that DESIGN.md records\\nis a choice.\\n\\nCounterexample: a twelve-word `\
h1` at `font-size: 96px`.\\n\\nRemedy: shorten the headline, or set it smaller.\\n\\nTier ask, impact medium, confidence medium. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T1","surface":"cor\
e","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"oversized-h1","options":{},"tell":{"kind":"slop","category":"type","tier":"ask","impact":"medium","c\
onfidence":"medium","handoff":"typeset","remedy":"shorten the headline, or set it smaller"},"origin":"pack","site":"pack slop:1639"},{"id":"slop:extreme-negative-tracking","name":"Letters crushed toge\
ther","prose":"At -0.05em or tighter, on text of over 20 characters, letters touch and words lose their shape. A spacing that DESIGN.md\\nrecords is a choice.\\n\\nCounterexample: `h1 { letter-spacing: -\
0.07em }`.\\n\\nRemedy: loosen it to -0.03em or more.\\n\\nTier ask, impact medium, confidence high. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","sev\
erity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"extreme-negative-tracking","options":{},"tell":{"kind":"slop","category":"type","tier":"ask","impact":"medium","confidence":"hig\
h","handoff":"typeset","remedy":"loosen it to -0.03em or more"},"origin":"pack","site":"pack slop:1662"},{"id":"slop:wide-tracking","name":"Running text spaced out","prose":"Letter spacing over 0.05em\
 helps a short label in capitals. On over 20 characters of mixed case it breaks words into\\nletters. A spacing that DESIGN.md records is a choice.\\n\\nCounterexample: `p { letter-spacing: 0.1em }`.\\n\\n\
Remedy: remove the spacing from running text.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severit\
y":1,"status":"stable","systemBlind":false,"sources":[],"detector":"wide-tracking","options":{},"tell":{"kind":"quality","category":"type","tier":"ask","impact":"polish","confidence":"medium","handoff\
":"typeset","remedy":"remove the spacing from running text"},"origin":"pack","site":"pack slop:1685"},{"id":"slop:tight-leading","name":"Lines set too close","prose":"Under 1.3 times the font size, th\
e eye loses its place between the lines of a text of over 50 characters. Headings and\\ntext of 24px or more are left alone.\\n\\nCounterexample: `p { line-height: 1.1 }`.\\n\\nRemedy: use a line height of\
 about 1.5.\\n\\nTier ask, impact medium, confidence high. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind"\
:false,"sources":[],"detector":"tight-leading","options":{},"tell":{"kind":"quality","category":"type","tier":"ask","impact":"medium","confidence":"high","handoff":"typeset","remedy":"use a line heigh\
t of about 1.5"},"origin":"pack","site":"pack slop:1708"},{"id":"slop:all-caps-body","name":"Running text in capitals","prose":"Capitals give every word the same outline, which slows reading beyond ab\
out 30 characters. Headings are left alone.\\n\\nCounterexample: `p { text-transform: uppercase }`.\\n\\nRemedy: keep capitals for short labels.\\n\\nTier auto-fix, impact medium, confidence high. Hand-off:\
 `/impeccable typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"all-caps-body","options":{},"tell"\
:{"kind":"quality","category":"type","tier":"auto-fix","impact":"medium","confidence":"high","handoff":"typeset","remedy":"keep capitals for short labels"},"origin":"pack","site":"pack slop:1731"},{"i\
d":"slop:justified-text","name":"Justified text without hyphenation","prose":"A browser justifies by widening the spaces, and with no hyphenation the gaps join into channels down the paragraph.\\n\\nCou\
nterexample: `p { text-align: justify }`.\\n\\nRemedy: align the text to the start, or add `hyphens: auto`.\\n\\nTier auto-fix, impact polish, confidence high. Hand-off: `/impeccable typeset`.","class":"s\
lop","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"justified-text","options":{},"tell":{"kind":"quality","category":"typ\
e","tier":"auto-fix","impact":"polish","confidence":"high","handoff":"typeset","remedy":"align the text to the start, or add `hyphens: auto`"},"origin":"pack","site":"pack slop:1753"},{"id":"slop:tiny\
-text","name":"Running text under 12px","prose":"Text of over 20 characters at under 12px is more than many readers can make out. Controls, captions, code and capitals\\nfall under `slop:undersized-ui-\
text`. Where `a11y:tiny-text` runs, it reports the place instead.\\n\\nCounterexample: `p { font-size: 10px }`.\\n\\nRemedy: use at least 12px.\\n\\nTier auto-fix, impact medium, confidence high. Hand-off: \
`/impeccable typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"tiny-text","options":{"role":"runni\
ng"},"tell":{"kind":"quality","category":"type","tier":"auto-fix","impact":"medium","confidence":"high","handoff":"typeset","remedy":"use at least 12px"},"origin":"pack","site":"pack slop:1775"},{"id"\
:"slop:undersized-ui-text","name":"Interface text under 11px","prose":"A control, a link, a table cell or a short label at under 11px is hard to read and to aim at. Small print may go down to\\n10px. W\
here `a11y:tiny-text` runs, it reports the place instead.\\n\\nCounterexample: `.badge { font-size: 9px }`.\\n\\nRemedy: use at least 11px.\\n\\nTier ask, impact medium, confidence high. Hand-off: `/impecca\
ble typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"tiny-text","options":{"role":"interface","fl\
oor":11},"tell":{"kind":"quality","category":"type","tier":"ask","impact":"medium","confidence":"high","handoff":"typeset","remedy":"use at least 11px"},"origin":"pack","site":"pack slop:1799"},{"id":\
"slop:skipped-heading","name":"Heading level skipped","prose":"Screen readers present headings as an outline, and a heading more than one level below the one before leaves a hole in\\nit. A component o\
r an include between the two may hold the missing level, so such a pair is not reported.\\n\\nCounterexample: an `h4` straight after an `h2`.\\n\\nRemedy: use the next level, and set its size with a class\
.\\n\\nTier ask, impact medium, confidence high. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"so\
urces":[],"detector":"skipped-heading","options":{},"tell":{"kind":"quality","category":"type","tier":"ask","impact":"medium","confidence":"high","handoff":"typeset","remedy":"use the next level, and \
set its size with a class"},"origin":"pack","site":"pack slop:1823"},{"id":"slop:line-length","name":"Lines too long to follow","prose":"Past about 85 characters a line, the eye has trouble finding th\
e start of the next. It is measured on rendered text.\\n\\nCounterexample: a paragraph that runs the full width of a 1280px window.\\n\\nRemedy: limit the text to about `70ch`.\\n\\nTier ask, impact medium,\
 confidence medium. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T2","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"line-\
length","options":{},"tell":{"kind":"quality","category":"type","tier":"ask","impact":"medium","confidence":"medium","handoff":"typeset","remedy":"limit the text to about `70ch`"},"origin":"pack","sit\
e":"pack slop:1846"},{"id":"slop:straggler","name":"One word alone on the last line","prose":"A rendered paragraph ends with a line that holds one word. Another width breaks elsewhere, so it is a ques\
tion for\\nreview.\\n\\nCounterexample: three full lines, and then \\"today.\\".\\n\\nRemedy: set `text-wrap: pretty`, or edit the sentence.\\n\\nTier possible, impact polish, confidence low. Hand-off: `/impec\
cable typeset`.","class":"slop","tier":"T2","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"straggler","options":{},"tell":{"kind":"qu\
ality","category":"type","tier":"possible","impact":"polish","confidence":"low","handoff":"typeset","remedy":"set `text-wrap: pretty`, or edit the sentence"},"origin":"pack","site":"pack slop:1868"},{\
"id":"slop:unbalanced-heading","name":"Heading with a stub of a last line","prose":"A rendered heading wraps, and its last line is under a third as long as the line above.\\n\\nCounterexample: a headlin\
e whose second line is \\"you\\".\\n\\nRemedy: set `text-wrap: balance`, or shorten the heading.\\n\\nTier possible, impact polish, confidence low. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T\
2","surface":"core","enforcedBy":"check","severity":1,"status":"stable","systemBlind":false,"sources":[],"detector":"unbalanced-heading","options":{},"tell":{"kind":"quality","category":"type","tier":\
"possible","impact":"polish","confidence":"low","handoff":"typeset","remedy":"set `text-wrap: balance`, or shorten the heading"},"origin":"pack","site":"pack slop:1891"},{"id":"slop:design-system-font\
","name":"Face outside DESIGN.md","prose":"The first family of a stack is one that the `typography` of DESIGN.md does not list. Generic families, system faces and\\nicon fonts pass. It is silent until \
DESIGN.md names a face.\\n\\nCounterexample: `font-family: Lobster`, where DESIGN.md lists only Literata.\\n\\nRemedy: use a recorded face, or add this one to DESIGN.md.\\n\\nTier ask, impact medium, confid\
ence medium. Hand-off: `/impeccable polish`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"design-system\
-font","options":{},"tell":{"kind":"quality","category":"type","tier":"ask","impact":"medium","confidence":"medium","handoff":"polish","remedy":"use a recorded face, or add this one to DESIGN.md"},"or\
igin":"pack","site":"pack slop:1913"},{"id":"slop:design-system-font-size","name":"Font size outside DESIGN.md","prose":"A size in px or rem, or an end of a `clamp()`, lies over 0.5px from every `font\
Size` in DESIGN.md. It is silent until\\nDESIGN.md has one.\\n\\nCounterexample: `font-size: 17px`, where the sizes are 16px and 20px.\\n\\nRemedy: use a recorded size, or add this one to DESIGN.md.\\n\\nTie\
r ask, impact medium, confidence medium. Hand-off: `/impeccable polish`.","class":"slop","tier":"T1","surface":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":\
[],"detector":"design-system-font-size","options":{},"tell":{"kind":"quality","category":"type","tier":"ask","impact":"medium","confidence":"medium","handoff":"polish","remedy":"use a recorded size, o\
r add this one to DESIGN.md"},"origin":"pack","site":"pack slop:1936"},{"id":"slop:monospace-costume","name":"Monospace worn as a costume","prose":"Labels or paragraphs are set in a fixed-width face o\
nly to seem technical.\\n\\nRemedy: keep monospace for code and for columns of figures.\\n\\nTier ask, impact polish, confidence medium. Hand-off: `/impeccable typeset`.","class":"slop","tier":"T1","surfa\
ce":"core","enforcedBy":"agent-judgement","severity":1,"status":"stable","systemBlind":false,"sources":[],"options":{},"tell":{"kind":"slop","category":"type","tier":"ask","impact":"polish","confidenc\
e":"medium","handoff":"typeset","remedy":"keep monospace for code and for columns of figures"},"origin":"pack","site":"pack slop:1959"}]')},{name:"tokens",text:`### Literal in a utility class

\`\`\`pds-rule
id: tokens:arbitrary-utility
class: system
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: arbitrary-utility
\`\`\`

Brackets let a class carry any value while it still looks like part of the system. The rule covers colours, spacing,
radii, font sizes and stroke widths. Widths, heights and grid tracks are one-off by nature and are left alone, and so
are brackets that hold a variable or belong to a variant.

It is a violation when the colour equals a token, and for review otherwise.

Counterexample: \`text-[#0b5fd0]\` in a project whose theme has \`--color-brand: #0b5fd0\`.

Remedy: write the theme's class, such as \`text-brand\`, or add the value to the theme.

### Broken alias

\`\`\`pds-rule
id: tokens:broken-alias
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DTCG-2025.10]
x-detector: broken-alias
\`\`\`

A token that points at nothing has no value, and neither has any token that points at it. The rule covers aliases,
\`$ref\` and \`$extends\` in token documents, a colour that points at a dimension or the reverse, and custom properties
that are defined in terms of each other. Only the link that is broken is reported, not those behind it.

Counterexample: \`"link": { "$value": "{color.brnad}" }\`.

Remedy: point the alias at a token that exists, or give one member of the cycle a value.

### Near-duplicate colour tokens

\`\`\`pds-rule
id: tokens:near-duplicate
class: system
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: near-duplicate
\`\`\`

Two colours closer than \u0394E2000 1.0 (D65) look the same, so whoever picks between them is guessing. Aliases, tokens with
exactly the same value, and tokens that differ in another theme are left alone. This rule never blocks.

Counterexample: \`--blue: #0b5fd0\` and \`--link: #0b60d1\`.

Remedy: make one an alias of the other, or move it far enough to be a step.

### Raw value where a token exists

\`\`\`pds-rule
id: tokens:raw-value
class: system
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: raw-value
\`\`\`

A value that is written out does not move when its token does, and does not follow a theme. The rule speaks only where
the project has tokens of that kind: colour, spacing, radius or font size.

It is a violation when a colour equals a token. It is for review when a length equals one, when a value is only near
one, or when a class takes a colour from Tailwind's palette in a project with its own. It is also only for review when
the token may be out of reach: in an argument of a Sass function, in an e-mail or a page that does not load the token's
stylesheet, in another theme's folder, in a documentation or admin site that uses none of the tokens, or where DESIGN.md
alone has the token and the code keeps its own. It is for review, too, when the match may be chance: the token is named
for another component, or it is a grey named for another purpose. And it is for review when the token changes with the
theme and the colour must not, as with text on a fixed ground.

Counterexample: \`color: rgb(11 95 208)\` in a project whose \`--color-accent\` is \`#0b5fd0\`.

Remedy: write the token that the finding names, or add a token for the value.

### Undefined variable

\`\`\`pds-rule
id: tokens:undefined-variable
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: undefined-variable
\`\`\`

A \`var()\` that names nothing makes the browser drop the whole declaration, and says nothing about it. The text
takes its parent's colour, the gap collapses, and the build stays green.

A name counts as defined when anything in the project sets it: a rule in any stylesheet, \`@property\`, a token
document, a script or a template. With a fallback the reference is a hook, and is reported for review only when it is
one slip away from a real name or the change removed it.

Counterexample: \`color: var(--colour-text)\` in a project that defines \`--color-text\`.

Remedy: write the name that exists, or define the variable. List names that a host page sets under \`tokens.external\`.

### Unused token

\`\`\`pds-rule
id: tokens:unused
class: system
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: unused-token
\`\`\`

The next person takes every token for a decision that the product depends on. A token is used when a style, a script,
a utility class, a template that builds names or another token reads it, anywhere in the project. The tokens of a
published package are its interface and are never reported. This rule never blocks.

Counterexample: \`--color-banner\`, left behind when the banner was deleted.

Remedy: delete it. In a DTCG file, a token that is kept on purpose takes \`$extensions["org.parley.pds"].reserved: true\`.
`,rules:()=>JSON.parse('[{"id":"tokens:arbitrary-utility","name":"Literal in a utility class","prose":"Brackets let a class carry any value while it still looks like part of the system. The rule cover\
s colours, spacing,\\nradii, font sizes and stroke widths. Widths, heights and grid tracks are one-off by nature and are left alone, and so\\nare brackets that hold a variable or belong to a variant.\\n\\\
nIt is a violation when the colour equals a token, and for review otherwise.\\n\\nCounterexample: `text-[#0b5fd0]` in a project whose theme has `--color-brand: #0b5fd0`.\\n\\nRemedy: write the theme\'s cla\
ss, such as `text-brand`, or add the value to the theme.","class":"system","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":\
"arbitrary-utility","options":{},"origin":"pack","site":"pack tokens:1"},{"id":"tokens:broken-alias","name":"Broken alias","prose":"A token that points at nothing has no value, and neither has any tok\
en that points at it. The rule covers aliases,\\n`$ref` and `$extends` in token documents, a colour that points at a dimension or the reverse, and custom properties\\nthat are defined in terms of each o\
ther. Only the link that is broken is reported, not those behind it.\\n\\nCounterexample: `\\"link\\": { \\"$value\\": \\"{color.brnad}\\" }`.\\n\\nRemedy: point the alias at a token that exists, or give one me\
mber of the cycle a value.","class":"quality","tier":"T0","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":["DTCG-2025.10"],"detector":"broken-alias",\
"options":{},"origin":"pack","site":"pack tokens:25"},{"id":"tokens:near-duplicate","name":"Near-duplicate colour tokens","prose":"Two colours closer than \u0394E2000 1.0 (D65) look the same, so whoever pi\
cks between them is guessing. Aliases, tokens with\\nexactly the same value, and tokens that differ in another theme are left alone. This rule never blocks.\\n\\nCounterexample: `--blue: #0b5fd0` and `--\
link: #0b60d1`.\\n\\nRemedy: make one an alias of the other, or move it far enough to be a step.","class":"system","tier":"T0","surface":"core","enforcedBy":"check","severity":1,"status":"stable","syste\
mBlind":false,"sources":[],"detector":"near-duplicate","options":{},"origin":"pack","site":"pack tokens:48"},{"id":"tokens:raw-value","name":"Raw value where a token exists","prose":"A value that is w\
ritten out does not move when its token does, and does not follow a theme. The rule speaks only where\\nthe project has tokens of that kind: colour, spacing, radius or font size.\\n\\nIt is a violation w\
hen a colour equals a token. It is for review when a length equals one, when a value is only near\\none, or when a class takes a colour from Tailwind\'s palette in a project with its own. It is also onl\
y for review when\\nthe token may be out of reach: in an argument of a Sass function, in an e-mail or a page that does not load the token\'s\\nstylesheet, in another theme\'s folder, in a documentation or\
 admin site that uses none of the tokens, or where DESIGN.md\\nalone has the token and the code keeps its own. It is for review, too, when the match may be chance: the token is named\\nfor another compo\
nent, or it is a grey named for another purpose. And it is for review when the token changes with the\\ntheme and the colour must not, as with text on a fixed ground.\\n\\nCounterexample: `color: rgb(11 \
95 208)` in a project whose `--color-accent` is `#0b5fd0`.\\n\\nRemedy: write the token that the finding names, or add a token for the value.","class":"system","tier":"T1","surface":"core","enforcedBy":\
"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"raw-value","options":{},"origin":"pack","site":"pack tokens:69"},{"id":"tokens:undefined-variable","name":"Undefined\
 variable","prose":"A `var()` that names nothing makes the browser drop the whole declaration, and says nothing about it. The text\\ntakes its parent\'s colour, the gap collapses, and the build stays gr\
een.\\n\\nA name counts as defined when anything in the project sets it: a rule in any stylesheet, `@property`, a token\\ndocument, a script or a template. With a fallback the reference is a hook, and is\
 reported for review only when it is\\none slip away from a real name or the change removed it.\\n\\nCounterexample: `color: var(--colour-text)` in a project that defines `--color-text`.\\n\\nRemedy: write\
 the name that exists, or define the variable. List names that a host page sets under `tokens.external`.","class":"quality","tier":"T1","surface":"core","enforcedBy":"check","severity":3,"status":"sta\
ble","systemBlind":false,"sources":[],"detector":"undefined-variable","options":{},"origin":"pack","site":"pack tokens:98"},{"id":"tokens:unused","name":"Unused token","prose":"The next person takes e\
very token for a decision that the product depends on. A token is used when a style, a script,\\na utility class, a template that builds names or another token reads it, anywhere in the project. The to\
kens of a\\npublished package are its interface and are never reported. This rule never blocks.\\n\\nCounterexample: `--color-banner`, left behind when the banner was deleted.\\n\\nRemedy: delete it. In a \
DTCG file, a token that is kept on purpose takes `$extensions[\\"org.parley.pds\\"].reserved: true`.","class":"system","tier":"T1","surface":"core","enforcedBy":"check","severity":1,"status":"stable","s\
ystemBlind":false,"sources":[],"detector":"unused-token","options":{},"origin":"pack","site":"pack tokens:123"}]')},{name:"walk",text:`### Measured value differs from the design

\`\`\`pds-rule
id: walk:deviation
class: quality
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: walk-deviation
\`\`\`

A size, inset, gap, font, colour, border, radius, shadow, format or accessible name is not the frame's. Values are
measured in the browser and never read from tokens. What only follows from another finding is not reported. It does
not block by default.

Counterexample: a button that is 48 px high, where the design says 56.

Remedy: write the design's value in the declaration that the finding is at.

### Component that the design does not have

\`\`\`pds-rule
id: walk:extra
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-extra
\`\`\`

The page shows something that the frame does not. That includes what \`::before\` and \`::after\` draw, a border on one
side, and an underline.

Counterexample: a chevron after each row of a list that has none in the design.

Remedy: remove it, add it to the design, or list its selector under the pair's \`ignore\`.

### Raw key or unlocalized screen

\`\`\`pds-rule
id: walk:localization
class: quality
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: walk-localization
\`\`\`

The page shows a message's key in place of its text. Given a second locale's page, text that did not change needs
review, and text must still fit. Right to left, the layout must mirror. It does not block by default.

Counterexample: \`checkout.title\` where the design has "Your basket".

Remedy: add the message to the locale, and use logical properties.

### Component dropped from a sequence

\`\`\`pds-rule
id: walk:missing-between
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-missing-between
\`\`\`

The page has what comes before and after a component of the frame, and not the component. The rows that close up on
the hole are not reported as moved.

Counterexample: a summary with Subtotal and Total, where the design has Delivery between them.

Remedy: build it in its place.

### Component missing

\`\`\`pds-rule
id: walk:missing
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-missing
\`\`\`

The frame has a text, icon, image, field, button, container or divider that the page does not, at the start or the end
of its group. A button's label and icon count by themselves. It needs review when a neighbour that looks the same could
as well be the missing one.

Counterexample: a design's button has a lock icon, and the page's has only its label.

Remedy: build it. If it is there under another look, give it the node's id as \`data-design-id\`.

### Components out of order

\`\`\`pds-rule
id: walk:reordered
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-reordered
\`\`\`

Components are seen in another order than in the frame. The order of the markup plays no part. The fewest components
whose moving explains it are reported, once for each move.

Counterexample: Cancel stands after Save, and in the design before it.

Remedy: move it.

### Component in the wrong container

\`\`\`pds-rule
id: walk:wrong-container
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-wrong-container
\`\`\`

A component is there, but bare where the frame has it in a card, in a card where the frame has it bare, or in another
box. Only boxes that can be seen count, so wrappers are free.

Counterexample: a note below the summary card, which the design has inside it.

Remedy: move it, or give its group the card's fill, border and padding.

### Page in another state than its frame

\`\`\`pds-rule
id: walk:wrong-state
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-wrong-state
\`\`\`

A control is on, filled in, disabled, selected, invalid, expanded or loading, and the frame shows it otherwise. Its
colours and parts are then not compared, since they are those of another state.

Counterexample: a switch that is off, and on in the design.

Remedy: render the page in the frame's state, or walk this state against its own frame.
`,rules:()=>JSON.parse(`[{"id":"walk:deviation","name":"Measured value differs from the design","prose":"A size, inset, gap, font, colour, border, radius, shadow, format or accessible name is not the \
frame's. Values are\\nmeasured in the browser and never read from tokens. What only follows from another finding is not reported. It does\\nnot block by default.\\n\\nCounterexample: a button that is 48 p\
x high, where the design says 56.\\n\\nRemedy: write the design's value in the declaration that the finding is at.","class":"quality","tier":"T2","surface":"core","enforcedBy":"check","severity":2,"stat\
us":"stable","systemBlind":false,"sources":[],"detector":"walk-deviation","options":{},"origin":"pack","site":"pack walk:1"},{"id":"walk:extra","name":"Component that the design does not have","prose"\
:"The page shows something that the frame does not. That includes what \`::before\` and \`::after\` draw, a border on one\\nside, and an underline.\\n\\nCounterexample: a chevron after each row of a list tha\
t has none in the design.\\n\\nRemedy: remove it, add it to the design, or list its selector under the pair's \`ignore\`.","class":"quality","tier":"T2","surface":"core","enforcedBy":"check","severity":3,\
"status":"stable","systemBlind":false,"sources":[],"detector":"walk-extra","options":{},"origin":"pack","site":"pack walk:23"},{"id":"walk:localization","name":"Raw key or unlocalized screen","prose":\
"The page shows a message's key in place of its text. Given a second locale's page, text that did not change needs\\nreview, and text must still fit. Right to left, the layout must mirror. It does not \
block by default.\\n\\nCounterexample: \`checkout.title\` where the design has \\"Your basket\\".\\n\\nRemedy: add the message to the locale, and use logical properties.","class":"quality","tier":"T2","surfac\
e":"core","enforcedBy":"check","severity":2,"status":"stable","systemBlind":false,"sources":[],"detector":"walk-localization","options":{},"origin":"pack","site":"pack walk:44"},{"id":"walk:missing-be\
tween","name":"Component dropped from a sequence","prose":"The page has what comes before and after a component of the frame, and not the component. The rows that close up on\\nthe hole are not reporte\
d as moved.\\n\\nCounterexample: a summary with Subtotal and Total, where the design has Delivery between them.\\n\\nRemedy: build it in its place.","class":"quality","tier":"T2","surface":"core","enforce\
dBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"walk-missing-between","options":{},"origin":"pack","site":"pack walk:65"},{"id":"walk:missing","name":"Componen\
t missing","prose":"The frame has a text, icon, image, field, button, container or divider that the page does not, at the start or the end\\nof its group. A button's label and icon count by themselves.\
 It needs review when a neighbour that looks the same could\\nas well be the missing one.\\n\\nCounterexample: a design's button has a lock icon, and the page's has only its label.\\n\\nRemedy: build it. I\
f it is there under another look, give it the node's id as \`data-design-id\`.","class":"quality","tier":"T2","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"so\
urces":[],"detector":"walk-missing","options":{},"origin":"pack","site":"pack walk:86"},{"id":"walk:reordered","name":"Components out of order","prose":"Components are seen in another order than in th\
e frame. The order of the markup plays no part. The fewest components\\nwhose moving explains it are reported, once for each move.\\n\\nCounterexample: Cancel stands after Save, and in the design before \
it.\\n\\nRemedy: move it.","class":"quality","tier":"T2","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":"walk-reordered","options":{},"o\
rigin":"pack","site":"pack walk:108"},{"id":"walk:wrong-container","name":"Component in the wrong container","prose":"A component is there, but bare where the frame has it in a card, in a card where t\
he frame has it bare, or in another\\nbox. Only boxes that can be seen count, so wrappers are free.\\n\\nCounterexample: a note below the summary card, which the design has inside it.\\n\\nRemedy: move it,\
 or give its group the card's fill, border and padding.","class":"quality","tier":"T2","surface":"core","enforcedBy":"check","severity":3,"status":"stable","systemBlind":false,"sources":[],"detector":\
"walk-wrong-container","options":{},"origin":"pack","site":"pack walk:129"},{"id":"walk:wrong-state","name":"Page in another state than its frame","prose":"A control is on, filled in, disabled, select\
ed, invalid, expanded or loading, and the frame shows it otherwise. Its\\ncolours and parts are then not compared, since they are those of another state.\\n\\nCounterexample: a switch that is off, and on\
 in the design.\\n\\nRemedy: render the page in the frame's state, or walk this state against its own frame.","class":"quality","tier":"T2","surface":"core","enforcedBy":"check","severity":3,"status":"s\
table","systemBlind":false,"sources":[],"detector":"walk-wrong-state","options":{},"origin":"pack","site":"pack walk:150"}]`)}];function Ts({id:e,detector:t,site:n}){if(t===void 0)return qn.find(({decides:s})=>Object.
hasOwn(s,e));const o=qn.find(({name:s})=>s===t);if(o)return o;throw new V.RunError(`${n}: ${e} names the detector ${(0,u.code)(t)}, which does not exist${(0,U.didYouMean)(t,qn.map(({name:s})=>s))}`)}function Ox(e,t,n,o={}){
const s=Ts(e),r=e.origin==="pack"?t.flatMap(l=>Tx(e.id,l)):[];if(!s)return{rule:e,isOffAt:l=>r.findLast(({applies:f})=>f(l))?.off??!1};const a={...s.decides[e.id],...o,...e.options},i=(0,v.memoize)(l=>s.
configure(JSON.parse(l)));Rc(s,a,`${e.site}: ${e.id}`);for(const{options:l}of r)Rc(s,{...a,...l},`${(0,u.oneLine)(n)}: the override of ${e.id}`);const c=(0,v.memoize)(l=>{const f=r.filter(({applies:m})=>m(
l));return f.at(-1)?.off?void 0:{severity:f.findLast(m=>m.severity!==void 0)?.severity??e.severity,check:i(JSON.stringify(Object.assign({},a,...f.map(({options:m})=>m))))}}),d=r.length===0?c(""):void 0;
return{rule:e,binding:{detector:s,settingAt:d?()=>d:c}}}function Tx(e,{files:t,rules:n}){const o=n[e]??n[e.split(":")[0]??""]??n.recommended;if(o===void 0)return[];const s=t?(0,S.globMatcher)(t):()=>!0;
return o==="off"?[{applies:s,off:!0}]:[{applies:s,off:!1,...typeof o=="number"?{severity:o}:o}]}function Rc(e,t,n){try{e.configure(t)}catch(o){const[s]=o instanceof b.ZodError?o.issues:[];if(!s)throw o;
if(s.code!=="unrecognized_keys")throw new V.RunError(`${n}: option ${(0,u.code)(s.path.join("."))}: ${(0,u.oneLine)(s.message)}`);const[r=""]=s.keys,a=Object.keys(e.defaults);throw new V.RunError(`${n}\
: unknown option ${(0,u.code)(r)}${(0,U.didYouMean)(r,a)||`; it takes ${a.join(", ")||"none"}`}`)}}function Ex(e){return qn.flatMap(t=>{const n=e.filter(({binding:i})=>i?.detector===t).map(({rule:i})=>i.
id),{name:o,tier:s,inputs:r,summary:a}=t;return[...new Set([...Object.keys(t.decides),...n])].map(i=>({detector:o,rule:i,tier:s,inputs:r,summary:a}))})}var Es="recommended",Sx=["tokens","a11y","pen","\
design-md"],jn=Os.map(({name:e})=>e);function Ix(e){return Os.find(({name:t})=>t===e)?.text??""}var Ac=(0,v.memoize)(e=>Os.find(({name:t})=>t===e)?.rules()??[]);function Rx(){return jn.flatMap(Ac)}function Nc(e){
for(const s of e){const r=zn(s);if(r)throw new V.RunError(r)}const t=e.flatMap(s=>s===Es?Sx:[s]),n=jn.filter(s=>t.some(r=>r.split(":")[0]===s)),o=n.flatMap(s=>Ac(s).filter(({id:r})=>t.includes(s)||t.includes(
r)));return{packs:n,rules:o}}function zn(e){const t=[Es,...jn];if(t.includes(e))return;const n=Rx().map(({id:s})=>s);if(n.includes(e))return;const o=(0,U.didYouMean)(e,[...t,...n])||`; the packs are ${t.
join(", ")}`;return`${(0,u.code)(e)} is not a ${e.includes(":")?"pack rule":"pack"}${o}`}var Ax=(0,b.string)().min(1).refine(e=>!!(0,E.resolveInside)("",e),"expected a path inside the repository"),_c=(0,b.
string)().min(1).max(1e3),Cc=(0,b.union)([(0,b.array)(_c),_c]),Ie=(e,t)=>Ax.optional().describe(`${e}. The default is ${ve.DEFAULT_PATHS[t]}.`),Dc=(0,b.strictObject)({layout:(0,b._enum)(["partial","fu\
ll"]).optional().describe("With full, every document is required."),design:Ie("The design document","design"),prd:Ie("The requirements document","prd"),vocabulary:Ie("The domain's vocabulary","vocabul\
ary"),architecture:Ie("The architecture principles","architecture"),security:Ie("The security principles","security"),testing:Ie("The testing principles","testing"),decisions:Ie("The folder of decisio\
n records","decisions"),ledger:Ie("The handoff ledger, where it is committed","ledger"),roots:Ie("The file that declares the production roots","layout"),modules:Cc.optional().describe("The folders tha\
t are modules, such as src/*. By default they are inferred."),layers:(0,b.array)(Cc).optional().describe("The layers, innermost first. None may import from a later one.")});function Nx(e={},t,n){const o=n.
filter(({id:l})=>l.startsWith("records:"));if(o.length===0&&t!==void 0)throw new V.RunError(`a ledger is given, but no rule reads it; add ${(0,u.code)("records")} to the rules`);if(o.length===0)return;
const{layout:s,modules:r=[],layers:a=[],roots:i,...c}=e,d=Object.entries({...c,layout:i}).flatMap(([l,f])=>f?[[l,(0,E.resolveInside)("",f)]]:[]);return{paths:{...ve.DEFAULT_PATHS,...Object.fromEntries(
d),...t&&{ledger:t}},supplied:t!==void 0,full:s==="full",modules:[r].flat(),layers:a.map(l=>[l].flat()),detectors:o.flatMap(({detector:l})=>l??[])}}var _x={length:1,fine:.4,color:1,opacity:.02},Mc=/\.(pen|x?html?)$/i,
Ss=(0,b.string)().refine(e=>{const{path:t}=(0,X.splitFrame)(e);return Mc.test(t)&&(0,E.resolveInside)("",t)!==void 0},"expected a frame inside the repository, such as ui.pen#Checkout, or an HTML mock-\
up"),Ut=(0,b.string)().min(1).max(1e3),Bc=(0,b.int)().min(200).max(4e3),Lc=(0,b.strictObject)({frame:Ss.describe("The frame that shows the state."),page:X.RENDER_TARGET.optional().describe("A page tha\
t is in the state. The default is the pair's."),click:Ut.optional().describe("What to click first."),hover:Ut.optional().describe("What the pointer is over."),focus:Ut.optional().describe("What has ke\
yboard focus.")}),Wn=(0,b.strictObject)({page:X.RENDER_TARGET.describe("An HTML file, a URL, or a page or story of what is rendered."),frame:Ss.describe("A Pencil frame, as ui.pen#Name, or an HTML moc\
k-up."),root:Ut.optional().describe("The element that the frame shows. The default is the whole page."),ignore:(0,b.array)(Ut).optional().describe("Selectors in the page, and names or ids in the desig\
n, to leave out."),width:Bc.optional().describe("Of the viewport, for a mock-up or with root."),widths:(0,b.array)(Bc).max(12).optional().describe("Other widths, at which nothing may overflow or be cu\
t off."),dark:(0,b.union)([(0,b.boolean)(),Ss]).optional().describe("The dark frame, or true for this frame's dark theme."),rtl:(0,b.union)([(0,b.boolean)(),X.RENDER_TARGET]).optional().describe("The \
right-to-left page, or true to turn this one."),locale:X.RENDER_TARGET.optional().describe("The same page in a second language."),states:(0,b.array)(Lc).max(24).optional().describe("Other states, each\
 against its own frame.")}),qc=(0,b.strictObject)({length:(0,b.number)().min(0).optional().describe("Positions, sizes, radii and shadows, in px. The default is 1."),fine:(0,b.number)().min(0).optional().
describe("Font size and stroke width, in px. The default is 0.4."),color:(0,b.number)().min(0).optional().describe("In \u0394E2000. The default is 1."),opacity:(0,b.number)().min(0).max(1).optional().
describe("The default is 0.02.")}),jc=(0,b.strictObject)({pairs:(0,b.array)(Wn).optional(),tolerances:qc.optional()}),Cx=(0,b.union)([jc,(0,b.array)(Wn)]);function Dx(e){const t=e.split(".").findLast(
n=>!/^\d+$/.test(n));return t==="walk"?[...Object.keys(jc.shape),...Object.keys(Wn.shape)]:Object.keys((t==="tolerances"?qc:t==="states"?Lc:Wn).shape)}function Gn(e){const{path:t,name:n}=(0,X.splitFrame)(
e);return`${(0,E.resolveInside)("",t)??t}${n?`#${n}`:""}`}function Mx(e,t){if(e.length>0&&t.length!==1&&t.length!==e.length)throw new V.RunError(`each frame needs its page, and there ${e.length===1?"i\
s":"are"} ${(0,u.plural)(e.length,"frame")} for ${(0,u.plural)(t.length,"page")}; give one ${(0,u.code)("--render")} for each ${(0,u.code)("--frame")}, in the same order`);return e.map((n,o)=>{if(Mc.test(
(0,X.splitFrame)(n).path))return{page:t[o]??t[0]??"",frame:Gn(n)};throw new V.RunError(`a frame is written as ${(0,u.code)("ui.pen#Name")} or ${(0,u.code)("mock.html")}, and not as ${(0,u.code)(n)}`)})}
function Bx(e,t=[],n=[]){const{pairs:o=[],tolerances:s}=Array.isArray(e)?{pairs:e,tolerances:{}}:e??{},r=o.map(({page:i,frame:c,dark:d,rtl:l,locale:f,states:h,...m})=>({...m,page:(0,X.toTarget)(i),frame:Gn(
c),dark:typeof d=="string"?Gn(d):d,rtl:typeof l=="string"?(0,X.toTarget)(l):l,locale:f&&(0,X.toTarget)(f),states:h?.map(p=>({...p,frame:Gn(p.frame),page:p.page&&(0,X.toTarget)(p.page)}))}));return{pairs:[
...new Map([...Mx(t,n),...r].map(i=>[(0,X.nameOfPair)(i),i])).values()],tolerances:{..._x,...s}}}function Lx(e){const[t]=e.errors;return t&&{start:t.pos[0],message:`it is not valid YAML: ${(0,u.oneLine)(
t.message)}`}}function qx(e,t,n){const{path:o,...s}=zc(e.issues[0]),r=o.filter(f=>typeof f=="string").join("."),a=Wc(t,o),i=((0,Xt.isNode)(a)?a.range?.[0]:void 0)??0;if(s.code==="unrecognized_keys"){const[
f=""]=s.keys,h=(0,Xt.isMap)(a)?a.items.find(g=>(0,Xt.isScalar)(g.key)&&String(g.key.value)===f):void 0,m=n(r),p=(0,U.didYouMean)(f,m)||(m.length>0?`; the keys are ${m.join(", ")}`:"");return{start:((0,Xt.
isNode)(h?.key)?h.key.range?.[0]:void 0)??i,message:`unknown key ${(0,u.code)(f)}${p}`}}const c=t.getIn(o),d=s.code==="invalid_value"&&typeof c=="string"?(0,U.didYouMean)(c,s.values.map(String)):"",l=c===
void 0&&o.length>0?"it is missing":s.message.replace(/^Invalid (input|option): /,"");return{start:i,message:`${r?(0,u.code)(r):"the file"}: ${(0,u.oneLine)(l)}${d}`}}function zc(e){if(e.code!=="invali\
d_union")return e;const t=({path:o,code:s})=>o.length+(s==="invalid_type"?0:.5),[n]=e.errors.flat().sort((o,s)=>t(s)-t(o));return n?zc({...n,path:[...e.path,...n.path]}):e}function Wc(e,t){return t.length===
0?e.contents:e.getIn(t,!0)??Wc(e,t.slice(0,-1))}var jx=1024*1024,Gc=1e4;function Pc(e,t,n){const o=({start:c,message:d})=>{throw new V.RunError(`${e.siteOf(c)}: ${d}`)};e.text.length>jx&&o({start:0,message:"\
it is over 1 MB"}),(e.text.match(/:(\s|$)/g)?.length??0)>Gc&&o({start:0,message:`it has more than ${(0,u.plural)(Gc,"key")}`});let s,r;try{s=(0,al.parseDocument)(e.text,{prettyErrors:!1,logLevel:"erro\
r"}),r=s.errors.length>0?void 0:s.toJS()}catch(c){return o({start:0,message:`it cannot be read: ${(0,u.oneLine)((0,V.messageOf)(c))}`})}const a=Lx(s);a&&o(a);const i=t.safeParse(r??{});return i.success?
i.data:o(qx(i.error,s,n))}var Is=["design-check.yml","design-check.yaml",".github/design-check.yml",".github/design-check.yaml"];function Re(e){return(0,b.union)([(0,b.array)(e),e]).transform(t=>typeof t==
"string"?[t]:t)}var yt=(0,b.string)().min(1).max(1e3),Rs=(0,b.string)().min(1).refine(e=>(0,E.resolveInside)("",e)!==void 0,"expected a path inside the repository"),Vc=(0,b.int)().min(0).max(4);function zx(e,t){
for(const n of e.flatMap(o=>zn(o)??[]))t.addIssue({code:"custom",message:n})}function As(e){return e.split(/[\s,]+/).filter(t=>t!=="")}var Hc=(0,b.strictObject)({sources:Re(yt).optional().describe("Th\
e files that hold the design tokens. By default they are found."),prefix:(0,b.string)().optional().describe("What the build puts before a token's name in its custom property."),external:Re(yt).optional().
describe("Custom properties that something outside the repository sets, such as --host-*.")}),Fc=(0,b.strictObject)({severity:Vc.optional(),options:(0,b.record)((0,b.string)(),(0,b.unknown)()).optional()}),
Uc=(0,b.strictObject)({files:Re(yt).optional().describe("Where it applies. By default, everywhere."),rules:(0,b.record)((0,b.string)(),(0,b.union)([(0,b.literal)("off"),Vc,Fc])).superRefine((e,t)=>{for(const n of Object.
keys(e)){const s=/^(core|web):/.test(n)?`${(0,u.code)(n)} is a registry rule, which only a waiver can excuse`:zn(n);s&&t.addIssue({code:"custom",message:s,path:[n]})}}).describe("By pack or pack rule:\
 off, a severity from 0 to 4, or a severity and options.")}),Kc=(0,b.strictObject)({$schema:(0,b.string)().optional(),rules:Re((0,b.string)().superRefine((e,t)=>zx(As(e),t))).optional().describe("Pack\
s, or single pack rules, to run."),registry:Rs.optional().describe("The RULES.md of a PDS registry."),contract:Rs.optional().describe("The CONTRACT artifact that system rules are judged against."),waivers:Rs.
optional().describe("The waiver file. By default, the one that the contract names."),level:(0,b._enum)(be.LEVELS).optional().describe("The conformance level to verify."),tokens:(0,b.union)([Hc,Re(yt)]).
optional().describe("Where the tokens are and how they are named. A list is short for sources."),scale:ns.optional().describe("The steps of scale:off-scale. A list replaces a category, and extend adds\
 to one."),ignore:Re(yt).optional().describe("Files that are not judged. They still define tokens."),include:Re(yt).optional().describe("Files that are judged although they look generated, vendored or\
 like tests."),records:Dc.optional().describe("Where the design records are, and the modules and layers of the code."),overrides:(0,b.array)(Uc).optional().describe("Changes to pack rules, by path. A \
later entry wins."),render:(0,b.union)([X.RENDER,Re(X.RENDER_TARGET)]).optional().describe("What to open in a browser, and how. A list is short for pages."),walk:Cx.optional().describe("Pages to measu\
re against their design frames. A list is short for pairs."),reviewers:Re((0,b.string)().regex(/^(github:|@)?[\w-]+$/,"expected a GitHub login")).optional().describe("GitHub logins that may counter-si\
gn a waiver."),"block-at":(0,b.int)().min(1).max(4).optional().describe("The lowest severity that blocks. The default is 3.")});function Wx(e){return/^walk\b/.test(e)?Dx(e):e==="render"?Object.keys(X.
RENDER.shape):/^scale\b/.test(e)?k0(e):e==="records"?Object.keys(Dc.shape):Object.keys((e===""?Kc:e==="tokens"?Hc:e==="overrides"?Uc:Fc).shape).filter(n=>n!=="$schema")}function Gx(e,t){const n=new tl.
Lines(e);return Pc({text:e,siteOf:o=>`${(0,u.oneLine)(t)}:${n.position(o).line}`},Kc,Wx)}var Px={ignores:[],overrides:[],sources:[],warnings:[]},Vx=/^(?:(.*)\/)?\.impeccable\/config(?:\.local)?\.json$/;
async function Hx(e,t){const n=[...e.tree.entries.keys()].flatMap(a=>Vx.exec(a)?.[1]??[]),[o,s,r]=[[],[],[]];for(const a of(0,v.unique)(["",...n]).sort())for(const i of["config.json","config.local.jso\
n"]){const c=`${a&&`${a}/`}.impeccable/${i}`,d=await e.read(c),l=d&&(0,Pe.decode)(d).text.replaceAll(`\r
`,`
`);if(l?.trim()){s.push({path:c,text:l});try{o.push(...Fx(l,c).map(f=>({...f,folder:a})))}catch(f){if(!(f instanceof V.RunError))throw f;r.push(`${f.message}; it was passed over`)}}}return{ignores:o,overrides:t,
sources:s,warnings:r}}function Fx(e,t){const n=(0,b.string)().max(1e3),o=(0,b.union)([(0,b.array)(n),n.transform(l=>[l])]).default([]),s=(0,b.string)().trim().toLowerCase(),r=(0,b.object)({rule:s,value:(0,b.
string)(),files:o,file:o}).transform(({file:l,files:f,...h})=>({...h,files:[...f,...l]})),a=(0,b.object)({ignoreRules:(0,b.array)(s).default([]),ignoreFiles:o,ignoreValues:(0,b.array)(r).default([]),designSystem:(0,b.
object)({enabled:(0,b.boolean)().optional()}).optional()}),i=(0,b.object)({hook:a.optional(),detector:a.optional()}),{hook:c,detector:d}=(0,Xe.readJson)(e,t,"an impeccable config",i);return[c,d].flatMap(
l=>l?[{rules:l.ignoreRules,files:l.ignoreFiles,values:l.ignoreValues,designSystem:l.designSystem?.enabled}]:[])}function Ux(e,t){return e!=="web:overused-face"?{}:{faces:(t?.annexes??[]).flatMap(r=>r.
split(/^(?=#{1,6} )/m)).filter(r=>/^## Overused faces/i.test(r)).flatMap(r=>r.split(/\n\s*\n/)).filter(r=>r.includes("\xB7")).map(r=>r.replace(/^\*\*.*?\*\*/,"")).flatMap(r=>r.split("\xB7").map(a=>a.replace(
/\s+/g," ").replace(/^ |\.? ?$/g,"")))}}var Kx=(0,b.strictObject)({kind:(0,b._enum)(["slop","quality"]),category:(0,b._enum)(["scaffold","surface","type","color","layout","motion","copy","states","ima\
gery"]),tier:(0,b._enum)(["auto-fix","ask","possible"]),impact:(0,b._enum)(["high","medium","polish"]),confidence:(0,b._enum)(["high","medium","low"]),handoff:(0,b._enum)(["typeset","layout","colorize",
"harden","clarify","polish","animate","quieter"])});function Yx(e,t,n){const[,o=""]=n.split(/^Remedy: /m);return{...e,never:t,remedy:o.replace(/\s+/g," ").replace(/\.$/,"")}}function Jx({tier:e,impact:t,
confidence:n,handoff:o}){return`Tier ${e}, impact ${t}, confidence ${n}. Hand-off: \`/impeccable ${o}\`.`}var Yc=(0,b.looseObject)({id:(0,b.string)().regex(/^[a-z][a-z\d-]*:[a-z\d][a-z\d-]*$/,"expecte\
d an id of the form namespace:slug"),class:(0,b._enum)(["quality","slop","system"]),tier:(0,b._enum)(["T0","T1","T2","T3"]),surface:(0,b.string)(),"enforced-by":(0,b._enum)(["check","agent-judgement",
"both"]),severity:(0,b.int)().min(0).max(4),added:(0,b.union)([(0,b.string)(),(0,b.number)()]),status:(0,b._enum)(["stable","draft","deprecated"]),"system-blind":(0,b.boolean)().default(!1),sources:(0,b.
array)((0,b.string)()).default([]),"x-detector":(0,b.string)().optional(),"x-options":(0,b.record)((0,b.string)(),(0,b.unknown)()).default({}),"x-tell":Kx.optional(),"x-never":(0,b.string)().optional()}),
Ns=Object.keys(Yc.shape),Xx=/^ {0,3}(`{3,}|~{3,})\s*([^\s`]*)/,Qx=/^ {0,3}(#{1,6})\s+(.*)$/;function Zx(e,t,n){const o=[],s=e1(e,(0,u.oneLine)(t),o).flatMap(i=>t1(i,(0,u.oneLine)(t),n,o)),r=/^---\s*\n(?:(?!---).*\n)*?registry:\s*["']?([^\s"']+)/.
exec(e.replaceAll("\r",""))?.[1],a=[...e.matchAll(/^\|\s*`([a-z][a-z\d-]*:[a-z\d-]+)`\s*\|/gm)].map(([,i=""])=>i);return{rules:s,warnings:o,version:r,listed:a}}function e1(e,t,n){const o=[];let s,r;for(const[
a,i]of e.split(/\r?\n/).entries()){const[,c,d]=Xx.exec(i)??[],[,l,f=""]=(r?null:Qx.exec(i))??[];if(r){const h=c?.startsWith(r.mark)&&d==="";h&&r.into||(r.into??s?.prose)?.push(i),h&&(r=void 0)}else l?
(s=l==="###"?{name:f.trim(),line:a+1,prose:[]}:void 0,s&&o.push(s)):c&&d==="pds-rule"&&s&&!s.record&&s.prose.join("").trim()===""?(s.record={line:a+2,lines:[]},r={mark:c,line:a+1,into:s.record.lines}):
(d==="pds-rule"&&n.push(`${t}:${a+1}: this pds-rule block is not directly under a level 3 heading, so it is no rule`),c&&(r={mark:c,line:a+1,into:void 0}),s?.prose.push(i))}if(r?.into)throw new V.RunError(
`${t}:${r.line}: this pds-rule block is never closed`);return o}function t1({name:e,line:t,record:n,prose:o},s,r,a){if(!n)return[];const i=n.lines.join(`
`),c=I=>`${s}:${n.line+i.slice(0,I).split(`
`).length-1}`,d=Pc({text:i,siteOf:c},Yc,()=>Ns);for(const I of Object.keys(d).filter(O=>!Ns.includes(O)&&!O.startsWith("x-")))a.push(`${c(i.indexOf(`${I}:`))}: ${d.id} has the unknown key ${(0,u.code)(
I)}${(0,U.didYouMean)(I,Ns)}`);const{id:l,tier:f,surface:h,severity:m,status:p,sources:g}=d,w=o.join(`
`).trim(),k=d["x-tell"]&&Yx(d["x-tell"],d["x-never"],w);return[{id:l,name:e,prose:k?`${w}

${Jx(k)}`:w,class:d.class,tier:f,surface:h,enforcedBy:d["enforced-by"],severity:m,status:p,systemBlind:d["system-blind"],sources:g,detector:d["x-detector"],options:d["x-options"],tell:k,origin:r,site:`${s}\
:${t}`}]}function n1(e){const t=new Map;for(const n of e){const o=t.get(n.id);if(o)throw new V.RunError(`the rule id ${n.id} is declared twice: at ${o.site} and at ${n.site}`);t.set(n.id,n)}}var _s="p\
arley-design/references/RULES.md",Jc=["skills/",".claude/skills/",".agents/skills/",".codex/skills/",".gemini/skills/","node_modules/parley-deck-skill/skills/",""];function o1(e,t){const n=[...e.tree.
entries.keys()].filter(o=>o.endsWith(`/${_s}`)&&!/(^|\/)(tests?|fixtures)\//.test(o));return[...new Set([...Jc.map(o=>o+_s),...n,...t])]}async function s1(e,t){for(const n of t){const o=await e.read(n);
if(o)return r1(e,n,o)}}async function r1(e,t,n){const o=e.beside(t).filter(h=>h!==t),s=[{path:t,bytes:n}];for(const h of o.filter(m=>/annex[^/\\]*\.md$/i.test((0,Xs.basename)(m)))){const m=await e.read(
h);m&&s.push({path:h,bytes:m})}const r=s.map(h=>(0,Pe.decode)(h.bytes).text),a=s.map((h,m)=>Zx(r[m]??"",h.path,"registry")),i=a.flatMap(h=>h.rules);if(i.length===0)throw new V.RunError(`${(0,u.oneLine)(
t)}: it declares no rule; a rule is a level 3 heading with a pds-rule block under it`);const c=(0,de.digest)(n),d=o.find(h=>(0,Xs.basename)(h)==="PDS.md"),l=d&&a1(await e.read(d)),f=l&&l!==c?[`registr\
y-digest mismatch: ${(0,u.code)(d)} declares ${l}, and the registry file is ${c}`]:[];return{path:t,version:a[0]?.version??null,digest:c,files:s.map(h=>({path:h.path,digest:(0,de.digest)(h.bytes)})),rules:i,
warnings:[...a.flatMap(h=>h.warnings),...f],declaredWithoutRecord:a.flatMap(h=>h.listed).filter(h=>!i.some(m=>m.id===h)),annexes:r.slice(1)}}function a1(e){return e&&/^registry-digest:\s*["']?([\da-f]+)/m.
exec((0,Pe.decode)(e).text.split(/\n---/)[0]??"")?.[1]}var i1=3,c1="tokens:broken-alias",d1=`To use the built-in rules, pass ${(0,u.code)("--rules recommended")}, or set ${(0,u.code)("rules: recommend\
ed")} in the workflow or in ${(0,u.code)("design-check.yml")}`;async function Cs(e,t){const{config:n,configPath:o,configText:s}=await l1(e,t.config),r=O=>O&&(0,E.resolveInside)("",O),a=t.interop?.impeccable||
t.interop?.detectorBaseline?[$.SLOP]:[],i=[...t.rules??[],...(n.rules??[]).flatMap(As),...a];t.frames?.length&&!i.some(O=>O.startsWith("walk:"))&&i.push("walk");const c=Nc(i),d=c.packs.includes($.SLOP)?
await Hx(e,n.overrides??[]):Px,l=t.registry??r(n.registry)??t.environmentRegistry,f=l?[l]:o1(e,t.registriesAbove??[]),h=await s1(e,f),m=t.level??n.level,p=h?void 0:u1(l,m,c,e),g=p?Nc([c1]).rules:[...h?.
rules??[],...c.rules];n1(g);const w=c.packs.map(Ix),k=[...(h?.files??[]).map(O=>O.digest),...w,...c.rules.map(({id:O})=>O),s,...d.sources.flatMap(({path:O,text:D})=>[O,D])],I=Array.isArray(n.tokens)?{
sources:n.tokens}:n.tokens??{};return{rules:g.map(O=>Ox(O,n.overrides??[],o??"",O.id==="scale:off-scale"?n.scale:Ux(O.id,h))),stamp:{...f1(h,c,w),...p&&{status:"absent",digest:null,refused:p,searched:f}},
digest:(0,de.digest)(k.join("\0")),files:[...o?[o]:[],...[...h?.files??[],...d.sources].map(({path:O})=>O)],settings:{scope:{paths:t.paths??[""],ignore:n.ignore??[],include:n.include??[],attributes:await hl(
e.tree)},readsDesigns:g.some(O=>O.id.startsWith("walk:")||Ts(O)?.inputs.includes("designs")),tokens:{sources:I.sources??[],prefix:I.prefix,external:I.external??[]},records:Nx(n.records,t.ledger,g),design:{
contract:t.contract??r(n.contract),waivers:t.waivers??r(n.waivers),workingFolder:t.workingFolder??""}},level:m,surface:t.surface,reviewers:n.reviewers??[],render:(0,X.renderSettingsOf)(n.render,t.render),
walk:Bx(c.packs.includes("walk")?n.walk:void 0,t.frames,t.render),impeccable:d,blockAt:n["block-at"]??i1}}function Pn(e,t){return!t||e.stamp.status!=="packs"?{...e,level:t}:{...e,level:t,stamp:{...e.stamp,
status:"absent",digest:null,refused:Xc(t)}}}function Xc(e){return`rule checks were refused: verifying ${e} needs a PDS registry, and none was found. Name its ${(0,u.code)("RULES.md")} with ${(0,u.code)(
"--registry")} or the ${(0,u.code)("registry")} input`}async function l1(e,t){const n=t?[t]:Is.filter(i=>e.tree.entries.has(i)),[o,s]=n;if(s)throw new V.RunError(`there are two config files, ${o} and ${s}\
; keep one`);if(!o)return{config:{},configText:""};const r=await e.read(o);if(!r)throw new V.RunError(`the config ${(0,u.code)(o)} is not a file${(0,U.didYouMean)(o,e.tree.entries.keys())}`);const a=(0,Pe.
decode)(r).text.replaceAll(`\r
`,`
`);return{config:Gx(a,o),configPath:o,configText:a}}function u1(e,t,{rules:n},o){return e?`rule checks were refused: the registry ${(0,u.code)(e)} does not exist${(0,U.didYouMean)(e,o.tree.entries.keys())}`:
t?Xc(t):n.length>0?void 0:`rule checks were refused: no registry was found and no pack was named. ${d1}`}function f1(e,{packs:t},n){if(!e)return{status:"packs",path:null,version:null,digest:(0,de.digest)(
n.join(`
`)),files:[],packs:t,declaredWithoutRecord:[],warnings:[]};const{path:o,version:s,files:r,declaredWithoutRecord:a,warnings:i}=e;return{status:"loaded",path:o,version:s,digest:e.digest,files:r,packs:t,
declaredWithoutRecord:a,warnings:i}}var Ds=class{tree;#e;#t;constructor(e,t,n){this.tree=e,this.#t=t,this.#e=n}async read(e){return this.tree.entries.has(e)?(0,Ys.readFile)(this.tree,e):this.#e?.entries.
has(e)?void 0:this.#t.read(e)}beside(e){return(0,Qt.isAbsolute)(e)?this.#t.list((0,Qt.dirname)(e)).map(t=>(0,Qt.join)((0,Qt.dirname)(e),t)):this.tree.entries.has(e)?[...this.tree.entries.keys()].filter(
t=>(0,E.folderOf)(t)===(0,E.folderOf)(e)):this.#t.list((0,E.folderOf)(e)).map(t=>e.slice(0,-(0,E.nameOf)(e).length)+t)}},Qc="TypeDoc|JSDoc|Javadoc|Doxygen|rustdoc|Dokka|Docutils|Sphinx|ExDoc|pdoc|dart\
doc|phpDocumentor|RDoc|YARD",h1=new RegExp(String.raw`<meta name="?generator"? content="(${Qc})\b|\bgenerated (by|using|with) (<a\s[^>]{0,200}>)?(${Qc})\b`,"i"),[m1,p1]=[3e3,1e3];function g1(e){const t=e.
slice(0,m1)+e.slice(-p1);return h1.test(t)&&!/\{%|\{\{|<%/.test(t)}var Ms=500,y1=/^(https?:)?\/\//i,v1=/^(\.|\/|[~@#]\/|\$|#|[a-z]+:)/i,b1=/^(@[\w.-]+\/[\w.-]+|[\w.-]+)(\/.*)?$/;async function w1(e,t,{
disk:n,store:o,sources:s}){const r=new Map,a=[],i=new Set(e.map(({facts:h})=>h.manifest?.name)),c=new Set(e.filter(({format:h})=>h.reader==="styles").map(({path:h})=>Zc(h))),d=new Set(e.flatMap(({facts:h})=>h.
manifest?.dependencies??[])),l=e.filter(S.isProduct),f=async h=>{for(const m of h){if(t.entries.has(m)||r.has(m))return!0;const p=(0,Ge.formatOf)(m),w=(p.reader==="styles"||p.reader==="tokens")&&r.size<
Ms?n.read(m):void 0;if(!w)continue;const k={...await o.read((0,Ge.contentOf)(w),p),path:m,role:"external"};return r.set(m,k),l.push(k),!0}return!1};for(const h of s)await f([h]);for(const{path:h,facts:m,
role:p}of l)for(const{specifier:g,kind:w}of m.imports){if(w!=="style"||g.includes(u.HOLE))continue;const k=g.replace(/^(pkg:|~(?!\/))|[?#].*$/g,""),[,I,O=""]=(v1.test(k)?null:b1.exec(k))??[];if(y1.test(
k))a.push({from:h,specifier:g});else if(await f(ed((0,E.resolveInside)((0,E.folderOf)(h),k))))continue;if(r.size>=Ms&&a.push({from:h,specifier:k}),r.size>=Ms||!I||i.has(I)||I==="tailwindcss"||await f(
x1((0,E.folderOf)(h),I,O,n)))continue;const D=!I.startsWith("@")&&c.has(Zc(k))&&!d.has(I),j=k1(m).has(g);!D&&p!=="external"&&(!j||I==="node_modules")&&a.push({from:h,specifier:k})}return{external:[...r.
values()],unreadImports:a}}var k1=(0,v.memoizeWeakly)(({elements:e})=>new Set(e.map(({attributes:t})=>t.href)));function Zc(e){return(0,E.nameOf)(e.replace(/\/_?index\.\w+$/,"")).replace(/^_|\.\w+$/g,
"")}function ed(e){if(!e)return[];const t=`${e.slice(0,-(0,E.nameOf)(e).length)}_${(0,E.nameOf)(e)}`,n=[".css",".scss",".less","/index.css","/index.scss","/_index.scss"].map(o=>e+o);return[e,...n,t,`${t}\
.scss`]}function x1(e,t,n,o){for(const s of(0,E.foldersUp)(e)){const r=(0,E.resolveInside)(s,`node_modules/${t}`)??"",a=o.read(`${r}/package.json`);if(!a)continue;const{exports:i,style:c,sass:d,main:l}=(0,C.
parseOrEmpty)((0,Pe.decode)(a).text);return[...$1(i,`.${n}`),...n?[`.${n}`]:[c,d,l,"index"]].flatMap(h=>typeof h=="string"?ed((0,E.resolveInside)(r,h)):[])}return[]}function $1(e,t){return!(0,q.isJsonObject)(
e)||!Object.keys(e).some(n=>n.startsWith("."))?t==="."?Vn(e):[]:Object.entries(e).flatMap(([n,o])=>{const[s="",r]=n.split("*");return r===void 0?n===t?Vn(o):[]:!t.startsWith(s)||!t.endsWith(r)?[]:Vn(o).
map(a=>a.replace("*",()=>t.slice(s.length,t.length-r.length)))})}function Vn(e){return typeof e=="string"?[e]:typeof e=="object"&&e!==null?Object.values(e).flatMap(Vn):[]}var O1={reader:"mentions"},T1=2*
1024*1024;async function td(e,{settings:t,store:n,disk:o,previous:s}){const r=new S.Scope(t.scope),a=[t.design.contract,t.design.waivers].flatMap(O=>O??[]),i=[...e.entries.values()].map(O=>{const D=r.
skipByPath(O.path,e),j=s?.byPath.get(O.path)?.role==="judged",H=(0,Ge.formatOf)(O.path),oe=H.reader==="pen"&&!t.readsDesigns?{reader:"none"}:H;return{entry:O,format:oe,skip:j||a.includes(O.path)?null:
D}}),c=({entry:{path:O},skip:D})=>!!D&&/\.min\.\w+$/.test(O)&&e.entries.has(O.replace(/\.min(?=\.\w+$)/,"")),d=i.filter(O=>E1(O)&&!c(O)),l=d.map(O=>({entry:O.entry,formatFor:D=>S1(O,D)})),h=(await n.factsFor(
e,l)).map((O,D)=>{const{entry:j,skip:H}=d[D],oe=H?.role??(r.isNamed(j.path)?"judged":"context"),ee=s?.byPath.get(j.path);return ee?.facts===O.facts&&ee.role===oe?ee:{...O,path:j.path,role:oe}}),{external:m,
unreadImports:p}=await w1(h,e,{disk:o,store:n,sources:t.tokens.sources}),g=[...h,...m];for(const O of a.filter(D=>(0,il.isAbsolute)(D))){const D=o.read(O);D&&g.push({...await n.read((0,Ge.contentOf)(D),
(0,Ge.formatOf)(O)),path:O,role:"external"})}const w=new Map(g.map(O=>[O.path,O])),k=i.filter(({entry:O})=>r.isNamed(O.path)).map(({entry:O,format:D,skip:j})=>{const H=j?void 0:w.get(O.path);return H?
(0,A.coverageOf)(H):(0,A.coverageOfUnread)(O,D,j?.reason)}),I=h.filter(({role:O})=>O==="judged");return{files:g,judged:I,byPath:w,coverage:k,tokenSettings:t.tokens,designSettings:t.design,unreadImports:p,
previous:s}}function E1({entry:e,format:t,skip:n}){if(e.kind!=="file"||t.reader==="none"||n&&t.reader==="markdown")return!1;const o=t.reader==="mentions"||n&&t.reader!=="styles"&&t.reader!=="pen";return e.
size<=(o?T1:A.LARGEST_FILE)}function S1(e,t){const{format:n}=e,o=(0,Ge.inputKindOf)(n);if(e.skip===void 0&&(o==="styles"||n.reader==="script"&&o==="markup")&&(e.skip=(0,S.skipByContent)(t,n.reader==="\
styles"&&n.dialect==="css")),e.skip===void 0&&n.reader==="markup"&&n.syntax==="html"&&g1(t)&&(e.skip={role:"generated",reason:"generated"}),!e.skip||o==="designs")return n;const s=o==="styles"||o==="t\
okens"&&e.skip.role!=="vendored";return n.reader==="manifest"||s&&e.skip.role!=="test"?n:O1}function nd({render:e,walk:t}){return e.targets.length+t.pairs.length>0}async function I1(e,t){const{head:n,
base:o,policy:s,request:r}=e;if(s.stamp.refused)return[n.project];if(!nd(s)){if(r.shard||r.saved||r.baseBuilds?.length)throw new V.RunError(`a shard or a baseline is of rendered pages, and none is nam\
ed; name them with ${(0,u.code)("--render")}`);return[n.project]}if(s.walk.pairs.length===0&&!s.rules.some(({binding:i})=>i?.detector.measures)){if(!t)return[n.project];throw new V.RunError(`none of t\
he selected rules judges a rendered page; add ${(0,u.code)("a11y")} to them, or name its design with ${(0,u.code)("--frame")}`)}const a=await(await Promise.resolve().then(()=>require("./sides-X3BX4XMV.js"))).
renderSides(e);return[{...n.project,rendering:a.head},o&&{...o.project,rendering:a.base}]}var R1=["pen:corrupted-reference","pen:undeclared-reference","pen:raw-value","scale:off-scale","pen:reuse-cand\
idate"];function Kt(e){const t=({rule:s})=>R1.indexOf(s),n=e.filter(s=>t(s)!==-1&&/\.pen$/i.test(s.path??"")),o=new Map;for(const s of(0,v.groupBy)(n,({path:r,line:a,column:i})=>`${r}\0${a}\0${i}`).values()){
if(s.length===1)continue;const r=s.filter(({status:c})=>c!=="existing"),a=(r.length>0?r:s).reduce((c,d)=>t(d)<t(c)?d:c),i=a.blocking?void 0:s.find(({blocking:c})=>c);for(const c of s)o.set(c,void 0);o.
set(a,i?A1(i,a):a)}return o.size===0?[...e]:e.flatMap(s=>o.has(s)?o.get(s)??[]:s)}function A1({rule:e,verdict:t,severity:n},o){const s=e===o.rule?o.violation:`${o.violation}, and the property is off t\
he scale`;return{...o,verdict:t,severity:n,violation:s,blocking:!0}}function od(e,t){const n=new Set(e.length>0?Kt(t).map(({fingerprint:o})=>o):[]);return e.filter(({fingerprint:o})=>n.has(o))}var N1=new RegExp(
`^theme\\((${y.TAILWIND_PALETTE}|black|white)\\)$`),_1=(0,v.memoize)(e=>(0,N.flatten)((0,N.partsOf)(e)).some(t=>t.type==="variable"||t.type==="function"&&(t.name==="var"||t.name==="theme")));function sd({
judged:e}){let[t,n]=[0,0];for(const{declaration:o}of(0,S.declarationsOf)(e,({property:s})=>(0,R.governedKind)(s)!==void 0)){const{property:s,value:r}=o;nn(s,r).length>0||N1.test(r)?n+=1:_1(r)&&(t+=1)}
return{throughTokens:t,literal:n}}var rd={"l1-artifacts-present":"the run has PDS artifacts to read a claim from","l1-frontmatter-parses":"every file that declares the spec keeps to the canonical fron\
tmatter subset","l1-spec-version":"every artifact declares PDS/1.0","l1-artifact-kind":"every artifact is of a kind that the spec defines","l1-required-fields":"every artifact has the fields of its ki\
nd","l2-process-order":"the brief, directions, critique, verdict and contract are each where \xA71 puts them","l2-recusal":"no proposer critiques its own direction","l2-assignment":"each proposer has \
the position that the brief's run-id assigns it","l2-gate-g1":"the directions are distinct, and share no banned-slop signature","l2-gate-g2":"there is one winner, its tokens are as ratified, its graft\
s are bounded and its violations are answered","l2-gate-recorded":"every gate that the run crossed has an outcome that the evidence supports","l2-cited-rules":"every rule id that the run cites is in t\
he registry","l3-token-document":"there is a ratified DTCG document, and each token has a type","l3-alias-resolves":"every alias reaches a token, with no cycle","l3-alias-direction":"every alias point\
s down the document's tiers","l3-colour-space":"every colour token declares its colour space","l3-colour-computable":"every colour token comes to a colour","l3-system-rules":"the system rules were dec\
ided on real source, and none is violated","l4-rendered":"the rendered quality rules pass on the running interface"},vt="pds-check:";function Bs(e){return e.slice(0,2).toUpperCase()}var C1=[["Tailwind",
/^(@tailwindcss\/|tailwindcss$)/],["styled-components",/^styled-components$/],["Emotion",/^@emotion\/(react|styled|css)$/],["vanilla-extract",/^@vanilla-extract\//],["UnoCSS",/^(@unocss\/|unocss$|(virtual:)?uno\.css$)/],
["Lit",/^lit$/],["React",/^react$/],["Vue",/^(vue|nuxt)$/],["Svelte",/^svelte$/],["Astro",/^astro$/]];function ad({files:e}){const t=e.filter(({role:s})=>s==="judged"),n=[...new Set(t.flatMap(({facts:s})=>[
...s.manifest?.dependencies??[],...s.imports.map(({specifier:r})=>r)]))],o=t.some(({format:s})=>s.reader==="styles"&&s.scoped);return[...C1.filter(([,s])=>n.some(r=>s.test(r))).map(([s])=>s),...o?["CS\
S modules"]:[]]}var D1=new Map([[".scss","Sass"],[".sass","Sass"],[".less","Less"],[".styl","Stylus"]]),M1=/^(React|Vue|Svelte|Astro)$/;function B1(e){const t=e.judged.some(({format:s,text:r})=>s.reader===
"styles"&&/^@tailwind\s/m.test(r)),n=e.judged.flatMap(({path:s})=>D1.get((0,E.extensionOf)(s))??[]),o=(0,v.unique)([...t?["Tailwind"]:[],...ad(e).filter(s=>!M1.test(s)),...n]);return o.length===0&&e.judged.
some(({facts:s})=>s.blocks.length>0)?["plain CSS"]:o}function L1(e,t,n){const o=t.rules.map(({rule:i})=>i.id),s=(...i)=>e.coverage.filter(({kind:c,state:d})=>c&&i.includes(c)&&(d==="read"||d==="partia\
l")).length,r=i=>o.includes(i)?n.filter(({rule:c})=>c===i).length:null,a=s("designs");if(o.some(i=>i.startsWith("scale:")||a>0&&i.startsWith("pen:")))return{designs:a,code:s("styles","markup","tokens"),
styling:B1(e),corrupted:r("pen:corrupted-reference"),undeclared:r("pen:undeclared-reference"),raw:r("pen:raw-value"),scale:r("scale:off-scale"),reuse:r("pen:reuse-candidate"),drift:r("pen:token-drift")}}
function q1(e){return[...(0,y.designsOf)(e).values()].filter(({file:t,document:n})=>(0,S.isProduct)(t)&&n.variables.size>0).map(({file:t,document:n})=>({path:t.path,format:"Pencil variables",tokens:n.
variables.size,external:!1}))}var id="design-check:not-rendered",j1=/(^|[-._$@])(accent|primary|brand)([-._]|$)/i,z1=/(^|[-._$@])(on|text|foreground|fg|contrast|subtle|muted|bg|background|surface)([-._]|$)/i,
W1=2.3;function cd({rendering:e}){if(!e||e.walks==="only")return!1;const t=e.pages.filter(({walk:n})=>!n);return t.length===0||t.some(({failure:n})=>!n)}function G1({rendering:e}){return(e?.pages??[]).
flatMap(t=>{const n=(0,$.flawOf)(t),o=(0,$.locate)(id,{file:t.file,anchor:"",start:0,end:0},t.name),s=`${t.name===t.file.path?"":`${(0,u.code)(t.name)}: `}${n}`;return n?[{rule:id,reason:"not-rendered",
violation:s,remedy:P1(t),at:o}]:[]})}function P1({failure:e="",refused:t,walk:n}){return n?.gap?`mend the frame or the pair, or walk the screen in parts with ${(0,u.code)("root")}`:/Chrom|browser.*(exist|start)/.
test(e)?`install Chrome, or name it with ${(0,u.code)("--browser")} or ${(0,u.code)("CHROME_PATH")}`:e.includes("still busy after")?`mend the page, or raise ${(0,u.code)("render.timeout")} in the conf\
ig`:t.length>0?`list ${(0,u.listOf)(t.map(o=>(0,u.code)(o)))} under ${(0,u.code)("render.allow")} in the config, or serve the files with the page`:"mend the page, or build what it loads first"}function dd(e){
const t=(e.rendering?.pages??[]).filter(({captures:[a]})=>a?.palette.length),o=(t.length>0?e.files.flatMap(a=>(0,x.tokensDefinedIn)(e,a)):[]).flatMap(({name:a,value:i=""})=>j1.test(a)&&!z1.test(a)?(0,T.
parseColor)(i)??[]:[]),s=a=>o.some(i=>(0,T.toHex)(i)===a||(0,T.deltaE)(i,(0,T.parseColor)(a)??i)<W1),r=({captures:[a]})=>(a?.palette??[]).reduce((i,{color:c,share:d})=>i+(s(c)?d:0),0);return new Map(o.
length>0?t.map(a=>[a,r(a)]):[])}function V1(e){const[t]=[...dd(e)].sort(([,n],[,o])=>o-n);return t&&`the accent covers ${(t[1]*100).toFixed(1)}% of the first screen of ${(0,u.code)(t[0].name)}, its mo\
st`}function H1(e){if(!e.rendering)return null;const{browser:t,view:n,pages:o,shard:s}=e.rendering,r=dd(e);return{browser:t,viewport:{width:n.width,height:n.height},pages:o.map(a=>({name:a.name,state:a.
failure?"failed":(0,$.flawOf)(a)?"partial":"judged",reason:(0,$.flawOf)(a),schemes:[...new Set(a.captures.map(i=>i.view.scheme))],refused:a.refused,walk:a.walk?.summary,accent:r.has(a)?Number(r.get(a)?.
toFixed(3)):void 0})),shard:s??null,baseline:null}}function F1(e){const t=(0,$.designRunOf)(e),{contract:n}=t,o=[...t.artifacts.flatMap(U1),...K1(t),...e.records?.notes??[]],s=t.of("CONTRACT").filter(
({file:r})=>r!==n?.file);return n&&s.length>0&&!e.designSettings.contract&&o.push(`${(0,u.code)(n.file.path)} is taken as the contract, and not ${(0,u.listOf)(s.map(({file:r})=>(0,u.code)(r.path)),"or")}\
; name one with ${(0,u.code)("--contract")}`),n?.text("tokens")&&!(0,$.fileNamedBy)(n,"tokens",e)?.facts.tokens&&o.push(`${bt(n,"tokens")} names ${(0,u.code)(n.text("tokens")??"")}, which is no token \
document`),o}function bt(e,t){return(0,u.code)(`${e.file.path}:${e.file.lines.position(e.site(t).start).line}`)}function U1(e){const t=[...Ve.REQUIRED_FIELDS[e.kind],...Ve.OPTIONAL_FIELDS];return Object.
keys(e.fields).filter(o=>!t.includes(o)&&!o.startsWith("x-")).map(o=>`${bt(e,o)} has the unknown key ${(0,u.code)(o)}${(0,U.didYouMean)(o,t)}`)}function*K1(e){const[t]=e.of("VERDICT"),n=e.of("DIRECTIO\
N"),o=(0,$.textOf)(t?.map("outcome")?.winner);t&&e.contract&&e.contract.text("winner")!==o&&(yield`${bt(e.contract,"winner")} does not name the winner that the verdict does (PDS \xA72)`),t&&n.some(({author:r})=>r===
t.text("decided-by"))&&(yield`${bt(t,"decided-by")} names a proposer as the decider (PDS \xA75 rule 2)`);for(const[r,[,a]]of(0,v.groupBy)(n,i=>i.text("handle")))r&&a&&(yield`${bt(a,"handle")} repeats \
the handle ${(0,u.code)(r)} (PDS \xA72)`);const s=n.find(r=>r.text("handle")===o)?.author;for(const r of e.of("DESIGN-SYSTEM").filter(a=>s&&a.text("author")===s))yield`${bt(r,"author")} is the winning\
 proposer (PDS \xA75 rule 7)`}var Y1={PASS:be.EXIT.pass,VIOLATION:be.EXIT.findings,NEEDS_REVIEW:be.EXIT.findings,UNJUDGEABLE:be.EXIT.unjudgeable};function ld({project:e,policy:t,surface:n,findings:o,exceptions:s,
unjudgeable:r,outOfScope:a,level:i,verdict:c,waivers:d}){return{surface:n,registry:t.stamp,policyDigest:t.digest,rules:t.rules.map(({rule:l})=>({id:l.id,name:l.name,text:l.prose})),capability:Ex(t.rules),
coverage:e.coverage,stack:ad(e),rendered:H1(e),tokenSources:[...J1(e),...q1(e)],designSummary:L1(e,t,Kt(o)),contract:(0,$.designRunOf)(e).contract?.file.path??null,level:i,findings:Kt(o),unjudgeable:r,
outOfScope:a,exceptions:s.map(ud),waivers:d,adoption:sd(e),notes:[...F1(e),...t.impeccable.warnings],verdict:c,exit:t.stamp.refused?be.EXIT.refused:Y1[c],delta:null,gate:null}}function J1(e){return e.
files.flatMap(t=>{const n=(0,x.tokensDefinedIn)(e,t).filter(({local:s,variable:r})=>!s||r.startsWith("--")),o=new Set(n.map(({variable:s})=>s)).size;return o===0?[]:[{path:t.path,format:X1(t,n),tokens:o,
external:t.role==="external"}]})}function X1({facts:e},t){const n=t.map(({variable:o,anchor:s})=>o.startsWith("--")?s.includes("@theme")?"Tailwind theme":"custom properties":o.startsWith("$")?"Sass va\
riables":"Less variables");return e.tokens?.format??[...new Set(n)].join(" and ")}function ud({rule:e,path:t,line:n,reason:o}){return{rule:e,path:t,line:n,reason:o}}function fd(e,t){const n=new Map,o=new Set(
e);for(const s of[({id:r})=>r,({type:r,name:a})=>`${r}\0${a}`]){const r=(0,v.groupBy)([...o].reverse(),s);r.delete(void 0);for(const a of t){const i=n.has(a)?void 0:r.get(s(a))?.pop();i&&o.delete(i)&&
n.set(a,i)}}return{pairs:t.flatMap(s=>{const r=n.get(s);return r?[[r,s]]:[]}),added:t.filter(s=>!n.has(s)),removed:[...o]}}function Yt(e){if(Array.isArray(e))return`[${e.map(Yt).join(", ")}]`;if((0,q.
isJsonObject)(e)){const t=Object.keys(e).filter(n=>n!=="enabled"||e[n]!==!0).sort(v.compareText);return t.length===2&&e.type==="color"?Yt(e.color):`{${t.map(n=>`${n}: ${Yt(e[n])}`).join(", ")}}`}return typeof e!=
"string"||!/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(e)?String(e):(e.length===4?e.replace(/\w/g,"$&$&"):e).toLowerCase().replace(/^(#.{6})ff$/,"$1")}var Q1=new Set(["id","children","descendants"]),
Z1=new Set("x=0 y=0 gap=0 padding=0 cornerRadius=0 rotation=0 opacity=1 enabled=true reusable=false clip=false".split(" ")),e$=new Map([["inside","inner"],["outside","outer"]]);function t$(e){const{stroke:t}=e;
if(!(0,q.isJsonObject)(t)||t.type!==void 0)return e;const{fill:n,thickness:o,align:s,cap:r,join:a,...i}=t,c=e$.get(s)??s;return{...e,...i,stroke:n,strokeWidth:o,strokeAlignment:c,strokeLinecap:r,strokeLinejoin:a}}
function n$(e,t){if(!Array.isArray(t))return t;const[n,o,s,r]=t;return e!=="padding"&&e!=="cornerRadius"?t.length===1?n:t:t.every(a=>a===n)?n:e==="padding"&&n===s&&o===r?[n,o]:t}function hd({properties:e,
type:t}){const n=new Map,o=t===void 0||t==="ref";for(const[s,r]of Object.entries(t$(e))){if(r===void 0||Q1.has(s))continue;const a=Yt(n$(s,r));(o||!Z1.has(`${s}=${a}`))&&n.set(s,a)}return n}var md={type:void 0,
id:void 0,name:void 0,anchor:"",properties:{},members:new Map,children:[],overrides:[],start:0,end:0};function o$(e,t,n){const o={added:[],removed:[],properties:[],reordered:[]},s=(r,a,i)=>{if(n(r,a))
return;const[c,d]=[hd(r),hd(a)];for(const g of new Set([...d.keys(),...c.keys()]))c.get(g)!==d.get(g)&&o.properties.push({node:i,key:g,before:c.get(g),after:d.get(g)});const{pairs:l,added:f,removed:h}=fd(
r.children,a.children);for(const g of f)o.added.push(g);for(const g of h)o.removed.push(g);l.some(([g],w)=>g.start<(l[w-1]?.[0].start??0))&&o.reordered.push(i);for(const[g,w]of l)s(g,w,w);const[m,p]=[
pd(r),pd(a)];for(const g of new Set([...p.keys(),...m.keys()]))s(m.get(g)??md,p.get(g)??md,i)};return s(e,t,t),o}function pd({overrides:e}){return new Map(e.map(({path:t,node:n})=>[t.join("/"),n]))}function s$(e){
return(0,W.nodesUnder)(e).filter(({type:t})=>t!==void 0).length}var r$={document:{version:void 0,children:[],variables:new Map,themes:new Map,imports:new Map},text:"",lineOf:()=>0},wt=40,a$=3;function i$({
base:e,head:t,changes:n}){const o=({byPath:a},i)=>{const c=a.get(i);return c?.role==="judged"&&c.format.reader==="pen"?c:void 0};return[...[...n.changed.values()].filter(({change:a})=>a!=="renamed").map(
({path:a,from:i})=>[o(e.project,i??a),o(t.project,a)]),...[...n.removed].map(a=>[o(e.project,a),void 0])].flatMap(([a,i])=>{const[c,d,l]=[(i??a)?.path,gd(a),gd(i)];if(c===void 0||!d||!l)return[];const f=[
...c$(d,l),...f$(d,l)];return[{path:c,change:a?i?"edited":"removed":"added",edits:f}]})}function gd(e){return e?e.facts.pen&&{document:e.facts.pen,text:e.text,lineOf:({start:t})=>e.lines.position(t).line}:
r$}var yd=({name:e,id:t,type:n})=>(e||t||n||"node").slice(0,200),Ls=e=>(0,u.code)(yd(e),wt);function c$(e,t){const n=(c,d,{lineOf:l},f)=>({kind:c.properties.reusable===!0?"component":c.type==="frame"?
"frame":"node",change:d,name:yd(c),line:l(c),detail:f}),o=c=>c.children.length>0?(0,u.plural)(s$(c.children),"node"):"",s=(c,d)=>e.text.slice(c.start,c.end)===t.text.slice(d.start,d.end),{pairs:r,added:a,
removed:i}=fd(e.document.children,t.document.children);return[...a.map(c=>n(c,"added",t,o(c))),...i.map(c=>n(c,"removed",e,o(c))),...r.flatMap(([c,d])=>{const l=d$(c,d,o$(c,d,s));return l?[n(d,"change\
d",t,l)]:[]})]}function d$(e,t,n){const{added:o,removed:s,properties:r,reordered:a}=n,i=({node:f,key:h})=>f===t&&(h==="x"||h==="y"),c=({node:f,key:h})=>f===t&&h==="name",d=f=>(0,u.listOf)(f.map(Ls),"a\
nd",3);return[e.name!==t.name&&`was named ${Ls(e)}`,o.length>0&&`gains ${d(o)}`,s.length>0&&`loses ${d(s)}`,l$(r.filter(f=>!i(f)&&!c(f))),a.length>0&&`reorders ${a.every(f=>f===t)?"its children":`the \
children of ${d(a)}`}`,r.some(i)&&"moves on the canvas"].filter(f=>f).join("; ")}function l$(e){if(e.length<=a$){const n=o=>o===void 0?"unset":(0,u.code)(o,wt);return e.map(({node:o,key:s,before:r,after:a})=>`${(0,u.
code)(s,wt)} of ${Ls(o)} goes from ${n(r)} to ${n(a)}`).join("; ")}const t=[...(0,v.groupBy)(e,({key:n})=>n)].map(([n,o])=>({key:n,nodes:(0,v.unique)(o.map(({node:s})=>s)).length})).sort((n,o)=>o.nodes-
n.nodes||(0,v.compareText)(n.key,o.key));return`changes ${(0,u.listOf)(t.map(({key:n,nodes:o},s)=>`${(0,u.code)(n,wt)} on ${s===0?(0,u.plural)(o,"node"):o}`))}`}function u$({values:e}){return e.map(({
theme:t,written:n})=>{const o=Object.values(t).sort(v.compareText).join(", ");return`${(0,u.code)(Yt(n.value))}${o?` in ${(0,u.code)(o,wt)}`:""}`})}function f$(e,t){const n=(o,s,r,a)=>{const[i,c]=[s(e.
document),s(t.document)];return(0,v.unique)([...c.keys(),...i.keys()]).flatMap(d=>{const[l,f]=[i.get(d),c.get(d)],[h=[],m=[]]=[l&&r(l),f&&r(f)],p=f??l;if(!p||l&&f&&h.join()===m.join())return[];const g=l?
f?"changed":"removed":"added",w=g==="changed"?`from ${(0,u.listOf)(h)} to ${(0,u.listOf)(m)}`:(0,u.listOf)([...h,...m]),k=a?(f?t:e).lineOf(a(p)):0;return[{kind:o,change:g,name:d.slice(0,200),line:k,detail:w}]})};
return[...n("variable",({variables:o})=>o,u$,o=>o),...n("theme",({themes:o})=>o,o=>o.map(s=>(0,u.code)(s,wt))),...n("import",({imports:o})=>o,({location:o})=>[(0,u.code)(o)],o=>o)]}function qs(e,t,n){
const o=new Map,s=new Set,r=(h,m)=>{const p=(0,v.groupBy)(e.filter(g=>!s.has(g)).reverse(),h);p.delete(void 0);for(const g of t){const w=p.size===0||o.has(g)?void 0:p.get(m(g))?.pop();w&&(o.set(g,w),s.
add(w))}},a=h=>(0,de.identityKey)({...h,path:n.headPath(h.path)}),i=({path:h,line:m})=>n.baseLine(h,m),c=({rule:h,subject:m})=>`${h}\0${m}`;r(h=>`${a(h)}\0${h.line}`,h=>`${(0,de.identityKey)(h)}\0${i(
h)}`),r(a,de.identityKey);const d=h=>h.seen?.roaming?`${c(h)}\0${h.anchor}`:void 0;r(d,d);const l=({path:h,anchor:m})=>(0,$.containerCount)(n.head,n.headPath(h),m)<Math.max(1,(0,$.containerCount)(n.base,
h,m)),f=h=>m=>l(m)?h(m):void 0;return r(f(h=>`${c(h)}\0${h.anchor}`),h=>`${c(h)}\0${h.anchor}`),r(f(h=>`${c(h)}\0${n.headPath(h.path)}\0${h.line}`),h=>`${c(h)}\0${h.path}\0${i(h)}`),r(f(h=>`${c(h)}\0${n.
headPath(h.path)}`),h=>`${c(h)}\0${h.path}`),r(f(c),c),o}function h$(e,t){const[n,o]=[vd(e),vd(t)];return(0,v.unique)([...n.keys(),...o.keys()]).flatMap(s=>{const[r,a]=[n.get(s),o.get(s)],i=a??r;return!i||
r&&a&&bd(r)===bd(a)?[]:[{name:i.name,theme:i.theme,before:r?Hn(r):null,after:a?Hn(a):null}]})}function vd(e){const n=e.judged.flatMap(o=>(0,x.tokensDefinedIn)(e,o)).filter(({local:o,variable:s})=>!o||
s.startsWith("--"));return new Map(n.map(o=>[`${(0,x.rootsOf)(e)(o.file).folder}\0${o.name}\0${o.theme}`,o]))}function Hn({document:e,value:t=""}){const n=e?.node.value;if(n===void 0||typeof n=="strin\
g")return n??t;const o=(0,T.parseColor)(t);return o?(0,T.toHex)(o):t||JSON.stringify(n)}function bd(e){const t=(0,T.parseColor)(Hn(e));return t?(0,T.toHex)(t):(0,N.spell)((0,N.partsOf)(Hn(e)))}function m$(e,t,n,o){
const{base:s,head:r,changes:a}=e,i=[...a.changed.values()].flatMap(m=>{const p=(0,$.coverageAt)(r,m.path);return p?[{...p,...m}]:[]}),c=[...a.removed,...i.map(({path:m,from:p})=>p??m)].map(m=>(0,$.coverageAt)(
s,m)),{becameUnjudgeable:d,becameJudgeable:l}=y$(e),f=qs(s.exceptions,r.exceptions,e),h=t.findings.some(({status:m})=>m!=="existing")||[t.fixed,t.unverified,d,l].some(m=>m.length>0);return{base:wd(s,n.
base),head:wd({...r,findings:t.findings.filter(({status:m})=>m)},n.head),inScope:h||o!==null||[...i,...c].some(g$),files:i,fixed:t.fixed,unverified:t.unverified,becameUnjudgeable:d,becameJudgeable:l,obligations:p$(
s,r),tokens:h$(s.project,r.project),designs:i$(e),addedExceptions:r.exceptions.filter(m=>!f.has(m)).map(ud),policy:o}}function p$(e,t){const n=new Map(e.level?.obligations.map(({obligation:o,result:s})=>[
o,s==="met"]));return e.project.rendering?.pages.length===0&&n.delete(`${vt}l4-rendered`),(t.level?.obligations??[]).filter(({obligation:o,result:s})=>n.get(o)===(s!=="met"))}function g$(e){return e!==
void 0&&e.state!=="unrelated"&&e.state!=="skipped"}function wd({project:e,verdict:t,level:n,findings:o,unjudgeable:s},{commit:r,policy:a,claim:i}){const c=i&&n&&n.claimed>=i&&n.obligations.every(d=>d.
level>i||d.result==="met");return{commit:r,verdict:t,level:i?{claimed:i,verified:c?i:null}:null,adoption:sd(e),findingsByRule:Object.fromEntries([...(0,v.groupBy)(Kt(o),({rule:d})=>d)].map(([d,l])=>[d,
l.length])),unjudgeable:s.length,registryDigest:a?.stamp.digest??null,policyDigest:a?.digest??null}}function y$(e){const{base:t,head:n}=e,o=({unjudgeable:l})=>l.flatMap(({at:f})=>f??[]),s=({at:l})=>l?.
anchor==="",r=({rule:l,reason:f},h)=>`${l}\0${f}\0${h}`,a=new Set(t.unjudgeable.filter(s).map(l=>r(l,e.headPath(l.at?.path??null)))),i=new Set(n.unjudgeable.filter(s).map(l=>r(l,l.at?.path??null))),c=qs(
o(t),o(n),e),d=new Set(c.values());return{becameUnjudgeable:n.unjudgeable.filter(l=>l.at?s(l)?!a.has(r(l,l.at.path)):!c.has(l.at):!(0,$.undecidedIn)(t).has(l.rule)),becameJudgeable:t.unjudgeable.filter(
l=>l.at?s(l)?!i.has(r(l,e.headPath(l.at.path))):!d.has(l.at):l.reason==="obligation"?!(0,$.undecidedIn)(n).has(l.rule):n.decided.has(l.rule))}}async function v$(e,t,n,o){const s=(c,d)=>Cs(new Ds(c,n,d),
t).catch(l=>{if(l instanceof V.RunError)return l;throw l}),[r,a]=[await s(e.base,e.head),await s(e.head,e.base)],i=r instanceof V.RunError?void 0:r;if(o==="head"||!i||i.stamp.refused){if(a instanceof V.
RunError)throw a;return{base:i,head:a,applied:a,headError:null}}return a instanceof V.RunError?{base:i,head:void 0,applied:i,headError:a.message}:{base:i,head:a,applied:i,headError:a.stamp.refused??null}}
function b$({base:e,head:t}){const n=o=>JSON.stringify([o?.digest,o?.settings]);return n(e)!==n(t)}function w$({base:e,head:t},{changed:n,removed:o}){const s=new Set([...e?.files??[],...t?.files??[],...Is]),
r=JSON.stringify(e?.settings.scope.attributes)!==JSON.stringify(t?.settings.scope.attributes);return(0,v.unique)([...n.keys(),...o]).filter(i=>s.has(i)||t!==void 0&&r&&(0,E.nameOf)(i)===".gitattribute\
s")}function k$(e,t,n){const o=new Map(e.findings.map(a=>[a.fingerprint,a])),s=t.findings.filter(({fingerprint:a,blocking:i})=>!o.has(a)||i&&!o.get(a)?.blocking),r=new Set(s.map(({fingerprint:a})=>a));
return n.filter(({fingerprint:a})=>r.has(a))}function x$(e,t,n,o){const s=(e.base??e.applied).level??(0,$.claimedLevel)(t),r=(e.head??e.applied).level??(0,$.claimedLevel)(n),a=s&&s>(r??"")?{from:s,to:r??
null}:null;return o==="head"?{base:s,head:r,heldAtBase:s&&r&&(a?r:s),heldAtHead:r,lowered:a}:{base:s,head:r,heldAtBase:s,heldAtHead:a?s:r,lowered:a}}function $$(e){return"verdict"in e}function O$(e){const{
base:t,head:n}=e,o=h=>h.unjudgeable.flatMap(({at:m,reason:p})=>m&&p==="doubt"?[m]:[]),s=[...n.dormant,...o(n)],r=[...n.exceptions,...n.waived],a=qs([...t.findings,...t.dormant,...o(t)],[...n.findings,
...r,...s],e),i=n.findings.map(h=>{const m=T$(h,a.get(h),e);return{...h,status:m,blocking:h.blocking&&(m?m!=="existing":e.baseline.strict)}}),c=new Set(a.values()),d=new Set(s.map(h=>a.get(h))),[l,f]=[
[],[]];for(const h of t.findings)d.has(h)?f.push(h):c.has(h)||(S$(h,e)?l:f).push(h);return{findings:Kt(i),fixed:od(l,t.findings),unverified:od(f,t.findings)}}function T$(e,t,n){if(e.seen&&!t)return e.
seen.pages.some(r=>n.baseline.comparable.has(r))?"new":void 0;if(!t)return E$(e,n)||n.isOnAddedLine(e)?"new":"existing";if(!$$(t)||e.steady)return"existing";const o=e.verdict==="VIOLATION"&&t.verdict!==
"VIOLATION",s=e.measure!==void 0&&t.measure!==void 0&&e.measure>t.measure;return o||s?"worsened":"existing"}function E$({rule:e,path:t,anchor:n},o){const{base:s}=o,r=(0,$.coverageAt)(s,o.basePath(t))?.
state;return r==="skipped"?!0:r==="unsupported"||(0,$.undecidedIn)(s).has(e)?!1:r!=="unreadable"&&r!=="partial"||(0,$.containerCount)(s,o.basePath(t),n)>0}function S$({rule:e,path:t,seen:n},o){const{head:s}=o;
if(n)return!s.project.rendering?.pages.some(a=>n.pages.includes(a.name)&&(0,$.flawOf)(a));const r=(0,$.coverageAt)(s,o.headPath(t))?.state;return t!==null&&r===void 0?!0:!(0,$.undecidedIn)(s).has(e)&&
(r===void 0||r==="read"||r==="unrelated")}var I$={name:"design-check",version:"0.1.0",description:"Tells a pull request what it did to the design system: a GitHub Action and its command line.",license:"\
MIT",private:!0,type:"module",engines:{node:">=20.19"},bin:{"design-check":"dist/cli.js"},files:["action.yml","dist","docs"],dependencies:{"@actions/core":"^3.0.1","@actions/github":"^9.1.1","@babel/p\
arser":"^7.29.21","@csstools/css-color-parser":"^4.2.8","@csstools/css-parser-algorithms":"^4.0.3","@csstools/css-tokenizer":"^4.0.3","@jridgewell/trace-mapping":"^0.3.31","@octokit/rest":"^22.0.1","c\
ss-tree":"^3.2.1",culori:"^4.0.2",diff:"^10.0.1",entities:"^8.1.0","fastest-levenshtein":"^1.0.16",htmlparser2:"^12.0.0",ignore:"^7.0.18","jsonc-parser":"^3.3.1","mdast-util-from-markdown":"^2.1.0","m\
dast-util-gfm-table":"^2.0.1","micromark-extension-gfm-table":"^2.1.2",picomatch:"^4.0.7",pngjs:"^7.0.0","puppeteer-core":"^24.43.1","smol-toml":"^1.9.1",yaml:"^2.9.1",zod:"^4.6.7"},devDependencies:{"\
@astrojs/compiler":"^4.0.0","@babel/types":"^7.29.20","@biomejs/biome":"^2.6.11","@rmenke/css-tokenizer-tests":"^1.4.0","@types/css-tree":"^3.2.0","@types/culori":"^4.0.1","@types/mdast":"^4.0.4","@ty\
pes/node":"^20.19.43","@types/picomatch":"^4.0.3","@types/pngjs":"^6.0.5","@vue/compiler-sfc":"^3.5.48",ajv:"^8.20.0","ajv-draft-04":"^1.0.0","ajv-formats":"^3.0.1","axe-core":"^4.14.1","dtcg-examples":"\
^1.1.3",esbuild:"^0.28.2","fast-check":"^4.11.1",micromark:"^4.0.3","micromark-extension-gfm":"^3.0.0",postcss:"^8.5.35","postcss-less":"^6.0.0","postcss-scss":"^4.0.9",svelte:"^5.63.0",typescript:"^7\
.1.2",vitest:"^4.1.12"},scripts:{bundle:"node scripts/bundle.mjs",demo:"node scripts/demo.mjs",test:"sh scripts/install.sh && vitest run --reporter=dot",lint:"biome ci --error-on-warnings",format:"bio\
me check --write",typecheck:"node scripts/catalog.mjs && tsc","check:imports":"node scripts/imports.mjs","check:dist":"sh scripts/check-dist.sh","check:workflows":"sh scripts/check-workflows.sh",docs:"\
vitest run test/docs.test.ts --update",bench:"node scripts/bench.mjs",fuzz:"node scripts/fuzz.mjs","fuzz:growth":"node scripts/fuzz/growth.mjs",measure:"node scripts/measure.mjs"}},js=I$.version;function kd(e,t,n){
const o=xd(e,n),s=n.baseline??(t&&{detector:xd(t,n),ownTargets:!1});return!s||o.mode==="none"?{detector:o}:{detector:o,detectorChange:R$(s,o,n.baseline?"baseline":"base")}}function xd({policy:e,project:t,
findings:n},{engine:o}){const s=n.flatMap(({rule:a})=>(0,$.tellOf)(a)??[]).sort(v.compareText);return{mode:e.rules.some(({rule:a})=>(0,$.tellOf)(a.id))?t.rendering?"dom":"source":"none",engine:o===void 0?
js:`${js}+impeccable${o&&`.${o}`}`,total:s.length,byRule:Object.fromEntries([...(0,v.groupBy)(s,a=>a)].map(([a,i])=>[a,i.length]))}}function R$({detector:e,ownTargets:t},n,o){const s={against:o,appeared:[],
disappeared:[],ownTargets:t};if(!e)return{...s,state:"first-scan",before:null};const{byRule:r,...a}=e;return e.mode!==n.mode?{...s,state:"modes-differ",before:a}:{...s,state:"compared",before:a,appeared:$d(
n,e),disappeared:$d(e,n)}}function $d(e,t){const n=new Map(Object.entries(t.byRule));return Object.entries(e.byRule).flatMap(([o,s])=>s>0&&!n.get(o)?[{id:o,count:s}]:[]).sort((o,s)=>s.count-o.count||(0,v.
compareText)(o.id,s.id))}var A$="design-check:widening";function N$(e,t,{project:n,policy:o}){const s=e.filter(({systemBlind:c})=>c),r=s.length>0?n.judged.flatMap(c=>(0,x.tokensDefinedIn)(n,c)):[],a=c=>t.
find(({name:d,theme:l})=>d===c.name&&l===c.theme),i=s.flatMap(c=>{const d=c.tokens??[],l=n.byPath.get(c.path??"")?.text??"",f=r.find(p=>a(p)&&(d.includes(p.name)||d.includes(p.variable))),h=({name:p,variable:g})=>l.
includes(`{${p}}`)||l.includes(`"${p}"`)||l.includes(`(${g})`),m=f??r.find(p=>a(p)?.before===null&&h(p));return m?[{...(0,$.locate)(A$,m,`${c.rule} ${c.anchor}`),class:"quality",severity:c.severity,tier:c.
tier,systemBlind:!0,verdict:"NEEDS_REVIEW",cause:m.name,violation:`${(0,u.code)(c.rule)} no longer fires on ${(0,u.code)(c.anchor)}, and this change ${f?"moves":"adds"} ${(0,u.code)(m.name)}`,remedy:"\
check that what a reader sees has changed, and not only what the system allows"}]:[]});return(0,$.finish)(i,o.blockAt).map(c=>({...c,status:"new"}))}var _$={domain:{path:/(^|\/)(domains?|models?|entit(y|ies)|aggregates?)[/.]/i,
line:/@(Entity|Embeddable|Aggregate)\b/},security:{path:/auth(?!or(?!i[sz]))|secur|secret|credential|session|passw|crypto|permission|login/i,line:/passw(or)?d|secret|credential|api[_-]?key|authori[sz]|authenticat|\bjwt\b|csrf|cookie|innerHTML|\beval\(|child_process|subprocess|exec\.Command|\breq(uest)?\.(body|query|params)\b|@(Get|Post|Put|Delete|Request)Mapping|HandleFunc/i},
workload:{path:/repositor(y|ies)|migrations?\/|quer(y|ies)|cache|queue|batch/i,line:/\bSELECT\b|\b[fF]ind(All|Many)|\.query\(|[pP]aginat|\b[cC]ache\b|\.(sort|toSorted)\(|\bsort\.\w+\(/},reliability:{path:/(^|\/)(workers?|jobs?|gateways?|adapters?)\//i,
line:/\bfetch\(|\baxios\b|\bhttps?\.\w+\(|HttpClient|RestTemplate|\bgrpc\b|\brequests\.\w+\(|[sS]ocket|\bconnect\(|\bspawn\(|exec\.Command|setInterval|new (Worker|Thread)\b|\bgo func\b|\b[rR]etry|[tT]imeout\b(?<!(set|clear)Timeout)/}},
C$=/(^|\/)(test[-_]?(utils?|helpers?|data)|mocks?)\//i,D$=1e3,M$=(0,A.perRecords)(e=>{const{change:t,briefs:n,layout:o,ledger:s}=e;if(!t)return new Map;const r=t.sources.filter(({file:h,addedLines:m})=>h.
role==="judged"&&!C$.test(h.path)&&m().length>0),a=(h,m=()=>!1)=>{const{path:p,line:g}=_$[h],w=({file:k,addedLines:I})=>p.test(k.path)||m(k.path)||I().some(O=>g.test(k.lines.text(O).slice(0,D$)));return r.
filter(w).map(({file:k})=>k)},i=h=>n.design&&Od(n.design,h)!==Od(t.base.briefs.design,h)?[n.design.file]:[],c=h=>h.toLowerCase().replace(/[^\p{L}\p{N}]/gu,""),d=new Set(n.vocabulary&&Go(n.vocabulary).
terms.map(c)),l=h=>d.has(c((0,E.nameOf)(h).split(".")[0]??"")),f=s&&wn(e).some(h=>Mo(h,s));return new Map([["fit",[...[...di(e).values()].map(e.fileAt),...B$(e)]],["domain",a("domain",l)],["security",
[...a("security",(0,A.fnmatcher)(o?.sensitive??[])),...i(/^(threat model|security)/)]],["workload",[...a("workload"),...i(/^scale and load/)]],["reliability",a("reliability")],["understandability",r.filter(
({from:h})=>h===void 0).map(({file:h})=>h)],["autofix",f?[s.file]:[]]])});function Od(e,t){return e?(0,A.passagesOf)(e).filter(({under:n})=>n.some(o=>t.test(o))).map(n=>qo(e,n)).join(`
`):""}function B$({briefs:{prd:e},change:t}){const n=new Set(Te(t?.base.briefs.prd?.visible??"").map(({id:o})=>o));return e&&Te(e.visible).some(({id:o})=>!n.has(o))?[e.file]:[]}function Td({id:e,enforcedBy:t}){
return e.startsWith("records:")&&t==="agent-judgement"}function L$(e,{records:t}){return t?.change?e.filter(({rule:n})=>Td(n)).flatMap(({rule:n,isOffAt:o})=>{const r=(M$(t).get(n.options.concern)??[]).
filter(({path:d,role:l})=>l==="judged"&&!o?.(d)),[a]=r;if(!a)return[];const i=(0,$.locate)(n.id,{file:a,anchor:"",start:0,end:0},"judgement"),c=`judge it in review, in ${(0,u.listOf)(r.map(({path:d})=>(0,u.
code)(d)))}`;return[{rule:n.id,reason:"judgement",violation:n.name,remedy:c,at:i}]}):[]}var Ed="design-check:not-read",q$={artifacts:"PDS artifact",tokens:"token document",styles:"stylesheet",markup:"\
markup",designs:"Pencil file",records:"design record"};function kt({id:e},t,{violation:n,remedy:o}){return{rule:e,reason:t,violation:n,remedy:o}}function j$({rule:e,binding:t},n){if(t?.detector.walks){
const a={violation:"no page is paired with a frame",remedy:`name one with ${(0,u.code)("--frame")}`};return n.rendering?.walks?void 0:kt(e,"no-input",a)}const o=n.rendering&&n.rendering.walks!=="only";
if((e.tier>="T2"||(t?.detector.tier??"T0")>="T2")&&!cd(n)&&(t||e.origin==="registry"))return kt(e,e.origin==="pack"&&!o?"no-input":"tier",{violation:`it needs ${be.TIER_NAMES[e.tier>="T2"?e.tier:"T2"]}\
 evidence, and ${o?"no page could be rendered":"this run read only artifacts and source"}`,remedy:`name the pages with ${(0,u.code)("--render")}, or judge it on the running interface`});if(e.enforcedBy===
"agent-judgement"){const a=e.id==="web:accent-footprint"&&V1(n);return kt(e,"judgement",{violation:`the registry leaves it to judgement${a?`; ${a}`:""}`,remedy:"judge it in review"})}if(!t)return kt(e,
"no-detector",{violation:"no detector decides it",remedy:`judge it in review, or bind it to a detector with ${(0,u.code)("x-detector")}`});if(e.class==="system"&&e.origin==="registry"&&!(0,$.designRunOf)(
n).contract)return kt(e,"no-contract",{violation:"it is a system rule, and the run has no contract",remedy:`include the CONTRACT in the paths, or name it with ${(0,u.code)("--contract")}`});if(t.detector.
measures&&cd(n))return;const r=z$(t.detector,n)??t.settingAt("")?.check.missing(n);return r&&kt(e,"no-input",r)}function z$({inputs:e},{coverage:t}){return e.includes("records")||t.some(o=>W$(o)&&o.kind&&
e.includes(o.kind))?void 0:{violation:`the run was given no ${(0,u.listOf)(e.map(o=>q$[o]),"or")} to decide it from`,remedy:"include those files in the paths"}}function W$({state:e}){return e==="read"||
e==="partial"||e==="unreadable"}function G$(e,{coverage:t}){return t.flatMap(({path:n,state:o,kind:s,reason:r="",line:a=1})=>{const i=(l,f,h,m)=>({rule:l,reason:f,violation:h,remedy:m,at:{rule:l,path:n,
anchor:"",subject:f,line:a,column:1,endLine:a,endColumn:1}});if(o==="unsupported"||o==="partial")return[i(Ed,"not-read",r,"judge it in review")];if(o!=="unreadable")return[];const c=e.filter(({binding:l})=>s&&
l?.detector.inputs.includes(s)).map(({rule:l})=>l.id),d=`mend the file, or list it under ${(0,u.code)("ignore")} in the config`;return(c.length>0?c:[Ed]).map(l=>i(l,"unreadable",`it could not be read \
in full: ${r}`,d))})}var P$=new Map([["tokens:broken-alias","design-md:broken-ref"],["design-md:contrast-ratio","a11y:declared-contrast"]]);function V$({drafts:e,unjudgeable:t},n,{byPath:o}){const s=(a,i)=>n.
some(({rule:c,binding:d})=>c.id===a&&d?.settingAt(i)),r=({rule:a,path:i},c=!1)=>i===null||!o.get(i)?.facts.designMd?!1:c?a.startsWith("design-md:")&&s("design-md:invalid-yaml",i):s(P$.get(a),i);return{
drafts:e.filter(a=>!r(a)),unjudgeable:t.filter(({at:a,reason:i})=>!a||!r(a,i==="unreadable"))}}var H$=(0,u.code)("design-check-ignore <rule> -- <reason>");function F$(e,t,n){const o=new Map,s=[],r=(0,v.
groupBy)(e,({path:a})=>a);for(const a of n.judged)for(const i of a.facts.directives??[]){const c=(l,f,h,m)=>{const p=(0,$.locate)(l,{file:a,anchor:"",...i},f),g={class:"system",severity:1,tier:"T1",systemBlind:!1};
s.push({...p,...g,verdict:"NEEDS_REVIEW",violation:h,remedy:m,cause:l})},d=U$(i,t);d&&c("design-check:invalid-ignore",i.rules.join(),`this comment excuses nothing: ${d}`,`write ${H$}, naming a pack ru\
le`);for(const l of d?[]:i.rules){const f=(r.get(a.path)??[]).filter(m=>m.rule===l&&K$(i,m,a));for(const m of f)o.set(m,i.reason);const h=t.some(({rule:m,binding:p})=>m.id===l&&p?.settingAt(a.path));f.
length===0&&h&&c("design-check:stale-ignore",l,`${(0,u.code)(l)} finds nothing here to excuse`,"delete the comment")}}return{open:[...e.filter(a=>!o.has(a)),...s],reasons:o}}function U$({rules:e,reason:t},n){
return e.length===0?"it names no rule":t===""?"it gives no reason":e.map(s=>/^(core|web):/.test(s)||n.some(({rule:a})=>a.id===s&&a.origin==="registry")?`${(0,u.code)(s)} is a registry rule, which only\
 the waiver file can excuse`:s.includes(":")?zn(s):`${(0,u.code)(s)} is not the id of one rule`).find(s=>s!==void 0)}function K$({target:e},{line:t,column:n,endLine:o},{lines:s,facts:r}){const a=s.position(
e).line;if(t<=a&&a<=o)return!0;const i=s.offset({line:t,column:n}),c=d=>s.position(d).line===a;return r.elements.some(d=>d.start<=i&&i<d.end&&c(d.start))||r.blocks.some(d=>c(d.start)&&d.declarations.some(
l=>l.start===i))}var Y$=4;function J$(e,t,n,o){const s=t.get(n.path)??[],r=new Set(n.facts.imports.map(({specifier:l})=>(0,E.nameOf)(l.replace(/[?#].*/,"")))),a=s.length>0||[...t.keys()].some(l=>r.has(
(0,E.nameOf)(l))),i=new Set(e.flatMap(({line:l})=>l>0?[l]:[])),c=new Set(s.flatMap(l=>Q$(l,i,n))),d=new Set(s.map(({subject:l})=>l));return e.filter(l=>{const f=X$(l);return f&&(d.has(f)||Ee(o,n).faces.
has(f))?!1:l.line===0?!a:!c.has(l.line)})}function X$({id:e,snippet:t,value:n}){return(e==="overused-font"?n??/[:=]\s*["']?([^"',;:&(]+)/.exec(t)?.[1]:void 0)?.replaceAll("+"," ").trim().toLowerCase()}
function Q$(e,t,n){const{line:o,endLine:s}=e,r=Array.from({length:s-o+1},(d,l)=>o+l).filter(d=>t.has(d));if(r.length>0)return r;const a=Array.from({length:Y$},(d,l)=>[o-1-l,s+1+l]).flat(),i=Z$(n).get(
n.lines.offset(e));return[...i===void 0?[]:[n.lines.position(i).line],...a].filter(d=>t.has(d)).slice(0,1)}var Z$=(0,v.memoizeWeakly)(({facts:e})=>new Map(e.blocks.flatMap(t=>t.declarations.map(({start:n})=>[
n,t.start])))),zs=["raw-value","arbitrary-utility","literal-outside-tokens"],eO=new Map(Object.entries({"tiny-text":["tiny-text"],"undersized-ui-text":["tiny-text"],"low-contrast":["declared-contrast",
"rendered-contrast"],"side-tab":["edge-stripe"],"gradient-text":["gradient-text"],"overused-font":["overused-face"],"bounce-easing":["motion-defaults"],"design-system-font":["face-allowlist"],"design-\
system-color":zs,"design-system-radius":zs,"design-system-font-size":zs})),tO=1,Sd="(file)";function nO(e,t,n,o){if(e.length===0)return[];const s=new Map(n.rules.map(c=>[c.rule.id,c])),r=(0,v.memoize)(
c=>{const d=({rule:l})=>l===`${$.SLOP}:${c}`||(eO.get(c)?.includes(s.get(l)?.binding?.detector.name??"")??!1);return(0,v.groupBy)(t.filter(d),({path:l})=>l??"")}),a=oO(n),i=new Set(o.coverage.map(({path:c})=>c));
return[...(0,v.groupBy)(e,({id:c,file:d})=>`${c}\0${d}`).values()].flatMap(c=>{const[{id:d,file:l}]=c,[f,h]=[`${$.SLOP}:${d}`,o.byPath.get(l)];if((h?h.role!=="judged":i.has(l))||a(f,l))return[];const m=[
...new Map(c.map(g=>[`${g.line}\0${g.snippet}`,g])).values()];return(h?J$(m,r(d),h,o):m).map(g=>sO(g,s.get(f),h))})}function oO({impeccable:{overrides:e}}){const t=e.map(({files:n,rules:o})=>({rules:o,
applies:n&&(0,S.globMatcher)(n)}));return(n,o)=>t.flatMap(({rules:s,applies:r})=>!r||r(o)?s[n]??s[$.SLOP]??[]:[]).at(-1)==="off"}function sO(e,t,n){const{id:o,name:s,snippet:r,value:a}=e,i=`${$.SLOP}:${o}`,
c=a??r,d=n?"":` in ${(0,u.code)(e.file)}`,l={class:"slop",severity:t?.binding?.settingAt(e.file)?.severity??t?.rule.severity??tO,tier:"T1",systemBlind:!1,verdict:"NEEDS_REVIEW",violation:`impeccable r\
eports ${(0,u.code)(s)}${d}${r&&`: ${(0,u.code)(r)}`}`,remedy:t?.rule.tell?.remedy??`see what ${(0,u.code)("impeccable detect --list-rules")} says of ${(0,u.code)(o)}`,cause:i};if(!n)return{rule:i,path:null,
anchor:e.file,subject:c,line:0,column:0,endLine:0,endColumn:0,...l};const f=e.line<=n.lines.position(n.text.length).line?e.line:0,h=f===0?"":n.lines.text(f),m=n.lines.offset({line:Math.max(1,f),column:1}),
p={start:m+Math.max(0,h.search(/\S/)),end:m+h.length},g=(0,$.locate)(i,{file:n,anchor:f===0?Sd:"",...p},c);return{...g,...l,excerpt:f===0?void 0:(0,$.excerptOf)(n,g)}}var rO=/impeccable-disable(-next-line|-line)?(?![\w-]*\w)/gi,
aO=/\*\/|--!?>|--\}\}|#\}|%>|\}\}|[\r\n]/,Id="data-impeccable-ignore",iO=500;function Rd(e){const t=e.toLowerCase().split(/[\s,]+/).filter(n=>n!=="");return t.length>0?t:["*"]}var cO=(0,v.memoizeWeakly)(
({text:e,lines:t})=>{const n=new Map;for(const{0:o,1:s,index:r}of e.matchAll(rO)){const a=r+o.length,[i=""]=e.slice(a,a+iO).split(aO,1),[,c="",d=""]=/^(.*?)(?:(?:--|:)(.*))?$/s.exec(i)??[],l=s?t.position(
r).line+ +(s.toLowerCase()==="-next-line"):0,f=n.get(l)??new Map;for(const h of Rd(c))f.set(h,d.trim()||`${o.toLowerCase()}, with no reason given`);n.set(l,f)}return n}),dO=(0,v.memoizeWeakly)(({facts:{
elements:e}})=>{const t=[];for(const{attributes:o,parent:s}of e){const[r,a]=[o[Id],t[s]??[]];t.push(r===void 0?a:[...new Set([...a,...Rd(r==="true"?"":r)])])}const n=e.map((o,s)=>({...o,ids:t[s]??[]}));
return n.some(({ids:o})=>o.length>0)?n.sort((o,s)=>o.start-s.start):[]});function lO(e,t,n){const o=cO(n),s=t.anchor!==Sd,r=s&&o.size>0?t.endLine:0;for(let i=0;i<=r;i=i===0?t.line:i+1){const c=o.get(i)?.
get(e)??o.get(i)?.get("*");if(c)return c}const a=s?uO(t,n):[];return a.includes(e)||a.includes("*")?Id:void 0}function uO(e,t){const[n,o]=[dO(t),t.lines.offset(e)];let[s,r]=[0,n.length];for(;s<r;){const i=s+
r>>1;(n[i]?.start??0)<=o?s=i+1:r=i}const a=n[s-1];return a&&(o<a.end||a.anchor===e.anchor)?a.ids:[]}var fO=/^(overused-font|bounce-easing|design-system-.*)$/;function hO({open:e,reasons:t},n,o){const s=new Map(
t);return{open:e.filter(a=>{const i=(0,$.tellOf)(a.rule);if(i===void 0)return!0;if(Nd(i,a.path,n)||pO(i,a,n))return!1;const c=o.byPath.get(a.path??""),d=c&&lO(i,a,c);return d&&s.set(a,d),!d}),reasons:s}}
function mO({rule:e,at:t},n){const o=(0,$.tellOf)(e);return o===void 0||!Nd(o,t?.path??null,n)}function Ad(e,{ignores:t}){return t.filter(({folder:n})=>(0,E.isWithin)(e??"",n))}function Nd(e,t,n){const o=Ad(
t,n);return!(o.findLast(({designSystem:r})=>r!==void 0)?.designSystem??!0)&&e.startsWith("design-system-")?!0:o.some(r=>r.rules.includes(e)||Cd(r.files,t,r))}function pO(e,t,n){const o=({rule:s,value:r,
files:a},i)=>s!==e||a.length>0&&!Cd(a,t.path,i)?!1:r==="*"?a.length>0:fO.test(e)&&gO(t).includes(_d(r));return Ad(t.path,n).some(s=>s.values.some(r=>o(r,s)))}var gO=(0,v.memoizeWeakly)(({subject:e,cause:t})=>{
const n=s=>e.slice(e.indexOf(s)+1),o=/family=([^&:]+)/.exec(e)?.[1]??"";return[e,t,n(" "),n(":"),n(":").split(",")[0]??"",o].filter(s=>s!=="").map(_d)});function _d(e){const t=e.trim().toLowerCase().replace(
/^["']|["']$/g,"").replaceAll("+"," "),n=(0,T.parseColor)(t);return n?(0,T.colorKey)(n):t.replace(/\s+/g,"").replace(/(?<![\d.])0\./g,".")}var yO=(0,v.memoizeWeakly)(e=>(0,cl.default)(e.filter(t=>t!==
"").map(t=>t.replace(/^\.\//,"")),{dot:!0,nonegate:!0,noextglob:!0,nobracket:!0}));function Cd(e,t,{folder:n}){return t===null||e.length===0?!1:[n?t.slice(n.length+1):t,(0,E.nameOf)(t)].some(o=>yO(e)(
o))}function L(e,t,n,o,s){return{obligation:e,result:"failed",site:t,subject:n,violation:o,remedy:s}}function ne(e,t,n){return{obligation:e,result:"unverified",site:void 0,subject:"",violation:t,remedy:n}}
function*vO({judged:e}){for(const t of e){const{artifact:n}=t.facts;if(n?.problem){const{start:o,reason:s}=n.problem;yield L("l1-frontmatter-parses",{file:t,anchor:"frontmatter",start:o,end:o},"subset",
`the frontmatter is outside the canonical subset: ${s}`,"keep to one-line values, flow lists and flow maps, as PDS \xA72 rule 5 sets out")}else if(n&&!(0,$.artifactIn)(t)){const o=String(n.fields.kind),
s=(0,U.nearestName)(o,Ve.ARTIFACT_KINDS),r=`write ${s?(0,u.code)(s.name):`one of ${(0,u.listOf)(Ve.ARTIFACT_KINDS,"or",9)}`}`,a={file:t,anchor:"kind",start:0,end:0,...n.spans.kind};yield L("l1-artifac\
t-kind",a,o,`PDS \xA72 defines no kind ${(0,u.code)(o)}`,r)}}}function*bO({run:e}){e.artifacts.length===0&&(yield ne("l1-artifacts-present","the run has no PDS artifact","include the design artifacts \
in the paths"));for(const t of e.artifacts){const n=t.text("spec");n!==Ve.SPEC&&(yield L("l1-spec-version",t.site("spec"),"spec",`it declares ${n?`the spec ${(0,u.code)(n)}`:"no spec"}`,`write ${(0,u.
code)(`spec: ${Ve.SPEC}`)}`));for(const o of Ve.REQUIRED_FIELDS[t.kind].filter(s=>t.fields[s]===void 0))yield L("l1-required-fields",t.site("kind"),o,`this ${t.kind} has no ${(0,u.code)(o)}`,`add it; \
with nothing to say, write ${(0,u.code)("[]")} or ${(0,u.code)('""')}`)}}function wO(e,t){const n=(0,v.unique)(e).sort(v.compareText),o=Number.parseInt((0,de.digest)(`PDS/1${t}`,8),16)%n.length;return[
...n.slice(o),...n.slice(0,o)]}function*kO({run:e}){const[t]=e.of("DESIGN-BRIEF"),[n,o=""]=[t?.text("run-id"),t?.text("primary-axis")],s=(0,$.itemsOf)(t?.map("axes")?.[o]).map(String),r=e.of("DIRECTIO\
N").sort((i,c)=>(0,v.compareText)(i.author,c.author));if(!t||!n||s.length===0||r.length===0){yield ne("l2-assignment","the assignment cannot be recomputed without the directions and the brief's run-id\
 and primary axis","include them, and fill those fields");return}const a=wO(s,n);if(a.length<s.length||a.length<r.length){const i=a.length<s.length?"lists a position twice":"has fewer positions than t\
here are proposers";yield L("l2-assignment",t.site("axes"),"positions",`the primary axis ${(0,u.code)(o)} ${i}`,"give it one distinct position for each proposer");return}for(const[i,c]of r.entries()){
const[d="",l,f]=[a[i],c.text("assigned"),(0,$.textOf)(c.map("positions")?.[o])];if(l!==void 0&&l!==d){const h=`the direction records ${(0,u.code)(l)}, and the run-id assigns ${(0,u.code)(c.author)} ${(0,u.
code)(d)}`;yield L("l2-assignment",c.site("assigned"),"assigned",h,`write ${(0,u.code)(`assigned: ${d}`)}`)}else if(l===void 0||f===void 0)yield ne("l2-assignment",`${(0,u.code)(c.file.path)} does not\
 record both its assigned and its taken position`,"record them");else if(f!==d&&!c.text("declined")){const h=`the direction takes ${(0,u.code)(f)}, was assigned ${(0,u.code)(d)}, and gives no reason`;
yield L("l2-assignment",c.site("positions"),"declined",h,`take the assigned position, or say why not in ${(0,u.code)("declined")}`)}}}var xO=[{kind:"DESIGN-BRIEF",least:1,home:"DESIGN-BRIEF.md",pattern:/(^|\/)DESIGN-BRIEF\.md$/},
{kind:"DIRECTION",least:2,home:"round-01/<agent>.md",pattern:/(^|\/)round-01\/[^/]+\.md$/},{kind:"CRITIQUE",least:1,home:"round-02/<agent>.md",pattern:/(^|\/)round-02\/[^/]+\.md$/},{kind:"VERDICT",least:1,
home:"consensus.md",pattern:/(^|\/)consensus\.md$/},{kind:"CONTRACT",least:1,home:"FINAL.md",pattern:/(^|\/)FINAL\.md$/}];function*$O({run:e,project:t}){for(const{kind:n,least:o,home:s,pattern:r}of xO){
const a=e.of(n);if(a.length<o){const i=`the run has ${(0,u.plural)(a.length,`${n} artifact`)}, and needs at least ${o}`;yield L("l2-process-order",e.contract?.site("level"),n,i,`file it as ${(0,u.code)(
s)}, and include it in the paths`)}for(const i of a.filter(({file:c})=>!r.test(c.path)))yield L("l2-process-order",i.site("kind"),"home",`this ${n} is filed outside the step that makes it`,`move it to\
 ${(0,u.code)(s)}`)}for(const n of e.of("DIRECTION")){const o=`${n.author}.tokens.json`,s=OO(n,o,t);s&&(yield L("l2-process-order",n.site("tokens"),"sidecar",s,`keep its tokens in ${(0,u.code)(o)} bes\
ide it, and name that file`))}}function Dd(e,{byPath:t}){return t.get((0,E.resolveInside)((0,E.folderOf)(e.file.path),e.text("tokens")??"")??"")}function OO(e,t,n){const o=e.text("tokens"),s=(0,E.folderOf)(
e.file.path);return o?(0,E.resolveInside)(s,o)!==(0,E.resolveInside)(s,t)?`the direction names ${(0,u.code)(o)}, which is not its own token file`:Dd(e,n)?void 0:`the direction's token file ${(0,u.code)(
o)} does not exist`:"the direction names no token file"}function*TO({run:e}){for(const t of e.of("CRITIQUE")){const n=t.author.toLowerCase(),o=t.text("agent");if(o&&o.toLowerCase()!==n){const s=`the c\
ritique says that it is by ${(0,u.code)(o)} and is filed as ${(0,u.code)(t.author)}`;yield L("l2-recusal",t.site("agent"),"agent",s,"make the field and the file name agree")}for(const s of e.of("DIREC\
TION")){const r=s.author.toLowerCase(),a=n.startsWith(r)&&!/^[a-z\d]/.test(n.slice(r.length)),i=s.text("handle");if(!i||!a||!t.list("targets").includes(i))continue;const c=`${(0,u.code)(t.author)} cri\
tiques ${(0,u.code)(i)}, which ${(0,u.code)(s.author)} proposed`;yield L("l2-recusal",t.site("targets"),i,c,"leave that direction to another critic")}}}var Ae="l2-gate-g2",Md=3;function*EO(e){const{run:t,
project:n}=e;for(const o of t.of("VERDICT")){const s=o.map("outcome")??{},r=(0,$.textOf)(s.winner);if(Object.keys(s).length!==1||!r&&s.abstain===void 0){const c=`write ${(0,u.code)("{winner: <handle>}")}\
 or ${(0,u.code)('{abstain: "<reason>"}')}`;yield L(Ae,o.site("outcome"),"outcome","G2: the outcome is not exactly one winner or an abstention",c)}const a=t.of("DIRECTION").find(c=>r&&c.text("handle")===
r),i=a&&Dd(a,n);yield*SO(o,i),r&&(i?.facts.tokens?yield*IO(o,i):yield ne(Ae,`the token file of the winner ${(0,u.code)(r)} is not among the inputs`,"include the winning direction and its tokens"),yield*RO(
o,r,[a?.file,i],e))}}function*SO(e,t){const n=e.entries("grafts");n.length>Md&&(yield L(Ae,e.site("grafts"),"grafts",`G2: there are ${n.length} grafts`,`keep at most ${Md}`));const o=new x.Documents(t?
[t]:[]);for(const{fields:s,site:r}of n){const a=(0,$.textOf)(s.as);!a||!(0,$.textOf)(s.from)||!(0,$.textOf)(s.part)?yield L(Ae,r,"graft","G2: a graft does not give its source, its part and its token",
`write it as ${(0,u.code)("{from, part, as}")}`):t?.facts.tokens&&!o.find(a,t)&&(yield L(Ae,r,`graft ${a}`,`G2: a graft is expressed in ${(0,u.code)(a)}, which the winner does not declare`,"use one of\
 the winner's tokens, or drop the graft"))}}function*IO(e,t){const n=e.text("tokens-digest")?.toLowerCase()??"",o=[t.digest(),(0,de.digest)(t.text.replaceAll(`\r
`,`
`))];if(!/^[\da-f]{12}$/.test(n))yield ne(Ae,`the verdict records no ${(0,u.code)("tokens-digest")} of twelve hex characters`,`record ${(0,u.code)(t.digest())} if the file is as ratified`);else if(!o.
includes(n)){const s=`G2: ${(0,u.code)(t.path)} digests to ${t.digest()}, and was ratified as ${n}`;yield L(Ae,e.site("tokens-digest"),"digest",s,"restore the token file, or have the decider ratify it\
 anew and record the new digest")}}function*RO(e,t,n,{run:o,waivers:s}){const r=e.entries("answers");for(const{fields:d,site:l}of r){const f=(0,$.textOf)(d["rule-id"])??"",h=s.valid.some(w=>n.some(k=>k&&
(0,$.reaches)(w,f,k.path))),m={accepted:!1,rejected:!(0,$.textOf)(d.reason)&&"is rejected with no reason",waived:!h&&"is waived, and no valid waiver covers the winner's direction or tokens"},p=String(
d.disposition),g=Object.hasOwn(m,p)?m[p]:"is not accepted, rejected or waived";g&&(yield L(Ae,l,`answer ${f}`,`G2: the answer to ${(0,u.code)(f)} ${g}`,"accept it, reject it with a reason, or waive it\
 in the waiver file"))}const c=o.of("CRITIQUE").filter(d=>d.list("targets").includes(t)).flatMap(d=>d.entries("findings")).map(({fields:d})=>d).filter(d=>d.verdict==="VIOLATION"&&(d.target??d.direction??
t)===t);for(const d of(0,v.unique)(c.map(l=>String(l["rule-id"]))))r.some(({fields:l})=>l["rule-id"]===d)||(yield L(Ae,e.site("answers"),`unanswered ${d}`,`G2: ${(0,u.code)(d)} stands against the winn\
er ${(0,u.code)(t)} and has no answer`,`answer it under ${(0,u.code)("answers")}`))}var ze="l2-gate-g1",Ws="diverge once more, with the assignment of PDS \xA74 rule 2";function Gs(e){return e.flatMap(
(t,n)=>e.slice(n+1).map(o=>[t,o]))}function fe(e){return e.text("handle")??e.author}function*AO(e){const t=e.run.of("DIRECTION"),n=e.run.of("DESIGN-BRIEF")[0]?.map("axes");n?yield*NO(t.filter(s=>s.map(
"positions")),n):yield ne(ze,"the run has no brief with axes to count differences on","include the brief");const o=s=>s.text("signature")?.toLowerCase();for(const[s,r]of Gs(t))o(s)===void 0||o(s)!==o(
r)||(yield L(ze,r.site("signature"),`signature ${fe(s)}`,`G1: ${(0,u.code)(fe(s))} and ${(0,u.code)(fe(r))} have the same signature`,Ws));yield*_O(t,e)}function*NO(e,t){const n=(s,r)=>(0,$.textOf)(s.map(
"positions")?.[r]),o=new Set(e);for(const s of e)for(const[r,a]of Object.entries(t)){const[i,c]=[n(s,r),(0,$.itemsOf)(a).map(String)];if(i!==void 0&&c.includes(i))continue;o.delete(s);const d=i===void 0?
"takes no position":`takes ${(0,u.code)(i)}, which the brief does not list,`;yield L(ze,s.site("positions"),r,`G1: ${(0,u.code)(fe(s))} ${d} on the axis ${(0,u.code)(r)}`,`take ${(0,u.listOf)(c.map(l=>(0,u.
code)(l)),"or")}`)}for(const[s,r]of Gs([...o])){const a=Object.keys(t).filter(c=>n(s,c)!==n(r,c)).length;if(a>=2)continue;const i=`G1: ${(0,u.code)(fe(s))} and ${(0,u.code)(fe(r))} differ on ${(0,u.plural)(
a,"axis","axes")} of the brief, and must on 2`;yield L(ze,r.site("positions"),`apart ${fe(s)}`,i,Ws)}}function*_O(e,{run:t,rules:n,observed:o}){const s=c=>n.get(c)?.class==="slop"&&n.get(c)?.tier==="T\
0",r=t.artifacts.flatMap(c=>c.entries("g1-signatures")),a=new Map,i=new Map;for(const c of e){const d=(0,u.code)(fe(c)),l=o.filter(({rule:m,path:p,verdict:g})=>s(m)&&p===c.file.path&&g==="VIOLATION");
i.set(c,l.map(({rule:m,subject:p})=>({rule:m,value:p})));const f=r.find(({fields:m})=>m.direction===c.text("handle"));if(!f){yield ne(ze,`no banned-slop signature is recorded for ${d}`,`add one under ${(0,u.
code)("g1-signatures")}, empty or not`);continue}const h=(0,$.itemsOf)(f.fields.fires).map(CO);a.set(c,h);for(const{rule:m}of h.filter(p=>!s(p.rule)))yield L(ze,f.site,`unlisted ${m}`,`G1: the signatu\
re of ${d} has ${(0,u.code)(m)}, which is not on the ban list`,"record only slop rules of tier T0");for(const{rule:m,subject:p}of l.filter(g=>!h.some(w=>w.rule===g.rule)))yield L(ze,f.site,`omits ${fe(
c)} ${m}`,`G1: the signature of ${d} omits ${(0,u.code)(m)}, which fires against it`,`record ${(0,u.code)(`${m}=${p}`)}`)}for(const[c,d]of Gs(e))[a,i].some(l=>DO(l.get(c)??[],l.get(d)??[]))&&(yield L(
ze,d.site("handle"),`shares ${fe(c)}`,`G1: ${(0,u.code)(fe(c))} and ${(0,u.code)(fe(d))} share a banned-slop signature`,Ws))}function CO(e){const[t="",...n]=String(e).split("=");return{rule:t.trim(),value:n.
join("=").trim().toLowerCase()}}function DO(e,t){return new Set(e.filter(({rule:o})=>t.some(s=>s.rule===o)).map(({rule:o})=>o)).size>=2||e.some(({rule:o,value:s})=>s!==""&&t.some(r=>r.rule===o&&r.value===
s))}var Bd=new Set(["core:colour-off-ramp","core:value-off-scale"]);function Fn(e,{rules:t}){return t.get(e)?.class==="system"&&t.get(e)?.origin==="registry"}function Ld(e,t){const n=()=>t.waived.some(
({path:o,line:s,column:r})=>o===e.path&&s===e.line&&r===e.column);return e.verdict==="VIOLATION"&&Fn(e.rule,t)&&!(Bd.has(e.rule)&&n())}function qd({rule:e,reason:t}){return t==="no-detector"||t==="jud\
gement"||t==="tier"||t==="doubt"||Bd.has(e)&&t==="no-input"}function MO(e){return(0,v.unique)(e.unjudgeable.filter(t=>Fn(t.rule,e)&&qd(t)).map(({rule:t})=>t)).sort()}function*BO(e){const{run:t,open:n,
unjudgeable:o,rules:s}=e;for(const[a,i]of(0,v.groupBy)(n.filter(c=>Ld(c,e)),c=>c.rule)){const c=`L3 needs the system rules clean, and ${(0,u.code)(a)} has ${(0,u.plural)(i.length,"open violation")}`;yield L(
"l3-system-rules",t.contract?.site("level"),a,c,"resolve them, or record a counter-signed waiver for each file")}const r=o.find(a=>Fn(a.rule,e)&&!qd(a));r?yield ne("l3-system-rules",`${(0,u.code)(r.rule)}\
 was not decided: ${r.violation}`,r.remedy):[...s.keys()].some(a=>Fn(a,e))||(yield ne("l3-system-rules","no registry with system rules is loaded","name one"))}var Un="l2-gate-recorded",LO=[{id:"G1",shownBy:[
"CRITIQUE"],when:"before the critique",stops:!0},{id:"G2",shownBy:["VERDICT","CONTRACT"],when:"before the contract",stops:!0},{id:"G3",shownBy:["CONTRACT"],when:"when the tokens were ratified",stops:!1},
{id:"G4",shownBy:["AUDIT"],when:"at the audit",stops:!1}];function*qO(e,t){const{run:n,open:o}=e,s=n.artifacts.flatMap(a=>a.entries("gates")),r={G3:[...o.filter(a=>Ld(a,e)).map(({rule:a})=>a),...t.filter(
({result:a})=>a==="failed").map(({obligation:a})=>vt+a)],G4:o.filter(a=>a.class==="quality"&&a.verdict==="VIOLATION"&&e.rules.get(a.rule)?.origin==="registry").map(({rule:a})=>a)};for(const{id:a,shownBy:i,
when:c,stops:d}of LO){const l=s.filter(({fields:h})=>String(h.id).toUpperCase()===a),f=i.every(h=>n.of(h).length>0);if(f&&l.length===0){const h=(n.of("VERDICT")[0]??n.contract)?.site("gates");yield L(
Un,h,a,`${a} was crossed ${c} and has no recorded outcome`,`add ${(0,u.code)(`{id: ${a}, outcome: pass}`)} under ${(0,u.code)("gates")}, if it passed`)}for(const{fields:h,site:m}of l){const p=(0,$.textOf)(
h.outcome)?.toLowerCase()??"",g=(0,v.unique)(r[a]??[]).map(w=>(0,u.code)(w));/^(pass|fail|abstain)$/.test(p)?p!=="pass"&&d&&f?yield L(Un,m,a,`${a} is recorded as ${p}, and the run went on`,"meet the g\
ate before the next step"):p==="pass"&&g.length>0&&(yield L(Un,m,a,`${a} is recorded as pass, and this run refutes it with ${(0,u.listOf)(g)}`,"resolve those findings, or record the outcome that they \
show")):yield L(Un,m,a,`${a} records the outcome ${(0,u.code)(p)}`,"write pass, fail or abstain")}}}function*jO({run:e,rules:t,waivers:n}){const o=(a,i)=>e.of(a).flatMap(c=>c.list(i).map(d=>String((0,q.
isJsonObject)(d)?d["rule-id"]??"":d).split(" \u2014 ")[0]??"")),s=o("AUDIT","findings").filter(a=>!a.startsWith(vt)),r=[...o("CRITIQUE","findings"),...o("VERDICT","answers"),...s,...n.all.map(({rule:a})=>a)];
for(const a of(0,v.unique)(r).filter(i=>i!==""&&!t.has(i)&&!i.startsWith("design-check:")))yield ne("l2-cited-rules",`the run cites ${(0,u.code)(a)}, which the registry does not declare`,"correct the \
id, or load the registry that has it")}function*zO({project:{rendering:e},run:t,rules:n,open:o,unjudgeable:s}){if(!e||e.pages.length===0&&!e.shard){const d=`name its pages with ${(0,u.code)("--render")}\
, or under ${(0,u.code)("render")} in the config`;yield ne("l4-rendered","L4 needs evidence from the running interface, and this run has none",d);return}const r=[...n.values()].filter(d=>d.origin==="r\
egistry"&&d.class==="quality"),a=new Set(r.filter(({tier:d})=>d==="T2").map(({id:d})=>d)),i=o.filter(({rule:d,tier:l})=>l>="T2"&&r.some(({id:f})=>f===d));for(const[d,l]of(0,v.groupBy)(i,f=>f.rule)){const f=l.
filter(({verdict:m})=>m==="VIOLATION").length,h="resolve them, or record a counter-signed waiver for each file";if(f>0){const m=`L4 needs the rendered rules clean, and ${(0,u.code)(d)} has ${(0,u.plural)(
f,"open violation")}`;yield L("l4-rendered",t.contract?.site("level"),d,m,h)}else yield ne("l4-rendered",`${(0,u.code)(d)} has ${(0,u.plural)(l.length,"finding")} for review`,h)}const c=s.find(({rule:d,
reason:l})=>l==="not-rendered"||a.has(d)&&l!=="judgement");c?yield ne("l4-rendered",`${(0,u.code)(c.at?.path??c.rule)} was not decided: ${c.violation}`,c.remedy):a.size===0&&(yield ne("l4-rendered","n\
o registry with rendered rules is loaded","name one"))}var Ps=["primitive","semantic","component"];function*WO({project:e}){const{files:t,documents:n}=(0,$.ratifiedOf)(e);t.length===0&&(yield ne("l3-t\
oken-document","the run has no DTCG token document","include the one that the contract names"));for(const o of t.flatMap(s=>[...un(s,n,e)]))yield L("l3-alias-resolves",o,o.subject,o.violation,o.remedy);
for(const o of n.tokens.filter(({inherited:s})=>!s))yield*GO(o,n)}function*GO(e,t){const{file:n,name:o,node:s}=e,r={file:n,anchor:o,start:s.start,end:s.end},{type:a,targets:i,value:c,faults:d}=t.resolve(
e);a===void 0&&(yield L("l3-token-document",r,o,`${(0,u.code)(o)} has no type`,`give it or its group a ${(0,u.code)("$type")}`));for(const l of i){const[f,h]=[jd(e),jd(l)];if(f===-1||f>0&&h<f)continue;
const m=f===0?"give a primitive a value of its own":`point it at a ${Ps.slice(0,f).join(" or ")} token`;yield L("l3-alias-direction",r,l.name,`${(0,u.code)(o)} points at ${(0,u.code)(l.name)}, which i\
s not in a lower tier`,m)}a==="color"&&(i.length+d.length===0&&!((0,q.isJsonObject)(c)&&c.colorSpace)&&(yield L("l3-colour-space",r,o,`${(0,u.code)(o)} declares no colour space`,`write its value as ${(0,u.
code)('{"colorSpace": "srgb", "components": [\u2026]}')}`)),c!==void 0&&!PO(c)&&(yield L("l3-colour-computable",r,o,`${(0,u.code)(o)} does not come to a colour`,"give it three components in a colour s\
pace that DTCG 2025.10 lists")))}function jd({node:e}){return Ps.indexOf(e.path.slice(0,-1).find(t=>Ps.includes(t))??"")}function PO(e){return(0,T.parseColor)((0,x.toCssText)(e)??"")!==void 0}function VO(e,t){
const n=[...vO(t.project)];if(!e)return{level:null,drafts:n.map(Vs),unjudgeable:[]};const o=[...WO(t)],s=[bO,$O,TO,kO,AO,EO,jO,BO,zO],r=[...n,...s.flatMap(l=>[...l(t)]),...qO(t,o),...o].filter(({obligation:l})=>Bs(
l)<=e),i=Object.keys(rd).filter(l=>Bs(l)<=e).map(l=>{const f=r.filter(({obligation:m})=>m===l).map(({result:m})=>m),h=f.includes("failed")?"failed":f[0]??"met";return{obligation:vt+l,level:Bs(l),owed:rd[l],
result:h}}),c={claimed:e,verified:r.length===0&&!(e==="L4"&&t.project.rendering?.shard)?e:null,obligations:i,recusalNotAnchored:e>="L2"?[...(0,$.rosterOf)(t.project,[]).unanchored].sort():[],systemRulesNotDecided:e>=
"L3"?MO(t):[]},d=r.filter(({result:l})=>l==="unverified").map(({obligation:l,violation:f,remedy:h})=>({rule:vt+l,reason:"obligation",violation:f,remedy:h}));return{level:c,drafts:r.filter(({result:l})=>l===
"failed").map(Vs),unjudgeable:d}}function Vs({obligation:e,site:t,subject:n,violation:o,remedy:s}){const r=vt+e,a={rule:r,path:null,anchor:"",subject:n,line:0,column:0,endLine:0,endColumn:0},i={class:"\
conformance",severity:4,tier:"T0",systemBlind:!1},c=t?(0,$.locate)(r,t,n):a;return{...c,excerpt:t&&(0,$.excerptOf)(t.file,c),...i,verdict:"VIOLATION",violation:o,remedy:s,cause:n}}var Hs=1e5,HO=1e3,FO=class Ud{#e=new Map;admits(t){
const n=(this.#e.get(t)??0)+1;return this.#e.set(t,n),n<=Hs}thin(t,n){const o=new Ud;return t.filter(s=>{const r=n(s)?.path;return!r||!this.#t(r)||o.admits(r)&&(o.#e.get(r)??0)<=HO})}mark(t){if(!t.coverage.
some(({path:s})=>this.#t(s)))return t;const n=`it has more than ${(0,u.plural)(Hs,"finding")}`,o=t.coverage.map(s=>this.#t(s.path)?{...s,state:"unreadable",reason:n,line:1}:s);return{...t,coverage:o}}#t(t){
return(this.#e.get(t)??0)>Hs}};function Fs({origin:e,tell:t}){return e==="registry"?0:t?2:1}function UO(e,t,n){const o={drafts:[],doubts:[],dormant:[],project:t},s=new FO,r=new Map;for(const a of e.toSorted(
(i,c)=>Fs(i.rule)-Fs(c.rule))){const{rule:i,binding:c}=a,d=Fs(i);for(const l of KO(a,t)){const{file:f,subject:h,start:m}=l,p=c?.settingAt(f.path);if(!p||l.verdict==="DORMANT"&&!n)continue;const g=`${f.
path}\0${m}\0${h}`;if((r.get(g)??d)<d||l.verdict!=="DORMANT"&&!s.admits(f.path))continue;const w=(0,$.locate)(i.id,l,h);if(l.verdict==="DORMANT"){o.dormant.push(w);continue}const{verdict:k,violation:I,
remedy:O,cause:D=h,measure:j,steady:H,tokens:oe,seen:ee,marks:ke}=l;if(k==="UNJUDGEABLE"){o.doubts.push({rule:i.id,reason:"doubt",violation:I,remedy:O,at:w});continue}r.set(g,d),o.drafts.push({rule:i.
id,path:w.path,anchor:w.anchor,subject:h,line:w.line,column:w.column,endLine:w.endLine,endColumn:w.endColumn,class:i.class,severity:p.severity,tier:ke&&i.tier<"T2"?"T2":i.tier,systemBlind:i.systemBlind,
verdict:k,violation:I,remedy:O,cause:D,measure:j,steady:H,tokens:oe,seen:ee,marks:ke,excerpt:f.text===""?void 0:(0,$.excerptOf)(f,w),fix:(0,$.toFix)(f,l.edit)})}}return{drafts:s.thin(o.drafts,a=>a),doubts:s.
thin(o.doubts,({at:a})=>a),dormant:o.dormant,project:s.mark(t)}}function*KO({rule:e,binding:t},n){const o=s=>t?.settingAt(s)?.check;try{const s=t?.detector.measures?(0,$.sightingsOf)(e.id,n):[],r=new Set(
s),a=({file:d,start:l})=>`${d.path}\0${l}`,i=new Map(s.map(d=>[a(d),d])),c=new Set;for(const{path:d}of n.judged)c.add(o(d));for(const{walk:d}of t?.detector.walks?n.rendering?.pages??[]:[])for(const{file:l}of d?.
remarks??[])c.add(o(l.path));for(const d of c)for(const l of d?.run(n)??[]){if(o(l.file.path)!==d)continue;const f=s.length>0?i.get(a(l)):void 0;f?l.verdict==="VIOLATION"&&(r.delete(f),yield{...l,marks:f.
marks}):yield l}yield*r}catch(s){throw new V.RunError(`the detector for ${e.id} failed: ${(0,u.oneLine)((0,V.messageOf)(s))}`,{cause:s})}}function Kn(e){const{contract:t}=(0,$.designRunOf)(e),{waivers:n}=e.
designSettings,o=n??t?.text("waivers");if(o===void 0)return{entries:[]};const s=n===void 0?(0,$.fileNamedBy)(t,"waivers",e):e.byPath.get(n),r=(0,$.artifactIn)(s);return r?.kind!=="WAIVERS"?{entries:[],
error:(0,$.whyNot)("WAIVERS",s?.path??o,e)}:{entries:r.entries("entries").map(({fields:a,site:i})=>YO(a,i.start,r,e))}}function YO(e,t,n,o){const s=f=>(0,$.textOf)(e[f])??(Array.isArray(e[f])?e[f].join(
","):""),r={rule:s("rule-id"),scope:s("scope"),reason:s("reason"),expiry:s("expiry"),grantedBy:s("granted-by"),counterSignedBy:s("counter-signed-by")},a=(0,$.pathsNamedBy)(n,r.scope,o),i=a.find(f=>o.byPath.
has(f)),c=i===void 0?a:[i],{path:d,lines:l}=n.file;return{...r,path:d,line:l.position(t).line,paths:c,identity:JSON.stringify([r,c[0]])}}function zd(e,t,n){const o=t.surface??ZO(e),s=t.rules.filter(({
rule:z})=>z.surface==="core"||z.surface===o),r=t.rules.filter(z=>!s.includes(z)).map(({rule:z})=>({rule:z.id,surface:z.surface})),a=new Map(s.map(z=>[z,j$(z,e)])),i=s.filter(z=>!a.get(z)),c=[...a].flatMap(
([{rule:z},We])=>We&&!Td(z)&&(z.origin==="registry"||We.reason!=="no-input")?[We]:[]),{drafts:d,doubts:l,dormant:f,project:h}=UO(i,e,n.change!==void 0),m={drafts:[...d,...nO(n.imported??[],d,t,h)],unjudgeable:[
...c,...G$(i,h),...G1(h),...l,...L$(s,h)].filter(z=>mO(z,t.impeccable))},{drafts:p,unjudgeable:g}=V$(m,i,h),w=hO(F$(p,i,h),t.impeccable,h),k=Kn(h),I=JO(h,t,n),{open:O,waived:D,valid:j,waivers:H}=(0,$.
applyWaivers)(w.open,k.entries,I,h),oe={project:h,run:(0,$.designRunOf)(h),rules:I.rules,observed:p,waived:D,unjudgeable:g},ee=t.level&&t.level>="L3"?O.filter(z=>!XO(z,h)):O,ke=VO(t.level,{...oe,open:ee,
waivers:{all:k.entries,valid:j}}),xt=(0,$.finish)([...ee,...ke.drafts,...QO(k,h)],t.blockAt),{level:$t}=ke,Ot=t.rules.some(({rule:z})=>z.origin==="pack"),he=(i.length>0||$t!==null)&&!t.stamp.refused&&
$t?.verified!==null&&!h.rendering?.pages.some($.flawOf)&&!h.coverage.some(({state:z})=>z==="unreadable"||z==="partial"||Ot&&z==="unsupported");return{project:h,policy:t,surface:o,findings:xt,exceptions:[
...w.reasons].map(([z,We])=>({...z,reason:We})),waived:D,waivers:H,validWaivers:j,unjudgeable:[...g,...ke.unjudgeable],dormant:f,decided:new Set(i.map(({rule:z})=>z.id)),outOfScope:r,level:$t,verdict:eT(
xt,he)}}function JO(e,{rules:t,reviewers:n},{now:o,change:s}){const r=s&&new Set(Kn(s.base).entries.map(({identity:a})=>a));return{rules:new Map(t.map(({rule:a})=>[a.id,a])),roster:(0,$.rosterOf)(s?.roster??
e,n),today:o.toISOString().slice(0,10),change:r&&{inherited:r,approvals:s?.approvals}}}function XO({rule:e,path:t},n){return(e==="core:token-used-undeclared"||e==="tokens:broken-alias")&&(0,$.ratifiedOf)(
n).files.some(s=>s.path===t)}function QO({error:e},t){const n=(0,$.designRunOf)(t).contract?.site("waivers"),o=`restore the file, or write ${(0,u.code)('waivers: ""')} if there is none`;return e?[Vs(L(
"l2-process-order",n,"waivers",`the waiver file cannot be used: ${e}`,o))]:[]}function ZO({coverage:e,rendering:t}){return t||e.some(({kind:n,state:o})=>o!=="skipped"&&(n==="styles"||n==="markup"))?"w\
eb":"core"}function eT(e,t){return e.some(({verdict:n})=>n==="VIOLATION")?"VIOLATION":e.length>0?"NEEDS_REVIEW":t?"PASS":"UNJUDGEABLE"}async function Wd(e,t,n){const o={head:[],base:[],engine:void 0,baseline:void 0};
if(!e)return o;const{impeccable:s,detectorBaseline:r,root:a,cwd:i}=e,c=r?tT(Gd(r,e),r):void 0;if(!s)return{...o,baseline:c};if(s==="run"){const[{findEngine:f},{scan:h}]=[await Promise.resolve().then(()=>require("./installs-2YBH33L2.js")),
await Promise.resolve().then(()=>require("./engine-UBGSZY54.js"))],m=f(a,process.env),p=n?h(m,n.base,a):[];return{head:h(m,t,a),base:p,engine:m.version,baseline:c}}const d=new Set([...t.files,...t.coverage].
map(({path:f})=>f)),l=(0,Xe.placed)((0,Xe.parseFindings)(Gd(s,e),s),d,(0,Qe.treePathOf)(a,i)??"");return{head:l,base:n?(0,Xe.carriedBack)(l,n.base,t,n.changes):[],engine:"",baseline:c}}function Gd(e,{
root:t,cwd:n}){const o=(0,dl.resolve)(n,e),s=(0,Qe.diskAt)(t).read((0,Qe.treePathOf)(t,o)??o);if(!s)throw new V.RunError(`${(0,u.code)(e)} does not exist, or is not a file`);return(0,Pe.decode)(s).text}
function tT(e,t){const n=(0,b.union)([(0,b.number)(),(0,b.string)().regex(/^\d+$/).transform(Number)]).pipe((0,b.int)().min(0).max(1e9)),o=(0,b.object)({mode:(0,b.string)().trim().toLowerCase().pipe((0,b.
_enum)(["dom","source","none"])),engine:(0,b.union)([(0,b.string)(),(0,b.number)().transform(String)]).nullish(),total:n.nullish(),byRule:(0,b.record)((0,b.string)(),n).nullish(),targetSet:(0,b.unknown)().
optional()}),{detector:s}=(0,Xe.readJson)(e,t,"a design baseline",(0,b.object)({detector:o.nullish()}));if(!s||s.mode==="none")return{detector:void 0,ownTargets:!1};const r=Object.entries(s.byRule??{}).
map(([c,d])=>[(0,Xe.asId)(c),d]),a=s.total??r.reduce((c,[,d])=>c+d,0),i=(s.engine??"unknown").slice(0,100);return{detector:{mode:s.mode,engine:i,total:a,byRule:Object.fromEntries(r)},ownTargets:!!s.targetSet}}
function nT(e,t,n){let o;return async(s,r,{records:a,scope:i})=>a?(o??=new(await Promise.resolve().then(()=>require("./load-5MAEQMFF.js"))).RecordsLoader(e,t,n),o.add(s,r,a,i)):s}async function oT(e){
const t=new Ge.FactStore(e.onProgress,e.resources);try{return{...await sT(t,e),commit:e.head.commit}}finally{t.save()}}async function sT(e,t){const{head:n,base:o,now:s,disk:r=Qe.NO_DISK}=t,a=nT(t,e,r),
i=async(p,{settings:g},w)=>a(await td(p,{settings:g,store:e,disk:r,previous:w}),p,g);if(o)return rT(t,o,i);const c=await Cs(new Ds(n,r),t.policy),d=await i(n,c);Hd([d]);const[l]=await Pd(t,{applied:c,
head:c},d),f=await Wd(t.policy.interop,l),h=c.level??(t.claimFromContract?(0,$.claimedLevel)(l):void 0),m=zd(l,Pn(c,h),{now:s,imported:f.head});return{...ld(m),...kd(m,void 0,f)}}async function rT(e,t,n){
const{head:o,now:s,disk:r=Qe.NO_DISK,policyFrom:a="base"}=e,i=await v$({base:t,head:o},e.policy,r,a),c=await n(t,i.applied),d=await n(o,i.applied,c);Hd([c,d]);const[l,f=c]=await Pd(e,i,d,c),h=x$(i,f,l,
a),m=e.approvals==="granted"||!iT(l)?void 0:await e.approvals?.(),p=(0,A.changesBetween)(t,o,Vd(f),Vd(l)),g=await Wd(e.policy.interop,l,{base:f,changes:p}),w=(he,z)=>{const We=a==="head"?he:f;return zd(
he,z,{now:s,imported:he===f?g.base:g.head,change:{roster:We,base:e.approvals==="granted"?he:f,approvals:m}})},k=w(f,Pn(i.applied,h.heldAtBase)),I=w(l,Pn(i.applied,h.heldAtHead)),O=(0,$.baselineOf)(k,I,
e.render??{}),D=new $.Sides((0,$.withBaseline)(k,O),I,p,O),j=O$(D);let H=null;if(b$(i)||h.lowered){const he=i.applied===i.base&&!i.headError?i.head:void 0,z=he&&w({...await n(o,he),rendering:nd(he)?l.
rendering:void 0},Pn(he,h.head));H={...aT(i,D,z&&k$(z,I,j.findings)),lowered:h.lowered}}const oe={base:{commit:t.commit,policy:i.base,claim:h.base},head:{commit:o.commit,policy:i.head,claim:h.head}},ee=m$(
D,j,oe,H),ke=[...j.findings,...N$(ee.fixed,ee.tokens,I)],xt=(0,$.gateOf)({base:k,head:I,findings:ke,delta:ee,baseline:O}),$t=I.policy.stamp.refused?be.EXIT.refused:xt.passed?be.EXIT.pass:be.EXIT.findings,
Ot=ld(I);return{...Ot,...kd(I,k,g),rendered:Ot.rendered&&{...Ot.rendered,baseline:O.summary},findings:ke,delta:ee,gate:xt,exit:$t}}function Pd(e,t,n,o){const s={head:{tree:e.head,project:n},base:e.base&&
o&&{tree:e.base,project:o},policy:t.applied,next:t.head??t.applied,disk:e.disk??Qe.NO_DISK,request:e.render??{}};return I1(s,!!e.policy.render?.length)}function aT(e,{changes:t},n=[]){const o=e.applied===
e.base?"base":"head";return{files:w$(e,t),applied:o,hidden:n,error:e.headError}}function Vd({byPath:e}){return t=>e.get(t)?.text}function iT(e){return Kn(e).entries.some(({counterSignedBy:t})=>t.toLowerCase().
startsWith($.GITHUB_ID))}function Hd(e){const t=o=>(0,$.designRunOf)(o).contractError,n=o=>o.designSettings.waivers&&Kn(o).error;for(const o of[e.map(t),e.map(n)])if(o.every(s=>s))throw new V.RunError(
o.at(-1))}var cT=class{directory;#e;constructor(e,t={}){this.directory=e,this.#e=t}attempt(e,t=""){return new Promise(n=>{const o={...process.env,GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",...this.#e},
s=(0,ll.spawn)("git",e,{cwd:this.directory,env:o}),[r,a]=[[],[]];s.stdout.on("data",i=>r.push(i)),s.stderr.on("data",i=>a.push(i)),s.on("error",i=>n({status:-1,stdout:Buffer.alloc(0),stderr:i.message})),
s.on("close",i=>n({status:i??-1,stdout:Buffer.concat(r),stderr:Buffer.concat(a).toString().trim()})),s.stdin.on("error",()=>{}).end(t)})}async run(e,t=""){const{status:n,stdout:o,stderr:s}=await this.
attempt(e,t);if(n!==0)throw new V.RunError(`git ${e[0]} failed: ${(0,u.oneLine)(s)}`);return o}async line(e){const{status:t,stdout:n}=await this.attempt(e);return t===0?n.toString().split(`
`,1)[0]:void 0}async list(e){return(await this.run(e)).toString().split("\0").slice(0,-1)}commitOf(e){return this.line(["rev-parse","--verify","--quiet","--end-of-options",`${e}^{commit}`])}};function dT(e){
return e==="120000"?"symlink":e==="160000"?"submodule":"file"}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,t])=>[e,typeof t=="function"||t&&/^[A-Z]/.
test(e)?{value:t}:Object.getOwnPropertyDescriptor(module.exports,e)])));
