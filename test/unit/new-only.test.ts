import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadSides } from "../../src/engine/compare/loading.ts";
import { newOnly } from "../../src/engine/compare/new-only.ts";
import { reachOf } from "../../src/engine/compare/reach/reach.ts";
import { loadPolicy } from "../../src/engine/policy/policy.ts";
import { PolicyFiles } from "../../src/engine/policy/policy-files.ts";
import { renderJson } from "../../src/report/json.ts";
import { NO_DISK } from "../../src/tree/disk.ts";
import { memoryTree } from "../../src/tree/memory-tree.ts";
import { FactStore } from "../../src/workspace/fact-store.ts";
import { editsBetween } from "../stand-in/files.mjs";
import { compare, fixture, places, projectPath } from "../support/checking.ts";
import { seeded } from "../support/seeded.ts";

const POLICY = { rules: ["recommended"] };

/** The files that local rules are held to, or "all". */
async function reach(files, edits) {
  const after = Object.entries({ ...files, ...edits }).filter(([, text]) => text !== null);
  const [base, head] = [memoryTree(files), memoryTree(Object.fromEntries(after))];
  const run = { head, disk: NO_DISK, store: new FactStore(), compilers: new Map() };
  const found = reachOf(await loadSides(run, base, await loadPolicy(new PolicyFiles(base, NO_DISK), POLICY)));
  return found ? [...found.files].sort() : "all";
}

async function expectAsInFull(files, edits) {
  const [full, quick] = [await compare(files, edits), await compare(files, edits, POLICY, { newOnly: true })];
  expect(JSON.parse(renderJson(quick))).toEqual(JSON.parse(renderJson(newOnly(full))));
  return quick;
}

const oneOf = fc.constantFrom;
const lines = (line, maxLength) => fc.array(line, { minLength: 1, maxLength }).map((all) => all.join("\n"));
const fill = (strings, ...parts) => fc.tuple(...parts).map((values) => String.raw({ raw: strings }, ...values));

// Few names and few colours, so that the files have much to do with each other.
const COLOR = oneOf("#ffffff", "#111111", "#8a8a8a", "#0b5fd0", "var(--ink)", "var(--paper)", "var(--tone)");
const DECLARATION = fc.oneof(
  { weight: 6, arbitrary: fill`${oneOf("color", "background")}: ${COLOR};` },
  {
    weight: 2,
    arbitrary: oneOf("outline: none;", "font-size: 9px;", "animation: slide 1s;", "width: 12;", "color: var(--inc);"),
  },
  {
    weight: 1,
    arbitrary: oneOf("--tone: #eeeeee;", "opacity: 0.3;", "/* design-check-ignore a11y:declared-contrast -- meant */"),
  },
);
const BODY = lines(DECLARATION, 2);
const SELECTOR = oneOf(".card", ".card .note", ".note", "button", ".link", ".link:focus-visible", ".dark .note");
const CLASSES = oneOf(
  "",
  "card",
  "note",
  "link",
  "card note",
  "dark",
  "bg-black",
  "text-white",
  "dark:bg-black",
  "bg-nope",
);
const SCRIPT_BODY = lines(fc.oneof(DECLARATION, oneOf("color: ${INK};", "background: ${INK};", "height: ${SIZE};")), 2);

const view = (name, ...imports) => {
  const tags = ["div", "p", "button", "Own", ...imports];
  const leaf = fc
    .tuple(oneOf(...tags), CLASSES)
    .map(([tag, classes]) => `<${tag} className="${classes}">Text</${tag}>`);
  const inner = fc.oneof(
    leaf,
    oneOf("{children}", '<p style={{ color: "#eeeeee" }}>Pale</p>', "<a href='/' className={styles.box}>More</a>"),
  );
  return fc.tuple(oneOf(...tags), CLASSES, lines(inner, 2), SCRIPT_BODY, fc.boolean()).map(
    ([tag, classes, content, styles, readsConstants]) => `import styled from "styled-components";
import styles from "./view.module.css";
${readsConstants ? 'import { INK, SIZE } from "./constants";' : ""}
${imports.map((each) => `import { ${each} } from "./${each}";`).join("\n")}
const Own = styled.span\`\n${styles}\n\`;
export const ${name} = ({ children }) => (\n<${tag} className="${classes}">\n${content}\n</${tag}>\n);\n`,
  );
};

