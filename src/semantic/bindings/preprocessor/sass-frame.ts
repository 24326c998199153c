import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Body, Spellings } from "./compilation.ts";
import { sassName } from "./expressions.ts";
import type { Configuration } from "./sass-modules.ts";
import { type Callable, modulesAmong, type Scope, type Uses, type Variable, valueAtTime } from "./sass-scope.ts";

/** Where a statement runs. */
export interface Frame {
  readonly file: SourceFile;
  readonly scope: Scope;
  readonly uses: Uses;
  /** Of the module that is being loaded. */
  readonly configuration: Configuration;
  /** Of the innermost rule. */
  readonly body: Body | undefined;
  readonly content: (Callable & { readonly outer: Frame }) | undefined;
  /** False under a condition that could not be decided. */
  readonly certain: boolean;
  readonly depth: number;
}

export function frameOf(file: SourceFile, scope: Scope, configuration: Configuration = new Map()): Frame {
  const uses = { named: new Map(), unnamed: [] };
  return { file, scope, uses, configuration, body: undefined, content: undefined, certain: true, depth: 0 };
}

function modulesOf({ uses }: Frame, namespace: string | undefined): Scope[] {
  return modulesAmong(namespace === undefined ? uses.unnamed : [uses.named.get(namespace)]);
}

export function variableIn(
  frame: Frame,
  name: string,
  namespace: string | undefined,
  time?: number,
): Variable | undefined {
  const own = namespace === undefined ? frame.scope.variable(name, time) : undefined;
  return (
    own ??
    modulesOf(frame, namespace)
      .map((module) => module.exportedVariable(name))
      .find(Boolean)
  );
}

export function callableIn(frame: Frame, key: string, namespace: string | undefined): Callable | undefined {
  const own = namespace === undefined ? frame.scope.callable(key) : undefined;
  return (
    own ??
    modulesOf(frame, namespace)
      .map((module) => module.exportedCallable(key))
      .find(Boolean)
  );
}

export function spellingsIn(frame: Frame, time: number): Spellings {
  return (name) =>
    [undefined, ...frame.uses.named.keys()].flatMap((namespace) => {
      const bound = valueAtTime(variableIn(frame, sassName(name), namespace, time), time);
      return bound ? [[namespace === undefined ? name : `${namespace}.${name}`, bound] as const] : [];
    });
}
