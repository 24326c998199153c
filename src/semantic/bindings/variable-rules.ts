import { isCustom } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Placed, PlacedBlock } from "../declarations.ts";
import { isTemplate } from "./names.ts";

/** A rule that sets custom properties. Those that a mixin brings stand in the mixin's file. */
export interface VariableRule extends PlacedBlock {
  readonly variables: readonly Placed[];
}

/** In source order. */
export const variableRulesIn = query((_analysis: Analysis, file: SourceFile): readonly VariableRule[] =>
  file.facts.blocks.flatMap((block) => {
    const own = block.declarations.filter(({ property }) => isCustom(property) && !isTemplate(property));
    return own.length > 0 ? [{ file, block, variables: own.map((declaration) => ({ file, block, declaration })) }] : [];
  }),
);
