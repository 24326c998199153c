import { groupBy, memoize } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { type Edge, edgesOf, modulesOf } from "../model/modules.ts";
import { perRecords, type Records, type RecordsChange, type Script } from "../model/records.ts";
import { answerable, otherLanguages, unreadImports } from "./import-doubts.ts";
import { at, over } from "./records-check.ts";

const MOST_SHOWN = 6;

export default defineDetector({
  name: "module-cycle",
  summary: "reports new dependencies between JavaScript or TypeScript modules that close a cycle",
  ...over(
    ({ change }) => change && change.sources.length > 0 && change,
    function* (change, records): Generator<Observation> {
      yield* otherLanguages(records, answerable(records));
      const { of, declared } = modulesOf(records);
      const existed = dependenciesAtBase(change, records);
      const said = new Set<string>();
      for (const { file } of change.sources) {
        const script = records.scripts.get(file.path);
        const from = script && of(file.path);
        if (!script || from === undefined) continue;
        yield* unreadImports(records, script);
        for (const [to, edge] of crossings(records, script)) {
          const subject = `${from} > ${to}`;
          const back = said.has(subject) || existed(from, to) ? undefined : route(records, to, from);
          said.add(subject);
          if (!back) continue;
          const steps = [from, ...back].map((module) => code(module));
          const shown = steps.length > MOST_SHOWN ? [...steps.slice(0, MOST_SHOWN - 2), "…", steps.at(-1)] : steps;
          const closer = usesOf(records)(back.at(-2) ?? to).get(from) ?? "";
          yield {
            ...at(file, edge),
            verdict: declared ? "VIOLATION" : "NEEDS_REVIEW",
            subject,
            violation: `this import closes a cycle, ${shown.join(" → ")}, which comes back through ${code(closer)}`,
            remedy: "move what both need into a module that imports neither, or pass it in",
          };
        }
      }
    },
  ),
});

/** The other modules that a script needs when it runs. A type is gone by then. */
function crossings(records: Records, script: Script): [module: string, edge: Edge][] {
  const { of } = modulesOf(records);
  const own = of(script.file.path);
  return edgesOf(records, script).flatMap((edge): [string, Edge][] => {
    const to = of(edge.target.path);
    return edge.typeOnly || to === undefined || to === own ? [] : [[to, edge]];
  });
}

/** For a module, the modules that it imports, each with a file that does so. Its scripts are parsed when asked for. */
const usesOf = perRecords((records) => {
  const members = groupBy(records.scripts.values(), ({ file }) => modulesOf(records).of(file.path));
  return memoize((module: string): ReadonlyMap<string, string> => {
    const scripts = members.get(module) ?? [];
    return new Map(
      scripts.flatMap((script) => crossings(records, script).map(([to]) => [to, script.file.path] as const)),
    );
  });
});

/** Whether one module imported another at base, under whatever names the two had there. */
function dependenciesAtBase({ base, renames }: RecordsChange, records: Records): (from: string, to: string) => boolean {
  const [before, after] = [modulesOf(base), modulesOf(records)];
  const standing = new Set([...records.scripts.keys()].map(after.of));
  const renamed = [...renames].filter(([path]) => !standing.has(before.of(path)));
  const formerly = groupBy(renamed, ([, path]) => after.of(path));
  const namesOf = memoize((module: string): string[] => [
    ...new Set([module, ...(formerly.get(module) ?? []).flatMap(([path]) => before.of(path) ?? [])]),
  ]);
  return (from, to) => namesOf(from).some((old) => namesOf(to).some((target) => usesOf(base)(old).has(target)));
}

/** The shortest chain of imports from one module to another, both included. */
function route(records: Records, start: string, goal: string): string[] | undefined {
  const reachedFrom = new Map<string, string | undefined>([[start, undefined]]);
  for (const module of reachedFrom.keys()) {
    for (const next of usesOf(records)(module).keys()) if (!reachedFrom.has(next)) reachedFrom.set(next, module);
    if (!reachedFrom.has(goal)) continue;
    const chain: string[] = [];
    for (let step: string | undefined = goal; step !== undefined; step = reachedFrom.get(step)) chain.push(step);
    return chain.reverse();
  }
  return undefined;
}
