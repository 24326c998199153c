import type { Analysis } from "../../../semantic/analysis.ts";
import type { Placed } from "../../../semantic/declarations.ts";
import type { Box } from "../../../semantic/elements/box.ts";
import { boxesOf } from "../../../semantic/elements/boxes.ts";
import { fontSizeOf } from "../../../semantic/elements/lengths.ts";
import {
  hasText,
  isCapitals,
  isInCode,
  namesOf,
  ownText,
  runLength,
  subtreeOf,
  within,
} from "../../../semantic/elements/text.ts";

/** `running` is text that is read through, and `interface` is that of controls, cells and short labels. */
export type TextRole = "running" | "interface";

const CONTROL_TAG = /^(a|button|label|nav|td|th|summary|input|select|textarea)$/;
const CONTROL_NAME =
  /btn|button|link|nav|menu|\btabs?\b|badge|chip|pill|\btag\b|label|kicker|eyebrow|cell|input|time|date|count|avatar/i;
const PROSE_NAME = /desc|text|note|terms|hint|help|message/i;
const SMALL_PRINT = /caption|legal|copyright|disclaimer|footnote|fine-?print|\bsmall\b/i;
const [SHORTEST, SHORT] = [2, 20];

const isInControl = within(({ is }) => CONTROL_TAG.test(is.tag) || /^(Button|Link|Badge)$/.test(is.element?.tag ?? ""));

function roleOf(box: Box, pixels: number): TextRole | undefined {
  if (isInCode(box) || /^(sub|sup|rt)$/.test(box.is.tag)) return undefined;
  const names = namesOf(box);
  if (/\bcode\b/.test(names)) return undefined;
  if (SMALL_PRINT.test(names)) return pixels < 10 ? "interface" : undefined;
  if (isInControl(box) || CONTROL_NAME.test(names) || isCapitals(box)) return "interface";
  // With no markup to say what it holds, it has to be too small for a label too, or be named for prose.
  if (!box.is.element) return pixels < 11 || runLength(box) > SHORT || PROSE_NAME.test(names) ? "running" : undefined;
  const length = runLength(box);
  if (length > SHORT) return "running";
  // What is filled in later is as a rule a word or two.
  return length >= SHORTEST || ownText(box) !== box.is.element.text ? "interface" : undefined;
}

/** The size of the first text in that role which takes its size from the declaration, if it is below the floor. */
export function sizeInRole(placed: Placed, role: TextRole, floor: number, analysis: Analysis): number | undefined {
  for (const box of boxesOf(placed, analysis)) {
    const { pixels, declared } = fontSizeOf(box);
    if (pixels === undefined || pixels >= floor || declared?.declaration !== placed.declaration) continue;
    const texts = box.is.element
      ? subtreeOf(box).filter((each) => hasText(each) && fontSizeOf(each).declared === declared)
      : [box];
    if (texts.some((each) => roleOf(each, pixels) === role)) return Math.round(pixels * 100) / 100;
  }
  return undefined;
}
