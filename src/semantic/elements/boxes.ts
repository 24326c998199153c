import { append, groupBy, memoize, memoizeWeakly } from "../../model/collections.ts";
import { type Block, type Element, OWN_CLASS } from "../../model/facts.ts";
import { alternativesOf } from "../../syntax/values/selector.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { carried } from "../carrying.ts";
import { declarationsByProperty, type Placed, type PlacedBlock } from "../declarations.ts";
import { themeInForce } from "../themes/themes.ts";
import { Box, type Declared, type Identity, type Match } from "./box.ts";
import { settersOf } from "./longhands.ts";
import { matcherFor, NO_STATES, OWN_SELECTOR, ownMatch, statesOf } from "./matches.ts";
import { conditionsHold } from "./matching.ts";
import { reachesOut, type Scope, scopesOf } from "./scope.ts";

/** The elements of one file, in source order. */
export interface Markup {
  readonly scope: Scope;
  readonly boxes: readonly Box[];
  /** It has no boxes, since matching them would pass `MOST_PAIRS`. */
  readonly isTooLarge: boolean;
}

/** The `html` and `body` that the file's content is taken to be in. */
const assumedBody = memoizeWeakly((scope: Scope): Box => {
  const classes = scope.theme === "dark" ? ["dark"] : [];
  const html = new Box({ tag: "html", classes, label: "<html>" }, undefined, scope);
  const body = new Box({ tag: "body", classes: [], label: "<body>" }, html, scope);
  const match = matcherFor(scope, new Set(classes));
  for (const box of [html, body]) match(box, []);
  return body;
});

/** Files that share their stylesheets share that page too. */
const sharedBodies = query(() => new Map<unknown, Box>());

function bodyFor(scope: Scope, analysis: Analysis): Box {
  const [common, own] = scope.rules;
  if (scope.isPage || own?.get("html") || own?.get("body") || own?.get("*")) return assumedBody(scope);
  const body = sharedBodies(analysis).get(common) ?? assumedBody(scope);
  sharedBodies(analysis).set(common, body);
  return body;
}

function identityOf(element: Element, styled: ReadonlyMap<string, RegExpExecArray>): Identity {
  const { tag: written, classes } = element;
  const own = styled.get(written);
  const { tag, label } = readTag(written);
  return { tag: tag ?? own?.[1] ?? "", classes, element, styledAs: own?.[2], label };
}

/** `<motion.div>` is a `div`. */
const readTag = memoize((written: string) => ({
  tag: /^(?:motion\.|m\.)?([a-z][a-zA-Z\d-]*)$/.exec(written)?.[1],
  label: `<${written}>`,
}));

/** A script holds many trees. A root that follows a tag is in the same one, since only a fragment holds it. */
function startsTree({ start }: Element, { format, text }: SourceFile): boolean {
  return (
    format.reader === "script" &&
    !/(?<![=<])>\s*(\{\/\*.*\*\/\}\s*)?$/.test(text.slice(Math.max(0, start - 200), start))
  );
}

const carriedMarkup = carried<Markup>();

function markupIn(file: SourceFile, analysis: Analysis): Markup {
  const scope = scopesOf(analysis)(file);
  const page = bodyFor(scope, analysis);
  return carriedMarkup(analysis, file, [scope, page], () => readMarkup(scope, page));
}

function readMarkup(scope: Scope, page: Box): Markup {
  const { file } = scope;
  const { elements, blocks } = file.facts;
  const styled = new Map<string, RegExpExecArray>();
  const own = new Map<number, Match[]>();
  for (const block of blocks) {
    const [selector = ""] = block.selectors;
    if (block.element === undefined) {
      const parts = OWN_SELECTOR.exec(selector);
      if (parts) styled.set(block.label, parts);
    } else if (!reachesOut(block)) append(own, block.element, ownMatch(file, block, scope.theme));
  }
  const hasBody = elements.some(({ tag }) => tag === "body");
  const boxes: Box[] = [];
  let lastRoot: Box | undefined;
  for (const element of elements) {
    const parent = boxes[element.parent];
    // HTML may leave out the tags of both `html` and `body`.
    const above =
      element.tag === "body"
        ? (parent ?? page.parent)
        : parent && (hasBody || parent.is.tag !== "html")
          ? parent
          : page;
    const box = new Box(identityOf(element, styled), element.tag === "html" ? undefined : above, scope);
    box.previous = parent ? parent.children.at(-1) : startsTree(element, file) ? undefined : lastRoot;
    if (parent) parent.children.push(box);
    else lastRoot = box;
    boxes.push(box);
  }
  const classes = new Set(["dark"]);
  for (const element of elements) for (const name of element.classes) classes.add(name);
  const match = matcherFor(scope, classes);
  const isTooLarge = !boxes.every((box, index) => match(box, own.get(index) ?? []));
  return { scope, boxes: isTooLarge ? [] : boxes, isTooLarge };
}

