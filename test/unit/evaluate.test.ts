import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { Evaluator } from "../../src/semantic/scripts/evaluate.ts";
import { fromPlain, libraryOf, memberOf, optionsOf, toPlain } from "../../src/semantic/scripts/values.ts";
import { analyse } from "../support/analysis.ts";

async function exported(files, host) {
  const analysis = await analyse(files);
  const [path] = Object.keys(files);
  return new Evaluator(analysis, host).defaultExportOf(analysis.byPath.get(path));
}
const shown = (value) => optionsOf(value).map((option) => toPlain(option, { unknown: () => "?" }));

describe("what is known agrees with Node", () => {
  test.each([
    "const a = 4, b = { x: `${a * 2}px`, y: -a / 8 }; module.exports = { ...b, z: [1, ...[2, 3]], ['k' + a]: b?.q?.r ?? 'none' }",
    "const { a: { b = 2, ...rest }, c: [, d, ...e] } = { a: { x: 1 }, c: [1, 2, 3] }; module.exports = { b, rest, d, e }",
    "const rem = (px, base = 16) => `${px / base}rem`; function up(n) { if (n > 2) return n; return up(n + 1) } module.exports = [rem(8), up(0)]",
    "const out = {}; for (let i = 1; i <= 3; i++) { if (i === 2) continue; out[i] = i * 4 + 'px' } module.exports = out",
    "const out = {}; ['a', 'b'].forEach((k, i) => { out[k.toUpperCase()] = i }); exports.out = out; exports.n = Object.keys(out).length",
    "module.exports = Object.fromEntries(Object.entries({ a: 1, b: 2 }).filter(([, v]) => v > 1).map(([k, v]) => [`--${k}`, v]))",
    "module.exports = [50, 100].reduce((all, n) => { all[n] = `var(--c-${n})`; return all }, {})",
    "let a = 1; const b = a; a = 2; const c = { a, b }; Object.assign(c, { d: 3 }); delete c.a; module.exports = c",
    "const f = (k) => { switch (k) { case 'a': case 'b': return 1; case 'c': break; default: return 3 } return 2 }; module.exports = ['b', 'c', 'd'].map(f)",
    "const list = []; for (const k in { a: 1, b: 2 }) list.push(k); module.exports = list.concat(['c']).join('-').split('-')",
    "const merge = (a, b) => { const out = { ...a }; for (const [k, v] of Object.entries(b)) out[k] = typeof v === 'object' && k in a ? merge(a[k], v) : v; return out }; module.exports = merge({ a: { x: 1 } }, { a: { y: 2 } })",
  ])("%s", async (source) => {
    const module = { exports: {} };
    runInNewContext(source, { module, exports: module.exports });
    const value = await exported({ "a.js": source });
    expect(shown(value)).toEqual([JSON.parse(JSON.stringify(module.exports))]);
    expect(value.rest).toBeUndefined();
  });
});

test("follows imports, barrels that export each other, CommonJS and JSON, and keeps where a leaf is written", async () => {
  const value = await exported({
    "a.ts": `import { ink, Step } from "./barrel"; import gaps from "./gaps.json"; import * as old from "./old.js";
      export default { ink, gap: gaps.s, old: old.x, step: Step.Two } as const satisfies object;`,
    "barrel.ts": `export * from "./loop"; export * from "./colors";`,
    "loop.ts": `export * from "./barrel";`,
    "colors.ts": `const black = "#111"; export { black as ink }; export enum Step { One = 1, Two }`,
    "gaps.json": `{ "s": 4, "__proto__": 1 }`,
    "old.js": `exports.x = require("./gaps.json").s * 2;`,
  });
  expect(shown(value)).toEqual([{ ink: "#111", gap: 4, old: 8, step: 2 }]);
  const { file, start, end } = memberOf(value, "ink").at;
  expect([file.path, file.text.slice(start, end)]).toEqual(["colors.ts", '"#111"']);
});

test("tells an unknown value from unknown keys, and says where each came from", async () => {
  const value = await exported({
    "a.js": `import { darken } from "polished"; import more from "kit";
      export default { closed: { a: darken(0.1, "red") }, open: { a: 1, ...more.colors, b: 2 } };`,
  });
  const [closed, open] = [memberOf(value, "closed"), memberOf(value, "open")];
  expect(closed.rest).toBeUndefined();
  expect(memberOf(closed, "a").origin).toMatchObject({ specifier: "polished", path: ["darken", "()"] });
  expect(open.rest.origin).toMatchObject({ specifier: "kit", path: ["colors"] });
  expect(["a", "b", "c"].map((key) => shown(memberOf(open, key)))).toEqual([[1, "?"], [2], ["?"]]);
});

test.each([
  "export function add(k) { o[k] = 1 }",
  "for (const k of window.keys) o[k] = 1;",
  "window.keys.forEach((k) => { o[k] = 1 });",
  "import fill from 'kit'; fill(o);",
])("an object is open after %s", async (write) => {
  expect((await exported({ "a.js": `const o = {}; ${write} export default o;` })).rest).toBeDefined();
});

test("a condition that is not known gives each outcome", async () => {
  const source = `let a = 1; if (window.x) a = 2; export default [a, { p: 3, q: 4 }[window.k] || 5];`;
  expect((await exported({ "a.js": source })).items.map(shown)).toEqual([
    [1, 2],
    [3, 4, 5],
  ]);
});

test("takes a library's meaning from the caller, who can apply a function", async () => {
  const value = await exported(
    { "a.js": `import colors from "colors"; export default ({ theme }) => ({ a: theme("x"), b: colors.red })` },
    { library: (name) => (name === "colors" ? libraryOf(name, { red: "#f00" }) : undefined) },
  );
  expect(shown(value.call([fromPlain({ theme: (path) => path })]))).toEqual([{ a: "x", b: "#f00" }]);
});

test.each([
  "let a = 0; while (true) a++; export default a",
  "const f = () => f() + f(); export default f()",
  "const f = (n) => n ? f(n - 1) + f(n - 1) : 1; export default f(60)",
  "let a = [1]; for (let i = 0; i < 60; i++) a = [...a, ...a]; export default a",
  "let a = 'x'; for (let i = 0; i < 60; i++) a += a; export default a",
  "const a = b, b = a; export default a",
])("%s is unknown", async (source) => {
  expect((await exported({ "a.js": source })).kind).toBe("unknown");
});
