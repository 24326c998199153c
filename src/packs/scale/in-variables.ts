import { append } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { remOf } from "../../semantic/bindings/values.ts";
import { declarationsOf } from "../../semantic/declarations.ts";
import { type Category, categoryNamedBy, categoryOfProperty, isPlausible } from "../../semantic/tokens/categories.ts";
import { isScaleStep } from "../../semantic/tokens/purpose.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { partsOf } from "../../syntax/values/parts.ts";
import { isVariable } from "../../syntax/values/properties.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { type Observation, type Site, siteOf } from "../detector.ts";
import { slotVariables } from "../tokens/governed.ts";
import { divergenceOf, NO_SURROUNDINGS, offScale, offShadows } from "./divergence.ts";
import { isOnScreen } from "./in-code.ts";
import { inPixelsToo, quantitiesOf } from "./quantities.ts";
import { layersOf, offLevel } from "./shadows.ts";
import type { Scale } from "./steps.ts";

interface Definition {
  readonly site: Site;
  readonly name: string;
  readonly variable: string;
  readonly value: string;
  /** Set when it is a token of the system, whose name can say what it is for. */
  readonly token: Token | undefined;
}

/** The categories of the slots that each variable fills, itself or through its aliases. */
const usesOf = query((analysis): ReadonlyMap<string, ReadonlySet<Category>> => {
  const uses = new Map<string, Set<Category>>();
  const targets = new Map<string, string[]>();
  const pending: [string, Category][] = [];
  const files = analysis.files.filter(isProduct);
  for (const { declaration } of declarationsOf(
    analysis,
    files,
    ({ value, utility }) => utility?.arbitrary !== false && /var\(|[$@]/i.test(value),
  )) {
    const { property, value } = declaration;
    if (partsOf(value).some(({ type }) => type === "delim")) continue;
    const category = categoryOfProperty(property);
    for (const name of slotVariables(value)) {
      if (category) pending.push([name, category]);
      else if (isVariable(property)) append(targets, property, name);
    }
  }
  for (const [name, category] of pending) {
    const known = uses.get(name) ?? new Set();
    if (known.has(category)) continue;
    uses.set(name, known.add(category));
    for (const target of targets.get(name) ?? []) pending.push([target, category]);
  }
  return uses;
});

function* definitionsIn(analysis: Analysis, file: SourceFile): Generator<Definition> {
  const tokens = tokensDefinedIn(analysis, file);
  const byStart = new Map(tokens.map((token) => [token.start, token]));
  for (const placed of declarationsOf(
    analysis,
    [file],
    ({ property, value, utility }) => !utility && isVariable(property) && /\d/.test(value),
  )) {
    const { property: name, value, start } = placed.declaration;
    if (isOnScreen(placed.block))
      yield { site: siteOf(placed), name, variable: name, value, token: byStart.get(start) };
  }
  for (const token of tokens) {
    const { name, variable, value, document, alias, anchor, start, end } = token;
    if (document && value && !alias) yield { site: { file, anchor, start, end }, name, variable, value, token };
  }
}

/** An off-scale variable is reported where it is declared, and never where it is used. */
export function* inVariables(analysis: Analysis, scale: Scale): Generator<Observation> {
  for (const file of analysis.judged) {
    for (const { site, name, variable, value, token } of definitionsIn(analysis, file)) {
      const rem = remOf(analysis, file);
      const off =
        token &&
        /shadow|elevation/i.test(name) &&
        !/text/i.test(name) &&
        offLevel(layersOf(value, rem) ?? [], scale.shadows);
      if (off) yield offShadows(site, `${code(name)} is`, off);
      const used = [...(usesOf(analysis).get(variable) ?? [])];
      const named = token && categoryNamedBy(`${token.type === "dimension" ? "" : (token.type ?? "")} ${name}`);
      const [category, ...others] = named && (used.length === 0 || used.includes(named)) ? [named] : used;
      if (!category) continue;
      const distinct = new Map(quantitiesOf(value, category, rem).map((each) => [each.value, each]));
      for (const quantity of distinct.values()) {
        if (used.length === 0 && !isPlausible(category, quantity.value)) continue;
        const divergence = divergenceOf(quantity, scale, NO_SURROUNDINGS);
        // Two components may each have a `--size`, for different things.
        const elsewhere = others.map((other) => divergenceOf({ ...quantity, category: other }, scale, NO_SURROUNDINGS));
        if (!divergence || elsewhere.includes(undefined)) continue;
        const isKnown =
          used.length > 0 || (token !== undefined && (token.document !== undefined || isScaleStep(token)));
        const certain = isKnown && [divergence, ...elsewhere].every((each) => each?.certain);
        yield offScale(site, name, `${code(name)} is ${code(quantity.text)}${inPixelsToo(quantity)}`, {
          ...divergence,
          certain,
        });
      }
    }
  }
}
