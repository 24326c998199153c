import type { Node, TSEnumDeclaration, VariableDeclarator } from "@babel/types";
import { keyName, namesBoundBy } from "../../../syntax/script/tree.ts";
import { choiceOf, objectOf, primitive, type ScriptValue, UNDEFINED, UNKNOWN } from "../values.ts";
import { destructure } from "./patterns.ts";
import { Binding, type Scope } from "./scope.ts";
import { leaveOpen, type Write } from "./writes.ts";

/** The write to a name that the interpreter will not see happen, if there is one. */
export type UnseenWrite = (name: string) => Write | undefined;

/** The declaration in an `export`, or the statement itself. */
export function withoutExport(statement: Node): Node {
  const isExport = statement.type === "ExportNamedDeclaration" || statement.type === "ExportDefaultDeclaration";
  return (isExport && statement.declaration) || statement;
}

/** Binds the names that a block declares. None is worked out until it is read. */
export function hoist(statements: readonly Node[], scope: Scope, unseen: UnseenWrite): void {
  for (const statement of statements) {
    const node = withoutExport(statement);
    switch (node.type) {
      case "VariableDeclaration":
        for (const declarator of node.declarations) hoistVariable(declarator, !!node.declare, scope, unseen);
        break;
      case "FunctionDeclaration":
      case "ClassDeclaration":
        if (node.id) scope.declare(node.id.name, () => scope.evaluate(node));
        break;
      case "TSEnumDeclaration":
        scope.declare(node.id.name, () => enumValue(node, scope));
        break;
      case "ImportDeclaration":
        for (const specifier of node.specifiers)
          scope.declare(specifier.local.name, () => scope.context.load(node.source.value, importedName(specifier)));
        break;
      default:
    }
  }
}

/** `*` for the whole namespace. */
function importedName(specifier: Node): string {
  if (specifier.type === "ImportSpecifier") return keyName(specifier.imported) ?? "";
  return specifier.type === "ImportDefaultSpecifier" ? "default" : "*";
}

function hoistVariable({ id, init }: VariableDeclarator, isAmbient: boolean, scope: Scope, unseen: UnseenWrite): void {
  const whole = new Binding(() => (init ? scope.evaluate(init) : isAmbient ? UNKNOWN : UNDEFINED));
  for (const name of namesBoundBy(id)) {
    scope.declare(name, () => {
      let value: ScriptValue = UNKNOWN;
      destructure(id, whole.read(), scope, (target, share) => {
        if (target.type === "Identifier" && target.name === name) value = share;
      });
      const write = unseen(name);
      if (write && !write.rebinds) leaveOpen(value);
      return write?.rebinds ? choiceOf([value, UNKNOWN]) : value;
    });
  }
}

function enumValue(node: TSEnumDeclaration, scope: Scope): ScriptValue {
  let next: ScriptValue = primitive(0);
  const members = node.members.map(({ id, initializer }): [string, ScriptValue] => {
    const value = initializer ? scope.evaluate(initializer) : next;
    next = value.kind === "primitive" && typeof value.value === "number" ? primitive(value.value + 1) : UNKNOWN;
    return [keyName(id) ?? "", value];
  });
  return objectOf(members, undefined, scope.sourceOf(node));
}
