import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var R=0,A=0;function b(n){if(++R%10==0&&Date.now()-A>=50){A=Date.now(),setTimeout(n,0);return}let{port1:e,port2:l}=new MessageChannel;e.onmessage=()=>{e.close(),n()},l.postMessage(void 0)}var D=class n{diff(e,l,t={}){let o;typeof t=="function"?(o=t,t={}):"callback"in t&&(o=t.callback);let d=this.castInput(e,t),u=this.castInput(l,t),r=this.removeEmpty(this.tokenize(d,t)),i=this.removeEmpty(
this.tokenize(u,t));return this.diffWithOptionsObj(r,i,t,o)}diffWithOptionsObj(e,l,t,o){var d;let u=m=>{let v=[];for(let N=m;N;){let F=N.previousComponent;delete N.previousComponent,v.push(N),N=F}v.reverse(),
s&&(v=this.expandDiscarded(v,s,t));let C=this.buildValues(v,l,e);if(C=this.postProcess(C,t),o){b(function(){o(C)});return}else return C},r=1,i=e.length+l.length;t.maxEditLength!=null&&(i=Math.min(i,t.
maxEditLength));let c=(d=t.timeout)!==null&&d!==void 0?d:1/0,f=Date.now()+c,a=e.map(m=>this.normalizeToken(m,t)),g=l.map(m=>this.normalizeToken(m,t)),s=this.buildDiscardPlan(e,l,a,g,t),w=s?s.discard.oldSkNorm:
a,x=s?s.discard.newSkNorm:g,p=x.length,h=w.length;if(s&&(i-=s.discard.discardedOld+s.discard.discardedNew),i<0){o&&b(function(){o(void 0)});return}let P={oldPos:-1,lastComponent:void 0},T=this.extractCommon(
P,x,w,0,t);if(P.oldPos+1>=h&&T+1>=p)return u(P.lastComponent);let S=p+1,L=new Array(h+p+3);L[S]=P;let E=-1/0,y=1/0;P.oldPos+1>=h&&(y=-1),T+1>=p&&(E=1);let O=()=>{for(let m=Math.max(E,-r);m<=Math.min(y,
r);m+=2){let v,C=L[S+m-1],N=L[S+m+1];C&&(L[S+m-1]=void 0);let F=N&&N.oldPos-m<p,H=C&&C.oldPos+1<h;if(!F&&!H){L[S+m]=void 0;continue}if(!H||F&&C.oldPos<N.oldPos?v=this.addToPath(N,!0,!1,0,t):v=this.addToPath(
C,!1,!0,1,t),T=this.extractCommon(v,x,w,m,t),v.oldPos+1>=h&&T+1>=p)return u(v.lastComponent)||!0;L[S+m]=v,v.oldPos+1>=h&&(y=Math.min(y,m-1)),T+1>=p&&(E=Math.max(E,m+1))}r++};if(o)(function m(){b(function(){
if(r>i||Date.now()>f)return o(void 0);O()||m()})})();else for(;r<=i&&Date.now()<=f;){let m=O();if(m)return m}}addToPath(e,l,t,o,d){let u=e.lastComponent;return u&&!d.oneChangePerToken&&u.added===l&&u.
removed===t?{oldPos:e.oldPos+o,lastComponent:{count:u.count+1,added:l,removed:t,previousComponent:u.previousComponent}}:{oldPos:e.oldPos+o,lastComponent:{count:1,added:l,removed:t,previousComponent:u}}}extractCommon(e,l,t,o,d){
let u=l.length,r=t.length,i=e.oldPos,c=i-o,f=0;for(;c+1<u&&i+1<r&&this.equals(t[i+1],l[c+1],d);)c++,i++,f++,d.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});
return f&&!d.oneChangePerToken&&(e.lastComponent={count:f,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=i,c}equals(e,l,t){return t.comparator?t.comparator(e,l):e===l}normalizeToken(e,l){
return l.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,l,t,o,d){if(d.comparator||this.equals!==n.prototype.equals)return;let u=Math.min(t.length,o.length),r=0;for(;r<u&&t[r]===o[r];)
r++;let i=new Set;for(let s=r;s<t.length;s++)i.add(t[s]);let c=new Set;for(let s=r;s<o.length;s++)c.add(o[s]);function f(s,w){let x=[],p=[];for(let h=r;h<s.length;h++)!Number.isNaN(s[h])&&w.has(s[h])&&
(x.push(s[h]),p.push(h));return{skNorm:x,skToOrig:p}}let a=f(t,c),g=f(o,i);return{prefixLen:r,discard:{oldSkNorm:a.skNorm,newSkNorm:g.skNorm,oldSkToOrig:a.skToOrig,newSkToOrig:g.skToOrig,discardedOld:t.
length-r-a.skNorm.length,discardedNew:o.length-r-g.skNorm.length}}}expandDiscarded(e,l,t){let{prefixLen:o,discard:d}=l,u=o+d.discardedOld+d.oldSkNorm.length,r=o+d.discardedNew+d.newSkNorm.length,i=[];
function c(w,x,p){if(t.oneChangePerToken)for(let h=0;h<w;h++)i.push({added:x,removed:p,count:1});else w&&i.push({added:x,removed:p,count:w})}c(o,!1,!1);let f=0,a=0,g=o,s=o;for(let w of e)if(w.added)a+=
w.count;else if(w.removed)f+=w.count;else{let x=0;for(let p=0;p<w.count;p++){let h=d.oldSkToOrig[f++],P=d.newSkToOrig[a++];(h!==g||P!==s)&&(c(x,!1,!1),x=0,c(h-g,!1,!0),c(P-s,!0,!1)),x++,g=h+1,s=P+1}c(
x,!1,!1)}return c(u-g,!1,!0),c(r-s,!0,!1),i}removeEmpty(e){let l=[];for(let t=0;t<e.length;t++)e[t]&&l.push(e[t]);return l}castInput(e,l){return e}tokenize(e,l){return Array.from(e)}join(e){return e.join(
"")}postProcess(e,l){return e}get useLongestToken(){return!1}buildValues(e,l,t){let o=e.length,d=0,u=0,r=0;for(;d<o;d++){let i=e[d];if(i.removed)i.value=this.join(t.slice(r,r+i.count)),r+=i.count;else{
if(!i.added&&this.useLongestToken){let c=l.slice(u,u+i.count);c=c.map(function(f,a){let g=t[r+a];return g.length>f.length?g:f}),i.value=this.join(c)}else i.value=this.join(l.slice(u,u+i.count));u+=i.count,
i.added||(r+=i.count)}}return e}};function W(n){if(n.startsWith(" ")||n.endsWith(" "))return!0;for(let e=0;e<n.length;e++)if(n[e]<" "||n[e]>"~"||n[e]==='"'||n[e]==="\\")return!0;return!1}function k(n){if(!W(n))return n;let e='"',l=new TextEncoder().
encode(n),t=0;for(;t<l.length;){let o=l[t];o===7?e+="\\a":o===8?e+="\\b":o===9?e+="\\t":o===10?e+="\\n":o===11?e+="\\v":o===12?e+="\\f":o===13?e+="\\r":o===34?e+='\\"':o===92?e+="\\\\":o>=32&&o<=126?e+=
String.fromCharCode(o):e+="\\"+o.toString(8).padStart(3,"0"),t++}return e+='"',e}var I={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0};function _(n,e){var l,t,o,d,u,r;if(e||(e=I),Array.isArray(n)){if(n.length>1&&!e.includeFileHeaders&&!n.every(f=>f.isGit))throw new Error("Cannot omit file headers on a multi-file patch. (The result wo\
uld be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");return n.map(f=>_(f,e)).join(`
`)}let i=[];if(n.isGit){if(e=I,!n.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!n.newFileName)throw new Error("newFileName must be specified for Git patches");let f=n.
oldFileName,a=n.newFileName;if(n.isCreate&&f==="/dev/null"?f=a.replace(/^b\//,"a/"):n.isDelete&&a==="/dev/null"&&(a=f.replace(/^a\//,"b/")),i.push("diff --git "+k(f)+" "+k(a)),n.isDelete&&i.push("dele\
ted file mode "+((l=n.oldMode)!==null&&l!==void 0?l:"100644")),n.isCreate&&i.push("new file mode "+((t=n.newMode)!==null&&t!==void 0?t:"100644")),n.oldMode&&n.newMode&&!n.isDelete&&!n.isCreate&&(i.push(
"old mode "+n.oldMode),i.push("new mode "+n.newMode)),n.isRename&&(i.push("rename from "+k(((o=n.oldFileName)!==null&&o!==void 0?o:"").replace(/^a\//,""))),i.push("rename to "+k(((d=n.newFileName)!==null&&
d!==void 0?d:"").replace(/^b\//,"")))),n.isCopy&&(i.push("copy from "+k(((u=n.oldFileName)!==null&&u!==void 0?u:"").replace(/^a\//,""))),i.push("copy to "+k(((r=n.newFileName)!==null&&r!==void 0?r:"").
replace(/^b\//,"")))),n.isBinary){let g=n.isCreate?"/dev/null":n.oldFileName,s=n.isDelete?"/dev/null":n.newFileName;i.push("Binary files "+k(g)+" and "+k(s)+" differ")}}else e.includeIndex&&n.oldFileName==
n.newFileName&&n.oldFileName!==void 0&&i.push("Index: "+k(n.oldFileName)),e.includeUnderline&&i.push("===================================================================");let c=n.hunks.length>0;e.includeFileHeaders&&
n.oldFileName!==void 0&&n.newFileName!==void 0&&(!n.isGit||c)&&(i.push("--- "+k(n.oldFileName)+(n.oldHeader?"	"+n.oldHeader:"")),i.push("+++ "+k(n.newFileName)+(n.newHeader?"	"+n.newHeader:"")));for(let f=0;f<
n.hunks.length;f++){let a=n.hunks[f],g=a.oldLines===0?a.oldStart-1:a.oldStart,s=a.newLines===0?a.newStart-1:a.newStart;i.push("@@ -"+g+","+a.oldLines+" +"+s+","+a.newLines+" @@");for(let w of a.lines)
i.push(w)}return i.join(`
`)+`
`}var M=class extends D{tokenize(e){return e.slice()}join(e){return e}removeEmpty(e){return e}},j=new M;function q(n,e,l){return j.diff(n,e,l)}export{q as a,_ as b};
