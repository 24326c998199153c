import { memoize } from "../../model/collections.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Entry } from "../graph/entries.ts";

export const UNLAYERED = Number.MAX_SAFE_INTEGER;

/** The outermost cascade layer among some at-rules, and those inside it, as in `base.reset`. Undefined for none. */
export function layerOf(conditions: readonly string[]): string | undefined {
  const layers = conditions.filter((condition) => condition.startsWith("@layer"));
  return layers.length === 0 ? undefined : layers.map((layer) => layer.slice("@layer".length).trim()).join(".");
}

/** The layers that a file names, in order. */
function layersIn({ facts }: SourceFile): string[] {
  return facts.atRules
    .filter(({ name }) => name === "layer")
    .flatMap(({ prelude, conditions }) =>
      prelude.split(",").map((name) => layerOf([...conditions, `@layer ${name}`]) ?? ""),
    );
}

const filesWithLayers = query(({ files }) =>
  files.map((file) => ({ file, layers: layersIn(file) })).filter(({ layers }) => layers.length > 0),
);

/** Utility frameworks declare these ahead of the project's own. */
const CONVENTIONAL = ["properties", "theme", "base", "components", "utilities"];

const ranksIn = query((analysis, entry: Entry) => {
  const loaded = filesWithLayers(analysis).filter(({ file }) => entry.load(file));
  const orderOf = (file: SourceFile): number => entry.load(file)?.order ?? 0;
  // A list of layers stands above the imports that fill them, though its file is loaded after those.
  const lists = loaded.filter(({ file }) =>
    file.facts.atRules.some(({ name, bodyStart }) => name === "layer" && bodyStart === undefined),
  );
  const inOrder = [...lists, ...loaded.toSorted((a, b) => orderOf(a.file) - orderOf(b.file))];
  const named = inOrder.flatMap(({ layers }) => layers);
  const usesConvention = lists.length === 0 && named.some((name) => CONVENTIONAL.includes(name));
  const firsts = [...new Set(usesConvention ? [...CONVENTIONAL, ...named] : [...named, ...CONVENTIONAL])];
  const places = new Map(firsts.map((name, place) => [name, place]));
  const placeOf = (name: string): number => places.get(name) ?? places.size;
  // What stands directly in a layer comes after the layers inside it.
  return memoize((name: string): number => {
    const [outer = "", inner] = name.split(".");
    return placeOf(outer) * (places.size + 2) + (inner === undefined ? places.size + 1 : placeOf(name));
  });
});

/** CSS Cascade 5 §6.4: layers rank by where they are first named. */
export function rankOfLayer(analysis: Analysis, entry: Entry, name: string | undefined): number {
  return name === undefined ? UNLAYERED : ranksIn(analysis, entry)(name);
}
