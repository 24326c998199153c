import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as n,c as o}from"./chunk-DB35TDLG.js";import{c as s}from"./chunk-UQ5M2DTA.js";import"./chunk-2OGHC6MJ.js";import"./chunk-JTJVM7HU.js";import"./chunk-BMQYO667.js";
import"./chunk-UXC5CHLN.js";import"./chunk-SX5WYMMZ.js";import"./chunk-M2O6NNCM.js";import"./chunk-PYPGKB5F.js";import"./chunk-7FJXGRKY.js";import"./chunk-MB5V6AGT.js";
import"./chunk-S3GCD5HR.js";import"./chunk-Y5ZQ63JR.js";import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import{a as i,g as a}from"./chunk-5BYYTHLV.js";import"./chunk-44IDCNGT.js";
import"./chunk-5CERDDWD.js";import"./chunk-KQARQSNI.js";import"./chunk-2PVZMQN4.js";import"./chunk-6N6DMEBU.js";import"./chunk-Y3U2A4DK.js";import"./chunk-6JEZP5NI.js";
import"./chunk-4ZUGHTXI.js";import"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";function d(e){return n(e,s(e).flatMap(p))}function p(e){let t=[...e.document.variables.values()].find(({name:r,values:l})=>l.some(({theme:f,written:m})=>i(m.value)&&"isTooLong"in a(e,r,f)));return t?[
o(e.file,t,64,"variables and imports")]:[]}export{d as withLongDesignChains};
