import { unique } from "../../../model/collections.ts";
import { digest } from "../../../model/fingerprint.ts";
import { code } from "../../../model/message.ts";
import { Documents } from "../../../semantic/tokens/sets/documents.ts";
import { setsIn } from "../../../semantic/tokens/sets/token-set.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type RunArtifact, textOf } from "../design-run.ts";
import { reaches } from "../waivers/waivers.ts";
import { type Evidence, failed, type Shortfall, unverified } from "./outcome.ts";
import { sidecarOf } from "./process.ts";

const G2 = "l2-gate-g2";
const MOST_GRAFTS = 3;

/** G2 COHERENCE (PDS §3 rule 2), recomputed. */
export function* coherence(evidence: Evidence): Generator<Shortfall> {
  const { run, analysis } = evidence;
  for (const verdict of run.of("VERDICT")) {
    const outcome = verdict.map("outcome") ?? {};
    const handle = textOf(outcome.winner);
    if (Object.keys(outcome).length !== 1 || (!handle && outcome.abstain === undefined)) {
      const remedy = `write ${code("{winner: <handle>}")} or ${code('{abstain: "<reason>"}')}`;
      yield failed(
        G2,
        verdict.site("outcome"),
        "outcome",
        "G2: the outcome is not exactly one winner or an abstention",
        remedy,
      );
    }
    const winner = run.of("DIRECTION").find((direction) => handle && direction.text("handle") === handle);
    const tokens = winner && sidecarOf(winner, analysis);
    yield* grafts(verdict, tokens, evidence);
    if (!handle) continue;
    if (tokens?.facts.tokens) yield* ratifiedDigest(verdict, tokens);
    else
      yield unverified(
        G2,
        `the token file of the winner ${code(handle)} is not among the inputs`,
        "include the winning direction and its tokens",
      );
    yield* answers(verdict, handle, [winner?.file, tokens], evidence);
  }
}

function* grafts(verdict: RunArtifact, tokens: SourceFile | undefined, { analysis }: Evidence): Generator<Shortfall> {
  const all = verdict.entries("grafts");
  if (all.length > MOST_GRAFTS)
    yield failed(
      G2,
      verdict.site("grafts"),
      "grafts",
      `G2: there are ${all.length} grafts`,
      `keep at most ${MOST_GRAFTS}`,
    );
  const documents = new Documents(tokens ? setsIn(analysis, tokens) : []);
  for (const { fields, site } of all) {
    const token = textOf(fields.as);
    if (!token || !textOf(fields.from) || !textOf(fields.part)) {
      yield failed(
        G2,
        site,
        "graft",
        "G2: a graft does not give its source, its part and its token",
        `write it as ${code("{from, part, as}")}`,
      );
    } else if (tokens?.facts.tokens && !documents.find(token)) {
      yield failed(
        G2,
        site,
        `graft ${token}`,
        `G2: a graft is expressed in ${code(token)}, which the winner does not declare`,
        "use one of the winner's tokens, or drop the graft",
      );
    }
  }
}

function* ratifiedDigest(verdict: RunArtifact, tokens: SourceFile): Generator<Shortfall> {
  const recorded = verdict.text("tokens-digest")?.toLowerCase() ?? "";
  // Git may give a checkout other line ends than the file had when it was ratified.
  const digests = [tokens.digest(), digest(tokens.text.replaceAll("\r\n", "\n"))];
  if (!/^[\da-f]{12}$/.test(recorded)) {
    yield unverified(
      G2,
      `the verdict records no ${code("tokens-digest")} of twelve hex characters`,
      `record ${code(tokens.digest())} if the file is as ratified`,
    );
  } else if (!digests.includes(recorded)) {
    const violation = `G2: ${code(tokens.path)} digests to ${tokens.digest()}, and was ratified as ${recorded}`;
    yield failed(
      G2,
      verdict.site("tokens-digest"),
      "digest",
      violation,
      "restore the token file, or have the decider ratify it anew and record the new digest",
    );
  }
}

function* answers(
  verdict: RunArtifact,
  handle: string,
  work: readonly (SourceFile | undefined)[],
  { run, waivers }: Evidence,
): Generator<Shortfall> {
  const given = verdict.entries("answers");
  for (const { fields, site } of given) {
    const rule = textOf(fields["rule-id"]) ?? "";
    const isBacked = waivers.valid.some((entry) => work.some((file) => file && reaches(entry, rule, file.path)));
    const faults: Readonly<Record<string, string | false>> = {
      accepted: false,
      rejected: !textOf(fields.reason) && "is rejected with no reason",
      waived: !isBacked && "is waived, and no valid waiver covers the winner's direction or tokens",
    };
    const disposition = String(fields.disposition);
    const fault = Object.hasOwn(faults, disposition) ? faults[disposition] : "is not accepted, rejected or waived";
    if (fault)
      yield failed(
        G2,
        site,
        `answer ${rule}`,
        `G2: the answer to ${code(rule)} ${fault}`,
        "accept it, reject it with a reason, or waive it in the waiver file",
      );
  }
  const critiques = run.of("CRITIQUE").filter((critique) => critique.list("targets").includes(handle));
  const findings = critiques.flatMap((critique) => critique.entries("findings")).map(({ fields }) => fields);
  const against = findings.filter(
    (finding) => finding.verdict === "VIOLATION" && (finding.target ?? finding.direction ?? handle) === handle,
  );
  for (const rule of unique(against.map((finding) => String(finding["rule-id"])))) {
    if (given.some(({ fields }) => fields["rule-id"] === rule)) continue;
    yield failed(
      G2,
      verdict.site("answers"),
      `unanswered ${rule}`,
      `G2: ${code(rule)} stands against the winner ${code(handle)} and has no answer`,
      `answer it under ${code("answers")}`,
    );
  }
}
