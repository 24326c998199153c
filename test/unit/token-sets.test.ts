import { join } from "node:path";
import fc from "fast-check";
import StyleDictionary from "style-dictionary";
import { describe, expect, it } from "vitest";
import { entriesOf } from "../../src/semantic/graph/entries.ts";
import { tokenBuilds } from "../../src/semantic/tokens/sets/builds.ts";
import {
  buildsIn,
  builtTokens,
  builtVariable,
  isEvidentlyNamed,
  isReadByTokens,
} from "../../src/semantic/tokens/sets/sets.ts";
import { evaluateMath } from "../../src/syntax/tokens/studio-math.ts";
import { readFolder } from "../stand-in/files.mjs";
import { analyse } from "../support/analysis.ts";
import { compare, judge, places, projectPath } from "../support/checking.ts";
import { folderWith } from "../support/command-line.ts";

const json = JSON.stringify;
const ALIASES = { rules: ["tokens:broken-alias"] };
const dtcg = (values) => json(Object.fromEntries(Object.entries(values).map(([name, $value]) => [name, { $value }])));
const refs = (...files) => files.map(($ref) => ({ $ref }));
const CSS = { transformGroup: "css", files: [{ destination: "out.css", format: "css/variables" }] };
const config = (rest, css) =>
  json({ source: ["tokens/**/*.{json,json5,js}"], platforms: { css: { ...CSS, ...css } }, ...rest });

async function built(files) {
  const tokens = builtTokens(await analyse(files));
  return tokens.map(({ theme, variable, value }) =>
    `${theme && `${theme} `}${variable}: ${value}`.replace("\ue000", "?"),
  );
}

async function inEntry(files) {
  const analysis = await analyse({ "a.css": ".a { top: 0 }", ...files });
  const [entry] = entriesOf(analysis, analysis.byPath.get("a.css"));
  return {
    themes: buildsIn(analysis, entry).flatMap(({ variants }) => variants.map(({ theme }) => theme)),
    states: (...names) => names.map((name) => builtVariable(analysis, entry, name).state),
  };
}

describe("a resolver", () => {
  const files = {
    "x.resolver.json": json({
      sets: { base: { sources: refs("z.json", "a.json") }, all: { sources: refs("#/sets/base", "#/sets/all") } },
      modifiers: {
        theme: { default: "dark", contexts: { chalk: [{ sea: { $value: "#eee" } }], dark: [] } },
        size: { contexts: { roomy: [], tight: refs("tight.json") } },
      },
      resolutionOrder: refs("#/sets/all", "#/modifiers/theme", "#/modifiers/size"),
    }),
    "z.json": dtcg({ sea: "#111", link: "{sea}", gap: "8px" }),
    "a.json": dtcg({ sea: "#222" }),
    "tight.json": dtcg({ gap: "4px", sea: "#222" }),
  };

  it("merges in order, and resolves aliases afterwards in each context", async () => {
    expect(await built(files)).toEqual([
      ...["--sea: #222", "--link: #222", "--gap: 8px"],
      ...["chalk --sea: #eee", "chalk --link: #eee", "tight --gap: 4px"],
    ]);
  });

  it("names its themes, and its default may be dark", async () => {
    expect((await inEntry(files)).themes).toMatchObject([
      { switches: ["dark", "roomy"], scheme: "dark", isDefault: true },
      { name: "chalk", scheme: undefined },
      { name: "tight" },
    ]);
  });

  it("breaks the aliases into a source that is deleted, and not those into one that is elsewhere", async () => {
    const listing = (source) => ({
      "x.resolver.json": json({ resolutionOrder: [{ type: "set", name: "all", sources: refs(source, "a.json") }] }),
      "a.json": dtcg({ link: "{sea}" }),
    });
    expect(places((await judge(listing("gone.json"), ALIASES)).findings)).toEqual(["tokens:broken-alias a.json:1"]);
    const { findings, unjudgeable } = await judge(listing("node_modules/kit/t.json"), ALIASES);
    expect([findings, unjudgeable[0].violation]).toEqual([[], expect.stringContaining("node_modules/kit/t.json")]);
  });

  const EXAMPLES = readFolder(projectPath("node_modules/dtcg-examples"));

  it.each(Object.keys(EXAMPLES).filter((path) => path.endsWith(".resolver.json")))(
    "resolves every token of %s in every context",
    async (resolver) => {
      const own = Object.entries(EXAMPLES).filter(
        ([path]) => path.startsWith(resolver.replace(".resolver.json", "")) && path.endsWith(".json"),
      );
      const [{ origin, variants }] = tokenBuilds(await analyse(Object.fromEntries(own)));
      const others = Object.values(JSON.parse(EXAMPLES[resolver]).modifiers ?? {}).flatMap(({ contexts }) =>
        Object.keys(contexts).slice(1),
      );
      expect([origin.path, variants.length]).toEqual([resolver, others.length + 1]);
      for (const { documents } of variants) {
        expect(documents.tokens.length).toBeGreaterThan(20);
        const broken = documents.tokens.flatMap((token) => documents.resolve(token).faults);
        // This example leaves the set that holds its faces out of its resolution order.
        const expected = resolver.startsWith("apple-hig") ? ["{font.design.default}"] : [];
        expect([...new Set(broken.map(({ reference }) => reference))]).toEqual(expected);
      }
    },
  );
});

