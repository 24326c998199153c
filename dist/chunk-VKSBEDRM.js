import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as o}from"./chunk-HQOGBVBP.js";import{e as i}from"./chunk-Y3U2A4DK.js";import{b as n}from"./chunk-UUMZB6CP.js";function p(e){return/^https?:\/\//i.test(e)}function f(e){return p(e)?e:i("",e)??e}function h(e,r=[]){let{pages:t=[],allow:a=[],width:d=1280,height:s=800,timeout:u=20,block:l=!1}=Array.isArray(e)?{pages:e}:
e??{};return{targets:[...new Set([...r,...t.map(f)])],allow:a.map(m=>new URL(m).origin),view:{width:d,height:s,scheme:"light",reducedMotion:!1},timeout:u*1e3,block:l}}function b(e){if(e===void 0)return;
let[r=0,t=0]=/^(\d{1,3})\/(\d{1,3})$/.exec(e)?.slice(1).map(Number)??[];if(r>=1&&r<=t)return{index:r,count:t};throw new o(`a shard is written as ${n("2/4")}, from 1 to the count, and not as ${n(e)}`)}export{p as a,f as b,h as c,b as d};
