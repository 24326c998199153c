import { describe, expect, it } from "vitest";
import { compare, judge, read } from "../support/checking.ts";
import { component, findingsOf, themedApp, verdictsOf } from "../support/verdicts.ts";

const contrast = verdictsOf("a11y:declared-contrast");
const all = async (files) => (await judge(files)).findings.map(({ rule, line }) => `${rule}:${line}`);

describe("vanilla-extract", () => {
  const recipe = (body) => ({
    "chip.css.ts": `import { recipe } from "@vanilla-extract/recipes";\nexport const chip = recipe({\n${body}\n});`,
  });

  it("takes a recipe's variants for no selectors", async () => {
    expect(await all(recipe("variants: { size: { '300': { width: 4 }, '400': { width: 8 } } }"))).toEqual([]);
  });

  it("pairs each variant with the base, and never with another", async () => {
    const tones = "variants: { tone: { day: { color: '#111' }, night: { color: '#eee', background: '#111' } } }";
    expect(await contrast(recipe(`base: [{ background: '#fff' }],\n${tones}`))).toEqual([]);
    expect(await contrast(recipe(`base: [{ background: '#333' }],\n${tones}`))).toHaveLength(1);
  });

  it("applies a compound variant", async () => {
    const body = "base: { color: '#111', background: '#fff' }, variants: { filled: { true: { background: '#222' } } },";
    const compound = "compoundVariants: [{ variants: { filled: true }, style: { color: '#fff' } }]";
    expect([await contrast(recipe(body)), await contrast(recipe(body + compound))]).toEqual([["blocks"], []]);
  });

  it.each([
    ["*, ::before", []],
    ["a:is(.b, .c),\\n  [d='e,f']", []],
    ["a, b:hovr", ["styles:invalid-selector:2"]],
  ])("reads the list %s in globalStyle", async (list, expected) => {
    const script = `import { globalStyle } from "@vanilla-extract/css";\nglobalStyle("${list}", { top: 0 });`;
    expect(await all({ "global.css.ts": script })).toEqual(expected);
  });
});

it.each([
  ["gridRowGap", "grid-row-gap: 10px"],
  ["flexBasis", "flex-basis: 10px"],
  ["flexGrow", "flex-grow: 10"],
  ["gridRowEnd", "grid-row-end: 10"],
  ["WebkitLineClamp", "-webkit-line-clamp: 10"],
])("React reads a number for %s as %s", async (key, expected) => {
  const { declared } = await read("a.tsx", `<p style={{ ${key}: 10 }} />`);
  expect(declared.map((line) => line.replace(/^\S+ /, ""))).toEqual([expected]);
});

it("a slash after a Less variable may be a division", async () => {
  const dropped = (value) => verdictsOf("styles:dropped-declaration")({ "a.less": `@h: 2rem;\n.a { top: ${value}; }` });
  expect([await dropped("@h / 2"), await dropped("@h 2px")]).toEqual([[], ["blocks"]]);
});

it.each([
  [":root\n  --radius-large 1rem\n", []],
  [":root\n  --radius-large sets the radius of a card\n", ["blocks"]],
])("Stylus sets a variable with no colon: %j gives %j", async (sheet, expected) => {
  const files = { "a.styl": sheet, "a.css": ".a { border-radius: var(--radius-large); }" };
  expect(await verdictsOf("tokens:undefined-variable")(files)).toEqual(expected);
});

