/** Static evaluation of scripts. It interprets their syntax over values that may be unknown, and runs none of them. */

import type { Node } from "@babel/types";
import { memoize } from "../../model/collections.ts";
import type { Span } from "../../model/facts.ts";
import { isCall, nodesIn, spanOf } from "../../syntax/script/tree.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { importedBy } from "../graph/imports.ts";
import { Budget } from "./interpreter/budget.ts";
import { builtin } from "./interpreter/builtins.ts";
import { evaluateExpression } from "./interpreter/expressions.ts";
import { defaultOf, Module } from "./interpreter/module.ts";
import { type ArgumentsAt, Places } from "./interpreter/places.ts";
import { type Context, Scope } from "./interpreter/scope.ts";
import { findWrites, type Writes } from "./interpreter/writes.ts";
import { mergeLibrary } from "./merges.ts";
import { expressionIn, programOf } from "./programs.ts";
import { callable, memberOf, type ScriptValue, stringOf, UNKNOWN, type Unknown, unknownFrom } from "./values.ts";

/** What the caller knows of the world outside the scripts. Undefined leaves the question to the evaluator. */
export interface Host {
  /** A module as `require` would give it. It is asked before any file is looked for. */
  readonly library?: (specifier: string) => ScriptValue | undefined;
  /** A free name, such as `__dirname` or `import.meta`. */
  readonly global?: (name: string, file: SourceFile) => ScriptValue | undefined;
  /** Replaces the module graph's resolver. */
  readonly resolve?: (from: SourceFile, specifier: string) => SourceFile | undefined;
  readonly argumentsAt?: ArgumentsAt;
}

/** Keeps the value of each binding that it has worked out, so hold one in a `query`. */
export class Evaluator {
  readonly #analysis: Analysis;
  readonly #host: Host;
  readonly #budget = new Budget();

  constructor(analysis: Analysis, host: Host = {}) {
    this.#analysis = analysis;
    this.#host = host;
  }

  /** All of its exports. Unknown when the file is no script, or does not parse. */
  exportsOf(file: SourceFile): ScriptValue {
    return this.#budget.bounded(() => this.#exported(file, "*"));
  }

  exportOf(file: SourceFile, name: string): ScriptValue {
    return this.#budget.bounded(() => this.#exported(file, name));
  }

  /** `export default` or `module.exports`. */
  defaultExportOf(file: SourceFile): ScriptValue {
    return this.exportOf(file, "default");
  }

