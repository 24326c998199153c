import type { RenderedNode, Style, View } from "./capture.ts";
import { descendants, lineage } from "./geometry.ts";
import { code } from "./message.ts";

const CONTROL_ROLE =
  /^(button|link|checkbox|radio|switch|tab|menuitem\w*|option|slider|combobox|textbox|searchbox|spinbutton)$/;

/** WCAG 2.2: 18 point, or 14 point in bold. */
export function isLargeText(style: Style): boolean {
  const size = Number.parseFloat(style["font-size"] ?? "");
  return size >= 24 || (size >= 18.66 && Number(style["font-weight"]) >= 700);
}

function isNativeControl({ tag, attributes }: RenderedNode): boolean {
  return tag === "a" ? "href" in attributes : /^(button|input|select|textarea|summary)$/.test(tag);
}

/** Something that a pointer activates. */
export function isControl(node: RenderedNode): boolean {
  return isNativeControl(node) || CONTROL_ROLE.test(node.attributes.role ?? "");
}

export function takesFocus(node: RenderedNode | undefined): boolean {
  if (!node || "disabled" in node.attributes) return false;
  const { tabindex } = node.attributes;
  return tabindex === undefined ? isNativeControl(node) : Number(tabindex) >= 0;
}

/** It is, or lies inside, something disabled or inert. */
export function isInactive(nodes: readonly RenderedNode[], index: number): boolean {
  return lineage(nodes, index).some((at) => {
    const { attributes = {} } = nodes[at] ?? {};
    const isMarked =
      /^(true|)$/.test(attributes["data-disabled"] ?? "no") ||
      /(^|\s|is-|--)disabled(\s|$)/.test(attributes.class ?? "");
    return isMarked || "disabled" in attributes || "inert" in attributes || attributes["aria-disabled"] === "true";
  });
}

/** The elements that name a control: its `<label>`s, and those that `aria-labelledby` points at. */
export function labelsOf(nodes: readonly RenderedNode[], index: number): number[] {
  const { id, "aria-labelledby": named = "" } = nodes[index]?.attributes ?? {};
  const ids = named.split(/\s+/).filter((name) => name !== "");
  const names = ({ tag, attributes }: RenderedNode): boolean =>
    (tag === "label" && id !== undefined && attributes.for === id) || ids.includes(attributes.id ?? "");
  const apart = id === undefined && ids.length === 0 ? [] : nodes.flatMap((node, at) => (names(node) ? [at] : []));
  return [...lineage(nodes, index).filter((at) => nodes[at]?.tag === "label"), ...apart];
}

/** Its own text, then that of its descendants. */
export function textIn(nodes: readonly RenderedNode[], index: number): string {
  return [index, ...descendants(nodes, index)].flatMap((at) => nodes[at]?.text || []).join(" ");
}

export function classesOfNode(node: RenderedNode | undefined): string[] {
  return node?.attributes.class?.split(/\s+/).filter((name) => name !== "") ?? [];
}

/** How a message says which theme a capture is of. */
export function inTheme({ theme }: View): string {
  return theme === undefined ? "" : theme === "dark" ? " in dark mode" : ` in the theme ${code(theme)}`;
}

/** A short selector for a message: `button.primary`, `#total`, `a::after`. */
export function selectorOf(nodes: readonly RenderedNode[], index: number): string {
  const { tag = "", attributes = {}, parent = -1 } = nodes[index] ?? {};
  if (tag.startsWith("::")) return selectorOf(nodes, parent) + tag;
  const [name] = attributes.class?.trim().split(/\s+/) ?? [];
  return attributes.id ? `${tag}#${attributes.id}` : name ? `${tag}.${name}` : tag;
}
