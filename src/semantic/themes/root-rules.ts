import { append } from "../../model/collections.ts";
import type { Alternative } from "../../syntax/values/selector.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { isTemplate } from "../bindings/names.ts";
import { type VariableRule, variableRulesIn } from "../bindings/variable-rules.ts";
import type { Placed, PlacedBlock } from "../declarations.ts";
import { type Conditions, readConditions } from "./conditions.ts";
import { isThemedRoot, type Requirement, requirementOf } from "./requirements.ts";
import { skinOf } from "./skins.ts";
import { alternativesOnPage, isRoot } from "./switches.ts";

/** One way for a rule to select the root element: `:root, .light` has two. */
export interface RootRule extends PlacedBlock, Requirement, Conditions {
  /** It selects `body`, whose values the root's own aliases do not see. */
  readonly isOnBody: boolean;
  readonly specificity: number;
  /** Its custom properties, with those of the mixins that it includes, and the root's size, scheme and filter. */
  readonly declarations: readonly Placed[];
}

export interface RootDefinition extends Placed {
  readonly rule: RootRule;
}

const ROOT_SPECIFICITY = 1_000;

const isRootProperty = ({ property }: { property: string }): boolean =>
  property === "color-scheme" || property === "font-size" || property === "filter";

/** Spares most of the rules that set a font size a parse of their selectors. */
const mayNameRoot = (selector: string): boolean => /root|html|body|dark|light|theme|mode/i.test(selector);

/** The rules of a file that give the root element its variables, in source order. */
export const rootRulesIn = query((analysis: Analysis, file: SourceFile): readonly RootRule[] => {
  const variables = new Map(variableRulesIn(analysis, file).map((rule) => [rule.block, rule.variables]));
  const others = file.facts.blocks.filter(
    (block) => !variables.has(block) && block.declarations.some(isRootProperty) && block.selectors.some(mayNameRoot),
  );
  return [...variables.keys(), ...others].flatMap((block) =>
    rootRulesOf(analysis, { file, block, variables: variables.get(block) ?? [] }),
  );
});

function rootRulesOf(analysis: Analysis, { file, block, variables }: VariableRule): RootRule[] {
  const selectsRoot = ({ compounds }: Alternative): boolean => compounds.every((each) => isThemedRoot(analysis, each));
  const alternatives = block.element === undefined ? alternativesOnPage(block).filter(selectsRoot) : [];
  if (alternatives.length === 0 && block.kind !== "theme") return [];
  const conditions = readConditions(block.conditions);
  const declarations = [
    ...variables.filter(({ declaration }) => !isTemplate(declaration.property)),
    ...block.declarations.filter(isRootProperty).map((declaration) => ({ file, block, declaration })),
  ];
  return (block.kind === "theme" ? [undefined] : alternatives).map((alternative) => ({
    file,
    block,
    ...conditions,
    ...requirementOf(analysis, alternative, conditions, skinOf(analysis, file)),
    isOnBody: alternative?.subject.tag === "body",
    specificity: alternative?.specificity ?? ROOT_SPECIFICITY,
    declarations,
  }));
}

const rootBlocksIn = query(
  (analysis: Analysis, file: SourceFile) => new Set(rootRulesIn(analysis, file).map(({ block }) => block)),
);

/** Whether a block sets variables for the whole page, in some theme. */
export function isRootRule(analysis: Analysis, { file, block }: PlacedBlock): boolean {
  return rootBlocksIn(analysis, file).has(block);
}

/** The files that have root rules. A test or a story defines nothing for the product. */
export const filesWithRootRules = query((analysis: Analysis): readonly SourceFile[] =>
  analysis.files.filter(
    (file) => file.role !== "test" && file.facts.blocks.length > 0 && rootRulesIn(analysis, file).length > 0,
  ),
);

/** What root rules declare, by property, whoever loads them. */
export const rootDefinitions = query((analysis: Analysis): ReadonlyMap<string, readonly RootDefinition[]> => {
  const definitions = new Map<string, RootDefinition[]>();
  for (const file of filesWithRootRules(analysis))
    for (const rule of rootRulesIn(analysis, file))
      for (const { file: home, block, declaration } of rule.declarations)
        append(definitions, declaration.property, { file: home, block, declaration, rule });
  return definitions;
});

/** The keys that switch a theme on for any element that has them, and not only for the root. */
export const keysForParts = query((analysis: Analysis): ReadonlySet<string> => {
  const blocks = new Set(filesWithRootRules(analysis).flatMap((file) => [...rootBlocksIn(analysis, file)]));
  const alone = [...blocks]
    .flatMap(alternativesOnPage)
    .filter(({ compounds, subject }) => compounds.length === 1 && !isRoot(subject));
  return new Set(alone.flatMap(({ subject }) => subject.keys));
});
