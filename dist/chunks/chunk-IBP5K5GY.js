"use strict";var n=Object.defineProperty,g=Object.getOwnPropertyDescriptor,_=Object.getOwnPropertyNames,O=Object.prototype.hasOwnProperty,v=(e,r)=>{for(var t in r)n(e,t,{get:r[t],enumerable:!0})},R=(e,r,t,o)=>{if(r&&
typeof r=="object"||typeof r=="function")for(let i of _(r))!O.call(e,i)&&i!==t&&n(e,i,{get:()=>r[i],enumerable:!(o=g(r,i))||o.enumerable});return e},w=e=>R(n({},"__esModule",{value:!0}),e),p={};v(p,{RENDER:()=>T,
RENDER_TARGET:()=>u,isUrl:()=>s,nameOfPair:()=>E,parseShard:()=>j,renderSettingsOf:()=>D,splitFrame:()=>P,toTarget:()=>l}),module.exports=w(p);var c=require("./chunk-RDRD2LFZ.js"),a=require("./chunk-QCEH6TEO.js"),
y=require("./chunk-5F4GL7FI.js"),d=require("./chunk-PYDC27JU.js");function E({page:e,frame:r}){return`${e.replace(/^(\w+:\/\/)[^/@]*@/,"$1")} against ${r}`}function P(e){const[,r=e,t]=/^(.*?\.(?:pen|x?html?))#(.*)$/is.
exec(e)??[];return{path:r,name:t||void 0}}function s(e){return/^https?:\/\//i.test(e)}var u=(0,a.string)().min(1).refine(e=>s(e)?URL.canParse(e):(0,c.resolveInside)("",e)!==void 0,"expected a URL, or \
a path inside the repository");function l(e){return s(e)?e:(0,c.resolveInside)("",e)??e}var x=(0,a.string)().regex(/^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?\/?$/i,"expected an origin, such as ht\
tps://fonts.example").refine(e=>URL.canParse(e)),T=(0,a.strictObject)({pages:(0,a.array)(u).optional().describe("HTML files, built folders, static Storybooks and URLs."),allow:(0,a.array)(x).optional().
describe("Origins that a page may reach besides its own."),width:(0,a.int)().min(320).max(4e3).optional().describe("Of the viewport. The default is 1280."),height:(0,a.int)().min(256).max(4e3).optional().
describe("Of the viewport. The default is 800."),timeout:(0,a.number)().min(1).max(600).optional().describe("Seconds that a page may take to load, or to answer. The default is 20."),block:(0,a.boolean)().
optional().describe("Whether rendered findings block a change that has no baseline.")});function D(e,r=[]){const{pages:t=[],allow:o=[],width:i=1280,height:h=800,timeout:f=20,block:m=!1}=Array.isArray(
e)?{pages:e}:e??{};return{targets:[...new Set([...r,...t.map(l)])],allow:o.map(b=>new URL(b).origin),view:{width:i,height:h,scheme:"light",reducedMotion:!1},timeout:f*1e3,block:m}}function j(e){if(e===
void 0)return;const[r=0,t=0]=/^(\d{1,3})\/(\d{1,3})$/.exec(e)?.slice(1).map(Number)??[];if(r>=1&&r<=t)return{index:r,count:t};throw new y.RunError(`a shard is written as ${(0,d.code)("2/4")}, from 1 t\
o the count, and not as ${(0,d.code)(e)}`)}module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(([e,r])=>[e,typeof r=="function"||r&&/^[A-Z]/.test(e)?{value:r}:
Object.getOwnPropertyDescriptor(module.exports,e)])));
