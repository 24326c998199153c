import fc from "fast-check";
import { expect, it } from "vitest";
import { setupsOf } from "../../src/semantic/tailwind/setups.ts";
import { analyse } from "../support/analysis.ts";
import { folderWith, loads } from "../support/command-line.ts";
import { buildTailwind, classesIn } from "../support/compilers.ts";
import { seeded } from "../support/seeded.ts";

const THEME = {
  colors: { sea: { DEFAULT: "hsl(var(--sea))", deep: "#06283d" }, foam: "var(--foam)" },
  spacing: { 4.5: "18px" },
};
const CONFIG = { darkMode: "class", theme: { screens: { wide: "60rem" }, extend: THEME } };
const SHEET = `@import "tailwindcss";
@custom-variant dark (&:where(.dark, .dark *));
@theme { --color-*: initial; --color-sea: #0b5fd0; --color-sea-deep: #06283d; --breakpoint-wide: 60rem; }
@utility plank { display: flex; }`;

const one = (words) => fc.constantFrom(...words.split(" "));
const utility = fc.oneof(
  fc
    .tuple(
      one("bg text border ring p -mt w grid-cols rounded shadow z gap-x"),
      one("sea sea-deep foam red-500 4 4.5 13 md xs full [3px] [#123] (--x) [--x] nope"),
    )
    .map((parts) => parts.join("-")),
  one(
    "flex plank outline-none outline-hidden bg-opacity-50 shrink-0 flex-shrink-0 items-centre container group truncate",
  ),
);
const className = fc
  .tuple(
    one("| | | hover:| dark:| wide:| md:| hovr:| data-[on]:| not-first:| group-focus:| |! "),
    utility,
    one("| | | /50| !|"),
  )
  .map((parts) => parts.join("").replaceAll("|", ""));

it.each([
  [3, CONFIG, { "tailwind.config.js": `export default ${JSON.stringify(CONFIG)};`, "app.css": "@tailwind utilities;" }],
  [4, SHEET, { "app.css": SHEET }],
])("a class makes CSS exactly where the build of Tailwind %i writes it", async (version, setup, files) => {
  const names = [...new Set(fc.sample(className, seeded(2500)))].filter((name) => !name.endsWith("group"));
  const manifest = JSON.stringify({ dependencies: { tailwindcss: `^${version}.0.0` } });
  const analysis = await analyse({
    ...files,
    "package.json": manifest,
    "a.html": `<p class="${names.join(" ")}"></p>`,
  });
  const [{ utilities }] = setupsOf(analysis, analysis.byPath.get("a.html"));
  const built = classesIn(await buildTailwind(setup, names));
  const ours = names.filter((name) => utilities.makesCss(name));
  expect(ours).toEqual(names.filter((name) => built.has(name)));
  expect([ours.length > 100, names.length - ours.length > 300]).toEqual([true, true]);
});

it("a project with no Tailwind loads none of it", () => {
  const project = (dependencies, css) =>
    folderWith({
      "package.json": JSON.stringify({ dependencies }),
      "app.css": css,
      "A.tsx": '<p className="flex p-4" />',
    });
  const loadsTailwind = (cwd) => loads(cwd, "check --rules recommended", "--tw-ring-offset-shadow");
  expect(loadsTailwind(project({ react: "19" }, ".flex { display: flex }"))).toBe(false);
  expect(loadsTailwind(project({ tailwindcss: "^4.1.0" }, '@import "tailwindcss";'))).toBe(true);
});
