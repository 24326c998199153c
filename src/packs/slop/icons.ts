import type { Box } from "../../semantic/elements/box.ts";
import { lengthOf } from "../../semantic/elements/lengths.ts";
import { isComponent } from "../../semantic/elements/text.ts";

const ICON_CLASS = /^(fa[srlb]?|bi|ph|ri|ti|bx|lucide|material-(icons|symbols.*)|iconify|icon)(-|$)/;
const ONLY_SYMBOL = /^(?:[\p{Extended_Pictographic}\p{So}\p{Sm}\s]|\p{Emoji_Modifier}|\u200d|\ufe0f){1,8}$/u;

/** Whether the box is an icon, or holds one as its only text. */
export function isIcon(box: Box): boolean {
  const { tag, classes, element } = box.is;
  if (!element) return false;
  if (/^(svg|img|i)$/.test(tag) || /icon/i.test(element.tag) || "data-lucide" in element.attributes) return true;
  if (ONLY_SYMBOL.test(element.text) || /^\{.*(icon|emoji).*\}$/i.test(element.text)) return true;
  if (box.children.length > 0) return false;
  // Icon libraries name their components for what they show, and they are sized and nothing else.
  const isSized = (lengthOf(box, "width") ?? 99) <= 64 || "size" in element.attributes;
  return classes.some((name) => ICON_CLASS.test(name)) || (isComponent(box) && element.text === "" && isSized);
}
