import { CONTENT, type Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { addShown, type ElementDraft } from "../elements.ts";
import type { MarkupSyntax } from "./masking.ts";
import type { Tag } from "./tags.ts";

const NAMES_SLOT = /^(?:#|v-slot:)(.*)/;
const SNIPPET = /^\{(?:#snippet\s+(\w+)|\/snippet)/;
const WHOLE_SNIPPET = /\{#snippet\s.*?(\{\/snippet|$)/gs;
const RENDERS = /\{@render\s+(?:\w+\.)?(\w+)/g;
const ASSIGNED = /\b\w+(?=\s?([-+|&?]{0,2}=(?![=>])|\+\+|--))/g;
const PROPS_PATTERN = /\b(?:let|const) \{([^;]{1,2000}?)\}(?::[^=]{1,1000})?\s*= \$props\(/;

function isComponent(draft: ElementDraft | undefined): boolean {
  return draft !== undefined && /[A-Z-]/.test(draft.tag);
}

function slotNamedBy(draft: ElementDraft | undefined): string | undefined {
  const directive = Object.keys(draft?.attributes ?? {}).find((name) => NAMES_SLOT.test(name));
  return (
    directive?.replace(NAMES_SLOT, "$1") ??
    (draft?.tag === "template" ? draft.attributes.slot?.toLowerCase() : undefined)
  );
}

/** Which elements hold a component's content, which fill another's slots, and which takes its classes, as Vue's one root does. */
export function markSlots(drafts: readonly ElementDraft[], syntax: MarkupSyntax): void {
  for (const draft of drafts) {
    const { tag, attributes, parent } = draft;
    const around = drafts[parent];
    const name = (tag === "template" ? slotNamedBy(draft) : attributes.slot?.toLowerCase()) ?? slotNamedBy(around);
    if (name !== undefined && name !== "default" && isComponent(around)) draft.handedAs = name;
    // A slot may be handed on to one of another component's.
    const holder = tag !== "slot" ? undefined : draft.handedAs === undefined ? around : draft;
    if (holder && attributes.name === undefined) holder.slot = true;
    else if (holder) addShown(holder, [attributes.name?.toLowerCase() ?? ""]);
  }
  const isRoot = ({ parent }: ElementDraft): boolean =>
    drafts[parent]?.tag === "template" && drafts[parent].parent === -1;
  const [root, other] = syntax === "vue" ? drafts.filter(isRoot) : [];
  if (!root || other) return;
  root.list.passesClass = true;
  if (isComponent(root)) root.spread = "props";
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
    const own = texts.map((each) => text.slice(each.start, each.end)).join("");
    // What a snippet renders is not shown in the tag that the snippet stands in.
    const rendered = own.replace(WHOLE_SNIPPET, "").matchAll(RENDERS);
    addShown(
      draft,
      [...rendered].map(([, name = HOLE]) => name),
    );
    const snippet = open.at(-1);
    if (!snippet || snippet.start < (tags[parent]?.start ?? -1)) continue;
    if (!isComponent(drafts[parent])) Object.assign(draft, { inProp: true, within: snippet.name });
    else if (snippet.name !== CONTENT) draft.handedAs = snippet.name.toLowerCase();
  }
}

/** The variables that a template of Svelte's assigns to, or binds. */
export function namesSetIn(expressions: readonly Span[], tags: readonly Tag[], text: string): Set<string> {
  const assigned = expressions.flatMap(({ start, end }) => text.slice(start, end).match(ASSIGNED) ?? []);
  const bound = tags.flatMap(({ attributes }) =>
    attributes.flatMap(
      ({ name, start, end }) => (name.startsWith("bind:") && text.slice(start, end).match(/\w+/g)) || [],
    ),
  );
  return new Set([...assigned, ...bound]);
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
