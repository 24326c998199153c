import { append } from "../../../model/collections.ts";
import { HOLE } from "../../../model/message.ts";
import type { DeclarationStatement, Program, RuleStatement, Statement } from "../../../model/program.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type Assignment, type Body, type Bound, type Compilation, DEEPEST_CALL } from "./compilation.ts";
import { type Arguments, argumentsOf, bindParameters, evaluate, type Names } from "./expressions.ts";
import { callBuiltin } from "./functions.ts";
import type { Sheets } from "./sheets.ts";
import { printed, UNKNOWN } from "./values.ts";

interface Written<T extends Statement = Statement> {
  readonly file: SourceFile;
  readonly statement: T;
}

/** A pair of braces with its imports written out. In Less the last definition in it holds for all of it. */
interface Scope {
  readonly statements: readonly Written[];
  readonly variables: ReadonlyMap<string, Assignment>;
  readonly mixins: ReadonlyMap<string, readonly Written<RuleStatement>[]>;
  /** It imports something that was not read, which may define any name again. */
  readonly isOpen: boolean;
}

/** The scopes in which a name is looked for, innermost first. */
interface Frame {
  readonly scope: Scope;
  readonly parameters: ReadonlyMap<string, Bound>;
  readonly outer: Frame | undefined;
  /** The frame that its braces are written in. That of a mixin is not its `outer`, which leads on to the caller. */
  readonly enclosing: Frame | undefined;
  /** The rule whose braces these are. */
  readonly rule: Statement | undefined;
  readonly depth: number;
  /** False under a guard, and in one of several mixins of one name. */
  readonly certain: boolean;
}

