"use strict";const x=(s,n)=>()=>n??=s();var y,p,w,o;const t=s=>{switch(s){case 0:return require("./model.js").collections();case 1:return require("./model.js").message();case 2:return require("./detectors.js").detector();case 3:
return require("./detectors-slop.js")["rendered-page"]()}};exports["script-error"]=x(()=>{var n=(0,(w??=t(2)).defineDetector)((0,(o??=t(3)).renderedTell)({name:"script-error",summary:"reports the erro\
rs that a page throws while it loads",*find(d,{errors:a}){const e=d.find(({tag:r})=>r==="body")?.index??0;for(const r of(0,(y??=t(0)).unique)(a).slice(0,3))yield{node:e,subject:r,violation:`the page t\
hrows ${(0,(p??=t(1)).code)(r)} as it loads`,remedy:"mend the script that throws it"}}}));return{default:n}}),exports["text-overflow"]=x(()=>{var n=(0,(w??=t(2)).defineDetector)((0,(o??=t(3)).renderedTell)(
{name:"text-overflow",summary:"reports text that passes the side of its box",*find(a){for(const e of a){const{rows:r,box:c,clip:f,style:u,index:l}=e;if(u["overflow-x"]!=="visible"||u.transform!=="none"||
c.width<2||e.above?.tag==="svg")continue;const v=i=>Math.max(Math.min((0,(o??=t(3)).rightOf)(i),(0,(o??=t(3)).rightOf)(f))-(0,(o??=t(3)).rightOf)(c),c.x-Math.max(i.x,f.x)),h=r.reduce((i,m)=>Math.max(i,
v(m)),0);h<16||d(e)||(yield{node:l,blame:[{node:l,property:"text-wrap-mode"},{node:l,property:"width"}],violation:`${(0,(o??=t(3)).quoted)(e)} runs ${Math.round(h)}px out of its box`,remedy:`let it wr\
ap, with ${(0,(p??=t(1)).code)("overflow-wrap: anywhere")} if need be, or let the box grow`})}}}));function d({above:a}){for(let e=a;e&&e.tag!=="body";e=e.above)if(/auto|scroll/.test(e.style["overflow\
-x"]??""))return!0;return!1}return{default:n}});
