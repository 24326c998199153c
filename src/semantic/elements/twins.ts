import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../model/collections.ts";
import type { Element } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { setupsOf } from "../tailwind/setups.ts";
import { isHeadless, portalTargetOf } from "./libraries.ts";
import type { Source } from "./node.ts";
import { classListOf } from "./recipes.ts";
import { elementOf } from "./sources.ts";

/** Tags of one file, each with its index. */
export type Places = readonly (readonly [number, Element])[];

/** What can change how the content of an element is read. */
const TELLS = /^(color|opacity|background|position|font-(size|weight)|.*filter|mix-blend-mode|text-shadow|--(?!tw-))/;
const MOVES = /^(position|grid-(area|row|column))/;

const childrenIn = query((_analysis, { facts }: SourceFile) => groupBy(facts.elements, ({ parent }) => parent));

function hasOwnStyle(source: Source): boolean {
  const { start, end } = elementOf(source);
  return /[\s:](style|css)[=:]|\sid=/.test(source.file.text.slice(start, end));
}

/** Whether a tag only lays its content out. */
function isPlainWrapper(analysis: Analysis, source: Source): boolean {
  const [{ file }, element] = [source, elementOf(source)];
  const { classes = [], moduleClasses = [], recipes = [], open = false } = classListOf(analysis, source) ?? {};
  const [setup] = setupsOf(analysis, file);
  const maySet = (properties: RegExp, name: string): boolean =>
    !setup?.utilities.makesCss(name) ||
    setup.utilities
      .compile(name)
      .rules.some(({ declarations }) => declarations.some(({ property }) => properties.test(property)));
  const isBox =
    /^(div|span|Fragment)$/.test(element.tag) ||
    (isHeadless(analysis, file, element.tag) && !portalTargetOf(analysis, file, element));
  return (
    isBox &&
    !(open || hasOwnStyle(source) || element.passesClass || element.handedAs || element.inProp) &&
    Object.keys(element.attributes).every((name) => /^(class(name)?|key)$/i.test(name)) &&
    moduleClasses.length + recipes.length === 0 &&
    !classes.some(({ name }) => maySet(TELLS, name)) &&
    // A child that is moved out of the flow may lie under the content.
    (childrenIn(analysis, file).get(source.index) ?? []).every(
      (child) => !child.classes.some((name) => maySet(MOVES, name)),
    )
  );
}

/** The tags from a place up to its root that may give its content a look. */
function dressersOf(analysis: Analysis, file: SourceFile, place: number): Source[] {
  const sources: Source[] = [];
  for (let index = place; index !== -1; index = file.facts.elements[index]?.parent ?? -1)
    sources.push({ file, index, caller: undefined });
  return sources.filter((source) => !isPlainWrapper(analysis, source));
}

function lookOf(analysis: Analysis, source: Source): unknown[] {
  const recipes = classListOf(analysis, source)?.recipes ?? [];
  return [...elementOf(source).classes, ...recipes.map(({ name, options }) => [name, options])];
}

function isNative(source: Source): boolean {
  return /^[a-z]/.test(elementOf(source).tag);
}

/** A link and a button with the same classes, or with `asChild` a wrapper. */
function areTwins(analysis: Analysis, one: Source, other: Source): boolean {
  const [pair, look] = [[one, other], lookOf(analysis, one)];
  const isAlike = look.length > 0 && isDeepStrictEqual(look, lookOf(analysis, other));
  return (
    one.index === other.index || (isAlike && pair.some(isNative) && !(pair.every(isNative) && pair.some(hasOwnStyle)))
  );
}

/** A component may show its content in one of several places that all give it the same look. One then stands for all. */
export function withoutTwins(analysis: Analysis, file: SourceFile, places: Places, isLink = false): Places {
  if (places.length < 2) return places;
  const ways = places.map((place) => ({ place, dressers: dressersOf(analysis, file, place[0]) }));
  const native = ways.filter(({ dressers: [nearest] }) => nearest && isNative(nearest));
  const isOfKind = ({ dressers: [nearest] }: (typeof ways)[number]): boolean =>
    (nearest && elementOf(nearest).tag === "a") === isLink;
  const first = native.find(isOfKind) ?? native[0] ?? ways[0];
  const areAlike = ways.every(
    ({ dressers }) =>
      dressers.length === first?.dressers.length &&
      dressers.every((each, at) => areTwins(analysis, each, first.dressers[at] as Source)),
  );
  return first && areAlike ? [first.place] : places;
}
