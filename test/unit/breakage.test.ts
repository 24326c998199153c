import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";

const TAILWIND = { "package.json": '{ "dependencies": { "tailwindcss": "^4.1.0" } }' };
const theme = (body) => ({ "app.css": `@import "tailwindcss";\n${body}` });
const fresh = ({ findings }, prefix) =>
  findings
    .filter(({ rule, status }) => rule.startsWith(prefix) && status !== "existing")
    .map(({ path, line, blocking }) => `${path}:${line}${blocking ? " blocks" : ""}`);

describe("a class", () => {
  const base = {
    ...TAILWIND,
    ...theme("@theme { --color-quiet: #55606e; }"),
    "a.html": '<p class="fill-quiet">Fare</p>',
  };

  it("whose token is renamed blocks where it is used, and is fixed to the successor", async () => {
    const report = await compare(base, theme("@theme { --color-soft: #55606e; }"));
    expect(fresh(report, "styles:")).toEqual(["a.html:1 blocks", "app.css:2 blocks"]);
    expect(report.findings.find(({ rule }) => rule === "styles:dead-class").fix.after).toBe("fill-soft");
  });

  it("that an unread plugin may supply is unjudgeable, and a slip beside it is advice", async () => {
    const files = {
      ...TAILWIND,
      ...theme('@plugin "tide-tables";'),
      "a.html": '<p class="bg-tide">A</p>\n<p class="items-centre">B</p>',
    };
    const report = await judge(files);
    expect(fresh(report, "styles:")).toEqual(["a.html:2"]);
    expect(report.unjudgeable.map(({ at }) => at.subject)).toEqual(["bg-tide"]);
  });

  it("that lacks the prefix blocks, unless a loop of the project's writes it", async () => {
    const files = { ...TAILWIND, "app.css": '@import "tailwindcss" prefix(tw);', "a.html": '<p class="mt-2">A</p>' };
    expect(fresh(await judge(files), "styles:")).toEqual(["a.html:1 blocks"]);
    expect(
      fresh(await judge({ ...files, "gaps.scss": "@each $n in 1, 2 { .mt-#{$n} { top: 0 } }" }), "styles:"),
    ).toEqual([]);
  });
});

describe("text", () => {
  it.each([
    [
      "on a cell that an attribute fills",
      "a.html",
      '<html><body><table><tr><td bgcolor="#123"><p style="color:#fff">Fare</p>',
    ],
    [
      "of a button on a page that Tailwind does not reach",
      "a.html",
      '<html><body style="background:#111"><button>Go</button>',
    ],
    ["of a disabled field", "A.tsx", '<p className={isDisabled ? "bg-white text-gray-200 text-sm" : ""}>Fare</p>'],
  ])("%s is not blamed", async (_, path, text) => {
    expect(fresh(await judge({ ...TAILWIND, ...theme(""), [path]: text }), "a11y:declared")).toEqual([]);
  });

  const tokens = (dark) => ({
    "theme.css": `:root { --ink: #111; --paper: #fff }\n.dark { --paper: #111;\n--ink: ${dark} }`,
  });
  const uses = {
    "a.css": ".a { color: var(--ink); background: var(--paper) }\n.b { color: var(--ink); background: var(--paper) }",
  };

  it("that a token makes unreadable is one finding, at the token, with the places that it reaches", async () => {
    const report = await compare({ ...tokens("#eee"), ...uses }, tokens("#333"));
    expect(fresh(report, "a11y:")).toEqual(["theme.css:3 blocks"]);
    expect(report.findings.find(({ blocking }) => blocking).violation).toContain("`a.css:1` and `a.css:2`");
  });

  it("in one more use of a theme's bad pair is not this change's fault", async () => {
    const more = { "b.css": ".c { color: var(--ink); background: var(--paper) }" };
    expect(fresh(await compare({ ...tokens("#333"), ...uses }, more), "a11y:")).toEqual([]);
  });

  it("in one more use of a pair that misses narrowly is advice, and in a new such pair blocks", async () => {
    const rule = (name, color) => `.${name} { color: ${color}; background: #fff; font-size: 14px }`;
    const report = await compare(
      { "a.css": rule("a", "#888") },
      { "b.css": `${rule("b", "#888")}\n${rule("c", "#898989")}` },
    );
    expect(fresh(report, "a11y:")).toEqual(["b.css:1", "b.css:2 blocks"]);
  });

  it("of a fixed colour blocks on a ground that is seen to turn dark, and is advice on the page's", async () => {
    const files = {
      ...tokens("#eee"),
      "page.css": "body { color: var(--ink); background: var(--paper) }\n.card { background: var(--paper) }",
      "Card.tsx": 'export const Card = ({ children }) => <div className="card">{children}</div>;',
      "Fare.tsx": `import { Card } from "./Card";
export const Fare = () => <Card><p style={{ color: "#222" }}>Return</p></Card>;
export const Note = () => <p style={{ color: "#222" }}>Single</p>;`,
    };
    expect(fresh(await judge(files), "a11y:")).toEqual(["Fare.tsx:2 blocks", "Fare.tsx:3"]);
  });

  it("is judged in a shared theme only in the app that switches it on", async () => {
    const app = (name, script) => ({
      [`${name}/package.json`]: JSON.stringify({ name, dependencies: { look: "*" } }),
      [`${name}/a.css`]: ".a { color: var(--ink); background: #fff }",
      [`${name}/main.ts`]: script,
    });
    const look = { "look/package.json": '{ "name": "look" }', "look/theme.css": tokens("#eee")["theme.css"] };
    const files = { ...look, ...app("desk", 'document.documentElement.classList.toggle("dark");'), ...app("site", "") };
    expect(fresh(await judge(files), "a11y:")).toEqual(["desk/a.css:1 blocks"]);
  });

  it("is exempt by a whole word of its name, and not by a part of one", async () => {
    const css = ["logo", "logout", "btn-disabled"]
      .map((name) => `.${name} { color: #bbb; background: #fff }`)
      .join("\n");
    expect(fresh(await judge({ "a.css": css }), "a11y:")).toEqual(["a.css:2 blocks"]);
  });
});

