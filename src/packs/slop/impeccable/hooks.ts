import type { Hooks } from "../../hooks.ts";
import type { Setup } from "../../pack.ts";
import { tellsOf } from "../tell-changes.ts";
import { loadImpeccable } from "./config.ts";
import { applyImpeccableIgnores } from "./ignores.ts";
import { withImports } from "./imports.ts";
import { importedDrafts } from "./joining.ts";

/** Takes in impeccable's config, its findings and a baseline of them. */
export async function start({ files, request, isOff }: Setup): Promise<Hooks> {
  const policy = await loadImpeccable(files);
  return {
    policyFiles: policy.sources,
    read: (sides) => withImports(request.interop, sides),
    amend: (results, side) => ({
      ...results,
      drafts: [...results.drafts, ...importedDrafts(results.drafts, side, isOff)],
    }),
    review: (results, { analysis }) => applyImpeccableIgnores(results, policy, analysis),
    report: (report, sides) => ({ ...report, ...tellsOf(sides), notes: [...report.notes, ...policy.warnings] }),
  };
}
