import { append, memoize } from "../../model/collections.ts";
import { type Block, OWN_CLASS } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { decodeEscapes } from "../../syntax/values/scanner.ts";
import { type Alternative, alternativesOf, DEEP_COMBINATOR } from "../../syntax/values/selector.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { type Analysis, query, sharedQuery } from "../analysis.ts";
import type { PlacedBlock } from "../declarations.ts";
import type { Entry } from "../graph/entries.ts";
import { importersIn } from "../graph/module-graph.ts";
import { isLayoutOfViews, isLoose, isPlainHtml, pagesLoading } from "../graph/pages.ts";
import { viewsIn } from "../graph/views.ts";
import { blocksIn } from "../tailwind/blocks.ts";
import { choiceOf } from "../themes/skins.ts";
import { isDrawnElsewhere } from "./elsewhere.ts";
import { scopeOf, settingOf } from "./scope.ts";

/** One selector of a block. It is not parsed until some element has its key. */
interface Indexed extends PlacedBlock {
  readonly selector: string;
}

/** One way in which a block selects elements. */
export interface Rule extends Indexed {
  readonly alternative: Alternative;
}

/** The rules whose subject has one key. */
interface Bucket {
  readonly plain: readonly Rule[];
  /** By a further class or id that some element of the tree must have. */
  readonly anchored: ReadonlyMap<string, readonly Rule[]>;
}

/** The key of the rules whose subject has no name, but a `data-` or `aria-` attribute. Themes bring hundreds. */
export const WITH_DATA = "[data]";

export function isDataAttribute(name: string): boolean {
  return name.startsWith("data-") || name.startsWith("aria-");
}