describe("rules for another document", () => {
  const view = { "views/fare.html.erb": '<div style="background: #111111"><p>Fares</p></div>' };
  const layout = (style) => `<!DOCTYPE html><html><head><style>${style}</style></head><body><%= yield %></body></html>`;

  it("are a layout's, where there are several", async () => {
    const files = { ...view, "layouts/mail.html.erb": layout("p { color: #222222; }") };
    expect(await contrast(files)).toEqual(["blocks"]);
    expect(await contrast({ ...files, "layouts/app.html.erb": layout("") })).toEqual([]);
    const app = layout("p { color: #222222; }").replace("<style>", '<%= stylesheet_link_tag "app" %><style>');
    expect(await contrast({ ...view, "layouts/mail.html.erb": layout(""), "layouts/app.html.erb": app })).toEqual([
      "blocks",
    ]);
  });

  it("are those of a vendored sheet that nothing names", async () => {
    const files = {
      "views/fare.html.erb": '<div class="card"><p style="color: #eeeeee">Fares</p></div>',
      "public/vendor/kit.css": ".card { background: #ffffff; }",
    };
    expect(await contrast(files)).toEqual([]);
    const named = await contrast({ ...files, "app.css": '@import "public/vendor/kit.css";' });
    expect(named).toEqual(["blocks"]);
  });

  it("are a mail's", async () => {
    const files = (from) => ({
      ...component('<p style={{ color: "#eeeeee", background: "#111111" }}>Fares</p>'),
      "Mail.tsx": `import { Head } from "${from}";\nexport const Mail = () => <Head><style>{"p { background: white !important; }"}</style></Head>;`,
    });
    expect([await contrast(files("@react-email/components")), await contrast(files("harbour-kit"))]).toEqual([
      [],
      ["blocks"],
    ]);
  });
});

it("a view whose classes are mostly not Tailwind's may have another stylesheet", async () => {
  const dead = (classes) =>
    verdictsOf("styles:dead-class")({
      ...themedApp(),
      "a.html.erb": `<p class="mb-4 text-muted ${classes}">Fares</p>`,
    });
  expect([await dead("flex"), await dead("row col-md-8 btn btn-link")]).toEqual([["blocks"], []]);
});

it("a class that the project styles may still have a library's colour", async () => {
  const files = (library) => ({
    "package.json": '{ "dependencies": { "harbour-kit": "1" } }',
    "a.css": `${library}\na { color: #186cda; }\n.go { background: #1c58d9; }`,
    ...component('<a className="go" href="/">Fares</a>'),
  });
  expect(await contrast(files(""))).toEqual(["blocks"]);
  expect(await contrast(files('@import "harbour-kit/kit.css";'))).not.toContain("blocks");
});

describe("the dark theme", () => {
  it("is the only one for what `@apply dark:` makes", async () => {
    const files = themedApp();
    files["app.css"] += "\n.tip { @apply text-stone-700 dark:text-stone-300; }";
    expect(await contrast(files)).toEqual([]);
  });

  it.each([
    ['[data-skin="dusk"]', ".dark", []],
    ['[data-skin="dusk"]', '[data-skin="dark"]', ["blocks"]],
  ])("may be on together with %s when it is %s: %j", async (skin, dark, expected) => {
    const sheet = `:root { --ink: #222; --edge: #ccc; } html${dark} { --ink: #ddd; --edge: #333; } html${skin} { --ink: #d8d2df; --edge: #334; }
.tag { color: var(--ink); background: #f5f5f5; } ${dark} .tag { background: #181818; }`;
    expect(await contrast({ "a.css": sheet })).toEqual(expected);
  });
});

it("a class is no near miss of one that a loop writes", async () => {
  const files = {
    "a.scss": "@each $size in $sizes { .hide-over-#{$size} { top: 0; } }",
    "a.html": '<p class="hide-over-l">Fares</p>',
  };
  expect(findingsOf(await judge(files), "styles:near-miss-class")).toEqual([]);
});

it("a stroke in brackets is left alone, unless brackets are forbidden", async () => {
  const files = { ...themedApp(), ...component('<p className="ring-[3px]" />') };
  const found = async (pack) => findingsOf(await judge(files, { rules: [pack] }), "tokens:arbitrary-utility").length;
  expect([await found("recommended"), await found("strict")]).toEqual([0, 1]);
});

it("a package is compiled by the stylesheet whose @source names it", async () => {
  const files = (source) => ({
    "package.json": '{ "workspaces": ["packages/*"] }',
    "packages/theme/package.json": '{ "name": "theme", "dependencies": { "tailwindcss": "4" } }',
    "packages/theme/all.css": `@import "tailwindcss";\n${source}\n@theme { --color-sea: #0b5fd0; }`,
    "packages/kit/package.json": '{ "name": "kit", "dependencies": { "tailwindcss": "4" } }',
    "packages/kit/own.css": '@import "tailwindcss";',
    "packages/kit/Fare.tsx": 'export const Fare = () => <p className="bg-sea" />;',
  });
  const dead = verdictsOf("styles:dead-class");
  expect([await dead(files("")), await dead(files('@source "../kit/src/**/*.tsx";'))]).toEqual([["blocks"], []]);
});

