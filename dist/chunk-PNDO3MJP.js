import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var Q={color:"colour",space:"spacing",radius:"radius","font-size":"font size"},k="(-(top|right|bottom|left|(block|inline)(-start|-end)?))?",I=new RegExp(`^(color|.+-color|background(-image)?|border${k}\
|border-image(-source)?|outline|column-rule|text-(decoration|emphasis|shadow|stroke)|box-shadow|fill|stroke|filter)$`),$=new RegExp(`^((margin|padding)${k}|(grid-)?(row-|column-)?gap)$`),K=/^border(-[a-z]+-[a-z]+)?-radius$/;
function E(t){return t.startsWith("-")?t.replace(/^-(webkit|moz|ms|o)-/,""):t}function w(t){let n=t[0];return H(t)||n==="$"||n==="@"||n==="\uE000"}function H(t){return t.charCodeAt(0)===45&&t.charCodeAt(
1)===45}function X(t){if(w(t))return;let n=E(t);return I.test(n)?"color":$.test(n)?"space":K.test(n)?"radius":n==="font-size"||n==="font"?"font-size":void 0}function Z(t){if(w(t))return t;let n=E(t);return n.
endsWith("gap")?"gap":n.split("-",1)[0]??n}var o={End:0,Space:1,Comment:2,Ident:3,Function:4,AtKeyword:5,Hash:6,String:7,BadString:8,Url:9,BadUrl:10,Delim:11,Number:12,Percentage:13,Dimension:14,Cdo:15,Cdc:16,Colon:17,Semicolon:18,Comma:19,OpenSquare:20,
CloseSquare:21,OpenParen:22,CloseParen:23,OpenCurly:24,CloseCurly:25},m=92,h=45,b=46,L=43,T=47,_=42,N=41,R=123,A=125,q=Object.assign(new Array(128),{40:o.OpenParen,41:o.CloseParen,44:o.Comma,58:o.Colon,
59:o.Semicolon,91:o.OpenSquare,93:o.CloseSquare,123:o.OpenCurly,125:o.CloseCurly}),z={css:-1,scss:35,less:64},c=t=>t>=48&&t<=57,D=t=>c(t)||(t|32)>=97&&(t|32)<=102,d=t=>t===10||t===13||t===12,y=t=>t===
32||t===9||d(t),x=t=>t===34||t===39,P=t=>(t|32)>=97&&(t|32)<=122||t===95||t>=128||t===0,U=t=>P(t)||c(t)||t===h,B=t=>t>0&&t<=8||t===11||t>=14&&t<=31||t===127,C=class{start=0;end=0;unitStart=0;unclosed=!1;interpolations=[];#e;#n;#i;constructor(n,e="\
css"){this.#e=n,this.#n=e,this.#i=z[e]}next(){let n=this.#e,e=this.end;if(this.start=e,e>=n.length)return o.End;let r=n.charCodeAt(e);if(y(r))return this.#t(o.Space,this.#u(e));let s=r<128?q[r]:void 0;
if(s!==void 0)return this.#t(s,e+1);if(P(r))return this.#d(e);if(x(r))return this.#g(e);if(this.#m(e))return this.#x(e);if(r===h&&n.startsWith("-->",e))return this.#t(o.Cdc,e+3);if(this.#l(e))return this.#d(
e);let i=n.charCodeAt(e+1);return r===T&&i===_?this.#p(e):r===T&&i===T&&this.#n!=="css"?this.#f(e):r===35&&(U(i)||this.#r(e+1))?this.#t(o.Hash,this.#o(e+1)):r===64&&this.#l(e+1)?this.#t(o.AtKeyword,this.#o(
e+1)):r===60&&n.startsWith("<!--",e)?this.#t(o.Cdo,e+4):this.#t(o.Delim,e+1)}#t(n,e){return this.end=e,n}#a(n){return this.unclosed=!0,this.#t(n,this.#e.length)}#u(n){let e=n;for(;y(this.#e.charCodeAt(
e));)e+=1;return e}#c(n){let e=n;for(;c(this.#e.charCodeAt(e));)e+=1;return e}#p(n){let e=this.#e.indexOf("*/",n+2);return e===-1?this.#a(o.Comment):this.#t(o.Comment,e+2)}#f(n){let e=n;for(;e<this.#e.
length&&!d(this.#e.charCodeAt(e));)e+=1;return this.#t(o.Comment,e)}#r(n){return this.#e.charCodeAt(n)===m&&!d(this.#e.charCodeAt(n+1))}#s(n){return this.#e.charCodeAt(n)===this.#i&&this.#e.charCodeAt(
n+1)===R}#l(n){let e=this.#e.charCodeAt(n)===h,r=e?n+1:n,s=this.#e.charCodeAt(r);return P(s)||e&&s===h||this.#r(r)||this.#s(r)}#m(n){let e=this.#e,r=e.charCodeAt(n),s=r===L||r===h?n+1:n;return c(e.charCodeAt(
s))||e.charCodeAt(s)===b&&c(e.charCodeAt(s+1))}#o(n){let e=n;for(;;)if(U(this.#e.charCodeAt(e)))e+=1;else if(this.#r(e))e=g(this.#e,e);else if(this.#s(e))e=this.#h(e);else return e}#h(n){let e=this.#e,
r=[A],s=n+2;for(;r.length>0&&s<e.length;){let a=e.charCodeAt(s),u=r.at(-1)!==A;a===m?s+=1:a===r.at(-1)?r.pop():a===R&&(!u||e.charCodeAt(s-1)===this.#i)?r.push(A):!u&&x(a)&&r.push(a),s+=1}r.length>0&&(this.
unclosed=!0);let i=Math.min(s,e.length);return this.interpolations.push(n,i),i}#x(n){let e=this.#e,r=this.#c(e.charCodeAt(n)===b?n:n+1);if(e.charCodeAt(r)===b&&c(e.charCodeAt(r+1))&&(r=this.#c(r+1)),(e.
charCodeAt(r)|32)===101){let s=e.charCodeAt(r+1),i=s===L||s===h?r+2:r+1;c(e.charCodeAt(i))&&(r=this.#c(i))}return this.unitStart=r,this.#l(r)?this.#t(o.Dimension,this.#o(r)):e.charCodeAt(r)===37?this.#t(
o.Percentage,r+1):this.#t(o.Number,r)}#d(n){let e=this.#e,r=this.#o(n);if(e.charCodeAt(r)!==40)return this.#t(o.Ident,r);let s=this.#u(r+1);if(!(l(e.slice(n,r)).toLowerCase()==="url"&&!x(e.charCodeAt(
s))))return this.#t(o.Function,r+1);let a=this.interpolations.length,u=this.#y(s);return u===o.Url||this.#n==="css"?u:(this.interpolations.length=a,this.unclosed=!1,this.#t(o.Function,r+1))}#y(n){let e=this.#e,
r=o.Url,s=n;for(;s<e.length&&(r===o.Url||this.#n==="css");){let i=e.charCodeAt(s);if(i===N)return this.#t(r,s+1);this.#r(s)?s=g(e,s):this.#s(s)?s=this.#h(s):y(i)?(s=this.#u(s),s<e.length&&e.charCodeAt(
s)!==N&&(r=o.BadUrl)):((x(i)||i===40||i===m||B(i))&&(r=o.BadUrl),s+=1)}return this.#a(r)}#g(n){let e=this.#e,r=e.charCodeAt(n),s=n+1;for(;s<e.length;){let i=e.charCodeAt(s);if(i===r)return this.#t(o.String,
s+1);if(d(i))return this.#t(o.BadString,s);i===m?s=g(e,s):s=this.#s(s)?this.#h(s):s+1}return this.#a(o.String)}};function g(t,n){let e=n+1;for(;e<n+7&&D(t.charCodeAt(e));)e+=1;return e>n+1&&!y(t.charCodeAt(
e))?e:Math.min(t.length,e+(t.startsWith(`\r
`,e)?2:1))}function l(t){let n=t.indexOf("\\");if(n===-1)return t;let e="",r=0;for(;n!==-1;){let s=g(t,n);e+=t.slice(r,n)+v(t.slice(n+1,s)),r=s,n=t.indexOf("\\",s)}return e+t.slice(r)}function v(t){if(d(
t.charCodeAt(0)))return"";if(!D(t.charCodeAt(0)))return t===""?"\uFFFD":t;let n=Number.parseInt(t,16);return n>0&&n<=1114111&&(n<55296||n>57343)?String.fromCodePoint(n):"\uFFFD"}var F=100,W=new Map([[o.Function,o.CloseParen],[o.OpenParen,o.CloseParen],[o.OpenSquare,o.CloseSquare],[o.OpenCurly,o.CloseCurly]]);function se(t){let n=new C(t),e=[],r=[],s=(i,a)=>{e.pop();let{name:u,
start:p,outer:O}=i;O.push(u==="url"?{type:"url",start:p,end:a}:{type:"function",name:u,args:r,start:p,end:a}),r=O};for(let i=n.next();i!==o.End;i=n.next()){if(i===o.Space||i===o.Comment)continue;let a=W.
get(i),u=e.at(-1);if(a!==void 0&&e.length<F){let p=l(t.slice(n.start,n.end-1)).toLowerCase();e.push({name:p,start:n.start,closer:a,outer:r}),r=[]}else i===u?.closer?s(u,n.end):V(r,Y(i,t,n))}for(let i=e.
at(-1);i;i=e.at(-1))s(i,t.length);return r}function Y(t,n,{start:e,end:r,unitStart:s,unclosed:i}){let a=n.slice(e,r);if(t===o.Url||t===o.BadUrl)return{type:"url",start:e,end:r};if(a.includes("\uE000"))
return{type:"unknown",text:a,start:e,end:r};switch(t){case o.Ident:{let u=l(a);return{type:"ident",name:u.toLowerCase(),text:u,start:e,end:r}}case o.Hash:return{type:"hash",text:l(a.slice(1)),start:e,
end:r};case o.AtKeyword:return{type:"variable",name:a,start:e,end:r};case o.String:return{type:"string",text:l(a.slice(1,i?void 0:-1)),start:e,end:r};case o.Number:case o.Percentage:case o.Dimension:{
let u=l(n.slice(s,r)).toLowerCase();return{type:"number",value:Number(n.slice(e,s)),unit:u,start:e,end:r}}default:return{type:"delim",text:a,start:e,end:r}}}function V(t,n){let e=t.at(-1);if(n.type!==
"ident"||!S(e,"$")||e.end!==n.start){t.push(n);return}let[r,s]=[t.at(-3),t.at(-2)],i=r?.type==="ident"&&S(s,".")&&s.end===e.start;t.length-=i?3:1,t.push({type:"variable",name:`$${n.text}`,start:i?r.start:
e.start,end:n.end})}function S(t,n){return t?.type==="delim"&&t.text===n}function oe(t){let n=[[]];for(let e of t)S(e,",")?n.push([]):n.at(-1)?.push(e);return n}function G(t,n=[]){for(let e of t)n.push(
e),e.type==="function"&&G(e.args,n);return n}function M(t){return t.map(j).join(" ")}function j(t){switch(t.type){case"ident":return t.text.startsWith("--")?t.text:t.name;case"hash":return`#${t.text.toLowerCase()}`;case"\
string":return JSON.stringify(t.text);case"number":return`${t.value}${t.unit}`;case"function":return`${t.name}(${M(t.args)})`;case"variable":return t.name;case"url":return"url()";case"unknown":return"\
\uE000";case"delim":return t.text}}export{Q as a,k as b,E as c,w as d,H as e,X as f,Z as g,o as h,C as i,l as j,F as k,W as l,se as m,S as n,oe as o,G as p,M as q};
