import { append } from "../model/collections.ts";
import type { Block, Declaration } from "../model/facts.ts";
import { isCustom } from "../syntax/values/properties.ts";
import type { SourceFile } from "../workspace/workspace.ts";
import { type Analysis, query } from "./analysis.ts";
import { blocksIn } from "./tailwind/blocks.ts";

export interface PlacedBlock {
  readonly file: SourceFile;
  readonly block: Block;
}

export interface Placed extends PlacedBlock {
  readonly declaration: Declaration;
}

/** The blocks that pass the test, which runs before anything is allocated. */
export function blocksOf(
  analysis: Analysis,
  files: readonly SourceFile[],
  wanted: (block: Block) => boolean,
): PlacedBlock[] {
  const found: PlacedBlock[] = [];
  for (const file of files)
    for (const block of blocksIn(analysis, file)) if (wanted(block)) found.push({ file, block });
  return found;
}

/** As `blocksOf`. To look for a property by its name, `judgedDeclarations` is faster. */
export function declarationsOf(
  analysis: Analysis,
  files: readonly SourceFile[],
  wanted: (declaration: Declaration) => boolean,
): Placed[] {
  const found: Placed[] = [];
  for (const file of files) {
    for (const block of blocksIn(analysis, file)) {
      for (const declaration of block.declarations) if (wanted(declaration)) found.push({ file, block, declaration });
    }
  }
  return found;
}

interface Numbered extends Placed {
  readonly order: number;
}

/** The judged ones. Custom properties are left out: there may be thousands, and no rule looks for one by a fixed name. */
export const declarationsByProperty = query((analysis): ReadonlyMap<string, readonly Numbered[]> => {
  const index = new Map<string, Numbered[]>();
  let order = 0;
  for (const file of analysis.judged) {
    for (const block of blocksIn(analysis, file)) {
      for (const declaration of block.declarations) {
        if (isCustom(declaration.property)) continue;
        append(index, declaration.property, { file, block, declaration, order });
        order += 1;
      }
    }
  }
  return index;
});

/** The judged declarations of the properties that pass the test, custom ones aside, in source order. */
export function judgedDeclarations(analysis: Analysis, wanted: (property: string) => boolean): Placed[] {
  const found: Numbered[] = [];
  for (const [property, list] of declarationsByProperty(analysis))
    if (wanted(property)) for (const each of list) found.push(each);
  return found.sort((a, b) => a.order - b.order);
}

/** The declaration of one of these properties that wins within the block. */
export function lastOf(block: Block, properties: RegExp): Declaration | undefined {
  const matching = block.declarations.filter(({ property }) => properties.test(property));
  return matching.findLast(({ important }) => important) ?? matching.at(-1);
}
