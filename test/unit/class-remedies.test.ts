import { describe, expect, it } from "vitest";
import { compare, judge } from "../support/checking.ts";
import { component, findingsOf, ruleLines, themedApp, verdictsOf } from "../support/verdicts.ts";

const VERSION_3 = {
  "package.json": '{ "dependencies": { "react": "19", "tailwindcss": "^3.4.0" } }',
  "tailwind.config.js": 'module.exports = { theme: { extend: { colors: { sea: "var(--sea)" } } } };',
  "app.css": "@tailwind base;\n@tailwind utilities;\n:root { --sea: #0e7490; }\nhr { color: var(--sea); }",
};
const withClass = (name, app = VERSION_3) => ({ ...app, ...component(`<hr className="${name}" />`) });

describe("a dead class", () => {
  it.each([
    ["hover:text-text-sea", "did you mean `hover:text-sea`?"],
    ["hover:items-top", "did you mean `hover:items-start`?"],
    ["text-500-red", "did you mean `text-red-500`?"],
    ["whitespace-wrap", "did you mean `whitespace-normal`?"],
    ["focus:ring-zinc", "did you mean `focus:ring-zinc-500`?", themedApp()],
    ["h-17", "did you mean `h-16`?"],
    ["duration-650", "did you mean `duration-700`?"],
    ["border-1", "did you mean `border`?"],
    ["text-md", "did you mean `text-base`?"],
    ["shadow-xs", "did you mean `shadow-sm`?"],
    ["max-w-7md", "did you mean `max-w-md`?"],
    ["leading-0", "use a class that exists"],
    ["text-light", "did you mean `font-light`? If not"],
    ["dark:prose-invert", "load `@tailwindcss/typography`"],
    ["hover:p-2!", "did you mean `hover:!p-2`? Write that"],
    ["bg-sea/50", "write the colour with `<alpha-value>` in the config, or mix it with `color-mix()` in brackets"],
    ["hover:zoom-in-95", "load `tailwindcss-animate` in `tailwind.config.js`"],
    ["justify-space-between", "did you mean `justify-between`?"],
    ["items-flex-start", "did you mean `items-start`?"],
    ["w-fit-content", "did you mean `w-fit`?"],
    ["display-none", "did you mean `hidden`?"],
    ["line-height-6", "did you mean `leading-6`?"],
    ["border-radius-md", "did you mean `rounded-md`?"],
    ["text-gray", "did you mean `text-gray-500`?"],
    ["hover:border-red/10", "did you mean `hover:border-red-500/10`?"],
    ["w-100", "did you mean `w-[25rem]`?"],
    ["duration-3000", "did you mean `duration-[3000ms]`?"],
    ["top-50%", "did you mean `top-[50%]`?"],
    ["max-w[175px]", "did you mean `max-w-[175px]`?"],
    ["w-max-[72px]", "did you mean `max-w-[72px]`?"],
    ["origin-(--sea)", "did you mean `origin-[var(--sea)]`?"],
    ["border-px", "did you mean `border`?"],
    ["sm:space-6", "did you mean `sm:space-y-6`?"],
    ["dark:color-green-400", "did you mean `dark:text-green-400`?"],
    ["bg-black-10", "did you mean `bg-black/10`?"],
    ["bg-black/8", "did you mean `bg-black/[0.08]`?"],
    ["hover: p-2", "take away the space after it"],
    ["cursor: pointer", "write a utility in its place"],
    ["font-sm", "did you mean `text-sm`?"],
    ["ring-none", "did you mean `ring-0`?"],
    ["border-top-0", "did you mean `border-t-0`?"],
    ["text-capitalize", "did you mean `capitalize`?"],
    ["z-index-[1000]", "did you mean `z-[1000]`?"],
    ["border-color-gray-50", "did you mean `border-gray-50`?"],
    ["text-white-500", "did you mean `text-white`?"],
    ["bg-hover", "use a class that exists, or add the colour `hover` to the theme in `tailwind.config.js`"],
    ["h-hull", "did you mean `h-full`? Write that"],
    ["height-full", "did you mean `h-full`?"],
    ["margin-auto", "did you mean `m-auto`?"],
    ["border-border", "use a class that exists, or add the colour `border`"],
    ["blur-0", "did you mean `blur-none`?", themedApp()],
    ["rounded-r-non", "did you mean `rounded-r-none`? Write that"],
    ["max-w-page", "use a class that exists"],
    ["md:scale-none", "use a class that exists"],
    ["bg-sea-50", "use a class that exists"],
    ["fill-qhite", "did you mean `fill-white`? Write that"],
    ["bg-covr", "did you mean `bg-cover`? Write that"],
    ["max-w-1/2", "did you mean `max-w-[50%]`?"],
    ["md:min-width-full", "did you mean `md:min-w-full`?"],
    ["md:margin-top-4", "did you mean `md:mt-4`?"],
    ["bg-opacity-30", "add `/30` to the class that sets the colour", themedApp()],
    ["max-h-auto", "use a class that exists", themedApp()],
  ])("%s has the remedy: %s", async (name, remedy, app = VERSION_3) => {
    const findings = findingsOf(await judge(withClass(name, app)), "styles:dead-class");
    expect(findings.map((each) => each.remedy.slice(0, remedy.length))).toEqual([remedy]);
  });

  it.each([
    ['import tw from "twin.macro";', ["h-33!"]],
    ['import tw from "harbour-kit";', ["h-3!", "h-33!"]],
  ])("may end in `!` only for twin.macro: %s", async (above, dead) => {
    const files = { ...VERSION_3, ...component("<hr css={tw`h-3! h-33!`} />", above) };
    expect(findingsOf(await judge(files), "styles:dead-class").map(({ subject }) => subject)).toEqual(dead);
  });

  it("is not made of a class with an escaped quote", async () => {
    const view = String.raw`<template><i :class="cn('flex [&_svg:not([class*=\'size-\'])]:size-4 justfy-center')" /></template>`;
    const findings = findingsOf(await judge({ ...themedApp(), "Item.vue": view }), "styles:dead-class");
    expect(findings.map(({ subject, column }) => [subject, column])).toEqual([
      ["justfy-center", view.indexOf("justfy-center") + 1],
    ]);
  });
});

