import { memoizeWeakly } from "../../model/collections.ts";
import { withLineFeeds } from "../../model/lines.ts";
import { affirmedIn, colorsIn } from "../../syntax/tokens/design-md/prose.ts";
import type { Color } from "../../syntax/values/color.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

/** The choices that a DESIGN.md states in words. They have no names, so they excuse a value and are offered for none. */
export interface ProseChoices {
  /** All that it says of type, in lower case, with one space on each side of every word. */
  readonly type: string;
  readonly colors: readonly Color[];
  readonly radii: readonly number[];
  readonly sizes: readonly number[];
  /** As written. */
  readonly trackings: readonly string[];
}

const LENGTH = /(?<![\w.])-?[\d.]{1,8}(px|r?em)\b/g;

export const proseChoicesIn = memoizeWeakly(({ text }: SourceFile): ProseChoices => {
  const statements = affirmedIn(withLineFeeds(text).replaceAll("\u2212", "-"));
  const about = (subject: RegExp): string =>
    statements.flatMap(({ text: said, under }) => (subject.test(said) || subject.test(under) ? said : [])).join("\n");
  const pixelsIn = (said: string): number[] => (said.match(LENGTH) ?? []).flatMap((each) => parsePixels(each) ?? []);
  const type = about(/typo|\btype\b|font|\b(type)?faces?\b|\bset in\b|\b(headings?|headlines?|body|display)\b/i);
  return {
    type: ` ${type.toLowerCase().replace(/[^\p{L}\p{N}-]+/gu, " ")} `,
    colors: statements.flatMap(({ text: said }) => colorsIn(said)).map(({ color }) => color),
    radii: pixelsIn(about(/radi(us|i)|round|corner|shape/i)),
    sizes: pixelsIn(type),
    trackings: `${type}\n${about(/tracking|letter.?spacing/i)}`.match(LENGTH) ?? [],
  };
});
