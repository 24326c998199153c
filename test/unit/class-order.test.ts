import { describe, expect, it } from "vitest";
import { component, themedApp, verdictsOf } from "../support/verdicts.ts";

const [contrast, cancelled] = ["a11y:declared-contrast", "styles:cancelled-class"].map(verdictsOf);

describe("a class helper", () => {
  // Tailwind writes `text-white` after `text-black`, so only merging lets the second win.
  const page = (imports) => ({
    "Page.tsx": `${imports}\nexport const Page = () => <p className={cn("bg-white text-white", "text-black")}>Fare</p>;`,
  });
  const helper = (body) => ({
    "lib/index.ts": 'export * from "./cn";',
    "lib/cn.ts": `import { clsx } from "clsx";\nimport { extendTailwindMerge, twMerge } from "tailwind-merge";\n${body}`,
    ...page('import { cn } from "./lib";'),
  });

  it.each([
    ["wraps twMerge", helper("export const cn = (...all) => twMerge(clsx(all));"), []],
    [
      "extends it",
      helper("const merge = extendTailwindMerge({});\nexport function cn(...all) { return merge(all); }"),
      [],
    ],
    ["only joins, beside one that merges", helper("export const cn = (...all) => clsx(all);"), ["advice"]],
    ["is classnames under that name", page('import cn from "classnames";'), ["advice"]],
    ["is called cn, and cannot be read", page('import { cn } from "@harbour/kit";'), []],
  ])("that %s", async (_, files, expected) => {
    expect(await cancelled({ ...themedApp(), ...files })).toEqual(expected);
  });

  it("merges nothing of the component that its result is handed to", async () => {
    const files = (joined) => ({
      ...themedApp(),
      "Tag.tsx": `export const Tag = ({ className, children }) => <p className={${joined}}>{children}</p>;`,
      "Page.tsx": `import { Tag } from "./Tag";\nexport const Page = () => <Tag className={cn("bg-black text-white")}>Fare</Tag>;`,
    });
    expect(await contrast(files('cn("bg-zinc-50", className)'))).toEqual([]);
    expect(await contrast(files('"bg-zinc-50 " + className'))).toEqual(["blocks"]);
    expect(await contrast(files('cn(className, "bg-zinc-50")'))).toEqual(["blocks"]);
  });
});

it("a caller's call of a recipe replaces the component's own", async () => {
  const files = (call) => ({
    ...themedApp(),
    "Key.tsx": `export const look = cva("", { variants: { tone: { solid: "bg-black text-white", plain: "bg-white" } }, defaultVariants: { tone: "solid" } });
      export const Key = ({ className, ...rest }) => <button className={cn(look(), className)} {...rest} />;`,
    "Page.tsx": `import { Key, look } from "./Key";\nexport const Page = () => <Key className={cn(${call}, "text-zinc-900")}>Go</Key>;`,
  });
  expect(await contrast(files('look({ tone: "plain" })'))).toEqual([]);
  expect(await contrast(files('look({ tone: "solid" })'))).toEqual(["blocks"]);
});

it("an @apply puts a variant's class after a plain one, wherever it is written", async () => {
  const files = (classes) => ({
    ...themedApp(),
    "rows.css": `@reference "tailwindcss";\n.row { @apply ${classes}; }`,
    ...component('<p className="row">Fare</p>'),
  });
  expect(await contrast(files("text-white md:bg-black bg-zinc-50"))).toEqual([]);
  expect(await contrast(files("text-white md:bg-zinc-50 bg-black"))).toEqual(["blocks"]);
});

it("the layers of Tailwind 3 are no cascade layers, for a token either", async () => {
  const files = (version) => ({
    "package.json": `{ "dependencies": { "tailwindcss": "^${version}.4.0" } }`,
    "app.css": `${version === 3 ? "@tailwind base; @tailwind utilities;" : '@import "tailwindcss";'}
      @layer base { html:root { --ink: #111 } } :root { --ink: #eee }
      .fare { color: var(--ink); background: #fff }`,
  });
  expect(await contrast(files(3))).toEqual([]);
  expect(await contrast(files(4))).toEqual(["blocks"]);
});
