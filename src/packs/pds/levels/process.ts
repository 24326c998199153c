import { code, plural } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { ArtifactKind } from "../../../syntax/pds/format.ts";
import { folderOf, resolveInside } from "../../../tree/paths.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { RunArtifact } from "../design-run.ts";
import { type Evidence, failed, type Shortfall } from "./outcome.ts";

/** PDS §1: where each step files its artifact, and how many a run needs. */
const MAPPING: readonly {
  readonly kind: ArtifactKind;
  readonly least: number;
  readonly home: string;
  readonly pattern: RegExp;
}[] = [
  { kind: "DESIGN-BRIEF", least: 1, home: "DESIGN-BRIEF.md", pattern: /(^|\/)DESIGN-BRIEF\.md$/ },
  { kind: "DIRECTION", least: 2, home: "round-01/<agent>.md", pattern: /(^|\/)round-01\/[^/]+\.md$/ },
  { kind: "CRITIQUE", least: 1, home: "round-02/<agent>.md", pattern: /(^|\/)round-02\/[^/]+\.md$/ },
  { kind: "VERDICT", least: 1, home: "consensus.md", pattern: /(^|\/)consensus\.md$/ },
  { kind: "CONTRACT", least: 1, home: "FINAL.md", pattern: /(^|\/)FINAL\.md$/ },
];

export function* processOrder({ run, analysis }: Evidence): Generator<Shortfall> {
  for (const { kind, least, home, pattern } of MAPPING) {
    const found = run.of(kind);
    if (found.length < least) {
      const violation = `the run has ${plural(found.length, `${kind} artifact`)}, and needs at least ${least}`;
      yield failed(
        "l2-process-order",
        run.contract?.site("level"),
        kind,
        violation,
        `file it as ${code(home)}, and include it in the paths`,
      );
    }
    for (const artifact of found.filter(({ file }) => !pattern.test(file.path))) {
      yield failed(
        "l2-process-order",
        artifact.site("kind"),
        "home",
        `this ${kind} is filed outside the step that makes it`,
        `move it to ${code(home)}`,
      );
    }
  }
  for (const direction of run.of("DIRECTION")) {
    const sidecar = `${direction.author}.tokens.json`;
    const fault = sidecarFault(direction, sidecar, analysis);
    if (fault)
      yield failed(
        "l2-process-order",
        direction.site("tokens"),
        "sidecar",
        fault,
        `keep its tokens in ${code(sidecar)} beside it, and name that file`,
      );
  }
}

/** PDS §1 rule 3: a direction's `tokens` resolves against its own folder. */
export function sidecarOf(direction: RunArtifact, { byPath }: Analysis): SourceFile | undefined {
  return byPath.get(resolveInside(folderOf(direction.file.path), direction.text("tokens") ?? "") ?? "");
}

/** Two directions that name one file cannot both be naming their own, so this covers that too. */
function sidecarFault(direction: RunArtifact, sidecar: string, analysis: Analysis): string | undefined {
  const written = direction.text("tokens");
  const folder = folderOf(direction.file.path);
  if (!written) return "the direction names no token file";
  if (resolveInside(folder, written) !== resolveInside(folder, sidecar))
    return `the direction names ${code(written)}, which is not its own token file`;
  return sidecarOf(direction, analysis) ? undefined : `the direction's token file ${code(written)} does not exist`;
}

/** PDS §5 rule 2, decided from the critique's file name and not from what it says of itself. */
export function* recusal({ run }: Evidence): Generator<Shortfall> {
  for (const critique of run.of("CRITIQUE")) {
    const critic = critique.author.toLowerCase();
    const declared = critique.text("agent");
    if (declared && declared.toLowerCase() !== critic) {
      const violation = `the critique says that it is by ${code(declared)} and is filed as ${code(critique.author)}`;
      yield failed("l2-recusal", critique.site("agent"), "agent", violation, "make the field and the file name agree");
    }
    for (const direction of run.of("DIRECTION")) {
      const proposer = direction.author.toLowerCase();
      // `claude-1.critique` is `claude-1` under another spelling; `claude-10` is someone else.
      const isProposer = critic.startsWith(proposer) && !/^[a-z\d]/.test(critic.slice(proposer.length));
      const handle = direction.text("handle");
      if (!handle || !isProposer || !critique.list("targets").includes(handle)) continue;
      const violation = `${code(critique.author)} critiques ${code(handle)}, which ${code(direction.author)} proposed`;
      yield failed("l2-recusal", critique.site("targets"), handle, violation, "leave that direction to another critic");
    }
  }
}
