import type { Discard } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Remark } from "../detector.ts";
import { type Grammar, grammarOf } from "./grammar.ts";
import { faultOf } from "./value-faults.ts";

/** The name, what was typed in place of the colon, and the value. */
const PARTS = /^([\w-]*)(\s*=)?(.*?)(?:!\s*important)?$/is;

export function missingColons(file: SourceFile, analysis: Analysis): Remark[] {
  return file.facts.discards.flatMap(
    (discard) => (discard.kind === "declaration" && judge(file, discard, grammarOf(analysis))) || [],
  );
}

function judge(file: SourceFile, discard: Discard, grammar: Grammar): Remark | undefined {
  const { anchor, start, end, text, isDoubtful } = discard;
  const [, name = "", instead = "", rest = ""] = PARTS.exec(text) ?? [];
  const [property, value] = [isCustom(name) ? name : name.toLowerCase(), rest.trim()];
  const isKnown = isCustom(property) || grammar.hasProperty(property);
  // A colon further on is that of the next declaration, which this one has run into.
  const isWhole = value !== "" && !/^[^("']*:|\n[ \t]*[\w-]+[ \t]*:/.test(value);
  const isMended = isKnown && isWhole && (isCustom(property) || !faultOf(property, value, grammar));
  if (isDoubtful && !isMended) return undefined;
  const isEditable = isMended && file.text.startsWith(name + instead, start);
  return {
    ...{ file, anchor, start, end },
    subject: property || text,
    verdict: "VIOLATION",
    violation: `${code(text, 60)} has no colon after its first word, so the browser drops it`,
    remedy: isMended
      ? `write ${code(`${name}: ${value}`)}`
      : `write it as ${code(`${isKnown ? name : "property"}: value;`)}, or delete it`,
    edit: isEditable ? { start, end: start + name.length + instead.length, text: `${name}:` } : undefined,
  };
}
