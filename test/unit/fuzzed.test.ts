import { expect, it } from "vitest";
import { read } from "../support/checking.ts";

// Each is an input on which `npm run fuzz` once found Chromium keeping a declaration that we lost without a word.

it.each([
  ["a.css", "b{-\\-3:{o:p}}", "--3: {o:p}"],
  ["a.css", "x{--:root{--7:0}}", "--7: 0"],
  ["a.css", "e{--a:9/*url(/*/t}", "--a: 9         t"],
  ["a.css", "a{top:if(():)/*url(*/*}", "top: if(():)        *"],
  ["a.css", "a{<!----z:{}--e:0}", "--e: 0"],
  ["a.html", "<a STYLE='opacity&#58 0'>", "opacity: 0"],
  ["a.html", "<a style='top&#x3a 1px'>", "top: 1px"],
  ["a.html", "<template><form><form style=top:9px>", "top: 9px"],
  ["a.html", "<? ><p style=top:2px>", "top: 2px"],
  ["a.html", "<svg><style>a{content:&quot;b&quot;}</style></svg>", 'content: "b"'],
])("%s %j is read", async (path, text, declaration) => {
  const { declared, problems } = await read(path, text);
  expect([declared.map((each) => each.replace(/^\S+ /, "")), problems]).toEqual([[declaration], []]);
});

it.each([
  ["a.css", "y{top:{var(--\ue000)}}", "is neither a declaration nor a rule"],
  ["a.css", "a{top:var(--y){}}", "is neither a declaration nor a rule"],
  ["a.html", "<td><svg></td><xmp><style>a{top:0}", "HTML inside SVG or MathML"],
  ["a.html", "<![CDATA[><s style=top:0>]]>", "markup in a CDATA section"],
  ["a.html", "<svg><div><style/>c{rotate:1deg}", "HTML inside SVG or MathML"],
  ["a.html", "<svg><style>a{--2:<!>}</style>", "markup in an SVG style element"],
])("%s %j is owned up to", async (path, text, reason) => {
  expect((await read(path, text)).problems).toEqual([expect.stringContaining(reason)]);
});

it("an include of nothing has no span that ends before it starts", async () => {
  expect((await read("a.less", "{@include ")).all).toEqual([]);
});
