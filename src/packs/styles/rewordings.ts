import { unique } from "../../model/collections.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { alignmentFor, type Grammar, PSEUDOS } from "./grammar.ts";

interface Spelt {
  readonly property: string;
  readonly value: string;
}

/** The utility that a name most likely means, where it is spelt well and worded badly. Names have no prefix or variant. */
export function rewordingOf(bare: string, setup: Setup, grammar: Grammar): string | undefined {
  const { utilities } = setup;
  const compiles = (name: string): boolean => name !== bare && utilities.makesCss(utilities.classOf(name));
  const words = bare.match(/(?:\[.*\]|\(.*\)|[^-])+/g) ?? [];
  const [first, second, ...rest] = words;
  const { root = "", step = "" } = utilities.split(utilities.classOf(bare)) ?? {};
  const spellings = [
    bare.replace(/(?<=[a-z])=?(?=\[)/, "-"),
    bare.replace(/\((--[\w-]+)\)$/, "[var($1)]"),
    bare.replace(/(?<=-)[\d.]+(%|px|r?em|v[hw])$/, "[$&]"),
    // A hue needs a shade, and nothing is `0` to some utilities and `none` to others.
    /^[a-z]+$/.test(step) && (utilities.compiler.paletteSteps.has(`${step}-500`) || !compiles(`${root}-500`))
      ? `${bare}-500`
      : bare,
    step === "none" && declarationsOf(`${root}-0`, setup).some(({ value }) => value.includes("0px"))
      ? `${root}-0`
      : bare,
    utilities.stepsOf(root).some((each) => Number(each) > 0) ? bare : bare.replace(/-0$/, "-none"),
    bare.replace(/^(font-|text-)?color-|^font-/, "text-"),
    bare.replace(/^background(-color)?-/, "bg-"),
    bare.replace(/^(.+)--(?=\d)/, "-$1-"),
    bare.replace(/^bg-linear-/, "bg-gradient-"),
    // One pixel is the width that needs no step, and a step of some utilities needs an axis.
    step === "px" && root !== "text" ? root : bare,
    root === "" ? bare.replace(/^[a-z]+(?=-[\d.]+$)/, "$&-y") : bare,
    // A colour with no shades takes a number as its opacity.
    compiles(bare.replace(/-\d\d?$/, "")) && utilities.stepsOf(root).includes("transparent")
      ? bare.replace(/-(?=\d\d?$)/, "/")
      : bare,
    rest.length > 0 ? [second, first, ...rest].join("-") : bare,
    rest.length === 1 ? [first, ...rest, second].join("-") : bare,
    // `whitespace-wrap` asks for the opposite of `whitespace-nowrap`, which is the nearest in letters.
    compiles(`${first}-no${second}`) ? `${first}-normal` : bare,
    // A colour may be named after its utility, as `text` is, or the utility may have been written twice.
    first === second && rest.length > 0 ? [second, ...rest].join("-") : `${bare}-${bare}`,
    `${root}-${soleStepEnding(root, step, setup) ?? step}`,
    /^(items|justify|self)-/.test(bare) ? bare.replace(/[a-z]+$/, alignmentFor) : bare,
  ];
  return (
    spellings.find(compiles) ??
    abbreviated(words, setup, grammar) ??
    pastTheScale(root, Number(step), setup) ??
    withoutAWord(words, setup).find(compiles)
  );
}

/** `ring-focus` has left out the start of the theme's `border-focus`. */
function soleStepEnding(root: string, step: string, { utilities }: Setup): string | undefined {
  const [only, other] = /^[a-z]{4}/.test(step)
    ? utilities.stepsOf(root).filter((each) => each.endsWith(`-${step}`))
    : [];
  return other ? undefined : only;
}

/** `display-flex` is a property and its keyword. With `byFamily` so is `flex-column`, where one word stands for `flex-direction`. */
export function declarationsSpeltBy(grammar: Grammar, bare: string, byFamily: boolean): Spelt[] {
  const cuts = grammar.hasProperty(bare) ? [] : [...bare.matchAll(/-/g)];
  return cuts.flatMap(({ index }, at) => {
    const [head, value] = [bare.slice(0, index), bare.slice(index + 1)];
    const properties = [head, ...(byFamily && at === 0 ? grammar.familyOf(head) : [])];
    return properties.flatMap((property) =>
      grammar.hasProperty(property) && grammar.keywordsOf(property).has(value) ? { property, value } : [],
    );
  });
}

/** The one utility of these that makes a declaration which passes the test, and no other. */
function soleMaker(names: readonly string[], setup: Setup, test: (made: Spelt) => boolean): string | undefined {
  const [only, other] = unique(names).filter((name) => {
    const [made, more] = declarationsOf(name, setup);
    return made !== undefined && !more && test(made);
  });
  return other ? undefined : only;
}

/** The utility that makes one of these declarations. */
export function utilityFor(spelt: readonly Spelt[], setup: Setup): string | undefined {
  return soleMaker(spelt.length > 0 ? setup.utilities.compiler.staticNames : [], setup, (made) =>
    spelt.some(({ property, value }) => made.property === property && made.value === value),
  );
}

/** `items-flex-start` and `w-fit-content` spell out the value that `items-start` and `w-fit` set. */
export function utilityWithValue(bare: string, setup: Setup): string | undefined {
  const [, stem, first, last] = /^([a-z-]+)-([a-z]+)-([a-z]+)$/.exec(bare) ?? [];
  const names = stem === undefined ? [] : [`${stem}-${first}`, `${stem}-${last}`];
  return soleMaker(names, setup, ({ value }) => value === `${first}-${last}`);
}

function declarationsOf(name: string, { utilities }: Setup): Spelt[] {
  return utilities.compile(utilities.classOf(name)).rules.flatMap(({ declarations }) => declarations);
}

/** `min-width-full` and `line-height-6` spell out the property that `min-w-full` and `leading-6` set. */
function abbreviated(words: readonly string[], setup: Setup, grammar: Grammar): string | undefined {
  const property = words.slice(0, -1).join("-");
  const roots = grammar.hasProperty(property) ? [...setup.utilities.compiler.roots] : [];
  const names = roots.filter((root) => !root.startsWith("-")).map((root) => `${root}-${words.at(-1)}`);
  // A size of text brings its line height along, and Tailwind's own variables paint nothing.
  const setting = (isMeant: (set: string) => boolean): string[] =>
    names.filter((name) => {
      const [first, ...others] = declarationsOf(name, setup).flatMap((each) => each.property.match(/^\w.*/) ?? []);
      return first !== undefined && isMeant(first) && others.every((set) => isMeant(set) || set === "line-height");
    });
  const exact = setting((set) => set === property);
  // `border-top` is short for its width, and `flex` for none of its parts.
  const [only, other] =
    exact.length > 0 || !property.includes("-") ? exact : setting((set) => set.startsWith(`${property}-`));
  return other ? undefined : only;
}

/** `w-100` goes on where `w-96` ends, at the same rate. */
function pastTheScale(root: string, step: number, setup: Setup): string | undefined {
  const last = Math.max(0, ...setup.utilities.stepsOf(root).flatMap((each) => Number(each) || []));
  if (!(last > 0 && step > last)) return undefined;
  const [, amount, unit] =
    /^([\d.]+)(rem|ms|deg)$/.exec(declarationsOf(`${root}-${last}`, setup)[0]?.value ?? "") ?? [];
  return unit && `${root}-[${Number(((step * Number(amount)) / last).toFixed(4))}${unit}]`;
}

/** `text-capitalize`, `z-index-[9]` and `text-white-500` each have a word too many. A colour's name is not cut short. */
function withoutAWord([first = "", second = "", ...rest]: readonly string[], setup: Setup): string[] {
  const whole = [second, ...rest].join("-");
  const shorter = [first, ...rest].join("-");
  const isOfProperty = declarationsOf(shorter, setup).some(({ property }) => property.split("-").includes(second));
  return [
    ...(whole !== first && declarationsOf(whole, setup).some(({ property }) => property.startsWith(`${first}-`))
      ? [whole]
      : []),
    ...(isOfProperty && rest.length > 0 ? [shorter] : []),
    ...(/^(white|black)$/.test(second) && rest.length === 1 ? [`${first}-${second}`] : []),
  ];
}

/** How version 3 writes a variant that only version 4 has a short name for. */
export function variantRewordingsOf(variant: string): string[] {
  const [, head = "", rest = ""] = /^((?:group-|peer-)?(?:has|data|aria)|not)-([a-z-]+)$/.exec(variant) ?? [];
  if (variant === "**") return ["[&_*]"];
  if (!/^(has|not|.*-has)$/.test(head)) return head ? [`${head}-[${rest}]`] : [];
  const state = /^(first|last|only)$/.test(rest) ? `:${rest}-child` : `:${rest}`;
  return PSEUDOS.has(state) ? [head === "not" ? `[&:not(${state})]` : `${head}-[${state}]`] : [];
}
