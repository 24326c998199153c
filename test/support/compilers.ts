import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import less from "less";
import postcss from "postcss";
import * as sass from "sass";
import { compile } from "tailwindcss";
import { folderWith } from "./command-line.ts";

const require = createRequire(import.meta.url);

/** The CSS that the real compiler makes of one of these files. It throws where the compiler refuses. */
export async function preprocess(files, path) {
  const filename = join(folderWith(files), path);
  if (path.endsWith(".scss")) return sass.compile(filename, { logger: sass.Logger.silent }).css;
  return (await less.render(files[path], { filename })).css;
}

/** Tailwind's own build of these classes. Version 3 takes a config and perhaps a stylesheet, and version 4 a stylesheet. */
export async function buildTailwind(setup, classes, sheet = "@tailwind components; @tailwind utilities;") {
  if (typeof setup !== "string") {
    const plugin = require("tailwindcss3")({
      ...setup,
      content: [{ raw: "" }],
      safelist: classes,
      corePlugins: { preflight: false },
    });
    return (await postcss([plugin]).process(sheet, { from: undefined })).css;
  }
  const path = require.resolve("tailwindcss/index.css");
  const loadStylesheet = async () => ({ path, base: dirname(path), content: readFileSync(path, "utf8") });
  return (await compile(setup, { loadStylesheet })).build(classes);
}

/** Each class that some selector of the CSS has. */
export function classesIn(css) {
  const names = new Set();
  postcss.parse(css).walkRules(({ selector }) => {
    for (const [, name] of selector.matchAll(/\.((?:\\[\da-f]{1,6} ?|\\.|[\w-])+)/g))
      names.add(
        name.replace(
          /\\([\da-f]{1,6}) ?|\\(.)/g,
          (_, hex, plain) => plain ?? String.fromCodePoint(Number.parseInt(hex, 16)),
        ),
      );
  });
  return names;
}
