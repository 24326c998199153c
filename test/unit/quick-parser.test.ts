import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { excerptAt } from "../../src/syntax/css/source.ts";
import { parseWithBabel } from "../../src/syntax/script/babel.ts";
import { parseQuickly } from "../../src/syntax/script/quick/parse.ts";
import { projectPath, read } from "../support/checking.ts";

const WRAPPER = /^TS(As|Satisfies|NonNull|Instantiation)Expression$/;
const FIELDS = {
  Identifier: ["name"],
  StringLiteral: ["value"],
  NumericLiteral: ["value"],
  JSXText: ["value"],
  TemplateLiteral: ["expressions"],
  ObjectExpression: ["properties"],
  ObjectProperty: ["key", "value", "computed"],
  ArrayExpression: ["elements"],
  CallExpression: ["callee", "arguments"],
  MemberExpression: ["object", "property", "computed"],
  TaggedTemplateExpression: ["tag", "quasi"],
  ConditionalExpression: ["consequent", "alternate"],
  LogicalExpression: ["operator", "left", "right"],
  BinaryExpression: ["operator", "left", "right"],
  SpreadElement: ["argument"],
  ArrowFunctionExpression: ["body"],
  ReturnStatement: ["argument"],
  VariableDeclarator: ["init"],
  ImportDeclaration: ["source"],
  JSXElement: ["children"],
  JSXAttribute: ["value"],
  JSXExpressionContainer: ["expression"],
};

/** What the readers may see of a node. */
function shapeOf(node) {
  if (Array.isArray(node)) return node.map(shapeOf);
  if (!node?.type) return node;
  if (WRAPPER.test(node.type)) return shapeOf(node.expression);
  if (node.type === "BlockStatement") return shapeOf(node.body.filter(({ type }) => type === "ReturnStatement"));
  if (node.type === "UnaryExpression" && node.operator === "-") return ["-", shapeOf(node.argument)];
  if (/^(Function|Class)Declaration$/.test(node.type)) return [node.id?.name, node.end];
  if (!FIELDS[node.type]) return "other";
  const spans = [node, ...(node.quasis ?? []), ...(node.openingElement ? [node.openingElement.name] : [])];
  return [
    node.type,
    spans.map(({ start, end }) => `${start}-${end}`).join(),
    ...shapeOf([...FIELDS[node.type].map((field) => node[field]), ...(node.openingElement?.attributes ?? [])]),
  ];
}

function shapesOf(listed) {
  // Only the quick parser lists a pattern inside another as an object, which no reader then finds anything in.
  const nodes = listed.filter(({ type }) => type !== "ObjectExpression");
  return nodes.map((node) => JSON.stringify(shapeOf(node))).sort();
}

const babel = (text) => parseWithBabel(excerptAt(text, 0));

