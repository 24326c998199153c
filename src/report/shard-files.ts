import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { mergeShards } from "../engine/compare/shards/merge.ts";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import type { Report } from "../model/report.ts";
import { decode } from "../tree/text.ts";
import { parseReport } from "./saved-report.ts";

/** Joins the reports in these files, and in the JSON files anywhere under these folders. */
export function mergeReportFiles(places: readonly string[]): Report {
  const paths = places.flatMap((place) => {
    const stats = statSync(place, { throwIfNoEntry: false });
    if (!stats) throw new RunError(`${code(place)} does not exist`);
    if (!stats.isDirectory()) return place;
    const names = readdirSync(place, { recursive: true, encoding: "utf8" });
    return names
      .filter((name) => /\.json$/i.test(name))
      .sort()
      .map((name) => join(place, name));
  });
  return mergeShards(paths.map((name) => ({ name, report: parseReport(decode(readFileSync(name)), name) })));
}
