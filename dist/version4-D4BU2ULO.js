import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a as He,b as Ze,c as vr}from"./chunk-7JG5LCEJ.js";import{z as gr}from"./chunk-MABZIWMM.js";import{v as hr,w as mr}from"./chunk-JTJVM7HU.js";import"./chunk-BMQYO667.js";import"./chunk-UXC5CHLN.js";
import"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-S3GCD5HR.js";import{a as pr}from"./chunk-Y5ZQ63JR.js";
import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import"./chunk-5BYYTHLV.js";import"./chunk-44IDCNGT.js";import"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";
import"./chunk-2PVZMQN4.js";import"./chunk-6N6DMEBU.js";import"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";import{c as fr}from"./chunk-4ZUGHTXI.js";import"./chunk-Q43PQBDU.js";
import"./chunk-GELUDYGQ.js";var Ae={inherit:"inherit",current:"currentcolor",transparent:"transparent",black:"#000",white:"#fff",slate:{50:"oklch(98.4% 0.003 247.858)",100:"oklch(96.8% 0.007 247.896)",200:"oklch(92.9% 0.013 255.\
508)",300:"oklch(86.9% 0.022 252.894)",400:"oklch(70.4% 0.04 256.788)",500:"oklch(55.4% 0.046 257.417)",600:"oklch(44.6% 0.043 257.281)",700:"oklch(37.2% 0.044 257.287)",800:"oklch(27.9% 0.041 260.031\
)",900:"oklch(20.8% 0.042 265.755)",950:"oklch(12.9% 0.042 264.695)"},gray:{50:"oklch(98.5% 0.002 247.839)",100:"oklch(96.7% 0.003 264.542)",200:"oklch(92.8% 0.006 264.531)",300:"oklch(87.2% 0.01 258.\
338)",400:"oklch(70.7% 0.022 261.325)",500:"oklch(55.1% 0.027 264.364)",600:"oklch(44.6% 0.03 256.802)",700:"oklch(37.3% 0.034 259.733)",800:"oklch(27.8% 0.033 256.848)",900:"oklch(21% 0.034 264.665)",
950:"oklch(13% 0.028 261.692)"},zinc:{50:"oklch(98.5% 0 none)",100:"oklch(96.7% 0.001 286.375)",200:"oklch(92% 0.004 286.32)",300:"oklch(87.1% 0.006 286.286)",400:"oklch(70.5% 0.015 286.067)",500:"okl\
ch(55.2% 0.016 285.938)",600:"oklch(44.2% 0.017 285.786)",700:"oklch(37% 0.013 285.805)",800:"oklch(27.4% 0.006 286.033)",900:"oklch(21% 0.006 285.885)",950:"oklch(14.1% 0.005 285.823)"},neutral:{50:"\
oklch(98.5% 0 none)",100:"oklch(97% 0 none)",200:"oklch(92.2% 0 none)",300:"oklch(87% 0 none)",400:"oklch(70.8% 0 none)",500:"oklch(55.6% 0 none)",600:"oklch(43.9% 0 none)",700:"oklch(37.1% 0 none)",800:"\
oklch(26.9% 0 none)",900:"oklch(20.5% 0 none)",950:"oklch(14.5% 0 none)"},stone:{50:"oklch(98.5% 0.001 106.423)",100:"oklch(97% 0.001 106.424)",200:"oklch(92.3% 0.003 48.717)",300:"oklch(86.9% 0.005 5\
6.366)",400:"oklch(70.9% 0.01 56.259)",500:"oklch(55.3% 0.013 58.071)",600:"oklch(44.4% 0.011 73.639)",700:"oklch(37.4% 0.01 67.558)",800:"oklch(26.8% 0.007 34.298)",900:"oklch(21.6% 0.006 56.043)",950:"\
oklch(14.7% 0.004 49.25)"},mauve:{50:"oklch(98.5% 0 none)",100:"oklch(96% 0.003 325.6)",200:"oklch(92.2% 0.005 325.62)",300:"oklch(86.5% 0.012 325.68)",400:"oklch(71.1% 0.019 323.02)",500:"oklch(54.2%\
 0.034 322.5)",600:"oklch(43.5% 0.029 321.78)",700:"oklch(36.4% 0.029 323.89)",800:"oklch(26.3% 0.024 320.12)",900:"oklch(21.2% 0.019 322.12)",950:"oklch(14.5% 0.008 326)"},olive:{50:"oklch(98.8% 0.00\
3 106.5)",100:"oklch(96.6% 0.005 106.5)",200:"oklch(93% 0.007 106.5)",300:"oklch(88% 0.011 106.6)",400:"oklch(73.7% 0.021 106.9)",500:"oklch(58% 0.031 107.3)",600:"oklch(46.6% 0.025 107.3)",700:"oklch\
(39.4% 0.023 107.4)",800:"oklch(28.6% 0.016 107.4)",900:"oklch(22.8% 0.013 107.4)",950:"oklch(15.3% 0.006 107.1)"},mist:{50:"oklch(98.7% 0.002 197.1)",100:"oklch(96.3% 0.002 197.1)",200:"oklch(92.5% 0\
.005 214.3)",300:"oklch(87.2% 0.007 219.6)",400:"oklch(72.3% 0.014 214.4)",500:"oklch(56% 0.021 213.5)",600:"oklch(45% 0.017 213.2)",700:"oklch(37.8% 0.015 216)",800:"oklch(27.5% 0.011 216.9)",900:"ok\
lch(21.8% 0.008 223.9)",950:"oklch(14.8% 0.004 228.8)"},taupe:{50:"oklch(98.6% 0.002 67.8)",100:"oklch(96% 0.002 17.2)",200:"oklch(92.2% 0.005 34.3)",300:"oklch(86.8% 0.007 39.5)",400:"oklch(71.4% 0.0\
14 41.2)",500:"oklch(54.7% 0.021 43.1)",600:"oklch(43.8% 0.017 39.3)",700:"oklch(36.7% 0.016 35.7)",800:"oklch(26.8% 0.011 36.5)",900:"oklch(21.4% 0.009 43.1)",950:"oklch(14.7% 0.004 49.3)"},red:{50:"\
oklch(97.1% 0.013 17.38)",100:"oklch(93.6% 0.032 17.717)",200:"oklch(88.5% 0.062 18.334)",300:"oklch(80.8% 0.114 19.571)",400:"oklch(70.4% 0.191 22.216)",500:"oklch(63.7% 0.237 25.331)",600:"oklch(57.\
7% 0.245 27.325)",700:"oklch(50.5% 0.213 27.518)",800:"oklch(44.4% 0.177 26.899)",900:"oklch(39.6% 0.141 25.723)",950:"oklch(25.8% 0.092 26.042)"},orange:{50:"oklch(98% 0.016 73.684)",100:"oklch(95.4%\
 0.038 75.164)",200:"oklch(90.1% 0.076 70.697)",300:"oklch(83.7% 0.128 66.29)",400:"oklch(75% 0.183 55.934)",500:"oklch(70.5% 0.213 47.604)",600:"oklch(64.6% 0.222 41.116)",700:"oklch(55.3% 0.195 38.4\
02)",800:"oklch(47% 0.157 37.304)",900:"oklch(40.8% 0.123 38.172)",950:"oklch(26.6% 0.079 36.259)"},amber:{50:"oklch(98.7% 0.022 95.277)",100:"oklch(96.2% 0.059 95.617)",200:"oklch(92.4% 0.12 95.746)",
300:"oklch(87.9% 0.169 91.605)",400:"oklch(82.8% 0.189 84.429)",500:"oklch(76.9% 0.188 70.08)",600:"oklch(66.6% 0.179 58.318)",700:"oklch(55.5% 0.163 48.998)",800:"oklch(47.3% 0.137 46.201)",900:"oklc\
h(41.4% 0.112 45.904)",950:"oklch(27.9% 0.077 45.635)"},yellow:{50:"oklch(98.7% 0.026 102.212)",100:"oklch(97.3% 0.071 103.193)",200:"oklch(94.5% 0.129 101.54)",300:"oklch(90.5% 0.182 98.111)",400:"ok\
lch(85.2% 0.199 91.936)",500:"oklch(79.5% 0.184 86.047)",600:"oklch(68.1% 0.162 75.834)",700:"oklch(55.4% 0.135 66.442)",800:"oklch(47.6% 0.114 61.907)",900:"oklch(42.1% 0.095 57.708)",950:"oklch(28.6\
% 0.066 53.813)"},lime:{50:"oklch(98.6% 0.031 120.757)",100:"oklch(96.7% 0.067 122.328)",200:"oklch(93.8% 0.127 124.321)",300:"oklch(89.7% 0.196 126.665)",400:"oklch(84.1% 0.238 128.85)",500:"oklch(76\
.8% 0.233 130.85)",600:"oklch(64.8% 0.2 131.684)",700:"oklch(53.2% 0.157 131.589)",800:"oklch(45.3% 0.124 130.933)",900:"oklch(40.5% 0.101 131.063)",950:"oklch(27.4% 0.072 132.109)"},green:{50:"oklch(\
98.2% 0.018 155.826)",100:"oklch(96.2% 0.044 156.743)",200:"oklch(92.5% 0.084 155.995)",300:"oklch(87.1% 0.15 154.449)",400:"oklch(79.2% 0.209 151.711)",500:"oklch(72.3% 0.219 149.579)",600:"oklch(62.\
7% 0.194 149.214)",700:"oklch(52.7% 0.154 150.069)",800:"oklch(44.8% 0.119 151.328)",900:"oklch(39.3% 0.095 152.535)",950:"oklch(26.6% 0.065 152.934)"},emerald:{50:"oklch(97.9% 0.021 166.113)",100:"ok\
lch(95% 0.052 163.051)",200:"oklch(90.5% 0.093 164.15)",300:"oklch(84.5% 0.143 164.978)",400:"oklch(76.5% 0.177 163.223)",500:"oklch(69.6% 0.17 162.48)",600:"oklch(59.6% 0.145 163.225)",700:"oklch(50.\
8% 0.118 165.612)",800:"oklch(43.2% 0.095 166.913)",900:"oklch(37.8% 0.077 168.94)",950:"oklch(26.2% 0.051 172.552)"},teal:{50:"oklch(98.4% 0.014 180.72)",100:"oklch(95.3% 0.051 180.801)",200:"oklch(9\
1% 0.096 180.426)",300:"oklch(85.5% 0.138 181.071)",400:"oklch(77.7% 0.152 181.912)",500:"oklch(70.4% 0.14 182.503)",600:"oklch(60% 0.118 184.704)",700:"oklch(51.1% 0.096 186.391)",800:"oklch(43.7% 0.\
078 188.216)",900:"oklch(38.6% 0.063 188.416)",950:"oklch(27.7% 0.046 192.524)"},cyan:{50:"oklch(98.4% 0.019 200.873)",100:"oklch(95.6% 0.045 203.388)",200:"oklch(91.7% 0.08 205.041)",300:"oklch(86.5%\
 0.127 207.078)",400:"oklch(78.9% 0.154 211.53)",500:"oklch(71.5% 0.143 215.221)",600:"oklch(60.9% 0.126 221.723)",700:"oklch(52% 0.105 223.128)",800:"oklch(45% 0.085 224.283)",900:"oklch(39.8% 0.07 2\
27.392)",950:"oklch(30.2% 0.056 229.695)"},sky:{50:"oklch(97.7% 0.013 236.62)",100:"oklch(95.1% 0.026 236.824)",200:"oklch(90.1% 0.058 230.902)",300:"oklch(82.8% 0.111 230.318)",400:"oklch(74.6% 0.16 \
232.661)",500:"oklch(68.5% 0.169 237.323)",600:"oklch(58.8% 0.158 241.966)",700:"oklch(50% 0.134 242.749)",800:"oklch(44.3% 0.11 240.79)",900:"oklch(39.1% 0.09 240.876)",950:"oklch(29.3% 0.066 243.157\
)"},blue:{50:"oklch(97% 0.014 254.604)",100:"oklch(93.2% 0.032 255.585)",200:"oklch(88.2% 0.059 254.128)",300:"oklch(80.9% 0.105 251.813)",400:"oklch(70.7% 0.165 254.624)",500:"oklch(62.3% 0.214 259.8\
15)",600:"oklch(54.6% 0.245 262.881)",700:"oklch(48.8% 0.243 264.376)",800:"oklch(42.4% 0.199 265.638)",900:"oklch(37.9% 0.146 265.522)",950:"oklch(28.2% 0.091 267.935)"},indigo:{50:"oklch(96.2% 0.018\
 272.314)",100:"oklch(93% 0.034 272.788)",200:"oklch(87% 0.065 274.039)",300:"oklch(78.5% 0.115 274.713)",400:"oklch(67.3% 0.182 276.935)",500:"oklch(58.5% 0.233 277.117)",600:"oklch(51.1% 0.262 276.9\
66)",700:"oklch(45.7% 0.24 277.023)",800:"oklch(39.8% 0.195 277.366)",900:"oklch(35.9% 0.144 278.697)",950:"oklch(25.7% 0.09 281.288)"},violet:{50:"oklch(96.9% 0.016 293.756)",100:"oklch(94.3% 0.029 2\
94.588)",200:"oklch(89.4% 0.057 293.283)",300:"oklch(81.1% 0.111 293.571)",400:"oklch(70.2% 0.183 293.541)",500:"oklch(60.6% 0.25 292.717)",600:"oklch(54.1% 0.281 293.009)",700:"oklch(49.1% 0.27 292.5\
81)",800:"oklch(43.2% 0.232 292.759)",900:"oklch(38% 0.189 293.745)",950:"oklch(28.3% 0.141 291.089)"},purple:{50:"oklch(97.7% 0.014 308.299)",100:"oklch(94.6% 0.033 307.174)",200:"oklch(90.2% 0.063 3\
06.703)",300:"oklch(82.7% 0.119 306.383)",400:"oklch(71.4% 0.203 305.504)",500:"oklch(62.7% 0.265 303.9)",600:"oklch(55.8% 0.288 302.321)",700:"oklch(49.6% 0.265 301.924)",800:"oklch(43.8% 0.218 303.7\
24)",900:"oklch(38.1% 0.176 304.987)",950:"oklch(29.1% 0.149 302.717)"},fuchsia:{50:"oklch(97.7% 0.017 320.058)",100:"oklch(95.2% 0.037 318.852)",200:"oklch(90.3% 0.076 319.62)",300:"oklch(83.3% 0.145\
 321.434)",400:"oklch(74% 0.238 322.16)",500:"oklch(66.7% 0.295 322.15)",600:"oklch(59.1% 0.293 322.896)",700:"oklch(51.8% 0.253 323.949)",800:"oklch(45.2% 0.211 324.591)",900:"oklch(40.1% 0.17 325.61\
2)",950:"oklch(29.3% 0.136 325.661)"},pink:{50:"oklch(97.1% 0.014 343.198)",100:"oklch(94.8% 0.028 342.258)",200:"oklch(89.9% 0.061 343.231)",300:"oklch(82.3% 0.12 346.018)",400:"oklch(71.8% 0.202 349\
.761)",500:"oklch(65.6% 0.241 354.308)",600:"oklch(59.2% 0.249 0.584)",700:"oklch(52.5% 0.223 3.958)",800:"oklch(45.9% 0.187 3.815)",900:"oklch(40.8% 0.153 2.432)",950:"oklch(28.4% 0.109 3.907)"},rose:{
50:"oklch(96.9% 0.015 12.422)",100:"oklch(94.1% 0.03 12.58)",200:"oklch(89.2% 0.058 10.001)",300:"oklch(81% 0.117 11.638)",400:"oklch(71.2% 0.194 13.428)",500:"oklch(64.5% 0.246 16.439)",600:"oklch(58\
.6% 0.253 17.585)",700:"oklch(51.4% 0.222 16.935)",800:"oklch(45.5% 0.188 13.697)",900:"oklch(41% 0.159 10.272)",950:"oklch(27.1% 0.105 12.094)"}};var br=new Set(["black","silver","gray","white","maroon","red","purple","fuchsia","green","lime","olive","yellow","navy","blue","teal","aqua","aliceblue","antiquewhite","aqua","aquamarine","azure","be\
ige","bisque","black","blanchedalmond","blue","blueviolet","brown","burlywood","cadetblue","chartreuse","chocolate","coral","cornflowerblue","cornsilk","crimson","cyan","darkblue","darkcyan","darkgold\
enrod","darkgray","darkgreen","darkgrey","darkkhaki","darkmagenta","darkolivegreen","darkorange","darkorchid","darkred","darksalmon","darkseagreen","darkslateblue","darkslategray","darkslategrey","dar\
kturquoise","darkviolet","deeppink","deepskyblue","dimgray","dimgrey","dodgerblue","firebrick","floralwhite","forestgreen","fuchsia","gainsboro","ghostwhite","gold","goldenrod","gray","green","greenye\
llow","grey","honeydew","hotpink","indianred","indigo","ivory","khaki","lavender","lavenderblush","lawngreen","lemonchiffon","lightblue","lightcoral","lightcyan","lightgoldenrodyellow","lightgray","li\
ghtgreen","lightgrey","lightpink","lightsalmon","lightseagreen","lightskyblue","lightslategray","lightslategrey","lightsteelblue","lightyellow","lime","limegreen","linen","magenta","maroon","mediumaqu\
amarine","mediumblue","mediumorchid","mediumpurple","mediumseagreen","mediumslateblue","mediumspringgreen","mediumturquoise","mediumvioletred","midnightblue","mintcream","mistyrose","moccasin","navajo\
white","navy","oldlace","olive","olivedrab","orange","orangered","orchid","palegoldenrod","palegreen","paleturquoise","palevioletred","papayawhip","peachpuff","peru","pink","plum","powderblue","purple",
"rebeccapurple","red","rosybrown","royalblue","saddlebrown","salmon","sandybrown","seagreen","seashell","sienna","silver","skyblue","slateblue","slategray","slategrey","snow","springgreen","steelblue",
"tan","teal","thistle","tomato","turquoise","violet","wheat","white","whitesmoke","yellow","yellowgreen","transparent","currentcolor","canvas","canvastext","linktext","visitedtext","activetext","butto\
nface","buttontext","buttonborder","field","fieldtext","highlight","highlighttext","selecteditem","selecteditemtext","mark","marktext","graytext","accentcolor","accentcolortext"]),co=/^(rgba?|hsla?|hwb|color|(ok)?(lab|lch)|light-dark|color-mix|--alpha)\(/i;
function fo(e){return e.charCodeAt(0)===35||co.test(e)||br.has(e.toLowerCase())}function yr(e){return br.has(e.toLowerCase())}var Ct=["calc","min","max","clamp","mod","rem","sin","cos","tan","asin","a\
cos","atan","atan2","pow","sqrt","hypot","log","exp","round"];function Je(e){return e.indexOf("(")!==-1&&Ct.some(r=>e.includes(`${r}(`))}function zt(e){if(!Ct.some(a=>e.includes(a)))return e;let r="",
n=[],t=null,o=null;for(let a=0;a<e.length;a++){let i=e.charCodeAt(a);if(i>=48&&i<=57||t!==null&&(i===37||i>=97&&i<=122||i>=65&&i<=90)?t=a:(o=t,t=null),i===40){r+=e[a];let u=a;for(let c=a-1;c>=0;c--){let p=e.
charCodeAt(c);if(p>=48&&p<=57)u=c;else if(p>=97&&p<=122)u=c;else break}let d=e.slice(u,a);if(Ct.includes(d)){n.unshift(!0);continue}else if(n[0]&&d===""){n.unshift(!0);continue}n.unshift(!1);continue}else if(i===
41)r+=e[a],n.shift();else if(i===44&&n[0]){r+=", ";continue}else{if(i===32&&n[0]&&r.charCodeAt(r.length-1)===32)continue;if((i===43||i===42||i===47||i===45)&&n[0]){let u=r.trimEnd(),d=u.charCodeAt(u.length-
1),c=u.charCodeAt(u.length-2),p=e.charCodeAt(a+1);if((d===101||d===69)&&c>=48&&c<=57){r+=e[a];continue}else if(d===43||d===42||d===47||d===45){r+=e[a];continue}else if(d===40||d===44){r+=e[a];continue}else
e.charCodeAt(a-1)===32?r+=`${e[a]} `:d>=48&&d<=57||p>=48&&p<=57||d===41||p===40||p===43||p===42||p===47||p===45||o!==null&&o===a-1?r+=` ${e[a]} `:r+=e[a]}else r+=e[a]}}return r}var Ge=new Uint8Array(256);
function I(e,r){let n=0,t=[],o=0,a=e.length,i=r.charCodeAt(0);for(let u=0;u<a;u++){let d=e.charCodeAt(u);if(n===0&&d===i){t.push(e.slice(o,u)),o=u+1;continue}switch(d){case 92:u+=1;break;case 39:case 34:
for(;++u<a;){let c=e.charCodeAt(u);if(c===92){u+=1;continue}if(c===d)break}break;case 40:Ge[n]=41,n++;break;case 91:Ge[n]=93,n++;break;case 123:Ge[n]=125,n++;break;case 93:case 125:case 41:n>0&&d===Ge[n-
1]&&n--;break}}return t.push(e.slice(o)),t}var po={color:fo,length:Ce,percentage:Tt,ratio:Co,number:$r,integer:N,url:xr,position:Vo,"bg-size":Ko,"line-width":mo,image:ko,"family-name":bo,"generic-name":wo,
"absolute-size":yo,"relative-size":xo,angle:Wo,vector:Do};function X(e,r){if(e.startsWith("var("))return null;for(let n of r)if(po[n]?.(e))return n;return null}var ho=/^url\(.*\)$/;function xr(e){return ho.
test(e)}function mo(e){return I(e," ").every(r=>Ce(r)||$r(r)||r==="thin"||r==="medium"||r==="thick")}var go=/^(?:element|image|cross-fade|image-set)\(/,vo=/^(repeating-)?(conic|linear|radial)-gradient\(/;
function ko(e){let r=0;for(let n of I(e,","))if(!n.startsWith("var(")){if(xr(n)){r+=1;continue}if(vo.test(n)){r+=1;continue}if(go.test(n)){r+=1;continue}return!1}return r>0}function wo(e){return e==="\
serif"||e==="sans-serif"||e==="monospace"||e==="cursive"||e==="fantasy"||e==="system-ui"||e==="ui-serif"||e==="ui-sans-serif"||e==="ui-monospace"||e==="ui-rounded"||e==="math"||e==="emoji"||e==="fangs\
ong"}function bo(e){let r=0;for(let n of I(e,",")){let t=n.charCodeAt(0);if(t>=48&&t<=57)return!1;n.startsWith("var(")||(r+=1)}return r>0}function yo(e){return e==="xx-small"||e==="x-small"||e==="smal\
l"||e==="medium"||e==="large"||e==="x-large"||e==="xx-large"||e==="xxx-large"}function xo(e){return e==="larger"||e==="smaller"}var ve=/[+-]?\d*\.?\d+(?:[eE][+-]?\d+)?/,$o=new RegExp(`^${ve.source}$`);
function $r(e){return $o.test(e)||Je(e)}var Ao=new RegExp(`^${ve.source}%$`);function Tt(e){return Ao.test(e)||Je(e)}var So=new RegExp(`^${ve.source}\\s*/\\s*${ve.source}$`);function Co(e){return So.test(
e)||Je(e)}var zo=["cm","mm","Q","in","pc","pt","px","em","ex","ch","cap","ic","rem","rex","rch","rcap","ric","lh","rlh","vw","vh","vmin","vmax","vb","vi","svw","svh","svi","svb","svmin","svmax","lvw",
"lvh","lvi","lvb","lvmin","lvmax","dvw","dvh","dvi","dvb","dvmin","dvmax","cqw","cqh","cqi","cqb","cqmin","cqmax"],To=new RegExp(`^${ve.source}(${zo.join("|")})$`),jo=/^(--spacing)\(/i;function Ce(e){
return To.test(e)||jo.test(e)||Je(e)}function Vo(e){let r=0;for(let n of I(e," ")){if(n==="center"||n==="top"||n==="right"||n==="bottom"||n==="left"){r+=1;continue}if(!n.startsWith("var(")){if(Ce(n)||
Tt(n)){r+=1;continue}return!1}}return r>0}function Ko(e){let r=0;for(let n of I(e,",")){if(n==="cover"||n==="contain"){r+=1;continue}let t=I(n," ");if(t.length!==1&&t.length!==2)return!1;if(t.every(o=>o===
"auto"||Ce(o)||Tt(o))){r+=1;continue}}return r>0}var Eo=["deg","rad","grad","turn"],Oo=new RegExp(`^${ve.source}(${Eo.join("|")})$`);function Wo(e){return Oo.test(e)}var Fo=new RegExp(`^${ve.source} +${ve.
source} +${ve.source}$`);function Do(e){return Fo.test(e)}function N(e){let r=Number(e);return Number.isInteger(r)&&r>=0&&String(r)===String(e)}function jt(e){let r=Number(e);return Number.isInteger(r)&&
r>0&&String(r)===String(e)}function Q(e){return Ar(e,.25)}function ze(e){return Ar(e,.25)}function Ar(e,r){let n=Number(e);return n>=0&&n%r===0&&String(n)===String(e)}function Te(e){return{__BARE_VALUE__:e}}
var he=Te(e=>{if(N(e.value))return e.value}),le=Te(e=>{if(N(e.value))return`${e.value}%`}),Se=Te(e=>{if(N(e.value))return`${e.value}px`}),kr=Te(e=>{if(N(e.value))return`${e.value}ms`}),Ye=Te(e=>{if(N(
e.value))return`${e.value}deg`}),No=Te(e=>{if(e.fraction===null)return;let[r,n]=I(e.fraction,"/");if(!(!N(r)||!N(n)))return e.fraction}),wr=Te(e=>{if(N(Number(e.value)))return`repeat(${e.value}, minma\
x(0, 1fr))`}),Re={accentColor:({theme:e})=>e("colors"),animation:{none:"none",spin:"spin 1s linear infinite",ping:"ping 1s cubic-bezier(0, 0, 0.2, 1) infinite",pulse:"pulse 2s cubic-bezier(0.4, 0, 0.6\
, 1) infinite",bounce:"bounce 1s infinite"},aria:{busy:'busy="true"',checked:'checked="true"',disabled:'disabled="true"',expanded:'expanded="true"',hidden:'hidden="true"',pressed:'pressed="true"',readonly:'\
readonly="true"',required:'required="true"',selected:'selected="true"'},aspectRatio:{auto:"auto",square:"1 / 1",video:"16 / 9",...No},backdropBlur:({theme:e})=>e("blur"),backdropBrightness:({theme:e})=>({
...e("brightness"),...le}),backdropContrast:({theme:e})=>({...e("contrast"),...le}),backdropGrayscale:({theme:e})=>({...e("grayscale"),...le}),backdropHueRotate:({theme:e})=>({...e("hueRotate"),...Ye}),
backdropInvert:({theme:e})=>({...e("invert"),...le}),backdropOpacity:({theme:e})=>({...e("opacity"),...le}),backdropSaturate:({theme:e})=>({...e("saturate"),...le}),backdropSepia:({theme:e})=>({...e("\
sepia"),...le}),backgroundColor:({theme:e})=>e("colors"),backgroundImage:{none:"none","gradient-to-t":"linear-gradient(to top, var(--tw-gradient-stops))","gradient-to-tr":"linear-gradient(to top right\
, var(--tw-gradient-stops))","gradient-to-r":"linear-gradient(to right, var(--tw-gradient-stops))","gradient-to-br":"linear-gradient(to bottom right, var(--tw-gradient-stops))","gradient-to-b":"linear\
-gradient(to bottom, var(--tw-gradient-stops))","gradient-to-bl":"linear-gradient(to bottom left, var(--tw-gradient-stops))","gradient-to-l":"linear-gradient(to left, var(--tw-gradient-stops))","gradi\
ent-to-tl":"linear-gradient(to top left, var(--tw-gradient-stops))"},backgroundOpacity:({theme:e})=>e("opacity"),backgroundPosition:{bottom:"bottom",center:"center",left:"left","left-bottom":"left bot\
tom","left-top":"left top",right:"right","right-bottom":"right bottom","right-top":"right top",top:"top"},backgroundSize:{auto:"auto",cover:"cover",contain:"contain"},blur:{0:"0",none:"",sm:"4px",DEFAULT:"\
8px",md:"12px",lg:"16px",xl:"24px","2xl":"40px","3xl":"64px"},borderColor:({theme:e})=>({DEFAULT:"currentcolor",...e("colors")}),borderOpacity:({theme:e})=>e("opacity"),borderRadius:{none:"0px",sm:"0.\
125rem",DEFAULT:"0.25rem",md:"0.375rem",lg:"0.5rem",xl:"0.75rem","2xl":"1rem","3xl":"1.5rem",full:"9999px"},borderSpacing:({theme:e})=>e("spacing"),borderWidth:{DEFAULT:"1px",0:"0px",2:"2px",4:"4px",8:"\
8px",...Se},boxShadow:{sm:"0 1px 2px 0 rgb(0 0 0 / 0.05)",DEFAULT:"0 1px 3px 0 rgb(0 0 0 / 0.1), 0 1px 2px -1px rgb(0 0 0 / 0.1)",md:"0 4px 6px -1px rgb(0 0 0 / 0.1), 0 2px 4px -2px rgb(0 0 0 / 0.1)",
lg:"0 10px 15px -3px rgb(0 0 0 / 0.1), 0 4px 6px -4px rgb(0 0 0 / 0.1)",xl:"0 20px 25px -5px rgb(0 0 0 / 0.1), 0 8px 10px -6px rgb(0 0 0 / 0.1)","2xl":"0 25px 50px -12px rgb(0 0 0 / 0.25)",inner:"inse\
t 0 2px 4px 0 rgb(0 0 0 / 0.05)",none:"none"},boxShadowColor:({theme:e})=>e("colors"),brightness:{0:"0",50:".5",75:".75",90:".9",95:".95",100:"1",105:"1.05",110:"1.1",125:"1.25",150:"1.5",200:"2",...le},
caretColor:({theme:e})=>e("colors"),colors:()=>({...Ae}),columns:{auto:"auto",1:"1",2:"2",3:"3",4:"4",5:"5",6:"6",7:"7",8:"8",9:"9",10:"10",11:"11",12:"12","3xs":"16rem","2xs":"18rem",xs:"20rem",sm:"2\
4rem",md:"28rem",lg:"32rem",xl:"36rem","2xl":"42rem","3xl":"48rem","4xl":"56rem","5xl":"64rem","6xl":"72rem","7xl":"80rem",...he},container:{},content:{none:"none"},contrast:{0:"0",50:".5",75:".75",100:"\
1",125:"1.25",150:"1.5",200:"2",...le},cursor:{auto:"auto",default:"default",pointer:"pointer",wait:"wait",text:"text",move:"move",help:"help","not-allowed":"not-allowed",none:"none","context-menu":"c\
ontext-menu",progress:"progress",cell:"cell",crosshair:"crosshair","vertical-text":"vertical-text",alias:"alias",copy:"copy","no-drop":"no-drop",grab:"grab",grabbing:"grabbing","all-scroll":"all-scrol\
l","col-resize":"col-resize","row-resize":"row-resize","n-resize":"n-resize","e-resize":"e-resize","s-resize":"s-resize","w-resize":"w-resize","ne-resize":"ne-resize","nw-resize":"nw-resize","se-resiz\
e":"se-resize","sw-resize":"sw-resize","ew-resize":"ew-resize","ns-resize":"ns-resize","nesw-resize":"nesw-resize","nwse-resize":"nwse-resize","zoom-in":"zoom-in","zoom-out":"zoom-out"},divideColor:({
theme:e})=>e("borderColor"),divideOpacity:({theme:e})=>e("borderOpacity"),divideWidth:({theme:e})=>({...e("borderWidth"),...Se}),dropShadow:{sm:"0 1px 1px rgb(0 0 0 / 0.05)",DEFAULT:["0 1px 2px rgb(0 \
0 0 / 0.1)","0 1px 1px rgb(0 0 0 / 0.06)"],md:["0 4px 3px rgb(0 0 0 / 0.07)","0 2px 2px rgb(0 0 0 / 0.06)"],lg:["0 10px 8px rgb(0 0 0 / 0.04)","0 4px 3px rgb(0 0 0 / 0.1)"],xl:["0 20px 13px rgb(0 0 0 \
/ 0.03)","0 8px 5px rgb(0 0 0 / 0.08)"],"2xl":"0 25px 25px rgb(0 0 0 / 0.15)",none:"0 0 #0000"},fill:({theme:e})=>e("colors"),flex:{1:"1 1 0%",auto:"1 1 auto",initial:"0 1 auto",none:"none"},flexBasis:({
theme:e})=>({auto:"auto","1/2":"50%","1/3":"33.333333%","2/3":"66.666667%","1/4":"25%","2/4":"50%","3/4":"75%","1/5":"20%","2/5":"40%","3/5":"60%","4/5":"80%","1/6":"16.666667%","2/6":"33.333333%","3/\
6":"50%","4/6":"66.666667%","5/6":"83.333333%","1/12":"8.333333%","2/12":"16.666667%","3/12":"25%","4/12":"33.333333%","5/12":"41.666667%","6/12":"50%","7/12":"58.333333%","8/12":"66.666667%","9/12":"\
75%","10/12":"83.333333%","11/12":"91.666667%",full:"100%",...e("spacing")}),flexGrow:{0:"0",DEFAULT:"1",...he},flexShrink:{0:"0",DEFAULT:"1",...he},fontFamily:{sans:["-apple-system","BlinkMacSystemFo\
nt",'"Segoe UI"',"Roboto",'"Helvetica Neue"','"Noto Sans"',"Arial","sans-serif",'"Apple Color Emoji"','"Segoe UI Emoji"','"Segoe UI Symbol"','"Noto Color Emoji"'],serif:["ui-serif","Georgia","Cambria",
'"Times New Roman"',"Times","serif"],mono:["ui-monospace","SFMono-Regular","Menlo","Monaco","Consolas",'"Liberation Mono"','"Courier New"',"monospace"]},fontSize:{xs:["0.75rem",{lineHeight:"1rem"}],sm:[
"0.875rem",{lineHeight:"1.25rem"}],base:["1rem",{lineHeight:"1.5rem"}],lg:["1.125rem",{lineHeight:"1.75rem"}],xl:["1.25rem",{lineHeight:"1.75rem"}],"2xl":["1.5rem",{lineHeight:"2rem"}],"3xl":["1.875re\
m",{lineHeight:"2.25rem"}],"4xl":["2.25rem",{lineHeight:"2.5rem"}],"5xl":["3rem",{lineHeight:"1"}],"6xl":["3.75rem",{lineHeight:"1"}],"7xl":["4.5rem",{lineHeight:"1"}],"8xl":["6rem",{lineHeight:"1"}],
"9xl":["8rem",{lineHeight:"1"}]},fontWeight:{thin:"100",extralight:"200",light:"300",normal:"400",medium:"500",semibold:"600",bold:"700",extrabold:"800",black:"900"},gap:({theme:e})=>e("spacing"),gradientColorStops:({
theme:e})=>e("colors"),gradientColorStopPositions:{"0%":"0%","5%":"5%","10%":"10%","15%":"15%","20%":"20%","25%":"25%","30%":"30%","35%":"35%","40%":"40%","45%":"45%","50%":"50%","55%":"55%","60%":"60\
%","65%":"65%","70%":"70%","75%":"75%","80%":"80%","85%":"85%","90%":"90%","95%":"95%","100%":"100%",...le},grayscale:{0:"0",DEFAULT:"100%",...le},gridAutoColumns:{auto:"auto",min:"min-content",max:"m\
ax-content",fr:"minmax(0, 1fr)"},gridAutoRows:{auto:"auto",min:"min-content",max:"max-content",fr:"minmax(0, 1fr)"},gridColumn:{auto:"auto","span-1":"span 1 / span 1","span-2":"span 2 / span 2","span-\
3":"span 3 / span 3","span-4":"span 4 / span 4","span-5":"span 5 / span 5","span-6":"span 6 / span 6","span-7":"span 7 / span 7","span-8":"span 8 / span 8","span-9":"span 9 / span 9","span-10":"span 1\
0 / span 10","span-11":"span 11 / span 11","span-12":"span 12 / span 12","span-full":"1 / -1"},gridColumnEnd:{auto:"auto",1:"1",2:"2",3:"3",4:"4",5:"5",6:"6",7:"7",8:"8",9:"9",10:"10",11:"11",12:"12",
13:"13",...he},gridColumnStart:{auto:"auto",1:"1",2:"2",3:"3",4:"4",5:"5",6:"6",7:"7",8:"8",9:"9",10:"10",11:"11",12:"12",13:"13",...he},gridRow:{auto:"auto","span-1":"span 1 / span 1","span-2":"span \
2 / span 2","span-3":"span 3 / span 3","span-4":"span 4 / span 4","span-5":"span 5 / span 5","span-6":"span 6 / span 6","span-7":"span 7 / span 7","span-8":"span 8 / span 8","span-9":"span 9 / span 9",
"span-10":"span 10 / span 10","span-11":"span 11 / span 11","span-12":"span 12 / span 12","span-full":"1 / -1"},gridRowEnd:{auto:"auto",1:"1",2:"2",3:"3",4:"4",5:"5",6:"6",7:"7",8:"8",9:"9",10:"10",11:"\
11",12:"12",13:"13",...he},gridRowStart:{auto:"auto",1:"1",2:"2",3:"3",4:"4",5:"5",6:"6",7:"7",8:"8",9:"9",10:"10",11:"11",12:"12",13:"13",...he},gridTemplateColumns:{none:"none",subgrid:"subgrid",1:"\
repeat(1, minmax(0, 1fr))",2:"repeat(2, minmax(0, 1fr))",3:"repeat(3, minmax(0, 1fr))",4:"repeat(4, minmax(0, 1fr))",5:"repeat(5, minmax(0, 1fr))",6:"repeat(6, minmax(0, 1fr))",7:"repeat(7, minmax(0, \
1fr))",8:"repeat(8, minmax(0, 1fr))",9:"repeat(9, minmax(0, 1fr))",10:"repeat(10, minmax(0, 1fr))",11:"repeat(11, minmax(0, 1fr))",12:"repeat(12, minmax(0, 1fr))",...wr},gridTemplateRows:{none:"none",
subgrid:"subgrid",1:"repeat(1, minmax(0, 1fr))",2:"repeat(2, minmax(0, 1fr))",3:"repeat(3, minmax(0, 1fr))",4:"repeat(4, minmax(0, 1fr))",5:"repeat(5, minmax(0, 1fr))",6:"repeat(6, minmax(0, 1fr))",7:"\
repeat(7, minmax(0, 1fr))",8:"repeat(8, minmax(0, 1fr))",9:"repeat(9, minmax(0, 1fr))",10:"repeat(10, minmax(0, 1fr))",11:"repeat(11, minmax(0, 1fr))",12:"repeat(12, minmax(0, 1fr))",...wr},height:({theme:e})=>({
auto:"auto","1/2":"50%","1/3":"33.333333%","2/3":"66.666667%","1/4":"25%","2/4":"50%","3/4":"75%","1/5":"20%","2/5":"40%","3/5":"60%","4/5":"80%","1/6":"16.666667%","2/6":"33.333333%","3/6":"50%","4/6":"\
66.666667%","5/6":"83.333333%",full:"100%",screen:"100vh",svh:"100svh",lvh:"100lvh",dvh:"100dvh",min:"min-content",max:"max-content",fit:"fit-content",...e("spacing")}),hueRotate:{0:"0deg",15:"15deg",
30:"30deg",60:"60deg",90:"90deg",180:"180deg",...Ye},inset:({theme:e})=>({auto:"auto","1/2":"50%","1/3":"33.333333%","2/3":"66.666667%","1/4":"25%","2/4":"50%","3/4":"75%",full:"100%",...e("spacing")}),
invert:{0:"0",DEFAULT:"100%",...le},keyframes:{spin:{to:{transform:"rotate(360deg)"}},ping:{"75%, 100%":{transform:"scale(2)",opacity:"0"}},pulse:{"50%":{opacity:".5"}},bounce:{"0%, 100%":{transform:"\
translateY(-25%)",animationTimingFunction:"cubic-bezier(0.8,0,1,1)"},"50%":{transform:"none",animationTimingFunction:"cubic-bezier(0,0,0.2,1)"}}},letterSpacing:{tighter:"-0.05em",tight:"-0.025em",normal:"\
0em",wide:"0.025em",wider:"0.05em",widest:"0.1em"},lineHeight:{none:"1",tight:"1.25",snug:"1.375",normal:"1.5",relaxed:"1.625",loose:"2",3:".75rem",4:"1rem",5:"1.25rem",6:"1.5rem",7:"1.75rem",8:"2rem",
9:"2.25rem",10:"2.5rem"},listStyleType:{none:"none",disc:"disc",decimal:"decimal"},listStyleImage:{none:"none"},margin:({theme:e})=>({auto:"auto",...e("spacing")}),lineClamp:{1:"1",2:"2",3:"3",4:"4",5:"\
5",6:"6",...he},maxHeight:({theme:e})=>({none:"none",full:"100%",screen:"100vh",svh:"100svh",lvh:"100lvh",dvh:"100dvh",min:"min-content",max:"max-content",fit:"fit-content",...e("spacing")}),maxWidth:({
theme:e})=>({none:"none",xs:"20rem",sm:"24rem",md:"28rem",lg:"32rem",xl:"36rem","2xl":"42rem","3xl":"48rem","4xl":"56rem","5xl":"64rem","6xl":"72rem","7xl":"80rem",full:"100%",min:"min-content",max:"m\
ax-content",fit:"fit-content",prose:"65ch",...e("spacing")}),minHeight:({theme:e})=>({full:"100%",screen:"100vh",svh:"100svh",lvh:"100lvh",dvh:"100dvh",min:"min-content",max:"max-content",fit:"fit-con\
tent",...e("spacing")}),minWidth:({theme:e})=>({full:"100%",min:"min-content",max:"max-content",fit:"fit-content",...e("spacing")}),objectPosition:{bottom:"bottom",center:"center",left:"left","left-bo\
ttom":"left bottom","left-top":"left top",right:"right","right-bottom":"right bottom","right-top":"right top",top:"top"},opacity:{0:"0",5:"0.05",10:"0.1",15:"0.15",20:"0.2",25:"0.25",30:"0.3",35:"0.35",
40:"0.4",45:"0.45",50:"0.5",55:"0.55",60:"0.6",65:"0.65",70:"0.7",75:"0.75",80:"0.8",85:"0.85",90:"0.9",95:"0.95",100:"1",...le},order:{first:"-9999",last:"9999",none:"0",1:"1",2:"2",3:"3",4:"4",5:"5",
6:"6",7:"7",8:"8",9:"9",10:"10",11:"11",12:"12",...he},outlineColor:({theme:e})=>e("colors"),outlineOffset:{0:"0px",1:"1px",2:"2px",4:"4px",8:"8px",...Se},outlineWidth:{0:"0px",1:"1px",2:"2px",4:"4px",
8:"8px",...Se},padding:({theme:e})=>e("spacing"),placeholderColor:({theme:e})=>e("colors"),placeholderOpacity:({theme:e})=>e("opacity"),ringColor:({theme:e})=>({DEFAULT:"currentcolor",...e("colors")}),
ringOffsetColor:({theme:e})=>e("colors"),ringOffsetWidth:{0:"0px",1:"1px",2:"2px",4:"4px",8:"8px",...Se},ringOpacity:({theme:e})=>({DEFAULT:"0.5",...e("opacity")}),ringWidth:{DEFAULT:"3px",0:"0px",1:"\
1px",2:"2px",4:"4px",8:"8px",...Se},rotate:{0:"0deg",1:"1deg",2:"2deg",3:"3deg",6:"6deg",12:"12deg",45:"45deg",90:"90deg",180:"180deg",...Ye},saturate:{0:"0",50:".5",100:"1",150:"1.5",200:"2",...le},scale:{
0:"0",50:".5",75:".75",90:".9",95:".95",100:"1",105:"1.05",110:"1.1",125:"1.25",150:"1.5",...le},screens:{sm:"40rem",md:"48rem",lg:"64rem",xl:"80rem","2xl":"96rem"},scrollMargin:({theme:e})=>e("spacin\
g"),scrollPadding:({theme:e})=>e("spacing"),sepia:{0:"0",DEFAULT:"100%",...le},skew:{0:"0deg",1:"1deg",2:"2deg",3:"3deg",6:"6deg",12:"12deg",...Ye},space:({theme:e})=>e("spacing"),spacing:{px:"1px",0:"\
0px",.5:"0.125rem",1:"0.25rem",1.5:"0.375rem",2:"0.5rem",2.5:"0.625rem",3:"0.75rem",3.5:"0.875rem",4:"1rem",5:"1.25rem",6:"1.5rem",7:"1.75rem",8:"2rem",9:"2.25rem",10:"2.5rem",11:"2.75rem",12:"3rem",14:"\
3.5rem",16:"4rem",20:"5rem",24:"6rem",28:"7rem",32:"8rem",36:"9rem",40:"10rem",44:"11rem",48:"12rem",52:"13rem",56:"14rem",60:"15rem",64:"16rem",72:"18rem",80:"20rem",96:"24rem"},stroke:({theme:e})=>({
none:"none",...e("colors")}),strokeWidth:{0:"0",1:"1",2:"2",...he},supports:{},data:{},textColor:({theme:e})=>e("colors"),textDecorationColor:({theme:e})=>e("colors"),textDecorationThickness:{auto:"au\
to","from-font":"from-font",0:"0px",1:"1px",2:"2px",4:"4px",8:"8px",...Se},textIndent:({theme:e})=>e("spacing"),textOpacity:({theme:e})=>e("opacity"),textUnderlineOffset:{auto:"auto",0:"0px",1:"1px",2:"\
2px",4:"4px",8:"8px",...Se},transformOrigin:{center:"center",top:"top","top-right":"top right",right:"right","bottom-right":"bottom right",bottom:"bottom","bottom-left":"bottom left",left:"left","top-\
left":"top left"},transitionDelay:{0:"0s",75:"75ms",100:"100ms",150:"150ms",200:"200ms",300:"300ms",500:"500ms",700:"700ms",1e3:"1000ms",...kr},transitionDuration:{DEFAULT:"150ms",0:"0s",75:"75ms",100:"\
100ms",150:"150ms",200:"200ms",300:"300ms",500:"500ms",700:"700ms",1e3:"1000ms",...kr},transitionProperty:{none:"none",all:"all",DEFAULT:"color, background-color, border-color, outline-color, text-dec\
oration-color, fill, stroke, opacity, box-shadow, transform, filter, backdrop-filter",colors:"color, background-color, border-color, outline-color, text-decoration-color, fill, stroke",opacity:"opacit\
y",shadow:"box-shadow",transform:"transform"},transitionTimingFunction:{DEFAULT:"cubic-bezier(0.4, 0, 0.2, 1)",linear:"linear",in:"cubic-bezier(0.4, 0, 1, 1)",out:"cubic-bezier(0, 0, 0.2, 1)","in-out":"\
cubic-bezier(0.4, 0, 0.2, 1)"},translate:({theme:e})=>({"1/2":"50%","1/3":"33.333333%","2/3":"66.666667%","1/4":"25%","2/4":"50%","3/4":"75%",full:"100%",...e("spacing")}),size:({theme:e})=>({auto:"au\
to","1/2":"50%","1/3":"33.333333%","2/3":"66.666667%","1/4":"25%","2/4":"50%","3/4":"75%","1/5":"20%","2/5":"40%","3/5":"60%","4/5":"80%","1/6":"16.666667%","2/6":"33.333333%","3/6":"50%","4/6":"66.66\
6667%","5/6":"83.333333%","1/12":"8.333333%","2/12":"16.666667%","3/12":"25%","4/12":"33.333333%","5/12":"41.666667%","6/12":"50%","7/12":"58.333333%","8/12":"66.666667%","9/12":"75%","10/12":"83.3333\
33%","11/12":"91.666667%",full:"100%",min:"min-content",max:"max-content",fit:"fit-content",...e("spacing")}),width:({theme:e})=>({auto:"auto","1/2":"50%","1/3":"33.333333%","2/3":"66.666667%","1/4":"\
25%","2/4":"50%","3/4":"75%","1/5":"20%","2/5":"40%","3/5":"60%","4/5":"80%","1/6":"16.666667%","2/6":"33.333333%","3/6":"50%","4/6":"66.666667%","5/6":"83.333333%","1/12":"8.333333%","2/12":"16.66666\
7%","3/12":"25%","4/12":"33.333333%","5/12":"41.666667%","6/12":"50%","7/12":"58.333333%","8/12":"66.666667%","9/12":"75%","10/12":"83.333333%","11/12":"91.666667%",full:"100%",screen:"100vw",svw:"100\
svw",lvw:"100lvw",dvw:"100dvw",min:"min-content",max:"max-content",fit:"fit-content",...e("spacing")}),willChange:{auto:"auto",scroll:"scroll-position",contents:"contents",transform:"transform"},zIndex:{
auto:"auto",0:"0",10:"10",20:"20",30:"30",40:"40",50:"50",...he}};function Ro(e){return{kind:"combinator",value:e}}function Vt(e){return{kind:"complex",nodes:e}}function Sr(e){return{kind:"compound",nodes:e}}function _o(e,r){return{kind:"function",value:e,nodes:r}}function Uo(e){
return{kind:"list",nodes:e}}function ke(e){return{kind:"selector",value:e}}function Cr(e){return{kind:"value",value:e}}function Xe(e){return e.kind==="selector"&&e.value.charCodeAt(0)===Jt}var Mo=new Set(
[":before",":after",":first-line",":first-letter"]);function zn(e){return e.kind!=="selector"&&e.kind!=="function"?!1:e.value.startsWith("::")||Mo.has(e.value.toLowerCase())}function Kt(e){if(e.kind!==
"selector")return!1;switch(e.value.charCodeAt(0)){case Jt:case Vn:case Tn:case jn:case _t:case Ut:return!1;default:return!0}}function se(e,r=!1){let n="";for(let t of e)switch(t.kind){case"selector":case"\
value":{n+=t.value;break}case"combinator":{r||t.value===" "?n+=t.value:n+=` ${t.value} `;break}case"function":{n+=`${t.value}(${se(t.nodes,r)})`;break}case"complex":case"compound":{n+=se(t.nodes,r);break}case"\
list":{n+=t.nodes.map(o=>se([o],r)).join(r?",":", ");break}}return n}var zr=92,Lo=93,Tr=41,_t=58,jr=44,Bo=34,Tn=46,Vr=62,Et=10,jn=35,Ut=91,Kr=40,Er=43,Io=39,Ot=32,Wt=9,Or=126,Vn=38,Jt=42;function xe(e){
e=e.replaceAll(`\r
`,`
`);let r=[],n=r,t=!1,o=[],a=null,i="",u;function d(p=n){return p.length===1?p[0]:t?Vt(p):Sr(p)}function c(p){let h=n[n.length-1];h?.kind==="compound"?h.nodes.push(p):h&&h.kind!=="list"&&h.kind!=="comb\
inator"?n[n.length-1]=Sr([h,p]):n.push(p)}for(let p=0;p<e.length;p++){let h=e.charCodeAt(p);switch(h){case jr:{for(i.length>0&&(c(ke(i)),i="");p+1<e.length&&(u=e.charCodeAt(p+1),!(u!==Et&&u!==Ot&&u!==
Wt));p++);if(a)a.nodes.push(d()),n=[],t=!1;else{let f=n.splice(0),g=d(f),v=Uo([g]);n.push(v),a=v,n=[],t=!1}break}case Vr:case Et:case Ot:case Er:case Wt:case Or:{i.length>0&&(c(ke(i)),i="");let f=p,g=p+
1;for(;g<e.length&&(u=e.charCodeAt(g),!(u!==Vr&&u!==Et&&u!==Ot&&u!==Er&&u!==Wt&&u!==Or));g++);p=g-1;let v=e.slice(f,g).trim();if(v===""&&(n.length===0||g>=e.length||e.charCodeAt(g)===jr))break;n.push(
Ro(v===""?" ":v)),t=!0;break}case Kr:{let f=_o(i,[]);if(i="",f.value!==":not"&&f.value!==":where"&&f.value!==":has"&&f.value!==":is"&&f.value!==":-moz-any"&&f.value!==":-webkit-any"){let g=p+1,v=0;for(let $=p+
1;$<e.length;$++){if(u=e.charCodeAt($),u===Kr){v++;continue}if(u===Tr){if(v===0){p=$;break}v--}}let b=p,w=e.slice(g,b);if(f.value===":nth-child"||f.value===":nth-last-child"){let $=w.indexOf("of ");if($!==
-1){f.nodes.push(Cr(w.slice(0,$+3)),...xe(w.slice($+3))),i="",p=b,c(f);break}}f.nodes.push(Cr(w)),i="",p=b,c(f);break}c(f),o.push({target:n,currentList:a,containsCombinator:t}),n=f.nodes,t=!1,a=null;break}case Tr:{
i.length>0&&(c(ke(i)),i=""),a?a.nodes.push(d()):t&&n.splice(0,n.length,Vt(n.splice(0)));let f=o.pop();n=f?.target??r,a=f?.currentList??null,t=f?.containsCombinator??!1;break}case Tn:case _t:case jn:{if(h===
_t&&i===":"){i+=e[p];break}i.length>0&&c(ke(i)),i=e[p];break}case Ut:{i.length>0&&(c(ke(i)),i="");let f=p,g=0;for(let v=p+1;v<e.length;v++){if(u=e.charCodeAt(v),u===Ut){g++;continue}if(u===Lo){if(g===
0){p=v;break}g--}}c(ke(e.slice(f,p+1)));break}case Io:case Bo:{let f=p;for(let g=p+1;g<e.length;g++)if(u=e.charCodeAt(g),u===zr)g+=1;else if(u===h){p=g;break}i+=e.slice(f,p+1);break}case Vn:case Jt:{i.
length>0&&(c(ke(i)),i=""),c(ke(e[p]));break}case zr:{i+=e[p]+e[p+1],p+=1;break}default:i+=e[p]}}return i.length>0&&c(ke(i)),a?a.nodes.push(d()):t&&n.splice(0,n.length,Vt(n.splice(0))),r}function Po(e){
let r=[0];for(let o=0;o<e.length;o++)e.charCodeAt(o)===10&&r.push(o+1);function n(o){let a=0,i=r.length;for(;i>0;){let d=(i|0)>>1,c=a+d;r[c]<=o?(a=c+1,i=i-d-1):i=d}a-=1;let u=o-r[a];return{line:a+1,column:u}}
function t({line:o,column:a}){o-=1,o=Math.min(Math.max(o,0),r.length-1);let i=r[o],u=r[o+1]??i;return Math.min(Math.max(i+a,0),u)}return{find:n,findOffset:t}}var dt=92,Qe=47,et=42,Wr=34,Fr=39,qo=58,at=59,
de=10,Ue=13,We=32,Fe=9,Dr=123,Ft=125,Mt=40,Nr=41,Ho=91,Zo=93,je=45,Dt=64,Rr=33,Go=60,Yo=62,be=class Kn extends Error{loc;constructor(r,n){if(n){let t=n[0],o=Po(t.code).find(n[1]);r=`${t.file}:${o.line}\
:${o.column+1}: ${r}`}super(r),this.name="CssSyntaxError",this.loc=n,Error.captureStackTrace&&Error.captureStackTrace(this,Kn)}};function Xt(e,r){let n=r?.from?{file:r.from,code:e}:null;e[0]==="\uFEFF"&&
(e=" "+e.slice(1));let t=[],o=[],a=[],i=null,u=null,d="",c="",p=0,h;for(let f=0;f<e.length;f++){let g=e.charCodeAt(f);if(!(g===Ue&&(h=e.charCodeAt(f+1),h===de)))if(g===dt)d===""&&(p=f),d+=e.slice(f,f+
2),f+=1;else if(g===Qe&&e.charCodeAt(f+1)===et){let v=f;for(let w=f+2;w<e.length;w++)if(h=e.charCodeAt(w),h===et&&e.charCodeAt(w+1)===Qe){f=w+1;break}let b=e.slice(v,f+1);if(b.charCodeAt(2)===Rr){let w=ai(
b.slice(2,-2));o.push(w),n&&(w.src=[n,v,f+1],w.dst=[n,v,f+1])}}else if(g===Fr||g===Wr){let v=_r(e,f,g,n);d+=e.slice(f,v+1),f=v}else{if((g===We||g===de||g===Fe)&&(h=e.charCodeAt(f+1))&&(h===We||h===de||
h===Fe||h===Ue&&(h=e.charCodeAt(f+2))&&h==de))continue;if(g===de){if(d.length===0)continue;h=d.charCodeAt(d.length-1),h!==We&&h!==de&&h!==Fe&&(d+=" ")}else if(i===null&&d.length===0&&(g===je&&e.charCodeAt(
f+1)===je&&e.charCodeAt(f+2)===Yo||g===Go&&e.charCodeAt(f+1)===Rr&&e.charCodeAt(f+2)===je&&e.charCodeAt(f+3)===je))f+=g===je?2:3;else if(g===je&&e.charCodeAt(f+1)===je&&d.length===0){let v="",b=f,w=-1,
$=0;for(let y=f+2;y<e.length;y++){if(h=e.charCodeAt(y),h===dt)y+=1;else if(h===Fr||h===Wr)y=_r(e,y,h,n);else if(h===Qe&&e.charCodeAt(y+1)===et){for(let V=y+2;V<e.length;V++)if(h=e.charCodeAt(V),h===et&&
e.charCodeAt(V+1)===Qe){y=V+1;break}continue}else if(w===-1&&h===qo)w=d.length+y-b;else if(h===at&&v.length===0){d+=e.slice(b,y),f=y;break}else if(h===Mt)v+=")";else if(h===Ho)v+="]";else if(h===Dr)v+=
"}";else if(h===Ft&&v.length===0){f=y-1,d+=e.slice(b,y);break}else(h===Nr||h===Zo||h===Ft)&&v.length>0&&e[y]===v[v.length-1]&&(v=v.slice(0,-1));h!==We&&h!==Fe&&h!==de&&h!==Ue&&($=y+1-b)}d.length===0&&
(d=e.slice(b),f=e.length);let A=tt(d,w,$);if(!A)throw new be("Invalid custom property, expected a value",n?[n,b,f]:null);n&&(A.src=[n,b,f],A.dst=[n,b,f]),i?i.nodes.push(A):t.push(A),d=""}else if(g===at&&
d.charCodeAt(0)===Dt)u=st(d),n&&(u.src=[n,p,f],u.dst=[n,p,f]),i?i.nodes.push(u):t.push(u),d="",u=null;else if(g===at&&c[c.length-1]!==")"){let v=tt(d);if(!v){if(d.length===0)continue;throw new be(`Inv\
alid declaration: \`${d.trim()}\``,n?[n,p,f]:null)}n&&(v.src=[n,p,f],v.dst=[n,p,f]),i?i.nodes.push(v):t.push(v),d=""}else if(g===Dr&&c[c.length-1]!==")")c+="}",u=re(d.trim()),n&&(u.src=[n,p,f],u.dst=[
n,p,f]),i&&i.nodes.push(u),a.push(i),i=u,d="",u=null;else if(g===Ft&&c[c.length-1]!==")"){if(c==="")throw new be("Missing opening {",n?[n,f,f]:null);if(c=c.slice(0,-1),d.length>0)if(d.charCodeAt(0)===
Dt)u=st(d),n&&(u.src=[n,p,f],u.dst=[n,p,f]),i?i.nodes.push(u):t.push(u),d="",u=null;else{let b=d.indexOf(":");if(i){let w=tt(d,b);if(!w)throw new be(`Invalid declaration: \`${d.trim()}\``,n?[n,p,f]:null);
n&&(w.src=[n,p,f],w.dst=[n,p,f]),i.nodes.push(w)}}let v=a.pop()??null;v===null&&i&&t.push(i),i=v,d="",u=null}else if(g===Mt)c+=")",d+="(";else if(g===Nr){if(c[c.length-1]!==")")throw new be("Missing o\
pening (",n?[n,f,f]:null);c=c.slice(0,-1),d+=")"}else{if(d.length===0&&(g===We||g===de||g===Fe))continue;d===""&&(p=f),d+=String.fromCharCode(g)}}}if(d.charCodeAt(0)===Dt){let f=st(d);n&&(f.src=[n,p,e.
length],f.dst=[n,p,e.length]),t.push(f)}else if(d.length>0&&c.length===0){let f=tt(d);f&&(n&&(f.src=[n,p,e.length],f.dst=[n,p,e.length]),i?i.nodes.push(f):t.push(f))}if(c.length>0&&i){if(i.kind==="rul\
e")throw new be(`Missing closing } at ${i.selector}`,i.src?[i.src[0],i.src[1],i.src[1]]:null);if(i.kind==="at-rule")throw new be(`Missing closing } at ${i.name} ${i.params}`,i.src?[i.src[0],i.src[1],i.
src[1]]:null)}return o.length>0?o.concat(t):t}function st(e,r=[]){let n=e,t="";for(let o=5;o<e.length;o++){let a=e.charCodeAt(o);if(a===We||a===Fe||a===Mt){n=e.slice(0,o),t=e.slice(o);break}}return Y(
n.trim(),t.trim(),r)}function tt(e,r=e.indexOf(":"),n=e.length){if(r===-1)return null;let t=e.slice(0,r).trim(),o=Nt(e.slice(r+1,n)),a=o.length-10;return o.endsWith("!important")&&!En(o,a)?s(t,Nt(o.slice(
0,a)),!0):s(t,Nt(e.slice(r+1)),!1)}function Nt(e){e=e.trimStart();let r=e.trimEnd();return r.length<e.length&&En(e,r.length)?e.slice(0,r.length+1):r}function En(e,r){let n=0;for(;e.charCodeAt(r-1-n)===
dt;)n+=1;return n%2===1}function _r(e,r,n,t=null){let o;for(let a=r+1;a<e.length;a++)if(o=e.charCodeAt(a),o===dt)a+=1;else{if(o===n)return a;if(o===at&&(e.charCodeAt(a+1)===de||e.charCodeAt(a+1)===Ue&&
e.charCodeAt(a+2)===de))throw new be(`Unterminated string: ${e.slice(r,a+1)+String.fromCharCode(n)}`,t?[t,r,a+1]:null);if(o===de||o===Ue&&e.charCodeAt(a+1)===de)throw new be(`Unterminated string: ${e.
slice(r,a)+String.fromCharCode(n)}`,t?[t,r,a+1]:null)}return r}var L=class extends Map{constructor(e){super(),this.factory=e}factory;get(e){let r=super.get(e);return r===void 0&&(r=this.factory(e,this),
this.set(e,r)),r}};function te(e){return{kind:"word",value:e}}function Jo(e,r){return{kind:"function",value:e,nodes:r}}function Xo(e){return{kind:"separator",value:e}}function q(e){let r="";for(let n of e)
switch(n.kind){case"word":case"separator":{r+=n.value;break}case"function":r+=n.value+"("+q(n.nodes)+")"}return r}var Ur=92,Qo=41,Mr=58,Lr=44,ei=34,Br=61,Ir=62,Pr=60,qr=10,ti=40,ri=39,ni=47,Hr=32,Zr=9;
function Z(e){e=e.replaceAll(`\r
`,`
`);let r=[],n=[],t=null,o="",a;for(let i=0;i<e.length;i++){let u=e.charCodeAt(i);switch(u){case Ur:{o+=e[i]+e[i+1],i++;break}case ni:{if(o.length>0){let c=te(o);t?t.nodes.push(c):r.push(c),o=""}let d=te(
e[i]);t?t.nodes.push(d):r.push(d);break}case Mr:case Lr:case Br:case Ir:case Pr:case qr:case Hr:case Zr:{if(o.length>0){let h=te(o);t?t.nodes.push(h):r.push(h),o=""}let d=i,c=i+1;for(;c<e.length&&(a=e.
charCodeAt(c),!(a!==Mr&&a!==Lr&&a!==Br&&a!==Ir&&a!==Pr&&a!==qr&&a!==Hr&&a!==Zr));c++);i=c-1;let p=Xo(e.slice(d,c));t?t.nodes.push(p):r.push(p);break}case ri:case ei:{let d=i;for(let c=i+1;c<e.length;c++)
if(a=e.charCodeAt(c),a===Ur)c+=1;else if(a===u){i=c;break}o+=e.slice(d,i+1);break}case ti:{let d=Jo(o,[]);o="",t?t.nodes.push(d):r.push(d),n.push(d),t=d;break}case Qo:{let d=n.pop();if(o.length>0){let c=te(
o);d?.nodes.push(c),o=""}n.length>0?t=n[n.length-1]:t=null;break}default:o+=String.fromCharCode(u)}}return o.length>0&&r.push(te(o)),r}var Lt=(e=>(e[e.Continue=0]="Continue",e[e.Skip=1]="Skip",e[e.Stop=
2]="Stop",e[e.Replace=3]="Replace",e[e.ReplaceSkip=4]="ReplaceSkip",e[e.ReplaceStop=5]="ReplaceStop",e))(Lt||{}),j={Continue:{kind:0},Skip:{kind:1},Stop:{kind:2},Replace:e=>({kind:3,nodes:Array.isArray(
e)?e:[e]}),ReplaceSkip:e=>({kind:4,nodes:Array.isArray(e)?e:[e]}),ReplaceStop:e=>({kind:5,nodes:Array.isArray(e)?e:[e]})};function _(e,r){typeof r=="function"?Gr(e,r):Gr(e,r.enter,r.exit)}function Gr(e,r=()=>j.
Continue,n=()=>j.Continue){let t={value:[e,0,null],prev:null},o={parent:null,depth:0,index:0,siblings:e,path(){let a=[],i=t;for(;i;){let u=i.value[2];u&&a.push(u),i=i.prev}return a.reverse(),a}};for(;t!==
null;){let a=t.value,i=a[0],u=a[1],d=a[2];if(u>=i.length){t=t.prev,o.depth-=1;continue}if(o.parent=d,o.siblings=i,u>=0){o.index=u;let f=i[u],g=r(f,o)??j.Continue;switch(g.kind){case 0:{f.nodes&&f.nodes.
length>0&&(o.depth+=1,t={value:[f.nodes,0,f],prev:t}),a[1]=~u;continue}case 2:return;case 1:{a[1]=~u;continue}case 3:{i.splice(u,1,...g.nodes);continue}case 5:{i.splice(u,1,...g.nodes);return}case 4:{
i.splice(u,1,...g.nodes),a[1]+=g.nodes.length;continue}default:throw new Error(`Invalid \`WalkAction.${Lt[g.kind]??`Unknown(${g.kind})`}\` in enter.`)}}let c=~u;o.index=c;let p=i[c],h=n(p,o)??j.Continue;
switch(h.kind){case 0:a[1]=c+1;continue;case 2:return;case 3:{i.splice(c,1,...h.nodes),a[1]=c+h.nodes.length;continue}case 5:{i.splice(c,1,...h.nodes);return}case 4:{i.splice(c,1,...h.nodes),a[1]=c+h.
nodes.length;continue}default:throw new Error(`Invalid \`WalkAction.${Lt[h.kind]??`Unknown(${h.kind})`}\` in exit.`)}}}var oi=new L(e=>{let r=[];return _(Z(e),n=>{if(!(n.kind!=="function"||n.value!=="\
var"))return _(n.nodes,t=>{t.kind!=="word"||t.value[0]!=="-"||t.value[1]!=="-"||r.push(t.value)}),j.Skip}),r});function On(e){return oi.get(e)}var ii=64,li=124;function J(e,r=[]){return{kind:"rule",selector:e,
nodes:r}}function Y(e,r="",n=[]){return{kind:"at-rule",name:e,params:r,nodes:n}}function re(e,r=[]){return e.charCodeAt(0)===ii?st(e,r):J(e,r)}function s(e,r,n=!1){return{kind:"declaration",property:e,
value:r,important:n}}function ai(e){return{kind:"comment",value:e}}function ie(e,r){return{kind:"context",context:e,nodes:r}}function H(e){return{kind:"at-root",nodes:e}}function ue(e){switch(e.kind){case"\
rule":return{kind:e.kind,selector:e.selector,nodes:e.nodes.map(ue),src:e.src,dst:e.dst};case"at-rule":return{kind:e.kind,name:e.name,params:e.params,nodes:e.nodes.map(ue),src:e.src,dst:e.dst};case"at-\
root":return{kind:e.kind,nodes:e.nodes.map(ue),src:e.src,dst:e.dst};case"context":return{kind:e.kind,context:{...e.context},nodes:e.nodes.map(ue),src:e.src,dst:e.dst};case"declaration":return{kind:e.kind,
property:e.property,value:e.value,important:e.important,src:e.src,dst:e.dst};case"comment":return{kind:e.kind,value:e.value,src:e.src,dst:e.dst};default:throw new Error(`Unknown node kind: ${e.kind}`)}}
function Qt(e){return{depth:e.depth,index:e.index,siblings:e.siblings,get context(){let r={};for(let n of e.path())n.kind==="context"&&Object.assign(r,n.context);return Object.defineProperty(this,"con\
text",{value:r}),r},get parent(){let r=this.path().pop()??null;return Object.defineProperty(this,"parent",{value:r}),r},path(){return e.path().filter(r=>r.kind!=="context")}}}function si(e,r,n=3){let t=[],
o=new Set,a=new L(()=>new Set),i=new L(()=>new Set),u=new Set,d=new Set,c=[],p=[],h=new L(()=>new Set);function f(v,b,w={},$=0){if(v.kind==="declaration"){if(v.property==="--tw-sort"||v.value===void 0||
v.value===null)return;if(w.theme&&v.property[0]==="-"&&v.property[1]==="-"){if(v.value==="initial"){v.value=void 0;return}w.keyframes||a.get(b).add(v)}if(v.value.includes("var("))if(w.theme&&v.property[0]===
"-"&&v.property[1]==="-")for(let A of On(v.value))h.get(A).add(v.property);else r.trackUsedVariables(v.value);if(v.property==="animation")for(let A of Jr(v.value))d.add(A);n&2&&!w.supportsColorMix&&!w.
keyframes&&v.value.includes("color-mix(")&&i.get(b).add(v),b.push(v)}else if(v.kind==="rule"){let A=[];for(let y of v.nodes)f(y,A,w,$+1);A.length>0&&b.push({...v,nodes:A})}else if(v.kind==="at-rule"&&
v.name==="@property"&&$===0){if(o.has(v.params))return;if(n&1){let y=v.params,V=null,D=!1;for(let K of v.nodes)K.kind==="declaration"&&(K.property==="initial-value"?V=K.value:K.property==="inherits"&&
(D=K.value==="true"));let W=s(y,V??"initial");W.src=v.src,D?c.push(W):p.push(W)}o.add(v.params);let A={...v,nodes:[]};for(let y of v.nodes)f(y,A.nodes,w,$+1);b.push(A)}else if(v.kind==="at-rule"){v.name===
"@keyframes"?w={...w,keyframes:!0}:v.name==="@supports"&&v.params.includes("color-mix(")&&(w={...w,supportsColorMix:!0});let A={...v,nodes:[]};for(let y of v.nodes)f(y,A.nodes,w,$+1);v.name==="@keyfra\
mes"&&w.theme&&u.add(A),(A.nodes.length>0||A.name==="@layer"||A.name==="@charset"||A.name==="@custom-media"||A.name==="@namespace"||A.name==="@import"||A.name==="@apply")&&b.push(A)}else if(v.kind==="\
at-root")for(let A of v.nodes){let y=[];f(A,y,w,0);for(let V of y)t.push(V)}else if(v.kind==="context"){if(v.context.reference)return;if(v.context.source){let A={...v,nodes:[]};for(let y of v.nodes)f(
y,A.nodes,{...w,...v.context},$);A.nodes.length>0&&b.push(A)}else for(let A of v.nodes)f(A,b,{...w,...v.context},$)}else v.kind==="comment"&&b.push(v)}let g=[];for(let v of e)f(v,g,{},0);e:for(let[v,b]of a)
for(let w of b){if(Wn(w.property,r.theme,h)){if(w.property.startsWith(r.theme.prefixKey("--animate-")))for(let A of Jr(w.value))d.add(A);continue}let $=v.indexOf(w);if(v.splice($,1),v.length===0){let A=di(
g,y=>y.kind==="rule"&&y.nodes===v);if(!A||A.length===0)continue e;A.unshift({kind:"at-root",nodes:g});do{let y=A.pop();if(!y)break;let V=A[A.length-1];if(!V||V.kind!=="at-root"&&V.kind!=="at-rule")break;
let D=V.nodes.indexOf(y);if(D===-1)break;V.nodes.splice(D,1)}while(!0);continue e}}for(let v of u)if(!d.has(v.params)){let b=t.indexOf(v);t.splice(b,1)}if(g=g.concat(t),n&2)for(let[v,b]of i)for(let w of b){
let $=v.indexOf(w);if($===-1||w.value==null)continue;let A=Z(w.value),y=!1;if(_(A,W=>{if(W.kind!=="function"||W.value!=="color-mix")return;let K=q(W.nodes);if(K.includes("/*")&&(K=K.replace(/\/\*[\s\S]*?\*\//g,
" "),W.nodes=Z(K)),!/^in\s/i.test(K.trimStart()))return;let E=!1,B=!1;if(_(W.nodes,F=>{if(F.kind=="word"&&F.value.toLowerCase()==="currentcolor"){B=!0,y=!0;return}let R=F,M=null,G=new Set;do{if(R.kind!==
"function"||R.value!=="var")return;let l=R.nodes[0];if(!l||l.kind!=="word")return;let m=l.value;if(G.has(m)){E=!0;return}if(G.add(m),y=!0,M=r.theme.resolveValue(null,[l.value]),!M){E=!0;return}if(M.toLowerCase()===
"currentcolor"){B=!0;return}M.startsWith("var(")?R=Z(M)[0]:R=null}while(R);return j.Replace({kind:"word",value:M})}),E||B){let F=W.nodes.findIndex(M=>M.kind==="separator"&&M.value.trim().includes(","));
if(F===-1)return;let R=W.nodes.length>F?W.nodes[F+1]:null;return R?j.Replace(R):void 0}else if(y){let F=W.nodes[W.nodes.findIndex(R=>R.kind!=="separator")+2];F?.kind==="word"&&(F.value==="oklab"||F.value===
"oklch"||F.value==="lab"||F.value==="lch")&&(F.value="srgb")}}),!y)continue;let V={...w,value:q(A)},D=re("@supports (color: color-mix(in lab, red, red))",[w]);D.src=w.src,v.splice($,1,V,D)}if(n&1){let v=[];
if(c.length>0){let b=re(":root, :host",c);b.src=c[0].src,v.push(b)}if(p.length>0){let b=re("*, ::before, ::after, ::backdrop",p);b.src=p[0].src,v.push(b)}if(v.length>0){let b=g.findIndex(A=>!(A.kind===
"comment"||A.kind==="at-rule"&&(A.name==="@charset"||A.name==="@import"))),w=Y("@layer","properties",[]);w.src=v[0].src,g.splice(b<0?g.length:b,0,w);let $=re("@layer properties",[Y("@supports","((-web\
kit-hyphens: none) and (not (margin-trim: block))) or ((-moz-orient: inline) and (not (color:rgb(from red r g b))))",v)]);$.src=v[0].src,$.nodes[0].src=v[0].src,g.push($)}}return ui(g)}function ui(e){
let r=new L(xe),n=new Set;{let w=function($){let A=!1;for(let y of $)y.kind==="declaration"||y.kind==="comment"||(w(y.nodes)||y.kind==="at-rule"&&y.name==="@scope")&&(n.add(y),A=!0);return A};var t=w;
w(e)}let o=[],a=[],i=null,u=new Set,d=new Set,c=[],p=new Set,h=[],f=new Map,g=new WeakSet;_(e,{enter(w){switch(w.kind){case"rule":{if(i=null,o.length===0)if(w.selector.includes("&")){let $=a.some(([V])=>V===
"@scope")?":where(:scope)":":scope",A=xe(w.selector),y=!1;_(A,V=>{V.kind==="selector"&&V.value==="&"&&(y=!0,V.value=$)}),y?o.push([se(A),w.src,w.dst]):o.push([w.selector,w.src,w.dst])}else o.push([w.selector,
w.src,w.dst]);else{if(w.selector==="&"){p.add(w);return}let $=o[o.length-1][0],A=I(w.selector,",").map(V=>b(V,$)),y=A.filter(V=>!Bt(r.get(V)));if(y.length===0){let V=[A.join(", "),w.src,w.dst];g.add(V),
o.push(V);break}o.push([y.join(", "),w.src,w.dst])}if(w.nodes.some($=>$.kind==="declaration")&&!n.has(w)){for(let $ of w.nodes)v($);return j.Skip}break}case"at-rule":{i=null;{let $=o[o.length-1];if($&&
g.has($)){if(w.name==="@layer"&&w.nodes.length===0){let A=o;return o=[],v(w),o=A,p.add(w),j.Skip}if(w.nodes.length===0||!Yr.has(w.name))return p.add(w),j.Skip}}if(w.nodes.length===0&&!ci.has(w.name))return v(
w),p.add(w),j.Skip;if(Yr.has(w.name)){let $=w.params;if(w.name==="@scope"){let A=h[h.length-1]==="variant",y=o.length>0;{let V=[w];for(let D of V){let W=[],K=null;for(let E of D.nodes)E.kind==="contex\
t"&&V.push(E),E.kind==="declaration"||E.kind==="comment"?(K===null&&(K=[],W.push(J("&",K))),K.push(E)):(K=null,W.push(E));D.nodes=W}}if($.includes("&")||!A&&y){let V=y?o[o.length-1][0]:null,D=Z($),W=!1,
K=!1,E=null;for(let B of D){if(B.kind==="word"&&B.value==="to"){W=!0;continue}if(B.kind!=="function"||B.value!=="")continue;let F=q(B.nodes);if(!W&&!A&&V!==null)B.nodes=[te(I(F,",").map(R=>b(R.trim(),
V)).join(", "))],K=!0;else if(F.includes("&")){let R=W?":where(:scope)":V??":scope";B.nodes=[te(b(F,R))],!W&&y&&(K=!0)}W||(E=q(B.nodes))}if($=q(D),K&&E!==null){let B=o[o.length-1];if(B&&g.has(B)&&Bt(r.
get(E)))return p.add(w),j.Skip}K&&(f.set(w,o),o=[])}}a.push([w.name,$,w.src,w.dst])}else return v(w),p.add(w),j.Skip;break}case"declaration":case"comment":{let $=o[o.length-1];if($&&g.has($))break;v(w);
break}case"context":w.context.source&&h.push(w.context.source);break;case"at-root":break;default:break}},exit(w){if(!p.delete(w))switch(w.kind){case"rule":{i=null,o.pop();break}case"at-rule":{i=null,a.
pop();let $=f.get(w);$&&(o=$,f.delete(w));break}case"context":w.context.source&&h.pop();break;case"declaration":case"comment":case"at-root":break;default:break}}});for(let w of d){let $=new Set;for(let A=w.
length-1;A>=0;--A){let y=w[A];if(y.kind!=="declaration")continue;let V=`${y.property}\0${y.value}\0${y.important}`;$.has(V)?w.splice(A,1):$.add(V)}}return c;function v(w){if(i){w.kind==="declaration"&&
(u.has(w.property)?d.add(i):u.add(w.property)),i.push(w);return}{if(o.length===0&&a.length===0){let V=c,D=V[V.length-1];if(D&&D.kind==="at-rule"&&w.kind==="at-rule"&&D.nodes.length===0&&w.nodes.length===
0&&D.name===w.name&&D.params===w.params)return;c.push(w);return}i=[w],u.clear(),w.kind==="declaration"&&u.add(w.property);let $=null,A=c,y=0;{let V=A[A.length-1];if(V&&V.kind==="at-rule")for(let D=0;D<
a.length;D++){let W=a[D];if(!V||V.kind!=="at-rule"||V.name!==W[0]||V.params!==W[1])break;y++,A=V.nodes,V=V.nodes[V.nodes.length-1]}}if(o.length>0){let[V,D,W]=o[o.length-1];if(a.length-y<=0){let K=A[A.
length-1];if(K&&K.kind==="rule"&&K.selector===V){K.nodes.push(...i),i=K.nodes,d.add(i);return}}$=re(V,i),(D||W)&&Object.assign($,{src:D,dst:W})}for(let V=a.length-1;V>=y;--V){let[D,W,K,E]=a[V];$=Y(D,W,
$?[$]:i),(K||E)&&Object.assign($,{src:K,dst:E})}$?A.push($):A.push(...i)}}function b(w,$){if(w.includes("&")){let y=xe(w),V=!1;if(_(y,{enter(D,W){if(D.kind!=="selector"||D.value!=="&"||(V=!0,D.value=`\
:is(${$})`,W.parent===null))return;let K=r.get($);if(!(K.length===1&&K[0].kind==="list")){if(W.parent.kind==="complex")if(W.index===0){D.value=$;return}else if(W.index===W.siblings.length-1){if(K[0].kind===
"complex")return;D.value=$;return}else{if(K[0].kind==="complex")return;D.value=$;return}else if(W.parent.kind==="compound"){if(K[0].kind==="complex"){let E=W.path(),B=E[E.length-2];if(B&&B.kind==="com\
plex"&&B.nodes[0]!==W.parent)return}if(W.siblings.slice(W.index+1).some(E=>Xe(E)||Kt(E)))return;if(W.index===0){D.value=$;return}else if(W.index===W.siblings.length-1){if(K[0].kind==="complex"||Xe(K[0])||
Kt(K[0]))return;D.value=$;return}else{if(K[0].kind==="complex"||Xe(K[0])||Kt(K[0]))return;D.value=$;return}}else if(W.parent.kind==="function"){D.value=$;return}}},exit(D,W){if(W.index===0&&W.siblings.
length>1&&W.parent?.kind==="compound"&&Xe(D)){let K=W.siblings[1];return K.kind==="selector"&&K.value.charCodeAt(0)===li?void 0:j.ReplaceSkip([])}}}),V)return se(y)}let A=r.get($);return`${A.length===
1&&A[0].kind==="list"?`:is(${$})`:$} ${w}`}}var Yr=new Set(["@container","@layer","@media","@page","@scope","@starting-style","@supports","@view-transition"]),ci=new Set(["@container","@media","@page",
"@scope","@starting-style","@supports","@view-transition"]);function $e(e,r){let n=0,t={file:null,code:""};function o(i,u=0){let d="",c="  ".repeat(u);if(i.kind==="declaration"){if(d+=`${c}${i.property}\
: ${i.value}${i.important?" !important":""};
`,r){n+=c.length;let p=n;n+=i.property.length,n+=2,n+=i.value?.length??0,i.important&&(n+=11);let h=n;n+=2,i.dst=[t,p,h]}}else if(i.kind==="rule"){if(d+=`${c}${i.selector} {
`,r){n+=c.length;let p=n;n+=i.selector.length,n+=1;let h=n;i.dst=[t,p,h],n+=2}for(let p of i.nodes)d+=o(p,u+1);d+=`${c}}
`,r&&(n+=c.length,n+=2)}else if(i.kind==="at-rule"){if(i.nodes.length===0){let p=`${c}${i.name} ${i.params};
`;if(r){n+=c.length;let h=n;n+=i.name.length,n+=1,n+=i.params.length;let f=n;n+=2,i.dst=[t,h,f]}return p}if(d+=`${c}${i.name}${i.params?` ${i.params} `:" "}{
`,r){n+=c.length;let p=n;n+=i.name.length,i.params&&(n+=1,n+=i.params.length),n+=1;let h=n;i.dst=[t,p,h],n+=2}for(let p of i.nodes)d+=o(p,u+1);d+=`${c}}
`,r&&(n+=c.length,n+=2)}else if(i.kind==="comment"){if(d+=`${c}/*${i.value}*/
`,r){n+=c.length;let p=n;n+=2+i.value.length+2;let h=n;i.dst=[t,p,h],n+=1}}else if(i.kind==="context"||i.kind==="at-root")return"";return d}let a="";for(let i of e)a+=o(i,0);return t.code=a,a}function di(e,r){
let n=[];return _(e,(t,o)=>{if(r(t))return n=o.path(),n.push(t),j.Stop}),n}function Wn(e,r,n,t=new Set){if(t.has(e)||(t.add(e),r.getOptions(e)&24))return!0;{let o=n.get(e)??[];for(let a of o)if(Wn(a,r,
n,t))return!0}return!1}function Jr(e){return e.split(/[\s,]+/)}function Bt(e){return e.length>0&&e.every(ut)}var fi=new Set(["::after","::backdrop","::before","::checkmark","::column","::cue","::cue-r\
egion","::details-content","::file-selector-button","::first-letter","::first-line","::grammar-error","::highlight","::marker","::part","::picker","::picker-icon","::placeholder","::scroll-button","::\
scroll-marker","::scroll-marker-group","::search-text","::selection","::slotted","::spelling-error","::target-text","::view-transition","::view-transition-group","::view-transition-group-children","::\
view-transition-image-pair","::view-transition-new","::view-transition-old"]);function Xr(e){if(e.kind!=="selector"&&e.kind!=="function"||!zn(e))return!1;let r=e.value.toLowerCase();return!r.startsWith(
"::")||r.startsWith("::-")?!0:fi.has(r)}function ut(e){switch(e.kind){case"list":return e.nodes.every(ut);case"complex":for(let r=0;r<e.nodes.length;r++){let n=e.nodes[r];if(n.kind==="combinator"){let t=e.
nodes[r-1];if(!t)continue;if(Xr(t)||t.kind==="compound"&&t.nodes.some(Xr))return!0}else if(ut(n))return!0}return!1;case"compound":return e.nodes.some(ut);case"function":return e.value!==":is"&&e.value!==
":where"?!1:Bt(e.nodes);default:return!1}}function Fn(e){if(e.indexOf("(")===-1)return De(e);let r=Z(e);return It(r),e=q(r),e=zt(e),e}function De(e,r=!1){let n="";for(let t=0;t<e.length;t++){let o=e[t];
o==="\\"&&e[t+1]==="_"?(n+="_",t+=1):o==="_"&&!r?n+=" ":n+=o}return n}function It(e){for(let r of e)switch(r.kind){case"function":{if(r.value==="url"||r.value.endsWith("_url")){r.value=De(r.value);break}
if(r.value==="var"||r.value.endsWith("_var")||r.value==="theme"||r.value.endsWith("_theme")){r.value=De(r.value);for(let n=0;n<r.nodes.length;n++){if(n==0&&r.nodes[n].kind==="word"){r.nodes[n].value=De(
r.nodes[n].value,!0);continue}It([r.nodes[n]])}break}r.value=De(r.value),It(r.nodes);break}case"separator":case"word":{r.value=De(r.value);break}default:pi(r)}}function pi(e){throw new Error(`Unexpect\
ed value: ${e}`)}var Rt=new Uint8Array(256);function er(e){let r=0,n=e.length;for(let t=0;t<n;t++){let o=e.charCodeAt(t);switch(o){case 92:t+=1;break;case 39:case 34:for(;++t<n;){let a=e.charCodeAt(t);
if(a===92){t+=1;continue}if(a===o)break}break;case 40:Rt[r]=41,r++;break;case 91:Rt[r]=93,r++;break;case 123:break;case 93:case 125:case 41:if(r===0)return!1;if(r>0&&o===Rt[r-1])r--;else if(o!==125)return!1;
break;case 59:if(r===0)return!1;break}}return r===0}var hi=58,Qr=45,en=97,tn=122,tr=/^[a-zA-Z0-9_.%-]+$/;function Me(e){switch(e.kind){case"arbitrary":return{kind:e.kind,property:e.property,value:e.value,
modifier:e.modifier?{kind:e.modifier.kind,value:e.modifier.value}:null,variants:e.variants.map(Le),important:e.important,raw:e.raw};case"static":return{kind:e.kind,root:e.root,variants:e.variants.map(
Le),important:e.important,raw:e.raw};case"functional":return{kind:e.kind,root:e.root,value:e.value?e.value.kind==="arbitrary"?{kind:e.value.kind,dataType:e.value.dataType,value:e.value.value}:{kind:e.
value.kind,value:e.value.value,fraction:e.value.fraction}:null,modifier:e.modifier?{kind:e.modifier.kind,value:e.modifier.value}:null,variants:e.variants.map(Le),important:e.important,raw:e.raw};default:
throw new Error("Unknown candidate kind")}}function Le(e){switch(e.kind){case"arbitrary":return{kind:e.kind,selector:e.selector,relative:e.relative};case"static":return{kind:e.kind,root:e.root};case"f\
unctional":return{kind:e.kind,root:e.root,value:e.value?{kind:e.value.kind,value:e.value.value}:null,modifier:e.modifier?{kind:e.modifier.kind,value:e.modifier.value}:null};case"compound":return{kind:e.
kind,root:e.root,variant:Le(e.variant),modifier:e.modifier?{kind:e.modifier.kind,value:e.modifier.value}:null};default:throw new Error("Unknown variant kind")}}function*mi(e,r){let n=I(e,":");if(r.theme.
prefix){if(n.length===1||n[0]!==r.theme.prefix)return null;n.shift()}let t=n.pop(),o=[];for(let h=n.length-1;h>=0;--h){let f=r.parseVariant(n[h]);if(f===null)return;o.push(f)}let a=!1;t[t.length-1]===
"!"?(a=!0,t=t.slice(0,-1)):t[0]==="!"&&(a=!0,t=t.slice(1)),r.utilities.has(t,"static")&&!t.includes("[")&&(yield{kind:"static",root:t,variants:o,important:a,raw:e});let i=I(t,"/");if(i.length>2)return;
let[u,d=null]=i,c=d===null?null:Pt(d);if(d!==null&&c===null)return;if(u[0]==="["){if(u[u.length-1]!=="]")return;let h=u.charCodeAt(1);if(h!==Qr&&!(h>=en&&h<=tn))return;u=u.slice(1,-1);let f=u.indexOf(
":");if(f===-1||f===0||f===u.length-1)return;let g=u.slice(0,f),v=Ne(u.slice(f+1));if(v===null)return;yield{kind:"arbitrary",property:g,value:v,modifier:c,variants:o,important:a,raw:e};return}let p;if(u[u.
length-1]==="]"){let h=u.indexOf("-[");if(h===-1)return;let f=u.slice(0,h);if(!r.utilities.has(f,"functional"))return;let g=u.slice(h+1);p=[[f,g]]}else if(u[u.length-1]===")"){let h=u.indexOf("-(");if(h===
-1)return;let f=u.slice(0,h);if(!r.utilities.has(f,"functional"))return;let g=u.slice(h+2,-1),v=I(g,":"),b=null;if(v.length===2&&(b=v[0],g=v[1]),g[0]!=="-"||g[1]!=="-"||!er(g))return;p=[[f,b===null?`[\
var(${g})]`:`[${b}:var(${g})]`]]}else p=Dn(u,h=>r.utilities.has(h,"functional"));for(let[h,f]of p){let g={kind:"functional",root:h,modifier:c,value:null,variants:o,important:a,raw:e};if(f===null){yield g;
continue}{let v=f.indexOf("[");if(v!==-1){if(f[f.length-1]!=="]")return;let b=Ne(f.slice(v+1,-1));if(b===null)continue;let w=null;for(let $=0;$<b.length;$++){let A=b.charCodeAt($);if(A===hi){w=b.slice(
0,$),b=b.slice($+1);break}if(!(A===Qr||A>=en&&A<=tn))break}if(b.length===0||b.trim().length===0||w==="")continue;g.value={kind:"arbitrary",dataType:w||null,value:b}}else{let b=d===null||g.modifier?.kind===
"arbitrary"?null:`${f}/${d}`;if(!tr.test(f))continue;g.value={kind:"named",value:f,fraction:b}}}yield g}}function Pt(e){if(e[0]==="["&&e[e.length-1]==="]"){let r=Ne(e.slice(1,-1));return r===null||r.length===
0||r.trim().length===0?null:{kind:"arbitrary",value:r}}return e[0]==="("&&e[e.length-1]===")"?(e=e.slice(1,-1),e[0]!=="-"||e[1]!=="-"||!er(e)?null:(e=`var(${e})`,{kind:"arbitrary",value:Fn(e)})):tr.test(
e)?{kind:"named",value:e}:null}function gi(e,r){if(e[0]==="["&&e[e.length-1]==="]"){if(e[1]==="@"&&e.includes("&"))return null;let n=Ne(e.slice(1,-1));if(n===null||n.length===0||n.trim().length===0)return null;
let t=n[0]===">"||n[0]==="+"||n[0]==="~";return!t&&n[0]!=="@"&&!n.includes("&")&&(n=`&:is(${n})`),{kind:"arbitrary",selector:n,relative:t}}{let n=I(e,"/");if(n.length>2)return null;let[t,o=null]=n,a=Dn(
t,i=>r.variants.has(i));for(let[i,u]of a)switch(r.variants.kind(i)){case"static":return u!==null||o!==null?null:{kind:"static",root:i};case"functional":{let d=o===null?null:Pt(o);if(o!==null&&d===null)
return null;if(u===null)return{kind:"functional",root:i,modifier:d,value:null};if(u[u.length-1]==="]"){if(u[0]!=="[")continue;let c=Ne(u.slice(1,-1));return c===null||c.length===0||c.trim().length===0?
null:{kind:"functional",root:i,modifier:d,value:{kind:"arbitrary",value:c}}}if(u[u.length-1]===")"){if(u[0]!=="(")continue;let c=Ne(u.slice(1,-1));return c===null||c.length===0||c.trim().length===0||c[0]!==
"-"||c[1]!=="-"?null:{kind:"functional",root:i,modifier:d,value:{kind:"arbitrary",value:`var(${c})`}}}if(!tr.test(u))continue;return{kind:"functional",root:i,modifier:d,value:{kind:"named",value:u}}}case"\
compound":{if(u===null)return null;o&&(i==="not"||i==="has"||i==="in")&&(u=`${u}/${o}`,o=null);let d=r.parseVariant(u);if(d===null||!r.variants.compoundsWith(i,d))return null;let c=o===null?null:Pt(o);
return o!==null&&c===null?null:{kind:"compound",root:i,modifier:c,variant:d}}}}return null}function*Dn(e,r){r(e)&&(yield[e,null]);let n=e.lastIndexOf("-");for(;n>0;){let t=e.slice(0,n);if(r(t)){let o=[
t,e.slice(n+1)];if(o[1]===""||o[0]==="@"&&r("@")&&e[n]==="-")break;yield o}n=e.lastIndexOf("-",n-1)}e[0]==="@"&&r("@")&&(yield["@",e.slice(1)])}function vi(e,r){let n=[];for(let o of r.variants)n.unshift(
rr(o));e.theme.prefix&&n.unshift(e.theme.prefix);let t="";if(r.kind==="static"&&(t+=r.root),r.kind==="functional"&&(t+=r.root,r.value))if(r.value.kind==="arbitrary"){if(r.value!==null){let o=nr(r.value.
value),a=o?r.value.value.slice(4,-1):r.value.value,[i,u]=o?["(",")"]:["[","]"];r.value.dataType?t+=`-${i}${r.value.dataType}:${Ke(a)}${u}`:t+=`-${i}${Ke(a)}${u}`}}else r.value.kind==="named"&&(t+=`-${r.
value.value}`);return r.kind==="arbitrary"&&(t+=`[${r.property}:${Ke(r.value)}]`),(r.kind==="arbitrary"||r.kind==="functional")&&(t+=ft(r.modifier)),r.important&&(t+="!"),n.push(t),n.join(":")}function ft(e){
if(e===null)return"";let r=nr(e.value),n=r?e.value.slice(4,-1):e.value,[t,o]=r?["(",")"]:["[","]"];return e.kind==="arbitrary"?`/${t}${Ke(n)}${o}`:e.kind==="named"?`/${e.value}`:""}function rr(e){if(e.
kind==="static")return e.root;if(e.kind==="arbitrary")return`[${Ke(bi(e.selector))}]`;let r="";if(e.kind==="functional"){r+=e.root;let n=e.root!=="@";if(e.value)if(e.value.kind==="arbitrary"){let t=nr(
e.value.value),o=t?e.value.value.slice(4,-1):e.value.value,[a,i]=t?["(",")"]:["[","]"];r+=`${n?"-":""}${a}${Ke(o)}${i}`}else e.value.kind==="named"&&(r+=`${n?"-":""}${e.value.value}`)}return e.kind===
"compound"&&(r+=e.root,r+="-",r+=rr(e.variant)),(e.kind==="functional"||e.kind==="compound")&&(r+=ft(e.modifier)),r}var ki=new L(e=>{let r=Z(e),n=new Set,t=new Set(["~",">","+","-","*","/"]);return _(
r,(o,a)=>{if(o.kind==="word"&&t.has(o.value)){let i=a.index;if(i===-1)return;let u=a.siblings[i-1];if(u?.kind!=="separator"||u.value!==" ")return;let d=a.siblings[i+1];if(d?.kind!=="separator"||d.value!==
" ")return;let c=a.siblings[i-2];if(c&&t.has(c.value))return;let p=a.siblings[i+2];if(p&&t.has(p.value))return;n.add(u),n.add(d)}else if(o.kind==="separator"&&o.value.length>0&&o.value.trim()==="")(a.
siblings[0]===o||a.siblings[a.siblings.length-1]===o)&&n.add(o);else if(o.kind==="separator"&&o.value.trim()===",")o.value=",";else if(o.kind==="function"&&o.value.startsWith("--")){let i=a.index;if(i<=
0)return;let u=a.siblings[i-1];if(u?.kind==="separator"&&u.value===",")return;let d=a.siblings[i-2];return d&&!t.has(d.value)?void 0:j.ReplaceSkip({kind:"function",value:"",nodes:[o]})}}),n.size>0&&_(
r,o=>{if(n.has(o))return n.delete(o),j.ReplaceSkip([])}),qt(r),q(r)});function Ke(e){return ki.get(e)}var wi=new L(e=>{let r=Z(e);return r.length===3&&r[0].kind==="word"&&r[0].value==="&"&&r[1].kind===
"separator"&&r[1].value===":"&&r[2].kind==="function"&&r[2].value==="is"?q(r[2].nodes):e});function bi(e){return wi.get(e)}function qt(e){for(let r of e)switch(r.kind){case"function":{if(r.value==="ur\
l"||r.value.endsWith("_url")){r.value=_e(r.value);break}if(r.value==="var"||r.value.endsWith("_var")||r.value==="theme"||r.value.endsWith("_theme")){r.value=_e(r.value);for(let n=0;n<r.nodes.length;n++)
qt([r.nodes[n]]);break}r.value=_e(r.value),qt(r.nodes);break}case"separator":r.value=_e(r.value);break;case"word":{(r.value[0]!=="-"||r.value[1]!=="-")&&(r.value=_e(r.value));break}default:xi(r)}}var yi=new L(
e=>{let r=Z(e);return r.length===1&&r[0].kind==="function"&&r[0].value==="var"});function nr(e){return yi.get(e)}function xi(e){throw new Error(`Unexpected value: ${e}`)}function _e(e){return e.replaceAll(
"_",String.raw`\_`).replaceAll(" ","_")}function Ne(e){return er(e)?Fn(e):null}function pt(e,r,n){if(e===r)return 0;let t=e.indexOf("("),o=r.indexOf("("),a=t===-1?e.replace(/[\d.]+/g,""):e.slice(0,t),
i=o===-1?r.replace(/[\d.]+/g,""):r.slice(0,o),u=(a===i?0:a<i?-1:1)||(n==="asc"?parseFloat(e)-parseFloat(r):parseFloat(r)-parseFloat(e));return Number.isNaN(u)?e<r?-1:1:u}var $i=/^(?<value>[-+]?(?:\d*\.)?\d+)(?<unit>[a-z]+|%)?$/i,
ce=new L(e=>{let r=$i.exec(e);if(!r)return null;let n=r.groups?.value;if(n===void 0)return null;let t=Number(n);if(Number.isNaN(t))return null;let o=r.groups?.unit;return o===void 0?[t,null]:[t,o]}),Ai=new Set(
["inset","inherit","initial","revert","unset"]),Si=new Set(["calc","clamp","max","min","--spacing"]),Ci=new Set(["color","color-mix","contrast-color","device-cmyk","hsl","hsla","hwb","lab","lch","ligh\
t-dark","oklab","oklch","rgb","rgba","--alpha"]),zi=/^-?(\d+|\.\d+)(.*?)$/;function ht(e,r){function n(t){let o=q([t]),a=r(o);return Z(a)}return I(e,",").map(t=>{t=t.trim();let o=Z(t),a=null,i=0,u=0,d=!1;
return _(o,c=>{switch(c.kind){case"word":{if(Ai.has(c.value.toLowerCase()))return j.Continue;if(zi.test(c.value.toLowerCase()))return u++,j.Continue;if(c.value[0]==="#"||yr(c.value))return d=!0,j.ReplaceStop(
n(c));a=c,i++;break}case"function":return Ci.has(c.value.toLowerCase())?(d=!0,j.ReplaceStop(n(c))):Si.has(c.value.toLowerCase())?(u++,j.Skip):(a=c,i++,j.Skip);case"separator":return j.Continue;default:}}),
d?q(o):u<2?t:i===0?`${t} ${r("currentcolor")}`:(i===1&&_(o,c=>c===a?(d=!0,j.ReplaceStop(n(c))):j.Skip),d?q(o):t)}).join(", ")}var mt=["0","0.5","1","1.5","2","2.5","3","3.5","4","5","6","7","8","9","1\
0","11","12","14","16","20","24","28","32","36","40","44","48","52","56","60","64","72","80","96"],Ti=class{utilities=new L(()=>[]);completions=new Map;static(e,r){this.utilities.get(e).push({kind:"st\
atic",compileFn:r})}functional(e,r,n){this.utilities.get(e).push({kind:"functional",compileFn:r,options:n})}has(e,r){return this.utilities.has(e)&&this.utilities.get(e).some(n=>n.kind===r)}get(e){return this.
utilities.has(e)?this.utilities.get(e):[]}getCompletions(e){return this.has(e,"static")?this.completions.get(e)?.()??[{supportsNegative:!1,values:[],modifiers:[]}]:this.completions.get(e)?.()??[]}suggest(e,r){
let n=this.completions.get(e);n?this.completions.set(e,()=>[...n?.(),...r?.()]):this.completions.set(e,r)}keys(e){let r=[];for(let[n,t]of this.utilities.entries())for(let o of t)if(o.kind===e){r.push(
n);break}return r}};function C(e,r,n){return Y("@property",e,[s("syntax",n?`"${n}"`:'"*"'),s("inherits","false"),...r?[s("initial-value",r)]:[]])}function oe(e,r){if(r===null)return e;let n=Number(r);
return Number.isNaN(n)||(r=`${n*100}%`),r==="100%"?e:`color-mix(in oklab, ${e} ${r}, transparent)`}function Nn(e,r){let n=Number(r);return Number.isNaN(n)||(r=`${n*100}%`),`oklab(from ${e} l a b / ${r}\
)`}function ee(e,r,n){if(!r)return e;if(r.kind==="arbitrary")return oe(e,r.value);let t=n.resolve(r.value,["--opacity"]);return t?oe(e,t):ze(r.value)?oe(e,`${r.value}%`):null}function ne(e,r,n){let t=null;
switch(e.value.value){case"inherit":{t="inherit";break}case"transparent":{t="transparent";break}case"current":{t="currentcolor";break}default:{t=r.resolve(e.value.value,n);break}}return t?ee(t,e.modifier,
r):null}var Rn=/(\d+)_(\d+)/g;function ji(e){let r=new Ti;function n(l,m){function*k(x){for(let z of e.keysInNamespaces(x))yield z.replace(Rn,(U,T,O)=>`${T}.${O}`)}let S=["1/2","1/3","2/3","1/4","2/4",
"3/4","1/5","2/5","3/5","4/5","1/6","2/6","3/6","4/6","5/6","1/12","2/12","3/12","4/12","5/12","6/12","7/12","8/12","9/12","10/12","11/12"];r.suggest(l,()=>{let x=[];for(let z of m()){if(typeof z=="st\
ring"){x.push({values:[z],modifiers:[]});continue}let U=[...z.values??[],...k(z.valueThemeKeys??[])],T=[...z.modifiers??[],...k(z.modifierThemeKeys??[])];z.supportsFractions&&U.push(...S),z.hasDefaultValue&&
U.unshift(null),x.push({supportsNegative:z.supportsNegative,values:U,modifiers:T})}return x})}function t(l,m){r.static(l,()=>m.map(k=>typeof k=="function"?k():s(k[0],k[1])))}function o(l,m){m.staticValues&&
(m.staticValues=Object.assign(Object.create(null),m.staticValues));function k({negative:S}){return x=>{let z=null,U=null;if(x.value)if(x.value.kind==="arbitrary"){if(x.modifier)return;z=x.value.value,
U=x.value.dataType}else{if(z=e.resolve(x.value.fraction??x.value.value,m.themeKeys??[]),z!==null&&x.modifier&&!x.value.fraction)return;if(z===null&&m.supportsFractions&&x.value.fraction){let[T,O]=I(x.
value.fraction,"/");if(!N(T)||!N(O))return;z=`calc(${T} / ${O} * 100%)`}if(z===null&&S&&m.handleNegativeBareValue){if(z=m.handleNegativeBareValue(x.value),!z?.includes("/")&&x.modifier)return;if(z!==null)
return m.handle(z,null)}if(z===null&&m.handleBareValue&&(z=m.handleBareValue(x.value),!z?.includes("/")&&x.modifier))return;if(z===null&&!S&&m.staticValues&&!x.modifier){let T=m.staticValues[x.value.value];
if(T)return T.map(ue)}}else{if(x.modifier)return;z=m.defaultValue!==void 0?m.defaultValue:e.resolve(null,m.themeKeys??[])}if(z!==null)return m.handle(S?zt(`calc(${z} * -1)`):z,U)}}if(m.supportsNegative&&
r.functional(`-${l}`,k({negative:!0})),r.functional(l,k({negative:!1})),n(l,()=>[{supportsNegative:m.supportsNegative,valueThemeKeys:m.themeKeys??[],hasDefaultValue:m.defaultValue!==void 0&&m.defaultValue!==
null,supportsFractions:m.supportsFractions}]),m.staticValues&&Object.keys(m.staticValues).length>0){let S=Object.keys(m.staticValues);n(l,()=>[{values:S}])}}function a(l,m){r.functional(l,k=>{if(!k.value)
return;let S=null;if(k.value.kind==="arbitrary"?(S=k.value.value,S=ee(S,k.modifier,e)):S=ne(k,e,m.themeKeys),S!==null)return m.handle(S)}),n(l,()=>[{values:["current","inherit","transparent"],valueThemeKeys:m.
themeKeys,modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(k,S)=>`${S*5}`)}])}function i(l,m,k,{supportsNegative:S=!1,supportsFractions:x=!1,staticValues:z}={}){S&&r.static(`-${l}-px`,
()=>k("-1px")),r.static(`${l}-px`,()=>k("1px")),o(l,{themeKeys:m,supportsFractions:x,supportsNegative:S,defaultValue:null,handleBareValue:({value:U})=>!e.resolve(null,["--spacing"])||!Q(U)?null:`--spa\
cing(${U})`,handleNegativeBareValue:({value:U})=>!e.resolve(null,["--spacing"])||!Q(U)?null:`--spacing(-${U})`,handle:k,staticValues:z}),n(l,()=>[{values:e.get(["--spacing"])?mt:[],supportsNegative:S,
supportsFractions:x,valueThemeKeys:m}])}t("sr-only",[["position","absolute"],["width","1px"],["height","1px"],["padding","0"],["margin","-1px"],["overflow","hidden"],["clip-path","inset(50%)"],["white\
-space","nowrap"],["border-width","0"]]),t("not-sr-only",[["position","static"],["width","auto"],["height","auto"],["padding","0"],["margin","0"],["overflow","visible"],["clip-path","none"],["white-sp\
ace","normal"]]),t("pointer-events-none",[["pointer-events","none"]]),t("pointer-events-auto",[["pointer-events","auto"]]),t("visible",[["visibility","visible"]]),t("invisible",[["visibility","hidden"]]),
t("collapse",[["visibility","collapse"]]),t("static",[["position","static"]]),t("fixed",[["position","fixed"]]),t("absolute",[["position","absolute"]]),t("relative",[["position","relative"]]),t("stick\
y",[["position","sticky"]]);for(let[l,m]of[["inset","inset"],["inset-x","inset-inline"],["inset-y","inset-block"],["inset-s","inset-inline-start"],["inset-e","inset-inline-end"],["inset-bs","inset-blo\
ck-start"],["inset-be","inset-block-end"],["top","top"],["right","right"],["bottom","bottom"],["left","left"]])t(`${l}-auto`,[[m,"auto"]]),t(`${l}-full`,[[m,"100%"]]),t(`-${l}-full`,[[m,"-100%"]]),i(l,
["--inset","--spacing"],k=>[s(m,k)],{supportsNegative:!0,supportsFractions:!0});t("isolate",[["isolation","isolate"]]),t("isolation-auto",[["isolation","auto"]]),o("z",{supportsNegative:!0,handleBareValue:({
value:l})=>N(l)?l:null,themeKeys:["--z-index"],handle:l=>[s("z-index",l)],staticValues:{auto:[s("z-index","auto")]}}),n("z",()=>[{supportsNegative:!0,values:["0","10","20","30","40","50"],valueThemeKeys:[
"--z-index"]}]),o("order",{supportsNegative:!0,handleBareValue:({value:l})=>N(l)?l:null,themeKeys:["--order"],handle:l=>[s("order",l)],staticValues:{first:[s("order","-9999")],last:[s("order","9999")]}}),
n("order",()=>[{supportsNegative:!0,values:Array.from({length:12},(l,m)=>`${m+1}`),valueThemeKeys:["--order"]}]),o("col",{supportsNegative:!0,handleBareValue:({value:l})=>N(l)?l:null,themeKeys:["--gri\
d-column"],handle:l=>[s("grid-column",l)],staticValues:{auto:[s("grid-column","auto")]}}),o("col-span",{handleBareValue:({value:l})=>N(l)?l:null,handle:l=>[s("grid-column",`span ${l} / span ${l}`)],staticValues:{
full:[s("grid-column","1 / -1")]}}),o("col-start",{supportsNegative:!0,handleBareValue:({value:l})=>N(l)?l:null,themeKeys:["--grid-column-start"],handle:l=>[s("grid-column-start",l)],staticValues:{auto:[
s("grid-column-start","auto")]}}),o("col-end",{supportsNegative:!0,handleBareValue:({value:l})=>N(l)?l:null,themeKeys:["--grid-column-end"],handle:l=>[s("grid-column-end",l)],staticValues:{auto:[s("gr\
id-column-end","auto")]}}),n("col-span",()=>[{values:Array.from({length:12},(l,m)=>`${m+1}`),valueThemeKeys:[]}]),n("col-start",()=>[{supportsNegative:!0,values:Array.from({length:13},(l,m)=>`${m+1}`),
valueThemeKeys:["--grid-column-start"]}]),n("col-end",()=>[{supportsNegative:!0,values:Array.from({length:13},(l,m)=>`${m+1}`),valueThemeKeys:["--grid-column-end"]}]),o("row",{supportsNegative:!0,handleBareValue:({
value:l})=>N(l)?l:null,themeKeys:["--grid-row"],handle:l=>[s("grid-row",l)],staticValues:{auto:[s("grid-row","auto")]}}),o("row-span",{themeKeys:[],handleBareValue:({value:l})=>N(l)?l:null,handle:l=>[
s("grid-row",`span ${l} / span ${l}`)],staticValues:{full:[s("grid-row","1 / -1")]}}),o("row-start",{supportsNegative:!0,handleBareValue:({value:l})=>N(l)?l:null,themeKeys:["--grid-row-start"],handle:l=>[
s("grid-row-start",l)],staticValues:{auto:[s("grid-row-start","auto")]}}),o("row-end",{supportsNegative:!0,handleBareValue:({value:l})=>N(l)?l:null,themeKeys:["--grid-row-end"],handle:l=>[s("grid-row-\
end",l)],staticValues:{auto:[s("grid-row-end","auto")]}}),n("row-span",()=>[{values:Array.from({length:12},(l,m)=>`${m+1}`),valueThemeKeys:[]}]),n("row-start",()=>[{supportsNegative:!0,values:Array.from(
{length:13},(l,m)=>`${m+1}`),valueThemeKeys:["--grid-row-start"]}]),n("row-end",()=>[{supportsNegative:!0,values:Array.from({length:13},(l,m)=>`${m+1}`),valueThemeKeys:["--grid-row-end"]}]),t("float-s\
tart",[["float","inline-start"]]),t("float-end",[["float","inline-end"]]),t("float-right",[["float","right"]]),t("float-left",[["float","left"]]),t("float-none",[["float","none"]]),t("clear-start",[["\
clear","inline-start"]]),t("clear-end",[["clear","inline-end"]]),t("clear-right",[["clear","right"]]),t("clear-left",[["clear","left"]]),t("clear-both",[["clear","both"]]),t("clear-none",[["clear","no\
ne"]]);for(let[l,m]of[["m","margin"],["mx","margin-inline"],["my","margin-block"],["ms","margin-inline-start"],["me","margin-inline-end"],["mbs","margin-block-start"],["mbe","margin-block-end"],["mt",
"margin-top"],["mr","margin-right"],["mb","margin-bottom"],["ml","margin-left"]])t(`${l}-auto`,[[m,"auto"]]),i(l,["--margin","--spacing"],k=>[s(m,k)],{supportsNegative:!0});t("box-border",[["box-sizin\
g","border-box"]]),t("box-content",[["box-sizing","content-box"]]),o("line-clamp",{themeKeys:["--line-clamp"],handleBareValue:({value:l})=>N(l)?l:null,handle:l=>[s("overflow","hidden"),s("display","-w\
ebkit-box"),s("-webkit-box-orient","vertical"),s("-webkit-line-clamp",l)],staticValues:{none:[s("overflow","visible"),s("display","block"),s("-webkit-box-orient","horizontal"),s("-webkit-line-clamp","\
unset")]}}),n("line-clamp",()=>[{values:["1","2","3","4","5","6"],valueThemeKeys:["--line-clamp"]}]),t("block",[["display","block"]]),t("inline-block",[["display","inline-block"]]),t("inline",[["displ\
ay","inline"]]),t("hidden",[["display","none"]]),t("inline-flex",[["display","inline-flex"]]),t("table",[["display","table"]]),t("inline-table",[["display","inline-table"]]),t("table-caption",[["displ\
ay","table-caption"]]),t("table-cell",[["display","table-cell"]]),t("table-column",[["display","table-column"]]),t("table-column-group",[["display","table-column-group"]]),t("table-footer-group",[["di\
splay","table-footer-group"]]),t("table-header-group",[["display","table-header-group"]]),t("table-row-group",[["display","table-row-group"]]),t("table-row",[["display","table-row"]]),t("flow-root",[[
"display","flow-root"]]),t("flex",[["display","flex"]]),t("grid",[["display","grid"]]),t("inline-grid",[["display","inline-grid"]]),t("contents",[["display","contents"]]),t("list-item",[["display","li\
st-item"]]),t("field-sizing-content",[["field-sizing","content"]]),t("field-sizing-fixed",[["field-sizing","fixed"]]),o("aspect",{themeKeys:["--aspect"],handleBareValue:({fraction:l})=>{if(l===null)return null;
let[m,k]=I(l,"/");return!Q(m)||!Q(k)?null:l},handle:l=>[s("aspect-ratio",l)],staticValues:{auto:[s("aspect-ratio","auto")],square:[s("aspect-ratio","1 / 1")]}});for(let[l,m]of[["full","100%"],["svw","\
100svw"],["lvw","100lvw"],["dvw","100dvw"],["svh","100svh"],["lvh","100lvh"],["dvh","100dvh"],["min","min-content"],["max","max-content"],["fit","fit-content"]])t(`size-${l}`,[["--tw-sort","size"],["w\
idth",m],["height",m]]),t(`w-${l}`,[["width",m]]),t(`h-${l}`,[["height",m]]),t(`min-w-${l}`,[["min-width",m]]),t(`min-h-${l}`,[["min-height",m]]),t(`max-w-${l}`,[["max-width",m]]),t(`max-h-${l}`,[["ma\
x-height",m]]);t("size-auto",[["--tw-sort","size"],["width","auto"],["height","auto"]]),t("w-auto",[["width","auto"]]),t("h-auto",[["height","auto"]]),t("min-w-auto",[["min-width","auto"]]),t("min-h-a\
uto",[["min-height","auto"]]),t("h-lh",[["height","1lh"]]),t("min-h-lh",[["min-height","1lh"]]),t("max-h-lh",[["max-height","1lh"]]),t("w-screen",[["width","100vw"]]),t("min-w-screen",[["min-width","1\
00vw"]]),t("max-w-screen",[["max-width","100vw"]]),t("h-screen",[["height","100vh"]]),t("min-h-screen",[["min-height","100vh"]]),t("max-h-screen",[["max-height","100vh"]]),t("max-w-none",[["max-width",
"none"]]),t("max-h-none",[["max-height","none"]]),i("size",["--size","--spacing"],l=>[s("--tw-sort","size"),s("width",l),s("height",l)],{supportsFractions:!0});for(let[l,m,k]of[["w",["--width","--spac\
ing","--container"],"width"],["min-w",["--min-width","--spacing","--container"],"min-width"],["max-w",["--max-width","--spacing","--container"],"max-width"],["h",["--height","--spacing"],"height"],["m\
in-h",["--min-height","--height","--spacing"],"min-height"],["max-h",["--max-height","--height","--spacing"],"max-height"]])i(l,m,S=>[s(k,S)],{supportsFractions:!0});for(let[l,m]of[["full","100%"],["m\
in","min-content"],["max","max-content"],["fit","fit-content"]])t(`inline-${l}`,[["inline-size",m]]),t(`block-${l}`,[["block-size",m]]),t(`min-inline-${l}`,[["min-inline-size",m]]),t(`min-block-${l}`,
[["min-block-size",m]]),t(`max-inline-${l}`,[["max-inline-size",m]]),t(`max-block-${l}`,[["max-block-size",m]]);for(let[l,m]of[["svw","100svw"],["lvw","100lvw"],["dvw","100dvw"]])t(`inline-${l}`,[["in\
line-size",m]]),t(`min-inline-${l}`,[["min-inline-size",m]]),t(`max-inline-${l}`,[["max-inline-size",m]]);for(let[l,m]of[["svh","100svh"],["lvh","100lvh"],["dvh","100dvh"]])t(`block-${l}`,[["block-siz\
e",m]]),t(`min-block-${l}`,[["min-block-size",m]]),t(`max-block-${l}`,[["max-block-size",m]]);t("inline-auto",[["inline-size","auto"]]),t("block-auto",[["block-size","auto"]]),t("min-inline-auto",[["m\
in-inline-size","auto"]]),t("min-block-auto",[["min-block-size","auto"]]),t("block-lh",[["block-size","1lh"]]),t("min-block-lh",[["min-block-size","1lh"]]),t("max-block-lh",[["max-block-size","1lh"]]),
t("inline-screen",[["inline-size","100vw"]]),t("min-inline-screen",[["min-inline-size","100vw"]]),t("max-inline-screen",[["max-inline-size","100vw"]]),t("block-screen",[["block-size","100vh"]]),t("min\
-block-screen",[["min-block-size","100vh"]]),t("max-block-screen",[["max-block-size","100vh"]]),t("max-inline-none",[["max-inline-size","none"]]),t("max-block-none",[["max-block-size","none"]]);for(let[
l,m,k]of[["inline",["--spacing","--container"],"inline-size"],["min-inline",["--spacing","--container"],"min-inline-size"],["max-inline",["--spacing","--container"],"max-inline-size"],["block",["--spa\
cing"],"block-size"],["min-block",["--spacing"],"min-block-size"],["max-block",["--spacing"],"max-block-size"]])i(l,m,S=>[s(k,S)],{supportsFractions:!0});r.static("container",()=>{let l=[...e.namespace(
"--breakpoint").values()];l.sort((k,S)=>pt(k,S,"asc"));let m=[s("--tw-sort","--tw-container-component"),s("width","100%")];for(let k of l)m.push(Y("@media",`(width >= ${k})`,[s("max-width",k)]));return m}),
t("flex-auto",[["flex","auto"]]),t("flex-initial",[["flex","0 auto"]]),t("flex-none",[["flex","none"]]),r.functional("flex",l=>{if(l.value){if(l.value.kind==="arbitrary")return l.modifier?void 0:[s("f\
lex",l.value.value)];if(l.value.fraction){let[m,k]=I(l.value.fraction,"/");return!N(m)||!N(k)?void 0:[s("flex",`calc(${l.value.fraction} * 100%)`)]}if(N(l.value.value))return l.modifier?void 0:[s("fle\
x",l.value.value)]}}),n("flex",()=>[{supportsFractions:!0},{values:Array.from({length:12},(l,m)=>`${m+1}`)}]),o("shrink",{defaultValue:"1",handleBareValue:({value:l})=>N(l)?l:null,handle:l=>[s("flex-s\
hrink",l)]}),o("grow",{defaultValue:"1",handleBareValue:({value:l})=>N(l)?l:null,handle:l=>[s("flex-grow",l)]}),n("shrink",()=>[{values:["0"],valueThemeKeys:[],hasDefaultValue:!0}]),n("grow",()=>[{values:[
"0"],valueThemeKeys:[],hasDefaultValue:!0}]),t("basis-auto",[["flex-basis","auto"]]),t("basis-full",[["flex-basis","100%"]]),i("basis",["--flex-basis","--spacing","--container"],l=>[s("flex-basis",l)],
{supportsFractions:!0}),t("table-auto",[["table-layout","auto"]]),t("table-fixed",[["table-layout","fixed"]]),t("caption-top",[["caption-side","top"]]),t("caption-bottom",[["caption-side","bottom"]]),
t("border-collapse",[["border-collapse","collapse"]]),t("border-separate",[["border-collapse","separate"]]);let u=()=>H([C("--tw-border-spacing-x","0","<length>"),C("--tw-border-spacing-y","0","<lengt\
h>")]);i("border-spacing",["--border-spacing","--spacing"],l=>[u(),s("--tw-border-spacing-x",l),s("--tw-border-spacing-y",l),s("border-spacing","var(--tw-border-spacing-x) var(--tw-border-spacing-y)")]),
i("border-spacing-x",["--border-spacing","--spacing"],l=>[u(),s("--tw-border-spacing-x",l),s("border-spacing","var(--tw-border-spacing-x) var(--tw-border-spacing-y)")]),i("border-spacing-y",["--border\
-spacing","--spacing"],l=>[u(),s("--tw-border-spacing-y",l),s("border-spacing","var(--tw-border-spacing-x) var(--tw-border-spacing-y)")]),o("origin",{themeKeys:["--transform-origin"],handle:l=>[s("tra\
nsform-origin",l)],staticValues:{center:[s("transform-origin","center")],top:[s("transform-origin","top")],"top-right":[s("transform-origin","100% 0")],right:[s("transform-origin","100%")],"bottom-rig\
ht":[s("transform-origin","100% 100%")],bottom:[s("transform-origin","bottom")],"bottom-left":[s("transform-origin","0 100%")],left:[s("transform-origin","0")],"top-left":[s("transform-origin","0 0")]}}),
o("perspective-origin",{themeKeys:["--perspective-origin"],handle:l=>[s("perspective-origin",l)],staticValues:{center:[s("perspective-origin","center")],top:[s("perspective-origin","top")],"top-right":[
s("perspective-origin","100% 0")],right:[s("perspective-origin","100%")],"bottom-right":[s("perspective-origin","100% 100%")],bottom:[s("perspective-origin","bottom")],"bottom-left":[s("perspective-or\
igin","0 100%")],left:[s("perspective-origin","0")],"top-left":[s("perspective-origin","0 0")]}}),o("perspective",{themeKeys:["--perspective"],handle:l=>[s("perspective",l)],staticValues:{none:[s("per\
spective","none")]}});let d=()=>H([C("--tw-translate-x","0"),C("--tw-translate-y","0"),C("--tw-translate-z","0")]);t("translate-none",[["translate","none"]]),t("-translate-full",[d,["--tw-translate-x",
"-100%"],["--tw-translate-y","-100%"],["translate","var(--tw-translate-x) var(--tw-translate-y)"]]),t("translate-full",[d,["--tw-translate-x","100%"],["--tw-translate-y","100%"],["translate","var(--tw\
-translate-x) var(--tw-translate-y)"]]),i("translate",["--translate","--spacing"],l=>[d(),s("--tw-translate-x",l),s("--tw-translate-y",l),s("translate","var(--tw-translate-x) var(--tw-translate-y)")],
{supportsNegative:!0,supportsFractions:!0});for(let l of["x","y"])t(`-translate-${l}-full`,[d,[`--tw-translate-${l}`,"-100%"],["translate","var(--tw-translate-x) var(--tw-translate-y)"]]),t(`translate\
-${l}-full`,[d,[`--tw-translate-${l}`,"100%"],["translate","var(--tw-translate-x) var(--tw-translate-y)"]]),i(`translate-${l}`,["--translate","--spacing"],m=>[d(),s(`--tw-translate-${l}`,m),s("transla\
te","var(--tw-translate-x) var(--tw-translate-y)")],{supportsNegative:!0,supportsFractions:!0});i("translate-z",["--translate","--spacing"],l=>[d(),s("--tw-translate-z",l),s("translate","var(--tw-tran\
slate-x) var(--tw-translate-y) var(--tw-translate-z)")],{supportsNegative:!0}),t("translate-3d",[d,["translate","var(--tw-translate-x) var(--tw-translate-y) var(--tw-translate-z)"]]);let c=()=>H([C("-\
-tw-scale-x","1"),C("--tw-scale-y","1"),C("--tw-scale-z","1")]);t("scale-none",[["scale","none"]]);function p({negative:l}){return m=>{if(!m.value||m.modifier)return;let k;return m.value.kind==="arbit\
rary"?(k=m.value.value,k=l?`calc(${k} * -1)`:k,[s("scale",k)]):(k=e.resolve(m.value.value,["--scale"]),!k&&N(m.value.value)&&(k=`${m.value.value}%`),k?(k=l?`calc(${k} * -1)`:k,[c(),s("--tw-scale-x",k),
s("--tw-scale-y",k),s("--tw-scale-z",k),s("scale","var(--tw-scale-x) var(--tw-scale-y)")]):void 0)}}r.functional("-scale",p({negative:!0})),r.functional("scale",p({negative:!1})),n("scale",()=>[{supportsNegative:!0,
values:["0","50","75","90","95","100","105","110","125","150","200"],valueThemeKeys:["--scale"]}]);for(let l of["x","y","z"])o(`scale-${l}`,{supportsNegative:!0,themeKeys:["--scale"],handleBareValue:({
value:m})=>N(m)?`${m}%`:null,handle:m=>[c(),s(`--tw-scale-${l}`,m),s("scale",`var(--tw-scale-x) var(--tw-scale-y)${l==="z"?" var(--tw-scale-z)":""}`)]}),n(`scale-${l}`,()=>[{supportsNegative:!0,values:[
"0","50","75","90","95","100","105","110","125","150","200"],valueThemeKeys:["--scale"]}]);t("scale-3d",[c,["scale","var(--tw-scale-x) var(--tw-scale-y) var(--tw-scale-z)"]]),t("rotate-none",[["rotate",
"none"]]);function h({negative:l}){return m=>{if(!m.value||m.modifier)return;let k;if(m.value.kind==="arbitrary"){k=m.value.value;let S=m.value.dataType??X(k,["angle","vector"]);if(S==="vector")return[
s("rotate",`${k} var(--tw-rotate)`)];if(S!=="angle")return[s("rotate",l?`calc(${k} * -1)`:k)]}else if(k=e.resolve(m.value.value,["--rotate"]),!k&&N(m.value.value)&&(k=`${m.value.value}deg`),!k)return;
return[s("rotate",l?`calc(${k} * -1)`:k)]}}r.functional("-rotate",h({negative:!0})),r.functional("rotate",h({negative:!1})),n("rotate",()=>[{supportsNegative:!0,values:["0","1","2","3","6","12","45","\
90","180"],valueThemeKeys:["--rotate"]}]);{let l=["var(--tw-rotate-x, )","var(--tw-rotate-y, )","var(--tw-rotate-z, )","var(--tw-skew-x, )","var(--tw-skew-y, )"].join(" "),m=()=>H([C("--tw-rotate-x"),
C("--tw-rotate-y"),C("--tw-rotate-z"),C("--tw-skew-x"),C("--tw-skew-y")]);for(let k of["x","y","z"])o(`rotate-${k}`,{supportsNegative:!0,themeKeys:["--rotate"],handleBareValue:({value:S})=>N(S)?`${S}d\
eg`:null,handle:S=>[m(),s(`--tw-rotate-${k}`,`rotate${k.toUpperCase()}(${S})`),s("transform",l)]}),n(`rotate-${k}`,()=>[{supportsNegative:!0,values:["0","1","2","3","6","12","45","90","180"],valueThemeKeys:[
"--rotate"]}]);o("skew",{supportsNegative:!0,themeKeys:["--skew"],handleBareValue:({value:k})=>N(k)?`${k}deg`:null,handle:k=>[m(),s("--tw-skew-x",`skewX(${k})`),s("--tw-skew-y",`skewY(${k})`),s("trans\
form",l)]}),o("skew-x",{supportsNegative:!0,themeKeys:["--skew"],handleBareValue:({value:k})=>N(k)?`${k}deg`:null,handle:k=>[m(),s("--tw-skew-x",`skewX(${k})`),s("transform",l)]}),o("skew-y",{supportsNegative:!0,
themeKeys:["--skew"],handleBareValue:({value:k})=>N(k)?`${k}deg`:null,handle:k=>[m(),s("--tw-skew-y",`skewY(${k})`),s("transform",l)]}),n("skew",()=>[{supportsNegative:!0,values:["0","1","2","3","6","\
12"],valueThemeKeys:["--skew"]}]),n("skew-x",()=>[{supportsNegative:!0,values:["0","1","2","3","6","12"],valueThemeKeys:["--skew"]}]),n("skew-y",()=>[{supportsNegative:!0,values:["0","1","2","3","6","\
12"],valueThemeKeys:["--skew"]}]),r.functional("transform",k=>{if(k.modifier)return;let S=null;if(k.value?k.value.kind==="arbitrary"&&(S=k.value.value):S=l,S!==null)return[m(),s("transform",S)]}),n("t\
ransform",()=>[{hasDefaultValue:!0}]),t("transform-cpu",[["transform",l]]),t("transform-gpu",[["transform",`translateZ(0) ${l}`]]),t("transform-none",[["transform","none"]])}o("zoom",{handleBareValue:({
value:l})=>N(l)?`${l}%`:null,handle:l=>[s("zoom",l)]}),n("zoom",()=>[{values:["50","75","90","95","100","105","110","125","150","200"]}]),t("transform-flat",[["transform-style","flat"]]),t("transform-\
3d",[["transform-style","preserve-3d"]]),t("transform-content",[["transform-box","content-box"]]),t("transform-border",[["transform-box","border-box"]]),t("transform-fill",[["transform-box","fill-box"]]),
t("transform-stroke",[["transform-box","stroke-box"]]),t("transform-view",[["transform-box","view-box"]]),t("backface-visible",[["backface-visibility","visible"]]),t("backface-hidden",[["backface-visi\
bility","hidden"]]);for(let l of["auto","default","pointer","wait","text","move","help","not-allowed","none","context-menu","progress","cell","crosshair","vertical-text","alias","copy","no-drop","grab",
"grabbing","all-scroll","col-resize","row-resize","n-resize","e-resize","s-resize","w-resize","ne-resize","nw-resize","se-resize","sw-resize","ew-resize","ns-resize","nesw-resize","nwse-resize","zoom-\
in","zoom-out"])t(`cursor-${l}`,[["cursor",l]]);o("cursor",{themeKeys:["--cursor"],handle:l=>[s("cursor",l)]});for(let l of["auto","none","manipulation"])t(`touch-${l}`,[["touch-action",l]]);let f=()=>H(
[C("--tw-pan-x"),C("--tw-pan-y"),C("--tw-pinch-zoom")]);for(let l of["x","left","right"])t(`touch-pan-${l}`,[f,["--tw-pan-x",`pan-${l}`],["touch-action","var(--tw-pan-x, ) var(--tw-pan-y, ) var(--tw-p\
inch-zoom, )"]]);for(let l of["y","up","down"])t(`touch-pan-${l}`,[f,["--tw-pan-y",`pan-${l}`],["touch-action","var(--tw-pan-x, ) var(--tw-pan-y, ) var(--tw-pinch-zoom, )"]]);t("touch-pinch-zoom",[f,[
"--tw-pinch-zoom","pinch-zoom"],["touch-action","var(--tw-pan-x, ) var(--tw-pan-y, ) var(--tw-pinch-zoom, )"]]);for(let l of["none","text","all","auto"])t(`select-${l}`,[["-webkit-user-select",l],["us\
er-select",l]]);t("resize-none",[["resize","none"]]),t("resize-x",[["resize","horizontal"]]),t("resize-y",[["resize","vertical"]]),t("resize",[["resize","both"]]),t("snap-none",[["scroll-snap-type","n\
one"]]);let g=()=>H([C("--tw-scroll-snap-strictness","proximity","*")]);for(let l of["x","y","both"])t(`snap-${l}`,[g,["scroll-snap-type",`${l} var(--tw-scroll-snap-strictness)`]]);t("snap-mandatory",
[g,["--tw-scroll-snap-strictness","mandatory"]]),t("snap-proximity",[g,["--tw-scroll-snap-strictness","proximity"]]),t("snap-align-none",[["scroll-snap-align","none"]]),t("snap-start",[["scroll-snap-a\
lign","start"]]),t("snap-end",[["scroll-snap-align","end"]]),t("snap-center",[["scroll-snap-align","center"]]),t("snap-normal",[["scroll-snap-stop","normal"]]),t("snap-always",[["scroll-snap-stop","al\
ways"]]);for(let[l,m]of[["scroll-m","scroll-margin"],["scroll-mx","scroll-margin-inline"],["scroll-my","scroll-margin-block"],["scroll-ms","scroll-margin-inline-start"],["scroll-me","scroll-margin-inl\
ine-end"],["scroll-mbs","scroll-margin-block-start"],["scroll-mbe","scroll-margin-block-end"],["scroll-mt","scroll-margin-top"],["scroll-mr","scroll-margin-right"],["scroll-mb","scroll-margin-bottom"],
["scroll-ml","scroll-margin-left"]])i(l,["--scroll-margin","--spacing"],k=>[s(m,k)],{supportsNegative:!0});for(let[l,m]of[["scroll-p","scroll-padding"],["scroll-px","scroll-padding-inline"],["scroll-p\
y","scroll-padding-block"],["scroll-ps","scroll-padding-inline-start"],["scroll-pe","scroll-padding-inline-end"],["scroll-pbs","scroll-padding-block-start"],["scroll-pbe","scroll-padding-block-end"],[
"scroll-pt","scroll-padding-top"],["scroll-pr","scroll-padding-right"],["scroll-pb","scroll-padding-bottom"],["scroll-pl","scroll-padding-left"]])i(l,["--scroll-padding","--spacing"],k=>[s(m,k)]);t("l\
ist-inside",[["list-style-position","inside"]]),t("list-outside",[["list-style-position","outside"]]),o("list",{themeKeys:["--list-style-type"],handle:l=>[s("list-style-type",l)],staticValues:{none:[s(
"list-style-type","none")],disc:[s("list-style-type","disc")],decimal:[s("list-style-type","decimal")]}}),o("list-image",{themeKeys:["--list-style-image"],handle:l=>[s("list-style-image",l)],staticValues:{
none:[s("list-style-image","none")]}}),t("appearance-none",[["appearance","none"]]),t("appearance-auto",[["appearance","auto"]]),t("scheme-normal",[["color-scheme","normal"]]),t("scheme-dark",[["color\
-scheme","dark"]]),t("scheme-light",[["color-scheme","light"]]),t("scheme-light-dark",[["color-scheme","light dark"]]),t("scheme-only-dark",[["color-scheme","only dark"]]),t("scheme-only-light",[["col\
or-scheme","only light"]]),o("columns",{themeKeys:["--columns","--container"],handleBareValue:({value:l})=>N(l)?l:null,handle:l=>[s("columns",l)],staticValues:{auto:[s("columns","auto")]}}),n("columns",
()=>[{values:Array.from({length:12},(l,m)=>`${m+1}`),valueThemeKeys:["--columns","--container"]}]);for(let l of["auto","avoid","all","avoid-page","page","left","right","column"])t(`break-before-${l}`,
[["break-before",l]]);for(let l of["auto","avoid","avoid-page","avoid-column"])t(`break-inside-${l}`,[["break-inside",l]]);for(let l of["auto","avoid","all","avoid-page","page","left","right","column"])
t(`break-after-${l}`,[["break-after",l]]);t("grid-flow-row",[["grid-auto-flow","row"]]),t("grid-flow-col",[["grid-auto-flow","column"]]),t("grid-flow-dense",[["grid-auto-flow","dense"]]),t("grid-flow-\
row-dense",[["grid-auto-flow","row dense"]]),t("grid-flow-col-dense",[["grid-auto-flow","column dense"]]),o("auto-cols",{themeKeys:["--grid-auto-columns"],handleBareValue:({value:l})=>!e.resolve(null,
["--spacing"])||!Q(l)?null:`--spacing(${l})`,handle:l=>[s("grid-auto-columns",l)],staticValues:{auto:[s("grid-auto-columns","auto")],min:[s("grid-auto-columns","min-content")],max:[s("grid-auto-column\
s","max-content")],fr:[s("grid-auto-columns","minmax(0, 1fr)")]}}),o("auto-rows",{themeKeys:["--grid-auto-rows"],handleBareValue:({value:l})=>!e.resolve(null,["--spacing"])||!Q(l)?null:`--spacing(${l}\
)`,handle:l=>[s("grid-auto-rows",l)],staticValues:{auto:[s("grid-auto-rows","auto")],min:[s("grid-auto-rows","min-content")],max:[s("grid-auto-rows","max-content")],fr:[s("grid-auto-rows","minmax(0, 1\
fr)")]}}),o("grid-cols",{themeKeys:["--grid-template-columns"],handleBareValue:({value:l})=>jt(l)?`repeat(${l}, minmax(0, 1fr))`:null,handle:l=>[s("grid-template-columns",l)],staticValues:{none:[s("gr\
id-template-columns","none")],subgrid:[s("grid-template-columns","subgrid")]}}),o("grid-rows",{themeKeys:["--grid-template-rows"],handleBareValue:({value:l})=>jt(l)?`repeat(${l}, minmax(0, 1fr))`:null,
handle:l=>[s("grid-template-rows",l)],staticValues:{none:[s("grid-template-rows","none")],subgrid:[s("grid-template-rows","subgrid")]}}),n("grid-cols",()=>[{values:Array.from({length:12},(l,m)=>`${m+1}`),
valueThemeKeys:["--grid-template-columns"]}]),n("grid-rows",()=>[{values:Array.from({length:12},(l,m)=>`${m+1}`),valueThemeKeys:["--grid-template-rows"]}]),t("flex-row",[["flex-direction","row"]]),t("\
flex-row-reverse",[["flex-direction","row-reverse"]]),t("flex-col",[["flex-direction","column"]]),t("flex-col-reverse",[["flex-direction","column-reverse"]]),t("flex-wrap",[["flex-wrap","wrap"]]),t("f\
lex-nowrap",[["flex-wrap","nowrap"]]),t("flex-wrap-reverse",[["flex-wrap","wrap-reverse"]]),t("place-content-center",[["place-content","center"]]),t("place-content-start",[["place-content","start"]]),
t("place-content-end",[["place-content","end"]]),t("place-content-center-safe",[["place-content","safe center"]]),t("place-content-end-safe",[["place-content","safe end"]]),t("place-content-between",[
["place-content","space-between"]]),t("place-content-around",[["place-content","space-around"]]),t("place-content-evenly",[["place-content","space-evenly"]]),t("place-content-baseline",[["place-conten\
t","baseline"]]),t("place-content-stretch",[["place-content","stretch"]]),t("place-items-center",[["place-items","center"]]),t("place-items-start",[["place-items","start"]]),t("place-items-end",[["pla\
ce-items","end"]]),t("place-items-center-safe",[["place-items","safe center"]]),t("place-items-end-safe",[["place-items","safe end"]]),t("place-items-baseline",[["place-items","baseline"]]),t("place-i\
tems-stretch",[["place-items","stretch"]]),t("content-normal",[["align-content","normal"]]),t("content-center",[["align-content","center"]]),t("content-start",[["align-content","flex-start"]]),t("cont\
ent-end",[["align-content","flex-end"]]),t("content-center-safe",[["align-content","safe center"]]),t("content-end-safe",[["align-content","safe flex-end"]]),t("content-between",[["align-content","spa\
ce-between"]]),t("content-around",[["align-content","space-around"]]),t("content-evenly",[["align-content","space-evenly"]]),t("content-baseline",[["align-content","baseline"]]),t("content-stretch",[[
"align-content","stretch"]]),t("items-center",[["align-items","center"]]),t("items-start",[["align-items","flex-start"]]),t("items-end",[["align-items","flex-end"]]),t("items-center-safe",[["align-ite\
ms","safe center"]]),t("items-end-safe",[["align-items","safe flex-end"]]),t("items-baseline",[["align-items","baseline"]]),t("items-baseline-last",[["align-items","last baseline"]]),t("items-stretch",
[["align-items","stretch"]]),t("justify-normal",[["justify-content","normal"]]),t("justify-center",[["justify-content","center"]]),t("justify-start",[["justify-content","flex-start"]]),t("justify-end",
[["justify-content","flex-end"]]),t("justify-center-safe",[["justify-content","safe center"]]),t("justify-end-safe",[["justify-content","safe flex-end"]]),t("justify-between",[["justify-content","spac\
e-between"]]),t("justify-around",[["justify-content","space-around"]]),t("justify-evenly",[["justify-content","space-evenly"]]),t("justify-baseline",[["justify-content","baseline"]]),t("justify-stretc\
h",[["justify-content","stretch"]]),t("justify-items-normal",[["justify-items","normal"]]),t("justify-items-center",[["justify-items","center"]]),t("justify-items-start",[["justify-items","start"]]),t(
"justify-items-end",[["justify-items","end"]]),t("justify-items-center-safe",[["justify-items","safe center"]]),t("justify-items-end-safe",[["justify-items","safe end"]]),t("justify-items-stretch",[["\
justify-items","stretch"]]),i("gap",["--gap","--spacing"],l=>[s("gap",l)]),i("gap-x",["--gap","--spacing"],l=>[s("column-gap",l)]),i("gap-y",["--gap","--spacing"],l=>[s("row-gap",l)]),i("space-x",["--\
space","--spacing"],l=>{let m=(()=>{if(l==="--spacing(0)"||l==="--spacing(-0)")return!0;let k=ce.get(l);return!!(k&&k[0]===0&&(k[1]===null||Ce(l)))})();return[H([C("--tw-space-x-reverse","0")]),J(":wh\
ere(& > :not(:last-child))",[s("--tw-sort","row-gap"),s("--tw-space-x-reverse","0"),s("margin-inline-start",m?"0":`calc(${l} * var(--tw-space-x-reverse))`),s("margin-inline-end",m?"0":`calc(${l} * cal\
c(1 - var(--tw-space-x-reverse)))`)])]},{supportsNegative:!0}),i("space-y",["--space","--spacing"],l=>{let m=(()=>{if(l==="--spacing(0)"||l==="--spacing(-0)")return!0;let k=ce.get(l);return!!(k&&k[0]===
0&&(k[1]===null||Ce(l)))})();return[H([C("--tw-space-y-reverse","0")]),J(":where(& > :not(:last-child))",[s("--tw-sort","column-gap"),s("--tw-space-y-reverse","0"),s("margin-block-start",m?"0":`calc(${l}\
 * var(--tw-space-y-reverse))`),s("margin-block-end",m?"0":`calc(${l} * calc(1 - var(--tw-space-y-reverse)))`)])]},{supportsNegative:!0}),t("space-x-reverse",[()=>H([C("--tw-space-x-reverse","0")]),()=>J(
":where(& > :not(:last-child))",[s("--tw-sort","row-gap"),s("--tw-space-x-reverse","1")])]),t("space-y-reverse",[()=>H([C("--tw-space-y-reverse","0")]),()=>J(":where(& > :not(:last-child))",[s("--tw-s\
ort","column-gap"),s("--tw-space-y-reverse","1")])]),t("accent-auto",[["accent-color","auto"]]),a("accent",{themeKeys:["--accent-color","--color"],handle:l=>[s("accent-color",l)]}),a("caret",{themeKeys:[
"--caret-color","--color"],handle:l=>[s("caret-color",l)]}),a("divide",{themeKeys:["--divide-color","--border-color","--color"],handle:l=>[J(":where(& > :not(:last-child))",[s("--tw-sort","divide-colo\
r"),s("border-color",l)])]}),t("place-self-auto",[["place-self","auto"]]),t("place-self-start",[["place-self","start"]]),t("place-self-end",[["place-self","end"]]),t("place-self-center",[["place-self",
"center"]]),t("place-self-end-safe",[["place-self","safe end"]]),t("place-self-center-safe",[["place-self","safe center"]]),t("place-self-stretch",[["place-self","stretch"]]),t("self-auto",[["align-se\
lf","auto"]]),t("self-start",[["align-self","flex-start"]]),t("self-end",[["align-self","flex-end"]]),t("self-center",[["align-self","center"]]),t("self-end-safe",[["align-self","safe flex-end"]]),t("\
self-center-safe",[["align-self","safe center"]]),t("self-stretch",[["align-self","stretch"]]),t("self-baseline",[["align-self","baseline"]]),t("self-baseline-last",[["align-self","last baseline"]]),t(
"justify-self-auto",[["justify-self","auto"]]),t("justify-self-start",[["justify-self","flex-start"]]),t("justify-self-end",[["justify-self","flex-end"]]),t("justify-self-center",[["justify-self","cen\
ter"]]),t("justify-self-end-safe",[["justify-self","safe flex-end"]]),t("justify-self-center-safe",[["justify-self","safe center"]]),t("justify-self-stretch",[["justify-self","stretch"]]);for(let l of[
"auto","hidden","clip","visible","scroll"])t(`overflow-${l}`,[["overflow",l]]),t(`overflow-x-${l}`,[["overflow-x",l]]),t(`overflow-y-${l}`,[["overflow-y",l]]);for(let l of["auto","contain","none"])t(`\
overscroll-${l}`,[["overscroll-behavior",l]]),t(`overscroll-x-${l}`,[["overscroll-behavior-x",l]]),t(`overscroll-y-${l}`,[["overscroll-behavior-y",l]]);t("scroll-auto",[["scroll-behavior","auto"]]),t(
"scroll-smooth",[["scroll-behavior","smooth"]]),t("scrollbar-auto",[["scrollbar-width","auto"]]),t("scrollbar-thin",[["scrollbar-width","thin"]]),t("scrollbar-none",[["scrollbar-width","none"]]);{let l=()=>H(
[C("--tw-scrollbar-thumb","#0000","<color>"),C("--tw-scrollbar-track","#0000","<color>")]);a("scrollbar-thumb",{themeKeys:["--color"],handle:m=>[l(),s("--tw-scrollbar-thumb",m),s("scrollbar-color","va\
r(--tw-scrollbar-thumb) var(--tw-scrollbar-track)")]}),a("scrollbar-track",{themeKeys:["--color"],handle:m=>[l(),s("--tw-scrollbar-track",m),s("scrollbar-color","var(--tw-scrollbar-thumb) var(--tw-scr\
ollbar-track)")]})}t("scrollbar-gutter-auto",[["scrollbar-gutter","auto"]]),t("scrollbar-gutter-stable",[["scrollbar-gutter","stable"]]),t("scrollbar-gutter-both",[["scrollbar-gutter","stable both-edg\
es"]]),t("truncate",[["overflow","hidden"],["text-overflow","ellipsis"],["white-space","nowrap"]]),t("text-ellipsis",[["text-overflow","ellipsis"]]),t("text-clip",[["text-overflow","clip"]]),t("hyphen\
s-none",[["-webkit-hyphens","none"],["hyphens","none"]]),t("hyphens-manual",[["-webkit-hyphens","manual"],["hyphens","manual"]]),t("hyphens-auto",[["-webkit-hyphens","auto"],["hyphens","auto"]]),t("wh\
itespace-normal",[["white-space","normal"]]),t("whitespace-nowrap",[["white-space","nowrap"]]),t("whitespace-pre",[["white-space","pre"]]),t("whitespace-pre-line",[["white-space","pre-line"]]),t("whit\
espace-pre-wrap",[["white-space","pre-wrap"]]),t("whitespace-break-spaces",[["white-space","break-spaces"]]),o("tab",{handleBareValue:({value:l})=>N(l)?l:null,handle:l=>[s("tab-size",l)]}),n("tab",()=>[
{values:["2","4","8"]}]),t("text-wrap",[["text-wrap","wrap"]]),t("text-nowrap",[["text-wrap","nowrap"]]),t("text-balance",[["text-wrap","balance"]]),t("text-pretty",[["text-wrap","pretty"]]),t("break-\
normal",[["overflow-wrap","normal"],["word-break","normal"]]),t("break-all",[["word-break","break-all"]]),t("break-keep",[["word-break","keep-all"]]),t("wrap-anywhere",[["overflow-wrap","anywhere"]]),
t("wrap-break-word",[["overflow-wrap","break-word"]]),t("wrap-normal",[["overflow-wrap","normal"]]);for(let[l,m]of[["rounded",["border-radius"]],["rounded-s",["border-start-start-radius","border-end-s\
tart-radius"]],["rounded-e",["border-start-end-radius","border-end-end-radius"]],["rounded-t",["border-top-left-radius","border-top-right-radius"]],["rounded-r",["border-top-right-radius","border-bott\
om-right-radius"]],["rounded-b",["border-bottom-right-radius","border-bottom-left-radius"]],["rounded-l",["border-top-left-radius","border-bottom-left-radius"]],["rounded-ss",["border-start-start-radi\
us"]],["rounded-se",["border-start-end-radius"]],["rounded-ee",["border-end-end-radius"]],["rounded-es",["border-end-start-radius"]],["rounded-tl",["border-top-left-radius"]],["rounded-tr",["border-to\
p-right-radius"]],["rounded-br",["border-bottom-right-radius"]],["rounded-bl",["border-bottom-left-radius"]]])o(l,{themeKeys:["--radius"],handle:k=>m.map(S=>s(S,k)),staticValues:{none:m.map(k=>s(k,"0")),
full:m.map(k=>s(k,"calc(infinity * 1px)"))}});t("border-solid",[["--tw-border-style","solid"],["border-style","solid"]]),t("border-dashed",[["--tw-border-style","dashed"],["border-style","dashed"]]),t(
"border-dotted",[["--tw-border-style","dotted"],["border-style","dotted"]]),t("border-double",[["--tw-border-style","double"],["border-style","double"]]),t("border-hidden",[["--tw-border-style","hidde\
n"],["border-style","hidden"]]),t("border-none",[["--tw-border-style","none"],["border-style","none"]]);{let l=function(k,S){r.functional(k,x=>{if(!x.value){if(x.modifier)return;let z=e.get(["--defaul\
t-border-width"])??"1px",U=S.width(z);return U?[m(),...U]:void 0}if(x.value.kind==="arbitrary"){let z=x.value.value;switch(x.value.dataType??X(z,["color","line-width","length"])){case"line-width":case"\
length":{if(x.modifier)return;let U=S.width(z);return U?[m(),...U]:void 0}default:return z=ee(z,x.modifier,e),z===null?void 0:S.color(z)}}{let z=ne(x,e,["--border-color","--color"]);if(z)return S.color(
z)}{if(x.modifier)return;let z=e.resolve(x.value.value,["--border-width"]);if(z){let U=S.width(z);return U?[m(),...U]:void 0}if(N(x.value.value)){let U=S.width(`${x.value.value}px`);return U?[m(),...U]:
void 0}}}),n(k,()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--border-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(x,z)=>`${z*5}`),hasDefaultValue:!0},
{values:["0","2","4","8"],valueThemeKeys:["--border-width"]}])};var v=l;let m=()=>H([C("--tw-border-style","solid")]);l("border",{width:k=>[s("border-style","var(--tw-border-style)"),s("border-width",
k)],color:k=>[s("border-color",k)]}),l("border-x",{width:k=>[s("border-inline-style","var(--tw-border-style)"),s("border-inline-width",k)],color:k=>[s("border-inline-color",k)]}),l("border-y",{width:k=>[
s("border-block-style","var(--tw-border-style)"),s("border-block-width",k)],color:k=>[s("border-block-color",k)]}),l("border-s",{width:k=>[s("border-inline-start-style","var(--tw-border-style)"),s("bo\
rder-inline-start-width",k)],color:k=>[s("border-inline-start-color",k)]}),l("border-e",{width:k=>[s("border-inline-end-style","var(--tw-border-style)"),s("border-inline-end-width",k)],color:k=>[s("bo\
rder-inline-end-color",k)]}),l("border-bs",{width:k=>[s("border-block-start-style","var(--tw-border-style)"),s("border-block-start-width",k)],color:k=>[s("border-block-start-color",k)]}),l("border-be",
{width:k=>[s("border-block-end-style","var(--tw-border-style)"),s("border-block-end-width",k)],color:k=>[s("border-block-end-color",k)]}),l("border-t",{width:k=>[s("border-top-style","var(--tw-border-\
style)"),s("border-top-width",k)],color:k=>[s("border-top-color",k)]}),l("border-r",{width:k=>[s("border-right-style","var(--tw-border-style)"),s("border-right-width",k)],color:k=>[s("border-right-col\
or",k)]}),l("border-b",{width:k=>[s("border-bottom-style","var(--tw-border-style)"),s("border-bottom-width",k)],color:k=>[s("border-bottom-color",k)]}),l("border-l",{width:k=>[s("border-left-style","v\
ar(--tw-border-style)"),s("border-left-width",k)],color:k=>[s("border-left-color",k)]}),o("divide-x",{defaultValue:e.get(["--default-border-width"])??"1px",themeKeys:["--divide-width","--border-width"],
handleBareValue:({value:k})=>N(k)?`${k}px`:null,handle:k=>[H([C("--tw-divide-x-reverse","0")]),J(":where(& > :not(:last-child))",[s("--tw-sort","divide-x-width"),m(),s("--tw-divide-x-reverse","0"),s("\
border-inline-style","var(--tw-border-style)"),s("border-inline-start-width",`calc(${k} * var(--tw-divide-x-reverse))`),s("border-inline-end-width",`calc(${k} * calc(1 - var(--tw-divide-x-reverse)))`)])]}),
o("divide-y",{defaultValue:e.get(["--default-border-width"])??"1px",themeKeys:["--divide-width","--border-width"],handleBareValue:({value:k})=>N(k)?`${k}px`:null,handle:k=>[H([C("--tw-divide-y-reverse",
"0")]),J(":where(& > :not(:last-child))",[s("--tw-sort","divide-y-width"),m(),s("--tw-divide-y-reverse","0"),s("border-bottom-style","var(--tw-border-style)"),s("border-top-style","var(--tw-border-sty\
le)"),s("border-top-width",`calc(${k} * var(--tw-divide-y-reverse))`),s("border-bottom-width",`calc(${k} * calc(1 - var(--tw-divide-y-reverse)))`)])]}),n("divide-x",()=>[{values:["0","2","4","8"],valueThemeKeys:[
"--divide-width","--border-width"],hasDefaultValue:!0}]),n("divide-y",()=>[{values:["0","2","4","8"],valueThemeKeys:["--divide-width","--border-width"],hasDefaultValue:!0}]),t("divide-x-reverse",[()=>H(
[C("--tw-divide-x-reverse","0")]),()=>J(":where(& > :not(:last-child))",[s("--tw-divide-x-reverse","1")])]),t("divide-y-reverse",[()=>H([C("--tw-divide-y-reverse","0")]),()=>J(":where(& > :not(:last-c\
hild))",[s("--tw-divide-y-reverse","1")])]);for(let k of["solid","dashed","dotted","double","none"])t(`divide-${k}`,[()=>J(":where(& > :not(:last-child))",[s("--tw-sort","divide-style"),s("--tw-border\
-style",k),s("border-style",k)])])}t("bg-auto",[["background-size","auto"]]),t("bg-cover",[["background-size","cover"]]),t("bg-contain",[["background-size","contain"]]),o("bg-size",{handle(l){if(l)return[
s("background-size",l)]}}),t("bg-fixed",[["background-attachment","fixed"]]),t("bg-local",[["background-attachment","local"]]),t("bg-scroll",[["background-attachment","scroll"]]),t("bg-top",[["backgro\
und-position","top"]]),t("bg-top-left",[["background-position","left top"]]),t("bg-top-right",[["background-position","right top"]]),t("bg-bottom",[["background-position","bottom"]]),t("bg-bottom-left",
[["background-position","left bottom"]]),t("bg-bottom-right",[["background-position","right bottom"]]),t("bg-left",[["background-position","left"]]),t("bg-right",[["background-position","right"]]),t("\
bg-center",[["background-position","center"]]),o("bg-position",{handle(l){if(l)return[s("background-position",l)]}}),t("bg-repeat",[["background-repeat","repeat"]]),t("bg-no-repeat",[["background-repe\
at","no-repeat"]]),t("bg-repeat-x",[["background-repeat","repeat-x"]]),t("bg-repeat-y",[["background-repeat","repeat-y"]]),t("bg-repeat-round",[["background-repeat","round"]]),t("bg-repeat-space",[["b\
ackground-repeat","space"]]),t("bg-none",[["background-image","none"]]);{let l=function(z){let U="in oklab";if(z?.kind==="named")switch(z.value){case"longer":case"shorter":case"increasing":case"decrea\
sing":U=`in oklch ${z.value} hue`;break;default:U=`in ${z.value}`}else z?.kind==="arbitrary"&&(U=z.value);return U},m=function({negative:z}){return U=>{if(!U.value)return;if(U.value.kind==="arbitrary"){
if(U.modifier)return;let P=U.value.value;return(U.value.dataType??X(P,["angle"]))==="angle"?(P=z?`calc(${P} * -1)`:`${P}`,[s("--tw-gradient-position",P),s("background-image",`linear-gradient(var(--tw-\
gradient-stops,${P}))`)]):z?void 0:[s("--tw-gradient-position",P),s("background-image",`linear-gradient(var(--tw-gradient-stops,${P}))`)]}let T=U.value.value;if(!z&&x.has(T))T=x.get(T);else if(N(T))T=
z?`calc(${T}deg * -1)`:`${T}deg`;else return;let O=l(U.modifier);return[s("--tw-gradient-position",`${T}`),re("@supports (background-image: linear-gradient(in lab, red, red))",[s("--tw-gradient-positi\
on",`${T} ${O}`)]),s("background-image","linear-gradient(var(--tw-gradient-stops))")]}},k=function({negative:z}){return U=>{if(U.value?.kind==="arbitrary"){if(U.modifier)return;let P=U.value.value;return[
s("--tw-gradient-position",P),s("background-image",`conic-gradient(var(--tw-gradient-stops,${P}))`)]}let T=l(U.modifier);if(!U.value)return[s("--tw-gradient-position",T),s("background-image","conic-gr\
adient(var(--tw-gradient-stops))")];let O=U.value.value;if(N(O))return O=z?`calc(${O}deg * -1)`:`${O}deg`,[s("--tw-gradient-position",`from ${O} ${T}`),s("background-image","conic-gradient(var(--tw-gr\
adient-stops))")]}};var b=l,w=m,$=k;let S=["oklab","oklch","srgb","hsl","longer","shorter","increasing","decreasing"],x=new Map([["to-t","to top"],["to-tr","to top right"],["to-r","to right"],["to-br",
"to bottom right"],["to-b","to bottom"],["to-bl","to bottom left"],["to-l","to left"],["to-tl","to top left"]]);r.functional("-bg-linear",m({negative:!0})),r.functional("bg-linear",m({negative:!1})),n(
"bg-linear",()=>[{values:[...x.keys()],modifiers:S},{values:["0","30","60","90","120","150","180","210","240","270","300","330"],supportsNegative:!0,modifiers:S}]),r.functional("-bg-conic",k({negative:!0})),
r.functional("bg-conic",k({negative:!1})),n("bg-conic",()=>[{hasDefaultValue:!0,modifiers:S},{values:["0","30","60","90","120","150","180","210","240","270","300","330"],supportsNegative:!0,modifiers:S}]),
r.functional("bg-radial",z=>{if(!z.value){let U=l(z.modifier);return[s("--tw-gradient-position",U),s("background-image","radial-gradient(var(--tw-gradient-stops))")]}if(z.value.kind==="arbitrary"){if(z.
modifier)return;let U=z.value.value;return[s("--tw-gradient-position",U),s("background-image",`radial-gradient(var(--tw-gradient-stops,${U}))`)]}}),n("bg-radial",()=>[{hasDefaultValue:!0,modifiers:S}])}
r.functional("bg",l=>{if(l.value){if(l.value.kind==="arbitrary"){let m=l.value.value;switch(l.value.dataType??X(m,["image","color","percentage","position","bg-size","length","url"])){case"percentage":case"\
position":return l.modifier?void 0:[s("background-position",m)];case"bg-size":case"length":case"size":return l.modifier?void 0:[s("background-size",m)];case"image":case"url":return l.modifier?void 0:[
s("background-image",m)];default:return m=ee(m,l.modifier,e),m===null?void 0:[s("background-color",m)]}}{let m=ne(l,e,["--background-color","--color"]);if(m)return[s("background-color",m)]}{if(l.modifier)
return;let m=e.resolve(l.value.value,["--background-image"]);if(m)return[s("background-image",m)]}}}),n("bg",()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--background-color","--co\
lor"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(l,m)=>`${m*5}`)},{values:[],valueThemeKeys:["--background-image"]}]);let A=()=>H([C("--tw-gradient-position"),C("--tw-gradient-f\
rom","#0000","<color>"),C("--tw-gradient-via","#0000","<color>"),C("--tw-gradient-to","#0000","<color>"),C("--tw-gradient-stops"),C("--tw-gradient-via-stops"),C("--tw-gradient-from-position","0%","<le\
ngth-percentage>"),C("--tw-gradient-via-position","50%","<length-percentage>"),C("--tw-gradient-to-position","100%","<length-percentage>")]);function y(l,m){r.functional(l,k=>{if(k.value){if(k.value.kind===
"arbitrary"){let S=k.value.value;switch(k.value.dataType??X(S,["color","length","percentage"])){case"length":case"percentage":return k.modifier?void 0:m.position(S);default:return S=ee(S,k.modifier,e),
S===null?void 0:m.color(S)}}{let S=ne(k,e,["--background-color","--color"]);if(S)return m.color(S)}{if(k.modifier)return;let S=e.resolve(k.value.value,["--gradient-color-stop-positions"]);if(S)return m.
position(S);if(k.value.value[k.value.value.length-1]==="%"&&N(k.value.value.slice(0,-1)))return m.position(k.value.value)}}}),n(l,()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--ba\
ckground-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(k,S)=>`${S*5}`)},{values:Array.from({length:21},(k,S)=>`${S*5}%`),valueThemeKeys:["--gradient-color-stop-po\
sitions"]}])}y("from",{color:l=>[A(),s("--tw-sort","--tw-gradient-from"),s("--tw-gradient-from",l),s("--tw-gradient-stops","var(--tw-gradient-via-stops, var(--tw-gradient-position), var(--tw-gradient-\
from) var(--tw-gradient-from-position), var(--tw-gradient-to) var(--tw-gradient-to-position))")],position:l=>[A(),s("--tw-gradient-from-position",l)]}),t("via-none",[["--tw-gradient-via-stops","initia\
l"]]),y("via",{color:l=>[A(),s("--tw-sort","--tw-gradient-via"),s("--tw-gradient-via",l),s("--tw-gradient-via-stops","var(--tw-gradient-position), var(--tw-gradient-from) var(--tw-gradient-from-positi\
on), var(--tw-gradient-via) var(--tw-gradient-via-position), var(--tw-gradient-to) var(--tw-gradient-to-position)"),s("--tw-gradient-stops","var(--tw-gradient-via-stops)")],position:l=>[A(),s("--tw-gr\
adient-via-position",l)]}),y("to",{color:l=>[A(),s("--tw-sort","--tw-gradient-to"),s("--tw-gradient-to",l),s("--tw-gradient-stops","var(--tw-gradient-via-stops, var(--tw-gradient-position), var(--tw-g\
radient-from) var(--tw-gradient-from-position), var(--tw-gradient-to) var(--tw-gradient-to-position))")],position:l=>[A(),s("--tw-gradient-to-position",l)]}),t("mask-none",[["mask-image","none"]]),r.functional(
"mask",l=>{if(!l.value||l.modifier||l.value.kind!=="arbitrary")return;let m=l.value.value;switch(l.value.dataType??X(m,["image","percentage","position","bg-size","length","url"])){case"percentage":case"\
position":return l.modifier?void 0:[s("mask-position",m)];case"bg-size":case"length":case"size":return[s("mask-size",m)];default:return[s("mask-image",m)]}}),t("mask-add",[["mask-composite","add"]]),t(
"mask-subtract",[["mask-composite","subtract"]]),t("mask-intersect",[["mask-composite","intersect"]]),t("mask-exclude",[["mask-composite","exclude"]]),t("mask-alpha",[["mask-mode","alpha"]]),t("mask-l\
uminance",[["mask-mode","luminance"]]),t("mask-match",[["mask-mode","match-source"]]),t("mask-type-alpha",[["mask-type","alpha"]]),t("mask-type-luminance",[["mask-type","luminance"]]),t("mask-auto",[[
"mask-size","auto"]]),t("mask-cover",[["mask-size","cover"]]),t("mask-contain",[["mask-size","contain"]]),o("mask-size",{handle(l){if(l)return[s("mask-size",l)]}}),t("mask-top",[["mask-position","top"]]),
t("mask-top-left",[["mask-position","left top"]]),t("mask-top-right",[["mask-position","right top"]]),t("mask-bottom",[["mask-position","bottom"]]),t("mask-bottom-left",[["mask-position","left bottom"]]),
t("mask-bottom-right",[["mask-position","right bottom"]]),t("mask-left",[["mask-position","left"]]),t("mask-right",[["mask-position","right"]]),t("mask-center",[["mask-position","center"]]),o("mask-po\
sition",{handle(l){if(l)return[s("mask-position",l)]}}),t("mask-repeat",[["mask-repeat","repeat"]]),t("mask-no-repeat",[["mask-repeat","no-repeat"]]),t("mask-repeat-x",[["mask-repeat","repeat-x"]]),t(
"mask-repeat-y",[["mask-repeat","repeat-y"]]),t("mask-repeat-round",[["mask-repeat","round"]]),t("mask-repeat-space",[["mask-repeat","space"]]),t("mask-clip-border",[["mask-clip","border-box"]]),t("ma\
sk-clip-padding",[["mask-clip","padding-box"]]),t("mask-clip-content",[["mask-clip","content-box"]]),t("mask-clip-fill",[["mask-clip","fill-box"]]),t("mask-clip-stroke",[["mask-clip","stroke-box"]]),t(
"mask-clip-view",[["mask-clip","view-box"]]),t("mask-no-clip",[["mask-clip","no-clip"]]),t("mask-origin-border",[["mask-origin","border-box"]]),t("mask-origin-padding",[["mask-origin","padding-box"]]),
t("mask-origin-content",[["mask-origin","content-box"]]),t("mask-origin-fill",[["mask-origin","fill-box"]]),t("mask-origin-stroke",[["mask-origin","stroke-box"]]),t("mask-origin-view",[["mask-origin",
"view-box"]]);let V=()=>H([C("--tw-mask-linear","linear-gradient(#fff, #fff)"),C("--tw-mask-radial","linear-gradient(#fff, #fff)"),C("--tw-mask-conic","linear-gradient(#fff, #fff)")]);function D(l,m){
r.functional(l,k=>{if(k.value){if(k.value.kind==="arbitrary"){let S=k.value.value;switch(k.value.dataType??X(S,["length","percentage","color"])){case"color":return S=ee(S,k.modifier,e),S===null?void 0:
m.color(S);case"percentage":return k.modifier||!N(S.slice(0,-1))?void 0:m.position(S);default:return k.modifier?void 0:m.position(S)}}{let S=ne(k,e,["--background-color","--color"]);if(S)return m.color(
S)}{if(k.modifier)return;let S=X(k.value.value,["number","percentage"]);if(!S)return;switch(S){case"number":return!e.resolve(null,["--spacing"])||!Q(k.value.value)?void 0:m.position(`--spacing(${k.value.
value})`);case"percentage":return N(k.value.value.slice(0,-1))?m.position(k.value.value):void 0;default:return}}}}),n(l,()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--background-c\
olor","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(k,S)=>`${S*5}`)},{values:Array.from({length:21},(k,S)=>`${S*5}%`),valueThemeKeys:["--gradient-color-stop-positions"]}]),
n(l,()=>[{values:Array.from({length:21},(k,S)=>`${S*5}%`)},{values:e.get(["--spacing"])?mt:[]},{values:["current","inherit","transparent"],valueThemeKeys:["--background-color","--color"],modifierThemeKeys:[
"--opacity"],modifiers:Array.from({length:21},(k,S)=>`${S*5}`)}])}let W=()=>H([C("--tw-mask-left","linear-gradient(#fff, #fff)"),C("--tw-mask-right","linear-gradient(#fff, #fff)"),C("--tw-mask-bottom",
"linear-gradient(#fff, #fff)"),C("--tw-mask-top","linear-gradient(#fff, #fff)")]);function K(l,m,k){D(l,{color(S){let x=[V(),W(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-\
mask-conic)"),s("mask-composite","intersect"),s("--tw-mask-linear","var(--tw-mask-left), var(--tw-mask-right), var(--tw-mask-bottom), var(--tw-mask-top)")];for(let z of["top","right","bottom","left"])
k[z]&&(x.push(s(`--tw-mask-${z}`,`linear-gradient(to ${z}, var(--tw-mask-${z}-from-color) var(--tw-mask-${z}-from-position), var(--tw-mask-${z}-to-color) var(--tw-mask-${z}-to-position))`)),x.push(H([
C(`--tw-mask-${z}-from-position`,"0%"),C(`--tw-mask-${z}-to-position`,"100%"),C(`--tw-mask-${z}-from-color`,"black"),C(`--tw-mask-${z}-to-color`,"transparent")])),x.push(s(`--tw-mask-${z}-${m}-color`,
S)));return x},position(S){let x=[V(),W(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","intersect"),s("--tw-mask-linear","var(--tw-mask-left)\
, var(--tw-mask-right), var(--tw-mask-bottom), var(--tw-mask-top)")];for(let z of["top","right","bottom","left"])k[z]&&(x.push(s(`--tw-mask-${z}`,`linear-gradient(to ${z}, var(--tw-mask-${z}-from-colo\
r) var(--tw-mask-${z}-from-position), var(--tw-mask-${z}-to-color) var(--tw-mask-${z}-to-position))`)),x.push(H([C(`--tw-mask-${z}-from-position`,"0%"),C(`--tw-mask-${z}-to-position`,"100%"),C(`--tw-m\
ask-${z}-from-color`,"black"),C(`--tw-mask-${z}-to-color`,"transparent")])),x.push(s(`--tw-mask-${z}-${m}-position`,S)));return x}})}K("mask-x-from","from",{top:!1,right:!0,bottom:!1,left:!0}),K("mask\
-x-to","to",{top:!1,right:!0,bottom:!1,left:!0}),K("mask-y-from","from",{top:!0,right:!1,bottom:!0,left:!1}),K("mask-y-to","to",{top:!0,right:!1,bottom:!0,left:!1}),K("mask-t-from","from",{top:!0,right:!1,
bottom:!1,left:!1}),K("mask-t-to","to",{top:!0,right:!1,bottom:!1,left:!1}),K("mask-r-from","from",{top:!1,right:!0,bottom:!1,left:!1}),K("mask-r-to","to",{top:!1,right:!0,bottom:!1,left:!1}),K("mask-\
b-from","from",{top:!1,right:!1,bottom:!0,left:!1}),K("mask-b-to","to",{top:!1,right:!1,bottom:!0,left:!1}),K("mask-l-from","from",{top:!1,right:!1,bottom:!1,left:!0}),K("mask-l-to","to",{top:!1,right:!1,
bottom:!1,left:!0});let E=()=>H([C("--tw-mask-linear-position","0deg"),C("--tw-mask-linear-from-position","0%"),C("--tw-mask-linear-to-position","100%"),C("--tw-mask-linear-from-color","black"),C("--t\
w-mask-linear-to-color","transparent")]);o("mask-linear",{defaultValue:null,supportsNegative:!0,supportsFractions:!1,handleBareValue({value:l}){if(!N(l))return null;let m=Number(l);return m===0?"0deg":
m===1?"1deg":`calc(1deg * ${l})`},handleNegativeBareValue({value:l}){if(!N(l))return null;let m=Number(l);return m===0?"0deg":m===1?"-1deg":`calc(1deg * -${l})`},handle:l=>[V(),E(),s("mask-image","var\
(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","intersect"),s("--tw-mask-linear","linear-gradient(var(--tw-mask-linear-stops, var(--tw-mask-linear-position)))"),s(
"--tw-mask-linear-position",l)]}),n("mask-linear",()=>[{supportsNegative:!0,values:["0","1","2","3","6","12","45","90","180"]}]),D("mask-linear-from",{color:l=>[V(),E(),s("mask-image","var(--tw-mask-l\
inear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","intersect"),s("--tw-mask-linear-stops","var(--tw-mask-linear-position), var(--tw-mask-linear-from-color) var(--tw-mask-linear-\
from-position), var(--tw-mask-linear-to-color) var(--tw-mask-linear-to-position)"),s("--tw-mask-linear","linear-gradient(var(--tw-mask-linear-stops))"),s("--tw-mask-linear-from-color",l)],position:l=>[
V(),E(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","intersect"),s("--tw-mask-linear-stops","var(--tw-mask-linear-position), var(--tw-mask-l\
inear-from-color) var(--tw-mask-linear-from-position), var(--tw-mask-linear-to-color) var(--tw-mask-linear-to-position)"),s("--tw-mask-linear","linear-gradient(var(--tw-mask-linear-stops))"),s("--tw-m\
ask-linear-from-position",l)]}),D("mask-linear-to",{color:l=>[V(),E(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","intersect"),s("--tw-mask-\
linear-stops","var(--tw-mask-linear-position), var(--tw-mask-linear-from-color) var(--tw-mask-linear-from-position), var(--tw-mask-linear-to-color) var(--tw-mask-linear-to-position)"),s("--tw-mask-lin\
ear","linear-gradient(var(--tw-mask-linear-stops))"),s("--tw-mask-linear-to-color",l)],position:l=>[V(),E(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask\
-composite","intersect"),s("--tw-mask-linear-stops","var(--tw-mask-linear-position), var(--tw-mask-linear-from-color) var(--tw-mask-linear-from-position), var(--tw-mask-linear-to-color) var(--tw-mask-\
linear-to-position)"),s("--tw-mask-linear","linear-gradient(var(--tw-mask-linear-stops))"),s("--tw-mask-linear-to-position",l)]});let B=()=>H([C("--tw-mask-radial-from-position","0%"),C("--tw-mask-rad\
ial-to-position","100%"),C("--tw-mask-radial-from-color","black"),C("--tw-mask-radial-to-color","transparent"),C("--tw-mask-radial-shape","ellipse"),C("--tw-mask-radial-size","farthest-corner"),C("--t\
w-mask-radial-position","center")]);t("mask-circle",[["--tw-mask-radial-shape","circle"]]),t("mask-ellipse",[["--tw-mask-radial-shape","ellipse"]]),t("mask-radial-closest-side",[["--tw-mask-radial-siz\
e","closest-side"]]),t("mask-radial-farthest-side",[["--tw-mask-radial-size","farthest-side"]]),t("mask-radial-closest-corner",[["--tw-mask-radial-size","closest-corner"]]),t("mask-radial-farthest-cor\
ner",[["--tw-mask-radial-size","farthest-corner"]]),t("mask-radial-at-top",[["--tw-mask-radial-position","top"]]),t("mask-radial-at-top-left",[["--tw-mask-radial-position","top left"]]),t("mask-radial\
-at-top-right",[["--tw-mask-radial-position","top right"]]),t("mask-radial-at-bottom",[["--tw-mask-radial-position","bottom"]]),t("mask-radial-at-bottom-left",[["--tw-mask-radial-position","bottom lef\
t"]]),t("mask-radial-at-bottom-right",[["--tw-mask-radial-position","bottom right"]]),t("mask-radial-at-left",[["--tw-mask-radial-position","left"]]),t("mask-radial-at-right",[["--tw-mask-radial-posit\
ion","right"]]),t("mask-radial-at-center",[["--tw-mask-radial-position","center"]]),o("mask-radial-at",{defaultValue:null,supportsNegative:!1,supportsFractions:!1,handle:l=>[s("--tw-mask-radial-positi\
on",l)]}),o("mask-radial",{defaultValue:null,supportsNegative:!1,supportsFractions:!1,handle:l=>[V(),B(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-co\
mposite","intersect"),s("--tw-mask-radial","radial-gradient(var(--tw-mask-radial-stops, var(--tw-mask-radial-size)))"),s("--tw-mask-radial-size",l)]}),D("mask-radial-from",{color:l=>[V(),B(),s("mask-i\
mage","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","intersect"),s("--tw-mask-radial-stops","var(--tw-mask-radial-shape) var(--tw-mask-radial-size) at var(--\
tw-mask-radial-position), var(--tw-mask-radial-from-color) var(--tw-mask-radial-from-position), var(--tw-mask-radial-to-color) var(--tw-mask-radial-to-position)"),s("--tw-mask-radial","radial-gradient\
(var(--tw-mask-radial-stops))"),s("--tw-mask-radial-from-color",l)],position:l=>[V(),B(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","inters\
ect"),s("--tw-mask-radial-stops","var(--tw-mask-radial-shape) var(--tw-mask-radial-size) at var(--tw-mask-radial-position), var(--tw-mask-radial-from-color) var(--tw-mask-radial-from-position), var(--\
tw-mask-radial-to-color) var(--tw-mask-radial-to-position)"),s("--tw-mask-radial","radial-gradient(var(--tw-mask-radial-stops))"),s("--tw-mask-radial-from-position",l)]}),D("mask-radial-to",{color:l=>[
V(),B(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","intersect"),s("--tw-mask-radial-stops","var(--tw-mask-radial-shape) var(--tw-mask-radia\
l-size) at var(--tw-mask-radial-position), var(--tw-mask-radial-from-color) var(--tw-mask-radial-from-position), var(--tw-mask-radial-to-color) var(--tw-mask-radial-to-position)"),s("--tw-mask-radial",
"radial-gradient(var(--tw-mask-radial-stops))"),s("--tw-mask-radial-to-color",l)],position:l=>[V(),B(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-comp\
osite","intersect"),s("--tw-mask-radial-stops","var(--tw-mask-radial-shape) var(--tw-mask-radial-size) at var(--tw-mask-radial-position), var(--tw-mask-radial-from-color) var(--tw-mask-radial-from-pos\
ition), var(--tw-mask-radial-to-color) var(--tw-mask-radial-to-position)"),s("--tw-mask-radial","radial-gradient(var(--tw-mask-radial-stops))"),s("--tw-mask-radial-to-position",l)]});let F=()=>H([C("-\
-tw-mask-conic-position","0deg"),C("--tw-mask-conic-from-position","0%"),C("--tw-mask-conic-to-position","100%"),C("--tw-mask-conic-from-color","black"),C("--tw-mask-conic-to-color","transparent")]);o(
"mask-conic",{defaultValue:null,supportsNegative:!0,supportsFractions:!1,handleBareValue({value:l}){if(!N(l))return null;let m=Number(l);return m===0?"0deg":m===1?"1deg":`calc(1deg * ${l})`},handleNegativeBareValue({
value:l}){if(!N(l))return null;let m=Number(l);return m===0?"0deg":m===1?"-1deg":`calc(1deg * -${l})`},handle:l=>[V(),F(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-co\
nic)"),s("mask-composite","intersect"),s("--tw-mask-conic","conic-gradient(var(--tw-mask-conic-stops, var(--tw-mask-conic-position)))"),s("--tw-mask-conic-position",l)]}),n("mask-conic",()=>[{supportsNegative:!0,
values:["0","1","2","3","6","12","45","90","180"]}]),D("mask-conic-from",{color:l=>[V(),F(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","int\
ersect"),s("--tw-mask-conic-stops","from var(--tw-mask-conic-position), var(--tw-mask-conic-from-color) var(--tw-mask-conic-from-position), var(--tw-mask-conic-to-color) var(--tw-mask-conic-to-positio\
n)"),s("--tw-mask-conic","conic-gradient(var(--tw-mask-conic-stops))"),s("--tw-mask-conic-from-color",l)],position:l=>[V(),F(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-ma\
sk-conic)"),s("mask-composite","intersect"),s("--tw-mask-conic-stops","from var(--tw-mask-conic-position), var(--tw-mask-conic-from-color) var(--tw-mask-conic-from-position), var(--tw-mask-conic-to-co\
lor) var(--tw-mask-conic-to-position)"),s("--tw-mask-conic","conic-gradient(var(--tw-mask-conic-stops))"),s("--tw-mask-conic-from-position",l)]}),D("mask-conic-to",{color:l=>[V(),F(),s("mask-image","v\
ar(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","intersect"),s("--tw-mask-conic-stops","from var(--tw-mask-conic-position), var(--tw-mask-conic-from-color) var(-\
-tw-mask-conic-from-position), var(--tw-mask-conic-to-color) var(--tw-mask-conic-to-position)"),s("--tw-mask-conic","conic-gradient(var(--tw-mask-conic-stops))"),s("--tw-mask-conic-to-color",l)],position:l=>[
V(),F(),s("mask-image","var(--tw-mask-linear), var(--tw-mask-radial), var(--tw-mask-conic)"),s("mask-composite","intersect"),s("--tw-mask-conic-stops","from var(--tw-mask-conic-position), var(--tw-mas\
k-conic-from-color) var(--tw-mask-conic-from-position), var(--tw-mask-conic-to-color) var(--tw-mask-conic-to-position)"),s("--tw-mask-conic","conic-gradient(var(--tw-mask-conic-stops))"),s("--tw-mask-\
conic-to-position",l)]}),t("box-decoration-slice",[["-webkit-box-decoration-break","slice"],["box-decoration-break","slice"]]),t("box-decoration-clone",[["-webkit-box-decoration-break","clone"],["box-\
decoration-break","clone"]]),t("bg-clip-text",[["background-clip","text"]]),t("bg-clip-border",[["background-clip","border-box"]]),t("bg-clip-padding",[["background-clip","padding-box"]]),t("bg-clip-c\
ontent",[["background-clip","content-box"]]),t("bg-origin-border",[["background-origin","border-box"]]),t("bg-origin-padding",[["background-origin","padding-box"]]),t("bg-origin-content",[["background\
-origin","content-box"]]);for(let l of["normal","multiply","screen","overlay","darken","lighten","color-dodge","color-burn","hard-light","soft-light","difference","exclusion","hue","saturation","color",
"luminosity"])t(`bg-blend-${l}`,[["background-blend-mode",l]]),t(`mix-blend-${l}`,[["mix-blend-mode",l]]);t("mix-blend-plus-darker",[["mix-blend-mode","plus-darker"]]),t("mix-blend-plus-lighter",[["mi\
x-blend-mode","plus-lighter"]]),t("fill-none",[["fill","none"]]),r.functional("fill",l=>{if(!l.value)return;if(l.value.kind==="arbitrary"){let k=ee(l.value.value,l.modifier,e);return k===null?void 0:[
s("fill",k)]}let m=ne(l,e,["--fill","--color"]);if(m)return[s("fill",m)]}),n("fill",()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--fill","--color"],modifierThemeKeys:["--opacity"],
modifiers:Array.from({length:21},(l,m)=>`${m*5}`)}]),t("stroke-none",[["stroke","none"]]),r.functional("stroke",l=>{if(l.value){if(l.value.kind==="arbitrary"){let m=l.value.value;switch(l.value.dataType??
X(m,["color","number","length","percentage"])){case"number":case"length":case"percentage":return l.modifier?void 0:[s("stroke-width",m)];default:return m=ee(l.value.value,l.modifier,e),m===null?void 0:
[s("stroke",m)]}}{let m=ne(l,e,["--stroke","--color"]);if(m)return[s("stroke",m)]}{if(l.modifier)return;let m=e.resolve(l.value.value,["--stroke-width"]);if(m)return[s("stroke-width",m)];if(N(l.value.
value))return[s("stroke-width",l.value.value)]}}}),n("stroke",()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--stroke","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from(
{length:21},(l,m)=>`${m*5}`)},{values:["0","1","2","3"],valueThemeKeys:["--stroke-width"]}]),t("object-contain",[["object-fit","contain"]]),t("object-cover",[["object-fit","cover"]]),t("object-fill",[
["object-fit","fill"]]),t("object-none",[["object-fit","none"]]),t("object-scale-down",[["object-fit","scale-down"]]),o("object",{themeKeys:["--object-position"],handle:l=>[s("object-position",l)],staticValues:{
top:[s("object-position","top")],"top-left":[s("object-position","left top")],"top-right":[s("object-position","right top")],bottom:[s("object-position","bottom")],"bottom-left":[s("object-position","\
left bottom")],"bottom-right":[s("object-position","right bottom")],left:[s("object-position","left")],right:[s("object-position","right")],center:[s("object-position","center")]}});for(let[l,m]of[["p",
"padding"],["px","padding-inline"],["py","padding-block"],["ps","padding-inline-start"],["pe","padding-inline-end"],["pbs","padding-block-start"],["pbe","padding-block-end"],["pt","padding-top"],["pr",
"padding-right"],["pb","padding-bottom"],["pl","padding-left"]])i(l,["--padding","--spacing"],k=>[s(m,k)]);t("text-left",[["text-align","left"]]),t("text-center",[["text-align","center"]]),t("text-rig\
ht",[["text-align","right"]]),t("text-justify",[["text-align","justify"]]),t("text-start",[["text-align","start"]]),t("text-end",[["text-align","end"]]),i("indent",["--text-indent","--spacing"],l=>[s(
"text-indent",l)],{supportsNegative:!0}),t("align-baseline",[["vertical-align","baseline"]]),t("align-top",[["vertical-align","top"]]),t("align-middle",[["vertical-align","middle"]]),t("align-bottom",
[["vertical-align","bottom"]]),t("align-text-top",[["vertical-align","text-top"]]),t("align-text-bottom",[["vertical-align","text-bottom"]]),t("align-sub",[["vertical-align","sub"]]),t("align-super",[
["vertical-align","super"]]),o("align",{themeKeys:[],handle:l=>[s("vertical-align",l)]}),r.functional("font",l=>{if(!(!l.value||l.modifier)){if(l.value.kind==="arbitrary"){let m=l.value.value;switch(l.
value.dataType??X(m,["number","generic-name","family-name"])){case"generic-name":case"family-name":return[s("font-family",m)];default:return[H([C("--tw-font-weight")]),s("--tw-font-weight",m),s("font-\
weight",m)]}}{let m=e.resolveWith(l.value.value,["--font"],["--font-feature-settings","--font-variation-settings"]);if(m){let[k,S={}]=m;return[s("font-family",k),s("font-feature-settings",S["--font-fe\
ature-settings"]),s("font-variation-settings",S["--font-variation-settings"])]}}{let m=e.resolve(l.value.value,["--font-weight"]);if(m)return[H([C("--tw-font-weight")]),s("--tw-font-weight",m),s("font\
-weight",m)]}}}),n("font",()=>[{values:[],valueThemeKeys:["--font"]},{values:[],valueThemeKeys:["--font-weight"]}]),o("font-features",{themeKeys:[],handle:l=>[s("font-feature-settings",l)]}),t("upperc\
ase",[["text-transform","uppercase"]]),t("lowercase",[["text-transform","lowercase"]]),t("capitalize",[["text-transform","capitalize"]]),t("normal-case",[["text-transform","none"]]),t("italic",[["font\
-style","italic"]]),t("not-italic",[["font-style","normal"]]),t("underline",[["text-decoration-line","underline"]]),t("overline",[["text-decoration-line","overline"]]),t("line-through",[["text-decorat\
ion-line","line-through"]]),t("no-underline",[["text-decoration-line","none"]]),t("font-stretch-normal",[["font-stretch","normal"]]),t("font-stretch-ultra-condensed",[["font-stretch","ultra-condensed"]]),
t("font-stretch-extra-condensed",[["font-stretch","extra-condensed"]]),t("font-stretch-condensed",[["font-stretch","condensed"]]),t("font-stretch-semi-condensed",[["font-stretch","semi-condensed"]]),t(
"font-stretch-semi-expanded",[["font-stretch","semi-expanded"]]),t("font-stretch-expanded",[["font-stretch","expanded"]]),t("font-stretch-extra-expanded",[["font-stretch","extra-expanded"]]),t("font-s\
tretch-ultra-expanded",[["font-stretch","ultra-expanded"]]),o("font-stretch",{handleBareValue:({value:l})=>{if(!l.endsWith("%"))return null;let m=Number(l.slice(0,-1));return!N(m)||Number.isNaN(m)||m<
50||m>200?null:l},handle:l=>[s("font-stretch",l)]}),n("font-stretch",()=>[{values:["50%","75%","90%","95%","100%","105%","110%","125%","150%","200%"]}]),a("placeholder",{themeKeys:["--placeholder-colo\
r","--color"],handle:l=>[J("&::placeholder",[s("--tw-sort","placeholder-color"),s("color",l)])]}),t("decoration-solid",[["text-decoration-style","solid"]]),t("decoration-double",[["text-decoration-sty\
le","double"]]),t("decoration-dotted",[["text-decoration-style","dotted"]]),t("decoration-dashed",[["text-decoration-style","dashed"]]),t("decoration-wavy",[["text-decoration-style","wavy"]]),t("decor\
ation-auto",[["text-decoration-thickness","auto"]]),t("decoration-from-font",[["text-decoration-thickness","from-font"]]),r.functional("decoration",l=>{if(l.value){if(l.value.kind==="arbitrary"){let m=l.
value.value;switch(l.value.dataType??X(m,["color","length","percentage"])){case"length":case"percentage":return l.modifier?void 0:[s("text-decoration-thickness",m)];default:return m=ee(m,l.modifier,e),
m===null?void 0:[s("text-decoration-color",m)]}}{let m=e.resolve(l.value.value,["--text-decoration-thickness"]);if(m)return l.modifier?void 0:[s("text-decoration-thickness",m)];if(N(l.value.value))return l.
modifier?void 0:[s("text-decoration-thickness",`${l.value.value}px`)]}{let m=ne(l,e,["--text-decoration-color","--color"]);if(m)return[s("text-decoration-color",m)]}}}),n("decoration",()=>[{values:["c\
urrent","inherit","transparent"],valueThemeKeys:["--text-decoration-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(l,m)=>`${m*5}`)},{values:["0","1","2"],valueThemeKeys:[
"--text-decoration-thickness"]}]),o("animate",{themeKeys:["--animate"],handle:l=>[s("animation",l)],staticValues:{none:[s("animation","none")]}});{let l=["var(--tw-blur, )","var(--tw-brightness, )","v\
ar(--tw-contrast, )","var(--tw-grayscale, )","var(--tw-hue-rotate, )","var(--tw-invert, )","var(--tw-saturate, )","var(--tw-sepia, )","var(--tw-drop-shadow, )"].join(" "),m=["var(--tw-backdrop-blur, )",
"var(--tw-backdrop-brightness, )","var(--tw-backdrop-contrast, )","var(--tw-backdrop-grayscale, )","var(--tw-backdrop-hue-rotate, )","var(--tw-backdrop-invert, )","var(--tw-backdrop-opacity, )","var(-\
-tw-backdrop-saturate, )","var(--tw-backdrop-sepia, )"].join(" "),k=()=>H([C("--tw-blur"),C("--tw-brightness"),C("--tw-contrast"),C("--tw-grayscale"),C("--tw-hue-rotate"),C("--tw-invert"),C("--tw-opac\
ity"),C("--tw-saturate"),C("--tw-sepia"),C("--tw-drop-shadow"),C("--tw-drop-shadow-color"),C("--tw-drop-shadow-alpha","100%","<percentage>"),C("--tw-drop-shadow-size")]),S=()=>H([C("--tw-backdrop-blur"),
C("--tw-backdrop-brightness"),C("--tw-backdrop-contrast"),C("--tw-backdrop-grayscale"),C("--tw-backdrop-hue-rotate"),C("--tw-backdrop-invert"),C("--tw-backdrop-opacity"),C("--tw-backdrop-saturate"),C(
"--tw-backdrop-sepia")]);r.functional("filter",x=>{if(!x.modifier){if(x.value===null)return[k(),s("filter",l)];if(x.value.kind==="arbitrary")return[s("filter",x.value.value)];if(x.value.value==="none")
return[s("filter","none")]}}),r.functional("backdrop-filter",x=>{if(!x.modifier){if(x.value===null)return[S(),s("-webkit-backdrop-filter",m),s("backdrop-filter",m)];if(x.value.kind==="arbitrary")return[
s("-webkit-backdrop-filter",x.value.value),s("backdrop-filter",x.value.value)];if(x.value.value==="none")return[s("-webkit-backdrop-filter","none"),s("backdrop-filter","none")]}}),o("blur",{themeKeys:[
"--blur"],handle:x=>[k(),s("--tw-blur",`blur(${x})`),s("filter",l)],staticValues:{none:[k(),s("--tw-blur"," "),s("filter",l)]}}),o("backdrop-blur",{themeKeys:["--backdrop-blur","--blur"],handle:x=>[S(),
s("--tw-backdrop-blur",`blur(${x})`),s("-webkit-backdrop-filter",m),s("backdrop-filter",m)],staticValues:{none:[S(),s("--tw-backdrop-blur"," "),s("-webkit-backdrop-filter",m),s("backdrop-filter",m)]}}),
o("brightness",{themeKeys:["--brightness"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,handle:x=>[k(),s("--tw-brightness",`brightness(${x})`),s("filter",l)]}),o("backdrop-brightness",{themeKeys:["-\
-backdrop-brightness","--brightness"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,handle:x=>[S(),s("--tw-backdrop-brightness",`brightness(${x})`),s("-webkit-backdrop-filter",m),s("backdrop-filter",
m)]}),n("brightness",()=>[{values:["0","50","75","90","95","100","105","110","125","150","200"],valueThemeKeys:["--brightness"]}]),n("backdrop-brightness",()=>[{values:["0","50","75","90","95","100","\
105","110","125","150","200"],valueThemeKeys:["--backdrop-brightness","--brightness"]}]),o("contrast",{themeKeys:["--contrast"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,handle:x=>[k(),s("--tw-co\
ntrast",`contrast(${x})`),s("filter",l)]}),o("backdrop-contrast",{themeKeys:["--backdrop-contrast","--contrast"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,handle:x=>[S(),s("--tw-backdrop-contrast",
`contrast(${x})`),s("-webkit-backdrop-filter",m),s("backdrop-filter",m)]}),n("contrast",()=>[{values:["0","50","75","100","125","150","200"],valueThemeKeys:["--contrast"]}]),n("backdrop-contrast",()=>[
{values:["0","50","75","100","125","150","200"],valueThemeKeys:["--backdrop-contrast","--contrast"]}]),o("grayscale",{themeKeys:["--grayscale"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,defaultValue:"\
100%",handle:x=>[k(),s("--tw-grayscale",`grayscale(${x})`),s("filter",l)]}),o("backdrop-grayscale",{themeKeys:["--backdrop-grayscale","--grayscale"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,defaultValue:"\
100%",handle:x=>[S(),s("--tw-backdrop-grayscale",`grayscale(${x})`),s("-webkit-backdrop-filter",m),s("backdrop-filter",m)]}),n("grayscale",()=>[{values:["0","25","50","75","100"],valueThemeKeys:["--gr\
ayscale"],hasDefaultValue:!0}]),n("backdrop-grayscale",()=>[{values:["0","25","50","75","100"],valueThemeKeys:["--backdrop-grayscale","--grayscale"],hasDefaultValue:!0}]),o("hue-rotate",{supportsNegative:!0,
themeKeys:["--hue-rotate"],handleBareValue:({value:x})=>N(x)?`${x}deg`:null,handle:x=>[k(),s("--tw-hue-rotate",`hue-rotate(${x})`),s("filter",l)]}),o("backdrop-hue-rotate",{supportsNegative:!0,themeKeys:[
"--backdrop-hue-rotate","--hue-rotate"],handleBareValue:({value:x})=>N(x)?`${x}deg`:null,handle:x=>[S(),s("--tw-backdrop-hue-rotate",`hue-rotate(${x})`),s("-webkit-backdrop-filter",m),s("backdrop-filt\
er",m)]}),n("hue-rotate",()=>[{values:["0","15","30","60","90","180"],valueThemeKeys:["--hue-rotate"]}]),n("backdrop-hue-rotate",()=>[{values:["0","15","30","60","90","180"],valueThemeKeys:["--backdro\
p-hue-rotate","--hue-rotate"]}]),o("invert",{themeKeys:["--invert"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,defaultValue:"100%",handle:x=>[k(),s("--tw-invert",`invert(${x})`),s("filter",l)]}),o(
"backdrop-invert",{themeKeys:["--backdrop-invert","--invert"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,defaultValue:"100%",handle:x=>[S(),s("--tw-backdrop-invert",`invert(${x})`),s("-webkit-back\
drop-filter",m),s("backdrop-filter",m)]}),n("invert",()=>[{values:["0","25","50","75","100"],valueThemeKeys:["--invert"],hasDefaultValue:!0}]),n("backdrop-invert",()=>[{values:["0","25","50","75","100"],
valueThemeKeys:["--backdrop-invert","--invert"],hasDefaultValue:!0}]),o("saturate",{themeKeys:["--saturate"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,handle:x=>[k(),s("--tw-saturate",`saturate(${x}\
)`),s("filter",l)]}),o("backdrop-saturate",{themeKeys:["--backdrop-saturate","--saturate"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,handle:x=>[S(),s("--tw-backdrop-saturate",`saturate(${x})`),s(
"-webkit-backdrop-filter",m),s("backdrop-filter",m)]}),n("saturate",()=>[{values:["0","50","100","150","200"],valueThemeKeys:["--saturate"]}]),n("backdrop-saturate",()=>[{values:["0","50","100","150",
"200"],valueThemeKeys:["--backdrop-saturate","--saturate"]}]),o("sepia",{themeKeys:["--sepia"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,defaultValue:"100%",handle:x=>[k(),s("--tw-sepia",`sepia(${x}\
)`),s("filter",l)]}),o("backdrop-sepia",{themeKeys:["--backdrop-sepia","--sepia"],handleBareValue:({value:x})=>N(x)?`${x}%`:null,defaultValue:"100%",handle:x=>[S(),s("--tw-backdrop-sepia",`sepia(${x})`),
s("-webkit-backdrop-filter",m),s("backdrop-filter",m)]}),n("sepia",()=>[{values:["0","50","100"],valueThemeKeys:["--sepia"],hasDefaultValue:!0}]),n("backdrop-sepia",()=>[{values:["0","50","100"],valueThemeKeys:[
"--backdrop-sepia","--sepia"],hasDefaultValue:!0}]),t("drop-shadow-none",[k,["--tw-drop-shadow"," "],["filter",l]]),r.functional("drop-shadow",x=>{let z;if(x.modifier&&(x.modifier.kind==="arbitrary"?z=
x.modifier.value:ze(x.modifier.value)&&(z=`${x.modifier.value}%`)),!x.value){let U=e.get(["--drop-shadow"]),T=e.resolve(null,["--drop-shadow"]);return U===null||T===null||x.modifier&&!z?void 0:[k(),s(
"--tw-drop-shadow-alpha",z),...rt("--tw-drop-shadow-size",U,z,O=>`var(--tw-drop-shadow-color, ${O})`),s("--tw-drop-shadow",I(T,",").map(O=>`drop-shadow(${O})`).join(" ")),s("filter",l)]}if(x.value.kind===
"arbitrary"){let U=x.value.value;return(x.value.dataType??X(U,["color"]))==="color"?(U=ee(U,x.modifier,e),U===null?void 0:[k(),s("--tw-drop-shadow-color",oe(U,"var(--tw-drop-shadow-alpha)")),s("--tw-d\
rop-shadow","var(--tw-drop-shadow-size)")]):x.modifier&&!z?void 0:[k(),s("--tw-drop-shadow-alpha",z),...rt("--tw-drop-shadow-size",U,z,T=>`var(--tw-drop-shadow-color, ${T})`),s("--tw-drop-shadow","var\
(--tw-drop-shadow-size)"),s("filter",l)]}{let U=e.get([`--drop-shadow-${x.value.value}`]),T=e.resolve(x.value.value,["--drop-shadow"]);if(U&&T)return x.modifier&&!z?void 0:z?[k(),s("--tw-drop-shadow-a\
lpha",z),...rt("--tw-drop-shadow-size",U,z,O=>`var(--tw-drop-shadow-color, ${O})`),s("--tw-drop-shadow","var(--tw-drop-shadow-size)"),s("filter",l)]:[k(),s("--tw-drop-shadow-alpha",z),...rt("--tw-drop\
-shadow-size",U,z,O=>`var(--tw-drop-shadow-color, ${O})`),s("--tw-drop-shadow",I(T,",").map(O=>`drop-shadow(${O})`).join(" ")),s("filter",l)]}{let U=ne(x,e,["--drop-shadow-color","--color"]);if(U)return U===
"inherit"?[k(),s("--tw-drop-shadow-color","inherit"),s("--tw-drop-shadow","var(--tw-drop-shadow-size)")]:[k(),s("--tw-drop-shadow-color",oe(U,"var(--tw-drop-shadow-alpha)")),s("--tw-drop-shadow","var(\
--tw-drop-shadow-size)")]}}),n("drop-shadow",()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--drop-shadow-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},
(x,z)=>`${z*5}`)},{valueThemeKeys:["--drop-shadow"]}]),o("backdrop-opacity",{themeKeys:["--backdrop-opacity","--opacity"],handleBareValue:({value:x})=>ze(x)?`${x}%`:null,handle:x=>[S(),s("--tw-backdro\
p-opacity",`opacity(${x})`),s("-webkit-backdrop-filter",m),s("backdrop-filter",m)]}),n("backdrop-opacity",()=>[{values:Array.from({length:21},(x,z)=>`${z*5}`),valueThemeKeys:["--backdrop-opacity","--o\
pacity"]}])}{let l=`var(--tw-ease, ${e.resolve(null,["--default-transition-timing-function"])??"ease"})`,m=`var(--tw-duration, ${e.resolve(null,["--default-transition-duration"])??"0s"})`;o("transitio\
n",{defaultValue:"color, background-color, border-color, outline-color, text-decoration-color, fill, stroke, --tw-gradient-from, --tw-gradient-via, --tw-gradient-to, opacity, box-shadow, transform, tr\
anslate, scale, rotate, filter, -webkit-backdrop-filter, backdrop-filter, display, content-visibility, overlay, pointer-events",themeKeys:["--transition-property"],handle:k=>[s("transition-property",k),
s("transition-timing-function",l),s("transition-duration",m)],staticValues:{none:[s("transition-property","none")],all:[s("transition-property","all"),s("transition-timing-function",l),s("transition-d\
uration",m)],colors:[s("transition-property","color, background-color, border-color, outline-color, text-decoration-color, fill, stroke, --tw-gradient-from, --tw-gradient-via, --tw-gradient-to"),s("tr\
ansition-timing-function",l),s("transition-duration",m)],opacity:[s("transition-property","opacity"),s("transition-timing-function",l),s("transition-duration",m)],shadow:[s("transition-property","box-\
shadow"),s("transition-timing-function",l),s("transition-duration",m)],transform:[s("transition-property","transform, translate, scale, rotate"),s("transition-timing-function",l),s("transition-duratio\
n",m)]}}),t("transition-discrete",[["transition-behavior","allow-discrete"]]),t("transition-normal",[["transition-behavior","normal"]]),o("delay",{handleBareValue:({value:k})=>N(k)?`${k}ms`:null,themeKeys:[
"--transition-delay"],handle:k=>[s("transition-delay",k)]});{let k=()=>H([C("--tw-duration")]);t("duration-initial",[k,["--tw-duration","initial"]]),r.functional("duration",S=>{if(S.modifier||!S.value)
return;let x=null;if(S.value.kind==="arbitrary"?x=S.value.value:(x=e.resolve(S.value.fraction??S.value.value,["--transition-duration"]),x===null&&N(S.value.value)&&(x=`${S.value.value}ms`)),x!==null)return[
k(),s("--tw-duration",x),s("transition-duration",x)]})}n("delay",()=>[{values:["75","100","150","200","300","500","700","1000"],valueThemeKeys:["--transition-delay"]}]),n("duration",()=>[{values:["75",
"100","150","200","300","500","700","1000"],valueThemeKeys:["--transition-duration"]}])}{let l=()=>H([C("--tw-ease")]);o("ease",{themeKeys:["--ease"],handle:m=>[l(),s("--tw-ease",m),s("transition-timi\
ng-function",m)],staticValues:{initial:[l(),s("--tw-ease","initial")],linear:[l(),s("--tw-ease","linear"),s("transition-timing-function","linear")]}})}t("will-change-auto",[["will-change","auto"]]),t(
"will-change-scroll",[["will-change","scroll-position"]]),t("will-change-contents",[["will-change","contents"]]),t("will-change-transform",[["will-change","transform"]]),o("will-change",{themeKeys:[],
handle:l=>[s("will-change",l)]}),t("content-none",[["--tw-content","none"],["content","none"]]),o("content",{themeKeys:["--content"],handle:l=>[H([C("--tw-content",'""')]),s("--tw-content",l),s("conte\
nt","var(--tw-content)")]});{let l="var(--tw-contain-size, ) var(--tw-contain-layout, ) var(--tw-contain-paint, ) var(--tw-contain-style, )",m=()=>H([C("--tw-contain-size"),C("--tw-contain-layout"),C(
"--tw-contain-paint"),C("--tw-contain-style")]);t("contain-none",[["contain","none"]]),t("contain-content",[["contain","content"]]),t("contain-strict",[["contain","strict"]]),t("contain-size",[m,["--t\
w-contain-size","size"],["contain",l]]),t("contain-inline-size",[m,["--tw-contain-size","inline-size"],["contain",l]]),t("contain-layout",[m,["--tw-contain-layout","layout"],["contain",l]]),t("contain\
-paint",[m,["--tw-contain-paint","paint"],["contain",l]]),t("contain-style",[m,["--tw-contain-style","style"],["contain",l]]),o("contain",{themeKeys:[],handle:k=>[s("contain",k)]})}t("forced-color-adj\
ust-none",[["forced-color-adjust","none"]]),t("forced-color-adjust-auto",[["forced-color-adjust","auto"]]),i("leading",["--leading","--spacing"],l=>[H([C("--tw-leading")]),s("--tw-leading",l),s("line-\
height",l)],{staticValues:{none:[H([C("--tw-leading")]),s("--tw-leading","1"),s("line-height","1")]}}),o("tracking",{supportsNegative:!0,themeKeys:["--tracking"],handle:l=>[H([C("--tw-tracking")]),s("\
--tw-tracking",l),s("letter-spacing",l)]}),t("antialiased",[["-webkit-font-smoothing","antialiased"],["-moz-osx-font-smoothing","grayscale"]]),t("subpixel-antialiased",[["-webkit-font-smoothing","auto"],
["-moz-osx-font-smoothing","auto"]]);{let l="var(--tw-ordinal, ) var(--tw-slashed-zero, ) var(--tw-numeric-figure, ) var(--tw-numeric-spacing, ) var(--tw-numeric-fraction, )",m=()=>H([C("--tw-ordinal"),
C("--tw-slashed-zero"),C("--tw-numeric-figure"),C("--tw-numeric-spacing"),C("--tw-numeric-fraction")]);t("normal-nums",[["font-variant-numeric","normal"]]),t("ordinal",[m,["--tw-ordinal","ordinal"],["\
font-variant-numeric",l]]),t("slashed-zero",[m,["--tw-slashed-zero","slashed-zero"],["font-variant-numeric",l]]),t("lining-nums",[m,["--tw-numeric-figure","lining-nums"],["font-variant-numeric",l]]),t(
"oldstyle-nums",[m,["--tw-numeric-figure","oldstyle-nums"],["font-variant-numeric",l]]),t("proportional-nums",[m,["--tw-numeric-spacing","proportional-nums"],["font-variant-numeric",l]]),t("tabular-nu\
ms",[m,["--tw-numeric-spacing","tabular-nums"],["font-variant-numeric",l]]),t("diagonal-fractions",[m,["--tw-numeric-fraction","diagonal-fractions"],["font-variant-numeric",l]]),t("stacked-fractions",
[m,["--tw-numeric-fraction","stacked-fractions"],["font-variant-numeric",l]])}{let l=()=>H([C("--tw-outline-style","solid")]);r.static("outline-hidden",()=>[s("--tw-outline-style","none"),s("outline-s\
tyle","none"),Y("@media","(forced-colors: active)",[s("outline","2px solid transparent"),s("outline-offset","2px")])]),t("outline-none",[["--tw-outline-style","none"],["outline-style","none"]]),t("out\
line-solid",[["--tw-outline-style","solid"],["outline-style","solid"]]),t("outline-dashed",[["--tw-outline-style","dashed"],["outline-style","dashed"]]),t("outline-dotted",[["--tw-outline-style","dott\
ed"],["outline-style","dotted"]]),t("outline-double",[["--tw-outline-style","double"],["outline-style","double"]]),r.functional("outline",m=>{if(m.value===null){if(m.modifier)return;let k=e.get(["--de\
fault-outline-width"])??"1px";return[l(),s("outline-style","var(--tw-outline-style)"),s("outline-width",k)]}if(m.value.kind==="arbitrary"){let k=m.value.value;switch(m.value.dataType??X(k,["color","le\
ngth","number","percentage"])){case"length":case"number":case"percentage":return m.modifier?void 0:[l(),s("outline-style","var(--tw-outline-style)"),s("outline-width",k)];default:return k=ee(k,m.modifier,
e),k===null?void 0:[s("outline-color",k)]}}{let k=ne(m,e,["--outline-color","--color"]);if(k)return[s("outline-color",k)]}{if(m.modifier)return;let k=e.resolve(m.value.value,["--outline-width"]);if(k)
return[l(),s("outline-style","var(--tw-outline-style)"),s("outline-width",k)];if(N(m.value.value))return[l(),s("outline-style","var(--tw-outline-style)"),s("outline-width",`${m.value.value}px`)]}}),n(
"outline",()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--outline-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(m,k)=>`${k*5}`),hasDefaultValue:!0},
{values:["0","1","2","4","8"],valueThemeKeys:["--outline-width"]}]),o("outline-offset",{supportsNegative:!0,themeKeys:["--outline-offset"],handleBareValue:({value:m})=>N(m)?`${m}px`:null,handle:m=>[s(
"outline-offset",m)]}),n("outline-offset",()=>[{supportsNegative:!0,values:["0","1","2","4","8"],valueThemeKeys:["--outline-offset"]}])}o("opacity",{themeKeys:["--opacity"],handleBareValue:({value:l})=>ze(
l)?`${l}%`:null,handle:l=>[s("opacity",l)]}),n("opacity",()=>[{values:Array.from({length:21},(l,m)=>`${m*5}`),valueThemeKeys:["--opacity"]}]),o("underline-offset",{supportsNegative:!0,themeKeys:["--te\
xt-underline-offset"],handleBareValue:({value:l})=>N(l)?`${l}px`:null,handle:l=>[s("text-underline-offset",l)],staticValues:{auto:[s("text-underline-offset","auto")]}}),n("underline-offset",()=>[{supportsNegative:!0,
values:["0","1","2","4","8"],valueThemeKeys:["--text-underline-offset"]}]),r.functional("text",l=>{if(l.value){if(l.value.kind==="arbitrary"){let m=l.value.value;switch(l.value.dataType??X(m,["color",
"length","percentage","absolute-size","relative-size"])){case"size":case"length":case"percentage":case"absolute-size":case"relative-size":{if(l.modifier){let k=l.modifier.kind==="arbitrary"?l.modifier.
value:e.resolve(l.modifier.value,["--leading"]);if(!k&&Q(l.modifier.value)){if(!e.resolve(null,["--spacing"]))return null;k=`--spacing(${l.modifier.value})`}return!k&&l.modifier.value==="none"&&(k="1"),
k?[s("font-size",m),s("line-height",k)]:null}return[s("font-size",m)]}default:return m=ee(m,l.modifier,e),m===null?void 0:[s("color",m)]}}{let m=ne(l,e,["--text-color","--color"]);if(m)return[s("color",
m)]}{let m=e.resolveWith(l.value.value,["--text"],["--line-height","--letter-spacing","--font-weight"]);if(m){let[k,S={}]=Array.isArray(m)?m:[m];if(l.modifier){let x=l.modifier.kind==="arbitrary"?l.modifier.
value:e.resolve(l.modifier.value,["--leading"]);if(!x&&Q(l.modifier.value)){if(!e.resolve(null,["--spacing"]))return null;x=`--spacing(${l.modifier.value})`}if(!x&&l.modifier.value==="none"&&(x="1"),!x)
return null;let z=[s("font-size",k)];return x&&z.push(s("line-height",x)),z}return typeof S=="string"?[s("font-size",k),s("line-height",S)]:[s("font-size",k),s("line-height",S["--line-height"]?`var(--\
tw-leading, ${S["--line-height"]})`:void 0),s("letter-spacing",S["--letter-spacing"]?`var(--tw-tracking, ${S["--letter-spacing"]})`:void 0),s("font-weight",S["--font-weight"]?`var(--tw-font-weight, ${S["\
--font-weight"]})`:void 0)]}}}}),n("text",()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--text-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(l,m)=>`${m*
5}`)},{values:[],valueThemeKeys:["--text"],modifiers:[],modifierThemeKeys:["--leading"]}]);let R=()=>H([C("--tw-text-shadow-color"),C("--tw-text-shadow-alpha","100%","<percentage>")]);t("text-shadow-i\
nitial",[R,["--tw-text-shadow-color","initial"]]),r.functional("text-shadow",l=>{let m;if(l.modifier&&(l.modifier.kind==="arbitrary"?m=l.modifier.value:ze(l.modifier.value)&&(m=`${l.modifier.value}%`)),
!l.value){let k=e.get(["--text-shadow"]);return k===null||l.modifier&&!m?void 0:[R(),s("--tw-text-shadow-alpha",m),...we("text-shadow",k,m,S=>`var(--tw-text-shadow-color, ${S})`)]}if(l.value.kind==="a\
rbitrary"){let k=l.value.value;return(l.value.dataType??X(k,["color"]))==="color"?(k=ee(k,l.modifier,e),k===null?void 0:[R(),s("--tw-text-shadow-color",oe(k,"var(--tw-text-shadow-alpha)"))]):l.modifier&&
!m?void 0:[R(),s("--tw-text-shadow-alpha",m),...we("text-shadow",k,m,S=>`var(--tw-text-shadow-color, ${S})`)]}switch(l.value.value){case"none":return l.modifier?void 0:[R(),s("text-shadow","none")];case"\
inherit":return l.modifier?void 0:[R(),s("--tw-text-shadow-color","inherit")]}{let k=e.get([`--text-shadow-${l.value.value}`]);if(k)return l.modifier&&!m?void 0:[R(),s("--tw-text-shadow-alpha",m),...we(
"text-shadow",k,m,S=>`var(--tw-text-shadow-color, ${S})`)]}{let k=ne(l,e,["--text-shadow-color","--color"]);if(k)return[R(),s("--tw-text-shadow-color",oe(k,"var(--tw-text-shadow-alpha)"))]}}),n("text-\
shadow",()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--text-shadow-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(l,m)=>`${m*5}`)},{values:["n\
one"]},{valueThemeKeys:["--text-shadow"],modifiers:Array.from({length:21},(l,m)=>`${m*5}`),hasDefaultValue:e.get(["--text-shadow"])!==null}]);{let l=function(T){return`var(--tw-ring-inset, ) 0 0 0 cal\
c(${T} + var(--tw-ring-offset-width)) var(--tw-ring-color, ${z})`},m=function(T){return`inset 0 0 0 ${T} var(--tw-inset-ring-color, currentcolor)`};var M=l,G=m;let k=["var(--tw-inset-shadow)","var(--t\
w-inset-ring-shadow)","var(--tw-ring-offset-shadow)","var(--tw-ring-shadow)","var(--tw-shadow)"].join(", "),S="0 0 #0000",x=()=>H([C("--tw-shadow",S),C("--tw-shadow-color"),C("--tw-shadow-alpha","100%",
"<percentage>"),C("--tw-inset-shadow",S),C("--tw-inset-shadow-color"),C("--tw-inset-shadow-alpha","100%","<percentage>"),C("--tw-ring-color"),C("--tw-ring-shadow",S),C("--tw-inset-ring-color"),C("--tw\
-inset-ring-shadow",S),C("--tw-ring-inset"),C("--tw-ring-offset-width","0px","<length>"),C("--tw-ring-offset-color","#fff"),C("--tw-ring-offset-shadow",S)]);t("shadow-initial",[x,["--tw-shadow-color",
"initial"]]),r.functional("shadow",T=>{let O;if(T.modifier&&(T.modifier.kind==="arbitrary"?O=T.modifier.value:ze(T.modifier.value)&&(O=`${T.modifier.value}%`)),!T.value){let P=e.get(["--shadow"]);return P===
null||T.modifier&&!O?void 0:[x(),s("--tw-shadow-alpha",O),...we("--tw-shadow",P,O,pe=>`var(--tw-shadow-color, ${pe})`),s("box-shadow",k)]}if(T.value.kind==="arbitrary"){let P=T.value.value;return(T.value.
dataType??X(P,["color"]))==="color"?(P=ee(P,T.modifier,e),P===null?void 0:[x(),s("--tw-shadow-color",oe(P,"var(--tw-shadow-alpha)"))]):T.modifier&&!O?void 0:[x(),s("--tw-shadow-alpha",O),...we("--tw-s\
hadow",P,O,pe=>`var(--tw-shadow-color, ${pe})`),s("box-shadow",k)]}switch(T.value.value){case"none":return T.modifier?void 0:[x(),s("--tw-shadow",S),s("box-shadow",k)];case"inherit":return T.modifier?
void 0:[x(),s("--tw-shadow-color","inherit")]}{let P=e.get([`--shadow-${T.value.value}`]);if(P)return T.modifier&&!O?void 0:[x(),s("--tw-shadow-alpha",O),...we("--tw-shadow",P,O,pe=>`var(--tw-shadow-c\
olor, ${pe})`),s("box-shadow",k)]}{let P=ne(T,e,["--box-shadow-color","--color"]);if(P)return[x(),s("--tw-shadow-color",oe(P,"var(--tw-shadow-alpha)"))]}}),n("shadow",()=>[{values:["current","inherit",
"transparent"],valueThemeKeys:["--box-shadow-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(T,O)=>`${O*5}`)},{values:["none"]},{valueThemeKeys:["--shadow"],modifiers:Array.
from({length:21},(T,O)=>`${O*5}`),hasDefaultValue:e.get(["--shadow"])!==null}]),t("inset-shadow-initial",[x,["--tw-inset-shadow-color","initial"]]),r.functional("inset-shadow",T=>{let O;if(T.modifier&&
(T.modifier.kind==="arbitrary"?O=T.modifier.value:ze(T.modifier.value)&&(O=`${T.modifier.value}%`)),!T.value){let P=e.get(["--inset-shadow"]);return P===null||T.modifier&&!O?void 0:[x(),s("--tw-inset-\
shadow-alpha",O),...we("--tw-inset-shadow",P,O,pe=>`var(--tw-inset-shadow-color, ${pe})`),s("box-shadow",k)]}if(T.value.kind==="arbitrary"){let P=T.value.value;return(T.value.dataType??X(P,["color"]))===
"color"?(P=ee(P,T.modifier,e),P===null?void 0:[x(),s("--tw-inset-shadow-color",oe(P,"var(--tw-inset-shadow-alpha)"))]):T.modifier&&!O?void 0:[x(),s("--tw-inset-shadow-alpha",O),...we("--tw-inset-shado\
w",P,O,pe=>`var(--tw-inset-shadow-color, ${pe})`,"inset"),s("box-shadow",k)]}switch(T.value.value){case"none":return T.modifier?void 0:[x(),s("--tw-inset-shadow",`inset ${S}`),s("box-shadow",k)];case"\
inherit":return T.modifier?void 0:[x(),s("--tw-inset-shadow-color","inherit")]}{let P=e.get([`--inset-shadow-${T.value.value}`]);if(P)return T.modifier&&!O?void 0:[x(),s("--tw-inset-shadow-alpha",O),...we(
"--tw-inset-shadow",P,O,pe=>`var(--tw-inset-shadow-color, ${pe})`),s("box-shadow",k)]}{let P=ne(T,e,["--box-shadow-color","--color"]);if(P)return[x(),s("--tw-inset-shadow-color",oe(P,"var(--tw-inset-s\
hadow-alpha)"))]}}),n("inset-shadow",()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--box-shadow-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(T,O)=>`${O*
5}`)},{values:["none"]},{valueThemeKeys:["--inset-shadow"],modifiers:Array.from({length:21},(T,O)=>`${O*5}`),hasDefaultValue:e.get(["--inset-shadow"])!==null}]),t("ring-inset",[x,["--tw-ring-inset","i\
nset"]]);let z=e.get(["--default-ring-color"])??"currentcolor";r.functional("ring",T=>{if(!T.value){if(T.modifier)return;let O=e.get(["--default-ring-width"])??"1px";return[x(),s("--tw-ring-shadow",l(
O)),s("box-shadow",k)]}if(T.value.kind==="arbitrary"){let O=T.value.value;return(T.value.dataType??X(O,["color","length"]))==="length"?T.modifier?void 0:[x(),s("--tw-ring-shadow",l(O)),s("box-shadow",
k)]:(O=ee(O,T.modifier,e),O===null?void 0:[s("--tw-ring-color",O)])}{let O=ne(T,e,["--ring-color","--color"]);if(O)return[s("--tw-ring-color",O)]}{if(T.modifier)return;let O=e.resolve(T.value.value,["\
--ring-width"]);if(O===null&&N(T.value.value)&&(O=`${T.value.value}px`),O)return[x(),s("--tw-ring-shadow",l(O)),s("box-shadow",k)]}}),n("ring",()=>[{values:["current","inherit","transparent"],valueThemeKeys:[
"--ring-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(T,O)=>`${O*5}`)},{values:["0","1","2","4","8"],valueThemeKeys:["--ring-width"],hasDefaultValue:!0}]),r.functional(
"inset-ring",T=>{if(!T.value)return T.modifier?void 0:[x(),s("--tw-inset-ring-shadow",m("1px")),s("box-shadow",k)];if(T.value.kind==="arbitrary"){let O=T.value.value;return(T.value.dataType??X(O,["col\
or","length"]))==="length"?T.modifier?void 0:[x(),s("--tw-inset-ring-shadow",m(O)),s("box-shadow",k)]:(O=ee(O,T.modifier,e),O===null?void 0:[s("--tw-inset-ring-color",O)])}{let O=ne(T,e,["--ring-color",
"--color"]);if(O)return[s("--tw-inset-ring-color",O)]}{if(T.modifier)return;let O=e.resolve(T.value.value,["--ring-width"]);if(O===null&&N(T.value.value)&&(O=`${T.value.value}px`),O)return[x(),s("--tw\
-inset-ring-shadow",m(O)),s("box-shadow",k)]}}),n("inset-ring",()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--ring-color","--color"],modifierThemeKeys:["--opacity"],modifiers:Array.
from({length:21},(T,O)=>`${O*5}`)},{values:["0","1","2","4","8"],valueThemeKeys:["--ring-width"],hasDefaultValue:!0}]);let U="var(--tw-ring-inset, ) 0 0 0 var(--tw-ring-offset-width) var(--tw-ring-off\
set-color)";r.functional("ring-offset",T=>{if(T.value){if(T.value.kind==="arbitrary"){let O=T.value.value;return(T.value.dataType??X(O,["color","length"]))==="length"?T.modifier?void 0:[s("--tw-ring-o\
ffset-width",O),s("--tw-ring-offset-shadow",U)]:(O=ee(O,T.modifier,e),O===null?void 0:[s("--tw-ring-offset-color",O)])}{let O=e.resolve(T.value.value,["--ring-offset-width"]);if(O)return T.modifier?void 0:
[s("--tw-ring-offset-width",O),s("--tw-ring-offset-shadow",U)];if(N(T.value.value))return T.modifier?void 0:[s("--tw-ring-offset-width",`${T.value.value}px`),s("--tw-ring-offset-shadow",U)]}{let O=ne(
T,e,["--ring-offset-color","--color"]);if(O)return[s("--tw-ring-offset-color",O)]}}})}return n("ring-offset",()=>[{values:["current","inherit","transparent"],valueThemeKeys:["--ring-offset-color","--c\
olor"],modifierThemeKeys:["--opacity"],modifiers:Array.from({length:21},(l,m)=>`${m*5}`)},{values:["0","1","2","4","8"],valueThemeKeys:["--ring-offset-width"]}]),r.functional("@container",l=>{let m=null;
if(l.value===null?m="inline-size":l.value.kind==="arbitrary"?m=l.value.value:l.value.kind==="named"&&l.value.value==="normal"?m="normal":l.value.kind==="named"&&l.value.value==="size"&&(m="size"),m!==
null)return l.modifier?[s("container-type",m),s("container-name",l.modifier.value)]:[s("container-type",m)]}),n("@container",()=>[{values:["normal"],valueThemeKeys:[],hasDefaultValue:!0}]),r}var Ht=["\
number","integer","ratio","percentage"];function Vi(e){let r=Ze(e.params);return Mi(r)?n=>{let t={"--value":{usedSpacingInteger:!1,usedSpacingNumber:!1,themeKeys:new Set,literals:new Set},"--modifier":{
usedSpacingInteger:!1,usedSpacingNumber:!1,themeKeys:new Set,literals:new Set}};_(e.nodes,o=>{if(o.kind!=="declaration"||!o.value||!o.value.includes("--value(")&&!o.value.includes("--modifier("))return;
let a=Z(o.value);_(a,i=>{if(i.kind!=="function")return;if(i.value==="--spacing"&&!(t["--modifier"].usedSpacingNumber&&t["--value"].usedSpacingNumber))return _(i.nodes,d=>{if(d.kind!=="function"||d.value!==
"--value"&&d.value!=="--modifier")return;let c=d.value;for(let p of d.nodes)if(p.kind==="word"){if(p.value==="integer")t[c].usedSpacingInteger||=!0;else if(p.value==="number"&&(t[c].usedSpacingNumber||=
!0,t["--modifier"].usedSpacingNumber&&t["--value"].usedSpacingNumber))return j.Stop}}),j.Continue;if(i.value!=="--value"&&i.value!=="--modifier")return;let u=I(q(i.nodes),",");for(let[d,c]of u.entries()){
if(c=c.trim(),c.startsWith("--default(")){u[d]=c;continue}c=c.replace(/\\\*/g,"*"),c=c.replace(/--(.*?)\s--(.*?)/g,"--$1-*--$2"),c=c.replace(/\s+/g,""),c=c.replace(/(-\*){2,}/g,"-*"),c[0]==="-"&&c[1]===
"-"&&!c.includes("(")&&!c.includes("-*")&&(c+="-*"),u[d]=c}i.nodes=Z(u.join(","));for(let[d,c]of i.nodes.entries())if(c.kind==="word"&&(c.value[0]==='"'||c.value[0]==="'")&&c.value[0]===c.value[c.value.
length-1]){let p=c.value.slice(1,-1);t[i.value].literals.add(p)}else if(c.kind==="word"&&c.value[0]==="-"&&c.value[1]==="-"){let p=c.value.replace(/-\*.*$/g,"");t[i.value].themeKeys.add(p)}else if(c.kind===
"word"&&!(c.value[0]==="["&&c.value[c.value.length-1]==="]")&&!Ht.includes(c.value)){`${c.value}${Ht.map(f=>`"${f}"`).join(", ")}`;let p=i.value.length+1+q(i.nodes.slice(0,d)).length,h=["```css",q([i]),
" ".repeat(p)+"^".repeat(c.value.length),"```"].join(`
`)}}),o.value=q(a)}),n.utilities.functional(r.slice(0,-2),o=>{let a=ue(e),i=o.value,u=o.modifier,d=!1,c=!1,p=!1,h=!1,f=new Map,g=!1;if(_([a],(v,b)=>{let w=b.parent;if(w?.kind!=="rule"&&w?.kind!=="at-r\
ule"||v.kind!=="declaration"||!v.value)return;let $=!1,A=Z(v.value);if(_(A,y=>{if(y.kind==="function"){if(y.value==="--value"){d=!0;let V=rn(i,y,n);return V?(c=!0,V.ratio?g=!0:f.set(v,w),j.ReplaceSkip(
V.nodes)):($=!0,j.Stop)}else if(y.value==="--modifier"){p=!0;let V=rn(u,y,n);return V?(h=!0,j.ReplaceSkip(V.nodes)):($=!0,j.Stop)}}}),$)return j.ReplaceSkip([]);v.value=q(A)}),!d||!c||p&&!h&&u!==null||
g&&h||u&&!g&&!h)return null;if(g)for(let[v,b]of f){let w=b.nodes.indexOf(v);w!==-1&&b.nodes.splice(w,1)}return a.nodes}),n.utilities.suggest(r.slice(0,-2),()=>{let o=[],a=[];for(let[i,{literals:u,usedSpacingNumber:d,
usedSpacingInteger:c,themeKeys:p}]of[[o,t["--value"]],[a,t["--modifier"]]]){for(let h of u)i.push(h);if(d)i.push(...mt);else if(c)for(let h of mt)N(h)&&i.push(h);for(let h of n.theme.keysInNamespaces(
p))i.push(h.replace(Rn,(f,g,v)=>`${g}.${v}`))}return[{values:o,modifiers:a}]})}:Ui(r)?n=>{n.utilities.static(r,()=>e.nodes.map(ue))}:null}function rn(e,r,n){if(e===null){for(let t of r.nodes)if(t.kind===
"function"&&t.value==="--default")return{nodes:t.nodes};return}for(let t of r.nodes){if(e.kind==="named"&&t.kind==="word"&&(t.value[0]==="'"||t.value[0]==='"')&&t.value[t.value.length-1]===t.value[0]&&
t.value.slice(1,-1)===e.value)return{nodes:Z(e.value)};if(e.kind==="named"&&t.kind==="word"&&t.value[0]==="-"&&t.value[1]==="-"){let o=t.value;if(o.endsWith("-*")){o=o.slice(0,-2);let a=n.theme.resolve(
e.value,[o]);if(a)return{nodes:Z(a)}}else{let a=o.split("-*");if(a.length<=1)continue;let i=[a.shift()],u=n.theme.resolveWith(e.value,i,a);if(u){let[,d={}]=u;{let c=d[a.pop()];if(c)return{nodes:Z(c)}}}}}else if(e.
kind==="named"&&t.kind==="word"){if(!Ht.includes(t.value))continue;let o=t.value==="ratio"&&"fraction"in e?e.fraction:e.value;if(!o)continue;let a=X(o,[t.value]);if(a===null)continue;if(a==="ratio"){let[
i,u]=I(o,"/").map(Number);if(!N(i)||!N(u))continue}else if(a==="number"&&!Q(o)||a==="percentage"&&!N(o.slice(0,-1)))continue;if(a==="ratio"){let[i,u]=I(o,"/");return{nodes:Z(`${i.trim()} / ${u.trim()}`),
ratio:!0}}return{nodes:Z(o),ratio:!1}}else if(e.kind==="arbitrary"&&t.kind==="word"&&t.value[0]==="["&&t.value[t.value.length-1]==="]"){let o=t.value.slice(1,-1);if(o==="*")return{nodes:Z(e.value)};if("\
dataType"in e&&e.dataType&&e.dataType!==o)continue;if("dataType"in e&&e.dataType)return{nodes:Z(e.value)};if(X(e.value,[o])!==null)return{nodes:Z(e.value)}}}}function we(e,r,n,t,o=""){let a=!1,i=ht(r,
d=>n==null?t(d):d.startsWith("current")?t(oe(d,n)):((d.startsWith("var(")||n.startsWith("var("))&&(a=!0),t(Nn(d,n))));function u(d){return o?I(d,",").map(c=>o.trim()+" "+c.trim()).join(", "):d}return a?
[s(e,u(ht(r,t))),re("@supports (color: lab(from red l a b))",[s(e,u(i))])]:[s(e,u(i))]}function rt(e,r,n,t,o=""){let a=!1,i=I(r,",").map(u=>ht(u,d=>n==null?t(d):d.startsWith("current")?t(oe(d,n)):((d.
startsWith("var(")||n.startsWith("var("))&&(a=!0),t(Nn(d,n))))).map(u=>`drop-shadow(${u})`).join(" ");return a?[s(e,o+I(r,",").map(u=>`drop-shadow(${ht(u,t)})`).join(" ")),re("@supports (color: lab(fr\
om red l a b))",[s(e,o+i)])]:[s(e,o+i)]}var _n=/^-?[a-z][a-zA-Z0-9_-]*/,Ki=37,Ei=47,Oi=46,Wi=97,Fi=122,Di=65,Ni=90,nt=48,ot=57,Ri=95,_i=45;function Ui(e){let r=_n.exec(e);if(r===null)return!1;let n=r[0],
t=e.slice(n.length);if(t.length===0&&n.endsWith("-"))return!1;if(t.length===0)return!0;let o=!1;for(let a=0;a<t.length;a++){let i=t.charCodeAt(a);switch(i){case Ki:{if(a!==t.length-1)return!1;let u=(t[a-
1]||n[n.length-1]||"").charCodeAt(0);if(u<nt||u>ot)return!1;break}case Ei:{if(a===t.length-1||o)return!1;o=!0;break}case Oi:{let u=(t[a-1]||n[n.length-1]||"").charCodeAt(0);if(u<nt||u>ot)return!1;let d=(t[a+
1]||"").charCodeAt(0);if(d<nt||d>ot)return!1;break}case Ri:case _i:continue;default:{if(i>=Wi&&i<=Fi||i>=Di&&i<=Ni||i>=nt&&i<=ot)continue;return!1}}}return!0}function Mi(e){if(!e.endsWith("-*"))return!1;
e=e.slice(0,-2);let r=_n.exec(e);if(r===null)return!1;let n=r[0];return e.slice(n.length).length===0}var Zt={"--alpha":Li,"--spacing":Bi,"--theme":Ii,theme:Pi};function Li(e,r,n,...t){let[o,a]=I(n,"/").
map(i=>i.trim());if(!o||!a)throw new Error(`The --alpha(\u2026) function requires a color and an alpha value, e.g.: \`--alpha(${o||"var(--my-color)"} / ${a||"50%"})\``);if(t.length>0)throw new Error(`\
The --alpha(\u2026) function only accepts one argument, e.g.: \`--alpha(${o||"var(--my-color)"} / ${a||"50%"})\``);return oe(o,a)}function Bi(e,r,n,...t){if(!n)throw new Error("The --spacing(\u2026) functi\
on requires an argument, but received none.");if(t.length>0)throw new Error(`The --spacing(\u2026) function only accepts a single argument, but received ${t.length+1}.`);let o=e.theme.resolve(null,["-\
-spacing"]);if(!o)throw new Error("The --spacing(\u2026) function requires that the `--spacing` theme variable exists, but it was not found.");let a=ce.get(n);if(a){if(a[0]===0)return"0px";if(a[0]===1)
return o}return`calc(${o} * ${n})`}function Ii(e,r,n,...t){if(!n.startsWith("--"))throw new Error("The --theme(\u2026) function can only be used with CSS variables from your theme.");let o=!1;n.endsWith(
" inline")&&(o=!0,n=n.slice(0,-7)),r.kind==="at-rule"&&(o=!0);let a=e.resolveThemeValue(n,o);if(!a){if(t.length>0)return t.join(", ");throw new Error(`Could not resolve value for theme function: \`them\
e(${n})\`. Consider checking if the variable name is correct or provide a fallback value to silence this error.`)}if(t.length===0)return a;let i=t.join(", ");if(i==="initial")return a;if(a==="initial")
return i;if(a.startsWith("var(")||a.startsWith("theme(")||a.startsWith("--theme(")){let u=Z(a);return Hi(u,i),q(u)}return a}function Pi(e,r,n,...t){n=qi(n);let o=e.resolveThemeValue(n);if(!o&&t.length>
0)return t.join(", ");if(!o)throw new Error(`Could not resolve value for theme function: \`theme(${n})\`. Consider checking if the path is correct or provide a fallback value to silence this error.`);
return o}var nn=new RegExp(Object.keys(Zt).map(e=>`${e}\\(`).join("|"));function or(e,r){let n=0;return _(e,t=>{if(t.kind==="declaration"&&t.value&&nn.test(t.value)){n|=8,t.value=on(t.value,t,r);return}
t.kind==="at-rule"&&(t.name==="@media"||t.name==="@custom-media"||t.name==="@container"||t.name==="@supports")&&nn.test(t.params)&&(n|=8,t.params=on(t.params,t,r))}),n}function on(e,r,n){let t=Z(e);return _(
t,o=>{if(o.kind==="function"&&o.value in Zt){let a=I(q(o.nodes).trim(),",").map(u=>u.trim()),i=Zt[o.value](n,r,...a);return j.Replace(Z(i))}}),q(t)}function qi(e){if(e[0]!=="'"&&e[0]!=='"')return e;let r="",
n=e[0];for(let t=1;t<e.length-1;t++){let o=e[t],a=e[t+1];o==="\\"&&(a===n||a==="\\")?(r+=a,t++):r+=o}return r}function Hi(e,r){_(e,n=>{if(n.kind==="function"&&!(n.value!=="var"&&n.value!=="theme"&&n.value!==
"--theme"))if(n.nodes.length===1)n.nodes.push({kind:"word",value:`, ${r}`});else{let t=n.nodes[n.nodes.length-1];t.kind==="word"&&t.value==="initial"&&(t.value=r)}})}function Un(e,r){let n=e.length,t=r.
length,o=n<t?n:t;for(let a=0;a<o;a++){let i=e.charCodeAt(a),u=r.charCodeAt(a);if(i>=48&&i<=57&&u>=48&&u<=57){let d=a,c=a+1,p=a,h=a+1;for(i=e.charCodeAt(c);i>=48&&i<=57;)i=e.charCodeAt(++c);for(u=r.charCodeAt(
h);u>=48&&u<=57;)u=r.charCodeAt(++h);let f=e.slice(d,c),g=r.slice(p,h),v=Number(f)-Number(g);if(v)return v;if(f<g)return-1;if(f>g)return 1;continue}if(i!==u)return i-u}return e.length-r.length}function ct(e){
if(e[0]!=="["||e[e.length-1]!=="]")return null;let r=1,n=r,t=e.length-1;for(;Ee(e.charCodeAt(r));)r++;{for(n=r;r<t;r++){let p=e.charCodeAt(r);if(p===92){r++;continue}if(!(p>=65&&p<=90)&&!(p>=97&&p<=122)&&
!(p>=48&&p<=57)&&!(p===45||p===95)&&!(p>=128))break}if(n===r)return null}let o=e.slice(n,r);for(;Ee(e.charCodeAt(r));)r++;if(r===t)return{attribute:o,operator:null,quote:null,value:null,sensitivity:null};
let a=null,i=e.charCodeAt(r);if(i===61)a="=",r++;else if((i===126||i===124||i===94||i===36||i===42)&&e.charCodeAt(r+1)===61)a=e[r]+"=",r+=2;else return null;for(;Ee(e.charCodeAt(r));)r++;if(r===t)return null;
let u="",d=null;if(i=e.charCodeAt(r),i===39||i===34){d=e[r],r++,n=r;for(let p=r;p<t;p++){let h=e.charCodeAt(p);h===i?r=p+1:h===92&&p++}u=e.slice(n,r-1)}else{for(n=r;r<t&&!Ee(e.charCodeAt(r));)r++;u=e.
slice(n,r)}for(;Ee(e.charCodeAt(r));)r++;if(r===t)return{attribute:o,operator:a,quote:d,value:u,sensitivity:null};let c=null;switch(e.charCodeAt(r)){case 105:case 73:{c="i",r++;break}case 115:case 83:{
c="s",r++;break}default:return null}for(;Ee(e.charCodeAt(r));)r++;return r!==t?null:{attribute:o,operator:a,quote:d,value:u,sensitivity:c}}function Ee(e){switch(e){case 32:case 9:case 10:case 13:return!0;default:
return!1}}function Zi(e){let r=!1;return _(e,{exit(n){if(n.kind!=="function"||n.value!=="calc"&&n.value!==""||n.nodes.length!==5||n.nodes[2].kind!=="word"||n.nodes[2].value!=="*"&&n.nodes[2].value!=="\
+")return;let t=n.nodes[0],o=n.nodes[4];if(Gi(t,o)){r=!0;let a={kind:"function",value:n.value,nodes:[o,n.nodes[1],n.nodes[2],n.nodes[3],t]};return j.ReplaceSkip(a)}}}),[r,e]}function Gi(e,r){let n=e.kind===
"word"?ce.get(e.value):null,t=r.kind==="word"?ce.get(r.value):null;if(n!==null&&t===null)return!0;if(n===null&&t!==null)return!1;if(n!==null&&t!==null){let[o,a]=n,[i,u]=t;if(a===null&&u!==null)return!0;
if(a!==null&&u===null)return!1;if(o!==i)return o-i>0;if(a!==u)return(a??"").localeCompare(u??"")>0}return q([e]).localeCompare(q([r]))>0}function Oe(e,r=null){return Array.isArray(e)&&e.length===2&&typeof e[1]==
"object"&&typeof e[1]!==null?r?e[1][r]??null:e[0]:Array.isArray(e)&&r===null?e.join(", "):typeof e=="string"&&r===null?e:null}function Yi(e,{theme:r},n){for(let t of n){let o=gt([t]);o&&e.theme.clearNamespace(
`--${o}`,4)}for(let[t,o]of Ji(r)){if(typeof o!="string"&&typeof o!="number")continue;if(typeof o=="string"&&(o=o.replace(/<alpha-value>/g,"1")),t[0]==="opacity"&&(typeof o=="number"||typeof o=="string")){
let i=typeof o=="string"?parseFloat(o):o;i>=0&&i<=1&&(o=i*100+"%")}let a=gt(t);a&&e.theme.add(`--${a}`,""+o,7)}if(Object.hasOwn(r,"fontFamily")){let t=5;{let o=Oe(r.fontFamily.sans);o&&e.theme.hasDefault(
"--font-sans")&&(e.theme.add("--default-font-family",o,t),e.theme.add("--default-font-feature-settings",Oe(r.fontFamily.sans,"fontFeatureSettings")??"normal",t),e.theme.add("--default-font-variation-s\
ettings",Oe(r.fontFamily.sans,"fontVariationSettings")??"normal",t))}{let o=Oe(r.fontFamily.mono);o&&e.theme.hasDefault("--font-mono")&&(e.theme.add("--default-mono-font-family",o,t),e.theme.add("--de\
fault-mono-font-feature-settings",Oe(r.fontFamily.mono,"fontFeatureSettings")??"normal",t),e.theme.add("--default-mono-font-variation-settings",Oe(r.fontFamily.mono,"fontVariationSettings")??"normal",
t))}}return r}function Ji(e){let r=[];return Mn(e,[],(n,t)=>{if(tl(n))return r.push([t,n]),1;if(rl(n)){r.push([t,n[0]]);for(let o of Reflect.ownKeys(n[1]))r.push([[...t,`-${o}`],n[1][o]]);return 1}if(Array.
isArray(n)&&n.every(o=>typeof o=="string"))return t[0]==="fontSize"?(r.push([t,n[0]]),n.length>=2&&r.push([[...t,"-line-height"],n[1]])):r.push([t,n.join(", ")]),1}),r}var Xi={borderWidth:"border-widt\
h",outlineWidth:"outline-width",ringColor:"ring-color",ringWidth:"ring-width",transitionDuration:"transition-duration",transitionTimingFunction:"transition-timing-function"},Qi={animation:"animate",aspectRatio:"\
aspect",borderRadius:"radius",boxShadow:"shadow",colors:"color",containers:"container",fontFamily:"font",fontSize:"text",letterSpacing:"tracking",lineHeight:"leading",maxWidth:"container",screens:"bre\
akpoint",transitionTimingFunction:"ease"},el=/^[a-zA-Z0-9-_%/.]+$/;function gt(e){let r=Xi[e[0]];if(r&&e[1]==="DEFAULT")return`default-${r}`;if(e[0]==="container")return null;for(let t of e)if(!el.test(
t))return null;let n=Qi[e[0]];return n&&(e=e.slice(),e[0]=n),e.map((t,o,a)=>t==="1"&&o!==a.length-1?"":t).map((t,o)=>(t=t.replaceAll(".","_"),(o===0||t.startsWith("-")||t==="lineHeight")&&(t=t.replace(
/([a-z])([A-Z])/g,(a,i,u)=>`${i}-${u.toLowerCase()}`)),t)).filter((t,o)=>t!=="DEFAULT"||o!==e.length-1).join("-")}function tl(e){return typeof e=="number"||typeof e=="string"}function rl(e){if(!Array.
isArray(e)||e.length!==2||typeof e[0]!="string"&&typeof e[0]!="number"||e[1]===void 0||e[1]===null||typeof e[1]!="object")return!1;for(let r of Reflect.ownKeys(e[1]))if(typeof r!="string"||typeof e[1][r]!=
"string"&&typeof e[1][r]!="number")return!1;return!0}function Mn(e,r=[],n){for(let t of Reflect.ownKeys(e)){let o=e[t];if(o==null)continue;let a=[...r,t],i=n(o,a)??0;if(i!==1&&(i===2||!(!Array.isArray(
o)&&typeof o!="object")&&Mn(o,a,n)===2))return 2}}function vt(e,r=null,n=!0){let[t,o]=kt(Z(e),r,n);return t?q(o):e}function kt(e,r=null,n=!0){let t=!1;return _(e,{exit(o,a){if(o.kind==="word"&&o.value!==
"0"){let i=ln(o.value,r,n);if(i===null||i===o.value)return;if(i==="0"&&a.parent?.kind==="function"){let u=ln(o.value,r,!1);return u===null?void 0:(t=!0,j.ReplaceSkip(te(u)))}return t=!0,j.ReplaceSkip(
te(i))}else if(o.kind==="function"&&(o.value==="calc"||o.value==="")){if(o.nodes.length!==5||o.nodes[2].kind!=="word")return;let i=o.nodes[0],u=o.nodes[2].value,d=o.nodes[4],c=i.kind==="word"?ce.get(i.
value):null,p=d.kind==="word"?ce.get(d.value):null;if(u==="*"&&(c?.[0]===0&&c?.[1]===null||p?.[0]===0&&p?.[1]===null))return t=!0,j.ReplaceSkip(te("0"));if(u==="*"&&c?.[0]===0&&c?.[1]!==null&&p?.[1]===
null)return t=!0,a.parent?.kind==="function"?j.ReplaceSkip(te(`0${c[1]}`)):j.ReplaceSkip(te("0"));if(u==="*"&&p?.[0]===0&&p?.[1]!==null&&c?.[1]===null)return t=!0,a.parent?.kind==="function"?j.ReplaceSkip(
te(`0${p[1]}`)):j.ReplaceSkip(te("0"));if(u==="*"){if(c?.[0]===1&&c?.[1]===null)return t=!0,j.ReplaceSkip(d);if(p?.[0]===1&&p?.[1]===null)return t=!0,j.ReplaceSkip(i)}if(u==="*"||u==="+"){let h=c??p,f=c===
null?i:p===null?d:null;if(h!==null&&f!==null&&f.kind==="function"&&(f.value==="calc"||f.value==="")&&f.nodes.length===5&&f.nodes[2].kind==="word"&&f.nodes[2].value===u){let g=f.nodes[0],v=f.nodes[4],b=g.
kind==="word"?ce.get(g.value):null,w=v.kind==="word"?ce.get(v.value):null,$=b??w,A=b===null?g:w===null?v:null;if($!==null&&A!==null){if(u==="*"&&!(h[1]===null&&$[1]===null||h[1]===null&&$[1]!==null||h[1]!==
null&&$[1]===null)||u==="+"&&h[1]!==$[1])return;let y;switch(u){case"*":{y=`${h[0]*$[0]}${h[1]??$[1]??""}`;break}case"+":{y=`${h[0]+$[0]}${h[1]??$[1]??""}`;break}default:return}if(t=!0,u==="*"&&y==="1")
return j.ReplaceSkip(A);let V={kind:"function",value:o.value,nodes:[te(y),o.nodes[1],o.nodes[2],o.nodes[3],A]};return j.ReplaceSkip(V)}}}if(c===null||p===null)return;switch(u){case"*":{if(c[1]===p[1]||
c[1]===null&&p[1]!==null||c[1]!==null&&p[1]===null)return t=!0,j.ReplaceSkip(te(`${c[0]*p[0]}${c[1]??p[1]??""}`));break}case"+":{if(c[1]===p[1])return t=!0,j.ReplaceSkip(te(`${c[0]+p[0]}${c[1]??""}`));
break}case"-":{if(c[1]===p[1])return t=!0,j.ReplaceSkip(te(`${c[0]-p[0]}${c[1]??""}`));break}case"/":{if(p[0]!==0&&(c[1]===null&&p[1]===null||c[1]!==null&&p[1]===null)){let h=c[0]/p[0];if(Math.round(h*
100)/100!==h)break;return t=!0,j.ReplaceSkip(te(`${h}${c[1]??""}`))}break}}}}}),[t,e]}function ln(e,r=null,n=!0){let t=ce.get(e);if(t===null)return null;let[o,a]=t;if(a===null)return`${o}`;if(o===0&&Ce(
e))return n?"0":`0${a}`;if(!n)return`${e}`;switch(a.toLowerCase()){case"in":return`${o*96}px`;case"cm":return`${o*96/2.54}px`;case"mm":return`${o*96/2.54/10}px`;case"q":return`${o*96/2.54/10/4}px`;case"\
pc":return`${o*96/6}px`;case"pt":return`${o*96/72}px`;case"rem":return r!==null?`${o*r}px`:null;case"grad":return`${o*.9}deg`;case"rad":return`${o*180/Math.PI}deg`;case"turn":return`${o*360}deg`;case"\
ms":return`${o/1e3}s`;case"khz":return`${o*1e3}hz`;default:return`${o}${a}`}}function Ve(e,r="top",n="right",t="bottom",o="left"){return Ln(`${e}-${r}`,`${e}-${n}`,`${e}-${t}`,`${e}-${o}`)}function Ln(e="\
top",r="right",n="bottom",t="left"){return{1:[[e,0],[r,0],[n,0],[t,0]],2:[[e,0],[r,1],[n,0],[t,1]],3:[[e,0],[r,1],[n,2],[t,1]],4:[[e,0],[r,1],[n,2],[t,3]]}}function ae(e,r){return{1:[[e,0],[r,0]],2:[[
e,0],[r,1]]}}var an={inset:Ln(),margin:Ve("margin"),padding:Ve("padding"),"scroll-margin":Ve("scroll-margin"),"scroll-padding":Ve("scroll-padding"),"border-width":Ve("border","top-width","right-width",
"bottom-width","left-width"),"border-style":Ve("border","top-style","right-style","bottom-style","left-style"),"border-color":Ve("border","top-color","right-color","bottom-color","left-color"),gap:ae(
"row-gap","column-gap"),overflow:ae("overflow-x","overflow-y"),"overscroll-behavior":ae("overscroll-behavior-x","overscroll-behavior-y")},sn={"inset-block":ae("top","bottom"),"inset-inline":ae("left",
"right"),"margin-block":ae("margin-top","margin-bottom"),"margin-inline":ae("margin-left","margin-right"),"padding-block":ae("padding-top","padding-bottom"),"padding-inline":ae("padding-left","padding\
-right"),"scroll-margin-block":ae("scroll-margin-top","scroll-margin-bottom"),"scroll-margin-inline":ae("scroll-margin-left","scroll-margin-right"),"scroll-padding-block":ae("scroll-padding-top","scro\
ll-padding-bottom"),"scroll-padding-inline":ae("scroll-padding-left","scroll-padding-right")},un={"border-block":["border-bottom","border-top"],"border-block-color":["border-bottom-color","border-top-\
color"],"border-block-style":["border-bottom-style","border-top-style"],"border-block-width":["border-bottom-width","border-top-width"],"border-inline":["border-left","border-right"],"border-inline-co\
lor":["border-left-color","border-right-color"],"border-inline-style":["border-left-style","border-right-style"],"border-inline-width":["border-left-width","border-right-width"]};function nl(e,r){if(r&
2){if(e.property in sn){let n=I(e.value," ");return sn[e.property][n.length]?.map(([t,o])=>s(t,n[o],e.important))}if(e.property in un)return un[e.property]?.map(n=>s(n,e.value,e.important))}if(e.property in
an){let n=I(e.value," ");return an[e.property][n.length]?.map(([t,o])=>s(t,n[o],e.important))}return null}function me(e,r){for(let n in e)delete e[n];return Object.assign(e,r)}function wt(e){let r=[];
for(let n of I(e,".")){if(!n.includes("[")){r.push(n);continue}let t=0;for(;;){let o=n.indexOf("[",t),a=n.indexOf("]",o);if(o===-1||a===-1)break;o>t&&r.push(n.slice(t,o)),r.push(n.slice(o+1,a)),t=a+1}
t<=n.length-1&&r.push(n.slice(t))}return r}function ir(e,r){let n=e;return n.storage[Bn]??=ol(),n.storage[In]??=al(n),n.storage[Pn]??=fl(),n.storage[qn]??=hl(),n.storage[Hn]??=gl(),n.storage[lr]??=xl(
n),n.storage[bt]??=Sl(n,r),n.storage[ge]??=Ul(n),n.storage[Jn]??=Ml(n),n.storage[ar]??=Pl(),n.storage[yt]??=ql(n),n.storage[sr]??=Hl(n),n.storage[At]??=Zl(n),n.storage[eo]??=Gl(n),n.storage[qe]??=il(n),
n}var Bn=Symbol();function ol(){return new L(e=>new L(r=>({rem:e,features:r})))}var qe=Symbol();function il(e){return new L(r=>{let n=e.storage[ge].get(r);return function(t,o){let a=typeof t=="string"?
t:e.printCandidate(t),i=n.get(a);if(typeof i!="string")return!1;let u=typeof o=="string"?o:e.printCandidate(o),d=n.get(u);return typeof d!="string"?!1:i===d}})}function ll(e,r){let n=0;return r?.collapse&&
(n|=1),r?.logicalToPhysical&&(n|=2),ir(e,r).storage[Bn].get(r?.rem??null).get(n)}var In=Symbol();function al(e){return new L(r=>new L(n=>({features:n,designSystem:e,signatureOptions:r})))}function sl(e,r,n){
let t=0;return n?.collapse&&(t|=1),ir(e).storage[In].get(r).get(t)}function ul(e,r,n){let t=ll(e,n),o=sl(e,t,n),a=ir(e),i=new Set,u=a.storage[Pn].get(o);for(let d of r)i.add(u.get(d));return i.size<=1||
!(o.features&1)?Array.from(i):cl(o,Array.from(i))}function cl(e,r){let n=e.designSystem,t=new L(u=>new L(d=>new Set)),o=e.designSystem.theme.prefix?`${e.designSystem.theme.prefix}:`:"";for(let u of r){
let d=I(u,":"),c=d.pop(),p=c.endsWith("!");p&&(c=c.slice(0,-1));let h=d.length>0?`${d.join(":")}:`:"",f=p?"!":"";t.get(h).get(f).add(`${o}${c}`)}let a=new Set;for(let[u,d]of t.entries())for(let[c,p]of d.
entries())for(let h of i(Array.from(p)))o&&h.startsWith(o)&&(h=h.slice(o.length)),a.add(`${u}${h}${c}`);return Array.from(a);function i(u){let d=e.signatureOptions,c=n.storage[yt].get(d),p=n.storage[ar].
get(d),h=n.storage[Jn].get(d),f=u.map(F=>c.get(F));if(f.some(F=>F.has("line-height"))){let F=n.theme.keysInNamespaces(["--text"]);if(F.length>0){let R=new Set,M=new Set;for(let l of f)if(l.has("line-h\
eight"))for(let m of l.get("line-height")){if(M.has(m))continue;M.add(m);let k=n.storage[bt]?.get(m)??null;if(k!==null)if(Q(k)){R.add(k);for(let S of F)c.get(`text-${S}/${k}`)}else{R.add(m);for(let S of F)
c.get(`text-${S}/[${m}]`)}}let G=new Set;for(let l of f)if(l.has("font-size")){for(let m of l.get("font-size"))if(!G.has(m)){G.add(m);for(let k of R)Q(k)?c.get(`text-[${m}]/${k}`):c.get(`text-[${m}]/[${k}\
]`)}}}}let g=new L(F=>{let R=new L(G=>new L(l=>new Set)),M=new Set(c.get(F).keys());if(M.size===0)return R;for(let G of fe(n,F))if(!(G.kind!=="functional"||G.value===null)){for(let l of n.utilities.keys(
"functional")){if(l===G.root)continue;let m=Zn(n,{...Me(G),root:l}),k=c.get(m);for(let[S,x]of k)if(M.has(S))for(let z of x)R.get(S).get(z).add(m)}return R}return R}),v=f.map((F,R)=>{let M=null;for(let G of F.
keys()){let l=new Set;for(let m of p.get(G).values())for(let k of m)l.add(k);for(let m of F.get(G))for(let k of g.get(u[R]).get(G).get(m))l.add(k);if(M===null?M=l:M=hn(M,l),M.size===0)return M}return M??
new Set}),b=new Set,w=new Set;for(let F of v)for(let R of F)b.has(R)?w.add(R):b.add(R);let $=new L(F=>new Set);for(let[F,R]of v.entries())for(let M of R){if(!w.has(M))continue;let G=$.get(M);for(let l of f[F].
keys())G.add(l)}let A=new L(F=>{let R=$.get(F);for(let M of c.get(F).keys())if(!R.has(M))return!1;return!0});v=v.map(F=>{let R=new Set;for(let M of F)w.has(M)&&A.get(M)&&R.add(M);return R});let y=new L(
F=>new Set([F]));for(let F=0;F<v.length;F++){let R=v[F];for(let M=F+1;M<v.length;M++){let G=v[M];for(let l of R)if(G.has(l)){y.get(F).add(M),y.get(M).add(F);break}}}if(y.size===0)return u;let V=new L(
F=>F.split(",").map(Number));for(let F of y.values()){let R=Array.from(F).sort((M,G)=>M-G);V.get(R.join(","))}let D=[];for(let F of y.keys())try{n.getClassOrder([u[F]]),D.push(u[F])}catch{}let W=new Map(
n.getClassOrder(D));function K(F,R){return F===R?0:F===null?1:R===null||F<R?-1:1}let E=new Set(u),B=new Set;for(let F of V.values())for(let R of Jl(F)){if(R.some(k=>B.has(u[k])))continue;let M=R.flatMap(
k=>v[k]).reduce(hn);if(M.size===0)continue;let G=R.map(k=>u[k]).sort((k,S)=>k.localeCompare(S)).join(" "),l=n.storage[ge].get(d).get(G),m=new Set(R.map(k=>u[k]).sort((k,S)=>K(W.get(S)??null,W.get(k)??
null)));for(let k of M)m.add(k);for(let k of m)if(n.storage[ge].get(d).get(k)===l&&dl(h.get(G),h.get(k))){E.add(k);for(let S of R)u[S]!==k&&B.add(u[S]);break}}for(let F of B)E.delete(F);return Array.from(
E)}}function dl(e,r){return e===null||r===null||e.length!==r.length?!1:e.every((n,t)=>n===""||n===r[t])}var Pn=Symbol();function fl(){return new L(e=>{let r=e.designSystem,n=r.theme.prefix?`${r.theme.
prefix}:`:"",t=r.storage[qn].get(e),o=r.storage[Hn].get(e);return new L((a,i)=>{for(let u of r.parseCandidate(a)){let d=u.variants.slice().reverse().flatMap(h=>t.get(h)),c=u.important;if(c||d.length>0){
let h=i.get(r.printCandidate({...u,variants:[],important:!1}));return r.theme.prefix!==null&&d.length>0&&(h=h.slice(n.length)),d.length>0&&(h=`${d.map(f=>r.printVariant(f)).join(":")}:${h}`),c&&(h+="!"),
r.theme.prefix!==null&&d.length>0&&(h=`${n}${h}`),h}let p=o.get(a);if(p!==a)return p}return a})})}var pl=[bl,Dl,Nl,Ol],qn=Symbol();function hl(){return new L(e=>new L(r=>{let n=[r];for(let t of pl)for(let o of n.
splice(0)){let a=t(Le(o),e);if(Array.isArray(a)){n.push(...a);continue}else n.push(a)}return n}))}var ml=[kl,wl,yl,Rl,Cl,Tl,El,Wl,Fl,_l],Hn=Symbol();function gl(){return new L(e=>{let r=e.designSystem;
return new L(n=>{for(let t of r.parseCandidate(n)){let o=Me(t);for(let i of ml)o=i(o,e);let a=r.printCandidate(o);if(n!==a)return a}return n})})}var vl=["t","tr","r","br","b","bl","l","tl"];function kl(e){
if(e.kind==="static"&&e.root.startsWith("bg-gradient-to-")){let r=e.root.slice(15);return vl.includes(r)&&(e.root=`bg-linear-to-${r}`),e}return e}function wl(e,r){let n=r.designSystem.storage[lr];if(e.
kind==="arbitrary"){let[t,o]=n(e.value,e.modifier===null?1:0);t!==e.value&&(e.value=t,o!==null&&(e.modifier=o))}else if(e.kind==="functional"&&e.value?.kind==="arbitrary"){let[t,o]=n(e.value.value,e.modifier===
null?1:0);t!==e.value.value&&(e.value.value=t,o!==null&&(e.modifier=o))}return e}function bl(e,r){let n=r.designSystem.storage[lr],t=$t(e);for(let[o]of t)if(o.kind==="arbitrary"){let[a]=n(o.selector,2);
a!==o.selector&&(o.selector=a)}else if(o.kind==="functional"&&o.value?.kind==="arbitrary"){let[a]=n(o.value.value,2);a!==o.value.value&&(o.value.value=a)}return e}function yl(e,r){return e.kind==="arb\
itrary"?e.value=cn(e.value,r.designSystem):e.kind==="functional"&&e.value?.kind==="arbitrary"&&(e.value.value=cn(e.value.value,r.designSystem)),e}function cn(e,r){let n=r.theme.prefix?`--${r.theme.prefix}\
-spacing`:"--spacing",t=Z(e);return _(t,o=>{if(!(o.kind!=="function"||o.value!=="calc")&&o.nodes.length===5&&!(o.nodes[2].kind!=="word"||o.nodes[2].value!=="*")&&!(o.nodes[0].kind!=="function"||o.nodes[0].
value!=="var"||o.nodes[0].nodes.length!==1||o.nodes[0].nodes[0].kind!=="word"||o.nodes[0].nodes[0].value!==n))return j.Replace(Z(`--spacing(${q([o.nodes[4]])})`))}),q(t)}var lr=Symbol();function xl(e){
return r(e);function r(n){function t(c,p=0){let h=Z(c);if(p&2)return[it(h,d),null];let f=0,g=0;if(_(h,b=>{b.kind==="function"&&b.value==="theme"&&(f+=1,_(b.nodes,w=>w.kind==="separator"&&w.value.includes(
",")?j.Stop:w.kind==="word"&&w.value==="/"?(g+=1,j.Stop):j.Skip))}),f===0)return[c,null];if(g===0)return[it(h,u),null];if(g>1)return[it(h,d),null];let v=null;return[it(h,(b,w)=>{let $=I(b,"/").map(A=>A.
trim());if($.length>2)return null;if(h.length===1&&$.length===2&&p&1){let[A,y]=$;/^\d+%$/.test(y)?v=o(Number(y.slice(0,-1))):/^0?\.\d+$/.test(y)?v=o(a(Number(y))):v={kind:"arbitrary",value:y},b=A}return u(
b,w)||d(b,w)}),v]}function o(c){if(Number.isInteger(c)){let p=n.theme.resolveValue(`${c}`,["--opacity"]);if(p===null)return{kind:"named",value:`${c}`};if((p.endsWith("%")?Number(p.slice(0,-1)):a(Number(
p)))===c)return{kind:"named",value:`${c}`}}return{kind:"arbitrary",value:`${c}%`}}function a(c){return Number((c*100).toFixed(10))}function i(c,p=!0){let h=`--${gt(wt(c))}`;return n.theme.get([h])?p&&
n.theme.prefix?`--${n.theme.prefix}-${h.slice(2)}`:h:null}function u(c,p){let h=i(c);if(h)return p?`var(${h}, ${p})`:`var(${h})`;let f=wt(c);if(f[0]==="spacing"&&n.theme.get(["--spacing"])){let g=f[1];
return Q(g)?`--spacing(${g})`:null}return null}function d(c,p){let h=I(c,"/").map(v=>v.trim());c=h.shift();let f=i(c,!1);if(!f)return null;let g=h.length>0?`/${h.join("/")}`:"";return p?`--theme(${f}${g}\
, ${p})`:`--theme(${f}${g})`}return t}}function it(e,r){return _(e,(n,t)=>{if(n.kind==="function"&&n.value==="theme"){if(n.nodes.length<1)return;n.nodes[0].kind==="separator"&&n.nodes[0].value.trim()===
""&&n.nodes.shift();let o=n.nodes[0];if(o.kind!=="word")return;let a=o.value,i=1;for(let c=i;c<n.nodes.length&&!n.nodes[c].value.includes(",");c++)a+=q([n.nodes[c]]),i=c+1;a=$l(a);let u=n.nodes.slice(
i+1),d=u.length>0?r(a,q(u)):r(a);if(d===null)return;{let c=t.index-1;for(;c!==-1;){let p=t.siblings[c];if(p.kind==="separator"&&p.value.trim()===""){c-=1;continue}/^[-+*/]$/.test(p.value.trim())&&(d=`\
(${d})`);break}}return j.Replace(Z(d))}}),q(e)}function $l(e){if(e[0]!=="'"&&e[0]!=='"')return e;let r="",n=e[0];for(let t=1;t<e.length-1;t++){let o=e[t],a=e[t+1];o==="\\"&&(a===n||a==="\\")?(r+=a,t++):
r+=o}return r}function*$t(e){function*r(n,t=null){yield[n,t],n.kind==="compound"&&(yield*r(n.variant,n))}yield*r(e,null)}function fe(e,r){return e.parseCandidate(e.theme.prefix&&!r.startsWith(`${e.theme.
prefix}:`)?`${e.theme.prefix}:${r}`:r)}function Zn(e,r){let n=e.printCandidate(r);return e.theme.prefix&&n.startsWith(`${e.theme.prefix}:`)?n.slice(e.theme.prefix.length+1):n}var bt=Symbol(),Gn=1536,Al=Gn/
16;function dn(e,r,n){let t=r.resolveThemeValue("--spacing");if(t===void 0)return!1;let o=ce.get(vt(t,n));if(o===null)return!1;let[a,i]=o,u=e*a;return i==="px"?u<=Gn:i==="rem"?u<=Al:!1}function Sl(e,r){
let n=e.resolveThemeValue("--spacing");if(n===void 0)return null;n=vt(n,r?.rem??null);let t=ce.get(n);if(!t)return null;let[o,a]=t;return new L(i=>{if(o===0)return null;let u=ce.get(vt(i,r?.rem??null));
if(!u)return null;let[d,c]=u;return c!==a?null:d/o})}function Cl(e,r){if(e.kind!=="arbitrary"&&!(e.kind==="functional"&&e.value?.kind==="arbitrary"))return e;let n=r.designSystem,t=n.storage[sr].get(r.
signatureOptions),o=n.storage[ge].get(r.signatureOptions),a=n.storage[qe].get(r.signatureOptions),i=n.printCandidate(e),u=o.get(i);if(typeof u!="string")return e;for(let c of d(u,e))if(a(e,c)&&zl(n,e,
c))return c;return e;function*d(c,p){let h=t.get(c);if(h.length>1){let f;for(let g of h)if(g[0]!=="-"){if(f)return;f=g}if(f)for(let g of fe(n,f))yield g;return}if(h.length===0&&p.modifier){let f={...p,
modifier:null},g=o.get(n.printCandidate(f));if(typeof g=="string")for(let v of d(g,f))yield Object.assign({},v,{modifier:p.modifier})}if(h.length===1)for(let f of fe(n,h[0]))yield f;else if(h.length===
0){let f=p.kind==="arbitrary"?p.value:p.value?.value??null;if(f===null)return;if(r.signatureOptions.rem!==null&&p.kind==="functional"&&p.value?.kind==="arbitrary"){let b=n.storage[bt]?.get(f)??null;b!==
null&&Q(b)&&dn(b,n,r.signatureOptions.rem)&&(yield Object.assign({},p,{value:{kind:"named",value:b,fraction:null}}))}let g=n.storage[bt]?.get(f)??null,v="";g!==null&&g<0&&(v="-",g=Math.abs(g));for(let b of Array.
from(n.utilities.keys("functional")).sort((w,$)=>+(w[0]==="-")-+($[0]==="-"))){v&&(b=`${v}${b}`);for(let w of fe(n,`${b}-${f}`))yield w;if(p.modifier)for(let w of fe(n,`${b}-${f}${p.modifier}`))yield w;
if(g!==null&&Q(g)&&dn(g,n,r.signatureOptions.rem)){for(let w of fe(n,`${b}-${g}`))yield w;if(p.modifier)for(let w of fe(n,`${b}-${g}${ft(p.modifier)}`))yield w}for(let w of fe(n,`${b}-[${f}]`))yield w;
if(p.modifier)for(let w of fe(n,`${b}-[${f}]${ft(p.modifier)}`))yield w}}}}function zl(e,r,n){let t=null;if(r.kind==="functional"&&r.value?.kind==="arbitrary"&&r.value.value.includes("var(--")?t=r.value.
value:r.kind==="arbitrary"&&r.value.includes("var(--")&&(t=r.value),t===null)return!0;let o=e.candidatesToCss([e.printCandidate(n)]).join(`
`),a=!0;return _(Z(t),i=>{if(i.kind==="function"&&i.value==="var"){let u=i.nodes[0].value;if(!new RegExp(`var\\(${u}[,)]\\s*`,"g").test(o)||o.includes(`${u}:`))return a=!1,j.Stop}}),a}function Tl(e,r){
if(e.kind!=="functional"||e.value?.kind!=="named")return e;let n=r.designSystem,t=n.storage[sr].get(r.signatureOptions),o=n.storage[ge].get(r.signatureOptions),a=n.storage[qe].get(r.signatureOptions),
i=n.printCandidate(e),u=o.get(i);if(typeof u!="string")return e;for(let c of d(u,e))if(a(e,c))return c;return e;function*d(c,p){let h=t.get(c);if(h.length>1){let f;for(let g of h)if(g[0]!=="-"){if(f)return;
f=g}if(f)for(let g of fe(n,f))yield g;return}if(h.length===0&&p.modifier){let f={...p,modifier:null},g=o.get(n.printCandidate(f));if(typeof g=="string")for(let v of d(g,f))yield Object.assign({},v,{modifier:p.
modifier})}if(h.length===1)for(let f of fe(n,h[0]))yield f}}var jl=new Map([["order-none","order-0"],["break-words","wrap-break-word"],["overflow-ellipsis","text-ellipsis"]]),Vl=new Map([[/^(-)?start-(.*?)$/,
"$1inset-s-$2"],[/^(-)?end-(.*?)$/,"$1inset-e-$2"]]);function*Kl(e){let r=jl.get(e);r&&(yield r);for(let[n,t]of Vl){let o=e.replace(n,t);o!==e&&(yield o)}}function El(e,r){let n=r.designSystem,t=n.storage[qe].
get(r.signatureOptions),o=Zn(n,e);for(let a of Kl(o)){if(!t(e,a))continue;let[i]=fe(n,a);return i}return e}function Ol(e,r){let n=r.designSystem,t=n.storage[At].get(r.signatureOptions.rem),o=n.storage[eo].
get(r.signatureOptions.rem),a=$t(e);for(let[i]of a){if(i.kind==="compound")continue;let u=n.printVariant(i),d=t.get(u);if(typeof d!="string")continue;let c=o.get(d);if(c.length===0||c.includes(u))continue;
let p=c[0],h=n.parseVariant(p);h!==null&&me(i,h)}return e}function Wl(e,r){let n=r.designSystem,t=n.storage[ge].get(r.signatureOptions);if(e.kind==="functional"&&e.value?.kind==="arbitrary"&&e.value.dataType!==
null){let o=n.printCandidate({...e,value:{...e.value,dataType:null}});t.get(n.printCandidate(e))===t.get(o)&&(e.value.dataType=null)}return e}function Fl(e,r){if(e.kind!=="functional"||e.value?.kind!==
"arbitrary")return e;let n=r.designSystem,t=n.storage[ge].get(r.signatureOptions),o=t.get(n.printCandidate(e));if(o===null)return e;for(let a of Yn(e))if(t.get(n.printCandidate({...e,value:a}))===o)return e.
value=a,e;return e}function Dl(e){let r=$t(e);for(let[n]of r)if(n.kind==="functional"&&n.root==="data"&&n.value?.kind==="arbitrary"&&!n.value.value.includes("="))n.value={kind:"named",value:n.value.value};else if(n.
kind==="functional"&&n.root==="aria"&&n.value?.kind==="arbitrary"&&(n.value.value.endsWith("=true")||n.value.value.endsWith('="true"')||n.value.value.endsWith("='true'"))){let[t,o]=I(n.value.value,"=");
if(t[t.length-1]==="~"||t[t.length-1]==="|"||t[t.length-1]==="^"||t[t.length-1]==="$"||t[t.length-1]==="*")continue;n.value={kind:"named",value:n.value.value.slice(0,n.value.value.indexOf("="))}}else n.
kind==="functional"&&n.root==="supports"&&n.value?.kind==="arbitrary"&&/^[a-z-][a-z0-9-]*$/i.test(n.value.value)&&(n.value={kind:"named",value:n.value.value});return e}function*Yn(e,r=e.value?.value??
"",n=new Set){if(n.has(r))return;if(n.add(r),yield{kind:"named",value:r,fraction:null},r.endsWith("%")&&Q(r.slice(0,-1))&&(yield{kind:"named",value:r.slice(0,-1),fraction:null}),r.includes("/")){let[a,
i]=r.split("/");N(a)&&N(i)&&(yield{kind:"named",value:a,fraction:`${a}/${i}`})}let t=new Set;for(let a of r.matchAll(/(\d+\/\d+)|(\d+\.?\d+)/g))t.add(a[0].trim());let o=Array.from(t).sort((a,i)=>a.length-
i.length);for(let a of o)yield*Yn(e,a,n)}function fn(e){return!(e.length===1&&e[0].kind==="list")}function lt(e){return e.value[0]==="["&&e.value[e.value.length-1]==="]"}function Nl(e,r){let n=[e],t=r.
designSystem,o=t.storage[At].get(r.signatureOptions.rem),a=$t(e);for(let[i,u]of a)if(i.kind==="compound"&&(i.root==="has"||i.root==="not"||i.root==="in")&&i.modifier!==null&&"modifier"in i.variant&&(i.
variant.modifier=i.modifier,i.modifier=null),i.kind==="arbitrary"){if(i.relative)continue;let d=xe(i.selector);if(!fn(d))continue;if(d.length===1&&d[0].kind==="complex"&&(d=d[0].nodes),u===null&&d.length===
3&&d[0].kind==="selector"&&d[0].value==="&"&&d[1].kind==="combinator"&&d[1].value===">"&&d[2].kind==="selector"&&d[2].value==="*"){me(i,t.parseVariant("*"));continue}if(u===null&&d.length===3&&d[0].kind===
"selector"&&d[0].value==="&"&&d[1].kind==="combinator"&&d[1].value===" "&&d[2].kind==="selector"&&d[2].value==="*"){me(i,t.parseVariant("**"));continue}if(u===null&&d.length===1&&d[0].kind==="compound"&&
d[0].nodes.length===2&&d[0].nodes[0].kind==="selector"&&d[0].nodes[0].value==="&"&&d[0].nodes[1].kind==="function"&&d[0].nodes[1].value===":has"&&d[0].nodes[1].nodes.length===1&&d[0].nodes[1].nodes[0].
kind==="selector"){me(i,t.parseVariant(`has-[${se(d[0].nodes[1].nodes,!0)}]`));continue}if(u===null&&d.length===3&&d[0].kind==="selector"&&d[1].kind==="combinator"&&d[1].value===" "&&d[2].kind==="sele\
ctor"&&d[2].value==="&"){d.pop(),d.pop(),me(i,t.parseVariant(`in-[${se(d,!0)}]`));continue}if(u===null&&d[0].kind==="selector"&&(d[0].value==="@media"||d[0].value==="@supports")){let f=o.get(t.printVariant(
i)),g=Z(se(d,!0)),v=!1;if(_(g,b=>{if(b.kind==="word"&&b.value==="not")return v=!0,j.Replace([])}),g=Z(q(g)),_(g,b=>{b.kind==="separator"&&b.value!==" "&&b.value.trim()===""&&(b.value=" ")}),v){let b=t.
parseVariant(`not-[${q(g)}]`);if(b===null)continue;let w=o.get(t.printVariant(b));if(f===w){me(i,b);continue}}}let c=null;u===null&&d.length===3&&d[0].kind==="selector"&&d[0].value==="&"&&d[1].kind===
"combinator"&&d[1].value===">"&&d[2].kind==="selector"&&(d[2].value[0]===":"||lt(d[2]))&&(d=[d[2]],c=t.parseVariant("*")),u===null&&d.length===3&&d[0].kind==="selector"&&d[0].value==="&"&&d[1].kind===
"combinator"&&d[1].value===" "&&d[2].kind==="selector"&&(d[2].value[0]===":"||lt(d[2]))&&(d=[d[2]],c=t.parseVariant("**"));let p=d;if(_(p,{enter(f){if(f.kind==="selector"&&f.value==="&")return j.Replace(
[]);if(f.kind==="function")return j.Skip},exit(f){if(f.kind==="compound"&&f.nodes.length===1)return j.ReplaceSkip(f.nodes)}}),p.length!==1)continue;let h=p[0];if(h.kind==="function"&&h.value===":is"){
if(!fn(h.nodes)||h.nodes.length!==1||h.nodes[0].kind==="selector"&&!lt(h.nodes[0]))continue;h=h.nodes[0]}if(h.kind==="function"&&h.value[0]===":"||h.kind==="selector"&&h.value[0]===":"){let f=h,g=!1;if(f.
kind==="function"&&f.value===":not"){if(g=!0,f.nodes.length!==1||f.nodes[0].kind!=="selector"&&f.nodes[0].kind!=="function"||f.nodes[0].value[0]!==":")continue;f=f.nodes[0]}let v=(w=>{if(w===":nth-chi\
ld"&&f.kind==="function"&&f.nodes.length===1&&f.nodes[0].kind==="value"&&f.nodes[0].value==="odd")return g?(g=!1,"even"):"odd";if(w===":nth-child"&&f.kind==="function"&&f.nodes.length===1&&f.nodes[0].
kind==="value"&&f.nodes[0].value==="even")return g?(g=!1,"odd"):"even";for(let[$,A]of[[":nth-child","nth"],[":nth-last-child","nth-last"],[":nth-of-type","nth-of-type"],[":nth-last-of-type","nth-of-la\
st-type"]])if(w===$&&f.kind==="function"&&f.nodes.length===1)return f.nodes.length===1&&f.nodes[0].kind==="value"&&N(f.nodes[0].value)?`${A}-${f.nodes[0].value}`:`${A}-[${se(f.nodes,!0)}]`;if(g){let $=o.
get(t.printVariant(i)),A=o.get(`not-[${w}]`);if($===A)return`[&${w}]`}return null})(f.value);if(v===null){if(c)return me(i,{kind:"arbitrary",selector:zn(h)?`&${h.value}`:h.value,relative:!1}),[c,i];continue}
g&&(v=`not-${v}`);let b=t.parseVariant(v);if(b===null)continue;me(i,b)}else if(h.kind==="selector"&&lt(h)){let f=ct(h.value);if(f===null)continue;if(f.attribute.startsWith("data-")){let g=f.attribute.
slice(5);me(i,{kind:"functional",root:"data",modifier:null,value:f.value===null?{kind:"named",value:g}:{kind:"arbitrary",value:`${g}${f.operator}${f.quote??""}${f.value}${f.quote??""}${f.sensitivity?`\
 ${f.sensitivity}`:""}`}})}else if(f.attribute.startsWith("aria-")){let g=f.attribute.slice(5);me(i,{kind:"functional",root:"aria",modifier:null,value:f.value===null?{kind:"arbitrary",value:g}:f.operator===
"="&&f.value==="true"&&f.sensitivity===null?{kind:"named",value:g}:{kind:"arbitrary",value:`${f.attribute}${f.operator}${f.quote??""}${f.value}${f.quote??""}${f.sensitivity?` ${f.sensitivity}`:""}`}})}else
me(i,{kind:"arbitrary",selector:h.value,relative:!1})}if(c)return[c,i]}return n}function Rl(e,r){if(e.kind!=="functional"||e.value?.kind!=="arbitrary")return e;let n=r.designSystem.storage[qe].get(r.signatureOptions),
t=Z(e.value.value);if(t.length===1&&t[0].kind==="function"&&t[0].value==="calc"){let[o,a]=kt(t,null,!1);if(o){let i=Me(e);i.value.value=q(a),n(e,i)&&(e=i,t=a)}}if(e.root[0]==="-"){if(t.length===1&&t[0].
kind==="function"&&t[0].value==="var")return e;let o=Z(`calc(${e.value.value} * -1)`),[a,i]=kt(o,null,!1);if(a){let u=Me(e);u.root=u.root.slice(1),u.value.value=q(i),n(e,u)&&(e=u,t=i)}}if(t.length===1&&
t[0].kind==="function"&&t[0].value==="calc"){let o=t[0].nodes;if(o.length===5&&o[1].kind==="separator"&&o[1].value===" "&&o[2].kind==="word"&&o[2].value==="*"&&o[3].kind==="separator"&&o[3].value===" "){
let a=o[4].kind==="word"&&o[4].value==="-1"?o[0]:o[0].kind==="word"&&o[0].value==="-1"?o[4]:null;if(a){let i=Me(e);i.root=`-${e.root}`,i.value.value=q([a]),n(e,i)&&(e=i)}}}return e}function _l(e,r){if(e.
kind!=="functional"&&e.kind!=="arbitrary"||e.modifier===null)return e;let n=r.designSystem,t=n.storage[ge].get(r.signatureOptions),o=t.get(n.printCandidate(e)),a=e.modifier;if(o===t.get(n.printCandidate(
{...e,modifier:null})))return e.modifier=null,e;{let i={kind:"named",value:a.value.endsWith("%")?a.value.includes(".")?`${Number(a.value.slice(0,-1))}`:a.value.slice(0,-1):a.value,fraction:null};if(o===
t.get(n.printCandidate({...e,modifier:i})))return e.modifier=i,e}{let i={kind:"named",value:`${parseFloat(a.value)*100}`,fraction:null};if(o===t.get(n.printCandidate({...e,modifier:i})))return e.modifier=
i,e}return e}var ge=Symbol();function Ul(e){return new L(r=>new L(n=>{try{return $e(Xn(e,n,r))}catch{return Symbol()}}))}var Jn=Symbol();function Ml(e){return new L(r=>new L(n=>{try{let t=new L(()=>new Set),
o=Xn(e,n,r,t),a=[];return _(o,i=>{i.kind==="declaration"&&a.push(Array.from(t.get(i)).sort().join(" "))}),a}catch{return null}}))}function Xn(e,r,n,t){r=e.theme.prefix&&!r.startsWith(e.theme.prefix)?`${e.
theme.prefix}:${r}`:r;let o=[J(".x",[Y("@apply",r)])];return Yl(e,()=>{for(let a of e.parseCandidate(r))e.compileAstNodes(a,1);Pe(o,e)}),Qn(e,o,n,t),o}var pn=/#(?:[a-f0-9]{8}|[a-f0-9]{6}|[a-f0-9]{4}|[a-f0-9]{3})/gi,
Ll={"--tw-duration":"transition-duration","--tw-ease":"transition-timing-function","--tw-leading":"line-height","--tw-tracking":"letter-spacing"};function Qn(e,r,n,t){let{rem:o}=n;return _(r,{enter(a,i){
if(a.kind==="declaration"){if(a.value===void 0||a.property==="--tw-sort")return j.Replace([]);if(a.property.startsWith("--tw-")){let f=Ll[a.property]??a.property.slice(5);if(i.siblings.some(g=>g.kind===
"declaration"&&g.property===f&&a.value===g.value&&a.important===g.important))return j.Replace([])}if(n.features&1){let f=nl(a,n.features);if(f)return j.Replace(f)}a.value.includes("var(")&&(a.value=Il(
a.value,e,t?.get(a)));let u=Z(a.value),[d,c]=kt(u,o),[p,h]=Zi(c);(d||p)&&(a.value=q(h)),a.value=Ke(a.value)}else{if(a.kind==="context"||a.kind==="at-root")return j.Replace(a.nodes);if(a.kind==="commen\
t")return j.Replace([]);if(a.kind==="at-rule"&&a.name==="@property")return j.Replace([])}},exit(a){if(a.kind==="rule"||a.kind==="at-rule"){if(a.nodes.length>1){let i=new Set;for(let u=a.nodes.length-1;u>=
0;u--){let d=a.nodes[u];d.kind==="declaration"&&d.value!==void 0&&(i.has(d.property)&&a.nodes.splice(u,1),i.add(d.property))}}a.nodes.sort((i,u)=>i.kind!=="declaration"||u.kind!=="declaration"?0:i.property.
localeCompare(u.property))}else if(a.kind==="declaration"&&a.value){if(a.property[0]==="-"&&a.property[1]==="-")return;pn.lastIndex=0,a.value=a.value.replace(pn,i=>i.toLowerCase())}}}),r}var Bl=["init\
ial","inherit","revert","revert-layer","revert-rule","unset"];function Il(e,r,n){let t=!1,o=Z(e),a=new Set;return _(o,i=>{if(i.kind!=="function"||i.value!=="var"||i.nodes.length!==1&&i.nodes.length<3)
return;let u=i.nodes[0].value;r.theme.prefix&&u.startsWith(`--${r.theme.prefix}-`)&&(u=u.slice(`--${r.theme.prefix}-`.length));let d=r.resolveThemeValue(u);if(!a.has(u)&&(a.add(u),d!==void 0&&!Bl.includes(
d.toLowerCase())&&(i.nodes.length===1&&(t=!0,i.nodes.push(...Z(`,${d}`))),i.nodes.length>=3))){let c=q(i.nodes),p=`${i.nodes[0].value},${d}`;if(c===p)return t=!0,n?.add(u),j.Replace(Z(d))}}),t?q(o):e}
var ar=Symbol();function Pl(){return new L(e=>new L(r=>new L(n=>new Set)))}var yt=Symbol();function ql(e){return new L(r=>new L(n=>{let t=new L(a=>new Set);e.theme.prefix&&!n.startsWith(e.theme.prefix)&&
(n=`${e.theme.prefix}:${n}`);let o=e.parseCandidate(n);if(o.length===0)return t;try{let a=e.compileAstNodes(o[0]).map(i=>ue(i.node));_(Qn(e,a,r),i=>{i.kind==="declaration"&&(t.get(i.property).add(i.value),
e.storage[ar].get(r).get(i.property).get(i.value).add(n))})}catch{}return t}))}var sr=Symbol();function Hl(e){return new L(r=>{let n=e.storage[ge].get(r),t=new L(()=>[]);for(let[o,a]of e.getClassList()){
let i=n.get(o);if(typeof i=="string"){if(o[0]==="-"&&o.endsWith("-0")){let u=n.get(o.slice(1));if(typeof u=="string"&&i===u)continue}t.get(i).push(o),e.storage[yt].get(r).get(o);for(let u of a.modifiers){
if(Q(u))continue;let d=`${o}/${u}`,c=n.get(d);typeof c=="string"&&(t.get(c).push(d),e.storage[yt].get(r).get(d))}}}return t})}var At=Symbol();function Zl(e){return new L(r=>new L(n=>{try{n=e.theme.prefix&&
!n.startsWith(e.theme.prefix)?`${e.theme.prefix}:${n}`:n;let t=[J(".x",[Y("@apply",`${n}:flex`)])];return Pe(t,e),_(t,o=>{if(o.kind==="at-rule")o.params=vt(o.params,r),o.params.includes(" ")&&(o.params=
o.params.replaceAll(" ",""));else if(o.kind==="rule"){let a=xe(o.selector),i=!1;_(a,u=>{if(u.kind==="list"||u.kind==="combinator")i=!0;else if(u.kind==="function"&&u.value===":is"){if(u.nodes.length===
1)return i=!0,j.Replace(u.nodes);if(u.nodes.length===2&&u.nodes[0].kind==="selector"&&u.nodes[0].value==="*"&&u.nodes[1].kind==="selector"&&u.nodes[1].value[0]===":")return i=!0,j.Replace(u.nodes[1])}else
u.kind==="function"&&u.value[0]===":"&&u.nodes[0]?.kind==="selector"&&u.nodes[0]?.value[0]===":"&&(i=!0,u.nodes.unshift({kind:"selector",value:"*"}))}),i&&(o.selector=se(a,!0))}}),$e(t)}catch{return Symbol()}}))}
var eo=Symbol();function Gl(e){return new L(r=>{let n=e.storage[At].get(r),t=new L(()=>[]);for(let[o,a]of e.variants.entries())if(a.kind==="static"){let i=n.get(o);if(typeof i!="string")continue;t.get(
i).push(o)}else if(a.kind==="functional")for(let i of e.variants.getCompletions(o)){let u=o==="@"?`@${i}`:`${o}-${i}`,d=n.get(u);typeof d=="string"&&t.get(d).push(u)}return t})}function Yl(e,r){let n=e.
theme.values.get,t=new Set;e.theme.values.get=o=>{let a=n.call(e.theme.values,o);return a===void 0||a.options&1&&(t.add(a),a.options&=-2),a};try{return r()}finally{e.theme.values.get=n;for(let o of t)
o.options|=1}}function*Jl(e){let r=e.length,n=1n<<BigInt(r);for(let t=r;t>=2;t--){let o=(1n<<BigInt(t))-1n;for(;o<n;){let a=[];for(let d=0;d<r;d++)o>>BigInt(d)&1n&&a.push(e[d]);yield a;let i=o&-o,u=o+
i;o=((u^o)>>2n)/i|u}}}function hn(e,r){if(typeof e.intersection=="function")return e.intersection(r);if(e.size===0||r.size===0)return new Set;let n=new Set;for(let t of e)r.has(t)&&n.add(t);return n}var Xl=/^\d+\/\d+$/;
function Ql(e){let r=new L(t=>({name:t,utility:t,fraction:!1,modifiers:[]}));for(let t of e.utilities.keys("static")){if(e.utilities.getCompletions(t).length===0)continue;let o=r.get(t);o.fraction=!1,
o.modifiers=[]}for(let t of e.utilities.keys("functional")){let o=e.utilities.getCompletions(t);for(let a of o)for(let i of a.values){let u=i!==null&&Xl.test(i),d=i===null?t:`${t}-${i}`,c=r.get(d);if(c.
utility=t,c.fraction||=u,c.modifiers.push(...a.modifiers),a.supportsNegative){let p=r.get(`-${d}`);p.utility=`-${t}`,p.fraction||=u,p.modifiers.push(...a.modifiers)}c.modifiers=Array.from(new Set(c.modifiers))}}
if(r.size===0)return[];let n=Array.from(r.values());return n.sort((t,o)=>Un(t.name,o.name)),ea(n)}function ea(e){let r=[],n=null,t=new Map,o=new L(()=>[]);for(let i of e){let{utility:u,fraction:d}=i;n||
(n={utility:u,items:[]},t.set(u,n)),u!==n.utility&&(r.push(n),n={utility:u,items:[]},t.set(u,n)),d?o.get(u).push(i):n.items.push(i)}n&&r[r.length-1]!==n&&r.push(n);for(let[i,u]of o){let d=t.get(i);d&&
d.items.push(...u)}let a=[];for(let i of r)for(let u of i.items)a.push([u.name,{modifiers:u.modifiers}]);return a}function ta(e){let r=[];for(let[t,o]of e.variants.entries()){let a=function({value:d,modifier:c}={}){
let p=t;d&&(p+=i?`-${d}`:d),c&&(p+=`/${c}`);let h=e.parseVariant(p);if(!h)return[];let f=J(".__placeholder__",[]);if(St(f,h,e.variants)===null)return[];let g=[];return _(f.nodes,{exit(v,b){if(v.kind!==
"rule"&&v.kind!=="at-rule"||v.nodes.length>0)return;let w=b.path();w.push(v),w.sort((y,V)=>{let D=y.kind==="at-rule",W=V.kind==="at-rule";return D&&!W?-1:!D&&W?1:0});let $=w.flatMap(y=>y.kind==="rule"?
y.selector==="&"?[]:[y.selector]:y.kind==="at-rule"?[`${y.name} ${y.params}`]:[]),A="";for(let y=$.length-1;y>=0;y--)A=A===""?$[y]:`${$[y]} { ${A} }`;g.push(A)}}),g};var n=a;if(o.kind==="arbitrary")continue;
let i=t!=="@",u=e.variants.getCompletions(t);switch(o.kind){case"static":{r.push({name:t,values:u,isArbitrary:!1,hasDash:i,selectors:a});break}case"functional":{r.push({name:t,values:u,isArbitrary:!0,
hasDash:i,selectors:a});break}case"compound":{r.push({name:t,values:u,isArbitrary:!0,hasDash:i,selectors:a});break}}}return r}function ra(e,r){let{astNodes:n,nodeSorting:t}=cr(Array.from(r),e),o=new Map(
r.map(i=>[i,null])),a=0n;for(let i of n){let u=t.get(i)?.candidate;u&&o.set(u,o.get(u)??a++)}return r.map(i=>[i,o.get(i)??null])}var to=/^@?[a-z0-9][a-zA-Z0-9_-]*(?<![_-])$/,na=class{compareFns=new Map;variants=new Map;completions=new Map;groupOrder=null;lastOrder=0;static(e,r,{
compounds:n,order:t}={}){this.set(e,{kind:"static",applyFn:r,compoundsWith:0,compounds:n??2,order:t})}fromAst(e,r,n){let t=[],o=!1,a=!1;_(r,i=>{i.kind==="rule"?t.push(i.selector):i.kind==="at-rule"&&i.
name==="@variant"?o=!0:i.kind==="at-rule"&&i.name!=="@slot"&&(i.name==="@scope"&&(a=!0),t.push(`${i.name} ${i.params}`))}),this.static(e,i=>{let u=r.map(ue);o&&ur(u,n),a?(xt(u,[ie({source:"user"},i.nodes)]),
i.nodes=[ie({source:"variant"},u)]):(xt(u,i.nodes),i.nodes=u)},{compounds:Ie(t)})}functional(e,r,{compounds:n,order:t}={}){this.set(e,{kind:"functional",applyFn:r,compoundsWith:0,compounds:n??2,order:t})}compound(e,r,n,{
compounds:t,order:o}={}){this.set(e,{kind:"compound",applyFn:n,compoundsWith:r,compounds:t??2,order:o})}group(e,r){this.groupOrder=this.nextOrder(),r&&this.compareFns.set(this.groupOrder,r),e(),this.groupOrder=
null}has(e){return this.variants.has(e)}get(e){return this.variants.get(e)}kind(e){return this.variants.get(e)?.kind}compoundsWith(e,r){let n=this.variants.get(e),t=typeof r=="string"?this.variants.get(
r):r.kind==="arbitrary"?{compounds:Ie([r.selector])}:this.variants.get(r.root);return!(!n||!t||n.kind!=="compound"||t.compounds===0||n.compoundsWith===0||(n.compoundsWith&t.compounds)===0)}suggest(e,r){
this.completions.set(e,r)}getCompletions(e){return this.completions.get(e)?.()??[]}compare(e,r){if(e===r)return 0;if(e===null)return-1;if(r===null)return 1;if(e.kind==="arbitrary"&&r.kind==="arbitrary")
return e.selector<r.selector?-1:1;if(e.kind==="arbitrary")return 1;if(r.kind==="arbitrary")return-1;let n=this.variants.get(e.root).order,t=this.variants.get(r.root).order,o=n-t;if(o!==0)return o;if(e.
kind==="compound"&&r.kind==="compound"){let d=this.compare(e.variant,r.variant);return d!==0?d:e.modifier&&r.modifier?e.modifier.value<r.modifier.value?-1:1:e.modifier?1:r.modifier?-1:0}let a=this.compareFns.
get(n);if(a!==void 0)return a(e,r);if(e.root!==r.root)return e.root<r.root?-1:1;let i=e.value,u=r.value;return i===null?-1:u===null||i.kind==="arbitrary"&&u.kind!=="arbitrary"?1:i.kind!=="arbitrary"&&
u.kind==="arbitrary"||i.value<u.value?-1:1}keys(){return this.variants.keys()}entries(){return this.variants.entries()}set(e,{kind:r,applyFn:n,compounds:t,compoundsWith:o,order:a}){let i=this.variants.
get(e);i?Object.assign(i,{kind:r,applyFn:n,compounds:t}):(a===void 0&&(this.lastOrder=this.nextOrder(),a=this.lastOrder),this.variants.set(e,{kind:r,applyFn:n,order:a,compoundsWith:o,compounds:t}))}nextOrder(){
return this.groupOrder??this.lastOrder+1}};function Ie(e){let r=0;for(let n of e){if(n[0]==="@"){if(!n.startsWith("@media")&&!n.startsWith("@supports")&&!n.startsWith("@container"))return 0;r|=1;continue}
if(n.includes("::"))return 0;r|=2}return r}function oa(e){let r=new na;function n(c,p,{compounds:h}={}){h=h??Ie(p),r.static(c,f=>{f.nodes=p.map(g=>re(g,f.nodes))},{compounds:h})}n("*",[":is(& > *)"],{
compounds:0}),n("**",[":is(& *)"],{compounds:0});function t(c,p){return p.map(h=>{if(c==="@container"){let f=Z(h.trim());return f.length>=1&&f[0].kind==="function"?`not ${h}`:f.length>=3&&f[0].kind===
"word"&&f[0].value==="not"&&f[2].kind==="function"?(f.splice(0,2),q(f)):f.length>=5&&f[0].kind==="word"&&f[2].kind==="word"&&f[2].value==="not"&&f[4].kind==="function"?(f.splice(2,2),q(f)):f.length>=3&&
f[0].kind==="word"&&f[0].value!=="not"&&f[2].kind==="function"?(f.splice(1,0,{kind:"separator",value:" "},{kind:"word",value:"not"}),q(f)):`not ${h}`}else{h=h.trim();let f=I(h," ");return f[0]==="not"?
f.slice(1).join(" "):`not ${h}`}})}let o=["@media","@supports","@container"];function a(c){for(let p of o){if(p!==c.name)continue;let h=I(c.params,",");return h.length>1?null:(h=t(c.name,h),Y(c.name,h.
join(", ")))}return null}function i(c){return c.includes("::")?null:`&:not(${I(c,",").map(p=>(p=p.replaceAll("&","*"),p)).join(", ")})`}r.compound("not",3,(c,p)=>{if(p.variant.kind==="arbitrary"&&p.variant.
relative||p.modifier)return null;let h=!1;if(_([c],(f,g)=>{if(f.kind!=="rule"&&f.kind!=="at-rule"||f.nodes.length>0)return j.Continue;let v=[],b=[],w=g.path();w.push(f);for(let A of w)A.kind==="at-rul\
e"?v.push(A):A.kind==="rule"&&b.push(A);if(v.length>1||b.length>1)return j.Stop;let $=[];for(let A of b){let y=i(A.selector);if(!y)return h=!1,j.Stop;$.push(J(y,[]))}for(let A of v){let y=a(A);if(!y)return h=
!1,j.Stop;$.push(y)}return Object.assign(c,J("&",$)),h=!0,j.Skip}),c.kind==="rule"&&c.selector==="&"&&c.nodes.length===1&&Object.assign(c,c.nodes[0]),!h)return null}),r.suggest("not",()=>Array.from(r.
keys()).filter(c=>r.compoundsWith("not",c))),r.compound("group",2,(c,p)=>{if(p.variant.kind==="arbitrary"&&p.variant.relative)return null;let h=p.modifier?`:where(.${e.prefix?`${e.prefix}\\:`:""}group\
\\/${p.modifier.value})`:`:where(.${e.prefix?`${e.prefix}\\:`:""}group)`,f=!1;if(_([c],(g,v)=>{if(g.kind!=="rule")return j.Continue;for(let w of v.path())if(w.kind==="rule")return f=!1,j.Stop;let b=g.
selector.replaceAll("&",h);I(b,",").length>1&&(b=`:is(${b})`),g.selector=`:is(${b} &)`,f=!0}),!f)return null}),r.suggest("group",()=>Array.from(r.keys()).filter(c=>r.compoundsWith("group",c))),r.compound(
"peer",2,(c,p)=>{if(p.variant.kind==="arbitrary"&&p.variant.relative)return null;let h=p.modifier?`:where(.${e.prefix?`${e.prefix}\\:`:""}peer\\/${p.modifier.value})`:`:where(.${e.prefix?`${e.prefix}\\\
:`:""}peer)`,f=!1;if(_([c],(g,v)=>{if(g.kind!=="rule")return j.Continue;for(let w of v.path())if(w.kind==="rule")return f=!1,j.Stop;let b=g.selector.replaceAll("&",h);I(b,",").length>1&&(b=`:is(${b})`),
g.selector=`:is(${b} ~ &)`,f=!0}),!f)return null}),r.suggest("peer",()=>Array.from(r.keys()).filter(c=>r.compoundsWith("peer",c))),n("first-letter",["&::first-letter"]),n("first-line",["&::first-line"]),
n("marker",["& *::marker","&::marker","& *::-webkit-details-marker","&::-webkit-details-marker"]),n("selection",["& *::selection","&::selection"]),n("file",["&::file-selector-button"]),n("placeholder",
["&::placeholder"]),n("backdrop",["&::backdrop"]),n("details-content",["&::details-content"]);{let c=function(){return H([Y("@property","--tw-content",[s("syntax",'"*"'),s("initial-value",'""'),s("inh\
erits","false")])])};var u=c;r.static("before",p=>{p.nodes=[J("&::before",[c(),s("content","var(--tw-content)"),...p.nodes])]},{compounds:0}),r.static("after",p=>{p.nodes=[J("&::after",[c(),s("content",
"var(--tw-content)"),...p.nodes])]},{compounds:0})}n("first",["&:first-child"]),n("last",["&:last-child"]),n("only",["&:only-child"]),n("odd",["&:nth-child(odd)"]),n("even",["&:nth-child(even)"]),n("f\
irst-of-type",["&:first-of-type"]),n("last-of-type",["&:last-of-type"]),n("only-of-type",["&:only-of-type"]),n("visited",["&:visited"]),n("target",["&:target"]),n("open",["&:is([open], :popover-open, \
:open)"]),n("default",["&:default"]),n("checked",["&:checked"]),n("indeterminate",["&:indeterminate"]),n("placeholder-shown",["&:placeholder-shown"]),n("autofill",["&:autofill"]),n("optional",["&:opti\
onal"]),n("required",["&:required"]),n("valid",["&:valid"]),n("invalid",["&:invalid"]),n("user-valid",["&:user-valid"]),n("user-invalid",["&:user-invalid"]),n("in-range",["&:in-range"]),n("out-of-rang\
e",["&:out-of-range"]),n("read-only",["&:read-only"]),n("empty",["&:empty"]),n("focus-within",["&:focus-within"]),r.static("hover",c=>{c.nodes=[J("&:hover",[Y("@media","(hover: hover)",c.nodes)])]}),n(
"focus",["&:focus"]),n("focus-visible",["&:focus-visible"]),n("active",["&:active"]),n("enabled",["&:enabled"]),n("disabled",["&:disabled"]),n("inert",["&:is([inert], [inert] *)"]),r.compound("in",2,(c,p)=>{
if(p.modifier)return null;let h=!1;if(_([c],(f,g)=>{if(f.kind!=="rule")return j.Continue;for(let v of g.path())if(v.kind==="rule")return h=!1,j.Stop;f.selector=`:where(${f.selector.replaceAll("&","*")}\
) &`,h=!0}),!h)return null}),r.suggest("in",()=>Array.from(r.keys()).filter(c=>r.compoundsWith("in",c))),r.compound("has",2,(c,p)=>{if(p.modifier)return null;let h=!1;if(_([c],(f,g)=>{if(f.kind!=="rul\
e")return j.Continue;for(let v of g.path())if(v.kind==="rule")return h=!1,j.Stop;f.selector=`&:has(${f.selector.replaceAll("&","*")})`,h=!0}),!h)return null}),r.suggest("has",()=>Array.from(r.keys()).
filter(c=>r.compoundsWith("has",c))),r.functional("aria",(c,p)=>{if(!p.value||p.modifier)return null;if(p.value.kind==="arbitrary"){let h=`[aria-${mn(p.value.value)}]`;if(ct(h)===null)return null;c.nodes=
[J(`&${h}`,c.nodes)]}else{let h=`[aria-${p.value.value}="true"]`;if(ct(h)===null)return null;c.nodes=[J(`&${h}`,c.nodes)]}}),r.suggest("aria",()=>["busy","checked","disabled","expanded","hidden","pres\
sed","readonly","required","selected"]),r.functional("data",(c,p)=>{if(!p.value||p.modifier)return null;let h=`[data-${mn(p.value.value)}]`;if(ct(h)===null)return null;c.nodes=[J(`&${h}`,c.nodes)]}),r.
functional("nth",(c,p)=>{if(!p.value||p.modifier||p.value.kind==="named"&&!N(p.value.value))return null;c.nodes=[J(`&:nth-child(${p.value.value})`,c.nodes)]}),r.functional("nth-last",(c,p)=>{if(!p.value||
p.modifier||p.value.kind==="named"&&!N(p.value.value))return null;c.nodes=[J(`&:nth-last-child(${p.value.value})`,c.nodes)]}),r.functional("nth-of-type",(c,p)=>{if(!p.value||p.modifier||p.value.kind===
"named"&&!N(p.value.value))return null;c.nodes=[J(`&:nth-of-type(${p.value.value})`,c.nodes)]}),r.functional("nth-last-of-type",(c,p)=>{if(!p.value||p.modifier||p.value.kind==="named"&&!N(p.value.value))
return null;c.nodes=[J(`&:nth-last-of-type(${p.value.value})`,c.nodes)]}),r.functional("supports",(c,p)=>{if(!p.value||p.modifier)return null;let h=p.value.value;if(h===null)return null;if(/^[\w-]*\s*\(/.
test(h)){let f=!1,g=Z(h);_(g,b=>{if(b.kind==="function"){if(b.value==="selector")return j.Skip;(b.value==="and"||b.value==="or"||b.value==="not")&&(f=!0,b.value=` ${b.value} `)}});let v=f?q(g):h;c.nodes=
[Y("@supports",v,c.nodes)];return}h.includes(":")||(h=`${h}: var(--tw)`),(h[0]!=="("||h[h.length-1]!==")")&&(h=`(${h})`),c.nodes=[Y("@supports",h,c.nodes)]},{compounds:1}),n("motion-safe",["@media (pr\
efers-reduced-motion: no-preference)"]),n("motion-reduce",["@media (prefers-reduced-motion: reduce)"]),n("contrast-more",["@media (prefers-contrast: more)"]),n("contrast-less",["@media (prefers-contra\
st: less)"]);{let c=function(p,h,f,g){if(p===h)return 0;let v=g.get(p);if(v===null)return f==="asc"?-1:1;let b=g.get(h);return b===null?f==="asc"?1:-1:pt(v,b,f)};var d=c;{let p=e.namespace("--breakpoi\
nt"),h=new L(f=>{switch(f.kind){case"static":return e.resolveValue(f.root,["--breakpoint"])??null;case"functional":{if(!f.value||f.modifier)return null;let g=null;return f.value.kind==="arbitrary"?g=f.
value.value:f.value.kind==="named"&&(g=e.resolveValue(f.value.value,["--breakpoint"])),!g||g.includes("var(")?null:g}case"arbitrary":case"compound":return null}});r.group(()=>{r.functional("max",(f,g)=>{
if(g.modifier)return null;let v=h.get(g);if(v===null)return null;f.nodes=[Y("@media",`(width < ${v})`,f.nodes)]},{compounds:1})},(f,g)=>c(f,g,"desc",h)),r.suggest("max",()=>Array.from(p.keys()).filter(
f=>f!==null)),r.group(()=>{for(let[f,g]of e.namespace("--breakpoint"))f!==null&&r.static(f,v=>{v.nodes=[Y("@media",`(width >= ${g})`,v.nodes)]},{compounds:1});r.functional("min",(f,g)=>{if(g.modifier)
return null;let v=h.get(g);if(v===null)return null;f.nodes=[Y("@media",`(width >= ${v})`,f.nodes)]},{compounds:1})},(f,g)=>c(f,g,"asc",h)),r.suggest("min",()=>Array.from(p.keys()).filter(f=>f!==null))}
{let p=e.namespace("--container"),h=new L(f=>{switch(f.kind){case"functional":{if(f.value===null)return null;let g=null;return f.value.kind==="arbitrary"?g=f.value.value:f.value.kind==="named"&&(g=e.resolveValue(
f.value.value,["--container"])),!g||g.includes("var(")?null:g}case"static":case"arbitrary":case"compound":return null}});r.group(()=>{r.functional("@max",(f,g)=>{let v=h.get(g);if(v===null)return null;
f.nodes=[Y("@container",g.modifier?`${g.modifier.value} (width < ${v})`:`(width < ${v})`,f.nodes)]},{compounds:1})},(f,g)=>c(f,g,"desc",h)),r.suggest("@max",()=>Array.from(p.keys()).filter(f=>f!==null)),
r.group(()=>{r.functional("@",(f,g)=>{let v=h.get(g);if(v===null)return null;f.nodes=[Y("@container",g.modifier?`${g.modifier.value} (width >= ${v})`:`(width >= ${v})`,f.nodes)]},{compounds:1}),r.functional(
"@min",(f,g)=>{let v=h.get(g);if(v===null)return null;f.nodes=[Y("@container",g.modifier?`${g.modifier.value} (width >= ${v})`:`(width >= ${v})`,f.nodes)]},{compounds:1})},(f,g)=>c(f,g,"asc",h)),r.suggest(
"@min",()=>Array.from(p.keys()).filter(f=>f!==null)),r.suggest("@",()=>Array.from(p.keys()).filter(f=>f!==null))}}return n("portrait",["@media (orientation: portrait)"]),n("landscape",["@media (orient\
ation: landscape)"]),n("ltr",['&:where(:dir(ltr), [dir="ltr"], [dir="ltr"] *)']),n("rtl",['&:where(:dir(rtl), [dir="rtl"], [dir="rtl"] *)']),n("dark",["@media (prefers-color-scheme: dark)"]),n("starti\
ng",["@starting-style"]),n("print",["@media print"]),n("forced-colors",["@media (forced-colors: active)"]),n("inverted-colors",["@media (inverted-colors: inverted)"]),n("pointer-none",["@media (pointe\
r: none)"]),n("pointer-coarse",["@media (pointer: coarse)"]),n("pointer-fine",["@media (pointer: fine)"]),n("any-pointer-none",["@media (any-pointer: none)"]),n("any-pointer-coarse",["@media (any-poin\
ter: coarse)"]),n("any-pointer-fine",["@media (any-pointer: fine)"]),n("noscript",["@media (scripting: none)"]),r}function mn(e){if(e.includes("=")){let[r,...n]=I(e,"="),t=n.join("=").trim();if(t[0]===
"'"||t[0]==='"')return e;if(t.length>1){let o=t[t.length-1];if(t[t.length-2]===" "&&(o==="i"||o==="I"||o==="s"||o==="S"))return`${r}="${t.slice(0,-2)}" ${o}`}return`${r}="${t}"`}return e}function xt(e,r){
_(e,n=>{if(n.kind==="at-rule"&&n.name==="@slot")return j.ReplaceSkip(r);if(n.kind==="at-rule"&&(n.name==="@keyframes"||n.name==="@property"))return Object.assign(n,H([Y(n.name,n.params,n.nodes)])),j.Skip})}
function ur(e,r){let n=0;return _(e,t=>{if(t.kind!=="at-rule"||t.name!=="@variant")return;let o=[],a=I(t.params,",");for(let[i,u]of a.entries()){let d=J("&",i===a.length-1?t.nodes:t.nodes.map(ue)),c=I(
u,":");for(let p=c.length-1;p>=0;--p){let h=c[p].trim();if(!h)throw new Error("Cannot use `@variant` with empty variant");let f=r.parseVariant(h);if(f===null)throw new Error(`Cannot use \`@variant\` wit\
h unknown variant: ${h}`);if(St(d,f,r.variants)===null)throw new Error(`Cannot use \`@variant\` with variant: ${h}`)}d.selector==="&"?o.push(...d.nodes):o.push(d)}return n|=32,j.Replace(o)}),n}function ia(e,r){
let n=ji(e),t=oa(e),o=new L(g=>gi(g,f)),a=null,i=-1,u=new L(g=>Array.from(mi(g,f))),d=new L(g=>new L(v=>{let b=la(v,f,g);try{let w=b.map($=>$.node);or(w,f),ur(w,f)}catch{return[]}return b})),c=new L(g=>{
for(let v of On(g))e.markUsedVariable(v)});function p(g){let v=[];for(let b of g){let w=!0,{astNodes:$}=cr([b],f,{onInvalidCandidate(){w=!1}});r&&_($,A=>(A.src??=r,j.Continue)),$=si($,f,0),v.push(w?$:
[])}return v}function h(g){return p(g).map(v=>v.length>0?$e(v):null)}let f={theme:e,utilities:n,variants:t,invalidCandidates:new Set,important:!1,candidatesToCss:h,candidatesToAst:p,getClassOrder(g){return ra(
this,g)},getClassList(){return Ql(this)},getVariants(){return ta(this)},parseCandidate(g){return u.get(g)},parseVariant(g){return o.get(g)},compileAstNodes(g,v=1){return d.get(v).get(g)},printCandidate(g){
return vi(f,g)},printVariant(g){return rr(g)},getVariantOrder(){if(a!==null&&i===o.size)return a;let g=Array.from(o.values());g.sort(($,A)=>this.variants.compare($,A));let v=new Map,b,w=0;for(let $ of g)
$!==null&&(b!==void 0&&this.variants.compare(b,$)!==0&&w++,v.set($,w),b=$);return a=v,i=o.size,v},resolveThemeValue(g,v=!0){let b=g.lastIndexOf("/"),w=null;b!==-1&&(w=g.slice(b+1).trim(),g=g.slice(0,b).
trim());let $=e.resolve(null,[g],v?1:0)??void 0;return w&&$?oe($,w):$},trackUsedVariables(g){c.get(g)},canonicalizeCandidates(g,v){return ul(this,g,v)},storage:{}};return f}var gn=["container-type","p\
ointer-events","visibility","position","inset","inset-inline","inset-block","inset-inline-start","inset-inline-end","inset-block-start","inset-block-end","top","right","bottom","left","isolation","z-i\
ndex","order","grid-column","grid-column-start","grid-column-end","grid-row","grid-row-start","grid-row-end","float","clear","--tw-container-component","margin","margin-inline","margin-block","margin-\
inline-start","margin-inline-end","margin-block-start","margin-block-end","margin-top","margin-right","margin-bottom","margin-left","box-sizing","display","field-sizing","aspect-ratio","height","max-h\
eight","min-height","width","max-width","min-width","flex","flex-shrink","flex-grow","flex-basis","table-layout","caption-side","border-collapse","border-spacing","transform-origin","translate","--tw-\
translate-x","--tw-translate-y","--tw-translate-z","scale","--tw-scale-x","--tw-scale-y","--tw-scale-z","rotate","--tw-rotate-x","--tw-rotate-y","--tw-rotate-z","--tw-skew-x","--tw-skew-y","transform",
"zoom","animation","cursor","touch-action","--tw-pan-x","--tw-pan-y","--tw-pinch-zoom","resize","scroll-snap-type","--tw-scroll-snap-strictness","scroll-snap-align","scroll-snap-stop","scroll-margin",
"scroll-margin-inline","scroll-margin-block","scroll-margin-inline-start","scroll-margin-inline-end","scroll-margin-block-start","scroll-margin-block-end","scroll-margin-top","scroll-margin-right","sc\
roll-margin-bottom","scroll-margin-left","scroll-padding","scroll-padding-inline","scroll-padding-block","scroll-padding-inline-start","scroll-padding-inline-end","scroll-padding-block-start","scroll-\
padding-block-end","scroll-padding-top","scroll-padding-right","scroll-padding-bottom","scroll-padding-left","scrollbar-width","scrollbar-color","scrollbar-gutter","list-style-position","list-style-ty\
pe","list-style-image","appearance","columns","break-before","break-inside","break-after","grid-auto-columns","grid-auto-flow","grid-auto-rows","grid-template-columns","grid-template-rows","flex-direc\
tion","flex-wrap","place-content","place-items","align-content","align-items","justify-content","justify-items","gap","column-gap","row-gap","--tw-space-x-reverse","--tw-space-y-reverse","divide-x-wid\
th","divide-y-width","--tw-divide-y-reverse","divide-style","divide-color","place-self","align-self","justify-self","overflow","overflow-x","overflow-y","overscroll-behavior","overscroll-behavior-x","\
overscroll-behavior-y","scroll-behavior","border-radius","border-start-radius","border-end-radius","border-top-radius","border-right-radius","border-bottom-radius","border-left-radius","border-start-s\
tart-radius","border-start-end-radius","border-end-end-radius","border-end-start-radius","border-top-left-radius","border-top-right-radius","border-bottom-right-radius","border-bottom-left-radius","bo\
rder-width","border-inline-width","border-block-width","border-inline-start-width","border-inline-end-width","border-block-start-width","border-block-end-width","border-top-width","border-right-width",
"border-bottom-width","border-left-width","border-style","border-inline-style","border-block-style","border-inline-start-style","border-inline-end-style","border-block-start-style","border-block-end-s\
tyle","border-top-style","border-right-style","border-bottom-style","border-left-style","border-color","border-inline-color","border-block-color","border-inline-start-color","border-inline-end-color",
"border-block-start-color","border-block-end-color","border-top-color","border-right-color","border-bottom-color","border-left-color","background-color","background-image","--tw-gradient-position","--\
tw-gradient-stops","--tw-gradient-via-stops","--tw-gradient-from","--tw-gradient-from-position","--tw-gradient-via","--tw-gradient-via-position","--tw-gradient-to","--tw-gradient-to-position","mask-im\
age","--tw-mask-top","--tw-mask-top-from-color","--tw-mask-top-from-position","--tw-mask-top-to-color","--tw-mask-top-to-position","--tw-mask-right","--tw-mask-right-from-color","--tw-mask-right-from-\
position","--tw-mask-right-to-color","--tw-mask-right-to-position","--tw-mask-bottom","--tw-mask-bottom-from-color","--tw-mask-bottom-from-position","--tw-mask-bottom-to-color","--tw-mask-bottom-to-po\
sition","--tw-mask-left","--tw-mask-left-from-color","--tw-mask-left-from-position","--tw-mask-left-to-color","--tw-mask-left-to-position","--tw-mask-linear","--tw-mask-linear-position","--tw-mask-lin\
ear-from-color","--tw-mask-linear-from-position","--tw-mask-linear-to-color","--tw-mask-linear-to-position","--tw-mask-radial","--tw-mask-radial-shape","--tw-mask-radial-size","--tw-mask-radial-positi\
on","--tw-mask-radial-from-color","--tw-mask-radial-from-position","--tw-mask-radial-to-color","--tw-mask-radial-to-position","--tw-mask-conic","--tw-mask-conic-position","--tw-mask-conic-from-color",
"--tw-mask-conic-from-position","--tw-mask-conic-to-color","--tw-mask-conic-to-position","box-decoration-break","background-size","background-attachment","background-clip","background-position","backg\
round-repeat","background-origin","mask-composite","mask-mode","mask-type","mask-size","mask-clip","mask-position","mask-repeat","mask-origin","fill","stroke","stroke-width","object-fit","object-posit\
ion","padding","padding-inline","padding-block","padding-inline-start","padding-inline-end","padding-block-start","padding-block-end","padding-top","padding-right","padding-bottom","padding-left","tex\
t-align","text-indent","vertical-align","font-family","font-feature-settings","font-size","line-height","font-weight","letter-spacing","text-wrap","overflow-wrap","word-break","text-overflow","hyphens",
"white-space","tab-size","color","text-transform","font-style","font-stretch","font-variant-numeric","text-decoration-line","text-decoration-color","text-decoration-style","text-decoration-thickness",
"text-underline-offset","-webkit-font-smoothing","placeholder-color","caret-color","accent-color","color-scheme","opacity","background-blend-mode","mix-blend-mode","box-shadow","--tw-shadow","--tw-sha\
dow-color","--tw-ring-shadow","--tw-ring-color","--tw-inset-shadow","--tw-inset-shadow-color","--tw-inset-ring-shadow","--tw-inset-ring-color","--tw-ring-offset-width","--tw-ring-offset-color","outlin\
e","outline-width","outline-offset","outline-color","--tw-blur","--tw-brightness","--tw-contrast","--tw-drop-shadow","--tw-grayscale","--tw-hue-rotate","--tw-invert","--tw-saturate","--tw-sepia","filt\
er","--tw-backdrop-blur","--tw-backdrop-brightness","--tw-backdrop-contrast","--tw-backdrop-grayscale","--tw-backdrop-hue-rotate","--tw-backdrop-invert","--tw-backdrop-opacity","--tw-backdrop-saturate",
"--tw-backdrop-sepia","backdrop-filter","transition-property","transition-behavior","transition-delay","transition-duration","transition-timing-function","will-change","contain","content","forced-colo\
r-adjust"];function cr(e,r,{onInvalidCandidate:n,respectImportant:t}={}){let o=new Map,a=[],i=new Map;for(let c of e){if(r.invalidCandidates.has(c)){n?.(c);continue}let p=r.parseCandidate(c);if(p.length===
0){n?.(c);continue}i.set(c,p)}let u=0;(t??!0)&&(u|=1);let d=i.size>1?r.getVariantOrder():null;for(let[c,p]of i){let h=!1;for(let f of p){let g=r.compileAstNodes(f,u);if(g.length!==0){h=!0;for(let{node:v,
propertySort:b}of g){let w=0n;if(d!==null)for(let $ of f.variants)w|=1n<<BigInt(d.get($));o.set(v,{properties:b,variants:w,candidate:c}),a.push(v)}}}h||n?.(c)}return a.sort((c,p)=>{let h=o.get(c),f=o.
get(p);if(h.variants-f.variants!==0n)return Number(h.variants-f.variants);let g=0;for(;g<h.properties.order.length&&g<f.properties.order.length&&h.properties.order[g]===f.properties.order[g];)g+=1;return(h.
properties.order[g]??1/0)-(f.properties.order[g]??1/0)||f.properties.count-h.properties.count||Un(h.candidate,f.candidate)}),{astNodes:a,nodeSorting:o}}function la(e,r,n){let t=aa(e,r);if(t.length===0)
return[];let o=r.important&&!!(n&1),a=[],i=`.${He(e.raw)}`;for(let u of t){let d=sa(u);(e.important||o)&&ro(u);let c={kind:"rule",selector:i,nodes:u};for(let p of e.variants)if(St(c,p,r.variants)===null)
return[];a.push({node:c,propertySort:d})}return a}function St(e,r,n,t=0){if(r.kind==="arbitrary"){if(r.relative&&t===0)return null;let a=re(r.selector,e.nodes);a.kind==="at-rule"&&a.name==="@scope"&&(a.
nodes=[ie({source:"user"},e.nodes)],a=ie({source:"variant"},[a])),e.nodes=[a];return}let{applyFn:o}=n.get(r.root);if(r.kind==="compound"){let a=Y("@slot");if(St(a,r.variant,n,t+1)===null||r.root==="no\
t"&&a.nodes.length>1)return null;for(let i of a.nodes)if(i.kind!=="rule"&&i.kind!=="at-rule"||o(i,r)===null)return null;_(a.nodes,i=>{if((i.kind==="rule"||i.kind==="at-rule")&&i.nodes.length<=0)return i.
nodes=e.nodes,j.Skip}),e.nodes=a.nodes;return}if(o(e,r)===null)return null}function vn(e){let r=e.options?.types??[];return r.length>1&&r.includes("any")}function aa(e,r){if(e.kind==="arbitrary"){let i=e.
value;return e.modifier&&(i=ee(i,e.modifier,r.theme)),i===null?[]:[[s(e.property,i)]]}let n=r.utilities.get(e.root)??[],t=[],o=n.filter(i=>!vn(i));for(let i of o){if(i.kind!==e.kind)continue;let u=i.compileFn(
e);if(u!==void 0){if(u===null){if(i.options?.types?.length)return t;continue}t.push(u)}}if(t.length>0)return t;let a=n.filter(i=>vn(i));for(let i of a){if(i.kind!==e.kind)continue;let u=i.compileFn(e);
if(u!==void 0){if(u===null){if(i.options?.types?.length)return t;continue}t.push(u)}}return t}function ro(e){for(let r of e)r.kind!=="at-root"&&(r.kind==="declaration"?r.important=!0:(r.kind==="rule"||
r.kind==="at-rule")&&ro(r.nodes))}function sa(e){let r=new Set,n=0,t=e.slice(),o=!1;for(;t.length>0;){let a=t.shift();if(a.kind==="declaration"){if(a.value===void 0||(n++,o))continue;if(a.property==="\
--tw-sort"){let u=gn.indexOf(a.value??"");if(u!==-1){r.add(u),o=!0;continue}}let i=gn.indexOf(a.property);i!==-1&&r.add(i)}else if(a.kind==="rule"||a.kind==="at-rule")for(let i of a.nodes)t.push(i)}return{
order:Array.from(r).sort((a,i)=>a-i),count:n}}function Pe(e,r){let n=0,t=re("&",e),o=new Set,a=new L(()=>new Set),i=new L(()=>new Set);_([t],(h,f)=>{if(h.kind==="at-rule"){if(h.name==="@keyframes")return _(
h.nodes,g=>{if(g.kind==="at-rule"&&g.name==="@apply")throw new Error("You cannot use `@apply` inside `@keyframes`.")}),j.Skip;if(h.name==="@utility"){let g=h.params.replace(/-\*$/,"");i.get(g).add(h),
_(h.nodes,v=>{if(!(v.kind!=="at-rule"||v.name!=="@apply")){o.add(h);for(let b of kn(v,r))a.get(h).add(b)}});return}if(h.name==="@apply"){if(f.parent===null)return;n|=1,o.add(f.parent);for(let g of kn(
h,r))for(let v of f.path())o.has(v)&&a.get(v).add(g)}}});let u=new Set,d=[],c=new Set;function p(h,f=[]){if(!u.has(h)){if(c.has(h)){let g=f[(f.indexOf(h)+1)%f.length];throw h.kind==="at-rule"&&h.name===
"@utility"&&g.kind==="at-rule"&&g.name==="@utility"&&_(h.nodes,v=>{if(v.kind!=="at-rule"||v.name!=="@apply")return;let b=v.params.split(/\s+/g);for(let w of b)for(let $ of r.parseCandidate(w))switch($.
kind){case"arbitrary":break;case"static":case"functional":if(g.params.replace(/-\*$/,"")===$.root)throw new Error(`You cannot \`@apply\` the \`${w}\` utility here because it creates a circular dependen\
cy.`);break;default:}}),new Error(`Circular dependency detected:

${$e([h])}
Relies on:

${$e([g])}`)}c.add(h);for(let g of a.get(h))for(let v of i.get(g))f.push(h),p(v,f),f.pop();u.add(h),c.delete(h),d.push(h)}}for(let h of o)p(h);for(let h of d)"nodes"in h&&_(h.nodes,f=>{if(f.kind!=="at\
-rule"||f.name!=="@apply")return;let g=f.params.split(/(\s+)/g),v={},b=[],w=[],$=0;for(let[A,y]of g.entries())A%2===0&&(y[0]==="-"&&y[1]==="-"?w.push(y):b.push(y),v[y]=$),$+=y.length;if(w.length){if(b.
length===0)return j.Skip;let A=w.join(" ");throw new Error(`You cannot use \`@apply\` with both mixins and utilities. Please move \`@apply ${A}\` into a separate rule.`)}if(f.nodes.length>0&&b.length){
let A=b.join(" ");throw new Error(`The rule \`@apply ${A}\` must not have a body.`)}{let A=Object.keys(v),y=cr(A,r,{respectImportant:!1,onInvalidCandidate:K=>{if(r.theme.prefix&&!K.startsWith(r.theme.
prefix))throw new Error(`Cannot apply unprefixed utility class \`${K}\`. Did you mean \`${r.theme.prefix}:${K}\`?`);if(r.invalidCandidates.has(K))throw new Error(`Cannot apply utility class \`${K}\` be\
cause it has been explicitly disabled: https://tailwindcss.com/docs/detecting-classes-in-source-files#explicitly-excluding-classes`);let E=I(K,":");if(E.length>1){let B=E.pop();if(r.candidatesToCss([B])[0]){
let F=r.candidatesToCss(E.map(M=>`${M}:[--tw-variant-check:1]`)),R=E.filter((M,G)=>F[G]===null);if(R.length>0){if(R.length===1)throw new Error(`Cannot apply utility class \`${K}\` because the ${R.map(
M=>`\`${M}\``)} variant does not exist.`);{let M=new Intl.ListFormat("en",{style:"long",type:"conjunction"});throw new Error(`Cannot apply utility class \`${K}\` because the ${M.format(R.map(G=>`\`${G}\
\``))} variants do not exist.`)}}}}throw r.theme.size===0?new Error(`Cannot apply unknown utility class \`${K}\`. Are you using CSS modules or similar and missing \`@reference\`? https://tailwindcss.com/\
docs/functions-and-directives#reference-directive`):new Error(`Cannot apply unknown utility class \`${K}\``)}}),V=f.src,D=y.astNodes.map(K=>{let E=y.nodeSorting.get(K)?.candidate,B=E?v[E]:void 0;if(K=
ue(K),!V||!E||B===void 0)return _([K],R=>{R.src=V}),K;let F=[V[0],V[1],V[2]];return F[1]+=7+B,F[2]=F[1]+E.length,_([K],R=>{R.src=F}),K}),W=[];for(let K of D)if(K.kind==="rule")for(let E of K.nodes)W.push(
E);else W.push(K);return j.Replace(W)}});return n}function*kn(e,r){for(let n of e.params.split(/\s+/g))for(let t of r.parseCandidate(n))switch(t.kind){case"arbitrary":break;case"static":case"functiona\
l":yield t.root;break;default:}}async function no(e,r,n,t=0,o=!1){let a=0,i=[];return _(e,u=>{if(u.kind==="at-rule"&&(u.name==="@import"||u.name==="@reference")){let d=ua(Z(u.params));if(d===null)return;
u.name==="@reference"&&(d.media="reference"),a|=2;let{uri:c,layer:p,media:h,supports:f}=d;if(c.startsWith("data:")||c.startsWith("http://")||c.startsWith("https://"))return;let g=ie({},[]);return i.push(
(async()=>{if(t>100)throw new Error(`Exceeded maximum recursion depth while resolving \`${c}\` in \`${r}\`)`);let v=await n(c,r),b=Xt(v.content,{from:o?v.path:void 0});await no(b,v.base,n,t+1,o),g.nodes=
ca(u,[ie({base:v.base},b)],p,h,f)})()),j.ReplaceSkip(g)}}),i.length>0&&await Promise.all(i),a}function ua(e){let r,n=null,t=null,o=null;for(let a=0;a<e.length;a++){let i=e[a];if(i.kind!=="separator"){
if(i.kind==="word"&&!r){if(!i.value||i.value[0]!=='"'&&i.value[0]!=="'")return null;r=i.value.slice(1,-1);continue}if(i.kind==="function"&&i.value.toLowerCase()==="url"||!r)return null;if((i.kind==="w\
ord"||i.kind==="function")&&i.value.toLowerCase()==="layer"){if(n)return null;if(o)throw new Error("`layer(\u2026)` in an `@import` should come before any other functions or conditions");"nodes"in i?n=
q(i.nodes):n="";continue}if(i.kind==="function"&&i.value.toLowerCase()==="supports"){if(o)return null;o=q(i.nodes);continue}t=q(e.slice(a));break}}return r?{uri:r,layer:n,media:t,supports:o}:null}function ca(e,r,n,t,o){
let a=r;if(n!==null){let i=Y("@layer",n,a);i.src=e.src,a=[i]}if(t!==null){let i=Y("@media",t,a);i.src=e.src,a=[i]}if(o!==null){let i=Y("@supports",o[0]==="("?o:`(${o})`,a);i.src=e.src,a=[i]}return a}function Be(e){
if(Object.prototype.toString.call(e)!=="[object Object]")return!1;let r=Object.getPrototypeOf(e);return r===null||Object.getPrototypeOf(r)===null}function dr(e,r,n,t=[]){for(let o of r)if(o!=null)for(let a of Reflect.
ownKeys(o)){t.push(a);let i=n(e[a],o[a],t);i!==void 0?e[a]=i:!Be(e[a])||!Be(o[a])?e[a]=o[a]:e[a]=dr({},[e[a],o[a]],n,t),t.pop()}return e}function oo(e,r,n){return function(t,o){let a=t.lastIndexOf("/"),
i=null;a!==-1&&(i=t.slice(a+1).trim(),t=t.slice(0,a).trim());let u=(()=>{let d=wt(t),[c,p]=da(e.theme,d),h=n(wn(r()??{},d)??null);if(typeof h=="string"&&(h=h.replace("<alpha-value>","1")),typeof c!="o\
bject")return typeof p!="object"&&p&4?h??c:c;if(h!==null&&typeof h=="object"&&!Array.isArray(h)){let f=dr({},[h],(g,v)=>v);if(c===null&&Object.hasOwn(h,"__CSS_VALUES__")){let g={};for(let v in h.__CSS_VALUES__)
g[v]=h[v],delete f[v];c=g}for(let g in c)g!=="__CSS_VALUES__"&&(h?.__CSS_VALUES__?.[g]&4&&wn(f,g.split("-"))!==void 0||(f[Ze(g)]=c[g]));return f}if(Array.isArray(c)&&Array.isArray(p)&&Array.isArray(h)){
let f=c[0],g=c[1];p[0]&4&&(f=h[0]??f);for(let v of Object.keys(g))p[1][v]&4&&(g[v]=h[1][v]??g[v]);return[f,g]}return d.length>1&&c!==null&&typeof c=="object"&&!Array.isArray(c)&&"DEFAULT"in c?c.DEFAULT:
c??h})();return i&&typeof u=="string"&&(u=oe(u,i)),u??o}}function da(e,r){if(r.length===1&&r[0].startsWith("--"))return[e.get([r[0]]),e.getOptions(r[0])];let n=gt(r),t=new Map,o=new L(()=>new Map),a=e.
namespace(`--${n}`);if(a.size===0)return[null,0];let i=new Map;for(let[p,h]of a){if(!p||!p.includes("--")){t.set(p,h),i.set(p,e.getOptions(p?`--${n}-${p}`:`--${n}`));continue}let f=p.indexOf("--"),g=p.
slice(0,f),v=p.slice(f+2);v=v.replace(/-([a-z])/g,(b,w)=>w.toUpperCase()),o.get(g===""?null:g).set(v,[h,e.getOptions(`--${n}${p}`)])}let u=e.getOptions(`--${n}`);for(let[p,h]of o){let f=t.get(p);if(typeof f!=
"string")continue;let g={},v={};for(let[b,[w,$]]of h)g[b]=w,v[b]=$;t.set(p,[f,g]),i.set(p,[u,v])}let d={},c={};for(let[p,h]of t)bn(d,[p??"DEFAULT"],h);for(let[p,h]of i)bn(c,[p??"DEFAULT"],h);return r[r.
length-1]==="DEFAULT"?[d?.DEFAULT??null,c.DEFAULT??0]:r.length>1&&"DEFAULT"in d&&Object.keys(d).length===1?[d.DEFAULT,c.DEFAULT??0]:(d.__CSS_VALUES__=c,[d,c])}function wn(e,r){for(let n=0;n<r.length;++n){
let t=r[n];if(e==null||typeof e!="object"||!Object.hasOwn(e,t)){if(r[n+1]===void 0)return;r[n+1]=`${t}-${r[n+1]}`;continue}e=e[t]}return e}function bn(e,r,n){for(let t of r.slice(0,-1))e[t]===void 0&&
(e[t]={}),e=e[t];e[r[r.length-1]]=n}var yn=/^[a-z@][a-zA-Z0-9/%._-]*$/;function xn({designSystem:e,ast:r,resolvedConfig:n,featuresRef:t,referenceMode:o,src:a}){let i={addBase(u){if(o)return;let d=ye(u);
t.current|=or(d,e);let c=Y("@layer","base",d);_([c],p=>{p.src=a}),r.push(c)},addVariant(u,d){if(!to.test(u))throw new Error(`\`addVariant('${u}')\` defines an invalid variant name. Variants should only\
 contain alphanumeric, dashes, or underscore characters and start with a lowercase letter or number.`);if(typeof d=="string"){if(d.includes(":merge("))return}else if(Array.isArray(d)){if(d.some(p=>p.includes(
":merge(")))return}else if(typeof d=="object"){let p=function(h,f){return Object.entries(h).some(([g,v])=>g.includes(f)||typeof v=="object"&&p(v,f))};var c=p;if(p(d,":merge("))return}typeof d=="string"||
Array.isArray(d)?e.variants.static(u,p=>{p.nodes=$n(d,p.nodes)},{compounds:Ie(typeof d=="string"?[d]:d)}):typeof d=="object"&&e.variants.fromAst(u,ye(d),e)},matchVariant(u,d,c){function p(f,g,v){let b=d(
f,{modifier:g?.value??null});return $n(b,v)}try{let f=d("a",{modifier:null});if(typeof f=="string"&&f.includes(":merge(")||Array.isArray(f)&&f.some(g=>g.includes(":merge(")))return}catch{}let h=Object.
keys(c?.values??{});e.variants.group(()=>{e.variants.functional(u,(f,g)=>{if(!g.value){if(c?.values&&"DEFAULT"in c.values){f.nodes=p(c.values.DEFAULT,g.modifier,f.nodes);return}return null}if(g.value.
kind==="arbitrary")f.nodes=p(g.value.value,g.modifier,f.nodes);else if(g.value.kind==="named"&&c?.values){if(!Object.hasOwn(c.values,g.value.value))return null;let v=c.values[g.value.value];if(typeof v!=
"string")return null;f.nodes=p(v,g.modifier,f.nodes)}else return null})},(f,g)=>{if(f.kind!=="functional"||g.kind!=="functional")return 0;let v=f.value?f.value.value:"DEFAULT",b=g.value?g.value.value:
"DEFAULT",w=(c?.values&&Object.hasOwn(c.values,v)?c.values[v]:void 0)??v,$=(c?.values&&Object.hasOwn(c.values,b)?c.values[b]:void 0)??b;if(c&&typeof c.sort=="function")return c.sort({value:w,modifier:f.
modifier?.value??null},{value:$,modifier:g.modifier?.value??null});let A=h.indexOf(v),y=h.indexOf(b);return A=A===-1?h.length:A,y=y===-1?h.length:y,A!==y?A-y:w<$?-1:1}),e.variants.suggest(u,()=>Object.
keys(c?.values??{}).filter(f=>f!=="DEFAULT"))},addUtilities(u){u=Array.isArray(u)?u:[u];let d=u.flatMap(p=>Object.entries(p));d=d.flatMap(([p,h])=>I(p,",").map(f=>[f.trim(),h]));let c=new L(()=>[]);for(let[
p,h]of d){if(p.startsWith("@keyframes ")){if(!o){let v=re(p,ye(h));_([v],b=>{b.src=a}),r.push(v)}continue}let f=xe(p),g=!1;if(_(f,v=>{if(v.kind==="selector"&&v.value[0]==="."&&yn.test(v.value.slice(1))){
let b=v.value;v.value="&";let w=se(f),$=b.slice(1),A=w==="&"?ye(h):[re(w,ye(h))];c.get($).push(...A),g=!0,v.value=b;return}if(v.kind==="function"&&(v.value===":not"||v.value===":nth-child"||v.value===
":nth-last-child"))return j.Skip}),!g)throw new Error(`\`addUtilities({ '${p}' : \u2026 })\` defines an invalid utility selector. Utilities must be a single class name and start with a lowercase letter, eg.\
 \`.scrollbar-none\`.`)}for(let[p,h]of c)e.theme.prefix&&_(h,f=>{if(f.kind==="rule"){let g=xe(f.selector);_(g,v=>{v.kind==="selector"&&v.value[0]==="."&&(v.value=`.${e.theme.prefix}\\:${v.value.slice(
1)}`)}),f.selector=se(g)}}),e.utilities.static(p,f=>{let g=h.map(ue);return An(g,p,f.raw),t.current|=Pe(g,e),g})},matchUtilities(u,d){let c=d?.type?Array.isArray(d?.type)?d.type:[d.type]:["any"];for(let[
h,f]of Object.entries(u)){let g=function({negative:v}){return b=>{if(b.value?.kind==="arbitrary"&&c.length>0&&!c.includes("any")&&(b.value.dataType&&!c.includes(b.value.dataType)||!b.value.dataType&&!X(
b.value.value,c)))return;let w=c.includes("color"),$=null,A=!1;{let D=d?.values??{};w&&(D=Object.assign({inherit:"inherit",transparent:"transparent",current:"currentcolor"},D)),b.value?b.value.kind===
"arbitrary"?$=b.value.value:b.value.fraction&&Object.hasOwn(D,b.value.fraction)?($=D[b.value.fraction],A=!0):Object.hasOwn(D,b.value.value)?$=D[b.value.value]:D.__BARE_VALUE__&&($=D.__BARE_VALUE__(b.value)??
null,A=(b.value.fraction!==null&&$?.includes("/"))??!1):$=D.DEFAULT??null}if($===null)return;let y;{let D=d?.modifiers??null;b.modifier?D==="any"||b.modifier.kind==="arbitrary"?y=b.modifier.value:D&&Object.
hasOwn(D,b.modifier.value)?y=D[b.modifier.value]:w&&!Number.isNaN(Number(b.modifier.value))?y=`${b.modifier.value}%`:y=null:y=null}if(b.modifier&&y===null&&!A)return b.value?.kind==="arbitrary"?null:void 0;
w&&y!==null&&($=oe($,y)),v&&($=`calc(${$} * -1)`);let V=ye(f($,{modifier:y}));return An(V,h,b.raw),t.current|=Pe(V,e),V}};var p=g;if(!yn.test(h))throw new Error(`\`matchUtilities({ '${h}' : \u2026 })\` defi\
nes an invalid utility name. Utilities should be alphanumeric and start with a lowercase letter, eg. \`scrollbar\`.`);d?.supportsNegativeValues&&e.utilities.functional(`-${h}`,g({negative:!0}),{types:c}),
e.utilities.functional(h,g({negative:!1}),{types:c}),e.utilities.suggest(h,()=>{let v=d?.values??{},b=new Set(Object.keys(v));b.delete("__BARE_VALUE__"),b.delete("__CSS_VALUES__"),b.has("DEFAULT")&&(b.
delete("DEFAULT"),b.add(null));let w=d?.modifiers??{},$=w==="any"?[]:Object.keys(w);return[{supportsNegative:d?.supportsNegativeValues??!1,values:Array.from(b),modifiers:$}]})}},addComponents(u,d){this.
addUtilities(u,d)},matchComponents(u,d){this.matchUtilities(u,d)},theme:oo(e,()=>n.theme??{},u=>u),prefix(u){return u},config(u,d){let c=n;if(!u)return c;let p=wt(u);for(let h=0;h<p.length;++h){let f=p[h];
if(c[f]===void 0)return d;c=c[f]}return c??d}};return i.addComponents=i.addComponents.bind(i),i.matchComponents=i.matchComponents.bind(i),i}function ye(e){let r=[];e=Array.isArray(e)?e:[e];let n=e.flatMap(
t=>Object.entries(t));for(let[t,o]of n)if(o!=null&&o!==!1)if(typeof o!="object"){if(!t.startsWith("--")){if(o==="@slot"){r.push(re(t,[Y("@slot")]));continue}t=t.replace(/([A-Z])/g,"-$1").toLowerCase()}
r.push(s(t,String(o)))}else if(Array.isArray(o))for(let a of o)typeof a=="string"?r.push(s(t,a)):r.push(re(t,ye(a)));else r.push(re(t,ye(o)));return r}function $n(e,r){return(typeof e=="string"?[e]:e).
flatMap(n=>{if(n.trim().endsWith("}")){let t=n.includes("@scope"),o=n.replace("}","{@slot}}"),a=Xt(o);return t?(xt(a,[ie({source:"user"},r)]),ie({source:"variant"},a)):(xt(a,r),a)}else{let t=re(n,r);return t.
kind==="at-rule"&&t.name==="@scope"?(t.nodes=[ie({source:"user"},r)],ie({source:"variant"},[t])):t}})}function An(e,r,n){_(e,t=>{if(t.kind==="rule"){let o=xe(t.selector);_(o,a=>{a.kind==="selector"&&a.
value===`.${r}`&&(a.value=`.${He(n)}`)}),t.selector=se(o)}})}function fa(e,r){for(let n of pa(r))e.theme.addKeyframes(n)}function pa(e){let r=[];if("keyframes"in e.theme)for(let[n,t]of Object.entries(
e.theme.keyframes))r.push(Y("@keyframes",n,ye(t)));return r}function ha(e){return{theme:{...Re,colors:({theme:r})=>r("color",{}),extend:{fontSize:({theme:r})=>({...r("text",{})}),boxShadow:({theme:r})=>({
...r("shadow",{})}),animation:({theme:r})=>({...r("animate",{})}),aspectRatio:({theme:r})=>({...r("aspect",{})}),borderRadius:({theme:r})=>({...r("radius",{})}),screens:({theme:r})=>({...r("breakpoint",
{})}),letterSpacing:({theme:r})=>({...r("tracking",{})}),lineHeight:({theme:r})=>({...r("leading",{})}),transitionDuration:{DEFAULT:e.get(["--default-transition-duration"])??null},transitionTimingFunction:{
DEFAULT:e.get(["--default-transition-timing-function"])??null},maxWidth:({theme:r})=>({...r("container",{})})}}}}var ma={blocklist:[],future:{},experimental:{},prefix:"",important:!1,darkMode:null,theme:{},
plugins:[],content:{files:[]}};function Sn(e,r){let n={design:e,configs:[],plugins:[],content:{files:[]},theme:{},extend:{},result:structuredClone(ma)};for(let o of r)Gt(n,o);for(let o of n.configs)"d\
arkMode"in o&&o.darkMode!==void 0&&(n.result.darkMode=o.darkMode??null),"prefix"in o&&o.prefix!==void 0&&(n.result.prefix=o.prefix??""),"blocklist"in o&&o.blocklist!==void 0&&(n.result.blocklist=o.blocklist??
[]),"important"in o&&o.important!==void 0&&(n.result.important=o.important??!1);let t=va(n);return{resolvedConfig:{...n.result,content:n.content,theme:n.theme,plugins:n.plugins},replacedThemeKeys:t}}function ga(e,r){
if(Array.isArray(e)&&Be(e[0]))return e.concat(r);if(Array.isArray(r)&&Be(r[0])&&Be(e))return[e,...r];if(Array.isArray(r))return r}function Gt(e,{config:r,base:n,path:t,reference:o,src:a}){let i=[];for(let c of r.
plugins??[])"__isOptionsFunction"in c?i.push({...c(),reference:o,src:a}):"handler"in c?i.push({...c,reference:o,src:a}):i.push({handler:c,reference:o,src:a});if(Array.isArray(r.presets)&&r.presets.length===
0)throw new Error("Error in the config file/plugin/preset. An empty preset (`preset: []`) is not currently supported.");for(let c of r.presets??[])Gt(e,{path:t,base:n,config:c,reference:o,src:a});for(let c of i)
e.plugins.push(c),c.config&&Gt(e,{path:t,base:n,config:c.config,reference:!!c.reference,src:c.src??a});let u=r.content??[],d=Array.isArray(u)?u:u.files;for(let c of d)e.content.files.push(typeof c=="o\
bject"?c:{base:n,pattern:c});e.configs.push(r)}function va(e){let r=new Set,n=oo(e.design,()=>e.theme,o),t=Object.assign(n,{theme:n,colors:Ae});function o(a){return typeof a=="function"?a(t)??null:a??
null}for(let a of e.configs){let i=a.theme??{},u=i.extend??{};for(let d in i)d!=="extend"&&r.add(d);Object.assign(e.theme,i);for(let d in u)e.extend[d]??=[],e.extend[d].push(u[d])}delete e.theme.extend;
for(let a in e.extend){let i=[e.theme[a],...e.extend[a]];e.theme[a]=()=>{let u=i.map(o);return dr({},u,ga)}}for(let a in e.theme)e.theme[a]=o(e.theme[a]);if(e.theme.screens&&typeof e.theme.screens=="o\
bject")for(let a of Object.keys(e.theme.screens)){let i=e.theme.screens[a];i&&typeof i=="object"&&("raw"in i||"max"in i||"min"in i&&(e.theme.screens[a]=i.min))}return r}function ka(e,r){let n=e.theme.
container||{};if(typeof n!="object"||n===null)return;let t=wa(n,r);t.length!==0&&r.utilities.static("container",()=>t.map(ue))}function wa({center:e,padding:r,screens:n},t){let o=[],a=null;if(e&&o.push(
s("margin-inline","auto")),(typeof r=="string"||typeof r=="object"&&r!==null&&"DEFAULT"in r)&&o.push(s("padding-inline",typeof r=="string"?r:r.DEFAULT)),typeof n=="object"&&n!==null){a=new Map;let i=Array.
from(t.theme.namespace("--breakpoint").entries());if(i.sort((u,d)=>pt(u[1],d[1],"asc")),i.length>0){let[u]=i[0];o.push(Y("@media",`(width >= --theme(--breakpoint-${u}))`,[s("max-width","none")]))}for(let[
u,d]of Object.entries(n)){if(typeof d=="object")if("min"in d)d=d.min;else continue;a.set(u,Y("@media",`(width >= ${d})`,[s("max-width",d)]))}}if(typeof r=="object"&&r!==null){let i=Object.entries(r).filter(
([u])=>u!=="DEFAULT").map(([u,d])=>[u,t.theme.resolveValue(u,["--breakpoint"]),d]).filter(Boolean);i.sort((u,d)=>pt(u[1],d[1],"asc"));for(let[u,,d]of i)if(a&&a.has(u))a.get(u).nodes.push(s("padding-in\
line",d));else{if(a)continue;o.push(Y("@media",`(width >= theme(--breakpoint-${u}))`,[s("padding-inline",d)]))}}if(a)for(let[,i]of a)o.push(i);return o}function ba({addVariant:e,config:r}){let n=r("da\
rkMode",null),[t,o=".dark"]=Array.isArray(n)?n:[n];if(t==="variant"){let a;if(Array.isArray(o)||typeof o=="function"?a=o:typeof o=="string"&&(a=[o]),Array.isArray(a))for(let i of a)i===".dark"?t=!1:i.
includes("&")||(t=!1);o=a}t===null||(t==="selector"?e("dark",`&:where(${o}, ${o} *)`):t==="media"?e("dark","@media (prefers-color-scheme: dark)"):t==="variant"?e("dark",o):t==="class"&&e("dark",`&:is(${o}\
 *)`))}function ya(e){for(let[n,t]of[["t","top"],["tr","top right"],["r","right"],["br","bottom right"],["b","bottom"],["bl","bottom left"],["l","left"],["tl","top left"]])e.utilities.suggest(`bg-grad\
ient-to-${n}`,()=>[]),e.utilities.static(`bg-gradient-to-${n}`,()=>[s("--tw-gradient-position",`to ${t} in oklab`),s("background-image","linear-gradient(var(--tw-gradient-stops))")]);e.utilities.suggest(
"bg-left-top",()=>[]),e.utilities.static("bg-left-top",()=>[s("background-position","left top")]),e.utilities.suggest("bg-right-top",()=>[]),e.utilities.static("bg-right-top",()=>[s("background-positi\
on","right top")]),e.utilities.suggest("bg-left-bottom",()=>[]),e.utilities.static("bg-left-bottom",()=>[s("background-position","left bottom")]),e.utilities.suggest("bg-right-bottom",()=>[]),e.utilities.
static("bg-right-bottom",()=>[s("background-position","right bottom")]),e.utilities.suggest("object-left-top",()=>[]),e.utilities.static("object-left-top",()=>[s("object-position","left top")]),e.utilities.
suggest("object-right-top",()=>[]),e.utilities.static("object-right-top",()=>[s("object-position","right top")]),e.utilities.suggest("object-left-bottom",()=>[]),e.utilities.static("object-left-bottom",
()=>[s("object-position","left bottom")]),e.utilities.suggest("object-right-bottom",()=>[]),e.utilities.static("object-right-bottom",()=>[s("object-position","right bottom")]),e.utilities.suggest("max\
-w-screen",()=>[]),e.utilities.functional("max-w-screen",n=>{if(!n.value||n.value.kind==="arbitrary")return;let t=e.theme.resolve(n.value.value,["--breakpoint"]);if(t)return[s("max-width",t)]}),e.utilities.
suggest("overflow-ellipsis",()=>[]),e.utilities.static("overflow-ellipsis",()=>[s("text-overflow","ellipsis")]),e.utilities.suggest("decoration-slice",()=>[]),e.utilities.static("decoration-slice",()=>[
s("-webkit-box-decoration-break","slice"),s("box-decoration-break","slice")]),e.utilities.suggest("decoration-clone",()=>[]),e.utilities.static("decoration-clone",()=>[s("-webkit-box-decoration-break",
"clone"),s("box-decoration-break","clone")]),e.utilities.suggest("flex-shrink",()=>[]),e.utilities.functional("flex-shrink",n=>{if(!n.modifier){if(!n.value)return[s("flex-shrink","1")];if(n.value.kind===
"arbitrary")return[s("flex-shrink",n.value.value)];if(N(n.value.value))return[s("flex-shrink",n.value.value)]}}),e.utilities.suggest("flex-grow",()=>[]),e.utilities.functional("flex-grow",n=>{if(!n.modifier){
if(!n.value)return[s("flex-grow","1")];if(n.value.kind==="arbitrary")return[s("flex-grow",n.value.value)];if(N(n.value.value))return[s("flex-grow",n.value.value)]}}),e.utilities.suggest("order-none",()=>[]),
e.utilities.static("order-none",()=>[s("order","0")]),e.utilities.suggest("break-words",()=>[]),e.utilities.static("break-words",()=>[s("overflow-wrap","break-word")]);for(let[n,t]of[["start","inset-i\
nline-start"],["end","inset-inline-end"]]){let o=function({negative:a}){return i=>{if(i.value===null)return;if(i.value.kind==="arbitrary"){if(i.modifier)return;let d=i.value.value;return[s(t,a?`calc(${d}\
 * -1)`:d)]}let u=e.theme.resolve(i.value.fraction??i.value.value,["--inset","--spacing"]);if(u===null&&i.value.fraction){let[d,c]=I(i.value.fraction,"/");if(!N(d)||!N(c))return;u=`calc(${i.value.fraction}\
 * 100%)`}if(u===null&&a){let d=e.theme.resolve(null,["--spacing"]);if(d&&Q(i.value.value)&&(u=`calc(${d} * -${i.value.value})`,u!==null))return[s(t,u)]}if(u===null){let d=e.theme.resolve(null,["--spa\
cing"]);d&&Q(i.value.value)&&(u=`calc(${d} * ${i.value.value})`)}if(u!==null)return[s(t,a?`calc(${u} * -1)`:u)]}};var r=o;e.utilities.static(`${n}-auto`,()=>[s(t,"auto")]),e.utilities.static(`${n}-ful\
l`,()=>[s(t,"100%")]),e.utilities.static(`-${n}-full`,()=>[s(t,"-100%")]),e.utilities.static(`${n}-px`,()=>[s(t,"1px")]),e.utilities.static(`-${n}-px`,()=>[s(t,"-1px")]),e.utilities.functional(`-${n}`,
o({negative:!0})),e.utilities.functional(n,o({negative:!1}))}}function xa(e,r){let n=e.theme.screens||{},t=r.variants.get("min")?.order??0,o=[];for(let[i,u]of Object.entries(n)){let d=function(g){r.variants.
static(i,v=>{v.nodes=[Y("@media",f,v.nodes)]},{order:g})};var a=d;let c=r.variants.get(i),p=r.theme.resolveValue(i,["--breakpoint"]);if(c&&p&&!r.theme.hasDefault(`--breakpoint-${i}`))continue;let h=!0;
typeof u=="string"&&(h=!1);let f=$a(u);h?o.push(d):d(t)}if(o.length!==0){for(let[,i]of r.variants.variants)i.order>t&&(i.order+=o.length);r.variants.compareFns=new Map(Array.from(r.variants.compareFns).
map(([i,u])=>(i>t&&(i+=o.length),[i,u])));for(let[i,u]of o.entries())u(t+i+1)}}function $a(e){return(Array.isArray(e)?e:[e]).map(r=>typeof r=="string"?{min:r}:r&&typeof r=="object"?r:null).map(r=>{if(r===
null)return null;if("raw"in r)return r.raw;let n="";return r.max!==void 0&&(n+=`${r.max} >= `),n+="width",r.min!==void 0&&(n+=` >= ${r.min}`),`(${n})`}).filter(Boolean).join(", ")}function Aa(e,r){let n=e.
theme.aria||{},t=e.theme.supports||{},o=e.theme.data||{};if(Object.keys(n).length>0){let a=r.variants.get("aria"),i=a?.applyFn,u=a?.compounds;r.variants.functional("aria",(d,c)=>{let p=c.value;return p&&
p.kind==="named"&&p.value in n?i?.(d,{...c,value:{kind:"arbitrary",value:n[p.value]}}):i?.(d,c)},{compounds:u})}if(Object.keys(t).length>0){let a=r.variants.get("supports"),i=a?.applyFn,u=a?.compounds;
r.variants.functional("supports",(d,c)=>{let p=c.value;return p&&p.kind==="named"&&p.value in t?i?.(d,{...c,value:{kind:"arbitrary",value:t[p.value]}}):i?.(d,c)},{compounds:u})}if(Object.keys(o).length>
0){let a=r.variants.get("data"),i=a?.applyFn,u=a?.compounds;r.variants.functional("data",(d,c)=>{let p=c.value;return p&&p.kind==="named"&&p.value in o?i?.(d,{...c,value:{kind:"arbitrary",value:o[p.value]}}):
i?.(d,c)},{compounds:u})}}var Sa=/^[a-z]+$/;async function Ca({designSystem:e,base:r,ast:n,loadModule:t,sources:o}){let a=0,i=[],u=[];_(n,(h,f)=>{if(h.kind!=="at-rule")return;let g=Qt(f);if(h.name==="\
@plugin"){if(g.parent!==null)throw new Error("`@plugin` cannot be nested.");let v=h.params.slice(1,-1);if(v.length===0)throw new Error("`@plugin` must have a path.");let b={};for(let w of h.nodes??[]){
if(w.kind!=="declaration")throw new Error(`Unexpected \`@plugin\` option:

${$e([w])}

\`@plugin\` options must be a flat list of declarations.`);if(w.value===void 0)continue;let $=w.value,A=I($,",").map(y=>{if(y=y.trim(),y==="null")return null;if(y==="true")return!0;if(y==="false")return!1;
if(Number.isNaN(Number(y))){if(y[0]==='"'&&y[y.length-1]==='"'||y[0]==="'"&&y[y.length-1]==="'")return y.slice(1,-1);if(y[0]==="{"&&y[y.length-1]==="}")throw new Error(`Unexpected \`@plugin\` option: Va\
lue of declaration \`${$e([w]).trim()}\` is not supported.

Using an object as a plugin option is currently only supported in JavaScript configuration files.`)}else return Number(y);return y});b[w.property]=A.length===1?A[0]:A}return i.push([{id:v,base:g.context.
base,reference:!!g.context.reference,src:h.src},Object.keys(b).length>0?b:null]),a|=4,j.Replace([])}if(h.name==="@config"){if(h.nodes.length>0)throw new Error("`@config` cannot have a body.");if(g.parent!==
null)throw new Error("`@config` cannot be nested.");return u.push({id:h.params.slice(1,-1),base:g.context.base,reference:!!g.context.reference,src:h.src}),a|=4,j.Replace([])}}),ya(e);let d=e.resolveThemeValue;
if(e.resolveThemeValue=function(h,f){return h.startsWith("--")?d(h,f):(a|=Cn({designSystem:e,base:r,ast:n,sources:o,configs:[],pluginDetails:[]}),e.resolveThemeValue(h,f))},!i.length&&!u.length)return 0;
let[c,p]=await za(t,u,i);return a|=Cn({designSystem:e,base:r,ast:n,sources:o,configs:c,pluginDetails:p}),a}function za(e,r,n){return Promise.all([Promise.all(r.map(async({id:t,base:o,reference:a,src:i})=>{
let u=await e(t,o,"config");return{path:t,base:u.base,config:u.module,reference:a,src:i}})),Promise.all(n.map(async([{id:t,base:o,reference:a,src:i},u])=>{let d=await e(t,o,"plugin");return{path:t,base:d.
base,plugin:d.module,options:u,reference:a,src:i}}))])}function Cn({designSystem:e,base:r,ast:n,sources:t,configs:o,pluginDetails:a}){let i=0,u=[...a.map(v=>{if(!v.options)return{config:{plugins:[v.plugin]},
base:v.base,reference:v.reference,src:v.src};if("__isOptionsFunction"in v.plugin)return{config:{plugins:[v.plugin(v.options)]},base:v.base,reference:v.reference,src:v.src};throw new Error(`The plugin \
"${v.path}" does not accept options`)}),...o],{resolvedConfig:d}=Sn(e,[{config:ha(e.theme),base:r,reference:!0,src:void 0},...u,{config:{plugins:[ba]},base:r,reference:!0,src:void 0}]),{resolvedConfig:c,
replacedThemeKeys:p}=Sn(e,u),h={designSystem:e,ast:n,resolvedConfig:d,featuresRef:{set current(v){i|=v}}},f=xn({...h,referenceMode:!1,src:void 0}),g=e.resolveThemeValue;e.resolveThemeValue=function(v,b){
if(v[0]==="-"&&v[1]==="-")return g(v,b);let w=f.theme(v,void 0);if(typeof w=="object"&&w!==null&&!Array.isArray(w)&&"DEFAULT"in w&&(w=w.DEFAULT),Array.isArray(w)&&w.length===2)return w[0];if(Array.isArray(
w))return w.join(", ");if(typeof w=="string")return w};for(let{handler:v,reference:b,src:w}of d.plugins){let $=xn({...h,referenceMode:b??!1,src:w});v($)}if(Yi(e,c,p),fa(e,c),Aa(c,e),xa(c,e),ka(c,e),!e.
theme.prefix&&d.prefix){if(d.prefix.endsWith("-")&&(d.prefix=d.prefix.slice(0,-1),`${d.prefix}`),!Sa.test(d.prefix))throw new Error(`The prefix "${d.prefix}" is invalid. Prefixes must be lowercase ASC\
II letters (a-z) only.`);e.theme.prefix=d.prefix}if(!e.important&&d.important===!0&&(e.important=!0),typeof d.important=="string"){let v=d.important;_(n,(b,w)=>{if(b.kind!=="at-rule"||b.name!=="@tailw\
ind"||b.params!=="utilities")return;let $=Qt(w);return $.parent?.kind==="rule"&&$.parent.selector===v?j.Stop:j.ReplaceStop(J(v,[b]))})}for(let v of d.blocklist)e.invalidCandidates.add(v);for(let v of d.
content.files){if("raw"in v)throw new Error(`Error in the config file/plugin/preset. The \`content\` key contains a \`raw\` entry:

${JSON.stringify(v,null,2)}

This feature is not currently supported.`);let b=!1;v.pattern[0]=="!"&&(b=!0,v.pattern=v.pattern.slice(1)),t.push({...v,negated:b})}return i}var io=/^(-?\d+)\.\.(-?\d+)(?:\.\.(-?\d+))?$/;function Yt(e){let r=e.indexOf("{");if(r===-1)return[e];let n=[],t=e.slice(0,r),o=e.slice(r),a=0,i=o.lastIndexOf("}");for(let h=0;h<o.length;h++){let f=o[h];
if(f==="{")a++;else if(f==="}"&&(a--,a===0)){i=h;break}}if(i===-1)throw new Error(`The pattern \`${e}\` is not balanced.`);let u=o.slice(1,i),d=o.slice(i+1),c;Ta(u)?c=ja(u):c=I(u,","),c=c.flatMap(h=>Yt(
h));let p=Yt(d);for(let h of p)for(let f of c)n.push(t+f+h);return n}function Ta(e){return io.test(e)}function ja(e){let r=e.match(io);if(!r)return[e];let[,n,t,o]=r,a=o?parseInt(o,10):void 0,i=[];if(/^-?\d+$/.
test(n)&&/^-?\d+$/.test(t)){let u=parseInt(n,10),d=parseInt(t,10);if(a===void 0&&(a=u<=d?1:-1),a===0)throw new Error("Step cannot be zero in sequence expansion.");let c=u<d;c&&a<0&&(a=-a),!c&&a>0&&(a=
-a);for(let p=u;c?p<=d:p>=d;p+=a)i.push(p.toString())}return i}function Va(e,r){let n=new Set,t=new Set,o=[];function a(i,u=[]){if(e.has(i)&&!n.has(i)){t.has(i)&&r.onCircularDependency?.(u,i),t.add(i);
for(let d of e.get(i)??[])u.push(i),a(d,u),u.pop();n.add(i),t.delete(i),o.push(i)}}for(let i of e.keys())a(i);return o}var Ka=/^[a-z]+$/,Ea=(e=>(e[e.None=0]="None",e[e.AtProperty=1]="AtProperty",e[e.ColorMix=
2]="ColorMix",e[e.All=3]="All",e))(Ea||{});function Oa(){throw new Error("No `loadModule` function provided to `compile`")}function Wa(){throw new Error("No `loadStylesheet` function provided to `comp\
ile`")}function Fa(e){let r=0,n=null;for(let t of I(e," "))t==="reference"?r|=2:t==="inline"?r|=1:t==="default"?r|=4:t==="static"?r|=8:t.startsWith("prefix(")&&t.endsWith(")")&&(n=t.slice(7,-1));return[
r,n]}var Da=(e=>(e[e.None=0]="None",e[e.AtApply=1]="AtApply",e[e.AtImport=2]="AtImport",e[e.JsPluginCompat=4]="JsPluginCompat",e[e.ThemeFunction=8]="ThemeFunction",e[e.Utilities=16]="Utilities",e[e.Variants=
32]="Variants",e[e.AtTheme=64]="AtTheme",e))(Da||{});async function Na(e,{base:r="",from:n,loadModule:t=Oa,loadStylesheet:o=Wa}={}){let a=0;e=[ie({base:r},e)],a|=await no(e,r,o,0,n!==void 0);let i=null,
u=new vr,d=new Map,c=new Map,p=[],h=null,f=null,g=[],v=[],b=[],w=[],$=null;_(e,(y,V)=>{if(y.kind!=="at-rule")return;let D=Qt(V);if(y.name==="@tailwind"&&(y.params==="utilities"||y.params.startsWith("u\
tilities"))){if(f!==null)return j.Replace([]);if(D.context.reference)return j.Replace([]);let W=I(y.params," ");for(let K of W)if(K.startsWith("source(")){let E=K.slice(7,-1);if(E==="none"){$=E;continue}
if(E[0]==='"'&&E[E.length-1]!=='"'||E[0]==="'"&&E[E.length-1]!=="'"||E[0]!=="'"&&E[0]!=='"')throw new Error("`source(\u2026)` paths must be quoted.");$={base:D.context.sourceBase??D.context.base,pattern:E.
slice(1,-1)}}f=y,a|=16}if(y.name==="@utility"){if(D.parent!==null)throw new Error("`@utility` cannot be nested.");if(y.nodes.length===0)throw new Error(`\`@utility ${y.params}\` is empty. Utilities sho\
uld include at least one property.`);let W=Vi(y);if(W===null){if(!y.params.endsWith("-*")){if(y.params.endsWith("*"))throw new Error(`\`@utility ${y.params}\` defines an invalid utility name. A functio\
nal utility must end in \`-*\`.`);if(y.params.includes("*"))throw new Error(`\`@utility ${y.params}\` defines an invalid utility name. The dynamic portion marked by \`-*\` must appear once at the end.`)}
throw new Error(`\`@utility ${y.params}\` defines an invalid utility name. Utilities should be alphanumeric and start with a lowercase letter.`)}p.push(W)}if(y.name==="@source"){if(y.nodes.length>0)throw new Error(
"`@source` cannot have a body.");if(D.parent!==null)throw new Error("`@source` cannot be nested.");let W=!1,K=!1,E=y.params;if(E[0]==="n"&&E.startsWith("not ")&&(W=!0,E=E.slice(4)),E[0]==="i"&&E.startsWith(
"inline(")&&(K=!0,E=E.slice(7,-1).trim()),E[0]==='"'&&E[E.length-1]!=='"'||E[0]==="'"&&E[E.length-1]!=="'"||E[0]!=="'"&&E[0]!=='"')throw new Error("`@source` paths must be quoted.");let B=E.slice(1,-1);
if(K){let F=W?w:b,R=I(B," ");for(let M of R)for(let G of Yt(M))F.push(G)}else v.push({base:D.context.base,pattern:B,negated:W});return j.ReplaceSkip([])}if(y.name==="@variant"&&(D.parent===null?y.nodes.
length===0?y.name="@custom-variant":(_(y.nodes,W=>{if(W.kind==="at-rule"&&W.name==="@slot")return y.name="@custom-variant",j.Stop}),y.name==="@variant"&&g.push(y)):g.push(y)),y.name==="@custom-variant"){
if(D.parent!==null)throw new Error("`@custom-variant` cannot be nested.");let[W,K]=I(y.params," ");if(!to.test(W))throw new Error(`\`@custom-variant ${W}\` defines an invalid variant name. Variants sho\
uld only contain alphanumeric, dashes, or underscore characters and start with a lowercase letter or number.`);if(y.nodes.length>0&&K)throw new Error(`\`@custom-variant ${W}\` cannot have both a select\
or and a body.`);if(y.nodes.length===0){if(!K)throw new Error(`\`@custom-variant ${W}\` has no selector or body.`);let E=I(K.slice(1,-1),",");if(E.length===0||E.some(M=>M.trim()===""))throw new Error(
`\`@custom-variant ${W} (${E.join(",")})\` selector is invalid.`);let B=[],F=[];for(let M of E)M=M.trim(),M[0]==="@"?B.push(M):F.push(M);let R=B.some(M=>M.startsWith("@scope"));d.set(W,M=>{M.variants.
static(W,G=>{let l=R?[ie({source:"user"},G.nodes)]:G.nodes,m=[];F.length>0&&m.push(J(F.join(", "),l));for(let k of B)m.push(re(k,l));G.nodes=R?[ie({source:"variant"},m)]:m},{compounds:Ie([...F,...B])})}),
c.set(W,new Set)}else{let E=new Set;_(y.nodes,B=>{B.kind==="at-rule"&&B.name==="@variant"&&E.add(B.params)}),d.set(W,B=>{B.variants.fromAst(W,y.nodes,B)}),c.set(W,E)}return j.ReplaceSkip([])}if(y.name===
"@media"){let W=I(y.params," "),K=[];for(let E of W)if(E.startsWith("source(")){let B=E.slice(7,-1);_(y.nodes,F=>{if(F.kind==="at-rule"&&F.name==="@tailwind"&&F.params==="utilities")return F.params+=`\
 source(${B})`,j.ReplaceStop([ie({sourceBase:D.context.base},[F])])})}else if(E.startsWith("theme(")){let B=E.slice(6,-1),F=B.includes("reference");_(y.nodes,R=>{if(R.kind!=="context"){if(R.kind!=="at\
-rule"){if(F)throw new Error('Files imported with `@import "\u2026" theme(reference)` must only contain `@theme` blocks.\nUse `@reference "\u2026";` instead.');return j.Continue}if(R.name==="@theme")return R.
params+=" "+B,j.Skip}})}else if(E.startsWith("prefix(")){let B=E.slice(7,-1);_(y.nodes,F=>{if(F.kind==="at-rule"&&F.name==="@theme")return F.params+=` prefix(${B})`,j.Skip})}else E==="important"?i=!0:
E==="reference"?y.nodes=[ie({reference:!0},y.nodes)]:K.push(E);if(K.length>0)y.params=K.join(" ");else if(W.length>0)return j.Replace(y.nodes);return j.Continue}if(y.name==="@theme"){let[W,K]=Fa(y.params);
if(a|=64,D.context.reference&&(W|=2),K){if(!Ka.test(K))throw new Error(`The prefix "${K}" is invalid. Prefixes must be lowercase ASCII letters (a-z) only.`);u.prefix=K}return _(y.nodes,E=>{if(E.kind===
"at-rule"&&E.name==="@keyframes")return u.addKeyframes(E),j.Skip;if(E.kind==="comment")return;if(E.kind==="declaration"&&E.property.startsWith("--")){u.add(Ze(E.property),E.value??"",W,E.src);return}let B=$e(
[Y(y.name,y.params,[E])]).split(`
`).map((F,R,M)=>`${R===0||R>=M.length-2?" ":">"} ${F}`).join(`
`);throw new Error(`\`@theme\` blocks must only contain custom properties or \`@keyframes\`.

${B}`)}),h?j.ReplaceSkip([]):(h=J(":root, :host",[]),h.src=y.src,j.ReplaceSkip(h))}});let A=ia(u,f?.src);if(i&&(A.important=i),w.length>0)for(let y of w)A.invalidCandidates.add(y);a|=await Ca({designSystem:A,
base:r,ast:e,loadModule:t,sources:v});for(let y of d.keys())A.variants.static(y,()=>{});for(let y of Va(c,{onCircularDependency(V,D){let W=$e(V.map((K,E)=>Y("@custom-variant",K,[Y("@variant",V[E+1]??D,
[])]))).replaceAll(";"," { \u2026 }").replace(`@custom-variant ${D} {`,`@custom-variant ${D} { /* \u2190 */`);throw new Error(`Circular dependency detected in custom variants:

${W}`)}}))d.get(y)?.(A);for(let y of p)y(A);if(h){let y=[];for(let[D,W]of A.theme.entries()){if(W.options&2)continue;let K=s(He(D),W.value);K.src=W.src,y.push(K)}let V=A.theme.getKeyframes();for(let D of V)
e.push(ie({theme:!0},[H([D])]));h.nodes=[ie({theme:!0},y)]}if(a|=ur(e,A),a|=or(e,A),a|=Pe(e,A),f){let y=f;y.kind="context",y.context={}}return _(e,y=>{if(y.kind==="at-rule")return y.name==="@utility"?
j.Replace([]):j.Skip}),{designSystem:A,ast:e,sources:v,root:$,utilitiesNode:f,features:a,inlineCandidates:b}}async function lo(e,r={}){return(await Na(Xt(e,{from:r.from}),r)).designSystem}var ao=`@theme default {
  --font-sans:
    -apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Helvetica Neue', 'Noto Sans', Arial,
    sans-serif, 'Apple Color Emoji', 'Segoe UI Emoji', 'Segoe UI Symbol', 'Noto Color Emoji';
  --font-serif: ui-serif, Georgia, Cambria, 'Times New Roman', Times, serif;
  --font-mono:
    ui-monospace, SFMono-Regular, Menlo, Monaco, Consolas, 'Liberation Mono', 'Courier New',
    monospace;

  --color-red-50: oklch(97.1% 0.013 17.38);
  --color-red-100: oklch(93.6% 0.032 17.717);
  --color-red-200: oklch(88.5% 0.062 18.334);
  --color-red-300: oklch(80.8% 0.114 19.571);
  --color-red-400: oklch(70.4% 0.191 22.216);
  --color-red-500: oklch(63.7% 0.237 25.331);
  --color-red-600: oklch(57.7% 0.245 27.325);
  --color-red-700: oklch(50.5% 0.213 27.518);
  --color-red-800: oklch(44.4% 0.177 26.899);
  --color-red-900: oklch(39.6% 0.141 25.723);
  --color-red-950: oklch(25.8% 0.092 26.042);

  --color-orange-50: oklch(98% 0.016 73.684);
  --color-orange-100: oklch(95.4% 0.038 75.164);
  --color-orange-200: oklch(90.1% 0.076 70.697);
  --color-orange-300: oklch(83.7% 0.128 66.29);
  --color-orange-400: oklch(75% 0.183 55.934);
  --color-orange-500: oklch(70.5% 0.213 47.604);
  --color-orange-600: oklch(64.6% 0.222 41.116);
  --color-orange-700: oklch(55.3% 0.195 38.402);
  --color-orange-800: oklch(47% 0.157 37.304);
  --color-orange-900: oklch(40.8% 0.123 38.172);
  --color-orange-950: oklch(26.6% 0.079 36.259);

  --color-amber-50: oklch(98.7% 0.022 95.277);
  --color-amber-100: oklch(96.2% 0.059 95.617);
  --color-amber-200: oklch(92.4% 0.12 95.746);
  --color-amber-300: oklch(87.9% 0.169 91.605);
  --color-amber-400: oklch(82.8% 0.189 84.429);
  --color-amber-500: oklch(76.9% 0.188 70.08);
  --color-amber-600: oklch(66.6% 0.179 58.318);
  --color-amber-700: oklch(55.5% 0.163 48.998);
  --color-amber-800: oklch(47.3% 0.137 46.201);
  --color-amber-900: oklch(41.4% 0.112 45.904);
  --color-amber-950: oklch(27.9% 0.077 45.635);

  --color-yellow-50: oklch(98.7% 0.026 102.212);
  --color-yellow-100: oklch(97.3% 0.071 103.193);
  --color-yellow-200: oklch(94.5% 0.129 101.54);
  --color-yellow-300: oklch(90.5% 0.182 98.111);
  --color-yellow-400: oklch(85.2% 0.199 91.936);
  --color-yellow-500: oklch(79.5% 0.184 86.047);
  --color-yellow-600: oklch(68.1% 0.162 75.834);
  --color-yellow-700: oklch(55.4% 0.135 66.442);
  --color-yellow-800: oklch(47.6% 0.114 61.907);
  --color-yellow-900: oklch(42.1% 0.095 57.708);
  --color-yellow-950: oklch(28.6% 0.066 53.813);

  --color-lime-50: oklch(98.6% 0.031 120.757);
  --color-lime-100: oklch(96.7% 0.067 122.328);
  --color-lime-200: oklch(93.8% 0.127 124.321);
  --color-lime-300: oklch(89.7% 0.196 126.665);
  --color-lime-400: oklch(84.1% 0.238 128.85);
  --color-lime-500: oklch(76.8% 0.233 130.85);
  --color-lime-600: oklch(64.8% 0.2 131.684);
  --color-lime-700: oklch(53.2% 0.157 131.589);
  --color-lime-800: oklch(45.3% 0.124 130.933);
  --color-lime-900: oklch(40.5% 0.101 131.063);
  --color-lime-950: oklch(27.4% 0.072 132.109);

  --color-green-50: oklch(98.2% 0.018 155.826);
  --color-green-100: oklch(96.2% 0.044 156.743);
  --color-green-200: oklch(92.5% 0.084 155.995);
  --color-green-300: oklch(87.1% 0.15 154.449);
  --color-green-400: oklch(79.2% 0.209 151.711);
  --color-green-500: oklch(72.3% 0.219 149.579);
  --color-green-600: oklch(62.7% 0.194 149.214);
  --color-green-700: oklch(52.7% 0.154 150.069);
  --color-green-800: oklch(44.8% 0.119 151.328);
  --color-green-900: oklch(39.3% 0.095 152.535);
  --color-green-950: oklch(26.6% 0.065 152.934);

  --color-emerald-50: oklch(97.9% 0.021 166.113);
  --color-emerald-100: oklch(95% 0.052 163.051);
  --color-emerald-200: oklch(90.5% 0.093 164.15);
  --color-emerald-300: oklch(84.5% 0.143 164.978);
  --color-emerald-400: oklch(76.5% 0.177 163.223);
  --color-emerald-500: oklch(69.6% 0.17 162.48);
  --color-emerald-600: oklch(59.6% 0.145 163.225);
  --color-emerald-700: oklch(50.8% 0.118 165.612);
  --color-emerald-800: oklch(43.2% 0.095 166.913);
  --color-emerald-900: oklch(37.8% 0.077 168.94);
  --color-emerald-950: oklch(26.2% 0.051 172.552);

  --color-teal-50: oklch(98.4% 0.014 180.72);
  --color-teal-100: oklch(95.3% 0.051 180.801);
  --color-teal-200: oklch(91% 0.096 180.426);
  --color-teal-300: oklch(85.5% 0.138 181.071);
  --color-teal-400: oklch(77.7% 0.152 181.912);
  --color-teal-500: oklch(70.4% 0.14 182.503);
  --color-teal-600: oklch(60% 0.118 184.704);
  --color-teal-700: oklch(51.1% 0.096 186.391);
  --color-teal-800: oklch(43.7% 0.078 188.216);
  --color-teal-900: oklch(38.6% 0.063 188.416);
  --color-teal-950: oklch(27.7% 0.046 192.524);

  --color-cyan-50: oklch(98.4% 0.019 200.873);
  --color-cyan-100: oklch(95.6% 0.045 203.388);
  --color-cyan-200: oklch(91.7% 0.08 205.041);
  --color-cyan-300: oklch(86.5% 0.127 207.078);
  --color-cyan-400: oklch(78.9% 0.154 211.53);
  --color-cyan-500: oklch(71.5% 0.143 215.221);
  --color-cyan-600: oklch(60.9% 0.126 221.723);
  --color-cyan-700: oklch(52% 0.105 223.128);
  --color-cyan-800: oklch(45% 0.085 224.283);
  --color-cyan-900: oklch(39.8% 0.07 227.392);
  --color-cyan-950: oklch(30.2% 0.056 229.695);

  --color-sky-50: oklch(97.7% 0.013 236.62);
  --color-sky-100: oklch(95.1% 0.026 236.824);
  --color-sky-200: oklch(90.1% 0.058 230.902);
  --color-sky-300: oklch(82.8% 0.111 230.318);
  --color-sky-400: oklch(74.6% 0.16 232.661);
  --color-sky-500: oklch(68.5% 0.169 237.323);
  --color-sky-600: oklch(58.8% 0.158 241.966);
  --color-sky-700: oklch(50% 0.134 242.749);
  --color-sky-800: oklch(44.3% 0.11 240.79);
  --color-sky-900: oklch(39.1% 0.09 240.876);
  --color-sky-950: oklch(29.3% 0.066 243.157);

  --color-blue-50: oklch(97% 0.014 254.604);
  --color-blue-100: oklch(93.2% 0.032 255.585);
  --color-blue-200: oklch(88.2% 0.059 254.128);
  --color-blue-300: oklch(80.9% 0.105 251.813);
  --color-blue-400: oklch(70.7% 0.165 254.624);
  --color-blue-500: oklch(62.3% 0.214 259.815);
  --color-blue-600: oklch(54.6% 0.245 262.881);
  --color-blue-700: oklch(48.8% 0.243 264.376);
  --color-blue-800: oklch(42.4% 0.199 265.638);
  --color-blue-900: oklch(37.9% 0.146 265.522);
  --color-blue-950: oklch(28.2% 0.091 267.935);

  --color-indigo-50: oklch(96.2% 0.018 272.314);
  --color-indigo-100: oklch(93% 0.034 272.788);
  --color-indigo-200: oklch(87% 0.065 274.039);
  --color-indigo-300: oklch(78.5% 0.115 274.713);
  --color-indigo-400: oklch(67.3% 0.182 276.935);
  --color-indigo-500: oklch(58.5% 0.233 277.117);
  --color-indigo-600: oklch(51.1% 0.262 276.966);
  --color-indigo-700: oklch(45.7% 0.24 277.023);
  --color-indigo-800: oklch(39.8% 0.195 277.366);
  --color-indigo-900: oklch(35.9% 0.144 278.697);
  --color-indigo-950: oklch(25.7% 0.09 281.288);

  --color-violet-50: oklch(96.9% 0.016 293.756);
  --color-violet-100: oklch(94.3% 0.029 294.588);
  --color-violet-200: oklch(89.4% 0.057 293.283);
  --color-violet-300: oklch(81.1% 0.111 293.571);
  --color-violet-400: oklch(70.2% 0.183 293.541);
  --color-violet-500: oklch(60.6% 0.25 292.717);
  --color-violet-600: oklch(54.1% 0.281 293.009);
  --color-violet-700: oklch(49.1% 0.27 292.581);
  --color-violet-800: oklch(43.2% 0.232 292.759);
  --color-violet-900: oklch(38% 0.189 293.745);
  --color-violet-950: oklch(28.3% 0.141 291.089);

  --color-purple-50: oklch(97.7% 0.014 308.299);
  --color-purple-100: oklch(94.6% 0.033 307.174);
  --color-purple-200: oklch(90.2% 0.063 306.703);
  --color-purple-300: oklch(82.7% 0.119 306.383);
  --color-purple-400: oklch(71.4% 0.203 305.504);
  --color-purple-500: oklch(62.7% 0.265 303.9);
  --color-purple-600: oklch(55.8% 0.288 302.321);
  --color-purple-700: oklch(49.6% 0.265 301.924);
  --color-purple-800: oklch(43.8% 0.218 303.724);
  --color-purple-900: oklch(38.1% 0.176 304.987);
  --color-purple-950: oklch(29.1% 0.149 302.717);

  --color-fuchsia-50: oklch(97.7% 0.017 320.058);
  --color-fuchsia-100: oklch(95.2% 0.037 318.852);
  --color-fuchsia-200: oklch(90.3% 0.076 319.62);
  --color-fuchsia-300: oklch(83.3% 0.145 321.434);
  --color-fuchsia-400: oklch(74% 0.238 322.16);
  --color-fuchsia-500: oklch(66.7% 0.295 322.15);
  --color-fuchsia-600: oklch(59.1% 0.293 322.896);
  --color-fuchsia-700: oklch(51.8% 0.253 323.949);
  --color-fuchsia-800: oklch(45.2% 0.211 324.591);
  --color-fuchsia-900: oklch(40.1% 0.17 325.612);
  --color-fuchsia-950: oklch(29.3% 0.136 325.661);

  --color-pink-50: oklch(97.1% 0.014 343.198);
  --color-pink-100: oklch(94.8% 0.028 342.258);
  --color-pink-200: oklch(89.9% 0.061 343.231);
  --color-pink-300: oklch(82.3% 0.12 346.018);
  --color-pink-400: oklch(71.8% 0.202 349.761);
  --color-pink-500: oklch(65.6% 0.241 354.308);
  --color-pink-600: oklch(59.2% 0.249 0.584);
  --color-pink-700: oklch(52.5% 0.223 3.958);
  --color-pink-800: oklch(45.9% 0.187 3.815);
  --color-pink-900: oklch(40.8% 0.153 2.432);
  --color-pink-950: oklch(28.4% 0.109 3.907);

  --color-rose-50: oklch(96.9% 0.015 12.422);
  --color-rose-100: oklch(94.1% 0.03 12.58);
  --color-rose-200: oklch(89.2% 0.058 10.001);
  --color-rose-300: oklch(81% 0.117 11.638);
  --color-rose-400: oklch(71.2% 0.194 13.428);
  --color-rose-500: oklch(64.5% 0.246 16.439);
  --color-rose-600: oklch(58.6% 0.253 17.585);
  --color-rose-700: oklch(51.4% 0.222 16.935);
  --color-rose-800: oklch(45.5% 0.188 13.697);
  --color-rose-900: oklch(41% 0.159 10.272);
  --color-rose-950: oklch(27.1% 0.105 12.094);

  --color-slate-50: oklch(98.4% 0.003 247.858);
  --color-slate-100: oklch(96.8% 0.007 247.896);
  --color-slate-200: oklch(92.9% 0.013 255.508);
  --color-slate-300: oklch(86.9% 0.022 252.894);
  --color-slate-400: oklch(70.4% 0.04 256.788);
  --color-slate-500: oklch(55.4% 0.046 257.417);
  --color-slate-600: oklch(44.6% 0.043 257.281);
  --color-slate-700: oklch(37.2% 0.044 257.287);
  --color-slate-800: oklch(27.9% 0.041 260.031);
  --color-slate-900: oklch(20.8% 0.042 265.755);
  --color-slate-950: oklch(12.9% 0.042 264.695);

  --color-gray-50: oklch(98.5% 0.002 247.839);
  --color-gray-100: oklch(96.7% 0.003 264.542);
  --color-gray-200: oklch(92.8% 0.006 264.531);
  --color-gray-300: oklch(87.2% 0.01 258.338);
  --color-gray-400: oklch(70.7% 0.022 261.325);
  --color-gray-500: oklch(55.1% 0.027 264.364);
  --color-gray-600: oklch(44.6% 0.03 256.802);
  --color-gray-700: oklch(37.3% 0.034 259.733);
  --color-gray-800: oklch(27.8% 0.033 256.848);
  --color-gray-900: oklch(21% 0.034 264.665);
  --color-gray-950: oklch(13% 0.028 261.692);

  --color-zinc-50: oklch(98.5% 0 none);
  --color-zinc-100: oklch(96.7% 0.001 286.375);
  --color-zinc-200: oklch(92% 0.004 286.32);
  --color-zinc-300: oklch(87.1% 0.006 286.286);
  --color-zinc-400: oklch(70.5% 0.015 286.067);
  --color-zinc-500: oklch(55.2% 0.016 285.938);
  --color-zinc-600: oklch(44.2% 0.017 285.786);
  --color-zinc-700: oklch(37% 0.013 285.805);
  --color-zinc-800: oklch(27.4% 0.006 286.033);
  --color-zinc-900: oklch(21% 0.006 285.885);
  --color-zinc-950: oklch(14.1% 0.005 285.823);

  --color-neutral-50: oklch(98.5% 0 none);
  --color-neutral-100: oklch(97% 0 none);
  --color-neutral-200: oklch(92.2% 0 none);
  --color-neutral-300: oklch(87% 0 none);
  --color-neutral-400: oklch(70.8% 0 none);
  --color-neutral-500: oklch(55.6% 0 none);
  --color-neutral-600: oklch(43.9% 0 none);
  --color-neutral-700: oklch(37.1% 0 none);
  --color-neutral-800: oklch(26.9% 0 none);
  --color-neutral-900: oklch(20.5% 0 none);
  --color-neutral-950: oklch(14.5% 0 none);

  --color-stone-50: oklch(98.5% 0.001 106.423);
  --color-stone-100: oklch(97% 0.001 106.424);
  --color-stone-200: oklch(92.3% 0.003 48.717);
  --color-stone-300: oklch(86.9% 0.005 56.366);
  --color-stone-400: oklch(70.9% 0.01 56.259);
  --color-stone-500: oklch(55.3% 0.013 58.071);
  --color-stone-600: oklch(44.4% 0.011 73.639);
  --color-stone-700: oklch(37.4% 0.01 67.558);
  --color-stone-800: oklch(26.8% 0.007 34.298);
  --color-stone-900: oklch(21.6% 0.006 56.043);
  --color-stone-950: oklch(14.7% 0.004 49.25);

  --color-mauve-50: oklch(98.5% 0 none);
  --color-mauve-100: oklch(96% 0.003 325.6);
  --color-mauve-200: oklch(92.2% 0.005 325.62);
  --color-mauve-300: oklch(86.5% 0.012 325.68);
  --color-mauve-400: oklch(71.1% 0.019 323.02);
  --color-mauve-500: oklch(54.2% 0.034 322.5);
  --color-mauve-600: oklch(43.5% 0.029 321.78);
  --color-mauve-700: oklch(36.4% 0.029 323.89);
  --color-mauve-800: oklch(26.3% 0.024 320.12);
  --color-mauve-900: oklch(21.2% 0.019 322.12);
  --color-mauve-950: oklch(14.5% 0.008 326);

  --color-olive-50: oklch(98.8% 0.003 106.5);
  --color-olive-100: oklch(96.6% 0.005 106.5);
  --color-olive-200: oklch(93% 0.007 106.5);
  --color-olive-300: oklch(88% 0.011 106.6);
  --color-olive-400: oklch(73.7% 0.021 106.9);
  --color-olive-500: oklch(58% 0.031 107.3);
  --color-olive-600: oklch(46.6% 0.025 107.3);
  --color-olive-700: oklch(39.4% 0.023 107.4);
  --color-olive-800: oklch(28.6% 0.016 107.4);
  --color-olive-900: oklch(22.8% 0.013 107.4);
  --color-olive-950: oklch(15.3% 0.006 107.1);

  --color-mist-50: oklch(98.7% 0.002 197.1);
  --color-mist-100: oklch(96.3% 0.002 197.1);
  --color-mist-200: oklch(92.5% 0.005 214.3);
  --color-mist-300: oklch(87.2% 0.007 219.6);
  --color-mist-400: oklch(72.3% 0.014 214.4);
  --color-mist-500: oklch(56% 0.021 213.5);
  --color-mist-600: oklch(45% 0.017 213.2);
  --color-mist-700: oklch(37.8% 0.015 216);
  --color-mist-800: oklch(27.5% 0.011 216.9);
  --color-mist-900: oklch(21.8% 0.008 223.9);
  --color-mist-950: oklch(14.8% 0.004 228.8);

  --color-taupe-50: oklch(98.6% 0.002 67.8);
  --color-taupe-100: oklch(96% 0.002 17.2);
  --color-taupe-200: oklch(92.2% 0.005 34.3);
  --color-taupe-300: oklch(86.8% 0.007 39.5);
  --color-taupe-400: oklch(71.4% 0.014 41.2);
  --color-taupe-500: oklch(54.7% 0.021 43.1);
  --color-taupe-600: oklch(43.8% 0.017 39.3);
  --color-taupe-700: oklch(36.7% 0.016 35.7);
  --color-taupe-800: oklch(26.8% 0.011 36.5);
  --color-taupe-900: oklch(21.4% 0.009 43.1);
  --color-taupe-950: oklch(14.7% 0.004 49.3);

  --color-black: #000;
  --color-white: #fff;

  --spacing: 0.25rem;

  --breakpoint-sm: 40rem;
  --breakpoint-md: 48rem;
  --breakpoint-lg: 64rem;
  --breakpoint-xl: 80rem;
  --breakpoint-2xl: 96rem;

  --container-3xs: 16rem;
  --container-2xs: 18rem;
  --container-xs: 20rem;
  --container-sm: 24rem;
  --container-md: 28rem;
  --container-lg: 32rem;
  --container-xl: 36rem;
  --container-2xl: 42rem;
  --container-3xl: 48rem;
  --container-4xl: 56rem;
  --container-5xl: 64rem;
  --container-6xl: 72rem;
  --container-7xl: 80rem;

  --text-xs: 0.75rem;
  --text-xs--line-height: calc(1 / 0.75);
  --text-sm: 0.875rem;
  --text-sm--line-height: calc(1.25 / 0.875);
  --text-base: 1rem;
  --text-base--line-height: calc(1.5 / 1);
  --text-lg: 1.125rem;
  --text-lg--line-height: calc(1.75 / 1.125);
  --text-xl: 1.25rem;
  --text-xl--line-height: calc(1.75 / 1.25);
  --text-2xl: 1.5rem;
  --text-2xl--line-height: calc(2 / 1.5);
  --text-3xl: 1.875rem;
  --text-3xl--line-height: calc(2.25 / 1.875);
  --text-4xl: 2.25rem;
  --text-4xl--line-height: calc(2.5 / 2.25);
  --text-5xl: 3rem;
  --text-5xl--line-height: 1;
  --text-6xl: 3.75rem;
  --text-6xl--line-height: 1;
  --text-7xl: 4.5rem;
  --text-7xl--line-height: 1;
  --text-8xl: 6rem;
  --text-8xl--line-height: 1;
  --text-9xl: 8rem;
  --text-9xl--line-height: 1;

  --font-weight-thin: 100;
  --font-weight-extralight: 200;
  --font-weight-light: 300;
  --font-weight-normal: 400;
  --font-weight-medium: 500;
  --font-weight-semibold: 600;
  --font-weight-bold: 700;
  --font-weight-extrabold: 800;
  --font-weight-black: 900;

  --tracking-tighter: -0.05em;
  --tracking-tight: -0.025em;
  --tracking-normal: 0em;
  --tracking-wide: 0.025em;
  --tracking-wider: 0.05em;
  --tracking-widest: 0.1em;

  --leading-tight: 1.25;
  --leading-snug: 1.375;
  --leading-normal: 1.5;
  --leading-relaxed: 1.625;
  --leading-loose: 2;

  --radius-xs: 0.125rem;
  --radius-sm: 0.25rem;
  --radius-md: 0.375rem;
  --radius-lg: 0.5rem;
  --radius-xl: 0.75rem;
  --radius-2xl: 1rem;
  --radius-3xl: 1.5rem;
  --radius-4xl: 2rem;

  --shadow-2xs: 0 1px rgb(0 0 0 / 0.05);
  --shadow-xs: 0 1px 2px 0 rgb(0 0 0 / 0.05);
  --shadow-sm: 0 1px 3px 0 rgb(0 0 0 / 0.1), 0 1px 2px -1px rgb(0 0 0 / 0.1);
  --shadow-md: 0 4px 6px -1px rgb(0 0 0 / 0.1), 0 2px 4px -2px rgb(0 0 0 / 0.1);
  --shadow-lg: 0 10px 15px -3px rgb(0 0 0 / 0.1), 0 4px 6px -4px rgb(0 0 0 / 0.1);
  --shadow-xl: 0 20px 25px -5px rgb(0 0 0 / 0.1), 0 8px 10px -6px rgb(0 0 0 / 0.1);
  --shadow-2xl: 0 25px 50px -12px rgb(0 0 0 / 0.25);

  --inset-shadow-2xs: inset 0 1px rgb(0 0 0 / 0.05);
  --inset-shadow-xs: inset 0 1px 1px rgb(0 0 0 / 0.05);
  --inset-shadow-sm: inset 0 2px 4px rgb(0 0 0 / 0.05);

  --drop-shadow-xs: 0 1px 1px rgb(0 0 0 / 0.05);
  --drop-shadow-sm: 0 1px 2px rgb(0 0 0 / 0.15);
  --drop-shadow-md: 0 3px 3px rgb(0 0 0 / 0.12);
  --drop-shadow-lg: 0 4px 4px rgb(0 0 0 / 0.15);
  --drop-shadow-xl: 0 9px 7px rgb(0 0 0 / 0.1);
  --drop-shadow-2xl: 0 25px 25px rgb(0 0 0 / 0.15);

  --text-shadow-2xs: 0px 1px 0px rgb(0 0 0 / 0.15);
  --text-shadow-xs: 0px 1px 1px rgb(0 0 0 / 0.2);
  --text-shadow-sm:
    0px 1px 0px rgb(0 0 0 / 0.075), 0px 1px 1px rgb(0 0 0 / 0.075), 0px 2px 2px rgb(0 0 0 / 0.075);
  --text-shadow-md:
    0px 1px 1px rgb(0 0 0 / 0.1), 0px 1px 2px rgb(0 0 0 / 0.1), 0px 2px 4px rgb(0 0 0 / 0.1);
  --text-shadow-lg:
    0px 1px 2px rgb(0 0 0 / 0.1), 0px 3px 2px rgb(0 0 0 / 0.1), 0px 4px 8px rgb(0 0 0 / 0.1);

  --ease-in: cubic-bezier(0.4, 0, 1, 1);
  --ease-out: cubic-bezier(0, 0, 0.2, 1);
  --ease-in-out: cubic-bezier(0.4, 0, 0.2, 1);

  --animate-spin: spin 1s linear infinite;
  --animate-ping: ping 1s cubic-bezier(0, 0, 0.2, 1) infinite;
  --animate-pulse: pulse 2s cubic-bezier(0.4, 0, 0.6, 1) infinite;
  --animate-bounce: bounce 1s infinite;

  @keyframes spin {
    to {
      transform: rotate(360deg);
    }
  }

  @keyframes ping {
    75%,
    100% {
      transform: scale(2);
      opacity: 0;
    }
  }

  @keyframes pulse {
    50% {
      opacity: 0.5;
    }
  }

  @keyframes bounce {
    0%,
    100% {
      transform: translateY(-25%);
      animation-timing-function: cubic-bezier(0.8, 0, 1, 1);
    }

    50% {
      transform: none;
      animation-timing-function: cubic-bezier(0, 0, 0.2, 1);
    }
  }

  --blur-xs: 4px;
  --blur-sm: 8px;
  --blur-md: 12px;
  --blur-lg: 16px;
  --blur-xl: 24px;
  --blur-2xl: 40px;
  --blur-3xl: 64px;

  --perspective-dramatic: 100px;
  --perspective-near: 300px;
  --perspective-normal: 500px;
  --perspective-midrange: 800px;
  --perspective-distant: 1200px;

  --aspect-video: 16 / 9;

  --default-transition-duration: 150ms;
  --default-transition-timing-function: cubic-bezier(0.4, 0, 0.2, 1);
  --default-font-family: --theme(--font-sans, initial);
  --default-font-feature-settings: --theme(--font-sans--font-feature-settings, initial);
  --default-font-variation-settings: --theme(--font-sans--font-variation-settings, initial);
  --default-mono-font-family: --theme(--font-mono, initial);
  --default-mono-font-feature-settings: --theme(--font-mono--font-feature-settings, initial);
  --default-mono-font-variation-settings: --theme(--font-mono--font-variation-settings, initial);
}

/* Deprecated */
@theme default inline reference {
  --blur: 8px;
  --shadow: 0 1px 3px 0 rgb(0 0 0 / 0.1), 0 1px 2px -1px rgb(0 0 0 / 0.1);
  --shadow-inner: inset 0 2px 4px 0 rgb(0 0 0 / 0.05);
  --drop-shadow: 0 1px 2px rgb(0 0 0 / 0.1), 0 1px 1px rgb(0 0 0 / 0.06);
  --radius: 0.25rem;
  --max-width-prose: 65ch;
}
`;var hs={colors:Ae,defaultTheme:Re},[_a,Ua]=[2,4],so=40;async function ms(e,r){let n={loadStylesheet:async d=>({path:d,base:"",content:Ma(d)}),loadModule:async d=>({path:d,base:"",module:r.get(d)})},t=d=>lo(
pr(d.map(gr).join(`
`)),n),o=e.some(({specifier:d=""})=>/^tailwindcss(\/(index|preflight)(\.css)?)?$/.test(d)),a=await t(e).catch(()=>{});if(a)return{compiler:uo(a,o),refused:[]};let{system:i,refused:u}=await La(e,t);return{
compiler:uo(i,o),refused:u}}function Ma(e){return`${/^tailwindcss(\/(index|theme)(\.css)?)?$/.test(e)?ao:""}
@tailwind utilities;`}async function La(e,r){let n=[],t=[],o=await r([]),a=[e.filter(({name:i})=>i==="utility"),e.filter(({name:i})=>i!=="utility")];for(let i=0,u=a.pop();u;i+=1,u=a.pop()){let d=i<so?
await r([...n,...u]).catch(()=>{}):void 0,[c]=u;if(d)[o,n]=[d,[...n,...u]];else if(u.length>1&&i<so){let p=Math.ceil(u.length/2);a.push(u.slice(p),u.slice(0,p))}else u.length===1&&c?.name==="utility"&&
c.body.includes("@apply")?a.push([{...c,body:Ba(c.body)}]):t.push(...u)}return{system:o,refused:t}}function Ba(e){return e.replace(/@apply\b[^;}]*/g,`--tw-applied: ${mr}`)}function uo(e,r){let{theme:n,
utilities:t}=e,o=n.prefix?`${n.prefix}:`:"",a=new Map;for(let[u,{value:d,options:c}]of n.entries())c&_a||a.set(u,{value:d,isDefault:!!(c&Ua)});let i=u=>{try{return e.candidatesToCss([u])[0]??""}catch{
return""}};return{version:4,prefix:o,variables:a,hasPreflight:r,paletteSteps:hr(Ae),keyframes:n.getKeyframes().map(({params:u})=>u),roots:new Set(t.keys("functional").filter(u=>!u.startsWith("-"))),staticNames:t.
keys("static"),stepsOf:u=>fr(t.getCompletions(u).flatMap(({values:d})=>d.flatMap(c=>c??[]))),variantNames:()=>e.getVariants().flatMap(({name:u,values:d,hasDash:c})=>[u,...d.map(p=>u+(c?"-":"")+p)]),cssOf:i,
isOwnRule:()=>!1,sorted:u=>e.getClassOrder([...u]).flatMap(([d,c])=>c===null?[]:[{name:d,order:Number(c)}]).sort((d,c)=>d.order-c.order).map(({name:d})=>d),evaluate(u){let d=i(`${o}[--x:${u.replaceAll(
"_","\\_").replace(/\s+/g,"_")}]`);return/^\s*--x: (.*?)( !important)?;$/m.exec(d)?.[1]}}}export{hs as LIBRARY,ms as loadVersion4};
