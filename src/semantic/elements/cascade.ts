import { groupBy, memoize } from "../../model/collections.ts";
import type { Block, Branch, Declaration } from "../../model/facts.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";
import { includedBy } from "../bindings/preprocessor/variables.ts";
import type { Placed } from "../declarations.ts";
import { areOrdered } from "../graph/loads.ts";
import { mayStandAlone } from "../graph/pages.ts";
import { straySheets } from "../graph/stray-sheets.ts";
import { interpolatedBy } from "../scripts/mixins.ts";
import { UNSTAGED, UTILITIES_STAGE } from "../tailwind/stages.ts";
import { type Dependence, ON_NOTHING } from "../themes/dependence.ts";
import { settersOf } from "./longhands.ts";
import type { Match } from "./matches.ts";
import { isClassList, isFollowed } from "./matches.ts";
import { afterMerging } from "./merging.ts";
import type { ElementNode } from "./node.ts";
import { holdsFor } from "./props.ts";
import type { Scope } from "./scope.ts";
import { inBranches, type Requirement, type Situation } from "./situation.ts";

/** A declaration that may set a longhand of an element. */
export interface Contender extends Placed {
  readonly match: Match;
  readonly requirements: readonly Requirement[];
  /** Where it, or the mixin or `@apply` that brings it, stands in its file. A class stands nowhere. */
  readonly at: number;
  /** Among the utilities of the element, or of one `@apply`. */
  readonly order: number;
}

/** How far an answer can be relied on. */
export interface Standing {
  /** The browser comes to the same answer. Otherwise it is the likeliest, and nothing may block on it. */
  readonly certain: boolean;
  /** What another theme must differ in for it to be another there. */
  readonly dependence: Dependence;
  /** A condition in the markup that it depends on, and that the situation leaves open. */
  readonly undecided: Branch["test"] | undefined;
}

export interface Cascaded extends Standing {
  readonly winner: Contender | undefined;
}

export const SETTLED: Standing = { certain: true, dependence: ON_NOTHING, undecided: undefined };
export const GUESSED: Standing = { ...SETTLED, certain: false };
const NOTHING: Cascaded = { ...SETTLED, winner: undefined };

/** The standing of an answer that rests on two others. It is the first itself where the second adds nothing, so do not spread it. */
export function jointly(a: Standing, b: Standing): Standing {
  const certain = a.certain && b.certain;
  const dependence = b.dependence === ON_NOTHING ? a.dependence : a.dependence | b.dependence;
  const undecided = a.undecided ?? b.undecided;
  const isSame = certain === a.certain && dependence === a.dependence && undecided === a.undecided;
  return isSame ? a : { certain, dependence, undecided };
}

/** A declaration of a block, or one that a mixin brings to it. `at` is its place in the block. */
interface Member extends Placed {
  readonly at: number;
}

const NO_MEMBERS: readonly Member[] = [];

const membersIn = query((analysis, file: SourceFile) =>
  memoize((block: Block): ReadonlyMap<string, readonly Member[]> => {
    const members = block.declarations.flatMap((declaration): Member[] => {
      const placed = { file, block, declaration };
      const { own, isWhole } = interpolatedBy(analysis, placed) ?? includedBy(analysis, placed);
      return [...own, ...(isWhole ? [] : [placed])].map((each) => ({
        ...each,
        at: declaration.appliedAt ?? declaration.start,
      }));
    });
    return groupBy(members, ({ declaration }) => declaration.property);
  }),
);

/** A prop that the caller writes out settles a condition. Any other is open on the element's own tag, and unknown inside a component. */
function branchRequirements({ when = [] }: Declaration, match: Match, node: ElementNode): Requirement[] {
  const { caller } = match;
  if (!caller) return inBranches(when);
  return when.flatMap((branch): Requirement[] => {
    const [holds, text] = [holdsFor(caller, branch), `${branch.test} is ${branch.arm}`];
    if (holds === undefined) return isFollowed(match, node) ? [{ kind: "unknown", text }] : inBranches([branch]);
    return holds ? [] : [{ kind: "unmet", text }];
  });
}

