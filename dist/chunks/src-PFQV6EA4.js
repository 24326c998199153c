"use strict";var j=Object.defineProperty,P=Object.getOwnPropertyDescriptor,x=Object.getOwnPropertyNames,B=Object.prototype.hasOwnProperty,M=(s,c)=>{for(var d in c)j(s,d,{get:c[d],enumerable:!0})},q=(s,c,d,u)=>{if(c&&
typeof c=="object"||typeof c=="function")for(let l of x(c))!B.call(s,l)&&l!==d&&j(s,l,{get:()=>c[l],enumerable:!(u=P(c,l))||u.enumerable});return s},J=s=>q(j({},"__esModule",{value:!0}),s),k={};M(k,{default:()=>G}),
module.exports=J(k);var F=require("./chunk-SEWDMQ6Q.js"),N=(0,F.__commonJS)({"node_modules/ms/index.js"(s,c){var d=1e3,u=d*60,l=u*60,t=l*24,y=t*7,b=t*365.25;c.exports=function(r,e){e=e||{};var n=typeof r;
if(n==="string"&&r.length>0)return i(r);if(n==="number"&&isFinite(r))return e.long?g(r):C(r);throw new Error("val is not a non-empty string or a valid number. val="+JSON.stringify(r))};function i(r){if(r=
String(r),!(r.length>100)){var e=/^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.exec(r);if(e){var n=parseFloat(e[1]),
o=(e[2]||"ms").toLowerCase();switch(o){case"years":case"year":case"yrs":case"yr":case"y":return n*b;case"weeks":case"week":case"w":return n*y;case"days":case"day":case"d":return n*t;case"hours":case"h\
our":case"hrs":case"hr":case"h":return n*l;case"minutes":case"minute":case"mins":case"min":case"m":return n*u;case"seconds":case"second":case"secs":case"sec":case"s":return n*d;case"milliseconds":case"\
millisecond":case"msecs":case"msec":case"ms":return n;default:return}}}}function C(r){var e=Math.abs(r);return e>=t?Math.round(r/t)+"d":e>=l?Math.round(r/l)+"h":e>=u?Math.round(r/u)+"m":e>=d?Math.round(
r/d)+"s":r+"ms"}function g(r){var e=Math.abs(r);return e>=t?p(r,e,t,"day"):e>=l?p(r,e,l,"hour"):e>=u?p(r,e,u,"minute"):e>=d?p(r,e,d,"second"):r+" ms"}function p(r,e,n,o){var a=e>=n*1.5;return Math.round(
r/n)+" "+o+(a?"s":"")}}}),I=(0,F.__commonJS)({"node_modules/debug/src/common.js"(s,c){function d(u){t.debug=t,t.default=t,t.coerce=p,t.disable=C,t.enable=b,t.enabled=g,t.humanize=N(),t.destroy=r,Object.
keys(u).forEach(e=>{t[e]=u[e]}),t.names=[],t.skips=[],t.formatters={};function l(e){let n=0;for(let o=0;o<e.length;o++)n=(n<<5)-n+e.charCodeAt(o),n|=0;return t.colors[Math.abs(n)%t.colors.length]}t.selectColor=
l;function t(e){let n,o=null,a,h;function f(...m){if(!f.enabled)return;const v=f,w=Number(new Date),D=w-(n||w);v.diff=D,v.prev=n,v.curr=w,n=w,m[0]=t.coerce(m[0]),typeof m[0]!="string"&&m.unshift("%O");
let _=0;m[0]=m[0].replace(/%([a-zA-Z%])/g,(O,S)=>{if(O==="%%")return"%";_++;const A=t.formatters[S];if(typeof A=="function"){const E=m[_];O=A.call(v,E),m.splice(_,1),_--}return O}),t.formatArgs.call(v,
m),(v.log||t.log).apply(v,m)}return f.namespace=e,f.useColors=t.useColors(),f.color=t.selectColor(e),f.extend=y,f.destroy=t.destroy,Object.defineProperty(f,"enabled",{enumerable:!0,configurable:!1,get:()=>o!==
null?o:(a!==t.namespaces&&(a=t.namespaces,h=t.enabled(e)),h),set:m=>{o=m}}),typeof t.init=="function"&&t.init(f),f}function y(e,n){const o=t(this.namespace+(typeof n>"u"?":":n)+e);return o.log=this.log,
o}function b(e){t.save(e),t.namespaces=e,t.names=[],t.skips=[];const n=(typeof e=="string"?e:"").trim().replace(/\s+/g,",").split(",").filter(Boolean);for(const o of n)o[0]==="-"?t.skips.push(o.slice(
1)):t.names.push(o)}function i(e,n){let o=0,a=0,h=-1,f=0;for(;o<e.length;)if(a<n.length&&(n[a]===e[o]||n[a]==="*"))n[a]==="*"?(h=a,f=o,a++):(o++,a++);else if(h!==-1)a=h+1,f++,o=f;else return!1;for(;a<
n.length&&n[a]==="*";)a++;return a===n.length}function C(){const e=[...t.names,...t.skips.map(n=>"-"+n)].join(",");return t.enable(""),e}function g(e){for(const n of t.skips)if(i(e,n))return!1;for(const n of t.
names)if(i(e,n))return!0;return!1}function p(e){return e instanceof Error?e.stack||e.message:e}function r(){console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. I\
t will be removed in the next major version of `debug`.")}return t.enable(t.load()),t}c.exports=d}}),U=(0,F.__commonJS)({"node_modules/debug/src/browser.js"(s,c){s.formatArgs=u,s.save=l,s.load=t,s.useColors=
d,s.storage=y(),s.destroy=(()=>{let i=!1;return()=>{i||(i=!0,console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of \
`debug`."))}})(),s.colors=["#0000CC","#0000FF","#0033CC","#0033FF","#0066CC","#0066FF","#0099CC","#0099FF","#00CC00","#00CC33","#00CC66","#00CC99","#00CCCC","#00CCFF","#3300CC","#3300FF","#3333CC","#3\
333FF","#3366CC","#3366FF","#3399CC","#3399FF","#33CC00","#33CC33","#33CC66","#33CC99","#33CCCC","#33CCFF","#6600CC","#6600FF","#6633CC","#6633FF","#66CC00","#66CC33","#9900CC","#9900FF","#9933CC","#9\
933FF","#99CC00","#99CC33","#CC0000","#CC0033","#CC0066","#CC0099","#CC00CC","#CC00FF","#CC3300","#CC3333","#CC3366","#CC3399","#CC33CC","#CC33FF","#CC6600","#CC6633","#CC9900","#CC9933","#CCCC00","#C\
CCC33","#FF0000","#FF0033","#FF0066","#FF0099","#FF00CC","#FF00FF","#FF3300","#FF3333","#FF3366","#FF3399","#FF33CC","#FF33FF","#FF6600","#FF6633","#FF9900","#FF9933","#FFCC00","#FFCC33"];function d(){
if(typeof window<"u"&&window.process&&(window.process.type==="renderer"||window.process.__nwjs))return!0;if(typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/))
return!1;let i;return typeof document<"u"&&document.documentElement&&document.documentElement.style&&document.documentElement.style.WebkitAppearance||typeof window<"u"&&window.console&&(window.console.
firebug||window.console.exception&&window.console.table)||typeof navigator<"u"&&navigator.userAgent&&(i=navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/))&&parseInt(i[1],10)>=31||typeof navigator<
"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/)}function u(i){if(i[0]=(this.useColors?"%c":"")+this.namespace+(this.useColors?" %c":" ")+i[0]+(this.useColors?"%\
c ":" ")+"+"+c.exports.humanize(this.diff),!this.useColors)return;const C="color: "+this.color;i.splice(1,0,C,"color: inherit");let g=0,p=0;i[0].replace(/%[a-zA-Z%]/g,r=>{r!=="%%"&&(g++,r==="%c"&&(p=g))}),
i.splice(p,0,C)}s.log=console.debug||console.log||(()=>{});function l(i){try{i?s.storage.setItem("debug",i):s.storage.removeItem("debug")}catch{}}function t(){let i;try{i=s.storage.getItem("debug")||s.
storage.getItem("DEBUG")}catch{}return!i&&typeof process<"u"&&"env"in process&&(i=process.env.DEBUG),i}function y(){try{return localStorage}catch{}}c.exports=I()(s);var{formatters:b}=c.exports;b.j=function(i){
try{return JSON.stringify(i)}catch(C){return"[UnexpectedJSONParseError]: "+C.message}}}}),z=(0,F.__commonJS)({"node_modules/debug/src/node.js"(s,c){var d=(0,F.__require)("tty"),u=(0,F.__require)("util");
s.init=g,s.log=b,s.formatArgs=t,s.save=i,s.load=C,s.useColors=l,s.destroy=u.deprecate(()=>{},"Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the nex\
t major version of `debug`."),s.colors=[6,2,3,4,5,1];try{const r=(0,F.__require)("supports-color");r&&(r.stderr||r).level>=2&&(s.colors=[20,21,26,27,32,33,38,39,40,41,42,43,44,45,56,57,62,63,68,69,74,
75,76,77,78,79,80,81,92,93,98,99,112,113,128,129,134,135,148,149,160,161,162,163,164,165,166,167,168,169,170,171,172,173,178,179,184,185,196,197,198,199,200,201,202,203,204,205,206,207,208,209,214,215,
220,221])}catch{}s.inspectOpts=Object.keys(process.env).filter(r=>/^debug_/i.test(r)).reduce((r,e)=>{const n=e.substring(6).toLowerCase().replace(/_([a-z])/g,(a,h)=>h.toUpperCase());let o=process.env[e];
return/^(yes|on|true|enabled)$/i.test(o)?o=!0:/^(no|off|false|disabled)$/i.test(o)?o=!1:o==="null"?o=null:o=Number(o),r[n]=o,r},{});function l(){return"colors"in s.inspectOpts?!!s.inspectOpts.colors:d.
isatty(process.stderr.fd)}function t(r){const{namespace:e,useColors:n}=this;if(n){const o=this.color,a="\x1B[3"+(o<8?o:"8;5;"+o),h=`  ${a};1m${e} \x1B[0m`;r[0]=h+r[0].split(`
`).join(`
`+h),r.push(a+"m+"+c.exports.humanize(this.diff)+"\x1B[0m")}else r[0]=y()+e+" "+r[0]}function y(){return s.inspectOpts.hideDate?"":new Date().toISOString()+" "}function b(...r){return process.stderr.write(
u.formatWithOptions(s.inspectOpts,...r)+`
`)}function i(r){r?process.env.DEBUG=r:delete process.env.DEBUG}function C(){return process.env.DEBUG}function g(r){r.inspectOpts={};const e=Object.keys(s.inspectOpts);for(let n=0;n<e.length;n++)r.inspectOpts[e[n]]=
s.inspectOpts[e[n]]}c.exports=I()(s);var{formatters:p}=c.exports;p.o=function(r){return this.inspectOpts.colors=this.useColors,u.inspect(r,this.inspectOpts).split(`
`).map(e=>e.trim()).join(" ")},p.O=function(r){return this.inspectOpts.colors=this.useColors,u.inspect(r,this.inspectOpts)}}}),L=(0,F.__commonJS)({"node_modules/debug/src/index.js"(s,c){typeof process>
"u"||process.type==="renderer"||process.browser===!0||process.__nwjs?c.exports=U():c.exports=z()}}),G=L();module.exports=Object.defineProperties({},Object.fromEntries(Object.entries(module.exports).map(
([s,c])=>[s,typeof c=="function"||c&&/^[A-Z]/.test(s)?{value:c}:Object.getOwnPropertyDescriptor(module.exports,s)])));
