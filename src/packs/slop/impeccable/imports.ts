import { resolve } from "node:path";
import * as z from "zod";
import { RunError } from "../../../model/errors.ts";
import type { DetectorSummary, EngineFinding, InteropRequest } from "../../../model/interop.ts";
import { code } from "../../../model/message.ts";
import { type Analysis, attachment } from "../../../semantic/analysis.ts";
import { changesBetween, textIn } from "../../../tree/changes.ts";
import { diskAt, treePathOf } from "../../../tree/disk.ts";
import { decode } from "../../../tree/text.ts";
import type { ReadJob, Sides } from "../../hooks.ts";
import { readJson } from "./data.ts";
import { scan } from "./engine.ts";
import { asId, carriedBack, parseFindings, placed } from "./findings.ts";
import { findEngine } from "./installs.ts";

export interface Baseline {
  /** Undefined when the file records no scan. */
  readonly detector: DetectorSummary | undefined;
  readonly ownTargets: boolean;
}

/** What one side takes in from other tools. */
export interface Imports {
  readonly findings: readonly EngineFinding[];
  /** Set when findings were imported: the engine's version, or empty for a saved file, which does not say. */
  readonly engine: string | undefined;
  readonly baseline: Baseline | undefined;
}

export const attachedImports = attachment<Imports>();

export function withImports(request: InteropRequest | undefined, job: ReadJob): Sides<Analysis> {
  if (!request?.impeccable && !request?.detectorBaseline) return job;
  const { detectorBaseline } = request;
  const baseline = detectorBaseline ? parseBaseline(textOf(detectorBaseline, request), detectorBaseline) : undefined;
  const { head, base = [], engine } = findingsOf(request, job);
  return {
    head: attachedImports.attach(job.head, { findings: head, engine, baseline }),
    base: job.base && attachedImports.attach(job.base, { findings: base, engine, baseline }),
  };
}

function findingsOf(
  request: InteropRequest,
  { base, head, trees }: ReadJob,
): Sides<readonly EngineFinding[]> & { engine?: string } {
  const { impeccable, root, cwd } = request;
  if (!impeccable) return { head: [] };
  if (impeccable === "run") {
    const engine = findEngine(root, process.env);
    return { base: base && scan(engine, base, root), head: scan(engine, head, root), engine: engine.version };
  }
  const paths = new Set([...head.files, ...head.coverage].map(({ path }) => path));
  const saved = placed(parseFindings(textOf(impeccable, request), impeccable), paths, treePathOf(root, cwd) ?? "");
  if (!base || !trees.base) return { head: saved, engine: "" };
  const changes = changesBetween(trees.base, trees.head, textIn(base), textIn(head));
  return { head: saved, base: carriedBack(saved, base, head, changes), engine: "" };
}

/** A file of the checked tree is not followed out of it through a link. */
function textOf(written: string, { root, cwd }: InteropRequest): string {
  const absolute = resolve(cwd, written);
  const bytes = diskAt(root).read(treePathOf(root, absolute) ?? absolute);
  if (!bytes) throw new RunError(`${code(written)} does not exist, or is not a file`);
  return decode(bytes);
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
