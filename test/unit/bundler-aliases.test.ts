import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { verdictsOf } from "../support/verdicts.ts";

const undefinedNames = verdictsOf("tokens:undefined-variable");
/** `--gone` is undefined once the import is followed, and unknown until then. */
const app = (specifier = "harbour/tokens.css") => ({
  "package.json": '{ "dependencies": { "harbour": "1" } }',
  "src/kit/tokens.css": ":root { --ink: #1c1a17; }",
  "src/app.css": `@import "${specifier}";\np { color: var(--ink); fill: var(--gone); }`,
});
const config = (alias) => `export default { resolve: { alias: ${alias} } };`;
const PLAIN = config('{ harbour: "./src/kit" }');

describe("a bundler's alias", () => {
  it.each([
    ["a path", '{ harbour: "./src/kit" }'],
    ["the parts of a path", '{ "harbour": path.resolve(__dirname, "src", "kit") }'],
    ["a URL", '{ harbour: fileURLToPath(new URL("./src/kit", import.meta.url)) }'],
    ["a template", `{ harbour: \`\${__dirname}/src/kit\` }`],
    ["a template around a call", `{ harbour: \`\${resolve(__dirname, "src")}/kit\` }`],
    ["a template in a call", `{ harbour: resolve(\`\${process.cwd()}/src\`, "kit") }`],
    ["a pattern", '{ "harbour/*": "src/kit/*" }'],
    ["a list", '[{ find: "harbour", replacement: resolve("src/kit") }]'],
  ])("that is written as %s is followed", async (_, alias) => {
    expect(await undefinedNames({ ...app(), "vite.config.ts": config(alias) })).toEqual(["blocks"]);
  });

  it.each([
    "svelte.config.js",
    "webpack.prod.config.cjs",
    "rspack.config.mjs",
    "nuxt.config.ts",
    "astro.config.mts",
    "vue.config.js",
  ])("in %s is followed", async (path) => {
    expect(await undefinedNames({ ...app(), [path]: PLAIN })).toEqual(["blocks"]);
  });

  it("may name one file", async () => {
    const files = { ...app("harbour"), "vite.config.ts": config('{ harbour: "./src/kit/tokens.css" }') };
    expect(await undefinedNames(files)).toEqual(["blocks"]);
  });

  it.each([
    ["in a config of another tool", { "jest.config.js": PLAIN }],
    ["in a config of another folder", { "admin/vite.config.ts": config('{ harbour: "../src/kit" }') }],
    ["that leads to no file", { "vite.config.ts": config('{ harbour: "./src/missing" }') }],
    ["that leads out of the tree", { "vite.config.ts": config('{ harbour: "../src/kit" }') }],
    ["whose path is only known at run time", { "vite.config.ts": config("{ harbour: kitFolder }") }],
    ["whose template ends in a variable", { "vite.config.ts": config(`{ harbour: \`./src/kit/\${skin}\` }`) }],
    ["whose name is a regular expression", { "vite.config.ts": config('[{ find: /^h/, replacement: "src/kit" }]') }],
  ])("%s leaves the names unknown", async (_, configs) => {
    expect(await undefinedNames({ ...app(), ...configs })).toEqual([]);
  });

  it.each([
    ["does not parse", 'export default { resolve: { alias: { harbour: "./src/kit" '],
    ["nests too deep to be parsed", config(`${"[".repeat(20_000)}${"]".repeat(20_000)}`)],
  ])("in a config that %s is passed over, and another config is still read", async (_, text) => {
    const files = { ...app(), "vite.config.ts": text };
    expect((await judge(files)).verdict).not.toBe("PASS");
    expect(await undefinedNames(files)).toEqual([]);
    expect(await undefinedNames({ ...files, "svelte.config.js": PLAIN })).toEqual(["blocks"]);
  });
});

it("a layer's import is followed through a bundler's alias", async () => {
  const files = {
    "design-check.yml": "records:\n  layers: [src/domain, src/infra]\n",
    "package.json": "{}",
    "vite.config.ts": config('{ store: "./src/infra" }'),
    "src/domain/fare.ts": 'import "store/db";\n',
    "src/infra/db.ts": "",
  };
  const { findings } = await judge(files, { rules: ["records:layer-direction"] });
  expect(findings.map(({ path }) => path)).toEqual(["src/domain/fare.ts"]);
});
