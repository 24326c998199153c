import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { ExitCode } from "../model/verdict.ts";
import { mergeReportFiles } from "../report/shard-files.ts";
import type { Flags } from "./arguments.ts";
import { rendererFor } from "./output.ts";
import { print } from "./streams.ts";

export function mergeCommand(places: readonly string[], flags: Flags): ExitCode {
  const write = rendererFor(flags);
  if (places.length === 0) throw new RunError(`${code("merge")} takes the shards' JSON reports, or a folder of them`);
  const report = mergeReportFiles(places);
  for (const piece of write(report)) print(piece);
  return report.exit;
}
