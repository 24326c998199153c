import type * as z from "zod";
import type { Hooks } from "../hooks.ts";
import type { Setup } from "../pack.ts";
import { withChecklist } from "./checklist.ts";
import type { RECORDS } from "./config.ts";
import { RecordsLoader } from "./model/load.ts";
import { attachedRecords } from "./model/records.ts";
import { recordsSettings } from "./settings.ts";

export function start({ config, request, rules, scope, isOff }: Setup<z.output<typeof RECORDS>>): Hooks {
  const settings = recordsSettings(config, request.ledger, rules);
  return {
    read: (job) => new RecordsLoader(job, settings, scope).load(),
    amend: (results, side) => withChecklist(results, side, isOff),
    report: (report, { head }) => ({
      ...report,
      notes: [...report.notes, ...(attachedRecords.of(head.analysis)?.notes ?? [])],
    }),
  };
}
