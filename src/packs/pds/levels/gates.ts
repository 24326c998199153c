import { unique } from "../../../model/collections.ts";
import { isJsonObject } from "../../../model/facts.ts";
import { code, listOf } from "../../../model/message.ts";
import type { ArtifactKind } from "../../../syntax/pds/format.ts";
import { textOf } from "../design-run.ts";
import { CONFORMANCE } from "./obligations.ts";
import { type Evidence, failed, type Shortfall, unverified } from "./outcome.ts";
import { sinksIntegrity } from "./system-rules.ts";

const RECORDED = "l2-gate-recorded";

/** A gate was crossed when the run has all of these kinds. After G1 and G2 the run may go on only on a pass. */
const GATES: readonly {
  readonly id: string;
  readonly shownBy: readonly ArtifactKind[];
  readonly when: string;
  readonly stops: boolean;
}[] = [
  { id: "G1", shownBy: ["CRITIQUE"], when: "before the critique", stops: true },
  { id: "G2", shownBy: ["VERDICT", "CONTRACT"], when: "before the contract", stops: true },
  { id: "G3", shownBy: ["CONTRACT"], when: "when the tokens were ratified", stops: false },
  { id: "G4", shownBy: ["AUDIT"], when: "at the audit", stops: false },
];

/** PDS §1 rule 2: an outcome is its conditions, never the word. `integrity` is what the token obligations found. */
export function* recordedGates(evidence: Evidence, integrity: readonly Shortfall[]): Generator<Shortfall> {
  const { run, open } = evidence;
  const records = run.artifacts.flatMap((artifact) => artifact.entries("gates"));
  const refuting: Readonly<Record<string, string[]>> = {
    G3: [
      ...open.filter((draft) => sinksIntegrity(draft, evidence)).map(({ rule }) => rule),
      ...integrity.filter(({ result }) => result === "failed").map(({ obligation }) => CONFORMANCE + obligation),
    ],
    G4: open
      .filter(
        (draft) =>
          draft.class === "quality" &&
          draft.verdict === "VIOLATION" &&
          evidence.rules.get(draft.rule)?.origin === "registry",
      )
      .map(({ rule }) => rule),
  };
  for (const { id, shownBy, when, stops } of GATES) {
    const own = records.filter(({ fields }) => String(fields.id).toUpperCase() === id);
    const crossed = shownBy.every((kind) => run.of(kind).length > 0);
    if (crossed && own.length === 0) {
      const site = (run.of("VERDICT")[0] ?? run.contract)?.site("gates");
      yield failed(
        RECORDED,
        site,
        id,
        `${id} was crossed ${when} and has no recorded outcome`,
        `add ${code(`{id: ${id}, outcome: pass}`)} under ${code("gates")}, if it passed`,
      );
    }
    for (const { fields, site } of own) {
      const outcome = textOf(fields.outcome)?.toLowerCase() ?? "";
      const against = unique(refuting[id] ?? []).map((rule) => code(rule));
      if (!/^(pass|fail|abstain)$/.test(outcome))
        yield failed(RECORDED, site, id, `${id} records the outcome ${code(outcome)}`, "write pass, fail or abstain");
      else if (outcome !== "pass" && stops && crossed)
        yield failed(
          RECORDED,
          site,
          id,
          `${id} is recorded as ${outcome}, and the run went on`,
          "meet the gate before the next step",
        );
      else if (outcome === "pass" && against.length > 0) {
        yield failed(
          RECORDED,
          site,
          id,
          `${id} is recorded as pass, and this run refutes it with ${listOf(against)}`,
          "resolve those findings, or record the outcome that they show",
        );
      }
    }
  }
}

/** PDS §10 rule 3: an id that the registry lacks is no error, and no pass. */
export function* citedRules({ run, rules, waivers }: Evidence): Generator<Shortfall> {
  const idsIn = (kind: ArtifactKind, key: string): string[] =>
    run
      .of(kind)
      .flatMap((artifact) =>
        artifact
          .list(key)
          .map((item) => String(isJsonObject(item) ? (item["rule-id"] ?? "") : item).split(" — ")[0] ?? ""),
      );
  const audited = idsIn("AUDIT", "findings").filter((id) => !id.startsWith(CONFORMANCE));
  const cited = [
    ...idsIn("CRITIQUE", "findings"),
    ...idsIn("VERDICT", "answers"),
    ...audited,
    ...waivers.all.map(({ rule }) => rule),
  ];
  for (const id of unique(cited).filter(
    (each) => each !== "" && !rules.has(each) && !each.startsWith("design-check:"),
  )) {
    yield unverified(
      "l2-cited-rules",
      `the run cites ${code(id)}, which the registry does not declare`,
      "correct the id, or load the registry that has it",
    );
  }
}
