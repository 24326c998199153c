import { expect, it } from "vitest";
import { memoryTree } from "../src/tree/memory-tree.ts";
import { allPackRules, DETECTORS } from "./support/catalog.ts";
import { fixture, judge, marked, under } from "./support/checking.ts";

/** The walk needs a design beside each page, and has a harness of its own. */
const CASES = DETECTORS.filter(({ tier }) => tier >= "T2").flatMap(({ name }) => {
  const rules = allPackRules().flatMap(({ detector, id }) => (detector === name ? id : []));
  return rules[0] && !rules[0].startsWith("walk:") ? [{ name, pack: rules[0].split(":")[0], rules }] : [];
});

const CONFIG = { "design-check.yml": "render: { timeout: 60 }" };
const filesOf = (name) => under(name, fixture(`detectors/${name}`));
/** One browser for all the fixtures of a pack. */
const reports = new Map();
function reportFor(pack) {
  const cases = CASES.filter((each) => each.pack === pack);
  const files = Object.assign({}, ...cases.map(({ name }) => filesOf(name)));
  const policy = { rules: cases.flatMap(({ rules }) => rules), render: [""] };
  // A detector that needs a change has a `base`, with each of its pages as it was.
  const before = Object.entries(files).flatMap(([path, text]) =>
    path.includes("/base/") ? [[path.replace("/base/", "/"), text]] : [],
  );
  const head = { ...Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes("/base/"))), ...CONFIG };
  const change = before.length > 0 ? { base: memoryTree({ ...Object.fromEntries(before), ...CONFIG }) } : {};
  if (!reports.has(pack)) reports.set(pack, judge(head, policy, change));
  return reports.get(pack);
}

it.each(CASES)(
  "$name reports exactly the marked lines of its failing pages, and none of its passing ones",
  async ({ name, pack, rules }) => {
    const { findings, rendered } = await reportFor(pack);
    const own = findings.filter((finding) => rules.includes(finding.rule) && finding.path.startsWith(`${name}/`));
    const pages = rendered.pages.filter((page) => page.name.startsWith(`${name}/`));
    const stateOf = ({ reason, state }) => (reason?.startsWith("its script threw") ? "judged" : (reason ?? state));
    expect(new Set(pages.map((page) => `${page.name.split("/")[1]} ${stateOf(page)}`))).toEqual(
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