export const ENCLOSED = /\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]/g;
const NAME = /[.#](?:[\w\u0080-\uffff-]|\\.)+/g;

/** A Sass placeholder selects as the classes that extend it do. */
export const parseSelector = sharedQuery((selector: string): readonly Alternative[] =>
  alternativesOf(selector.replace(/%(?=[a-z_])/gi, ".")),
);

export function rulesOf(analysis: Analysis, { file, block }: PlacedBlock): Rule[] {
  return block.selectors.flatMap((selector) =>
    parseSelector(analysis, selector).map((alternative) => ({ file, block, selector, alternative })),
  );
}

/** How a message names the rule. */
export function labelOf({ block, selector }: Indexed): string {
  return selector.includes(OWN_CLASS) ? block.label : selector;
}

/** As `[&_svg]:size-4` does: the element that carries the block is not the one that it styles. */
export function reachesOut(analysis: Analysis, { selectors: [selector = ""] }: Block): boolean {
  if (!/[ >+~]/.test(selector)) return false;
  const alternatives = parseSelector(analysis, withBareOwnClass(selector));
  return alternatives.some(({ subject }) => !subject.keys.includes(OWN_CLASS));
}

/** Without its tag and offset, one parse of a selector serves every element that carries it. */
export function withBareOwnClass(selector: string): string {
  return selector.replace(/(?:(?<![\w.#:-])[a-z][\w-]*)?\.\ue001\d+/g, OWN_CLASS);
}

/** What the subject must have: a class, an id, a tag, a pseudo-element, or `*`. The last name is as a rule the rarest. */
function keyOf(selector: string): string {
  const flat = selector.replace(/\\./g, "__").replace(ENCLOSED, (enclosed) => "|".repeat(enclosed.length));
  if (/deep\|+$/.test(flat)) return "*";
  const start = flat.lastIndexOf(" ") + 1;
  const name = [...flat.slice(start).matchAll(NAME)].findLast(([text]) => text !== ".focus-visible");
  if (name) return decodeEscapes(selector.slice(start + name.index, start + name.index + name[0].length));
  if (flat.startsWith(":root", start)) return "html";
  return /^[a-z][\w-]*|(?<=^\*?)::[\w-]+$/i.exec(flat.slice(start))?.[0].toLowerCase() ?? "*";
}

/** Its subject may be in any file. */
export const LEAVES_SCOPE = new RegExp(
  String.raw`:global\((?:[^()]|\([^()]*\))*\)(::?[\w-]+(\([^()]*\))?)*$|:global(?!\()|::?(v-)?deep\(|${DEEP_COMBINATOR.source}`,
);

/** Whether a framework rewrites its selectors, so that they select only the markup of its own component. */
function isScoped(analysis: Analysis, { file, block }: PlacedBlock): boolean {
  return block.scoped || viewsIn(analysis).encapsulated.has(file);
}

/** Whether a block reaches only the elements of its own file, and those that name the file. */
export function isLocal(analysis: Analysis, { file, block }: PlacedBlock): boolean {
  return (
    (isScoped(analysis, { file, block }) && !block.selectors.some((selector) => LEAVES_SCOPE.test(selector))) ||
    block.selectors.some((selector) => selector.includes(OWN_CLASS)) ||
    isDrawnElsewhere(analysis, file) ||
    (isPlainHtml(file) && scopeOf(analysis, file).isPage && !isLayoutOfViews(analysis, file))
  );
}

/** Under a file, its local rules; under none, the rules that every file shares. */
const indexOf = query((analysis, home: SourceFile | undefined): ReadonlyMap<string, readonly Indexed[]> => {
  const index = new Map<string, Indexed[]>();
  for (const file of home ? [home] : analysis.files.filter(({ role }) => role !== "test")) {
    for (const block of blocksIn(analysis, file)) {
      if (block.kind !== "style" || block.declarations.length === 0) continue;
      // An element's own blocks are attached to it directly.
      if (block.element !== undefined && !(home && reachesOut(analysis, block))) continue;
      if (isLocal(analysis, { file, block }) !== (home !== undefined)) continue;
      // The root's own variables are the theme's, and bindings resolve those.
      const isTokens = block.declarations.every(({ property }) => isCustom(property));
      for (const selector of block.selectors) {
        const key = keyOf(selector);
        // Two names that an expression completes need not be one name.
        if (!(isTokens && /^(:root|html)$/.test(selector)) && !key.includes(HOLE))
          append(index, key, { file, block, selector });
      }
    }
  }
  return index;
});

function isLoaded(analysis: Analysis, entry: Entry, file: SourceFile): boolean {
  const load = entry.load(file);
  if (!load || load.when === "always" || load.root.path === entry.name) return load !== undefined;
  // A page that takes in no other markup keeps its stylesheets to itself.
  if (!isLoose(analysis, file) && pagesLoading(analysis, file).every(({ kind }) => kind === "static")) return false;
  // Build output repeats its sources, and a stale copy would stand in for a rule that was deleted.
  // A library's sheet that nothing names is as a rule for the vendor's own pages.
  const isCopied =
    file.role === "vendored" ||
    (file.role === "generated" && /[.-]min\.css$/.test(file.path) && file.text.startsWith("/*!"));
  return isCopied ? importersIn(analysis).has(file) : file.role !== "generated";
}

function bucketOf(analysis: Analysis, entry: Entry, home: SourceFile | undefined, key: string): Bucket {
  const { switchedOn } = settingOf(analysis, entry);
  const isAnchor = (name: string): boolean => name !== key && /^[.#]/.test(name) && !switchedOn(name);
  const plain: Rule[] = [];
  const anchored = new Map<string, Rule[]>();
  const indexed = key === WITH_DATA ? "*" : key;
  for (const { file, block, selector } of indexOf(analysis, home).get(indexed) ?? []) {
    if (!home && !isLoaded(analysis, entry, file)) continue;
    for (const alternative of parseSelector(analysis, selector)) {
      const needsData = alternative.subject.keys.some((each) => each[0] === "[" && isDataAttribute(each.slice(1)));
      if (indexed === "*" && needsData !== (key === WITH_DATA)) continue;
      const rule = { file, block, selector, alternative };
      const anchor = alternative.compounds.flatMap(({ keys }) => keys).findLast(isAnchor);
      if (anchor) append(anchored, anchor, rule);
      else plain.push(rule);
    }
  }
  return { plain, anchored };
}

const bucketsIn = query((analysis, entry: Entry) =>
  memoize((home: SourceFile | undefined) => memoize((key: string) => bucketOf(analysis, entry, home, key))),
);

/** The rules of an entry, or those local to `home`, that may select an element with a key in a tree with these keys. */
export function rulesFor(
  analysis: Analysis,
  entry: Entry,
  home: SourceFile | undefined,
  key: string,
  inTree: ReadonlySet<string>,
): readonly Rule[] {
  if (!indexOf(analysis, home).has(key === WITH_DATA ? "*" : key)) return [];
  const { plain, anchored } = bucketsIn(analysis, entry)(home)(key);
  if (anchored.size === 0) return plain;
  const anchors = anchored.size < inTree.size ? [...anchored.keys()].filter((each) => inTree.has(each)) : [...inTree];
  return plain.concat(anchors.flatMap((anchor) => anchored.get(anchor) ?? []));
}

/** The files whose imports lead to a rule that gives `body` a ground in every theme. */
export const rootsPaintingBody = query((analysis, entry: Entry): ReadonlySet<SourceFile> => {
  const painting = (indexOf(analysis, undefined).get("body") ?? []).filter(
    ({ file, block, selector }) =>
      selector === "body" &&
      isProduct(file) &&
      block.conditions.length === 0 &&
      !choiceOf(analysis, file) &&
      block.declarations.some(({ property }) => property.startsWith("background")),
  );
  return new Set(painting.flatMap(({ file }) => entry.load(file)?.root ?? []));
});

/** Whether a shared rule, or one of the file's own, has this class in its subject. */
export function isStyledClass(analysis: Analysis, file: SourceFile | undefined, name: string): boolean {
  return indexOf(analysis, undefined).has(`.${name}`) || indexOf(analysis, file).has(`.${name}`);
}

/** The keys under which shared rules are indexed and that switch a theme, which the root may therefore have. */
export const themeKeysIn = query((analysis, entry: Entry): readonly string[] =>
  settingOf(analysis, entry).environments.flatMap(({ theme }) =>
    theme.activations.flatMap((activation) => (activation.by === "selector" ? activation.keys : [])),
  ),
);
