import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { ExitCode } from "../model/verdict.ts";
import { mergeReportFiles } from "../report/shard-files.ts";
import type { Flags } from "./arguments.ts";
import { destinationOf, writeReport } from "./output.ts";

export function mergeCommand(places: readonly string[], flags: Flags): ExitCode {
  const destination = destinationOf(flags);
  if (places.length === 0) throw new RunError(`${code("merge")} takes the shards' JSON reports, or a folder of them`);
  const report = mergeReportFiles(places);
  writeReport(report, destination);
  return report.exit;
}
