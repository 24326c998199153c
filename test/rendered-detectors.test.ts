import { expect, it } from "vitest";
import { allPackRules, DETECTORS } from "./support/catalog.ts";
import { fixture, judge, marked, under } from "./support/checking.ts";

/** The walk needs a design beside each page, and has a harness of its own. */
const CASES = DETECTORS.filter(({ tier }) => tier >= "T2").flatMap(({ name }) => {
  const rule = allPackRules().find(({ detector }) => detector === name)?.id;
  return rule && !rule.startsWith("walk:") ? [{ name, rule }] : [];
});

const filesOf = (name) => under(name, fixture(`detectors/${name}`));
/** One browser for all the fixtures of a pack. */
const reports = new Map();
function reportFor(pack) {
  const cases = CASES.filter(({ rule }) => rule.startsWith(`${pack}:`));
  const files = Object.assign({}, ...cases.map(({ name }) => filesOf(name)));
  const policy = { rules: cases.map(({ rule }) => rule), render: [""] };
  if (!reports.has(pack)) reports.set(pack, judge({ ...files, "design-check.yml": "render: { timeout: 60 }" }, policy));
  return reports.get(pack);
}

it.each(CASES)(
  "$name reports exactly the marked lines of its failing pages, and none of its passing ones",
  async ({ name, rule }) => {
    const { findings, rendered } = await reportFor(rule.split(":")[0]);
    const own = findings.filter((finding) => finding.rule === rule && finding.path.startsWith(`${name}/`));
    const pages = rendered.pages.filter((page) => page.name.startsWith(`${name}/`));
    expect(new Set(pages.map((page) => `${page.name.split("/")[1]} ${page.reason ?? page.state}`))).toEqual(
      new Set(["fail judged", "pass judged"]),
    );
    expect(marked(filesOf(name))).not.toEqual([]);
    expect(own.map(({ path, line, verdict }) => `${path}:${line} ${verdict}`).sort()).toEqual(
      marked(filesOf(name)).sort(),
    );
    for (const { violation, remedy } of own) expect(`${violation} ${remedy}`).toMatch(/^[^—\n]+$/);
  },
  180_000,
);
