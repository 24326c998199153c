import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
var o={End:0,Space:1,Comment:2,Ident:3,Function:4,AtKeyword:5,Hash:6,String:7,BadString:8,Url:9,BadUrl:10,Delim:11,Number:12,Percentage:13,Dimension:14,Cdo:15,Cdc:16,Colon:17,Semicolon:18,Comma:19,OpenSquare:20,
CloseSquare:21,OpenParen:22,CloseParen:23,OpenCurly:24,CloseCurly:25},f=92,h=45,g=46,k=43,b=47,U=42,O=41,w=123,T=125,D=Object.assign(new Array(128),{40:o.OpenParen,41:o.CloseParen,44:o.Comma,58:o.Colon,
59:o.Semicolon,91:o.OpenSquare,93:o.CloseSquare,123:o.OpenCurly,125:o.CloseCurly}),I={css:-1,scss:35,less:64},c=n=>n>=48&&n<=57,L=n=>c(n)||(n|32)>=97&&(n|32)<=102,d=n=>n===10||n===13||n===12,y=n=>n===
32||n===9||d(n),m=n=>n===34||n===39,A=n=>(n|32)>=97&&(n|32)<=122||n===95||n>=128||n===0,E=n=>A(n)||c(n)||n===h,H=n=>n>0&&n<=8||n===11||n>=14&&n<=31||n===127,C=class{start=0;end=0;unitStart=0;unclosed=!1;interpolations=[];#e;#n;#i;constructor(t,e="\
css"){this.#e=t,this.#n=e,this.#i=I[e]}next(){let t=this.#e,e=this.end;if(this.start=e,e>=t.length)return o.End;let r=t.charCodeAt(e);if(y(r))return this.#t(o.Space,this.#u(e));let s=r<128?D[r]:void 0;
if(s!==void 0)return this.#t(s,e+1);if(A(r))return this.#d(e);if(m(r))return this.#C(e);if(this.#m(e))return this.#y(e);if(r===h&&t.startsWith("-->",e))return this.#t(o.Cdc,e+3);if(this.#l(e))return this.#d(
e);let i=t.charCodeAt(e+1);return r===b&&i===U?this.#p(e):r===b&&i===b&&this.#n!=="css"?this.#f(e):r===35&&(E(i)||this.#r(e+1))?this.#t(o.Hash,this.#o(e+1)):r===64&&this.#l(e+1)?this.#t(o.AtKeyword,this.#o(
e+1)):r===60&&t.startsWith("<!--",e)?this.#t(o.Cdo,e+4):this.#t(o.Delim,e+1)}#t(t,e){return this.end=e,t}#a(t){return this.unclosed=!0,this.#t(t,this.#e.length)}#u(t){let e=t;for(;y(this.#e.charCodeAt(
e));)e+=1;return e}#c(t){let e=t;for(;c(this.#e.charCodeAt(e));)e+=1;return e}#p(t){let e=this.#e.indexOf("*/",t+2);return e===-1?this.#a(o.Comment):this.#t(o.Comment,e+2)}#f(t){let e=t;for(;e<this.#e.
length&&!d(this.#e.charCodeAt(e));)e+=1;return this.#t(o.Comment,e)}#r(t){return this.#e.charCodeAt(t)===f&&!d(this.#e.charCodeAt(t+1))}#s(t){return this.#e.charCodeAt(t)===this.#i&&this.#e.charCodeAt(
t+1)===w}#l(t){let e=this.#e.charCodeAt(t)===h,r=e?t+1:t,s=this.#e.charCodeAt(r);return A(s)||e&&s===h||this.#r(r)||this.#s(r)}#m(t){let e=this.#e,r=e.charCodeAt(t),s=r===k||r===h?t+1:t;return c(e.charCodeAt(
s))||e.charCodeAt(s)===g&&c(e.charCodeAt(s+1))}#o(t){let e=t;for(;;)if(E(this.#e.charCodeAt(e)))e+=1;else if(this.#r(e))e=x(this.#e,e);else if(this.#s(e))e=this.#h(e);else return e}#h(t){let e=this.#e,
r=[T],s=t+2;for(;r.length>0&&s<e.length;){let a=e.charCodeAt(s),u=r.at(-1)!==T;a===f?s+=1:a===r.at(-1)?r.pop():a===w&&(!u||e.charCodeAt(s-1)===this.#i)?r.push(T):!u&&m(a)&&r.push(a),s+=1}r.length>0&&(this.
unclosed=!0);let i=Math.min(s,e.length);return this.interpolations.push(t,i),i}#y(t){let e=this.#e,r=this.#c(e.charCodeAt(t)===g?t:t+1);if(e.charCodeAt(r)===g&&c(e.charCodeAt(r+1))&&(r=this.#c(r+1)),(e.
charCodeAt(r)|32)===101){let s=e.charCodeAt(r+1),i=s===k||s===h?r+2:r+1;c(e.charCodeAt(i))&&(r=this.#c(i))}return this.unitStart=r,this.#l(r)?this.#t(o.Dimension,this.#o(r)):e.charCodeAt(r)===37?this.#t(
o.Percentage,r+1):this.#t(o.Number,r)}#d(t){let e=this.#e,r=this.#o(t);if(e.charCodeAt(r)!==40)return this.#t(o.Ident,r);let s=this.#u(r+1);if(!(l(e.slice(t,r)).toLowerCase()==="url"&&!m(e.charCodeAt(
s))))return this.#t(o.Function,r+1);let a=this.interpolations.length,u=this.#x(s);return u===o.Url||this.#n==="css"?u:(this.interpolations.length=a,this.unclosed=!1,this.#t(o.Function,r+1))}#x(t){let e=this.#e,
r=o.Url,s=t;for(;s<e.length&&(r===o.Url||this.#n==="css");){let i=e.charCodeAt(s);if(i===O)return this.#t(r,s+1);this.#r(s)?s=x(e,s):this.#s(s)?s=this.#h(s):y(i)?(s=this.#u(s),s<e.length&&e.charCodeAt(
s)!==O&&(r=o.BadUrl)):((m(i)||i===40||i===f||H(i))&&(r=o.BadUrl),s+=1)}return this.#a(r)}#C(t){let e=this.#e,r=e.charCodeAt(t),s=t+1;for(;s<e.length;){let i=e.charCodeAt(s);if(i===r)return this.#t(o.String,
s+1);if(d(i))return this.#t(o.BadString,s);i===f?s=x(e,s):s=this.#s(s)?this.#h(s):s+1}return this.#a(o.String)}};function x(n,t){let e=t+1;for(;e<t+7&&L(n.charCodeAt(e));)e+=1;return e>t+1&&!y(n.charCodeAt(
e))?e:Math.min(n.length,e+(n.startsWith(`\r
`,e)?2:1))}function l(n){let t=n.indexOf("\\");if(t===-1)return n;let e="",r=0;for(;t!==-1;){let s=x(n,t);e+=n.slice(r,t)+R(n.slice(t+1,s)),r=s,t=n.indexOf("\\",s)}return e+n.slice(r)}function R(n){if(d(
n.charCodeAt(0)))return"";if(!L(n.charCodeAt(0)))return n===""?"\uFFFD":n;let t=Number.parseInt(n,16);return t>0&&t<=1114111&&(t<55296||t>57343)?String.fromCodePoint(t):"\uFFFD"}var q=100,B=new Map([[o.Function,o.CloseParen],[o.OpenParen,o.CloseParen],[o.OpenSquare,o.CloseSquare],[o.OpenCurly,o.CloseCurly]]);function Y(n){let t=new C(n),e=[],r=[],s=(i,a)=>{e.pop();let{name:u,
start:p,outer:S}=i;S.push(u==="url"?{type:"url",start:p,end:a}:{type:"function",name:u,args:r,start:p,end:a}),r=S};for(let i=t.next();i!==o.End;i=t.next()){if(i===o.Space||i===o.Comment)continue;let a=B.
get(i),u=e.at(-1);if(a!==void 0&&e.length<q){let p=l(n.slice(t.start,t.end-1)).toLowerCase();e.push({name:p,start:t.start,closer:a,outer:r}),r=[]}else i===u?.closer?s(u,t.end):v(r,$(i,n,t))}for(let i=e.
at(-1);i;i=e.at(-1))s(i,n.length);return r}function $(n,t,{start:e,end:r,unitStart:s,unclosed:i}){let a=t.slice(e,r);if(n===o.Url||n===o.BadUrl)return{type:"url",start:e,end:r};if(a.includes("\uE000"))
return{type:"unknown",text:a,start:e,end:r};switch(n){case o.Ident:{let u=l(a);return{type:"ident",name:u.toLowerCase(),text:u,start:e,end:r}}case o.Hash:return{type:"hash",text:l(a.slice(1)),start:e,
end:r};case o.AtKeyword:return{type:"variable",name:a,start:e,end:r};case o.String:return{type:"string",text:l(a.slice(1,i?void 0:-1)),start:e,end:r};case o.Number:case o.Percentage:case o.Dimension:{
let u=l(t.slice(s,r)).toLowerCase();return{type:"number",value:Number(t.slice(e,s)),unit:u,start:e,end:r}}default:return{type:"delim",text:a,start:e,end:r}}}function v(n,t){let e=n.at(-1);if(t.type!==
"ident"||!P(e,"$")||e.end!==t.start){n.push(t);return}let[r,s]=[n.at(-3),n.at(-2)],i=r?.type==="ident"&&P(s,".")&&s.end===e.start;n.length-=i?3:1,n.push({type:"variable",name:`$${t.text}`,start:i?r.start:
e.start,end:t.end})}function P(n,t){return n?.type==="delim"&&n.text===t}function j(n){let t=[[]];for(let e of n)P(e,",")?t.push([]):t.at(-1)?.push(e);return t}function F(n,t=[]){for(let e of n)t.push(
e),e.type==="function"&&F(e.args,t);return t}function _(n){return n.map(G).join(" ")}function G(n){switch(n.type){case"ident":return n.text.startsWith("--")?n.text:n.name;case"hash":return`#${n.text.toLowerCase()}`;case"\
string":return JSON.stringify(n.text);case"number":return`${n.value}${n.unit}`;case"function":return`${n.name}(${_(n.args)})`;case"variable":return n.name;case"url":return"url()";case"unknown":return"\
\uE000";case"delim":return n.text}}export{o as a,C as b,l as c,q as d,B as e,Y as f,P as g,j as h,F as i,_ as j};
