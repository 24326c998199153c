// The grammar of Media Queries 5 §3.
import { code } from "../../model/message.ts";
import { type FunctionPart, isDelim, type Part } from "../../syntax/values/parts.ts";
import { nearestName } from "../../syntax/values/spelling.ts";
import { featureFault, misspeltFeature, type QueryFault } from "./media-features.ts";

const TYPES = "all screen print speech tty tv projection handheld braille embossed aural".split(" ");
const OPERATORS = ["only", "not", "and", "or"];

/** In the shape of a query, `t` is a type, `(` a group, and `o`, `n`, `a` and `r` are `only`, `not`, `and` and `or`. */
const LETTERS: Readonly<Record<string, string>> = { only: "o", not: "n", and: "a", or: "r" };
const CONDITION = /^(n\(|\((a\()*|\((r\()*)$/;
const TYPED_QUERY = /^[on]?t(a(n\(|\((a\()*))?$/;
/** The ways to miss that grammar, each with its reason and its remedy. */
const MISTAKES: readonly (readonly [shape: RegExp, why: string, remedy: string])[] = [
  [/[t(][t(]/, "nothing joins its parts", "put `and` between them"],
  [/[onar]$|^[ar]|[onar][ar]/, "a word in it joins nothing", "delete the word, or add the condition that is missing"],
  [/^o\(/, "`only` is followed by no media type", "delete `only`, or write `only screen and`"],
  [
    /[t(][ar]n?t/,
    "a media type is joined to what stands before it",
    "put the type first, and a comma between two types",
  ],
  [
    /r/,
    "`or` stands beside `and`, `not` or a media type",
    "put parentheses around one of the two, or write a comma for `or`",
  ],
  [/n/, "`not` is joined to other conditions", "put parentheses around `not` and its condition"],
];

const isGroup = (part: Part): part is FunctionPart => part.type === "function" && part.name === "";

/** Why one query of a list never matches. Sass and Less print a query anew, with its spaces. */
export function queryFault(parts: readonly Part[], prelude: string, isCompiled: boolean): QueryFault | undefined {
  if (parts.some((part) => part.type === "delim" && /^[:<>]$/.test(part.text))) {
    const typed = prelude.slice(parts[0]?.start, parts.at(-1)?.end);
    const near = parts.length === 3 ? { name: `(${typed})`, clear: true } : undefined;
    return { why: "its feature is not in parentheses", remedy: "put each feature in parentheses", typed, near };
  }
  return conditionFault(parts, prelude, isCompiled, TYPED_QUERY) ?? emptyRange(parts);
}

function conditionFault(
  parts: readonly Part[],
  prelude: string,
  isCompiled: boolean,
  also?: RegExp,
): QueryFault | undefined {
  for (const part of parts) {
    const fault = partFault(part, prelude, isCompiled);
    if (fault) return fault;
  }
  const shape = parts.map(letterOf).join("");
  const [, why, remedy] =
    CONDITION.test(shape) || also?.test(shape) || shape.includes("?")
      ? []
      : (MISTAKES.find(([mistake]) => mistake.test(shape)) ?? []);
  return why && remedy ? { why, remedy } : undefined;
}

/** A word or a function that is not known may be the build's own, and is `?`. */
function letterOf(part: Part): string {
  if (part.type === "ident")
    return OPERATORS.includes(part.name) ? (LETTERS[part.name] ?? "") : TYPES.includes(part.name) ? "t" : "?";
  if (part.type !== "function") return "?";
  return part.name === "" ? "(" : OPERATORS.includes(part.name) ? `${LETTERS[part.name]}(` : "?";
}

function partFault(part: Part, prelude: string, isCompiled: boolean): QueryFault | undefined {
  if (isDelim(part, "&") || isDelim(part, "|"))
    return {
      why: `${code(part.text)} joins nothing in a query`,
      remedy: `write ${code(part.text === "&" ? "and" : ",")}`,
    };
  if (part.type === "ident") {
    const near = letterOf(part) === "?" && nearestName(part.name, [...TYPES, ...OPERATORS], 1);
    return near
      ? { why: `${code(part.text)} is no media type`, remedy: "delete it", typed: part.text, near }
      : undefined;
  }
  if (part.type === "function" && /^(and|or|not)$/.test(part.name) && !isCompiled)
    return {
      why: `${code(`${part.name}(`)} is read as a function`,
      remedy: "put a space before the parenthesis",
      typed: `${part.name}(`,
      near: { name: `${part.name} (`, clear: true },
    };
  if (!isGroup(part)) return undefined;
  const [first] = part.args;
  const isNested = first && (isGroup(first) || (first.type === "ident" && first.name === "not"));
  if (isNested && !part.args.some(({ type }) => type === "delim"))
    return conditionFault(part.args, prelude, isCompiled);
  return misspeltFeature(part) ?? featureFault(part.args, prelude, isCompiled);
}

function emptyRange(parts: readonly Part[]): QueryFault | undefined {
  if (parts.some((part) => part.type === "ident" && /^(not|or)$/.test(part.name))) return undefined;
  const boundOf = (feature: string): Part | undefined =>
    parts.filter(isGroup).find(({ args: [name, , , more] }) => name?.type === "ident" && name.name === feature && !more)
      ?.args[2];
  const [least, most] = [boundOf("min-width"), boundOf("max-width")];
  const isEmpty =
    least?.type === "number" && most?.type === "number" && least.unit === most.unit && least.value > most.value;
  return isEmpty ? { why: "its least width is above its greatest", remedy: "swap the two lengths" } : undefined;
}
