import { groupBy } from "../../model/collections.ts";
import {
  APPLY,
  type Block,
  type ClassList,
  type ClassName,
  type Declaration,
  mixinAt,
  type Utility,
} from "../../model/facts.ts";
import { ownSelector } from "../../syntax/elements.ts";
import { decodeArbitrary, parseClassName } from "../../syntax/utilities/class-name.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { importersIn } from "../graph/module-graph.ts";
import { isBuildConfig } from "../graph/named-files.ts";
import { classUsesIn, styledClasses } from "./class-uses.ts";
import { isLibraryClass, type Setup, setupsOf } from "./setups.ts";
import { type Rule, SELF, selectorsWithin } from "./utilities.ts";

/** What the classes of a list or an `@apply` are compiled into. */
type Parent = Omit<Block, "declarations">;
type Use = ClassName & Partial<Pick<Declaration, "important" | "appliedAt">>;

interface Made {
  readonly utility: Utility;
  readonly rules: readonly Rule[];
  readonly setup: Setup;
}

const UTILITIES_LAYER = "@layer utilities";

/** The blocks of a file, with the CSS that its utility classes and `@apply` make. */
export function blocksIn(analysis: Analysis, file: SourceFile): readonly Block[] {
  const { blocks, classLists, atRules } = file.facts;
  if (file.format.reader === "script" && blocks.length > 0 && isForTool(analysis, file))
    return withoutLoneValues(analysis, file);
  const hasLists = classLists.length > 0 && analysis.tailwind !== undefined;
  return hasLists || atRules.length > 0 ? compiledBlocks(analysis, file) : blocks;
}

/** It is a build's config, or a script that nothing loads. The strings of Tailwind's are judged in the classes that use them. */
const isForTool = query(
  (analysis, file: SourceFile): boolean =>
    file.facts.elements.length === 0 &&
    (isBuildConfig(file) ||
      !importersIn(analysis).has(file) ||
      analysis.tailwind?.some(({ tokens }) => tokens.some((token) => token.file === file)) === true),
);

const withoutLoneValues = query((analysis, file: SourceFile): readonly Block[] =>
  compiledBlocks(analysis, file).filter(({ written }) => written !== "value"),
);

const compiledBlocks = query((analysis, file: SourceFile): readonly Block[] => {
  const { blocks, classLists, atRules } = file.facts;
  const hasDirectives = atRules.some(({ name }) => /^(apply|variant|screen)$/.test(name));
  const setups = hasDirectives || classLists.length > 0 ? setupsOf(analysis, file) : [];
  const written = hasDirectives
    ? blocks.flatMap((block) => withApplied(analysis, setups, withVariants(block, setups)))
    : blocks;
  const listed = setups.length > 0 ? classLists.flatMap((list) => blocksOfList(analysis, setups, list)) : [];
  return listed.length > 0 ? [...written, ...listed].sort((a, b) => a.start - b.start) : written;
});

/** Each class's place in the stylesheet that a setup builds. */
export const classOrder = query((analysis, setup: Setup): ReadonlyMap<string, number> => {
  const names = new Set<string>();
  for (const file of analysis.files) {
    const uses = classUsesIn(file);
    if (uses.length === 0 || !setupsOf(analysis, file).includes(setup)) continue;
    for (const { classes } of uses) for (const { name } of classes) names.add(name);
  }
  return orderAmong([...names].sort(), setup);
});

function orderAmong(names: readonly string[], { utilities }: Setup): ReadonlyMap<string, number> {
  const sorted = utilities.compiler.sorted(names.filter((name) => utilities.makesCss(name)));
  return new Map(sorted.map((name, order) => [name, order]));
}

const madeUnder = query((_analysis, _setup: Setup) => new Map<string, Made>());

/** By the first setup that knows the class. */
function madeBy(analysis: Analysis, setups: readonly Setup[], name: string): Made | undefined {
  const setup = setups.find(({ utilities }) => utilities.makesCss(name));
  if (!setup) return undefined;
  const known = madeUnder(analysis, setup).get(name);
  if (known) return known;
  const { utilities, certain, kind } = setup;
  // Where Tailwind is only a guess, a class that the project styles is the project's.
  if ((kind === "assumed" || kind === "compatible") && styledClasses(analysis).has(name)) return undefined;
  const arbitrary = /[\])]$/.test(parseClassName(name).base);
  const order = classOrder(analysis, setup);
  const step = arbitrary ? undefined : utilities.split(name)?.step;
  const utility = { name, arbitrary, step, order: order.get(name) ?? order.size, certain };
  const made = { utility, rules: utilities.compile(name).rules, setup };
  madeUnder(analysis, setup).set(name, made);
  return made;
}

function blocksOfList(analysis: Analysis, setups: readonly Setup[], { owner, classes, start }: ClassList): Block[] {
  const { anchor, label, selector, element } = owner;
  const conditions = setups[0]?.version === 4 ? [UTILITIES_LAYER] : [];
  const parent: Parent = {
    kind: "style",
    anchor,
    label,
    // A class has no tag to add to its specificity.
    selectors: [element === undefined ? selector : ownSelector("", start)],
    conditions,
    start,
    scoped: false,
    element,
  };
  // The project's own rule is in its stylesheet already.
  const utilities = classes.filter(({ name }) => !setups[0]?.utilities.compiler.isOwnRule(name));
  return compile(analysis, setups, parent, utilities);
}

