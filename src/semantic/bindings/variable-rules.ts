import { MIXIN } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Placed, PlacedBlock } from "../declarations.ts";
import { compiledVariables } from "./preprocessor/variables.ts";

/** A rule that sets custom properties. Those that a mixin brings stand in the mixin's file. A name may have holes. */
export interface VariableRule extends PlacedBlock {
  readonly variables: readonly Placed[];
}

/** `#{$prefix}color: …` may be one; a bare `${property}: …` is far more often an ordinary property. */
function maySetVariable(property: string): boolean {
  return isCustom(property) || (property[0] === HOLE && /\w{3}/.test(property));
}

/** In source order. */
export const variableRulesIn = query((analysis: Analysis, file: SourceFile): readonly VariableRule[] => {
  const mayBeCompiled =
    file.facts.programs.length > 0 && (file.text.includes("--") || file.facts.blocks.some(includesMixin));
  return file.facts.blocks.flatMap((block) => {
    const compiled = mayBeCompiled ? compiledVariables(analysis, { file, block }) : undefined;
    const variables =
      compiled?.filter(({ declaration }) => maySetVariable(declaration.property)) ??
      block.declarations.flatMap((declaration) =>
        maySetVariable(declaration.property) ? { file, block, declaration } : [],
      );
    return variables.length > 0 ? [{ file, block, variables }] : [];
  });
});

function includesMixin({ declarations }: PlacedBlock["block"]): boolean {
  return declarations.some(({ property }) => property === MIXIN);
}