const FILES = {
  "theme.css": fill`${oneOf("", '@import "tailwindcss";')}
:root { --ink: ${oneOf("#111111", "#8a8a8a")}; --paper: #ffffff; ${oneOf("", "--tone: #0b5fd0;")} }
${oneOf("", ".dark { --paper: #111111; }", ".dark { --paper: #111111; --ink: #ffffff; }")}
body { color: var(--ink); background: var(--paper); }
@keyframes slide { to { ${oneOf("top: 0", "opacity: 0")} } }\n`,
  "a.css": lines(fill`${SELECTOR} {\n${BODY}\n}`, 4),
  "b.css": lines(fill`${SELECTOR} {\n${BODY}\n}`, 2),
  "view.module.css": fill`.box {\n${BODY}\n}\n`,
  "palette.ts": fill`export const INK = "${oneOf("#ffffff", "#111111")}";\nexport const SIZE = "${oneOf("4px", "4 px")}";\n`,
  "constants.ts": oneOf(
    'export * from "./palette";\n',
    'export { SIZE } from "./palette";\nexport const INK = "#eeeeee";\n',
  ),
  "Button.tsx": fill`import styled from "styled-components";
import { INK, SIZE } from "./constants";
export const Button = styled.button\`\n${SCRIPT_BODY}\n\`;\n`,
  "Card.tsx": view("Card", "Button"),
  "List.tsx": view("List", "Card"),
  "Page.tsx": view("Page", "List", "Button"),
  "Other.tsx": view("Other", "Card"),
  "Alone.tsx": view("Alone"),
  "app/layout.tsx": fill`export default ({ children }) => <main style={{ background: "${COLOR}" }}>{children}</main>;\n`,
  "app/page.tsx": fill`import { Alone } from "../Alone";
export default () => <p style={{ color: "${COLOR}" }}>Text${oneOf("", "<Alone />")}</p>;\n`,
  "Badge.vue": fill`<template><b class="box ${CLASSES}"><slot /></b></template>\n<style scoped>\n.box {\n${BODY}\n}\n</style>\n`,
  "Shop.vue": fill`<template><Badge><i class="${CLASSES}">Text</i></Badge></template>\n`,
  "main.ts": fill`import "./theme.css";
${oneOf('import "./a.css";\nimport "./b.css";', 'import "./b.css";\nimport "./a.css";', 'import "./a.css";')}
${oneOf("", 'import { Page } from "./Page";')}\n`,
  "index.html": oneOf("<p>Text</p>\n", '<!doctype html>\n<body><script type="module" src="main.ts"></script></body>\n'),
};
const COMPONENTS = Object.keys(FILES).filter((path) => /\.(tsx|vue)$/.test(path));
const EDIT = oneOf(...Object.keys(FILES), ...COMPONENTS, ...COMPONENTS).chain((path) =>
  fc.tuple(fc.constant(path), fc.option(FILES[path], { freq: 12 })),
);

it("reports of any change what the full comparison does", { timeout: 120_000 }, async () => {
  const narrow = { runs: 0, withNews: 0 };
  const edits = fc.array(EDIT, { minLength: 1, maxLength: 2 }).map(Object.fromEntries);
  await fc.assert(
    fc.asyncProperty(fc.record(FILES), edits, async (files, edited) => {
      const { findings } = await expectAsInFull(files, edited);
      if ((await reach(files, edited)) === "all") return;
      narrow.runs += 1;
      narrow.withNews += Number(findings.length > 0);
    }),
    seeded(30),
  );
  // Falling back on the full comparison every time would pass too.
  expect(narrow.withNews).toBeGreaterThan(2);
});

it.each(readdirSync(projectPath("fixtures/changes")))("reports %s as the full comparison does", async (name) => {
  const [before, after] = ["base", "head"].map((side) => fixture(`changes/${name}/${side}`));
  await expectAsInFull(before, editsBetween(before, after));
});

