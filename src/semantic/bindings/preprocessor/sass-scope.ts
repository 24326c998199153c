import type { Statement } from "../../../model/program.ts";
import type { Argument } from "../../../syntax/css/expression.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Bound } from "./compilation.ts";

/** A mixin, a function, or the block that is handed to a mixin. */
export interface Callable {
  readonly file: SourceFile;
  readonly start: number;
  readonly parameters: readonly Argument[];
  readonly body: readonly Statement[];
  readonly scope: Scope;
  readonly uses: Uses;
}

/** A variable, with each value that it has had. */
export type Variable = { readonly time: number; readonly bound: Bound }[];

/** A module, a built-in one by its name, or undefined for one that was not read. */
export type Used = Scope | string | undefined;

/** What one file has loaded with `@use`. */
export interface Uses {
  readonly named: Map<string, Used>;
  readonly unnamed: Used[];
}

/** The names that a pair of braces declares, or a module. Mixins and functions go under `@name` and `name()`. */
export class Scope {
  readonly outer: Scope | undefined;
  /** It is `@if` or a loop, which assigns to the variables around it even at the top of a file. */
  readonly isFlow: boolean;
  readonly variables = new Map<string, Variable>();
  readonly callables = new Map<string, Callable>();
  /** What `@forward` passes on, which the module itself does not see. */
  readonly forwarded: { readonly variables: Map<string, Variable>; readonly callables: Map<string, Callable> } = {
    variables: new Map(),
    callables: new Map(),
  };

  constructor(outer?: Scope, isFlow = false) {
    this.outer = outer;
    this.isFlow = isFlow;
  }

  get module(): Scope {
    return this.outer?.module ?? this;
  }

  /** Nothing but control flow lies between it and its module. */
  get isTopLevel(): boolean {
    return !this.outer || (this.isFlow && this.outer.isTopLevel);
  }

  /** As it was at some time. */
  variable(name: string, time = Infinity): Variable | undefined {
    const own = this.variables.get(name);
    return own?.[0] && own[0].time <= time ? own : this.outer?.variable(name, time);
  }

  callable(key: string): Callable | undefined {
    return this.callables.get(key) ?? this.outer?.callable(key);
  }

  /** The variable that an assignment here changes. A module's is shadowed, except from its own control flow. */
  assignable(name: string, isInFlow = true): Variable | undefined {
    const own = this.outer || isInFlow ? this.variables.get(name) : undefined;
    return own ?? this.outer?.assignable(name, isInFlow && this.isFlow);
  }

  exportedVariable(name: string): Variable | undefined {
    return name.startsWith("$-") ? undefined : (this.variables.get(name) ?? this.forwarded.variables.get(name));
  }

  exportedCallable(key: string): Callable | undefined {
    return this.callables.get(key) ?? this.forwarded.callables.get(key);
  }

  /** Takes over the names of a module that holds nothing but imports, as if this one had run them itself. */
  adopt(other: Scope): void {
    for (const [name, variable] of other.variables) this.variables.set(name, variable.slice(-1));
    for (const [key, each] of other.callables)
      this.callables.set(key, each.scope === other ? { ...each, scope: this } : each);
  }
}

export function valueAtTime(variable: Variable | undefined, time = Infinity): Bound | undefined {
  return variable?.findLast((each) => each.time <= time)?.bound;
}

export function modulesAmong(used: readonly Used[]): Scope[] {
  return used.filter((each) => each instanceof Scope);
}
