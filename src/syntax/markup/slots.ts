import { CONTENT, type Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { addShown, type ElementDraft } from "../elements.ts";
import type { MarkupSyntax } from "./masking.ts";
import type { Tag } from "./tags.ts";

const NAMES_SLOT = /^(?:#|v-slot:)(.*)/;
const SNIPPET = /^\{(?:#snippet\s+(\w+)|\/snippet)/;
const RENDERS = /\{@render\s+(?:\w+\.)?(\w+)/g;
const PROPS_PATTERN = /\b(?:let|const) \{([^;]{1,2000}?)\}(?::[^=]{1,1000})?\s*= \$props\(/;

function isComponent(draft: ElementDraft | undefined): boolean {
  return draft !== undefined && /[A-Z-]/.test(draft.tag);
}

/** Which elements hold a component's content, which fill another's slots, and which takes its classes, as Vue's one root does. */
export function markSlots(drafts: readonly ElementDraft[], syntax: MarkupSyntax): void {
  for (const draft of drafts) {
    const { tag, attributes, parent } = draft;
    const holder = drafts[parent];
    if (holder && tag === "slot" && attributes.name === undefined) holder.slot = true;
    else if (holder && tag === "slot") addShown(holder, [attributes.name?.toLowerCase() ?? ""]);
    const directive = tag === "template" ? Object.keys(attributes).find((name) => NAMES_SLOT.test(name)) : undefined;
    const name = directive?.replace(NAMES_SLOT, "$1") ?? attributes.slot?.toLowerCase();
    if (name !== undefined && name !== "default" && isComponent(holder)) draft.handedAs = name;
  }
  const isRoot = ({ parent }: ElementDraft): boolean =>
    drafts[parent]?.tag === "template" && drafts[parent].parent === -1;
  const [root, other] = syntax === "vue" ? drafts.filter(isRoot) : [];
  if (root && !other) root.list.passesClass = true;
}

/** Svelte hands a component the snippets that stand in its tag. Any other is shown where it is rendered. */
export function markSnippets(
  drafts: readonly ElementDraft[],
  tags: readonly Tag[],
  expressions: readonly Span[],
  text: string,
): void {
  const open: { readonly name: string; readonly start: number }[] = [];
  let next = 0;
  for (const [index, draft] of drafts.entries()) {
    const { start, parent, texts } = tags[index] as Tag;
    for (let span = expressions[next]; span && span.start < start; span = expressions[++next]) {
      const [mark, name] = SNIPPET.exec(text.slice(span.start, span.end)) ?? [];
      if (name) open.push({ name, start: span.start });
      else if (mark) open.pop();
    }
    const rendered = texts.flatMap((each) => [...text.slice(each.start, each.end).matchAll(RENDERS)]);
    addShown(
      draft,
      rendered.map(([, name = HOLE]) => name),
    );
    const snippet = open.at(-1);
    if (!snippet || snippet.start < (tags[parent]?.start ?? -1)) continue;
    if (!isComponent(drafts[parent])) Object.assign(draft, { inProp: true, within: snippet.name });
    else if (snippet.name !== CONTENT) draft.handedAs = snippet.name.toLowerCase();
  }
}

/** What is left of Svelte's props holds the content and the classes that the component does not take out. */
export function markSpreads(drafts: readonly ElementDraft[], tags: readonly Tag[], text: string): void {
  const [, pattern = ""] = PROPS_PATTERN.exec(text) ?? [];
  const [, rest] = /\.\.\.(\w+)\s*$/.exec(pattern) ?? [];
  for (const [index, { start, end, contentEnd }] of rest ? tags.entries() : []) {
    const draft = drafts[index];
    if (!draft || !text.slice(start, end).includes(`{...${rest}}`)) continue;
    draft.slot ||= contentEnd <= end && !/\bchildren\b/.test(pattern);
    draft.list.passesClass ||= !/\bclass\b/.test(pattern);
  }
}
