import { fileURLToPath } from "node:url";
import { check } from "../../src/engine/check.ts";
import { Lines } from "../../src/model/lines.ts";
import { formatOf } from "../../src/syntax/format.ts";
import { readFacts } from "../../src/syntax/read.ts";
import { memoryTree } from "../../src/tree/memory-tree.ts";
import { readFolder } from "../stand-in/files.mjs";

export const NOW = new Date("2030-06-01T12:00:00Z");
export const THEME =
  ":root {\n  --color-text: #1c2430;\n  --color-accent: #0b5fd0;\n}\nbody { color: var(--color-text); fill: var(--color-accent); }\n";

export const projectPath = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const fixture = (path) => readFolder(projectPath(`fixtures/${path}`));
export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

/** The test registry, where an installed skill would be. */
export const REGISTRY = under("skills/parley-design/references", fixture("registry"));

const present = (files) => Object.fromEntries(Object.entries(files).filter(([, content]) => content !== null));

export function judge(files, policy = { rules: ["recommended"] }, rest = {}) {
  return check({ head: memoryTree(present(files)), policy, now: NOW, ...rest });
}

/** `edits` lie over `base`; null deletes a file. */
export function compare(base, edits, policy = { rules: ["recommended"] }, rest = {}) {
  return judge({ ...base, ...edits }, policy, { base: memoryTree(present(base)), ...rest });
}

export const places = (findings) => findings.map(({ rule, path, line }) => `${rule} ${path}:${line}`);

/** A file's declarations as `line:column selector { property: value }`, and its problems as `line reason`. */
export async function read(path, text) {
  const facts = await readFacts(formatOf(path), text);
  const lines = new Lines(text);
  const all = facts.blocks.flatMap((block) =>
    block.declarations.map((declaration) => ({ ...declaration, block, ...lines.position(declaration.start) })),
  );
  all.sort((a, b) => a.start - b.start);
  return {
    facts,
    all,
    declared: all.map(({ line, column, property, value }) =>
      `${line}:${column} ${property}: ${value.trim()}`.replace(/\ue000+/g, "?"),
    ),
    problems: [...facts.problems, ...facts.gaps].map(({ start, reason }) => `${lines.position(start).line} ${reason}`),
  };
}

/** A fixture marks each finding with `expect: VERDICT` on its line, or `expect next: VERDICT` on the line before. */
export function marked(files) {
  return Object.entries(files).flatMap(([path, text]) =>
    text.split("\n").flatMap((line, index) => {
      const [, next, verdict] = /expect( next)?: (\w+)/.exec(line) ?? [];
      return verdict ? [`${path}:${index + (next ? 2 : 1)} ${verdict}`] : [];
    }),
  );
}
