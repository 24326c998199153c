import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{e as u,o as d}from"./chunk-NY3BWE2Z.js";import{a as R}from"./chunk-R6ELGEXF.js";import"./chunk-AOTEYQYR.js";import{a as x}from"./chunk-YN5IAT55.js";import"./chunk-Y5ZQ63JR.js";
import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import"./chunk-6JEZP5NI.js";import{b}from"./chunk-4ZUGHTXI.js";import{b as n}from"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";function w(e,[i,...s]){let{node:o=-1,share:r=1}=i??{},[t,a]=[e[o]?.text,n(d(e,o))];return`${r>.9?"":"part of "}${t?`${n(t,32)} in ${a}`:a}${s.length>0?` and ${s.length} more`:""}`}var C=/^(auto|none|0|0px|visible|static|normal|initial)$/;
function p(e,i){return e.flatMap(s=>i.map(o=>({node:s,property:o,except:o==="z-index"?void 0:C})))}var v=["position","height","max-height","min-height","width","max-width","min-width","transform","tra\
nslate",...["top","right","bottom","left"].flatMap(e=>[e,`margin-${e}`,`padding-${e}`])];var k=x({name:"clipped",summary:"reports text and controls that the base showed, and that a box now cuts off",tier:"T2",inputs:[],measures:["sight"],*look({nodes:e,lost:i}){let s=i.filter(({how:o})=>o!==
"covered");for(let[o,r]of b(s,t=>t.by)){let[t]=r;if(!t)continue;let a=u(e,t.node),f=a.slice(0,a.indexOf(o)),[m,c]=[t.how==="cut across",n(d(e,o))],h=f.some(y=>e[y]?.style.position==="absolute"),g=m?`l\
et ${c} grow or scroll, let the text wrap, or end it with ${n("text-overflow: ellipsis")}`:`give ${c} a ${n("min-height")} in place of a fixed one, or let it scroll`;yield{node:t.node,blame:[...p([o],
[m?"overflow-x":"overflow-y"]),...p([o,...f],v),...p([t.node],["font-size","line-height","letter-spacing","text-wrap-mode"])],verdict:"VIOLATION",subject:"clipped",cause:d(e,o),violation:`${c} now cut\
s off ${w(e,r)}`,remedy:h?`give ${c} ${n("overflow: visible")}, or render the popup outside it`:g}}}});var L=x({name:"covered",summary:"reports text and controls that the base showed, and that something now lies over",tier:"T2",inputs:[],measures:["sight"],*look({nodes:e,lost:i}){let s=i.filter(({how:o})=>o===
"covered");for(let o of b(s,({node:r,by:t})=>$(e,r,t)[0]).values()){let[r]=o;if(!r)continue;let[t,a]=[$(e,r.node,r.by),$(e,r.by,r.node)],[f,m]=[t,a].map(l=>l.find(E=>G(e[E]))),c=n(d(e,m??r.by)),h=t.some(
l=>/absolute|fixed|sticky/.test(e[l]?.style.position??"")),g=p([...t,...a],["z-index"]),y=p([...a,...t],v),T=p([...t,...a],["isolation","opacity","filter","background-color"]),O=f??t.findLast(l=>e[l]?.
style.position!=="static")??r.node,S=t.slice(t.indexOf(O)).find(l=>d(e,l)!==e[l]?.tag),N=n(d(e,S??O)),z=m===void 0?"":`, which has ${e[m]?.style["z-index"]}`;yield{node:r.node,blame:h?[...g,...y,...T]:
[...y,...g,...T],verdict:"VIOLATION",subject:"covered",cause:d(e,r.by),violation:`${c} now covers ${w(e,o)}`,remedy:h?`give ${N} a ${n("z-index")} above that of ${c}${z}, or move them apart`:`leave ro\
om for ${c}, or put it behind`}}}});function $(e,i,s){let o=new Set(u(e,s));return u(e,i).filter(r=>r===i||!o.has(r)).reverse()}function G(e){return/\d/.test(e?.style["z-index"]??"")}var te=[k,L],I=`### Text or a control that is now cut off

\`\`\`pds-rule
id: screen:clipped
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: clipped
\`\`\`

The base showed it whole, and now a box with \`overflow: hidden\` or \`clip\` cuts it off. A scroller, an ellipsis, a line
clamp, a fading mask, a carousel and a collapsed panel are no defects. The rule needs a rendered base, and says nothing
without one.

Counterexample: a card that gains \`overflow: hidden\` for its corners, and cuts off its own menu.

Remedy: let the box grow or scroll, or render the popup outside it.

### Text or a control that something now covers

\`\`\`pds-rule
id: screen:covered
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: covered
\`\`\`

The base showed it, and now an opaque box lies over it. A screenshot with it and without confirms that. It is no defect
to lie under a modal, under a menu or tooltip that was opened later, or under a fixed bar that scrolling clears. The rule
needs a rendered base, and says nothing without one.

Counterexample: a header that loses its \`z-index\`, so that its open menu falls behind the page.

Remedy: raise the outermost positioned ancestor of what is covered, or leave room for what covers it.
`,oe=R(I,"pack screen","pack").rules;export{te as detectors,oe as rules,I as text};