const allMarkup = query((analysis: Analysis): readonly Markup[] =>
  analysis.files
    .filter((file) => isProduct(file) && file.facts.elements.length > 0)
    .map((file) => markupIn(file, analysis)),
);

/** The markup that the run judges. */
export const markupOf = query((analysis: Analysis): readonly Markup[] =>
  allMarkup(analysis).filter(({ scope }) => scope.file.role === "judged"),
);

const selectedByBlock = query((analysis: Analysis) => {
  const selected = new Map<Block, (readonly [Box, Match])[]>();
  for (const { boxes } of allMarkup(analysis))
    for (const box of boxes) for (const match of box.matches) append(selected, match.block, [box, match] as const);
  return selected;
});

const blocksBySelector = memoizeWeakly(({ facts }: SourceFile) =>
  groupBy(
    facts.blocks.filter(({ conditions }) => conditions.length === 0 || conditionsHold(conditions, "")),
    ({ selectors }) => (selectors.length === 1 ? selectors[0] : selectors.join()),
  ),
);
/** A selector that is written this often in one file is not one component's. */
const MOST_NAMESAKES = 20;

function ruleBoxIn(placed: PlacedBlock, analysis: Analysis): Box {
  const scope = scopesOf(analysis)(placed.file);
  // The page's own variables are those of its default theme.
  const page = (themeInForce(placed.block) || scope.theme) === scope.theme ? bodyFor(scope, analysis) : undefined;
  return carriedBoxes(analysis, placed.block, [scope, page], () => ruleBox(placed, scope, page));
}

/** The box of a rule that selects nothing in the markup: it has that rule, over those for the same selector at rest. */
function ruleBox({ file, block }: PlacedBlock, common: Scope, parent: Box | undefined): Box {
  const theme = themeInForce(block) || common.theme;
  const [alternative] = block.kind === "keyframe" ? [] : alternativesOf(block.selectors[0] ?? "");
  const { tag = "", keys = [], pseudoElement } = alternative?.subject ?? {};
  const states = alternative ? statesOf(alternative) : NO_STATES;
  const asMatch = (each: Block, order: number): Match => ({
    file,
    block: each,
    states,
    pseudoElement,
    holds: true,
    rank: 0,
    order,
  });
  const atRest = block.selectors.join().replace(/:(hover|focus(-visible|-within)?|active)\b/g, "");
  const namesakes = block.kind === "style" ? (blocksBySelector(file).get(atRest) ?? []) : [];
  const via = asMatch(block, 1);
  const classes = keys.flatMap((key) => (key.startsWith(".") && !key.startsWith(OWN_CLASS) ? [key.slice(1)] : []));
  const is = { tag: keys.includes(":root") ? "html" : tag, classes, label: block.label };
  const box = new Box(is, parent, theme === common.theme ? common : { ...common, theme }, via);
  box.matches = [
    ...namesakes
      .slice(0, MOST_NAMESAKES)
      .filter((each) => each !== block)
      .map((each) => asMatch(each, 0)),
    via,
  ];
  return box;
}

const carriedBoxes = carried<Box>();
const boxesByBlock = query(() => new Map<Block, readonly Box[]>());

/** The elements that a block styles, each as it is when the block applies; or else the rule by itself. */
export function boxesOf(placed: PlacedBlock, analysis: Analysis): readonly Box[] {
  const known = boxesByBlock(analysis).get(placed.block);
  if (known) return known;
  const selected = selectedByBlock(analysis).get(placed.block);
  const boxes = selected?.map(([box, match]) => box.under(match)) ?? [ruleBoxIn(placed, analysis)];
  boxesByBlock(analysis).set(placed.block, boxes);
  return boxes;
}

/** The judged declarations that can set a longhand. */
export function declarationsSetting(analysis: Analysis, longhand: string): Placed[] {
  return ([] as Placed[])
    .concat(...[...settersOf(longhand).keys()].map((property) => declarationsByProperty(analysis).get(property) ?? []))
    .filter(({ block }) => block.kind !== "descriptors");
}

/**
 * Each box on which a judged declaration wins the longhand. `mayMatter` sees the value as it is written, so that
 * most declarations are passed over before any box is styled.
 */
export function* boxesSetting(
  analysis: Analysis,
  longhand: string,
  mayMatter: (placed: Placed) => boolean,
): Generator<readonly [Box, Declared]> {
  for (const placed of declarationsSetting(analysis, longhand)) {
    if (!mayMatter(placed)) continue;
    for (const box of boxesOf(placed, analysis)) {
      const declared = box.get(longhand);
      if (declared?.declaration === placed.declaration) yield [box, declared];
    }
  }
}
