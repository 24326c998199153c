import { HOLE } from "../../../model/message.ts";
import type { AtStatement, DeclarationStatement, Program, Statement } from "../../../model/program.ts";
import { type Body, type Bound, type Compilation, DEEPEST_CALL } from "./compilation.ts";
import { type Arguments, argumentsOf, bindParameters, evaluate, type Names, sassName } from "./expressions.ts";
import { callBuiltin } from "./functions.ts";
import { callableIn, type Frame, frameOf, spellingsIn, variableIn } from "./sass-frame.ts";
import { type Callable, Scope, type Variable, valueAtTime } from "./sass-scope.ts";
import { type Datum, isTrue, itemsOf, MOST_ITEMS, NULL, printed, quantity, UNKNOWN } from "./values.ts";

/** Runs `@use`, `@forward` and `@import`. */
export type Loader = (statement: AtStatement, frame: Frame) => void;

const CALL = /^\s*(?:([\w-]+)\.)?([\w-]+)\s*(?:\((.*?)\))?\s*(?:using\s*\((.*)\))?\s*$/s;
/** Spares most values a parse. */
const IS_PLAIN = /^(?![\s\S]*(\s-\s|\d[a-z]{0,4}-\d))[^$(+*/%#]*$|^#\w+$|^var\(--[\w-]+\)$/i;
/** A nested rule that holds under some theme: `.dark &`, or a query for the scheme. */
const UNDER_ANCESTOR = /\S\s+&\s*$|prefers-color-scheme/;
const UNSURE: Bound = { datum: UNKNOWN, certain: false, through: [] };
const NO_ARGUMENTS: Arguments = { positional: [], named: new Map(), isOpen: true };

/** Runs Sass over values that may be unknown. */
export class SassInterpreter {
  readonly #compilation: Compilation;
  readonly #parse: ReturnType<Compilation["parse"]>;
  readonly #load: Loader;
  /** The mixins that nothing has included so far. */
  readonly #idle = new Map<readonly Statement[], Callable>();
  readonly #included = new Set<readonly Statement[]>();
  #time = 0;

  constructor(compilation: Compilation, load: Loader) {
    this.#compilation = compilation;
    this.#parse = compilation.parse("sass");
    this.#load = load;
  }

  runProgram({ body }: Pick<Program, "body">, frame: Frame): void {
    this.#compilation.ran.add(frame.file);
    this.#run(body, frame);
  }

  /** A mixin that nothing includes still has declarations to judge. Its parameters are not known. */
  runIdleMixins(): void {
    for (const mixin of [...this.#idle.values()].filter(({ file }) => file.role !== "external")) {
      this.#compilation.restart();
      const scope = new Scope();
      scope.adopt(mixin.scope.module);
      const own = { ...mixin, scope: mixin.scope.outer ? mixin.scope : scope };
      this.#enter(own, NO_ARGUMENTS, { ...frameOf(mixin.file, scope), uses: mixin.uses }, undefined);
    }
  }

  valueOf(text: string, frame: Frame): Bound {
    return this.#compilation.traced(() => evaluate(this.#parse.expression(text), this.namesIn(frame)));
  }

  namesIn(frame: Frame): Names {
    return {
      language: "sass",
      variable: (name, namespace) =>
        this.#compilation.read(valueAtTime(variableIn(frame, sassName(name), namespace)) ?? UNSURE),
      call: (name, namespace, args) => {
        const own = callableIn(frame, `${sassName(name)}()`, namespace);
        if (own) return this.#enter(own, args, { ...frame, body: undefined }, undefined) ?? UNKNOWN;
        const module = namespace === undefined ? undefined : frame.uses.named.get(namespace);
        const isBuiltin = !args.isOpen && (namespace === undefined || typeof module === "string");
        return isBuiltin ? callBuiltin("sass", module?.toString(), name, args.positional, args.named) : UNKNOWN;
      },
    };
  }

  /** What cannot be read may have given any variable another value. */
  doubtAll({ scope }: Frame): void {
    for (const variable of scope.module.variables.values())
      this.#set(variable, { ...(valueAtTime(variable) ?? UNSURE), certain: false });
  }

  #set(variable: Variable, bound: Bound): void {
    this.#time += 1;
    variable.push({ time: this.#time, bound });
  }

  #declare(scope: Scope, name: string, bound: Bound): void {
    const variable: Variable = [];
    scope.variables.set(name, variable);
    this.#set(variable, bound);
  }

  /** Gives what `@return` does. */
  #run(statements: readonly Statement[], frame: Frame): Datum | undefined {
    /** Whether a branch of the `@if` at hand has been taken. Undefined when that is not known. */
    let taken: boolean | undefined = false;
    for (const statement of statements) {
      if (!this.#compilation.step()) return UNKNOWN;
      let result: Datum | undefined;
      if (statement.kind === "declaration") this.#declaration(statement, frame);
      else if (statement.kind === "rule") this.#rule(statement, frame);
      else if (/^(if|else|elseif)$/.test(statement.name)) {
        const before: boolean | undefined = statement.name === "if" ? false : taken;
        const test = statement.prelude.replace(statement.name === "else" ? /^\s*if\b/ : /^/, "").trim();
        const holds: boolean | undefined = before || test === "" ? !before : truthOf(this.valueOf(test, frame));
        taken = before || holds || (before === false && holds === false ? false : undefined);
        const isSure = before === false && holds === true;
        if (holds !== false) result = this.#flow(statement, isSure ? frame : { ...frame, certain: false }, []);
        else if (frame.body) this.#compilation.recordRule(frame.file, statement.start, []);
      } else result = this.#atRule(statement, frame);
      if (result) return result;
    }
    return undefined;
  }

  #flow(
    { body = [], start }: AtStatement,
    frame: Frame,
    bindings: readonly (readonly [string, Bound])[],
  ): Datum | undefined {
    const scope = new Scope(frame.scope, true);
    for (const [name, bound] of bindings) this.#declare(scope, sassName(name.trim()), bound);
    if (frame.body) this.#compilation.recordRule(frame.file, start, []);
    return this.#run(body, { ...frame, scope });
  }

  #rule({ body = [], start, prelude }: Exclude<Statement, DeclarationStatement>, frame: Frame): void {
    const own: Body = { outputs: [], isWhole: true };
    if (frame.body) frame.body.isWhole = false;
    this.#run(body, { ...frame, scope: new Scope(frame.scope), body: own });
    this.#compilation.recordRule(frame.file, start, own.outputs);
    const overrides = [...(own.overrides ?? []), ...(UNDER_ANCESTOR.test(prelude) ? own.outputs : [])];
    if (frame.body && overrides.length > 0)
      frame.body.overrides = [...(frame.body.overrides ?? []), ...overrides].slice(0, MOST_ITEMS);
  }

  #atRule(statement: AtStatement, frame: Frame): Datum | undefined {
    const { name, prelude, body, start } = statement;
    if (name === "return") return frame.certain ? this.#compilation.read(this.valueOf(prelude, frame)) : UNKNOWN;
    if (name === "each" || name === "for" || name === "while") return this.#loop(statement, frame);
    if (name === "use" || name === "forward" || name === "import") this.#load(statement, frame);
    else if (name === "include") this.#include(statement, frame);
    else if (name === "content" && frame.content) {
      const { outer } = frame.content;
      if (frame.body?.outputs) frame.body.isWhole = false;
      this.#enter(frame.content, NO_ARGUMENTS, { ...frame, body: { outputs: [], isWhole: false } }, outer.content);
    } else if ((name === "mixin" || name === "function") && body) {
      const [, , own = "", written = ""] = CALL.exec(prelude) ?? [];
      const { file, scope, uses } = frame;
      const callable = { file, start, parameters: this.#parse.arguments(written) ?? [], body, scope, uses };
      scope.callables.set(name === "mixin" ? `@${sassName(own)}` : `${sassName(own)}()`, callable);
      if (name === "mixin" && !this.#included.has(body)) this.#idle.set(body, callable);
    } else if (body) this.#rule(statement, frame);
    else if (name === "extend" && frame.body) frame.body.isWhole = false;
    return undefined;
  }

  #loop(statement: AtStatement, frame: Frame): Datum | undefined {
    const each = /^(.*?)\s+in\b(.*)$/s.exec(statement.name === "each" ? statement.prelude : "");
    const range = /^(\S+)\s+from\s(.*)\s(through|to)\s(.*)$/s.exec(statement.name === "for" ? statement.prelude : "");
    const names = (each ?? range)?.[1]?.split(",") ?? [];
    const { datum: items, ...basis } = this.#compilation.traced(() => {
      const [from, to] = [each?.[2] ?? range?.[2], range?.[4]].map((text) =>
        text === undefined ? UNKNOWN : this.#compilation.read(this.valueOf(text, frame)),
      );
      return each ? itemsOf(from ?? UNKNOWN) : countFrom(from, to, range?.[3] === "through");
    });
    const inner = items && basis.certain ? frame : { ...frame, certain: false };
    for (const item of items ?? [UNKNOWN]) {
      const parts = names.length > 1 ? itemsOf(item) : [item];
      const bindings = names.map(
        (name, at) => [name, { ...basis, datum: parts ? (parts[at] ?? NULL) : UNKNOWN }] as const,
      );
      const result = this.#flow(statement, inner, bindings);
      if (result) return result;
    }
    return undefined;
  }

  #include({ prelude, body: block, start, end }: AtStatement, frame: Frame): void {
    const [, namespace, name = "", written = "", using = ""] = CALL.exec(prelude) ?? [];
    const [mixin, args] = [callableIn(frame, `@${sassName(name)}`, namespace), this.#parse.arguments(written)];
    const { file, scope, uses } = frame;
    const content = block && {
      file,
      start,
      parameters: this.#parse.arguments(using) ?? [],
      body: block,
      scope,
      uses,
      outer: frame,
    };
    const own: Body = { outputs: [], isWhole: mixin !== undefined && !block };
    if (mixin) {
      this.#idle.delete(mixin.body);
      this.#included.add(mixin.body);
      if (frame.body) this.#compilation.recordRule(mixin.file, mixin.start, []);
      const { datum: given, ...basis } = this.#compilation.traced(() =>
        args ? argumentsOf(args, this.namesIn(frame)) : NO_ARGUMENTS,
      );
      this.#enter(mixin, given, { ...frame, body: own }, content, basis);
    } else if (content) this.#enter(content, NO_ARGUMENTS, { ...frame, body: own }, frame.content);
    // Its nested rules are in no cascade, so what one of them overrides is not known to hold.
    for (const [at, output] of own.outputs.entries())
      if (own.overrides?.some(({ property }) => property === output.property) && !output.property.startsWith("--"))
        own.outputs[at] = { ...output, certain: false };
    this.#compilation.recordInclude(file, end, own);
    if (!frame.body || (content && !mixin)) return;
    for (const output of own.outputs) frame.body.outputs.push(output);
    frame.body.isWhole &&= own.isWhole;
  }

  #enter(
    callable: Callable,
    args: Arguments,
    caller: Frame,
    content: Frame["content"],
    basis: Omit<Bound, "datum"> = { certain: true, through: [] },
  ): Datum | undefined {
    if (caller.depth > DEEPEST_CALL) return UNKNOWN;
    const { file, uses, parameters, body } = callable;
    const frame = { ...caller, file, uses, scope: new Scope(callable.scope), content, depth: caller.depth + 1 };
    bindParameters(parameters, args, this.namesIn(frame), (name, datum) =>
      this.#declare(frame.scope, name, { ...basis, datum }),
    );
    return this.#run(body, frame);
  }

  #declaration(statement: DeclarationStatement, frame: Frame): void {
    const { name, value, declaration } = statement;
    const isVariable = /^([\w-]+\.)?\$/.test(name);
    const written = (text: string): string =>
      text.includes("#{") ? printed(evaluate(this.#parse.interpolated(text), this.namesIn(frame)), true) : text;
    const spellings = spellingsIn(frame, this.#time);
    const { datum, certain, through } = isVariable
      ? this.#assign(statement, frame)
      : this.#compilation.traced(() => {
          // Sass leaves a custom property's value as text.
          if (name.startsWith("--") || IS_PLAIN.test(value)) return written(value);
          return this.#compilation.read(this.valueOf(value, frame));
        });
    const text = typeof datum === "string" ? datum : printed(datum);
    const property = name.includes("#{") ? this.#compilation.traced(() => written(name)).datum : declaration.property;
    const isKnown = certain && frame.certain && !text.includes(HOLE);
    const output = { file: frame.file, declaration, property, text, certain: isKnown, through };
    this.#compilation.record(output, spellings);
    if (!isVariable) frame.body?.outputs.push(output);
  }

  /** Gives the value that the variable has afterwards. */
  #assign(statement: DeclarationStatement, frame: Frame): Bound {
    const [, namespace, written = ""] = /^(?:([\w-]+)\.)?(.*)$/s.exec(statement.name) ?? [];
    const [name, { flags }, { file, scope }] = [sassName(written), statement, frame];
    const isDefault = flags.includes("default");
    const home = flags.includes("global") ? scope.module : scope;
    const configured = isDefault && !scope.outer ? frame.configuration.get(name) : undefined;
    const current = configured ?? valueAtTime(variableIn({ ...frame, scope: home }, name, namespace));
    const isKept = isDefault && current !== undefined && current.datum.kind !== "null";
    const { datum, certain, through } = isKept ? current : this.valueOf(statement.value, frame);
    const bound = { datum, certain: certain && frame.certain, through: [{ file, statement }, ...through] };
    if (isKept && !configured) return current;
    const target =
      namespace !== undefined || !home.outer
        ? variableIn({ ...frame, scope: home }, name, namespace)
        : home.assignable(name);
    if (target) this.#set(target, bound);
    else if (mayRedeclare(frame, name)) this.#declare(scope.module, name, { ...bound, certain: false });
    else this.#declare(home, name, bound);
    return { ...bound, through };
  }
}

/**
 * Top-level control flow declares a local for a name of `@use … as *`. But once this file has assigned to that name,
 * Sass declares it in the module instead, unless a local has hidden it since. That turns on a cache of its own.
 */
function mayRedeclare(frame: Frame, name: string): boolean {
  const assignments = frame.scope.isTopLevel ? variableIn(frame, name, undefined) : undefined;
  return assignments?.some(({ bound }) => bound.through[0]?.file === frame.file) ?? false;
}

function countFrom(from: Datum | undefined, to: Datum | undefined, isInclusive: boolean): Datum[] | undefined {
  if (from?.kind !== "number" || to?.kind !== "number") return undefined;
  const length = Math.abs(to.value - from.value) + Number(isInclusive);
  const step = to.value < from.value ? -1 : 1;
  return length > MOST_ITEMS
    ? undefined
    : Array.from({ length }, (_, at) => quantity(from.value + at * step, from.unit));
}

function truthOf({ datum, certain }: { datum: Datum; certain: boolean }): boolean | undefined {
  return certain ? isTrue(datum) : undefined;
}
