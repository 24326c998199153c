import type { DesignMd, NamedEntry } from "../../model/design-md.ts";
import type { InputKind } from "../../model/report.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Missing, Observation, Site } from "../detector.ts";

type Judge = (document: DesignMd, file: SourceFile, analysis: Analysis) => Iterable<Observation>;

interface Scoped {
  readonly tier: "T0";
  readonly inputs: readonly InputKind[];
  missing(analysis: Analysis): Missing | undefined;
  run(analysis: Analysis): Iterable<Observation>;
}

const NO_FILE: Missing = { violation: "the run was given no DESIGN.md", remedy: "include it in the paths" };

/** The part of a detector that runs `judge` on each DESIGN.md. */
export function overDocuments(judge: Judge): Scoped {
  return {
    tier: "T0",
    inputs: ["tokens"],
    missing: ({ judged }) => (judged.some(({ facts }) => facts.designMd) ? undefined : NO_FILE),
    *run(analysis: Analysis): Generator<Observation> {
      for (const file of analysis.judged) if (file.facts.designMd) yield* judge(file.facts.designMd, file, analysis);
    },
  };
}

/** As `overDocuments`, for a rule about tokens. What is left of invalid YAML would only echo that one fault. */
export function overTokens(judge: Judge): Scoped {
  return overDocuments((document, file, analysis) =>
    document.faults.length > 0 ? [] : judge(document, file, analysis),
  );
}

/** A key with its value; a key alone where that is a map or a list. */
export function siteOfEntry(file: SourceFile, { name, entry }: Pick<NamedEntry, "name" | "entry">): Site {
  return { file, anchor: name, start: entry.start, end: entry.form === "scalar" ? entry.end : entry.keyEnd };
}
