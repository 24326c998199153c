import { groupBy, unique } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { remOf } from "../../../semantic/bindings/values.ts";
import { markupOf } from "../../../semantic/elements/boxes.ts";
import { usualValue } from "../../../semantic/elements/prefilter.ts";
import { isComponent } from "../../../semantic/elements/text.ts";
import { pixelsOf } from "../../../syntax/values/length.ts";
import { partsOf } from "../../../syntax/values/parts.ts";
import { governedKind } from "../../../syntax/values/properties.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, placeOf, px, tell } from "../tell.ts";

const [FEWEST, MOST_SHARE, MOST_VALUES] = [10, 0.6, 3];

export default defineDetector(
  tell({
    name: "monotonous-spacing",
    summary: "reports pages on which one value makes up most paddings, margins and gaps",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const { scope, boxes } of markupOf(analysis)) {
        if (!scope.isPage || !scope.isComplete || boxes.some(isComponent)) continue;
        const { file } = scope;
        const used = new Map(
          boxes.flatMap(({ applied }) => applied.map((match) => [match.block, match.file] as const)),
        );
        for (const block of file.facts.blocks) used.set(block, file);
        const spaces = [...used].flatMap(([block, source]) =>
          block.declarations
            .filter(({ property }) => governedKind(property) === "space")
            .flatMap((declaration) => {
              const steps = partsOf(usualValue(analysis, { file: source, block, declaration })).map(
                (part) => Math.round((pixelsOf(part, remOf(analysis, file)) ?? 0) / 4) * 4,
              );
              return unique(steps)
                .filter((pixels) => pixels > 0)
                .map((pixels) => ({ file: source, block, declaration, pixels }));
            }),
        );
        const groups = [...groupBy(spaces, ({ pixels }) => pixels).values()].sort((a, b) => b.length - a.length);
        const [usual = []] = groups;
        const [first] = usual;
        if (
          !first ||
          spaces.length < FEWEST ||
          groups.length > MOST_VALUES ||
          usual.length <= spaces.length * MOST_SHARE
        )
          continue;
        yield {
          at: placeOf(first),
          violation: `${usual.length} of the ${spaces.length} spacings in ${code(file.path)} are ${px(first.pixels)}`,
          remedy: "space related things closer, and groups further apart",
        };
      }
    },
  }),
);
