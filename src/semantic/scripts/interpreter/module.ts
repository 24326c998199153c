import type { Node, Program } from "@babel/types";
import { isCall, keyName, namesBoundBy } from "../../../syntax/script/tree.ts";
import { assignInto } from "../merges.ts";
import { across, memberOf, objectOf, type ScriptValue, truthOf, UNDEFINED, UNKNOWN } from "../values.ts";
import { withoutExport } from "./declarations.ts";
import { Binding, type Context, Scope } from "./scope.ts";
import { executeAll, type Frame, hoistFor } from "./statements.ts";
import { mentionsAny } from "./writes.ts";

/** The default export of a module that was written for `require`, or compiled to it. */
export function defaultOf(exported: ScriptValue): ScriptValue {
  return across(exported, (value) => (value.kind === "object" && value.members.get("default")) || value);
}

/** One file's top-level scope, and what it exports. */
export class Module {
  readonly program: Program;
  readonly scope: Scope;
  readonly #exports = new Map<string, Binding>();
  /** The specifiers of its `export *` statements. */
  readonly #stars: string[] = [];
  readonly #commonJs = objectOf([["exports", objectOf([])]]);
  readonly #frame: Frame;
  #isEsm = false;
  #hasRun = false;
  #isSearching = false;

  constructor(program: Program, context: Context) {
    this.program = program;
    const wrapper = new Scope(context);
    const exports = memberOf(this.#commonJs, "exports");
    wrapper.declare("module", () => this.#commonJs);
    wrapper.declare("exports", () => exports);
    this.scope = wrapper.inner();
    this.#frame = { writes: context.writesIn(program), results: [] };
    hoistFor(program.body, this.scope, this.#frame);
    for (const statement of program.body) this.#noteExports(statement);
  }

  /** Interprets the statements that may change a binding, once. */
  run(): void {
    if (this.#hasRun) return;
    this.#hasRun = true;
    const written = this.#frame.writes.names;
    const passesName = (node: Node): boolean =>
      node.type === "ExpressionStatement" &&
      isCall(node.expression) &&
      node.expression.arguments[0]?.type === "Identifier";
    const effects = this.program.body.filter(
      (node) => passesName(node) || (written.size > 0 && mentionsAny(node, written)),
    );
    try {
      executeAll(effects, this.scope, this.#frame);
    } catch (error) {
      for (const name of written.keys()) this.scope.write(name, UNKNOWN);
      this.#commonJs.members.set("exports", UNKNOWN);
      throw error;
    }
  }

  /** As `require` or `import *` gives it. */
  whole(): ScriptValue {
    if (!this.#isEsm) return memberOf(this.#commonJs, "exports");
    const { load, spend } = this.scope.context;
    const namespace = objectOf([]);
    this.#searching(() => {
      for (const specifier of this.#stars) assignInto(namespace, load(specifier, "*"), spend);
      return namespace;
    });
    namespace.members.delete("default");
    for (const [name, binding] of this.#exports) namespace.members.set(name, binding.read());
    return namespace;
  }

  /** The primitive `undefined` when it has no such export. */
  exported(name: string): ScriptValue {
    if (!this.#isEsm) {
      const whole = this.whole();
      const isCompiled = truthOf(memberOf(whole, "__esModule")) === true;
      return name === "default" && !isCompiled ? whole : memberOf(whole, name);
    }
    const own = this.#exports.get(name);
    if (own || name === "default") return own?.read() ?? UNDEFINED;
    return this.#searching(() => {
      let result: ScriptValue = UNDEFINED;
      for (const specifier of this.#stars) {
        const value = this.scope.context.load(specifier, name);
        if (value.kind === "unknown") result = result === UNDEFINED ? value : result;
        else if (value !== UNDEFINED) return value;
      }
      return result;
    });
  }

  /** Barrels may export each other. */
  #searching(search: () => ScriptValue): ScriptValue {
    if (this.#isSearching) return UNDEFINED;
    this.#isSearching = true;
    try {
      return search();
    } finally {
      this.#isSearching = false;
    }
  }

  #noteExports(node: Node): void {
    const { scope } = this;
    const add = (name: string, compute: () => ScriptValue): void => void this.#exports.set(name, new Binding(compute));
    this.#isEsm ||= node.type.startsWith("Export");
    if (node.type === "ExportAllDeclaration" && node.exportKind !== "type") this.#stars.push(node.source.value);
    else if (node.type === "ExportDefaultDeclaration") add("default", () => scope.evaluate(node.declaration));
    else if (node.type === "TSExportAssignment") {
      this.#isEsm = true;
      add("default", () => scope.evaluate(node.expression));
    } else if (node.type === "ExportNamedDeclaration") {
      const declaration = withoutExport(node);
      for (const name of namesBoundBy("id" in declaration ? declaration.id : declaration))
        add(name, () => scope.read(name));
      for (const specifier of node.specifiers) {
        const { source } = node;
        const whole = specifier.type === "ExportNamespaceSpecifier" ? "*" : "default";
        const local = specifier.type === "ExportSpecifier" ? (keyName(specifier.local) ?? "") : whole;
        add(keyName(specifier.exported) ?? "", () =>
          source ? scope.context.load(source.value, local) : scope.read(local),
        );
      }
    }
  }
}