describe("Style Dictionary", () => {
  const key = fc.constantFrom(
    "textXLarge",
    "UIBackground",
    "h1",
    "2xl",
    "on_dark",
    "a b",
    "Ärger",
    "x2Y",
    "sea-500",
    "@",
  );
  const size = fc.constantFrom("4", 4, "0", "1.5", "-2", "12px", "1.25rem", "50%");
  const written = fc.record({
    file: fc.constantFrom("base/a.json", "tokens/B.json", "tokens/a/z.json", "tokens/c.json5"),
    group: key,
    name: key,
    value: fc.oneof(
      size,
      fc.nat(20).map((alias) => ({ alias })),
    ),
    type: fc.constantFrom("dimension", "fontSize", "number"),
  });
  const platform = fc.record({
    prefix: fc.constantFrom(undefined, "ds", "myKit"),
    transformGroup: fc.constantFrom("css", "web", "scss"),
    transforms: fc.constantFrom([], ["name/snake"], ["name/camel"], ["name/pascal"], ["size/pxToRem"]),
  });

  function sourcesOf(tokens, mark) {
    const sources = { "tokens/B.json": {} };
    // Only a token that is always a literal is pointed at, so that there are no cycles.
    const groupOf = ({ group, value }) => (typeof value === "object" ? `use ${group}` : `raw ${group}`);
    const literals = tokens.filter(({ value }) => typeof value !== "object");
    for (const token of tokens) {
      const target = literals[token.value.alias % literals.length];
      const value = typeof token.value !== "object" ? token.value : target ? `{${groupOf(target)}.${target.name}}` : 1;
      sources[token.file] ??= {};
      sources[token.file][groupOf(token)] ??= {};
      sources[token.file][groupOf(token)][token.name] = { [`${mark}value`]: value, [`${mark}type`]: token.type };
    }
    sources["base/a.json"] = { first: { [`${mark}value`]: 1, [`${mark}type`]: "number" }, ...sources["base/a.json"] };
    return Object.fromEntries(Object.entries(sources).map(([path, data]) => [path, json(data)]));
  }

  it("gives the names and the values that the real one does", async () => {
    const inputs = [fc.array(written, { minLength: 3, maxLength: 14 }), platform, fc.constantFrom("", "$")];
    const property = fc.asyncProperty(...inputs, async (tokens, css, mark) => {
      const files = sourcesOf(tokens, mark);
      const folder = folderWith(files);
      const real = new StyleDictionary({
        include: [join(folder, "base/*.json")],
        source: [join(folder, "tokens/**/*.{json,json5}")],
        platforms: { css: { ...CSS, ...css } },
        log: { verbosity: "silent", warnings: "disabled" },
      });
      const { allTokens } = await real.getPlatformTokens("css");
      const ours = await built({ ...files, "config.json": config({ include: ["base/*.json"] }, css) });
      expect(ours.sort()).toEqual(allTokens.map((token) => `--${token.name}: ${token[`${mark}value`]}`).sort());
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });

  it.each([
    ["config.json5", "{ source: ['t/*.js'], platforms: { css: { transformGroup: 'css', prefix: 'ds', }, }, }"],
    [
      "sd.config.mjs",
      'const prefix = "ds";\nexport default { source: ["t/*.js"], platforms: { css: { transformGroup: "css", prefix } } }',
    ],
    [
      "build.js",
      'const SD = require("style-dictionary");\nSD.extend({ source: ["t/*.js"], platforms: { css: { transformGroup: "css", prefix: "ds" } } }).buildAllPlatforms();',
    ],
  ])("reads the config %s, and a source that is a script", async (path, text) => {
    const source =
      'const gap = {};\nfor (const n of [1, 2]) gap[n] = { value: n / 4, type: "dimension" };\nmodule.exports = { gap };';
    const files = { [path]: text, "t/gap.js": source };
    expect(await built(files)).toEqual(["--ds-gap-1: 0.25rem", "--ds-gap-2: 0.5rem"]);
    const analysis = await analyse(files);
    expect(isEvidentlyNamed(analysis, builtTokens(analysis)[0])).toBe(true);
  });

  it("takes two configs that write the same names for two themes", async () => {
    const files = { "day.json": dtcg({ ink: "#111" }), "dusk.json": dtcg({ ink: "#eee" }) };
    const configs = { "sd.json": config({ source: ["day.json"] }), "sd.dusk.json": config({ source: ["dusk.json"] }) };
    expect(await built({ ...files, ...configs })).toEqual(["--ink: #111", "dusk --ink: #eee"]);
  });

  const partlyRead = {
    "config.json": config(),
    "tokens/gap.js": 'module.exports = { gap: require("modular-scale").steps(3) };',
    "tokens/chip.json": '{ "chip": {\n"pad": { "value": "{gap.2}" },\n"edge": { "value": "{chip.gone}" } } }',
  };

  it("leaves unknown only the group that a script computes", async () => {
    const { findings, unjudgeable } = await judge(partlyRead, ALIASES);
    expect(places(findings)).toEqual(["tokens:broken-alias tokens/chip.json:3"]);
    expect(unjudgeable).toMatchObject([{ violation: expect.stringContaining("tokens/gap.js"), at: { line: 2 } }]);
    expect((await inEntry(partlyRead)).states("--gap-2", "--chip-gone")).toEqual(["unknown", "absent"]);
  });

  it("excuses no name that its committed output lacks", async () => {
    const { states } = await inEntry({ ...partlyRead, "out.css": ":root { --gap-1: 4px; --chip-pad: 4px }" });
    expect(states("--chip-pad", "--gap-2", "--chip-edge")).toEqual(["found", "absent", "absent"]);
  });
});

describe("Tokens Studio", () => {
  const color = (value, modify) => ({ value, type: "color", $extensions: modify && { "studio.tokens": { modify } } });
  const sets = {
    core: { unit: { value: "4", type: "spacing" }, sea: color("#808080") },
    "mode/day": { sea: color("#0b5fd0") },
    "mode/dusk": { sea: color("#7ab8ff") },
    roles: { link: color("{sea}"), gap: { value: "{unit} * 2", type: "spacing" } },
  };
  const mode = (name) => ({ name, group: "mode", selectedTokenSets: { [`mode/${name}`]: "enabled", core: "source" } });
  const project = {
    ...sets,
    $metadata: { tokenSetOrder: ["mode/day", "mode/dusk", "core", "roles"] },
    $themes: [mode("day"), mode("dusk"), { name: "all", group: "roles", selectedTokenSets: { roles: "enabled" } }],
  };
  const asFolder = (data) =>
    Object.fromEntries(Object.entries(data).map(([name, set]) => [`t/${name}.json`, json(set)]));

  it.each([
    ["one file", { "tokens.json": json(project) }],
    ["a folder", asFolder(project)],
  ])("builds each theme of %s, with enabled sets over source sets", async (_, files) => {
    expect(await built(files)).toEqual([
      ...["--unit: 4px", "--sea: #0b5fd0", "--link: #0b5fd0", "--gap: 8px"],
      ...["dusk --sea: #7ab8ff", "dusk --link: #7ab8ff"],
    ]);
  });

  it("says in which theme an alias is broken, and that one more is worse", async () => {
    const broken = { ...project, core: { unit: sets.core.unit }, "mode/dusk": { ocean: color("#7ab8ff") } };
    const { findings } = await judge(asFolder(broken), ALIASES);
    expect(findings).toMatchObject([
      { path: "t/roles.json", violation: "`link` points at `{sea}`, which is not defined in the theme `dusk`" },
    ]);
    const wider = await compare(asFolder(broken), { "t/mode/day.json": json({ ocean: color("#0b5fd0") }) }, ALIASES);
    expect(wider.findings).toMatchObject([{ status: "worsened" }]);
  });

  it.each([
    [{ type: "darken", value: "0.5", space: "srgb" }, "#602121"],
    [{ type: "lighten", value: "{half}", space: "srgb" }, "#e0a1a1"],
    [{ type: "lighten", value: "1", space: "lch" }, "#ffffff"],
    [{ type: "darken", value: "1", space: "hsl" }, "#000000"],
    [{ type: "alpha", value: "0.2", space: "p3" }, "#c0424233"],
    [{ type: "mix", value: "0.5", space: "srgb", color: "#400202" }, "#802222"],
    [{ type: "blur", value: "1" }, "?"],
  ])("applies the modifier %j", async (modify, expected) => {
    const tokens = { made: color("{red}", modify), red: color("#c04242"), half: { value: 0.5, type: "number" } };
    expect((await built({ "t.json": json(tokens) }))[0]).toBe(`--made: ${expected}`);
  });

  it.each([
    ["8px * 2 + 1", "17px"],
    ["roundTo(1rem * 1.25 ^ 2, 2)", "1.56rem"],
    ["-(2 - 5)/2", "1.5"],
    ["0 -1", undefined],
    ["8 16", undefined],
    ["1px + 1rem", undefined],
    ["calc(100% - 8px)", undefined],
    ["(".repeat(5000), undefined],
  ])("works out arithmetic %#", (text, expected) => expect(evaluateMath(text)).toBe(expected));
});

describe("documents that nothing combines", () => {
  it("are alternatives where they redefine names, named by what differs in their paths", async () => {
    const files = {
      "t/roles.json": dtcg({ link: "{sea}" }),
      "t/theme-light.json": dtcg({ sea: "#111" }),
      "t/theme-dark.json": dtcg({ sea: "#eee" }),
      "t/space.json": dtcg({ gap: "8px" }),
      "t/space.compact.json": dtcg({ gap: "4px" }),
    };
    expect((await built(files)).sort()).toEqual([
      ...["--gap: 8px", "--link: #111", "--sea: #111"],
      ...["compact --gap: 4px", "dark --link: #eee", "dark --sea: #eee"],
    ]);
  });

  it("take in a file that an alias points into, and are excused by no dependency's name", async () => {
    const files = {
      "package.json": json({ dependencies: { "@acme/tokens": "1" } }),
      "weights.json": json({ weights: { firm: { value: 600 } } }),
      "chip.json": '{ "chip": {\n"weight": { "value": "{weights.firm}" },\n"ink": { "value": "{acme.ink}" } } }',
    };
    expect(places((await judge(files, ALIASES)).findings)).toEqual(["tokens:broken-alias chip.json:3"]);
  });

  it.each([
    ["{sea.900}", "did you mean `{sea.950}`"],
    ["{sea.500}", "define the token"],
    ["{brnad}", "did you mean `{brand}`"],
  ])("suggest for %s only what is close", async (link, remedy) => {
    const tokens = {
      sea: { 100: { $value: "#eee" }, 950: { $value: "#111" } },
      brand: { $value: "#00f" },
      link: { $value: link },
    };
    expect((await judge({ "t.json": json(tokens) }, ALIASES)).findings[0].remedy).toContain(remedy);
  });

  it("supply the parts that a composite has", async () => {
    const { states } = await inEntry({ "t.json": dtcg({ body: { fontSize: "16px", fontWeight: 400 } }) });
    expect(states("--body", "--body-font-size", "--body-font-sise")).toEqual(["found", "found", "absent"]);
  });

  it("keep what is deprecated, and what other tokens read", async () => {
    const old = { $deprecated: "Use {ink}", a: { $value: "{ink}" }, b: { $value: "#222", $deprecated: false } };
    const analysis = await analyse({ "t.json": json({ ink: { $value: "#111", $deprecated: true }, old }) });
    expect(builtTokens(analysis).map((token) => [token.deprecated, isReadByTokens(analysis, token)])).toEqual([
      ["", true],
      ["Use {ink}", false],
      [undefined, false],
    ]);
  });
});

it("names the line at which JSON5 does not parse", async () => {
  const { coverage } = await judge({ "t.json5": "{\n  ink: { $value: '#111' }\n  sea: 1 }" }, ALIASES);
  expect(coverage).toMatchObject([
    { state: "unreadable", line: 3, reason: expect.stringContaining("not valid JSON5") },
  ]);
});
