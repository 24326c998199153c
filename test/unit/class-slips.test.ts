import { describe, expect, it } from "vitest";
import { judge } from "../support/checking.ts";
import { component, findingsOf, ruleLines, themedApp, verdictsOf } from "../support/verdicts.ts";

const NEAR_MISS = "styles:near-miss-class";
const nearMisses = verdictsOf(NEAR_MISS);
const dead = async (name) =>
  findingsOf(await judge({ ...themedApp(), ...component(`<p className="${name}" />`) }), "styles:dead-class");

describe("a class that makes no CSS", () => {
  it.each([
    ["tabular-num", "tabular-nums"],
    ["transition-color", "transition-colors"],
  ])("such as %s is fixed to its plural", async (name, after) => {
    expect(await dead(name)).toMatchObject([{ blocking: true, fix: { after } }]);
  });

  it.each([
    ["overflow-hiddenbg-gray-50", "overflow-hidden bg-gray-50"],
    ["bg-paperh-16", "bg-paper h-16"],
    ["px-2hover:underline", "px-2 hover:underline"],
  ])("such as %s is fixed to two classes", async (name, after) => {
    expect(await dead(name)).toMatchObject([{ blocking: true, fix: { after } }]);
  });

  it("is fixed where it has a colon for its dash", async () => {
    expect(await dead("md:left:0")).toMatchObject([{ blocking: true, fix: { after: "md:left-0" } }]);
  });

  it("blocks where its root lacks its last letter", async () => {
    expect(await dead("ga-1")).toMatchObject([{ blocking: true, remedy: expect.stringContaining("`gap-1`") }]);
  });

  it.each([
    ["width-full", "w-full"],
    ["flex-column", "flex-col"],
    ["display-flex", "flex"],
    ["text-align-center", "text-center"],
  ])("blocks where it says in other words what a utility does: %s", async (name, meant) => {
    expect(await dead(name)).toMatchObject([{ blocking: true, remedy: expect.stringContaining(`\`${meant}\``) }]);
  });

  it.each(["grid-row", "scroll-container", "image-left", "content-left", "top-right", "font-icon", "star-1"])(
    "does not block where it may be a name: %s",
    async (name) => {
      expect((await dead(name)).filter(({ blocking }) => blocking)).toEqual([]);
    },
  );

  it.each(["pointer-events-hidden", "place-items-between"])("such as %s blocks by its stem", async (name) => {
    expect(await dead(name)).toMatchObject([{ blocking: true }]);
  });

  it.each([
    ["a word of its own", "content"],
    ["a name that begins with a utility of one word", "gridcol-2"],
    ["a numbered name", "step-1"],
    ["a stem with a word that ends no utility", "pointer-events-harbour"],
    ["an ending with no stem of Tailwind's", "fare-row-hidden"],
  ])("is quiet where it is %s", async (_, name) => {
    expect(await dead(name)).toEqual([]);
  });
});

describe("a class in a plain stylesheet that just misses another", () => {
  const site = (name, rest = {}) => ({
    "a.html": '<p class="fare-table">Fare</p>',
    "a.css": `.fare-table { top: 0; }\n.${name}:hover { top: 1px; }`,
    ...rest,
  });

  it("is advice at its selector", async () => {
    expect(findingsOf(await judge(site("fare-tabel")), NEAR_MISS)).toMatchObject([
      { path: "a.css", line: 2, blocking: false, violation: expect.stringContaining("`fare-table`") },
    ]);
  });

  it.each([
    ["a script names it", site("fare-tabel", { "a.js": 'export const name = "fare-tabel";' })],
    ["it is a plural", site("fare-tables")],
    ["it is numbered", site("fare-table2")],
    ["no markup has the other", site("fare-tabel", { "a.html": "<p>Fare</p>" })],
    ["two rules have it", site("fare-tabel { top: 2px; }\n.fare-tabel")],
  ])("is quiet where %s", async (_, files) => {
    expect(await nearMisses(files)).toEqual([]);
  });
});

describe("a selector with no dot", () => {
  const CLASS = '<p class="fare-row">Fare</p>';

  it.each([
    ["is advice where markup has that class", "fare-row", CLASS, ["advice"]],
    ["is advice inside `:is()`", "main :is(fare-row, p)", CLASS, ["advice"]],
    ["is quiet where markup has that tag too", "fare-row", `${CLASS}<fare-row></fare-row>`, []],
    ["is quiet where markup has no such class", "fare-row", "<p>Fare</p>", []],
    ["is not the name of a part", "main::part(fare-row)", CLASS, []],
    ["is not the value of an attribute", '[title="a fare-row"]', CLASS, []],
  ])("%s", async (_, selector, markup, expected) => {
    expect(await nearMisses({ "a.html": markup, "a.css": `${selector} { top: 0; }` })).toEqual(expected);
  });
});

it("a class is no near miss of one that a loop writes", async () => {
  const files = {
    "a.scss": "@each $size in $sizes { .hide-over-#{$size} { top: 0; } }",
    "a.html": '<p class="hide-over-l">Fares</p>',
  };
  expect(findingsOf(await judge(files), "styles:near-miss-class")).toEqual([]);
});

it("Svelte's class directive may end in a bracket", async () => {
  const page = (name) => ({ ...themedApp(), "Fare.svelte": `<p class:${name}={isWide}>Fares</p>` });
  expect(
    [await ruleLines(page("grid-cols-[1fr_18rem]")), await ruleLines(page("grid-cols-[1fr_18rem"))].map(String),
  ).toEqual(["", "styles:dead-class:1"]);
});

it.each([
  ["", ["advice"]],
  ['const name = "irc-fg-" + hue;', []],
])("a rule for a class that the script %j may finish gives %j", async (script, expected) => {
  const files = {
    "a.css": ".irc-fg-black { top: 0; }\n.irc-bg-black { top: 0; }",
    ...component('<p className="irc-bg-black" />'),
    "a.js": script,
  };
  expect(await verdictsOf("styles:near-miss-class")(files)).toEqual(expected);
});

it("a loop whose names have no word of their own excuses only classes of the words that it is given", async () => {
  const loop = "@each $kind in (text, bg) { @each $name in (foam, kelp) { .#{$kind}-#{$name}-500 { top: 0 } } }";
  const files = (name) => ({ ...themedApp(), "more.scss": loop, ...component(`<hr className="${name}" />`) });
  const dead = verdictsOf("styles:dead-class");
  expect([await dead(files("bg-foam-500")), await dead(files("bg-surf-500"))]).toEqual([[], ["blocks"]]);
});
