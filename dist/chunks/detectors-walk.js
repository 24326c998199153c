"use strict";const t=(e,l)=>()=>l??=e();var r,n;const a=e=>{switch(e){case 0:return require("./detectors.js").detector();case 1:return require("./detectors-walk.js")["walk-rule"]()}};exports["walk-deviation"]=t(()=>{
var e=(0,(r??=a(0)).defineDetector)((0,(n??=a(1)).walkRule)("deviation","measures each component against its counterpart in a frame"));return{default:e}}),exports["walk-extra"]=t(()=>{var e=(0,(r??=a(
0)).defineDetector)((0,(n??=a(1)).walkRule)("extra","finds what a page has and its frame does not"));return{default:e}}),exports["walk-localization"]=t(()=>{var e=(0,(r??=a(0)).defineDetector)((0,(n??=
a(1)).walkRule)("localization","finds raw keys, text that a second locale does not change or fit, and layout that does not mirror"));return{default:e}}),exports["walk-missing-between"]=t(()=>{var e=(0,(r??=
a(0)).defineDetector)((0,(n??=a(1)).walkRule)("missing-between","finds what a page drops from the middle of a frame's sequence"));return{default:e}}),exports["walk-missing"]=t(()=>{var e=(0,(r??=a(0)).
defineDetector)((0,(n??=a(1)).walkRule)("missing","finds what a frame has and its page does not"));return{default:e}}),exports["walk-reordered"]=t(()=>{var e=(0,(r??=a(0)).defineDetector)((0,(n??=a(1)).
walkRule)("reordered","compares the order in which a page and its frame show their components"));return{default:e}}),exports["walk-rule"]=t(()=>{function e(l,i){return{name:`walk-${l}`,summary:i,tier:"\
T2",inputs:[],walks:!0,run:({rendering:o})=>(o?.pages??[]).flatMap(({walk:s})=>s?.remarks.filter(d=>d.kind===l)??[])}}return{walkRule:e}}),exports["walk-wrong-container"]=t(()=>{var e=(0,(r??=a(0)).defineDetector)(
(0,(n??=a(1)).walkRule)("wrong-container","compares the box that each component lies in"));return{default:e}}),exports["walk-wrong-state"]=t(()=>{var e=(0,(r??=a(0)).defineDetector)((0,(n??=a(1)).walkRule)(
"wrong-state","tells whether a page is in the state that its frame shows"));return{default:e}});