describe("a class that markup often has", () => {
  const near = verdictsOf("styles:near-miss-class");
  const page = (usual, other) => ({
    "package.json": '{ "dependencies": { "bootstrap": "5" } }',
    "list.html": `${`<p class="${usual}"></p>`.repeat(5)}<p class="${other}"></p>`,
  });

  it.each([
    ["align-items-center", "alig-items-center", ["advice"]],
    ["col-lg-6", "col-lgl6", ["advice"]],
    ["col-lg-6", "col-lg-5", []],
    ["ms-auto", "me-auto", []],
    ["fa-user", "fa-users", []],
  ])("%s makes a slip of %s: %j", async (usual, other, expected) => {
    expect(await near(page(usual, other))).toEqual(expected);
  });

  it("leaves the slip to the compiler where there is one", async () => {
    const markup = `<>${'<i className="justify-center" />'.repeat(5)}<i className="jutify-center" /></>`;
    expect(await ruleLines({ ...themedApp(), ...component(markup) })).toEqual(["styles:dead-class:1"]);
  });
});

it.each([
  ["animate-[shine_1s_linear]", ["blocks"]],
  ["animate-[spin_3s_linear]", []],
  ["animate-pulse", []],
])("the keyframes of %s give %j", async (name, expected) => {
  for (const app of [VERSION_3, themedApp()])
    expect(await verdictsOf("styles:missing-keyframes")(withClass(name, app))).toEqual(expected);
});

it("an undefined variable stands where it is written, and not at each `@apply` of its rule", async () => {
  const css = `${VERSION_3["app.css"]}\n@layer components {\n.quiet { color: var(--gone); }\n.note { @apply quiet; }\n}`;
  const findings = findingsOf(await judge({ ...VERSION_3, "app.css": css }), "tokens:undefined-variable");
  expect(findings.map(({ line }) => line)).toEqual([6]);
});

describe("Tailwind 3 gives a variant to", () => {
  const dead = verdictsOf("styles:dead-class");

  it("a class of `@layer base`", async () => {
    const css = `${VERSION_3["app.css"]}\n@layer base { .full-bleed { width: 100%; } }`;
    expect(await dead({ ...withClass("max-sm:full-bleed"), "app.css": css })).toEqual([]);
  });

  it("a plugin's variant whose default value is undefined", async () => {
    const plugin = (values) => ({
      "tailwind.config.js": `module.exports = { plugins: [({ matchVariant }) => matchVariant("picked", () => "&:checked", { values: ${values} })] };`,
    });
    expect(await dead({ ...withClass("picked:block"), ...plugin("{ DEFAULT: undefined }") })).toEqual([]);
    expect(await dead({ ...withClass("picked:block"), ...plugin("{}") })).toEqual(["blocks"]);
  });
});

it("a variant of a plain rule asks for `@utility`", async () => {
  const app = themedApp();
  app["app.css"] += "\n@layer utilities { .bg-tide { background: teal; } }";
  const [finding] = findingsOf(await judge(withClass("hover:bg-tide", app)), "styles:dead-class");
  expect(finding.remedy).toBe("declare it with `@utility bg-tide`");
});

