import { readdirSync } from "node:fs";
import postcss from "postcss";
import { expect, it } from "vitest";
import { fixture, judge, projectPath } from "../support/checking.ts";
import { buildTailwind, classesIn, preprocess } from "../support/compilers.ts";

const FAILING = readdirSync(projectPath("fixtures/detectors"), { recursive: true }).filter((path) =>
  /^[\w-]+\/fail$/.test(path),
);

function withFix(text, { line, column, before, after }) {
  const lines = text.split("\n");
  lines[line - 1] = lines[line - 1].slice(0, column - 1) + after + lines[line - 1].slice(column - 1 + before.length);
  return lines.join("\n");
}

it("each fix in the fixtures is taken by the real compiler, and ends its finding", async () => {
  const compiled = { scss: 0, less: 0, css: 0, classes: 0 };
  for (const folder of FAILING) {
    const files = fixture(`detectors/${folder}`);
    const policy = { rules: ["tokens", "styles"] };
    for (const { rule, path, line, column, fix } of (await judge(files, policy)).findings.filter((each) => each.fix)) {
      const fixed = { ...files, [path]: withFix(files[path], fix) };
      const kind = /arbitrary-utility|dead-class/.test(rule) ? "classes" : path.replace(/.*\./, "");
      const sheet = Object.values(files).find((text) => text.includes('@import "tailwindcss"')) ?? {};
      if (kind === "classes") expect([...classesIn(await buildTailwind(sheet, [fix.after]))]).toContain(fix.after);
      else if (kind === "scss" || kind === "less") await preprocess(fixed, path);
      else if (kind === "css") postcss.parse(fixed[path]);
      if (kind in compiled) compiled[kind] += 1;
      const left = (await judge(fixed, policy)).findings.filter(
        (each) => each.rule === rule && each.path === path && each.line === line && each.column === column,
      );
      expect(left.filter((each) => each.fix?.before === fix.before)).toEqual([]);
    }
  }
  expect(Object.entries(compiled).filter(([, count]) => count < 2)).toEqual([]);
});
