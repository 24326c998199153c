// Media Queries 5 §2.4, and the features of §4 to §11.
import { code, listOf } from "../../model/message.ts";
import { isDelim, type Part } from "../../syntax/values/parts.ts";
import { nearestName, type Suggestion } from "../../syntax/values/spelling.ts";

/** Why a query never matches. */
export interface QueryFault {
  readonly why: string;
  readonly remedy: string;
  readonly typed?: string;
  readonly near?: Suggestion | undefined;
}

const RANGES =
  "width height aspect-ratio resolution color color-index monochrome device-width device-height device-aspect-ratio".split(
    " ",
  );
const FEATURES = [
  ...RANGES.flatMap((name) => [name, `min-${name}`, `max-${name}`]),
  ..."orientation hover any-hover pointer any-pointer forced-colors inverted-colors display-mode color-gamut dynamic-range".split(
    " ",
  ),
  ..."scripting update grid scan overflow-block overflow-inline".split(" "),
  ..."color-scheme contrast reduced-motion reduced-transparency reduced-data"
    .split(" ")
    .map((name) => `prefers-${name}`),
];
const KEYWORDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["orientation", ["portrait", "landscape"]],
  ["prefers-color-scheme", ["light", "dark"]],
  ["prefers-reduced-motion", ["reduce", "no-preference"]],
  ["pointer", ["none", "coarse", "fine"]],
  ["hover", ["none", "hover"]],
  ["forced-colors", ["none", "active"]],
]);
/** A query has nothing that a percentage could be of. */
const LENGTH_UNIT = /^(px|r?(em|ex|ch|cap|ic|lh)|[dsl]?v(w|h|i|b|min|max)|cq\w+|cm|mm|q|in|pt|pc)$/;

const isComparison = (part: Part): boolean => part.type === "delim" && /^[<>=]$/.test(part.text);

export function misspeltFeature(part: Part): QueryFault | undefined {
  const [name, next] = part.type === "function" && part.name === "" ? part.args : [];
  if (name?.type !== "ident" || name.name.startsWith("-") || FEATURES.includes(name.name)) return undefined;
  // An expression may end the name.
  const near = next?.start === name.end && !isDelim(next, ":") ? undefined : nearestName(name.name, FEATURES, 1);
  return near && { why: `${code(name.text)} is no media feature`, remedy: "delete it", typed: name.text, near };
}

/** What is wrong inside the parentheses of a feature. One that is not known may be new, or a vendor's. */
export function featureFault(parts: readonly Part[], prelude: string, isCompiled: boolean): QueryFault | undefined {
  const [first, second, ...rest] = parts;
  if (first?.type === "ident" && second?.type === "ident" && FEATURES.includes(`${first.name}-${second.name}`)) {
    const [typed, name] = [prelude.slice(first.start, second.end), `${first.name}-${second.name}`];
    return { why: `${code(typed)} is no media feature`, remedy: "delete it", typed, near: { name, clear: true } };
  }
  const feature = parts.find((part) => part.type === "ident");
  if (!feature || !FEATURES.includes(feature.name)) return undefined;
  const { name } = feature;
  const isPlain = feature === first && isDelim(second, ":");
  if (parts.some(isComparison)) return rangeFault(name, parts, prelude, isCompiled);
  if (isPlain) return valueFault(name, rest, isCompiled);
  if (second && feature === first)
    return { why: "its feature has no colon", remedy: `write ${code(`${name}:`)} before the value` };
  return /^m(in|ax)-/.test(name) && !second ? valueFault(name, [], isCompiled) : undefined;
}

function rangeFault(
  name: string,
  parts: readonly Part[],
  prelude: string,
  isCompiled: boolean,
): QueryFault | undefined {
  const written = prelude.slice(parts[0]?.start, parts.at(-1)?.end);
  if (!RANGES.includes(name))
    return { why: `${code(name)} cannot be compared`, remedy: `write ${code(`${name}:`)} before the value` };
  const [sign] = /:\s*[<>=]+|=[<>=]|[<>] +=/.exec(written) ?? [];
  if (sign)
    return {
      why: `${code(sign)} is no comparison`,
      remedy: `write ${listOf(
        ["<", "<=", ">", ">="].map((each) => code(each)),
        "or",
      )} alone`,
    };
  const sides: Part[][] = [[]];
  for (const part of parts) isComparison(part) ? sides.push([]) : sides.at(-1)?.push(part);
  return sides.flatMap((side) => (side[0] && side[0].type !== "ident" && valueFault(name, side, isCompiled)) || [])[0];
}

/** Sass and Less work out sums and functions, and a build may give a word or a function its value. */
function valueFault(
  name: string,
  [value, more, ...rest]: readonly Part[],
  isCompiled: boolean,
): QueryFault | undefined {
  if (!value) return { why: `${code(name)} has no value`, remedy: "give it one" };
  if (isDelim(rest.at(-1) ?? more, ";")) return { why: "a semicolon stands in it", remedy: "delete the semicolon" };
  if (value.type === "function" && value.name === "var")
    return { why: "a query cannot read a custom property", remedy: "write the length out" };
  if (more?.type === "ident" && more.name === "and")
    return { why: "two features share their parentheses", remedy: "put each feature in parentheses" };
  if (value.type === "string" && !isCompiled) return { why: "its value is in quotes", remedy: "take the quotes off" };
  const keywords = KEYWORDS.get(name.replace("any-", ""));
  const near =
    keywords && value.type === "ident" && !keywords.includes(value.name) && nearestName(value.name, keywords, 2);
  if (near) return { why: `${code(name)} is never ${code(value.text)}`, remedy: "delete it", typed: value.text, near };
  if (value.type !== "number" || !/(width|height)$/.test(name)) return undefined;
  if (more?.type === "ident" && LENGTH_UNIT.test(more.name))
    return { why: "a space stands before its unit", remedy: `write ${code(`${value.value}${more.name}`)}` };
  // To CSS, `768px-1` has the unit `px-1`.
  const isSum = isCompiled && value.unit.includes("-");
  if (more || isSum || LENGTH_UNIT.test(value.unit) || (value.unit === "" && value.value === 0)) return undefined;
  if (value.unit === "") return { why: "its length has no unit", remedy: `write ${code(`${value.value}px`)}` };
  const unit = nearestName(value.unit, ["px", "rem", "em"], 1)?.name;
  const remedy = unit ? `write ${code(`${value.value}${unit}`)}` : `write a length, in ${code("px")} or ${code("em")}`;
  return { why: `${code(value.unit)} is no unit of length there`, remedy };
}
