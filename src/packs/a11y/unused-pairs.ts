import type { Reading } from "../../semantic/elements/readings.ts";
import { isUnrendered } from "../../semantic/elements/unrendered.ts";
import { isOfNoElement } from "../../semantic/elements/unwritten.ts";
import { isUnchosen } from "../../semantic/elements/variants.ts";

/** Whether the source of an app gives reason to think that no page has the pair. */
export function mayBeUnused(reading: Reading): boolean {
  const { is, scope } = reading.box;
  return isLeftOver(reading) || isUnchosenVariant(reading) || isUnrendered(scope.analysis, scope.file, is.element);
}

/** A rule for a class that the app never writes may be dead. One that reads its tokens was written for a library's markup. */
function isLeftOver({ box, ink, ground }: Reading): boolean {
  const isThemed = [ink, ground].some(({ declared }) => declared?.block === box.via?.block && declared?.through.length);
  return !isThemed && isOfNoElement(box);
}

/** The pair is that of a recipe's variant which none of the component's callers asks for. */
function isUnchosenVariant({ box, ink, ground }: Reading): boolean {
  return [ink.declared, ground.declared].some(
    (declared) =>
      declared !== undefined &&
      isUnchosen(box.scope.analysis, declared.file, declared.block.start, declared.declaration.when),
  );
}
