"use strict";var w=Object.defineProperty,j=Object.getOwnPropertyDescriptor,m=Object.getOwnPropertyNames,M=Object.prototype.hasOwnProperty,D=(e,t)=>{for(var r in t)w(e,r,{get:t[r],enumerable:!0})},N=(e,t,r,n)=>{if(t&&
typeof t=="object"||typeof t=="function")for(let o of m(t))!M.call(e,o)&&o!==r&&w(e,o,{get:()=>t[o],enumerable:!(n=j(t,o))||n.enumerable});return e},k=e=>N(w({},"__esModule",{value:!0}),e),d={};D(d,{prose:()=>q,
text:()=>f,walkPictures:()=>E}),module.exports=k(d);var p=require("./chunk-V7U6YFJS.js"),A=require("./chunk-TRNTDECP.js"),B=require("./chunk-P6NSVX5Y.js"),_=require("./chunk-3NIO4KTU.js"),S=require("./chunk-PYDC27JU.js");
function f(e){return(0,S.oneLine)(e).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}function q(e){return e.split("`").map((r,n)=>{if(n%2===0)return f(r);const o=(0,A.computeColor)(/\[(#\w+)\]/.exec(r)?.[1]??
r);return`<code>${o?`<span class="swatch" style="background:${(0,B.toHex)(o)}"></span>`:""}${f(r)}</code>`}).join("")}var[u,y,v]=[16,40,14],b="#d4006a";function O(e,t,r,n){const{width:o,height:l,jpeg:h}=t,
g=[...(0,_.groupBy)(n,({box:i})=>JSON.stringify(i)).values()].flatMap(([i,...$])=>{const s=i&&(0,p.areaOf)(i.box)>0?(0,p.intersection)((0,p.grown)(i.box,2),(0,p.grown)(t,2)):void 0;if(!i||!s||(0,p.areaOf)(
s)===0)return[];const[a,c]=[Math.round(s.x-t.x)+.5,Math.round(s.y-t.y)+.5],x=[...new Set([i,...$].map(({number:P})=>P))].join(", ");return[`<rect x="${a}" y="${c}" width="${Math.round(s.width)}" heigh\
t="${Math.round(s.height)}" fill="none" stroke="${b}"/>`,`<rect x="${a-.5}" y="${c-v}" width="${x.length*7+6}" height="${v}" fill="${b}"/>`,`<text x="${a+2.5}" y="${c-3}" fill="#fff" font-size="11">${x}\
</text>`]});return`<g transform="translate(${r} ${y})"><text y="-20" font-size="14" fill="#1c2430">${e}</text><image width="${o}" height="${l}" href="data:image/jpeg;base64,${h}"/>${g.join("")}</g>`}function C(e){
const[t]=e;if(!t)return[];const[r,n]=[t.design?.picture,t.picture],o=r?r.width+u*2:u,[l,h]=[o+n.width+u,y+Math.max(n.height,r?.height??0)+u],g=e.flatMap(({design:a,number:c})=>a?[{box:a.box,number:c}]:
[]),i=t.page.replaceAll("`",""),$=`${r?O("Design",r,u,g):""}${O("Built",n,o,e)}`,s=`<svg xmlns="http://www.w3.org/2000/svg" width="${l}" height="${h}" viewBox="0 0 ${l} ${h}" font-family="sans-serif">\
<title>${f(i)}</title><rect width="100%" height="100%" fill="#e4e7eb"/>${$}</svg>
`;return[{title:i,svg:s}]}function E(e){const t=[...e].flatMap(([r,n])=>(r.marks??[]).filter(({design:o})=>o).map(o=>({...o,number:n})));return[...(0,_.groupBy)(t,({page:r})=>r).values()].flatMap(C)}module.
exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,t])=>[e,typeof t=="function"||t&&/^[A-Z]/.test(e)?{value:t}:Object.getOwnPropertyDescriptor(module.exports,
e)])));