it("a page that a CSS-in-JS library rendered is not judged", async () => {
  const page = (attribute) => ({ "api.html": `<html><style${attribute}>.a{cursor:normal}</style></html>` });
  expect([await all(page("")), await all(page(' data-styled="true"'))]).toEqual([["styles:dropped-declaration:1"], []]);
});

it("version 3 is not taken for version 4 because one of its tools is installed too", async () => {
  const files = {
    "package.json": '{ "dependencies": { "tailwindcss": "3.4.17", "@tailwindcss/postcss": "4" } }',
    "tailwind.config.js": "module.exports = {};",
    "app.css": "@tailwind base;\n@tailwind utilities;",
    ...component('<p className="px-2 bg-opacity-90 text-md" />'),
  };
  expect((await judge(files)).findings.map(({ subject }) => subject)).toEqual(["text-md"]);
});

it.each([
  [49, 49, 0],
  [50, 0, 50],
])("of %i classes that the theme lacks, %i block and %i are not judged", async (count, blocking, unjudged) => {
  const markup = Array.from({ length: count }, (_, at) => `<p id="p${at}" className="flex bg-harbour" />`).join("\n");
  const { findings, unjudgeable } = await judge({ ...themedApp(), ...component(`<>${markup}</>`) });
  expect([findings.filter((each) => each.blocking).length, unjudgeable.length]).toEqual([blocking, unjudged]);
});

it("a script may give classes to an element that it holds", async () => {
  const markup = '<p ref={own} className="bg-paper text-stone-900">Fares</p>';
  const files = (script) => ({ ...themedApp(), ...component(markup, script) });
  expect(await contrast(files('document.body.classList.add("locked");'))).toEqual(["blocks"]);
  expect(await contrast(files('const pick = (own) => own.classList.add("on");'))).not.toContain("blocks");
});

it("a transparent input loses nothing with its outline", async () => {
  const focus = (more) =>
    verdictsOf("a11y:focus-indication")({ "a.css": `input[type=file] { outline: none; ${more} }` });
  expect([await focus(""), await focus("opacity: 0;")]).toEqual([["blocks"], []]);
});

it.each([
  ["<%= @user.name %>", []],
  ['<%= render "styles" %>', ["blocks"]],
])("a page that links nothing and has %s gives %j for a token's value", async (tag, expected) => {
  const page = `<html><head><style>a { color: #0b5fd0; }</style></head><body><p>Dear ${tag}</p></body></html>`;
  const files = {
    "a.css": ":root { --color-brand: #0b5fd0; }\n.a { color: var(--color-brand); }",
    "mail.html.erb": page,
  };
  expect((await verdictsOf("tokens:raw-value")(files)).filter((each) => each === "blocks")).toEqual(expected);
});

it.each([
  ["a.css", ["blocks"]],
  ["a.scss", []],
])("hsla() with no percent signs in %s gives %j", async (path, expected) => {
  const sheet = ".a { box-shadow: 0 0 5px hsla(0, 0, 0, .1); }";
  expect(await verdictsOf("styles:dropped-declaration")({ [path]: sheet })).toEqual(expected);
});

it.each([
  ["", []],
  ["{% block styles %}{% endblock %}", ["blocks"]],
])("a template with styles of its own and %j in its head gives %j on the app's ground", async (tag, expected) => {
  const page = `{% block mail %}<html><head>${tag}<style>p { color: #222; }</style></head><body><p>Fares</p></body></html>{% endblock %}`;
  expect(await contrast({ "app.css": "body { background: #111; }", "mail.html.twig": page })).toEqual(expected);
});

it("one page's text colour is not put on another page's ground", async () => {
  const files = (share) => ({
    "app.css": "body { background: #fff; }\n.panel { background: #101010; }",
    "share.css": `${share}\n.note { color: #444444; }`,
    ...component('<div className="panel"><p className="note">Fares</p></div>'),
  });
  expect([await contrast(files("")), await contrast(files("body { background: #fafafa; }"))]).toEqual([["blocks"], []]);
});