const MIXIN = /^\s*([.#][\w-]+)\s*(?:\((.*?)\))?\s*(when\b.*|!important)?\s*$/s;
const UNSURE: Bound = { datum: UNKNOWN, certain: false, through: [] };
const NO_ARGUMENTS: Arguments = { positional: [], named: new Map(), isOpen: true };
/** Spares most values a parse. */
const IS_PLAIN = /^(?![\s\S]*(\s-\s|\d[a-z]{0,4}-\d))[^@(+*/~]*$|^var\(--[\w-]+\)$/;

/** A plain rule never mixes itself in: in `.clearfix { .clearfix(); }` the call means a mixin of that name. */
function isRunning(rule: RuleStatement, from: Frame): boolean {
  if (MIXIN.exec(rule.prelude)?.[2] !== undefined) return false;
  for (let frame: Frame | undefined = from; frame; frame = frame.outer) if (frame.rule === rule) return true;
  return false;
}

/** Runs Less over values that may be unknown. */
export class LessInterpreter {
  readonly #compilation: Compilation;
  readonly #parse: ReturnType<Compilation["parse"]>;
  readonly #sheets: Sheets;
  readonly #resolving = new Set<Assignment>();
  readonly #idle = new Map<Statement, { readonly mixin: Written<RuleStatement>; readonly frame: Frame }>();
  readonly #called = new Set<Statement>();
  /** The files of the stylesheet at hand. Less takes each once. */
  #imported = new Set<SourceFile>();

  constructor(compilation: Compilation, sheets: Sheets) {
    this.#compilation = compilation;
    this.#parse = compilation.parse("less");
    this.#sheets = sheets;
  }

  compile(file: SourceFile, { body }: Program): void {
    this.#compilation.restart();
    this.#compilation.ran.add(file);
    this.#imported = new Set([file]);
    const scope = this.#scopeOf(file, body, this.#sheets.prependedTo(file));
    const around = { outer: undefined, enclosing: undefined, rule: undefined };
    this.#run({ scope, parameters: new Map(), ...around, depth: 0, certain: true }, undefined);
  }

  /** A mixin that nothing calls still has declarations to judge. Its parameters are not known. */
  runIdleMixins(): void {
    for (const { mixin, frame } of [...this.#idle.values()]) {
      this.#compilation.restart();
      if (mixin.file.role !== "external") this.#enter(mixin, NO_ARGUMENTS, frame, frame, undefined);
    }
  }

  #scopeOf(home: SourceFile, body: readonly Statement[], prepended: readonly SourceFile[] = []): Scope {
    const statements: Written[] = [];
    let isOpen = false;
    const include = (target: SourceFile, depth: number): void => {
      if (this.#imported.has(target) || depth > DEEPEST_CALL) return;
      this.#imported.add(target);
      this.#compilation.ran.add(target);
      add(target, target.facts.programs[0]?.body ?? [], depth + 1);
    };
    const add = (file: SourceFile, own: readonly Statement[], depth: number): void => {
      for (const statement of own) {
        if (statement.kind !== "at-rule" || statement.name !== "import") statements.push({ file, statement });
        else
          for (const target of this.#sheets.importedAt(file, statement.start)) {
            if (target) include(target, depth);
            else isOpen ||= !/\.css|\/\//.test(statement.prelude);
          }
      }
    };
    for (const target of prepended) include(target, 0);
    add(home, body, 0);
    const [variables, mixins] = [new Map<string, Assignment>(), new Map<string, Written<RuleStatement>[]>()];
    for (const { file, statement } of statements) {
      if (statement.kind === "declaration" && /^@[^{]/.test(statement.name))
        variables.set(statement.name, { file, statement });
      const name = statement.kind === "rule" && statement.body ? MIXIN.exec(statement.prelude)?.[1] : undefined;
      if (name && statement.kind === "rule") append(mixins, name, { file, statement });
    }
    return { statements, variables, mixins, isOpen };
  }

  #run(frame: Frame, body: Body | undefined): void {
    for (const { file, statement } of frame.scope.statements) {
      if (!this.#compilation.step()) return;
      if (statement.kind === "declaration") this.#declaration({ file, statement }, frame, body);
      else if (statement.kind === "rule" && !statement.body) this.#call({ file, statement }, frame, body);
      else if (statement.kind === "rule" && MIXIN.exec(statement.prelude)?.[2] !== undefined) {
        if (!this.#called.has(statement)) this.#idle.set(statement, { mixin: { file, statement }, frame });
      } else if (statement.body && frame.depth <= DEEPEST_CALL) {
        const own: Body = { outputs: [], isWhole: true };
        const certain = frame.certain && !/\bwhen\b/.test(statement.prelude);
        if (body) body.isWhole = false;
        const around = { outer: frame, enclosing: frame, rule: statement };
        this.#run(
          { ...frame, ...around, scope: this.#scopeOf(file, statement.body), parameters: new Map(), certain },
          own,
        );
        this.#compilation.recordRule(file, statement.start, own.outputs);
      }
    }
  }

  #mixinsFor(
    { prelude }: RuleStatement,
    frame: Frame,
  ): { mixins: readonly Written<RuleStatement>[]; home: Frame } | undefined {
    const name = MIXIN.exec(prelude)?.[1] ?? "";
    for (let home: Frame | undefined = frame; home; home = home.outer) {
      const mixins = home.scope.mixins.get(name)?.filter(({ statement }) => !isRunning(statement, frame));
      if (mixins?.length) return { mixins, home };
    }
    return undefined;
  }

  #call({ file, statement }: Written<RuleStatement>, frame: Frame, body: Body | undefined): void {
    const { mixins = [], home = frame } = this.#mixinsFor(statement, frame) ?? {};
    const [, , written = "", flag] = MIXIN.exec(statement.prelude) ?? [];
    // With semicolons between the arguments, commas are part of them.
    const args = written.includes(";") && written.includes(",") ? undefined : this.#parse.arguments(written);
    const { datum: given, ...basis } = this.#compilation.traced(() =>
      args ? argumentsOf(args, this.#namesIn(frame)) : NO_ARGUMENTS,
    );
    const own: Body = { outputs: [], isWhole: mixins.length === 1 && !flag };
    for (const mixin of mixins) {
      this.#idle.delete(mixin.statement);
      this.#called.add(mixin.statement);
      this.#enter(mixin, given, home, { ...frame, certain: frame.certain && mixins.length === 1 }, own, basis);
    }
    this.#compilation.recordInclude(file, statement.end, own);
    if (!body) return;
    for (const output of own.outputs) body.outputs.push(output);
    body.isWhole &&= own.isWhole;
  }

  /** A mixin sees the scopes around its definition first, and then those of its caller. */
  #enter(
    { file, statement }: Written<RuleStatement>,
    args: Arguments,
    home: Frame,
    caller: Frame,
    body: Body | undefined,
    basis: Omit<Bound, "datum"> = { certain: true, through: [] },
  ): void {
    const [, , written = "", guard] = MIXIN.exec(statement.prelude) ?? [];
    // A guard is what ends a loop, so a guarded mixin is not followed into itself.
    if (caller.depth > (guard ? 1 : DEEPEST_CALL)) return;
    const chained = (frame: Frame | undefined): Frame =>
      frame ? { ...frame, outer: chained(frame.enclosing) } : caller;
    const parameters = new Map<string, Bound>();
    const scope = this.#scopeOf(file, statement.body ?? []);
    const frame = {
      scope,
      parameters,
      outer: chained(home),
      enclosing: home,
      rule: statement,
      depth: caller.depth + 1,
      certain: caller.certain && !guard,
    };
    bindParameters(this.#parse.arguments(written) ?? [], args, this.#namesIn(frame), (name, datum) =>
      parameters.set(name, { ...basis, datum }),
    );
    this.#run(frame, body);
  }

  /** A variable is worked out where it is used, so what it reads is looked up from there. */
  #variable(name: string, use: Frame): Bound | undefined {
    let certain = true;
    for (let frame: Frame | undefined = use; frame; frame = frame.outer) {
      const assignment = frame.scope.variables.get(name);
      certain &&= !frame.scope.isOpen && (assignment !== undefined || !this.#mayReceive(name, frame));
      const bound = assignment ? this.#assigned(assignment, use) : frame.parameters.get(name);
      if (bound) return { ...bound, certain: certain && bound.certain };
    }
    return undefined;
  }

  /** The variables of a mixin become its caller's. */
  #mayReceive(name: string, frame: Frame): boolean {
    const hands = ({ statement: { body = [] } }: Written<RuleStatement>): boolean =>
      body.some((each) => (each.kind === "declaration" ? each.name === name : each.kind === "rule" && !each.body));
    return (
      frame.outer !== undefined &&
      frame.scope.statements.some(
        ({ statement }) =>
          statement.kind === "rule" &&
          !statement.body &&
          (this.#mixinsFor(statement, frame)?.mixins.some(hands) ?? false),
      )
    );
  }

  #assigned(assignment: Assignment, use: Frame): Bound {
    if (this.#resolving.has(assignment) || this.#resolving.size > DEEPEST_CALL || !this.#compilation.step())
      return UNSURE;
    this.#resolving.add(assignment);
    const bound = this.#compilation.traced(() =>
      evaluate(this.#parse.expression(assignment.statement.value), this.#namesIn(use)),
    );
    this.#resolving.delete(assignment);
    return { ...bound, through: [assignment, ...bound.through] };
  }

  #namesIn(frame: Frame): Names {
    return {
      language: "less",
      variable: (name) => this.#compilation.read(this.#variable(name, frame) ?? UNSURE),
      call: (name, _, { positional, named }) => callBuiltin("less", undefined, name, positional, named),
    };
  }

  #declaration({ file, statement }: Written<DeclarationStatement>, frame: Frame, body: Body | undefined): void {
    const { name, value, declaration } = statement;
    const names = this.#namesIn(frame);
    const isVariable = /^@[^{]/.test(name);
    const {
      datum: text,
      certain,
      through,
    } = this.#compilation.traced(() => {
      if (isVariable) return printed(names.variable(name, undefined));
      const isText = IS_PLAIN.test(value) || (name.startsWith("--") && !value.includes("@"));
      return isText ? value : printed(evaluate(this.#parse.expression(value), names));
    });
    const interpolated = (): string => printed(evaluate(this.#parse.interpolated(name), names), true);
    const property = name.includes("@{") ? this.#compilation.traced(interpolated).datum : declaration.property;
    const isKnown = certain && frame.certain && !text.includes(HOLE);
    const output = { file, declaration, property, text, certain: isKnown, through: through.slice(Number(isVariable)) };
    this.#compilation.record(output, (wanted) => {
      this.#compilation.restart();
      const bound = this.#variable(wanted, frame);
      return bound ? [[wanted, bound]] : [];
    });
    if (!isVariable) body?.outputs.push(output);
  }
}
