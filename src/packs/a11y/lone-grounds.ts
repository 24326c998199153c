import { code } from "../../model/message.ts";
import type { ComputedValue } from "../../semantic/elements/box.ts";
import { isFollowed } from "../../semantic/elements/matches.ts";
import type { Remark, Site } from "../detector.ts";
import type { Failure } from "./contrast-failures.ts";

/**
 * Where a component or the browser gives an element its ground, and it inherits its text, neither colour is written at it.
 * The ancestor's is right for all else there, so the element is what to mend.
 */
export function atLoneGround(
  { ink: { declared: text, setter }, ground: { declared, painter }, fixed }: Failure,
  culprit: ComputedValue,
  floor: number,
): (Site & Pick<Remark, "remedy">) | undefined {
  const element = painter?.is.element;
  if (!painter || !element || !setter || culprit !== text || setter.node === painter.node) return undefined;
  const isGiven = !declared || isFollowed(declared.match, painter.node);
  if (!isGiven || !setter.node.contains(painter.node) || painter.scope.file.role !== "judged") return undefined;
  const { anchor, start, end } = element;
  const own = declared ? `a text colour that reaches ${floor}:1 on its own background` : "a background";
  return {
    ...{ file: painter.scope.file, anchor, start, end },
    remedy: `give ${code(painter.is.label)} ${own}${fixed ? " in each theme" : ""}`,
  };
}
