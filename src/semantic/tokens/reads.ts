import { groupBy } from "../../model/collections.ts";
import type { Span } from "../../model/facts.ts";
import { governedKind, isCustom } from "../../syntax/values/properties.ts";
import { referencesOf } from "../../syntax/values/references.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { isTemplate } from "../bindings/names.ts";
import { programAt } from "../bindings/preprocessor/variables.ts";
import type { Placed } from "../declarations.ts";
import { blocksIn } from "../tailwind/blocks.ts";
import { themeCallsIn } from "../tailwind/functions.ts";
import { utilitiesIn } from "../tailwind/spelling.ts";
import { isUtilityVariable } from "../tailwind/variables.ts";
import { documentsOf } from "./sets/sets.ts";
import type { Token } from "./token.ts";
import { allTokens, tokensDefinedIn } from "./tokens.ts";

/** A name that one place reads itself, and not by way of an alias. The span is the place's: a declaration, a class, a path. */
export interface Read extends Span {
  /** As `Token.variable` spells it. It need not be a token's. */
  readonly variable: string;
  readonly file: SourceFile;
  readonly anchor: string;
  readonly placed?: Placed | undefined;
  /** Where the name stands in the declaration's value. */
  readonly slot?: Span | undefined;
  /** The token that this place defines. */
  readonly alias?: Token | undefined;
}

interface Named extends Span {
  readonly variable: string;
}

