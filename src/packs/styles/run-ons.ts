import { code, HOLE } from "../../model/message.ts";
import type { Placed } from "../../semantic/declarations.ts";
import { isDelim, partsOf } from "../../syntax/values/parts.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { type Remark, siteOf } from "../detector.ts";
import type { Grammar } from "./grammar.ts";

const MAY_RUN_ON = /\n\s*[\w-]+:/;

/** A declaration that lacks its semicolon, and so has the next one in its value, whatever either holds. */
export function runOn(placed: Placed, grammar: Grammar): Remark | undefined {
  const { property, value, valueStart } = placed.declaration;
  const parts = MAY_RUN_ON.test(value) && !/[{}]/.test(value) ? partsOf(value) : [];
  const next = parts.find(
    (part, at) =>
      part.type === "ident" &&
      (part.text.startsWith("-") || grammar.hasProperty(part.name)) &&
      isDelim(parts[at + 1], ":") &&
      value.slice(parts[at - 1]?.end ?? part.start, part.start).includes("\n"),
  );
  if (next?.type !== "ident") return undefined;
  const own = value.slice(0, next.start).trimEnd();
  // An expression could bring the semicolon.
  const isSure = !new RegExp(`${HOLE}[a-z%]*$`).test(own);
  const loss = isCustom(property) ? "never sees that" : "drops both";
  const end = valueStart + own.length;
  return {
    ...siteOf(placed),
    subject: property,
    verdict: isSure ? "VIOLATION" : "NEEDS_REVIEW",
    violation: `${code(property)} runs on into ${code(next.text)}, so the browser ${isSure ? "" : "most likely "}${loss}`,
    remedy: "end it with a semicolon",
    edit: isSure && valueStart !== -1 ? { start: end, end, text: ";" } : undefined,
  };
}
