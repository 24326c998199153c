import type { Analysis } from "../../semantic/analysis.ts";
import type { Placed } from "../../semantic/declarations.ts";
import type { Box } from "../../semantic/elements/box.ts";
import { boxesOf } from "../../semantic/elements/boxes.ts";
import { groundOf } from "../../semantic/elements/ground.ts";
import { inkOf } from "../../semantic/elements/ink.ts";
import type { Spelling } from "../../semantic/tokens/spelling.ts";
import { contrast, toHex } from "../../syntax/values/color.ts";

const [FLOOR, MOST_BOXES] = [3, 3];

/** Whether text stays readable in every theme once a token is written in place of its colour, or of its ground's. */
export function keepsTextReadable(analysis: Analysis, placed: Placed, { measureIn }: Spelling): boolean {
  const { property } = placed.declaration;
  if (property !== "color" && !/^background(-color)?$/.test(property)) return true;
  return boxesOf(placed, analysis)
    .slice(0, MOST_BOXES)
    .every((first) =>
      first.environments.every((environment) => {
        const [box, color] = [first.assuming([], environment), measureIn(environment)];
        const [{ color: ink, declared }, ground] = [inkOf(box), groundOf(box)];
        if (typeof color !== "object" || !ink) return true;
        if (property !== "color")
          return (
            !declared ||
            color.alpha < 1 ||
            ground.colors.every((old) => contrast(ink, color) >= Math.min(FLOOR, contrast(ink, old)))
          );
        // Fixed text on a ground that is fixed, or may be, is one whole.
        const usual = groundOf(first);
        if (usual.painter && !usual.painter.node.isRoot && !followsTheme(first)) return false;
        // A picture stays as it is when the theme changes.
        if (ground.colors.length === 0) return !/url\(/.test(box.computed("background-image")?.value ?? "");
        return ground.colors.every((each) => contrast(color, each) >= Math.min(FLOOR, contrast(ink, each)));
      }),
    );
}

function followsTheme(box: Box): boolean {
  const grounds = box.environments.map((each) => groundOf(box.assuming([], each)).colors.map(toHex).join());
  return new Set(grounds).size > 1 || box.environments.length === 1;
}
