import { groupBy, unique } from "../../model/collections.ts";
import { DIMENSION } from "../../model/design-md.ts";
import { isJsonObject } from "../../model/facts.ts";
import { span, table } from "../../model/markdown.ts";
import { listOf } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { remOf } from "../../semantic/bindings/values.ts";
import { paletteOf } from "../../semantic/tokens/palette.ts";
import { documentsOf } from "../../semantic/tokens/sets/sets.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { allTokens, tokenMeasure, tokensByVariable, tokensDefinedIn, tokenText } from "../../semantic/tokens/tokens.ts";
import { toCssText } from "../../syntax/tokens/values.ts";
import { parseColor } from "../../syntax/values/color.ts";
import type { ValueKind } from "../../syntax/values/properties.ts";
import { colorText, type Scale, Sheet, type TypeStyle } from "./sheet.ts";

export interface Written {
  readonly text: string;
  readonly sheet: Sheet;
  /** The names of the tokens that the format has no place for. */
  readonly leftOut: readonly string[];
}

type Group = Scale | "typography";

const FEWEST_PREFIXED = 8;
const SCALES = { color: "colors", radius: "rounded", space: "spacing" } as const;
/** The words of a token's name that only repeat its group. */
const PREFIXES: Readonly<Record<Group, RegExp>> = {
  colors: /^(colou?rs?|clr)-/,
  rounded: /^((border-)?radius|radii|rounded)(-|$)/,
  spacing: /^spac(e|ing|er)(-|$)/,
  typography: /^(font-(size|family)|font|text|typography)(-|$)/,
};
const SECTIONS: readonly (readonly [Group, string])[] = [
  ["colors", "Colors"],
  ["typography", "Typography"],
  ["spacing", "Layout"],
  ["rounded", "Shapes"],
];

/** A DESIGN.md of the project's default theme, with a table in each section that leads back to the source's names. */
export function fromTokens(analysis: Analysis, name: string): Written {
  const sheet = new Sheet();
  const placed = new Map<Token, { group: Group; name: string }>();
  const all = analysis.judged.flatMap((file) => (file.facts.designMd ? [] : tokensDefinedIn(analysis, file)));
  const common = all.filter(({ local }) => !local);
  // A site of single pages keeps its tokens in them.
  const offered = common.length > 0 ? common : all.filter(({ variable }) => variable.startsWith("--"));
  const tokens = offered.filter((token) => definitionOf(analysis, token.variable, token) === token);
  const shared = prefixOf(tokens);
  const literals = new Map<string, string>();
  // Aliases go last, so that each finds the token that holds its value.
  for (const token of tokens.toSorted((a, b) => Number(a.alias) - Number(b.alias))) {
    const [group, value] = placeOf(token, analysis) ?? [];
    if (!group || !value) continue;
    const full = kebab(token.name);
    const own = full.startsWith(shared) ? full.slice(shared.length) : full;
    const names = [own.replace(PREFIXES[group], "").replace(/-default$/, "") || "base", full];
    const target = token.alias ? literals.get(`${group} ${originOf(token, analysis).variable}`) : undefined;
    const isOwnName = target === names[0];
    const text = target && !isOwnName ? `{${group}.${target}}` : value;
    const given =
      group === "typography" ? sheet.addStyle(names, value as TypeStyle) : sheet.add(group, names, String(text));
    if (!token.alias) literals.set(`${group} ${token.variable}`, given);
    placed.set(token, { group, name: given });
  }
  sheet.namePrimary();
  const sources = unique([...placed.keys()].map(({ file }) => span(file.path)));
  const sections = SECTIONS.flatMap(([group, title]) => {
    const rows = [...placed].flatMap(([token, at]) => (at.group === group ? [[span(at.name), span(token.name)]] : []));
    return rows.length > 0 ? [`## ${title}`, table(["Token", "In the source"], rows)] : [];
  });
  const overview = `The tokens above are those of the default theme in ${listOf(sources, "and", 8)}.`;
  const body = [`# ${name}`, "## Overview", overview, ...sections].join("\n\n");
  const leftOut = unique(tokens.filter((token) => !placed.has(token)).map((token) => token.name));
  return { text: `${sheet.frontMatter(name)}\n${body}\n`, sheet, leftOut };
}

