import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{C as _,G as D,H as U,J as G,g as h,m as Z,o as A,p as W,r as m,t as s,x as H,z as S}from"./chunk-6JEZP5NI.js";import{a as M,b as J,h as L,t as K}from"./chunk-3UGYALAW.js";import{a as F,
c as R}from"./chunk-KQARQSNI.js";import{f as z}from"./chunk-6N6DMEBU.js";import{b as N}from"./chunk-4ZUGHTXI.js";import{b as v,d as k}from"./chunk-Q43PQBDU.js";var ce={COLOR:"color",FLOAT:"number",STRING:"string"};function de({r:e,g:t,b:n,a:o=1},i=1){return K({mode:"rgb",r:e,g:t,b:n,alpha:o*i})}function le(e){return Number(e.toFixed(4))}function pe(e){let t=new Map,
n=[];return M(e,{onObjectBegin:()=>{n.push({key:"",id:void 0,values:[]})},onObjectProperty(o,i,c){let[d,l]=[n.at(-1),n.at(-2)];d&&(d.key=o),l?.key==="valuesByMode"&&l.values.push([o,{start:i,end:i+c}])},
onLiteralValue(o){let i=n.at(-1);i?.key==="id"&&(i.id=o)},onObjectEnd(){let{id:o,values:i=[]}=n.pop()??{};for(let[c,d]of i)t.set(`${o} ${c}`,d)}}),t}function Y({variables:e,variableCollections:t},n){let o=e.
length>0?pe(n):new Map,i=new Map(t.map(r=>[r.id,r])),c=({name:r,variableCollectionId:p})=>`${i.get(p)?.name}/${r}`,d=e.filter(({deletedButReferenced:r})=>!r),l=N(d,({name:r})=>r),u=new Map(d.map(r=>[r.
id,l.get(r.name)?.[1]?c(r):r.name])),g=r=>{if(!z(r))return typeof r=="number"?le(r):r;let{r:p,g:f,b:y,a:j=1,id:x}=r;return typeof p=="number"&&typeof f=="number"&&typeof y=="number"?de({r:p,g:f,b:y,a:Number(
j)}):u.has(String(x))?`$${u.get(String(x))}`:void 0},b=d.map(r=>{let{id:p,resolvedType:f,valuesByMode:y,codeSyntax:j}=r,{name:x="",modes:V=[]}=i.get(r.variableCollectionId)??{},I=V.flatMap(({modeId:P,
name:ae})=>{let[B,C]=[g(y[P]),o.get(`${p} ${P}`)],se=V.length>1?{[x]:ae}:{};return C&&B!==void 0?[{theme:se,written:{value:B,...C}}]:[]}),O=u.get(p)??"",{start:oe=0,end:re=0}=I[0]?.written??{},E=j?.WEB?.
replace(/^var\(|[,)].*/gs,""),ie=E?[E]:[c(r),O];return[O,{id:p,name:O,codeNames:ie,anchor:`$${O}`,type:ce[f],values:I,start:oe,end:re}]}),a=t.filter(({modes:r})=>r.length>1).map(({name:r,modes:p,defaultModeId:f})=>[
r,p.toSorted((y,j)=>+(j.modeId===f)-+(y.modeId===f)).map(y=>y.name)]);return{modes:new Map(t.flatMap(({modes:r})=>r.map(({modeId:p,name:f})=>[p,f]))),document:{version:void 0,children:[],variables:new Map(
b),themes:new Map(a),imports:new Map}}}function $(e){return G(t=>t&&typeof t=="object"?Object.values(t):t,m(e))}function me(){let[e,t,n]=[Z(),A(),h()],o=U(r=>typeof r=="string","expected string"),i=s({r:e,g:e,b:e,a:e.default(1)}),c=s({x:e,
y:e}),d=s({color:s({type:_("VARIABLE_ALIAS"),id:n}).exactOptional()}),l=s({type:o,...s({visible:t,opacity:e,color:i,boundVariables:d,gradientHandlePositions:m(c),gradientStops:m(s({position:e,color:i,
boundVariables:d.exactOptional()})),scaleMode:o}).partial().shape}),u=s({type:o,...s({visible:t,color:i,offset:c,radius:e,spread:e,boundVariables:d}).partial().shape}),g=s({fontFamily:n,fontWeight:e,fontSize:e,
italic:t,letterSpacing:e,lineHeightPx:e,lineHeightUnit:o,paragraphSpacing:e,listSpacing:e,textCase:o,textDecoration:o,textAlignHorizontal:o,textAlignVertical:o,textAutoResize:o,textTruncation:o,fills:m(
l)}).partial(),b=s({visible:t,absoluteBoundingBox:c.extend({width:e,height:e}).nullable(),rotation:e,opacity:e,isMask:t,clipsContent:t,layoutMode:o,layoutSizingHorizontal:o,layoutSizingVertical:o,primaryAxisAlignItems:o,
counterAxisAlignItems:o,itemSpacing:e,paddingTop:e,paddingRight:e,paddingBottom:e,paddingLeft:e,fills:m(l),fillGeometry:m(s({path:n,windingRule:o})),strokes:m(l),strokeWeight:e,individualStrokeWeights:s(
{top:e,right:e,bottom:e,left:e}),strokeAlign:o,strokeDashes:m(e),cornerRadius:e,rectangleCornerRadii:m(e),effects:m(u),characters:n,style:g,characterStyleOverrides:m(e),styleOverrideTable:S(n,g),lineTypes:m(
o),componentId:n,componentProperties:S(n,s({type:o,value:H([n,t]).optional().catch(void 0)})),explicitVariableModes:S(n,n)}),a=s({id:n,name:n.default(""),type:o,...b.partial().shape,children:D(()=>m(a)).
optional()});return a}function q(){let e=s({name:h(),componentSetId:h().optional()}),t=S(h(),e).default({});return s({document:me(),components:t,componentSets:t})}function ue(e){let{r:t,g:n,b:o}=Object(
e);return new Set([typeof t,typeof n,typeof o]).size===1&&/number|undefined/.test(typeof t)}function Q(){let[e,t]=[h(),h()];return s({variableCollections:$(s({id:e,name:t,defaultModeId:e,modes:$(s({modeId:e,
name:t}))})),variables:$(s({id:e,name:t,variableCollectionId:e,resolvedType:t,valuesByMode:S(e,W().refine(ue,"expected numbers for r, g and b")),codeSyntax:s({WEB:t.optional()}).optional(),deletedButReferenced:A().
optional()}))})}var w=class extends F{},T=class extends w{},fe=3e6,X=256;function Ie(e,t){return t.includes('"$value"')?!1:/\.figma\.json$/i.test(e)?/^\s*$|^version https:|"(absoluteBoundingBox|document|nodes|err|variableCollections)"\s*:/.
test(t):['"valuesByMode"','"variableCollections"','"defaultModeId"'].every(n=>t.includes(n))}function ge(e){let t;return M(e,{onError:(o,i,c)=>{t??=i>0&&i+c>=e.trimEnd().length&&!/[}\]]/.test(e.charAt(
i))?{start:i,reason:"it is cut off in the middle of its JSON"}:{start:i,reason:`it is not valid JSON: ${J(o).replace(/\B[A-Z]/g," $&").toLowerCase()}`}}},{disallowComments:!0}),L(e)??(e.trim()===""||!t?
{start:0,reason:"it is empty"}:t)}function be(e){new R(fe,"values").useEach(/[,[{]/g,e,0);try{return JSON.parse(e)}catch{let{reason:t,start:n}=ge(e);throw new w(t,n)}}function te(e){let t=new Map;for(let{
1:n="",index:o}of e.matchAll(/"id"\s*:\s*"([^"]*)"/g))t.has(n)||t.set(n,o);return t}function ee(e,t,n){let o=e.safeParse(t);if(o.success)return o.data;let{path:i=[],message:c=""}=o.error.issues[0]??{},
[d,l,u]=[t,void 0,0];for(let[a,r]of i.entries()){let p=Object(d);typeof p.id=="string"&&([l,u]=[p.id,a]),d=typeof r=="number"?Object.values(p)[r]:p[r]}let g=`${v(i.slice(u).join("."))}${l?` of ${v(l)}`:
""}`,b=c.replace(/^Invalid input: /,"");throw new w(`${g} is not as Figma writes it: ${b}`,te(n).get(l??""))}function ye(e){let t=be(e),n=z(t)?t:{},o=n.err??(n.error===!0?n.message:void 0);if(typeof o==
"string")throw new w(`it is an error that Figma answered with: ${v(o)}`);let i=Object.entries(z(n.nodes)?n.nodes:{}),c=i.filter(([,a])=>a===null).map(([a])=>v(a));if(c.length>0&&c.length===i.length)throw new w(
`Figma found no node ${k(c,"or")}`);let l=[n.absoluteBoundingBox?{document:n}:n,...i.map(([,a])=>a)].filter(z).filter(({document:a})=>z(a)&&a.type),u=[n.meta,n].filter(z).find(({variableCollections:a})=>a);
if(l.length===0&&!u){let a=Object.keys(n).map(p=>v(p,30)),r=a.length>0?`; its keys are ${k(a)}`:"";throw new T(`it is JSON, but not what Figma's REST API answers for a file, nodes or variables${r}`)}let g=q(),
b=ee(Q(),u??{variables:[],variableCollections:[]},e);for(let{modes:a,id:r}of b.variableCollections)if(a.length>X)throw new F(`it has more than ${X} modes`,te(e).get(r));return{subtrees:l.map(a=>ee(g,a,
e)),...b}}function ne(e){return/^(DOCUMENT|CANVAS|SECTION)$/.test(e.type)?(e.children??[]).flatMap(ne):[e]}function Ee(e){try{return ze(e)}catch(t){if(t instanceof T)return;throw t}}function ze(e){let t=ye(
e),n=t.subtrees.flatMap(({components:o,componentSets:i})=>Object.entries(o).map(([c,{name:d,componentSetId:l=""}])=>[c,Object.hasOwn(i,l)?i[l]?.name??d:d]));return{nodes:t.subtrees.flatMap(({document:o})=>ne(
o)),components:new Map(n),...Y(t,e)}}export{de as a,le as b,Ie as c,te as d,ye as e,Ee as f,ze as g};
