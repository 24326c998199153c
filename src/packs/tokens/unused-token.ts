import { groupBy, memoize } from "../../model/collections.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { type Entry, entriesOf } from "../../semantic/graph/entries.ts";
import { importersIn } from "../../semantic/graph/module-graph.ts";
import { isBuildConfig } from "../../semantic/graph/named-files.ts";
import { packageOf } from "../../semantic/graph/packages.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { tokensByVariable, tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { isShelved } from "./presence.ts";
import { isHeld, isUsed, unusedToken } from "./usage.ts";

/** A name that ends in a number or a size, and what comes before that. */
const STEP = /^(.+?)[-.](\d[\w.\\]*|x*[sl]|sm|md|lg|base)\)?$/;
const FEWEST_STEPS = 4;
/** Tailwind makes no CSS of an unused step, and a kit brings its sets whole, as `chart-*` or `sidebar-*`. */
const WHOLE_FAMILY = 5;
/** A ramp with so many steps is pasted in as one, whether or not it is used yet. */
const WHOLE_RAMP = 9;
/** A file with so many unused tokens, and more of those than used ones, is there to pick from. */
const FEWEST_IN_CATALOGUE = 10;

export default defineDetector({
  name: "unused-token",
  summary: "reports tokens that no style, script, utility class or other token reads",
  tier: "T1",
  inputs: ["tokens", "styles", "markup"],
  *judge(file: SourceFile, analysis: Analysis): Generator<Observation> {
    const tokens = tokensDefinedIn(analysis, file);
    // A library's tokens are for its users, whom we cannot see.
    if (tokens.length === 0 || packageOf(analysis, file).published || isShelved(analysis, file)) return;
    const entries = entriesOf(analysis, file);
    if (!entries.some((entry) => stylesSomething(analysis, entry))) return;
    // A library's stylesheet that was not read may be what reads a custom property.
    const isOpen = entries.some((entry) => entry.unread().some(({ kind }) => kind === "style"));
    // A Sass or Less library is configured by variables that only its own source reads.
    const isConfigured = entries.some((entry) =>
      entry
        .unread()
        .some(
          ({ from, isUninstalled, specifier }) =>
            isUninstalled && from.facts.programs.length > 0 && !specifier.endsWith(".css"),
        ),
    );
    // Tailwind is told to look for classes in an installed package too.
    if (/(\bcontent:\s*\[[^\]]{0,2000}|@source\s+["'][^"']{0,200})node_modules/.test(file.text)) return;
    // A script that imports Tailwind's config may read any part of it.
    const isReadByScript = (importer: SourceFile): boolean =>
      importer.format.reader === "script" && !isBuildConfig(importer);
    if (isBuildConfig(file) && importersIn(analysis).get(file)?.some(isReadByScript)) return;
    const isFirst = (token: Token): boolean =>
      tokensByVariable(analysis)
        .get(token.variable)
        ?.find((each) => each.file.role === "judged") === token;
    const scales = groupBy(tokens, ({ variable }) => STEP.exec(variable)?.[1]);
    // A scale is kept whole, so that the next step is there when it is needed.
    const isInUse = memoize((stem: string | undefined): boolean => {
      const steps = stem === undefined ? [] : (scales.get(stem) ?? []);
      return (
        steps.length >= WHOLE_RAMP || (steps.length >= FEWEST_STEPS && steps.some((step) => isUsed(step, analysis)))
      );
    });
    const families = groupBy(tokens, familyOf);
    const unused = tokens.filter((token) => {
      if (token.step !== undefined && (families.get(familyOf(token))?.length ?? 0) >= WHOLE_FAMILY) return false;
      if (isInUse(STEP.exec(token.variable)?.[1])) return false;
      const mayBeTheirs =
        !token.document &&
        (token.variable.startsWith("--")
          ? isOpen && token.placed?.block.kind !== "theme"
          : isConfigured && /^[$@]/.test(token.variable));
      return !mayBeTheirs && !isHeld(token) && !isUsed(token, analysis) && isFirst(token);
    });
    const isCatalogue = unused.length >= FEWEST_IN_CATALOGUE && unused.length * 2 > tokens.filter(isFirst).length;
    for (const remark of unused.map(unusedToken)) yield isCatalogue ? { ...remark, verdict: "DORMANT" } : remark;
  },
});

function familyOf({ step }: Token): string | undefined {
  return step?.split("-")[0];
}

const stylingFiles = query(({ files }) =>
  files.filter(
    ({ facts }) =>
      facts.elements.length > 0 ||
      facts.blocks.some(({ declarations }) => declarations.some(({ property }) => /^[a-z]/.test(property))),
  ),
);

const stylesSomething = query((analysis, entry: Entry) => stylingFiles(analysis).some((file) => entry.load(file)));
