import { append, memoizeWeakly } from "../model/collections.ts";
import { isCustom } from "../values/properties.ts";
import type { Placed, Project, SourceFile } from "./project.ts";

interface Numbered extends Placed {
  readonly order: number;
}

/** Custom properties are left out: a large project has thousands, and no rule looks for one by a fixed name. */
export const declarationsByProperty = memoizeWeakly(
  (files: readonly SourceFile[]): ReadonlyMap<string, readonly Numbered[]> => {
    const index = new Map<string, Numbered[]>();
    let order = 0;
    for (const file of files) {
      for (const block of file.facts.blocks) {
        for (const declaration of block.declarations) {
          if (isCustom(declaration.property)) continue;
          append(index, declaration.property, { file, block, declaration, order });
          order += 1;
        }
      }
    }
    return index;
  },
);

/** The judged declarations of the properties that pass the test, custom ones aside, in source order. */
export function judgedDeclarations({ judged }: Project, wanted: (property: string) => boolean): Placed[] {
  const found: Numbered[] = [];
  for (const [property, list] of declarationsByProperty(judged))
    if (wanted(property)) for (const each of list) found.push(each);
  return found.sort((a, b) => a.order - b.order);
}