it.each([
  ["focus:outline-hidden focus-visible:outline-2", ["a.html:1 blocks"]],
  ["focus:outline-hidden focus-visible:outline-solid", []],
  ["outline-none focus-visible:ring-2", []],
  ["outline-none focus-visible:ring-0", ["a.html:1 blocks"]],
])("a button with %j has the focus findings %j", async (classes, expected) => {
  const files = { ...TAILWIND, ...theme(""), "a.html": `<button class="${classes}">Go</button>` };
  expect(fresh(await judge(files), "a11y:")).toEqual(expected);
});

it("keyframes that a change removes block, though an unread stylesheet might have had them", async () => {
  const base = {
    "motion.css": '@import "tide-tables/tide.css";\n@keyframes ebb { to { opacity: 0 } }',
    "a.css": ".a { animation: ebb 1s }",
  };
  expect(fresh(await compare(base, { "motion.css": '@import "tide-tables/tide.css";' }), "styles:")).toEqual([
    "a.css:1 blocks",
  ]);
});

it("rules that are handed to a Less mixin are read", async () => {
  const less =
    ".each(@a; @b) { @a(); @b(); }\n.each({\n.a { top: var(--one) } }; {\n.b { top: var(--two) } });\n.c { top: var(--three) }";
  expect(fresh(await judge({ "a.less": less }), "")).toEqual(["a.less:3 blocks", "a.less:4 blocks", "a.less:5 blocks"]);
});

it("a theme that MUI builds on another keeps that one's palette", async () => {
  const files = {
    "theme.ts": `import { createTheme } from "@mui/material";
const base = createTheme({ palette: { primary: { main: "#0b5fd0" } } });
export default createTheme(base, { palette: { brand: { blue: "#0079cc" } } });`,
    "A.tsx": 'import { Box } from "@mui/material";\n<Box sx={{ color: "grey.300", bgcolor: "brand.blue" }} />',
  };
  expect(fresh(await judge(files), "styles:")).toEqual([]);
});

it("a caller that narrows its button's ring to nothing takes focus away, though the ring's offset stays", async () => {
  const ring = "outline-none focus-visible:ring-2 focus-visible:ring-offset-2";
  const files = (extra) => ({
    ...TAILWIND,
    ...theme(""),
    "Key.tsx": `export const Key = ({ asChild, className, ...rest }) =>
      asChild ? <Slot className={cn("${ring}", className)} {...rest} /> : <button className={cn("${ring}", className)} {...rest} />;`,
    "Page.tsx": `import { Key } from "./Key";\nexport const Page = () => <Key className="${extra}">Go</Key>;`,
  });
  expect(fresh(await judge(files("focus-visible:ring-0")), "a11y:focus")).toEqual(["Page.tsx:2 blocks"]);
  expect(fresh(await judge(files("focus-visible:ring-1")), "a11y:focus")).toEqual([]);
});
