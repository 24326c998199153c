import { code } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { readersOf } from "../../semantic/bindings/readers.ts";
import { rootValue } from "../../semantic/bindings/values.ts";
import { LARGE_TEXT_FLOOR } from "../../semantic/elements/readings.ts";
import { describeTheme, type Environment, environmentsOf } from "../../semantic/themes/environments.ts";
import { isShown } from "../../semantic/themes/switchers.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { type Color, colorKey, contrast, toHex } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { BothSides, Remark } from "../detector.ts";
import { formerOf } from "../former.ts";

function colorOf(analysis: Analysis, environment: Environment, name: string): Color | undefined {
  const color = computeColor(rootValue(analysis, environment, name)?.text ?? "", environment.theme.scheme);
  return color?.alpha === 1 ? color : undefined;
}

/** The tokens that the dark theme turned round until this change, and that it now leaves light or dark. `known` are reported already. */
export function* unthemedTokens(sides: BothSides, known: ReadonlySet<string>): Generator<Remark> {
  const { base, head } = sides;
  for (const file of head.judged) {
    const old = formerOf(base, file);
    if (!old || old.text === file.text) continue;
    for (const name of new Set(tokensDefinedIn(base, old).map(({ variable }) => variable))) {
      const isOpen = name.startsWith("--") && !known.has(name) && readersOf(head).byName.has(name);
      const remark = isOpen ? judge(name, file, old, sides) : undefined;
      if (remark) yield remark;
    }
  }
}

function judge(name: string, file: SourceFile, old: SourceFile, { base, head }: BothSides): Remark | undefined {
  const [usual, ...others] = environmentsOf(head, file);
  const other = others.find(
    (each) => each.entry === usual.entry && each.theme.scheme !== usual.theme.scheme && isShown(head, each),
  );
  if (!other) return undefined;
  const [fixed, now] = [usual, other].map((environment) => colorOf(head, environment, name));
  const [wasUsual, was] = [usual, other].map(({ theme }) => {
    const before = environmentsOf(base, old).find((each) => each.theme.name === theme.name);
    return before && colorOf(base, before, name);
  });
  if (!fixed || !now || !was || !wasUsual || colorKey(fixed) !== colorKey(wasUsual)) return undefined;
  if (colorKey(now) !== colorKey(fixed) || contrast(was, now) < LARGE_TEXT_FLOOR) return undefined;
  // An alias changes with the token that it reads, and that one is reported.
  const [definition, next] = rootValue(head, other, name)?.through ?? [];
  const isAlias = next !== undefined && old.text.includes(file.text.slice(definition?.start, definition?.end));
  if (!definition || isAlias || definition.file.role !== "judged") return undefined;
  const theme = describeTheme(other.theme);
  return {
    ...definition,
    subject: `unthemed ${name}`,
    verdict: "NEEDS_REVIEW",
    violation: `${code(name)} was ${code(toHex(was))} in ${theme}, and this change leaves it ${code(toHex(now))} there, as in the default theme`,
    remedy: `give it a value for ${theme}, unless what it is paired with is fixed too`,
  };
}
