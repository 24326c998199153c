import { code } from "../../model/message.ts";
import { programAt } from "../../semantic/bindings/preprocessor/variables.ts";
import { isDelim, type Part, partsOf, splitAtCommas } from "../../syntax/values/parts.ts";
import { nearestName, type Suggestion } from "../../syntax/values/spelling.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { correction } from "./slips.ts";

/** Media Queries 5 §2.3 and §4 to §11. */
const WORDS = "all screen print speech tty tv projection handheld braille embossed aural only not and or".split(" ");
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
]);
/** What a build rewrites before the browser sees it, and hacks for one browser. */
const REWRITTEN = /[\ue000$@\\~]|(?<!var)\(\s*--|\b(theme|screen|source|prefix)\(/;

const WITH_RULES = ["media", "supports", "container", "keyframes"];

interface Fault {
  readonly why: string;
  readonly remedy: string;
  readonly typed?: string;
  readonly near?: Suggestion | undefined;
}

export default defineDetector({
  name: "invalid-media-query",
  summary: "reports media queries that can never match, in stylesheets and in matchMedia()",
  tier: "T1",
  inputs: ["styles", "markup"],
  isLocal: true,
  *judge(file: SourceFile): Generator<Observation> {
    yield* misspeltRules(file);
    const hasOwnNames = file.facts.atRules.some(({ name }) => name === "value");
    for (const { name, prelude, preludeStart } of hasOwnNames ? [] : file.facts.atRules) {
      if (name !== "media") continue;
      const isCompiled = programAt(file, { start: preludeStart }) !== undefined;
      // Whatever a build makes of the values, the names of the features stay.
      const faultIn = (query: readonly Part[]): Fault | undefined =>
        REWRITTEN.test(prelude) ? query.map(misspeltFeature).find(Boolean) : faultOf(query, prelude, isCompiled);
      const parts = splitAtCommas(partsOf(prelude)).find(faultIn);
      const fault = parts && faultIn(parts);
      if (!fault) continue;
      const site = { file, anchor: "@media", start: preludeStart, end: preludeStart + prelude.trimEnd().length };
      yield {
        ...site,
        subject: prelude.replace(/\s+/g, ""),
        verdict: "VIOLATION",
        violation: `the media query ${code(prelude.slice(parts[0]?.start, parts.at(-1)?.end))} never matches: ${fault.why}`,
        ...correction(site, fault.typed ?? "", fault.near, fault.remedy),
      };
    }
  },
});

/** The browser passes over an at-rule that it does not know, with all that is in it. */
function* misspeltRules(file: SourceFile): Generator<Observation> {
  for (const { name, start, prelude, bodyStart } of file.facts.atRules) {
    const near = bodyStart !== undefined && !WITH_RULES.includes(name) ? nearestName(name, WITH_RULES, 1) : undefined;
    if (!near || prelude.trim() === "" || prelude.startsWith(":")) continue;
    const site = { file, anchor: `@${name}`, start, end: start + name.length + 1 };
    yield {
      ...site,
      subject: name,
      verdict: "VIOLATION",
      violation: `${code(`@${name}`)} is no at-rule, so the browser drops all that is in it`,
      ...correction(site, name, near, "delete it"),
    };
  }
}

/** Sass and Less print a query anew, with its spaces. */
function faultOf(parts: readonly Part[], prelude: string, isCompiled: boolean): Fault | undefined {
  if (parts.some((part) => isDelim(part, ":"))) {
    const typed = prelude.slice(parts[0]?.start, parts.at(-1)?.end);
    const near = parts.length === 3 ? { name: `(${typed})`, clear: true } : undefined;
    return { why: "its feature is not in parentheses", remedy: "put each feature in parentheses", typed, near };
  }
  for (const [at, part] of parts.entries()) {
    const near = part.type === "ident" && !WORDS.includes(part.name) ? nearestName(part.name, WORDS, 1) : undefined;
    if (near && part.type === "ident")
      return { why: `${code(part.text)} is no media type`, remedy: "delete it", typed: part.text, near };
    if (part.type === "function" && /^(and|or|not)$/.test(part.name) && !isCompiled)
      return {
        why: `${code(`${part.name}(`)} is read as a function`,
        remedy: "put a space before the parenthesis",
        typed: `${part.name}(`,
        near: { name: `${part.name} (`, clear: true },
      };
    if (part.type !== "function" || part.name !== "") continue;
    const before = parts[at - 1];
    if (
      before &&
      !(before.type === "ident" && /^(and|or|not)$/.test(before.name)) &&
      (before.type === "ident" || (before.type === "function" && before.name === ""))
    )
      return { why: "nothing joins its parts", remedy: `put ${code("and")} between them` };
    const fault = misspeltFeature(part) ?? featureFault(part.args);
    if (fault) return fault;
  }
  return emptyRange(parts);
}

function emptyRange(parts: readonly Part[]): Fault | undefined {
  if (parts.some((part) => part.type === "ident" && /^(not|or)$/.test(part.name))) return undefined;
  const boundOf = (feature: string): Part | undefined =>
    parts.flatMap((part) =>
      part.type === "function" && part.args[0]?.type === "ident" && part.args[0].name === feature
        ? (part.args[2] ?? [])
        : [],
    )[0];
  const [least, most] = [boundOf("min-width"), boundOf("max-width")];
  const isEmpty =
    least?.type === "number" && most?.type === "number" && least.unit === most.unit && least.value > most.value;
  return isEmpty ? { why: "its least width is above its greatest", remedy: "swap the two lengths" } : undefined;
}

function misspeltFeature(part: Part): Fault | undefined {
  const [name, next] = part.type === "function" && part.name === "" ? part.args : [];
  if (name?.type !== "ident" || name.name.startsWith("-") || FEATURES.includes(name.name)) return undefined;
  // An expression may end the name.
  const near = next?.start === name.end && !isDelim(next, ":") ? undefined : nearestName(name.name, FEATURES, 1);
  return near && { why: `${code(name.text)} is no media feature`, remedy: "delete it", typed: name.text, near };
}

function featureFault([name, colon, value, more]: readonly Part[]): Fault | undefined {
  if (name?.type !== "ident" || name.name === "not" || name.name.startsWith("-")) return undefined;
  const keywords = KEYWORDS.get(name.name);
  const meant =
    keywords && value?.type === "ident" && !keywords.includes(value.name)
      ? nearestName(value.name, keywords, 2)
      : undefined;
  if (meant && value?.type === "ident")
    return {
      why: `${code(name.text)} is never ${code(value.text)}`,
      remedy: "delete it",
      typed: value.text,
      near: meant,
    };
  if (colon?.type === "number")
    return { why: "its feature has no colon", remedy: `write ${code(`${name.text}:`)} before the value` };
  if (value?.type === "function" && value.name === "var")
    return { why: "a query cannot read a custom property", remedy: "write the length out" };
  if (more?.type === "ident" && more.name === "and")
    return { why: "two features share their parentheses", remedy: "put each feature in parentheses" };
  if (value?.type === "number" && more?.type === "ident" && /^(px|r?em)$/.test(more.name))
    return { why: "a space stands before its unit", remedy: `write ${code(`${value.value}${more.name}`)}` };
  const isBare = value?.type === "number" && value.unit === "" && value.value !== 0 && !more;
  return isBare && /(width|height)$/.test(name.name)
    ? { why: "its length has no unit", remedy: `write ${code(`${value.value}px`)}` }
    : undefined;
}
