import { memoize } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import { globMatcher } from "../../../workspace/globs.ts";
import { defineDetector, type Observation } from "../../detector.ts";
import { edgesOf } from "../model/modules.ts";
import { answerable, otherLanguages, unreadImports } from "./import-doubts.ts";
import { at, over } from "./records-check.ts";

export default defineDetector({
  name: "layer-direction",
  summary: "reports JavaScript or TypeScript imports that point from an inner layer to an outer one",
  ...over(
    ({ settings }) => settings.layers.length > 1 && settings.layers,
    function* (layers, records): Generator<Observation> {
      // From the root, or the layer `server` would take in every folder of that name.
      const matchers = layers.map((globs) => globMatcher(globs.map((glob) => glob.replace(/^(!?)(\.?\/)?/, "$1/"))));
      const layerOf = memoize((path: string): number => matchers.findIndex((matches) => matches(path)));
      // The outermost layer may import anything.
      const isBound = (path: string): boolean => layerOf(path) !== -1 && layerOf(path) < layers.length - 1;
      const name = (layer: number): string => layers[layer]?.join(", ") ?? "";
      const paths = new Set(answerable(records).filter(isBound));
      yield* otherLanguages(records, [...paths]);
      for (const [path, script] of records.scripts) {
        if (!isBound(path) || script.file.role !== "judged") continue;
        if (paths.has(path)) yield* unreadImports(records, script);
        for (const edge of edgesOf(records, script)) {
          const [own, other] = [layerOf(path), layerOf(edge.target.path)];
          if (other <= own) continue;
          yield {
            ...at(script.file, edge),
            verdict: "VIOLATION",
            subject: `${name(own)} > ${name(other)}`,
            violation: `${code(name(own))} imports ${code(edge.specifier)} from the outer layer ${code(name(other))}`,
            remedy: "declare what it needs in its own layer, and have the outer one supply it",
          };
        }
      }
    },
  ),
});