it("Svelte's class directive may end in a bracket", async () => {
  const page = (name) => ({ ...themedApp(), "Fare.svelte": `<p class:${name}={isWide}>Fares</p>` });
  expect([await all(page("grid-cols-[1fr_18rem]")), await all(page("grid-cols-[1fr_18rem"))].map(String)).toEqual([
    "",
    "styles:dead-class:1",
  ]);
});

it("a minified page is not judged", async () => {
  const page = (count) => ({ "api.html": `<html><style>${".a{top:0}".repeat(count)}.b{cursor:normal}</style></html>` });
  expect([await all(page(1)), await all(page(6000))]).toEqual([["styles:dropped-declaration:1"], []]);
});

it.each([
  ["", []],
  [".b { color: var(--kit-gray-2); }", ["blocks"]],
])("the tokens of a copied library are the project's once it reads one: %j gives %j", async (read, expected) => {
  const steps = Array.from({ length: 20 }, (_, step) => step);
  const tokens = steps.map((step) => `--kit-gray-${step}: rgb(${step * 10 + 3} ${step * 10 + 3} ${step * 10 + 3});`);
  const kit = `:root { ${tokens.join(" ")} }\n${steps.map((step) => `.k${step} { fill: var(--kit-gray-${step}); }`).join("\n")}`;
  const files = { "copy.css": kit, "a.css": `.a { border-color: #212121; }\n${read}` };
  expect(await verdictsOf("tokens:raw-value")(files)).toEqual(expected);
});

it.each([
  ["./src/**/*.tsx", ["advice"]],
  ["./node_modules/harbour-kit/**/*.js", []],
])("with the content %s, a colour that no class reads gives %j", async (content, expected) => {
  const files = {
    "package.json": '{ "dependencies": { "tailwindcss": "3" } }',
    "tailwind.config.js": `module.exports = { content: ["${content}"], theme: { extend: { colors: { sea: "#0b5fd0" } } } };`,
    "app.css": "@tailwind utilities;",
    ...component('<p className="flex" />'),
  };
  expect(await verdictsOf("tokens:unused")(files)).toEqual(expected);
});

it.each([
  ['{ tablet: "640px" }', ["blocks"]],
  ["mapValues(sizes, (size) => size + 'px')", []],
])("with the screens %s, a variant that is not known gives %j", async (screens, expected) => {
  const files = {
    "package.json": '{ "dependencies": { "tailwindcss": "3" } }',
    "tailwind.config.js": `import { mapValues, sizes } from "harbour-kit";\nexport default { theme: { screens: ${screens} } };`,
    "app.css": "@tailwind utilities;",
    ...component('<p className="max-wide:flex" />'),
  };
  expect(await verdictsOf("styles:dead-class")(files)).toEqual(expected);
});

it.each([
  [".logo { filter: invert(1); }", []],
  [":root { --edge: #333; }", ["advice"]],
])("%s for the dark scheme gives %j on a fixed ground", async (rule, expected) => {
  const sheet = `:root { --edge: #ccc; }\n@media (prefers-color-scheme: dark) { ${rule} }\n.panel { background: #f8f8f8; }`;
  expect(await contrast({ "a.css": sheet, ...component('<p className="panel">Fares</p>') })).toEqual(expected);
});

it("a literal hsl() in Sass excuses nothing beside it", async () => {
  const sheet = ".a { border: 1px soild hsl(210, 50%, 40%); }";
  expect(await verdictsOf("styles:dropped-declaration")({ "a.scss": sheet })).toEqual(["blocks"]);
});

describe("among very many dead classes", () => {
  const many = component(
    `<>${Array.from({ length: 50 }, (_, at) => `<p id="p${at}" className="bg-harbour" />`).join("")}</>`,
  );
  const blocking = ({ findings }) => findings.filter((each) => each.blocking).length;

  it("the change that brings them is not excused", async () => {
    expect(blocking(await compare(themedApp(), many))).toBe(50);
  });

  it("a slip that no theme could supply still blocks", async () => {
    const more = { "Stop.tsx": 'export const Stop = () => <p className="itms-center bg-quay" />;' };
    expect(blocking(await compare({ ...themedApp(), ...many }, more))).toBe(1);
  });
});

