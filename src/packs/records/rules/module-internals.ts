import * as z from "zod";
import { isJsonObject } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import { isWithin } from "../../../tree/paths.ts";
import { starOf } from "../../../workspace/resolver/aliases.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { type Edge, edgesOf, modulesOf } from "../model/modules.ts";
import type { Records } from "../model/records.ts";
import { packageAt, packagesOf } from "../model/resolve.ts";
import { answerable, otherLanguages, unreadImports } from "./import-doubts.ts";
import { at, over } from "./records-check.ts";

export default defineDetector({
  name: "module-internals",
  summary: "reports JavaScript or TypeScript imports that reach into another module's internals",
  options: () => ({ folders: z.array(z.string().min(1)).default(["internal", "internals", "_internal"]) }),
  ...over(
    (records) => records.scripts.size > 0 || (records.change !== undefined && answerable(records).length > 0),
    function* (_, records, { folders }: { folders: string[] }): Generator<Observation> {
      const paths = answerable(records);
      yield* otherLanguages(records, paths);
      const isAnswerable = new Set(paths);
      // An import spells out the folder or the package that it reaches into, so most scripts need no parsing.
      const others = [...packagesOf(records).values()].filter(({ folder }) => folder !== "");
      const signs = [
        ...folders,
        ...others.flatMap(({ name, folder }) => [`${name}/`, `../${folder.split("/").at(-1)}/`, `../${folder}/`]),
      ];
      for (const script of records.scripts.values()) {
        const { file } = script;
        if (file.role !== "judged" || !signs.some((sign) => file.text.includes(sign))) continue;
        if (isAnswerable.has(file.path)) yield* unreadImports(records, script);
        for (const edge of edgesOf(records, script)) {
          const { owner, what } = reachOf(edge, file.path, folders, records) ?? {};
          if (owner === undefined) continue;
          yield {
            ...at(file, edge),
            verdict: modulesOf(records).declared ? "VIOLATION" : "NEEDS_REVIEW",
            subject: owner,
            violation: `${code(edge.specifier)} ${what} ${code(owner)}`,
            remedy: "import it from that module's entry point, exporting it there if it is meant to be shared",
          };
        }
      }
    },
  ),
});

function reachOf(
  { target, specifier }: Edge,
  from: string,
  folders: readonly string[],
  records: Records,
): { owner: string; what: string } | undefined {
  const [own, other] = [packageAt(records, from), packageAt(records, target.path)];
  const exports = other?.manifest.exports;
  if (other && other !== own && target.via === "package" && exports !== undefined) {
    const isExported = Object.entries(isJsonObject(exports) ? exports : {}).some(
      ([pattern, value]) => value !== null && starOf(pattern.replace(/\/$/, "/*"), `./${target.subpath}`) !== undefined,
    );
    const what = `is not among the ${code("exports")} of`;
    return target.subpath === "" || isExported ? undefined : { owner: other.name ?? other.folder, what };
  }
  const { of } = modulesOf(records);
  const steps = target.path.split("/");
  const hidden = steps.findLastIndex((step, index) => index < steps.length - 1 && folders.includes(step));
  // As in Go, an internal folder is open to everything under its parent.
  const parent = steps.slice(0, Math.max(0, hidden)).join("/");
  const module = of(target.path);
  const isSpelled = specifier.includes(steps[hidden] ?? "\0");
  if (isSpelled && !isWithin(from, parent) && module !== undefined && module !== of(from))
    return { owner: isWithin(module, parent) ? parent : module, what: "reaches into the internals of" };
  const isSibling =
    own?.name && other?.name && !isWithin(own.folder, other.folder) && !isWithin(other.folder, own.folder);
  return isSibling && target.via === "path" && isWithin(target.path, `${other.folder}/src`)
    ? { owner: other.name, what: "reaches by path into the source of" }
    : undefined;
}
