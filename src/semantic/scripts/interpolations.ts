import type { Node } from "@babel/types";
import type { Declaration, Span, ThemeRead } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { namesBoundBy, spanOf } from "../../syntax/script/tree.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Definition, Value } from "../bindings/values.ts";
import type { Placed } from "../declarations.ts";
import type { Environment } from "../themes/environments.ts";
import { Evaluator } from "./evaluate.ts";
import { type ThemeObject, themedLibrary, themeObjectsFor } from "./theme-objects.ts";
import { themeInForce } from "./theme-tokens.ts";
import { applied, memberOf, objectOf, type ScriptValue, UNKNOWN } from "./values.ts";

/** What may stand before and after a path of the theme in an expression that does nothing but read it. */
const [BEFORE_PATH, AFTER_PATH] = [/^(\$\{)?\s*(\(?[\w\s{},$]*\)?\s*=>\s*)?$/, /^\s*\}?$/];
const MOST_CALLS = 3;

function propsWith(theme: ScriptValue): ScriptValue {
  return objectOf([["theme", theme]], UNKNOWN);
}

const evaluatorUnder = query((analysis, { value: theme }: Pick<ThemeObject, "value">) => {
  const argumentsAt = (path: readonly Node[]): ScriptValue[] | undefined => {
    const [parent, own] = path.slice(-2);
    const [first] = own && "params" in own ? own.params : [];
    if (
      !parent ||
      !first ||
      parent.type === "VariableDeclarator" ||
      !namesBoundBy(first).some((name) => /^(theme|props|p)$/.test(name))
    )
      return undefined;
    return [first.type === "Identifier" && first.name === "theme" ? theme : propsWith(theme)];
  };
  return new Evaluator(analysis, { argumentsAt, library: (specifier) => themedLibrary(specifier, theme) });
});

const NO_THEME = { value: UNKNOWN };

const readsByStart = query((_analysis, { facts }: SourceFile) =>
  facts.themeReads.filter(({ imported }) => !imported).sort((a, b) => a.start - b.start),
);

/** The path of the theme that is all of an expression. That is most of them, and needs no syntax tree. */
function soleReadIn(analysis: Analysis, file: SourceFile, { start, end }: Span): ThemeRead | undefined {
  const read = readsByStart(analysis, file).find((each) => each.start >= start);
  if (!read || read.end > end) return undefined;
  return BEFORE_PATH.test(file.text.slice(start, read.start)) && AFTER_PATH.test(file.text.slice(read.end, end))
    ? read
    : undefined;
}

function valueOfHole(analysis: Analysis, file: SourceFile, hole: Span, theme: Pick<ThemeObject, "value">): ScriptValue {
  const read = soleReadIn(analysis, file, hole);
  if (read) return read.path.reduce(memberOf, theme.value);
  const evaluator = evaluatorUnder(analysis, theme);
  const template = file.text.startsWith("${", hole.start) ? evaluator.pathTo(file, hole).at(-1) : undefined;
  const inside = template?.type === "TemplateLiteral" ? template.expressions.map(spanOf) : [hole];
  const [span, other] = inside.filter(({ start, end }) => start >= hole.start && end <= hole.end);
  let value = span && !other ? evaluator.valueAt(file, span) : UNKNOWN;
  for (let calls = 0; value.kind === "function" && calls < MOST_CALLS; calls += 1)
    value = applied(value, [propsWith(theme.value)]);
  return value;
}

/** A declaration's value with its script expressions worked out. Undefined when it has none. */
export function evaluatedValue(
  analysis: Analysis,
  { file, block, declaration }: Placed,
  environment: Environment,
): Value | undefined {
  const { value, valueStart, utility } = declaration;
  if (!block.written || utility || valueStart === -1 || !value.includes(HOLE)) return undefined;
  const themes = themeObjectsFor(analysis, file);
  const theme = themeInForce(themes, environment) ?? NO_THEME;
  const known = valuesUnder(analysis, theme);
  const result = known.get(declaration) ?? withHolesFilled(analysis, { file, block, declaration }, theme);
  known.set(declaration, result);
  return result;
}

const valuesUnder = query((_analysis, _theme: Pick<ThemeObject, "value">) => new WeakMap<Declaration, Value>());

function withHolesFilled(
  analysis: Analysis,
  { file, block, declaration }: Placed,
  theme: Pick<ThemeObject, "value">,
): Value {
  const { value, valueStart } = declaration;
  const through: Definition[] = [];
  const text = value.replace(/\ue000+/g, (hole, at: number) => {
    const result = valueOfHole(analysis, file, { start: valueStart + at, end: valueStart + at + hole.length }, theme);
    if (result.kind !== "primitive" || !/^(string|number)$/.test(typeof result.value)) return HOLE;
    // What a bare number means in an object is for its library to say.
    if (typeof result.value === "number" && block.written !== "template" && hole === value) return HOLE;
    const name = soleReadIn(analysis, file, { start: valueStart + at, end: valueStart + at + hole.length })?.path.join(
      ".",
    );
    if (name && result.at) through.push({ ...result.at, name, anchor: name });
    return String(result.value);
  });
  // In a template, a semicolon that the last expression brings only ends the declaration.
  return {
    text: block.written === "template" ? text.replace(/;\s*$/, "") : text,
    certain: !text.includes(HOLE),
    through,
  };
}