/** The word, such as `acme-`, that most of the names begin with. */
function prefixOf(tokens: readonly Token[]): string {
  const [word = "", users = []] = [...groupBy(tokens, ({ name }) => kebab(name).replace(/-.*/, "-"))].reduce(
    (most, next) => (next[1].length > most[1].length ? next : most),
    ["", []],
  );
  const isGroup = Object.values(PREFIXES).some((pattern) => pattern.test(word));
  return !isGroup && users.length >= FEWEST_PREFIXED && users.length * 2 > tokens.length ? word : "";
}

/** The definition of a name that holds in the default theme, where another token stands. */
function definitionOf(analysis: Analysis, variable: string, near: Token): Token | undefined {
  const all = (tokensByVariable(analysis).get(variable) ?? []).filter(({ theme }) => theme === "");
  return all.findLast(({ file }) => file === near.file) ?? all.at(-1);
}

const kindsIn = query(
  (analysis): ReadonlyMap<string, ValueKind> =>
    new Map(
      (["color", "radius", "space", "font-size"] as const).flatMap((kind) =>
        paletteOf(analysis)
          .of(kind)
          .map(({ token }) => [token.variable, kind] as const),
      ),
    ),
);

function placeOf(token: Token, analysis: Analysis): [Scale, string] | ["typography", TypeStyle] | undefined {
  const written = tokenText(analysis, token)?.trim() ?? "";
  const kind = kindsIn(analysis).get(token.variable);
  const pixels = tokenMeasure(analysis, token);
  if (typeof pixels === "object") return ["colors", colorText(written, pixels)];
  // A tool that reads the file takes a rem for 16px, whatever the page sets.
  const length = DIMENSION.test(written) && remOf(analysis, token.file) === 16 ? written : `${pixels}px`;
  if (kind && pixels !== undefined)
    return kind === "font-size" ? ["typography", { fontSize: length }] : [SCALES[kind], length];
  const style = typeStyleOf(token, written, analysis);
  return style && ["typography", style];
}

function typeStyleOf(token: Token, written: string, analysis: Analysis): TypeStyle | undefined {
  const isFamily = (text: string): boolean => /^["'a-z-][^()]*$/i.test(text) && !parseColor(text);
  const composite = token.document && documentsOf(analysis, token.file).resolve(token.document).value;
  if (!isJsonObject(composite)) {
    const words = `${token.type}-${kebab(token.name)}`;
    // `--font-weight: bold` is named for a font too, and is neither quoted nor a list.
    const isNamed =
      /font-?famil|-font(-(sans|serif|mono|body|heading|display))?$/.test(words) ||
      (/-font-(?!feature|variation)/.test(words) && /[,"']/.test(written));
    return isNamed && isFamily(written) ? { fontFamily: written.replace(/\s+/g, " ") } : undefined;
  }
  const isLength = (text: string): boolean => DIMENSION.test(text);
  const isNumber = (text: string): boolean => /^\d+(\.\d+)?$/.test(text);
  const tests = {
    fontFamily: isFamily,
    fontSize: isLength,
    fontWeight: isNumber,
    lineHeight: (text: string) => isLength(text) || isNumber(text),
    letterSpacing: isLength,
  };
  const properties = Object.entries(tests).flatMap(([property, isValid]) => {
    const text = toCssText(composite[property]) ?? "";
    return isValid(text) ? [[property, isNumber(text) ? Number(text) : text] as const] : [];
  });
  return properties.length > 0 ? Object.fromEntries(properties) : undefined;
}

/** The token at the end of a chain of plain aliases. Its value has resolved, so the chain has one. */
function originOf(token: Token, analysis: Analysis): Token {
  const [target] =
    token.document && /^\{[^{}]+\}$/.test(String(token.document.node.value))
      ? documentsOf(analysis, token.file).resolve(token.document).targets
      : [];
  const [, custom, sass] = /^(?:var\(\s*(--[\w-]+)\s*\)|([$@][\w-]+))$/.exec(token.value?.trim() ?? "") ?? [];
  const next = target ? tokensByDocument(analysis).get(target) : definitionOf(analysis, custom ?? sass ?? "", token);
  return next && next !== token ? originOf(next, analysis) : token;
}

const tokensByDocument = query((analysis) => new Map(allTokens(analysis).map((token) => [token.document, token])));
