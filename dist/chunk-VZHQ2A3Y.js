import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as M}from"./chunk-4ZUGHTXI.js";var g=({kind:e})=>e.startsWith("missing");function W(e){return new Map(e?.rendering?.pages.flatMap(({name:a,walk:s})=>s?[[a,s]]:[]))}function S({remarks:e}){return new Set(e.flatMap(({kind:a,parts:s})=>a===
"extra"?s:[]))}function b(e,a){let[s,i]=[S(e),S(a)];for(let r of e.counterparts.values())s.add(r?.signature??"");return e.standIns.flatMap(r=>{let o=a.counterparts.get(r.parts[0]??"");return!o||!i.has(
r.standIn??"")||s.has(o.signature)?[]:o.isCertain?[r]:o.signature.startsWith("icon")?[{...r,verdict:"NEEDS_REVIEW"}]:[]})}function w(e,a){let s=b(a,e),i=s.flatMap(({parts:n})=>n),r=a.remarks.filter(({
parts:n})=>n.length!==1||!i.includes(n[0]??"")),o=(n,t)=>(n.kind===t.kind||g(n)&&g(t))&&n.subject===t.subject&&t.parts.some(c=>n.parts.includes(c)),h=M(r,n=>n.seen.roaming&&e.remarks.find(t=>o(t,n))||
n),u=e.remarks.filter(g),y=n=>u.some(({parts:t})=>t.includes(n));return[...[...h].flatMap(([n,[t=n,...c]])=>{if(!g(n))return[{...t,anchor:n.anchor},...c];let k=[t,...c].flatMap(l=>l.parts),f=Math.max(
k.length,...u.map(l=>k.every(y)?0:l.measure+1)),p=[t,...c].map(l=>l.violation).join("; and ");return[{...t,kind:n.kind,anchor:n.anchor,violation:p,measure:f}]}),...s]}function E(e,a){let s=W(a);return[
...W(e)].flatMap(([i,r])=>{let o=s.get(i);return o?w(o,r):r.remarks})}function j(e,{base:a,head:s}){let{delta:i,findings:r}=e;if(!i)return e;let[o,h]=[W(a?.analysis),W(s.analysis)],u=({rule:n,seen:t,anchor:c,
subject:k})=>{let[f=""]=n.startsWith("walk:")?t?.pages??[]:[],[p,l]=[o.get(f),h.get(f)],m=p?.remarks.find(d=>d.anchor===c&&d.subject===k);if(!l||l.isAnotherScreen)return l!==void 0;if(!p||!m)return r.
some(d=>d.rule.startsWith("walk:missing")&&d.status!=="existing"&&d.seen?.pages.includes(f));let v=b(l,p).flatMap(({parts:d,standIn:I=""})=>[...d,I]),x=m.parts.filter(d=>v.includes(d)||l.counterparts.
get(d)===null).length;return x>0&&(g(m)||x*2>=m.parts.length)},[y,R]=[i.fixed.filter(n=>!u(n)),i.fixed.filter(u)];return{...e,delta:{...i,fixed:y,unverified:[...i.unverified,...R]}}}export{E as a,j as b};
