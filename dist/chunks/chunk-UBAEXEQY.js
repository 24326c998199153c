"use strict";var P=Object.create,g=Object.defineProperty,y=Object.getOwnPropertyDescriptor,T=Object.getOwnPropertyNames,M=Object.getPrototypeOf,I=Object.prototype.hasOwnProperty,D=(e,r)=>{for(var t in r)g(e,t,{get:r[t],
enumerable:!0})},E=(e,r,t,i)=>{if(r&&typeof r=="object"||typeof r=="function")for(let s of T(r))!I.call(e,s)&&s!==t&&g(e,s,{get:()=>r[s],enumerable:!(i=y(r,s))||i.enumerable});return e},K=(e,r,t)=>(t=
e!=null?P(M(e)):{},E(r||!e||!e.__esModule?g(t,"default",{value:e,enumerable:!0}):t,e)),j=e=>E(g({},"__esModule",{value:!0}),e),O={};D(O,{maskMarkup:()=>Q,readBindings:()=>A,readEmbeddedScript:()=>R,readScript:()=>w}),
module.exports=j(O);var x=require("./chunk-6SDFAYRL.js"),L=require("./chunk-DGC3PST4.js"),u=require("./chunk-BXDRATHD.js"),v=require("./chunk-PYDC27JU.js"),N=new RegExp([String.raw`\b(className|class|style|css|sx|tw)=`,
String.raw`\b(cn|cx|clsx|class[nN]ames|twMerge|twJoin|cva|tv)\(`,String.raw`\bstyled[.(]`,String.raw`\b(css|keyframes|createGlobalStyle|injectGlobal|html|tw)(<[^>]{0,200}>)?[\x60(]`,"@vanilla-extract/\
|CSSProperties|</[a-z]|/>"].join("|"));async function w(e,r){return N.test(e.text)?(await Promise.resolve().then(()=>require("./script-UU7WKLFC.js"))).parseScript(e,r):((0,x.skim)(e,r),[])}async function R(e,r){
await w(e,{...r,problems:[]})}async function A(e,r){const t=e.filter(({kind:s,expression:p})=>s==="variables"||/["'`{]/.test(p.text));if(t.length===0)return;const{readBinding:i}=await Promise.resolve().
then(()=>require("./script-UU7WKLFC.js"));for(const s of t)i(s,r)}function C(e,r){const t=[];for(let i=r;i<e.length;i+=1){const s=e[i]??"";if(s==="\\"?i+=1:t.at(-1)==="`"?s==="`"?t.pop():s==="{"&&e[i-
1]==="$"&&t.push("{"):s==="{"||s==="`"?t.push(s):s==="}"?t.pop():s==='"'||s==="'"?i=S(e,i):s==="/"&&(i=$(e,i,r)),t.length===0)return i+1}return-1}function S(e,r){for(let t=r+1;t<e.length&&e[t]!==`
`;t+=1)if(e[t]==="\\")t+=1;else if(e[t]===e[r])return t;return r}function $(e,r,t){const i=p=>{const l=e.indexOf(p,r+2);return l===-1?e.length:l+p.length-1};if(e[r+1]==="*")return i("*/");if(e[r+1]===
"/"&&e[r-1]!==":")return i(`
`);const s=e.slice(Math.max(t+1,r-8),r).trimEnd();return/[(,=:!&|?]$/.test(s)?S(e,r):r}var q=new Map([["{{--","--}}"],["{{!--","--}}"],["{#","#}"],["<%#","%>"],["{{{","}}}"],["{{","}}"],["{!!","!!}"],
["{%","%}"],["<%","%>"],["<?","?>"]]),B=/^(\{\{!?--|\{#|<%#)$/,H=/\{\{!?--|\{#(?=[\s-])|<%#|\{\{\{?|\{!!|\{%|<%|<\?(?=php|=|\s)/g,G=/^(\{%|<%(?![=-])|\{\{~?\s*([#/]|else|if |end))/,Y=/\{%-?\s*comment\b[^%]*%\}[\s\S]*?(\{%-?\s*endcomment\s*-?%\}|$)/g,
z=/\{%-?\s*(end)?style(?:sheet)?\b[^%]*%\}/g,J=/@php\b(?!\s*\()[\s\S]*?(@endphp|$)|@(?:if|elseif|unless|isset|foreach|class|style|checked|disabled|selected|error|props|php)\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|@(?:else|end[a-z]+)\b/g,
U=/^\s*---[ \t]*\r?\n([\s\S]*?\n)?---/,F=/^[ \t]*(`{3,}|~{3,})[\s\S]*?(^[ \t]*\1|(?![\s\S]))|(?<![={(,]\s?)`[^`\n]+`/gm;function Q(e,r){if(new L.Allowance(15e5,"tags, braces and directives").useEach(/[<{@`]/g,
e,0),r==="svelte")return m(e,!0);if(r!=="astro"&&r!=="mdx")return Z(e,r);const t=U.exec(e)?.[0]??"",i=_(t)+e.slice(t.length);if(r==="mdx")return m(i.replace(F,_),!1);const s=t?{start:t.indexOf("---")+
3,end:t.length-3}:void 0;return{...m(i,!1),script:s}}function _(e){return" ".repeat(e.length)}function Z(e,r){const t=e.replace(Y,_).replace(z,(n,a)=>`${(a?"</style":"<style").padEnd(n.length-1)}>`),[
i,s]=[[],[]],p=new Set,l=new RegExp(r==="vue"?/<(script|style)\b[\s\S]*?(<\/\1|$)|\{\{/g:H);for(let n=l.exec(t);n;n=l.exec(t)){const a=q.get(n[0]);if(a===void 0||p.has(a))continue;const f=t.indexOf(a,
l.lastIndex);f===-1&&(a!=="?>"||r==="html")?p.add(a):(l.lastIndex=f===-1?t.length:f+a.length,(B.test(n[0])?s:i).push({start:n.index,end:l.lastIndex}))}const d=i.filter(({start:n})=>G.test(t.slice(n,n+
12))).flatMap(({start:n,end:a})=>[{start:n,end:n+1},{start:a-1,end:a}]),c=(0,u.overwrite)((0,u.overwrite)((0,u.overwrite)(t,i,v.HOLE),d," "),s," ");if(r!=="blade")return{text:c,expressions:i};const o=[
...c.matchAll(J)].map(({0:n,index:a})=>({start:a,end:a+n.length}));return{text:(0,u.overwrite)(c,o,v.HOLE),expressions:[...i,...o]}}function m(e,r){const[t,i]=[[],[]];let s=!1;const p=(c,o)=>{const n=s?
-1:C(e,c);return s=n===-1,s||o.push({start:c,end:n}),s?c+1:n},l=(c,o)=>{const n=e.indexOf(c,o);return n===-1?e.length:n+c.length},b=c=>{let o="";for(let n=c;n<e.length;){const a=e[n]??"";if((a==="{"||
a==="`"&&o==="")&&(r||o===""))n=p(n,t);else{if(a===">"&&o==="")return n+1;a===o?o="":o===""&&(a==='"'||a==="'")&&(o=a),n+=1}}return e.length},d=/<!--|<([a-zA-Z][\w.:-]*)|\{(\s*\/\*)?/g;for(let c=d.exec(
e);c;c=d.exec(e)){const{0:o,1:n,2:a,index:f}=c;if(o==="<!--")d.lastIndex=l("-->",f+4);else if(n){const h=b(d.lastIndex),k=(n==="script"||n==="style")&&e[h-2]!=="/";d.lastIndex=k?l(`</${n}`,h):h}else(a||
r)&&(d.lastIndex=p(f,a?i:t))}return{text:(0,u.overwrite)((0,u.overwrite)(e,t,v.HOLE),i," "),expressions:t}}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(
([e,r])=>[e,typeof r=="function"||r&&/^[A-Z]/.test(e)?{value:r}:Object.getOwnPropertyDescriptor(module.exports,e)])));
