import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const UNDEFINED = "tokens:undefined-variable";
const undefinedVariable = verdictsOf(UNDEFINED);
const times = (count, write) => Array.from({ length: count }, (_, at) => write(at));
const VIEWS = {
  "main.jsx": times(12, (at) => `import Part${at} from "./parts/Part${at}";`).join("\n"),
  ...Object.fromEntries(times(12, (at) => [`parts/Part${at}.jsx`, "export default () => <hr />;"])),
};
const app = (more) => ({
  ...themedApp(),
  "package.json": '{ "private": true, "dependencies": { "tailwindcss": "^4.1.0" } }',
  ...VIEWS,
  ...more,
});

describe("a slip for a token, beside a stylesheet that is not installed", () => {
  const reading = (name) => ({
    "package.json": '{ "private": true, "dependencies": { "harbour-kit": "1" } }',
    "a.css": `@import "harbour-kit/all.css";
:root { --panel-background: #ffffff; --link-color: #0000aa; --shade-darken: #000000; --gap-xlarge: 9px; }
.a { color: var(${name}); }`,
  });

  it.each([
    ["--panel-backround", "blocks"],
    ["---panel-background", "blocks"],
    ["--panel-backgrounds", "advice"],
    ["--shade-darker", "advice"],
    ["--link-colour", "advice"],
    ["--gap-xxlarge", "advice"],
  ])("%s: %s", async (name, expected) => {
    expect(await undefinedVariable(reading(name))).toEqual([expected]);
    const change = await compare(reading("--link-color"), reading(name));
    expect(findingsOf(change, UNDEFINED)).toMatchObject([{ blocking: expected === "blocks" }]);
  });
});

it.each([
  ['import "harbour-i18n";\ndeclare module "harbour-i18n" {}', ["blocks"]],
  ['import "harbour-i18n";', []],
])("an import excuses a name unless it is for types: %s", async (script, expected) => {
  const files = {
    "package.json": '{ "private": true, "dependencies": { "harbour-i18n": "1" } }',
    "types.ts": script,
    "a.css": ".a { color: var(--ink); }",
  };
  expect(await undefinedVariable(files)).toEqual(expected);
});

describe("an alias in an app's theme that reads nothing", () => {
  const sheet = { "app.css": `${themedApp()["app.css"]}\n@theme inline { --color-rail: var(--rail); }` };

  it("blocks where a class uses it", async () => {
    const used = { "parts/Part0.jsx": 'export default () => <hr className="bg-rail" />;' };
    expect(await undefinedVariable(app({ ...sheet, ...used }))).toEqual(["blocks"]);
  });

  it("is advice on a change where none does, and is left out of an audit", async () => {
    expect(findingsOf(await compare(app(), sheet), UNDEFINED)).toMatchObject([{ blocking: false }]);
    expect(await undefinedVariable(app(sheet))).toEqual([]);
  });
});

describe("a dead class in a component that nothing renders", () => {
  const unused = { "parts/Ticket.jsx": 'export default () => <hr className="itms-center" />;' };

  it("blocks the change that brings it", async () => {
    expect(findingsOf(await compare(app(), unused), "styles:dead-class")).toMatchObject([{ blocking: true }]);
  });

  it("is left out of an audit, by every rule", async () => {
    const common = { "parts/Part0.jsx": `export default () => <p>${'<hr className="items-center" />'.repeat(5)}</p>;` };
    const { findings } = await judge(app({ ...unused, ...common }));
    expect(findings.filter(({ path }) => path === "parts/Ticket.jsx")).toEqual([]);
  });
});

const version3 = (plugins = "") => ({
  "package.json": '{ "dependencies": { "tailwindcss": "3.4.0" } }',
  "tailwind.config.js": `module.exports = { content: ["./*.tsx"], plugins: [${plugins}] };`,
  "app.css": "@tailwind base;\n@tailwind utilities;",
});

it.each([
  ["has-focus:ring-2", "has-[:focus]:ring-2"],
  ["data-open:flex", "data-[open]:flex"],
  ["not-last:mb-2", "[&:not(:last-child)]:mb-2"],
  ["p-1/2", "p-0.5"],
  ["**:h-auto", "[&_*]:h-auto"],
])("tells version 3 how to write %s", async (name, meant) => {
  const [{ remedy }] = findingsOf(
    await judge({ ...version3(), ...component(`<hr className="${name}" />`) }),
    "styles:dead-class",
  );
  expect(remedy).toContain(`did you mean \`${meant}\``);
});

it.each([
  ["resizer", []],
  ["resizee", ["blocks"]],
])("takes the name of a thing for no slip: %s", async (name, expected) => {
  expect(await verdictsOf("styles:dead-class")({ ...version3(), ...component(`<hr className="${name}" />`) })).toEqual(
    expected,
  );
});

