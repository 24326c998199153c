import { OWN_CLASS } from "../../model/facts.ts";
import { type Alternative, ANY, type Compound } from "../../syntax/values/selector.ts";
import type { Analysis } from "../analysis.ts";
import type { PlacedBlock } from "../declarations.ts";
import { type Box, boxAt } from "./box.ts";
import { assumedBodyOf } from "./markup.ts";
import { matchOf, newTree } from "./matches.ts";
import { selectorMatches } from "./matching.ts";
import { ElementNode } from "./node.ts";
import type { Rule } from "./rule-index.ts";
import { type Scope, scopeOf } from "./scope.ts";

const ANY_ELEMENT: Alternative = { compounds: [ANY], subject: ANY, specificity: 0 };
const ATTRIBUTE = /^\[([\w:-]+)(?:=(.*))?\]$/s;

/** `html` or `body` for a compound that means the page: one that names its root, or nothing but a theme. */
function rootTagOf({ tag, keys }: Compound, { switchedOn }: Scope): string | undefined {
  if (tag === "html" || tag === "body") return tag;
  const isTheme = tag === undefined && keys.length > 0 && keys.every(switchedOn);
  return keys.includes(":root") || isTheme ? "html" : undefined;
}

/** The least markup that a selector selects. */
function describe({ compounds, subject }: Alternative, scope: Scope): ElementNode {
  const page = assumedBodyOf(scope.analysis, scope);
  const tree = newTree(scope, page.tree.keys);
  let last: ElementNode | undefined;
  for (const compound of compounds) {
    const rootTag = rootTagOf(compound, scope);
    const keys = compound.keys.filter((key) => key !== ":root" && !(rootTag && scope.switchedOn(key)));
    if (rootTag && keys.length === 0 && compound !== subject) continue;
    const isSibling = compound.combinator === "+" || compound.combinator === "~";
    let parent = (isSibling ? last?.parent : last) ?? (rootTag ? page.parent : page);
    if (!rootTag && parent?.is.tag === "html") parent = new ElementNode(page.is, parent, tree);
    const classes = keys.filter((key) => key.startsWith(".") && !key.startsWith(OWN_CLASS)).map((key) => key.slice(1));
    const tag = rootTag ?? compound.tag ?? "";
    const node = new ElementNode(
      { tag, classes, label: tag + keys.join("") },
      tag === "html" ? undefined : parent,
      tree,
    );
    for (const key of keys) node.addKey(key, [], key.startsWith(OWN_CLASS) ? scope.file : undefined);
    if (compound.pseudoElement) node.addKey(`::${compound.pseudoElement}`);
    const attributes = keys.map((key) => ATTRIBUTE.exec(key)).filter((parts) => parts !== null);
    node.attributes = Object.fromEntries(attributes.map(([, name, value = ""]) => [name, value]));
    node.isOpaque = true;
    // A recipe's later classes are meant to replace its earlier ones, and whoever uses it as a rule merges them.
    if (keys.some((key) => key.startsWith(OWN_CLASS))) node.mergesFrom = 0;
    node.previous = isSibling ? last : undefined;
    if (parent?.tree === tree) parent.children.push(node);
    last = node;
  }
  return last ?? page;
}

/** An element that a rule selects, known from its selector alone, as it is when the rule applies. */
export function describedBy(analysis: Analysis, placed: PlacedBlock | Rule): Box {
  const scope = scopeOf(analysis, placed.file);
  const rule = "alternative" in placed ? placed : { ...placed, selector: "", alternative: ANY_ELEMENT };
  const { file, block, alternative } = rule;
  const node = describe(alternative, scope);
  const indexed = node.matches.findLast((match) => match.block === block && match.alternative === alternative);
  // A mixin or a keyframe is in no cascade, and is judged as if it won.
  const required =
    selectorMatches(alternative.compounds, node, file) ??
    alternative.compounds.flatMap(({ keys }) => keys.flatMap((key) => scope.switchedOn(key) ?? []));
  return boxAt(node).under(indexed ?? { ...matchOf(rule, scope, required), isInline: true });
}
