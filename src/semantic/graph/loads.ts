import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { type Edge, importersIn, moduleOf } from "./module-graph.ts";

/** How an entry loads one file. */
export interface Load {
  /** A later file wins the cascade. It is comparable only with those that have the same `root`. */
  readonly order: number;
  /** The file whose imports lead to it. */
  readonly root: SourceFile;
  /** The at-rules that it is always imported under, such as `@media print`. */
  readonly conditions: readonly string[];
  /**
   * `always`: imports lead to it. `assumed`: it is taken to load, since its package does and nothing shows otherwise.
   * `optional`: it is one of several that a user or a script chooses among, as a skin is.
   */
  readonly when: "always" | "assumed" | "optional";
}

type Way = Pick<Load, "conditions" | "when">;

/** A skin is there to override the rest, wherever the script that picks it stands among the imports. */
const AFTER_THE_REST = 10_000_000;
const CERTAINTY = { always: 0, assumed: 1, optional: 2 } as const;

export function areOrdered(a: Load | undefined, b: Load | undefined): boolean {
  return a !== undefined && a.root === b?.root;
}

function along(way: Way, edge: Edge): Way {
  const when = CERTAINTY[edge.when] > CERTAINTY[way.when] ? edge.when : way.when;
  return { when, conditions: edge.conditions.length === 0 ? way.conditions : [...way.conditions, ...edge.conditions] };
}

function isSurer(way: Way, known: Way): boolean {
  return (
    CERTAINTY[way.when] < CERTAINTY[known.when] ||
    (way.conditions.length === 0 && known.conditions.length > 0 && way.when === known.when)
  );
}

/** Adds all that a file loads, each after its own imports. It loops, since imports may nest deeper than the stack. */
export function follow(analysis: Analysis, root: SourceFile, when: Load["when"], loads: Map<SourceFile, Load>): void {
  const open = new Set([root]);
  const pending = [{ file: root, way: { when, conditions: [] } as Way, next: 0 }];
  for (let top = pending.at(-1); top; top = pending.at(-1)) {
    const edge = moduleOf(analysis, top.file).edges[top.next];
    top.next += 1;
    if (!edge) {
      const { order = loads.size, root: first = root } = loads.get(top.file) ?? {};
      const delay = top.way.when === "optional" ? AFTER_THE_REST : 0;
      loads.set(top.file, { order: (order % AFTER_THE_REST) + delay, root: first, ...top.way });
      open.delete(top.file);
      pending.pop();
      continue;
    }
    const [way, known] = [along(top.way, edge), loads.get(edge.target)];
    if (open.has(edge.target) || edge.target.role === "test" || (known && !isSurer(way, known))) continue;
    open.add(edge.target);
    pending.push({ file: edge.target, way, next: 0 });
  }
}

/** How each file is loaded where no entry is known: from the files that nothing imports, in the order of their paths. */
export const assumedLoads = query((analysis): ReadonlyMap<SourceFile, Load> => {
  const loads = new Map<SourceFile, Load>();
  const files = analysis.files.filter(({ role }) => role !== "test");
  for (const file of files) if (!importersIn(analysis).has(file)) follow(analysis, file, "assumed", loads);
  // Files that only import each other.
  for (const file of files) if (!loads.has(file)) follow(analysis, file, "assumed", loads);
  return loads;
});
