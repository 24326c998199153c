import type { Branch, Element } from "../../model/facts.ts";
import { HOLE } from "../../model/message.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import type { PlacedBlock } from "../../semantic/declarations.ts";
import { callersOf } from "../../semantic/elements/placements.ts";
import type { Reading } from "../../semantic/elements/readings.ts";
import { isUnrendered } from "../../semantic/elements/unrendered.ts";
import { isOfNoElement } from "../../semantic/elements/unwritten.ts";
import { importersIn } from "../../semantic/graph/module-graph.ts";
import { packageOf } from "../../semantic/graph/packages.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

/** Whether the source of an app gives reason to think that no page has the pair. */
export function mayBeUnused(reading: Reading): boolean {
  const { is, scope } = reading.box;
  return (
    isLeftOver(reading) ||
    isUnchosenVariant(reading) ||
    (is.element !== undefined && isUnrendered(scope.analysis, scope.file, is.element))
  );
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
      declared.match.caller === undefined &&
      (declared.declaration.when ?? []).some(
        (branch) => branch.isDefault === false && isUnchosen(box.scope.analysis, declared, branch),
      ),
  );
}

function isUnchosen(analysis: Analysis, { file: recipe, block }: PlacedBlock, { test, arm }: Branch): boolean {
  if (packageOf(analysis, recipe).published) return false;
  const component = recipe.facts.elements[block.element ?? -1]?.component;
  const isUser = ({ text }: SourceFile): boolean => component === undefined && text.includes(block.anchor.slice(0, -1));
  const users = [recipe, ...(importersIn(analysis).get(recipe) ?? []).filter(isUser)];
  const callers = users
    .flatMap((user) => callersOf(analysis, user, user === recipe ? component : undefined))
    .flatMap(({ file, index }) => file.facts.elements[index] ?? []);
  const mayChoose = ({ attributes }: Element): boolean => {
    const given = attributes[test.toLowerCase()];
    return HOLE in attributes || (given !== undefined && (given.includes(HOLE) || (given || "true") === arm));
  };
  // A parameter's default, or a call of the recipe itself, names the variant in a string.
  const isNamed = ({ text }: SourceFile): boolean =>
    ['"', "'"].some((quote) => text.includes(quote + arm + quote)) ||
    // In `looks({ variant: tone })` the prop has another name.
    (text.match(/\w\(\{[^{}]{0,200}/g) ?? []).some((call) => call.includes(`${test}:`));
  return callers.length > 0 && !callers.some(mayChoose) && !users.some(isNamed);
}