it("a partial beside a layout with Tailwind's script may use that one's theme", async () => {
  const files = {
    ...VERSION_3,
    "tailwind.config.js": 'module.exports = { theme: { colors: { sea: "#0e7490", transparent: "transparent" } } };',
    "views/login.ejs": '<hr class="border-gray-700">',
  };
  const layout =
    '<html><head><script src="https://cdn.tailwindcss.com"></script></head><body><%- body %></body></html>';
  const dead = verdictsOf("styles:dead-class");
  expect([await dead(files), await dead({ ...files, "views/layout.ejs": layout })]).toEqual([["blocks"], []]);
});

describe("too little contrast between classes", () => {
  const remedyOf = async (classes) =>
    findingsOf(
      await judge({ ...themedApp(), ...component(`<p className="${classes}">Fares</p>`) }),
      "a11y:declared-contrast",
    ).map(({ remedy }) => remedy);

  it.each([
    ["bg-white text-gray-400", "write `text-gray-500`"],
    ["bg-sky-700 text-white hover:bg-sky-400", "write `hover:bg-sky-800`"],
    ["bg-white dark:bg-black text-gray-400", "write `text-gray-500 dark:text-gray-400`"],
    ["bg-white text-[#aaaaaa]", "make the text `#767676`"],
  ])("%s has the remedy: %s", async (classes, remedy) => {
    expect(await remedyOf(classes)).toEqual([expect.stringContaining(remedy)]);
  });

  it("names no shade that would fail under the pointer", async () => {
    expect(await remedyOf("bg-white hover:bg-gray-900 text-gray-400")).toEqual([
      expect.not.stringContaining("text-gray-"),
    ]);
  });
});

it("a selector with no dot is found by an underscore too", async () => {
  const files = { "a.css": "fare_row p { margin: 0; }", "a.html": '<div class="fare_row"><p>A</p></div>' };
  expect(await verdictsOf("styles:near-miss-class")(files)).toEqual(["advice"]);
});

it.each([
  ["^2.2.19", ["text-black-700"]],
  ["npm:@tailwindcss/postcss7-compat@^2.1.0", ["text-black-700"]],
  ["^1.9.0", []],
])("under Tailwind %s, the classes that block are %j", async (version, dead) => {
  const { findings } = await judge({
    ...withClass("text-black-700 bg-slip-500 overflow-ellipsis flex-grow-0 text-gray-400 bg-green-500"),
    "package.json": JSON.stringify({ dependencies: { react: "17", tailwindcss: version } }),
    "tailwind.config.js": `const colors = require("tailwindcss/colors");
module.exports = { purge: [], darkMode: false, variants: {}, theme: { extend: { colors: { slip: colors.blueGray } } } };`,
  });
  expect(findings.filter(({ blocking }) => blocking).map(({ subject }) => subject)).toEqual(dead);
});

it("names under Tailwind 2 no class that came with version 3, and offers no fix", async () => {
  const files = {
    ...withClass("w-100 text-orange itms-center"),
    "package.json": '{ "dependencies": { "react": "17", "tailwindcss": "^2.2.19" } }',
  };
  const findings = findingsOf(await judge(files), "styles:dead-class");
  expect(
    findings.map(({ remedy }) => /^did you mean `(.*)`\? If not/.exec(remedy)?.[1] ?? remedy.slice(0, 11)),
  ).toEqual(["use a class", "use a class", "items-center"]);
});

it("says how version 4 writes a class that the upgrade to it kills", async () => {
  const report = await compare(withClass("bg-black bg-opacity-50"), { ...themedApp(), "tailwind.config.js": null });
  expect(findingsOf(report, "styles:dead-class").map(({ remedy }) => remedy)).toEqual([
    "add `/50` to the class that sets the colour, and delete this one",
  ]);
});

it("says once for a list that a plugin is not loaded", async () => {
  const findings = findingsOf(
    await judge(withClass("hover:animate-in hover:fade-in-0 hover:zoom-in-95")),
    "styles:dead-class",
  );
  expect(findings.map(({ remedy }) => remedy)).toEqual([expect.stringContaining("load `tailwindcss-animate`")]);
});

describe("a utility's root with a word that is no step", () => {
  const verdicts = (classes) => verdictsOf("styles:dead-class")(withClass(classes));
  it("is advice where all else with that root is a utility", async () => {
    expect(await verdicts("font-bold sm:font-bold font-mono font-regular")).toEqual(["advice"]);
  });
  it("is advice beside a library whose classes are known", async () => {
    const base = themedApp({ "tw-animate-css": "1" });
    const app = { ...base, "app.css": `@import "tw-animate-css";\n${base["app.css"]}` };
    const markup = component('<hr className="animate-spin animate-in animate-out animate-fade-up" />');
    expect(await verdictsOf("styles:dead-class")({ ...app, ...markup })).toEqual(["advice"]);
  });
  it.each(["content-wrapper", "font-bold font-mono font-picker font-sample"])("is a name in `%s`", async (classes) => {
    expect(await verdicts(classes)).toEqual([]);
  });
});

