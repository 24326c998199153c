import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as n,c as o}from"./chunk-ZSUEOQBK.js";import{c as s}from"./chunk-FOO2PKFB.js";import{a as i,g as a}from"./chunk-O5DJRRGH.js";import"./chunk-IOK73QCP.js";import"./chunk-KNSWPALO.js";
import"./chunk-I3ZEL7Q2.js";import"./chunk-YLG2UISQ.js";import"./chunk-MB5V6AGT.js";import"./chunk-HQOGBVBP.js";import"./chunk-5CERDDWD.js";import"./chunk-2YZAYPYQ.js";
import"./chunk-2PVZMQN4.js";import"./chunk-6N6DMEBU.js";import"./chunk-Y3U2A4DK.js";import"./chunk-4ZUGHTXI.js";import"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";function d(e){return n(e,s(e).flatMap(p))}function p(e){let t=[...e.document.variables.values()].find(({name:r,values:l})=>l.some(({theme:f,written:m})=>i(m.value)&&"isTooLong"in a(e,r,f)));return t?[
o(e.file,t,64,"variables and imports")]:[]}export{d as withLongDesignChains};
