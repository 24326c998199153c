import type { Span } from "../../../model/facts.ts";
import { WHOLE_FILE } from "../../../model/finding.ts";
import { digest } from "../../../model/fingerprint.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Missing, Observation, Site } from "../../detector.ts";
import { lineOf } from "../model/ledger.ts";
import { attachedRecords, holdsConventions, type Ledger, type Records } from "../model/records.ts";
import type { LedgerRecord } from "../model/types.ts";

interface RecordsCheck<Options> {
  readonly tier: "T1";
  readonly inputs: readonly ["records"];
  missing(analysis: Analysis): Missing | undefined;
  run(analysis: Analysis, options: Options): Iterable<Observation>;
}

const NOTHING: Missing = {
  violation: "the run has no design record to decide it from",
  remedy: "select the records pack, and include its documents in the paths",
};

/** A check of what `needs` finds among the records. Where it finds nothing, the rule is inapplicable. */
export function over<Subject, Options = unknown>(
  needs: (records: Records) => Subject | false | undefined,
  judge: (subject: Subject, records: Records, options: Options) => Iterable<Observation>,
): RecordsCheck<Options> {
  return {
    tier: "T1",
    inputs: ["records"],
    missing(analysis): Missing | undefined {
      const records = attachedRecords.of(analysis);
      return records && needs(records) ? undefined : NOTHING;
    },
    *run(analysis, options): Generator<Observation> {
      const records = attachedRecords.of(analysis);
      const subject = records && needs(records);
      if (!records || !subject) return;
      for (const observation of judge(subject, records, options)) {
        if (observation.file.role === "judged") yield observation;
      }
    },
  };
}

/** Those that are there, or false when none is. */
export function anyOf<T>(...items: readonly (T | undefined)[]): T[] | false {
  const present = items.filter((item) => item !== undefined);
  return present.length > 0 && present;
}

export function at(file: SourceFile, { start, end }: Span = { start: 0, end: 0 }): Site {
  return { file, anchor: WHOLE_FILE, start, end };
}

/** A record never changes, so its text is its identity. */
export function atRecord(ledger: Ledger, record: LedgerRecord, defect: string): Site & { subject: string } {
  return { ...at(ledger.file, record), subject: `${defect} ${digest(lineOf(ledger, record))}` };
}

/** Breaking a convention of the layout is a violation only in a project that has taken the conventions on. */
export function byConvention(records: Records): "VIOLATION" | "NEEDS_REVIEW" {
  return holdsConventions(records) ? "VIOLATION" : "NEEDS_REVIEW";
}

/** A subject for a run of prose, the same however it is wrapped, cased or marked up. */
export function gist(prose: string): string {
  return digest(prose.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ""));
}