it.each([
  ['import "widget/theme.css";', ["blocks"]],
  ["", []],
])("a dependency's own stylesheet has tokens for an app with %j: %j", async (line, expected) => {
  const files = {
    "package.json": '{ "workspaces": ["packages/*"] }',
    "packages/widget/package.json": '{ "name": "widget" }',
    "packages/widget/theme.css": ":root { --color-brand: #0b5fd0; }\n.a { color: var(--color-brand); }",
    "packages/widget/main.ts": 'import "./theme.css";',
    "packages/app/package.json": '{ "name": "app", "dependencies": { "widget": "*" } }',
    "packages/app/Fare.tsx": `${line}\nexport const Fare = () => <p style={{ borderColor: "#0b5fd0" }} />;`,
  };
  expect(await verdictsOf("tokens:raw-value")(files)).toEqual(expected);
});

it.each([
  [":focus", ["blocks"]],
  [":focus-within", []],
])("an outline removed on %s gives %j", async (state, expected) => {
  expect(await verdictsOf("a11y:focus-indication")({ "a.css": `.search${state} { outline: none; }` })).toEqual(
    expected,
  );
});

it("one token for text and ground draws a shape, in every theme", async () => {
  const markup = component('<a className="bg-ink text-ink" href="/">#</a>');
  expect(await contrast({ ...themedApp(), ...markup })).toEqual([]);
});

it("a library's component is not taken to have any attribute that a shared rule names", async () => {
  const files = (selector) => ({
    "a.css": `${selector} { color: #000; background: #fff; }\n.hint.hint.hint { color: #aaa; }`,
    ...component('<Label className="hint">Fares</Label>', 'import { Label } from "harbour-kit";'),
  });
  expect([await contrast(files(".hint[data-open]")), await contrast(files("[data-open]"))]).toEqual([["blocks"], []]);
});

it("a static page's stylesheet does not reach a server's views", async () => {
  const files = {
    "site/styles.css": "a { color: #9b3659; }",
    "views/list.html.erb": '<div style="background: #772948"><a href="/">Fares</a></div>',
  };
  const page = '<html><head><link rel="stylesheet" href="styles.css"></head><body><p>Fares</p></body></html>';
  expect([await contrast(files), await contrast({ ...files, "site/index.html": page })]).toEqual([["blocks"], []]);
});

it.each([
  ["public/assets/css/libs/upload.css", []],
  ["src/lib/upload.css", ["styles:dropped-declaration:1"]],
])("%s gives %j", async (path, expected) => {
  expect(await all({ [path]: ".a { cursor: normal; }" })).toEqual(expected);
});

it.each([
  ["", ["advice"]],
  ['const name = "irc-fg-" + hue;', []],
])("a rule for a class that the script %j may finish gives %j", async (script, expected) => {
  const files = {
    "a.css": ".irc-fg-black { top: 0; }\n.irc-bg-black { top: 0; }",
    ...component('<p className="irc-bg-black" />'),
    "a.js": script,
  };
  expect(await verdictsOf("styles:near-miss-class")(files)).toEqual(expected);
});

describe("a stylesheet with hundreds of classes", () => {
  const names = Array.from({ length: 300 }, (_, at) => `kit-${at}`);
  const sheet = { "kit.css": `${names.map((name) => `.${name} { top: 0; }`).join("\n")}\n.a { cursor: normal; }` };
  const views = (used, count = 10) =>
    Object.fromEntries(
      names.slice(0, count).map((name) => [`${name}.html`, `<p class="${names.slice(0, used).join(" ")}">Fares</p>`]),
    );
  const dropped = verdictsOf("styles:dropped-declaration");

  it.each([
    ["is a library's where the app names few of them", views(30), []],
    ["is the app's where it names many", views(100), ["blocks"]],
    ["is the product where there is hardly any markup", views(30, 2), ["blocks"]],
  ])("%s", async (_, markup, expected) => {
    expect(await dropped({ ...sheet, ...markup })).toEqual(expected);
  });

  it("stays what it was on the base", async () => {
    const [few, many] = [
      { ...sheet, ...views(30) },
      { ...sheet, ...views(100) },
    ];
    const statuses = async (base, head) =>
      findingsOf(await compare(base, head), "styles:dropped-declaration").map(({ status }) => status);
    expect([await statuses(few, many), await statuses(many, few)]).toEqual([[], ["existing"]]);
  });
});
