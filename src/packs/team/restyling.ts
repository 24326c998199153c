import { append } from "../../model/collections.ts";
import { type Block, OWN_CLASS, type Span } from "../../model/facts.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import type { PlacedBlock } from "../../semantic/declarations.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { importedBy } from "../../semantic/graph/imports.ts";
import { componentOf } from "../../semantic/scripts/components.ts";
import { blocksIn } from "../../semantic/tailwind/blocks.ts";
import { alternativesOf } from "../../syntax/values/selector.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { isAmong } from "./names.ts";

/** Styles that a file gives a component. */
export interface Restyling extends PlacedBlock {
  readonly component: string;
  /** The class that brings them, where they are written in a rule elsewhere. */
  readonly by?: Span & { readonly name: string; readonly anchor: string };
}

const STYLED = /^styled\(\s*([\w.]+)/;

/** By attribute, utility class, a class of a stylesheet, `styled(Component)`, or a rule for a custom element's tag. */
export function* restylingsIn(analysis: Analysis, file: SourceFile, patterns: readonly string[]): Generator<Restyling> {
  const { elements, classLists, links } = file.facts;
  const isListed = (tag: string | undefined): tag is string => {
    if (!tag) return false;
    // `button` is native, and `my-button` is how a template may spell `MyButton`.
    if (/^[a-z]/.test(tag) && !tag.includes("."))
      return (
        tag.includes("-") &&
        isAmong(
          tag,
          patterns.map((each) => each.split("*").map(kebab).join("*")),
        )
      );
    const imported = links.map(({ imports }) => (Object.hasOwn(imports, tag) ? imports[tag]?.name : undefined));
    return [tag, kebab(tag), ...imported, componentOf(analysis, file, tag)?.name].some(
      (name) => name && isAmong(name, patterns),
    );
  };
  for (const block of blocksIn(analysis, file)) {
    const component = tagsStyledBy(block, file).find(isListed);
    if (component) yield { file, block, component };
  }
  for (const { owner, classes, moduleClasses } of classLists) {
    const component = elements[owner.element ?? -1]?.tag;
    if (!isListed(component)) continue;
    for (const use of [...classes, ...moduleClasses]) {
      const sheet =
        "specifier" in use
          ? importedBy(analysis, file, { specifier: String(use.specifier), kind: "style" })
          : undefined;
      const applies = (rule: PlacedBlock): boolean =>
        sheet
          ? sheet.state === "found" && sheet.value === rule.file
          : rule.file === file ||
            (!rule.block.scoped && entriesOf(analysis, file).some((entry) => entry.load(rule.file)));
      for (const rule of rulesByClass(analysis).get(use.name)?.filter(applies) ?? [])
        yield { ...rule, component, by: { ...use, anchor: owner.anchor } };
    }
  }
}

/** The tags whose own look a block sets. One that styles their children sets none. */
function tagsStyledBy({ selectors, element, kind }: Block, { facts, text }: SourceFile): (string | undefined)[] {
  if (kind !== "style") return [];
  return selectors.flatMap(alternativesOf).map(({ subject: { tag, keys } }) => {
    const start = ownerOffset(keys);
    if (start === undefined) return tag;
    return facts.elements[element ?? -1]?.tag ?? STYLED.exec(text.slice(start, start + 200))?.[1];
  });
}

/** The product's rules that one class is enough to match, in some state. */
const rulesByClass = query((analysis) => {
  const rules = new Map<string, PlacedBlock[]>();
  for (const file of analysis.files.filter(isProduct)) {
    for (const block of blocksIn(analysis, file).filter(
      ({ kind, element }) => kind === "style" && element === undefined,
    )) {
      for (const { compounds, subject } of block.selectors.flatMap(alternativesOf)) {
        const [key, other] = subject.keys;
        if (compounds.length === 1 && key?.startsWith(".") && !other) append(rules, key.slice(1), { file, block });
      }
    }
  }
  return rules;
});

/** Where the element or styled component stands that a compound selects by its made-up class. */
export function ownerOffset(keys: readonly string[]): number | undefined {
  const own = keys.find((key) => key.startsWith(OWN_CLASS));
  return own === undefined ? undefined : Number(own.slice(OWN_CLASS.length));
}
