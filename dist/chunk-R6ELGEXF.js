import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as F}from"./chunk-AOTEYQYR.js";import{e as R}from"./chunk-TFELNB23.js";import{a as $}from"./chunk-HQOGBVBP.js";import{B as i,g as c,m as T,n as O,o as v,p as E,r as h,u as j,
v as w,x as L,z as S}from"./chunk-6JEZP5NI.js";import{a as x,b as k}from"./chunk-Q43PQBDU.js";var q=j({kind:i(["slop","quality"]),category:i(["scaffold","surface","type","color","layout","motion","copy","states","imagery"]),tier:i(["auto-fix","ask","possible"]),impact:i(["high","medium","polis\
h"]),confidence:i(["high","medium","low"]),handoff:i(["typeset","layout","colorize","harden","clarify","polish","animate","quieter"])});function A(o,l,d){let[,r=""]=d.split(/^Remedy: /m);return{...o,never:l,
remedy:r.replace(/\s+/g," ").replace(/\.$/,"")}}function Y({tier:o,impact:l,confidence:d,handoff:r}){return`Tier ${o}, impact ${l}, confidence ${d}. Hand-off: \`/impeccable ${r}\`.`}var C=w({id:c().regex(/^[a-z][a-z\d-]*:[a-z\d][a-z\d-]*$/,"expected an id of the form namespace:slug"),class:i(["quality","slop","system"]),tier:i(["T0","T1","T2","T3"]),surface:c(),"enforced-by":i(["\
check","agent-judgement","both"]),severity:O().min(0).max(4),added:L([c(),T()]),status:i(["stable","draft","deprecated"]),"system-blind":v().default(!1),sources:h(c()).default([]),"x-detector":c().optional(),
"x-options":S(c(),E()).default({}),"x-supersedes":h(c()).default([]),"x-tell":q.optional(),"x-never":c().optional()}),B=Object.keys(C.shape),W=/^ {0,3}(`{3,}|~{3,})\s*([^\s`]*)/,G=/^ {0,3}(#{1,6})\s+(.*)$/;
function Z(o,l,d){let r=[],n=I(o,x(l),r).flatMap(s=>K(s,x(l),d,r)),t=/^---[ \t]*\n(?:(?!---).*\n)*?registry:\s*["']?([^\s"']+)/.exec(o.replaceAll("\r",""))?.[1],a=[...o.matchAll(/^\|\s*`([a-z][a-z\d-]*:[a-z\d-]+)`\s*\|/gm)].
map(([,s=""])=>s);return{rules:n,warnings:r,version:t,listed:a}}function I(o,l,d){let r=[],n,t;for(let[a,s]of o.split(/\r?\n/).entries()){let[,u,e]=W.exec(s)??[],[,m,y=""]=(t?null:G.exec(s))??[];if(t){
let p=u?.startsWith(t.mark)&&e==="";p&&t.into||(t.into??n?.prose)?.push(s),p&&(t=void 0)}else m?(n=m==="###"?{name:y.trim(),line:a+1,prose:[]}:void 0,n&&r.push(n)):u&&e==="pds-rule"&&n&&!n.record&&n.prose.
join("").trim()===""?(n.record={line:a+2,lines:[]},t={mark:u,line:a+1,into:n.record.lines}):(e==="pds-rule"&&d.push(`${l}:${a+1}: this pds-rule block is not directly under a level 3 heading, so it is \
no rule`),u&&(t={mark:u,line:a+1,into:void 0}),n?.prose.push(s))}if(t?.into)throw new $(`${l}:${t.line}: this pds-rule block is never closed`);return r}function K({name:o,line:l,record:d,prose:r},n,t,a){
if(!d)return[];let s=d.lines.join(`
`),u=f=>`${n}:${d.line+s.slice(0,f).split(`
`).length-1}`,e=F({text:s,siteOf:u},C);for(let f of Object.keys(e).filter(b=>!B.includes(b)&&!b.startsWith("x-")))a.push(`${u(s.indexOf(`${f}:`))}: ${e.id} has the unknown key ${k(f)}${R(f,B)}`);let{id:m,
tier:y,surface:p,severity:D,status:H,sources:M}=e,g=r.join(`
`).trim(),z=e["x-tell"]&&A(e["x-tell"],e["x-never"],g);return[{id:m,name:o,prose:z?`${g}

${Y(z)}`:g,class:e.class,tier:y,surface:p,enforcedBy:e["enforced-by"],severity:D,status:H,systemBlind:e["system-blind"],sources:M,detector:e["x-detector"],options:e["x-options"],supersedes:e["x-supers\
edes"],tell:z,origin:t,site:`${n}:${l}`}]}export{Z as a};
