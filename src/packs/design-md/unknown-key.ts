import { distance } from "fastest-levenshtein";
import { groupBy } from "../../model/collections.ts";
import {
  COMPONENT_PROPERTIES,
  type DesignMd,
  type Entry,
  SCHEMA_KEYS,
  TYPOGRAPHY_PROPERTIES,
  tokensIn,
} from "../../model/design-md.ts";
import { code, listOf, plural } from "../../model/message.ts";
import { nearestName } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Edit, type Remark } from "../detector.ts";
import { overTokens, siteOfEntry } from "./scope.ts";

/** What people write for a property, too far from it to be a slip. */
const SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    background: "backgroundColor",
    color: "textColor",
    borderRadius: "rounded",
    radius: "rounded",
    family: "fontFamily",
    size: "fontSize",
    weight: "fontWeight",
    fontFeatureSettings: "fontFeature",
    fontVariationSettings: "fontVariation",
  }),
);

export default defineDetector({
  name: "design-md-unknown-key",
  summary: "reports misspelt top-level keys of a DESIGN.md, and properties that the format does not have",
  ...overTokens(function* (document, file): Generator<Remark> {
    for (const entry of document.entries) {
      const meant = meantKey(entry);
      if (meant === undefined) continue;
      const isTaken = document.entries.some(({ key }) => key === meant);
      yield {
        ...siteOfEntry(file, { name: entry.key, entry }),
        subject: entry.key,
        verdict: "VIOLATION",
        violation: `${code(entry.key)} is not a key of the format, so what it holds is ignored`,
        remedy: isTaken ? `move what it holds under ${code(meant)}` : `did you mean ${code(meant)}? Write that`,
        edit: isTaken ? undefined : renaming(entry, meant),
      };
    }
    yield* unknownProperties(document, "typography", TYPOGRAPHY_PROPERTIES, file);
    yield* unknownProperties(document, "components", COMPONENT_PROPERTIES, file);
  }),
});

/** The key that a top-level one misspells. `date` is two edits from `name`, and no misspelling of it. */
export function meantKey({ key }: Entry): string | undefined {
  if (SCHEMA_KEYS.includes(key)) return undefined;
  return (
    SCHEMA_KEYS.find((known) => distance(key.toLowerCase(), known) <= (known.length > 5 ? 2 : 0)) ??
    nearestName(key, SCHEMA_KEYS)?.name
  );
}

function renaming({ start, keyEnd }: Entry, text: string): Edit {
  return { start, end: keyEnd, text };
}

/** One finding for each property, at its first use: a file that has `borderColor` at all has it everywhere. */
function* unknownProperties(
  document: DesignMd,
  group: "typography" | "components",
  known: readonly string[],
  file: SourceFile,
): Generator<Remark> {
  const uses = tokensIn(document, group).flatMap(({ name, entry: owner }) =>
    (owner.form === "map" ? owner.entries : [])
      .filter(({ key }) => !known.includes(key))
      .map((entry) => ({ name, entry })),
  );
  const noun = group === "typography" ? "type style" : "component";
  for (const [key, [first, ...others]] of groupBy(uses, ({ entry }) => entry.key)) {
    if (!first) continue;
    const meant = nearestName(key, known)?.name ?? known.find((property) => property === SYNONYMS.get(key));
    const elsewhere = others.length > 0 ? `, here and in ${plural(others.length, `other ${noun}`)}` : "";
    const otherwise =
      first.entry.form === "map"
        ? `make it a ${noun} of its own, ${code(`${first.name.slice(group.length + 1)}-${key}`)}`
        : `say it in the prose: a ${noun} has ${listOf(
            known.map((property) => code(property)),
            "and",
            known.length,
          )}`;
    yield {
      ...siteOfEntry(file, { name: group, entry: first.entry }),
      subject: key,
      cause: `${noun} property`,
      verdict: "NEEDS_REVIEW",
      violation: `${code(key)} of ${code(first.name)} is not a property of the format, so tools may ignore it${elsewhere}`,
      remedy: meant ? `did you mean ${code(meant)}? Write that` : otherwise,
    };
  }
}
