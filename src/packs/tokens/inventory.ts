import { groupBy } from "../../model/collections.ts";
import type { Inventory, TokenSummary } from "../../model/tokens.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { adoptionIn } from "../../semantic/tokens/adoption.ts";
import { type Definitions, tokenCatalog, valuesByTheme } from "../../semantic/tokens/catalog.ts";
import { deprecationOf } from "../../semantic/tokens/deprecation.ts";
import { lengthKindOf } from "../../semantic/tokens/palette.ts";
import { tokenMeasure } from "../../semantic/tokens/tokens.ts";
import { usesOf } from "../../semantic/tokens/uses.ts";
import { folderOf } from "../../tree/paths.ts";
import { isUsed } from "./usage.ts";

/** Every token with its values and its uses, and how far each folder has adopted them. */
export function inventoryOf(analysis: Analysis): Inventory {
  return {
    tokens: [...tokenCatalog(analysis).values()].map((definitions) => summaryOf(analysis, definitions)),
    folders: [...groupBy(analysis.judged, ({ path }) => folderOf(path))]
      .map(([path, files]) => ({ path, ...adoptionIn(analysis, files) }))
      .filter(({ throughTokens, literal }) => throughTokens + literal > 0),
  };
}

function summaryOf(analysis: Analysis, definitions: Definitions): TokenSummary {
  const [token] = definitions;
  const values = [...valuesByTheme(analysis, definitions)].map(([theme, value]) => ({ theme, value }));
  const [measure, uses] = [tokenMeasure(analysis, token), usesOf(analysis, token).length];
  const pixels = typeof measure === "number" ? measure : undefined;
  const isColor = values.some(({ value }) => /^#[\da-f]+$/.test(value));
  return {
    name: token.name,
    path: token.file.path,
    line: token.file.lines.position(token.start).line,
    kind: isColor ? "color" : ((pixels === undefined ? undefined : lengthKindOf(token)) ?? "other"),
    values,
    pixels,
    uses,
    isUnused: uses === 0 && !isUsed(token, analysis),
    isDeprecated: deprecationOf(analysis, token) !== undefined,
  };
}
