import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as d}from"./chunk-HQOGBVBP.js";import{e as u}from"./chunk-Y3U2A4DK.js";import{c as p}from"./chunk-4ZUGHTXI.js";import{b as a}from"./chunk-Q43PQBDU.js";function S(r){return/^https?:\/\//i.test(r)}function R(r){return S(r)?r:u("",r)??r}function v(r,t=[]){let{pages:o=[],allow:m=[],width:l=1280,height:c=800,timeout:f=20,block:g=!1,...n}=Array.isArray(r)?
{pages:r}:r??{},i=o.map(e=>typeof e=="string"?{page:e}:e).map(e=>({...e,page:R(e.page)})),s=p([...t,...i.map(({page:e})=>e)]),y=[...s.filter(e=>!i.some(({page:b})=>b===e)).map(e=>({page:e})),...i].map(
e=>({...n,...e,storage:{...n.storage,...e.storage},cookies:{...n.cookies,...e.cookies}}));return{targets:s,scenarios:[...new Map(y.map(e=>[JSON.stringify(e),e])).values()],shared:n,allow:m.map(e=>new URL(
e).origin),view:{width:l,height:c,scheme:"light",reducedMotion:!1},timeout:f*1e3,block:g}}function N({value:r,...t}){return Object.entries(t).flat().join(" ")}function z(r){if(r===void 0)return;let[t=0,
o=0]=/^(\d{1,3})\/(\d{1,3})$/.exec(r)?.slice(1).map(Number)??[];if(t>=1&&t<=o)return{index:t,count:o};throw new d(`a shard is written as ${a("2/4")}, from 1 to the count, and not as ${a(r)}`)}export{S as a,R as b,v as c,N as d,z as e};
