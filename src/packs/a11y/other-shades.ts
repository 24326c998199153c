import { boxAt, type ComputedValue } from "../../semantic/elements/box.ts";
import { type Reading, readingsInEachTheme } from "../../semantic/elements/readings.ts";
import { colorIn } from "../../semantic/elements/surface.ts";
import { statesOf } from "../../semantic/elements/text-holders.ts";
import { setupsOf } from "../../semantic/tailwind/setups.ts";
import { valueOfClass, withStep } from "../../semantic/tailwind/spelling.ts";
import { parseClassName } from "../../syntax/utilities/class-name.ts";
import { composite, contrast } from "../../syntax/values/color.ts";

/** As a share of the scale. Further along, a light colour has become a dark one, and the other half is more likely at fault. */
const FARTHEST = 0.45;

/** The class with the nearest shade of the same hue that reaches the floor, and that fails in no theme or state where this one passes. */
export function passingShadeOf(reading: Reading, culprit: ComputedValue, floor: number): string | undefined {
  const { analysis } = reading.box.scope;
  const { name = "", step = "" } = culprit.declaration.utility ?? {};
  const [, hue, shade] = /^(.+-)(\d+)$/.exec(step) ?? [];
  const [setup] = hue ? setupsOf(analysis, culprit.file) : [];
  const root = setup?.utilities.split(name)?.root;
  if (!hue || !setup || !root || reading.ground.veil || reading.ground.colors.length !== 1) return undefined;
  const halfIn = ({ ink, ground }: Reading): "text" | "ground" | undefined =>
    ink.declared?.declaration === culprit.declaration
      ? "text"
      : ground.declared?.declaration === culprit.declaration
        ? "ground"
        : undefined;
  const ratioWith = (other: string, each: Reading): number => {
    const color = colorIn(each.box, valueOfClass(analysis, culprit, other, each.box.situation.environment));
    if (color?.alpha !== 1 || !each.ink.color) return 0;
    return halfIn(each) === "text" ? contrast(color, each.behind) : contrast(composite(each.ink.color, color), color);
  };
  const others = (reading.box.is.element ? statesOf(boxAt(reading.box.node)) : [reading.box])
    .flatMap(readingsInEachTheme)
    .filter(halfIn);
  const distanceOf = (each: string): number => Math.abs(Number(each.slice(hue.length)) - Number(shade));
  const scale = setup.utilities
    .stepsOf(root)
    .filter((each) => each.startsWith(hue) && /^\d+$/.test(each.slice(hue.length)));
  const reach = Math.max(...scale.map((each) => Number(each.slice(hue.length)))) * FARTHEST;
  return scale
    .filter((each) => distanceOf(each) <= reach)
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .flatMap((each) => withStep(setup, name, each) ?? [])
    .find(
      (other) =>
        halfIn(reading) !== undefined &&
        // With the colour that it has at rest, a state would no longer show.
        !reading.box.is.classes.some((each) => parseClassName(each).base === parseClassName(other).base) &&
        ratioWith(other, reading) >= floor &&
        others.every((each) => ratioWith(other, each) >= Math.min(floor, each.ratio)),
    );
}
