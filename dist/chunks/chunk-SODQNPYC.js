import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as Rg,d as Cg}from"./chunk-CLBCC53Z.js";import{a as tn,b as j,c as le,d as M,e as q,f as Hn,g as Ci,h as U,i as Ir,j as $n,k as nn,l as po,m as mo,n as On,o as rn,p as on,q as Ng,r as zi,
s as Rr,t as Vn,u as Tn,z as of}from"./chunk-7KWZZIXF.js";import{a as ie,b as g,c as X,d as W,e as Sn,f as _t,g as ue,h as Gn,j as Et,k as Mi,m as Ig}from"./chunk-B3UPNQGT.js";import{a as Pa,
b as N,c as Lg,d as Nr}from"./chunk-JPPC3ULB.js";var jg=N(ho=>{"use strict";ho.__esModule=!0;ho.distance=ho.closest=void 0;var En=new Uint32Array(65536),oE=function(e,t){for(var n=e.length,r=t.length,o=1<<n-1,i=-1,s=0,a=n,c=n;c--;)En[e.charCodeAt(c)]|=
1<<c;for(c=0;c<r;c++){var l=En[t.charCodeAt(c)],u=l|s;l|=(l&i)+i^i,s|=~(l|i),i&=l,s&o&&a++,i&o&&a--,s=s<<1|1,i=i<<1|~(u|s),s&=u}for(c=n;c--;)En[e.charCodeAt(c)]=0;return a},iE=function(e,t){for(var n=t.
length,r=e.length,o=[],i=[],s=Math.ceil(n/32),a=Math.ceil(r/32),c=0;c<s;c++)i[c]=-1,o[c]=0;for(var l=0;l<a-1;l++){for(var u=0,f=-1,d=l*32,p=Math.min(32,r)+d,m=d;m<p;m++)En[e.charCodeAt(m)]|=1<<m;for(var c=0;c<
n;c++){var h=En[t.charCodeAt(c)],y=i[c/32|0]>>>c&1,b=o[c/32|0]>>>c&1,S=h|u,x=((h|b)&f)+f^f|h|b,T=u|~(x|f),w=f&x;T>>>31^y&&(i[c/32|0]^=1<<c),w>>>31^b&&(o[c/32|0]^=1<<c),T=T<<1|y,w=w<<1|b,f=w|~(S|T),u=T&
S}for(var m=d;m<p;m++)En[e.charCodeAt(m)]=0}for(var $=0,A=-1,_=l*32,L=Math.min(32,r-_)+_,m=_;m<L;m++)En[e.charCodeAt(m)]|=1<<m;for(var k=r,c=0;c<n;c++){var h=En[t.charCodeAt(c)],y=i[c/32|0]>>>c&1,b=o[c/
32|0]>>>c&1,S=h|$,x=((h|b)&A)+A^A|h|b,T=$|~(x|A),w=A&x;k+=T>>>r-1&1,k-=w>>>r-1&1,T>>>31^y&&(i[c/32|0]^=1<<c),w>>>31^b&&(o[c/32|0]^=1<<c),T=T<<1|y,w=w<<1|b,A=w|~(S|T),$=T&S}for(var m=_;m<L;m++)En[e.charCodeAt(
m)]=0;return k},Dg=function(e,t){if(e.length<t.length){var n=t;t=e,e=n}return t.length===0?e.length:e.length<=32?oE(e,t):iE(e,t)};ho.distance=Dg;var sE=function(e,t){for(var n=1/0,r=0,o=0;o<t.length;o++){
var i=Dg(e,t[o]);i<n&&(n=i,r=o)}return t[r]};ho.closest=sE});var ws=N((lG,rw)=>{"use strict";var Qk="[^\\\\/]",$I="(?=.)",ew="[^/]",Ep="(?:\\/|$)",tw="(?:^|\\/)",Ap=`\\.{1,2}${Ep}`,OI="(?!\\.)",TI=`(?!${tw}${Ap})`,_I=`(?!\\.{0,1}${Ep})`,EI=`(?!${Ap})`,AI="[^.\\/\
]",PI=`${ew}*?`,LI="/",nw={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:$I,QMARK:ew,END_ANCHOR:Ep,DOTS_SLASH:Ap,NO_DOT:OI,NO_DOTS:TI,NO_DOT_SLASH:_I,NO_DOTS_SLASH:EI,
QMARK_NO_DOT:AI,STAR:PI,START_ANCHOR:tw,SEP:LI},NI={...nw,SLASH_LITERAL:"[\\\\/]",QMARK:Qk,STAR:`${Qk}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},II={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};rw.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:II,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(e){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${e.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(e){return e===!0?NI:nw}}});var Ss=N(ft=>{"use strict";var{REGEX_BACKSLASH:RI,REGEX_REMOVE_BACKSLASH:CI,REGEX_SPECIAL_CHARS:zI,REGEX_SPECIAL_CHARS_GLOBAL:MI}=ws();ft.isObject=e=>e!==null&&typeof e=="object"&&!Array.isArray(e);ft.
hasRegexChars=e=>zI.test(e);ft.isRegexChar=e=>e.length===1&&ft.hasRegexChars(e);ft.escapeRegex=e=>e.replace(MI,"\\$1");ft.toPosixSlashes=e=>e.replace(RI,"/");ft.isWindows=()=>{if(typeof navigator<"u"&&
navigator.platform){let e=navigator.platform.toLowerCase();return e==="win32"||e==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};ft.removeBackslashes=e=>e.replace(
CI,t=>t==="\\"?"":t);ft.escapeLast=(e,t,n)=>{let r=e.lastIndexOf(t,n);return r===-1?e:e[r-1]==="\\"?ft.escapeLast(e,t,r-1):`${e.slice(0,r)}\\${e.slice(r)}`};ft.removePrefix=(e,t={})=>{let n=e;return n.
startsWith("./")&&(n=n.slice(2),t.prefix="./"),n};ft.wrapOutput=(e,t={},n={})=>{let r=n.contains?"":"^",o=n.contains?"":"$",i=`${r}(?:${e})${o}`;return t.negated===!0&&(i=`(?:^(?!${i}).*$)`),i};ft.basename=
(e,{windows:t}={})=>{let n=e.split(t?/[\\/]/:"/"),r=n[n.length-1];return r===""?n[n.length-2]:r}});var fw=N((fG,uw)=>{"use strict";var ow=Ss(),{CHAR_ASTERISK:Pp,CHAR_AT:DI,CHAR_BACKWARD_SLASH:Vo,CHAR_COMMA:jI,CHAR_DOT:Lp,CHAR_EXCLAMATION_MARK:Np,CHAR_FORWARD_SLASH:lw,CHAR_LEFT_CURLY_BRACE:Ip,CHAR_LEFT_PARENTHESES:sl,
CHAR_LEFT_SQUARE_BRACKET:FI,CHAR_PLUS:BI,CHAR_QUESTION_MARK:iw,CHAR_RIGHT_CURLY_BRACE:ZI,CHAR_RIGHT_PARENTHESES:sw,CHAR_RIGHT_SQUARE_BRACKET:UI}=ws(),aw=e=>e===lw||e===Vo,cw=e=>{e.isPrefix!==!0&&(e.depth=
e.isGlobstar?1/0:1)},qI=(e,t)=>{let n=t||{},r=e.length-1,o=n.parts===!0||n.tokens===!0||n.scanToEnd===!0,i=[],s=[],a=[],c=e,l=-1,u=0,f=0,d=!1,p=!1,m=!1,h=!1,y=!1,b=!1,S=!1,x=!1,T=!1,w=!1,$=0,A,_,L={value:"",
depth:0,isGlob:!1},k=()=>l>=r,C=()=>c.charCodeAt(l+1),z=()=>(A=_,c.charCodeAt(++l));for(;l<r;){_=z();let Q;if(_===Vo){S=L.backslashes=!0,_=z(),_===Ip&&(b=!0);continue}if(b===!0||_===Ip){for($++;k()!==
!0&&(_=z());){if(_===Vo){S=L.backslashes=!0,z();continue}if(_===Ip){$++;continue}if(b!==!0&&_===Lp&&(_=z())===Lp){if(d=L.isBrace=!0,m=L.isGlob=!0,w=!0,o===!0)continue;break}if(b!==!0&&_===jI){if(d=L.isBrace=
!0,m=L.isGlob=!0,w=!0,o===!0)continue;break}if(_===ZI&&($--,$===0)){b=!1,d=L.isBrace=!0,w=!0;break}}if(o===!0)continue;break}if(_===lw){if(i.push(l),s.push(L),L={value:"",depth:0,isGlob:!1},w===!0)continue;
if(A===Lp&&l===u+1){u+=2;continue}f=l+1;continue}if(n.noext!==!0&&(_===BI||_===DI||_===Pp||_===iw||_===Np)===!0&&C()===sl){if(m=L.isGlob=!0,h=L.isExtglob=!0,w=!0,_===Np&&l===u&&(T=!0),o===!0){let Ve=0;
for(;k()!==!0&&(_=z());){if(_===Vo){S=L.backslashes=!0,z();continue}if(_===sl){Ve++;continue}if(_===sw&&--Ve===0){w=!0;break}}continue}break}if(_===Pp){if(A===Pp&&(y=L.isGlobstar=!0),m=L.isGlob=!0,w=!0,
o===!0)continue;break}if(_===iw){if(m=L.isGlob=!0,w=!0,o===!0)continue;break}if(_===FI){for(;k()!==!0&&(Q=z());){if(Q===Vo){S=L.backslashes=!0,z();continue}if(Q===UI){p=L.isBracket=!0,m=L.isGlob=!0,w=
!0;break}}if(o===!0)continue;break}if(n.nonegate!==!0&&_===Np&&l===u){x=L.negated=!0,u++;continue}if(n.noparen!==!0&&_===sl){if(m=L.isGlob=!0,o===!0){let Ue=1;for(;k()!==!0&&(_=z());){if(_===Vo){S=L.backslashes=
!0,z();continue}if(_===sl){Ue++;continue}if(_===sw&&--Ue===0){w=!0;break}}continue}break}if(m===!0){if(w=!0,o===!0)continue;break}}n.noext===!0&&(h=!1,m=!1);let K=c,v="",O="";u>0&&(v=c.slice(0,u),c=c.
slice(u),f-=u),K&&m===!0&&f>0?(K=c.slice(0,f),O=c.slice(f)):m===!0?(K="",O=c):K=c,K&&K!==""&&K!=="/"&&K!==c&&aw(K.charCodeAt(K.length-1))&&(K=K.slice(0,-1)),n.unescape===!0&&(O&&(O=ow.removeBackslashes(
O)),K&&S===!0&&(K=ow.removeBackslashes(K)));let Ze={prefix:v,input:e,start:u,base:K,glob:O,isBrace:d,isBracket:p,isGlob:m,isExtglob:h,isGlobstar:y,negated:x,negatedExtglob:T};if(n.tokens===!0&&(Ze.maxDepth=
0,aw(_)||s.push(L),Ze.tokens=s),n.parts===!0||n.tokens===!0){let Q;for(let Ae=0;Ae<i.length;Ae++){let qn=Q!==void 0?Q+1:u,Ar=i[Ae],Pr=e.slice(qn,Ar);n.tokens&&(Ae===0&&u!==0?(s[Ae].isPrefix=!0,s[Ae].value=
v):s[Ae].value=Pr,cw(s[Ae]),Ze.maxDepth+=s[Ae].depth),Ar>=u&&(a.push(Pr),Q=Ar)}let Ue=Q!==void 0?Q+1:u,Ve=e.slice(Ue);a.push(Ve),n.tokens&&Q&&Q+1<e.length&&(s[s.length-1].value=Ve,cw(s[s.length-1]),Ze.
maxDepth+=s[s.length-1].depth),Ze.slashes=i,Ze.parts=a}return Ze};uw.exports=qI});var hw=N((dG,mw)=>{"use strict";var $s=ws(),$t=Ss(),{MAX_LENGTH:al,POSIX_REGEX_SOURCE:WI,REGEX_NON_SPECIAL_CHARS:HI,REGEX_SPECIAL_CHARS_BACKREF:GI,REPLACEMENTS:dw}=$s,VI=(e,t)=>{if(typeof t.expandRange==
"function")return t.expandRange(...e,t);e.sort();let n=`[${e.join("-")}]`;try{new RegExp(n)}catch{return e.map(o=>$t.escapeRegex(o)).join("..")}return n},Ko=(e,t)=>`Missing ${e}: "${t}" - use "\\\\${t}\
" to match literal characters`,pw=e=>{let t=[],n=0,r=0,o=0,i="",s=!1;for(let a of e){if(s===!0){i+=a,s=!1;continue}if(a==="\\"){i+=a,s=!0;continue}if(a==='"'){o=o===1?0:1,i+=a;continue}if(o===0){if(a===
"[")n++;else if(a==="]"&&n>0)n--;else if(n===0){if(a==="(")r++;else if(a===")"&&r>0)r--;else if(a==="|"&&r===0){t.push(i),i="";continue}}}i+=a}return t.push(i),t},KI=e=>{let t=!1;for(let n of e){if(t===
!0){t=!1;continue}if(n==="\\"){t=!0;continue}if(/[?*+@!()[\]{}]/.test(n))return!1}return!0},Cp=e=>{let t=e.trim(),n=!0;for(;n===!0;)n=!1,/^@\([^\\()[\]{}|]+\)$/.test(t)&&(t=t.slice(2,-1),n=!0);if(KI(t))
return t.replace(/\\(.)/g,"$1")},JI=e=>{let t=e.map(Cp).filter(Boolean);for(let n=0;n<t.length;n++)for(let r=n+1;r<t.length;r++){let o=t[n],i=t[r],s=o[0];if(!(!s||o!==s.repeat(o.length)||i!==s.repeat(
i.length))&&(o===i||o.startsWith(i)||i.startsWith(o)))return!0}return!1},Rp=(e,t=!0)=>{if(e[0]!=="+"&&e[0]!=="*"||e[1]!=="(")return;let n=0,r=0,o=0,i=!1;for(let s=1;s<e.length;s++){let a=e[s];if(i===!0){
i=!1;continue}if(a==="\\"){i=!0;continue}if(a==='"'){o=o===1?0:1;continue}if(o!==1){if(a==="["){n++;continue}if(a==="]"&&n>0){n--;continue}if(!(n>0)){if(a==="("){r++;continue}if(a===")"&&(r--,r===0))return t===
!0&&s!==e.length-1?void 0:{type:e[0],body:e.slice(2,s),end:s}}}}},YI=e=>`${e.length===1?$t.escapeRegex(e[0]):`[${e.map(n=>$t.escapeRegex(n)).join("")}]`}*`,XI=e=>{let t=0,n=[];for(;t<e.length;){let r=Rp(
e.slice(t),!1);if(!r||r.type!=="*")return;let o=pw(r.body).map(s=>s.trim());if(o.length!==1)return;let i=Cp(o[0]);if(!i||i.length!==1)return;n.push(i),t+=r.end+1}if(!(n.length<1))return n},QI=e=>{let t=0,
n=e.trim(),r=Rp(n);for(;r;)t++,n=r.body.trim(),r=Rp(n);return t},eR=(e,t)=>{if(t.maxExtglobRecursion===!1)return{risky:!1};let n=typeof t.maxExtglobRecursion=="number"?t.maxExtglobRecursion:$s.DEFAULT_MAX_EXTGLOB_RECURSION,
r=pw(e).map(a=>a.trim());if(r.length>1&&(r.some(a=>a==="")||r.some(a=>/^[*?]+$/.test(a))||JI(r)))return{risky:!0};let o=[],i=!1,s=!0;for(let a of r){let c=XI(a);if(c){i=!0,o.push(...c);continue}let l=Cp(
a);if(l&&l.length===1){o.push(l);continue}if(s=!1,QI(a)>n)return{risky:!0}}return i?s?{risky:!0,safeOutput:YI([...new Set(o)])}:{risky:!0}:{risky:!1}},zp=(e,t)=>{if(typeof e!="string")throw new TypeError(
"Expected a string");e=dw[e]||e;let n={...t},r=typeof n.maxLength=="number"?Math.min(al,n.maxLength):al,o=e.length;if(o>r)throw new SyntaxError(`Input length: ${o}, exceeds maximum allowed length: ${r}`);
let i={type:"bos",value:"",output:n.prepend||""},s=[i],a=n.capture?"":"?:",c=$s.globChars(n.windows),l=$s.extglobChars(c),{DOT_LITERAL:u,PLUS_LITERAL:f,SLASH_LITERAL:d,ONE_CHAR:p,DOTS_SLASH:m,NO_DOT:h,
NO_DOT_SLASH:y,NO_DOTS_SLASH:b,QMARK:S,QMARK_NO_DOT:x,STAR:T,START_ANCHOR:w}=c,$=R=>`(${a}(?:(?!${w}${R.dot?m:u}).)*?)`,A=n.dot?"":h,_=n.dot?S:x,L=n.bash===!0?$(n):T;n.capture&&(L=`(${L})`),typeof n.noext==
"boolean"&&(n.noextglob=n.noext);let k={input:e,index:-1,start:0,dot:n.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:s};e=$t.
removePrefix(e,k),o=e.length;let C=[],z=[],K=[],v=i,O,Ze=()=>k.index===o-1,Q=k.peek=(R=1)=>e[k.index+R],Ue=k.advance=()=>e[++k.index]||"",Ve=()=>e.slice(k.index+1),Ae=(R="",ve=0)=>{k.consumed+=R,k.index+=
ve},qn=R=>{k.output+=R.output!=null?R.output:R.value,Ae(R.value)},Ar=()=>{let R=1;for(;Q()==="!"&&(Q(2)!=="("||Q(3)==="?");)Ue(),k.start++,R++;return R%2===0?!1:(k.negated=!0,k.start++,!0)},Pr=R=>{k[R]++,
K.push(R)},Wn=R=>{k[R]--,K.pop()},J=R=>{if(v.type==="globstar"){let ve=k.braces>0&&(R.type==="comma"||R.type==="brace"),I=R.extglob===!0||C.length&&(R.type==="pipe"||R.type==="paren");R.type!=="slash"&&
R.type!=="paren"&&!ve&&!I&&(k.output=k.output.slice(0,-v.output.length),v.type="star",v.value="*",v.output=L,k.output+=v.output)}if(C.length&&R.type!=="paren"&&(C[C.length-1].inner+=R.value),(R.value||
R.output)&&qn(R),v&&v.type==="text"&&R.type==="text"){v.output=(v.output||v.value)+R.value,v.value+=R.value;return}R.prev=v,s.push(R),v=R},Aa=(R,ve)=>{let I={...l[ve],conditions:1,inner:""};I.prev=v,I.
parens=k.parens,I.output=k.output,I.startIndex=k.index,I.tokensIndex=s.length;let Y=(n.capture?"(":"")+I.open;Pr("parens"),J({type:R,value:ve,output:k.output?"":p}),J({type:"paren",extglob:!0,value:Ue(),
output:Y}),C.push(I)},nE=R=>{let ve=e.slice(R.startIndex,k.index+1),I=e.slice(R.startIndex+2,k.index),Y=eR(I,n);if((R.type==="plus"||R.type==="star")&&Y.risky){let me=Y.safeOutput?(R.output?"":p)+(n.capture?
`(${Y.safeOutput})`:Y.safeOutput):void 0,en=s[R.tokensIndex];en.type="text",en.value=ve,en.output=me||$t.escapeRegex(ve);for(let Lr=R.tokensIndex+1;Lr<s.length;Lr++)s[Lr].value="",s[Lr].output="",delete s[Lr].
suffix;k.output=R.output+en.output,k.backtrack=!0,J({type:"paren",extglob:!0,value:O,output:""}),Wn("parens");return}let be=R.close+(n.capture?")":""),De;if(R.type==="negate"){let me=L;if(R.inner&&R.inner.
length>1&&R.inner.includes("/")&&(me=$(n)),(me!==L||Ze()||/^\)+$/.test(Ve()))&&(be=R.close=`)$))${me}`),R.inner.includes("*")&&(De=Ve())&&/^\.[^\\/.]+$/.test(De)){let en=zp(De,{...t,fastpaths:!1}).output;
be=R.close=`)${en})${me})`}R.prev.type==="bos"&&(k.negatedExtglob=!0)}J({type:"paren",extglob:!0,value:O,output:be}),Wn("parens")};if(n.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(e)){let R=!1,ve=e.replace(
GI,(I,Y,be,De,me,en)=>De==="\\"?(R=!0,I):De==="?"?Y?Y+De+(me?S.repeat(me.length):""):en===0?_+(me?S.repeat(me.length):""):S.repeat(be.length):De==="."?u.repeat(be.length):De==="*"?Y?Y+De+(me?L:""):L:Y?
I:`\\${I}`);return R===!0&&(n.unescape===!0?ve=ve.replace(/\\/g,""):ve=ve.replace(/\\+/g,I=>I.length%2===0?"\\\\":I?"\\":"")),ve===e&&n.contains===!0?(k.output=e,k):(k.output=$t.wrapOutput(ve,k,t),k)}
for(;!Ze();){if(O=Ue(),O==="\0")continue;if(O==="\\"){let I=Q();if(I==="/"&&n.bash!==!0||I==="."||I===";")continue;if(!I){O+="\\",J({type:"text",value:O});continue}let Y=/^\\+/.exec(Ve()),be=0;if(Y&&Y[0].
length>2&&(be=Y[0].length,k.index+=be,be%2!==0&&(O+="\\")),n.unescape===!0?O=Ue():O+=Ue(),k.brackets===0){J({type:"text",value:O});continue}}if(k.brackets>0&&(O!=="]"||v.value==="["||v.value==="[^")){
if(n.posix!==!1&&O===":"){let I=v.value.slice(1);if(I.includes("[")&&(v.posix=!0,I.includes(":"))){let Y=v.value.lastIndexOf("["),be=v.value.slice(0,Y),De=v.value.slice(Y+2),me=WI[De];if(me){v.value=be+
me,k.backtrack=!0,Ue(),!i.output&&s.indexOf(v)===1&&(i.output=p);continue}}}(O==="["&&Q()!==":"||O==="-"&&Q()==="]")&&(O=`\\${O}`),O==="]"&&(v.value==="["||v.value==="[^")&&(O=`\\${O}`),n.posix===!0&&
O==="!"&&v.value==="["&&(O="^"),v.value+=O,qn({value:O});continue}if(k.quotes===1&&O!=='"'){O=$t.escapeRegex(O),v.value+=O,qn({value:O});continue}if(O==='"'){k.quotes=k.quotes===1?0:1,n.keepQuotes===!0&&
J({type:"text",value:O});continue}if(O==="("){Pr("parens"),J({type:"paren",value:O});continue}if(O===")"){if(k.parens===0&&n.strictBrackets===!0)throw new SyntaxError(Ko("opening","("));let I=C[C.length-
1];if(I&&k.parens===I.parens+1){nE(C.pop());continue}J({type:"paren",value:O,output:k.parens?")":"\\)"}),Wn("parens");continue}if(O==="["){if(n.nobracket===!0||!Ve().includes("]")){if(n.nobracket!==!0&&
n.strictBrackets===!0)throw new SyntaxError(Ko("closing","]"));O=`\\${O}`}else Pr("brackets");J({type:"bracket",value:O});continue}if(O==="]"){if(n.nobracket===!0||v&&v.type==="bracket"&&v.value.length===
1){J({type:"text",value:O,output:`\\${O}`});continue}if(k.brackets===0){if(n.strictBrackets===!0)throw new SyntaxError(Ko("opening","["));J({type:"text",value:O,output:`\\${O}`});continue}Wn("brackets");
let I=v.value.slice(1);if(v.posix!==!0&&I[0]==="^"&&!I.includes("/")&&(O=`/${O}`),v.value+=O,qn({value:O}),n.literalBrackets===!1||$t.hasRegexChars(I))continue;let Y=$t.escapeRegex(v.value);if(k.output=
k.output.slice(0,-v.value.length),n.literalBrackets===!0){k.output+=Y,v.value=Y;continue}v.value=`(${a}${Y}|${v.value})`,k.output+=v.value;continue}if(O==="{"&&n.nobrace!==!0){Pr("braces");let I={type:"\
brace",value:O,output:"(",outputIndex:k.output.length,tokensIndex:k.tokens.length};z.push(I),J(I);continue}if(O==="}"){let I=z[z.length-1];if(n.nobrace===!0||!I){J({type:"text",value:O,output:O});continue}
let Y=")";if(I.dots===!0){let be=s.slice(),De=[];for(let me=be.length-1;me>=0&&(s.pop(),be[me].type!=="brace");me--)be[me].type!=="dots"&&De.unshift(be[me].value);Y=VI(De,n),k.backtrack=!0}if(I.comma!==
!0&&I.dots!==!0){let be=k.output.slice(0,I.outputIndex),De=k.tokens.slice(I.tokensIndex);I.value=I.output="\\{",O=Y="\\}",k.output=be;for(let me of De)k.output+=me.output||me.value}J({type:"brace",value:O,
output:Y}),Wn("braces"),z.pop();continue}if(O==="|"){C.length>0&&C[C.length-1].conditions++,J({type:"text",value:O});continue}if(O===","){let I=O,Y=z[z.length-1];Y&&K[K.length-1]==="braces"&&(Y.comma=
!0,I="|"),J({type:"comma",value:O,output:I});continue}if(O==="/"){if(v.type==="dot"&&k.index===k.start+1){k.start=k.index+1,k.consumed="",k.output="",s.pop(),v=i;continue}J({type:"slash",value:O,output:d});
continue}if(O==="."){if(k.braces>0&&v.type==="dot"){v.value==="."&&(v.output=u);let I=z[z.length-1];v.type="dots",v.output+=O,v.value+=O,I.dots=!0;continue}if(k.braces+k.parens===0&&v.type!=="bos"&&v.
type!=="slash"){J({type:"text",value:O,output:u});continue}J({type:"dot",value:O,output:u});continue}if(O==="?"){if(!(v&&v.value==="(")&&n.noextglob!==!0&&Q()==="("&&Q(2)!=="?"){Aa("qmark",O);continue}
if(v&&v.type==="paren"){let Y=Q(),be=O;(v.value==="("&&!/[!=<:]/.test(Y)||Y==="<"&&!/<([!=]|\w+>)/.test(Ve()))&&(be=`\\${O}`),J({type:"text",value:O,output:be});continue}if(n.dot!==!0&&(v.type==="slas\
h"||v.type==="bos")){J({type:"qmark",value:O,output:x});continue}J({type:"qmark",value:O,output:S});continue}if(O==="!"){if(n.noextglob!==!0&&Q()==="("&&(Q(2)!=="?"||!/[!=<:]/.test(Q(3)))){Aa("negate",
O);continue}if(n.nonegate!==!0&&k.index===0){Ar();continue}}if(O==="+"){if(n.noextglob!==!0&&Q()==="("&&Q(2)!=="?"){Aa("plus",O);continue}if(v&&v.value==="("||n.regex===!1){J({type:"plus",value:O,output:f});
continue}if(v&&(v.type==="bracket"||v.type==="paren"||v.type==="brace")||k.parens>0){J({type:"plus",value:O});continue}J({type:"plus",value:f});continue}if(O==="@"){if(n.noextglob!==!0&&Q()==="("&&Q(2)!==
"?"){J({type:"at",extglob:!0,value:O,output:""});continue}J({type:"text",value:O});continue}if(O!=="*"){(O==="$"||O==="^")&&(O=`\\${O}`);let I=HI.exec(Ve());I&&(O+=I[0],k.index+=I[0].length),J({type:"\
text",value:O});continue}if(v&&(v.type==="globstar"||v.star===!0)){v.type="star",v.star=!0,v.value+=O,v.output=L,k.backtrack=!0,k.globstar=!0,Ae(O);continue}let R=Ve();if(n.noextglob!==!0&&/^\([^?]/.test(
R)){Aa("star",O);continue}if(v.type==="star"){if(n.noglobstar===!0){Ae(O);continue}let I=v.prev,Y=I.prev,be=I.type==="slash"||I.type==="bos",De=Y&&(Y.type==="star"||Y.type==="globstar");if(n.bash===!0&&
(!be||R[0]&&R[0]!=="/")){J({type:"star",value:O,output:""});continue}let me=k.braces>0&&(I.type==="comma"||I.type==="brace"),en=C.length&&(I.type==="pipe"||I.type==="paren");if(!be&&I.type!=="paren"&&
!me&&!en){J({type:"star",value:O,output:""});continue}for(;R.slice(0,3)==="/**";){let fo=e[k.index+4];if(fo&&fo!=="/")break;R=R.slice(3),Ae("/**",3)}let Lr=Ze()||k.parens>0&&R===")".repeat(k.parens)&&
!C.some(fo=>fo.type==="negate");if(I.type==="bos"&&Ze()){v.type="globstar",v.value+=O,v.output=$(n),k.output=v.output,k.globstar=!0,Ae(O);continue}if(I.type==="slash"&&I.prev.type!=="bos"&&!De&&Lr){k.
output=k.output.slice(0,-(I.output+v.output).length),I.output=`(?:${I.output}`,v.type="globstar",v.output=$(n)+(n.strictSlashes?")":"|$)"),v.value+=O,k.globstar=!0,k.output+=I.output+v.output,Ae(O);continue}
if(I.type==="slash"&&I.prev.type!=="bos"&&R[0]==="/"){let fo=R[1]!==void 0?"|$":"";k.output=k.output.slice(0,-(I.output+v.output).length),I.output=`(?:${I.output}`,v.type="globstar",v.output=`${$(n)}${d}\
|${d}${fo})`,v.value+=O,k.output+=I.output+v.output,k.globstar=!0,Ae(O+Ue()),J({type:"slash",value:"/",output:""});continue}if(I.type==="bos"&&R[0]==="/"){v.type="globstar",v.value+=O,v.output=`(?:^|${d}\
|${$(n)}${d})`,k.output=v.output,k.globstar=!0,Ae(O+Ue()),J({type:"slash",value:"/",output:""});continue}k.output=k.output.slice(0,-v.output.length),v.type="globstar",v.output=$(n),v.value+=O,k.output+=
v.output,k.globstar=!0,Ae(O);continue}let ve={type:"star",value:O,output:L};if(n.bash===!0){ve.output=".*?",(v.type==="bos"||v.type==="slash")&&(ve.output=A+ve.output),J(ve);continue}if(v&&(v.type==="\
bracket"||v.type==="paren")&&n.regex===!0){ve.output=O,J(ve);continue}(k.index===k.start||v.type==="slash"||v.type==="dot")&&(v.type==="dot"?(k.output+=y,v.output+=y):n.dot===!0?(k.output+=b,v.output+=
b):(k.output+=A,v.output+=A),Q()!=="*"&&(k.output+=p,v.output+=p)),J(ve)}for(;k.brackets>0;){if(n.strictBrackets===!0)throw new SyntaxError(Ko("closing","]"));k.output=$t.escapeLast(k.output,"["),Wn("\
brackets")}for(;k.parens>0;){if(n.strictBrackets===!0)throw new SyntaxError(Ko("closing",")"));k.output=$t.escapeLast(k.output,"("),Wn("parens")}for(;k.braces>0;){if(n.strictBrackets===!0)throw new SyntaxError(
Ko("closing","}"));k.output=$t.escapeLast(k.output,"{"),Wn("braces")}if(n.strictSlashes!==!0&&(v.type==="star"||v.type==="bracket")&&J({type:"maybe_slash",value:"",output:`${d}?`}),k.backtrack===!0){k.
output="";for(let R of k.tokens)k.output+=R.output!=null?R.output:R.value,R.suffix&&(k.output+=R.suffix)}return k};zp.fastpaths=(e,t)=>{let n={...t},r=typeof n.maxLength=="number"?Math.min(al,n.maxLength):
al,o=e.length;if(o>r)throw new SyntaxError(`Input length: ${o}, exceeds maximum allowed length: ${r}`);e=dw[e]||e;let{DOT_LITERAL:i,SLASH_LITERAL:s,ONE_CHAR:a,DOTS_SLASH:c,NO_DOT:l,NO_DOTS:u,NO_DOTS_SLASH:f,
STAR:d,START_ANCHOR:p}=$s.globChars(n.windows),m=n.dot?u:l,h=n.dot?f:l,y=n.capture?"":"?:",b={negated:!1,prefix:""},S=n.bash===!0?".*?":d;n.capture&&(S=`(${S})`);let x=A=>A.noglobstar===!0?S:`(${y}(?:\
(?!${p}${A.dot?c:i}).)*?)`,T=A=>{switch(A){case"*":return`${m}${a}${S}`;case".*":return`${i}${a}${S}`;case"*.*":return`${m}${S}${i}${a}${S}`;case"*/*":return`${m}${S}${s}${a}${h}${S}`;case"**":return m+
x(n);case"**/*":return`(?:${m}${x(n)}${s})?${h}${a}${S}`;case"**/*.*":return`(?:${m}${x(n)}${s})?${h}${S}${i}${a}${S}`;case"**/.*":return`(?:${m}${x(n)}${s})?${i}${a}${S}`;default:{let _=/^(.*?)\.(\w+)$/.
exec(A);if(!_)return;let L=T(_[1]);return L?L+i+_[2]:void 0}}},w=$t.removePrefix(e,b),$=T(w);return $&&n.strictSlashes!==!0&&($+=`${s}?`),$};mw.exports=zp});var bw=N((pG,yw)=>{"use strict";var tR=fw(),Mp=hw(),gw=Ss(),nR=ws(),rR=e=>e&&typeof e=="object"&&!Array.isArray(e),Ne=(e,t,n=!1)=>{if(Array.isArray(e)){let u=e.map(d=>Ne(d,t,n));return d=>{for(let p of u){
let m=p(d);if(m)return m}return!1}}let r=rR(e)&&e.tokens&&e.input;if(e===""||typeof e!="string"&&!r)throw new TypeError("Expected pattern to be a non-empty string");let o=t||{},i=o.windows,s=r?Ne.compileRe(
e,t):Ne.makeRe(e,t,!1,!0),a=s.state;delete s.state;let c=()=>!1;if(o.ignore){let u={...t,ignore:null,onMatch:null,onResult:null};c=Ne(o.ignore,u,n)}let l=(u,f=!1)=>{let{isMatch:d,match:p,output:m}=Ne.
test(u,s,t,{glob:e,posix:i}),h={glob:e,state:a,regex:s,posix:i,input:u,output:m,match:p,isMatch:d};return typeof o.onResult=="function"&&o.onResult(h),d===!1?(h.isMatch=!1,f?h:!1):c(u)?(typeof o.onIgnore==
"function"&&o.onIgnore(h),h.isMatch=!1,f?h:!1):(typeof o.onMatch=="function"&&o.onMatch(h),f?h:!0)};return n&&(l.state=a),l};Ne.test=(e,t,n,{glob:r,posix:o}={})=>{if(typeof e!="string")throw new TypeError(
"Expected input to be a string");if(e==="")return{isMatch:!1,output:""};let i=n||{},s=i.format||(o?gw.toPosixSlashes:null),a=e===r,c=a&&s?s(e):e;return a===!1&&(c=s?s(e):e,a=c===r),(a===!1||i.capture===
!0)&&(i.matchBase===!0||i.basename===!0?a=Ne.matchBase(e,t,n,o):a=t.exec(c)),{isMatch:!!a,match:a,output:c}};Ne.matchBase=(e,t,n,r=n&&n.windows)=>(t instanceof RegExp?t:Ne.makeRe(t,n)).test(gw.basename(
e,{windows:r}));Ne.isMatch=(e,t,n)=>Ne(t,n)(e);Ne.parse=(e,t)=>Array.isArray(e)?e.map(n=>Ne.parse(n,t)):Mp(e,{...t,fastpaths:!1});Ne.scan=(e,t)=>tR(e,t);Ne.compileRe=(e,t,n=!1,r=!1)=>{if(n===!0)return e.
output;let o=t||{},i=o.contains?"":"^",s=o.contains?"":"$",a=`${i}(?:${e.output})${s}`;e&&e.negated===!0&&(a=`^(?!${a}).*$`);let c=Ne.toRegex(a,t);return r===!0&&(c.state=e),c};Ne.makeRe=(e,t={},n=!1,r=!1)=>{
if(!e||typeof e!="string")throw new TypeError("Expected a non-empty string");let o={negated:!1,fastpaths:!0};return t.fastpaths!==!1&&(e[0]==="."||e[0]==="*")&&(o.output=Mp.fastpaths(e,t)),o.output||(o=
Mp(e,t)),Ne.compileRe(o,t,n,r)};Ne.toRegex=(e,t)=>{try{let n=t||{};return new RegExp(e,n.flags||(n.nocase?"i":""))}catch(n){if(t&&t.debug===!0)throw n;return/$^/}};Ne.constants=nR;yw.exports=Ne});var Dp=N((mG,kw)=>{"use strict";var xw=bw(),oR=Ss();function vw(e,t,n=!1){return t&&(t.windows===null||t.windows===void 0)&&(t={...t,windows:oR.isWindows()}),xw(e,t,n)}Object.assign(vw,xw);kw.exports=
vw});var re=N(He=>{"use strict";var dm=Symbol.for("yaml.alias"),WS=Symbol.for("yaml.document"),_l=Symbol.for("yaml.map"),HS=Symbol.for("yaml.pair"),pm=Symbol.for("yaml.scalar"),El=Symbol.for("yaml.seq"),Fn=Symbol.
for("yaml.node.type"),$z=e=>!!e&&typeof e=="object"&&e[Fn]===dm,Oz=e=>!!e&&typeof e=="object"&&e[Fn]===WS,Tz=e=>!!e&&typeof e=="object"&&e[Fn]===_l,_z=e=>!!e&&typeof e=="object"&&e[Fn]===HS,GS=e=>!!e&&
typeof e=="object"&&e[Fn]===pm,Ez=e=>!!e&&typeof e=="object"&&e[Fn]===El;function VS(e){if(e&&typeof e=="object")switch(e[Fn]){case _l:case El:return!0}return!1}function Az(e){if(e&&typeof e=="object")
switch(e[Fn]){case dm:case _l:case pm:case El:return!0}return!1}var Pz=e=>(GS(e)||VS(e))&&!!e.anchor;He.ALIAS=dm;He.DOC=WS;He.MAP=_l;He.NODE_TYPE=Fn;He.PAIR=HS;He.SCALAR=pm;He.SEQ=El;He.hasAnchor=Pz;He.
isAlias=$z;He.isCollection=VS;He.isDocument=Oz;He.isMap=Tz;He.isNode=Az;He.isPair=_z;He.isScalar=GS;He.isSeq=Ez});var Ms=N(mm=>{"use strict";var Fe=re(),dt=Symbol("break visit"),KS=Symbol("skip children"),kn=Symbol("remove node");function Al(e,t){let n=JS(t);Fe.isDocument(e)?fi(null,e.contents,n,Object.freeze([e]))===
kn&&(e.contents=null):fi(null,e,n,Object.freeze([]))}Al.BREAK=dt;Al.SKIP=KS;Al.REMOVE=kn;function fi(e,t,n,r){let o=YS(e,t,n,r);if(Fe.isNode(o)||Fe.isPair(o))return XS(e,r,o),fi(e,o,n,r);if(typeof o!=
"symbol"){if(Fe.isCollection(t)){r=Object.freeze(r.concat(t));for(let i=0;i<t.items.length;++i){let s=fi(i,t.items[i],n,r);if(typeof s=="number")i=s-1;else{if(s===dt)return dt;s===kn&&(t.items.splice(
i,1),i-=1)}}}else if(Fe.isPair(t)){r=Object.freeze(r.concat(t));let i=fi("key",t.key,n,r);if(i===dt)return dt;i===kn&&(t.key=null);let s=fi("value",t.value,n,r);if(s===dt)return dt;s===kn&&(t.value=null)}}
return o}async function Pl(e,t){let n=JS(t);Fe.isDocument(e)?await di(null,e.contents,n,Object.freeze([e]))===kn&&(e.contents=null):await di(null,e,n,Object.freeze([]))}Pl.BREAK=dt;Pl.SKIP=KS;Pl.REMOVE=
kn;async function di(e,t,n,r){let o=await YS(e,t,n,r);if(Fe.isNode(o)||Fe.isPair(o))return XS(e,r,o),di(e,o,n,r);if(typeof o!="symbol"){if(Fe.isCollection(t)){r=Object.freeze(r.concat(t));for(let i=0;i<
t.items.length;++i){let s=await di(i,t.items[i],n,r);if(typeof s=="number")i=s-1;else{if(s===dt)return dt;s===kn&&(t.items.splice(i,1),i-=1)}}}else if(Fe.isPair(t)){r=Object.freeze(r.concat(t));let i=await di(
"key",t.key,n,r);if(i===dt)return dt;i===kn&&(t.key=null);let s=await di("value",t.value,n,r);if(s===dt)return dt;s===kn&&(t.value=null)}}return o}function JS(e){return typeof e=="object"&&(e.Collection||
e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function YS(e,t,n,r){
if(typeof n=="function")return n(e,t,r);if(Fe.isMap(t))return n.Map?.(e,t,r);if(Fe.isSeq(t))return n.Seq?.(e,t,r);if(Fe.isPair(t))return n.Pair?.(e,t,r);if(Fe.isScalar(t))return n.Scalar?.(e,t,r);if(Fe.
isAlias(t))return n.Alias?.(e,t,r)}function XS(e,t,n){let r=t[t.length-1];if(Fe.isCollection(r))r.items[e]=n;else if(Fe.isPair(r))e==="key"?r.key=n:r.value=n;else if(Fe.isDocument(r))r.contents=n;else{
let o=Fe.isAlias(r)?"alias":"scalar";throw new Error(`Cannot replace node with ${o} parent`)}}mm.visit=Al;mm.visitAsync=Pl});var hm=N(e$=>{"use strict";var QS=re(),Lz=Ms(),Nz={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Iz=e=>e.replace(/[!,[\]{}]/g,t=>Nz[t]),Ds=class e{constructor(t,n){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,n)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.docStart,t}atDocument(){let t=new e(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.
defaultTags);break}return t}add(t,n){this.atNextDocument&&(this.yaml={explicit:e.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let r=t.trim().split(
/[ \t]+/),o=r.shift();switch(o){case"%TAG":{if(r.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),r.length<2))return!1;let[i,s]=r;return this.tags[i]=s,!0}case"%YAML":{if(this.yaml.
explicit=!0,r.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[i]=r;if(i==="1.1"||i==="1.2")return this.yaml.version=i,!0;{let s=/^\d+\.\d+$/.test(i);return n(6,`Unsuppo\
rted YAML version ${i}`,s),!1}}default:return n(0,`Unknown directive ${o}`,!0),!1}}tagName(t,n){if(t==="!")return"!";if(t[0]!=="!")return n(`Not a valid tag: ${t}`),null;if(t[1]==="<"){let s=t.slice(2,
-1);return s==="!"||s==="!!"?(n(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&n("Verbatim tags must end with a >"),s)}let[,r,o]=t.match(/^(.*!)([^!]*)$/s);o||n(`The\
 ${t} tag has no suffix`);let i=this.tags[r];if(i)try{return i+decodeURIComponent(o)}catch(s){return n(String(s)),null}return r==="!"?t:(n(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[n,r]of Object.
entries(this.tags))if(t.startsWith(r))return n+Iz(t.substring(r.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],r=Object.entries(this.
tags),o;if(t&&r.length>0&&QS.isNode(t.contents)){let i={};Lz.visit(t.contents,(s,a)=>{QS.isNode(a)&&a.tag&&(i[a.tag]=!0)}),o=Object.keys(i)}else o=[];for(let[i,s]of r)i==="!!"&&s==="tag:yaml.org,2002:"||
(!t||o.some(a=>a.startsWith(s)))&&n.push(`%TAG ${i} ${s}`);return n.join(`
`)}};Ds.defaultYaml={explicit:!1,version:"1.2"};Ds.defaultTags={"!!":"tag:yaml.org,2002:"};e$.Directives=Ds});var Ll=N(js=>{"use strict";var t$=re(),Rz=Ms();function Cz(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}
return!0}function n$(e){let t=new Set;return Rz.visit(e,{Value(n,r){r.anchor&&t.add(r.anchor)}}),t}function r$(e,t){for(let n=1;;++n){let r=`${e}${n}`;if(!t.has(r))return r}}function zz(e,t){let n=[],
r=new Map,o=null;return{onAnchor:i=>{n.push(i),o??(o=n$(e));let s=r$(t,o);return o.add(s),s},setAnchors:()=>{for(let i of n){let s=r.get(i);if(typeof s=="object"&&s.anchor&&(t$.isScalar(s.node)||t$.isCollection(
s.node)))s.node.anchor=s.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=i,a}}},sourceObjects:r}}js.anchorIsValid=Cz;js.anchorNames=n$;js.createNodeAnchors=
zz;js.findNewAnchor=r$});var gm=N(o$=>{"use strict";function Fs(e,t,n,r){if(r&&typeof r=="object")if(Array.isArray(r))for(let o=0,i=r.length;o<i;++o){let s=r[o],a=Fs(e,r,String(o),s);a===void 0?delete r[o]:a!==s&&(r[o]=a)}else if(r instanceof
Map)for(let o of Array.from(r.keys())){let i=r.get(o),s=Fs(e,r,o,i);s===void 0?r.delete(o):s!==i&&r.set(o,s)}else if(r instanceof Set)for(let o of Array.from(r)){let i=Fs(e,r,o,o);i===void 0?r.delete(
o):i!==o&&(r.delete(o),r.add(i))}else for(let[o,i]of Object.entries(r)){let s=Fs(e,r,o,i);s===void 0?delete r[o]:s!==i&&(r[o]=s)}return e.call(t,n,r)}o$.applyReviver=Fs});var dr=N(s$=>{"use strict";var Mz=re();function i$(e,t,n){if(Array.isArray(e))return e.map((r,o)=>i$(r,String(o),n));if(e&&typeof e.toJSON=="function"){if(!n||!Mz.hasAnchor(e))return e.toJSON(t,n);let r={
aliasCount:0,count:1,res:void 0};n.anchors.set(e,r),n.onCreate=i=>{r.res=i,delete n.onCreate};let o=e.toJSON(t,n);return n.onCreate&&n.onCreate(o),o}return typeof e=="bigint"&&!n?.keep?Number(e):e}s$.
toJS=i$});var Nl=N(c$=>{"use strict";var Dz=gm(),a$=re(),jz=dr(),ym=class{constructor(t){Object.defineProperty(this,a$.NODE_TYPE,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:r,onAnchor:o,reviver:i}={}){if(!a$.isDocument(t))throw new TypeError("A document argument is required");let s={
anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof r=="number"?r:100},a=jz.toJS(this,"",s);if(typeof o=="function")for(let{count:c,res:l}of s.anchors.values())o(l,c);return typeof i==
"function"?Dz.applyReviver(i,{"":a},"",a):a}};c$.NodeBase=ym});var Bs=N(l$=>{"use strict";var Fz=Ll(),Bz=Ms(),pi=re(),Zz=Nl(),Uz=dr(),bm=class extends Zz.NodeBase{constructor(t){super(pi.ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(t,n){if(n?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let r;n?.aliasResolveCache?r=n.aliasResolveCache:(r=[],Bz.visit(t,{Node:(i,s)=>{
(pi.isAlias(s)||pi.hasAnchor(s))&&r.push(s)}}),n&&(n.aliasResolveCache=r));let o;for(let i of r){if(i===this)break;i.anchor===this.source&&(o=i)}if(o&&n){let{anchors:i,doc:s,maxAliasCount:a}=n,c=i.get(
o);if(c||(Uz.toJS(o,null,n),c=i.get(o)),c?.res===void 0){let l="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(l)}if(a>=0&&(c.count+=1,c.aliasCount===0&&(c.aliasCount=
Il(s,o,i)),c.count*c.aliasCount>a)){let l="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(l)}}return o}toJSON(t,n){if(!n)return{source:this.source};let r=this.resolve(
n.doc,n);if(!r){let o=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(o)}return n.anchors.get(r).res}toString(t,n,r){let o=`*${this.source}`;if(t){
if(Fz.anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(i)}if(t.implicitKey)
return`${o} `}return o}};function Il(e,t,n){if(pi.isAlias(t)){let r=t.resolve(e),o=n&&r&&n.get(r);return o?o.count*o.aliasCount:0}else if(pi.isCollection(t)){let r=0;for(let o of t.items){let i=Il(e,o,
n);i>r&&(r=i)}return r}else if(pi.isPair(t)){let r=Il(e,t.key,n),o=Il(e,t.value,n);return Math.max(r,o)}return 1}l$.Alias=bm});var ze=N(xm=>{"use strict";var qz=re(),Wz=Nl(),Hz=dr(),Gz=e=>!e||typeof e!="function"&&typeof e!="object",pr=class extends Wz.NodeBase{constructor(t){super(qz.SCALAR),this.value=t}toJSON(t,n){return n?.
keep?this.value:Hz.toJS(this.value,t,n)}toString(){return String(this.value)}};pr.BLOCK_FOLDED="BLOCK_FOLDED";pr.BLOCK_LITERAL="BLOCK_LITERAL";pr.PLAIN="PLAIN";pr.QUOTE_DOUBLE="QUOTE_DOUBLE";pr.QUOTE_SINGLE=
"QUOTE_SINGLE";xm.Scalar=pr;xm.isScalarValue=Gz});var Zs=N(f$=>{"use strict";var Vz=Bs(),to=re(),u$=ze(),Kz="tag:yaml.org,2002:";function Jz(e,t,n){if(t){let r=n.filter(i=>i.tag===t),o=r.find(i=>!i.format)??r[0];if(!o)throw new Error(`Tag ${t} not fo\
und`);return o}return n.find(r=>r.identify?.(e)&&!r.format)}function Yz(e,t,n){if(to.isDocument(e)&&(e=e.contents),to.isNode(e))return e;if(to.isPair(e)){let f=n.schema[to.MAP].createNode?.(n.schema,null,
n);return f.items.push(e),f}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:r,onAnchor:o,onTagObj:i,
schema:s,sourceObjects:a}=n,c;if(r&&e&&typeof e=="object"){if(c=a.get(e),c)return c.anchor??(c.anchor=o(e)),new Vz.Alias(c.anchor);c={anchor:null,node:null},a.set(e,c)}t?.startsWith("!!")&&(t=Kz+t.slice(
2));let l=Jz(e,t,s.tags);if(!l){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){let f=new u$.Scalar(e);return c&&(c.node=f),f}l=e instanceof Map?s[to.MAP]:Symbol.iterator in Object(
e)?s[to.SEQ]:s[to.MAP]}i&&(i(l),delete n.onTagObj);let u=l?.createNode?l.createNode(n.schema,e,n):typeof l?.nodeClass?.from=="function"?l.nodeClass.from(n.schema,e,n):new u$.Scalar(e);return t?u.tag=t:
l.default||(u.tag=l.tag),c&&(c.node=u),u}f$.createNode=Yz});var Cl=N(Rl=>{"use strict";var Xz=Zs(),wn=re(),Qz=Nl();function vm(e,t,n){let r=n;for(let o=t.length-1;o>=0;--o){let i=t[o];if(typeof i=="number"&&Number.isInteger(i)&&i>=0){let s=[];s[i]=r,r=s}else r=
new Map([[i,r]])}return Xz.createNode(r,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var d$=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,km=class extends Qz.NodeBase{constructor(t,n){super(t),Object.defineProperty(this,"schema",{value:n,configurable:!0,enumerable:!1,
writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(n.schema=t),n.items=n.items.map(r=>wn.isNode(r)||wn.isPair(r)?r.clone(t):r),this.
range&&(n.range=this.range.slice()),n}addIn(t,n){if(d$(t))this.add(n);else{let[r,...o]=t,i=this.get(r,!0);if(wn.isCollection(i))i.addIn(o,n);else if(i===void 0&&this.schema)this.set(r,vm(this.schema,o,
n));else throw new Error(`Expected YAML collection at ${r}. Remaining path: ${o}`)}}deleteIn(t){let[n,...r]=t;if(r.length===0)return this.delete(n);let o=this.get(n,!0);if(wn.isCollection(o))return o.
deleteIn(r);throw new Error(`Expected YAML collection at ${n}. Remaining path: ${r}`)}getIn(t,n){let[r,...o]=t,i=this.get(r,!0);return o.length===0?!n&&wn.isScalar(i)?i.value:i:wn.isCollection(i)?i.getIn(
o,n):void 0}hasAllNullValues(t){return this.items.every(n=>{if(!wn.isPair(n))return!1;let r=n.value;return r==null||t&&wn.isScalar(r)&&r.value==null&&!r.commentBefore&&!r.comment&&!r.tag})}hasIn(t){let[
n,...r]=t;if(r.length===0)return this.has(n);let o=this.get(n,!0);return wn.isCollection(o)?o.hasIn(r):!1}setIn(t,n){let[r,...o]=t;if(o.length===0)this.set(r,n);else{let i=this.get(r,!0);if(wn.isCollection(
i))i.setIn(o,n);else if(i===void 0&&this.schema)this.set(r,vm(this.schema,o,n));else throw new Error(`Expected YAML collection at ${r}. Remaining path: ${o}`)}}};Rl.Collection=km;Rl.collectionFromPath=
vm;Rl.isEmptyPath=d$});var Us=N(zl=>{"use strict";var eM=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function wm(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var tM=(e,t,n)=>e.endsWith(`
`)?wm(n,t):n.includes(`
`)?`
`+wm(n,t):(e.endsWith(" ")?"":" ")+n;zl.indentComment=wm;zl.lineComment=tM;zl.stringifyComment=eM});var m$=N(qs=>{"use strict";var nM="flow",Sm="block",Ml="quoted";function rM(e,t,n="flow",{indentAtStart:r,lineWidth:o=80,minContentWidth:i=20,onFold:s,onOverflow:a}={}){if(!o||o<0)return e;o<i&&(i=0);
let c=Math.max(1+i,1+o-t.length);if(e.length<=c)return e;let l=[],u={},f=o-t.length;typeof r=="number"&&(r>o-Math.max(2,i)?l.push(0):f=o-r);let d,p,m=!1,h=-1,y=-1,b=-1;n===Sm&&(h=p$(e,h,t.length),h!==
-1&&(f=h+c));for(let x;x=e[h+=1];){if(n===Ml&&x==="\\"){switch(y=h,e[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"U":h+=9;break;default:h+=1}b=h}if(x===`
`)n===Sm&&(h=p$(e,h,t.length)),f=h+t.length+c,d=void 0;else{if(x===" "&&p&&p!==" "&&p!==`
`&&p!=="	"){let T=e[h+1];T&&T!==" "&&T!==`
`&&T!=="	"&&(d=h)}if(h>=f)if(d)l.push(d),f=d+c,d=void 0;else if(n===Ml){for(;p===" "||p==="	";)p=x,x=e[h+=1],m=!0;let T=h>b+1?h-2:y-1;if(u[T])return e;l.push(T),u[T]=!0,f=T+c,d=void 0}else m=!0}p=x}if(m&&
a&&a(),l.length===0)return e;s&&s();let S=e.slice(0,l[0]);for(let x=0;x<l.length;++x){let T=l[x],w=l[x+1]||e.length;T===0?S=`
${t}${e.slice(0,w)}`:(n===Ml&&u[T]&&(S+=`${e[T]}\\`),S+=`
${t}${e.slice(T+1,w)}`)}return S}function p$(e,t,n){let r=t,o=t+1,i=e[o];for(;i===" "||i==="	";)if(t<o+n)i=e[++t];else{do i=e[++t];while(i&&i!==`
`);r=t,o=t+1,i=e[o]}return r}qs.FOLD_BLOCK=Sm;qs.FOLD_FLOW=nM;qs.FOLD_QUOTED=Ml;qs.foldFlowLines=rM});var Hs=N(h$=>{"use strict";var Yt=ze(),mr=m$(),jl=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),Fl=e=>/^(%|---|\.\.\.)/m.
test(e);function oM(e,t,n){if(!t||t<0)return!1;let r=t-n,o=e.length;if(o<=r)return!1;for(let i=0,s=0;i<o;++i)if(e[i]===`
`){if(i-s>r)return!0;if(s=i+1,o-s<=r)return!1}return!0}function Ws(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:r}=t,o=t.options.doubleQuotedMinMultiLineLength,
i=t.indent||(Fl(e)?"  ":""),s="",a=0;for(let c=0,l=n[c];l;l=n[++c])if(l===" "&&n[c+1]==="\\"&&n[c+2]==="n"&&(s+=n.slice(a,c)+"\\ ",c+=1,a=c,l="\\"),l==="\\")switch(n[c+1]){case"u":{s+=n.slice(a,c);let u=n.
substr(c+2,4);switch(u){case"0000":s+="\\0";break;case"0007":s+="\\a";break;case"000b":s+="\\v";break;case"001b":s+="\\e";break;case"0085":s+="\\N";break;case"00a0":s+="\\_";break;case"2028":s+="\\L";
break;case"2029":s+="\\P";break;default:u.substr(0,2)==="00"?s+="\\x"+u.substr(2):s+=n.substr(c,6)}c+=5,a=c+1}break;case"n":if(r||n[c+2]==='"'||n.length<o)c+=1;else{for(s+=n.slice(a,c)+`

`;n[c+2]==="\\"&&n[c+3]==="n"&&n[c+4]!=='"';)s+=`
`,c+=2;s+=i,n[c+2]===" "&&(s+="\\"),c+=1,a=c+1}break;default:c+=1}return s=a?s+n.slice(a):n,r?s:mr.foldFlowLines(s,i,mr.FOLD_QUOTED,jl(t,!1))}function $m(e,t){if(t.options.singleQuote===!1||t.implicitKey&&
e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return Ws(e,t);let n=t.indent||(Fl(e)?"  ":""),r="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?r:mr.foldFlowLines(r,n,mr.FOLD_FLOW,jl(t,!1))}function mi(e,t){let{singleQuote:n}=t.options,r;if(n===!1)r=Ws;else{let o=e.includes('"'),i=e.includes("'");o&&!i?r=$m:i&&
!o?r=Ws:r=n?$m:Ws}return r(e,t)}var Om;try{Om=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Om=/\n+(?!\n|$)/g}function Dl({comment:e,type:t,value:n},r,o,i){let{blockQuote:s,commentString:a,lineWidth:c}=r.options;if(!s||/\n[\t ]+$/.test(n))return mi(n,r);let l=r.indent||(r.forceBlockIndent||
Fl(n)?"  ":""),u=s==="literal"?!0:s==="folded"||t===Yt.Scalar.BLOCK_FOLDED?!1:t===Yt.Scalar.BLOCK_LITERAL?!0:!oM(n,c,l.length);if(!n)return u?`|
`:`>
`;let f,d;for(d=n.length;d>0;--d){let w=n[d-1];if(w!==`
`&&w!=="	"&&w!==" ")break}let p=n.substring(d),m=p.indexOf(`
`);m===-1?f="-":n===p||m!==p.length-1?(f="+",i&&i()):f="",p&&(n=n.slice(0,-p.length),p[p.length-1]===`
`&&(p=p.slice(0,-1)),p=p.replace(Om,`$&${l}`));let h=!1,y,b=-1;for(y=0;y<n.length;++y){let w=n[y];if(w===" ")h=!0;else if(w===`
`)b=y;else break}let S=n.substring(0,b<y?b+1:y);S&&(n=n.substring(S.length),S=S.replace(/\n+/g,`$&${l}`));let T=(h?l?"2":"1":"")+f;if(e&&(T+=" "+a(e.replace(/ ?[\r\n]+/g," ")),o&&o()),!u){let w=n.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${l}`),$=!1,A=jl(r,!0);s!=="folded"&&t!==Yt.Scalar.BLOCK_FOLDED&&(A.onOverflow=()=>{$=!0});let _=mr.foldFlowLines(
`${S}${w}${p}`,l,mr.FOLD_BLOCK,A);if(!$)return`>${T}
${l}${_}`}return n=n.replace(/\n+/g,`$&${l}`),`|${T}
${l}${S}${n}${p}`}function iM(e,t,n,r){let{type:o,value:i}=e,{actualString:s,implicitKey:a,indent:c,indentStep:l,inFlow:u}=t;if(a&&i.includes(`
`)||u&&/[[\]{},]/.test(i))return mi(i,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(i))return a||u||!i.includes(`
`)?mi(i,t):Dl(e,t,n,r);if(!a&&!u&&o!==Yt.Scalar.PLAIN&&i.includes(`
`))return Dl(e,t,n,r);if(Fl(i)){if(c==="")return t.forceBlockIndent=!0,Dl(e,t,n,r);if(a&&c===l)return mi(i,t)}let f=i.replace(/\n+/g,`$&
${c}`);if(s){let d=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(f),{compat:p,tags:m}=t.doc.schema;if(m.some(d)||p?.some(d))return mi(i,t)}return a?f:mr.foldFlowLines(f,c,mr.FOLD_FLOW,jl(
t,!1))}function sM(e,t,n,r){let{implicitKey:o,inFlow:i}=t,s=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:a}=e;a!==Yt.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(s.value)&&(a=Yt.Scalar.QUOTE_DOUBLE);let c=u=>{switch(u){case Yt.Scalar.BLOCK_FOLDED:case Yt.Scalar.BLOCK_LITERAL:return o||i?mi(s.value,t):Dl(s,t,n,r);case Yt.Scalar.QUOTE_DOUBLE:return Ws(s.value,
t);case Yt.Scalar.QUOTE_SINGLE:return $m(s.value,t);case Yt.Scalar.PLAIN:return iM(s,t,n,r);default:return null}},l=c(a);if(l===null){let{defaultKeyType:u,defaultStringType:f}=t.options,d=o&&u||f;if(l=
c(d),l===null)throw new Error(`Unsupported default string type ${d}`)}return l}h$.stringifyString=sM});var Gs=N(Tm=>{"use strict";var aM=Ll(),hr=re(),cM=Us(),lM=Hs();function uM(e,t){let n=Object.assign({blockQuote:!0,commentString:cM.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},e.schema.toStringOptions,t),r;switch(n.collectionStyle){case"block":r=!1;break;case"flow":r=!0;break;default:r=null}return{anchors:new Set,doc:e,flowCollectionPadding:n.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):"  ",inFlow:r,options:n}}function fM(e,t){if(t.tag){let o=e.filter(i=>i.tag===t.tag);if(o.length>0)return o.
find(i=>i.format===t.format)??o[0]}let n,r;if(hr.isScalar(t)){r=t.value;let o=e.filter(i=>i.identify?.(r));if(o.length>1){let i=o.filter(s=>s.test);i.length>0&&(o=i)}n=o.find(i=>i.format===t.format)??
o.find(i=>!i.format)}else r=t,n=e.find(o=>o.nodeClass&&r instanceof o.nodeClass);if(!n){let o=r?.constructor?.name??(r===null?"null":typeof r);throw new Error(`Tag not resolved for ${o} value`)}return n}
function dM(e,t,{anchors:n,doc:r}){if(!r.directives)return"";let o=[],i=(hr.isScalar(e)||hr.isCollection(e))&&e.anchor;i&&aM.anchorIsValid(i)&&(n.add(i),o.push(`&${i}`));let s=e.tag??(t.default?null:t.
tag);return s&&o.push(r.directives.tagString(s)),o.join(" ")}function pM(e,t,n,r){if(hr.isPair(e))return e.toString(t,n,r);if(hr.isAlias(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),e=e.resolve(t.doc)}let o,i=hr.isNode(e)?
e:t.doc.createNode(e,{onTagObj:c=>o=c});o??(o=fM(t.doc.schema.tags,i));let s=dM(i,o,t);s.length>0&&(t.indentAtStart=(t.indentAtStart??0)+s.length+1);let a=typeof o.stringify=="function"?o.stringify(i,
t,n,r):hr.isScalar(i)?lM.stringifyString(i,t,n,r):i.toString(t,n,r);return s?hr.isScalar(i)||a[0]==="{"||a[0]==="["?`${s} ${a}`:`${s}
${t.indent}${a}`:a}Tm.createStringifyContext=uM;Tm.stringify=pM});var x$=N(b$=>{"use strict";var Bn=re(),g$=ze(),y$=Gs(),Vs=Us();function mM({key:e,value:t},n,r,o){let{allNullValues:i,doc:s,indent:a,indentStep:c,options:{commentString:l,indentSeq:u,simpleKeys:f}}=n,
d=Bn.isNode(e)&&e.comment||null;if(f){if(d)throw new Error("With simple keys, key nodes cannot have comments");if(Bn.isCollection(e)||!Bn.isNode(e)&&typeof e=="object"){let A="With simple keys, collec\
tion cannot be used as a key value";throw new Error(A)}}let p=!f&&(!e||d&&t==null&&!n.inFlow||Bn.isCollection(e)||(Bn.isScalar(e)?e.type===g$.Scalar.BLOCK_FOLDED||e.type===g$.Scalar.BLOCK_LITERAL:typeof e==
"object"));n=Object.assign({},n,{allNullValues:!1,implicitKey:!p&&(f||!i),indent:a+c});let m=!1,h=!1,y=y$.stringify(e,n,()=>m=!0,()=>h=!0);if(!p&&!n.inFlow&&y.length>1024){if(f)throw new Error("With s\
imple keys, single line scalar must not span more than 1024 characters");p=!0}if(n.inFlow){if(i||t==null)return m&&r&&r(),y===""?"?":p?`? ${y}`:y}else if(i&&!f||t==null&&p)return y=`? ${y}`,d&&!m?y+=Vs.
lineComment(y,n.indent,l(d)):h&&o&&o(),y;m&&(d=null),p?(d&&(y+=Vs.lineComment(y,n.indent,l(d))),y=`? ${y}
${a}:`):(y=`${y}:`,d&&(y+=Vs.lineComment(y,n.indent,l(d))));let b,S,x;Bn.isNode(t)?(b=!!t.spaceBefore,S=t.commentBefore,x=t.comment):(b=!1,S=null,x=null,t&&typeof t=="object"&&(t=s.createNode(t))),n.implicitKey=
!1,!p&&!d&&Bn.isScalar(t)&&(n.indentAtStart=y.length+1),h=!1,!u&&c.length>=2&&!n.inFlow&&!p&&Bn.isSeq(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.indent.substring(2));let T=!1,w=y$.stringify(t,n,()=>T=
!0,()=>h=!0),$=" ";if(d||b||S){if($=b?`
`:"",S){let A=l(S);$+=`
${Vs.indentComment(A,n.indent)}`}w===""&&!n.inFlow?$===`
`&&x&&($=`

`):$+=`
${n.indent}`}else if(!p&&Bn.isCollection(t)){let A=w[0],_=w.indexOf(`
`),L=_!==-1,k=n.inFlow??t.flow??t.items.length===0;if(L||!k){let C=!1;if(L&&(A==="&"||A==="!")){let z=w.indexOf(" ");A==="&"&&z!==-1&&z<_&&w[z+1]==="!"&&(z=w.indexOf(" ",z+1)),(z===-1||_<z)&&(C=!0)}C||
($=`
${n.indent}`)}}else(w===""||w[0]===`
`)&&($="");return y+=$+w,n.inFlow?T&&r&&r():x&&!T?y+=Vs.lineComment(y,n.indent,l(x)):h&&o&&o(),y}b$.stringifyPair=mM});var Em=N(_m=>{"use strict";var v$=Pa("process");function hM(e,...t){e==="debug"&&console.log(...t)}function gM(e,t){(e==="debug"||e==="warn")&&(typeof v$.emitWarning=="function"?v$.emitWarning(t):console.
warn(t))}_m.debug=hM;_m.warn=gM});var Wl=N(ql=>{"use strict";var Ul=re(),k$=ze(),Bl="<<",Zl={identify:e=>e===Bl||typeof e=="symbol"&&e.description===Bl,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(
new k$.Scalar(Symbol(Bl)),{addToJSMap:w$}),stringify:()=>Bl},yM=(e,t)=>(Zl.identify(t)||Ul.isScalar(t)&&(!t.type||t.type===k$.Scalar.PLAIN)&&Zl.identify(t.value))&&e?.doc.schema.tags.some(n=>n.tag===Zl.
tag&&n.default);function w$(e,t,n){let r=S$(e,n);if(Ul.isSeq(r))for(let o of r.items)Am(e,t,o);else if(Array.isArray(r))for(let o of r)Am(e,t,o);else Am(e,t,r)}function Am(e,t,n){let r=S$(e,n);if(!Ul.
isMap(r))throw new Error("Merge sources must be maps or map aliases");let o=r.toJSON(null,e,Map);for(let[i,s]of o)t instanceof Map?t.has(i)||t.set(i,s):t instanceof Set?t.add(i):Object.prototype.hasOwnProperty.
call(t,i)||Object.defineProperty(t,i,{value:s,writable:!0,enumerable:!0,configurable:!0});return t}function S$(e,t){return e&&Ul.isAlias(t)?t.resolve(e.doc,e):t}ql.addMergeToJSMap=w$;ql.isMergeKey=yM;
ql.merge=Zl});var Lm=N(T$=>{"use strict";var bM=Em(),$$=Wl(),xM=Gs(),O$=re(),Pm=dr();function vM(e,t,{key:n,value:r}){if(O$.isNode(n)&&n.addToJSMap)n.addToJSMap(e,t,r);else if($$.isMergeKey(e,n))$$.addMergeToJSMap(
e,t,r);else{let o=Pm.toJS(n,"",e);if(t instanceof Map)t.set(o,Pm.toJS(r,o,e));else if(t instanceof Set)t.add(o);else{let i=kM(n,o,e),s=Pm.toJS(r,i,e);i in t?Object.defineProperty(t,i,{value:s,writable:!0,
enumerable:!0,configurable:!0}):t[i]=s}}return t}function kM(e,t,n){if(t===null)return"";if(typeof t!="object")return String(t);if(O$.isNode(e)&&n?.doc){let r=xM.createStringifyContext(n.doc,{});r.anchors=
new Set;for(let i of n.anchors.keys())r.anchors.add(i.anchor);r.inFlow=!0,r.inStringifyKey=!0;let o=e.toString(r);if(!n.mapKeyWarned){let i=JSON.stringify(o);i.length>40&&(i=i.substring(0,36)+'..."'),
bM.warn(n.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${i}. Set mapAsMap: true to use object keys.`),n.mapKeyWarned=!0}return o}return JSON.stringify(
t)}T$.addPairToJSMap=vM});var gr=N(Nm=>{"use strict";var _$=Zs(),wM=x$(),SM=Lm(),Hl=re();function $M(e,t,n){let r=_$.createNode(e,void 0,n),o=_$.createNode(t,void 0,n);return new Gl(r,o)}var Gl=class e{constructor(t,n=null){Object.
defineProperty(this,Hl.NODE_TYPE,{value:Hl.PAIR}),this.key=t,this.value=n}clone(t){let{key:n,value:r}=this;return Hl.isNode(n)&&(n=n.clone(t)),Hl.isNode(r)&&(r=r.clone(t)),new e(n,r)}toJSON(t,n){let r=n?.
mapAsMap?new Map:{};return SM.addPairToJSMap(n,r,this)}toString(t,n,r){return t?.doc?wM.stringifyPair(this,t,n,r):JSON.stringify(this)}};Nm.Pair=Gl;Nm.createPair=$M});var Im=N(A$=>{"use strict";var no=re(),E$=Gs(),Vl=Us();function OM(e,t,n){return(t.inFlow??e.flow?_M:TM)(e,t,n)}function TM({comment:e,items:t},n,{blockItemPrefix:r,flowChars:o,itemIndent:i,onChompKeep:s,
onComment:a}){let{indent:c,options:{commentString:l}}=n,u=Object.assign({},n,{indent:i,type:null}),f=!1,d=[];for(let m=0;m<t.length;++m){let h=t[m],y=null;if(no.isNode(h))!f&&h.spaceBefore&&d.push(""),
Kl(n,d,h.commentBefore,f),h.comment&&(y=h.comment);else if(no.isPair(h)){let S=no.isNode(h.key)?h.key:null;S&&(!f&&S.spaceBefore&&d.push(""),Kl(n,d,S.commentBefore,f))}f=!1;let b=E$.stringify(h,u,()=>y=
null,()=>f=!0);y&&(b+=Vl.lineComment(b,i,l(y))),f&&y&&(f=!1),d.push(r+b)}let p;if(d.length===0)p=o.start+o.end;else{p=d[0];for(let m=1;m<d.length;++m){let h=d[m];p+=h?`
${c}${h}`:`
`}}return e?(p+=`
`+Vl.indentComment(l(e),c),a&&a()):f&&s&&s(),p}function _M({items:e},t,{flowChars:n,itemIndent:r}){let{indent:o,indentStep:i,flowCollectionPadding:s,options:{commentString:a}}=t;r+=i;let c=Object.assign(
{},t,{indent:r,inFlow:!0,type:null}),l=!1,u=0,f=[];for(let m=0;m<e.length;++m){let h=e[m],y=null;if(no.isNode(h))h.spaceBefore&&f.push(""),Kl(t,f,h.commentBefore,!1),h.comment&&(y=h.comment);else if(no.
isPair(h)){let S=no.isNode(h.key)?h.key:null;S&&(S.spaceBefore&&f.push(""),Kl(t,f,S.commentBefore,!1),S.comment&&(l=!0));let x=no.isNode(h.value)?h.value:null;x?(x.comment&&(y=x.comment),x.commentBefore&&
(l=!0)):h.value==null&&S?.comment&&(y=S.comment)}y&&(l=!0);let b=E$.stringify(h,c,()=>y=null);l||(l=f.length>u||b.includes(`
`)),m<e.length-1?b+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(l||(l=f.reduce((S,x)=>S+x.length+2,2)+(b.length+2)>t.options.lineWidth)),l&&(b+=",")),y&&(b+=Vl.lineComment(b,r,a(y))),f.push(
b),u=f.length}let{start:d,end:p}=n;if(f.length===0)return d+p;if(!l){let m=f.reduce((h,y)=>h+y.length+2,2);l=t.options.lineWidth>0&&m>t.options.lineWidth}if(l){let m=d;for(let h of f)m+=h?`
${i}${o}${h}`:`
`;return`${m}
${o}${p}`}else return`${d}${s}${f.join(" ")}${s}${p}`}function Kl({indent:e,options:{commentString:t}},n,r,o){if(r&&o&&(r=r.replace(/^\n+/,"")),r){let i=Vl.indentComment(t(r),e);n.push(i.trimStart())}}
A$.stringifyCollection=OM});var br=N(Cm=>{"use strict";var EM=Im(),AM=Lm(),PM=Cl(),yr=re(),Jl=gr(),LM=ze();function Ks(e,t){let n=yr.isScalar(t)?t.value:t;for(let r of e)if(yr.isPair(r)&&(r.key===t||r.key===n||yr.isScalar(r.key)&&
r.key.value===n))return r}var Rm=class extends PM.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(yr.MAP,t),this.items=[]}static from(t,n,r){let{keepUndefined:o,replacer:i}=r,
s=new this(t),a=(c,l)=>{if(typeof i=="function")l=i.call(n,c,l);else if(Array.isArray(i)&&!i.includes(c))return;(l!==void 0||o)&&s.items.push(Jl.createPair(c,l,r))};if(n instanceof Map)for(let[c,l]of n)
a(c,l);else if(n&&typeof n=="object")for(let c of Object.keys(n))a(c,n[c]);return typeof t.sortMapEntries=="function"&&s.items.sort(t.sortMapEntries),s}add(t,n){let r;yr.isPair(t)?r=t:!t||typeof t!="o\
bject"||!("key"in t)?r=new Jl.Pair(t,t?.value):r=new Jl.Pair(t.key,t.value);let o=Ks(this.items,r.key),i=this.schema?.sortMapEntries;if(o){if(!n)throw new Error(`Key ${r.key} already set`);yr.isScalar(
o.value)&&LM.isScalarValue(r.value)?o.value.value=r.value:o.value=r.value}else if(i){let s=this.items.findIndex(a=>i(r,a)<0);s===-1?this.items.push(r):this.items.splice(s,0,r)}else this.items.push(r)}delete(t){
let n=Ks(this.items,t);return n?this.items.splice(this.items.indexOf(n),1).length>0:!1}get(t,n){let o=Ks(this.items,t)?.value;return(!n&&yr.isScalar(o)?o.value:o)??void 0}has(t){return!!Ks(this.items,
t)}set(t,n){this.add(new Jl.Pair(t,n),!0)}toJSON(t,n,r){let o=r?new r:n?.mapAsMap?new Map:{};n?.onCreate&&n.onCreate(o);for(let i of this.items)AM.addPairToJSMap(n,o,i);return o}toString(t,n,r){if(!t)
return JSON.stringify(this);for(let o of this.items)if(!yr.isPair(o))throw new Error(`Map items must all be pairs; found ${JSON.stringify(o)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&
(t=Object.assign({},t,{allNullValues:!0})),EM.stringifyCollection(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:r,onComment:n})}};Cm.YAMLMap=Rm;Cm.findPair=
Ks});var hi=N(L$=>{"use strict";var NM=re(),P$=br(),IM={collection:"map",default:!0,nodeClass:P$.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(e,t){return NM.isMap(e)||t("Expected a mapping for this tag"),e},
createNode:(e,t,n)=>P$.YAMLMap.from(e,t,n)};L$.map=IM});var xr=N(N$=>{"use strict";var RM=Zs(),CM=Im(),zM=Cl(),Xl=re(),MM=ze(),DM=dr(),zm=class extends zM.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(Xl.SEQ,t),this.items=
[]}add(t){this.items.push(t)}delete(t){let n=Yl(t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let r=Yl(t);if(typeof r!="number")return;let o=this.items[r];return!n&&Xl.isScalar(
o)?o.value:o}has(t){let n=Yl(t);return typeof n=="number"&&n<this.items.length}set(t,n){let r=Yl(t);if(typeof r!="number")throw new Error(`Expected a valid index, not ${t}.`);let o=this.items[r];Xl.isScalar(
o)&&MM.isScalarValue(n)?o.value=n:this.items[r]=n}toJSON(t,n){let r=[];n?.onCreate&&n.onCreate(r);let o=0;for(let i of this.items)r.push(DM.toJS(i,String(o++),n));return r}toString(t,n,r){return t?CM.
stringifyCollection(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:r,onComment:n}):JSON.stringify(this)}static from(t,n,r){let{replacer:o}=r,i=new this(
t);if(n&&Symbol.iterator in Object(n)){let s=0;for(let a of n){if(typeof o=="function"){let c=n instanceof Set?a:String(s++);a=o.call(n,c,a)}i.items.push(RM.createNode(a,void 0,r))}}return i}};function Yl(e){
let t=Xl.isScalar(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}N$.YAMLSeq=zm});var gi=N(R$=>{"use strict";var jM=re(),I$=xr(),FM={collection:"seq",default:!0,nodeClass:I$.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(e,t){return jM.isSeq(e)||t("Expected a sequence for this tag"),e},
createNode:(e,t,n)=>I$.YAMLSeq.from(e,t,n)};R$.seq=FM});var Js=N(C$=>{"use strict";var BM=Hs(),ZM={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,r){return t=Object.assign({actualString:!0},t),BM.stringifyString(
e,t,n,r)}};C$.string=ZM});var Ql=N(D$=>{"use strict";var z$=ze(),M$={identify:e=>e==null,createNode:()=>new z$.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new z$.Scalar(null),stringify:({
source:e},t)=>typeof e=="string"&&M$.test.test(e)?e:t.options.nullStr};D$.nullTag=M$});var Mm=N(F$=>{"use strict";var UM=ze(),j$={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new UM.Scalar(e[0]==="t"||e[0]===
"T"),stringify({source:e,value:t},n){if(e&&j$.test.test(e)){let r=e[0]==="t"||e[0]==="T";if(t===r)return e}return t?n.options.trueStr:n.options.falseStr}};F$.boolTag=j$});var yi=N(B$=>{"use strict";function qM({format:e,minFractionDigits:t,tag:n,value:r}){if(typeof r=="bigint")return String(r);let o=typeof r=="number"?r:Number(r);if(!isFinite(o))return isNaN(o)?".nan":
o<0?"-.inf":".inf";let i=Object.is(r,-0)?"-0":JSON.stringify(r);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(i)&&!i.includes("e")){let s=i.indexOf(".");s<0&&(s=i.length,i+=".");let a=t-
(i.length-s-1);for(;a-- >0;)i+="0"}return i}B$.stringifyNumber=qM});var jm=N(eu=>{"use strict";var WM=ze(),Dm=yi(),HM={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).
toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Dm.stringifyNumber},GM={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"\
EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():Dm.stringifyNumber(e)}},VM={identify:e=>typeof e==
"number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(e){let t=new WM.Scalar(parseFloat(e)),n=e.indexOf(".");return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=
e.length-n-1),t},stringify:Dm.stringifyNumber};eu.float=VM;eu.floatExp=GM;eu.floatNaN=HM});var Bm=N(nu=>{"use strict";var Z$=yi(),tu=e=>typeof e=="bigint"||Number.isInteger(e),Fm=(e,t,n,{intAsBigInt:r})=>r?BigInt(e):parseInt(e.substring(t),n);function U$(e,t,n){let{value:r}=e;return tu(r)&&
r>=0?n+r.toString(t):Z$.stringifyNumber(e)}var KM={identify:e=>tu(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>Fm(e,2,8,n),stringify:e=>U$(e,8,"0o")},
JM={identify:tu,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>Fm(e,0,10,n),stringify:Z$.stringifyNumber},YM={identify:e=>tu(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>Fm(e,2,16,n),stringify:e=>U$(e,16,"0x")};nu.int=JM;nu.intHex=YM;nu.intOct=KM});var W$=N(q$=>{"use strict";var XM=hi(),QM=Ql(),eD=gi(),tD=Js(),nD=Mm(),Zm=jm(),Um=Bm(),rD=[XM.map,eD.seq,tD.string,QM.nullTag,nD.boolTag,Um.intOct,Um.int,Um.intHex,Zm.floatNaN,Zm.floatExp,Zm.float];q$.
schema=rD});var V$=N(G$=>{"use strict";var oD=ze(),iD=hi(),sD=gi();function H$(e){return typeof e=="bigint"||Number.isInteger(e)}var ru=({value:e})=>JSON.stringify(e),aD=[{identify:e=>typeof e=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:ru},{identify:e=>e==null,createNode:()=>new oD.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:ru},{identify:e=>typeof e==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:ru},{identify:H$,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{
intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({value:e})=>H$(e)?e.toString():JSON.stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:e=>parseFloat(e),stringify:ru}],cD={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},lD=[iD.map,sD.seq].concat(aD,cD);G$.schema=lD});var Wm=N(K$=>{"use strict";var Ys=Pa("buffer"),qm=ze(),uD=Hs(),fD={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof Ys.Buffer=="function")return Ys.
Buffer.from(e,"base64");if(typeof atob=="function"){let n=atob(e.replace(/[\n\r]/g,"")),r=new Uint8Array(n.length);for(let o=0;o<n.length;++o)r[o]=n.charCodeAt(o);return r}else return t("This environm\
ent does not support reading binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},r,o,i){if(!n)return"";let s=n,a;if(typeof Ys.Buffer=="function")a=s instanceof Ys.
Buffer?s.toString("base64"):Ys.Buffer.from(s.buffer).toString("base64");else if(typeof btoa=="function"){let c="";for(let l=0;l<s.length;++l)c+=String.fromCharCode(s[l]);a=btoa(c)}else throw new Error(
"This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=qm.Scalar.BLOCK_LITERAL),t!==qm.Scalar.QUOTE_DOUBLE){let c=Math.max(r.options.lineWidth-r.indent.length,
r.options.minContentWidth),l=Math.ceil(a.length/c),u=new Array(l);for(let f=0,d=0;f<l;++f,d+=c)u[f]=a.substr(d,c);a=u.join(t===qm.Scalar.BLOCK_LITERAL?`
`:" ")}return uD.stringifyString({comment:e,type:t,value:a},r,o,i)}};K$.binary=fD});var su=N(iu=>{"use strict";var ou=re(),Hm=gr(),dD=ze(),pD=xr();function J$(e,t){if(ou.isSeq(e))for(let n=0;n<e.items.length;++n){let r=e.items[n];if(!ou.isPair(r)){if(ou.isMap(r)){r.items.length>1&&t(
"Each pair must have its own sequence indicator");let o=r.items[0]||new Hm.Pair(new dD.Scalar(null));if(r.commentBefore&&(o.key.commentBefore=o.key.commentBefore?`${r.commentBefore}
${o.key.commentBefore}`:r.commentBefore),r.comment){let i=o.value??o.key;i.comment=i.comment?`${r.comment}
${i.comment}`:r.comment}r=o}e.items[n]=ou.isPair(r)?r:new Hm.Pair(r)}}else t("Expected a sequence for this tag");return e}function Y$(e,t,n){let{replacer:r}=n,o=new pD.YAMLSeq(e);o.tag="tag:yaml.org,2\
002:pairs";let i=0;if(t&&Symbol.iterator in Object(t))for(let s of t){typeof r=="function"&&(s=r.call(t,String(i++),s));let a,c;if(Array.isArray(s))if(s.length===2)a=s[0],c=s[1];else throw new TypeError(
`Expected [key, value] tuple: ${s}`);else if(s&&s instanceof Object){let l=Object.keys(s);if(l.length===1)a=l[0],c=s[a];else throw new TypeError(`Expected tuple with one key, not ${l.length} keys`)}else
a=s;o.items.push(Hm.createPair(a,c,n))}return o}var mD={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:J$,createNode:Y$};iu.createPairs=Y$;iu.pairs=mD;iu.resolvePairs=J$});var Km=N(Vm=>{"use strict";var X$=re(),Gm=dr(),Xs=br(),hD=xr(),Q$=su(),ro=class e extends hD.YAMLSeq{constructor(){super(),this.add=Xs.YAMLMap.prototype.add.bind(this),this.delete=Xs.YAMLMap.prototype.
delete.bind(this),this.get=Xs.YAMLMap.prototype.get.bind(this),this.has=Xs.YAMLMap.prototype.has.bind(this),this.set=Xs.YAMLMap.prototype.set.bind(this),this.tag=e.tag}toJSON(t,n){if(!n)return super.toJSON(
t);let r=new Map;n?.onCreate&&n.onCreate(r);for(let o of this.items){let i,s;if(X$.isPair(o)?(i=Gm.toJS(o.key,"",n),s=Gm.toJS(o.value,i,n)):i=Gm.toJS(o,"",n),r.has(i))throw new Error("Ordered maps mus\
t not include duplicate keys");r.set(i,s)}return r}static from(t,n,r){let o=Q$.createPairs(t,n,r),i=new this;return i.items=o.items,i}};ro.tag="tag:yaml.org,2002:omap";var gD={collection:"seq",identify:e=>e instanceof
Map,nodeClass:ro,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let n=Q$.resolvePairs(e,t),r=[];for(let{key:o}of n.items)X$.isScalar(o)&&(r.includes(o.value)?t(`Ordered maps must not include dup\
licate keys: ${o.value}`):r.push(o.value));return Object.assign(new ro,n)},createNode:(e,t,n)=>ro.from(e,t,n)};Vm.YAMLOMap=ro;Vm.omap=gD});var o1=N(Jm=>{"use strict";var e1=ze();function t1({value:e,source:t},n){return t&&(e?n1:r1).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var n1={identify:e=>e===!0,default:!0,tag:"tag:yaml.o\
rg,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new e1.Scalar(!0),stringify:t1},r1={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new e1.Scalar(!1),stringify:t1};Jm.falseTag=r1;Jm.trueTag=n1});var i1=N(au=>{"use strict";var yD=ze(),Ym=yi(),bD={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).
toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Ym.stringifyNumber},xD={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"\
EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():Ym.stringifyNumber(e)}},
vD={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new yD.Scalar(parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==
-1){let r=e.substring(n+1).replace(/_/g,"");r[r.length-1]==="0"&&(t.minFractionDigits=r.length)}return t},stringify:Ym.stringifyNumber};au.float=vD;au.floatExp=xD;au.floatNaN=bD});var a1=N(ea=>{"use strict";var s1=yi(),Qs=e=>typeof e=="bigint"||Number.isInteger(e);function cu(e,t,n,{intAsBigInt:r}){let o=e[0];if((o==="-"||o==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),r){switch(n){case 2:
e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let s=BigInt(e);return o==="-"?BigInt(-1)*s:s}let i=parseInt(e,n);return o==="-"?-1*i:i}function Xm(e,t,n){let{value:r}=e;if(Qs(r)){let o=r.
toString(t);return r<0?"-"+n+o.substr(1):n+o}return s1.stringifyNumber(e)}var kD={identify:Qs,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>cu(e,2,2,n),stringify:e=>Xm(
e,2,"0b")},wD={identify:Qs,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>cu(e,1,8,n),stringify:e=>Xm(e,8,"0")},SD={identify:Qs,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(e,t,n)=>cu(e,0,10,n),stringify:s1.stringifyNumber},$D={identify:Qs,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,n)=>cu(
e,2,16,n),stringify:e=>Xm(e,16,"0x")};ea.int=SD;ea.intBin=kD;ea.intHex=$D;ea.intOct=wD});var eh=N(Qm=>{"use strict";var fu=re(),lu=gr(),uu=br(),oo=class e extends uu.YAMLMap{constructor(t){super(t),this.tag=e.tag}add(t){let n;fu.isPair(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&
t.value===null?n=new lu.Pair(t.key,null):n=new lu.Pair(t,null),uu.findPair(this.items,n.key)||this.items.push(n)}get(t,n){let r=uu.findPair(this.items,t);return!n&&fu.isPair(r)?fu.isScalar(r.key)?r.key.
value:r.key:r}set(t,n){if(typeof n!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let r=uu.findPair(this.items,t);r&&!n?this.items.splice(this.
items.indexOf(r),1):!r&&n&&this.items.push(new lu.Pair(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,r){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},t,{allNullValues:!0}),n,r);throw new Error("Set items must all have null values")}static from(t,n,r){let{replacer:o}=r,i=new this(t);if(n&&Symbol.iterator in Object(n))for(let s of n)
typeof o=="function"&&(s=o.call(n,s,s)),i.items.push(lu.createPair(s,null,r));return i}};oo.tag="tag:yaml.org,2002:set";var OD={collection:"map",identify:e=>e instanceof Set,nodeClass:oo,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(e,t,n)=>oo.from(e,t,n),resolve(e,t){if(fu.isMap(e)){if(e.hasAllNullValues(!0))return Object.assign(new oo,e);t("Set items must all have null values")}else t("Expecte\
d a mapping for this tag");return e}};Qm.YAMLSet=oo;Qm.set=OD});var nh=N(du=>{"use strict";var TD=yi();function th(e,t){let n=e[0],r=n==="-"||n==="+"?e.substring(1):e,o=s=>t?BigInt(s):Number(s),i=r.replace(/_/g,"").split(":").reduce((s,a)=>s*o(60)+o(a),o(0));return n===
"-"?o(-1)*i:i}function c1(e){let{value:t}=e,n=s=>s;if(typeof t=="bigint")n=s=>BigInt(s);else if(isNaN(t)||!isFinite(t))return TD.stringifyNumber(e);let r="";t<0&&(r="-",t*=n(-1));let o=n(60),i=[t%o];return t<
60?i.unshift(0):(t=(t-i[0])/o,i.unshift(t%o),t>=60&&(t=(t-i[0])/o,i.unshift(t))),r+i.map(s=>String(s).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var _D={identify:e=>typeof e=="bigint"||Number.
isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:n})=>th(e,n),stringify:c1},ED={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>th(e,!1),stringify:c1},l1={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(
l1.test);if(!t)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,r,o,i,s,a]=t.map(Number),c=t[7]?Number((t[7]+"00").substr(1,3)):0,l=Date.UTC(n,r-1,o,i||0,s||0,a||0,c),u=t[8];
if(u&&u!=="Z"){let f=th(u,!1);Math.abs(f)<30&&(f*=60),l-=6e4*f}return new Date(l)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};du.floatTime=ED;du.intTime=_D;du.timestamp=
l1});var d1=N(f1=>{"use strict";var AD=hi(),PD=Ql(),LD=gi(),ND=Js(),ID=Wm(),u1=o1(),rh=i1(),pu=a1(),RD=Wl(),CD=Km(),zD=su(),MD=eh(),oh=nh(),DD=[AD.map,LD.seq,ND.string,PD.nullTag,u1.trueTag,u1.falseTag,pu.
intBin,pu.intOct,pu.int,pu.intHex,rh.floatNaN,rh.floatExp,rh.float,ID.binary,RD.merge,CD.omap,zD.pairs,MD.set,oh.intTime,oh.floatTime,oh.timestamp];f1.schema=DD});var w1=N(ah=>{"use strict";var g1=hi(),jD=Ql(),y1=gi(),FD=Js(),BD=Mm(),ih=jm(),sh=Bm(),ZD=W$(),UD=V$(),b1=Wm(),ta=Wl(),x1=Km(),v1=su(),p1=d1(),k1=eh(),mu=nh(),m1=new Map([["core",ZD.schema],["failsafe",
[g1.map,y1.seq,FD.string]],["json",UD.schema],["yaml11",p1.schema],["yaml-1.1",p1.schema]]),h1={binary:b1.binary,bool:BD.boolTag,float:ih.float,floatExp:ih.floatExp,floatNaN:ih.floatNaN,floatTime:mu.floatTime,
int:sh.int,intHex:sh.intHex,intOct:sh.intOct,intTime:mu.intTime,map:g1.map,merge:ta.merge,null:jD.nullTag,omap:x1.omap,pairs:v1.pairs,seq:y1.seq,set:k1.set,timestamp:mu.timestamp},qD={"tag:yaml.org,20\
02:binary":b1.binary,"tag:yaml.org,2002:merge":ta.merge,"tag:yaml.org,2002:omap":x1.omap,"tag:yaml.org,2002:pairs":v1.pairs,"tag:yaml.org,2002:set":k1.set,"tag:yaml.org,2002:timestamp":mu.timestamp};function WD(e,t,n){
let r=m1.get(t);if(r&&!e)return n&&!r.includes(ta.merge)?r.concat(ta.merge):r.slice();let o=r;if(!o)if(Array.isArray(e))o=[];else{let i=Array.from(m1.keys()).filter(s=>s!=="yaml11").map(s=>JSON.stringify(
s)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${i} or define customTags array`)}if(Array.isArray(e))for(let i of e)o=o.concat(i);else typeof e=="function"&&(o=e(o.slice()));return n&&
(o=o.concat(ta.merge)),o.reduce((i,s)=>{let a=typeof s=="string"?h1[s]:s;if(!a){let c=JSON.stringify(s),l=Object.keys(h1).map(u=>JSON.stringify(u)).join(", ");throw new Error(`Unknown custom tag ${c};\
 use one of ${l}`)}return i.includes(a)||i.push(a),i},[])}ah.coreKnownTags=qD;ah.getTags=WD});var uh=N(S1=>{"use strict";var ch=re(),HD=hi(),GD=gi(),VD=Js(),hu=w1(),KD=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,lh=class e{constructor({compat:t,customTags:n,merge:r,resolveKnownTags:o,schema:i,sortMapEntries:s,
toStringDefaults:a}){this.compat=Array.isArray(t)?hu.getTags(t,"compat"):t?hu.getTags(null,t):null,this.name=typeof i=="string"&&i||"core",this.knownTags=o?hu.coreKnownTags:{},this.tags=hu.getTags(n,this.
name,r),this.toStringOptions=a??null,Object.defineProperty(this,ch.MAP,{value:HD.map}),Object.defineProperty(this,ch.SCALAR,{value:VD.string}),Object.defineProperty(this,ch.SEQ,{value:GD.seq}),this.sortMapEntries=
typeof s=="function"?s:s===!0?KD:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};S1.Schema=lh});var O1=N($1=>{"use strict";var JD=re(),fh=Gs(),na=Us();function YD(e,t){let n=[],r=t.directives===!0;if(t.directives!==!1&&e.directives){let c=e.directives.toString(e);c?(n.push(c),r=!0):e.directives.
docStart&&(r=!0)}r&&n.push("---");let o=fh.createStringifyContext(e,t),{commentString:i}=o.options;if(e.commentBefore){n.length!==1&&n.unshift("");let c=i(e.commentBefore);n.unshift(na.indentComment(c,
""))}let s=!1,a=null;if(e.contents){if(JD.isNode(e.contents)){if(e.contents.spaceBefore&&r&&n.push(""),e.contents.commentBefore){let u=i(e.contents.commentBefore);n.push(na.indentComment(u,""))}o.forceBlockIndent=
!!e.comment,a=e.contents.comment}let c=a?void 0:()=>s=!0,l=fh.stringify(e.contents,o,()=>a=null,c);a&&(l+=na.lineComment(l,"",i(a))),(l[0]==="|"||l[0]===">")&&n[n.length-1]==="---"?n[n.length-1]=`--- ${l}`:
n.push(l)}else n.push(fh.stringify(e.contents,o));if(e.directives?.docEnd)if(e.comment){let c=i(e.comment);c.includes(`
`)?(n.push("..."),n.push(na.indentComment(c,""))):n.push(`... ${c}`)}else n.push("...");else{let c=e.comment;c&&s&&(c=c.replace(/^\n+/,"")),c&&((!s||a)&&n[n.length-1]!==""&&n.push(""),n.push(na.indentComment(
i(c),"")))}return n.join(`
`)+`
`}$1.stringifyDocument=YD});var ra=N(T1=>{"use strict";var XD=Bs(),bi=Cl(),Mt=re(),QD=gr(),ej=dr(),tj=uh(),nj=O1(),dh=Ll(),rj=gm(),oj=Zs(),ph=hm(),mh=class e{constructor(t,n,r){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,Mt.NODE_TYPE,{value:Mt.DOC});let o=null;typeof n=="function"||Array.isArray(n)?o=n:r===void 0&&n&&(r=n,n=void 0);let i=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},r);this.options=i;let{version:s}=i;r?._directives?(this.directives=r._directives.atDocument(),this.directives.yaml.
explicit&&(s=this.directives.yaml.version)):this.directives=new ph.Directives({version:s}),this.setSchema(s,r),this.contents=t===void 0?null:this.createNode(t,o,r)}clone(){let t=Object.create(e.prototype,
{[Mt.NODE_TYPE]:{value:Mt.DOC}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.slice(),t.options=Object.assign({},this.options),
this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=Mt.isNode(this.contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),
t}add(t){xi(this.contents)&&this.contents.add(t)}addIn(t,n){xi(this.contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let r=dh.anchorNames(this);t.anchor=!n||r.has(n)?dh.findNewAnchor(
n||"a",r):n}return new XD.Alias(t.anchor)}createNode(t,n,r){let o;if(typeof n=="function")t=n.call({"":t},"",t),o=n;else if(Array.isArray(n)){let y=S=>typeof S=="number"||S instanceof String||S instanceof
Number,b=n.filter(y).map(String);b.length>0&&(n=n.concat(b)),o=n}else r===void 0&&n&&(r=n,n=void 0);let{aliasDuplicateObjects:i,anchorPrefix:s,flow:a,keepUndefined:c,onTagObj:l,tag:u}=r??{},{onAnchor:f,
setAnchors:d,sourceObjects:p}=dh.createNodeAnchors(this,s||"a"),m={aliasDuplicateObjects:i??!0,keepUndefined:c??!1,onAnchor:f,onTagObj:l,replacer:o,schema:this.schema,sourceObjects:p},h=oj.createNode(
t,u,m);return a&&Mt.isCollection(h)&&(h.flow=!0),d(),h}createPair(t,n,r={}){let o=this.createNode(t,null,r),i=this.createNode(n,null,r);return new QD.Pair(o,i)}delete(t){return xi(this.contents)?this.
contents.delete(t):!1}deleteIn(t){return bi.isEmptyPath(t)?this.contents==null?!1:(this.contents=null,!0):xi(this.contents)?this.contents.deleteIn(t):!1}get(t,n){return Mt.isCollection(this.contents)?
this.contents.get(t,n):void 0}getIn(t,n){return bi.isEmptyPath(t)?!n&&Mt.isScalar(this.contents)?this.contents.value:this.contents:Mt.isCollection(this.contents)?this.contents.getIn(t,n):void 0}has(t){
return Mt.isCollection(this.contents)?this.contents.has(t):!1}hasIn(t){return bi.isEmptyPath(t)?this.contents!==void 0:Mt.isCollection(this.contents)?this.contents.hasIn(t):!1}set(t,n){this.contents==
null?this.contents=bi.collectionFromPath(this.schema,[t],n):xi(this.contents)&&this.contents.set(t,n)}setIn(t,n){bi.isEmptyPath(t)?this.contents=n:this.contents==null?this.contents=bi.collectionFromPath(
this.schema,Array.from(t),n):xi(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(t));let r;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":
this.directives=new ph.Directives({version:"1.1"}),r={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new ph.Directives(
{version:t}),r={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,r=null;break;default:{let o=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null \
as first argument, but found: ${o}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(r)this.schema=new tj.Schema(Object.assign(r,n));else throw new Error("With a null YAML version, the { s\
chema: Schema } option is required")}toJS({json:t,jsonArg:n,mapAsMap:r,maxAliasCount:o,onAnchor:i,reviver:s}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:r===!0,mapKeyWarned:!1,maxAliasCount:typeof o==
"number"?o:100},c=ej.toJS(this.contents,n??"",a);if(typeof i=="function")for(let{count:l,res:u}of a.anchors.values())i(u,l);return typeof s=="function"?rj.applyReviver(s,{"":c},"",c):c}toJSON(t,n){return this.
toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(
t.indent)<=0)){let n=JSON.stringify(t.indent);throw new Error(`"indent" option must be a positive integer, not ${n}`)}return nj.stringifyDocument(this,t)}};function xi(e){if(Mt.isCollection(e))return!0;
throw new Error("Expected a YAML collection as document contents")}T1.Document=mh});var sa=N(ia=>{"use strict";var oa=class extends Error{constructor(t,n,r,o){super(),this.name=t,this.code=r,this.message=o,this.pos=n}},hh=class extends oa{constructor(t,n,r){super("YAMLParseError",t,n,
r)}},gh=class extends oa{constructor(t,n,r){super("YAMLWarning",t,n,r)}},ij=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.linePos(a));let{line:r,col:o}=n.linePos[0];n.message+=` at line ${r}\
, column ${o}`;let i=o-1,s=e.substring(t.lineStarts[r-1],t.lineStarts[r]).replace(/[\n\r]+$/,"");if(i>=60&&s.length>80){let a=Math.min(i-39,s.length-79);s="\u2026"+s.substring(a),i-=a-1}if(s.length>80&&
(s=s.substring(0,79)+"\u2026"),r>1&&/^ *$/.test(s.substring(0,i))){let a=e.substring(t.lineStarts[r-2],t.lineStarts[r-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),s=a+s}if(/[^ ]/.test(s)){let a=1,c=n.linePos[1];c?.line===r&&c.col>o&&(a=Math.max(1,Math.min(c.col-o,80-i)));let l=" ".repeat(i)+"^".repeat(a);n.message+=`:

${s}
${l}
`}};ia.YAMLError=oa;ia.YAMLParseError=hh;ia.YAMLWarning=gh;ia.prettifyError=ij});var aa=N(_1=>{"use strict";function sj(e,{flow:t,indicator:n,next:r,offset:o,onError:i,parentIndent:s,startOnNewline:a}){let c=!1,l=a,u=a,f="",d="",p=!1,m=!1,h=null,y=null,b=null,S=null,x=null,T=null,
w=null;for(let _ of e)switch(m&&(_.type!=="space"&&_.type!=="newline"&&_.type!=="comma"&&i(_.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),m=!1),h&&(l&&
_.type!=="comment"&&_.type!=="newline"&&i(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),_.type){case"space":!t&&(n!=="doc-start"||r?.type!=="flow-collection")&&_.source.includes("	")&&
(h=_),u=!0;break;case"comment":{u||i(_,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let L=_.source.substring(1)||" ";f?f+=d+L:f=L,d="",l=!1;break}case"newli\
ne":l?f?f+=_.source:(!T||n!=="seq-item-ind")&&(c=!0):d+=_.source,l=!0,p=!0,(y||b)&&(S=_),u=!0;break;case"anchor":y&&i(_,"MULTIPLE_ANCHORS","A node can have at most one anchor"),_.source.endsWith(":")&&
i(_.offset+_.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),y=_,w??(w=_.offset),l=!1,u=!1,m=!0;break;case"tag":{b&&i(_,"MULTIPLE_TAGS","A node can have at most one tag"),b=_,w??(w=_.
offset),l=!1,u=!1,m=!0;break}case n:(y||b)&&i(_,"BAD_PROP_ORDER",`Anchors and tags must be after the ${_.source} indicator`),T&&i(_,"UNEXPECTED_TOKEN",`Unexpected ${_.source} in ${t??"collection"}`),T=
_,l=n==="seq-item-ind"||n==="explicit-key-ind",u=!1;break;case"comma":if(t){x&&i(_,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),x=_,l=!1,u=!1;break}default:i(_,"UNEXPECTED_TOKEN",`Unexpected ${_.type} t\
oken`),l=!1,u=!1}let $=e[e.length-1],A=$?$.offset+$.source.length:o;return m&&r&&r.type!=="space"&&r.type!=="newline"&&r.type!=="comma"&&(r.type!=="scalar"||r.source!=="")&&i(r.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),h&&(l&&h.indent<=s||r?.type==="block-map"||r?.type==="block-seq")&&i(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:x,
found:T,spaceBefore:c,comment:f,hasNewline:p,anchor:y,tag:b,newlineAfterProp:S,end:A,start:w??A}}_1.resolveProps=sj});var gu=N(E1=>{"use strict";function yh(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="newline")return!0;if(t.sep){for(let n of t.
sep)if(n.type==="newline")return!0}if(yh(t.key)||yh(t.value))return!0}return!1;default:return!0}}E1.containsNewline=yh});var bh=N(A1=>{"use strict";var aj=gu();function cj(e,t,n){if(t?.type==="flow-collection"){let r=t.end[0];r.indent===e&&(r.source==="]"||r.source==="}")&&aj.containsNewline(t)&&n(r,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}A1.flowIndentCheck=cj});var xh=N(L1=>{"use strict";var P1=re();function lj(e,t,n){let{uniqueKeys:r}=e.options;if(r===!1)return!1;let o=typeof r=="function"?r:(i,s)=>i===s||P1.isScalar(i)&&P1.isScalar(s)&&i.value===s.value;return t.
some(i=>o(i.key,n))}L1.mapIncludes=lj});var M1=N(z1=>{"use strict";var N1=gr(),uj=br(),I1=aa(),fj=gu(),R1=bh(),dj=xh(),C1="All mapping items must start at the same column";function pj({composeNode:e,composeEmptyNode:t},n,r,o,i){let s=i?.nodeClass??
uj.YAMLMap,a=new s(n.schema);n.atRoot&&(n.atRoot=!1);let c=r.offset,l=null;for(let u of r.items){let{start:f,key:d,sep:p,value:m}=u,h=I1.resolveProps(f,{indicator:"explicit-key-ind",next:d??p?.[0],offset:c,
onError:o,parentIndent:r.indent,startOnNewline:!0}),y=!h.found;if(y){if(d&&(d.type==="block-seq"?o(c,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in d&&d.
indent!==r.indent&&o(c,"BAD_INDENT",C1)),!h.anchor&&!h.tag&&!p){l=h.end,h.comment&&(a.comment?a.comment+=`
`+h.comment:a.comment=h.comment);continue}(h.newlineAfterProp||fj.containsNewline(d))&&o(d??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else h.found?.indent!==r.
indent&&o(c,"BAD_INDENT",C1);n.atKey=!0;let b=h.end,S=d?e(n,d,h,o):t(n,b,f,null,h,o);n.schema.compat&&R1.flowIndentCheck(r.indent,d,o),n.atKey=!1,dj.mapIncludes(n,a.items,S)&&o(b,"DUPLICATE_KEY","Map \
keys must be unique");let x=I1.resolveProps(p??[],{indicator:"map-value-ind",next:m,offset:S.range[2],onError:o,parentIndent:r.indent,startOnNewline:!d||d.type==="block-scalar"});if(c=x.end,x.found){y&&
(m?.type==="block-map"&&!x.hasNewline&&o(c,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),n.options.strict&&h.start<x.found.offset-1024&&o(S.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let T=m?e(n,m,x,o):t(n,c,p,null,x,o);n.schema.compat&&R1.flowIndentCheck(r.indent,m,o),c=T.range[2];let w=new N1.
Pair(S,T);n.options.keepSourceTokens&&(w.srcToken=u),a.items.push(w)}else{y&&o(S.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),x.comment&&(S.comment?S.comment+=`
`+x.comment:S.comment=x.comment);let T=new N1.Pair(S);n.options.keepSourceTokens&&(T.srcToken=u),a.items.push(T)}}return l&&l<c&&o(l,"IMPOSSIBLE","Map comment with trailing content"),a.range=[r.offset,
c,l??c],a}z1.resolveBlockMap=pj});var j1=N(D1=>{"use strict";var mj=xr(),hj=aa(),gj=bh();function yj({composeNode:e,composeEmptyNode:t},n,r,o,i){let s=i?.nodeClass??mj.YAMLSeq,a=new s(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=
!1);let c=r.offset,l=null;for(let{start:u,value:f}of r.items){let d=hj.resolveProps(u,{indicator:"seq-item-ind",next:f,offset:c,onError:o,parentIndent:r.indent,startOnNewline:!0});if(!d.found)if(d.anchor||
d.tag||f)f?.type==="block-seq"?o(d.end,"BAD_INDENT","All sequence items must start at the same column"):o(c,"MISSING_CHAR","Sequence item without - indicator");else{l=d.end,d.comment&&(a.comment=d.comment);
continue}let p=f?e(n,f,d,o):t(n,d.end,u,null,d,o);n.schema.compat&&gj.flowIndentCheck(r.indent,f,o),c=p.range[2],a.items.push(p)}return a.range=[r.offset,c,l??c],a}D1.resolveBlockSeq=yj});var vi=N(F1=>{"use strict";function bj(e,t,n,r){let o="";if(e){let i=!1,s="";for(let a of e){let{source:c,type:l}=a;switch(l){case"space":i=!0;break;case"comment":{n&&!i&&r(a,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let u=c.substring(1)||" ";o?o+=s+u:o=u,s="";break}case"newline":o&&(s+=c),i=!0;break;default:r(a,"UNEXPECTED_TOKEN",`Unexpected ${l} at \
node end`)}t+=c.length}}return{comment:o,offset:t}}F1.resolveEnd=bj});var q1=N(U1=>{"use strict";var xj=re(),vj=gr(),B1=br(),kj=xr(),wj=vi(),Z1=aa(),Sj=gu(),$j=xh(),vh="Block collections are not allowed within flow collections",kh=e=>e&&(e.type==="block-map"||e.type==="\
block-seq");function Oj({composeNode:e,composeEmptyNode:t},n,r,o,i){let s=r.start.source==="{",a=s?"flow map":"flow sequence",c=i?.nodeClass??(s?B1.YAMLMap:kj.YAMLSeq),l=new c(n.schema);l.flow=!0;let u=n.
atRoot;u&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let f=r.offset+r.start.source.length;for(let y=0;y<r.items.length;++y){let b=r.items[y],{start:S,key:x,sep:T,value:w}=b,$=Z1.resolveProps(S,{flow:a,indicator:"\
explicit-key-ind",next:x??T?.[0],offset:f,onError:o,parentIndent:r.indent,startOnNewline:!1});if(!$.found){if(!$.anchor&&!$.tag&&!T&&!w){y===0&&$.comma?o($.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):
y<r.items.length-1&&o($.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),$.comment&&(l.comment?l.comment+=`
`+$.comment:l.comment=$.comment),f=$.end;continue}!s&&n.options.strict&&Sj.containsNewline(x)&&o(x,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(y===0)
$.comma&&o($.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if($.comma||o($.start,"MISSING_CHAR",`Missing , between ${a} items`),$.comment){let A="";e:for(let _ of S)switch(_.type){case"comma":case"\
space":break;case"comment":A=_.source.substring(1);break e;default:break e}if(A){let _=l.items[l.items.length-1];xj.isPair(_)&&(_=_.value??_.key),_.comment?_.comment+=`
`+A:_.comment=A,$.comment=$.comment.substring(A.length+1)}}if(!s&&!T&&!$.found){let A=w?e(n,w,$,o):t(n,$.end,T,null,$,o);l.items.push(A),f=A.range[2],kh(w)&&o(A.range,"BLOCK_IN_FLOW",vh)}else{n.atKey=
!0;let A=$.end,_=x?e(n,x,$,o):t(n,A,S,null,$,o);kh(x)&&o(_.range,"BLOCK_IN_FLOW",vh),n.atKey=!1;let L=Z1.resolveProps(T??[],{flow:a,indicator:"map-value-ind",next:w,offset:_.range[2],onError:o,parentIndent:r.
indent,startOnNewline:!1});if(L.found){if(!s&&!$.found&&n.options.strict){if(T)for(let z of T){if(z===L.found)break;if(z.type==="newline"){o(z,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}$.start<L.found.offset-1024&&o(L.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
w&&("source"in w&&w.source?.[0]===":"?o(w,"MISSING_CHAR",`Missing space after : in ${a}`):o(L.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let k=w?e(n,w,L,o):L.found?t(n,L.end,T,null,L,o):
null;k?kh(w)&&o(k.range,"BLOCK_IN_FLOW",vh):L.comment&&(_.comment?_.comment+=`
`+L.comment:_.comment=L.comment);let C=new vj.Pair(_,k);if(n.options.keepSourceTokens&&(C.srcToken=b),s){let z=l;$j.mapIncludes(n,z.items,_)&&o(A,"DUPLICATE_KEY","Map keys must be unique"),z.items.push(
C)}else{let z=new B1.YAMLMap(n.schema);z.flow=!0,z.items.push(C);let K=(k??_).range;z.range=[_.range[0],K[1],K[2]],l.items.push(z)}f=k?k.range[2]:L.end}}let d=s?"}":"]",[p,...m]=r.end,h=f;if(p?.source===
d)h=p.offset+p.source.length;else{let y=a[0].toUpperCase()+a.substring(1),b=u?`${y} must end with a ${d}`:`${y} in block collection must be sufficiently indented and end with a ${d}`;o(f,u?"MISSING_CH\
AR":"BAD_INDENT",b),p&&p.source.length!==1&&m.unshift(p)}if(m.length>0){let y=wj.resolveEnd(m,h,n.options.strict,o);y.comment&&(l.comment?l.comment+=`
`+y.comment:l.comment=y.comment),l.range=[r.offset,h,y.offset]}else l.range=[r.offset,h,h];return l}U1.resolveFlowCollection=Oj});var H1=N(W1=>{"use strict";var Tj=re(),_j=ze(),Ej=br(),Aj=xr(),Pj=M1(),Lj=j1(),Nj=q1();function wh(e,t,n,r,o,i){let s=n.type==="block-map"?Pj.resolveBlockMap(e,t,n,r,i):n.type==="block-seq"?Lj.resolveBlockSeq(
e,t,n,r,i):Nj.resolveFlowCollection(e,t,n,r,i),a=s.constructor;return o==="!"||o===a.tagName?(s.tag=a.tagName,s):(o&&(s.tag=o),s)}function Ij(e,t,n,r,o){let i=r.tag,s=i?t.directives.tagName(i.source,d=>o(
i,"TAG_RESOLVE_FAILED",d)):null;if(n.type==="block-seq"){let{anchor:d,newlineAfterProp:p}=r,m=d&&i?d.offset>i.offset?d:i:d??i;m&&(!p||p.offset<m.offset)&&o(m,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!i||!s||s==="!"||s===Ej.YAMLMap.tagName&&a==="map"||s===Aj.YAMLSeq.tagName&&a==="seq")
return wh(e,t,n,o,s);let c=t.schema.tags.find(d=>d.tag===s&&d.collection===a);if(!c){let d=t.schema.knownTags[s];if(d?.collection===a)t.schema.tags.push(Object.assign({},d,{default:!1})),c=d;else return d?
o(i,"BAD_COLLECTION_TYPE",`${d.tag} used for ${a} collection, but expects ${d.collection??"scalar"}`,!0):o(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${s}`,!0),wh(e,t,n,o,s)}let l=wh(e,t,n,o,s,c),u=c.resolve?.(
l,d=>o(i,"TAG_RESOLVE_FAILED",d),t.options)??l,f=Tj.isNode(u)?u:new _j.Scalar(u);return f.range=l.range,f.tag=s,c?.format&&(f.format=c.format),f}W1.composeCollection=Ij});var $h=N(G1=>{"use strict";var Sh=ze();function Rj(e,t,n){let r=t.offset,o=Cj(t,e.options.strict,n);if(!o)return{value:"",type:null,comment:"",range:[r,r,r]};let i=o.mode===">"?Sh.Scalar.BLOCK_FOLDED:
Sh.Scalar.BLOCK_LITERAL,s=t.source?zj(t.source):[],a=s.length;for(let h=s.length-1;h>=0;--h){let y=s[h][1];if(y===""||y==="\r")a=h;else break}if(a===0){let h=o.chomp==="+"&&s.length>0?`
`.repeat(Math.max(1,s.length-1)):"",y=r+o.length;return t.source&&(y+=t.source.length),{value:h,type:i,comment:o.comment,range:[r,y,y]}}let c=t.indent+o.indent,l=t.offset+o.length,u=0;for(let h=0;h<a;++h){
let[y,b]=s[h];if(b===""||b==="\r")o.indent===0&&y.length>c&&(c=y.length);else{y.length<c&&n(l+y.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),o.indent===0&&(c=y.length),u=h,c===0&&!e.atRoot&&n(l,"BAD_INDENT","Block scalar values in collections must be indented");break}l+=y.length+b.length+1}for(let h=s.length-1;h>=a;--h)s[h][0].
length>c&&(a=h+1);let f="",d="",p=!1;for(let h=0;h<u;++h)f+=s[h][0].slice(c)+`
`;for(let h=u;h<a;++h){let[y,b]=s[h];l+=y.length+b.length+1;let S=b[b.length-1]==="\r";if(S&&(b=b.slice(0,-1)),b&&y.length<c){let T=`Block scalar lines must not be less indented than their ${o.indent?
"explicit indentation indicator":"first line"}`;n(l-b.length-(S?2:1),"BAD_INDENT",T),y=""}i===Sh.Scalar.BLOCK_LITERAL?(f+=d+y.slice(c)+b,d=`
`):y.length>c||b[0]==="	"?(d===" "?d=`
`:!p&&d===`
`&&(d=`

`),f+=d+y.slice(c)+b,d=`
`,p=!0):b===""?d===`
`?f+=`
`:d=`
`:(f+=d+b,d=" ",p=!1)}switch(o.chomp){case"-":break;case"+":for(let h=a;h<s.length;++h)f+=`
`+s[h][0].slice(c);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let m=r+o.length+t.source.length;return{value:f,type:i,comment:o.comment,range:[r,m,m]}}function Cj({offset:e,props:t},n,r){if(t[0].type!=="block-scalar-header")return r(t[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:o}=t[0],i=o[0],s=0,a="",c=-1;for(let d=1;d<o.length;++d){let p=o[d];if(!a&&(p==="-"||p==="+"))a=p;else{let m=Number(p);!s&&m?s=m:c===-1&&(c=e+d)}}c!==-1&&r(c,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${o}`);let l=!1,u="",f=o.length;for(let d=1;d<t.length;++d){let p=t[d];switch(p.type){case"space":l=!0;case"newline":f+=p.source.length;
break;case"comment":n&&!l&&r(p,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=p.source.length,u=p.source.substring(1);break;case"error":r(p,"UNEXPECTED_TOK\
EN",p.message),f+=p.source.length;break;default:{let m=`Unexpected token in block scalar header: ${p.type}`;r(p,"UNEXPECTED_TOKEN",m);let h=p.source;h&&typeof h=="string"&&(f+=h.length)}}}return{mode:i,
indent:s,chomp:a,comment:u,length:f}}function zj(e){let t=e.split(/\n( *)/),n=t[0],r=n.match(/^( *)/),i=[r?.[1]?[r[1],n.slice(r[1].length)]:["",n]];for(let s=1;s<t.length;s+=2)i.push([t[s],t[s+1]]);return i}
G1.resolveBlockScalar=Rj});var Th=N(K1=>{"use strict";var Oh=ze(),Mj=vi();function Dj(e,t,n){let{offset:r,type:o,source:i,end:s}=e,a,c,l=(d,p,m)=>n(r+d,p,m);switch(o){case"scalar":a=Oh.Scalar.PLAIN,c=jj(i,l);break;case"single-q\
uoted-scalar":a=Oh.Scalar.QUOTE_SINGLE,c=Fj(i,l);break;case"double-quoted-scalar":a=Oh.Scalar.QUOTE_DOUBLE,c=Bj(i,l);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but foun\
d: ${o}`),{value:"",type:null,comment:"",range:[r,r+i.length,r+i.length]}}let u=r+i.length,f=Mj.resolveEnd(s,u,t,n);return{value:c,type:a,comment:f.comment,range:[r,u,f.offset]}}function jj(e,t){let n="";
switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indicator character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"\
@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALAR_START",`Plain value cannot start with ${n}`),V1(e)}function Fj(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"M\
ISSING_CHAR","Missing closing 'quote"),V1(e.slice(1,-1)).replace(/''/g,"'")}function V1(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let r,o;try{r=new RegExp("(?<![ 	])[ 	]+$"),o=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{r=/[ \t]+$/,o=/^[ \t]+|[ \t]+$/g}let i=n[1].replace(r,""),s=" ",a=t.lastIndex;for(;n=t.exec(e);){let l=n[1].replace(o,"");l===""?s===`
`?i+=s:s=`
`:(i+=s+l,s=" "),a=t.lastIndex}let c=/[ \t]*(.*)/sy;return c.lastIndex=a,n=c.exec(e),i+s+(n?.[1]??"")}function Bj(e,t){let n="";for(let r=1;r<e.length-1;++r){let o=e[r];if(!(o==="\r"&&e[r+1]===`
`))if(o===`
`){let{fold:i,offset:s}=Zj(e,r);n+=i,r=s}else if(o==="\\"){let i=e[++r],s=Uj[i];if(s)n+=s;else if(i===`
`)for(i=e[r+1];i===" "||i==="	";)i=e[++r+1];else if(i==="\r"&&e[r+1]===`
`)for(i=e[++r+1];i===" "||i==="	";)i=e[++r+1];else if(i==="x"||i==="u"||i==="U"){let a=i==="x"?2:i==="u"?4:8;n+=qj(e,r+1,a,t),r+=a}else{let a=e.substr(r-1,2);t(r-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${a}`),n+=a}}else if(o===" "||o==="	"){let i=r,s=e[r+1];for(;s===" "||s==="	";)s=e[++r+1];s!==`
`&&!(s==="\r"&&e[r+2]===`
`)&&(n+=r>i?e.slice(i,r+1):o)}else n+=o}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function Zj(e,t){let n="",r=e[t+1];for(;(r===" "||r==="	"||r===
`
`||r==="\r")&&!(r==="\r"&&e[t+2]!==`
`);)r===`
`&&(n+=`
`),t+=1,r=e[t+1];return n||(n=" "),{fold:n,offset:t}}var Uj={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function qj(e,t,n,r){let o=e.substr(t,n),s=o.length===n&&/^[0-9a-fA-F]+$/.test(o)?parseInt(o,16):
NaN;try{return String.fromCodePoint(s)}catch{let a=e.substr(t-2,n+2);return r(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}K1.resolveFlowScalar=Dj});var X1=N(Y1=>{"use strict";var io=re(),J1=ze(),Wj=$h(),Hj=Th();function Gj(e,t,n,r){let{value:o,type:i,comment:s,range:a}=t.type==="block-scalar"?Wj.resolveBlockScalar(e,t,r):Hj.resolveFlowScalar(t,e.
options.strict,r),c=n?e.directives.tagName(n.source,f=>r(n,"TAG_RESOLVE_FAILED",f)):null,l;e.options.stringKeys&&e.atKey?l=e.schema[io.SCALAR]:c?l=Vj(e.schema,o,c,n,r):t.type==="scalar"?l=Kj(e,o,t,r):
l=e.schema[io.SCALAR];let u;try{let f=l.resolve(o,d=>r(n??t,"TAG_RESOLVE_FAILED",d),e.options);u=io.isScalar(f)?f:new J1.Scalar(f)}catch(f){let d=f instanceof Error?f.message:String(f);r(n??t,"TAG_RES\
OLVE_FAILED",d),u=new J1.Scalar(o)}return u.range=a,u.source=o,i&&(u.type=i),c&&(u.tag=c),l.format&&(u.format=l.format),s&&(u.comment=s),u}function Vj(e,t,n,r,o){if(n==="!")return e[io.SCALAR];let i=[];
for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)i.push(a);else return a;for(let a of i)if(a.test?.test(t))return a;let s=e.knownTags[n];return s&&!s.collection?(e.tags.push(Object.
assign({},s,{default:!1,test:void 0})),s):(o(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:str"),e[io.SCALAR])}function Kj({atKey:e,directives:t,schema:n},r,o,i){let s=n.tags.find(
a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(r))||n[io.SCALAR];if(n.compat){let a=n.compat.find(c=>c.default&&c.test?.test(r))??n[io.SCALAR];if(s.tag!==a.tag){let c=t.tagString(s.tag),l=t.tagString(
a.tag),u=`Value may be parsed as either ${c} or ${l}`;i(o,"TAG_RESOLVE_FAILED",u,!0)}}return s}Y1.composeScalar=Gj});var eO=N(Q1=>{"use strict";function Jj(e,t,n){if(t){n??(n=t.length);for(let r=n-1;r>=0;--r){let o=t[r];switch(o.type){case"space":case"comment":case"newline":e-=o.source.length;continue}for(o=t[++r];o?.
type==="space";)e+=o.source.length,o=t[++r];break}}return e}Q1.emptyScalarPosition=Jj});var rO=N(Eh=>{"use strict";var Yj=Bs(),Xj=re(),Qj=H1(),tO=X1(),eF=vi(),tF=eO(),nF={composeNode:nO,composeEmptyNode:_h};function nO(e,t,n,r){let o=e.atKey,{spaceBefore:i,comment:s,anchor:a,tag:c}=n,l,u=!0;
switch(t.type){case"alias":l=rF(e,t,r),(a||c)&&r(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":l=tO.composeScalar(e,t,c,r),a&&(l.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{l=Qj.composeCollection(nF,e,t,n,r),a&&(l.anchor=a.source.substring(
1))}catch(f){let d=f instanceof Error?f.message:String(f);r(t,"RESOURCE_EXHAUSTION",d)}break;default:{let f=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;r(t,"UNEXPECTED_TOKEN",f),u=
!1}}return l??(l=_h(e,t.offset,void 0,null,n,r)),a&&l.anchor===""&&r(a,"BAD_ALIAS","Anchor cannot be an empty string"),o&&e.options.stringKeys&&(!Xj.isScalar(l)||typeof l.value!="string"||l.tag&&l.tag!==
"tag:yaml.org,2002:str")&&r(c??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),i&&(l.spaceBefore=!0),s&&(t.type==="scalar"&&t.source===""?l.comment=s:l.commentBefore=s),e.options.keepSourceTokens&&
u&&(l.srcToken=t),l}function _h(e,t,n,r,{spaceBefore:o,comment:i,anchor:s,tag:a,end:c},l){let u={type:"scalar",offset:tF.emptyScalarPosition(t,n,r),indent:-1,source:""},f=tO.composeScalar(e,u,a,l);return s&&
(f.anchor=s.source.substring(1),f.anchor===""&&l(s,"BAD_ALIAS","Anchor cannot be an empty string")),o&&(f.spaceBefore=!0),i&&(f.comment=i,f.range[2]=c),f}function rF({options:e},{offset:t,source:n,end:r},o){
let i=new Yj.Alias(n.substring(1));i.source===""&&o(t,"BAD_ALIAS","Alias cannot be an empty string"),i.source.endsWith(":")&&o(t+n.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let s=t+n.length,
a=eF.resolveEnd(r,s,e.strict,o);return i.range=[t,s,a.offset],a.comment&&(i.comment=a.comment),i}Eh.composeEmptyNode=_h;Eh.composeNode=nO});var sO=N(iO=>{"use strict";var oF=ra(),oO=rO(),iF=vi(),sF=aa();function aF(e,t,{offset:n,start:r,value:o,end:i},s){let a=Object.assign({_directives:t},e),c=new oF.Document(void 0,a),l={atKey:!1,atRoot:!0,
directives:c.directives,options:c.options,schema:c.schema},u=sF.resolveProps(r,{indicator:"doc-start",next:o??i?.[0],offset:n,onError:s,parentIndent:0,startOnNewline:!0});u.found&&(c.directives.docStart=
!0,o&&(o.type==="block-map"||o.type==="block-seq")&&!u.hasNewline&&s(u.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),c.contents=o?oO.composeNode(l,o,u,s):
oO.composeEmptyNode(l,u.end,r,null,u,s);let f=c.contents.range[2],d=iF.resolveEnd(i,f,!1,s);return d.comment&&(c.comment=d.comment),c.range=[n,f,d.offset],c}iO.composeDoc=aF});var Ph=N(lO=>{"use strict";var cF=Pa("process"),lF=hm(),uF=ra(),ca=sa(),aO=re(),fF=sO(),dF=vi();function la(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];
let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?n.length:1)]}function cO(e){let t="",n=!1,r=!1;for(let o=0;o<e.length;++o){let i=e[o];switch(i[0]){case"#":t+=(t===""?"":r?`

`:`
`)+(i.substring(1)||" "),n=!0,r=!1;break;case"%":e[o+1]?.[0]!=="#"&&(o+=1),n=!1;break;default:n||(r=!0),n=!1}}return{comment:t,afterEmptyLine:r}}var Ah=class{constructor(t={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,r,o,i)=>{let s=la(n);i?this.warnings.push(new ca.YAMLWarning(s,r,o)):this.errors.push(new ca.YAMLParseError(s,r,o))},this.directives=
new lF.Directives({version:t.version||"1.2"}),this.options=t}decorate(t,n){let{comment:r,afterEmptyLine:o}=cO(this.prelude);if(r){let i=t.contents;if(n)t.comment=t.comment?`${t.comment}
${r}`:r;else if(o||t.directives.docStart||!i)t.commentBefore=r;else if(aO.isCollection(i)&&!i.flow&&i.items.length>0){let s=i.items[0];aO.isPair(s)&&(s=s.key);let a=s.commentBefore;s.commentBefore=a?`${r}\

${a}`:r}else{let s=i.commentBefore;i.commentBefore=s?`${r}
${s}`:r}}if(n){for(let i=0;i<this.errors.length;++i)t.errors.push(this.errors[i]);for(let i=0;i<this.warnings.length;++i)t.warnings.push(this.warnings[i])}else t.errors=this.errors,t.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:cO(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,r=-1){for(let o of t)
yield*this.next(o);yield*this.end(n,r)}*next(t){switch(cF.env.LOG_STREAM&&console.dir(t,{depth:null}),t.type){case"directive":this.directives.add(t.source,(n,r,o)=>{let i=la(t);i[0]+=n,this.onError(i,
"BAD_DIRECTIVE",r,o)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"document":{let n=fF.composeDoc(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&
this.onError(t,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,r=new ca.YAMLParseError(la(t),"UNEXPECTED_TOKEN",n);
this.atDirectives||!this.doc?this.errors.push(r):this.doc.errors.push(r);break}case"doc-end":{if(!this.doc){let r="Unexpected doc-end without preceding document";this.errors.push(new ca.YAMLParseError(
la(t),"UNEXPECTED_TOKEN",r));break}this.doc.directives.docEnd=!0;let n=dF.resolveEnd(t.end,t.offset+t.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let r=this.
doc.comment;this.doc.comment=r?`${r}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new ca.YAMLParseError(la(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(t){let r=Object.assign({_directives:this.directives},this.options),o=new uF.Document(void 0,r);this.atDirectives&&this.onError(n,"MISSING_CHAR","Missi\
ng directives-end indicator line"),o.range=[0,n,n],this.decorate(o,!1),yield o}}};lO.Composer=Ah});var dO=N(yu=>{"use strict";var pF=$h(),mF=Th(),hF=sa(),uO=Hs();function gF(e,t=!0,n){if(e){let r=(o,i,s)=>{let a=typeof o=="number"?o:Array.isArray(o)?o[0]:o.offset;if(n)n(a,i,s);else throw new hF.YAMLParseError(
[a,a+1],i,s)};switch(e.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return mF.resolveFlowScalar(e,t,r);case"block-scalar":return pF.resolveBlockScalar({options:{strict:t}},
e,r)}}return null}function yF(e,t){let{implicitKey:n=!1,indent:r,inFlow:o=!1,offset:i=-1,type:s="PLAIN"}=t,a=uO.stringifyString({type:s,value:e},{implicitKey:n,indent:r>0?" ".repeat(r):"",inFlow:o,options:{
blockQuote:!0,lineWidth:-1}}),c=t.end??[{type:"newline",offset:-1,indent:r,source:`
`}];switch(a[0]){case"|":case">":{let l=a.indexOf(`
`),u=a.substring(0,l),f=a.substring(l+1)+`
`,d=[{type:"block-scalar-header",offset:i,indent:r,source:u}];return fO(d,c)||d.push({type:"newline",offset:-1,indent:r,source:`
`}),{type:"block-scalar",offset:i,indent:r,props:d,source:f}}case'"':return{type:"double-quoted-scalar",offset:i,indent:r,source:a,end:c};case"'":return{type:"single-quoted-scalar",offset:i,indent:r,source:a,
end:c};default:return{type:"scalar",offset:i,indent:r,source:a,end:c}}}function bF(e,t,n={}){let{afterKey:r=!1,implicitKey:o=!1,inFlow:i=!1,type:s}=n,a="indent"in e?e.indent:null;if(r&&typeof a=="numb\
er"&&(a+=2),!s)switch(e.type){case"single-quoted-scalar":s="QUOTE_SINGLE";break;case"double-quoted-scalar":s="QUOTE_DOUBLE";break;case"block-scalar":{let l=e.props[0];if(l.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");s=l.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:s="PLAIN"}let c=uO.stringifyString({type:s,value:t},{implicitKey:o||a===null,indent:a!==
null&&a>0?" ".repeat(a):"",inFlow:i,options:{blockQuote:!0,lineWidth:-1}});switch(c[0]){case"|":case">":xF(e,c);break;case'"':Lh(e,c,"double-quoted-scalar");break;case"'":Lh(e,c,"single-quoted-scalar");
break;default:Lh(e,c,"scalar")}}function xF(e,t){let n=t.indexOf(`
`),r=t.substring(0,n),o=t.substring(n+1)+`
`;if(e.type==="block-scalar"){let i=e.props[0];if(i.type!=="block-scalar-header")throw new Error("Invalid block scalar header");i.source=r,e.source=o}else{let{offset:i}=e,s="indent"in e?e.indent:-1,a=[
{type:"block-scalar-header",offset:i,indent:s,source:r}];fO(a,"end"in e?e.end:void 0)||a.push({type:"newline",offset:-1,indent:s,source:`
`});for(let c of Object.keys(e))c!=="type"&&c!=="offset"&&delete e[c];Object.assign(e,{type:"block-scalar",indent:s,props:a,source:o})}}function fO(e,t){if(t)for(let n of t)switch(n.type){case"space":case"\
comment":e.push(n);break;case"newline":return e.push(n),!0}return!1}function Lh(e,t,n){switch(e.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":e.type=n,e.source=t;break;case"\
block-scalar":{let r=e.props.slice(1),o=t.length;e.props[0].type==="block-scalar-header"&&(o-=e.props[0].source.length);for(let i of r)i.offset+=o;delete e.props,Object.assign(e,{type:n,source:t,end:r});
break}case"block-map":case"block-seq":{let o={type:"newline",offset:e.offset+t.length,indent:e.indent,source:`
`};delete e.items,Object.assign(e,{type:n,source:t,end:[o]});break}default:{let r="indent"in e?e.indent:-1,o="end"in e&&Array.isArray(e.end)?e.end.filter(i=>i.type==="space"||i.type==="comment"||i.type===
"newline"):[];for(let i of Object.keys(e))i!=="type"&&i!=="offset"&&delete e[i];Object.assign(e,{type:n,indent:r,source:t,end:o})}}}yu.createScalarToken=yF;yu.resolveAsScalar=gF;yu.setScalarValue=bF});var mO=N(pO=>{"use strict";var vF=e=>"type"in e?xu(e):bu(e);function xu(e){switch(e.type){case"block-scalar":{let t="";for(let n of e.props)t+=xu(n);return t+e.source}case"block-map":case"block-seq":{
let t="";for(let n of e.items)t+=bu(n);return t}case"flow-collection":{let t=e.start.source;for(let n of e.items)t+=bu(n);for(let n of e.end)t+=n.source;return t}case"document":{let t=bu(e);if(e.end)for(let n of e.
end)t+=n.source;return t}default:{let t=e.source;if("end"in e&&e.end)for(let n of e.end)t+=n.source;return t}}}function bu({start:e,key:t,sep:n,value:r}){let o="";for(let i of e)o+=i.source;if(t&&(o+=
xu(t)),n)for(let i of n)o+=i.source;return r&&(o+=xu(r)),o}pO.stringify=vF});var bO=N(yO=>{"use strict";var Nh=Symbol("break visit"),kF=Symbol("skip children"),hO=Symbol("remove item");function so(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),gO(Object.
freeze([]),e,t)}so.BREAK=Nh;so.SKIP=kF;so.REMOVE=hO;so.itemAtPath=(e,t)=>{let n=e;for(let[r,o]of t){let i=n?.[r];if(i&&"items"in i)n=i.items[o];else return}return n};so.parentCollection=(e,t)=>{let n=so.
itemAtPath(e,t.slice(0,-1)),r=t[t.length-1][0],o=n?.[r];if(o&&"items"in o)return o;throw new Error("Parent collection not found")};function gO(e,t,n){let r=n(t,e);if(typeof r=="symbol")return r;for(let o of[
"key","value"]){let i=t[o];if(i&&"items"in i){for(let s=0;s<i.items.length;++s){let a=gO(Object.freeze(e.concat([[o,s]])),i.items[s],n);if(typeof a=="number")s=a-1;else{if(a===Nh)return Nh;a===hO&&(i.
items.splice(s,1),s-=1)}}typeof r=="function"&&o==="key"&&(r=r(t,e))}}return typeof r=="function"?r(t,e):r}yO.visit=so});var vu=N(pt=>{"use strict";var Ih=dO(),wF=mO(),SF=bO(),Rh="\uFEFF",Ch="",zh="",Mh="",$F=e=>!!e&&"items"in e,OF=e=>!!e&&(e.type==="scalar"||e.type==="single-quoted-scalar"||e.type==="double-quoted-s\
calar"||e.type==="block-scalar");function TF(e){switch(e){case Rh:return"<BOM>";case Ch:return"<DOC>";case zh:return"<FLOW_END>";case Mh:return"<SCALAR>";default:return JSON.stringify(e)}}function _F(e){
switch(e){case Rh:return"byte-order-mark";case Ch:return"doc-mode";case zh:return"flow-error-end";case Mh:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}pt.createScalarToken=Ih.createScalarToken;pt.resolveAsScalar=Ih.resolveAsScalar;
pt.setScalarValue=Ih.setScalarValue;pt.stringify=wF.stringify;pt.visit=SF.visit;pt.BOM=Rh;pt.DOCUMENT=Ch;pt.FLOW_END=zh;pt.SCALAR=Mh;pt.isCollection=$F;pt.isScalar=OF;pt.prettyToken=TF;pt.tokenType=_F});var Fh=N(vO=>{"use strict";var ua=vu();function Xt(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var xO=new Set("0123456789ABCDEFabcdef"),EF=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),ku=new Set(",[]{}"),
AF=new Set(` ,[]{}
\r	`),Dh=e=>!e||AF.has(e),jh=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;
let r=this.next??"stream";for(;r&&(n||this.hasChars(1));)r=yield*this.parseNext(r)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let r=0;for(;n===" ";)n=this.buffer[++r+t];if(n==="\r"){let o=this.buffer[r+t+1];if(o===`
`||!o&&!this.atEnd)return t+r+1}return n===`
`||r>=this.indentNext||!n&&!this.atEnd?t+r:-1}if(n==="-"||n==="."){let r=this.buffer.substr(t,3);if((r==="---"||r==="...")&&Xt(this.buffer[t+3]))return-1}return t}getLine(){let t=this.lineEndPos;return(typeof t!=
"number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){return this.pos+t<=this.buffer.length}setNext(t){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===ua.BOM&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,r=t.indexOf("#");for(;r!==-1;){let i=t[r-1];if(i===" "||i==="	"){n=r-1;
break}else r=t.indexOf("#",r+1)}for(;;){let i=t[n-1];if(i===" "||i==="	")n-=1;else break}let o=(yield*this.pushCount(n))+(yield*this.pushSpaces(!0));return yield*this.pushCount(t.length-o),this.pushNewline(),
"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(t.length-n),yield*this.pushNewline(),"stream"}return yield ua.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let t=this.charAt(0);if(!t&&!this.atEnd)return this.setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n===
"...")&&Xt(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!Xt(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||
t===":")&&Xt(n)){let r=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=r,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let t=this.getLine();if(t===null)return this.setNext("doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(Dh),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let t,n,r=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=r=n):n=0,
n+=yield*this.pushSpaces(!0);while(t+n>0);let o=this.getLine();if(o===null)return this.setNext("flow");if((r!==-1&&r<this.indentNext&&o[0]!=="#"||r===0&&(o.startsWith("---")||o.startsWith("..."))&&Xt(
o[3]))&&!(r===this.indentNext-1&&this.flowLevel===1&&(o[0]==="]"||o[0]==="}")))return this.flowLevel=0,yield ua.FLOW_END,yield*this.parseLineStart();let i=0;for(;o[i]===",";)i+=yield*this.pushCount(1),
i+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(i+=yield*this.pushIndicators(),o[i]){case void 0:return"flow";case"#":return yield*this.pushCount(o.length-i),"flow";case"{":case"[":return yield*this.
pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Dh),
"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let s=this.charAt(1);if(this.flowKey||Xt(s)||s===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(
!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)n=
this.buffer.indexOf("'",n+2);else for(;n!==-1;){let i=0;for(;this.buffer[n-1-i]==="\\";)i+=1;if(i%2===0)break;n=this.buffer.indexOf('"',n+1)}let r=this.buffer.substring(0,n),o=r.indexOf(`
`,this.pos);if(o!==-1){for(;o!==-1;){let i=this.continueScalar(o+1);if(i===-1)break;o=r.indexOf(`
`,i)}o!==-1&&(n=o-(r[o-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!==
"-")break}return yield*this.pushUntil(n=>Xt(n)||n==="#")}*parseBlockScalar(){let t=this.pos-1,n=0,r;e:for(let i=this.pos;r=this.buffer[i];++i)switch(r){case" ":n+=1;break;case`
`:t=i,n=0;break;case"\r":{let s=this.buffer[i+1];if(!s&&!this.atEnd)return this.setNext("block-scalar");if(s===`
`)break}default:break e}if(!r&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let i=this.continueScalar(t+1);if(i===-1)break;t=this.buffer.indexOf(`
`,i)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let o=t+1;for(r=this.buffer[o];r===" ";)r=this.buffer[++o];if(r==="	"){for(;r==="	"||r===" "||r===
"\r"||r===`
`;)r=this.buffer[++o];t=o-1}else if(!this.blockScalarKeep)do{let i=t-1,s=this.buffer[i];s==="\r"&&(s=this.buffer[--i]);let a=i;for(;s===" ";)s=this.buffer[--i];if(s===`
`&&i>=this.pos&&i+1+n>a)t=i;else break}while(!0);return yield ua.SCALAR,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>0,n=this.pos-1,r=this.pos-1,
o;for(;o=this.buffer[++r];)if(o===":"){let i=this.buffer[r+1];if(Xt(i)||t&&ku.has(i))break;n=r}else if(Xt(o)){let i=this.buffer[r+1];if(o==="\r"&&(i===`
`?(r+=1,o=`
`,i=this.buffer[r+1]):n=r),i==="#"||t&&ku.has(i))break;if(o===`
`){let s=this.continueScalar(r+1);if(s===-1)break;r=Math.max(r,s-2)}}else{if(t&&ku.has(o))break;n=r}return!o&&!this.atEnd?this.setNext("plain-scalar"):(yield ua.SCALAR,yield*this.pushToIndex(n+1,!0),t?
"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let r=this.buffer.slice(this.pos,t);return r?(yield r,this.pos+=r.length,r.length):(n&&(yield""),
0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(Dh),t+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let n=this.flowLevel>0,r=this.charAt(1);if(Xt(r)||n&&ku.has(r)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.pushSpaces(
!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!Xt(n)&&n!==">";)n=this.buffer[++t];return yield*this.pushToIndex(n===">"?t+1:t,!1)}else{let t=this.
pos+1,n=this.buffer[t];for(;n;)if(EF.has(n))n=this.buffer[++t];else if(n==="%"&&xO.has(this.buffer[t+1])&&xO.has(this.buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){
let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,r;do r=this.buffer[++n];while(r===" "||t&&r==="	");let o=n-this.pos;return o>0&&(yield this.buffer.substr(this.pos,o),this.pos=n),o}*pushUntil(t){
let n=this.pos,r=this.buffer[n];for(;!t(r);)r=this.buffer[++n];return yield*this.pushToIndex(n,!1)}};vO.Lexer=jh});var Zh=N(kO=>{"use strict";var Bh=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,r=this.lineStarts.length;for(;n<r;){let i=n+r>>1;this.lineStarts[i]<
t?n=i+1:r=i}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let o=this.lineStarts[n-1];return{line:n,col:t-o+1}}}};kO.LineCounter=Bh});var qh=N(TO=>{"use strict";var PF=Pa("process"),wO=vu(),LF=Fh();function vr(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function SO(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"\
space":case"comment":case"newline":break;default:return t}return-1}function OO(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function wu(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:
return[]}}function ki(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.
type==="space";);return e.splice(t,e.length)}function Su(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function $O(e){if(e.start.type==="flow-seq-st\
art")for(let t of e.items)t.sep&&!t.value&&!vr(t.start,"explicit-key-ind")&&!vr(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,OO(t.value)?t.value.end?Su(t.value.end,t.sep):t.value.end=t.
sep:Su(t.start,t.sep),delete t.sep)}var Uh=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new LF.
Lexer,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let r of this.lexer.lex(t,n))yield*this.next(r);n||(yield*this.end())}*next(t){if(this.source=t,PF.env.LOG_TOKENS&&
console.log("|",wO.prettyToken(t)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=t.length;return}let n=wO.tokenType(t);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=n,yield*this.step(),n){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.
indent+=t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=t.length}else{let r=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:r,source:t}),this.offset+=t.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.blockMap(t);case"block-seq":return yield*this.
blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){return this.stack[this.stack.length-t]}*pop(t){let n=t??
this.stack.pop();if(!n)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield n;else{let r=this.peek(1);switch(n.type==="block-scala\
r"?n.indent="indent"in r?r.indent:0:n.type==="flow-collection"&&r.type==="document"&&(n.indent=0),n.type==="flow-collection"&&$O(n),r.type){case"document":r.value=n;break;case"block-scalar":r.props.push(
n);break;case"block-map":{let o=r.items[r.items.length-1];if(o.value){r.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(o.sep)o.value=n;else{Object.assign(o,{key:n,sep:[]}),this.onKeyLine=
!o.explicitKey;return}break}case"block-seq":{let o=r.items[r.items.length-1];o.value?r.items.push({start:[],value:n}):o.value=n;break}case"flow-collection":{let o=r.items[r.items.length-1];!o||o.value?
r.items.push({start:[],key:n,sep:[]}):o.sep?o.value=n:Object.assign(o,{key:n,sep:[]});return}default:yield*this.pop(),yield*this.pop(n)}if((r.type==="document"||r.type==="block-map"||r.type==="block-s\
eq")&&(n.type==="block-map"||n.type==="block-seq")){let o=n.items[n.items.length-1];o&&!o.sep&&!o.value&&o.start.length>0&&SO(o.start)===-1&&(n.indent===0||o.start.every(i=>i.type!=="comment"||i.indent<
n.indent))&&(r.type==="document"?r.end=o.start:r.items.push({start:o.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.
value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{SO(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":t.start.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=wu(this.peek(2)),r=ki(n),o;t.end?(o=t.end,o.push(this.sourceToken),delete t.end):o=[this.sourceToken];let i={type:"block-map",
offset:t.offset,indent:t.indent,items:[{start:r,key:t,sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=i}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"\
newline":t.props.push(this.sourceToken);return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,n.value){let r="end"in n.value?
n.value.end:void 0;(Array.isArray(r)?r[r.length-1]:void 0)?.type==="comment"?r?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.
sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let o=t.items[t.
items.length-2]?.value?.end;if(Array.isArray(o)){Su(o,n.start),o.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let r=!this.onKeyLine&&this.
indent===t.indent,o=r&&(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",i=[];if(o&&n.sep&&!n.value){let s=[];for(let a=0;a<n.sep.length;++a){let c=n.sep[a];switch(c.type){case"newline":s.push(a);break;case"\
space":break;case"comment":c.indent>t.indent&&(s.length=0);break;default:s.length=0}}s.length>=2&&(i=n.sep.splice(s[1]))}switch(this.type){case"anchor":case"tag":o||n.value?(i.push(this.sourceToken),t.
items.push({start:i}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=
!0):o||n.value?(i.push(this.sourceToken),t.items.push({start:i,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(vr(n.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]});else if(OO(n.key)&&!vr(n.sep,"newline")){let s=ki(n.start),a=n.key,c=n.sep;c.push(this.sourceToken),delete n.
key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,key:a,sep:c}]})}else i.length>0?n.sep=n.sep.concat(i,this.sourceToken):n.sep.push(this.sourceToken);else if(vr(
n.start,"newline"))Object.assign(n,{key:null,sep:[this.sourceToken]});else{let s=ki(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.
sourceToken]}]})}else n.sep?n.value||o?t.items.push({start:i,key:null,sep:[this.sourceToken]}):vr(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let s=this.flowScalar(this.type);o||n.value?(t.items.push({start:i,key:s,sep:[]}),this.onKeyLine=!0):n.sep?this.stack.push(s):(Object.assign(n,{key:s,sep:[]}),this.onKeyLine=
!0);return}default:{let s=this.startBlockValue(t);if(s){if(s.type==="block-seq"){if(!n.explicitKey&&n.sep&&!vr(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else r&&t.items.push({start:i});this.stack.push(s);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.length-
1];switch(this.type){case"newline":if(n.value){let r="end"in n.value?n.value.end:void 0;(Array.isArray(r)?r[r.length-1]:void 0)?.type==="comment"?r?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else
n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let o=t.items[t.items.length-2]?.value?.
end;if(Array.isArray(o)){Su(o,n.start),o.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||vr(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return}if(this.indent>
t.indent){let r=this.startBlockValue(t);if(r){this.stack.push(r);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.items.length-1];if(this.type==="flow-error-end"){let r;do
yield*this.pop(),r=this.peek(1);while(r?.type==="flow-collection")}else if(t.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.
push(this.sourceToken);return;case"map-value-ind":!n||n.value?t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:o,sep:[]}):n.sep?this.stack.push(o):Object.assign(n,{
key:o,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let r=this.startBlockValue(t);r?this.stack.push(r):(yield*this.pop(),yield*this.step())}else{let r=this.
peek(2);if(r.type==="block-map"&&(this.type==="map-value-ind"&&r.indent===t.indent||this.type==="newline"&&!r.items[r.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&r.type!=="flow-collection"){let o=wu(r),i=ki(o);$O(t);let s=t.end.splice(1,t.end.length);s.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:i,key:t,
sep:s}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let n=wu(t),r=ki(n);return r.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let n=wu(t),r=ki(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(t,n){return this.type!==
"comment"||this.indent<=n?!1:t.every(r=>r.type==="newline"||r.type==="space")}*documentEnd(t){this.type!=="doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};TO.Parser=Uh});var LO=N(da=>{"use strict";var _O=Ph(),NF=ra(),fa=sa(),IF=Em(),RF=re(),CF=Zh(),EO=qh();function AO(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new CF.LineCounter||null,prettyErrors:t}}
function zF(e,t={}){let{lineCounter:n,prettyErrors:r}=AO(t),o=new EO.Parser(n?.addNewLine),i=new _O.Composer(t),s=Array.from(i.compose(o.parse(e)));if(r&&n)for(let a of s)a.errors.forEach(fa.prettifyError(
e,n)),a.warnings.forEach(fa.prettifyError(e,n));return s.length>0?s:Object.assign([],{empty:!0},i.streamInfo())}function PO(e,t={}){let{lineCounter:n,prettyErrors:r}=AO(t),o=new EO.Parser(n?.addNewLine),
i=new _O.Composer(t),s=null;for(let a of i.compose(o.parse(e),!0,e.length))if(!s)s=a;else if(s.options.logLevel!=="silent"){s.errors.push(new fa.YAMLParseError(a.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return r&&n&&(s.errors.forEach(fa.prettifyError(e,n)),s.warnings.forEach(fa.prettifyError(e,n))),s}function MF(e,t,n){let r;
typeof t=="function"?r=t:n===void 0&&t&&typeof t=="object"&&(n=t);let o=PO(e,n);if(!o)return null;if(o.warnings.forEach(i=>IF.warn(o.options.logLevel,i)),o.errors.length>0){if(o.options.logLevel!=="si\
lent")throw o.errors[0];o.errors=[]}return o.toJS(Object.assign({reviver:r},n))}function DF(e,t,n){let r=null;if(typeof t=="function"||Array.isArray(t)?r=t:n===void 0&&t&&(n=t),typeof n=="string"&&(n=
n.length),typeof n=="number"){let o=Math.round(n);n=o<1?void 0:o>8?{indent:8}:{indent:o}}if(e===void 0){let{keepUndefined:o}=n??t??{};if(!o)return}return RF.isDocument(e)&&!r?e.toString(n):new NF.Document(
e,r,n).toString(n)}da.parse=MF;da.parseAllDocuments=zF;da.parseDocument=PO;da.stringify=DF});var pa=N(de=>{"use strict";var jF=Ph(),FF=ra(),BF=uh(),Wh=sa(),ZF=Bs(),kr=re(),UF=gr(),qF=ze(),WF=br(),HF=xr(),GF=vu(),VF=Fh(),KF=Zh(),JF=qh(),$u=LO(),NO=Ms();de.Composer=jF.Composer;de.Document=FF.Document;
de.Schema=BF.Schema;de.YAMLError=Wh.YAMLError;de.YAMLParseError=Wh.YAMLParseError;de.YAMLWarning=Wh.YAMLWarning;de.Alias=ZF.Alias;de.isAlias=kr.isAlias;de.isCollection=kr.isCollection;de.isDocument=kr.
isDocument;de.isMap=kr.isMap;de.isNode=kr.isNode;de.isPair=kr.isPair;de.isScalar=kr.isScalar;de.isSeq=kr.isSeq;de.Pair=UF.Pair;de.Scalar=qF.Scalar;de.YAMLMap=WF.YAMLMap;de.YAMLSeq=HF.YAMLSeq;de.CST=GF;
de.Lexer=VF.Lexer;de.LineCounter=KF.LineCounter;de.Parser=JF.Parser;de.parse=$u.parse;de.parseAllDocuments=$u.parseAllDocuments;de.parseDocument=$u.parseDocument;de.stringify=$u.stringify;de.visit=NO.
visit;de.visitAsync=NO.visitAsync});var oe=class extends Error{name="RunError"};function La(e){return e instanceof Error?e.message:String(e)}var _n={T0:"T0 ARTIFACT",T1:"T1 SOURCE",T2:"T2 RENDERED",T3:"T3 PIXEL"},Na=["L1","L2","L3","L4"],uB=["core","web"],sn={pass:0,findings:1,failed:2,refused:3,unjudgeable:4};var zg={name:"design-check",version:"0.1.0",description:"Tells a pull request what it did to the design system: a GitHub Action and its command line.",license:"MIT",private:!0,type:"module",engines:{node:"\
>=20.19"},bin:{"design-check":"dist/cli.js"},files:["action.yml","dist","docs"],dependencies:{"@actions/core":"^3.0.1","@actions/github":"^9.1.1","@babel/parser":"^7.29.21","@csstools/css-color-parser":"\
^4.2.8","@csstools/css-parser-algorithms":"^4.0.3","@csstools/css-tokenizer":"^4.0.3","@octokit/rest":"^22.0.1","css-tree":"^3.2.1",culori:"^4.0.2",diff:"^10.0.1",entities:"^8.1.0","fastest-levenshtei\
n":"^1.0.16",htmlparser2:"^12.0.0",ignore:"^7.0.18","jsonc-parser":"^3.3.1",picomatch:"^4.0.7",yaml:"^2.9.1",zod:"^4.6.7"},devDependencies:{"@astrojs/compiler":"^4.0.0","@babel/types":"^7.29.20","@bio\
mejs/biome":"^2.6.11","@rmenke/css-tokenizer-tests":"^1.4.0","@types/css-tree":"^3.2.0","@types/culori":"^4.0.1","@types/node":"^20.19.43","@types/picomatch":"^4.0.3","@vue/compiler-sfc":"^3.5.48",ajv:"\
^8.20.0","ajv-draft-04":"^1.0.0","ajv-formats":"^3.0.1","dtcg-examples":"^1.1.3",esbuild:"^0.28.2","fast-check":"^4.11.1",micromark:"^4.0.3","micromark-extension-gfm":"^3.0.0",postcss:"^8.5.35","postc\
ss-less":"^6.0.0","postcss-scss":"^4.0.9","puppeteer-core":"^24.43.1",svelte:"^5.63.0",typescript:"^7.1.2",vitest:"^4.1.12"},scripts:{bundle:"node scripts/bundle.mjs",demo:"node scripts/demo.mjs",test:"\
sh scripts/install.sh && vitest run --reporter=dot",lint:"biome ci --error-on-warnings",format:"biome check --write",typecheck:"node scripts/catalog.mjs && tsc","check:imports":"node scripts/imports.m\
js","check:dist":"sh scripts/check-dist.sh","check:workflows":"sh scripts/check-workflows.sh",docs:"vitest run test/docs.test.ts --update",bench:"node scripts/bench.mjs",measure:"node scripts/measure.\
mjs"}};var Mg=zg.version;var Bg=Nr(jg(),1);function An(e,t){let n=Fg(e),r=Math.min(3,Math.max(1,Math.floor(n.length/4))),o=[];for(let c of t){if(c===e||Math.abs(c.length-e.length)>r+2)continue;let l=aE(n,Fg(c));l<=r&&o.push({name:c,edits:l})}let[
i,s]=o.sort((c,l)=>c.edits-l.edits||Hn(c.name,l.name));if(!i)return;let a=!s||s.edits>i.edits;return{name:i.name,clear:a&&i.edits<=1&&!cE(e,i.name)}}function qe(e,t){let n=An(e,t);return n?`; did you \
mean ${g(n.name)}?`:""}var Fg=M(e=>e.toLowerCase().replace(/^-+/,"").replaceAll("_","-"));function aE(e,t){let n=(0,Bg.distance)(e,t);if(n!==2||e.length!==t.length)return n;let r=0;for(;e[r]===t[r];)r+=
1;return e[r]===t[r+1]&&e[r+1]===t[r]&&e.slice(r+2)===t.slice(r+2)?1:n}function cE(e,t){let n=r=>r.replace(/\d+/g,"0").replace(/(?<=[-.])[a-z0-9]{1,3}$/i,o=>o.length<3?"":o);return e.toLowerCase()!==t.
toLowerCase()&&n(e)===n(t)}function go(e){return ie(e).replaceAll(" \u2014 "," - ")}function Bt(e,t){return e?.path?`${go(e.path)}${e.line>0?`:${e.line}`:""} ${t}`:t}function yo(e){return`${e.rule} \u2014 ${Bt(e,e.violation)} \u2014\
 ${e.remedy}`}function Zg({rule:e,at:t,violation:n,remedy:r}){return`${e} \u2014 ${Bt(t,n)} \u2014 ${r}`}function bo({rule:e,scope:t,expiry:n,grantedBy:r,counterSignedBy:o}){return ie(`${e} at ${t} \u2014 \
expires ${n}, granted by ${r}, counter-signed by ${o}`)}function Ia({path:e,line:t,rule:n,problem:r}){return ie(`${e}:${t}: ${r} (${n})`)}function fe(e){let t=ie(e.length>300?`\u2026${e.slice(-300)}`:e),n=Math.max(0,...(t.match(/`+/g)??[]).map(i=>i.length)),[r,o]=["`".repeat(n+1),n>0?" ":""];return`${r}${o}${t.replaceAll("<!--","<\u200B!--")||
" "}${o}${r}`}function ht(e){let t=ie(e).split("`"),n=r=>r%2===1&&r<t.length-1;return t.map((r,o)=>n(o)?fe(r):lE(r)).join("")}function lE(e){return e.replace(/[\\*_[\]<>|~&$]/g,"\\$&").replace(/[@#](?=\w)|:(?=\/\/)|www(?=\.)|GH(?=-\d)/gi,
"$&\u200B")}function gt(e){return ht(Sn(e))}function yt({permalink:e},t,n=0,r="head"){if(!t)return"";let o=fe(n>0?`${t}:${n}`:t);return e?`[${o}](${e(t,n,r)})`:o}function Ke(e,t,n,r=""){let o=e.slice(
0,t).map(i=>`${r}- ${n(i)}`);return e.length>t&&o.push(`${r}- ${t>0?"and ":""}${X(e.length-t,"more","more")} not shown`),o.join(`
`)}function xo(e,t){let n=r=>`| ${r.map(o=>o.replace(/\\?\|/g,"\\|")).join(" | ")} |`;return[n(e),n(e.map(()=>"---")),...t.map(n)].join(`
`)}function bt(e,...t){return`<details><summary>${e}</summary>

${se(...t)}

</details>`}function se(...e){return e.filter(t=>t).join(`

`)}import{posix as Ug}from"node:path";function ke(e){return e.slice(0,Math.max(0,e.lastIndexOf("/")))}function Se(e){return e.slice(e.lastIndexOf("/")+1)}function Di(e){return Ug.extname(e).toLowerCase()}
function ji(e,t){return t===""||e===t||e.startsWith(`${t}/`)}function Ie(e,t){let n=t.replaceAll("\\","/");if(/^([a-z]:)?\//i.test(n))return;let r=Ug.join(e,n).replace(/\/$/,"");if(!(r===".."||r.startsWith(
"../")))return r==="."?"":r}function Fi(e){let t=[e];for(let n=e;n!=="";n=ke(n))t.push(ke(n));return t}var Z={};Lg(Z,{BIGINT_FORMAT_RANGES:()=>Ma,CONSTANT_CATCH:()=>ey,Class:()=>cf,NUMBER_FORMAT_RANGES:()=>qi,aborted:()=>Ut,allowsEval:()=>pf,assert:()=>hE,assertEqual:()=>uE,assertIs:()=>pE,assertNever:()=>mE,
assertNotEqual:()=>fE,assignProp:()=>At,attachSchema:()=>Wi,base64ToUint8Array:()=>Xg,base64urlToUint8Array:()=>RE,cached:()=>Bi,captureStackTrace:()=>Ca,cleanEnum:()=>IE,cleanRegex:()=>Zi,clone:()=>Zt,
cloneDef:()=>bE,codePointLength:()=>Hi,constantCatch:()=>ty,createTransparentProxy:()=>$E,defineLazy:()=>Wg,defineLazyInternal:()=>ee,derived:()=>DE,esc:()=>ff,escapeRegex:()=>Nn,explicitlyAborted:()=>gf,
extend:()=>_E,finalizeIssue:()=>qt,floatSafeRemainder:()=>uf,getElementAtPath:()=>xE,getEnumValues:()=>wo,getLengthableOrigin:()=>Gi,getParsedType:()=>SE,getSizableOrigin:()=>Yg,hexToUint8Array:()=>zE,
hide:()=>Fa,installLazyProp:()=>ZE,isObject:()=>ko,isPlainObject:()=>Yn,issue:()=>$o,joinValues:()=>Ra,jsonStringifyReplacer:()=>So,members:()=>bf,merge:()=>AE,mergeDefs:()=>Ln,normalizeParams:()=>F,nullish:()=>lf,
numKeys:()=>wE,objectClone:()=>gE,omit:()=>TE,optionalKeys:()=>hf,own:()=>Jn,parsedType:()=>yf,partial:()=>PE,pick:()=>OE,prefixIssues:()=>In,primitiveTypes:()=>Kg,promiseAllObject:()=>vE,propertyKeyTypes:()=>mf,
randomString:()=>kE,rawShape:()=>Ui,required:()=>LE,safeExtend:()=>EE,shallowClone:()=>Vg,sizeCaps:()=>ja,slugify:()=>df,stringifyPrimitive:()=>za,toZod:()=>dE,uint8ArrayToBase64:()=>Qg,uint8ArrayToBase64url:()=>CE,
uint8ArrayToHex:()=>ME,unwrapMessage:()=>vo});function uE(e){return e}function fE(e){return e}function dE(){return e=>e}function pE(e){}function mE(e){throw new Error("Unexpected value in exhaustive check")}function hE(e){}function wo(e){let t=Object.
values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,o])=>t.indexOf(+r)===-1).map(([r,o])=>o)}function Ra(e,t="|"){return e.map(n=>za(n)).join(t)}function So(e,t){return typeof t==
"bigint"?t.toString():t}var af=class{constructor(t){this._getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};function Bi(e){
return new af(e)}function lf(e){return e==null}function Zi(e){let t=e.startsWith("^")?1:0,n=e.endsWith("$")?e.length-1:e.length;return e.slice(t,n)}function uf(e,t){let n=e/t,r=Math.round(n),o=4*Number.
EPSILON*Math.max(Math.abs(n),1);return Math.abs(n-r)<o?0:n-r}var qg=Symbol("evaluating");function Wg(e,t,n){let r;Object.defineProperty(e,t,{get(){if(r!==qg)return r===void 0&&(r=qg,r=n()),r},set(o){Object.
defineProperty(e,t,{value:o})},configurable:!0})}function gE(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(e))}function At(e,t,n){Object.defineProperty(e,t,{value:n,
writable:!0,enumerable:!0,configurable:!0})}function Ui(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function Pn(e){return Ui(e._zod.def)??e._zod.def.shape}function Hg(e,t,n){
Object.defineProperty(e,t,{get(){let r=n();return At(this,t,r),r},enumerable:!0,configurable:!0})}function Gg(e,t,n){t in e?At(e,t,n):e[t]=n}function Cr(e,t,n,r){let o=Pn(t);for(let i of n){let s=Object.
getOwnPropertyDescriptor(o,i);s.enumerable&&(s.get?Hg(e,i,()=>{let a=t._zod.def.shape[i];return r?r(a,i):a}):Gg(e,i,r?r(s.value,i):s.value))}}function yE(e,t){for(let n of Reflect.ownKeys(t)){let r=Object.
getOwnPropertyDescriptor(t,n);r.enumerable&&(r.get?Hg(e,n,()=>t[n]):Gg(e,n,r.value))}}function Ln(...e){let t={};for(let n of e){let r=Object.getOwnPropertyDescriptors(n);Object.assign(t,r)}return Object.
defineProperties({},t)}function bE(e){return Ln(e._zod.def)}function xE(e,t){return t?t.reduce((n,r)=>n?.[r],e):e}function vE(e){let t=Object.keys(e),n=t.map(r=>e[r]);return Promise.all(n).then(r=>{let o={};
for(let i=0;i<t.length;i++)o[t[i]]=r[i];return o})}function kE(e=10){let t="abcdefghijklmnopqrstuvwxyz",n="";for(let r=0;r<e;r++)n+=t[Math.floor(Math.random()*t.length)];return n}function ff(e){return JSON.
stringify(e)}function df(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var Ca="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function ko(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}var pf=Bi(()=>{if(st.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{
return!1}});function Yn(e){if(ko(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let n=t.prototype;return!(ko(n)===!1||Object.prototype.hasOwnProperty.call(n,"isProto\
typeOf")===!1)}function Vg(e){return Yn(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function wE(e){let t=0;for(let n in e)Object.prototype.hasOwnProperty.
call(e,n)&&t++;return t}var SE=e=>{let t=typeof e;switch(t){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolea\
n";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.
catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"map":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:
throw new Error(`Unknown data type: ${t}`)}},mf=new Set(["string","number","symbol"]),Kg=new Set(["string","number","bigint","boolean","symbol","undefined"]);function Nn(e){return e.replace(/[.*+?^${}()|[\]\\]/g,
"\\$&")}function Zt(e,t,n){let r=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(r._zod.parent=e),r}function F(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==
void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function $E(e){
let t;return new Proxy({},{get(n,r,o){return t??(t=e()),Reflect.get(t,r,o)},set(n,r,o,i){return t??(t=e()),Reflect.set(t,r,o,i)},has(n,r){return t??(t=e()),Reflect.has(t,r)},deleteProperty(n,r){return t??
(t=e()),Reflect.deleteProperty(t,r)},ownKeys(n){return t??(t=e()),Reflect.ownKeys(t)},getOwnPropertyDescriptor(n,r){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,r)},defineProperty(n,r,o){return t??
(t=e()),Reflect.defineProperty(t,r,o)}})}function za(e){return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function hf(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&
e[t]._zod.optout==="optional")}var qi={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],
float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},Ma={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function OE(e,t){let n=e._zod.
def,r=n.checks;if(r&&r.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let i={};return Cr(i,e,Da(e,t)),Zt(e,Ln(n,{shape:i,checks:[]}))}function Da(e,t){let n=Pn(
e),r=[];for(let o of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(n,o)?.enumerable)throw new Error(`Unrecognized key: "${String(o)}"`);t[o]&&r.push(o)}return r}function TE(e,t){let n=e._zod.
def,r=n.checks;if(r&&r.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");let i=new Set(Da(e,t)),s={};return Cr(s,e,Reflect.ownKeys(Pn(e)).filter(a=>!i.has(a))),
Zt(e,Ln(n,{shape:s,checks:[]}))}function _E(e,t){if(!Yn(t))throw new Error("Invalid input to extend: expected a plain object");let n=e._zod.def.checks;if(n&&n.length>0){let o=Pn(e);for(let i of Reflect.
ownKeys(t))if(Object.getOwnPropertyDescriptor(o,i)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return Zt(e,Ln(e._zod.def,{shape:Jg(
e,t)}))}function Jg(e,t){let n={};return Cr(n,e,Reflect.ownKeys(Pn(e))),yE(n,t),n}function EE(e,t){if(!Yn(t))throw new Error("Invalid input to safeExtend: expected a plain object");return Zt(e,Ln(e._zod.
def,{shape:Jg(e,t)}))}function AE(e,t){if(!t?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(
".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let n={};Cr(n,e,Reflect.ownKeys(Pn(e))),Cr(n,t,Reflect.ownKeys(Pn(t)));let r=Ln(e._zod.def,{shape:n,get catchall(){
return t._zod.def.catchall},checks:t._zod.def.checks??[]});return Zt(e,r)}function PE(e,t,n,r="partial"){let i=t._zod.def.checks;if(i&&i.length>0)throw new Error(`.${r}() cannot be used on object sche\
mas containing refinements`);let a=n?new Set(Da(t,n)):void 0,c={};return Cr(c,t,Reflect.ownKeys(Pn(t)),e&&((l,u)=>a&&!a.has(u)?l:new e({type:"optional",innerType:l}))),Zt(t,Ln(t._zod.def,{shape:c,checks:[]}))}
function LE(e,t,n){let r=n?new Set(Da(t,n)):void 0,o={};return Cr(o,t,Reflect.ownKeys(Pn(t)),(i,s)=>r&&!r.has(s)?i:new e({type:"nonoptional",innerType:i})),Zt(t,Ln(t._zod.def,{shape:o}))}function Ut(e,t=0){
if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function gf(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.
continue===!1)return!0;return!1}function In(e,t){return t.map(n=>{var r;return(r=n).path??(r.path=[]),n.path.unshift(e),n})}function vo(e){return typeof e=="string"?e:e?.message}function ja(e){let t=[];
for(let n of e??[]){let r=n._zod.def;if(!/_(length|size)$|_equals$/.test(r.check))break;let o=r.maximum??r.length??r.size;o>=0&&t.push([o,n])}return t}function Wi(e,t,n){var r;for(let o=t;o<e.length;o++)
(r=e[o]).schema??(r.schema=n)}function qt(e,t,n){var r;let o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(r=e).schema??(r.schema=e.inst):e.schema=e.inst);let i=e.schema!==e.inst?e.schema?.
_zod.def?.error:void 0,s=e.message?e.message:vo(e.inst?._zod.def?.error?.(e))??vo(i?.(e))??vo(t?.error?.(e))??vo(n.customError?.(e))??vo(n.localeError?.(e))??"Invalid input",a={};for(let c of Object.keys(
e))c==="inst"||c==="schema"||c==="continue"||c==="input"||c==="__proto__"||(a[c]=e[c]);return a.path??(a.path=[]),a.message=s,t?.reportInput&&(a.input=e.input),a}function Yg(e){return e instanceof Set?
"set":e instanceof Map?"map":e instanceof File?"file":"unknown"}var NE=/[\uD800-\uDBFF]/;function Hi(e){let t=e.length;if(!NE.test(e))return t;let n=t;for(let r=0;r<t-1;r++)(e.charCodeAt(r)&64512)===55296&&
(e.charCodeAt(r+1)&64512)===56320&&(n--,r++);return n}function Gi(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function yf(e){let t=typeof e;switch(t){case"number":return Number.
isNaN(e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))return"array";let n=e;if(n&&Object.getPrototypeOf(n)!==Object.prototype&&"constructor"in n&&n.constructor)return n.constructor.
name}}return t}function $o(...e){let[t,n,r]=e;return typeof t=="string"?{message:t,code:"custom",input:n,inst:r}:{...t}}function IE(e){return Object.entries(e).filter(([t,n])=>Number.isNaN(Number.parseInt(
t,10))).map(t=>t[1])}function Xg(e){let t=atob(e),n=new Uint8Array(t.length);for(let r=0;r<t.length;r++)n[r]=t.charCodeAt(r);return n}function Qg(e){let t="";for(let n=0;n<e.length;n++)t+=String.fromCharCode(
e[n]);return btoa(t)}function RE(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),n="=".repeat((4-t.length%4)%4);return Xg(t+n)}function CE(e){return Qg(e).replace(/\+/g,"-").replace(/\//g,"_").replace(
/=/g,"")}function zE(e){let t=e.replace(/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let n=new Uint8Array(t.length/2);for(let r=0;r<t.length;r+=2)n[r/2]=Number.parseInt(t.slice(
r,r+2),16);return n}function ME(e){return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}var cf=class{constructor(...t){}};function bf(e,t){for(let n in t){let r=Object.getOwnPropertyDescriptor(
t,n);r.get?Object.defineProperty(e,n,{...r,enumerable:!1}):jE(e,n,r.value)}}function Jn(e,t,n,r=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:r,value:n}),n}function Fa(e,t,n){
return Jn(e,t,n,!1)}function DE(e,t){for(let n in e){let r=e[n];Object.defineProperty(t,n,{configurable:!0,enumerable:!0,get(){return Jn(this,n,r(this))},set(o){Jn(this,n,o)}})}return t}function jE(e,t,n){
Object.defineProperty(e,t,{configurable:!0,get(){return this==null?n:Jn(this,t,n.bind(this))},set(r){Jn(this,t,r)}})}function FE(e,t){let n=Object.getPrototypeOf(e);return t in n?void 0:n}var sf,Kn=!1,
BE={configurable:!0,get(){Kn=!0}};function ee(e,t,n){let r=Object.getPrototypeOf(e._zod);if(t in r&&sf!==e._zod){sf=void 0;return}sf=e._zod,Object.defineProperty(r,t,{configurable:!0,get(){Object.defineProperty(
this,t,BE);let o=Kn;Kn=!1;try{let i=n(this);return Kn?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),Kn=Kn||o,i}catch(i){throw delete this[t],Kn=Kn||o,i}},set(o){Object.
defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function ZE(e,t,n,r){let o=FE(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){let i={configurable:!0,writable:!0,enumerable:r,value:void 0};
return Object.defineProperty(this,t,i),i.value=n(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:r,value:i})}})}var ey="~cons\
tantCatch";function ty(e){let t=()=>e;return t[ey]=!0,t}var ny;var xf={value:void 0,enumerable:!1},ry="captureStackTrace"in Error?Error:null;function UE(e){let t=ry;if(t){let n=t.stackTraceLimit;if(typeof n=="number"){try{t.stackTraceLimit=0}catch{return ry=null,
new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function E(e,t,n,r){let o={};function i(d){this.def=d,this.constr=f,this.traits=new Set}i.prototype=o;let s=n,a=s&&new WeakSet;function c(d,p){
if(d._zod){if(d._zod.traits.has(e))return}else{xf.value=new i(p);try{Object.defineProperty(d,"_zod",xf)}finally{xf.value=void 0}}if(d._zod.traits.add(e),t(d,p),a){let h=Object.getPrototypeOf(d),y=d._zod.
constr.prototype,b=h;for(;b&&b!==y;)b=Object.getPrototypeOf(b);let S=b??h;a.has(S)||(a.add(S),bf(S,s))}let m=f.prototype;for(let h in m)Object.prototype.hasOwnProperty.call(m,h)&&(h in d||(d[h]=m[h].bind(
d)))}let l=r?.Parent??Object;class u extends l{}Object.defineProperty(u,"name",{value:e});function f(d){let p=r?.Parent?UE(u):this;c(p,d);let m=p._zod.deferred;if(m){for(let y of m)y();p._zod.deferred=
void 0}let h=globalThis.__zod_globalConfig?.postProcessor;return h&&h(p),p}return Object.defineProperty(f,"init",{value:c}),Object.defineProperty(f,Symbol.hasInstance,{value:d=>r?.Parent&&d instanceof
r.Parent?!0:d?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}var Wt=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},Oo=class extends Error{constructor(t){super(`Encountered unidirectional tra\
nsform during encode: ${t}`),this.name="ZodEncodeError"}};(ny=globalThis).__zod_globalConfig??(ny.__zod_globalConfig={});var st=globalThis.__zod_globalConfig;function xt(e){return e&&Object.assign(st,
e),st}function qE(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,So,2)),e.message}function WE(e){this._zod.message=e}var HE={get:qE,set:WE,enumerable:!0,configurable:!0},kf={value:void 0,
enumerable:!1},oy=new WeakSet([Object.prototype,Error.prototype]),iy=(e,t)=>{e.name="$ZodError",kf.value=t,Object.defineProperty(e,"issues",kf),kf.value=void 0,Object.defineProperty(e,"message",HE);let n=Object.
getPrototypeOf(e);oy.has(n)||(oy.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let r=()=>this.message;return Object.defineProperty(this,"toString",{value:r,configurable:!0,
writable:!0}),r},set(r){Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0})}}))},sy=E("$ZodError",iy),EB=E("$ZodError",iy,void 0,{Parent:Error});function GE(e,t,n){return Object.
prototype.hasOwnProperty.call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function ay(e,t=n=>n.message){let n={},r=[];for(let o of e.
issues)o.path.length>0?GE(n,o.path[0],()=>[]).push(t(o)):r.push(t(o));return{formErrors:r,fieldErrors:n}}function cy(e,t=n=>n.message){let n={_errors:[]},r=(o,i=[])=>{for(let s of o.issues)if(s.code===
"invalid_union"&&s.errors.length)s.errors.map(a=>r({issues:a},[...i,...s.path]));else if(s.code==="invalid_key")r({issues:s.issues},[...i,...s.path]);else if(s.code==="invalid_element")r({issues:s.issues},
[...i,...s.path]);else{let a=[...i,...s.path];if(a.length===0)n._errors.push(t(s));else{let c=n,l=0;for(;l<a.length;){let u=a[l],f=l===a.length-1;if(u==="_errors"){f&&c._errors.push(t(s)),l++;continue}
Object.prototype.hasOwnProperty.call(c,u)||Object.defineProperty(c,u,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let d=c[u];f&&d._errors.push(t(s)),c=d,l++}}}};return r(e),n}function Ba(e,t){return{callee:t?.callee??e,Err:t?.Err}}var Za=e=>{let t=(n,r,o,i)=>{let s=o?{...o,async:!1}:{async:!1},a=n._zod.run({value:r,issues:[]},s);if(a instanceof Promise)throw new Wt;if(a.issues.
length){let c=new(i?.Err??e)(a.issues.map(l=>qt(l,s,xt())));throw Ca(c,i?.callee??t),c}return a.value};return t};var Ua=e=>{let t=async(n,r,o,i)=>{let s=o?{...o,async:!0}:{async:!0},a=n._zod.run({value:r,issues:[]},s);if(a instanceof Promise&&(a=await a),a.issues.length){let c=new(i?.Err??e)(a.issues.map(l=>qt(l,
s,xt())));throw Ca(c,i?.callee??t),c}return a.value};return t};var qa=e=>(t,n,r)=>{let o=r?{...r,async:!1}:{async:!1},i=t._zod.run({value:n,issues:[]},o);if(i instanceof Promise)throw new Wt;return i.issues.length?ly(e,i.issues,o):{success:!0,data:i.value}};function ly(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(o=>qt(o,n,xt()))),t=void 0,n=void 0),r},set error(o){r=o,t=void 0,n=void 0}}}var Wa=e=>async(t,n,r)=>{let o=r?{...r,async:!0}:
{async:!0},i=t._zod.run({value:n,issues:[]},o);return i instanceof Promise&&(i=await i),i.issues.length?ly(e,i.issues,o):{success:!0,data:i.value}};var VE=Symbol.for("zod.compile.invalid"),KE=Symbol.for("zod.compile.fallback"),wf=((e,t,n)=>{let r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==VE)return!0;if(r.definite===!0&&n===void 0)return!1}return JE(
e,t,n)});function JE(e,t,n){let r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},o=e._zod.bag.fallbackRun,i;if(o?(r[KE]=!0,i=o({value:t,issues:[]},r)):i=e._zod.run({value:t,issues:[]},r),i instanceof
Promise)throw new Wt;return i.issues.length===0}var Sf=async(e,t,n)=>{let r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},o=e._zod.run({value:t,issues:[]},r);return o instanceof Promise&&(o=
await o),o.issues.length===0},uy=e=>{let t=Za(e),n=(r,o,i,s)=>{let a=i?{...i,direction:"backward"}:{direction:"backward"};return t(r,o,a,Ba(n,s))};return n};var fy=e=>{let t=Za(e),n=(r,o,i,s)=>t(r,o,i,Ba(n,s));return n};var dy=e=>{let t=Ua(e),n=async(r,o,i,s)=>{let a=i?{...i,direction:"backward"}:{direction:"backward"};return await t(r,o,a,Ba(n,s))};return n};var py=e=>{let t=Ua(e),n=async(r,o,i,s)=>await t(r,o,i,Ba(n,s));return n};var my=e=>(t,n,r)=>{let o=r?{...r,direction:"backward"}:{direction:"backward"};return qa(e)(t,n,o)};var hy=e=>(t,n,r)=>qa(e)(t,n,r);var gy=e=>async(t,n,r)=>{let o=r?{...r,direction:"backward"}:{direction:"backward"};return Wa(e)(t,n,o)};var yy=e=>async(t,n,r)=>Wa(e)(t,n,r);var by=/^[cC][0-9a-z]{6,}$/,xy=/^[0-9a-z]+$/,vy=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,ky=/^[0-9a-vA-V]{20}$/,wy=/^[A-Za-z0-9]{27}$/,Sy=/^[a-zA-Z0-9_-]{21}$/;function $y(e){return new RegExp(`^[\
a-zA-Z0-9_-]{${e}}$`)}var Oy=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;var Ty=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,Of=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):
/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;var _y=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;var YE="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function Ey(){return new RegExp(YE,"u")}var Ay=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
Py=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;var Ly=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,Ny=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
Iy=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,Ry=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;var Cy=/^https?$/,zy=/^\+[1-9]\d{6,14}$/;var My="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|\
2[0-8])))";function XE(e){return new RegExp(`^${e}$`)}var Dy=XE(My);function $f(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}\
:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function jy(e){return new RegExp(`^${$f(e)}$`)}function Fy(e){let t=["Z"];e.offset&&
t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let n=`${$f({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,r=e.local?`${n}|${$f({precision:e.precision})}`:n;return new RegExp(`^${My}T(?:${r})$`)}
var By=/^[\s\S]{0,}$/;var Tf=/^-?\d+$/,Vi=/^-?\d+(?:\.\d+)?$/,Zy=/^(?:true|false)$/i;var Uy=/^[^A-Z]*$/,qy=/^[^a-z]*$/;var We=E("$ZodCheck",(e,t)=>{var n;e._zod??(e._zod={}),e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])});var _f=e=>{let t=e.value;return!lf(t)&&t.length!==void 0},Ha={number:"number",bigint:"bigint",object:"date"},Ef=E("$ZodCheckLessThan",(e,t)=>{We.init(e,t);let n=Ha[typeof t.value];e._zod.check=r=>{(t.
inclusive?r.value<=t.value:r.value<t.value)||r.issues.push({origin:Ha[typeof r.value]??n,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,
continue:!t.abort})}}),Af=E("$ZodCheckGreaterThan",(e,t)=>{We.init(e,t);let n=Ha[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:Ha[typeof r.value]??
n,code:"too_small",minimum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),Wy=E("$ZodCheckMultipleOf",(e,t)=>{We.init(e,t),e._zod.check=
n=>{if(typeof n.value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof n.value=="bigint"?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):uf(n.value,t.value)===
0)||n.issues.push({origin:typeof n.value,code:"not_multiple_of",divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),Hy=E("$ZodCheckNumberFormat",(e,t)=>{We.init(e,t),t.format=t.format||"float6\
4";let n=t.format?.includes("int"),r=n?"int":"number",[o,i]=qi[t.format];e._zod.check=s=>{let a=s.value;if(n){if(!Number.isInteger(a)){s.issues.push({expected:r,format:t.format,code:"invalid_type",continue:!1,
input:a,inst:e});return}if(!Number.isSafeInteger(a)){a>0?s.issues.push({input:a,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,
continue:!t.abort}):s.issues.push({input:a,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.abort});return}}
a<o&&s.issues.push({origin:"number",input:a,code:"too_small",minimum:o,inclusive:!0,inst:e,continue:!t.abort}),a>i&&s.issues.push({origin:"number",input:a,code:"too_big",maximum:i,inclusive:!0,inst:e,
continue:!t.abort})}});var Gy=E("$ZodCheckMaxLength",(e,t)=>{var n;We.init(e,t),(n=e._zod.def).when??(n.when=_f),e._zod.check=r=>{let o=r.value,i=o.length;if((typeof o=="string"&&i>t.maximum?Hi(o):i)<=t.maximum)return;let a=Gi(
o);r.issues.push({origin:a,code:"too_big",maximum:t.maximum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),Vy=E("$ZodCheckMinLength",(e,t)=>{var n;We.init(e,t),(n=e._zod.def).when??(n.when=_f),e._zod.
check=r=>{let o=r.value,i=o.length;if((typeof o=="string"&&i>=t.minimum&&i<t.minimum*2?Hi(o):i)>=t.minimum)return;let a=Gi(o);r.issues.push({origin:a,code:"too_small",minimum:t.minimum,inclusive:!0,input:o,
inst:e,continue:!t.abort})}}),Ky=E("$ZodCheckLengthEquals",(e,t)=>{var n;We.init(e,t),(n=e._zod.def).when??(n.when=_f),e._zod.check=r=>{let o=r.value,i=o.length,s=typeof o=="string"&&i>=t.length&&i<=t.
length*2?Hi(o):i;if(s===t.length)return;let a=Gi(o),c=s>t.length;r.issues.push({origin:a,...c?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:r.value,
inst:e,continue:!t.abort})}}),Ji=E("$ZodCheckStringFormat",(e,t)=>{var n,r;We.init(e,t),t.pattern?(n=e._zod).check??(n.check=o=>{t.pattern.lastIndex=0,!t.pattern.test(o.value)&&o.issues.push({origin:"\
string",code:"invalid_format",format:t.format,input:o.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),Jy=E("$ZodCheckRegex",(e,t)=>{
Ji.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,!t.pattern.test(n.value)&&n.issues.push({origin:"string",code:"invalid_format",format:"regex",input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),Yy=E("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=Uy),Ji.init(e,t)}),Xy=E("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=qy),Ji.init(e,t)}),Qy=E("$ZodCheckIncludes",(e,t)=>{We.init(
e,t);let n=Nn(t.includes),r=new RegExp(typeof t.position=="number"?`^.{${t.position},}${n}`:n);t.pattern=r,e._zod.check=o=>{o.value.includes(t.includes,t.position)||o.issues.push({origin:"string",code:"\
invalid_format",format:"includes",includes:t.includes,input:o.value,inst:e,continue:!t.abort})}}),eb=E("$ZodCheckStartsWith",(e,t)=>{We.init(e,t);let n=new RegExp(`^${Nn(t.prefix)}.*`);t.pattern??(t.pattern=
n),e._zod.check=r=>{r.value.startsWith(t.prefix)||r.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:r.value,inst:e,continue:!t.abort})}}),tb=E("$ZodCheckE\
ndsWith",(e,t)=>{We.init(e,t);let n=new RegExp(`.*${Nn(t.suffix)}$`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.endsWith(t.suffix)||r.issues.push({origin:"string",code:"invalid_format",format:"\
ends_with",suffix:t.suffix,input:r.value,inst:e,continue:!t.abort})}});var nb=E("$ZodCheckOverwrite",(e,t)=>{We.init(e,t),e._zod.check=n=>{n.value=t.tx(n.value)}});var Ga=class{constructor(t=[],n={}){this.content=[],this.indent=0,this.args=t,this.closed=n}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){t(this,{execution:"\
sync"}),t(this,{execution:"async"});return}let r=t.split(`
`).filter(s=>s),o=Math.min(...r.map(s=>s.length-s.trimStart().length)),i=r.map(s=>s.slice(o)).map(s=>" ".repeat(this.indent*2)+s);for(let s of i)this.content.push(s)}compile(){let t=Function,n=this?.content??
[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${n.join(`
`)}
};`)(...Object.values(this.closed))}};var ob={major:4,minor:6,patch:7};var he=E("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=ob;let r=e._zod.def.checks,o=e._zod.traits.has("$ZodCheck")?[e,...r??[]]:r?.length?[...r]:[];for(let i of o)
for(let s of i._zod.onattach)s(e);if(o.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let i=(a,c,l)=>{if(a.memo)return a;let u=Ut(a),f;for(let d of c){
if(d._zod.def.when){if(gf(a)||!d._zod.def.when(a))continue}else if(u)continue;let p=a.issues.length,m=d._zod.check(a);if(m instanceof Promise&&l?.async===!1)throw new Wt;if(f||m instanceof Promise)f=(f??
Promise.resolve()).then(async()=>{await m,a.issues.length!==p&&(Wi(a.issues,p,e),u||(u=Ut(a,p)))});else{if(a.issues.length===p)continue;Wi(a.issues,p,e),u||(u=Ut(a,p))}}return f?f.then(()=>a):a},s=(a,c,l)=>{
if(Ut(a))return a.aborted=!0,a;let u=i(c,o,l);if(u instanceof Promise){if(l.async===!1)throw new Wt;return u.then(f=>e._zod.parse(f,l))}return e._zod.parse(u,l)};e._zod.run=(a,c)=>{if(c.skipChecks)return e.
_zod.parse(a,c);if(c.direction==="backward"){let u=e._zod.parse({value:a.value,issues:[]},{...c,skipChecks:!0});return u instanceof Promise?u.then(f=>s(f,a,c)):s(u,a,c)}let l=e._zod.parse(a,c);if(l instanceof
Promise){if(c.async===!1)throw new Wt;return l.then(u=>i(u,o,c))}return i(l,o,c)}}},{get"~standard"(){return Fa(this,"~standard",Lf(this))},set"~standard"(e){Jn(this,"~standard",e)}}),hb=(e,t)=>e.issues.
length?{issues:e.issues.map(n=>qt(n,t,xt()))}:{value:e.value};async function QE(e,t){let n={async:!0};return hb(await e._zod.run({value:t,issues:[]},n),n)}function Lf(e){return{validate:t=>{let n={async:!1};
try{let r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof Promise))return hb(r,n)}catch{}return QE(e,t)},vendor:"zod",version:1}}var To=E("$ZodString",(e,t)=>{he.init(e,t),e._zod.pattern=t.pattern??
By,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),xe=E("$ZodStrin\
gFormat",(e,t)=>{Ji.init(e,t),To.init(e,t)}),gb=E("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=Ty),xe.init(e,t)}),yb=E("$ZodUUID",(e,t)=>{if(t.version){let r={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];
if(r===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=Of(r))}else t.pattern??(t.pattern=Of());xe.init(e,t)}),bb=E("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=_y),xe.
init(e,t)}),xb=1,Ya=2;function vb(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function eA(e,t){return!("normalize"in t)&&!("hostname"in
t)&&!("protocol"in t)?vb(e)||Ya:tA(e,t)}function tA(e,t){if(!t.normalize&&t.protocol?.source===Cy.source&&!/^https?:\/\//i.test(e))return xb;try{if(typeof URL<"u"){let n=URL;if(typeof n.parse=="functi\
on")return n.parse(e)??Ya}return new URL(e)}catch{return Ya}}var nA=/[\t\n\r]/g;function ib(e){return e.replace(nA,"")}function rA(e,t){return t.lastIndex=0,t.test(e.hostname)}function oA(e,t){return t.
lastIndex=0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}var kb=E("$ZodURL",(e,t)=>{xe.init(e,t),e._zod.check=n=>{try{let r=n.value.trim(),o=eA(r,t);if(o===xb){n.issues.push({code:"\
invalid_format",format:"url",note:"Invalid URL format",input:n.value,inst:e,continue:!t.abort});return}if(o===Ya){n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort});
return}if(o===!0){n.value=ib(r);return}t.hostname&&!rA(o,t.hostname)&&n.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:n.value,inst:e,continue:!t.
abort}),t.protocol&&!oA(o,t.protocol)&&n.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?
o.href:ib(r);return}catch{n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort})}}}),wb=E("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=Ey()),xe.init(e,t)}),Sb=E("$ZodN\
anoID",(e,t)=>{if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?Sy:$y(t.length)),xe.init(e,
t)}),$b=E("$ZodCUID",(e,t)=>{t.pattern??(t.pattern=by),xe.init(e,t)}),Ob=E("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=xy),xe.init(e,t)}),Tb=E("$ZodULID",(e,t)=>{t.pattern??(t.pattern=vy),xe.init(e,t)}),
_b=E("$ZodXID",(e,t)=>{t.pattern??(t.pattern=ky),xe.init(e,t)}),Eb=E("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=wy),xe.init(e,t)}),Ab=E("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=Fy(t)),xe.init(e,
t)}),Pb=E("$ZodISODate",(e,t)=>{t.pattern??(t.pattern=Dy),xe.init(e,t)}),Lb=E("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=jy(t)),xe.init(e,t)}),Nb=E("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=Oy),
xe.init(e,t)}),Ib=E("$ZodIPv4",(e,t)=>{t.pattern??(t.pattern=Ay),xe.init(e,t)}),iA=/^[0-9a-fA-F:.]+$/;function Rb(e){return iA.test(e)?vb(`http://[${e}]`):!1}var Cb=E("$ZodIPv6",(e,t)=>{t.pattern??(t.
pattern=Py),xe.init(e,t),e._zod.check=n=>{Rb(n.value)||n.issues.push({code:"invalid_format",format:"ipv6",input:n.value,inst:e,continue:!t.abort})}});var zb=E("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=Ly),xe.init(e,t)});function sA(e){let t=e.split("/");if(t.length!==2)return!1;let[n,r]=t;if(!r)return!1;let o=Number(r);return`${o}`!==r||o<0||o>128?
!1:Rb(n)}var Mb=E("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=Ny),xe.init(e,t),e._zod.check=n=>{sA(n.value)||n.issues.push({code:"invalid_format",format:"cidrv6",input:n.value,inst:e,continue:!t.abort})}});
function Db(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}var Nf=/^[0-9a-zA-Z+/]*={0,2}$/,jb=E("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=Nf),xe.
init(e,t),e._zod.check=n=>{Db(n.value)||n.issues.push({code:"invalid_format",format:"base64",input:n.value,inst:e,continue:!t.abort})}}),Qa=/^[A-Za-z0-9_-]*$/;function aA(e){if(!Qa.test(e))return!1;let t=e.
replace(/[-_]/g,r=>r==="-"?"+":"/"),n=t.padEnd(Math.ceil(t.length/4)*4,"=");return Db(n)}var Fb=E("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=Qa),xe.init(e,t),e._zod.check=n=>{aA(n.value)||n.issues.
push({code:"invalid_format",format:"base64url",input:n.value,inst:e,continue:!t.abort})}}),Bb=E("$ZodE164",(e,t)=>{t.pattern??(t.pattern=zy),xe.init(e,t)});function cA(e,t=null){try{let n=e.split(".");if(n.length!==3)return!1;let[r]=n;if(!r)return!1;let o=JSON.parse(atob(r));return!("typ"in o&&o?.typ!=="JWT"||!o.alg||t&&(!("alg"in o)||o.alg!==t))}catch{return!1}}
var Zb=E("$ZodJWT",(e,t)=>{xe.init(e,t),e._zod.check=n=>{cA(n.value,t.alg)||n.issues.push({code:"invalid_format",format:"jwt",input:n.value,inst:e,continue:!t.abort})}});var If=E("$ZodNumber",(e,t)=>{he.init(e,t),e._zod.pattern=Vi,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}let o=n.value;if(typeof o=="number"&&!Number.isNaN(o)&&Number.isFinite(
o))return n;let i=typeof o=="number"?Number.isNaN(o)?"NaN":Number.isFinite(o)?void 0:String(o):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:o,inst:e,...i?{received:i}:{}}),
n}}),Ub=E("$ZodNumberFormat",(e,t)=>{Hy.init(e,t),If.init(e,t)}),ec=E("$ZodBoolean",(e,t)=>{he.init(e,t),e._zod.pattern=Zy,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}let o=n.value;return typeof o==
"boolean"||n.issues.push({expected:"boolean",code:"invalid_type",input:o,inst:e}),n}});var qb=E("$ZodUnknown",(e,t)=>{he.init(e,t),e._zod.parse=n=>n}),Wb=E("$ZodNever",(e,t)=>{he.init(e,t),e._zod.parse=(n,r)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)});function lA(e,t){let n=ja(e._zod.def.checks);if(!n.length)return;let r=Math.min(...n.map(i=>i[0])),o=e._zod.parse;e._zod.parse=(i,s)=>{let a=t(i.value);if(a>r&&!s?.skipChecks&&s?.direction!=="backward"){
for(let[c,l]of ja(e._zod.def.checks))if(a>c&&l._zod.def.when(i)){let u=i.issues.length;return l._zod.check(i),i.issues[u].continue=!1,Wi(i.issues,u,e),i}}return o(i,s)}}var uA=e=>Array.isArray(e)?e.length:
-1;function sb(e,t,n){e.issues.length&&t.issues.push(...In(n,e.issues)),t.value[n]=e.value}var Hb=E("$ZodArray",(e,t)=>{he.init(e,t);let n=st.memoizer;n?.attach(e),e._zod.parse=(r,o)=>{let i=r.value;if(!Array.
isArray(i))return r.issues.push({expected:"array",code:"invalid_type",input:i,inst:e}),r;r.value=n?n.alloc(e,r,Array(i.length),o):Array(i.length);let s=[],a=o?.abortEarly;for(let c=0;c<i.length;c++){let l=i[c],
u=t.element._zod.run({value:l,issues:[]},o);if(u instanceof Promise)s.push(u.then(f=>sb(f,r,c)));else if(sb(u,r,c),a&&u.issues.length!==0&&Ut(u))break}return s.length?Promise.all(s).then(()=>r):r},lA(
e,uA)});function Xa(e,t,n,r,o,i){let s=n in r,a=i==="optional";if(!(!s&&a&&o==="optional")){if(e.issues.length){if(o!==void 0&&a&&!s)return;t.issues.push(...In(n,e.issues))}if(!s&&o===void 0){e.issues.
length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(s||o==="defaulted"&&!a)&&(t.value[n]=void 0):t.value[n]=e.value}}var fA=[];function Gb(e){
let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),r=n.length?n:fA,o=r.length?[...t,...r]:t;for(let s of o)if(!e.shape?.[s]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid elem\
ent at key "${String(s)}": expected a Zod schema`);let i=hf(e.shape);return{...e,allKeys:o,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(i)}}function Vb(e,t,n,r,o,i,s){let a=[],
c=o.keySet,l=o.catchall._zod,u=l.def.type,f=l.optin,d=l.optout,p=0;for(let m in t){if(s&&n.issues.length!==p){if(Ut(n,p))break;p=n.issues.length}if(c.has(m))continue;if(m==="__proto__"){u==="never"&&a.
push(m);continue}if(u==="never"){a.push(m);continue}let h=l.run({value:t[m],issues:[]},r);h instanceof Promise?e.push(h.then(y=>Xa(y,n,m,t,f,d))):Xa(h,n,m,t,f,d)}return a.length&&n.issues.push({code:"\
unrecognized_keys",keys:a,input:t,inst:i,continue:!0}),e.length?Promise.all(e).then(()=>n):n}var dA=E("$ZodObject",(e,t)=>{he.init(e,t);let n=Object.getOwnPropertyDescriptor(t,"shape"),r=n?.get?n.get.
raw:t.shape??{};if(r){let l=()=>{let u={...r};return Object.defineProperty(t,"shape",{value:u}),l.raw=u,u};l.raw=r,Object.defineProperty(t,"shape",{get:l})}let o=Bi(()=>Gb(t));ee(e,"propValues",l=>{let u=l.
def.shape,f={};for(let d in u){let p=u[d]._zod;if(p.values){Object.prototype.hasOwnProperty.call(f,d)||At(f,d,new Set);for(let m of p.values)f[d].add(m);p.optin!==void 0&&f[d].add(void 0)}}return f});
let i=ko,s=t.catchall,a,c=st.memoizer;c?.attach(e),e._zod.parse=(l,u)=>{a??(a=o.value);let f=l.value;if(!i(f))return l.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),l;l.value=c?c.
alloc(e,l,{},u):{};let d=[],p=a.shape,m=u?.abortEarly,h=l.issues.length;for(let y of a.allKeys){if(m&&l.issues.length!==h){if(Ut(l,h))break;h=l.issues.length}if(y==="__proto__")continue;let b=p[y],S=b.
_zod.optin,x=b._zod.optout,T=b._zod.run({value:f[y],issues:[]},u);T instanceof Promise?d.push(T.then(w=>Xa(w,l,y,f,S,x))):Xa(T,l,y,f,S,x)}return s?Vb(d,f,l,u,o.value,e,m===!0):d.length?Promise.all(d).
then(()=>l):l}}),Kb=E("$ZodObjectJIT",(e,t)=>{dA.init(e,t);let n=e._zod.parse,r=Bi(()=>Gb(t)),o=st.memoizer,i=p=>{let m=r.value,h=m.symbolKeys,y=new Ga(["payload","ctx"],{shape:p,inst:e,memo:o,syms:h}),
b=w=>`shape[${w}]._zod.run({ value: input[${w}], issues: [] }, ctx)`,S=(w,$)=>`
          let ${w}_ab = false;
          for (let i = 0; i < ${w}.issues.length; i++) {
            const iss = ${w}.issues[i];
            iss.path = iss.path ? [${$}, ...iss.path] : [${$}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${w}_ab = true;
          }
          if (${w}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;y.write("const input = payload.value;");let x=Object.create(null),T=0;for(let w of m.allKeys)x[w]=`key_${T++}`;y.write(o?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const new\
Result = {};");for(let w of m.allKeys){if(w==="__proto__")continue;let $=x[w],A=typeof w=="symbol"?`syms[${h.indexOf(w)}]`:ff(w),_=`${A} in input`,L=p[w],k=L?._zod?.optin,C=k!==void 0,z=L?._zod?.optout===
"optional";if(y.write(`const ${$} = ${b(A)};`),C&&z){let K=k==="optional"?`${$}_present`:`${$}.value !== undefined || ${$}_present`;y.write(`
        const ${$}_present = ${_};
        if (!${$}.issues.length || ${$}_present) {
          if (${$}.issues.length) {${S($,A)}
          }

          if (${K}) {
            newResult[${A}] = ${$}.value;
          }
        }

      `)}else C?(y.write(`
        if (${$}.issues.length) {${S($,A)}
        }
      `),k==="defaulted"?y.write(`newResult[${A}] = ${$}.value;`):y.write(`
        if (${$}.value !== undefined || ${_}) {
          newResult[${A}] = ${$}.value;
        }
      `)):y.write(`
        const ${$}_present = ${_};
        if (${$}.issues.length) {${S($,A)}
        }
        if (!${$}_present && !${$}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${A}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${$}_present) {
          newResult[${A}] = ${$}.value;
        }

      `)}return y.write("payload.value = newResult;"),y.write("return payload;"),y.compile()},s,a=ko,c=!st.jitless,u=c&&pf.value,f=t.catchall,d;e._zod.parse=(p,m)=>{d??(d=r.value);let h=p.value;return a(
h)?c&&u&&m?.async===!1&&m.jitless!==!0?(s||(s=i(t.shape)),p=s(p,m),f?Vb([],h,p,m,d,e,m?.abortEarly===!0):p):n(p,m):(p.issues.push({expected:"object",code:"invalid_type",input:h,inst:e}),p)}});function ab(e,t,n,r){
for(let i of e)if(i.issues.length===0)return t.value=i.value,t;let o=e.filter(i=>!Ut(i));return o.length===1?(t.value=o[0].value,o[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:e.
map(i=>i.issues.map(s=>qt(s,r,xt())))}),t)}var Jb=E("$ZodUnion",(e,t)=>{he.init(e,t),ee(e,"optin",r=>r.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":r.def.options.some(o=>o._zod.optin!==
void 0)?"optional":void 0),ee(e,"optout",r=>r.def.options.some(o=>o._zod.optout==="optional")?"optional":void 0),ee(e,"values",r=>{if(r.def.options.every(o=>o._zod.values))return new Set(r.def.options.
flatMap(o=>Array.from(o._zod.values)))}),ee(e,"pattern",r=>{if(r.def.options.every(o=>o._zod.pattern)){let o=r.def.options.map(i=>i._zod.pattern);return new RegExp(`^(${o.map(i=>Zi(i.source)).join("|")}\
)$`)}});let n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(r,o)=>{if(n)return n(r,o);let i=!1,s=[];for(let a of t.options){let c=a._zod.run({value:r.value,issues:[]},o);if(c instanceof
Promise)s.push(c),i=!0;else{if(c.issues.length===0)return c;s.push(c)}}return i?Promise.all(s).then(a=>ab(a,r,e,o)):ab(s,r,e,o)}});var Yb=E("$ZodIntersection",(e,t)=>{he.init(e,t),e._zod.parse=(n,r)=>{let o=n.value,i=t.left._zod.run({value:o,issues:[]},r),s=t.right._zod.run({value:o,issues:[]},r);return i instanceof Promise||s instanceof
Promise?Promise.all([i,s]).then(([c,l])=>cb(n,c,l)):cb(n,i,s)}});function Pf(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(Yn(e)&&Yn(
t)){let n=Object.keys(t),r=Object.keys(e).filter(i=>n.indexOf(i)!==-1),o={...e,...t};Object.prototype.hasOwnProperty.call(o,"__proto__")&&delete o.__proto__;for(let i of r){if(i==="__proto__")continue;
let s=Pf(e[i],t[i]);if(!s.valid)return{valid:!1,mergeErrorPath:[i,...s.mergeErrorPath]};o[i]=s.data}return{valid:!0,data:o}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,
mergeErrorPath:[]};let n=[];for(let r=0;r<e.length;r++){let o=e[r],i=t[r],s=Pf(o,i);if(!s.valid)return{valid:!1,mergeErrorPath:[r,...s.mergeErrorPath]};n.push(s.data)}return{valid:!0,data:n}}return{valid:!1,
mergeErrorPath:[]}}function cb(e,t,n){let r=new Map,o,i=new Map,s=(l,u)=>{let f;if(l.code==="unrecognized_keys"&&!l.path?.length)o??(o=l),f=l.keys;else if(l.code==="invalid_key"&&l.origin==="record"&&
l.path?.length===1){let d=String(l.path[0]);i.has(d)||i.set(d,l),f=[d]}else return!1;for(let d of f)r.has(d)||r.set(d,{}),r.get(d)[u]=!0;return!0};for(let l of t.issues)s(l,"l")||e.issues.push(l);for(let l of n.
issues)s(l,"r")||e.issues.push(l);let a=[...r].filter(([,l])=>l.l&&l.r).map(([l])=>l);if(a.length){let l=o?a.filter(u=>o.keys.includes(u)):[];l.length&&e.issues.push({...o,keys:l});for(let u of a)!l.includes(
u)&&i.has(u)&&e.issues.push(i.get(u))}let c=Pf(t.value,n.value);if(!c.valid){if(Ut(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(c.mergeErrorPath)}`)}return e.value=
c.data,e}var Xb=E("$ZodRecord",(e,t)=>{he.init(e,t);let n=st.memoizer;n?.attach(e),e._zod.parse=(r,o)=>{let i=r.value;if(!Yn(i))return r.issues.push({expected:"record",code:"invalid_type",input:i,inst:e}),r;let s=[],
a=t.keyType._zod.values;if(a&&!t.partial){r.value=n?n.alloc(e,r,{},o):{};let c=new Set;for(let u of a)if(typeof u=="string"||typeof u=="number"||typeof u=="symbol"){if(c.add(typeof u=="number"?u.toString():
u),u==="__proto__")continue;let f=t.keyType._zod.run({value:u,issues:[]},o);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){r.issues.
push({code:"invalid_key",origin:"record",issues:f.issues.map(m=>qt(m,o,xt())),input:u,path:[u],inst:e});continue}let d=f.value;if(d==="__proto__")continue;let p=t.valueType._zod.run({value:i[u],issues:[]},
o);p instanceof Promise?s.push(p.then(m=>{m.issues.length&&r.issues.push(...In(u,m.issues)),r.value[d]=m.value})):(p.issues.length&&r.issues.push(...In(u,p.issues)),r.value[d]=p.value)}let l;for(let u in i)
if(!c.has(u))if(t.mode==="loose"){if(u==="__proto__")continue;r.value[u]=i[u]}else l=l??[],l.push(u);l&&l.length>0&&r.issues.push({code:"unrecognized_keys",input:i,inst:e,keys:l,continue:!0})}else{r.value=
n?n.alloc(e,r,{},o):{};let c;for(let l of Reflect.ownKeys(i)){if(l==="__proto__"||!Object.prototype.propertyIsEnumerable.call(i,l))continue;let u=t.keyType._zod.run({value:l,issues:[]},o);if(u instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof l=="string"&&Vi.test(l)&&u.issues.length){let m=t.keyType._zod.run({value:Number(l),issues:[]},o);if(m instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");m.issues.length===0&&(u=m)}if(u.issues.length){t.mode==="loose"?r.value[l]=i[l]:a?(c=c??[],c.push(l)):r.issues.push({code:"\
invalid_key",origin:"record",issues:u.issues.map(m=>qt(m,o,xt())),input:l,path:[l],inst:e});continue}let d=u.value;if(d==="__proto__")continue;let p=t.valueType._zod.run({value:i[l],issues:[]},o);p instanceof
Promise?s.push(p.then(m=>{m.issues.length&&r.issues.push(...In(l,m.issues)),r.value[d]=m.value})):(p.issues.length&&r.issues.push(...In(l,p.issues)),r.value[d]=p.value)}c&&c.length>0&&r.issues.push({code:"\
unrecognized_keys",input:i,inst:e,keys:c,continue:!0})}return s.length?Promise.all(s).then(()=>r):r}});var Qb=E("$ZodEnum",(e,t)=>{he.init(e,t);let n=wo(t.entries),r=new Set(n);e._zod.values=r,ee(e,"pattern",o=>{let i=wo(o.def.entries).filter(s=>mf.has(typeof s));return new RegExp(i.length?`^(${i.map(s=>Nn(
s.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(o,i)=>{let s=o.value;return r.has(s)||o.issues.push({code:"invalid_value",values:n,input:s,inst:e}),o}}),e0=E("$ZodLiteral",(e,t)=>{he.init(
e,t);let n=new Set(t.values);e._zod.values=n,ee(e,"pattern",r=>{let o=r.def.values;return new RegExp(o.length?`^(${o.map(i=>typeof i=="string"?Nn(i):i?Nn(i.toString()):String(i)).join("|")})$`:"^[^\\s\\\
S]$")}),e._zod.parse=(r,o)=>{let i=r.value;return n.has(i)||r.issues.push({code:"invalid_value",values:t.values,input:i,inst:e}),r}});var t0=E("$ZodTransform",(e,t)=>{he.init(e,t),e._zod.optin="optional",st.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new Oo(e.constructor.name);let o=t.transform(n.value,
n);if(r.async)return(o instanceof Promise?o:Promise.resolve(o)).then(s=>(n.value=s,n));if(o instanceof Promise)throw new Wt;return n.value=o,n}});function lb(e,t){return e.value=t.issues.length?void 0:
t.value,e}var Rf=E("$ZodOptional",(e,t)=>{he.init(e,t),ee(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",ee(e,"values",n=>{let r=n.def.innerType.
_zod.values;return r?new Set([...r,void 0]):void 0}),ee(e,"pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${Zi(r.source)})?$`):void 0}),e._zod.parse=(n,r)=>{if(n.value===void 0){
if(t.innerType._zod.optin!=="defaulted")return n;let o=t.innerType._zod.run({value:n.value,issues:[]},r);return o instanceof Promise?o.then(i=>lb(n,i)):lb(n,o)}return t.innerType._zod.run(n,r)}}),n0=E(
"$ZodExactOptional",(e,t)=>{Rf.init(e,t),ee(e,"values",n=>n.def.innerType._zod.values),ee(e,"pattern",n=>n.def.innerType._zod.pattern),e._zod.parse=(n,r)=>t.innerType._zod.run(n,r)}),r0=E("$ZodNullabl\
e",(e,t)=>{he.init(e,t),ee(e,"optin",n=>n.def.innerType._zod.optin),ee(e,"optout",n=>n.def.innerType._zod.optout),ee(e,"pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${Zi(r.source)}\
|null)$`):void 0}),ee(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,r)=>n.value===null?n:t.innerType._zod.run(n,r)}),o0=E("$ZodDefaul\
t",(e,t)=>{he.init(e,t),e._zod.optin="defaulted",ee(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);if(n.value===void 0)return n.
value=t.defaultValue,n;let o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(i=>ub(i,t)):ub(o,t)}});function ub(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var i0=E("$ZodPref\
ault",(e,t)=>{he.init(e,t),e._zod.optin="defaulted",ee(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>(r.direction==="backward"||n.value===void 0&&(n.value=t.defaultValue),t.innerType.
_zod.run(n,r))}),s0=E("$ZodNonOptional",(e,t)=>{he.init(e,t),ee(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r].filter(o=>o!==void 0)):void 0}),e._zod.parse=(n,r)=>{let o=t.innerType.
_zod.run(n,r);return o instanceof Promise?o.then(i=>fb(i,e)):fb(o,e)}});function fb(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,
inst:t}),e}function db(e,t,n,r){return t.issues.length?(e.value=n.catchValue({...t,value:e.value,error:{issues:t.issues.map(o=>qt(o,r,xt()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var a0=E("\
$ZodCatch",(e,t)=>{he.init(e,t),ee(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),ee(e,"optout",n=>n.def.innerType._zod.optout),ee(e,"values",n=>n.def.innerType._zod.values),
e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);let o=t.innerType._zod.run({value:n.value,issues:[]},r);return o instanceof Promise?o.then(i=>db(n,i,t,r)):db(n,o,t,r)}});var c0=E("$ZodPipe",(e,t)=>{he.init(e,t),ee(e,"values",n=>n.def.in._zod.values),ee(e,"optin",n=>n.def.in._zod.optin),ee(e,"optout",n=>n.def.out._zod.optout),ee(e,"propValues",n=>n.def.in._zod.propValues),
e._zod.parse=(n,r)=>{if(r.direction==="backward"){let i=t.out._zod.run(n,r);return i instanceof Promise?i.then(s=>Va(s,t.in,r)):Va(i,t.in,r)}let o=t.in._zod.run(n,r);return o instanceof Promise?o.then(
i=>Va(i,t.out,r)):Va(o,t.out,r)}});function Va(e,t,n){return e.issues.some(r=>r.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}var tc=E("$ZodCodec",(e,t)=>{
he.init(e,t),ee(e,"values",n=>n.def.in._zod.values),ee(e,"optin",n=>n.def.in._zod.optin),ee(e,"optout",n=>n.def.out._zod.optout),ee(e,"propValues",n=>n.def.in._zod.propValues),e._zod.parse=(n,r)=>{if((r.
direction||"forward")==="forward"){let i=t.in._zod.run(n,r);return i instanceof Promise?i.then(s=>Ka(s,t,r)):Ka(i,t,r)}else{let i=t.out._zod.run(n,r);return i instanceof Promise?i.then(s=>Ka(s,t,r)):Ka(
i,t,r)}}});function Ka(e,t,n){if(e.issues.length)return e.aborted=!0,e;if((n.direction||"forward")==="forward"){let o=t.transform(e.value,e);return o instanceof Promise?o.then(i=>Ja(e,i,t.out,n)):Ja(e,
o,t.out,n)}else{let o=t.reverseTransform(e.value,e);return o instanceof Promise?o.then(i=>Ja(e,i,t.in,n)):Ja(e,o,t.in,n)}}function Ja(e,t,n,r){return e.issues.length?(e.aborted=!0,e):n._zod.run({value:t,
issues:e.issues},r)}var l0=E("$ZodReadonly",(e,t)=>{he.init(e,t),ee(e,"propValues",n=>n.def.innerType._zod.propValues),ee(e,"values",n=>n.def.innerType._zod.values),ee(e,"optin",n=>n.def.innerType?._zod?.optin),ee(e,"opt\
out",n=>n.def.innerType?._zod?.optout),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);let o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(pb):pb(o)}});
function pb(e){return e.memo||(e.value=Object.freeze(e.value)),e}var u0=E("$ZodCustom",(e,t)=>{We.init(e,t),he.init(e,t),e._zod.parse=(n,r)=>n,e._zod.check=n=>{let r=n.value,o=t.fn(r);if(o instanceof Promise)return o.then(i=>mb(i,n,r,e));mb(o,n,r,e)}});function mb(e,t,n,r){
if(!e){let o={code:"custom",input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(o.params=r._zod.def.params),t.issues.push($o(o))}}var zf=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},Mf="~memo",f0=[];function d0(e){return e!==null&&typeof e==
"object"}function Cf(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}var p0=new WeakMap,Yi=0,oc=1,Xi=2;function ic(e,t,n){let r=p0.get(e);if(r!==void 0)return r?Xi:Yi;if(t.has(e))return Xi;
t.add(e);let o=Yi,i=u=>{if(o!==Xi&&u?._zod){let f=ic(u,t,n);f>o&&(o=f)}},s=(u,f)=>{let d=Yi;for(let p of Reflect.ownKeys(u)){let m=Object.getOwnPropertyDescriptor(u,p);if(f&&!m.enumerable)continue;let h=m.
get?oc:m.value?._zod?ic(m.value,t,n):Yi;h>d&&(d=h)}return d},a=u=>{u>o&&(o=u)},c=e._zod.def,l=c.type;switch(l){case"object":{let u=Ui(c);a(u?s(u,!0):oc),i(c.catchall);break}case"array":i(c.element);break;case"\
tuple":for(let u of c.items)i(u);i(c.rest);break;case"record":case"map":i(c.keyType),i(c.valueType);break;case"set":i(c.valueType);break;case"union":for(let u of c.options)i(u);break;case"intersection":
i(c.left),i(c.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":i(c.innerType);break;case"pipe":i(c.in),i(
c.out);break;case"function":i(c.input),i(c.output);break;case"lazy":{let u=c._cachedInner??(n?e._zod.innerType:void 0);a(u?ic(u,t,!1):oc);break}case"template_literal":case"string":case"number":case"in\
t":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custo\
m":break;default:for(let u in c){let f=Object.getOwnPropertyDescriptor(c,u);if(!f||f.get)continue;let d=f.value;if(!(!d||typeof d!="object")){if(d._zod)i(d);else if(Array.isArray(d))for(let p of d)i(p)}}}
return t.delete(e),mA(e,o)}function mA(e,t){return t!==oc&&p0.set(e,t===Xi),t}function hA(e,t){let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}var nc,rc=[],gA={alloc(e,t,n){let r=nc;if(!r)return n;nc=void 0;let o={value:n,issues:null};return r.set(t.value,
o),rc.push(o),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let n=e._zod.parse,r=(o,i)=>{if(i.direction!=="backward"&&yA(i,o.value))throw new zf;return n(o,i)};e._zod.
parse=r,e._zod.run===n&&(e._zod.run=r)})},attach(e){var t;let n,r=!1,o,i;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let s=e._zod.parse,a=(c,l)=>{if(n===void 0){let b=ic(e,new Set,!1);
if(b===Yi)return e._zod.parse=s,e._zod.run===a&&(e._zod.run=s),s(c,l);b===Xi||r?n=!0:r=!0}let u=c.value;if(!d0(u))return s(c,l);let f=l[Mf];f||(f={buckets:new WeakMap,backEdges:void 0},l[Mf]=f);let d;
o===l?d=i:(d=hA(f,e),o=l,i=d);let p=d.get(u);if(p)return c.value=p.value,p.issues?p.issues.length&&c.issues.push(...Cf(p.issues)):(c.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(p.value)),
c;nc=d;let m=rc.length,h=s(c,l);nc=void 0;let y=rc.length>m?rc.pop():void 0;return h instanceof Promise?h.then(b=>(y&&(y.issues=b.issues.length?Cf(b.issues):f0),b)):(y&&(y.issues=h.issues.length?Cf(h.
issues):f0),h)};e._zod.parse=a,e._zod.run===s&&(e._zod.run=a)})}};function m0(){return gA}function yA(e,t){let n=e[Mf]?.backEdges;return n!==void 0&&d0(t)&&n.has(t)}var bA=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};
function t(i){return e[i]??null}let n={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"\
JWT",template_literal:"input"},r={nan:"NaN"};function o(i,s){return i==="number"&&typeof s=="number"&&!Number.isFinite(s)?String(s):r[i]??i}return i=>{switch(i.code){case"invalid_type":{let s=o(i.expected),
a=yf(i.input),c=o(a,i.input);return`Invalid input: expected ${s}, received ${c}`}case"invalid_value":return i.values.length===1?`Invalid input: expected ${za(i.values[0])}`:`Invalid option: expected o\
ne of ${Ra(i.values,"|")}`;case"too_big":{let s=i.exact?"exactly ":i.inclusive?"<=":"<",a=t(i.origin);return a?`Too big: expected ${i.origin??"value"} to have ${s}${i.maximum.toString()} ${a.unit??"el\
ements"}`:`Too big: expected ${i.origin??"value"} to be ${s}${i.maximum.toString()}`}case"too_small":{let s=i.exact?"exactly ":i.inclusive?">=":">",a=t(i.origin);return a?`Too small: expected ${i.origin}\
 to have ${s}${i.minimum.toString()} ${a.unit}`:`Too small: expected ${i.origin} to be ${s}${i.minimum.toString()}`}case"invalid_format":{let s=i;return s.format==="starts_with"?`Invalid string: must \
start with "${s.prefix}"`:s.format==="ends_with"?`Invalid string: must end with "${s.suffix}"`:s.format==="includes"?`Invalid string: must include "${s.includes}"`:s.format==="regex"?`Invalid string: \
must match pattern ${s.pattern}`:`Invalid ${n[s.format]??i.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${i.divisor}`;case"unrecognized_keys":return`Unrecognized key${i.
keys.length>1?"s":""}: ${Ra(i.keys,", ")}`;case"invalid_key":return`Invalid key in ${i.origin}`;case"invalid_union":return i.options&&Array.isArray(i.options)&&i.options.length>0?`Invalid discriminato\
r value. Expected ${i.options.map(a=>`'${a}'`).join(" | ")}`:i.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${i.origin}`;default:
return"Invalid input"}}};function h0(){return{localeError:bA()}}var g0;var Df=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...n){let r=n[0];return this._map.set(t,r),r&&typeof r=="object"&&"id"in r&&this._idmap.set(r.id,t),this}clear(){return this.
_map=new WeakMap,this._idmap=new Map,this}remove(t){let n=this._map.get(t);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(t),this}get(t){let n=t._zod.parent;if(n){let r={
...this.get(n)??{}};delete r.id;let o={...r,...this._map.get(t)};return Object.keys(o).length?o:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function xA(){return new Df}(g0=globalThis).
__zod_globalRegistry??(g0.__zod_globalRegistry=xA());var zr=globalThis.__zod_globalRegistry;function y0(e){return e.checks&&(e.checks=[...e.checks]),e}function b0(e,t){return new e(y0({type:"string",...F(t)}))}function x0(e,t){return new e({type:"string",format:"email",check:"string_format",abort:!1,...F(t)})}function v0(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...F(t)})}
function k0(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...F(t)})}function w0(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v\
4",...F(t)})}function S0(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...F(t)})}function $0(e,t){return new e({type:"string",format:"uuid",check:"string_f\
ormat",abort:!1,version:"v7",...F(t)})}function O0(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...F(t)})}function T0(e,t){return new e({type:"string",format:"emoji",check:"\
string_format",abort:!1,...F(t)})}function _0(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...F(t)})}function E0(e,t){return new e({type:"string",format:"cuid",check:"\
string_format",abort:!1,...F(t)})}function A0(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...F(t)})}function P0(e,t){return new e({type:"string",format:"ulid",check:"\
string_format",abort:!1,...F(t)})}function L0(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...F(t)})}function N0(e,t){return new e({type:"string",format:"ksuid",check:"\
string_format",abort:!1,...F(t)})}function I0(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...F(t)})}function R0(e,t){return new e({type:"string",format:"ipv6",check:"\
string_format",abort:!1,...F(t)})}function C0(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...F(t)})}function z0(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...F(t)})}
function M0(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...F(t)})}function D0(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,...F(
t)})}function j0(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...F(t)})}function F0(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...F(t)})}function B0(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...F(t)})}function Z0(e,t){return new e({type:"string",format:"date",check:"strin\
g_format",...F(t)})}function U0(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...F(t)})}function q0(e,t){return new e({type:"string",format:"duration",check:"stri\
ng_format",...F(t)})}function W0(e,t){return new e(y0({type:"number",checks:[],...F(t)}))}function H0(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"safeint",...F(t)})}function G0(e,t){return new e({type:"boolean",...F(t)})}function V0(e){return new e({type:"unknown"})}function K0(e,t){return new e({type:"never",...F(t)})}function sc(e,t){return new Ef({check:"less_than",...F(t),value:e,inclusive:!1})}function Qi(e,t){return new Ef({check:"less_than",...F(t),value:e,inclusive:!0})}function ac(e,t){return new Af({check:"greater_than",...F(t),value:e,inclusive:!1})}function es(e,t){return new Af({check:"greater_than",...F(t),value:e,inclusive:!0})}function cc(e,t){return new Wy({check:"multiple_of",...F(t),value:e})}function lc(e,t){return new Gy({check:"max_length",...F(t),maximum:e})}function _o(e,t){return new Vy({check:"min_length",...F(t),minimum:e})}function uc(e,t){return new Ky({check:"length_equals",...F(
t),length:e})}function jf(e,t){return new Jy({check:"string_format",format:"regex",...F(t),pattern:e})}function Ff(e){return new Yy({check:"string_format",format:"lowercase",...F(e)})}function Bf(e){return new Xy(
{check:"string_format",format:"uppercase",...F(e)})}function Zf(e,t){return new Qy({check:"string_format",format:"includes",...F(t),includes:e})}function Uf(e,t){return new eb({check:"string_format",format:"\
starts_with",...F(t),prefix:e})}function qf(e,t){return new tb({check:"string_format",format:"ends_with",...F(t),suffix:e})}function Xn(e){return new nb({check:"overwrite",tx:e})}function Wf(e){return Xn(t=>t.normalize(e))}function Hf(){return Xn(e=>e.trim())}function Gf(){return Xn(e=>e.toLowerCase())}function Vf(){return Xn(
e=>e.toUpperCase())}function Kf(){return Xn(e=>df(e))}function J0(e,t,n){return new e({type:"array",element:t,...F(n)})}function Y0(e,t,n){return new e({type:"custom",check:"custom",fn:t,...F(n)})}function X0(e,t){let n=vA(r=>(r.addIssue=o=>{if(typeof o=="string")r.issues.push($o(o,r.value,n._zod.def));else{let i=o;i.fatal&&
(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=r.value),i.inst??(i.inst=n),i.continue??(i.continue=!n._zod.def.abort),r.issues.push($o(i))}},e(r.value,r)),t);return n}function vA(e,t){
let n=new We({check:"custom",...F(t)});return n._zod.check=e,n}function Q0(e,t){let n=F(t),r=n.truthy??["true","1","yes","on","y","enabled"],o=n.falsy??["false","0","no","off","n","disabled"];n.case!=="sensitive"&&(r=r.map(p=>typeof p=="string"?p.toLowerCase():p),
o=o.map(p=>typeof p=="string"?p.toLowerCase():p));let i=new Set(r),s=new Set(o),a=e.Codec??tc,c=e.Boolean??ec,l=e.String??To,u=new l({type:"string",error:n.error}),f=new c({type:"boolean",error:n.error}),
d=new a({type:"pipe",in:u,out:f,transform:((p,m)=>{let h=p;return n.case!=="sensitive"&&(h=h.toLowerCase()),i.has(h)?!0:s.has(h)?!1:(m.issues.push({code:"invalid_value",expected:"stringbool",values:[...i,
...s],input:m.value,inst:d,continue:!1}),{})}),reverseTransform:((p,m)=>p===!0?r[0]||"true":o[0]||"false"),error:n.error});return d._zod.bag.truthy=r,d._zod.bag.falsy=o,d._zod.bag.case=n.case??"insens\
itive",d}function ts(e,...t){for(let n of t)for(let r of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,r)&&At(e,r,n[r]);return e}function Yf(e){let t=e?.target??"draft-2020-12";return t==="dr\
aft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??zr,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.
io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}
function Rn(e,t,n,r,o){let i=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:r.path,message:o}):t.unrepresentable;if(i==="any")return!1;if(i===void 0||i==="throw")throw new Error(
o);return Object.assign(n,i),!0}function Pe(e,t,n={path:[],schemaPath:[]}){var r;let o=e._zod.def,i=t.seen.get(e);if(i)return i.count++,n.schemaPath.includes(e)&&(i.cycle=n.path),i.schema;let s={schema:{},
count:1,cycle:void 0,path:n.path};t.seen.set(e,s),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let a=e._zod.toJSONSchema?.();if(a)s.schema=a;else{let u={...n,schemaPath:[...n.schemaPath,
e],path:n.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,s.schema,u);else{let d=s.schema,p=t.processors[o.type];if(!p)throw new Error(`[toJSONSchema]: Non-representable type encountered:\
 ${o.type}`);p(e,t,d,u)}let f=e._zod.parent;f&&(s.ref||(s.ref=f),Pe(f,t,u),t.seen.get(f).isParent=!0)}let c=t.metadataRegistry.get(e);return c&&ts(s.schema,c),t.io==="input"&&et(e)&&(delete s.schema.examples,
delete s.schema.default),t.io==="input"&&"_prefault"in s.schema&&((r=s.schema).default??(r.default=s.schema._prefault)),delete s.schema._prefault,t.seen.get(e).schema}function ex(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function Xf(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===
e.external)return;let r=new Map;for(let s of e.seen.entries()){let a=e.metadataRegistry.get(s[0])?.id;if(a){let c=r.get(a);if(c&&c!==s[0])throw new Error(`Duplicate schema id "${a}" detected during JS\
ON Schema conversion. Two different schemas cannot share the same id when converted together.`);r.set(a,s[0])}}let o=s=>{let a=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.
registry.get(s[0])?.id,d=e.external.uri??(m=>m);if(f)return{ref:d(f)};let p=s[1].defId??s[1].schema.id??`schema${e.counter++}`;return s[1].defId=p,{defId:p,ref:`${d("__shared")}#/${a}/${ex(p)}`}}let c="\
#",l=`${c}/${a}/`;if(s[1]===n&&!s[1].schema.id)return{ref:c};let u=s[1].schema.id??`__schema${e.counter++}`;return{defId:u,ref:l+ex(u)}},i=s=>{if(s[1].schema.$ref)return;let a=s[1],{ref:c,defId:l}=o(s);
a.def={...a.schema},l&&(a.defId=l);let u=a.schema;for(let f in u)delete u[f];u.$ref=c};if(e.cycles==="throw")for(let s of e.seen.entries()){let a=s[1];if(a.cycle)throw new Error(`Cycle detected: #/${a.
cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let s of e.seen.entries()){let a=s[1];if(t===s[0]){i(s);continue}if(e.external){let l=e.external.registry.get(s[0])?.
id;if(t!==s[0]&&l){i(s);continue}}if(e.metadataRegistry.get(s[0])?.id){i(s);continue}if(a.cycle){i(s);continue}a.count>1&&e.reused==="ref"&&i(s)}e.external&&(e.sharedDefsExtractedFor=e.external)}function rx(e){
let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let n=[];for(let r of t){if(!r||typeof r!="object")return;rx(r);let o=Object.keys(r);if(o.length!==1||o[0]!=="type")return;let i=r.
type;for(let s of Array.isArray(i)?i:[i]){if(typeof s!="string")return;n.includes(s)||n.push(s)}}delete e.anyOf,e.type=n.length===1?n[0]:n}var ox=new Set(["type","properties","required","additionalPro\
perties"]),tx=["oneOf","anyOf"];function nx(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function Jf(e){let t=[];for(let i of e){
if(typeof i!="object"||i.type!=="object")return null;for(let s in i)if(!ox.has(s))return null;t.push(i)}let n={},r=new Set;for(let i of t){for(let s in i.properties){if(Object.prototype.hasOwnProperty.
call(n,s))continue;let a=[];for(let l of t){let u=l.properties?.[s]??nx(l);u!=null&&(a.some(f=>JSON.stringify(f)===JSON.stringify(u))||a.push(u))}let c=a.length===1?a[0]:Jf(a)??{allOf:a};At(n,s,c)}for(let s of i.
required??[])r.add(s)}let o={type:"object",properties:n};if(r.size&&(o.required=[...r]),t.every(i=>i.additionalProperties===!1))o.additionalProperties=!1;else{let i=[];for(let s of t){let a=nx(s);a&&!i.
some(c=>JSON.stringify(c)===JSON.stringify(a))&&i.push(a)}i.length===1?o.additionalProperties=i[0]:i.length>1&&(o.additionalProperties={allOf:i})}return o}function kA(e){let t=e.allOf;if(!Array.isArray(
t)||t.length<2)return;for(let o of ox)if(o in e)return;let n=t.filter(o=>tx.some(i=>Array.isArray(o[i]))),r=null;if(!n.length)r=Jf(t);else{let o=n[0],i=tx.find(c=>Array.isArray(o[c]));if(Object.keys(o).
length!==1)return;let s=t.filter(c=>c!==o),a=o[i].map(c=>Jf([...s,c]));if(a.some(c=>!c))return;r={[i]:a}}r&&(delete e.allOf,ts(e,r))}function Qf(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unproce\
ssed schema. This is a bug in Zod.");let r=a=>{let c=e.seen.get(a);if(c.ref===null)return;let l=c.def??c.schema,u={...l},f=c.ref;if(c.ref=null,f){r(f);let p=e.seen.get(f),m=p.schema;if(m.$ref&&(e.target===
"draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(l.allOf=l.allOf??[],l.allOf.push(m)):ts(l,m),ts(l,u),a._zod.parent===f)for(let y in l)y==="$ref"||y==="allOf"||y in u||delete l[y];if(m.$ref&&
p.def)for(let y in l)y==="$ref"||y==="allOf"||y in p.def&&JSON.stringify(l[y])===JSON.stringify(p.def[y])&&delete l[y]}let d=a._zod.parent;if(d&&d!==f){r(d);let p=e.seen.get(d);if(p?.schema.$ref&&(l.$ref=
p.schema.$ref,p.def))for(let m in l)m==="$ref"||m==="allOf"||m in p.def&&JSON.stringify(l[m])===JSON.stringify(p.def[m])&&delete l[m]}e.override({zodSchema:a,jsonSchema:l,path:c.path??[]})};if(!e.external||
e.sharedEmitDoneFor!==e.external){for(let a of[...e.seen.entries()].reverse())r(a[0]);if(e.target!=="openapi-3.0")for(let a of e.seen.entries())rx(a[1].def??a[1].schema);for(let a of e.deferred)a();if(e.
intersections.length){let a=new Map;for(let c of e.seen.values())for(let l of[c.schema,c.def]){let u=l?.allOf;if(!Array.isArray(u))continue;let f=a.get(u);f?f.push(l):a.set(u,[l])}for(let c of e.intersections)
for(let l of a.get(c)??[])kA(l)}}let o={};if(e.target==="draft-2020-12"?o.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?o.$schema="http://json-schema.org/draft-07/schema\
#":e.target==="draft-04"?o.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){let a=e.external.registry.get(t)?.id;if(!a)throw new Error("Schema is missing an `id` property");
o.$id=e.external.uri(a)}ts(o,n.defId?n.schema:n.def??n.schema);let i=e.metadataRegistry.get(t)?.id;i!==void 0&&o.id===i&&delete o.id;let s=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.
external)for(let a of e.seen.entries()){let c=a[1];c.def&&c.defId&&(c.def.id===c.defId&&delete c.def.id,At(s,c.defId,c.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(s).length>
0&&(e.target==="draft-2020-12"?o.$defs=s:o.definitions=s);try{let a=JSON.parse(JSON.stringify(o));return Object.defineProperty(a,"~standard",{value:{...t["~standard"],jsonSchema:{input:ns(t,"input",e.
processors),output:ns(t,"output",e.processors)}},enumerable:!1,writable:!1}),a}catch{throw new Error("Error converting schema to JSON.")}}function et(e,t){let n=t??{seen:new Set};if(n.seen.has(e))return!1;
n.seen.add(e);let r=e._zod.def;if(r.type==="transform")return!0;if(r.type==="array")return et(r.element,n);if(r.type==="set")return et(r.valueType,n);if(r.type==="lazy")return et(r.getter(),n);if(r.type===
"promise"||r.type==="optional"||r.type==="nonoptional"||r.type==="nullable"||r.type==="readonly"||r.type==="default"||r.type==="prefault"||r.type==="catch")return et(r.innerType,n);if(r.type==="inters\
ection")return et(r.left,n)||et(r.right,n);if(r.type==="record"||r.type==="map")return et(r.keyType,n)||et(r.valueType,n);if(r.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:et(r.in,n)||et(r.out,
n);if(r.type==="object"){for(let o in r.shape)if(et(r.shape[o],n))return!0;return!1}if(r.type==="union"){for(let o of r.options)if(et(o,n))return!0;return!1}if(r.type==="tuple"){for(let o of r.items)if(et(
o,n))return!0;return!!(r.rest&&et(r.rest,n))}return!1}var ix=(e,t={})=>n=>{let r=Yf({...n,processors:t});return Pe(e,r),Xf(r,e),Qf(r,e)},ns=(e,t,n={})=>r=>{let{libraryOptions:o,target:i}=r??{},s=Yf({...o??
{},target:i,io:t,processors:n});return Pe(e,s),Xf(s,e),Qf(s,e)};var Eo=(e,t,n)=>{(e[t]===void 0||n>e[t])&&(e[t]=n)},Ao=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},sx=(e,t)=>{Eo(e,"minimum",t),Ao(e,"maximum",t)},ux=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.
includes(t)||e.multipleOf.push(t)},fx=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},dx=(e,t)=>{e.mime=e.mime?e.mime.filter(n=>t.includes(n)):[...t]},px=(e,t)=>{e.format=t,t.includes("int")&&
(e.isInt=!0)},ax=(e,t)=>Eo(e,"minimum",t.minimum),cx=(e,t)=>Ao(e,"maximum",t.maximum),lx=e=>(t,n)=>{px(t,n.format);let[r,o]=e[n.format];Eo(t,"minimum",r),Ao(t,"maximum",o)},wA={greater_than:(e,t)=>Eo(
e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>Ao(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>ux(e,t.value),number_format:lx(qi),bigint_format:lx(Ma),min_length:ax,
max_length:cx,length_equals:(e,t)=>sx(e,t.length),min_size:ax,max_size:cx,size_equals:(e,t)=>sx(e,t.size),string_format:(e,t)=>{px(e,t.format),t.pattern&&fx(e,t.pattern),(t.format==="base64"||t.format===
"base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>dx(e,t.mime)};function Pt(e){let t={},n=e._zod.def,r=e._zod.traits.has("$ZodCheck")?[e,...n.checks??
[]]:n.checks??[];for(let i of r)wA[i._zod.def.check]?.(t,i._zod.def);let o=e._zod.bag;o.minimum!==void 0&&Eo(t,"minimum",o.minimum),o.exclusiveMinimum!==void 0&&Eo(t,"exclusiveMinimum",o.exclusiveMinimum),
o.maximum!==void 0&&Ao(t,"maximum",o.maximum),o.exclusiveMaximum!==void 0&&Ao(t,"exclusiveMaximum",o.exclusiveMaximum),o.multipleOf!==void 0&&ux(t,o.multipleOf),o.format!==void 0&&(t.format??(t.format=
o.format),o.format.includes("int")&&(t.isInt=!0)),o.mime&&dx(t,o.mime);for(let i of o.patterns??[])fx(t,i);return t}var SA={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
$A=new Map([[Nf,Iy],[Qa,Ry]]),mx=e=>$A.get(e)??e,hx=(e,t,n,r)=>{let o=n;o.type="string";let{minimum:i,maximum:s,format:a,patterns:c,contentEncoding:l,laxFormat:u}=Pt(e);if(typeof i=="number"&&(o.minLength=
i),typeof s=="number"&&(o.maxLength=s),a&&(o.format=SA[a]??a,o.format===""&&delete o.format,(a==="time"||u)&&delete o.format),l&&(o.contentEncoding=l),c&&c.size>0){let f=[...c].map(mx);f.length===1?o.
pattern=f[0].source:f.length>1&&(o.allOf=[...f.map(d=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:d.source}))])}},gx=(e,t,n,r)=>{let o=n,{minimum:i,
maximum:s,multipleOf:a,exclusiveMaximum:c,exclusiveMinimum:l,isInt:u}=Pt(e);o.type=u?"integer":"number";let f=typeof l=="number"&&l>=(i??Number.NEGATIVE_INFINITY),d=typeof c=="number"&&c<=(s??Number.POSITIVE_INFINITY),
p=t.target==="draft-04"||t.target==="openapi-3.0";if(f?p?(o.minimum=l,o.exclusiveMinimum=!0):o.exclusiveMinimum=l:typeof i=="number"&&(o.minimum=i),d?p?(o.maximum=c,o.exclusiveMaximum=!0):o.exclusiveMaximum=
c:typeof s=="number"&&(o.maximum=s),a){let m=new Set;for(let b of a)Number.isFinite(b)&&b!==0?m.add(Math.abs(b)):Rn(e,t,o,r,`A multipleOf divisor of ${b} cannot be represented in JSON Schema`);let[h,...y]=m;
h!==void 0&&(o.multipleOf=h),y.length&&(o.allOf=[...o.allOf??[],...y.map(b=>({multipleOf:b}))])}},yx=(e,t,n,r)=>{n.type="boolean"};var bx=(e,t,n,r)=>{n.not={}};var xx=(e,t,n,r)=>{};var vx=(e,t,n,r)=>{let o=e._zod.def,i=wo(o.entries);if(i.length===0){n.not={};return}i.every(s=>typeof s=="number")&&(n.type="number"),i.every(s=>typeof s=="string")&&(n.type="string"),n.enum=i},kx=(e,t,n,r)=>{
let o=e._zod.def;if(o.values.length===0){n.not={};return}let i=[];for(let s of o.values)if(s===void 0){if(Rn(e,t,n,r,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof s==
"bigint"){if(Rn(e,t,n,r,"BigInt literals cannot be represented in JSON Schema"))return;i.push(Number(s))}else i.push(s);if(i.length!==0)if(i.length===1){let s=i[0];n.type=s===null?"null":typeof s,t.target===
"draft-04"||t.target==="openapi-3.0"?n.enum=[s]:n.const=s}else i.every(s=>typeof s=="number")&&(n.type="number"),i.every(s=>typeof s=="string")&&(n.type="string"),i.every(s=>typeof s=="boolean")&&(n.type=
"boolean"),i.every(s=>s===null)&&(n.type="null"),n.enum=i};var wx=(e,t,n,r)=>{Rn(e,t,n,r,"Custom types cannot be represented in JSON Schema")};var Sx=(e,t,n,r)=>{Rn(e,t,n,r,"Transforms cannot be represented in JSON Schema")};var $x=(e,t,n,r)=>{let o=n,i=e._zod.def,{minimum:s,maximum:a}=Pt(e);typeof s=="number"&&(o.minItems=s),typeof a=="number"&&(o.maxItems=a),o.type="array",o.items=Pe(i.element,t,{...r,path:[...r.path,"i\
tems"]})};function fc(e){let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?fc(t.out):t.type==="catch"?fc(t.innerType):e._zod.optin}var Ox=(e,t,n,r)=>{let o=n,i=e._zod.def,
s=i.shape;if(Object.getOwnPropertySymbols(s).length&&Rn(e,t,o,r,"Symbol keys cannot be represented in JSON Schema"))return;o.type="object",o.properties={};for(let l in s)At(o.properties,l,Pe(s[l],t,{...r,
path:[...r.path,"properties",l]}));let c=[];for(let l of Object.keys(s)){let u=i.shape[l];(t.io==="input"?fc(u)===void 0:u._zod.optout===void 0)&&c.push(l)}c.length>0&&(o.required=c),i.catchall?._zod.
def.type==="never"?o.additionalProperties=!1:i.catchall?i.catchall&&(o.additionalProperties=Pe(i.catchall,t,{...r,path:[...r.path,"additionalProperties"]})):t.io==="output"&&(o.additionalProperties=!1)},
Tx=(e,t,n,r)=>{let o=e._zod.def,i=o.inclusive===!1,s=o.options.map((a,c)=>Pe(a,t,{...r,path:[...r.path,i?"oneOf":"anyOf",c]}));i?n.oneOf=s:n.anyOf=s},_x=(e,t,n,r)=>{let o=e._zod.def,i=Pe(o.left,t,{...r,
path:[...r.path,"allOf",0]}),s=Pe(o.right,t,{...r,path:[...r.path,"allOf",1]}),a=l=>"allOf"in l&&Object.keys(l).length===1,c=[...a(i)?i.allOf:[i],...a(s)?s.allOf:[s]];n.allOf=c,t.intersections.push(c)};function ed(e,t,n){if(t.$ref){if(n.has(t))return t;n.add(t);let m=e.get(t)?.def;if(!m)return t;let h=ed(e,m,n);return h===m?t:h}for(let m of["anyOf","oneOf"]){let h=t[m];if(!Array.isArray(h))continue;
let y=h.map(b=>ed(e,b,n));y.some((b,S)=>b!==h[S])&&(t={...t,[m]:y})}let r=Array.isArray(t.type)?t.type:[t.type],o=!r.includes("string")&&r.some(m=>m==="number"||m==="integer"),i=t.enum??(t.const!==void 0?
[t.const]:void 0);if(!o&&!i?.some(m=>typeof m=="number"))return t;let{minimum:s,maximum:a,exclusiveMinimum:c,exclusiveMaximum:l,multipleOf:u,format:f,id:d,...p}=t;return p.enum?p.enum=p.enum.map(m=>typeof m==
"number"?String(m):m):typeof p.const=="number"&&(p.const=String(p.const)),o&&(p.type="string",i||(p.pattern=(r.includes("number")?Vi:Tf).source)),p}var td=new WeakMap;function OA(e){let t=new Map;for(let r of e.
seen.values())r.def&&!t.has(r.schema)&&t.set(r.schema,r);let n=new Map;for(let r of td.get(e)??[]){let o=e.seen.get(r),i=(o?.def??o?.schema)?.propertyNames;if(!i||i===!0||n.has(i))continue;let s=ed(t,
i,new Set);s!==i&&n.set(i,s)}if(n.size)for(let r of e.seen.values())for(let o of[r.schema,r.def]){let i=o&&n.get(o.propertyNames);i&&(o.propertyNames=i)}}var Ex=(e,t,n,r)=>{let o=n,i=e._zod.def;o.type=
"object";let s=i.keyType,a=Pt(s).patterns;if(i.mode==="loose"&&a&&a.size>0){let u=Pe(i.valueType,t,{...r,path:[...r.path,"patternProperties","*"]});o.patternProperties={};for(let f of a)At(o.patternProperties,
mx(f).source,u)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){o.propertyNames=Pe(i.keyType,t,{...r,path:[...r.path,"propertyNames"]});let u=td.get(t);u||(u=[],td.set(t,u),t.deferred.push(
()=>OA(t))),u.push(e)}o.additionalProperties=Pe(i.valueType,t,{...r,path:[...r.path,"additionalProperties"]})}let c=s._zod.values,l=t.io==="input"&&fc(i.valueType)!==void 0;if(c&&!i.partial&&!l){let u=[
...c].filter(f=>typeof f=="string"||typeof f=="number");u.length>0&&(o.required=u.map(String))}},Ax=(e,t,n,r)=>{let o=e._zod.def,i=Pe(o.innerType,t,r),s=t.seen.get(e);t.target==="openapi-3.0"?(s.ref=o.
innerType,n.nullable=!0):n.anyOf=[i,{type:"null"}]},Px=(e,t,n,r)=>{let o=e._zod.def;Pe(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType},nd=Symbol();function Lx(e,t,n,r,o){let i=!1,s=JSON.stringify(
e,(a,c)=>typeof c!="bigint"?c:(i=!0,null));return i?(Rn(t,n,r,o,"BigInt defaults cannot be represented in JSON Schema"),nd):JSON.parse(s)}var Nx=(e,t,n,r)=>{let o=e._zod.def;Pe(o.innerType,t,r);let i=t.
seen.get(e);i.ref=o.innerType;let s=Lx(o.defaultValue,e,t,n,r);s!==nd&&(n.default=s)},Ix=(e,t,n,r)=>{let o=e._zod.def;Pe(o.innerType,t,r);let i=t.seen.get(e);if(i.ref=o.innerType,t.io!=="input")return;
let s=Lx(o.defaultValue,e,t,n,r);s!==nd&&(n._prefault=s)},Rx=(e,t,n,r)=>{let o=e._zod.def;Pe(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType;let s;try{s=o.catchValue(void 0)}catch{Rn(e,t,n,r,"D\
ynamic catch values are not supported in JSON Schema");return}n.default=s},Cx=(e,t,n,r)=>{let o=e._zod.def,i=o.in._zod.traits.has("$ZodTransform"),s=t.io==="input"?i?o.out:o.in:o.out;Pe(s,t,r);let a=t.
seen.get(e);a.ref=s},zx=(e,t,n,r)=>{let o=e._zod.def;Pe(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType,n.readOnly=!0};var rd=(e,t,n,r)=>{let o=e._zod.def;Pe(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType};var Mx=new WeakSet([Object.prototype,Error.prototype]);function dc(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let r=n(this);return Object.defineProperty(this,t,{value:r,configurable:!0,
writable:!0}),r},set(r){Object.defineProperty(this,t,{value:r,configurable:!0,writable:!0})}})}var Dx=(e,t)=>{sy.init(e,t),e.name="ZodError";let n=Object.getPrototypeOf(e);Mx.has(n)||(Mx.add(n),dc(n,"\
format",r=>o=>cy(r,o)),dc(n,"flatten",r=>o=>ay(r,o)),dc(n,"addIssue",r=>o=>{r.issues.push(o),r.message=JSON.stringify(r.issues,So,2)}),dc(n,"addIssues",r=>o=>{r.issues.push(...o),r.message=JSON.stringify(
r.issues,So,2)}),Object.defineProperty(n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},jx=E("ZodError",Dx),vt=E("ZodError",Dx,void 0,{Parent:Error});var Fx=Za(vt),Bx=Ua(vt),Zx=qa(vt),Ux=Wa(vt),qx=uy(vt),Wx=fy(vt),Hx=dy(vt),Gx=py(vt),Vx=my(vt),Kx=hy(vt),Jx=gy(vt),Yx=yy(vt);function RA(){st.localeError||xt(h0())}function mc(){st.memoizer||xt({memoizer:m0()})}var $e=E("ZodType",(e,t)=>(RA(),he.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(
Z.mergeDefs(t,{checks:[...t.checks??[],...e.map(n=>typeof n=="function"?{_zod:{check:n,def:{check:"custom"},onattach:[]}}:n)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return Zt(this,
e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(TP(e,t))},superRefine(e,t){return this.check(_P(e,t))},overwrite(e){return this.check(Xn(e))},optional(){
return Qx(this)},exactOptional(){return pP(this)},nullable(){return ev(this)},nullish(){return Qx(ev(this))},nonoptional(e){return xP(this,e)},array(){return cn(this)},or(e){return jr([this,e])},and(e){
return lP(this,e)},transform(e){return tv(this,dP(e))},default(e){return gP(this,e)},prefault(e){return bP(this,e)},catch(e){return kP(this,e)},pipe(e){return tv(this,e)},readonly(){return $P(this)},describe(e){
let t=this.clone();return zr.add(t,{description:e}),t},meta(...e){if(e.length===0)return zr.get(this);let t=this.clone();return zr.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){
return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return Z.hide(this,"~standard",{...Lf(this),jsonSchema:{input:ns(this,"input"),output:ns(this,
"output")}})},set"~standard"(e){Z.own(this,"~standard",e)},parse:function e(t,n){return Fx(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await Bx(this,t,n,{callee:e})},safeParse(e,t){return Zx(
this,e,t)},async safeParseAsync(e,t){return Ux(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){Z.own(this,"spa",e)},validate(e,t){return wf(this,e,t)},validateAsync(e,t){return Sf(this,e,
t)},encode:function e(t,n){return qx(this,t,n,{callee:e})},decode:function e(t,n){return Wx(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await Hx(this,t,n,{callee:e})},decodeAsync:async function e(t,n){
return await Gx(this,t,n,{callee:e})},safeEncode(e,t){return Vx(this,e,t)},safeDecode(e,t){return Kx(this,e,t)},async safeEncodeAsync(e,t){return Jx(this,e,t)},async safeDecodeAsync(e,t){return Yx(this,
e,t)},toJSONSchema(e){return ix(this,{})(e)},get description(){return zr.get(this)?.description},get _def(){return this._zod.def}}),nv=E("_ZodString",(e,t)=>{To.init(e,t),$e.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>hx(e,n,r,o)},Z.derived({format:e=>Pt(e).format??null,minLength:e=>Pt(e).minimum??null,maxLength:e=>Pt(e).maximum??null},{regex(...e){return this.check(jf(...e))},includes(...e){return this.check(
Zf(...e))},startsWith(...e){return this.check(Uf(...e))},endsWith(...e){return this.check(qf(...e))},min(...e){return this.check(_o(...e))},max(...e){return this.check(lc(...e))},length(...e){return this.
check(uc(...e))},nonempty(...e){return this.check(_o(1,...e))},lowercase(e){return this.check(Ff(e))},uppercase(e){return this.check(Bf(e))},trim(){return this.check(Hf())},normalize(...e){return this.
check(Wf(...e))},toLowerCase(){return this.check(Gf())},toUpperCase(){return this.check(Vf())},slugify(){return this.check(Kf())}})),rv=E("ZodString",(e,t)=>{To.init(e,t),nv.init(e,t)},{email(e){return this.
check(x0(jA,e))},url(e){return this.check(O0(BA,e))},jwt(e){return this.check(F0(nP,e))},emoji(e){return this.check(T0(ZA,e))},guid(e){return this.check(v0(FA,e))},uuid(e){return this.check(k0(pc,e))},
uuidv4(e){return this.check(w0(pc,e))},uuidv6(e){return this.check(S0(pc,e))},uuidv7(e){return this.check($0(pc,e))},nanoid(e){return this.check(_0(UA,e))},cuid(e){return this.check(E0(qA,e))},cuid2(e){
return this.check(A0(WA,e))},ulid(e){return this.check(P0(HA,e))},base64(e){return this.check(M0(QA,e))},base64url(e){return this.check(D0(eP,e))},xid(e){return this.check(L0(GA,e))},ksuid(e){return this.
check(N0(VA,e))},ipv4(e){return this.check(I0(KA,e))},ipv6(e){return this.check(R0(JA,e))},cidrv4(e){return this.check(C0(YA,e))},cidrv6(e){return this.check(z0(XA,e))},e164(e){return this.check(j0(tP,
e))},datetime(e){return this.check(B0(CA,e))},date(e){return this.check(Z0(zA,e))},time(e){return this.check(U0(MA,e))},duration(e){return this.check(q0(DA,e))}});function Le(e){return b0(rv,e)}var Oe=E(
"ZodStringFormat",(e,t)=>{xe.init(e,t),nv.init(e,t)}),CA=E("ZodISODateTime",(e,t)=>{Ab.init(e,t),Oe.init(e,t)}),zA=E("ZodISODate",(e,t)=>{Pb.init(e,t),Oe.init(e,t)}),MA=E("ZodISOTime",(e,t)=>{Lb.init(
e,t),Oe.init(e,t)}),DA=E("ZodISODuration",(e,t)=>{Nb.init(e,t),Oe.init(e,t)}),jA=E("ZodEmail",(e,t)=>{bb.init(e,t),Oe.init(e,t)});var FA=E("ZodGUID",(e,t)=>{gb.init(e,t),Oe.init(e,t)});var pc=E("ZodUUID",(e,t)=>{yb.init(e,t),Oe.init(e,t)});var BA=E("ZodURL",(e,t)=>{kb.init(e,t),Oe.init(e,t)});var ZA=E("ZodEmoji",(e,t)=>{wb.init(e,t),Oe.init(e,t)});var UA=E("ZodNanoID",(e,t)=>{Sb.init(e,t),Oe.init(e,t)});var qA=E("ZodCUID",(e,t)=>{$b.init(e,t),Oe.init(e,t)});var WA=E("ZodCUID2",(e,t)=>{Ob.init(e,t),Oe.init(e,t)});var HA=E("ZodULID",(e,t)=>{Tb.init(e,t),Oe.init(e,t)});var GA=E("ZodXID",(e,t)=>{_b.init(e,t),Oe.init(e,t)});var VA=E("ZodKSUID",(e,t)=>{Eb.init(e,t),Oe.init(e,t)});var KA=E("ZodIPv4",(e,t)=>{Ib.init(e,t),Oe.init(e,t)});var JA=E("ZodIPv6",(e,t)=>{Cb.init(e,t),Oe.init(e,t)});var YA=E("ZodCIDRv4",(e,t)=>{zb.init(e,t),Oe.init(e,t)});var XA=E("ZodCIDRv6",(e,t)=>{Mb.init(e,t),Oe.init(e,t)});var QA=E("ZodBase64",(e,t)=>{jb.init(e,t),Oe.init(e,t)});var eP=E("ZodBase64URL",(e,t)=>{Fb.init(e,t),Oe.init(e,t)});var tP=E("ZodE164",(e,t)=>{Bb.init(e,t),Oe.init(e,t)});var nP=E("ZodJWT",(e,t)=>{Zb.init(e,t),Oe.init(e,t)});var ov=E("ZodNumber",(e,t)=>{If.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>gx(e,n,r,o),e.isFinite=!0},Z.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:n}=Pt(e);return Math.max(t??Number.
NEGATIVE_INFINITY,n??Number.NEGATIVE_INFINITY)},maxValue:e=>{let{maximum:t,exclusiveMaximum:n}=Pt(e);return Math.min(t??Number.POSITIVE_INFINITY,n??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:n}=Pt(
e);return!!t||!!n?.some(Number.isSafeInteger)},format:e=>Pt(e).format??null},{gt(e,t){return this.check(ac(e,t))},gte(e,t){return this.check(es(e,t))},min(e,t){return this.check(es(e,t))},lt(e,t){return this.
check(sc(e,t))},lte(e,t){return this.check(Qi(e,t))},max(e,t){return this.check(Qi(e,t))},int(e){return this.check(Cn(e))},safe(e){return this.check(Cn(e))},positive(e){return this.check(ac(0,e))},nonnegative(e){
return this.check(es(0,e))},negative(e){return this.check(sc(0,e))},nonpositive(e){return this.check(Qi(0,e))},multipleOf(e,t){return this.check(cc(e,t))},step(e,t){return this.check(cc(e,t))},finite(){
return this}}));function Be(e){return W0(ov,e)}var rP=E("ZodNumberFormat",(e,t)=>{Ub.init(e,t),ov.init(e,t)});function Cn(e){return H0(rP,e)}var iv=E("ZodBoolean",(e,t)=>{ec.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>yx(e,n,r,o)});function an(e){return G0(iv,e)}var oP=E("ZodUnknown",(e,t)=>{qb.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>xx(e,n,r,o)});function Mr(){return V0(oP)}var iP=E("ZodNever",(e,t)=>{Wb.init(e,t),$e.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>bx(e,n,r,o)});function sv(e){return K0(iP,e)}var sP=E("ZodArray",(e,t)=>{mc(),Hb.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>$x(e,n,r,o),e.element=t.element},{min(e,t){return this.check(_o(e,t))},nonempty(e){return this.check(_o(1,e))},
max(e,t){return this.check(lc(e,t))},length(e,t){return this.check(uc(e,t))},unwrap(){return this.element}});function cn(e,t){return J0(sP,e,t)}var sd=E("ZodObject",(e,t)=>{mc(),Kb.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ox(e,n,r,o),Z.installLazyProp(e,"shape",n=>n._zod.def.shape,!1)},{keyof(){return Qn(Object.keys(this._zod.
def.shape))},catchall(e){return this.clone(Z.mergeDefs(this._zod.def,{catchall:e}))},passthrough(){return this.clone(Z.mergeDefs(this._zod.def,{catchall:Mr()}))},loose(){return this.clone(Z.mergeDefs(
this._zod.def,{catchall:Mr()}))},strict(){return this.clone(Z.mergeDefs(this._zod.def,{catchall:sv()}))},strip(){return this.clone(Z.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return Z.extend(
this,e)},safeExtend(e){return Z.safeExtend(this,e)},merge(e){return Z.merge(this,e)},pick(e){return Z.pick(this,e)},omit(e){return Z.omit(this,e)},partial(...e){return Z.partial(lv,this,e[0])},exactPartial(...e){
return Z.partial(uv,this,e[0],"exactPartial")},required(...e){return Z.required(fv,this,e[0])}});function U9(e,t){let n={type:"object",shape:e??{},...Z.normalizeParams(t)};return new sd(n)}function Dr(e,t){
return new sd({type:"object",shape:e,catchall:sv(),...Z.normalizeParams(t)})}function av(e,t){return new sd({type:"object",shape:e,catchall:Mr(),...Z.normalizeParams(t)})}var aP=E("ZodUnion",(e,t)=>{Jb.
init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Tx(e,n,r,o),e.options=t.options});function jr(e,t){return new aP({type:"union",options:e,...Z.normalizeParams(t)})}var cP=E("ZodIntersection",(e,t)=>{Yb.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>_x(e,n,r,o)});function lP(e,t){return new cP({type:"intersection",left:e,right:t})}var Xx=E("ZodRecord",(e,t)=>{mc(),Xb.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ex(e,n,r,o),e.keyType=t.keyType,e.valueType=t.valueType});function rs(e,t,n){return!t||!t._zod?new Xx({type:"\
record",keyType:Le(),valueType:e,...Z.normalizeParams(t)}):new Xx({type:"record",keyType:e,valueType:t,...Z.normalizeParams(n)})}var id=E("ZodEnum",(e,t)=>{Qb.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(r,o,i)=>vx(e,r,o,i),e.enum=t.entries,e.options=[...e._zod.values];let n=new Set(Object.keys(t.entries));e.extract=(r,o)=>{
let i={};for(let s of r)if(n.has(s))i[s]=t.entries[s];else throw new Error(`Key ${s} not found in enum`);return new id({...t,checks:[],...Z.normalizeParams(o),entries:i})},e.exclude=(r,o)=>{let i={...t.
entries};for(let s of r)if(n.has(s))delete i[s];else throw new Error(`Key ${s} not found in enum`);return new id({...t,checks:[],...Z.normalizeParams(o),entries:i})}});function Qn(e,t){let n=Array.isArray(
e)?Object.fromEntries(e.map(r=>[r,r])):e;return new id({type:"enum",entries:n,...Z.normalizeParams(t)})}var uP=E("ZodLiteral",(e,t)=>{e0.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>kx(e,n,r,o),e.values=new Set(t.values),Object.defineProperty(e,"value",{get(){if(t.values.length>1)throw new Error(
"This schema contains multiple valid literal values. Use `.values` instead.");return t.values[0]}})});function cv(e,t){return new uP({type:"literal",values:Array.isArray(e)?e:[e],...Z.normalizeParams(
t)})}var fP=E("ZodTransform",(e,t)=>{mc(),t0.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Sx(e,n,r,o),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new Oo(e.constructor.name);n.addIssue=
i=>{if(typeof i=="string")n.issues.push(Z.issue(i,n.value,t));else{let s=i;s.fatal&&(s.continue=!1),s.code??(s.code="custom"),"input"in s||(s.input=n.value),s.inst??(s.inst=e),n.issues.push(Z.issue(s))}};
let o=t.transform(n.value,n);return o instanceof Promise?o.then(i=>(n.value=i,n)):(n.value=o,n)}});function dP(e){return new fP({type:"transform",transform:e})}var lv=E("ZodOptional",(e,t)=>{Rf.init(e,
t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>rd(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Qx(e){return new lv({type:"optional",innerType:e})}var uv=E("ZodExactOptional",(e,t)=>{n0.init(
e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>rd(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function pP(e){return new uv({type:"optional",innerType:e})}var mP=E("ZodNullable",(e,t)=>{r0.init(e,
t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ax(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function ev(e){return new mP({type:"nullable",innerType:e})}var hP=E("ZodDefault",(e,t)=>{o0.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Nx(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function gP(e,t){return new hP({type:"\
default",innerType:e,get defaultValue(){return typeof t=="function"?t():Z.shallowClone(t)}})}var yP=E("ZodPrefault",(e,t)=>{i0.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ix(e,n,r,o),e.unwrap=
()=>e._zod.def.innerType});function bP(e,t){return new yP({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():Z.shallowClone(t)}})}var fv=E("ZodNonOptional",(e,t)=>{s0.init(
e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Px(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function xP(e,t){return new fv({type:"nonoptional",innerType:e,...Z.normalizeParams(t)})}var vP=E("ZodCatch",(e,t)=>{a0.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Rx(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function kP(e,t){return new vP({type:"cat\
ch",innerType:e,catchValue:typeof t=="function"?t:Z.constantCatch(t)})}var dv=E("ZodPipe",(e,t)=>{c0.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Cx(e,n,r,o),e.in=t.in,e.out=t.out});function tv(e,t){return new dv({type:"pipe",in:e,out:t})}var wP=E("ZodCodec",
(e,t)=>{dv.init(e,t),tc.init(e,t)});var SP=E("ZodReadonly",(e,t)=>{l0.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>zx(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function $P(e){return new SP({type:"readonly",innerType:e})}var OP=E("ZodCustom",(e,t)=>{u0.init(e,t),$e.init(e,t),e._zod.processJSONSchema=(n,r,o)=>wx(e,n,r,o)});function TP(e,t={}){return Y0(OP,e,t)}function _P(e,t){return X0(e,t)}var q9=(...e)=>Q0({Codec:wP,Boolean:iv,String:rv},...e);function at(e){return q(e)}function*tt(e){for(let t of e)for(let n of t.facts.blocks)yield{file:t,block:n}}function*te(e,t){for(let n of e)for(let r of n.facts.blocks)for(let o of r.declarations)t(o)&&
(yield{file:n,block:r,declaration:o})}function Lt({role:e}){return e==="judged"||e==="context"}function Po(e,t){let n=e.declarations.filter(({property:r})=>t.test(r));return n.findLast(({important:r})=>r)??
n.at(-1)}var ct=at(e=>{let t=new Map(e.files.flatMap(({path:l,facts:u,role:f})=>u.manifest&&f!=="vendored"?[[ke(l),u.manifest]]:[])),n=M(l=>Fi(l).find(u=>t.has(u))??""),r=l=>n(ke(l.replace(/(^|\/)node_modules\/.*/,
"$1x"))),o=j(e.files,({path:l})=>r(l)),i=new Map([...t].map(([l,{name:u}])=>[u,l])),s=new Map;for(let[l,{dependencies:u}]of t)s.set(l,u.flatMap(f=>i.get(f)??[]));for(let{path:l,facts:u}of e.files)for(let{
specifier:f}of u.imports){let d=f.startsWith("..")?Ie(ke(l),f):void 0,p=i.get(/^~?(@[^/]+\/[^/]+|[^/]+)/.exec(f)?.[1]??""),m=d===void 0?p:r(d);m!==void 0&&m!==r(l)&&tn(s,r(l),m)}let a=M(l=>{let u=new Set(
[l]);for(let f of u)for(let d of s.get(f)??[])u.add(d);return le([...u,...Fi(l).map(n)])}),c=M(l=>{let u=a(l),d=[...o.keys()].filter(y=>y!==l&&a(y).includes(l)),p=le(d.flatMap(a)).filter(y=>!u.includes(
y)),m=y=>y.flatMap(b=>o.get(b)??[]),h=[...u,...p].flatMap(y=>t.get(y)?.dependencies??[]);return{folder:l,published:t.get(l)?.published??!1,visible:m(u),hosts:m(p),dependencies:le(h).filter(y=>!i.has(y))}});
return M(l=>c(r(l.path)))});function ae(e){let t=at(()=>new Map);return(n,r)=>{let[o,i]=[ct(n)(r),t(n)];return i.has(o)||i.set(o,e(o,n,r)),i.get(o)}}var Lo=null,os=class e{static createItem(t){return{prev:null,next:null,data:t}}constructor(){this.head=null,this.tail=null,this.cursor=null}createItem(t){return e.createItem(t)}allocateCursor(t,n){let r;
return Lo!==null?(r=Lo,Lo=Lo.cursor,r.prev=t,r.next=n,r.cursor=this.cursor):r={prev:t,next:n,cursor:this.cursor},this.cursor=r,r}releaseCursor(){let{cursor:t}=this;this.cursor=t.cursor,t.prev=null,t.next=
null,t.cursor=Lo,Lo=t}updateCursors(t,n,r,o){let{cursor:i}=this;for(;i!==null;)i.prev===t&&(i.prev=n),i.next===r&&(i.next=o),i=i.cursor}*[Symbol.iterator](){for(let t=this.head;t!==null;t=t.next)yield t.
data}get size(){let t=0;for(let n=this.head;n!==null;n=n.next)t++;return t}get isEmpty(){return this.head===null}get first(){return this.head&&this.head.data}get last(){return this.tail&&this.tail.data}fromArray(t){
let n=null;this.head=null;for(let r of t){let o=e.createItem(r);n!==null?n.next=o:this.head=o,o.prev=n,n=o}return this.tail=n,this}toArray(){return[...this]}toJSON(){return[...this]}forEach(t,n=this){
let r=this.allocateCursor(null,this.head);for(;r.next!==null;){let o=r.next;r.next=o.next,t.call(n,o.data,o,this)}this.releaseCursor()}forEachRight(t,n=this){let r=this.allocateCursor(this.tail,null);
for(;r.prev!==null;){let o=r.prev;r.prev=o.prev,t.call(n,o.data,o,this)}this.releaseCursor()}reduce(t,n,r=this){let o=this.allocateCursor(null,this.head),i=n,s;for(;o.next!==null;)s=o.next,o.next=s.next,
i=t.call(r,i,s.data,s,this);return this.releaseCursor(),i}reduceRight(t,n,r=this){let o=this.allocateCursor(this.tail,null),i=n,s;for(;o.prev!==null;)s=o.prev,o.prev=s.prev,i=t.call(r,i,s.data,s,this);
return this.releaseCursor(),i}some(t,n=this){for(let r=this.head;r!==null;r=r.next)if(t.call(n,r.data,r,this))return!0;return!1}map(t,n=this){let r=new e;for(let o=this.head;o!==null;o=o.next)r.appendData(
t.call(n,o.data,o,this));return r}filter(t,n=this){let r=new e;for(let o=this.head;o!==null;o=o.next)t.call(n,o.data,o,this)&&r.appendData(o.data);return r}nextUntil(t,n,r=this){if(t===null)return;let o=this.
allocateCursor(null,t);for(;o.next!==null;){let i=o.next;if(o.next=i.next,n.call(r,i.data,i,this))break}this.releaseCursor()}prevUntil(t,n,r=this){if(t===null)return;let o=this.allocateCursor(t,null);
for(;o.prev!==null;){let i=o.prev;if(o.prev=i.prev,n.call(r,i.data,i,this))break}this.releaseCursor()}clear(){this.head=null,this.tail=null}copy(){let t=new e;for(let n of this)t.appendData(n);return t}prepend(t){
return this.updateCursors(null,t,this.head,t),this.head!==null?(this.head.prev=t,t.next=this.head):this.tail=t,this.head=t,this}prependData(t){return this.prepend(e.createItem(t))}append(t){return this.
insert(t)}appendData(t){return this.insert(e.createItem(t))}insert(t,n=null){if(n!==null)if(this.updateCursors(n.prev,t,n,t),n.prev===null){if(this.head!==n)throw new Error("before doesn't belong to l\
ist");this.head=t,n.prev=t,t.next=n,this.updateCursors(null,t)}else n.prev.next=t,t.prev=n.prev,n.prev=t,t.next=n;else this.updateCursors(this.tail,t,null,t),this.tail!==null?(this.tail.next=t,t.prev=
this.tail):this.head=t,this.tail=t;return this}insertData(t,n){return this.insert(e.createItem(t),n)}remove(t){if(this.updateCursors(t,t.prev,t,t.next),t.prev!==null)t.prev.next=t.next;else{if(this.head!==
t)throw new Error("item doesn't belong to list");this.head=t.next}if(t.next!==null)t.next.prev=t.prev;else{if(this.tail!==t)throw new Error("item doesn't belong to list");this.tail=t.prev}return t.prev=
null,t.next=null,t}push(t){this.insert(e.createItem(t))}pop(){return this.tail!==null?this.remove(this.tail):null}unshift(t){this.prepend(e.createItem(t))}shift(){return this.head!==null?this.remove(this.
head):null}prependList(t){return this.insertList(t,this.head)}appendList(t){return this.insertList(t)}insertList(t,n){return t.head===null?this:(n!=null?(this.updateCursors(n.prev,t.tail,n,t.head),n.prev!==
null?(n.prev.next=t.head,t.head.prev=n.prev):this.head=t.head,n.prev=t.tail,t.tail.next=n):(this.updateCursors(this.tail,t.tail,null,t.head),this.tail!==null?(this.tail.next=t.head,t.head.prev=this.tail):
this.head=t.head,this.tail=t.tail),t.head=null,t.tail=null,this)}replace(t,n){"head"in n?this.insertList(n,t):this.insert(n,t),this.remove(t)}};function pv(e,t){let n=Object.create(SyntaxError.prototype),r=new Error;return Object.assign(n,{name:e,message:t,get stack(){return(r.stack||"").replace(/^(.+\n){1,3}/,`${e}: ${t}
`)}})}var ad=100,mv=60,hv="    ";function gv({source:e,line:t,column:n,baseLine:r,baseColumn:o},i){function s(m,h){return l.slice(m,h).map((y,b)=>String(m+b+1).padStart(d)+" |"+y).join(`
`)}let a=`
`.repeat(Math.max(r-1,0)),c=" ".repeat(Math.max(o-1,0)),l=(a+c+e).split(/\r\n?|\n|\f/),u=Math.max(1,t-i)-1,f=Math.min(t+i,l.length+1),d=Math.max(4,String(f).length)+1,p=0;n+=(hv.length-1)*(l[t-1].substr(
0,n-1).match(/\t/g)||[]).length,n>ad&&(p=n-mv+3,n=mv-2);for(let m=u;m<=f;m++)m>=0&&m<l.length&&(l[m]=l[m].replace(/\t/g,hv),l[m]=(p>0&&l[m].length>p?"\u2026":"")+l[m].substr(p,ad-2)+(l[m].length>p+ad-
1?"\u2026":""));return[s(u,t),new Array(n+d+2).join("-")+"^",s(t,f)].filter(Boolean).join(`
`).replace(/^(\s+\d+\s+\|\n)+/,"").replace(/\n(\s+\d+\s+\|)+$/,"")}function cd(e,t,n,r,o,i=1,s=1){return Object.assign(pv("SyntaxError",e),{source:t,offset:n,line:r,column:o,sourceFragment(c){return gv(
{source:t,line:r,column:o,baseLine:i,baseColumn:s},isNaN(c)?0:c)},get formattedMessage(){return`Parse error: ${e}
`+gv({source:t,line:r,column:o,baseLine:i,baseColumn:s},2)}})}function nt(e){return e>=48&&e<=57}function is(e){return nt(e)||e>=65&&e<=70||e>=97&&e<=102}function gc(e){return e>=65&&e<=90}function EP(e){return e>=97&&e<=122}function AP(e){return gc(e)||EP(e)}function PP(e){
return e>=128}function hc(e){return AP(e)||PP(e)||e===95}function yc(e){return hc(e)||nt(e)||e===45}function LP(e){return e>=0&&e<=8||e===11||e>=14&&e<=31||e===127}function ss(e){return e===10||e===13||
e===12}function No(e){return ss(e)||e===32||e===9}function Nt(e,t){return!(e!==92||ss(t)||t===0)}function bc(e,t,n){return e===45?hc(t)||t===45||Nt(t,n):hc(e)?!0:e===92?Nt(e,t):!1}function xc(e,t,n){return e===
43||e===45?nt(t)?2:t===46&&nt(n)?3:0:e===46?nt(t)?2:0:nt(e)?1:0}function vc(e){return e===65279||e===65534?1:0}var ld=new Array(128),NP=128,as=130,ud=131,kc=132,fd=133;for(let e=0;e<ld.length;e++)ld[e]=
No(e)&&as||nt(e)&&ud||hc(e)&&kc||LP(e)&&fd||e||NP;function wc(e){return e<128?ld[e]:kc}function Io(e,t){return t<e.length?e.charCodeAt(t):0}function Sc(e,t,n){return n===13&&Io(e,t+1)===10?2:1}function pd(e,t,n){let r=e.charCodeAt(t);return gc(r)&&(r=r|32),r===n}function Fr(e,t,n,r){if(n-
t!==r.length||t<0||n>e.length)return!1;for(let o=t;o<n;o++){let i=r.charCodeAt(o-t),s=e.charCodeAt(o);if(gc(s)&&(s=s|32),s!==i)return!1}return!0}function yv(e,t){for(;t>=0&&No(e.charCodeAt(t));t--);return t+
1}function cs(e,t){for(;t<e.length&&No(e.charCodeAt(t));t++);return t}function dd(e,t){for(;t<e.length&&nt(e.charCodeAt(t));t++);return t}function Br(e,t){if(t+=2,is(Io(e,t-1))){for(let r=Math.min(e.length,
t+5);t<r&&is(Io(e,t));t++);let n=Io(e,t);No(n)&&(t+=Sc(e,t,n))}return t}function ls(e,t){for(;t<e.length;t++){let n=e.charCodeAt(t);if(!yc(n)){if(Nt(n,Io(e,t+1))){t=Br(e,t)-1;continue}break}}return t}
function $c(e,t){let n=e.charCodeAt(t);if((n===43||n===45)&&(n=e.charCodeAt(t+=1)),nt(n)&&(t=dd(e,t+1),n=e.charCodeAt(t)),n===46&&nt(e.charCodeAt(t+1))&&(t+=2,t=dd(e,t)),pd(e,t,101)){let r=0;n=e.charCodeAt(
t+1),(n===45||n===43)&&(r=1,n=e.charCodeAt(t+2)),nt(n)&&(t=dd(e,t+1+r+1))}return t}function Oc(e,t){for(;t<e.length;t++){let n=e.charCodeAt(t);if(n===41){t++;break}Nt(n,Io(e,t+1))&&(t=Br(e,t))}return t}
function bv(e){if(e.length===1&&!is(e.charCodeAt(0)))return e[0];let t=parseInt(e,16);return(t===0||t>=55296&&t<=57343||t>1114111)&&(t=65533),String.fromCodePoint(t)}var Ro=["EOF-token","ident-token","function-token","at-keyword-token","hash-token","string-token","bad-string-token","url-token","bad-url-token","delim-token","number-token","percentage-token","dimens\
ion-token","whitespace-token","CDO-token","CDC-token","colon-token","semicolon-token","comma-token","[-token","]-token","(-token",")-token","{-token","}-token","comment-token"];function Co(e=null,t){return e===null||e.length<t?new Uint32Array(Math.max(t+1024,16384)):e}var xv=10,IP=12,vv=13;function kv(e){let t=e.source,n=t.length,r=t.length>0?vc(t.charCodeAt(0)):0,o=Co(e.lines,n),i=Co(e.columns,n),s=e.startLine,a=e.startColumn;for(let c=r;c<n;c++){let l=t.charCodeAt(
c);o[c]=s,i[c]=a++,(l===xv||l===vv||l===IP)&&(l===vv&&c+1<n&&t.charCodeAt(c+1)===xv&&(c++,o[c]=s,i[c]=a),s++,a=1)}o[n]=s,i[n]=a,e.lines=o,e.columns=i,e.computed=!0}var Tc=class{constructor(t,n,r,o){this.
setSource(t,n,r,o),this.lines=null,this.columns=null}setSource(t="",n=0,r=1,o=1){this.source=t,this.startOffset=n,this.startLine=r,this.startColumn=o,this.computed=!1}getLocation(t,n){return this.computed||
kv(this),{source:n,offset:this.startOffset+t,line:this.lines[t],column:this.columns[t]}}getLocationRange(t,n,r){return this.computed||kv(this),{source:r,start:{offset:this.startOffset+t,line:this.lines[t],
column:this.columns[t]},end:{offset:this.startOffset+n,line:this.lines[n],column:this.columns[n]}}}};var Ht=16777215,Gt=24,us=1,Lc=2,er=new Uint8Array(32);er[2]=22;er[21]=22;er[19]=20;er[23]=24;var Vt=new Uint8Array(32);Vt[2]=us;Vt[21]=us;Vt[19]=us;Vt[23]=us;Vt[22]=Lc;Vt[20]=Lc;Vt[24]=Lc;function wv(e,t,n){
return e<t?t:e>n?n:e}var Ec=class{constructor(t,n){this.setSource(t,n)}reset(){this.eof=!1,this.tokenIndex=-1,this.tokenType=0,this.tokenStart=this.firstCharOffset,this.tokenEnd=this.firstCharOffset}setSource(t="",n=()=>{}){
t=String(t||"");let r=t.length,o=Co(this.offsetAndType,t.length+1),i=Co(this.balance,t.length+1),s=0,a=-1,c=0,l=t.length;this.offsetAndType=null,this.balance=null,i.fill(0),n(t,(u,f,d)=>{let p=s++;if(o[p]=
u<<Gt|d,a===-1&&(a=f),i[p]=l,u===c){let m=i[l];i[l]=p,l=m,c=er[o[m]>>Gt]}else this.isBlockOpenerTokenType(u)&&(l=p,c=er[u])}),o[s]=0<<Gt|r,i[s]=s;for(let u=0;u<s;u++){let f=i[u];if(f<=u){let d=i[f];d!==
u&&(i[u]=d)}else f>s&&(i[u]=s)}this.source=t,this.firstCharOffset=a===-1?0:a,this.tokenCount=s,this.offsetAndType=o,this.balance=i,this.reset(),this.next()}lookupType(t){return t+=this.tokenIndex,t<this.
tokenCount?this.offsetAndType[t]>>Gt:0}lookupTypeNonSC(t){for(let n=this.tokenIndex;n<this.tokenCount;n++){let r=this.offsetAndType[n]>>Gt;if(r!==13&&r!==25&&t--===0)return r}return 0}lookupOffset(t){
return t+=this.tokenIndex,t<this.tokenCount?this.offsetAndType[t-1]&Ht:this.source.length}lookupOffsetNonSC(t){for(let n=this.tokenIndex;n<this.tokenCount;n++){let r=this.offsetAndType[n]>>Gt;if(r!==13&&
r!==25&&t--===0)return n-this.tokenIndex}return 0}lookupValue(t,n){return t+=this.tokenIndex,t<this.tokenCount?Fr(this.source,this.offsetAndType[t-1]&Ht,this.offsetAndType[t]&Ht,n):!1}getTokenStart(t){
return t===this.tokenIndex?this.tokenStart:t>0?t<this.tokenCount?this.offsetAndType[t-1]&Ht:this.offsetAndType[this.tokenCount]&Ht:this.firstCharOffset}getTokenEnd(t){return t===this.tokenIndex?this.tokenEnd:
this.offsetAndType[wv(t,0,this.tokenCount)]&Ht}getTokenType(t){return t===this.tokenIndex?this.tokenType:this.offsetAndType[wv(t,0,this.tokenCount)]>>Gt}substrToCursor(t){return this.source.substring(
t,this.tokenStart)}isBlockOpenerTokenType(t){return Vt[t]===us}isBlockCloserTokenType(t){return Vt[t]===Lc}getBlockTokenPairIndex(t){let n=this.getTokenType(t);if(Vt[n]===1){let r=this.balance[t],o=this.
getTokenType(r);return er[n]===o?r:-1}else if(Vt[n]===2){let r=this.balance[t],o=this.getTokenType(r);return er[o]===n?r:-1}return-1}isBalanceEdge(t){return this.balance[this.tokenIndex]<t}isDelim(t,n){
return n?this.lookupType(n)===9&&this.source.charCodeAt(this.lookupOffset(n))===t:this.tokenType===9&&this.source.charCodeAt(this.tokenStart)===t}skip(t){let n=this.tokenIndex+t;n<this.tokenCount?(this.
tokenIndex=n,this.tokenStart=this.offsetAndType[n-1]&Ht,n=this.offsetAndType[n],this.tokenType=n>>Gt,this.tokenEnd=n&Ht):(this.tokenIndex=this.tokenCount,this.next())}next(){let t=this.tokenIndex+1;t<
this.tokenCount?(this.tokenIndex=t,this.tokenStart=this.tokenEnd,t=this.offsetAndType[t],this.tokenType=t>>Gt,this.tokenEnd=t&Ht):(this.eof=!0,this.tokenIndex=this.tokenCount,this.tokenType=0,this.tokenStart=
this.tokenEnd=this.source.length)}skipSC(){for(;this.tokenType===13||this.tokenType===25;)this.next()}skipUntilBalanced(t,n){let r=t,o=0,i=0;e:for(;r<this.tokenCount;r++){if(o=this.balance[r],o<t)break e;
switch(i=r>0?this.offsetAndType[r-1]&Ht:this.firstCharOffset,n(this.source.charCodeAt(i))){case 1:break e;case 2:r++;break e;default:this.isBlockOpenerTokenType(this.offsetAndType[r]>>Gt)&&(r=o)}}this.
skip(r-this.tokenIndex)}forEachToken(t){for(let n=0,r=this.firstCharOffset;n<this.tokenCount;n++){let o=r,i=this.offsetAndType[n],s=i&Ht,a=i>>Gt;r=s,t(a,o,s,n)}}dump(){let t=new Array(this.tokenCount);
return this.forEachToken((n,r,o,i)=>{t[i]={idx:i,type:Ro[n],chunk:this.source.substring(r,o),balance:this.balance[i]}}),t}};function Av(e,t){function n(f){return f<a?e.charCodeAt(f):0}function r(){if(l=$c(e,l),bc(n(l),n(l+1),n(l+2))){u=12,l=ls(e,l);return}if(n(l)===37){u=11,l++;return}u=10}function o(){let f=l;if(l=ls(e,l),
Fr(e,f,l,"url")&&n(l)===40){if(l=cs(e,l+1),n(l)===34||n(l)===39){u=2,l=f+4;return}s();return}if(n(l)===40){u=2,l++;return}u=1}function i(f){for(f||(f=n(l++)),u=5;l<e.length;l++){let d=e.charCodeAt(l);
switch(wc(d)){case f:l++;return;case as:if(ss(d)){l+=Sc(e,l,d),u=6;return}break;case 92:if(l===e.length-1)break;let p=n(l+1);ss(p)?l+=Sc(e,l+1,p):Nt(d,p)&&(l=Br(e,l)-1);break}}}function s(){for(u=7,l=
cs(e,l);l<e.length;l++){let f=e.charCodeAt(l);switch(wc(f)){case 41:l++;return;case as:if(l=cs(e,l),n(l)===41||l>=e.length){l<e.length&&l++;return}l=Oc(e,l),u=8;return;case 34:case 39:case 40:case fd:
l=Oc(e,l),u=8;return;case 92:if(Nt(f,n(l+1))){l=Br(e,l)-1;break}l=Oc(e,l),u=8;return}}}e=String(e||"");let a=e.length,c=vc(n(0)),l=c,u;for(;l<a;){let f=e.charCodeAt(l);switch(wc(f)){case as:u=13,l=cs(
e,l+1);break;case 34:i();break;case 35:yc(n(l+1))||Nt(n(l+1),n(l+2))?(u=4,l=ls(e,l+1)):(u=9,l++);break;case 39:i();break;case 40:u=21,l++;break;case 41:u=22,l++;break;case 43:xc(f,n(l+1),n(l+2))?r():(u=
9,l++);break;case 44:u=18,l++;break;case 45:xc(f,n(l+1),n(l+2))?r():n(l+1)===45&&n(l+2)===62?(u=15,l=l+3):bc(f,n(l+1),n(l+2))?o():(u=9,l++);break;case 46:xc(f,n(l+1),n(l+2))?r():(u=9,l++);break;case 47:
n(l+1)===42?(u=25,l=e.indexOf("*/",l+2),l=l===-1?e.length:l+2):(u=9,l++);break;case 58:u=16,l++;break;case 59:u=17,l++;break;case 60:n(l+1)===33&&n(l+2)===45&&n(l+3)===45?(u=14,l=l+4):(u=9,l++);break;case 64:
bc(n(l+1),n(l+2),n(l+3))?(u=3,l=ls(e,l+1)):(u=9,l++);break;case 91:u=19,l++;break;case 92:Nt(f,n(l+1))?o():(u=9,l++);break;case 93:u=20,l++;break;case 123:u=23,l++;break;case 125:u=24,l++;break;case ud:
r();break;case kc:o();break;default:u=9,l++}t(u,c,c=l)}}function Pv(e){let t=this.createList(),n=!1,r={recognizer:e};for(;!this.eof;){switch(this.tokenType){case 25:this.next();continue;case 13:n=!0,this.next();continue}let o=e.getNode.call(this,r);if(o===
void 0)break;n&&(e.onWhiteSpace&&e.onWhiteSpace.call(this,o,t,r),n=!1),t.push(o)}return n&&e.onWhiteSpace&&e.onWhiteSpace.call(this,null,t,r),t}var zo=()=>{},RP=33,CP=35,gd=59,Lv=123,Nv=0,zP={createList(){return[]},createSingleNodeList(e){return[e]},getFirstListNode(e){return e&&e[0]||null},getLastListNode(e){return e&&e.length>0?e[e.length-1]:
null}},MP={createList(){return new os},createSingleNodeList(e){return new os().appendData(e)},getFirstListNode(e){return e&&e.first},getLastListNode(e){return e&&e.last}};function DP(e){return function(){
return this[e]()}}function yd(e){let t=Object.create(null);for(let n of Object.keys(e)){let r=e[n],o=r.parse||r;o&&(t[n]=o)}return t}function jP(e){let t={context:Object.create(null),features:Object.assign(
Object.create(null),e.features),scope:Object.assign(Object.create(null),e.scope),atrule:yd(e.atrule),pseudo:yd(e.pseudo),node:yd(e.node)};for(let[n,r]of Object.entries(e.parseContext))switch(typeof r){case"\
function":t.context[n]=r;break;case"string":t.context[n]=DP(r);break}return{config:t,...t,...t.node}}function Iv(e){let t="",n="<unknown>",r=!1,o=zo,i=!1,s=new Tc,a=Object.assign(new Ec,jP(e||{}),{parseAtrulePrelude:!0,
parseRulePrelude:!0,parseValue:!0,parseCustomProperty:!1,readSequence:Pv,consumeUntilBalanceEnd:()=>0,consumeUntilLeftCurlyBracket(u){return u===Lv?1:0},consumeUntilLeftCurlyBracketOrSemicolon(u){return u===
Lv||u===gd?1:0},consumeUntilExclamationMarkOrSemicolon(u){return u===RP||u===gd?1:0},consumeUntilSemicolonIncluded(u){return u===gd?2:0},createList:zo,createSingleNodeList:zo,getFirstListNode:zo,getLastListNode:zo,
parseWithFallback(u,f){let d=this.tokenIndex;try{return u.call(this)}catch(p){if(i)throw p;this.skip(d-this.tokenIndex);let m=f.call(this);return i=!0,o(p,m),i=!1,m}},lookupNonWSType(u){let f;do if(f=
this.lookupType(u++),f!==13&&f!==25)return f;while(f!==Nv);return Nv},charCodeAt(u){return u>=0&&u<t.length?t.charCodeAt(u):0},substring(u,f){return t.substring(u,f)},substrToCursor(u){return this.source.
substring(u,this.tokenStart)},cmpChar(u,f){return pd(t,u,f)},cmpStr(u,f,d){return Fr(t,u,f,d)},consume(u){let f=this.tokenStart;return this.eat(u),this.substrToCursor(f)},consumeFunctionName(){let u=t.
substring(this.tokenStart,this.tokenEnd-1);return this.eat(2),u},consumeNumber(u){let f=t.substring(this.tokenStart,$c(t,this.tokenStart));return this.eat(u),f},eat(u){if(this.tokenType!==u){let f=Ro[u].
slice(0,-6).replace(/-/g," ").replace(/^./,m=>m.toUpperCase()),d=`${/[[\](){}]/.test(f)?`"${f}"`:f} is expected`,p=this.tokenStart;switch(u){case 1:this.tokenType===2||this.tokenType===7?(p=this.tokenEnd-
1,d="Identifier is expected but function found"):d="Identifier is expected";break;case 4:this.isDelim(CP)&&(this.next(),p++,d="Name is expected");break;case 11:this.tokenType===10&&(p=this.tokenEnd,d=
"Percent sign is expected");break}this.error(d,p)}this.next()},eatIdent(u){(this.tokenType!==1||this.lookupValue(0,u)===!1)&&this.error(`Identifier "${u}" is expected`),this.next()},eatDelim(u){this.isDelim(
u)||this.error(`Delim "${String.fromCharCode(u)}" is expected`),this.next()},getLocation(u,f){return r?s.getLocationRange(u,f,n):null},getLocationFromList(u){if(r){let f=this.getFirstListNode(u),d=this.
getLastListNode(u);return s.getLocationRange(f!==null?f.loc.start.offset-s.startOffset:this.tokenStart,d!==null?d.loc.end.offset-s.startOffset:this.tokenStart,n)}return null},error(u,f){let d=typeof f<
"u"&&f<t.length?s.getLocation(f):this.eof?s.getLocation(yv(t,t.length-1)):s.getLocation(this.tokenStart);throw new cd(u||"Unexpected input",t,d.offset,d.line,d.column,s.startLine,s.startColumn)}}),c=()=>({
filename:n,source:t,tokenCount:a.tokenCount,getTokenType:u=>a.getTokenType(u),getTokenTypeName:u=>Ro[a.getTokenType(u)],getTokenStart:u=>a.getTokenStart(u),getTokenEnd:u=>a.getTokenEnd(u),getTokenValue:u=>a.
source.substring(a.getTokenStart(u),a.getTokenEnd(u)),substring:(u,f)=>a.source.substring(u,f),balance:a.balance.subarray(0,a.tokenCount+1),isBlockOpenerTokenType:a.isBlockOpenerTokenType,isBlockCloserTokenType:a.
isBlockCloserTokenType,getBlockTokenPairIndex:u=>a.getBlockTokenPairIndex(u),getLocation:u=>s.getLocation(u,n),getRangeLocation:(u,f)=>s.getLocationRange(u,f,n)});return Object.assign(function(u,f){t=
u,f=f||{},a.setSource(t,Av),s.setSource(t,f.offset,f.line,f.column),n=f.filename||"<unknown>",r=!!f.positions,o=typeof f.onParseError=="function"?f.onParseError:zo,i=!1,a.parseAtrulePrelude="parseAtru\
lePrelude"in f?!!f.parseAtrulePrelude:!0,a.parseRulePrelude="parseRulePrelude"in f?!!f.parseRulePrelude:!0,a.parseValue="parseValue"in f?!!f.parseValue:!0,a.parseCustomProperty="parseCustomProperty"in
f?!!f.parseCustomProperty:!1;let{context:d="default",list:p=!0,onComment:m,onToken:h}=f;if(!(d in a.context))throw new Error("Unknown context `"+d+"`");Object.assign(a,p?MP:zP),Array.isArray(h)?a.forEachToken(
(b,S,x)=>{h.push({type:b,start:S,end:x})}):typeof h=="function"&&a.forEachToken(h.bind(c())),typeof m=="function"&&a.forEachToken((b,S,x)=>{if(b===25){let T=a.getLocation(S,x),w=Fr(t,x-2,x,"*/")?t.slice(
S+2,x-2):t.slice(S+2,x);m(w,T)}});let y=a.context[d].call(a,f);return a.eof||a.error(),y},{SyntaxError:cd,config:a.config})}var FP=35,BP=38,ZP=42,UP=43,qP=47,Rv=46,WP=62,HP=124,GP=126;function VP(e,t){t.last!==null&&t.last.type!=="Combinator"&&e!==null&&e.type!=="Combinator"&&t.push({type:"Combinator",loc:null,name:" "})}function KP(){
switch(this.tokenType){case 19:return this.AttributeSelector();case 4:return this.IdSelector();case 16:return this.lookupType(1)===16?this.PseudoElementSelector():this.PseudoClassSelector();case 1:return this.
TypeSelector();case 10:case 11:return this.Percentage();case 12:this.charCodeAt(this.tokenStart)===Rv&&this.error("Identifier is expected",this.tokenStart+1);break;case 9:{switch(this.charCodeAt(this.
tokenStart)){case UP:case WP:case GP:case qP:return this.Combinator();case Rv:return this.ClassSelector();case ZP:case HP:return this.TypeSelector();case FP:return this.IdSelector();case BP:return this.
NestingSelector()}break}}}var bd={onWhiteSpace:VP,getNode:KP};function Cv(){let e=this.createList();this.skipSC();e:for(;!this.eof;){switch(this.tokenType){case 1:e.push(this.Identifier());break;case 5:e.push(this.String());break;case 18:e.push(this.Operator());
break;case 22:break e;default:this.error("Identifier, string or comma is expected")}this.skipSC()}return e}var Zr={parse(){return this.createSingleNodeList(this.SelectorList())}},xd={parse(){return this.createSingleNodeList(this.Selector())}},JP={parse(){return this.createSingleNodeList(this.Identifier())}},
YP={parse:Cv},Rc={parse(){return this.createSingleNodeList(this.Nth())}},zv={dir:JP,has:Zr,lang:YP,matches:Zr,is:Zr,"-moz-any":Zr,"-webkit-any":Zr,where:Zr,not:Zr,"nth-child":Rc,"nth-last-child":Rc,"n\
th-last-of-type":Rc,"nth-of-type":Rc,slotted:xd,host:xd,"host-context":xd};var Sd={};Lg(Sd,{AnPlusB:()=>Mv,AttributeSelector:()=>jv,ClassSelector:()=>Fv,Combinator:()=>Zv,IdSelector:()=>qv,Identifier:()=>Uv,NestingSelector:()=>Wv,Nth:()=>Hv,Operator:()=>Gv,Percentage:()=>Vv,
PseudoClassSelector:()=>Kv,PseudoElementSelector:()=>Jv,Raw:()=>Yv,Selector:()=>Xv,SelectorList:()=>Qv,String:()=>nk,TypeSelector:()=>ok});var un=43,wt=45,Cc=110,Ur=!0,XP=!1;function zc(e,t){let n=this.tokenStart+e,r=this.charCodeAt(n);for((r===un||r===wt)&&(t&&this.error("Number sign is not allowed"),n++);n<this.tokenEnd;n++)nt(this.charCodeAt(
n))||this.error("Integer is expected",n)}function Mo(e){return zc.call(this,0,e)}function rr(e,t){if(!this.cmpChar(this.tokenStart+e,t)){let n="";switch(t){case Cc:n="N is expected";break;case wt:n="H\
yphenMinus is expected";break}this.error(n,this.tokenStart+e)}}function vd(){let e=0,t=0,n=this.tokenType;for(;n===13||n===25;)n=this.lookupType(++e);if(n!==10)if(this.isDelim(un,e)||this.isDelim(wt,e)){
t=this.isDelim(un,e)?un:wt;do n=this.lookupType(++e);while(n===13||n===25);n!==10&&(this.skip(e),Mo.call(this,Ur))}else return null;return e>0&&this.skip(e),t===0&&(n=this.charCodeAt(this.tokenStart),
n!==un&&n!==wt&&this.error("Number sign is expected")),Mo.call(this,t!==0),t===wt?"-"+this.consume(10):this.consume(10)}function Mv(){let e=this.tokenStart,t=null,n=null;if(this.tokenType===10)Mo.call(this,XP),n=this.consume(10);else if(this.tokenType===1&&this.cmpChar(this.tokenStart,wt))switch(t="-1",rr.call(this,1,Cc),
this.tokenEnd-this.tokenStart){case 2:this.next(),n=vd.call(this);break;case 3:rr.call(this,2,wt),this.next(),this.skipSC(),Mo.call(this,Ur),n="-"+this.consume(10);break;default:rr.call(this,2,wt),zc.
call(this,3,Ur),this.next(),n=this.substrToCursor(e+2)}else if(this.tokenType===1||this.isDelim(un)&&this.lookupType(1)===1){let r=0;switch(t="1",this.isDelim(un)&&(r=1,this.next()),rr.call(this,0,Cc),
this.tokenEnd-this.tokenStart){case 1:this.next(),n=vd.call(this);break;case 2:rr.call(this,1,wt),this.next(),this.skipSC(),Mo.call(this,Ur),n="-"+this.consume(10);break;default:rr.call(this,1,wt),zc.
call(this,2,Ur),this.next(),n=this.substrToCursor(e+r+1)}}else if(this.tokenType===12){let r=this.charCodeAt(this.tokenStart),o=r===un||r===wt,i=this.tokenStart+o;for(;i<this.tokenEnd&&nt(this.charCodeAt(
i));i++);i===this.tokenStart+o&&this.error("Integer is expected",this.tokenStart+o),rr.call(this,i-this.tokenStart,Cc),t=this.substring(e,i),i+1===this.tokenEnd?(this.next(),n=vd.call(this)):(rr.call(
this,i-this.tokenStart+1,wt),i+2===this.tokenEnd?(this.next(),this.skipSC(),Mo.call(this,Ur),n="-"+this.consume(10)):(zc.call(this,i-this.tokenStart+2,Ur),this.next(),n=this.substrToCursor(i+1)))}else
this.error();return t!==null&&t.charCodeAt(0)===un&&(t=t.substr(1)),n!==null&&n.charCodeAt(0)===un&&(n=n.substr(1)),{type:"AnPlusB",loc:this.getLocation(e,this.tokenStart),a:t,b:n}}var QP=36,Dv=42,Mc=61,eL=94,kd=124,tL=126;function nL(){this.eof&&this.error("Unexpected end of input");let e=this.tokenStart,t=!1;return this.isDelim(Dv)?(t=!0,this.next()):this.isDelim(kd)||this.eat(
1),this.isDelim(kd)?this.charCodeAt(this.tokenStart+1)!==Mc?(this.next(),this.eat(1)):t&&this.error("Identifier is expected",this.tokenEnd):t&&this.error("Vertical line is expected"),{type:"Identifier",
loc:this.getLocation(e,this.tokenStart),name:this.substrToCursor(e)}}function rL(){let e=this.tokenStart,t=this.charCodeAt(e);return t!==Mc&&t!==tL&&t!==eL&&t!==QP&&t!==Dv&&t!==kd&&this.error("Attribu\
te selector (=, ~=, ^=, $=, *=, |=) is expected"),this.next(),t!==Mc&&(this.isDelim(Mc)||this.error("Equal sign is expected"),this.next()),this.substrToCursor(e)}function jv(){let e=this.tokenStart,t,n=null,r=null,o=null;return this.eat(19),this.skipSC(),t=nL.call(this),this.skipSC(),this.tokenType!==20&&(this.tokenType!==1&&(n=rL.call(this),this.skipSC(),r=this.
tokenType===5?this.String():this.Identifier(),this.skipSC()),this.tokenType===1&&(o=this.consume(1),this.skipSC())),this.eat(20),{type:"AttributeSelector",loc:this.getLocation(e,this.tokenStart),name:t,
matcher:n,value:r,flags:o}}var oL=46;function Fv(){return this.eatDelim(oL),{type:"ClassSelector",loc:this.getLocation(this.tokenStart-1,this.tokenEnd),name:this.consume(1)}}var iL=43,Bv=47,sL=62,aL=126;function Zv(){let e=this.tokenStart,t;switch(this.tokenType){case 13:t=" ";break;case 9:switch(this.charCodeAt(this.tokenStart)){case sL:case iL:case aL:this.next();break;case Bv:this.next(),this.eatIdent(
"deep"),this.eatDelim(Bv);break;default:this.error("Combinator is expected")}t=this.substrToCursor(e);break}return{type:"Combinator",loc:this.getLocation(e,this.tokenStart),name:t}}function Uv(){return{type:"Identifier",loc:this.getLocation(this.tokenStart,this.tokenEnd),name:this.consume(1)}}function qv(){let e=this.tokenStart;return this.eat(4),{type:"IdSelector",loc:this.getLocation(e,this.tokenStart),name:this.substrToCursor(e+1)}}var cL=38;function Wv(){let e=this.tokenStart;return this.eatDelim(cL),{type:"NestingSelector",loc:this.getLocation(e,this.tokenStart)}}function Hv(){this.skipSC();let e=this.tokenStart,t=e,n=null,r;return this.lookupValue(0,"odd")||this.lookupValue(0,"even")?r=this.Identifier():r=this.AnPlusB(),t=this.tokenStart,this.skipSC(),this.lookupValue(
0,"of")&&(this.next(),n=this.SelectorList(),t=this.tokenStart),{type:"Nth",loc:this.getLocation(e,t),nth:r,selector:n}}function Gv(){let e=this.tokenStart;return this.next(),{type:"Operator",loc:this.getLocation(e,this.tokenStart),value:this.substrToCursor(e)}}function Vv(){return{type:"Percentage",loc:this.getLocation(this.tokenStart,this.tokenEnd),value:this.consumeNumber(11)}}function Kv(){let e=this.tokenStart,t=null,n,r;return this.eat(16),this.tokenType===2?(n=this.consumeFunctionName(),r=n.toLowerCase(),this.lookupNonWSType(0)==22?t=this.createList():hasOwnProperty.call(
this.pseudo,r)?(this.skipSC(),t=this.pseudo[r].call(this),this.skipSC()):(t=this.createList(),t.push(this.Raw(null,!1))),this.eat(22)):n=this.consume(1),{type:"PseudoClassSelector",loc:this.getLocation(
e,this.tokenStart),name:n,children:t}}function Jv(){let e=this.tokenStart,t=null,n,r;return this.eat(16),this.eat(16),this.tokenType===2?(n=this.consumeFunctionName(),r=n.toLowerCase(),this.lookupNonWSType(0)==22?t=this.createList():hasOwnProperty.
call(this.pseudo,r)?(this.skipSC(),t=this.pseudo[r].call(this),this.skipSC()):(t=this.createList(),t.push(this.Raw(null,!1))),this.eat(22)):n=this.consume(1),{type:"PseudoElementSelector",loc:this.getLocation(
e,this.tokenStart),name:n,children:t}}function lL(){return this.tokenIndex>0&&this.lookupType(-1)===13?this.tokenIndex>1?this.getTokenStart(this.tokenIndex-1):this.firstCharOffset:this.tokenStart}function Yv(e,t){let n=this.getTokenStart(this.tokenIndex),r;return this.skipUntilBalanced(this.tokenIndex,e||this.consumeUntilBalanceEnd),t&&this.tokenStart>n?r=lL.call(this):r=this.tokenStart,{type:"\
Raw",loc:this.getLocation(n,r),value:this.substring(n,r)}}function Xv(){let e=this.readSequence(this.scope.Selector);return this.getFirstListNode(e)===null&&this.error("Selector is expected"),{type:"Selector",loc:this.getLocationFromList(e),children:e}}function Qv(){let e=this.createList();for(;!this.eof;){if(e.push(this.Selector()),this.tokenType===18){this.next();continue}break}return{type:"SelectorList",loc:this.getLocationFromList(e),children:e}}var ek=92,uL=34,fL=39;function tk(e){let t=e.length,n=e.charCodeAt(0),r=n===uL||n===fL?1:0,o=r===1&&t>1&&e.charCodeAt(t-1)===n?t-2:t-1,i="";for(let s=r;s<=o;s++){let a=e.charCodeAt(s);if(a===ek){if(s===
o){s!==t-1&&(i=e.substr(s+1));break}if(a=e.charCodeAt(++s),Nt(ek,a)){let c=s-1,l=Br(e,c);s=l-1,i+=bv(e.substring(c+1,l))}else a===13&&e.charCodeAt(s+1)===10&&s++}else i+=e[s]}return i}function nk(){return{type:"String",loc:this.getLocation(this.tokenStart,this.tokenEnd),value:tk(this.consume(5))}}var dL=42,rk=124;function wd(){this.tokenType!==1&&this.isDelim(dL)===!1&&this.error("Identifier or asterisk is expected"),this.next()}function ok(){let e=this.tokenStart;return this.isDelim(rk)?(this.next(),wd.call(this)):(wd.call(this),this.isDelim(rk)&&(this.next(),wd.call(this))),{type:"TypeSelector",loc:this.getLocation(e,this.tokenStart),
name:this.substrToCursor(e)}}var ik={parseContext:{default:"SelectorList",selectorList:"SelectorList",selector:"Selector"},scope:{Selector:bd},atrule:{},pseudo:zv,node:Sd};var sk=Iv(ik);var pL=64,mL=2e3,[hL,ak,ck]=[1e6,1e3,1],gL=new Set("hover focus focus-visible focus-within active disabled checked visited invalid".split(" ")),yL=[[/^(:-moz-focusring|\.focus-visible|\[data-focus-visible.*)$/,
"focus-visible"],[/^\[data-(focus|focused|highlighted)[\]=]/,"focus"],[/^\[(disabled|aria-disabled|data-disabled)(\]|=(?!false))/,"disabled"]],uk=new Set(["is","where","matches","-webkit-any","-moz-an\
y"]),bL=new Set(["before","after","first-line","first-letter"]),qr={combinator:"",tag:void 0,keys:[],states:[],negated:[],pseudoElement:void 0},jc=M(e=>{if(e.length>mL)return[];let t;try{t=sk(xL(e),{context:"\
selector"})}catch{return[]}let n=$d(t);return dk(t).map(r=>({compounds:r,subject:r.at(-1)??qr,specificity:n}))});function xL(e){return e.replace(/::?(global|local|deep|v-deep|slotted)\(/g,":is(").replace(
/:global\b|::(v|ng)-deep\b/g,"*")}function Dc(e){let t=e&&"children"in e?e.children:null;return t?t.toArray():[]}function fk(e){return Dc(e).flatMap(t=>t.type==="SelectorList"?Dc(t):[t])}function dk(e){
let t=[[qr]];for(let n of Dc(e))if(n.type==="Combinator")t=t.map(r=>[...r,{...qr,combinator:n.name}]);else{let r=vL(n);t=t.flatMap(o=>r.map(i=>pk(o,i))).slice(0,pL)}return t}function vL(e){let t=i=>[[
{...qr,...i}]];if(e.type==="TypeSelector")return t({tag:e.name==="*"?void 0:Ci(e.name).toLowerCase()});if(e.type==="PseudoElementSelector")return t({pseudoElement:e.name.toLowerCase()});if(e.type!=="P\
seudoClassSelector")return t(lk(kL(e)));let n=Ci(e.name).toLowerCase();if(bL.has(n))return t({pseudoElement:n});if(gL.has(n))return t({states:[n]});let r=fk(e).flatMap(dk);if(uk.has(n))return r;if(n===
"host"&&r.length>0)return r.map(i=>pk(i,[{...qr,keys:[":host"]}]));let o=r.flat().flatMap(({tag:i,keys:s,states:a})=>[...i?[i]:[],...s,...a]);return n==="not"?t({negated:o}):n==="has"&&o.some(or)?t({states:[
"focus-within"]}):t(lk(o.length>0?`:${n}(${o.join("")})`:`:${n}`))}function kL(e){if(e.type==="ClassSelector")return`.${Ci(e.name)}`;if(e.type==="IdSelector")return`#${Ci(e.name)}`;if(e.type!=="Attrib\
uteSelector")return"&";let t=e.value?.type==="String"?e.value.value:e.value?.name;return`[${e.name.name.toLowerCase()}${e.matcher??""}${t??""}]`}function lk(e){let t=yL.find(([n])=>n.test(e))?.[1];return t?
{states:[t]}:{keys:[e]}}function pk(e,t){let[n=qr,r=qr]=[e.at(-1),t.at(-1)],o={combinator:r.combinator||n.combinator,tag:n.tag??r.tag,keys:[...n.keys,...r.keys],states:[...n.states,...r.states],negated:[
...n.negated,...r.negated],pseudoElement:n.pseudoElement??r.pseudoElement};return[...e.slice(0,-1),...t.slice(0,-1),o]}function $d(e){switch(e.type){case"Selector":return Dc(e).reduce((t,n)=>t+$d(n),0);case"\
IdSelector":return hL;case"ClassSelector":case"AttributeSelector":return ak;case"TypeSelector":return e.name==="*"?0:ck;case"PseudoElementSelector":return ck;case"PseudoClassSelector":{let t=e.name.toLowerCase();
return t==="where"?0:uk.has(t)||t==="not"||t==="has"?Math.max(0,...fk(e).map($d)):ak}default:return 0}}function or(e){return e==="focus"||e==="focus-visible"||e==="focus-within"}function Je(e,t){return(e.
tag===void 0||e.tag===t.tag)&&e.keys.every(n=>t.keys.includes(n))}function Wr({tag:e,keys:t}){return e===void 0&&t.length===0}function Re({file:e,block:t}){return t.selectors.flatMap(n=>jc(n.replace(/%(?=[a-z_])/gi,".")).map(r=>({...r,file:e,block:t,selector:n})))}function Ce({block:e,selector:t}){return t.includes(Et)?e.label:
t}function Od({block:e,compounds:t}){return t.some(({keys:n})=>n.some(r=>r.startsWith(Et)||e.scoped&&r.startsWith(".")))}function Hr(e,t){return e.file===t.file||!Od(e)}var zn=q(({tag:e,classes:t,attributes:n,
start:r})=>{let o=[`${Et}${r}`,...t.map(i=>`.${i}`),...n.id?[`#${n.id}`]:[],...Object.entries(n).flatMap(([i,s])=>[`[${i}]`,`[${i}=${s}]`])];return{combinator:"",tag:/^[a-z][a-z\d-]*$/.test(e)?e:void 0,
keys:o,states:[],negated:[],pseudoElement:void 0}});function mk({file:e,element:t}){let n=[];for(let r=e.facts.elements[t.parent];r;r=e.facts.elements[r.parent])n.push(r);return n}var wL=ae(({visible:e,
hosts:t})=>{let n=new Map;for(let r of[...e,...t].filter(Lt))for(let o of r.facts.elements){let{tag:i,classes:s,attributes:a}=o,c=[i,...s.map(l=>`.${l}`),...a.id?[`#${a.id}`]:[]];for(let l of c)tn(n,l,
{file:r,element:o})}return n});function Mn(e,{file:t,block:n,subject:r}){let o=t.facts.elements[n.element??-1];if(o&&r.keys.includes(`${Et}${o.start}`))return[{file:t,element:o}];let i=r.keys.find(c=>/^[.#]/.
test(c))??r.tag,s={...r,keys:r.keys.filter(c=>!c.startsWith(":"))};return(wL(e,t).get(i??"")??[]).filter(c=>(!n.scoped||c.file===t)&&Je(s,zn(c.element)))}function ds(e,t){return e.every(n=>SL(n)||t.some(
r=>Je(n,r)))}function SL({tag:e,keys:t}){return(e===void 0||e==="html"||e==="body")&&t.every(n=>/^(:root|:host|#(app|root)|\.js-focus-visible)$/.test(n))}var ce="",$L=/^\.(dark|light)([-_]?(mode|theme))?$|^\.(.*[-_])?theme([-_]+(?!toggle|switch|select|picker|button|btn|icon|menu|card|preview)[a-z\d-]+)?$|^\[[\w-]*(theme|mode|scheme|brand|appearance)[\w-]*[\]~|^$*=]/i,
OL=/root|html|body|dark|light|theme|mode|scheme|brand|appearance/i,TL=/^(root|html|body|host|data|bs|class|theme|mode|colou?r|scheme|prefers|media|screen|only|and|is|not|mui|mantine)$/;function _L({tag:e,
keys:t}){return e==="html"||e==="body"||t.includes(":root")}function EL(e){return e.states.length>0||e.pseudoElement?!1:_L(e)||e.keys.length>0&&e.keys.every(t=>$L.test(t))}function fn({kind:e,selectors:t,
conditions:n}){if(e==="theme"||e==="file")return ce;if(e!=="style")return;let r=n.filter(i=>/^@(media|container|variant)/.test(i)),o=t.filter(i=>OL.test(i)).flatMap(jc).filter(({compounds:i})=>i.every(
EL)).map(({compounds:i})=>AL([...r,...i.flatMap(({keys:s})=>s.filter(a=>a!==":root"))]));return o.includes(ce)?ce:o[0]}function AL(e){let t=new Set(e.flatMap(r=>r.toLowerCase().split(/[^a-z\d]+/)).filter(
r=>r&&!TL.test(r))),[n]=t;return t.size===1&&(n==="dark"||n==="light")?n:e.join(" ")}function Rt({selectors:e,conditions:t}){let n=r=>/(?<!not\(\S*)(\.dark(-mode|-theme)?|\.theme-dark|[=:]\s*["']?dark)(?![\w-])|^@variant dark$/.
test(r);return t.some(n)||e.length>0&&e.every(n)?"dark":ce}function Fc(e){return/(^|[^a-z])dark([^a-z]|$)/i.test(e)?"dark":ce}var PL=(e,t)=>{if(typeof e=="number"){if(t===3)return{mode:"rgb",r:(e>>8&15|e>>4&240)/255,g:(e>>4&15|e&240)/255,b:(e&15|e<<4&240)/255};if(t===4)return{mode:"rgb",r:(e>>12&15|e>>8&240)/255,g:(e>>8&15|e>>
4&240)/255,b:(e>>4&15|e&240)/255,alpha:(e&15|e<<4&240)/255};if(t===6)return{mode:"rgb",r:(e>>16&255)/255,g:(e>>8&255)/255,b:(e&255)/255};if(t===8)return{mode:"rgb",r:(e>>24&255)/255,g:(e>>16&255)/255,
b:(e>>8&255)/255,alpha:(e&255)/255}}},Bc=PL;var LL={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,
burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,
darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,
darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,
floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,
hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,
lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,
lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,
mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,
moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,
palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,
saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,
springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},
ps=LL;var NL=e=>Bc(ps[e.toLowerCase()],6),hk=NL;var IL=/^#?([0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{4}|[0-9a-f]{3})$/i,RL=e=>{let t;return(t=e.match(IL))?Bc(parseInt(t[1],16),t[1].length):void 0},gk=RL;var rt="([+-]?\\d*\\.?\\d+(?:[eE][+-]?\\d+)?)",YU=`(?:${rt}|none)`,Gr=`${rt}%`,XU=`(?:${rt}%|none)`,ms=`(?:${rt}%|${rt})`,CL=`(?:${rt}%|${rt}|none)`,yk=`(?:${rt}(deg|grad|rad|turn)|${rt})`,QU=`(?:${rt}\
(deg|grad|rad|turn)|${rt}|none)`,ir="\\s*,\\s*";var eq=new RegExp("^"+CL+"$");var zL=new RegExp(`^rgba?\\(\\s*${rt}${ir}${rt}${ir}${rt}\\s*(?:,\\s*${ms}\\s*)?\\)$`),ML=new RegExp(`^rgba?\\(\\s*${Gr}${ir}${Gr}${ir}${Gr}\\s*(?:,\\s*${ms}\\s*)?\\)$`),DL=e=>{let t={mode:"rgb"},n;if(n=
e.match(zL))n[1]!==void 0&&(t.r=n[1]/255),n[2]!==void 0&&(t.g=n[2]/255),n[3]!==void 0&&(t.b=n[3]/255);else if(n=e.match(ML))n[1]!==void 0&&(t.r=n[1]/100),n[2]!==void 0&&(t.g=n[2]/100),n[3]!==void 0&&(t.
b=n[3]/100);else return;return n[4]!==void 0?t.alpha=Math.max(0,Math.min(1,n[4]/100)):n[5]!==void 0&&(t.alpha=Math.max(0,Math.min(1,+n[5]))),t},bk=DL;var jL=(e,t)=>e===void 0?void 0:typeof e!="object"?hs(e):e.mode!==void 0?e:t?{...e,mode:t}:void 0,xk=jL;var FL=(e="rgb")=>t=>(t=xk(t,e))!==void 0?t.mode===e?t:Jt[t.mode][e]?Jt[t.mode][e](t):e==="rgb"?Jt[t.mode].rgb(t):Jt.rgb[e](Jt[t.mode].rgb(t)):void 0,dn=FL;var Jt={},vk={},gs=[],Td={},BL=e=>e,Zc=e=>(Jt[e.mode]={...Jt[e.mode],...e.toMode},Object.keys(e.fromMode||{}).forEach(t=>{Jt[t]||(Jt[t]={}),Jt[t][e.mode]=e.fromMode[t]}),e.ranges||(e.ranges={}),e.difference||
(e.difference={}),e.channels.forEach(t=>{if(e.ranges[t]===void 0&&(e.ranges[t]=[0,1]),!e.interpolate[t])throw new Error(`Missing interpolator for: ${t}`);typeof e.interpolate[t]=="function"&&(e.interpolate[t]=
{use:e.interpolate[t]}),e.interpolate[t].fixup||(e.interpolate[t].fixup=BL)}),vk[e.mode]=e,(e.parse||[]).forEach(t=>{kk(t,e.mode)}),dn(e.mode)),_d=e=>vk[e],kk=(e,t)=>{if(typeof e=="string"){if(!t)throw new Error(
"'mode' required when 'parser' is a string");Td[e]=t}else typeof e=="function"&&gs.indexOf(e)<0&&gs.push(e)};var Ed=/[^\x00-\x7F]|[a-zA-Z_]/,ZL=/[^\x00-\x7F]|[-\w]/,P={Function:"function",Ident:"ident",Number:"number",Percentage:"percentage",ParenClose:")",None:"none",Hue:"hue",Alpha:"alpha"},B=0;function Uc(e){
let t=e[B],n=e[B+1];return t==="-"||t==="+"?/\d/.test(n)||n==="."&&/\d/.test(e[B+2]):t==="."?/\d/.test(n):/\d/.test(t)}function Ad(e){if(B>=e.length)return!1;let t=e[B];if(Ed.test(t))return!0;if(t==="\
-"){if(e.length-B<2)return!1;let n=e[B+1];return!!(n==="-"||Ed.test(n))}return!1}var UL={deg:1,rad:180/Math.PI,grad:9/10,turn:360};function ys(e){let t="";if((e[B]==="-"||e[B]==="+")&&(t+=e[B++]),t+=qc(
e),e[B]==="."&&/\d/.test(e[B+1])&&(t+=e[B++]+qc(e)),(e[B]==="e"||e[B]==="E")&&((e[B+1]==="-"||e[B+1]==="+")&&/\d/.test(e[B+2])?t+=e[B++]+e[B++]+qc(e):/\d/.test(e[B+1])&&(t+=e[B++]+qc(e))),Ad(e)){let n=Wc(
e);return n==="deg"||n==="rad"||n==="turn"||n==="grad"?{type:P.Hue,value:t*UL[n]}:void 0}return e[B]==="%"?(B++,{type:P.Percentage,value:+t}):{type:P.Number,value:+t}}function qc(e){let t="";for(;/\d/.
test(e[B]);)t+=e[B++];return t}function Wc(e){let t="";for(;B<e.length&&ZL.test(e[B]);)t+=e[B++];return t}function qL(e){let t=Wc(e);return e[B]==="("?(B++,{type:P.Function,value:t}):t==="none"?{type:P.
None,value:void 0}:{type:P.Ident,value:t}}function WL(e=""){let t=e.trim(),n=[],r;for(B=0;B<t.length;){if(r=t[B++],r===`
`||r==="	"||r===" "){for(;B<t.length&&(t[B]===`
`||t[B]==="	"||t[B]===" ");)B++;continue}if(r===",")return;if(r===")"){n.push({type:P.ParenClose});continue}if(r==="+"){if(B--,Uc(t)){n.push(ys(t));continue}return}if(r==="-"){if(B--,Uc(t)){n.push(ys(
t));continue}if(Ad(t)){n.push({type:P.Ident,value:Wc(t)});continue}return}if(r==="."){if(B--,Uc(t)){n.push(ys(t));continue}return}if(r==="/"){for(;B<t.length&&(t[B]===`
`||t[B]==="	"||t[B]===" ");)B++;let o;if(Uc(t)&&(o=ys(t),o.type!==P.Hue)){n.push({type:P.Alpha,value:o});continue}if(Ad(t)&&Wc(t)==="none"){n.push({type:P.Alpha,value:{type:P.None,value:void 0}});continue}
return}if(/\d/.test(r)){B--,n.push(ys(t));continue}if(Ed.test(r)){B--,n.push(qL(t));continue}return}return n}function HL(e){e._i=0;let t=e[e._i++];if(!t||t.type!==P.Function||t.value!=="color"||(t=e[e.
_i++],t.type!==P.Ident))return;let n=Td[t.value];if(!n)return;let r={mode:n},o=wk(e,!1);if(!o)return;let i=_d(n).channels;for(let s=0,a,c;s<i.length;s++)a=o[s],c=i[s],a.type!==P.None&&(r[c]=a.type===P.
Number?a.value:a.value/100,c==="alpha"&&(r[c]=Math.max(0,Math.min(1,r[c]))));return r}function wk(e,t){let n=[],r;for(;e._i<e.length;){if(r=e[e._i++],r.type===P.None||r.type===P.Number||r.type===P.Alpha||
r.type===P.Percentage||t&&r.type===P.Hue){n.push(r);continue}if(r.type===P.ParenClose){if(e._i<e.length)return;continue}return}if(!(n.length<3||n.length>4)){if(n.length===4){if(n[3].type!==P.Alpha)return;
n[3]=n[3].value}return n.length===3&&n.push({type:P.None,value:void 0}),n.every(o=>o.type!==P.Alpha)?n:void 0}}function GL(e,t){e._i=0;let n=e[e._i++];if(!n||n.type!==P.Function)return;let r=wk(e,t);if(r)
return r.unshift(n.value),r}var VL=e=>{if(typeof e!="string")return;let t=WL(e),n=t?GL(t,!0):void 0,r,o=0,i=gs.length;for(;o<i;)if((r=gs[o++](e,n))!==void 0)return r;return t?HL(t):void 0},hs=VL;function KL(e,t){if(!t||t[0]!=="rgb"&&t[0]!=="rgba")return;let n={mode:"rgb"},[,r,o,i,s]=t;if(!(r.type===P.Hue||o.type===P.Hue||i.type===P.Hue))return r.type!==P.None&&(n.r=r.type===P.Number?r.value/255:
r.value/100),o.type!==P.None&&(n.g=o.type===P.Number?o.value/255:o.value/100),i.type!==P.None&&(n.b=i.type===P.Number?i.value/255:i.value/100),s.type!==P.None&&(n.alpha=Math.min(1,Math.max(0,s.type===
P.Number?s.value:s.value/100))),n}var Sk=KL;var JL=e=>e==="transparent"?{mode:"rgb",r:0,g:0,b:0,alpha:0}:void 0,$k=JL;var Ok=(e,t,n)=>e+n*(t-e);var YL=e=>{let t=[];for(let n=0;n<e.length-1;n++){let r=e[n],o=e[n+1];r===void 0&&o===void 0?t.push(void 0):r!==void 0&&o!==void 0?t.push([r,o]):t.push(r!==void 0?[r,r]:[o,o])}return t},Tk=e=>t=>{let n=YL(
t);return r=>{let o=r*n.length,i=r>=1?n.length-1:Math.max(Math.floor(o),0),s=n[i];return s===void 0?void 0:e(s[0],s[1],o-i)}};var ne=Tk(Ok);var lt=e=>{let t=!1,n=e.map(r=>r!==void 0?(t=!0,r):1);return t?n:e};var XL={mode:"rgb",channels:["r","g","b","alpha"],parse:[Sk,gk,bk,hk,$k,"srgb"],serialize:"srgb",interpolate:{r:ne,g:ne,b:ne,alpha:{use:ne,fixup:lt}},gamut:!0,white:{r:1,g:1,b:1},black:{r:0,g:0,b:0}},
St=XL;var Pd=(e=0)=>Math.pow(Math.abs(e),2.19921875)*Math.sign(e),QL=e=>{let t=Pd(e.r),n=Pd(e.g),r=Pd(e.b),o={mode:"xyz65",x:.5766690429101305*t+.1855582379065463*n+.1882286462349947*r,y:.297344975250536*t+
.6273635662554661*n+.0752914584939979*r,z:.0270313613864123*t+.0706888525358272*n+.9913375368376386*r};return e.alpha!==void 0&&(o.alpha=e.alpha),o},Ld=QL;var Nd=e=>Math.pow(Math.abs(e),.4547069271758437)*Math.sign(e),eN=({x:e,y:t,z:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o={mode:"a98",r:Nd(e*2.0415879038107465-t*.5650069742788597-
.3447313507783297*n),g:Nd(e*-.9692436362808798+t*1.8759675015077206+.0415550574071756*n),b:Nd(e*.0134442806320312-t*.1183623922310184+1.0151749943912058*n)};return r!==void 0&&(o.alpha=r),o},Id=eN;var Rd=(e=0)=>{let t=Math.abs(e);return t<=.04045?e/12.92:(Math.sign(e)||1)*Math.pow((t+.055)/1.055,2.4)},tN=({r:e,g:t,b:n,alpha:r})=>{let o={mode:"lrgb",r:Rd(e),g:Rd(t),b:Rd(n)};return r!==void 0&&(o.
alpha=r),o},pn=tN;var nN=e=>{let{r:t,g:n,b:r,alpha:o}=pn(e),i={mode:"xyz65",x:.4123907992659593*t+.357584339383878*n+.1804807884018343*r,y:.2126390058715102*t+.715168678767756*n+.0721923153607337*r,z:.0193308187155918*
t+.119194779794626*n+.9505321522496607*r};return o!==void 0&&(i.alpha=o),i},mn=nN;var Cd=(e=0)=>{let t=Math.abs(e);return t>.0031308?(Math.sign(e)||1)*(1.055*Math.pow(t,.4166666666666667)-.055):e*12.92},rN=({r:e,g:t,b:n,alpha:r},o="rgb")=>{let i={mode:o,r:Cd(e),g:Cd(t),b:Cd(n)};return r!==
void 0&&(i.alpha=r),i},hn=rN;var oN=({x:e,y:t,z:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=hn({r:e*3.2409699419045226-t*1.537383177570094-.4986107602930034*n,g:e*-.9692436362808796+t*1.8759675015077204+
.0415550574071756*n,b:e*.0556300796969936-t*.2039769588889765+1.0569715142428784*n});return r!==void 0&&(o.alpha=r),o},gn=oN;var iN={...St,mode:"a98",parse:["a98-rgb"],serialize:"a98-rgb",fromMode:{rgb:e=>Id(mn(e)),xyz65:Id},toMode:{rgb:e=>gn(Ld(e)),xyz65:Ld}},zd=iN;var sN=e=>(e=e%360)<0?e+360:e,Ye=sN;var aN=(e,t)=>e.map((n,r,o)=>{if(n===void 0)return n;let i=Ye(n);return r===0||e[r-1]===void 0?i:t(i-Ye(o[r-1]))}).reduce((n,r)=>!n.length||r===void 0||n[n.length-1]===void 0?(n.push(r),n):(n.push(r+n[n.
length-1]),n),[]),Do=e=>aN(e,t=>Math.abs(t)<=180?t:t-360*Math.sign(t));var Md=(e,t)=>{if(e.h===void 0||t.h===void 0||!e.s||!t.s)return 0;let n=Ye(e.h),r=Ye(t.h),o=Math.sin((r-n+360)/2*Math.PI/180);return 2*Math.sqrt(e.s*t.s)*o},Dd=(e,t)=>{if(e.h===void 0||t.h===void 0)return 0;
let n=Ye(e.h),r=Ye(t.h);return Math.abs(r-n)>180?n-(r-360*Math.sign(r-n)):r-n},jd=(e,t)=>{if(e.h===void 0||t.h===void 0||!e.c||!t.c)return 0;let n=Ye(e.h),r=Ye(t.h),o=Math.sin((r-n+360)/2*Math.PI/180);
return 2*Math.sqrt(e.c*t.c)*o};var Fd=(e=1,t=1,n=1)=>{let r=dn("lab65");return(o,i)=>{let s=r(o),a=r(i),c=s.l,l=s.a,u=s.b,f=Math.sqrt(l*l+u*u),d=a.l,p=a.a,m=a.b,h=Math.sqrt(p*p+m*m),y=(f+h)/2,b=.5*(1-Math.sqrt(Math.pow(y,7)/(Math.pow(
y,7)+Math.pow(25,7)))),S=l*(1+b),x=p*(1+b),T=Math.sqrt(S*S+u*u),w=Math.sqrt(x*x+m*m),$=Math.abs(S)+Math.abs(u)===0?0:Math.atan2(u,S);$+=($<0)*2*Math.PI;let A=Math.abs(x)+Math.abs(m)===0?0:Math.atan2(m,
x);A+=(A<0)*2*Math.PI;let _=d-c,L=w-T,k=T*w===0?0:A-$;k-=(k>Math.PI)*2*Math.PI,k+=(k<-Math.PI)*2*Math.PI;let C=2*Math.sqrt(T*w)*Math.sin(k/2),z=(c+d)/2,K=(T+w)/2,v;T*w===0?v=$+A:(v=($+A)/2,v-=(Math.abs(
$-A)>Math.PI)*Math.PI,v+=(v<0)*2*Math.PI);let O=Math.pow(z-50,2),Ze=1-.17*Math.cos(v-Math.PI/6)+.24*Math.cos(2*v)+.32*Math.cos(3*v+Math.PI/30)-.2*Math.cos(4*v-63*Math.PI/180),Q=1+.015*O/Math.sqrt(20+O),
Ue=1+.045*K,Ve=1+.015*K*Ze,Ae=30*Math.PI/180*Math.exp(-1*Math.pow((180/Math.PI*v-275)/25,2)),qn=2*Math.sqrt(Math.pow(K,7)/(Math.pow(K,7)+Math.pow(25,7))),Ar=-1*Math.sin(2*Ae)*qn;return Math.sqrt(Math.
pow(_/(e*Q),2)+Math.pow(L/(t*Ue),2)+Math.pow(C/(n*Ve),2)+Ar*L/(t*Ue)*C/(n*Ve))}};var jo=e=>{let t=e.reduce((r,o)=>{if(o!==void 0){let i=o*Math.PI/180;r.sin+=Math.sin(i),r.cos+=Math.cos(i)}return r},{sin:0,cos:0}),n=Math.atan2(t.sin,t.cos)*180/Math.PI;return n<0?360+n:n};var cN=({l:e,a:t,b:n,alpha:r},o="lch")=>{t===void 0&&(t=0),n===void 0&&(n=0);let i=Math.sqrt(t*t+n*n),s={mode:o,l:e,c:i};return i&&(s.h=Ye(Math.atan2(n,t)*180/Math.PI)),r!==void 0&&(s.alpha=r),s},Fo=cN;var lN=({l:e,c:t,h:n,alpha:r},o="lab")=>{n===void 0&&(n=0);let i={mode:o,l:e,a:t?t*Math.cos(n/180*Math.PI):0,b:t?t*Math.sin(n/180*Math.PI):0};return r!==void 0&&(i.alpha=r),i},Bo=lN;var Hc=Math.pow(29,3)/Math.pow(3,3),Gc=Math.pow(6,3)/Math.pow(29,3);var sr={X:.9642956764295677,Y:1,Z:.8251046025104602},ar={X:.3127/.329,Y:1,Z:(1-.3127-.329)/.329},t8=Math.pow(29,3)/Math.pow(3,3),n8=Math.pow(6,3)/Math.pow(29,3);var Bd=e=>Math.pow(e,3)>Gc?Math.pow(e,3):(116*e-16)/Hc,uN=({l:e,a:t,b:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=(e+16)/116,i=t/500+o,s=o-n/200,a={mode:"xyz65",x:Bd(i)*ar.
X,y:Bd(o)*ar.Y,z:Bd(s)*ar.Z};return r!==void 0&&(a.alpha=r),a},Vc=uN;var fN=e=>gn(Vc(e)),_k=fN;var Zd=e=>e>Gc?Math.cbrt(e):(Hc*e+16)/116,dN=({x:e,y:t,z:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=Zd(e/ar.X),i=Zd(t/ar.Y),s=Zd(n/ar.Z),a={mode:"lab65",l:116*i-16,a:500*
(o-i),b:200*(i-s)};return r!==void 0&&(a.alpha=r),a},Kc=dN;var pN=e=>{let t=Kc(mn(e));return e.r===e.b&&e.b===e.g&&(t.a=t.b=0),t},Ek=pN;function Ud({h:e,s:t,l:n,alpha:r}){e=Ye(e!==void 0?e:0),t===void 0&&(t=0),n===void 0&&(n=0);let o=n+t*(n<.5?n:1-n),i=o-(o-n)*2*Math.abs(e/60%2-1),s;switch(Math.floor(e/60)){case 0:s={r:o,g:i,b:2*n-o};
break;case 1:s={r:i,g:o,b:2*n-o};break;case 2:s={r:2*n-o,g:o,b:i};break;case 3:s={r:2*n-o,g:i,b:o};break;case 4:s={r:i,g:2*n-o,b:o};break;case 5:s={r:o,g:2*n-o,b:i};break;default:s={r:2*n-o,g:2*n-o,b:2*
n-o}}return s.mode="rgb",r!==void 0&&(s.alpha=r),s}function qd({r:e,g:t,b:n,alpha:r}){e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=Math.max(e,t,n),i=Math.min(e,t,n),s={mode:"hsl",s:o===i?0:(o-i)/(1-Math.abs(o+i-1)),l:.5*(o+i)};return o-
i!==0&&(s.h=(o===e?(t-n)/(o-i)+(t<n)*6:o===t?(n-e)/(o-i)+2:(e-t)/(o-i)+4)*60),r!==void 0&&(s.alpha=r),s}var mN=(e,t)=>{switch(t){case"deg":return+e;case"rad":return e/Math.PI*180;case"grad":return e/10*9;case"turn":return e*360}},Ak=mN;var hN=new RegExp(`^hsla?\\(\\s*${yk}${ir}${Gr}${ir}${Gr}\\s*(?:,\\s*${ms}\\s*)?\\)$`),gN=e=>{let t=e.match(hN);if(!t)return;let n={mode:"hsl"};return t[3]!==void 0?n.h=+t[3]:t[1]!==void 0&&t[2]!==void 0&&
(n.h=Ak(t[1],t[2])),t[4]!==void 0&&(n.s=Math.min(Math.max(0,t[4]/100),1)),t[5]!==void 0&&(n.l=Math.min(Math.max(0,t[5]/100),1)),t[6]!==void 0?n.alpha=Math.max(0,Math.min(1,t[6]/100)):t[7]!==void 0&&(n.
alpha=Math.max(0,Math.min(1,+t[7]))),n},Pk=gN;function yN(e,t){if(!t||t[0]!=="hsl"&&t[0]!=="hsla")return;let n={mode:"hsl"},[,r,o,i,s]=t;if(r.type!==P.None){if(r.type===P.Percentage)return;n.h=r.value}if(o.type!==P.None){if(o.type===P.Hue)return;
n.s=o.value/100}if(i.type!==P.None){if(i.type===P.Hue)return;n.l=i.value/100}return s.type!==P.None&&(n.alpha=Math.min(1,Math.max(0,s.type===P.Number?s.value:s.value/100))),n}var Lk=yN;var bN={mode:"hsl",toMode:{rgb:Ud},fromMode:{rgb:qd},channels:["h","s","l","alpha"],ranges:{h:[0,360]},gamut:"rgb",parse:[Lk,Pk],serialize:e=>`hsl(${e.h!==void 0?e.h:"none"} ${e.s!==void 0?e.s*100+"%":
"none"} ${e.l!==void 0?e.l*100+"%":"none"}${e.alpha<1?` / ${e.alpha}`:""})`,interpolate:{h:{use:ne,fixup:Do},s:ne,l:ne,alpha:{use:ne,fixup:lt}},difference:{h:Md},average:{h:jo}},Wd=bN;function Hd({h:e,s:t,v:n,alpha:r}){e=Ye(e!==void 0?e:0),t===void 0&&(t=0),n===void 0&&(n=0);let o=Math.abs(e/60%2-1),i;switch(Math.floor(e/60)){case 0:i={r:n,g:n*(1-t*o),b:n*(1-t)};break;case 1:i={r:n*
(1-t*o),g:n,b:n*(1-t)};break;case 2:i={r:n*(1-t),g:n,b:n*(1-t*o)};break;case 3:i={r:n*(1-t),g:n*(1-t*o),b:n};break;case 4:i={r:n*(1-t*o),g:n*(1-t),b:n};break;case 5:i={r:n,g:n*(1-t),b:n*(1-t*o)};break;default:
i={r:n*(1-t),g:n*(1-t),b:n*(1-t)}}return i.mode="rgb",r!==void 0&&(i.alpha=r),i}function Gd({r:e,g:t,b:n,alpha:r}){e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=Math.max(e,t,n),i=Math.min(e,t,n),s={mode:"hsv",s:o===0?0:1-i/o,v:o};return o-i!==0&&(s.h=(o===e?(t-n)/(o-
i)+(t<n)*6:o===t?(n-e)/(o-i)+2:(e-t)/(o-i)+4)*60),r!==void 0&&(s.alpha=r),s}function Vd({h:e,w:t,b:n,alpha:r}){if(t===void 0&&(t=0),n===void 0&&(n=0),t+n>1){let o=t+n;t/=o,n/=o}return Hd({h:e,s:n===1?1:1-t/(1-n),v:1-n,alpha:r})}function Kd(e){let t=Gd(e);if(t===void 0)return;let n=t.s!==void 0?t.s:0,r=t.v!==void 0?t.v:0,o={mode:"hwb",w:(1-n)*r,b:1-r};return t.h!==void 0&&(o.h=t.h),t.alpha!==void 0&&(o.alpha=t.alpha),o}function xN(e,t){if(!t||t[0]!=="hwb")return;let n={mode:"hwb"},[,r,o,i,s]=t;if(r.type!==P.None){if(r.type===P.Percentage)return;n.h=r.value}if(o.type!==P.None){if(o.type===P.Hue)return;n.w=o.value/100}
if(i.type!==P.None){if(i.type===P.Hue)return;n.b=i.value/100}return s.type!==P.None&&(n.alpha=Math.min(1,Math.max(0,s.type===P.Number?s.value:s.value/100))),n}var Nk=xN;var vN={mode:"hwb",toMode:{rgb:Vd},fromMode:{rgb:Kd},channels:["h","w","b","alpha"],ranges:{h:[0,360]},gamut:"rgb",parse:[Nk],serialize:e=>`hwb(${e.h!==void 0?e.h:"none"} ${e.w!==void 0?e.w*100+"%":"n\
one"} ${e.b!==void 0?e.b*100+"%":"none"}${e.alpha<1?` / ${e.alpha}`:""})`,interpolate:{h:{use:ne,fixup:Do},w:ne,b:ne,alpha:{use:ne,fixup:lt}},difference:{h:Dd},average:{h:jo}},Jd=vN;var Jc=Math.pow(29,3)/Math.pow(3,3),Yc=Math.pow(6,3)/Math.pow(29,3);var Yd=e=>Math.pow(e,3)>Yc?Math.pow(e,3):(116*e-16)/Jc,kN=({l:e,a:t,b:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=(e+16)/116,i=t/500+o,s=o-n/200,a={mode:"xyz50",x:Yd(i)*sr.
X,y:Yd(o)*sr.Y,z:Yd(s)*sr.Z};return r!==void 0&&(a.alpha=r),a},Zo=kN;var wN=({x:e,y:t,z:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=hn({r:e*3.1341359569958707-t*1.6173863321612538-.4906619460083532*n,g:e*-.978795502912089+t*1.916254567259524+
.03344273116131949*n,b:e*.07195537988411677-t*.2289768264158322+1.405386058324125*n});return r!==void 0&&(o.alpha=r),o},Uo=wN;var SN=e=>Uo(Zo(e)),Xc=SN;var $N=e=>{let{r:t,g:n,b:r,alpha:o}=pn(e),i={mode:"xyz50",x:.436065742824811*t+.3851514688337912*n+.14307845442264197*r,y:.22249319175623702*t+.7168870538238823*n+.06061979053616537*r,z:.013923904500943465*
t+.09708128566574634*n+.7140993584005155*r};return o!==void 0&&(i.alpha=o),i},qo=$N;var Xd=e=>e>Yc?Math.cbrt(e):(Jc*e+16)/116,ON=({x:e,y:t,z:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=Xd(e/sr.X),i=Xd(t/sr.Y),s=Xd(n/sr.Z),a={mode:"lab",l:116*i-16,a:500*(o-
i),b:200*(i-s)};return r!==void 0&&(a.alpha=r),a},Wo=ON;var TN=e=>{let t=Wo(qo(e));return e.r===e.b&&e.b===e.g&&(t.a=t.b=0),t},Qc=TN;function _N(e,t){if(!t||t[0]!=="lab")return;let n={mode:"lab"},[,r,o,i,s]=t;if(!(r.type===P.Hue||o.type===P.Hue||i.type===P.Hue))return r.type!==P.None&&(n.l=Math.min(Math.max(0,r.value),100)),o.type!==
P.None&&(n.a=o.type===P.Number?o.value:o.value*125/100),i.type!==P.None&&(n.b=i.type===P.Number?i.value:i.value*125/100),s.type!==P.None&&(n.alpha=Math.min(1,Math.max(0,s.type===P.Number?s.value:s.value/
100))),n}var Ik=_N;var EN={mode:"lab",toMode:{xyz50:Zo,rgb:Xc},fromMode:{xyz50:Wo,rgb:Qc},channels:["l","a","b","alpha"],ranges:{l:[0,100],a:[-125,125],b:[-125,125]},parse:[Ik],serialize:e=>`lab(${e.l!==void 0?e.l:"none"}\
 ${e.a!==void 0?e.a:"none"} ${e.b!==void 0?e.b:"none"}${e.alpha<1?` / ${e.alpha}`:""})`,interpolate:{l:ne,a:ne,b:ne,alpha:{use:ne,fixup:lt}}},Vr=EN;var AN={...Vr,mode:"lab65",parse:["--lab-d65"],serialize:"--lab-d65",toMode:{xyz65:Vc,rgb:_k},fromMode:{xyz65:Kc,rgb:Ek},ranges:{l:[0,100],a:[-125,125],b:[-125,125]}},Qd=AN;function PN(e,t){if(!t||t[0]!=="lch")return;let n={mode:"lch"},[,r,o,i,s]=t;if(r.type!==P.None){if(r.type===P.Hue)return;n.l=Math.min(Math.max(0,r.value),100)}if(o.type!==P.None&&(n.c=Math.max(0,o.type===
P.Number?o.value:o.value*150/100)),i.type!==P.None){if(i.type===P.Percentage)return;n.h=i.value}return s.type!==P.None&&(n.alpha=Math.min(1,Math.max(0,s.type===P.Number?s.value:s.value/100))),n}var Rk=PN;var LN={mode:"lch",toMode:{lab:Bo,rgb:e=>Xc(Bo(e))},fromMode:{rgb:e=>Fo(Qc(e)),lab:Fo},channels:["l","c","h","alpha"],ranges:{l:[0,100],c:[0,150],h:[0,360]},parse:[Rk],serialize:e=>`lch(${e.l!==void 0?
e.l:"none"} ${e.c!==void 0?e.c:"none"} ${e.h!==void 0?e.h:"none"}${e.alpha<1?` / ${e.alpha}`:""})`,interpolate:{h:{use:ne,fixup:Do},c:ne,l:ne,alpha:{use:ne,fixup:lt}},difference:{h:jd},average:{h:jo}},
bs=LN;var NN={...St,mode:"lrgb",toMode:{rgb:hn},fromMode:{rgb:pn},parse:["srgb-linear"],serialize:"srgb-linear"},ep=NN;var IN=({r:e,g:t,b:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=Math.cbrt(.412221469470763*e+.5363325372617348*t+.0514459932675022*n),i=Math.cbrt(.2119034958178252*e+.6806995506452344*
t+.1073969535369406*n),s=Math.cbrt(.0883024591900564*e+.2817188391361215*t+.6299787016738222*n),a={mode:"oklab",l:.210454268309314*o+.7936177747023054*i-.0040720430116193*s,a:1.9779985324311684*o-2.42859224204858*
i+.450593709617411*s,b:.0259040424655478*o+.7827717124575296*i-.8086757549230774*s};return r!==void 0&&(a.alpha=r),a},el=IN;var RN=e=>{let t=el(pn(e));return e.r===e.b&&e.b===e.g&&(t.a=t.b=0),t},tl=RN;var CN=({l:e,a:t,b:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=Math.pow(e+.3963377773761749*t+.2158037573099136*n,3),i=Math.pow(e-.1055613458156586*t-.0638541728258133*n,
3),s=Math.pow(e-.0894841775298119*t-1.2914855480194092*n,3),a={mode:"lrgb",r:4.076741636075957*o-3.3077115392580616*i+.2309699031821044*s,g:-1.2684379732850317*o+2.6097573492876887*i-.3413193760026573*
s,b:-.0041960761386756*o-.7034186179359362*i+1.7076146940746117*s};return r!==void 0&&(a.alpha=r),a},nl=CN;var zN=e=>hn(nl(e)),rl=zN;function MN(e,t){if(!t||t[0]!=="oklab")return;let n={mode:"oklab"},[,r,o,i,s]=t;if(!(r.type===P.Hue||o.type===P.Hue||i.type===P.Hue))return r.type!==P.None&&(n.l=Math.min(Math.max(0,r.type===P.Number?
r.value:r.value/100),1)),o.type!==P.None&&(n.a=o.type===P.Number?o.value:o.value*.4/100),i.type!==P.None&&(n.b=i.type===P.Number?i.value:i.value*.4/100),s.type!==P.None&&(n.alpha=Math.min(1,Math.max(0,
s.type===P.Number?s.value:s.value/100))),n}var Ck=MN;var DN={...Vr,mode:"oklab",toMode:{lrgb:nl,rgb:rl},fromMode:{lrgb:el,rgb:tl},ranges:{l:[0,1],a:[-.4,.4],b:[-.4,.4]},parse:[Ck],serialize:e=>`oklab(${e.l!==void 0?e.l:"none"} ${e.a!==void 0?e.a:"none"}\
 ${e.b!==void 0?e.b:"none"}${e.alpha<1?` / ${e.alpha}`:""})`},tp=DN;function jN(e,t){if(!t||t[0]!=="oklch")return;let n={mode:"oklch"},[,r,o,i,s]=t;if(r.type!==P.None){if(r.type===P.Hue)return;n.l=Math.min(Math.max(0,r.type===P.Number?r.value:r.value/100),1)}if(o.type!==
P.None&&(n.c=Math.max(0,o.type===P.Number?o.value:o.value*.4/100)),i.type!==P.None){if(i.type===P.Percentage)return;n.h=i.value}return s.type!==P.None&&(n.alpha=Math.min(1,Math.max(0,s.type===P.Number?
s.value:s.value/100))),n}var zk=jN;var FN={...bs,mode:"oklch",toMode:{oklab:e=>Bo(e,"oklab"),rgb:e=>rl(Bo(e,"oklab"))},fromMode:{rgb:e=>Fo(tl(e),"oklch"),oklab:e=>Fo(e,"oklch")},parse:[zk],serialize:e=>`oklch(${e.l!==void 0?e.l:"none"}\
 ${e.c!==void 0?e.c:"none"} ${e.h!==void 0?e.h:"none"}${e.alpha<1?` / ${e.alpha}`:""})`,ranges:{l:[0,1],c:[0,.4],h:[0,360]}},np=FN;var BN=e=>{let{r:t,g:n,b:r,alpha:o}=pn(e),i={mode:"xyz65",x:.486570948648216*t+.265667693169093*n+.1982172852343625*r,y:.2289745640697487*t+.6917385218365062*n+.079286914093745*r,z:0*t+.0451133818589026*
n+1.043944368900976*r};return o!==void 0&&(i.alpha=o),i},rp=BN;var ZN=({x:e,y:t,z:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o=hn({r:e*2.4934969119414263-t*.9313836179191242-.402710784450717*n,g:e*-.8294889695615749+t*1.7626640603183465+
.0236246858419436*n,b:e*.0358458302437845-t*.0761723892680418+.9568845240076871*n},"p3");return r!==void 0&&(o.alpha=r),o},op=ZN;var UN={...St,mode:"p3",parse:["display-p3"],serialize:"display-p3",fromMode:{rgb:e=>op(mn(e)),xyz65:op},toMode:{rgb:e=>gn(rp(e)),xyz65:rp}},ip=UN;var sp=e=>{let t=Math.abs(e);return t>=.001953125?Math.sign(e)*Math.pow(t,.5555555555555556):16*e},qN=({x:e,y:t,z:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===void 0&&(n=0);let o={mode:"proph\
oto",r:sp(e*1.3457868816471585-t*.2555720873797946-.0511018649755453*n),g:sp(e*-.5446307051249019+t*1.5082477428451466+.0205274474364214*n),b:sp(e*0+t*0+1.2119675456389452*n)};return r!==void 0&&(o.alpha=
r),o},ap=qN;var cp=(e=0)=>{let t=Math.abs(e);return t>=.03125?Math.sign(e)*Math.pow(t,1.8):e/16},WN=e=>{let t=cp(e.r),n=cp(e.g),r=cp(e.b),o={mode:"xyz50",x:.7977666449006423*t+.1351812974005331*n+.0313477341283922*
r,y:.2880748288194013*t+.7118352342418731*n+899369387256e-16*r,z:0*t+0*n+.8251046025104602*r};return e.alpha!==void 0&&(o.alpha=e.alpha),o},lp=WN;var HN={...St,mode:"prophoto",parse:["prophoto-rgb"],serialize:"prophoto-rgb",fromMode:{xyz50:ap,rgb:e=>ap(qo(e))},toMode:{xyz50:lp,rgb:e=>Uo(lp(e))}},up=HN;var Mk=1.09929682680944,GN=.018053968510807,fp=e=>{let t=Math.abs(e);return t>GN?(Math.sign(e)||1)*(Mk*Math.pow(t,.45)-(Mk-1)):4.5*e},VN=({x:e,y:t,z:n,alpha:r})=>{e===void 0&&(e=0),t===void 0&&(t=0),n===
void 0&&(n=0);let o={mode:"rec2020",r:fp(e*1.7166511879712683-t*.3556707837763925-.2533662813736599*n),g:fp(e*-.6666843518324893+t*1.6164812366349395+.0157685458139111*n),b:fp(e*.0176398574453108-t*.0427706132578085+
.9421031212354739*n)};return r!==void 0&&(o.alpha=r),o},dp=VN;var Dk=1.09929682680944,KN=.018053968510807,pp=(e=0)=>{let t=Math.abs(e);return t<KN*4.5?e/4.5:(Math.sign(e)||1)*Math.pow((t+Dk-1)/Dk,1/.45)},JN=e=>{let t=pp(e.r),n=pp(e.g),r=pp(e.b),o={mode:"xyz65",x:.6369580483012911*
t+.1446169035862083*n+.1688809751641721*r,y:.262700212011267*t+.6779980715188708*n+.059301716469862*r,z:0*t+.0280726930490874*n+1.0609850577107909*r};return e.alpha!==void 0&&(o.alpha=e.alpha),o},mp=JN;var YN={...St,mode:"rec2020",fromMode:{xyz65:dp,rgb:e=>dp(mn(e))},toMode:{xyz65:mp,rgb:e=>gn(mp(e))},parse:["rec2020"],serialize:"rec2020"},hp=YN;var XN={mode:"xyz50",parse:["xyz-d50"],serialize:"xyz-d50",toMode:{rgb:Uo,lab:Wo},fromMode:{rgb:qo,lab:Zo},channels:["x","y","z","alpha"],ranges:{x:[0,.964],y:[0,.999],z:[0,.825]},interpolate:{x:ne,y:ne,
z:ne,alpha:{use:ne,fixup:lt}}},gp=XN;var QN=e=>{let{x:t,y:n,z:r,alpha:o}=e;t===void 0&&(t=0),n===void 0&&(n=0),r===void 0&&(r=0);let i={mode:"xyz50",x:1.0479298208405488*t+.0229467933410191*n-.0501922295431356*r,y:.0296278156881593*t+.990434484573249*
n-.0170738250293851*r,z:-.0092430581525912*t+.0150551448965779*n+.7518742899580008*r};return o!==void 0&&(i.alpha=o),i},jk=QN;var eI=e=>{let{x:t,y:n,z:r,alpha:o}=e;t===void 0&&(t=0),n===void 0&&(n=0),r===void 0&&(r=0);let i={mode:"xyz65",x:.9554734527042182*t-.0230985368742614*n+.0632593086610217*r,y:-.0283697069632081*t+1.0099954580058226*
n+.021041398966943*r,z:.0123140016883199*t-.0205076964334779*n+1.3303659366080753*r};return o!==void 0&&(i.alpha=o),i},Fk=eI;var tI={mode:"xyz65",toMode:{rgb:gn,xyz50:jk},fromMode:{rgb:mn,xyz50:Fk},ranges:{x:[0,.95],y:[0,1],z:[0,1.088]},channels:["x","y","z","alpha"],parse:["xyz","xyz-d65"],serialize:"xyz-d65",interpolate:{
x:ne,y:ne,z:ne,alpha:{use:ne,fixup:lt}}},yp=tI;function bp(e){let t=dn("lrgb")(e);return .2126*t.r+.7152*t.g+.0722*t.b}function xp(e,t){let n=bp(e),r=bp(t);return(Math.max(n,r)+.05)/(Math.min(n,r)+.05)}for(let e of[St,ep,Wd,Jd,Vr,Qd,bs,tp,np])Zc(e);for(let e of[ip,zd,up,hp,gp,yp])Zc(e);var kp=new Set("rgb rgba hsl hsla hwb lab lch oklab oklch color".split(" ")),Bk={mode:"rgb",r:1,g:1,b:1,alpha:1},Zk={
mode:"rgb",r:0,g:0,b:0,alpha:1},nI=dn("rgb"),rI=dn("lab65"),oI=Fd(),yn=M(e=>{let t=U(e);return t.length===1&&t[0]?vs(t[0]):void 0});function vs(e){if(e.type==="hash")return vp(`#${e.text.toLowerCase()}`);
if(e.type==="ident")return iI(e.name)?vp(e.name):void 0;if(!(e.type!=="function"||!kp.has(e.name)))return e.args.every(sI)?vp(po([e]).replaceAll(" ,",",")):void 0}function iI(e){return e==="transparen\
t"||Object.hasOwn(ps,e)}function sI(e){return e.type==="number"||e.type==="delim"||e.type==="ident"&&e.name!=="from"}var vp=M(e=>{let t;try{t=hs(e)}catch{return}if(!t)return;let{r:n=0,g:r=0,b:o=0,alpha:i=1}=nI(
t);return[n,r,o,i].every(Number.isFinite)?{mode:"rgb",r:n,g:r,b:o,alpha:i}:void 0});function ks({r:e,g:t,b:n,alpha:r}){return`${Math.round(e*255)},${Math.round(t*255)},${Math.round(n*255)},${Math.round(
r*255)}`}function Ee(e){let{r:t,g:n,b:r,alpha:o}=ol(e);return`#${(o<1?[t,n,r,o]:[t,n,r]).map(s=>(256+Math.round(s*255)).toString(16).slice(1)).join("")}`}var xs=q(e=>rI(e));function Ct(e,t){return oI(
xs(e),xs(t))}function il(e,t){return Math.abs(xs(e).l-xs(t).l)/1.75}function Uk(e){let{a:t,b:n}=xs(e);return Math.hypot(t,n)}function ol({r:e,g:t,b:n,alpha:r}){let o=i=>Math.min(1,Math.max(0,i));return{
mode:"rgb",r:o(e),g:o(t),b:o(n),alpha:o(r)}}function Ho(e,t){let[n,r]=[ol(e),ol(t)],o=i=>n[i]*n.alpha+r[i]*(1-n.alpha);return{mode:"rgb",r:o("r"),g:o("g"),b:o("b"),alpha:1}}function Kr(e,t){return xp(
Ho(e,t),ol(t))}function Go(e){return`${(Math.floor(e*100)/100).toFixed(2)}:1`}var qk;function wp(e){return/color-mix\(|\(\s*from\s|(?:rgb|hsl|lch|lab|hwb)a?\([^;]{0,80}calc\(/i.test(e)}async function Wk(){qk??=(await import("./color-math-QPNHRJOK.js")).evaluateColor}var aI=M(e=>{
let t=qk?.(e);return t===void 0?void 0:yn(t)});function cr(e,t="light"){let n=yn(e),[r,...o]=U(e);if(n||r?.type!=="function"||o.length>0)return n;let[i=[],s=[]]=$n(r.args),a=u=>e.slice(u[0]?.start??0,
u.at(-1)?.end??0);if(r.name==="light-dark")return cr(a(t==="light"?i:s),t);let[c]=s;if(r.name==="rgba"&&i.length===1&&i[0]?.type!=="number"&&c?.type==="number"){let u=cr(a(i),t);return u&&{...u,alpha:c.
unit==="%"?c.value/100:c.value}}return nn(r.args).every(u=>u.type!=="unknown"&&u.type!=="variable")&&wp(e)?aI(e):void 0}var cI=[],lI=1e4,uI=64,fI=500,dI=M(e=>Sp(U(e),[]));function Te(e){return e.includes("(")?dI(e):cI}function Sp(e,t){return e.flatMap(n=>{if(n.type!=="function")return[];let r=Hk(n),o=n.args[0];if(r===void 0||
!o)return Sp(n.args,t);let i=Ir(n.args[1],",");return[{name:r,hasFallback:i,behind:t,start:o.start,end:o.end},...Sp(n.args,[...t,r])]})}function Hk(e){let t=e.args[0];if(!(e.name!=="var"||t?.type!=="i\
dent"&&t?.type!=="unknown"))return t.text.startsWith("--")?t.text:void 0}function $p(e,t,n=[],r={steps:fI}){if(!/[($@]/.test(e))return e;let o="",i=0;for(let s of Gk(U(e))){let a=s.type==="function"?Hk(
s):s.name;if(r.steps-=1,a===void 0||r.steps<0||n.includes(a)||n.length>uI)return;let l=t(a)??pI(s,e),u=l===void 0?void 0:$p(l,t,[...n,a],r);if(u===void 0||o.length>lI)return;o+=e.slice(i,s.start)+u,i=
s.end}return o+e.slice(i)}function Gk(e){return e.flatMap(t=>t.type==="variable"?[t]:t.type!=="function"?[]:t.name==="var"?[t]:Gk(t.args))}function pI(e,t){if(!(e.type!=="function"||!Ir(e.args[1],",")))
return t.slice(e.args[1].end,e.args.at(-1)?.end).trim()}var mI=/^(srgb|srgb-linear|display-p3|a98-rgb|prophoto-rgb|rec2020|xyz-d65|xyz-d50)$/,hI=/^(hsl|hwb|lab|lch|oklab|oklch)$/;function lr(e){if(typeof e=="string"||typeof e=="number")return String(e);if(Array.
isArray(e))return e.every(t=>typeof t=="string")?e.join(", "):void 0;if(ue(e))return typeof e.value=="number"&&typeof e.unit=="string"?`${e.value}${e.unit}`:gI(e)??yI(e)}function gI({colorSpace:e,components:t,
alpha:n=1}){if(typeof e!="string"||!Array.isArray(t)||t.length!==3||typeof n!="number"||!t.every(s=>typeof s=="number"||s==="none"))return;let r=e==="hsl"||e==="hwb",i=`${t.map((s,a)=>r&&a>0&&s!=="non\
e"?`${s}%`:s).join(" ")}${n===1?"":` / ${n}`}`;return mI.test(e)?`color(${e} ${i})`:hI.test(e)?`${e}(${i})`:void 0}function yI({hex:e,alpha:t=1}){if(!(typeof e!="string"||typeof t!="number"))return t<
1&&e.length===7?e+(256+Math.round(t*255)).toString(16).slice(1):e}var Vk=/\{([^{}"':;]+)\}/g,bI=200,Tp=2e4,xI=1e4,Jr=class{tokens=[];brokenGroups=[];#e=new Map;#t;#n=new Map;#r=new Map;#a=new Map;#c=0;#o=[];constructor(t){let n=t.flatMap(s=>(s.facts.tokens?.nodes??[]).
map(a=>({file:s,node:a,name:a.path.join("."),inherited:!1}))),r=n.filter(({node:s})=>s.value===void 0);this.#t=j(r,({name:s})=>s);let o=r.filter(({node:s})=>s.inherits!==void 0);for(let s of n){let{value:a}=s.
node,c=ue(a)&&typeof a.$ref=="string"?a.$ref:void 0;c&&this.#t.has(Xe(c))?o.push({...s,node:{...s.node,inherits:c}}):a!==void 0&&this.#s(s)}let i=new Set;for(let s of o)this.#u(s,o,i,[])}get names(){return this.#e.
keys()}find(t,n,r){let o=Xe(t),i=this.#e.get(o)??this.#e.get(o.replace(/\.\$?value$/,""))??[],s=i.filter(({file:a})=>a===n);return s.find(({node:a})=>a.theme===r)??s[0]??vI(n,i)}resolve(t){let n=this.#n.
get(t);if(n)return n;let[r,o]=[[],[]],i=!1,s=d=>{let p=this.#i(d,t,r,o);return i||=p===void 0,p};this.#o.push(t);let a=Op(t.node.value??null,s);this.#o.pop();let c=this.#r.get(t);c&&o.push({reference:c,
kind:"cycle"});let[l]=Xk(t.node.value)?r:[],u=t.node.type??(l&&this.#n.get(l)?.type)??this.#l(t),f={value:i?void 0:a,type:u,targets:r,faults:o};return this.#n.set(t,f),f}#i(t,n,r,o){let[i="",s]=t.includes(
"#")?t.split(/\/\$value(?=\/|$)/):[t],a=this.find(i,n.file,n.node.theme),[,c,l]=a||s?[]:/^(.+)\.([^.]+)$/.exec(Xe(i))??[];if(c&&ue(this.find(c,n.file)?.node.value)){let p=Kk(this.#i(c,n,r,o),l??"");return p===
void 0&&o.push({reference:t,kind:"missing"}),p}if(!a){o.push({reference:t,kind:this.#t.has(Xe(i))?"group":"missing"});return}r.push(a);let u=this.#o.indexOf(a);if(u!==-1){let p=this.#o.slice(u);for(let[
m,h]of p.entries())this.#r.set(h,(p[m+1]??a).name)}if(u!==-1||this.#o.length>bI)return;let f=this.resolve(a).value,d=Yk(s??"").reduce(Kk,f);return f!==void 0&&d===void 0&&o.push({reference:t,kind:"mis\
sing"}),d}#l({name:t,node:n,file:r}){for(let o of[t.split("."),[...n.path]])for(let i=o.length-1;i>=0;i-=1){let s=this.#t.get(o.slice(0,i).join("."))?.filter(l=>l.node.type)??[],c=(s.find(l=>l.file===
r)??(i>0?s[0]:void 0))?.node.type??this.#a.get(o.slice(0,i).join("."));if(c)return c}}#s(t){this.tokens.push(t),tn(this.#e,t.name,t)}#u(t,n,r,o){if(r.has(t))return;r.add(t);let i=t.node.inherits??"",s=Xe(
i),a=[...o,t.name].some(l=>l===s||l.startsWith(`${s}.`));if(a||!(this.#t.has(s)||n.some(({name:l})=>l===s))){this.brokenGroups.push({group:t,fault:{reference:i,kind:a?"cycle":"missing"}});return}for(let l of n)
(l.name===s||l.name.startsWith(`${s}.`))&&this.#u(l,n,r,[...o,t.name]);this.#a.set(t.name,this.#t.get(s)?.[0]?.node.type??this.#a.get(s));let c=this.tokens.filter(({name:l})=>l.startsWith(`${s}.`));if(this.#c+=
c.length,this.#c>Tp){this.brokenGroups.push({group:t,fault:{reference:i,kind:"size"}});return}for(let l of c){let u=t.name+l.name.slice(s.length);this.#e.get(u)?.some(({file:d})=>d===t.file)||this.#s(
{...l,name:u,inherited:!0})}}};function Xe(e){return e.includes("#/")?Yk(e.slice(e.indexOf("#/")+1)).join("."):e.replace(/^\{|\}$/g,"").trim()}function Yk(e){return e.split("/").slice(1).map(t=>t.replaceAll(
"~1","/").replaceAll("~0","~").replaceAll("%20"," "))}function Kk(e,t){return Array.isArray(e)?e[Number(t)]:ue(e)&&Object.hasOwn(e,t)?e[t]:void 0}function Xk(e){return typeof e=="string"?/^\{[^{}]+\}$/.
test(e):ue(e)&&typeof e.$ref=="string"}function Op(e,t){return typeof e=="string"?Xk(e)&&e.match(Vk)?t(e)??null:e.replace(Vk,n=>lr(t(n))??"").slice(0,xI):Array.isArray(e)?e.map(n=>Op(n,t)):ue(e)?typeof e.
$ref=="string"?t(e.$ref)??null:Object.fromEntries(Object.entries(e).map(([n,r])=>[n,Op(r??null,t)])):e}var Jk=M(e=>e.toLowerCase().split(/[^a-z\d]+/));function vI(e,t){let n=new Set(Jk(e.path)),r=({file:o})=>Jk(
o.path).reduce((i,s)=>i+(n.has(s)?1:s==="dark"?-1:-.1),0);return t.length>1?t.reduce((o,i)=>r(i)>r(o)?i:o):t[0]}var ut=ae(({visible:e})=>new Jr(e.filter(({facts:t})=>t.tokens)));var kI=/(?<![\w$-])([A-Za-z][\w-]{0,60})(?=\s*:)|["']([A-Za-z][\w-]{0,60})["']|[(,]\s*([a-z][\w-]{0,60})(?=\s*[,){])|\bin\s+([a-z][\w-]{0,60})/g,ge=M(e=>e.replace(/([a-z\d])([A-Z])/g,"$1-$2").replace(
/[^\p{L}\p{N}]+/gu,"-").replace(/^-|-$/g,"").toLowerCase()),wI=ae(({visible:e,hosts:t})=>{let n=new Set;for(let{format:r,text:o}of[...e,...t])if(!(r.reader==="styles"&&r.dialect==="css"))for(let i of o.
matchAll(kI))n.add(i[1]??i[2]??i[3]??i[4]??"");return new Set([...n].map(ge))});function _p(e,t,n,r){let[o="",...i]=e.split(/\ue000+/),s=i.pop()??"";if(!t.startsWith(o)||!t.endsWith(s)||t.length<o.length+
s.length)return!1;let a=o.length;for(let c of i){let l=t.indexOf(c,a);if(l===-1)return!1;a=l+c.length}return s.length>2||SI(ge(t.slice(a,t.length-s.length)),wI(n,r))}function SI(e,t){let n=e.split("-").
slice(0,12),r=new Set([0]);for(let o of r)for(let i=o+1;i<=n.length;i+=1){let s=n.slice(o,i).join("-");(t.has(s)||/^\d/.test(s))&&r.add(i)}return r.has(n.length)}function jn(e){return e.includes("\uE000")}var jp=Nr(Dp(),1);var iR={role:"vendored",reason:"vendored"},Jo={role:"generated",reason:"generated"},ww={role:"generated",reason:"minified"},sR=[[/(^|\/)(node_modules|vendor|vendored|third[_-]?party|bower_components|\.yarn|site-packages)\//i,
iR],[/(^|\/)(dist|_site|\.next|\.nuxt|\.output|\.svelte-kit|\.astro|storybook-static|__generated__|generated)\//,Jo],[/^(?!(.*\/)?(src|app|pages|components)\/)(.*\/)?(build|out|coverage|target)\//,Jo],
[/[.-]min\.\w+$/i,ww],[/[.-](?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,}\.(css|m?js)$|(^|\/)_app\/immutable\//,Jo],[/\.(generated|gen|bundle)\.\w+$/i,Jo],[/(^|\/)(__tests__|__mocks__|__fixtures__|__snapshots__|__e2e__|tests?|spec|e2e|cypress|fixtures)\/|\.(test|spec|cy)\.\w+$/i,
{role:"test",reason:"a test"}],[/\.(stories|story)\.\w+$/i,{role:"test",reason:"a story"}],[/(^|\/)(examples?|tutorials?)\//i,{role:"test",reason:"an example or tutorial"}]],aR=/^\W*(\w+\W+){0,40}?(@?generated (by|from|on|with|file|code)|@generated|auto-?generated|automatically generated|do not (edit|modify))/i,
cR=/^\s*(?:@charset[^;]*;\s*)?(\/\*[\s\S]*?\*\/|(?:\/\/.*\s*)+|<!--[\s\S]*?-->)/,cl=1e3;function Yo(e){if(e.length===0)return()=>!1;let t=e.map(n=>{let r=n.startsWith("!"),o=n.slice(r?1:0).replace(/\/$/,
""),i=o.includes("/")?o.replace(/^\.?\//,""):`**/${o}`;return{negated:r,matches:(0,jp.default)([i,`${i}/**`],{dot:!0})}});return n=>t.findLast(({matches:r})=>r(n))?.negated===!1}var ll=class{#e;#t;#n;#r;constructor({
paths:t,ignore:n,include:r,attributes:o}){this.#e=t.toSorted((i,s)=>s.length-i.length),this.#t=Yo(n),this.#n=Yo(r),this.#r=o.map(i=>({...i,matches:(0,jp.default)(i.glob,{dot:!0})}))}isNamed(t){return this.#e.
some(n=>ji(t,n))}skipByPath(t,n){let r=this.#e.find(c=>ji(t,c))??"";if(r===t)return null;if(this.#t(t))return{role:"ignored",reason:"ignored by the config"};if(this.#n(t))return null;let o=c=>this.#r.
findLast(l=>l.role===c&&l.matches(t))?.set,i=new Set;for(let c of["vendored","generated"]){if(o(c))return{role:c,reason:`marked linguist-${c}`};o(c)===!1&&i.add(c)}let s=t.slice(r===""?0:r.length+1),a=sR.
find(([c,{role:l}])=>!i.has(l)&&c.test(s))?.[1];return a||(i.has("generated")?null:lR(t,n)?Jo:void 0)}};function lR(e,{entries:t}){if(!e.endsWith(".css"))return!1;let n=e.slice(0,-4),r=[".scss",".sass",
".less",".styl"].some(o=>t.has(n+o));return t.has(`${e}.map`)||r&&(t.get(e)?.size??0)>1024}function Sw(e,t){let n=cR.exec(e.slice(0,2e3))?.[1]??"";return aR.test(n)||/[#@] sourceMappingURL=\S+\s*(\*\/)?\s*$/.
test(e.slice(-300))?Jo:t&&n.startsWith("/*!")&&/\d+\.\d+/.test(n)?{role:"generated",reason:"a built library"}:uR(e)?ww:void 0}function uR(e){let t=0;for(let n=0,r=0;n<e.length;n=r+1){if(r=e.indexOf(`
`,n),r===-1&&(r=e.length),r-n<cl)continue;(e.slice(n,n+cl*4).match(/[;{}]/g)?.length??0)>Math.min(r-n,cl*4)/100&&(t+=r-n)}return t>cl*2&&t>e.length/2}function Fp(e,t){let n=e.split(".").filter(r=>r!=="$root");return ge(n.slice(Math.min(t,n.length-1)).join("-"))}function Bp(e,t,n){let r=e.length===0?[]:fR(t),o={prefix:n?`${ge(n)}-`:"",dropped:0,votes:0};
for(let i of[0,1]){let s=new Set(e.flatMap(c=>[Fp(c,i),Fp($w(c),i)])),a=new Map([[o.prefix,0]]);for(let c of r){let l=c.slice(2).split("-");for(let u of[0,1,2]){let f=l.slice(0,u).map(d=>`${d}-`).join(
"");s.has(l.slice(u).join("-"))&&a.set(f,(a.get(f)??0)+1)}}for(let[c,l]of a)(n===void 0||c===o.prefix)&&l>o.votes&&l>i&&(o={prefix:c,dropped:i,votes:l})}return{variableOf:(i,s)=>{let a=c=>`--${o.prefix}${Fp(
c,o.dropped)}`;return s.facts.tokens?.format==="DESIGN.md"&&!r.includes(a(i))?a($w(i)):a(i)},evident:o.votes>0||n!==void 0}}function $w(e){return e.replace(/^colors\./,"color.").replace(/^rounded\./,"\
radius.")}function fR(e){let t=new Set(e.flatMap(({facts:n})=>n.tokens?[]:n.mentions.read));for(let{declaration:n}of te(e,({property:r,value:o})=>o.includes("(")||r.startsWith("--"))){n.property.startsWith(
"--")&&t.add(n.property);for(let{name:r}of Te(n.value))t.add(r)}return[...t]}var ul=ae(({visible:e,hosts:t},n,r)=>{let{tokens:o}=ut(n,r),i=o.filter(({file:s})=>s.facts.tokens?.format!=="Tailwind confi\
g").map(({name:s})=>s);return Bp(i,[...e,...t],n.tokenSettings.prefix)});var dR=/^--(?:color|spacing|radius|text)-(.+)$/,pR=/variable|vars|token|colou?r|theme|palette|setting|config|constant/i,mR=/node_modules\/.*(token|theme|primitive|design|colou?r|palette|props|variable|vars)/i,
hR=q(e=>{let{blocks:t}=e.facts,n=e.format.reader==="markup"&&e.format.syntax==="html",r=pR.test(Se(e.path))||!t.some(gR);return t.flatMap(o=>{let i=o.declarations.filter(({property:c})=>(o.kind==="fil\
e"?rn(c):c.startsWith("--"))&&!jn(c)&&!c.endsWith("*")),s=i.length>0?fn(o):void 0;if(s===void 0)return[];let a=s||(o.kind==="style"?Fc(Se(e.path)):s);return i.map(({property:c,value:l,start:u,end:f})=>{
let d=o.kind==="theme"?dR.exec(c)?.[1]:void 0,p=n||!c.startsWith("--")&&(!r||e.format.reader!=="styles"),m=/var\(|[$@]/i.test(l);return{name:c,variable:c,step:d,file:e,anchor:o.anchor,theme:a,value:l,
type:void 0,alias:m,local:p,document:void 0,start:u,end:f}})})});function gR({kind:e,declarations:t}){return e==="style"&&t.some(({property:n})=>!rn(n))}var Os=ae(({visible:e},t,n)=>Zp(ut(t,n),ul(t,n),
e));function Zp(e,t,n){let r=new Map(n.flatMap(({path:i,facts:s})=>(s.tokens?.themeFiles??[]).map(({file:a,theme:c})=>[Ie(ke(i),a),c])).sort(([,i],[,s])=>+(i===ce)-+(s===ce)));return e.tokens.filter(({
file:i,node:s})=>i.facts.tokens?.format!=="DESIGN.md"||s.path[0]!=="components").map(i=>{let{file:s,node:a,name:c}=i,{value:l,type:u,targets:f}=e.resolve(i),d=s.facts.tokens?.format==="Tailwind config",
p=s.facts.tokens?.themeFiles?a.theme:a.theme&&Fc(a.theme),m=lr(l);return{name:c,variable:d?`theme(${c})`:t.variableOf(c,s),step:d?a.path.slice(1).join("-"):void 0,file:s,anchor:c,theme:p??r.get(s.path)??
Fc(s.path),value:m&&/^(spacing|sizing|borderRadius|fontSizes?|dimension)$/.test(u??"")&&/^[\d.]+$/.test(m)?`${m}px`:m,type:u&&ge(u),alias:f.length>0||(m?.includes("var(")??!1),local:!1,document:i,start:a.
start,end:a.end}})}var yR=at(({tokenSettings:{sources:e}})=>e.length>0?Yo(e):void 0);function bR(e,t){let n=yR(t);return n?n(e.path):e.role==="external"?!e.path.includes("node_modules/")||mR.test(e.path):
e.role!=="vendored"&&e.role!=="test"}var Yr=ae(({visible:e},t,n)=>{let o=[...e.flatMap(hR),...Os(t,n)].filter(({file:s})=>bR(s,t)),i=new Set(o.filter(({file:s})=>s.role!=="generated").map(({variable:s})=>s));
return o.filter(({file:s,variable:a})=>s.role!=="generated"||!i.has(a))}),xR=ae((e,t,n)=>j(Yr(t,n),({file:r})=>r));function Qe(e,t){return xR(e,t).get(t)??[]}var Xo=class{definitions;themes;rem;#e;constructor(t,n){this.definitions=j(t,({variable:i})=>i),this.themes=le([ce,...t.map(({theme:i})=>i)]),this.rem=n;let r=[...this.definitions.values()].filter(i=>i.
some(({theme:s})=>s!==ce)),o=r.filter(i=>i.some(({theme:s})=>s===ce));this.#e=o.length*2>=r.length?ce:this.themes.includes("light")?"light":this.themes[1]??ce}inForce(t,n){return this.#t(n)(t)}#t=M(t=>M(
n=>this.#n(n,t)));#n(t,n){let r=this.definitions.get(t)??[];for(let o of[n,ce,this.#e]){let i=r.filter(s=>s.theme===o);if(i.length>0)return[...new Map(i.map(s=>[s.file,s])).values()]}return[]}resolve(t,n){
return $p(t,r=>this.inForce(r,n)[0]?.value)}color(t,n){let r=this.resolve(t,n);return r===void 0?void 0:cr(r,n==="dark"?"dark":"light")}pixels(t,n){let r=this.resolve(t,n);return r===void 0?void 0:Vn(
r,this.rem)}};function vR(e){for(let{block:t,declaration:n}of te(e,({property:r})=>r==="font-size")){if(!t.selectors.some(a=>/^(html|:root)$/i.test(a))||t.conditions.some(a=>a.startsWith("@media")))continue;
let[o]=U(n.value),i=o?.type==="number"&&(o.unit==="%"?o.value/100:o.unit==="em"&&o.value),s=i?i*zi:Vn(n.value);if(s)return s}return zi}var kR=ae(({visible:e},t,n)=>{let r=Yr(t,n).filter(({local:s})=>!s),
o=vR(e.filter(({role:s})=>s!=="test")),i=new Xo(r,o);return M(s=>{let a=Qe(t,s).filter(({local:l})=>l),c=new Set(a.map(({variable:l})=>l));return a.length===0?i:new Xo([...a,...r.filter(({variable:l})=>!c.
has(l))],o)})});function ye(e,t){return kR(e,t)(t)}function D(e){let{name:t,summary:n,tier:r,inputs:o}=e,i=s=>Dr(e.options??{}).parse(s);return{name:t,summary:n,tier:r,inputs:o,decides:e.decides??{},get defaults(){return i({})},configure(s){let a=i(s);
return{missing:c=>e.missing?.(c,a),run:c=>e.run(c,a)}}}}function G({file:e,block:t,declaration:n}){return{file:e,anchor:t.anchor,start:n.start,end:n.end}}function Qo({declaration:{valueStart:e}},{start:t,
end:n},r){return e===-1?void 0:{start:e+t,end:e+n,text:r}}var Ow=255;function Tw(e,t){return[0,1].flatMap(r=>{for(let o=1;o<=Ow;o+=1){let{r:i,g:s,b:a}=Ho({mode:"rgb",r,g:r,b:r,alpha:o/Ow},e),c=u=>Math.round(u*255)/255,l={mode:"rgb",r:c(i),g:c(s),b:c(a),alpha:1};
if(t(l))return[l]}return[]}).sort((r,o)=>Ct(r,e)-Ct(o,e))[0]}function _w(e,t,n){let r=Ho(e,t),o=Tw(r,s=>Kr(s,t)>=n),i=Tw(t,s=>Kr(e,s)>=n);return i&&(!o||Ct(i,t)<Ct(o,r))?{part:"ground",color:i}:o&&{part:"\
text",color:o}}function*Aw(e,t,n){for(let r of e.facts.tokens?.pairings??[]){let{text:o,on:i,kind:s,start:a,end:c}=r,[l,u]=[Ew(o,e,n),Ew(i,e,n)],f={file:e,start:a,end:c,anchor:r.name??`${Xe(o)} on ${Xe(i)}`};if(!Object.
hasOwn(t,s)){let p=`write ${W(Object.keys(t).map(m=>g(m)),"or")}`;yield{...f,subject:"kind",verdict:"VIOLATION",violation:`a pairing has the unknown kind ${g(s)}`,remedy:p};continue}let d=t[s];for(let p of new Set(
["",...l.keys(),...u.keys()])){let[m,h]=[l.get(p)??l.get(""),u.get(p)??u.get("")],y=`pairing ${p}`;if(!m||!h){let b=`${g(m?i:o)} does not come to a colour, so its pairing cannot be measured`;yield{...f,
subject:y,verdict:r.name?"UNJUDGEABLE":"NEEDS_REVIEW",violation:b,remedy:"point the pairing at colour tokens that resolve"}}else yield*wR({...f,subject:y},r,p,[m,h],d)}}}function*wR(e,{text:t,on:n},r,[
o,i],s){let[a,c]=SR(o,i);if(a>=s)return;let l=a===c?Go(a):`${Go(a)} to ${Go(c)}, depending on what shows through`;yield{...e,verdict:c<s?"VIOLATION":"NEEDS_REVIEW",tokens:[Xe(t),Xe(n)],measure:-Math.floor(
a*100),violation:`${g(Xe(t))} on ${g(Xe(n))} is ${l}${r&&` in the theme ${g(r)}`}, below ${s}:1`,remedy:Up(o,i,s,{text:g(Xe(t)),ground:g(Xe(n))})}}function Up(e,t,n,r){let o=t.alpha===1?_w(e,t,n):void 0;
return o?`make ${r[o.part]} ${g(Ee(o.color))}, or choose another pair that reaches ${n}:1`:`put the text on an opaque ground on which it reaches ${n}:1`}function SR(e,t){let n=[Bk,Zk].map(r=>Kr(e,Ho(t,
r)));return[Math.min(...n),Math.max(...n)]}function Ew(e,t,n){let r=ut(n,t),o=r.find(e,t),i=o?lr(r.resolve(o).value):e,s=new Map([["",i===void 0?void 0:ye(n,t).color(i,"")]]),a=Os(n,t).filter(({name:l})=>l===
o?.name),c=a.find(({document:l})=>l===o)?.theme;for(let{theme:l,value:u,file:f}of a){let d=f!==t&&(f.facts.tokens?.pairings.length??0)>0;l&&l!==c&&u&&!d&&s.set(l,cr(u))}return s}var $R=[],OR=/^(-[a-z]+-)?(((repeating-)?(linear|radial|conic)-)?gradient|color-mix|light-dark|drop-shadow)$/,TR=/^(var|env|attr|theme|--theme|get|map-get)$/;function Ts(e,t){let n=on(e);return n===void 0?
$R:e==="font"?Wp(_s(U(t)),"font-size"):fl(n)(t)}var fl=M(e=>M(t=>e==="color"?qp(U(t),!1):Wp(U(t),e)));function qp(e,t){return e.flatMap(n=>{let r=t&&n.type==="ident"?void 0:vs(n);if(r)return r.alpha===
0?[]:[{kind:"color",color:r,computed:t,start:n.start,end:n.end}];if(n.type!=="function"||TR.test(n.name))return[];let o=kp.has(n.name)&&n.args[0]?.type==="ident"&&n.args[0].name==="from",i=qp(n.args,t||
!(o||OR.test(n.name)));return n.name==="color-mix"?i.map(s=>_R(s.color)?{...s,computed:!0}:s):i})}function _R({r:e,g:t,b:n}){return e===t&&t===n&&(e===0||e===1)}function Wp(e,t){return e.some(n=>n.type===
"delim"&&"+-*".includes(n.text))?[]:e.flatMap(n=>n.type==="number"&&n.value!==0&&n.unit!==""&&n.unit!=="%"?[{kind:t,part:n,start:n.start,end:n.end}]:[])}function _s(e){let t=e.findIndex(n=>Ir(n,"/"));
return t>0?e.slice(t-1,t):e.filter(n=>n.type==="number"&&n.unit!==""&&n.unit!=="deg").slice(0,1)}function Pw(e,t){let n=e==="inset"?"space":on(e);if(n===void 0||e==="font")return Ts(e,t);let o=nn(U(t)).
flatMap(i=>i.type==="function"?[i]:[]).flatMap(({name:i,args:s})=>n==="color"?i==="var"?qp(s.slice(2),!1):[]:/^(var|calc|min|max|clamp|)$/.test(i)?s.flatMap(a=>Wp([a],n)):[]);return[...fl(n)(t),...o]}var ER=4,AR=/^(body|p|blockquote|article|button|input|select|textarea)$/,PR=/caption|meta|note|legal|hint|help|small|foot|badge|label|time|date|copyright/i,LR=/(^|[^a-z])(icon|glyph|caret|arrow|chevron|spinner|loader|sr-only|visually-?hidden)/i,
Lw=D({name:"tiny-text",summary:"reports font sizes below the legibility floor, through any token that sets them",tier:"T1",inputs:["styles","markup"],options:{floor:Be().positive().default(12),"prose-\
floor":Be().nonnegative().default(0)},decides:{"core:text-below-legible-floor":{"prose-floor":14}},*run(e,{floor:t,"prose-floor":n}){for(let r of te(e.judged,({property:o})=>o==="font-size"||o==="font")){
let{block:o,declaration:i}=r,s=o.kind==="style"?Hp(r,e):void 0;if(s===void 0||s<ER||s>=Math.max(t,n)||o.conditions.some(u=>/\bprint\b/.test(u)))continue;let a=u=>IR(u)?Math.max(t,n):t,c=Re(r).find(u=>NR(
u)&&s<a(u));if(!c)continue;let l=i.value===`${s}px`?`${s}px`:`${g(i.utility?.name??i.value)} (${s}px)`;yield{...G(r),subject:"font-size",cause:`${s}px`,measure:-s,tokens:Te(i.value).map(({name:u})=>u),
verdict:"VIOLATION",violation:`${g(Ce(c))} sets its text to ${l}, below the floor of ${a(c)}px`,remedy:`use at least ${a(c)}px; if it then does not fit, say less or give it more room`}}}});function Hp({
file:e,block:t,declaration:{property:n,value:r}},o){let i=ye(o,e),s=Rt(t);if(n==="font-size")return i.pixels(r,s);let a=i.resolve(r,s)??r,[c]=_s(U(a));return c&&i.pixels(a.slice(c.start,c.end),s)}function NR(e){
let{tag:t="",keys:n,pseudoElement:r}=e.subject,o=r==="before"||r==="after"||/^(sub|sup|rt|i|svg)$/.test(t);return t!=="html"&&!n.includes(":root")&&!o&&!LR.test(Ce(e).split(" ").at(-1)??"")}function IR(e){
let{tag:t="",keys:n}=e.subject,r=e.file.facts.elements[e.block.element??-1]?.classes??[];return(AR.test(t)||n.some(o=>/^\.(btn|button|prose)$/.test(o)))&&!PR.test([Ce(e),...r].join(" "))}var RR={violation:"no token document declares which pairings carry text",remedy:`list them under ${g('$extensions["org.parley.pds"].pairings')} as ${g("{text, on, kind}")}`},CR=/disabled|inactive|readonly|placeholder|skeleton|progress|icon|logo|divider|separator|checkbox|radio|switch|slider|thumb|track|spinner|swatch|dot\b/i,
[zR,Nw]=[24,18.66],Iw=D({name:"declared-contrast",summary:"computes the contrast of declared token pairings, and of rules that set both a colour and a background",tier:"T0",inputs:["tokens","styles","\
markup"],options:{text:Be().min(1).default(4.5),"large-text":Be().min(1).default(3),"non-text":Be().min(1).default(3),rules:an().default(!0)},decides:{"core:contrast-floor":{rules:!1}},missing:({judged:e},{
rules:t})=>t||e.some(({facts:n})=>n.tokens?.pairings.length)?void 0:RR,*run(e,{rules:t,...n}){for(let r of e.judged)yield*Aw(r,n,e);if(t)for(let{file:r,block:o}of tt(e.judged)){let i=o.declarations.find(
({property:s,utility:a})=>s==="color"&&!a);i&&(yield*DR({file:r,block:o,declaration:i},n,e))}}}),MR=ae(({visible:e})=>{let t=[...te(e,({property:r})=>r.startsWith("--"))],n=q(r=>fn(r)!==void 0);return new Set(
t.filter(({block:r})=>!n(r)).map(({declaration:r})=>r.property))});function*DR(e,t,n){let{file:r,block:o,declaration:i}=e,s=o.declarations.filter(({property:f})=>/^(color|background|background-(color|image|clip))$/.
test(f)),a=s.find(({property:f})=>f==="background"||f==="background-color");if(o.kind!=="style"||s.length!==2||!a)return;let c=ye(n,r),l=[i,a].flatMap(({value:f})=>Te(f).map(({name:d})=>d));if(l.some(
f=>MR(n,r).has(f)||!c.definitions.has(f)))return;let u=Rt(o);for(let f of u===ce&&l.length>0&&c.themes.includes("dark")?[u,"dark"]:[u]){let[d,p]=[c.color(i.value,f),c.color(a.value,f)];if(!d||!p||p.alpha<
1||d.alpha===0||ks(d)===ks(p))continue;let m=Kr(d,p),h=m<t.text?jR(e,n):"large",y=h==="large"?t["large-text"]:t.text,b=m<y?Re(e).find(FR):void 0;if(!b)continue;let S=f===u&&l.every(w=>c.inForce(w,f).length===
1),x=h==="small"||m<t["large-text"],T=f===u?"":" in the dark theme";yield{...G(e),subject:"contrast",cause:`${Ee(d)} ${Ee(p)}`,measure:-Math.floor(m*100),verdict:S&&x?"VIOLATION":"NEEDS_REVIEW",violation:`${g(
Ce(b))} puts ${g(Ee(d))} on ${g(Ee(p))}${T}, which is ${Go(m)} and below ${y}:1${x?"":" unless the text is large"}`,remedy:Up(d,p,y,{text:"the text",ground:"the background"})};return}}function jR(e,t){
let n=Po(e.block,/^font(-size)?$/),r=n&&Hp({...e,declaration:n},t);if(r===void 0)return"unknown";let o=/^(bold|bolder|[7-9]00)/.test(Po(e.block,/^font(-weight)?$/)?.value??"");return r>=zR||o&&r>=Nw?"\
large":r<Nw?"small":"unknown"}function FR(e){let{tag:t="",pseudoElement:n=""}=e.subject;return!(/^(before|after)$/.test(n)&&!/\w/.test(Po(e.block,/^content$/)?.value.replace(/\\\w+/g,"")??""))&&!/^(hr|svg|img|progress|meter)$/.
test(t)&&!n.startsWith("-")&&!CR.test(Ce(e).replace(/:not\([^)]*\)/g,""))}var BR=/^(box-shadow|border(?!.*radius)|background|text-(decoration|shadow)|color$|fill$|stroke|filter|opacity|transform$|scale|translate|font-weight|content|clip|top$|left$|--)/,ZR=/^@media .*(print|forced-colors:active|-ms-high-contrast|hover:none|pointer:coarse)/,
UR=/(^|-)(btn|button|input|link|select|textarea|field|checkbox|radio|switch|toggle|tab|control|trigger|slider|cta|chip)$/,qR=/^(a|area|button|input|select|textarea|summary|iframe|audio|video)$/;function Rw(e){
return e.type==="number"?e.value===0:e.type==="ident"&&/^(none|hidden|transparent)$/.test(e.name)}function dl({property:e}){return/^outline(-(style|width|color))?$/.test(e)}function ei(e){return dl(e)&&
U(e.value).some(Rw)}function WR({property:e,value:t}){if(e===Gn)return!0;let n=U(t),r=/^(top|left|clip)/.test(e)?!1:n.every(Rw)||/^(inherit|initial|unset)$/i.test(t);return BR.test(On(e))&&!r}function Gp({
conditions:e}){return!e.some(t=>ZR.test(t))}var HR=q(e=>[...tt([e])].flatMap(t=>{let{selectors:n,declarations:r}=t.block;if(!n.some(a=>/focus|highlighted/i.test(a))||!Gp(t.block))return[];let o=r.filter(
dl),i=o.some(ei)?void 0:o.find(({property:a})=>a!=="outline-color")??o[0],s=r.some(WR);return Re(t).flatMap(a=>{let c=a.compounds.find(({states:f})=>f.some(or));if(!c||c.negated.includes("focus-visibl\
e"))return[];let l=a.selector.replace(/:focus(-visible|-within)?/g,"");return l!==a.selector&&n.includes(l)?[]:c!==a.subject||c.pseudoElement!==void 0?r.some(f=>!ei(f))?[{...a,focused:c,outline:void 0}]:
[]:i||s?[{...a,focused:c,outline:s?void 0:i}]:[]})})),Vp=ae(({visible:e,hosts:t})=>[...e,...t].filter(({role:r})=>r!=="generated").flatMap(HR));function Es(e){return UR.test(ge(e.replace(/--.*/,"")))}
function ur(e){return qR.test(e)}function fr({tag:e,attributes:t}){let{tabindex:n,contenteditable:r,type:o}=t;return n!==void 0?n.includes("\uE000")?void 0:!n.startsWith("-"):r!==void 0&&r!=="false"?!0:
o==="hidden"||t.disabled===""?!1:ur(e)?!0:/^[a-z][a-z\d]*$/.test(e)?!1:void 0}var GR=/^(none|infinite|linear|ease(-in)?(-out)?|step-(start|end)|normal|reverse|alternate(-reverse)?|forwards|backwards|both|running|paused|inherit|initial|unset|revert|auto)$/;function ti({conditions:e}){
let t=e.findLast(r=>/motion/i.test(r))?.toLowerCase();if(t===void 0)return"all";let n=/no-preference|motion-?(ok|safe)/.test(t);return!n&&!/reduce/.test(t)?"all":n!==/\bnot\b/.test(t)?"unreduced":"red\
uced"}function As({property:e,value:t}){return/^animation(-name)?$/.test(On(e))?$n(U(t)).flatMap(n=>{for(let o of n){if(o.type==="string"||o.type==="ident"&&!GR.test(o.name))return[o.text];let i=o.type===
"function"&&o.name==="theme"?o.args[0]:void 0;if(i?.type==="ident")return[i.text]}return n.some(o=>o.type==="unknown"||o.type==="variable"||o.type==="function"&&o.name==="var")&&!n.some(o=>o.type==="i\
dent"&&o.name==="none")?[""]:[]}):[]}var VR=q(e=>[...tt([e])].filter(({block:t})=>t.conditions.length>0&&(t.kind==="keyframe"||ti(t)==="reduced"))),Cw=ae(({visible:e,hosts:t})=>{let n=[],r=new Set,o=new Map;
for(let i of[...e,...t].flatMap(VR)){let{kind:s,conditions:a,declarations:c}=i.block,l=c.map(({property:f})=>f),u=a.at(-1)?.replace(/^\S+ |["']/g,"")??"";if(s!=="keyframe"){n.push(...Re(i));for(let f of l)
f.startsWith("--")&&r.add(f)}else ti({...i.block,conditions:a.slice(0,-1)})!=="all"?r.add(u):o.set(u,new Set([...o.get(u)??[],...l.map(On)]))}return{reduced:n,redefined:r,keyframes:o}});var KR=/^(all|outline.*|box-shadow)$/;function*zw(e){for(let t of te(e.judged,({property:n})=>/^(transition(-property)?|animation(-name)?)$/.test(n))){let{block:n,declaration:r}=t;if(!n.selectors.some(
s=>/focus/i.test(s)))continue;let o=Re(t).find(({subject:s})=>s.states.some(or)),i=nn(U(r.value)).some(s=>s.type==="ident"&&KR.test(s.name));!o||!(r.property.startsWith("transition")?i:As(r).length>0)||
(yield{...G(t),subject:"animated",verdict:"VIOLATION",violation:`${g(Ce(o))} animates its focus indicator with ${g(`${r.property}: ${r.value}`)}`,remedy:"leave the indicator out of the transition, so \
that it shows in the frame in which focus moves"})}}function jw(e,t,n){let r=Vp(n,e.file).filter(l=>Hr(l,e)),o=r.filter(l=>!Dw(l,e)),i=l=>Mw(l,e.subject,e.compounds.slice(0,-1)),s=l=>{let u=mk(l).map(zn);return Vp(n,e.file).filter(d=>d.file===l.file||Hr(
d,e)).some(d=>!Dw(d,e)&&Mw(d,zn(l.element),u))};if(o.some(i)||t.length>0&&t.every(s))return{extent:"full"};let a=o.find(l=>JR(l,e,t));if(a)return{extent:"partial",indicator:a};let c=r.find(i);return c?
{extent:"outranked",indicator:c}:{extent:"none"}}function Mw({compounds:e,focused:t},n,r){let o=e.slice(0,e.indexOf(t));return ds(o,r)?t.states.includes("focus-within")&&(r.some(s=>Je(t,s))||YR(t,n))||
Je(t,n)&&!t.negated.some(s=>s===n.tag||n.keys.includes(s)):!1}function JR(e,t,n){let{focused:r}=e,{subject:o}=t;return r.states.includes("focus-within")&&e.file===t.file?!0:!Wr(o)&&!ds(e.compounds.slice(
0,e.compounds.indexOf(r)),t.compounds)&&!Je(o,r)||r.tag&&o.tag&&r.tag!==o.tag?!1:n.some(({element:i})=>Je(r,zn(i)))||Wr(o)||Je(r,o)?!0:n.length>0||e.compounds.length>1!=t.compounds.length>1?Je(o,r):Je(
o,r)||r.keys.length===0&&!o.tag||XR(r,o)}function YR(e,t){let n=(r,o)=>o.startsWith(`${r}__`)||r.replace(/[-_]+(wrap(per)?|container)$/,"\0")===`${o}\0`;return e.keys.some(r=>t.keys.some(o=>n(r,o)))}function XR(e,t){
let n=(r,o)=>r===o||r.startsWith(o)&&/[-_]/.test(r[o.length]??"");return e.keys.some(r=>t.keys.some(o=>n(r,o)||n(o,r)))}function Dw({outline:e,block:t,specificity:n},r){if(!e)return!1;if(e.important!==
r.declaration.important)return r.declaration.important;let o=[t,r.block].map(({conditions:i})=>i.filter(s=>s.startsWith("@layer")).join());return o[0]!==o[1]?o[1]===""&&!e.important&&!r.declaration.utility:
n<r.specificity}var Fw=/(^|-)(modal|dialog|drawer|sheet|popover|popup|overlay|panel|wrap(per)?|container|content|main|page|section|heading|viewport|list|menu|root|editor|prose-mirror|editable|canvas|tooltip)$/,QR=/mouse|pointer|touch|no-?(focus|outline)|:not\([^)]*(keyboard|tabbing)/i,
eC=/(--|\.(is-)?|\[(aria-|data-)?)disabled(?![\w-]|=["']?false)/,tC=/\.([\w-]*[-_])?(focused|(tab|keyboard)-focus)(?![\w-])|\.(has|is)-focus(?![\w-])/,nC=/\[(data|aria)-(selected|highlighted)/,rC=/(input|textarea)(__control|[-_]+field)?$/i;
function Bw({subject:e,selector:t,block:n},r){let{tag:o,keys:i,states:s,negated:a,pseudoElement:c}=e,l=s.some(or),u=s.some(m=>m==="hover"||m==="active"||m==="disabled");if(c||u||a.some(or)||i.includes(
"[tabindex=-1]")||QR.test(t)||n.kind==="template"&&!l||eC.test(t.replace(/:not\([^)]*\)/g,"")))return"never";if(t.includes("\uE000"))return l?"perhaps":"never";let f=r.map(({element:m})=>fr(m));if(f.includes(
!0)&&r.every(m=>!fr(m.element)||oC(m)))return"perhaps";if(f.includes(!0)||Wr(e)||i.some(m=>/^\[(tabindex|href|type=|role=(button|link|tab\]|menuitem|checkbox|switch))/.test(m)))return"certain";if(f.length>
0&&!f.includes(void 0)){let m=r.every(({element:h})=>"tabindex"in h.attributes||ur(h.tag));if(o===void 0||!ur(o)||n.element!==void 0)return l&&!m?"perhaps":"never"}if(o!==void 0&&ur(o))return"certain";
if(o!==void 0&&!o.includes("-"))return l&&/^(div|span|li|label)$/.test(o)?"perhaps":"never";let d=t.includes(Et)&&i.some(m=>m.startsWith(Et)),p=(d?[n.label.replace(/[:[].*/,"")]:i).map(ge);return p.some(
m=>Fw.test(m))?l&&!d?"perhaps":"never":!d&&(l||p.some(Es))?"certain":"perhaps"}function oC({file:e,element:t}){if(ur(t.tag))return!1;let n=Object.keys(t.attributes).some(o=>/click/i.test(o));return e.
facts.elements.filter(({parent:o})=>e.facts.elements[o]===t).length>3||!n&&!Es(t.attributes.role??"")&&iC(e).has(t)||t.classes.some(o=>Fw.test(ge(o)))}var iC=q(({facts:{elements:e}})=>{let t=new Set;for(let n of e.
toReversed()){let r=e[n.parent],o=fr(n)!==!1&&!/icon/i.test(n.tag);r&&(o||n.tag==="slot"||t.has(n))&&t.add(r)}return t});function Zw(e,t){let{declaration:n,selector:r,file:o}=e;return n.utility!==void 0&&
/\b(group|peer)-focus/.test(o.text)||aC(e,t)||nC.test(r)||sC(o)}var sC=q(({facts:e})=>e.blocks.some(({selectors:t})=>t.some(n=>tC.test(n))));function aC({subject:e,selector:t,block:n,file:r},o){return(o.
length>0?o.map(({element:a})=>`${a.tag}[type=${a.attributes.type??"text"}]`):[(e.tag??(e.keys.some(a=>rC.test(a))?"input":""))+e.keys.join("")]).every(a=>/^(input|textarea)/i.test(a)&&!/checkbox|radio|range|button|submit|file|color/.
test(a))&&(Uw(n)||lC(r).has(t.replace(/:focus(-visible)?$/,""))||o.length>0&&o.every(({element:a})=>cC(a)))}function cC({classes:e}){let t=e.filter(n=>/^border(-|$)/.test(n));return t.some(n=>/^border-(none|0)$/.
test(n))||t.length===0&&e.includes("bg-transparent")}var lC=q(({facts:e})=>new Set(e.blocks.filter(Uw).flatMap(({selectors:t})=>t)));function Uw({declarations:e}){return e.some(({property:t,value:n})=>/^border(-width|-style)?$/.
test(t)&&/^(0|0px|none)$/.test(n))}var qw=D({name:"focus-indication",summary:"reports outlines that are removed where no rule in the project shows focus in their place",tier:"T1",inputs:["styles","markup"],options:{animated:an().default(
!1)},decides:{"core:focus-indication":{animated:!0}},*run(e,{animated:t}){for(let n of te(e.judged,ei)){let r=uC(n.block)===n.declaration?fC(n,e):void 0;r&&(yield r)}t&&(yield*zw(e))}}),uC=q(e=>{let t=e.
declarations.filter(dl),n=t.find(ei),r=t.findLast(({property:i})=>i==="outline"||i===n?.property);return(e.kind==="style"||e.kind==="template")&&Gp(e)&&r&&ei(r)?n:void 0});function fC(e,t){let n=Re(e).
flatMap(a=>{let c={...a,declaration:e.declaration},l=Mn(t,a),u=Bw(c,l);if(u==="never")return[];let f=jw(c,l.filter(({element:p})=>fr(p)!==!1),t),d=e.block.kind==="style"&&!e.block.declarations.some(({
property:p})=>p===Gn);return f.extent==="full"?[]:[{removal:c,answer:f,certain:u==="certain"&&f.extent!=="partial"&&d&&!Zw(c,l)}]}),r=n.filter(a=>a.certain),o=r.length>0?r:n,[i]=o;if(!i)return;let s=W(
[...new Set(o.map(({removal:a})=>g(Ce(a))))],"and",3);return{...G(e),subject:"outline",cause:"outline",verdict:i.certain?"VIOLATION":"NEEDS_REVIEW",violation:`the focus outline is removed from ${s}, ${dC(
i)}`,remedy:`delete the removal, or add ${g(pC(i.removal))}`}}function dC({answer:e,certain:t}){return e.extent==="outranked"?`and this outranks the one that ${g(Ce(e.indicator))} draws`:e.extent==="p\
artial"?`and ${g(Ce(e.indicator))} may not show focus everywhere that it applies`:t?"and nothing shows focus in its place":"and if the keyboard reaches it nothing here shows focus"}function pC({selector:e,
declaration:t}){if(t.utility)return"focus-visible:ring-2";let n=e.includes(Et)?"&":e.replace(/:focus(-visible|-within)?$/,"");return`${n.length>60?"&":n}:focus-visible { outline: 2px solid${t.important?
" !important":""} }`}var mC=/spin|load|progress|busy|skeleton|shimmer|indeterminate|pending|throbber/i,hC=/^(opacity|visibility|.*color|fill|stroke|background|box-shadow|filter|outline.*|animation-timing-function)$/,gC=/^(-\w+-)?(animation|display$|visibility$)/,
Ww=D({name:"reduced-motion",summary:"reports animations that no prefers-reduced-motion rule in the project accounts for",tier:"T1",inputs:["styles","markup"],options:{fades:an().default(!1)},decides:{
"core:motion-without-reduced-path":{fades:!0}},*run(e,{fades:t}){let n=new Set;for(let r of te(e.judged,o=>o.property.includes("animation")&&As(o).length>0)){let{block:o,declaration:i}=r,s=i.property.
startsWith("-")&&o.declarations.some(({property:p})=>/^animation(-name)?$/.test(p));if(o.kind!=="style"||ti(o)!=="all"||s)continue;let a=Cw(e,r.file),c=As(i).filter(p=>!a.redefined.has(p)&&(t||yC(p,a))),
l=c.length>0&&!bC(r,a)?Re(r).find(p=>xC(p,r,a,e)):void 0,u=r.file.facts.elements[o.element??-1]??i;if(!l||n.has(u))continue;n.add(u);let[f=""]=c,d=i.utility?`motion-safe:${i.utility.name}`:"@media (pr\
efers-reduced-motion: reduce) { animation: none }";yield{...G(r),subject:"animation",cause:"animation",verdict:"VIOLATION",violation:`${g(Ce(l))} runs ${f?`the animation ${g(f)}`:"an animation"} for p\
eople who asked for less motion too`,remedy:i.utility?`write ${g(d)}`:`add ${g(d)} to it, or one such rule for every element`}}}});function yC(e,{keyframes:t}){let n=t.get(e);return n?[...n].some(r=>!hC.
test(r)):!/fade|^pulse$|blink/i.test(e)}function bC({block:e},{redefined:t}){return e.declarations.some(({property:n,value:r})=>n===Gn?/motion/i.test(r):n.includes("animation")&&Te(r).some(({name:o})=>t.
has(o)))}function xC(e,{declaration:t},{reduced:n},r){let o=Mn(r,e).map(({element:c})=>zn(c)),i=n.filter(c=>Hr(c,e)&&ds(c.compounds.slice(0,-1),e.compounds)&&(Je(c.subject,e.subject)||o.length>0&&o.every(
l=>Je(c.subject,l)))),s=c=>i.some(({block:l})=>l.declarations.some(({property:u})=>c.test(u)));return s(gC)?!1:i.length>0&&!s(/transition|scroll|transform|^--/)||!mC.test(`${Ce(e)} ${e.block.anchor} ${t.
value}`)}var Ps={"DESIGN-BRIEF":["run-id","axes","primary-axis","anti-goals","targets","level","decider"],DIRECTION:["handle","signature","positions","assigned","tokens","states","effects"],CRITIQUE:["agent","\
targets","findings"],VERDICT:["outcome","grafts","tokens-digest","answers","dissent","decided-by"],CONTRACT:["winner","tokens","named-rules","states","effect-budget","waivers","level"],"DESIGN-SYSTEM":[
"author","source-commit","groups","divergences"],AUDIT:["implements","registry-digest","tiers","findings","level"],WAIVERS:["entries"]},Xr=Object.keys(Ps),Hw="spec kind agent declined effects faces sc\
ales gates g1-signatures waivers-applied policy-digest verdict".split(" "),Kp="PDS/1.0";var Jp=class{file;kind;fields;#e;constructor(t,n,{fields:r,spans:o}){this.file=t,this.kind=n,this.fields=r,this.#e=o}get author(){return Se(this.file.path).replace(/\.md$/i,"")}text(t){return we(this.
fields[t])}list(t){return ri(this.fields[t])}map(t){let n=this.fields[t];return ue(n)?n:void 0}entries(t){return this.list(t).map((n,r)=>({fields:ue(n)?n:{},site:this.site(t,r)}))}site(t,n){let{start:r=0,
end:o=0}=this.#e[`${t}/${n}`]??this.#e[t]??this.#e.kind??{};return{file:this.file,anchor:t,start:r,end:o}}};function we(e){return typeof e=="string"&&e.trim()!==""?e.trim():void 0}function ri(e){return Array.
isArray(e)?e:e===void 0||e===""?[]:[e]}function ni(e){let t=e?.facts.artifact,n=Xr.find(r=>r===t?.fields.kind);return e&&t&&n&&new Jp(e,n,t)}var V=at(e=>{let t=e.judged.flatMap(i=>ni(i)??[]),n=i=>t.filter(
s=>s.kind===i),{contract:r}=e.designSettings;if(r===void 0){let i=n("CONTRACT"),s=i.find(({file:a})=>Se(a.path)==="FINAL.md")??i[0];return{artifacts:t,of:n,contract:s,contractError:void 0}}let o=ni(e.
byPath.get(r));return o?.kind==="CONTRACT"?{artifacts:t,of:n,contract:o,contractError:void 0}:{artifacts:t,of:n,contract:void 0,contractError:Yp("CONTRACT",r,e)}});function Yp(e,t,{byPath:n}){let r=n.
get(t),{problem:o,fields:i}=r?.facts.artifact??{};return r&&o?`${g(`${t}:${r.lines.position(o.start).line}`)} is outside the canonical frontmatter subset: ${o.reason}`:r?`${g(t)} is not a ${e} artifac\
t: its frontmatter ${i?.kind?`has the kind ${g(String(i.kind))}`:`needs ${g("spec: PDS/1.0")} and ${g(`kind: ${e}`)}`}`:`${g(t)} is not a Markdown file that exists`}function Xp({file:e},t,{designSettings:n}){
return[ke(e.path),n.workingFolder,""].flatMap(r=>Ie(r,t)??[])}function bn(e,t,n){let r=e?.text(t);return(e&&r?Xp(e,r,n):[]).map(i=>n.byPath.get(i)).find(i=>i!==void 0)}function Ls(e){let t=V(e).contract?.
text("level");return Na.find(n=>n===t)}var Gw=D({name:"decoration-anchor",summary:"requires each effect of a direction or a contract to say what in the content it is anchored to",tier:"T0",inputs:["artifacts"],decides:{"core:decoration-unm\
otivated":{}},*run(e){let t=V(e);for(let n of[...t.of("DIRECTION"),...t.of("CONTRACT")])for(let[r,o]of n.list("effects").entries()){if(ue(o)&&we(o.anchor))continue;let i=we(ue(o)?o.name:o)??"";yield{...n.
site("effects",r),subject:i.toLowerCase(),verdict:"VIOLATION",violation:`the effect ${g(i)} is anchored to nothing`,remedy:`write it as ${g(`{name: ${i}, anchor: "what it refers to"}`)}, or remove it`}}}});function*pl({file:{text:e}}){let t,n=e.replace(/<!--[\s\S]*?(-->|$)/g,r=>r.replace(/./g," "));for(let{0:r,index:o}of n.matchAll(/^.+$/gm)){let i=/^\s*(```|~~~)/.exec(r)?.[1];i&&(t??i)===i?t=t?void 0:i:
t||(yield{text:r.slice(0,2e3),start:o,end:o+r.length})}}var vC=String.raw`\d[\d,.]*\s?[kKmM]?\+?`,kC=[[new RegExp(String.raw`\b(trusted|used|loved|chosen) by (over |more than )?${vC}`,"i"),"an audience size"],[/\b\d[\d,.]*\s?([km]\+?|\+|,000) (users|customers|teams|companies|developers|downloads|installs)\b/i,
"a customer count"],[/\b\d[\d.]*\s?% (uptime|availability|faster|slower|cheaper|fewer|satisfaction|accuracy|conversion|retention|growth|increase|reduction)\b/i,"a result"],[/\b\d[\d.]*\s?[x×] (faster|better|cheaper|more|fewer|quicker)\b/i,
"a benchmark"],[/\b[1-5]\.\d\s?(\/|out of)\s?5\b|\brated [1-5](\.\d)?\b/i,"a rating"],[/\baward[- ]winning\b|\bas (seen|featured) (in|on) [A-Z]\w*/,"an award or a press mention"]],wC=/\bsources?:|[[(](unfilled|placeholder|supplied|tbd|to be supplied)[\])]|\b(from|per) the (brief|requester)\b/i,
Vw=D({name:"fabricated-evidence",summary:"reports figures, ratings and awards in artifacts that the brief did not supply and that name no source",tier:"T0",inputs:["artifacts"],decides:{"core:fabricat\
ed-evidence":{}},*run(e){let t=V(e),n=t.of("DESIGN-BRIEF").map(({file:r})=>r.text.toLowerCase());for(let r of t.artifacts.filter(({kind:o})=>o!=="DESIGN-BRIEF"&&o!=="AUDIT"))for(let o of pl(r))for(let[
i,s]of wC.test(o.text)?[]:kC){let a=i.exec(o.text),c=a?.[0].trim().replace(/[.,]$/,"").toLowerCase()??"";if(!(!a||n.some(l=>l.includes(c)))){yield{file:r.file,anchor:"",start:o.start+a.index,end:o.start+
a.index+c.length,subject:c,verdict:"VIOLATION",violation:`${g(c)} is ${s} that the brief did not supply`,remedy:`write ${g("[unfilled]")} in its place, or add ${g("source:")} and where it came from on\
 the same line`};break}}}});var SC=/^(warm|cool|modern|confident|clean|approachable|serious|bold|playful|minimal(ist)?|elegant|friendly|professional|calm|fresh|sleek|premium|simple|timeless|vibrant|trustworthy|sophisticated|refined|human|crisp|polished|delightful|intuitive|beautiful|luxurious|quiet|energetic|fun|classic|contemporary|futuristic|inviting|welcoming|editorial|technical|soft|airy)$/,
$C=/^(a|an|the|and|but|yet|or|very|with|feel|feels|look|looks|vibe|design|style|is|it|still|also|and|aesthetic)$/,OC=/\b(no|not|never|nothing|none|nobody|only|without|instead|rather than|give[sn]? up|refus\w+|forgo\w*|forbid\w*|cannot|sacrific\w+|at the cost|trad(es|ing) |in place of)\b|n['’]t\b/i,
Kw=D({name:"signature-shape",summary:"checks that each direction has a signature that gives something up, and is not a mood",tier:"T0",inputs:["artifacts"],decides:{"core:signature-absent-or-mood":{}},
*run(e){for(let t of V(e).of("DIRECTION")){let n=t.text("signature")??"";if(OC.test(n))continue;let r=(n.toLowerCase().match(new RegExp("\\p{L}+","gu"))??[]).filter(s=>!$C.test(s)),o=r.filter(s=>SC.test(
s)).length*2>=r.length,i=o?"is a mood, which nothing can violate":"names nothing that it gives up";yield{...t.site("signature"),subject:n.toLowerCase(),verdict:o?"VIOLATION":"NEEDS_REVIEW",violation:n===
""?"the direction has no signature":`the signature ${g(n)} ${i}`,remedy:"state one decision and what it rules out, such as: everything sits in one column, so there is no sidebar"}}}});var TC=[{topic:"the audience",field:/^(x-)?(audiences?|personas?|users|user-profiles)$/,inBrief:/\b(audiences?|personas?|users?|readers?|customers?)\b/i,asserted:/\b(the|our) (target |primary |typical )?(audience|users?|personas?) (is|are)\b|^\W*(audience|personas?)\W*:/i},
{topic:"the devices",field:/^(x-)?(devices?|platforms?|viewports?)$/,inBrief:/\b(devices?|platforms?|mobile|phones?|desktops?|tablets?)\b/i,asserted:/\bmost(ly)? (used|read|opened|visits|traffic)\b.{0,40}\b(mobile|phones?|desktops?|tablets?)\b/i},
{topic:"the brand",field:/^(x-)?brand(-.*)?$/,inBrief:/\bbrand/i,asserted:/\bthe brand('s \w+)? (is|requires|demands)\b/i}],Jw=/\binfer(red|ence)\b|\bassum(ed|ing|ption)\b|\bsource:/i,_C={violation:"t\
he run has no brief to tell a given from an inference",remedy:"include the DESIGN-BRIEF in the paths"},Yw=D({name:"unlabelled-inference",summary:"reports statements about the audience, devices or bran\
d that the brief does not make and that are not marked as inferred",tier:"T0",inputs:["artifacts"],decides:{"core:unlabelled-inference":{}},missing:e=>V(e).of("DESIGN-BRIEF").length>0?void 0:_C,*run(e){
let t=V(e),n=TC.filter(({inBrief:r})=>!t.of("DESIGN-BRIEF").some(({file:o})=>r.test(o.text)));for(let r of[...t.of("DIRECTION"),...t.of("CONTRACT")])for(let o of n)yield*EC(r,o)}});function*EC(e,{topic:t,
field:n,asserted:r}){let o=`add ${g("(inferred)")} where it is stated, or have the requester put it in the brief`;for(let[s,a]of Object.entries(e.fields)){if(!n.test(s)||Jw.test(JSON.stringify(a)))continue;
let c=`${g(s)} states ${t}, which the brief leaves open, as a given`;yield{...e.site(s),subject:t,verdict:"VIOLATION",violation:c,remedy:o}}let i=e.file.facts.artifact?.bodyStart??0;for(let{text:s,start:a,
end:c}of pl(e)){if(a<i||!r.test(s)||Jw.test(s))continue;let l=`${g(s,80)} reads as a fact about ${t}, which the brief leaves open`;yield{file:e.file,anchor:"",start:a,end:c,subject:t,verdict:"NEEDS_RE\
VIEW",violation:l,remedy:o}}}var AC=[[/^(color|caret-color|text-decoration|-webkit-text-fill)/,/(^|-)(text|fg|foreground|ink|on|label|heading|link|font|contrast)(-|$)/],[/shadow|filter/,/shadow/],[/^(border|outline|ring|column-rule)/,
/(^|-)(border|line|stroke|outline|divider|rule|ring|separator)(-|$)/],[/^background/,/(^|-)(bg|background|surface|canvas|ground|paper|page|card|popover|panel|backdrop|overlay)(-|$)/]],PC=/^(btn|button|input|form|field|checkbox|switch|table|th|hr|link|title|item|entry|category|badge|tag|code|syntax|selection|disabled|placeholder|nav|navbar|menu|header|footer|sidebar|toc|icon|logo|tooltip|modal|dialog|dropdown|alert|banner|tab|tabs|toolbar|editor|scrollbar|search|panel|pagination|chart|quote|avatar|progress|element|content|mobile|dark|light)$/,
LC=M(e=>AC.find(([,t])=>t.test(ge(e)))?.[0]),NC=M(e=>ge(e).split("-").filter(t=>PC.test(t)));function Ns({name:e},t){let n=LC(e);return n?n.test(t)?1:-1:0}function Is({name:e}){return NC(e)}var IC=/^-*([a-z\d]+)-(?:.*-)?(?:text|border|background|bg|colou?r)$/,
RC=/^(colou?rs?|clr|text|font|border|background|bg|fg|surface|primary|secondary|tertiary|brand|accent|theme|main|base|body|page|app|site|global|default|muted|subtle|neutral|light|dark|ui)$/;function Xw({
name:e},t){let n=IC.exec(ge(e))?.[1];if(!(n===void 0||RC.test(n)))return(CC(t).get(n)?.length??0)*2>=t.length?void 0:n}var CC=q(e=>j(e,({name:t})=>/[a-z\d]+/.exec(ge(t))?.[0]));function Qw({name:e}){return/(^|-)(space|spacing|spacer|gap|radius|radii|rounded|size|text)-\w/.
test(ge(e))}var zC=[["radius",/radius|radii|round|corner/],[void 0,/letter|word|line-height|leading|tracking|indent|offset|width|height|shadow|blur|stroke|border|breakpoint|icon/],["space",/spac(e|ing|er)|(^|-)(gap|pad|padding|margin|gutter|inset)(-|$)/],
["font-size",/font-?size|(^|-)(text|fs|type|font)(-|$)|size-(body|caption|heading|title|display)/]],MC=100;function DC(e){let{name:t,type:n=""}=e;if(Is(e).length>0&&!/radius|round/i.test(t))return;let r=`${n===
"dimension"?"":n}-${ge(t)}`;return zC.find(([,o])=>o.test(r))?.[0]}function oi(e){return typeof e=="number"?String(e):ks(e)}function em(e,t){return typeof e=="number"||typeof t=="number"?Math.abs(Number(
e)-Number(t)):Ct(e,t)+Math.abs(e.alpha-t.alpha)*MC}function jC(e,t,n){return typeof t=="number"||typeof n=="number"||il(t,n)<e}var Qp=class{#e;#t;#n=new Map;constructor(t){this.#e=j(t,({kind:n})=>n),this.#t=
j(t,({kind:n,key:r})=>`${n} ${r}`)}of(t){return this.#e.get(t)??[]}equalTo(t,n){return this.#t.get(`${t} ${oi(n)}`)??[]}nearestTo(t,n){let r=`${t} ${oi(n)}`;if(!this.#n.has(r)){let o;for(let[i]of this.#t.
values()){let s=i?.kind===t&&jC(o?.distance??1/0,n,i.value)?em(n,i.value):void 0;i&&s!==void 0&&(!o||s<o.distance)&&(o={swatch:i,distance:s})}this.#n.set(r,o?.swatch)}return this.#n.get(r)}};function eS(e,t,n){
return e.value===void 0?void 0:n.color(e.value,t)??n.pixels(e.value,t)}function FC(e,t){let n=({theme:o})=>o===ce||o==="light",r=[...e.definitions.values()].some(o=>o.some(n));return[...e.definitions].
flatMap(([o,i])=>{let s=p=>!n(p)&&p.theme!==t&&p.theme===i[0]?.theme;if(r&&i.every(s))return[];let[a]=e.inForce(o,t),c=a&&eS(a,t,e),l=a&&(typeof c=="number"?DC(a):"color");if(!a||c===void 0||!l)return[];
let u=oi(c),f=(p,m)=>oi(eS(p,m,e)??Number.NaN)!==u,d=i.some(p=>f(p,p.theme))||(a.alias||/light-dark/i.test(a.value??""))&&["dark",ce,...e.themes].some(p=>f(a,p));return[{token:a,kind:l,value:c,key:u,varies:d}]})}
var BC=q(e=>{let t=M(n=>FC(e,n));return M(n=>M(r=>new Qp(t(n).filter(({token:o})=>!/^[$@]/.test(o.variable)||o.variable[0]===r))))});function ii(e,t,n){return tm(ye(e,t),n,ZC(t))}function tm(e,t,n){return BC(
e)(t)(n)}var ZC=q(({format:e,text:t})=>{let n=e.reader==="styles"?e.dialect:/<style[^>]*\blang=["']?(scss|less)/.exec(t)?.[1];return n==="scss"?"$":n==="less"?"@":""});function UC(e){let t=V(e),n=t.contract?.text("winner"),r=t.of("DIRECTION").find(a=>a.text("handle")===n),o=[bn(t.contract,"tokens",e),bn(r,"tokens",e)].find(a=>a?.facts.tokens),i=(o?.facts.tokens?.themeFiles??
[]).flatMap(({file:a})=>e.byPath.get(Ie(ke(o?.path??""),a)??"")??[]);if(o)return[...new Set([o,...i])];let s=new Set(r?t.of("DIRECTION").map(a=>bn(a,"tokens",e)):[]);return e.judged.filter(a=>a.facts.
tokens&&a.facts.tokens.format!=="Tailwind config"&&!s.has(a))}var pe=at(e=>{let t=UC(e),n=new Jr(t),r=Bp([...n.names],e.files,e.tokenSettings.prefix),o=Zp(n,r,t),i=new Xo(o,t[0]?ye(e,t[0]).rem:zi);return{
files:t,documents:n,naming:r,tokens:o,byVariable:j(o,({variable:s})=>s),values:i,palette:s=>tm(i,s,"")}});var qC=/^@media .*(\bprint\b|forced-colors|-ms-high-contrast)/,WC=ae(({visible:e})=>{let t=new Map;for(let{declaration:n}of te(e.filter(Lt),({property:r})=>on(r)!==void 0)){let r=on(n.property);for(let o of r?
HC(n.value):[])r&&!t.has(o)&&t.set(o,r)}return t}),HC=M(e=>U(e).flatMap(t=>t.type==="variable"?[t.name]:t.type==="function"&&t.name==="var"&&t.args[0]?.type==="ident"?[t.args[0].text]:[]));function*xn(e,{
wanted:t,contract:n}){let r=n?Pw:Ts,o=i=>t(i)&&(rn(i.property)||r(i.property,i.value).length>0);for(let i of te(e.judged,o)){let{file:s,declaration:a}=i,{property:c,value:l}=a,u=n??ye(e,s).definitions,
f=rn(c)?u.has(c)?[]:JC(i,e):r(c,l);if(!(f.length===0||!n&&KC(i)))for(let[d,[p,...m]]of j(f.toSorted((h,y)=>h.start-y.start),({start:h,end:y})=>l.slice(h,y)))p&&(yield{...i,literal:p,text:d,repeats:m})}}
var GC=10,VC=q(({declarations:e})=>e.filter(({property:t})=>t.startsWith("--")).length>=GC);function KC(e){let{kind:t,conditions:n}=e.block;return t==="descriptors"||rn(e.declaration.property)&&VC(e.block)||
n.some(r=>qC.test(r))||YC(e.block).has(e.declaration)}function JC({file:e,block:t,declaration:{property:n,value:r}},o){let i=WC(o,e).get(n),s=i&&t.kind==="style"?fl(i)(r):[];return s.length===0||fn(t)!==
void 0?[]:s}var YC=q(({declarations:e})=>{let t=({property:n,start:r},o)=>o?.property===n&&o.start!==r&&!o.utility&&Te(o.value).length>0;return new Set(e.filter((n,r)=>t(n,e[r+1])))});function*ml(e,t,n){for(let[r,o]of e.entries()){let i;for(let s=0;s<r&&o.token.file===t;s+=1){let a=e[s];if(!a||il(a.color,o.color)>n||Math.abs(a.color.alpha-o.color.alpha)>.002)continue;let c=Ct(o.color,
a.color);c<(i?.difference??n)&&(i={shade:o,twin:a,difference:c})}i&&(yield i)}}var iS=Nr(Dp(),1);var nm="(anchor|available|reference|popup|positioner|trigger)-(width|height)$|transform-origin$",XC=[[/radix-(ui|vue)/,"radix-"],[/base-ui/,`${nm}|(accordion|collapsible)-panel-|active-tab-|toast-|dra\
wer-|nested-|scroll-area-`],[/@headlessui/,"(button|input)-width$|anchor-"],[/react-aria/,`${nm}|visual-viewport-|page-height$|trigger-anchor|tree-item-level$|(disclosure|tab)-panel-`],[/@(ark-ui|zag-js|ariakit)/,
`${nm}|popover-|arrow-|slider-|(x|y|z-index|width|height|left|top)$`],[/reka-ui/,"reka-"],[/^mkdocs$/,"md-"],[/^sphinx$/,"(pst|sd|sy)-"],[/bits-ui/,"bits-"],[/@kobalte/,"kb-"],[/^cmdk/,"cmdk-"],[/^(sonner|vue-sonner|svelte-sonner)/,
"(normal|success|error|warning|info)-(bg|text|border)$|border-radius$|toast"],[/react-remove-scroll/,"removed-body-"],[/bootstrap/,"bs-"],[/^@mui\//,"(mui|joy)-"],[/@mantine/,"mantine-|app-shell-"],[/@chakra-ui/,
"chakra-"],[/^antd|ant-design/,"ant-"],[/element-plus/,"el-"],[/vuetify/,"v-"],[/quasar/,"q-"],[/@ionic/,"ion-"],[/@angular\/material|@material\//,"(mat|mdc|md)-"],[/@docusaurus/,"(ifm|docusaurus|doc|\
docsearch|prism)-"],[/^vitepress(\/|$)/,"(vp|docsearch|shiki)-"],[/^@astrojs\/starlight(\/|$)|shoelace/,"(sl|ec)-"],[/expressive-code/,"ec-"],[/prime(vue|react|ng|uix)|polaris/,"p-"],[/@carbon\//,"cds\
-"],[/patternfly/,"pf-"],[/@nuxt\/ui/,"ui-"],[/fumadocs/,"(color-)?fd-"],[/@fluentui/,"[a-z]+[A-Z]"],[/daisyui/,"(color-(base|primary|secondary|accent|neutral|info|success|warning|error)|(radius|size|\
rounded)-(box|field|selector|btn))|[a-z][a-z\\d]?$"],[/^geist$/,"font-geist-"],[/vscode/,"vscode-"],[/react-day-picker/,"rdp-"],[/@xyflow|reactflow/,"xy-"],[/fullcalendar/,"fc-"],[/ag-grid/,"ag-"],[/font-?awesome/,
"fa-"],[/^(astro$|shiki|@shikijs|rehype-pretty-code)/,"(shiki|astro-code)-"]],QC=[[/(^|\/)mkdocs\.ya?ml$/,"mkdocs"],[/(^|\/)(docs?|source)\/conf\.py$/,"sphinx"]];function tS(e){return QC.filter(([t])=>e.
some(n=>t.test(n))).map(([,t])=>t)}var e2=/^--(tw-|wp--|wp-admin-|tg-|vscode-|un-)/,t2="red|orange|amber|yellow|lime|green|emerald|teal|cyan|sky|blue|indigo|violet|purple|fuchsia|pink|rose",Rs=`(${t2}\
|slate|gray|zinc|neutral|stone|mauve|olive|mist|taupe)-(50|[1-9]00|950)`,n2="([2-9]?x[sl]|sm|md|base|lg)",hl=new RegExp(`^--(color-(${Rs}|black|white)|spacing|default-.+|(text|radius|(inset-|drop-|tex\
t-)?shadow|blur|breakpoint|container)-${n2}(--line-height)?|font-(sans|serif|mono|weight-(thin|(extra)?light|normal|medium|(semi|extra)?bold|black))|tracking-(tight(er)?|normal|wide(r|st)?)|leading-(t\
ight|snug|normal|relaxed|loose)|ease-(in|out|in-out)|animate-(spin|ping|pulse|bounce)|aspect-video)$`),nS=/normalize|reset|sanitize|preflight|font|typekit|icon|animate|animation|highlight|hljs|prism|katex|mathjax|leaflet|map(box|libre)|swiper|slick|carousel|toast|picker|codemirror|prosemirror|quill|xterm|tippy|lightbox|photoswipe|progress|select2|crop|video|player|pagefind|docsearch|sass-mq|include-media|bourbon|compass/i;
function rm(e,t){if(e2.test(e))return"its host";let n=/^--([a-z\d]{4,})-/.exec(e)?.[1],r=XC.filter(([,i])=>new RegExp(`^--(${i})`).test(e)),o=t.filter(i=>r.some(([s])=>s.test(i))||r2(i,n));return o.find(
i=>e.includes(i.replace(/^.*\/(react-)?/,"")))??o[0]}function r2(e,t){return t!==void 0&&!gl.test(t)&&e.toLowerCase().split(/[^a-z\d]+/).includes(t)}var gl=/^(colou?rs?|clr|bg|fg|background|foreground|text|font|type|line|spac(e|ing|er)|size|gap|pad|padding|margin|radius|radii|border|shadow|brand|theme|style|accent|primary|secondary|surface|gr[ae]y|red|green|blue|white|black|dark|light|base|main|app|ui|btn|button|card|input|link|nav|menu|modal|dialog|icon|image|page|grid|table|tabs?|form|header|footer|sidebar|tooltip|popover|select|scroll|focus|ease|motion|transition|animation|duration|layout|content|container|editor|code|chart|z|max|min|step)$/;var om={state:"found"},rS=3,oS=5,o2=/token|theme|primitive|design|colou?r|palette|props|variable|vars|brand/i,vn=q(({facts:e,text:t})=>{let[n,r]=[new Set(e.mentions.set),new Set(e.mentions.read)];for(let{
declarations:i}of e.blocks)for(let{property:s,value:a}of i){s.startsWith("--")?n.add(s):s.startsWith("\uE000")&&/\w{3}/.test(s)&&n.add(`--${s}`);for(let{name:c}of Te(a))r.add(c);a.includes("--")&&!/^var\(--[\w-]+\)$/.
test(a)&&i2(s,a,n,r)}let o=_t();return e.problems.length>0&&Tn(t,o),{set:n,read:new Set([...r,...o.mentions.read]),doubted:new Set(o.mentions.set)}});function i2(e,t,n,r){let o=_t();if(Tn(t.replace(/url\([^)]*\)/gi,
""),o),e!=="content")for(let i of o.mentions.read)r.add(i);if(e.startsWith("$"))for(let i of o.mentions.set)n.add(i)}var im=class{#e;#t;#n;#r;#a;#c;#o;#i;#l;#s;isExternal;constructor(t,n,r){this.#e=t,
this.#t=n,this.#n=r;let o=[...t.visible,...t.hosts],i=Os(n,r);this.#r=new Set([...t.visible.flatMap(l=>[...vn(l).set]),...i.map(({variable:l})=>l)]),this.#a=[...this.#r].filter(l=>!jn(l)),this.#c=i.filter(
({value:l})=>l===void 0).map(({variable:l})=>`${l}-`),this.#o=new Set(o.flatMap(l=>[...vn(l).read]));let s=new Set(o.map(({path:l})=>l));this.#s=n.unreadImports.filter(({from:l})=>s.has(l)).map(({specifier:l})=>l);
let a=o.flatMap(({facts:l})=>l.imports.map(({specifier:u})=>u));this.#i=[...t.dependencies,...s2(n),...this.#s,...a.filter(l=>/^(tailwindcss|https?:)/.test(l))],this.#l=o.some(({facts:l})=>l.imports.some(
({specifier:u,kind:f})=>f==="style"&&/^tailwindcss(\/theme.*)?$/.test(u)));let{external:c}=n.tokenSettings;this.isExternal=c.length>0?(0,iS.default)([...c]):()=>!1}get tailwind(){return this.#l?4:this.#i.
some(t=>t.includes("tailwindcss"))?3:void 0}lookup=M(t=>{if(this.#r.has(t)||this.isExternal(t)||this.#c.some(i=>t.startsWith(i))||hl.test(t)&&this.tailwind)return om;let n=An(t,this.#a),r=n?.clear&&(Qr(
n.name)===Qr(t)||!this.#d(Qr(t))),o=this.#u(t)??(r?void 0:this.#h(t));return o===void 0?{state:"absent",suggestion:n}:{state:"unknown",why:o}});#u(t){let{visible:n,hosts:r}=this.#e,o=n.find(c=>vn(c).doubted.
has(t));if(o)return`it may be defined in ${g(o.path)}, which could not be read to the end`;let i=r.find(c=>vn(c).set.has(t));if(i)return`it is defined only by another package, in ${g(i.path)}`;let s=rm(
t,this.#i);if(s)return`it may be supplied by ${s==="its host"?s:g(s)}`;let a=this.#m("set").find(({template:c})=>_p(c,t,this.#t,this.#n));return a&&`it may be one of the names that ${g(a.file.path)} b\
uilds`}#h(t){let n=this.#g(),r=this.#s.filter(u=>!nS.test(u));if(n?.definedDespite(t,r))return;let o=Qr(t),i=o&&this.#f(this.#r).get(o)?.length||0,s=r.find(u=>i<rS||o2.test(u));if(s)return`it may be s\
upplied by ${g(s)}, which is imported but not installed`;let a=this.#f(this.#o).get(o)?.length??0,c=i===0&&a>=rS&&o!==""&&!gl.test(o),l=g(`--${o}-*`);return c?`nothing here defines any ${l}, so a host\
 page or library may supply it`:this.#d(o)?`the project sets ${l} only for a dependency, which may supply it`:void 0}#d=M(t=>{let n=this.#f(this.#r).get(t)??[];if(n.length<oS||t===""||gl.test(t)||this.#i.
length===0)return!1;let r=o=>this.#o.has(o);return!n.some(r)&&[...this.#r].filter(r).length>=oS});definedDespite(t,n){return this.#r.has(t)&&n.every(r=>this.#s.includes(r))}#g(){let{previous:t}=this.#t,
n=this.#e.visible.map(({path:r})=>t?.byPath.get(r)).find(r=>r!==void 0);return t&&n&&zt(t,n)}isUsed(t){return this.#o.has(t)||this.isExternal(t)||this.#p(t)?!0:this.#m("read").some(({template:n})=>_p(
n,t,this.#t,this.#n))}isOnlyForLibrary(t){return this.#o.has(t)?!1:this.#p(t)&&!this.#f(this.#o).has(Qr(t))}#p=M(t=>rm(t,this.#i)!==void 0||this.#d(Qr(t)));get readNames(){return this.#o}#m=M(t=>[...this.#e.
visible,...this.#e.hosts].filter(({role:n})=>n!=="test"&&n!=="vendored"&&n!=="generated").flatMap(n=>[...vn(n)[t]].filter(jn).map(r=>({template:r,file:n}))));#f=M(t=>j(t,Qr))},s2=q(({files:e})=>tS(e.map(
({path:t})=>t)));function Qr(e){return/^--([a-zA-Z\d]+)-/.exec(e)?.[1]??""}var zt=ae((e,t,n)=>new im(e,t,n));function sS(e,{file:t,literal:n},r){if(n.kind==="color"&&n.computed&&!/^[$@]/.test(e.variable)||zt(r,t).isOnlyForLibrary(e.variable)&&e.file.role==="judged")return!1;if(e.file===t)return!0;let o=d2.exec(
t.path)?.[0]??"";return f2(t)||u2(e.file,t)||c2(e,t,r)?!1:p2(r,t)(o)(e.file)}var a2=ae(({visible:e},t,n)=>{let{definitions:r}=ye(t,n),o=e.flatMap(i=>[...vn(i).read].flatMap(s=>r.get(s)??[]).filter(({file:s})=>s!==
i));return new Set(o.map(({file:i})=>i))});function c2({file:e,variable:t,document:n,step:r},o,i){if(n||r||!t.startsWith("--")||e.role!=="judged")return!1;let s=a2(i,o);return s.size>0&&!s.has(e)&&l2(
e)}var l2=q(({facts:e})=>e.blocks.some(t=>t.kind==="style"&&fn(t)===void 0));function u2(e,t){let[n,r]=[e,t].map(({path:o})=>/^(.*\/)?(?:themes|skins)\/([^/]+)\//i.exec(o));return!n||!r||n[1]!==r[1]||
n[2]===r[2]?!1:!/base|common|shared|core|default|tokens/i.test(n[2]??"")}var f2=q(({path:e,format:t,facts:{elements:n,imports:r}})=>/(^|[/_.-])(e-?mails?|mailers?|og|og-?image|opengraph|twitter-image)([/_.-]|$)|\.png\//i.
test(e)&&t.reader!=="styles"||r.some(({specifier:i})=>/react-email|react-native|react-pdf|@vercel\/og|next\/og|^satori|^ink$/.test(i))?!0:(t.reader==="markup"&&/^(html|template|blade)$/.test(t.syntax)?
n.find(({tag:i})=>i==="head"):void 0)?.text.trim()===""&&r.every(({specifier:i})=>/font/.test(i))),d2=/^(?:.*\/)?\.(?:vitepress|vuepress|storybook)\/|^(?:docs?|website)\//,p2=ae((e,t)=>M(n=>M(r=>{let o=ct(
t)(r);if(!(o===e?!r.path.startsWith(n):ji(e.folder,o.folder))||r.role==="external")return!0;let s=e.visible.filter(a=>ct(t)(a)===e&&a.path.startsWith(n));return Qe(t,r).some(({variable:a})=>s.some(c=>vn(
c).read.has(a)))})));function aS(e,t,n){if(e.document)return e.step!==void 0||ul(n,t).evident;if(e.variable.startsWith("--")||e.file===t)return!0;let r=ye(n,t).definitions;return[...t.text.matchAll(/(?<![\w.])[$@][\w-]+(?![\w-]|\s*:)/g)].
some(([o])=>r.get(o)?.[0]?.file===e.file)}var[m2,h2]=[99,1],g2=5;function si(e,t,n){let{file:r,block:o,declaration:i,literal:s,text:a}=e,c=n?.palette(Rt(o))??ii(t,r,Rt(o)),l=s.kind==="color"?s.color:Rr(s.part,ye(t,r).rem),u=s.kind==="color"?oi(
s.color):Rr(s.part)??a.toLowerCase(),f=`${Ng(i.property)} ${u}`,d={subject:f,relation:"none",swatches:[],certain:!1,only:void 0};if(l===void 0||typeof l=="number"&&l<0)return d;let p=T=>y2(T,i.property,
i.utility!==void 0),m=p(c.equalTo(s.kind,l));if(m.length===0){let w=typeof l=="number"&&(l<=h2||s.kind==="radius"&&l>=m2)?void 0:c.nearestTo(s.kind,l);if(!w||typeof l=="number"&&cS(l,w)&&!Qw(w.token))
return d;let $=cS(l,w)?"far":"nearest";return{...d,relation:$,swatches:p(c.equalTo(s.kind,w.value))}}let h=m.filter(({token:T})=>sS(T,e,t)),y=typeof l!="number"&&h.some(T=>x2(T,l,m,e,c)),[b]=m,S=b&&(!b.
varies||Rt(o)!==ce),x=b&&m.length===1&&h.length===1&&S&&(n?n.naming.evident:aS(b.token,r,t))?b.token:void 0;return{subject:f,relation:"equal",swatches:m,certain:y,only:x}}function y2(e,t,n){if(e.length<
2)return[...e];let r=(a,c)=>a.token.step!==void 0&&(a.token.value?.includes(`(${c.token.variable})`)??!1),o=e.some(({token:a})=>a.step)?e.filter(a=>!e.some(c=>n?r(c,a):r(a,c))):[...e],i=({token:a,varies:c})=>Ns(
a,t)*4+(n&&a.step?2:0)+(c?0:1)-Is(a).length*5-a.name.length/1e3,s=new Map(o.map(a=>[a,i(a)]));return o.sort((a,c)=>(s.get(c)??0)-(s.get(a)??0))}var b2=q(e=>e.of("color").map(({token:t})=>t));function x2({
token:e,varies:t},n,r,{block:o,declaration:i},s){let a=Ee(n),c=p=>o.label.toLowerCase().includes(p),l=Is(e).every(c),u=!c(Xw(e,b2(s))??"");if(!/^#(..)\1\1/.test(a))return u&&rn(i.property)?!1:l||!t;if(!l||
u||rn(i.property))return!1;if(!/^#(ff|00)/.test(a))return!t||Ns(e,i.property)>0;let f=r.length>=g2&&Ns(e,i.property)<0;return r.some(p=>p.varies)?o.declarations.some(({property:p,value:m})=>p==="color"&&
/^var\(/i.test(m))&&i.property.startsWith("background")&&Ns(e,i.property)>0:!f&&!/^[$@]/.test(e.variable)}function yl(e,t){let{declaration:n,literal:r,repeats:o}=e,i=n.property.startsWith("--")&&t.variable.
startsWith("$")?`#{${t.variable}}`:it(t),s=(o.at(-1)??r).end,a=e.file.text.slice(n.valueStart,n.valueStart+s),c=o.reduce((l,{start:u},f)=>l+a.slice((o[f-1]??r).end,u)+i,i);return Qo(e,{start:r.start,end:s},
c)}function it({variable:e}){return e.startsWith("--")?`var(${e})`:e}function ai({value:e}){return typeof e=="number"?`${e}px`:Ee(e)}function cS(e,t){return em(e,t.value)>(typeof e=="number"?Math.max(
2,e*.15):10)}var v2={violation:"the ratified token document has no colours",remedy:"ratify the colours as tokens"},uS=D({name:"colour-off-ramp",summary:"reports colours that are no member of the ratified ramp, and\
 members that cannot be told apart",tier:"T1",inputs:["styles","markup","tokens"],options:{same:Be().positive().default(1),noticeable:Be().positive().default(2.3)},decides:{"core:colour-off-ramp":{}},
missing:e=>lS(pe(e)).length>0?void 0:v2,*run(e,{same:t,noticeable:n}){let r=pe(e),o=lS(r);yield*w2(r,o,t,n);for(let i of xn(e,{wanted:()=>!0,contract:r.byVariable})){let{literal:s,text:a,block:c}=i;if(s.
kind!=="color")continue;let l=k2(o,s.color),u=Ct(l.color,s.color);u<t||(yield{...G(i),subject:`ramp ${Ee(s.color)}`,verdict:"VIOLATION",violation:`${g(c.label)} uses ${g(a)}, which is on no step of th\
e ratified ramp`,remedy:`write the nearest, ${g(it(l.token))} (\u0394E2000 ${u.toFixed(1)}), or ratify the colour`})}}});function lS({tokens:e,values:t}){return e.flatMap(n=>{let r=n.value===void 0?void 0:
t.color(n.value,n.theme);return r?[{token:n,color:r}]:[]})}function k2(e,t){return e.map(n=>({shade:n,difference:Ct(n.color,t)})).reduce((n,r)=>r.difference<n.difference?r:n).shade}function*w2({files:e},t,n,r){
let o=t.filter(({token:i})=>!i.alias&&!i.document?.inherited&&i.theme===ce);for(let i of e.filter(({role:s})=>s==="judged"))for(let{shade:s,twin:a,difference:c}of ml(o,i,Math.max(n,r))){let{anchor:l,start:u,
end:f,name:d}=s.token,p=c<n;yield{file:i,anchor:l,start:u,end:f,subject:d,verdict:p?"VIOLATION":"NEEDS_REVIEW",violation:`${g(d)} ${p?"cannot":"can barely"} be told from ${g(a.token.name)}: \u0394E2000 ${c.
toFixed(2)}`,remedy:`make it the alias ${g(`{${a.token.name}}`)}, or move it far enough to be a step`}}}var S2=/^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+|math|emoji|fangsong|-apple-system|blinkmacsystemfont|inherit|initial|unset|revert(-layer)?|caption|icon|menu)$/i;function sm(e,t){
let[n=[]]=$n(U(t)),r=e==="font"?$2(n):n,o=r.flatMap(s=>s.type==="ident"||s.type==="string"?[s.text.trim()]:[]),i=o.join(" ");return o.length===r.length&&i!==""&&!i.includes("\uE000")&&!S2.test(i)?i:void 0}
function $2(e){let[t]=_s(e),n=t?e.indexOf(t)+1:e.length;return e.slice(Ir(e[n],"/")?n+2:n)}function*bl(e){for(let t of te(e.judged,({property:n})=>n==="font-family"||n==="font")){let{file:n,block:r,declaration:o}=t,{property:i,value:s}=o,a=sm(i,s),c=a??sm(i,ye(e,n).resolve(s,Rt(r))??"");c&&
r.kind!=="descriptors"&&(yield{...t,face:c,through:a?void 0:Te(s).at(-1)?.name??s})}}function Cs(e){let t=V(e).contract?.list("faces")??[];return new Map(t.map(n=>ue(n)?[we(n.name)?.toLowerCase()??"",
we(n.why)]:[String(n).toLowerCase(),void 0]))}function ci({judged:e}){if(!e.some(({format:t,facts:n})=>t.reader==="styles"||n.blocks.length>0))return{violation:"the run was given no styles to decide it from",remedy:"include the stylesheets in the\
 paths"}}function xl(e){if(!(pe(e).files.length>0))return{violation:"the run has no ratified token document",remedy:`name a DTCG file in the contract's ${g("tokens")}`}}var O2={violation:"the contract has no list of faces",remedy:`list them under ${g("faces")} in the contract`},fS=D({name:"face-allowlist",summary:"holds the first face of every font family to the cont\
ract's list",tier:"T1",inputs:["styles","markup"],decides:{"core:face-outside-allowlist":{}},missing:e=>Cs(e).size>0?ci(e):O2,*run(e){let t=Cs(e),n=(V(e).contract?.list("faces")??[]).map(r=>g(String(ue(
r)?r.name:r)));for(let r of bl(e)){let{face:o,through:i=""}=r;t.has(o.toLowerCase())||pe(e).byVariable.has(i)||(yield{...G(r),subject:o.toLowerCase(),verdict:"VIOLATION",violation:`${g(r.block.label)}\
 uses the face ${g(o)}, which the contract does not list`,remedy:`use ${W(n,"or")}, or add it to the contract's ${g("faces")}`})}}});var dS=D({name:"literal-outside-tokens",summary:"reports every colour, spacing, radius and font size that is written out and not taken from a ratified token",tier:"T1",inputs:["styles","markup"],decides:{
"core:literal-outside-token-layer":{}},missing:ci,*run(e){let t=pe(e);for(let n of xn(e,{wanted:({utility:r})=>!r,contract:t.byVariable})){let{block:r,declaration:o,literal:i,text:s}=n,{subject:a,relation:c,
swatches:l,only:u}=si(n,e,t),[f]=l,d=f&&`write the nearest, ${g(it(f.token))} (${g(ai(f))}), or `,p=`write ${W(l.map(({token:m})=>g(it(m))),"or",3)}`;yield{...G(n),subject:a,cause:`${i.kind} ${a.split(
" ")[1]}`,verdict:"VIOLATION",violation:`${g(r.label)} sets ${g(o.property)} to the ${mo[i.kind]} literal ${g(s)}`,remedy:c==="equal"?p:`${d??""}ratify a token for it and use that`,edit:u&&yl(n,u)}}}});var T2=/^--(?:color|spacing|radius|text|font|shadow|inset-shadow|drop-shadow|animate|ease|leading|tracking|blur|container|aspect|perspective)-(.+?)(--.*)?$/,_2=8,E2=q(({text:e,format:t,facts:n})=>{let o=t.
reader==="styles"&&t.dialect==="css"?n.blocks.flatMap(({declarations:s})=>s.map(({utility:a,value:c})=>a?.name??(c.includes("theme(")?c:""))).join(" "):e.replace(/(?<![\w-])--[\w-]+/g,""),i=new Set;for(let s of new Set(
o.match(/[\w.-]{2,120}/g))){let a=ge(s).split("-");for(let c=Math.max(0,a.length-_2);c<a.length;c+=1)i.add(`${c>0?"-":""}${a.slice(c).join("-")}`)}return i}),A2=q(({text:e})=>{let t=e.match(/(?<!^[ \t]*)[$@]\{?[\w-]+|[$@][\w-]+(?![\w-]|\s*:)/gm)??
[];return new Set(t.map(n=>n.replace("{","").replaceAll("_","-")))}),P2=q(e=>{let t=e.tokens.flatMap(n=>e.resolve(n).targets.map(({name:r})=>r));return new Set([...t,...e.tokens.filter(n=>n.inherited).
map(({node:n})=>n.path.join("."))])}),pS=ae(({visible:e,hosts:t},n,r)=>{let o=[...e,...t].filter(({format:a})=>!/^(tokens|manifest|markdown)$/.test(a.reader)),i=({declarations:a})=>a.some(({property:c})=>/^[a-z]/.
test(c)),s=o.some(({facts:a})=>a.elements.length>0||a.blocks.some(i));return{files:o,hasConsumers:s,defined:new Set(Yr(n,r).map(({variable:a})=>a))}});function mS(e,t){return pS(e,t).hasConsumers}function vl(e,t,n=ut(
t,e.file)){let{files:r,defined:o}=pS(t,e.file),i=zt(t,e.file),{variable:s,name:a,document:c}=e,l=f=>r.some(d=>d!==c?.file&&E2(d).has(f));if(/^[$@]/.test(s))return r.some(f=>A2(f).has(s.replaceAll("_",
"-")));if(i.isUsed(s)||c&&P2(n).has(a))return!0;if(e.anchor.includes("@theme")){let f=T2.exec(s)?.[1];return f===void 0||hl.test(s)||l(`-${ge(f)}`)}return c?e.step!==void 0?e.step===""||l(`-${ge(e.step)}`):
e.value===void 0&&[...i.readNames].some(f=>f.startsWith(`${s}-`)&&!o.has(f))||a.includes(".")&&(l(ge(a))||l(`-${ge(a)}`)):!1}function kl({document:e}){return e!==void 0&&(e.node.reserved||e.inherited||
e.file.facts.tokens?.format==="DESIGN.md")}function wl({file:e,anchor:t,start:n,end:r,name:o,document:i}){return{file:e,anchor:t,start:n,end:r,subject:o,cause:"unused",verdict:"VIOLATION",violation:`${g(
o)} is defined and nothing uses it`,remedy:i?.file.facts.tokens?.format==="DTCG"?`delete it, or mark it ${g("reserved")} under ${g('$extensions["org.parley.pds"]')}`:"delete it, or use it"}}var hS=D({name:"token-declared-unused",summary:"reports ratified tokens that no source file and no other token references",tier:"T1",inputs:["tokens","styles","markup"],decides:{"core:token-declared-u\
nused":{}},missing:e=>xl(e)??ci(e),*run(e){let{byVariable:t,documents:n}=pe(e);for(let[r]of t.values())r?.file.role==="judged"&&!kl(r)&&!vl(r,e,n)&&(yield wl(r))}});function*eo(e,t,n){for(let{group:r,fault:o}of t.brokenGroups)r.file===e&&(yield gS(r,o,t,n));for(let r of t.tokens){if(r.file!==e||r.inherited)continue;let{faults:o,targets:i,type:s}=t.resolve(r);for(let l of o)
yield gS(r,l,t,n);let[a]=/^\{[^{}]+\}$/.test(String(r.node.value))?i:[],c=a&&t.resolve(a).type;if(a&&c&&s&&[s,c].sort().join()==="color,dimension"){let l=`${g(r.name)} is a ${s} and points at ${g(a.name)}\
, which is a ${c}`;yield{...yS(r),subject:a.name,verdict:"VIOLATION",violation:l,remedy:`point it at a ${s} token`}}}}function yS({file:e,name:t,node:n}){return{file:e,anchor:t,start:n.start,end:n.end}}
function gS(e,{reference:t,kind:n},r,o){let i=Xe(t),s={...yS(e),subject:i,verdict:"VIOLATION"},a=`${g(e.name)} points at ${g(t)}`;if(n==="cycle")return{...s,violation:`${a}, which leads back to it`,remedy:"\
give one token in the cycle a value of its own"};if(n==="size"){let f=`${a}, and inheritance then makes more than ${Tp} tokens, which are not followed`;return{...s,verdict:"UNJUDGEABLE",violation:f,remedy:"\
extend smaller groups"}}if(n==="group"){let f=r.find(`${i}.$root`,e.file)?.name??[...r.names].find(p=>p.startsWith(`${i}.`)),d=f?`point it at one of the group's tokens, such as ${g(`{${f}}`)}`:"point \
it at a token";return{...s,violation:`${a}, which is a group and has no value`,remedy:d}}let c=L2(i,t,e.file,o);if(c)return{...s,verdict:"UNJUDGEABLE",violation:`${a}, which ${c}`,remedy:`name the fil\
e that defines it under ${g("tokens.sources")}`};let l=An(i,r.names),u=e.file.text.indexOf(`{${i}}`,e.node.start);return{...s,violation:`${a}, which no token document defines`,remedy:l?`did you mean ${g(
`{${l.name}}`)}? Write that, or define the token`:"define the token, or point at one that exists",edit:l?.clear&&u!==-1&&u<e.node.end?{start:u+1,end:u+1+i.length,text:l.name}:void 0}}function L2(e,t,n,r){
let{visible:o,dependencies:i}=ct(r)(n),[s="",a=""]=[e.split(".")[0],e.split(".").at(-1)],c=o.find(({format:f,facts:d,text:p})=>f.reader==="tokens"&&d.problems.length>0&&p.includes(`"${a}"`));if(c)return`\
may be in the unread part of ${g(c.path)}`;if(/^https?:/.test(t))return"is in another place and is not fetched";if([...ut(r,n).names].some(f=>f.startsWith(`${s}.`)))return;let u=o.find(({path:f,format:d,
text:p})=>d.reader!=="tokens"&&/token/i.test(f)&&/\bvalue["']?\s*:/.test(p)&&p.includes(s))?.path??i.find(f=>/tokens|primitives/.test(f)&&!/studio|transform|jsonweb/.test(f));return u&&`may be supplie\
d by ${g(u)}`}var bS=D({name:"token-used-undeclared",summary:"reports references to tokens that the ratified document does not declare",tier:"T1",inputs:["styles","markup","tokens"],decides:{"core:token-used-undecl\
ared":{}},missing:xl,*run(e){let t=pe(e);for(let n of e.judged)t.files.includes(n)?yield*eo(n,t.documents,e):n.facts.tokens?.format==="DESIGN.md"&&(yield*eo(n,ut(e,n),e));for(let n of te(e.judged,({value:r})=>Te(
r).length>0))for(let r of Te(n.declaration.value))!jn(r.name)&&!N2(e)(r.name)&&(yield*I2(n,r,e))}}),xS=at(e=>{let t=[...te(e.files.filter(Lt),({property:n})=>n.startsWith("--"))];return j(t.filter(({block:n})=>fn(
n)!==void 0),({declaration:n})=>n.property)}),N2=at(e=>{let{byVariable:t,tokens:n}=pe(e),r=n.filter(({value:i})=>i===void 0).map(({variable:i})=>`${i}-`),o=(i,s)=>{if(t.has(i)||r.some(l=>i.startsWith(
l)))return!0;let a=xS(e).get(i)?.map(({declaration:l})=>l.value)??[],c=l=>{let[u]=Te(l);return u!==void 0&&U(l).length===1&&o(u.name,s+1)};return s<6&&a.length>0&&[...new Set(a)].every(c)};return M(i=>o(
i,0))});function*I2(e,t,n){let{name:r}=t,o={...G(e),subject:r},i=xS(n).has(r);if(!i&&ct(n)(e.file).visible.some(c=>c.role!=="generated"&&vn(c).set.has(r)))return;let s=zt(n,e.file).lookup(r);if(!i&&s.
state==="unknown"){yield{...o,verdict:"UNJUDGEABLE",violation:`${g(r)} is no ratified token, and ${s.why}`,remedy:"judge it in review"};return}if(!i&&zt(n,e.file).isExternal(r))return;let a=An(r,pe(n).
byVariable.keys());yield{...o,verdict:"VIOLATION",violation:`${g(e.block.label)} uses ${g(r)}, which the ratified token document does not declare`,remedy:a?`did you mean ${g(a.name)}? Write that, or r\
atify the token`:"ratify the token, or use one that is",edit:a?.clear&&!i?Qo(e,t,a.name):void 0}}var R2=["space","radius","font-size"],C2={violation:"the contract ratifies no spacing, radius or type scale",remedy:`ratify the steps as dimension tokens, or declare them under ${g("scales")} in the c\
ontract`},vS=D({name:"value-off-scale",summary:"reports lengths that are no step of the ratified scale, and tokens that break a scale which the contract declares",tier:"T1",inputs:["styles","markup","\
tokens"],options:{tolerance:Be().nonnegative().default(.5)},decides:{"core:value-off-scale":{}},missing(e){let{palette:t,tokens:n}=pe(e);return R2.some(o=>t(ce).of(o).length>0)||n.length>0&&V(e).contract?.
map("scales")?void 0:C2},*run(e,{tolerance:t}){yield*z2(e,t);let{palette:n,byVariable:r,values:o}=pe(e);for(let i of xn(e,{wanted:()=>!0,contract:r})){let{literal:s,text:a,block:c}=i,l=s.kind==="color"?
void 0:Rr(s.part,o.rem),u=l===void 0?void 0:n(ce).nearestTo(s.kind,Math.abs(l));l===void 0||!u||Math.abs(Number(u.value)-Math.abs(l))<.01||(yield{...G(i),subject:`scale ${s.kind} ${l}`,verdict:"VIOLAT\
ION",violation:`${g(c.label)} uses ${g(a)}, which is no step of the ratified ${mo[s.kind]} scale`,remedy:`write the nearest step, ${g(it(u.token))} (${u.value}px)`})}}});function*z2(e,t){let{tokens:n,
values:r}=pe(e);for(let[o,i]of Object.entries(V(e).contract?.map("scales")??{}))for(let{name:s,file:a,anchor:c,start:l,end:u,value:f,alias:d,theme:p}of n){let m=s.startsWith(`${o}.`)&&f&&!d&&a.role===
"judged"?r.pixels(f,p):void 0,h=m?M2(i,m):void 0;if(!m||h===void 0||Math.abs(h-m)<=t)continue;let y=`${g(s)} is ${m}px, which is off the scale that the contract declares for ${g(o)}`,b=`make it ${Math.
round(h*100)/100}px, or change the scale in the contract`;yield{file:a,anchor:c,start:l,end:u,subject:`scale ${s}`,verdict:"VIOLATION",violation:y,remedy:b}}}function M2(e,t){let n=s=>typeof s=="strin\
g"?Vn(s)??Number(s):Number.NaN;if(Array.isArray(e))return e.map(n).filter(Number.isFinite).sort((s,a)=>Math.abs(s-t)-Math.abs(a-t))[0];if(!ue(e))return;let[r,o,i]=[n(e.step),n(e.base),n(e.ratio)];return r>
0?Math.round(t/r)*r:o>0&&i>1&&t>0?o*i**Math.round(Math.log(t/o)/Math.log(i)):void 0}function li({file:e,block:t,declaration:{value:n}},r){return ye(r,e).resolve(n,Rt(t))??n}function ui(e){return nn(U(e)).filter(t=>t.type==="function")}function Sl({name:e}){return e.endsWith("-gradien\
t")}function $l(e){return U(e).every(t=>t.type==="number"?t.value===0:t.type==="ident"&&/^(none|inherit|initial|unset|transparent)$/.test(t.name))}var am=/^border-(top|right|bottom|left|(?:inline|block)-(?:start|end))(-width)?$/,D2=12,kS=D({name:"edge-stripe",summary:"reports rounded boxes whose only thick border is a coloured one on one side",tier:"\
T1",inputs:["styles","markup"],options:{thickness:Be().positive().default(3)},decides:{"web:edge-stripe":{}},*run(e,{thickness:t}){for(let n of tt(e.judged)){let{declarations:r,label:o}=n.block;if(!r.
some(({property:f})=>am.test(f)))continue;let i=f=>li({...n,declaration:f},e),s=f=>U(i(f)).some(d=>(Rr(d)??0)>=t),a=r.filter(f=>(am.test(f.property)||/^border(-width)?$/.test(f.property))&&s(f)),[c]=a,
l=a.length===1&&c?am.exec(c.property)?.[1]:void 0,u=r.findLast(({property:f})=>/^border.*-radius$/.test(f));!c||!l||!u||$l(i(u))||j2(n,l,i)||(yield{...G({...n,declaration:c}),subject:"edge-stripe",verdict:"\
VIOLATION",violation:`${g(o)} is rounded and has one thick coloured edge, on its ${l} side`,remedy:"remove the edge, or let it show a status or a category that the contract names"})}}});function j2({block:e},t,n){
let o=e.declarations.filter(({property:s})=>[`border-${t}`,`border-${t}-color`,"border-color"].includes(s)).map(n),i=o.flatMap(s=>U(s).flatMap(a=>vs(a)??[])).at(-1);return i?i.alpha===0||Uk(i)<D2:o.some(
s=>/^theme\((gray|slate|zinc|neutral|stone|black|white)/.test(s))}var F2=/shadow$|filter$|background(-image)?$|animation(-iteration-count)?$/,wS=D({name:"effect-budget",summary:"counts the kinds of decorative device in each file against the contract's budget for a s\
urface",tier:"T1",inputs:["styles","markup"],options:{budget:Cn().nonnegative().default(3)},decides:{"core:effect-budget-exceeded":{}},*run(e,t){let{contract:n}=V(e),r=String(n?.map("effect-budget")?.
surface??n?.text("effect-budget")),o=/^\d+$/.test(r)?Number(r):t.budget;for(let i of e.judged){let s=new Map;for(let c of te([i],({property:l})=>F2.test(l)&&!l.startsWith("--")))for(let l of B2(c,e))s.
has(l)||s.set(l,c);let[,a]=[...s][o]??[];a&&(yield{...G(a),anchor:"",subject:"effects",measure:s.size,verdict:"VIOLATION",violation:`the file uses ${s.size} kinds of effect against a budget of ${o}: ${W(
[...s.keys()],"and",9)}`,remedy:`cut ${s.size-o} of them, or raise ${g("effect-budget.surface")} in the contract`})}}});function B2(e,t){let n=On(e.declaration.property),r=li(e,t),o=ui(r),i=e.block.selectors.
every(a=>/focus/i.test(a))||/\bring\b/.test(e.declaration.utility?.name??""),s={gradient:o.some(Sl),shadow:!i&&(n.endsWith("shadow")&&!$l(r)||o.some(({name:a})=>a==="drop-shadow")),blur:o.some(({name:a})=>a===
"blur")||/blur-/.test(e.declaration.utility?.name??""),texture:n.startsWith("background")&&U(r).some(({type:a})=>a==="url")&&!/no-repeat|data:image\/svg/.test(r),"looping motion":n.startsWith("animati\
on")&&/\binfinite\b/i.test(r)};return Object.entries(s).flatMap(([a,c])=>c?[a]:[])}var SS=D({name:"gradient-text",summary:"reports rules that clip a gradient background to their text",tier:"T1",inputs:["styles","markup"],decides:{"web:gradient-text":{}},*run(e){for(let{file:t,block:n}of tt(
e.judged)){let r=n.declarations.find(({property:i,value:s})=>/^(-\w+-)?background(-clip)?$/.test(i)&&/(^|\s)text\s*$/i.test(s)),o=r&&Po(n,/^background(-image)?$/);!r||!o||!ui(li({file:t,block:n,declaration:o},
e)).some(Sl)||(yield{...G({file:t,block:n,declaration:r}),subject:"gradient-text",verdict:"VIOLATION",violation:`${g(n.label)} fills its text with a gradient, so the text has no one colour to measure`,
remedy:`give the text one ${g("color")}, and put the gradient where nothing is read`})}}});var Z2=[[/^@?lucide/,"Lucide"],[/^@heroicons\//,"Heroicons"],[/^@fortawesome\/|^react-icons\/fa/,"Font Awesome"],[/^@mui\/icons-material|^react-icons\/md/,"Material"],[/bootstrap-icons|^react-icons\/bs/,
"Bootstrap Icons"],[/^@?phosphor/,"Phosphor"],[/feather/,"Feather"]],U2=[[/^fa[srlb]?$|^fa-(solid|regular|light|brands)$/,"Font Awesome"],[/^material-(icons|symbols)/,"Material"],[/^bi$/,"Bootstrap Ic\
ons"],[/^ph$/,"Phosphor"],[/^glyphicon$/,"Glyphicons"]],q2=/^(react-icons\/\w+|@\w[\w.-]*\/[\w.-]*icons[\w.-]*|\w[\w.-]*icons[\w.-]*)/,W2=new RegExp("^(?:\\p{Emoji_Presentation}|\\p{Extended_Pictographi\
c}\\ufe0f|[\\u200d\\ufe0f\\s])+$","u"),$S=D({name:"icon-provenance",summary:"reports a second source of icons in one package, and an emoji that stands alone as an icon",tier:"T1",inputs:["markup"],decides:{
"web:icon-provenance":{}},*run(e){for(let t of e.judged)for(let{text:n,anchor:r,start:o,end:i,tag:s}of t.facts.elements){if(!W2.test(n)||s==="title")continue;let a=`${g(`<${s}>`)} uses ${g(n)} as an i\
con, which each platform draws its own way`;yield{file:t,anchor:r,start:o,end:i,subject:n,verdict:"VIOLATION",violation:a,remedy:"use the glyph from the project's icon set"}}for(let t of j(e.judged,ct(
e)).values()){let[[n]=[],...r]=[...j(t.flatMap(H2),({source:o})=>o).values()].sort((o,i)=>i.length-o.length);for(let[o]of r){if(!o||!n)continue;let i=`icons come from ${g(o.source)} here, and mostly f\
rom ${g(n.source)}`;yield{...o,subject:o.source,verdict:"VIOLATION",violation:i,remedy:`take them from ${g(n.source)} too`}}}}});function H2(e){let t=e.facts.imports.flatMap(({specifier:r,start:o})=>{
let i=Z2.find(([s])=>s.test(r))?.[1]??q2.exec(r)?.[1];return i&&!/^https?:/.test(r)?[{file:e,anchor:"",start:o,end:o,source:i}]:[]}),n=e.facts.elements.flatMap(r=>{let o=G2(r);return o?[{file:e,anchor:r.
anchor,start:r.start,end:r.end,source:o}]:[]});return[...t,...n]}function G2({tag:e,classes:t,attributes:n}){return e==="use"&&/\.svg#/.test(n.href??n["xlink:href"]??"")?"an SVG sprite":U2.find(([r])=>t.
some(o=>r.test(o)))?.[1]}var V2={hover:/^hover$|hovered/,focus:/^focus/,pressed:/^active$|pressed|[.-]active$/,active:/^active$|pressed|[.-]active$/,disabled:/disabled/,loading:/loading|busy|pending/,error:/invalid|error/,selected:/checked|selected|aria-current/},
K2={hover:":hover",focus:":focus-visible",pressed:":active",active:":active",disabled:":disabled",loading:"[aria-busy]",error:":invalid"},OS=/^\.(is|has)-|^\[(aria-(busy|pressed|selected|checked|invalid|current|expanded)|data-(state|loading|pressed|active))|^\.(active|disabled|loading|selected)$/,
TS=D({name:"interaction-states",summary:"reports components that style some of their states and leave out others that they can have",tier:"T1",inputs:["styles","markup"],options:{states:cn(Le()).default(
["rest","hover","focus","pressed","disabled"])},decides:{"core:interaction-states-incomplete":{}},*run(e,t){let n=V(e).contract?.list("states").map(String)??[],r=(n.length>0?n:t.states).filter(i=>!/^(rest|default)$/.
test(i)),o=new Set;for(let i of[...tt(e.judged)].filter(({block:s})=>s.kind==="style"&&s.element===void 0).flatMap(Re)){let{file:s,block:a,subject:c,compounds:l}=i,u=`${Od(i)?s.path:""}\0${lm(c)}`;if(l.
length>1||cm(c).length>0||c.pseudoElement||Wr(c)||a.declarations.length===0||o.has(u))continue;o.add(u);let f=X2(i,r,e);if(f.length===0)continue;let d=f.map(p=>g(K2[p]??`.is-${p}`));yield{file:s,anchor:a.
anchor,start:a.start,end:a.start,subject:`states ${Ce(i)}`,cause:f.join(),measure:f.length,verdict:n.length>0?"VIOLATION":"NEEDS_REVIEW",violation:`${g(Ce(i))} has no style for ${W(f.map(p=>g(p)),"or",
9)}`,remedy:`add a rule for ${W(d,"and",9)}; a state that should look like another is written into that rule`}}}});function cm({states:e,keys:t}){return[...e,...t.filter(n=>OS.test(n))]}function J2(e){
return{...e,keys:e.keys.filter(t=>!OS.test(t)&&t!==":enabled")}}function lm({tag:e="",keys:t}){return e+t.toSorted().join("")}var Y2=ae(({visible:e})=>{let n=[...tt(e.filter(r=>Lt(r)||r.role==="extern\
al"||r.role==="vendored"))].flatMap(Re).flatMap(r=>{let[o]=r.compounds;return o&&cm(o).length>0?[{target:r,marks:cm(o),base:J2(o)}]:[]});return j(n,({base:r})=>r.keys[0]??r.tag??"")});function X2(e,t,n){
let{subject:r,block:o}=e,i=Y2(n,e.file),s=m=>["",m.tag,...m.keys].flatMap(h=>h===void 0?[]:i.get(h)??[]).filter(({target:h,base:y})=>Hr(h,e)&&Je(y,m)),a=s(r).filter(({base:m})=>lm(m)===lm(r));if(a.length===
0||o.declarations.some(({property:m})=>m===Gn))return[];let c=Mn(n,e).map(({element:m})=>m),l=r.tag?[r.tag]:c.map(({tag:m})=>m);if(!(r.tag?ur(r.tag):c.length>0?c.some(m=>fr(m)):!r.keys.some(m=>m.startsWith(
Et))&&(r.keys.some(Es)||a.some(({marks:m})=>m.some(h=>/^(focus(-visible)?|disabled)$/.test(h))))))return[];let f=r.keys.flatMap(m=>[...m.matchAll(/--?/g)].map(({index:h})=>m.slice(0,h))),d=[{...r,keys:[
...r.keys,...f]},...c.map(zn)].flatMap(s).flatMap(m=>m.marks),p=m=>d.some(h=>V2[m]?.test(h)??h.includes(m));return t.filter(m=>Q2(m,l,Ce(e))&&!p(m))}function Q2(e,t,n){let r=(o,i)=>t.length>0?t.every(
s=>o.test(s)):i.test(n);return r(/^(a|summary)$/,/link/i)?/^(hover|focus|pressed|active|visited)$/.test(e):r(/^(input|textarea|select)$/,/input|field|textarea|select/i)?!/^(pressed|active|loading|selected|visited)$/.
test(e):!/^(error|invalid|selected|checked|visited|empty)$/.test(e)}var ez=/^((min-|max-)?(width|height|(inline|block)-size)|(margin|padding|inset)(-[a-z-]+)?|top|right|bottom|left|font-size|line-height|(row-|column-)?gap|flex-basis|border(-[a-z]+)?-width)$/,tz=/^(linear|ease(-in)?(-out)?|step-(start|end)|allow-discrete|normal)$/,
_S=D({name:"motion-defaults",summary:"reports transitions of every property, motion on properties that force layout, and easing that overshoots",tier:"T1",inputs:["styles","markup"],decides:{"web:moti\
on-defaults":{}},*run(e){let t=new Set;for(let n of te(e.judged,()=>!0)){let{file:r,block:o,declaration:i}=n,s=(f,d,p)=>({...G(n),subject:f,verdict:"VIOLATION",violation:`${g(o.kind==="keyframe"?o.conditions.
at(-1)??"":o.label)} ${d}`,remedy:p}),a=o.kind==="keyframe"?[i.property]:nz(n),c=a.filter(f=>ez.test(f)),l=`${r.path}\0${o.kind==="keyframe"?o.conditions.join():i.start}`;if(a.includes("all")&&o.kind!==
"keyframe"&&(yield s("all","transitions every property","name the properties that should move")),c.length>0&&!t.has(l)){t.add(l);let f=`animate ${g("transform")} or ${g("opacity")} in its place`;yield s(
"layout",`animates ${W(c.map(d=>g(d)))}, which forces layout on every frame`,f)}let u=/cubic-bezier/i.test(i.value)?ui(i.value).find(rz):void 0;if(u){let f=g(i.value.slice(u.start,u.end));yield s("ove\
rshoot",`eases with ${f}, which passes its end and comes back`,"keep the second and fourth numbers between 0 and 1")}}}});function nz({block:e,declaration:t}){let n=({property:r})=>/^transition(-property)?$/.
test(On(r));return!t.property.includes("transition")||e.declarations.findLast(n)!==t?[]:ti(e)==="reduced"?[]:$n(U(t.value)).flatMap(r=>{let o=r.find(s=>s.type==="ident"&&!tz.test(s.name));return o?.type===
"ident"?[o.name]:r.every(s=>s.type==="number"||s.type==="ident"||s.type==="function"&&/^(cubic-bezier|steps|linear)$/.test(s.name))&&r.some(s=>s.type==="number"&&s.value>0)?["all"]:[]})}function rz({name:e,
args:t}){let[,n,,r]=$n(t).map(([o])=>o?.type==="number"?o.value:0);return e==="cubic-bezier"&&[n??0,r??0].some(o=>o<0||o>1)}var oz={violation:"the registry's annex lists no overused faces",remedy:`list them under ${g("x-options.faces")} in the rule`},ES=D({name:"overused-face",summary:"matches the first face of every font \
family against the faces that the annex records as defaults",tier:"T1",inputs:["styles","markup"],options:{faces:cn(Le()).default([])},decides:{"web:overused-face":{}},missing:(e,{faces:t})=>t.length>
0?void 0:oz,*run(e,{faces:t}){let n=new Set(t.map(i=>i.toLowerCase())),r=Cs(e),o=new Set;for(let i of bl(e)){let s=i.face.toLowerCase();!n.has(s)||r.get(s)||i.through&&o.has(i.through)||(o.add(i.through),
yield{...G(i),subject:s,verdict:"VIOLATION",violation:`${g(i.block.label)} takes ${g(i.face)} as its first face, which is a default and not a choice`,remedy:`choose a face, or record why this one in t\
he contract as ${g(`faces: [{name: ${i.face}, why: "\u2026"}]`)}`})}}});var iz=/hero|masthead|splash|jumbotron|landing|intro/i,sz=90,AS=D({name:"viewport-hero",summary:"reports an opening region that is as tall as the viewport and centres its headline",tier:"T1",inputs:["\
styles","markup"],decides:{"web:viewport-hero":{}},*run(e){for(let t of te(e.judged,({property:n,value:r})=>/^(min-)?(height|block-size)$/.test(n)&&az(r))){let n=Re(t).map(r=>lz(r,t,e)).find(r=>r!==void 0);
n&&(yield{...G(t),subject:"hero",verdict:n,violation:`${g(t.block.label)} fills the first screen with a headline on the centre line`,remedy:"size the region to what it has to say, and set its text on \
an axis that you chose"})}}});function az(e){let[t]=U(e);return t?.type==="number"&&/^[dsl]?vh$/.test(t.unit)&&t.value>=sz}function PS({declarations:e}){return e.some(({property:t,value:n})=>t==="text\
-align"&&/^center$/i.test(n))}var cz=at(e=>{let t=[...tt(e.files.filter(Lt))].filter(({block:n})=>PS(n));return new Set(t.flatMap(Re).flatMap(n=>Mn(e,n).map(({element:r})=>r)))});function lz(e,{block:t},n){
if(/^(html|body)$/.test(e.subject.tag??""))return;let r=Mn(n,e);return r.length===0?PS(t)&&iz.test(t.label)?"NEEDS_REVIEW":void 0:r.some(o=>uz(o,cz(n)))?"VIOLATION":void 0}function uz({file:e,element:t},n){
let{elements:r}=e.facts,o=new Map;for(let c of r)tn(o,c.parent,c);let i=[t];for(let c of i)i.push(...o.get(r.indexOf(c))??[]);let s=r.find(({tag:c})=>/^h[12]$/.test(c));if(!s||!i.includes(s)||i.slice(
1).some(({tag:c})=>/^(section|footer|form|main)$/i.test(c)))return!1;let a=[s];for(let c=r[s.parent];c&&i.includes(c);c=r[c.parent])a.push(c);return a.some(c=>n.has(c))&&i.some(({tag:c})=>/^(a|button|link)$/i.
test(c))}var fz=[.5,1,1.5,2,2.5,3,3.5,4,5,6,7,8,9,10,11,12,14,16,20,24,28,32,36,40,48,56,64,80,96],dz={space:{px:1,...Object.fromEntries(fz.map(e=>[e,e*4]))},"font-size":{xs:12,sm:14,base:16,lg:18,xl:20,"2xl":24,
"3xl":30,"4xl":36,"5xl":48,"6xl":60,"7xl":72},radius:{md:6,lg:8,xl:12,"2xl":16,"3xl":24,full:9999},stroke:{1:1,2:2,4:4,8:8}};function Ol({property:e,value:t}){return/^(border.*-width|outline-width|box-shadow)$/.
test(e)&&Vn(t)!==void 0}function Tl(e,t){return e.replace(/\[[^[\]]*\](?=(\/[\w.[\]%]+)?!?$)/,()=>t)}function LS(e,t){let n=Vn(e.value),r=dz[Ol(e)?"stroke":on(e.property)??""];return n===void 0||!r?void 0:
t&&Ol(e)&&Number.isInteger(n)?{step:String(n),pixels:n}:Object.entries(r).map(([i,s])=>({step:i,pixels:s})).sort((i,s)=>Math.abs(i.pixels-Math.abs(n))-Math.abs(s.pixels-Math.abs(n)))[0]}var pz={violation:"the run was given no markup to decide it from",remedy:"include the templates in the paths"},NS=D({name:"arbitrary-utility",summary:"reports utility classes that carry a bracketed li\
teral in place of a step of the theme",tier:"T1",inputs:["markup","styles"],options:{strict:an().default(!1)},decides:{"web:arbitrary-utility-value":{strict:!0}},missing:({coverage:e},{strict:t})=>t&&
!e.some(({kind:n,state:r})=>n==="markup"&&r!=="skipped")?pz:void 0,*run(e,{strict:t}){for(let n of xn(e,{wanted:({utility:r})=>r?.arbitrary===!0}))yield mz(n,e,t);for(let n of te(e.judged,r=>r.utility?.
arbitrary===!0&&Ol(r)))yield IS(n,`stroke ${n.declaration.value}`,e,t)}});function mz(e,t,n){let{subject:r,relation:o,swatches:i,certain:s,only:a}=si(e,t,n?pe(t):void 0),[c]=i;if(!c)return IS(e,r,t,n);
let{start:l,end:u,utility:f}=e.declaration,d=g(f?.name??""),p={...G(e),subject:r,cause:e.text.toLowerCase(),steady:!0},m=s||n?"VIOLATION":"NEEDS_REVIEW";if(o!=="equal"){let h=`write the nearest, ${g(um(
c.token,e))} (${g(ai(c))}), or add the value to the theme`;return{...p,verdict:m,violation:`${d} writes a value that no token holds`,remedy:h}}return{...p,verdict:m,violation:`${d} writes out the valu\
e of ${g(c.token.name)}`,remedy:`write ${W(i.map(({token:h})=>g(um(h,e))),"or",3)}`,edit:a&&e.declaration.valueStart!==-1?{start:l,end:u,text:um(a,e)}:void 0}}function um(e,{declaration:{utility:t,value:n,
property:r},text:o}){let i=t?.name??"",s=o===n&&/-\[[^[\]]*\](\/\S+)?!?$/.test(i);if(s&&e.step)return Tl(i,e.step);let a=s&&r==="font-size"?"length:":"",c=o.replaceAll(" ","_");return s?Tl(i,`[${a}${it(
e)}]`):c.includes("(")?i.replaceAll(c,()=>it(e)):i.split(/(?<=[[_(,:])|(?=[\]_),])/).map(l=>l===c?it(e):l).join("")}function IS(e,t,n,r){let o={...G(e),subject:t},{tailwind:i}=zt(n,e.file),s=e.declaration.
utility?.name??"",a=s.includes("-[")?LS(e.declaration,i===4):void 0;if(!r&&!(a&&i))return{...o,verdict:"DORMANT"};let c=a&&`${g(Tl(s,a.step))} (${a.pixels}px)`;return{...o,verdict:r?"VIOLATION":"NEEDS\
_REVIEW",cause:s.slice(s.lastIndexOf(":")+1),steady:!0,violation:`${g(s)} writes a value outside the theme`,remedy:c?`write the nearest step, ${c}, or add the value to the theme`:"use a step of the th\
eme, or add the value to it"}}var hz=64,RS=D({name:"broken-alias",summary:"reports token aliases that name no token, name one of another type, or form a cycle",tier:"T0",inputs:["tokens","styles"],*run(e){for(let t of e.judged){t.
facts.tokens&&(yield*eo(t,ut(e,t),e));for(let n of Qe(e,t))yield*gz(n,e)}}});function*gz(e,t){if(e.document||!e.alias||!e.name.startsWith("--")||e.anchor.includes("@theme"))return;let n=ye(t,e.file),r=({
value:o=""})=>Te(o).filter(({behind:i})=>i.length===0).map(({name:i})=>i);for(let o of r(e)){let i=new Set([o]);for(let d of i){let m=n.inForce(d,e.theme).find(({anchor:h,file:y})=>h===e.anchor&&y===e.
file);if(m&&d!==e.name&&i.size<hz)for(let h of r(m))i.add(h)}if(!i.has(e.name))continue;let{file:s,anchor:a,start:c,end:l,name:u}=e,f=o===u?`${g(u)} is defined as itself`:`${g(u)} points at ${g(o)}, w\
hich leads back to it`;yield{file:s,anchor:a,start:c,end:l,subject:u,verdict:"VIOLATION",violation:f,remedy:"give one variable in the cycle a value of its own"};return}}var CS=D({name:"near-duplicate",summary:"reports colour tokens that differ by less than the eye can tell",tier:"T0",inputs:["tokens","styles"],options:{distance:Be().positive().default(1)},*run(e,{distance:t}){
for(let n of e.judged.filter(r=>Qe(e,r).length>0)){let r=ii(e,n,ce).of("color").flatMap(({token:o,value:i,varies:s})=>typeof i=="number"||s||o.alias||o.document?.inherited?[]:[{token:o,color:i}]);for(let{
shade:o,twin:i,difference:s}of ml(r,n,t)){if(Ee(o.color)===Ee(i.color))continue;let{anchor:a,start:c,end:l,name:u}=o.token;yield{file:n,anchor:a,start:c,end:l,subject:u,verdict:"NEEDS_REVIEW",violation:`${g(
u)} (${g(Ee(o.color))}) cannot be told from ${g(i.token.name)} (${g(Ee(i.color))}): \u0394E2000 ${s.toFixed(2)}`,remedy:`make it an alias of ${g(i.token.name)}, or move it far enough to be a step`}}}}});var zS=new RegExp(`^theme\\((${Rs})\\)$`),jS=D({name:"raw-value",summary:"reports colours, spacing, radii and font sizes written out where the project has tokens of that kind",tier:"T1",inputs:["style\
s","markup"],*run(e){for(let t of xn(e,{wanted:({utility:n})=>!n}))yield yz(t,e);yield*bz(e)}});function yz(e,t){let{subject:n,relation:r,swatches:o,certain:i,only:s}=si(e,t),{block:a,declaration:c,literal:l,
text:u}=e,[f]=o;if(!f)return{...G(e),subject:n,verdict:"DORMANT"};let d=mo[l.kind],p=`${g(a.label)} sets ${g(c.property)} to ${g(u)}`,m={...G(e),subject:n,cause:`${l.kind} ${n.split(" ")[1]}`,steady:!0};
if(r!=="equal"){let y=`${g(it(f.token))} (${g(ai(f))})`,b=r==="far"?`add a token for it; the nearest is ${y}`:`write the nearest, ${y}, or add a token for it`;return{...m,verdict:"NEEDS_REVIEW",violation:`${p}\
, which no ${d} token holds`,remedy:b}}let h=W(o.map(({token:y})=>g(it(y))),"or",3);return{...m,verdict:i?"VIOLATION":"NEEDS_REVIEW",violation:`${p}, the value of ${g(f.token.name)}`,remedy:`write ${h}${f.
varies?", so that it follows the theme; if it must not, give it a token of its own":""}`,edit:s&&yl(e,s)}}function*bz(e){for(let t of te(e.judged,({utility:n,value:r})=>n!==void 0&&zS.test(r))){let{name:n=""}=t.
declaration.utility??{},r=zS.exec(t.declaration.value)?.[1]??"",o=ii(e,t.file,ce).of("color").flatMap(({token:s})=>s.step??[]),i={...G(t),subject:n};if(o.length===0||o.includes(r))yield{...i,verdict:"\
DORMANT"};else{let s=o.toSorted((a,c)=>DS(c,r)-DS(a,r)).slice(0,2);yield{...i,verdict:"NEEDS_REVIEW",cause:r,violation:`${g(n)} takes a colour from Tailwind's palette, and the project has its own`,remedy:`\
use one of the theme's colours, such as ${W(s.map(a=>g(n.replace(r,()=>a))),"or")}`}}}}var MS=[[/^(red|rose)/,/destructive|danger|error|critical/],[/^(green|emerald|lime|teal)/,/success|positive/],[/^(yellow|amber|orange)/,
/warn|caution/],[/^(slate|gray|zinc|neutral|stone)/,/muted|neutral|gr[ae]y|border/],[/./,/primary|brand|accent/]];function DS(e,t){let n=MS.findIndex(([r,o])=>r.test(t)&&o.test(e));return(n===-1?0:MS.
length-n)-e.length/100}var FS=D({name:"undefined-variable",summary:"reports var() references to custom properties that nothing defines",tier:"T1",inputs:["styles","markup"],*run(e){for(let t of te(e.judged,({value:n})=>Te(n).
length>0)){let n=zt(e,t.file);for(let r of Te(t.declaration.value)){let o=jn(r.name)?void 0:n.lookup(r.name);if(!o||o.state==="found")continue;let i=r.behind.some(a=>n.lookup(a).state!=="absent"),s=xz(
t,r,o,i,e);s&&(yield s)}}}});function xz(e,t,n,r,o){let{name:i,hasFallback:s}=t,a={...G(e),subject:i};if(n.state==="unknown"){let p=`define it, or list it under ${g("tokens.external")} in the config`;
return s?void 0:{...a,verdict:"UNJUDGEABLE",violation:`${g(i)} has no definition that can be seen: ${n.why}`,remedy:p}}let c=vz(i,e.file,o),l=c?.successor??n.suggestion;if(s&&!l?.clear&&!c)return;let u=s?
", so the fallback always applies":"",f=c?"this change removed":"is defined nowhere",d=c?"restore it":"define it";return{...a,verdict:s||r?"NEEDS_REVIEW":"VIOLATION",violation:`${g(e.block.label)} use\
s ${g(i)}, which ${f}${u}`,remedy:l?`did you mean ${g(l.name)}? Write that, or ${d}`:`${d}, or use a variable that exists`,edit:l?.clear?Qo(e,t,l.name):void 0}}function vz(e,t,n){let{previous:r}=n,o=r?.
byPath.get(t.path)??r?.judged[0],i=r&&o&&ye(r,o).definitions,[s]=i?.get(e)??[];if(!i||!s)return;let a=(l="")=>po(U(l)),c=[...ye(n,t).definitions].filter(([l,[u]])=>!i.has(l)&&a(u?.value)===a(s.value)).
map(([l])=>l);return{successor:c[0]?{name:c[0],clear:c.length===1}:void 0}}var BS=D({name:"unused-token",summary:"reports tokens that no style, script, utility class or other token reads",tier:"T1",inputs:["tokens","styles","markup"],*run(e){let t=new Set;for(let n of e.judged){
let r=Qe(e,n);if(r.length===0||ct(e)(n).published||!mS(e,n))continue;let o=kz(Yr(e,n));for(let i of r){let s=o.get(i.variable)??i;t.has(s)||kl(i)||vl(i,e)||(t.add(s),yield wl(i))}}}}),kz=q(e=>new Map(
e.toReversed().map(t=>[t.variable,t])));var zs=[Iw,qw,Ww,Lw,Gw,Vw,Kw,Yw,uS,fS,dS,hS,bS,vS,kS,wS,SS,$S,TS,_S,ES,AS,NS,RS,CS,jS,FS,BS],fm=[{pack:"a11y",text:`### Declared colours with too little contrast

\`\`\`pds-rule
id: a11y:declared-contrast
class: quality
tier: T0
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-1.4.3, WCAG-2.2-SC-1.4.11]
x-detector: declared-contrast
\`\`\`

Where the source itself puts one colour on another, their contrast can be computed with no browser. That is a pairing
in a token document, a component in \`DESIGN.md\`, or a rule that sets both \`color\` and an opaque background. Text needs
4.5:1; large text and graphics need 3:1. Alpha counts, and the ratio is never rounded up.

A rule between 3:1 and 4.5:1 is for review unless it also sets a small font size, and so is one that fails only in the
dark theme. Disabled controls and icons are not reported.

Counterexample: \`.hint { color: #aaa; background: #fff }\`, which is 2.32:1.

Remedy: darken or lighten one of the two colours. The finding gives the nearest shade that passes.
`},{pack:"a11y",text:`### Focus outline removed

\`\`\`pds-rule
id: a11y:focus-indication
class: quality
tier: T1
surface: core
enforced-by: check
severity: 4
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-2.4.7]
x-detector: focus-indication
\`\`\`

Someone who moves by keyboard has only the focus indicator to tell them where they are. Removing the outline is fine
when any rule in the project shows focus on that element, or on a wrapper, and is not outranked by the removal.

It is a violation when the element certainly takes keyboard focus and nothing answers for it. It is for review when
the source cannot show that it takes focus, when an indicator covers only some of what the removal does, when it holds
other controls, as a menu does, when script may show focus with a class, or when it is a text field with no border,
whose caret shows focus. Removals for pointer focus alone, and on elements that the Tab key skips, are not reported.

Counterexample: \`.search input:focus { outline: 0 }\`, with no other focus style for that input.

Remedy: delete the removal, or add a \`:focus-visible\` rule with an outline, a shadow or a border.
`},{pack:"a11y",text:`### Animation with no reduced-motion path

\`\`\`pds-rule
id: a11y:reduced-motion
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
sources: [WCAG-2.2-SC-2.3.3]
x-detector: reduced-motion
\`\`\`

Movement makes some people ill, and they say so with \`prefers-reduced-motion\`. An animation is accounted for when it
sits under \`no-preference\`, or when a reduced-motion rule anywhere in the project reaches its element, its keyframes
or a variable that it uses. Fades and progress indicators are not reported. It does not block by default.

Counterexample: \`.kite { animation: drift 4s infinite }\` in a project with no reduced-motion rule.

Remedy: set \`animation: none\` under \`@media (prefers-reduced-motion: reduce)\`, for that element or for all.
`},{pack:"a11y",text:`### Text too small to read

\`\`\`pds-rule
id: a11y:tiny-text
class: quality
tier: T1
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: tiny-text
\`\`\`

Below 12 CSS pixels many readers cannot make the letters out. The size is followed through tokens and through the
root's own font size. Sizes that depend on a parent, such as \`em\`, cannot be known from source and are not judged; nor
are icons, superscripts and print styles. It does not block by default.

Counterexample: \`.fare-note { font-size: 0.625rem }\`.

Remedy: use at least 12px. If the text then does not fit, say less or give it more room.
`},{pack:"tokens",text:`### Literal in a utility class

\`\`\`pds-rule
id: tokens:arbitrary-utility
class: system
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: arbitrary-utility
\`\`\`

Brackets let a class carry any value while it still looks like part of the system. The rule covers colours, spacing,
radii, font sizes and stroke widths. Widths, heights and grid tracks are one-off by nature and are left alone, and so
are brackets that hold a variable or belong to a variant.

It is a violation when the colour equals a token, and for review otherwise.

Counterexample: \`text-[#0b5fd0]\` in a project whose theme has \`--color-brand: #0b5fd0\`.

Remedy: write the theme's class, such as \`text-brand\`, or add the value to the theme.
`},{pack:"tokens",text:`### Broken alias

\`\`\`pds-rule
id: tokens:broken-alias
class: quality
tier: T0
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
sources: [DTCG-2025.10]
x-detector: broken-alias
\`\`\`

A token that points at nothing has no value, and neither has any token that points at it. The rule covers aliases,
\`$ref\` and \`$extends\` in token documents, a colour that points at a dimension or the reverse, and custom properties
that are defined in terms of each other. Only the link that is broken is reported, not those behind it.

Counterexample: \`"link": { "$value": "{color.brnad}" }\`.

Remedy: point the alias at a token that exists, or give one member of the cycle a value.
`},{pack:"tokens",text:`### Near-duplicate colour tokens

\`\`\`pds-rule
id: tokens:near-duplicate
class: system
tier: T0
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: near-duplicate
\`\`\`

Two colours closer than \u0394E2000 1.0 (D65) look the same, so whoever picks between them is guessing. Aliases, tokens with
exactly the same value, and tokens that differ in another theme are left alone. This rule never blocks.

Counterexample: \`--blue: #0b5fd0\` and \`--link: #0b60d1\`.

Remedy: make one an alias of the other, or move it far enough to be a step.
`},{pack:"tokens",text:`### Raw value where a token exists

\`\`\`pds-rule
id: tokens:raw-value
class: system
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: raw-value
\`\`\`

A value that is written out does not move when its token does, and does not follow a theme. The rule speaks only where
the project has tokens of that kind: colour, spacing, radius or font size.

It is a violation when a colour equals a token. It is for review when a length equals one, when a value is only near
one, or when a class takes a colour from Tailwind's palette in a project with its own. It is also only for review when
the token may be out of reach: in an argument of a Sass function, in an e-mail or a page that loads no stylesheet, in
another theme's folder, or in a documentation site that uses none of the tokens.
And a pure grey, white or black is some token's value by chance in most systems, so it is for review when that token
is named for another part or component, or changes with the theme and is for another purpose.

Counterexample: \`color: rgb(11 95 208)\` in a project whose \`--color-accent\` is \`#0b5fd0\`.

Remedy: write the token that the finding names, or add a token for the value.
`},{pack:"tokens",text:`### Undefined variable

\`\`\`pds-rule
id: tokens:undefined-variable
class: quality
tier: T1
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: undefined-variable
\`\`\`

A \`var()\` that names nothing makes the browser drop the whole declaration, and says nothing about it. The text
takes its parent's colour, the gap collapses, and the build stays green.

A name counts as defined when anything in the project sets it: a rule in any stylesheet, \`@property\`, a token
document, a script or a template. With a fallback the reference is a hook, and is reported for review only when it is
one slip away from a real name or the change removed it.

Counterexample: \`color: var(--colour-text)\` in a project that defines \`--color-text\`.

Remedy: write the name that exists, or define the variable. List names that a host page sets under \`tokens.external\`.
`},{pack:"tokens",text:`### Unused token

\`\`\`pds-rule
id: tokens:unused
class: system
tier: T1
surface: core
enforced-by: check
severity: 1
added: 1.0.0
status: stable
x-detector: unused-token
\`\`\`

The next person takes every token for a decision that the product depends on. A token is used when a style, a script,
a utility class, a template that builds names or another token reads it, anywhere in the project. The tokens of a
published package are its interface and are never reported. This rule never blocks.

Counterexample: \`--color-banner\`, left behind when the banner was deleted.

Remedy: delete it. In a DTCG file, a token that is kept on purpose takes \`$extensions["org.parley.pds"].reserved: true\`.
`}];function wz({id:e,detector:t,site:n}){if(t===void 0)return zs.find(({decides:o})=>Object.hasOwn(o,e));let r=zs.find(({name:o})=>o===t);if(r)return r;throw new oe(`${n}: ${e} names the detector ${g(t)}\
, which does not exist${qe(t,zs.map(({name:o})=>o))}`)}function US(e,t,n,r={}){let o=wz(e);if(!o)return{rule:e};let i={...o.decides[e.id],...r,...e.options},s=M(l=>o.configure(JSON.parse(l))),a=e.origin===
"pack"?t.flatMap(l=>Sz(e.id,l)):[];ZS(o,i,`${e.site}: ${e.id}`);for(let{options:l}of a)ZS(o,{...i,...l},`${ie(n)}: the override of ${e.id}`);let c=M(l=>{let u=a.filter(({applies:d})=>d(l));return u.at(
-1)?.off?void 0:{severity:u.findLast(d=>d.severity!==void 0)?.severity??e.severity,check:s(JSON.stringify(Object.assign({},i,...u.map(({options:d})=>d))))}});return{rule:e,binding:{detector:o,settingAt:c}}}
function Sz(e,{files:t,rules:n}){let r=n[e]??n[e.split(":")[0]??""]??n.recommended;if(r===void 0)return[];let o=t?Yo(t):()=>!0;return r==="off"?[{applies:o,off:!0}]:[{applies:o,off:!1,...typeof r=="nu\
mber"?{severity:r}:r}]}function ZS(e,t,n){try{e.configure(t)}catch(r){let[o]=r instanceof jx?r.issues:[];if(!o)throw r;if(o.code!=="unrecognized_keys")throw new oe(`${n}: option ${g(o.path.join("."))}\
: ${ie(o.message)}`);let[i=""]=o.keys,s=Object.keys(e.defaults);throw new oe(`${n}: unknown option ${g(i)}${qe(i,s)||`; it takes ${s.join(", ")||"none"}`}`)}}function qS(e){return zs.flatMap(t=>{let n=e.
filter(({binding:a})=>a?.detector===t).map(({rule:a})=>a.id),{name:r,tier:o,inputs:i,summary:s}=t;return[...new Set([...Object.keys(t.decides),...n])].map(a=>({detector:r,rule:a,tier:o,inputs:i,summary:s}))})}var MO=Nr(pa(),1);var ao=Nr(pa(),1);function IO(e){let[t]=e.errors;return t&&{start:t.pos[0],message:`it is not valid YAML: ${ie(t.message)}`}}function RO(e,t,n){let{path:r,...o}=CO(e.issues[0]),i=r.filter(f=>typeof f=="string").join("."),
s=zO(t,r),a=((0,ao.isNode)(s)?s.range?.[0]:void 0)??0;if(o.code==="unrecognized_keys"){let[f=""]=o.keys,d=(0,ao.isMap)(s)?s.items.find(h=>(0,ao.isScalar)(h.key)&&String(h.key.value)===f):void 0,p=n(i),
m=qe(f,p)||(p.length>0?`; the keys are ${p.join(", ")}`:"");return{start:((0,ao.isNode)(d?.key)?d.key.range?.[0]:void 0)??a,message:`unknown key ${g(f)}${m}`}}let c=t.getIn(r),l=o.code==="invalid_valu\
e"&&typeof c=="string"?qe(c,o.values.map(String)):"",u=c===void 0&&r.length>0?"it is missing":o.message.replace(/^Invalid (input|option): /,"");return{start:a,message:`${i?g(i):"the file"}: ${ie(u)}${l}`}}
function CO(e){if(e.code!=="invalid_union")return e;let t=({path:r,code:o})=>r.length+(o==="invalid_type"?0:.5),[n]=e.errors.flat().sort((r,o)=>t(o)-t(r));return n?CO({...n,path:[...e.path,...n.path]}):
e}function zO(e,t){return t.length===0?e.contents:e.getIn(t,!0)??zO(e,t.slice(0,-1))}function Ou(e,t,n){let r=({start:c,message:l})=>{throw new oe(`${e.siteOf(c)}: ${l}`)},o,i;try{o=(0,MO.parseDocument)(e.text,{prettyErrors:!1,logLevel:"error"}),i=o.errors.length>0?void 0:o.toJS()}catch(c){
return r({start:0,message:`it cannot be read: ${ie(La(c))}`})}let s=IO(o);s&&r(s);let a=t.safeParse(i??{});return a.success?a.data:r(RO(a.error,o,n))}var DO=av({id:Le().regex(/^[a-z][a-z\d-]*:[a-z\d][a-z\d-]*$/,"expected an id of the form namespace:slug"),class:Qn(["quality","slop","system"]),tier:Qn(["T0","T1","T2","T3"]),surface:Le(),"enforced-by":Qn(
["check","agent-judgement","both"]),severity:Cn().min(0).max(4),added:jr([Le(),Be()]),status:Qn(["stable","draft","deprecated"]),"system-blind":an().default(!1),sources:cn(Le()).default([]),"x-detecto\
r":Le().optional(),"x-options":rs(Le(),Mr()).default({})}),Hh=Object.keys(DO.shape),YF=/^ {0,3}(`{3,}|~{3,})\s*([^\s`]*)/,XF=/^ {0,3}(#{1,6})\s+(.*)$/;function Tu(e,t,n){let r=[],o=QF(e,ie(t),r).flatMap(
a=>e6(a,ie(t),n,r)),i=/^---\s*\n(?:(?!---).*\n)*?registry:\s*["']?([^\s"']+)/.exec(e.replaceAll("\r",""))?.[1],s=[...e.matchAll(/^\|\s*`([a-z][a-z\d-]*:[a-z\d-]+)`\s*\|/gm)].map(([,a=""])=>a);return{rules:o,
warnings:r,version:i,listed:s}}function QF(e,t,n){let r=[],o,i;for(let[s,a]of e.split(/\r?\n/).entries()){let[,c,l]=YF.exec(a)??[],[,u,f=""]=(i?null:XF.exec(a))??[];if(i){let d=c?.startsWith(i.mark)&&
l==="";d&&i.into||(i.into??o?.prose)?.push(a),d&&(i=void 0)}else u?(o=u==="###"?{name:f.trim(),line:s+1,prose:[]}:void 0,o&&r.push(o)):c&&l==="pds-rule"&&o&&!o.record&&o.prose.join("").trim()===""?(o.
record={line:s+2,lines:[]},i={mark:c,line:s+1,into:o.record.lines}):(l==="pds-rule"&&n.push(`${t}:${s+1}: this pds-rule block is not directly under a level 3 heading, so it is no rule`),c&&(i={mark:c,
line:s+1,into:void 0}),o?.prose.push(a))}if(i?.into)throw new oe(`${t}:${i.line}: this pds-rule block is never closed`);return r}function e6({name:e,line:t,record:n,prose:r},o,i,s){if(!n)return[];let a=n.
lines.join(`
`),c=y=>`${o}:${n.line+a.slice(0,y).split(`
`).length-1}`,l=Ou({text:a,siteOf:c},DO,()=>Hh);for(let y of Object.keys(l).filter(b=>!Hh.includes(b)&&!b.startsWith("x-")))s.push(`${c(a.indexOf(`${y}:`))}: ${l.id} has the unknown key ${g(y)}${qe(y,
Hh)}`);let{id:u,tier:f,surface:d,severity:p,status:m,sources:h}=l;return[{id:u,name:e,prose:r.join(`
`).trim(),class:l.class,tier:f,surface:d,enforcedBy:l["enforced-by"],severity:p,status:m,systemBlind:l["system-blind"],sources:h,detector:l["x-detector"],options:l["x-options"],origin:i,site:`${o}:${t}`}]}
function jO(e){let t=new Map;for(let n of e){let r=t.get(n.id);if(r)throw new oe(`the rule id ${n.id} is declared twice: at ${r.site} and at ${n.site}`);t.set(n.id,n)}}var FO="recommended",t6=["tokens","a11y","pen","design-md"],Gh=le(fm.map(({pack:e})=>e));function Vh(e){return fm.filter(t=>t.pack===e).map(({text:t})=>t).join(`
`)}var BO=M(e=>Tu(Vh(e),`pack ${e}`,"pack").rules);function n6(){return Gh.flatMap(BO)}function Kh(e){for(let o of e){let i=wi(o);if(i)throw new oe(i)}let t=e.flatMap(o=>o===FO?t6:[o]),n=Gh.filter(o=>t.
some(i=>i.split(":")[0]===o)),r=n.flatMap(o=>BO(o).filter(({id:i})=>t.includes(o)||t.includes(i)));return{packs:n,rules:r}}function wi(e){let t=[FO,...Gh];if(t.includes(e))return;let n=n6().map(({id:o})=>o);
if(n.includes(e))return;let r=qe(e,[...t,...n])||`; the packs are ${t.join(", ")}`;return`${g(e)} is not a ${e.includes(":")?"pack rule":"pack"}${r}`}var wr=class{#e;#t;constructor(t){this.#e=t}position(t){let n=this.#n(),r=0,o=n.length-1;for(;r<o;){let i=r+o+1>>1;(n[i]??0)<=t?r=i:o=i-1}return{line:r+1,column:t-(n[r]??0)+1}}offset({line:t,column:n}){
return(this.#n()[t-1]??this.#e.length)+n-1}text(t){let n=this.#n(),r=this.#e.slice(n[t-1]??this.#e.length,n[t]);return r.slice(0,r.length-(r.endsWith(`\r
`)?2:r.endsWith(`
`)?1:0))}#n(){if(this.#t)return this.#t;let t=[0];for(let n=this.#e.indexOf(`
`);n!==-1;n=this.#e.indexOf(`
`,n+1))t.push(n+1);return this.#t=t,t}};var _u=["design-check.yml","design-check.yaml",".github/design-check.yml",".github/design-check.yaml"];function Sr(e){return jr([cn(e),e]).transform(t=>typeof t=="string"?[t]:t)}var Si=Le().min(1).max(
1e3),Jh=Le().min(1).refine(e=>Ie("",e)!==void 0,"expected a path inside the repository"),ZO=Cn().min(0).max(4);function r6(e,t){for(let n of e.flatMap(r=>wi(r)??[]))t.addIssue({code:"custom",message:n})}
function Yh(e){return e.split(/[\s,]+/).filter(t=>t!=="")}var UO=Dr({sources:Sr(Si).optional().describe("The files that hold the design tokens. By default they are found."),prefix:Le().optional().describe(
"What the build puts before a token's name in its custom property."),external:Sr(Si).optional().describe("Custom properties that something outside the repository sets, such as --host-*.")}),qO=Dr({severity:ZO.
optional(),options:rs(Le(),Mr()).optional()}),WO=Dr({files:Sr(Si).optional().describe("Where it applies. By default, everywhere."),rules:rs(Le(),jr([cv("off"),ZO,qO])).superRefine((e,t)=>{for(let n of Object.
keys(e)){let o=/^(core|web):/.test(n)?`${g(n)} is a registry rule, which only a waiver can excuse`:wi(n);o&&t.addIssue({code:"custom",message:o,path:[n]})}}).describe("By pack or pack rule: off, a sev\
erity from 0 to 4, or a severity and options.")}),HO=Dr({$schema:Le().optional(),rules:Sr(Le().superRefine((e,t)=>r6(Yh(e),t))).optional().describe("Packs, or single pack rules, to run."),registry:Jh.
optional().describe("The RULES.md of a PDS registry."),contract:Jh.optional().describe("The CONTRACT artifact that system rules are judged against."),waivers:Jh.optional().describe("The waiver file. B\
y default, the one that the contract names."),level:Qn(Na).optional().describe("The conformance level to verify."),tokens:jr([UO,Sr(Si)]).optional().describe("Where the tokens are and how they are nam\
ed. A list is short for sources."),ignore:Sr(Si).optional().describe("Files that are not judged. They still define tokens."),include:Sr(Si).optional().describe("Files that are judged although they loo\
k generated, vendored or like tests."),overrides:cn(WO).optional().describe("Changes to pack rules, by path. A later entry wins."),reviewers:Sr(Le().regex(/^(github:|@)?[\w-]+$/,"expected a GitHub log\
in")).optional().describe("GitHub logins that may counter-sign a waiver."),"block-at":Cn().min(1).max(4).optional().describe("The lowest severity that blocks. The default is 3.")});function o6(e){return Object.
keys((e===""?HO:e==="tokens"?UO:e==="overrides"?WO:qO).shape).filter(n=>n!=="$schema")}function GO(e,t){let n=new wr(e);return Ou({text:e,siteOf:r=>`${ie(t)}:${n.position(r).line}`},HO,o6)}import{createHash as i6}from"node:crypto";function co({rule:e,path:t,anchor:n,subject:r}){return`${e}\0${t??""}\0${n}\0${r}`}function VO(e,t){return Ot(`${co(e)}\0${t}`,16)}function Ot(e,t=12){return i6(
"sha256").update(e).digest("hex").slice(0,t)}import{isUtf8 as s6}from"node:buffer";function Qt(e){let t=Buffer.from(e.buffer,e.byteOffset,e.length),n=a6(t),r=n==="utf16be"?JO(t).toString("utf16le"):t.toString(n),o=n==="latin1"?"\xEF\xBB\xBF":"\uFEFF",
i=r.startsWith(o);return{text:i?r.slice(o.length):r,encoding:n,bom:i}}function KO({text:e,encoding:t,bom:n}){let r=n?(t==="latin1"?"\xEF\xBB\xBF":"\uFEFF")+e:e;return t==="utf16be"?JO(Buffer.from(r,"u\
tf16le")):Buffer.from(r,t)}function a6(e){let[t,n,r,o]=e;return t===255&&n===254||t!==0&&n===0&&r!==0&&o===0?"utf16le":t===254&&n===255||t===0&&n!==0&&r===0&&o!==0?"utf16be":s6(e)?"utf8":"latin1"}function JO(e){
return Buffer.from(e.subarray(0,e.length-e.length%2)).swap16()}function YO(e){let t=e.toSorted((n,r)=>n.path<r.path?-1:1);return new Map(t.map(n=>[n.path,n]))}async function*Eu(e,t){for(let n=0;n<t.length;){let r=n;for(let s=0;r<t.length&&s<16777216;r+=1)s+=t[r]?.
size??0;let o=t.slice(n,r),i=await e.read(o);for(let[s,a]of o.entries())yield[a,i[s]??new Uint8Array];n=r}}async function XO(e,t){let n=e.entries.get(t);return n?.kind==="file"?(await e.read([n]))[0]:
void 0}var c6=/^\s*(?:"([^"]+)"|([^\s#]\S*))\s+(.*)$/,l6=/(?:^|\s)([-!]?)linguist-(generated|vendored)(?:=(\S+))?/g;async function QO(e){let t=[...e.entries.values()].filter(({path:r,kind:o})=>o==="file"&&Se(
r)===".gitattributes"),n=[];for await(let[{path:r},o]of Eu(e,t.sort((i,s)=>i.path.length-s.path.length))){let i=ke(r).replace(/[()[\]{}*?!+@]/g,"\\$&");for(let s of Qt(o).text.split(/\r?\n/)){let[,a,c,
l=""]=c6.exec(s.slice(0,2e3))??[],u=a??c??"",f=`${i&&`${i}/`}${u.includes("/")?u.replace(/^\//,""):`**/${u}`}`;for(let[,d,p,m]of l.matchAll(l6))n.push({glob:f,role:p==="vendored"?"vendored":"generated",
set:d===""&&m!=="false"})}}return n}function eT(e,t){return e!=="web:overused-face"?{}:{faces:(t?.annexes??[]).flatMap(i=>i.split(/^(?=#{1,6} )/m)).filter(i=>/^## Overused faces/i.test(i)).flatMap(i=>i.split(/\n\s*\n/)).filter(i=>i.includes(
"\xB7")).map(i=>i.replace(/^\*\*.*?\*\*/,"")).flatMap(i=>i.split("\xB7").map(s=>s.replace(/\s+/g," ").replace(/^ |\.? ?$/g,"")))}}import{basename as tT}from"node:path";var nT="parley-design/references/RULES.md",u6=["skills/",".claude/skills/",".agents/skills/",".codex/skills/",".gemini/skills/","node_modules/parley-deck-skill/skills/",""];function rT(e,t){let n=[...e.
tree.entries.keys()].filter(r=>r.endsWith(`/${nT}`)&&!/(^|\/)(tests?|fixtures)\//.test(r));return[...new Set([...u6.map(r=>r+nT),...n,...t])]}async function oT(e,t){for(let n of t){let r=await e.read(
n);if(r)return f6(e,n,r)}}async function f6(e,t,n){let r=e.beside(t).filter(d=>d!==t),o=[{path:t,bytes:n}];for(let d of r.filter(p=>/annex[^/\\]*\.md$/i.test(tT(p)))){let p=await e.read(d);p&&o.push({
path:d,bytes:p})}let i=o.map(d=>Qt(d.bytes).text),s=o.map((d,p)=>Tu(i[p]??"",d.path,"registry")),a=s.flatMap(d=>d.rules);if(a.length===0)throw new oe(`${ie(t)}: it declares no rule; a rule is a level \
3 heading with a pds-rule block under it`);let c=Ot(n),l=r.find(d=>tT(d)==="PDS.md"),u=l&&d6(await e.read(l)),f=u&&u!==c?[`registry-digest mismatch: ${g(l)} declares ${u}, and the registry file is ${c}`]:
[];return{path:t,version:s[0]?.version??null,digest:c,files:o.map(d=>({path:d.path,digest:Ot(d.bytes)})),rules:a,warnings:[...s.flatMap(d=>d.warnings),...f],declaredWithoutRecord:s.flatMap(d=>d.listed).
filter(d=>!a.some(p=>p.id===d)),annexes:i.slice(1)}}function d6(e){return e&&/^registry-digest:\s*["']?([\da-f]+)/m.exec(Qt(e).text.split(/\n---/)[0]??"")?.[1]}var p6=3,m6="tokens:broken-alias",h6=`To use the built-in rules, pass ${g("--rules recommended")}, or set ${g("rules: recommended")} in the workflow or in ${g("design-check.yml")}`;async function Au(e,t){
let{config:n,configPath:r,configText:o}=await g6(e,t.config),i=y=>y&&Ie("",y),s=Kh([...t.rules??[],...(n.rules??[]).flatMap(Yh)]),a=t.registry??i(n.registry)??t.environmentRegistry,c=a?[a]:rT(e,t.registriesAbove??
[]),l=await oT(e,c),u=t.level??n.level,f=l?void 0:y6(a,u,s,e),d=f?Kh([m6]).rules:[...l?.rules??[],...s.rules];jO(d);let p=s.packs.map(Vh),m=[...(l?.files??[]).map(y=>y.digest),...p,...s.rules.map(({id:y})=>y),
o],h=Array.isArray(n.tokens)?{sources:n.tokens}:n.tokens??{};return{rules:d.map(y=>US(y,n.overrides??[],r??"",eT(y.id,l))),stamp:{...b6(l,s,p),...f&&{status:"absent",digest:null,refused:f,searched:c}},
digest:Ot(m.join("\0")),files:[...r?[r]:[],...(l?.files??[]).map(({path:y})=>y)],settings:{scope:{paths:t.paths??[""],ignore:n.ignore??[],include:n.include??[],attributes:await QO(e.tree)},tokens:{sources:h.
sources??[],prefix:h.prefix,external:h.external??[]},design:{contract:t.contract??i(n.contract),waivers:t.waivers??i(n.waivers),workingFolder:t.workingFolder??""}},level:u,surface:t.surface,reviewers:n.
reviewers??[],blockAt:n["block-at"]??p6}}function ma(e,t){return!t||e.stamp.status!=="packs"?{...e,level:t}:{...e,level:t,stamp:{...e.stamp,status:"absent",digest:null,refused:iT(t)}}}function iT(e){return`\
rule checks were refused: verifying ${e} needs a PDS registry, and none was found. Name its ${g("RULES.md")} with ${g("--registry")} or the ${g("registry")} input`}async function g6(e,t){let n=t?[t]:_u.
filter(a=>e.tree.entries.has(a)),[r,o]=n;if(o)throw new oe(`there are two config files, ${r} and ${o}; keep one`);if(!r)return{config:{},configText:""};let i=await e.read(r);if(!i)throw new oe(`the co\
nfig ${g(r)} is not a file${qe(r,e.tree.entries.keys())}`);let s=Qt(i).text.replaceAll(`\r
`,`
`);return{config:GO(s,r),configPath:r,configText:s}}function y6(e,t,{rules:n},r){return e?`rule checks were refused: the registry ${g(e)} does not exist${qe(e,r.tree.entries.keys())}`:t?iT(t):n.length>
0?void 0:`rule checks were refused: no registry was found and no pack was named. ${h6}`}function b6(e,{packs:t},n){if(!e)return{status:"packs",path:null,version:null,digest:Ot(n.join(`
`)),files:[],packs:t,declaredWithoutRecord:[],warnings:[]};let{path:r,version:o,files:i,declaredWithoutRecord:s,warnings:a}=e;return{status:"loaded",path:r,version:o,digest:e.digest,files:i,packs:t,declaredWithoutRecord:s,
warnings:a}}import{dirname as sT,isAbsolute as x6,join as v6}from"node:path";var $i=class{tree;#e;#t;constructor(t,n,r){this.tree=t,this.#t=n,this.#e=r}async read(t){return this.tree.entries.has(t)?XO(this.tree,t):this.#e?.entries.has(t)?void 0:this.#t.read(t)}beside(t){return x6(
t)?this.#t.list(sT(t)).map(n=>v6(sT(t),n)):this.tree.entries.has(t)?[...this.tree.entries.keys()].filter(n=>ke(n)===ke(t)):this.#t.list(ke(t)).map(n=>t.slice(0,-Se(t).length)+n)}};import{readdirSync as k6,readFileSync as w6,realpathSync as aT,statSync as S6}from"node:fs";import{isAbsolute as lT,relative as $6,resolve as O6,sep as cT}from"node:path";var Xh={read:()=>{},list:()=>[]};
function foe(e){let t=aT(e),n=(r,o)=>{try{let i=aT(O6(t,r));return lT(r)||T6(t,i)!==void 0?o(i):void 0}catch{return}};return{read:r=>n(r,o=>S6(o).isFile()?w6(o):void 0),list:r=>n(r,o=>k6(o).sort())??[]}}
function T6(e,t){let n=$6(e,t);return n===".."||n.startsWith(`..${cT}`)||lT(n)?void 0:n.split(cT).join("/")}var _6=new RegExp(`^theme\\((${Rs}|black|white)\\)$`),E6=M(e=>nn(U(e)).some(t=>t.type==="variable"||t.type==="function"&&(t.name==="var"||t.name==="theme")));function Pu({judged:e}){let[t,n]=[0,0];for(let{
declaration:r}of te(e,({property:o})=>on(o)!==void 0)){let{property:o,value:i}=r;Ts(o,i).length>0||_6.test(i)?n+=1:E6(i)&&(t+=1)}return{throughTokens:t,literal:n}}var A6=[["Tailwind",/^(@tailwindcss\/|tailwindcss$)/],["styled-components",/^styled-components$/],["Emotion",/^@emotion\/(react|styled|css)$/],["vanilla-extract",/^@vanilla-extract\//],["Lit",/^lit$/],
["React",/^react$/],["Vue",/^(vue|nuxt)$/],["Svelte",/^svelte$/],["Astro",/^astro$/]];function uT({files:e}){let t=e.filter(({role:o})=>o==="judged"),n=[...new Set(t.flatMap(({facts:o})=>[...o.manifest?.
dependencies??[],...o.imports.map(({specifier:i})=>i)]))],r=t.some(({format:o})=>o.reader==="styles"&&o.scoped);return[...A6.filter(([,o])=>n.some(i=>o.test(i))).map(([o])=>o),...r?["CSS modules"]:[]]}function fT(e){let t=V(e),{contract:n}=t,r=[...t.artifacts.flatMap(P6),...L6(t)],o=t.of("CONTRACT").filter(({file:i})=>i!==n?.file);return n&&o.length>0&&!e.designSettings.contract&&r.push(`${g(n.file.
path)} is taken as the contract, and not ${W(o.map(({file:i})=>g(i.path)),"or")}; name one with ${g("--contract")}`),n?.text("tokens")&&!bn(n,"tokens",e)?.facts.tokens&&r.push(`${Oi(n,"tokens")} names\
 ${g(n.text("tokens")??"")}, which is no token document`),r}function Oi(e,t){return g(`${e.file.path}:${e.file.lines.position(e.site(t).start).line}`)}function P6(e){let t=[...Ps[e.kind],...Hw];return Object.
keys(e.fields).filter(r=>!t.includes(r)&&!r.startsWith("x-")).map(r=>`${Oi(e,r)} has the unknown key ${g(r)}${qe(r,t)}`)}function*L6(e){let[t]=e.of("VERDICT"),n=e.of("DIRECTION"),r=we(t?.map("outcome")?.
winner);t&&e.contract&&e.contract.text("winner")!==r&&(yield`${Oi(e.contract,"winner")} does not name the winner that the verdict does (PDS \xA72)`),t&&n.some(({author:i})=>i===t.text("decided-by"))&&
(yield`${Oi(t,"decided-by")} names a proposer as the decider (PDS \xA75 rule 2)`);for(let[i,[,s]]of j(n,a=>a.text("handle")))i&&s&&(yield`${Oi(s,"handle")} repeats the handle ${g(i)} (PDS \xA72)`);let o=n.
find(i=>i.text("handle")===r)?.author;for(let i of e.of("DESIGN-SYSTEM").filter(s=>o&&s.text("author")===o))yield`${Oi(i,"author")} is the winning proposer (PDS \xA75 rule 7)`}var N6={PASS:sn.pass,VIOLATION:sn.findings,NEEDS_REVIEW:sn.findings,UNJUDGEABLE:sn.unjudgeable};function Qh({project:e,policy:t,surface:n,findings:r,exceptions:o,unjudgeable:i,outOfScope:s,level:a,verdict:c,
waivers:l}){return{surface:n,registry:t.stamp,policyDigest:t.digest,rules:t.rules.map(({rule:u})=>({id:u.id,name:u.name,text:u.prose})),capability:qS(t.rules),coverage:e.coverage,stack:uT(e),tokenSources:I6(
e),contract:V(e).contract?.file.path??null,level:a,findings:r,unjudgeable:i,outOfScope:s,exceptions:o.map(eg),waivers:l,adoption:Pu(e),notes:fT(e),verdict:c,exit:t.stamp.refused?sn.refused:N6[c],delta:null,
gate:null}}function I6(e){return e.files.flatMap(t=>{let n=Qe(e,t).filter(({local:o,variable:i})=>!o||i.startsWith("--")),r=new Set(n.map(({variable:o})=>o)).size;return r===0?[]:[{path:t.path,format:R6(
t,n),tokens:r,external:t.role==="external"}]})}function R6({facts:e},t){let n=t.map(({variable:r,anchor:o})=>r.startsWith("--")?o.includes("@theme")?"Tailwind theme":"custom properties":r.startsWith("\
$")?"Sass variables":"Less variables");return e.tokens?.format??[...new Set(n)].join(" and ")}function eg({rule:e,path:t,line:n,reason:r}){return{rule:e,path:t,line:n,reason:r}}var C6=0,dT=0;function Lu(e){if(++C6%10==0&&Date.now()-dT>=50){dT=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var ha=class e{diff(t,n,r={}){let o;typeof r=="function"?(o=r,r={}):"callback"in r&&(o=r.callback);let i=this.castInput(t,r),s=this.castInput(n,r),a=this.removeEmpty(this.tokenize(i,r)),c=this.removeEmpty(
this.tokenize(s,r));return this.diffWithOptionsObj(a,c,r,o)}diffWithOptionsObj(t,n,r,o){var i;let s=L=>{let k=[];for(let z=L;z;){let K=z.previousComponent;delete z.previousComponent,k.push(z),z=K}k.reverse(),
p&&(k=this.expandDiscarded(k,p,r));let C=this.buildValues(k,n,t);if(C=this.postProcess(C,r),o){Lu(function(){o(C)});return}else return C},a=1,c=t.length+n.length;r.maxEditLength!=null&&(c=Math.min(c,r.
maxEditLength));let l=(i=r.timeout)!==null&&i!==void 0?i:1/0,u=Date.now()+l,f=t.map(L=>this.normalizeToken(L,r)),d=n.map(L=>this.normalizeToken(L,r)),p=this.buildDiscardPlan(t,n,f,d,r),m=p?p.discard.oldSkNorm:
f,h=p?p.discard.newSkNorm:d,y=h.length,b=m.length;if(p&&(c-=p.discard.discardedOld+p.discard.discardedNew),c<0){o&&Lu(function(){o(void 0)});return}let S={oldPos:-1,lastComponent:void 0},x=this.extractCommon(
S,h,m,0,r);if(S.oldPos+1>=b&&x+1>=y)return s(S.lastComponent);let T=y+1,w=new Array(b+y+3);w[T]=S;let $=-1/0,A=1/0;S.oldPos+1>=b&&(A=-1),x+1>=y&&($=1);let _=()=>{for(let L=Math.max($,-a);L<=Math.min(A,
a);L+=2){let k,C=w[T+L-1],z=w[T+L+1];C&&(w[T+L-1]=void 0);let K=z&&z.oldPos-L<y,v=C&&C.oldPos+1<b;if(!K&&!v){w[T+L]=void 0;continue}if(!v||K&&C.oldPos<z.oldPos?k=this.addToPath(z,!0,!1,0,r):k=this.addToPath(
C,!1,!0,1,r),x=this.extractCommon(k,h,m,L,r),k.oldPos+1>=b&&x+1>=y)return s(k.lastComponent)||!0;w[T+L]=k,k.oldPos+1>=b&&(A=Math.min(A,L-1)),x+1>=y&&($=Math.max($,L+1))}a++};if(o)(function L(){Lu(function(){
if(a>c||Date.now()>u)return o(void 0);_()||L()})})();else for(;a<=c&&Date.now()<=u;){let L=_();if(L)return L}}addToPath(t,n,r,o,i){let s=t.lastComponent;return s&&!i.oneChangePerToken&&s.added===n&&s.
removed===r?{oldPos:t.oldPos+o,lastComponent:{count:s.count+1,added:n,removed:r,previousComponent:s.previousComponent}}:{oldPos:t.oldPos+o,lastComponent:{count:1,added:n,removed:r,previousComponent:s}}}extractCommon(t,n,r,o,i){
let s=n.length,a=r.length,c=t.oldPos,l=c-o,u=0;for(;l+1<s&&c+1<a&&this.equals(r[c+1],n[l+1],i);)l++,c++,u++,i.oneChangePerToken&&(t.lastComponent={count:1,previousComponent:t.lastComponent,added:!1,removed:!1});
return u&&!i.oneChangePerToken&&(t.lastComponent={count:u,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=c,l}equals(t,n,r){return r.comparator?r.comparator(t,n):t===n}normalizeToken(t,n){
return n.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDiscardPlan(t,n,r,o,i){if(i.comparator||this.equals!==e.prototype.equals)return;let s=Math.min(r.length,o.length),a=0;for(;a<s&&r[a]===o[a];)
a++;let c=new Set;for(let p=a;p<r.length;p++)c.add(r[p]);let l=new Set;for(let p=a;p<o.length;p++)l.add(o[p]);function u(p,m){let h=[],y=[];for(let b=a;b<p.length;b++)!Number.isNaN(p[b])&&m.has(p[b])&&
(h.push(p[b]),y.push(b));return{skNorm:h,skToOrig:y}}let f=u(r,l),d=u(o,c);return{prefixLen:a,discard:{oldSkNorm:f.skNorm,newSkNorm:d.skNorm,oldSkToOrig:f.skToOrig,newSkToOrig:d.skToOrig,discardedOld:r.
length-a-f.skNorm.length,discardedNew:o.length-a-d.skNorm.length}}}expandDiscarded(t,n,r){let{prefixLen:o,discard:i}=n,s=o+i.discardedOld+i.oldSkNorm.length,a=o+i.discardedNew+i.newSkNorm.length,c=[];
function l(m,h,y){if(r.oneChangePerToken)for(let b=0;b<m;b++)c.push({added:h,removed:y,count:1});else m&&c.push({added:h,removed:y,count:m})}l(o,!1,!1);let u=0,f=0,d=o,p=o;for(let m of t)if(m.added)f+=
m.count;else if(m.removed)u+=m.count;else{let h=0;for(let y=0;y<m.count;y++){let b=i.oldSkToOrig[u++],S=i.newSkToOrig[f++];(b!==d||S!==p)&&(l(h,!1,!1),h=0,l(b-d,!1,!0),l(S-p,!0,!1)),h++,d=b+1,p=S+1}l(
h,!1,!1)}return l(s-d,!1,!0),l(a-p,!0,!1),c}removeEmpty(t){let n=[];for(let r=0;r<t.length;r++)t[r]&&n.push(t[r]);return n}castInput(t,n){return t}tokenize(t,n){return Array.from(t)}join(t){return t.join(
"")}postProcess(t,n){return t}get useLongestToken(){return!1}buildValues(t,n,r){let o=t.length,i=0,s=0,a=0;for(;i<o;i++){let c=t[i];if(c.removed)c.value=this.join(r.slice(a,a+c.count)),a+=c.count;else{
if(!c.added&&this.useLongestToken){let l=n.slice(s,s+c.count);l=l.map(function(u,f){let d=r[a+f];return d.length>u.length?d:u}),c.value=this.join(l)}else c.value=this.join(n.slice(s,s+c.count));s+=c.count,
c.added||(a+=c.count)}}return t}};var tg=class extends ha{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},pT=new tg;function ng(e,t,n){return pT.diff(e,t,n)}var z6=2e3;function gT(e,t){let[n,r]=[mT(e),mT(t)],[o,i]=[hT(n,r),hT(r,n)],s=({text:f})=>f,a=ng(o.map(s),i.map(s),{maxEditLength:z6});if(!a)return M6(o,i);let c=new Map,[l,u]=[0,0];for(let{added:f,removed:d,
count:p}of a){for(let m=0;m<p&&!f&&!d;m+=1)c.set(i[u+m]?.number??0,o[l+m]?.number??0);f||(l+=p),d||(u+=p)}return c}function mT(e){return e.split(`
`).map((t,n)=>({text:t.trim(),number:n+1}))}function hT(e,t){let n=new Set(t.map(({text:r})=>r));return e.filter(({text:r})=>n.has(r))}function M6(e,t){let n=j(e.toReversed(),({text:r})=>r);return new Map(
t.flatMap(({text:r,number:o})=>{let i=n.get(r)?.pop();return i?[[o,i.number]]:[]}))}var D6=q(({facts:e})=>{let t=new Map,n=[...e.blocks.filter(({element:r})=>r===void 0).map(({anchor:r})=>r),...e.elements.map(({anchor:r})=>r),...(e.tokens?.nodes??[]).map(({path:r})=>r.join("."))];for(let r of n)
t.set(r,(t.get(r)??0)+1);return t}),j6=q(e=>new Map(e.coverage.map(t=>[t.path,t]))),$r=q(({unjudgeable:e})=>new Map(e.filter(({at:t})=>!t).map(t=>[t.rule,t])));function Ti({project:e},t){return j6(e).
get(t??"")}function ga({project:e},t,n){let r=e.byPath.get(t??"");return r?.role==="judged"?D6(r).get(n)??0:0}var Nu=class{base;head;changes;constructor(t,n,r){this.base=t,this.head=n,this.changes=r}headPath(t){
return this.changes.renames.get(t??"")??t}basePath(t){return this.changes.changed.get(t??"")?.from??t}baseLine(t,n){let r=this.changes.changed.get(t??"")?.change;return t===null||r===void 0||r==="rena\
med"?n:r==="edited"?this.#e(t).get(n):void 0}isOnAddedLine({path:t,line:n,endLine:r}){for(let o=n;o<=r;o+=1)if(this.baseLine(t,o)===void 0)return!0;return!1}#e=M(t=>{let n=this.base.project.byPath.get(
this.basePath(t)??"")?.text??"";return gT(n,this.head.project.byPath.get(t)?.text??"")})};function ya(e,t,n){let r=new Map,o=new Set,i=(f,d)=>{let p=j(e.filter(m=>!o.has(m)).reverse(),f);p.delete(void 0);for(let m of t){let h=p.size===0||r.has(m)?void 0:p.get(d(m))?.pop();h&&(r.set(m,h),o.
add(h))}},s=f=>co({...f,path:n.headPath(f.path)}),a=({path:f,line:d})=>n.baseLine(f,d),c=({rule:f,subject:d})=>`${f}\0${d}`;i(f=>`${s(f)}\0${f.line}`,f=>`${co(f)}\0${a(f)}`),i(s,co);let l=({path:f,anchor:d})=>ga(
n.head,n.headPath(f),d)<Math.max(1,ga(n.base,f,d)),u=f=>d=>l(d)?f(d):void 0;return i(u(f=>`${c(f)}\0${f.anchor}`),f=>`${c(f)}\0${f.anchor}`),i(u(f=>`${c(f)}\0${n.headPath(f.path)}\0${f.line}`),f=>`${c(
f)}\0${f.path}\0${a(f)}`),i(u(f=>`${c(f)}\0${n.headPath(f.path)}`),f=>`${c(f)}\0${f.path}`),i(u(c),c),r}function xT(e,t){let[n,r]=[yT(e),yT(t)];return le([...n.keys(),...r.keys()]).flatMap(o=>{let[i,s]=[n.get(o),r.get(o)],a=s??i;return!a||i&&s&&bT(i)===bT(s)?[]:[{name:a.name,theme:a.theme,before:i?Iu(i):
null,after:s?Iu(s):null}]})}function yT(e){let n=e.judged.flatMap(r=>Qe(e,r)).filter(({local:r,variable:o})=>!r||o.startsWith("--"));return new Map(n.map(r=>[`${ct(e)(r.file).folder}\0${r.name}\0${r.theme}`,
r]))}function Iu({document:e,value:t=""}){let n=e?.node.value;if(n===void 0||typeof n=="string")return n??t;let r=yn(t);return r?Ee(r):t||JSON.stringify(n)}function bT(e){let t=yn(Iu(e));return t?Ee(t):
po(U(Iu(e)))}function kT(e,t,n,r){let{base:o,head:i,changes:s}=e,a=[...s.changed.values()].flatMap(p=>{let m=Ti(i,p.path);return m?[{...m,...p}]:[]}),c=[...s.removed,...a.map(({path:p,from:m})=>m??p)].map(p=>Ti(o,
p)),{becameUnjudgeable:l,becameJudgeable:u}=Z6(e),f=ya(o.exceptions,i.exceptions,e),d=t.findings.some(({status:p})=>p!=="existing")||[t.fixed,t.unverified,l,u].some(p=>p.length>0);return{base:vT(o,n.base),
head:vT(i,n.head),inScope:d||r!==null||[...a,...c].some(B6),files:a,fixed:t.fixed,unverified:t.unverified,becameUnjudgeable:l,becameJudgeable:u,obligations:F6(o,i),tokens:xT(o.project,i.project),addedExceptions:i.
exceptions.filter(p=>!f.has(p)).map(eg),policy:r}}function F6(e,t){let n=new Map(e.level?.obligations.map(({obligation:r,result:o})=>[r,o==="met"]));return(t.level?.obligations??[]).filter(({obligation:r,
result:o})=>n.get(r)===(o!=="met"))}function B6(e){return e!==void 0&&e.state!=="unrelated"&&e.state!=="skipped"}function vT({project:e,verdict:t,level:n,findings:r,unjudgeable:o},{commit:i,policy:s,claim:a}){
let c=a&&n&&n.claimed>=a&&n.obligations.every(l=>l.level>a||l.result==="met");return{commit:i,verdict:t,level:a?{claimed:a,verified:c?a:null}:null,adoption:Pu(e),findingsByRule:Object.fromEntries([...j(
r,({rule:l})=>l)].map(([l,u])=>[l,u.length])),unjudgeable:o.length,registryDigest:s?.stamp.digest??null,policyDigest:s?.digest??null}}function Z6(e){let{base:t,head:n}=e,r=({unjudgeable:u})=>u.flatMap(
({at:f})=>f??[]),o=({at:u})=>u?.anchor==="",i=({rule:u,reason:f},d)=>`${u}\0${f}\0${d}`,s=new Set(t.unjudgeable.filter(o).map(u=>i(u,e.headPath(u.at?.path??null)))),a=new Set(n.unjudgeable.filter(o).map(
u=>i(u,u.at?.path??null))),c=ya(r(t),r(n),e),l=new Set(c.values());return{becameUnjudgeable:n.unjudgeable.filter(u=>u.at?o(u)?!s.has(i(u,u.at.path)):!c.has(u.at):!$r(t).has(u.rule)),becameJudgeable:t.
unjudgeable.filter(u=>u.at?o(u)?!a.has(i(u,e.headPath(u.at.path))):!l.has(u.at):u.reason==="obligation"?!$r(n).has(u.rule):n.decided.has(u.rule))}}var Or="github:";function Ru(e,t){let n=V(e),r=s=>s.flatMap(a=>a?.toLowerCase()??[]),o=r([...n.of("DIRECTION").map(({author:s})=>s),...n.of("DESIGN-BRIEF").map(s=>s.text("decider")),...n.of("VERDICT").
map(s=>s.text("decided-by")),...n.of("DESIGN-SYSTEM").map(s=>s.text("author")),...t.map(s=>Or+s.replace(/^(github:|@)/i,""))]),i=r(n.of("CRITIQUE").map(({author:s})=>s));return{members:new Set([...o,...i]),
unanchored:new Set(i.filter(s=>!o.includes(s)))}}var ba="design-check:unreadable";function wT(e,t,n){return U6(e,t)??q6(e,t,n)??H6(e,t,n)??G6(e,t)}function U6({rule:e,scope:t,reason:n,expiry:r},{rules:o,today:i}){return e===""?`it has no ${g("rule-i\
d")}`:/[*?,\s]/.test(e)?"it names more than one rule, and a waiver names exactly one":!o.has(e)&&e!==ba?`${g(e)} is not a rule of this run${qe(e,o.keys())}`:t===""?`it has no ${g("scope")}`:/[*?]/.test(
t)?"its scope is a wildcard, and a scope is the path of one file":n===""?`it gives no ${g("reason")}`:/^\d{4}-\d\d-\d\d$/.test(r)&&new Date(r).toJSON()?.startsWith(r)?r<i?`it expired on ${r}`:void 0:`\
its ${g("expiry")} is not a date of the form YYYY-MM-DD`}function q6(e,{roster:t},n){let[r,o]=[e.grantedBy.toLowerCase(),e.counterSignedBy.toLowerCase()];if(r==="")return`it has no ${g("granted-by")}`;
if(o==="")return`it has no ${g("counter-signed-by")}`;if(r===o)return`${g(o)} counter-signed its own waiver`;let i=`${g(r)} and ${g(o)}`;if(t.members.size===0)return`there is no roster to check ${i} a\
gainst; pass the run's artifacts too, or list ${g("reviewers")} in the config`;let s=t.members.has(r)||r.startsWith(Or)&&o.startsWith(Or),a=t.members.has(o)?s?void 0:r:o;return a?`of ${i}, ${g(a)} is \
not on the roster, so independence cannot be established`:t.unanchored.has(o)?`nothing records ${g(o)} but its own critique, so independence cannot be established`:W6(e.paths,n).includes(o)?`${g(o)} w\
rote the waived work, and cannot counter-sign for it`:void 0}function W6(e,t){let n=e.flatMap(i=>/(?:^|\/)round-\d+\/([^/]+?)(?:\.tokens\.json|\.md)$/.exec(i)?.[1]??[]),o=V(t).of("DIRECTION").filter(i=>[
i.file,bn(i,"tokens",t)].some(s=>e.includes(s?.path??"")));return[...n,...o.map(({author:i})=>i)].map(i=>i.toLowerCase())}function H6({rule:e,paths:t},{rules:n},r){let{contract:o}=V(r),i=o?[o.file,...pe(
r).files]:[];return n.get(e)?.systemBlind&&i.some(({path:a})=>t.includes(a))?`${g(e)} is system-blind, and a waiver at the ratified system would widen it`:void 0}function G6({counterSignedBy:e,identity:t},{
change:n}){let r=e.toLowerCase();if(!n||n.inherited.has(t)||!r.startsWith(Or))return;let o=r.slice(Or.length);return n.approvals?.author===o?`${g(o)} is the author of this change, and cannot counter-s\
ign it`:n.approvals?.approvers.has(o)?void 0:`this change adds it, and it counts once ${g(o)} has approved the head commit`}var V6=864e5;function ST(e,t,n,r){let o=new Map(t.map(c=>[c,wT(c,n,r)])),i=t.filter(c=>o.get(c)===void 0),s=new Map(e.map(c=>[c,i.find(l=>_i(l,c.rule,c.path))])),a=t.map(c=>{let{paths:l,identity:u,...f}=c,
d=o.get(c),p=e.filter(y=>s.get(y)===c).length,m=r.coverage.some(({path:y,state:b})=>b==="unreadable"&&_i(c,ba,y)),h=d?void 0:Math.round((Date.parse(c.expiry)-Date.parse(n.today))/V6);return{...f,problem:d,
findings:p,daysLeft:h,state:d?"rejected":p>0||m?"applied":"unused"}});return{open:e.filter(c=>!s.get(c)),waived:e.filter(c=>s.get(c)),valid:i,waivers:a}}function _i(e,t,n){return e.rule===t&&n!==null&&
e.paths.includes(n)}function $T({base:e,head:t,findings:n,delta:r}){let o=[],{refused:i}=t.policy.stamp;i?o.push({kind:"refused",message:i}):t.decided.size===0&&!t.level&&o.push({kind:"nothing-judged",message:"nothing co\
uld be judged: no stylesheet, markup, token document or artifact is in scope"}),r.policy?.error&&o.push({kind:"policy",message:`the policy that this change leaves does not load: ${r.policy.error}`});let s=n.
filter(a=>a.blocking).length;s>0&&o.push({kind:"findings",message:`${X(s,"finding")} that this change made or worsened`});for(let{path:a,line:c,state:l,change:u,reason:f,from:d}of r.files){let p=e.validWaivers.
some(m=>_i(m,ba,d??a));l==="unreadable"&&u!=="renamed"&&!p&&o.push({kind:"unreadable",message:`it cannot be read: ${f}`,path:a,line:c})}return o.push(...K6(e,t),...J6(r),...Y6(r)),{passed:o.length===0,
reasons:o}}function K6(e,t){return t.policy.rules.flatMap(({rule:n,binding:r})=>{let o=e.decided.has(n.id)?$r(t).get(n.id):void 0,i=t.project.coverage.some(({kind:a,state:c})=>c!=="skipped"&&a&&r?.detector.
inputs.includes(a)),s=n.class!=="slop"&&n.severity>=t.policy.blockAt;return o&&s&&i?[{kind:"lost-evidence",message:`${g(n.id)} can no longer be judged: ${o.violation}`}]:[]})}function J6({obligations:e}){
return e.filter(({result:t})=>t!=="met").map(({obligation:t,level:n,owed:r})=>({kind:"level",message:`the ${n} obligation ${g(t)} is no longer met: ${r}`}))}function Y6({base:e,head:t}){return t.level&&
t.level.claimed>(e.level?.claimed??"")&&!t.level.verified?[{kind:"level",message:`this change claims ${t.level.claimed}, which is not verified`}]:[]}async function OT(e,t,n,r){let o=(c,l)=>Au(new $i(c,n,l),t).catch(u=>{if(u instanceof oe)return u;throw u}),[i,s]=[await o(e.base,e.head),await o(e.head,e.base)],a=i instanceof oe?void 0:i;if(r==="hea\
d"||!a||a.stamp.refused){if(s instanceof oe)throw s;return{base:a,head:s,applied:s,headError:null}}return s instanceof oe?{base:a,head:void 0,applied:a,headError:s.message}:{base:a,head:s,applied:a,headError:s.
stamp.refused??null}}function TT({base:e,head:t}){let n=r=>JSON.stringify([r?.digest,r?.settings]);return n(e)!==n(t)}function _T({base:e,head:t},{changed:n,removed:r}){let o=new Set([...e?.files??[],
...t?.files??[],..._u]),i=JSON.stringify(e?.settings.scope.attributes)!==JSON.stringify(t?.settings.scope.attributes);return le([...n.keys(),...r]).filter(a=>o.has(a)||t!==void 0&&i&&Se(a)===".gitattr\
ibutes")}function ET(e,t,n){let r=new Map(e.findings.map(s=>[s.fingerprint,s])),o=t.findings.filter(({fingerprint:s,blocking:a})=>!r.has(s)||a&&!r.get(s)?.blocking),i=new Set(o.map(({fingerprint:s})=>s));
return n.filter(({fingerprint:s})=>i.has(s))}function AT(e,t,n,r){let o=(e.base??e.applied).level??Ls(t),i=(e.head??e.applied).level??Ls(n),s=o&&o>(i??"")?{from:o,to:i??null}:null;return r==="head"?{base:o,
head:i,heldAtBase:o&&i&&(s?i:o),heldAtHead:i,lowered:s}:{base:o,head:i,heldAtBase:o,heldAtHead:s?o:i,lowered:s}}function X6(e){return"verdict"in e}function PT(e){let{base:t,head:n}=e,r=d=>d.unjudgeable.flatMap(({at:p,reason:m})=>p&&m==="doubt"?[p]:[]),o=[...n.dormant,...r(n)],i=[...n.exceptions,...n.waived],s=ya(
[...t.findings,...t.dormant,...r(t)],[...n.findings,...i,...o],e),a=n.findings.map(d=>{let p=Q6(d,s.get(d),e);return{...d,status:p,blocking:d.blocking&&p!=="existing"}}),c=new Set(s.values()),l=new Set(
o.map(d=>s.get(d))),[u,f]=[[],[]];for(let d of t.findings)l.has(d)?f.push(d):c.has(d)||(t5(d,e)?u:f).push(d);return{findings:a,fixed:u,unverified:f}}function Q6(e,t,n){if(!t)return e5(e,n)||n.isOnAddedLine(
e)?"new":"existing";if(!X6(t)||e.steady)return"existing";let r=e.verdict==="VIOLATION"&&t.verdict!=="VIOLATION",o=e.measure!==void 0&&t.measure!==void 0&&e.measure>t.measure;return r||o?"worsened":"ex\
isting"}function e5({rule:e,path:t,anchor:n},r){let{base:o}=r,i=Ti(o,r.basePath(t))?.state;return i==="skipped"?!0:i==="unsupported"||$r(o).has(e)?!1:i!=="unreadable"&&i!=="partial"||ga(o,r.basePath(t),
n)>0}function t5({rule:e,path:t},n){let{head:r}=n,o=Ti(r,n.headPath(t))?.state;return t!==null&&o===void 0?!0:!$r(r).has(e)&&(o===void 0||o==="read"||o==="unrelated")}function Tr(e,{file:t,anchor:n,start:r,end:o},i){let[s,a]=[t.lines.position(r),t.lines.position(Math.max(r,o))];return{rule:e,path:t.path,anchor:n,subject:i,line:s.line,column:s.column,endLine:a.line,
endColumn:a.column}}function LT({text:e,lines:t},n){let r=n&&e.slice(n.start,n.end);return n&&r&&!r.includes(`
`)?{...t.position(n.start),before:r,after:n.text}:void 0}function n5(e,t){return Hn(e.path??"",t.path??"")||e.line-t.line||e.column-t.column||Hn(e.rule,t.rule)}function zu(e,t){let n=new Map;return e.
toSorted(n5).map(r=>{let o=co(r),i=n.get(o)??0;n.set(o,i+1);let s=r.verdict==="VIOLATION"&&r.class!=="slop"&&r.severity>=t;return{...r,fingerprint:VO(r,i),blocking:s}})}var Cu=110;function Mu({lines:e},{
line:t,column:n,endLine:r,endColumn:o}){let i=e.text(t),s=i.length>Cu*10?0:Math.min(n-1,i.length-i.trimStart().length),a=i.length-s>Cu?Math.max(s,n-1-Cu/5):s,c=i.slice(a,a+Cu).replaceAll("	"," ");return{
text:c,start:n-1-a,end:r===t?Math.min(c.length,o-1-a):c.length}}var r5="design-check:widening";function NT(e,t,{project:n,policy:r}){let o=e.filter(({systemBlind:c})=>c),i=o.length>0?n.judged.flatMap(c=>Qe(n,c)):[],s=c=>t.find(({name:l,theme:u})=>l===c.name&&u===c.
theme),a=o.flatMap(c=>{let l=c.tokens??[],u=n.byPath.get(c.path??"")?.text??"",f=i.find(m=>s(m)&&(l.includes(m.name)||l.includes(m.variable))),d=({name:m,variable:h})=>u.includes(`{${m}}`)||u.includes(
`"${m}"`)||u.includes(`(${h})`),p=f??i.find(m=>s(m)?.before===null&&d(m));return p?[{...Tr(r5,p,`${c.rule} ${c.anchor}`),class:"quality",severity:c.severity,tier:c.tier,systemBlind:!0,verdict:"NEEDS_R\
EVIEW",cause:p.name,violation:`${g(c.rule)} no longer fires on ${g(c.anchor)}, and this change ${f?"moves":"adds"} ${g(p.name)}`,remedy:"check that what a reader sees has changed, and not only what th\
e system allows"}]:[]});return zu(a,r.blockAt).map(c=>({...c,status:"new"}))}var o5=["T0","T1"],IT="design-check:not-read",i5={artifacts:"PDS artifact",tokens:"token document",styles:"stylesheet",markup:"markup"};function xa({id:e},t,{violation:n,remedy:r}){return{rule:e,reason:t,
violation:n,remedy:r}}function RT({rule:e,binding:t},n){if(!o5.includes(e.tier))return xa(e,"tier",{violation:`it needs ${_n[e.tier]} evidence, and this run read only artifacts and source`,remedy:"jud\
ge it on the running interface"});if(e.enforcedBy==="agent-judgement")return xa(e,"judgement",{violation:"the registry leaves it to judgement",remedy:"judge it in review"});if(!t)return xa(e,"no-detec\
tor",{violation:"no detector decides it",remedy:`judge it in review, or bind it to a detector with ${g("x-detector")}`});if(e.class==="system"&&e.origin==="registry"&&!V(n).contract)return xa(e,"no-co\
ntract",{violation:"it is a system rule, and the run has no contract",remedy:`include the CONTRACT in the paths, or name it with ${g("--contract")}`});let r=s5(t.detector,n)??t.settingAt("")?.check.missing(
n);return r&&xa(e,"no-input",r)}function s5({inputs:e},{coverage:t}){return t.some(r=>a5(r)&&r.kind&&e.includes(r.kind))?void 0:{violation:`the run was given no ${W(e.map(r=>i5[r]),"or")} to decide it\
 from`,remedy:"include those files in the paths"}}function a5({state:e}){return e==="read"||e==="partial"||e==="unreadable"}function CT(e,{coverage:t}){return t.flatMap(({path:n,state:r,kind:o,reason:i="",
line:s=1})=>{let a=(u,f,d,p)=>({rule:u,reason:f,violation:d,remedy:p,at:{rule:u,path:n,anchor:"",subject:f,line:s,column:1,endLine:s,endColumn:1}});if(r==="unsupported"||r==="partial")return[a(IT,"not\
-read",i,"judge it in review")];if(r!=="unreadable")return[];let c=e.filter(({binding:u})=>o&&u?.detector.inputs.includes(o)).map(({rule:u})=>u.id),l=`mend the file, or list it under ${g("ignore")} in\
 the config`;return(c.length>0?c:[IT]).map(u=>a(u,"unreadable",`it could not be read in full: ${i}`,l))})}var c5=g("design-check-ignore <rule> -- <reason>");function zT(e,t,n){let r=new Map,o=[],i=j(e,({path:s})=>s);for(let s of n.judged)for(let a of s.facts.directives??[]){let c=(u,f,d,p)=>{let m=Tr(u,{file:s,
anchor:"",...a},f),h={class:"system",severity:1,tier:"T1",systemBlind:!1};o.push({...m,...h,verdict:"NEEDS_REVIEW",violation:d,remedy:p,cause:u})},l=l5(a,t);l&&c("design-check:invalid-ignore",a.rules.
join(),`this comment excuses nothing: ${l}`,`write ${c5}, naming a pack rule`);for(let u of l?[]:a.rules){let f=(i.get(s.path)??[]).filter(p=>p.rule===u&&u5(a,p,s));for(let p of f)r.set(p,a.reason);let d=t.
some(({rule:p,binding:m})=>p.id===u&&m?.settingAt(s.path));f.length===0&&d&&c("design-check:stale-ignore",u,`${g(u)} finds nothing here to excuse`,"delete the comment")}}return{open:[...e.filter(s=>!r.
has(s)),...o],reasons:r}}function l5({rules:e,reason:t},n){return e.length===0?"it names no rule":t===""?"it gives no reason":e.map(o=>/^(core|web):/.test(o)||n.some(({rule:s})=>s.id===o&&s.origin==="\
registry")?`${g(o)} is a registry rule, which only the waiver file can excuse`:o.includes(":")?wi(o):`${g(o)} is not the id of one rule`).find(o=>o!==void 0)}function u5({target:e},{line:t,column:n,endLine:r},{
lines:o,facts:i}){let s=o.position(e).line;if(t<=s&&s<=r)return!0;let a=o.offset({line:t,column:n}),c=l=>o.position(l).line===s;return i.elements.some(l=>l.start<=a&&a<l.end&&c(l.start))||i.blocks.some(
l=>c(l.start)&&l.declarations.some(u=>u.start===a))}function H(e,t,n,r,o){return{obligation:e,result:"failed",site:t,subject:n,violation:r,remedy:o}}function Me(e,t,n){return{obligation:e,result:"unverified",site:void 0,subject:"",violation:t,remedy:n}}function*MT({judged:e}){for(let t of e){let{artifact:n}=t.facts;if(n?.problem){let{start:r,reason:o}=n.problem;yield H("l1-frontmatter-parses",{file:t,anchor:"frontmatter",start:r,end:r},"subset",`the\
 frontmatter is outside the canonical subset: ${o}`,"keep to one-line values, flow lists and flow maps, as PDS \xA72 rule 5 sets out")}else if(n&&!ni(t)){let r=String(n.fields.kind),o=An(r,Xr),i=`writ\
e ${o?g(o.name):`one of ${W(Xr,"or",9)}`}`,s={file:t,anchor:"kind",start:0,end:0,...n.spans.kind};yield H("l1-artifact-kind",s,r,`PDS \xA72 defines no kind ${g(r)}`,i)}}}function*DT({run:e}){e.artifacts.
length===0&&(yield Me("l1-artifacts-present","the run has no PDS artifact","include the design artifacts in the paths"));for(let t of e.artifacts){let n=t.text("spec");n!==Kp&&(yield H("l1-spec-versio\
n",t.site("spec"),"spec",`it declares ${n?`the spec ${g(n)}`:"no spec"}`,`write ${g(`spec: ${Kp}`)}`));for(let r of Ps[t.kind].filter(o=>t.fields[o]===void 0))yield H("l1-required-fields",t.site("kind"),
r,`this ${t.kind} has no ${g(r)}`,`add it; with nothing to say, write ${g("[]")} or ${g('""')}`)}}function f5(e,t){let n=le(e).sort(Hn),r=Number.parseInt(Ot(`PDS/1${t}`,8),16)%n.length;return[...n.slice(r),...n.slice(0,r)]}function*jT({run:e}){let[t]=e.of("DESIGN-BRIEF"),[n,r=""]=[t?.text("run-id"),
t?.text("primary-axis")],o=ri(t?.map("axes")?.[r]).map(String),i=e.of("DIRECTION").sort((a,c)=>Hn(a.author,c.author));if(!t||!n||o.length===0||i.length===0){yield Me("l2-assignment","the assignment ca\
nnot be recomputed without the directions and the brief's run-id and primary axis","include them, and fill those fields");return}let s=f5(o,n);if(s.length<o.length||s.length<i.length){let a=s.length<o.
length?"lists a position twice":"has fewer positions than there are proposers";yield H("l2-assignment",t.site("axes"),"positions",`the primary axis ${g(r)} ${a}`,"give it one distinct position for eac\
h proposer");return}for(let[a,c]of i.entries()){let[l="",u,f]=[s[a],c.text("assigned"),we(c.map("positions")?.[r])];if(u!==void 0&&u!==l){let d=`the direction records ${g(u)}, and the run-id assigns ${g(
c.author)} ${g(l)}`;yield H("l2-assignment",c.site("assigned"),"assigned",d,`write ${g(`assigned: ${l}`)}`)}else if(u===void 0||f===void 0)yield Me("l2-assignment",`${g(c.file.path)} does not record b\
oth its assigned and its taken position`,"record them");else if(f!==l&&!c.text("declined")){let d=`the direction takes ${g(f)}, was assigned ${g(l)}, and gives no reason`;yield H("l2-assignment",c.site(
"positions"),"declined",d,`take the assigned position, or say why not in ${g("declined")}`)}}}var d5=[{kind:"DESIGN-BRIEF",least:1,home:"DESIGN-BRIEF.md",pattern:/(^|\/)DESIGN-BRIEF\.md$/},{kind:"DIRECTION",least:2,home:"round-01/<agent>.md",pattern:/(^|\/)round-01\/[^/]+\.md$/},{kind:"CRITIQU\
E",least:1,home:"round-02/<agent>.md",pattern:/(^|\/)round-02\/[^/]+\.md$/},{kind:"VERDICT",least:1,home:"consensus.md",pattern:/(^|\/)consensus\.md$/},{kind:"CONTRACT",least:1,home:"FINAL.md",pattern:/(^|\/)FINAL\.md$/}];
function*FT({run:e,project:t}){for(let{kind:n,least:r,home:o,pattern:i}of d5){let s=e.of(n);if(s.length<r){let a=`the run has ${X(s.length,`${n} artifact`)}, and needs at least ${r}`;yield H("l2-proce\
ss-order",e.contract?.site("level"),n,a,`file it as ${g(o)}, and include it in the paths`)}for(let a of s.filter(({file:c})=>!i.test(c.path)))yield H("l2-process-order",a.site("kind"),"home",`this ${n}\
 is filed outside the step that makes it`,`move it to ${g(o)}`)}for(let n of e.of("DIRECTION")){let r=`${n.author}.tokens.json`,o=p5(n,r,t);o&&(yield H("l2-process-order",n.site("tokens"),"sidecar",o,
`keep its tokens in ${g(r)} beside it, and name that file`))}}function rg(e,{byPath:t}){return t.get(Ie(ke(e.file.path),e.text("tokens")??"")??"")}function p5(e,t,n){let r=e.text("tokens"),o=ke(e.file.
path);return r?Ie(o,r)!==Ie(o,t)?`the direction names ${g(r)}, which is not its own token file`:rg(e,n)?void 0:`the direction's token file ${g(r)} does not exist`:"the direction names no token file"}function*BT({
run:e}){for(let t of e.of("CRITIQUE")){let n=t.author.toLowerCase(),r=t.text("agent");if(r&&r.toLowerCase()!==n){let o=`the critique says that it is by ${g(r)} and is filed as ${g(t.author)}`;yield H(
"l2-recusal",t.site("agent"),"agent",o,"make the field and the file name agree")}for(let o of e.of("DIRECTION")){let i=o.author.toLowerCase(),s=n.startsWith(i)&&!/^[a-z\d]/.test(n.slice(i.length)),a=o.
text("handle");if(!a||!s||!t.list("targets").includes(a))continue;let c=`${g(t.author)} critiques ${g(a)}, which ${g(o.author)} proposed`;yield H("l2-recusal",t.site("targets"),a,c,"leave that directi\
on to another critic")}}}var Zn="l2-gate-g2",ZT=3;function*UT(e){let{run:t,project:n}=e;for(let r of t.of("VERDICT")){let o=r.map("outcome")??{},i=we(o.winner);if(Object.keys(o).length!==1||!i&&o.abstain===void 0){let c=`writ\
e ${g("{winner: <handle>}")} or ${g('{abstain: "<reason>"}')}`;yield H(Zn,r.site("outcome"),"outcome","G2: the outcome is not exactly one winner or an abstention",c)}let s=t.of("DIRECTION").find(c=>i&&
c.text("handle")===i),a=s&&rg(s,n);yield*m5(r,a),i&&(a?.facts.tokens?yield*h5(r,a):yield Me(Zn,`the token file of the winner ${g(i)} is not among the inputs`,"include the winning direction and its tok\
ens"),yield*g5(r,i,[s?.file,a],e))}}function*m5(e,t){let n=e.entries("grafts");n.length>ZT&&(yield H(Zn,e.site("grafts"),"grafts",`G2: there are ${n.length} grafts`,`keep at most ${ZT}`));let r=new Jr(
t?[t]:[]);for(let{fields:o,site:i}of n){let s=we(o.as);!s||!we(o.from)||!we(o.part)?yield H(Zn,i,"graft","G2: a graft does not give its source, its part and its token",`write it as ${g("{from, part, a\
s}")}`):t?.facts.tokens&&!r.find(s,t)&&(yield H(Zn,i,`graft ${s}`,`G2: a graft is expressed in ${g(s)}, which the winner does not declare`,"use one of the winner's tokens, or drop the graft"))}}function*h5(e,t){
let n=e.text("tokens-digest")?.toLowerCase()??"",r=[t.digest(),Ot(t.text.replaceAll(`\r
`,`
`))];if(!/^[\da-f]{12}$/.test(n))yield Me(Zn,`the verdict records no ${g("tokens-digest")} of twelve hex characters`,`record ${g(t.digest())} if the file is as ratified`);else if(!r.includes(n)){let o=`\
G2: ${g(t.path)} digests to ${t.digest()}, and was ratified as ${n}`;yield H(Zn,e.site("tokens-digest"),"digest",o,"restore the token file, or have the decider ratify it anew and record the new digest")}}
function*g5(e,t,n,{run:r,waivers:o}){let i=e.entries("answers");for(let{fields:l,site:u}of i){let f=we(l["rule-id"])??"",d=o.valid.some(y=>n.some(b=>b&&_i(y,f,b.path))),p={accepted:!1,rejected:!we(l.reason)&&
"is rejected with no reason",waived:!d&&"is waived, and no valid waiver covers the winner's direction or tokens"},m=String(l.disposition),h=Object.hasOwn(p,m)?p[m]:"is not accepted, rejected or waived";
h&&(yield H(Zn,u,`answer ${f}`,`G2: the answer to ${g(f)} ${h}`,"accept it, reject it with a reason, or waive it in the waiver file"))}let c=r.of("CRITIQUE").filter(l=>l.list("targets").includes(t)).flatMap(
l=>l.entries("findings")).map(({fields:l})=>l).filter(l=>l.verdict==="VIOLATION"&&(l.target??l.direction??t)===t);for(let l of le(c.map(u=>String(u["rule-id"]))))i.some(({fields:u})=>u["rule-id"]===l)||
(yield H(Zn,e.site("answers"),`unanswered ${l}`,`G2: ${g(l)} stands against the winner ${g(t)} and has no answer`,`answer it under ${g("answers")}`))}var _r="l2-gate-g1",og="diverge once more, with the assignment of PDS \xA74 rule 2";function ig(e){return e.flatMap((t,n)=>e.slice(n+1).map(r=>[t,r]))}function Dt(e){return e.text("handle")??e.author}
function*qT(e){let t=e.run.of("DIRECTION"),n=e.run.of("DESIGN-BRIEF")[0]?.map("axes");n?yield*y5(t.filter(o=>o.map("positions")),n):yield Me(_r,"the run has no brief with axes to count differences on",
"include the brief");let r=o=>o.text("signature")?.toLowerCase();for(let[o,i]of ig(t))r(o)===void 0||r(o)!==r(i)||(yield H(_r,i.site("signature"),`signature ${Dt(o)}`,`G1: ${g(Dt(o))} and ${g(Dt(i))} \
have the same signature`,og));yield*b5(t,e)}function*y5(e,t){let n=(o,i)=>we(o.map("positions")?.[i]),r=new Set(e);for(let o of e)for(let[i,s]of Object.entries(t)){let[a,c]=[n(o,i),ri(s).map(String)];
if(a!==void 0&&c.includes(a))continue;r.delete(o);let l=a===void 0?"takes no position":`takes ${g(a)}, which the brief does not list,`;yield H(_r,o.site("positions"),i,`G1: ${g(Dt(o))} ${l} on the axi\
s ${g(i)}`,`take ${W(c.map(u=>g(u)),"or")}`)}for(let[o,i]of ig([...r])){let s=Object.keys(t).filter(c=>n(o,c)!==n(i,c)).length;if(s>=2)continue;let a=`G1: ${g(Dt(o))} and ${g(Dt(i))} differ on ${X(s,"\
axis","axes")} of the brief, and must on 2`;yield H(_r,i.site("positions"),`apart ${Dt(o)}`,a,og)}}function*b5(e,{run:t,rules:n,observed:r}){let o=c=>n.get(c)?.class==="slop"&&n.get(c)?.tier==="T0",i=t.
artifacts.flatMap(c=>c.entries("g1-signatures")),s=new Map,a=new Map;for(let c of e){let l=g(Dt(c)),u=r.filter(({rule:p,path:m,verdict:h})=>o(p)&&m===c.file.path&&h==="VIOLATION");a.set(c,u.map(({rule:p,
subject:m})=>({rule:p,value:m})));let f=i.find(({fields:p})=>p.direction===c.text("handle"));if(!f){yield Me(_r,`no banned-slop signature is recorded for ${l}`,`add one under ${g("g1-signatures")}, em\
pty or not`);continue}let d=ri(f.fields.fires).map(x5);s.set(c,d);for(let{rule:p}of d.filter(m=>!o(m.rule)))yield H(_r,f.site,`unlisted ${p}`,`G1: the signature of ${l} has ${g(p)}, which is not on th\
e ban list`,"record only slop rules of tier T0");for(let{rule:p,subject:m}of u.filter(h=>!d.some(y=>y.rule===h.rule)))yield H(_r,f.site,`omits ${Dt(c)} ${p}`,`G1: the signature of ${l} omits ${g(p)}, \
which fires against it`,`record ${g(`${p}=${m}`)}`)}for(let[c,l]of ig(e))[s,a].some(u=>v5(u.get(c)??[],u.get(l)??[]))&&(yield H(_r,l.site("handle"),`shares ${Dt(c)}`,`G1: ${g(Dt(c))} and ${g(Dt(l))} s\
hare a banned-slop signature`,og))}function x5(e){let[t="",...n]=String(e).split("=");return{rule:t.trim(),value:n.join("=").trim().toLowerCase()}}function v5(e,t){return new Set(e.filter(({rule:r})=>t.
some(o=>o.rule===r)).map(({rule:r})=>r)).size>=2||e.some(({rule:r,value:o})=>o!==""&&t.some(i=>i.rule===r&&i.value===o))}var sg={"l1-artifacts-present":"the run has PDS artifacts to read a claim from","l1-frontmatter-parses":"every file that declares the spec keeps to the canonical frontmatter subset","l1-spec-version":"\
every artifact declares PDS/1.0","l1-artifact-kind":"every artifact is of a kind that the spec defines","l1-required-fields":"every artifact has the fields of its kind","l2-process-order":"the brief, \
directions, critique, verdict and contract are each where \xA71 puts them","l2-recusal":"no proposer critiques its own direction","l2-assignment":"each proposer has the position that the brief's run-i\
d assigns it","l2-gate-g1":"the directions are distinct, and share no banned-slop signature","l2-gate-g2":"there is one winner, its tokens are as ratified, its grafts are bounded and its violations ar\
e answered","l2-gate-recorded":"every gate that the run crossed has an outcome that the evidence supports","l2-cited-rules":"every rule id that the run cites is in the registry","l3-token-document":"t\
here is a ratified DTCG document, and each token has a type","l3-alias-resolves":"every alias reaches a token, with no cycle","l3-alias-direction":"every alias points down the document's tiers","l3-co\
lour-space":"every colour token declares its colour space","l3-colour-computable":"every colour token comes to a colour","l3-system-rules":"the system rules were decided on real source, and none is vi\
olated","l4-rendered":"the rendered quality rules pass on the running interface"},lo="pds-check:";function Du(e){return e.slice(0,2).toUpperCase()}var WT=new Set(["core:colour-off-ramp","core:value-off-scale"]);function ju(e,{rules:t}){return t.get(e)?.class==="system"&&t.get(e)?.origin==="registry"}function ag(e,t){let n=()=>t.waived.some(({path:r,
line:o,column:i})=>r===e.path&&o===e.line&&i===e.column);return e.verdict==="VIOLATION"&&ju(e.rule,t)&&!(WT.has(e.rule)&&n())}function HT({rule:e,reason:t}){return t==="no-detector"||t==="judgement"||
t==="tier"||t==="doubt"||WT.has(e)&&t==="no-input"}function GT(e){return le(e.unjudgeable.filter(t=>ju(t.rule,e)&&HT(t)).map(({rule:t})=>t)).sort()}function*VT(e){let{run:t,open:n,unjudgeable:r,rules:o}=e;
for(let[s,a]of j(n.filter(c=>ag(c,e)),c=>c.rule)){let c=`L3 needs the system rules clean, and ${g(s)} has ${X(a.length,"open violation")}`;yield H("l3-system-rules",t.contract?.site("level"),s,c,"reso\
lve them, or record a counter-signed waiver for each file")}let i=r.find(s=>ju(s.rule,e)&&!HT(s));i?yield Me("l3-system-rules",`${g(i.rule)} was not decided: ${i.violation}`,i.remedy):[...o.keys()].some(
s=>ju(s,e))||(yield Me("l3-system-rules","no registry with system rules is loaded","name one"))}var Fu="l2-gate-recorded",k5=[{id:"G1",shownBy:["CRITIQUE"],when:"before the critique",stops:!0},{id:"G2",shownBy:["VERDICT","CONTRACT"],when:"before the contract",stops:!0},{id:"G3",shownBy:["CONTRAC\
T"],when:"when the tokens were ratified",stops:!1},{id:"G4",shownBy:["AUDIT"],when:"at the audit",stops:!1}];function*KT(e,t){let{run:n,open:r}=e,o=n.artifacts.flatMap(s=>s.entries("gates")),i={G3:[...r.
filter(s=>ag(s,e)).map(({rule:s})=>s),...t.filter(({result:s})=>s==="failed").map(({obligation:s})=>lo+s)],G4:r.filter(s=>s.class==="quality"&&s.verdict==="VIOLATION"&&e.rules.get(s.rule)?.origin==="r\
egistry").map(({rule:s})=>s)};for(let{id:s,shownBy:a,when:c,stops:l}of k5){let u=o.filter(({fields:d})=>String(d.id).toUpperCase()===s),f=a.every(d=>n.of(d).length>0);if(f&&u.length===0){let d=(n.of("\
VERDICT")[0]??n.contract)?.site("gates");yield H(Fu,d,s,`${s} was crossed ${c} and has no recorded outcome`,`add ${g(`{id: ${s}, outcome: pass}`)} under ${g("gates")}, if it passed`)}for(let{fields:d,
site:p}of u){let m=we(d.outcome)?.toLowerCase()??"",h=le(i[s]??[]).map(y=>g(y));/^(pass|fail|abstain)$/.test(m)?m!=="pass"&&l&&f?yield H(Fu,p,s,`${s} is recorded as ${m}, and the run went on`,"meet th\
e gate before the next step"):m==="pass"&&h.length>0&&(yield H(Fu,p,s,`${s} is recorded as pass, and this run refutes it with ${W(h)}`,"resolve those findings, or record the outcome that they show")):
yield H(Fu,p,s,`${s} records the outcome ${g(m)}`,"write pass, fail or abstain")}}}function*JT({run:e,rules:t,waivers:n}){let r=(s,a)=>e.of(s).flatMap(c=>c.list(a).map(l=>String(ue(l)?l["rule-id"]??"":
l).split(" \u2014 ")[0]??"")),o=r("AUDIT","findings").filter(s=>!s.startsWith(lo)),i=[...r("CRITIQUE","findings"),...r("VERDICT","answers"),...o,...n.all.map(({rule:s})=>s)];for(let s of le(i).filter(
a=>a!==""&&!t.has(a)&&!a.startsWith("design-check:")))yield Me("l2-cited-rules",`the run cites ${g(s)}, which the registry does not declare`,"correct the id, or load the registry that has it")}var cg=["primitive","semantic","component"];function*XT({project:e}){let{files:t,documents:n}=pe(e);t.length===0&&(yield Me("l3-token-document","the run has no DTCG token document","include the one th\
at the contract names"));for(let r of t.flatMap(o=>[...eo(o,n,e)]))yield H("l3-alias-resolves",r,r.subject,r.violation,r.remedy);for(let r of n.tokens.filter(({inherited:o})=>!o))yield*w5(r,n)}function*w5(e,t){
let{file:n,name:r,node:o}=e,i={file:n,anchor:r,start:o.start,end:o.end},{type:s,targets:a,value:c,faults:l}=t.resolve(e);s===void 0&&(yield H("l3-token-document",i,r,`${g(r)} has no type`,`give it or \
its group a ${g("$type")}`));for(let u of a){let[f,d]=[YT(e),YT(u)];if(f===-1||f>0&&d<f)continue;let p=f===0?"give a primitive a value of its own":`point it at a ${cg.slice(0,f).join(" or ")} token`;yield H(
"l3-alias-direction",i,u.name,`${g(r)} points at ${g(u.name)}, which is not in a lower tier`,p)}s==="color"&&(a.length+l.length===0&&!(ue(c)&&c.colorSpace)&&(yield H("l3-colour-space",i,r,`${g(r)} dec\
lares no colour space`,`write its value as ${g('{"colorSpace": "srgb", "components": [\u2026]}')}`)),c!==void 0&&!S5(c)&&(yield H("l3-colour-computable",i,r,`${g(r)} does not come to a colour`,"give i\
t three components in a colour space that DTCG 2025.10 lists")))}function YT({node:e}){return cg.indexOf(e.path.slice(0,-1).find(t=>cg.includes(t))??"")}function S5(e){return yn(lr(e)??"")!==void 0}function QT(e,t){let n=[...MT(t.project)];if(!e)return{level:null,drafts:n.map(Bu),unjudgeable:[]};let r=[...XT(t)],o=[DT,FT,BT,jT,qT,UT,JT,VT],i=[...n,...o.flatMap(u=>[...u(t)]),...KT(t,r),...r,Me("l\
4-rendered","L4 needs evidence from the running interface, and this run has none","claim L3, and judge the rendered rules in review")].filter(({obligation:u})=>Du(u)<=e),a=Object.keys(sg).filter(u=>Du(
u)<=e).map(u=>{let f=i.filter(({obligation:p})=>p===u).map(({result:p})=>p),d=f.includes("failed")?"failed":f[0]??"met";return{obligation:lo+u,level:Du(u),owed:sg[u],result:d}}),c={claimed:e,verified:i.
length===0?e:null,obligations:a,recusalNotAnchored:e>="L2"?[...Ru(t.project,[]).unanchored].sort():[],systemRulesNotDecided:e>="L3"?GT(t):[]},l=i.filter(({result:u})=>u==="unverified").map(({obligation:u,
violation:f,remedy:d})=>({rule:lo+u,reason:"obligation",violation:f,remedy:d}));return{level:c,drafts:i.filter(({result:u})=>u==="failed").map(Bu),unjudgeable:l}}function Bu({obligation:e,site:t,subject:n,
violation:r,remedy:o}){let i=lo+e,s={rule:i,path:null,anchor:"",subject:n,line:0,column:0,endLine:0,endColumn:0},a={class:"conformance",severity:4,tier:"T0",systemBlind:!1},c=t?Tr(i,t,n):s;return{...c,
excerpt:t&&Mu(t.file,c),...a,verdict:"VIOLATION",violation:r,remedy:o,cause:n}}function e_(e,t,n){let r={drafts:[],doubts:[],dormant:[]},o=new Set,i=e.toSorted((s,a)=>+(s.rule.origin==="pack")-+(a.rule.origin==="pack"));for(let{rule:s,binding:a}of i){let c=new Set(t.judged.flatMap(
({path:l})=>a?.settingAt(l)?.check??[]));for(let l of c)for(let u of $5(l,s.id,t)){let{file:f,subject:d,start:p}=u,m=a?.settingAt(f.path);if(m?.check!==l||u.verdict==="DORMANT"&&!n)continue;let h=`${f.
path}\0${p}\0${d}`;if(s.origin==="pack"&&o.has(h))continue;let y=Tr(s.id,u,d);if(u.verdict==="DORMANT"){r.dormant.push(y);continue}let{verdict:b,violation:S,remedy:x,cause:T=d,measure:w,steady:$,tokens:A}=u;
if(b==="UNJUDGEABLE")r.doubts.push({rule:s.id,reason:"doubt",violation:S,remedy:x,at:y});else{s.origin==="registry"&&o.add(h);let _={class:s.class,severity:m.severity,tier:s.tier,systemBlind:s.systemBlind};
r.drafts.push({...y,..._,verdict:b,violation:S,remedy:x,cause:T,measure:w,steady:$,tokens:A,excerpt:Mu(f,y),fix:LT(f,u.edit)})}}}return r}function*$5(e,t,n){try{yield*e.run(n)}catch(r){throw new oe(`t\
he detector for ${t} failed: ${ie(La(r))}`,{cause:r})}}function Ei(e){let{contract:t}=V(e),{waivers:n}=e.designSettings,r=n??t?.text("waivers");if(r===void 0)return{entries:[]};let o=n===void 0?bn(t,"waivers",e):e.byPath.get(n),i=ni(o);return i?.kind!=="W\
AIVERS"?{entries:[],error:Yp("WAIVERS",o?.path??r,e)}:{entries:i.entries("entries").map(({fields:s,site:a})=>O5(s,a.start,i,e))}}function O5(e,t,n,r){let o=f=>we(e[f])??(Array.isArray(e[f])?e[f].join(
","):""),i={rule:o("rule-id"),scope:o("scope"),reason:o("reason"),expiry:o("expiry"),grantedBy:o("granted-by"),counterSignedBy:o("counter-signed-by")},s=Xp(n,i.scope,r),a=s.find(f=>r.byPath.has(f)),c=a===
void 0?s:[a],{path:l,lines:u}=n.file;return{...i,path:l,line:u.position(t).line,paths:c,identity:JSON.stringify([i,c[0]])}}function lg(e,t,n){let r=t.surface??A5(e),o=t.rules.filter(({rule:C})=>C.surface==="core"||C.surface===r),i=t.rules.filter(C=>!o.includes(C)).map(({rule:C})=>({rule:C.id,surface:C.surface})),s=new Map(
o.map(C=>[C,RT(C,e)])),a=o.filter(C=>!s.get(C)),c=[...s].flatMap(([{rule:C},z])=>z&&(C.origin==="registry"||z.reason!=="no-input")?[z]:[]),{drafts:l,doubts:u,dormant:f}=e_(a,e,n.change!==void 0),d=[...c,
...CT(a,e),...u],p=zT(l,a,e),m=Ei(e),h=T5(e,t,n),{open:y,waived:b,valid:S,waivers:x}=ST(p.open,m.entries,h,e),T={project:e,run:V(e),rules:h.rules,observed:l,waived:b,unjudgeable:d},w=t.level&&t.level>=
"L3"?y.filter(C=>!_5(C,e)):y,$=QT(t.level,{...T,open:w,waivers:{all:m.entries,valid:S}}),A=zu([...w,...$.drafts,...E5(m,e)],t.blockAt),{level:_}=$,L=t.rules.some(({rule:C})=>C.origin==="pack"),k=(a.length>
0||_!==null)&&!t.stamp.refused&&_?.verified!==null&&!e.coverage.some(({state:C})=>C==="unreadable"||C==="partial"||L&&C==="unsupported");return{project:e,policy:t,surface:r,findings:A,exceptions:[...p.
reasons].map(([C,z])=>({...C,reason:z})),waived:b,waivers:x,validWaivers:S,unjudgeable:[...d,...$.unjudgeable],dormant:f,decided:new Set(a.map(({rule:C})=>C.id)),outOfScope:i,level:_,verdict:P5(A,k)}}
function T5(e,{rules:t,reviewers:n},{now:r,change:o}){let i=o&&new Set(Ei(o.base).entries.map(({identity:s})=>s));return{rules:new Map(t.map(({rule:s})=>[s.id,s])),roster:Ru(o?.roster??e,n),today:r.toISOString().
slice(0,10),change:i&&{inherited:i,approvals:o?.approvals}}}function _5({rule:e,path:t},n){return(e==="core:token-used-undeclared"||e==="tokens:broken-alias")&&pe(n).files.some(o=>o.path===t)}function E5({
error:e},t){let n=V(t).contract?.site("waivers"),r=`restore the file, or write ${g('waivers: ""')} if there is none`;return e?[Bu(H("l2-process-order",n,"waivers",`the waiver file cannot be used: ${e}`,
r))]:[]}function A5({coverage:e}){return e.some(({kind:t,state:n})=>n!=="skipped"&&(t==="styles"||t==="markup"))?"web":"core"}function P5(e,t){return e.some(({verdict:n})=>n==="VIOLATION")?"VIOLATION":
e.length>0?"NEEDS_REVIEW":t?"PASS":"UNJUDGEABLE"}var Zu="design-check-ignore",L5=[[/(^|[^"'`])\{?\/\*+\s*$/,/\*\/\}?/],[/(^|[^"'`])<!--\s*$/,/-->/],[/\{\{!?--\s*$/,/--\}\}/],[/\{\{!\s*$/,/\}\}/],[/\{#-?\s*$/,/-?#\}/],[/<%-?\s*#\s*$/,/-?%>/],[/\{%-?\s*comment\s*-?%\}\s*$/,
/\{%-?\s*endcomment\s*-?%\}/],[/\{%-?\s*#\s*$/,/-?%\}/],[/(^|[^"'`])(\/\/|#)[ \t]*$/,/\r?$/m]];function t_(e){let t=[];for(let n=e.indexOf(Zu);n!==-1;n=e.indexOf(Zu,n+1)){let r=e.slice(Math.max(0,n-80),
n),o=e.slice(n+Zu.length,n+2e3),[i,s]=L5.find(([m])=>m.test(r))??[],[a,c]=[i?.exec(r),s?.exec(o)];if(!a||!c||/^[\w-]/.test(o))continue;let[l="",...u]=o.slice(0,c.index).split(/\s(?:--|—)(?:\s|$)/),f=n-
a[0].length+(a[1]?.length??0),d=n+Zu.length+c.index+c[0].length,p=l.split(/[\s,]+/).filter(m=>m!=="");t.push({rules:p,reason:u.join(" -- ").trim(),start:f,end:d,target:f})}return N5(t,e)}function N5(e,t){
let n=new Map,r=/\s*/y;for(let{start:o,end:i}of e.toReversed()){r.lastIndex=i;let s=i+(r.exec(t)?.[0].length??0),a=t.slice(t.lastIndexOf(`
`,o)+1,o).trim()==="";n.set(o,a?n.get(s)??s:o)}return e.map(o=>({...o,target:n.get(o.start)??o.start}))}function Uu(e,{start:t,end:n}){return{value:Object.fromEntries([...e].map(([r,{value:o}])=>[r,o])),members:e,start:t,end:n}}function qu(e,{start:t,end:n}){return{value:e.map(({value:r})=>r),items:e,start:t,
end:n}}function Ge(e,...t){return t.reduce((n,r)=>n?.members?.get(r),e)}function mt(e,...t){let n=Ge(e,...t)?.value;return typeof n=="string"?n:void 0}var n_=["$extensions","org.parley.pds"],I5=/^(color|dimension|font[A-Za-z]*|duration|cubicBezier|number|strokeStyle|border[A-Za-z]*|transition|(box)?[sS]hadow|gradient|typography|spacing|sizing|opacity)$/;
function r_(e){if(mt(e,"$schema")?.includes("json-schema.org"))return;if(Ge(e,"resolutionOrder"))return C5(e);let t=Ge(e,"$themes")!==void 0||Ge(e,"$metadata","tokenSetOrder")!==void 0;for(let n of["$\
value","value"]){let o=(t?[...e.members??[]].filter(([a])=>!a.startsWith("$")):[["",e]]).flatMap(([a,c])=>ug(c,[],n,a||void 0)),i=o_(e),s=n==="value"&&o.filter(({value:a})=>a!==void 0).length===1;if(!(!o.
some(a=>R5(a,n,s))&&i.length===0))return{format:t?"Tokens Studio":n==="$value"?"DTCG":"Style Dictionary",nodes:o,pairings:i}}}function R5({value:e,type:t},n,r){if(e===void 0)return!1;if(t!==void 0)return I5.
test(t);let o=typeof e=="string"&&/^(#|\{.+\}$|(rgb|hsl|okl)|-?[\d.]+(px|rem|em)$)/.test(e);return n==="$value"||o&&!r&&(!e.startsWith("#")||yn(e)!==void 0)}function ug(e,t,n,r){let{members:o,start:i,
end:s}=e;if(!o)return[];let a=o.get(n),c=a!==void 0&&t.length>0&&!(n==="value"&&a.members?.has("value")),l=mt(e,"$ref"),u=c?[]:[...o].filter(([m])=>m==="$root"||!m.startsWith("$")),f=l!==void 0&&u.length===
0,d=c?a.value:f?{$ref:l}:void 0;return[{path:t,type:mt(e,"$type")??(n==="value"?mt(e,"type"):void 0),value:d,inherits:mt(e,"$extends")??mt(e,"$extends","$ref")??(f?void 0:l),reserved:Ge(e,...n_,"reser\
ved")?.value===!0,theme:r,start:i,end:s},...u.flatMap(([m,h])=>ug(h,[...t,m],n,r))]}function o_(e){let t=(Ge(e,...n_,"pairings")?.items??[]).map(r=>({text:mt(r,"text")??"",on:mt(r,"on")??"",kind:mt(r,
"kind")??"text",start:r.start,end:r.end})),n=[...e.members??[]].filter(([r])=>!r.startsWith("$"));return[...t,...n.flatMap(([,r])=>o_(r))]}function C5(e){let t=a=>[...a?.members?.values()??[]],r=[...t(
Ge(e,"sets")),...t(Ge(e,"modifiers")),...Ge(e,"resolutionOrder")?.items??[]].flatMap(a=>{let c=[...Ge(a,"contexts")?.members??[]],l=mt(a,"default")??c[0]?.[0];return[["",Ge(a,"sources")],...c].flatMap(
([f,d])=>(d?.items??[]).map(p=>({source:p,theme:f===l?"":f})))}),o=r.flatMap(({source:a,theme:c})=>{let l=mt(a,"$ref")?.split("#",1)[0];return l?[{file:l,theme:c}]:[]});return{format:"DTCG",nodes:r.filter(
({source:a})=>!Ge(a,"$ref")).flatMap(({source:a,theme:c})=>ug(a,[],"$value",c)),pairings:[],themeFiles:o}}function Ai(e){let t=/^---[ \t]*\r?\n/.exec(e)?.[0].length;if(t===void 0)return;let n=/^---[ \t]*\r?$/gm;n.lastIndex=t;let r=n.exec(e);return{start:t,end:r?.index??e.length,closed:r!==null,bodyStart:r?
n.lastIndex:e.length}}function ka(e,t=!1){let n=e.length,r=0,o="",i=0,s=16,a=0,c=0,l=0,u=0,f=0;function d(x,T){let w=0,$=0;for(;w<x||!T;){let A=e.charCodeAt(r);if(A>=48&&A<=57)$=$*16+A-48;else if(A>=65&&A<=70)$=$*16+A-65+10;else if(A>=
97&&A<=102)$=$*16+A-97+10;else break;r++,w++}return w<x&&($=-1),$}function p(x){r=x,o="",i=0,s=16,f=0}function m(){let x=r;if(e.charCodeAt(r)===48)r++;else for(r++;r<e.length&&Pi(e.charCodeAt(r));)r++;
if(r<e.length&&e.charCodeAt(r)===46)if(r++,r<e.length&&Pi(e.charCodeAt(r)))for(r++;r<e.length&&Pi(e.charCodeAt(r));)r++;else return f=3,e.substring(x,r);let T=r;if(r<e.length&&(e.charCodeAt(r)===69||e.
charCodeAt(r)===101))if(r++,(r<e.length&&e.charCodeAt(r)===43||e.charCodeAt(r)===45)&&r++,r<e.length&&Pi(e.charCodeAt(r))){for(r++;r<e.length&&Pi(e.charCodeAt(r));)r++;T=r}else f=3;return e.substring(
x,T)}function h(){let x="",T=r;for(;;){if(r>=n){x+=e.substring(T,r),f=2;break}let w=e.charCodeAt(r);if(w===34){x+=e.substring(T,r),r++;break}if(w===92){if(x+=e.substring(T,r),r++,r>=n){f=2;break}switch(e.
charCodeAt(r++)){case 34:x+='"';break;case 92:x+="\\";break;case 47:x+="/";break;case 98:x+="\b";break;case 102:x+="\f";break;case 110:x+=`
`;break;case 114:x+="\r";break;case 116:x+="	";break;case 117:let A=d(4,!0);A>=0?x+=String.fromCharCode(A):f=4;break;default:f=5}T=r;continue}if(w>=0&&w<=31)if(va(w)){x+=e.substring(T,r),f=2;break}else
f=6;r++}return x}function y(){if(o="",f=0,i=r,c=a,u=l,r>=n)return i=n,s=17;let x=e.charCodeAt(r);if(fg(x)){do r++,o+=String.fromCharCode(x),x=e.charCodeAt(r);while(fg(x));return s=15}if(va(x))return r++,
o+=String.fromCharCode(x),x===13&&e.charCodeAt(r)===10&&(r++,o+=`
`),a++,l=r,s=14;switch(x){case 123:return r++,s=1;case 125:return r++,s=2;case 91:return r++,s=3;case 93:return r++,s=4;case 58:return r++,s=6;case 44:return r++,s=5;case 34:return r++,o=h(),s=10;case 47:
let T=r-1;if(e.charCodeAt(r+1)===47){for(r+=2;r<n&&!va(e.charCodeAt(r));)r++;return o=e.substring(T,r),s=12}if(e.charCodeAt(r+1)===42){r+=2;let w=n-1,$=!1;for(;r<w;){let A=e.charCodeAt(r);if(A===42&&e.
charCodeAt(r+1)===47){r+=2,$=!0;break}r++,va(A)&&(A===13&&e.charCodeAt(r)===10&&r++,a++,l=r)}return $||(r++,f=1),o=e.substring(T,r),s=13}return o+=String.fromCharCode(x),r++,s=16;case 45:if(o+=String.
fromCharCode(x),r++,r===n||!Pi(e.charCodeAt(r)))return s=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return o+=m(),s=11;default:for(;r<n&&b(x);)r++,x=e.charCodeAt(
r);if(i!==r){switch(o=e.substring(i,r),o){case"true":return s=8;case"false":return s=9;case"null":return s=7}return s=16}return o+=String.fromCharCode(x),r++,s=16}}function b(x){if(fg(x)||va(x))return!1;
switch(x){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function S(){let x;do x=y();while(x>=12&&x<=15);return x}return{setPosition:p,getPosition:()=>r,scan:t?S:y,
getToken:()=>s,getTokenValue:()=>o,getTokenOffset:()=>i,getTokenLength:()=>r-i,getTokenStartLine:()=>c,getTokenStartCharacter:()=>i-u,getTokenError:()=>f}}function fg(e){return e===32||e===9}function va(e){
return e===10||e===13}function Pi(e){return e>=48&&e<=57}var i_;(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e.
_2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]="d",e[e.e=101]="e",e[e.
f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]=
"s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]=
"G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",
e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=93]="closeBracket",e[e.
colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.
slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(i_||(i_={}));var M5=new Array(20).fill(0).map((e,t)=>" ".repeat(t)),Li=200,D5={" ":{"\n":new Array(Li).fill(0).map((e,t)=>`
`+" ".repeat(t)),"\r":new Array(Li).fill(0).map((e,t)=>"\r"+" ".repeat(t)),"\r\n":new Array(Li).fill(0).map((e,t)=>`\r
`+" ".repeat(t))},"	":{"\n":new Array(Li).fill(0).map((e,t)=>`
`+"	".repeat(t)),"\r":new Array(Li).fill(0).map((e,t)=>"\r"+"	".repeat(t)),"\r\n":new Array(Li).fill(0).map((e,t)=>`\r
`+"	".repeat(t))}};var Wu;(function(e){e.DEFAULT={allowTrailingComma:!1}})(Wu||(Wu={}));function dg(e,t=[],n=Wu.DEFAULT){let r={type:"array",offset:-1,length:-1,children:[],parent:void 0};function o(c){r.type==="property"&&(r.length=c-r.offset,r=r.parent)}function i(c){return r.children.
push(c),c}s_(e,{onObjectBegin:c=>{r=i({type:"object",offset:c,length:-1,parent:r,children:[]})},onObjectProperty:(c,l,u)=>{r=i({type:"property",offset:l,length:-1,parent:r,children:[]}),r.children.push(
{type:"string",value:c,offset:l,length:u,parent:r})},onObjectEnd:(c,l)=>{o(c+l),r.length=c+l-r.offset,r=r.parent,o(c+l)},onArrayBegin:(c,l)=>{r=i({type:"array",offset:c,length:-1,parent:r,children:[]})},
onArrayEnd:(c,l)=>{r.length=c+l-r.offset,r=r.parent,o(c+l)},onLiteralValue:(c,l,u)=>{i({type:F5(c),offset:l,length:u,parent:r,value:c}),o(l+u)},onSeparator:(c,l,u)=>{r.type==="property"&&(c===":"?r.colonOffset=
l:c===","&&o(l))},onError:(c,l,u)=>{t.push({error:c,offset:l,length:u})}},n);let a=r.children[0];return a&&delete a.parent,a}function s_(e,t,n=Wu.DEFAULT){let r=ka(e,!1),o=[],i=0;function s(v){return v?()=>i===0&&v(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}function a(v){return v?
O=>i===0&&v(O,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}function c(v){return v?O=>i===0&&v(O,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),
r.getTokenStartCharacter(),()=>o.slice()):()=>!0}function l(v){return v?()=>{i>0?i++:v(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter(),()=>o.slice())===!1&&(i=1)}:
()=>!0}function u(v){return v?()=>{i>0&&i--,i===0&&v(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter())}:()=>!0}let f=l(t.onObjectBegin),d=c(t.onObjectProperty),p=u(
t.onObjectEnd),m=l(t.onArrayBegin),h=u(t.onArrayEnd),y=c(t.onLiteralValue),b=a(t.onSeparator),S=s(t.onComment),x=a(t.onError),T=n&&n.disallowComments,w=n&&n.allowTrailingComma;function $(){for(;;){let v=r.
scan();switch(r.getTokenError()){case 4:A(14);break;case 5:A(15);break;case 3:A(13);break;case 1:T||A(11);break;case 2:A(12);break;case 6:A(16);break}switch(v){case 12:case 13:T?A(10):S();break;case 16:
A(1);break;case 15:case 14:break;default:return v}}}function A(v,O=[],Ze=[]){if(x(v),O.length+Ze.length>0){let Q=r.getToken();for(;Q!==17;){if(O.indexOf(Q)!==-1){$();break}else if(Ze.indexOf(Q)!==-1)break;
Q=$()}}}function _(v){let O=r.getTokenValue();return v?y(O):(d(O),o.push(O)),$(),!0}function L(){switch(r.getToken()){case 11:let v=r.getTokenValue(),O=Number(v);isNaN(O)&&(A(2),O=0),y(O);break;case 7:
y(null);break;case 8:y(!0);break;case 9:y(!1);break;default:return!1}return $(),!0}function k(){return r.getToken()!==10?(A(3,[],[2,5]),!1):(_(!1),r.getToken()===6?(b(":"),$(),K()||A(4,[],[2,5])):A(5,
[],[2,5]),o.pop(),!0)}function C(){f(),$();let v=!1;for(;r.getToken()!==2&&r.getToken()!==17;){if(r.getToken()===5){if(v||A(4,[],[]),b(","),$(),r.getToken()===2&&w)break}else v&&A(6,[],[]);k()||A(4,[],
[2,5]),v=!0}return p(),r.getToken()!==2?A(7,[2],[]):$(),!0}function z(){m(),$();let v=!0,O=!1;for(;r.getToken()!==4&&r.getToken()!==17;){if(r.getToken()===5){if(O||A(4,[],[]),b(","),$(),r.getToken()===
4&&w)break}else O&&A(6,[],[]);v?(o.push(0),v=!1):o[o.length-1]++,K()||A(4,[],[4,5]),O=!0}return h(),v||o.pop(),r.getToken()!==4?A(8,[4],[]):$(),!0}function K(){switch(r.getToken()){case 3:return z();case 1:
return C();case 10:return _(!0);default:return L()}}return $(),r.getToken()===17?n.allowEmptyContent?!0:(A(4,[],[]),!1):K()?(r.getToken()!==17&&A(9,[],[]),!0):(A(4,[],[]),!1)}function F5(e){switch(typeof e){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(e){if(Array.isArray(e))return"array"}else return"null";return"obj\
ect"}default:return"null"}}var u_=ka,a_;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNu\
mber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(a_||(a_={}));var c_;(function(e){e[e.OpenBraceToken=1]=
"OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="Colo\
nToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=
12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(c_||(c_={}));var f_=dg;var l_;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=
5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.
InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEnd\
OfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(l_||(l_={}));function d_(e){switch(e){case 1:return"\
InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExp\
ected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"\
UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}function mg(e){if(e.startsWith("version https://git-lfs"))return{start:0,reason:"it is a Git LFS pointer, not the file itself"};let t=e.includes("<<<<<<< ")?e.search(/^<{7} /m):-1;return t===-1?void 0:
{start:t,reason:"it holds an unresolved merge conflict"}}function m_(e){let t=W5(e);if(t!==void 0)return{root:void 0,problem:{start:t,reason:`it nests more than ${200} deep`}};let n=[],r=f_(e,n,{allowTrailingComma:!0,
allowEmptyContent:!0}),[o]=n,i=o&&d_(o.error).replace(/\B[A-Z]/g," $&").toLowerCase(),s=o&&(mg(e)??{start:o.offset,reason:`it is not valid JSON: ${i}`});return{root:r&&pg(r,r.offset),problem:s}}function W5(e){
let t=u_(e,!0),n=0;for(t.scan();t.getTokenOffset()<e.length;t.scan()){let r=e[t.getTokenOffset()];if(r==="{"||r==="["?n+=1:(r==="}"||r==="]")&&n>0&&(n-=1),n>200)return t.getTokenOffset()}}function pg(e,t){
let n={start:t,end:e.offset+e.length},r=e.children??[];if(e.type==="array")return qu(r.map(i=>pg(i,i.offset)),n);if(e.type!=="object")return{value:e.value,...n};let o=r.flatMap(({children:[i,s]=[],offset:a})=>i&&
s?[[String(i.value),pg(s,a)]]:[]);return Uu(new Map(o),n)}var H5=["dependencies","devDependencies","peerDependencies","optionalDependencies"],G5=/^(node|npm|pnpm|yarn|bun|deno)$/,V5=["exports","files","style","module","main"];function h_(e){let t=hg(e),n=H5.
map(i=>t[i]).flatMap(i=>ue(i)?Object.keys(i):[]),r=Object.keys(ue(t.engines)?t.engines:{}).filter(i=>!G5.test(i)),o=V5.some(i=>t[i]!==void 0&&t[i]!=="index.js");return{name:typeof t.name=="string"?t.name:
void 0,dependencies:[...n,...r],published:t.private!==!0&&o}}function hg(e){try{let t=JSON.parse(e);return ue(t)?t:{}}catch{return{}}}var K5=new Map([["colors","color"],["spacing","dimension"],["rounded","dimension"],["typography","typography"],["components",void 0]]);function g_(e){let t=[...K5].flatMap(([r,o])=>y_(Ge(e,r),[r],o)),
n=[...Ge(e,"components")?.members??[]].flatMap(([r,o])=>{let[i,s]=[Ge(o,"textColor"),mt(o,"backgroundColor")];return typeof i?.value!="string"||s===void 0||/disabled/i.test(r)?[]:[{name:`components.${r}`,
text:i.value,on:s,kind:"text",start:i.start,end:i.end}]});return t.length>0?{format:"DESIGN.md",nodes:t,pairings:n}:void 0}function y_(e,t,n){if(!e)return[];let{members:r,start:o,end:i}=e,s=n==="typog\
raphy"&&[...r?.values()??[]].some(l=>!l.members),a=r!==void 0&&(!s||t.length===1);return[{path:t,type:n,value:a?void 0:e.value,inherits:void 0,reserved:!1,start:o,end:i},...a?[...r].flatMap(([l,u])=>y_(
u,[...t,l],n)):[]]}var Un=Nr(pa(),1);var _e=class extends Error{},J5=/\s*(?:("[^"]*"|'[^']*')|([[\]{},])|([^[\]{},]+))/g,Y5=/^([A-Za-z_][\w.-]*):(?: +|$)/,X5=2;function gg(e){if(e!==e.trim())throw new _e("white space around a value; remo\
ve it, or quote the value");if(!/^[[{]/.test(e))return b_(e);let t=(0,Un.parseDocument)(Q5(e),{schema:"failsafe",prettyErrors:!1,logLevel:"error"}),[n]=t.errors;if(n?.code==="DUPLICATE_KEY")throw new _e(
"a key stands twice in one map");if(n)throw new _e(`${g(e,60)} is not one flow list or map on one line`);return x_(t.contents),t.toJS()}function b_(e){if(/^["']/.test(e)){let n=e.indexOf(e.charAt(0),1);
if(e.includes("\\"))throw new _e("an escape; put a double quote inside single quotes");if(n===-1)throw new _e(`a quote opens in ${g(e,60)} and never closes`);if(n<e.length-1)throw new _e(`text follows\
 the closing quote in ${g(e,60)}`);return e.slice(1,-1)}let t=/[,[\]{}#]/.exec(e)?.[0];if(t)throw new _e(`an unquoted ${g(t)} in ${g(e,60)}; quote the value, and put a comment on a line of its own`);if(/^[|>][+-]?\d?$/.
test(e))throw new _e("a block scalar; write the value on one line");if(/^[&*!]!?[\w-]/.test(e))throw new _e(`an anchor, alias or tag in ${g(e,60)}; quote it if it is text`);if(/^[^"]*"$|^[^']*[^s']'$/.
test(e))throw new _e(`a quote closes in ${g(e,60)} that never opened`);return e}function Q5(e){let t=[],n="",r=new RegExp(J5);for(let o=r.exec(e);o;o=r.exec(e)){let[i,s,a,c=""]=o,l=t.at(-1)==="{"&&/[{,]$/.
test(n)?Y5.exec(c):null;if(l)n+=`${JSON.stringify(l[1])}: `,r.lastIndex=o.index+i.length-c.length+l[0].length;else if(a){if(a==="["||a==="{"?t.push(a):a!==","&&t.pop(),t.length>X5)throw new _e("a coll\
ection nested in two others; the innermost may hold only scalars");if(/[,\]}]/.test(a)&&/(,|: )$/.test(n))throw new _e(`an empty value; write ${g('""')} for one`);n+=a}else{if(t.length===0)throw new _e(
`text follows the closing bracket: ${g(i,60)}`);n+=JSON.stringify(b_(s??c.trim()))}}return n}function x_(e){for(let t of(0,Un.isCollection)(e)?e.items:[]){if((0,Un.isPair)(t)&&(t.value===null||!(0,Un.isMap)(
e)))throw new _e(`a map entry that is not ${g("key: value")}`);x_((0,Un.isPair)(t)?t.value:t)}}var e4=/^([A-Za-z_][\w.-]*):(?: (.*))?$/,t4=/^( +)- (.*)$/;function v_(e,t){let n=e.slice(t.start,t.end),r=/^\s*spec:\s*["']?PDS\//m.test(n),o=n4(n,t);if(o.problem)return r?o:void 0;let{kind:i}=o.fields;
return i!==void 0&&(r||Xr.some(s=>s===i))?o:void 0}function n4(e,{start:t,closed:n,bodyStart:r}){let o=new Map,i=new Map,s,a={start:0,end:3},c=()=>{if(s?.items.length===0)throw a=s.span,new _e(`${g(s.
key)} has no value; give it indented ${g("- ")} items, or write ${g("[]")}. Block mappings are not allowed`)};try{if(!n)throw new _e(`the frontmatter has no closing ${g("---")}`);for(let{1:l="",index:u}of e.
matchAll(/^(.*?)\r?$/gm)){if(a={start:t+u+l.length-l.trimStart().length,end:t+u+l.length},l.includes("	"))throw new _e("a tab");if(/^ *(#|$)/.test(l))continue;let[,f,d=""]=t4.exec(l)??[];if(s&&f!==void 0&&
f===(s.indent??f)){s.indent=f,i.set(`${s.key}/${s.items.length}`,a),s.items.push(gg(d));continue}c();let[,p,m]=e4.exec(l)??[];if(p===void 0)throw new _e(`${g(l,60)} is not ${g("key: value")} at the st\
art of its line`);if(o.has(p))throw new _e(`the key ${g(p)} stands twice`);s=m?void 0:{key:p,items:[],span:a},i.set(p,a),o.set(p,s?.items??gg(m??""))}return c(),{fields:Object.fromEntries(o),spans:Object.
fromEntries(i),bodyStart:r}}catch(l){if(!(l instanceof _e))throw l;return{fields:{},spans:{},bodyStart:r,problem:{start:a.start,reason:l.message}}}}var Tt=Nr(pa(),1);function k_(e,t){let n=(0,Tt.parseDocument)(e,{prettyErrors:!1,logLevel:"error"}),r=(s,a)=>{let c=t+((0,Tt.isNode)(a)&&a.range?.[0]||0),l={start:c,end:Math.max(c,t+((0,Tt.isNode)(s)&&s.range?.[1]||0))};
if((0,Tt.isSeq)(s))return qu(s.items.map(f=>r(f,f)),l);if((0,Tt.isMap)(s))return Uu(new Map(s.items.map(({key:f,value:d})=>[String(f),r(d,f)])),l);let u=(0,Tt.isAlias)(s)?s.resolve(n):s;return{value:(0,Tt.isScalar)(
u)?u.value:null,...l}},[o]=n.errors,i=o&&{start:t+o.pos[0],reason:`its frontmatter is not valid YAML: ${ie(o.message).replaceAll("`","'")}`};return{root:r(n.contents,n.contents),problem:i}}function w_(e,t){let n=_t(),r=Ai(e);if(!r)return n;let o=e.slice(r.start,r.end),i=/^\s*(spec|kind):/m.test(o)?v_(e,r):void 0;if(i)return{...n,artifact:i};if(!t||!/^(colors|spacing|rounded|typography|components):/m.
test(o))return n;let{root:s,problem:a}=k_(o,r.start),c=s&&g_(s);return{...n,problems:a?[a]:[],...c&&{tokens:c}}}var r4=/<%|\{%|<\?php|:[^;{}\n]*\{\{/;function S_(e,t){let n=Ai(e),o=n?.closed&&!/\{[^{}]*:/.test(e.slice(0,n.end))?Ig(e,[{start:0,end:n.bodyStart}]," "):e,i=_t();return of({...Mi(o,0),...t},i),i.problems.
length>0&&r4.test(o)&&o4(o,t)||i}function o4(e,t){let{text:n,expressions:r}=Cg(e,"template"),o=_t();of({...Mi(n,0),...t},o);let[i]=r;if(!(!i||o.problems.length>0)){for(let{start:s,end:a}of r)Tn(e.slice(
s,a),o);return o.gaps.push({start:i.start,reason:"it is a template, and what its tags write is not read"}),o}}var i4=/"(\$value|\$ref|resolutionOrder|org\.parley\.pds)"|"value"\s*:\s*"(#|\{|rgb|hsl|[\d.]+(px|r?em))/;async function $_(e,t){try{let n=await a4(e,t),r=e.reader==="mentions"||!s4(n)?[]:t_(t);return r.
length>0?{...n,directives:r}:n}catch(n){if(!(n instanceof RangeError))throw n;let r=_t();return Tn(t,r),{...r,problems:[{start:0,reason:"it nests too deeply to be read"}]}}}function s4({blocks:e,elements:t,
tokens:n}){return e.length>0||t.length>0||n!==void 0}async function a4(e,t){let n=_t(),r=Mi(t,0),o=e.reader==="styles"||e.reader==="markup"?mg(t):void 0;switch(e.reader){case"styles":{let i=S_(t,e);return o?
{...i,problems:[o]}:i}case"markup":await(await import("./markup-AFQ44D6L.js")).readMarkup(r,e.syntax,n);break;case"script":{let i=await Rg(r,n);for(let s of i)await(await import("./markup-AFQ44D6L.js")).
readMarkup(s,"html",n);if(n.problems.length>0&&c4(t))return l4(n);if(!e.tailwindConfig)break;return{...n,tokens:(await import("./tailwind-config-BEEXBNGK.js")).readTailwindTheme(r)}}case"tokens":return u4(
t,e.named);case"markdown":return w_(t,e.designMd);case"manifest":return{...n,manifest:h_(t)};case"mentions":Tn(t,n);break;case"none":break}return o?{...n,problems:[o]}:n}function c4(e){return Ai(e)?.closed||
/^\s*(<%|\{%)/m.test(e)}function l4(e){let t=e.problems.map(({start:n})=>({start:n,reason:"it is a template of a script, which is not read"}));return{...e,problems:[],gaps:t}}function u4(e,t){let n=_t(),
{root:r,problem:o}=t||i4.test(e)?m_(e):{root:void 0,problem:void 0},i=r&&r_(r);return Tn(e,n),o&&(t||i||e.includes('"$value"'))&&n.problems.push(o),i?{...n,tokens:i}:n}var Hu=class{#e=new Map;#t=new Map;#n;constructor(t){this.#n=t}async factsFor(t,n){let r=n.map(({entry:i})=>i).filter(i=>!this.#e.has(yg(i)));for await(let[i,s]of Eu(t,r))this.#e.set(yg(i),Ni(s));let o=[];
for(let{entry:i,formatFor:s}of n){let a=this.#e.get(yg(i))??Ni(new Uint8Array);o.push(await this.read(a,s(a.text))),this.#n?.(o.length,n.length)}return o}async read(t,n){let r=this.#t.get(t)??new Map,
o=JSON.stringify(n),i=r.get(o)??await $_(n,t.text);return!r.has(o)&&(i.blocks.length>0||i.tokens)&&wp(t.text)&&await Wk(),this.#t.set(t,r.set(o,i)),{...t,format:n,facts:i}}};function yg({id:e,size:t}){
return`${e} ${t}`}function Ni(e){let t=Qt(e);return{text:t.text,lines:new wr(t.text),digest:()=>Ot(KO(t))}}import{isAbsolute as v4}from"node:path";var f4=e=>e.split(" ").map(t=>`.${t}`),jt=(e,t)=>f4(e).map(n=>[n,t]),O_=new Map([...jt("css",{reader:"styles",dialect:"css",scoped:!1}),...jt("scss pcss postcss",{reader:"styles",dialect:"scss",scoped:!1}),
...jt("less",{reader:"styles",dialect:"less",scoped:!1}),...jt("html htm xhtml",{reader:"markup",syntax:"html"}),...jt("erb twig liquid njk jinja jinja2 j2 hbs handlebars mustache ejs eex php phtml go\
html",{reader:"markup",syntax:"template"}),...["vue","svelte","astro","mdx"].flatMap(e=>jt(e,{reader:"markup",syntax:e})),...jt("js jsx mjs cjs ts tsx mts cts",{reader:"script",tailwindConfig:!1}),...jt(
"sass",{reader:"mentions",language:"indented Sass"}),...jt("styl stylus",{reader:"mentions",language:"Stylus"}),...jt("sss",{reader:"mentions",language:"SugarSS"}),...jt("haml slim pug jade cshtml raz\
or heex jsp marko",{reader:"mentions",language:"this template language"}),...jt("rb py go rs java kt cs ex exs elm clj cljs dart swift scala lua coffee svg xml yml yaml toml tmpl tpl templ",{reader:"m\
entions"})]),T_={reader:"none"},d4=/^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$|\.d\.[cm]?ts$/;function wa(e){let t=Se(e).toLowerCase(),n=Di(t);if(d4.test(t))return T_;if(t==="package.\
json")return{reader:"manifest"};if(n===".json"||n===".jsonc"||n===".tokens")return{reader:"tokens",named:/(^|[.-])(tokens|resolver)(\.jsonc?)?$/.test(t)};if(n===".md"||n===".markdown")return{reader:"m\
arkdown",designMd:t==="design.md"};if(t.endsWith(".blade.php"))return{reader:"markup",syntax:"blade"};let r=O_.get(n)??T_;if(r.reader==="script")return{...r,tailwindConfig:t.startsWith("tailwind.confi\
g.")};if(r.reader==="styles")return{...r,scoped:/\.module\.\w+$/.test(t)};let o=r.reader==="markup"&&r.syntax==="template"?Di(t.slice(0,-n.length)):"";return O_.get(o)?.reader==="styles"?{reader:"ment\
ions",language:"a templated stylesheet"}:/^\.(js|json|text|txt|yml|yaml|xml|env)$/.test(o)?{reader:"mentions"}:r}function Sa(e){return e.reader==="styles"||e.reader==="tokens"?e.reader:e.reader==="mar\
kup"||e.reader==="script"?"markup":void 0}var bg=1024*1024,xg=32*bg;function __({path:e,format:t,facts:n,lines:r}){let o=t.reader==="markdown"&&n.problems.length>0?"tokens":Sa(t),i=s=>{let{reason:a,start:c}=s.reduce((l,u)=>u.start<l.start?u:l);
return{reason:a,line:r.position(c).line}};return n.problems.length>0?{path:e,state:"unreadable",kind:o,...i(n.problems)}:n.gaps.length>0?{path:e,state:"partial",kind:o,...i(n.gaps)}:t.reader==="mentio\
ns"&&t.language?A_(e,t.language):n.tokens?{path:e,state:"read",kind:"tokens"}:n.artifact?{path:e,state:"read",kind:"artifacts"}:t.reader==="markdown"?$a(e,"Markdown that is no PDS artifact and holds n\
o tokens"):o==="tokens"?$a(e,"JSON that holds no design tokens"):t.reader==="script"&&n.blocks.length+n.elements.length===0?$a(e,"a script with no styles or markup"):o?{path:e,state:"read",kind:o}:$a(
e,P_(e))}function E_({path:e,kind:t,size:n},r,o){let i=Sa(r),s=r.reader==="mentions"?r.language:void 0,a=s!==void 0||i!==void 0&&(r.reader!=="tokens"||r.named);if(t==="submodule")return{path:e,state:"\
skipped",reason:"a submodule"};if(!a)return $a(e,t==="symlink"?"a symbolic link":o??P_(e));if(t==="symlink")return{path:e,state:"skipped",kind:i,reason:"a symbolic link, which is not followed"};if(o)return{
path:e,state:"skipped",kind:i,reason:o};if(s)return A_(e,s);let c=`it is ${Math.ceil(n/bg)} MB, and the limit is ${xg/bg} MB`;return{path:e,state:"unreadable",kind:i,reason:c,line:1}}function A_(e,t){
return{path:e,state:"unsupported",reason:`${t} is not read`}}function $a(e,t){return{path:e,state:"unrelated",reason:t}}function P_(e){let t=Di(e);return/^\.\w{1,12}$/.test(t)?`no reader for ${t}`:"no\
 reader for this kind of file"}var p4=500,m4=/^(https?:)?\/\//i,h4=/^(\.|\/|[~@#]\/|\$|#|[a-z]+:)/i,g4=/^(@[\w.-]+\/[\w.-]+|[\w.-]+)(\/.*)?$/;async function N_(e,t,{disk:n,store:r,sources:o}){let i=new Map,s=[],a=new Set(e.map(({facts:f})=>f.
manifest?.name)),c=new Set(e.filter(({format:f})=>f.reader==="styles").map(({path:f})=>L_(f))),l=e.filter(Lt),u=async f=>{for(let d of f){if(t.entries.has(d)||i.has(d))return!0;let p=wa(d),h=(p.reader===
"styles"||p.reader==="tokens")&&i.size<p4?n.read(d):void 0;if(!h)continue;let y={...await r.read(Ni(h),p),path:d,role:"external"};return i.set(d,y),l.push(y),!0}return!1};for(let f of o)await u([f]);for(let{
path:f,facts:d,role:p}of l)for(let{specifier:m,kind:h}of d.imports){if(h!=="style"||m.includes("\uE000"))continue;let y=m.replace(/^(pkg:|~(?!\/))|[?#].*$/g,""),[,b,S=""]=(h4.test(y)?null:g4.exec(y))??
[];if(m4.test(y))s.push({from:f,specifier:m});else if(await u(I_(Ie(ke(f),y))))continue;if(!b||a.has(b)||b==="tailwindcss"||await u(b4(ke(f),b,S,n)))continue;let x=!b.startsWith("@")&&c.has(L_(y))&&!y4(
e,b),T=d.elements.length>0&&d.elements.some(({attributes:w})=>w.href===m);!x&&p!=="external"&&(!T||b==="node_modules")&&s.push({from:f,specifier:y})}return{external:[...i.values()],unreadImports:s}}function y4(e,t){
return e.some(({facts:n})=>n.manifest?.dependencies.includes(t))}function L_(e){return Se(e.replace(/\/_?index\.\w+$/,"")).replace(/^_|\.\w+$/g,"")}function I_(e){if(!e)return[];let t=`${e.slice(0,-Se(
e).length)}_${Se(e)}`,n=[".css",".scss",".less","/index.css","/index.scss","/_index.scss"].map(r=>e+r);return[e,...n,t,`${t}.scss`]}function b4(e,t,n,r){for(let o of Fi(e)){let i=Ie(o,`node_modules/${t}`)??
"",s=r.read(`${i}/package.json`);if(!s)continue;let{exports:a,style:c,sass:l,main:u}=hg(Qt(s).text);return[...x4(a,`.${n}`),...n?[`.${n}`]:[c,l,u,"index"]].flatMap(d=>typeof d=="string"?I_(Ie(i,d)):[])}
return[]}function x4(e,t){return!ue(e)||!Object.keys(e).some(n=>n.startsWith("."))?t==="."?Gu(e):[]:Object.entries(e).flatMap(([n,r])=>{let[o="",i]=n.split("*");return i===void 0?n===t?Gu(r):[]:!t.startsWith(
o)||!t.endsWith(i)?[]:Gu(r).map(s=>s.replace("*",()=>t.slice(o.length,t.length-i.length)))})}function Gu(e){return typeof e=="string"?[e]:typeof e=="object"&&e!==null?Object.values(e).flatMap(Gu):[]}var k4={reader:"mentions"},w4=2*1024*1024;async function R_(e,{settings:t,store:n,disk:r,previous:o}){let i=new ll(t.scope),s=[t.design.contract,t.design.waivers].flatMap(x=>x??[]),a=[...e.entries.values()].
map(x=>{let T=i.skipByPath(x.path,e),w=o?.byPath.get(x.path)?.role==="judged";return{entry:x,format:wa(x.path),skip:w||s.includes(x.path)?null:T}}),c=({entry:{path:x},skip:T})=>!!T&&/\.min\.\w+$/.test(
x)&&e.entries.has(x.replace(/\.min(?=\.\w+$)/,"")),l=a.filter(x=>S4(x)&&!c(x)),u=l.map(x=>({entry:x.entry,formatFor:T=>$4(x,T)})),d=(await n.factsFor(e,u)).map((x,T)=>{let{entry:w,skip:$}=l[T];return{
...x,path:w.path,role:$?.role??(i.isNamed(w.path)?"judged":"context")}}),{external:p,unreadImports:m}=await N_(d,e,{disk:r,store:n,sources:t.tokens.sources}),h=[...d,...p];for(let x of s.filter(T=>v4(
T))){let T=r.read(x);T&&h.push({...await n.read(Ni(T),wa(x)),path:x,role:"external"})}let y=new Map(h.map(x=>[x.path,x])),b=a.filter(({entry:x})=>i.isNamed(x.path)).map(({entry:x,format:T,skip:w})=>{let $=w?
void 0:y.get(x.path);return $?__($):E_(x,T,w?.reason)}),S=d.filter(({role:x})=>x==="judged");return{files:h,judged:S,byPath:y,coverage:b,tokenSettings:t.tokens,designSettings:t.design,unreadImports:m,
previous:o}}function S4({entry:e,format:t,skip:n}){if(e.kind!=="file"||t.reader==="none"||n&&t.reader==="markdown")return!1;let r=t.reader==="mentions"||n&&t.reader!=="styles";return e.size<=(r?w4:xg)}
function $4(e,t){let{format:n}=e,r=Sa(n);if(e.skip===void 0&&(r==="styles"||n.reader==="script"&&r==="markup")&&(e.skip=Sw(t,n.reader==="styles"&&n.dialect==="css")),!e.skip)return n;let o=r==="styles"||
r==="tokens"&&e.skip.role!=="vendored";return n.reader==="manifest"||o&&e.skip.role!=="test"?n:k4}var O4=.5,T4=.25,_4=50;function z_(e,t,n,r){let o=new Map,i=new Map,s=[...e.entries.values()].filter(({path:u})=>!t.entries.has(u)),a=j(s,({id:u})=>u),c=[];for(let u of t.entries.values()){let{path:f}=u,
d=e.entries.get(f),p=(d?void 0:a.get(u.id))??[],m=p.findIndex(y=>Se(y.path)===Se(f)),[h]=p.splice(Math.max(0,m),1);h?(i.set(h.path,f),o.set(f,{path:f,change:"renamed",from:h.path})):d?d.id!==u.id&&o.set(
f,{path:f,change:"edited"}):c.push(u)}let l=s.filter(({path:u})=>!i.has(u));for(let{from:u,path:f}of E4(l,c,n,r))i.has(u)||o.has(f)||(i.set(u,f),o.set(f,{path:f,change:"edited",from:u}));for(let{path:u}of c)
o.has(u)||o.set(u,{path:u,change:"added"});return{changed:o,renames:i,removed:s.map(({path:u})=>u).filter(u=>!i.has(u))}}function E4(e,t,n,r){if(e.length===0||t.length===0)return[];let o=new Map;for(let{
path:s}of e){let a=C_(n(s)),c={from:s,size:a.size};for(let l of a)tn(o,l,c)}return t.flatMap(({path:s})=>{let a=C_(r(s)),c=[...a].map(l=>o.get(l)??[]).filter(l=>l.length<_4);return[...j(c.flat(),l=>l)].
flatMap(([{from:l,size:u},f])=>{let d=f.length/Math.max(u,a.size);return d>=(Se(l)===Se(s)?T4:O4)?[{from:l,path:s,score:d}]:[]})}).sort((s,a)=>a.score-s.score)}function C_(e){let t=(e??"").toLowerCase().
replace(/[ \t\r"']+/g,"");return new Set(t.split(/[\n;{}<>]+/).filter(n=>n!==""))}async function Rle(e){let{head:t,base:n,now:r,disk:o=Xh}=e,i=new Hu(e.onProgress),s=(l,{settings:u},f)=>R_(l,{settings:u,store:i,disk:o,previous:f});if(n)return A4(e,n,s);let a=await Au(new $i(t,o),e.
policy),c=await s(t,a);return D_([c]),Qh(lg(c,ma(a,a.level??(e.claimFromContract?Ls(c):void 0)),{now:r}))}async function A4(e,t,n){let{head:r,now:o,disk:i=Xh,policyFrom:s="base"}=e,a=await OT({base:t,
head:r},e.policy,i,s),c=await n(t,a.applied),l=await n(r,a.applied,c);D_([c,l]);let u=AT(a,c,l,s),f=e.approvals==="granted"||!L4(l)?void 0:await e.approvals?.(),d=(A,_)=>lg(A,_,{now:o,change:{roster:s===
"head"?A:c,base:e.approvals==="granted"?A:c,approvals:f}}),p=d(c,ma(a.applied,u.heldAtBase)),m=d(l,ma(a.applied,u.heldAtHead)),h=new Nu(p,m,z_(t,r,M_(c),M_(l))),y=PT(h),b=null;if(TT(a)||u.lowered){let A=a.
applied===a.base&&!a.headError?a.head:void 0,_=A&&d(await n(r,A),ma(A,u.head));b={...P4(a,h,_&&ET(_,m,y.findings)),lowered:u.lowered}}let S={base:{commit:t.commit,policy:a.base,claim:u.base},head:{commit:r.
commit,policy:a.head,claim:u.head}},x=kT(h,y,S,b),T=[...y.findings,...NT(x.fixed,x.tokens,m)],w=$T({base:p,head:m,findings:T,delta:x}),$=m.policy.stamp.refused?sn.refused:w.passed?sn.pass:sn.findings;
return{...Qh(m),findings:T,delta:x,gate:w,exit:$}}function P4(e,{changes:t},n=[]){let r=e.applied===e.base?"base":"head";return{files:_T(e,t),applied:r,hidden:n,error:e.headError}}function M_({byPath:e}){
return t=>e.get(t)?.text}function L4(e){return Ei(e).entries.some(({counterSignedBy:t})=>t.toLowerCase().startsWith(Or))}function D_(e){let t=r=>V(r).contractError,n=r=>r.designSettings.waivers&&Ei(r).
error;for(let r of[e.map(t),e.map(n)])if(r.every(o=>o))throw new oe(r.at(-1))}function uo(e){return e.findings.filter(t=>t.status!=="existing")}function Vu({findings:e,unjudgeable:t,outOfScope:n,waivers:r}){let o=e.filter(({verdict:i})=>i==="VIOLATION").length;return{violation:o,"needs-review":e.length-o,unjudgeable:t.length,waived:r.reduce((i,s)=>i+
s.findings,0),"out-of-scope":n.length}}var N4=14;function Oa({daysLeft:e}){return e!==void 0&&e<=N4}function Ku(e){return e?e.verified===e.claimed?`${e.claimed} verified`:`${e.claimed} claimed, not ve\
rified`:"not claimed"}var vg={unreadable:"Files that could not be read in full","not-read":"Files in a language that is not read",doubt:"Places that the source does not settle",obligation:"Obligations\
 of the level that could not be verified","no-contract":"Rules that need a contract","no-input":"Rules with nothing to examine",tier:"Rules that need a running interface",judgement:"Rules left to judg\
ement","no-detector":"Rules with no detector"};function Ta(e){let t=Object.keys(vg);return[...j(e,({reason:r,violation:o,at:i})=>`${r}\0${o}\0${r==="unreadable"?i?.path:""}`).values()].sort(([r],[o])=>t.
indexOf(r?.reason??"")-t.indexOf(o?.reason??""))}function Er(e){let t=j(e,({rule:r,cause:o,blocking:i})=>`${r}\0${o}\0${i}`),n=([r])=>r?Number(r.blocking)*100+ +(r.verdict==="VIOLATION")*10+r.severity:
0;return[...t.values()].sort((r,o)=>n(o)-n(r)||o.length-r.length)}function Ii(e){let t=e.filter(({state:o})=>o==="skipped"||o==="unsupported"||o==="unrelated"),n=j(t,({state:o,reason:i=""})=>o==="unre\
lated"?"no styles or tokens":i),r=([o])=>+(o?.state==="unrelated");return[...n].sort(([,o],[,i])=>r(o)-r(i)||i.length-o.length)}function _a({state:e}){return e==="read"||e==="partial"||e==="unreadable"}function Ule(e){let t=uo(e),r=[["VIOLATION",t.filter(({verdict:i})=>i==="VIOLATION").map(yo)],["NEEDS_REVIEW",t.filter(({verdict:i})=>i==="NEEDS_REVIEW").map(yo)],["WAIVED",e.waivers.filter(({state:i})=>i===
"applied").map(bo)],["FIXED",e.delta?.fixed.map(yo)??[]],["UNJUDGEABLE",(e.delta?.becameUnjudgeable??e.unjudgeable).map(Zg)]].filter(([,i])=>i.length>0).map(([i,s])=>[i,...s.map(a=>`  ${a}`)].join(`
`));return`${[["Design Check \u2014 implements PDS/1.0",...kg(e).map(([i,s])=>`${i.padEnd(12)} ${s}`)].join(`
`),...r,wg(e).join(`
`)].join(`

`)}
`}function kg(e){let{registry:t,coverage:n,level:r,tokenSources:o,delta:i,waivers:s}=e,a=[],c=(u,...f)=>{for(let d of f)d&&a.push([u,d])};t.status==="absent"&&c("registry","absent \u2014 rule checks refuse\
d"),c("registry",t.path&&`${t.version??"unversioned"} digest ${t.digest} (${go(t.path)})`),c("packs",t.status!=="absent"&&t.packs.length>0&&`${t.packs.join(", ")}${t.path?"":` digest ${t.digest}`}`),c(
"surface",t.path&&e.surface),c("contract",e.contract&&go(e.contract)),c("level",r&&(r.verified?`claimed ${r.claimed}, verified ${r.verified}`:`claimed ${r.claimed}, not verified`)),c("unmet",r?.obligations.
filter(({result:u})=>u!=="met").map(({obligation:u})=>u).join(", ")),c("tokens",o.length>0&&W(o.map(({path:u,tokens:f,external:d})=>`${go(u)} (${f}${d?", external":""})`))),c("read",X(n.filter(_a).length,
"file")),c("not read",Ii(n).map(([u,f])=>`${f.length} ${u}`).join("; ")),c("unreadable",...n.filter(({state:u})=>u==="unreadable").map(({path:u,line:f=0,reason:d=""})=>Bt({path:u,line:f},d))),c("base",
i&&`${i.base.commit?.slice(0,12)??"given"}, ${Ku(i.base.level).replace("not claimed","no level claimed")}`),c("claim",i?.policy?.lowered&&`lowered from ${i.policy.lowered.from} to ${i.policy.lowered.to??
"none"}`),c("policy",i?.policy&&`edited${i.policy.files.length>0?` in ${W(i.policy.files.map(go))}`:""}; judged by the ${i.policy.applied}'s; the edit would hide ${X(i.policy.hidden.length,"finding")}`);
let l=r?.recusalNotAnchored??[];return c("recusal",l.length>0&&ie(`not anchored for ${l.join(", ")}: no other artifact records the id`)),c("not decided",r?.systemRulesNotDecided.join(", ")),c("waiver \
rejected:",...s.filter(({state:u})=>u==="rejected").map(Ia)),c("waiver unused:",...s.filter(({state:u})=>u==="unused").map(bo)),c("waiver expiring:",...s.filter(Oa).map(bo)),c("note",...t.warnings,...e.
notes),a}function wg(e){let t=Vu(e),n=`violations ${t.violation}, needs-review ${t["needs-review"]}, unjudgeable ${t.unjudgeable}, waived ${t.waived}, out of scope ${t["out-of-scope"]}`,{gate:r,delta:o,
findings:i}=e;if(!r||!o)return[`verdict ${e.verdict} \u2014 ${n}`];let s=uo(e).length,a=o.inScope?`new ${s}, fixed ${o.fixed.length}, existing ${i.length-s}`:"the change touches nothing in scope",c=r.
reasons.map(({path:l=null,line:u=0,message:f})=>`  ${Bt({path:l,line:u},f)}`);return[`verdict ${e.verdict} \u2014 ${n}`,`gate ${r.passed?"passed":"failed"} \u2014 ${a}`,...c]}import{createHash as I4}from"node:crypto";var j_=`
:root { color-scheme: light dark; --ink: light-dark(#1c2430, #e6e9ee); --soft: light-dark(#566070, #a3acba);
  --page: light-dark(#fff, #14181f); --well: light-dark(#f4f5f7, #1e242e); --line: light-dark(#d9dde3, #333c49);
  --bad: light-dark(#b3261e, #ff8f87); --warn: light-dark(#8a5a00, #f0c060); --good: light-dark(#1b6e3a, #7fd6a0); }
body { margin: 0 auto; max-width: 64rem; padding: 1.5rem; font: 1rem/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); overflow-wrap: anywhere; }
h1 { margin: 0 0 .5rem; font-size: 1.5rem; } h2 { margin-top: 2rem; font-size: 1.125rem; }
code, pre { font: .875rem/1.5 ui-monospace, monospace; }
code { padding: 0 .25em; border-radius: 4px; background: var(--well); }
pre { margin: .5rem 0; padding: .5rem .75rem; overflow-x: auto; border-radius: 4px; background: var(--well); overflow-wrap: normal; }
mark { color: inherit; background: none; text-decoration: underline wavy var(--bad); text-underline-offset: 4px; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem; } dt, .rule, .number, output { color: var(--soft); } dd { margin: 0; }
form { position: sticky; top: 0; display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: end; padding: .75rem 0; background: var(--page); }
label { display: grid; font-size: .875rem; } input, select { max-width: 16rem; min-height: 2rem; box-sizing: border-box; font: inherit; }
article { padding: .75rem 0; border-top: 1px solid var(--line); } article p { margin: .25rem 0; }
.blocking, .failed { color: var(--bad); } .violation, .review { color: var(--warn); } .passed { color: var(--good); }
.swatch { display: inline-block; width: .9em; height: .9em; margin-right: .3em; vertical-align: -.1em; border: 1px solid var(--soft); border-radius: 2px; }
`,Sg=`
const form = document.querySelector("form");
const findings = [...document.querySelectorAll("article")];
function filter() {
  const { text, ...exact } = Object.fromEntries(new FormData(form));
  for (const finding of findings) {
    const matches = Object.entries(exact).every(([key, value]) => value === "" || finding.dataset[key] === value);
    finding.hidden = !(matches && finding.textContent.toLowerCase().includes(text.toLowerCase()));
  }
  form.querySelector("output").value = findings.filter((finding) => !finding.hidden).length + " of " + findings.length + " shown";
}
form?.addEventListener("input", filter);
form?.addEventListener("submit", (event) => event.preventDefault());
if (form) filter();
`;var R4=5e3,C4=`default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${I4("sha256").update(Sg).digest("base64")}'`;function Ft(e){return ie(e).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}
function Ri(e){return e.split("`").map((n,r)=>{if(r%2===0)return Ft(n);let o=cr(/\[(#\w+)\]/.exec(n)?.[1]??n);return`<code>${o?`<span class="swatch" style="background:${Ee(o)}"></span>`:""}${Ft(n)}</c\
ode>`}).join("")}function B_({blocking:e,verdict:t}){return e?"blocking":t==="VIOLATION"?"violation":"review"}function tue(e){let{gate:t,verdict:n,findings:r,exit:o}=e,i=`Design Check: ${t?`this chang\
e ${t.passed?"passes":"is blocked"}`:n}`,s=kg(e).map(([u,f])=>`<dt>${Ft(u)}</dt><dd>${Ri(f)}</dd>`),a=Er(r).flat().slice(0,R4),c=Ta(e.unjudgeable).map(u=>{let f=le(u.map(({rule:d,at:p})=>`<code>${Ft(p?
Bt(p,"").trim():d)}</code>`));return`${W(f,"and",30)}: ${Ri(u[0]?.violation??"")}`}),l=Ii(e.coverage).map(([u,f])=>`${Ri(u)}: ${W(f.map(({path:d})=>`<code>${Ft(d)}</code>`),"and",10)}`);return`<!docty\
pe html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${C4}">
<title>${i}</title>
<style>${j_}</style>
</head>
<body>
<main>
<h1 class="${o===0?"passed":"failed"}">${i}</h1>
<p>${wg(e).map(Ri).join("<br>")}</p>
<dl>${s.join("")}</dl>
<h2>${X(r.length,"finding")}${r.length>a.length?`, of which the first ${a.length} are here`:""}</h2>
${r.length>0?z4(a):""}
${a.map(M4).join(`
`)}
${F_("Unjudgeable: not decided, and not counted as passing",c)}
${F_("Not inspected",l)}
</main>
<script>${Sg}</script>
</body>
</html>
`}function F_(e,t){return t.length===0?"":`<h2>${e}</h2>
<ul>${t.map(n=>`<li>${n}</li>`).join(`
`)}</ul>`}function z4(e){let t=(n,r,o)=>{let i=le(o).sort().map(s=>`<option>${Ft(s)}</option>`);return i.length===0?"":`<label>${n}<select name="${r}"><option value="">all</option>${i.join("")}</selec\
t></label>`};return`<form>
<label>Search<input type="search" name="text"></label>
${t("Rule","rule",e.map(({rule:n})=>n))}
${t("Kind","kind",e.map(B_))}
${t("Status","status",e.flatMap(({status:n})=>n??[]))}
<output aria-live="polite"></output>
</form>`}function M4(e){let{rule:t,status:n="",violation:r,remedy:o}=e,i=B_(e);return`<article data-rule="${Ft(t)}" data-kind="${i}" data-status="${n}">
<p><b>${Ft(Bt(e,""))}</b><b class="${i}">${i}</b> <span class="rule">${Ft(t)}${n&&`, ${n}`}</span></p>
<p>${Ri(Sn(r))}</p>${D4(e)}
<p>${Ri(Sn(o))}</p>
</article>`}function D4({excerpt:e,line:t}){if(!e)return"";let{text:n,start:r,end:o}=e;return`<pre tabindex="0"><span class="number">${t}  </span>${Ft(n.slice(0,r))}<mark>${Ft(n.slice(r,o))}</mark>${Ft(
n.slice(o))}</pre>`}var j4=1,$g=[_n.T0,_n.T1];function F4(e){let{capability:t,delta:n,waivers:r}=e;return{schema:j4,implements:"PDS/1.0",kind:"AUDIT","generated-by":"design-check",surface:e.surface,registry:B4(e.registry),
"policy-digest":e.policyDigest,capability:{tiers:$g,"rules-with-detector":t.map(({rule:o})=>o).sort(),detectors:t.map(o=>({...o,tier:_n[o.tier]}))},tiers:{requested:$g,executed:$g,unavailable:[_n.T2,_n.
T3]},inputs:Z4(e),stack:e.stack,"token-sources":e.tokenSources,contract:e.contract,level:e.level&&U4(e.level),findings:e.findings.map(yo),"findings-detail":e.findings.map(Ju),unjudgeable:e.unjudgeable.
map(Og),"out-of-scope":e.outOfScope.map(({rule:o,surface:i})=>`${o} \u2014 surface ${i}, this run targets ${e.surface}`),"waivers-applied":r.flatMap(o=>Array.from({length:o.findings},()=>bo(o))),"waiv\
er-errors":r.filter(({state:o})=>o==="rejected").map(Ia),waivers:r.map(q4),adoption:U_(e.adoption),exceptions:e.exceptions,notes:e.notes,counts:Vu(e),verdict:e.verdict,delta:n&&W4(n,e.findings),gate:e.
gate,exit:e.exit}}function sue(e){return`${JSON.stringify(F4(e),null,2)}
`}function B4({declaredWithoutRecord:e,...t}){return{...t,"declared-without-record":e}}function Z4({coverage:e,findings:t}){let n=i=>t.filter(s=>s.rule===i).map(({path:s,line:a,violation:c})=>`${s} (l\
ine ${a}: ${c})`),r=i=>e.filter(s=>s.kind===i&&_a(s)).map(({path:s})=>s),o=i=>i.map(({path:s,reason:a,line:c})=>`${s} (${c?`line ${c}: `:""}${a})`);return{artifacts:r("artifacts"),tokens:r("tokens"),styles:r(
"styles"),markup:r("markup"),"not-inspected":o(e.filter(i=>!_a(i))),unparsable:n("pds-check:l1-frontmatter-parses"),unreadable:o(e.filter(({state:i})=>i==="unreadable")),"partly-read":o(e.filter(({state:i})=>i===
"partial")),"invalid-kind":n("pds-check:l1-artifact-kind")}}function U4({claimed:e,verified:t,obligations:n,recusalNotAnchored:r,systemRulesNotDecided:o}){return{claimed:e,verified:t,"highest-verifiab\
le":"L3",obligations:n,unmet:n.filter(({result:i})=>i!=="met").map(({obligation:i})=>i),"recusal-not-anchored":r,"system-rules-not-decided":o}}function Ju(e){let{rule:t,verdict:n,severity:r,path:o,line:i,
column:s,remedy:a,fingerprint:c,blocking:l,fix:u,status:f}=e;return{rule:t,verdict:n,class:e.class,severity:r,tier:_n[e.tier],"system-blind":e.systemBlind,path:o,line:i,column:s,"end-line":e.endLine,"\
end-column":e.endColumn,violation:Bt(e,e.violation),remedy:a,cause:e.cause,fingerprint:c,blocking:l,fix:u,status:f}}function Og({rule:e,reason:t,violation:n,remedy:r,at:o}){return{rule:e,verdict:"UNJU\
DGEABLE",reason:t,path:o?.path,line:o?.line,violation:Bt(o,n),remedy:r}}function q4({grantedBy:e,counterSignedBy:t,daysLeft:n,...r}){return{...r,"granted-by":e,"counter-signed-by":t,"days-left":n}}function U_({
throughTokens:e,literal:t}){return{"through-tokens":e,literal:t}}function Z_({commit:e,verdict:t,level:n,findingsByRule:r,unjudgeable:o,registryDigest:i,policyDigest:s,adoption:a}){return{commit:e,verdict:t,
level:n,"findings-by-rule":r,unjudgeable:o,"registry-digest":i,"policy-digest":s,adoption:U_(a)}}function W4(e,t){let n=r=>t.filter(({status:o})=>o===r).length;return{base:Z_(e.base),head:Z_(e.head),"\
in-scope":e.inScope,counts:{new:n("new"),worsened:n("worsened"),existing:n("existing"),fixed:e.fixed.length,unverified:e.unverified.length},files:e.files,fixed:e.fixed.map(Ju),unverified:e.unverified.
map(Ju),"became-unjudgeable":e.becameUnjudgeable.map(Og),"became-judgeable":e.becameJudgeable.map(Og),obligations:e.obligations,tokens:e.tokens,"added-exceptions":e.addedExceptions,policy:e.policy&&{...e.
policy,hidden:e.policy.hidden.map(Ju)}}}var Tg=3;function _g(e,t){let{gate:n,delta:r}=e;if(!n||!r)return Yu(e);let o=e.findings.filter(l=>l.blocking),i=n.reasons.filter(({kind:l})=>l!=="findings"),s=[...i.filter(({kind:l})=>l!=="level").map(
({path:l,line:u,message:f})=>`${l?`${yt(t,l,u)} `:""}${gt(f)}`),...Er(o).map(l=>G4(l,t)),...i.filter(({kind:l})=>l==="level").map(({message:l})=>gt(l))],a=s.length===Tg+1?s.length:Tg,c=s.length>a?`
- and ${X(s.length-a,"more cause")}, below`:"";return se(`### ${H4(e,n,r)}`,Ke(s.slice(0,a),a,l=>l)+c)}function q_({findings:e,gate:t}){let n=e.filter(o=>o.blocking),r=(t?.reasons??[]).filter(({kind:o})=>o!==
"findings");return Er(n).length===n.length&&n.length+r.length<=Tg+1}function H4(e,t,n){let r=e.findings.filter(a=>a.blocking).length;if(r>0)return`\u274C Design Check: ${X(r,"finding blocks","findings\
 block")} this change`;if(!t.passed)return`\u274C Design Check: ${t.reasons.some(({kind:a})=>a==="level")?"this change breaks the claimed level":"this change cannot be judged"}`;if(!n.inScope)return"\u2705\
 Design Check: this change touches nothing in scope";let o=uo(e).length,i=n.files.filter(({state:a})=>a==="unsupported"||a==="partial").length;return`\u2705 Design Check: ${[o>0?`nothing blocks, ${X(o,
"finding")} to look at`:"no new findings",...n.fixed.length>0?[`${n.fixed.length} fixed`]:[],...i>0?[`${X(i,"changed file")} not fully read`]:[],...n.policy?["the policy is edited"]:[]].join(", ")}`}function G4(e,t){
let[n]=e;if(!n)return"";let r=e.length>1?` (and ${X(e.length-1,"more place")})`:"";return`${yt(t,n.path,n.line)}${r} ${gt(n.violation)} ${gt(n.remedy)} <sub>${fe(n.rule)}</sub>`.trim()}function Yu({verdict:e,
findings:t,registry:n}){if(n.refused)return se("### \u274C Design Check: refused",gt(n.refused));if(e==="PASS")return"### \u2705 Design Check: no findings";if(e==="UNJUDGEABLE")return"### \u26A0\uFE0F Design Ch\
eck: no findings, but not everything could be judged";let r=t.filter(o=>o.blocking).length;return`### ${r>0?"\u274C":"\u26A0\uFE0F"} Design Check: ${X(t.length,"finding")}, ${r} of a kind that blocks`}
function Xu(e,{rows:t},n=["Base","Head"]){let r=e.delta?[e.delta.base,e.delta.head]:[K4(e)],o=r.map(({commit:l},u)=>`${n[u]}${l?` ${fe(l.slice(0,7))}`:""}`),i=(l,u)=>{let[f=0,d]=r.map(u),p=d===void 0||
d===f?"":` (${d>f?"+":"\u2212"}${Math.abs(d-f)})`;return[l,String(f),...d===void 0?[]:[p?`**${d}**${p}`:String(d)]]},s=(l,u)=>{let f=r.map(u);return[l,...f.map((d,p)=>(d?fe(d):"none")+(p>0&&d!==f[0]?"\
 (changed)":""))]},c=le(r.flatMap(({findingsByRule:l})=>Object.keys(l))).sort().slice(0,Math.max(t,10));return xo(["",...o],[["Conformance level",...r.map(({level:l})=>Ku(l))],...c.map(l=>i(fe(l),({findingsByRule:u})=>u[l]??
0)),i("All findings",({findingsByRule:l})=>Object.values(l).reduce((u,f)=>u+f,0)),...n.includes("Now")?[["Token adoption",...r.map(({adoption:l})=>V4(l))]]:[],i("Unjudgeable",({unjudgeable:l})=>l),s("\
Registry digest",({registryDigest:l})=>l),...e.delta?.policy?[s("Policy digest",({policyDigest:l})=>l)]:[]])}function V4({throughTokens:e,literal:t}){let n=e+t;return n===0?"no governed values":`${Math.
floor(e/n*100)}% (${e} of ${n})`}function K4({verdict:e,level:t,findings:n,unjudgeable:r,registry:o,policyDigest:i,adoption:s}){let a={};for(let{rule:c}of n)a[c]=(a[c]??0)+1;return{commit:null,verdict:e,
level:t,findingsByRule:a,unjudgeable:r.length,adoption:s,registryDigest:o.digest,policyDigest:i}}function Qu({level:e,delta:t},{rows:n}){if(!e)return"";let r=({obligation:l,owed:u})=>`${fe(l)}: ${ht(u)}`,o=t?.obligations??[],i=({obligation:l})=>o.some(u=>u.obligation===l),a=[...e.obligations.filter(
l=>l.result!=="met"&&!i(l)).map(l=>`Not met: ${r(l)}`),...e.recusalNotAnchored.length>0?[`Recusal rests on a file name alone for ${W(e.recusalNotAnchored.map(fe))}`]:[],...e.systemRulesNotDecided.length>
0?[`System rules not decided: ${W(e.systemRulesNotDecided.map(fe))}`]:[]],c=e.obligations.filter(({result:l})=>l==="met").length;return se(o.length>0&&se("#### Conformance",Ke(o,Math.max(n,3),l=>`${l.
result==="met"?"Now met":"**Broken**"}: ${r(l)}`)),a.length>0&&bt(`${e.claimed}: ${c} of ${e.obligations.length} obligations met`,Ke(a,Math.max(n,3),l=>l)))}function ef({waivers:e},t){let n=({path:a,line:c,
rule:l,scope:u})=>`${yt(t,a,c)} ${fe(l)} at ${fe(u)}`,r=e.filter(({state:a})=>a==="rejected"),o=e.filter(({state:a})=>a!=="rejected").sort((a,c)=>(a.daysLeft??0)-(c.daysLeft??0)),i=[[o.filter(({state:a})=>a===
"applied").length,"used"],[o.filter(({state:a})=>a==="unused").length,"unused"],[o.filter(Oa).length,"near expiry"]].flatMap(([a,c])=>a?[`${a} ${c}`]:[]),s=a=>{let c=a.state==="unused"?"unused":`excus\
es ${X(a.findings||1,"finding")}`,l=Oa(a)?`**expires in ${X(a.daysLeft??0,"day")}**`:`expires ${ht(a.expiry)}`;return`${n(a)}: ${c}, ${l}, signed by ${fe(a.counterSignedBy)}`};return se(r.length>0&&se(
"#### Waivers that do not count",Ke(r,t.rows,a=>`${n(a)}: ${ht(a.problem??"")}`)),o.length>0&&bt(`Waivers: ${i.join(", ")}`,Ke(o,t.rows,s)))}var W_=8;function tf({unjudgeable:e,delta:t},n){let{becameUnjudgeable:r=[],becameJudgeable:o=[]}=t??{},i=({rule:l,at:u})=>`${l}\0${u?.path}\0${u?.line}\0${u?.subject}`,s=new Set(r.map(i)),a=e.filter(l=>!s.
has(i(l))),c=[...j(Ta(a).flat(),({reason:l})=>l)];return se(r.length>0&&se("#### Newly unjudgeable",Eg(r,n,"head")),o.length>0&&se("#### No longer unjudgeable",Eg(o,n,"base")),a.length>0&&bt(`${a.length}\
 unjudgeable${t?", as before":""}: not decided, and not counted as passing`,...c.map(([l,u])=>se(`**${vg[l]}**`,Eg(u,n,"head")))))}function Eg(e,t,n){return Ke(Ta(e),t.rows,r=>{let o=r.some(({at:a})=>a)?
3:30,i=le(r.map(({rule:a,at:c})=>c?yt(t,c.path,c.line,n):fe(a))),s=r[0]?.reason==="unreadable"&&r.length>1?`, for ${r.length} rules`:"";return`${W(i,"and",o)}${s}: ${ht(r[0]?.violation??"")}`})}function nf({
delta:e,coverage:t,tokenSources:n},r){let o=e?.files??t,i=o.filter(({state:d})=>d==="read"),s=o.filter(({state:d})=>d==="partial"||d==="unreadable"),a=o.length-i.length-s.length,c=d=>W(d.map(({path:p})=>fe(
p)),"and",Math.max(2,Math.min(r.rows,W_))),l=[...i.length>0?[`Read: ${c(i)}`]:[],...s.map(({path:d,line:p,reason:m=""})=>`Partly read: ${yt(r,d,p)}, ${ht(m)}`),...Ii(o).map(([d,p])=>`Not inspected, ${ht(
d)}: ${c(p)}`)],u=n.map(({path:d,format:p,tokens:m,external:h})=>`${fe(d)} (${m}, ${ht(p)}${h?", external":""})`),f=[`${i.length} read`,...s.length>0?[`${s.length} partly read`]:[],...a>0?[`${a} not i\
nspected`]:[]];return bt(`${X(o.length,e?"changed file":"file")}: ${f.join(", ")}`,Ke(l,Math.max(r.rows,3),d=>d),u.length>0?`Tokens came from ${W(u,"and",W_)}.`:"No tokens were found.")}function H_({delta:e},{
rows:t}){let n=e?.tokens??[];if(n.length===0)return"";let o=[...j(n,({before:a,after:c})=>a===null?"added":c===null?"removed":"changed")].map(([a,c])=>`${c.length} ${a}`),i=a=>a===null?"none":fe(a.slice(
0,100)),s=n.slice(0,t).map(({name:a,theme:c,before:l,after:u})=>[`${fe(a)}${c?` in ${fe(c)}`:""}`,i(l),i(u)]);return bt(`Tokens: ${o.join(", ")}`,xo(["Token","Base","Head"],s),n.length>t?`${n.length-t}\
 more not shown.`:"")}function rf({registry:e,notes:t},{rows:n}){let r=[...e.warnings,...t];return r.length>0?se("#### Notes",Ke(r,Math.max(n,3),ht)):""}var G_=5,V_=10;function K_(e,t){let n=uo(e),[r,o]=[n.filter(s=>s.blocking),n.filter(s=>!s.blocking)],i=Er(o).length>G_;return se(r.length>0&&!q_(e)&&se("#### Blocking",Ea(r,t)),o.length>0&&!i&&se("###\
# To look at (does not block)",Ea(o,t)),i&&bt(`${X(o.length,"finding")} to look at (they do not block)`,Ea(o,t)))}function Ea(e,t){let r=[...j(Er(e),([o])=>o?.rule??"")].map(([o,i])=>{let s=i.slice(0,
t.rows),a=i.slice(t.rows).reduce((l,u)=>l+u.length,0),c=[...s.map(l=>`- ${J4(l,t)}`),...a>0?[`- ${X(a,"more finding")} not shown`]:[]];return se(`**${fe(o)}**`,c.join(`
`))});return se(...r)}function J4(e,t){let[n]=e;if(!n)return"";let r=a=>`${yt(t,a.path,a.line)}${a.status==="worsened"?" (worse)":""}`;if(e.length===1)return`${r(n)} ${gt(n.violation)} ${gt(n.remedy)}`.
trim();let o=e.every(({remedy:a})=>a===n.remedy),i=a=>`${r(a)} ${gt(a.violation)}${o?"":` ${gt(a.remedy)}`}`;return`${`${X(e.length,"place")}${o?`. ${gt(n.remedy)}`:":"}`}
${Ke(e,Math.min(V_,Math.max(1,t.rows)),i,"  ")}`}function J_({delta:e},t){if(!e)return"";let n=i=>Ke(i,t.rows,({path:s,line:a,rule:c,violation:l})=>`${yt(t,s,a,"base")} ${fe(c)}: ${ht(l)}`),{fixed:r,unverified:o}=e;
return se(r.length>G_?bt(`${X(r.length,"finding")} fixed`,n(r)):r.length>0&&se("#### Fixed",n(r)),o.length>0&&bt(`${X(o.length,"earlier finding")} can no longer be checked, and may still be there`,n(o)))}
function Y_({delta:e},t){if(!e?.policy)return"";let{files:n,applied:r,hidden:o,error:i,lowered:s}=e.policy,a=s?` It ${s.to?`lowers the claimed level from ${s.from} to ${s.to}`:`drops the claim of ${s.
from}`}.`:"",c=n.length>0?` in ${W(n.map(fe))}`:"",l=r==="base"?"It was judged by the base's policy; the edit takes effect once it is merged.":"It was judged by its own policy.",u=i?gt(`the edited pol\
icy does not load: ${i}`):r==="base"&&`The edit would hide or unblock ${o.length>0?`${X(o.length,"finding")}:`:"no finding."}`;return se("#### Policy",`This change edits the policy${c}.${a} ${l} ${u||
""}`.trim(),Ke(o,Math.min(t.rows,V_),({path:f,line:d,rule:p,status:m})=>`${yt(t,f,d)} ${fe(p)}${m==="existing"?"":", which this change adds"}`))}function X_({delta:e},t){let n=e?.addedExceptions??[];return n.
length===0?"":se("#### Exceptions that this change adds",Ke(n,t.rows,({rule:r,path:o,line:i,reason:s})=>`${yt(t,o,i)} ${fe(r)}: ${fe(s)}`))}var Y4=[_g,Xu,Y_,K_,J_,Qu,X_,ef,tf,rf,H_,nf];function Cue(e,t={}){return Ag(r=>se(...Y4.map(o=>o(e,r))),_g(e,{rows:0,permalink:void 0}),t)}function Ag(e,t,n){let{budget:r=1/0,rows:o=1e4,permalink:i,footer:s}=n;
for(let a=o;;a=Math.floor(a*.6)){let c=`${se(e({rows:a,permalink:i}),s)}
`;if(Buffer.byteLength(c)<=r)return c;if(a===0)return`${se(t,"The rest does not fit here.",s)}
`}}var X4=3,Q4=15;function Wue(e,t,n){return Ag(o=>se(Yu(e),t&&eB(t),Xu(t??e,o,t?["A week ago","Now"]:["Now"]),tB(e.findings,o),e.findings.length>0&&bt(`All ${X(e.findings.length,"finding")}`,Ea(e.findings,
o)),...[Qu,ef,tf,rf,nf].map(i=>i(e,o))),Yu(e),n)}function eB({findings:e,delta:t}){return`Since a week ago: ${e.filter(({status:r})=>r!=="existing").length} new or worse, ${t?.fixed.length} fixed.`}function tB(e,{
rows:t}){let r=[...j(e,({path:a})=>(a??"").split("/").slice(0,-1).slice(0,X4).join("/")||".")].sort(([,a],[,c])=>c.length-a.length),o=r.slice(0,Math.min(Q4,t));if(o.length===0)return"";let i=o.map(([a,
c])=>[fe(a),String(c.length),String(c.filter(({blocking:l})=>l).length)]),s=r.length-o.length;return se(xo(["Folder","Findings","Of a kind that blocks"],i),s>0&&`${X(s,"more folder")} not shown.`)}var nB=5e3,Q_=1024,rB={new:"new",worsened:"updated",existing:"unchanged"};function Pg({verdict:e,class:t,severity:n}){return e==="NEEDS_REVIEW"?"note":t!=="slop"&&n>=3?"error":"warning"}function oB(e){
return e.split("/").map(t=>encodeURIComponent(t.replace(new RegExp("\\p{Cs}","gu"),"\uFFFD"))).join("/")}function Jue({findings:e,rules:t,unjudgeable:n,coverage:r}){let o=["error","warning","note"],s=e.
filter(({path:f})=>f!==null).sort((f,d)=>o.indexOf(Pg(f))-o.indexOf(Pg(d))).slice(0,nB),a=le(s.map(({rule:f})=>f)).sort(),c=a.map(f=>{let{name:d=f,text:p=""}=t.find(y=>y.id===f)??{},m=p||Sn(s.find(({rule:y})=>y===
f)?.remedy??f),h=(m.split(`

`)[0]??m).replaceAll(`
`," ").slice(0,Q_);return{id:f,name:d.slice(0,255),shortDescription:{text:d.slice(0,Q_)},fullDescription:{text:h},help:{text:m}}}),l=[...s.length<e.length?[`${e.length-s.length} findings are left out:\
 they have no file, or are past code scanning's limit.`]:[],...n.length>0?[`${n.length} rules or places were unjudgeable, and are not passes.`]:[],...r.filter(({state:f})=>f==="unreadable").slice(0,100).
map(({path:f,line:d,reason:p})=>`${f}:${d} could not be read: ${p}`)],u={tool:{driver:{name:"Design Check",semanticVersion:Mg,rules:c}},columnKind:"utf16CodeUnits",invocations:[{executionSuccessful:!0,
toolExecutionNotifications:l.map(f=>({level:"warning",message:{text:f}}))}],results:s.map(f=>iB(f,a.indexOf(f.rule)))};return`${JSON.stringify({$schema:"https://json.schemastore.org/sarif-2.1.0.json",
version:"2.1.0",runs:[u]},null,1)}
`}function iB(e,t){let{rule:n,path:r,line:o,column:i,endLine:s,endColumn:a,violation:c,remedy:l,fingerprint:u,status:f,fix:d}=e,p={uri:oB(r??"")},m=d&&[{deletedRegion:{startLine:d.line,startColumn:d.column,
endColumn:d.column+d.before.length},insertedContent:{text:d.after}}];return{ruleId:n,ruleIndex:t,level:Pg(e),message:{text:`${Sn(c)} ${Sn(l)}`.replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")},locations:[
{physicalLocation:{artifactLocation:p,region:{startLine:o,startColumn:i,endLine:s,endColumn:a}}}],partialFingerprints:{primaryLocationLineHash:u},baselineState:f&&rB[f],fixes:m&&[{artifactChanges:[{artifactLocation:p,
replacements:m}]}]}}import{spawn as sB}from"node:child_process";var eE=class{directory;#e;constructor(t,n={}){this.directory=t,this.#e=n}attempt(t,n=""){return new Promise(r=>{let o={...process.env,GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",...this.#e},i=sB("g\
it",t,{cwd:this.directory,env:o}),[s,a]=[[],[]];i.stdout.on("data",c=>s.push(c)),i.stderr.on("data",c=>a.push(c)),i.on("error",c=>r({status:-1,stdout:Buffer.alloc(0),stderr:c.message})),i.on("close",c=>r(
{status:c??-1,stdout:Buffer.concat(s),stderr:Buffer.concat(a).toString().trim()})),i.stdin.on("error",()=>{}).end(n)})}async run(t,n=""){let{status:r,stdout:o,stderr:i}=await this.attempt(t,n);if(r!==
0)throw new oe(`git ${t[0]} failed: ${ie(i)}`);return o}async line(t){let{status:n,stdout:r}=await this.attempt(t);return n===0?r.toString().split(`
`,1)[0]:void 0}async list(t){return(await this.run(t)).toString().split("\0").slice(0,-1)}commitOf(t){return this.line(["rev-parse","--verify","--quiet","--end-of-options",`${t}^{commit}`])}};function tE(e){
return e==="120000"?"symlink":e==="160000"?"submodule":"file"}async function sfe(e,t){let n=await e.list(["ls-tree","-r","-l","-z","--full-tree",t]);return{commit:t,entries:YO(n.map(aB)),read:r=>cB(e,r)}}function aB(e){let t=e.indexOf("	"),[n="",,r="",o=""]=e.slice(
0,t).split(/ +/);return{path:e.slice(t+1),kind:tE(n),size:Number(o)||0,id:r}}async function cB(e,t){if(t.length===0)return[];let n=await e.run(["cat-file","--batch"],t.map(({id:o})=>`${o}
`).join("")),r=0;return t.map(({path:o})=>{let i=n.indexOf(10,r),[,s,a]=n.toString("latin1",r,i).split(" ");if(s!=="blob")throw new oe(`the repository lacks the content of ${g(o)}; fetch it and run ag\
ain`);return r=i+1+Number(a)+1,n.subarray(i+1,r-1)})}async function afe(e,t){let n=await e.commitOf(t);if(!n)throw new oe(`the base ${g(t)} is not a commit in this repository; fetch it first`);let r=await e.
line(["merge-base",n,"HEAD"]);if(r)return r;throw new oe(`${g(t)} and HEAD share no commit here; in a shallow clone, run ${g("git fetch --unshallow")} first`)}function ufe(e,t){let n=new wr(e),r=t.map(a=>({...a,start:n.offset(a)})).sort((a,c)=>a.start-c.start),[o,i,s]=["",0,0];for(let{start:a,before:c,after:l}of r)a<i||!e.startsWith(c,a)||(o+=e.slice(i,a)+l,
i=a+c.length,s+=1);return{text:o+e.slice(i),applied:s}}export{oe as a,La as b,_n as c,Na as d,uB as e,sn as f,Mg as g,An as h,qe as i,Le as j,Be as k,Cn as l,an as m,Mr as n,cn as o,U9 as p,rs as q,Qn as r,cv as s,q9 as t,Di as u,ji as v,Ie as w,Fi as x,Kp as y,
wz as z,Ot as A,FO as B,Gh as C,_u as D,Yh as E,Qt as F,KO as G,YO as H,nT as I,u6 as J,Au as K,$i as L,foe as M,T6 as N,Rle as O,uo as P,go as Q,Bt as R,yo as S,Zg as T,bo as U,fe as V,ht as W,gt as X,
se as Y,vg as Z,Ta as _,_a as $,Ule as aa,kg as ba,wg as ca,tue as da,j4 as ea,sue as fa,H4 as ga,Cue as ha,Wue as ia,Jue as ja,eE as ka,sfe as la,afe as ma,ufe as na};
