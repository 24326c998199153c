import { analysisOf } from "../../src/semantic/analysis.ts";
import { withTailwind } from "../../src/semantic/tailwind/load.ts";
import { NO_DISK } from "../../src/tree/disk.ts";
import { memoryTree } from "../../src/tree/memory-tree.ts";
import { FactStore } from "../../src/workspace/fact-store.ts";
import { loadWorkspace } from "../../src/workspace/load.ts";

const SETTINGS = {
  scope: { paths: [""], ignore: [], include: [], attributes: [] },
  tokens: { sources: [], prefix: undefined, external: [] },
  design: { contract: undefined, waivers: undefined, workingFolder: "" },
  readsDesigns: false,
};

/** The model of these files, with no rule run on it. */
export async function analyse(files) {
  const loaded = await loadWorkspace(memoryTree(files), { settings: SETTINGS, store: new FactStore(), disk: NO_DISK });
  return withTailwind(analysisOf(loaded), new Map());
}
