import { substitute } from "../../syntax/values/references.ts";
import type { Analysis } from "../analysis.ts";
import type { Placed } from "../declarations.ts";
import type { Environment } from "../themes/environments.ts";
import { tokenValuesOf } from "../tokens/values.ts";

/** What a value comes to, with every name in it written out. */
export interface Value {
  /** CSS text. What cannot be known is a hole. */
  readonly text: string;
  /** The browser gets this very text. Otherwise it is the likeliest of several, and nothing may block on it. */
  readonly certain: boolean;
  /** The definitions that it was worked out from, nearest first. */
  readonly through: readonly Definition[];
}

/** Where a name is given a value. */
export interface Definition {
  readonly name: string;
  readonly file: Placed["file"];
  readonly anchor: string;
  readonly start: number;
  readonly end: number;
}

/** The custom properties that an element or its ancestors set. Undefined leaves the name to the root. */
export type Inherited = (name: string) => Value | undefined;

/** The value of a declaration. To ask about other text at the same place, pass a declaration with that value. */
export function valueAt(analysis: Analysis, placed: Placed, environment: Environment, inherited?: Inherited): Value {
  const values = tokenValuesOf(analysis, placed.file);
  const text = substitute(
    placed.declaration.value,
    (name) => inherited?.(name)?.text ?? values.inForce(name, environment.theme.name)[0]?.value,
  );
  return { text: text ?? "\ue000", certain: text !== undefined, through: [] };
}
