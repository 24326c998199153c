import { resolve } from "node:path";
import * as z from "zod";
import { RunError } from "../../../model/errors.ts";
import type { DetectorSummary, EngineFinding, InteropRequest } from "../../../model/interop.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import type { Changes } from "../../../tree/changes.ts";
import { diskAt, treePathOf } from "../../../tree/disk.ts";
import { decode } from "../../../tree/text.ts";
import { readJson } from "./data.ts";
import { scan } from "./engine.ts";
import { asId, carriedBack, parseFindings, placed } from "./findings.ts";
import { findEngine } from "./installs.ts";

export interface Baseline {
  /** Undefined when the file records no scan. */
  readonly detector: DetectorSummary | undefined;
  readonly ownTargets: boolean;
}

/** What a run takes in from other tools. */
export interface Imports {
  readonly head: readonly EngineFinding[];
  readonly base: readonly EngineFinding[];
  /** Set when findings were imported: the engine's version, or empty for a saved file, which does not say. */
  readonly engine: string | undefined;
  readonly baseline: Baseline | undefined;
}

export function importsFor(
  request: InteropRequest | undefined,
  head: Analysis,
  change?: { readonly base: Analysis; readonly changes: Changes },
): Imports {
  const none = { head: [], base: [], engine: undefined, baseline: undefined };
  if (!request) return none;
  const { impeccable, detectorBaseline, root, cwd } = request;
  const baseline = detectorBaseline ? parseBaseline(textOf(detectorBaseline, request), detectorBaseline) : undefined;
  if (!impeccable) return { ...none, baseline };
  if (impeccable === "run") {
    const engine = findEngine(root, process.env);
    const base = change ? scan(engine, change.base, root) : [];
    return { head: scan(engine, head, root), base, engine: engine.version, baseline };
  }
  const paths = new Set([...head.files, ...head.coverage].map(({ path }) => path));
  const saved = placed(parseFindings(textOf(impeccable, request), impeccable), paths, treePathOf(root, cwd) ?? "");
  return {
    head: saved,
    base: change ? carriedBack(saved, change.base, head, change.changes) : [],
    engine: "",
    baseline,
  };
}

/** A file of the checked tree is not followed out of it through a link. */
function textOf(written: string, { root, cwd }: InteropRequest): string {
  const absolute = resolve(cwd, written);
  const bytes = diskAt(root).read(treePathOf(root, absolute) ?? absolute);
  if (!bytes) throw new RunError(`${code(written)} does not exist, or is not a file`);
  return decode(bytes).text;
}

/** A `design-baseline.json`, or a JSON report of ours. An agent may have written it, so it is read leniently. */
function parseBaseline(text: string, name: string): Baseline {
  const count = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]).pipe(z.int().min(0).max(1e9));
  const scanned = z.object({
    mode: z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(["dom", "source", "none"])),
    engine: z.union([z.string(), z.number().transform(String)]).nullish(),
    total: count.nullish(),
    byRule: z.record(z.string(), count).nullish(),
    targetSet: z.unknown().optional(),
  });
  const { detector } = readJson(text, name, "a design baseline", z.object({ detector: scanned.nullish() }));
  if (!detector || detector.mode === "none") return { detector: undefined, ownTargets: false };
  const counts = Object.entries(detector.byRule ?? {}).map(([id, each]) => [asId(id), each] as const);
  const total = detector.total ?? counts.reduce((sum, [, each]) => sum + each, 0);
  const engine = (detector.engine ?? "unknown").slice(0, 100);
  return {
    detector: { mode: detector.mode, engine, total, byRule: Object.fromEntries(counts) },
    ownTargets: Boolean(detector.targetSet),
  };
}
