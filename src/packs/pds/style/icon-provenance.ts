import * as z from "zod";
import { groupBy } from "../../../model/collections.ts";
import type { Element } from "../../../model/facts.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { LIGATURE_ICON } from "../../../semantic/elements/libraries.ts";
import { packageOf } from "../../../semantic/graph/packages.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { defineDetector, type Observation, type Site } from "../../detector.ts";

const BY_IMPORT: readonly (readonly [RegExp, string])[] = [
  [/^@?lucide/, "Lucide"],
  [/^@heroicons\//, "Heroicons"],
  [/^@fortawesome\/|^react-icons\/fa/, "Font Awesome"],
  [/^@mui\/icons-material|^react-icons\/md/, "Material"],
  [/bootstrap-icons|^react-icons\/bs/, "Bootstrap Icons"],
  [/^@?phosphor/, "Phosphor"],
  [/feather/, "Feather"],
];
const BY_CLASS: readonly (readonly [RegExp, string])[] = [
  [/^fa[srlb]?$|^fa-(solid|regular|light|brands)$/, "Font Awesome"],
  [LIGATURE_ICON, "Material"],
  [/^bi$/, "Bootstrap Icons"],
  [/^ph$/, "Phosphor"],
  [/^glyphicon$/, "Glyphicons"],
];
const ICON_PACKAGE = /^(react-icons\/\w+|@\w[\w.-]*\/[\w.-]*icons[\w.-]*|\w[\w.-]*icons[\w.-]*)/;
/** Digits, `#` and `©` have the Emoji property too, but are drawn as text unless a selector asks otherwise. */
const ONLY_EMOJI = /^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f|[\u200d\ufe0f\s])+$/u;

interface Use extends Site {
  readonly source: string;
}

export default defineDetector({
  name: "icon-provenance",
  summary: "reports a second source of icons in one package, and an emoji that stands alone as an icon",
  tier: "T1",
  inputs: ["markup"],
  options: () => ({
    /** Report a second set of icons, and not only emoji. */
    sets: z.boolean().default(true),
  }),
  decides: { "web:icon-provenance": {} },
  *run(analysis: Analysis, { sets }): Generator<Observation> {
    for (const file of analysis.judged) {
      for (const { text, anchor, start, end, tag } of file.facts.elements) {
        if (!ONLY_EMOJI.test(text) || /^(title|code|kbd|samp)$/i.test(tag)) continue;
        const violation = `${code(`<${tag}>`)} uses ${code(text)} as an icon, which each platform draws its own way`;
        yield {
          file,
          anchor,
          start,
          end,
          subject: text,
          verdict: "VIOLATION",
          violation,
          remedy: "use the glyph from the project's icon set",
        };
      }
    }
    if (!sets) return;
    for (const files of groupBy(analysis.judged, (file) => packageOf(analysis, file)).values()) {
      const [[usual] = [], ...others] = [...groupBy(files.flatMap(usesIn), ({ source }) => source).values()].sort(
        (a, b) => b.length - a.length,
      );
      for (const [first] of others) {
        if (!first || !usual) continue;
        const violation = `icons come from ${code(first.source)} here, and mostly from ${code(usual.source)}`;
        yield {
          ...first,
          subject: first.source,
          verdict: "VIOLATION",
          violation,
          remedy: `take them from ${code(usual.source)} too`,
        };
      }
    }
  },
});

function usesIn(file: SourceFile): Use[] {
  const imported = file.facts.imports.flatMap(({ specifier, start }): Use[] => {
    const source = BY_IMPORT.find(([pattern]) => pattern.test(specifier))?.[1] ?? ICON_PACKAGE.exec(specifier)?.[1];
    return source && !/^https?:/.test(specifier) ? [{ file, anchor: "", start, end: start, source }] : [];
  });
  const drawn = file.facts.elements.flatMap((element): Use[] => {
    const source = sourceOf(element);
    return source ? [{ file, anchor: element.anchor, start: element.start, end: element.end, source }] : [];
  });
  return [...imported, ...drawn];
}

function sourceOf({ tag, classes, attributes }: Element): string | undefined {
  if (tag === "use" && /\.svg#/.test(attributes.href ?? attributes["xlink:href"] ?? "")) return "an SVG sprite";
  return BY_CLASS.find(([pattern]) => classes.some((name) => pattern.test(name)))?.[1];
}
