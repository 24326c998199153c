"use strict";const o=(r,e)=>new Proxy({},{get:(_,i)=>(e??=r())[i]});var a=require("./chunks/chunk-EVQMDAEE.js"),c=require("./chunks/chunk-Z24N5REG.js"),p=require("./chunks/chunk-JVLIVIVZ.js"),m=require("./chunks/chunk-RJKAHH5B.js"),
h=require("./chunks/chunk-G33QUM6V.js"),s=require("./chunks/chunk-NJFOHXG2.js"),v=require("./chunks/chunk-P6NSVX5Y.js"),k=require("./chunks/chunk-UBAEXEQY.js"),q=require("./chunks/chunk-RP7V2EAY.js"),
E=require("./chunks/chunk-F7UUZ7UE.js"),A=require("./chunks/chunk-5LHAYR4N.js"),D=require("./chunks/chunk-6SDFAYRL.js"),P=require("./chunks/chunk-KECOFXNQ.js"),U=require("./chunks/chunk-2ADIZ4WR.js"),
R=require("./chunks/chunk-DGC3PST4.js"),V=require("./chunks/chunk-BXDRATHD.js"),F=require("./chunks/chunk-3NIO4KTU.js"),N=require("./chunks/chunk-PYDC27JU.js"),Q=require("./chunks/chunk-SEWDMQ6Q.js"),
u=o(()=>require("node:worker_threads"));async function n(r){const e=[];for(const{format:_,text:i}of r)e.push(await(0,a.readFacts)(_,i));u.parentPort?.postMessage(e)}var t=Promise.resolve();u.parentPort?.
on("message",r=>{t=t.then(()=>n(r))});
