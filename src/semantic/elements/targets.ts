import { append, memoizeWeakly } from "../../model/collections.ts";
import { type Element, OWN_CLASS } from "../../model/facts.ts";
import { type Alternative, alternativesOf, type Compound, covers } from "../../syntax/values/selector.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import type { Analysis } from "../analysis.ts";
import type { PlacedBlock } from "../declarations.ts";
import { perCompany } from "../graph/packages.ts";

/** One way in which a block selects elements. */
export interface Target extends PlacedBlock, Alternative {
  readonly selector: string;
}

export interface PlacedElement {
  readonly file: SourceFile;
  readonly element: Element;
}

export function targetsOf({ file, block }: PlacedBlock): Target[] {
  return block.selectors.flatMap((selector) =>
    // A Sass placeholder selects as the classes that extend it do.
    alternativesOf(selector.replace(/%(?=[a-z_])/gi, ".")).map(({ compounds, subject, specificity }) => ({
      compounds,
      subject,
      specificity,
      file,
      block,
      selector,
    })),
  );
}

/** How a message names the target. */
export function labelOf({ block, selector }: Target): string {
  return selector.includes(OWN_CLASS) ? block.label : selector;
}

/** Whether the target's classes mean nothing outside its own file. */
export function isFileLocal({ block, compounds }: Target): boolean {
  return compounds.some(({ keys }) =>
    keys.some((key) => key.startsWith(OWN_CLASS) || (block.scoped && key.startsWith("."))),
  );
}

/** Whether the first target can select what the second does. */
export function shareNames(a: Target, b: Target): boolean {
  return a.file === b.file || !isFileLocal(a);
}

/** An element as the compound that selects exactly it. */
export const compoundOf: (element: Element) => Compound = memoizeWeakly(
  ({ tag, classes, attributes, start }: Element) => {
    const keys = [
      `${OWN_CLASS}${start}`,
      ...classes.map((name) => `.${name}`),
      ...(attributes.id ? [`#${attributes.id}`] : []),
      ...Object.entries(attributes).flatMap(([name, value]) => [`[${name}]`, `[${name}=${value}]`]),
    ];
    return {
      combinator: "",
      tag: /^[a-z][a-z\d-]*$/.test(tag) ? tag : undefined,
      keys,
      states: [],
      negated: [],
      pseudoElement: undefined,
    };
  },
);

export function ancestorsOf({ file, element }: PlacedElement): Element[] {
  const ancestors: Element[] = [];
  for (let at = file.facts.elements[element.parent]; at; at = file.facts.elements[at.parent]) ancestors.push(at);
  return ancestors;
}

function indexElements(files: readonly SourceFile[]): ReadonlyMap<string, readonly PlacedElement[]> {
  const index = new Map<string, PlacedElement[]>();
  for (const file of files.filter(isProduct)) {
    for (const element of file.facts.elements) {
      const placed = { file, element };
      const { id } = element.attributes;
      append(index, element.tag, placed);
      for (const name of element.classes) append(index, `.${name}`, placed);
      if (id) append(index, `#${id}`, placed);
    }
  }
  return index;
}

const elementsByKey = perCompany(({ files }) => indexElements(files));
const ownElementsByKey = memoizeWeakly((file: SourceFile) => indexElements([file]));

/** The elements in the project's markup that the target's subject selects. Its ancestors are not checked. */
export function elementsOf(analysis: Analysis, { file, block, subject }: Target): readonly PlacedElement[] {
  const own = file.facts.elements[block.element ?? -1];
  if (own && subject.keys.includes(`${OWN_CLASS}${own.start}`)) return [{ file, element: own }];
  const key = subject.keys.find((name) => /^[.#]/.test(name)) ?? subject.tag;
  const plain = { ...subject, keys: subject.keys.filter((name) => !name.startsWith(":")) };
  const candidates = (block.scoped ? ownElementsByKey(file) : elementsByKey(analysis, file)).get(key ?? "") ?? [];
  return candidates.filter((placed) => covers(plain, compoundOf(placed.element)));
}

/** Whether each of the `broad` compounds selects one of the `narrow` ones. */
export function coversEach(broad: readonly Compound[], narrow: readonly Compound[]): boolean {
  return broad.every((outer) => isWholePage(outer) || narrow.some((inner) => covers(outer, inner)));
}

function isWholePage({ tag, keys }: Compound): boolean {
  return (
    (tag === undefined || tag === "html" || tag === "body") &&
    keys.every((key) => /^(:root|:host|#(app|root)|\.js-focus-visible)$/.test(key))
  );
}
