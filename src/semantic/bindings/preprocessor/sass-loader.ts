import type { AtStatement, Program, Statement } from "../../../model/program.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type Bound, type Compilation, DEEPEST_CALL } from "./compilation.ts";
import { evaluate, sassName } from "./expressions.ts";
import { SassInterpreter } from "./sass.ts";
import { type Frame, frameOf } from "./sass-frame.ts";
import {
  type Configuration,
  forward,
  forwardedPart,
  type Loaded,
  type ModuleRule,
  moduleRuleOf,
  namespaceOf,
} from "./sass-modules.ts";
import { Scope } from "./sass-scope.ts";
import type { Sheets } from "./sheets.ts";

/** Runs stylesheets with the modules and the files that they load. */
export class SassLoader {
  readonly interpreter: SassInterpreter;
  readonly #compilation: Compilation;
  readonly #sheets: Sheets;
  /** Modules that ran with no configuration, and are the same for every stylesheet. */
  readonly #shared = new Map<SourceFile, Loaded>();
  /** By the files that a stylesheet begins by importing. Hundreds of components may begin alike. */
  readonly #preambles = new Map<string, Scope>();
  /** Those of the stylesheet at hand. */
  #modules = new Map<SourceFile, Scope>();
  #configured = new Set<SourceFile>();
  readonly #importing = new Set<SourceFile>();

  constructor(compilation: Compilation, sheets: Sheets) {
    this.#compilation = compilation;
    this.#sheets = sheets;
    this.interpreter = new SassInterpreter(compilation, (statement, frame) => this.#load(statement, frame));
  }

  compile(file: SourceFile, { body }: Program): void {
    this.#compilation.restart();
    [this.#modules, this.#configured] = [new Map(), new Set()];
    const targetsOf = (each: Statement): (SourceFile | undefined)[] =>
      each.kind === "at-rule" && each.name === "import" ? this.#sheets.importedAt(file, each.start) : [undefined];
    const leading = body.findIndex((each) => targetsOf(each).includes(undefined));
    const count = leading === -1 ? body.length : leading;
    const imported = [...this.#sheets.prependedTo(file), ...body.slice(0, count).flatMap(targetsOf)];
    const frame = frameOf(file, new Scope());
    frame.scope.adopt(
      this.#preambleOf(
        imported.filter((each) => each !== undefined),
        file,
      ),
    );
    this.interpreter.runProgram({ body: body.slice(count) }, frame);
  }

  #preambleOf(files: readonly SourceFile[], from: SourceFile): Scope {
    const key = files.map(({ path }) => path).join("\0");
    const known = this.#preambles.get(key);
    if (known) return known;
    const frame = frameOf(from, new Scope());
    for (const file of files) this.#import(file, frame);
    this.#preambles.set(key, frame.scope);
    return frame.scope;
  }

  #load(statement: AtStatement, frame: Frame): void {
    const targets = this.#sheets.importedAt(frame.file, statement.start);
    const rule = statement.name === "import" ? undefined : moduleRuleOf(statement);
    if (!rule) {
      for (const target of targets) {
        if (target) this.#import(target, frame);
        else if (!/\.css|url\(|\/\//.test(statement.prelude)) this.interpreter.doubtAll(frame);
      }
      return;
    }
    const [target] = targets;
    const isForward = statement.name === "forward";
    const module = target && this.#module(target, this.#configurationOf(rule, frame, isForward), frame);
    const used = module ?? /^sass:(.*)/.exec(rule.specifier)?.[1];
    // An imported file's members become those of the file that imports it.
    if (isForward && module)
      forward(module, rule, this.#importing.has(frame.file) ? frame.scope : frame.scope.forwarded);
    else if (!isForward && rule.alias === "*") frame.uses.unnamed.push(used);
    else if (!isForward) frame.uses.named.set(namespaceOf(rule), used);
  }

  #configurationOf(rule: ModuleRule, frame: Frame, isForward: boolean): Configuration {
    const configuration = isForward ? forwardedPart(frame.configuration, rule) : new Map<string, Bound>();
    for (const { name = "", value, isDefault } of this.#compilation.parse("sass").arguments(rule.configuration) ?? []) {
      if (isDefault && configuration.has(sassName(name))) continue;
      configuration.set(
        sassName(name),
        this.#compilation.traced(() => evaluate(value, this.interpreter.namesIn(frame))),
      );
    }
    return configuration;
  }

  #import(file: SourceFile, frame: Frame): void {
    const [program] = file.facts.programs;
    if (!program || this.#importing.has(file) || frame.depth > DEEPEST_CALL) return;
    this.#importing.add(file);
    const { uses } = frameOf(file, frame.scope);
    this.interpreter.runProgram(program, { ...frame, file, uses, depth: frame.depth + 1 });
    this.#importing.delete(file);
  }

  #module(file: SourceFile, configuration: Configuration, { depth }: Frame): Scope | undefined {
    const known = this.#modules.get(file);
    const [program] = file.facts.programs;
    if (known || !program || depth > DEEPEST_CALL) return known;
    const shared = configuration.size === 0 && this.#configured.size === 0 ? this.#shared.get(file) : undefined;
    for (const [each, scope] of shared?.modules ?? []) this.#modules.set(each, scope);
    if (shared) return shared.scope;
    const [scope, before] = [new Scope(), this.#modules.size];
    this.#modules.set(file, scope);
    if (configuration.size > 0) this.#configured.add(file);
    this.interpreter.runProgram(program, { ...frameOf(file, scope, configuration), depth: depth + 1 });
    if (this.#configured.size === 0)
      this.#shared.set(file, { scope, modules: new Map([...this.#modules].slice(before)) });
    return scope;
  }
}