/** One block for each selector and set of conditions, with its declarations in Tailwind's order. */
function compile(analysis: Analysis, setups: readonly Setup[], parent: Parent, uses: readonly Use[]): Block[] {
  // Each setup has its own order and colours, so a list is taken as far as it can be from one.
  const knownTo = ({ utilities }: Setup): number => uses.filter(({ name }) => utilities.makesCss(name)).length;
  const ranked = setups.toSorted((a, b) => knownTo(b) - knownTo(a));
  const made = uses.flatMap((use) => {
    const each = madeBy(analysis, ranked, use.name);
    return each ? [{ use, ...each }] : [];
  });
  const inOrder = [...groupBy(made, ({ use }) => use.appliedAt).values()]
    .flatMap(asApplied)
    .sort((a, b) => (a.use.appliedAt ?? 0) - (b.use.appliedAt ?? 0) || a.utility.order - b.utility.order);
  const blocks = new Map<string, Block & { declarations: Declaration[] }>();
  for (const { use, utility, rules } of inOrder) {
    for (const rule of rules) {
      const key = [...rule.conditions, ...rule.selectors].join("\n");
      const block = blocks.get(key) ?? { ...within(parent, rule), declarations: [] };
      blocks.set(key, block);
      for (const declaration of rule.declarations) block.declarations.push(placedAt(use, utility, declaration));
    }
  }
  return [...blocks.values()];
}

/** Version 3 sorts the classes of each `@apply` by themselves. */
function asApplied<T extends Made & { readonly use: Use }>(made: readonly T[]): readonly T[] {
  const [first, second] = made;
  if (!second || first?.use.appliedAt === undefined || first.setup.version !== 3) return made;
  const order = orderAmong(
    made.map(({ use }) => use.name),
    first.setup,
  );
  return made.map((each) => ({ ...each, utility: { ...each.utility, order: order.get(each.use.name) ?? order.size } }));
}

function within(parent: Parent, rule: Pick<Rule, "selectors" | "conditions">): Parent {
  const isOwn = rule.selectors.length === 1 && rule.selectors[0] === SELF;
  return {
    ...parent,
    label: isOwn ? parent.label : rule.selectors.join(", ").replaceAll(SELF, () => parent.label),
    selectors: isOwn ? parent.selectors : selectorsWithin(rule, parent.selectors),
    conditions: rule.conditions.length === 0 ? parent.conditions : [...parent.conditions, ...rule.conditions],
  };
}

function placedAt(
  use: Use,
  utility: Utility,
  { property, value, important }: Rule["declarations"][number],
): Declaration {
  const { name, start, end, when, appliedAt } = use;
  const at = utility.arbitrary && end - start === name.length ? decodeArbitrary(name).lastIndexOf(value) : -1;
  const isWritten = at > 0 && name[at + value.length] === "]";
  const declaration = {
    property,
    value,
    valueStart: isWritten ? start + at : -1,
    important: important || use.important === true,
    start,
    end,
    utility,
    appliedAt,
  };
  return when ? { ...declaration, when } : declaration;
}

function withApplied(analysis: Analysis, setups: readonly Setup[], block: Block): Block[] {
  const applied = block.declarations.filter(({ property }) => property === APPLY);
  if (applied.length === 0) return [block];
  const uses = applied.map(({ value: name, start, end, important, appliedAt }) => ({
    name,
    start,
    end,
    important,
    appliedAt,
  }));
  const compiled = compile(analysis, setups, block, uses);
  const own = compiled.find(
    ({ selectors, conditions }) => selectors === block.selectors && conditions === block.conditions,
  );
  const written = block.declarations.filter(({ property }) => property !== APPLY);
  const placeOf = ({ start, appliedAt }: Declaration): number => appliedAt ?? start;
  // A class of the project's own brings styles from elsewhere, as a mixin does.
  const others = uses
    .filter(
      ({ name }) =>
        !madeBy(analysis, setups, name) &&
        !setups.some((setup) => isLibraryClass(setup, name, ({ paints }) => !paints)),
    )
    .map((use) => mixinAt(`.${use.name}`, use));
  const declarations = [...written, ...others, ...(own?.declarations ?? [])].sort((a, b) => placeOf(a) - placeOf(b));
  return [{ ...block, declarations }, ...compiled.filter((each) => each !== own)];
}

/** `@variant dark { … }` and `@screen md { … }` mean what the variant of that name does. */
function withVariants(block: Block, [setup]: readonly Setup[]): Block {
  const variants = block.conditions.flatMap((condition) => /^@(?:variant|screen) (\S+)$/.exec(condition)?.[1] ?? []);
  if (!setup || variants.length === 0 || block.selectors.length === 0) return block;
  const [rule] = setup.utilities.compile(setup.utilities.classOf("[--x:0]", variants)).rules;
  const conditions = block.conditions.filter((condition) => !/^@(variant|screen) /.test(condition));
  return rule ? { ...within({ ...block, conditions }, rule), declarations: block.declarations } : block;
}
