import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { writeFiles } from "../stand-in/files.mjs";
import { cli, repositoryWith } from "../support/command-line.ts";

const LIBRARY = {
  "web/package.json": '{ "dependencies": { "@acme/tokens": "1.0.0" } }',
  "web/a.css": '@import "@acme/tokens/tokens.css";\n.a { color: var(--acme-ink); }',
  ".gitignore": "node_modules\n",
};

function init(files, installed = {}) {
  const root = repositoryWith(files);
  writeFiles(root, installed);
  const { stdout } = cli(root, "init");
  return {
    stdout,
    steps: parse(readFileSync(join(root, ".github/workflows/design-check.yml"), "utf8")).jobs.design.steps,
  };
}

it.each([
  ["package-lock.json", [{ run: "npm ci --ignore-scripts" }]],
  ["pnpm-lock.yaml", [{ run: "corepack enable" }, { run: "pnpm install --frozen-lockfile --ignore-scripts" }]],
  [
    "web/bun.lock",
    [
      { uses: "oven-sh/setup-bun@v2" },
      { run: "bun install --frozen-lockfile --ignore-scripts", "working-directory": "web" },
    ],
  ],
])("installs a token package as %s asks, with scripts off", (lock, expected) => {
  const { stdout, steps } = init({ ...LIBRARY, [lock]: "{}" });
  expect(stdout).toContain("@acme/tokens: a package of styles, not installed here");
  expect(steps.slice(1, -2)).toEqual(expected);
});

it("installs one that is installed here too, and uploads the report that the comment names", () => {
  const { stdout, steps } = init(LIBRARY, {
    "web/node_modules/@acme/tokens/package.json": '{ "name": "@acme/tokens" }',
    "web/node_modules/@acme/tokens/tokens.css": ":root { --acme-ink: #111; }",
  });
  expect(stdout).toContain("@acme/tokens/tokens.css: 1, custom properties, external");
  expect(steps[1]).toEqual({ run: "npm install --ignore-scripts", "working-directory": "web" });
  expect(steps[3].with).toEqual({
    name: steps[2].with["html-artifact"],
    path: expect.stringContaining("outputs.html-path"),
  });
});

it("installs nothing where no styles come from a package", () => {
  expect(init({ "package-lock.json": "{}", "a.css": ".a { color: red; }" }).steps).toHaveLength(3);
});
