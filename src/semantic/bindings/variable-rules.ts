import { append } from "../../model/collections.ts";
import { type Block, MIXIN } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Placed, PlacedBlock } from "../declarations.ts";
import { mayBeLoadedWith } from "../graph/entries.ts";
import { compiledVariables, programAt } from "./preprocessor/variables.ts";

/** A rule that sets custom properties. Those that a mixin brings stand in the mixin's file. A name may have holes. */
export interface VariableRule extends PlacedBlock {
  readonly variables: readonly Placed[];
}

/** `#{$prefix}color: …` may be one; a bare `${property}: …` is far more often an ordinary property. */
function maySetVariable(property: string): boolean {
  return isCustom(property) || (property[0] === HOLE && /\w{3}/.test(property));
}

const ownRulesIn = query((analysis: Analysis, file: SourceFile): readonly VariableRule[] => {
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

/** Themes that share a set of variables are few. Past this, the rules that extend one are components. */
const MOST_EXTENDERS = 64;

/** The selectors that a rule of Sass names in `@extend`. */
function extendedBy({ file, block }: PlacedBlock): string[] {
  return block.declarations.flatMap((each) =>
    each.property === MIXIN && /^[.%]/.test(each.value) && programAt(file, each)?.language === "sass"
      ? each.value.replace(/\s*!optional$/, "")
      : [],
  );
}

/** By each selector that is extended, the rules that extend it. */
export const extendersIn = query(({ files }: Analysis): ReadonlyMap<string, readonly PlacedBlock[]> => {
  const extenders = new Map<string, PlacedBlock[]>();
  for (const file of files.filter(({ role, text }) => role !== "test" && text.includes("@extend")))
    for (const block of file.facts.blocks)
      for (const selector of extendedBy({ file, block })) append(extenders, selector, { file, block });
  return extenders;
});

/** The variables that `@extend` gives each rule, directly or by way of others. */
const borrowedVariables = query((analysis: Analysis): ReadonlyMap<Block, readonly Placed[]> => {
  const [extenders, borrowed] = [extendersIn(analysis), new Map<Block, Placed[]>()];
  const sheets = analysis.files.filter(
    ({ role, facts }) => extenders.size > 0 && role !== "test" && facts.programs.length > 0,
  );
  for (const { file, block, variables } of sheets.flatMap((sheet) => ownRulesIn(analysis, sheet))) {
    const reached = new Set(block.conditions.length === 0 ? [block] : []);
    for (const { selectors } of reached) {
      for (const extender of selectors.flatMap((selector) => extenders.get(selector)?.slice(0, MOST_EXTENDERS) ?? [])) {
        const mayMeet = mayBeLoadedWith(analysis, extender.file, file);
        if (!mayMeet || reached.has(extender.block) || reached.size > MOST_EXTENDERS) continue;
        reached.add(extender.block);
        for (const variable of variables) append(borrowed, extender.block, variable);
      }
    }
  }
  return borrowed;
});

/** In source order. */
export const variableRulesIn = query((analysis: Analysis, file: SourceFile): readonly VariableRule[] => {
  if (!file.text.includes("@extend")) return ownRulesIn(analysis, file);
  const own = new Map(ownRulesIn(analysis, file).map(({ block, variables }) => [block, variables]));
  return file.facts.blocks.flatMap((block) => {
    const variables = [...(borrowedVariables(analysis).get(block) ?? []), ...(own.get(block) ?? [])];
    return variables.length > 0 ? [{ file, block, variables }] : [];
  });
});

function includesMixin({ declarations }: PlacedBlock["block"]): boolean {
  return declarations.some(({ property }) => property === MIXIN);
}
