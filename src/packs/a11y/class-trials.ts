import { groupBy } from "../../model/collections.ts";
import { type Box, boxAt, type ComputedValue } from "../../semantic/elements/box.ts";
import { groundOf } from "../../semantic/elements/ground.ts";
import { shownBy } from "../../semantic/elements/placements.ts";
import { type Reading, readingsInEachTheme, readingsOf } from "../../semantic/elements/readings.ts";
import { colorIn } from "../../semantic/elements/surface.ts";
import { isComponent, subtreeOf } from "../../semantic/elements/text.ts";
import { showsText, statesOf } from "../../semantic/elements/text-holders.ts";
import { type Setup, setupsOf } from "../../semantic/tailwind/setups.ts";
import { valueOfClass, withStep } from "../../semantic/tailwind/spelling.ts";
import { type Color, colorKey, composite, contrast } from "../../syntax/values/color.ts";

/** Of the elements inside the one that has the class. */
const MOST_INSIDE = 60;

/** Tries other classes in the place of one that gives text its colour or its ground. */
export interface Trial {
  readonly setup: Setup;
  readonly name: string;
  readonly step: string;
  readonly half: "ink" | "ground";
  readonly floor: number;
  /** All that its root takes. */
  readonly steps: readonly string[];
  /** Another class takes its place in some state, as under the pointer. */
  readonly givesWay: boolean;
  /** The texts that it paints, in each theme and state. */
  readings(): readonly Reading[];
  /** Those of the classes that take its place on the same element in another state, or at rest. */
  rivals(): Trial[];
  /** The class with each of these steps. */
  classesWith(steps: readonly string[]): string[];
  colorOf(other: string, reading: Reading): Color | undefined;
  /** Of text in the colour of another class, on the ground of a reading. */
  ratioAsText(other: string, reading: Reading): number;
  /** Whether another class mends the failing text, and leaves none of these failing that passed, nor any worse. */
  mends(other: string, readings: readonly Reading[]): boolean;
}

/** With those that the project's components show there. */
function textsIn(holder: Box): Box[] {
  return subtreeOf(holder, MOST_INSIDE)
    .flatMap((each) => [each, ...(isComponent(each) && each.children.length === 0 ? shownBy(each) : [])])
    .filter(showsText)
    .slice(0, MOST_INSIDE);
}

/** A translucent fill in the place of the one that a reading has, over what lies under that. */
function shownThrough(fill: Color, { ground: { painter } }: Reading): Color | undefined {
  const [under, other] = painter?.parent ? groundOf(painter.parent).colors : [];
  return under && !other ? composite(fill, under) : undefined;
}

export function trialOf(failing: Reading, culprit: ComputedValue, floor: number): Trial | undefined {
  const { box, ink, ground } = failing;
  const { analysis } = box.scope;
  const { name = "", step = "" } = culprit.declaration.utility ?? {};
  const [setup] = name ? setupsOf(analysis, culprit.file) : [];
  const root = setup?.utilities.split(name)?.root;
  const half = ink.declared === culprit ? "ink" : ground.declared === culprit ? "ground" : undefined;
  if (!setup || !root || !half || ground.veil || ground.colors.length !== 1) return undefined;
  const colorOf: Trial["colorOf"] = (other, each) =>
    colorIn(each.box, valueOfClass(analysis, culprit, other, each.box.situation.environment));
  const ratioAsText: Trial["ratioAsText"] = (other, each) => {
    const color = colorOf(other, each);
    return color ? contrast(composite(color, each.behind), each.behind) : 0;
  };
  const ratioWith = (other: string, each: Reading): number => {
    if (half === "ink") return ratioAsText(other, each);
    const color = colorOf(other, each);
    if (!color || !each.ink.color) return 0;
    const fill = color.alpha === 1 ? color : shownThrough(color, each);
    return fill ? contrast(composite(each.ink.color, fill), fill) : 0;
  };
  const holder = half === "ink" ? ink.setter : ground.painter;
  const painted = (): Box[] =>
    box.is.element ? [boxAt(box.node), ...textsIn(boxAt((holder ?? box).node))].flatMap(statesOf) : [box];
  // A pair that no theme changes has one reading, and another class may treat the failing theme apart.
  const inThemes = (each: Box): Reading[] => [
    ...readingsInEachTheme(each),
    ...readingsOf(each.assuming([], box.situation.environment)),
  ];
  // In the colour of what lies under it, the fill of a state would no longer show.
  const isLostOnGround = (other: string): boolean => {
    const isOfState = half === "ground" && culprit.match.states.length > 0;
    const [fill, [under] = []] = isOfState
      ? [colorOf(other, failing), holder?.parent && groundOf(holder.parent).colors]
      : [];
    return fill !== undefined && under !== undefined && colorKey(fill) === colorKey(under);
  };
  let readings: Reading[] | undefined;
  return {
    setup,
    name,
    step,
    half,
    floor,
    steps: setup.utilities.stepsOf(root),
    givesWay: (holder ?? box)
      .contenders(half === "ink" ? "color" : "background-color")
      .some(({ declaration, match }) => declaration.utility && match.states.length > culprit.match.states.length),
    readings: () => {
      readings ??= painted()
        .flatMap(inThemes)
        .filter((each) => each[half].declared?.declaration === culprit.declaration);
      return readings;
    },
    rivals: () => {
      const [{ node }, { environment }] = [holder ?? box, box.situation];
      const others = painted()
        .flatMap((each) => readingsOf(each.assuming([], environment)))
        .filter(({ ink, ground }) => (half === "ink" ? ink.setter : ground.painter)?.node === node)
        .filter(
          (each) =>
            each[half].declared?.file === culprit.file && each[half].declared?.declaration !== culprit.declaration,
        );
      return [...groupBy(others, (each) => each[half].declared?.declaration).values()].flatMap(([first]) => {
        const declared = first?.[half].declared;
        const isOfState =
          declared?.declaration.when?.length === culprit.declaration.when?.length &&
          declared?.match.states.length !== culprit.match.states.length;
        return (first && declared && isOfState && trialOf(first, declared, floor)) || [];
      });
    },
    classesWith: (steps) => steps.flatMap((each) => withStep(setup, name, each) ?? []),
    colorOf,
    ratioAsText,
    mends: (other, all) =>
      !isLostOnGround(other) &&
      ratioWith(other, failing) >= floor &&
      all.every((each) => ratioWith(other, each) >= Math.min(floor, each.ratio)),
  };
}
