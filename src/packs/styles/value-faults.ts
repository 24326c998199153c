import { code, HOLE, listOf } from "../../model/message.ts";
import { COLOR_FUNCTIONS } from "../../syntax/values/color.ts";
import { flatten, type Part, partsOf, splitAtCommas } from "../../syntax/values/parts.ts";
import { isCustom } from "../../syntax/values/properties.ts";
import { nearestName, type Suggestion } from "../../syntax/values/spelling.ts";
import { alignmentFor, type Grammar } from "./grammar.ts";
import { mathFault } from "./math.ts";
import { limitFault } from "./value-limits.ts";

/** Why a browser drops a value. */
export interface ValueFault {
  /** What to do about it, in one clause. */
  readonly remedy: string;
  /** It is not newer CSS than the grammar knows. */
  readonly certain: boolean;
  readonly slip?: { readonly typed: string; readonly near: Suggestion } | undefined;
}

/** The matcher's time grows faster than a value does. */
const MOST_PARTS = 80;
const SHORTEST_SLIP = 5;
/** A shorter word is a stray letter or a unit, and no keyword that is newer than the grammar. */
const SHORTEST_KEYWORD = 3;
const MOST_CHOICES = 6;
/** The ways in which properties say that they have no effect, which authors mix up. */
const UNSET = ["none", "0", "auto", "normal", "transparent"];
/** With a letter in it, so that it is no number. */
const BARE_HEX = /(?<![\w#.-])(?=\d*[a-f])([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?![\w.%(-])/gi;
/** The browser works these out late, a build may have its own `alpha()`, or they are a hack for one browser. */
const UNCHECKED =
  /(^|[\s,(])-(webkit|moz|ms|o|apple)-(?!system\s*,)|\\[09]|progid:|!|\b(env|attr|if|calc-size|alpha|sibling-(index|count))\(|\(\s*from\s|[{}]/i;

export function faultOf(property: string, value: string, grammar: Grammar): ValueFault | undefined {
  if (value === "" || value.includes(HOLE)) return undefined;
  if (UNCHECKED.test(value)) return importanceFault(value);
  const parts = partsOf(value);
  const all = flatten(parts);
  const isForeign = (part: Part): boolean =>
    part.type === "variable" ||
    part.type === "unknown" ||
    (part.type === "function" && part.name !== "" && !grammar.hasFunction(part.name, property));
  if (all.length > MOST_PARTS) return undefined;
  if (all.some(isForeign)) return functionSlip(property, value, all.filter(isForeign), grammar);
  const isMatched = grammar.accepts(property, value);
  const remedy = mathFault(property, value, parts, grammar) ?? (isMatched ? limitFault(property, parts) : undefined);
  if (remedy || isMatched) return remedy ? { remedy, certain: true } : undefined;
  return wrappingFault(property, value, parts, grammar) ?? wordFault(property, value, all, grammar);
}

export function hasMisspeltFunction(property: string, value: string, grammar: Grammar): boolean {
  const typed = faultOf(property, value, grammar)?.slip?.typed;
  return typed !== undefined && value.includes(`${typed}(`);
}

function importanceFault(value: string): ValueFault | undefined {
  const typed = /(![a-z]+|important!)$/i.exec(value)?.[0];
  const near = typed && nearestName(typed, ["!important"], 2);
  return typed && near ? { remedy: "delete it", certain: true, slip: { typed, near } } : undefined;
}

/** A function that is not known may be new, or the build's own. One that a slip makes of a known one is neither. */
function functionSlip(
  property: string,
  value: string,
  [part, more]: readonly Part[],
  grammar: Grammar,
): ValueFault | undefined {
  if (part?.type !== "function" || more) return undefined;
  const lettersOf = (name: string): string => [...name].sort().join();
  const anagrams = grammar.functionsFor(property).filter((name) => lettersOf(name) === lettersOf(part.name));
  // A short name is one edit from many, unless it only has its letters out of order.
  const spelt = part.name.length < SHORTEST_SLIP ? undefined : grammar.functions.nearest(part.name, 1);
  const near = spelt?.clear ? spelt : (nearestName(part.name, anagrams, 1) ?? spelt);
  const [before, after] = [value.slice(0, part.start), value.slice(part.start + part.name.length)];
  // A letter before a known name, as in `fclamp()`, makes a name of one's own.
  if (!near || part.name.endsWith(near.name.toLowerCase()) || !grammar.accepts(property, before + near.name + after))
    return undefined;
  return {
    remedy: "delete it",
    certain: true,
    slip: { typed: value.slice(part.start, part.start + part.name.length), near },
  };
}

/** The faults that come of not knowing what a token holds. */
function wrappingFault(
  property: string,
  value: string,
  parts: readonly Part[],
  grammar: Grammar,
): ValueFault | undefined {
  const isColor = (part: Part | undefined): boolean =>
    part?.type === "hash" || (part?.type === "function" && COLOR_FUNCTIONS.has(part.name));
  const wrapper = flatten(parts).find(
    (part) => part.type === "function" && /^(rgb|hsl|oklch)a?$/.test(part.name) && isColor(part.args[0]),
  );
  if (wrapper?.type === "function")
    return {
      certain: true,
      remedy: `take ${code(`${wrapper.name}()`)} away, since what it wraps is a whole colour; ${code("color-mix()")} makes one translucent`,
    };
  const bare = flatten(parts).find((part) => part.type === "ident" && isCustom(part.text));
  if (bare?.type === "ident") return { certain: true, remedy: `read the variable with ${code(`var(${bare.text})`)}` };
  const last = parts.at(-1);
  if (last?.type === "ident" && last.name === "important")
    return { certain: true, remedy: `write ${code("!important")}` };
  if (parts.some((part) => part.type === "delim" && part.text === ":"))
    return { certain: true, remedy: "end it with a semicolon" };
  const [, unquoted = ""] = /^["'](.+)["']$/.exec(value) ?? [];
  if (unquoted && grammar.accepts(property, unquoted))
    return { certain: true, remedy: "take the quotes off the value" };
  const joined = value.replace(/(?<=\d)\s+(?=(px|r?em|v[hw]|m?s|deg|%)(?![\w-]))/g, "");
  if (joined !== value && grammar.accepts(property, joined))
    return { certain: true, remedy: `write the unit against its number, as in ${code(joined)}` };
  const parted = value.replace(/(?<=\d(px|r?em|m?s))(?=[a-z]{4}|#)/g, " ");
  if (parted !== value && grammar.accepts(property, parted))
    return { certain: true, remedy: `put a space after the unit, as in ${code(parted)}` };
  // Only OKLCH begins with a percentage that plain numbers follow.
  const respaced = value.replace(/\b(hsl|rgb)a?(?=\(\s*[\d.]+% 0?\.[0-4]\d* [\d.]+\s*[/)])/g, "oklch");
  if (respaced !== value && grammar.accepts(property, respaced))
    return { certain: true, remedy: `write ${code("oklch()")}, whose channels these are` };
  const solid = value.replace(/(?<=\)|#[\da-f]{3,8})\/\d+/gi, "");
  if (solid !== value && grammar.accepts(property, solid))
    return {
      certain: true,
      remedy: `make the colour translucent with ${code("color-mix()")}, since CSS takes no ${code("/")} after one`,
    };
  const called = value.replace(/(?<=[a-z])\s+\(/gi, "(");
  if (called !== value && grammar.accepts(property, called))
    return { certain: true, remedy: "take away the space between the function's name and its parenthesis" };
  const hashed = value.replace(BARE_HEX, "#$&");
  if (hashed !== value && grammar.accepts(property, hashed)) return { certain: true, remedy: `write ${code(hashed)}` };
  if (/(^|[\s(,])-[\d.]/.test(value) && grammar.isOutOfRange(property, value))
    return { certain: true, remedy: `write a value that is not negative, since ${code(property)} takes none there` };
  const quoted = splitAtCommas(parts).map((name) => {
    const text = value.slice(name[0]?.start, name.at(-1)?.end);
    return name.length > 1 && name.some(({ type }) => type === "number") ? `"${text}"` : text;
  });
  if (property === "font-family" && grammar.accepts(property, quoted.join(", ")) && !/^\d|,\s*,|,$/.test(value))
    return { certain: true, remedy: `put a name with a number in quotes, as in ${code(quoted.join(", "))}` };
  const numbers = parts.filter((part) => part.type === "number");
  if (
    numbers.length >= 3 &&
    grammar.accepts(property, "red") &&
    parts.every(({ type }) => type === "number" || type === "delim")
  ) {
    const name =
      numbers[0]?.unit === "%" || ((numbers[0]?.value ?? 1) % 1 > 0 && numbers[1]?.unit === "")
        ? "oklch"
        : numbers[1]?.unit === "%"
          ? "hsl"
          : "rgb";
    return { certain: true, remedy: `wrap the channels in ${code(`${name}()`)}` };
  }
  // The numbers that lack one stand together: in the value itself, or in one function.
  const groups = [parts, ...flatten(parts).flatMap((part) => (part.type === "function" ? [part.args] : []))];
  const mended = groups
    .flatMap((group) => withUnits(value, group, property === "font-size" && Number(value) < 6 ? "rem" : "px"))
    .find((each) => each !== value && grammar.accepts(property, each));
  const share = value === "100" && grammar.accepts(property, "100%") ? ` or ${code("100%")}` : "";
  return mended ? { certain: true, remedy: `add a unit, as in ${code(mended)}${share}` } : undefined;
}

/** The value with each likely unit after the bare numbers among some of its parts. */
function withUnits(value: string, parts: readonly Part[], length: string): string[] {
  const bare = parts.filter((part) => part.type === "number").filter(({ unit }) => unit === "");
  return [length, bare.some((each) => each.value > 10) ? "ms" : "s", "deg"].map((added) =>
    bare.reduceRight(
      (text, { value: number, end }) =>
        number !== 0 || added !== "px" ? text.slice(0, end) + added + text.slice(end) : text,
      value,
    ),
  );
}

function wordFault(property: string, value: string, parts: readonly Part[], grammar: Grammar): ValueFault {
  const keywords = grammar.keywordsOf(property);
  const strangers = parts.filter((part) => part.type === "ident").filter(({ name }) => !keywords.has(name));
  // A word that another property takes is in the wrong place, and not misspelt.
  const [slip] = strangers.flatMap(({ name, text, start, end }) => {
    const near = nearestName(name, keywords, 2);
    const isMended = near && grammar.accepts(property, value.slice(0, start) + near.name + value.slice(end));
    return isMended && (near.name[0] === name[0] || !grammar.isKeyword(name)) ? { typed: text, near } : [];
  });
  const mayBeNewer = ({ name, start, end }: (typeof strangers)[number]): boolean => {
    if (name.length < SHORTEST_KEYWORD || grammar.isKeyword(name) || grammar.hasProperty(name)) return false;
    if (property === "font-family") return false;
    // A name of one's own, as of an animation, is not at fault where the value fails without it too.
    return !grammar.accepts(property, name) || grammar.accepts(property, value.slice(0, start) + value.slice(end));
  };
  const relative = relativeTaking(property, value, grammar);
  const taken = choicesFor(property, value, grammar).map((each) => code(each));
  const write =
    taken.length > 0
      ? listOf(taken, "or", MOST_CHOICES)
      : `${relative ? "one" : "a value"} that ${code(property)} takes`;
  return {
    remedy: `${relative ? `give the value to ${code(relative)}, ` : ""}write ${write}, or delete the declaration`,
    certain: slip?.near.clear === true || !strangers.some(mayBeNewer),
    slip,
  };
}

/** All of a property's keywords where they are few, and else its own way to say that it is not set. */
function choicesFor(property: string, value: string, grammar: Grammar): string[] {
  const takes = (each: string): boolean => grammar.accepts(property, each) && !grammar.isDraft(property, each);
  if (/^(align|justify|place)-/.test(property) && takes(alignmentFor(value))) return [alignmentFor(value)];
  if (/^[a-z-]+$/.test(value) && !takes("0") && !takes("0s")) {
    const keywords = [...grammar.keywordsOf(property)].filter(
      (each) => each[0] !== "-" && takes(each) && !grammar.accepts("all", each),
    );
    if (keywords.length <= MOST_CHOICES) return keywords;
  }
  // `cursor: normal` asks for the usual one, and not for none. Zero is the usual value of few properties.
  if (/^(normal|auto)$/.test(value)) return ["auto", "normal", "none"].filter(takes).slice(0, 1);
  // Transparent text cannot be read.
  if (property === "color" && UNSET.includes(value)) return ["inherit"];
  return UNSET.includes(value) ? UNSET.filter(takes).slice(0, takes("none") ? 1 : 2) : [];
}

/** The one longhand of the same family that takes the value, as `font-weight` does for `font-style: bold`. */
function relativeTaking(property: string, value: string, grammar: Grammar): string | undefined {
  if (!/^(font|background)-/.test(property) || /^(none|auto|normal|[\d.]+)$/i.test(value)) return undefined;
  if ([...grammar.keywordsOf(property)].some((each) => each.startsWith(value))) return undefined;
  // A name of one's own could be any word.
  const takes = (other: string): boolean => grammar.accepts(other, value) && !grammar.accepts(other, "any-name");
  const [only, other] = grammar.familyOf(property).filter(takes);
  return other === undefined ? only : undefined;
}