describe("the reach of a change", () => {
  const styled = (name, body) =>
    `import styled from "styled-components";\nexport const ${name} = styled.a\`${body}\`;\n`;
  const using = (name, tag, content = "Text") =>
    `import { ${tag} } from "./${tag}";\nexport const ${name} = ({ children }) => <${tag}>${content}<br /></${tag}>;\n`;
  const PROJECT = {
    "theme.css":
      ":root { --ink: #111111; }\nbody { color: var(--ink); background: #ffffff; }\n.hint { color: #eeeeee; }\n",
    "Link.tsx": styled("Link", "color: var(--ink);"),
    "Wrapper.tsx": using("Wrapper", "Link", "{children}"),
    "Page.tsx": using("Page", "Wrapper"),
    "App.tsx": using("App", "Page"),
    "Hint.tsx": 'export const Hint = () => <p style={{ background: "#000000" }} className="hint">Text</p>;\n',
  };

  it("ends at a component that hands nothing on", async () => {
    const edits = { "Link.tsx": styled("Link", "color: red;") };
    expect(await reach(PROJECT, edits)).toEqual(["Link.tsx", "Page.tsx", "Wrapper.tsx"]);
  });

  it("ends at a page's script tag and at a lazy route", async () => {
    const files = {
      ...PROJECT,
      "index.html": '<!doctype html>\n<body><script type="module" src="main.ts"></script></body>\n',
      "main.ts": 'import "./theme.css";\nimport { routes } from "./routes";\nstart(routes);\n',
      "routes.ts": 'export const routes = [() => import("./Hint")];\n',
    };
    expect(await reach(files, { "Hint.tsx": `${files["Hint.tsx"]}\n` })).toEqual(["Hint.tsx", "routes.ts"]);
    expect(await reach(files, { "routes.ts": `${files["routes.ts"]}\n` })).toEqual([
      "index.html",
      "main.ts",
      "routes.ts",
    ]);
  });

  it("is everything for a token or a global rule, and no style for prose", async () => {
    expect(await reach(PROJECT, { "theme.css": ":root { --ink: #222222; }\n" })).toBe("all");
    expect(await reach(PROJECT, { "more.css": "a { color: red; }\n" })).toBe("all");
    expect(await reach(PROJECT, { "README.md": "Hello\n" })).toEqual(["README.md"]);
  });

  it("takes in the files that read a variable which a changed file sets", async () => {
    const files = {
      ...PROJECT,
      "Row.tsx": styled("Row", "--gap: 4px;"),
      "Cell.tsx": styled("Cell", "gap: var(--gap);"),
    };
    expect(await reach(files, { "Row.tsx": styled("Row", "--gap: red;") })).toEqual(["Cell.tsx", "Row.tsx"]);
    expect(await reach(files, { "Row.tsx": styled("Row", "--ink: red;") })).toBe("all");
  });

  it("takes in a component that a changed one shows, however deep", async () => {
    const panel = (ground) =>
      `import { Row } from "./Row";\nexport const Panel = () => <div style={{ background: "${ground}" }}><Row /></div>;\n`;
    const files = {
      ...PROJECT,
      "Panel.tsx": panel("#ffffff"),
      "Row.tsx": 'import { Cell } from "./Cell";\nexport const Row = () => <div><Cell /></div>;\n',
      "Cell.tsx": 'export const Cell = () => <p style={{ color: "#eeeeee" }}>Text</p>;\n',
    };
    const before = { ...files, "Panel.tsx": panel("#000000") };
    expect(places((await expectAsInFull(before, files)).findings)).toContain("a11y:declared-contrast Cell.tsx:1");
  });

  it.each([
    'export const Panel: FC = lazy(() => import("./Panel"));',
    'const Panel = lazy(() => import("./Panel")); export { Panel };',
  ])("takes in the callers of a component behind %s", async (later) => {
    const panel = (ground) =>
      `export default ({ children }) => <div style={{ background: "${ground}" }}>{children}</div>;`;
    const files = {
      ...PROJECT,
      "Panel.tsx": panel("#ffffff"),
      "later.ts": later,
      "Trip.tsx":
        'import { Panel } from "./later";\nexport const Trip = () => <Panel><p style={{ color: "#111111" }}>Text</p></Panel>;',
    };
    expect((await expectAsInFull(files, { "Panel.tsx": panel("#111111") })).exit).toBe(1);
  });

  it("takes in the siblings of a component that is no longer their backdrop", async () => {
    const waves = (position) =>
      `export const Waves = () => <div style={{ position: "${position}", inset: 0, background: "#000000" }} />;`;
    const files = {
      ...PROJECT,
      "Waves.tsx": waves("absolute"),
      "Title.tsx": 'export const Title = () => <p style={{ color: "#fafafa" }}>Text</p>;',
      "Hero.tsx": `import { Waves } from "./Waves"; import { Title } from "./Title";
export const Hero = () => <div style={{ background: "#ffffff" }}><Waves /><Title /></div>;`,
    };
    const { findings } = await expectAsInFull(files, { "Waves.tsx": waves("static") });
    expect(places(findings)).toContain("a11y:declared-contrast Title.tsx:1");
  });

  it("takes in a global rule that a changed element now fails by", async () => {
    const edits = { "Hint.tsx": PROJECT["Hint.tsx"].replace("#000000", "#ffffff") };
    expect(await reach(PROJECT, edits)).toEqual(["Hint.tsx"]);
    expect((await expectAsInFull(PROJECT, edits)).exit).toBe(1);
  });

  it("takes in a global rule that is harmless elsewhere, and not on a changed element", async () => {
    const files = {
      ...PROJECT,
      "small.css": ".fine { font-size: 9px; }\n",
      "Count.tsx": 'export const Count = () => <b className="fine">12</b>;\n',
    };
    const sentence = "These are words that somebody is meant to read through";
    const edits = { "Hint.tsx": `export const Hint = () => <p className="fine">${sentence}</p>;\n` };
    expect(places((await expectAsInFull(files, edits)).findings)).toContain("a11y:tiny-text small.css:1");
  });

  it("takes in a global rule that has lost its last element", async () => {
    const files = {
      ...PROJECT,
      "reset.css": "a.plain { outline: none; }\n.ring:focus { box-shadow: 0 0 0 2px red; }\n",
    };
    files["Hint.tsx"] = 'export const Hint = () => <a href="/" className="plain ring">Text</a>;\n';
    const { findings } = await expectAsInFull(files, { "Hint.tsx": "export const Hint = () => <p>Text</p>;\n" });
    expect(places(findings)).toContain("a11y:focus-indication reset.css:1");
  });
});