it.each([
  ["draws a ring on a control", 'require("@tailwindcss/forms")', "", false],
  ["draws none that a class takes away", 'require("@tailwindcss/forms")', "focus:ring-0", true],
  ["draws none by tag when it is set to go by class", 'require("@tailwindcss/forms")({ strategy: "class" })', "", true],
  ["draws none when it is not loaded", "", "", true],
])("the forms plugin %s", async (_, plugin, more, blocks) => {
  const files = { ...version3(plugin), ...component(`<select className="focus:outline-none ${more}" />`) };
  expect((await verdictsOf("a11y:focus-indication")(files)).includes("blocks")).toBe(blocks);
});

it.each([
  ["fare-detils", ["advice"]],
  ["fares-details", []],
])("a class that misses one which is written once and styled: %s", async (name, expected) => {
  const files = {
    "a.css": ".fare-details { margin: 0; }",
    ...component(`<p className="fare-details"><b className="${name}" /></p>`),
  };
  expect(await verdictsOf("styles:near-miss-class")(files)).toEqual(expected);
});

it("takes a stop among literals for artwork, whatever is filled in before the gradient", async () => {
  const files = {
    "a.css": ":root { --accent: #00a4dc; } a { color: var(--accent); }",
    ...component("<p style={{ backgroundImage: `url($" + "{props.src}), linear-gradient(#00a4dc, #aa5cc3)` }} />"),
  };
  expect(await verdictsOf("tokens:raw-value")(files)).toEqual(["advice"]);
});

it("names the plugin that a variant is from", async () => {
  const report = await judge({ ...version3(), ...component('<hr className="prose-code:rounded" />') });
  expect(findingsOf(report, "styles:dead-class")[0].remedy).toContain("@tailwindcss/typography");
});

it("takes a cycle with an empty fallback for a toggle", async () => {
  const sheet = (fallback) => ({ "a.css": `:root { --size: var(--size-md); --size-md: var(--size${fallback}); }` });
  expect(await verdictsOf("tokens:broken-alias")(sheet(","))).toEqual([]);
  expect(await verdictsOf("tokens:broken-alias")(sheet(", 1px"))).toContain("blocks");
});

it("takes spaces in brackets under twin.macro", async () => {
  const files = { ...version3(), ...component('<hr tw="[& svg]:w-auto" />') };
  const manifest = { "package.json": '{ "dependencies": { "tailwindcss": "3.4.0", "twin.macro": "3" } }' };
  expect(await verdictsOf("styles:dead-class")({ ...files, ...manifest })).toEqual([]);
});

it.each([
  ["an icon's bare size", { "A.vue": '<template><MenuIcon style="width: 17" /></template>' }],
  [
    "a native screen's style",
    component('<View style={{ backgroundColor: "none" }} />', 'import { View } from "react-native";'),
  ],
])("does not take %s for dropped CSS", async (_, files) => {
  expect(await verdictsOf("styles:dropped-declaration")(files)).toEqual([]);
});

describe("an app's audit", () => {
  const view = (markup, above = "") => ({ "parts/Part0.jsx": `${above}\nexport default (props) => ${markup};` });
  const DEAD = 'export default () => <hr className="itms-center" />;';

  it.each([
    ["only its name is used elsewhere", { ...view("<p>Ticket</p>"), "parts/Ticket.jsx": DEAD }, []],
    ["a string has its path", { ...view("<hr />", 'load("./Ticket");'), "parts/Ticket.jsx": DEAD }, ["blocks"]],
    [
      "components are loaded by name",
      { ...view("<hr />", "const load = (name) => import(`./$" + "{name}`);"), "parts/Ticket.jsx": DEAD },
      ["blocks"],
    ],
    ["it mounts itself", { "parts/Ticket.jsx": `${DEAD}\ncreateRoot(root).render(null);` }, ["blocks"]],
  ])("of a component that nothing imports, where %s", async (_, files, expected) => {
    expect(await verdictsOf("styles:dead-class")(app(files))).toEqual(expected);
  });

  it.each([
    ["<Tag />", []],
    ['<Tag tone="loud" />', ["blocks"]],
    ['<p className={looks({ tone: "loud" })}><Tag /></p>', ["blocks"]],
  ])("judges a variant only if a caller picks it: %s", async (tag, expected) => {
    const recipe = `const looks = cva("flex", { variants: { tone: { calm: "p-1", loud: "itms-center" } }, defaultVariants: { tone: "calm" } });
export const Tag = ({ tone }) => <b className={looks({ tone })} />;`;
    const files = { ...view(tag, 'import { Tag } from "./Tag";'), "parts/Tag.jsx": recipe };
    expect(await verdictsOf("styles:dead-class")(app(files))).toEqual(expected);
  });

  it.each([
    ["a11y:reduced-motion", '<span className="size-2 animate-ping" />'],
    ["a11y:focus-indication", '<input className="border focus:outline-none" />'],
    ["styles:dead-class", "<hr className={`bg-$" + "{props.hue}-50`} />"],
    ["a11y:declared-contrast", '<div className="bg-white"><Chart><Code /></Chart></div>'],
  ])("leaves out the slight advice of %s that a change is given", async (rule, markup) => {
    expect(findingsOf(await compare(app(), view(markup)), rule)).toMatchObject([{ blocking: false }]);
    expect(await verdictsOf(rule)(app(view(markup)))).toEqual([]);
  });
});
