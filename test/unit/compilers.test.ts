import { parse as parseAstro } from "@astrojs/compiler";
import { parse as parseVue } from "@vue/compiler-sfc";
import postcss from "postcss";
import less from "postcss-less";
import scss from "postcss-scss";
import { parse as parseSvelte } from "svelte/compiler";
import { expect, it } from "vitest";
import { MIXIN } from "../../src/model/facts.ts";
import { fixture, read } from "../support/checking.ts";

const SOURCES = fixture("sources");

function everyNode(node, found = []) {
  if (typeof node !== "object" || node === null) return found;
  found.push(node);
  for (const [key, child] of Object.entries(node)) if (key !== "parent") everyNode(child, found);
  return found;
}

function declarationStarts(syntax, text, offset = 0) {
  const starts = [];
  syntax.parse(text).walk((node) => {
    if ((node.type === "decl" && !node.extend) || node.variable) starts.push(offset + node.source.start.offset);
  });
  return starts;
}

async function ours(path) {
  const { all, facts, problems } = await read(path, SOURCES[path]);
  expect(problems).toEqual([]);
  const inRules = all.filter(
    ({ block, property, utility }) => block.element === undefined && property !== MIXIN && !utility,
  );
  const elements = facts.elements.filter(({ tag }) => !/^(style|script|template)$/.test(tag));
  return { declarations: inRules.map(({ start }) => start), elements: elements.map(({ start }) => start) };
}

it.each([
  ["board.css", postcss],
  ["board.scss", scss],
  ["board.less", less],
])("finds the declarations of %s where PostCSS does", async (path, syntax) => {
  const expected = declarationStarts(syntax, SOURCES[path]);
  expect(expected.length).toBeGreaterThan(5);
  expect((await ours(path)).declarations).toEqual(expected);
});

it("finds elements and declarations where Vue's compiler does", async () => {
  const { template, styles } = parseVue(SOURCES["Board.vue"]).descriptor;
  expect(await ours("Board.vue")).toEqual({
    declarations: styles.flatMap(({ content, loc }) => declarationStarts(scss, content, loc.start.offset)),
    elements: [
      ...new Set(
        everyNode(template.ast.children)
          .filter((node) => node.tag && node.tag !== "template" && node.loc && node.props)
          .map(({ loc }) => loc.start.offset),
      ),
    ].sort((a, b) => a - b),
  });
});

it("finds elements and declarations where Svelte's compiler does", async () => {
  const nodes = everyNode(parseSvelte(SOURCES["Board.svelte"], { modern: true }));
  const startsOf = (pattern) => nodes.filter(({ type }) => pattern.test(type ?? "")).map(({ start }) => start);
  expect(await ours("Board.svelte")).toEqual({
    declarations: startsOf(/^Declaration$/),
    elements: startsOf(/^(RegularElement|Component)$/),
  });
});

it("finds elements and declarations where Astro's compiler does", async () => {
  const text = SOURCES["Board.astro"];
  const nodes = everyNode((await parseAstro(text, { position: true })).ast).filter(
    ({ type }) => type === "element" || type === "component",
  );
  const [sheet] = nodes.find(({ name }) => name === "style").children;
  // For some tags the compiler points at the name and not at the bracket before it.
  const starts = nodes
    .filter(({ name }) => name !== "style")
    .map(({ position }) => text.lastIndexOf("<", position.start.offset));
  expect(await ours("Board.astro")).toEqual({
    declarations: declarationStarts(postcss, sheet.value, sheet.position.start.offset),
    elements: starts,
  });
});
