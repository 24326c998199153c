import { append, memoize, memoizeWeakly } from "../../model/collections.ts";
import type { Json } from "../../model/facts.ts";
import { code, listOf } from "../../model/message.ts";
import { type PenTheme, resolveVariable } from "../../model/pen.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { categoryNamedBy } from "../../semantic/tokens/categories.ts";
import { roleFit } from "../../semantic/tokens/purpose.ts";
import { parseColor, toHex } from "../../syntax/values/color.ts";
import { defineDetector, type Observation } from "../detector.ts";
import { type Design, judgedDesigns } from "./model/designs.ts";
import { describeNode, drawnType } from "./model/nodes.ts";
import { type PlacedValue, placedValues } from "./model/values.ts";
import { variablesInReach } from "./references.ts";
import { editItems, siteOfValue } from "./sites.ts";

interface Candidate {
  readonly name: string;
  /** Another theme gives it another value. */
  readonly themed: boolean;
}

/** Each theme resolves every variable anew. */
const MOST_THEMES = 256;
const GOVERNED: ReadonlySet<PlacedValue["kind"]> = new Set(["color", "spacing", "radius", "font-size"] as const);

export default defineDetector({
  name: "pen-raw-value",
  summary: "reports values in a Pencil file that a variable of the same kind holds under the theme in force",
  tier: "T1",
  inputs: ["designs"],
  *run(analysis: Analysis): Generator<Observation> {
    for (const design of judgedDesigns(analysis)) {
      let themes = 0;
      const byTheme = memoize((theme: string) => {
        themes += 1;
        return themes > MOST_THEMES ? undefined : candidatesUnder(design, JSON.parse(theme));
      });
      const candidatesAt = memoizeWeakly((theme: PenTheme) => byTheme(JSON.stringify(theme)));
      for (const placed of placedValues(design)) {
        const key = keyOf(placed.kind, placed.written.value);
        if (key === undefined || repeatsASide(placed)) continue;
        const { at, family, property } = placed;
        const subject = `${family} ${key}`;
        const candidates = candidatesAt(at.theme)?.get(key);
        const { start, end } = property;
        yield candidates
          ? judge(placed, subject, key, candidates)
          : { file: design.file, anchor: at.node.anchor, start, end, subject, verdict: "DORMANT" };
      }
      if (themes > MOST_THEMES) yield tooManyThemes(design);
    }
  },
});

/** The four sides of one padding are one value. */
function repeatsASide({ property: { items }, written }: PlacedValue): boolean {
  const first = items?.slice(0, 4).find(({ value }) => value === written.value);
  return first !== undefined && first !== written;
}

function tooManyThemes({ file }: Design): Observation {
  const violation = `the file's nodes have more than ${MOST_THEMES} themes, and values under the later ones were not compared`;
  return {
    file,
    anchor: "themes",
    start: 0,
    end: 0,
    subject: "themes",
    verdict: "UNJUDGEABLE",
    violation,
    remedy: "split the file",
  };
}

function hexOf(value: string): string | undefined {
  const color = value.startsWith("#") ? parseColor(value) : undefined;
  return color && toHex(color);
}

/** Equal keys are equal in kind, value and alpha. */
function keyOf(kind: PlacedValue["kind"], value: Json): string | undefined {
  if (kind === "color") return typeof value === "string" ? hexOf(value) : undefined;
  return GOVERNED.has(kind) && typeof value === "number" && value !== 0 ? `${kind} ${value}` : undefined;
}

function candidatesUnder(design: Design, theme: PenTheme): ReadonlyMap<string, readonly Candidate[]> {
  const candidates = new Map<string, Candidate[]>();
  for (const [name, { type, name: declared }] of variablesInReach(design)) {
    const resolution = resolveVariable(design, name, theme);
    if (resolution.state !== "found" || type === "string") continue;
    const { value, variable } = resolution;
    const key = keyOf(typeof value === "number" ? categoryNamedBy(declared) : "color", value);
    if (key) append(candidates, key, { name, themed: variable.values.some(({ written }) => written.value !== value) });
  }
  return candidates;
}

/** The CSS property that a paint is, which is what the names of tokens speak of. */
function paintedProperty({ at, family }: PlacedValue): string {
  if (family !== "fill") return family === "stroke" ? "border" : "box-shadow";
  return /^(text|icon|icon_font)$/.test(drawnType(at) ?? "") ? "color" : "background";
}

const rankedFor = memoizeWeakly((candidates: readonly Candidate[]) =>
  memoize((property: string) => candidates.toSorted((a, b) => roleFit(b, property) - roleFit(a, property))),
);

function judge(placed: PlacedValue, subject: string, key: string, candidates: readonly Candidate[]): Observation {
  const { at, path, written, kind } = placed;
  const property = paintedProperty(placed);
  const ranked = kind === "color" ? rankedFor(candidates)(property) : candidates;
  const [best, rival] = ranked as [Candidate, Candidate?];
  // The text colour that a background happens to equal would part from it in the next theme.
  const isForAnother = kind === "color" && roleFit(best, property) < 0;
  const names = listOf(
    ranked.slice(0, 4).map(({ name }) => code(`$${name}`)),
    "or",
  );
  const otherwise = isForAnother ? ", if it is meant for this; if not, give the value a variable of its own" : "";
  const { file, anchor, start, end } = siteOfValue(placed);
  return {
    file,
    anchor,
    start,
    end,
    subject,
    verdict: isForAnother ? "NEEDS_REVIEW" : "VIOLATION",
    cause: key,
    steady: true,
    violation: `${describeNode(at)} sets ${code(path)} to ${code(String(written.value))}, the value of ${code(`$${best.name}`)}`,
    remedy: `write ${names}${otherwise || (best.themed ? ", so that it follows the theme" : "")}`,
    edit:
      rival || isForAnother
        ? undefined
        : editItems(at.design, placed.property.items ?? [written], ({ value }) =>
            value === written.value ? best.name : undefined,
          ),
  };
}
