import { tokensIn } from "../../model/design-md.ts";
import { holdsStyles } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { isDesignMd } from "../../semantic/tokens/sets/builds.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { allTokens, tokenMeasure, tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { frontmatterOf } from "../../syntax/frontmatter.ts";
import { colorsIn } from "../../syntax/tokens/design-md/prose.ts";
import { toHex } from "../../syntax/values/color.ts";
import { isProduct } from "../../workspace/workspace.ts";
import { defineDetector, type Remark } from "../detector.ts";
import { isUsed } from "../tokens/usage.ts";
import { entriesByName, referencesIn } from "./references.ts";
import { overTokens, siteOfEntry } from "./scope.ts";

/** Families that every interface has a use for, whether or not a component shows it. */
const STANDARD: readonly string[] = "primary secondary tertiary error surface background outline".split(" ");

export default defineDetector({
  name: "design-md-orphaned-tokens",
  summary: "reports DESIGN.md colours that no component, token or style uses",
  ...overTokens(function* (document, file, analysis): Generator<Remark> {
    if (tokensIn(document, "components").length === 0) return;
    const body = file.text.slice(frontmatterOf(file.text)?.bodyStart);
    const inProse = [...body.matchAll(/\{(colors\.[\w.-]+)\}/g)].map(([, name = ""]) => name);
    const named = [...[...entriesByName(document).values()].flatMap(referencesIn), ...inProse];
    const used = new Set([...STANDARD, ...named.filter((name) => name.startsWith("colors.")).map(familyOf)]);
    const tokens = new Map(tokensDefinedIn(analysis, file).map((token) => [token.name, token]));
    for (const color of tokensIn(document, "colors")) {
      const token = tokens.get(color.name);
      if (used.has(familyOf(color.name)) || (token && (isUsed(token, analysis) || isInCode(token, analysis)))) continue;
      yield {
        ...siteOfEntry(file, color),
        subject: color.name,
        cause: "orphaned colours",
        verdict: "NEEDS_REVIEW",
        violation: `no component, prose or style uses ${code(color.name)}`,
        remedy: "use it in a component, or delete it",
      };
    }
  }),
});

/** What the code has by itself. Most projects copy their DESIGN.md by hand, and read none of its tokens. */
const heldByCode = query((analysis): { names: ReadonlySet<string>; colors: ReadonlySet<string> } => {
  const tokens = allTokens(analysis).filter(({ file }) => isProduct(file) && !isDesignMd(file));
  const styles = analysis.files.filter((file) => isProduct(file) && holdsStyles(file.facts));
  const colors = [
    ...tokens.map((token) => tokenMeasure(analysis, token)),
    ...styles.flatMap(({ text }) => colorsIn(text).map(({ color }) => color)),
  ];
  return {
    names: new Set(tokens.map(({ name }) => bareName(name))),
    colors: new Set(colors.flatMap((color) => (typeof color === "object" ? toHex(color) : []))),
  };
});

function isInCode(token: Token, analysis: Analysis): boolean {
  const [{ names, colors }, color] = [heldByCode(analysis), tokenMeasure(analysis, token)];
  return names.has(bareName(token.name)) || (typeof color === "object" && colors.has(toHex(color)));
}

/** `colors.hushed`, `--color-hushed` and `$hushed` are one name. */
function bareName(name: string): string {
  return kebab(name)
    .replace(/^\W+/, "")
    .replace(/^(.*-)?colou?rs?-/, "");
}

/** Material's names: `on-accent-container` belongs with `accent`. */
function familyOf(name: string): string {
  return name
    .slice("colors.".length)
    .replace(/^(on-|inverse-)+/, "")
    .replace(/-(container|fixed).*$|-(dim|bright|tint|variant)$/, "");
}
