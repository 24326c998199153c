import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { viewsIn } from "../graph/views.ts";
import { type Admits, type Outcome, selectorMatches } from "./matching.ts";
import type { ElementNode } from "./node.ts";
import { ENCLOSED, LEAVES_SCOPE, parseSelector, type Rule } from "./rule-index.ts";

/** All of it is outside the scope. */
function isGlobal(selector: string): boolean {
  if (!selector.startsWith(":")) return false;
  const compounds = selector.replace(ENCLOSED, "").split(/[ >+~]+/);
  return /^(::ng-deep|:global(?!\())/.test(selector) || compounds.every((each) => each.startsWith(":global"));
}

export function hasOwnModule({ text }: SourceFile): boolean {
  return /<style[^>]*\smodule[\s>]/.test(text);
}

/** A CSS module renames its classes, and marks no element. */
const marksElements = query((_analysis, file: SourceFile) => file.format.reader === "markup" && !hasOwnModule(file));

/** Vue, Svelte, Astro and Angular mark the elements that a component writes, and add that mark to its selectors. */
export function isMarked(analysis: Analysis, { file, block, selector }: Rule): boolean {
  const isScoped = block.scoped && marksElements(analysis, file);
  return (isScoped || viewsIn(analysis).encapsulated.has(file)) && !isGlobal(selector);
}

/** Vue and Astro also give the mark to the root of a component that the file renders. Svelte does not. */
function hasMarkOf(sheet: SourceFile, { sources, tree }: ElementNode): boolean {
  const { sheetsOf } = viewsIn(tree.scope.analysis);
  return sources.some(({ file, index }) =>
    file === sheet
      ? !(file.path.endsWith(".svelte") && /^[A-Z]/.test(file.facts.elements[index]?.tag ?? ""))
      : sheetsOf.get(file)?.includes(sheet),
  );
}

function isInsideMarked(sheet: SourceFile, node: ElementNode | undefined): boolean {
  let at = node;
  while (at && !hasMarkOf(sheet, at)) at = at.container;
  return at !== undefined;
}

/** Source does not show what its component is rendered in. */
function isUnplaced(node: ElementNode): boolean {
  let at = node;
  while (at.parent && !at.isRoot) at = at.parent;
  return at.is.element === undefined && !node.tree.scope.isPage;
}

/** A selector that leaves its scope at `exit` has the mark on the last part before that, or else on any element around. */
function deepMatches({ file, selector, alternative: { compounds } }: Rule, exit: number, node: ElementNode): Outcome {
  const inside = selector.slice(0, exit).replace(/[\s>+~]+$/, "");
  const { length } = (inside && parseSelector(node.tree.scope.analysis, inside)[0]?.compounds) || [];
  // Angular's host is above its template.
  const isOfHost = /:host\S*$/.test(inside);
  if (length > 0 && !isOfHost)
    return selectorMatches(
      compounds,
      node,
      file,
      (each, at) => at !== length - 1 || each.isRoot || hasMarkOf(file, each),
    );
  const admits: Admits = (each, at) => at !== length || isInsideMarked(file, isOfHost ? each : each.container);
  const required = selectorMatches(compounds, node, file, admits);
  return required ?? (isUnplaced(node) ? perhaps(selectorMatches(compounds, node, file), selector) : undefined);
}

function perhaps(required: Outcome, text: string): Outcome {
  return required && [...required, { kind: "unknown", text }];
}

/** What it takes for a rule to select an element once its framework has scoped it, or undefined when it cannot. */
export function ruleMatches(rule: Rule, node: ElementNode): Outcome {
  const [{ file, selector, alternative }, { analysis }] = [rule, node.tree.scope];
  const { compounds } = alternative;
  if (!node.is.element || !isMarked(analysis, rule)) return selectorMatches(compounds, node, file);
  if (selector.includes(":slotted("))
    return isInsideMarked(file, node.container) ? perhaps(selectorMatches(compounds, node, file), selector) : undefined;
  const exit = selector.search(LEAVES_SCOPE);
  if (exit !== -1) return deepMatches(rule, exit, node);
  // Vue marks only the subject of a selector, and the others each part that is not set free.
  const isEachMarked = !file.path.endsWith(".vue") && !/:(global|host)/.test(selector);
  const admits: Admits = (each) => each.isRoot || (each !== node && !isEachMarked) || hasMarkOf(file, each);
  return selectorMatches(compounds, node, file, admits);
}
