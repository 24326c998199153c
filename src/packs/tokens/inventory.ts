import { groupBy } from "../../model/collections.ts";
import type { Inventory, StylePackage, TokenSummary } from "../../model/tokens.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { installStepFor } from "../../semantic/graph/installs.ts";
import { moduleOf } from "../../semantic/graph/module-graph.ts";
import { adoptionIn } from "../../semantic/tokens/adoption.ts";
import { type Definitions, tokenCatalog, valuesByTheme } from "../../semantic/tokens/catalog.ts";
import { deprecationOf } from "../../semantic/tokens/deprecation.ts";
import { lengthKindOf } from "../../semantic/tokens/palette.ts";
import { tokenMeasure, tokensByVariable } from "../../semantic/tokens/tokens.ts";
import { usesOf } from "../../semantic/tokens/uses.ts";
import { folderOf } from "../../tree/paths.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { isUsed } from "./usage.ts";

/** Every token with its values and its uses, and how far each folder has adopted them. */
export function inventoryOf(analysis: Analysis): Inventory {
  return {
    tokens: [...tokenCatalog(analysis).values()].flatMap((definitions) => {
      const summary = summaryOf(analysis, definitions);
      return isBridge(analysis, definitions) && !summary.isUnused ? [] : summary;
    }),
    packages: stylePackages(analysis),
    folders: [...groupBy(analysis.judged, ({ path }) => folderOf(path))]
      .map(([path, files]) => ({ path, ...adoptionIn(analysis, files) }))
      .filter(({ throughTokens, literal }) => throughTokens + literal > 0),
  };
}

/** `--color-primary: var(--primary)` in a Tailwind theme only gives a token a name for classes. */
function isBridge(analysis: Analysis, [{ step, value = "" }, other]: Definitions): boolean {
  const [, name = ""] = /^(?:\w+\()?var\(([\w-]+)\)\)?$/.exec(value) ?? [];
  return step !== undefined && !other && tokensByVariable(analysis).has(name);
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

/** Those that were read, and those that would be if they were installed. */
function stylePackages(analysis: Analysis): StylePackage[] {
  const packages = new Map<string, StylePackage>();
  for (const file of analysis.files.filter(isProduct)) {
    const { edges, unread } = moduleOf(analysis, file);
    const missing = new Set(
      unread.flatMap(({ specifier, isUninstalled, kind }) => (isUninstalled && kind === "style" ? specifier : [])),
    );
    const read = new Set(edges.flatMap(({ target }) => (target.role === "external" ? target.path : [])));
    for (const each of missing.size + read.size > 0 ? file.facts.imports : []) {
      const { package: request, path = "" } = analysis.resolver.resolve(file.path, each);
      if (!request || request.home !== undefined || !(missing.has(each.specifier) || read.has(path))) continue;
      const step = installStepFor(analysis, file);
      packages.set(`${step.folder}\0${request.name}`, { name: request.name, ...step, isInstalled: read.has(path) });
    }
  }
  return [...packages.values()];
}
