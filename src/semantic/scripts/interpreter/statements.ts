import type {
  ForInStatement,
  ForOfStatement,
  ForStatement,
  Function as FunctionNode,
  Node,
  SwitchStatement,
  WhileStatement,
} from "@babel/types";
import { isCall, namesBoundBy, rootName } from "../../../syntax/script/tree.ts";
import { type ArrayValue, arrayOf, choiceOf, type ScriptValue, truthOf, UNDEFINED, UNKNOWN } from "../values.ts";
import { keysOf } from "./builtins.ts";
import { hoist, withoutExport } from "./declarations.ts";
import { operate } from "./operators.ts";
import { assign, declaringIn, destructure, destructureItems } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { leaveOpen, mentionsAny, type Writes } from "./writes.ts";

/** How a statement ends. After `unsure`, a loop or a switch may or may not have been left. */
type Completion = "normal" | "unsure" | "break" | "continue" | "return";

/** One call of a function, or the top of a module. */
export interface Frame {
  readonly writes: Writes;
  /** Each value that it may return. */
  readonly results: ScriptValue[];
}

export function callFunction(node: FunctionNode, args: readonly ScriptValue[], closure: Scope): ScriptValue {
  if (node.generator) return UNKNOWN;
  const scope = closure.inner();
  destructureItems(node.params, arrayOf([...args]), scope, declaringIn(scope));
  if (node.body.type !== "BlockStatement") return scope.evaluate(node.body);
  const frame: Frame = { writes: scope.context.writesIn(node), results: [] };
  if (execute(node.body, scope, frame) !== "return") frame.results.push(UNDEFINED);
  // A function that throws on every path gives nothing that could be judged.
  return frame.results.length > 0 ? choiceOf(frame.results) : UNKNOWN;
}

export function hoistFor(statements: readonly Node[], scope: Scope, { writes }: Frame): void {
  hoist(statements, scope, (name) => (writes.names.get(name)?.isDeferred ? writes.names.get(name) : undefined));
}

export function executeAll(statements: readonly Node[], start: Scope, frame: Frame): Completion {
  let scope = start;
  for (const statement of statements) {
    const completion = execute(withoutExport(statement), scope, frame);
    if (completion === "unsure") scope = start.inner(true);
    else if (completion !== "normal") return scope === start ? completion : "unsure";
  }
  return scope === start ? "normal" : "unsure";
}

function execute(node: Node | null | undefined, scope: Scope, frame: Frame): Completion {
  scope.context.spend(1);
  switch (node?.type) {
    case "BlockStatement": {
      const inner = scope.inner();
      hoistFor(node.body, inner, frame);
      return executeAll(node.body, inner, frame);
    }
    case "VariableDeclaration":
      // It has to see what it reads as that is now, and not after later writes.
      if (frame.writes.names.size > 0 && mentionsAny(node, frame.writes.names))
        for (const name of namesBoundBy(node)) scope.read(name);
      return "normal";
    case "ExpressionStatement":
      executeExpression(node.expression, scope);
      return "normal";
    case "ReturnStatement":
      frame.results.push(node.argument ? scope.evaluate(node.argument) : UNDEFINED);
      return "return";
    case "ThrowStatement":
      return "return";
    case "BreakStatement":
      return node.label ? "unsure" : "break";
    case "ContinueStatement":
      return node.label ? "unsure" : "continue";
    case "LabeledStatement":
    case "DoWhileStatement":
      return either([execute(node.body, scope.inner(true), frame), "normal"]);
    case "IfStatement": {
      const truth = truthOf(scope.evaluate(node.test));
      if (truth !== undefined) return execute(truth ? node.consequent : node.alternate, scope, frame);
      return either([node.consequent, node.alternate].map((arm) => execute(arm, scope.inner(true), frame)));
    }
    case "TryStatement":
      return execute(node.block, scope, frame);
    case "SwitchStatement":
      return executeSwitch(node, scope, frame);
    case "ForOfStatement":
    case "ForInStatement":
      return executeEach(node, scope, frame);
    case "ForStatement":
    case "WhileStatement":
      return executeWhile(node, scope, frame);
    default:
      return "normal";
  }
}

