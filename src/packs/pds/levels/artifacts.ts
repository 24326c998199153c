import { code, listOf } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { ARTIFACT_KINDS, REQUIRED_FIELDS, SPEC } from "../../../syntax/pds/format.ts";
import { nearestName } from "../../../syntax/values/spelling.ts";
import { artifactIn } from "../design-run.ts";
import { type Evidence, failed, type Shortfall, unverified } from "./outcome.ts";

/** Files that meant to be artifacts and are not. These are findings with or without a claim. */
export function* brokenCandidates({ judged }: Analysis): Generator<Shortfall> {
  for (const file of judged) {
    const { artifact } = file.facts;
    if (artifact?.problem) {
      const { start, reason } = artifact.problem;
      const site = { file, anchor: "frontmatter", start, end: start };
      yield failed(
        "l1-frontmatter-parses",
        site,
        "subset",
        `the frontmatter is outside the canonical subset: ${reason}`,
        "keep to one-line values, flow lists and flow maps, as PDS §2 rule 5 sets out",
      );
    } else if (artifact && !artifactIn(file)) {
      const kind = String(artifact.fields.kind);
      const near = nearestName(kind, ARTIFACT_KINDS);
      const remedy = `write ${near ? code(near.name) : `one of ${listOf(ARTIFACT_KINDS, "or", 9)}`}`;
      const site = { file, anchor: "kind", start: 0, end: 0, ...artifact.spans.kind };
      yield failed("l1-artifact-kind", site, kind, `PDS §2 defines no kind ${code(kind)}`, remedy);
    }
  }
}

/** L1: the artifacts exist and lint. */
export function* artifactObligations({ run }: Evidence): Generator<Shortfall> {
  if (run.artifacts.length === 0)
    yield unverified(
      "l1-artifacts-present",
      "the run has no PDS artifact",
      "include the design artifacts in the paths",
    );
  for (const artifact of run.artifacts) {
    const spec = artifact.text("spec");
    if (spec !== SPEC) {
      yield failed(
        "l1-spec-version",
        artifact.site("spec"),
        "spec",
        `it declares ${spec ? `the spec ${code(spec)}` : "no spec"}`,
        `write ${code(`spec: ${SPEC}`)}`,
      );
    }
    // PDS §2 rule 3: empty is not absent.
    for (const field of REQUIRED_FIELDS[artifact.kind].filter((key) => artifact.fields[key] === undefined)) {
      yield failed(
        "l1-required-fields",
        artifact.site("kind"),
        field,
        `this ${artifact.kind} has no ${code(field)}`,
        `add it; with nothing to say, write ${code("[]")} or ${code('""')}`,
      );
    }
  }
}