const PREPROCESSOR_NAME = /"[^"]*"|'[^']*'|url\([^)]*\)|(?:[\w-]+\.)?((?:\$|@\{?)[\w-]+)/g;
/** In code, a name is read where it opens a `var()` or is all of a string. */
const NAME_IN_CODE = /(?<=var\(\s{0,9}|["'`])--[\w-]+(?=\s*[,)"'`])/g;
const KINDS_BY_NAMESPACE: readonly (readonly [RegExp, string])[] = [
  [/^(theme\(colors|--(\w+-)?color-)/, "color"],
  [/^(theme\(borderRadius|--radius-)/, "radius"],
  [/^(theme\(fontSize|--text-)/, "font-size"],
];

/** Sass treats `-` and `_` in a name as one. */
export function keyOfVariable(variable: string): string {
  return variable.startsWith("$") ? variable.replaceAll("_", "-") : variable;
}

/** Every name that a file reads, in whatever language. */
export const readsIn = query((analysis, file: SourceFile): readonly Read[] => {
  const own = tokensDefinedIn(analysis, file);
  const defined = new Map(own.map((token) => [token.placed?.declaration.start, token]));
  // A lone string is among the reads of code, or is a token's alias.
  const styles = file.facts.blocks
    .filter(({ written }) => written !== "value")
    .flatMap((block) =>
      block.declarations.flatMap((declaration) => {
        const { start, end, value, valueStart, property } = declaration;
        const names = property.startsWith("(apply") ? [] : namesIn(value, file, start, valueStart);
        const place = { file, anchor: block.anchor, start, end, alias: defined.get(start) };
        return names.map(
          (slot): Read => ({ ...place, variable: slot.variable, slot, placed: { file, block, declaration } }),
        );
      }),
    );
  const written = [
    ...styles,
    ...classReads(analysis, file),
    ...own.flatMap((token) => (token.placed ? [] : aliasReads(analysis, token))),
    ...file.facts.themeReads
      .filter(({ imported }) => !imported)
      .map(({ path, anchor, start, end }) => ({
        variable: `theme.${path.join(".")}`,
        file,
        anchor,
        start,
        end,
      })),
    ...file.facts.atRules.flatMap(({ name, prelude, preludeStart: start }) =>
      (/^(media|container|supports|if|each)$/.test(name) ? namesIn(prelude, file, start, start) : []).map(
        ({ variable }) => ({
          ...{ variable, file, anchor: `@${name}`, start, end: start + prelude.length },
        }),
      ),
    ),
  ];
  return [...written, ...codeReads(file, written)];
});

function namesIn(value: string, file: SourceFile, at: number, valueStart: number): Named[] {
  const names: Named[] = referencesOf(value).flatMap(({ name, start, end }) =>
    isTemplate(name) ? [] : [{ variable: name, start, end }],
  );
  for (const { start, end } of themeCallsIn(value)) {
    const path = /^-*theme\(\s*["']?([^\s"',)/]+)/.exec(value.slice(start, end))?.[1];
    if (path) names.push({ variable: isCustom(path) ? path : `theme(${path})`, start, end });
  }
  if (!/[$@\ue000]/.test(value) || !programAt(file, { start: at })) return names;
  // An interpolation is a hole in the value.
  const written = value.replace(/\ue000+/g, (hole, index: number) =>
    valueStart === -1 ? hole : file.text.slice(valueStart + index, valueStart + index + hole.length),
  );
  for (const { 0: whole, 1: name, index } of written.matchAll(PREPROCESSOR_NAME))
    if (name) names.push({ variable: keyOfVariable(name.replace("{", "")), start: index, end: index + whole.length });
  return names;
}

/** The tokens of Tailwind themes, by each ending of their names that a class could spell. */
const tokensByStep = query((analysis) => {
  const steps = allTokens(analysis).flatMap((token) => {
    const step =
      token.step ?? (token.placed?.block.kind === "theme" ? /^--\w+-(.+)/.exec(token.variable)?.[1] : undefined);
    return step === undefined ? [] : [{ step, token }];
  });
  return groupBy(steps, ({ step }) => step);
});

/** A class reads the step of the theme that it names, even where the build writes that step's value in. */
function classReads(analysis: Analysis, file: SourceFile): Read[] {
  const utilities = utilitiesIn(analysis, file);
  const made = groupBy(
    (utilities.length > 0 ? blocksIn(analysis, file) : []).flatMap(({ declarations }) => declarations),
    ({ start }) => start,
  );
  return utilities.flatMap((placed) => {
    const { utility, property, start, end } = placed.declaration;
    const css = (made.get(start) ?? []).map(({ value }) => value).join(" ");
    const kind = isCustom(property) ? (/color$|gradient/.test(property) ? "color" : undefined) : governedKind(property);
    const isNamed = ({ variable, value }: Token): boolean => {
      const wanted = KINDS_BY_NAMESPACE.find(([pattern]) => pattern.test(variable))?.[1];
      if (css.includes(`var(${variable})`)) return true;
      // Version 3 writes a colour in another notation than the config's.
      return wanted === "color"
        ? kind === wanted && property !== "box-shadow"
        : (wanted ?? kind) === kind && css.includes(value ?? "\0");
    };
    const candidates = utility?.arbitrary ? [] : (tokensByStep(analysis).get(utility?.step ?? "") ?? []);
    const named = candidates.find(({ token }) => isNamed(token))?.token.variable;
    const variables = named ? [named] : referencesOf(css).map(({ name }) => name);
    return [...new Set(variables)]
      .filter((variable) => !isUtilityVariable(variable) && !isTemplate(variable))
      .map((variable) => ({ variable, file, anchor: placed.block.anchor, start, end, placed }));
  });
}

const variablesByPath = query(
  (analysis) =>
    new Map(
      allTokens(analysis).flatMap(({ document, variable }) => (document ? [[document.name, variable] as const] : [])),
    ),
);

/** What a token that no stylesheet declares is defined by. */
function aliasReads(analysis: Analysis, token: Token): Read[] {
  const { file, anchor, start, end, document, value = "" } = token;
  const targets = token.alias && document ? documentsOf(analysis, file).resolve(document).targets : [];
  return [
    ...targets.flatMap(({ name }) => variablesByPath(analysis).get(name) ?? []),
    ...referencesOf(value).map(({ name }) => name),
  ].map((variable) => ({ variable, file, anchor, start, end, alias: token }));
}

/** Names in a script or a template that no style holds, such as the colours of a chart. */
function codeReads(file: SourceFile, written: readonly Read[]): Read[] {
  const { facts, text } = file;
  if (facts.mentions.read.length === 0) return [];
  const [mentioned, taken] = [new Set(facts.mentions.read), new Uint8Array(text.length)];
  for (const { start, end } of written) taken.fill(1, start, end);
  const reads: Read[] = [];
  for (const { 0: variable, index: start } of text.matchAll(NAME_IN_CODE)) {
    if (taken[start] || !mentioned.has(variable)) continue;
    const isComment = /^\s*(\/[/*]|\*|<!--)/.test(file.lines.text(file.lines.position(start).line).slice(0, 200));
    const isKey = /^["'`]\]?\s*:/.test(text.slice(start + variable.length, start + variable.length + 9));
    if (!isComment && !isKey) reads.push({ variable, file, anchor: "", start, end: start + variable.length });
  }
  return reads;
}
