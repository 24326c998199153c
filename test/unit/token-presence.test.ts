import { describe, expect, it } from "vitest";
import { verdictsOf } from "../support/verdicts.ts";

const raw = verdictsOf("tokens:raw-value");
const THEME = { "styles/theme.css": ":root { --accent: #0b5fd0; }\na { color: var(--accent); }" };
const LITERAL = ".note { color: #0b5fd0; }";
const neighbours = (folder, css = ".box { margin: 0; }") =>
  Object.fromEntries([1, 2, 3, 4].map((at) => [`${folder}/part${at}.css`, css]));

describe("a literal that equals a token", () => {
  it.each([
    ["blocks in a lone file", {}, ["blocks"]],
    ["is nothing among files that never read the token's sheet", neighbours("mail"), []],
    [
      "blocks where one of those does",
      { ...neighbours("mail"), "mail/part1.css": "b { fill: var(--accent); }" },
      ["blocks"],
    ],
    [
      "blocks where imports join the two",
      { ...neighbours("mail"), "main.css": '@import "./styles/theme.css";\n@import "./mail/note.css";' },
      ["blocks"],
    ],
    [
      "is advice in a sheet that is imported as text",
      { "inject.ts": 'import css from "./mail/note.css?inline";' },
      ["advice"],
    ],
    [
      "is advice where a script sets the token",
      { "tint.ts": 'document.documentElement.style.setProperty("--accent", chosen);' },
      ["advice"],
    ],
  ])("%s", async (_, more, expected) => {
    expect(await raw({ ...THEME, "mail/note.css": LITERAL, ...more })).toEqual(expected);
  });

  it("blocks in a long stylesheet, whether or not that reads any token", async () => {
    const rules = Array.from({ length: 10 }, (_, at) => `.row${at} { margin: 0; }`).join("\n");
    const sheet = (more) => ({ ...THEME, "mail.css": `${LITERAL}\n${rules}\n${more}` });
    expect([await raw(sheet("")), await raw(sheet("b { fill: var(--accent); }"))]).toEqual([["blocks"], ["blocks"]]);
  });

  it("is advice in a file that writes out the token's value in each theme", async () => {
    const files = (css) => ({
      "theme.css": ":root { --accent: #0b5fd0; } .dark { --accent: #7ab3ff; }",
      "picker.css": css,
    });
    const light = ".light-sample { border-color: #0b5fd0; }";
    expect(await raw(files(light))).toEqual(["blocks"]);
    expect(await raw(files(`${light}\n.dark-sample { border-color: #7ab3ff; }`))).toEqual(["advice"]);
  });

  it("is advice where an app reads many tokens, and never this one", async () => {
    const names = Array.from({ length: 20 }, (_, at) => `--step${at}`);
    const used = `:root { ${names.map((name) => `${name}: 0;`).join(" ")} } hr { ${names.map((name) => `top: var(${name});`).join(" ")} }`;
    const sheet = (more) => ({ "a.css": `:root { --accent: #0b5fd0; }\n${used}\n${LITERAL}\n${more}` });
    expect([await raw(sheet("")), await raw(sheet("a { fill: var(--accent); }"))]).toEqual([["advice"], ["blocks"]]);
  });

  it("is advice as one stop of a gradient of literals", async () => {
    const sheet = (other) => ({ ...THEME, "a.css": `hr { background: linear-gradient(#0b5fd0, ${other}); }` });
    expect([await raw(sheet("#aa5cc3")), await raw(sheet("var(--accent)"))]).toEqual([["advice"], ["blocks"]]);
  });

  it("is advice where it is a colour's name, of which there are few", async () => {
    const sheet = (literal) => ({ "a.css": `:root { --accent: #ffd700; }\n.star { color: ${literal}; }` });
    expect([await raw(sheet("gold")), await raw(sheet("#ffd700"))]).toEqual([["advice"], ["blocks"]]);
  });

  it("is nothing where the token is in a page that does not load the file", async () => {
    const page = (link) => ({
      "package.json": "{}",
      "demo/index.html": `<!doctype html><style>:root { --accent: #0b5fd0; }</style>${link}<script type="module" src="./gone.js"></script>`,
      "note.css": LITERAL,
    });
    expect([await raw(page("")), await raw(page('<link rel="stylesheet" href="../note.css">'))]).toEqual([
      [],
      ["blocks"],
    ]);
  });

  it("is nothing in a component that only a picture renders", async () => {
    const files = (library) => ({
      ...THEME,
      "Card.tsx": 'export const Card = () => <p style={{ color: "#0b5fd0" }}>Fares</p>;',
      "route.tsx": `import { Made } from "${library}";\nimport { Card } from "./Card";\nexport default () => new Made(<Card />);`,
    });
    expect([await raw(files("next/og")), await raw(files("react-dom"))]).toEqual([[], ["blocks"]]);
  });

  it("is nothing where it is a grey of another component in a theme object", async () => {
    const files = (name) => ({
      "App.tsx": `import { ThemeProvider } from "styled-components";
const theme = { colors: { titleBar: { background: "#2b2b2b" } } };
export const App = () => <ThemeProvider theme={theme} />;`,
      "parts.ts": `import styled from "styled-components";\nexport const ${name} = styled.div\`background: #2b2b2b;\`;`,
    });
    expect([await raw(files("Drawer")), await raw(files("TitleBar"))]).toEqual([[], ["blocks"]]);
  });
});

it("a class with the value of a token that a script sets, by way of another, is advice", async () => {
  const files = (code) => ({
    "package.json": '{ "dependencies": { "tailwindcss": "^4.1.0" } }',
    "app.css": '@import "tailwindcss";\n:root { --picked: #57822b; }\n@theme inline { --color-picked: var(--picked); }',
    "Fare.tsx": `${code}\nexport const Fare = () => <hr className="bg-[#57822b]" />;`,
  });
  const arbitrary = verdictsOf("tokens:arbitrary-utility");
  expect(await arbitrary(files(""))).toEqual(["blocks"]);
  expect(await arbitrary(files('page.style.setProperty("--picked", chosen);'))).toEqual(["advice"]);
});

it.each(["parts/*", "parts/**/*"])("a Sass variable is in scope in the sheets of `%s`", async (glob) => {
  const files = {
    "main.scss": `@import "colors";\n@import "${glob}";`,
    "_colors.scss": "$accent: #0b5fd0;",
    "parts/_note.scss": LITERAL,
  };
  expect(await raw(files)).toEqual(["blocks"]);
});

it("a skin is offered another's token only if it reads that sheet already", async () => {
  const skins = (more) => ({
    "themes/sea/all.css": ":root { --accent: #0b5fd0; }\na { color: var(--accent); }",
    "themes/sand/all.css": `${LITERAL} ${more}`,
  });
  expect(await raw(skins(""))).toEqual([]);
  expect(await raw(skins("b { fill: var(--accent); }"))).toEqual(["blocks"]);
});

it("a printout that carries its styles is offered a token only if it reads that sheet", async () => {
  const files = (more) => ({
    ...THEME,
    "bill.blade.php": `<html><head><style>${LITERAL} ${more}</style></head><body>@include('rows')<p class="note">Fare</p></body></html>`,
  });
  expect([await raw(files("")), await raw(files("b { fill: var(--accent); }"))]).toEqual([[], ["blocks"]]);
});
