import { APPLY, type ClassName } from "../../model/facts.ts";
import { decodeEscapes } from "../../syntax/values/scanner.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import { query } from "../analysis.ts";
import { kebab } from "../bindings/names.ts";

export const CLASS_SELECTOR = /\.((?:\\[\da-f]{1,6} ?|\\.|[\w\u0080-\uffff-])+)/gi;

/** The classes of one element, one call of a class helper, or the `@apply` rules of one block. */
export interface ClassUses {
  readonly anchor: string;
  readonly classes: readonly ClassName[];
  readonly isApplied: boolean;
}

export function classUsesIn({ facts }: SourceFile): ClassUses[] {
  const uses = facts.classLists.map(({ owner, classes }) => ({
    anchor: owner.anchor,
    classes,
    isApplied: false,
  }));
  if (!facts.atRules.some(({ name }) => name === "apply")) return uses;
  for (const { anchor, declarations } of facts.blocks) {
    const classes = declarations.flatMap(({ property, value, start, end }) =>
      property === APPLY ? [{ name: value, start, end }] : [],
    );
    if (classes.length > 0) uses.push({ anchor, classes, isApplied: true });
  }
  return uses;
}

export function classesOf(selectors: readonly string[]): string[] {
  return selectors.flatMap((selector) =>
    Array.from(selector.matchAll(CLASS_SELECTOR), ([, name = ""]) => decodeEscapes(name)),
  );
}

export function classesStyledIn({ facts }: SourceFile): string[] {
  return facts.blocks.flatMap(({ selectors }) => classesOf(selectors));
}

/** The classes that some stylesheet of the workspace, or an installed one, has a rule for. */
export const styledClasses = query(
  ({ files }): ReadonlySet<string> => new Set(files.filter(({ role }) => role !== "test").flatMap(classesStyledIn)),
);

/** The classes that scripts read from CSS modules. */
export const writtenKeys = query(({ files }): ReadonlySet<string> => {
  const keys = files.filter(isProduct).flatMap(({ facts }) => facts.moduleKeys);
  return new Set(keys.flatMap(({ name }) => [name, kebab(name)]));
});

/** Those, and the classes of markup. */
export const writtenClasses = query((analysis): ReadonlySet<string> => {
  const own = analysis.files.filter(isProduct).map(({ facts }) => facts);
  return new Set([
    ...writtenKeys(analysis),
    ...own.flatMap(({ classLists }) => classLists.flatMap(({ classes }) => classes.map(({ name }) => name))),
  ]);
});
