import { groupBy } from "../../../model/collections.ts";
import { code, plural } from "../../../model/message.ts";
import { type Evidence, failed, type Shortfall, unverified } from "./outcome.ts";

/** L4: the registry's quality rules hold on every declared page, wherever a browser had a say. */
export function* renderedRules({
  analysis: { rendering },
  run,
  rules,
  open,
  unjudgeable,
}: Evidence): Generator<Shortfall> {
  if (!rendering || (rendering.pages.length === 0 && !rendering.shard)) {
    const remedy = `name its pages with ${code("--render")}, or under ${code("render")} in the config`;
    yield unverified("l4-rendered", "L4 needs evidence from the running interface, and this run has none", remedy);
    return;
  }
  const quality = [...rules.values()].filter((rule) => rule.origin === "registry" && rule.class === "quality");
  const rendered = new Set(quality.filter(({ tier }) => tier === "T2").map(({ id }) => id));
  const seen = open.filter(({ rule, tier }) => tier >= "T2" && quality.some(({ id }) => id === rule));
  for (const [rule, drafts] of groupBy(seen, (draft) => draft.rule)) {
    const violations = drafts.filter(({ verdict }) => verdict === "VIOLATION").length;
    const remedy = "resolve them, or record a counter-signed waiver for each file";
    if (violations > 0) {
      const violation = `L4 needs the rendered rules clean, and ${code(rule)} has ${plural(violations, "open violation")}`;
      yield failed("l4-rendered", run.contract?.site("level"), rule, violation, remedy);
    } else yield unverified("l4-rendered", `${code(rule)} has ${plural(drafts.length, "finding")} for review`, remedy);
  }
  const undecided = unjudgeable.find(
    ({ rule, reason }) => reason === "not-rendered" || (rendered.has(rule) && reason !== "judgement"),
  );
  if (undecided)
    yield unverified(
      "l4-rendered",
      `${code(undecided.at?.path ?? undecided.rule)} was not decided: ${undecided.violation}`,
      undecided.remedy,
    );
  else if (rendered.size === 0)
    yield unverified("l4-rendered", "no registry with rendered rules is loaded", "name one");
}
