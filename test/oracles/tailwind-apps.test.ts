// Holds our answer for every class of an app to Tailwind's own build of that app.
// TAILWIND_APPS names more folders, as PATH does. The build runs their configs, so name only those that you trust.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join, resolve } from "node:path";
import postcss from "postcss";
import { compile } from "tailwindcss";
import { expect, it } from "vitest";
import { HOLE } from "../../src/model/message.ts";
import { classUsesIn } from "../../src/semantic/tailwind/class-uses.ts";
import { setupsOf } from "../../src/semantic/tailwind/setups.ts";
import { readFolder } from "../stand-in/files.mjs";
import { analyse } from "../support/analysis.ts";
import { projectPath } from "../support/checking.ts";
import { classesIn } from "../support/compilers.ts";

const require = createRequire(import.meta.url);
const APPS = [
  ...["three", "four"].map((name) => projectPath(`fixtures/tailwind-apps/${name}`)),
  ...(process.env.TAILWIND_APPS?.split(delimiter) ?? []),
];

/** Runs a CommonJS config with the Tailwind and the first-party plugins that are installed here. Others do nothing. */
function run(path) {
  const module = {};
  const load = (name) => {
    if (name.startsWith(".")) return run(require.resolve(resolve(dirname(path), name)));
    return /^@?tailwindcss\//.test(name) ? require(name.replace(/^tailwindcss/, "tailwindcss3")) : () => {};
  };
  new Function("module", "require", readFileSync(path, "utf8"))(module, load);
  return module.exports;
}

async function buildVersion3(folder, { config, sheets }, names) {
  const content = [{ raw: "" }];
  const plugin = require("tailwindcss3")({ ...run(join(folder, config.path)), content, safelist: names });
  const layers = [...sheets.files].flatMap(({ text }) =>
    postcss.parse(text).nodes.filter(({ name }) => name === "layer"),
  );
  const css = `@tailwind components; @tailwind utilities; ${layers.filter(({ params }) => params !== "base").join("")}`;
  return (await postcss([plugin]).process(css, { from: undefined })).css;
}

async function buildVersion4(folder, { file }, names) {
  const loadStylesheet = async (name, base) => {
    const path = name === "tailwindcss" ? require.resolve("tailwindcss/index.css") : resolve(base, name);
    const isAtHand = name === "tailwindcss" || name.startsWith(".");
    return { path, base: dirname(path), content: isAtHand ? readFileSync(path, "utf8") : "" };
  };
  const loadModule = async (path, base) => ({
    path,
    base,
    module: /^@tailwindcss\//.test(path) ? require(path) : () => {},
  });
  const options = { base: dirname(join(folder, file.path)), loadStylesheet, loadModule };
  const build = async (some) => (await compile(file.text, options)).build(some);
  // The sheet's own rules are there whatever the classes are.
  const [own, whole] = [postcss.parse(await build([])), postcss.parse(await build(names))];
  const written = new Set();
  own.walkRules((rule) => void written.add(rule.toString()));
  whole.walkRules((rule) => void (!rule.selector.includes("&") && written.has(rule.toString()) && rule.remove()));
  return whole.toString();
}

const spelled = (property, value, important) => `${property}:${value.replace(/\s+/g, "")}${important ? "!" : ""}`;

/** By class, the declarations of the rules whose selector names it. */
function declarationsByClass(css) {
  const found = new Map();
  postcss.parse(css).walkRules((rule) => {
    for (const name of classesIn(`${rule.selector}{}`)) {
      const all = found.get(name) ?? new Set();
      rule.walkDecls(({ prop, value, important }) => void all.add(spelled(prop, value, important)));
      found.set(name, all);
    }
  });
  return found;
}

it.each(APPS)(
  "every class of %s makes the CSS that Tailwind's own build does",
  { timeout: 300_000 },
  async (folder) => {
    const analysis = await analyse(readFolder(folder));
    const [setup] = analysis.tailwind;
    const files = analysis.files.filter((file) => setupsOf(analysis, file)[0] === setup);
    const written = files.flatMap(classUsesIn).flatMap(({ classes }) => classes.map(({ name }) => name));
    // A marker stands in the selectors of other classes, and makes nothing itself.
    const names = [...new Set(written)].filter(
      (name) => !name.includes(HOLE) && !/^(group|peer|dark)(\/|$)/.test(name),
    );
    const built = declarationsByClass(
      await (setup.version === 3 ? buildVersion3 : buildVersion4)(folder, setup, names),
    );

    const live = names.filter((name) => setup.utilities.makesCss(name));
    expect(live).toEqual(names.filter((name) => built.has(name)));
    // The build leaves out a value that a later one of the same `@apply` overrides.
    const unlike = live.flatMap((name) => {
      const ours = setup.utilities.compile(name).rules.flatMap(({ declarations }) => declarations);
      const isBuilt = ({ property, value, important }) => built.get(name).has(spelled(property, value, important));
      const lacking = ours.filter(({ property }) => !ours.some((each) => each.property === property && isBuilt(each)));
      return lacking.map(({ property, value }) => `${name} ${property}: ${value}`);
    });
    expect(unlike).toEqual([]);
    expect(live.length).toBeGreaterThan(20);
    expect(names.length).toBeGreaterThan(live.length);
    if (process.env.TAILWIND_APPS) console.log(`${folder}: ${names.length} classes, ${live.length} with CSS`);
  },
);
