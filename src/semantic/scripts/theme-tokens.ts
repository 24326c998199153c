import type { Span } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import { parseColor } from "../../syntax/values/color.ts";
import { parsePixels } from "../../syntax/values/length.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Placed } from "../declarations.ts";
import { ABSENT, found, type Lookup } from "../lookup.ts";
import type { Environment } from "../themes/environments.ts";
import type { Token } from "../tokens/token.ts";
import { MUI_VARIABLE } from "./mui.ts";
import { type ThemeObject, themeObjects, themeObjectsFor } from "./theme-objects.ts";
import { printed, type ScriptValue, type Source } from "./values.ts";

interface Leaf {
  readonly path: readonly string[];
  readonly value: ScriptValue;
  readonly key: Source | undefined;
}

const [DEEPEST_GROUP, MOST_LEAVES] = [8, 20_000];
const THEME = "theme.";

const leavesOf = query((_analysis, { value: root }: ThemeObject): readonly Leaf[] => {
  const leaves: Leaf[] = [];
  const pending: Leaf[] = [{ path: [], value: root, key: undefined }];
  for (const leaf of pending) {
    const { path, value } = leaf;
    if (value.kind !== "object") leaves.push(leaf);
    // MUI keeps the styles of its components, and its other schemes, in the same object.
    else if (
      path.length < DEEPEST_GROUP &&
      pending.length < MOST_LEAVES &&
      !/^(components|colorSchemes)$/.test(path.join())
    )
      for (const [name, member] of value.members)
        pending.push({ path: [...path, name], value: member, key: value.keys.get(name) });
  }
  return leaves;
});

/** The colours and lengths of every theme object. */
export const scriptTokens = query((analysis): readonly Token[] =>
  themeObjects(analysis).flatMap((theme) =>
    (theme.isForPart ? [] : leavesOf(analysis, theme)).flatMap(({ path, value, key }): Token[] => {
      const text = value.kind === "primitive" && typeof value.value === "string" ? value.value : "";
      if (!key || (!parseColor(text) && parsePixels(text) === undefined)) return [];
      const name = path.join(".");
      const isBeside = value.at?.file === key.file && value.at.start > key.start && value.at.start - key.end < 8;
      const place = { file: key.file, anchor: name, start: key.start, end: isBeside ? value.at.end : key.end };
      const rest = { step: undefined, type: undefined, local: false, document: undefined };
      return [{ ...place, ...rest, name, variable: THEME + name, theme: theme.name, value: text, alias: !isBeside }];
    }),
  ),
);

export function isScriptToken({ variable }: Token): boolean {
  return variable.startsWith(THEME);
}

/** The theme object that is in force, of those that are given. */
export function themeInForce(themes: readonly ThemeObject[], { theme }: Environment): ThemeObject | undefined {
  return themes.find(({ name }) => theme.switches.has(name)) ?? themes.find(({ name }) => name === "");
}

const variablesOf = query(
  (analysis, theme: ThemeObject) =>
    new Map(
      leavesOf(analysis, theme).map(({ path, value }) => [`${theme.variablePrefix}${path.join("-")}`, printed(value)]),
    ),
);

/** The value that a library gives a custom property from a theme object, as MUI does with `cssVariables`. */
export function scriptVariable(analysis: Analysis, environment: Environment, name: string): Lookup<string> {
  const writers = themeObjects(analysis).filter(
    ({ variablePrefix, file }) =>
      variablePrefix !== undefined && name.startsWith(variablePrefix) && environment.entry.load(file),
  );
  const theme = themeInForce(writers, environment) ?? writers[0];
  if (!theme) return ABSENT;
  const own = variablesOf(analysis, theme).get(name);
  const isWritten =
    writers.some((each) => variablesOf(analysis, each).has(name)) ||
    MUI_VARIABLE.test(name.slice(theme.variablePrefix?.length));
  return own !== undefined || isWritten ? found(own ?? HOLE) : ABSENT;
}

/** How to read a theme object's token in place of a span of the value. `isEdit` says that it can stand there as it is. */
export function scriptSpelling(
  analysis: Analysis,
  token: Token,
  { file, block, declaration }: Placed,
  { start, end }: Span,
): { readonly text: string; readonly isEdit: boolean } | undefined {
  const theme = themeObjectsFor(analysis, file).find((each) =>
    leavesOf(analysis, each).some(({ key }) => key?.start === token.start),
  );
  if (!theme) return undefined;
  const access = token.name.replace(/\.([^.]*[^\w$.][^.]*|\d[^.]*)/g, '["$1"]');
  if (!block.written)
    return theme.variablePrefix
      ? { text: `var(${theme.variablePrefix}${token.name.replaceAll(".", "-")})`, isEdit: true }
      : undefined;
  if (theme.library === "vanilla-extract")
    return file.path.includes(".css.") ? { text: `vars.${access}`, isEdit: false } : undefined;
  const isWhole = start === 0 && end === declaration.value.length && !declaration.important;
  if (block.written === "system" && isWhole && token.name.startsWith("palette.") && /color$/.test(declaration.property))
    return { text: token.name.slice("palette.".length), isEdit: true };
  // An arm of an expression is a string of the script's, and no text of the template.
  if (block.written !== "template" || declaration.when?.some(({ isRemote }) => isRemote))
    return { text: `theme.${access}`, isEdit: false };
  // A function is called only in the template of a styled component.
  return {
    text: `\${(props) => props.theme.${access}}`,
    isEdit: block.kind === "style" && !/\bcss`|\bkeyframes`|<style/.test(file.text),
  };
}