function either(completions: readonly Completion[]): Completion {
  if (completions.every((each) => each === "return")) return "return";
  return completions.every((each) => each === "normal" || each === "return") ? "normal" : "unsure";
}

/** A call whose result is dropped is there for its effect, which for an unknown function may be on its first argument. */
function executeExpression(expression: Node, scope: Scope): void {
  const result = scope.evaluate(expression);
  if (!isCall(expression) || result.kind !== "unknown" || rootName(expression.callee) === "console") return;
  const [first] = result.origin?.args ?? [];
  if (first && expression.arguments[0]?.type === "Identifier") leaveOpen(first);
}

function executeSwitch({ discriminant, cases }: SwitchStatement, outer: Scope, frame: Frame): Completion {
  const subject = outer.evaluate(discriminant);
  const matches = cases.map(({ test }) => (test ? truthOf(operate("===", subject, outer.evaluate(test))) : false));
  const from = (index: number, isDoubtful: boolean): Completion => {
    const [scope, statements] = [outer.inner(isDoubtful), cases.slice(index).flatMap(({ consequent }) => consequent)];
    scope.context.spend(statements.length);
    hoistFor(statements, scope, frame);
    const completion = executeAll(statements, scope, frame);
    return completion === "break" ? "normal" : completion;
  };
  const fallback = cases.findIndex(({ test }) => !test);
  const last = matches.includes(true) ? matches.indexOf(true) : fallback === -1 ? cases.length : fallback;
  const possible = [...matches.keys()].filter((index) => matches[index] === undefined);
  return possible.length === 0 ? from(last, false) : either([...possible, last].map((index) => from(index, true)));
}

/** What a `for…of` or `for…in` loop goes through. */
export function itemsOfLoop({ type, right }: ForOfStatement | ForInStatement, scope: Scope): ArrayValue {
  const subject = scope.evaluate(right);
  const items = type === "ForInStatement" ? keysOf(subject) : subject;
  return items.kind === "array" ? items : arrayOf([], UNKNOWN);
}

export function bindLoopItem({ left }: ForOfStatement | ForInStatement, item: ScriptValue, scope: Scope): void {
  const declared = left.type === "VariableDeclaration" ? left.declarations[0] : undefined;
  if (declared) destructure(declared.id, item, scope, declaringIn(scope));
  else assign(left, item, scope);
}

function executeEach(node: ForOfStatement | ForInStatement, outer: Scope, frame: Frame): Completion {
  const { items, rest } = itemsOfLoop(node, outer);
  let isDoubtful = false;
  for (const item of rest ? [...items, UNKNOWN] : [...items]) {
    const scope = outer.inner(isDoubtful || item === UNKNOWN);
    bindLoopItem(node, item, scope);
    const completion = execute(node.body, scope, frame);
    if (completion === "break" && !isDoubtful) break;
    if (completion === "return" && !isDoubtful && item !== UNKNOWN) return "return";
    isDoubtful ||= completion === "unsure";
  }
  return "normal";
}

function executeWhile(node: ForStatement | WhileStatement, outer: Scope, frame: Frame): Completion {
  const scope = outer.inner();
  const { init = undefined, update = undefined } = node.type === "ForStatement" ? node : {};
  if (init?.type === "VariableDeclaration") hoistFor([init], scope, frame);
  else if (init) scope.evaluate(init);
  for (;;) {
    const truth = node.test ? truthOf(scope.evaluate(node.test)) : true;
    if (truth === false) return "normal";
    const completion = truth ? execute(node.body, scope, frame) : "unsure";
    if (completion === "break" || completion === "return") return completion === "break" ? "normal" : completion;
    if (completion === "unsure") break;
    if (update) scope.evaluate(update);
  }
  // How often it runs is not known, so one more turn stands for the rest, with its counters unknown.
  for (const [name, { rebinds }] of scope.context.writesIn(node).names) if (rebinds) scope.write(name, UNKNOWN);
  execute(node.body, scope.inner(true), frame);
  return "normal";
}
