import { groupBy, memoize } from "../../model/collections.ts";
import { query } from "../../semantic/analysis.ts";
import type { Setup } from "../../semantic/tailwind/setups.ts";
import { deprecatedNames } from "../../semantic/tokens/deprecation.ts";
import { Speller } from "../../syntax/values/spelling.ts";

/** After these, any word is most likely meant as a colour. */
export const FOR_COLOR = /^(bg|text|border|ring)$/;

/** `pointer-events` of `pointer-events-none`. */
export function stemOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf("-")));
}

/** The words of which a setup makes its classes. */
export const vocabularyOf = query((analysis, { utilities }: Setup) => {
  const { staticNames, roots } = utilities.compiler;
  const families = groupBy([...staticNames, ...roots], (name) => name.split("-")[0]);
  return {
    families,
    stems: new Set(staticNames.map(stemOf)),
    endings: new Set(staticNames.map((name) => name.split("-").at(-1))),
    statics: new Speller(staticNames),
    // A container is no slip for a breakpoint of its name.
    variants: memoize(
      (isForContainer: boolean) =>
        new Speller(
          utilities.compiler
            .variantNames()
            .filter((name) => /\w/.test(name))
            .filter((name) => name.startsWith("@") === isForContainer),
        ),
    ),
    steps: memoize(
      (root: string) => new Speller(utilities.stepsOf(root).filter((step) => !deprecatedNames(analysis).has(step))),
    ),
    /** The first words of the colours that it takes, if it takes colours. */
    hues: memoize((root: string) => {
      const steps = utilities.stepsOf(root);
      return new Set(steps.includes("transparent") ? steps.map((step) => step.split("-")[0]) : []);
    }),
  };
});