it("says when a change runs a whole utility together with an expression", async () => {
  const dot = (gap) => ({ ...VERSION_3, ...component(`<hr className={\`rounded-full${gap}\${props.tone}\`} />`) });
  const { findings } = await compare(dot(" "), dot(""));
  expect(findings.filter(({ status }) => status === "new")).toMatchObject([
    { blocking: false, remedy: "put a space between them" },
  ]);
});

it.each([
  ["[&:lsat-child]:p-2", ["blocks"]],
  ["group-has-[+div:data-on=true]:p-2", ["blocks"]],
  ["group-has-[+div[data-on=true]]:p-2", []],
  ["[&>svg:not([class*=size-])]:p-2", []],
  ["[@media(hover:hover)]:p-2", []],
])("judges the selector in %s", async (name, expected) => {
  expect(await verdictsOf("styles:invalid-selector")(withClass(name))).toEqual(expected);
});

it("keeps the unit of a length that lacks its brackets, though the number alone is a step", async () => {
  const [finding] = findingsOf(await judge(withClass("max-h-70%", themedApp())), "styles:dead-class");
  expect(finding.remedy).toContain("`max-h-[70%]`");
});

it("takes a utility's name after a widget's prefix for no slip", async () => {
  expect(await verdictsOf("styles:dead-class")(withClass("ql-underline"))).toEqual([]);
});

it("names the plugin for animations that the package lists", async () => {
  const files = withClass("hover:zoom-in-95", themedApp({ "tailwindcss-animate": "1" }));
  expect(findingsOf(await judge(files), "styles:dead-class")[0].remedy).toContain("load `tailwindcss-animate`");
});

it.each([
  ["bg-blue-500 hover:bg-blue-600", ["`bg-blue-600 hover:bg-blue-700` for `bg-blue-500 hover:bg-blue-600`"]],
  ["bg-blue-500 hover:bg-blue-800", ["`bg-blue-600` for `bg-blue-500`"]],
  ["bg-green-500 hover:bg-green-600", ["`bg-green-700 hover:bg-green-800` for `bg-green-500 hover:bg-green-600`"]],
])("keeps the states of %s apart when it names other shades", async (classes, expected) => {
  const files = { ...themedApp(), ...component(`<button className="text-white ${classes}">Pay</button>`) };
  expect(findingsOf(await judge(files), "a11y:declared-contrast").map(({ remedy }) => remedy)).toEqual(
    expected.map((each) => expect.stringContaining(`write ${each},`)),
  );
});

it("a colour's name that lacks its start is completed", async () => {
  const app = themedApp();
  app["app.css"] += "\n@theme { --color-border-focus: #06c; }";
  expect(findingsOf(await judge(withClass("focus:ring-focus", app)), "styles:dead-class")).toMatchObject([
    { remedy: expect.stringContaining("`focus:ring-border-focus`") },
  ]);
});

it("a variant before an expression is advice", async () => {
  const glued = component("<hr className={`p-2 group-hover:${props.fill}`} />");
  expect(findingsOf(await compare(VERSION_3, glued), "styles:dead-class")).toMatchObject([
    { blocking: false, violation: expect.stringContaining("`group-hover:…`") },
  ]);
});

it("`prose-sm` is not cancelled by a size of text, since it also styles what is inside", async () => {
  const app = themedApp();
  app["app.css"] += '\n@plugin "@tailwindcss/typography";';
  expect(await verdictsOf("styles:cancelled-class")(withClass("prose-sm text-base", app))).toEqual([]);
  expect(await verdictsOf("styles:cancelled-class")(withClass("text-sm text-base", app))).toEqual(["advice"]);
});

it("a slip that may be a hook is advice beside an unread plugin, if the change is the first to write it", async () => {
  const app = { ...VERSION_3, "tailwind.config.js": 'module.exports = { plugins: [require("some-kit")] };' };
  const dead = async (base) => findingsOf(await compare(base, withClass("flex ga-1", {})), "styles:dead-class");
  expect(await dead(app)).toMatchObject([{ blocking: false, remedy: expect.stringContaining("`gap-1`") }]);
  expect(await dead({ ...app, "Old.tsx": 'export const Old = () => <hr className="ga-1" />;' })).toEqual([]);
});
