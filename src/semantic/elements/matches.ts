import { groupBy, memoize, unique } from "../../model/collections.ts";
import { type Block, OWN_CLASS } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";
import type { Entry } from "../graph/entries.ts";
import { blocksIn } from "../tailwind/blocks.ts";
import { stageOf, UNSTAGED } from "../tailwind/stages.ts";
import { ON_EVERYTHING } from "../themes/dependence.ts";
import { environmentsAt } from "../themes/environments.ts";
import { choiceOf, skinOf } from "../themes/skins.ts";
import { iconColorsIn } from "./icon-colors.ts";
import { layerOf, rankOfLayer, UNLAYERED } from "./layers.ts";
import { selectorMatches } from "./matching.ts";
import type { Caller, ElementNode, Tree } from "./node.ts";
import {
  isDataAttribute,
  parseSelector,
  type Rule,
  reachesOut,
  rootsPaintingBody,
  rulesFor,
  themeKeysIn,
  WITH_DATA,
  withBareOwnClass,
} from "./rule-index.ts";
import type { Scope } from "./scope.ts";
import { isMarked, ruleMatches } from "./scoping.ts";
import { inBranches, type Requirement } from "./situation.ts";

/** One way in which a block selects an element. */
export interface Match extends Rule {
  readonly requirements: readonly Requirement[];
  /** `hover`, `focus` and the like, of the element or of another in the selector. */
  readonly states: readonly string[];
  readonly pseudoElement: string | undefined;
  readonly isInline: boolean;
  /** A later layer has a higher rank, and what is in none the highest. */
  readonly layer: number;
  readonly specificity: number;
  /** Where Tailwind 3 puts it. */
  readonly stage: number;
  /** Of its file, among those that the entry loads. */
  readonly order: number;
  /** The tag that renders the component whose element carries the block. */
  readonly caller: Caller | undefined;
  /** The element that carries the block, where that need not be the one that it styles. */
  readonly carrier: ElementNode | undefined;
}