  /** The value of the expression with this span. The parameters of the functions around it are unknown. */
  valueAt(file: SourceFile, span: Span): ScriptValue {
    return this.#budget.bounded(() => {
      this.#moduleOf(file)?.run();
      const path = this.pathTo(file, span);
      return this.#valueIn(this.#placesOf(file)?.scopeAt(path), file, span);
    });
  }

  /** The values of expressions that stand side by side, once for each turn of the loops around them. */
  turnsAt(file: SourceFile, spans: readonly [Span, ...Span[]]): ScriptValue[][] {
    let turns: ScriptValue[][] = [spans.map(() => UNKNOWN)];
    this.#budget.bounded(() => {
      this.#moduleOf(file)?.run();
      const scopes = this.#placesOf(file)?.turnsAt(this.pathTo(file, spans[0])) ?? [undefined];
      turns = scopes.map((scope) => spans.map((span) => this.#valueIn(scope, file, span)));
      return UNKNOWN;
    });
    return turns;
  }

  /** Every call of something that came from a library, each with its arguments in its origin. */
  callsIn(file: SourceFile): Unknown[] {
    const program = programOf(this.#analysis, file);
    const calls = program ? nodesIn(program, (node) => isCall(node) || node.type === "NewExpression") : [];
    return calls.flatMap((call) => {
      const callee = this.valueAt(file, spanOf(call.callee));
      if (callee.kind !== "unknown" || !callee.origin || callee.origin.specifier === "globalThis") return [];
      const value = this.valueAt(file, spanOf(call));
      return value.kind === "unknown" && value.origin ? [value] : [];
    });
  }

  /** The nodes of the file's script that hold the span, outermost first. */
  pathTo(file: SourceFile, span: Span): Node[] {
    return this.#placesOf(file)?.pathTo(span) ?? [];
  }

  #valueIn(scope: Scope | undefined, file: SourceFile, span: Span): ScriptValue {
    const innermost = this.pathTo(file, span).at(-1);
    const isInScript = innermost && innermost.start === span.start && innermost.end === span.end;
    // An expression of a component's template is no part of its script, but sees the script's names.
    const node = isInScript ? innermost : expressionIn(file, span);
    return node ? (scope ?? new Scope(this.#contextOf(file))).evaluate(node) : UNKNOWN;
  }

  #exported(file: SourceFile, name: string): ScriptValue {
    if (/\.json[c5]?$/i.test(file.path)) return pick(this.#dataOf(file), name, (data) => data);
    const module = this.#moduleOf(file);
    if (!module) return UNKNOWN;
    module.run();
    return name === "*" ? module.whole() : module.exported(name);
  }

  #load(from: SourceFile, specifier: string, name: string): ScriptValue {
    const library = this.#libraryOf(specifier);
    if (library) return pick(library, name, defaultOf);
    const file = this.#resolve(from, specifier);
    const value = file && this.#budget.bounded(() => this.#exported(file, name));
    return value && value !== UNKNOWN ? value : pick(unknownFrom(specifier), name, defaultOf);
  }

  #resolve(from: SourceFile, specifier: string): SourceFile | undefined {
    if (this.#host.resolve) return this.#host.resolve(from, specifier);
    const lookup = importedBy(this.#analysis, from, { specifier, kind: "script" });
    return lookup.state === "found" ? lookup.value : undefined;
  }

  readonly #libraryOf = memoize(
    (specifier: string) => this.#host.library?.(specifier) ?? mergeLibrary(specifier, this.#budget.spend),
  );

  readonly #builtinOf = memoize((name: string) => builtin(name, this.#budget.spend));

  readonly #dataOf = memoize((file: SourceFile): ScriptValue => {
    const node = expressionIn(file, { start: 0, end: file.text.length });
    return node ? new Scope(this.#contextOf(file)).evaluate(node) : UNKNOWN;
  });

  readonly #moduleOf = memoize((file: SourceFile): Module | undefined => {
    const program = programOf(this.#analysis, file);
    return program && new Module(program, this.#contextOf(file));
  });

  readonly #placesOf = memoize((file: SourceFile): Places | undefined => {
    const module = this.#moduleOf(file);
    return module && new Places(module, this.#host.argumentsAt ?? (() => undefined));
  });

  #contextOf(file: SourceFile): Context {
    const require = callable((argument) => {
      const specifier = stringOf(argument);
      return specifier === undefined ? UNKNOWN : this.#load(file, specifier, "*");
    });
    return {
      file,
      evaluate: evaluateExpression,
      spend: this.#budget.spend,
      bounded: this.#budget.bounded,
      writesIn: (body) => writesIn(this.#analysis, body),
      load: (specifier, name) => this.#load(file, specifier, name),
      global: (name) => this.#host.global?.(name, file) ?? (name === "require" ? require : this.#builtinOf(name)),
    };
  }
}

function pick(whole: ScriptValue, name: string, defaultExport: (whole: ScriptValue) => ScriptValue): ScriptValue {
  if (name === "*") return whole;
  return name === "default" ? defaultExport(whole) : memberOf(whole, name);
}

/** They are the same under every theme, so all evaluators share them. */
const writesIn: (analysis: Analysis, body: Node) => Writes = query((analysis, body: Node) =>
  findWrites(body, (inner) => writesIn(analysis, inner)),
);
