import { memoizeWeakly } from "../../model/collections.ts";
import { code } from "../../model/message.ts";
import { namesSomething, type PenValue, type PenVariable, splitAlias, variableNamed } from "../../model/pen.ts";
import type { Site } from "../detector.ts";
import type { Design } from "./model/designs.ts";
import { describeNode } from "./model/nodes.ts";
import { placedValues } from "./model/values.ts";
import { siteOfValue, siteOfVariable } from "./sites.ts";

/** A string that refers to a variable, or did until its `$` was escaped. */
export interface PenReference {
  readonly site: Site;
  readonly written: PenValue;
  /** The list that holds it, or itself alone. */
  readonly items: readonly PenValue[];
  readonly name: string;
  readonly escaped: boolean;
  readonly bindable: boolean;
  /** What tells it from the other references of its node. */
  readonly subject: string;
  /** Who sets what, as the start of a clause. */
  readonly setter: () => string;
  /** Present when it is the value of another variable. */
  readonly variable?: PenVariable;
}

/** Each pass of the tool that escapes it may add a backslash. */
const SIGIL = /^(\\*)\$(?=.)/;

export function parseReference({ value }: PenValue): Pick<PenReference, "name" | "escaped"> | undefined {
  const match = typeof value === "string" ? SIGIL.exec(value) : null;
  return match ? { name: match.input.slice(match[0].length), escaped: match[1] !== "" } : undefined;
}

/** The references that may be at fault: all but those of a node that plainly name a variable of the file. */
export const suspectReferences: (design: Design) => readonly PenReference[] = memoizeWeakly((design: Design) => {
  const references: PenReference[] = [];
  const sound = new Set<unknown>([...design.document.variables.keys()].map((name) => `$${name}`));
  for (const placed of placedValues(design)) {
    const { at, path, family, property, written, bindable } = placed;
    const parsed = sound.has(written.value) ? undefined : parseReference(written);
    if (!parsed) continue;
    const { name, escaped } = parsed;
    const setter = (): string => `${describeNode(at)} sets ${code(path)}`;
    references.push({
      name,
      escaped,
      site: siteOfValue(placed),
      items: property.items ?? [written],
      written,
      bindable,
      subject: `${family} ${name}`,
      setter,
    });
  }
  for (const variable of design.document.variables.values()) {
    for (const { written } of variable.values) {
      const parsed = parseReference(written);
      // A string variable may hold a price.
      if (!parsed || (variable.type === "string" && !namesSomething(design.document, parsed.name))) continue;
      const setter = (): string => `the variable ${code(variable.name)} is set`;
      const site = siteOfVariable(design, variable, written);
      references.push({
        ...parsed,
        site,
        items: [written],
        written,
        bindable: true,
        subject: `value ${parsed.name}`,
        setter,
        variable,
      });
    }
  }
  return references;
});

const DEEPEST_IMPORT = 16;

/** Whether a name is declared under any theme. It is unknown in an import that cannot be read. */
export function lookUp(from: Design, written: string): "found" | "absent" | "unknown" {
  let [design, name] = [from, written];
  for (let depth = 0; !variableNamed(design.document, name); depth += 1) {
    const { alias, rest } = splitAlias(name);
    if (alias === undefined || !design.document.imports.has(alias)) return "absent";
    const library = design.imported(alias);
    if (!library || depth > DEEPEST_IMPORT) return "unknown";
    [design, name] = [library, rest];
  }
  return "found";
}

/** The variables that a file can write, by the name that follows the `$`: its own, then those of its imports. */
export const variablesInReach: (design: Design) => ReadonlyMap<string, PenVariable> = memoizeWeakly(
  (design: Design) => {
    const named = ({ document }: Design, prefix: string): [string, PenVariable][] =>
      [...document.variables].map(([name, variable]) => [prefix + name.replace(/^\$/, ""), variable]);
    const imported = [...design.document.imports.keys()].flatMap((alias) => {
      const library = design.imported(alias);
      return library ? named(library, `${alias}:`) : [];
    });
    return new Map([...named(design, ""), ...imported]);
  },
);
