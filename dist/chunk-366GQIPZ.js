import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{b as s}from"./chunk-HKK7C4NJ.js";import{c as o}from"./chunk-2PVZMQN4.js";var p=/react-email|jsx-email|react-native|@react-pdf|@vercel\/og|next\/og|^satori|^ink$/,l=/<!--\[if (gte )?mso|\bmso-[a-z-]+:|x-apple-disable-message|<table[^>]* cellpadding=/i,b=o((a,r)=>{let{facts:t,
format:i,text:m}=r;if(i.reader==="markup")return l.test(m)&&!t.imports.some(({kind:e})=>e==="script");let c=t.elements.flatMap(({tag:e})=>/^[A-Z]/.test(e)&&s(a,r,e)||[]);return[...t.imports,...c].some(
({specifier:e})=>p.test(e))});export{b as a};