/** Of an element and a selector that may select it, in one file. */
export const MOST_PAIRS = 5_000_000;
export const ONE_CLASS = 1000;
const AFTER_ALL_FILES = 1e9;
/** The selector that is made up for a styled component has its tag, which the real one lacks. */
const TAG_OF_STYLED = /(?<![\w.#:-])[a-z][\w-]*\.\ue001/g;

export function compareMatches(a: Match, b: Match): number {
  return (
    Number(a.isInline) - Number(b.isInline) ||
    a.layer - b.layer ||
    a.specificity - b.specificity ||
    a.stage - b.stage ||
    a.order - b.order ||
    a.block.start - b.block.start
  );
}

/** A skin holds in its own theme. Any other file that may be left out is a doubt, except to its own rules. */
function loadRequirement({ analysis, entry, environments, file: judged }: Scope, rule: Rule): Requirement | undefined {
  if (entry.load(rule.file)?.when !== "optional" && !skinOf(analysis, rule.file)) return undefined;
  const own = environmentsAt(analysis, rule).map(({ theme }) => theme.name);
  if (!own.includes(environments[0].theme.name))
    return { kind: "theme", dependence: ON_EVERYTHING, holdsIn: ({ theme }) => own.includes(theme.name) };
  return rule.file === judged ? undefined : { kind: "unknown", text: rule.file.path };
}

/** Where unrelated sheets each paint the body they are for different pages, and a bare tag does not say for which. */
function pageRequirement(
  { analysis, entry, file: judged }: Scope,
  { file, alternative }: Rule,
): Requirement | undefined {
  const { specificity, subject } = alternative;
  if (entry.kind !== "package" || specificity >= ONE_CLASS || /^(html|body)$/.test(subject.tag ?? "")) return undefined;
  const [root, own] = [entry.load(file)?.root, entry.load(judged)?.root];
  const pages = rootsPaintingBody(analysis, entry);
  return root && root !== own && pages.size > 1 && pages.has(root) ? { kind: "unknown", text: root.path } : undefined;
}

/** Its utilities stand in Tailwind's order, where those of an `@apply` stand in the rule's. */
export function isClassList({ element, selectors, written }: Block): boolean {
  return element !== undefined || (written === undefined && selectors[0]?.includes(OWN_CLASS) === true);
}

export function matchOf(
  rule: Rule,
  scope: Scope,
  bySelector: readonly Requirement[],
  caller?: Caller,
  carrier?: ElementNode,
): Match {
  const { file, block, selector, alternative } = rule;
  const load = scope.entry.load(file);
  const conditions = load?.conditions.length ? [...load.conditions, ...block.conditions] : block.conditions;
  const choice = load?.when === "assumed" ? choiceOf(scope.analysis, file) : undefined;
  const others = [
    ...conditions.map(scope.requirementOf),
    loadRequirement(scope, rule),
    pageRequirement(scope, rule),
    ...inBranches(choice && [choice]),
  ];
  const isUtility = isClassList(block) && block.declarations[0]?.utility !== undefined;
  // Angular's mark counts on each part of a selector, and that of the others once.
  const marks = isMarked(scope.analysis, rule)
    ? file.format.reader === "markup"
      ? 1
      : alternative.compounds.length
    : 0;
  const madeUp = block.written && block.element === undefined ? (selector.match(TAG_OF_STYLED)?.length ?? 0) : 0;
  const stage = stageOf(scope.analysis, rule);
  return {
    file,
    block,
    selector,
    alternative,
    caller,
    carrier,
    stage,
    requirements: [...bySelector, ...others.filter((each) => each !== undefined)],
    states: alternative.compounds.flatMap(({ states }) => states),
    pseudoElement: alternative.subject.pseudoElement,
    isInline: block.element !== undefined && !isUtility && !reachesOut(scope.analysis, block),
    layer: stage === UNSTAGED ? rankOfLayer(scope.analysis, scope.entry, layerOf(conditions)) : UNLAYERED,
    specificity: alternative.specificity + marks * ONE_CLASS - madeUp,
    order: isUtility ? AFTER_ALL_FILES : (load?.order ?? AFTER_ALL_FILES - 1),
  };
}

/** The style attributes and class lists of a file, by the index of the element that they style. */
const ownBlocksIn = query(
  (analysis, file: SourceFile): ReadonlyMap<number | undefined, readonly Block[]> =>
    groupBy(
      [...blocksIn(analysis, file), ...iconColorsIn(analysis, file)].filter(
        (block) => block.element !== undefined && !reachesOut(analysis, block),
      ),
      ({ element }) => element,
    ),
);

/** A variant such as `data-[state=open]:` expects a script to set the attribute. All else that it asks for still counts. */
function onceGivenAttributes(
  { file, alternative: { compounds, subject } }: Rule,
  node: ElementNode,
): Requirement[] | undefined {
  const expected = subject.keys.filter((key) => key.startsWith("[") && !node.tree.scope.switchedOn(key));
  const bare = { ...subject, keys: subject.keys.filter((key) => !expected.includes(key)) };
  const rest = expected.length > 0 ? selectorMatches(compounds.with(-1, bare), node, file) : undefined;
  return rest && [...rest, ...expected.map((text): Requirement => ({ kind: "unmet", text }))];
}

function ownMatches(node: ElementNode): Match[] {
  const { scope } = node.tree;
  const matches: Match[] = [];
  for (const { file, index, caller } of node.sources) {
    for (const block of ownBlocksIn(scope.analysis, file).get(index) ?? []) {
      const before = matches.length;
      const rules = block.selectors.flatMap((selector) =>
        parseSelector(scope.analysis, withBareOwnClass(selector)).map((alternative) => ({
          file,
          block,
          selector,
          alternative,
        })),
      );
      for (const rule of rules) {
        const required = selectorMatches(rule.alternative.compounds, node, file) ?? onceGivenAttributes(rule, node);
        if (required) matches.push(matchOf(rule, scope, required, caller));
      }
      // Its author expects an ancestor or a class that the source does not show.
      const [first] = rules;
      if (first && matches.length === before)
        matches.push(matchOf(first, scope, [{ kind: "unmet", text: withBareOwnClass(first.selector) }], caller));
    }
  }
  return matches;
}

/** The element whose class a rule is made of: this one, or under `[&_svg]:` one around it. */
function carrierOf({ file, block }: Rule, node: ElementNode): ElementNode {
  const key = `${OWN_CLASS}${block.start}`;
  let at = isClassList(block) && reachesOut(node.tree.scope.analysis, block) ? node.parent : undefined;
  while (at && !at.localKeys.get(file)?.has(key)) at = at.parent;
  return at ?? node;
}

/** A recipe selects once for each call, which chooses its arms. A styled component comes after the one that it extends. */
function sharedMatches(rule: Rule, node: ElementNode, required: readonly Requirement[]): Match[] {
  const { tree, styledAs } = node;
  const carrier = carrierOf(rule, node);
  const calls = carrier.recipes.filter(({ file, list }) => file === rule.file && list.start === rule.block.start);
  if (calls.length > 0)
    return calls.map(({ chooser, when }) =>
      matchOf(rule, tree.scope, [...required, ...inBranches(when)], chooser, carrier),
    );
  const source = carrier.sources.find(({ file, index }) => file === rule.file && index === rule.block.element);
  const match = matchOf(rule, tree.scope, required, source?.caller, carrier);
  const depth = styledAs.findIndex(
    ({ file, key }) => file === rule.file && rule.alternative.subject.keys.includes(key),
  );
  return [depth > 0 ? { ...match, order: AFTER_ALL_FILES + depth } : match];
}

function keysToLookUp(node: ElementNode, entry: Entry): string[] {
  const keys = ["*", node.is.tag, ...node.keys.keys()];
  // The browser has many more pseudo-elements, whose rules are judged by themselves.
  if (node.is.element) keys.push("::before", "::after", "::placeholder");
  for (const local of node.localKeys.values()) keys.push(...local.keys());
  if (node.isRoot) keys.push(...themeKeysIn(node.tree.scope.analysis, entry));
  const isUnfollowed = node.is.element !== undefined && node.is.tag === "";
  if (node.isRoot || isUnfollowed || Object.keys(node.attributes).some(isDataAttribute)) keys.push(WITH_DATA);
  return unique(keys);
}

export function isTooLarge({ effort }: Scope): boolean {
  return effort.steps > MOST_PAIRS;
}

/** Starts a tree. `around` are the keys of the page that it is taken to be in. */
export function newTree(scope: Scope, around: Iterable<string> = []): Tree {
  const { analysis, entry, effort } = scope;
  const keys = new Set(around);
  const candidates = memoize((home: SourceFile | undefined) =>
    memoize((key: string) => rulesFor(analysis, entry, home, key, keys)),
  );
  const match = (node: ElementNode): Match[] => {
    const matches = ownMatches(node);
    const wanted = keysToLookUp(node, entry);
    for (const home of isTooLarge(scope) ? [] : [undefined, ...node.sheets]) {
      for (const key of wanted) {
        for (const rule of candidates(home)(key)) {
          const required = ruleMatches(rule, node);
          if (required) matches.push(...sharedMatches(rule, node, required));
          // A match is kept, sorted and cascaded, which costs as much as many tries.
          effort.steps += required ? 10 : 1;
        }
      }
    }
    return matches.sort(compareMatches);
  };
  return { scope, keys, match, resting: new Map() };
}

/** Whether a block comes to an element from inside a component that was followed, and not from the element's own tag. */
export function isFollowed(match: Match, node: ElementNode): boolean {
  if (!match.caller) return false;
  const { is, tree, recipes } = match.carrier ?? node;
  const called = recipes.find(({ chooser }) => chooser === match.caller)?.source;
  const { file, index = -1 } = called ?? { file: match.file, index: match.block.element };
  return file !== tree.scope.file || file.facts.elements[index]?.start !== is.element?.start;
}
