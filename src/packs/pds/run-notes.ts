import { groupBy } from "../../model/collections.ts";
import { code, listOf } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { OPTIONAL_FIELDS, REQUIRED_FIELDS } from "../../syntax/pds/format.ts";
import { didYouMean } from "../../syntax/values/spelling.ts";
import { type DesignRun, designRunOf, fileNamedBy, type RunArtifact, textOf } from "./design-run.ts";

/** What is amiss in a PDS run without bearing on any obligation of a level. */
export function runNotes(analysis: Analysis): string[] {
  const run = designRunOf(analysis);
  const { contract } = run;
  const notes = [...run.artifacts.flatMap(unknownKeys), ...disagreements(run)];
  const others = run.of("CONTRACT").filter(({ file }) => file !== contract?.file);
  if (contract && others.length > 0 && !analysis.designSettings.contract) {
    notes.push(
      `${code(contract.file.path)} is taken as the contract, and not ${listOf(
        others.map(({ file }) => code(file.path)),
        "or",
      )}; name one with ${code("--contract")}`,
    );
  }
  if (contract?.text("tokens") && !fileNamedBy(contract, "tokens", analysis)?.facts.tokens) {
    notes.push(`${at(contract, "tokens")} names ${code(contract.text("tokens") ?? "")}, which is no token document`);
  }
  return notes;
}

function at(artifact: RunArtifact, key: string): string {
  return code(`${artifact.file.path}:${artifact.file.lines.position(artifact.site(key).start).line}`);
}

/** PDS §2 rule 2. */
function unknownKeys(artifact: RunArtifact): string[] {
  const known = [...REQUIRED_FIELDS[artifact.kind], ...OPTIONAL_FIELDS];
  const unknown = Object.keys(artifact.fields).filter((key) => !known.includes(key) && !key.startsWith("x-"));
  return unknown.map((key) => `${at(artifact, key)} has the unknown key ${code(key)}${didYouMean(key, known)}`);
}

function* disagreements(run: DesignRun): Generator<string> {
  const [verdict] = run.of("VERDICT");
  const directions = run.of("DIRECTION");
  const winner = textOf(verdict?.map("outcome")?.winner);
  if (verdict && run.contract && run.contract.text("winner") !== winner) {
    yield `${at(run.contract, "winner")} does not name the winner that the verdict does (PDS §2)`;
  }
  if (verdict && directions.some(({ author }) => author === verdict.text("decided-by"))) {
    yield `${at(verdict, "decided-by")} names a proposer as the decider (PDS §5 rule 2)`;
  }
  for (const [handle, [, second]] of groupBy(directions, (direction) => direction.text("handle"))) {
    if (handle && second) yield `${at(second, "handle")} repeats the handle ${code(handle)} (PDS §2)`;
  }
  const proposer = directions.find((direction) => direction.text("handle") === winner)?.author;
  for (const system of run.of("DESIGN-SYSTEM").filter((artifact) => proposer && artifact.text("author") === proposer)) {
    yield `${at(system, "author")} is the winning proposer (PDS §5 rule 7)`;
  }
}
