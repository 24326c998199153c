import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { extname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { git } from "../stand-in/files.mjs";
import { allPackRules } from "../support/catalog.ts";
import { fixture, judge, places, projectPath, REGISTRY, read, THEME } from "../support/checking.ts";
import { cli, folderWith, repositoryWith } from "../support/command-line.ts";

/** Failing fixtures that between them hold each kind of file that each pack reads. */
const seen = new Set();
const SAMPLES = allPackRules().flatMap(({ id, detector, tier, tell }) => {
  const folder = `detectors/${detector}`;
  const has = (part) => existsSync(projectPath(`fixtures/${folder}/${part}`));
  if (tier >= "T2" || !has("fail") || has("base") || (tell && has(id.split(":")[1]))) return [];
  const files = fixture(`${folder}/fail`);
  const kinds = Object.keys(files).map((path) => id.split(":")[0] + extname(path));
  if (kinds.every((kind) => seen.has(kind))) return [];
  for (const kind of kinds) seen.add(kind);
  return [{ id, files }];
});

const mapFiles = (files, change) => Object.fromEntries(Object.entries(files).map(([path, text]) => change(path, text)));
const saved = (encode) => (files) => mapFiles(files, (path, text) => [path, encode(text, path)]);
const isLatin1 = (text) => Buffer.from(text, "latin1").toString("latin1") === text;
const isJson = (path) => /\.(json|pen)$/.test(path);

const SAVINGS = {
  "a byte order mark": saved((text) => `\ufeff${text}`),
  "two byte order marks": saved((text) => `\ufeff\ufeff${text}`),
  CRLF: saved((text) => text.replaceAll("\n", "\r\n")),
  "UTF-16 LE": saved((text) => Buffer.from(`\ufeff${text}`, "utf16le")),
  "UTF-16 BE": saved((text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()),
  "Latin-1": saved((text) => (isLatin1(text) ? Buffer.from(text, "latin1") : text)),
  "comments and trailing commas in JSON": saved((text, path) =>
    isJson(path) && !path.endsWith("package.json")
      ? `${text.replace(/(?<=["\]}\d])\n(?=\s*[\]}])/g, ", // é\n")}/* end */`
      : text,
  ),
};

const outcome = ({ findings, coverage, verdict }) => ({
  verdict,
  coverage,
  findings: findings.map(({ path, line, column, violation, remedy, fingerprint }) => [
    path,
    line,
    column,
    violation,
    remedy,
    fingerprint,
  ]),
});

describe.each(SAMPLES)("the files of $id", ({ id, files }) => {
  // Named, since a stylesheet beside its Sass namesake counts as built once it passes a size in bytes.
  const run = (tree) => judge(tree, { rules: [id], paths: ["", ...Object.keys(tree)] });

  it("give the same result however they are saved", async () => {
    const clean = outcome(await run(files));
    expect(clean.findings).not.toEqual([]);
    for (const [name, save] of Object.entries(SAVINGS)) expect(outcome(await run(save(files))), name).toEqual(clean);
  });

  it("give the same findings, all on line 1, when their lines end in CR alone", async () => {
    const said = ({ findings }) => findings.map(({ path, verdict, subject }) => `${path} ${verdict} ${subject}`).sort();
    const report = await run(saved((text) => text.replaceAll("\n", "\r"))(files));
    expect(said(report)).toEqual(said(await run(files)));
    expect(new Set(report.findings.map(({ line }) => line))).toEqual(new Set([1]));
  });

  // The records pack finds its documents where the project's layout puts them.
  if (id.startsWith("records:")) return;
  it("give it in a folder with spaces and accents, and under upper-case extensions", async () => {
    const lines = ({ findings }) => findings.map(({ line, verdict }) => [line, verdict]);
    const clean = lines(await run(files));
    expect(lines(await run(mapFiles(files, (path, text) => [`mon thème (v2)/${path}`, text])))).toEqual(clean);
    const isNamedElsewhere = (path) =>
      Object.values(files).some(
        (text) =>
          text.includes(path.replace(/.*\//, "")) ||
          new RegExp(`"(\\./)?${path.replace(/^_|\.\w+$/g, "")}"`).test(text),
      );
    const shouted = (path) => (isNamedElsewhere(path) ? path : path.replace(/\.\w+$/, (end) => end.toUpperCase()));
    expect(lines(await run(mapFiles(files, (path, text) => [shouted(path), text])))).toEqual(clean);
  });
});

it.each("css scss less html erb vue svelte astro mdx tsx json md".split(" ").map((end) => `a.${end}`))(
  "an empty %s changes nothing",
  async (path) => {
    for (const text of ["", "\ufeff", " \r\n"])
      expect((await judge({ "theme.css": THEME, [path]: text })).verdict).toBe("PASS");
  },
);

it("a package.json with a comment and a trailing comma still names its dependencies", async () => {
  const { facts } = await read("package.json", '{ // ours\n"dependencies": { "bootstrap": "5", }, }');
  expect(facts.manifest.dependencies).toEqual(["bootstrap"]);
});

it.each([
  ['<p>Generated using <a href="https://typedoc.org/" target="_blank">TypeDoc</a></p>', "skipped"],
  ['<meta name="generator" content="rustdoc">', "skipped"],
  ["<p>Generated by {{ site }}, not generated by Sphinx</p>", "read"],
  ["<p>Images generated by you</p>", "read"],
])("a page with %s is %s", async (text, state) => {
  expect((await judge({ "a.html": text })).coverage).toMatchObject([{ state }]);
});

it("a long stylesheet whose lines end in CR alone is not minified, and an ignore comment reaches one line of it", async () => {
  const comment = "/* design-check-ignore tokens:undefined-variable -- set by the host */";
  const lines = [comment, "a { top: var(--host) }", "b { top: var(--gone) }", ...Array(300).fill("i { top: 0 }")];
  const { findings } = await judge({ "theme.css": THEME, "a.css": lines.join("\r") });
  expect(findings.map(({ subject }) => subject)).toEqual(["--gone"]);
});

it("a claim in an artifact is found across no-break spaces", async () => {
  const artifact = "---\nspec: PDS/1.0\nkind: DIRECTION\n---\nTrusted\u00a0by\u00a0500 teams\n";
  const { findings } = await judge({ ...REGISTRY, "a.md": artifact }, {});
  expect(places(findings)).toContain("core:fabricated-evidence a.md:5");
});

it("a DESIGN.md that is a Git LFS pointer is unreadable", async () => {
  const { coverage } = await judge({ "DESIGN.md": "version https://git-lfs.github.com/spec/v1\nsize 9\n" });
  expect(coverage).toMatchObject([{ state: "unreadable", reason: expect.stringContaining("Git LFS") }]);
});

const TYPO = { "theme.css": THEME, "src/old/a.css": "a { top: var(--gone) }", "src/b.css": "a { top: var(--gone) }" };

describe("the config", () => {
  const CONFIG = { "design-check.yml": "# thème\nrules: tokens\nignore:\n  - src/old\n" };

  it.each(Object.keys(SAVINGS))("is read with %s", async (name) => {
    const { findings } = await judge({ ...TYPO, ...SAVINGS[name](CONFIG) }, {});
    expect(places(findings)).toEqual(["tokens:undefined-variable src/b.css:1"]);
  });

  it("is read when its lines end in CR alone, and so are a registry and the artifacts", async () => {
    // The contract holds a digest of the token file.
    const withCr = saved((text, path) => (isJson(path) ? text : text.replaceAll("\n", "\r")));
    const { findings } = await judge({ ...TYPO, ...withCr(CONFIG) }, {});
    expect(places(findings)).toEqual(["tokens:undefined-variable src/b.css:1"]);
    const run = { ...REGISTRY, ...fixture("run"), "old.css": ".old { color: #123456 }" };
    const said = async (files) => (await judge(files, { level: "L2" })).findings.map(({ rule }) => rule);
    expect(await said(withCr(run))).toEqual(await said(run));
    expect(await said(run)).not.toEqual([]);
  });

  it.each([
    ["NFC", "NFD"],
    ["NFD", "NFC"],
  ])("and the attributes name in %s a path that is stored in %s", async (typed, stored) => {
    const { findings } = await judge({
      "design-check.yml": "ignore: thème".normalize(typed),
      ".gitattributes": "généré.css linguist-generated".normalize(typed),
      ...mapFiles({ "thème/a.css": "", "généré.css": "", "é.css": "" }, (path) => [
        path.normalize(stored),
        TYPO["src/b.css"],
      ]),
    });
    expect(findings.map(({ path }) => path)).toEqual(["é.css".normalize(stored)]);
  });

  it("may be empty", async () => {
    expect((await judge({ ...TYPO, "design-check.yml": "" })).findings).toHaveLength(2);
  });

  it.each(["src\\old", "src\\old\\*.css", ".\\src\\old\\"])("takes Windows separators in %s", async (glob) => {
    const { findings } = await judge({ ...TYPO, "design-check.yml": `ignore: '${glob}'` });
    expect(places(findings)).toEqual(["tokens:undefined-variable src/b.css:1"]);
  });
});

describe("on disk", () => {
  const found = (folder, ...args) => {
    const { stderr, json } = cli(folder, ["check", "--rules", "tokens", "--json", ...args]);
    expect(stderr).toBe("");
    return places(json()["findings-detail"]);
  };
  const BOTH = ["tokens:undefined-variable src/b.css:1", "tokens:undefined-variable src/old/a.css:1"];

  it.each([folderWith, repositoryWith])("links that loop or lead nowhere are not followed (%o)", (make) => {
    const folder = make(TYPO);
    symlinkSync("..", join(folder, "src/up"));
    symlinkSync("self.css", join(folder, "self.css"));
    symlinkSync("nowhere", join(folder, "lost.css"));
    expect(found(folder)).toEqual(BOTH);
  });

  it("a submodule is listed as skipped, on both sides of a change", () => {
    const folder = repositoryWith(TYPO);
    mkdirSync(join(folder, "kit"));
    git(folder, ["update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},kit`]);
    git(folder, ["commit", "--quiet", "-m", "Add the kit"]);
    const { inputs, gate } = cli(folder, "check --rules tokens --json --base HEAD~1").json();
    expect([inputs["not-inspected"], gate.passed]).toEqual([["kit (a submodule)"], true]);
  });

  it("a script in a submodule that was not fetched may set any variable", () => {
    const folder = repositoryWith({
      "main.ts": 'import { paint } from "./kit/paint";',
      "a.css": "a { color: var(--ink); }",
    });
    const verdictOf = () => cli(folder, "check --rules tokens --json").json().verdict;
    expect(verdictOf()).toBe("VIOLATION");
    mkdirSync(join(folder, "kit"));
    git(folder, ["update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},kit`]);
    expect(verdictOf()).toBe("UNJUDGEABLE");
  });

  it("a base in a repository with no commit is an error that says so", () => {
    const folder = folderWith(TYPO);
    git(folder, ["init", "--quiet"]);
    expect(cli(folder, "check --rules tokens --base HEAD")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("has no commit yet"),
    });
  });

  it("names with spaces and accents are given as they are, and a path may have Windows separators", () => {
    const folder = repositoryWith({ ...TYPO, "mon thème/é b.css": "a { top: var(--gone) }" });
    expect(found(folder, "mon thème")).toEqual(["tokens:undefined-variable mon thème/é b.css:1"]);
    expect(found(folder, "src\\old")).toEqual([BOTH[1]]);
  });
});

it("a config in another letter case is the config", async () => {
  const report = await judge({ "Design-Check.YML": "rules: tokens", "a.css": "a { top: var(--gone) }" }, {});
  expect(report.findings).toHaveLength(1);
});
