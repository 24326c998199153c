import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector, type Missing, type Observation } from "../../detector.ts";
import { designRunOf, type RunArtifact } from "../design-run.ts";
import { assertedLines } from "./prose.ts";

/** What only a requester can know: as a field, as words in the brief, and as an assertion in prose. */
const GIVENS: readonly {
  readonly topic: string;
  readonly field: RegExp;
  readonly inBrief: RegExp;
  readonly asserted: RegExp;
}[] = [
  {
    topic: "the audience",
    field: /^(x-)?(audiences?|personas?|users|user-profiles)$/,
    inBrief: /\b(audiences?|personas?|users?|readers?|customers?)\b/i,
    asserted:
      /\b(the|our) (target |primary |typical )?(audience|users?|personas?) (is|are)\b|^\W*(audience|personas?)\W*:/i,
  },
  {
    topic: "the devices",
    field: /^(x-)?(devices?|platforms?|viewports?)$/,
    inBrief: /\b(devices?|platforms?|mobile|phones?|desktops?|tablets?)\b/i,
    asserted: /\bmost(ly)? (used|read|opened|visits|traffic)\b.{0,40}\b(mobile|phones?|desktops?|tablets?)\b/i,
  },
  {
    topic: "the brand",
    field: /^(x-)?brand(-.*)?$/,
    inBrief: /\bbrand/i,
    asserted: /\bthe brand('s \w+)? (is|requires|demands)\b/i,
  },
];
const LABELLED = /\binfer(red|ence)\b|\bassum(ed|ing|ption)\b|\bsource:/i;
const NO_BRIEF: Missing = {
  violation: "the run has no brief to tell a given from an inference",
  remedy: "include the DESIGN-BRIEF in the paths",
};

export default defineDetector({
  name: "unlabelled-inference",
  summary:
    "reports statements about the audience, devices or brand that the brief does not make and that are not marked as inferred",
  tier: "T0",
  inputs: ["artifacts"],
  decides: { "core:unlabelled-inference": {} },
  missing: (analysis) => (designRunOf(analysis).of("DESIGN-BRIEF").length > 0 ? undefined : NO_BRIEF),
  *run(analysis: Analysis): Generator<Observation> {
    const run = designRunOf(analysis);
    const open = GIVENS.filter(({ inBrief }) => !run.of("DESIGN-BRIEF").some(({ file }) => inBrief.test(file.text)));
    for (const artifact of [...run.of("DIRECTION"), ...run.of("CONTRACT")]) {
      for (const given of open) yield* judge(artifact, given);
    }
  },
});

function* judge(artifact: RunArtifact, { topic, field, asserted }: (typeof GIVENS)[number]): Generator<Observation> {
  const remedy = `add ${code("(inferred)")} where it is stated, or have the requester put it in the brief`;
  for (const [key, value] of Object.entries(artifact.fields)) {
    if (!field.test(key) || LABELLED.test(JSON.stringify(value))) continue;
    const violation = `${code(key)} states ${topic}, which the brief leaves open, as a given`;
    yield { ...artifact.site(key), subject: topic, verdict: "VIOLATION", violation, remedy };
  }
  const bodyStart = artifact.file.facts.artifact?.bodyStart ?? 0;
  for (const { text, start, end } of assertedLines(artifact)) {
    if (start < bodyStart || !asserted.test(text) || LABELLED.test(text)) continue;
    const violation = `${code(text, 80)} reads as a fact about ${topic}, which the brief leaves open`;
    yield { file: artifact.file, anchor: "", start, end, subject: topic, verdict: "NEEDS_REVIEW", violation, remedy };
  }
}