/** CSS Cascade 5 §6.1, up to the order of appearance. Importance turns the order of layers round. */
function compareRanks(
  { match: a, declaration: { important } }: Contender,
  { match: b, declaration }: Contender,
): number {
  return (
    Number(important) - Number(declaration.important) ||
    Number(a.isInline) - Number(b.isInline) ||
    (important ? b.layer - a.layer : a.layer - b.layer) ||
    a.specificity - b.specificity
  );
}

/** The declarations of these matches that can set a longhand, strongest first. */
export function contendersAmong(
  matches: readonly Match[],
  longhand: string,
  pseudoElement: string | undefined,
  node: ElementNode,
): Contender[] {
  const { analysis } = node.tree.scope;
  const setters = isCustom(longhand) ? [longhand] : settersOf(analysis, longhand);
  const found: Contender[] = [];
  for (const match of matches) {
    if (match.pseudoElement !== pseudoElement) continue;
    const members = membersIn(analysis, match.file)(match.block);
    for (const property of setters) {
      for (const { file, block, declaration, at } of members.get(property) ?? NO_MEMBERS) {
        const requirements = declaration.when
          ? [...match.requirements, ...branchRequirements(declaration, match, node)]
          : match.requirements;
        const { utility } = declaration;
        const isListed = utility !== undefined && isClassList(block);
        found.push({
          file,
          block,
          declaration,
          match,
          requirements,
          at: isListed ? 0 : at,
          order: utility?.order ?? 0,
        });
      }
    }
  }
  if (found.length < 2) return found;
  const byCarrier = groupBy(found, ({ match }) => match.carrier ?? node);
  const merged = [...byCarrier].flatMap(([carrier, own]) =>
    carrier.mergesFrom === undefined ? own : afterMerging(own, carrier),
  );
  // The sort is stable, so of the declarations that one class makes the last stays the strongest.
  return merged.sort((a, b) => compareRanks(a, b) || comparePlaces(a, b)).reverse();
}

function comparePlaces(a: Contender, b: Contender): number {
  return a.match.stage - b.match.stage || a.match.order - b.match.order || a.at - b.at || a.order - b.order;
}

/** Whether source shows which of two declarations of equal rank comes later. */
function isOrderKnown(a: Contender, b: Contender, { entry }: Scope): boolean {
  const isUtility = ({ block, declaration }: Contender): boolean =>
    isClassList(block) && declaration.utility !== undefined;
  const [first, second] = [a.match, b.match];
  if (isUtility(a) || isUtility(b)) return (isUtility(a) && isUtility(b)) || second.stage < UTILITIES_STAGE;
  if (first.file === second.file) return true;
  if (first.stage !== second.stage) return first.stage !== UNSTAGED;
  // A file is loaded after its imports, which says nothing of a block that stands above one.
  const isAboveImport = first.file.facts.imports.some(
    ({ kind, start }) => kind === "style" && start > first.block.start,
  );
  return !isAboveImport && areOrdered(entry.load(first.file), entry.load(second.file));
}

function mayNotBeLoaded(sheet: SourceFile, { analysis, file, entry, isPage }: Scope): boolean {
  if (sheet === file) return false;
  return (
    straySheets(analysis).has(sheet) ||
    (isPage && entry.load(sheet)?.when === "assumed" && mayStandAlone(analysis, file))
  );
}

export function cascade(contenders: readonly Contender[], situation: Situation, scope: Scope): Cascaded {
  if (contenders.length === 0) return NOTHING;
  let [certain, dependence] = [true, ON_NOTHING];
  let winner: Contender | undefined;
  for (const contender of contenders) {
    if (winner && compareRanks(winner, contender) !== 0) break;
    const answer = situation.meets(contender.requirements);
    for (const each of contender.requirements) if (each.kind === "theme") dependence |= each.dependence;
    if (answer === "no") continue;
    if (winner)
      certain &&= winner.declaration.value === contender.declaration.value || isOrderKnown(winner, contender, scope);
    else if (answer === "maybe") certain = false;
    else winner = contender;
  }
  if (winner && mayNotBeLoaded(winner.match.file, scope)) certain = false;
  const open = winner?.requirements.find((each) => each.kind === "branch" && !situation.isDecided(each));
  return { winner, certain, dependence, undecided: open?.kind === "branch" ? open.test : undefined };
}
