import type { Node } from "@babel/types";
import { spanOf } from "../../../syntax/script/tree.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import type { Spend } from "../merges.ts";
import { choiceOf, type ScriptValue, type Source, UNKNOWN } from "../values.ts";
import type { Writes } from "./writes.ts";

/** What the code of one file is interpreted with. */
export interface Context {
  readonly file: SourceFile;
  readonly evaluate: (node: Node, scope: Scope) => ScriptValue;
  readonly spend: Spend;
  /** Runs a piece of work within the budget. Past it, the outermost piece gives an unknown value. */
  readonly bounded: (work: () => ScriptValue) => ScriptValue;
  readonly global: (name: string) => ScriptValue;
  /** One export of a module, or with `*` the whole. */
  readonly load: (specifier: string, name: string) => ScriptValue;
  readonly writesIn: (body: Node) => Writes;
}

/** A name's value, worked out when it is first read, so that a module costs only what is asked of it. */
export class Binding {
  #compute: (() => ScriptValue) | undefined;
  #value: ScriptValue = UNKNOWN;

  constructor(compute: () => ScriptValue) {
    this.#compute = compute;
  }

  /** A definition that reads itself finds an unknown value. */
  read(): ScriptValue {
    const compute = this.#compute;
    this.#compute = undefined;
    if (compute) this.#value = compute();
    return this.#value;
  }

  write(value: ScriptValue): void {
    this.#compute = undefined;
    this.#value = value;
  }
}

export class Scope {
  readonly context: Context;
  readonly #bindings = new Map<string, Binding>();
  readonly #outer: Scope | undefined;
  /** Its code may not run at all: it stands under a condition that is not known. */
  readonly #isDoubtful: boolean;

  constructor(context: Context, outer?: Scope, isDoubtful = false) {
    this.context = context;
    this.#outer = outer;
    this.#isDoubtful = isDoubtful;
  }

  inner(isDoubtful = false): Scope {
    return new Scope(this.context, this, isDoubtful);
  }

  evaluate(node: Node): ScriptValue {
    return this.context.evaluate(node, this);
  }

  sourceOf(node: Node): Source {
    return { file: this.context.file, ...spanOf(node) };
  }

  declare(name: string, compute: () => ScriptValue): void {
    this.#bindings.set(name, new Binding(compute));
  }

  find(name: string): Binding | undefined {
    return this.#bindings.get(name) ?? this.#outer?.find(name);
  }

  read(name: string): ScriptValue {
    return this.find(name)?.read() ?? this.context.global(name);
  }

  /** Whether a write from here to this name, or to its members, is sure to happen. */
  surelyReaches(name: string | undefined): boolean {
    if (name !== undefined && this.#bindings.has(name)) return true;
    return !this.#isDoubtful && (this.#outer?.surelyReaches(name) ?? true);
  }

  write(name: string, value: ScriptValue): void {
    const binding = this.find(name);
    binding?.write(this.surelyReaches(name) ? value : choiceOf([binding.read(), value]));
  }
}
