import type { Declaration } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import type { InputKind } from "../../model/report.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import type { Placed } from "../../semantic/declarations.ts";
import type { Box, ComputedValue } from "../../semantic/elements/box.ts";
import { markupOf } from "../../semantic/elements/boxes.ts";
import { mayHold } from "../../semantic/elements/prefilter.ts";
import type { Scope } from "../../semantic/elements/scope.ts";
import { type Gradient, gradientsIn } from "../../semantic/elements/surface.ts";
import { hasText, isHeading } from "../../semantic/elements/text.ts";
import { type Missing, type Observation, type Site, siteOf } from "../detector.ts";
import { unmatchedFiles } from "../unmatched.ts";
import { variantsOf, variantsSetting } from "./variants.ts";

/** One place where a tell shows. */
export interface Occurrence {
  readonly at: Site | undefined;
  readonly violation: string;
  readonly remedy: string;
  /** By default, the tell's name. */
  readonly subject?: string;
  readonly cause?: string;
}

interface Tell {
  readonly name: string;
  readonly summary: string;
  /** It is a question for a reviewer, and not a finding of fact. */
  readonly review?: boolean;
  missing?(analysis: Analysis): Missing | undefined;
  find(analysis: Analysis): Iterable<Occurrence>;
}

interface TellDefinition extends Pick<Tell, "name" | "summary" | "missing"> {
  readonly tier: "T1";
  readonly inputs: readonly InputKind[];
  run(analysis: Analysis): Iterable<Observation>;
}

/** A detector that says each thing once: a declaration is one place, however many elements it styles. */
export function tell({ find, review, ...rest }: Tell): TellDefinition {
  return {
    ...rest,
    tier: "T1",
    inputs: ["styles", "markup"],
    *run(analysis: Analysis): Generator<Observation> {
      yield* unmatchedFiles(analysis);
      const seen = new Set<string>();
      for (const { at, subject = rest.name, ...words } of find(analysis)) {
        const place = `${at?.file.path}\0${at?.start}\0${subject}`;
        if (!at || seen.has(place)) continue;
        seen.add(place);
        yield { ...at, ...words, subject, verdict: review ? "NEEDS_REVIEW" : "VIOLATION" };
      }
    },
  };
}

/** The start tag of an element that the run judges. */
export function tagOf({ is: { element }, scope: { file } }: Box): Site | undefined {
  return element && file.role === "judged"
    ? { file, anchor: element.anchor, start: element.start, end: element.end }
    : undefined;
}

/** The declaration, which is what there is to edit; nothing, when its stylesheet is not the project's to judge. */
export function placeOf(declared: Placed | undefined): Site | undefined {
  return declared?.file.role === "judged" ? siteOf(declared) : undefined;
}

/** How a message names what a declaration styles. */
export function nameOf({ block }: Placed): string {
  return code(block.kind === "keyframe" ? (block.conditions.at(-1) ?? "") : block.label);
}

export function px(pixels: number): string {
  return `${Math.round(pixels * 10) / 10}px`;
}

/** Declares a list of the judged boxes that pass a test. */
function boxesThat(test: (box: Box) => boolean): (analysis: Analysis) => readonly Box[] {
  return query((analysis: Analysis): readonly Box[] => markupOf(analysis).flatMap(({ boxes }) => boxes.filter(test)));
}

export const allBoxes = boxesThat(() => true);
export const textBoxes = boxesThat((box) => hasText(box));
export const headingsOf = boxesThat((box) => isHeading(box));

/** The boxes whose text takes an inherited longhand from a judged declaration, or else that rule by itself. */
export function* textsSetting(
  analysis: Analysis,
  longhand: string,
  mayMatter: (placed: Placed) => boolean,
): Generator<readonly [Box, ComputedValue]> {
  const [winners, scopes] = [new Set<Declaration>(), new Set<Scope>()];
  for (const [box, declared] of variantsSetting(analysis, longhand, mayMatter)) {
    if (box.via && (!box.is.element || hasText(box))) yield [box, declared];
    winners.add(declared.declaration);
    if (!box.via) scopes.add(box.scope);
  }
  const texts = scopes.size > 0 ? textBoxes(analysis).filter(({ scope }) => scopes.has(scope)) : [];
  for (const box of texts.flatMap(variantsOf)) {
    const declared = box.inherited(longhand);
    if (declared && winners.has(declared.declaration)) yield [box, declared];
  }
}

export interface PlacedGradients {
  readonly box: Box;
  readonly declared: ComputedValue;
  readonly gradients: readonly Gradient[];
}

/** Every background that has a gradient in it. */
export const gradientBackgrounds = query((analysis: Analysis): readonly PlacedGradients[] =>
  [...variantsSetting(analysis, "background-image", mayHold(/gradient\(/i, analysis))]
    .map(([box, declared]) => ({ box, declared, gradients: gradientsIn(declared.value) }))
    .filter(({ gradients }) => gradients.length > 0),
);

export const boxShadows = query((analysis: Analysis): readonly (readonly [Box, ComputedValue])[] => [
  ...variantsSetting(analysis, "box-shadow", mayHold(/\d(px|r?em)/, analysis)),
]);