const SCRIPTS = [
  'import a, { type B, c as d } from "./a.css" with { type: "css" }; import "x/css"; import * as e from "--e"',
  'export * as a from "a"; export type { B } from "b"; export { c as default }; export default { d: f() }',
  "export default async function <T,>({ a = f(), ...b }: P, [c, , d]?: Q): Promise<void> { await g`x` }",
  'const a = cn("x", b ? "y" : "z", c && { d: e }, ...f) satisfies G as const, h: I<J<K>>= l!.m![0]',
  "const a = b < c, d = e > (f), g = h<I>(j), k = l<M>`n`, o = p >> q >= r, s = t<U>;",
  "const a = b ? (c) : d, e = f ? (g): H => i : j, k = (l, m), n = (o?: P, q: R = s()): (() => T) => u",
  "const a = async b => c(), d = async <E,>(f: E) => { if (f) return g(); return h() }, i = () => ({ j })",
  "const a = b / c / d(), e = /[/]`'\\/{/g.test(f()), g = h?.i(j())?.[k()]?.(l()), m = n ? .5 : -1_0",
  "let a = 1\nlet b = a\n++a\nreturn\nf()",
  'const a = `x${b(`--y${c}`)}\\`${d}`, e = \'a\\x2d\\u002d\\u{62}\\\n\\n\', f = "\\""',
  'type A<T = "--a"> = T extends `--${infer U}` ? keyof typeof b[U] : new (c: D) => { e?: "--f" }\nf()',
  'interface A<T> extends B<T>, C { "--d": E } declare module "f" { const g: H } const enum I { J = k() }',
  "function a(b: unknown): asserts b is C {} function c(this: D, b?: any): b is C { return e(b) }",
  "@A({ b: c() }) export abstract class D<E> extends f(G)<H> implements I, J { static { k() } static #l? = m()\n @N() private readonly o!: P; get; abstract q(): void; async *[r()]<S>(@T() public u = v()) {} [w: string]: X }",
  'const a = { get b() { return c() }, async *d() {}, get: 1, set(e) {}, "f": g, [h()]: 2, 3: i, class: j, k }',
  "a: for (const [b, c = d()] of e()) { for (f in g) continue a; for (;;) break } do h(); while (i()) j()",
  "switch (a()) { case b(): c(); default: d() } try { e() } catch ({ f }: any) { g() } finally { h() }",
  "if (a()) b(); else if (c()) d(); else throw new E.F<G>(h()).i(new J, new.target, import.meta.url, import('k'))",
  "function* a() { const b = yield c(), d = yield\n yield* e() }",
  "<a.b c=\"d &amp; &#x41;\n\\\" e={f()} {...g()} h-i:j /* k */ l>it's &nbsp;{/* m */}<>{n() > 1}</><O<P> q='--r'/></a.b>",
  "const a = b ? (<c />) : (<d>e</d>), f = <G extends H>(i: G) => <j>{i}</j>",
  "#!/usr/bin/env node\nconst é = café('x') // \u00a0\n/* a\n */ b()",
];

describe("the quick parser gives the readers what Babel does", () => {
  it.each(SCRIPTS)("%j", (text) => {
    expect(shapesOf(parseQuickly(text))).toEqual(shapesOf(babel(text)));
  });

  it.each(["src/syntax", "src/engine/judge", "fixtures"])("in every script under %s", (folder) => {
    const paths = readdirSync(projectPath(folder), { recursive: true }).filter((path) => /\.[jt]sx?$/.test(path));
    expect(paths.length).toBeGreaterThan(20);
    for (const path of paths) {
      const text = readFileSync(join(projectPath(folder), path), "utf8");
      const [quick, slow] = [parseQuickly(text), babel(text)];
      if (Array.isArray(slow)) expect(quick && shapesOf(quick), path).toEqual(shapesOf(slow));
    }
  });

  it("in a damaged script that both read, and it never throws", () => {
    let compared = 0;
    const damage = fc.tuple(fc.constantFrom(...SCRIPTS), fc.nat(), fc.nat(3), fc.constantFrom("", ..."()<>{}`'/\n;,"));
    fc.assert(
      fc.property(damage, ([script, place, length, insert]) => {
        const at = place % script.length;
        const text = script.slice(0, at) + insert + script.slice(at + length);
        const [quick, slow] = [parseQuickly(text), babel(text)];
        if (!quick || !Array.isArray(slow)) return;
        compared += 1;
        const startsOf = (nodes) =>
          nodes.flatMap(({ type, start }) => (/^(JSXElement|StringLiteral)$/.test(type) ? [start] : [])).sort();
        expect(startsOf(quick), text).toEqual(startsOf(slow));
      }),
      { seed: 20_260_103, numRuns: 1000 },
    );
    expect(compared).toBeGreaterThan(100);
  });
});

it.each([
  ["a cast", "const a = <string>b;"],
  ["Flow", "function a(b: ?string): %checks { return !!b; }"],
  ["a rare entity", "<p>&hearts;</p>;"],
  ["an import by assignment", 'import a = require("a");'],
])("Babel reads a script with %s", async (_, statement) => {
  const text = `${statement}\nconst A = styled.a\`top: 0;\`;`;
  expect(parseQuickly(text)).toBeUndefined();
  expect(await read("a.ts", text)).toMatchObject({ declared: [expect.stringContaining("top: 0")], problems: [] });
});

it("a chain of comparisons, each of which may open type arguments, is not gone over for each", () => {
  expect(parseQuickly(`${"a < ".repeat(20)}b`)).toBeUndefined();
  expect(parseQuickly("a < b < c")).toEqual([]);
});
